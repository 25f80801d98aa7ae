topic: django
questions:
  - slug: django-request-path
    level: 1
    tags: [python, django, style-startup, style-china-internet]
    en:
      text: A browser asks a Django site for `/articles/7/`. Which parts of Django does the request pass through before the page comes back?
      model_answer: >-
        The request first goes through the middleware, which handles common concerns such as sessions,
        authentication and CSRF checks. The URL configuration then matches the path to a view, and captures
        the 7 as an argument. The view holds the logic: it takes the request, loads the article through a
        model and the ORM, and returns a response. For an HTML page it renders a template with that article as
        context. The response then travels back out through the same middleware in reverse order, and the
        server sends it to the browser.
      hint: Think of the files that you would touch to add this page, and of the settings.
      clarification: Start after the web server has handed the request to Django.
    zh:
      text: 浏览器向一个 Django 网站请求 `/articles/7/`，在页面返回之前，这个请求会经过 Django 的哪些部分？
      model_answer: >-
        请求先经过中间件，它们处理会话、认证、CSRF 校验这类通用的事情。然后 URL 配置把路径匹配到某个视图，并把 7 提取出来作为参数。业务逻辑在视图里，它接收请求，通过模型和 ORM 查出文章，再返回响应。如果是 HTML 页面，就把文章作为上下文去渲染模板。最后响应按相反的顺序再经过一遍中间件，由服务器发回浏览器。
      hint: 想想新增这个页面要改哪些文件，再想想 settings。
      clarification: 从 Web 服务器把请求交给 Django 之后说起。
    key_points:
      - id: middleware
        weight: 2
        en:
          text: Middleware processes the request on the way in and the response on the way out.
          also:
            - Every request goes through common layers for things like sessions and login.
            - The middleware stack wraps the view like an onion.
          wrong:
            - Middleware sees only the incoming request, and the response bypasses it.
            - Middleware runs between the view and the database, wrapping each query.
          near:
            - A Django project has a list of middleware in its settings.
          explanation: Concerns shared by all pages are handled in one place.
          probe: Your code can read `request.user` without having set it. Where did that come from?
        zh:
          text: 中间件在请求进入和响应返回时分别做处理。
          also:
            - 每个请求都要经过会话、登录这些公共的处理层。
            - middleware 像洋葱一样包在视图外面。
          wrong:
            - 中间件只处理进来的请求，响应不经过它。
            - 中间件位于视图和数据库之间，包着每一次查询。
          near:
            - Django 项目的配置里有一个中间件列表。
          explanation: 所有页面共有的事情可以集中在一处处理。
          probe: 你没有设置过 `request.user`，却能直接读到它，它是哪儿来的？
      - id: urls
        weight: 3
        en:
          text: The URL configuration matches the path to a view.
          also:
            - The patterns in urls.py decide which function is called.
            - The URLconf resolves the route and captures its parameters.
          wrong:
            - The URL configuration maps the path directly to a model, which picks a view.
            - Django finds the view by matching the path to folder and file names.
          near:
            - The URL plays a part early on.
          explanation: The first matching pattern wins.
          probe: How does Django know which of your functions should answer?
        zh:
          text: URL 配置把请求路径匹配到视图。
          also:
            - 由 urls.py 里的规则决定调用哪个函数。
            - URLconf 做路由解析，并提取路径参数。
          wrong:
            - URL 配置把路径直接映射到模型，再由模型选视图。
            - Django 是按目录名和文件名去匹配路径、找到视图的。
          near:
            - URL 在前面的环节就会用到。
          explanation: 第一条匹配上的规则生效。
          probe: Django 怎么知道该由你的哪个函数来响应？
      - id: view
        weight: 3
        en:
          text: The view loads data through the models and returns a response.
          also:
            - The view function queries the database and decides what to send back.
            - The view uses the ORM and returns an HttpResponse.
          wrong:
            - The model receives the request and builds the response, while the view only adds styling.
            - The view returns a model instance, and Django turns it into a response automatically.
          near:
            - Much of my own code goes in the view.
          explanation: A view is simply a callable from a request to a response.
          probe: Where is article 7 fetched, and what must that code hand back?
        zh:
          text: 视图通过模型读取数据并返回响应。
          also:
            - 视图函数查数据库，决定返回什么。
            - view 调用 ORM，返回 HttpResponse。
          wrong:
            - 模型接收请求并生成响应，视图只负责样式。
            - 视图直接返回模型实例，Django 会自动把它变成响应。
          near:
            - 我自己的代码很多都写在视图里。
          explanation: 视图就是一个把请求变成响应的可调用对象。
          probe: 第 7 篇文章是在哪里被查出来的？那段代码必须返回什么？
      - id: template
        weight: 1
        en:
          text: A template renders the data into HTML.
          also:
            - The article is filled into a page layout.
            - The view calls render with a template and a context.
          wrong:
            - The Django template is sent to the browser, which fills in the data.
            - The template runs first and calls the view to get its data.
          near:
            - Templates are the T in MTV.
          explanation: Presentation stays apart from logic.
          probe: How does a Python object become the markup that the browser sees?
        zh:
          text: 模板把数据渲染成 HTML。
          also:
            - 把文章内容填进页面里。
            - 用 render 把 context 传给 template。
          wrong:
            - Django 模板会发给浏览器，由浏览器填数据。
            - 模板先执行，再去调用视图拿数据。
          near:
            - 模板就是 MTV 里的 T。
          explanation: 这样展示和逻辑是分开的。
          probe: 一个 Python 对象是怎么变成浏览器看到的页面的？
    misconceptions:
      - id: view-is-html
        point: view
        en:
          text: In Django the view is the HTML page that the user sees.
          also:
            - The view only does presentation, as in classic MVC.
          challenge: Then which part receives the request and queries the database?
          correction: A Django view is the request handler. Presentation belongs to the template.
        zh:
          text: Django 里的视图就是用户看到的 HTML 页面。
          also:
            - 和传统 MVC 一样，view 只负责展示。
          challenge: 那接收请求、查询数据库的是哪一部分？
          correction: Django 的视图是请求处理函数，展示由模板负责。
    traps:
      - id: same-order-out
        weight: 2
        point: middleware
        en:
          text: Responses pass through Django's middleware in the same order as requests.
          also:
            - It goes down the MIDDLEWARE list, and on the way out top to bottom again.
          fact: Responses pass through Django's middleware in reverse order.
          why: Each middleware wraps those listed below it.
          check: In which order does a response pass through the middleware list?
          right: Bottom to top
          wrong: Top to bottom
        zh:
          text: 响应经过 Django 中间件的顺序和请求相同。
          also:
            - 进来时按 MIDDLEWARE 从上往下，出去时还是从上往下。
          fact: 响应按相反的顺序经过 Django 中间件。
          why: 每个中间件都包着排在它后面的那些。
          check: 响应按什么顺序经过中间件列表？
          right: 从下往上
          wrong: 从上往下
      - id: routing-first
        weight: 2
        point: middleware
        en:
          text: Django resolves the URL before any middleware runs.
          also:
            - First urls.py picks the view, and only then does the request enter the middleware.
          fact: Django runs the request through the middleware before resolving the URL.
          why: So middleware can answer or redirect a request before routing.
          check: Which does a request reach first?
          right: The middleware
          wrong: The URL resolver
        zh:
          text: Django 先解析 URL，然后才执行中间件。
          also:
            - 先由 urls.py 选好视图，请求才进中间件。
          fact: Django 先让请求经过中间件，再解析 URL。
          why: 所以中间件能在路由之前直接响应或重定向。
          check: 请求先到达哪一个？
          right: 中间件
          wrong: URL 解析器
      - id: best-match
        weight: 2
        point: urls
        en:
          text: Django chooses the most specific matching URL pattern.
          also:
            - The order in urlpatterns does not matter, the closest match wins.
          fact: Django chooses the first matching URL pattern.
          why: A broad pattern listed earlier hides a specific one.
          check: Which pattern wins when several match?
          right: The first listed
          wrong: The most specific
        zh:
          text: Django 会选择最精确匹配的 URL 规则。
          also:
            - urlpatterns 的顺序无所谓，谁匹配得最准用谁。
          fact: Django 会选择第一条匹配的 URL 规则。
          why: 排在前面的宽泛规则会挡住后面精确的规则。
          check: 多条规则都匹配时，用哪一条？
          right: 排在最前的
          wrong: 最精确的
      - id: routes-by-method
        weight: 1
        point: urls
        en:
          text: Django's URL patterns match on the HTTP method as well as the path.
          also:
            - The URLconf sees that it is a GET and picks the route for GET.
          fact: Django's URL patterns match on the path alone.
          why: The view is what distinguishes GET from POST.
          check: Where does Django dispatch between GET and POST?
          right: In the view
          wrong: In the URL patterns
        zh:
          text: Django 的 URL 规则同时匹配路径和 HTTP 方法。
          also:
            - URLconf 看到是 GET，就选 GET 对应的那条路由。
          fact: Django 的 URL 规则只匹配路径。
          why: 区分 GET 和 POST 是视图的事。
          check: Django 在哪里分发 GET 和 POST？
          right: 视图里
          wrong: URL 规则里
      - id: get-auto-404
        weight: 2
        point: view
        en:
          text: An uncaught `DoesNotExist` from `objects.get` becomes a 404 response.
          also:
            - If article 7 is missing, objects.get gives the user a 404 automatically.
          fact: An uncaught `DoesNotExist` from `objects.get` becomes a 500 response.
          why: '`get_object_or_404` is what turns it into a 404.'
          check: Which status results from an uncaught `DoesNotExist`?
          right: '500'
          wrong: '404'
        zh:
          text: '`objects.get` 抛出的 `DoesNotExist` 没被捕获时会返回 404。'
          also:
            - 7 号文章不存在的话，objects.get 自动就给用户 404 了。
          fact: '`objects.get` 抛出的 `DoesNotExist` 没被捕获时会返回 500。'
          why: 用 `get_object_or_404` 才会变成 404。
          check: 未捕获的 `DoesNotExist` 会返回什么状态码？
          right: '500'
          wrong: '404'
      - id: auth-blocks
        weight: 2
        point: middleware
        en:
          text: Django's `AuthenticationMiddleware` rejects users who are not logged in.
          also:
            - The default auth middleware bounces anonymous visitors before they reach any view.
          fact: Django's `AuthenticationMiddleware` only attaches the user to the request.
          why: Requiring a login takes something extra, such as `login_required`.
          check: What does `AuthenticationMiddleware` do with an anonymous request?
          right: Lets it through
          wrong: Redirects it to login
        zh:
          text: Django 的 `AuthenticationMiddleware` 会拒绝未登录的用户。
          also:
            - 默认的认证中间件会把匿名用户拦下来，到不了视图。
          fact: Django 的 `AuthenticationMiddleware` 只是把用户挂到请求上。
          why: 要求登录还得另外加 `login_required` 之类的东西。
          check: '`AuthenticationMiddleware` 怎么处理匿名请求？'
          right: 照常放行
          wrong: 跳转到登录页
      - id: csrf-on-get
        weight: 1
        point: middleware
        en:
          text: Django's CSRF middleware requires a token on GET requests.
          also:
            - Before showing the article, the CSRF check validates this GET's token.
          fact: Django's CSRF middleware requires a token only on unsafe methods such as POST.
          why: GET is assumed to change nothing.
          check: Which requests need a CSRF token in Django?
          right: Unsafe ones such as POST
          wrong: All of them, including GET
        zh:
          text: Django 的 CSRF 中间件要求 GET 请求也带 token。
          also:
            - 显示文章之前，CSRF 会先校验这个 GET 的 token。
          fact: Django 的 CSRF 中间件只要求 POST 等不安全的方法带 token。
          why: GET 被认为不会修改数据。
          check: Django 里哪些请求需要 CSRF token？
          right: POST 等不安全的请求
          wrong: 包括 GET 的所有请求
    stretch:
      en:
        probe: Why must the authentication middleware be listed after the session middleware?
        text: Middleware runs in the listed order, and authentication reads the user's ID from the session.
        also:
          - It needs request.session to have been set already.
        explanation: Each layer can rely only on those before it.
      zh:
        probe: 为什么认证中间件必须排在会话中间件后面？
        text: 中间件按配置的顺序执行，而认证要从会话里读取用户 ID。
        also:
          - 它需要 request.session 已经被设置好。
        explanation: 每一层只能依赖排在它前面的层。

  - slug: django-lazy-querysets
    level: 2
    parent: django-request-path
    tags: [python, django, sql, style-startup, style-china-internet]
    en:
      text: You write `orders = Order.objects.filter(paid=True)` and then add an `exclude` and an `order_by`. When does Django query the database, and how would you cheaply find out how many there are, or whether there are any?
      model_answer: >-
        None of those lines touches the database, because a QuerySet is lazy and each call just returns a new
        one describing the query. One SQL statement runs when I need the results, by iterating, or calling
        `list`, `len` or `bool` on it. The rows are then cached on that QuerySet object, so looping again is
        free, but a further filter makes a new query. If I want only the number, I use `count`, and for a yes
        or no I use `exists`, so that the database answers without sending every row.
      hint: Imagine watching the SQL log while stepping through the lines.
      clarification: Assume a large table, and that nothing prints the QuerySet.
    zh:
      text: 你写了 `orders = Order.objects.filter(paid=True)`，接着又加了 `exclude` 和 `order_by`。Django 什么时候才真正查数据库？只想知道有多少条、或者有没有，怎么做开销最小？
      model_answer: >-
        这几行都不会访问数据库，因为 QuerySet 是惰性的，每次调用只是返回一个描述查询的新对象。等真正需要结果时，比如遍历，或者对它调用 `list`、`len`、`bool`，才会执行一条 SQL。查到的行会缓存在这个 QuerySet 对象上，再遍历不用重查，但继续 filter 就是新的查询。只要数量就用 `count`，只问有没有就用 `exists`，让数据库直接回答，不用把所有行都传回来。
      hint: 想象一边单步执行，一边看 SQL 日志。
      clarification: 假设表很大，而且没有哪里打印这个 QuerySet。
    key_points:
      - id: lazy
        weight: 3
        en:
          text: QuerySets are lazy, so chaining filters only builds the query.
          also:
            - Calling filter does not hit the database.
            - Each chained call returns a new unevaluated QuerySet.
          wrong:
            - The first filter loads the rows, and exclude and order_by then work in Python.
            - Filtering is lazy, but calling order_by runs the query straight away.
          near:
            - QuerySets can be chained together quite naturally.
          explanation: The conditions can then be combined into a single statement.
          probe: After those three calls, what is in the SQL log, and why?
        zh:
          text: QuerySet 是惰性的，链式过滤只是在构造查询。
          also:
            - 调用 filter 不会去查数据库。
            - 每次链式调用返回一个还没求值的 QuerySet。
          wrong:
            - 第一个 filter 就把数据查出来了，exclude 和 order_by 是在 Python 里做的。
            - filter 是惰性的，但一调 order_by 就会立刻查询。
          near:
            - QuerySet 可以很自然地链式调用。
          explanation: 这样所有条件才能合成一条语句。
          probe: 这三次调用之后，SQL 日志里有什么？为什么？
      - id: evaluation
        weight: 2
        en:
          text: The query runs when the results are needed, such as on iteration or `list`.
          also:
            - It goes to the database when you loop over it.
            - Iterating, len or bool forces evaluation.
          wrong:
            - The query runs as soon as the QuerySet is assigned to a variable.
            - You have to call `.all()` at the end, and that executes the query.
          near:
            - At some point Django has to send the SQL.
          explanation: The query may therefore run far from where it was written, even in a template.
          probe: Which operations finally send the SQL?
        zh:
          text: 需要结果时查询才执行，比如遍历或调用 `list`。
          also:
            - 循环它的时候才去查库。
            - 迭代、len 或 bool 会触发 evaluate。
          wrong:
            - QuerySet 一赋值给变量，查询就执行了。
            - 最后得调一下 `.all()`，这一步才执行查询。
          near:
            - Django 总要在某个时候发出 SQL。
          explanation: 所以查询可能在离定义很远的地方执行，甚至是在模板里。
          probe: 哪些操作会真正把 SQL 发出去？
      - id: cache
        weight: 1
        en:
          text: An evaluated QuerySet caches its rows and reuses them.
          also:
            - Looping over the same one again makes no second query.
            - The result cache belongs to that QuerySet instance.
          wrong:
            - Every loop over the same QuerySet object queries the database again.
            - Results are cached globally, so an identical QuerySet in another request reuses them.
          near:
            - It matters how often you use the same QuerySet.
          explanation: A derived QuerySet starts with an empty cache.
          probe: You loop over `orders` twice. How many statements run?
        zh:
          text: 求值过的 QuerySet 会缓存结果并复用。
          also:
            - 同一个对象再遍历一次，不会再查。
            - result cache 属于这个 QuerySet 实例。
          wrong:
            - 同一个 QuerySet 对象每遍历一次都会重新查库。
            - 结果是全局缓存的，别的请求里相同的 QuerySet 也能复用。
          near:
            - 同一个 QuerySet 用几次是有讲究的。
          explanation: 派生出来的 QuerySet 不带缓存。
          probe: 对 `orders` 遍历两次，会执行几条语句？
      - id: count
        weight: 3
        en:
          text: Use `count` or `exists` so that the database answers without loading the rows.
          also:
            - Call count instead of len when you need only the number.
            - The exists method runs a LIMIT 1 query, and count runs SELECT COUNT.
          wrong:
            - '`len(orders)` is the cheapest way, since Django turns it into SELECT COUNT.'
            - '`count()` loads all the rows and counts them in Python.'
          near:
            - There is more than one way to get the number.
          explanation: '`len` builds a model object for every row.'
          probe: There are a million matches, and the page shows just the total. What do you write?
        zh:
          text: 用 `count` 或 `exists` 让数据库直接回答，不加载数据行。
          also:
            - 只要数量就用 count，别用 len。
            - exists 执行的是 LIMIT 1，count 执行的是 SELECT COUNT。
          wrong:
            - '`len(orders)` 开销最小，Django 会把它变成 SELECT COUNT。'
            - '`count()` 会把所有行加载出来，在 Python 里数。'
          near:
            - 拿到数量的办法不止一种。
          explanation: '`len` 会为每一行创建模型对象。'
          probe: 符合条件的有一百万条，页面只显示总数，你会怎么写？
    misconceptions:
      - id: each-filter
        point: lazy
        en:
          text: Each filter call runs its own database query.
          also:
            - The first filter loads the rows, and the later ones narrow them in Python.
          challenge: What would `print(orders.query)` show after all three calls?
          correction: The calls combine into one statement, which runs only on evaluation.
        zh:
          text: 每调用一次 filter 都会执行一次数据库查询。
          also:
            - 第一个 filter 先把数据查出来，后面的在 Python 里筛。
          challenge: 三次调用之后，`print(orders.query)` 会显示什么？
          correction: 这些调用会合成一条语句，求值时才执行。
    traps:
      - id: bool-is-exists
        weight: 2
        point: count
        en:
          text: '`if orders:` runs a cheap existence query.'
          also:
            - Testing the QuerySet in an if is the same as exists, it fetches one row.
          fact: '`if orders:` loads every matching row.'
          why: It is `exists()` that asks the database for at most one row.
          check: What does `if orders:` fetch for an unevaluated QuerySet?
          right: All the matching rows
          wrong: At most one row
        zh:
          text: '`if orders:` 执行的是开销很小的存在性查询。'
          also:
            - 直接 if 判断 QuerySet 和 exists 一样，只取一行。
          fact: '`if orders:` 会加载所有匹配的行。'
          why: '`exists()` 才是只让数据库最多返回一行。'
          check: 对未求值的 QuerySet，`if orders:` 会取多少数据？
          right: 所有匹配的行
          wrong: 最多一行
      - id: filter-mutates
        weight: 2
        point: lazy
        en:
          text: Calling `exclude` modifies the existing QuerySet in place.
          also:
            - Just call orders.exclude on its own line, and orders is narrowed.
          fact: Calling `exclude` returns a new QuerySet and leaves the original unchanged.
          why: Without assigning the result, the condition is lost.
          check: What does `orders.exclude(...)` do to `orders` itself?
          right: Leaves it unchanged
          wrong: Narrows it in place
        zh:
          text: 调用 `exclude` 会原地修改已有的 QuerySet。
          also:
            - 单独写一行 orders.exclude，orders 就被过滤了。
          fact: 调用 `exclude` 会返回新的 QuerySet，原来的不变。
          why: 不接收返回值，这个条件就丢了。
          check: '`orders.exclude(...)` 对 `orders` 本身有什么影响？'
          right: 保持不变
          wrong: 被原地过滤
      - id: filter-uses-cache
        weight: 2
        point: cache
        en:
          text: Filtering an evaluated QuerySet reuses its cached rows.
          also:
            - Once they are loaded, another filter just works in memory.
          fact: Filtering an evaluated QuerySet builds a new one with its own query.
          why: The cache belongs only to the original object.
          check: Where do the rows come from after filtering an evaluated QuerySet?
          right: A new database query
          wrong: The existing cache
        zh:
          text: 对已求值的 QuerySet 再过滤，会复用它缓存的结果。
          also:
            - 数据加载过以后，再 filter 就是在内存里筛了。
          fact: 对已求值的 QuerySet 再过滤，会得到新的 QuerySet 并重新查询。
          why: 缓存只属于原来那个对象。
          check: 对已求值的 QuerySet 再过滤，数据从哪里来？
          right: 新的数据库查询
          wrong: 已有的缓存
      - id: slice-loads-all
        weight: 2
        point: evaluation
        en:
          text: Slicing an unevaluated QuerySet loads all the rows and cuts them in Python.
          also:
            - Taking the first ten with a slice still pulls back the whole result.
          fact: Slicing an unevaluated QuerySet adds LIMIT and OFFSET to the SQL.
          why: Without a step, the slice even stays lazy.
          check: Where is `orders[:10]` applied on an unevaluated QuerySet?
          right: In the SQL
          wrong: In Python
        zh:
          text: 对未求值的 QuerySet 切片，会加载全部数据再在 Python 里截取。
          also:
            - 切片取前十条，其实还是把整个结果都拉回来了。
          fact: 对未求值的 QuerySet 切片，会给 SQL 加上 LIMIT 和 OFFSET。
          why: 不带步长的切片甚至仍是惰性的。
          check: 未求值时，`orders[:10]` 在哪里截取？
          right: SQL 里
          wrong: Python 里
      - id: count-always-queries
        weight: 1
        point: count
        en:
          text: '`count()` queries the database even when the QuerySet''s rows are cached.'
          also:
            - After looping over it, calling count still sends another SELECT COUNT.
          fact: '`count()` uses the cached rows when the QuerySet is fully evaluated.'
          why: It just returns the length of the cache.
          check: What does `count()` do on a fully evaluated QuerySet?
          right: Counts the cached rows
          wrong: Sends a COUNT query
        zh:
          text: 即使 QuerySet 已缓存结果，`count()` 也会查数据库。
          also:
            - 遍历完再调 count，还是会多发一条 SELECT COUNT。
          fact: QuerySet 已完全求值时，`count()` 直接用缓存的结果。
          why: 它只是返回缓存的长度。
          check: 对已完全求值的 QuerySet 调 `count()` 会怎样？
          right: 直接数缓存的行
          wrong: 发一条 COUNT 查询
      - id: get-is-lazy
        weight: 2
        point: evaluation
        en:
          text: '`get()` and `first()` are lazy, like `filter()`.'
          also:
            - Even get does not hit the database until you read a field.
          fact: '`get()` and `first()` run their query immediately.'
          why: They return a model instance rather than a QuerySet.
          check: When does `get()` query the database?
          right: When it is called
          wrong: When a field is read
        zh:
          text: '`get()` 和 `first()` 跟 `filter()` 一样是惰性的。'
          also:
            - 连 get 都要等你读字段的时候才查库。
          fact: '`get()` 和 `first()` 会立即执行查询。'
          why: 它们返回的是模型实例，而不是 QuerySet。
          check: '`get()` 什么时候查数据库？'
          right: 调用的时候
          wrong: 读字段的时候
      - id: iterator-caches
        weight: 1
        point: cache
        en:
          text: '`iterator()` fills the QuerySet''s result cache.'
          also:
            - Go through it with iterator once, and the second loop is free.
          fact: '`iterator()` bypasses the QuerySet''s result cache.'
          why: That saves memory, but another loop queries again.
          check: What does a second loop do after a pass with `iterator()`?
          right: Queries again
          wrong: Reads the cache
        zh:
          text: '`iterator()` 会填充 QuerySet 的结果缓存。'
          also:
            - 用 iterator 遍历一遍，第二遍就不用查库了。
          fact: '`iterator()` 会绕过 QuerySet 的结果缓存。'
          why: 这样省内存，但再遍历就要重新查询。
          check: 用 `iterator()` 遍历后，再遍历一次会怎样？
          right: 重新查询
          wrong: 读取缓存
    stretch:
      en:
        probe: How would you process ten million rows without holding them all in memory?
        text: Use iterator with a chunk size to skip the result cache, or page by primary key.
        also:
          - Fetch in batches with QuerySet.iterator.
        explanation: '`iterator` streams on Postgres, whereas MySQL''s driver still buffers the result.'
      zh:
        probe: 要处理一千万行数据，怎么避免把它们全放在内存里？
        text: 用 iterator 并指定批大小来跳过结果缓存，或者按主键分页。
        also:
          - 用 QuerySet.iterator 分批读取。
        explanation: '`iterator` 在 Postgres 上是流式的，MySQL 的驱动仍会缓存整个结果。'

  - slug: django-related-queries
    level: 3
    parent: django-lazy-querysets
    tags: [python, django, sql, performance, style-startup, style-china-internet, style-big-tech]
    en:
      text: A Django page lists 100 books, each with its publisher and its tags, and makes 201 queries. Where do they come from, and how do you get that down to two and keep it there?
      model_answer: >-
        It is the N+1 problem: one query fetches the books, and then each book lazily loads its publisher and
        its tags. For the publisher, a foreign key, I use `select_related`, which joins it into the first
        query. For the tags, which are many-to-many, I use `prefetch_related`, which fetches them for all the
        books in one more query and matches them up in Python. That makes two queries, whatever the number of
        books. I would then pin the count in a test with `assertNumQueries`, since one template change can
        bring the problem back.
      hint: The two relations are of different kinds.
      clarification: Publisher is a foreign key, and tags is a many-to-many field.
    zh:
      text: 一个 Django 页面列出 100 本书，每本都显示出版社和标签，结果执行了 201 次查询。这些查询是哪儿来的？怎么减少到两次，并防止以后又涨回去？
      model_answer: >-
        这是 N+1 问题：一次查询取出所有书，然后每本书再各自懒加载出版社和标签。出版社是外键，我用 `select_related`，把它 JOIN 进第一次查询。标签是多对多，用 `prefetch_related`，再发一次查询取出所有书的标签，在 Python 里对应起来。这样不管有多少本书都只要两次查询。之后我会在测试里用 `assertNumQueries` 固定查询次数，因为改一下模板，问题就可能回来。
      hint: 这两个关联的类型不一样。
      clarification: 出版社是外键，标签是多对多字段。
    key_points:
      - id: n-plus-one
        weight: 3
        en:
          text: Each book lazily loads its related objects with a separate query.
          also:
            - Every pass through the loop goes back to the database.
            - It is the N+1 query problem.
          wrong:
            - The 201 queries appear because Django eagerly loads every relation by default.
            - The extra queries come from missing indexes on the foreign keys.
          near:
            - That is a lot of queries for one page.
          explanation: An attribute access hides a round trip.
          probe: How do you account for the number 201?
        zh:
          text: 每本书都用单独的查询懒加载它的关联对象。
          also:
            - 循环每走一轮就要再查一次库。
            - 这是典型的 N+1 查询。
          wrong:
            - 有 201 次查询，是因为 Django 默认会预加载所有关联。
            - 多出来的查询是外键没建索引造成的。
          near:
            - 一个页面执行这么多查询确实太多了。
          explanation: 一次属性访问背后藏着一次数据库往返。
          probe: 201 这个数字是怎么凑出来的？
      - id: join
        weight: 3
        en:
          text: '`select_related` fetches a foreign key in the same query with a join.'
          also:
            - Join the publisher in when you load the books.
            - Use select_related for ForeignKey and OneToOne fields.
          wrong:
            - '`select_related` fetches the publishers in a second query with an IN list.'
            - '`select_related` keeps publishers in the cache backend so that later requests skip them.'
          near:
            - The publisher is a foreign key on the book.
          explanation: A single-valued relation adds columns without adding rows.
          probe: How would you get the publishers with no extra query?
        zh:
          text: '`select_related` 通过 JOIN 在同一次查询里取出外键对象。'
          also:
            - 查书的时候把出版社一起连表查出来。
            - ForeignKey 和 OneToOne 用 select_related。
          wrong:
            - '`select_related` 用第二条 IN 查询把出版社取出来。'
            - '`select_related` 把出版社放进缓存后端，之后的请求就不用查了。'
          near:
            - 出版社是书上的一个外键。
          explanation: 单值的关联只增加列，不增加行。
          probe: 怎么不多发一次查询就拿到出版社？
      - id: prefetch
        weight: 3
        en:
          text: '`prefetch_related` loads a many-valued relation in one extra query and matches it up in Python.'
          also:
            - Fetch the tags of all the books at once, separately.
            - Use prefetch_related for many-to-many, which runs one IN query.
          wrong:
            - '`prefetch_related` joins the tags into the main books query.'
            - '`prefetch_related` still runs one query per book, only in parallel.'
          near:
            - The tags need different treatment from the publisher.
          explanation: A join would repeat each book once for every tag.
          probe: A book has many tags. How do you load them efficiently, and what SQL results?
        zh:
          text: '`prefetch_related` 用一次额外查询加载多值关联，再在 Python 里对应起来。'
          also:
            - 另外查一次，把所有书的标签一起取回来。
            - 多对多用 prefetch_related，执行一条 IN 查询。
          wrong:
            - '`prefetch_related` 把标签 JOIN 进查书的主查询里。'
            - '`prefetch_related` 还是每本书查一次，只不过是并行的。'
          near:
            - 标签和出版社的处理方式不一样。
          explanation: 用 JOIN 的话，每本书会随标签数量重复出现。
          probe: 一本书有很多标签，怎么高效地加载？会生成什么样的 SQL？
      - id: guard
        weight: 1
        en:
          text: Check the query count in a test or with the debug toolbar.
          also:
            - Count the SQL statements so that it cannot creep back.
            - Pin it with assertNumQueries.
          wrong:
            - Django raises an error on N+1 queries by default, so no test is needed.
            - '`assertNumQueries` checks how many milliseconds the queries take.'
          near:
            - Problems like this have a way of coming back.
          explanation: The problem is invisible with a few rows of test data.
          probe: How would you notice if a colleague's change undid your fix?
        zh:
          text: 用测试或调试工具栏检查查询次数。
          also:
            - 数一下 SQL 的条数，防止问题再回来。
            - 用 assertNumQueries 固定下来。
          wrong:
            - Django 默认遇到 N+1 就会报错，不需要写测试。
            - '`assertNumQueries` 检查的是查询花了多少毫秒。'
          near:
            - 这类问题很容易反复出现。
          explanation: 测试数据只有几行时，这个问题看不出来。
          probe: 同事的改动让你的优化失效了，你怎么发现？
    misconceptions:
      - id: join-many
        point: prefetch
        en:
          text: The select_related method works for many-to-many fields too.
          also:
            - Just put both the publisher and the tags in select_related.
          challenge: How many rows would that query return for a book with five tags?
          correction: '`select_related` follows only single-valued relations, and raises an error otherwise.'
        zh:
          text: select_related 对多对多字段也适用。
          also:
            - 把出版社和标签都写进 select_related 就行。
          challenge: 一本有五个标签的书，这条查询会返回几行？
          correction: '`select_related` 只支持单值的关联，否则会报错。'
    traps:
      - id: filter-prefetched
        weight: 2
        point: prefetch
        en:
          text: Calling `book.tags.filter()` uses the prefetched tags.
          also:
            - They are prefetched, so calling filter on them inside the loop costs no queries.
          fact: Calling `book.tags.filter()` ignores the prefetched tags and queries again.
          why: Put the condition in a `Prefetch` queryset instead.
          check: What does `book.tags.filter()` do after prefetching?
          right: Queries for each book
          wrong: Filters in memory
        zh:
          text: '`book.tags.filter()` 会使用预取好的标签。'
          also:
            - 都 prefetch 过了，循环里再调 filter 也不会多查。
          fact: '`book.tags.filter()` 会忽略预取的标签，重新查询。'
          why: 应该把条件写进 `Prefetch` 的 queryset 里。
          check: 预取之后，`book.tags.filter()` 会怎么做？
          right: 每本书查一次库
          wrong: 在内存里过滤
      - id: prefetch-no-fk
        weight: 1
        point: prefetch
        en:
          text: '`prefetch_related` cannot be used on a foreign key.'
          also:
            - Prefetch is only for many-valued relations, it fails on the publisher.
          fact: '`prefetch_related` also works on a foreign key.'
          why: It just costs one more query than a join would.
          check: What does `prefetch_related('publisher')` do?
          right: Runs one extra query
          wrong: Raises an error
        zh:
          text: '`prefetch_related` 不能用在外键上。'
          also:
            - prefetch 只支持多值关联，用在出版社上会报错。
          fact: '`prefetch_related` 也可以用在外键上。'
          why: 只是比 JOIN 多一次查询。
          check: '`prefetch_related(''publisher'')` 会怎样？'
          right: 多执行一次查询
          wrong: 直接抛出异常
      - id: fk-id-queries
        weight: 1
        point: n-plus-one
        en:
          text: Reading `book.publisher_id` triggers a query for the publisher.
          also:
            - Even touching just publisher_id goes back to the database for each book.
          fact: Reading `book.publisher_id` uses a column already loaded with the book.
          why: Only `book.publisher` loads the related row.
          check: How many queries does reading `book.publisher_id` add?
          right: None at all
          wrong: One per book
        zh:
          text: 读取 `book.publisher_id` 会触发对出版社的查询。
          also:
            - 哪怕只用 publisher_id，每本书也得再查一次库。
          fact: '`book.publisher_id` 读的是随书一起加载好的列。'
          why: 访问 `book.publisher` 才会加载关联的行。
          check: 读取 `book.publisher_id` 会增加几次查询？
          right: 一次也不加
          wrong: 每本书一次
      - id: identity-map
        weight: 2
        point: n-plus-one
        en:
          text: Django lazily loads a shared publisher only once for all its books.
          also:
            - If fifty books have the same publisher, the ORM remembers it after the first.
          fact: By default, Django lazily loads the publisher separately for each book instance.
          why: The ORM has no identity map; the cache is on each book.
          check: By default, how many lazy loads do fifty listed books with one publisher cause?
          right: Fifty
          wrong: One
        zh:
          text: 多本书同属一个出版社时，Django 只会懒加载它一次。
          also:
            - 五十本书是同一家出版社的话，ORM 查过一次就记住了。
          fact: 默认情况下，Django 会为每个书的实例单独懒加载出版社。
          why: 它的 ORM 没有 identity map，缓存在各个实例上。
          check: 默认情况下，列表里同一出版社的五十本书会触发几次懒加载？
          right: 五十次
          wrong: 一次
      - id: reverse-fk
        weight: 2
        point: join
        en:
          text: '`select_related` can load a reverse foreign key''s many rows.'
          also:
            - From the publisher side, I would select_related its books the same way.
          fact: A reverse foreign key's many rows are loaded with `prefetch_related`.
          why: '`select_related` follows only single-valued relations.'
          check: Which method preloads all of a publisher's books?
          right: '`prefetch_related`'
          wrong: '`select_related`'
        zh:
          text: '`select_related` 能加载反向外键的多行数据。'
          also:
            - 从出版社这边查它的书，同样用 select_related 就行。
          fact: 反向外键的多行数据要用 `prefetch_related` 加载。
          why: '`select_related` 只支持单值关联。'
          check: 预加载一个出版社的所有书，该用哪个方法？
          right: '`prefetch_related`'
          wrong: '`select_related`'
      - id: only-free
        weight: 1
        point: n-plus-one
        en:
          text: Reading a field left out by `only()` costs no extra query.
          also:
            - I add only to trim columns, and if the template uses another, it is just empty.
          fact: Reading a field left out by `only()` triggers a query to load it.
          why: In a loop, that can create a new N+1 problem.
          check: What happens when code reads a field omitted by `only()`?
          right: Another query runs
          wrong: It comes back empty
        zh:
          text: 读取被 `only()` 排除的字段不会产生额外查询。
          also:
            - 我会用 only 少查几列，模板用到别的字段顶多是空的。
          fact: 读取被 `only()` 排除的字段会触发查询来加载它。
          why: 放在循环里就可能是新的 N+1。
          check: 读取被 `only()` 排除的字段会怎样？
          right: 再执行一次查询
          wrong: 得到一个空值
      - id: assert-maximum
        weight: 1
        point: guard
        en:
          text: '`assertNumQueries` passes whenever the count is at or below the number.'
          also:
            - It is an upper limit, so with five allowed, two queries pass.
          fact: '`assertNumQueries` passes only when the count matches exactly.'
          why: Running fewer queries fails the test too.
          check: What does `assertNumQueries(5)` do when two queries run?
          right: It fails
          wrong: It passes
        zh:
          text: 查询次数不超过给定值，`assertNumQueries` 就通过。
          also:
            - 它就是个上限，写五次的话，跑两次也能过。
          fact: 查询次数正好相等，`assertNumQueries` 才通过。
          why: 查询变少同样会让测试失败。
          check: 实际查询两次时，`assertNumQueries(5)` 会怎样？
          right: 断言失败
          wrong: 断言通过
    stretch:
      en:
        probe: After your fix, someone writes `book.tags.filter(active=True)` in the loop. What happens?
        text: A new filter ignores the prefetched rows and queries again, so use a Prefetch object with that filter.
        also:
          - The N+1 is back; pass a filtered queryset to Prefetch.
        explanation: The prefetched rows answer only the query that was prefetched.
      zh:
        probe: 你优化完之后，有人在循环里写了 `book.tags.filter(active=True)`，会怎样？
        text: 新的过滤不会使用预取的数据，会重新查询，应该用带条件的 Prefetch 对象。
        also:
          - N+1 又回来了，要把过滤后的 queryset 传给 Prefetch。
        explanation: 预取的数据只对应被预取的那个查询。

  - slug: django-concurrent-updates
    level: 3
    tags: [python, django, transactions, style-startup, style-china-internet, style-enterprise]
    en:
      text: A Django view loads an account, adds to `account.balance` and calls `save()`. Under load some deposits vanish, and so does an occasional change of email address. Why, and what does the ORM offer to fix it?
      model_answer: >-
        Two requests read the same balance, each adds in Python, and the later save overwrites the earlier
        one. The email goes missing because `save` writes every field by default, including stale ones, unless
        I pass `update_fields`. For a simple increment I use `update` with an F expression, so that the
        database does the arithmetic on the current value. If I need to check something in Python first, I
        load the row with `select_for_update` inside `transaction.atomic`, which locks it until the commit.
        The atomic block alone is not enough at read committed, because a plain read takes no lock.
      hint: Write down the SQL that two overlapping requests would send.
      clarification: Assume Postgres at its default isolation level, and several worker processes.
    zh:
      text: 一个 Django 视图查出账户，给 `account.balance` 加上金额后调用 `save()`。并发一高，有些充值就丢了，偶尔连邮箱的修改也会丢。为什么？ORM 提供了哪些解决办法？
      model_answer: >-
        两个请求读到同一个余额，各自在 Python 里相加，后保存的覆盖了先保存的。邮箱会丢，是因为 `save` 默认写回所有字段，包括已经过时的，除非指定 `update_fields`。单纯的累加我用 `update` 配合 F 表达式，让数据库基于当前值计算。如果要先在 Python 里做判断，就在 `transaction.atomic` 里用 `select_for_update` 查询，把这一行锁到提交为止。在读已提交级别下光有 atomic 不够，因为普通的读不加锁。
      hint: 把两个重叠的请求各自发出的 SQL 写下来。
      clarification: 假设是 Postgres 的默认隔离级别，有多个 worker 进程。
    key_points:
      - id: lost
        weight: 2
        en:
          text: Two requests read the same balance, and the later save overwrites the earlier.
          also:
            - Both start from the old number, so one deposit is lost.
            - It is a read-modify-write race, a lost update.
          wrong:
            - Deposits vanish because `save()` is buffered, and Django drops writes under load.
            - The earlier save wins, because Django silently skips a save on a stale object.
          near:
            - It has to do with requests arriving at the same time.
          explanation: The UPDATE carries a constant that was computed from an old read.
          probe: Two deposits of 10 arrive together on a balance of 100. How does it end at 110?
        zh:
          text: 两个请求读到同一个余额，后保存的覆盖了先保存的。
          also:
            - 都是从旧的数字算起，就少了一笔。
            - 这是 read-modify-write 竞态，即丢失更新。
          wrong:
            - 充值丢失是因为 `save()` 有缓冲，压力大时 Django 会丢写入。
            - 先保存的生效，因为 Django 会悄悄跳过过期对象的保存。
          near:
            - 这和请求同时到达有关。
          explanation: UPDATE 里带的是根据旧值算出的常量。
          probe: 余额是 100，同时来了两笔 10 的充值，最后怎么会是 110？
      - id: f-expression
        weight: 3
        en:
          text: An F expression makes the database compute the new value atomically.
          also:
            - Let the SQL do the adding instead of Python.
            - Use `update(balance=F("balance") + amount)`.
          wrong:
            - An F expression rereads the balance into Python and adds to it there.
            - An F expression checks a version column and retries if the row changed.
          near:
            - The ORM has something called F expressions.
          explanation: The database applies the change to the current value, under the row lock.
          probe: How would you apply the deposit without reading the balance first?
        zh:
          text: F 表达式让数据库原子地计算新值。
          also:
            - 让 SQL 去做加法，不在 Python 里算。
            - 写成 `update(balance=F("balance") + amount)`。
          wrong:
            - F 表达式会把余额重新读到 Python 里再相加。
            - F 表达式会检查版本号，行变了就自动重试。
          near:
            - ORM 里有个东西叫 F 表达式。
          explanation: 数据库在行锁的保护下基于当前值修改。
          probe: 不先读余额，怎么完成这笔充值？
      - id: row-lock
        weight: 3
        en:
          text: '`select_for_update` inside `transaction.atomic` locks the row until the commit.'
          also:
            - Lock the account while you check and change it.
            - Take a pessimistic row lock with SELECT FOR UPDATE.
          wrong:
            - Inside `atomic`, `select_for_update` releases its lock as soon as the SELECT returns.
            - '`select_for_update` locks the whole table until the view returns.'
          near:
            - Some form of locking is an option as well.
          explanation: The second request waits, and then reads the new value.
          probe: You must run several Python checks on the account before changing it. How do you keep others out meanwhile?
        zh:
          text: 在 `transaction.atomic` 里用 `select_for_update`，把行锁到提交为止。
          also:
            - 判断和修改期间先把这个账户锁住。
            - 用 SELECT FOR UPDATE 加悲观行锁。
          wrong:
            - 在 `atomic` 里，`select_for_update` 在 SELECT 返回后就释放锁。
            - '`select_for_update` 会锁住整张表，直到视图返回。'
          near:
            - 加锁也是一种选择。
          explanation: 第二个请求会等待，之后读到的就是新值。
          probe: 修改账户之前必须在 Python 里做几项检查，这期间怎么不让别人插手？
      - id: all-fields
        weight: 2
        en:
          text: '`save` writes every field unless you pass `update_fields`.'
          also:
            - Saving puts the old email back along with the balance.
            - A full-row UPDATE clobbers columns that you did not change.
          wrong:
            - '`save()` tracks changes and writes only the fields that were modified.'
            - '`update_fields` lists the fields that `save()` should leave out.'
          near:
            - The email problem has to do with how saving works.
          explanation: Django does not track which fields you changed.
          probe: This view never touches the email address. How can it undo a change to it?
        zh:
          text: 不传 `update_fields` 时，`save` 会写回所有字段。
          also:
            - 保存余额时把旧邮箱也一起写回去了。
            - 整行 UPDATE 会覆盖你没改过的列。
          wrong:
            - '`save()` 会跟踪改动，只写被修改过的字段。'
            - '`update_fields` 列的是 `save()` 要跳过的字段。'
          near:
            - 邮箱的问题和保存的方式有关。
          explanation: Django 不会记录你改了哪些字段。
          probe: 这个视图根本没碰邮箱，怎么会把邮箱的修改撤销掉？
    misconceptions:
      - id: atomic-enough
        point: row-lock
        en:
          text: Wrapping the view in transaction.atomic is enough to stop the race.
          also:
            - An atomic block lets only one request in at a time.
          challenge: Inside that block, what stops both requests from reading 100?
          correction: Atomic means all or nothing. At read committed it does not stop concurrent reads of the same row.
        zh:
          text: 给视图套上 transaction.atomic 就足以避免竞态。
          also:
            - atomic 块同一时间只允许一个请求进入。
          challenge: 在这个块里，有什么能阻止两个请求都读到 100？
          correction: atomic 保证的是全部成功或全部失败，在读已提交级别下并不阻止并发读同一行。
    traps:
      - id: update-fields-fixes
        weight: 3
        point: all-fields
        en:
          text: Passing `update_fields=['balance']` stops deposits from being lost.
          also:
            - Save just the balance column and the race on deposits goes away too.
          fact: Passing `update_fields=['balance']` protects only the other columns.
          why: The balance written is still computed from a stale read.
          check: What does `update_fields=['balance']` protect?
          right: Concurrent email changes
          wrong: Concurrent deposits
        zh:
          text: 传 `update_fields=['balance']` 就能防止充值丢失。
          also:
            - 只保存余额这一列，充值的并发问题也就没了。
          fact: 传 `update_fields=['balance']` 只能保护其他列。
          why: 写回的余额仍是根据旧值算出来的。
          check: '`update_fields=[''balance'']` 能保护什么？'
          right: 并发的邮箱修改
          wrong: 并发的充值
      - id: lock-without-atomic
        weight: 2
        point: row-lock
        en:
          text: '`select_for_update` holds its lock without a surrounding transaction.'
          also:
            - On Postgres you can skip atomic, the lock lasts until I call save.
          fact: '`select_for_update` needs a surrounding transaction to hold its lock.'
          why: In autocommit mode on Postgres, evaluating it raises `TransactionManagementError`.
          check: What does `select_for_update` do on Postgres outside a transaction?
          right: Raises an error
          wrong: Locks until the save
        zh:
          text: 不在事务里，`select_for_update` 也能持有锁。
          also:
            - Postgres 上不写 atomic 也行，锁会一直留到我 save。
          fact: '`select_for_update` 必须在事务里才能持有锁。'
          why: Postgres 自动提交模式下求值会抛 `TransactionManagementError`。
          check: Postgres 上，在事务外用 `select_for_update` 会怎样？
          right: 直接抛出异常
          wrong: 锁到保存为止
      - id: blocks-reads
        weight: 2
        point: row-lock
        en:
          text: '`select_for_update` blocks ordinary reads of the row in Postgres.'
          also:
            - While I hold it, nobody can even do a plain select on that account.
          fact: '`select_for_update` blocks writers and other locking reads in Postgres.'
          why: Ordinary reads still see the last committed version.
          check: What does a plain SELECT do on a row locked for update in Postgres?
          right: Reads without waiting
          wrong: Waits for the lock
        zh:
          text: Postgres 里 `select_for_update` 会阻塞对该行的普通读。
          also:
            - 我拿着锁的时候，别人连普通的 select 都查不了这个账户。
          fact: Postgres 里 `select_for_update` 阻塞的是写入和其他加锁读。
          why: 普通读仍能看到最近提交的版本。
          check: Postgres 里，普通 SELECT 遇到被锁的行会怎样？
          right: 不等待直接读
          wrong: 等待锁释放
      - id: update-refreshes
        weight: 2
        point: f-expression
        en:
          text: '`QuerySet.update()` also refreshes instances that are already loaded.'
          also:
            - After the queryset update with F, my account object has the new balance.
          fact: '`QuerySet.update()` changes the database and leaves loaded instances stale.'
          why: Call `refresh_from_db()` to see the new value.
          check: What does a loaded instance hold after `QuerySet.update()`?
          right: The old balance
          wrong: The new balance
        zh:
          text: '`QuerySet.update()` 也会刷新已经加载的实例。'
          also:
            - 用 F 执行完 update，手里的 account 对象就是新余额了。
          fact: '`QuerySet.update()` 只改数据库，已加载的实例仍是旧值。'
          why: 要调用 `refresh_from_db()` 才能看到新值。
          check: '`QuerySet.update()` 之后，已加载的实例里是什么？'
          right: 旧余额
          wrong: 新余额
      - id: update-signals
        weight: 1
        point: f-expression
        en:
          text: '`QuerySet.update()` calls `save()` and sends its signals.'
          also:
            - Switching to update is fine, our post_save handlers still fire.
          fact: '`QuerySet.update()` runs SQL directly, skipping `save()` and its signals.'
          why: Custom save logic and `auto_now` fields are bypassed too.
          check: What happens to `post_save` handlers on `QuerySet.update()`?
          right: They are skipped
          wrong: They run per row
        zh:
          text: '`QuerySet.update()` 会调用 `save()` 并发送相应的信号。'
          also:
            - 换成 update 没影响，post_save 照样会触发。
          fact: '`QuerySet.update()` 直接执行 SQL，跳过 `save()` 和它的信号。'
          why: 自定义的保存逻辑和 `auto_now` 字段也不会生效。
          check: 执行 `QuerySet.update()` 时，`post_save` 会怎样？
          right: 完全不触发
          wrong: 每行触发一次
      - id: request-transaction
        weight: 2
        en:
          text: Django wraps each request in a transaction by default.
          also:
            - Views are atomic out of the box, so I am already inside a transaction.
          fact: Django runs in autocommit mode by default.
          why: A transaction per view needs `ATOMIC_REQUESTS` or `atomic`.
          check: By default, when does a write in a Django view commit?
          right: As soon as it runs
          wrong: When the view returns
        zh:
          text: Django 默认把每个请求包在一个事务里。
          also:
            - 视图天生就是原子的，我本来就在事务里。
          fact: Django 默认运行在自动提交模式。
          why: 想让视图跑在事务里，要用 `ATOMIC_REQUESTS` 或 `atomic`。
          check: 默认情况下，Django 视图里的写入什么时候提交？
          right: 执行后立即提交
          wrong: 视图返回时提交
      - id: python-lock
        weight: 2
        point: lost
        en:
          text: A `threading.Lock` in the view prevents lost updates across workers.
          also:
            - A module-level lock around the save would do, even with several Gunicorn processes.
          fact: A `threading.Lock` in the view covers only one worker process.
          why: Other processes and machines still race on the row.
          check: Which requests does a `threading.Lock` serialise?
          right: Those in one process
          wrong: Those in all workers
        zh:
          text: 视图里加 `threading.Lock` 能防止多个 worker 之间丢更新。
          also:
            - 保存时加一把模块级的锁就行，Gunicorn 多进程也管用。
          fact: 视图里的 `threading.Lock` 只对一个 worker 进程有效。
          why: 其他进程和机器仍会争抢这一行。
          check: '`threading.Lock` 能让哪些请求串行？'
          right: 同一进程内的
          wrong: 所有 worker 的
    stretch:
      en:
        probe: Can `get_or_create` make two accounts for one user when requests overlap?
        text: Yes, unless a unique constraint in the database covers the lookup fields.
        also:
          - It is safe only with a unique index.
        explanation: There is no row to lock yet, so only a constraint can reject the second insert.
      zh:
        probe: 请求重叠时，`get_or_create` 会给同一个用户创建两个账户吗？
        text: 会，除非数据库里有覆盖查询字段的唯一约束。
        also:
          - 有 unique 索引它才是安全的。
        explanation: 此时还没有行可以锁，只有约束才能拒绝第二次插入。

  - slug: django-safe-migrations
    level: 4
    tags: [python, django, postgres, style-big-tech, style-startup]
    en:
      text: You need to add a required, indexed field to a Django model with 200 million rows in Postgres, while the old code keeps serving. What is risky about the migration that Django generates, and how would you write it?
      model_answer: >-
        I would read the output of `sqlmigrate` first, and split the change into steps. Django drops a field's
        ordinary default from the database after adding the column, so the old code's inserts would violate
        NOT NULL; I add it as nullable, or with `db_default` from Django 5.0. A plain index build blocks
        writes, so I use `AddIndexConcurrently` in a migration with `atomic = False`. Once the new code is
        writing the field, I backfill in small batches outside the schema migration, and only then make it
        required, validating a `NOT VALID` check constraint first so that no scan runs under the exclusive lock.
        I also set a short `lock_timeout`, so that a waiting ALTER cannot hold up all the other
        queries.
      hint: Think about the locks taken, and about code that has never heard of the field.
      clarification: Assume Django 5 and a recent Postgres. Existing rows need a computed value.
    zh:
      text: 要给一个 Django 模型加一个必填且带索引的字段，Postgres 里这张表有两亿行，迁移期间旧代码还在对外服务。Django 自动生成的迁移有什么风险？你会怎么写？
      model_answer: >-
        我会先看 `sqlmigrate` 的输出，再把变更拆成几步。Django 加完列之后会把普通的 default 从数据库里去掉，旧代码的插入就会违反非空约束，所以我先加成可空的，或者用 Django 5.0 的 `db_default`。普通的建索引会阻塞写入，要在 `atomic = False` 的迁移里用 `AddIndexConcurrently`。等新代码开始写这个字段后，在表结构迁移之外小批量回填，最后再改成必填，改之前先加一个 `NOT VALID` 的检查约束并完成校验，避免持有排他锁扫全表。另外要设置较短的 `lock_timeout`，免得等锁的 ALTER 把其他查询都堵住。
      hint: 想想会加哪些锁，再想想完全不知道这个字段的代码。
      clarification: 假设是 Django 5 和较新的 Postgres，已有的行需要一个计算出来的值。
    key_points:
      - id: old-code
        weight: 3
        en:
          text: Old code's inserts would violate NOT NULL, so add the field as nullable or with `db_default`.
          also:
            - Allow nulls first, because the running version does not fill it in.
            - Django's default is applied in Python, so the column needs null=True or a database default.
          wrong:
            - Old code is unaffected by any NOT NULL column, because its inserts never mention it.
            - Setting `blank=True` makes the column nullable, so the old inserts work.
          near:
            - The old code is still running during the change.
          explanation: Both versions of the code run against the new schema during a release.
          probe: The migration has run, and a server on the previous release creates a row. What happens?
        zh:
          text: 旧代码的插入会违反非空约束，所以字段要先设为可空或使用 `db_default`。
          also:
            - 先允许为空，因为线上的版本不会填它。
            - Django 的 default 只在 Python 层生效，得用 null=True 或数据库默认值。
          wrong:
            - 旧代码的插入不涉及新列，所以什么样的非空列都不影响它。
            - 设置 `blank=True` 列就可空了，旧代码的插入不会报错。
          near:
            - 变更期间旧代码还在运行。
          explanation: 发布期间，新旧两个版本的代码都跑在新的表结构上。
          probe: 迁移执行完了，一台还是旧版本的服务器插入了一行，会怎样？
      - id: index
        weight: 3
        en:
          text: Build the index concurrently in a non-atomic migration, so that writes are not blocked.
          also:
            - Create the index without locking out writers.
            - Use AddIndexConcurrently with atomic set to False.
          wrong:
            - '`db_index=True` already builds the index concurrently on Postgres.'
            - '`AddIndexConcurrently` has to run inside an atomic migration to be safe.'
          near:
            - An index on a table that large needs care.
          explanation: CREATE INDEX CONCURRENTLY cannot run inside a transaction.
          probe: One step of the migration takes twenty minutes, and every insert hangs meanwhile. How do you avoid that?
        zh:
          text: 在非原子的迁移里并发创建索引，避免阻塞写入。
          also:
            - 建索引时不能把写操作锁住。
            - 用 AddIndexConcurrently，并把 atomic 设为 False。
          wrong:
            - 在 Postgres 上，`db_index=True` 本来就是并发建索引的。
            - '`AddIndexConcurrently` 必须放在原子迁移里才安全。'
          near:
            - 给这么大的表加索引得小心。
          explanation: CREATE INDEX CONCURRENTLY 不能在事务里执行。
          probe: 迁移中有一步要跑二十分钟，期间所有插入都卡住，怎么避免？
      - id: backfill
        weight: 2
        en:
          text: Backfill in small batches, separately from the schema change, and only then require the field.
          also:
            - Fill in the old rows a few at a time.
            - Use a resumable command rather than one big RunPython transaction.
          wrong:
            - One UPDATE over all the rows inside the schema migration holds locks for the least time.
            - A plain `SET NOT NULL` succeeds with null rows present, so I backfill afterwards.
          near:
            - The existing rows have to be considered too.
          explanation: On Postgres a migration is one transaction by default, and holds its locks to the end.
          probe: How do the 200 million existing rows get their values?
        zh:
          text: 把回填和表结构变更分开，小批量执行，之后再设为必填。
          also:
            - 旧数据一点一点地补。
            - 用可续跑的 command，而不是一个大事务的 RunPython。
          wrong:
            - 在表结构迁移里用一条 UPDATE 更新全表，持锁时间最短。
            - 还有空值时直接 `SET NOT NULL` 也能成功，之后再回填就行。
          near:
            - 已有的数据也得考虑。
          explanation: 在 Postgres 上，一个迁移默认是一个事务，锁会持有到最后。
          probe: 已有的两亿行怎么得到它们的值？
      - id: lock-timeout
        weight: 1
        en:
          text: Set a lock timeout so that a waiting ALTER does not block the queries behind it.
          also:
            - Let the migration give up quickly and retry if it cannot get the table.
            - Use lock_timeout for the ACCESS EXCLUSIVE lock.
          wrong:
            - An ALTER that is waiting for its lock does not hold up other queries.
            - '`lock_timeout` limits how long the ALTER can hold its lock once it has it.'
          near:
            - Locks are worth watching during the migration.
          explanation: Even an instant change queues behind long transactions, and everything queues behind it.
          probe: An instant ALTER starts while a long report is reading the table. How do you keep the site up?
        zh:
          text: 设置锁超时，避免等锁的 ALTER 堵住后面的查询。
          also:
            - 拿不到表就让迁移尽快放弃，稍后重试。
            - 给 ACCESS EXCLUSIVE 锁配上 lock_timeout。
          wrong:
            - 还在等锁的 ALTER 不会挡住其他查询。
            - '`lock_timeout` 限制的是 ALTER 拿到锁以后能持有多久。'
          near:
            - 迁移期间要留意锁。
          explanation: 再快的变更也得排在长事务后面，而其他查询又都排在它后面。
          probe: 一条瞬间就能完成的 ALTER 开始时，有个长报表正在读这张表，怎么保证网站不受影响？
    misconceptions:
      - id: default-in-db
        point: old-code
        en:
          text: A field's default argument stays in the database, so the old code's inserts are fine.
          also:
            - Setting default on the model gives the column a permanent SQL default.
          challenge: What does `sqlmigrate` show straight after the ADD COLUMN?
          correction: Django uses it to fill existing rows and then drops it. Only `db_default` remains in the database.
        zh:
          text: 字段的 default 参数会留在数据库里，所以旧代码的插入没问题。
          also:
            - 在模型上写了 default，列就永久有了 SQL 默认值。
          challenge: '`sqlmigrate` 的输出里，紧跟在 ADD COLUMN 后面的是什么？'
          correction: Django 只用它填充已有的行，随后就去掉，只有 `db_default` 会留在数据库里。
    traps:
      - id: default-rewrites
        weight: 2
        point: old-code
        en:
          text: On Postgres 11 and later, adding a column with a constant default rewrites the table.
          also:
            - Even on current Postgres, a default of zero gets written into all 200 million rows.
          fact: On Postgres 11 and later, adding a column with a constant default changes only metadata.
          why: It is a volatile default that still forces a rewrite.
          check: What does adding a column with a constant default do on Postgres 11 or later?
          right: Changes only metadata
          wrong: Rewrites every row
        zh:
          text: Postgres 11 及以后，加带常量默认值的列会重写整张表。
          also:
            - 就算是新版 Postgres，默认值 0 也要写进两亿行里。
          fact: Postgres 11 及以后，加带常量默认值的列只改元数据。
          why: 易变的默认值才仍然需要重写表。
          check: Postgres 11 及以后，加带常量默认值的列会做什么？
          right: 只修改元数据
          wrong: 重写每一行
      - id: index-blocks-reads
        weight: 2
        point: index
        en:
          text: The lock that a plain `CREATE INDEX` itself takes in Postgres blocks reads too.
          also:
            - The ordinary index build by itself stops even selects on the table.
          fact: The SHARE lock that a plain `CREATE INDEX` takes blocks writes and allows reads.
          why: Reads do block if the same transaction still holds ADD COLUMN's exclusive lock.
          check: What does a plain `CREATE INDEX` block on its own?
          right: Only writes
          wrong: Reads and writes
        zh:
          text: Postgres 里普通的 `CREATE INDEX` 自己加的锁连读也会阻塞。
          also:
            - 光是普通建索引这一步，就连 select 都跑不了。
          fact: 普通的 `CREATE INDEX` 加的 SHARE 锁阻塞写入，但允许读。
          why: 如果同一个事务还持有 ADD COLUMN 的排他锁，读才会被阻塞。
          check: 普通的 `CREATE INDEX` 本身会阻塞什么？
          right: 只阻塞写
          wrong: 读写都阻塞
      - id: nullable-no-lock
        weight: 2
        point: lock-timeout
        en:
          text: Adding a nullable column in Postgres takes no table lock.
          also:
            - A null column is only metadata, so it does not lock anything.
          fact: Adding a nullable column in Postgres takes a brief ACCESS EXCLUSIVE lock.
          why: It can wait behind a long transaction and block later queries.
          check: Which table lock does adding a nullable column take?
          right: A brief exclusive lock
          wrong: No lock at all
        zh:
          text: Postgres 里加可空列不需要表锁。
          also:
            - 可空列只改元数据，什么都不会锁。
          fact: Postgres 里加可空列要短暂持有 ACCESS EXCLUSIVE 锁。
          why: 它可能排在长事务后面，再堵住后来的查询。
          check: 加可空列需要什么表锁？
          right: 短暂的排他锁
          wrong: 不需要任何锁
      - id: set-not-null-instant
        weight: 2
        point: backfill
        en:
          text: A plain `SET NOT NULL` is instant once the backfill is finished.
          also:
            - No nulls are left, so flipping null to False needs no scan.
          fact: A plain `SET NOT NULL` scans the table under an exclusive lock.
          why: From Postgres 12, a validated check constraint lets it skip the scan.
          check: What does `SET NOT NULL` do without a supporting constraint?
          right: Scans the whole table
          wrong: Changes only metadata
        zh:
          text: 回填完成后，直接 `SET NOT NULL` 瞬间就能完成。
          also:
            - 已经没有空值了，把 null 改成 False 不用扫表。
          fact: 直接 `SET NOT NULL` 会在排他锁下扫描全表。
          why: Postgres 12 起，有已验证的 CHECK 约束才能跳过扫描。
          check: 没有现成约束时，`SET NOT NULL` 会做什么？
          right: 扫描整张表
          wrong: 只修改元数据
      - id: concurrent-cleans-up
        weight: 1
        point: index
        en:
          text: A failed concurrent index build cleans up after itself.
          also:
            - If the concurrent build dies, it rolls back and leaves nothing behind.
          fact: A failed concurrent index build can leave an invalid index behind.
          why: It has to be dropped or rebuilt before you retry.
          check: What remains after a concurrent index build fails partway?
          right: An invalid index
          wrong: Nothing at all
        zh:
          text: 并发建索引失败后会自动清理干净。
          also:
            - 并发建索引中途挂了会回滚，什么都不留。
          fact: 并发建索引失败后可能留下一个无效索引。
          why: 重试之前要先删掉或重建它。
          check: 并发建索引中途失败后会留下什么？
          right: 一个无效索引
          wrong: 什么都不留
      - id: batches-commit
        weight: 2
        point: backfill
        en:
          text: Batches in a default `RunPython` migration commit one by one on Postgres.
          also:
            - I loop in thousands inside a normal migration, so each chunk releases its locks.
          fact: Batches in a default `RunPython` migration share one transaction on Postgres.
          why: Their locks last until the end unless the migration is non-atomic.
          check: When do batches in a default migration commit on Postgres?
          right: Together at the end
          wrong: After each batch
        zh:
          text: Postgres 上，默认的 `RunPython` 迁移里每一批都会单独提交。
          also:
            - 在普通迁移里一千条一批地循环，每批完了锁就放了。
          fact: Postgres 上，默认的 `RunPython` 迁移里所有批次共用一个事务。
          why: 除非迁移是非原子的，否则锁会持有到最后。
          check: Postgres 上，默认迁移里的各批更新何时提交？
          right: 最后一起提交
          wrong: 每批之后提交
      - id: not-valid-unenforced
        weight: 1
        point: backfill
        en:
          text: A `NOT VALID` check constraint ignores new writes until it is validated.
          also:
            - Marked NOT VALID, it checks nothing yet, so old code can still insert nulls.
          fact: A `NOT VALID` check constraint applies to inserts and updates immediately.
          why: Only the scan of the existing rows is postponed.
          check: What does `NOT VALID` skip checking?
          right: Only the existing rows
          wrong: Existing rows and new writes
        zh:
          text: '`NOT VALID` 的 CHECK 约束在验证之前不检查新写入。'
          also:
            - 标了 NOT VALID 就先什么都不查，旧代码还能插空值。
          fact: '`NOT VALID` 的 CHECK 约束对插入和更新立即生效。'
          why: 推迟的只是对已有行的扫描。
          check: '`NOT VALID` 跳过了对什么的检查？'
          right: 只有已有的行
          wrong: 已有的行和新写入
    stretch:
      en:
        probe: How would you later remove a field without breaking the servers that are still on the old code?
        text: Remove it from the model's state and deploy first, then drop the column in a later release.
        also:
          - Make it nullable, use SeparateDatabaseAndState, and drop it afterwards.
        explanation: Django names every field in its SELECTs, even those that your code never uses.
      zh:
        probe: 以后要删除一个字段，怎么做才不会影响还在跑旧代码的服务器？
        text: 先只从模型状态里移除并发布，下一次发布再删除列。
        also:
          - 先改成可空，用 SeparateDatabaseAndState，之后再 drop。
        explanation: Django 的 SELECT 会列出所有字段，即使你的代码从没用过它。

  - slug: django-going-async
    level: 5
    tags: [python, django, asyncio, style-big-tech]
    en:
      text: A team moves a Django application from WSGI to ASGI and makes its views `async`, expecting far more throughput. It gets slightly slower, and Postgres runs out of connections. What is going on underneath, and what would you advise?
      model_answer: >-
        The work is still synchronous underneath: Django 5's async ORM methods run the ordinary queries in a
        thread through `sync_to_async`, so they add overhead without making anything faster. Any sync-only
        middleware also forces a switch and holds a thread for the request. Connections belong to each
        request's thread, and the fixed number of workers no longer limits how many requests are in progress,
        so connections multiply. I would turn off persistent connections, use a bounded pool or PgBouncer, and
        cap concurrency. I would keep async for views that wait on other services or hold streams open, and
        leave database-bound views synchronous.
      hint: Follow one query from the `await` to the socket, and ask what used to limit concurrency.
      clarification: Assume Django 5.2, and that most views just run a few ORM queries.
    zh:
      text: 一个团队把 Django 应用从 WSGI 迁到 ASGI，视图都改成了 `async`，指望吞吐大涨。结果反而略慢了，Postgres 的连接还被耗尽。底层发生了什么？你有什么建议？
      model_answer: >-
        底层仍然是同步的：Django 5 的异步 ORM 方法是通过 `sync_to_async` 把普通查询放到线程里跑，只增加开销，不会变快。只支持同步的中间件也会迫使它来回切换，并为整个请求占一个线程。连接属于各个请求的线程，而同时处理的请求数不再受固定的 worker 数限制，连接数就暴涨了。我会关掉持久连接，使用有上限的连接池或 PgBouncer，并限制并发。异步只留给要等待外部服务或保持长连接的视图，以数据库为主的视图继续用同步。
      hint: 跟着一次查询从 `await` 走到 socket，再想想以前是什么在限制并发。
      clarification: 假设是 Django 5.2，大多数视图只是执行几次 ORM 查询。
    key_points:
      - id: orm-threads
        weight: 3
        en:
          text: Django's async ORM methods still run synchronous queries in a thread.
          also:
            - The database calls are not really async underneath.
            - Methods such as aget wrap the sync ORM in sync_to_async.
          wrong:
            - Django 5's async ORM methods talk to Postgres through a native non-blocking driver.
            - Django 5's async ORM methods run their queries directly on the event loop, blocking it.
          near:
            - The ORM has gained some async methods in recent versions.
          explanation: Each call pays for a thread switch and still blocks a thread.
          probe: What really executes when a view awaits a query?
        zh:
          text: Django 的异步 ORM 方法仍然是在线程里执行同步查询。
          also:
            - 数据库调用在底层并不是真正异步的。
            - aget 这些方法只是用 sync_to_async 包了一层。
          wrong:
            - Django 5 的异步 ORM 方法是通过原生的非阻塞驱动访问 Postgres 的。
            - Django 5 的异步 ORM 方法直接在事件循环上执行查询，会把循环卡住。
          near:
            - 最近几个版本的 ORM 加了一些异步方法。
          explanation: 每次调用都要切换线程，而且照样阻塞一个线程。
          probe: 视图 await 一次查询时，实际执行的是什么？
      - id: middleware
        weight: 2
        en:
          text: Sync-only middleware forces each request to switch modes and occupy a thread.
          also:
            - One old middleware cancels the benefit of an async view.
            - Django adapts the stack with async_to_sync around sync middleware.
          wrong:
            - Django rewrites sync-only middleware into coroutines, so it needs no thread.
            - Under ASGI, Django simply skips any middleware that is sync-only.
          near:
            - The middleware stack is worth a look as well.
          explanation: The thread is held until the view inside it has finished.
          probe: A view with no database access still uses a thread for each request. Where would you look?
        zh:
          text: 只支持同步的中间件会迫使每个请求切换模式并占用线程。
          also:
            - 一个老的中间件就能抵消异步视图的好处。
            - 遇到同步 middleware，Django 要用 async_to_sync 来适配。
          wrong:
            - Django 会把同步中间件改写成协程，不需要占线程。
            - 在 ASGI 下，Django 会直接跳过只支持同步的中间件。
          near:
            - 中间件那一层也值得看看。
          explanation: 这个线程要一直占用到里面的视图结束。
          probe: 一个完全不访问数据库的视图，每个请求却仍占一个线程，你会去查哪里？
      - id: connections
        weight: 3
        en:
          text: Each concurrent request gets its own connection, so ASGI needs a bounded pool.
          also:
            - The worker count no longer limits how many connections are opened.
            - Set CONN_MAX_AGE to zero and use psycopg's pool or PgBouncer.
          wrong:
            - Under ASGI, all the requests in a worker share a single database connection.
            - Django pools connections by default, so ASGI cannot raise their number.
          near:
            - Database connections are a limited resource.
          explanation: Connections are tied to threads, and under ASGI each request has its own.
          probe: Sixteen workers used to mean sixteen sessions in Postgres. What decides the number now, and how do you control it?
        zh:
          text: 每个并发请求都有自己的连接，所以 ASGI 下需要有上限的连接池。
          also:
            - 打开多少连接不再受 worker 数量的限制。
            - 把 CONN_MAX_AGE 设为 0，用 psycopg 的 pool 或 PgBouncer。
          wrong:
            - ASGI 下，一个 worker 里的所有请求共用一条数据库连接。
            - Django 默认就有连接池，所以 ASGI 不会让连接变多。
          near:
            - 数据库连接是有限的资源。
          explanation: 连接和线程绑定，而 ASGI 下每个请求都有自己的线程。
          probe: 以前 16 个 worker 对应 Postgres 里的 16 个会话，现在这个数量由什么决定？怎么控制？
      - id: fit
        weight: 2
        en:
          text: Async pays off for slow external calls and long-lived connections, not database-bound views.
          also:
            - Use it where requests mostly wait on other services.
            - Keep CRUD views sync, and use async for fan-out, SSE or WebSockets.
          wrong:
            - Async helps CPU-heavy views most, because coroutines run on several cores.
            - Async pays off mainly for quick ORM views, and does little for long-lived connections.
          near:
            - Async suits some kinds of view better than others.
          explanation: Async makes waiting cheap, but adds no database or CPU capacity.
          probe: Which of their endpoints would you keep in the new style?
        zh:
          text: 异步适合慢的外部调用和长连接，不适合以数据库为主的视图。
          also:
            - 请求主要在等别的服务时才值得用。
            - CRUD 保持同步，fan-out、SSE 或 WebSocket 才用 async。
          wrong:
            - 异步对 CPU 密集的视图帮助最大，因为协程能跑在多个核上。
            - 异步主要对简单的 ORM 视图有用，对长连接没什么帮助。
          near:
            - 有些视图适合异步，有些不太适合。
          explanation: 异步让等待变便宜，但不会增加数据库或 CPU 的能力。
          probe: 他们的哪些接口，你会保留新的写法？
    misconceptions:
      - id: parallel-queries
        point: orm-threads
        en:
          text: Gathering several async ORM calls in one view runs the queries in parallel.
          also:
            - With asyncio.gather, three queries take only as long as one.
          challenge: How many threads and connections does that one request use for them?
          correction: They are thread-sensitive, so they run one after another on the same thread and connection.
        zh:
          text: 在一个视图里 gather 多个异步 ORM 调用，查询就会并行执行。
          also:
            - 用了 asyncio.gather，三次查询只花一次的时间。
          challenge: 这一个请求用了几个线程、几个连接来执行它们？
          correction: 这些调用是线程敏感的，会在同一个线程和连接上依次执行。
    traps:
      - id: max-age-is-pool
        weight: 2
        point: connections
        en:
          text: '`CONN_MAX_AGE` gives Django a bounded connection pool.'
          also:
            - Raise CONN_MAX_AGE and the requests share a capped set of connections.
          fact: '`CONN_MAX_AGE` only sets how long a thread keeps its own connection.'
          why: It sets no cap, and under ASGI it lets idle connections pile up.
          check: What does `CONN_MAX_AGE` control?
          right: A connection's lifetime
          wrong: A shared pool's limits
        zh:
          text: '`CONN_MAX_AGE` 能给 Django 提供有上限的连接池。'
          also:
            - 把 CONN_MAX_AGE 调大，请求就会共用一批数量有限的连接。
          fact: '`CONN_MAX_AGE` 只决定线程把自己的连接保留多久。'
          why: 它不限制数量，在 ASGI 下还会让空闲连接堆积。
          check: '`CONN_MAX_AGE` 控制的是什么？'
          right: 单条连接的寿命
          wrong: 共享连接池的上限
      - id: sync-orm-auto
        weight: 2
        point: orm-threads
        en:
          text: Django automatically moves a sync ORM call in an async view to a thread.
          also:
            - You can leave objects.get as it is in an async view, Django offloads it.
          fact: A sync ORM call in an async view raises `SynchronousOnlyOperation`.
          why: You have to use `aget` or wrap the call in `sync_to_async`.
          check: What happens when an async view calls `objects.get()` directly?
          right: It raises an error
          wrong: It runs in a thread
        zh:
          text: 异步视图里的同步 ORM 调用，Django 会自动放到线程里执行。
          also:
            - async 视图里 objects.get 不用改，Django 会帮你丢到线程里。
          fact: 异步视图里的同步 ORM 调用会抛 `SynchronousOnlyOperation`。
          why: 要改用 `aget`，或者用 `sync_to_async` 包起来。
          check: 异步视图里直接调 `objects.get()` 会怎样？
          right: 抛出异常
          wrong: 转到线程里执行
      - id: async-atomic
        weight: 2
        point: orm-threads
        en:
          text: Django 5 supports `async with transaction.atomic()`.
          also:
            - Transactions are async too in Django 5, you just write async with atomic.
          fact: Django 5 supports `transaction.atomic()` only in synchronous code.
          why: Put the transaction in a sync function and call it with `sync_to_async`.
          check: How does an async view run a transaction in Django 5?
          right: In a wrapped sync function
          wrong: In an async atomic block
        zh:
          text: Django 5 支持 `async with transaction.atomic()`。
          also:
            - Django 5 的事务也异步了，写 async with atomic 就行。
          fact: Django 5 的 `transaction.atomic()` 只能用在同步代码里。
          why: 要把事务写进同步函数，再用 `sync_to_async` 调用。
          check: Django 5 的异步视图怎么执行事务？
          right: 放进包装过的同步函数
          wrong: 写在异步 atomic 块里
      - id: sync-view-blocks
        weight: 2
        point: fit
        en:
          text: Under ASGI, a synchronous Django view blocks the event loop.
          also:
            - Every view has to become async, or the plain ones freeze the loop.
          fact: Under ASGI, Django runs a synchronous view in a thread.
          why: So sync and async views can live in one application.
          check: Where does Django run a plain view under ASGI?
          right: In a separate thread
          wrong: On the event loop
        zh:
          text: 在 ASGI 下，同步的 Django 视图会阻塞事件循环。
          also:
            - 视图必须全改成 async，不然普通视图会把循环卡死。
          fact: 在 ASGI 下，Django 会把同步视图放到线程里执行。
          why: 所以同步和异步视图可以在一个应用里共存。
          check: ASGI 下，Django 在哪里执行普通视图？
          right: 单独的线程里
          wrong: 事件循环上
      - id: requests-nonblocking
        weight: 2
        point: fit
        en:
          text: Calling `requests` inside an async view lets other requests run meanwhile.
          also:
            - Once the view is async def, our requests.get calls stop holding things up.
          fact: Calling `requests` inside an async view blocks that worker's event loop.
          why: It takes an async client, such as httpx's `AsyncClient`, to yield while waiting.
          check: What does the event loop do during `requests.get` in an async view?
          right: Stalls until it returns
          wrong: Serves other requests
        zh:
          text: 在异步视图里调用 `requests`，等待期间其他请求照常执行。
          also:
            - 视图改成 async def 以后，requests.get 就不会卡别人了。
          fact: 在异步视图里调用 `requests` 会阻塞这个 worker 的事件循环。
          why: 要用 httpx 的 `AsyncClient` 这类异步客户端，等待时才会让出。
          check: 异步视图执行 `requests.get` 期间，事件循环在做什么？
          right: 卡住等它返回
          wrong: 处理其他请求
      - id: postgres-cheap
        weight: 2
        point: connections
        en:
          text: Postgres connections are lightweight threads, so thousands cost very little.
          also:
            - Just push max_connections to ten thousand, each one is only a thread.
          fact: Each Postgres connection is a separate server process.
          why: Thousands of them cost memory and scheduling, hence the pooler.
          check: What does Postgres create for each connection?
          right: A process
          wrong: A thread
        zh:
          text: Postgres 的连接是轻量的线程，几千条也没什么开销。
          also:
            - max_connections 直接调到一万，反正一条连接只是个线程。
          fact: Postgres 的每条连接都是一个独立的服务端进程。
          why: 几千个进程很耗内存和调度，所以才需要连接池。
          check: Postgres 为每条连接创建什么？
          right: 一个进程
          wrong: 一个线程
      - id: pgbouncer-session
        weight: 1
        point: connections
        en:
          text: PgBouncer's transaction pooling keeps a client on one server connection throughout its session.
          also:
            - In transaction mode nothing changes for us, session advisory locks still work as before.
          fact: PgBouncer's transaction pooling lends a server connection for one transaction at a time.
          why: Session state, such as advisory locks, cannot be relied on afterwards.
          check: In transaction pooling, how long does a client keep a server connection?
          right: For one transaction
          wrong: For its whole session
        zh:
          text: PgBouncer 的事务级池化让客户端整个会话都用同一条服务端连接。
          also:
            - 用 transaction 模式对我们没影响，会话级的 advisory lock 照常能用。
          fact: PgBouncer 的事务级池化每次只把服务端连接借给一个事务。
          why: 事务结束后，advisory lock 这类会话状态就不可靠了。
          check: 事务级池化下，客户端占用一条服务端连接多久？
          right: 一个事务期间
          wrong: 整个会话期间
    stretch:
      en:
        probe: An async view needs three writes in one transaction. How do you do that in Django 5.2?
        text: Put the whole atomic block in one synchronous function and call it through sync_to_async.
        also:
          - There is no async transaction.atomic, so wrap a sync helper.
        explanation: The whole transaction then stays on one thread and one connection.
      zh:
        probe: 一个异步视图需要在同一个事务里完成三次写入，在 Django 5.2 里怎么做？
        text: 把整个 atomic 块放进一个同步函数，再通过 sync_to_async 调用。
        also:
          - transaction.atomic 没有异步版本，要包一个同步函数。
        explanation: 这样整个事务都在同一个线程和连接上。
