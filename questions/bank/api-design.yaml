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
          wrong:
            - REST puts the action in the URL as a verb, such as /createArticle.
            - In REST, the HTTP method names the resource and the path says what to do.
          near:
            - The URLs should follow a sensible scheme.
          explanation: A uniform shape lets clients guess the rest of the API.
          probe: What would the paths look like, for all articles and for just one?
        zh:
          text: URL 用名词表示资源，动作由 HTTP 方法表达。
          also:
            - 用 /articles 和 /articles/42，而不是 /getArticle。
            - 面向资源设计，path 里不放动词。
          wrong:
            - REST 要求把动作作为动词写在 URL 里，比如 /createArticle。
            - REST 里 HTTP 方法表示资源，路径表示要做什么。
          near:
            - URL 的设计应该有一定的章法。
          explanation: 形式统一，调用方就能猜出其余的接口。
          probe: 所有文章和某一篇文章，路径分别长什么样？
      - id: methods
        weight: 3
        en:
          text: GET reads, POST creates, PUT or PATCH updates, and DELETE removes.
          also:
            - Fetch with GET, add with POST, edit with PUT and remove with DELETE.
            - CRUD maps to POST, GET, PUT or PATCH, and DELETE.
          wrong:
            - PUT on the collection adds a new article, and PATCH is the method for reading one.
            - GET both reads and deletes, depending on an action parameter, as HTTP intends.
          near:
            - HTTP offers several methods to choose from.
          explanation: Browsers, caches and proxies rely on these meanings.
          probe: How does the server tell the four operations apart?
        zh:
          text: GET 查询，POST 新建，PUT 或 PATCH 修改，DELETE 删除。
          also:
            - 查用 GET，增用 POST，改用 PUT，删用 DELETE。
            - CRUD 分别对应 POST、GET、PUT、DELETE。
          wrong:
            - 对集合发 PUT 是新增一篇文章，PATCH 是用来读取的。
            - 按 HTTP 的本意，GET 既能查询也能删除，看 action 参数。
          near:
            - HTTP 有好几种方法可以选。
          explanation: 浏览器、缓存和代理都依赖这些语义。
          probe: 服务端怎么区分这四种操作？
      - id: put-patch
        weight: 1
        en:
          text: PUT replaces the whole resource, while PATCH changes part of it.
          also:
            - To change only the title, send a PATCH.
            - PUT is a full replacement and PATCH a partial update.
          wrong:
            - PATCH replaces the whole resource, while PUT changes just some fields.
            - PUT and PATCH are synonyms in HTTP, and both merge the fields you send.
          near:
            - There is more than one way to update an article.
          explanation: Fields left out of a PUT may be cleared.
          probe: You want to change only the title. What are your two options, and how do they differ?
        zh:
          text: PUT 替换整个资源，PATCH 只修改一部分。
          also:
            - 只改标题就用 PATCH。
            - PUT 是全量更新，PATCH 是局部更新。
          wrong:
            - PATCH 替换整个资源，PUT 只修改部分字段。
            - PUT 和 PATCH 在 HTTP 里是同义的，都是合并传入的字段。
          near:
            - 修改文章的方式不止一种。
          explanation: PUT 里没带的字段可能会被清空。
          probe: 只想改标题，有哪两种做法？它们有什么不同？
      - id: idempotent
        weight: 3
        en:
          text: GET, PUT and DELETE are idempotent, but repeating a POST may create duplicates.
          also:
            - Sending a PUT twice has the same effect as once, unlike POST.
            - POST is not idempotent, so it is unsafe to retry blindly.
          wrong:
            - POST is idempotent, whereas repeating a PUT creates duplicates.
            - Only GET is idempotent, since any method that writes cannot be.
          near:
            - Repeating a request deserves some thought.
          explanation: Clients and proxies may retry idempotent requests on their own.
          probe: A flaky network sends each request twice. Which one causes trouble?
        zh:
          text: GET、PUT、DELETE 是幂等的，而重复 POST 可能产生重复数据。
          also:
            - PUT 发两次和发一次效果一样，POST 不是。
            - POST 不幂等，不能盲目 retry。
          wrong:
            - POST 是幂等的，而重复 PUT 会产生重复数据。
            - 只有 GET 是幂等的，凡是写操作都不可能幂等。
          near:
            - 请求重复发送的情况值得考虑。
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
    traps:
      - id: patch-idempotent
        weight: 2
        point: idempotent
        en:
          text: HTTP guarantees that PATCH is idempotent.
          also:
            - Any PATCH can be resent blindly, the spec makes it repeatable just like PUT.
          fact: HTTP allows PATCH to be non-idempotent.
          why: A patch that appends or increments changes the state each time.
          check: What does HTTP say about repeating a PATCH?
          right: Its effect may repeat
          wrong: Its effect happens once
        zh:
          text: HTTP 保证 PATCH 是幂等的。
          also:
            - PATCH 随便重发都行，规范里它和 PUT 一样可以重复。
          fact: HTTP 允许 PATCH 不幂等。
          why: 追加或自增类的补丁每执行一次都会改变状态。
          check: 按 HTTP 规范，重复发送 PATCH 会怎样？
          right: 效果可能叠加
          wrong: 保证只生效一次
      - id: same-response
        weight: 2
        point: idempotent
        en:
          text: Idempotent means that every repeat returns the same response.
          also:
            - If the second DELETE gives a 404, it's no longer idempotent.
          fact: Idempotent means that repeats have the same effect on the server.
          why: A DELETE may return 204 and then 404 and still be idempotent.
          check: What must stay the same when an idempotent request is repeated?
          right: The effect on the server
          wrong: The response to the client
        zh:
          text: 幂等是指每次重复请求都返回相同的响应。
          also:
            - 第二次 DELETE 要是返回 404，那就不算幂等了。
          fact: 幂等是指重复请求对服务端的效果相同。
          why: DELETE 先返回 204 再返回 404，仍然是幂等的。
          check: 幂等请求重复发送时，什么必须保持一致？
          right: 对服务端的效果
          wrong: 返回的响应
      - id: put-safe
        weight: 2
        point: idempotent
        en:
          text: HTTP classifies PUT and DELETE as safe methods.
          also:
            - In the spec's terms safe and idempotent are one thing, so DELETE counts as a safe method.
          fact: HTTP classifies PUT and DELETE as idempotent but unsafe.
          why: A safe method is one that asks for no change of state.
          check: What defines a safe method in HTTP?
          right: It is read-only
          wrong: It can be repeated
        zh:
          text: HTTP 把 PUT 和 DELETE 归为安全方法。
          also:
            - 规范里安全和幂等是一回事，所以 DELETE 也是安全方法。
          fact: HTTP 把 PUT 和 DELETE 归为幂等但不安全的方法。
          why: 安全方法指不要求改变服务端状态的方法。
          check: HTTP 里安全方法的定义是什么？
          right: 它是只读的
          wrong: 它可以重复
      - id: put-cannot-create
        weight: 1
        point: methods
        en:
          text: HTTP forbids PUT from creating a resource.
          also:
            - The spec says PUT only works on things that exist, creation has to be POST.
          fact: HTTP allows PUT to create a resource at a URL the client chooses.
          why: The server then answers with 201.
          check: What does HTTP allow for a PUT to a URL with no resource yet?
          right: Creating the resource there
          wrong: Only returning an error
        zh:
          text: HTTP 禁止用 PUT 创建资源。
          also:
            - 规范规定 PUT 只能改已有的，新建必须用 POST。
          fact: HTTP 允许用 PUT 在客户端指定的 URL 上创建资源。
          why: 这时服务端返回 201。
          check: 对还没有资源的 URL 发 PUT，HTTP 允许怎么处理？
          right: 在那里创建资源
          wrong: 只能返回错误
      - id: no-content-body
        weight: 1
        en:
          text: A 204 response can carry the article in its body.
          also:
            - After the delete I send 204 along with the removed article as JSON.
          fact: A 204 response has no body.
          why: Use 200 when there is content to return.
          check: What body can a 204 response have?
          right: None at all
          wrong: An optional JSON one
        zh:
          text: 204 响应可以在响应体里带上文章。
          also:
            - 删完我返回 204，顺便把删掉的文章用 JSON 带回去。
          fact: 204 响应没有响应体。
          why: 有内容要返回时应该用 200。
          check: 204 响应可以带什么样的响应体？
          right: 完全不能带
          wrong: 可选的 JSON
      - id: rest-requires-json
        weight: 1
        en:
          text: REST requires JSON as its data format.
          also:
            - It has to be JSON, with XML it wouldn't count as REST.
          fact: REST works with any representation format.
          why: The Content-Type header says which one is in use.
          check: Which data formats does REST permit?
          right: Any media type
          wrong: JSON alone
        zh:
          text: REST 要求数据格式必须是 JSON。
          also:
            - 必须得用 JSON，用 XML 就不算 REST 了。
          fact: REST 可以使用任何表示格式。
          why: 具体用哪种由 Content-Type 说明。
          check: REST 允许哪些数据格式？
          right: 任意媒体类型
          wrong: 只有 JSON
      - id: get-length-limit
        weight: 1
        en:
          text: HTTP limits a GET URL to 2,048 characters.
          also:
            - The protocol itself caps GET URLs at about two kilobytes.
          fact: HTTP itself sets no maximum URL length.
          why: The limits come from browsers, proxies and servers.
          check: Where do limits on URL length come from?
          right: Individual implementations
          wrong: The HTTP specification
        zh:
          text: HTTP 规定 GET 的 URL 最长 2048 个字符。
          also:
            - 协议本身就把 GET 的地址限制在 2 KB 左右。
          fact: HTTP 本身没有规定 URL 的最大长度。
          why: 限制来自浏览器、代理和服务器。
          check: URL 的长度限制来自哪里？
          right: 各家的具体实现
          wrong: HTTP 规范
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
          wrong:
            - A completed create returns 202, which means Created.
            - A successful create returns 301, pointing at the new resource.
          near:
            - A successful create should be reported as a success.
          explanation: It tells the caller that a new resource now exists.
          probe: The new record has been saved. What do you send back?
        zh:
          text: 创建成功返回 201。
          also:
            - 新建好了就给 201 Created。
            - 返回 201 并带上 Location 头。
          wrong:
            - 创建完成返回 202，它的含义就是 Created。
            - 创建成功返回 301，指向新的资源。
          near:
            - 创建成功就应该告诉调用方成功了。
          explanation: 它告诉调用方有了一个新资源。
          probe: 新记录保存好了，你返回什么？
      - id: invalid
        weight: 2
        en:
          text: Invalid input returns 400 or 422.
          also:
            - A bad parameter is a 400 Bad Request.
            - Validation failures are 422 or 400.
          wrong:
            - Invalid input returns 500, because the server could not process it.
            - A field that fails validation returns 405, the code for a bad parameter.
          near:
            - Bad input needs a suitable status.
          explanation: Sending the same request again will not help.
          probe: The email field contains "abc". What do you send back?
        zh:
          text: 参数不合法返回 400 或 422。
          also:
            - 参数错了就是 400 Bad Request。
            - 校验失败用 422 或 400。
          wrong:
            - 参数不合法返回 500，因为服务端没能处理它。
            - 字段校验不通过返回 405，它表示参数错误。
          near:
            - 参数有问题时要给一个合适的状态码。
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
          wrong:
            - 401 and 403 both mean not logged in, with 403 for an expired token.
            - A missing login is 402, and a lack of permission is 405.
          near:
            - Access problems have status codes of their own.
          explanation: Logging in again fixes the first but not the second.
          probe: One caller's token has expired; another is a valid user opening an admin page. What does each get?
        zh:
          text: 401 表示未认证，403 表示已认证但没有权限。
          also:
            - 没登录是 401，没权限是 403。
            - 401 对应认证失败，403 对应授权不通过。
          wrong:
            - 401 和 403 都表示没登录，403 专指 token 过期。
            - 没有登录是 402，没有权限是 405。
          near:
            - 访问受限的情况有专门的状态码。
          explanation: 重新登录能解决前者，解决不了后者。
          probe: 一个人的 token 过期了，另一个正常用户想打开管理页面，各自得到什么？
      - id: crash
        weight: 1
        en:
          text: A crash in our code returns 500.
          also:
            - An unhandled exception is a 500 Internal Server Error.
            - Send 500 when the server itself has failed.
          wrong:
            - An unhandled exception returns 400, since the request caused it.
            - A crash in our code returns 501, which means Internal Server Error.
          near:
            - A crash has to be reported to the caller too.
          explanation: The caller did nothing wrong.
          probe: Your handler throws an exception that nothing catches. What does the caller get?
        zh:
          text: 代码抛了异常返回 500。
          also:
            - 没捕获的异常就是 500 Internal Server Error。
            - 服务端自己出错用 500。
          wrong:
            - 未捕获的异常返回 400，因为是请求引发的。
            - 代码抛异常返回 501，它表示服务器内部错误。
          near:
            - 代码出了异常也得告诉调用方。
          explanation: 调用方没有做错什么。
          probe: 处理函数抛出了异常，又没人捕获，调用方会收到什么？
      - id: classes
        weight: 3
        en:
          text: 4xx marks a client error and 5xx a server fault, which guides retries and monitoring.
          also:
            - A 5xx says that it is our fault, and a 4xx that it is the caller's.
            - Clients retry and alerts fire on 5xx, but generally not on 4xx.
          wrong:
            - 4xx marks a server fault and 5xx a client mistake.
            - 4xx errors are the transient ones to retry unchanged, while 5xx errors are permanent.
          near:
            - Status codes come in several families.
          explanation: Generic tools read the status and nothing else.
          probe: What does the first digit tell a dashboard or a client library?
        zh:
          text: 4xx 表示客户端错误，5xx 表示服务端故障，重试和监控都以此为依据。
          also:
            - 5xx 说明错在我们，4xx 说明错在调用方。
            - 5xx 才触发重试和告警，4xx 一般不会。
          wrong:
            - 4xx 表示服务端故障，5xx 表示客户端错误。
            - 4xx 是暂时性的，原样重试就行，5xx 则是永久性的。
          near:
            - 状态码是分成几大类的。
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
    traps:
      - id: malformed-422
        weight: 1
        point: invalid
        en:
          text: 422 is the status for unparseable JSON syntax.
          also:
            - By the spec, a body that won't even parse is what 422 is for.
          fact: 422 is the status for well-formed content that cannot be processed.
          why: Broken syntax is a 400.
          check: What does 422 say about the request body?
          right: It parses but breaks a rule
          wrong: It cannot be parsed at all
        zh:
          text: 422 表示 JSON 语法错误、无法解析。
          also:
            - 按规范，请求体连解析都解析不了，才是 422。
          fact: 422 表示内容格式正确但无法处理。
          why: 语法错误对应的是 400。
          check: 422 说明请求体是什么情况？
          right: 能解析但违反规则
          wrong: 完全无法解析
      - id: gateway-codes
        weight: 1
        en:
          text: 502 means that a gateway timed out waiting for the upstream.
          also:
            - Gateway Timeout is the 502, when the backend is too slow.
          fact: 504 means that a gateway timed out waiting for the upstream.
          why: 502 means that it received an invalid response.
          check: Which status is Gateway Timeout?
          right: '504'
          wrong: '502'
        zh:
          text: 502 表示网关等待上游超时。
          also:
            - 后端太慢导致的 Gateway Timeout，就是 502。
          fact: 504 表示网关等待上游超时。
          why: 502 表示网关收到了无效的响应。
          check: 哪个状态码表示网关超时？
          right: '504'
          wrong: '502'
      - id: no-4xx-retry
        weight: 2
        point: classes
        en:
          text: No 4xx response can succeed when retried unchanged.
          also:
            - Anything in the four hundreds, without exception, will fail again if you resend it.
          fact: Some 4xx responses, such as 429 and 408, can succeed on retry.
          why: They describe temporary conditions rather than a bad request body.
          check: What can happen when a 429 request is resent after a wait?
          right: It may well succeed
          wrong: It must fail again
        zh:
          text: 所有 4xx 响应，原样重试都不可能成功。
          also:
            - 只要是四开头的，无一例外，重发还是失败。
          fact: 429、408 等部分 4xx 响应，重试是可能成功的。
          why: 它们表示暂时的状况，而不是请求内容有错。
          check: 收到 429 后等一会儿再重发会怎样？
          right: 很可能成功
          wrong: 必然再次失败
      - id: five-hundred-no-effect
        weight: 2
        point: classes
        en:
          text: A 500 guarantees that the request had no effect.
          also:
            - If you get a 500 nothing was saved, so even a POST is safe to resend.
          fact: A 500 leaves the request's effect unknown.
          why: The crash may have come after the write was committed.
          check: What does a 500 tell the client about its write?
          right: It may have happened
          wrong: It was rolled back
        zh:
          text: 返回 500 就保证请求没有产生任何效果。
          also:
            - 收到 500 说明什么都没存，POST 也能放心重发。
          fact: 返回 500 时，请求是否生效是不确定的。
          why: 异常可能发生在写入提交之后。
          check: 收到 500 时，客户端的写入是什么状态？
          right: 可能已经生效
          wrong: 肯定已经回滚
      - id: unavailable-code
        weight: 1
        point: crash
        en:
          text: 503 is the status for an unexpected exception in the code.
          also:
            - When my handler throws, that's Internal Server Error, so a 503.
          fact: 503 is the status for temporary overload or maintenance.
          why: An unexpected exception is a 500.
          check: What does 503 mean?
          right: Temporarily unavailable
          wrong: Internal server error
        zh:
          text: 503 表示代码里出现了意外的异常。
          also:
            - 处理逻辑抛异常就是服务器内部错误，也就是 503。
          fact: 503 表示服务暂时过载或正在维护。
          why: 意外的异常对应的是 500。
          check: 503 的含义是什么？
          right: 服务暂时不可用
          wrong: 服务器内部错误
      - id: monitor-reads-body
        weight: 2
        point: classes
        en:
          text: Standard proxies count a 200 with an error body as a failure.
          also:
            - Even if I always send 200, the gateway's error metrics pick up the code in my JSON.
          fact: Standard proxies count a 200 with an error body as a success.
          why: They act on the status code unless specially configured.
          check: How does default gateway monitoring count a 200 whose body reports an error?
          right: As a success
          wrong: As a failure
        zh:
          text: 标准的代理会把带错误内容的 200 计为失败。
          also:
            - 就算全返回 200，网关的错误率也能认出 JSON 里的错误码。
          fact: 标准的代理会把带错误内容的 200 计为成功。
          why: 除非专门配置，它们只看状态码。
          check: 状态码 200 但响应体报错，网关监控默认怎么统计？
          right: 计为成功
          wrong: 计为失败
      - id: rate-limit-code
        weight: 1
        en:
          text: 409 is the status for too many requests.
          also:
            - And when someone hits the rate limit, that's a 409.
          fact: 429 is the status for too many requests.
          why: 409 means a conflict with the resource's current state.
          check: Which status means Too Many Requests?
          right: '429'
          wrong: '409'
        zh:
          text: 409 表示请求过多。
          also:
            - 另外触发限流的话，那就是 409。
          fact: 429 表示请求过多。
          why: 409 表示和资源当前的状态冲突。
          check: 哪个状态码表示请求过多？
          right: '429'
          wrong: '409'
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
          wrong:
            - Giving each endpoint its own error format makes errors easier for clients to handle.
            - Setting Content-Type to JSON automatically gives all errors the same structure.
          near:
            - The format of errors is worth some attention.
          explanation: Clients can then handle errors in one place.
          probe: A client calls forty of your endpoints. How many error parsers should it need, and how do you ensure that?
        zh:
          text: 所有错误使用统一的结构。
          also:
            - 每个接口出错都返回同一种 JSON 格式。
            - 用全局异常处理器返回统一的 response 结构。
          wrong:
            - 每个接口各用一种错误格式，客户端处理起来更容易。
            - 把 Content-Type 设成 JSON，所有错误的结构就自动统一了。
          near:
            - 错误的格式值得花点心思。
          explanation: 这样调用方在一个地方就能处理所有错误。
          probe: 调用方用了你四十个接口，它应该写几套错误解析？你怎么保证？
      - id: code
        weight: 3
        en:
          text: Include a stable, machine-readable error code.
          also:
            - Give each kind of error a fixed identifier that programs can check.
            - Clients should branch on a code such as insufficient_funds, not on the text.
          wrong:
            - Clients should branch on the message text, as it is more stable than a code.
            - The error code should be freshly generated for each failure, so that clients can switch on it.
          near:
            - Programs consume these errors too.
          explanation: Wording changes and gets translated, while codes do not.
          probe: The app must show a top-up button for one particular failure. How does it recognise that one?
        zh:
          text: 要包含稳定的、供程序判断的错误码。
          also:
            - 每种错误有一个固定的编号。
            - 调用方按业务 code 分支，而不是匹配 message。
          wrong:
            - 客户端应该按提示文案做判断，文案比错误码更稳定。
            - 错误码应该每次失败都随机生成，方便客户端写分支判断。
          near:
            - 这些错误也是要给程序看的。
          explanation: 文案会改、会翻译，错误码不会。
          probe: App 要在某一种失败时显示充值按钮，它怎么认出这种失败？
      - id: message
        weight: 2
        en:
          text: Give a readable message that says which field is wrong and why.
          also:
            - Tell the person what to fix.
            - Return field-level validation details.
          wrong:
            - Naming the invalid field leaks internals, so validation errors must say only "failed".
            - A bare 400 already tells callers which field is wrong, so no message is needed.
          near:
            - People will be reading these errors.
          explanation: A precise error saves a support request.
          probe: A form with twelve inputs is rejected. What does its user need to see?
        zh:
          text: 给出可读的说明，指明哪个字段错了、为什么。
          also:
            - 告诉对方该改什么。
            - 返回字段级别的校验 message。
          wrong:
            - 指出哪个字段不合法就是泄露内部细节，校验错误只能说“失败”。
            - 光一个 400 就能告诉调用方哪个字段错了，不需要说明。
          near:
            - 这些错误是会有人来读的。
          explanation: 错误说得准确，就少一次人工咨询。
          probe: 一张有十二个输入项的表单被拒绝了，用户需要看到什么？
      - id: request-id
        weight: 1
        en:
          text: Include a request ID that links the error to the server's logs.
          also:
            - Give them a reference number to quote.
            - Return the trace ID for correlation.
          wrong:
            - The request ID should be the same for every error of one type.
            - A request ID finds the matching logs even if the server never logs it.
          near:
            - Errors sometimes need investigating afterwards.
          explanation: Details can stay private and still be found.
          probe: A customer reports that "it failed yesterday". How do you find that exact call?
        zh:
          text: 带上请求 ID，把错误和服务端日志关联起来。
          also:
            - 给对方一个可以用来反馈的编号。
            - 返回 traceId 方便排查。
          wrong:
            - 同一类错误的请求 ID 应该都是一样的。
            - 就算服务端日志里不记请求 ID，也能靠它找到对应的日志。
          near:
            - 错误有时候需要事后排查。
          explanation: 细节不用暴露，也能查得到。
          probe: 客户说“昨天调用失败了”，你怎么找到那一次请求？
      - id: no-internals
        weight: 2
        en:
          text: Never expose stack traces, SQL or other internal details.
          also:
            - Log the exception, and show the caller only a general message.
            - Avoid leaking implementation details in 500 responses.
          wrong:
            - SQL text in an error is harmless, as long as the response goes over HTTPS.
            - Stack traces reveal nothing useful to attackers, and we omit them only to save bandwidth.
          near:
            - It is worth thinking about how much to say.
          explanation: They reveal the system's insides and sometimes other people's data.
          probe: The database driver throws an exception. How much of it should the caller see?
        zh:
          text: 不要暴露堆栈、SQL 等内部细节。
          also:
            - 异常记到日志里，对外只给笼统的提示。
            - 500 响应里不能泄露 stack trace 和敏感信息。
          wrong:
            - 只要走 HTTPS，错误里带上 SQL 就没有风险。
            - 堆栈对攻击者没有任何用处，不返回只是为了省带宽。
          near:
            - 返回多少信息是需要斟酌的。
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
    traps:
      - id: hidden-in-ui
        weight: 3
        point: no-internals
        en:
          text: Internal details are safe in a response if the UI does not display them.
          also:
            - We can tuck the trace into a debug field, users never see it since the app hides it.
          fact: Every field in a response is visible to the caller.
          why: Anyone can read it with developer tools or curl.
          check: Who can read a response field that the UI hides?
          right: Anyone making the request
          wrong: Only our own developers
        zh:
          text: 只要界面不显示，响应里带内部细节就是安全的。
          also:
            - 把堆栈塞进 debug 字段，前端不展示，用户就看不到。
          fact: 响应里的每个字段调用方都看得到。
          why: 用开发者工具或 curl 就能读到。
          check: 界面没有展示的响应字段，谁能读到？
          right: 任何发请求的人
          wrong: 只有自己的开发人员
      - id: validation-is-500
        weight: 2
        en:
          text: A validation error belongs under a 5xx status.
          also:
            - Bad fields throw an exception, so they go back as a 500 with the field list.
          fact: A validation error belongs under a 4xx status.
          why: The caller must change the request, and 5xx would trigger alerts and retries.
          check: Which status class goes with an invalid field?
          right: 4xx
          wrong: 5xx
        zh:
          text: 参数校验错误应该用 5xx 状态码。
          also:
            - 字段不合法也是抛异常，所以带着字段列表返回 500。
          fact: 参数校验错误应该用 4xx 状态码。
          why: 该改的是调用方的请求，5xx 还会引发告警和重试。
          check: 字段不合法对应哪一类状态码？
          right: 4xx
          wrong: 5xx
      - id: problem-details-type
        weight: 1
        point: shape
        en:
          text: Problem Details responses use the media type application/error+json.
          also:
            - I'd follow RFC 7807, served as application/error+json.
          fact: Problem Details responses use the media type application/problem+json.
          why: RFC 9457, which replaced RFC 7807, keeps that type.
          check: Which media type does RFC 7807 define for JSON?
          right: application/problem+json
          wrong: application/error+json
        zh:
          text: Problem Details 响应的媒体类型是 application/error+json。
          also:
            - 我会按 RFC 7807 来，类型写 application/error+json。
          fact: Problem Details 响应的媒体类型是 application/problem+json。
          why: 取代 RFC 7807 的 RFC 9457 沿用了这个类型。
          check: RFC 7807 为 JSON 定义的是哪个媒体类型？
          right: application/problem+json
          wrong: application/error+json
      - id: body-code-replaces-status
        weight: 2
        point: code
        en:
          text: Generic HTTP tools recognise failure from an error code in the JSON body.
          also:
            - With a code in the body I can send 200, and proxies and retry libraries still see an error.
          fact: Generic HTTP tools recognise failure from the HTTP status.
          why: They do not understand an application's own body format.
          check: What do generic proxies use to recognise an error?
          right: The HTTP status
          wrong: The body's error code
        zh:
          text: 通用的 HTTP 工具靠 JSON 里的错误码识别失败。
          also:
            - 响应体有错误码就可以返回 200，代理和重试库照样知道出错了。
          fact: 通用的 HTTP 工具靠 HTTP 状态码识别失败。
          why: 它们不理解应用自定义的响应体格式。
          check: 通用的代理靠什么识别错误？
          right: HTTP 状态码
          wrong: 响应体里的错误码
      - id: rename-code-compatible
        weight: 2
        point: code
        en:
          text: Renaming a published error code is backward compatible.
          also:
            - We can tidy up the code names whenever we like, existing callers won't notice.
          fact: Renaming a published error code is a breaking change.
          why: Clients branch on its exact value.
          check: What can renaming an error code do to existing clients?
          right: Break their error handling
          wrong: Change only displayed wording
        zh:
          text: 给已发布的错误码改名是向后兼容的。
          also:
            - 错误码的名字想整理随时可以改，老的调用方不受影响。
          fact: 给已发布的错误码改名是不兼容的变更。
          why: 客户端是按它的具体取值写分支的。
          check: 错误码改名对已有的客户端有什么影响？
          right: 破坏它们的错误处理
          wrong: 只改变显示的文案
      - id: login-specific
        weight: 2
        point: message
        en:
          text: Separate "unknown user" and "wrong password" messages reveal nothing to attackers.
          also:
            - For login I'd say exactly whether the email or the password was wrong, there's no risk in that.
          fact: Separate "unknown user" and "wrong password" messages reveal which accounts exist.
          why: Attackers can use the difference to enumerate users.
          check: What can an attacker learn from distinct login error messages?
          right: Which accounts exist
          wrong: Nothing of any use
        zh:
          text: 分别提示“用户不存在”和“密码错误”不会泄露任何信息。
          also:
            - 登录失败就明说是账号不对还是密码不对，这没什么风险。
          fact: 分别提示“用户不存在”和“密码错误”会暴露哪些账号存在。
          why: 攻击者可以利用这个差别枚举用户。
          check: 攻击者能从不同的登录错误提示里得到什么？
          right: 哪些账号存在
          wrong: 得不到有用信息
      - id: handler-covers-gateway
        weight: 1
        point: shape
        en:
          text: An application's exception handler also formats errors generated by the gateway.
          also:
            - With one global handler in the service, even nginx's own 502 comes out in our JSON.
          fact: Errors generated by the gateway must be formatted at the gateway.
          why: They never pass through the application's handler.
          check: Where is the body of a 502 produced when the application is down?
          right: In the proxy
          wrong: In the application's handler
        zh:
          text: 应用的异常处理器也能统一网关自己产生的错误。
          also:
            - 服务里加个全局异常处理，连 nginx 自己的 502 都会变成我们的 JSON。
          fact: 网关自己产生的错误要在网关上配置格式。
          why: 这些错误根本不经过应用的异常处理器。
          check: 应用不可用时，502 的响应体是在哪里生成的？
          right: 在代理上
          wrong: 在异常处理器里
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
          wrong:
            - A default page size alone protects the server, even if callers can request any size.
            - A maximum written in the documentation stops oversized pages without any server check.
          near:
            - The size of the response is a concern.
          explanation: No single request can then be arbitrarily expensive.
          probe: A caller asks for a million at once, and another specifies nothing. What does each get?
        zh:
          text: 分页返回结果，有默认条数和强制的上限。
          also:
            - 一次只给一部分，要再多也不行。
            - 做分页，服务端限制 pageSize 的最大值。
          wrong:
            - 有默认条数就能保护服务端，哪怕调用方可以传任意大小。
            - 在文档里写明上限就能挡住超大的分页，服务端不用校验。
          near:
            - 响应的大小是个需要注意的问题。
          explanation: 这样任何一个请求的开销都是有限的。
          probe: 一个调用方一次要一百万条，另一个什么都没指定，各自得到什么？
      - id: filter
        weight: 1
        en:
          text: Offer a fixed set of filters and sort options as query parameters.
          also:
            - Let callers ask for just the status or dates that they need.
            - Allow-list the filterable and sortable fields.
          wrong:
            - Let callers filter on any column, since the primary key index makes all filters fast.
            - Filters belong in the GET body, because HTTP does not allow them in the query string.
          near:
            - Callers often have particular orders in mind.
          explanation: Each option you offer is a query that you must keep fast.
          probe: A client wants only last week's unpaid orders. How does it say so?
        zh:
          text: 通过查询参数提供一组固定的筛选和排序选项。
          also:
            - 让调用方只查需要的状态或日期。
            - 可筛选、可排序的字段走白名单。
          wrong:
            - 可以让调用方按任意列筛选，主键索引会让所有筛选都很快。
            - 筛选条件要放在 GET 的请求体里，HTTP 不允许放在查询串里。
          near:
            - 调用方往往只关心某些订单。
          explanation: 每开放一个选项，就多一种必须保证性能的查询。
          probe: 调用方只想要上周未支付的订单，它怎么表达？
      - id: cursor
        weight: 3
        en:
          text: A cursor over a stable order avoids the repeats and gaps that page numbers suffer when data changes.
          also:
            - Continue from the last item seen, so that new orders do not shift the pages.
            - Prefer cursor pagination to offsets, with a deterministic sort.
          wrong:
            - Page numbers stay stable as orders arrive, whereas cursors repeat and skip items.
            - A cursor is just an encoded offset, and the encoding is what prevents repeats.
          near:
            - There are several styles of pagination.
          explanation: A cursor marks an item, while an offset marks a position that moves.
          probe: Three new orders arrive between the first request and the second. What does the client see, and how do you prevent it?
        zh:
          text: 基于稳定排序的游标，可以避免数据变化时页码分页的重复和遗漏。
          also:
            - 从上次最后一条接着取，新订单就不会让页面错位。
            - 用 cursor 分页代替 offset，并保证排序确定。
          wrong:
            - 有新订单时页码分页是稳定的，游标才会重复和遗漏。
            - 游标就是编码后的 offset，正是这层编码避免了重复。
          near:
            - 分页有好几种做法。
          explanation: 游标指向某一条数据，而偏移量指向的位置会移动。
          probe: 第一次和第二次请求之间来了三个新订单，调用方会看到什么？怎么避免？
      - id: next
        weight: 2
        en:
          text: The response tells the client whether there is more and how to fetch it.
          also:
            - Send a link or token for the next page along with the items.
            - Return an envelope with next_cursor or has_more.
          wrong:
            - A full page proves that more items remain, so no indicator is needed.
            - The only way to tell clients that more exists is an exact total count.
          near:
            - The shape of the response matters as well.
          explanation: Clients should not have to guess from the number of items.
          probe: How does a caller know when to stop?
        zh:
          text: 响应要告诉调用方是否还有数据，以及怎么获取。
          also:
            - 和列表一起返回下一页的链接或标记。
            - 返回 next_cursor 或 hasMore 字段。
          wrong:
            - 这一页是满的就证明后面还有数据，不需要额外的标记。
            - 要告诉调用方还有没有数据，唯一的办法是返回精确的总数。
          near:
            - 响应的结构也很重要。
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
          correction: With paging in the front end, the server still loads and sends every row. The server must bound the work.
        zh:
          text: 全部返回，让前端自己分页就行。
          also:
            - 每页多少条由调用方随便传，不需要上限。
          challenge: 为了生成这一个响应，服务端要做多少事？
          correction: 让前端分页，服务端仍然要加载并发送所有数据，工作量必须由服务端来限制。
    traps:
      - id: offset-jumps
        weight: 2
        point: cursor
        en:
          text: With an index, a large OFFSET costs the same as the first page.
          also:
            - The database jumps straight to row ninety thousand, so deep pages are just as quick.
          fact: Even with an index, a large OFFSET costs more than the first page.
          why: The database walks past and discards all the skipped rows.
          check: How does a database handle OFFSET 90000?
          right: Steps through the skipped rows
          wrong: Jumps directly to that row
        zh:
          text: 有索引时，很大的 OFFSET 和第一页的开销一样。
          also:
            - 数据库能直接跳到第九万行，翻得再深也一样快。
          fact: 即使有索引，很大的 OFFSET 也比第一页开销大。
          why: 数据库要逐行走过并丢弃前面跳过的记录。
          check: 数据库怎么执行 OFFSET 90000？
          right: 逐行跳过前面的记录
          wrong: 直接定位到那一行
      - id: timestamp-only
        weight: 2
        point: cursor
        en:
          text: A creation timestamp alone makes a reliable cursor.
          also:
            - I just ask for created_at below the last one, and nothing gets missed.
          fact: A reliable cursor pairs the timestamp with a unique tie-breaker.
          why: Orders sharing a timestamp can be skipped at a page boundary.
          check: What should a cursor over creation time contain?
          right: The timestamp and the ID
          wrong: The timestamp by itself
        zh:
          text: 只用创建时间就能做出可靠的游标。
          also:
            - 下一页就查 created_at 小于上一条的，一条都不会漏。
          fact: 可靠的游标要在时间之外再加一个唯一字段。
          why: 时间相同的订单可能在翻页处被漏掉。
          check: 按创建时间翻页时，游标里应该有什么？
          right: 时间和 ID
          wrong: 只有时间
      - id: cursor-random-page
        weight: 2
        point: cursor
        en:
          text: Keyset cursors let a client jump directly to any page number.
          also:
            - And with the cursor you can still go straight to page five hundred.
          fact: Keyset cursors let a client continue from a known item.
          why: Giving up jumps to arbitrary page numbers is their main cost.
          check: Where can a keyset cursor take a client?
          right: To an adjacent page
          wrong: To any numbered page
        zh:
          text: 基于键的游标可以直接跳到任意页码。
          also:
            - 用了游标，照样能一下跳到第五百页。
          fact: 基于键的游标只能从已知的某条记录继续。
          why: 不能任意跳页正是它的主要代价。
          check: 基于键的游标能把调用方带到哪里？
          right: 相邻的一页
          wrong: 任意指定的一页
      - id: count-free
        weight: 2
        point: next
        en:
          text: An exact filtered COUNT takes constant time in InnoDB or PostgreSQL.
          also:
            - I'd return the total on every page, it's free because the database already has that number.
          fact: An exact filtered COUNT scans the matching entries in InnoDB or PostgreSQL.
          why: It can cost much more than fetching the page.
          check: How does the database get an exact count of a customer's orders?
          right: Scans the matching entries
          wrong: Reads a stored counter
        zh:
          text: 在 InnoDB 或 PostgreSQL 里，带条件的精确 COUNT 是常数时间。
          also:
            - 每页都返回总数，反正数据库有现成的，不花时间。
          fact: 在 InnoDB 或 PostgreSQL 里，带条件的精确 COUNT 要扫描匹配的记录。
          why: 它的开销可能比取一页数据大得多。
          check: 数据库怎么得到某个客户订单的精确总数？
          right: 扫描匹配的记录
          wrong: 读取现成的计数
      - id: default-order
        weight: 2
        point: cursor
        en:
          text: Without ORDER BY, SQL returns rows in a guaranteed stable order.
          also:
            - No need to sort, rows always come back by primary key anyway.
          fact: Without ORDER BY, SQL returns rows in an unspecified order.
          why: A different plan can reshuffle the pages.
          check: What order does SQL guarantee without ORDER BY?
          right: No particular order
          wrong: Primary key order
        zh:
          text: 不写 ORDER BY，SQL 也保证按固定的顺序返回。
          also:
            - 不用排序，反正结果总是按主键出来的。
          fact: 不写 ORDER BY，SQL 返回的顺序是不确定的。
          why: 执行计划一变，各页的内容就可能乱掉。
          check: 不写 ORDER BY 时，SQL 保证什么顺序？
          right: 不保证顺序
          wrong: 主键顺序
      - id: base64-tamper-proof
        weight: 2
        en:
          text: Base64-encoding a cursor stops clients from tampering with it.
          also:
            - It's Base64, so nobody can forge one and I needn't validate it.
          fact: A Base64-encoded cursor can be decoded and edited by any client.
          why: The server must validate or sign it, and still check access.
          check: Who can alter the contents of a Base64 cursor?
          right: Any client
          wrong: Only the server
        zh:
          text: 对游标做 Base64 编码可以防止客户端篡改。
          also:
            - 都 Base64 了，没人能伪造，也就不用校验了。
          fact: Base64 编码的游标，任何客户端都能解开并修改。
          why: 服务端仍要校验或签名，并检查权限。
          check: Base64 游标里的内容谁能修改？
          right: 任何客户端
          wrong: 只有服务端
      - id: cursor-snapshot
        weight: 1
        point: cursor
        en:
          text: A keyset cursor gives a consistent snapshot across all pages.
          also:
            - With a cursor the whole list is frozen as of the first request.
          fact: A keyset cursor reads current data for each page.
          why: It records only a position, so later edits and deletions show up.
          check: Which data does a later keyset page reflect?
          right: Data as it is now
          wrong: Data at the first request
        zh:
          text: 基于键的游标能让所有页看到同一份快照。
          also:
            - 用了游标，整个列表就定格在第一次请求的那一刻。
          fact: 基于键的游标每一页读的都是当前数据。
          why: 它只记录位置，之后的修改和删除都会体现出来。
          check: 用游标翻到后面的页，看到的是什么时候的数据？
          right: 当前的数据
          wrong: 首次请求时的数据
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
          wrong:
            - The client generates a fresh idempotency key for each retry.
            - The server makes up a new key when each POST arrives, and that identifies the retries.
          near:
            - The server needs some way to recognise a payment.
          explanation: Only the client knows whether it means the same payment or another.
          probe: Two requests have identical bodies. How can the server know whether one payment or two is meant?
        zh:
          text: 客户端带上唯一的幂等键，每次重试都用同一个。
          also:
            - 每笔支付有自己的请求号，重发时不变。
            - 请求头里传 Idempotency-Key，或者用业务流水号。
          wrong:
            - 客户端每次重试都生成一个新的幂等键。
            - 服务端每收到一个 POST 就自己生成一个新键，靠它识别重试。
          near:
            - 服务端得有办法认出某一笔支付。
          explanation: 只有客户端知道这是同一笔还是另一笔。
          probe: 两个请求的内容完全相同，服务端怎么知道是一笔还是两笔？
      - id: claim
        weight: 3
        en:
          text: The server claims the key atomically, so concurrent duplicates cannot both run.
          also:
            - Insert the key first, and only the request that succeeds goes on.
            - Use a unique index on the key, with an in-progress state.
          wrong:
            - A plain SELECT for the key followed by the charge stops concurrent duplicates.
            - Recording the key only after the charge finishes keeps two simultaneous requests from both running.
          near:
            - Two requests might arrive close together.
          explanation: A check followed by a write lets both requests through.
          probe: The retry arrives while the first attempt is still running. What happens?
        zh:
          text: 服务端原子地占用这个键，并发的重复请求不会都被执行。
          also:
            - 先把键插进去，插入成功的那个才继续。
            - 对幂等键建唯一索引，并记录处理中的状态。
          wrong:
            - 先普通地 SELECT 一下这个键再扣款，就能挡住并发的重复请求。
            - 扣款完成后再记录这个键，两个同时到的请求就不会都执行。
          near:
            - 两个请求有可能前后脚到达。
          explanation: 先查再写会让两个请求都通过。
          probe: 第一次请求还在处理，重试就到了，会发生什么？
      - id: replay
        weight: 2
        en:
          text: The server stores the result and returns the same response to repeats.
          also:
            - The second call just gets the first call's answer.
            - Replay the saved status and body for a known key.
          wrong:
            - On a repeated key, the server runs the charge again and returns the newer result.
            - The server deletes the key once the payment succeeds, so repeats get the same response.
          near:
            - Repeated requests need an answer too.
          explanation: The client needs the outcome, not merely a "duplicate" error.
          probe: The first attempt succeeded but its reply was lost. What does the retry receive?
        zh:
          text: 服务端保存处理结果，对重复的请求返回同样的响应。
          also:
            - 第二次调用直接拿到第一次的结果。
            - 命中幂等记录就回放之前的 response。
          wrong:
            - 遇到重复的键，服务端会再扣一次款并返回新的结果。
            - 支付成功后服务端立刻删掉这个键，重复请求就能拿到同样的响应。
          near:
            - 重复的请求也需要给个答复。
          explanation: 客户端需要的是结果，而不只是一个“重复请求”的报错。
          probe: 第一次其实成功了，只是响应丢了，重试会收到什么？
      - id: mismatch
        weight: 1
        en:
          text: Reject a key that is reused with different parameters.
          also:
            - The same key with another amount is an error.
            - Compare a hash of the request with the stored fingerprint.
          wrong:
            - If the key returns with a different amount, update the original payment to match.
            - The same key with different parameters should be charged as a new payment.
          near:
            - Clients can make mistakes with their keys.
          explanation: Otherwise a client's bug would look like a successful payment.
          probe: A buggy client sends the same identifier with a different amount. What do you do?
        zh:
          text: 同一个键带着不同的参数来，要拒绝。
          also:
            - 键相同但金额不同，应该报错。
            - 比较请求的 hash 和保存的指纹。
          wrong:
            - 同一个键带着不同的金额来，就把原来那笔支付改成新金额。
            - 同一个键带着不同的参数来，应该当成一笔新支付扣款。
          near:
            - 客户端用这个键的时候也可能出错。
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
    traps:
      - id: body-hash-key
        weight: 2
        point: key
        en:
          text: A hash of the user and amount reliably identifies one intended payment.
          also:
            - No need for a client token, same customer plus same amount means it's a retry.
          fact: Each intended payment needs its own identifier, even with an identical user and amount.
          why: A customer may really want to pay the same amount twice.
          check: With a key hashed from user and amount, what happens to a genuine second purchase?
          right: It is treated as a retry
          wrong: It is charged as normal
        zh:
          text: 对用户和金额做哈希，就能可靠地标识一笔支付。
          also:
            - 不用客户端传 token，同一个人同样的金额就是重试。
          fact: 即使用户和金额相同，每笔支付也需要自己的标识。
          why: 用户可能确实想付两笔相同的金额。
          check: 用用户和金额的哈希做键，真正的第二笔购买会怎样？
          right: 被当成重试
          wrong: 照常完成扣款
      - id: local-lock
        weight: 2
        point: claim
        en:
          text: An in-process lock stops duplicate payments across server instances.
          also:
            - I wrap it in synchronized, so a retry landing on another server waits too.
          fact: Stopping duplicates across instances needs an atomic claim in shared storage.
          why: Each process has its own separate locks.
          check: Which requests does an in-process lock exclude?
          right: Those on the same instance
          wrong: Those on every instance
        zh:
          text: 进程内的锁可以防止多个实例之间的重复支付。
          also:
            - 加个 synchronized，重试打到别的机器上也得等着。
          fact: 跨实例防重需要在共享存储里原子地占用键。
          why: 每个进程的锁是各自独立的。
          check: 进程内的锁能互斥哪些请求？
          right: 同一个实例上的
          wrong: 所有实例上的
      - id: rollback-undoes-provider
        weight: 3
        en:
          text: Rolling back the database transaction also undoes the provider's charge.
          also:
            - The provider call sits inside my transaction, so if we crash the charge is rolled back too.
          fact: Rolling back the database transaction leaves the provider's charge in place.
          why: Pass a key to the provider and reconcile uncertain outcomes.
          check: What happens to a completed external charge when the local transaction rolls back?
          right: It remains charged
          wrong: It is reversed too
        zh:
          text: 回滚数据库事务也会撤销支付渠道的扣款。
          also:
            - 调渠道放在事务里，我们一挂，扣款也跟着回滚了。
          fact: 回滚数据库事务后，支付渠道的扣款依然存在。
          why: 要把幂等键传给渠道，并对不确定的结果对账。
          check: 本地事务回滚时，已完成的外部扣款会怎样？
          right: 钱仍然被扣了
          wrong: 也被一起撤销
      - id: short-ttl
        weight: 2
        point: replay
        en:
          text: An idempotency key prevents duplicates even after its record expires.
          also:
            - Keys can expire in seconds, a retry an hour later still won't be charged twice.
          fact: An idempotency key prevents duplicates only while its record is kept.
          why: Retention must outlast the clients' retry window.
          check: How is a retry treated after its key's record has been deleted?
          right: As a new request
          wrong: As a known duplicate
        zh:
          text: 幂等键的记录过期之后，仍然能防止重复。
          also:
            - 键几秒就过期也没事，一小时后的重试照样不会重复扣。
          fact: 幂等键只在记录保留期间能防止重复。
          why: 保留时间必须长于客户端可能重试的时间。
          check: 键的记录被删除后，再来的重试会被怎么处理？
          right: 当成新请求
          wrong: 识别为重复请求
      - id: header-automatic
        weight: 2
        point: key
        en:
          text: HTTP servers automatically de-duplicate requests carrying an Idempotency-Key header.
          also:
            - Just add the header and the protocol takes care of repeats, no server code needed.
          fact: The service must implement de-duplication for the Idempotency-Key header.
          why: Without that logic, the header is simply ignored.
          check: What makes an Idempotency-Key header take effect?
          right: Logic added to the service
          wrong: The HTTP protocol itself
        zh:
          text: HTTP 服务器会自动对带 Idempotency-Key 头的请求去重。
          also:
            - 加上这个头，协议就会处理重复，服务端不用写代码。
          fact: Idempotency-Key 头的去重要由服务自己实现。
          why: 没有这套逻辑，这个头只会被忽略。
          check: Idempotency-Key 头靠什么生效？
          right: 服务里实现的逻辑
          wrong: HTTP 协议本身
      - id: transaction-is-enough
        weight: 2
        point: claim
        en:
          text: A READ COMMITTED transaction makes check-then-insert safe without a unique constraint.
          also:
            - I look for the key and insert it inside one ordinary transaction, so there's no race.
          fact: Under READ COMMITTED, check-then-insert still needs a unique constraint or a lock.
          why: Both transactions can see no row and then both insert.
          check: Under READ COMMITTED with no constraint, which of two racing check-then-inserts can succeed?
          right: Both of them
          wrong: Only the first
        zh:
          text: 在读已提交的事务里先查后插，没有唯一约束也是安全的。
          also:
            - 查键和插入放在同一个普通事务里，就没有竞争了。
          fact: 在读已提交下，先查后插仍然需要唯一约束或加锁。
          why: 两个事务可能都查不到记录，然后都插入。
          check: 读已提交且没有唯一约束时，两次并发的先查后插能成功几次？
          right: 两次都能成功
          wrong: 只有第一次成功
      - id: disable-button
        weight: 2
        en:
          text: Disabling the pay button prevents all duplicate payment requests.
          also:
            - Grey out the button after one click and the server can never see it twice.
          fact: Disabling the pay button prevents only repeated clicks.
          why: Libraries, proxies and reloads can still resend the request.
          check: Which duplicates does disabling the button stop?
          right: Only repeated clicks
          wrong: Network retries as well
        zh:
          text: 禁用支付按钮就能杜绝所有重复的支付请求。
          also:
            - 点一次就把按钮置灰，服务端就不可能收到两次了。
          fact: 禁用支付按钮只能防止重复点击。
          why: 网络库、代理和刷新页面仍可能重发请求。
          check: 按钮置灰能挡住哪些重复？
          right: 只有重复点击
          wrong: 也包括网络重试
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
          wrong:
            - Only removing a whole endpoint breaks clients; removing a response field does not.
            - Adding an optional input breaks old clients, while changing a field's type is harmless.
          near:
            - Some changes are riskier than others.
          explanation: Shipped clients cannot adapt.
          probe: Which kinds of edit to a request or response would make last year's app fail?
        zh:
          text: 删除、重命名字段，改变类型，或者新增必填参数，都会破坏客户端。
          also:
            - 老 App 依赖的东西变了或者没了，就会出错。
            - 修改已有字段的名称、类型、语义是 breaking change。
          wrong:
            - 只有删掉整个接口才会破坏客户端，删响应字段不会。
            - 新增可选参数会破坏老客户端，改字段类型反而没事。
          near:
            - 有些改动的风险比别的大。
          explanation: 已经发出去的客户端没法跟着改。
          probe: 对请求或响应做哪些改动，会让去年的 App 出错？
      - id: additive
        weight: 3
        en:
          text: Add the new fields and keep the old one working alongside them.
          also:
            - Only add things, and go on returning name.
            - Make an additive, backward-compatible change with optional fields.
          wrong:
            - Add the new fields and return null for name, and old apps carry on working.
            - Turn name into an object with first and last, which is compatible as the key stays.
          near:
            - The new fields have to be introduced with care.
          explanation: Old and new clients can then share one endpoint.
          probe: How can old and new apps both be served by the same response?
        zh:
          text: 新增字段，同时让旧字段继续可用。
          also:
            - 只加不改，name 照样返回。
            - 用可选字段做向后兼容的增量变更。
          wrong:
            - 加上新字段，name 直接返回 null，老 App 照常能用。
            - 把 name 改成包含姓和名的对象，字段名没变所以是兼容的。
          near:
            - 新字段的引入要谨慎。
          explanation: 这样新旧客户端可以共用一个接口。
          probe: 怎么用同一个响应同时满足新旧两种 App？
      - id: version
        weight: 2
        en:
          text: Introduce a new API version only when a change cannot be made compatibly.
          also:
            - If you must break it, put out a v2 and keep v1 running.
            - Version through the URL path or a header.
          wrong:
            - Even an optional new field cannot be shipped without a new API version.
            - Once v2 is published, old apps switch to it automatically.
          near:
            - Versioning is a topic that comes up here.
          explanation: Each live version is more to maintain and test.
          probe: Suppose that the old and new shapes really cannot coexist. What then?
        zh:
          text: 只有无法兼容的改动才引入新的接口版本。
          also:
            - 实在要破坏兼容，就出 v2，同时保留 v1。
            - 通过 URL 或 header 做版本控制。
          wrong:
            - 哪怕只加一个可选字段，不出新的接口版本也没法上线。
            - v2 一发布，老 App 就会自动切过去。
          near:
            - 这里会涉及版本的话题。
          explanation: 每多一个在线的版本，就多一份维护和测试。
          probe: 假如新旧两种结构确实没法共存，怎么办？
      - id: deprecate
        weight: 2
        en:
          text: Announce deprecation and monitor usage before removing the old form.
          also:
            - Warn people, and wait until hardly anyone uses it.
            - Set a sunset date and track traffic by client version.
          wrong:
            - Once the new app is in the store, nobody uses the old field and it can go.
            - Marking a field deprecated makes installed apps stop reading it.
          near:
            - The old field's future needs a plan.
          explanation: Measured use, not the calendar alone, shows when removal is safe.
          probe: How do you know when the old field can finally go?
        zh:
          text: 移除旧的形式之前，先宣布废弃并监控使用情况。
          also:
            - 提前通知，等基本没人用了再删。
            - 标记 deprecated，按客户端版本统计调用量。
          wrong:
            - 新版 App 一上架，就没人用旧字段了，可以直接删。
            - 把字段标成废弃，已安装的 App 就不会再读它。
          near:
            - 旧字段以后怎么办需要有个计划。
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
          correction: Installed clients outlive your release and keep reading the old field, whatever the documentation says.
        zh:
          text: 只要更新了文档，改字段名就没问题。
          also:
            - App 和接口同时发布就行了。
          challenge: 到了那一天，用户去年装的那个版本会怎样？
          correction: 已安装的客户端不会跟着你的发布一起变，即使文档更新了，它们仍然在读旧字段。
    traps:
      - id: required-input-safe
        weight: 2
        point: breaking
        en:
          text: Adding a required request field is backward compatible.
          also:
            - I'll make firstName mandatory on writes; it's only an addition, so old apps are fine.
          fact: Adding a required request field breaks existing clients.
          why: They do not send it, so their requests get rejected.
          check: What happens to old apps when a new input becomes required?
          right: Their requests fail validation
          wrong: Their requests work as before
        zh:
          text: 新增必填的请求字段是向后兼容的。
          also:
            - 写接口里把 firstName 设成必填，只是新增嘛，老 App 没影响。
          fact: 新增必填的请求字段会破坏已有的客户端。
          why: 它们不会传这个字段，请求就会被拒绝。
          check: 新参数变成必填后，老 App 会怎样？
          right: 请求校验失败
          wrong: 请求照常成功
      - id: enum-always-safe
        weight: 2
        point: breaking
        en:
          text: Adding an enum value to a response can never break a client.
          also:
            - A new status value is always harmless, whatever the app's parser does.
          fact: Adding an enum value to a response can break clients that lack a fallback.
          why: Strict decoders fail on values they do not know.
          check: What can a new enum value do to an old app?
          right: Make its decoding fail
          wrong: Nothing, it is ignored
        zh:
          text: 在响应里新增枚举值绝不会破坏客户端。
          also:
            - 多一个状态值肯定没事，不管 App 怎么解析。
          fact: 在响应里新增枚举值，可能破坏没有兜底的客户端。
          why: 严格的解析器遇到不认识的值会失败。
          check: 新的枚举值对老 App 可能有什么影响？
          right: 导致解析失败
          wrong: 只会被忽略
      - id: split-on-space
        weight: 2
        point: additive
        en:
          text: Splitting on a space reliably recovers first and last names.
          also:
            - For existing data I cut at the space, and that's right for everybody.
          fact: Splitting on a space gets many real names wrong.
          why: Names can have one part, several parts, no spaces or the family name first.
          check: How reliable is splitting a full name on a space?
          right: Only a rough guess
          wrong: Correct for all names
        zh:
          text: 按空格拆分就能可靠地得到姓和名。
          also:
            - 存量数据从空格切开就行，对所有人都是对的。
          fact: 按空格拆分会把很多真实的姓名拆错。
          why: 姓名可能只有一段、有多段、没有空格，姓的位置也不固定。
          check: 按空格拆分姓名有多可靠？
          right: 只能算粗略猜测
          wrong: 对所有姓名都正确
      - id: semver-minor
        weight: 1
        point: version
        en:
          text: In semantic versioning, a breaking change raises the minor number.
          also:
            - Dropping name is incompatible, so by semver we go from 1.2 to 1.3.
          fact: In semantic versioning, a breaking change raises the major number.
          why: From 1.0 on, minor releases promise backward compatibility.
          check: Which semver number rises for a breaking change after 1.0?
          right: The major number
          wrong: The minor number
        zh:
          text: 语义化版本里，不兼容的变更升次版本号。
          also:
            - 删 name 是不兼容的，按 semver 就从 1.2 升到 1.3。
          fact: 语义化版本里，不兼容的变更升主版本号。
          why: 从 1.0 起，次版本承诺向后兼容。
          check: 1.0 之后，不兼容的变更要升哪个版本号？
          right: 主版本号
          wrong: 次版本号
      - id: reads-only
        weight: 2
        point: additive
        en:
          text: Keeping name in responses is enough for old apps that also write it.
          also:
            - As long as we still return name, we can stop accepting it on updates.
          fact: Old apps that write name need it supported in requests too.
          why: Otherwise their edits are rejected or silently lost.
          check: Where must name keep working for old apps that edit it?
          right: In requests and responses
          wrong: In responses alone
        zh:
          text: 对会写 name 的老 App，只在响应里保留它就够了。
          also:
            - 只要还返回 name，更新接口就可以不再接收它。
          fact: 会写 name 的老 App，需要请求里也继续支持它。
          why: 否则它们的修改会被拒绝或悄悄丢掉。
          check: 对会修改 name 的老 App，哪里必须继续支持它？
          right: 请求和响应都要
          wrong: 只有响应需要
      - id: logs-show-fields
        weight: 1
        point: deprecate
        en:
          text: REST access logs show which response fields a client reads.
          also:
            - The access log records each field that an app pulls out of the JSON.
          fact: REST access logs show requests, not which response fields are read.
          why: Infer field use from app versions or client telemetry.
          check: How can you tell who still reads a field that is always returned?
          right: From the calling app versions
          wrong: From field reads in access logs
        zh:
          text: REST 的访问日志能看出客户端读了哪些响应字段。
          also:
            - App 从 JSON 里取了哪个字段，access log 里都有记录。
          fact: REST 的访问日志只记录请求，看不出读了哪些响应字段。
          why: 字段的使用情况要靠 App 版本或客户端埋点来推断。
          check: 一个总会返回的字段，怎么知道谁还在读？
          right: 看调用方的 App 版本
          wrong: 看访问日志的字段读取记录
      - id: meaning-change-safe
        weight: 2
        point: breaking
        en:
          text: Changing a field's meaning is compatible if its name and type stay the same.
          also:
            - I could have name hold just the first name; still a string, so nothing breaks.
          fact: Changing a field's meaning is breaking even with the same name and type.
          why: Old clients parse it successfully and then use it wrongly.
          check: What kind of change is making name hold only the first name?
          right: A breaking change
          wrong: A compatible change
        zh:
          text: 只要名字和类型不变，改变字段的含义就是兼容的。
          also:
            - 可以让 name 只存名不存姓，还是字符串，不算破坏。
          fact: 即使名字和类型不变，改变字段的含义也不兼容。
          why: 老客户端能解析成功，但会用错。
          check: 让 name 只存名不存姓，属于哪种变更？
          right: 不兼容的变更
          wrong: 兼容的变更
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
          wrong:
            - REST suits partners because it enforces a typed schema at the protocol level.
            - REST's drawback for public use is that its responses cannot be cached.
          near:
            - REST is one of the usual options.
          explanation: You cannot choose your partners' tools.
          probe: What matters most for callers whose technology you don't control, and which option gives it?
        zh:
          text: REST 简单、通用、便于缓存，适合对外开放的接口。
          also:
            - 谁都能用普通的 HTTP 工具来调。
            - HTTP 加 JSON 对第三方的兼容性最好。
          wrong:
            - REST 适合合作方，因为它在协议层强制了强类型的 schema。
            - REST 对外开放的缺点是响应没法缓存。
          near:
            - REST 是常见的选项之一。
          explanation: 你决定不了合作方用什么工具。
          probe: 对于技术栈不受你控制的调用方，什么最重要？哪种方案能满足？
      - id: grpc
        weight: 3
        en:
          text: gRPC suits internal calls, with typed contracts and efficient binary messages.
          also:
            - Between our own services it is faster, and the client code is generated.
            - Protobuf over HTTP/2 gives code generation and streaming.
          wrong:
            - gRPC is quick internally because by default it sends compressed JSON text.
            - gRPC with protobuf is schemaless, so services need not agree on a contract.
          near:
            - Internal calls have needs of their own.
          explanation: One schema keeps services in different languages in step.
          probe: Services in three languages call each other thousands of times a second. What fits, and why?
        zh:
          text: gRPC 有强类型契约和高效的二进制编码，适合内部调用。
          also:
            - 自己的服务之间用它更快，客户端代码还能自动生成。
            - Protobuf 加 HTTP/2，支持代码生成和 streaming。
          wrong:
            - gRPC 内部调用快，是因为它默认传压缩过的 JSON 文本。
            - gRPC 加 protobuf 是没有 schema 的，服务之间不用约定契约。
          near:
            - 内部调用有它自己的需求。
          explanation: 一份定义就能让不同语言的服务保持一致。
          probe: 三种语言写的服务每秒互相调用几千次，用什么合适？为什么？
      - id: grpc-cost
        weight: 1
        en:
          text: gRPC is awkward from browsers and harder to inspect.
          also:
            - You cannot just read the messages or call it from a web page.
            - Browsers need gRPC-Web or a gateway.
          wrong:
            - Browsers can call native gRPC directly with fetch, with no translation layer.
            - gRPC is easy to inspect, since its messages are readable text on the wire.
          near:
            - gRPC has its drawbacks too.
          explanation: Browser APIs do not expose the HTTP/2 features that it needs.
          probe: What would be the drawbacks of offering gRPC to every kind of caller?
        zh:
          text: gRPC 在浏览器里不好用，也更难调试。
          also:
            - 报文没法直接看，网页也不能直接调。
            - 浏览器需要 gRPC-Web 或网关转换。
          wrong:
            - 浏览器用 fetch 就能直接调原生 gRPC，不需要任何转换层。
            - gRPC 很好调试，传输的消息就是可读的文本。
          near:
            - gRPC 也有它的缺点。
          explanation: 浏览器没有开放它所需的 HTTP/2 能力。
          probe: 如果让所有调用方都用 gRPC，会有什么不便？
      - id: graphql
        weight: 3
        en:
          text: GraphQL lets clients fetch exactly the fields they need in one request.
          also:
            - Each screen asks for just its own data.
            - It avoids over-fetching and multiple round trips.
          wrong:
            - In GraphQL, the server fixes each response's fields and the client cannot choose.
            - GraphQL needs a separate HTTP request for every nested object.
          near:
            - GraphQL comes up a lot for mobile apps.
          explanation: Screens can change without new endpoints.
          probe: One screen makes six calls and discards most of what comes back. What would help?
        zh:
          text: GraphQL 让客户端一次请求就拿到恰好需要的字段。
          also:
            - 每个页面按需取自己的数据。
            - 避免 over-fetching 和多次往返。
          wrong:
            - GraphQL 的响应字段由服务端定死，客户端不能选。
            - GraphQL 每个嵌套对象都要单独发一次 HTTP 请求。
          near:
            - 做 App 的时候经常会提到 GraphQL。
          explanation: 页面改版时不需要新增接口。
          probe: 一个页面要调六个接口，返回的数据大部分还用不上，什么能改善它？
      - id: graphql-cost
        weight: 1
        en:
          text: GraphQL makes caching and controlling query cost harder on the server.
          also:
            - Clients can send very expensive queries.
            - You lose simple HTTP caching and risk N+1 resolvers.
          wrong:
            - GraphQL makes CDN caching easier, as everything is a POST to one URL.
            - GraphQL queries all cost the server the same, because there is a single endpoint.
          near:
            - GraphQL involves some trade-offs.
          explanation: The server no longer knows its queries in advance.
          probe: What does adopting GraphQL cost the back-end team?
        zh:
          text: GraphQL 让服务端更难做缓存和控制查询开销。
          also:
            - 客户端可能发来非常重的查询。
            - HTTP 缓存不好用了，还容易有 N+1 问题。
          wrong:
            - GraphQL 让 CDN 缓存更容易，因为全是对同一个 URL 的 POST。
            - GraphQL 只有一个入口，所以每个查询对服务端的开销都一样。
          near:
            - GraphQL 是有一些取舍的。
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
    traps:
      - id: grpc-raw-tcp
        weight: 2
        point: grpc
        en:
          text: Standard gRPC runs on raw TCP without HTTP.
          also:
            - gRPC is faster since it skips HTTP entirely and talks straight over sockets.
          fact: Standard gRPC runs on HTTP/2.
          why: Its multiplexing and streaming come from HTTP/2 streams.
          check: What carries standard gRPC messages?
          right: HTTP/2 streams
          wrong: Bare TCP sockets
        zh:
          text: 标准的 gRPC 直接跑在 TCP 上，不经过 HTTP。
          also:
            - gRPC 快是因为完全绕开了 HTTP，直接走 socket。
          fact: 标准的 gRPC 跑在 HTTP/2 上。
          why: 它的多路复用和流式传输都来自 HTTP/2。
          check: 标准的 gRPC 消息由什么承载？
          right: HTTP/2 的流
          wrong: 裸 TCP 连接
      - id: graphql-solves-n1
        weight: 2
        point: graphql-cost
        en:
          text: GraphQL automatically removes N+1 database queries.
          also:
            - One GraphQL request turns into one database query, so N+1 goes away by itself.
          fact: GraphQL resolvers can cause N+1 database queries unless they are batched.
          why: One client request can still run a resolver for every item.
          check: How do ordinary resolvers load the authors of fifty posts?
          right: One query per post
          wrong: One query for all
        zh:
          text: GraphQL 会自动消除数据库的 N+1 查询。
          also:
            - 一个 GraphQL 请求就对应一条 SQL，N+1 自然就没了。
          fact: GraphQL 的 resolver 不做批量处理就可能产生 N+1 查询。
          why: 一个请求里，每个对象仍可能各执行一次 resolver。
          check: 普通的 resolver 怎么加载五十篇文章的作者？
          right: 每篇查一次
          wrong: 一次全部查出
      - id: protobuf-encrypted
        weight: 2
        point: grpc
        en:
          text: Protobuf's binary encoding keeps gRPC traffic confidential.
          also:
            - It's binary, so it's effectively encrypted and you can skip TLS.
          fact: gRPC traffic needs encryption such as TLS to be confidential.
          why: Protobuf bytes are easy to decode, and strings appear as they are.
          check: What keeps gRPC messages secret in transit?
          right: TLS encryption
          wrong: The binary encoding
        zh:
          text: Protobuf 的二进制编码能保证 gRPC 流量的机密性。
          also:
            - 都是二进制了，相当于加密过，可以不上 TLS。
          fact: gRPC 流量要靠 TLS 等加密手段才能保密。
          why: Protobuf 很容易解码，字符串还是原样出现的。
          check: gRPC 消息在传输中靠什么保密？
          right: TLS 加密
          wrong: 二进制编码
      - id: rest-no-http2
        weight: 1
        point: rest
        en:
          text: REST APIs can run only on HTTP/1.1.
          also:
            - REST is stuck on HTTP/1.1, so only gRPC gets multiplexing.
          fact: REST APIs can also run on HTTP/2 and HTTP/3.
          why: Methods, URLs and status codes mean the same across versions.
          check: Which HTTP versions can a REST API use?
          right: 1.1, 2 and 3
          wrong: Only 1.0 and 1.1
        zh:
          text: REST 接口只能跑在 HTTP/1.1 上。
          also:
            - REST 只能用 HTTP/1.1，多路复用只有 gRPC 才有。
          fact: REST 接口也可以跑在 HTTP/2 和 HTTP/3 上。
          why: 方法、URL 和状态码的语义在各版本里是一样的。
          check: REST 接口可以用哪些 HTTP 版本？
          right: 1.1、2 和 3 都行
          wrong: 只有 1.0 和 1.1
      - id: graphql-untyped
        weight: 2
        point: graphql
        en:
          text: GraphQL has no typed schema.
          also:
            - GraphQL is loosely typed, there's no contract and you ask for whatever you like.
          fact: GraphQL has a strongly typed schema.
          why: Queries are validated against it before they run.
          check: What decides which fields a GraphQL query may request?
          right: A typed schema
          wrong: Whatever the data contains
        zh:
          text: GraphQL 没有带类型的 schema。
          also:
            - GraphQL 是弱类型的，没有契约，想要什么就写什么。
          fact: GraphQL 有强类型的 schema。
          why: 查询在执行前要先按它校验。
          check: GraphQL 查询能请求哪些字段，由什么决定？
          right: 带类型的 schema
          wrong: 数据里实际有什么
      - id: l4-balances-calls
        weight: 1
        point: grpc-cost
        en:
          text: A layer 4 load balancer spreads individual gRPC calls across servers.
          also:
            - Put a plain TCP balancer in front and each RPC goes to a different backend.
          fact: A layer 4 load balancer spreads connections, not individual gRPC calls.
          why: All calls on one long-lived connection reach the same server.
          check: What does a TCP load balancer distribute for gRPC?
          right: Whole connections
          wrong: Individual calls
        zh:
          text: 四层负载均衡会把每个 gRPC 调用分散到不同的服务器。
          also:
            - 前面挂个普通的 TCP 负载均衡，每次 RPC 就会打到不同的后端。
          fact: 四层负载均衡分配的是连接，而不是单个 gRPC 调用。
          why: 同一条长连接上的调用都会到同一台服务器。
          check: TCP 负载均衡对 gRPC 分配的单位是什么？
          right: 整条连接
          wrong: 单次调用
      - id: graphql-200-success
        weight: 1
        point: graphql-cost
        en:
          text: An HTTP 200 from GraphQL means that every field succeeded.
          also:
            - Monitoring is simple, if GraphQL gives a 200 then nothing went wrong.
          fact: An HTTP 200 from GraphQL can include field errors.
          why: Clients must inspect the errors list alongside the data.
          check: Where does GraphQL usually report one failed resolver?
          right: In the body's errors list
          wrong: In a 5xx status code
        zh:
          text: GraphQL 返回 HTTP 200 就表示所有字段都成功了。
          also:
            - 监控很简单，GraphQL 给了 200 就是没出错。
          fact: GraphQL 返回 HTTP 200 时也可能带有字段错误。
          why: 客户端除了 data，还要检查 errors。
          check: 某个 resolver 失败时，GraphQL 通常在哪里报告？
          right: 响应体的 errors 里
          wrong: 5xx 状态码里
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
          wrong:
            - The POST waits until the report is ready and then returns the job ID, avoiding timeouts.
            - Return 202 at once, and the finished report follows as a second response to that request.
          near:
            - The first call needs to behave differently.
          explanation: No connection has to survive for ten minutes.
          probe: What does the caller get back in the first second?
        zh:
          text: 立即返回一个任务 ID，而不是等待结果。
          also:
            - 先给调用方一个凭据。
            - 改成异步接口，返回 202 和 taskId。
          wrong:
            - POST 等报表生成完再返回任务 ID，这样就不会超时了。
            - 先立刻返回 202，报表好了再作为这个请求的第二个响应发回去。
          near:
            - 第一次调用的行为需要改一改。
          explanation: 不需要任何连接撑十分钟。
          probe: 调用方在第一秒内会拿到什么？
      - id: worker
        weight: 2
        en:
          text: Background workers run the job from a durable queue or table.
          also:
            - Save the task and let a separate process do it.
            - Persist the job and hand it to an async worker.
          wrong:
            - An in-memory thread pool is durable enough, since its queued jobs survive a restart.
            - The queue itself generates the report, so no workers are needed.
          near:
            - The work has to be done somewhere.
          explanation: Accepted work must survive a deployment.
          probe: Where does the work actually run, and what if the web server restarts?
        zh:
          text: 由后台 worker 从持久化的队列或任务表里取任务执行。
          also:
            - 把任务存下来，交给单独的进程去做。
            - 任务落库，通过 MQ 交给 worker 异步处理。
          wrong:
            - 用内存里的线程池就够持久了，排队的任务重启后还在。
            - 报表由消息队列自己来生成，不需要 worker。
          near:
            - 这些活总得有地方去干。
          explanation: 已经受理的任务不能因为一次发布就丢了。
          probe: 这项工作实际在哪里执行？Web 服务重启了怎么办？
      - id: status
        weight: 3
        en:
          text: The client polls a status endpoint or receives a callback when the job finishes.
          also:
            - They check back with the ID to see whether it is ready.
            - Expose GET /jobs/{id} with the state, or notify by webhook.
          wrong:
            - To check progress, the client POSTs a brand-new job each time.
            - A webhook means that the client calls our status URL on a timer.
          near:
            - The client will want to know how it is going.
          explanation: Polling works for every client, and callbacks save requests.
          probe: How does the caller find out that it is ready?
        zh:
          text: 客户端轮询状态接口，或者在任务完成时收到回调。
          also:
            - 拿着 ID 隔一会儿来问一下好了没有。
            - 提供查询任务状态的接口，或者用 webhook 通知。
          wrong:
            - 客户端想查进度，就每次重新 POST 一个新任务。
            - webhook 就是客户端定时来调我们的状态接口。
          near:
            - 客户端会想知道进展怎么样。
          explanation: 轮询对所有客户端都适用，回调则能省掉请求。
          probe: 调用方怎么知道已经做好了？
      - id: outcome
        weight: 1
        en:
          text: A finished job gives a link to the result or the reason that it failed.
          also:
            - When it is done you get a download address, or an error.
            - Terminal states carry a result URL or error details.
          wrong:
            - A failed job can just stay as running, and clients will know that it failed.
            - Delete the job when it ends, since a 404 tells the client whether it succeeded.
          near:
            - Jobs eventually come to an end.
          explanation: The first response could not report a failure that came later.
          probe: It goes wrong at minute eight, or it produces a 500 MB file. What does the caller see in each case?
        zh:
          text: 结束的任务要给出结果链接或失败原因。
          also:
            - 做完了给下载地址，失败了给错误信息。
            - 终态里带上文件 URL 或 error 详情。
          wrong:
            - 失败的任务一直显示运行中就行，客户端自然知道它失败了。
            - 任务一结束就删掉，客户端看到 404 就知道成没成功。
          near:
            - 任务最终总会结束。
          explanation: 最初的响应没法报告之后才发生的失败。
          probe: 它在第八分钟出错了，或者生成了一个 500 MB 的文件，调用方分别看到什么？
      - id: dedupe
        weight: 1
        en:
          text: A repeated submission returns the existing job rather than starting another.
          also:
            - Clicking twice should not build two reports.
            - De-duplicate job creation with an idempotency key.
          wrong:
            - Giving each submission a fresh job ID is what stops duplicate jobs.
            - Returning 202 makes the POST idempotent, so repeats cannot start another job.
          near:
            - Callers sometimes submit more than once.
          explanation: Impatient retries would otherwise multiply the most expensive work.
          probe: An impatient user presses the button five times. What happens?
        zh:
          text: 重复提交应返回已有的任务，而不是再起一个。
          also:
            - 点两次不应该生成两份报表。
            - 创建任务时用幂等键去重。
          wrong:
            - 每次提交都分配一个新的任务 ID，就能防止重复任务。
            - 返回 202 就让 POST 变成幂等的了，重复提交不会再起任务。
          near:
            - 调用方有时会提交不止一次。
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
    traps:
      - id: accepted-guarantees
        weight: 2
        point: accept
        en:
          text: 202 Accepted guarantees that the job will succeed.
          also:
            - Once the caller has a 202, they know the report is going to be produced.
          fact: 202 Accepted says only that the job was accepted for processing.
          why: It may still fail, so the client must check the outcome.
          check: What does a 202 tell the caller?
          right: The work was received
          wrong: The work will succeed
        zh:
          text: 202 Accepted 保证任务会成功。
          also:
            - 调用方拿到 202，就可以确定报表一定能出来。
          fact: 202 Accepted 只表示任务已被接受。
          why: 它仍可能失败，客户端必须查看结果。
          check: 202 告诉了调用方什么？
          right: 任务已被受理
          wrong: 任务一定成功
      - id: wrong-code
        weight: 1
        point: accept
        en:
          text: 204 is the status meaning accepted for later processing.
          also:
            - I answer straight away with 204 Accepted and the job ID.
          fact: 202 is the status meaning accepted for later processing.
          why: 204 means success with no content.
          check: Which status is Accepted?
          right: '202'
          wrong: '204'
        zh:
          text: 204 表示已接受、稍后处理。
          also:
            - 我马上返回 204 Accepted，带上任务 ID。
          fact: 202 表示已接受、稍后处理。
          why: 204 表示成功但没有内容。
          check: 哪个状态码是 Accepted？
          right: '202'
          wrong: '204'
      - id: queue-once
        weight: 2
        point: worker
        en:
          text: A durable queue guarantees that each job runs exactly once.
          also:
            - It's in a persistent queue, so a worker can never get the same job twice.
          fact: A durable queue with acknowledgements can deliver a job more than once.
          why: A worker may crash after the work but before acknowledging.
          check: What happens if a worker finishes but dies before acknowledging?
          right: The job is delivered again
          wrong: The job is marked complete
        zh:
          text: 持久化队列保证每个任务恰好执行一次。
          also:
            - 放在持久化队列里，worker 就不可能两次拿到同一个任务。
          fact: 带确认的持久化队列可能多次投递同一个任务。
          why: worker 可能在做完之后、确认之前崩溃。
          check: worker 做完了却在确认前挂掉，会怎样？
          right: 任务被再次投递
          wrong: 任务被标为完成
      - id: async-await-fixes
        weight: 3
        point: accept
        en:
          text: Making the handler async with await stops the caller timing out.
          also:
            - Just await the report in a non-blocking handler and the client isn't kept waiting.
          fact: An async handler that awaits the report keeps the caller waiting just as long.
          why: It frees a server thread, but the response still comes at the end.
          check: When does a handler that awaits the report respond?
          right: After the report finishes
          wrong: As soon as it awaits
        zh:
          text: 把处理函数改成 async/await，调用方就不会超时了。
          also:
            - 在非阻塞的 handler 里 await 报表，客户端就不用等了。
          fact: 在异步处理函数里 await 报表，调用方等的时间一样长。
          why: 它只是释放了服务端线程，响应仍然最后才返回。
          check: await 报表的处理函数什么时候返回响应？
          right: 报表生成完之后
          wrong: 一执行到 await 就返回
      - id: ack-first
        weight: 2
        point: worker
        en:
          text: Acknowledging a job on receipt lets the queue redeliver it after a crash.
          also:
            - The worker acks as soon as it picks it up, and if it dies the queue retries.
          fact: Acknowledging a job after completion lets the queue redeliver it after a crash.
          why: The queue regards an acknowledged job as done.
          check: When should a worker acknowledge so that a crash causes redelivery?
          right: After finishing the job
          wrong: On receiving the job
        zh:
          text: 一收到任务就确认，崩溃后队列也会重新投递。
          also:
            - worker 拿到就 ack，它要是挂了队列会再发。
          fact: 完成后再确认，崩溃后队列才会重新投递。
          why: 确认过的任务，队列就认为已经处理完了。
          check: 想让崩溃后能重新投递，worker 该什么时候确认？
          right: 任务完成之后
          wrong: 收到任务之时
      - id: disconnect-stops
        weight: 2
        point: dedupe
        en:
          text: A client timeout guarantees that the server stops generating the report.
          also:
            - When the caller gives up the work dies with it, so retries never pile up.
          fact: After a client timeout, the server may carry on generating the report.
          why: Work stops only if cancellation is detected and acted on.
          check: What happens to the server's work when the client times out?
          right: It may keep running
          wrong: It is cancelled automatically
        zh:
          text: 客户端超时后，服务端一定会停止生成报表。
          also:
            - 调用方一放弃，任务就跟着没了，所以重试不会堆积。
          fact: 客户端超时后，服务端可能还在继续生成报表。
          why: 只有感知并处理了取消，任务才会停。
          check: 客户端超时后，服务端的任务会怎样？
          right: 可能继续运行
          wrong: 一定会被取消
      - id: presigned-user-bound
        weight: 1
        point: outcome
        en:
          text: A standard pre-signed download URL works only for the user who requested it.
          also:
            - The S3 signed link is tied to that person, so leaking it is harmless.
          fact: A standard pre-signed download URL works for anyone who holds it.
          why: It is a bearer credential, so keep its lifetime short.
          check: Who can use an unexpired pre-signed URL?
          right: Anyone who has it
          wrong: Only the original requester
        zh:
          text: 标准的预签名下载链接只有申请它的用户能用。
          also:
            - S3 的签名链接是绑定到人的，泄露了也没关系。
          fact: 标准的预签名下载链接，谁拿到谁就能用。
          why: 链接本身就是凭证，所以有效期要短。
          check: 没过期的预签名链接谁可以用？
          right: 任何拿到它的人
          wrong: 只有最初的申请者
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
          wrong:
            - Sending once from memory is reliable, since TCP redelivers when their server comes back.
            - Backoff means shortening the wait after each failed delivery.
          near:
            - Some deliveries are going to fail.
          explanation: A receiver's short outage should lose nothing.
          probe: A customer's server is down for two hours. What happens to their events?
        zh:
          text: 把事件持久化，投递失败时按退避间隔重试。
          also:
            - 对方挂了就隔得越来越久地继续发。
            - 通过 MQ 做至少一次投递，指数退避重试。
          wrong:
            - 从内存里发一次就很可靠，对方恢复后 TCP 会自动补发。
            - 退避就是每失败一次，就把等待时间缩短一些。
          near:
            - 总会有一些投递失败。
          explanation: 接收方短暂的故障不应该导致丢事件。
          probe: 客户的服务器停了两个小时，他们的事件会怎样？
      - id: event-id
        weight: 2
        en:
          text: Give each event a unique ID, because receivers may get duplicates or events out of order.
          also:
            - The same notification can arrive twice, so they need a way to spot it.
            - Include an event ID so that consumers can be idempotent.
          wrong:
            - Give each delivery attempt a new event ID, so receivers can de-duplicate.
            - A random unique event ID guarantees that events arrive in order.
          near:
            - Receivers have to make sense of what arrives.
          explanation: A lost response looks the same as a failed delivery.
          probe: They handled the call, but their reply never reached you. What do they need from you to stay correct?
        zh:
          text: 每个事件要有唯一的 ID，因为接收方可能收到重复或乱序的事件。
          also:
            - 同一个通知可能来两次，得让他们认得出来。
            - 带上 event id，方便对方做幂等。
          wrong:
            - 每次重试都换一个新的事件 ID，接收方就能去重。
            - 有了随机的唯一事件 ID，事件就能保证按顺序到达。
          near:
            - 接收方得能理解收到的东西。
          explanation: 响应丢了和投递失败，看起来是一样的。
          probe: 对方已经处理了，但响应没传回来。他们需要你提供什么才不会出错？
      - id: sign
        weight: 3
        en:
          text: Sign the payload and a timestamp so that receivers can verify the sender.
          also:
            - Use a shared secret to prove that the call came from us.
            - Send an HMAC signature over the raw body, with a timestamp against replay.
          wrong:
            - A plain SHA-256 of the body, with no secret, proves that we sent it.
            - Signing only the timestamp is enough to show that the body is unaltered.
          near:
            - Receivers care about where a request came from.
          explanation: Anyone who learns the URL can post to it.
          probe: Someone else posts "payment succeeded" to the customer's URL. How do they tell?
        zh:
          text: 对请求内容和时间戳签名，让接收方能验证发送者。
          also:
            - 用共享的密钥证明这个请求是我们发的。
            - 对原始 body 做 HMAC 签名，加时间戳防重放。
          wrong:
            - 不用密钥，对请求体做个 SHA-256 就能证明是我们发的。
            - 只对时间戳签名，就能证明请求体没被改过。
          near:
            - 接收方会关心请求是从哪来的。
          explanation: 任何知道这个 URL 的人都能往那里发请求。
          probe: 别人往客户的地址发了一条“支付成功”，客户怎么分辨？
      - id: isolate
        weight: 2
        en:
          text: Use timeouts and per-endpoint limits so that one slow receiver cannot delay the others.
          also:
            - Don't let one bad customer tie up all the workers.
            - Isolate tenants with concurrency caps and circuit breakers.
          wrong:
            - One shared worker pool without timeouts keeps a slow receiver from affecting the others.
            - Longer timeouts for slow endpoints free our workers sooner for everyone else.
          near:
            - Customers' servers vary in speed.
          explanation: Shared workers otherwise fill up with calls that hang.
          probe: Your biggest customer's server takes a minute to answer each call. What happens to everyone else?
        zh:
          text: 用超时和按地址的限额，避免一个慢的接收方拖累其他人。
          also:
            - 别让一个有问题的客户占满所有 worker。
            - 按租户隔离，限制并发并做熔断。
          wrong:
            - 共用一个不设超时的 worker 池，慢的接收方就影响不到别人。
            - 给慢的地址更长的超时，worker 就能更快腾出来服务别人。
          near:
            - 各家客户的服务器快慢不一。
          explanation: 否则共用的 worker 会被卡住的请求占满。
          probe: 最大的客户每次要一分钟才响应，其他客户会怎样？
      - id: ssrf
        weight: 2
        en:
          text: Block webhook URLs that resolve to private or internal addresses.
          also:
            - Don't let customers point it at our own network.
            - Prevent SSRF by checking the resolved IP at connection time.
          wrong:
            - Rejecting the hostname localhost is enough to keep webhooks out of our network.
            - Internal URLs are harmless, because the perimeter firewall blocks our own internal calls.
          near:
            - The URL is supplied by the customer.
          explanation: Redirects and DNS changes defeat a check made only at registration.
          probe: Customers can type any URL, and your servers will call it. What is the risk to you?
        zh:
          text: 拦截解析到内网地址的 webhook URL。
          also:
            - 不能让客户把它指向我们自己的网络。
            - 连接时校验解析出的 IP，防止 SSRF。
          wrong:
            - 只要禁掉 localhost 这个域名，webhook 就打不进内网。
            - 内网 URL 没有危害，边界防火墙会拦住我们自己的内部调用。
          near:
            - URL 是客户自己填的。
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
    traps:
      - id: validate-once
        weight: 2
        point: ssrf
        en:
          text: Checking the URL's IP address at registration is enough to prevent SSRF.
          also:
            - I resolve the host when they save it, and if it's public we're safe from then on.
          fact: The IP address must be checked each time a connection is made.
          why: DNS can later point the same name at an internal address.
          check: When must a webhook's IP address be checked?
          right: At every connection
          wrong: Once at registration
        zh:
          text: 注册时检查一次 URL 的 IP 就足以防止 SSRF。
          also:
            - 客户保存时解析一下域名，是公网的以后就都安全了。
          fact: 每次建立连接时都要检查实际的 IP。
          why: 同一个域名之后可以被解析到内网地址。
          check: webhook 的 IP 应该在什么时候检查？
          right: 每次连接时
          wrong: 注册时查一次
      - id: hmac-encrypts
        weight: 2
        point: sign
        en:
          text: An HMAC signature encrypts the webhook payload.
          also:
            - We HMAC the body, so nobody without the secret can read it.
          fact: An HMAC signature authenticates the payload but leaves it readable.
          why: Confidentiality in transit comes from TLS.
          check: What does an HMAC give the payload?
          right: Authenticity and integrity
          wrong: Secrecy from eavesdroppers
        zh:
          text: HMAC 签名会加密 webhook 的内容。
          also:
            - 请求体做了 HMAC，没有密钥的人就看不了。
          fact: HMAC 签名只验证来源和完整性，内容仍然可读。
          why: 传输中的保密要靠 TLS。
          check: HMAC 为内容提供了什么？
          right: 防伪造和防篡改
          wrong: 防止被人偷看
      - id: signature-stops-replay
        weight: 2
        point: sign
        en:
          text: A signature over the body alone prevents replay attacks.
          also:
            - The body's signed, so a captured request is useless if someone resends it.
          fact: A signature over the body alone stays valid when the request is replayed.
          why: Receivers need to check a signed timestamp or a record of seen IDs.
          check: What happens when a request with a body-only signature is replayed?
          right: The signature still verifies
          wrong: The signature check fails
        zh:
          text: 只对请求体签名就能防止重放攻击。
          also:
            - 内容签过名了，别人截获后再发一遍也没用。
          fact: 只对请求体签名时，重放的请求签名依然有效。
          why: 接收方需要检查签过名的时间戳，或者记录见过的 ID。
          check: 只签了请求体的请求被重放时会怎样？
          right: 验签仍然通过
          wrong: 验签会失败
      - id: exactly-once
        weight: 3
        point: retry
        en:
          text: Retrying until a 2xx gives exactly-once delivery.
          also:
            - We stop as soon as they acknowledge, so each event reaches them just the once.
          fact: Retrying until a 2xx gives at-least-once delivery.
          why: If the acknowledgement is lost, a processed event is sent again.
          check: What delivery guarantee does retrying until a 2xx give?
          right: At least once
          wrong: Exactly once
        zh:
          text: 重试到收到 2xx 为止，就是恰好一次投递。
          also:
            - 对方一确认我们就停，所以每个事件只会到一次。
          fact: 重试到收到 2xx 为止，是至少一次投递。
          why: 确认一旦丢失，处理过的事件会被再发一次。
          check: 重试到 2xx 为止，得到的是哪种投递保证？
          right: 至少一次
          wrong: 恰好一次
      - id: hmac-public-key
        weight: 2
        point: sign
        en:
          text: Receivers verify an HMAC with the sender's public key.
          also:
            - We HMAC with our private key and customers check it with the public one.
          fact: Receivers verify an HMAC with the same shared secret.
          why: HMAC is symmetric, so each customer needs a separate secret.
          check: Which key verifies an HMAC?
          right: The shared secret
          wrong: The sender's public key
        zh:
          text: 接收方用发送方的公钥验证 HMAC。
          also:
            - 我们拿私钥做 HMAC，客户拿公钥去验。
          fact: 接收方用同一个共享密钥验证 HMAC。
          why: HMAC 是对称的，所以每个客户要有单独的密钥。
          check: 验证 HMAC 用哪个密钥？
          right: 共享的密钥
          wrong: 发送方的公钥
      - id: reserialise
        weight: 1
        point: sign
        en:
          text: A webhook's body signature can be reliably checked against re-serialised JSON.
          also:
            - They parse the JSON, stringify it again and hash that; it always comes out the same.
          fact: A webhook's body signature should be checked against the raw body bytes.
          why: Re-serialising can change spacing, escaping or key order.
          check: What should the receiver compute the signature over?
          right: The raw request body
          wrong: The re-serialised JSON
        zh:
          text: 用重新序列化的 JSON 也能可靠地验证请求体的签名。
          also:
            - 对方先解析再 stringify 去算哈希，结果肯定一样。
          fact: 请求体的签名应该用原始的字节来验证。
          why: 重新序列化可能改变空格、转义或字段顺序。
          check: 接收方应该对什么计算签名？
          right: 原始的请求体
          wrong: 重新序列化的 JSON
      - id: redirects-safe
        weight: 2
        point: ssrf
        en:
          text: Following redirects is safe once the original webhook URL has been checked.
          also:
            - The first address was public, so letting the client follow a 302 is no risk.
          fact: Redirects must be refused or checked like the original webhook URL.
          why: A public endpoint can redirect to an internal address.
          check: Where can a validated public URL redirect the sender?
          right: Anywhere, including internal hosts
          wrong: Only to other public hosts
        zh:
          text: 原始的 webhook URL 校验过，跟随重定向就是安全的。
          also:
            - 第一个地址是公网的，客户端跟着 302 跳没有风险。
          fact: 重定向要么禁止，要么像原始 URL 一样校验。
          why: 公网地址可以重定向到内网地址。
          check: 校验过的公网 URL 能把请求重定向到哪里？
          right: 任何地址，包括内网
          wrong: 只能是其他公网地址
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
          wrong:
            - Fields are identified by their order in the .proto file, so lines must never move.
            - Keep the number and you may change the type freely, since protobuf converts it.
          near:
            - The wire format explains a lot of the rules.
          explanation: Renaming is safe in binary, though it breaks JSON mappings and generated code.
          probe: A colleague tidies the file by reordering and relabelling everything. Which part of that is dangerous?
        zh:
          text: 字段在传输时靠编号识别，所以已有的编号和类型不能改。
          also:
            - 起作用的是序号而不是名字，千万别重新编号。
            - 编码里只有 tag 和 wire type。
          wrong:
            - 字段靠在 .proto 文件里的先后位置识别，所以行不能挪。
            - 只要编号不变，类型随便改，protobuf 会自动转换。
          near:
            - 很多规则都和编码格式有关。
          explanation: 改名对二进制是安全的，但会影响 JSON 映射和生成的代码。
          probe: 同事为了整洁，把文件里的字段全部重排、重新标了一遍，哪一部分是危险的？
      - id: add
        weight: 2
        en:
          text: Adding a field with a new number is safe, because old readers skip unknown fields.
          also:
            - Old services just ignore what they do not recognise.
            - Unknown fields are skipped, which gives forward compatibility.
          wrong:
            - Old binary readers throw on unknown fields, so every reader must upgrade before you add one.
            - Adding a field is safe because old readers extract the new schema from the message.
          near:
            - Messages tend to gain fields over time.
          explanation: The wire type tells a reader how much to skip.
          probe: A service built last year receives a message with something extra in it. What happens?
        zh:
          text: 用新编号增加字段是安全的，旧代码会跳过未知字段。
          also:
            - 老服务不认识的就直接忽略。
            - unknown fields 会被跳过，所以向前兼容。
          wrong:
            - 旧代码遇到未知字段会报错，所以加字段前必须先升级所有读取方。
            - 加字段是安全的，因为旧代码会从消息里取到新的 schema。
          near:
            - 消息里的字段往往会越来越多。
          explanation: 读的一方根据 wire type 就知道该跳过多少字节。
          probe: 去年构建的服务收到一条多了点内容的消息，会发生什么？
      - id: reserve
        weight: 3
        en:
          text: Reserve a deleted field's number so that it is never reused.
          also:
            - Once a number has been used, retire it for good.
            - Mark removed tags and names as reserved.
          wrong:
            - After deleting a field, its number is free to use for something else.
            - Reserving a deleted field's name is enough to stop its number being reused.
          near:
            - Deleting a field takes some care.
          explanation: Old senders and stored messages still use it with the old meaning.
          probe: You remove a field, and next year someone adds another. How could that corrupt data, and what prevents it?
        zh:
          text: 删除字段后要保留它的编号，永不复用。
          also:
            - 用过的序号就永久作废。
            - 把删掉的 tag 和名字标成 reserved。
          wrong:
            - 字段删除以后，它的编号就可以拿给别的字段用。
            - 只要保留被删字段的名字，它的编号就不会被复用。
          near:
            - 删除字段的时候要小心一些。
          explanation: 旧的发送方和存量消息仍按原来的含义使用它。
          probe: 你删了一个字段，明年有人又加了一个，这怎么会弄坏数据？靠什么防止？
      - id: defaults
        weight: 2
        en:
          text: A missing field reads as its default, so make zero harmless or track presence.
          also:
            - You cannot tell "not sent" from zero unless you plan for it.
            - Use optional for presence, and UNSPECIFIED as an enum's zero value.
          wrong:
            - A missing plain proto3 integer field reads as null, so absence is always obvious.
            - If an old writer omits a proto3 field, the new reader fails to parse.
          near:
            - Not every writer fills in every field.
          explanation: Every old writer omits every new field.
          probe: You add a discount field, and an old caller doesn't send it. What does your code see?
        zh:
          text: 缺失的字段会读成默认值，所以要让零值无害，或者记录字段是否存在。
          also:
            - 不提前设计，就分不清“没传”和“传了零”。
            - 用 optional 判断有没有值，枚举的 0 留给 UNSPECIFIED。
          wrong:
            - proto3 里缺失的普通整数字段会读成 null，一看就知道没传。
            - 旧的写入方少了某个 proto3 字段，新的读取方会解析失败。
          near:
            - 不是每个写入方都会填所有的字段。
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
    traps:
      - id: rename-breaks-binary
        weight: 2
        point: numbers
        en:
          text: Renaming a field breaks protobuf's binary compatibility.
          also:
            - Even with the same tag, change the name and old services can't decode the bytes.
          fact: Renaming a field preserves protobuf's binary compatibility.
          why: Names are absent from the bytes, though JSON and generated code use them.
          check: What does renaming a field do to the binary encoding?
          right: Leaves it unchanged
          wrong: Makes it incompatible
        zh:
          text: 给字段改名会破坏 protobuf 的二进制兼容性。
          also:
            - 就算编号不动，名字一改，老服务就解不出这些字节了。
          fact: 给字段改名不影响 protobuf 的二进制兼容性。
          why: 二进制里没有字段名，但 JSON 和生成的代码会用到。
          check: 字段改名对二进制编码有什么影响？
          right: 编码保持不变
          wrong: 编码不再兼容
      - id: rename-json-safe
        weight: 1
        point: numbers
        en:
          text: Protobuf's JSON format identifies fields by number.
          also:
            - The JSON mapping goes by tags as well, so renames are harmless there too.
          fact: Protobuf's JSON format identifies fields by name.
          why: A rename that is safe in binary can break JSON clients.
          check: What identifies a field in protobuf's JSON format?
          right: Its name
          wrong: Its number
        zh:
          text: Protobuf 的 JSON 格式靠编号识别字段。
          also:
            - 转成 JSON 也是按 tag 来的，所以改名同样没影响。
          fact: Protobuf 的 JSON 格式靠名字识别字段。
          why: 对二进制安全的改名，可能破坏 JSON 调用方。
          check: Protobuf 的 JSON 格式靠什么识别字段？
          right: 字段名
          wrong: 字段编号
      - id: proto3-required
        weight: 2
        point: add
        en:
          text: Proto3 lets you mark a field as required.
          also:
            - In proto3 I'd put the required keyword on the fields that must be there.
          fact: Proto3 has no required fields.
          why: They were dropped because they make schemas hard to evolve.
          check: How is a mandatory field enforced in proto3?
          right: By application validation
          wrong: By the required keyword
        zh:
          text: proto3 可以把字段标为 required。
          also:
            - proto3 里必须有的字段，我会加上 required 关键字。
          fact: proto3 没有 required 字段。
          why: 它会让 schema 很难演进，所以被去掉了。
          check: proto3 里怎么保证某个字段必填？
          right: 靠应用自己校验
          wrong: 靠 required 关键字
      - id: custom-default
        weight: 1
        point: defaults
        en:
          text: Proto3 lets you declare a custom default for a field.
          also:
            - In proto3 I just set default equals thirty on the new field for old writers.
          fact: Proto3 defaults are fixed by type, such as zero or an empty string.
          why: Any other fallback has to be applied in code.
          check: What decides a proto3 scalar field's default?
          right: The field's type
          wrong: A declared default option
        zh:
          text: proto3 可以给字段声明自定义的默认值。
          also:
            - proto3 里给新字段写个 default 等于三十，老的写入方就没问题了。
          fact: proto3 的默认值由类型决定，比如零或空字符串。
          why: 其他的兜底值只能在代码里处理。
          check: proto3 标量字段的默认值由什么决定？
          right: 字段的类型
          wrong: 声明的 default 选项
      - id: unknown-dropped
        weight: 1
        point: add
        en:
          text: Current proto3 discards unknown fields when parsing and re-serialising binary messages.
          also:
            - An old service that parses and forwards the same proto3 message strips the new fields.
          fact: Since version 3.5, proto3 preserves unknown fields in binary messages by default.
          why: Converting to JSON or copying field by field still loses them.
          check: What does current proto3 do with unknown fields in a binary round trip?
          right: Keeps them
          wrong: Drops them
        zh:
          text: 现在的 proto3 解析再序列化二进制消息时会丢弃未知字段。
          also:
            - 老服务把 proto3 消息解析后原样转发，新字段就被抹掉了。
          fact: 从 3.5 版起，proto3 默认保留二进制消息里的未知字段。
          why: 转成 JSON 或逐字段复制时仍然会丢。
          check: 现在的 proto3 解析再序列化二进制消息时，怎么处理未知字段？
          right: 原样保留
          wrong: 直接丢弃
      - id: reuse-detected
        weight: 2
        point: reserve
        en:
          text: The protobuf parser detects a reused field number and reports an error.
          also:
            - If someone recycles a tag, decoding fails loudly so you'd notice at once.
          fact: A reused field number of the same type is decoded without any error.
          why: Old data then takes on the new field's meaning.
          check: What happens when old data meets a reused number of the same type?
          right: It is silently misread
          wrong: Parsing raises an error
        zh:
          text: Protobuf 解析器能发现编号被复用并报错。
          also:
            - 谁要是复用了 tag，解码直接失败，马上就能发现。
          fact: 编号被复用且类型相同时，解析不会报错。
          why: 旧数据会被悄悄当成新字段的含义。
          check: 旧数据遇到类型相同、被复用的编号会怎样？
          right: 被悄悄读错
          wrong: 解析时报错
      - id: enum-zero
        weight: 2
        point: defaults
        en:
          text: An unset proto3 enum field reads as a special value outside the enum.
          also:
            - Zero can be APPROVED, since a status that was never set won't read as that.
          fact: An unset proto3 enum field reads as the enum's zero value.
          why: That is why zero is conventionally named UNSPECIFIED.
          check: What does an unset proto3 enum field read as?
          right: The value numbered zero
          wrong: A separate unset marker
        zh:
          text: proto3 里没设置的枚举字段会读成枚举之外的特殊值。
          also:
            - 零可以是 APPROVED，没设置过的状态不会被读成它。
          fact: proto3 里没设置的枚举字段会读成编号为零的值。
          why: 所以零值按惯例命名为 UNSPECIFIED。
          check: proto3 里没设置的枚举字段会读成什么？
          right: 编号为零的值
          wrong: 单独的未设置标记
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
          wrong:
            - The fifty-one queries arise because the client sends a separate HTTP request per post.
            - The author resolver runs once for the whole list, and the database splits it into fifty queries.
          near:
            - The way fields are resolved is relevant here.
          explanation: A resolver sees only its own parent.
          probe: Where do the fifty extra queries come from?
        zh:
          text: 每个字段的 resolver 对每个父对象各执行一次，造成 N+1 查询。
          also:
            - 每篇文章都单独去查自己的作者。
            - 列表查一次，子字段再查 N 次。
          wrong:
            - 五十一条查询，是因为客户端给每篇文章单独发了一次 HTTP 请求。
            - 作者的 resolver 对整个列表只执行一次，是数据库把它拆成了五十条。
          near:
            - 这和字段的解析方式有关。
          explanation: resolver 只看得到自己的那个父对象。
          probe: 多出来的五十条查询是从哪来的？
      - id: batch
        weight: 3
        en:
          text: Batch the lookups with a per-request loader that fetches all the IDs at once.
          also:
            - Collect the author IDs and load them in a single query.
            - Use DataLoader to batch and cache within the request.
          wrong:
            - DataLoader fixes it by running the same fifty queries in parallel.
            - DataLoader fixes it by loading the entire authors table at start-up.
          near:
            - The authors could be loaded more efficiently.
          explanation: Queries then grow with the nesting rather than the row count.
          probe: How do you get it down to two queries while keeping the fields independent?
        zh:
          text: 用请求级的加载器把查询合并，一次取回所有 ID。
          also:
            - 把作者 ID 收集起来，用一条 IN 查询加载。
            - 用 DataLoader 做批量和请求内缓存。
          wrong:
            - DataLoader 的办法是把那五十条查询并行执行。
            - DataLoader 的办法是启动时把整张作者表加载进来。
          near:
            - 作者可以用更高效的方式来加载。
          explanation: 这样查询次数只随嵌套层数增长，与行数无关。
          probe: 怎么在各字段保持独立的前提下，把它降到两条查询？
      - id: limit
        weight: 3
        en:
          text: Limit depth and list sizes, and reject queries whose estimated cost is too high.
          also:
            - Work out how heavy a query is before running it, and refuse the huge ones.
            - Apply query complexity analysis with a depth limit.
          wrong:
            - Estimate the cost after execution, and rejecting it then spares the database.
            - Limiting the query text's length bounds its cost, since short queries are cheap.
          near:
            - Some queries are much heavier than others.
          explanation: Three nested lists of a hundred can return a million objects.
          probe: Someone asks for friends of friends of friends. What should happen before any data is read?
        zh:
          text: 限制深度和列表大小，拒绝估算成本过高的查询。
          also:
            - 执行之前先算算有多重，太重的不给执行。
            - 做 query 复杂度分析和深度限制。
          wrong:
            - 执行完再估算成本，这时拒绝就能保护数据库。
            - 限制查询文本的长度就能限制成本，短的查询都很便宜。
          near:
            - 有些查询比别的重得多。
          explanation: 三层各一百条的嵌套列表，就能返回一百万个对象。
          probe: 有人要查好友的好友的好友，在读任何数据之前应该发生什么？
      - id: budget
        weight: 1
        en:
          text: Rate-limit by query cost rather than by the number of requests.
          also:
            - Heavy queries should use up more of the caller's allowance.
            - Give each client a budget of complexity points.
          wrong:
            - Counting requests limits load accurately, since each GraphQL request costs about the same.
            - Cost-based rate limiting means charging by the size of the request body.
          near:
            - Rate limiting is worth having here.
          explanation: Requests to the one endpoint vary enormously in cost.
          probe: Why is "a hundred calls a minute" a poor quota here, and what is better?
        zh:
          text: 按查询成本而不是请求次数来限流。
          also:
            - 重的查询应该消耗更多的额度。
            - 给每个调用方分配复杂度点数的 quota。
          wrong:
            - 按请求次数限流就很准，因为每个 GraphQL 请求的开销都差不多。
            - 按成本限流，就是按请求体的字节数来计费。
          near:
            - 这里值得做一下限流。
          explanation: 同一个入口上，各个请求的开销相差极大。
          probe: 为什么“每分钟一百次”在这里不是好的配额？什么更好？
      - id: persisted
        weight: 1
        en:
          text: Allow only pre-registered queries from your own clients.
          also:
            - Our apps can run just the queries that we have approved.
            - Use an allow-list of persisted queries.
          wrong:
            - Persisted queries mean storing query results on disk for reuse.
            - A query allowlist checks just the operation name, which fixes what the query can do.
          near:
            - Our own apps are a somewhat special case.
          explanation: Their cost can be reviewed before release.
          probe: For the apps that you build yourselves, how could you rule out surprises entirely?
        zh:
          text: 对自家的客户端只允许预先注册的查询。
          also:
            - 自己的 App 只能执行审核过的那些查询。
            - 用 persisted query 白名单。
          wrong:
            - 持久化查询是指把查询结果存到磁盘上复用。
            - 查询白名单只校验操作名，就能限定查询的内容。
          near:
            - 自家的客户端情况比较特殊。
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
    traps:
      - id: global-loader
        weight: 2
        point: batch
        en:
          text: One caching DataLoader can safely be shared by all requests.
          also:
            - I make the loader a singleton, so every user benefits from its cache with no downside.
          fact: A caching DataLoader should be created for each request.
          why: A shared cache serves stale data and can leak it between users.
          check: How long should a caching DataLoader live?
          right: For one request
          wrong: For the whole process
        zh:
          text: 带缓存的 DataLoader 可以安全地给所有请求共用。
          also:
            - loader 做成单例，所有用户共享缓存，没什么副作用。
          fact: 带缓存的 DataLoader 应该每个请求新建一个。
          why: 共用缓存会返回过期数据，还可能在用户之间泄露。
          check: 带缓存的 DataLoader 生命周期应该多长？
          right: 一个请求
          wrong: 整个进程
      - id: batch-order
        weight: 2
        point: batch
        en:
          text: In JavaScript's DataLoader, a batch function may return its array of rows in any order.
          also:
            - In Node I hand back whatever array the IN query returns, and the loader matches rows by ID.
          fact: In JavaScript's DataLoader, a batch function must return its array in the order of the keys.
          why: Results are matched by position, and SQL's IN guarantees no order.
          check: How does JavaScript's DataLoader match results to keys?
          right: By array position
          wrong: By each row's ID
        zh:
          text: JavaScript 的 DataLoader 里，批量函数可以按任意顺序返回结果数组。
          also:
            - Node 里 IN 查出来的数组直接返回，loader 会自己按 ID 对上。
          fact: JavaScript 的 DataLoader 里，批量函数必须按 key 的顺序返回结果数组。
          why: 结果是按位置对应的，而 SQL 的 IN 不保证顺序。
          check: JavaScript 的 DataLoader 怎么把结果和 key 对应起来？
          right: 按数组的位置
          wrong: 按每行的 ID
      - id: loader-joins
        weight: 1
        point: batch
        en:
          text: DataLoader merges the posts and authors lookups into one SQL join.
          also:
            - With the loader, fifty-one queries become a single joined one.
          fact: DataLoader leaves one query for posts and one for all authors.
          why: It batches keys within a loader and does not write joins.
          check: How many queries remain in total after batching the authors?
          right: Two
          wrong: One
        zh:
          text: DataLoader 会把文章和作者的查询合成一条 JOIN。
          also:
            - 用了 loader，五十一条就变成一条联表查询。
          fact: 用 DataLoader 后是文章一条、全部作者一条。
          why: 它只合并同一个 loader 的 key，不会生成 JOIN。
          check: 批量加载作者之后，总共还剩几条查询？
          right: 两条
          wrong: 一条
      - id: introspection-off
        weight: 2
        point: limit
        en:
          text: Disabling introspection prevents expensive queries.
          also:
            - Turn introspection off in production and nobody can send those nested monsters.
          fact: Disabling introspection only makes the schema harder to discover.
          why: Field names can be read from app traffic, and valid queries still run.
          check: With introspection disabled, what happens to a valid, deeply nested query?
          right: It still executes
          wrong: It gets rejected
        zh:
          text: 关闭 introspection 就能阻止高开销的查询。
          also:
            - 线上把内省关了，就没人能发那种深层嵌套的查询了。
          fact: 关闭 introspection 只是让 schema 更难被发现。
          why: 字段名能从 App 的流量里看到，合法的查询照样执行。
          check: 关闭内省后，一条合法的深层嵌套查询会怎样？
          right: 照样被执行
          wrong: 直接被拒绝
      - id: apq-allowlist
        weight: 2
        point: persisted
        en:
          text: Automatic persisted queries block unapproved queries.
          also:
            - Switch on Apollo's APQ and only our own operations can run.
          fact: Automatic persisted queries let any client register a new query.
          why: They save bandwidth; blocking needs an allowlist registered in advance.
          check: Under Apollo's APQ, who can register a query?
          right: Any client at run time
          wrong: Only our build pipeline
        zh:
          text: 自动持久化查询会拦截未经批准的查询。
          also:
            - 打开 Apollo 的 APQ，就只有我们自己的查询能跑了。
          fact: 自动持久化查询允许任何客户端注册新的查询。
          why: 它只是省带宽，拦截要靠预先注册的白名单。
          check: 用 Apollo 的 APQ 时，谁能注册查询？
          right: 运行时的任何客户端
          wrong: 只有我们的构建流程
      - id: nested-adds
        weight: 2
        point: limit
        en:
          text: The sizes of nested GraphQL lists add up to give the result size.
          also:
            - Three levels of a hundred each is at most three hundred objects.
          fact: The sizes of nested GraphQL lists multiply to give the result size.
          why: Every parent item has its own list of children.
          check: How many objects can three nested lists of a hundred return?
          right: About a million
          wrong: About three hundred
        zh:
          text: GraphQL 嵌套列表的结果数量是各层大小相加。
          also:
            - 三层，每层一百个，最多也就三百个对象。
          fact: GraphQL 嵌套列表的结果数量是各层大小相乘。
          why: 每个父对象都有自己的一组子对象。
          check: 三层各一百条的嵌套列表最多返回多少对象？
          right: 约一百万个
          wrong: 约三百个
      - id: builtin-depth
        weight: 2
        point: limit
        en:
          text: The GraphQL specification sets a maximum query depth.
          also:
            - The standard already stops at ten levels, we only need to tighten that.
          fact: The GraphQL specification leaves query depth unlimited.
          why: Limits come from the server library or your own validation rules.
          check: Where does a GraphQL depth limit come from?
          right: The server's own rules
          wrong: The GraphQL specification
        zh:
          text: GraphQL 规范规定了查询的最大深度。
          also:
            - 标准本来就限制十层，我们只要再收紧一点。
          fact: GraphQL 规范不限制查询的深度。
          why: 限制来自服务端的库或自己加的校验规则。
          check: GraphQL 的深度限制来自哪里？
          right: 服务端自己的规则
          wrong: GraphQL 规范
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
          wrong:
            - Default unversioned calls to the latest version, so existing clients never see a change.
            - Pinning means that we move every client to each new version on release day.
          near:
            - Different clients adopt changes at different speeds.
          explanation: An unversioned call must never mean "latest".
          probe: An integration written five years ago sends a request today. How do you know what it expects?
        zh:
          text: 把每个调用方固定在一个版本上，由它自己选择何时升级。
          also:
            - 客户接入时是什么样，不主动升级就一直是什么样。
            - 按账号记录默认的 API 版本，可以用 header 覆盖。
          wrong:
            - 不带版本的请求默认走最新版，老的调用方就不会感到任何变化。
            - 固定版本就是每次发版当天把所有调用方都切到新版。
          near:
            - 不同的调用方跟进变更的速度不一样。
          explanation: 不带版本的请求绝不能被当成“最新版”。
          probe: 五年前写的对接代码今天发来一个请求，你怎么知道它期望什么？
      - id: one-core
        weight: 3
        en:
          text: Keep a single implementation of the latest model, free of version checks.
          also:
            - The business logic exists only once and knows nothing about old versions.
            - Use one canonical internal model rather than a fork for each version.
          wrong:
            - Version checks throughout the business logic keep the core independent of versions.
            - Forking the service per version means that each bug needs fixing only once.
          near:
            - The structure of the code matters over ten years.
          explanation: A fix is then made once and reaches every version.
          probe: You find a bug in the refund rules. In how many places do you fix it, and why?
        zh:
          text: 只保留一份基于最新模型的实现，里面没有版本判断。
          also:
            - 业务逻辑只有一份，完全不知道旧版本的存在。
            - 内部用统一的领域模型，不按版本 fork 代码。
          wrong:
            - 在业务逻辑里到处判断版本，核心代码就和版本无关了。
            - 每个版本拉一份服务分支，每个 bug 就只需要修一次。
          near:
            - 要维护十年，代码的结构很重要。
          explanation: 这样修一次，所有版本都能受益。
          probe: 你发现退款规则有个 bug，需要改几个地方？为什么？
      - id: adapters
        weight: 3
        en:
          text: Translate requests and responses at the edge with a chain of small version adapters.
          also:
            - Convert old calls to the new form on the way in, and back on the way out.
            - Each breaking change adds one transformer in a compatibility layer.
          wrong:
            - The adapters downgrade old requests and upgrade our responses for old clients.
            - A chain needs a separate adapter for every possible pair of versions.
          near:
            - The differences between versions must be handled somewhere.
          explanation: Chaining means that a new change needs one adapter, not one for each old version.
          probe: How does a caller six versions behind get the shape that it expects?
        zh:
          text: 在入口层用一串小的版本转换器来转换请求和响应。
          also:
            - 进来时把旧格式转成新的，出去时再转回去。
            - 每个 breaking change 在兼容层加一个 adapter。
          wrong:
            - 对老的调用方，转换器把请求降级，把响应升级。
            - 链式转换需要给任意两个版本之间都写一个转换器。
          near:
            - 版本之间的差异总得有地方处理。
          explanation: 串起来之后，每次变更只需要一个转换器，不用每个旧版本各写一个。
          probe: 落后六个版本的调用方，是怎么拿到它期望的结构的？
      - id: contract-tests
        weight: 2
        en:
          text: Run contract tests for every supported version on each change.
          also:
            - Check automatically that old versions still answer in the same way.
            - Replay recorded requests and diff the schemas in CI.
          wrong:
            - Testing only the latest version proves that the older ones still work.
            - An old version's contract tests need running only once, when it is released.
          near:
            - Testing has a part to play here.
          explanation: Nobody on the team uses the old versions, so only tests notice a break.
          probe: How do you learn that today's refactoring broke a three-year-old version before a customer does?
        zh:
          text: 每次变更都对所有仍在支持的版本运行契约测试。
          also:
            - 自动检查旧版本的返回是否还和以前一样。
            - 在 CI 里做流量回放和 schema diff。
          wrong:
            - 只测最新版本，就能证明旧版本也没问题。
            - 旧版本的契约测试只需要在它发布时跑一次。
          near:
            - 测试在这里也有作用。
          explanation: 团队里没人用旧版本，只有测试能发现它坏了。
          probe: 今天的重构弄坏了三年前的版本，你怎么比客户先知道？
      - id: retire
        weight: 2
        en:
          text: Publish a support window and retire old versions using per-customer usage data.
          also:
            - See who is still on the old ones, help them move, and then switch them off.
            - Have a sunset policy, with usage metrics and migration guides.
          wrong:
            - Old adapters cost nothing to keep, so there is nothing to gain from retiring versions.
            - Total traffic across all versions tells you which customers still need an old one.
          near:
            - Versions have a life cycle.
          explanation: Every live version constrains what the product can become.
          probe: What stops the number of versions growing for ever?
        zh:
          text: 公布支持期限，并依据每个客户的使用数据下线旧版本。
          also:
            - 看看谁还在用旧的，帮他们迁走，然后关掉。
            - 制定 sunset 策略，配合用量监控和迁移指南。
          wrong:
            - 旧的转换器留着没有任何成本，下线版本没有收益。
            - 看所有版本的总流量，就知道哪些客户还在用旧版。
          near:
            - 版本是有生命周期的。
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
          correction: Frozen copies of a service still share data and vulnerabilities, so each copy has to be kept up.
        zh:
          text: 每个版本部署一份冻结的服务，就不需要维护了。
          also:
            - 每个版本复制一份代码，旧的不去动它就行。
          challenge: 共用的数据库要改，或者要修安全漏洞时，这些副本怎么办？
          correction: 各个冻结的服务副本仍然共用数据，也有同样的漏洞，每一份都得继续维护。
    traps:
      - id: adapters-hide-all
        weight: 2
        point: adapters
        en:
          text: Edge adapters can hide every kind of breaking change.
          also:
            - Whatever we change, even side effects or data we stop keeping, a payload transform covers it.
          fact: Edge adapters can hide changes of shape, but not every change of behaviour.
          why: They cannot recreate missing data or undo different side effects.
          check: Which changes can payload adapters reliably hide?
          right: Changes of data shape
          wrong: Changes of side effects too
        zh:
          text: 入口层的转换器能屏蔽所有类型的不兼容变更。
          also:
            - 不管改什么，副作用变了、数据不存了，转一下报文都能盖住。
          fact: 入口层的转换器能屏蔽结构变化，但屏蔽不了所有行为变化。
          why: 它造不出已缺失的数据，也改不了副作用。
          check: 报文转换器能可靠地屏蔽哪类变更？
          right: 数据结构的变化
          wrong: 也包括副作用的变化
      - id: response-order
        weight: 2
        point: adapters
        en:
          text: Response adapters are applied from the oldest version to the newest.
          also:
            - On the way out, the response goes through the same steps in the same order as the request.
          fact: Response adapters are applied from the newest version back to the client's.
          why: Each step expects the shape produced by the newer one.
          check: Which adapter handles a response first?
          right: The newest change's
          wrong: The oldest change's
        zh:
          text: 响应转换器按从旧到新的顺序执行。
          also:
            - 返回的时候，响应和请求走一样的步骤、一样的顺序。
          fact: 响应转换器从最新版本开始，倒着执行到调用方的版本。
          why: 每一步的输入都是较新版本的结构。
          check: 响应最先经过哪个转换器？
          right: 最新那次变更的
          wrong: 最早那次变更的
      - id: webhooks-exempt
        weight: 2
        point: pin
        en:
          text: Webhook payloads can switch to the latest format without breaking pinned clients.
          also:
            - Only request and response need versions; events we push can always be the newest shape.
          fact: Webhook payloads need versioning just as responses do.
          why: Customers' code parses them with the same expectations.
          check: Which format should a long-standing customer's webhooks use?
          right: Their own version's
          wrong: The latest version's
        zh:
          text: webhook 的内容直接换成最新格式，不会影响固定版本的调用方。
          also:
            - 只有请求响应要分版本，推送的事件永远用最新结构就行。
          fact: webhook 的内容和响应一样需要按版本处理。
          why: 客户的代码同样按固定的结构解析它们。
          check: 给老客户推送的 webhook 应该用什么格式？
          right: 它所在版本的
          wrong: 最新版本的
      - id: header-cache
        weight: 2
        en:
          text: HTTP caches automatically separate responses by a custom version header.
          also:
            - With the version in a header, the CDN keeps each version apart without being told.
          fact: HTTP caches separate responses by a version header only through Vary or configuration.
          why: Otherwise one URL's cached response may be served to the wrong version.
          check: What makes a shared cache distinguish a custom version header?
          right: Vary or cache key settings
          wrong: Its default handling of headers
        zh:
          text: HTTP 缓存会自动按自定义的版本头区分响应。
          also:
            - 版本放在请求头里，CDN 不用配置就会分开缓存。
          fact: HTTP 缓存要靠 Vary 或专门配置才会按版本头区分响应。
          why: 否则同一个 URL 的缓存可能返回给别的版本。
          check: 共享缓存靠什么区分自定义的版本头？
          right: Vary 或缓存键配置
          wrong: 对请求头的默认处理
      - id: schema-diff-behaviour
        weight: 2
        point: contract-tests
        en:
          text: An unchanged OpenAPI schema proves that an old version behaves the same.
          also:
            - If the spec diff is clean, nothing can have broken for them.
          fact: An unchanged OpenAPI schema shows only that the declared interface is the same.
          why: Ordering, rounding and side effects can change without touching it.
          check: What does a clean schema diff establish?
          right: The declared shapes match
          wrong: The behaviour is identical
        zh:
          text: OpenAPI 定义没变，就证明旧版本的行为没变。
          also:
            - 只要 spec 的 diff 是干净的，对方就不可能出问题。
          fact: OpenAPI 定义没变，只说明声明的接口结构没变。
          why: 排序、舍入和副作用变了，定义里也看不出来。
          check: schema 比对没有差异能说明什么？
          right: 声明的结构一致
          wrong: 实际的行为一致
      - id: sunset-meaning
        weight: 1
        point: retire
        en:
          text: The Sunset header gives the date when an API was first deprecated.
          also:
            - Sunset tells them since when it's been discouraged, not when it goes off.
          fact: The Sunset header gives the date when an API is expected to stop responding.
          why: The Deprecation header carries the deprecation date.
          check: Which date does the Sunset header carry?
          right: The planned shutdown
          wrong: The start of deprecation
        zh:
          text: Sunset 头给出的是接口开始被废弃的日期。
          also:
            - Sunset 说的是从哪天起不推荐用，不是哪天关掉。
          fact: Sunset 头给出的是接口预计停止服务的日期。
          why: 废弃的日期由 Deprecation 头给出。
          check: Sunset 头里是哪个日期？
          right: 计划下线的日期
          wrong: 开始废弃的日期
      - id: graphql-no-breaking
        weight: 1
        en:
          text: GraphQL makes removing a field safe for all existing clients.
          also:
            - With GraphQL breaking changes disappear, you can drop fields even while people query them.
          fact: Removing a GraphQL field breaks clients that still request it.
          why: Their whole query fails validation.
          check: What happens to a GraphQL query that asks for a removed field?
          right: It fails validation
          wrong: It gets null there
        zh:
          text: 用 GraphQL，删除字段对所有已有客户端都是安全的。
          also:
            - 换成 GraphQL 就没有不兼容变更了，还有人在查的字段也能删。
          fact: 删除 GraphQL 字段会破坏仍在请求它的客户端。
          why: 它们的整条查询都会校验失败。
          check: GraphQL 查询请求了已删除的字段会怎样？
          right: 查询校验失败
          wrong: 该字段返回 null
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
