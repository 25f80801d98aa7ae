topic: reliability
questions:
  - slug: reliability-metrics-logs-traces
    level: 1
    tags: [observability, style-enterprise]
    en:
      text: Users say checkout is slow, and you have metrics, logs and traces. What does each tell you, and how would you use them together?
      model_answer: >-
        Metrics are numbers aggregated over time, so they tell me whether there is a problem, when it began and
        how widespread it is. Tracing records a single request's path through the services, so I can see which
        step took the time. Logs record individual events in detail, such as the exact error and its parameters.
        I would start with the latency graph, open a few slow traces from that period to find the guilty
        service, and then read that service's logs for the same trace ID to learn why.
      hint: Go from the whole system, to one request, to one event.
      clarification: Checkout passes through several services. No particular vendor is assumed.
    zh:
      text: 用户反馈下单很慢，你手上有指标、日志和链路追踪。它们各能告诉你什么？你会怎么配合使用？
      model_answer: >-
        指标是按时间聚合的数值，能告诉我有没有问题、从什么时候开始、影响多大。链路追踪记录一个请求经过的各个服务，能看出时间花在哪一步。日志记录单个事件的细节，比如具体的报错和参数。我会先看延迟曲线，再打开那段时间的几条慢链路找到出问题的服务，最后按 trace ID 查它的日志，弄清原因。
      hint: 从整个系统，到一个请求，再到一个事件。
      clarification: 下单会经过好几个服务，不限定具体产品。
    key_points:
      - id: metrics
        weight: 2
        en:
          text: Metrics are aggregated numbers over time that show trends and the size of a problem.
          also:
            - The graphs tell you that something is wrong and since when.
            - Time series such as latency and error rate drive dashboards and alerts.
          wrong:
            - Metrics keep a full record of each request, parameters included.
            - Metrics show one user's exact path through the services.
          near:
            - Metrics are usually on a dashboard somewhere.
          explanation: Aggregates are cheap to keep but lose individual detail.
          probe: How would you learn when the slowness began and how many requests it affects?
        zh:
          text: 指标是随时间聚合的数值，反映趋势和问题的规模。
          also:
            - 看曲线就知道有没有问题、什么时候开始的。
            - 延迟、错误率这些 metrics 用来做大盘和告警。
          wrong:
            - 指标会保存每个请求的完整记录，包括参数。
            - 指标展示的是某个用户在各服务间的具体路径。
          near:
            - 指标一般都在监控面板上。
          explanation: 聚合数据保存成本低，但没有单个请求的细节。
          probe: 你怎么知道变慢是从什么时候开始的，影响了多少请求？
      - id: traces
        weight: 3
        en:
          text: A trace follows one request across services and shows where its time went.
          also:
            - Tracing shows which hop is the slow one.
            - The spans of a distributed trace give each call's duration.
          wrong:
            - A trace is the average latency of all requests to a service.
            - A trace covers just one process and can't follow a call to another service.
          near:
            - Tracing is popular with microservices.
          explanation: It links work that is scattered over many processes.
          probe: Six services take part in a checkout. How do you find the one responsible?
        zh:
          text: 链路追踪记录一个请求经过的各个服务，显示时间花在哪里。
          also:
            - 看调用链就知道是哪一跳慢。
            - trace 里的每个 span 都有耗时。
          wrong:
            - 一条 trace 就是某个服务所有请求的平均延迟。
            - trace 只覆盖单个进程，跟不到别的服务里。
          near:
            - 链路追踪在微服务里很流行。
          explanation: 它把分散在多个进程里的工作串联起来。
          probe: 一次下单涉及六个服务，你怎么找出是哪一个的问题？
      - id: logs
        weight: 2
        en:
          text: Logs record individual events in detail, which helps explain the cause.
          also:
            - The log lines give the exact error message.
            - Search structured logs by trace ID for the context.
          wrong:
            - Logs are numbers aggregated per minute, with no detail about single events.
            - Logs can record only errors, so they say nothing about a slow but successful request.
          near:
            - Nearly every service writes logs.
          explanation: They keep the specifics that aggregation throws away.
          probe: You know which service it is. Where do you find exactly what happened to one order?
        zh:
          text: 日志详细记录单个事件，有助于解释原因。
          also:
            - 具体报了什么错要看日志。
            - 按 trace ID 查结构化 log 里的上下文。
          wrong:
            - 日志是按分钟聚合的数值，没有单个事件的细节。
            - 日志只能记录错误，慢但成功的请求是记不了的。
          near:
            - 几乎每个服务都会打日志。
          explanation: 日志保留了聚合时丢掉的细节。
          probe: 已经知道是哪个服务了，某一笔订单具体发生了什么，去哪里看？
    misconceptions:
      - id: stack-trace
        point: traces
        en:
          text: A trace is the stack trace printed when an exception is thrown.
          also:
            - Tracing just means the error's call stack.
          challenge: How would that show a slow request that throws nothing and crosses three machines?
          correction: A distributed trace is a set of timed spans for one request, across processes.
        zh:
          text: trace 就是抛异常时打印的堆栈。
          also:
            - 链路追踪就是看报错的调用栈。
          challenge: 一个没抛异常、又跨了三台机器的慢请求，它怎么体现？
          correction: 分布式链路是一个请求跨进程的一组带耗时的 span。
    traps:
      - id: new-trace-id-per-service
        weight: 2
        point: traces
        en:
          text: Each service gives a request a new trace ID.
          also:
            - Every hop generates its own trace ID, and the backend matches them up by time.
          fact: Each service keeps the request's trace ID and creates new span IDs.
          why: The shared ID is what joins the spans together.
          check: What happens to the trace ID at the next service?
          right: It stays the same
          wrong: It is regenerated
        zh:
          text: 每个服务都会给请求生成新的 trace ID。
          also:
            - 每一跳各生成一个 trace ID，后端再按时间串起来。
          fact: 各服务沿用请求的 trace ID，只生成新的 span ID。
          why: 正是这个相同的 ID 把各个 span 串在一起。
          check: 请求到下一个服务时，trace ID 会怎样？
          right: 保持不变
          wrong: 重新生成
      - id: span-contains-traces
        weight: 1
        point: traces
        en:
          text: A span is the whole request and is made up of traces.
          also:
            - I open the span for the checkout and look at the trace for each call within it.
          fact: A trace is the whole request and is made up of spans.
          why: Each span times one operation.
          check: What does one span represent?
          right: One operation within a request
          wrong: A collection of whole traces
        zh:
          text: span 代表整个请求，由多个 trace 组成。
          also:
            - 打开下单的那个 span，里面每次调用是一个 trace。
          fact: trace 代表整个请求，由多个 span 组成。
          why: 每个 span 记录一次操作的耗时。
          check: 一个 span 代表什么？
          right: 请求中的一次操作
          wrong: 多条 trace 的集合
      - id: user-id-label-cheap
        weight: 2
        point: metrics
        en:
          text: Adding a user ID label to a metric costs almost nothing.
          also:
            - Metrics are just numbers, so I tag them with the user ID at no real cost.
          fact: Adding a user ID label to a metric creates time series for every user.
          why: Per-user detail belongs in logs or traces.
          check: What does a user ID label do to a metric's series count?
          right: Multiplies it
          wrong: Leaves it unchanged
        zh:
          text: 给指标加用户 ID 标签几乎没有成本。
          also:
            - 指标就是些数字，带上用户 ID 也不费什么。
          fact: 给指标加用户 ID 标签，每个用户都会产生时间序列。
          why: 单个用户的细节应该放在日志或链路里。
          check: 用户 ID 标签对序列数量有什么影响？
          right: 成倍增加
          wrong: 没有变化
      - id: head-sampling-keeps-slow
        weight: 2
        point: traces
        en:
          text: Random head sampling keeps all the slow traces.
          also:
            - We sample one per cent at the entry point, and every slow checkout is still there.
          fact: Random head sampling drops slow traces as often as fast ones.
          why: Keeping slow traces on purpose takes tail sampling.
          check: When does head sampling decide to keep a trace?
          right: As the request starts
          wrong: After its duration is known
        zh:
          text: 随机的头部采样会保留所有慢请求的链路。
          also:
            - 入口按百分之一采样，慢的下单请求一条都不会漏。
          fact: 随机的头部采样对快慢请求一视同仁，都会丢弃。
          why: 要专门保留慢请求，得用尾部采样。
          check: 头部采样何时决定是否保留链路？
          right: 请求开始时
          wrong: 知道耗时之后
      - id: p99-meaning
        weight: 2
        point: metrics
        en:
          text: The p99 latency is the average of the slowest 1% of requests.
          also:
            - For p99 you take the worst one per cent and average them.
          fact: The p99 latency is the value that 99% of requests stay within.
          why: The slowest 1% can be far worse.
          check: What does a p99 of two seconds mean?
          right: 99% finish within two seconds
          wrong: The slowest 1% average two seconds
        zh:
          text: p99 延迟是最慢的 1% 请求的平均值。
          also:
            - p99 就是把最差的百分之一拿出来求平均。
          fact: p99 延迟是 99% 的请求都不超过的那个值。
          why: 最慢的 1% 可能远比它慢。
          check: p99 是两秒意味着什么？
          right: 99% 的请求两秒内完成
          wrong: 最慢的 1% 平均两秒
      - id: sum-of-spans
        weight: 1
        point: traces
        en:
          text: A request's latency is the sum of all its spans' durations.
          also:
            - Add up every span in the trace and you get what the user waited.
          fact: A request's latency is given by its root span's duration.
          why: Spans nest and overlap, so adding them counts time twice.
          check: What gives a traced request's total latency?
          right: The root span's duration
          wrong: The sum of all spans
        zh:
          text: 请求的延迟等于它所有 span 的耗时之和。
          also:
            - 把链路里每个 span 加起来，就是用户等的时间。
          fact: 请求的延迟看的是根 span 的耗时。
          why: span 会嵌套和并行，相加会重复计算。
          check: 链路里请求的总耗时看什么？
          right: 根 span 的耗时
          wrong: 所有 span 之和
      - id: otel-stores
        weight: 1
        en:
          text: OpenTelemetry is a backend that stores and queries telemetry.
          also:
            - We keep the traces in OpenTelemetry and search them in its UI.
          fact: OpenTelemetry generates, collects and exports telemetry.
          why: Storage and queries need a backend such as Jaeger or Prometheus.
          check: What does OpenTelemetry provide?
          right: Instrumentation and collection
          wrong: Storage and dashboards
        zh:
          text: OpenTelemetry 是存储和查询监控数据的后端。
          also:
            - 链路都存在 OpenTelemetry 里，在它的界面上查。
          fact: OpenTelemetry 负责生成、采集和导出监控数据。
          why: 存储和查询要靠 Jaeger、Prometheus 等后端。
          check: OpenTelemetry 提供的是什么？
          right: 埋点和采集
          wrong: 存储和看板
    stretch:
      en:
        probe: You can afford to keep only one trace in a hundred. How do you still keep the slow and failed ones?
        text: Use tail-based sampling, which decides after the request has finished.
        also:
          - Buffer the spans and keep traces with errors or high latency.
        explanation: A decision made at the start cannot know how the request will end.
      zh:
        probe: 成本只允许保留百分之一的链路，怎么保证慢的和失败的仍被留下？
        text: 使用尾部采样，等请求结束后再决定是否保留。
        also:
          - 先缓存 span，有错误或耗时高的才留下。
        explanation: 在请求开始时做决定，无法知道它的结果。

  - slug: reliability-golden-signals
    level: 2
    parent: reliability-metrics-logs-traces
    tags: [monitoring, style-startup]
    en:
      text: You are building the first dashboard for a new HTTP service and have room for four graphs. What do you put on it, and why?
      model_answer: >-
        I would use the four golden signals. Latency, shown as percentiles such as p50 and p99, because an
        average hides the slow requests. Errors, as the share of requests that fail. Traffic, in requests per
        second, which gives the others context and reveals a sudden drop or surge. And saturation, meaning how
        full the tightest resource is, whether that is CPU, a connection pool or a queue. The first two tell me
        whether users are suffering now, and the last warns me that they soon will.
      hint: Think about what users feel, and what warns you before they feel it.
      clarification: I mean the health of one service, not business reporting.
    zh:
      text: 你要给一个新的 HTTP 服务做第一个监控面板，只能放四张图。你会放什么？为什么？
      model_answer: >-
        我会放四个黄金指标。一是延迟，看 p50、p99 这样的分位数，因为平均值会掩盖慢请求。二是错误，看失败请求的占比。三是流量，也就是每秒请求数，既是其他指标的背景，也能发现突增突降。四是饱和度，看最紧张的资源用了多少，比如 CPU、连接池或队列。前两个说明用户现在是否受影响，最后一个提醒我快要出问题了。
      hint: 想想用户能感受到什么，以及什么能在他们感受到之前提醒你。
      clarification: 指的是单个服务的健康状况，不是业务报表。
    key_points:
      - id: latency
        weight: 3
        en:
          text: Show latency as percentiles, because averages hide slow requests.
          also:
            - Graph how long requests take, especially the slowest ones.
            - Track p95 and p99 response time.
          wrong:
            - I show p50, because the median captures the slowest requests.
            - Percentiles smooth away the slow requests, while the mean exposes them.
          near:
            - Speed is something users care about.
          explanation: The mean blends a few very slow requests into a figure that can still look acceptable.
          probe: Every request succeeds, but one in fifty takes ten seconds. Which graph shows it?
        zh:
          text: 用分位数展示延迟，因为平均值会掩盖慢请求。
          also:
            - 看请求的耗时，尤其是最慢的那部分。
            - 监控 P95、P99 的 RT。
          wrong:
            - 我看 p50，因为中位数反映的是最慢的那些请求。
            - 分位数会抹掉慢请求，平均值才能把它们暴露出来。
          near:
            - 用户很在意快慢。
          explanation: 少量很慢的请求被平均之后，数字看起来可能仍然正常。
          probe: 请求全都成功了，但每五十个里有一个要十秒，哪张图能看出来？
      - id: errors
        weight: 3
        en:
          text: Show the error rate, the share of requests that fail.
          also:
            - Graph how many requests go wrong.
            - Track the 5xx ratio or success rate.
          wrong:
            - The error rate is failed requests divided by successful ones.
            - A raw error count tells you the share that fails, whatever the traffic.
          near:
            - Things will sometimes go wrong.
          explanation: A ratio stays meaningful as traffic changes.
          probe: A release makes some requests return at once with nothing useful. How would you notice?
        zh:
          text: 展示错误率，也就是失败请求的占比。
          also:
            - 看有多少请求出错了。
            - 监控 5xx 比例或成功率。
          wrong:
            - 错误率就是失败请求数除以成功请求数。
            - 不管流量多少，光看错误个数就知道失败的比例。
          near:
            - 服务总有出问题的时候。
          explanation: 比例在流量变化时仍然有意义。
          probe: 发布后有些请求立刻返回，却没有正常的结果，你怎么发现？
      - id: traffic
        weight: 2
        en:
          text: Show traffic, the number of requests per second.
          also:
            - Graph how much load is coming in.
            - Track QPS or throughput.
          wrong:
            - Traffic is how long each request takes to be served.
            - Requests per second is simply the number of open connections.
          near:
            - Usage varies over the day.
          explanation: Demand explains other changes, and a drop can reveal an upstream fault.
          probe: A fault upstream means nobody reaches you at all. Which graph changes?
        zh:
          text: 展示流量，也就是每秒的请求数。
          also:
            - 看进来的请求量有多大。
            - 监控 QPS 或吞吐量。
          wrong:
            - 流量指的是每个请求处理了多长时间。
            - 每秒请求数就是当前打开的连接数。
          near:
            - 一天里的使用情况会有变化。
          explanation: 流量能解释其他指标的变化，骤降还可能说明上游故障。
          probe: 上游出了故障，根本没人能访问到你，哪张图会变？
      - id: saturation
        weight: 2
        en:
          text: Show saturation, how close the tightest resource is to its limit.
          also:
            - Graph how full the CPU, memory or connection pool is.
            - Track utilisation and queue depth.
          wrong:
            - Saturation is the percentage of time that the service is up.
            - Saturation is read from whichever resource has the most room left.
          near:
            - I would keep an eye on the machines too.
          explanation: Latency rises sharply as a resource nears its capacity.
          probe: Everything looks fine now. What would warn you that a little more load will break it?
        zh:
          text: 展示饱和度，也就是最紧张的资源离上限还有多远。
          also:
            - 看 CPU、内存、连接池用得有多满。
            - 监控资源水位和队列长度。
          wrong:
            - 饱和度就是服务正常运行的时间占比。
            - 饱和度看的是余量最大的那种资源。
          near:
            - 机器的情况我也会留意。
          explanation: 资源接近上限时延迟会急剧上升。
          probe: 现在一切正常，什么能提醒你再多一点压力就扛不住了？
    misconceptions:
      - id: average
        point: latency
        en:
          text: Average response time is enough to show what users experience.
          also:
            - If the mean latency is fine, everyone is fine.
          challenge: What is the average of 98 requests at 50 ms and two at five seconds?
          correction: 'An average hides slow requests: 98 at 50 ms and two at five seconds average about 150 ms. The p99 shows the five-second waits.'
        zh:
          text: 平均响应时间就足以反映用户体验。
          also:
            - 平均耗时正常就说明大家都正常。
          challenge: 98 个请求各 50 毫秒，两个请求各五秒，平均是多少？
          correction: 平均值会掩盖慢请求：98 个请求各 50 毫秒、两个各五秒，平均只有约 150 毫秒。看 p99 才能发现五秒的等待。
    traps:
      - id: average-percentiles
        weight: 2
        point: latency
        en:
          text: Averaging each instance's p99 gives the service's p99.
          also:
            - Every pod reports its own p99, and the mean of those is the overall figure.
          fact: The service's p99 must be computed from the combined distribution.
          why: Percentiles cannot be averaged, so merge the histograms first.
          check: How do you get a p99 across instances?
          right: Merge their histograms first
          wrong: Average their p99 values
        zh:
          text: 把各实例的 p99 求平均，就是服务的 p99。
          also:
            - 每个 pod 上报自己的 p99，取个均值就是整体的。
          fact: 服务的 p99 要根据合并后的分布来计算。
          why: 分位数不能求平均，要先合并直方图。
          check: 怎么得到多个实例整体的 p99？
          right: 先合并直方图
          wrong: 对各 p99 求平均
      - id: p99-reversed
        weight: 2
        point: latency
        en:
          text: A p99 of 500 ms means that 99% of requests take at least 500 ms.
          also:
            - With p99 at half a second, only one request in a hundred is quicker than that.
          fact: A p99 of 500 ms means that 99% of requests take at most 500 ms.
          why: It marks where the slowest 1% begins.
          check: What share of requests is slower than the p99?
          right: About 1%
          wrong: About 99%
        zh:
          text: p99 是 500 毫秒，表示 99% 的请求至少要 500 毫秒。
          also:
            - p99 半秒，就是一百个请求里只有一个比它快。
          fact: p99 是 500 毫秒，表示 99% 的请求不超过 500 毫秒。
          why: 它是最慢的 1% 的起点。
          check: 比 p99 更慢的请求占多少？
          right: 大约 1%
          wrong: 大约 99%
      - id: golden-list
        weight: 1
        en:
          text: The four golden signals are CPU, memory, disk and network.
          also:
            - 'Google''s golden signals are the four machine resources: processor, RAM, disk and bandwidth.'
          fact: The four golden signals are latency, traffic, errors and saturation.
          why: Machine resources come under saturation.
          check: What are the four golden signals?
          right: Latency, traffic, errors, saturation
          wrong: CPU, memory, disk, network
        zh:
          text: 四个黄金指标是 CPU、内存、磁盘和网络。
          also:
            - Google 说的黄金指标就是四样机器资源：处理器、内存、磁盘、带宽。
          fact: 四个黄金指标是延迟、流量、错误和饱和度。
          why: 机器资源归在饱和度里。
          check: 四个黄金指标是哪四个？
          right: 延迟、流量、错误、饱和度
          wrong: CPU、内存、磁盘、网络
      - id: low-cpu-not-saturated
        weight: 2
        point: saturation
        en:
          text: Low CPU usage proves that a service is not saturated.
          also:
            - If CPU is at twenty per cent, we know there's plenty of headroom.
          fact: A service can be saturated while its CPU usage is low.
          why: A connection pool, thread pool or disk may be the limit.
          check: What does low CPU usage tell you about saturation?
          right: Other resources may be full
          wrong: The service has spare capacity
        zh:
          text: CPU 使用率低就证明服务没有饱和。
          also:
            - CPU 才百分之二十，余量肯定很足。
          fact: CPU 使用率很低时，服务也可能已经饱和。
          why: 瓶颈可能在连接池、线程池或磁盘。
          check: CPU 使用率低，对饱和度说明了什么？
          right: 别的资源仍可能已满
          wrong: 服务一定还有余量
      - id: status-classes
        weight: 2
        point: errors
        en:
          text: HTTP 4xx codes indicate server faults, and 5xx codes client mistakes.
          also:
            - I graph the 400s as our own failures, since 500s are the caller's fault.
          fact: HTTP 5xx codes indicate server faults, and 4xx codes client mistakes.
          why: The service's error rate normally centres on 5xx.
          check: Which status class indicates a server fault?
          right: 5xx
          wrong: 4xx
        zh:
          text: HTTP 4xx 表示服务端故障，5xx 表示客户端错误。
          also:
            - 我把 400 系列算成自己的故障，500 系列是调用方的问题。
          fact: HTTP 5xx 表示服务端故障，4xx 表示客户端错误。
          why: 服务的错误率通常主要看 5xx。
          check: 哪类状态码表示服务端故障？
          right: 5xx
          wrong: 4xx
      - id: raw-counter-qps
        weight: 1
        point: traffic
        en:
          text: A Prometheus request counter's raw value is requests per second.
          also:
            - I plot http_requests_total as it is, and that's the QPS.
          fact: A Prometheus request counter's raw value is a running total.
          why: Requests per second comes from applying rate.
          check: What does a request counter's raw value show?
          right: The total since start
          wrong: The current per-second rate
        zh:
          text: Prometheus 请求计数器的原始值就是每秒请求数。
          also:
            - 直接把 http_requests_total 画出来，就是 QPS。
          fact: Prometheus 请求计数器的原始值是累计总数。
          why: 每秒请求数要用 rate 算出来。
          check: 请求计数器的原始值表示什么？
          right: 启动以来的总数
          wrong: 当前每秒的速率
      - id: red-resources
        weight: 1
        en:
          text: The R in the RED method stands for resources.
          also:
            - RED covers resource usage, errors and duration, so saturation is included.
          fact: The R in the RED method stands for request rate.
          why: RED is rate, errors and duration; USE is the one for resources.
          check: What does the R in RED stand for?
          right: Rate
          wrong: Resources
        zh:
          text: RED 方法里的 R 指资源。
          also:
            - RED 就是资源、错误、耗时，饱和度已经包含了。
          fact: RED 方法里的 R 指请求速率。
          why: RED 是速率、错误和耗时，看资源的是 USE。
          check: RED 里的 R 代表什么？
          right: 请求速率
          wrong: 资源用量
    stretch:
      en:
        probe: Each of twenty instances reports its own p99. How do you get the p99 of the whole service?
        text: Percentiles cannot be averaged, so merge the instances' histograms and compute it from those.
        also:
          - Sum the histogram buckets first, then take the quantile.
        explanation: Bucket counts add up, while percentiles do not.
      zh:
        probe: 二十个实例各自上报了 p99，怎么得到整个服务的 p99？
        text: 分位数不能求平均，要先合并各实例的直方图再计算。
        also:
          - 先把 histogram 的 bucket 加起来，再算 quantile。
        explanation: 桶的计数可以相加，分位数不可以。

  - slug: reliability-postmortem
    level: 2
    tags: [incidents, style-enterprise, style-china-internet]
    en:
      text: An engineer's mistyped configuration change took the site down for forty minutes, and you are writing the postmortem. What should it contain to be useful?
      model_answer: >-
        It should start with the facts: the impact on users and a timeline of the change, its detection and the
        recovery. Then it should explain the contributing causes in the system, such as why a typo passed
        validation, reached every server at once and took so long to undo. It must be blameless, because people
        who fear punishment hide the details we need. And it should end with a few concrete actions, each with
        an owner and a date, tracked until done. “Be more careful” is not an action.
      hint: Think about what would have to be different for the next typo to be harmless.
      clarification: The incident is over. The readers are other engineers.
    zh:
      text: 一位工程师改配置时敲错了，导致网站宕机四十分钟，由你来写复盘。一份有用的复盘应该包含什么？
      model_answer: >-
        先写事实：对用户的影响，以及从变更、发现到恢复的时间线。然后分析系统层面的原因，比如错误配置为什么能通过校验、为什么一次推到了所有机器、为什么回滚这么慢。复盘要对事不对人，怕被追责的人会隐瞒关键细节。最后列出几条具体的改进项，每条有负责人和期限，并跟踪到完成。“以后更小心”不算改进项。
      hint: 想想要改变什么，下一次敲错才不会造成损失。
      clarification: 故障已经恢复，读者是其他工程师。
    key_points:
      - id: facts
        weight: 2
        en:
          text: Record the impact and a timeline from the change to detection and recovery.
          also:
            - Write down what happened when, and who was affected.
            - Include the timeline, duration and blast radius.
          wrong:
            - The outage starts when we were paged, so anything earlier stays out of the timeline.
            - Impact means how many engineers were pulled in, rather than what users suffered.
          near:
            - The document should give some background.
          explanation: The timeline shows where the minutes were lost.
          probe: What does a reader who was not there need to know first?
        zh:
          text: 记录影响范围，以及从变更到发现、恢复的时间线。
          also:
            - 写清楚什么时候发生了什么，影响了谁。
            - 要有 timeline、故障时长和影响面。
          wrong:
            - 故障从收到告警才算开始，之前的事不进时间线。
            - 影响范围指的是投入了多少工程师，而不是用户受了什么影响。
          near:
            - 文档里应该交代一些背景。
          explanation: 时间线能显示时间都耽误在了哪里。
          probe: 没有经历这次故障的读者，首先需要知道什么？
      - id: causes
        weight: 3
        en:
          text: Find the systemic causes that let one mistake become an outage.
          also:
            - Ask why nothing caught the typo before it reached everyone.
            - Do root cause analysis on the missing validation and safeguards.
          wrong:
            - The systemic cause is simply the name of whoever made the change.
            - Once we've found the mistyped line the analysis is complete, as trigger and cause are the same.
          near:
            - We should try to understand it better.
          explanation: People will slip again, so the defences are what can change.
          probe: Typos happen every day. What would you want to know about this one?
        zh:
          text: 找出让一次失误演变成故障的系统性原因。
          also:
            - 追问为什么没有任何环节拦住这个错误。
            - 用 5 Why 做根因分析，找出缺失的校验和防护。
          wrong:
            - 所谓系统性原因，就是查清是谁改的。
            - 找到敲错的那一行，分析就结束了，触发点就是全部原因。
          near:
            - 我们应该把这件事了解得更透。
          explanation: 人总会再犯错，能改变的是防线。
          probe: 敲错字每天都有，对这一次你最想弄清什么？
      - id: blameless
        weight: 2
        en:
          text: Keep the review blameless so that people share what really happened.
          also:
            - Do not point fingers at the engineer.
            - A blameless culture focuses on the process, not the person.
          wrong:
            - Blameless means leaving the mistyped change out of the report altogether.
            - Punishing the engineer publicly makes people more willing to report their mistakes.
          near:
            - The tone of the review matters.
          explanation: Fear hides the information needed to improve.
          probe: How would you treat the engineer in the document and the meeting, and why?
        zh:
          text: 复盘不追究个人，大家才愿意说出真实情况。
          also:
            - 对事不对人，不甩锅。
            - 坚持 blameless，关注流程而不是个人。
          wrong:
            - 不追责就是报告里完全不提那次配置敲错。
            - 公开处罚当事人，大家以后会更愿意上报失误。
          near:
            - 复盘的氛围很重要。
          explanation: 恐惧会让改进所需的信息被隐瞒。
          probe: 在文档和会议里，你会怎么对待这位工程师？为什么？
      - id: actions
        weight: 3
        en:
          text: List concrete follow-up actions with owners and deadlines.
          also:
            - Decide what will be fixed, by whom and by when.
            - Track the action items to completion.
          wrong:
            - Actions get done most reliably when they have no named owner or date.
            - Raising awareness is a concrete action that we can track to completion.
          near:
            - Something useful should come out of it.
          explanation: A review changes nothing until its actions are done.
          probe: How do you make sure something is really different in three months?
        zh:
          text: 列出具体的改进项，明确负责人和期限。
          also:
            - 定好改什么、谁来改、什么时候改完。
            - action item 要跟踪到闭环。
          wrong:
            - 改进项不写负责人和期限，反而最容易落实。
            - “提高意识”就是一条具体、可跟踪的改进项。
          near:
            - 复盘总得有点收获。
          explanation: 改进项不落地，复盘就改变不了任何事。
          probe: 怎么保证三个月后情况真的有所不同？
    misconceptions:
      - id: human-error
        point: causes
        en:
          text: The root cause is human error, so the fix is to be more careful.
          also:
            - Punish the person responsible and it will not happen again.
          challenge: What happens when a different engineer makes the same slip next year?
          correction: Being more careful does not stop someone else making the same slip and causing the same outage. The system needs to catch the mistake or limit its reach.
        zh:
          text: 根因就是人为失误，以后小心一点就行。
          also:
            - 处罚责任人，就不会再发生了。
          challenge: 明年换一位工程师犯同样的错，会怎样？
          correction: 只靠小心，换个人犯同样的错还会造成同样的故障。需要让系统拦住错误或限制它的影响。
    traps:
      - id: blameless-no-ownership
        weight: 2
        point: blameless
        en:
          text: A blameless postmortem means that nobody is accountable for the fixes.
          also:
            - Since it's blameless, we can't put anyone's name against the follow-ups.
          fact: A blameless postmortem still makes named people accountable for the fixes.
          why: It removes punishment for honest mistakes, not ownership.
          check: What does blamelessness remove?
          right: Punishment for honest mistakes
          wrong: Ownership of follow-up work
        zh:
          text: 不追责的复盘意味着没有人对改进负责。
          also:
            - 既然不追责，改进项后面就不能写人名。
          fact: 不追责的复盘仍然要有具体的人对改进负责。
          why: 它去掉的是对无心之失的惩罚，而不是负责人。
          check: 不追责去掉的是什么？
          right: 对无心之失的惩罚
          wrong: 改进项的负责人
      - id: five-whys-person
        weight: 2
        point: causes
        en:
          text: The five whys method ends once it identifies who made the mistake.
          also:
            - You keep asking why until you get to a person, and that's your answer.
          fact: The five whys method continues past the person to fixable system conditions.
          why: Replacing the person leaves the same trap for the next one.
          check: Where should a chain of whys end?
          right: At a fixable system weakness
          wrong: At the person responsible
        zh:
          text: 五问法问到是谁犯的错就结束了。
          also:
            - 一直问为什么，问到具体的人，答案就出来了。
          fact: 五问法要越过个人，问到可以修复的系统条件。
          why: 只换人，同样的坑还在等下一个人。
          check: 连续追问应该停在哪里？
          right: 可修复的系统缺陷
          wrong: 犯错的那个人
      - id: rollback-prevents
        weight: 2
        point: actions
        en:
          text: Rolling back the bad configuration prevents the incident from recurring.
          also:
            - We reverted it, so the underlying cause is fixed and this can't happen again.
          fact: Rolling back the bad configuration only ends this occurrence.
          why: The next typo still gets through unless the process changes.
          check: What does the rollback achieve?
          right: It restores service
          wrong: It prevents recurrence
        zh:
          text: 回滚错误配置就能防止故障再次发生。
          also:
            - 已经回滚了，根因就解决了，不会再出这种事。
          fact: 回滚错误配置只是结束了这一次故障。
          why: 流程不改，下一次敲错照样会上线。
          check: 回滚起到了什么作用？
          right: 恢复了服务
          wrong: 防止了复发
      - id: detect-time
        weight: 1
        point: facts
        en:
          text: Time to detect runs from the alert to the recovery.
          also:
            - We were paged and fixed it thirty minutes later, so detection time was thirty minutes.
          fact: Time to detect runs from the start of impact to its discovery.
          why: It shows how well the monitoring worked.
          check: Which interval is the time to detect?
          right: From impact to alert
          wrong: From alert to recovery
        zh:
          text: MTTD 统计的是从告警到恢复的时间。
          also:
            - 告警之后三十分钟修好，所以发现时长是三十分钟。
          fact: MTTD 统计的是从影响开始到被发现的时间。
          why: 它反映监控是否有效。
          check: MTTD 指的是哪一段？
          right: 从影响开始到告警
          wrong: 从告警到恢复
      - id: alert-prevents
        weight: 1
        point: actions
        en:
          text: Adding an alert prevents a bad configuration from being deployed.
          also:
            - With a new error-rate page, a typo can't reach production any more.
          fact: Adding an alert shortens the time taken to notice a bad configuration.
          why: Prevention needs checks before deployment.
          check: What does a new error-rate alert improve?
          right: Detection of bad changes
          wrong: Prevention of bad changes
        zh:
          text: 增加告警能阻止错误配置上线。
          also:
            - 加一条错误率告警，敲错的配置就到不了生产了。
          fact: 增加告警能缩短发现错误配置的时间。
          why: 预防要靠上线之前的检查。
          check: 新增错误率告警改善的是什么？
          right: 对错误变更的发现
          wrong: 对错误变更的预防
      - id: syntax-check-all
        weight: 2
        point: causes
        en:
          text: Syntax validation catches every mistyped configuration value.
          also:
            - Once we lint the YAML, no typo of any kind can get through.
          fact: Syntax validation passes values that are well formed but wrong.
          why: Staged rollout and quick rollback are still needed.
          check: What does a syntax check do with a timeout mistyped as 3 instead of 30?
          right: Lets it through
          wrong: Rejects it
        zh:
          text: 语法校验能拦住所有敲错的配置值。
          also:
            - 给 YAML 加上 lint，什么样的笔误都过不去了。
          fact: 格式正确但取值错误的配置能通过语法校验。
          why: 所以仍然需要灰度发布和快速回滚。
          check: 超时时间把 30 敲成了 3，语法校验会怎样？
          right: 直接放行
          wrong: 把它拦下
      - id: four-nines-month
        weight: 1
        point: facts
        en:
          text: A forty-minute outage fits within a 99.99% monthly availability target.
          also:
            - Four nines gives us about 43 minutes a month, so we're just inside.
          fact: A 99.99% monthly availability target allows about four minutes of outage.
          why: Forty-three minutes is the allowance for 99.9%.
          check: How much downtime does 99.99% allow in a month?
          right: About four minutes
          wrong: About 43 minutes
        zh:
          text: 宕机四十分钟仍在 99.99% 的月度可用性目标之内。
          also:
            - 四个九每月有 43 分钟左右，刚好没超。
          fact: 99.99% 的月度可用性目标只允许约四分钟宕机。
          why: 43 分钟是 99.9% 的额度。
          check: 99.99% 每月允许宕机多久？
          right: 约 4 分钟
          wrong: 约 43 分钟
    stretch:
      en:
        probe: The review produces thirty actions and you have time for five. How do you choose?
        text: Prefer actions that cut the most risk for their cost, across a whole class of failures.
        also:
          - Pick general safeguards such as staged rollout and fast rollback.
        explanation: The next incident will rarely be an exact repeat.
      zh:
        probe: 复盘列出了三十条改进项，你只有时间做五条，怎么选？
        text: 优先选性价比高、能降低一整类故障风险的改进。
        also:
          - 选灰度发布、快速回滚这类通用的防护。
        explanation: 下一次故障很少会和这次一模一样。

  - slug: reliability-slo-error-budget
    level: 3
    parent: reliability-golden-signals
    tags: [slo, style-big-tech]
    en:
      text: Your team is asked to make an API “99.9% reliable”. How would you turn that into an SLI, an SLO and an error budget, and what would you do with the budget?
      model_answer: >-
        The SLI is the measurement, taken from the user's side: the share of valid requests that succeed quickly
        enough, say at the load balancer. The SLO is a target for it over a window, such as 99.9% over thirty
        days. The error budget is the remainder, one request in a thousand, or about 43 minutes of total outage.
        I would agree a policy with the product team in advance: while budget remains we ship freely, and when
        it is spent we pause risky releases and work on reliability.
      hint: Decide what is counted, over how long, and what changes when you fall short.
      clarification: This is an internal objective for a request-driven service, not a customer contract.
    zh:
      text: 团队被要求让一个接口达到“99.9% 可靠”。你会怎么把它落实成 SLI、SLO 和错误预算？预算又拿来做什么？
      model_answer: >-
        SLI 是从用户角度做的度量，比如在负载均衡上统计成功且足够快的请求占比。SLO 是它在一个时间窗口内的目标，比如三十天内达到 99.9%。错误预算就是剩下的千分之一，相当于完全不可用约 43 分钟。我会事先和产品约定好规则：预算还有就正常发布，用完了就暂停有风险的变更，优先做稳定性。
      hint: 先定下统计什么、统计多久，以及没达标时会有什么变化。
      clarification: 这是请求型服务的内部目标，不是和客户签的合同。
    key_points:
      - id: sli
        weight: 3
        en:
          text: An SLI measures user experience, such as the share of requests that are successful and fast.
          also:
            - Count good requests out of all requests.
            - The indicator is good events over valid events.
          wrong:
            - The SLI is the target that we promise, here 99.9%.
            - CPU usage is the SLI that most directly measures the users' experience.
          near:
            - We have to decide what to look at.
          explanation: A server can be up while its users are failing.
          probe: What exactly would you count, and where?
        zh:
          text: SLI 度量用户体验，比如成功且够快的请求占比。
          also:
            - 统计正常的请求占全部请求的比例。
            - 指标就是 good events 除以 valid events。
          wrong:
            - SLI 是我们承诺的目标，这里就是 99.9%。
            - CPU 使用率是最直接反映用户体验的 SLI。
          near:
            - 得先决定看什么。
          explanation: 服务器活着，用户的请求也可能在失败。
          probe: 你具体会统计什么？在哪里统计？
      - id: slo
        weight: 2
        en:
          text: An SLO is a target for the SLI over a time window.
          also:
            - The goal is 99.9% good over thirty days.
            - The objective sets a threshold on a rolling window.
          wrong:
            - The SLO is the raw measurement that comes from monitoring.
            - The SLO is the customer contract that sets out the penalties.
          near:
            - The SLO needs to be written down clearly.
          explanation: A percentage means nothing without a period.
          probe: What must be agreed before anyone can say that the API passed or failed?
        zh:
          text: SLO 是 SLI 在一个时间窗口内的目标值。
          also:
            - 目标是三十天内 99.9% 的请求正常。
            - 在滚动窗口上定三个九的目标。
          wrong:
            - SLO 是监控采集到的实际测量值。
            - SLO 是和客户签的、写明赔偿的合同。
          near:
            - SLO 需要明确写下来。
          explanation: 没有时间范围，百分比就没有意义。
          probe: 要判断这个接口达没达标，必须事先约定什么？
      - id: budget
        weight: 2
        en:
          text: The error budget is the failure the SLO allows, here 0.1%.
          also:
            - You may be down for about 43 minutes a month.
            - The budget is one minus the SLO.
          wrong:
            - A 99.9% SLO leaves an error budget of 1%.
            - The error budget is the money set aside to compensate customers for outages.
          near:
            - The error budget follows from the other two.
          explanation: It turns reliability into a quantity that can be spent.
          probe: How much failure is acceptable under this goal?
        zh:
          text: 错误预算是 SLO 允许的失败量，这里是 0.1%。
          also:
            - 一个月大约可以挂 43 分钟。
            - error budget 等于 1 减去 SLO。
          wrong:
            - 99.9% 的 SLO 对应 1% 的错误预算。
            - 错误预算是为故障赔偿客户预留的钱。
          near:
            - 错误预算是从前两者得出来的。
          explanation: 它把可靠性变成了可以花费的额度。
          probe: 在这个目标下，多少失败是可以接受的？
      - id: policy
        weight: 3
        en:
          text: When the budget is spent, slow down releases and prioritise reliability work.
          also:
            - Ship while there is budget left and stop to fix things when there is not.
            - An error budget policy freezes risky changes.
          wrong:
            - A spent budget is the signal that we can ship risky changes faster.
            - An error budget policy freezes releases whenever any budget remains.
          near:
            - The budget should inform the team's decisions.
          explanation: An agreed rule settles the argument between speed and stability.
          probe: A bad week uses up the month's whole allowance. What changes for the team?
        zh:
          text: 预算用完时放慢发布，优先做稳定性工作。
          also:
            - 有余量就发版，没有了就停下来修问题。
            - 按错误预算策略冻结高风险变更。
          wrong:
            - 预算用完，说明可以加快上线有风险的变更了。
            - 错误预算策略就是只要还有预算就冻结发布。
          near:
            - 预算应该用来辅助团队做决定。
          explanation: 事先约定的规则能化解速度与稳定之争。
          probe: 糟糕的一周用光了整个月的额度，团队的工作会有什么变化？
    misconceptions:
      - id: hundred
        point: budget
        en:
          text: The right SLO is 100%, since any error is unacceptable.
          also:
            - We should always aim for as many nines as possible.
          challenge: How many releases could you risk under that goal, and would a user on mobile data notice the difference?
          correction: Each extra nine costs far more, and beyond some point users cannot tell.
        zh:
          text: SLO 就该定成 100%，任何错误都不能接受。
          also:
            - 九越多越好，应该一直往上加。
          challenge: 在这个目标下你还敢发几次版？用手机网络的用户感觉得到差别吗？
          correction: 每多一个九成本都大幅上升，而超过一定程度用户已经无法察觉。
    traps:
      - id: monthly-minutes
        weight: 2
        point: budget
        en:
          text: A 99.9% SLO allows about four minutes of downtime a month.
          also:
            - Three nines gives you only four or five minutes every thirty days.
          fact: A 99.9% SLO allows about 43 minutes of downtime a month.
          why: That is 0.1% of 43,200 minutes.
          check: How much downtime does 99.9% allow in thirty days?
          right: About 43 minutes
          wrong: About four minutes
        zh:
          text: 99.9% 的 SLO 每月允许宕机约四分钟。
          also:
            - 三个九，三十天里只有四五分钟的余量。
          fact: 99.9% 的 SLO 每月允许宕机约 43 分钟。
          why: 也就是 43200 分钟的 0.1%。
          check: 99.9% 在三十天里允许宕机多久？
          right: 约 43 分钟
          wrong: 约 4 分钟
      - id: sla-stricter
        weight: 2
        point: slo
        en:
          text: The external SLA should be stricter than the internal SLO.
          also:
            - We aim for 99.9 internally and promise customers 99.99, to leave a margin.
          fact: The internal SLO should be stricter than the external SLA.
          why: The team then reacts before the contract is broken.
          check: Which target should be the stricter one?
          right: The internal SLO
          wrong: The external SLA
        zh:
          text: 对外的 SLA 应该比内部的 SLO 更严格。
          also:
            - 内部定 99.9，对客户承诺 99.99，这样才有余量。
          fact: 内部的 SLO 应该比对外的 SLA 更严格。
          why: 这样团队能在违约之前采取行动。
          check: 哪个目标应该更严格？
          right: 内部的 SLO
          wrong: 对外的 SLA
      - id: burn-rate-one
        weight: 1
        point: budget
        en:
          text: A burn rate of one uses up the error budget in one hour.
          also:
            - Burn rate one means that the month's budget is gone within the hour.
          fact: A burn rate of one uses up the error budget over the whole SLO window.
          why: It means failing at exactly the allowed rate.
          check: How long does the budget last at a burn rate of one?
          right: The whole SLO window
          wrong: A single hour
        zh:
          text: 消耗速率为 1，错误预算一小时就会用完。
          also:
            - burn rate 是 1，就是一个月的预算一小时烧光。
          fact: 消耗速率为 1，错误预算正好在 SLO 窗口结束时用完。
          why: 它表示错误率恰好等于允许值。
          check: 消耗速率为 1 时，预算能用多久？
          right: 整个 SLO 窗口
          wrong: 一个小时
      - id: serial-dependencies
        weight: 2
        point: slo
        en:
          text: Three required, independent dependencies at 99.9% each give 99.9% overall.
          also:
            - Everything we call in the chain has three nines, so the chain has three nines too.
          fact: Three required, independent dependencies at 99.9% each give about 99.7% overall.
          why: Availabilities in series multiply.
          check: What do three independent 99.9% dependencies in series give?
          right: About 99.7%
          wrong: About 99.9%
        zh:
          text: 三个相互独立的强依赖各是 99.9%，整体就是 99.9%。
          also:
            - 链路上每个服务都是三个九，整条链路自然也是三个九。
          fact: 三个相互独立的强依赖各是 99.9%，整体约为 99.7%。
          why: 串联的可用性是相乘的。
          check: 三个独立的 99.9% 依赖串联，整体是多少？
          right: 约 99.7%
          wrong: 约 99.9%
      - id: only-outages-burn
        weight: 2
        point: budget
        en:
          text: Only complete outages consume a request-based error budget.
          also:
            - A few per cent of requests failing doesn't count, as the service is still up.
          fact: Every bad request consumes a request-based error budget.
          why: A small, steady failure rate can exhaust it.
          check: What does a partial failure do to the budget?
          right: Consumes it proportionally
          wrong: Leaves it untouched
        zh:
          text: 只有完全宕机才消耗按请求计算的错误预算。
          also:
            - 百分之几的请求失败不算，服务又没挂。
          fact: 每个不达标的请求都会消耗按请求计算的错误预算。
          why: 持续的少量失败也能把预算耗尽。
          check: 部分请求失败对预算有什么影响？
          right: 按比例消耗
          wrong: 完全不消耗
      - id: rolling-resets
        weight: 1
        point: slo
        en:
          text: A rolling thirty-day error budget resets on the first of each month.
          also:
            - We use a rolling window, so on the first we get the full budget back.
          fact: A rolling thirty-day error budget recovers as old failures leave the window.
          why: Only calendar windows reset on a fixed date.
          check: When does an outage stop counting in a rolling thirty-day window?
          right: Thirty days after it
          wrong: At the next month's start
        zh:
          text: 滚动三十天的错误预算在每月一号重置。
          also:
            - 我们用滚动窗口，所以一到月初预算就回满。
          fact: 滚动三十天的错误预算随旧故障移出窗口而恢复。
          why: 按自然周期的窗口才在固定日期重置。
          check: 滚动三十天窗口里，一次故障何时不再计入？
          right: 发生三十天后
          wrong: 下个月月初
      - id: app-sees-all
        weight: 2
        point: sli
        en:
          text: An SLI measured inside the application captures every failure that users see.
          also:
            - Our own handler counts its 500s, and that covers it even when the process is down.
          fact: An SLI measured inside the application misses requests that never reach it.
          why: Load balancer or client data shows those failures.
          check: What do in-process metrics show for requests sent during a crash?
          right: Nothing at all
          wrong: An error for each
        zh:
          text: 在应用内部统计的 SLI 能覆盖用户遇到的所有失败。
          also:
            - 服务自己数 500 就够了，进程挂了也统计得到。
          fact: 在应用内部统计的 SLI 会漏掉没到达应用的请求。
          why: 这些失败要从负载均衡或客户端才能看到。
          check: 宕机期间的请求，在应用内的指标里是什么样？
          right: 完全没有记录
          wrong: 每个记一次错误
    stretch:
      en:
        probe: Every request needs five dependencies, each 99.9% available. Can you meet your objective?
        text: "Not as it stands: availabilities multiply to about 99.5%, so add redundancy or make dependencies optional."
        also:
          - Serial dependencies give 0.999 to the fifth power, which is below target.
        explanation: With independent failures, each required dependency spends part of your budget.
      zh:
        probe: 每个请求都依赖五个服务，各自的可用性都是 99.9%。你还能达标吗？
        text: 照这样不行，可用性相乘只有约 99.5%，需要冗余或把依赖变成可降级的。
        also:
          - 串联依赖是 0.999 的五次方，达不到三个九。
        explanation: 故障相互独立时，每个强依赖都会消耗你的预算。

  - slug: reliability-incident-response
    level: 3
    tags: [incidents, on-call, style-china-internet, style-big-tech]
    en:
      text: You are on call, and a third of payments start failing ten minutes after a release. People from several teams are piling into the chat. What do you do in the next fifteen minutes?
      model_answer: >-
        I would confirm the scope on the dashboards and declare a high-severity incident. The priority is to
        mitigate, so I would roll back the release first and look for the root cause later. With so many people
        arriving, one person must be incident commander, assigning tasks so that nobody makes conflicting
        changes. Someone else posts regular updates for support and management. Then I would check that the
        payment success rate has really recovered, and keep logs and a timeline for the investigation
        afterwards.
      hint: Decide what matters most right now, and what can wait until tomorrow.
      clarification: You have the authority to act on production. The cause is not yet known.
    zh:
      text: 你在值班，一次发布十分钟后，三分之一的支付开始失败，好几个团队的人都涌进了群里。接下来十五分钟你会做什么？
      model_answer: >-
        我会先看监控确认影响范围，按高等级故障启动响应。首要任务是止损，所以直接回滚这次发布，不等查清原因。人多的时候必须有一个总指挥来分工，避免各自操作互相冲突。另外安排一个人定时向客服和管理层同步进展。之后确认支付成功率确实恢复，并保留日志和时间线，留待事后排查。
      hint: 想清楚此刻什么最重要，什么可以留到明天。
      clarification: 你有权操作生产环境，原因还不清楚。
    key_points:
      - id: assess
        weight: 1
        en:
          text: Confirm the impact and declare an incident with a severity.
          also:
            - Check how many users are affected and raise the alarm.
            - Triage the blast radius and open a SEV.
          wrong:
            - A third of payments failing is low severity, because most still succeed.
            - An incident can be declared only after service has been restored.
          near:
            - I would take a moment to get my bearings.
          explanation: Severity decides who is called and how urgently.
          probe: How do you decide how big a response this needs?
        zh:
          text: 确认影响范围，定级并启动故障响应。
          also:
            - 先看影响了多少用户，再拉响警报。
            - 评估影响面，按 P0 或 P1 定级。
          wrong:
            - 三分之一支付失败只算低级别，毕竟大部分还是成功的。
            - 服务恢复之后才能宣布这是一次故障。
          near:
            - 我会先定定神，看看情况。
          explanation: 故障等级决定叫谁、有多紧急。
          probe: 你怎么判断这件事需要多大规模的响应？
      - id: mitigate
        weight: 3
        en:
          text: Mitigate first, by rolling back the release, before looking for the root cause.
          also:
            - Stop the bleeding and debug later.
            - Roll back or switch off the feature flag straight away.
          wrong:
            - Mitigating means writing and reviewing the permanent fix while payments keep failing.
            - A rollback can't restore service until we know which line is at fault.
          near:
            - The recent release is an interesting clue.
          explanation: Every minute of diagnosis is another minute of failed payments.
          probe: You do not yet know which line is at fault. What is your first change to production?
        zh:
          text: 先回滚止损，再查根因。
          also:
            - 先止血，恢复了再排查。
            - 立刻 rollback 或关掉功能开关。
          wrong:
            - 止损就是让支付先失败着，把彻底的修复写完、评审完。
            - 不知道是哪行代码的问题，回滚就恢复不了服务。
          near:
            - 刚才那次发布是条线索。
          explanation: 多排查一分钟，支付就多失败一分钟。
          probe: 你还不知道是哪行代码的问题，对生产环境做的第一个操作是什么？
      - id: command
        weight: 2
        en:
          text: One incident commander coordinates and assigns clear roles.
          also:
            - Put one person in charge so people do not trip over each other.
            - Name an IC and route all changes through them.
          wrong:
            - It's safest for every team to change production independently, with nobody coordinating.
            - The incident commander's job is to do all the debugging personally.
          near:
            - Having so many people around is a challenge.
          explanation: Uncoordinated fixes can hide or worsen the fault.
          probe: Five people are each about to try their own fix. How do you handle that?
        zh:
          text: 由一位总指挥统一协调并明确分工。
          also:
            - 要有一个人拍板，别各干各的。
            - 指定 incident commander，所有操作经他确认。
          wrong:
            - 各团队各改各的生产环境、没人协调，才最稳妥。
            - 总指挥的职责就是亲自完成所有排查。
          near:
            - 人这么多是个挑战。
          explanation: 缺乏协调的修复可能掩盖甚至加重故障。
          probe: 五个人都准备按自己的想法动手，你怎么处理？
      - id: communicate
        weight: 2
        en:
          text: Give stakeholders regular status updates.
          also:
            - Keep support and managers told what is going on.
            - Have a comms lead update the status page on a schedule.
          wrong:
            - Good practice is to tell support nothing until the postmortem is finished.
            - A status update is only useful once we have the final fix.
          near:
            - Other people will be wondering about this.
          explanation: Predictable updates keep questions away from the people fixing it.
          probe: Support and managers keep asking for news. What do you do about them?
        zh:
          text: 定时向相关方通报进展。
          also:
            - 让客服和领导知道现在的情况。
            - 安排专人对外同步，更新 status page。
          wrong:
            - 规范的做法是复盘写完之前什么都不告诉客服。
            - 有了最终的修复方案，通报进展才有意义。
          near:
            - 其他人也会关心这件事。
          explanation: 固定节奏的通报能让处理故障的人不被打扰。
          probe: 客服和管理层不停地来问，你怎么应对？
    misconceptions:
      - id: cause-first
        point: mitigate
        en:
          text: You must find the root cause before changing anything.
          also:
            - Debug it fully first, and only then consider a rollback.
          challenge: What happens to customers during the hour that takes?
          correction: Customers keep seeing failures while you search for the root cause. A safe, reversible mitigation does not need a full diagnosis.
        zh:
          text: 必须先找到根因，才能做任何操作。
          also:
            - 先彻底排查清楚，再考虑回滚。
          challenge: 排查的这一个小时里，用户怎么办？
          correction: 排查根因期间，用户的请求会一直失败。安全、可逆的止损手段不需要先有完整的诊断。
    traps:
      - id: rollback-reverts-data
        weight: 2
        point: mitigate
        en:
          text: Rolling back the code also undoes the release's database changes.
          also:
            - Redeploy the old version and the schema and any bad rows go back with it.
          fact: Rolling back the code leaves the release's database changes in place.
          why: The old version must be compatible with the current schema.
          check: What happens to a migration when the old code is redeployed?
          right: It stays applied
          wrong: It is reversed
        zh:
          text: 回滚代码也会撤销这次发布对数据库的改动。
          also:
            - 重新部署旧版本，表结构和脏数据就跟着回去了。
          fact: 回滚代码后，这次发布对数据库的改动仍然在。
          why: 旧版本必须兼容当前的表结构。
          check: 重新部署旧代码后，数据库迁移会怎样？
          right: 依然生效
          wrong: 自动撤销
      - id: commander-most-senior
        weight: 1
        point: command
        en:
          text: The incident commander must be the most senior person present.
          also:
            - When a director joins the call, command automatically passes to them.
          fact: The incident commander is an assigned role, independent of seniority.
          why: It changes hands only through an explicit handover.
          check: How does someone take over as incident commander?
          right: Through an explicit handover
          wrong: By being more senior
        zh:
          text: 故障总指挥必须是在场级别最高的人。
          also:
            - 总监一进会，指挥权就自动归他了。
          fact: 故障总指挥是指定的角色，不由职级决定。
          why: 只有明确交接才会换人。
          check: 一个人怎样才算接任总指挥？
          right: 经过明确交接
          wrong: 职级更高即可
      - id: failed-means-uncharged
        weight: 2
        en:
          text: A payment that timed out is certain not to have been charged.
          also:
            - Those requests errored, so no money moved and we can just resubmit them all.
          fact: A payment that timed out may still have been charged.
          why: Reconcile or use idempotency keys before retrying.
          check: What is known about a payment that timed out?
          right: Its outcome is uncertain
          wrong: It was not charged
        zh:
          text: 超时的支付肯定没有扣款。
          also:
            - 那些请求都报错了，钱没动，全部重新提交就行。
          fact: 超时的支付仍可能已经扣款。
          why: 重试之前要先对账，或者使用幂等键。
          check: 对一笔超时的支付，我们能知道什么？
          right: 结果不确定
          wrong: 肯定没扣款
      - id: deploy-green-recovered
        weight: 2
        point: mitigate
        en:
          text: A successful rollback deployment proves that payments have recovered.
          also:
            - Once the pipeline goes green, users are fine and I can close the incident.
          fact: A successful rollback deployment proves only that the old version is running.
          why: The cause could be elsewhere, or bad state could remain.
          check: What confirms that the incident is mitigated?
          right: The payment success rate
          wrong: The rollback pipeline's status
        zh:
          text: 回滚部署成功就证明支付已经恢复。
          also:
            - 流水线一变绿，用户就没事了，可以结束故障。
          fact: 回滚部署成功只证明旧版本在运行。
          why: 原因可能在别处，也可能残留了错误状态。
          check: 靠什么确认已经止损？
          right: 支付成功率
          wrong: 部署的状态
      - id: timing-proves
        weight: 1
        point: assess
        en:
          text: Failures starting just after a release prove that the release caused them.
          also:
            - It began ten minutes after the deploy, so it can't possibly be the provider.
          fact: Failures starting just after a release make the release the leading suspect.
          why: A dependency may have failed at the same time.
          check: What does the timing establish about the release?
          right: It is the likely cause
          wrong: It is the proven cause
        zh:
          text: 发布后紧接着出现失败，就证明是发布造成的。
          also:
            - 上线十分钟就出事，绝不可能是支付渠道的问题。
          fact: 发布后紧接着出现失败，只说明发布嫌疑最大。
          why: 依赖的服务也可能恰好同时出故障。
          check: 时间上的吻合对这次发布说明了什么？
          right: 它很可能是原因
          wrong: 它已被证实是原因
      - id: severity-by-cause
        weight: 2
        point: assess
        en:
          text: An incident's severity is set by how hard its cause is to fix.
          also:
            - If it's a one-line bug that's easy to revert, it's a low-severity incident.
          fact: An incident's severity is set by its impact on users and the business.
          why: A trivial bug can cause a critical outage.
          check: What determines an incident's severity?
          right: Its impact on users
          wrong: Its difficulty to fix
        zh:
          text: 故障等级取决于原因有多难修。
          also:
            - 如果只是一行代码的 bug，很好回滚，那就是低级别故障。
          fact: 故障等级取决于对用户和业务的影响。
          why: 很小的 bug 也能造成严重故障。
          check: 故障等级由什么决定？
          right: 对用户的影响
          wrong: 修复的难度
      - id: undo-reverts-config
        weight: 1
        point: mitigate
        en:
          text: kubectl rollout undo also restores edited ConfigMaps.
          also:
            - One rollout undo puts back both the image and the ConfigMap contents we changed.
          fact: kubectl rollout undo restores only the Deployment's pod template.
          why: Configuration edited separately must be reverted separately.
          check: What does kubectl rollout undo restore?
          right: Just the pod template
          wrong: The template and ConfigMap contents
        zh:
          text: kubectl rollout undo 也会恢复被修改的 ConfigMap。
          also:
            - 执行一次 rollout undo，镜像和改过的 ConfigMap 内容都回去了。
          fact: kubectl rollout undo 只恢复 Deployment 的 Pod 模板。
          why: 单独修改的配置要单独回滚。
          check: kubectl rollout undo 会恢复什么？
          right: 只有 Pod 模板
          wrong: 模板和 ConfigMap 内容
    stretch:
      en:
        probe: The release included a data migration, so the old version cannot run. How do you limit the damage now?
        text: Disable or route around the failing path, then roll forward with the smallest possible fix.
        also:
          - Use a kill switch or degrade the feature while a hotfix goes out.
        explanation: A rollback that damages data is worse than the outage.
      zh:
        probe: 这次发布带了数据迁移，旧版本已经跑不起来了。现在怎么止损？
        text: 先关闭或绕开出问题的路径，再用最小的改动向前修复。
        also:
          - 用开关降级，同时发 hotfix。
        explanation: 会损坏数据的回滚比故障本身更糟。

  - slug: reliability-metric-cardinality
    level: 3
    parent: reliability-golden-signals
    tags: [prometheus, monitoring, style-startup]
    en:
      text: Someone adds `user_id` and the full URL as labels on a request counter, and Prometheus runs out of memory. Why, and how would you get the information they wanted?
      model_answer: >-
        Prometheus stores a separate time series for every distinct combination of label values, and each active
        series costs memory. User IDs and raw URLs are unbounded, so one counter has become millions of series.
        I would drop those labels and keep only ones with a small, fixed set of values, such as the route
        template, the method and the status. Questions about one user belong in logs or traces, which are built
        for that detail. To prevent a repeat I would set a sample limit on each scrape and watch the series
        count.
      hint: Work out what Prometheus has to store separately.
      clarification: There are about a million users, and URLs contain order IDs.
    zh:
      text: 有人给请求计数器加上了 `user_id` 和完整 URL 两个标签，Prometheus 内存就爆了。为什么？他们想要的信息该怎么获得？
      model_answer: >-
        Prometheus 里每一种标签值的组合都是一条独立的时间序列，每条活跃序列都占内存。用户 ID 和原始 URL 的取值没有上限，一个计数器就变成了几百万条序列。我会去掉这两个标签，只保留取值少而固定的，比如路由模板、方法和状态码。针对单个用户的问题交给日志或链路追踪。为防止再发生，给每次抓取设置样本上限，并监控序列总数。
      hint: 算一算 Prometheus 需要分开存储的是什么。
      clarification: 大约有一百万用户，URL 里带订单号。
    key_points:
      - id: series
        weight: 3
        en:
          text: Every distinct combination of label values creates its own time series, each costing memory.
          also:
            - A million users turn one counter into millions of series.
            - Unbounded labels cause a cardinality explosion.
          wrong:
            - Prometheus keeps one series per metric name, and labels just make each sample bigger.
            - Prometheus creates one series per label name, so two new labels add two series.
          near:
            - Labels have an effect on how much Prometheus has to do.
          explanation: Cost follows the number of series, not the number of metric names.
          probe: It is still only one counter. Why does it cost so much more?
        zh:
          text: 每种标签值的组合都会产生一条独立的时间序列，各自占用内存。
          also:
            - 一百万用户让一个计数器变成几百万条序列。
            - 高基数 label 导致 cardinality 爆炸。
          wrong:
            - Prometheus 每个指标名只有一条序列，标签只是让样本变大。
            - Prometheus 按标签名建序列，加两个标签就多两条。
          near:
            - 标签会影响 Prometheus 的负担。
          explanation: 开销取决于序列数，而不是指标名的个数。
          probe: 明明还是一个计数器，开销为什么大了这么多？
      - id: bounded
        weight: 3
        en:
          text: Use only labels with a small, bounded set of values, such as the route template.
          also:
            - Drop the user id and record /orders/:id instead of the real URL.
            - Keep labels low-cardinality, like method and status.
          wrong:
            - The raw URL is a bounded label, because we only have a few dozen routes.
            - Any label is cheap if its values are short, however many different ones there are.
          near:
            - We should be more selective about labels.
          explanation: The series count then stays steady as users grow.
          probe: What would you label this counter with instead?
        zh:
          text: 只使用取值少且有限的标签，比如路由模板。
          also:
            - 去掉用户 id，URL 记成 /orders/:id。
            - label 保持低基数，比如 method 和 status。
          wrong:
            - 完整 URL 的取值是有限的，因为我们只有几十个路由。
            - 标签值只要够短，有多少种取值都不费内存。
          near:
            - 标签应该选得更讲究一些。
          explanation: 这样序列数不会随用户增长。
          probe: 这个计数器你会改用哪些标签？
      - id: elsewhere
        weight: 2
        en:
          text: Put per-user detail in logs or traces rather than in metrics.
          also:
            - Search the logs when you need one user's requests.
            - High-cardinality fields belong in span attributes or structured events.
          wrong:
            - I would put the user ID in the metric name instead, which creates no extra series.
            - Logs and traces can't hold user IDs, so that detail has to stay in metrics.
          near:
            - The information they wanted is still useful.
          explanation: Event stores pay per event, not per distinct value.
          probe: Support still needs to see one customer's failed requests. Where do they look?
        zh:
          text: 把单个用户的细节放进日志或链路，而不是指标。
          also:
            - 要查某个用户的请求就去搜日志。
            - 高基数字段放到 span 属性或结构化日志里。
          wrong:
            - 把用户 ID 改放到指标名里，就不会产生额外的序列。
            - 日志和链路存不了用户 ID，这类细节只能放在指标里。
          near:
            - 他们想要的信息还是有价值的。
          explanation: 事件型存储的开销按事件计，而不是按不同的取值计。
          probe: 客服仍然需要查看某位客户失败的请求，该去哪里查？
    misconceptions:
      - id: scrape-less
        point: series
        en:
          text: Scraping less often will solve the memory problem.
          also:
            - The trouble is the number of requests, so lengthen the scrape interval.
          challenge: How many series are there after that change?
          correction: Memory is driven mainly by the number of active series, which scraping less often does not reduce.
        zh:
          text: 降低抓取频率就能解决内存问题。
          also:
            - 问题是请求太多，把 scrape 间隔调大就行。
          challenge: 这样改完之后，序列有多少条？
          correction: 内存主要取决于活跃序列数，而降低抓取频率并不会减少序列。
    traps:
      - id: labels-add
        weight: 2
        point: series
        en:
          text: A metric's maximum series count is the sum of its labels' value counts.
          also:
            - A thousand users and a hundred URLs gives at most eleven hundred series.
          fact: A metric's maximum series count is the product of its labels' value counts.
          why: Each combination that occurs is a separate series.
          check: How many series can 1,000 users and 100 URLs create?
          right: Up to 100,000
          wrong: Up to 1,100
        zh:
          text: 一个指标的序列数上限是各标签取值个数之和。
          also:
            - 一千个用户加一百个 URL，最多一千一百条序列。
          fact: 一个指标的序列数上限是各标签取值个数之积。
          why: 出现过的每种组合都是一条独立的序列。
          check: 1000 个用户和 100 个 URL 最多产生多少条序列？
          right: 十万条
          wrong: 一千一百条
      - id: hash-user-id
        weight: 2
        point: bounded
        en:
          text: Replacing each user ID with its SHA-256 hash reduces cardinality.
          also:
            - I'd use the full digest of the ID as the label, and the series count comes down.
          fact: Replacing each user ID with its SHA-256 hash leaves cardinality unchanged.
          why: Every user still has a distinct label value.
          check: How many label values do a million fully hashed IDs give?
          right: Still a million
          wrong: Far fewer
        zh:
          text: 把用户 ID 换成它的 SHA-256 哈希能降低基数。
          also:
            - 用 ID 的完整摘要做标签，序列数就降下来了。
          fact: 把用户 ID 换成它的 SHA-256 哈希，基数不变。
          why: 每个用户仍然对应一个不同的标签值。
          check: 一百万个 ID 取完整哈希后有多少种标签值？
          right: 仍是一百万
          wrong: 少了很多
      - id: recording-rule-drops
        weight: 2
        point: bounded
        en:
          text: A recording rule removes the high-cardinality series that it aggregates.
          also:
            - I add a rule that sums away user_id, and Prometheus stops storing the raw ones.
          fact: A recording rule adds new series and leaves the originals in place.
          why: It speeds up queries but does not reduce ingestion.
          check: What happens to the source series of a recording rule?
          right: They are still stored
          wrong: They are replaced
        zh:
          text: recording rule 会去掉被它聚合的高基数序列。
          also:
            - 加条规则把 user_id 聚合掉，Prometheus 就不存原始序列了。
          fact: recording rule 只是新增序列，原始序列仍然保留。
          why: 它能加快查询，但不会减少写入。
          check: recording rule 的源序列会怎样？
          right: 照常保存
          wrong: 被结果取代
      - id: retention-fixes-memory
        weight: 2
        point: series
        en:
          text: Cutting retention to a few days removes the memory cost of active series.
          also:
            - Go from fifteen days to three and the memory drops to a fifth.
          fact: Cutting retention to a few days mainly saves disk space.
          why: Active series are held in memory whatever the retention.
          check: What does shorter retention mainly reduce?
          right: Disk usage
          wrong: Active series memory
        zh:
          text: 把保留时间缩短到几天，就能消除活跃序列的内存开销。
          also:
            - 从十五天改成三天，内存就降到五分之一了。
          fact: 把保留时间缩短到几天，主要省的是磁盘。
          why: 不管保留多久，活跃序列都在内存里。
          check: 缩短保留时间主要减少什么？
          right: 磁盘占用
          wrong: 活跃序列的内存
      - id: sample-limit-truncates
        weight: 1
        en:
          text: Exceeding sample_limit drops only the extra samples.
          also:
            - With a sample limit, Prometheus keeps the first so many and ignores the rest.
          fact: Exceeding sample_limit fails the whole scrape.
          why: The target then shows as down, so it needs an alert.
          check: What is stored from a scrape that exceeds sample_limit?
          right: None of its samples
          wrong: Samples up to the limit
        zh:
          text: 超过 sample_limit 时，只会丢掉多出来的样本。
          also:
            - 设了样本上限，Prometheus 就留前面那些，后面的忽略。
          fact: 超过 sample_limit 时，整次抓取都会失败。
          why: 目标会显示为 down，所以要配告警。
          check: 抓取超过 sample_limit 时，会保存哪些样本？
          right: 一个都不保存
          wrong: 上限以内的部分
      - id: histogram-one-series
        weight: 1
        point: series
        en:
          text: A classic Prometheus histogram uses one series per label combination.
          also:
            - A bucketed histogram costs the same as a counter, since all its buckets share a series.
          fact: A classic Prometheus histogram uses a series per bucket, plus sum and count.
          why: Extra labels therefore cost even more on histograms.
          check: How are a classic histogram's buckets stored?
          right: As separate series
          wrong: Inside one series
        zh:
          text: Prometheus 的经典直方图每种标签组合只占一条序列。
          also:
            - 分桶直方图和计数器开销一样，所有桶都在一条序列里。
          fact: Prometheus 的经典直方图每个桶一条序列，另有 sum 和 count。
          why: 所以给直方图加标签代价更大。
          check: 经典直方图的各个桶是怎么存的？
          right: 各是一条序列
          wrong: 同在一条序列
      - id: series-per-request
        weight: 1
        point: series
        en:
          text: Every increment of a Prometheus counter stores a new sample.
          also:
            - Each request writes a data point, so more traffic means more samples for the same labels.
          fact: A Prometheus counter stores one sample per series per scrape.
          why: Increments only change a number inside the application.
          check: When does Prometheus store a counter's sample?
          right: At each scrape
          wrong: At each increment
        zh:
          text: Prometheus 计数器每加一次就存一个新样本。
          also:
            - 每个请求都写一个数据点，标签不变，流量越大样本也越多。
          fact: Prometheus 计数器每次抓取、每条序列只存一个样本。
          why: 自增只是改了应用内存里的一个数。
          check: Prometheus 什么时候保存计数器的样本？
          right: 每次抓取时
          wrong: 每次自增时
    stretch:
      en:
        probe: How would you stop any one team from doing this to the shared monitoring system again?
        text: Enforce sample or series limits per target, drop bad labels at ingestion and alert on series growth.
        also:
          - Set sample_limit and per-tenant cardinality quotas.
        explanation: A limit makes one target fail instead of the whole system.
      zh:
        probe: 怎么防止任何一个团队再次这样拖垮共用的监控系统？
        text: 按目标限制样本数或序列数，在采集时丢弃问题标签，并对序列增长告警。
        also:
          - 配置 sample_limit 和租户级的基数配额。
        explanation: 有了上限，出问题的只是一个目标，而不是整个系统。

  - slug: reliability-alert-design
    level: 4
    parent: reliability-slo-error-budget
    tags: [alerting, on-call, slo, style-big-tech]
    en:
      text: Your on-call engineers get sixty pages a week, mostly about CPU and restarts, and last month they missed a real outage. How would you redesign the alerting?
      model_answer: >-
        I would page on symptoms that users feel, meaning errors and latency against the SLO, and leave causes
        such as CPU on dashboards. The trigger would be the rate at which the error budget is burning, checked
        over a long and a short window, so a severe fault pages within minutes and a blip does not. Every page
        must be urgent and actionable, with an owner and a runbook; anything else becomes a ticket or is
        deleted. Related alerts are grouped, so that one incident produces one page, and we review the pages
        weekly.
      hint: Ask what justifies waking someone up.
      clarification: The service already has an availability and a latency SLO.
    zh:
      text: 值班同学每周收到六十次告警电话，大多是 CPU 和重启，上个月却漏掉了一次真正的故障。你会怎么重新设计告警？
      model_answer: >-
        我会只对用户能感知的症状打电话，也就是对照 SLO 的错误和延迟，CPU 这类原因指标放在面板上。触发条件用错误预算的消耗速率，同时看长短两个窗口，严重故障几分钟就能报出来，短暂抖动不会。每条电话告警都必须紧急且可处理，有负责人和处理手册，其余的改成工单或者删掉。相关告警要聚合，一次故障只通知一次，并且每周回顾。
      hint: 想想什么事才值得把人叫醒。
      clarification: 这个服务已经有可用性和延迟的 SLO。
    key_points:
      - id: symptoms
        weight: 3
        en:
          text: Page on user-facing symptoms such as errors and latency, not on causes such as CPU.
          also:
            - Wake people only when users are being hurt.
            - Use symptom-based alerts tied to the SLO.
          wrong:
            - CPU and restarts are the symptoms, while errors and latency are the causes.
            - High CPU reliably means that users are suffering, so it's the best thing to page on.
          near:
            - We should rethink what we alert on.
          explanation: Symptoms catch unforeseen causes and ignore harmless ones.
          probe: What kind of signal would have caught the outage that was missed?
        zh:
          text: 针对错误、延迟等用户可感知的症状告警，而不是 CPU 这类原因。
          also:
            - 用户真的受影响了才叫人。
            - 基于 SLO 和业务指标告警。
          wrong:
            - CPU 和重启是症状，错误和延迟才是原因。
            - CPU 高就一定说明用户受影响，最适合用来打电话告警。
          near:
            - 对什么告警应该重新想想。
          explanation: 症状能覆盖没预料到的原因，也能忽略无害的波动。
          probe: 什么样的信号本可以发现那次漏掉的故障？
      - id: burn
        weight: 2
        en:
          text: Alert on how fast the error budget is burning, over more than one window.
          also:
            - A big failure should page quickly and a small one only if it lasts.
            - Use multi-window burn-rate alerts.
          wrong:
            - Burn rate is how fast CPU usage is climbing.
            - A burn-rate alert fires only once the month's whole error budget is gone.
          near:
            - The thresholds could be smarter.
          explanation: The burn rate ties urgency to actual harm.
          probe: How would you set thresholds that ignore a blip but catch both a crash and a slow leak?
        zh:
          text: 根据错误预算的消耗速率告警，并使用多个时间窗口。
          also:
            - 大故障马上报，小问题持续一段时间才报。
            - 用多窗口的 burn rate 告警。
          wrong:
            - 消耗速率指的是 CPU 使用率涨得有多快。
            - 消耗速率告警要等整月的错误预算用完才会触发。
          near:
            - 阈值可以设得更聪明一些。
          explanation: 消耗速率把紧急程度和实际损害联系起来。
          probe: 阈值怎么定，才能忽略抖动，又不放过突发故障和缓慢恶化？
      - id: actionable
        weight: 3
        en:
          text: Every page must be urgent and actionable; the rest become tickets or are deleted.
          also:
            - If nobody needs to do anything now, it should not page.
            - Tier alerts by severity and give each page a runbook.
          wrong:
            - Pages that need no action are harmless, since they keep the on-call engineer sharp.
            - Actionable just means that the page has an acknowledge button.
          near:
            - Not all alerts are equally useful.
          explanation: Pages that need no action teach people to ignore pages.
          probe: An alert fires every night and always clears by itself. What do you do with it, and by what rule?
        zh:
          text: 每条电话告警都必须紧急且可处理，其余的改成工单或删除。
          also:
            - 不需要马上动手的就别打电话。
            - 告警分级，每条 page 都配 runbook。
          wrong:
            - 不用处理的电话告警没有坏处，还能让值班的人保持警觉。
            - 可处理的意思就是告警上有个确认按钮。
          near:
            - 各条告警的价值并不一样。
          explanation: 不需要处理的告警会让人养成忽略告警的习惯。
          probe: 有条告警每晚都响，又总是自己恢复。你怎么处理？依据是什么？
      - id: group
        weight: 1
        en:
          text: Group and suppress related alerts so that one incident sends one page.
          also:
            - Merge the duplicates.
            - Use deduplication and inhibition rules.
          wrong:
            - Grouping means sending a separate page for each affected instance.
            - Inhibition mutes the main outage alert so that all its downstream alerts get through.
          near:
            - Alerts often arrive in bunches.
          explanation: A flood of notifications hides the one that matters.
          probe: A database fails and thirty services complain at once. What should reach the phone?
        zh:
          text: 聚合并抑制相关告警，一次故障只通知一次。
          also:
            - 把重复的告警合并掉。
            - 做告警收敛，配置去重和抑制规则。
          wrong:
            - 告警聚合就是每个受影响的实例各发一条。
            - 告警抑制是压掉主故障的告警，让下游的连带告警都发出来。
          near:
            - 告警经常是成批来的。
          explanation: 大量通知会淹没真正重要的那一条。
          probe: 一个数据库挂了，三十个服务同时报警，手机上应该收到什么？
    misconceptions:
      - id: more-alerts
        point: actionable
        en:
          text: The safest approach is to page on every metric so that nothing is missed.
          also:
            - More alerts always mean better coverage.
          challenge: With sixty pages a week already, why was the outage missed?
          correction: Noise exhausts attention. Fewer, meaningful pages get a better response.
        zh:
          text: 最保险的做法是每个指标都告警，这样就不会漏。
          also:
            - 告警越多，覆盖就越好。
          challenge: 每周已经有六十次告警了，那次故障为什么还会漏掉？
          correction: 噪声会耗尽注意力，少而有意义的告警才能得到及时响应。
    traps:
      - id: either-window
        weight: 2
        point: burn
        en:
          text: A multi-window burn alert fires when either of its two windows exceeds the threshold.
          also:
            - I pair one hour with five minutes, and just one of them being high sends the page.
          fact: A multi-window burn alert fires when both of its windows exceed the threshold.
          why: The long one shows significance and the short one shows that it continues.
          check: Which of the paired windows must exceed the threshold?
          right: Both of them
          wrong: Either of them
        zh:
          text: 多窗口告警只要长短两个窗口之一超过阈值就触发。
          also:
            - 一小时配五分钟，任何一个高了就打电话。
          fact: 多窗口告警要长短两个窗口都超过阈值才触发。
          why: 长窗口说明影响够大，短窗口说明问题还在持续。
          check: 配对的两个窗口里，哪些要超过阈值？
          right: 两个都要
          wrong: 任意一个
      - id: burn-one-urgent
        weight: 2
        point: burn
        en:
          text: A burn rate of one exhausts a monthly budget within hours.
          also:
            - Once burn rate reaches one, we'll be out of budget by tonight.
          fact: A burn rate of one exhausts a monthly budget in a full month.
          why: Paging thresholds are much higher, such as 14.4 over an hour.
          check: How long does a thirty-day budget last at burn rate one?
          right: Thirty days
          wrong: A few hours
        zh:
          text: 消耗速率为 1，月度预算几小时就会耗尽。
          also:
            - burn rate 一到 1，今晚预算就没了。
          fact: 消耗速率为 1，月度预算正好一个月耗尽。
          why: 电话告警的阈值要高得多，比如一小时内达到 14.4。
          check: 消耗速率为 1 时，三十天的预算能用多久？
          right: 三十天
          wrong: 几小时
      - id: no-data-fires
        weight: 2
        point: symptoms
        en:
          text: A Prometheus threshold alert fires when its metric disappears.
          also:
            - If the service dies and stops reporting, my error-rate rule goes off anyway.
          fact: A Prometheus threshold alert stays silent when its metric disappears.
          why: Missing data needs its own rule, using absent or up.
          check: What does a Prometheus error-rate alert do when there is no data?
          right: It stays silent
          wrong: It starts firing
        zh:
          text: 指标消失时，Prometheus 的阈值告警会触发。
          also:
            - 服务挂了不再上报，我的错误率规则照样会响。
          fact: 指标消失时，Prometheus 的阈值告警不会触发。
          why: 没有数据要单独用 absent 或 up 来告警。
          check: 没有数据时，Prometheus 的错误率告警会怎样？
          right: 保持沉默
          wrong: 开始触发
      - id: alertmanager-evaluates
        weight: 1
        point: group
        en:
          text: Alertmanager evaluates the alerting rules.
          also:
            - Alertmanager runs the PromQL and decides when a threshold has been crossed.
          fact: Prometheus evaluates the alerting rules.
          why: Alertmanager groups, silences and routes the resulting alerts.
          check: Which component evaluates alert expressions?
          right: Prometheus
          wrong: Alertmanager
        zh:
          text: 告警规则由 Alertmanager 计算。
          also:
            - Alertmanager 去跑 PromQL，判断有没有超过阈值。
          fact: 告警规则由 Prometheus 计算。
          why: Alertmanager 负责对产生的告警分组、静默和路由。
          check: 告警表达式由哪个组件计算？
          right: Prometheus
          wrong: Alertmanager
      - id: for-accumulates
        weight: 1
        point: burn
        en:
          text: Prometheus's for clause adds up separate periods above the threshold.
          also:
            - With for ten minutes, five two-minute spikes are enough to fire it.
          fact: Prometheus's for clause needs the condition to hold continuously.
          why: A flapping fault can keep resetting the timer.
          check: What happens to the for timer when the condition briefly clears?
          right: It starts again
          wrong: It keeps its progress
        zh:
          text: Prometheus 的 for 会把几段超阈值的时间累加起来。
          also:
            - for 设十分钟，五次两分钟的毛刺加起来就会触发。
          fact: Prometheus 的 for 要求条件持续成立。
          why: 时好时坏的故障会不断重置计时。
          check: 条件短暂恢复时，for 的计时会怎样？
          right: 重新开始
          wrong: 保留进度
      - id: low-traffic-stable
        weight: 1
        point: burn
        en:
          text: Error-rate alerts are least noisy on low-traffic services.
          also:
            - With only a handful of requests an hour, the failure ratio is nice and steady.
          fact: Error-rate alerts are noisiest on low-traffic services.
          why: One failure in ten requests is already 10%.
          check: How does an error ratio behave when traffic is very low?
          right: It swings widely
          wrong: It stays steady
        zh:
          text: 错误率告警在低流量服务上噪音最小。
          also:
            - 一小时就几个请求，失败比例特别平稳。
          fact: 错误率告警在低流量服务上噪音最大。
          why: 十个请求失败一个，就已经是 10% 了。
          check: 流量很低时，错误率会怎样？
          right: 大幅波动
          wrong: 保持平稳
      - id: average-catches-tail
        weight: 2
        point: symptoms
        en:
          text: An alert on average latency reliably catches a slow minority of requests.
          also:
            - If one per cent of users get slow responses, the mean is sure to trip the threshold.
          fact: An alert on average latency can miss a slow minority of requests.
          why: Use percentiles or the share of requests over a threshold.
          check: Which measure best reveals a slow minority of requests?
          right: A high percentile
          wrong: The overall mean
        zh:
          text: 对平均延迟告警，能可靠地发现少数慢请求。
          also:
            - 百分之一的用户变慢，均值肯定会超过阈值。
          fact: 对平均延迟告警，可能漏掉少数慢请求。
          why: 应该看分位数，或超过阈值的请求占比。
          check: 哪个指标最能暴露少数慢请求？
          right: 高分位数
          wrong: 整体均值
    stretch:
      en:
        probe: If the monitoring system itself dies, everything goes quiet. How would you find out?
        text: Send a constant heartbeat to an independent system that pages when it stops.
        also:
          - Use a dead man's switch and external probes.
        explanation: Silence must be distinguishable from health.
      zh:
        probe: 如果监控系统自己挂了，一切都会变得很安静。你怎么发现？
        text: 持续向一个独立的系统发送心跳，心跳停止就告警。
        also:
          - 用 dead man's switch 加外部拨测。
        explanation: 必须能把没有消息和一切正常区分开。

  - slug: reliability-disaster-recovery
    level: 4
    tags: [disaster-recovery, style-enterprise]
    en:
      text: Your service runs in one region, with a database replica and nightly backups. You are asked for a disaster recovery plan that covers both losing the region and someone deleting a table. How do you approach it?
      model_answer: >-
        I would first agree two targets with the business: how much data we may lose, the RPO, and how long we
        may be down, the RTO. For a regional loss, data must be replicated to another region, with a standby as
        warm as the RTO requires. A replica is no help against deletion, because it copies the mistake, so we
        also need isolated backups with point-in-time recovery. Finally, we must rehearse restores and failovers
        regularly and time them, since an untested plan usually fails on something like secrets, DNS or quotas.
      hint: Start with what the business can bear, then test each disaster against what you have.
      clarification: I am after the plan and its trade-offs, not one database's commands.
    zh:
      text: 你的服务部署在单个地域，有一个数据库从库和每晚的备份。现在要你做一份容灾方案，既能应对整个地域不可用，也能应对有人误删表。你会怎么做？
      model_answer: >-
        我会先和业务定两个目标：最多能丢多少数据，即 RPO，最多能停多久，即 RTO。应对地域故障，要把数据复制到异地，备用环境用冷备、温备还是热备，由 RTO 决定。从库防不了误删，因为错误会被同步过去，所以还要有隔离存放、能按时间点恢复的备份。最后必须定期演练恢复和切换并记录耗时，没演练过的方案往往会卡在密钥、DNS 或配额上。
      hint: 先看业务能承受什么，再用每种灾难检验现有的手段。
      clarification: 我想听方案和取舍，不是某个数据库的具体命令。
    key_points:
      - id: targets
        weight: 3
        en:
          text: "Agree the RPO and RTO: how much data loss and downtime are acceptable."
          also:
            - Ask the business how much it can lose and how long it can wait.
            - Recovery point and recovery time objectives drive the design.
          wrong:
            - RPO is how long we may be down, and RTO is how much data we may lose.
            - RTO is simply how often we take backups.
          near:
            - I would talk to the business first.
          explanation: Tighter targets cost much more, so they are a business decision.
          probe: What do you need from the business before you choose any technology?
        zh:
          text: 先确定 RPO 和 RTO，即可接受的数据丢失量和停机时间。
          also:
            - 问清楚业务能丢多少数据、能停多久。
            - 方案由恢复点目标和恢复时间目标决定。
          wrong:
            - RPO 是允许停机多久，RTO 是允许丢多少数据。
            - RTO 就是多久做一次备份。
          near:
            - 我会先和业务方聊一聊。
          explanation: 目标越严成本越高，所以这是业务决策。
          probe: 在选任何技术之前，你需要业务方给出什么？
      - id: region
        weight: 2
        en:
          text: Replicate data to another region and keep a standby environment to fail over to.
          also:
            - Have a copy of everything somewhere far away.
            - Run a cross-region warm standby or active-active.
          wrong:
            - A replica in another zone of the same region covers losing the region.
            - Running the application in a second region is enough, even if the data exists only in the first.
          near:
            - Geography comes into the plan.
          explanation: Copies in the same region share its fate.
          probe: The whole region is unreachable. Where do you run, and with what data?
        zh:
          text: 把数据复制到另一个地域，并准备可切换的备用环境。
          also:
            - 在异地留一整套副本。
            - 做跨 region 的热备或异地多活。
          wrong:
            - 在同地域的另一个可用区放个从库，就能应对整个地域故障。
            - 在第二个地域部署应用就够了，数据只在原地域也没关系。
          near:
            - 方案里要考虑地理位置。
          explanation: 同一地域内的副本会一起失效。
          probe: 整个地域都访问不了了，你在哪里运行？用什么数据？
      - id: backups
        weight: 3
        en:
          text: Replicas copy mistakes, so keep isolated backups with point-in-time recovery.
          also:
            - A delete reaches the replica too, so you need to restore to just before it.
            - Use immutable backups plus log archiving for PITR.
          wrong:
            - An ordinary MySQL replica skips DROP TABLE, so the table is still there.
            - Point-in-time recovery means restoring to the moment of last night's backup and no later.
          near:
            - Human mistakes are a different kind of disaster.
          explanation: Replication protects against lost hardware, not against bad writes.
          probe: The table was dropped at three in the afternoon. How do you get back to a minute earlier?
        zh:
          text: 副本会同步错误操作，所以要有隔离的备份并支持按时间点恢复。
          also:
            - 删表也会同步到从库，得靠备份恢复到删除之前。
            - 不可变的全量备份加 binlog 或 WAL 做 PITR。
          wrong:
            - 普通的 MySQL 从库不会执行 DROP TABLE，表在从库上还在。
            - 按时间点恢复，就是最多只能恢复到昨晚备份的那一刻。
          near:
            - 人为失误是另一类灾难。
          explanation: 复制防的是硬件故障，防不了错误的写入。
          probe: 表是下午三点被删的，你怎么回到一分钟之前？
      - id: drills
        weight: 2
        en:
          text: Rehearse restores and failovers regularly to prove the targets can be met.
          also:
            - Actually try restoring the backup.
            - Run timed DR drills or game days.
          wrong:
            - A backup job reporting success proves that we can restore within the RTO.
            - One drill at launch proves the plan for good, however the system changes.
          near:
            - A plan on paper is only the start.
          explanation: Only a real restore shows that a backup is usable.
          probe: How do you know the plan will work on the day?
        zh:
          text: 定期演练恢复和切换，证明目标确实能达到。
          also:
            - 备份要真的拿来恢复试一试。
            - 定期做容灾演练并计时。
          wrong:
            - 备份任务显示成功，就证明能在 RTO 内恢复。
            - 上线时演练一次就一劳永逸了，系统怎么变都不用再练。
          near:
            - 纸面上的方案只是开始。
          explanation: 只有真正恢复过，才知道备份可用。
          probe: 你怎么知道到了那一天方案真的管用？
    misconceptions:
      - id: replica-backup
        point: backups
        en:
          text: A replica is as good as a backup.
          also:
            - If a table is deleted, just fail over to the replica.
          challenge: How long after the `DROP TABLE` does the replica still have the table?
          correction: A replica is not a backup, because it copies mistakes too. A `DROP TABLE` reaches it after only the replication lag, usually under a second.
        zh:
          text: 有从库就等于有备份。
          also:
            - 表被删了，切到从库就行。
          challenge: 执行 `DROP TABLE` 之后，从库上这张表还能留多久？
          correction: 从库不等于备份，因为误操作也会被复制过去。`DROP TABLE` 只要经过复制延迟就会在从库上生效，通常不到一秒。
    traps:
      - id: async-zero-rpo
        weight: 3
        point: region
        en:
          text: Asynchronous cross-region replication gives an RPO of zero.
          also:
            - With an async replica in the other region, we lose no data when we fail over.
          fact: Asynchronous cross-region replication gives an RPO equal to its lag.
          why: Commits that have not yet been shipped are lost with the region.
          check: What can be lost when failing over to an asynchronous replica?
          right: The most recent commits
          wrong: No committed data
        zh:
          text: 跨地域异步复制能做到 RPO 为零。
          also:
            - 异地有个异步从库，切过去一条数据都不丢。
          fact: 跨地域异步复制的 RPO 取决于复制延迟。
          why: 还没传过去的提交会随地域一起丢失。
          check: 切换到异步从库时可能丢什么？
          right: 最近的提交
          wrong: 已提交的都不丢
      - id: pitr-snapshots-only
        weight: 2
        point: backups
        en:
          text: Nightly backups alone allow recovery to any point in time.
          also:
            - From the nightly dump, with nothing else, I can restore to one second before the delete.
          fact: Recovery to any point in time needs a base backup plus archived logs.
          why: The binlog or WAL supplies the changes since the backup.
          check: What is needed to restore to just before the deletion?
          right: A backup plus transaction logs
          wrong: The nightly backup alone
        zh:
          text: 只靠每晚的备份就能恢复到任意时间点。
          also:
            - 光用每晚的全量备份，我就能恢复到误删前一秒。
          fact: 恢复到任意时间点需要全量备份加归档日志。
          why: 备份之后的变更要靠 binlog 或 WAL 补上。
          check: 恢复到误删前一刻需要什么？
          right: 备份加事务日志
          wrong: 只要每晚的备份
      - id: dns-instant
        weight: 2
        point: region
        en:
          text: Changing a DNS record moves all clients to the standby immediately.
          also:
            - We flip DNS and everyone is on the new region that same second.
          fact: Changing a DNS record moves clients gradually as their caches expire.
          why: TTLs and open connections count towards the RTO.
          check: When do clients follow a changed DNS record?
          right: As their caches expire
          wrong: As soon as it changes
        zh:
          text: 修改 DNS 记录，所有客户端会立刻切到备用环境。
          also:
            - DNS 一改，大家当场就都到新地域了。
          fact: 修改 DNS 记录后，客户端随缓存过期逐步切换。
          why: TTL 和已有的长连接都要算进 RTO。
          check: 客户端什么时候使用新的 DNS 记录？
          right: 缓存过期之后
          wrong: 记录一改就用
      - id: active-active-deletion
        weight: 2
        point: backups
        en:
          text: Active-active replication protects against deleting rows by mistake.
          also:
            - With two live regions replicating, a mistaken DELETE in one leaves the other intact.
          fact: Active-active replication copies mistaken row deletions to the other region.
          why: Recovery needs a copy from before the mistake.
          check: What happens in the second region when replicated rows are deleted in the first?
          right: They are deleted too
          wrong: They stay intact
        zh:
          text: 异地双活的同步能防住误删数据行。
          also:
            - 两个地域互相同步，一边误执行了 DELETE，另一边还是好的。
          fact: 异地双活会把误删数据行的操作同步到另一个地域。
          why: 恢复需要一份出错之前的数据。
          check: 同步中的数据行在一个地域被删，另一个地域会怎样？
          right: 同样被删除
          wrong: 保持完好
      - id: sync-free
        weight: 2
        point: region
        en:
          text: Synchronous cross-region replication adds no write latency.
          also:
            - I'd go synchronous between the regions, and commits are just as fast as before.
          fact: Synchronous cross-region replication adds a network round trip to each commit.
          why: That is the price of losing no acknowledged data.
          check: What does a synchronous cross-region commit wait for?
          right: The remote region's confirmation
          wrong: Only the local disk
        zh:
          text: 跨地域同步复制不会增加写入延迟。
          also:
            - 两个地域之间用强同步，提交还是和原来一样快。
          fact: 跨地域同步复制让每次提交多一次网络往返。
          why: 这是不丢已确认数据的代价。
          check: 跨地域同步复制时，提交要等什么？
          right: 远端地域的确认
          wrong: 只等本地磁盘
      - id: nightly-rpo
        weight: 1
        point: targets
        en:
          text: Nightly backups alone give an RPO equal to the restore time.
          also:
            - The restore takes an hour, so we'd lose at most an hour of data.
          fact: Nightly backups alone give an RPO of about a day.
          why: Restore time affects the RTO, while backup frequency sets the RPO.
          check: What sets the data loss when relying on backups alone?
          right: The interval between backups
          wrong: The duration of the restore
        zh:
          text: 只靠每晚备份时，RPO 等于恢复所需的时间。
          also:
            - 恢复要一小时，所以最多丢一小时的数据。
          fact: 只靠每晚备份时，RPO 约为一天。
          why: 恢复耗时影响 RTO，备份频率才决定 RPO。
          check: 只靠备份时，丢多少数据由什么决定？
          right: 备份的间隔
          wrong: 恢复的耗时
      - id: pilot-light-faster
        weight: 1
        point: region
        en:
          text: A pilot light setup recovers faster than a warm standby.
          also:
            - For a tighter RTO you step up from warm standby to pilot light.
          fact: A warm standby recovers faster than a pilot light setup.
          why: A warm standby is already running, while a pilot light must start its servers.
          check: Which standby style recovers sooner?
          right: Warm standby
          wrong: Pilot light
        zh:
          text: pilot light 方案比温备恢复得更快。
          also:
            - RTO 要求更高时，就从温备升级成 pilot light。
          fact: 温备比 pilot light 方案恢复得更快。
          why: 温备已经在运行，pilot light 还要先启动应用。
          check: 哪种备用方式恢复更快？
          right: 温备
          wrong: pilot light
    stretch:
      en:
        probe: You have failed over, and the old region comes back holding writes that were never replicated. What do you do?
        text: Keep the old primary fenced, reconcile its extra writes and resynchronise it before failing back.
        also:
          - Stop it taking writes to avoid split brain, then repair the diverged data.
        explanation: Asynchronous replication leaves two diverging histories.
      zh:
        probe: 切换完成后，原来的地域恢复了，上面还有一批没来得及复制的写入。你怎么处理？
        text: 保持旧主库隔离，核对补回多出的写入，重新同步后再切回。
        also:
          - 先禁写防止脑裂，再对账修数据。
        explanation: 异步复制会留下两份分叉的历史。

  - slug: reliability-blast-radius
    level: 5
    parent: reliability-disaster-recovery
    tags: [architecture, style-big-tech]
    en:
      text: "Your multi-tenant platform is redundant across three zones, yet its last three outages hit every customer: a bad configuration push, one tenant's poisonous requests, and a control-plane failure. How would you redesign it so that failures stay partial?"
      model_answer: >-
        Redundancy only helps with independent failures, and these were correlated, because every zone shared
        the same configuration, traffic and control plane. I would split the platform into self-contained cells
        and pin each tenant to one, so poisonous requests can take down only that cell. Every change, including
        configuration, would go out one cell at a time, with a wait and automatic rollback on bad health. And
        the data plane should be statically stable, serving from its last known good state when the control
        plane is down. The price is spare capacity and a routing layer that must stay very simple.
      hint: Ask what all the redundant copies had in common each time.
      clarification: Assume faults will keep happening. I am asking how to limit their reach.
    zh:
      text: 你的多租户平台已经做了三可用区冗余，但最近三次故障都影响了全部客户：一次错误的配置推送、一个租户的异常请求、一次控制面故障。你会怎么改造，让故障只影响局部？
      model_answer: >-
        冗余只对相互独立的故障有效，而这三次都是关联故障，各可用区共用同样的配置、流量和控制面。我会把平台拆成自包含的单元，每个租户固定在一个单元里，异常请求最多打垮一个单元。包括配置在内的所有变更都逐个单元灰度，留出观察时间，指标异常就自动回滚。数据面要做到静态稳定，控制面挂了也能按最后一份正确的状态继续服务。代价是更多的冗余容量，以及一个必须保持简单的路由层。
      hint: 想想每一次故障中，所有冗余副本的共同点是什么。
      clarification: 假设故障还会继续发生，我问的是怎么限制它的范围。
    key_points:
      - id: correlated
        weight: 2
        en:
          text: Redundancy does not help with correlated failures, where all copies share the cause.
          also:
            - All three zones got the same bad input, so they fell together.
            - These are common-mode failures through shared dependencies.
            - Spare copies guard against independent faults only.
          wrong:
            - These were three independent zone failures that happened to coincide.
            - Redundancy works best against correlated failures, since all the copies behave alike.
          near:
            - These outages have something in common.
          explanation: Availability arithmetic assumes independence.
          probe: Why did three zones not save you on any of those days?
        zh:
          text: 冗余对关联故障无效，因为所有副本的故障原因相同。
          also:
            - 三个可用区收到同样的错误输入，就一起挂了。
            - 这是共享依赖造成的共因故障。
          wrong:
            - 这几次都是三个可用区各自独立出故障，碰巧赶在了一起。
            - 冗余最擅长应对关联故障，因为所有副本行为一致。
          near:
            - 这几次故障有共同点。
          explanation: 可用性的计算以故障相互独立为前提。
          probe: 那几次故障里，三个可用区为什么都没能救你？
      - id: cells
        weight: 3
        en:
          text: Partition tenants into independent cells so that a failure stays within one.
          also:
            - Run several separate copies of the stack, each for some customers.
            - Use cell-based architecture or shuffle sharding as bulkheads.
          wrong:
            - Cells contain failures by spreading each tenant's requests over all of them.
            - A cell is one microservice, so splitting by function keeps a failure to a few tenants.
          near:
            - The way tenants are arranged could change.
          explanation: A tenant can harm only the resources it can reach.
          probe: One tenant's requests crash any server they touch. How do the others stay up?
        zh:
          text: 把租户划分到相互独立的单元，让故障局限在一个单元内。
          also:
            - 部署多套独立的系统，各服务一部分客户。
            - 做单元化、set 化或 shuffle sharding 来隔离。
          wrong:
            - 单元化是把每个租户的请求分散到所有单元，以此隔离故障。
            - 一个单元就是一个微服务，按功能拆开，故障就只影响少数租户。
          near:
            - 租户的组织方式可以调整。
          explanation: 租户只能影响它能访问到的资源。
          probe: 一个租户的请求打到哪台机器哪台就崩，怎么让其他租户不受影响？
      - id: staged
        weight: 3
        en:
          text: Roll out every change, including configuration, in stages with automatic rollback.
          also:
            - Never push to everyone at once; try a small part and watch.
            - Deploy config in waves with canaries and bake time.
          wrong:
            - Only code needs a staged rollout, because configuration can't break a running service.
            - Pushing a change to every cell at once keeps its blast radius smallest.
          near:
            - The release process deserves attention.
          explanation: A global push bypasses every isolation boundary.
          probe: The next bad setting passes review. How far does it get, and why?
        zh:
          text: 包括配置在内的所有变更都分批发布，并能自动回滚。
          also:
            - 别一次推全量，先推一小部分观察。
            - 配置也要灰度，按批次 canary。
          wrong:
            - 只有代码需要分批发布，配置不会搞坏运行中的服务。
            - 变更一次推到所有单元，爆炸半径才最小。
          near:
            - 发布流程值得关注。
          explanation: 全局推送会绕过所有隔离边界。
          probe: 下一个错误的配置通过了评审，它能扩散到多大范围？为什么？
      - id: static
        weight: 2
        en:
          text: The data plane should keep serving from its last known good state without the control plane.
          also:
            - Servers carry on with cached settings when the management system is down.
            - Design for static stability, with no control-plane call on the request path.
          wrong:
            - Static stability means that the data plane checks with the control plane on every request.
            - A statically stable data plane drops its cached state as soon as the control plane is unreachable.
          near:
            - The control plane is another area to look at.
          explanation: Losing the control plane then stops changes rather than traffic.
          probe: The system that distributes settings is down for an hour. What should customers notice?
        zh:
          text: 控制面不可用时，数据面应按最后一份正确的状态继续服务。
          also:
            - 管理系统挂了，就用本地缓存的配置接着跑。
            - 做到静态稳定，请求链路不强依赖 control plane。
          wrong:
            - 静态稳定就是数据面每个请求都向控制面确认一次。
            - 静态稳定的数据面一连不上控制面，就会清空缓存的状态。
          near:
            - 控制面也是要关注的一块。
          explanation: 这样控制面故障只会停止变更，不会中断流量。
          probe: 下发配置的系统宕机一小时，客户应该有什么感觉？
    misconceptions:
      - id: more-replicas
        point: correlated
        en:
          text: Adding more replicas or a fourth zone would prevent these outages.
          also:
            - More redundancy is all it needs.
          challenge: Which configuration would the fourth zone have received?
          correction: Extra replicas or zones would receive the same bad configuration. Isolation and staged change are needed, not more identical copies.
        zh:
          text: 多加副本或者再加一个可用区就能避免这些故障。
          also:
            - 冗余再多一些就够了。
          challenge: 第四个可用区会收到哪一份配置？
          correction: 新增的副本或可用区也会收到同一份错误的配置。需要的是隔离和分批变更，而不是更多相同的副本。
    traps:
      - id: shared-database
        weight: 3
        point: cells
        en:
          text: Cells that share one database still fail independently.
          also:
            - I'd split just the app servers and keep a common database, and a failure can't cross cells.
          fact: Cells that share one database can all fail through it.
          why: One tenant's bad queries then reach everyone.
          check: Who is affected when one cell overloads a shared database?
          right: Every cell
          wrong: Only that cell
        zh:
          text: 共用一个数据库的各单元，故障仍是相互独立的。
          also:
            - 只拆应用层，数据库还用同一个，故障也跨不了单元。
          fact: 共用一个数据库的各单元，会因为它一起出故障。
          why: 一个租户的异常查询就能波及所有人。
          check: 一个单元把共用的数据库压垮，谁会受影响？
          right: 所有单元
          wrong: 只有这个单元
      - id: failover-poison
        weight: 2
        point: cells
        en:
          text: Failing poisonous requests over to another cell contains the damage.
          also:
            - When that tenant crashes its cell, we reroute it to a healthy one and the problem stops there.
          fact: Failing poisonous requests over to another cell spreads the damage.
          why: The same requests trigger the same fault there.
          check: What happens when poisonous traffic is moved to a healthy cell?
          right: That cell fails too
          wrong: That cell absorbs it
        zh:
          text: 把异常请求切到另一个单元，就能控制住影响。
          also:
            - 那个租户打挂了自己的单元，切到健康的单元就没事了。
          fact: 把异常请求切到另一个单元，会扩大影响。
          why: 同样的请求在那里会触发同样的故障。
          check: 异常流量被切到健康的单元会怎样？
          right: 那个单元也挂掉
          wrong: 那个单元扛下来
      - id: shuffle-dedicated
        weight: 1
        point: cells
        en:
          text: Shuffle sharding gives every tenant servers that nobody else uses.
          also:
            - With shuffle sharding, no two tenants have any node in common.
          fact: Shuffle sharding gives tenants different, partly overlapping sets of servers.
          why: Few tenants share a whole set, so most keep a healthy server.
          check: How do tenants' server sets relate under shuffle sharding?
          right: They can partly overlap
          wrong: They are completely separate
        zh:
          text: shuffle sharding 给每个租户分配别人不用的服务器。
          also:
            - 用了 shuffle sharding，任何两个租户都没有共用的节点。
          fact: shuffle sharding 给租户分配不同但可以部分重叠的服务器组合。
          why: 组合完全相同的很少，多数租户仍有健康的节点。
          check: shuffle sharding 下，各租户的服务器组合是什么关系？
          right: 可以部分重叠
          wrong: 彼此完全独立
      - id: rate-limit-poison
        weight: 2
        point: correlated
        en:
          text: Per-tenant rate limits stop requests that crash a server.
          also:
            - Give each tenant a QPS quota, and a request that triggers a crash bug can't hurt us.
          fact: Per-tenant rate limits cap volume, and a crashing request can fit within them.
          why: One request may be enough, so isolation is still needed.
          check: What does a rate limit do with a crashing request within quota?
          right: Lets it through
          wrong: Blocks it
        zh:
          text: 按租户限流能挡住会让服务崩溃的请求。
          also:
            - 每个租户配个 QPS 配额，触发崩溃的请求就伤不到我们了。
          fact: 按租户限流只限制数量，致命的请求可能就在配额之内。
          why: 一个请求就可能够了，所以仍然需要隔离。
          check: 配额之内的致命请求，限流会怎么处理？
          right: 照常放行
          wrong: 把它拦下
      - id: router-not-shared
        weight: 2
        point: cells
        en:
          text: A failure in the shared cell router affects only one cell.
          also:
            - Once we have cells, even a bad change to the routing layer hits just a fraction of customers.
          fact: A failure in the shared cell router can affect every cell.
          why: That is why it must stay simple and change cautiously.
          check: Who can a fault in the shared routing layer affect?
          right: All tenants
          wrong: One cell's tenants
        zh:
          text: 共用的单元路由层出故障，只会影响一个单元。
          also:
            - 单元化之后，就算路由层改坏了，也只影响一小部分客户。
          fact: 共用的单元路由层出故障，可能影响所有单元。
          why: 所以它必须足够简单，变更也要格外谨慎。
          check: 共用的路由层出故障，可能影响谁？
          right: 全部租户
          wrong: 一个单元的租户
      - id: static-autoscale
        weight: 2
        point: static
        en:
          text: Static stability relies on launching new capacity during a failure.
          also:
            - Being statically stable means that autoscaling brings up replacements when a zone goes down.
          fact: Static stability relies on capacity provisioned before a failure.
          why: Launching capacity needs the control plane, which may be down.
          check: When does a statically stable system get its spare capacity?
          right: Before the failure
          wrong: During the failure
        zh:
          text: 静态稳定依靠故障时临时扩容。
          also:
            - 所谓静态稳定，就是可用区挂了靠自动扩容补上机器。
          fact: 静态稳定依靠故障之前就预留好的容量。
          why: 扩容要依赖控制面，而它可能已经挂了。
          check: 静态稳定的系统什么时候准备冗余容量？
          right: 故障发生之前
          wrong: 故障发生之时
      - id: bigger-cells
        weight: 1
        point: cells
        en:
          text: Fewer, larger cells give a smaller blast radius.
          also:
            - To hit fewer customers per failure, I'd merge ten cells into two big ones.
          fact: More, smaller cells give a smaller blast radius.
          why: Each holds fewer tenants, at the cost of more overhead.
          check: Which layout affects fewer tenants when one cell fails?
          right: Many small cells
          wrong: A few large cells
        zh:
          text: 单元越少越大，爆炸半径越小。
          also:
            - 想让每次故障影响的客户更少，就把十个单元并成两个大的。
          fact: 单元越多越小，爆炸半径越小。
          why: 每个单元的租户更少，代价是运维开销更大。
          check: 一个单元故障时，哪种划分影响的租户更少？
          right: 很多个小单元
          wrong: 少数几个大单元
    stretch:
      en:
        probe: With eight workers and two per tenant, why is giving each tenant a random pair better than four fixed pairs?
        text: There are 28 possible pairs, so few tenants share both workers with a bad one.
        also:
          - With shuffle sharding most tenants overlap on at most one worker and can retry on the other.
        explanation: Full overlap falls from one tenant in four to about one in 28.
      zh:
        probe: 有八个工作节点，每个租户用两个。为什么给每个租户随机分一对，比固定分成四组更好？
        text: 一共有 28 种组合，很少有租户和出问题的租户两个节点都重合。
        also:
          - shuffle sharding 下多数租户最多重合一个节点，可以重试另一个。
        explanation: 完全重合的比例从四分之一降到约二十八分之一。
