topic: coding-backend
questions:
  - slug: code-log-server-errors
    level: 1
    tags: [parsing, hash-table, monitoring]
    en:
      text: |-
        We are in the middle of an incident and want to know which services are failing. Each line of the access log holds a time, a service name and an HTTP status, in that order, and may end with a free-text message. Fields are separated by one or more spaces, and a line may begin with spaces.

        Return a map from service name to its number of lines with a status from 500 to 599. Leave out services that have none.

        Some lines are damaged: skip a line that has fewer than three fields, or whose third field is not exactly three digits. There are up to 10,000 lines of up to 200 printable ASCII characters.
      model_answer: >-
        For each line I break it up on spaces and only trust the third field as a status if it is there and
        has three digits. A dictionary from service to count goes up by one for every 5xx. That is a single
        pass, so O(n) time, and the memory is just a counter for each service. A file too big to load is no
        trouble either: I would read it as a stream, since a line can be forgotten once it is counted.
      hint: Decide what you do with one line, then what you need to remember between lines.
      clarification: The time has no spaces in it and needs no checking. Only the third field is the status, whatever the message says.
    zh:
      text: |-
        线上正在出故障，我们想知道哪些服务在报错。访问日志的每一行依次是时间、服务名和 HTTP 状态码，后面可能还跟着一段任意内容的消息。字段之间用一个或多个空格分隔，行首也可能有空格。

        请返回一个映射：键是服务名，值是它的状态码在 500 到 599 之间的行数。没有这类错误的服务不要出现在结果里。

        有些行已经损坏：不足三个字段，或者第三个字段不是恰好三位数字的，直接跳过。日志最多 10,000 行，每行最多 200 个可打印的 ASCII 字符。
      model_answer: 每一行我先按空格拆成字段，第三个字段存在而且是三位数字，才把它当状态码。然后用一个字典记录各服务的次数，碰到 5xx 就加一。日志只过一遍，时间是 O(n)，内存里每个服务只占一个计数器。文件大到装不下也没关系，边读边处理就行，一行数完就可以扔掉。
      hint: 先想清楚一行怎么处理，再想行与行之间要记住什么。
      clarification: 时间里不含空格，也不用校验。不管消息里写了什么，状态码只看第三个字段。
    key_points:
      - id: split
        weight: 2
        en:
          text: Split each line on whitespace and validate the third field before using it as the status.
          also:
            - Break the line into fields and check that the status field is there and numeric.
          wrong:
            - I take the last field of each line as the status.
            - Every line has a third field, so I can read it without any checks.
          near:
            - Each line has to be parsed first.
          explanation: Reading by position keeps numbers in the message from being taken for a status.
          probe: Take one raw line. How do you get from it to something you can trust?
        zh:
          text: 按空白切分每一行，先校验第三个字段，再把它当作状态码。
          also:
            - 把一行拆成字段，检查状态码字段存在并且是数字。
          wrong:
            - 取每一行的最后一个字段当状态码。
            - 每一行都有第三个字段，不用检查直接取就行。
          near:
            - 每一行都得先解析一下。
          explanation: 按位置取字段，消息里的数字就不会被误当成状态码。
          probe: 拿到一行原始日志，你怎么从里面得到可信的信息？
      - id: counters
        weight: 2
        en:
          text: Keep the counts in a hash map keyed by service name.
          also:
            - Use a dictionary from service to count and increment it on each 5xx.
          wrong:
            - I key the map by status code, which gives the count for each service.
            - A set of the failing services' names is enough to return their counts.
          near:
            - I keep track of the errors as I go.
          explanation: Creating an entry on its first error also leaves the healthy services out.
          probe: What do you carry from one line to the next?
        zh:
          text: 用以服务名为键的哈希表保存计数。
          also:
            - 用字典记录每个服务的次数，遇到 5xx 就加一。
          wrong:
            - 哈希表用状态码做键，就得到了每个服务的计数。
            - 用一个集合存出错的服务名，就足以返回各自的次数。
          near:
            - 我边处理边记录错误。
          explanation: 第一次出错时才建条目，没有错误的服务自然不会出现。
          probe: 从这一行到下一行，你要带着哪些信息？
      - id: complexity
        weight: 2
        after_code: true
        en:
          text: The time is linear in the size of the log, and the space is one counter per service.
          also:
            - One pass takes O(n) time, with O(k) space for k services.
          wrong:
            - It is O(lines × services), as each hash map update scans all the services.
            - The map needs one entry for every line, however few services there are.
          near:
            - It is cheap for a log of this size.
          explanation: Each character is read a fixed number of times.
          probe: What does your solution cost to run?
        zh:
          text: 时间与日志大小成线性关系，空间是每个服务一个计数器。
          also:
            - 遍历一遍，时间 O(n)，k 个服务占 O(k) 空间。
          wrong:
            - 复杂度是行数乘服务数，因为每次更新哈希表都要遍历所有服务。
            - 不管服务有多少，哈希表都要为每一行存一条。
          near:
            - 这个规模的日志，开销不大。
          explanation: 每个字符只会被读固定的几次。
          probe: 你这个解法的复杂度是多少？
      - id: streaming
        weight: 1
        after_code: true
        en:
          text: Stream a huge file line by line, keeping only the counters in memory.
          also:
            - Read it as a stream instead of loading the whole file.
          wrong:
            - A huge file must be sorted by service before it can be counted.
            - The counts can't be exact unless the whole file is held in memory.
          near:
            - A much bigger file would need some thought.
          explanation: No line is needed again once it has been counted.
          probe: Tomorrow's log is 200 GB. What would you change?
        zh:
          text: 文件很大时逐行流式读取，内存里只保留计数器。
          also:
            - 边读边处理，不把整个文件加载进来。
          wrong:
            - 文件很大时，必须先按服务排序才能统计。
            - 不把整个文件放进内存，计数就不可能精确。
          near:
            - 文件大很多的话，就得再想想了。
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
    traps:
      - id: single-space-split
        weight: 2
        point: split
        en:
          text: Python's split(" ") treats repeated spaces as one separator.
          also:
            - In Python, split with one space as its argument collapses the extra blanks.
          fact: Python's split(" ") leaves empty fields for repeated spaces.
          why: Drop the empty fields, or split on runs of whitespace.
          check: What does Python's split(" ") give between two adjacent spaces?
          right: An empty string
          wrong: No field at all
        zh:
          text: Python 的 split(" ") 会把连续的空格当成一个分隔符。
          also:
            - Python 里给 split 传一个空格，多余的空格会自动合并。
          fact: Python 的 split(" ") 遇到连续的空格会产生空字段。
          why: 要丢掉空字段，或者按连续的空白来切。
          check: Python 的 split(" ") 在两个相邻空格之间得到什么？
          right: 一个空字符串
          wrong: 不产生字段
      - id: parse-validates
        weight: 2
        point: split
        en:
          text: Parsing the field as an integer proves that it is exactly three digits.
          also:
            - If it converts to a number from 500 to 599, it must be a valid status.
          fact: An integer parser also accepts fields that are not exactly three digits.
          why: Both 0500 and +500 parse as 500, so check the characters.
          check: What does a typical integer parser do with +500?
          right: Returns 500
          wrong: Rejects it
        zh:
          text: 字段能解析成整数，就说明它恰好是三位数字。
          also:
            - 只要转出来的数在 500 到 599 之间，就一定是合法的状态码。
          fact: 整数解析也会接受不是恰好三位数字的字段。
          why: 0500 和 +500 都会解析成 500，所以要检查字符。
          check: 常见的整数解析遇到 +500 会怎样？
          right: 返回 500
          wrong: 报错拒绝
      - id: starts-with-five
        weight: 2
        point: split
        en:
          text: Any third field that starts with 5 is a server error.
          also:
            - If the third field begins with a five I count it, with no need to check its length or digits.
          fact: Only a three-digit third field that starts with 5 is a server error.
          why: Fields such as 5000 or 5xx mark damaged lines.
          check: What should happen to a line whose status is 5000?
          right: It is skipped
          wrong: It is counted
        zh:
          text: 第三个字段只要以 5 开头就是服务端错误。
          also:
            - 第三个字段以 5 开头就计数，不用检查长度，也不用管是不是数字。
          fact: 第三个字段是以 5 开头的三位数字，才是服务端错误。
          why: 5000、5xx 这样的字段说明该行已损坏。
          check: 状态码是 5000 的行应该怎么处理？
          right: 跳过
          wrong: 计数
      - id: exactly-three-fields
        weight: 2
        point: split
        en:
          text: A line with more than three fields is damaged.
          also:
            - I skip the line unless the split gives exactly three parts.
          fact: A line with more than three fields can be valid.
          why: The extra fields are the free-text message.
          check: What should happen to a 500 line with five fields?
          right: It is counted
          wrong: It is skipped
        zh:
          text: 超过三个字段的行是损坏的。
          also:
            - 切出来不是正好三段，我就跳过这一行。
          fact: 超过三个字段的行也可以是合法的。
          why: 多出来的字段是后面的消息。
          check: 状态码 500、有五个字段的行应该怎么处理？
          right: 计数
          wrong: 跳过
      - id: readlines-streams
        weight: 2
        point: streaming
        en:
          text: Python's readlines() streams a file in constant memory.
          also:
            - For a huge log I'd loop over readlines, which keeps just one line at a time.
          fact: Python's readlines() loads the whole file into a list.
          why: Iterating over the file object is what streams it.
          check: How much of the file does readlines() hold in memory?
          right: All of it
          wrong: One line
        zh:
          text: Python 的 readlines() 是流式读取，只占常数内存。
          also:
            - 日志很大就遍历 readlines，每次只留一行。
          fact: Python 的 readlines() 会把整个文件读进一个列表。
          why: 直接迭代文件对象才是流式的。
          check: readlines() 会把多少内容放进内存？
          right: 整个文件
          wrong: 只有一行
      - id: java-leading-space
        weight: 1
        point: split
        en:
          text: Java's split on a whitespace regex discards leading spaces.
          also:
            - With the backslash-s-plus pattern in Java, an indented line needs no trim.
          fact: Java's split on a whitespace regex gives an empty first field for leading spaces.
          why: Trim first, or every field shifts by one.
          check: What is the first element when Java splits an indented line on whitespace?
          right: An empty string
          wrong: The time field
        zh:
          text: Java 按空白正则 split 会丢掉行首的空格。
          also:
            - Java 里用 \s+ 来切，行首有空格也不用 trim。
          fact: Java 按空白正则 split 时，行首的空格会产生一个空字段。
          why: 要先 trim，否则所有字段都会错一位。
          check: Java 按空白切分行首有空格的行，第一个元素是什么？
          right: 空字符串
          wrong: 时间字段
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
        I carry the current wait and what is left of the budget through a loop, and break as soon as the next
        wait would not fit. The cap is applied each time I double, in a 64-bit integer, so the number never
        overflows. There is constant work per retry, so it is linear in time and space. For real traffic I
        would randomise the waits with some jitter, or every client that failed together comes back together.
      hint: Work out the first few waits by hand and notice what you need to know at each step.
      clarification: Only waiting counts against the budget, not the requests themselves. Using the budget up exactly is allowed.
    zh:
      text: |-
        客户端在重试之间要做退避：第一次重试前等待 `first` 毫秒，之后每次等待时间翻倍，但任何一次等待（包括第一次）最长只等 `ceiling` 毫秒。

        它最多重试 `retries` 次，所有等待加起来最多 `budget` 毫秒。如果下一次等待会超出预算，就直接放弃，不会为了凑预算而缩短等待。

        请按顺序返回每次等待的时长。`first` 和 `ceiling` 在 1 到 2,000,000,000 之间，`budget` 在 0 到 2,000,000,000 之间，`retries` 在 0 到 1,000 之间。
      model_answer: 我在循环里带着当前的等待时间和还剩的预算，下一次放不下就跳出。每次翻倍后马上和上限取最小值，并且用 64 位整数，所以不会溢出。每次重试只做常数次运算，时间和空间都是线性的。真上线的话我会给等待时间加点随机抖动，不然一起失败的客户端又会一起重试。
      hint: 先手算前几次等待，留意每一步需要知道什么。
      clarification: 只有等待时间计入预算，请求本身的耗时不算。恰好用完预算是允许的。
    key_points:
      - id: running
        weight: 2
        en:
          text: Loop while tracking the current delay and the remaining budget, and stop when the delay does not fit.
          also:
            - Keep a running total of the waits and break once the next one would exceed it.
          wrong:
            - When the next wait doesn't fit, I shorten it to whatever budget is left.
            - I compare each wait with the full budget, so there is no need to track what is spent.
          near:
            - I build the list of waits in a loop.
          explanation: Each wait follows from the one before, so two variables are enough.
          probe: What do you need to know at each step?
        zh:
          text: 循环中维护当前等待时间和剩余预算，预算不够就停止。
          also:
            - 累加已经等待的时间，下一次会超出就跳出循环。
          wrong:
            - 下一次等待放不下时，就把它缩短成剩余的预算。
            - 每次等待和总预算比一下就行，不用记已经花了多少。
          near:
            - 我用一个循环生成等待时间的列表。
          explanation: 每次等待都能由上一次推出来，两个变量就够了。
          probe: 每走一步，你需要知道哪些信息？
      - id: overflow
        weight: 2
        en:
          text: Clamp the delay to the ceiling at every step and double it in 64 bits so that it cannot overflow.
          also:
            - Take the minimum with the cap each time and use a 64-bit integer to avoid overflow.
            - Double only while the delay is at most half the ceiling, and use the ceiling after that.
          wrong:
            - The ceiling fits in a signed 32-bit integer, so doubling in one can't overflow.
            - In 64 bits I can keep doubling the uncapped delay for all thousand retries.
          near:
            - The numbers here can get rather large.
          explanation: A fixed-width integer wraps after a few dozen doublings, and twice two billion already exceeds 32 bits.
          probe: How does your arithmetic hold up at the hundredth retry, in a language like Java?
        zh:
          text: 每一步都把等待时间截到上限，并用 64 位整数做翻倍，避免溢出。
          also:
            - 每次和上限取最小值，并用 64 位整数防止溢出。
            - 等待时间不超过上限的一半才翻倍，否则直接取上限。
          wrong:
            - ceiling 放得进 32 位有符号整数，所以用它翻倍也不会溢出。
            - 用 64 位的话，不截断地连续翻倍一千次也没问题。
          near:
            - 这里的数字可能会比较大。
          explanation: 定长整数翻倍几十次就会回绕，二十亿的两倍已经超出 32 位。
          probe: 换成 Java 这样的语言，算到第一百次重试时你的计算还成立吗？为什么？
      - id: complexity
        weight: 1
        after_code: true
        en:
          text: Time and space are O(n) in the number of retries.
          also:
            - It is linear, with constant work for each wait in the result.
          wrong:
            - The running time is exponential, because the delay doubles on each step.
            - Building the list is O(log n) in the retries, thanks to the doubling.
          near:
            - The function does very little work.
          explanation: The result is the only thing that grows.
          probe: What does your solution cost to run?
        zh:
          text: 时间和空间都是 O(n)，n 为重试次数。
          also:
            - 复杂度是线性的，每个结果只做常数次运算。
          wrong:
            - 运行时间是指数级的，因为等待时间每次翻倍。
            - 因为是翻倍，生成列表只要重试次数的 O(log n) 时间。
          near:
            - 这个函数的计算量很小。
          explanation: 会增长的只有结果本身。
          probe: 你这个解法的开销有多大？
      - id: jitter
        weight: 2
        after_code: true
        en:
          text: Add random jitter so that clients do not retry at the same moment.
          also:
            - Randomise the delays to spread the retries out and avoid a thundering herd.
          wrong:
            - Jitter means adding the same fixed delay for every client.
            - Exponential backoff alone spreads out clients that failed together, so jitter adds nothing.
          near:
            - In production there are many clients to think about.
          explanation: Clients that failed together otherwise come back together, in waves.
          probe: Ten thousand callers use this schedule and their server restarts. What would you change?
        zh:
          text: 加入随机抖动，避免客户端在同一时刻重试。
          also:
            - 把等待时间随机化，打散重试，防止惊群。
          wrong:
            - 抖动就是给每个客户端都加上同一个固定的延迟。
            - 光靠指数退避就能把同时失败的客户端错开，抖动是多余的。
          near:
            - 线上要考虑有很多客户端的情况。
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
          correction: After enough attempts, the product overflows a 64-bit integer before it is capped. Carry the capped value forward instead.
        zh:
          text: 先算 2 的重试次数次方，最后再对乘积取上限，总是安全的。
          also:
            - 按重试次数左移，最后再封顶就行。
          challenge: 到第七十次时，这个乘积在 64 位整数里是多少？
          correction: 重试次数多了以后，乘积在取上限之前就会溢出 64 位整数，应该拿封顶后的值继续往下算。
    traps:
      - id: first-uncapped
        weight: 2
        point: overflow
        en:
          text: The ceiling applies only from the second wait onwards.
          also:
            - The first wait is used as given, even if it's over the cap.
          fact: The ceiling applies to every wait, including the first.
          why: The input allows first to exceed ceiling.
          check: With first 500 and ceiling 100, how long is the first wait?
          right: 100 ms
          wrong: 500 ms
        zh:
          text: 上限从第二次等待才开始生效。
          also:
            - 第一次就按给定的值等，超过上限也不管。
          fact: 上限对每次等待都生效，包括第一次。
          why: 输入里 first 是可能大于 ceiling 的。
          check: first 是 500、ceiling 是 100，第一次等多久？
          right: 100 毫秒
          wrong: 500 毫秒
      - id: exact-budget
        weight: 2
        point: running
        en:
          text: A wait that exactly uses up the budget is refused.
          also:
            - I stop as soon as the total would reach the budget, equal included.
          fact: A wait that exactly uses up the budget is allowed.
          why: The client gives up only when it would go over.
          check: With 100 ms of budget left, what happens to a 100 ms wait?
          right: It is included
          wrong: It is dropped
        zh:
          text: 恰好用完预算的那次等待要放弃。
          also:
            - 总和一到预算就停，相等也算超。
          fact: 恰好用完预算的那次等待是允许的。
          why: 只有会超出预算时才放弃。
          check: 预算还剩 100 毫秒，一次 100 毫秒的等待会怎样？
          right: 算进结果
          wrong: 被放弃
      - id: stop-at-ceiling
        weight: 2
        point: running
        en:
          text: Retries stop once the wait reaches the ceiling.
          also:
            - When the delay hits the cap, I break out and return the list.
          fact: Retries continue at the ceiling once the wait reaches it.
          why: Only the retry count or the budget ends them.
          check: What follows a wait that has reached the ceiling, with budget and retries left?
          right: More waits of that length
          wrong: No further waits at all
        zh:
          text: 等待时间达到上限后就停止重试。
          also:
            - 延迟一碰到上限，我就跳出循环返回列表。
          fact: 等待时间达到上限后，会按上限继续重试。
          why: 只有重试次数或预算才会让它结束。
          check: 等待达到上限后，预算和次数都还有，接下来怎样？
          right: 按上限继续等待
          wrong: 不再有新的等待
      - id: sum-fits-int
        weight: 2
        point: overflow
        en:
          text: The time spent plus the next wait always fits in a signed 32-bit integer.
          also:
            - Both are under two billion, so I can add them as ints and compare with the budget.
          fact: The time spent plus the next wait can overflow a signed 32-bit integer.
          why: Use 64 bits, or compare the wait with the remaining budget.
          check: How large can the time spent plus the next wait be?
          right: About four billion
          wrong: About two billion
        zh:
          text: 已用时间加下一次等待，总能放进 32 位有符号整数。
          also:
            - 两个数都不超过二十亿，用 int 加起来再和预算比就行。
          fact: 已用时间加下一次等待，可能让 32 位有符号整数溢出。
          why: 要用 64 位，或者拿等待时间和剩余预算比。
          check: 已用时间加下一次等待最大能到多少？
          right: 约四十亿
          wrong: 约二十亿
      - id: retries-minus-one
        weight: 1
        point: running
        en:
          text: A limit of n retries allows at most n - 1 waits.
          also:
            - Three retries means two waits, since the first retry goes out immediately.
          fact: A limit of n retries allows at most n waits.
          why: There is a wait before every retry, including the first.
          check: With plenty of budget, how many waits do three retries give?
          right: Three
          wrong: Two
        zh:
          text: 最多重试 n 次，就最多等待 n - 1 次。
          also:
            - 重试三次只等两次，因为第一次重试是立即发的。
          fact: 最多重试 n 次，就最多等待 n 次。
          why: 每次重试之前都要等，包括第一次。
          check: 预算充足时，重试三次要等几次？
          right: 三次
          wrong: 两次
      - id: overflow-throws
        weight: 1
        point: overflow
        en:
          text: Doubling a Java int past its maximum throws an exception.
          also:
            - If the delay overflowed in Java we'd get an error, so it can't go unnoticed.
          fact: Doubling a Java int past its maximum silently wraps around.
          why: The resulting negative delay slips under the ceiling.
          check: What does 2,000,000,000 times two give in a Java int?
          right: A negative number
          wrong: An overflow exception
        zh:
          text: Java 的 int 翻倍超过最大值会抛异常。
          also:
            - Java 里延迟溢出了会报错，不可能发现不了。
          fact: Java 的 int 翻倍超过最大值会悄悄回绕。
          why: 得到的负数延迟还能躲过上限的截断。
          check: Java 的 int 里，二十亿乘二得到什么？
          right: 一个负数
          wrong: 溢出异常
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
        With 40 rows at 20 a page, the code adds a third page that it does not need: for exact multiples it
        should use ceiling division rather than always adding one. That exposes a second fault, because the
        modulo gives zero for a full last page, so I subtract the earlier pages' rows from the total instead.
        I also handle an empty list and pages below one. It runs in constant time and space. I would pin it
        with tests at the edges: no rows, a full last page, and one row more or fewer.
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
      model_answer: 40 行、每页 20 行时，代码会多算出第三页：整数倍的时候不该再加一，要用向上取整。改完会暴露第二个问题，末页刚好满时取模得到零，所以我改成用总数减掉前面各页的行数。空列表和小于 1 的页码也一并处理了。时间和空间都是常数。最后我会补上边界测试：没有数据、末页刚好满、多一行和少一行。
      hint: 拿几个总数手算一遍，找一个会出现空白页的。
      clarification: 函数签名保持不变。不管请求哪一页，结果的第一个数都一样。问题可能不止一处。
    key_points:
      - id: round-up
        weight: 3
        en:
          text: The page count is one too many when the total is an exact multiple, so the division should round up.
          also:
            - Use ceiling division instead of always adding one.
          wrong:
            - The page count is one too many whenever there is a remainder, so it should round down.
            - The fix is to round the division to the nearest whole number.
          near:
            - There is something wrong with the page count.
          explanation: Flooring and adding one only matches rounding up when there is a remainder.
          probe: Which inputs produce the fault that users see, and why?
        zh:
          text: 总数恰好是整数倍时页数多了一页，除法应该向上取整。
          also:
            - 用向上取整代替总是加一。
          wrong:
            - 有余数时页数就会多一页，所以应该向下取整。
            - 把除法改成四舍五入就修好了。
          near:
            - 页数的计算有点问题。
          explanation: 只有存在余数时，向下取整再加一才等于向上取整。
          probe: 什么样的输入会触发用户看到的问题？原因是什么？
      - id: last-page
        weight: 2
        en:
          text: The last page holds the total minus the rows on earlier pages, since the remainder is zero for a full page.
          also:
            - The modulo gives 0 when the final page is full, so subtract the offset from the total.
          wrong:
            - The last page always has total modulo per_page rows.
            - The last page holds the total minus the page count times per_page.
          near:
            - The last page needs a closer look.
          explanation: The two mistakes agreed with each other, so fixing only one loses a whole page of rows.
          probe: Once the empty page is gone, which other line needs a second look?
        zh:
          text: 最后一页的行数是总数减去前面各页的行数，因为满页时余数为零。
          also:
            - 末页刚好满时取模得到 0，要用总数减去偏移量。
          wrong:
            - 最后一页的行数永远是 total 对 per_page 取余。
            - 最后一页的行数是总数减去总页数乘每页行数。
          near:
            - 最后一页需要仔细看一下。
          explanation: 这两处错误原本是互相配合的，只改一处会丢掉整整一页数据。
          probe: 空白页的问题解决以后，还有哪里需要再看一眼？
      - id: complexity
        weight: 1
        after_code: true
        en:
          text: Time and space are O(1), since it is only arithmetic.
          also:
            - It takes constant time and constant memory.
          wrong:
            - The arithmetic is O(n), since it depends on the total number of rows.
            - It needs O(per_page) space to work out the rows on a page.
          near:
            - Performance isn't a worry here.
          explanation: Nothing loops over the rows.
          probe: What does the fixed code cost to run?
        zh:
          text: 只有算术运算，时间和空间都是 O(1)。
          also:
            - 常数时间、常数空间。
          wrong:
            - 这些运算是 O(n) 的，因为和总行数有关。
            - 算一页有多少行，需要 O(per_page) 的空间。
          near:
            - 这里不用担心性能。
          explanation: 没有任何遍历行的循环。
          probe: 修好的代码开销有多大？
      - id: regression
        weight: 2
        after_code: true
        en:
          text: 'Regression tests should cover boundary values: zero rows, an exact multiple, and one either side.'
          also:
            - Test the edges, such as an empty list, a full last page and an out-of-range page.
          wrong:
            - A test with 45 rows at 20 a page would catch the extra-page bug.
            - Exact multiples behave like any other total, so they need no test of their own.
          near:
            - I would add some tests for it.
          explanation: Off-by-one faults show only where the behaviour changes.
          probe: How would you stop this from coming back?
        zh:
          text: 回归测试要覆盖边界值：零行、恰好整数倍，以及多一行少一行。
          also:
            - 测试空列表、末页刚好满、页码越界这些边界情况。
          wrong:
            - 用 45 行、每页 20 行测一下，就能发现多一页的 bug。
            - 整数倍和其他总数没有区别，不用单独测。
          near:
            - 我会给它补一些测试。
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
    traps:
      - id: ceil-handles-empty
        weight: 2
        point: round-up
        en:
          text: Ceiling division alone gives an empty list its one page.
          also:
            - Rounding up covers zero rows too, so there's no special case.
          fact: Ceiling division alone gives an empty list zero pages.
          why: The count must be raised to at least one.
          check: What is zero divided by twenty, rounded up?
          right: Zero
          wrong: One
        zh:
          text: 只靠向上取整，空列表就能得到一页。
          also:
            - 向上取整把零行的情况也覆盖了，不用特判。
          fact: 只靠向上取整，空列表得到的是零页。
          why: 还要保证页数至少为一。
          check: 零除以二十再向上取整是多少？
          right: 零
          wrong: 一
      - id: ceil-formula
        weight: 3
        point: round-up
        en:
          text: Ceiling division is (total + per_page) / per_page in integers.
          also:
            - To round up, I add a whole page size before dividing.
          fact: Ceiling division is (total + per_page - 1) / per_page in integers.
          why: Without the minus one, exact multiples still get an extra page.
          check: What is added to the total before dividing to round up?
          right: The page size minus one
          wrong: The full page size
        zh:
          text: 整数的向上取整是 (total + per_page) / per_page。
          also:
            - 要向上取整，先加一整页的行数再除就行。
          fact: 整数的向上取整是 (total + per_page - 1) / per_page。
          why: 不减一的话，整数倍时还是会多一页。
          check: 向上取整时，除之前给总数加多少？
          right: 每页行数减一
          wrong: 完整的每页行数
      - id: ceil-after-int-division
        weight: 2
        point: round-up
        en:
          text: Applying ceil to an integer division rounds the page count up.
          also:
            - In Java I'd just wrap total over per_page, both ints, in Math.ceil.
          fact: Applying ceil to an integer division leaves the truncated result.
          why: The fraction is lost before ceil sees it.
          check: What is Math.ceil(41 / 20) with Java ints?
          right: Two
          wrong: Three
        zh:
          text: 对整数除法的结果调用 ceil，就能把页数向上取整。
          also:
            - Java 里两个 int 相除，外面套个 Math.ceil 就行。
          fact: 对整数除法的结果调用 ceil，得到的仍是截断后的值。
          why: 小数部分在 ceil 之前就已经丢了。
          check: Java 里 Math.ceil(41 / 20) 是多少？
          right: 二
          wrong: 三
      - id: offset-overflow
        weight: 2
        en:
          text: The offset (page - 1) × per_page fits in 32 bits for any page.
          also:
            - The page number's an int, so I can multiply first and range-check afterwards.
          fact: The offset (page - 1) × per_page can overflow 32 bits.
          why: Check the page's range first, or compute in 64 bits.
          check: How large can the offset be for an unchecked page number?
          right: About two trillion
          wrong: About two billion
        zh:
          text: 任何页码的偏移量 (page - 1) × per_page 都放得进 32 位。
          also:
            - 页码就是个 int，先乘出来再检查范围也没问题。
          fact: 偏移量 (page - 1) × per_page 可能超出 32 位。
          why: 要先检查页码的范围，或者用 64 位计算。
          check: 不检查页码时，偏移量最大能到多少？
          right: 约两万亿
          wrong: 约二十亿
      - id: clamp-page
        weight: 2
        en:
          text: Page zero or a negative page should return the first page's rows.
          also:
            - Anything below one I just clamp to page one.
          fact: Page zero or a negative page should return zero rows.
          why: The rules say that a page that does not exist has none.
          check: With 40 rows at 20 a page, how many rows are on page 0?
          right: Zero
          wrong: Twenty
        zh:
          text: 页码为零或负数时，应该返回第一页的行数。
          also:
            - 小于一的页码，我都按第一页处理。
          fact: 页码为零或负数时，应该返回零行。
          why: 规则规定不存在的页有 0 行。
          check: 共 40 行、每页 20 行，第 0 页有多少行？
          right: 零行
          wrong: 二十行
      - id: offset-one-based
        weight: 2
        point: last-page
        en:
          text: A page has page × per_page rows before it.
          also:
            - To get the offset, I multiply the page number by the page size.
          fact: A page has (page - 1) × per_page rows before it.
          why: Pages are numbered from one.
          check: At 20 a page, how many rows come before page 2?
          right: Twenty
          wrong: Forty
        zh:
          text: 某一页之前的行数是 page × per_page。
          also:
            - 页码乘以每页行数，就是偏移量。
          fact: 某一页之前的行数是 (page - 1) × per_page。
          why: 页码是从 1 开始的。
          check: 每页 20 行，第 2 页之前有多少行？
          right: 二十行
          wrong: 四十行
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
        I parse each dotted segment into an integer and fill the shorter version out with zeros, then look for
        the first difference. The rc suffix comes off beforehand and matters only in a tie, where a final
        release counts as an infinitely high candidate. Each character is read once, so it is O(n) in time and
        space. For a long list I would precompute a tuple for each version as its sort key rather than parse
        inside the comparator.
      hint: Think about what form you would like each version in before comparing anything.
      clarification: The only suffix is -rc with a number. There is no leading v and no build label.
    zh:
      text: |-
        升级程序需要判断两个版本哪个更新。版本号由一到六个数字用点连接而成，后面可以再跟 `-rc` 和一个数字，表示候选版。

        - 点分的各段从左到右按数值比较，缺少的段按 0 算。
        - 如果各段都相等，候选版比正式版旧；两个都是候选版时，编号大的更新。

        `a` 比 `b` 旧返回 -1，比 `b` 新返回 1，是同一个版本返回 0。输入的格式一定合法。每个数字有一到九位，可能是 0，也可能带前导零。
      model_answer: 我把点分的每一段解析成整数，短的那个用零补齐，然后找第一个不同的位置。rc 后缀事先拆掉，只有前面打平才看它，正式版相当于编号无穷大的候选版。每个字符只读一次，时间和空间都是 O(n)。要排很多版本的话，我会预先给每个版本算好一个元组当排序键，不在比较函数里反复解析。
      hint: 想一想，比较之前你希望把版本号变成什么形式。
      clarification: 后缀只有 -rc 加数字这一种，没有开头的 v，也没有构建标记。
    key_points:
      - id: integers
        weight: 3
        en:
          text: Split on dots and compare the parts as integers, padding the shorter version with zeros.
          also:
            - Parse each segment into an int and go through them in turn, treating absent segments as zero.
          wrong:
            - I remove the dots and compare the two resulting numbers.
            - I add up each version's parts and compare the totals.
          near:
            - The versions have to be broken into pieces.
          explanation: As text, 10 sorts before 9.
          probe: How will you handle 1.9 against 1.10.0?
        zh:
          text: 按点切分后把各段转成整数比较，较短的版本补零。
          also:
            - 每一段解析成 int 逐个对比，不够的位置当作零。
          wrong:
            - 把点去掉，直接比较剩下的两个数。
            - 把每个版本的各段加起来，比较总和。
          near:
            - 得先把版本号拆开。
          explanation: 按文本比较的话，10 会排在 9 前面。
          probe: 1.9 和 1.10.0 你打算怎么处理？
      - id: suffix
        weight: 2
        en:
          text: Cut the rc suffix off first and use it only to break a tie, ranking a final release above every candidate.
          also:
            - Treat a version with no suffix as having an infinite rc number, compared last.
          wrong:
            - A release candidate is newer than its final release, since it has an extra part.
            - Any final release beats any candidate, so I check the suffix before the numbers.
          near:
            - The rc suffix needs special handling.
          explanation: Treating the suffix as one more dotted part would put a candidate after its own release.
          probe: Where does 2.0-rc3 fit into your plan?
        zh:
          text: 先拆出 rc 后缀，只在打平时使用，正式版排在所有候选版之后。
          also:
            - 没有后缀就把 rc 编号当成无穷大，放到最后比较。
          wrong:
            - 候选版比对应的正式版新，因为它多了一段。
            - 任何正式版都比任何候选版新，所以先看后缀再看数字。
          near:
            - rc 后缀需要特殊处理。
          explanation: 把后缀当成普通的一段，候选版就会跑到自己的正式版后面。
          probe: 2.0-rc3 这种在你的方案里怎么处理？
      - id: complexity
        weight: 1
        after_code: true
        en:
          text: Time and space are linear in the length of the strings.
          also:
            - It is O(n) in the number of characters.
          wrong:
            - One comparison takes O(n log n), because the parts have to be sorted.
            - It is quadratic, as every part is compared with every part of the other version.
          near:
            - The strings are short, so it is quick.
          explanation: Each character is parsed once.
          probe: What does one comparison cost?
        zh:
          text: 时间和空间都与字符串长度成线性关系。
          also:
            - 复杂度是 O(n)，n 是字符数。
          wrong:
            - 比较一次是 O(n log n)，因为各段需要排序。
            - 复杂度是平方级的，因为每一段都要和对方的每一段比。
          near:
            - 字符串都很短，所以很快。
          explanation: 每个字符只解析一次。
          probe: 比较一次的开销有多大？
      - id: sort-key
        weight: 1
        after_code: true
        en:
          text: For sorting, parse each version once into a tuple and use it as the sort key.
          also:
            - Precompute a comparable key for every version instead of reparsing in the comparator.
          wrong:
            - A sort key is recomputed on every comparison, so it saves no parsing.
            - For a long list, each version parsed as a float makes a correct sort key.
          near:
            - Sorting many versions is a slightly different job.
          explanation: A sort makes O(n log n) comparisons but needs only n parses.
          probe: You have to put a million of these in order. What would you do differently?
        zh:
          text: 排序时把每个版本只解析一次，转成元组作为排序键。
          also:
            - 预先算好可比较的 key，不在比较函数里反复解析。
          wrong:
            - 排序键每次比较都会重新计算，所以省不了解析。
            - 列表很长时，把版本号转成浮点数就是正确的排序键。
          near:
            - 给很多版本排序，情况稍有不同。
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
    traps:
      - id: longer-newer
        weight: 2
        point: integers
        en:
          text: When the shared parts are equal, the version with more parts is newer.
          also:
            - If one runs out first it's the older one, so 1.2 is before 1.2.0.
          fact: When the shared parts are equal, extra parts count only if non-zero.
          why: A missing part counts as zero.
          check: How does 1.2.0 compare with 1.2?
          right: It is the same
          wrong: It is newer
        zh:
          text: 共有的各段都相等时，段数多的版本更新。
          also:
            - 谁先比完谁就旧，所以 1.2 在 1.2.0 前面。
          fact: 共有的各段都相等时，多出来的段非零才算更新。
          why: 缺少的段按 0 算。
          check: 1.2.0 和 1.2 相比怎么样？
          right: 两者相同
          wrong: 前者更新
      - id: final-as-zero
        weight: 3
        point: suffix
        en:
          text: With no separate flag, candidate number zero ranks a final release correctly.
          also:
            - With no suffix I default rc to 0 and compare those numbers as usual, with no special case.
          fact: A final release must rank above every candidate number.
          why: Zero would put it below rc1 and level with rc0.
          check: With no separate flag, which candidate number can stand for a final release?
          right: One above any possible
          wrong: Zero, as the default
        zh:
          text: 不另设标志，只把候选编号记作 0，正式版也能排对。
          also:
            - 没有后缀就让 rc 默认为 0，不用特判，照常比大小。
          fact: 正式版必须排在所有候选编号之后。
          why: 记作 0 会比 rc1 旧，还和 rc0 相等。
          check: 不另设标志时，正式版可以用哪个候选编号来表示？
          right: 比任何编号都大的数
          wrong: 作为默认值的零
      - id: rc-as-string
        weight: 2
        point: suffix
        en:
          text: The rc suffixes can be compared as strings.
          also:
            - For two candidates, plain text order on the suffix does it, even rc10 against rc2.
          fact: The rc numbers must be compared as integers.
          why: As text, rc10 sorts before rc2.
          check: Which suffix comes first in plain text order?
          right: rc10
          wrong: rc2
        zh:
          text: rc 后缀可以直接按字符串比较。
          also:
            - 两个候选版，后缀按字典序比就行，rc10 和 rc2 也一样。
          fact: rc 的编号必须按整数比较。
          why: 按字符串比，rc10 会排在 rc2 前面。
          check: 按字典序，哪个后缀排在前面？
          right: rc10
          wrong: rc2
      - id: leading-zeros
        weight: 2
        point: integers
        en:
          text: Leading zeros make two version parts different.
          also:
            - 1.01 isn't the same version as 1.1, because of that zero.
          fact: Leading zeros make no difference to a version part.
          why: The parts are compared by value.
          check: How does 1.01 compare with 1.1?
          right: It is the same
          wrong: It is older
        zh:
          text: 前导零会让两段数字不相等。
          also:
            - 1.01 多了个零，和 1.1 不是同一个版本。
          fact: 前导零对一段数字没有影响。
          why: 各段是按数值比较的。
          check: 1.01 和 1.1 相比怎么样？
          right: 两者相同
          wrong: 前者更旧
      - id: tuple-pads
        weight: 2
        point: sort-key
        en:
          text: Tuple comparison treats missing parts as zeros.
          also:
            - Python sees (1, 2) and (1, 2, 0) as equal, so the key needs no padding.
          fact: Tuple comparison ranks a shorter prefix as smaller.
          why: Pad to six parts before appending the rc rank.
          check: How does Python compare (1, 2) with (1, 2, 0)?
          right: As smaller
          wrong: As equal
        zh:
          text: 元组比较会把缺少的部分当成零。
          also:
            - Python 里 (1, 2) 和 (1, 2, 0) 是相等的，排序键不用补齐。
          fact: 元组比较时，作为前缀的较短元组更小。
          why: 要先补齐到六段，再追加 rc 的名次。
          check: Python 里 (1, 2) 和 (1, 2, 0) 相比怎么样？
          right: 前者更小
          wrong: 两者相等
      - id: nine-digits-overflow
        weight: 1
        point: integers
        en:
          text: A nine-digit part can overflow a signed 32-bit integer.
          also:
            - These numbers go up to nine digits, which is too big for an int.
          fact: A nine-digit part fits in a signed 32-bit integer.
          why: The limit is a little over two billion, which has ten digits.
          check: How does 999,999,999 compare with the signed 32-bit maximum?
          right: It is below it
          wrong: It is above it
        zh:
          text: 九位的数字可能让 32 位有符号整数溢出。
          also:
            - 每段最多有九位，int 是放不下的。
          fact: 九位的数字放得进 32 位有符号整数。
          why: 上限是二十一亿多，有十位。
          check: 999,999,999 和 32 位有符号整数的最大值相比怎么样？
          right: 比它小
          wrong: 比它大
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
        Under each idempotency key I store the amount, the answer I gave and when it expires, in a dictionary
        that I consult before touching the money. A resend gets that saved answer back and the charge is not
        run again, since the balance might be different by then. That is constant time per charge, and memory
        linear in the keys. Across several servers the record belongs in the database, with a unique index on
        the key, committed in one transaction with the balance update.
      hint: Ask what you would have to know about the first request in order to answer the second.
      clarification: Calls arrive one at a time. A charge may take the balance to exactly zero. Keys are non-empty strings.
    zh:
      text: |-
        客户端收不到响应时会重发扣款请求，所以每个请求都带一个幂等键。请实现一个钱包：初始余额是 `balance`，每个键保留 `keep_for` 秒。

        `top_up` 是充值。`charge` 是扣款，返回一个字符串：

        - 新的键：余额够就扣款，返回 `paid:` 加上扣款后的余额；不够就返回 `declined`。
        - 仍在保留期内的键，金额相同：原样返回第一次的结果，即使是 `declined` 也一样，不改变任何状态。
        - 仍在保留期内的键，金额不同：返回 `conflict`，不改变任何状态。

        在时刻 t 首次使用的键，从 t + `keep_for` 起重新算作新键，重发和冲突都不会延长这个期限。`now` 不会倒退。最多调用 10,000 次。金额和 `keep_for` 都是正数，包括余额在内的所有数都不超过 1,000,000,000。
      model_answer: 我以幂等键为 key，把金额、当时的结果和过期时间存进字典，动钱之前先查它。重发的请求直接拿到存好的结果，不会再执行一遍扣款，因为那时余额可能已经不一样了。每次扣款是常数时间，内存和键的数量成线性。多台服务器的话，这条记录要放进数据库，键上建唯一索引，和余额更新在一个事务里提交。
      hint: 想一想，要回答第二次请求，你得知道第一次请求的哪些情况。
      clarification: 调用是一个接一个来的。余额可以恰好扣到零。键是非空字符串。
    key_points:
      - id: record
        weight: 3
        en:
          text: Keep a hash map from each key to its amount, response and expiry time.
          also:
            - Store the request and its result in a dictionary under the idempotency key, with a timestamp.
          wrong:
            - The map is keyed by amount, so equal amounts are recognised as retries.
            - Storing only each key's expiry time is enough to answer repeats and conflicts.
          near:
            - The wallet has to remember something about earlier charges.
          explanation: The amount detects a conflict, the response serves a repeat, and the time ends both.
          probe: What state does your wallet hold besides the money?
        zh:
          text: 用哈希表按键保存金额、响应和过期时间。
          also:
            - 以幂等键为 key，把请求、结果和时间戳存进字典。
          wrong:
            - 哈希表用金额做键，金额相同就能认出是重试。
            - 每个键只存过期时间，就足以处理重复和冲突。
          near:
            - 钱包得记住之前扣款的一些信息。
          explanation: 金额用来发现冲突，响应用来应对重发，时间决定两者何时失效。
          probe: 除了钱，你的钱包还要维护什么状态？
      - id: replay
        weight: 2
        en:
          text: A retry replays the stored response instead of recomputing it, because the balance may have changed.
          also:
            - Return the cached result as it was, without running the charge again.
          wrong:
            - On a retry I skip the debit and answer paid with the current balance.
            - On a retry I run the charge again, which gives the same answer anyway.
          near:
            - Retries get special treatment.
          explanation: The client should see the same outcome whichever copy of its request was answered.
          probe: Other charges land between a request and its resend. What does that mean for your design?
        zh:
          text: 重试时回放保存的响应而不是重新计算，因为余额可能已经变了。
          also:
            - 直接返回缓存的结果，不再执行一遍扣款。
          wrong:
            - 重试时不再扣款，返回 paid 加上当前的余额。
            - 重试时再执行一遍扣款，反正结果是一样的。
          near:
            - 重试需要特殊处理。
          explanation: 不管哪一次请求得到了回复，客户端看到的结果都应该一样。
          probe: 一个请求和它的重发之间夹着别的扣款，这对你的设计有什么影响？
      - id: complexity
        weight: 1
        after_code: true
        en:
          text: Each call is O(1) on average, and space grows with the number of keys stored.
          also:
            - Constant time per charge and O(n) memory for n keys.
          wrong:
            - Each charge is O(log n) on average, because of the hash map lookup.
            - The space is O(1), since there is only one dictionary.
          near:
            - It is efficient enough for ten thousand calls.
          explanation: Expired keys keep their memory unless something sweeps them.
          probe: What does your wallet cost to run?
        zh:
          text: 每次调用平均 O(1)，空间随保存的键数增长。
          also:
            - 每次扣款是常数时间，n 个键占 O(n) 内存。
          wrong:
            - 因为要查哈希表，每次扣款平均是 O(log n)。
            - 空间是 O(1)，因为只用了一个字典。
          near:
            - 一万次调用的话，效率是够的。
          explanation: 如果没有清理，过期的键会一直占着内存。
          probe: 你这个钱包的复杂度是多少？
      - id: atomic
        weight: 2
        after_code: true
        en:
          text: With several servers, insert the key under a unique constraint in the same transaction as the debit.
          also:
            - A unique index on the key, committed atomically with the balance update, lets only one request win.
          wrong:
            - With several servers, a plain SELECT for the key before debiting prevents double charges.
            - Commit the debit first and save the key in a second transaction, which is just as safe.
          near:
            - Running on several servers would take more work.
          explanation: Checking and then writing in separate steps lets two copies both see a new key.
          probe: Two copies of a request reach two machines at once. How do you keep the guarantee?
        zh:
          text: 多台服务器时，给幂等键加唯一约束，并和扣款在同一个事务里写入。
          also:
            - 用唯一索引，和余额更新一起原子提交，只有一个请求能成功。
          wrong:
            - 多台服务器时，扣款前用普通 SELECT 查一下键就能防止重复扣款。
            - 先提交扣款，再用另一个事务保存键，一样安全。
          near:
            - 部署到多台服务器还得多做些工作。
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
    traps:
      - id: declined-not-stored
        weight: 3
        point: replay
        en:
          text: A declined charge need not be remembered.
          also:
            - I only save successes, so after a top-up the same key can go through.
          fact: A declined charge is remembered and replayed like a paid one.
          why: One key must give one answer, even after a top-up.
          check: What does a remembered, declined key get when resent after a top-up?
          right: Declined again
          wrong: A fresh attempt
        zh:
          text: 被拒绝的扣款不需要记录。
          also:
            - 我只存成功的，充值以后同一个键就能扣成功。
          fact: 被拒绝的扣款和成功的一样，要记录并回放。
          why: 同一个键只能有一个结果，充值后也一样。
          check: 保留期内被拒绝过的键，充值后重发会得到什么？
          right: 仍是 declined
          wrong: 重新尝试扣款
      - id: repeat-extends
        weight: 2
        point: record
        en:
          text: Each repeat of a key restarts its retention period.
          also:
            - Whenever the key comes in again, I push its expiry out.
          fact: A key's retention period runs from its first use.
          why: Repeats and conflicts leave the record untouched.
          check: From when is a key's retention measured?
          right: Its first use
          wrong: Its latest use
        zh:
          text: 键每重复一次，保留期就重新计算。
          also:
            - 这个键再来一次，我就把过期时间往后推。
          fact: 键的保留期从第一次使用时算起。
          why: 重复和冲突都不会改动记录。
          check: 键的保留期从什么时候算起？
          right: 第一次使用
          wrong: 最近一次使用
      - id: boundary
        weight: 1
        point: record
        en:
          text: A key is still remembered at exactly t plus `keep_for`.
          also:
            - It expires only when now is strictly greater than the deadline.
          fact: A key counts as new at exactly t plus `keep_for`.
          why: It is live only while now is below the expiry time.
          check: What is a key's status at exactly t plus `keep_for`?
          right: New again
          wrong: Still remembered
        zh:
          text: 恰好在 t 加 `keep_for` 时，键仍在保留期内。
          also:
            - now 严格大于过期时间，才算过期。
          fact: 恰好在 t 加 `keep_for` 时，键就算新的了。
          why: 只有 now 小于过期时间，记录才有效。
          check: 恰好在 t 加 `keep_for` 时，键是什么状态？
          right: 算作新键
          wrong: 仍被保留
      - id: lazy-frees
        weight: 2
        point: complexity
        en:
          text: Checking expiry on lookup keeps memory proportional to the live keys.
          also:
            - I only test the time when a key comes back, and that stops the dictionary growing.
          fact: Checking expiry on lookup leaves expired keys that never return in memory.
          why: Freeing them takes a sweep or an expiry queue.
          check: With checks only on lookup, what happens to an expired key that is never resent?
          right: It stays in memory
          wrong: It is freed
        zh:
          text: 只在查找时检查过期，内存就只和有效的键数成正比。
          also:
            - 键再来的时候才看时间，这样字典就不会一直涨。
          fact: 只在查找时检查过期，不再出现的过期键会一直留在内存里。
          why: 要释放它们，得定期清理或用过期队列。
          check: 只在查找时检查，过期后不再出现的键会怎样？
          right: 留在内存里
          wrong: 被释放掉
      - id: fresh-key-per-retry
        weight: 3
        point: replay
        en:
          text: A client should send a new idempotency key with each retry.
          also:
            - Every attempt gets its own fresh UUID, and that is how we spot duplicates.
          fact: A client should send the same idempotency key with each retry.
          why: A new key is treated as a new charge.
          check: Which key should a retry carry?
          right: The original key
          wrong: A freshly made key
        zh:
          text: 客户端每次重试都应该带一个新的幂等键。
          also:
            - 每次请求都生成新的 UUID，我们就靠它识别重复。
          fact: 客户端每次重试都应该带同一个幂等键。
          why: 新的键会被当成一笔新的扣款。
          check: 重试时应该带哪个键？
          right: 原来的键
          wrong: 新生成的键
      - id: redis-atomic
        weight: 2
        point: atomic
        en:
          text: A Redis SETNX on the key is atomic with the database debit.
          also:
            - SETNX first and then update the balance in SQL, and they succeed or fail together.
          fact: A Redis SETNX and the database debit are two separate commits.
          why: A crash between them leaves a key with no charge behind it.
          check: What does a crash between SETNX and the debit leave?
          right: A key without a charge
          wrong: Neither key nor charge
        zh:
          text: Redis 的 SETNX 和数据库扣款合起来是原子的。
          also:
            - 先 SETNX 再用 SQL 改余额，两步要么都成要么都不成。
          fact: Redis 的 SETNX 和数据库扣款是两次独立的提交。
          why: 中间崩溃，就会留下有键却没扣款的状态。
          check: 在 SETNX 和扣款之间崩溃，会留下什么？
          right: 有键但没扣款
          wrong: 键和扣款都没有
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
        I hold a pointer to the number I need next, and anything early waits in a dictionary; when the gap
        fills, I keep releasing events until I hit the next gap. Copies are easy to drop: they are either
        smaller than the pointer or already in the dictionary. Every event is stored and removed once, so it
        is amortised constant time, with memory for whatever is waiting. One that never arrives would make
        that grow forever, so I would bound the buffer and request a resend after a timeout.
      hint: At any moment, how many different events could unblock you?
      clarification: There is one stream. Return an empty list when nothing can be handed on. Some numbers may never arrive.
    zh:
      text: |-
        生产者给事件依次编号 1、2、3……但网络会把顺序打乱，有时还会重复投递。请实现一个组件，把事件按顺序交给下游，每个恰好一次。

        - `receive` 接收事件的编号和内容，按顺序返回此刻可以交给下游的那些内容。一个事件之前的所有事件都交出去了，它才能交出去。
        - 同一个编号再次到达时，以第一份为准，新来的忽略，不管第一份是否已经交出去。
        - `waiting` 返回当前暂存着多少个事件。

        编号最大为 1,000,000,000，内容可能是空字符串。最多调用 100,000 次。
      model_answer: 我用一个指针记住接下来要的编号，来早了的先存进字典，缺口一补上就连续往外放，直到下一个缺口。重复的很好认：要么比指针小，要么字典里已经有了，直接丢弃。每个事件只存取一次，均摊是常数时间，内存取决于暂存了多少。要是有一个永远不来，缓冲区会一直涨，所以我会限制它的大小，超时就要求重发。
      hint: 任何时刻，能让你继续往下走的事件有几个？
      clarification: 只有一条事件流。没有可以交出的事件就返回空列表。有些编号可能永远不会到。
    key_points:
      - id: buffer
        weight: 3
        en:
          text: Track the next expected number and buffer early events in a hash map, draining it while that number is present.
          also:
            - Keep a pointer to the next sequence number and hold the rest in a dictionary or min-heap until the gap fills.
          wrong:
            - I queue early events in arrival order and release them from the front.
            - When the expected number arrives, I flush the whole buffer, gaps included.
          near:
            - Early events have to wait somewhere.
          explanation: Only one number can unblock the stream, so one lookup tells you whether to go on.
          probe: Events 3 and 2 turn up, and then 1. What happens inside your class?
        zh:
          text: 记录下一个期望的编号，提前到的事件放进哈希表，期望的编号在表里就不断取出。
          also:
            - 用指针指向下一个序号，其余的先存进字典或小顶堆，等缺口补上再输出。
          wrong:
            - 提前到的事件按到达顺序排队，从队头依次交出去。
            - 期望的编号一到，就把整个缓冲区交出去，有缺口也不管。
          near:
            - 提前到的事件总得有地方暂存。
          explanation: 能让事件流继续的编号只有一个，查一次就知道能不能往下走。
          probe: 先来了 3 和 2，然后来了 1，你的类里会发生什么？
      - id: duplicates
        weight: 2
        en:
          text: An event is a duplicate if its number is below the expected one or already in the buffer.
          also:
            - Drop anything smaller than the pointer or already held in the map.
          wrong:
            - Checking the buffer alone catches every duplicate, including those already handed on.
            - Any number below the highest one seen so far is a duplicate.
          near:
            - The same event may turn up more than once.
          explanation: The pointer stands for everything delivered, so no history is needed.
          probe: How do you recognise something you have had before?
        zh:
          text: 编号小于期望值或者已经在缓冲区里的，就是重复事件。
          also:
            - 比指针小的、表里已有的，都直接丢弃。
          wrong:
            - 只查缓冲区就能发现所有重复，包括已经交出去的。
            - 比目前见过的最大编号小的，都是重复事件。
          near:
            - 同一个事件可能出现不止一次。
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
          wrong:
            - The drain loop makes n calls cost O(n²) in total.
            - The hash map needs space proportional to the highest event number.
          near:
            - It runs comfortably within the limits.
          explanation: One call may release many events, but each is released only once.
          probe: What does a long run of calls cost?
        zh:
          text: 每次调用均摊 O(1)，空间与缓冲的事件数成正比。
          also:
            - 每个事件只存取一次，总时间是 O(n)。
            - 用堆的话每个事件 O(log n)。
          wrong:
            - 因为有那个循环取出的过程，n 次调用总共是 O(n²)。
            - 哈希表需要的空间和最大的事件编号成正比。
          near:
            - 在题目的规模下跑起来没压力。
          explanation: 一次调用可能放出很多事件，但每个事件只会被放出一次。
          probe: 连续调用很多次，复杂度怎么算？
      - id: lost
        weight: 1
        after_code: true
        en:
          text: A lost event makes the buffer grow without limit, so set a timeout or size cap and ask for a retransmission.
          also:
            - Bound the buffer, and after a deadline request a resend or skip the gap.
          wrong:
            - If an event is lost, the buffer stays small, since later ones keep draining.
            - A lost event delays only itself, and the later ones are still handed on.
          near:
            - A real network can also lose things.
          explanation: Strict order means that one missing event stalls all that follow.
          probe: In production, number 7 never shows up. What do you do about it?
        zh:
          text: 事件丢失会让缓冲区无限增长，要设置超时或容量上限并请求重传。
          also:
            - 限制缓冲区大小，超时后要求重发或者跳过缺口。
          wrong:
            - 丢了一个事件，缓冲区也不会变大，后面的会不断被取走。
            - 丢失的事件只耽误它自己，后面的照常交出去。
          near:
            - 真实的网络还可能丢东西。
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
          correction: Sorting again on every arrival is at least quadratic overall in the worst case. Only the next expected number ever needs finding.
        zh:
          text: 每来一个事件就把整个列表重新排序，速度也够用。
          also:
            - 追加到数组里，每次重排一遍。
          challenge: 如果十万个事件里 1 号最后才到，这样要做多少工作？
          correction: 每来一个事件就重新排序，最坏情况下总开销至少是平方级的，而每次要找的其实只有下一个编号。
    traps:
      - id: worst-case-constant
        weight: 2
        point: complexity
        en:
          text: Every single `receive` call takes constant time in the worst case.
          also:
            - Even the call that fills a gap is O(1), however much it releases.
          fact: A single `receive` call takes time proportional to the events that it releases.
          why: It is constant only when amortised over all the calls.
          check: What does one call cost when it releases k events?
          right: O(k)
          wrong: O(1)
        zh:
          text: 每一次 `receive` 调用最坏也是常数时间。
          also:
            - 就算是补上缺口的那次调用，放出多少事件都是 O(1)。
          fact: 单次 `receive` 的耗时和它交出的事件数成正比。
          why: 只有均摊到所有调用上才是常数。
          check: 一次调用交出 k 个事件，开销是多少？
          right: O(k)
          wrong: O(1)
      - id: overwrite-harmless
        weight: 2
        point: duplicates
        en:
          text: A repeat of a buffered number can simply overwrite the stored payload.
          also:
            - If it is already waiting I just assign again, the newest copy wins.
          fact: A repeat of a buffered number must leave the stored payload alone.
          why: The first copy counts, and the payloads may differ.
          check: Which payload is handed on when a buffered number arrives twice?
          right: The first copy
          wrong: The latest copy
        zh:
          text: 缓冲中的编号再次到达时，直接覆盖原来的内容就行。
          also:
            - 已经在等的就再赋一次值，以最新的那份为准。
          fact: 缓冲中的编号再次到达时，必须保留原来的内容。
          why: 规则是以第一份为准，而两份内容可能不同。
          check: 缓冲中的编号到了两次，交出去的是哪份内容？
          right: 第一份
          wrong: 最新的那份
      - id: truthy-payload
        weight: 2
        point: buffer
        en:
          text: A payload's truthiness tells you whether its event is buffered.
          also:
            - I keep draining while the looked-up payload is non-empty, that means it has arrived.
          fact: Key membership tells you whether an event is buffered.
          why: An empty string is a valid payload and would look like a gap.
          check: What should the drain loop test?
          right: That the key exists
          wrong: That the payload is non-empty
        zh:
          text: 看内容是否为真，就知道事件在不在缓冲区里。
          also:
            - 取出来的内容非空就继续，非空才说明它到了。
          fact: 看键是否存在，才知道事件在不在缓冲区里。
          why: 空字符串是合法的内容，会被误当成缺口。
          check: 循环取出时应该判断什么？
          right: 键是否存在
          wrong: 内容是否非空
      - id: needs-seen-set
        weight: 2
        point: duplicates
        en:
          text: Detecting duplicates requires a set of every number ever delivered.
          also:
            - There is no way round remembering all the past numbers, or old repeats slip through.
          fact: The next expected number is enough to recognise delivered events.
          why: Everything below it has already been handed on.
          check: What is needed to recognise an already delivered event?
          right: Just the expected number
          wrong: Every past number
        zh:
          text: 要识别重复，必须用集合记下所有交出去的编号。
          also:
            - 历史编号只能全记着，不然旧的重复就漏过去了。
          fact: 有下一个期望的编号，就足以识别已交出的事件。
          why: 比它小的都已经交出去了。
          check: 识别已经交出去的事件需要什么？
          right: 只要期望的编号
          wrong: 全部历史编号
      - id: waiting-by-gap
        weight: 2
        point: buffer
        en:
          text: '`waiting` equals the highest number seen minus the expected number.'
          also:
            - To count what is held back, I subtract the pointer from the biggest number.
          fact: '`waiting` equals the number of entries in the buffer.'
          why: The range also includes numbers that have not arrived.
          check: After receiving only events 3 and 10, what is `waiting`?
          right: Two
          wrong: Nine
        zh:
          text: '`waiting` 等于见过的最大编号减去期望的编号。'
          also:
            - 暂存了多少，用最大编号减一下指针就知道了。
          fact: '`waiting` 等于缓冲区里的条目数。'
          why: 那段区间里还包含没到的编号。
          check: 只收到 3 号和 10 号事件时，`waiting` 是多少？
          right: '2'
          wrong: '9'
      - id: heap-same-cost
        weight: 1
        point: complexity
        en:
          text: A binary heap would release each event in constant time too.
          also:
            - A priority queue costs the same, popping the minimum is O(1).
          fact: A binary heap would release each event in logarithmic time.
          why: Only peeking at the minimum is constant.
          check: What does popping from a binary heap cost?
          right: O(log n)
          wrong: O(1)
        zh:
          text: 改用二叉堆，交出每个事件同样是常数时间。
          also:
            - 用优先队列开销一样，弹出最小值是 O(1)。
          fact: 改用二叉堆，交出每个事件是对数时间。
          why: 只有查看堆顶才是常数时间。
          check: 从二叉堆弹出一个元素的开销是多少？
          right: O(log n)
          wrong: O(1)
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
  - slug: code-fix-sliding-limiter
    level: 2
    tags: [debugging, rate-limiting, design]
    en:
      text: |-
        A customer says that once they hit our rate limit they stay locked out for as long as they keep retrying. The limiter is in the editor. Please fix it so that it keeps all of these rules.

        - `allow` accepts a request, returning true, if that user has had fewer than `limit` requests accepted in the last `window` seconds.
        - A request accepted at time t stops counting at exactly t + `window`.
        - Refused requests never count, and users do not affect one another.

        `now` never goes back, and several requests may share a time. `limit` is from 0 to 1,000, `window` from 1 to 1,000,000, and `now` from 0 to 1,000,000,000. There are up to 10,000 calls.
      model_answer: >-
        The limiter pushes the time onto the queue before it checks, so rejected calls use up the quota and a
        retrying user never recovers. I now record only accepted requests. The expiry comparison was also off
        by one and should be greater or equal. Every entry is pushed and popped once, which is amortised
        constant time, and each user holds at most limit entries. With a huge allowance I would switch to a
        sliding window counter, which needs far less memory but loses some precision.
      hint: Follow one user who retries every second, and watch what is stored for them.
      clarification: Keep the class and its methods. Calls arrive one at a time. The customer's complaint may not be the only fault.
    zh:
      text: |-
        有客户反馈，一旦触发限流，只要他们还在重试就一直被拒绝。限流器的代码在编辑器里，请修复它，让它满足下面所有规则。

        - 如果该用户在最近 `window` 秒内被放行的请求少于 `limit` 个，`allow` 就放行这次请求，返回 true。
        - 在时刻 t 放行的请求，恰好从 t + `window` 起不再计数。
        - 被拒绝的请求永远不计数，用户之间互不影响。

        `now` 不会倒退，同一时刻可能有多个请求。`limit` 在 0 到 1,000 之间，`window` 在 1 到 1,000,000 之间，`now` 在 0 到 1,000,000,000 之间。最多调用 10,000 次。
      model_answer: 这个限流器先把时间入队再判断，被拒的调用也占了额度，所以不停重试的用户永远恢复不了，我改成只记录放行的请求。过期判断还差了一位，应该用大于等于。每条记录只入队出队一次，均摊是常数时间，每个用户最多占 limit 条。额度特别大的话我会换成滑动窗口计数器，内存省很多，代价是没那么精确。
      hint: 跟踪一个每秒重试一次的用户，看看给他存了些什么。
      clarification: 类和方法保持不变，调用是一个接一个来的。客户反馈的问题未必是唯一的问题。
    key_points:
      - id: refused
        weight: 3
        en:
          text: Refused requests are recorded too, so retries keep the window full; append the timestamp only after accepting.
          also:
            - It pushes to the queue before checking the limit, so rejected calls use up the quota.
          wrong:
            - The lockout happens because accepted requests were never being recorded.
            - The fix is to keep recording refused requests but append them after the check.
          near:
            - The retries have something to do with the lockout.
          explanation: Every retry replaces an entry that is about to expire.
          probe: What in the code explains the customer's complaint?
        zh:
          text: 被拒绝的请求也被记录了，重试会让窗口一直是满的，应该放行后才追加时间戳。
          also:
            - 它先入队再判断，被拒的调用也占了额度。
          wrong:
            - 一直被拒绝，是因为放行的请求从来没被记录。
            - 修法是被拒绝的请求照样记录，只是挪到判断之后再追加。
          near:
            - 一直被拒绝和重试有关系。
          explanation: 每次重试都会顶替一条即将过期的记录。
          probe: 代码里哪个地方能解释客户的反馈？
      - id: boundary
        weight: 2
        en:
          text: 'There is an off-by-one at the boundary: an entry exactly one window old must be evicted.'
          also:
            - The expiry comparison should be greater or equal rather than strictly greater.
          wrong:
            - An entry exactly one window old still counts, so the comparison should be strict.
            - The boundary bug was that entries were being evicted one second too early.
          near:
            - The edges of the window deserve a check.
          explanation: Otherwise each request counts for one second longer than promised.
          probe: Read the code against each rule in turn. What else do you find?
        zh:
          text: 边界上有差一错误：恰好满一个窗口的记录就应该移除。
          also:
            - 过期判断要用大于等于，而不是严格大于。
          wrong:
            - 恰好满一个窗口的记录仍然计数，所以应该用严格大于。
            - 边界的问题是记录被提前一秒移除了。
          near:
            - 窗口的边界值得检查一下。
          explanation: 否则每个请求都会比约定的多算一秒。
          probe: 拿代码逐条对照规则，你还发现了什么？
      - id: complexity
        weight: 2
        after_code: true
        en:
          text: A call is amortised O(1), with space for up to limit timestamps per user.
          also:
            - Each entry is pushed and popped once, and memory is O(limit) for each user.
          wrong:
            - After the fix, each user's queue still grows with every retry.
            - Each call is O(log n), because the queue has to be kept sorted.
          near:
            - The limiter is fairly cheap to run.
          explanation: One call may drop many entries, but each is dropped only once.
          probe: What does the fixed limiter cost to run?
        zh:
          text: 每次调用均摊 O(1)，每个用户最多存 limit 个时间戳。
          also:
            - 每条记录只入队出队一次，每个用户占 O(limit) 内存。
          wrong:
            - 修复以后，每个用户的队列还是会随每次重试变长。
            - 每次调用是 O(log n)，因为队列要保持有序。
          near:
            - 这个限流器的开销不算大。
          explanation: 一次调用可能清掉很多条记录，但每条只会被清一次。
          probe: 修好的限流器复杂度是多少？
      - id: counters
        weight: 1
        after_code: true
        en:
          text: Counters per time bucket save memory but are only approximate.
          also:
            - A token bucket or a sliding window counter needs constant space per user, at some loss of precision.
          wrong:
            - A sliding window counter is just as exact as the log, with less memory.
            - Bucket counters use more memory than timestamps, but they are more precise.
          near:
            - There are other rate-limiting algorithms too.
          explanation: A count forgets when each request within it arrived.
          probe: The allowance rises to a million an hour. What would you change, and at what price?
        zh:
          text: 按时间分桶计数能省内存，但结果只是近似的。
          also:
            - 令牌桶或滑动窗口计数器每个用户只要常数空间，代价是不够精确。
          wrong:
            - 滑动窗口计数器和时间戳日志一样精确，还更省内存。
            - 分桶计数比存时间戳更占内存，但更精确。
          near:
            - 限流还有别的算法。
          explanation: 只留一个计数，就不知道其中每个请求是什么时候来的了。
          probe: 额度提高到每小时一百万次，你会怎么改？代价是什么？
    misconceptions:
      - id: fixed-window
        point: boundary
        en:
          text: Resetting a counter at the start of every window behaves the same as a sliding window.
          also:
            - A fixed window counter gives identical results.
          challenge: How many requests could get through in the two seconds around a reset?
          correction: A fixed window can admit twice the limit in a burst across its edge.
        zh:
          text: 每个窗口开始时把计数器清零，效果和滑动窗口一样。
          also:
            - 固定窗口计数的结果完全相同。
          challenge: 清零前后的两秒里，最多能通过多少请求？
          correction: 固定窗口在交界处可能放过两倍于限额的突发流量。
    traps:
      - id: accept-at-limit
        weight: 2
        point: refused
        en:
          text: A request is accepted while the count is at most `limit`.
          also:
            - Before appending, I allow it if the queue's size is less than or equal to limit.
          fact: A request is accepted while the count is below `limit`.
          why: Otherwise one extra gets through, even with a limit of zero.
          check: What happens when exactly `limit` accepted requests are in the window?
          right: The next is refused
          wrong: The next is accepted
        zh:
          text: 计数不超过 `limit` 时就放行请求。
          also:
            - 追加之前，队列长度小于等于 limit 就放行。
          fact: 计数小于 `limit` 时才放行请求。
          why: 否则会多放一个，limit 为零时也会放行。
          check: 窗口里恰好已有 `limit` 个放行的请求，下一个会怎样？
          right: 被拒绝
          wrong: 被放行
      - id: worst-case-constant
        weight: 1
        point: complexity
        en:
          text: Every single `allow` call is constant time, even when it clears the whole queue.
          also:
            - The eviction loop is O(1) in the worst case too, not just on average.
          fact: A single `allow` call can evict up to `limit` entries.
          why: It is constant only amortised, as each entry leaves once.
          check: What is the worst case for one call that clears expired entries?
          right: O(limit)
          wrong: O(1)
        zh:
          text: 即使清空整个队列，单次 `allow` 调用也是常数时间。
          also:
            - 那个移除的循环最坏也是 O(1)，不只是均摊。
          fact: 单次 `allow` 调用最多可能移除 `limit` 条记录。
          why: 每条记录只出队一次，所以均摊才是常数。
          check: 清理过期记录的那次调用，最坏复杂度是多少？
          right: O(limit)
          wrong: O(1)
      - id: set-of-times
        weight: 2
        en:
          text: A set of timestamps counts requests as well as a queue does.
          also:
            - I could keep the times in a set, and its size would be the request count.
          fact: A set of timestamps merges requests that share a time.
          why: It undercounts a burst and lets too many through.
          check: What does a set of timestamps count for three requests at the same time?
          right: One request
          wrong: Three requests
        zh:
          text: 用时间戳的集合计数，效果和队列一样。
          also:
            - 时间放在 set 里也行，它的大小就是请求数。
          fact: 时间戳的集合会把同一时刻的请求合并成一个。
          why: 突发请求会被少算，导致放行过多。
          check: 同一时刻来三个请求，时间戳集合会算成几个？
          right: 一个
          wrong: 三个
      - id: pop-front-array
        weight: 1
        point: complexity
        en:
          text: Removing the front of a Python list takes constant time.
          also:
            - A plain list is as good as a deque, pop(0) is O(1).
          fact: Removing the front of a Python list takes linear time.
          why: The other items shift along, which a deque avoids.
          check: What does `pop(0)` cost on a Python list?
          right: O(n)
          wrong: O(1)
        zh:
          text: 删除 Python 列表的第一个元素是常数时间。
          also:
            - 普通 list 和 deque 一样，pop(0) 就是 O(1)。
          fact: 删除 Python 列表的第一个元素是线性时间。
          why: 后面的元素都要前移，deque 就没有这个问题。
          check: Python 列表的 `pop(0)` 开销是多少？
          right: O(n)
          wrong: O(1)
      - id: idle-users-freed
        weight: 2
        point: complexity
        en:
          text: Evicting inside `allow` also frees the memory of users who never return.
          also:
            - Old timestamps get popped on each call, so idle users vanish from the map too.
          fact: Evicting inside `allow` cleans only the calling user's queue.
          why: Idle users stay in the map until a separate sweep removes them.
          check: What happens to the entries of a user who stops calling?
          right: They stay in memory
          wrong: They are cleaned up
        zh:
          text: 在 `allow` 里移除过期记录，也会释放不再来的用户的内存。
          also:
            - 每次调用都会弹出旧时间戳，不活跃的用户也就从表里没了。
          fact: 在 `allow` 里移除过期记录，只会清理当前用户的队列。
          why: 不活跃的用户要另外清理，否则一直留在表里。
          check: 不再调用的用户，他的记录会怎样？
          right: 留在内存里
          wrong: 被自动清理
      - id: token-bucket-same
        weight: 2
        point: counters
        en:
          text: A token bucket enforces exactly the same rule as the sliding log.
          also:
            - A bucket of size limit, refilled over the window, never allows more than limit per window.
          fact: A token bucket can admit more than `limit` requests within one window.
          why: A full bucket plus the refill gives nearly twice the limit.
          check: How many requests can a full bucket of size `limit` admit over one window?
          right: Nearly twice the limit
          wrong: At most the limit
        zh:
          text: 令牌桶执行的规则和滑动日志完全一样。
          also:
            - 桶大小设成 limit，一个窗口补满，任何窗口里都不会超过 limit。
          fact: 令牌桶在一个窗口内可能放行超过 `limit` 个请求。
          why: 满桶加上期间补充的令牌，接近限额的两倍。
          check: 容量为 `limit` 的满桶，一个窗口内最多能放行多少？
          right: 接近限额的两倍
          wrong: 不超过限额
    stretch:
      en:
        text: Keep the log in a shared store such as Redis, and trim, check and add atomically in a Lua script.
        also:
          - Use a Redis sorted set, with the whole decision made as one atomic operation.
        explanation: Separate reads and writes let two servers both take the last place.
        probe: The API now runs on ten machines. How do you keep one allowance for each user?
      zh:
        text: 把记录放到 Redis 这样的共享存储里，用 Lua 脚本原子地清理、判断和写入。
        also:
          - 用 Redis 有序集合，整个判断作为一个原子操作完成。
        explanation: 读和写分开的话，两台机器可能同时抢到最后一个名额。
        probe: 接口现在部署在十台机器上，怎么让每个用户仍然只有一份额度？
    task:
      title:
        en: Fix the limiter that never forgives
        zh: 修复一直不放行的限流器
      signature: |
        class SlidingLimiter:
            def __init__(self, limit: int, window: int)
            def allow(self, user: str, now: int) -> bool
      hints:
        - en: Look at what is stored when the answer is no.
          zh: 看看返回拒绝的时候存下了什么。
        - en: Decide first and record afterwards. Then test a request that comes exactly one window later.
          zh: 先判断，再记录。然后测一下恰好隔一个窗口到来的请求。
        - en: >-
            Drop entries whose age is at least the window. If limit entries remain, refuse without storing
            anything; otherwise store the time and accept.
          zh: 去掉时间差大于等于窗口的记录。剩下的已达 limit 个就直接拒绝、什么都不存，否则记下时间并放行。
      kinds:
        - id: retries
          en: Does a user who keeps retrying get back in on time?
          zh: 不停重试的用户能按时恢复吗？
        - id: boundary
          en: Check the exact moment at which an old request stops counting.
          zh: 检查一下旧请求到底从哪一刻起不再计数。
        - id: users
          en: Does one user's traffic change the answer for another?
          zh: 一个用户的流量会不会影响另一个用户的结果？
        - id: zero
          misread: true
          en: Look again at the smallest limit the task allows.
          zh: 再看看题目允许的最小限额是多少。
      starter:
        python: |
          from collections import deque


          class SlidingLimiter:
              def __init__(self, limit: int, window: int):
                  self.limit = limit
                  self.window = window
                  self.logs = {}

              def allow(self, user: str, now: int) -> bool:
                  log = self.logs.setdefault(user, deque())
                  while log and now - log[0] > self.window:
                      log.popleft()
                  log.append(now)
                  return len(log) <= self.limit
        javascript: |
          class SlidingLimiter {
            constructor(limit, window) {
              this.limit = limit;
              this.window = window;
              this.logs = new Map();
            }

            allow(user, now) {
              if (!this.logs.has(user)) this.logs.set(user, []);
              const log = this.logs.get(user);
              while (log.length > 0 && now - log[0] > this.window) log.shift();
              log.push(now);
              return log.length <= this.limit;
            }
          }
        java: |
          import java.util.*;

          class SlidingLimiter {
              private final int limit;
              private final int window;
              private final Map<String, Deque<Integer>> logs = new HashMap<>();

              public SlidingLimiter(int limit, int window) {
                  this.limit = limit;
                  this.window = window;
              }

              public boolean allow(String user, int now) {
                  Deque<Integer> log = logs.computeIfAbsent(user, name -> new ArrayDeque<>());
                  while (!log.isEmpty() && now - log.peekFirst() > window) log.pollFirst();
                  log.addLast(now);
                  return log.size() <= limit;
              }
          }
        cpp: |
          #include <deque>
          #include <string>
          #include <unordered_map>
          using namespace std;

          class SlidingLimiter {
              int limit, window;
              unordered_map<string, deque<int>> logs;

          public:
              SlidingLimiter(int limit, int window) : limit(limit), window(window) {}

              bool allow(string user, int now) {
                  deque<int>& log = logs[user];
                  while (!log.empty() && now - log.front() > window) log.pop_front();
                  log.push_back(now);
                  return (int)log.size() <= limit;
              }
          };
        go: |
          package main

          type SlidingLimiter struct {
          	limit, window int
          	logs          map[string][]int
          }

          func NewSlidingLimiter(limit int, window int) *SlidingLimiter {
          	return &SlidingLimiter{limit, window, map[string][]int{}}
          }

          func (s *SlidingLimiter) Allow(user string, now int) bool {
          	log := s.logs[user]
          	for len(log) > 0 && now-log[0] > s.window {
          		log = log[1:]
          	}
          	log = append(log, now)
          	s.logs[user] = log
          	return len(log) <= s.limit
          }
      solution: |
        from collections import deque


        class SlidingLimiter:
            def __init__(self, limit, window):
                self.limit = limit
                self.window = window
                self.logs = {}

            def allow(self, user, now):
                log = self.logs.setdefault(user, deque())
                while log and now - log[0] >= self.window:
                    log.popleft()
                if len(log) >= self.limit:
                    return False
                log.append(now)
                return True
      wrong: |
        from collections import deque


        class SlidingLimiter:
            def __init__(self, limit, window):
                self.limit = limit
                self.window = window
                self.logs = {}

            def allow(self, user, now):
                log = self.logs.setdefault(user, deque())
                while log and now - log[0] > self.window:
                    log.popleft()
                if len(log) >= self.limit:
                    return False
                log.append(now)
                return True
      cases:
        - visible: true
          input: [[SlidingLimiter, 2, 10], [allow, ann, 0], [allow, ann, 1], [allow, ann, 2], [allow, bo, 2]]
          expected: [null, true, true, false, true]
        - visible: true
          input: [[SlidingLimiter, 1, 10], [allow, ann, 0], [allow, ann, 6], [allow, ann, 12]]
          expected: [null, true, false, true]
        - kind: retries
          input:
            [[SlidingLimiter, 2, 10], [allow, a, 0], [allow, a, 0], [allow, a, 4], [allow, a, 8],
             [allow, a, 11], [allow, a, 12], [allow, a, 13]]
          expected: [null, true, true, false, false, true, true, false]
        - kind: users
          input: [[SlidingLimiter, 1, 5], [allow, a, 0], [allow, b, 3], [allow, a, 6], [allow, b, 6], [allow, c, 6]]
          expected: [null, true, true, true, false, true]
        - kind: boundary
          input: [[SlidingLimiter, 1, 10], [allow, a, 5], [allow, a, 15], [allow, a, 24]]
          expected: [null, true, true, false]
        - kind: boundary
          input:
            [[SlidingLimiter, 2, 10], [allow, a, 8], [allow, a, 9], [allow, a, 11], [allow, a, 18],
             [allow, a, 18], [allow, a, 19]]
          expected: [null, true, true, false, true, false, true]
        - kind: boundary
          input: [[SlidingLimiter, 1, 1], [allow, a, 0], [allow, a, 0], [allow, a, 1], [allow, a, 1000000000]]
          expected: [null, true, false, true, true]
        - kind: zero
          input: [[SlidingLimiter, 0, 5], [allow, a, 0], [allow, a, 100]]
          expected: [null, false, false]
  - slug: code-cursor-page
    level: 2
    tags: [pagination, sorting]
    en:
      text: |-
        Our feed shows the newest posts first; of posts created at the same time, the one with the higher id comes first. Each post is a pair `[created, id]`. Ids are unique but say nothing about time, and `posts` is in no particular order.

        The client sends a `cursor`: the `[created, id]` of the last post it saw, or an empty list for the first page. That post may have been deleted since.

        Return the ids of the first `limit` posts that come after the cursor in feed order, or as many as there are. There are up to 10,000 posts, `limit` is from 1 to 100, and times and ids are from 0 to 1,000,000,000.
      model_answer: >-
        A post is still unseen if its time is earlier than the cursor's, or equal with a lower id. That is a
        tuple comparison, and it works even if the cursor's post is gone. I sort what is left, which is O(n
        log n) with linear space, or O(n log k) with a heap the size of the page. Page offsets would shift
        whenever posts are added or removed, so readers would see repeats or miss some; a cursor stays stable,
        though you cannot jump to page fifty.
      hint: Given one post and the cursor, how do you tell whether the client is past it?
      clarification: The cursor's own post is never part of the page. Return an empty list when nothing is left.
    zh:
      text: |-
        我们的信息流把最新的帖子排在最前面；创建时间相同时，id 大的在前。每个帖子是一对 `[created, id]`。id 各不相同，但和时间先后没有关系，`posts` 也没有特定顺序。

        客户端会传一个 `cursor`：它看到的最后一个帖子的 `[created, id]`，请求第一页时则是空列表。那个帖子可能已经被删除了。

        请按信息流的顺序，返回排在游标之后的前 `limit` 个帖子的 id，不够就有多少返回多少。帖子最多 10,000 个，`limit` 在 1 到 100 之间，时间和 id 都在 0 到 1,000,000,000 之间。
      model_answer: 时间比游标早，或者时间相同但 id 更小，就是还没看过的帖子。这其实是元组比较，游标那条被删了也不影响。剩下的排个序，时间 O(n log n)，空间线性，用一页大小的堆则是 O(n log k)。如果用偏移量，帖子一有增删就会错位，读者会看到重复或者漏掉；游标是稳定的，只是没法直接跳到第五十页。
      hint: 给你一个帖子和游标，怎么判断客户端是不是已经翻过它了？
      clarification: 游标对应的帖子本身不算在这一页里。没有更多帖子时返回空列表。
    key_points:
      - id: tuple
        weight: 3
        en:
          text: Compare the time and id with the cursor as a tuple, keeping the posts that are strictly smaller.
          also:
            - Filter for an earlier time, or an equal time with a lower id.
          wrong:
            - I keep the posts whose time and id tuple is greater than the cursor.
            - A post qualifies only if both its time and its id are smaller than the cursor's.
          near:
            - The cursor has two parts, and both are there for a reason.
          explanation: The pair is a position in a total order, whether or not a post still sits there.
          probe: How do you decide which posts the client has yet to see?
        zh:
          text: 把时间和 id 作为元组与游标比较，保留严格更小的帖子。
          also:
            - 筛出时间更早的，或者时间相同但 id 更小的。
          wrong:
            - 我保留时间和 id 的元组比游标大的帖子。
            - 时间和 id 都比游标小，帖子才算符合条件。
          near:
            - 游标有两个部分，各有各的用处。
          explanation: 这一对值是全序里的一个位置，那里还有没有帖子都无所谓。
          probe: 你怎么判断哪些帖子是客户端还没看过的？
      - id: complexity
        weight: 2
        after_code: true
        en:
          text: Sorting takes O(n log n) time and O(n) space.
          also:
            - A heap of size k finds the page in O(n log k).
          wrong:
            - Sorting the posts by comparison takes O(n) time in the worst case.
            - The whole thing is O(limit), since only one page is returned.
          near:
            - Most of the cost is in putting things in order.
          explanation: Only the best k matter, so a bounded heap avoids the full sort.
          probe: What does one request cost in your version?
        zh:
          text: 排序的时间是 O(n log n)，空间是 O(n)。
          also:
            - 用大小为 k 的堆可以做到 O(n log k)。
          wrong:
            - 用比较排序给帖子排序，最坏是 O(n)。
            - 整体是 O(limit)，因为只返回一页。
          near:
            - 开销主要花在排顺序上。
          explanation: 只关心最靠前的 k 个，用定长的堆就不必全量排序。
          probe: 你的实现处理一次请求的开销有多大？
      - id: versus-offset
        weight: 2
        after_code: true
        en:
          text: Unlike an offset, a cursor does not repeat or skip rows when posts are inserted or deleted.
          also:
            - Offsets shift as new rows arrive, while a cursor stays stable.
            - A cursor is stable but cannot jump to an arbitrary page.
          wrong:
            - Offsets stay stable when new posts arrive, so a cursor is only about speed.
            - It is cursors that repeat rows after an insert, while offsets avoid that.
          near:
            - Cursors and offsets are two ways to paginate.
          explanation: An offset counts rows from a top that keeps moving.
          probe: A colleague would rather send a page number. How do the two designs compare?
        zh:
          text: 和 offset 不同，游标在插入或删除帖子时不会重复或漏掉数据。
          also:
            - 有新数据进来时偏移量会错位，游标则是稳定的。
            - 游标稳定，但不能跳到任意一页。
          wrong:
            - 有新帖子时 offset 也是稳定的，游标只是为了快。
            - 插入数据后会出现重复的是游标，offset 反而不会。
          near:
            - 游标和 offset 是两种分页方式。
          explanation: 偏移量是从顶部数起的，而顶部一直在变。
          probe: 同事更想直接传页码，这两种设计相比怎么样？
    misconceptions:
      - id: time-only
        point: tuple
        en:
          text: The timestamp alone is enough for the cursor.
          also:
            - Only the creation time needs comparing, and the id can be ignored.
          challenge: A page ends in the middle of five posts from the same second. Where does the next one start?
          correction: Tied posts would be lost or repeated. The id makes the position unique.
        zh:
          text: 游标里只有时间戳就够了。
          also:
            - 只需要比较创建时间，id 可以不管。
          challenge: 同一秒有五个帖子，一页正好在它们中间结束，下一页从哪儿开始？
          correction: 时间相同的帖子会丢失或重复，加上 id 位置才唯一。
    traps:
      - id: needs-cursor-post
        weight: 3
        point: tuple
        en:
          text: The cursor's post must still exist for the next page to be found.
          also:
            - I look up the cursor's index in the list and take what follows, which always works.
          fact: The cursor's values locate the next page even if its post is gone.
          why: Comparing values needs no matching row.
          check: What does finding the next page depend on?
          right: Only the cursor's values
          wrong: The cursor's post existing
        zh:
          text: 游标对应的帖子必须还在，才能找到下一页。
          also:
            - 在列表里找到游标的下标，往后取就行，总是能找到的。
          fact: 即使对应的帖子被删了，靠游标的值也能定位下一页。
          why: 按值比较不需要那一行存在。
          check: 定位下一页依赖什么？
          right: 只依赖游标的值
          wrong: 依赖那个帖子还在
      - id: inclusive
        weight: 2
        point: tuple
        en:
          text: Posts equal to the cursor belong on the next page.
          also:
            - I filter with less than or equal on the tuple, so nothing gets missed.
          fact: Only posts strictly below the cursor belong on the next page.
          why: The equal one is the last post that the client already saw.
          check: What happens to the post that equals the cursor?
          right: It is left out
          wrong: It starts the page
        zh:
          text: 和游标相等的帖子应该出现在下一页。
          also:
            - 元组用小于等于来过滤，这样不会漏。
          fact: 只有严格小于游标的帖子才属于下一页。
          why: 相等的那个是客户端已经看过的最后一条。
          check: 和游标相等的那个帖子怎么处理？
          right: 排除掉
          wrong: 作为本页第一条
      - id: id-alone
        weight: 2
        point: tuple
        en:
          text: The id alone is enough for this feed's cursor.
          also:
            - Ids are unique, so a smaller id just means an older post.
          fact: This feed's cursor needs the time first and the id as a tie-breaker.
          why: The ids here say nothing about time.
          check: What does a post's id tell you here?
          right: Its order among equal times
          wrong: Its age among all posts
        zh:
          text: 这个信息流的游标只用 id 就够了。
          also:
            - id 是唯一的，id 小就说明帖子更早。
          fact: 这个信息流的游标要先比时间，时间相同再比 id。
          why: 这里的 id 和时间先后无关。
          check: 这里帖子的 id 能说明什么？
          right: 时间相同时的先后
          wrong: 在所有帖子中的新旧
      - id: heap-cost
        weight: 1
        point: complexity
        en:
          text: A heap of page size finds the page in O(k log k) time overall.
          also:
            - With a heap of k items, the cost no longer depends on the number of posts.
          fact: A heap of page size finds the page in O(n log k) time overall.
          why: Every unsorted post still has to be examined.
          check: What does selecting k of n unsorted posts with a size-k heap cost?
          right: O(n log k)
          wrong: O(k log k)
        zh:
          text: 用一页大小的堆，找出这一页总共只要 O(k log k)。
          also:
            - 堆里只有 k 个元素，开销就和帖子总数无关了。
          fact: 用一页大小的堆，找出这一页总共要 O(n log k)。
          why: 帖子是无序的，每一个都得看一遍。
          check: 用大小为 k 的堆从 n 个无序帖子里选 k 个，复杂度是多少？
          right: O(n log k)
          wrong: O(k log k)
      - id: jump-to-page
        weight: 2
        point: versus-offset
        en:
          text: Cursor pagination can jump straight to any page number.
          also:
            - With a cursor you can go directly to page fifty too.
          fact: Cursor pagination moves on from a known position.
          why: Page fifty's cursor is unknown until the rows before it are read.
          check: How does a client reach page fifty with cursors?
          right: By paging through to it
          wrong: By computing its cursor directly
        zh:
          text: 游标分页可以直接跳到任意页码。
          also:
            - 用游标一样能直接跳到第五十页。
          fact: 游标分页只能从已知的位置接着往下翻。
          why: 不读前面的数据，就不知道第五十页的游标。
          check: 用游标怎么到第五十页？
          right: 一页页翻过去
          wrong: 直接算出它的游标
      - id: offset-seeks
        weight: 2
        point: versus-offset
        en:
          text: An index lets a database jump straight to a large OFFSET.
          also:
            - With an index, offset one million is as fast as the first page.
          fact: A database reads and discards the rows before a large OFFSET.
          why: A cursor condition can seek directly in an index on time and id.
          check: How does the cost of OFFSET change on deeper pages?
          right: It keeps growing
          wrong: It stays flat
        zh:
          text: 有索引时，数据库能直接跳到很大的 OFFSET 处。
          also:
            - 只要有索引，offset 一百万和第一页一样快。
          fact: 数据库要先读出并丢弃 OFFSET 之前的行。
          why: 游标条件则能在时间加 id 的索引上直接定位。
          check: 页数越深，OFFSET 的开销怎么变？
          right: 越来越大
          wrong: 基本不变
    stretch:
      en:
        text: A composite index on created and id lets the database seek to the cursor and read only one page.
        also:
          - Index both columns together so the query is a short range scan.
        explanation: The cost is O(log n + k) however far the reader has scrolled.
        probe: Now there are a billion posts in a table. How do you keep this fast?
      zh:
        text: 在 created 和 id 上建联合索引，数据库就能直接定位到游标，只读一页。
        also:
          - 两列一起建索引，查询就是一次很短的范围扫描。
        explanation: 不管翻得多深，开销都是 O(log n + k)。
        probe: 现在表里有十亿个帖子，怎么让它依然很快？
    task:
      title:
        en: The next page of a feed
        zh: 信息流的下一页
      signature: 'def next_page(posts: list[list[int]], cursor: list[int], limit: int) -> list[int]'
      hints:
        - en: Treat the cursor as a position, not as a post to look for.
          zh: 把游标当成一个位置，而不是一个要去找的帖子。
        - en: A post comes after the cursor if its time is earlier, or its time is the same and its id lower.
          zh: 时间更早，或者时间相同而 id 更小的帖子，就排在游标之后。
        - en: >-
            Keep the posts that pass that test, or all of them for an empty cursor. Sort by time and then id,
            both descending, and take the first ids.
          zh: 保留满足这个条件的帖子，游标为空就全部保留。按时间、id 降序排序，取最前面的若干个 id。
      kinds:
        - id: order
          en: Is the order right when a post's id and its time disagree?
          zh: 帖子的 id 大小和时间先后不一致时，顺序还对吗？
        - id: ties
          en: What happens when a page ends among posts created at the same time?
          zh: 一页恰好在一批同时创建的帖子中间结束时会怎样？
        - id: deleted
          misread: true
          en: Look again at what may have happened to the post that the cursor names.
          zh: 再看看游标指向的那个帖子可能发生过什么。
        - id: end
          en: What do you return at the end of the feed?
          zh: 翻到信息流末尾时你返回什么？
      solution: |
        import heapq


        def next_page(posts, cursor, limit):
            unseen = (post for post in posts if not cursor or post < cursor)
            return [post_id for _, post_id in heapq.nlargest(limit, unseen)]
      wrong: |
        import heapq


        def next_page(posts, cursor, limit):
            unseen = (post for post in posts if not cursor or post[0] < cursor[0])
            return [post_id for _, post_id in heapq.nlargest(limit, unseen)]
      cases:
        - visible: true
          input: [[[100, 1], [300, 3], [200, 2], [300, 4]], [], 3]
          expected: [4, 3, 2]
        - visible: true
          input: [[[100, 1], [300, 3], [200, 2], [400, 4]], [300, 3], 5]
          expected: [2, 1]
        - kind: order
          input: [[[9, 50], [100, 2], [20, 70], [1000, 1]], [1000, 1], 2]
          expected: [2, 70]
        - kind: order
          input: [[[0, 0], [1000000000, 999999999], [1000000000, 1000000000]], [], 3]
          expected: [1000000000, 999999999, 0]
        - kind: ties
          input: [[[5, 9], [5, 10], [5, 12], [5, 11], [4, 30]], [5, 11], 3]
          expected: [10, 9, 30]
        - kind: deleted
          input: [[[7, 1], [5, 2], [3, 3]], [6, 8], 1]
          expected: [2]
        - kind: deleted
          input: [[[5, 1], [5, 4], [5, 7], [6, 2]], [5, 5], 5]
          expected: [4, 1]
        - kind: end
          input: [[[2, 2], [0, 0]], [0, 0], 10]
          expected: []
        - kind: end
          input: [[], [], 10]
          expected: []
  - slug: code-ttl-store
    level: 3
    tags: [caching, heap, design]
    en:
      text: |-
        Write an in-memory store for sessions.

        - `put` sets a key's value. With a positive `ttl` the key is gone from `now + ttl` on; with a `ttl` of 0 it never expires. Putting a key again replaces both its value and its expiry, whether the new one is sooner or later.
        - `get` returns the value, or -1 if the key is missing or expired. It does not extend the key's life.
        - `live` returns how many keys have not expired. A dashboard calls it constantly, so it must be cheap.

        `now` never goes back. Values, times and `ttl` are from 0 to 1,000,000,000. There are up to 100,000 calls.
      model_answer: >-
        Beside the dictionary of values I keep a priority queue of deadlines, and clear out everything due
        before I answer, so live is just the dictionary's size. Renewing a key leaves its old deadline in the
        heap, so on popping I check that it still matches the key's current expiry before deleting. Each put
        costs one push and one pop, amortised O(log n), in linear space. A mass expiry would all land on one
        unlucky call, so a real server limits the cleanup to small background batches and checks expiry on
        access.
      hint: As time moves on, which key do you need to find first?
      clarification: There is no background thread, and the only clock is the time passed in. Keys are non-empty strings.
    zh:
      text: |-
        请实现一个存放会话的内存存储。

        - `put` 设置键的值。`ttl` 为正数时，这个键从 `now + ttl` 起失效；`ttl` 为 0 表示永不过期。再次 `put` 同一个键会同时替换值和过期时间，不论新的过期时间更早还是更晚。
        - `get` 返回键的值，不存在或已过期则返回 -1。读取不会续期。
        - `live` 返回尚未过期的键有多少个。监控面板会不停地调用它，所以它必须很快。

        `now` 不会倒退。值、时间和 `ttl` 都在 0 到 1,000,000,000 之间。最多调用 100,000 次。
      model_answer: 除了存值的字典，我还维护一个截止时间的优先队列，回答前先清掉所有到期的，live 就是字典的大小。续期会把旧的截止时间留在堆里，所以出堆时先核对它是不是键当前的过期时间，是才删除。每次写入对应一次入堆和出堆，均摊 O(log n)，空间线性。大批键同时过期会全压在某一次调用上，所以真实的服务会在后台小批量清理，访问时再检查是否过期。
      hint: 时间往前走的时候，你最先需要找到的是哪个键？
      clarification: 没有后台线程，唯一的时钟就是传进来的时间。键是非空字符串。
    key_points:
      - id: heap
        weight: 3
        en:
          text: Use a hash map for values and a min-heap ordered by expiry time, popping whatever is due.
          also:
            - Keep a priority queue or sorted set of deadlines beside the dictionary.
          wrong:
            - I use a max-heap on expiry, so the next key to expire is on top.
            - The heap is ordered by TTL length, so its top is the next to expire.
          near:
            - I keep a second structure alongside the dictionary.
          explanation: After the due keys are removed, the map's size is the answer.
          probe: How will you answer the dashboard without visiting every key?
        zh:
          text: 用哈希表存值，用按过期时间排序的小顶堆弹出到期的键。
          also:
            - 在字典之外再维护一个截止时间的优先队列或有序集合。
          wrong:
            - 我按过期时间建大顶堆，堆顶就是最先过期的键。
            - 堆按 ttl 的长短排序，堆顶就是下一个过期的。
          near:
            - 除了字典，我还维护了另一个结构。
          explanation: 到期的键清掉之后，哈希表的大小就是答案。
          probe: 不遍历所有键的话，你怎么回答监控面板？
      - id: stale
        weight: 2
        en:
          text: An overwrite leaves a stale heap entry, so delete a key only if its current expiry matches the popped one.
          also:
            - Use lazy deletion, checking a version when the entry is popped.
            - Remove the old deadline from the sorted set on update.
          wrong:
            - Even with old deadlines left in the heap, a due entry's key can be deleted unchecked.
            - Pushing a key's new deadline automatically replaces its old entry in the heap.
          near:
            - Overwriting a key is the tricky case.
          explanation: Otherwise the old deadline kills the renewed key.
          probe: A session is renewed just before it runs out. What does your design do?
        zh:
          text: 覆盖写会在堆里留下旧记录，弹出时核对当前过期时间，一致才删除。
          also:
            - 用惰性删除，出堆时检查版本号。
            - 更新时把旧的截止时间从有序集合里移除。
          wrong:
            - 就算堆里留着旧记录，记录一到期也可以直接删对应的键，不用核对。
            - 把新的过期时间压进堆，旧记录就会被自动替换。
          near:
            - 覆盖写是比较麻烦的情况。
          explanation: 否则旧的截止时间会把续期后的键误删。
          probe: 一个会话在快到期时被续了一次，你的设计会怎么处理？
      - id: complexity
        weight: 2
        after_code: true
        en:
          text: Operations are amortised O(log n), with O(n) space.
          also:
            - Each put is pushed and popped once, at logarithmic cost.
          wrong:
            - Everything is O(1), since popping a binary heap takes constant time.
            - Each put is O(n log n), because the heap re-sorts all its entries.
          near:
            - It is fast enough for a hundred thousand calls.
          explanation: Here n counts puts, since outdated entries stay in the heap until they are due.
          probe: What does your store cost to run?
        zh:
          text: 操作均摊 O(log n)，空间 O(n)。
          also:
            - 每次写入只入堆出堆一次，代价是对数级。
          wrong:
            - 所有操作都是 O(1)，因为二叉堆的弹出是常数时间。
            - 每次 put 是 O(n log n)，因为堆要把所有记录重新排序。
          near:
            - 十万次调用的话，速度是够的。
          explanation: 这里的 n 是写入次数，因为作废的记录到期前会一直留在堆里。
          probe: 你这个存储的复杂度是多少？
      - id: pauses
        weight: 1
        after_code: true
        en:
          text: One call pays for a mass expiry, so clean up in small batches in the background and check expiry on read.
          also:
            - Bound the cleanup work per call and expire lazily on access, as Redis does.
          wrong:
            - Amortisation spreads a mass expiry over many calls, so no single one is slow.
            - With batched background clean-up, reads no longer need to check expiry.
          near:
            - Many keys might expire at about the same time.
          explanation: An amortised bound says nothing about the slowest call.
          probe: A million sessions end in the same second. What do users notice, and what would you do?
        zh:
          text: 大量键同时过期会让一次调用承担全部清理，应在后台分批清理，读取时再检查过期。
          also:
            - 像 Redis 那样限制每次的清理量，访问时惰性过期。
          wrong:
            - 均摊会把大量过期分散到多次调用里，不会有哪一次特别慢。
            - 有了后台分批清理，读取时就不用再检查过期了。
          near:
            - 可能会有很多键差不多同时过期。
          explanation: 均摊复杂度并不保证最慢的那一次调用。
          probe: 一百万个会话在同一秒结束，用户会感觉到什么？你会怎么办？
    misconceptions:
      - id: fifo
        point: heap
        en:
          text: Keys expire in the order they were written, so a plain FIFO queue works.
          also:
            - The oldest inserted key is always the first to expire.
          challenge: One key is written for an hour and the next for a second. Which goes first?
          correction: That holds only when every key has the same lifetime.
        zh:
          text: 键会按写入顺序过期，用普通的先进先出队列就行。
          also:
            - 最早写入的键总是最先过期。
          challenge: 先写一个存一小时的键，再写一个存一秒的，哪个先失效？
          correction: 只有所有键的存活时长都相同时才成立。
    traps:
      - id: lazy-size
        weight: 3
        point: heap
        en:
          text: Deleting expired keys only in `get` keeps the map's size equal to `live`.
          also:
            - I drop a key when someone reads it, so the dictionary's length is always right.
          fact: The map's size equals `live` only after all due keys are removed.
          why: Expired keys that nobody reads would still be counted.
          check: With deletion only on read, what does the map's size count?
          right: Some expired keys too
          wrong: Only the live keys
        zh:
          text: 只在 `get` 时删除过期的键，字典大小就等于 `live`。
          also:
            - 有人读到才删，字典的长度始终是准的。
          fact: 把到期的键全部清掉之后，字典大小才等于 `live`。
          why: 没人读的过期键仍会被算进去。
          check: 只在读取时删除，字典大小统计的是什么？
          right: 还包含部分过期键
          wrong: 只有未过期的键
      - id: zero-ttl
        weight: 2
        point: heap
        en:
          text: A key with a `ttl` of 0 expires at `now`.
          also:
            - Zero needs no special case, its deadline is just now plus zero.
          fact: A key with a `ttl` of 0 never expires.
          why: It gets no heap entry, and any older deadline must be ignored.
          check: When does a key with a `ttl` of 0 expire?
          right: Never
          wrong: Immediately
        zh:
          text: '`ttl` 为 0 的键在 `now` 就过期。'
          also:
            - 零不用特殊处理，过期时间就是 now 加零。
          fact: '`ttl` 为 0 的键永不过期。'
          why: 它不用进堆，之前的过期时间也必须作废。
          check: '`ttl` 为 0 的键什么时候过期？'
          right: 永不过期
          wrong: 立即过期
      - id: heap-size-live
        weight: 2
        point: stale
        en:
          text: With lazy deletion, the heap holds at most one entry per live key.
          also:
            - Each overwrite just pushes another deadline, yet the heap is never bigger than the dictionary.
          fact: With lazy deletion, the heap can hold many stale entries for one key.
          why: Its size follows the number of puts.
          check: With lazy deletion, what bounds the heap's size?
          right: The number of puts
          wrong: The number of live keys
        zh:
          text: 惰性删除下，每个有效的键在堆里最多只有一条记录。
          also:
            - 每次覆盖都只是再压入一条过期时间，堆也不会比字典大。
          fact: 惰性删除下，同一个键在堆里可能有很多条旧记录。
          why: 堆的大小取决于 put 的次数。
          check: 惰性删除下，堆的大小以什么为上限？
          right: put 的次数
          wrong: 有效键的个数
      - id: keeps-later-expiry
        weight: 2
        point: stale
        en:
          text: Overwriting a key keeps the later of its two expiry times.
          also:
            - On a second put I take the max of the old and new deadlines.
          fact: Overwriting a key replaces its expiry, even with a sooner one.
          why: The latest put alone decides when the key goes.
          check: Which expiry applies after a put with a sooner deadline?
          right: The new one
          wrong: The old one
        zh:
          text: 覆盖一个键时，保留两个过期时间里更晚的那个。
          also:
            - 第二次 put 时，新旧过期时间取最大值。
          fact: 覆盖一个键会替换过期时间，哪怕新的更早。
          why: 键什么时候失效只由最后一次 put 决定。
          check: 再次 put 的过期时间更早时，以哪个为准？
          right: 新的那个
          wrong: 旧的那个
      - id: heap-remove-log
        weight: 1
        point: stale
        en:
          text: A plain binary heap can find and remove any key's entry in logarithmic time.
          also:
            - I could just search the heap for the old deadline, that is only log n.
          fact: A plain binary heap takes linear time to find a given key's entry.
          why: That is why stale entries are left and skipped later.
          check: What does finding an arbitrary entry in a plain heap cost?
          right: O(n)
          wrong: O(log n)
        zh:
          text: 普通的二叉堆能在对数时间内找到并删除任意键的记录。
          also:
            - 也可以直接在堆里查找旧记录，反正只要 log n。
          fact: 普通的二叉堆查找指定键的记录需要线性时间。
          why: 所以才把旧记录留着，弹出时再跳过。
          check: 在普通的堆里查找任意一条记录，复杂度是多少？
          right: O(n)
          wrong: O(log n)
      - id: redis-timers
        weight: 1
        point: pauses
        en:
          text: Redis sets a timer for each key and deletes it exactly on expiry.
          also:
            - Redis does it with one timer per key, so memory is freed on the dot.
          fact: Redis expires keys on access and by periodic sampling.
          why: So an expired key can stay in memory for a while.
          check: How does Redis remove expired keys?
          right: On access and by sampling
          wrong: With a timer per key
        zh:
          text: Redis 给每个键设一个定时器，到期准时删除。
          also:
            - Redis 就是一个键一个定时器，时间一到内存就释放了。
          fact: Redis 靠访问时检查和定期抽样来删除过期键。
          why: 所以过期的键可能还会在内存里留一阵。
          check: Redis 怎么删除过期的键？
          right: 惰性检查加定期抽样
          wrong: 每个键一个定时器
    stretch:
      en:
        text: With one lifetime for all, keys expire in write order, so a linked list gives O(1) operations.
        also:
          - A FIFO queue replaces the heap and makes it constant time.
        explanation: A renewed key just moves to the tail.
        probe: Suppose every session had the same ttl. What could you simplify?
      zh:
        text: 存活时长都相同时，键按写入顺序过期，用链表就能做到 O(1)。
        also:
          - 用先进先出队列代替堆，变成常数时间。
        explanation: 续期的键移到队尾就可以了。
        probe: 假如所有会话的 ttl 都一样，哪里可以简化？
    task:
      title:
        en: A store whose keys expire
        zh: 会过期的键值存储
      signature: |
        class TtlStore:
            def __init__(self)
            def put(self, key: str, value: int, ttl: int, now: int) -> None
            def get(self, key: str, now: int) -> int
            def live(self, now: int) -> int
      hints:
        - en: If expired keys were always removed in time, live would be trivial.
          zh: 如果过期的键总能及时删掉，live 就很简单了。
        - en: Keep the deadlines in a structure that gives you the earliest one quickly.
          zh: 把截止时间放进一个能快速取出最早值的结构里。
        - en: >-
            Push the deadline and key on a min-heap at each put with a ttl. Before answering, pop all that are
            due, removing a key only if that is still its deadline.
          zh: 每次带 ttl 的 put 都把截止时间和键压入小顶堆。回答前弹出所有到期的记录，只有它仍是该键当前的截止时间才删除键。
      kinds:
        - id: boundary
          en: Check the exact moment at which a key disappears.
          zh: 检查一下键到底在哪一刻消失。
        - id: forever
          misread: true
          en: Look again at what a ttl of zero means.
          zh: 再看看 ttl 为零是什么意思。
        - id: overwrite
          en: When a key is put again, what becomes of its earlier expiry?
          zh: 同一个键再次写入后，它原来的过期时间怎么样了？
        - id: large
          en: How much work does live do when there are tens of thousands of keys?
          zh: 有几万个键的时候，live 要做多少工作？
      solution: |
        import heapq


        class TtlStore:
            def __init__(self):
                self.entries = {}
                self.deadlines = []

            def put(self, key, value, ttl, now):
                self.entries[key] = (value, now + ttl if ttl else None)
                if ttl:
                    heapq.heappush(self.deadlines, (now + ttl, key))

            def get(self, key, now):
                self._expire(now)
                return self.entries[key][0] if key in self.entries else -1

            def live(self, now):
                self._expire(now)
                return len(self.entries)

            def _expire(self, now):
                while self.deadlines and self.deadlines[0][0] <= now:
                    deadline, key = heapq.heappop(self.deadlines)
                    if key in self.entries and self.entries[key][1] == deadline:
                        del self.entries[key]
      wrong: |
        import heapq


        class TtlStore:
            def __init__(self):
                self.entries = {}
                self.deadlines = []

            def put(self, key, value, ttl, now):
                self.entries[key] = (value, now + ttl if ttl else None)
                if ttl:
                    heapq.heappush(self.deadlines, (now + ttl, key))

            def get(self, key, now):
                self._expire(now)
                return self.entries[key][0] if key in self.entries else -1

            def live(self, now):
                self._expire(now)
                return len(self.entries)

            def _expire(self, now):
                while self.deadlines and self.deadlines[0][0] <= now:
                    deadline, key = heapq.heappop(self.deadlines)
                    if key in self.entries:
                        del self.entries[key]
      cases:
        - visible: true
          input: [[TtlStore], [put, a, 7, 10, 0], [put, b, 8, 3, 1], [get, b, 2], [live, 2], [get, b, 5], [live, 5]]
          expected: [null, null, null, 8, 2, -1, 1]
        - visible: true
          input: [[TtlStore], [put, a, 1, 0, 0], [put, a, 2, 0, 1], [get, a, 500], [get, z, 500], [live, 500]]
          expected: [null, null, null, 2, -1, 1]
        - kind: boundary
          input: [[TtlStore], [live, 0], [put, a, 0, 5, 10], [get, a, 14], [live, 14], [live, 15], [get, a, 15]]
          expected: [null, 0, null, 0, 1, 0, -1]
        - kind: boundary
          input:
            [[TtlStore], [put, a, 1, 2, 0], [get, a, 2], [live, 2], [put, a, 3, 1000000000, 1000000000],
             [get, a, 1000000000]]
          expected: [null, null, -1, 0, null, 3]
        - kind: forever
          input: [[TtlStore], [put, a, 1, 0, 5], [get, a, 5], [live, 1000000000]]
          expected: [null, null, 1, 1]
        - kind: overwrite
          input: [[TtlStore], [put, a, 1, 5, 0], [put, a, 2, 10, 3], [get, a, 6], [live, 12], [live, 13]]
          expected: [null, null, null, 2, 1, 0]
        - kind: overwrite
          input:
            [[TtlStore], [put, a, 1, 100, 0], [put, a, 2, 1, 1], [live, 2], [put, a, 3, 0, 3],
             [get, a, 200], [live, 200]]
          expected: [null, null, null, 0, null, 3, 1]
        - kind: overwrite
          input:
            [[TtlStore], [put, a, 1, 10, 0], [put, a, 2, 5, 5], [put, b, 3, 0, 5], [put, c, 4, 0, 5],
             [put, c, 5, 2, 6], [live, 10]]
          expected: [null, null, null, null, null, null, 1]
        - kind: large
          generate: |
            def make(random):
                calls = [["put", f"{key:x}", 1, random.randrange(1, 200_000), 0] for key in range(35_000)]
                return [["TtlStore"], *calls, *(["live", now] for now in range(55_000))]
  - slug: code-lru-by-weight
    level: 3
    tags: [caching, linked-list, design]
    en:
      text: |-
        We cache images, which differ in size, so this LRU cache limits the total `weight` of its items to `capacity`.

        - `get` returns an item's weight, or -1 if it is not cached. A hit makes it the most recently used.
        - `put` first drops any old item under that key. It then stores the new one as the most recently used, evicting the least recently used items until the total is at most `capacity`. It returns the evicted keys in the order they went. The replaced item is not reported.
        - An item heavier than `capacity` is not stored and evicts nothing, but the old item under its key is still dropped.

        Keys are from 0 to 1,000,000,000; weights and `capacity` from 1 to 1,000,000,000. There are up to 120,000 calls.
      model_answer: >-
        Items sit in a doubly linked list from oldest to newest, and a hash map takes me straight to a key's
        node, so using an item just moves it to the end. A counter tracks the used size: a replaced item's
        weight comes off first, and then I keep removing the oldest while I am over. Nothing is evicted twice,
        so calls are amortised constant time, in linear space. Its weak spot is a scan, where entries used
        only once push out the hot ones; a segmented LRU or frequency-based admission guards against that.
      hint: You need to find an item by key, and also to find the one unused for longest.
      clarification: You may use your language's ordered map or linked list if you can explain how it works. Only weights are stored, not the images.
    zh:
      text: |-
        我们要缓存大小不一的图片，所以这个 LRU 缓存限制的是总大小：所有条目的 `weight` 之和不能超过 `capacity`。

        - `get` 返回条目的大小，未缓存则返回 -1。命中后它成为最近使用的条目。
        - `put` 先丢掉这个键原有的条目，再把新条目存为最近使用的，并不断淘汰最久未使用的条目，直到总大小不超过 `capacity`。它按淘汰顺序返回被淘汰的键，被替换掉的旧条目不算在内。
        - 比 `capacity` 还大的条目不会存入，也不会淘汰别的条目，但这个键原有的条目仍然要丢掉。

        键在 0 到 1,000,000,000 之间，大小和 `capacity` 在 1 到 1,000,000,000 之间。最多调用 120,000 次。
      model_answer: 条目按从旧到新放在双向链表里，哈希表能直接找到键对应的节点，用到一个条目就把它移到末尾。再用一个变量记录已用容量：替换时先减掉旧的，超了就一直删最旧的。每个条目最多淘汰一次，所以均摊是常数时间，空间线性。它怕的是扫描，只用一次的数据会把热点挤出去，可以用分段 LRU 或者按访问频率准入来防。
      hint: 你既要能按键找到条目，也要能找到最久没用过的那个。
      clarification: 可以用语言自带的有序字典或链表，但要能讲清它的原理。只需要存大小，不用存图片本身。
    key_points:
      - id: map-and-list
        weight: 3
        en:
          text: A hash map points into a doubly linked list kept in recency order.
          also:
            - Use an OrderedDict or LinkedHashMap and move an item to the end when it is used.
          wrong:
            - The linked list is kept sorted by weight, so the heaviest goes first.
            - The list is ordered by hit count, which is what LRU evicts by.
          near:
            - I combine two data structures here.
          explanation: The map finds a node, and its two links let it be moved without a search.
          probe: Which structures will you use, and what does each give you?
        zh:
          text: 用哈希表指向按使用顺序排列的双向链表。
          also:
            - 用 OrderedDict 或 LinkedHashMap，访问时把条目移到末尾。
          wrong:
            - 链表按大小排序，最大的先淘汰。
            - 链表按命中次数排序，LRU 就是按这个淘汰的。
          near:
            - 这里我把两种数据结构结合起来用。
          explanation: 哈希表负责找到节点，前后两个指针让它不用查找就能挪动。
          probe: 你会用哪些数据结构？它们各自解决什么问题？
      - id: total
        weight: 2
        en:
          text: Keep a running total of the weights, subtracting the old weight on replacement, and evict in a loop until it fits.
          also:
            - Maintain the used size as a counter and keep removing the oldest while it is over.
          wrong:
            - Evicting one item per put is always enough to get back under capacity.
            - On a replacement I add the new weight and leave the old one in the total.
          near:
            - The items' sizes have to be taken into account.
          explanation: Adding the weights up on every put would cost O(n).
          probe: How do you know when room is needed, and how much?
        zh:
          text: 维护一个总大小，替换时减去旧的大小，循环淘汰直到放得下。
          also:
            - 用一个变量记录已用容量，超了就一直删最旧的。
          wrong:
            - 每次 put 淘汰一个条目，总能回到容量以内。
            - 替换时把新的大小加上就行，旧的大小留在总数里。
          near:
            - 条目的大小得考虑进去。
          explanation: 每次 put 都重新求和的话要花 O(n)。
          probe: 你怎么知道什么时候要腾地方、要腾多少？
      - id: complexity
        weight: 2
        after_code: true
        en:
          text: Operations are amortised O(1), and the space is O(n).
          also:
            - Each item is evicted at most once, so calls take constant time on average.
          wrong:
            - The eviction loop makes n puts cost O(n²) in total.
            - A get is O(n), because it walks the list to find the node.
          near:
            - The operations are quick enough for this input.
          explanation: One put may evict many items, but each eviction is paid for by an earlier put.
          probe: What does a long run of calls cost?
        zh:
          text: 操作均摊 O(1)，空间 O(n)。
          also:
            - 每个条目最多被淘汰一次，平均下来是常数时间。
          wrong:
            - 因为有淘汰循环，n 次 put 总共是 O(n²)。
            - get 是 O(n)，因为要遍历链表去找节点。
          near:
            - 对这个数据量来说，操作够快了。
          explanation: 一次 put 可能淘汰很多条目，但每次淘汰都对应之前的一次写入。
          probe: 连续调用很多次，复杂度怎么算？
      - id: scan
        weight: 1
        after_code: true
        en:
          text: A one-off scan flushes the hot items, which an admission policy or a segmented LRU prevents.
          also:
            - The cache gets polluted by entries used only once, so take frequency into account, as LFU does.
          wrong:
            - Plain LRU resists scans, because items used once are evicted before hot ones.
            - Segmented LRU puts new items straight into the protected segment to resist scans.
          near:
            - LRU suits some access patterns better than others.
          explanation: Recency alone cannot tell a first visit from a popular item.
          probe: A crawler fetches the whole archive overnight. What happens, and what would help?
        zh:
          text: 一次性的扫描会冲掉热点数据，可以用准入策略或分段 LRU 避免。
          also:
            - 只用一次的数据会污染缓存，要像 LFU 那样考虑访问频率。
          wrong:
            - 普通 LRU 不怕扫描，只用过一次的条目总比热点先被淘汰。
            - 分段 LRU 把新条目直接放进保护段，以此抵抗扫描。
          near:
            - LRU 对不同的访问模式效果不一样。
          explanation: 只看最近是否用过，分不清偶然的访问和真正的热点。
          probe: 夜里有爬虫把历史图片全抓了一遍，会发生什么？怎么缓解？
    misconceptions:
      - id: array-order
        point: map-and-list
        en:
          text: Moving a key to the end of an array takes constant time.
          also:
            - Keep the keys in a plain array and remove one from the middle in O(1).
          challenge: How do you find the key in that array, and what happens to the ones behind it?
          correction: Finding it and closing the gap are both O(n).
        zh:
          text: 把一个键挪到数组末尾只要常数时间。
          also:
            - 键放在普通数组里，从中间删除是 O(1)。
          challenge: 你怎么在数组里找到这个键？它后面的元素又会怎样？
          correction: 查找和挪动后面的元素都是 O(n)。
    traps:
      - id: singly-linked
        weight: 2
        point: map-and-list
        en:
          text: A singly linked list finds a node's predecessor in constant time, given just that node.
          also:
            - The map gives me the node itself, and next pointers alone get me the one before it in O(1).
          fact: A singly linked list takes linear time to find a predecessor, given just the node.
          why: That is why an LRU cache usually keeps a previous pointer too.
          check: Given just a node, what does finding its predecessor cost in a singly linked list?
          right: O(n)
          wrong: O(1)
        zh:
          text: 只给定节点本身，单向链表也能在常数时间找到它的前驱。
          also:
            - 哈希表给的是节点本身，光靠 next 指针就能 O(1) 拿到前一个。
          fact: 只给定节点本身，单向链表找它的前驱需要线性时间。
          why: 所以 LRU 缓存通常还会保存前驱指针。
          check: 只给定节点本身，在单向链表里找前驱的开销是多少？
          right: O(n)
          wrong: O(1)
      - id: get-no-refresh
        weight: 3
        point: map-and-list
        en:
          text: A `get` leaves the recency order unchanged.
          also:
            - Reads only look up the map; it is only put that moves a node.
          fact: A `get` that hits makes the item the most recently used.
          why: Without that, the cache evicts by write order.
          check: What does a hit do to an item's position?
          right: Moves it to newest
          wrong: Leaves it in place
        zh:
          text: '`get` 不会改变使用顺序。'
          also:
            - 读只是查一下哈希表，只有 put 才移动节点。
          fact: '`get` 命中会让条目变成最近使用的。'
          why: 否则就变成按写入顺序淘汰了。
          check: 命中后，条目的位置会怎样？
          right: 移到最新的一端
          wrong: 留在原位
      - id: oversized-evicts
        weight: 2
        point: total
        en:
          text: An item heavier than the capacity evicts everything else first.
          also:
            - If it is too big, the loop empties the cache and then drops it too.
          fact: An item heavier than the capacity is rejected without evicting others.
          why: Check its weight before the eviction loop.
          check: What happens to the other items when an oversized one is put?
          right: They all stay
          wrong: They are all evicted
        zh:
          text: 比容量还大的条目会先把其他条目全部淘汰。
          also:
            - 太大的话，循环会把缓存清空，最后连它自己也扔掉。
          fact: 比容量还大的条目直接不存，也不淘汰别的条目。
          why: 要在淘汰循环之前先检查它的大小。
          check: put 一个超大的条目时，其他条目会怎样？
          right: 全部保留
          wrong: 全部被淘汰
      - id: oversized-keeps-old
        weight: 2
        point: total
        en:
          text: An oversized put leaves the old item under that key in place.
          also:
            - If the new one cannot fit, I return right away and the old version stays cached.
          fact: An oversized put still drops the old item under that key.
          why: Otherwise the cache would serve an outdated version.
          check: What happens to a key's old item on an oversized put?
          right: It is dropped
          wrong: It is kept
        zh:
          text: put 的条目超大时，这个键原来的条目会保留。
          also:
            - 新的放不下就直接返回，旧版本还留在缓存里。
          fact: put 的条目超大时，这个键原来的条目仍要丢掉。
          why: 否则缓存会返回过时的版本。
          check: put 的条目超大时，这个键的旧条目会怎样？
          right: 被丢掉
          wrong: 被保留
      - id: worst-case-constant
        weight: 1
        point: complexity
        en:
          text: Every single `put` takes constant time in the worst case.
          also:
            - Even a put that evicts half the cache is O(1).
          fact: A single `put` takes time proportional to the items that it evicts.
          why: It is constant when amortised, since each insertion is evicted at most once.
          check: What does one put cost when it evicts k items?
          right: O(k)
          wrong: O(1)
        zh:
          text: 每一次 `put` 最坏也是常数时间。
          also:
            - 就算一次 put 淘汰了半个缓存，也是 O(1)。
          fact: 单次 `put` 的耗时和它淘汰的条目数成正比。
          why: 每次插入最多被淘汰一次，所以均摊才是常数。
          check: 一次 put 淘汰 k 个条目，开销是多少？
          right: O(k)
          wrong: O(1)
      - id: evict-at-equal
        weight: 1
        point: total
        en:
          text: Eviction continues while the total equals the capacity.
          also:
            - I keep popping as long as the total is greater than or equal to capacity.
          fact: Eviction stops once the total is at most the capacity.
          why: An exactly full cache is allowed.
          check: What happens when the total is exactly the capacity?
          right: Nothing more is evicted
          wrong: One more is evicted
        zh:
          text: 总大小等于容量时还要继续淘汰。
          also:
            - 只要总大小大于等于 capacity，我就一直弹出。
          fact: 总大小不超过容量，淘汰就停止。
          why: 缓存恰好装满是允许的。
          check: 总大小恰好等于容量时会怎样？
          right: 不再淘汰
          wrong: 再淘汰一个
    stretch:
      en:
        text: Even a read changes the list, so shard the cache by key with a lock for each shard.
        also:
          - Split it into segments with their own locks, or buffer the recency updates.
        explanation: A read-write lock does not help when every hit is a write.
        probe: Thirty-two threads now share this. How do you keep it correct and quick?
      zh:
        text: 读操作也会修改链表，所以按键分片，每个分片一把锁。
        also:
          - 拆成多段各自加锁，或者把顺序更新先缓冲起来。
        explanation: 每次命中都是一次写，读写锁帮不上忙。
        probe: 现在有三十二个线程共用它，怎么做到既正确又快？
    task:
      title:
        en: An LRU cache with a memory budget
        zh: 按容量淘汰的 LRU 缓存
      signature: |
        class LruCache:
            def __init__(self, capacity: int)
            def get(self, key: int) -> int
            def put(self, key: int, weight: int) -> list[int]
      hints:
        - en: One structure is good at lookup and another at order. You can use both.
          zh: 一种结构擅长查找，另一种擅长维护顺序，可以一起用。
        - en: Map each key to its node in a doubly linked list, and keep the total weight in a variable.
          zh: 把每个键映射到双向链表里的节点，再用一个变量记总大小。
        - en: >-
            In put, unlink the old node and subtract its weight. Stop if the item is too heavy. Otherwise
            append it, and remove from the old end while the total is over.
          zh: put 时先摘掉旧节点并减去它的大小。条目太大就到此为止；否则追加到末尾，总大小超了就从最旧的一端删。
      kinds:
        - id: recency
          en: Which calls make an item recently used in your code?
          zh: 在你的代码里，哪些调用会让条目变成最近使用的？
        - id: room
          en: Do you free exactly as much room as the new item needs?
          zh: 你腾出的空间是不是正好够新条目用？
        - id: replace
          en: What happens to the total when a key is put again?
          zh: 同一个键再次写入时，总大小会怎么变？
        - id: oversize
          misread: true
          en: Look again at the rule for an item that can never fit.
          zh: 再看看永远放不下的条目该怎么处理。
        - id: large
          en: How much work does one call do when tens of thousands of items are cached?
          zh: 缓存了几万个条目时，一次调用要做多少工作？
      solution: |
        from collections import OrderedDict


        class LruCache:
            def __init__(self, capacity):
                self.capacity = capacity
                self.used = 0
                self.items = OrderedDict()

            def get(self, key):
                if key not in self.items:
                    return -1
                self.items.move_to_end(key)
                return self.items[key]

            def put(self, key, weight):
                self.used -= self.items.pop(key, 0)
                if weight > self.capacity:
                    return []
                self.items[key] = weight
                self.used += weight
                evicted = []
                while self.used > self.capacity:
                    oldest, freed = self.items.popitem(last=False)
                    self.used -= freed
                    evicted.append(oldest)
                return evicted
      wrong: |
        from collections import OrderedDict


        class LruCache:
            def __init__(self, capacity):
                self.capacity = capacity
                self.used = 0
                self.items = OrderedDict()

            def get(self, key):
                if key not in self.items:
                    return -1
                self.items.move_to_end(key)
                return self.items[key]

            def put(self, key, weight):
                self.used -= self.items.get(key, 0)
                if weight > self.capacity:
                    return []
                self.items[key] = weight
                self.used += weight
                evicted = []
                while self.used > self.capacity:
                    oldest, freed = self.items.popitem(last=False)
                    self.used -= freed
                    evicted.append(oldest)
                return evicted
      cases:
        - visible: true
          input: [[LruCache, 10], [put, 1, 4], [put, 2, 4], [get, 1], [put, 3, 4], [get, 2]]
          expected: [null, [], [], 4, [2], -1]
        - visible: true
          input: [[LruCache, 10], [put, 1, 3], [put, 2, 3], [put, 3, 3], [put, 4, 6], [put, 5, 11], [get, 3]]
          expected: [null, [], [], [], [1, 2], [], 3]
        - kind: recency
          input: [[LruCache, 3], [put, 1, 1], [put, 2, 1], [put, 3, 1], [get, 2], [get, 9], [get, 1], [put, 4, 3]]
          expected: [null, [], [], [], 1, -1, 1, [3, 2, 1]]
        - kind: recency
          input: [[LruCache, 2], [put, 1, 1], [put, 2, 1], [put, 1, 1], [put, 3, 1]]
          expected: [null, [], [], [], [2]]
        - kind: room
          input: [[LruCache, 5], [put, 0, 2], [put, 1, 3], [put, 2, 2], [put, 3, 5], [get, 3]]
          expected: [null, [], [], [0], [1, 2], 5]
        - kind: room
          input: [[LruCache, 1000000000], [put, 1, 1000000000], [put, 2, 1000000000], [put, 3, 1]]
          expected: [null, [], [1], [2]]
        - kind: replace
          input: [[LruCache, 10], [put, 1, 6], [put, 2, 4], [put, 1, 2], [put, 3, 4], [put, 2, 8], [get, 2]]
          expected: [null, [], [], [], [], [1, 3], 8]
        - kind: oversize
          input: [[LruCache, 5], [put, 1, 2], [put, 2, 3], [put, 1, 6], [get, 1], [put, 3, 2], [get, 2]]
          expected: [null, [], [], [], -1, [], 3]
        - kind: large
          generate: |
            def make(random):
                calls = [["put", key, 1] for key in range(55_000)]
                calls += [["get", random.randrange(55_000)] for _ in range(45_000)]
                calls += [["put", key, 1] for key in range(55_000, 70_000)]
                return [["LruCache", 55_000], *calls]
  - slug: code-token-bucket
    level: 3
    tags: [rate-limiting, math, design]
    en:
      text: |-
        Write a token bucket for an API gateway. It holds at most `capacity` tokens, is full at time 0, and refills continuously at `per_second` tokens a second, so fractions of a token build up. Times are in milliseconds.

        `take` asks for `cost` tokens at time `now` and returns:

        - 0 if there are enough, and takes them;
        - -1 if the request could never succeed;
        - otherwise the smallest whole number of milliseconds after which there would be enough, if nobody else took any.

        A refused request takes and reserves nothing. Results must be exact. `now` never goes back and is at most 1,000,000,000. `capacity`, `per_second` and `cost` are from 1 to 1,000,000. There are up to 10,000 calls.
      model_answer: >-
        I store only the level and the last timestamp, and when a request comes I add what has accrued since,
        up to the capacity. Everything is scaled by a thousand and kept in 64-bit integers, so fractions of a
        token survive exactly, and the wait is the shortfall over the rate, rounded up. That is constant time
        and memory. Saved-up tokens let a burst through, as big as the bucket; if the service behind needs a
        steady pace, a leaky bucket gives that instead.
      hint: Nothing happens between calls. What would you need to know to catch up?
      clarification: There is one bucket and no timer. Refill that arrives while it is full is lost, fractions included.
    zh:
      text: |-
        请为 API 网关实现一个令牌桶。桶里最多有 `capacity` 个令牌，时刻 0 是满的，以每秒 `per_second` 个的速度连续补充，不足一个的零头也会累积。时间的单位是毫秒。

        `take` 在时刻 `now` 申请 `cost` 个令牌，返回：

        - 令牌足够：取走令牌，返回 0；
        - 这个请求永远不可能成功：返回 -1；
        - 其他情况：假设没有别人来取，至少再等多少毫秒才够（向上取整）。

        被拒绝的请求既不消耗也不预留令牌。结果必须精确。`now` 不会倒退，最大为 1,000,000,000。`capacity`、`per_second` 和 `cost` 都在 1 到 1,000,000 之间。最多调用 10,000 次。
      model_answer: 我只存余量和上次的时间戳，请求来了再把这段时间攒下的令牌加上，最多加到容量。所有数都放大一千倍，用 64 位整数运算，零头就能精确保留，等待时间是缺口除以速率再向上取整。时间和内存都是常数。攒下的令牌会放过一波突发，最大就是桶的容量；如果下游需要匀速的流量，就该换成漏桶。
      hint: 两次调用之间什么都不会运行。要把这段时间补算回来，你需要知道什么？
      clarification: 只有一个桶，没有定时器。桶满期间补充的令牌直接作废，零头也一样。
    key_points:
      - id: lazy
        weight: 3
        en:
          text: Refill lazily on each call, adding the elapsed time multiplied by the rate, capped at the capacity.
          also:
            - Store the token count and the last timestamp, and compute what has accrued when a request comes.
          wrong:
            - Continuous refilling requires a background timer that adds tokens every millisecond.
            - I add the elapsed time times the rate, and idle tokens build up beyond the capacity.
          near:
            - The bucket has to be refilled somehow.
          explanation: Two numbers replace a timer.
          probe: How do tokens get into your bucket?
        zh:
          text: 每次调用时惰性补充，加上经过的时间乘以速率，并按容量封顶。
          also:
            - 只存令牌数和上次的时间戳，请求来了再算这段时间攒了多少。
          wrong:
            - 要连续补充，就必须有个后台定时器每毫秒加令牌。
            - 加上经过的时间乘以速率，空闲时令牌可以攒到超过容量。
          near:
            - 桶里的令牌总得想办法补。
          explanation: 两个数就代替了定时器。
          probe: 令牌是怎么进到你的桶里的？
      - id: units
        weight: 2
        en:
          text: Count in thousandths of a token with 64-bit integers, so no fraction is lost to rounding.
          also:
            - Scale everything by 1000 and use integer arithmetic instead of floats.
          wrong:
            - Floating-point tokens are exact, since a double represents thousandths precisely.
            - A 32-bit integer is enough for elapsed milliseconds times the rate.
          near:
            - The arithmetic needs a bit of care.
          explanation: One millisecond then adds exactly per_second units.
          probe: At three tokens a second, with a call every millisecond, how do you stay accurate?
        zh:
          text: 以千分之一个令牌为单位用 64 位整数计数，零头不会因舍入丢失。
          also:
            - 全部放大 1000 倍，用整数运算代替浮点数。
          wrong:
            - 用浮点数存令牌是精确的，double 能准确表示千分之一。
            - 经过的毫秒数乘以速率，用 32 位整数就放得下。
          near:
            - 这里的运算得小心一点。
          explanation: 这样每毫秒恰好增加 per_second 个单位。
          probe: 每秒补三个令牌，每毫秒都有调用，你怎么保证算得准？
      - id: complexity
        weight: 1
        after_code: true
        en:
          text: Each call takes O(1) time and the bucket takes O(1) space.
          also:
            - Constant time and constant memory.
          wrong:
            - The bucket needs O(capacity) space, one entry for each token.
            - A lazy refill takes time proportional to how long the bucket was idle.
          near:
            - A token bucket is cheap enough for a gateway.
          explanation: No history of requests is kept.
          probe: What does your limiter cost to run?
        zh:
          text: 每次调用的时间是 O(1)，空间也是 O(1)。
          also:
            - 常数时间、常数内存。
          wrong:
            - 令牌桶需要 O(capacity) 的空间，每个令牌占一项。
            - 惰性补充的耗时和桶空闲的时长成正比。
          near:
            - 令牌桶的开销对网关来说可以接受。
          explanation: 不需要保存任何请求历史。
          probe: 你这个限流器的开销有多大？
      - id: bursts
        weight: 2
        after_code: true
        en:
          text: A token bucket allows bursts up to its capacity, whereas a leaky bucket smooths the output to a constant pace.
          also:
            - Saved-up tokens let a spike through, while a leaky bucket drains at a fixed rate.
          wrong:
            - A token bucket smooths its output to a constant pace, and a leaky bucket allows bursts.
            - The largest instant burst is set by the refill rate, whatever the capacity.
          near:
            - Token buckets are often compared with leaky buckets.
          explanation: Capacity sets the burst and the refill rate sets the long-run average.
          probe: What traffic does the service behind this see, and how would another algorithm differ?
        zh:
          text: 令牌桶允许不超过容量的突发，漏桶则把输出平滑成恒定速度。
          also:
            - 攒下的令牌能放过一波尖峰，而漏桶按固定速率流出。
          wrong:
            - 令牌桶把输出平滑成恒定速度，漏桶才允许突发。
            - 瞬间突发的上限由补充速率决定，和容量无关。
          near:
            - 令牌桶经常被拿来和漏桶比较。
          explanation: 容量决定突发的大小，补充速率决定长期的平均值。
          probe: 它后面的服务看到的流量是什么样的？换一种算法会有什么不同？
    misconceptions:
      - id: whole-tokens
        point: units
        en:
          text: Rounding each refill down to whole tokens and resetting the clock does no harm.
          also:
            - The fractional part can just be thrown away on every call.
          challenge: With one token a second and a call every half second, when does your bucket gain anything?
          correction: If calls come more often than tokens do, every refill rounds down to zero and the bucket never gains anything. The fraction has to be carried.
        zh:
          text: 每次补充都向下取整到整数个令牌再重置时间，没有什么影响。
          also:
            - 每次调用把小数部分直接扔掉就行。
          challenge: 每秒补一个令牌、每半秒调用一次，你的桶什么时候才能攒到令牌？
          correction: 调用比令牌产生得更频繁时，每次补充都会被舍成零，桶永远攒不到令牌，所以零头必须保留。
    traps:
      - id: wait-rounds-down
        weight: 2
        point: units
        en:
          text: The wait is the shortfall divided by the rate, rounded down.
          also:
            - Plain integer division gives the milliseconds to wait.
          fact: The wait is the shortfall divided by the rate, rounded up.
          why: Rounding down sends the client back before there is enough.
          check: How is a fractional wait rounded?
          right: Upwards
          wrong: Downwards
        zh:
          text: 等待时间是缺口除以速率，向下取整。
          also:
            - 直接整除一下就是要等的毫秒数。
          fact: 等待时间是缺口除以速率，向上取整。
          why: 向下取整的话，客户端再来时令牌还不够。
          check: 等待时间有小数时怎么取整？
          right: 向上取整
          wrong: 向下取整
      - id: refused-reserves
        weight: 2
        point: lazy
        en:
          text: A refused request deducts its cost, leaving the bucket negative.
          also:
            - When I return a wait, I take the tokens anyway so that they are reserved.
          fact: A refused request takes nothing from the bucket.
          why: The wait is only advice, and someone else may take the tokens first.
          check: What does a refused request take from this bucket?
          right: Nothing at all
          wrong: Its full cost
        zh:
          text: 被拒绝的请求也会扣令牌，桶里会变成负数。
          also:
            - 返回等待时间的同时我先把令牌扣掉，算是预留。
          fact: 被拒绝的请求不会从桶里取走任何令牌。
          why: 等待时间只是建议，别人可能先把令牌取走。
          check: 被拒绝的请求会从这个桶里取走多少？
          right: 一点都不取
          wrong: 照扣全部
      - id: impossible-when
        weight: 2
        en:
          text: A request can never succeed when its cost exceeds the refill rate.
          also:
            - If cost is more than per_second, I return minus one.
          fact: A request can never succeed when its cost exceeds the capacity.
          why: Anything smaller can be saved up for over time.
          check: What must the cost exceed for the answer to be -1?
          right: The bucket's capacity
          wrong: The refill rate
        zh:
          text: 申请量超过补充速率时，请求永远不可能成功。
          also:
            - cost 比 per_second 大，我就返回负一。
          fact: 申请量超过桶的容量时，请求才永远不可能成功。
          why: 不超过容量的，攒一段时间总能攒够。
          check: cost 超过什么时应该返回 -1？
          right: 桶的容量
          wrong: 补充速率
      - id: timestamp-on-success
        weight: 2
        point: lazy
        en:
          text: After storing a refill, the timestamp should advance only if the request succeeds.
          also:
            - I always save the refilled level, but update last only when I grant it.
          fact: The timestamp must advance whenever the refilled level is stored.
          why: Otherwise the next call credits the same interval again.
          check: What happens if a refusal saves the refill but keeps the old timestamp?
          right: Tokens are credited twice
          wrong: The level stays correct
        zh:
          text: 保存补充结果后，只有请求成功才应该更新时间戳。
          also:
            - 补充后的令牌数每次都存，但 last 只在放行时更新。
          fact: 只要保存了补充后的令牌数，就必须同时更新时间戳。
          why: 否则下一次调用会把同一段时间再算一遍。
          check: 拒绝时保存了补充结果却没更新时间戳，会怎样？
          right: 令牌被重复补充
          wrong: 令牌数仍然正确
      - id: strict-per-second
        weight: 2
        point: bursts
        en:
          text: A token bucket admits at most `per_second` tokens in any one second.
          also:
            - Whatever happens, no single second ever goes over the configured rate.
          fact: A token bucket can admit its capacity plus a second's refill in one second.
          why: The rate limits only the long-run average.
          check: How much can a full bucket admit within one second?
          right: Capacity plus the refill
          wrong: Only the refill amount
        zh:
          text: 令牌桶在任意一秒内最多放出 `per_second` 个令牌。
          also:
            - 不管怎样，任何一秒都不会超过配置的速率。
          fact: 令牌桶一秒内最多能放出整桶容量加上这一秒的补充量。
          why: 速率限制的只是长期的平均值。
          check: 满桶时，一秒内最多能放出多少令牌？
          right: 容量加补充量
          wrong: 只有补充量
      - id: cap-after-take
        weight: 2
        point: lazy
        en:
          text: The capacity cap can be applied after subtracting the cost.
          also:
            - Add the refill, take the cost, then clamp to capacity; the order makes no difference.
          fact: The capacity cap must be applied before subtracting the cost.
          why: Otherwise the request spends tokens that should have overflowed.
          check: When is the level capped at the capacity?
          right: Before taking the cost
          wrong: After taking the cost
        zh:
          text: 可以先扣掉 cost，再按容量封顶。
          also:
            - 先补充、再扣减、最后和容量取最小值，顺序无所谓。
          fact: 必须先按容量封顶，再扣掉 cost。
          why: 否则请求花掉的是本该溢出的令牌。
          check: 什么时候按容量封顶？
          right: 扣减之前
          wrong: 扣减之后
    stretch:
      en:
        text: Use a monotonic clock, or treat negative elapsed time as zero and keep the later timestamp.
        also:
          - Measure intervals with monotonic time rather than the wall clock.
        explanation: A step back would otherwise remove tokens, or credit the same interval twice.
        probe: On a real host, NTP sometimes adjusts the date. How do you protect the bucket?
      zh:
        text: 使用单调时钟，或者把负的时间差当作零并保留较晚的时间戳。
        also:
          - 用单调时间而不是墙上时间来计算间隔。
        explanation: 否则时间回拨会倒扣令牌，或者把同一段时间补两遍。
        probe: 真实的机器上 NTP 有时会校时，你怎么保护这个桶？
    task:
      title:
        en: A token bucket that says how long to wait
        zh: 会告诉你等多久的令牌桶
      signature: |
        class TokenBucket:
            def __init__(self, capacity: int, per_second: int)
            def take(self, cost: int, now: int) -> int
      hints:
        - en: You only need the bucket's level at the moments when someone asks.
          zh: 只有在有人来取的时候，你才需要知道桶里有多少。
        - en: Keep the level and the time of the last call. Choose a unit in which every millisecond adds a whole number.
          zh: 记下余量和上次调用的时间。选一个单位，让每毫秒增加的量都是整数。
        - en: >-
            Work in thousandths, in 64 bits. Add elapsed times per_second, and cap. Subtract the cost if you
            can; if not, divide the shortfall by per_second, rounding up.
          zh: 用 64 位整数，以千分之一个为单位。加上时间差乘 per_second 并封顶。够就扣掉，不够就用缺口除以 per_second 向上取整。
      kinds:
        - id: rounding
          en: Would a client that waits exactly as long as you say succeed, and no sooner?
          zh: 客户端恰好等你说的那么久就能成功吗？会不会更早就可以？
        - id: fractions
          en: What becomes of a part of a token when calls come close together?
          zh: 调用很密集时，不足一个的令牌去哪儿了？
        - id: idle
          en: How much is in the bucket after a long quiet spell?
          zh: 空闲很久之后，桶里有多少令牌？
        - id: never
          misread: true
          en: Look again at which requests could never succeed.
          zh: 再看看什么样的请求永远不可能成功。
        - id: overflow
          en: How big do your numbers get at the limits of the task?
          zh: 取到题目的上限时，你的数会变得多大？
      solution: |
        class TokenBucket:
            def __init__(self, capacity, per_second):
                self.full = capacity * 1000  # levels are in thousandths of a token
                self.level = self.full
                self.rate = per_second
                self.last = 0

            def take(self, cost, now):
                self.level = min(self.full, self.level + (now - self.last) * self.rate)
                self.last = now
                needed = cost * 1000
                if needed > self.full:
                    return -1
                if needed > self.level:
                    return (needed - self.level + self.rate - 1) // self.rate
                self.level -= needed
                return 0
      wrong: |
        class TokenBucket:
            def __init__(self, capacity, per_second):
                self.full = capacity * 1000  # levels are in thousandths of a token
                self.level = self.full
                self.rate = per_second
                self.last = 0

            def take(self, cost, now):
                self.level = min(self.full, self.level + (now - self.last) * self.rate)
                self.last = now
                needed = cost * 1000
                if needed > self.full:
                    return -1
                if needed > self.level:
                    return (needed - self.level) // self.rate
                self.level -= needed
                return 0
      cases:
        - visible: true
          input: [[TokenBucket, 5, 2], [take, 4, 0], [take, 2, 0], [take, 2, 500], [take, 6, 500]]
          expected: [null, 0, 500, 0, -1]
        - visible: true
          input: [[TokenBucket, 2, 1], [take, 2, 0], [take, 1, 400], [take, 1, 1500], [take, 1, 1500]]
          expected: [null, 0, 600, 0, 500]
        - kind: rounding
          input: [[TokenBucket, 1, 3], [take, 1, 0], [take, 1, 0], [take, 1, 333], [take, 1, 334], [take, 1, 334]]
          expected: [null, 0, 334, 1, 0, 334]
        - kind: rounding
          input: [[TokenBucket, 10, 5000], [take, 10, 0], [take, 1, 0], [take, 6, 1], [take, 5, 1]]
          expected: [null, 0, 1, 1, 0]
        - kind: fractions
          input:
            [[TokenBucket, 1, 1], [take, 1, 0], [take, 1, 100], [take, 1, 200], [take, 1, 300],
             [take, 1, 400], [take, 1, 500], [take, 1, 600], [take, 1, 700], [take, 1, 800], [take, 1, 900],
             [take, 1, 1000]]
          expected: [null, 0, 900, 800, 700, 600, 500, 400, 300, 200, 100, 0]
        - kind: fractions
          input:
            [[TokenBucket, 3, 3], [take, 3, 0], [take, 1, 334], [take, 1, 667], [take, 1, 1000],
             [take, 1, 1000]]
          expected: [null, 0, 0, 0, 0, 334]
        - kind: idle
          input: [[TokenBucket, 3, 1], [take, 3, 60500], [take, 1, 60500], [take, 3, 999999], [take, 2, 999999]]
          expected: [null, 0, 1000, 0, 2000]
        - kind: never
          input: [[TokenBucket, 4, 1], [take, 5, 0], [take, 4, 0], [take, 5, 1000], [take, 4, 1000]]
          expected: [null, -1, 0, -1, 3000]
        - kind: overflow
          input:
            [[TokenBucket, 1000000, 1000000], [take, 1000000, 0], [take, 1000000, 3000],
             [take, 1000000, 1000000000], [take, 1000000, 1000000000]]
          expected: [null, 0, 0, 0, 1000]
  - slug: code-circuit-breaker
    level: 3
    tags: [resilience, state-machine]
    en:
      text: |-
        We want to replay a day's calls through a circuit breaker. Call i happens at `times[i]`, and `healthy[i]` says whether it would succeed if let through. Calls finish instantly.

        - **Closed**, as it starts: calls go through. It opens on `threshold` failures in a row.
        - **Open**: calls are rejected and change nothing. If it opened at time t, it is half-open from t + `cooldown` on.
        - **Half-open**: calls go through. One failure opens it again, from that moment. `trials` successes close it.

        Every change of state starts the counts afresh. Return `ok`, `failed` or `rejected` for each call; the call that opens the breaker is `failed`.

        There are up to 10,000 calls, handled in the order given, and times never decrease. Times are from 0 to 1,000,000,000, and the three settings from 1 to 1,000,000.
      model_answer: >-
        It is a small state machine: I keep the state, one count and a timestamp for the opening, and zero the
        count whenever the state changes. There is no timer; each request starts by comparing its time with
        the end of the cooldown. So it is one linear pass with constant extra space. A streak is a blunt
        signal, as a service failing half its calls may never trip it, so in production I would use the
        percentage of failures in a sliding window, once there are enough calls.
      hint: Draw the three states and label each arrow with what causes it.
      clarification: The two lists have the same length. A rejected call never reaches the service, so whether it was healthy does not matter.
    zh:
      text: |-
        我们想把一天的调用放进熔断器里回放一遍。第 i 次调用发生在 `times[i]`，`healthy[i]` 表示如果放行它会不会成功。调用都是瞬间完成的。

        - **关闭**（初始状态）：放行调用。连续失败 `threshold` 次就打开。
        - **打开**：拒绝调用，被拒绝的调用不改变任何状态。如果在时刻 t 打开，从 t + `cooldown` 起进入半开。
        - **半开**：放行调用。失败一次就从那一刻起重新打开；成功 `trials` 次就关闭。

        每次状态变化后，计数都从零开始。请为每次调用返回 `ok`、`failed` 或 `rejected`，导致熔断器打开的那次调用算 `failed`。

        调用最多 10,000 次，按给定顺序处理，时间不会倒退。时间在 0 到 1,000,000,000 之间，三个配置项在 1 到 1,000,000 之间。
      model_answer: 这是个小状态机：我记着当前状态、一个计数和打开时的时间戳，状态一变就把计数清零。不用定时器，每个请求进来先看冷却有没有结束。所以只是线性遍历一遍，额外空间是常数。连续失败次数这个信号比较粗，一半调用都失败的服务可能永远触发不了，线上我会改看滑动窗口里的失败比例，并要求调用量足够。
      hint: 把三个状态画出来，在每条箭头上标出触发条件。
      clarification: 两个列表一样长。被拒绝的调用根本到不了下游，它会不会成功都无所谓。
    key_points:
      - id: machine
        weight: 3
        en:
          text: Use a state machine with the current state, a counter and the time it opened, resetting the counter on each transition.
          also:
            - Keep a state variable, failure and success counts, and a reopen timestamp.
          wrong:
            - The counter carries over between states, so it never needs resetting.
            - Two states are enough, because half-open behaves exactly like closed.
          near:
            - The breaker behaves differently at different times.
          explanation: Doing every transition in one place keeps an old count from leaking into the next state.
          probe: What do you need to remember between one call and the next?
        zh:
          text: 用状态机保存当前状态、计数器和打开的时间，每次转换都清零计数器。
          also:
            - 维护一个状态变量、失败和成功的次数，以及恢复的时间戳。
          wrong:
            - 计数器在各个状态之间沿用，不需要清零。
            - 两个状态就够了，半开和关闭的行为完全一样。
          near:
            - 熔断器在不同时候的行为不一样。
          explanation: 状态转换集中处理，旧的计数就不会带进下一个状态。
          probe: 两次调用之间，你需要记住什么？
      - id: lazy
        weight: 2
        en:
          text: Check lazily whether the cooldown has passed when the next call arrives, with no timer.
          also:
            - At the start of each request, compare its time with the opening time plus the cooldown.
          wrong:
            - Moving from open to half-open requires a background timer.
            - The cooldown ends once a set number of calls have been rejected.
          near:
            - The cooldown has to end at some point.
          explanation: Nobody can observe the state between calls.
          probe: What makes your breaker leave the open state?
        zh:
          text: 不用定时器，下一次调用到来时再惰性检查冷却是否结束。
          also:
            - 每个请求一进来，先拿它的时间和打开时间加冷却时长比较。
          wrong:
            - 从打开切到半开，必须有一个后台定时器。
            - 拒绝的调用达到一定次数，冷却就结束了。
          near:
            - 冷却总有结束的时候。
          explanation: 两次调用之间没有人能观察到状态。
          probe: 你的熔断器靠什么离开打开状态？
      - id: complexity
        weight: 1
        after_code: true
        en:
          text: It takes O(n) time, with O(1) state besides the output.
          also:
            - One linear pass and constant extra space.
          wrong:
            - Counting consecutive failures needs O(threshold) memory for the recent results.
            - It takes O(n log n), because the calls must be sorted by time first.
          near:
            - The replay does not take long.
          explanation: Each call is decided from three variables.
          probe: What does the replay cost to run?
        zh:
          text: 时间 O(n)，除输出外只有 O(1) 的状态。
          also:
            - 线性遍历一遍，额外空间是常数。
          wrong:
            - 统计连续失败需要 O(threshold) 的内存来保存最近的结果。
            - 时间是 O(n log n)，因为必须先按时间给调用排序。
          near:
            - 回放一遍花不了多久。
          explanation: 每次调用只靠三个变量就能判定。
          probe: 回放一遍的复杂度是多少？
      - id: error-rate
        weight: 2
        after_code: true
        en:
          text: Consecutive counts miss partial failure, so trip on the error rate over a sliding window with a minimum number of calls.
          also:
            - Use the percentage of failures among recent requests instead of a streak.
          wrong:
            - A consecutive count reliably trips on a service that fails every other call.
            - An error rate needs no minimum call count, as one failure in one call is reliable evidence.
          near:
            - Production breakers tend to be more elaborate.
          explanation: Each success resets a streak, however bad the overall picture is.
          probe: Every second call to a dependency times out. How well does this design cope, and what would you change?
        zh:
          text: 只数连续失败会漏掉部分故障，应按滑动窗口内的错误率熔断，并设最小调用量。
          also:
            - 改看最近请求里的失败比例，而不是连续次数。
          wrong:
            - 服务隔一次失败一次时，连续失败计数也一定能触发熔断。
            - 按错误率熔断不需要最小调用量，一次调用失败一次就足够可信。
          near:
            - 生产环境的熔断器通常更复杂。
          explanation: 不管整体多糟，一次成功就会把连续计数清零。
          probe: 某个依赖每两次调用就有一次超时，这个设计应付得怎么样？你会怎么改？
    misconceptions:
      - id: extend
        point: lazy
        en:
          text: Each rejected call should restart the cooldown.
          also:
            - Rejections count as failures and push the reopening back.
          challenge: Under steady traffic, when would that breaker next try the service?
          correction: If rejected calls restart the cooldown, a breaker under steady traffic never tries the service again. A rejection says nothing about the service and must not move the deadline.
        zh:
          text: 每次被拒绝的调用都应该重新开始冷却。
          also:
            - 拒绝也算失败，要把恢复时间往后推。
          challenge: 流量一直不断的话，这样的熔断器什么时候才会再试下游？
          correction: 如果每次拒绝都重新开始冷却，只要流量不断，熔断器就永远不会再试下游。拒绝不能说明下游的状况，不应该推迟恢复时间。
    traps:
      - id: open-lets-through
        weight: 3
        point: machine
        en:
          text: An open breaker lets calls through, and a closed one blocks them.
          also:
            - Open is the healthy state, like an open door, and we close it on failures.
          fact: A closed breaker lets calls through, and an open one blocks them.
          why: The names come from electrical circuits.
          check: In which state are calls rejected?
          right: Open
          wrong: Closed
        zh:
          text: 熔断器打开时放行调用，关闭时拦截调用。
          also:
            - 打开就是正常状态，像门开着一样，失败多了才关闭。
          fact: 熔断器关闭时放行调用，打开时拦截调用。
          why: 这个叫法来自电路的开关。
          check: 哪个状态下调用会被拒绝？
          right: 打开
          wrong: 关闭
      - id: success-keeps-count
        weight: 2
        point: machine
        en:
          text: A success in the closed state leaves the failure count unchanged.
          also:
            - While closed I just add up failures, and good calls do not touch the counter.
          fact: A success in the closed state resets the failure count to zero.
          why: The threshold counts failures in a row.
          check: What does a success do to the failure count while closed?
          right: Resets it to zero
          wrong: Leaves it unchanged
        zh:
          text: 关闭状态下，一次成功不会改变失败计数。
          also:
            - 关闭时只管累加失败次数，成功的调用不动计数器。
          fact: 关闭状态下，一次成功会把失败计数清零。
          why: 阈值数的是连续的失败。
          check: 关闭状态下，一次成功对失败计数有什么影响？
          right: 计数清零
          wrong: 计数不变
      - id: half-open-threshold
        weight: 2
        point: machine
        en:
          text: A half-open breaker reopens only after `threshold` failures.
          also:
            - In half-open, failures count up to the threshold again before it trips.
          fact: A half-open breaker reopens on its first failure.
          why: One failed trial shows that the service has not recovered.
          check: How many failures reopen this breaker from half-open?
          right: A single one
          wrong: The full threshold
        zh:
          text: 半开状态下，失败 `threshold` 次才会重新打开。
          also:
            - 半开时失败也要再攒够阈值才熔断。
          fact: 半开状态下，失败一次就重新打开。
          why: 一次试探失败就说明服务还没恢复。
          check: 这个熔断器半开时，失败几次会重新打开？
          right: 一次就够
          wrong: 要达到阈值
      - id: one-success-closes
        weight: 2
        point: machine
        en:
          text: One success closes a half-open breaker, whatever `trials` is.
          also:
            - The first good probe puts it straight back to closed.
          fact: It takes `trials` successes to close a half-open breaker.
          why: Until then, any failure opens it again.
          check: With `trials` set to three, what state follows one half-open success?
          right: Still half-open
          wrong: Closed again
        zh:
          text: 不管 `trials` 是多少，半开时成功一次就关闭。
          also:
            - 第一次试探成功，就直接回到关闭状态。
          fact: 半开时要成功 `trials` 次才会关闭。
          why: 在那之前，任何一次失败都会重新打开。
          check: '`trials` 为三时，半开状态成功一次后是什么状态？'
          right: 仍是半开
          wrong: 回到关闭
      - id: tripping-call-rejected
        weight: 1
        point: machine
        en:
          text: The call that opens the breaker is reported as `rejected`.
          also:
            - The one that hits the threshold already comes back as rejected.
          fact: The call that opens the breaker is reported as `failed`.
          why: It was let through, and only later calls are rejected.
          check: What is the result of the call that opens the breaker?
          right: '`failed`'
          wrong: '`rejected`'
        zh:
          text: 触发熔断的那次调用，结果是 `rejected`。
          also:
            - 刚好达到阈值的那一次，就已经返回 rejected 了。
          fact: 触发熔断的那次调用，结果是 `failed`。
          why: 它是被放行了的，之后的调用才会被拒绝。
          check: 触发熔断的那次调用返回什么？
          right: '`failed`'
          wrong: '`rejected`'
      - id: cooldown-boundary
        weight: 1
        point: lazy
        en:
          text: A call at exactly t plus `cooldown` is still rejected.
          also:
            - It goes half-open only when the elapsed time is strictly more than the cooldown.
          fact: A call at exactly t plus `cooldown` goes through as a trial.
          why: The breaker is half-open from that moment on.
          check: What happens to a call at exactly t plus `cooldown`?
          right: It is let through
          wrong: It is rejected
        zh:
          text: 恰好在 t 加 `cooldown` 到来的调用仍会被拒绝。
          also:
            - 经过的时间严格大于冷却时间，才进入半开。
          fact: 恰好在 t 加 `cooldown` 到来的调用会作为试探放行。
          why: 从那一刻起熔断器就是半开的。
          check: 恰好在 t 加 `cooldown` 到来的调用会怎样？
          right: 被放行
          wrong: 被拒绝
    stretch:
      en:
        text: Allow only a few trial calls in flight while half-open, using an atomic permit, and reject the rest.
        also:
          - Let one probe through with a semaphore or compare-and-set.
        explanation: Otherwise all the waiting traffic lands on a service that has barely recovered.
        probe: Real calls take time and overlap. What goes wrong at the end of the cooldown, and how do you prevent it?
      zh:
        text: 半开时用原子的许可只放少量试探请求，其余的继续拒绝。
        also:
          - 用信号量或 CAS 只让一个探测请求通过。
        explanation: 否则积压的流量会一下子压到刚恢复的服务上。
        probe: 真实的调用有耗时，还会并发。冷却结束的那一刻会出什么问题？怎么防止？
    task:
      title:
        en: Replay a circuit breaker
        zh: 回放熔断器
      signature: 'def replay_breaker(threshold: int, cooldown: int, trials: int, times: list[int], healthy: list[bool]) -> list[str]'
      hints:
        - en: Before each call, settle which state the breaker is in.
          zh: 处理每次调用之前，先确定熔断器处在哪个状态。
        - en: Keep the state, one count and the time at which the cooldown ends.
          zh: 记住状态、一个计数，以及冷却结束的时间。
        - en: >-
            If open, reject or move to half-open. Then apply the outcome: closed counts failures and resets on
            a success; half-open counts successes and reopens on a failure. Zero the count at every change.
          zh: 打开状态下，要么拒绝，要么转为半开。然后处理结果：关闭时数失败、成功就清零；半开时数成功、失败就重新打开。每次转换都清零计数。
      kinds:
        - id: streak
          misread: true
          en: Look again at which failures count towards opening.
          zh: 再看看哪些失败才会计入打开的条件。
        - id: cooldown
          en: Check exactly when the cooldown starts and ends.
          zh: 检查一下冷却到底从哪一刻开始、到哪一刻结束。
        - id: half-open
          en: What happens when a trial goes well and a later one does not?
          zh: 前面的试探成功了，后面的却失败了，会怎样？
        - id: recovery
          en: After the breaker closes again, does anything linger from before?
          zh: 熔断器重新关闭之后，有没有之前的东西残留下来？
      solution: |
        def replay_breaker(threshold, cooldown, trials, times, healthy):
            state, streak, retry_at = "closed", 0, 0
            results = []
            for now, works in zip(times, healthy):
                if state == "open":
                    if now < retry_at:
                        results.append("rejected")
                        continue
                    state = "half-open"
                results.append("ok" if works else "failed")
                if state == "closed":
                    streak = 0 if works else streak + 1
                    if streak == threshold:
                        state, streak, retry_at = "open", 0, now + cooldown
                elif works:
                    streak += 1
                    if streak == trials:
                        state, streak = "closed", 0
                else:
                    state, streak, retry_at = "open", 0, now + cooldown
            return results
      wrong: |
        def replay_breaker(threshold, cooldown, trials, times, healthy):
            state, streak, retry_at = "closed", 0, 0
            results = []
            for now, works in zip(times, healthy):
                if state == "open":
                    if now < retry_at:
                        results.append("rejected")
                        continue
                    state = "half-open"
                results.append("ok" if works else "failed")
                if state == "closed":
                    streak = 0 if works else streak + 1
                    if streak == threshold:
                        state, streak, retry_at = "open", 0, now + cooldown
                elif works:
                    streak += 1
                    if streak == trials:
                        state, streak = "closed", 0
                else:
                    state, retry_at = "open", now + cooldown
            return results
      cases:
        - visible: true
          input: [2, 10, 1, [0, 1, 2, 12, 13], [false, false, true, true, true]]
          expected: [failed, failed, rejected, ok, ok]
        - visible: true
          input: [1, 5, 2, [0, 6, 8, 12], [false, false, true, true]]
          expected: [failed, failed, rejected, ok]
        - kind: streak
          input: [2, 10, 1, [0, 1, 2, 3, 4, 5, 6], [false, true, false, true, false, false, true]]
          expected: [failed, ok, failed, ok, failed, failed, rejected]
        - kind: cooldown
          input: [2, 10, 1, [0, 5, 5, 14, 15], [false, false, true, false, true]]
          expected: [failed, failed, rejected, rejected, ok]
        - kind: cooldown
          input: [1, 10, 1, [0, 50, 59, 60], [false, false, true, true]]
          expected: [failed, failed, rejected, ok]
        - kind: half-open
          input: [3, 5, 2, [0, 0, 0, 5, 6, 7], [false, false, false, true, false, true]]
          expected: [failed, failed, failed, ok, failed, rejected]
        - kind: half-open
          input: [2, 5, 2, [0, 0, 5, 6, 11, 12, 13], [false, false, true, false, true, false, true]]
          expected: [failed, failed, ok, failed, ok, failed, rejected]
        - kind: recovery
          input: [2, 5, 1, [0, 1, 6, 7, 8, 9], [false, false, true, false, false, true]]
          expected: [failed, failed, ok, failed, failed, rejected]
        - kind: recovery
          input:
            [2, 5, 2, [0, 0, 5, 5, 6, 6, 11, 12, 13],
             [false, false, true, true, false, false, true, false, true]]
          expected: [failed, failed, ok, ok, failed, failed, ok, failed, rejected]
  - slug: code-hash-ring
    level: 4
    tags: [sharding, binary-search, design]
    en:
      text: |-
        Write the placement logic for consistent hashing. The hashing is done for you: positions on the ring are integers from 0 to 1,000,000,000.

        - `add_node` adds a node that is not on the ring, with one or more `points` in any order. No two points on the ring are ever equal.
        - `remove_node` takes a node and all its points away. An unknown name changes nothing. A removed node may come back with other points.
        - `owners` starts at the first point at or after `position` and walks upward, wrapping from the highest point to the lowest. It returns the first `copies` different nodes it meets, in that order, or all of them in that order if there are fewer.

        There are up to 50 changes of membership, 100,000 points and 50,000 lookups, and `copies` is from 1 to 5. On a large ring, the nodes have equally many points, spread at random.
      model_answer: >-
        All the points live in one sorted array, so a binary search gives me the first one at or after the
        position, and I wrap at the end. From there I collect nodes I have not seen yet, ending the walk when
        I have enough or have met every node. Queries are logarithmic plus a few steps, re-sorting after a
        change is O(n log n), and memory is linear. The payoff is that adding a node migrates only the keys on
        its arcs, roughly one in N, while plain modulo would reshuffle nearly everything.
      hint: Lookups far outnumber changes. Arrange the data to suit them.
      clarification: An empty ring gives an empty list. Node names are non-empty strings, and a node appears at most once in a result.
    zh:
      text: |-
        请实现一致性哈希的副本放置逻辑。哈希值已经算好了：环上的位置是 0 到 1,000,000,000 的整数。

        - `add_node` 加入一个当前不在环上的节点，它有一个或多个点 `points`，顺序任意。环上任何两个点都不会重合。
        - `remove_node` 移除一个节点和它所有的点。名字不存在就什么都不做。被移除的节点之后可能带着别的点重新加入。
        - `owners` 从大于等于 `position` 的第一个点开始往大的方向走，走过最大的点就绕回最小的点。按遇到的顺序返回前 `copies` 个不同的节点；节点不够就按这个顺序全部返回。

        节点变更最多 50 次，点最多 100,000 个，查询最多 50,000 次，`copies` 在 1 到 5 之间。环很大时，各节点的点数相同，并且随机分布。
      model_answer: 所有的点放在一个有序数组里，二分就能找到不小于目标位置的第一个点，走到末尾再绕回开头。从那里起收集还没见过的节点，数量够了或者所有节点都见过了就结束。查询是对数级再加几步，变更后重新排序是 O(n log n)，内存是线性的。好处是加一个节点只需要迁移它那几段弧上的键，大约 N 分之一，而普通取模几乎会全部打乱。
      hint: 查询比变更多得多，数据应该按方便查询的方式来组织。
      clarification: 环是空的就返回空列表。节点名是非空字符串，一个节点在结果里最多出现一次。
    key_points:
      - id: search
        weight: 3
        en:
          text: Keep the points in a sorted array and binary search for the start, wrapping round at the end.
          also:
            - Use a TreeMap and take the ceiling entry, falling back to the first.
          wrong:
            - I binary search for the last point before the position and start from there.
            - If the position is beyond the highest point, that highest point owns it.
          near:
            - The first job is finding where to start.
          explanation: Membership changes are rare, so it pays to do the ordering then.
          probe: How will you find where a lookup begins?
        zh:
          text: 把点放在有序数组里，二分查找起点，到末尾就绕回。
          also:
            - 用 TreeMap 取 ceiling，没有就取第一个。
          wrong:
            - 我二分查找位置之前的最后一个点，从那里开始。
            - 位置比最大的点还大时，就归那个最大的点。
          near:
            - 第一步是找到起点。
          explanation: 节点变更很少，把排序的工作放在那时候做是划算的。
          probe: 一次查询从哪里开始，你怎么找？
      - id: distinct
        weight: 2
        en:
          text: Skip nodes already chosen, and stop at the smaller of copies and the node count.
          also:
            - Deduplicate physical nodes with a set, and end the walk once every node has been seen.
          wrong:
            - Skipping a point only when it matches the previous node is enough to avoid repeats.
            - Walking until I have `copies` different nodes always ends, even with fewer nodes.
          near:
            - A node can have several points on the ring.
          explanation: Without that bound, a small cluster means a full lap or an endless loop.
          probe: Three replicas are wanted and the cluster has two machines. How does your loop behave?
        zh:
          text: 跳过已经选过的节点，凑够 copies 和节点数中较小的那个就停。
          also:
            - 用集合给物理节点去重，所有节点都见过了就结束遍历。
          wrong:
            - 只在和上一个节点相同时跳过，就足以避免重复。
            - 一直走到凑够 `copies` 个不同节点就行，节点不够也能停下来。
          near:
            - 一个节点在环上可以有好几个点。
          explanation: 没有这个上限，集群较小时就会白走一整圈甚至死循环。
          probe: 要三个副本，集群却只有两台机器，你的循环会怎么走？
      - id: complexity
        weight: 2
        after_code: true
        en:
          text: A lookup is O(log n) plus a short walk, a rebuild is O(n log n), and the space is O(n).
          also:
            - Queries are logarithmic in the number of points, with linear memory.
          wrong:
            - A lookup in the sorted array is O(1), since this is hashing.
            - Binary search makes both lookups and rebuilding the array O(log n).
          near:
            - Lookups are far more frequent than membership changes.
          explanation: With points spread evenly, the walk meets enough nodes in a few steps.
          probe: What do the operations cost?
        zh:
          text: 查询是 O(log n) 加一小段遍历，重建是 O(n log n)，空间 O(n)。
          also:
            - 查询是点数的对数级，内存是线性的。
          wrong:
            - 在有序数组里查询是 O(1)，毕竟这是哈希。
            - 有了二分查找，查询和重建数组都是 O(log n)。
          near:
            - 查询比成员变更频繁得多。
          explanation: 点分布均匀时，走几步就能遇到足够多的节点。
          probe: 各个操作的复杂度是多少？
      - id: movement
        weight: 2
        after_code: true
        en:
          text: When a node joins only about one in N keys moves, whereas hashing modulo N remaps almost all of them.
          also:
            - Only the keys on the neighbouring arcs migrate, while plain modulo reshuffles nearly everything.
          wrong:
            - When a node joins the ring, almost every key changes owner.
            - Hashing modulo N also moves only about one in N keys when a node joins.
          near:
            - Membership changes are the reason for this design.
          explanation: A new point takes over just the arc that ends at it.
          probe: Why go to this trouble rather than use something simpler?
        zh:
          text: 加入节点时只有约 N 分之一的键迁移，而对 N 取模几乎会让所有键重新映射。
          also:
            - 只有相邻区间的数据要搬，普通取模则几乎全部打乱。
          wrong:
            - 有节点加入环时，几乎所有键都要换归属。
            - 对 N 取模时，加一个节点也只迁移约 N 分之一的键。
          near:
            - 这样设计就是为了应对成员变更。
          explanation: 一个新的点只接管以它为终点的那一段弧。
          probe: 为什么要费这个劲，而不用更简单的办法？
    misconceptions:
      - id: next-points
        point: distinct
        en:
          text: The next three points on the ring always belong to three different machines.
          also:
            - Just take consecutive points as the replicas.
          challenge: What if two neighbouring points have the same owner, and that machine dies?
          correction: A node has many points, so neighbours can share an owner and the copies would fail together.
        zh:
          text: 环上接下来的三个点一定属于三台不同的机器。
          also:
            - 直接取连续的几个点作为副本就行。
          challenge: 如果相邻两个点属于同一台机器，而它挂了呢？
          correction: 一个节点有很多个点，相邻的点可能同属一个节点，副本会一起失效。
    traps:
      - id: strictly-after
        weight: 2
        point: search
        en:
          text: A lookup starts at the first point strictly after the position.
          also:
            - I use upper bound, so a point right on the position gets skipped.
          fact: A lookup starts at the first point at or after the position.
          why: That is a lower bound, so an exact match is the first owner.
          check: Where does the walk start when the position equals a point?
          right: At that point
          wrong: At the next point
        zh:
          text: 查询从严格大于该位置的第一个点开始。
          also:
            - 我用 upper bound，正好落在位置上的点会跳过。
          fact: 查询从大于等于该位置的第一个点开始。
          why: 这是 lower bound，正好相等的点就是第一个归属。
          check: 位置正好等于某个点时，从哪里开始？
          right: 就从这个点
          wrong: 从下一个点
      - id: insert-log
        weight: 2
        point: complexity
        en:
          text: Inserting a point into a sorted array takes logarithmic time.
          also:
            - Binary search finds the spot, so each insort is only log n.
          fact: Inserting a point into a sorted array takes linear time.
          why: Finding the spot is quick, but the later elements must shift.
          check: What does one insertion into a sorted array cost?
          right: O(n)
          wrong: O(log n)
        zh:
          text: 往有序数组里插入一个点是对数时间。
          also:
            - 二分找到位置就行，每次 insort 只要 log n。
          fact: 往有序数组里插入一个点是线性时间。
          why: 找位置很快，但后面的元素都要挪动。
          check: 往有序数组里插入一个元素，复杂度是多少？
          right: O(n)
          wrong: O(log n)
      - id: hot-key
        weight: 2
        point: movement
        en:
          text: More virtual nodes spread one hot key over more machines.
          also:
            - Give each node enough points and a single popular key stops being a hotspot.
          fact: More virtual nodes even out key ranges, while one key keeps the same number of owners.
          why: A hot key needs caching, splitting or extra replicas.
          check: What do more virtual nodes even out?
          right: Each node's share of keys
          wrong: A single key's traffic
        zh:
          text: 虚拟节点越多，单个热点键就能分散到越多机器上。
          also:
            - 每个节点的点够多，一个热门的键就不再是热点了。
          fact: 虚拟节点多只会让键的区间更均匀，单个键的归属节点数不变。
          why: 热点键要靠缓存、拆分或增加副本来解决。
          check: 增加虚拟节点能让什么更均匀？
          right: 各节点分到的键
          wrong: 单个键的流量
      - id: removal-one-successor
        weight: 2
        point: movement
        en:
          text: A removed node's keys all go to one neighbour, even with many points.
          also:
            - Take a node out and one machine inherits everything, virtual nodes or not.
          fact: With many random points, a removed node's keys spread over many nodes.
          why: Each of its arcs passes to whichever node comes next there.
          check: Who inherits the keys of a removed node with many random points?
          right: Many different nodes
          wrong: One single neighbour
        zh:
          text: 即使有很多个点，被移除节点的键也全部归一个邻居。
          also:
            - 摘掉一个节点，它的数据都压到一台机器上，有没有虚拟节点都一样。
          fact: 有很多随机的点时，被移除节点的键会分散到多个节点。
          why: 它的每一段区间各自交给那里的下一个节点。
          check: 有很多随机点的节点被移除后，它的键归谁？
          right: 多个不同的节点
          wrong: 某一个邻居
      - id: old-nodes-swap
        weight: 2
        point: movement
        en:
          text: Adding a node also moves keys between the existing nodes.
          also:
            - When one joins, the old machines trade some primary ranges with each other too.
          fact: Adding a node changes a key's first owner only to the new node.
          why: The other points stay where they are.
          check: When a node joins, who becomes first owner of the keys that move?
          right: Only the new node
          wrong: Old nodes as well
        zh:
          text: 加入节点时，原有节点之间也会互相迁移键。
          also:
            - 新节点一加入，老机器之间也要交换一部分主区间。
          fact: 加入节点时，键的第一归属只会变成新节点。
          why: 其他的点都留在原位。
          check: 加入节点后，迁移的键的第一归属会变成谁？
          right: 只会是新节点
          wrong: 也可能是老节点
      - id: redis-ring
        weight: 1
        en:
          text: Redis Cluster places its keys with this kind of ring.
          also:
            - This sorted ring of virtual nodes is just what Redis Cluster does.
          fact: Redis Cluster places its keys in 16,384 fixed hash slots.
          why: Each slot is assigned to a node explicitly.
          check: How does Redis Cluster place keys?
          right: In fixed hash slots
          wrong: On a hash ring
        zh:
          text: Redis Cluster 就是用这种环来分布键的。
          also:
            - 这种带虚拟节点的有序环，正是 Redis Cluster 的做法。
          fact: Redis Cluster 把键分到 16384 个固定的哈希槽里。
          why: 每个槽都被显式分配给某个节点。
          check: Redis Cluster 怎么分布键？
          right: 用固定的哈希槽
          wrong: 用一致性哈希环
    stretch:
      en:
        text: Many virtual nodes even out the load, and a bigger machine gets proportionally more points.
        also:
          - Weight each server by its number of virtual nodes.
        explanation: A few random arcs differ widely in length, while sums of many are close to their mean.
        probe: Some of our hosts are twice as powerful as others. How do you share the data fairly?
      zh:
        text: 大量虚拟节点能让负载更均匀，配置高的机器按比例分到更多的点。
        also:
          - 用虚拟节点的数量给服务器加权。
        explanation: 少数几段随机的弧长短悬殊，很多段加起来就接近平均值了。
        probe: 有些主机的性能是别的两倍，怎么公平地分配数据？
    task:
      title:
        en: Replicas on a hash ring
        zh: 一致性哈希环上的副本
      signature: |
        class HashRing:
            def __init__(self)
            def add_node(self, name: str, points: list[int]) -> None
            def remove_node(self, name: str) -> None
            def owners(self, position: int, copies: int) -> list[str]
      hints:
        - en: A ring is a sorted list whose end is joined to its start.
          zh: 环就是一个首尾相接的有序列表。
        - en: Binary search finds the first point. Think about when the walk from there can stop.
          zh: 二分查找能找到第一个点，再想想从那里出发走到什么时候可以停。
        - en: >-
            Re-sort after membership changes. Find the lower bound, step forward modulo the length, and
            collect unseen nodes until you have copies of them or every node.
          zh: 节点变更后重新排序。找到下界，按长度取模往后走，收集没见过的节点，直到凑够 copies 个或者所有节点都齐了。
      kinds:
        - id: edges
          en: What happens at a position right on a point, or beyond the highest one?
          zh: 位置正好落在某个点上，或者超过了最大的点，会怎样？
        - id: distinct
          en: Can the same node appear twice in your answer?
          zh: 同一个节点会不会在你的结果里出现两次？
        - id: few
          en: What if the ring has fewer nodes than were asked for?
          zh: 环上的节点比要求的少怎么办？
        - id: membership
          en: Is anything left of a node after it is removed?
          zh: 节点移除之后，还有没有它的东西留下来？
        - id: large
          en: On a very large ring, how many points does one lookup visit, even with few nodes?
          zh: 环非常大时，一次查询会访问多少个点？节点很少的时候呢？
      solution: |
        from bisect import bisect_left


        class HashRing:
            def __init__(self):
                self.nodes = {}
                self.owner = {}
                self.ring = None  # sorted again by the first lookup after a change

            def add_node(self, name, points):
                self.nodes[name] = points
                self.owner.update(dict.fromkeys(points, name))
                self.ring = None

            def remove_node(self, name):
                for point in self.nodes.pop(name, []):
                    del self.owner[point]
                self.ring = None

            def owners(self, position, copies):
                if self.ring is None:
                    self.ring = sorted(self.owner)
                wanted = min(copies, len(self.nodes))
                at = bisect_left(self.ring, position)
                found = []
                while len(found) < wanted:
                    name = self.owner[self.ring[at % len(self.ring)]]
                    if name not in found:
                        found.append(name)
                    at += 1
                return found
      wrong: |
        from bisect import bisect_right


        class HashRing:
            def __init__(self):
                self.nodes = {}
                self.owner = {}
                self.ring = None  # sorted again by the first lookup after a change

            def add_node(self, name, points):
                self.nodes[name] = points
                self.owner.update(dict.fromkeys(points, name))
                self.ring = None

            def remove_node(self, name):
                for point in self.nodes.pop(name, []):
                    del self.owner[point]
                self.ring = None

            def owners(self, position, copies):
                if self.ring is None:
                    self.ring = sorted(self.owner)
                wanted = min(copies, len(self.nodes))
                at = bisect_right(self.ring, position)
                found = []
                while len(found) < wanted:
                    name = self.owner[self.ring[at % len(self.ring)]]
                    if name not in found:
                        found.append(name)
                    at += 1
                return found
      cases:
        - visible: true
          input:
            [[HashRing], [add_node, a, [10, 60]], [add_node, b, [30]], [add_node, c, [80]], [owners, 20, 2],
             [owners, 90, 1]]
          expected: [null, null, null, null, [b, a], [a]]
        - visible: true
          input:
            [[HashRing], [add_node, a, [10]], [add_node, b, [50]], [owners, 40, 3], [remove_node, b],
             [owners, 40, 1]]
          expected: [null, null, null, [b, a], null, [a]]
        - kind: edges
          input:
            [[HashRing], [add_node, a, [100, 9]], [add_node, b, [20]], [owners, 20, 1], [owners, 21, 1],
             [owners, 9, 2], [owners, 101, 2]]
          expected: [null, null, null, [b], [a], [a, b], [a, b]]
        - kind: edges
          input:
            [[HashRing], [add_node, a, [0]], [add_node, b, [1000000000]], [owners, 0, 1],
             [owners, 1000000000, 2]]
          expected: [null, null, null, [a], [b, a]]
        - kind: distinct
          input:
            [[HashRing], [add_node, a, [1, 2, 3, 7]], [add_node, b, [5, 6]], [add_node, c, [9]],
             [owners, 0, 3], [owners, 4, 3]]
          expected: [null, null, null, null, [a, b, c], [b, a, c]]
        - kind: few
          input:
            [[HashRing], [owners, 5, 2], [add_node, a, [3, 8]], [owners, 5, 5], [remove_node, a],
             [owners, 5, 1]]
          expected: [null, [], null, [a], null, []]
        - kind: membership
          input:
            [[HashRing], [add_node, a, [10, 40]], [add_node, b, [20]], [remove_node, z], [owners, 5, 2],
             [remove_node, a], [add_node, a, [30]], [owners, 5, 2], [add_node, c, [10]], [owners, 35, 3]]
          expected: [null, null, null, null, [a, b], null, null, [b, a], null, [c, b, a]]
        - kind: large
          generate: |
            def make(random):
                points = random.sample(range(10**7), 90_000)
                calls = [["add_node", name, points[at::3]] for at, name in enumerate("abc")]
                calls += [["owners", random.randrange(10**7), random.choice([1, 1, 1, 5])] for _ in range(40_000)]
                return [["HashRing"], *calls]
  - slug: code-route-matching
    level: 4
    tags: [trie, http, parsing]
    en:
      text: |-
        Write the matcher of a web framework. Paths and patterns are made of segments, each after a `/`; `/` alone has none. In a pattern:

        - a plain segment matches only itself;
        - `:name` matches any one segment;
        - `*`, which can only come last, matches one or more segments.

        A pattern must match the whole path. If several do, compare them from the left: at the first place where their kinds differ, plain beats `:name`, which beats `*`. If they never differ, the one earlier in `patterns` wins.

        Return the index of the winning pattern for each path, or -1 if none matches. Plain segments, names and the segments of paths are one or more lower-case letters or digits. There are up to 40,000 patterns and 40,000 paths, of up to 8 segments each.
      model_answer: >-
        The patterns go into a trie with one segment per level, and every parameter at a level shares a single
        child. For each path I search depth first, trying the literal, the parameter and the wildcard in that
        order, and backtrack when a branch dead-ends. A lookup usually takes time proportional to the number
        of segments, though backtracking can be exponential in the depth, and the trie's space is linear in
        the patterns. A list of regular expressions would be simpler and more flexible, but each request would
        cost time linear in the number of routes.
      hint: Many patterns begin the same way. Could they share that work?
      clarification: There are no query strings, empty segments or trailing slashes. Indexes start at 0. A parameter's name plays no part in matching.
    zh:
      text: |-
        请实现一个 Web 框架的路由匹配。路径和模式都由若干段组成，每段前面有一个 `/`；单独的 `/` 没有任何段。在模式里：

        - 普通段只匹配它自己；
        - `:name` 匹配任意一段；
        - `*` 只能出现在末尾，匹配一段或多段。

        模式必须匹配整条路径。有多个模式匹配时，从左往右比较：在第一个类型不同的位置上，普通段优先于 `:name`，`:name` 优先于 `*`。如果类型始终相同，`patterns` 里靠前的胜出。

        请为每条路径返回胜出模式的下标，没有匹配则返回 -1。普通段、参数名和路径里的各段都由一个或多个小写字母或数字组成。模式和路径各最多 40,000 条，每条最多 8 段。
      model_answer: 我把模式按段建成前缀树，同一层的参数不管叫什么都共用一个子节点。每条路径做深度优先搜索，依次尝试普通段、参数、通配符，走不通就回溯。一次查找通常只和段数成正比，最坏情况下回溯是深度的指数级，树的空间和模式总长成线性。换成一组正则会更简单灵活，但每个请求都要逐条去试，耗时随路由数线性增长。
      hint: 很多模式的开头是一样的，这部分工作能不能共用？
      clarification: 没有查询串、空段和末尾多余的斜杠。下标从 0 开始。参数叫什么名字不影响匹配。
    key_points:
      - id: trie
        weight: 3
        en:
          text: Build a trie of segments in which all parameters share one child.
          also:
            - Put the routes in a prefix tree keyed by segment.
          wrong:
            - Each parameter name needs its own child, since :id and :name match different segments.
            - Each trie node holds a whole pattern, and its children are the patterns registered later.
          near:
            - I organise the patterns in advance.
          explanation: A lookup then touches only the routes that agree with the path so far.
          probe: How do you avoid testing every pattern for every request?
        zh:
          text: 按段建一棵前缀树，所有参数共用一个子节点。
          also:
            - 把路由放进以路径段为键的 Trie。
          wrong:
            - 每个参数名都得有自己的子节点，因为 :id 和 :name 匹配的段不同。
            - 前缀树的每个节点存一整条模式，子节点是之后注册的模式。
          near:
            - 我会事先把模式整理好。
          explanation: 这样查找时只会碰到前缀和路径一致的路由。
          probe: 怎么避免每个请求都把所有模式试一遍？
      - id: backtrack
        weight: 3
        en:
          text: Search depth first in priority order, and backtrack when a branch fails.
          also:
            - Try the literal child, then fall back to the parameter and the wildcard if it dead-ends.
          wrong:
            - I try the wildcard first, then the parameter, then the literal, and return the first match.
            - When a branch dead-ends, the search can return -1 straight away.
          near:
            - The order in which I try things matters.
          explanation: The first complete match found in that order is the winner.
          probe: There are routes /users/me and /users/:id/posts. Take me through /users/me/posts.
        zh:
          text: 按优先级深度优先搜索，分支走不通就回溯。
          also:
            - 先试普通段，失败了再退回来试参数和通配符。
          wrong:
            - 我先试通配符，再试参数，最后试普通段，第一个匹配就返回。
            - 某个分支走不通，就可以直接返回 -1。
          near:
            - 尝试的顺序很重要。
          explanation: 按这个顺序找到的第一个完整匹配就是胜出者。
          probe: 有 /users/me 和 /users/:id/posts 两条路由，说说 /users/me/posts 是怎么走的。
      - id: complexity
        weight: 2
        after_code: true
        en:
          text: A lookup is usually proportional to the number of segments, and space is linear in the patterns.
          also:
            - It is typically O(d) for depth d, but backtracking can be exponential in the worst case.
          wrong:
            - A trie lookup is O(log n) in the number of routes, like a balanced tree.
            - The trie's space is quadratic in the number of patterns.
          near:
            - It is fast enough for these limits.
          explanation: Each level offers at most two branches to descend, and no node is visited twice.
          probe: What does your router cost, normally and at worst?
        zh:
          text: 一次查找通常与段数成正比，空间与模式总长成线性。
          also:
            - 一般是 O(d)，d 为深度，最坏情况下回溯是指数级。
          wrong:
            - 前缀树的查找和平衡树一样，是路由数的 O(log n)。
            - 前缀树的空间和模式数量的平方成正比。
          near:
            - 在这个数据范围下它够快了。
          explanation: 每一层最多有两个分支可以往下走，同一个节点不会访问两次。
          probe: 你的路由器一般情况和最坏情况的复杂度各是多少？
      - id: regex
        weight: 1
        after_code: true
        en:
          text: A list of regular expressions is more flexible, but costs time linear in the number of routes.
          also:
            - Regexes are simpler and more expressive, yet each request tries them one by one.
          wrong:
            - Once the expressions are precompiled, scanning the list takes constant time however many routes there are.
            - Regular expressions are less flexible, since they cannot express a parameter segment.
          near:
            - Regular expressions would be another way to do it.
          explanation: For a few dozen routes the difference hardly shows.
          probe: Some frameworks, Django among them, give each route a regex instead. What would you gain and lose?
        zh:
          text: 正则列表更灵活，但耗时随路由数线性增长。
          also:
            - 正则更简单、表达力更强，可是每个请求都得逐条尝试。
          wrong:
            - 正则预编译之后，不管有多少路由，扫一遍列表都是常数时间。
            - 正则不如前缀树灵活，它表达不了参数段。
          near:
            - 用正则也是一种做法。
          explanation: 只有几十条路由时，差别几乎看不出来。
          probe: 有些框架，比如 Django，是给每条路由配一个正则。那样做有什么得失？
    misconceptions:
      - id: greedy
        point: backtrack
        en:
          text: Once a literal segment matches, the other branches never need to be tried.
          also:
            - Greedily follow the exact child and never go back.
          challenge: What if that branch has no route for the rest of the path?
          correction: Priority applies only among patterns that match the whole path, so the search must be able to go back.
        zh:
          text: 普通段一旦匹配上，其他分支就不用再试了。
          also:
            - 贪心地沿精确匹配的子节点走，不用回头。
          challenge: 如果这个分支下面没有能匹配剩余路径的路由呢？
          correction: 优先级只在能匹配整条路径的模式之间比较，所以搜索必须能退回去。
    traps:
      - id: worst-case-linear
        weight: 2
        point: complexity
        en:
          text: A lookup with backtracking is linear in the segments even in the worst case.
          also:
            - It visits just one node per segment, whatever the patterns look like.
          fact: A lookup with backtracking can be exponential in the depth in the worst case.
          why: Both the literal and the parameter branch may be explored at each level.
          check: How does the worst-case lookup grow with the number of segments?
          right: Exponentially
          wrong: Linearly
        zh:
          text: 带回溯的查找，最坏情况也只和段数成线性。
          also:
            - 不管模式长什么样，每一段都只访问一个节点。
          fact: 带回溯的查找，最坏情况可能是深度的指数级。
          why: 每一层的普通分支和参数分支都可能要走一遍。
          check: 最坏情况下，查找的开销随段数怎么增长？
          right: 指数增长
          wrong: 线性增长
      - id: star-matches-zero
        weight: 2
        point: backtrack
        en:
          text: The wildcard here can match zero segments.
          also:
            - So /files/* also matches plain /files.
          fact: The wildcard here matches one or more segments.
          why: It applies only while some of the path remains.
          check: What does /files/* do with the path /files?
          right: Fails to match
          wrong: Matches it
        zh:
          text: 这里的通配符可以匹配零个段。
          also:
            - 所以 /files/* 也能匹配 /files 本身。
          fact: 这里的通配符匹配一段或多段。
          why: 路径还有剩余时它才适用。
          check: /files/* 遇到路径 /files 会怎样？
          right: 匹配不上
          wrong: 能够匹配
      - id: most-literals-wins
        weight: 2
        point: backtrack
        en:
          text: The matching pattern with the most plain segments wins.
          also:
            - Priority comes down to counting literals, and the one with more takes it.
          fact: The leftmost difference in kind decides which matching pattern wins.
          why: An early plain segment beats any number of later ones.
          check: Which wins for /a/b/c, between /a/:x/:y and /:x/b/c?
          right: /a/:x/:y
          wrong: /:x/b/c
        zh:
          text: 普通段最多的匹配模式胜出。
          also:
            - 优先级就是数普通段的个数，谁多谁赢。
          fact: 最左边类型不同的位置决定哪个模式胜出。
          why: 靠前的一个普通段，胜过后面任意多个。
          check: 对 /a/b/c，/a/:x/:y 和 /:x/b/c 谁胜出？
          right: /a/:x/:y
          wrong: /:x/b/c
      - id: overwrite-index
        weight: 2
        point: trie
        en:
          text: A later pattern ending at the same trie node should overwrite the stored index.
          also:
            - If two routes have the same shape, I just let the newer one replace the older.
          fact: The first pattern ending at a trie node should keep its index there.
          why: Ties go to the earlier pattern.
          check: Which index should a node keep when two patterns end there?
          right: The smaller one
          wrong: The larger one
        zh:
          text: 后面的模式落在同一个节点时，应该覆盖已存的下标。
          also:
            - 两条路由形状一样，就让新的顶掉旧的。
          fact: 节点上应该保留最先落在这里的模式的下标。
          why: 平局时靠前的模式胜出。
          check: 两个模式落在同一个节点，应该保留哪个下标？
          right: 较小的
          wrong: 较大的
      - id: any-node-matches
        weight: 2
        point: trie
        en:
          text: Reaching any trie node at the end of the path counts as a match.
          also:
            - If I've used up all the segments without falling off the trie, it's a hit.
          fact: A match needs a pattern to end at the node reached.
          why: The node may be only a prefix of longer patterns.
          check: With only /a/b registered, what does the path /a return?
          right: Minus one
          wrong: That pattern's index
        zh:
          text: 路径走完时停在任何一个节点上都算匹配。
          also:
            - 只要所有段都走完了，没掉出前缀树，就算命中。
          fact: 必须有模式恰好在到达的节点结束，才算匹配。
          why: 这个节点可能只是更长模式的前缀。
          check: 只注册了 /a/b 时，路径 /a 返回什么？
          right: 返回 -1
          wrong: 返回该模式的下标
      - id: first-regex-wins
        weight: 2
        point: regex
        en:
          text: Taking the first matching regex in registration order gives the same result.
          also:
            - The simple version just goes down the list as given and returns the first hit.
          fact: A regex list must be sorted by priority, or all its matches compared.
          why: An earlier parameter route could otherwise beat a later plain one.
          check: Which should win for /a when /:x is listed before /a?
          right: The pattern /a
          wrong: The pattern /:x
        zh:
          text: 按注册顺序取第一个匹配的正则，结果是一样的。
          also:
            - 简单的做法就是照原来的列表往下试，第一个命中就返回。
          fact: 正则列表必须按优先级排序，或者比较所有匹配项。
          why: 否则靠前的参数路由会压过靠后的普通路由。
          check: /:x 排在 /a 前面时，路径 /a 应该匹配谁？
          right: 模式 /a
          wrong: 模式 /:x
    stretch:
      en:
        text: Collect the matched values by position, and keep the parameter names on the route at the leaf.
        also:
          - Push segments on a stack while descending, then zip them with the winning route's names.
        explanation: Routes that share a node may give its parameter different names.
        probe: Handlers now want the id out of /users/:id. How would you add that?
      zh:
        text: 按位置收集匹配到的值，参数名保存在叶子节点的路由上。
        also:
          - 往下走时把段压栈，最后和胜出路由的参数名一一对应。
        explanation: 共用同一个节点的路由，给参数起的名字可能不同。
        probe: 处理函数现在想拿到 /users/:id 里的 id，你会怎么加？
    task:
      title:
        en: Match requests to routes
        zh: 为请求匹配路由
      signature: 'def match_routes(patterns: list[str], paths: list[str]) -> list[int]'
      hints:
        - en: Organise the patterns once, before looking at any path.
          zh: 在处理路径之前，先把模式整理一遍。
        - en: Use a tree with a segment on each edge. The best-looking edge may lead nowhere.
          zh: 用一棵每条边对应一段的树。看起来最优的那条边可能走不通。
        - en: >-
            Insert each pattern with parameter names removed, keeping the first index at its end. Recurse into
            the plain child, then the parameter child, then take the star if a segment remains.
          zh: 去掉参数名后插入每个模式，终点只保留第一个下标。匹配时先递归普通子节点，再递归参数子节点，最后在还有剩余段时使用星号。
      kinds:
        - id: priority
          misread: true
          en: Look again at how the task ranks two patterns that both match.
          zh: 再看看两个模式都能匹配时，题目是怎么排优先级的。
        - id: dead-end
          en: What if the most specific start turns out not to match the rest of the path?
          zh: 如果开头最精确的那个模式，后面却匹配不上，会怎样？
        - id: length
          en: Check how many segments each kind of pattern may take, down to none.
          zh: 检查一下每种模式能匹配几段，包括一段都没有的情况。
        - id: same-shape
          en: What happens when two patterns match exactly the same paths?
          zh: 两个模式能匹配的路径完全相同时会怎样？
        - id: large
          en: How does the work grow with tens of thousands of both patterns and paths?
          zh: 模式和路径都有几万条时，工作量怎么增长？
      solution: |
        def match_routes(patterns, paths):
            root = {}  # children by segment; under "" is the index of the pattern that ends here
            for index, pattern in enumerate(patterns):
                node = root
                for segment in pattern.split("/"):
                    if segment:
                        node = node.setdefault(":" if segment[0] == ":" else segment, {})
                node.setdefault("", index)

            def find(node, segments, at):
                if at == len(segments):
                    return node.get("", -1)
                for edge in (segments[at], ":"):
                    if edge in node and (found := find(node[edge], segments, at + 1)) >= 0:
                        return found
                return node["*"][""] if "*" in node else -1

            return [find(root, path.split("/") if path != "/" else [""], 1) for path in paths]
      wrong: |
        def match_routes(patterns, paths):
            root = {}  # children by segment; under "" is the index of the pattern that ends here
            for index, pattern in enumerate(patterns):
                node = root
                for segment in pattern.split("/"):
                    if segment:
                        node = node.setdefault(":" if segment[0] == ":" else segment, {})
                node.setdefault("", index)

            def find(node, segments, at):
                if at == len(segments):
                    return node.get("", -1)
                for edge in (segments[at], ":"):
                    if edge in node:
                        return find(node[edge], segments, at + 1)
                return node["*"][""] if "*" in node else -1

            return [find(root, path.split("/") if path != "/" else [""], 1) for path in paths]
      cases:
        - visible: true
          input: [['/users/:id', /users/me, /files/*], [/users/me, /users/42, /files/a/b, /users]]
          expected: [1, 0, 2, -1]
        - visible: true
          input: [[/, /*, '/:page'], [/, /about, /docs/intro]]
          expected: [0, 2, 1]
        - kind: priority
          input: [['/:x/b/c', '/a/:y/:z'], [/a/b/c, /q/b/c]]
          expected: [1, 0]
        - kind: priority
          input: [['/:x/b', /a/*, '/a/:y/*', '/a/:y/c'], [/a/b, /a/b/c, /a/b/d]]
          expected: [1, 3, 2]
        - kind: dead-end
          input: [[/users/me, '/users/:id/posts'], [/users/me/posts, /users/me/likes]]
          expected: [1, -1]
        - kind: dead-end
          input: [[/a/b/c/d, '/a/:x/c/e', /*, '/:x/b'], [/a/b/c/e, /a/b/c/f, /a/b, /a]]
          expected: [1, 2, 3, 2]
        - kind: length
          input: [[/files/*, '/a/:x'], [/files, /files/x, /a, /a/b/c, /filesx/y]]
          expected: [-1, 0, -1, -1, -1]
        - kind: length
          input: [[/*, '/:x'], [/]]
          expected: [-1]
        - kind: length
          input: [[], [/, /a]]
          expected: [-1, -1]
        - kind: same-shape
          input: [['/u/:name', '/u/:id', /v/*, /v/*, '/u/:id/x', '/u/:name/:tab'], [/u/7, /v/1/2, /u/7/x, /u/7/y]]
          expected: [0, 2, 4, 5]
        - kind: large
          generate: |
            def make(random):
                patterns = [f"/:v/{n}/" + random.choice(["a", ":id", "*"]) for n in range(40_000)]
                random.shuffle(patterns)
                paths = [f"/v1/{random.randrange(45_000)}/" + random.choice(["a", "b", "b/c"]) for _ in range(40_000)]
                return [patterns, paths]
  - slug: code-nested-transactions
    level: 4
    tags: [transactions, stack, design]
    en:
      text: |-
        Write a key-value store for one client, with transactions that can nest.

        - `put` sets a key, and `erase` removes it if it is there. `get` returns its value, or -1. `tally` returns how many keys hold a given value. Reads always see the latest changes, committed or not.
        - `begin` opens a transaction inside the current one, if any. Outside any transaction, changes are permanent at once.
        - `rollback` undoes the innermost open transaction and closes it.
        - `commit` closes the innermost one and keeps its changes. They become part of the enclosing transaction, if there is one, and are undone if that is rolled back.

        `commit` and `rollback` return false if no transaction is open, and true otherwise. Values are from 0 to 1,000,000,000. There are up to 120,000 calls, and both the store and the nesting can reach tens of thousands.
      model_answer: >-
        I write straight into one map and record each key's previous value in an undo log. Begin just
        remembers the log's length on a stack, rollback replays the log backwards to that mark, and an inner
        commit only drops the mark. A second map from value to count serves tally, and it is updated on every
        change, including undo. Everything is O(1) except rollback, which is linear in the writes it undoes,
        and the space is the keys plus the log. A stack of overlay maps would make rollback cheap instead, but
        a read might have to search every layer.
      hint: What is the least you must save at a write to be able to take it back?
      clarification: Commit closes one level, not all of them. There is no concurrency and nothing is written to disk. Keys are non-empty strings.
    zh:
      text: |-
        请实现一个只有单个客户端的键值存储，它的事务可以嵌套。

        - `put` 设置键的值，`erase` 删除键（不存在就什么都不做）。`get` 返回键的值，不存在返回 -1。`tally` 返回有多少个键的值等于给定的值。读操作总能看到最新的修改，不论是否提交。
        - `begin` 开启一个事务，已经在事务里就嵌套一层。不在任何事务里时，修改立即永久生效。
        - `rollback` 撤销并关闭最内层的事务。
        - `commit` 关闭最内层的事务并保留它的修改。如果外面还有事务，这些修改就并入外层，外层回滚时会一起撤销。

        没有打开的事务时，`commit` 和 `rollback` 返回 false，否则返回 true。值在 0 到 1,000,000,000 之间。最多调用 120,000 次，键的数量和嵌套深度都可能达到几万。
      model_answer: 我直接改同一张表，同时把每个键的旧值记进 undo 日志。begin 只是把日志当前的长度压栈，rollback 倒着恢复到这个标记，内层 commit 只弹出标记。tally 靠另一张从值到个数的表，每次修改都同步更新，回滚时也一样。除了回滚和它撤销的写入数成正比，其他操作都是 O(1)，空间是键加上日志。如果改成每层事务一张覆盖表，回滚很便宜，但读的时候可能要逐层查找。
      hint: 为了能撤销一次写入，写的时候最少要存下什么？
      clarification: commit 只关闭一层，不是全部。没有并发，也不用落盘。键是非空字符串。
    key_points:
      - id: undo-log
        weight: 3
        en:
          text: Write in place and record previous values in an undo log, with a stack of marks for the open transactions.
          also:
            - Save the old value on each write, and restore them in reverse order on rollback.
          wrong:
            - The undo log needs only each write's new value, which rollback writes back.
            - One saved log position is enough for any depth of nesting, so no stack is needed.
          near:
            - I keep some history so that changes can be reversed.
          explanation: An inner commit just drops its mark, which hands its entries to the parent.
          probe: How will you be able to take a transaction back?
        zh:
          text: 原地修改，把旧值记入 undo 日志，用栈保存各层事务的标记。
          also:
            - 每次写入都保存旧值，回滚时倒序恢复。
          wrong:
            - undo 日志只需要记每次写入的新值，回滚时写回去就行。
            - 不管嵌套多深，存一个日志位置就够了，不需要栈。
          near:
            - 我会保留一些历史，方便撤销修改。
          explanation: 内层提交只要丢掉自己的标记，它的日志就归外层了。
          probe: 你靠什么来撤回一个事务？
      - id: counts
        weight: 2
        en:
          text: Keep a second map from value to count, updated on every change including undo.
          also:
            - Maintain a counter per value, and adjust it on writes, deletes and rollbacks.
          wrong:
            - The value counts need no update during rollback, since restoring the keys is enough.
            - I update the counts only on commit, since tally should see just committed data.
          near:
            - Tally needs a little extra thought.
          explanation: Sending every change through one helper keeps the two maps in step.
          probe: How will tally stay both fast and right?
        zh:
          text: 另用一张从值到个数的表，每次修改都更新，回滚时也一样。
          also:
            - 给每个值维护计数器，写入、删除和回滚时同步调整。
          wrong:
            - 回滚时不用更新计数表，把键恢复就够了。
            - 计数只在提交时更新，因为 tally 只该看到已提交的数据。
          near:
            - tally 需要额外考虑一下。
          explanation: 所有修改都走同一个辅助函数，两张表就不会对不上。
          probe: tally 怎么做到又快又准？
      - id: complexity
        weight: 2
        after_code: true
        en:
          text: Operations are O(1), except that rollback is linear in the writes it undoes; space is the keys plus the log.
          also:
            - Every call is amortised constant time, with O(n) memory.
          wrong:
            - With an undo log, rollback is O(1) in the worst case, however many writes it undoes.
            - With an undo log, get is linear in the nesting depth.
          near:
            - Most of the operations are cheap.
          explanation: Each log entry is undone or discarded at most once.
          probe: What does each method cost?
        zh:
          text: 除了回滚与撤销的写入数成正比，其他操作都是 O(1)，空间是键加日志。
          also:
            - 每次调用均摊常数时间，内存 O(n)。
          wrong:
            - 用 undo 日志时，不管撤销多少写入，回滚最坏也是 O(1)。
            - 用 undo 日志时，get 的耗时和嵌套深度成正比。
          near:
            - 大部分操作都很便宜。
          explanation: 每条日志最多被撤销或丢弃一次。
          probe: 各个方法的复杂度是多少？
      - id: overlays
        weight: 1
        after_code: true
        en:
          text: A stack of overlay maps makes rollback cheap, but a read may search every layer.
          also:
            - Buffering writes per transaction slows lookups in proportion to the depth.
          wrong:
            - With a stack of overlay maps, a read only ever checks the top layer.
            - With overlay maps, a read searches from the outermost layer inwards and takes the first hit.
          near:
            - One could also keep a map for each transaction.
          explanation: Undoing in place favours reads and commits; buffering favours aborts.
          probe: Suppose each transaction kept its changes to itself until it committed. What would you gain and lose?
        zh:
          text: 每层一张覆盖表的做法回滚很便宜，但读可能要逐层查找。
          also:
            - 按事务缓存写入，查询会随嵌套深度变慢。
          wrong:
            - 每层一张覆盖表时，读只需要查最上面那一层。
            - 用覆盖表时，读从最外层往里找，取第一个找到的。
          near:
            - 也可以给每个事务各建一张表。
          explanation: 原地修改加撤销有利于读和提交，缓存写入有利于回滚。
          probe: 假如每个事务把修改先单独存着，提交时才合并，有什么得失？
    misconceptions:
      - id: copy
        point: undo-log
        en:
          text: Copying the whole map at every begin is cheap enough.
          also:
            - Take a full snapshot of the store for each transaction.
          challenge: What does that cost with thirty thousand keys and as many open transactions?
          correction: Time and memory become keys times depth. Save only what changes.
        zh:
          text: 每次 begin 都把整张表复制一份，开销也不大。
          also:
            - 给每个事务做一份全量快照。
          challenge: 三万个键、三万层事务，这样要花多少？
          correction: 时间和内存都会变成键数乘以深度，应该只保存变化的部分。
    traps:
      - id: inner-commit-permanent
        weight: 3
        point: undo-log
        en:
          text: An inner commit can discard that transaction's undo information.
          also:
            - Once the inner one commits, its changes are final, so I throw its log entries away.
          fact: An inner commit must hand its undo information to the enclosing transaction.
          why: An outer rollback still has to undo those writes.
          check: What happens to committed inner writes when the outer transaction rolls back?
          right: They are undone
          wrong: They are kept
        zh:
          text: 内层提交后可以丢弃这一层的 undo 信息。
          also:
            - 内层一提交，修改就定下来了，它的日志直接扔掉。
          fact: 内层提交必须把 undo 信息交给外层事务。
          why: 外层回滚时还要撤销这些写入。
          check: 外层回滚时，内层已提交的写入会怎样？
          right: 被撤销
          wrong: 被保留
      - id: replay-forwards
        weight: 2
        point: undo-log
        en:
          text: A log of every write can be undone in either order.
          also:
            - On rollback I just go from the mark forwards, putting each old value back.
          fact: A log of every write must be undone newest first.
          why: A key written twice must end with its oldest saved value.
          check: In which order should rollback apply the undo entries?
          right: Newest first
          wrong: Oldest first
        zh:
          text: 记录了每次写入的日志，按什么顺序撤销都可以。
          also:
            - 回滚时从标记处往后走，把旧值逐个放回去就行。
          fact: 记录了每次写入的日志，必须从最新的开始撤销。
          why: 写过两次的键，最后要恢复成最早保存的值。
          check: 回滚应该按什么顺序应用 undo 记录？
          right: 从新到旧
          wrong: 从旧到新
      - id: absent-as-zero
        weight: 2
        point: undo-log
        en:
          text: The undo log can record a missing key as the value 0.
          also:
            - If the key wasn't there I log zero, and rollback writes that back.
          fact: The undo log must record a missing key distinctly from 0.
          why: Zero is a legal value, and rollback has to remove the key.
          check: What should rollback do to a key created in the transaction?
          right: Remove the key
          wrong: Set it to zero
        zh:
          text: undo 日志可以把不存在的键记成 0。
          also:
            - 键原来不存在就记个 0，回滚时写回去。
          fact: undo 日志必须把键不存在和值为 0 区分开。
          why: 0 是合法的值，回滚时得把这个键删掉。
          check: 事务里新建的键，回滚时应该怎么处理？
          right: 删除这个键
          wrong: 把它设为 0
      - id: overwrite-count
        weight: 2
        point: counts
        en:
          text: Overwriting a key needs only an increment of the new value's count.
          also:
            - On put I add one for the new value, and the old value's count can stay.
          fact: Overwriting a key must also decrement the old value's count.
          why: Otherwise tally keeps counting a value that the key no longer holds.
          check: Which counts change when a key goes from 5 to 7?
          right: Those for 5 and 7
          wrong: Only the one for 7
        zh:
          text: 覆盖一个键时，只需要给新值的计数加一。
          also:
            - put 的时候新值加一就行，旧值的计数不用动。
          fact: 覆盖一个键时，还必须给旧值的计数减一。
          why: 否则 tally 会继续统计这个键已经没有的值。
          check: 键的值从 5 改成 7，哪些计数要变？
          right: 5 和 7 的都变
          wrong: 只有 7 的变
      - id: overlay-erase
        weight: 2
        point: overlays
        en:
          text: With overlay maps, erasing a key just removes it from the top layer.
          also:
            - In the layered version a delete is simply dropping it from the current map.
          fact: With overlay maps, erasing a key needs a deletion marker in the top layer.
          why: Otherwise a lower layer's value shows through.
          check: How does an overlay hide a key that exists in a lower layer?
          right: By storing a deletion marker
          wrong: By leaving the key out
        zh:
          text: 用覆盖表时，删除一个键只需把它从最上层去掉。
          also:
            - 分层的做法里，删除就是从当前这张表里拿掉。
          fact: 用覆盖表时，删除一个键要在最上层写删除标记。
          why: 否则下层的值又会露出来。
          check: 覆盖表怎么屏蔽下层已有的键？
          right: 写一个删除标记
          wrong: 本层不存这个键
      - id: space-keys-only
        weight: 1
        point: complexity
        en:
          text: Logging every write takes space bounded by the number of keys.
          also:
            - Even though I append an entry per write, memory's just O of the keys.
          fact: Logging every write takes space that grows with the writes in open transactions.
          why: Rewriting one key many times adds an entry each time.
          check: How many entries does such a log hold after a thousand writes to one key?
          right: A thousand
          wrong: Just one
        zh:
          text: 每次写入都记日志，占用的空间不超过键的数量级。
          also:
            - 虽然每写一次就追加一条，内存也只和键的个数有关。
          fact: 每次写入都记日志，空间随未结束事务里的写入数增长。
          why: 反复写同一个键，每次都会多一条。
          check: 事务里对一个键写一千次，这样的日志有多少条？
          right: 一千条
          wrong: 只有一条
    stretch:
      en:
        text: Append the changes to a write-ahead log and fsync at the outermost commit, replaying only committed transactions on restart.
        also:
          - Flush a redo log to disk before acknowledging the top-level commit.
        explanation: Inner commits promise nothing, since their parent can still roll back.
        probe: Now it has to survive a power cut. What do you add, and at which point?
      zh:
        text: 把修改追加到预写日志，最外层提交时 fsync，重启后只重放已提交的事务。
        also:
          - 顶层提交返回之前，先把 redo 日志刷盘。
        explanation: 内层提交不构成任何承诺，因为外层还可能回滚。
        probe: 现在要求断电也不能丢数据，你要加什么？加在哪一步？
    task:
      title:
        en: A store with nested transactions
        zh: 支持嵌套事务的键值存储
      signature: |
        class TxStore:
            def __init__(self)
            def put(self, key: str, value: int) -> None
            def erase(self, key: str) -> None
            def get(self, key: str) -> int
            def tally(self, value: int) -> int
            def begin(self) -> None
            def commit(self) -> bool
            def rollback(self) -> bool
      hints:
        - en: Keep one map that is always current, and think about how to go back.
          zh: 只维护一张始终最新的表，再想怎么退回去。
        - en: Log the old value at each write. A transaction is then just a position in that log.
          zh: 每次写入都记下旧值，这样一个事务就只是日志里的一个位置。
        - en: >-
            Begin pushes the log's length and commit pops it. Rollback restores entries newest first down to
            that length. Let one helper update both the map and the counts by value.
          zh: begin 把日志长度压栈，commit 把它弹出，rollback 从最新的记录开始恢复到这个长度。用一个辅助函数同时更新数据表和按值的计数。
      kinds:
        - id: none-open
          en: What do commit and rollback do when no transaction is open?
          zh: 没有打开的事务时，commit 和 rollback 会怎样？
        - id: restore
          en: Does a rollback restore a key that was created, erased or changed several times?
          zh: 新建的、删掉的、改过好几次的键，回滚后都能恢复原样吗？
        - id: inner-commit
          misread: true
          en: Look again at what becomes of committed changes while an outer transaction is open.
          zh: 再看看外层事务还没结束时，内层已提交的修改会怎样。
        - id: tally
          en: Does tally stay right through every way a key can change?
          zh: 不管键以哪种方式变化，tally 都还准确吗？
        - id: large
          en: Does any call get slower as the store grows or the nesting deepens?
          zh: 数据变多或者嵌套变深时，有没有哪个调用会变慢？
      solution: |
        class TxStore:
            def __init__(self):
                self.values = {}
                self.counts = {}
                self.undo = []
                self.marks = []

            def put(self, key, value):
                if self.marks:
                    self.undo.append((key, self.values.get(key)))
                self._set(key, value)

            def erase(self, key):
                self.put(key, None)

            def get(self, key):
                return self.values.get(key, -1)

            def tally(self, value):
                return self.counts.get(value, 0)

            def begin(self):
                self.marks.append(len(self.undo))

            def commit(self):
                if not self.marks:
                    return False
                self.marks.pop()
                if not self.marks:
                    self.undo.clear()
                return True

            def rollback(self):
                if not self.marks:
                    return False
                mark = self.marks.pop()
                while len(self.undo) > mark:
                    self._set(*self.undo.pop())
                return True

            def _set(self, key, value):
                if key in self.values:
                    self.counts[self.values.pop(key)] -= 1
                if value is not None:
                    self.values[key] = value
                    self.counts[value] = self.counts.get(value, 0) + 1
      wrong: |
        class TxStore:
            def __init__(self):
                self.values = {}
                self.counts = {}
                self.undo = []
                self.marks = []

            def put(self, key, value):
                if self.marks:
                    self.undo.append((key, self.values.get(key)))
                self._set(key, value)

            def erase(self, key):
                self.put(key, None)

            def get(self, key):
                return self.values.get(key, -1)

            def tally(self, value):
                return self.counts.get(value, 0)

            def begin(self):
                self.marks.append(len(self.undo))

            def commit(self):
                if not self.marks:
                    return False
                del self.undo[self.marks.pop():]
                return True

            def rollback(self):
                if not self.marks:
                    return False
                mark = self.marks.pop()
                while len(self.undo) > mark:
                    self._set(*self.undo.pop())
                return True

            def _set(self, key, value):
                if key in self.values:
                    self.counts[self.values.pop(key)] -= 1
                if value is not None:
                    self.values[key] = value
                    self.counts[value] = self.counts.get(value, 0) + 1
      cases:
        - visible: true
          input:
            [[TxStore], [put, a, 1], [begin], [put, a, 2], [put, b, 2], [tally, 2], [rollback], [get, a],
             [get, b]]
          expected: [null, null, null, null, null, 2, true, 1, -1]
        - visible: true
          input:
            [[TxStore], [begin], [put, a, 5], [begin], [erase, a], [get, a], [rollback], [commit], [get, a],
             [commit]]
          expected: [null, null, null, null, null, -1, true, true, 5, false]
        - kind: none-open
          input:
            [[TxStore], [put, a, 1], [rollback], [commit], [get, a], [begin], [put, a, 2], [commit],
             [rollback], [begin], [rollback], [get, a]]
          expected: [null, null, false, false, 1, null, null, true, false, null, true, 2]
        - kind: restore
          input:
            [[TxStore], [put, a, 0], [begin], [put, a, 1], [put, a, 2], [erase, a], [erase, z], [put, b, 3],
             [rollback], [get, a], [get, b], [get, z]]
          expected: [null, null, null, null, null, null, null, null, true, 0, -1, -1]
        - kind: inner-commit
          input:
            [[TxStore], [put, a, 1], [begin], [begin], [put, a, 2], [put, b, 3], [commit], [get, a],
             [rollback], [get, a], [get, b]]
          expected: [null, null, null, null, null, null, true, 2, true, 1, -1]
        - kind: inner-commit
          input:
            [[TxStore], [put, a, 1], [begin], [put, a, 2], [begin], [erase, a], [commit], [get, a], [begin],
             [put, a, 4], [rollback], [get, a], [rollback], [get, a]]
          expected: [null, null, null, null, null, null, true, -1, null, null, true, -1, true, 1]
        - kind: tally
          input:
            [[TxStore], [put, a, 7], [put, a, 7], [put, b, 7], [tally, 7], [begin], [erase, a], [erase, a],
             [put, b, 0], [tally, 7], [tally, 0], [rollback], [tally, 7], [tally, 0]]
          expected: [null, null, null, null, 2, null, null, null, null, 0, 1, true, 2, 0]
        - kind: large
          generate: |
            def make(random):
                calls = []
                for key in range(25_000):
                    calls += [["begin"], ["put", f"{key:x}", random.randrange(9)]]
                for _ in range(20_000):
                    calls += [["get", f"{random.randrange(99):x}"], ["tally", random.randrange(9)]]
                calls += [["commit"]] * 20 + [["rollback"]] * 15_000 + [["tally", 3]]
                return [["TxStore"], *calls]
  - slug: code-fix-lease-lock
    level: 4
    tags: [debugging, locks, consistency]
    en:
      text: |-
        After a long pause in one worker, two workers ran the same job at once. The lock service is in the editor. Please fix it so that it keeps all of these rules.

        - A lease granted or renewed at time t is live until, but not including, t + `ttl`, unless it is released.
        - `acquire` returns -1 while a lease is live. Otherwise it grants one and returns its token. Tokens are 1, 2, 3 and so on, and are never reused.
        - `renew` and `release` succeed only for the token of the live lease. Otherwise they return false and change nothing.
        - `store` stands for a separate storage server, which knows nothing of leases. It accepts a write, returning true, unless it has already accepted one with a higher token.

        Only tokens that were issued are passed in. `now` never goes back. Times are from 0 and `ttl` from 1, both up to 1,000,000,000. There are up to 10,000 calls.
      model_answer: >-
        Release never checks whose token it was given, so a worker that wakes up late frees its successor's
        lock; both release and renew must verify the token and that the lease has not expired. Release also
        resets the counter, while fencing only works if tokens keep increasing. I also made renewal count from
        now, and let storage accept an equal token. Each method is constant time on a few integers. Even a
        correct lock cannot stop a paused worker from writing after its lease ends, so the storage has to
        reject stale tokens itself.
      hint: 'Play it through: one worker stalls past its lease, another takes over, and the first wakes up.'
      clarification: There is one lock and one clock, and calls arrive one at a time. Keep the class and its methods. There are several faults.
    zh:
      text: |-
        一个工作进程长时间停顿之后，出现了两个进程同时执行同一个任务的事故。锁服务的代码在编辑器里，请修复它，让它满足下面所有规则。

        - 在时刻 t 获得或续期的租约，只要没被释放，就在 t + `ttl` 之前有效（不含这一刻）。
        - 存在有效租约时，`acquire` 返回 -1；否则发放新租约并返回它的令牌。令牌依次是 1、2、3……永不重复使用。
        - `renew` 和 `release` 只有在传入当前有效租约的令牌时才成功，否则返回 false，不改变任何状态。
        - `store` 代表一台独立的存储服务器，它对租约一无所知。只要它还没接受过令牌更大的写入，就接受这次写入并返回 true。

        传入的令牌一定是发放过的。`now` 不会倒退。时间最小为 0，`ttl` 最小为 1，两者最大都是 1,000,000,000。最多调用 10,000 次。
      model_answer: release 根本不检查令牌是谁的，醒得晚的进程会把后来者的锁释放掉，所以释放和续期都得校验令牌，并确认租约没过期。release 还把计数器清零了，而令牌只有一直递增才能起到隔离作用。另外我把续期改成从当前时刻算起，并让存储接受相等的令牌。每个方法都只操作几个整数，时间和空间都是常数。即使锁完全正确，也拦不住停顿的进程在租约过期后继续写，所以必须由存储端自己拒绝旧令牌。
      hint: 推演一遍：一个进程卡到租约过期，另一个接手，然后第一个醒了过来。
      clarification: 只有一把锁、一个时钟，调用是一个接一个来的。类和方法保持不变。问题不止一处。
    key_points:
      - id: ownership
        weight: 3
        en:
          text: Release and renew must verify both the token and that the lease has not expired.
          also:
            - Release does not check the owner, so a stale worker frees someone else's lock.
          wrong:
            - Renew needs only a matching token, even if the lease has expired.
            - Release needs only a live lease, whichever token the caller passes.
          near:
            - Release and renew are too trusting at the moment.
          explanation: A worker cannot know that it was paused, so the service has to check.
          probe: Which sequence of calls leads to the incident?
        zh:
          text: 释放和续期都必须校验令牌，并确认租约没有过期。
          also:
            - release 不检查持有者，过期的进程会把别人的锁释放掉。
          wrong:
            - 续期只要令牌对得上就行，租约过期了也可以。
            - 释放只要当前有有效租约就行，传什么令牌都可以。
          near:
            - 现在的 release 和 renew 太轻信调用方了。
          explanation: 进程不知道自己停顿过，所以只能由服务端来检查。
          probe: 什么样的调用顺序会导致这次事故？
      - id: monotonic
        weight: 2
        en:
          text: Release resets the counter, but tokens must keep increasing for fencing to work.
          also:
            - The token goes back to zero on unlock, so an old holder and a new one can share a number.
          wrong:
            - Resetting the counter on release is safe, because nobody holds the lock then.
            - Fencing tokens only need to be unique, so random ones would work equally well.
          near:
            - The way tokens are issued needs a look.
          explanation: Storage tells old from new only by comparing numbers.
          probe: Follow the values that acquire hands out over a few rounds. What do you see?
        zh:
          text: release 把计数器清零了，而令牌必须一直递增才能起到隔离作用。
          also:
            - 解锁时令牌归零，新旧持有者会拿到同一个编号。
          wrong:
            - 释放时把计数器清零是安全的，因为那时没人持有锁。
            - 隔离令牌只要唯一就行，用随机数效果一样。
          near:
            - 令牌的发放方式需要看一下。
          explanation: 存储端只能靠比较大小来区分新旧。
          probe: 跟踪几轮 acquire 返回的值，你看到了什么？
      - id: complexity
        weight: 1
        after_code: true
        en:
          text: Every method takes constant time and space.
          also:
            - It is O(1), with a few integers of state.
          wrong:
            - Acquire has to scan all the earlier leases, so it is linear in the calls.
            - The service must remember every token issued, so its space has to be linear.
          near:
            - Performance is not the difficulty here.
          explanation: No record of past leases is needed.
          probe: What does the fixed service cost to run?
        zh:
          text: 每个方法的时间和空间都是常数。
          also:
            - 复杂度 O(1)，状态只有几个整数。
          wrong:
            - acquire 必须扫描之前所有的租约，所以是线性时间。
            - 服务必须记住发过的每个令牌，所以空间只能是线性的。
          near:
            - 这道题的难点不在性能。
          explanation: 不需要保存过去的租约。
          probe: 修好的服务开销有多大？
      - id: fencing
        weight: 3
        after_code: true
        en:
          text: A paused worker can still write after its lease ends, so the storage itself must reject stale tokens.
          also:
            - The lease may expire between the check and the write, so the resource has to enforce the fencing token.
          wrong:
            - With a correct lock, an expired worker cannot send writes, so storage needs no check.
            - Checking the lease just before each write closes the gap, without any help from storage.
          near:
            - Long pauses are awkward in distributed systems.
          explanation: No check in the client helps, because the pause can come straight after it.
          probe: With the lock now correct, why is the last rule still needed?
        zh:
          text: 停顿的进程在租约过期后仍可能写入，所以存储端必须自己拒绝旧令牌。
          also:
            - 检查和写入之间租约可能过期，要由资源方校验 fencing token。
          wrong:
            - 锁写对了，过期的进程就发不出写请求，存储端不用检查。
            - 每次写之前检查一下租约就没有漏洞了，不需要存储端配合。
          near:
            - 长时间停顿在分布式系统里很麻烦。
          explanation: 客户端怎么检查都没用，因为停顿可能恰好发生在检查之后。
          probe: 锁已经修对了，为什么还需要最后那条规则？
    misconceptions:
      - id: longer-ttl
        point: fencing
        en:
          text: A longer ttl makes the lock safe.
          also:
            - Just raise the timeout so that it never runs out.
          challenge: How long can a process be stalled, and what does your setting cost when one crashes?
          correction: Pauses have no upper bound. A longer lease only makes the fault rarer and recovery slower.
        zh:
          text: 把 ttl 调长，锁就安全了。
          also:
            - 把超时设大一点，让它不会到期就行。
          challenge: 一个进程最长可能卡多久？它真的崩溃时，你这个设置的代价是什么？
          correction: 停顿没有上限。租约调长只会让问题更少见，同时让恢复更慢。
    traps:
      - id: equal-token-rejected
        weight: 2
        point: fencing
        en:
          text: Storage should reject a token equal to the highest it has accepted.
          also:
            - Each write has to carry a strictly bigger token than the last one.
          fact: Storage should accept a token equal to the highest it has accepted.
          why: One holder may write several times under the same lease.
          check: What should store do with a second write using the same highest token?
          right: Accept it
          wrong: Reject it
        zh:
          text: 令牌等于已接受的最大值时，存储端应该拒绝。
          also:
            - 每次写入的令牌都必须严格大于上一次。
          fact: 令牌等于已接受的最大值时，存储端应该接受。
          why: 同一个持有者在一次租约里可能写多次。
          check: 用同一个最大令牌第二次写入，store 应该怎么做？
          right: 接受
          wrong: 拒绝
      - id: live-at-deadline
        weight: 2
        point: ownership
        en:
          text: A lease is still live at exactly t + ttl.
          also:
            - It only counts as expired once now is strictly past the deadline.
          fact: A lease has already expired at exactly t + ttl.
          why: The test for a live lease is now < expiry.
          check: What is a lease's state at exactly t + ttl?
          right: Expired
          wrong: Live
        zh:
          text: 恰好在 t + ttl 这一刻，租约仍然有效。
          also:
            - now 严格大于截止时间才算过期。
          fact: 恰好在 t + ttl 这一刻，租约已经过期。
          why: 判断有效的条件是 now < 截止时间。
          check: 恰好在 t + ttl 时，租约是什么状态？
          right: 已过期
          wrong: 仍有效
      - id: renew-from-expiry
        weight: 2
        point: ownership
        en:
          text: Renewal should add ttl to the old expiry.
          also:
            - Each renew stacks another ttl on top of the current deadline.
          fact: Renewal should set the expiry to now plus ttl.
          why: Stacking would let quick renewals push the lease far into the future.
          check: What does a renewed lease count from?
          right: The time of renewal
          wrong: The previous expiry
        zh:
          text: 续期应该在原来的到期时间上再加 ttl。
          also:
            - 每续一次，就在当前的截止时间上再叠一个 ttl。
          fact: 续期应该把到期时间设为 now 加 ttl。
          why: 叠加会让频繁续期把租约推到很远以后。
          check: 续期后的租约从什么时候算起？
          right: 续期的时刻
          wrong: 原来的到期时间
      - id: store-checks-lease
        weight: 2
        point: fencing
        en:
          text: Storage rejects a write as soon as its lease has expired.
          also:
            - The moment the ttl runs out, store starts refusing that token.
          fact: Storage rejects a token only after it has accepted a higher one.
          why: It knows nothing about leases or their times.
          check: What does store do with an expired token if it has seen none higher?
          right: Accepts the write
          wrong: Rejects the write
        zh:
          text: 租约一过期，存储端就会拒绝对应的写入。
          also:
            - ttl 一到，store 就不认这个令牌了。
          fact: 存储端接受过更大的令牌之后，才会拒绝旧令牌。
          why: 它完全不知道租约和时间。
          check: 令牌已过期，但 store 没见过更大的，它会怎么做？
          right: 接受写入
          wrong: 拒绝写入
      - id: fencing-stops-running
        weight: 2
        point: fencing
        en:
          text: Fencing tokens stop two workers from running the job at once.
          also:
            - With fencing, the paused worker can't execute any more of the job.
          fact: Fencing tokens only stop stale writes to storage that checks them.
          why: The old worker may still run and cause other side effects.
          check: What does fencing prevent?
          right: Stale writes being accepted
          wrong: The old worker running
        zh:
          text: 隔离令牌能阻止两个进程同时执行任务。
          also:
            - 有了 fencing，停顿过的那个进程就没法继续执行了。
          fact: 隔离令牌只能在校验它的存储端挡住过时的写入。
          why: 旧进程仍可能继续运行，造成别的副作用。
          check: 隔离令牌防止的是什么？
          right: 过时的写入被接受
          wrong: 旧的进程继续运行
      - id: heartbeat-safe
        weight: 2
        point: fencing
        en:
          text: A background renewal thread keeps the lease safe through any pause.
          also:
            - Add a watchdog that renews, and a long GC can't cost us the lock.
          fact: A background renewal thread freezes along with the rest of its process.
          why: The lease can still expire during the pause.
          check: What does an in-process renewal thread do while the whole process is paused?
          right: It stops too
          wrong: It keeps renewing
        zh:
          text: 后台续期线程能让租约在任何停顿中都不过期。
          also:
            - 加个看门狗自动续期，GC 再久也丢不了锁。
          fact: 后台续期线程会随整个进程一起停顿。
          why: 租约仍可能在停顿期间过期。
          check: 整个进程停顿时，进程内的续期线程会怎样？
          right: 一起停住
          wrong: 继续续期
    stretch:
      en:
        text: Asynchronous replication can lose the latest grant, so commit leases and tokens through a consensus system such as etcd.
        also:
          - Replicate the counter to a majority with Raft or ZooKeeper before replying.
        explanation: A replica that lags would grant the lock again and repeat a token.
        probe: The lock server gets a standby for failover. What could break, and how would you build it?
      zh:
        text: 异步复制可能丢掉最近一次授权，租约和令牌要通过 etcd 这类共识系统提交。
        also:
          - 用 Raft 或 ZooKeeper 把计数器复制到多数派之后再返回。
        explanation: 落后的副本会把锁再发一次，还会发出重复的令牌。
        probe: 给锁服务加一台备机做故障切换，哪里可能出问题？你会怎么做？
    task:
      title:
        en: Fix the lock that two workers held
        zh: 修复被两个进程同时持有的锁
      signature: |
        class LeaseLock:
            def __init__(self, ttl: int)
            def acquire(self, now: int) -> int
            def renew(self, token: int, now: int) -> bool
            def release(self, token: int, now: int) -> bool
            def store(self, token: int) -> bool
      hints:
        - en: Take the rules one at a time, and find the line that enforces each.
          zh: 一条一条地看规则，找出落实每条规则的那行代码。
        - en: Renew and release need the same test of who holds the lock. Then see what each does to the state.
          zh: renew 和 release 需要同一个“是否持有锁”的判断。再看它们各自怎么修改状态。
        - en: >-
            Require the current token and a time before the expiry in both. Renew from now, leave the counter
            alone on release, and let store accept a token equal to its highest.
          zh: 两处都要求令牌是当前的、时间在过期之前。续期从 now 算起，释放时不动计数器，store 要接受和最大值相等的令牌。
      kinds:
        - id: stale
          en: What can a worker still do once another has taken over?
          zh: 锁被别人接手之后，原来的进程还能做什么？
        - id: lapsed
          en: What can a worker do when its lease is over and nobody has taken the lock yet?
          zh: 租约已经结束、但还没人接手时，原来的进程能做什么？
        - id: renewal
          misread: true
          en: Look again at when a renewed lease ends.
          zh: 再看看续期后的租约在什么时候结束。
        - id: tokens
          en: Can two leases ever get the same token?
          zh: 两个租约有没有可能拿到同一个令牌？
        - id: storage
          misread: true
          en: Look again at exactly which writes the storage refuses.
          zh: 再看看存储端到底拒绝哪些写入。
      starter:
        python: |
          class LeaseLock:
              def __init__(self, ttl: int):
                  self.ttl = ttl
                  self.current = 0
                  self.expires = 0
                  self.highest = 0

              def acquire(self, now: int) -> int:
                  if now < self.expires:
                      return -1
                  self.current += 1
                  self.expires = now + self.ttl
                  return self.current

              def renew(self, token: int, now: int) -> bool:
                  if token != self.current:
                      return False
                  self.expires += self.ttl
                  return True

              def release(self, token: int, now: int) -> bool:
                  if now >= self.expires:
                      return False
                  self.current = 0
                  self.expires = 0
                  return True

              def store(self, token: int) -> bool:
                  if token <= self.highest:
                      return False
                  self.highest = token
                  return True
        javascript: |
          class LeaseLock {
            constructor(ttl) {
              this.ttl = ttl;
              this.current = 0;
              this.expires = 0;
              this.highest = 0;
            }

            acquire(now) {
              if (now < this.expires) return -1;
              this.current += 1;
              this.expires = now + this.ttl;
              return this.current;
            }

            renew(token, now) {
              if (token !== this.current) return false;
              this.expires += this.ttl;
              return true;
            }

            release(token, now) {
              if (now >= this.expires) return false;
              this.current = 0;
              this.expires = 0;
              return true;
            }

            store(token) {
              if (token <= this.highest) return false;
              this.highest = token;
              return true;
            }
          }
        java: |
          class LeaseLock {
              private final int ttl;
              private int current = 0;
              private long expires = 0;
              private int highest = 0;

              public LeaseLock(int ttl) {
                  this.ttl = ttl;
              }

              public int acquire(int now) {
                  if (now < expires) return -1;
                  current += 1;
                  expires = now + ttl;
                  return current;
              }

              public boolean renew(int token, int now) {
                  if (token != current) return false;
                  expires += ttl;
                  return true;
              }

              public boolean release(int token, int now) {
                  if (now >= expires) return false;
                  current = 0;
                  expires = 0;
                  return true;
              }

              public boolean store(int token) {
                  if (token <= highest) return false;
                  highest = token;
                  return true;
              }
          }
        cpp: |
          class LeaseLock {
              int ttl;
              int current = 0;
              long long expires = 0;
              int highest = 0;

          public:
              LeaseLock(int ttl) : ttl(ttl) {}

              int acquire(int now) {
                  if (now < expires) return -1;
                  current += 1;
                  expires = now + ttl;
                  return current;
              }

              bool renew(int token, int now) {
                  if (token != current) return false;
                  expires += ttl;
                  return true;
              }

              bool release(int token, int now) {
                  if (now >= expires) return false;
                  current = 0;
                  expires = 0;
                  return true;
              }

              bool store(int token) {
                  if (token <= highest) return false;
                  highest = token;
                  return true;
              }
          };
        go: |
          package main

          type LeaseLock struct {
          	ttl, current, expires, highest int
          }

          func NewLeaseLock(ttl int) *LeaseLock {
          	return &LeaseLock{ttl: ttl}
          }

          func (l *LeaseLock) Acquire(now int) int {
          	if now < l.expires {
          		return -1
          	}
          	l.current++
          	l.expires = now + l.ttl
          	return l.current
          }

          func (l *LeaseLock) Renew(token int, now int) bool {
          	if token != l.current {
          		return false
          	}
          	l.expires += l.ttl
          	return true
          }

          func (l *LeaseLock) Release(token int, now int) bool {
          	if now >= l.expires {
          		return false
          	}
          	l.current = 0
          	l.expires = 0
          	return true
          }

          func (l *LeaseLock) Store(token int) bool {
          	if token <= l.highest {
          		return false
          	}
          	l.highest = token
          	return true
          }
      solution: |
        class LeaseLock:
            def __init__(self, ttl):
                self.ttl = ttl
                self.current = 0
                self.expires = 0
                self.highest = 0

            def acquire(self, now):
                if now < self.expires:
                    return -1
                self.current += 1
                self.expires = now + self.ttl
                return self.current

            def renew(self, token, now):
                if token != self.current or now >= self.expires:
                    return False
                self.expires = now + self.ttl
                return True

            def release(self, token, now):
                if token != self.current or now >= self.expires:
                    return False
                self.expires = 0
                return True

            def store(self, token):
                if token < self.highest:
                    return False
                self.highest = token
                return True
      wrong: |
        class LeaseLock:
            def __init__(self, ttl):
                self.ttl = ttl
                self.current = 0
                self.expires = 0
                self.highest = 0

            def acquire(self, now):
                if now < self.expires:
                    return -1
                self.current += 1
                self.expires = now + self.ttl
                return self.current

            def renew(self, token, now):
                if token != self.current:
                    return False
                self.expires += self.ttl
                return True

            def release(self, token, now):
                if token != self.current or now >= self.expires:
                    return False
                self.expires = 0
                return True

            def store(self, token):
                if token < self.highest:
                    return False
                self.highest = token
                return True
      cases:
        - visible: true
          input: [[LeaseLock, 10], [acquire, 0], [acquire, 3], [renew, 1, 5], [store, 1], [release, 1, 12]]
          expected: [null, 1, -1, true, true, true]
        - visible: true
          input: [[LeaseLock, 10], [acquire, 0], [acquire, 11], [release, 1, 12], [acquire, 13]]
          expected: [null, 1, 2, false, -1]
        - kind: stale
          input:
            [[LeaseLock, 5], [acquire, 0], [acquire, 5], [renew, 1, 6], [release, 1, 7], [acquire, 9],
             [acquire, 10]]
          expected: [null, 1, 2, false, false, -1, 3]
        - kind: lapsed
          input: [[LeaseLock, 5], [acquire, 0], [renew, 1, 5], [release, 1, 5], [acquire, 6]]
          expected: [null, 1, false, false, 2]
        - kind: lapsed
          input: [[LeaseLock, 10], [acquire, 0], [release, 1, 2], [release, 1, 2], [renew, 1, 2], [acquire, 2]]
          expected: [null, 1, true, false, false, 2]
        - kind: renewal
          input: [[LeaseLock, 10], [acquire, 0], [renew, 1, 1], [renew, 1, 2], [acquire, 11], [acquire, 12]]
          expected: [null, 1, true, true, -1, 2]
        - kind: tokens
          input:
            [[LeaseLock, 10], [acquire, 0], [release, 1, 0], [acquire, 0], [release, 1, 1], [release, 2, 1],
             [acquire, 50]]
          expected: [null, 1, true, 2, false, true, 3]
        - kind: storage
          input:
            [[LeaseLock, 5], [acquire, 0], [store, 1], [store, 1], [acquire, 5], [store, 1], [store, 2],
             [store, 1], [store, 1], [store, 2]]
          expected: [null, 1, true, true, 2, true, true, false, false, true]
  - slug: code-grouped-queue
    level: 5
    tags: [messaging, heap, design]
    en:
      text: |-
        Write the core of a message queue that keeps order within each group.

        - `send` adds a message to a group and returns its id: 1, 2, 3 and so on across the whole queue.
        - A message is finished once it is acknowledged or dead. Only a group's oldest unfinished message can be delivered, and only while it is not in flight.
        - `receive` delivers the deliverable message with the lowest id and returns that id, or -1 if there is none. A message delivered at time t is in flight until, but not including, t + `timeout`.
        - `ack` finishes a message that is in flight and returns true. For any other id it returns false and does nothing.
        - When a flight ends without an `ack`, the message dies at that moment if it has been delivered `attempts` times. Otherwise it is deliverable again.
        - `dead` returns how many messages have died by `now`.

        `now` never goes back. Times and groups are from 0, and `timeout` and `attempts` from 1, all up to 1,000,000,000. There are up to 120,000 calls, and there may be tens of thousands of groups.
      model_answer: >-
        Each group gets its own FIFO queue, and a min-heap holds just the heads that are ready, so receive
        pops the smallest id. Because the timeout is fixed, flights end in delivery order, so I keep their
        deadlines in a plain queue and process the expired ones before answering, skipping any that were
        acknowledged. That makes calls amortised O(log g) for g groups, with memory linear in the messages. A
        slow consumer may do the work and still miss the deadline, so delivery is at least once and consumers
        have to be idempotent.
      hint: List the states a message can be in, and the one question you ask of each set.
      clarification: >-
        There is no background thread. An ack names only the message, so it counts for whichever delivery is
        in flight. A message keeps its id when redelivered.
    zh:
      text: |-
        请实现一个消息队列的核心，它要保证同一分组内的消息有序。

        - `send` 往某个分组里添加一条消息并返回它的 id，id 在整个队列里依次是 1、2、3……
        - 消息被确认或者成为死信后就算结束。每个分组里只有最早的那条未结束的消息可以投递，而且它不能正在处理中。
        - `receive` 投递可投递的消息中 id 最小的一条并返回其 id，没有则返回 -1。在时刻 t 投递的消息，在 t + `timeout` 之前（不含这一刻）处于处理中。
        - `ack` 确认一条处理中的消息并返回 true。对其他任何 id 都返回 false，什么也不做。
        - 超时仍未被确认的消息，如果已经投递了 `attempts` 次，就在那一刻成为死信，否则重新变为可投递。
        - `dead` 返回到 `now` 为止有多少条死信。

        `now` 不会倒退。时间和分组编号最小为 0，`timeout` 和 `attempts` 最小为 1，最大都是 1,000,000,000。最多调用 120,000 次，分组可能有几万个。
      model_answer: 每个分组有自己的先进先出队列，再用一个小顶堆只放已经就绪的队头，receive 弹出最小的 id。因为超时时长固定，先投递的先到期，所以截止时间放在普通队列里就行，每次回答前先处理到期的，已确认的直接跳过。这样每次调用均摊 O(log g)，g 是分组数，内存和消息数成线性。消费者可能干完了活却没赶上确认，所以这是至少一次投递，消费端必须做幂等。
      hint: 列出一条消息可能处于的状态，再想对每一类消息你要查的是什么。
      clarification: 没有后台线程。ack 只带消息 id，所以确认的就是当前处理中的那次投递。重新投递时 id 不变。
    key_points:
      - id: ready-heads
        weight: 3
        en:
          text: Keep a FIFO queue per group and a min-heap of only the group heads that are ready.
          also:
            - Put each group's first message in a priority queue by id, and promote the next when it finishes.
          wrong:
            - I put every message in one min-heap and deliver its top, with no per-group check.
            - Each group is a stack, so its newest message is delivered first.
          near:
            - I need a quick way to find the next message.
          explanation: Blocked messages never enter the heap, so nothing has to be skipped.
          probe: How does receive find its message without walking past all the blocked ones?
        zh:
          text: 每个分组一个先进先出队列，小顶堆里只放就绪的队头。
          also:
            - 把各组的第一条消息按 id 放进优先队列，它结束后再放入下一条。
          wrong:
            - 所有消息放进一个小顶堆，直接投递堆顶，不用按组检查。
            - 每个分组是一个栈，最新的消息最先投递。
          near:
            - 我需要一种能快速找到下一条消息的办法。
          explanation: 被挡住的消息不会进堆，也就不需要跳过任何东西。
          probe: receive 怎么做到不扫过那些被挡住的消息就找到目标？
      - id: deadlines
        weight: 2
        en:
          text: Keep deadlines in a queue and process the expired ones before answering, skipping those already acknowledged.
          also:
            - Track in-flight messages in a heap by expiry time and reap them lazily on each call.
          wrong:
            - Every deadline that passes causes a redelivery, even if the message was acknowledged.
            - Expired flights need processing only in receive, since ack and dead do not depend on time.
          near:
            - The timeouts have to be tracked somehow.
          explanation: With one timeout and a clock that never goes back, flights end in the order they began.
          probe: A consumer takes a message and vanishes. How does your code find out?
        zh:
          text: 把截止时间放进队列，回答前先处理到期的，跳过已确认的。
          also:
            - 用按过期时间排序的堆记录处理中的消息，每次调用时惰性回收。
          wrong:
            - 每个到期的截止时间都会触发重投，哪怕消息已经确认过。
            - 只有 receive 需要处理到期的消息，ack 和 dead 跟时间无关。
          near:
            - 超时总得想办法跟踪。
          explanation: 超时时长固定、时间不倒退，所以先投递的一定先到期。
          probe: 消费者取走一条消息后就消失了，你的代码怎么发现？
      - id: complexity
        weight: 2
        after_code: true
        en:
          text: Calls are amortised O(log g) for g groups, with memory linear in the messages.
          also:
            - Each delivery costs a heap push and pop, so O(log n) time and O(n) space.
          wrong:
            - Popping the min-heap is constant time, so receive is O(1).
            - Memory depends only on the number of groups, however many messages are waiting.
          near:
            - It scales well enough for these limits.
          explanation: The heap holds at most one message from each group.
          probe: What does your queue cost to run?
        zh:
          text: 每次调用均摊 O(log g)，g 为分组数，内存与消息数成线性。
          also:
            - 每次投递是一次入堆出堆，时间 O(log n)，空间 O(n)。
          wrong:
            - 小顶堆弹出是常数时间，所以 receive 是 O(1)。
            - 不管积压多少消息，内存都只和分组数有关。
          near:
            - 在这个数据范围下它的性能够用。
          explanation: 每个分组在堆里最多只有一条消息。
          probe: 你这个队列的复杂度是多少？
      - id: at-least-once
        weight: 2
        after_code: true
        en:
          text: Delivery is at least once, so consumers must be idempotent.
          also:
            - A message can be processed twice after a timeout, so the handler has to deduplicate.
          wrong:
            - This is at-most-once delivery, so a consumer will not see a message twice.
            - Only one flight is live at a time, so consumers have no need to be idempotent.
          near:
            - The timeout affects what consumers can assume.
          explanation: The queue cannot tell a slow consumer from a dead one.
          probe: What would you tell a team that wants to move money with this?
        zh:
          text: 这是至少一次投递，消费端必须幂等。
          also:
            - 超时后消息可能被处理两次，处理方要自己去重。
          wrong:
            - 这是至多一次投递，消费者不会两次收到同一条消息。
            - 同一时刻只有一次投递有效，所以消费者不需要幂等。
          near:
            - 超时会影响消费者能做哪些假设。
          explanation: 队列分不清消费者是慢了还是挂了。
          probe: 有个团队想用它来做转账，你会提醒他们什么？
    misconceptions:
      - id: exactly-once
        point: at-least-once
        en:
          text: Acknowledgements guarantee that each message is processed exactly once.
          also:
            - With acks, duplicates cannot happen.
          challenge: A worker finishes the job and crashes just before replying. What happens next?
          correction: If a worker finishes a job and crashes before acknowledging it, the message is delivered again and the work is repeated.
        zh:
          text: 有了确认机制，每条消息就保证恰好处理一次。
          also:
            - 有 ack 就不会出现重复。
          challenge: 消费者干完了活，还没来得及回复就崩溃了，接下来会怎样？
          correction: 如果消费者干完了活，还没来得及确认就崩溃，消息会再次投递，同样的活会再干一遍。
    traps:
      - id: next-on-delivery
        weight: 3
        point: ready-heads
        en:
          text: A group's next message becomes ready once its head is delivered.
          also:
            - As soon as I hand out the head, I push the one behind it onto the heap.
          fact: A group's next message becomes ready once its head is acknowledged or dead.
          why: The head may still time out and need delivering again.
          check: When may a group's second message be delivered?
          right: Once the first is finished
          wrong: Once the first is delivered
        zh:
          text: 队头一投递出去，同组的下一条消息就就绪了。
          also:
            - 队头一发出去，我就把它后面那条放进堆。
          fact: 队头被确认或成为死信后，同组的下一条才就绪。
          why: 队头还可能超时，需要重新投递。
          check: 同组的第二条消息什么时候可以投递？
          right: 第一条结束之后
          wrong: 第一条投出之后
      - id: retry-at-back
        weight: 2
        point: ready-heads
        en:
          text: A timed-out message goes to the back of its group.
          also:
            - If it isn't acked in time, I requeue it behind the group's other messages.
          fact: A timed-out message with attempts left stays at the head of its group.
          why: Moving it back would break the order within the group.
          check: Where does a timed-out message wait for its retry?
          right: At its group's head
          wrong: At its group's tail
        zh:
          text: 超时的消息会排到所在分组的队尾。
          also:
            - 没按时确认，我就把它重新排到同组其他消息后面。
          fact: 还有重试次数的超时消息仍留在分组的队头。
          why: 挪到后面会破坏组内的顺序。
          check: 超时的消息在哪里等待重试？
          right: 分组的队头
          wrong: 分组的队尾
      - id: late-ack
        weight: 2
        point: deadlines
        en:
          text: An ack at exactly the deadline still succeeds.
          also:
            - The flight includes t plus timeout, so acking right then is fine.
          fact: An ack at exactly the deadline fails, unless the message was redelivered.
          why: The flight ends at t + timeout, so expiry comes first.
          check: What does ack return at exactly t + timeout, with no redelivery?
          right: 'False'
          wrong: 'True'
        zh:
          text: 恰好在截止时刻的 ack 仍然成功。
          also:
            - 处理期包含 t 加 timeout 那一刻，那时确认也来得及。
          fact: 恰好在截止时刻的 ack 会失败，除非消息已被重投。
          why: 处理期在 t + timeout 就结束了，要先处理到期。
          check: 没有重投时，恰好在 t + timeout 调用 ack 返回什么？
          right: 'false'
          wrong: 'true'
      - id: dies-on-delivery
        weight: 2
        point: deadlines
        en:
          text: A message dies as soon as its last attempt is delivered.
          also:
            - When the delivery count reaches the limit in receive, I mark it dead right there.
          fact: A message dies when its last flight ends without an ack.
          why: The final attempt can still be acknowledged.
          check: When does a message on its last attempt die?
          right: When that flight times out
          wrong: When that delivery is made
        zh:
          text: 最后一次投递一发出，消息就成为死信。
          also:
            - receive 里投递次数一到上限，我就当场标成死信。
          fact: 最后一次投递超时仍未确认，消息才成为死信。
          why: 最后一次投递仍然可以被确认。
          check: 处于最后一次尝试的消息什么时候成为死信？
          right: 这次投递超时时
          wrong: 这次投递发出时
      - id: fifo-variable-timeout
        weight: 2
        point: deadlines
        en:
          text: A plain FIFO of deadlines would work with per-message timeouts too.
          also:
            - Even if each had its own timeout, they'd still expire in delivery order.
          fact: A plain FIFO of deadlines works only because the timeout is fixed.
          why: With varying timeouts, a later delivery can expire first.
          check: What would hold the deadlines if timeouts varied by message?
          right: A min-heap
          wrong: A plain FIFO
        zh:
          text: 每条消息的超时不同时，截止时间用普通队列也行。
          also:
            - 就算各有各的超时，到期顺序也还是投递顺序。
          fact: 截止时间能用普通队列，是因为超时时长固定。
          why: 超时不同时，后投递的可能先到期。
          check: 如果每条消息的超时不同，截止时间该用什么存？
          right: 小顶堆
          wrong: 普通队列
      - id: worst-case-log
        weight: 1
        point: complexity
        en:
          text: Every single call is O(log g) in the worst case.
          also:
            - It's not just amortised; no one call can ever do more than log work.
          fact: Calls are O(log g) amortised, and a single call can cost more.
          why: One call may process many expired flights at once.
          check: How many expired flights might one call have to process?
          right: Up to one per group
          wrong: At most one in total
        zh:
          text: 每一次调用最坏也是 O(log g)。
          also:
            - 这不只是均摊，任何一次调用都不会超过对数级。
          fact: 调用是均摊 O(log g)，单次调用可能更贵。
          why: 一次调用可能要处理许多到期的消息。
          check: 一次调用可能要处理多少条到期的消息？
          right: 每个分组都可能有一条
          wrong: 总共最多只有一条
    stretch:
      en:
        text: Give each delivery its own receipt, and accept an ack only with the current one.
        also:
          - Include the attempt number as a token and reject stale acknowledgements.
        explanation: Otherwise a late ack releases the group's next message while the second consumer is still working.
        probe: A slow consumer answers after its message has gone to another. How would you change the API?
      zh:
        text: 给每次投递发一个单独的回执，只接受带当前回执的确认。
        also:
          - 把投递次数当作令牌带上，拒绝过期的确认。
        explanation: 否则迟到的确认会放出组里的下一条，而第二个消费者还在处理上一条。
        probe: 消息已经投给别人了，原来那个慢消费者才回复。你会怎么改接口？
    task:
      title:
        en: A queue with ordered groups and redelivery
        zh: 组内有序、超时重投的消息队列
      signature: |
        class GroupQueue:
            def __init__(self, timeout: int, attempts: int)
            def send(self, group: int) -> int
            def receive(self, now: int) -> int
            def ack(self, message: int, now: int) -> bool
            def dead(self, now: int) -> int
      hints:
        - en: At most one message of each group matters at any moment.
          zh: 任何时刻，每个分组里最多只有一条消息需要关心。
        - en: 'Keep three things: each group''s backlog, the heads that are ready by id, and the flights by deadline.'
          zh: 维护三样东西：各分组的积压、按 id 排序的就绪队头、按截止时间排序的处理中消息。
        - en: >-
            Start every timed call by ending overdue flights: back to the heap, or dead. Finishing a message,
            either way, pops its group and pushes the new head on the heap.
          zh: 每个带时间的调用都先结束超时的投递：要么放回堆里，要么成为死信。消息无论怎样结束，都从分组里弹出，并把新的队头压入堆。
      kinds:
        - id: order
          en: When a message becomes deliverable late, where does it stand among the others?
          zh: 一条消息较晚才变得可投递时，它和其他消息谁先谁后？
        - id: ack
          en: Go through every state a message can be in when an ack arrives.
          zh: 把 ack 到达时消息可能处于的每种状态都过一遍。
        - id: death
          en: Check exactly when a message dies, and what that means for its group.
          zh: 检查一下消息到底在哪一刻成为死信，以及这对它的分组意味着什么。
        - id: reuse
          en: What happens to a group, and its old deadlines, after it has been emptied?
          zh: 一个分组清空之后，它和它以前的截止时间会怎样？
        - id: large
          en: How much does receive look at when tens of thousands of messages are blocked or in flight?
          zh: 有几万条消息被挡住或正在处理时，receive 要查看多少东西？
      solution: |
        import heapq
        from collections import defaultdict, deque


        class GroupQueue:
            def __init__(self, timeout, attempts):
                self.timeout = timeout
                self.attempts = attempts
                self.backlogs = defaultdict(deque)
                self.group_of = [None]  # by id
                self.deliveries = [0]
                self.ready = []
                self.flying = set()
                self.deadlines = deque()
                self.deaths = 0

            def send(self, group):
                message = len(self.group_of)
                self.group_of.append(group)
                self.deliveries.append(0)
                self.backlogs[group].append(message)
                if len(self.backlogs[group]) == 1:
                    heapq.heappush(self.ready, message)
                return message

            def receive(self, now):
                self._expire(now)
                if not self.ready:
                    return -1
                message = heapq.heappop(self.ready)
                self.deliveries[message] += 1
                self.flying.add(message)
                self.deadlines.append((now + self.timeout, message))
                return message

            def ack(self, message, now):
                self._expire(now)
                if message not in self.flying:
                    return False
                self.flying.remove(message)
                self._finish(message)
                return True

            def dead(self, now):
                self._expire(now)
                return self.deaths

            def _expire(self, now):
                while self.deadlines and self.deadlines[0][0] <= now:
                    _, message = self.deadlines.popleft()
                    if message not in self.flying:
                        continue
                    self.flying.remove(message)
                    if self.deliveries[message] < self.attempts:
                        heapq.heappush(self.ready, message)
                    else:
                        self.deaths += 1
                        self._finish(message)

            def _finish(self, message):
                backlog = self.backlogs[self.group_of[message]]
                backlog.popleft()
                if backlog:
                    heapq.heappush(self.ready, backlog[0])
      wrong: |
        import heapq
        from collections import defaultdict, deque


        class GroupQueue:
            def __init__(self, timeout, attempts):
                self.timeout = timeout
                self.attempts = attempts
                self.backlogs = defaultdict(deque)
                self.group_of = [None]  # by id
                self.deliveries = [0]
                self.ready = []
                self.flying = set()
                self.deadlines = deque()
                self.deaths = 0

            def send(self, group):
                message = len(self.group_of)
                self.group_of.append(group)
                self.deliveries.append(0)
                self.backlogs[group].append(message)
                if len(self.backlogs[group]) == 1:
                    heapq.heappush(self.ready, message)
                return message

            def receive(self, now):
                self._expire(now)
                if not self.ready:
                    return -1
                message = heapq.heappop(self.ready)
                self.deliveries[message] += 1
                self.flying.add(message)
                self.deadlines.append((now + self.timeout, message))
                return message

            def ack(self, message, now):
                if message not in self.flying:
                    return False
                self.flying.remove(message)
                self._finish(message)
                return True

            def dead(self, now):
                self._expire(now)
                return self.deaths

            def _expire(self, now):
                while self.deadlines and self.deadlines[0][0] <= now:
                    _, message = self.deadlines.popleft()
                    if message not in self.flying:
                        continue
                    self.flying.remove(message)
                    if self.deliveries[message] < self.attempts:
                        heapq.heappush(self.ready, message)
                    else:
                        self.deaths += 1
                        self._finish(message)

            def _finish(self, message):
                backlog = self.backlogs[self.group_of[message]]
                backlog.popleft()
                if backlog:
                    heapq.heappush(self.ready, backlog[0])
      cases:
        - visible: true
          input:
            [[GroupQueue, 10, 3], [send, 7], [send, 7], [send, 8], [receive, 0], [receive, 0], [receive, 1],
             [ack, 1, 2], [receive, 2]]
          expected: [null, 1, 2, 3, 1, 3, -1, true, 2]
        - visible: true
          input:
            [[GroupQueue, 5, 2], [send, 1], [send, 1], [receive, 0], [receive, 5], [dead, 9], [receive, 10],
             [dead, 10]]
          expected: [null, 1, 2, 1, 1, 0, 2, 1]
        - kind: order
          input:
            [[GroupQueue, 10, 3], [send, 1], [send, 1], [send, 2], [receive, 0], [ack, 1, 1], [receive, 1],
             [receive, 1]]
          expected: [null, 1, 2, 3, 1, true, 2, 3]
        - kind: order
          input:
            [[GroupQueue, 10, 3], [send, 1], [send, 1], [send, 2], [send, 3], [receive, 0], [receive, 0],
             [ack, 1, 1], [receive, 1], [receive, 20], [receive, 20], [receive, 20]]
          expected: [null, 1, 2, 3, 4, 1, 3, true, 2, 2, 3, 4]
        - kind: ack
          input:
            [[GroupQueue, 5, 3], [send, 0], [send, 0], [ack, 1, 0], [ack, 99, 0], [receive, 0], [ack, 2, 1],
             [ack, 1, 4], [ack, 1, 4], [receive, 4]]
          expected: [null, 1, 2, false, false, 1, false, true, false, 2]
        - kind: ack
          input:
            [[GroupQueue, 5, 3], [send, 1], [receive, 0], [ack, 1, 5], [receive, 6], [ack, 1, 10],
             [receive, 50]]
          expected: [null, 1, 1, false, 1, true, -1]
        - kind: death
          input:
            [[GroupQueue, 5, 1], [send, 1], [send, 1], [receive, 0], [dead, 4], [dead, 5], [ack, 1, 5],
             [receive, 5], [ack, 2, 9], [dead, 99]]
          expected: [null, 1, 2, 1, 0, 1, false, 2, true, 1]
        - kind: death
          input:
            [[GroupQueue, 5, 2], [send, 1], [receive, 0], [dead, 1000], [receive, 1000], [receive, 1004],
             [send, 1], [receive, 1005], [dead, 1005]]
          expected: [null, 1, 1, 0, 1, -1, 2, 2, 1]
        - kind: reuse
          input:
            [[GroupQueue, 10, 1], [receive, 0], [send, 4], [receive, 0], [ack, 1, 1], [send, 4], [send, 4],
             [receive, 5], [receive, 10], [dead, 10], [receive, 15]]
          expected: [null, -1, 1, 1, true, 2, 3, 2, -1, 0, 3]
        - kind: large
          generate: |
            def make(random):
                groups = [0] * 20_000 + list(range(1, 35_001))
                calls = [["send", group] for group in groups]
                calls += [["receive", step // 100] for step in range(55_000)]
                calls += [["ack", random.randrange(1, 55_001), 550] for _ in range(1_000)]
                return [["GroupQueue", 400, 2], *calls, ["dead", 900]]
  - slug: code-snapshot-store
    level: 5
    tags: [transactions, binary-search, design]
    en:
      text: |-
        Write a key-value store in which many transactions can be open at once.

        - `begin` opens a transaction and returns its id: 1, 2, 3 and so on.
        - `write` sets a key, visible only to that transaction until it commits.
        - `read` returns the transaction's own latest write to the key. Failing that, it returns the value that was committed when the transaction began, or -1 if there was none.
        - `commit` fails if any key that the transaction wrote has been committed by another since it began, even with an equal value. It then returns false and all its writes are discarded. Otherwise they all take effect together and it returns true. Reads never cause a failure.

        Either way, `commit` ends the transaction, and only ids of open transactions are passed in. Keys and values are from 0 to 1,000,000,000. There are up to 120,000 calls; there may be tens of thousands of keys, of open transactions, or of commits to one key.
      model_answer: >-
        Every key has a list of versions stamped with a commit counter. A transaction only remembers the
        counter at its start, and a read binary searches for the newest version not after that. Writes wait in
        a private buffer; at commit I first check that none of those keys has a version newer than the
        snapshot, and only then apply them all. Reads are logarithmic in a key's history and a commit is
        linear in what it wrote, while every version stays in memory. It is not serializable, though: two
        transactions can read the same data and write different keys, and both commit, which is write skew.
      hint: An old transaction needs old values. What if a commit never overwrote anything?
      clarification: Calls arrive one at a time, so no locks are needed. The snapshot is fixed at begin, not at the first read. Keys are never deleted.
    zh:
      text: |-
        请实现一个键值存储，它允许多个事务同时进行。

        - `begin` 开启一个事务并返回它的 id，依次是 1、2、3……
        - `write` 设置键的值，提交之前只有本事务能看到。
        - `read` 返回本事务对这个键最近一次写入的值；没写过就返回事务开始那一刻已提交的值，那时不存在则返回 -1。
        - `commit`：如果本事务写过的任何一个键，在它开始之后被别的事务提交过（即使值相同），提交就失败，返回 false，所有写入作废；否则所有写入一起生效，返回 true。读操作不会导致提交失败。

        无论成败，`commit` 都会结束事务，传入的一定是进行中的事务 id。键和值都在 0 到 1,000,000,000 之间。最多调用 120,000 次；键的数量、同时进行的事务数、对同一个键的提交次数都可能达到几万。
      model_answer: 每个键保存一串版本，各自带着提交序号。事务只记住开始时的序号，读的时候二分查找不晚于它的最新版本。写入先放在事务私有的缓冲区，提交时先检查这些键有没有比快照更新的版本，都没有才一起写入。读是 O(log v)，v 是这个键的版本数，提交和写入数成线性，内存随保留的版本增长。不过它不是可串行化的：两个事务读同样的数据、各写不同的键，都能提交，这就是写偏斜。
      hint: 老事务需要读到旧值。如果提交从不覆盖任何东西呢？
      clarification: 调用是一个接一个来的，不需要加锁。快照在 begin 时就确定了，而不是第一次读的时候。键不会被删除。
    key_points:
      - id: versions
        weight: 3
        en:
          text: Keep a list of versions per key stamped with a commit counter, and read the newest one not after the snapshot.
          also:
            - 'Use MVCC: remember a start timestamp and binary search the key''s history.'
          wrong:
            - A read returns the key's latest committed version, even one committed after the transaction began.
            - A read takes the oldest version that is newer than the snapshot.
          near:
            - I keep some history for each key.
          explanation: A snapshot is then one number. It must follow commit order, not transaction ids.
          probe: How does a transaction go on seeing the past while others change things?
        zh:
          text: 每个键保存带提交序号的版本列表，读取不晚于快照的最新版本。
          also:
            - 用 MVCC，记下开始的时间戳，在键的历史里二分查找。
          wrong:
            - 读返回键最新提交的版本，哪怕它是事务开始之后才提交的。
            - 读取的是比快照新的版本里最旧的那个。
          near:
            - 我会给每个键保留一些历史。
          explanation: 这样快照就只是一个数。它必须按提交顺序来，而不是按事务 id。
          probe: 别人在不断修改，一个事务怎么还能一直看到过去的数据？
      - id: validate
        weight: 3
        en:
          text: Buffer writes privately, and at commit check every written key for a version newer than the snapshot before applying any.
          also:
            - Validate the whole write set first, so that the first committer wins and nothing is half applied.
          wrong:
            - At commit I check and apply one key at a time, simply stopping at the first conflict.
            - A commit here fails if any key that the transaction read has changed since it began.
          near:
            - Commit is where conflicts come to light.
          explanation: Comparing values would miss a key that was changed and changed back.
          probe: Two transactions both change the same key. Take me through what your code does.
        zh:
          text: 写入先放在私有缓冲区，提交时检查每个写过的键有没有比快照更新的版本，再统一写入。
          also:
            - 先校验整个写集合，先提交者获胜，不会只写一半。
          wrong:
            - 提交时我逐个键边检查边写入，遇到冲突直接停下就行。
            - 这里只要事务读过的键在它开始后变过，提交就会失败。
          near:
            - 冲突是在提交时暴露出来的。
          explanation: 如果比较的是值，就发现不了改过又改回去的键。
          probe: 两个事务都改了同一个键，说说你的代码会怎么做。
      - id: complexity
        weight: 2
        after_code: true
        en:
          text: A read is O(log v) in the key's versions, a commit is linear in its writes, and memory grows with the versions kept.
          also:
            - Begin and write are O(1), reads are logarithmic, and space is O(n) in all the writes.
          wrong:
            - Binary searching a key's versions makes a read O(1).
            - A commit has to scan every key in the store, so it is linear in the store's size.
          near:
            - The costs are reasonable for these limits.
          explanation: Nothing is copied when a transaction begins.
          probe: What does each method cost?
        zh:
          text: 读是 O(log v)，v 为键的版本数，提交与写入数成线性，内存随保留的版本增长。
          also:
            - begin 和 write 是 O(1)，读是对数级，空间是总写入量的 O(n)。
          wrong:
            - 对键的版本做二分查找，所以读是 O(1)。
            - 提交必须扫描存储里所有的键，所以和存储大小成线性。
          near:
            - 在这个数据范围下开销是合理的。
          explanation: 事务开始时不需要复制任何东西。
          probe: 各个方法的复杂度是多少？
      - id: write-skew
        weight: 2
        after_code: true
        en:
          text: 'It allows write skew: two transactions read the same data, write different keys, and both commit.'
          also:
            - It is not serializable, because the read set is not validated.
          wrong:
            - Snapshot isolation with a write-conflict check is fully serializable.
            - Write skew is when two transactions write the same key and one overwrites the other.
          near:
            - This isolation level has its limits.
          explanation: Each keeps an invariant in its own snapshot, and together they break it.
          probe: What can still go wrong for an application built on this?
        zh:
          text: 它允许写偏斜：两个事务读同样的数据，各写不同的键，都能提交。
          also:
            - 它不是可串行化的，因为没有校验读集合。
          wrong:
            - 快照隔离加上写冲突检查，就是完全可串行化的。
            - 写偏斜是指两个事务写同一个键，一个覆盖了另一个。
          near:
            - 这个隔离级别有它的局限。
          explanation: 两个事务在各自的快照里都满足约束，合在一起却破坏了它。
          probe: 建立在它之上的应用，还可能遇到什么问题？
    misconceptions:
      - id: by-id
        point: versions
        en:
          text: A version is visible whenever its writer has a smaller transaction id.
          also:
            - Stamp versions with the transaction id and compare ids.
          challenge: Transaction 1 commits after transaction 2 has begun. What should 2 see?
          correction: Ids give the order of beginning. Visibility depends on the order of committing.
        zh:
          text: 只要写入者的事务 id 更小，这个版本就可见。
          also:
            - 用事务 id 标记版本，比较 id 就行。
          challenge: 事务 2 开始之后事务 1 才提交，2 应该看到什么？
          correction: id 反映的是开始的顺序，可见性取决于提交的顺序。
    traps:
      - id: compare-values
        weight: 2
        point: validate
        en:
          text: Conflicts can be detected by comparing a key's current value with its snapshot value.
          also:
            - If the value's still what it was at the start, nobody conflicted with me.
          fact: Conflicts must be detected by comparing version stamps.
          why: Another commit counts even if it wrote an equal value.
          check: What happens if another transaction committed an equal value to a key that I wrote?
          right: My commit fails
          wrong: My commit succeeds
        zh:
          text: 比较键的当前值和快照里的值，就能检测冲突。
          also:
            - 值和开始时一样，就说明没人跟我冲突。
          fact: 检测冲突必须比较版本号。
          why: 别的事务即使提交了相同的值，也算冲突。
          check: 别的事务给我写过的键提交了相同的值，会怎样？
          right: 我的提交失败
          wrong: 我的提交成功
      - id: lost-update
        weight: 2
        point: write-skew
        en:
          text: This store allows lost updates on a single key.
          also:
            - Two overlapping transactions can both increment the same counter, and both commit.
          fact: This store prevents lost updates on a single key.
          why: The second committer finds a newer version and fails.
          check: How many of two overlapping writers to one key can commit?
          right: Only one
          wrong: Both of them
        zh:
          text: 这个存储允许同一个键上的更新丢失。
          also:
            - 两个并发事务给同一个计数器加一，可以都提交成功。
          fact: 这个存储能防止同一个键上的更新丢失。
          why: 后提交的会发现更新的版本，于是失败。
          check: 两个并发事务写同一个键，有几个能提交？
          right: 只有一个
          wrong: 两个都能
      - id: first-writer-wins
        weight: 2
        point: validate
        en:
          text: The transaction that writes a key first wins the conflict.
          also:
            - Whoever called write earlier gets the key, whichever commits first.
          fact: The transaction that commits first wins the conflict.
          why: Writes stay private until commit, so their order is irrelevant.
          check: Which of two conflicting transactions succeeds?
          right: The first to commit
          wrong: The first to write
        zh:
          text: 发生冲突时，先写这个键的事务获胜。
          also:
            - 谁先调用 write 键就归谁，跟谁先提交没关系。
          fact: 发生冲突时，先提交的事务获胜。
          why: 写入在提交前都是私有的，先后无关紧要。
          check: 两个冲突的事务，哪个会成功？
          right: 先提交的
          wrong: 先写入的
      - id: snapshot-first-read
        weight: 2
        point: versions
        en:
          text: A transaction's snapshot here is taken at its first read.
          also:
            - The view gets fixed when it first reads something, not at begin.
          fact: A transaction's snapshot here is taken at begin.
          why: Commits between begin and the first read stay invisible.
          check: When is the snapshot fixed in this store?
          right: At begin
          wrong: At the first read
        zh:
          text: 这里事务的快照是在第一次读时确定的。
          also:
            - 视图在它第一次读的时候才固定，不是 begin 的时候。
          fact: 这里事务的快照是在 begin 时确定的。
          why: begin 到第一次读之间的提交也不可见。
          check: 这个存储的快照在什么时候确定？
          right: begin 时
          wrong: 第一次读时
      - id: begin-copies
        weight: 2
        point: complexity
        en:
          text: With versioned keys, begin has to copy the store.
          also:
            - Taking the snapshot means cloning the map, so begin is linear.
          fact: With versioned keys, begin only records the commit counter.
          why: That one number identifies the snapshot, so begin is O(1).
          check: What does begin need to save for its snapshot?
          right: One counter value
          wrong: A copy of the data
        zh:
          text: 键带版本时，begin 仍然必须复制整个存储。
          also:
            - 做快照就是把 map 克隆一份，所以 begin 是线性的。
          fact: 键带版本时，begin 只需记下提交序号。
          why: 一个数字就能标识快照，所以 begin 是 O(1)。
          check: begin 为快照需要保存什么？
          right: 一个提交序号
          wrong: 一份数据副本
      - id: prune-too-much
        weight: 2
        point: complexity
        en:
          text: Every version older than the oldest open snapshot can be deleted.
          also:
            - For cleanup I drop anything stamped before the earliest active transaction.
          fact: Each key's newest version at or before the oldest open snapshot must be kept.
          why: That is the version which the snapshot reads.
          check: With versions 2, 5 and 9 and the oldest snapshot at 7, which can go?
          right: Only version 2
          wrong: Versions 2 and 5
        zh:
          text: 比最老的活跃快照更早的版本都可以删除。
          also:
            - 清理时，序号早于最老活跃事务的版本我全删掉。
          fact: 每个键不晚于最老活跃快照的最新版本必须保留。
          why: 那个快照读到的正是这个版本。
          check: 版本是 2、5、9，最老的快照是 7，哪些可以删？
          right: 只有版本 2
          wrong: 版本 2 和 5
    stretch:
      en:
        text: Find the oldest open snapshot, keep the version it sees and all later ones, and drop the rest.
        also:
          - Garbage collect versions that no active transaction can read, using a low watermark.
        explanation: One long transaction holds the watermark back, which is how tables bloat in Postgres.
        probe: After a month in production it has run out of memory. What can safely go?
      zh:
        text: 找到最老的活跃快照，保留它能看到的版本及之后的版本，其余删掉。
        also:
          - 用低水位线回收所有活跃事务都读不到的版本。
        explanation: 一个长事务就会拖住水位线，Postgres 的表膨胀就是这么来的。
        probe: 上线一个月后内存耗尽了，哪些东西可以放心清掉？
    task:
      title:
        en: A store with snapshot isolation
        zh: 实现快照隔离的键值存储
      signature: |
        class SnapshotStore:
            def __init__(self)
            def begin(self) -> int
            def read(self, tx: int, key: int) -> int
            def write(self, tx: int, key: int, value: int) -> None
            def commit(self, tx: int) -> bool
      hints:
        - en: Try to describe a snapshot with a single number.
          zh: 试着只用一个数来描述快照。
        - en: Number the commits, and keep each key's values together with the commit that wrote them.
          zh: 给提交编号，每个键的各个值都连同写入它的提交序号一起保存。
        - en: >-
            Begin saves the counter and an empty buffer. Read tries the buffer, then binary searches the
            versions. Commit checks each buffered key's last stamp, then appends them all under a new one.
          zh: begin 保存当前序号和一个空缓冲区。read 先查缓冲区，再二分查找版本。commit 先检查每个写过的键的最新序号，再用新序号把它们全部追加进去。
      kinds:
        - id: own-writes
          en: Who can see a write before it is committed?
          zh: 一次写入在提交之前，谁能看到它？
        - id: snapshot
          en: What does a transaction see when others commit in a different order from the one they began in?
          zh: 其他事务的提交顺序和开始顺序不一致时，一个事务会看到什么？
        - id: conflict
          misread: true
          en: Look again at exactly what makes a commit fail, and what does not.
          zh: 再看看到底什么会让提交失败，什么不会。
        - id: atomic
          en: Does a failed commit leave anything behind?
          zh: 失败的提交会不会留下什么？
        - id: large
          en: What do begin and read cost with many keys, or a long history for one key?
          zh: 键很多，或者某个键的历史很长时，begin 和 read 的开销是多少？
      solution: |
        from bisect import bisect_right


        class SnapshotStore:
            def __init__(self):
                self.clock = 0
                self.last_id = 0
                self.open = {}
                self.stamps = {}
                self.values = {}

            def begin(self):
                self.last_id += 1
                self.open[self.last_id] = (self.clock, {})
                return self.last_id

            def read(self, tx, key):
                snapshot, writes = self.open[tx]
                if key in writes:
                    return writes[key]
                visible = bisect_right(self.stamps.get(key, ()), snapshot)
                return self.values[key][visible - 1] if visible else -1

            def write(self, tx, key, value):
                self.open[tx][1][key] = value

            def commit(self, tx):
                snapshot, writes = self.open.pop(tx)
                for key in writes:
                    if key in self.stamps and self.stamps[key][-1] > snapshot:
                        return False
                self.clock += 1
                for key, value in writes.items():
                    self.stamps.setdefault(key, []).append(self.clock)
                    self.values.setdefault(key, []).append(value)
                return True
      wrong: |
        from bisect import bisect_right


        class SnapshotStore:
            def __init__(self):
                self.last_id = 0
                self.open = {}
                self.stamps = {}
                self.values = {}

            def begin(self):
                self.last_id += 1
                self.open[self.last_id] = (self.last_id, {})
                return self.last_id

            def read(self, tx, key):
                snapshot, writes = self.open[tx]
                if key in writes:
                    return writes[key]
                visible = bisect_right(self.stamps.get(key, ()), snapshot)
                return self.values[key][visible - 1] if visible else -1

            def write(self, tx, key, value):
                self.open[tx][1][key] = value

            def commit(self, tx):
                snapshot, writes = self.open.pop(tx)
                for key in writes:
                    if key in self.stamps and self.stamps[key][-1] > snapshot:
                        return False
                for key, value in writes.items():
                    self.stamps.setdefault(key, []).append(tx)
                    self.values.setdefault(key, []).append(value)
                return True
      cases:
        - visible: true
          input:
            [[SnapshotStore], [begin], [write, 1, 5, 10], [read, 1, 5], [commit, 1], [begin], [begin],
             [write, 3, 5, 20], [commit, 3], [read, 2, 5]]
          expected: [null, 1, null, 10, true, 2, 3, null, true, 10]
        - visible: true
          input:
            [[SnapshotStore], [begin], [begin], [write, 1, 5, 1], [write, 2, 5, 2], [commit, 2],
             [commit, 1], [begin], [read, 3, 5]]
          expected: [null, 1, 2, null, null, true, false, 3, 2]
        - kind: own-writes
          input:
            [[SnapshotStore], [begin], [write, 1, 0, 4], [write, 1, 0, 0], [begin], [read, 1, 0],
             [read, 2, 0], [commit, 1], [begin], [read, 3, 0]]
          expected: [null, 1, null, null, 2, 0, -1, true, 3, 0]
        - kind: snapshot
          input: [[SnapshotStore], [begin], [begin], [write, 1, 7, 1], [commit, 1], [read, 2, 7], [commit, 2]]
          expected: [null, 1, 2, null, true, -1, true]
        - kind: snapshot
          input:
            [[SnapshotStore], [begin], [begin], [write, 2, 1, 20], [commit, 2], [begin], [write, 1, 2, 10],
             [commit, 1], [begin], [read, 3, 1], [read, 3, 2], [read, 4, 2]]
          expected: [null, 1, 2, null, true, 3, null, true, 4, 20, -1, 10]
        - kind: conflict
          input:
            [[SnapshotStore], [begin], [write, 1, 1, 5], [commit, 1], [begin], [begin], [write, 2, 1, 5],
             [commit, 2], [write, 3, 1, 6], [read, 3, 1], [commit, 3]]
          expected: [null, 1, null, true, 2, 3, null, true, null, 6, false]
        - kind: conflict
          input:
            [[SnapshotStore], [begin], [begin], [read, 1, 2], [read, 2, 1], [write, 1, 1, 9],
             [write, 2, 2, 9], [commit, 1], [commit, 2]]
          expected: [null, 1, 2, -1, -1, null, null, true, true]
        - kind: atomic
          input:
            [[SnapshotStore], [begin], [begin], [begin], [write, 1, 2, 1], [commit, 1], [write, 2, 1, 7],
             [write, 2, 2, 7], [write, 2, 3, 7], [commit, 2], [begin], [read, 4, 1], [read, 4, 3],
             [write, 3, 1, 8], [commit, 3]]
          expected: [null, 1, 2, 3, null, true, null, null, null, false, 4, -1, -1, null, true]
        - kind: large
          generate: |
            def make(random):
                calls = [["begin"], *(["write", 1, key, 1] for key in range(15_000)), ["commit", 1]]
                for tx in range(2, 36_002, 2):
                    calls += [["begin"], ["begin"], ["write", tx, 0, tx % 97], ["commit", tx]]
                calls += [["read", random.randrange(3, 36_002, 2), 0] for _ in range(25_000)]
                return [["SnapshotStore"], *calls]
