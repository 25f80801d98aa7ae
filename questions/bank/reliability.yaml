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
          explanation: Aggregates are cheap to keep but lose individual detail.
          probe: How would you learn when the slowness began and how many requests it affects?
        zh:
          text: 指标是随时间聚合的数值，反映趋势和问题的规模。
          also:
            - 看曲线就知道有没有问题、什么时候开始的。
            - 延迟、错误率这些 metrics 用来做大盘和告警。
          explanation: 聚合数据保存成本低，但没有单个请求的细节。
          probe: 你怎么知道变慢是从什么时候开始的，影响了多少请求？
      - id: traces
        weight: 3
        en:
          text: A trace follows one request across services and shows where its time went.
          also:
            - Tracing shows which hop is the slow one.
            - The spans of a distributed trace give each call's duration.
          explanation: It links work that is scattered over many processes.
          probe: Six services take part in a checkout. How do you find the one responsible?
        zh:
          text: 链路追踪记录一个请求经过的各个服务，显示时间花在哪里。
          also:
            - 看调用链就知道是哪一跳慢。
            - trace 里的每个 span 都有耗时。
          explanation: 它把分散在多个进程里的工作串联起来。
          probe: 一次下单涉及六个服务，你怎么找出是哪一个的问题？
      - id: logs
        weight: 2
        en:
          text: Logs record individual events in detail, which helps explain the cause.
          also:
            - The log lines give the exact error message.
            - Search structured logs by trace ID for the context.
          explanation: They keep the specifics that aggregation throws away.
          probe: You know which service it is. Where do you find exactly what happened to one order?
        zh:
          text: 日志详细记录单个事件，有助于解释原因。
          also:
            - 具体报了什么错要看日志。
            - 按 trace ID 查结构化 log 里的上下文。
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
          explanation: The mean blends a few very slow requests into a figure that can still look acceptable.
          probe: Every request succeeds, but one in fifty takes ten seconds. Which graph shows it?
        zh:
          text: 用分位数展示延迟，因为平均值会掩盖慢请求。
          also:
            - 看请求的耗时，尤其是最慢的那部分。
            - 监控 P95、P99 的 RT。
          explanation: 少量很慢的请求被平均之后，数字看起来可能仍然正常。
          probe: 请求全都成功了，但每五十个里有一个要十秒，哪张图能看出来？
      - id: errors
        weight: 3
        en:
          text: Show the error rate, the share of requests that fail.
          also:
            - Graph how many requests go wrong.
            - Track the 5xx ratio or success rate.
          explanation: A ratio stays meaningful as traffic changes.
          probe: A release makes some requests return at once with nothing useful. How would you notice?
        zh:
          text: 展示错误率，也就是失败请求的占比。
          also:
            - 看有多少请求出错了。
            - 监控 5xx 比例或成功率。
          explanation: 比例在流量变化时仍然有意义。
          probe: 发布后有些请求立刻返回，却没有正常的结果，你怎么发现？
      - id: traffic
        weight: 2
        en:
          text: Show traffic, the number of requests per second.
          also:
            - Graph how much load is coming in.
            - Track QPS or throughput.
          explanation: Demand explains other changes, and a drop can reveal an upstream fault.
          probe: A fault upstream means nobody reaches you at all. Which graph changes?
        zh:
          text: 展示流量，也就是每秒的请求数。
          also:
            - 看进来的请求量有多大。
            - 监控 QPS 或吞吐量。
          explanation: 流量能解释其他指标的变化，骤降还可能说明上游故障。
          probe: 上游出了故障，根本没人能访问到你，哪张图会变？
      - id: saturation
        weight: 2
        en:
          text: Show saturation, how close the tightest resource is to its limit.
          also:
            - Graph how full the CPU, memory or connection pool is.
            - Track utilisation and queue depth.
          explanation: Latency rises sharply as a resource nears its capacity.
          probe: Everything looks fine now. What would warn you that a little more load will break it?
        zh:
          text: 展示饱和度，也就是最紧张的资源离上限还有多远。
          also:
            - 看 CPU、内存、连接池用得有多满。
            - 监控资源水位和队列长度。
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
          correction: About 150 ms, which hides the five-second waits. The p99 shows them.
        zh:
          text: 平均响应时间就足以反映用户体验。
          also:
            - 平均耗时正常就说明大家都正常。
          challenge: 98 个请求各 50 毫秒，两个请求各五秒，平均是多少？
          correction: 大约 150 毫秒，五秒的等待被掩盖了，看 p99 才能发现。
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
          explanation: The timeline shows where the minutes were lost.
          probe: What does a reader who was not there need to know first?
        zh:
          text: 记录影响范围，以及从变更到发现、恢复的时间线。
          also:
            - 写清楚什么时候发生了什么，影响了谁。
            - 要有 timeline、故障时长和影响面。
          explanation: 时间线能显示时间都耽误在了哪里。
          probe: 没有经历这次故障的读者，首先需要知道什么？
      - id: causes
        weight: 3
        en:
          text: Find the systemic causes that let one mistake become an outage.
          also:
            - Ask why nothing caught the typo before it reached everyone.
            - Do root cause analysis on the missing validation and safeguards.
          explanation: People will slip again, so the defences are what can change.
          probe: Typos happen every day. What would you want to know about this one?
        zh:
          text: 找出让一次失误演变成故障的系统性原因。
          also:
            - 追问为什么没有任何环节拦住这个错误。
            - 用 5 Why 做根因分析，找出缺失的校验和防护。
          explanation: 人总会再犯错，能改变的是防线。
          probe: 敲错字每天都有，对这一次你最想弄清什么？
      - id: blameless
        weight: 2
        en:
          text: Keep the review blameless so that people share what really happened.
          also:
            - Do not point fingers at the engineer.
            - A blameless culture focuses on the process, not the person.
          explanation: Fear hides the information needed to improve.
          probe: How would you treat the engineer in the document and the meeting, and why?
        zh:
          text: 复盘不追究个人，大家才愿意说出真实情况。
          also:
            - 对事不对人，不甩锅。
            - 坚持 blameless，关注流程而不是个人。
          explanation: 恐惧会让改进所需的信息被隐瞒。
          probe: 在文档和会议里，你会怎么对待这位工程师？为什么？
      - id: actions
        weight: 3
        en:
          text: List concrete follow-up actions with owners and deadlines.
          also:
            - Decide what will be fixed, by whom and by when.
            - Track the action items to completion.
          explanation: A review changes nothing until its actions are done.
          probe: How do you make sure something is really different in three months?
        zh:
          text: 列出具体的改进项，明确负责人和期限。
          also:
            - 定好改什么、谁来改、什么时候改完。
            - action item 要跟踪到闭环。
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
          correction: The same outage. The system needs to catch the mistake or limit its reach.
        zh:
          text: 根因就是人为失误，以后小心一点就行。
          also:
            - 处罚责任人，就不会再发生了。
          challenge: 明年换一位工程师犯同样的错，会怎样？
          correction: 还是同样的故障。需要让系统拦住错误或限制它的影响。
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
          explanation: A server can be up while its users are failing.
          probe: What exactly would you count, and where?
        zh:
          text: SLI 度量用户体验，比如成功且够快的请求占比。
          also:
            - 统计正常的请求占全部请求的比例。
            - 指标就是 good events 除以 valid events。
          explanation: 服务器活着，用户的请求也可能在失败。
          probe: 你具体会统计什么？在哪里统计？
      - id: slo
        weight: 2
        en:
          text: An SLO is a target for the SLI over a time window.
          also:
            - The goal is 99.9% good over thirty days.
            - The objective sets a threshold on a rolling window.
          explanation: A percentage means nothing without a period.
          probe: What must be agreed before anyone can say that the API passed or failed?
        zh:
          text: SLO 是 SLI 在一个时间窗口内的目标值。
          also:
            - 目标是三十天内 99.9% 的请求正常。
            - 在滚动窗口上定三个九的目标。
          explanation: 没有时间范围，百分比就没有意义。
          probe: 要判断这个接口达没达标，必须事先约定什么？
      - id: budget
        weight: 2
        en:
          text: The error budget is the failure the SLO allows, here 0.1%.
          also:
            - You may be down for about 43 minutes a month.
            - The budget is one minus the SLO.
          explanation: It turns reliability into a quantity that can be spent.
          probe: How much failure is acceptable under this goal?
        zh:
          text: 错误预算是 SLO 允许的失败量，这里是 0.1%。
          also:
            - 一个月大约可以挂 43 分钟。
            - error budget 等于 1 减去 SLO。
          explanation: 它把可靠性变成了可以花费的额度。
          probe: 在这个目标下，多少失败是可以接受的？
      - id: policy
        weight: 3
        en:
          text: When the budget is spent, slow down releases and prioritise reliability work.
          also:
            - Ship while there is budget left and stop to fix things when there is not.
            - An error budget policy freezes risky changes.
          explanation: An agreed rule settles the argument between speed and stability.
          probe: A bad week uses up the month's whole allowance. What changes for the team?
        zh:
          text: 预算用完时放慢发布，优先做稳定性工作。
          also:
            - 有余量就发版，没有了就停下来修问题。
            - 按错误预算策略冻结高风险变更。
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
          explanation: Severity decides who is called and how urgently.
          probe: How do you decide how big a response this needs?
        zh:
          text: 确认影响范围，定级并启动故障响应。
          also:
            - 先看影响了多少用户，再拉响警报。
            - 评估影响面，按 P0 或 P1 定级。
          explanation: 故障等级决定叫谁、有多紧急。
          probe: 你怎么判断这件事需要多大规模的响应？
      - id: mitigate
        weight: 3
        en:
          text: Mitigate first, by rolling back the release, before looking for the root cause.
          also:
            - Stop the bleeding and debug later.
            - Roll back or switch off the feature flag straight away.
          explanation: Every minute of diagnosis is another minute of failed payments.
          probe: You do not yet know which line is at fault. What is your first change to production?
        zh:
          text: 先回滚止损，再查根因。
          also:
            - 先止血，恢复了再排查。
            - 立刻 rollback 或关掉功能开关。
          explanation: 多排查一分钟，支付就多失败一分钟。
          probe: 你还不知道是哪行代码的问题，对生产环境做的第一个操作是什么？
      - id: command
        weight: 2
        en:
          text: One incident commander coordinates and assigns clear roles.
          also:
            - Put one person in charge so people do not trip over each other.
            - Name an IC and route all changes through them.
          explanation: Uncoordinated fixes can hide or worsen the fault.
          probe: Five people are each about to try their own fix. How do you handle that?
        zh:
          text: 由一位总指挥统一协调并明确分工。
          also:
            - 要有一个人拍板，别各干各的。
            - 指定 incident commander，所有操作经他确认。
          explanation: 缺乏协调的修复可能掩盖甚至加重故障。
          probe: 五个人都准备按自己的想法动手，你怎么处理？
      - id: communicate
        weight: 2
        en:
          text: Give stakeholders regular status updates.
          also:
            - Keep support and managers told what is going on.
            - Have a comms lead update the status page on a schedule.
          explanation: Predictable updates keep questions away from the people fixing it.
          probe: Support and managers keep asking for news. What do you do about them?
        zh:
          text: 定时向相关方通报进展。
          also:
            - 让客服和领导知道现在的情况。
            - 安排专人对外同步，更新 status page。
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
          correction: They keep failing. A safe, reversible mitigation does not need a full diagnosis.
        zh:
          text: 必须先找到根因，才能做任何操作。
          also:
            - 先彻底排查清楚，再考虑回滚。
          challenge: 排查的这一个小时里，用户怎么办？
          correction: 他们会一直失败。安全、可逆的止损手段不需要先有完整的诊断。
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
          explanation: Cost follows the number of series, not the number of metric names.
          probe: It is still only one counter. Why does it cost so much more?
        zh:
          text: 每种标签值的组合都会产生一条独立的时间序列，各自占用内存。
          also:
            - 一百万用户让一个计数器变成几百万条序列。
            - 高基数 label 导致 cardinality 爆炸。
          explanation: 开销取决于序列数，而不是指标名的个数。
          probe: 明明还是一个计数器，开销为什么大了这么多？
      - id: bounded
        weight: 3
        en:
          text: Use only labels with a small, bounded set of values, such as the route template.
          also:
            - Drop the user id and record /orders/:id instead of the real URL.
            - Keep labels low-cardinality, like method and status.
          explanation: The series count then stays steady as users grow.
          probe: What would you label this counter with instead?
        zh:
          text: 只使用取值少且有限的标签，比如路由模板。
          also:
            - 去掉用户 id，URL 记成 /orders/:id。
            - label 保持低基数，比如 method 和 status。
          explanation: 这样序列数不会随用户增长。
          probe: 这个计数器你会改用哪些标签？
      - id: elsewhere
        weight: 2
        en:
          text: Put per-user detail in logs or traces rather than in metrics.
          also:
            - Search the logs when you need one user's requests.
            - High-cardinality fields belong in span attributes or structured events.
          explanation: Event stores pay per event, not per distinct value.
          probe: Support still needs to see one customer's failed requests. Where do they look?
        zh:
          text: 把单个用户的细节放进日志或链路，而不是指标。
          also:
            - 要查某个用户的请求就去搜日志。
            - 高基数字段放到 span 属性或结构化日志里。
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
          correction: Just as many. Memory is driven mainly by active series.
        zh:
          text: 降低抓取频率就能解决内存问题。
          also:
            - 问题是请求太多，把 scrape 间隔调大就行。
          challenge: 这样改完之后，序列有多少条？
          correction: 和原来一样多，内存主要取决于活跃序列数。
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
          explanation: Symptoms catch unforeseen causes and ignore harmless ones.
          probe: What kind of signal would have caught the outage that was missed?
        zh:
          text: 针对错误、延迟等用户可感知的症状告警，而不是 CPU 这类原因。
          also:
            - 用户真的受影响了才叫人。
            - 基于 SLO 和业务指标告警。
          explanation: 症状能覆盖没预料到的原因，也能忽略无害的波动。
          probe: 什么样的信号本可以发现那次漏掉的故障？
      - id: burn
        weight: 2
        en:
          text: Alert on how fast the error budget is burning, over more than one window.
          also:
            - A big failure should page quickly and a small one only if it lasts.
            - Use multi-window burn-rate alerts.
          explanation: The burn rate ties urgency to actual harm.
          probe: How would you set thresholds that ignore a blip but catch both a crash and a slow leak?
        zh:
          text: 根据错误预算的消耗速率告警，并使用多个时间窗口。
          also:
            - 大故障马上报，小问题持续一段时间才报。
            - 用多窗口的 burn rate 告警。
          explanation: 消耗速率把紧急程度和实际损害联系起来。
          probe: 阈值怎么定，才能忽略抖动，又不放过突发故障和缓慢恶化？
      - id: actionable
        weight: 3
        en:
          text: Every page must be urgent and actionable; the rest become tickets or are deleted.
          also:
            - If nobody needs to do anything now, it should not page.
            - Tier alerts by severity and give each page a runbook.
          explanation: Pages that need no action teach people to ignore pages.
          probe: An alert fires every night and always clears by itself. What do you do with it, and by what rule?
        zh:
          text: 每条电话告警都必须紧急且可处理，其余的改成工单或删除。
          also:
            - 不需要马上动手的就别打电话。
            - 告警分级，每条 page 都配 runbook。
          explanation: 不需要处理的告警会让人养成忽略告警的习惯。
          probe: 有条告警每晚都响，又总是自己恢复。你怎么处理？依据是什么？
      - id: group
        weight: 1
        en:
          text: Group and suppress related alerts so that one incident sends one page.
          also:
            - Merge the duplicates.
            - Use deduplication and inhibition rules.
          explanation: A flood of notifications hides the one that matters.
          probe: A database fails and thirty services complain at once. What should reach the phone?
        zh:
          text: 聚合并抑制相关告警，一次故障只通知一次。
          also:
            - 把重复的告警合并掉。
            - 做告警收敛，配置去重和抑制规则。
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
          explanation: Tighter targets cost much more, so they are a business decision.
          probe: What do you need from the business before you choose any technology?
        zh:
          text: 先确定 RPO 和 RTO，即可接受的数据丢失量和停机时间。
          also:
            - 问清楚业务能丢多少数据、能停多久。
            - 方案由恢复点目标和恢复时间目标决定。
          explanation: 目标越严成本越高，所以这是业务决策。
          probe: 在选任何技术之前，你需要业务方给出什么？
      - id: region
        weight: 2
        en:
          text: Replicate data to another region and keep a standby environment to fail over to.
          also:
            - Have a copy of everything somewhere far away.
            - Run a cross-region warm standby or active-active.
          explanation: Copies in the same region share its fate.
          probe: The whole region is unreachable. Where do you run, and with what data?
        zh:
          text: 把数据复制到另一个地域，并准备可切换的备用环境。
          also:
            - 在异地留一整套副本。
            - 做跨 region 的热备或异地多活。
          explanation: 同一地域内的副本会一起失效。
          probe: 整个地域都访问不了了，你在哪里运行？用什么数据？
      - id: backups
        weight: 3
        en:
          text: Replicas copy mistakes, so keep isolated backups with point-in-time recovery.
          also:
            - A delete reaches the replica too, so you need to restore to just before it.
            - Use immutable backups plus log archiving for PITR.
          explanation: Replication protects against lost hardware, not against bad writes.
          probe: The table was dropped at three in the afternoon. How do you get back to a minute earlier?
        zh:
          text: 副本会同步错误操作，所以要有隔离的备份并支持按时间点恢复。
          also:
            - 删表也会同步到从库，得靠备份恢复到删除之前。
            - 不可变的全量备份加 binlog 或 WAL 做 PITR。
          explanation: 复制防的是硬件故障，防不了错误的写入。
          probe: 表是下午三点被删的，你怎么回到一分钟之前？
      - id: drills
        weight: 2
        en:
          text: Rehearse restores and failovers regularly to prove the targets can be met.
          also:
            - Actually try restoring the backup.
            - Run timed DR drills or game days.
          explanation: Only a real restore shows that a backup is usable.
          probe: How do you know the plan will work on the day?
        zh:
          text: 定期演练恢复和切换，证明目标确实能达到。
          also:
            - 备份要真的拿来恢复试一试。
            - 定期做容灾演练并计时。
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
          correction: Only for the replication lag, usually under a second.
        zh:
          text: 有从库就等于有备份。
          also:
            - 表被删了，切到从库就行。
          challenge: 执行 `DROP TABLE` 之后，从库上这张表还能留多久？
          correction: 只有复制延迟那么久，通常不到一秒。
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
          explanation: Availability arithmetic assumes independence.
          probe: Why did three zones not save you on any of those days?
        zh:
          text: 冗余对关联故障无效，因为所有副本的故障原因相同。
          also:
            - 三个可用区收到同样的错误输入，就一起挂了。
            - 这是共享依赖造成的共因故障。
          explanation: 可用性的计算以故障相互独立为前提。
          probe: 那几次故障里，三个可用区为什么都没能救你？
      - id: cells
        weight: 3
        en:
          text: Partition tenants into independent cells so that a failure stays within one.
          also:
            - Run several separate copies of the stack, each for some customers.
            - Use cell-based architecture or shuffle sharding as bulkheads.
          explanation: A tenant can harm only the resources it can reach.
          probe: One tenant's requests crash any server they touch. How do the others stay up?
        zh:
          text: 把租户划分到相互独立的单元，让故障局限在一个单元内。
          also:
            - 部署多套独立的系统，各服务一部分客户。
            - 做单元化、set 化或 shuffle sharding 来隔离。
          explanation: 租户只能影响它能访问到的资源。
          probe: 一个租户的请求打到哪台机器哪台就崩，怎么让其他租户不受影响？
      - id: staged
        weight: 3
        en:
          text: Roll out every change, including configuration, in stages with automatic rollback.
          also:
            - Never push to everyone at once; try a small part and watch.
            - Deploy config in waves with canaries and bake time.
          explanation: A global push bypasses every isolation boundary.
          probe: The next bad setting passes review. How far does it get, and why?
        zh:
          text: 包括配置在内的所有变更都分批发布，并能自动回滚。
          also:
            - 别一次推全量，先推一小部分观察。
            - 配置也要灰度，按批次 canary。
          explanation: 全局推送会绕过所有隔离边界。
          probe: 下一个错误的配置通过了评审，它能扩散到多大范围？为什么？
      - id: static
        weight: 2
        en:
          text: The data plane should keep serving from its last known good state without the control plane.
          also:
            - Servers carry on with cached settings when the management system is down.
            - Design for static stability, with no control-plane call on the request path.
          explanation: Losing the control plane then stops changes rather than traffic.
          probe: The system that distributes settings is down for an hour. What should customers notice?
        zh:
          text: 控制面不可用时，数据面应按最后一份正确的状态继续服务。
          also:
            - 管理系统挂了，就用本地缓存的配置接着跑。
            - 做到静态稳定，请求链路不强依赖 control plane。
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
          correction: The same bad one. Isolation and staged change are needed, not more identical copies.
        zh:
          text: 多加副本或者再加一个可用区就能避免这些故障。
          also:
            - 冗余再多一些就够了。
          challenge: 第四个可用区会收到哪一份配置？
          correction: 还是那份错误的配置。需要的是隔离和分批变更，而不是更多相同的副本。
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
