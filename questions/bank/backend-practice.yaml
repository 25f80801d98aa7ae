topic: backend-practice
questions:
  - slug: backend-test-levels
    level: 1
    tags: [testing, style-startup, style-enterprise]
    en:
      text: You have written an endpoint that calculates a discount, saves an order and calls a payment provider. What kinds of test would you write, and what is each for?
      model_answer: >-
        I would cover the discount rules with many unit tests, which run without any I/O and so are fast and
        point straight at the fault. Integration tests then call the endpoint with a real database, because
        that is where wrong SQL, constraints and transactions show up. The payment provider I replace with a
        fake, so the tests are repeatable and charge nobody. At both levels I include boundaries and failures,
        such as an expired coupon or a declined card. Finally, a few end-to-end tests check the main purchase
        path, and only a few, since they are slow and brittle.
      hint: The three parts can go wrong in different ways. Think of the cheapest way to catch each.
      clarification: I mean automated functional tests, in any language. Leave load testing aside.
    zh:
      text: 你写了一个接口，它会计算折扣、保存订单，再调用支付渠道。你会写哪几类测试？各自的作用是什么？
      model_answer: >-
        折扣规则我会用大量单元测试覆盖，它们不涉及 I/O，跑得快，出错时也能直接定位。然后用集成测试连着真实的数据库调用接口，因为 SQL、约束和事务的问题只有这样才会暴露。支付渠道用假的实现代替，测试才能重复，也不会真的扣钱。这两层都要包含边界和失败的情况，比如优惠券过期、扣款被拒。最后用少量端到端测试检查下单的主流程，之所以少，是因为它们又慢又不稳定。
      hint: 这三部分出错的方式各不相同，想想发现每种错误最便宜的办法。
      clarification: 我问的是自动化的功能测试，不限语言，不包括压测。
    key_points:
      - id: unit
        weight: 3
        en:
          text: Unit tests check the business logic in isolation, quickly and in large numbers.
          also:
            - Test the discount calculation on its own with lots of inputs.
            - Fast unit tests with no I/O form the base of the pyramid.
          wrong:
            - Unit tests are the ones that drive the whole deployed system through its UI.
            - Unit tests are the slowest and most brittle kind, so you keep only a few.
          near:
            - The discount rules deserve some testing.
          explanation: Small tests are cheap to run and show exactly what broke.
          probe: The discount has thirty rules. How do you check them all in under a second?
        zh:
          text: 单元测试独立地检查业务逻辑，速度快、数量多。
          also:
            - 把折扣计算单独拿出来，用各种输入去测。
            - 不依赖 IO 的单测是测试金字塔的底座。
          wrong:
            - 单元测试就是通过界面去驱动整个部署好的系统。
            - 单元测试是最慢、最脆弱的一类，所以只写少量。
          near:
            - 折扣规则是值得测一测的。
          explanation: 小的测试跑起来便宜，也能准确指出哪里坏了。
          probe: 折扣有三十条规则，怎么在一秒之内全部检查一遍？
      - id: integration
        weight: 3
        en:
          text: Integration tests check that the parts work together, using a real database.
          also:
            - Call the endpoint and see that the order really is saved.
            - Run API tests against a test database to exercise SQL and transactions.
          wrong:
            - Integration tests check one function alone, with all its collaborators mocked.
            - If every unit test passes, the parts are proven to work together.
          near:
            - The database is part of this endpoint too.
          explanation: Many faults lie between components that each work alone.
          probe: Every function passes by itself, but a column name is misspelt in a query. What catches it?
        zh:
          text: 集成测试用真实的数据库，检查各部分能否配合工作。
          also:
            - 真的调一下接口，看订单是不是存进去了。
            - 连着测试库跑接口测试，覆盖 SQL 和事务。
          wrong:
            - 集成测试只测单个函数，依赖全部 mock 掉。
            - 单元测试全部通过，就证明各部分能配合工作。
          near:
            - 这个接口还涉及数据库。
          explanation: 很多问题出在各自都正常的组件之间。
          probe: 每个函数单独测都通过，但查询里有个列名拼错了，靠什么发现？
      - id: fake
        weight: 2
        en:
          text: Replace the external payment provider with a fake or mock in tests.
          also:
            - Use a pretend payment service so nobody is charged.
            - Stub the third-party API at the boundary.
          wrong:
            - Tests should charge real cards through the live provider, since that makes them repeatable.
            - A mock of the provider forwards each call to the real service and makes a real charge.
          near:
            - The payment provider is an outside system.
          explanation: A stand-in is repeatable and can fail on demand.
          probe: How do you run the tests a hundred times a day without moving any money?
        zh:
          text: 测试中用假的实现或 mock 代替外部的支付渠道。
          also:
            - 用一个假的支付服务，不会真的扣钱。
            - 在边界上把第三方接口 stub 掉。
          wrong:
            - 测试应该调线上渠道真实扣款，这样结果才可重复。
            - 支付渠道的 mock 会把每次调用转给真实服务并真的扣款。
          near:
            - 支付渠道是一个外部系统。
          explanation: 替身的行为可以重复，还能按需要制造失败。
          probe: 一天要跑一百遍测试，怎么做到不产生真实的资金往来？
      - id: unhappy
        weight: 2
        en:
          text: Test boundaries and failure cases as well as the successful path.
          also:
            - Try things going wrong, such as a declined card or an empty basket.
            - Cover edge cases and error paths, not only the happy path.
          wrong:
            - A passing happy-path test shows that the error handling works too.
            - Boundary testing means choosing typical values from the middle of each range.
          near:
            - The choice of test cases matters.
          explanation: Error handling is the code that runs least in everyday use.
          probe: A normal purchase works. Which cases would you try next?
        zh:
          text: 除了成功的路径，还要测试边界和失败的情况。
          also:
            - 试试出错的场景，比如扣款被拒、购物车为空。
            - 覆盖边界值和异常分支，不能只测 happy path。
          wrong:
            - 成功路径的测试通过，就说明异常处理也没问题。
            - 边界测试就是在每个区间的中间挑典型的值。
          near:
            - 测试用例怎么选很重要。
          explanation: 错误处理是平时最少被执行到的代码。
          probe: 正常下单已经没问题了，接下来你会试哪些情况？
    misconceptions:
      - id: coverage
        point: unhappy
        en:
          text: One hundred per cent coverage means that the code has no bugs.
          also:
            - If every line is covered, it must be correct.
          challenge: What coverage does a test get if it runs everything and asserts nothing?
          correction: Coverage shows which lines ran, not whether the results were checked or which cases are missing.
        zh:
          text: 覆盖率百分之百就说明代码没有 bug。
          also:
            - 每一行都覆盖到了，就一定是对的。
          challenge: 一个测试跑遍了所有代码却没有任何断言，它的覆盖率是多少？
          correction: 覆盖率只说明哪些行执行过，不说明结果是否被检查，也不说明漏了哪些情况。
    traps:
      - id: pyramid-inverted
        weight: 2
        point: unit
        en:
          text: The test pyramid calls for mostly end-to-end tests.
          also:
            - Following the pyramid, the wide base is end-to-end and unit tests are the tip.
          fact: The test pyramid calls for mostly unit tests.
          why: They are the fastest and cheapest to keep.
          check: Which tests form the base of the test pyramid?
          right: Unit tests
          wrong: End-to-end tests
        zh:
          text: 测试金字塔主张端到端测试最多。
          also:
            - 按金字塔来，最宽的底层是端到端，塔尖才是单测。
          fact: 测试金字塔主张单元测试最多。
          why: 它们跑得最快，维护成本也最低。
          check: 测试金字塔的底层是哪类测试？
          right: 单元测试
          wrong: 端到端测试
      - id: mock-checks-sql
        weight: 2
        point: integration
        en:
          text: A mocked repository verifies that the SQL is correct.
          also:
            - I mock the DAO, and that test catches bad queries and constraint violations too.
          fact: Verifying SQL needs a test that runs it on a database.
          why: A mock returns what it was told to and executes nothing.
          check: Which test catches a misspelt column in a query?
          right: One using a real database
          wrong: One using a mocked repository
        zh:
          text: mock 掉数据访问层也能验证 SQL 是否正确。
          also:
            - 我把 DAO mock 掉，SQL 写错、违反约束一样能测出来。
          fact: 验证 SQL 需要在数据库上真正执行它。
          why: mock 只返回预设的结果，什么都不执行。
          check: 哪种测试能发现查询里的列名写错了？
          right: 连真实数据库的
          wrong: mock 掉 DAO 的
      - id: h2-identical
        weight: 2
        point: integration
        en:
          text: H2 or SQLite behaves identically to a production PostgreSQL or MySQL.
          also:
            - An in-memory database is exactly the same, so passing there means passing in production.
          fact: H2 and SQLite differ from PostgreSQL and MySQL in syntax, types and locking.
          why: Running the production engine in a container avoids those gaps.
          check: How closely does an in-memory substitute match the production database?
          right: Only in part
          wrong: In every behaviour
        zh:
          text: H2 或 SQLite 的行为和线上的 PostgreSQL、MySQL 完全一致。
          also:
            - 内存数据库一模一样，在上面过了线上就一定过。
          fact: H2 和 SQLite 在语法、类型和锁上都与 PostgreSQL、MySQL 有差异。
          why: 用容器跑和线上相同的数据库可以避开这些差异。
          check: 内存数据库和线上数据库的一致程度如何？
          right: 只是部分一致
          wrong: 行为完全一致
      - id: mock-detects-drift
        weight: 2
        point: fake
        en:
          text: Tests against a hand-written mock detect changes in the provider's real API.
          also:
            - If the provider changes its response, my mocked tests go red.
          fact: Tests against a hand-written mock keep passing when the provider's real API changes.
          why: Contract or sandbox tests are needed to catch that drift.
          check: What happens to mocked tests when the provider changes its API?
          right: They keep passing
          wrong: They start failing
        zh:
          text: 基于手写 mock 的测试能发现渠道真实接口的变化。
          also:
            - 渠道改了返回格式，我的 mock 测试就会变红。
          fact: 渠道的真实接口变了，基于手写 mock 的测试仍会通过。
          why: 发现这种偏差要靠契约测试或沙箱测试。
          check: 渠道改了接口之后，用 mock 的测试会怎样？
          right: 继续通过
          wrong: 开始失败
      - id: stub-mock-swapped
        weight: 1
        point: fake
        en:
          text: A stub verifies calls, while a mock only returns canned answers.
          also:
            - To assert that charge was called once you use a stub; mocks just hand back data.
          fact: A mock verifies calls, while a stub only returns canned answers.
          why: Mocks check interactions, and stubs supply inputs.
          check: Which test double checks that a call was made?
          right: A mock
          wrong: A stub
        zh:
          text: stub 用来验证调用，mock 只返回预设的结果。
          also:
            - 要断言扣款调了一次得用 stub，mock 只管给数据。
          fact: mock 用来验证调用，stub 只返回预设的结果。
          why: mock 检查交互，stub 提供输入。
          check: 哪种测试替身用来检查调用是否发生？
          right: mock
          wrong: stub
      - id: mock-subject
        weight: 2
        point: unit
        en:
          text: Mocking the discount calculator tests its discount rules.
          also:
            - To unit test the discount, I mock the calculator and assert on what the mock returns.
          fact: Testing the discount rules needs the real calculator.
          why: Asserting on a mock checks only the value that you configured.
          check: In a unit test of the discount rules, what may be mocked?
          right: The calculator's dependencies
          wrong: The calculator itself
        zh:
          text: 把折扣计算器 mock 掉就能测试它的折扣规则。
          also:
            - 测折扣的时候，我 mock 计算器，再断言 mock 的返回值。
          fact: 测试折扣规则必须用真实的计算器。
          why: 对 mock 做断言，只是在检查自己预设的值。
          check: 折扣规则的单元测试里，可以 mock 什么？
          right: 计算器的依赖
          wrong: 计算器本身
      - id: tdd-after
        weight: 1
        en:
          text: Test-driven development means writing tests after the implementation.
          also:
            - 'I do TDD: finish the endpoint first, then add the tests.'
          fact: Test-driven development means writing a failing test before the implementation.
          why: The cycle is fail, pass, then refactor.
          check: What is written first in TDD?
          right: A failing test
          wrong: The working code
        zh:
          text: 测试驱动开发是先写实现再写测试。
          also:
            - 我用 TDD，就是接口先写完，然后补测试。
          fact: 测试驱动开发是先写一个失败的测试再写实现。
          why: 它的循环是失败、通过、重构。
          check: TDD 里先写什么？
          right: 失败的测试
          wrong: 能跑的实现
    stretch:
      en:
        probe: How do you know that your stand-in still behaves like the real provider?
        text: Run a small set of contract tests against the provider's sandbox regularly.
        also:
          - Check the fake and the real test environment with the same cases.
        explanation: A fake encodes your assumptions, which can be wrong or go out of date.
      zh:
        probe: 你怎么知道测试用的替身和真实的支付渠道行为还一致？
        text: 定期对着渠道的沙箱环境跑一小组契约测试。
        also:
          - 用同一批用例分别验证 mock 和真实的测试环境。
        explanation: 替身体现的是你的假设，而假设可能有错或者过时。

  - slug: backend-timeouts
    level: 2
    tags: [timeouts, resilience, style-big-tech, style-startup]
    en:
      text: Your service calls another over HTTP with no timeout set. What can go wrong, and how would you choose the timeouts?
      model_answer: >-
        If the other service hangs, each call holds a thread or connection indefinitely, until we have none
        left and even unrelated requests fail. So I set a short timeout for connecting and a separate limit on
        the whole response. I take the value from the dependency's measured latency, a little above its 99th
        or 99.9th percentile, so that healthy calls are rarely cut off. It also has to fit within the time our
        own caller will wait, so I pass the remaining deadline down the chain, and work stops once nobody
        wants the answer.
      hint: Imagine that the other service accepts connections and then never replies.
      clarification: It is a synchronous call made while serving a user. Leave retries aside.
    zh:
      text: 你的服务通过 HTTP 调用另一个服务，却没有设置超时。可能出什么问题？超时时间你会怎么定？
      model_answer: >-
        对方一旦卡住，每个调用都会无限期地占着线程或连接，直到全部耗尽，连不相关的请求也会失败。所以我会给建立连接设一个较短的超时，再单独限制整个响应的时间。具体数值参考对方实测的延迟，比 P99 或 P999 略高一点，正常的调用就很少被误杀。它还不能超过我的调用方愿意等的时间，所以要把剩余的时间沿着调用链往下传，没人要结果了就停止处理。
      hint: 想象对方接受了连接，却永远不回复。
      clarification: 这是处理用户请求时发起的同步调用，先不考虑重试。
    key_points:
      - id: exhaustion
        weight: 3
        en:
          text: Without a timeout, hung calls hold threads and connections until the service runs out.
          also:
            - Requests pile up waiting, and your service goes down with theirs.
            - A slow dependency exhausts the pool and causes a cascading failure.
          wrong:
            - Hung calls hold no resources while they wait, so only that one request suffers.
            - The danger of hung calls is that each blocked thread spins at full CPU.
          near:
            - A slow dependency can cause trouble.
          explanation: A slow dependency uses more of your resources than one that fails quickly.
          probe: The other service stops answering for ten minutes. What happens inside yours?
        zh:
          text: 没有超时，卡住的调用会一直占着线程和连接，直到资源耗尽。
          also:
            - 请求越堆越多，你的服务也被对方拖垮。
            - 下游变慢会打满线程池，引发雪崩。
          wrong:
            - 卡住的调用在等待时不占任何资源，只影响那一个请求。
            - 调用卡住的危害是每个阻塞的线程都会空转，把 CPU 打满。
          near:
            - 依赖变慢是会带来麻烦的。
          explanation: 变慢的依赖比快速失败的依赖更消耗你的资源。
          probe: 对方有十分钟不响应，你的服务内部会发生什么？
      - id: phases
        weight: 2
        en:
          text: Set both a connection timeout and a limit on waiting for the response.
          also:
            - Limit how long you try to get through and how long you wait for the answer.
            - Configure connect, read and overall request timeouts separately.
          wrong:
            - A connection timeout also covers waiting for the response, so it is all you need.
            - The read timeout limits the TCP handshake, and the connect timeout limits the response.
          near:
            - HTTP clients have several settings.
          explanation: Connecting should be quick even when the work is slow.
          probe: At which stages can an HTTP call get stuck, and how do you cover them?
        zh:
          text: 既要设置连接超时，也要限制等待响应的时间。
          also:
            - 连多久连不上算失败，等多久没结果算失败，都要定。
            - 分别配置 connect timeout、read timeout 和总超时。
          wrong:
            - 连接超时也管等待响应的时间，设它一个就够了。
            - 读超时限制的是 TCP 握手，连接超时限制的是等响应。
          near:
            - HTTP 客户端有好几个配置项。
          explanation: 即使处理本身很慢，建立连接也应该很快。
          probe: 一次 HTTP 调用可能卡在哪些阶段？你怎么都照顾到？
      - id: measured
        weight: 2
        en:
          text: Base the timeout on the dependency's measured high-percentile latency.
          also:
            - See how long its slow but normal calls take, and add a margin.
            - Set it a little above the p99 or p99.9.
          wrong:
            - Set the timeout at the median latency, so healthy calls are almost never cut off.
            - Set the timeout at the fastest latency ever observed, so normal calls all finish.
          near:
            - The value should be chosen with some thought.
          explanation: The percentile tells you how many healthy calls you will cut off.
          probe: Why would you pick 300 ms rather than 30 ms or 30 seconds?
        zh:
          text: 根据依赖实测的高分位延迟来设置超时。
          also:
            - 看它正常情况下慢的请求要多久，再留点余量。
            - 设得比 P99 或 P999 略高。
          wrong:
            - 把超时设成延迟的中位数，正常的调用就几乎不会被切断。
            - 把超时设成观测到的最小延迟，正常的调用就都能完成。
          near:
            - 这个值要想一想再定。
          explanation: 分位数能告诉你会误杀多少正常的调用。
          probe: 你凭什么选 300 毫秒，而不是 30 毫秒或 30 秒？
      - id: deadline
        weight: 2
        en:
          text: Downstream timeouts must fit within the caller's remaining deadline.
          also:
            - There is no point waiting longer than your own user will.
            - Propagate the deadline so that each hop uses the remaining budget.
          wrong:
            - Each downstream timeout should be longer than our caller's, so the answer arrives in time.
            - Restarting the full timeout at every hop keeps the chain within the original deadline.
          near:
            - Our service has callers of its own.
          explanation: Work done after the caller has left is wasted.
          probe: The gateway gives up after two seconds, and you make three calls in a row. How does that affect your settings?
        zh:
          text: 下游的超时必须在调用方剩余的时间之内。
          also:
            - 等得比你的用户还久没有意义。
            - 透传 deadline，每一跳只用剩下的超时预算。
          wrong:
            - 下游的超时应该比调用方的更长，结果才来得及返回。
            - 每一跳都重新按完整的超时计时，整条链路就不会超过最初的期限。
          near:
            - 我们的服务自己也有调用方。
          explanation: 调用方离开之后再做的工作都是浪费。
          probe: 网关两秒就放弃，而你要连续调用三次，这对你的设置有什么影响？
    misconceptions:
      - id: defaults
        point: exhaustion
        en:
          text: HTTP clients have sensible default timeouts, so there is no need to set one.
          also:
            - TCP will time out by itself if the server is stuck.
          challenge: If the other machine is healthy but its application never replies, what would end the wait?
          correction: Many clients wait for ever by default, and TCP sees nothing wrong with an idle connection.
        zh:
          text: HTTP 客户端都有合理的默认超时，不用自己设。
          also:
            - 服务端卡住了，TCP 自己会超时。
          challenge: 对方的机器是好的，只是应用永远不回复，有什么会结束这次等待？
          correction: 很多客户端默认无限等待，而 TCP 并不认为空闲的连接有问题。
    traps:
      - id: read-timeout-total
        weight: 2
        point: phases
        en:
          text: A socket read timeout limits the total time of a response.
          also:
            - With a two-second socket timeout, the whole download can't go past two seconds.
          fact: A socket read timeout limits each wait for more data.
          why: A server that trickles bytes can keep the call open much longer.
          check: What does a socket read timeout measure?
          right: The silence between data
          wrong: The whole response time
        zh:
          text: socket 读超时限制的是整个响应的总时间。
          also:
            - socket 超时设两秒，整个下载就不可能超过两秒。
          fact: socket 读超时限制的是每次等待数据的时间。
          why: 对方一点一点地发，调用就能拖得很久。
          check: socket 读超时计的是哪段时间？
          right: 两次收到数据的间隔
          wrong: 整个响应的耗时
      - id: timeout-not-executed
        weight: 3
        en:
          text: A timed-out call was not executed by the other service.
          also:
            - If it times out, nothing happened over there, so I can just send it again.
          fact: A timed-out call may have been executed by the other service.
          why: Only the response may have been late or lost.
          check: What does a read timeout say about the remote operation?
          right: Its outcome is unknown
          wrong: It did not happen
        zh:
          text: 调用超时，说明对方没有执行。
          also:
            - 超时了就是那边什么都没做，直接再发一次就行。
          fact: 调用超时，对方也可能已经执行了。
          why: 可能只是响应慢了或者丢了。
          check: 读超时能说明远端的操作是什么状态？
          right: 结果未知
          wrong: 没有执行
      - id: keepalive-detects
        weight: 2
        point: exhaustion
        en:
          text: TCP keepalive detects an application that has hung.
          also:
            - If their handler gets stuck, keepalive probes fail and the connection drops.
          fact: TCP keepalive detects only an unreachable peer or a dead connection.
          why: The kernel answers the probes even when the application is stuck.
          check: What answers TCP keepalive probes?
          right: The peer's kernel
          wrong: The peer's application
        zh:
          text: TCP keepalive 能发现对方的应用卡死了。
          also:
            - 对方的处理逻辑一卡住，keepalive 探测就会失败，连接就断了。
          fact: TCP keepalive 只能发现对端不可达或连接已失效。
          why: 应用卡住时，内核照样会回应探测。
          check: TCP keepalive 的探测由谁回应？
          right: 对端的内核
          wrong: 对端的应用
      - id: p99-meaning
        weight: 1
        point: measured
        en:
          text: A timeout at the 99th percentile cuts off no healthy calls.
          also:
            - Set it right at p99 and normal traffic will never hit it.
          fact: A timeout at the 99th percentile cuts off about one per cent of normal calls.
          why: That share is slower than p99 by definition.
          check: How many normal calls exceed a timeout set at p99?
          right: About one in a hundred
          wrong: None of them at all
        zh:
          text: 把超时设在 P99，不会切断任何正常的调用。
          also:
            - 正好卡在 P99，正常流量就永远碰不到超时。
          fact: 把超时设在 P99，会切断约百分之一的正常调用。
          why: 按定义，就有这么多调用比 P99 慢。
          check: 超时设在 P99 时，有多少正常调用会超时？
          right: 约百分之一
          wrong: 一个都没有
      - id: retries-in-timeout
        weight: 2
        point: deadline
        en:
          text: A per-attempt timeout also caps the total time across retries.
          also:
            - One second per try with three tries, so the caller still waits a second at most.
          fact: Per-attempt timeouts add up across retries.
          why: The overall deadline must cover every attempt and each pause.
          check: How long can three attempts with a one-second timeout take?
          right: Three seconds plus pauses
          wrong: One second in total
        zh:
          text: 单次调用的超时也限制了包含重试在内的总时间。
          also:
            - 每次一秒、试三次，调用方最多还是等一秒。
          fact: 单次调用的超时会随着重试累加。
          why: 总期限必须涵盖每次尝试和中间的等待。
          check: 单次超时一秒、尝试三次，最多要多久？
          right: 三秒再加间隔
          wrong: 总共一秒
      - id: requests-default
        weight: 1
        en:
          text: Python's requests library times out after thirty seconds by default.
          also:
            - With requests you'd get half a minute before it gives up on its own.
          fact: Python's requests library has no timeout by default.
          why: A call can hang indefinitely unless you pass one.
          check: What is the default timeout in Python's requests?
          right: No limit
          wrong: Thirty seconds
        zh:
          text: Python 的 requests 库默认三十秒超时。
          also:
            - 用 requests 的话，等半分钟它自己就放弃了。
          fact: Python 的 requests 库默认没有超时。
          why: 不传 timeout，调用可能一直卡着。
          check: Python 的 requests 默认超时是多少？
          right: 没有限制
          wrong: 三十秒
      - id: async-needs-none
        weight: 2
        point: exhaustion
        en:
          text: Non-blocking I/O makes hung calls harmless.
          also:
            - We're async, no thread is held, so calls can hang for ever at no cost.
          fact: With non-blocking I/O, hung calls still hold sockets and memory.
          why: They pile up until connections or memory run out.
          check: What does a hung non-blocking call hold?
          right: A connection and memory
          wrong: No resources at all
        zh:
          text: 用了非阻塞 I/O，卡住的调用就没有危害。
          also:
            - 我们是异步的，不占线程，一直挂着也没成本。
          fact: 用了非阻塞 I/O，卡住的调用仍然占着 socket 和内存。
          why: 它们会越积越多，直到连接或内存耗尽。
          check: 卡住的非阻塞调用占着什么？
          right: 连接和内存
          wrong: 什么都不占
    stretch:
      en:
        probe: You set a five-second read timeout, yet one call lasts ten minutes. How?
        text: A read timeout often restarts whenever bytes arrive, so a trickling response needs an overall deadline.
        also:
          - It limits the gap between packets rather than the total time.
        explanation: A byte every four seconds never trips it.
      zh:
        probe: 你设置了五秒的读超时，却有一次调用持续了十分钟，这是怎么回事？
        text: 读超时往往每收到数据就重新计时，一点点返回的响应要靠总超时来限制。
        also:
          - read timeout 限制的是两个包的间隔，不是总耗时。
        explanation: 每四秒来一个字节，就永远不会触发它。

  - slug: backend-connection-pools
    level: 2
    tags: [connection-pool, performance, style-enterprise, style-china-internet]
    en:
      text: Why do services keep a pool of database connections, and what would you check when requests start failing because none is free?
      model_answer: >-
        Opening a connection takes network handshakes, authentication and memory on the server, so a pool
        opens a few and lends them out again and again. It also caps how many the database has to serve, which
        matters because every instance has its own pool. When it runs dry, I first look for a leak, a code
        path that borrows a connection and never returns it, typically after an exception. Then I look for
        connections held too long, by slow queries or by a remote call inside a transaction. I would enlarge
        the pool only if the database has capacity to spare.
      hint: Think about what a connection costs to create, and how long each request keeps one.
      clarification: I mean the pool inside the application, with any relational database.
    zh:
      text: 服务为什么要用数据库连接池？如果请求开始因为拿不到空闲连接而失败，你会查什么？
      model_answer: >-
        建立连接要经过网络握手和认证，还占用数据库的内存，所以连接池先建好一些，反复借出去用。它同时也限制了数据库要承受的连接数，这很重要，因为每个实例都有自己的池。连接不够用时，我先查有没有泄漏，也就是借了不还的代码路径，常见于抛异常之后。再查是不是占用太久，比如慢查询，或者在事务里做远程调用。只有数据库确实还有余量，我才会调大连接池。
      hint: 想想建立一个连接要花什么，每个请求又会占用它多久。
      clarification: 我指的是应用内部的连接池，哪种关系型数据库都可以。
    key_points:
      - id: reuse
        weight: 3
        en:
          text: A pool reuses connections, avoiding the cost of opening one for each request.
          also:
            - Connecting is slow, so keep some open and share them.
            - Pooling amortises the TCP, TLS and authentication handshakes.
          wrong:
            - A pool opens a fresh connection for each request, only faster.
            - A pool speeds things up by caching query results on its connections.
          near:
            - Connections have a cost.
          explanation: Setting up a connection can take longer than the query.
          probe: What would each request pay if it connected by itself?
        zh:
          text: 连接池复用连接，省去每个请求都新建连接的开销。
          also:
            - 建连接很慢，所以留着一些大家轮流用。
            - 池化摊薄了 TCP、TLS 握手和认证的成本。
          wrong:
            - 连接池还是每个请求新建一个连接，只是建得更快。
            - 连接池之所以快，是因为它在连接上缓存了查询结果。
          near:
            - 连接是有成本的。
          explanation: 建立连接可能比查询本身还慢。
          probe: 如果每个请求都自己去连数据库，要付出什么？
      - id: cap
        weight: 2
        en:
          text: A pool limits the number of connections, protecting the database from overload.
          also:
            - It stops the application from opening more than the database can handle.
            - Pool size times instance count must stay below the server's connection limit.
          wrong:
            - A pool lets the application open more physical connections than the database's own limit.
            - The pool's maximum caps queries per second, not the number of connections.
          near:
            - The database's capacity is something to bear in mind.
          explanation: A database does useful work on only so many queries at once.
          probe: Five thousand requests arrive together. What does the pool do for the database?
        zh:
          text: 连接池限制了连接数量，保护数据库不被压垮。
          also:
            - 防止应用开的连接超过数据库的承受能力。
            - 池大小乘以实例数要小于 max_connections。
          wrong:
            - 连接池能让应用建立超过数据库上限的物理连接。
            - 连接池的最大值限制的是每秒查询数，而不是连接数。
          near:
            - 数据库的承受能力是要留意的。
          explanation: 数据库能同时有效处理的查询是有限的。
          probe: 五千个请求同时到来，连接池对数据库起了什么作用？
      - id: leak
        weight: 2
        en:
          text: Check for a leak, where code borrows a connection and never returns it.
          also:
            - Some error path may be forgetting to close the connection.
            - Turn on leak detection and release in a finally block.
          wrong:
            - A leak is when code returns connections to the pool too early.
            - A leak shows up as lots of idle connections available in the pool.
          near:
            - The application code might be at fault.
          explanation: Each leak shrinks the pool until the process restarts.
          probe: The number in use only ever rises, even at night, and the database is idle. What do you suspect?
        zh:
          text: 检查是否有连接泄漏，也就是借出后没有归还。
          also:
            - 可能某个异常分支忘了关连接。
            - 打开 leak detection，并在 finally 里释放。
          wrong:
            - 连接泄漏是指代码太早把连接还给了池。
            - 连接泄漏的表现是池里有大量可用的空闲连接。
          near:
            - 问题也可能出在应用代码上。
          explanation: 每泄漏一个，池就小一点，直到进程重启。
          probe: 在用的连接数只增不减，夜里也一样，数据库却很闲，你怀疑什么？
      - id: held
        weight: 3
        en:
          text: Check for connections held too long by slow queries or long transactions.
          also:
            - Something is hogging them, such as a slow query or an API call inside a transaction.
            - Look at hold time, slow SQL, lock waits and idle-in-transaction sessions.
          wrong:
            - Slow queries cannot drain the pool, as the connection is released while they run.
            - Longer transactions ease pressure on the pool, because connections come back sooner.
          near:
            - How the connections are used is worth a look.
          explanation: Connections needed equal the request rate times how long each is held.
          probe: Traffic is unchanged and every connection does come back eventually. Why might you still run out?
        zh:
          text: 检查连接是否被慢查询或长事务占用太久。
          also:
            - 有东西一直占着连接，比如慢查询或者事务里调接口。
            - 看持有时间、慢 SQL、锁等待和大事务。
          wrong:
            - 慢查询不会耗尽连接池，因为执行期间连接已经释放了。
            - 事务越长连接池压力越小，因为连接还得更快。
          near:
            - 连接的使用情况值得看一看。
          explanation: 需要的连接数等于请求速率乘以每次占用的时间。
          probe: 流量没变，连接最终也都还回来了，为什么还是可能不够用？
    misconceptions:
      - id: bigger
        point: cap
        en:
          text: A bigger pool always makes the service faster.
          also:
            - Just raise the maximum to a few thousand connections.
          challenge: If the database's CPU is already full, what do more simultaneous queries do?
          correction: Beyond the database's capacity, more connections add contention and slow every query.
        zh:
          text: 连接池越大，服务一定越快。
          also:
            - 把最大连接数调到几千就行了。
          challenge: 如果数据库的 CPU 已经满了，同时执行更多查询会怎样？
          correction: 超过数据库的处理能力以后，连接越多竞争越激烈，每个查询都更慢。
    traps:
      - id: close-destroys
        weight: 2
        point: reuse
        en:
          text: Calling close on a pooled JDBC connection closes the physical connection.
          also:
            - Don't call close on it, that tears down the socket and defeats the pool.
          fact: Calling close on a pooled JDBC connection returns it to the pool.
          why: Skipping that call is what causes leaks.
          check: What does close do on a pooled JDBC connection?
          right: Returns it to the pool
          wrong: Ends the database session
        zh:
          text: 对池里的 JDBC 连接调用 close 会关闭物理连接。
          also:
            - 别去 close，那样 socket 就断了，池就白用了。
          fact: 对池里的 JDBC 连接调用 close 是把它还回池里。
          why: 不调用它才会造成泄漏。
          check: 对池里的 JDBC 连接调用 close 会怎样？
          right: 归还给连接池
          wrong: 断开数据库会话
      - id: pool-global
        weight: 2
        point: cap
        en:
          text: An in-process pool's maximum applies across all service instances.
          also:
            - Pool size is twenty, so ten instances still make just twenty connections.
          fact: An in-process pool's maximum applies to each instance separately.
          why: Scaling out multiplies the connections that the database sees.
          check: How many connections can ten instances open with a pool size of twenty?
          right: Two hundred
          wrong: Twenty
        zh:
          text: 进程内连接池的上限是所有实例共用的。
          also:
            - 池大小是二十，十个实例加起来也就二十个连接。
          fact: 进程内连接池的上限是每个实例各算各的。
          why: 扩容会让数据库的连接数成倍增加。
          check: 池大小配成二十，十个实例最多有多少连接？
          right: 两百个
          wrong: 二十个
      - id: gc-returns
        weight: 2
        point: leak
        en:
          text: Garbage collection reliably returns forgotten JDBC connections to the pool.
          also:
            - In Java, if you forget to release one, it goes back once the variable is out of scope and GC runs.
          fact: Borrowed JDBC connections must be released by code or a framework.
          why: Use finally or try-with-resources so that exceptions release them too.
          check: What reliably returns a JDBC connection after an exception?
          right: A finally block
          wrong: The garbage collector
        zh:
          text: 垃圾回收会可靠地把忘记归还的 JDBC 连接还回池里。
          also:
            - Java 里忘了释放也没事，变量出了作用域，GC 一跑就回去了。
          fact: 借出的 JDBC 连接必须由代码或框架来释放。
          why: 要用 finally 或 try-with-resources，出异常时也能释放。
          check: 出异常后，靠什么能可靠地归还 JDBC 连接？
          right: finally 块
          wrong: 垃圾回收器
      - id: remote-call-releases
        weight: 2
        point: held
        en:
          text: An open transaction gives its connection back during a remote call.
          also:
            - While we wait on HTTP mid-transaction no SQL is running, so others can use that connection.
          fact: An open transaction keeps its connection during a remote call.
          why: The transaction belongs to that connection until commit or rollback.
          check: When does a transaction that has run SQL release its connection?
          right: At commit or rollback
          wrong: After each SQL statement
        zh:
          text: 未结束的事务在远程调用期间会归还连接。
          also:
            - 事务中间等 HTTP 的时候没跑 SQL，连接可以给别人用。
          fact: 未结束的事务在远程调用期间一直占着连接。
          why: 提交或回滚之前，事务都绑定在这个连接上。
          check: 执行过 SQL 的事务什么时候释放连接？
          right: 提交或回滚时
          wrong: 每条 SQL 执行完
      - id: acquire-timeout-query
        weight: 1
        point: held
        en:
          text: A pool's acquisition timeout limits how long a query may run.
          also:
            - Hikari's connectionTimeout will kill any slow SQL that hogs a connection.
          fact: A pool's acquisition timeout limits the wait for a free connection.
          why: Running queries need a separate statement timeout.
          check: What does HikariCP's connectionTimeout limit?
          right: Waiting to borrow a connection
          wrong: Running a single SQL query
        zh:
          text: 连接池的获取超时限制的是查询的执行时间。
          also:
            - Hikari 的 connectionTimeout 会把占着连接的慢 SQL 杀掉。
          fact: 连接池的获取超时限制的是等待空闲连接的时间。
          why: 正在执行的查询需要单独的语句超时。
          check: HikariCP 的 connectionTimeout 限制的是什么？
          right: 等待借到连接的时间
          wrong: 单条 SQL 的执行时间
      - id: postgres-threads
        weight: 1
        point: cap
        en:
          text: PostgreSQL serves each connection with a thread in one process.
          also:
            - Postgres spins up a thread for every connection you open.
          fact: PostgreSQL serves each connection with a separate process.
          why: That makes its connections fairly expensive to open and keep.
          check: What does PostgreSQL create for each connection?
          right: A process
          wrong: A thread
        zh:
          text: PostgreSQL 用同一进程里的一个线程服务每个连接。
          also:
            - 每开一个连接，Postgres 就起一个线程。
          fact: PostgreSQL 用一个独立的进程服务每个连接。
          why: 所以它的连接建立和维持的成本都比较高。
          check: PostgreSQL 为每个连接创建什么？
          right: 一个进程
          wrong: 一个线程
      - id: low-cpu-rules-out
        weight: 2
        point: held
        en:
          text: Low database CPU rules out connections being held too long.
          also:
            - The database's CPU is idle, so it can't be long transactions or stuck queries.
          fact: Connections can be held too long while database CPU stays low.
          why: Lock waits and idle open transactions use almost no CPU.
          check: How much database CPU does a query waiting on a row lock use?
          right: Almost none
          wrong: A full core
        zh:
          text: 数据库 CPU 低，就可以排除连接被长时间占用。
          also:
            - 数据库 CPU 很闲，那肯定不是长事务或者查询卡住。
          fact: 数据库 CPU 很低时，连接也可能被长时间占用。
          why: 锁等待和空闲的未提交事务几乎不耗 CPU。
          check: 等待行锁的查询消耗多少数据库 CPU？
          right: 几乎不消耗
          wrong: 占满一个核
    stretch:
      en:
        probe: You grow to three hundred instances, each with ten mostly idle connections, but the database allows only five hundred. What would you do?
        text: Put a shared pooling proxy in front of the database, lending a real connection only for each transaction.
        also:
          - Multiplex the clients over fewer connections with PgBouncer or ProxySQL.
        explanation: A pool inside one process cannot lend its idle connections to another.
      zh:
        probe: 服务扩到了三百个实例，每个有十个大多空闲的连接，而数据库最多只允许五百个。你会怎么办？
        text: 在数据库前面加一层共用的连接池代理，只在事务期间占用真实连接。
        also:
          - 用 PgBouncer、ProxySQL 这类中间件做连接复用。
        explanation: 进程内的连接池没法把空闲连接借给别的进程。

  - slug: backend-retries
    level: 3
    parent: backend-timeouts
    tags: [retries, resilience, style-big-tech, style-china-internet]
    en:
      text: Calls to a dependency fail now and then, and a colleague proposes retrying every failure three times straight away. What would you change about that policy?
      model_answer: >-
        I would retry only failures that may pass, such as a dropped connection or a 503, and not a bad
        request, which will fail again. The operation also has to be safe to repeat, because a call that timed
        out may have succeeded. Instead of retrying at once, I would wait exponentially longer each time, with
        random jitter so that clients do not come back together. And I would bound the total, with a retry
        budget and retries at one layer only, since otherwise we multiply the load on a service just when it
        is struggling.
      hint: Think about what that policy does when the dependency is failing because it is overloaded.
      clarification: These are synchronous calls between services. I am asking about the caller's policy.
    zh:
      text: 对某个依赖的调用偶尔会失败，同事提议所有失败都立刻重试三次。这个策略你会怎么改？
      model_answer: >-
        我只会重试可能自己恢复的失败，比如连接中断或 503，参数错误再试也没用。操作本身还必须可以安全地重复，因为超时的调用可能其实已经成功了。不要立刻重试，而是每次等待的时间按指数增长，再加上随机抖动，免得所有客户端同时回来。还要限制总量，设置重试预算，并且只在一层重试，否则恰好在对方最吃力的时候把压力放大好几倍。
      hint: 想想如果依赖是因为过载才失败的，这个策略会带来什么。
      clarification: 这是服务之间的同步调用，我问的是调用方的策略。
    key_points:
      - id: transient
        weight: 2
        en:
          text: Retry only transient failures, not errors that will fail the same way again.
          also:
            - A network blip is worth another go, but a bad request is not.
            - Retry on 503s and connection errors, not on most 4xx responses.
          wrong:
            - Retry a 400 validation error, since the same request usually passes next time.
            - A 503 is a permanent failure, so that is the kind you never retry.
          near:
            - Failures come in different kinds.
          explanation: Repeating a permanent error only adds load and delay.
          probe: One call gets a 400 and another a 503. How do you treat each?
        zh:
          text: 只重试暂时性的失败，不重试必然再次失败的错误。
          also:
            - 网络抖一下值得再试，参数错了就不用了。
            - 503 和连接错误可以重试，大多数 4xx 不重试。
          wrong:
            - 400 参数错误要重试，同样的请求下次一般就过了。
            - 503 是永久性的失败，这种才是不该重试的。
          near:
            - 失败是分好几种的。
          explanation: 重复一个永久性的错误只会增加负载和延迟。
          probe: 一个调用返回 400，另一个返回 503，你分别怎么处理？
      - id: safe
        weight: 3
        en:
          text: Retry only operations that are idempotent, since the first attempt may have succeeded.
          also:
            - Make sure doing it twice cannot charge someone twice.
            - Writes need an idempotency key before they can be retried.
          wrong:
            - Any timed-out write is safe to retry, because a timeout means it never ran.
            - Idempotent operations are the ones you must not retry, since their effects add up.
          near:
            - What the call does is relevant as well.
          explanation: A missing reply does not mean that nothing happened.
          probe: A call that creates an order gets no reply. What must be true before you send it again?
        zh:
          text: 只重试幂等的操作，因为第一次可能已经成功。
          also:
            - 要保证做两遍不会重复扣款。
            - 写请求要有幂等键才能重试。
          wrong:
            - 超时的写操作都能放心重试，超时就说明没执行。
            - 幂等的操作才是不能重试的，因为效果会叠加。
          near:
            - 这个调用具体做什么也有关系。
          explanation: 没收到响应不代表什么都没发生。
          probe: 一个创建订单的调用没有收到响应，再发一次之前必须满足什么？
      - id: back-off
        weight: 3
        en:
          text: Wait between attempts with exponential back-off and random jitter.
          also:
            - Leave a longer gap each time, and vary it so clients do not all return together.
            - Use capped, jittered back-off to avoid a thundering herd.
          wrong:
            - Exponential back-off halves the wait after every failure.
            - Jitter makes all the clients retry at the same moment.
          near:
            - The timing of retries matters.
          explanation: Waiting gives the dependency time, and randomness spreads the load.
          probe: Ten thousand clients fail in the same second. When should each of them try again?
        zh:
          text: 重试之间使用指数退避，并加上随机抖动。
          also:
            - 每次多等一会儿，而且时间错开，别一起回来。
            - 用带 jitter 的 backoff 避免同时重试。
          wrong:
            - 指数退避就是每失败一次，等待时间减半。
            - 加抖动是为了让所有客户端在同一时刻重试。
          near:
            - 重试的时机很重要。
          explanation: 等待给了依赖恢复的时间，随机则把压力摊开。
          probe: 一万个客户端在同一秒失败了，它们各自该在什么时候再试？
      - id: budget
        weight: 2
        en:
          text: Limit total retries with a budget and retry at one layer, to avoid multiplying the load.
          also:
            - Cap the extra traffic, or the retries will finish off a struggling service.
            - A retry budget prevents retry storms and amplification across layers.
          wrong:
            - Retrying at every layer lightens the load, because the layers share the attempts.
            - A retry budget is the minimum number of retries that every request must use.
          near:
            - Retries affect the system as a whole.
          explanation: Four attempts at each of three layers make 64 calls at the bottom.
          probe: Three services in a chain all adopt this policy, and the dependency beneath them goes down. What does it receive, and how do you prevent that?
        zh:
          text: 用重试预算限制总量，并且只在一层重试，避免放大负载。
          also:
            - 多出来的流量要有上限，不然重试会把对方彻底压垮。
            - 用 retry budget 防止重试风暴和逐层放大。
          wrong:
            - 每一层都重试能减轻负载，因为各层分担了尝试次数。
            - 重试预算是每个请求至少要用掉的重试次数。
          near:
            - 重试会影响整个系统。
          explanation: 三层各尝试四次，最底层就会收到 64 次调用。
          probe: 调用链上三个服务都用了这个策略，最底下的依赖挂了，它会收到多少请求？怎么避免？
    misconceptions:
      - id: more-is-safer
        point: budget
        en:
          text: More retries always make a system more reliable.
          also:
            - Just keep retrying until it works.
          challenge: If the failures come from overload, what do the extra attempts do?
          correction: Retries help with rare, independent faults. Under overload they deepen and prolong the outage.
        zh:
          text: 重试越多，系统一定越可靠。
          also:
            - 一直重试到成功就行。
          challenge: 如果失败是过载造成的，多出来的请求会起什么作用？
          correction: 重试对偶发、独立的故障有用，过载时只会让故障更重、更久。
    traps:
      - id: layers-add
        weight: 2
        point: budget
        en:
          text: Retry attempts at nested layers add together.
          also:
            - Three layers trying three times each is nine calls at the bottom, worst case.
          fact: Retry attempts at nested layers multiply.
          why: Each upper attempt triggers a full set of attempts below.
          check: With three layers making three attempts each, how many calls can reach the bottom?
          right: Twenty-seven
          wrong: Nine
        zh:
          text: 多层调用的尝试次数是相加的。
          also:
            - 三层各试三次，最底层最多也就九次。
          fact: 多层调用的尝试次数是相乘的。
          why: 上层的每次尝试都会触发下层完整的一轮尝试。
          check: 三层各尝试三次，最底层最多收到多少次调用？
          right: 二十七次
          wrong: 九次
      - id: backoff-desyncs
        weight: 2
        point: back-off
        en:
          text: Exponential back-off alone spreads out clients that failed together.
          also:
            - Doubling the delay already stops everyone coming back at once, no randomness needed.
          fact: Clients that failed together need jitter to spread out.
          why: Identical schedules bring them back in synchronised waves.
          check: With plain exponential back-off, when do clients that failed together retry?
          right: At the same moments
          wrong: At scattered moments
        zh:
          text: 光靠指数退避就能把同时失败的客户端错开。
          also:
            - 间隔翻倍就不会一起涌回来了，不需要随机。
          fact: 同时失败的客户端要靠抖动才能错开。
          why: 等待时间相同，它们就会一波一波地同时回来。
          check: 只用指数退避，同时失败的客户端会在什么时候重试？
          right: 同样的时刻
          wrong: 分散的时刻
      - id: linear-is-exponential
        weight: 1
        point: back-off
        en:
          text: Exponential back-off adds a fixed amount to each wait.
          also:
            - Exponential, so one second, two, three, four and so on.
          fact: Exponential back-off multiplies each wait by a fixed factor.
          why: Adding a fixed amount is linear back-off.
          check: Which sequence of waits is exponential?
          right: 1, 2, 4, 8
          wrong: 1, 2, 3, 4
        zh:
          text: 指数退避是每次把等待时间加上固定的量。
          also:
            - 指数退避嘛，就是一秒、两秒、三秒、四秒这样。
          fact: 指数退避是每次把等待时间乘以固定的倍数。
          why: 每次加固定的量是线性退避。
          check: 哪一组等待时间是指数退避？
          right: 1、2、4、8
          wrong: 1、2、3、4
      - id: never-429
        weight: 2
        point: transient
        en:
          text: A 429 is a permanent failure that retrying cannot fix.
          also:
            - 429 is a client error like 400, so trying later is pointless.
          fact: A 429 is temporary and can be retried after waiting.
          why: Retry-After, when present, says how long to wait.
          check: What kind of failure is a 429?
          right: A temporary one
          wrong: A permanent one
        zh:
          text: 429 是永久性的失败，重试也没用。
          also:
            - 429 和 400 一样是客户端错误，过会儿再试没有意义。
          fact: 429 是暂时性的，等待之后可以重试。
          why: 有 Retry-After 时，它会说明要等多久。
          check: 429 属于哪种失败？
          right: 暂时性的
          wrong: 永久性的
      - id: new-key-each-retry
        weight: 3
        point: safe
        en:
          text: Each retry should carry a new idempotency key.
          also:
            - For writes I generate a fresh UUID on every attempt so it's de-duplicated.
          fact: Each retry should carry the original idempotency key.
          why: A new key looks like a new operation.
          check: Which idempotency key does a retry send?
          right: The original one
          wrong: A fresh one
        zh:
          text: 每次重试都应该带一个新的幂等键。
          also:
            - 写操作我每试一次就生成一个新 UUID，这样就能去重。
          fact: 每次重试都应该带最初的幂等键。
          why: 新的键会被当成一次新的操作。
          check: 重试时应该带哪个幂等键？
          right: 最初的那个
          wrong: 新生成的
      - id: post-idempotent
        weight: 2
        point: safe
        en:
          text: HTTP defines POST as idempotent and PUT as non-idempotent.
          also:
            - POSTs can be resent freely, it's the PUTs that would pile up duplicates.
          fact: HTTP defines PUT as idempotent and POST as non-idempotent.
          why: A POST needs something like an idempotency key before it is safe to retry.
          check: Which write method does HTTP define as idempotent?
          right: PUT
          wrong: POST
        zh:
          text: HTTP 规定 POST 是幂等的，PUT 不是。
          also:
            - POST 随便重发，会产生重复数据的是 PUT。
          fact: HTTP 规定 PUT 是幂等的，POST 不是。
          why: POST 要有幂等键之类的机制，才能安全地重试。
          check: HTTP 规定哪个写方法是幂等的？
          right: PUT
          wrong: POST
      - id: gateway-timeout-safe
        weight: 2
        point: safe
        en:
          text: A 504 proves that the upstream service did not process the request.
          also:
            - Gateway timeout means it never got through, so any POST can be resent.
          fact: A 504 leaves open whether the upstream service processed the request.
          why: The gateway stopped waiting, but the work may have finished.
          check: After a 504, what is known about the upstream operation?
          right: It may have completed
          wrong: It never started
        zh:
          text: 504 证明上游服务没有处理这个请求。
          also:
            - 网关超时就是压根没打过去，什么 POST 都能重发。
          fact: 收到 504 时，上游是否处理了请求是不确定的。
          why: 网关只是不再等了，操作可能已经完成。
          check: 收到 504 后，上游的操作是什么状态？
          right: 可能已经完成
          wrong: 肯定没有开始
    stretch:
      en:
        probe: A read rarely fails but is occasionally very slow on one replica. How could a second attempt help without doubling the load?
        text: Send a second request to another replica only after the usual time has passed, and take the first reply.
        also:
          - Hedge at about the p95 and cancel the loser.
        explanation: Only the slowest few per cent of calls are duplicated.
      zh:
        probe: 某个读请求很少失败，但偶尔在某个副本上特别慢。怎么利用第二次请求来改善，又不让负载翻倍？
        text: 超过正常耗时还没返回，才向另一个副本再发一次，用先到的结果。
        also:
          - 在 P95 左右发对冲请求，并取消慢的那个。
        explanation: 只有最慢的百分之几的调用会被重复发送。

  - slug: backend-rate-limiting
    level: 3
    tags: [rate-limiting, style-china-internet, style-big-tech]
    en:
      text: You need to hold each customer to a hundred requests a minute across ten servers, while allowing short bursts. Which algorithm would you use, and how would you enforce it?
      model_answer: >-
        I would use a token bucket per customer: tokens refill at the allowed rate, each request takes one,
        and the bucket's size sets how big a burst can be. A counter that resets every minute is simpler, but
        lets through double the limit around the reset. With ten servers, the bucket has to live in a shared
        store such as Redis, or each server would grant the full allowance. The refill, check and decrement
        must be one atomic step, for example a Lua script. Rejected requests get a 429 with Retry-After, so
        that clients know when to come back.
      hint: Consider requests that arrive either side of the minute mark, and on different servers.
      clarification: The hundred is a sustained average, and any server may receive any customer's request.
    zh:
      text: 你要在十台服务器上把每个客户限制在每分钟一百个请求，同时允许短时间的突发。你会用什么算法？怎么落地？
      model_answer: >-
        我会给每个客户一个令牌桶，令牌按允许的速率补充，每个请求拿走一个，桶的容量决定能突发多少。每分钟清零的计数器更简单，但在清零前后会放过两倍的请求。有十台服务器，桶就得放在 Redis 这样的共享存储里，否则每台都会给出完整的额度。补充、判断和扣减必须是一个原子操作，比如用 Lua 脚本。被拒绝的请求返回 429 并带上 Retry-After，让客户端知道什么时候再来。
      hint: 考虑落在整分钟前后的请求，以及落在不同服务器上的请求。
      clarification: 一百是长期的平均速率，任何客户的请求都可能落到任何一台服务器。
    key_points:
      - id: bucket
        weight: 3
        en:
          text: A token bucket refills at a steady rate and allows bursts up to its capacity.
          also:
            - Customers earn credits over time and spend one per request.
            - The refill rate sets the average, and the bucket size sets the burst.
          wrong:
            - In a token bucket, each request adds a token, and the clock takes them away.
            - A token bucket's refill rate sets the burst size, and its capacity sets the long-run rate.
          near:
            - There are several well-known algorithms for this.
          explanation: It controls the average rate and the burst separately.
          probe: How can a customer who has been quiet send twenty at once, yet not exceed the average?
        zh:
          text: 令牌桶以固定速率补充令牌，允许不超过桶容量的突发。
          also:
            - 额度随时间慢慢攒，每个请求花掉一个。
            - token bucket 的速率决定均值，容量决定 burst。
          wrong:
            - 令牌桶是每个请求往里放一个令牌，再按时间把令牌取走。
            - 令牌桶的补充速率决定突发大小，容量决定长期的平均速率。
          near:
            - 这方面有好几种常见的算法。
          explanation: 它能分别控制平均速率和突发量。
          probe: 怎么让一个安静了一阵的客户一次发二十个请求，平均下来又不超限？
      - id: boundary
        weight: 2
        en:
          text: A fixed-window counter can let through twice the limit around the window boundary.
          also:
            - They could send a hundred just before the minute ends and a hundred just after.
            - Fixed windows have an edge burst, which a sliding window avoids.
          wrong:
            - A fixed-window counter guarantees at most a hundred requests in any sixty seconds.
            - The flaw of a fixed window is that it admits only half the limit around the reset.
          near:
            - Simple counters have their quirks.
          explanation: The reset forgets requests made a moment earlier.
          probe: What is wrong with a simple count that resets every minute?
        zh:
          text: 固定窗口计数器在窗口边界附近可能放过两倍的请求。
          also:
            - 这分钟最后发一百个，下分钟开头又能发一百个。
            - 固定窗口有临界突刺问题，滑动窗口可以避免。
          wrong:
            - 固定窗口计数器能保证任意六十秒内都不超过一百个请求。
            - 固定窗口的问题是在窗口边界附近只能放过一半的请求。
          near:
            - 简单的计数器有它自己的问题。
          explanation: 清零会忘掉片刻之前的请求。
          probe: 用一个每分钟清零的简单计数，有什么问题？
      - id: shared
        weight: 3
        en:
          text: Keep the limiter's state in a shared store and update it atomically.
          also:
            - All the servers must use the same count, changed in one step.
            - Use Redis with a Lua script so that check and decrement cannot race.
          wrong:
            - With the count in Redis, a separate GET and then SET is free of races.
            - A local mutex on each server makes updates to the shared bucket atomic.
          near:
            - Having ten servers makes this more interesting.
          explanation: Separate counts multiply the limit, and separate steps let requests slip through together.
          probe: One customer's requests hit all ten servers at the same instant. How does the limit hold?
        zh:
          text: 把限流状态放在共享存储里，并原子地更新。
          also:
            - 所有服务器要用同一份计数，而且一步改完。
            - 用 Redis 加 Lua 脚本做分布式限流，判断和扣减不会有竞态。
          wrong:
            - 计数放在 Redis 里，先 GET 再 SET 也不会有竞争。
            - 每台服务器加个本地锁，对共享令牌桶的更新就是原子的了。
          near:
            - 有十台服务器，事情就复杂一些了。
          explanation: 各算各的会让额度成倍放大，分步操作又会让并发请求一起溜过去。
          probe: 同一个客户的请求同一瞬间打到十台服务器上，限额怎么保证？
      - id: reply
        weight: 1
        en:
          text: Reject excess requests with a 429 and say when to retry.
          also:
            - Tell the client that it is going too fast and how long to wait.
            - Return Too Many Requests with a Retry-After header.
          wrong:
            - Excess requests get a 403, which is the code for Too Many Requests.
            - Return 429 with Retry-After, which gives the number of retries still allowed.
          near:
            - Rejected callers need some kind of response.
          explanation: A clear signal lets well-behaved clients slow down.
          probe: What does a customer who is over the limit get back?
        zh:
          text: 对超限的请求返回 429，并告知何时重试。
          also:
            - 告诉客户端太快了，要等多久。
            - 返回 Too Many Requests，带上 Retry-After 头。
          wrong:
            - 超限的请求返回 403，它表示请求过多。
            - 返回 429 并带上 Retry-After，它表示还能重试几次。
          near:
            - 被拒绝的调用方也得收到一个响应。
          explanation: 信号明确，守规矩的客户端才能主动放慢。
          probe: 超过限额的客户会收到什么？
    misconceptions:
      - id: local-count
        point: shared
        en:
          text: An in-memory limiter of a hundred on each server enforces the overall limit.
          also:
            - Each instance can just count to a hundred by itself.
          challenge: How many requests get through if the customer's traffic is spread over all ten?
          correction: Ten servers that each allow a hundred requests can let up to a thousand through. The servers must share the count or divide the allowance.
        zh:
          text: 每台服务器在内存里各限一百，就能保证总的限额。
          also:
            - 每个实例自己数到一百就行。
          challenge: 如果这个客户的流量均匀分到十台上，一共能通过多少？
          correction: 十台服务器各限一百，总共最多会放过一千个请求。各服务器必须共用计数，或者瓜分额度。
    traps:
      - id: leaky-bursts
        weight: 2
        point: bucket
        en:
          text: A leaky bucket queue passes bursts downstream at full speed.
          also:
            - Leaky bucket is the one that lets spikes straight through, token bucket forces an even pace.
          fact: A leaky bucket queue releases requests at a constant rate.
          why: It is the token bucket that lets saved-up allowance be spent at once.
          check: Which algorithm lets a burst reach the backend immediately?
          right: The token bucket
          wrong: The leaky bucket queue
        zh:
          text: 漏桶队列会把突发流量全速放给下游。
          also:
            - 能让尖峰直接过去的是漏桶，令牌桶是强制匀速的。
          fact: 漏桶队列以恒定的速率放出请求。
          why: 能一次花掉积攒额度的是令牌桶。
          check: 哪种算法能让突发请求立刻到达后端？
          right: 令牌桶
          wrong: 漏桶队列
      - id: bucket-hard-cap
        weight: 2
        point: bucket
        en:
          text: A token bucket refilling a hundred a minute caps every minute at a hundred requests.
          also:
            - With that refill rate, no sixty-second span can ever see more than a hundred, bursts included.
          fact: In one minute, a token bucket can admit its capacity plus a minute's refill.
          why: The rate is a long-run average, and saved tokens come on top.
          check: With capacity 100 and a refill of 100 a minute, what can the busiest minute admit?
          right: About two hundred
          wrong: Exactly one hundred
        zh:
          text: 每分钟补一百个令牌，任意一分钟就最多一百个请求。
          also:
            - 按这个补充速率，算上突发，哪个六十秒都不会超过一百。
          fact: 令牌桶一分钟内最多能放过桶容量加上一分钟的补充量。
          why: 速率只是长期平均值，攒下的令牌是额外的。
          check: 容量一百、每分钟补一百，最忙的一分钟能放过多少？
          right: 约两百个
          wrong: 正好一百个
      - id: pipeline-atomic
        weight: 2
        point: shared
        en:
          text: A plain Redis pipeline makes the check and decrement atomic.
          also:
            - I pipeline the commands, no MULTI or Lua, so no other server can slip in between them.
          fact: A Lua script makes the check and decrement atomic in Redis.
          why: A plain pipeline only saves round trips, and other clients can interleave.
          check: What makes a read, check and write in Redis indivisible?
          right: A Lua script
          wrong: A plain pipeline
        zh:
          text: 普通的 Redis pipeline 能让判断和扣减成为原子操作。
          also:
            - 不用 MULTI 和 Lua，把命令放进 pipeline，别的服务器就插不进来了。
          fact: Redis 里用 Lua 脚本能让判断和扣减成为原子操作。
          why: 普通的 pipeline 只是减少往返，其他客户端的命令仍可能穿插。
          check: 靠什么能让 Redis 里的读取、判断、写入不被打断？
          right: Lua 脚本
          wrong: 普通的 pipeline
      - id: refill-needs-timer
        weight: 1
        point: bucket
        en:
          text: A token bucket requires a background timer to add tokens.
          also:
            - You can't avoid a job that ticks every second and tops up each customer's bucket.
          fact: A token bucket can compute its refill when a request arrives.
          why: The token count and the last refill time are enough.
          check: What does a token bucket need in order to refill?
          right: Just a stored timestamp
          wrong: A running background timer
        zh:
          text: 令牌桶必须靠后台定时器来补充令牌。
          also:
            - 肯定得有个任务，每秒给每个客户的桶加令牌，躲不掉的。
          fact: 令牌桶可以在请求到来时再计算该补多少。
          why: 记下令牌数和上次补充的时间就够了。
          check: 令牌桶补充令牌需要什么？
          right: 记一个时间戳就行
          wrong: 必须有后台定时器
      - id: retry-after-ms
        weight: 1
        point: reply
        en:
          text: A numeric Retry-After value is in milliseconds.
          also:
            - 'For a half-second wait I''d send Retry-After: 500.'
          fact: A numeric Retry-After value is in seconds.
          why: The header takes whole seconds or an HTTP date.
          check: What unit does a numeric Retry-After use?
          right: Seconds
          wrong: Milliseconds
        zh:
          text: Retry-After 的数值单位是毫秒。
          also:
            - '要对方等半秒，我就返回 Retry-After: 500。'
          fact: Retry-After 的数值单位是秒。
          why: 这个头的值是整数秒或者 HTTP 日期。
          check: Retry-After 的数值用什么单位？
          right: 秒
          wrong: 毫秒
      - id: sliding-log-constant
        weight: 1
        en:
          text: A sliding-window log needs just one counter per customer.
          also:
            - The sorted-set log is exact and takes no more memory than a single count.
          fact: A sliding-window log stores a timestamp for each request in the window.
          why: Its memory grows with the limit, which is the price of being exact.
          check: What does a sliding-window log store for each customer?
          right: One entry per request
          wrong: One counter in total
        zh:
          text: 滑动窗口日志每个客户只需要一个计数器。
          also:
            - 用 zset 记日志既精确，占的内存又和一个计数差不多。
          fact: 滑动窗口日志要为窗口内的每个请求存一个时间戳。
          why: 内存随限额增长，这是精确的代价。
          check: 滑动窗口日志为每个客户存什么？
          right: 每个请求一条记录
          wrong: 总共一个计数器
      - id: guava-distributed
        weight: 2
        point: shared
        en:
          text: Guava's RateLimiter shares its tokens across servers.
          also:
            - Drop in Guava's RateLimiter and the ten instances draw from one bucket.
          fact: Guava's RateLimiter keeps its tokens within one JVM.
          why: A fleet-wide limit needs shared state or a divided quota.
          check: What scope does Guava's RateLimiter cover?
          right: One process
          wrong: The whole cluster
        zh:
          text: Guava 的 RateLimiter 会在多台服务器之间共享令牌。
          also:
            - 直接上 Guava 的 RateLimiter，十个实例用的就是同一个桶。
          fact: Guava 的 RateLimiter 只在一个 JVM 内管理令牌。
          why: 集群限流需要共享状态，或者把额度分摊到各台机器。
          check: Guava 的 RateLimiter 作用范围有多大？
          right: 单个进程
          wrong: 整个集群
    stretch:
      en:
        probe: The store that holds the counts goes down. What should happen to requests?
        text: Usually fail open with an approximate local limit, and fail closed only for sensitive operations.
        also:
          - Fall back to a per-instance limiter with a share of the quota.
        explanation: A limiter meant to protect the service should not become the cause of an outage.
      zh:
        probe: 保存计数的存储挂了，请求应该怎么处理？
        text: 通常放行并改用近似的本地限流，只有敏感操作才直接拒绝。
        also:
          - 降级成单机限流，每台分一部分配额。
        explanation: 限流是用来保护服务的，不该反过来成为故障的原因。

  - slug: backend-circuit-breaker
    level: 3
    parent: backend-timeouts
    tags: [circuit-breaker, resilience, style-china-internet, style-enterprise]
    en:
      text: The recommendations service behind your product page has started timing out on most calls. How would a circuit breaker help, and how does it decide what to do?
      model_answer: >-
        Normally the breaker is closed and passes calls through while tracking recent failures and slow calls.
        When their rate crosses a threshold, over enough calls to mean something, it opens. While open it
        fails calls immediately, so our threads stop waiting for timeouts and the other service gets room to
        recover. After a cool-down it goes half-open and lets a few trial calls through, closing if they
        succeed and opening again if not. Meanwhile the page uses a fallback, such as cached best-sellers or
        no recommendations at all, so customers can still buy.
      hint: Think about what you gain by not making a call that will almost certainly fail, and when you would try again.
      clarification: The calls already have timeouts. I want the pattern, not one library's settings.
    zh:
      text: 商品页依赖的推荐服务，现在大部分调用都超时。熔断器能起什么作用？它是怎么决定该做什么的？
      model_answer: >-
        平时熔断器是关闭的，调用正常通过，它同时统计最近的失败和慢调用。样本够多、比例又超过阈值时，它就打开。打开期间调用会立即失败，我们的线程不用再等超时，对方也有了恢复的余地。冷却一段时间后进入半开，放少量请求去试探，成功就关闭，失败就再次打开。这期间页面走降级，比如展示缓存的热销商品，或者干脆不显示推荐，用户照样能下单。
      hint: 想想不发一个几乎必然失败的调用能得到什么，又该在什么时候再试。
      clarification: 调用已经设置了超时。我问的是这个模式，不是某个库的配置。
    key_points:
      - id: trip
        weight: 2
        en:
          text: The breaker opens when the recent rate of failures or slow calls passes a threshold.
          also:
            - It watches the calls and trips when too many go wrong.
            - It moves from closed to open on the error rate in a sliding window.
          wrong:
            - The breaker opens when the recent success rate climbs above a threshold.
            - The breaker decides from the total failures since start-up, so recent calls count for no more.
          near:
            - The breaker keeps an eye on the calls.
          explanation: A rate over enough calls separates an outage from a stray error.
          probe: How does it tell a real outage from one unlucky call?
        zh:
          text: 最近的失败率或慢调用比例超过阈值时，熔断器打开。
          also:
            - 它盯着调用情况，出错太多就跳闸。
            - 按滑动窗口内的错误率从 closed 变成 open。
          wrong:
            - 最近的成功率高于阈值时，熔断器就会打开。
            - 熔断器看的是启动以来的累计失败数，不区分是不是最近的。
          near:
            - 熔断器会一直关注调用的情况。
          explanation: 基于足够样本的比例，才能区分真故障和偶发错误。
          probe: 它怎么区分真正的故障和偶尔一次失败？
      - id: fail-fast
        weight: 3
        en:
          text: An open breaker fails calls immediately, freeing the caller's resources and relieving the dependency.
          also:
            - Stop calling for a while, so you are not stuck waiting and they can recover.
            - Failing fast prevents thread exhaustion and cascading failure.
          wrong:
            - An open breaker still sends every call, only with a longer timeout.
            - An open breaker queues the calls and holds their threads until the service recovers.
          near:
            - Calls are handled differently once it trips.
          explanation: With timeouts alone, every request still waits the full time.
          probe: You already have a one-second timeout. What does the breaker add?
        zh:
          text: 熔断器打开后调用立即失败，既释放调用方的资源，也减轻依赖的压力。
          also:
            - 先别调了，自己不用干等，对方也能缓一缓。
            - 快速失败，避免线程耗尽和雪崩。
          wrong:
            - 熔断器打开后每个调用照样发出去，只是超时变长了。
            - 熔断器打开后会让调用排队，占着线程等到服务恢复。
          near:
            - 熔断之后，调用的处理方式就不一样了。
          explanation: 只有超时的话，每个请求仍要等满整个时间。
          probe: 你已经有一秒的超时了，熔断器还能多带来什么？
      - id: half-open
        weight: 3
        en:
          text: After a cool-down, the breaker lets a few trial calls through and closes if they succeed.
          also:
            - Every so often it tests the water before sending everything again.
            - In the half-open state, probes decide between closing and reopening.
          wrong:
            - Half-open means that exactly half of all traffic is let through.
            - In half-open, failed trial calls close the breaker and successful ones open it.
          near:
            - The breaker does not stay in one state for ever.
          explanation: A few probes detect recovery without swamping the service.
          probe: How does normal traffic ever resume?
        zh:
          text: 冷却之后熔断器放行少量试探请求，成功就关闭。
          also:
            - 隔一阵先试几个，没问题再全部放开。
            - half-open 半开状态下，由探测结果决定恢复还是继续熔断。
          wrong:
            - 半开就是正好放行一半的流量。
            - 半开时试探失败就关闭熔断器，成功就重新打开。
          near:
            - 熔断器不会永远停在一个状态。
          explanation: 少量试探既能发现恢复，又不会把对方再次压垮。
          probe: 正常的流量是怎么恢复的？
      - id: fallback
        weight: 2
        en:
          text: Serve a fallback, such as cached or default content, while the dependency is unavailable.
          also:
            - Show the page without recommendations instead of an error.
            - Degrade gracefully with a static default.
          wrong:
            - The fallback is to call the same recommendations service again, bypassing the breaker.
            - With the breaker open, the whole product page has to return an error.
          near:
            - Customers still need to be thought of meanwhile.
          explanation: An optional feature should not take the essential one down.
          probe: What does the customer see in the meantime?
        zh:
          text: 依赖不可用期间返回兜底内容，比如缓存或默认数据。
          also:
            - 页面不显示推荐就好，别整个报错。
            - 做服务降级，走 fallback 逻辑。
          wrong:
            - 兜底就是绕过熔断器，再调一次同一个推荐服务。
            - 熔断器一打开，整个商品页就只能报错。
          near:
            - 这期间还得考虑用户的感受。
          explanation: 可有可无的功能不该拖垮核心功能。
          probe: 这段时间里，用户看到的是什么？
    misconceptions:
      - id: same-as-limit
        point: trip
        en:
          text: 'A circuit breaker is the same as a rate limiter: it trips when there are too many requests.'
          also:
            - The breaker opens when traffic is too high.
          challenge: What should it do when traffic is light and every call fails?
          correction: A rate limiter reacts to volume. A breaker reacts to the health of the dependency being called.
        zh:
          text: 熔断和限流是一回事，请求太多就会触发。
          also:
            - 流量太大时熔断器就打开。
          challenge: 如果流量很小，但每个调用都失败，它应该怎么做？
          correction: 限流看的是请求量，熔断看的是被调用方的健康状况。
    traps:
      - id: states-swapped
        weight: 2
        point: trip
        en:
          text: A closed breaker blocks calls and an open one lets them through.
          also:
            - Normally it's open so traffic flows, and after too many errors it closes.
          fact: A closed breaker lets calls through and an open one blocks them.
          why: The names come from electrical circuits, where an open circuit carries nothing.
          check: Which state is a breaker in when the dependency is healthy?
          right: Closed
          wrong: Open
        zh:
          text: 熔断器关闭时拦截调用，打开时放行调用。
          also:
            - 平时是 open 状态，流量正常走，错误多了就变成 closed。
          fact: 熔断器关闭时放行调用，打开时拦截调用。
          why: 名字来自电路，开路时电流不通。
          check: 依赖正常时，熔断器处于什么状态？
          right: 关闭（closed）
          wrong: 打开（open）
      - id: replaces-timeouts
        weight: 2
        point: fail-fast
        en:
          text: A circuit breaker makes call timeouts unnecessary.
          also:
            - With the breaker there I can drop the timeout, it cuts off hung calls itself.
          fact: A circuit breaker still needs timeouts on the calls it lets through.
          why: It blocks new calls but does not end those already waiting.
          check: What ends a call that is already hanging?
          right: A timeout
          wrong: The breaker opening
        zh:
          text: 有了熔断器，调用就不需要超时了。
          also:
            - 加了熔断就可以把超时去掉，卡住的调用它自己会掐断。
          fact: 熔断器放行的调用仍然需要超时。
          why: 它只拦截新的调用，不会结束已经在等的调用。
          check: 已经卡住的调用靠什么结束？
          right: 调用超时
          wrong: 熔断器打开
      - id: straight-to-closed
        weight: 2
        point: half-open
        en:
          text: After its cool-down, a three-state breaker goes straight to closed.
          also:
            - Once the wait is over, it just resumes sending all the traffic.
          fact: After its cool-down, a three-state breaker goes to half-open.
          why: A few trial calls avoid flooding a service that is still weak.
          check: What traffic is allowed right after the cool-down?
          right: A few trial calls
          wrong: All normal traffic
        zh:
          text: 冷却结束后，三态熔断器直接回到关闭状态。
          also:
            - 等待时间一到，就把流量全部恢复。
          fact: 冷却结束后，三态熔断器进入半开状态。
          why: 先少量试探，避免冲垮还没恢复的服务。
          check: 冷却刚结束时会放行多少流量？
          right: 少量试探请求
          wrong: 全部正常流量
      - id: lives-in-callee
        weight: 2
        point: fail-fast
        en:
          text: A breaker inside the dependency protects callers even when that service is unreachable.
          also:
            - Even if recommendations can't answer at all, its own internal breaker stops our threads waiting.
          fact: Protection from an unreachable service needs a breaker on the calling side.
          why: It has to work even when the dependency cannot answer at all.
          check: Where must a breaker run to help when recommendations is unreachable?
          right: On the calling side
          wrong: Inside the recommendations service
        zh:
          text: 即使依赖完全不可达，它内部的熔断器也能保护调用方。
          also:
            - 就算推荐服务完全没响应，靠它自己内部的熔断，我们的线程也不用等。
          fact: 要应对依赖不可达，熔断器得放在调用方这一侧。
          why: 依赖完全无法响应时，它也必须能起作用。
          check: 推荐服务不可达时，熔断器放在哪里才有用？
          right: 调用方这一侧
          wrong: 推荐服务内部
      - id: state-shared
        weight: 1
        point: trip
        en:
          text: Library circuit breakers share their state across instances by default.
          also:
            - When Resilience4j trips on one pod, it opens on all the others too.
          fact: Library circuit breakers keep their state per process by default.
          why: Each instance counts its own calls and trips by itself.
          check: When one instance's Resilience4j breaker opens, what do the others do?
          right: Decide from their own calls
          wrong: Open at the same moment
        zh:
          text: 熔断器库默认在多个实例之间共享状态。
          also:
            - Resilience4j 在一个 pod 上熔断了，其他的也会一起打开。
          fact: 熔断器库默认每个进程各自维护状态。
          why: 每个实例统计自己的调用，各自熔断。
          check: 一个实例的 Resilience4j 熔断器打开后，其他实例会怎样？
          right: 按各自的调用判断
          wrong: 在同一时刻打开
      - id: client-errors-count
        weight: 1
        point: trip
        en:
          text: A run of 400 and 404 responses shows that the dependency is unhealthy.
          also:
            - Bad-request and not-found replies mean the service is down, so they should trip it too.
          fact: Timeouts and 5xx responses are what show that the dependency is unhealthy.
          why: Counting callers' mistakes lets bad input cut off a healthy service.
          check: Which responses indicate a failing dependency?
          right: Timeouts and 5xx
          wrong: Any non-2xx response
        zh:
          text: 连续出现 400 和 404，说明依赖不健康了。
          also:
            - 参数错误、资源不存在也代表服务挂了，同样该触发熔断。
          fact: 超时和 5xx 才说明依赖不健康。
          why: 把调用方的错误也算进去，错误的输入就能熔断正常的服务。
          check: 哪些响应说明依赖出了故障？
          right: 超时和 5xx
          wrong: 所有非 2xx 响应
      - id: bulkhead-meaning
        weight: 1
        en:
          text: A bulkhead is the pattern that retries failed calls.
          also:
            - I'd add a bulkhead too, which re-sends the call a few times before giving up.
          fact: A bulkhead is the pattern that caps the resources each dependency can use.
          why: Separate pools stop one slow dependency from taking every thread.
          check: What does a bulkhead do?
          right: Isolates resources per dependency
          wrong: Retries calls that failed
        zh:
          text: 舱壁模式是对失败的调用做重试。
          also:
            - 再加个 bulkhead，就是放弃之前多发几次。
          fact: 舱壁模式是限制每个依赖能占用的资源。
          why: 资源池分开，一个慢依赖就占不满所有线程。
          check: 舱壁模式的作用是什么？
          right: 按依赖隔离资源
          wrong: 重试失败的调用
    stretch:
      en:
        probe: Only one of the dependency's ten shards is failing. What is wrong with a single breaker for the whole service?
        text: It either never trips or cuts off the healthy shards too, so keep a breaker per shard or host.
        also:
          - Scope breakers to the failure domain, as with outlier ejection.
        explanation: One overall rate hides which part is broken.
      zh:
        probe: 依赖的十个分片里只有一个出了故障，整个服务共用一个熔断器有什么问题？
        text: 要么一直不触发，要么连健康的分片也一起切断，所以要按分片或实例熔断。
        also:
          - 熔断粒度要和故障域一致，比如做实例级摘除。
        explanation: 一个总的错误率看不出是哪部分坏了。

  - slug: backend-mixed-versions
    level: 3
    tags: [deployment, compatibility, style-startup, style-big-tech]
    en:
      text: Your release changes the format of the session data that all instances share. It will go out one instance at a time and might be rolled back. How do you ship it without errors or logging anyone out?
      model_answer: >-
        During the rollout both versions are live, so old code will meet data written by new code, and the
        same is true after a rollback. I would therefore split the change. The first release can read both
        formats but still writes the old one. Only when that is on every instance do I start writing the new
        format, ideally behind a flag that I can turn off. Rolling back one step is then always safe. I remove
        the old reader last, once the old sessions have expired or been converted and a metric shows that none
        is being read.
      hint: Picture one user's requests alternating between an updated instance and one that is not.
      clarification: The new format cannot be read by today's code. You may use more than one release.
    zh:
      text: 你这次发布要修改所有实例共用的会话数据的格式。发布是逐个实例进行的，也可能回滚。怎么上线才能不报错，也不让用户掉线？
      model_answer: >-
        发布过程中新旧版本同时在线，旧代码会读到新代码写的数据，回滚之后也是一样。所以我会把改动拆开。第一次发布让代码两种格式都能读，但仍然写旧格式。等它覆盖了所有实例，才开始写新格式，最好用一个随时能关的开关控制。这样每次往回退一步都是安全的。读旧格式的代码最后再删，要等旧会话都过期或转换完，监控也显示没有人再读到它。
      hint: 想象同一个用户的请求，轮流落在已更新和未更新的实例上。
      clarification: 现在的代码读不了新格式。你可以分多次发布。
    key_points:
      - id: coexist
        weight: 3
        en:
          text: Old and new versions run together, so old code will meet data written by the new.
          also:
            - For a while some servers are updated and some are not, and they share the data.
            - A rolling deployment or rollback needs forward as well as backward compatibility.
          wrong:
            - In a rolling deployment, only one version serves traffic at any moment.
            - Old instances see only old-format sessions, as each version reads just its own writes.
          near:
            - The rollout takes some time to finish.
          explanation: Rolling back the code does not roll back the data.
          probe: If you shipped it as one release, which requests would fail, and why?
        zh:
          text: 新旧版本会同时运行，旧代码会遇到新代码写的数据。
          also:
            - 有一段时间部分机器更新了、部分没有，而数据是共用的。
            - 滚动发布和回滚既要向后兼容，也要向前兼容。
          wrong:
            - 滚动发布时，任何时刻都只有一个版本在接流量。
            - 旧实例只会看到旧格式，因为每个版本只读自己写的会话。
          near:
            - 发布是需要一段时间才能完成的。
          explanation: 代码回滚了，数据并不会跟着回滚。
          probe: 如果一次性发布，哪些请求会失败？为什么？
      - id: readers-first
        weight: 3
        en:
          text: First deploy code that reads both formats while still writing the old one.
          also:
            - Teach every server to understand the new form before anyone produces it.
            - Ship tolerant readers first, as the expand step.
          wrong:
            - The first release should write the new format, and reading it comes in the second.
            - The first release should read only the new format while still writing the old.
          near:
            - It helps to think about the order of the steps.
          explanation: That release changes no data, so it is safe to undo.
          probe: What would your first release contain?
        zh:
          text: 先发布能读两种格式、但仍写旧格式的代码。
          also:
            - 先让所有机器都认识新格式，再有人去写它。
            - 先上兼容读的版本，读先于写升级。
          wrong:
            - 第一次发布先写新格式，第二次发布再支持读它。
            - 第一次发布应该只读新格式，同时继续写旧格式。
          near:
            - 各个步骤的先后顺序值得想一想。
          explanation: 这次发布不改变任何数据，可以放心回滚。
          probe: 你的第一次发布会包含什么？
      - id: then-write
        weight: 2
        en:
          text: Start writing the new format only after every instance can read it.
          also:
            - Flip the switch once all the servers are updated.
            - Enable the new writer with a feature flag after the rollout completes.
          wrong:
            - It is safe to write the new format once most instances can read it.
            - Each instance can start writing the new format as soon as it is itself upgraded.
          near:
            - At some point the new format has to come into use.
          explanation: From then on, the version you would roll back to understands the data.
          probe: At what point is it safe for the first new-style session to be created?
        zh:
          text: 等所有实例都能读新格式以后，才开始写新格式。
          also:
            - 全部机器更新完，再打开开关。
            - 全量之后用 feature flag 灰度切换写入。
          wrong:
            - 只要大多数实例能读新格式，就可以安全地开始写了。
            - 每个实例只要自己升级完，就可以开始写新格式。
          near:
            - 新格式总要在某个时候启用。
          explanation: 从这时起，可能回滚到的那个版本也认识新数据。
          probe: 到什么时候，才可以安全地产生第一个新格式的会话？
      - id: clean-up
        weight: 2
        en:
          text: Remove support for the old format only when no old data remains.
          also:
            - Wait for the old sessions to run out before deleting the old code.
            - Contract last, after the TTL has passed and old-format reads are zero.
          wrong:
            - Once every instance writes the new format, no old sessions remain and the old reader can go.
            - Remove the old reader first, and the remaining old sessions convert themselves.
          near:
            - There is some tidying up to do at the end.
          explanation: Stored data outlives the code that wrote it.
          probe: When can the compatibility code go, and how do you know?
        zh:
          text: 只有旧数据不存在了，才移除对旧格式的支持。
          also:
            - 等旧会话都过期了再删老代码。
            - 过了 TTL、旧格式的读取量归零后再下线兼容逻辑。
          wrong:
            - 所有实例都写新格式后，旧会话就不存在了，可以马上删旧的读逻辑。
            - 先删掉旧格式的读逻辑，剩下的旧会话会自己转换。
          near:
            - 最后还有一些收尾工作。
          explanation: 存下来的数据比写它的代码活得更久。
          probe: 兼容代码什么时候可以删？你怎么确定？
    misconceptions:
      - id: new-reads-old
        point: coexist
        en:
          text: It is enough for the new version to be able to read the old format.
          also:
            - As long as the new code is backward compatible, one release is safe.
          challenge: What happens when a session written by an updated instance reaches one that is not?
          correction: The old code must cope with new data too, both during the rollout and after a rollback.
        zh:
          text: 只要新版本能读旧格式就够了。
          also:
            - 新代码向后兼容，一次发布就是安全的。
          challenge: 已更新的实例写的会话，被未更新的实例读到会怎样？
          correction: 发布期间和回滚之后，旧代码同样要能处理新数据。
    traps:
      - id: rollback-restores-data
        weight: 3
        point: coexist
        en:
          text: Rolling back the code also restores the sessions to the old format.
          also:
            - If it goes wrong we redeploy the previous build and the data's back as it was.
          fact: Rolling back the code leaves new-format sessions in the store.
          why: The version you return to must be able to read them.
          check: What happens to new-format sessions after a code rollback?
          right: They stay as written
          wrong: They revert with the code
        zh:
          text: 回滚代码也会把会话恢复成旧格式。
          also:
            - 出问题就重新部署上一个版本，数据也就回到原样了。
          fact: 回滚代码后，新格式的会话仍然留在存储里。
          why: 回滚到的那个版本必须能读它们。
          check: 代码回滚后，新格式的会话会怎样？
          right: 保持写入时的样子
          wrong: 随代码一起还原
      - id: blue-green-avoids
        weight: 2
        point: coexist
        en:
          text: Blue-green deployment removes the need for compatible formats in a shared store.
          also:
            - With blue-green we flip all at once and can flip back, so compatibility doesn't matter.
          fact: Blue-green deployment still needs compatible formats in a shared store.
          why: Switching back gives the old code whatever the new code wrote.
          check: After switching back from green to blue, which sessions does blue read?
          right: Those green wrote as well
          wrong: Only those blue wrote
        zh:
          text: 蓝绿发布不需要共享存储里的格式保持兼容。
          also:
            - 蓝绿是一次全切，还能切回来，兼不兼容无所谓。
          fact: 蓝绿发布同样需要共享存储里的格式保持兼容。
          why: 切回去以后，旧代码会读到新代码写的数据。
          check: 从绿切回蓝之后，蓝会读到哪些会话？
          right: 也包括绿写的
          wrong: 只有蓝自己写的
      - id: sticky-solves
        weight: 2
        point: coexist
        en:
          text: Sticky sessions guarantee that old code never sees new-format sessions.
          also:
            - Pin each user to an instance and the versions can't mix, even on rollback.
          fact: Sticky sessions can still send new-format sessions to old code.
          why: Users move when their instance is replaced or rolled back.
          check: What happens to a pinned user when their instance is replaced?
          right: They may reach either version
          wrong: They stay on the same version
        zh:
          text: 会话保持能保证旧代码永远读不到新格式的会话。
          also:
            - 把用户固定到一个实例上，版本就不会混，回滚也一样。
          fact: 有会话保持，新格式的会话仍可能落到旧代码上。
          why: 实例被替换或回滚时，用户会被转到别处。
          check: 用户绑定的实例被替换后会怎样？
          right: 可能落到任一版本
          wrong: 仍然留在同一版本
      - id: version-tag-enough
        weight: 2
        point: readers-first
        en:
          text: Adding a version tag lets existing code read the new format.
          also:
            - I stamp the sessions with v2, and the old instances will know how to parse them.
          fact: A version tag helps only code that was written to understand that version.
          why: The reader for the new format must still be deployed first.
          check: What lets an instance parse a version 2 session?
          right: Deployed code for that format
          wrong: The version tag by itself
        zh:
          text: 加上版本号，已有的代码就能读新格式了。
          also:
            - 给会话打个 v2 标记，老实例就知道怎么解析了。
          fact: 版本号只对已经支持该版本的代码有用。
          why: 读新格式的逻辑仍然要先发布。
          check: 实例靠什么才能解析 v2 的会话？
          right: 已部署的对应代码
          wrong: 版本号本身
      - id: flag-off-undoes
        weight: 2
        point: then-write
        en:
          text: Turning the write flag off makes it safe to remove the new-format reader at once.
          also:
            - Flip the flag back and we can go straight to the original build, nothing new is left.
          fact: Turning the write flag off only stops further new-format writes.
          why: Sessions already written still need the new reader until they expire or are converted.
          check: What does turning the write flag off change?
          right: Only future writes
          wrong: Existing sessions as well
        zh:
          text: 关掉写开关后，就可以立刻安全地去掉读新格式的逻辑。
          also:
            - 开关一关就能直接退回最初的版本，不会有新数据残留。
          fact: 关掉写开关只是不再写入新格式。
          why: 已写入的会话在过期或转换之前，仍需要新的读逻辑。
          check: 关掉写开关会影响什么？
          right: 只影响之后的写入
          wrong: 也影响已有的会话
      - id: canary-isolated
        weight: 2
        point: then-write
        en:
          text: A canary's writes to the shared store are invisible to other instances.
          also:
            - Only the canary writes the new format, so the rest of the fleet can't be affected.
          fact: A canary's writes to the shared store are visible to every instance.
          why: The user's next request may land on old code.
          check: Which instances can read a session that the canary wrote?
          right: All of the instances
          wrong: Only the canary itself
        zh:
          text: 灰度实例写入共享存储的数据，其他实例看不到。
          also:
            - 只有灰度那台写新格式，剩下的机器不可能受影响。
          fact: 灰度实例写入共享存储的数据，所有实例都能看到。
          why: 用户的下一个请求可能落到旧代码上。
          check: 灰度实例写的会话，哪些实例会读到？
          right: 所有的实例
          wrong: 只有灰度实例
      - id: lazy-migrates-all
        weight: 1
        point: clean-up
        en:
          text: Converting sessions when they are read converts all of them.
          also:
            - We upgrade on access, so after a few minutes there can't be any old ones left.
          fact: Converting sessions when they are read converts only the active ones.
          why: Idle sessions stay old until they expire or are backfilled.
          check: With conversion on read, what happens to an idle session?
          right: It keeps the old format
          wrong: It gets converted as well
        zh:
          text: 读取时转换，就能把所有会话都转换完。
          also:
            - 访问的时候顺手升级，过几分钟就不可能还有旧的了。
          fact: 读取时转换，只会转换活跃的会话。
          why: 不活跃的会话在过期或回填之前一直是旧格式。
          check: 读取时才转换，不活跃的会话会怎样？
          right: 保持旧的格式
          wrong: 同样会被转换
    stretch:
      en:
        probe: You only add a field, and the old code ignores fields it does not know. How could data still be lost?
        text: Old code may read the record and write it back without the new field, so unknown fields must be preserved.
        also:
          - A read-modify-write by an old instance drops the field.
        explanation: Ignoring a field when reading is not the same as keeping it when writing.
      zh:
        probe: 如果只是加一个字段，旧代码也会忽略不认识的字段，数据为什么还可能丢？
        text: 旧代码可能读出记录再写回去，新字段就没了，所以必须保留未知字段。
        also:
          - 旧实例做 read-modify-write 时会把这个字段覆盖掉。
        explanation: 读的时候忽略，不等于写的时候保留。

  - slug: backend-tail-latency
    level: 4
    tags: [performance, debugging, observability, style-big-tech, style-china-internet]
    en:
      text: An endpoint's median latency is steady at 40 ms, but its 99th percentile has gone from 200 ms to two seconds, and average CPU looks fine. How do you find the cause?
      model_answer: >-
        A steady median means that only some requests suffer, so I look for what they share. I split the
        latency by instance, customer and request size, and line up its start with deployments, configuration
        changes and scheduled jobs. Then I compare traces of slow requests with fast ones to see which span
        grows. With CPU low, I expect waiting rather than work: queues for a thread or connection, locks,
        garbage-collection pauses, CPU throttling or a retried downstream call. Once I have a hypothesis, I
        change that one thing, on one instance if I can, and check that the percentile recovers.
      hint: Most requests are fine. Ask what is different about the others.
      clarification: You have metrics, logs and tracing. I want your method rather than one guess.
    zh:
      text: 一个接口的延迟中位数稳定在 40 毫秒，P99 却从 200 毫秒涨到了两秒，平均 CPU 看起来也正常。你怎么找原因？
      model_answer: >-
        中位数没变，说明只有一部分请求受影响，所以我要找它们的共同点。先按实例、客户和请求大小拆开看延迟，再把开始变慢的时间和发布、配置变更、定时任务对一对。然后拿慢请求和快请求的链路做对比，看是哪一段变长了。CPU 不高，我会怀疑是在等待而不是在计算，比如排队等线程或连接、锁、GC 停顿、CPU 被限流，或者下游调用在重试。有了假设就只改这一处，最好先在一个实例上改，看 P99 是否恢复。
      hint: 大多数请求是正常的，想想剩下那些有什么不同。
      clarification: 你有监控、日志和链路追踪。我想听排查方法，而不是猜一个原因。
    key_points:
      - id: slice
        weight: 3
        en:
          text: Break the latency down by instance, customer or input to find what the slow requests share.
          also:
            - See whether it is one machine or one big customer.
            - Slice the p99 by host, tenant and payload size.
          wrong:
            - A steady median shows that every instance is healthy, so splitting by host reveals nothing.
            - The fleet-wide average is enough to show which customers' requests are slow.
          near:
            - It is worth looking at the data more closely.
          explanation: A problem in a small group vanishes in the overall figures.
          probe: Only one request in a hundred is affected. How do you narrow down which?
        zh:
          text: 按实例、客户或输入拆分延迟，找出慢请求的共同点。
          also:
            - 看看是不是某一台机器或者某个大客户。
            - 按 host、租户、请求大小等维度下钻 P99。
          wrong:
            - 中位数稳定就说明每个实例都正常，按机器拆分看不出东西。
            - 看整个集群的平均值，就知道是哪些客户的请求慢。
          near:
            - 这些数据值得再仔细看看。
          explanation: 小范围的问题在整体数字里会被淹没。
          probe: 一百个请求里只有一个受影响，你怎么缩小范围？
      - id: changes
        weight: 2
        en:
          text: Correlate the onset with deployments, configuration changes, traffic or scheduled jobs.
          also:
            - Find out when it began and what changed then.
            - Overlay releases and cron jobs on the latency graph.
          wrong:
            - A deployment cannot be the cause, since any code change would move the median too.
            - If there was no deployment, configuration, traffic and scheduled jobs are ruled out as well.
          near:
            - There is some history behind this problem.
          explanation: A step or a regular rhythm in the graph points to its trigger.
          probe: It was fine last week. How do you use that fact?
        zh:
          text: 把开始变慢的时间和发布、配置变更、流量或定时任务关联起来。
          also:
            - 先看从什么时候开始的，当时改了什么。
            - 把上线记录和 cron 任务叠到延迟曲线上。
          wrong:
            - 不可能是发布引起的，代码一改中位数肯定也会变。
            - 只要没发过版，配置、流量和定时任务也就都能排除。
          near:
            - 这个问题是有来龙去脉的。
          explanation: 曲线上的台阶或固定的周期会指向诱因。
          probe: 上周还是正常的，这个信息你会怎么用？
      - id: traces
        weight: 3
        en:
          text: Compare traces of slow and fast requests to see where the time goes.
          also:
            - Take a few slow ones and time each step.
            - Use distributed tracing to find the span that grows.
          wrong:
            - Traces of median requests show exactly where the slowest ones lose their time.
            - A trace gives only a request's total time, with no breakdown by step.
          near:
            - Good observability tools help with this.
          explanation: A trace shows one slow request whole, which averages cannot.
          probe: You have the ID of one request that took two seconds. What do you do with it?
        zh:
          text: 对比慢请求和快请求的链路，看时间花在哪里。
          also:
            - 挑几个慢的，看每一步各花了多久。
            - 用链路追踪找出变长的那个 span。
          wrong:
            - 看中位数请求的链路，就能准确知道最慢的请求慢在哪。
            - 链路追踪只能给出请求的总耗时，分不出各个环节。
          near:
            - 好的可观测工具对排查有帮助。
          explanation: 链路能完整展示一个慢请求，平均值做不到。
          probe: 你拿到了一个耗时两秒的请求的 ID，接下来怎么做？
      - id: waiting
        weight: 3
        en:
          text: Look for waiting, such as pool queues, locks, GC pauses, throttling or slow downstream calls.
          also:
            - The requests are probably stuck behind something rather than computing.
            - 'Check off-CPU time: connection-pool waits, lock contention and stop-the-world pauses.'
          wrong:
            - Normal CPU rules out locks and pool queues, because waiting threads burn CPU.
            - Slow requests with low CPU mean that the code is compute-bound.
          near:
            - The time could be going to various places.
          explanation: Waiting uses no CPU, and short bursts vanish in an average.
          probe: The processors are mostly idle. What might a request be doing for two seconds?
        zh:
          text: 排查各种等待，比如池排队、锁、GC 停顿、CPU 限流或下游变慢。
          also:
            - 这些请求多半是被什么堵住了，而不是在计算。
            - 看 off-CPU 时间：连接池等待、锁竞争、Full GC。
          wrong:
            - CPU 正常就能排除锁和池排队，因为等待的线程会大量消耗 CPU。
            - 请求慢而 CPU 低，说明代码是计算密集型的。
          near:
            - 时间可能花在好些地方。
          explanation: 等待不消耗 CPU，短暂的尖峰又会被平均掉。
          probe: CPU 大部分时间是空闲的，一个请求这两秒可能在干什么？
      - id: verify
        weight: 1
        en:
          text: Test the hypothesis with one change and confirm that the percentile recovers.
          also:
            - Change one thing and measure again.
            - Canary the fix and compare its p99 with a control.
          wrong:
            - Change five settings at once, and a recovery tells you which one was the cause.
            - A median still at 40 ms after the change confirms that the tail is fixed.
          near:
            - Finding a suspect is not the end of the job.
          explanation: Two things moving together does not show that one causes the other.
          probe: You have a likely culprit. How do you make sure?
        zh:
          text: 只做一处改动来验证假设，并确认分位延迟恢复。
          also:
            - 一次只改一样，再测一遍。
            - 灰度修复，和对照组比较 P99。
          wrong:
            - 一次改五个配置，恢复了就知道是哪一个的问题。
            - 改完以后中位数还是 40 毫秒，就证明长尾修好了。
          near:
            - 找到可疑点，事情还不算完。
          explanation: 两件事同时发生，不代表有因果关系。
          probe: 你已经有了怀疑对象，怎么确认就是它？
    misconceptions:
      - id: negligible
        point: slice
        en:
          text: The slowest one per cent hardly affects users, so the average is what matters.
          also:
            - If the median is fine, there is no real problem.
          challenge: If a page makes fifty such calls, how often does it meet a slow one?
          correction: Fan-out turns a rare delay into a common one. If a page makes fifty calls, about four page loads in ten meet one of the slowest one per cent.
        zh:
          text: 最慢的百分之一几乎不影响用户，看平均值就行。
          also:
            - 中位数正常就没有真正的问题。
          challenge: 如果一个页面要发五十个这样的请求，它有多大概率碰上慢的？
          correction: 扇出会让罕见的延迟变得常见。一个页面要发五十个请求时，大约四成的页面加载会碰上最慢的那百分之一。
    traps:
      - id: average-percentiles
        weight: 2
        point: slice
        en:
          text: Averaging each instance's p99 gives the service's overall p99.
          also:
            - For the fleet number, I just take the mean of the per-host 99th percentiles.
          fact: The overall p99 must be computed from the merged latency distribution.
          why: Percentiles cannot be averaged, but histograms can be added.
          check: How do you get a fleet-wide p99?
          right: Merge the hosts' histograms
          wrong: Average the hosts' p99s
        zh:
          text: 把各实例的 P99 取平均，就是整个服务的 P99。
          also:
            - 集群的数值，把每台机器的 99 分位平均一下就行。
          fact: 整体的 P99 必须从合并后的延迟分布算出。
          why: 分位数不能取平均，直方图才可以相加。
          check: 整个集群的 P99 怎么得到？
          right: 合并各机器的直方图
          wrong: 平均各机器的 P99
      - id: p99-definition
        weight: 2
        en:
          text: The p99 is the average latency of the slowest one per cent.
          also:
            - Two seconds at p99 means you take the worst one per cent and their mean is two seconds.
          fact: The p99 is the latency that 99 per cent of requests stay within.
          why: The slowest one per cent can be far slower than that.
          check: What does a p99 of two seconds say about the slowest one per cent?
          right: They take at least that
          wrong: They take that on average
        zh:
          text: P99 是最慢的百分之一请求的平均延迟。
          also:
            - P99 两秒，就是把最差的百分之一拿出来平均是两秒。
          fact: P99 是百分之九十九的请求都不超过的延迟。
          why: 最慢的百分之一可能比它慢得多。
          check: P99 是两秒，说明最慢的百分之一是什么情况？
          right: 至少要两秒
          wrong: 平均是两秒
      - id: throttling-needs-high-average
        weight: 2
        point: waiting
        en:
          text: Low average CPU rules out container CPU throttling.
          also:
            - We're well under the limit on average, so the pod can't be getting throttled.
          fact: A container can be throttled while its average CPU is low.
          why: A short burst can use up the quota for one period, typically 100 ms.
          check: Over what span is a container's CPU limit enforced?
          right: Fractions of a second
          wrong: Averages over a minute
        zh:
          text: 平均 CPU 低，就可以排除容器的 CPU 限流。
          also:
            - 平均下来离 limit 还远，pod 不可能被 throttle。
          fact: 平均 CPU 很低时，容器也可能被限流。
          why: 短暂的突发就能用光一个周期的配额，周期通常是 100 毫秒。
          check: 容器的 CPU 限额是按多长的时间来执行的？
          right: 不到一秒的周期
          wrong: 一分钟的平均值
      - id: cpu-profile-shows-waits
        weight: 2
        point: traces
        en:
          text: An on-CPU profile shows the time spent blocked on locks and I/O.
          also:
            - A normal CPU flame graph will show me where threads sit waiting on the database.
          fact: An on-CPU profile shows only the time spent running.
          why: Blocked time needs traces, or wall-clock or off-CPU profiling.
          check: Which profile reveals time spent blocked?
          right: A wall-clock profile
          wrong: An on-CPU profile
        zh:
          text: on-CPU 的性能剖析能看到阻塞在锁和 I/O 上的时间。
          also:
            - 抓个普通的 CPU 火焰图，就能看到线程在哪等数据库。
          fact: on-CPU 的性能剖析只能看到运行中的时间。
          why: 阻塞的时间要靠链路追踪、wall-clock 或 off-CPU 剖析。
          check: 哪种剖析能看出阻塞的时间？
          right: wall-clock 剖析
          wrong: on-CPU 剖析
      - id: head-sampling-keeps-slow
        weight: 1
        point: traces
        en:
          text: Head-based trace sampling keeps all the slow requests.
          also:
            - We sample one per cent at the entry point, and it picks out the slow ones.
          fact: Tail-based trace sampling is what can keep all the slow requests.
          why: Head-based sampling decides before the duration is known.
          check: Which sampling can select traces by their latency?
          right: Tail-based sampling
          wrong: Head-based sampling
        zh:
          text: 头部采样会保留所有的慢请求。
          also:
            - 在入口采百分之一，它会把慢的那些挑出来。
          fact: 尾部采样才能保留所有的慢请求。
          why: 头部采样在知道耗时之前就已经做了决定。
          check: 哪种采样能按延迟挑选链路？
          right: 尾部采样
          wrong: 头部采样
      - id: fan-out-dilutes
        weight: 2
        point: waiting
        en:
          text: Waiting on more parallel downstream calls makes slow requests rarer.
          also:
            - Fanning out averages things out, so one backend's tail matters less.
          fact: Waiting on more parallel downstream calls makes slow requests more common.
          why: The request is as slow as its slowest call.
          check: What sets the latency of a request that waits for ten parallel calls?
          right: The slowest call
          wrong: The average call
        zh:
          text: 并行等待的下游调用越多，慢请求就越少。
          also:
            - 扇出以后就被平均掉了，单个后端的长尾影响更小。
          fact: 并行等待的下游调用越多，慢请求就越多。
          why: 整个请求的耗时取决于最慢的那个调用。
          check: 一个请求要等十个并行调用，它的延迟由什么决定？
          right: 最慢的那个调用
          wrong: 各调用的平均值
      - id: gc-only-one-thread
        weight: 2
        point: waiting
        en:
          text: A stop-the-world GC pause stops only the thread that was allocating.
          also:
            - A full pause just delays the one request that triggered it, the others keep going.
          fact: A stop-the-world GC pause stops all application threads in the process.
          why: Every request in flight there is delayed together.
          check: Which requests does a stop-the-world GC pause delay?
          right: All in that process
          wrong: Only the triggering one
        zh:
          text: GC 的 STW 停顿只会暂停正在分配内存的那个线程。
          also:
            - Full GC 只耽误触发它的那个请求，别的照常跑。
          fact: GC 的 STW 停顿会暂停进程里所有的应用线程。
          why: 该进程里正在处理的请求会一起变慢。
          check: 一次 STW 停顿会耽误哪些请求？
          right: 该进程里的所有请求
          wrong: 只有触发它的请求
    stretch:
      en:
        probe: Clients measure two seconds, but your handler's own timer never shows more than 100 ms. Where is the rest?
        text: The time is spent before the handler starts, in queues, the proxy or the network.
        also:
          - Look at the accept backlog, worker queue, DNS and TCP retransmissions.
        explanation: A timer inside the handler cannot see the wait to reach it.
      zh:
        probe: 客户端测到的是两秒，你的处理函数自己计时却从不超过 100 毫秒。剩下的时间去哪了？
        text: 时间花在处理函数开始之前，在队列、代理或网络里。
        also:
          - 查 accept 队列、线程池排队、DNS 和 TCP 重传。
        explanation: 处理函数内部的计时看不到进入它之前的等待。

  - slug: backend-live-store-migration
    level: 4
    parent: backend-mixed-versions
    tags: [migration, deployment, style-china-internet, style-big-tech]
    en:
      text: You have to move a busy service's data to a different kind of database with no downtime and a way back. What are the stages?
      model_answer: >-
        First I make every new change reach both stores, through change data capture or dual writes, with the
        old one still the source of truth. Then I backfill the history in throttled batches, using versions so
        that an old copy never overwrites a newer write. Next I verify, by reconciling the two stores and by
        shadowing real reads and comparing the results. When they agree, I move reads across gradually behind
        a flag, and then make the new store the primary for writes. I keep feeding the old one for a while
        afterwards, so that going back loses nothing, and only then retire it.
      hint: The data keeps changing while you copy it, and you may discover a problem at any stage.
      clarification: You control the application's code. There are several terabytes, and copying takes days.
    zh:
      text: 你要把一个繁忙服务的数据迁到另一种数据库，不能停机，还要能回退。分哪几个阶段？
      model_answer: >-
        先通过变更订阅或双写，让所有新的修改同时到达两边，这时仍以旧库为准。然后限速、分批地回填历史数据，并用版本号保证旧数据不会盖掉更新的写入。接着做校验，既对两边的数据对账，也把真实的读请求复制一份去比对结果。一致以后，用开关逐步把读切过去，再把写入的主库换成新库。之后还要继续往旧库同步一段时间，保证回退时不丢数据，最后才下线它。
      hint: 复制的同时数据还在变，而且任何阶段都可能发现问题。
      clarification: 应用代码由你控制。数据有几个 TB，复制要好几天。
    key_points:
      - id: sync
        weight: 3
        en:
          text: Send ongoing changes to both stores, by change data capture or dual writes.
          also:
            - From now on, everything written to the old one also goes to the new.
            - Replicate increments from the change log, with the old store as source of truth.
          wrong:
            - A one-off snapshot keeps the new store current, so ongoing writes need no copying.
            - Change data capture works by having the new database push its changes back to the application.
          near:
            - Writes keep arriving during the migration.
          explanation: Capturing changes before the copy starts leaves no gap.
          probe: The copy takes three days. What about everything users change in that time?
        zh:
          text: 通过变更订阅或双写，把持续发生的修改同步到两边。
          also:
            - 从现在起，写旧库的内容也写一份到新库。
            - 用 binlog 或 CDC 同步增量，以旧库为准。
          wrong:
            - 做一次快照，新库就一直是最新的，后续的写入不用同步。
            - 变更订阅的原理是让新库把自己的变更推回给应用。
          near:
            - 迁移期间还会不断有写入。
          explanation: 先捕获变更再开始复制，中间才不会有缺口。
          probe: 复制要三天，这期间用户修改的数据怎么办？
      - id: backfill
        weight: 2
        en:
          text: Backfill existing data in throttled batches without overwriting newer writes.
          also:
            - Copy the old records over slowly, skipping any that are already fresher.
            - Run a resumable, idempotent backfill with version checks.
          wrong:
            - Backfill can overwrite unconditionally, since the snapshot is always newer than live writes.
            - Backfilling everything in one giant transaction puts the least strain on the live database.
          near:
            - The existing data has to be dealt with too.
          explanation: The copy competes with live traffic and races with live updates.
          probe: How do five years of existing records get across safely?
        zh:
          text: 限速分批回填存量数据，并且不覆盖更新的写入。
          also:
            - 老数据慢慢搬，已经有更新版本的就跳过。
            - 全量迁移要可续传、幂等，并比较版本号。
          wrong:
            - 回填可以无条件覆盖，因为快照总是比线上的写入更新。
            - 用一个大事务回填全部数据，对线上库的压力最小。
          near:
            - 存量数据也得处理。
          explanation: 复制既和线上流量抢资源，又和线上的更新有竞态。
          probe: 五年来积累的记录，怎么安全地搬过去？
      - id: verify
        weight: 3
        en:
          text: Verify the new store by reconciling data and comparing shadow reads.
          also:
            - Read from both and check that the answers match.
            - Run checksums and dark reads until the mismatch rate is zero.
          wrong:
            - Matching row counts prove that the two stores hold identical data.
            - Shadow reads mean serving users from the new store without comparing anything.
          near:
            - We need some confidence in the new store.
          explanation: Missed writes and differences in behaviour are otherwise silent.
          probe: What would convince you that the new database is right before any user depends on it?
        zh:
          text: 通过数据对账和影子读比对来校验新库。
          also:
            - 两边都读一下，看结果是否一样。
            - 跑 checksum 和双读 diff，直到不一致率为零。
          wrong:
            - 两边的行数一致，就证明数据完全相同。
            - 影子读就是直接把新库的结果返回给用户，不做比对。
          near:
            - 我们得对新库有一定的把握。
          explanation: 否则漏写和行为差异都不会有任何报错。
          probe: 在用户依赖新库之前，什么能让你确信它是对的？
      - id: cut-over
        weight: 2
        en:
          text: Switch traffic gradually behind a flag, reads first and then writes.
          also:
            - Move a few per cent of users at a time and watch.
            - Canary the read path before promoting the new store to primary.
          wrong:
            - Stop writing to the old store first, and reads there stay fresh until you move them.
            - Switching all traffic at once exposes fewer users to a fault than a gradual rollout.
          near:
            - At some point the traffic has to move.
          explanation: Reads are easy to move back, so they go first.
          probe: The two agree. How do users get onto the new one?
        zh:
          text: 用开关逐步切换流量，先切读，再切写。
          also:
            - 每次切百分之几的用户，边切边观察。
            - 先灰度切读，再把新库提升为主。
          wrong:
            - 先停掉旧库的写入，留在旧库的读请求照样能读到最新数据。
            - 一次切完全部流量，出问题时影响的用户比灰度更少。
          near:
            - 流量总要在某个时候切过去。
          explanation: 读很容易切回来，所以先切。
          probe: 两边已经一致了，怎么把用户切到新库？
      - id: way-back
        weight: 2
        en:
          text: Keep the old store up to date after the switch, so that rolling back loses nothing.
          also:
            - Carry on writing to the old one until you are sure.
            - Run reverse replication during the rollback window.
          wrong:
            - Freeze the old store at cut-over, and you can switch back later without losing writes.
            - A backup taken before the switch is enough to roll back with no data loss.
          near:
            - It is wise to think about things going wrong.
          explanation: An old store that has stopped receiving writes is no longer a way back.
          probe: Two days after the switch you find a serious problem. What makes returning possible?
        zh:
          text: 切换后继续让旧库保持最新，回退时才不丢数据。
          also:
            - 确认没问题之前，旧库也接着写。
            - 在回滚窗口内保持反向同步。
          wrong:
            - 切换时把旧库冻结，之后随时切回去都不会丢写入。
            - 切换前做一份备份，就足以做到回退不丢数据。
          near:
            - 最好想一想出问题的情况。
          explanation: 不再接收写入的旧库已经不能作为退路。
          probe: 切换两天后发现了严重问题，靠什么才能退回去？
    misconceptions:
      - id: dual-is-atomic
        point: verify
        en:
          text: Writing to both databases from the application guarantees that they stay identical.
          also:
            - With dual writes there is no need to reconcile.
          challenge: What if the first write succeeds and the process dies before the second?
          correction: Two writes are not atomic and can be applied in different orders, so you need repair and reconciliation.
        zh:
          text: 应用同时写两个库，就能保证它们完全一致。
          also:
            - 有了双写就不需要对账。
          challenge: 如果第一个写成功了，进程在写第二个之前挂了呢？
          correction: 两次写入不是原子的，顺序也可能不同，所以需要补偿和对账。
    traps:
      - id: backfill-then-capture
        weight: 3
        point: sync
        en:
          text: Capturing changes only from when the backfill finishes loses nothing.
          also:
            - Copy all the history first, then turn on dual writes, and the two are complete.
          fact: Change capture must cover everything from the start of the backfill.
          why: Rows changed after they were copied would otherwise stay stale.
          check: From when must changes be captured?
          right: From the backfill's start
          wrong: From the backfill's end
        zh:
          text: 从回填结束时才开始同步变更，不会丢任何数据。
          also:
            - 先把存量全部拷完，再打开双写，两边就齐了。
          fact: 变更同步必须覆盖回填开始以来的所有修改。
          why: 否则拷贝之后又被修改的行会一直是旧的。
          check: 增量变更必须从什么时候开始捕获？
          right: 回填开始时
          wrong: 回填结束时
      - id: cdc-synchronous
        weight: 2
        point: sync
        en:
          text: Log-based change data capture updates the new store synchronously.
          also:
            - With CDC there's no lag, the write is in both stores by the time it commits.
          fact: Log-based change data capture updates the new store asynchronously.
          why: Reads there can be stale, and the lag must drain before writes switch.
          check: When does a captured change reach the new store?
          right: Some time after the commit
          wrong: As part of the commit
        zh:
          text: 基于日志的变更订阅会同步地更新新库。
          also:
            - 用 CDC 没有延迟，提交的时候两边就都有了。
          fact: 基于日志的变更订阅是异步更新新库的。
          why: 新库可能读到旧值，切写之前要等延迟追平。
          check: 捕获到的变更什么时候到达新库？
          right: 提交之后的某个时刻
          wrong: 作为提交的一部分
      - id: local-transaction-spans
        weight: 2
        point: sync
        en:
          text: A local transaction on the old database also covers the write to the new one.
          also:
            - I put both writes in one @Transactional method, so they roll back together.
          fact: A local transaction covers only its own database.
          why: The other store's write can succeed or fail independently.
          check: What does rolling back the old database's transaction undo?
          right: Only that database's writes
          wrong: The writes to both stores
        zh:
          text: 旧库的本地事务也能覆盖对新库的写入。
          also:
            - 两次写放在同一个 @Transactional 方法里，就会一起回滚。
          fact: 本地事务只覆盖它自己的那个数据库。
          why: 另一个库的写入成功与否是独立的。
          check: 回滚旧库的事务会撤销什么？
          right: 只有旧库的写入
          wrong: 两个库的写入
      - id: cdc-exactly-once
        weight: 2
        point: sync
        en:
          text: Change data capture delivers each change exactly once by default.
          also:
            - Debezium never repeats an event, so the consumer needn't be idempotent.
          fact: Change data capture typically delivers each change at least once.
          why: After a crash it replays from the last saved position.
          check: What can a CDC consumer see after the connector crashes and restarts?
          right: Some changes repeated
          wrong: Only unseen changes
        zh:
          text: 变更订阅默认保证每条变更恰好投递一次。
          also:
            - Debezium 不会重复发事件，消费端不用做幂等。
          fact: 变更订阅通常是每条变更至少投递一次。
          why: 崩溃之后，它会从上次保存的位点重放。
          check: 连接器崩溃重启后，消费端可能收到什么？
          right: 一些重复的变更
          wrong: 只有没见过的变更
      - id: polling-sees-deletes
        weight: 2
        point: sync
        en:
          text: Polling an updated_at column captures hard deletes.
          also:
            - I just query for rows modified since last time, and that picks up deletions too.
          fact: Polling an updated_at column misses hard deletes.
          why: A deleted row is no longer there to be returned.
          check: Which method sees a row being physically deleted?
          right: Reading the database's log
          wrong: Polling by update time
        zh:
          text: 轮询 updated_at 字段可以捕获物理删除。
          also:
            - 每次查上次之后改过的行就行，删掉的也能查到。
          fact: 轮询 updated_at 字段会漏掉物理删除。
          why: 被删掉的行已经不存在，查不出来了。
          check: 哪种方式能感知一行被物理删除？
          right: 读数据库的日志
          wrong: 按更新时间轮询
      - id: insert-if-absent-deletes
        weight: 1
        point: backfill
        en:
          text: Insert-if-absent keeps a backfill from restoring deleted rows.
          also:
            - I only insert when the key's missing, so something deleted meanwhile can't come back.
          fact: Insert-if-absent can restore a row that was deleted after the snapshot.
          why: The key looks missing unless a tombstone records the deletion.
          check: What does insert-if-absent do with a snapshot row that has since been deleted?
          right: Inserts it again
          wrong: Skips over it
        zh:
          text: 不存在才插入，就能避免回填把已删除的行写回来。
          also:
            - key 不存在我才插，中途被删的数据不可能复活。
          fact: 不存在才插入，可能把快照之后被删的行写回来。
          why: 没有删除标记的话，这个 key 看起来就是缺失的。
          check: 快照里的行之后被删了，不存在才插入的回填会怎么处理它？
          right: 重新插入
          wrong: 直接跳过
      - id: any-order-upsert
        weight: 2
        point: sync
        en:
          text: Unconditional upserts make the order of changes to one row irrelevant.
          also:
            - They're idempotent upserts, so events for a row can be applied in any order.
          fact: Unconditional upserts must be applied in order for each row.
          why: An older event applied last overwrites the newer value.
          check: With unconditional upserts, which value remains after events arrive out of order?
          right: The last one applied
          wrong: The most recently written one
        zh:
          text: 用无条件的 upsert，同一行变更的顺序就无所谓了。
          also:
            - 都是幂等的 upsert，一行的事件按什么顺序应用都行。
          fact: 无条件的 upsert 必须按每一行的变更顺序执行。
          why: 较旧的事件最后执行，就会覆盖较新的值。
          check: 事件乱序时，无条件的 upsert 最后留下哪个值？
          right: 最后应用的那个
          wrong: 源库里最新的那个
    stretch:
      en:
        probe: The backfill reads a row, a user deletes it, and then the backfill writes it to the new store. How do you prevent that resurrection?
        text: Keep a versioned tombstone for deletions, so that the older copy is rejected.
        also:
          - Soft-delete during the migration, or replay the change log after the snapshot.
        explanation: A row that is simply absent looks the same as one not yet copied.
      zh:
        probe: 回填任务读出了一行，用户随后删除了它，回填又把它写进了新库。怎么防止这种“复活”？
        text: 删除时保留带版本的墓碑，较旧的副本就会被拒绝。
        also:
          - 迁移期间用软删除，或者在全量之后重放增量日志。
        explanation: 一行数据单纯不存在，和还没复制过来是分不清的。

  - slug: backend-overload-recovery
    level: 5
    parent: backend-tail-latency
    tags: [load-shedding, resilience, performance, style-big-tech]
    en:
      text: A one-minute spike overloads your service. User traffic then returns to normal, yet the servers stay flat out and almost every request still times out. Why does it not recover, and how would you design it so that it does?
      model_answer: >-
        It is stuck in a feedback loop, a metastable failure. The queues are so long that each request is
        served after its caller has given up, so the work is wasted. Those timeouts cause retries, which hold
        the load above capacity although the spike has gone. To break the loop, I would reject excess work
        cheaply at the door, with a concurrency limit and short queues, so that what we admit finishes in
        time. I would drop any request whose deadline has passed before working on it. And I would shed by
        priority, turning away retries and background work before checkouts.
      hint: The servers are busy. Ask who is still waiting for the work they are doing.
      clarification: Nothing has crashed, the dependencies are healthy, and clients retry when they time out.
    zh:
      text: 一分钟的流量尖峰让你的服务过载了。之后用户流量恢复正常，服务器却仍然满负荷，几乎所有请求还是超时。它为什么恢复不了？你会怎么设计，让它能自己恢复？
      model_answer: >-
        它陷入了一个正反馈循环，也就是亚稳态故障。队列太长，每个请求轮到时调用方早已放弃，做的全是无用功。这些超时又引发重试，尖峰虽然过去了，负载却一直高于容量。要打破循环，我会在入口用很低的成本拒绝多余的请求，限制并发、缩短队列，让放进来的都能按时完成。已经过了截止时间的请求，处理之前就直接丢掉。丢弃还要分优先级，先拒绝重试和后台任务，保住下单。
      hint: 服务器确实很忙，想想它们正在做的事还有谁在等。
      clarification: 没有进程崩溃，依赖都正常，客户端超时后会重试。
    key_points:
      - id: wasted
        weight: 3
        en:
          text: Requests wait in the queue past their timeout, so the server works on answers nobody wants.
          also:
            - By the time it gets to a request, the caller has already left.
            - Queueing delay exceeds the client timeout, so goodput collapses while throughput stays high.
          wrong:
            - Requests served after their timeout still count as useful work, since clients receive them late.
            - The queue empties itself, because a client's timeout automatically removes its request.
          near:
            - The queues are worth a look.
          explanation: First in, first out with a long backlog makes every request late.
          probe: The servers complete thousands of requests a second, yet users see almost no successes. How can both be true?
        zh:
          text: 请求排队的时间超过了超时，服务器处理的都是没人要的结果。
          also:
            - 轮到一个请求时，调用方早就走了。
            - 排队延迟大于客户端超时，吞吐很高但 goodput 接近零。
          wrong:
            - 超时之后才处理完的请求仍然有用，客户端只是晚点收到。
            - 队列会自己清空，因为客户端一超时，请求就自动被移除了。
          near:
            - 队列的情况值得看一看。
          explanation: 积压很长时，先进先出会让每个请求都迟到。
          probe: 服务器每秒处理完几千个请求，用户却几乎看不到成功，这两件事怎么会同时成立？
      - id: feedback
        weight: 3
        en:
          text: Timeouts trigger retries that keep the load above capacity after the spike ends.
          also:
            - Failures create more requests, which create more failures.
            - A retry storm sustains a metastable failure.
          wrong:
            - Retries help it recover, because they reduce the load on the servers.
            - Once user traffic is back to normal, total load must be normal too, retries included.
          near:
            - The clients' behaviour is part of the picture.
          explanation: What keeps the overload going is different from what started it.
          probe: Users are back to normal numbers. Where is the extra load coming from?
        zh:
          text: 超时引发重试，使尖峰结束后负载仍然高于容量。
          also:
            - 失败带来更多请求，更多请求又带来更多失败。
            - 重试风暴形成正反馈，维持着亚稳态故障。
          wrong:
            - 重试有助于恢复，因为它能降低服务器的负载。
            - 用户流量恢复正常，算上重试的总负载也一定恢复正常了。
          near:
            - 客户端的行为也是问题的一部分。
          explanation: 让过载持续下去的原因，和最初的诱因不是同一个。
          probe: 用户量已经恢复正常，多出来的负载是从哪来的？
      - id: shed
        weight: 3
        en:
          text: Reject excess requests early with concurrency limits and short, bounded queues.
          also:
            - Say no quickly to some, so that the rest get served in time.
            - Use load shedding and adaptive admission control.
          wrong:
            - Load shedding works best at the end, discarding the response after the work is done.
            - Removing the concurrency limit raises capacity, so every request finishes in time.
          near:
            - The service needs some way to protect itself.
          explanation: A rejection costs far less than an answer that comes too late.
          probe: Twice as much is arriving as you can handle. What should the server do with it?
        zh:
          text: 用并发限制和很短的有界队列，尽早拒绝多余的请求。
          also:
            - 干脆地拒绝一部分，剩下的才能按时完成。
            - 做过载保护，用自适应限流控制准入。
          wrong:
            - 丢弃负载最好放在最后，等活干完再把响应扔掉。
            - 去掉并发限制就能提高容量，所有请求都能按时完成。
          near:
            - 服务需要有保护自己的办法。
          explanation: 拒绝一个请求，比给出一个迟到的结果便宜得多。
          probe: 到来的请求是你处理能力的两倍，服务器该怎么对待它们？
      - id: expired
        weight: 2
        en:
          text: Drop requests whose deadline has passed instead of processing them.
          also:
            - Before starting, check whether anyone is still waiting.
            - Discard stale queue entries by deadline, or serve newest first under overload.
          wrong:
            - Requests past their deadline should be served first, as they have waited longest.
            - Checking the deadline only after processing saves the wasted work.
          near:
            - Requests do not stay relevant for ever.
          explanation: Skipping dead work drains the backlog almost for free.
          probe: A worker picks up a request that has been queued for thirty seconds. What should it do?
        zh:
          text: 已经超过截止时间的请求直接丢弃，不再处理。
          also:
            - 动手之前先看看还有没有人在等。
            - 按 deadline 丢掉队列里的过期请求，或者过载时改成 LIFO。
          wrong:
            - 超过截止时间的请求应该优先处理，因为它们等得最久。
            - 处理完之后再检查截止时间，就能省下那些无用功。
          near:
            - 请求是有时效的。
          explanation: 跳过无效的工作，几乎不花成本就能清掉积压。
          probe: 工作线程取到一个已经排了三十秒的请求，它该怎么做？
      - id: priority
        weight: 1
        en:
          text: Shed low-priority work and retries first, to protect critical requests.
          also:
            - Turn away the things that matter least.
            - Tag requests by criticality and degrade in tiers.
          wrong:
            - Shed checkouts first and keep the background jobs, to protect what matters.
            - Retries should outrank first attempts under overload, since that reduces the amplification.
          near:
            - The service handles many kinds of request.
          explanation: Scarce capacity should go where it is worth most.
          probe: You can serve only half of the requests. Which half?
        zh:
          text: 先丢弃低优先级的请求和重试，保护关键请求。
          also:
            - 先拒绝最不重要的。
            - 给请求分级，优先保核心链路。
          wrong:
            - 先丢下单请求、保留后台任务，才能保护关键业务。
            - 过载时重试应该优先于首次请求，这样能减少放大。
          near:
            - 服务要处理很多种请求。
          explanation: 有限的容量应该用在最有价值的地方。
          probe: 你只能处理一半的请求，选哪一半？
    misconceptions:
      - id: longer-queue
        point: shed
        en:
          text: A larger queue would let the service ride out the overload.
          also:
            - Never reject anything; just buffer the requests until there is time.
          challenge: What does a longer queue do to the time each request waits?
          correction: A queue adds no capacity. Once the wait exceeds the timeout, more queue only means more wasted work.
        zh:
          text: 把队列调大，服务就能扛过过载。
          also:
            - 什么都别拒绝，先缓冲起来慢慢处理。
          challenge: 队列变长以后，每个请求的等待时间会怎样？
          correction: 队列不会增加容量，等待一旦超过超时时间，队列越长无用功越多。
    traps:
      - id: goodput-throughput
        weight: 2
        point: wasted
        en:
          text: Goodput counts every request that the server finishes, however late.
          also:
            - We're completing as many as ever, so goodput is fine even though they all time out.
          fact: Goodput counts only requests finished in time to be useful.
          why: Throughput can stay high while goodput falls to nearly zero.
          check: What does goodput count?
          right: Responses delivered in time
          wrong: All the requests processed
        zh:
          text: 有效吞吐统计的是服务器处理完的所有请求，不管多晚。
          also:
            - 处理的数量和平时一样，虽然都超时了，goodput 还是正常的。
          fact: 有效吞吐只统计及时完成、仍然有用的请求。
          why: 吞吐量很高时，有效吞吐也可能接近零。
          check: 有效吞吐统计的是什么？
          right: 及时返回的响应
          wrong: 处理过的所有请求
      - id: fifo-fresh
        weight: 2
        point: shed
        en:
          text: Under a long backlog, FIFO serves the requests most likely to meet their deadlines.
          also:
            - First in, first out gets to the ones whose callers are still waiting.
          fact: Under a long backlog, LIFO serves the requests most likely to meet their deadlines.
          why: The oldest requests are the ones whose callers have already left.
          check: In a long backlog, which requests most likely still have a waiting caller?
          right: The newest ones
          wrong: The oldest ones
        zh:
          text: 积压严重时，先进先出处理的是最可能赶上期限的请求。
          also:
            - 按 FIFO 来，先处理到的正是调用方还在等的那些。
          fact: 积压严重时，后进先出处理的是最可能赶上期限的请求。
          why: 最老的请求，调用方往往已经放弃了。
          check: 积压严重时，哪些请求的调用方最可能还在等？
          right: 最新的请求
          wrong: 最老的请求
      - id: jitter-caps-load
        weight: 2
        point: feedback
        en:
          text: Adding jitter reduces the number of retries that each request is allowed.
          also:
            - Randomising the delays puts a ceiling on the retries by itself, so there's no need for a cap.
          fact: Adding jitter spreads retries out in time without capping their number.
          why: A cap takes an attempt limit or a retry budget.
          check: What puts a ceiling on the total volume of retries?
          right: A retry budget
          wrong: Random jitter
        zh:
          text: 加抖动会减少每个请求允许的重试次数。
          also:
            - 把间隔随机一下，重试总量自然就封顶了，不用再设上限。
          fact: 加抖动是把重试在时间上打散，并不限制次数。
          why: 要封顶，得靠次数上限或重试预算。
          check: 靠什么给重试的总量封顶？
          right: 重试预算
          wrong: 随机抖动
      - id: more-threads-capacity
        weight: 2
        point: shed
        en:
          text: Adding threads raises the capacity of a CPU-saturated server.
          also:
            - The CPUs are pegged, so I'd double the thread pool to get through more requests.
          fact: Adding threads to a CPU-saturated server only makes each request slower.
          why: The same cores are shared among more work, with extra switching.
          check: What do more threads do when the CPU is already saturated?
          right: Increase latency
          wrong: Increase throughput
        zh:
          text: CPU 已经打满时，增加线程可以提高容量。
          also:
            - CPU 满了，那就把线程池翻倍，多处理一些请求。
          fact: CPU 已经打满时，增加线程只会让每个请求更慢。
          why: 同样的核要分给更多任务，还多了切换开销。
          check: CPU 已经打满，再加线程会带来什么？
          right: 延迟变高
          wrong: 吞吐变高
      - id: fixed-rate-tracks-capacity
        weight: 2
        point: shed
        en:
          text: A fixed requests-per-second limit tightens by itself when requests become slower.
          also:
            - A static QPS cap is enough, it admits less when each call starts costing more.
          fact: A concurrency limit is what admits less when requests become slower.
          why: Slots free up more slowly, whereas a fixed rate keeps admitting the same number.
          check: Which limit admits less work as the service slows down?
          right: A concurrency limit
          wrong: A fixed rate limit
        zh:
          text: 固定的 QPS 限流会在请求变慢时自动收紧。
          also:
            - 配个静态的 QPS 阈值就够了，每个请求变贵时它自然会少放。
          fact: 请求变慢时会自动少放请求的是并发限制。
          why: 名额释放得更慢了，而固定速率仍然放进同样多的请求。
          check: 服务变慢时，哪种限制会自动少放请求？
          right: 并发数限制
          wrong: 固定速率限制
      - id: restart-cures
        weight: 2
        point: feedback
        en:
          text: Restarting the servers removes the retry load.
          also:
            - Just bounce everything, and the retries vanish along with the queues.
          fact: Restarting the servers clears their queues but leaves clients retrying.
          why: With cold caches, the same load can overwhelm them again.
          check: What happens to client retries when the servers restart?
          right: They keep arriving
          wrong: They are cleared too
        zh:
          text: 重启服务器就能消除重试带来的负载。
          also:
            - 全部重启一遍，重试就和队列一起没了。
          fact: 重启服务器会清空队列，但客户端仍在重试。
          why: 缓存还是冷的，同样的负载可能再次压垮它们。
          check: 服务器重启后，客户端的重试会怎样？
          right: 继续打过来
          wrong: 也一起被清掉
      - id: health-check-helps
        weight: 2
        en:
          text: Removing overloaded instances from the pool lowers the load on the rest.
          also:
            - Let health checks kill the slow ones, and the survivors get some relief.
          fact: Removing overloaded instances from the pool raises the load on the rest.
          why: The same traffic lands on fewer servers, so the failure can cascade.
          check: What happens to the remaining instances when an overloaded one is removed?
          right: They get more traffic
          wrong: They get less traffic
        zh:
          text: 把过载的实例摘掉，其余实例的负载会降低。
          also:
            - 让健康检查把慢的杀掉，剩下的就轻松了。
          fact: 把过载的实例摘掉，其余实例的负载会升高。
          why: 同样的流量压到更少的机器上，可能引发雪崩。
          check: 摘掉一个过载的实例后，其余实例会怎样？
          right: 分到更多流量
          wrong: 分到更少流量
    stretch:
      en:
        probe: Why might a load test with a fixed number of users, each waiting for its reply, never reveal this?
        text: Such a closed-loop test slows down with the server, so use a fixed arrival rate with real retries.
        also:
          - It suffers from coordinated omission; generate open-loop load.
        explanation: Real users keep arriving however slow the service is.
      zh:
        probe: 如果压测用固定数量的用户，每个都等到响应才发下一个请求，为什么可能永远测不出这个问题？
        text: 这种闭环压测会跟着服务一起变慢，应该按固定的到达速率发压，并带上真实的重试。
        also:
          - 存在 coordinated omission，要用开环模型压测。
        explanation: 不管服务多慢，真实用户都会不断到来。
