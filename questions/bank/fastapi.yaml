topic: fastapi
questions:
  - slug: fastapi-type-hints
    level: 1
    tags: [python, fastapi, style-startup]
    en:
      text: 'A FastAPI endpoint for `PUT /items/{item_id}` is declared as `def update(item_id: int, item: Item, notify: bool = False)`. What does FastAPI do with those type hints?'
      model_answer: >-
        FastAPI reads the signature to decide where each value comes from: `item_id` from the path, `notify`
        from the query string, and `item`, being a Pydantic model, from the JSON body. It then converts and
        validates the input against the types, so my function receives a real integer and a checked object. If
        anything is invalid, the client gets a 422 response naming the field, and my function is never called.
        The same hints generate the OpenAPI schema and the interactive documentation, so those stay in step
        with the code.
      hint: Think about what you would otherwise write by hand at the top of the function.
      clarification: '`Item` is a Pydantic model, and the settings are the defaults.'
    zh:
      text: 'FastAPI 里，`PUT /items/{item_id}` 这个接口声明为 `def update(item_id: int, item: Item, notify: bool = False)`。FastAPI 会拿这些类型注解做什么？'
      model_answer: >-
        FastAPI 根据函数签名决定每个值从哪里取：`item_id` 来自路径，`notify` 来自查询字符串，`item` 是 Pydantic 模型，所以来自 JSON 请求体。然后按类型转换并校验输入，我的函数拿到的是真正的整数和检查过的对象。只要有不合法的，客户端就会收到指出具体字段的 422 响应，函数根本不会被调用。同样这些注解还用来生成 OpenAPI 描述和交互式文档，所以文档总和代码一致。
      hint: 想想如果没有它们，你得在函数开头手写哪些代码。
      clarification: '`Item` 是一个 Pydantic 模型，其余都是默认配置。'
    key_points:
      - id: sources
        weight: 2
        en:
          text: The signature decides whether each value comes from the path, the query string or the body.
          also:
            - The ID comes from the URL, and the model from the JSON.
            - Path parameters match by name, scalars are query parameters, and models are the body.
          wrong:
            - All three parameters are read from the JSON body, because it is a PUT.
            - '`notify` comes from a header, and `item` comes from the query string.'
          near:
            - The three parameters are not all treated alike.
          explanation: One declaration replaces the code that would pick the request apart.
          probe: Where in the HTTP request is each of the three arguments found?
        zh:
          text: 函数签名决定了每个值来自路径、查询字符串还是请求体。
          also:
            - ID 从 URL 里取，模型从 JSON 里取。
            - 同名的是 path 参数，简单类型是 query 参数，模型是 body。
          wrong:
            - 因为是 PUT，三个参数都从 JSON 请求体里读。
            - '`notify` 来自请求头，`item` 来自查询字符串。'
          near:
            - 这三个参数的处理方式不完全一样。
          explanation: 一处声明就代替了手动拆解请求的代码。
          probe: 这三个参数分别在 HTTP 请求的什么位置？
      - id: validation
        weight: 3
        en:
          text: Pydantic converts and validates the input against the declared types.
          also:
            - It checks the data and turns strings into the right types.
            - The request is parsed and coerced by the Pydantic schema.
          wrong:
            - FastAPI checks the types but converts nothing, so `item_id` arrives as a string.
            - FastAPI runs mypy on each request to check the input's types.
          near:
            - Pydantic is involved behind the scenes.
          explanation: The function can trust its arguments.
          probe: Everything in a URL is text. What does your function receive for `item_id`, and why?
        zh:
          text: Pydantic 按声明的类型转换并校验输入。
          also:
            - 它会检查数据，并把字符串转成正确的类型。
            - 请求由 Pydantic 的 schema 做解析和参数校验。
          wrong:
            - FastAPI 只检查类型不做转换，`item_id` 拿到的还是字符串。
            - FastAPI 每次请求都跑 mypy 来检查输入的类型。
          near:
            - 背后有 Pydantic 在起作用。
          explanation: 函数可以放心地使用它的参数。
          probe: URL 里的一切都是文本，你的函数拿到的 `item_id` 是什么？为什么？
      - id: rejection
        weight: 2
        en:
          text: Invalid input gets a 422 response before the function runs.
          also:
            - Bad data is rejected automatically, with the field named.
            - A RequestValidationError becomes HTTP 422.
          wrong:
            - Invalid input gets a 400 response from FastAPI by default.
            - With invalid input the function still runs, and the bad fields are set to None.
          near:
            - Clients do sometimes send bad input.
          explanation: Every endpoint reports bad input in the same form.
          probe: Someone calls `/items/abc`. What happens?
        zh:
          text: 不合法的输入会在函数执行之前得到 422 响应。
          also:
            - 数据不对会被自动拒绝，并指出是哪个字段。
            - RequestValidationError 会转成 HTTP 422。
          wrong:
            - 输入不合法时，FastAPI 默认返回 400。
            - 输入不合法时函数照样执行，出错的字段会被设成 None。
          near:
            - 客户端有时确实会传错数据。
          explanation: 所有接口都用同一种格式报告输入错误。
          probe: 有人请求了 `/items/abc`，会发生什么？
      - id: docs
        weight: 2
        en:
          text: The type hints generate the OpenAPI schema and interactive documentation.
          also:
            - You get API docs for free.
            - Swagger UI is built from the declared types.
          wrong:
            - The OpenAPI schema comes from a YAML file that you maintain by hand.
            - FastAPI works out the documented parameter types by parsing the docstrings.
          near:
            - FastAPI is well known for its documentation page.
          explanation: The documentation and the checks have one source.
          probe: How does a frontend colleague learn what this endpoint accepts without reading your code?
        zh:
          text: 类型注解会生成 OpenAPI 描述和交互式文档。
          also:
            - 接口文档是自动生成的。
            - Swagger UI 是根据声明的类型生成的。
          wrong:
            - OpenAPI 描述来自你手工维护的 YAML 文件。
            - 文档里的参数类型是 FastAPI 解析 docstring 得到的。
          near:
            - FastAPI 的文档页面挺有名的。
          explanation: 文档和校验出自同一个来源。
          probe: 前端同事不看你的代码，怎么知道这个接口接受什么？
    misconceptions:
      - id: python-enforces
        point: validation
        en:
          text: Python itself enforces the type hints when a function is called.
          also:
            - The interpreter raises an error for an argument of the wrong type.
          challenge: What happens if you call `update("abc", None)` directly in a test?
          correction: Python does not check hints. FastAPI reads them and validates requests with Pydantic.
        zh:
          text: 调用函数时，Python 自己会强制检查类型注解。
          also:
            - 参数类型不对，解释器就会报错。
          challenge: 在测试里直接调用 `update("abc", None)`，会发生什么？
          correction: Python 不检查注解，是 FastAPI 读取它们并用 Pydantic 校验请求。
    traps:
      - id: extra-rejected
        weight: 2
        point: validation
        en:
          text: A Pydantic model rejects unknown JSON fields by default.
          also:
            - Send a field that Item does not declare and you get a 422.
          fact: A Pydantic model ignores unknown JSON fields by default.
          why: Rejecting them takes `extra='forbid'`.
          check: By default, what happens to an undeclared field in the body?
          right: It is ignored
          wrong: It is rejected
        zh:
          text: Pydantic 模型默认会拒绝未声明的 JSON 字段。
          also:
            - 多传一个 Item 里没有的字段，就会返回 422。
          fact: Pydantic 模型默认会忽略未声明的 JSON 字段。
          why: 想拒绝它们，要配置 `extra='forbid'`。
          check: 请求体里未声明的字段默认会怎样？
          right: 被忽略
          wrong: 被拒绝
      - id: bad-path-404
        weight: 2
        point: rejection
        en:
          text: A non-integer `item_id` makes FastAPI return 404.
          also:
            - With /items/abc the route does not match, so it is a not found.
          fact: A non-integer `item_id` makes FastAPI return 422.
          why: The route matches first, and the type hint is validated afterwards.
          check: Which status does `PUT /items/abc` get?
          right: '422'
          wrong: '404'
        zh:
          text: '`item_id` 不是整数时，FastAPI 返回 404。'
          also:
            - 请求 /items/abc 匹配不上路由，就是 not found。
          fact: '`item_id` 不是整数时，FastAPI 返回 422。'
          why: 路由先匹配成功，之后才按类型注解校验。
          check: '`PUT /items/abc` 会得到什么状态码？'
          right: '422'
          wrong: '404'
      - id: false-is-truthy
        weight: 2
        point: validation
        en:
          text: '`?notify=false` reaches the function as True.'
          also:
            - It just calls bool on the string, so any non-empty value counts as true.
          fact: '`?notify=false` reaches the function as False.'
          why: Pydantic parses strings such as false, 0, no and off.
          check: What value does `notify` have for `?notify=false`?
          right: 'False'
          wrong: 'True'
        zh:
          text: '`?notify=false` 传到函数里是 True。'
          also:
            - 它就是对字符串调一下 bool，非空的都算真。
          fact: '`?notify=false` 传到函数里是 False。'
          why: Pydantic 会解析 false、0、no、off 这类字符串。
          check: 请求带 `?notify=false` 时，`notify` 的值是什么？
          right: 'False'
          wrong: 'True'
      - id: default-required
        weight: 2
        point: sources
        en:
          text: '`notify` is required even though it has a default.'
          also:
            - Without Optional on it, leaving notify out gets you a 422.
          fact: '`notify` is optional because it has a default.'
          why: When it is absent, the function receives False.
          check: What happens when the request omits `notify`?
          right: The default is used
          wrong: The request is rejected
        zh:
          text: '`notify` 虽然有默认值，仍然是必填的。'
          also:
            - 没写 Optional，不传 notify 就会 422。
          fact: '`notify` 有默认值，所以是可选的。'
          why: 不传时函数拿到的是 False。
          check: 请求里不带 `notify` 会怎样？
          right: 使用默认值
          wrong: 请求被拒绝
      - id: item-is-dict
        weight: 2
        point: validation
        en:
          text: The function receives `item` as a plain dictionary.
          also:
            - After validation I get a dict, and read item['name'] from it.
          fact: The function receives `item` as an instance of the `Item` model.
          why: Its fields are attributes, already converted to their types.
          check: What is `item` inside the function?
          right: A model instance
          wrong: A plain dictionary
        zh:
          text: 函数拿到的 `item` 是普通字典。
          also:
            - 校验完给我的是 dict，用 item['name'] 取值。
          fact: 函数拿到的 `item` 是 `Item` 模型的实例。
          why: 字段通过属性访问，并且已经转成了对应的类型。
          check: 函数里的 `item` 是什么？
          right: 模型实例
          wrong: 普通字典
      - id: by-position
        weight: 2
        point: sources
        en:
          text: FastAPI picks each parameter's source from its position in the signature.
          also:
            - First argument is the path, second the body, third the query, so order matters.
          fact: FastAPI picks each parameter's source from its name and type.
          why: A name found in the route is a path parameter, wherever it is declared.
          check: What makes `item_id` a path parameter?
          right: Its name is in the route
          wrong: It comes first in the signature
        zh:
          text: FastAPI 按参数在签名里的位置决定它的来源。
          also:
            - 第一个是路径，第二个是请求体，第三个是查询参数，顺序不能乱。
          fact: FastAPI 按参数的名字和类型决定它的来源。
          why: 名字出现在路由里就是路径参数，与写在第几个无关。
          check: '`item_id` 为什么是路径参数？'
          right: 名字出现在路由里
          wrong: 它排在签名的第一个
      - id: body-wrapped
        weight: 1
        point: sources
        en:
          text: By default, a single body model must be wrapped under its parameter name.
          also:
            - The client has to send an outer item key with the fields inside it.
          fact: By default, a single body model is the whole JSON body.
          why: Wrapping applies with several body parameters or `embed=True`.
          check: Where do the fields of a single body model go in the JSON?
          right: At the top level
          wrong: Under an `item` key
        zh:
          text: 只有一个请求体模型时，默认也要用参数名包一层。
          also:
            - 客户端得在外面套一个 item 键，字段放在里面。
          fact: 只有一个请求体模型时，它默认就是整个 JSON 请求体。
          why: 有多个请求体参数或设置 `embed=True` 时才要包一层。
          check: 单个请求体模型的字段放在 JSON 的什么位置？
          right: 直接放在顶层
          wrong: 放在 `item` 键下面
    stretch:
      en:
        probe: The object that you return has a password hash in it. How do you keep that out of the response?
        text: Declare a response model that has only the public fields.
        also:
          - Set response_model to a separate output schema.
        explanation: FastAPI filters the result down to the declared model.
      zh:
        probe: 你返回的对象里带着密码哈希，怎么不让它出现在响应里？
        text: 声明一个只包含公开字段的响应模型。
        also:
          - 用 response_model 指定单独的输出 schema。
        explanation: FastAPI 会按声明的模型过滤返回值。

  - slug: fastapi-dependencies
    level: 2
    parent: fastapi-type-hints
    tags: [python, fastapi, style-startup, style-enterprise]
    en:
      text: Twenty FastAPI endpoints each need a database session and the current user. How does `Depends` help, and how does the session get closed?
      model_answer: >-
        I write each as a dependency function once, and an endpoint declares it with `Depends`; FastAPI calls
        it before the endpoint and passes the result in. The session dependency uses `yield`: the code before
        it opens the session, and a finally block after it closes the session even when the endpoint raises.
        Dependencies can depend on each other, and each result is cached for the request, so the user lookup
        and the endpoint share one session. In tests I replace either of them through
        `app.dependency_overrides`, without patching anything.
      hint: Think about what runs before your endpoint, and what runs after it.
      clarification: Assume the default options, and one session for each request.
    zh:
      text: 二十个 FastAPI 接口都需要数据库会话和当前用户。`Depends` 能帮上什么忙？会话又是怎么被关闭的？
      model_answer: >-
        我把它们各写成一个依赖函数，接口里用 `Depends` 声明，FastAPI 会在执行接口之前调用它并把结果传进来。会话的依赖用 `yield` 来写，前面打开会话，后面在 finally 里关闭，接口抛异常也不会漏掉。依赖之间可以互相依赖，结果在一次请求内会被缓存，所以查用户和接口本身用的是同一个会话。测试时通过 `app.dependency_overrides` 就能替换它们，不用打补丁。
      hint: 想想接口执行之前和之后分别会运行什么。
      clarification: 假设都是默认选项，每个请求一个会话。
    key_points:
      - id: injected
        weight: 3
        en:
          text: FastAPI calls a declared dependency before the endpoint and passes its result in.
          also:
            - Write the shared code once, and every endpoint just asks for it.
            - Depends injects the return value of a callable for each request.
          wrong:
            - FastAPI passes in the dependency function, and the endpoint has to call it.
            - FastAPI runs dependencies after the endpoint and merges their results into the response.
          near:
            - Depends helps to cut down on repetition.
          explanation: A dependency can also stop the request, for example with a 401.
          probe: How does the user object get into an endpoint's argument?
        zh:
          text: FastAPI 在执行接口之前调用声明的依赖，并把结果传入。
          also:
            - 公共逻辑只写一次，各个接口声明一下就能用。
            - Depends 在每次请求时注入函数的返回值。
          wrong:
            - FastAPI 传进来的是依赖函数本身，要接口自己去调用。
            - FastAPI 在接口执行完之后才运行依赖，把结果并进响应里。
          near:
            - Depends 能减少重复代码。
          explanation: 依赖也可以直接终止请求，比如返回 401。
          probe: 用户对象是怎么进到接口的参数里的？
      - id: teardown
        weight: 3
        en:
          text: A dependency with `yield` runs its clean-up code after the endpoint has finished.
          also:
            - Open the session, yield it and close it in finally.
            - A generator dependency works like a context manager.
          wrong:
            - The code after `yield` runs before the endpoint starts.
            - FastAPI automatically calls close on whatever a dependency returns.
          near:
            - The session does need to be closed at some point.
          explanation: Set-up and clean-up stay together, and no endpoint can forget them.
          probe: The endpoint raises an exception. What releases the session?
        zh:
          text: 带 `yield` 的依赖会在接口结束之后执行清理代码。
          also:
            - 打开会话，yield 出去，在 finally 里关闭。
            - 生成器形式的依赖相当于 context manager。
          wrong:
            - '`yield` 之后的代码在接口开始之前就执行了。'
            - 依赖 return 的对象，FastAPI 都会自动调用 close。
          near:
            - 会话总得在某个时候关掉。
          explanation: 创建和清理写在一起，哪个接口都不会忘。
          probe: 接口抛了异常，是谁来释放会话？
      - id: cached
        weight: 2
        en:
          text: A dependency used several times in one request runs once, and its result is shared.
          also:
            - The user check and the endpoint get the same session.
            - Sub-dependencies are cached per request.
          wrong:
            - By default, each `Depends` reruns the function, so one request opens several sessions.
            - A dependency's result is cached per user and reused across that user's requests.
          near:
            - The same dependency can appear in several places.
          explanation: Shared set-up is not repeated within a request.
          probe: Both the user lookup and the endpoint ask for a session. How many are opened?
        zh:
          text: 同一个依赖在一次请求里多次使用时只执行一次，结果共用。
          also:
            - 查用户和接口拿到的是同一个会话。
            - 子依赖的结果按 request 缓存。
          wrong:
            - 默认每写一次 `Depends` 就执行一次，一个请求会开好几个会话。
            - 依赖的结果按用户缓存，同一个用户的多次请求共用。
          near:
            - 同一个依赖可能出现在好几个地方。
          explanation: 共用的准备工作在一次请求内不会重复。
          probe: 查用户的逻辑和接口本身都要会话，一共会打开几个？
      - id: overrides
        weight: 1
        en:
          text: Tests can replace a dependency through `dependency_overrides`.
          also:
            - Swap in a fake user or a test database.
            - Override the provider on the app instead of monkeypatching.
          wrong:
            - Dependencies are fixed at import, so tests have no way to replace them.
            - '`dependency_overrides` runs the original dependency first and then swaps in the fake result.'
          near:
            - This design also has an effect on testing.
          explanation: The endpoint's code is tested unchanged.
          probe: How would you exercise these endpoints without a real login?
        zh:
          text: 测试可以通过 `dependency_overrides` 替换依赖。
          also:
            - 换成假用户或者测试库。
            - 在 app 上 override，不用 monkeypatch。
          wrong:
            - 依赖在导入时就定死了，测试里没法替换。
            - '`dependency_overrides` 会先执行原来的依赖，再换成假的结果。'
          near:
            - 这种设计对测试也有影响。
          explanation: 被测试的接口代码完全不用改。
          probe: 不真正登录，你怎么验证这些接口？
    misconceptions:
      - id: singleton
        point: cached
        en:
          text: A dependency runs once at start-up, and all requests share its result.
          also:
            - Depends gives you an application-wide singleton.
          challenge: Then whose identity would the current-user dependency return?
          correction: Dependencies run for each request. The cache lasts only for that request.
        zh:
          text: 依赖只在启动时执行一次，所有请求共用它的结果。
          also:
            - Depends 给的是全局单例。
          challenge: 那获取当前用户的依赖，返回的会是谁？
          correction: 依赖在每个请求里都会执行，缓存只在这一次请求内有效。
    traps:
      - id: call-in-depends
        weight: 2
        point: injected
        en:
          text: '`Depends` takes the result of calling the session function.'
          also:
            - You write Depends(get_db()), with the brackets, to hand it the session.
          fact: '`Depends` takes the session function itself.'
          why: FastAPI calls it for each request.
          check: What do you pass to `Depends`?
          right: The function itself
          wrong: The function's return value
        zh:
          text: '`Depends` 接收的是会话函数调用后的结果。'
          also:
            - 要写 Depends(get_db())，带上括号把会话传给它。
          fact: '`Depends` 接收的是会话函数本身。'
          why: 每个请求由 FastAPI 来调用它。
          check: 传给 `Depends` 的是什么？
          right: 函数本身
          wrong: 函数的返回值
      - id: no-finally
        weight: 2
        point: teardown
        en:
          text: Plain code after `yield` runs even when the endpoint raises.
          also:
            - No try or finally needed, the close on the line after yield always happens.
          fact: Plain code after `yield` is skipped when the endpoint raises.
          why: The exception is raised at the yield, so use `finally` or `with`.
          check: Without `finally`, what happens to the line after `yield` when the endpoint raises?
          right: It is skipped
          wrong: It still runs
        zh:
          text: 接口抛异常时，`yield` 后面的普通代码照样会执行。
          also:
            - 不用写 try finally，yield 下一行的 close 总会执行。
          fact: 接口抛异常时，`yield` 后面的普通代码会被跳过。
          why: 异常会在 yield 处抛出，所以要用 `finally` 或 `with`。
          check: 没有 `finally` 时，接口抛异常后 `yield` 的下一行会怎样？
          right: 被跳过
          wrong: 照常执行
      - id: close-commits
        weight: 2
        point: teardown
        en:
          text: Closing the SQLAlchemy session in the dependency commits its changes.
          also:
            - I never call commit, the close at the end saves everything.
          fact: Closing the SQLAlchemy session in the dependency rolls back uncommitted changes.
          why: Your code has to commit explicitly or use `session.begin()`.
          check: What does closing a session do to uncommitted changes?
          right: Discards them
          wrong: Commits them
        zh:
          text: 在依赖里关闭 SQLAlchemy 会话会提交它的修改。
          also:
            - 我从来不调 commit，最后 close 的时候就都保存了。
          fact: 在依赖里关闭 SQLAlchemy 会话会回滚未提交的修改。
          why: 必须显式提交，或者使用 `session.begin()`。
          check: 关闭会话时，未提交的修改会怎样？
          right: 被丢弃
          wrong: 被提交
      - id: no-nesting
        weight: 2
        point: injected
        en:
          text: A FastAPI dependency cannot declare dependencies of its own.
          also:
            - Depends only works on endpoints, so the user lookup must open its own session.
          fact: A FastAPI dependency can declare dependencies of its own.
          why: So the user lookup can reuse the request's session.
          check: Where can `Depends` be declared?
          right: In endpoints and dependencies
          wrong: Only in endpoints
        zh:
          text: FastAPI 的依赖不能再声明自己的依赖。
          also:
            - Depends 只能写在接口上，所以查用户得自己另开会话。
          fact: FastAPI 的依赖可以再声明自己的依赖。
          why: 所以查用户时能复用这个请求的会话。
          check: '`Depends` 可以写在哪里？'
          right: 接口和依赖里都行
          wrong: 只能写在接口里
      - id: endpoint-runs-anyway
        weight: 2
        point: injected
        en:
          text: The endpoint still runs after a dependency raises `HTTPException`.
          also:
            - If get_current_user raises a 401, my handler gets None and has to check.
          fact: The endpoint is skipped when a dependency raises `HTTPException` before it.
          why: The client gets that error response, which is how auth dependencies work.
          check: What happens to the endpoint when the user dependency raises a 401?
          right: It is never called
          wrong: It is called with None
        zh:
          text: 依赖抛出 `HTTPException` 后，接口仍然会执行。
          also:
            - get_current_user 抛了 401，接口会拿到 None，还得自己判断。
          fact: 依赖先抛出 `HTTPException` 时，接口不会执行。
          why: 客户端直接收到错误响应，鉴权依赖就是这么工作的。
          check: 用户依赖抛出 401 后，接口函数会怎样？
          right: 不会被调用
          wrong: 带着 None 被调用
      - id: must-match-async
        weight: 1
        point: injected
        en:
          text: An async endpoint can use only async dependencies.
          also:
            - You cannot mix them, a plain def dependency fails under async def.
          fact: An async endpoint can use both sync and async dependencies.
          why: FastAPI runs the sync ones in a thread pool.
          check: What does FastAPI do with a `def` dependency of an async endpoint?
          right: Runs it in a thread
          wrong: Rejects it with an error
        zh:
          text: 异步接口只能使用异步的依赖。
          also:
            - 两种不能混用，async def 接口配普通 def 的依赖会报错。
          fact: 异步接口可以同时使用同步和异步的依赖。
          why: 同步的依赖会被 FastAPI 放进线程池执行。
          check: 异步接口用了 `def` 依赖，FastAPI 会怎么做？
          right: 放进线程池执行
          wrong: 直接报错拒绝
      - id: override-by-name
        weight: 1
        point: overrides
        en:
          text: '`dependency_overrides` is keyed by the dependency''s name as a string.'
          also:
            - In the test I set the string 'get_db' as the key, pointing at my fake.
          fact: '`dependency_overrides` is keyed by the original function object.'
          why: A string key matches nothing, so the real dependency runs.
          check: What is the key in `dependency_overrides`?
          right: The original function
          wrong: The function's name
        zh:
          text: '`dependency_overrides` 的键是依赖名字的字符串。'
          also:
            - 测试里用字符串 'get_db' 做键，指向假的实现。
          fact: '`dependency_overrides` 的键是原来的函数对象。'
          why: 字符串键匹配不上，执行的还是真实的依赖。
          check: '`dependency_overrides` 的键是什么？'
          right: 原来的函数对象
          wrong: 函数名字符串
    stretch:
      en:
        probe: Where would you create something that should exist once for each process, such as an HTTP client?
        text: Create it in the application's lifespan handler, and close it at shutdown.
        also:
          - Set it up in lifespan and keep it on app.state.
        explanation: Creating it for each request would throw away its connection pool.
      zh:
        probe: HTTP 客户端这类每个进程只该有一个的对象，你会在哪里创建？
        text: 在应用的 lifespan 里创建，关闭应用时释放。
        also:
          - 在 lifespan 中初始化，放到 app.state 上。
        explanation: 每个请求都新建的话，它的连接池就白费了。

  - slug: fastapi-def-or-async
    level: 3
    tags: [python, fastapi, asyncio, style-startup, style-china-internet, style-big-tech]
    en:
      text: Someone changes a FastAPI endpoint from `def` to `async def` "for speed", leaving its synchronous database calls as they are. Now even the health check is slow. Why, and how do you choose between the two?
      model_answer: >-
        An `async def` endpoint runs directly on the event loop, so a blocking database call there stops every
        other request in that worker, the health check included. A plain `def` endpoint is run in a thread
        pool, which is why the same code was harmless before. So I use `async def` only when all the I/O
        inside is awaited through async libraries, and otherwise keep `def`, or offload the blocking call to a
        thread. Heavy computation fits neither, and belongs in another process or a task queue.
      hint: Ask where FastAPI runs each kind of function.
      clarification: There is one Uvicorn worker, and the health check does no I/O.
    zh:
      text: 有人为了“提速”，把一个 FastAPI 接口从 `def` 改成了 `async def`，里面同步的数据库调用没动。现在连健康检查都变慢了。为什么？这两种写法该怎么选？
      model_answer: >-
        `async def` 的接口直接运行在事件循环上，里面的阻塞式数据库调用会让这个 worker 的其他请求全部停下，健康检查也不例外。普通的 `def` 接口是放到线程池里执行的，所以同样的代码之前没有问题。因此只有里面的 I/O 全部通过异步库 await 时我才用 `async def`，否则就保持 `def`，或者把阻塞调用丢到线程里。重计算两种都不合适，应该交给别的进程或任务队列。
      hint: 想想 FastAPI 分别在哪里运行这两种函数。
      clarification: 只有一个 Uvicorn worker，健康检查不做任何 I/O。
    key_points:
      - id: on-loop
        weight: 3
        en:
          text: An `async def` endpoint runs on the event loop, so a blocking call stalls every request.
          also:
            - While it waits for the database, nothing else in that worker can run.
            - Sync I/O in a coroutine blocks the event loop.
          wrong:
            - Each `async def` request gets its own thread, and those threads have run out.
            - A blocking call in `async def` delays only that request, as the loop preempts it.
          near:
            - The event loop has something to do with this.
          explanation: The loop can switch only at an await.
          probe: What is the worker able to do during one of those database calls?
        zh:
          text: '`async def` 接口运行在事件循环上，阻塞调用会卡住所有请求。'
          also:
            - 它等数据库的时候，这个 worker 里别的都跑不了。
            - 协程里的同步 IO 会阻塞 event loop。
          wrong:
            - 每个 `async def` 请求都有自己的线程，现在是线程用完了。
            - '`async def` 里的阻塞调用只拖慢自己，事件循环会抢占它。'
          near:
            - 这事和事件循环有关。
          explanation: 事件循环只能在 await 处切换。
          probe: 在这样一次数据库调用期间，worker 还能做什么？
      - id: pool
        weight: 3
        en:
          text: A plain `def` endpoint runs in a thread pool, so blocking there leaves the loop free.
          also:
            - FastAPI gives ordinary functions a separate thread.
            - Sync handlers go through run_in_threadpool.
          wrong:
            - A plain `def` endpoint runs directly on the event loop.
            - FastAPI forks a new process for each call to a plain `def` endpoint.
          near:
            - FastAPI handles the two kinds of function differently.
          explanation: Only that thread waits.
          probe: Why did the very same calls do no harm before the change?
        zh:
          text: 普通的 `def` 接口在线程池里运行，阻塞不会影响事件循环。
          also:
            - FastAPI 会把普通函数放到单独的线程里跑。
            - 同步 handler 走的是 run_in_threadpool。
          wrong:
            - 普通的 `def` 接口直接在事件循环上运行。
            - 每次调用普通的 `def` 接口，FastAPI 都会 fork 一个新进程。
          near:
            - FastAPI 对这两种函数的处理不一样。
          explanation: 等待的只是那一个线程。
          probe: 完全相同的调用，为什么改之前没有造成问题？
      - id: rule
        weight: 2
        en:
          text: Use `async def` only with async libraries, and otherwise keep `def` or offload the call.
          also:
            - Either go back to def or switch to an async driver.
            - Await asyncpg or httpx, or wrap sync code in to_thread.
          wrong:
            - Use `async def` for blocking libraries and plain `def` for the async ones.
            - Any endpoint that does I/O should be `async def`, whichever library it uses.
          near:
            - The choice depends on what the endpoint does.
          explanation: The keyword is a promise that the function never blocks.
          probe: What guideline would you give the team for new endpoints?
        zh:
          text: 只有配合异步库才用 `async def`，否则保持 `def` 或把调用放进线程。
          also:
            - 要么改回 def，要么换成异步驱动。
            - await asyncpg、httpx 这类库，同步代码用 to_thread 包起来。
          wrong:
            - 阻塞的库用 `async def`，异步的库用普通 `def`。
            - 只要有 I/O 就该写 `async def`，用什么库无所谓。
          near:
            - 怎么选要看接口里做什么。
          explanation: 写上这个关键字，就等于承诺函数不会阻塞。
          probe: 对于新写的接口，你会给团队定什么规则？
      - id: cpu
        weight: 1
        en:
          text: CPU-heavy work belongs in another process or a task queue.
          also:
            - Long calculations should run outside the web worker.
            - Use a process pool or Celery, because of the GIL.
          wrong:
            - CPU-heavy work belongs in `async def`, where coroutines spread over the cores.
            - '`asyncio.gather` runs heavy computations in parallel, so no extra process is needed.'
          near:
            - Heavy computation is a separate case.
          explanation: Threads and coroutines help with waiting, not with computing in Python.
          probe: An endpoint does five seconds of pure-Python number crunching. Where should that run?
        zh:
          text: CPU 密集的工作应该交给别的进程或任务队列。
          also:
            - 长时间的计算不要放在 Web worker 里。
            - 因为有 GIL，要用进程池或 Celery。
          wrong:
            - CPU 密集的工作应该写成 `async def`，协程会分到多个核上。
            - '`asyncio.gather` 能让重计算并行执行，不需要额外的进程。'
          near:
            - 重计算是另一种情况。
          explanation: 线程和协程解决的是等待，而不是 Python 里的计算。
          probe: 有个接口要做五秒钟的纯 Python 计算，应该放在哪里执行？
    misconceptions:
      - id: always-faster
        point: rule
        en:
          text: Adding async makes any endpoint non-blocking and faster.
          also:
            - FastAPI automatically makes the calls inside an async def asynchronous.
          challenge: With no `await` in the body, where could it switch to another request?
          correction: The keyword changes where the function runs. Its calls block just as before.
        zh:
          text: 加上 async，任何接口都会变成非阻塞的，而且更快。
          also:
            - FastAPI 会自动把 async def 里的调用变成异步的。
          challenge: 函数体里一个 `await` 都没有，它能在哪里切换到别的请求？
          correction: 这个关键字改变的只是函数在哪里运行，里面的调用照样阻塞。
    traps:
      - id: await-fixes
        weight: 3
        point: rule
        en:
          text: Putting `await` before a synchronous call makes it non-blocking.
          also:
            - They just forgot to await the sync query; add that and the loop is free.
          fact: Putting `await` before a synchronous call leaves it blocking.
          why: The call runs first, and awaiting its plain result raises a TypeError.
          check: What does `await` do to a synchronous database call?
          right: Leaves it blocking
          wrong: Makes it non-blocking
        zh:
          text: 在同步调用前加 `await` 就能让它不阻塞。
          also:
            - 就是同步查询忘了写 await，加上循环就不卡了。
          fact: 在同步调用前加 `await`，它照样阻塞。
          why: 调用会先执行完，再 await 普通的返回值还会抛 TypeError。
          check: 给同步的数据库调用加 `await` 有什么效果？
          right: 仍然阻塞
          wrong: 变成非阻塞
      - id: pool-unbounded
        weight: 2
        point: pool
        en:
          text: FastAPI's thread pool for `def` endpoints is unlimited.
          also:
            - With plain def each request gets a fresh thread, so it never queues.
          fact: FastAPI's thread pool for `def` endpoints runs 40 calls at once by default.
          why: Further calls wait for a free slot.
          check: How many `def` calls can one worker run at once by default?
          right: Forty
          wrong: Any number
        zh:
          text: FastAPI 执行 `def` 接口的线程池没有上限。
          also:
            - 普通 def 每个请求都新开线程，永远不会排队。
          fact: FastAPI 执行 `def` 接口的线程池默认同时跑 40 个。
          why: 超出的调用要等空位。
          check: 一个 worker 默认能同时执行多少个 `def` 调用？
          right: 40 个
          wrong: 不限数量
      - id: helpers-offloaded
        weight: 2
        point: rule
        en:
          text: FastAPI runs ordinary `def` helpers called from async endpoints in the thread pool.
          also:
            - Move the query into a plain helper and call it, FastAPI threads it for you.
          fact: An ordinary `def` helper called from an async endpoint runs on the event loop.
          why: FastAPI offloads only what it calls itself, such as endpoints and dependencies.
          check: Where does a sync helper run when an async endpoint calls it directly?
          right: On the event loop
          wrong: In the thread pool
        zh:
          text: 异步接口里调用的普通 `def` 函数，FastAPI 会放进线程池。
          also:
            - 把查询挪到一个普通函数里再调，FastAPI 就会帮你开线程。
          fact: 异步接口里调用的普通 `def` 函数就在事件循环上执行。
          why: FastAPI 只把自己调用的接口、依赖等放进线程池。
          check: 异步接口直接调用同步函数，它在哪里执行？
          right: 事件循环上
          wrong: 线程池里
      - id: threads-parallel-cpu
        weight: 2
        point: cpu
        en:
          text: With the GIL, the thread pool runs pure Python computation on several cores.
          also:
            - For number crunching in Python just use def, and the threads use every core.
          fact: With the GIL, only one thread per process runs Python code at a time.
          why: Parallel pure Python computation needs more processes.
          check: With the GIL, how many of a worker's threads run Python code at once?
          right: Only one
          wrong: One per core
        zh:
          text: 有 GIL 时，线程池也能让纯 Python 计算跑在多个核上。
          also:
            - 纯 Python 的重计算写成 def 就行，线程会把每个核都用上。
          fact: 有 GIL 时，一个进程同一时刻只有一个线程在执行 Python 代码。
          why: 纯 Python 计算想并行，需要多进程。
          check: 有 GIL 时，一个 worker 里有几个线程能同时执行 Python 代码？
          right: 只有一个
          wrong: 每个核一个
      - id: gil-blocks-io
        weight: 2
        point: pool
        en:
          text: The GIL stops threads from waiting on database I/O concurrently.
          also:
            - Because of the GIL, def endpoints still do their queries one at a time.
          fact: Threads release the GIL while they wait on database I/O.
          why: That is why a thread pool works well for blocking drivers.
          check: What happens to the GIL while a thread waits on the database?
          right: It is released
          wrong: It stays held
        zh:
          text: GIL 让多个线程没法同时等待数据库 I/O。
          also:
            - 因为有 GIL，def 接口的查询其实还是一个一个来的。
          fact: 线程等待数据库 I/O 时会释放 GIL。
          why: 所以线程池很适合阻塞式的驱动。
          check: 线程等待数据库时，GIL 会怎样？
          right: 被释放
          wrong: 一直被持有
      - id: workers-share-loop
        weight: 1
        point: on-loop
        en:
          text: All Uvicorn worker processes share one event loop.
          also:
            - Even with four workers there is one loop, so one blocked call freezes all four.
          fact: Each Uvicorn worker process has its own event loop.
          why: A blocking call stalls only the requests in that worker.
          check: How many event loops do four Uvicorn workers have?
          right: Four
          wrong: One
        zh:
          text: Uvicorn 的所有 worker 进程共用一个事件循环。
          also:
            - 开四个 worker 也只有一个循环，一个调用就把四个全卡住。
          fact: Uvicorn 的每个 worker 进程都有自己的事件循环。
          why: 阻塞调用只会卡住那个 worker 里的请求。
          check: 四个 Uvicorn worker 有几个事件循环？
          right: 四个
          wrong: 一个
      - id: create-task-thread
        weight: 2
        point: rule
        en:
          text: '`asyncio.create_task` moves blocking work off the event loop.'
          also:
            - Wrap the sync query in a coroutine and create_task it, so it runs elsewhere.
          fact: '`asyncio.create_task` schedules the work on the same event loop.'
          why: Offloading takes `asyncio.to_thread` or `run_in_threadpool`.
          check: Where does a task from `asyncio.create_task` run?
          right: On the same event loop
          wrong: On a background thread
        zh:
          text: '`asyncio.create_task` 能把阻塞的工作移出事件循环。'
          also:
            - 把同步查询包成协程再 create_task，它就到别处去跑了。
          fact: '`asyncio.create_task` 把工作调度在同一个事件循环上。'
          why: 要移出去得用 `asyncio.to_thread` 或 `run_in_threadpool`。
          check: '`asyncio.create_task` 创建的任务在哪里运行？'
          right: 同一个事件循环上
          wrong: 一个后台线程里
    stretch:
      en:
        probe: You change it back, and with 200 slow requests at once, other `def` endpoints start to queue. Why?
        text: The shared thread pool has 40 threads by default, and the slow requests have taken them all.
        also:
          - AnyIO's thread limiter is exhausted.
        explanation: Synchronous endpoints and dependencies all draw on the same limit.
      zh:
        probe: 改回去之后，同时来了 200 个慢请求，其他 `def` 接口也开始排队，为什么？
        text: 共用的线程池默认只有 40 个线程，都被慢请求占满了。
        also:
          - AnyIO 的 thread limiter 被用光了。
        explanation: 同步的接口和依赖共用同一个上限。

  - slug: fastapi-background-tasks
    level: 4
    parent: fastapi-def-or-async
    tags: [python, fastapi, style-startup, style-big-tech]
    en:
      text: A FastAPI service generates invoices with `BackgroundTasks`. Some are never produced, mostly around deployments, and the API slows down at month end. What are the limits of that feature, and what would you use instead?
      model_answer: >-
        BackgroundTasks simply runs the function in the same worker process after the response has been sent,
        so it competes with requests for the event loop, the threads and the CPU. Nothing is stored or
        retried, so a crash, a forced shutdown or an exception loses the job, although the client was told it
        succeeded. For invoices I would record the job durably and let separate workers run it, with Celery or
        a jobs table. Since those retry, the job must be idempotent, keyed by the order. The API returns 202
        with an ID for checking the status. I keep BackgroundTasks for small things that I can afford to lose.
      hint: Ask where a pending invoice exists between the response and its completion.
      clarification: Each invoice takes several seconds to render, and every one must be produced.
    zh:
      text: 一个 FastAPI 服务用 `BackgroundTasks` 生成账单。有些账单始终没有生成，多发生在发布前后，月底时接口还会变慢。这个功能有什么局限？你会改用什么？
      model_answer: >-
        BackgroundTasks 只是在响应发出之后，在同一个 worker 进程里执行函数，所以会和请求争抢事件循环、线程和 CPU。任务不落盘也不重试，崩溃、被强制停止或者抛异常都会让它丢失，而客户端早已收到成功。账单这种任务我会先持久化，再用 Celery 或任务表交给独立的 worker 执行。因为会重试，任务必须按订单做成幂等的。接口返回 202 和一个任务 ID，供查询状态。BackgroundTasks 只留给丢了也无所谓的小事。
      hint: 想想从响应返回到任务完成之间，待生成的账单存在于哪里。
      clarification: 每份账单要渲染好几秒，而且一份都不能少。
    key_points:
      - id: in-process
        weight: 2
        en:
          text: Background tasks run in the web worker's own process and compete with requests.
          also:
            - They use the same CPU and threads as the API.
            - They run after the response, on the same event loop or thread pool.
          wrong:
            - Background tasks run only when the worker is idle, so they cannot slow requests.
            - FastAPI gives background tasks a lower CPU priority than requests.
          near:
            - Where these tasks run is relevant here.
          explanation: The work is deferred but not moved anywhere.
          probe: Why would making invoices slow down unrelated endpoints?
        zh:
          text: 后台任务运行在 Web worker 自己的进程里，会和请求争抢资源。
          also:
            - 它和接口用的是同一份 CPU 和线程。
            - 响应之后，在同一个 event loop 或线程池里执行。
          wrong:
            - 后台任务只在 worker 空闲时执行，不会拖慢请求。
            - FastAPI 会给后台任务比请求更低的 CPU 优先级。
          near:
            - 这些任务在哪里执行是有关系的。
          explanation: 工作只是被推迟了，并没有被挪走。
          probe: 生成账单为什么会拖慢不相干的接口？
      - id: volatile
        weight: 3
        en:
          text: The tasks are not stored or retried, so a restart or an error loses them.
          also:
            - They exist only in memory and die with the process.
            - There is no persistence, acknowledgement or retry.
          wrong:
            - Pending background tasks are saved to disk and resumed after a restart.
            - FastAPI retries a failed background task three times before giving up.
          near:
            - The timing around deployments is a useful clue.
          explanation: The client has already been told that all is well.
          probe: A worker is killed halfway through an invoice. What record of that job remains?
        zh:
          text: 任务既不持久化也不重试，重启或出错就会丢失。
          also:
            - 它只存在内存里，进程没了就没了。
            - 没有持久化，没有 ack，也没有 retry。
          wrong:
            - 没执行的后台任务会存到磁盘，重启后接着跑。
            - 后台任务失败后，FastAPI 会重试三次再放弃。
          near:
            - 问题集中在发布前后，这是个线索。
          explanation: 而客户端早已被告知一切正常。
          probe: 一个 worker 在账单生成到一半时被杀掉，这个任务还留下什么记录？
      - id: queue
        weight: 3
        en:
          text: Put the jobs in a durable queue that separate workers process.
          also:
            - Save the job first, and let another process do it.
            - Use Celery with late acknowledgement, or a jobs table.
          wrong:
            - Putting the jobs on an `asyncio.Queue` makes them durable across deployments.
            - Running the jobs in a `ThreadPoolExecutor` is enough to survive restarts.
          near:
            - Invoices deserve something more robust.
          explanation: The work then survives restarts and scales apart from the API.
          probe: What design would guarantee that every invoice is eventually made?
        zh:
          text: 把任务放进持久化的队列，由独立的 worker 处理。
          also:
            - 先把任务存下来，再让别的进程去做。
            - 用 Celery 并开启 acks_late，或者用数据库任务表。
          wrong:
            - 把任务放进 `asyncio.Queue`，发布时就不会丢了。
            - 改用 `ThreadPoolExecutor` 执行任务，重启也不会丢。
          near:
            - 账单应该用更可靠的方案。
          explanation: 这样任务不怕重启，还能和接口分开扩容。
          probe: 什么样的设计能保证每份账单最终都会生成？
      - id: idempotent
        weight: 2
        en:
          text: Make the job idempotent, because retries can run it more than once.
          also:
            - Running it twice must not make two invoices.
            - Deduplicate at-least-once delivery with a unique key.
          wrong:
            - A durable queue runs each job exactly once, so duplicates are impossible.
            - Giving each attempt a fresh invoice ID is what makes the job idempotent.
          near:
            - Retries bring considerations of their own.
          explanation: A worker may die after doing the work but before recording it.
          probe: In your new design, a worker dies just after finishing but before saying so. What does the customer get?
        zh:
          text: 任务要做成幂等的，因为重试可能让它执行多次。
          also:
            - 跑两遍也不能生成两份账单。
            - 投递是 at-least-once 的，要用唯一键去重。
          wrong:
            - 持久化队列保证每个任务恰好执行一次，不可能重复。
            - 每次尝试都生成新的账单 ID，任务就幂等了。
          near:
            - 重试也有它要考虑的地方。
          explanation: worker 可能在做完之后、记录之前挂掉。
          probe: 在你的新方案里，worker 刚做完、还没来得及汇报就挂了，客户会收到什么？
    misconceptions:
      - id: separate-worker
        point: in-process
        en:
          text: BackgroundTasks hands the job to a separate worker process, like Celery.
          also:
            - FastAPI queues the task, so it survives a restart.
          challenge: Which broker or store did you have to configure for it?
          correction: BackgroundTasks has no broker or separate worker. A task is a function call in the same process, after the response.
        zh:
          text: BackgroundTasks 和 Celery 一样，会把任务交给独立的 worker 进程。
          also:
            - FastAPI 会把任务放进队列，重启也不会丢。
          challenge: 为了用它，你配置过哪个消息中间件或存储？
          correction: BackgroundTasks 没有消息中间件，也没有独立的 worker，任务只是响应之后在同一个进程里的一次函数调用。
    traps:
      - id: before-response
        weight: 2
        point: in-process
        en:
          text: A background task finishes before the response is sent.
          also:
            - FastAPI holds the reply until the task is done, so the client waits for it.
          fact: A background task starts after the response is sent.
          why: The client has its answer before the work even begins.
          check: When does a background task run?
          right: After the response is sent
          wrong: Before the response is sent
        zh:
          text: 后台任务执行完之后，响应才会发出。
          also:
            - FastAPI 要等任务做完才返回，客户端得一直等着。
          fact: 响应发出之后，后台任务才开始执行。
          why: 任务还没开始，客户端就已经拿到结果了。
          check: 后台任务什么时候执行？
          right: 响应发出之后
          wrong: 响应发出之前
      - id: error-reaches-client
        weight: 2
        point: volatile
        en:
          text: An exception in a background task gives the client a 500.
          also:
            - If the invoice task throws, the caller sees a server error and can retry.
          fact: An exception in a background task leaves the client's response unchanged.
          why: The response has already gone, so the error shows only on the server.
          check: What does the client see when a background task raises?
          right: The original success response
          wrong: An internal server error
        zh:
          text: 后台任务抛异常时，客户端会收到 500。
          also:
            - 账单任务报错了，调用方会看到服务端错误，可以重试。
          fact: 后台任务抛异常不会改变客户端收到的响应。
          why: 响应早已发出，错误只出现在服务端。
          check: 后台任务抛异常时，客户端看到什么？
          right: 原来的成功响应
          wrong: 服务端内部错误
      - id: async-task-thread
        weight: 2
        point: in-process
        en:
          text: An `async def` background task runs in the thread pool.
          also:
            - Tasks always go to a thread, so blocking inside an async one is harmless.
          fact: An `async def` background task runs on the event loop.
          why: Only plain `def` tasks go to the thread pool.
          check: Where does an `async def` background task run?
          right: On the event loop
          wrong: In the thread pool
        zh:
          text: '`async def` 的后台任务在线程池里执行。'
          also:
            - 任务都是丢给线程跑的，async 任务里阻塞也没关系。
          fact: '`async def` 的后台任务在事件循环上执行。'
          why: 只有普通 `def` 的任务才会进线程池。
          check: '`async def` 的后台任务在哪里执行？'
          right: 事件循环上
          wrong: 线程池里
      - id: celery-acks-late
        weight: 2
        point: queue
        en:
          text: By default, Celery acknowledges a task only after it finishes.
          also:
            - Out of the box, if a Celery worker dies mid-job, the job is redelivered.
          fact: By default, Celery acknowledges a task just before running it.
          why: Redelivery after a mid-job crash needs `acks_late` and related settings.
          check: When does Celery acknowledge a task by default?
          right: Just before it runs
          wrong: After it has finished
        zh:
          text: Celery 默认在任务执行完之后才确认消息。
          also:
            - 什么都不配，Celery worker 跑到一半挂了，任务也会重新投递。
          fact: Celery 默认在任务即将执行时就确认消息。
          why: 想在中途崩溃后重新投递，要开启 `acks_late` 等配置。
          check: Celery 默认什么时候确认任务？
          right: 即将执行时
          wrong: 执行完成后
      - id: celery-auto-retry
        weight: 2
        point: queue
        en:
          text: Celery retries a task that raises an exception by default.
          also:
            - Just add the task decorator, and any error gets retried automatically.
          fact: Celery marks a task that raises an exception as failed by default.
          why: Retries need `autoretry_for` or a call to `retry`.
          check: What does Celery do by default when a task raises?
          right: Marks it as failed
          wrong: Runs it again
        zh:
          text: Celery 默认会重试抛出异常的任务。
          also:
            - 加个 task 装饰器就行，报错了它自己会重试。
          fact: Celery 默认把抛出异常的任务标记为失败。
          why: 要重试得配置 `autoretry_for` 或调用 `retry`。
          check: 任务抛异常时，Celery 默认怎么做？
          right: 标记为失败
          wrong: 自动再跑一次
      - id: accepted-means-done
        weight: 1
        en:
          text: HTTP 202 tells the client that the invoice has been created.
          also:
            - I return 202, meaning the work completed successfully.
          fact: HTTP 202 tells the client that the request was accepted for processing.
          why: The job can still fail, so the client needs a status check.
          check: What does a 202 response promise?
          right: The request was accepted
          wrong: The work was completed
        zh:
          text: HTTP 202 告诉客户端账单已经生成。
          also:
            - 我返回 202，表示处理已经成功完成。
          fact: HTTP 202 告诉客户端请求已被接受、等待处理。
          why: 任务仍可能失败，所以客户端需要能查询状态。
          check: 202 响应承诺了什么？
          right: 请求已被接受
          wrong: 处理已经完成
      - id: enqueue-atomic
        weight: 2
        point: queue
        en:
          text: Sending a job to a Redis broker is part of the database transaction.
          also:
            - I call delay inside the transaction, so a rollback takes the job back too.
          fact: Sending a job to a Redis broker is independent of the database transaction.
          why: An outbox or jobs table is what commits together with the order.
          check: What happens to a job already sent to the broker when the transaction rolls back?
          right: It stays queued
          wrong: It is withdrawn
        zh:
          text: 把任务发给 Redis broker 是数据库事务的一部分。
          also:
            - 我在事务里调 delay，一回滚任务也就撤回了。
          fact: 把任务发给 Redis broker 和数据库事务互不相干。
          why: 用 outbox 或任务表才能和订单一起提交。
          check: 事务回滚后，已发给 broker 的任务会怎样？
          right: 还在队列里
          wrong: 被一起撤回
    stretch:
      en:
        probe: Why should a job be given an order's ID rather than the ORM object and the request's session?
        text: The session ends with the request and the object may be stale, so the job should load the order itself.
        also:
          - Pass the ID and open a new session in the task.
        explanation: An ID can be serialised and is still valid on a retry.
      zh:
        probe: 为什么应该给任务传订单 ID，而不是 ORM 对象和请求的会话？
        text: 会话随请求结束，对象也可能过时，任务应该自己重新加载订单。
        also:
          - 只传 ID，在任务里新开 session。
        explanation: ID 可以序列化，重试时也依然有效。

  - slug: fastapi-streaming-at-scale
    level: 5
    tags: [python, fastapi, asyncio, style-big-tech, style-startup]
    en:
      text: A FastAPI endpoint checks the user through a database-session dependency, then streams events for several minutes. With a few dozen listeners, other endpoints time out waiting for a connection, and memory grows when clients are slow or leave. How would you redesign it for thousands of streams?
      model_answer: >-
        The session dependency is cleaned up only when the response ends, so every stream keeps a pooled
        connection that it needed for a moment. I would check the user in a short session that closes before
        streaming starts, and borrow a connection briefly for any later query. The stream should be an async
        generator, so that an idle listener occupies no thread. Each client gets a bounded queue, and a slow
        one is dropped or has its events merged. On a disconnect the generator is cancelled or closed, so I
        unsubscribe in a finally block, and send heartbeats to expose dead peers.
      hint: List everything that one open stream holds, and for how long it really needs each.
      clarification: Assume FastAPI 0.118 or later, SQLAlchemy's default pool, and events pushed from a broker.
    zh:
      text: 一个 FastAPI 接口先通过数据库会话依赖校验用户，然后持续几分钟推送事件流。只有几十个订阅者时，其他接口就因为等不到连接而超时；客户端很慢或者中途离开时，内存还会上涨。要支撑几千条流，你会怎么重新设计？
      model_answer: >-
        会话依赖要到响应结束才清理，所以每条流都一直占着一个本来只需用一下的连接。我会用一个短会话校验用户，在开始推送之前就关闭，之后要查询再临时借连接。流本身写成异步生成器，空闲的订阅者就不占线程。每个客户端配一个有界队列，太慢的就断开或者合并事件。客户端断开时生成器会被取消或关闭，所以在 finally 里退订，同时发送心跳，尽早发现已经失联的对端。
      hint: 列出一条打开的流占用了哪些东西，每一样实际需要多久。
      clarification: 假设是 FastAPI 0.118 及以上、SQLAlchemy 的默认连接池，事件由消息中间件推送过来。
    key_points:
      - id: short-session
        weight: 3
        en:
          text: The dependency holds its connection for the whole stream, so release it before streaming starts.
          also:
            - Each listener is sitting on a database connection; give it back after the check.
            - A yield dependency lasts until the StreamingResponse ends, so use a short-lived session.
          wrong:
            - A session returns its connection after each query, even while its transaction is open.
            - Each stream must keep its database connection, or its HTTP connection closes too.
          near:
            - The database session is part of the problem.
          explanation: A session keeps its connection until its transaction ends.
          probe: The streams run no queries after the first. Why is the pool empty, and what would you change?
        zh:
          text: 依赖会在整条流期间占着连接，应该在开始推送之前释放。
          also:
            - 每个订阅者都占着一个数据库连接，校验完就该还回去。
            - yield 依赖要等 StreamingResponse 结束才退出，要改用短生命周期的 session。
          wrong:
            - 即使事务还没结束，会话每查完一次也会归还连接。
            - 每条流都必须占着数据库连接，否则 HTTP 连接也会断。
          near:
            - 数据库会话是问题的一部分。
          explanation: 会话会一直持有连接，直到它的事务结束。
          probe: 这些流除了第一次之外不再查询，连接池为什么会空？你会怎么改？
      - id: async-generator
        weight: 2
        en:
          text: Stream from an async generator, so that waiting clients do not occupy threads.
          also:
            - Await the next event rather than blocking a thread for each listener.
            - A sync iterator runs in the thread pool and exhausts it.
          wrong:
            - A sync generator that blocks while waiting for events uses no thread.
            - Every async generator is given a dedicated thread, which is why it scales.
          near:
            - How the stream is written makes a difference.
          explanation: A suspended coroutine costs only a little memory.
          probe: Thousands of listeners are waiting for their next event. How do you write the stream so that waiting is cheap?
        zh:
          text: 用异步生成器推送，等待中的客户端就不占用线程。
          also:
            - await 下一个事件，而不是每个订阅者阻塞一个线程。
            - 同步的 iterator 跑在线程池里，会把它耗尽。
          wrong:
            - 同步生成器阻塞着等事件时，不占用任何线程。
            - 每个异步生成器都有一个专属线程，所以才撑得住。
          near:
            - 流用什么方式写是有区别的。
          explanation: 挂起的协程只占一点内存。
          probe: 几千个订阅者都在等下一个事件，流要怎么写，等待才足够便宜？
      - id: bounded
        weight: 3
        en:
          text: Give each client a bounded queue, and drop or disconnect those that fall behind.
          also:
            - Limit how much can pile up for a slow reader.
            - Apply back-pressure with a maxsize on each subscriber's queue.
          wrong:
            - An unbounded queue for each client keeps memory flat when clients are slow.
            - TCP backpressure limits my in-process queues, so they need no bound.
          near:
            - Slow clients have to be thought about.
          explanation: Otherwise the slowest client decides how much memory you use.
          probe: Events arrive at a hundred a second, and one phone reads ten. Where do the rest go?
        zh:
          text: 给每个客户端一个有界队列，跟不上的就丢弃事件或断开。
          also:
            - 限制能为慢客户端积压多少数据。
            - 给每个订阅者的 Queue 设 maxsize，做背压。
          wrong:
            - 给每个客户端一个无界队列，客户端慢时内存就不会涨。
            - TCP 的背压会限制进程内的队列，不用再设上限。
          near:
            - 慢客户端是必须考虑的。
          explanation: 否则内存用多少就由最慢的客户端决定了。
          probe: 事件每秒来一百个，某台手机每秒只读十个，剩下的去哪儿了？
      - id: disconnect
        weight: 2
        en:
          text: Detect disconnects and unsubscribe in a finally block.
          also:
            - Clean up as soon as the client goes away.
            - Handle cancellation in the generator, and send heartbeats to find dead peers.
          wrong:
            - When a client leaves, FastAPI removes its queue from my subscriber list automatically.
            - Unsubscribing on the line after the loop is enough, since cancellation still runs it.
          near:
            - Clients will come and go all the time.
          explanation: A forgotten subscription keeps receiving events for nobody.
          probe: A listener closes the tab. What must happen on the server?
        zh:
          text: 检测客户端断开，并在 finally 里取消订阅。
          also:
            - 客户端一走就马上清理。
            - 在 generator 里处理 cancel，用心跳发现失联的连接。
          wrong:
            - 客户端离开后，FastAPI 会自动把它的队列从我的订阅列表里删掉。
            - 在循环后面一行取消订阅就够了，被取消时它也会执行。
          near:
            - 客户端随时会来也随时会走。
          explanation: 被遗忘的订阅会继续接收没人要的事件。
          probe: 一个订阅者关掉了页面，服务端必须做什么？
    misconceptions:
      - id: bigger-pool
        point: short-session
        en:
          text: Just make the connection pool as large as the number of streams.
          also:
            - Raising pool_size solves it.
          challenge: What would Postgres make of five thousand sessions, all idle in a transaction?
          correction: That moves the failure to the database. A stream should hold no connection while it waits.
        zh:
          text: 把连接池调到和流的数量一样大就行了。
          also:
            - 加大 pool_size 就能解决。
          challenge: 五千个会话全都在事务里空闲着，Postgres 会怎样？
          correction: 这只是把故障转移给了数据库，流在等待时不应该持有连接。
    traps:
      - id: queue-default-bound
        weight: 2
        point: bounded
        en:
          text: '`asyncio.Queue()` has a bounded size by default.'
          also:
            - A plain asyncio queue caps itself, so I do not pass maxsize.
          fact: '`asyncio.Queue()` is unbounded by default.'
          why: A maxsize of zero means no limit, so a slow client's backlog keeps growing.
          check: What limit does `asyncio.Queue()` have with no arguments?
          right: No limit
          wrong: A fixed limit
        zh:
          text: '`asyncio.Queue()` 默认是有界的。'
          also:
            - asyncio 的队列自己有上限，不用传 maxsize。
          fact: '`asyncio.Queue()` 默认是无界的。'
          why: maxsize 为零表示不限，慢客户端的积压会一直增长。
          check: 不带参数的 `asyncio.Queue()` 有什么容量限制？
          right: 没有上限
          wrong: 有固定上限
      - id: full-drops-oldest
        weight: 2
        point: bounded
        en:
          text: Putting into a full `asyncio.Queue` drops its oldest item.
          also:
            - With maxsize set, await put just pushes out old events, so the broadcaster never waits.
          fact: Awaiting `put` on a full `asyncio.Queue` waits for space.
          why: One slow client can stall the broadcaster, so handle `put_nowait` failures yourself.
          check: What does `await queue.put()` do when the queue is full?
          right: Waits for space
          wrong: Drops the oldest item
        zh:
          text: 往已满的 `asyncio.Queue` 里放数据，会丢掉最旧的一条。
          also:
            - 设了 maxsize，await put 会把旧事件挤掉，广播方不会等。
          fact: 对已满的 `asyncio.Queue` 执行 `await put` 会一直等空位。
          why: 一个慢客户端就能卡住广播，所以要用 `put_nowait` 自己处理。
          check: 队列满了，`await queue.put()` 会怎样？
          right: 等待空位
          wrong: 丢掉最旧的一条
      - id: dead-peer-instant
        weight: 2
        point: disconnect
        en:
          text: The server learns immediately when an idle client loses its network.
          also:
            - If the phone drops off Wi-Fi, TCP tells us at once, so heartbeats are pointless.
          fact: The server learns of a silently lost client only after writes or probes fail.
          why: An idle TCP connection sends nothing, which is why heartbeats help.
          check: When does a server notice that an idle client silently vanished?
          right: After writes or probes fail
          wrong: As soon as it happens
        zh:
          text: 空闲的客户端一断网，服务端立刻就知道。
          also:
            - 手机一掉线 TCP 马上就通知我们，心跳没必要。
          fact: 客户端悄悄掉线后，服务端要等写入或探测失败才知道。
          why: 空闲的 TCP 连接不发任何数据，所以需要心跳。
          check: 空闲客户端悄悄掉线，服务端什么时候发现？
          right: 写入或探测失败后
          wrong: 掉线的那一刻
      - id: except-exception
        weight: 2
        point: disconnect
        en:
          text: '`except Exception` catches a stream''s cancellation in current Python.'
          also:
            - I unsubscribe under except Exception, which also covers CancelledError.
          fact: '`CancelledError` bypasses `except Exception` from Python 3.8 on.'
          why: It derives from `BaseException`, so put the clean-up in `finally`.
          check: What does `except Exception` do with `CancelledError` in current Python?
          right: Lets it pass
          wrong: Catches it
        zh:
          text: 现在的 Python 里，`except Exception` 能捕获流被取消的异常。
          also:
            - 取消订阅写在 except Exception 里，CancelledError 也能兜住。
          fact: Python 3.8 起，`except Exception` 捕获不到 `CancelledError`。
          why: 它继承自 `BaseException`，清理要写在 `finally` 里。
          check: 现在的 Python 里，`except Exception` 遇到 `CancelledError` 会怎样？
          right: 捕获不到
          wrong: 能够捕获
      - id: workers-share-subscribers
        weight: 2
        en:
          text: An in-memory subscriber list is shared by all the Uvicorn workers.
          also:
            - The queues are in a global, so publishing reaches clients on every worker.
          fact: An in-memory subscriber list belongs to one worker process.
          why: Fan-out across workers needs a broker, such as Redis pub/sub.
          check: Whom does a publish to an in-memory list reach?
          right: That worker's clients
          wrong: Every worker's clients
        zh:
          text: 内存里的订阅者列表由所有 Uvicorn worker 共享。
          also:
            - 队列放在全局变量里，一发布所有 worker 上的客户端都能收到。
          fact: 内存里的订阅者列表只属于一个 worker 进程。
          why: 跨 worker 广播需要 Redis pub/sub 这类中间件。
          check: 向内存里的订阅列表发布，谁能收到？
          right: 本 worker 的客户端
          wrong: 所有 worker 的客户端
      - id: async-session-no-hold
        weight: 2
        point: short-session
        en:
          text: An async session holds no connection while its transaction sits idle.
          also:
            - Switch to AsyncSession, and leaving it open through the stream costs no pool slot.
          fact: An async session holds its connection until its transaction ends.
          why: Async frees the thread while waiting, but the connection stays checked out.
          check: What does an idle async session with an open transaction hold?
          right: A pooled connection
          wrong: Nothing from the pool
        zh:
          text: 异步会话的事务空闲时不占用连接。
          also:
            - 换成 AsyncSession，整条流期间开着也不占连接池。
          fact: 异步会话会一直占着连接，直到事务结束。
          why: 异步只是等待时不占线程，连接并没有归还。
          check: 事务未结束的空闲异步会话占着什么？
          right: 池里的一条连接
          wrong: 不占池里的资源
      - id: blocking-in-async-gen
        weight: 2
        point: async-generator
        en:
          text: Blocking calls inside an async generator affect only that stream.
          also:
            - A time.sleep between events in the async generator just pauses that one client.
          fact: Blocking calls inside an async generator stall the worker's whole event loop.
          why: Waiting must be awaited, as with `asyncio.sleep` or `queue.get`.
          check: Who waits when an async generator calls `time.sleep`?
          right: Every client on that worker
          wrong: Only that stream's client
        zh:
          text: 异步生成器里的阻塞调用只影响这一条流。
          also:
            - 异步生成器里用 time.sleep 间隔一下，只会暂停那一个客户端。
          fact: 异步生成器里的阻塞调用会卡住 worker 的整个事件循环。
          why: 等待必须用 await，比如 `asyncio.sleep` 或 `queue.get`。
          check: 异步生成器里调用 `time.sleep`，谁会被卡住？
          right: 该 worker 的所有客户端
          wrong: 只有这条流的客户端
    stretch:
      en:
        probe: A deployment cuts every stream. How do clients carry on without missing events?
        text: Give events IDs and keep them for a while, so that a reconnecting client resumes from its last one.
        also:
          - Replay from Last-Event-ID, with jitter on reconnection.
        explanation: The position lives with the client and the log, so any worker can take over.
      zh:
        probe: 一次发布会切断所有的流，客户端怎么继续接收而不漏掉事件？
        text: 给事件编号并保留一段时间，客户端重连后从最后一个编号继续。
        also:
          - 按 Last-Event-ID 补发，重连时加随机抖动。
        explanation: 进度保存在客户端和事件日志里，任何 worker 都能接手。
