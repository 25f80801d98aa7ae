topic: distributed-systems
questions:
  - slug: distributed-scaling-out
    level: 1
    tags: [scalability, load-balancing, style-startup, style-enterprise]
    en:
      text: Your web application has outgrown its one server. What is the difference between scaling up and scaling out, and what has to change before you can run several copies?
      model_answer: >-
        Scaling up means moving to a bigger machine, which is simple but hits a ceiling and still leaves one
        thing to fail. Scaling out means running more machines, so capacity can keep growing and losing one is
        survivable. For that I need a load balancer in front, spreading requests over the healthy copies. The
        application also has to become stateless. Sessions and uploaded files move from local memory and disk
        into shared storage, such as a database or object store, so that any copy can answer any request.
      hint: Imagine a user's second request landing on a different machine from the first.
      clarification: I mean the application servers. Leave scaling the database aside.
    zh:
      text: 你的 Web 应用一台服务器已经扛不住了。垂直扩展和水平扩展有什么区别？要跑多个实例，得先做哪些改动？
      model_answer: >-
        垂直扩展是换一台更强的机器，做起来简单，但有上限，而且仍然是单点。水平扩展是增加机器的数量，容量可以一直加，坏一台也不要紧。为此前面要有负载均衡，把请求分给健康的实例。应用本身还得变成无状态的，会话和上传的文件不能留在本机的内存和磁盘上，要放到数据库、对象存储这类共享存储里，这样任何实例都能处理任何请求。
      hint: 想象用户的第二个请求落到了另一台机器上。
      clarification: 我问的是应用服务器，先不考虑数据库的扩展。
    key_points:
      - id: up
        weight: 2
        en:
          text: Scaling up means a bigger machine, which is simple but has a hard limit.
          also:
            - You add CPU and memory to the one server, until you cannot any more.
            - Vertical scaling has a ceiling and remains a single point of failure.
          explanation: It needs no change to the code, so it is often the right first step.
          probe: What could you do without touching the code at all, and how far would that get you?
        zh:
          text: 垂直扩展是换更强的机器，简单但有上限。
          also:
            - 给这一台加 CPU、加内存，总有加不动的时候。
            - scale up 有天花板，而且仍是单点。
          explanation: 它不用改代码，所以常常是合适的第一步。
          probe: 完全不改代码的话你能做什么？能撑到什么程度？
      - id: out
        weight: 2
        en:
          text: Scaling out means adding more machines, which increases capacity and tolerates failures.
          also:
            - Run several servers, so the rest carry on if one dies.
            - Horizontal scaling adds instances and redundancy.
          explanation: Capacity is no longer tied to the largest machine on sale.
          probe: You are already on the largest machine available. What now, and what does that gain you?
        zh:
          text: 水平扩展是增加机器，既提高容量又能容忍故障。
          also:
            - 多部署几台，挂了一台还有别的。
            - scale out 靠加实例组成集群，带来冗余。
          explanation: 容量不再受单台机器规格的限制。
          probe: 已经用上最高配的机器了，接下来怎么办？这样有什么好处？
      - id: balancer
        weight: 2
        en:
          text: A load balancer distributes requests across the healthy instances.
          also:
            - Put something in front that shares the traffic among the servers.
            - A reverse proxy such as Nginx does round-robin with health checks.
          explanation: Clients need one address however many servers there are.
          probe: Users know a single address. How do their requests reach five servers?
        zh:
          text: 用负载均衡把请求分发到健康的实例上。
          also:
            - 前面加一层，把流量分给各台服务器。
            - 用 Nginx 之类的反向代理做轮询和健康检查。
          explanation: 不管有多少台服务器，客户端只需要一个地址。
          probe: 用户只知道一个地址，他们的请求怎么到达五台服务器？
      - id: stateless
        weight: 3
        en:
          text: Make the application stateless by moving sessions and files to shared storage.
          also:
            - Keep nothing on one server that the others would need.
            - Externalise session state to Redis or a database so any instance can serve a request.
          explanation: State held by one copy is invisible to the others and dies with it.
          probe: After you add a second server, users keep being logged out. What would you change?
        zh:
          text: 把会话和文件移到共享存储，让应用无状态。
          also:
            - 别的机器要用的东西，不能只存在某一台上。
            - session 放到 Redis 或数据库，任何实例都能处理请求。
          explanation: 存在某个实例里的状态别人看不到，还会随它一起丢失。
          probe: 加了第二台服务器以后，用户总是掉登录，你会怎么改？
    misconceptions:
      - id: linear
        point: out
        en:
          text: Doubling the servers always doubles the capacity.
          also:
            - You can scale without limit just by adding application servers.
          challenge: What do all those servers still have in common?
          correction: Capacity grows only until something shared, usually the database, becomes the bottleneck.
        zh:
          text: 服务器翻倍，处理能力就一定翻倍。
          also:
            - 只要不停加应用服务器就能无限扩展。
          challenge: 这些服务器还有什么是共用的？
          correction: 一旦某个共用的部分成为瓶颈，通常是数据库，容量就不再增长。
    stretch:
      en:
        probe: The application sends a nightly report from a built-in timer. What happens with five copies, and what would you do?
        text: Every copy runs the job, so use a single scheduler or let one instance claim each run.
        also:
          - It is sent five times unless you use a lock or elect a leader.
        explanation: A timer inside the process is multiplied along with the process.
      zh:
        probe: 应用里有个定时器，每晚发一份报表。部署五个实例后会怎样？你会怎么处理？
        text: 每个实例都会执行一遍，所以要用统一的调度器，或者每次只让一个实例抢到任务。
        also:
          - 不加分布式锁或选主的话，报表会发五次。
        explanation: 进程里的定时器会跟着进程一起被复制。

  - slug: distributed-remote-calls
    level: 1
    tags: [rpc, microservices, style-enterprise, style-china-internet]
    en:
      text: An RPC framework makes calling another service look like calling a local function. In what ways is it really different?
      model_answer: >-
        A remote call crosses a network, so it takes something like a millisecond rather than nanoseconds, and
        making one inside a loop adds up quickly. The two sides share no memory, so arguments and results have
        to be serialised in a format both understand. It can also fail for reasons unrelated to my code, since
        the network or the other machine may be down while I am still running. Worst of all, when no reply
        comes, I cannot tell whether the request was lost or the work was done and only the reply was lost.
      hint: Follow the call from one machine to the other and back, and ask what could happen on the way.
      clarification: I mean any call between services, whether it uses gRPC, HTTP or something else.
    zh:
      text: RPC 框架让调用另一个服务看起来就像调用本地函数。它们实际上有哪些不同？
      model_answer: >-
        远程调用要经过网络，耗时是毫秒级而不是纳秒级，放在循环里很快就会积少成多。两边不共享内存，参数和结果都得序列化成双方都认识的格式。它还会因为和我的代码无关的原因失败，比如我还活着，网络或对方的机器却挂了。最麻烦的是收不到响应的时候，我分不清是请求没送到，还是对方已经执行完、只是响应丢了。
      hint: 跟着这次调用从一台机器走到另一台再回来，想想路上会发生什么。
      clarification: 泛指服务之间的调用，gRPC、HTTP 或别的协议都可以。
    key_points:
      - id: latency
        weight: 2
        en:
          text: A remote call is far slower than a local one because it crosses the network.
          also:
            - Going to another machine takes milliseconds instead of nanoseconds.
            - Every RPC pays a network round trip.
          explanation: Code that looks harmless in a loop becomes slow.
          probe: You make the call a thousand times in a loop. How do the two kinds compare?
        zh:
          text: 远程调用要经过网络，比本地调用慢得多。
          also:
            - 访问另一台机器是毫秒级，本地是纳秒级。
            - 每次 RPC 都有一次网络往返的延迟。
          explanation: 看起来没问题的循环，会因此变得很慢。
          probe: 在循环里调用一千次，两种调用有什么差别？
      - id: serialise
        weight: 2
        en:
          text: Arguments and results must be serialised, because the two sides share no memory.
          also:
            - The data is turned into bytes and sent as a copy.
            - Parameters are marshalled as JSON or Protobuf rather than passed by reference.
          explanation: An address in one process means nothing in another.
          probe: You pass an object as an argument. What does the other side really receive?
        zh:
          text: 双方不共享内存，参数和结果必须序列化。
          also:
            - 数据要转成字节，传过去的是一份副本。
            - 参数要编码成 JSON 或 Protobuf，不能传引用。
          explanation: 一个进程里的地址在另一个进程里没有意义。
          probe: 你把一个对象作为参数传过去，对方实际收到的是什么？
      - id: partial-failure
        weight: 3
        en:
          text: The network or the remote service can fail while the caller keeps running.
          also:
            - The other side may be down or unreachable.
            - Remote calls suffer partial failures, such as dropped connections and timeouts.
          explanation: The caller needs a plan for errors that a local call never has.
          probe: Neither side has a bug. Why might the call still not succeed?
        zh:
          text: 调用方还在运行时，网络或远端服务可能出故障。
          also:
            - 对方可能挂了，也可能连不上。
            - 远程调用存在部分失败，比如断连和超时。
          explanation: 调用方必须应对本地调用不会有的错误。
          probe: 两边的代码都没有 bug，为什么调用还是可能不成功？
      - id: unknown
        weight: 3
        en:
          text: After a timeout, the caller cannot know whether the remote operation ran.
          also:
            - With no answer, it may have happened or it may not.
            - There is a third outcome, unknown, since either the request or the response could be lost.
          explanation: A lost request and a lost reply look the same to the caller.
          probe: You ask a service to charge a card and hear nothing back. What do you know?
        zh:
          text: 超时以后，调用方无法知道远端操作有没有执行。
          also:
            - 没收到回复，可能做了，也可能没做。
            - 除了成功和失败还有“未知”，请求或响应都可能丢。
          explanation: 在调用方看来，请求丢了和响应丢了是一样的。
          probe: 你让一个服务去扣款，却没有收到任何回音，这时你能确定什么？
    misconceptions:
      - id: timeout-failed
        point: unknown
        en:
          text: A timeout means that the operation did not happen.
          also:
            - If the call timed out, the server did nothing.
          challenge: What would you see if the server finished and its reply was lost?
          correction: A timeout says only that no reply arrived in time. The work may be done, or still running.
        zh:
          text: 超时就说明操作没有执行。
          also:
            - 调用超时了，服务端就什么都没做。
          challenge: 如果服务端执行完了，只是响应丢了，你会看到什么？
          correction: 超时只表示没有按时收到响应，操作可能已完成，也可能还在执行。
    stretch:
      en:
        probe: A page calls ten services in turn, each available 99.9% of the time. Roughly how available is the page?
        text: About 99%, because independent availabilities multiply when every call is required.
        also:
          - The failure rates add up to roughly one per cent.
        explanation: Each hard dependency is one more way to fail.
      zh:
        probe: 一个页面要依次调用十个服务，每个的可用性都是 99.9%。页面的可用性大约是多少？
        text: 大约 99%，因为每个调用都不可少时，相互独立的可用性要相乘。
        also:
          - 失败率累加起来约百分之一，只剩两个九。
        explanation: 每多一个强依赖，就多一种失败的可能。

  - slug: distributed-cap
    level: 2
    parent: distributed-remote-calls
    tags: [cap, consistency, style-china-internet, style-enterprise]
    en:
      text: What does the CAP theorem actually say? Use two data centres that have lost contact with each other as your example.
      model_answer: >-
        It says that while the network is split, a replicated system must give up either consistency or
        availability. Consistency here means every read reflects the latest completed write, as if there were
        one copy. Availability means every working node still serves requests. With the link down, one data
        centre cannot learn of the other's writes, so it can refuse requests and stay correct, or answer and
        risk stale or conflicting data. You cannot opt out of partitions, because networks do fail. So I would
        refuse for account balances, and keep answering for something like a shopping basket.
      hint: A write arrives on one side, and then a read arrives on the other.
      clarification: I want the meaning and its practical consequence, not a proof.
    zh:
      text: CAP 定理到底说的是什么？请以两个数据中心之间断了联系为例来讲。
      model_answer: >-
        它说的是网络分区期间，多副本的系统必须在一致性和可用性之间放弃一个。这里的一致性指每次读都能看到最近完成的写，就像只有一份数据。可用性指每个正常的节点都还能处理请求。链路断了以后，一个机房不知道另一个机房写了什么，它要么拒绝请求来保证正确，要么继续响应，但数据可能是旧的或者互相冲突。分区是躲不掉的，因为网络总会出故障。所以账户余额我会选择拒绝，购物车这类则继续服务。
      hint: 一边收到了一次写入，随后另一边收到了一次读取。
      clarification: 我想听它的含义和实际影响，不用证明。
    key_points:
      - id: choice
        weight: 3
        en:
          text: During a network partition, a system must choose between consistency and availability.
          also:
            - When the two sides cannot talk, you either refuse requests or risk giving old data.
            - Under a partition you are either CP or AP.
          explanation: A node that is cut off cannot know what has been written elsewhere.
          probe: The link is down and a read arrives at one site. What options does that site have?
        zh:
          text: 发生网络分区时，系统必须在一致性和可用性之间二选一。
          also:
            - 两边不通的时候，要么拒绝请求，要么可能返回旧数据。
            - 分区时只能选 CP 或者 AP。
          explanation: 被隔开的节点不可能知道别处写了什么。
          probe: 链路断了，其中一个机房收到了读请求，它有哪些选择？
      - id: consistency
        weight: 2
        en:
          text: Consistency in CAP means every read sees the latest completed write.
          also:
            - Whichever node you ask, you get the same up-to-date answer.
            - The C is linearisability, behaving like a single copy.
          explanation: It is about replicas agreeing, unlike the C in ACID.
          probe: What exactly does the C promise a client?
        zh:
          text: CAP 中的一致性指每次读都能看到最近完成的写。
          also:
            - 不管问哪个节点，得到的都是同样的最新数据。
            - C 是线性一致性，表现得像只有一个副本。
          explanation: 它说的是副本之间一致，和 ACID 的 C 不是一回事。
          probe: 其中的 C 究竟向客户端承诺了什么？
      - id: availability
        weight: 2
        en:
          text: Availability in CAP means every working node answers requests without an error.
          also:
            - Any server that is up keeps serving you, even if its data is old.
            - The A requires a non-error response from every non-failed node.
          explanation: A node that refuses until the link returns is unavailable in this sense.
          probe: What exactly does the A promise a client?
        zh:
          text: CAP 中的可用性指每个正常的节点都能给出非错误的响应。
          also:
            - 只要机器活着就继续服务，哪怕数据是旧的。
            - A 要求所有未故障的节点都能正常响应请求。
          explanation: 链路恢复前一直拒绝请求的节点，在这个意义上就是不可用。
          probe: 其中的 A 究竟向客户端承诺了什么？
      - id: unavoidable
        weight: 2
        en:
          text: Partitions cannot be ruled out in a real network, so partition tolerance is not optional.
          also:
            - Networks break whether you like it or not.
            - P is a given, so a distributed system cannot simply choose CA.
          explanation: You choose how to behave in a partition, not whether one happens.
          probe: Why not just pick the first two letters and leave out the third?
        zh:
          text: 真实网络无法排除分区，所以分区容错不是可选项。
          also:
            - 网络总会断，由不得你。
            - P 是前提，分布式系统没法只选 CA。
          explanation: 你能选的是分区时怎么表现，而不是分区发不发生。
          probe: 为什么不干脆选前两个字母，不要第三个？
    misconceptions:
      - id: never-both
        point: choice
        en:
          text: A distributed system can never be consistent and available, even when the network is healthy.
          also:
            - You must give up one of the three at all times.
          challenge: While every link is working, what stops the nodes agreeing and answering?
          correction: The theorem forces the choice only during a partition.
        zh:
          text: 即使网络正常，分布式系统也不能同时保证一致和可用。
          also:
            - 任何时候都必须放弃三者之一。
          challenge: 所有链路都正常时，有什么妨碍节点既达成一致又给出响应？
          correction: 这个定理只在分区期间才迫使你做选择。
    stretch:
      en:
        probe: When the network is healthy, what does strong consistency across the two sites still cost?
        text: It costs latency, because operations must wait for a round trip between the sites.
        also:
          - As PACELC says, without a partition you trade latency against consistency.
        explanation: Agreement needs messages, and they take time to travel.
      zh:
        probe: 网络正常时，在两个机房之间保持强一致还有什么代价？
        text: 代价是延迟，操作要等机房之间的一次往返。
        also:
          - 按 PACELC 的说法，没有分区时要在延迟和一致性之间取舍。
        explanation: 达成一致要交换消息，而消息传输需要时间。

  - slug: distributed-monolith-or-services
    level: 2
    parent: distributed-scaling-out
    tags: [microservices, architecture, style-startup, style-enterprise]
    en:
      text: A team of six wants to split its monolith into microservices. What would they gain, what would it cost, and what would you advise?
      model_answer: >-
        They would gain the ability to release and scale each part separately, which matters most when many
        teams get in each other's way. In return, function calls become network calls that can be slow or
        fail, and every service needs its own pipeline, monitoring and tracing. Data gets harder too, because
        once each service owns its database, a single transaction or join no longer covers a business
        operation. For six people I would keep one deployable with clear modules along business boundaries,
        and extract a service only when a specific problem, such as very different load, calls for it.
      hint: Ask which problem the split solves, and whether this team has it.
      clarification: Assume an ordinary business application with one database and moderate traffic.
    zh:
      text: 一个六人团队想把单体应用拆成微服务。他们能得到什么，要付出什么？你会怎么建议？
      model_answer: >-
        好处是每个部分可以单独发布、单独扩容，这在很多团队互相牵制时最有价值。代价是函数调用变成了网络调用，会慢也会失败，每个服务还都要有自己的流水线、监控和链路追踪。数据也更难处理，各个服务有了自己的库以后，一个事务或一次 join 就覆盖不了整个业务操作。对六个人的团队，我建议保持一个部署单元，按业务边界划清模块，等遇到具体问题，比如某块的负载特别高，再把它拆出去。
      hint: 想想拆分解决的是什么问题，这个团队有没有这个问题。
      clarification: 假设是普通的业务系统，一个数据库，流量中等。
    key_points:
      - id: independence
        weight: 3
        en:
          text: Microservices can be deployed and scaled independently by separate teams.
          also:
            - You can release or grow one part without touching the rest.
            - They give independent deployment, per-service scaling and team autonomy.
          explanation: The main gain is less coordination between teams.
          probe: What could they do after the split that is awkward today?
        zh:
          text: 微服务可以由不同团队独立部署、独立扩容。
          also:
            - 改一块、扩一块，都不用动其他部分。
            - 服务之间解耦，各自迭代上线，按需伸缩。
          explanation: 主要的收益是减少团队之间的协调。
          probe: 拆完以后，有什么现在不好做的事会变得容易？
      - id: operations
        weight: 3
        en:
          text: Microservices add network failures and operational work such as deployment, monitoring and tracing.
          also:
            - There are many more moving parts to run and debug.
            - RPC latency, partial failure and observability overhead all increase.
          explanation: Complexity moves from the code into the space between services.
          probe: One request now passes through five services and goes wrong. How has the team's life changed?
        zh:
          text: 微服务带来网络故障，以及部署、监控、链路追踪等运维负担。
          also:
            - 要维护的东西多了很多，排查问题更难。
            - RPC 延迟、部分失败和服务治理的成本都会上升。
          explanation: 复杂度从代码内部转移到了服务之间。
          probe: 一个请求现在要经过五个服务，出了问题，团队的日子会有什么变化？
      - id: data
        weight: 2
        en:
          text: With a database per service, transactions and joins across services become hard.
          also:
            - Keeping data in step between services is much more difficult.
            - You lose local ACID and face distributed transactions or eventual consistency.
          explanation: One database was providing those guarantees for free.
          probe: Placing an order also reduces stock. What happens to that once they are separate?
        zh:
          text: 每个服务有自己的数据库后，跨服务的事务和关联查询变得困难。
          also:
            - 几个服务之间的数据很难保持一致。
            - 本地事务用不了，要面对分布式事务或最终一致性。
          explanation: 这些保证原来是单个数据库免费提供的。
          probe: 下单的同时要扣库存，两者拆开以后会怎样？
      - id: modular
        weight: 2
        en:
          text: A small team should keep a modular monolith and extract services only for a concrete need.
          also:
            - Tidy it into modules first, and split only where it really hurts.
            - Enforce bounded contexts in one deployable and carve services out gradually.
          explanation: A wrong boundary is cheap to move inside one code base.
          probe: If it were your team of six, what would you do next month?
        zh:
          text: 小团队应该保持模块化的单体，有具体需要时再拆出服务。
          also:
            - 先把模块理清楚，哪里真疼再拆哪里。
            - 先在单体里按领域划好边界，再逐步拆分。
          explanation: 边界划错了，在同一个代码库里调整很便宜。
          probe: 如果这是你的六人团队，下个月你会做什么？
    misconceptions:
      - id: faster
        point: operations
        en:
          text: Splitting into microservices automatically makes a system faster and more reliable.
          also:
            - Microservices are always better than a monolith.
          challenge: What happens to a function call's time and failure rate when it crosses a network?
          correction: Splitting adds latency and ways to fail. It helps only when the boundaries and failure handling are well designed.
        zh:
          text: 拆成微服务，系统自然就更快、更可靠。
          also:
            - 微服务总是比单体好。
          challenge: 一次函数调用改成走网络以后，耗时和失败率会怎么变？
          correction: 拆分会增加延迟和故障点，只有边界和容错设计得好才有收益。
    stretch:
      en:
        probe: A year after a split, what would tell you that the boundaries were wrong?
        text: Most changes need several services to be modified and released together.
        also:
          - It is a distributed monolith, with lock-step deployments and shared tables.
        explanation: The team pays for distribution without getting independence.
      zh:
        probe: 拆分一年以后，什么迹象说明边界划错了？
        text: 大多数需求都要同时修改并一起发布好几个服务。
        also:
          - 成了分布式单体，上线互相绑定，还共用表。
        explanation: 付出了分布式的代价，却没有换来独立性。

  - slug: distributed-service-discovery
    level: 2
    parent: distributed-scaling-out
    tags: [microservices, service-discovery, style-china-internet, style-enterprise]
    en:
      text: Instances of a service come and go all day and their addresses keep changing. How do callers find a healthy one?
      model_answer: >-
        Through service discovery. When an instance starts, it or the platform records its address under the
        service's name in a registry. The entry is kept alive by heartbeats or health checks, so a crashed
        instance drops out after a short time. A caller looks up the name and balances across the addresses
        itself, or goes through a proxy that does so. Callers keep a local copy of the list, refreshed by
        watching or polling, so the registry is not on the path of each request and calls carry on if it is
        briefly down.
      hint: Follow one instance from the moment it starts to the moment it crashes.
      clarification: Any product will do as an example. I want the mechanism.
    zh:
      text: 一个服务的实例整天上上下下，地址也一直在变。调用方怎么找到一个健康的实例？
      model_answer: >-
        靠服务发现。实例启动时，由它自己或平台把地址登记到注册中心的服务名下。这条记录靠心跳或健康检查维持，实例挂了，过一小会儿就会被摘掉。调用方按服务名查到地址列表，自己做负载均衡，或者交给代理去做。调用方还会在本地留一份列表，通过订阅或轮询来更新，这样不用每个请求都问注册中心，它短暂不可用时调用也不受影响。
      hint: 跟着一个实例，从它启动一直到它崩溃。
      clarification: 拿哪个产品举例都可以，我想听的是机制。
    key_points:
      - id: register
        weight: 3
        en:
          text: Each instance's address is recorded in a service registry when it starts.
          also:
            - A new server signs in to a central directory under its service's name.
            - Instances register with Consul, Nacos or the platform's endpoint list.
          explanation: A stable name stands in for changing addresses.
          probe: A new instance has just started. How does anyone learn that it exists?
        zh:
          text: 实例启动时，地址会被登记到注册中心。
          also:
            - 新机器上线先到一个统一的地方报到。
            - provider 向 Nacos、Consul 等做服务注册。
          explanation: 用固定的名字代替了不断变化的地址。
          probe: 一个新实例刚刚启动，别人怎么知道它的存在？
      - id: health
        weight: 3
        en:
          text: Heartbeats or health checks remove dead instances from the registry.
          also:
            - If a server stops checking in, it is taken off the list.
            - Registrations are leases that expire unless renewed.
          explanation: A crashed instance cannot announce its own departure.
          probe: An instance loses power without warning. How does traffic stop going to it?
        zh:
          text: 通过心跳或健康检查，把失效的实例从注册中心摘除。
          also:
            - 一台机器不再报平安，就把它从名单里去掉。
            - 注册信息带 TTL，不续约就会被剔除。
          explanation: 崩溃的实例没法自己宣布下线。
          probe: 一个实例突然断电了，流量是怎么不再发给它的？
      - id: resolve
        weight: 2
        en:
          text: The caller or a proxy looks up the service by name and balances across its instances.
          also:
            - Ask for the list of addresses and pick one.
            - Use client-side or server-side load balancing over the resolved endpoints.
          explanation: Callers then need no addresses in their configuration.
          probe: Your code knows only the word "orders". How does a request reach a machine?
        zh:
          text: 调用方或代理按服务名查到实例，再做负载均衡。
          also:
            - 先拿到地址列表，再从里面挑一个。
            - consumer 拉取实例列表，做客户端或服务端负载均衡。
          explanation: 这样调用方的配置里就不用写地址。
          probe: 你的代码只知道“订单服务”这个名字，请求是怎么到达某台机器的？
      - id: cache
        weight: 2
        en:
          text: Callers cache the instance list, so calls continue if the registry is down.
          also:
            - Keep a local copy of the addresses and refresh it in the background.
            - Clients watch for changes and fall back on the last known endpoints.
          explanation: Otherwise the registry would be a bottleneck and a single point of failure.
          probe: The directory itself is unreachable for five minutes. What happens to calls?
        zh:
          text: 调用方缓存实例列表，注册中心故障时仍能继续调用。
          also:
            - 本地留一份地址，在后台更新。
            - 客户端订阅变更，异常时用本地缓存兜底。
          explanation: 否则注册中心会成为瓶颈和单点。
          probe: 如果保存地址的那个系统有五分钟连不上，调用会怎样？
    misconceptions:
      - id: through-registry
        point: cache
        en:
          text: Every request is forwarded through the registry.
          also:
            - If the registry goes down, all calls fail at once.
          challenge: What does a caller already know from its previous lookup?
          correction: The registry only supplies addresses. Requests go to the instances, directly or through a proxy.
        zh:
          text: 每个请求都要经过注册中心转发。
          also:
            - 注册中心一挂，所有调用立刻失败。
          challenge: 调用方从上一次查询里已经知道了什么？
          correction: 注册中心只提供地址，请求是直接或经代理发给实例的。
    stretch:
      en:
        probe: A network fault makes nine in ten instances miss their heartbeats although they are serving well. What should the registry do?
        text: It should stop evicting when too many fail at once and keep serving the old list.
        also:
          - Use a self-preservation or panic threshold and fail open.
        explanation: Sending all traffic to the remaining tenth would cause a real outage.
      zh:
        probe: 网络故障让九成实例的心跳都丢了，但它们其实还在正常服务。注册中心该怎么办？
        text: 同时失效的实例太多时应该停止剔除，继续提供旧列表。
        also:
          - 开启自我保护，或者设置保护阈值。
        explanation: 把全部流量压到剩下的一成实例上，才会造成真正的故障。

  - slug: distributed-consistency-models
    level: 2
    tags: [consistency, replication, style-big-tech, style-china-internet]
    en:
      text: What does it mean for a replicated store to be eventually consistent rather than strongly consistent, and how do you decide which a feature needs?
      model_answer: >-
        With strong consistency, once a write completes every later read sees it, whichever replica answers.
        Eventual consistency promises only that replicas end up agreeing if writes stop, so for a while a read
        may return an old value. In exchange, a replica can answer without waiting for the others, which makes
        it faster and keeps it working through failures. I decide by asking what a stale answer would cost. A
        like count can lag by a few seconds, but spending a balance or claiming a unique username needs the
        strong guarantee.
      hint: Think about a read that arrives just after a write, at a different copy.
      clarification: I mean consistency between replicas, not transaction isolation.
    zh:
      text: 说一个多副本存储是最终一致而不是强一致，是什么意思？你怎么判断一个功能需要哪一种？
      model_answer: >-
        强一致是指写入一旦完成，之后不管读哪个副本都能看到它。最终一致只保证停止写入后各副本迟早会相同，所以有一段时间可能读到旧值。换来的好处是副本不用等别人就能响应，速度更快，出故障时也能继续服务。判断的办法是看读到旧数据的后果有多严重。点赞数晚几秒没关系，但扣余额、抢注唯一的用户名就需要强一致。
      hint: 想想写入刚完成，就有一个读请求到了另一个副本。
      clarification: 我问的是副本之间的一致性，不是事务隔离级别。
    key_points:
      - id: strong
        weight: 2
        en:
          text: With strong consistency, a read always reflects every write that has completed.
          also:
            - As soon as it is saved, everyone sees the new value.
            - A linearisable store behaves like a single copy.
          explanation: Callers can ignore the fact that there are replicas.
          probe: A write has just been confirmed. What does the stricter kind of store promise the next reader?
        zh:
          text: 强一致下，读总能反映所有已完成的写。
          also:
            - 一保存成功，所有人看到的都是新值。
            - 线性一致的存储表现得像只有一个副本。
          explanation: 调用方可以不用关心副本的存在。
          probe: 一次写入刚刚确认，更严格的那种存储对下一个读者有什么承诺？
      - id: eventual
        weight: 3
        en:
          text: With eventual consistency, reads may be stale for a while, but replicas converge.
          also:
            - You might see old data briefly, and the copies catch up in the end.
            - Updates propagate asynchronously, leaving a window of inconsistency.
          explanation: The promise is agreement in the end, with no deadline.
          probe: With the looser kind, what might two users see just after an update, and much later?
        zh:
          text: 最终一致下，读可能暂时是旧的，但副本最终会收敛。
          also:
            - 短时间内可能看到旧数据，过一阵就同步了。
            - 更新是异步传播的，存在不一致窗口。
          explanation: 它只承诺最终相同，不承诺多久。
          probe: 在较宽松的那种存储里，刚更新完两个用户可能各看到什么？很久以后呢？
      - id: trade
        weight: 2
        en:
          text: Eventual consistency gives lower latency and higher availability by not waiting for other replicas.
          also:
            - It is faster and keeps working when some copies are unreachable.
            - Strong consistency pays for coordination in latency and availability.
          explanation: Waiting for other machines is what the strong guarantee costs.
          probe: Why would anyone accept the weaker promise?
        zh:
          text: 最终一致不用等其他副本，因此延迟更低、可用性更高。
          also:
            - 它更快，部分副本连不上也能用。
            - 强一致需要同步协调，牺牲性能和可用性。
          explanation: 等待其他机器，正是强一致的代价。
          probe: 为什么会有人愿意接受更弱的保证？
      - id: choose
        weight: 3
        en:
          text: 'Choose by the harm a stale read does: balances need strong consistency, while like counts do not.'
          also:
            - Money and stock must be exact, but a feed can lag a little.
            - Enforce invariants with strong consistency and let display data be eventual.
          explanation: The need belongs to the operation, not to the whole system.
          probe: How would you treat a view counter and a withdrawal, and why?
        zh:
          text: 按读到旧数据的危害来选：余额要强一致，点赞数不需要。
          also:
            - 钱和库存必须准，动态晚一点没关系。
            - 核心交易用强一致，展示类数据用最终一致。
          explanation: 需求是针对具体操作的，不是针对整个系统的。
          probe: 浏览量计数和提现，你会分别怎么对待？为什么？
    misconceptions:
      - id: bounded
        point: eventual
        en:
          text: Eventual consistency guarantees that replicas agree within a fixed time, such as a second.
          also:
            - Just sleep briefly after writing and the read is guaranteed to be fresh.
          challenge: What if a replica is cut off for an hour?
          correction: There is no time limit. Lag is usually short but grows under load or failure.
        zh:
          text: 最终一致保证副本在固定时间内一致，比如一秒。
          also:
            - 写完 sleep 一下再读，就一定是新的。
          challenge: 如果某个副本断网了一个小时呢？
          correction: 它没有时间上限，延迟通常很短，但高负载或故障时会变长。
    stretch:
      en:
        probe: A reader sees a reply before the comment it answers. What guarantee would prevent that, short of the strongest?
        text: Causal consistency, which shows a write only after the writes it depends on.
        also:
          - Track happens-before dependencies and deliver in causal order.
        explanation: It orders related writes while leaving unrelated ones free.
      zh:
        probe: 有人先看到了回复，后看到被回复的评论。不用最强的一致性，什么保证能避免这种情况？
        text: 因果一致性，一个写入只有在它依赖的写入之后才可见。
        also:
          - 跟踪 happens-before 依赖，按因果顺序投递。
        explanation: 它只约束有关联的写入，无关的不受限制。

  - slug: distributed-consistent-hashing
    level: 3
    tags: [hashing, sharding, style-china-internet, style-big-tech]
    en:
      text: Keys are spread over ten servers by taking a hash modulo ten. What goes wrong when you add an eleventh, and how does consistent hashing help?
      model_answer: >-
        Changing the modulus sends about ten keys in eleven to a different server, which means a huge
        migration or a cold cache. Consistent hashing places both servers and keys on a ring, and a key
        belongs to the first server clockwise from it. A new server takes over only the arc just before it, so
        about one key in eleven moves and the rest stay put. With one point per server the arcs are very
        uneven, so each server gets many virtual nodes. That evens out the load and spreads a failed server's
        keys over all the others.
      hint: Work out where a few keys go before and after the change.
      clarification: I am asking only how keys are assigned to servers, not about replication.
    zh:
      text: 现在用哈希值对十取模，把 key 分到十台服务器上。加第十一台时会出什么问题？一致性哈希是怎么解决的？
      model_answer: >-
        模数一变，大约十一分之十的 key 都会换服务器，要么大规模迁移，要么缓存几乎全部失效。一致性哈希把服务器和 key 都映射到一个环上，key 归顺时针方向遇到的第一台服务器。新服务器只接管它前面的那一段，所以只有约十一分之一的 key 要动，其余的不变。每台只放一个点的话，各段长短很不均匀，所以要给每台配很多虚拟节点。这样负载更均衡，某台挂了，它的 key 也会分散给其他所有机器。
      hint: 拿几个 key 算一算，扩容前后分别落在哪里。
      clarification: 我只问 key 怎么分配到服务器，不涉及副本。
    key_points:
      - id: remap
        weight: 2
        en:
          text: With modulo hashing, changing the server count remaps almost every key.
          also:
            - Add one machine and nearly all the data is in the wrong place.
            - Changing N in hash mod N forces a full rehash and mass cache misses.
          explanation: Few numbers have the same remainder for both ten and eleven.
          probe: Under the present scheme, how many keys stay where they are after the change?
        zh:
          text: 取模哈希下，服务器数量一变，几乎所有 key 都要重新映射。
          also:
            - 加一台机器，绝大部分数据的位置都不对了。
            - hash mod N 的 N 变了就要全量 rehash，缓存大面积失效。
          explanation: 很少有数对十和十一的余数相同。
          probe: 按现在的方案，扩容以后还有多少 key 留在原处？
      - id: ring
        weight: 3
        en:
          text: Servers and keys are hashed onto a ring, and each key goes to the next server clockwise.
          also:
            - Put everything on a circle and walk round to the first machine.
            - Each node owns the range of the hash ring up to its token.
          explanation: A key's position no longer depends on how many servers there are.
          probe: Under the new scheme, how do you find the server for a key?
        zh:
          text: 把服务器和 key 都哈希到一个环上，key 归顺时针的下一台服务器。
          also:
            - 全都摆在一个圆上，往前走碰到的第一台就是。
            - 每个节点负责 hash 环上的一段区间。
          explanation: key 的位置不再取决于服务器的数量。
          probe: 在新方案里，怎么找到一个 key 对应的服务器？
      - id: few-move
        weight: 3
        en:
          text: Adding or removing a server moves only the keys in its range, about 1/N of them.
          also:
            - Only the neighbouring slice is affected and the rest stay put.
            - A membership change remaps roughly K/N keys.
          explanation: That is the least that can move if the new server is to take its share.
          probe: Under the new scheme, which keys are affected when the eleventh server joins?
        zh:
          text: 增删一台服务器只会迁移它那一段的 key，约占 1/N。
          also:
            - 只影响相邻的一小段，其他的不用动。
            - 节点变更时只有约 K/N 个 key 重新映射。
          explanation: 新服务器要分到应得的份额，至少也得迁移这么多。
          probe: 在新方案里，第十一台加入时哪些 key 会受影响？
      - id: virtual
        weight: 2
        en:
          text: Virtual nodes give each server many positions on the ring to even out the load.
          also:
            - Put each machine on the circle lots of times.
            - Vnodes reduce skew and allow weighting by capacity.
          explanation: Many small random ranges average out better than one large one.
          probe: By bad luck one server owns a third of all the keys. How do you prevent that?
        zh:
          text: 虚拟节点让每台服务器在环上有多个位置，使负载均匀。
          also:
            - 把每台机器在环上多放几次。
            - 用 vnode 解决数据倾斜，还能按容量加权。
          explanation: 很多随机的小区间，比一个大区间更接近平均值。
          probe: 运气不好，一台服务器分到了三分之一的 key，怎么避免？
    misconceptions:
      - id: nothing-moves
        point: few-move
        en:
          text: With consistent hashing, no keys move when a server is added.
          also:
            - Consistent hashing means you never migrate data.
          challenge: Then what would the new server hold?
          correction: The new server's share still has to move. The rest stays in place.
        zh:
          text: 用了一致性哈希，加服务器时没有 key 需要移动。
          also:
            - 一致性哈希完全不用迁移数据。
          challenge: 那新服务器上存的是什么？
          correction: 新服务器负责的那一份仍要迁移，只是其余的不动。
    stretch:
      en:
        probe: Each key now needs three copies. What goes wrong if you simply take the next three points on the ring?
        text: Several points may belong to one machine, so keep walking until you have three distinct servers.
        also:
          - Skip virtual nodes of a host or rack that already holds a replica.
        explanation: Copies on the same machine are lost together.
      zh:
        probe: 现在每个 key 要存三个副本。直接取环上接下来的三个点，会有什么问题？
        text: 几个点可能属于同一台机器，所以要继续往后找，直到凑齐三台不同的服务器。
        also:
          - 跳过已经有副本的物理机或机架上的虚拟节点。
        explanation: 放在同一台机器上的副本会一起丢失。

  - slug: distributed-two-phase-commit
    level: 3
    tags: [transactions, consistency, style-china-internet, style-enterprise]
    en:
      text: How does two-phase commit make a transaction atomic across two databases, and why do many teams avoid it?
      model_answer: >-
        First a coordinator asks each database to prepare, and each makes the changes durable without
        committing and votes yes or no. If all vote yes, the coordinator logs a commit decision and tells
        everyone to commit; otherwise everyone rolls back. The weakness is that a yes vote is a promise. If
        the coordinator dies at that point, a participant cannot decide alone and is stuck until it recovers.
        Even without failures, locks are held across extra round trips and log flushes, so throughput drops
        and the slowest participant sets the pace.
      hint: Think about what a database has promised once it says that it is ready.
      clarification: I mean the classic protocol, as in XA, with one coordinator.
    zh:
      text: 两阶段提交是怎么让跨两个数据库的事务保持原子性的？为什么很多团队不愿意用它？
      model_answer: >-
        第一阶段，协调者让各个数据库做准备，它们把修改持久化但不提交，然后投票。全部同意，协调者就记下提交的决定，再通知大家提交，否则全部回滚。问题在于投了赞成票就等于做了承诺，如果协调者这时挂了，参与者不能自己做主，只能卡着等它恢复。即使没有故障，锁也要在多出来的网络往返和刷日志期间一直持有，吞吐量会下降，速度取决于最慢的参与者。
      hint: 想想一个数据库说“准备好了”的时候，它承诺了什么。
      clarification: 我指的是 XA 这类经典协议，只有一个协调者。
    key_points:
      - id: prepare
        weight: 3
        en:
          text: In the prepare phase, each participant durably readies its changes and votes.
          also:
            - The coordinator first asks everyone whether they can commit.
            - Participants log the transaction, keep their locks and reply yes or no.
          explanation: A yes must hold even if the participant then crashes.
          probe: What has to happen before either database makes the change final?
        zh:
          text: 在准备阶段，每个参与者把修改持久化并投票。
          also:
            - 协调者先问一圈，大家能不能提交。
            - prepare 时参与者写好日志、锁住资源，回复 yes 或 no。
          explanation: 即使参与者随后崩溃，它的赞成票也必须算数。
          probe: 在任何一个数据库让修改最终生效之前，必须先做什么？
      - id: decide
        weight: 3
        en:
          text: The coordinator commits only if every participant votes yes, and otherwise aborts them all.
          also:
            - If anyone says no, everybody rolls back.
            - Phase two broadcasts commit on a unanimous vote, or else rollback.
          explanation: One recorded decision gives every participant the same outcome.
          probe: One database is willing and the other is not. What happens, and who settles it?
        zh:
          text: 只有全部参与者都同意，协调者才提交，否则全部回滚。
          also:
            - 有一个说不行，大家就都撤销。
            - 第二阶段全票通过就发 commit，否则发 rollback。
          explanation: 只有一份被记录的决定，所有参与者的结果才一致。
          probe: 一个数据库同意，另一个不同意，结果会怎样？由谁来定？
      - id: blocking
        weight: 3
        en:
          text: If the coordinator fails after the votes, prepared participants are blocked until it recovers.
          also:
            - When the one in charge dies, the others are stuck waiting with their locks.
            - The coordinator is a single point of failure that leaves transactions in doubt.
          explanation: A participant cannot know whether the others were told to commit.
          probe: Both have said yes, and then hear nothing more. What can they do?
        zh:
          text: 协调者在投票后故障，已准备的参与者会一直阻塞到它恢复。
          also:
            - 管事的挂了，其他人只能拿着锁干等。
            - 协调者是单点，会留下悬而未决的事务。
          explanation: 参与者不知道别人是否已经收到了提交指令。
          probe: 两边都说了同意，之后再也没有消息，它们能怎么办？
      - id: slow
        weight: 2
        en:
          text: Locks are held across extra round trips and log writes, which reduces throughput.
          also:
            - Everything waits for the slowest database while rows stay locked.
            - Synchronous blocking raises latency and lock contention.
          explanation: A hot row can be updated only once per complete protocol run.
          probe: When nothing fails, what price does a busy system pay?
        zh:
          text: 锁要跨越额外的网络往返和写日志，降低了吞吐量。
          also:
            - 数据一直锁着，所有人都等最慢的那个库。
            - 同步阻塞导致延迟高、锁竞争严重，性能差。
          explanation: 一个热点行，每跑完一整轮协议才能更新一次。
          probe: 在没有任何故障时，一个繁忙的系统要为它付出什么？
    misconceptions:
      - id: timeout-abort
        point: blocking
        en:
          text: A participant that voted yes can safely roll back after a timeout.
          also:
            - If the coordinator goes quiet, each database just aborts.
          challenge: What if the other database received the commit just before the silence?
          correction: After voting yes, a participant must learn the decision. Acting alone can break atomicity.
        zh:
          text: 投了赞成票的参与者，超时后可以安全地回滚。
          also:
            - 协调者没消息，各个库自己回滚就行。
          challenge: 如果另一个库恰好在失联之前收到了提交指令呢？
          correction: 投了赞成票就必须等到最终决定，擅自行动会破坏原子性。
    stretch:
      en:
        probe: Some distributed databases use this protocol all the time. How do they avoid getting stuck?
        text: They replicate the coordinator's decision with consensus, so another node can finish the transaction.
        also:
          - Run two-phase commit over Raft or Paxos groups.
        explanation: The decision then survives the loss of any one machine.
      zh:
        probe: 有些分布式数据库一直在用这个协议，它们是怎么避免卡住的？
        text: 用共识算法复制协调者的决定，别的节点可以接手完成事务。
        also:
          - 把 2PC 建立在 Raft 或 Paxos 组之上。
        explanation: 这样任何一台机器挂掉，决定都不会丢。

  - slug: distributed-saga
    level: 3
    parent: distributed-monolith-or-services
    tags: [transactions, microservices, style-china-internet, style-enterprise]
    en:
      text: Booking a trip reserves a flight, reserves a hotel and takes a payment, in three services with no shared transaction. How do you avoid leaving a customer with half a trip?
      model_answer: >-
        I would run it as a saga: a sequence of local transactions, each committed in its own service. Every
        step has a compensating action, so if the payment is declined I cancel the hotel and then the flight.
        An orchestrator stores the progress durably, so after a crash it resumes instead of forgetting a
        booking. Steps and compensations get retried, so they must be idempotent, and one that keeps failing
        goes to a person. There is no isolation, meaning others can see the half-finished state, so I keep the
        reservations marked as pending until the end.
      hint: Think about what you do with the first two steps when the third is refused.
      clarification: The services cannot take part in two-phase commit. A short delay before the final result is acceptable.
    zh:
      text: 预订一次行程要订机票、订酒店、再扣款，分属三个服务，没有统一的事务。你怎么避免用户只订上一半？
      model_answer: >-
        我会用 Saga，把它拆成一串本地事务，各自在自己的服务里提交。每一步都有对应的补偿操作，扣款被拒就先取消酒店，再取消机票。由一个编排者把进度持久化，崩溃后能接着做，不会漏掉已经订上的。正向操作和补偿都会被重试，所以必须幂等，一直失败的就转人工。它没有隔离性，别人能看到做了一半的状态，所以结束之前我会把预订标成“待确认”。
      hint: 想想第三步被拒绝时，前两步该怎么办。
      clarification: 这些服务不支持两阶段提交，最终结果可以稍有延迟。
    key_points:
      - id: local-steps
        weight: 2
        en:
          text: Run the booking as a saga, a sequence of local transactions in each service.
          also:
            - Do it step by step, with each service committing its own part.
            - Use a saga or try-confirm-cancel for eventual consistency.
          explanation: No service holds database locks while waiting for another.
          probe: With no transaction over all three, how do you structure the work?
        zh:
          text: 把预订做成 Saga，也就是各个服务里的一串本地事务。
          also:
            - 一步一步来，每个服务提交自己的那部分。
            - 用 Saga 或 TCC 这类柔性事务保证最终一致。
          explanation: 没有哪个服务需要拿着数据库锁等别人。
          probe: 没有能覆盖三者的事务，你会怎么组织这个流程？
      - id: compensate
        weight: 3
        en:
          text: If a step fails, run compensating actions to undo the steps already completed.
          also:
            - When the payment fails, cancel the hotel and the flight.
            - Each step has a compensation, run in reverse order.
          explanation: Committed work can be reversed only by a new business action.
          probe: The flight and hotel are booked, and the card is declined. What happens next?
        zh:
          text: 某一步失败时，执行补偿操作撤销已完成的步骤。
          also:
            - 扣款失败就把酒店和机票取消掉。
            - 每一步都有对应的 cancel，按相反顺序补偿。
          explanation: 已经提交的操作，只能靠新的业务操作来抵消。
          probe: 机票和酒店都订好了，扣款却被拒绝，接下来怎么办？
      - id: durable
        weight: 2
        en:
          text: Persist the saga's progress so that it can resume after a crash.
          also:
            - Write down which steps are done, so someone can pick it up later.
            - An orchestrator keeps a durable state machine or saga log.
          explanation: Progress held only in memory is lost with the process.
          probe: The process running the booking dies after step two. How does the booking ever finish?
        zh:
          text: 把 Saga 的进度持久化，崩溃后才能继续。
          also:
            - 记下做到了哪一步，之后有人能接着做。
            - 由编排器维护落库的状态机或事务日志。
          explanation: 只放在内存里的进度会随进程一起丢失。
          probe: 负责预订的进程在第二步之后挂了，这笔预订怎么才能有个结果？
      - id: idempotent
        weight: 2
        en:
          text: Steps and compensations are retried, so they must be idempotent.
          also:
            - Doing the same step twice must not book or refund twice.
            - Retry until success, deduplicating by saga ID.
          explanation: After a timeout, the only way forward is to ask again.
          probe: The request to cancel the hotel gets no reply. What do you do, and what does that demand of the hotel service?
        zh:
          text: 正向步骤和补偿都会重试，所以必须幂等。
          also:
            - 同一步做两次，不能重复预订或重复退款。
            - 失败就重试，用全局事务 ID 去重。
          explanation: 超时之后，只能再请求一次才能继续。
          probe: 取消酒店的请求没有回音，你怎么办？这对酒店服务有什么要求？
      - id: isolation
        weight: 1
        en:
          text: A saga has no isolation, so intermediate states are visible and should be marked pending.
          also:
            - Other people can see the booking while it is half done.
            - Use a semantic lock or reserved status, since each step commits at once.
          explanation: Other requests may act on something that is later undone.
          probe: What might another request see between the first step and the last?
        zh:
          text: Saga 没有隔离性，中间状态可见，应标记为待确认。
          also:
            - 做到一半的预订别人也能看到。
            - 每一步都立即提交，所以要用冻结、预占这类中间状态。
          explanation: 别的请求可能基于一个之后会被撤销的结果行动。
          probe: 在第一步和最后一步之间，别的请求可能看到什么？
    misconceptions:
      - id: outer-transaction
        point: compensate
        en:
          text: Wrap the three calls in a local database transaction and they all roll back together.
          also:
            - Throwing an exception in the caller undoes the remote bookings.
          challenge: How would the hotel's database hear about your rollback?
          correction: A local transaction covers only its own database. The remote changes are already committed.
        zh:
          text: 把三个调用包在一个本地事务里，它们就会一起回滚。
          also:
            - 调用方抛个异常，远端的预订就撤销了。
          challenge: 酒店那边的数据库怎么知道你回滚了？
          correction: 本地事务只管自己的库，远端的修改早就提交了。
    stretch:
      en:
        probe: A cancellation reaches the hotel service before the delayed reservation it was meant to undo. How should the service behave?
        text: Record the cancellation anyway, and reject the reservation when it arrives.
        also:
          - Store a tombstone for that saga ID so the late request does nothing.
        explanation: Otherwise the late request holds a room that nobody will release.
      zh:
        probe: 取消请求比它要撤销的那个预订请求先到了酒店服务，服务应该怎么处理？
        text: 照样记录这次取消，等预订请求到达时拒绝它。
        also:
          - 允许空回滚，并按事务 ID 留下记录来防悬挂。
        explanation: 否则迟到的请求会占住一个再也没人释放的房间。

  - slug: distributed-unique-ids
    level: 3
    tags: [id-generation, style-china-internet, style-big-tech]
    en:
      text: Hundreds of servers must generate unique 64-bit IDs, roughly in time order, without asking a central service for each one. How would you do it, and what could produce a duplicate?
      model_answer: >-
        I would use the Snowflake layout: a millisecond timestamp in the high bits, then a worker number, then
        a sequence. Having time first makes the IDs sort roughly by creation. The sequence separates IDs made
        in the same millisecond, and if it runs out the server waits for the next one. Duplicates have two
        main causes. Two servers may get the same worker number, so I lease those from a coordinator at
        start-up. Or the clock may step backwards, so I remember the last timestamp used, across restarts too,
        and wait or refuse until the clock passes it.
      hint: Think about which facts, taken together, could be true of only one ID.
      clarification: Gaps are fine and the order need not be exact. A 128-bit UUID is too large here.
    zh:
      text: 几百台服务器都要生成 64 位的唯一 ID，大致按时间有序，而且不能每个 ID 都去问中心服务。你会怎么做？什么情况下会产生重复？
      model_answer: >-
        我会用雪花算法的结构：高位是毫秒时间戳，然后是机器号，最后是序列号。时间在最前面，ID 就大致按生成的先后排序。序列号用来区分同一毫秒里的 ID，用完了就等下一毫秒。重复主要有两个来源。一是两台机器拿到了同一个机器号，所以启动时要向协调服务租用。二是时钟回拨，所以要记住上次用到的时间戳，重启后也不能忘，在时钟追上之前等待或拒绝发号。
      hint: 想想哪几样信息合在一起，只可能属于一个 ID。
      clarification: 允许不连续，顺序也不必严格。128 位的 UUID 在这里太长了。
    key_points:
      - id: layout
        weight: 3
        en:
          text: Compose each ID from a timestamp in the high bits, a worker number and a sequence.
          also:
            - Join the time, which machine it is and a counter.
            - 'Use Snowflake IDs: 41 bits of time, 10 of worker and 12 of sequence.'
          explanation: Time gives the order, and the other fields give uniqueness without coordination.
          probe: What would you put in the 64 bits, and in what order?
        zh:
          text: ID 由高位的时间戳、机器号和序列号组成。
          also:
            - 把时间、哪台机器和一个计数拼起来。
            - 用 Snowflake 雪花算法：41 位时间、10 位机器、12 位序列。
          explanation: 时间提供顺序，另外两段保证不用协调也不重复。
          probe: 这 64 位里你会放些什么？按什么顺序？
      - id: sequence
        weight: 1
        en:
          text: A per-millisecond sequence separates IDs on one server, which waits when it runs out.
          also:
            - Count up within the same millisecond, and pause if the count is used up.
            - On sequence overflow, spin until the next tick.
          explanation: Twelve bits allow 4,096 IDs per millisecond per worker.
          probe: One server needs five thousand IDs in the same instant. What happens?
        zh:
          text: 同一台机器用毫秒内的序列号区分 ID，用完就等待。
          also:
            - 同一毫秒里往上数，数满了就停一下。
            - sequence 溢出就自旋到下一毫秒。
          explanation: 12 位意味着每台机器每毫秒最多 4096 个。
          probe: 一台机器在同一瞬间需要五千个 ID，会怎样？
      - id: worker
        weight: 2
        en:
          text: Worker numbers must be unique, so assign or lease them through a coordinator.
          also:
            - Two machines with the same number would make the same IDs.
            - Allocate worker IDs from etcd, ZooKeeper or a database at start-up.
          explanation: The worker field is all that separates two servers in the same millisecond.
          probe: Autoscaling starts twenty copies from one image and one configuration. What must you get right?
        zh:
          text: 机器号必须唯一，要通过协调服务分配或租用。
          also:
            - 两台机器编号一样，就会生成相同的 ID。
            - 启动时从 etcd、ZooKeeper 或数据库申请 workerId。
          explanation: 同一毫秒里，区分两台机器的只有机器号。
          probe: 自动扩容用同一个镜像、同一份配置起了二十个实例，有什么必须处理好？
      - id: clock
        weight: 3
        en:
          text: A clock that moves backwards can repeat IDs, so wait or refuse until it catches up.
          also:
            - If the time is set back, stop issuing until you pass the last time you used.
            - Detect clock rollback by comparing with the last timestamp.
          explanation: Reusing a millisecond restarts a sequence that was already issued.
          probe: NTP has just corrected a server that was running two seconds fast. What does that mean for your generator?
        zh:
          text: 时钟回拨会导致 ID 重复，要等待或拒绝发号直到追上。
          also:
            - 时间被往回调了，就先停下，等超过上次用到的时间再发。
            - 和 lastTimestamp 比较来检测时钟回拨。
          explanation: 同一毫秒再用一次，已经发过的序列号会从头再来。
          probe: 一台机器快了两秒，NTP 刚把它校正过来，这对发号有什么影响？
    misconceptions:
      - id: strict-order
        point: layout
        en:
          text: Snowflake IDs are strictly increasing across all servers.
          also:
            - A larger ID was always created later.
          challenge: What if one server's clock is five milliseconds ahead of another's?
          correction: They increase on each worker, but across workers the order is only approximate.
        zh:
          text: 雪花 ID 在所有机器之间是严格递增的。
          also:
            - ID 更大就一定生成得更晚。
          challenge: 如果一台机器的时钟比另一台快五毫秒呢？
          correction: 单台机器上是递增的，跨机器只是趋势递增。
    stretch:
      en:
        probe: How could you get compact unique IDs without relying on clocks at all?
        text: Have each server reserve a block of numbers from a central counter and hand them out locally.
        also:
          - Use segment or hi-lo allocation, fetching the next range in advance.
        explanation: One central call covers thousands of IDs, at the cost of gaps and looser order.
      zh:
        probe: 如果完全不想依赖时钟，怎么得到紧凑的唯一 ID？
        text: 每台机器从中心计数器预领一段号码，在本地发放。
        also:
          - 用号段模式，并提前加载下一段。
        explanation: 一次中心调用能管几千个 ID，代价是不连续、顺序更松。

  - slug: distributed-raft-election
    level: 3
    parent: distributed-cap
    tags: [raft, consensus, style-china-internet, style-big-tech]
    en:
      text: The leader of a five-node Raft cluster crashes. How is a new one chosen, and what stops two from being elected?
      model_answer: >-
        Followers expect regular heartbeats, and one that hears nothing for its election timeout increases the
        term, votes for itself and asks the others for votes. It needs a majority, three of five. Each node
        votes only once per term, and any two majorities overlap, so a term cannot have two winners. A node
        also refuses a candidate whose log is less up to date than its own, which ensures the winner has every
        committed entry. The timeouts are randomised, so usually one node starts first, and if the vote does
        split they try again in a new term.
      hint: Start with how the others notice, then think about counting.
      clarification: I am asking about the election only, not how writes are replicated.
    zh:
      text: 一个五节点的 Raft 集群，leader 崩溃了。新的 leader 是怎么选出来的？为什么不会同时选出两个？
      model_answer: >-
        follower 平时会定期收到心跳，谁在选举超时内没收到，就把任期加一，先投自己，再向别人拉票。当选需要过半数，也就是五票里的三票。每个节点在一个任期里只投一票，而任意两个多数派必有交集，所以同一任期不会有两个赢家。如果候选人的日志没有自己的新，节点会拒绝投票，这保证了当选者拥有所有已提交的日志。超时时间是随机的，通常只有一个节点先发起，万一平票就在新的任期重来。
      hint: 先想其他节点是怎么发现的，再想想票数。
      clarification: 我只问选举，不问写入是怎么复制的。
    key_points:
      - id: candidate
        weight: 2
        en:
          text: A follower that misses heartbeats becomes a candidate, increases the term and requests votes.
          also:
            - When the leader goes quiet, a node puts itself forward and asks the rest.
            - On election timeout it bumps its term and sends RequestVote.
          explanation: The term number lets every node recognise outdated messages.
          probe: What is the first thing that happens after the crash?
        zh:
          text: follower 收不到心跳就成为候选人，增加任期并请求投票。
          also:
            - leader 没动静了，就有节点站出来拉票。
            - 选举超时后 term 加一，发送 RequestVote。
          explanation: 任期号让每个节点都能识别过期的消息。
          probe: 崩溃之后，最先发生的是什么？
      - id: majority
        weight: 3
        en:
          text: A winner needs a majority, and each node votes once per term, so only one can win.
          also:
            - You need three of the five votes, and nobody can vote twice.
            - Quorums intersect, giving at most one leader per term.
          explanation: Two majorities always share a node.
          probe: Two nodes stand at the same time. Why can they not both succeed?
        zh:
          text: 当选需要多数票，每个节点每个任期只投一票，所以只有一个能赢。
          also:
            - 五票要拿到三票，而且谁都不能投两次。
            - 多数派必然相交，一个 term 最多一个 leader。
          explanation: 两个多数派至少有一个共同的节点。
          probe: 两个节点同时参选，为什么不可能都成功？
      - id: log
        weight: 3
        en:
          text: Nodes refuse to vote for a candidate whose log is less up to date than their own.
          also:
            - A node that has fallen behind on data cannot win.
            - Voters compare last log term and index, so the leader has all committed entries.
          explanation: Every majority contains a node that holds each committed entry.
          probe: One node missed the last hundred committed writes and is the first to stand. What happens?
        zh:
          text: 节点不会给日志不如自己新的候选人投票。
          also:
            - 数据落后的节点选不上。
            - 投票时比较最后一条日志的 term 和 index，保证 leader 有全部已提交日志。
          explanation: 任何多数派里都有节点持有每一条已提交的日志。
          probe: 有个节点漏掉了最近一百次已提交的写入，却最先参选，会怎样？
      - id: random
        weight: 2
        en:
          text: Randomised election timeouts make split votes unlikely.
          also:
            - Each node waits a different length of time, so one usually goes first.
            - Jittered timeouts break ties, and a failed round starts a new term.
          explanation: Identical timers could split the vote again and again.
          probe: What keeps all four survivors from standing at once, round after round?
        zh:
          text: 随机的选举超时让平票很少发生。
          also:
            - 每个节点等的时间不一样，通常有一个先发起。
            - election timeout 加随机，避免选票被瓜分。
          explanation: 计时器完全一样的话，可能一轮又一轮地平票。
          probe: 剩下的四个节点为什么不会一轮又一轮地同时参选？
    misconceptions:
      - id: majority-of-alive
        point: majority
        en:
          text: A candidate needs only a majority of the nodes that are still reachable.
          also:
            - If just two nodes are left, they can elect a leader between them.
          challenge: What if the other three are alive on the far side of a broken link?
          correction: The majority is counted over the full membership, so five nodes always need three votes.
        zh:
          text: 候选人只需要得到还连得上的节点中的多数票。
          also:
            - 只剩两个节点时，它们自己也能选出 leader。
          challenge: 如果另外三个节点还活着，只是在断开的链路另一边呢？
          correction: 多数是按全部成员算的，五个节点永远需要三票。
      - id: catch-up-later
        point: log
        en:
          text: Whichever node stands first wins, and then fetches the entries that it lacks from the others.
          also:
            - A stale node can become leader and catch up afterwards.
          challenge: In which direction do entries flow in Raft, and what would that do to the followers' newer ones?
          correction: Entries flow only from the leader, so voters refuse a candidate whose log is behind theirs.
        zh:
          text: 谁先参选谁就当选，之后再从其他节点补齐缺少的日志。
          also:
            - 落后的节点也能先当上 leader，再把数据同步回来。
          challenge: Raft 里日志是往哪个方向复制的？那 follower 上更新的日志会怎样？
          correction: 日志只从 leader 流向 follower，所以节点会拒绝日志比自己旧的候选人。
    stretch:
      en:
        probe: An isolated follower keeps timing out and then rejoins a healthy cluster. What harm can it do, and how is that avoided?
        text: Its inflated term forces the leader to step down, which a pre-vote round prevents.
        also:
          - With PreVote, it checks that it could win before raising its term.
        explanation: Any node that sees a higher term gives up leadership.
      zh:
        probe: 一个被隔离的 follower 不断超时，后来又回到了健康的集群。它会造成什么影响？怎么避免？
        text: 它涨得很高的任期会迫使 leader 下台，可以用预投票来避免。
        also:
          - 用 PreVote，先确认自己能赢再增加 term。
        explanation: 任何节点看到更高的任期都会放弃领导权。

  - slug: distributed-failure-detection
    level: 3
    parent: distributed-service-discovery
    tags: [failure-detection, style-big-tech, style-enterprise]
    en:
      text: A cluster declares a node dead after it misses heartbeats for five seconds. What can that really tell you, and how would you choose and improve the rule?
      model_answer: >-
        It tells you only that you have not heard from the node. A crash, a long pause and a broken link all
        look the same from outside, so it is a suspicion. A short timeout gives fast failover but more false
        alarms, each of which moves work around and adds load, while a long one leaves real failures
        unhandled. I would base it on the delays actually observed, or use an adaptive detector. I would also
        ask other nodes to probe the suspect before acting, so that one bad link or one sick observer cannot
        evict a healthy member.
      hint: List the different things that could lie behind five seconds of silence.
      clarification: Assume an ordinary data-centre network with no guaranteed bound on delay.
    zh:
      text: 集群在一个节点连续五秒没有心跳后就判定它死亡。这实际上能说明什么？你会怎么选择和改进这条规则？
      model_answer: >-
        它只能说明你没收到这个节点的消息。崩溃、长时间停顿和链路中断，从外面看完全一样，所以这只是怀疑。超时设得短，切换快但误判多，每次误判都要迁移任务、增加负载；设得长，真正的故障又迟迟没人处理。我会根据实际观测到的延迟来定，或者用自适应的检测器。动手之前还会请其他节点也去探测一下，免得一条坏链路或一个自身有问题的观察者就把健康的节点踢掉。
      hint: 列一列五秒没有消息背后可能有哪些情况。
      clarification: 假设是普通的数据中心网络，延迟没有确定的上限。
    key_points:
      - id: ambiguous
        weight: 3
        en:
          text: A timeout cannot distinguish a crashed node from a slow node or a broken network.
          also:
            - Silence does not prove it is dead; it may just be stuck or cut off.
            - A GC pause or partition looks identical to a crash, so it is only suspected.
          explanation: With unbounded delay, no length of silence is proof.
          probe: What might the node be doing at the moment you declare it dead?
        zh:
          text: 超时无法区分节点崩溃、节点变慢和网络中断。
          also:
            - 没消息不代表死了，可能只是卡住或者断网。
            - GC 停顿、网络分区和宕机看起来一样，只能算疑似故障。
          explanation: 延迟没有上限时，沉默多久都不算证据。
          probe: 你宣布它死亡的那一刻，这个节点可能正在做什么？
      - id: trade-off
        weight: 3
        en:
          text: A shorter timeout detects failures sooner but causes more false alarms.
          also:
            - Too quick and you evict healthy nodes; too slow and outages last longer.
            - It trades detection time against false positives and needless failovers.
          explanation: A false alarm moves load, which can make more nodes look dead.
          probe: What would change if you made it half a second, or a minute?
        zh:
          text: 超时越短，发现故障越快，但误判也越多。
          also:
            - 太急会踢掉好节点，太慢又让故障拖得更久。
            - 这是检测速度和误判率的权衡，误判会引起无谓的 failover。
          explanation: 误判会转移负载，可能让更多节点看起来像是挂了。
          probe: 把它改成半秒或者一分钟，分别会怎样？
      - id: adaptive
        weight: 1
        en:
          text: Set the threshold from observed heartbeat delays, or adapt it automatically.
          also:
            - Measure how late heartbeats normally get and allow a margin.
            - Use a phi accrual detector based on the arrival distribution.
          explanation: What counts as unusually late differs between networks.
          probe: Where should the number five come from?
        zh:
          text: 根据观测到的心跳延迟设定阈值，或者自动调整。
          also:
            - 先量一量心跳平时最多晚多久，再留些余量。
            - 用 phi accrual 检测器，根据到达间隔的分布判断。
          explanation: 多晚才算异常，每个网络都不一样。
          probe: 五秒这个数字应该从哪里来？
      - id: second-opinion
        weight: 2
        en:
          text: Have several nodes confirm the failure before acting on it.
          also:
            - Ask others whether they can reach it too.
            - Use indirect probes, as in SWIM, or a quorum of observers.
          explanation: The fault may lie with the observer or with one link.
          probe: Only the monitoring node's own cable is faulty. How do you keep it from evicting everyone?
        zh:
          text: 由多个节点共同确认故障后再处理。
          also:
            - 问问别的节点能不能连上它。
            - 用 SWIM 的间接探测，或者多数节点同意才算客观下线。
          explanation: 问题可能出在观察者自己或者某一条链路上。
          probe: 如果只是负责监测的节点自己网线坏了，怎么防止它把别人全踢掉？
    misconceptions:
      - id: tcp-tells
        point: ambiguous
        en:
          text: An open TCP connection proves that the other node is alive.
          also:
            - TCP tells you immediately when the peer dies.
          challenge: What packet does a machine send when its power is cut?
          correction: An idle connection can look open long after the peer has gone, and a hung process keeps its sockets.
        zh:
          text: TCP 连接还在，就证明对方节点活着。
          also:
            - 对方一挂，TCP 马上就会通知你。
          challenge: 一台机器被断电时，会发出什么包？
          correction: 对方消失很久以后，空闲连接看起来仍然是好的，卡死的进程也不会关闭 socket。
    stretch:
      en:
        probe: A node answers every heartbeat, but its disk is failing and real requests take seconds. How would you catch that?
        text: Judge it by the latency and errors of real requests compared with its peers.
        also:
          - This grey failure needs outlier detection or probes that exercise the real path.
        explanation: A heartbeat tests only the code that sends heartbeats.
      zh:
        probe: 一个节点每次心跳都正常，但磁盘快坏了，真实请求要好几秒。你怎么发现它？
        text: 看真实请求的延迟和错误率，并和其他节点比较。
        also:
          - 这种灰色故障要靠离群检测，或者走真实链路的探测。
        explanation: 心跳只能检验发心跳的那段代码。

  - slug: distributed-quorums
    level: 4
    parent: distributed-consistent-hashing
    tags: [replication, consistency, style-big-tech]
    en:
      text: A leaderless store keeps three copies of each key and lets you choose how many must answer a read and a write. How would you choose those numbers, and what do they still not guarantee?
      model_answer: >-
        I would normally write to two and read from two. When R plus W exceeds N, every read set overlaps
        every write set, so a read meets the last successful write and picks it by version. Two and two
        tolerates one node being down, whereas writing to all three makes reads cheap but lets any failure
        block writes. Replicas that missed a write catch up through read repair and background comparison. It
        is still not linearisable by itself: a write that is in flight or failed halfway may be seen by one
        read and missed by the next, and concurrent writes still conflict.
      hint: Draw the copies a write reached and the copies a read asks.
      clarification: Think of a Dynamo-style store such as Cassandra, with no consensus protocol involved.
    zh:
      text: 一个无主复制的存储给每个 key 保存三个副本，读和写各需要几个副本响应可以由你配置。你会怎么选？这样配置之后还有什么保证不了？
      model_answer: >-
        我一般会写两个、读两个。只要 R 加 W 大于 N，读和写的副本集合就一定有交集，读总能碰到最近一次成功的写，再按版本把它挑出来。两写两读能容忍一个节点故障；如果写三个，读是便宜了，但任何一个节点故障都会让写失败。漏掉写入的副本靠读修复和后台比对追上来。不过它本身仍不是线性一致的，正在进行或中途失败的写，可能这次读到、下次又读不到，并发的写也仍会冲突。
      hint: 画出一次写到达了哪些副本，一次读又问了哪些副本。
      clarification: 可以想 Cassandra 这类 Dynamo 风格的存储，不涉及共识协议。
    key_points:
      - id: overlap
        weight: 3
        en:
          text: When R plus W exceeds N, every read overlaps the latest successful write.
          also:
            - Write to two and read from two, and at least one copy is up to date.
            - Read and write quorums intersect, and the highest version wins.
          explanation: Two sets that together exceed N must share a member.
          probe: How can a read be sure of finding a confirmed write without asking every copy?
        zh:
          text: R 加 W 大于 N 时，每次读都和最近成功的写有交集。
          also:
            - 写两个、读两个，至少有一个副本是新的。
            - 读写 quorum 必然相交，取版本最高的值。
          explanation: 两个集合的大小之和超过 N，就必有共同的成员。
          probe: 不问遍所有副本，读怎么保证能找到已确认的写？
      - id: tuning
        weight: 2
        en:
          text: Larger quorums cost latency and availability, so R and W trade reads against writes.
          also:
            - The more copies you wait for, the slower it is and the fewer failures you survive.
            - W=3 and R=1 favours reads, while two and two tolerates one node down.
          explanation: An operation waits for the slowest replica it needs.
          probe: What would you gain and lose by making every write wait for all three?
        zh:
          text: 法定数越大，延迟和可用性越差，R 和 W 是读写之间的取舍。
          also:
            - 要等的副本越多就越慢，能容忍的故障也越少。
            - W=3、R=1 对读有利，两写两读能容忍挂一个节点。
          explanation: 一次操作要等它所需的副本里最慢的那个。
          probe: 如果每次写都等三个副本全部完成，得到了什么，又失去了什么？
      - id: repair
        weight: 1
        en:
          text: Stale replicas catch up through read repair, hinted hand-off or anti-entropy.
          also:
            - When a read finds an old copy, it writes the new value back.
            - Background Merkle-tree comparison repairs missed writes.
          explanation: Without a leader's log, nothing else replays missed writes.
          probe: A node was down for an hour. How does it get what it missed?
        zh:
          text: 落后的副本通过读修复、提示移交或反熵追上来。
          also:
            - 读的时候发现旧副本，就顺手把新值写回去。
            - 后台用 Merkle 树比对，做 anti-entropy 修复。
          explanation: 没有 leader 的日志，漏掉的写入不会自动重放。
          probe: 一个节点宕机了一小时，它怎么补上错过的数据？
      - id: not-linearisable
        weight: 3
        en:
          text: Quorums alone are not linearisable, because partial or concurrent writes can make reads disagree.
          also:
            - A write that reached only one copy may show up in one read and vanish in the next.
            - 'Overlap is not strong consistency: concurrent writes conflict and failed writes are not rolled back.'
          explanation: The overlap argument covers only writes that have completed.
          probe: An update has reached just one copy so far, and two people read one after the other. What might they see?
        zh:
          text: 仅靠法定数做不到线性一致，部分完成或并发的写会让读结果不一致。
          also:
            - 只写到一个副本的值，可能这次读到，下次又没了。
            - 有交集不等于强一致，并发写会冲突，失败的写也不回滚。
          explanation: 交集的推理只适用于已经完成的写。
          probe: 一次更新目前只到达了一个副本，两个人先后来读，可能各看到什么？
    misconceptions:
      - id: failed-undone
        point: not-linearisable
        en:
          text: A write that fails to reach its quorum is rolled back everywhere.
          also:
            - If the write returned an error, nobody will ever read that value.
          challenge: Who tells the one replica that stored it to remove it?
          correction: The value stays on the replicas it reached and may later spread through repair.
        zh:
          text: 没达到法定数的写会在所有副本上回滚。
          also:
            - 写入返回了错误，就不会有人读到这个值。
          challenge: 那个已经存下它的副本，由谁去通知它删除？
          correction: 这个值会留在已写入的副本上，之后还可能通过修复扩散。
    stretch:
      en:
        probe: To stay writable, the store accepts writes on substitute nodes when the usual ones are unreachable. What does that do to your guarantee?
        text: With a sloppy quorum, reads and writes may not overlap, so reads can be stale until hand-off.
        also:
          - The write sits on nodes the reader never asks, so R + W > N no longer helps.
        explanation: The arithmetic assumes both sets come from the same N nodes.
      zh:
        probe: 为了保持可写，原来的节点连不上时，存储会把写入放到替补节点上。这对你的保证有什么影响？
        text: 宽松法定数下读写可能没有交集，数据交还之前可能读到旧值。
        also:
          - sloppy quorum 把数据写到了读不会问的节点上，R + W > N 就不管用了。
        explanation: 那个不等式的前提是读写都来自同样的 N 个节点。

  - slug: distributed-raft-replication
    level: 4
    parent: distributed-raft-election
    tags: [raft, consensus, replication, style-big-tech, style-china-internet]
    en:
      text: A partition leaves a Raft leader with one follower, while the other three nodes elect a new leader. Clients send writes to both leaders. What happens to those writes, during the partition and after it heals?
      model_answer: >-
        A leader appends a write to its log and sends it to the followers, and it commits and acknowledges
        only once a majority has stored it. The new leader has three of five, so its writes go through. The
        old leader can reach only two, so its entries stay uncommitted and its clients time out. When the
        network heals, the old leader sees a higher term and becomes a follower. The new leader then finds the
        last point at which their logs agree and overwrites everything after it. Only unacknowledged entries
        are discarded, so no confirmed write is lost.
      hint: Ask what has to be true before a client is told that its write succeeded.
      clarification: There are five voting nodes. Leave reads and membership changes aside.
    zh:
      text: 网络分区后，Raft 的旧 leader 身边只剩一个 follower，另外三个节点选出了新 leader。客户端向两个 leader 都发了写请求。分区期间和恢复之后，这些写入分别会怎样？
      model_answer: >-
        leader 先把写入追加到自己的日志并发给 follower，过半数节点保存以后才提交并答复客户端。新 leader 有五个里的三个，所以它的写入能成功。旧 leader 只凑得到两个，日志一直提交不了，客户端会超时。网络恢复后，旧 leader 看到更高的任期，就退为 follower。新 leader 会找到双方日志最后一致的位置，把之后的内容覆盖掉。被丢弃的都是没有确认过的，所以已确认的写入不会丢。
      hint: 想想告诉客户端“写入成功”之前，必须满足什么条件。
      clarification: 一共五个有投票权的节点，不考虑读请求和成员变更。
    key_points:
      - id: commit
        weight: 3
        en:
          text: A write is committed and acknowledged only after a majority of nodes have stored it.
          also:
            - The side with three nodes can confirm writes, since that is more than half.
            - The leader advances the commit index once a quorum has replicated the entry.
          explanation: Any later leader must win a vote from one of those nodes.
          probe: At what moment may a leader tell a client that its write succeeded?
        zh:
          text: 写入被多数节点保存以后，才会提交并答复客户端。
          also:
            - 有三个节点的那边过半了，可以确认写入。
            - 日志复制到 quorum 之后，leader 才推进 commitIndex。
          explanation: 之后的任何 leader 都得从这些节点里拿到至少一票。
          probe: leader 在什么时刻才能告诉客户端写入成功？
      - id: minority
        weight: 3
        en:
          text: The old leader cannot reach a majority, so its new entries stay uncommitted.
          also:
            - Writes on the small side just hang and never succeed.
            - The minority leader appends but cannot commit, so clients time out.
          explanation: Believing that it leads does not let a node commit anything.
          probe: What does a client of the original leader experience?
        zh:
          text: 旧 leader 凑不够多数，它的新日志一直无法提交。
          also:
            - 人少的那边，写请求只会卡住，不会成功。
            - 少数派的 leader 能 append 但不能 commit，客户端会超时。
          explanation: 自认为是 leader，并不能让它提交任何东西。
          probe: 连着原来那个 leader 的客户端会遇到什么？
      - id: step-down
        weight: 2
        en:
          text: The old leader steps down when it sees a higher term.
          also:
            - Once it hears of the newer election, it becomes a follower.
            - A message with a greater term demotes the stale leader.
          explanation: Terms put leaderships in order without using clocks.
          probe: The link returns and two nodes both think they are in charge. How is that settled?
        zh:
          text: 旧 leader 看到更高的任期就会下台。
          also:
            - 一得知有更新的选举，它就变回 follower。
            - 收到 term 更大的消息，过期的 leader 自动降级。
          explanation: 任期不靠时钟就能给各届 leader 排出先后。
          probe: 链路恢复了，两个节点都认为自己说了算，怎么收场？
      - id: overwrite
        weight: 2
        en:
          text: The new leader overwrites the conflicting uncommitted entries with its own log.
          also:
            - The small side throws away its unconfirmed writes and copies the winner.
            - The AppendEntries consistency check finds the matching index and truncates the rest.
          explanation: No client was promised those entries, so dropping them is safe.
          probe: Afterwards, two nodes hold different entries at the same position. What becomes of them?
        zh:
          text: 新 leader 用自己的日志覆盖那些冲突的未提交日志。
          also:
            - 人少的那边扔掉没确认的写入，照着赢家的抄。
            - AppendEntries 的一致性检查找到匹配位置，截断后面的部分。
          explanation: 这些日志从未向客户端确认过，丢掉是安全的。
          probe: 恢复之后，两个节点在同一个位置上有不同的日志，它们会怎样？
    misconceptions:
      - id: merged
        point: overwrite
        en:
          text: After the partition heals, Raft merges the writes from both leaders.
          also:
            - Both sides commit, and the conflicts are resolved by timestamp.
          challenge: How many copies could the original leader make of each write?
          correction: Only the majority side commits. The other side's conflicting entries are discarded.
        zh:
          text: 分区恢复后，Raft 会合并两个 leader 的写入。
          also:
            - 两边都能提交，冲突按时间戳解决。
          challenge: 原来的 leader 每次写入最多能复制出几份？
          correction: 只有多数派能提交，另一边冲突的日志会被丢弃。
    stretch:
      en:
        probe: A new leader finds an entry from an earlier term stored on a majority. Why may it not declare it committed on that count alone?
        text: A node with a later term could still overwrite it, so the leader must first commit an entry of its own term.
        also:
          - Old-term entries commit only indirectly, for example through a no-op in the current term.
        explanation: Elections compare the last entry's term, so a rival without that entry could still win.
      zh:
        probe: 新 leader 发现一条之前任期的日志已经在多数节点上，为什么不能仅凭这一点就认为它已提交？
        text: 持有更高任期日志的节点仍可能覆盖它，所以必须先提交一条本任期的日志。
        also:
          - 旧 term 的日志只能间接提交，比如先写一条 no-op。
        explanation: 选举比较的是最后一条日志的任期，没有这条日志的对手仍可能当选。

  - slug: distributed-clocks
    level: 4
    tags: [clocks, consistency, style-big-tech]
    en:
      text: Events from several servers are ordered by their wall-clock timestamps, and sometimes an effect appears before its cause. Why, and what would you use instead?
      model_answer: >-
        Each machine's clock drifts, and NTP only narrows the gap and can even step a clock backwards, so
        close timestamps from different servers cannot be compared. If I need causes to come before effects, I
        use a Lamport clock: each node counts its events, sends the count with messages, and on receipt moves
        past the larger of the two. That respects causality, but a smaller number does not prove that one
        event led to another. To tell related events from concurrent ones I need vector clocks, with a counter
        per node, where neither vector being ahead means they were concurrent.
      hint: Ask what really connects two events on different machines.
      clarification: The servers run NTP on ordinary hardware and exchange messages. I care about order, not time of day.
    zh:
      text: 多台服务器上的事件按各自的系统时间戳排序，有时结果却排在了原因前面。为什么？你会改用什么？
      model_answer: >-
        每台机器的时钟都会漂移，NTP 只能缩小差距，甚至会把时钟往回调，所以不同机器上相近的时间戳没法比较。要保证原因排在结果前面，我会用 Lamport 时钟：每个节点给自己的事件计数，发消息时带上，收到后取两者中较大的再加一。它不会违背因果，但数字小并不能证明一个事件导致了另一个。要区分有因果关系还是并发，就得用向量时钟，每个节点一个计数，两个向量互有大小就说明是并发的。
      hint: 想想不同机器上的两个事件，真正靠什么联系在一起。
      clarification: 服务器是普通硬件，开着 NTP，互相会发消息。我关心的是顺序，不是具体几点。
    key_points:
      - id: skew
        weight: 3
        en:
          text: Clocks on different machines drift and jump, so their timestamps cannot reliably order events.
          also:
            - No two servers agree exactly on the time.
            - Clock skew remains even with NTP and can exceed the message delay.
          explanation: A message can arrive in less time than the clocks differ by.
          probe: How can a message be stamped as received before it was sent?
        zh:
          text: 不同机器的时钟会漂移和跳变，时间戳不能可靠地给事件排序。
          also:
            - 没有两台服务器的时间是完全一样的。
            - 即使有 NTP 也存在 clock skew，可能比消息延迟还大。
          explanation: 消息传输的时间可能比两个时钟的差还短。
          probe: 一条消息的接收时间怎么会早于它的发送时间？
      - id: logical
        weight: 3
        en:
          text: A Lamport clock passes a counter with each message, so causes always get smaller numbers than effects.
          also:
            - Carry a number along, and always go one higher than any you have seen.
            - Use logical or hybrid logical clocks, taking the maximum plus one, to respect happens-before.
          explanation: The order comes from the flow of messages rather than from time.
          probe: Without trusting the time of day, how could a reply always sort after its request?
        zh:
          text: Lamport 时钟随消息传递计数器，使原因的编号总小于结果。
          also:
            - 带着一个数字走，每次都比见过的最大值再大一。
            - 用逻辑时钟或 HLC，取 max 加一，满足 happens-before。
          explanation: 顺序来自消息的传递，而不是物理时间。
          probe: 不依赖系统时间，怎么让响应总是排在请求后面？
      - id: vector
        weight: 2
        en:
          text: Vector clocks keep a counter per node and can tell concurrent events from causally related ones.
          also:
            - Track how much you have seen from each server, and you can spot independent changes.
            - Incomparable version vectors mean concurrency, which a Lamport timestamp cannot show.
          explanation: A single number orders every pair, even unrelated ones.
          probe: Given two updates, how could you tell whether either author knew of the other's?
        zh:
          text: 向量时钟为每个节点保存一个计数，能区分并发事件和有因果关系的事件。
          also:
            - 记下从每台机器各看到了多少，就能发现互不知情的修改。
            - version vector 无法比较就是并发，Lamport 时间戳看不出这一点。
          explanation: 单个数字会给任意两个事件排序，哪怕它们毫无关系。
          probe: 给你两次更新，怎么判断其中一方当时知不知道另一方？
    misconceptions:
      - id: ntp-enough
        point: skew
        en:
          text: Running NTP makes timestamps safe for ordering across machines.
          also:
            - Nanosecond timestamps would fix the order.
          challenge: If two clocks differ by five milliseconds and a message takes one, what gets recorded?
          correction: NTP leaves an error, and more digits add precision without adding accuracy.
        zh:
          text: 只要开了 NTP，跨机器按时间戳排序就是安全的。
          also:
            - 换成纳秒时间戳顺序就对了。
          challenge: 两个时钟差五毫秒，消息只走了一毫秒，记录下来会是什么样？
          correction: NTP 仍有误差，位数更多只是更精细，并不更准确。
    stretch:
      en:
        probe: If every clock came with a guaranteed error bound, how could a database use real time to order transactions safely?
        text: It waits out the uncertainty before making a commit visible, so later transactions get larger timestamps.
        also:
          - Use commit wait, as Spanner does with TrueTime.
        explanation: Once the bound has passed, the timestamp is in the past on every machine.
      zh:
        probe: 如果每个时钟都有确定的误差上限，数据库怎样才能安全地用真实时间给事务排序？
        text: 提交生效之前先等过误差区间，之后的事务就一定拿到更大的时间戳。
        also:
          - 像 Spanner 用 TrueTime 那样做 commit wait。
        explanation: 等过误差上限后，这个时间戳对所有机器来说都已成为过去。

  - slug: distributed-stale-leader
    level: 4
    parent: distributed-failure-detection
    tags: [leader-election, leases, style-big-tech, style-enterprise]
    en:
      text: A scheduler holds leadership through a ten-second lease in etcd. Its virtual machine freezes for thirty seconds, a standby takes over, and then the first one wakes and carries on writing to shared storage. Why did the lease not protect you, and what would?
      model_answer: >-
        The paused leader does not know its lease expired, so it wakes up still thinking it leads, and now there
        are two leaders. Checking the lease before each write does not close the gap, because the pause can fall
        between the check and the write, or the write can be delayed in the network. The fix is a fencing token:
        every new leadership gets a higher number, such as the etcd revision, and sends it with each write. The
        storage remembers the highest it has seen and atomically rejects anything lower. Safety then rests on
        the resource being protected, and the lease only decides when to fail over.
      hint: The old leader cannot be trusted to know. Who else is in a position to act?
      clarification: Assume that etcd works correctly and that you can change how the storage accepts writes.
    zh:
      text: 一个调度器靠 etcd 里十秒的租约保持主节点身份。它的虚拟机冻结了三十秒，备节点接管了，随后它醒过来继续往共享存储写数据。租约为什么没能保护你？什么才可以？
      model_answer: >-
        租约在 etcd 里确实过期了，但冻结的进程察觉不到，醒来后仍以为自己是主。每次写之前检查租约也堵不住，因为停顿可能正好发生在检查和写入之间，写请求也可能在网络里被延迟。解决办法是 fencing token：每一任主节点拿到一个更大的编号，比如 etcd 的 revision，每次写都带上。存储记住见过的最大编号，原子地拒绝比它小的请求。这样安全性由被保护的资源来保证，租约只决定什么时候切换。
      hint: 旧的主节点自己是靠不住的，还有谁有条件出手？
      clarification: 假设 etcd 工作正常，而且你可以修改存储接受写入的方式。
    key_points:
      - id: unaware
        weight: 2
        en:
          text: A paused leader does not know that its lease has expired, so two nodes act as leader.
          also:
            - It wakes up still thinking it is in charge.
            - The pause outlasts the lease and causes split brain.
          explanation: Expiry changes a record in etcd but does not stop the process.
          probe: What does the first scheduler believe at the instant it resumes?
        zh:
          text: 停顿的主节点不知道租约已过期，于是两个节点都以主的身份工作。
          also:
            - 它醒来还以为自己说了算。
            - 停顿超过了 lease，造成脑裂、双主。
          explanation: 过期只是改了 etcd 里的记录，并不会让进程停下。
          probe: 第一个调度器恢复运行的那一瞬间，它以为情况是怎样的？
      - id: check-gap
        weight: 2
        en:
          text: Checking the lease first is not enough, because a pause can come between the check and the write.
          also:
            - It could freeze just after looking and before acting.
            - A client-side check is a time-of-check to time-of-use race.
          explanation: The check and the write happen on different machines at different times.
          probe: Would asking etcd just before every write solve it? Why?
        zh:
          text: 先检查租约并不够，因为停顿可能发生在检查和写入之间。
          also:
            - 它可能刚看完、还没动手就卡住了。
            - 客户端的检查和写入不是原子的，存在 TOCTOU 竞态。
          explanation: 检查和写入发生在不同的机器、不同的时刻。
          probe: 每次写之前都问一下 etcd，能解决吗？为什么？
      - id: token
        weight: 3
        en:
          text: Give each leadership an increasing fencing token and send it with every write.
          also:
            - Each new leader gets a bigger number and attaches it to its requests.
            - Tag writes with a monotonic epoch, term or revision.
          explanation: The number says which leadership a request belongs to.
          probe: How could a write from the old leader be told apart from one by the new?
        zh:
          text: 给每一任主节点一个递增的 fencing token，每次写入都带上。
          also:
            - 每个新主拿一个更大的编号，附在请求里。
            - 写请求带上单调递增的 epoch、term 或 revision。
          explanation: 这个编号表明请求属于哪一任主节点。
          probe: 怎么区分一个写请求来自旧的主还是新的主？
      - id: enforce
        weight: 3
        en:
          text: The storage must reject writes whose token is lower than the highest it has seen.
          also:
            - The thing being written to turns away the outdated leader.
            - The resource enforces fencing with an atomic conditional write on the epoch.
          explanation: Only the receiver can make the check and the write one step.
          probe: Which component has the last word on a late write, and what rule does it apply?
        zh:
          text: 存储必须拒绝 token 小于已见最大值的写入。
          also:
            - 由被写的那一方把过期的主挡回去。
            - 资源端用基于 epoch 的原子条件写来校验。
          explanation: 只有接收方能把检查和写入合成一步。
          probe: 对一个迟到的写请求，最终由哪个组件把关？按什么规则？
    misconceptions:
      - id: longer-lease
        point: unaware
        en:
          text: A longer lease or a renewal thread makes this impossible.
          also:
            - A watchdog that keeps renewing guarantees a single leader.
          challenge: What is the renewal thread doing while the whole machine is frozen?
          correction: Renewal freezes too, and any lease can be outlasted. A longer one only makes it rarer and failover slower.
        zh:
          text: 把租约调长或者加个续约线程，就不可能出现这个问题。
          also:
            - 有看门狗不停续期，就能保证只有一个主。
          challenge: 整台机器冻结的时候，续约线程在做什么？
          correction: 续约线程也会被冻结，再长的租约都可能被超过，调长只是降低概率并拖慢切换。
    stretch:
      en:
        probe: The side effect is a call to a third party that knows nothing of your leadership numbers. What can you do?
        text: Make duplicates harmless with an idempotency key per job, or route the call through something that can fence.
        also:
          - Use a deterministic operation ID so both leaders' calls are deduplicated.
        explanation: Without the receiver's help, a late call cannot be ruled out.
      zh:
        probe: 如果副作用是调用第三方，而对方完全不认识你的任期编号，你能怎么办？
        text: 给每个任务一个幂等键让重复无害，或者让调用经过一个能校验编号的中间层。
        also:
          - 用确定的业务流水号，两个主发出的请求会被去重。
        explanation: 没有接收方的配合，就无法杜绝迟到的调用。

  - slug: distributed-linearisable-reads
    level: 5
    parent: distributed-raft-replication
    tags: [raft, consensus, consistency, style-big-tech]
    en:
      text: In a Raft-based store, reads far outnumber writes and you do not want to put them through the log. Why is simply answering from the leader's memory unsafe, and how can you make reads both linearisable and cheap?
      model_answer: >-
        The leader may have been replaced without knowing it, and would then return data that a newer leader
        has overwritten. With ReadIndex, it notes its commit index and confirms with a heartbeat round to a
        majority that it still leads, and one round can cover many reads. It then waits until its state
        machine has applied that index before answering. A lease removes even the heartbeat round, because
        followers promise not to elect anyone for a while, but that relies on bounded clock drift. To spread
        the load, a follower can fetch the read index from the leader, catch up to it and answer locally.
      hint: Ask how a node knows that what was true at its last heartbeat is still true.
      clarification: Linearisable means that a read reflects every write that completed before it began.
    zh:
      text: 一个基于 Raft 的存储，读远多于写，你不想让读请求也走一遍日志。为什么直接从 leader 的内存返回不安全？怎样让读既满足线性一致，开销又小？
      model_answer: >-
        leader 可能已经被取代而自己还不知道，返回的就会是已被新 leader 改掉的数据。用 ReadIndex 的话，它先记下当前的提交位置，再通过一轮心跳向多数派确认自己仍是 leader，一轮可以覆盖很多读请求。然后等状态机应用到这个位置再返回。租约读连这轮心跳也省了，因为 follower 承诺一段时间内不选别人，但这依赖时钟漂移有上限。想分摊负载，follower 可以向 leader 要到这个位置，自己追上以后在本地返回。
      hint: 想想一个节点怎么知道，上次心跳时成立的事现在仍然成立。
      clarification: 线性一致是指，读能反映在它开始之前已完成的所有写。
    key_points:
      - id: deposed
        weight: 3
        en:
          text: A partitioned leader may have been replaced without knowing, so its local reads can be stale.
          also:
            - It might not be the leader any more, and someone else has taken newer writes.
            - A deposed leader serving local state violates linearisability.
          explanation: Writes discover lost leadership by needing a majority, but local reads ask nobody.
          probe: Under what circumstances does the leader's own copy lack a confirmed write?
        zh:
          text: 被隔离的 leader 可能已被取代却不自知，本地读会返回旧数据。
          also:
            - 它可能已经不是 leader 了，别人已经接受了更新的写入。
            - 过期的 leader 直接读本地状态会造成 stale read。
          explanation: 写入需要多数派，所以能发现自己已下台，而本地读谁也不问。
          probe: 在什么情况下，leader 自己的数据里会缺少一次已确认的写入？
      - id: read-index
        weight: 3
        en:
          text: The leader records its commit index and confirms its leadership with a majority before answering.
          also:
            - Check with most of the nodes that you are still in charge, without writing anything.
            - ReadIndex uses one heartbeat quorum round for a batch of reads.
          explanation: It costs a round trip but no disk write.
          probe: Without adding a log entry or trusting clocks, how can the node be sure that it is entitled to answer?
        zh:
          text: leader 记下提交位置，向多数派确认自己的身份后再返回。
          also:
            - 不写任何东西，只问一下大多数节点自己还是不是主。
            - ReadIndex 用一轮心跳的 quorum 确认一批读请求。
          explanation: 它需要一次网络往返，但不用写盘。
          probe: 不追加日志，也不依赖时钟，节点怎么确定自己有资格回答？
      - id: applied
        weight: 2
        en:
          text: The serving node, leader or follower, waits until it has applied the log up to the read index.
          also:
            - Catch up to that point before you look at the data.
            - Serve once the applied index reaches the read index, which also allows follower reads.
          explanation: An entry can be committed before it has reached the state being read.
          probe: An entry is committed, but this node's data does not show it yet. What must the read do?
        zh:
          text: 无论 leader 还是 follower，都要等日志应用到读位置再返回。
          also:
            - 先追到那个位置，再去读数据。
            - applyIndex 追上 readIndex 才能读，follower read 也是这样。
          explanation: 日志可能已经提交，却还没应用到被读取的状态上。
          probe: 一条日志已经提交，但这个节点的数据里还看不到它，读请求该怎么办？
      - id: lease
        weight: 2
        en:
          text: A leader lease avoids the round trip but depends on bounded clock drift.
          also:
            - For a short time nobody else can be elected, so answer directly, if the clocks can be trusted.
            - Lease reads trade a timing assumption for zero network cost.
          explanation: If the leader's clock runs slow, it serves after the lease has really ended.
          probe: How could you avoid the network altogether for most reads, and what would you be assuming?
        zh:
          text: leader 租约省掉了网络往返，但依赖时钟漂移有上限。
          also:
            - 短时间内不会选出别人，就可以直接返回，前提是时钟可靠。
            - Lease Read 用对时钟的假设换来零网络开销。
          explanation: leader 的时钟偏慢，就会在租约实际到期后继续服务。
          probe: 怎样让大多数读完全不走网络？这样做依赖什么假设？
    misconceptions:
      - id: leader-always-fresh
        point: deposed
        en:
          text: Reading from the leader is always linearisable, because Raft has only one leader.
          also:
            - The leader always has the latest data.
          challenge: How does a leader that is cut off learn that there has been an election?
          correction: There is one leader per term, but an old one can linger after a new one has committed writes.
        zh:
          text: 读 leader 一定是线性一致的，因为 Raft 只有一个 leader。
          also:
            - leader 上的数据永远是最新的。
          challenge: 一个被隔离的 leader 怎么得知已经发生过选举？
          correction: 每个任期只有一个 leader，但新 leader 提交写入之后，旧的可能还在。
    stretch:
      en:
        probe: Why must a newly elected leader hold back such reads for a moment?
        text: It does not know the true commit index until it has committed an entry in its own term.
        also:
          - It has to commit a no-op first, or its read index may be too low.
        explanation: It holds every committed entry but may not yet know which ones are committed.
      zh:
        probe: 为什么刚当选的 leader 要稍等一下才能处理这种读？
        text: 在提交一条本任期的日志之前，它不知道真正的提交位置。
        also:
          - 要先提交一条 no-op，否则 readIndex 可能偏小。
        explanation: 它拥有所有已提交的日志，但可能还不知道哪些已经提交。

  - slug: distributed-multi-region-writes
    level: 5
    parent: distributed-quorums
    tags: [replication, consistency, crdt, style-big-tech, style-china-internet]
    en:
      text: Two regions both accept writes and replicate to each other asynchronously. The data includes profile fields, shopping baskets and account balances. How would you deal with concurrent writes to each?
      model_answer: >-
        I would choose per kind of data. For profile fields, last-writer-wins per field is acceptable, as long
        as we know that it silently drops one of two concurrent edits. A basket should keep both sides' changes,
        so I would model it as a CRDT, such as an observed-remove set, whose merge gives the same result in any
        order. A non-negative balance is an invariant that needs coordination: both regions could spend the same
        money, and merging afterwards cannot repair that. So each account gets a home region that takes all its
        writes, or goes through consensus, at the price of latency and of availability during a partition.
      hint: For each kind of data, ask what the right result is when both regions change it at once.
      clarification: The regions are 100 ms apart and may lose contact. A balance must never go below zero.
    zh:
      text: 两个地域都接受写入，并互相异步复制。数据包括个人资料字段、购物车和账户余额。对这三类数据的并发写入，你会分别怎么处理？
      model_answer: >-
        我会按数据类型分别选择。个人资料可以按字段“最后写入者胜”，但要清楚它会悄悄丢掉两个并发修改中的一个。购物车应该保留两边的改动，所以我会用 CRDT，比如 OR-Set，不管按什么顺序合并结果都一样。余额不同，两笔提现在各自的地域都合法，合起来却透支了，事后怎么合并都补救不了。所以每个账户要有一个归属地域来处理它的全部写入，或者走共识，代价是延迟，以及分区时的可用性。
      hint: 对每类数据都问一句：两边同时修改，正确的结果应该是什么？
      clarification: 两地相距 100 毫秒，可能失联。余额绝不能小于零。
    key_points:
      - id: last-writer
        weight: 2
        en:
          text: Last-writer-wins converges but silently loses a concurrent update, so it suits only overwritable fields.
          also:
            - Keeping the newest is fine for a nickname, though the other edit disappears.
            - LWW by timestamp drops writes and is sensitive to clock skew.
          explanation: Both users were told that their write succeeded.
          probe: A nickname is changed in both regions at once. What is the simplest rule, and what does it cost?
        zh:
          text: 最后写入者胜能收敛，但会悄悄丢掉并发的更新，只适合可以覆盖的字段。
          also:
            - 昵称留最新的就行，只是另一次修改就没了。
            - 按时间戳做 LWW 会丢写，还受时钟偏差影响。
          explanation: 两个用户都曾被告知写入成功。
          probe: 昵称在两个地域同时被修改，最简单的规则是什么？有什么代价？
      - id: merge
        weight: 3
        en:
          text: Model baskets as a CRDT or mergeable operations, so both changes survive in any order.
          also:
            - Combine what each side added instead of choosing a winner.
            - An observed-remove set merges commutatively and idempotently.
          explanation: Replicas that have seen the same updates agree without coordination.
          probe: One region adds a book and the other a pen. How do both regions end up with the right basket?
        zh:
          text: 把购物车建模成 CRDT 或可合并的操作，任何顺序下两边的修改都能保留。
          also:
            - 把两边加的东西合起来，而不是二选一。
            - OR-Set 的合并满足交换律和幂等性。
          explanation: 见过相同更新的副本，不用协调就能一致。
          probe: 一个地域加了一本书，另一个加了一支笔，怎么让两边都得到正确的购物车？
      - id: invariant
        weight: 3
        en:
          text: An invariant such as a non-negative balance cannot be kept by merging afterwards; it needs coordination.
          also:
            - Both sides could spend the same money, and by then it is too late.
            - Convergence does not preserve global constraints, so you get a double spend.
          explanation: Each region checks against a state that lacks the other's withdrawal.
          probe: An account holds 100, and each region approves a withdrawal of 80. What can reconciliation do about it?
        zh:
          text: 余额不能为负这类约束无法靠事后合并保证，必须协调。
          also:
            - 两边可能花掉同一笔钱，发现时已经晚了。
            - 收敛不等于满足全局约束，会出现双花。
          explanation: 每个地域检查时，都看不到对方的那笔提现。
          probe: 账户里有 100，两个地域各批准了一笔 80 的提现，事后合并能做什么？
      - id: home
        weight: 2
        en:
          text: Route each account's writes to one home region, or use consensus, accepting extra latency.
          also:
            - Let only one place change a given account.
            - Use a single writer per key, partitioned by user, or a cross-region quorum.
          explanation: With one order of writes there is no conflict to resolve.
          probe: How would you arrange things so that two withdrawals are never approved independently?
        zh:
          text: 把每个账户的写入路由到唯一的归属地域，或者走共识，并接受额外的延迟。
          also:
            - 一个账户只允许在一个地方修改。
            - 按用户做单元化，保证单点写，或者跨地域走 quorum。
          explanation: 写入只有一个顺序，就没有冲突需要解决。
          probe: 你会怎么安排，让两笔提现不可能被各自独立地批准？
    misconceptions:
      - id: crdt-balance
        point: invariant
        en:
          text: A CRDT counter keeps the balance from going negative.
          also:
            - CRDTs solve every conflict, including money.
          challenge: What does each region know of the other's withdrawal when it approves its own?
          correction: A plain CRDT counter converges on the correct sum, which may be negative.
        zh:
          text: 用 CRDT 计数器就能保证余额不为负。
          also:
            - CRDT 能解决所有冲突，包括资金。
          challenge: 每个地域批准自己那笔提现时，对另一笔知道多少？
          correction: 普通的 CRDT 计数器只会收敛到正确的总和，而这个和可能是负的。
    stretch:
      en:
        probe: Both regions must keep spending from one balance during a partition, and never overdraw. Is there a way?
        text: Split the balance into regional allowances in advance, and let each region spend only its own.
        also:
          - Use escrow or a bounded counter, transferring rights when connected.
        explanation: The coordination is done beforehand, so a region may refuse although money remains elsewhere.
      zh:
        probe: 如果分区期间两个地域都必须能从同一个余额里扣款，又绝不能透支，有办法吗？
        text: 事先把余额拆成各地域的额度，每个地域只花自己的那份。
        also:
          - 用 escrow 预分配配额，连通时再互相调拨。
        explanation: 协调被提前做了，代价是别处还有钱时本地也可能拒绝。
