topic: coding-backend
questions:
  - slug: code-log-server-errors
    level: 1
    tags: [parsing, hash-table, monitoring]
    en:
      text: |-
        We are in the middle of an incident and want to know which services are failing. Each line of the access log holds a time, a service name and an HTTP status, in that order, and may end with a free-text message. Fields are separated by one or more spaces, and a line may begin with spaces.

        Return a map from service name to its number of lines with a status from 500 to 599. Leave out services that have none.

        Some lines are damaged: skip a line that has fewer than three fields, or whose third field is not exactly three digits. There are up to 10,000 lines of up to 200 ASCII characters.
      model_answer: >-
        I split each line on whitespace and read the status from the third field, after checking that it
        exists and is three digits. A hash map keyed by service name holds the counts, and I add one for each
        5xx. It is a single pass, so the time is linear in the size of the log, and the space is one counter
        per service. If the file did not fit in memory, I would stream it line by line and keep only the
        counters.
      hint: Decide what you do with one line, then what you need to remember between lines.
      clarification: The time has no spaces in it and needs no checking. Only the third field is the status, whatever the message says.
    zh:
      text: |-
        线上正在出故障，我们想知道哪些服务在报错。访问日志的每一行依次是时间、服务名和 HTTP 状态码，后面可能还跟着一段任意内容的消息。字段之间用一个或多个空格分隔，行首也可能有空格。

        请返回一个映射：键是服务名，值是它的状态码在 500 到 599 之间的行数。没有这类错误的服务不要出现在结果里。

        有些行已经损坏：不足三个字段，或者第三个字段不是恰好三位数字的，直接跳过。日志最多 10,000 行，每行最多 200 个 ASCII 字符。
      model_answer: 我先把每一行按空白切分，确认第三个字段存在而且是三位数字，再把它当作状态码。计数放在以服务名为键的哈希表里，每遇到一个 5xx 就加一。整个日志只遍历一遍，时间和日志大小成线性关系，空间是每个服务一个计数器。如果文件大到内存放不下，就逐行流式读取，内存里只留计数器。
      hint: 先想清楚一行怎么处理，再想行与行之间要记住什么。
      clarification: 时间里不含空格，也不用校验。不管消息里写了什么，状态码只看第三个字段。
    key_points:
      - id: split
        weight: 2
        en:
          text: Split each line on whitespace and validate the third field before using it as the status.
          also:
            - Break the line into fields and check that the status field is there and numeric.
          explanation: Reading by position keeps numbers in the message from being taken for a status.
          probe: Take one raw line. How do you get from it to something you can trust?
        zh:
          text: 按空白切分每一行，先校验第三个字段，再把它当作状态码。
          also:
            - 把一行拆成字段，检查状态码字段存在并且是数字。
          explanation: 按位置取字段，消息里的数字就不会被误当成状态码。
          probe: 拿到一行原始日志，你怎么从里面得到可信的信息？
      - id: counters
        weight: 2
        en:
          text: Keep the counts in a hash map keyed by service name.
          also:
            - Use a dictionary from service to count and increment it on each 5xx.
          explanation: Creating an entry on its first error also leaves the healthy services out.
          probe: What do you carry from one line to the next?
        zh:
          text: 用以服务名为键的哈希表保存计数。
          also:
            - 用字典记录每个服务的次数，遇到 5xx 就加一。
          explanation: 第一次出错时才建条目，没有错误的服务自然不会出现。
          probe: 从这一行到下一行，你要带着哪些信息？
      - id: complexity
        weight: 2
        after_code: true
        en:
          text: The time is linear in the size of the log, and the space is one counter per service.
          also:
            - One pass takes O(n) time, with O(k) space for k services.
          explanation: Each character is read a fixed number of times.
          probe: What does your solution cost to run?
        zh:
          text: 时间与日志大小成线性关系，空间是每个服务一个计数器。
          also:
            - 遍历一遍，时间 O(n)，k 个服务占 O(k) 空间。
          explanation: 每个字符只会被读固定的几次。
          probe: 你这个解法的复杂度是多少？
      - id: streaming
        weight: 1
        after_code: true
        en:
          text: Stream a huge file line by line, keeping only the counters in memory.
          also:
            - Read it as a stream instead of loading the whole file.
          explanation: No line is needed again once it has been counted.
          probe: Tomorrow's log is 200 GB. What would you change?
        zh:
          text: 文件很大时逐行流式读取，内存里只保留计数器。
          also:
            - 边读边处理，不把整个文件加载进来。
          explanation: 一行统计完以后就再也用不到了。
          probe: 明天的日志有 200 GB，你会怎么改？
    misconceptions:
      - id: substring
        point: split
        en:
          text: Searching the whole line for the substring 500 is enough to find the errors.
          also:
            - Just grep for 50 anywhere in the line.
          challenge: What would that make of a successful request whose message says it took 503 ms?
          correction: Such digits can also appear in a time or a message. Only the third field is the status.
        zh:
          text: 在整行里搜索子串 500 就能找出错误。
          also:
            - 直接 grep 一下行里有没有 50 就行。
          challenge: 一个成功的请求，消息里写着耗时 503 ms，会被算成什么？
          correction: 时间和消息里也可能出现这些数字，只有第三个字段才是状态码。
    stretch:
      en:
        text: Count on each machine separately, then merge the partial maps by adding them up.
        also:
          - Aggregate locally and sum the results per service, as in MapReduce.
        explanation: Counts can be added in any order, so only small maps cross the network.
        probe: The logs sit on fifty hosts. How do you get the same answer without copying them?
      zh:
        text: 每台机器各自统计，再把局部结果相加合并。
        also:
          - 像 MapReduce 那样先本地聚合，再按服务求和。
        explanation: 计数按什么顺序相加都一样，网络上只需要传很小的映射。
        probe: 日志分散在五十台主机上，不搬日志的话怎么得到同样的答案？
    task:
      title:
        en: Server errors in an access log
        zh: 统计访问日志里的服务端错误
      signature: 'def server_errors(lines: list[str]) -> dict[str, int]'
      hints:
        - en: Start by turning one line into its fields.
          zh: 先把一行拆成一个个字段。
        - en: Check that the third field exists and is well formed before you compare it with anything.
          zh: 先确认第三个字段存在、格式正确，再拿它去比较。
        - en: >-
            Split on runs of spaces and drop empty pieces. If the third piece is three digits and starts with
            5, add one under the second piece in a map.
          zh: 按连续空格切分并去掉空串。如果第三段是三位数字且以 5 开头，就在映射里给第二段对应的计数加一。
      kinds:
        - id: range
          misread: true
          en: Look again at which statuses count, and which services belong in the result.
          zh: 再看看哪些状态码要统计，哪些服务应该出现在结果里。
        - id: spacing
          misread: true
          en: Look again at what the task says about the spaces in a line.
          zh: 再看看题目对一行里的空格是怎么说的。
        - id: damaged
          en: What does your code do with a line that was cut short or garbled?
          zh: 遇到被截断或者内容错乱的行，你的代码会怎样？
        - id: message
          en: Could something later in the line be mistaken for the status?
          zh: 一行里靠后的内容，会不会被误认成状态码？
      solution: |
        def server_errors(lines):
            errors = {}
            for line in lines:
                fields = line.split()
                if len(fields) < 3:
                    continue
                service, status = fields[1], fields[2]
                if len(status) == 3 and status.isdigit() and status[0] == "5":
                    errors[service] = errors.get(service, 0) + 1
            return errors
      wrong: |
        def server_errors(lines):
            errors = {}
            for line in lines:
                fields = line.split()
                if len(fields) < 3:
                    continue
                service, status = fields[1], fields[2]
                if status.startswith("5"):
                    errors[service] = errors.get(service, 0) + 1
            return errors
      cases:
        - visible: true
          input:
            [['09:00:01 cart 500 db timeout', '09:00:02 auth 200', '09:00:03 cart 503',
             '09:00:04 pay 502 bad gateway']]
          expected: {cart: 2, pay: 1}
        - visible: true
          input: [['09:10:00 auth 404 no such user', '09:10:01 auth', '09:10:02 mail 500']]
          expected: {mail: 1}
        - kind: range
          input: [['10:00:00 a 499', '10:00:01 b 500', '10:00:02 c 599', '10:00:03 d 600']]
          expected: {b: 1, c: 1}
        - kind: range
          input: [['10:00:00 cart 200', '10:00:01 cart 301']]
          expected: {}
        - kind: range
          input: [[]]
          expected: {}
        - kind: spacing
          input: [['  10:00:00 cart 500', '10:00:01   cart    504   slow']]
          expected: {cart: 2}
        - kind: damaged
          input: [['', '   ', '10:00:00', '10:00:01 pay 500']]
          expected: {pay: 1}
        - kind: damaged
          input:
            [['10:00:00 pay 50', '10:00:01 pay 5000', '10:00:02 pay 5xx', '10:00:03 pay 500ms',
             '10:00:04 pay 0500', '10:00:05 pay 501']]
          expected: {pay: 1}
        - kind: message
          input: [['10:00:00 search 200 took 503 ms', '10:00:01 search 500 upstream said 502']]
          expected: {search: 1}
  - slug: code-retry-delays
    level: 1
    tags: [resilience, math]
    en:
      text: |-
        A client backs off between retries. It waits `first` milliseconds before the first retry and doubles the wait each time after that, but no wait, including the first, is longer than `ceiling`.

        It makes at most `retries` retries, and all its waits together may come to at most `budget` milliseconds. If the next wait would go over the budget, it gives up; it never shortens a wait to fit.

        Return the waits in order. `first` and `ceiling` are from 1 to 2,000,000,000, `budget` is from 0 to 2,000,000,000, and `retries` is from 0 to 1,000.
      model_answer: >-
        I loop with two variables, the current delay and the remaining budget, and stop when the delay no
        longer fits. I clamp the delay to the ceiling at every step, in a 64-bit integer, so the doubling
        cannot overflow. Time and space are both O(n) in the number of retries. In production I would add
        random jitter, so that clients do not all retry at the same moment.
      hint: Work out the first few waits by hand and notice what you need to know at each step.
      clarification: Only waiting counts against the budget, not the requests themselves. Using the budget up exactly is allowed.
    zh:
      text: |-
        客户端在重试之间要做退避：第一次重试前等待 `first` 毫秒，之后每次等待时间翻倍，但任何一次等待（包括第一次）最长只等 `ceiling` 毫秒。

        它最多重试 `retries` 次，所有等待加起来最多 `budget` 毫秒。如果下一次等待会超出预算，就直接放弃，不会为了凑预算而缩短等待。

        请按顺序返回每次等待的时长。`first` 和 `ceiling` 在 1 到 2,000,000,000 之间，`budget` 在 0 到 2,000,000,000 之间，`retries` 在 0 到 1,000 之间。
      model_answer: 我用一个循环，维护当前等待时间和剩余预算两个变量，预算不够就停止。每一步都把等待时间截到上限，并且用 64 位整数，这样翻倍不会溢出。时间和空间都是 O(n)，n 是重试次数。放到线上我会再加随机抖动，免得所有客户端在同一时刻重试。
      hint: 先手算前几次等待，留意每一步需要知道什么。
      clarification: 只有等待时间计入预算，请求本身的耗时不算。恰好用完预算是允许的。
    key_points:
      - id: running
        weight: 2
        en:
          text: Loop while tracking the current delay and the remaining budget, and stop when the delay does not fit.
          also:
            - Keep a running total of the waits and break once the next one would exceed it.
          explanation: Each wait follows from the one before, so two variables are enough.
          probe: What do you need to know at each step?
        zh:
          text: 循环中维护当前等待时间和剩余预算，预算不够就停止。
          also:
            - 累加已经等待的时间，下一次会超出就跳出循环。
          explanation: 每次等待都能由上一次推出来，两个变量就够了。
          probe: 每走一步，你需要知道哪些信息？
      - id: overflow
        weight: 2
        en:
          text: Clamp the delay to the ceiling at every step so that doubling does not overflow.
          also:
            - Take the minimum with the cap each time and use a 64-bit integer to avoid overflow.
          explanation: A fixed-width integer wraps after a few dozen doublings, and twice two billion already exceeds 32 bits.
          probe: How does your arithmetic hold up at the hundredth retry, in a language like Java?
        zh:
          text: 每一步都把等待时间截到上限，避免翻倍溢出。
          also:
            - 每次和上限取最小值，并用 64 位整数防止溢出。
          explanation: 定长整数翻倍几十次就会回绕，二十亿的两倍已经超出 32 位。
          probe: 换成 Java 这样的语言，算到第一百次重试时你的计算还成立吗？为什么？
      - id: complexity
        weight: 1
        after_code: true
        en:
          text: Time and space are O(n) in the number of retries.
          also:
            - It is linear, with constant work for each wait in the result.
          explanation: The result is the only thing that grows.
          probe: What does your solution cost to run?
        zh:
          text: 时间和空间都是 O(n)，n 为重试次数。
          also:
            - 复杂度是线性的，每个结果只做常数次运算。
          explanation: 会增长的只有结果本身。
          probe: 你这个解法的开销有多大？
      - id: jitter
        weight: 2
        after_code: true
        en:
          text: Add random jitter so that clients do not retry at the same moment.
          also:
            - Randomise the delays to spread the retries out and avoid a thundering herd.
          explanation: Clients that failed together otherwise come back together, in waves.
          probe: Ten thousand callers use this schedule and their server restarts. What would you change?
        zh:
          text: 加入随机抖动，避免客户端在同一时刻重试。
          also:
            - 把等待时间随机化，打散重试，防止惊群。
          explanation: 否则一起失败的客户端会一起回来，形成一波波的冲击。
          probe: 一万个调用方都用这套间隔，而服务端重启了一次，你会改什么？
    misconceptions:
      - id: power
        point: overflow
        en:
          text: Computing two to the power of the attempt number and capping the product afterwards is always safe.
          also:
            - Shift left by the attempt number and apply the cap at the end.
          challenge: What is that product on attempt seventy, in a 64-bit integer?
          correction: The product has already wrapped by the time it is capped. Carry the capped value forward instead.
        zh:
          text: 先算 2 的重试次数次方，最后再对乘积取上限，总是安全的。
          also:
            - 按重试次数左移，最后再封顶就行。
          challenge: 到第七十次时，这个乘积在 64 位整数里是多少？
          correction: 取上限之前乘积就已经回绕了，应该拿封顶后的值继续往下算。
    stretch:
      en:
        text: Retry only transient failures, and only when the operation is idempotent.
        also:
          - Timeouts and 503s can be retried if repeating the call is safe, but a 400 should not be.
        explanation: A request that timed out may have succeeded, and an invalid one will fail again.
        probe: Which calls would you put behind this policy, and which would you not?
      zh:
        text: 只重试暂时性的失败，并且操作必须是幂等的。
        also:
          - 超时和 503 在重复调用安全时可以重试，400 不该重试。
        explanation: 超时的请求可能已经成功，而不合法的请求再发一次还是会失败。
        probe: 哪些调用你会套用这个策略，哪些不会？
    task:
      title:
        en: A retry schedule with backoff
        zh: 带退避的重试间隔
      signature: 'def retry_delays(first: int, ceiling: int, retries: int, budget: int) -> list[int]'
      hints:
        - en: Each wait can be worked out from the one before it.
          zh: 每次等待都可以从上一次推出来。
        - en: Carry the wait after capping it, along with how much budget is left.
          zh: 带着封顶之后的等待时间和剩余预算往下走。
        - en: >-
            Start at the smaller of first and ceiling. While retries remain and the wait fits, record it, take
            it off the budget, then double and cap it.
          zh: 从 first 和 ceiling 中较小的那个开始。只要还有次数且预算够，就记下这次等待、扣掉预算，再翻倍并封顶。
      kinds:
        - id: ceiling
          misread: true
          en: Look again at which waits the ceiling applies to.
          zh: 再看看上限对哪些等待生效。
        - id: budget
          en: What happens when the budget is only just enough, or just short?
          zh: 预算刚好够，或者刚好差一点的时候会怎样？
        - id: nothing
          en: What do you return when no retry can be made?
          zh: 一次重试都做不了的时候，你返回什么？
        - id: overflow
          en: How big do your numbers get with many retries or very long waits?
          zh: 重试次数很多或者等待很长时，你的数会变得多大？
      solution: |
        def retry_delays(first, ceiling, retries, budget):
            waits = []
            wait = min(first, ceiling)
            while len(waits) < retries and wait <= budget:
                waits.append(wait)
                budget -= wait
                wait = min(wait * 2, ceiling)
            return waits
      wrong: |
        def retry_delays(first, ceiling, retries, budget):
            waits = []
            wait = first
            while len(waits) < retries and wait < budget:
                waits.append(wait)
                budget -= wait
                wait = min(wait * 2, ceiling)
            return waits
      cases:
        - visible: true
          input: [100, 1000, 6, 60000]
          expected: [100, 200, 400, 800, 1000, 1000]
        - visible: true
          input: [50, 5000, 10, 400]
          expected: [50, 100, 200]
        - kind: ceiling
          input: [900, 300, 3, 10000]
          expected: [300, 300, 300]
        - kind: budget
          input: [100, 1000, 5, 700]
          expected: [100, 200, 400]
        - kind: budget
          input: [100, 1000, 5, 699]
          expected: [100, 200]
        - kind: nothing
          input: [100, 1000, 0, 5000]
          expected: []
        - kind: nothing
          input: [100, 1000, 4, 0]
          expected: []
        - kind: overflow
          input: [1200000000, 2000000000, 3, 2000000000]
          expected: [1200000000]
        - kind: overflow
          input: [1, 2, 70, 1000]
          expected:
            [1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2,
             2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2,
             2, 2, 2, 2, 2, 2]
  - slug: code-fix-last-page
    level: 1
    tags: [debugging, pagination]
    en:
      text: |-
        Users say that our order list sometimes ends with an empty page. The code in the editor is behind it. Please fix it so that it keeps all of these rules.

        Given `total` rows, a `page` number and `per_page` rows to a page, it returns two numbers: how many pages there are, and how many rows are on the requested page.

        - Pages are numbered from 1, and there are as few as will hold the rows.
        - A list with no rows still has one page, with 0 rows on it.
        - A page that does not exist has 0 rows. The page number comes from the URL, so it may be any 32-bit integer.

        `total` is from 0 to 1,000,000,000 and `per_page` from 1 to 1,000.
      model_answer: >-
        The code always adds one page, which is wrong when the total is an exact multiple of the page size, so
        the division should round up instead. The last page then holds the total minus the rows on earlier
        pages, because the remainder is zero when that page is full. I also reject page numbers below one. It
        is just arithmetic, so time and space are O(1). For regression tests I would cover the boundary
        values: zero rows, an exact multiple, and one more or one less.
      hint: Try the code by hand on a few totals and find one that produces the empty page.
      clarification: Keep the signature. The first number of the result is the same whichever page is requested. There may be more than one fault.
    zh:
      text: |-
        用户反馈订单列表的最后一页有时是空白的，问题就出在编辑器里这段代码。请修复它，让它满足下面所有规则。

        给定总行数 `total`、页码 `page` 和每页行数 `per_page`，返回两个数：一共有多少页，以及请求的这一页有多少行。

        - 页码从 1 开始，页数取能装下所有行的最小值。
        - 列表没有数据时仍然算一页，这一页有 0 行。
        - 不存在的页有 0 行。页码来自 URL，可能是任意 32 位整数。

        `total` 在 0 到 1,000,000,000 之间，`per_page` 在 1 到 1,000 之间。
      model_answer: 代码总是多加一页，总数恰好是每页行数的整数倍时就错了，应该改成向上取整。最后一页的行数要用总数减去前面各页的行数，因为这一页刚好满的时候余数是零。小于 1 的页码也要拦住。这里只有几次算术运算，时间和空间都是 O(1)。回归测试我会覆盖边界值：零行、恰好整数倍，以及多一行和少一行。
      hint: 拿几个总数手算一遍，找一个会出现空白页的。
      clarification: 函数签名保持不变。不管请求哪一页，结果的第一个数都一样。问题可能不止一处。
    key_points:
      - id: round-up
        weight: 3
        en:
          text: The page count is one too many when the total is an exact multiple, so the division should round up.
          also:
            - Use ceiling division instead of always adding one.
          explanation: Flooring and adding one only matches rounding up when there is a remainder.
          probe: Which inputs produce the fault that users see, and why?
        zh:
          text: 总数恰好是整数倍时页数多了一页，除法应该向上取整。
          also:
            - 用向上取整代替总是加一。
          explanation: 只有存在余数时，向下取整再加一才等于向上取整。
          probe: 什么样的输入会触发用户看到的问题？原因是什么？
      - id: last-page
        weight: 2
        en:
          text: The last page holds the total minus the rows on earlier pages, since the remainder is zero for a full page.
          also:
            - The modulo gives 0 when the final page is full, so subtract the offset from the total.
          explanation: The two mistakes agreed with each other, so fixing only one loses a whole page of rows.
          probe: After your first change, which other line needs a second look?
        zh:
          text: 最后一页的行数是总数减去前面各页的行数，因为满页时余数为零。
          also:
            - 末页刚好满时取模得到 0，要用总数减去偏移量。
          explanation: 这两处错误原本是互相配合的，只改一处会丢掉整整一页数据。
          probe: 改完第一处以后，还有哪里需要再看一眼？
      - id: complexity
        weight: 1
        after_code: true
        en:
          text: Time and space are O(1), since it is only arithmetic.
          also:
            - It takes constant time and constant memory.
          explanation: Nothing loops over the rows.
          probe: What does the fixed code cost to run?
        zh:
          text: 只有算术运算，时间和空间都是 O(1)。
          also:
            - 常数时间、常数空间。
          explanation: 没有任何遍历行的循环。
          probe: 修好的代码开销有多大？
      - id: regression
        weight: 2
        after_code: true
        en:
          text: 'Regression tests should cover boundary values: zero rows, an exact multiple, and one either side.'
          also:
            - Test the edges, such as an empty list, a full last page and an out-of-range page.
          explanation: Off-by-one faults show only where the behaviour changes.
          probe: How would you stop this from coming back?
        zh:
          text: 回归测试要覆盖边界值：零行、恰好整数倍，以及多一行少一行。
          also:
            - 测试空列表、末页刚好满、页码越界这些边界情况。
          explanation: 差一错误只会在行为发生变化的位置暴露出来。
          probe: 你怎么防止这个问题再次出现？
    misconceptions:
      - id: drop-plus-one
        point: round-up
        en:
          text: Simply deleting the plus one fixes the bug.
          also:
            - Plain floor division gives the right number of pages.
          challenge: How many pages would 41 rows at 20 a page have then?
          correction: That loses every partly filled final page. The division has to round up.
        zh:
          text: 直接删掉那个加一就修好了。
          also:
            - 普通的向下取整就能得到正确页数。
          challenge: 那样的话，41 行、每页 20 行会算出几页？
          correction: 这样会丢掉没装满的末页，必须向上取整。
    stretch:
      en:
        text: Fetch one extra row to learn whether a next page exists, and skip the count.
        also:
          - Query with limit plus one and return a has-more flag.
        explanation: The extra row is not shown; its presence is the answer.
        probe: Working out the total has become the slowest query on this screen. How could the Next button do without it?
      zh:
        text: 多查一行来判断有没有下一页，省掉计数。
        also:
          - 用 limit 加一去查，返回一个 has_more 标记。
        explanation: 多出来的那一行不展示，它存在与否就是答案。
        probe: 算总数成了这个页面最慢的查询，翻页按钮怎么才能不依赖它？
    task:
      title:
        en: Fix the empty last page
        zh: 修复空白的最后一页
      signature: 'def page_info(total: int, page: int, per_page: int) -> list[int]'
      hints:
        - en: Compare 40 rows with 41 rows, at 20 to a page.
          zh: 每页 20 行，对比一下 40 行和 41 行的情况。
        - en: The page count should round up. Then check whether the last page's rows are still right.
          zh: 页数应该向上取整。改完再看最后一页的行数还对不对。
        - en: >-
            Round up, with a minimum of one page. Give 0 rows outside 1 to that count; otherwise the smaller
            of per_page and what the earlier pages leave.
          zh: 向上取整，且至少一页。页码不在 1 到总页数之间就是 0 行，否则取 per_page 和前面各页剩下的行数中较小的那个。
      kinds:
        - id: full
          en: What happens on the last page when the rows fill it exactly?
          zh: 最后一页刚好装满时会怎样？
        - id: partial
          en: Does a last page that is only partly filled still work?
          zh: 最后一页没装满的情况现在还对吗？
        - id: empty
          misread: true
          en: Look again at the rule for a list with nothing in it.
          zh: 再看看列表没有数据时的规则。
        - id: missing
          misread: true
          en: Look again at which page numbers can arrive.
          zh: 再看看传进来的页码可能是哪些值。
      starter:
        python: |
          def page_info(total: int, page: int, per_page: int) -> list[int]:
              pages = total // per_page + 1
              if page > pages:
                  return [pages, 0]
              if page == pages:
                  return [pages, total % per_page]
              return [pages, per_page]
        javascript: |
          function pageInfo(total, page, perPage) {
            const pages = Math.floor(total / perPage) + 1;
            if (page > pages) return [pages, 0];
            if (page === pages) return [pages, total % perPage];
            return [pages, perPage];
          }
        java: |
          class Solution {
              public int[] pageInfo(int total, int page, int perPage) {
                  int pages = total / perPage + 1;
                  if (page > pages) return new int[] {pages, 0};
                  if (page == pages) return new int[] {pages, total % perPage};
                  return new int[] {pages, perPage};
              }
          }
        cpp: |
          #include <vector>
          using namespace std;

          vector<int> pageInfo(int total, int page, int perPage) {
              int pages = total / perPage + 1;
              if (page > pages) return {pages, 0};
              if (page == pages) return {pages, total % perPage};
              return {pages, perPage};
          }
        go: |
          package main

          func pageInfo(total int, page int, perPage int) []int {
          	pages := total/perPage + 1
          	if page > pages {
          		return []int{pages, 0}
          	}
          	if page == pages {
          		return []int{pages, total % perPage}
          	}
          	return []int{pages, perPage}
          }
      solution: |
        def page_info(total, page, per_page):
            pages = max(1, (total + per_page - 1) // per_page)
            if not 1 <= page <= pages:
                return [pages, 0]
            return [pages, min(per_page, total - (page - 1) * per_page)]
      wrong: |
        def page_info(total, page, per_page):
            pages = (total + per_page - 1) // per_page
            if page > pages:
                return [pages, 0]
            if page == pages:
                return [pages, total % per_page]
            return [pages, per_page]
      cases:
        - visible: true
          input: [45, 3, 20]
          expected: [3, 5]
        - visible: true
          input: [40, 1, 20]
          expected: [2, 20]
        - kind: partial
          input: [1, 1, 10]
          expected: [1, 1]
        - kind: partial
          input: [999999999, 1000000, 1000]
          expected: [1000000, 999]
        - kind: full
          input: [40, 2, 20]
          expected: [2, 20]
        - kind: full
          input: [7, 7, 1]
          expected: [7, 1]
        - kind: empty
          input: [0, 1, 10]
          expected: [1, 0]
        - kind: missing
          input: [40, 3, 20]
          expected: [2, 0]
        - kind: missing
          input: [45, 0, 20]
          expected: [3, 0]
        - kind: missing
          input: [45, -2, 20]
          expected: [3, 0]
        - kind: missing
          input: [45, 2147483647, 20]
          expected: [3, 0]
  - slug: code-compare-releases
    level: 2
    tags: [parsing, strings]
    en:
      text: |-
        Our updater has to tell which of two versions is newer. A version is one to six numbers joined by dots, optionally followed by `-rc` and another number, which marks a release candidate.

        - The dotted numbers are compared by value, from left to right. A missing one counts as 0.
        - If those are all equal, a release candidate is older than the final release, and of two candidates the one with the higher number is newer.

        Return -1 if `a` is older than `b`, 1 if it is newer, and 0 if they are the same version. Both are well formed. Every number has one to nine digits, and may be 0 or have leading zeros.
      model_answer: >-
        I split on the dots and compare the parts as integers, padding the shorter version with zeros. The rc
        suffix is cut off first and only breaks a tie, with a final release ranking above every candidate.
        Time and space are linear in the length of the strings. To sort a long list, I would parse each
        version once into a tuple and use that as the sort key.
      hint: Think about what form you would like each version in before comparing anything.
      clarification: The only suffix is -rc with a number. There is no leading v and no build label.
    zh:
      text: |-
        升级程序需要判断两个版本哪个更新。版本号由一到六个数字用点连接而成，后面可以再跟 `-rc` 和一个数字，表示候选版。

        - 点分的各段从左到右按数值比较，缺少的段按 0 算。
        - 如果各段都相等，候选版比正式版旧；两个都是候选版时，编号大的更新。

        `a` 比 `b` 旧返回 -1，比 `b` 新返回 1，是同一个版本返回 0。输入的格式一定合法。每个数字有一到九位，可能是 0，也可能带前导零。
      model_answer: 我按点切分，把每一段转成整数再比较，较短的版本补零。rc 后缀先拆出来，只在前面打平时才用，正式版排在所有候选版之后。时间和空间都和字符串长度成线性关系。如果要给一长串版本排序，我会把每个版本只解析一次，变成元组当排序键。
      hint: 想一想，比较之前你希望把版本号变成什么形式。
      clarification: 后缀只有 -rc 加数字这一种，没有开头的 v，也没有构建标记。
    key_points:
      - id: integers
        weight: 3
        en:
          text: Split on dots and compare the parts as integers, padding the shorter version with zeros.
          also:
            - Parse each segment into an int and go through them in turn, treating absent segments as zero.
          explanation: As text, 10 sorts before 9.
          probe: How will you handle 1.9 against 1.10.0?
        zh:
          text: 按点切分后把各段转成整数比较，较短的版本补零。
          also:
            - 每一段解析成 int 逐个对比，不够的位置当作零。
          explanation: 按文本比较的话，10 会排在 9 前面。
          probe: 1.9 和 1.10.0 你打算怎么处理？
      - id: suffix
        weight: 2
        en:
          text: Cut the rc suffix off first and use it only to break a tie, ranking a final release above every candidate.
          also:
            - Treat a version with no suffix as having an infinite rc number, compared last.
          explanation: Treating the suffix as one more dotted part would put a candidate after its own release.
          probe: Where does 2.0-rc3 fit into your plan?
        zh:
          text: 先拆出 rc 后缀，只在打平时使用，正式版排在所有候选版之后。
          also:
            - 没有后缀就把 rc 编号当成无穷大，放到最后比较。
          explanation: 把后缀当成普通的一段，候选版就会跑到自己的正式版后面。
          probe: 2.0-rc3 这种在你的方案里怎么处理？
      - id: complexity
        weight: 1
        after_code: true
        en:
          text: Time and space are linear in the length of the strings.
          also:
            - It is O(n) in the number of characters.
          explanation: Each character is parsed once.
          probe: What does one comparison cost?
        zh:
          text: 时间和空间都与字符串长度成线性关系。
          also:
            - 复杂度是 O(n)，n 是字符数。
          explanation: 每个字符只解析一次。
          probe: 比较一次的开销有多大？
      - id: sort-key
        weight: 1
        after_code: true
        en:
          text: For sorting, parse each version once into a tuple and use it as the sort key.
          also:
            - Precompute a comparable key for every version instead of reparsing in the comparator.
          explanation: A sort makes O(n log n) comparisons but needs only n parses.
          probe: You have to put a million of these in order. What would you do differently?
        zh:
          text: 排序时把每个版本只解析一次，转成元组作为排序键。
          also:
            - 预先算好可比较的 key，不在比较函数里反复解析。
          explanation: 排序要比较 O(n log n) 次，解析却只需要 n 次。
          probe: 要把一百万个这样的版本排好，你的做法会有什么不同？
    misconceptions:
      - id: lexical
        point: integers
        en:
          text: Comparing the two strings alphabetically gives the right order.
          also:
            - A plain lexicographic string comparison is enough.
          challenge: Which comes first that way, 1.9 or 1.10?
          correction: Character order puts 1.10 before 1.9. Each part has to be compared by its value.
        zh:
          text: 直接按字典序比较两个字符串就能得到正确顺序。
          also:
            - 普通的字符串比较就够了。
          challenge: 这样比的话，1.9 和 1.10 谁在前面？
          correction: 按字符顺序 1.10 会排在 1.9 前面，每一段都得按数值比较。
    stretch:
      en:
        text: Strip the leading zeros, compare by length, then compare the digits as text.
        also:
          - The longer digit string is the larger, and equal lengths compare lexicographically.
        explanation: This orders numbers of any size without converting them.
        probe: Suppose one part could run to fifty digits and you had no big integers. What then?
      zh:
        text: 去掉前导零，先比长度，再按文本比较各位数字。
        also:
          - 位数多的更大，位数相同就按字典序比。
        explanation: 这样不用转换就能比较任意大的数。
        probe: 假如某一段可能有五十位，又没有大整数可用，怎么办？
    task:
      title:
        en: Compare two release versions
        zh: 比较两个发布版本
      signature: 'def compare_releases(a: str, b: str) -> int'
      hints:
        - en: Separate reading a version from comparing two of them.
          zh: 把解析版本号和比较版本号分成两步。
        - en: Turn each version into a list of numbers of the same length, with the suffix as the last.
          zh: 把每个版本变成等长的数字列表，后缀放在最后一位。
        - en: >-
            Cut at -rc, split the front on dots and pad it to six numbers. Append the candidate number, or one
            billion for a final release. The first difference decides.
          zh: 在 -rc 处切开，前半段按点切分并补足六个数，再追加候选版编号，正式版就追加十亿。第一个不同的位置决定结果。
      kinds:
        - id: value
          en: Are the numbers compared by value, however they are written?
          zh: 不管数字怎么写，你都是按数值比较的吗？
        - id: length
          en: What happens when one version has more parts than the other?
          zh: 一个版本的段数比另一个多时会怎样？
        - id: candidate
          en: Go through the ways a release candidate can meet another version.
          zh: 把候选版和其他版本相比的几种情况都过一遍。
      solution: |
        def compare_releases(a, b):
            def key(version):
                dotted, _, candidate = version.partition("-rc")
                parts = [int(part) for part in dotted.split(".")]
                parts += [0] * (6 - len(parts))
                return parts + [int(candidate) if candidate else float("inf")]

            return (key(a) > key(b)) - (key(a) < key(b))
      wrong: |
        def compare_releases(a, b):
            def key(version):
                dotted, _, candidate = version.partition("-rc")
                parts = [int(part) for part in dotted.split(".")]
                return parts + [int(candidate) if candidate else float("inf")]

            return (key(a) > key(b)) - (key(a) < key(b))
      cases:
        - visible: true
          input: [1.9.2, 1.10.0]
          expected: -1
        - visible: true
          input: ['2.0', 2.0-rc3]
          expected: 1
        - visible: true
          input: ['3.1', 3.1.0]
          expected: 0
        - kind: value
          input: ['1.007', '01.7']
          expected: 0
        - kind: value
          input: ['999999999.1', '999999998.999999999']
          expected: 1
        - kind: length
          input: ['4', 4.0.0.0.0.1]
          expected: -1
        - kind: length
          input: [4.0.0, '4']
          expected: 0
        - kind: candidate
          input: [2.0-rc10, 2.0-rc9]
          expected: 1
        - kind: candidate
          input: [2.1-rc1, 2.0.9]
          expected: 1
        - kind: candidate
          input: [2-rc4, 2.0.0-rc04]
          expected: 0
        - kind: candidate
          input: [1.0-rc0, '1']
          expected: -1
        - kind: candidate
          input: ['1', 1.0-rc999999999]
          expected: 1
  - slug: code-idempotent-charge
    level: 2
    tags: [payments, hash-table, design]
    en:
      text: |-
        Clients resend a charge when they get no reply, so each charge carries an idempotency key. Write a wallet that starts with `balance` and remembers each key for `keep_for` seconds.

        `top_up` adds money. `charge` answers with a string:

        - For a new key: if the balance covers the amount, take it and answer `paid:` followed by the balance left. Otherwise answer `declined`.
        - For a remembered key with the same amount: give exactly the first answer again, even if it was `declined`, and change nothing.
        - For a remembered key with another amount: answer `conflict` and change nothing.

        A key first used at time t counts as new again from t + `keep_for` on. Repeats and conflicts do not extend that. `now` never goes back. There are up to 10,000 calls. Amounts and `keep_for` are positive, and no number, including the balance, exceeds 1,000,000,000.
      model_answer: >-
        I keep a hash map from each key to its amount, its response and its expiry time, and look the key up
        before touching the balance. On a retry I replay the stored response instead of computing it again,
        because the balance may have changed since. Each call is O(1) on average, and the space grows with the
        number of keys stored. With several servers I would insert the key under a unique constraint, in the
        same database transaction as the debit.
      hint: Ask what you would have to know about the first request in order to answer the second.
      clarification: Calls arrive one at a time. A charge may take the balance to exactly zero. Keys are non-empty strings.
    zh:
      text: |-
        客户端收不到响应时会重发扣款请求，所以每个请求都带一个幂等键。请实现一个钱包：初始余额是 `balance`，每个键记住 `keep_for` 秒。

        `top_up` 是充值。`charge` 是扣款，返回一个字符串：

        - 新的键：余额够就扣款，返回 `paid:` 加上扣款后的余额；不够就返回 `declined`。
        - 还记得的键，金额相同：原样返回第一次的结果，即使是 `declined` 也一样，不改变任何状态。
        - 还记得的键，金额不同：返回 `conflict`，不改变任何状态。

        在时刻 t 首次使用的键，从 t + `keep_for` 起重新算作新键，重发和冲突都不会延长这个期限。`now` 不会倒退。最多调用 10,000 次。金额和 `keep_for` 都是正数，包括余额在内的所有数都不超过 1,000,000,000。
      model_answer: 我用一个哈希表，按键保存金额、响应和过期时间，动余额之前先查它。遇到重试就直接回放保存的响应，而不是重新计算，因为余额可能已经变了。每次调用平均 O(1)，空间随保存的键数增长。如果有多台服务器，我会给幂等键加唯一约束，并且和扣款放在同一个数据库事务里写入。
      hint: 想一想，要回答第二次请求，你得知道第一次请求的哪些情况。
      clarification: 调用是一个接一个来的。余额可以恰好扣到零。键是非空字符串。
    key_points:
      - id: record
        weight: 3
        en:
          text: Keep a hash map from each key to its amount, response and expiry time.
          also:
            - Store the request and its result in a dictionary under the idempotency key, with a timestamp.
          explanation: The amount detects a conflict, the response serves a repeat, and the time ends both.
          probe: What state does your wallet hold besides the money?
        zh:
          text: 用哈希表按键保存金额、响应和过期时间。
          also:
            - 以幂等键为 key，把请求、结果和时间戳存进字典。
          explanation: 金额用来发现冲突，响应用来应对重发，时间决定两者何时失效。
          probe: 除了钱，你的钱包还要维护什么状态？
      - id: replay
        weight: 2
        en:
          text: A retry replays the stored response instead of recomputing it, because the balance may have changed.
          also:
            - Return the cached result as it was, without running the charge again.
          explanation: The client should see the same outcome whichever copy of its request was answered.
          probe: Other charges land between a request and its resend. What does that mean for your design?
        zh:
          text: 重试时回放保存的响应而不是重新计算，因为余额可能已经变了。
          also:
            - 直接返回缓存的结果，不再执行一遍扣款。
          explanation: 不管哪一次请求得到了回复，客户端看到的结果都应该一样。
          probe: 一个请求和它的重发之间夹着别的扣款，这对你的设计有什么影响？
      - id: complexity
        weight: 1
        after_code: true
        en:
          text: Each call is O(1) on average, and space grows with the number of keys stored.
          also:
            - Constant time per charge and O(n) memory for n keys.
          explanation: Expired keys keep their memory unless something sweeps them.
          probe: What does your wallet cost to run?
        zh:
          text: 每次调用平均 O(1)，空间随保存的键数增长。
          also:
            - 每次扣款是常数时间，n 个键占 O(n) 内存。
          explanation: 如果没有清理，过期的键会一直占着内存。
          probe: 你这个钱包的复杂度是多少？
      - id: atomic
        weight: 2
        after_code: true
        en:
          text: With several servers, insert the key under a unique constraint in the same transaction as the debit.
          also:
            - A unique index on the key, committed atomically with the balance update, lets only one request win.
          explanation: Checking and then writing in separate steps lets two copies both see a new key.
          probe: Two copies of a request reach two machines at once. How do you keep the guarantee?
        zh:
          text: 多台服务器时，给幂等键加唯一约束，并和扣款在同一个事务里写入。
          also:
            - 用唯一索引，和余额更新一起原子提交，只有一个请求能成功。
          explanation: 先查后写分成两步的话，两个请求会都以为自己是新的。
          probe: 同一个请求的两份同时到了两台机器上，你怎么保证不出错？
    misconceptions:
      - id: seen-set
        point: record
        en:
          text: A set of the keys already seen is all the state that is needed.
          also:
            - Just note that the key was used and ignore duplicates.
          challenge: The first reply was lost on its way. What do you tell the client that asks again?
          correction: A set cannot reproduce the first answer or notice a changed amount.
        zh:
          text: 只用一个集合记下见过的键就足够了。
          also:
            - 标记一下键用过了，重复的请求忽略掉就行。
          challenge: 第一次的回复在路上丢了，客户端再问时你告诉它什么？
          correction: 集合既还原不出第一次的结果，也发现不了金额变了。
    stretch:
      en:
        text: Record the key as pending first, pass it on to the provider, and reconcile by querying its status after a crash.
        also:
          - Save an in-progress state before calling out, and retry with the same idempotency key downstream.
        explanation: A local transaction cannot cover a remote call, so the unknown outcome has to be recoverable.
        probe: Now the money moves through an outside bank, and your process may die halfway. What changes?
      zh:
        text: 先把键记为处理中，并把它传给下游，崩溃后通过查询状态来对账。
        also:
          - 调用前先落一条进行中的记录，再用同一个幂等键向下游重试。
        explanation: 本地事务管不到远程调用，所以结果未知的状态必须能恢复。
        probe: 现在钱要通过外部银行来扣，而你的进程可能中途挂掉，要改什么？
    task:
      title:
        en: An idempotent charge
        zh: 幂等扣款
      signature: |
        class Wallet:
            def __init__(self, balance: int, keep_for: int)
            def top_up(self, amount: int) -> None
            def charge(self, key: str, amount: int, now: int) -> str
      hints:
        - en: Knowing that a key was used is not enough to answer its repeat.
          zh: 只知道键用过，还不足以回答重发的请求。
        - en: For each key, save the amount, the answer and when the key lapses.
          zh: 给每个键存下金额、结果和失效时间。
        - en: >-
            If the key has a record that has not lapsed, return its answer or conflict. Otherwise decide the
            charge and save a fresh record, paid or not.
          zh: 键有未失效的记录，就返回记录里的结果或 conflict；否则正常处理扣款，不论成败都写一条新记录。
      kinds:
        - id: balance
          en: What happens when the balance is only just enough?
          zh: 余额刚刚够的时候会怎样？
        - id: replay
          en: Is a repeat answered the same way after the balance has moved?
          zh: 余额变化之后，重发得到的结果还一样吗？
        - id: declined
          misread: true
          en: Look again at what the task says about repeating a charge that did not go through.
          zh: 再看看题目对重发一笔没扣成的请求是怎么说的。
        - id: conflict
          en: After a conflict, what does the wallet remember about that key?
          zh: 发生冲突之后，钱包对这个键记住的是什么？
        - id: expiry
          en: Check exactly when a key is forgotten, and what happens after that.
          zh: 检查一下键到底在哪一刻失效，失效以后又会怎样。
      solution: |
        class Wallet:
            def __init__(self, balance, keep_for):
                self.balance = balance
                self.keep_for = keep_for
                self.records = {}

            def top_up(self, amount):
                self.balance += amount

            def charge(self, key, amount, now):
                if key in self.records:
                    first_amount, answer, expires = self.records[key]
                    if now < expires:
                        return answer if amount == first_amount else "conflict"
                answer = "declined"
                if amount <= self.balance:
                    self.balance -= amount
                    answer = f"paid:{self.balance}"
                self.records[key] = (amount, answer, now + self.keep_for)
                return answer
      wrong: |
        class Wallet:
            def __init__(self, balance, keep_for):
                self.balance = balance
                self.keep_for = keep_for
                self.records = {}

            def top_up(self, amount):
                self.balance += amount

            def charge(self, key, amount, now):
                if key in self.records:
                    first_amount, answer, expires = self.records[key]
                    if now < expires:
                        return answer if amount == first_amount else "conflict"
                answer = "declined"
                if amount <= self.balance:
                    self.balance -= amount
                    answer = f"paid:{self.balance}"
                    self.records[key] = (amount, answer, now + self.keep_for)
                return answer
      cases:
        - visible: true
          input: [[Wallet, 100, 60], [charge, a, 30, 0], [charge, a, 30, 5], [charge, b, 30, 6]]
          expected: [null, 'paid:70', 'paid:70', 'paid:40']
        - visible: true
          input: [[Wallet, 20, 60], [charge, a, 50, 0], [top_up, 40], [charge, b, 50, 1], [charge, b, 5, 2]]
          expected: [null, declined, null, 'paid:10', conflict]
        - kind: balance
          input: [[Wallet, 50, 10], [charge, a, 51, 0], [charge, b, 50, 0], [charge, b, 50, 1]]
          expected: [null, declined, 'paid:0', 'paid:0']
        - kind: replay
          input:
            [[Wallet, 100, 60], [charge, a, 10, 0], [charge, b, 25, 1], [top_up, 5], [charge, a, 10, 2],
             [charge, c, 1, 3]]
          expected: [null, 'paid:90', 'paid:65', null, 'paid:90', 'paid:69']
        - kind: declined
          input:
            [[Wallet, 0, 60], [charge, a, 10, 0], [top_up, 100], [charge, a, 10, 1], [charge, a, 5, 2],
             [charge, b, 10, 3]]
          expected: [null, declined, null, declined, conflict, 'paid:90']
        - kind: conflict
          input: [[Wallet, 100, 60], [charge, a, 10, 0], [charge, a, 20, 1], [charge, a, 20, 2], [charge, a, 10, 3]]
          expected: [null, 'paid:90', conflict, conflict, 'paid:90']
        - kind: expiry
          input:
            [[Wallet, 100, 10], [charge, a, 10, 5], [charge, a, 10, 14], [charge, a, 10, 15],
             [charge, a, 10, 24]]
          expected: [null, 'paid:90', 'paid:90', 'paid:80', 'paid:80']
        - kind: expiry
          input:
            [[Wallet, 100, 10], [charge, a, 10, 0], [charge, a, 30, 9], [charge, a, 30, 10],
             [charge, a, 10, 11]]
          expected: [null, 'paid:90', conflict, 'paid:60', conflict]
  - slug: code-resequence-events
    level: 2
    tags: [messaging, hash-table, design]
    en:
      text: |-
        A producer numbers its events 1, 2, 3 and so on, but the network delivers them out of order and sometimes more than once. Write the piece that hands them on in order, each exactly once.

        - `receive` takes an event's number and payload. It returns, in order, the payloads that can be handed on now. An event can be handed on once all those before it have been.
        - If a number arrives again, the first copy counts and the new one is ignored, whether or not the first has been handed on.
        - `waiting` returns how many events are being held back.

        Numbers go up to 1,000,000,000, and a payload may be an empty string. There are up to 100,000 calls.
      model_answer: >-
        I track the next expected number and buffer early events in a hash map, draining it while that number
        is present. An event is a duplicate if its number is below the expected one or already in the buffer.
        Each event goes in and out once, so a call is amortised O(1), and the space is proportional to the
        buffered events. If one is lost for good the buffer grows without limit, so I would set a timeout or a
        size cap and ask for a retransmission.
      hint: At any moment, how many different events could unblock you?
      clarification: There is one stream. Return an empty list when nothing can be handed on. Some numbers may never arrive.
    zh:
      text: |-
        生产者给事件依次编号 1、2、3……但网络会把顺序打乱，有时还会重复投递。请实现一个组件，把事件按顺序交给下游，每个恰好一次。

        - `receive` 接收事件的编号和内容，按顺序返回此刻可以交给下游的那些内容。一个事件之前的所有事件都交出去了，它才能交出去。
        - 同一个编号再次到达时，以第一份为准，新来的忽略，不管第一份是否已经交出去。
        - `waiting` 返回当前暂存着多少个事件。

        编号最大为 1,000,000,000，内容可能是空字符串。最多调用 100,000 次。
      model_answer: 我记录下一个期望的编号，提前到的事件先放进哈希表，只要期望的编号在表里就不断取出。编号小于期望值，或者已经在缓冲区里，就是重复事件。每个事件只进出一次，所以每次调用均摊 O(1)，空间和缓冲的事件数成正比。如果某个事件永远丢了，缓冲区会无限增长，所以我会设置超时或容量上限，并请求重传。
      hint: 任何时刻，能让你继续往下走的事件有几个？
      clarification: 只有一条事件流。没有可以交出的事件就返回空列表。有些编号可能永远不会到。
    key_points:
      - id: buffer
        weight: 3
        en:
          text: Track the next expected number and buffer early events in a hash map, draining it while that number is present.
          also:
            - Keep a pointer to the next sequence number and hold the rest in a dictionary or min-heap until the gap fills.
          explanation: Only one number can unblock the stream, so one lookup tells you whether to go on.
          probe: Events 3 and 2 turn up, and then 1. What happens inside your class?
        zh:
          text: 记录下一个期望的编号，提前到的事件放进哈希表，期望的编号在表里就不断取出。
          also:
            - 用指针指向下一个序号，其余的先存进字典或小顶堆，等缺口补上再输出。
          explanation: 能让事件流继续的编号只有一个，查一次就知道能不能往下走。
          probe: 先来了 3 和 2，然后来了 1，你的类里会发生什么？
      - id: duplicates
        weight: 2
        en:
          text: An event is a duplicate if its number is below the expected one or already in the buffer.
          also:
            - Drop anything smaller than the pointer or already held in the map.
          explanation: The pointer stands for everything delivered, so no history is needed.
          probe: How do you recognise something you have had before?
        zh:
          text: 编号小于期望值或者已经在缓冲区里的，就是重复事件。
          also:
            - 比指针小的、表里已有的，都直接丢弃。
          explanation: 指针就代表了所有已经交出的事件，不需要保存历史。
          probe: 你怎么认出以前收到过的东西？
      - id: complexity
        weight: 2
        after_code: true
        en:
          text: A call is amortised O(1), and space is proportional to the buffered events.
          also:
            - Each event is stored and removed once, so the total time is O(n).
            - With a heap it is O(log n) per event.
          explanation: One call may release many events, but each is released only once.
          probe: What does a long run of calls cost?
        zh:
          text: 每次调用均摊 O(1)，空间与缓冲的事件数成正比。
          also:
            - 每个事件只存取一次，总时间是 O(n)。
            - 用堆的话每个事件 O(log n)。
          explanation: 一次调用可能放出很多事件，但每个事件只会被放出一次。
          probe: 连续调用很多次，复杂度怎么算？
      - id: lost
        weight: 1
        after_code: true
        en:
          text: A lost event makes the buffer grow without limit, so set a timeout or size cap and ask for a retransmission.
          also:
            - Bound the buffer, and after a deadline request a resend or skip the gap.
          explanation: Strict order means that one missing event stalls all that follow.
          probe: In production, number 7 never shows up. What do you do about it?
        zh:
          text: 事件丢失会让缓冲区无限增长，要设置超时或容量上限并请求重传。
          also:
            - 限制缓冲区大小，超时后要求重发或者跳过缺口。
          explanation: 严格有序意味着少一个事件，后面的就全部卡住。
          probe: 到了线上，7 号一直不来，你打算怎么办？
    misconceptions:
      - id: resort
        point: buffer
        en:
          text: Sorting the whole list again on every arrival is fast enough.
          also:
            - Append to an array and re-sort it each time.
          challenge: How much work is that when event 1 is the last of a hundred thousand to arrive?
          correction: That is at least quadratic overall. Only one particular number ever needs finding.
        zh:
          text: 每来一个事件就把整个列表重新排序，速度也够用。
          also:
            - 追加到数组里，每次重排一遍。
          challenge: 如果十万个事件里 1 号最后才到，这样要做多少工作？
          correction: 这样总开销至少是平方级的，而你每次要找的其实只有一个编号。
    stretch:
      en:
        text: Number and order the events per key, so that a gap blocks only that key.
        also:
          - Partition by order id, with a separate sequence and buffer for each.
        explanation: Most consumers need order within an entity, not across all of them.
        probe: One late event now holds up thousands of unrelated customers. How would you redesign it?
      zh:
        text: 按业务键分别编号和排序，缺口只会阻塞那一个键。
        also:
          - 按订单 ID 分区，每个分区有独立的序号和缓冲区。
        explanation: 多数下游只需要同一实体内有序，不需要全局有序。
        probe: 一个迟到的事件拖住了几千个不相干的客户，你会怎么重新设计？
    task:
      title:
        en: Put events back in order
        zh: 把乱序事件排回去
      signature: |
        class Resequencer:
            def __init__(self)
            def receive(self, number: int, payload: str) -> list[str]
            def waiting(self) -> int
      hints:
        - en: You are only ever waiting for one particular number.
          zh: 你在等的永远只是某一个编号。
        - en: Keep that number, and put early arrivals where they can be found by number.
          zh: 记住这个编号，把提前到的事件放在能按编号查到的地方。
        - en: >-
            Ignore a number that is below the expected one or already held. Otherwise store it, then keep
            taking the expected number out of the map and advancing.
          zh: 编号小于期望值或已经暂存的就忽略；否则先存起来，再不断从表里取出期望的编号并加一。
      kinds:
        - id: gaps
          en: What happens when one gap is filled but another remains?
          zh: 补上了一个缺口，但后面还有缺口时会怎样？
        - id: late-copy
          en: What happens to a copy of an event that was already handed on?
          zh: 已经交出去的事件又来了一份，会怎样？
        - id: early-copy
          misread: true
          en: Look again at which copy counts when a number arrives twice.
          zh: 再看看同一个编号到达两次时以哪一份为准。
        - id: extremes
          misread: true
          en: Look again at what the numbers and payloads can be.
          zh: 再看看编号和内容可能取哪些值。
        - id: large
          en: How much work does one call do when tens of thousands of events are held back?
          zh: 暂存了几万个事件时，一次调用要做多少工作？
      solution: |
        class Resequencer:
            def __init__(self):
                self.expected = 1
                self.held = {}

            def receive(self, number, payload):
                if number >= self.expected and number not in self.held:
                    self.held[number] = payload
                ready = []
                while self.expected in self.held:
                    ready.append(self.held.pop(self.expected))
                    self.expected += 1
                return ready

            def waiting(self):
                return len(self.held)
      wrong: |
        class Resequencer:
            def __init__(self):
                self.expected = 1
                self.held = {}

            def receive(self, number, payload):
                if number >= self.expected:
                    self.held[number] = payload
                ready = []
                while self.expected in self.held:
                    ready.append(self.held.pop(self.expected))
                    self.expected += 1
                return ready

            def waiting(self):
                return len(self.held)
      cases:
        - visible: true
          input: [[Resequencer], [receive, 2, paid], [receive, 3, sent], [waiting], [receive, 1, placed]]
          expected: [null, [], [], 2, [placed, paid, sent]]
        - visible: true
          input: [[Resequencer], [receive, 1, a], [receive, 1, a], [receive, 2, b]]
          expected: [null, [a], [], [b]]
        - kind: gaps
          input:
            [[Resequencer], [waiting], [receive, 4, d], [receive, 2, b], [receive, 1, a], [waiting],
             [receive, 3, c], [waiting]]
          expected: [null, 0, [], [], [a, b], 1, [c, d], 0]
        - kind: late-copy
          input: [[Resequencer], [receive, 1, a], [receive, 2, b], [receive, 1, x], [waiting], [receive, 3, c]]
          expected: [null, [a], [b], [], 0, [c]]
        - kind: early-copy
          input: [[Resequencer], [receive, 2, old], [receive, 2, new], [waiting], [receive, 1, a], [receive, 3, c]]
          expected: [null, [], [], 1, [a, old], [c]]
        - kind: extremes
          input: [[Resequencer], [receive, 2, ''], [receive, 2, x], [receive, 3, c], [receive, 1, '']]
          expected: [null, [], [], [], ['', '', c]]
        - kind: extremes
          input: [[Resequencer], [receive, 1000000000, z], [receive, 1, a], [waiting]]
          expected: [null, [], [a], 1]
        - kind: large
          generate: |
            def make(random):
                numbers = list(range(2, 80_001))
                random.shuffle(numbers)
                numbers.remove(50)
                calls = [["receive", number, "e"] for number in numbers + [1]]
                return [["Resequencer"], *calls, ["waiting"]]
