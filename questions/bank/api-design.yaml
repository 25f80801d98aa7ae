topic: api-design
questions:
  - slug: api-rest-methods
    level: 1
    tags: [rest, http, style-startup, style-enterprise]
    en:
      text: Sketch a REST API for creating, reading, changing and deleting articles. Which URLs and HTTP methods would you use, and which calls are safe to repeat?
      model_answer: >-
        The URLs name things and the methods say what to do, so I have `/articles` for the collection and
        `/articles/42` for one. GET reads and must not change anything. POST to the collection creates an
        article, PUT replaces one, PATCH changes some of its fields and DELETE removes it. GET, PUT and DELETE
        are idempotent, meaning that repeating them leaves the server in the same state, so a client can retry
        them. POST is not, and sending it twice may create two articles.
      hint: Let the path say what, and the method say how. Then imagine each request sent twice.
      clarification: A plain JSON API over HTTP. Leave authentication and status codes aside.
    zh:
      text: 为文章的增删改查设计一套 REST 接口。你会用哪些 URL 和 HTTP 方法？哪些请求可以放心地重复发送？
      model_answer: >-
        URL 表示资源，方法表示动作，所以用 `/articles` 表示集合，`/articles/42` 表示某一篇。GET 用来读取，不能改动任何数据。对集合 POST 是新建，PUT 是整体替换，PATCH 是修改部分字段，DELETE 是删除。GET、PUT 和 DELETE 是幂等的，重复执行后服务端的状态一样，客户端可以重试。POST 不是，发两次可能就建出两篇文章。
      hint: 让路径说明对象，让方法说明动作，再想象每个请求都被发了两次。
      clarification: 普通的 HTTP JSON 接口，先不谈鉴权和状态码。
    key_points:
      - id: resources
        weight: 2
        en:
          text: URLs name resources with nouns, and the HTTP method gives the action.
          also:
            - Use /articles and /articles/42 rather than /getArticle.
            - Model collection and item resources, with no verbs in the path.
          explanation: A uniform shape lets clients guess the rest of the API.
          probe: What would the paths look like, for all articles and for just one?
        zh:
          text: URL 用名词表示资源，动作由 HTTP 方法表达。
          also:
            - 用 /articles 和 /articles/42，而不是 /getArticle。
            - 面向资源设计，path 里不放动词。
          explanation: 形式统一，调用方就能猜出其余的接口。
          probe: 所有文章和某一篇文章，路径分别长什么样？
      - id: methods
        weight: 3
        en:
          text: GET reads, POST creates, PUT or PATCH updates, and DELETE removes.
          also:
            - Fetch with GET, add with POST, edit with PUT and remove with DELETE.
            - CRUD maps to POST, GET, PUT or PATCH, and DELETE.
          explanation: Browsers, caches and proxies rely on these meanings.
          probe: How does the server tell the four operations apart?
        zh:
          text: GET 查询，POST 新建，PUT 或 PATCH 修改，DELETE 删除。
          also:
            - 查用 GET，增用 POST，改用 PUT，删用 DELETE。
            - CRUD 分别对应 POST、GET、PUT、DELETE。
          explanation: 浏览器、缓存和代理都依赖这些语义。
          probe: 服务端怎么区分这四种操作？
      - id: put-patch
        weight: 1
        en:
          text: PUT replaces the whole resource, while PATCH changes part of it.
          also:
            - To change only the title, send a PATCH.
            - PUT is a full replacement and PATCH a partial update.
          explanation: Fields left out of a PUT may be cleared.
          probe: You want to change only the title. What are your two options, and how do they differ?
        zh:
          text: PUT 替换整个资源，PATCH 只修改一部分。
          also:
            - 只改标题就用 PATCH。
            - PUT 是全量更新，PATCH 是局部更新。
          explanation: PUT 里没带的字段可能会被清空。
          probe: 只想改标题，有哪两种做法？它们有什么不同？
      - id: idempotent
        weight: 3
        en:
          text: GET, PUT and DELETE are idempotent, but repeating a POST may create duplicates.
          also:
            - Sending a PUT twice has the same effect as once, unlike POST.
            - POST is not idempotent, so it is unsafe to retry blindly.
          explanation: Clients and proxies may retry idempotent requests on their own.
          probe: A flaky network sends each request twice. Which one causes trouble?
        zh:
          text: GET、PUT、DELETE 是幂等的，而重复 POST 可能产生重复数据。
          also:
            - PUT 发两次和发一次效果一样，POST 不是。
            - POST 不幂等，不能盲目 retry。
          explanation: 客户端和代理可能会自动重试幂等的请求。
          probe: 网络不稳定，每个请求都被发了两遍，哪一个会出问题？
    misconceptions:
      - id: post-secure
        en:
          text: POST is secure because its data is hidden, whereas GET is not.
          also:
            - POST encrypts the parameters.
          challenge: Over plain HTTP, what can someone on the network see of a request body?
          correction: Only HTTPS protects either. A body merely stays out of URLs, history and most logs.
        zh:
          text: POST 的数据是隐藏的，所以安全，GET 不安全。
          also:
            - POST 会加密参数。
          challenge: 用明文 HTTP 时，网络上的人能看到请求体的多少内容？
          correction: 两者都只能靠 HTTPS 保护，请求体只是不会出现在 URL、历史记录和多数日志里。
    stretch:
      en:
        probe: A second DELETE of the same article returns 404 rather than 204. Is it still idempotent?
        text: "Yes: idempotency concerns the effect on the server's state, not the response."
        also:
          - The article is gone either way, so the status may differ.
        explanation: A client that retries should treat that 404 as success.
      zh:
        probe: 对同一篇文章第二次 DELETE，返回的是 404 而不是 204，它还算幂等吗？
        text: 算，幂等看的是对服务端状态的影响，而不是响应。
        also:
          - 文章反正已经没了，状态码可以不同。
        explanation: 重试的客户端应该把这个 404 当作成功。
  - slug: api-status-codes
    level: 2
    parent: api-rest-methods
    tags: [rest, http, style-enterprise, style-startup]
    en:
      text: Which HTTP status would you return for a successful create, invalid input, a missing login, a lack of permission and a crash in your code? Why does the choice matter?
      model_answer: >-
        A successful create is 201, ideally with the new resource's location. Invalid input is 400, or 422 if it
        is well formed but breaks a rule. A missing or expired login is 401, whereas 403 means that I know who
        you are and you still may not. A crash is 500. The class matters because 4xx tells the client to change
        its request and 5xx says the fault is ours, and retries, caches and monitoring all act on that without
        reading the body.
      hint: For each case, ask whose fault it is and what the caller should do next.
      clarification: A JSON API used by other programs. I want the codes and the reasoning.
    zh:
      text: 创建成功、参数不合法、没有登录、没有权限、代码抛了异常，这几种情况你分别返回什么 HTTP 状态码？为什么要认真区分？
      model_answer: >-
        资源建好了用 201，最好带上新资源的地址。参数不合法返回 400，格式正确但不符合规则也可以用 422。没登录或者登录过期是 401，而 403 表示知道你是谁，但你没有权限。代码异常是 500。之所以要区分，是因为 4xx 告诉调用方要修改请求，5xx 表示问题在服务端，重试、缓存和监控都不看响应体，直接按它来行动。
      hint: 每种情况都问问：是谁的错？调用方接下来该做什么？
      clarification: 给其他程序调用的 JSON 接口，说出状态码和理由。
    key_points:
      - id: created
        weight: 1
        en:
          text: A successful create returns 201 Created.
          also:
            - Send 201 when the new thing has been made.
            - Respond with 201 and a Location header.
          explanation: It tells the caller that a new resource now exists.
          probe: The new record has been saved. What do you send back?
        zh:
          text: 创建成功返回 201。
          also:
            - 新建好了就给 201 Created。
            - 返回 201 并带上 Location 头。
          explanation: 它告诉调用方有了一个新资源。
          probe: 新记录保存好了，你返回什么？
      - id: invalid
        weight: 2
        en:
          text: Invalid input returns 400 or 422.
          also:
            - A bad parameter is a 400 Bad Request.
            - Validation failures are 422 or 400.
          explanation: Sending the same request again will not help.
          probe: The email field contains "abc". What do you send back?
        zh:
          text: 参数不合法返回 400 或 422。
          also:
            - 参数错了就是 400 Bad Request。
            - 校验失败用 422 或 400。
          explanation: 同样的请求再发一次也没有用。
          probe: 邮箱字段填的是“abc”，你返回什么？
      - id: auth
        weight: 3
        en:
          text: 401 means not authenticated, while 403 means authenticated but not allowed.
          also:
            - Not logged in is 401, and no permission is 403.
            - 401 is for authentication and 403 for authorisation.
            - 401 asks the caller to sign in, and 403 refuses a caller whom we know.
          explanation: Logging in again fixes the first but not the second.
          probe: One caller's token has expired; another is a valid user opening an admin page. What does each get?
        zh:
          text: 401 表示未认证，403 表示已认证但没有权限。
          also:
            - 没登录是 401，没权限是 403。
            - 401 对应认证失败，403 对应授权不通过。
          explanation: 重新登录能解决前者，解决不了后者。
          probe: 一个人的 token 过期了，另一个正常用户想打开管理页面，各自得到什么？
      - id: crash
        weight: 1
        en:
          text: A crash in our code returns 500.
          also:
            - An unhandled exception is a 500 Internal Server Error.
            - Send 500 when the server itself has failed.
          explanation: The caller did nothing wrong.
          probe: Your handler throws an exception that nothing catches. What does the caller get?
        zh:
          text: 代码抛了异常返回 500。
          also:
            - 没捕获的异常就是 500 Internal Server Error。
            - 服务端自己出错用 500。
          explanation: 调用方没有做错什么。
          probe: 处理函数抛出了异常，又没人捕获，调用方会收到什么？
      - id: classes
        weight: 3
        en:
          text: 4xx marks a client error and 5xx a server fault, which guides retries and monitoring.
          also:
            - A 5xx says that it is our fault, and a 4xx that it is the caller's.
            - Clients retry and alerts fire on 5xx, but generally not on 4xx.
          explanation: Generic tools read the status and nothing else.
          probe: What does the first digit tell a dashboard or a client library?
        zh:
          text: 4xx 表示客户端错误，5xx 表示服务端故障，重试和监控都以此为依据。
          also:
            - 5xx 说明错在我们，4xx 说明错在调用方。
            - 5xx 才触发重试和告警，4xx 一般不会。
          explanation: 通用的工具只看状态码。
          probe: 状态码的第一位，对监控面板或客户端库意味着什么？
    misconceptions:
      - id: swapped
        point: auth
        en:
          text: 401 means no permission, and 403 means not logged in.
          also:
            - Return 401 when a logged-in user lacks the right role.
            - A missing login is 403, and a lack of permission is 401.
          challenge: Which of the two should make the client show a login screen?
          correction: 401 asks for valid credentials. 403 refuses the request even with them.
        zh:
          text: 401 是没有权限，403 是没有登录。
          also:
            - 已登录的用户角色不够时返回 401。
            - 没登录返回 403，没权限返回 401。
          challenge: 这两个里，哪一个应该让客户端弹出登录页？
          correction: 401 是要求提供有效的凭证，403 是有凭证也不允许。
    stretch:
      en:
        probe: Your gateway sometimes returns 502 and sometimes 504. What does each tell you?
        text: 502 means the upstream gave an invalid response or dropped the connection; 504 means it did not answer in time.
        also:
          - One is a broken backend and the other is a backend timeout.
        explanation: After either, the request may still have been carried out.
      zh:
        probe: 网关有时返回 502，有时返回 504，它们各说明什么？
        text: 502 是上游返回了无效响应或断开了连接，504 是上游没有及时响应。
        also:
          - 一个是后端挂了，一个是后端超时。
        explanation: 无论哪一种，请求都可能已经被执行了。
  - slug: api-error-responses
    level: 2
    parent: api-status-codes
    tags: [rest, errors, style-startup, style-enterprise]
    en:
      text: Your API's errors are a mixture of plain strings, HTML pages and stack traces. What should an error response contain, and what should it leave out?
      model_answer: >-
        Every endpoint should fail in the same JSON shape, produced by one central handler, alongside the right
        HTTP status. It needs a stable, machine-readable code, so clients never have to parse the wording. It
        needs a message that a person can act on, naming each invalid field and what is wrong with it. I add a
        request ID, so that a complaint can be matched to our logs. Stack traces, SQL and internal host names
        stay in those logs, because they help attackers and mean nothing to callers.
      hint: "An error has three readers: a program, a person and your support team."
      clarification: I mean the body of the response, for a JSON API used by other teams.
    zh:
      text: 你的接口出错时，有的返回一句字符串，有的返回 HTML，有的直接是堆栈。一个错误响应应该包含什么？不应该包含什么？
      model_answer: >-
        所有接口都应该用同一种 JSON 结构返回错误，由全局的异常处理统一生成，并配上正确的 HTTP 状态码。里面要有稳定的、给程序判断的错误码，调用方不用去解析文案。还要有让人看得懂的说明，指出哪个字段有什么问题。我会再带上请求 ID，方便根据反馈查到日志。堆栈、SQL 和内部主机名只留在日志里，它们对调用方没用，却会帮到攻击者。
      hint: 错误有三类读者：程序、人，还有负责排查的同事。
      clarification: 问的是响应体，接口是给其他团队用的 JSON API。
    key_points:
      - id: shape
        weight: 2
        en:
          text: All errors share one consistent structure.
          also:
            - Every endpoint fails in the same JSON format.
            - A global handler returns a standard envelope, such as Problem Details.
          explanation: Clients can then handle errors in one place.
          probe: A client calls forty of your endpoints. How many error parsers should it need, and how do you ensure that?
        zh:
          text: 所有错误使用统一的结构。
          also:
            - 每个接口出错都返回同一种 JSON 格式。
            - 用全局异常处理器返回统一的 response 结构。
          explanation: 这样调用方在一个地方就能处理所有错误。
          probe: 调用方用了你四十个接口，它应该写几套错误解析？你怎么保证？
      - id: code
        weight: 3
        en:
          text: Include a stable, machine-readable error code.
          also:
            - Give each kind of error a fixed identifier that programs can check.
            - Clients should branch on a code such as insufficient_funds, not on the text.
          explanation: Wording changes and gets translated, while codes do not.
          probe: The app must show a top-up button for one particular failure. How does it recognise that one?
        zh:
          text: 要包含稳定的、供程序判断的错误码。
          also:
            - 每种错误有一个固定的编号。
            - 调用方按业务 code 分支，而不是匹配 message。
          explanation: 文案会改、会翻译，错误码不会。
          probe: App 要在某一种失败时显示充值按钮，它怎么认出这种失败？
      - id: message
        weight: 2
        en:
          text: Give a readable message that says which field is wrong and why.
          also:
            - Tell the person what to fix.
            - Return field-level validation details.
          explanation: A precise error saves a support request.
          probe: A form with twelve inputs is rejected. What does its user need to see?
        zh:
          text: 给出可读的说明，指明哪个字段错了、为什么。
          also:
            - 告诉对方该改什么。
            - 返回字段级别的校验 message。
          explanation: 错误说得准确，就少一次人工咨询。
          probe: 一张有十二个输入项的表单被拒绝了，用户需要看到什么？
      - id: request-id
        weight: 1
        en:
          text: Include a request ID that links the error to the server's logs.
          also:
            - Give them a reference number to quote.
            - Return the trace ID for correlation.
          explanation: Details can stay private and still be found.
          probe: A customer reports that "it failed yesterday". How do you find that exact call?
        zh:
          text: 带上请求 ID，把错误和服务端日志关联起来。
          also:
            - 给对方一个可以用来反馈的编号。
            - 返回 traceId 方便排查。
          explanation: 细节不用暴露，也能查得到。
          probe: 客户说“昨天调用失败了”，你怎么找到那一次请求？
      - id: no-internals
        weight: 2
        en:
          text: Never expose stack traces, SQL or other internal details.
          also:
            - Log the exception, and show the caller only a general message.
            - Avoid leaking implementation details in 500 responses.
          explanation: They reveal the system's insides and sometimes other people's data.
          probe: The database driver throws an exception. How much of it should the caller see?
        zh:
          text: 不要暴露堆栈、SQL 等内部细节。
          also:
            - 异常记到日志里，对外只给笼统的提示。
            - 500 响应里不能泄露 stack trace 和敏感信息。
          explanation: 它们会暴露系统内部，有时还带着别人的数据。
          probe: 数据库驱动抛了一个异常，调用方应该看到多少？
    misconceptions:
      - id: return-exception
        point: no-internals
        en:
          text: Return the full exception to the client, as it makes debugging easier.
          also:
            - Putting the stack trace in the response is harmless.
          challenge: What could a stranger learn from a failed SQL statement?
          correction: Keep the details in the logs and return a request ID that leads to them.
        zh:
          text: 把完整的异常返回给客户端，这样方便调试。
          also:
            - 响应里带上堆栈没什么坏处。
          challenge: 陌生人能从一条失败的 SQL 里了解到什么？
          correction: 细节留在日志里，返回一个能查到它们的请求 ID 即可。
    stretch:
      en:
        probe: A batch call has a hundred items and three of them fail. What do you return?
        text: Either fail the whole batch atomically or return a result for each item, and document which.
        also:
          - List the status of every item so that only the failures are retried.
        explanation: One overall status cannot describe a partial success.
      zh:
        probe: 一次批量调用有一百条数据，其中三条失败了，你返回什么？
        text: 要么整批原子地失败，要么逐条返回结果，并在文档里写明。
        also:
          - 列出每一条的状态，让调用方只重试失败的。
        explanation: 一个总的状态码表达不了部分成功。
  - slug: api-list-endpoint
    level: 2
    parent: api-rest-methods
    tags: [rest, pagination, style-startup, style-china-internet]
    en:
      text: "`GET /orders` returns every order, and some customers now have a hundred thousand. How would you redesign the endpoint's parameters and response?"
      model_answer: >-
        I would paginate it, with a default page size and a maximum that the server enforces. Callers narrow the
        list with query parameters, such as status and date, from a fixed set that I have indexes for. The order
        must be deterministic, say newest first with the ID breaking ties. Page numbers shift when new orders
        arrive, so items repeat or go missing; for a changing list I prefer an opaque cursor. The response wraps
        the items in an object with the next cursor, so the client knows whether there is more and how to get
        it.
      hint: Think about what a caller may ask for, and what happens if orders arrive between two calls.
      clarification: I mean the contract that clients see, rather than the SQL behind it.
    zh:
      text: "`GET /orders` 会返回全部订单，而有的客户已经有十万条了。你会怎么重新设计这个接口的参数和响应？"
      model_answer: >-
        首先要分页，有默认的每页条数，服务端还要强制一个上限。调用方通过查询参数按状态、日期等条件筛选，只开放有索引支持的那几个。排序必须是确定的，比如按时间倒序，再用 ID 区分并列。有新订单进来时页码会错位，造成重复或遗漏，所以经常变化的列表我更倾向于用不透明的游标。响应用一个对象包住列表，并带上下一页的游标，调用方就知道还有没有、怎么取。
      hint: 想想调用方可以要求什么，以及两次调用之间来了新订单会怎样。
      clarification: 问的是调用方看到的接口约定，不是背后的 SQL。
    key_points:
      - id: limit
        weight: 3
        en:
          text: Return results in pages, with a default size and an enforced maximum.
          also:
            - Give back a limited number at a time, however many they ask for.
            - Paginate, and cap the limit parameter on the server.
          explanation: No single request can then be arbitrarily expensive.
          probe: A caller asks for a million at once, and another specifies nothing. What does each get?
        zh:
          text: 分页返回结果，有默认条数和强制的上限。
          also:
            - 一次只给一部分，要再多也不行。
            - 做分页，服务端限制 pageSize 的最大值。
          explanation: 这样任何一个请求的开销都是有限的。
          probe: 一个调用方一次要一百万条，另一个什么都没指定，各自得到什么？
      - id: filter
        weight: 1
        en:
          text: Offer a fixed set of filters and sort options as query parameters.
          also:
            - Let callers ask for just the status or dates that they need.
            - Allow-list the filterable and sortable fields.
          explanation: Each option you offer is a query that you must keep fast.
          probe: A client wants only last week's unpaid orders. How does it say so?
        zh:
          text: 通过查询参数提供一组固定的筛选和排序选项。
          also:
            - 让调用方只查需要的状态或日期。
            - 可筛选、可排序的字段走白名单。
          explanation: 每开放一个选项，就多一种必须保证性能的查询。
          probe: 调用方只想要上周未支付的订单，它怎么表达？
      - id: cursor
        weight: 3
        en:
          text: A cursor over a stable order avoids the repeats and gaps that page numbers suffer when data changes.
          also:
            - Continue from the last item seen, so that new orders do not shift the pages.
            - Prefer cursor pagination to offsets, with a deterministic sort.
          explanation: A cursor marks an item, while an offset marks a position that moves.
          probe: Three new orders arrive between the first request and the second. What does the client see, and how do you prevent it?
        zh:
          text: 基于稳定排序的游标，可以避免数据变化时页码分页的重复和遗漏。
          also:
            - 从上次最后一条接着取，新订单就不会让页面错位。
            - 用 cursor 分页代替 offset，并保证排序确定。
          explanation: 游标指向某一条数据，而偏移量指向的位置会移动。
          probe: 第一次和第二次请求之间来了三个新订单，调用方会看到什么？怎么避免？
      - id: next
        weight: 2
        en:
          text: The response tells the client whether there is more and how to fetch it.
          also:
            - Send a link or token for the next page along with the items.
            - Return an envelope with next_cursor or has_more.
          explanation: Clients should not have to guess from the number of items.
          probe: How does a caller know when to stop?
        zh:
          text: 响应要告诉调用方是否还有数据，以及怎么获取。
          also:
            - 和列表一起返回下一页的链接或标记。
            - 返回 next_cursor 或 hasMore 字段。
          explanation: 不该让调用方根据条数去猜。
          probe: 调用方怎么知道什么时候该停？
    misconceptions:
      - id: client-side
        point: limit
        en:
          text: Return everything and let the front end do the paging.
          also:
            - The client can choose any page size, so no maximum is needed.
          challenge: What does the server do to build that one response?
          correction: It still loads and sends every row. The server must bound the work.
        zh:
          text: 全部返回，让前端自己分页就行。
          also:
            - 每页多少条由调用方随便传，不需要上限。
          challenge: 为了生成这一个响应，服务端要做多少事？
          correction: 它仍然要加载并发送所有数据，工作量必须由服务端来限制。
    stretch:
      en:
        probe: Why make the continuation token opaque, and what must you still check when it comes back?
        text: Opacity lets you change its contents later, but it is still untrusted input that needs validation and authorisation.
        also:
          - Clients cannot depend on its format, and you must still apply their permissions.
        explanation: Encoding is not protection, since anyone can decode and alter it.
      zh:
        probe: 为什么要把翻页标记做成不透明的？它传回来时你仍然要检查什么？
        text: 不透明便于以后改变它的内容，但它仍是不可信的输入，需要校验和鉴权。
        also:
          - 调用方不会依赖它的格式，权限过滤照样要做。
        explanation: 编码不等于保护，任何人都能解开再修改。
  - slug: api-idempotency-keys
    level: 3
    parent: api-status-codes
    tags: [rest, idempotency, payments, style-big-tech, style-china-internet]
    en:
      text: A client calls `POST /payments`, times out, and can't tell whether the payment was made. How would you design the endpoint so that it can safely retry?
      model_answer: >-
        The client generates an idempotency key for each intended payment and sends the same one on every retry.
        The server claims that key atomically, with a unique constraint, before doing the work, so of two
        simultaneous requests only one proceeds and the other is told it is in progress. When the work finishes,
        the result is stored with the key, and any repeat gets that same response without a second charge. I
        also keep a fingerprint of the request, and reject the key if it comes back with different parameters.
        Keys are scoped to the caller and kept for a documented period.
      hint: How can the server tell a retry from a second, identical purchase?
      clarification: Cover the contract and the server's side of it, including requests that overlap.
    zh:
      text: 客户端调用 `POST /payments` 超时了，不知道支付到底成没成。你会怎么设计这个接口，让它可以安全地重试？
      model_answer: >-
        客户端为每一笔支付生成一个幂等键，每次重试都带同一个。服务端在处理之前先靠唯一约束原子地占住这个键，两个请求同时到达也只有一个能继续，另一个会被告知正在处理。处理完把结果和键存在一起，之后的重复请求直接返回同样的响应，不会再扣一次款。我还会保存请求内容的摘要，同一个键带着不同的参数来就拒绝。键按调用方隔离，保留多久要写进文档。
      hint: 服务端怎么区分一次重试和另一笔一模一样的购买？
      clarification: 说说接口约定和服务端的实现，包括请求并发到达的情况。
    key_points:
      - id: key
        weight: 3
        en:
          text: The client sends a unique idempotency key and reuses it on every retry.
          also:
            - Each payment gets its own request number, which stays the same when resent.
            - Pass a client-generated UUID in an Idempotency-Key header.
          explanation: Only the client knows whether it means the same payment or another.
          probe: Two requests have identical bodies. How can the server know whether one payment or two is meant?
        zh:
          text: 客户端带上唯一的幂等键，每次重试都用同一个。
          also:
            - 每笔支付有自己的请求号，重发时不变。
            - 请求头里传 Idempotency-Key，或者用业务流水号。
          explanation: 只有客户端知道这是同一笔还是另一笔。
          probe: 两个请求的内容完全相同，服务端怎么知道是一笔还是两笔？
      - id: claim
        weight: 3
        en:
          text: The server claims the key atomically, so concurrent duplicates cannot both run.
          also:
            - Insert the key first, and only the request that succeeds goes on.
            - Use a unique index on the key, with an in-progress state.
          explanation: A check followed by a write lets both requests through.
          probe: The retry arrives while the first attempt is still running. What happens?
        zh:
          text: 服务端原子地占用这个键，并发的重复请求不会都被执行。
          also:
            - 先把键插进去，插入成功的那个才继续。
            - 对幂等键建唯一索引，并记录处理中的状态。
          explanation: 先查再写会让两个请求都通过。
          probe: 第一次请求还在处理，重试就到了，会发生什么？
      - id: replay
        weight: 2
        en:
          text: The server stores the result and returns the same response to repeats.
          also:
            - The second call just gets the first call's answer.
            - Replay the saved status and body for a known key.
          explanation: The client needs the outcome, not merely a "duplicate" error.
          probe: The first attempt succeeded but its reply was lost. What does the retry receive?
        zh:
          text: 服务端保存处理结果，对重复的请求返回同样的响应。
          also:
            - 第二次调用直接拿到第一次的结果。
            - 命中幂等记录就回放之前的 response。
          explanation: 客户端需要的是结果，而不只是一个“重复请求”的报错。
          probe: 第一次其实成功了，只是响应丢了，重试会收到什么？
      - id: mismatch
        weight: 1
        en:
          text: Reject a key that is reused with different parameters.
          also:
            - The same key with another amount is an error.
            - Compare a hash of the request with the stored fingerprint.
          explanation: Otherwise a client's bug would look like a successful payment.
          probe: A buggy client sends the same identifier with a different amount. What do you do?
        zh:
          text: 同一个键带着不同的参数来，要拒绝。
          also:
            - 键相同但金额不同，应该报错。
            - 比较请求的 hash 和保存的指纹。
          explanation: 否则客户端的 bug 会被伪装成一次成功的支付。
          probe: 客户端有 bug，用同一个标识发来了不同的金额，你怎么办？
    misconceptions:
      - id: timeout-failed
        point: key
        en:
          text: A timeout means that the payment failed, so just send a new request.
          also:
            - Generate a fresh key for each retry.
          challenge: What if the server finished just after the client stopped waiting?
          correction: After a timeout the outcome is unknown. Only the same key lets the server recognise the retry.
        zh:
          text: 超时就说明支付失败了，重新发一个请求就行。
          also:
            - 每次重试都生成一个新的幂等键。
          challenge: 如果客户端刚放弃等待，服务端就处理完了呢？
          correction: 超时后的结果是未知的，只有用同一个键，服务端才能认出这是重试。
    stretch:
      en:
        probe: Your server crashes after the bank has charged the card, with the key still marked as in progress. How do you recover?
        text: Ask the bank for the outcome using the same reference, then complete the record instead of charging again.
        also:
          - A recovery job reconciles stuck keys with the provider.
        explanation: Simply expiring the key would allow a second charge.
      zh:
        probe: 银行已经扣款，你的服务却崩溃了，这个键还停在处理中。怎么恢复？
        text: 用同一个流水号向银行查询结果，再补全记录，而不是重新扣款。
        also:
          - 用补偿任务对卡住的记录查单、对账。
        explanation: 如果只是让键过期，就可能再扣一次。
  - slug: api-breaking-changes
    level: 3
    tags: [rest, versioning, style-enterprise, style-big-tech]
    en:
      text: Mobile apps that you can't force to update depend on your API, and you need to turn a `name` string into separate first and last names. Which changes break clients, and how would you ship this one?
      model_answer: >-
        Removing or renaming a field, changing its type or meaning, or requiring a new input all break existing
        clients. Adding optional things is safe, provided that clients ignore what they don't know. So I would
        add the two new fields and keep `name` working alongside them, for both reads and writes. A new version,
        in the path or a header, is for changes that can't be made by adding. To retire the old field I announce
        a deprecation date, measure who still uses it, and remove it only when that traffic has gone.
      hint: Think about what last year's app will do with tomorrow's response.
      clarification: A JSON API with old clients in use for years. Leave the database migration aside.
    zh:
      text: 有一批无法强制升级的 App 依赖你的接口，现在要把 `name` 字符串拆成姓和名两个字段。哪些改动会破坏客户端？这次你会怎么上线？
      model_answer: >-
        把老客户端依赖的字段删除或者重命名，它们就会出错，改变字段类型和新增必填参数同样是 breaking change。增加可选的内容是安全的，前提是客户端会忽略不认识的字段。所以我会新增两个字段，同时让 `name` 在读和写上都继续可用。只有没法靠新增来完成的改动，才在路径或请求头里开一个新版本。下线旧字段时先公布废弃时间，统计还有谁在用，等这部分流量没有了再删。
      hint: 想想去年的 App 收到明天的响应会怎样。
      clarification: JSON 接口，旧客户端会存在好几年。不用讲数据库迁移。
    key_points:
      - id: breaking
        weight: 2
        en:
          text: Removing, renaming or retyping a field, or adding a required input, breaks clients.
          also:
            - Old apps fail if something that they rely on changes or disappears.
            - Changes to existing fields' names, types or semantics are backward-incompatible.
          explanation: Shipped clients cannot adapt.
          probe: Which kinds of edit to a request or response would make last year's app fail?
        zh:
          text: 删除、重命名字段，改变类型，或者新增必填参数，都会破坏客户端。
          also:
            - 老 App 依赖的东西变了或者没了，就会出错。
            - 修改已有字段的名称、类型、语义是 breaking change。
          explanation: 已经发出去的客户端没法跟着改。
          probe: 对请求或响应做哪些改动，会让去年的 App 出错？
      - id: additive
        weight: 3
        en:
          text: Add the new fields and keep the old one working alongside them.
          also:
            - Only add things, and go on returning name.
            - Make an additive, backward-compatible change with optional fields.
          explanation: Old and new clients can then share one endpoint.
          probe: How can old and new apps both be served by the same response?
        zh:
          text: 新增字段，同时让旧字段继续可用。
          also:
            - 只加不改，name 照样返回。
            - 用可选字段做向后兼容的增量变更。
          explanation: 这样新旧客户端可以共用一个接口。
          probe: 怎么用同一个响应同时满足新旧两种 App？
      - id: version
        weight: 2
        en:
          text: Introduce a new API version only when a change cannot be made compatibly.
          also:
            - If you must break it, put out a v2 and keep v1 running.
            - Version through the URL path or a header.
          explanation: Each live version is more to maintain and test.
          probe: Suppose that the old and new shapes really cannot coexist. What then?
        zh:
          text: 只有无法兼容的改动才引入新的接口版本。
          also:
            - 实在要破坏兼容，就出 v2，同时保留 v1。
            - 通过 URL 或 header 做版本控制。
          explanation: 每多一个在线的版本，就多一份维护和测试。
          probe: 假如新旧两种结构确实没法共存，怎么办？
      - id: deprecate
        weight: 2
        en:
          text: Announce deprecation and monitor usage before removing the old form.
          also:
            - Warn people, and wait until hardly anyone uses it.
            - Set a sunset date and track traffic by client version.
          explanation: Measured use, not the calendar alone, shows when removal is safe.
          probe: How do you know when the old field can finally go?
        zh:
          text: 移除旧的形式之前，先宣布废弃并监控使用情况。
          also:
            - 提前通知，等基本没人用了再删。
            - 标记 deprecated，按客户端版本统计调用量。
          explanation: 能不能删要看实际的使用量，不能只看日期。
          probe: 你怎么知道旧字段终于可以删了？
    misconceptions:
      - id: docs-enough
        point: breaking
        en:
          text: Renaming a field is fine as long as you update the documentation.
          also:
            - Just release the app and the API at the same time.
          challenge: What does the copy installed last year do on that day?
          correction: It keeps reading the old field. Installed clients outlive your release.
        zh:
          text: 只要更新了文档，改字段名就没问题。
          also:
            - App 和接口同时发布就行了。
          challenge: 到了那一天，用户去年装的那个版本会怎样？
          correction: 它仍然在读旧字段，已安装的客户端不会跟着你的发布一起变。
    stretch:
      en:
        probe: Is adding a new value to a status enum in a response a safe change?
        text: "Not necessarily: clients that match every value may fail, so the contract must define handling for unknown values."
        also:
          - Old apps can crash on a value that they have never seen unless they have a default.
        explanation: It adds to the schema but changes what an existing field can hold.
      zh:
        probe: 给响应里的状态枚举增加一个新值，是安全的改动吗？
        text: 不一定，穷举所有取值的客户端可能出错，接口约定里要规定如何处理未知的值。
        also:
          - 老 App 没有默认分支的话，遇到没见过的值可能崩溃。
        explanation: 它看起来是新增，实际上改变了已有字段的取值范围。
  - slug: api-rest-grpc-graphql
    level: 3
    tags: [rest, grpc, graphql, style-big-tech, style-startup]
    en:
      text: You need a public API for partners, calls between internal services, and a back end for a mobile app with many different screens. Where would you use REST, gRPC or GraphQL, and what does each cost?
      model_answer: >-
        For partners I would use REST, because every language and tool speaks it and HTTP caching just works.
        Between internal services I would use gRPC, which gives a typed contract, generated clients, compact
        binary messages and streaming. Its drawback is that browsers need a proxy and the traffic is harder to
        inspect. For the app, GraphQL lets each screen fetch exactly the fields that it needs in one request.
        That moves the burden to the server, where caching is harder and arbitrary queries can be expensive. A
        small team may do best with REST for all three.
      hint: For each audience, ask who controls the client and what hurts them most.
      clarification: There is no single right answer. I want the trade-offs behind your choices.
    zh:
      text: 你需要一套给合作方的开放接口、内部服务之间的调用，还有一个页面很多的 App 的后端。REST、gRPC 和 GraphQL 你会分别用在哪？各有什么代价？
      model_answer: >-
        对合作方我用 REST，任何语言和工具都支持，HTTP 缓存也能直接用。内部服务之间用 gRPC，它有强类型的契约、自动生成的客户端、紧凑的二进制编码，还支持流式调用。缺点是浏览器要经过代理才能调，报文也不方便直接查看。App 可以用 GraphQL，每个页面一次请求就拿到恰好需要的字段。代价转到了服务端，缓存更难做，任意的查询也可能非常昂贵。团队小的话，三处都用 REST 也许更合适。
      hint: 对每一类调用方，想想客户端由谁控制，他们最头疼的是什么。
      clarification: 没有唯一正确的答案，我想听选择背后的取舍。
    key_points:
      - id: rest
        weight: 2
        en:
          text: REST suits public APIs because it is simple, universally supported and cacheable.
          also:
            - Anyone can call it with ordinary HTTP tools.
            - JSON over HTTP has the widest compatibility for third parties.
          explanation: You cannot choose your partners' tools.
          probe: What matters most for callers whose technology you don't control, and which option gives it?
        zh:
          text: REST 简单、通用、便于缓存，适合对外开放的接口。
          also:
            - 谁都能用普通的 HTTP 工具来调。
            - HTTP 加 JSON 对第三方的兼容性最好。
          explanation: 你决定不了合作方用什么工具。
          probe: 对于技术栈不受你控制的调用方，什么最重要？哪种方案能满足？
      - id: grpc
        weight: 3
        en:
          text: gRPC suits internal calls, with typed contracts and efficient binary messages.
          also:
            - Between our own services it is faster, and the client code is generated.
            - Protobuf over HTTP/2 gives code generation and streaming.
          explanation: One schema keeps services in different languages in step.
          probe: Services in three languages call each other thousands of times a second. What fits, and why?
        zh:
          text: gRPC 有强类型契约和高效的二进制编码，适合内部调用。
          also:
            - 自己的服务之间用它更快，客户端代码还能自动生成。
            - Protobuf 加 HTTP/2，支持代码生成和 streaming。
          explanation: 一份定义就能让不同语言的服务保持一致。
          probe: 三种语言写的服务每秒互相调用几千次，用什么合适？为什么？
      - id: grpc-cost
        weight: 1
        en:
          text: gRPC is awkward from browsers and harder to inspect.
          also:
            - You cannot just read the messages or call it from a web page.
            - Browsers need gRPC-Web or a gateway.
          explanation: Browser APIs do not expose the HTTP/2 features that it needs.
          probe: What would be the drawbacks of offering gRPC to every kind of caller?
        zh:
          text: gRPC 在浏览器里不好用，也更难调试。
          also:
            - 报文没法直接看，网页也不能直接调。
            - 浏览器需要 gRPC-Web 或网关转换。
          explanation: 浏览器没有开放它所需的 HTTP/2 能力。
          probe: 如果让所有调用方都用 gRPC，会有什么不便？
      - id: graphql
        weight: 3
        en:
          text: GraphQL lets clients fetch exactly the fields they need in one request.
          also:
            - Each screen asks for just its own data.
            - It avoids over-fetching and multiple round trips.
          explanation: Screens can change without new endpoints.
          probe: One screen makes six calls and discards most of what comes back. What would help?
        zh:
          text: GraphQL 让客户端一次请求就拿到恰好需要的字段。
          also:
            - 每个页面按需取自己的数据。
            - 避免 over-fetching 和多次往返。
          explanation: 页面改版时不需要新增接口。
          probe: 一个页面要调六个接口，返回的数据大部分还用不上，什么能改善它？
      - id: graphql-cost
        weight: 1
        en:
          text: GraphQL makes caching and controlling query cost harder on the server.
          also:
            - Clients can send very expensive queries.
            - You lose simple HTTP caching and risk N+1 resolvers.
          explanation: The server no longer knows its queries in advance.
          probe: What does adopting GraphQL cost the back-end team?
        zh:
          text: GraphQL 让服务端更难做缓存和控制查询开销。
          also:
            - 客户端可能发来非常重的查询。
            - HTTP 缓存不好用了，还容易有 N+1 问题。
          explanation: 服务端不再能事先知道会有哪些查询。
          probe: 用了 GraphQL，后端团队要付出什么？
    misconceptions:
      - id: graph-db
        point: graphql
        en:
          text: GraphQL is a query language for graph databases.
          also:
            - GraphQL automatically makes the database queries faster.
          challenge: What code runs to produce each field in the response?
          correction: GraphQL is an API layer over any data source. Your resolvers do the fetching, well or badly.
        zh:
          text: GraphQL 是图数据库的查询语言。
          also:
            - 用了 GraphQL，数据库查询自动就快了。
          challenge: 响应里的每个字段，是由什么代码产生的？
          correction: GraphQL 是接口层，可以接任何数据源，取数的效率取决于你写的 resolver。
    stretch:
      en:
        probe: You want to offer the same service over both gRPC and REST. How do you stop the two drifting apart?
        text: Keep one schema as the source of truth and generate the REST gateway and its documentation from it.
        also:
          - Annotate the proto file and use HTTP transcoding.
        explanation: Two definitions maintained by hand will diverge.
      zh:
        probe: 同一个服务想同时提供 gRPC 和 REST，怎么避免两边逐渐不一致？
        text: 以一份接口定义为准，从它生成 REST 网关和文档。
        also:
          - 在 proto 里加注解，用 grpc-gateway 做转换。
        explanation: 两份靠手工维护的定义迟早会分叉。
  - slug: api-long-running
    level: 3
    parent: api-status-codes
    tags: [rest, async, style-startup, style-enterprise]
    en:
      text: An endpoint generates a report that takes up to ten minutes, and callers keep timing out. How would you redesign the API?
      model_answer: >-
        I would separate starting the work from collecting it. The POST validates the request, records a job and
        returns 202 Accepted straight away, with the job's URL. Background workers do the work from a durable
        queue, so it survives restarts and doesn't depend on the caller's connection. The client polls that URL
        for the state and progress, or registers a callback. When the job ends, it shows either a link to the
        result or a structured error. Submitting the same request again should return the existing job rather
        than start another.
      hint: The caller needn't stay on the line. What would you give them instead?
      clarification: An HTTP API called by browsers and other services. The report can't be made faster.
    zh:
      text: 有个接口要生成报表，最长需要十分钟，调用方总是超时。你会怎么重新设计它？
      model_answer: >-
        我会把发起和取结果分开。POST 只校验参数、登记一个任务，然后立刻返回 202 和任务的地址。真正的工作由后台 worker 从持久化的队列里取出来做，不怕重启，也不依赖调用方的连接。客户端轮询这个地址查看状态和进度，或者注册一个回调。任务结束后，那里会给出结果的下载链接，或者结构化的错误。重复提交同一个请求应该返回已有的任务，而不是再起一个。
      hint: 调用方不必一直在线等，那你可以先给它什么？
      clarification: HTTP 接口，调用方有浏览器也有其他服务。报表本身没法再加速。
    key_points:
      - id: accept
        weight: 3
        en:
          text: Return at once with a job ID instead of waiting for the result.
          also:
            - Give the caller a ticket straight away.
            - Respond 202 Accepted with the URL of a job resource.
          explanation: No connection has to survive for ten minutes.
          probe: What does the caller get back in the first second?
        zh:
          text: 立即返回一个任务 ID，而不是等待结果。
          also:
            - 先给调用方一个凭据。
            - 改成异步接口，返回 202 和 taskId。
          explanation: 不需要任何连接撑十分钟。
          probe: 调用方在第一秒内会拿到什么？
      - id: worker
        weight: 2
        en:
          text: Background workers run the job from a durable queue or table.
          also:
            - Save the task and let a separate process do it.
            - Persist the job and hand it to an async worker.
          explanation: Accepted work must survive a deployment.
          probe: Where does the work actually run, and what if the web server restarts?
        zh:
          text: 由后台 worker 从持久化的队列或任务表里取任务执行。
          also:
            - 把任务存下来，交给单独的进程去做。
            - 任务落库，通过 MQ 交给 worker 异步处理。
          explanation: 已经受理的任务不能因为一次发布就丢了。
          probe: 这项工作实际在哪里执行？Web 服务重启了怎么办？
      - id: status
        weight: 3
        en:
          text: The client polls a status endpoint or receives a callback when the job finishes.
          also:
            - They check back with the ID to see whether it is ready.
            - Expose GET /jobs/{id} with the state, or notify by webhook.
          explanation: Polling works for every client, and callbacks save requests.
          probe: How does the caller find out that it is ready?
        zh:
          text: 客户端轮询状态接口，或者在任务完成时收到回调。
          also:
            - 拿着 ID 隔一会儿来问一下好了没有。
            - 提供查询任务状态的接口，或者用 webhook 通知。
          explanation: 轮询对所有客户端都适用，回调则能省掉请求。
          probe: 调用方怎么知道已经做好了？
      - id: outcome
        weight: 1
        en:
          text: A finished job gives a link to the result or the reason that it failed.
          also:
            - When it is done you get a download address, or an error.
            - Terminal states carry a result URL or error details.
          explanation: The first response could not report a failure that came later.
          probe: It goes wrong at minute eight, or it produces a 500 MB file. What does the caller see in each case?
        zh:
          text: 结束的任务要给出结果链接或失败原因。
          also:
            - 做完了给下载地址，失败了给错误信息。
            - 终态里带上文件 URL 或 error 详情。
          explanation: 最初的响应没法报告之后才发生的失败。
          probe: 它在第八分钟出错了，或者生成了一个 500 MB 的文件，调用方分别看到什么？
      - id: dedupe
        weight: 1
        en:
          text: A repeated submission returns the existing job rather than starting another.
          also:
            - Clicking twice should not build two reports.
            - De-duplicate job creation with an idempotency key.
          explanation: Impatient retries would otherwise multiply the most expensive work.
          probe: An impatient user presses the button five times. What happens?
        zh:
          text: 重复提交应返回已有的任务，而不是再起一个。
          also:
            - 点两次不应该生成两份报表。
            - 创建任务时用幂等键去重。
          explanation: 否则不耐烦的重试会让最昂贵的工作成倍增加。
          probe: 用户等不及，连点了五次按钮，会怎样？
    misconceptions:
      - id: raise-timeout
        point: accept
        en:
          text: Just raise the timeout to fifteen minutes.
          also:
            - Keeping the request open until it finishes is fine.
          challenge: What happens to that request during a deployment, or when a proxy drops it?
          correction: Every hop has its own timeout, and a broken connection loses the result.
        zh:
          text: 把超时时间调到十五分钟就行了。
          also:
            - 让请求一直等到做完也没问题。
          challenge: 遇到发布，或者被代理断开时，这个请求会怎样？
          correction: 链路上每一跳都有自己的超时，连接一断结果就丢了。
    stretch:
      en:
        probe: How would you let a caller cancel a job that is already running?
        text: Record a cancellation request that the worker checks between steps, and report the final state.
        also:
          - Set a cancelling flag and let the worker stop cooperatively.
        explanation: The job may finish first, so cancelling is a request rather than a guarantee.
      zh:
        probe: 怎么让调用方取消一个已经在执行的任务？
        text: 记录取消请求，由 worker 在步骤之间检查，并报告最终的状态。
        also:
          - 置一个取消中的标记，让 worker 自己停下来。
        explanation: 任务可能抢先完成，所以取消只是请求而不是保证。
  - slug: api-webhooks
    level: 4
    parent: api-long-running
    tags: [webhooks, http, style-startup, style-big-tech]
    en:
      text: You are adding webhooks so that customers' servers hear about events in your product. How do you make delivery reliable and trustworthy, given that their endpoints can be slow, down or malicious?
      model_answer: >-
        I store each event and deliver it from a queue, retrying with backoff until I get a 2xx or a deadline
        passes. That means duplicates and reordering, so every event carries a unique ID for receivers to
        de-duplicate on. I sign the body and a timestamp with a secret for each customer, so they can reject
        forgeries and replays. Short timeouts and per-endpoint concurrency limits stop one slow customer from
        delaying the rest. And since customers choose the URL, I block private and internal addresses when
        connecting, or the feature becomes a way into our own network.
      hint: "Look at it from both ends: what can the receiver trust, and what can the receiver do to you?"
      clarification: You are the sender, with thousands of customers who each register a URL.
    zh:
      text: 你要提供 webhook，把产品里的事件通知到客户的服务器。对方的地址可能很慢、宕机，甚至是恶意的，你怎么让投递既可靠又可信？
      model_answer: >-
        每个事件先存下来，通过队列投递，按退避间隔重试，直到收到 2xx 或超过期限。这意味着会有重复和乱序，所以每个事件带唯一的 ID，供接收方去重。我会用每个客户各自的密钥对请求体和时间戳签名，让他们能识别伪造和重放。较短的超时加上按地址限制并发，可以避免一个慢客户拖累其他人。另外 URL 是客户填的，连接时必须拦截内网地址，否则这个功能就成了进入我们内网的通道。
      hint: 从两头看：接收方能相信什么？接收方又能对你做什么？
      clarification: 你是发送方，有几千个客户，各自注册一个 URL。
    key_points:
      - id: retry
        weight: 3
        en:
          text: Persist events and retry failed deliveries with backoff.
          also:
            - If their server is down, keep trying at longer intervals.
            - Deliver at least once from a durable queue with exponential backoff.
          explanation: A receiver's short outage should lose nothing.
          probe: A customer's server is down for two hours. What happens to their events?
        zh:
          text: 把事件持久化，投递失败时按退避间隔重试。
          also:
            - 对方挂了就隔得越来越久地继续发。
            - 通过 MQ 做至少一次投递，指数退避重试。
          explanation: 接收方短暂的故障不应该导致丢事件。
          probe: 客户的服务器停了两个小时，他们的事件会怎样？
      - id: event-id
        weight: 2
        en:
          text: Give each event a unique ID, because receivers may get duplicates or events out of order.
          also:
            - The same notification can arrive twice, so they need a way to spot it.
            - Include an event ID so that consumers can be idempotent.
          explanation: A lost response looks the same as a failed delivery.
          probe: They handled the call, but their reply never reached you. What do they need from you to stay correct?
        zh:
          text: 每个事件要有唯一的 ID，因为接收方可能收到重复或乱序的事件。
          also:
            - 同一个通知可能来两次，得让他们认得出来。
            - 带上 event id，方便对方做幂等。
          explanation: 响应丢了和投递失败，看起来是一样的。
          probe: 对方已经处理了，但响应没传回来。他们需要你提供什么才不会出错？
      - id: sign
        weight: 3
        en:
          text: Sign the payload and a timestamp so that receivers can verify the sender.
          also:
            - Use a shared secret to prove that the call came from us.
            - Send an HMAC signature over the raw body, with a timestamp against replay.
          explanation: Anyone who learns the URL can post to it.
          probe: Someone else posts "payment succeeded" to the customer's URL. How do they tell?
        zh:
          text: 对请求内容和时间戳签名，让接收方能验证发送者。
          also:
            - 用共享的密钥证明这个请求是我们发的。
            - 对原始 body 做 HMAC 签名，加时间戳防重放。
          explanation: 任何知道这个 URL 的人都能往那里发请求。
          probe: 别人往客户的地址发了一条“支付成功”，客户怎么分辨？
      - id: isolate
        weight: 2
        en:
          text: Use timeouts and per-endpoint limits so that one slow receiver cannot delay the others.
          also:
            - Don't let one bad customer tie up all the workers.
            - Isolate tenants with concurrency caps and circuit breakers.
          explanation: Shared workers otherwise fill up with calls that hang.
          probe: Your biggest customer's server takes a minute to answer each call. What happens to everyone else?
        zh:
          text: 用超时和按地址的限额，避免一个慢的接收方拖累其他人。
          also:
            - 别让一个有问题的客户占满所有 worker。
            - 按租户隔离，限制并发并做熔断。
          explanation: 否则共用的 worker 会被卡住的请求占满。
          probe: 最大的客户每次要一分钟才响应，其他客户会怎样？
      - id: ssrf
        weight: 2
        en:
          text: Block webhook URLs that resolve to private or internal addresses.
          also:
            - Don't let customers point it at our own network.
            - Prevent SSRF by checking the resolved IP at connection time.
          explanation: Redirects and DNS changes defeat a check made only at registration.
          probe: Customers can type any URL, and your servers will call it. What is the risk to you?
        zh:
          text: 拦截解析到内网地址的 webhook URL。
          also:
            - 不能让客户把它指向我们自己的网络。
            - 连接时校验解析出的 IP，防止 SSRF。
          explanation: 只在注册时检查，会被重定向和 DNS 变更绕过。
          probe: 客户可以填任意的 URL，而你的服务器会去访问它，这对你有什么风险？
    misconceptions:
      - id: https-enough
        point: sign
        en:
          text: HTTPS is enough to prove to the receiver that the webhook came from us.
          also:
            - No signature is needed if the connection is encrypted.
          challenge: In ordinary TLS, which side's identity is checked?
          correction: It authenticates the receiving server only. The sender needs a signature or a client certificate.
        zh:
          text: 用了 HTTPS，接收方就能确定 webhook 是我们发的。
          also:
            - 连接是加密的，就不需要签名。
          challenge: 普通的 TLS 验证的是哪一方的身份？
          correction: 它只验证接收方的服务器，发送方要靠签名或客户端证书来证明身份。
    stretch:
      en:
        probe: How does a customer change their signing secret without rejecting any deliveries?
        text: Sign with both the old and new secrets for an overlap period, then retire the old one.
        also:
          - Send two signatures during the rotation and accept either.
        explanation: The two sides cannot switch at the same instant.
      zh:
        probe: 客户要更换签名密钥，怎么做到一条通知都不被误拒？
        text: 在过渡期内同时用新旧两个密钥签名，之后再停用旧的。
        also:
          - 轮换期间带两个签名，任意一个通过即可。
        explanation: 双方不可能在同一瞬间完成切换。
  - slug: api-protobuf-evolution
    level: 4
    parent: api-breaking-changes
    tags: [grpc, protobuf, style-big-tech]
    en:
      text: Dozens of services share a Protocol Buffers message and are deployed at different times. What rules let you change it safely, and why do they work?
      model_answer: >-
        The binary format identifies fields by number, not by name, so an existing field's number must never
        change, and its type shouldn't either. Adding a field with a new number is safe, because old readers
        skip what they don't know. When I delete a field I reserve its number, since reusing it would make old
        data be read as something else. New readers see a default when an old writer omits a field, so zero must
        be a harmless value, or I mark it optional to detect absence. A breaking-change check in CI enforces all
        this.
      hint: Think about what is actually in the bytes, and what a reader does with the unexpected or the absent.
      clarification: proto3 with the binary encoding. Old and new code run at once, in both directions.
    zh:
      text: 几十个服务共用一个 Protocol Buffers 消息，各自在不同的时间发布。遵守哪些规则才能安全地修改它？这些规则为什么有效？
      model_answer: >-
        二进制格式靠编号而不是名字来识别字段，所以已有字段的编号绝不能改，类型也不该改。用新编号增加字段是安全的，旧代码会跳过不认识的字段。删除字段时要把编号标成 reserved，一旦复用，旧数据就会被解释成别的东西。旧的发送方不带某个字段时，新代码读到的是默认值，所以零值必须无害，或者用 optional 来区分有没有传。这些规则要靠 CI 里的兼容性检查来强制执行。
      hint: 想想字节里实际有什么，读的一方遇到多出来的和缺少的内容会怎么做。
      clarification: proto3 的二进制编码。新旧代码同时在线，双向都有调用。
    key_points:
      - id: numbers
        weight: 3
        en:
          text: Fields are identified by number on the wire, so existing numbers and types must not change.
          also:
            - The tag is what counts, not the name, so never renumber.
            - The encoding holds only field numbers and wire types.
          explanation: Renaming is safe in binary, though it breaks JSON mappings and generated code.
          probe: A colleague tidies the file by reordering and relabelling everything. Which part of that is dangerous?
        zh:
          text: 字段在传输时靠编号识别，所以已有的编号和类型不能改。
          also:
            - 起作用的是序号而不是名字，千万别重新编号。
            - 编码里只有 tag 和 wire type。
          explanation: 改名对二进制是安全的，但会影响 JSON 映射和生成的代码。
          probe: 同事为了整洁，把文件里的字段全部重排、重新标了一遍，哪一部分是危险的？
      - id: add
        weight: 2
        en:
          text: Adding a field with a new number is safe, because old readers skip unknown fields.
          also:
            - Old services just ignore what they do not recognise.
            - Unknown fields are skipped, which gives forward compatibility.
          explanation: The wire type tells a reader how much to skip.
          probe: A service built last year receives a message with something extra in it. What happens?
        zh:
          text: 用新编号增加字段是安全的，旧代码会跳过未知字段。
          also:
            - 老服务不认识的就直接忽略。
            - unknown fields 会被跳过，所以向前兼容。
          explanation: 读的一方根据 wire type 就知道该跳过多少字节。
          probe: 去年构建的服务收到一条多了点内容的消息，会发生什么？
      - id: reserve
        weight: 3
        en:
          text: Reserve a deleted field's number so that it is never reused.
          also:
            - Once a number has been used, retire it for good.
            - Mark removed tags and names as reserved.
          explanation: Old senders and stored messages still use it with the old meaning.
          probe: You remove a field, and next year someone adds another. How could that corrupt data, and what prevents it?
        zh:
          text: 删除字段后要保留它的编号，永不复用。
          also:
            - 用过的序号就永久作废。
            - 把删掉的 tag 和名字标成 reserved。
          explanation: 旧的发送方和存量消息仍按原来的含义使用它。
          probe: 你删了一个字段，明年有人又加了一个，这怎么会弄坏数据？靠什么防止？
      - id: defaults
        weight: 2
        en:
          text: A missing field reads as its default, so make zero harmless or track presence.
          also:
            - You cannot tell "not sent" from zero unless you plan for it.
            - Use optional for presence, and UNSPECIFIED as an enum's zero value.
          explanation: Every old writer omits every new field.
          probe: You add a discount field, and an old caller doesn't send it. What does your code see?
        zh:
          text: 缺失的字段会读成默认值，所以要让零值无害，或者记录字段是否存在。
          also:
            - 不提前设计，就分不清“没传”和“传了零”。
            - 用 optional 判断有没有值，枚举的 0 留给 UNSPECIFIED。
          explanation: 所有旧的发送方都不会带新字段。
          probe: 你加了一个折扣字段，旧的调用方没有传，你的代码看到的是什么？
    misconceptions:
      - id: by-name
        point: numbers
        en:
          text: Protobuf matches fields by name, so the numbers can be changed freely.
          also:
            - The numbers only set the order of the fields.
          challenge: Where in the encoded bytes does the name appear?
          correction: Names are not sent. The number is the field's identity.
        zh:
          text: Protobuf 按名字匹配字段，编号可以随便改。
          also:
            - 编号只是用来表示字段顺序的。
          challenge: 编码之后的字节里，字段名出现在哪里？
          correction: 名字根本不会传输，编号才是字段的身份。
    stretch:
      en:
        probe: An old client reads a record, changes one field and sends the whole thing back. How do you stop it wiping fields that it doesn't know?
        text: Have updates carry a field mask, so that the server changes only the listed fields.
        also:
          - Use a FieldMask for partial updates instead of full replacement.
        explanation: Unknown fields survive a binary round trip, but not copying into other objects or JSON.
      zh:
        probe: 旧客户端读出一条记录，改了一个字段，再整个传回来。怎么防止它把自己不认识的字段清掉？
        text: 更新请求带上字段掩码，服务端只修改列出的字段。
        also:
          - 用 FieldMask 做局部更新，不做全量覆盖。
        explanation: 未知字段在二进制往返中会保留，但转成别的对象或 JSON 就丢了。
  - slug: api-graphql-cost
    level: 4
    parent: api-rest-grpc-graphql
    tags: [graphql, performance, style-big-tech, style-startup]
    en:
      text: On your GraphQL API, a query for fifty posts with their authors runs fifty-one database queries, and one deeply nested query recently took the service down. How do you deal with both?
      model_answer: >-
        The first is the N+1 problem: the author resolver runs separately for each post. I fix it with a loader
        that collects the IDs requested in one pass and fetches them in a single query, caching within that
        request. For the second, nested lists multiply, so I cap depth and page sizes, and reject a query whose
        estimated cost is too high before running it. Rate limits should charge by that cost, since one request
        can be a thousand times another. For our own apps, I allow only queries registered in advance.
      hint: Think about how fields get resolved, and what you can know about a query before running it.
      clarification: The API serves both your own apps and outside developers.
    zh:
      text: 你的 GraphQL 接口上，查五十篇文章及其作者会执行五十一条数据库查询；最近还有一条嵌套很深的查询把服务打挂了。这两个问题你怎么解决？
      model_answer: >-
        第一个是 N+1 问题，作者字段的 resolver 对每篇文章都单独执行一次。我会用 DataLoader 把同一轮里要查的 ID 收集起来，一条查询取回，并在这次请求内缓存。第二个是因为嵌套的列表会成倍放大，所以要限制深度和每页条数，并在执行之前估算成本，太高就拒绝。限流也要按成本来扣，因为一个请求可能是另一个的上千倍。对自家的 App，则只允许事先注册过的查询。
      hint: 想想字段是怎么被解析的，以及执行之前你能知道这条查询的哪些信息。
      clarification: 这个接口既给自家的 App 用，也开放给外部开发者。
    key_points:
      - id: n-plus-one
        weight: 2
        en:
          text: Each field's resolver runs once per parent object, causing N+1 queries.
          also:
            - Every post looks up its own author separately.
            - Independent resolvers produce one query for the list and N for its children.
          explanation: A resolver sees only its own parent.
          probe: Where do the fifty extra queries come from?
        zh:
          text: 每个字段的 resolver 对每个父对象各执行一次，造成 N+1 查询。
          also:
            - 每篇文章都单独去查自己的作者。
            - 列表查一次，子字段再查 N 次。
          explanation: resolver 只看得到自己的那个父对象。
          probe: 多出来的五十条查询是从哪来的？
      - id: batch
        weight: 3
        en:
          text: Batch the lookups with a per-request loader that fetches all the IDs at once.
          also:
            - Collect the author IDs and load them in a single query.
            - Use DataLoader to batch and cache within the request.
          explanation: Queries then grow with the nesting rather than the row count.
          probe: How do you get it down to two queries while keeping the fields independent?
        zh:
          text: 用请求级的加载器把查询合并，一次取回所有 ID。
          also:
            - 把作者 ID 收集起来，用一条 IN 查询加载。
            - 用 DataLoader 做批量和请求内缓存。
          explanation: 这样查询次数只随嵌套层数增长，与行数无关。
          probe: 怎么在各字段保持独立的前提下，把它降到两条查询？
      - id: limit
        weight: 3
        en:
          text: Limit depth and list sizes, and reject queries whose estimated cost is too high.
          also:
            - Work out how heavy a query is before running it, and refuse the huge ones.
            - Apply query complexity analysis with a depth limit.
          explanation: Three nested lists of a hundred can return a million objects.
          probe: Someone asks for friends of friends of friends. What should happen before any data is read?
        zh:
          text: 限制深度和列表大小，拒绝估算成本过高的查询。
          also:
            - 执行之前先算算有多重，太重的不给执行。
            - 做 query 复杂度分析和深度限制。
          explanation: 三层各一百条的嵌套列表，就能返回一百万个对象。
          probe: 有人要查好友的好友的好友，在读任何数据之前应该发生什么？
      - id: budget
        weight: 1
        en:
          text: Rate-limit by query cost rather than by the number of requests.
          also:
            - Heavy queries should use up more of the caller's allowance.
            - Give each client a budget of complexity points.
          explanation: Requests to the one endpoint vary enormously in cost.
          probe: Why is "a hundred calls a minute" a poor quota here, and what is better?
        zh:
          text: 按查询成本而不是请求次数来限流。
          also:
            - 重的查询应该消耗更多的额度。
            - 给每个调用方分配复杂度点数的 quota。
          explanation: 同一个入口上，各个请求的开销相差极大。
          probe: 为什么“每分钟一百次”在这里不是好的配额？什么更好？
      - id: persisted
        weight: 1
        en:
          text: Allow only pre-registered queries from your own clients.
          also:
            - Our apps can run just the queries that we have approved.
            - Use an allow-list of persisted queries.
          explanation: Their cost can be reviewed before release.
          probe: For the apps that you build yourselves, how could you rule out surprises entirely?
        zh:
          text: 对自家的客户端只允许预先注册的查询。
          also:
            - 自己的 App 只能执行审核过的那些查询。
            - 用 persisted query 白名单。
          explanation: 它们的开销在发布之前就能评估。
          probe: 对于你们自己开发的 App，怎么彻底杜绝意外的查询？
    misconceptions:
      - id: depth-enough
        point: limit
        en:
          text: A depth limit alone stops all expensive queries.
          also:
            - Turning off introspection prevents costly queries.
          challenge: What about a shallow query that repeats one costly field under a thousand aliases?
          correction: Breadth costs as much as depth, and hiding the schema limits nothing. Bound the total cost.
        zh:
          text: 只要限制深度，就能挡住所有昂贵的查询。
          also:
            - 关掉内省就不会有高开销的查询了。
          challenge: 如果一条很浅的查询，用一千个别名重复同一个昂贵的字段呢？
          correction: 宽度和深度一样费资源，隐藏 schema 也限制不了什么，要限制的是总成本。
    stretch:
      en:
        probe: Why not share one loader and its cache across all requests?
        text: Its cached results could leak between users with different permissions, and would go stale.
        also:
          - One user might be served data that was loaded for another.
        explanation: A loader's cache has no invalidation and knows nothing of who is asking.
      zh:
        probe: 为什么不让所有请求共用一个加载器和它的缓存？
        text: 缓存的结果可能泄露给权限不同的用户，而且会过时。
        also:
          - 一个用户可能拿到为别人加载的数据，造成越权。
        explanation: 加载器的缓存没有失效机制，也不知道是谁在查。
  - slug: api-many-versions
    level: 5
    tags: [rest, versioning, style-big-tech, style-enterprise]
    en:
      text: You own a public API with thousands of integrations, and expect to make a few breaking changes every year for a decade. How do you keep old clients working without maintaining a dozen copies of the service?
      model_answer: >-
        I pin each integration to the version that it started on, so nothing changes until it opts in. Inside
        there is only one implementation, of the latest model. Each breaking change ships with a small adapter
        at the edge that upgrades requests and downgrades responses, and older versions pass through a chain of
        them. Contract tests for every supported version run in CI, so that drift is caught. Adapters can't hide
        real changes in behaviour, and each one is a lasting cost, so I publish a support window, track use by
        customer and help the stragglers to migrate.
      hint: Where could the differences live, so that the business logic never sees them?
      clarification: I mean the architecture and the policy over years, not how to make one compatible change.
    zh:
      text: 你负责一套有几千个接入方的开放接口，预计今后十年每年都有几次不兼容的变更。怎么让旧的调用方一直可用，又不用维护十几份服务代码？
      model_answer: >-
        每个接入方固定在它接入时的版本上，不主动升级就什么都不变。内部只有一份实现，对应最新的模型。每次不兼容的变更都配一个放在入口层的小转换器，把请求升级、把响应降级，更老的版本就依次经过一串转换器。CI 里对每个仍在支持的版本跑契约测试，防止行为悄悄漂移。转换器掩盖不了真正的行为变化，而且每一个都是长期成本，所以要公布支持期限，按客户统计使用情况，并帮助剩下的人迁移。
      hint: 这些差异可以放在哪里，才能让业务逻辑完全看不到它们？
      clarification: 问的是多年尺度上的架构和策略，不是某一次兼容改动怎么做。
    key_points:
      - id: pin
        weight: 2
        en:
          text: Pin each client to a version, and let it upgrade only by choice.
          also:
            - Customers stay on what they integrated with until they opt in.
            - Store a default API version for each account, overridable by a header.
          explanation: An unversioned call must never mean "latest".
          probe: An integration written five years ago sends a request today. How do you know what it expects?
        zh:
          text: 把每个调用方固定在一个版本上，由它自己选择何时升级。
          also:
            - 客户接入时是什么样，不主动升级就一直是什么样。
            - 按账号记录默认的 API 版本，可以用 header 覆盖。
          explanation: 不带版本的请求绝不能被当成“最新版”。
          probe: 五年前写的对接代码今天发来一个请求，你怎么知道它期望什么？
      - id: one-core
        weight: 3
        en:
          text: Keep a single implementation of the latest model, free of version checks.
          also:
            - The business logic exists only once and knows nothing about old versions.
            - Use one canonical internal model rather than a fork for each version.
          explanation: A fix is then made once and reaches every version.
          probe: You find a bug in the refund rules. In how many places do you fix it, and why?
        zh:
          text: 只保留一份基于最新模型的实现，里面没有版本判断。
          also:
            - 业务逻辑只有一份，完全不知道旧版本的存在。
            - 内部用统一的领域模型，不按版本 fork 代码。
          explanation: 这样修一次，所有版本都能受益。
          probe: 你发现退款规则有个 bug，需要改几个地方？为什么？
      - id: adapters
        weight: 3
        en:
          text: Translate requests and responses at the edge with a chain of small version adapters.
          also:
            - Convert old calls to the new form on the way in, and back on the way out.
            - Each breaking change adds one transformer in a compatibility layer.
          explanation: Chaining means that a new change needs one adapter, not one for each old version.
          probe: How does a caller six versions behind get the shape that it expects?
        zh:
          text: 在入口层用一串小的版本转换器来转换请求和响应。
          also:
            - 进来时把旧格式转成新的，出去时再转回去。
            - 每个 breaking change 在兼容层加一个 adapter。
          explanation: 串起来之后，每次变更只需要一个转换器，不用每个旧版本各写一个。
          probe: 落后六个版本的调用方，是怎么拿到它期望的结构的？
      - id: contract-tests
        weight: 2
        en:
          text: Run contract tests for every supported version on each change.
          also:
            - Check automatically that old versions still answer in the same way.
            - Replay recorded requests and diff the schemas in CI.
          explanation: Nobody on the team uses the old versions, so only tests notice a break.
          probe: How do you learn that today's refactoring broke a three-year-old version before a customer does?
        zh:
          text: 每次变更都对所有仍在支持的版本运行契约测试。
          also:
            - 自动检查旧版本的返回是否还和以前一样。
            - 在 CI 里做流量回放和 schema diff。
          explanation: 团队里没人用旧版本，只有测试能发现它坏了。
          probe: 今天的重构弄坏了三年前的版本，你怎么比客户先知道？
      - id: retire
        weight: 2
        en:
          text: Publish a support window and retire old versions using per-customer usage data.
          also:
            - See who is still on the old ones, help them move, and then switch them off.
            - Have a sunset policy, with usage metrics and migration guides.
          explanation: Every live version constrains what the product can become.
          probe: What stops the number of versions growing for ever?
        zh:
          text: 公布支持期限，并依据每个客户的使用数据下线旧版本。
          also:
            - 看看谁还在用旧的，帮他们迁走，然后关掉。
            - 制定 sunset 策略，配合用量监控和迁移指南。
          explanation: 每个在线的版本都会限制产品今后的演进。
          probe: 靠什么避免版本数量无限增长？
    misconceptions:
      - id: frozen-copy
        point: one-core
        en:
          text: Deploy a frozen copy of the service for each version, and it needs no maintenance.
          also:
            - Just fork the code for each version and leave the old ones alone.
          challenge: What happens to those copies when the shared database changes, or a security fix is needed?
          correction: They still share data and vulnerabilities, so each copy has to be kept up.
        zh:
          text: 每个版本部署一份冻结的服务，就不需要维护了。
          also:
            - 每个版本复制一份代码，旧的不去动它就行。
          challenge: 共用的数据库要改，或者要修安全漏洞时，这些副本怎么办？
          correction: 它们仍然共用数据，也有同样的漏洞，每一份都得继续维护。
    stretch:
      en:
        probe: The new model allows several addresses for a customer, while old versions have exactly one. How do old clients read and write?
        text: Define a lossy projection, such as a primary address, and make old writes change only that one.
        also:
          - Show them the default address, and never let their update erase the others.
        explanation: When the new model holds more information, translation needs a product decision.
      zh:
        probe: 新模型允许一个客户有多个地址，旧版本只有一个。旧的调用方怎么读、怎么写？
        text: 定义一个有损的映射，比如主地址，旧版本的写入只修改这一个。
        also:
          - 给他们看默认地址，而且不能让他们的更新抹掉其他地址。
        explanation: 新模型的信息更多时，怎么转换就成了产品决策。
