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
          wrong:
            - Scaling up means adding more servers alongside the first one.
            - Scaling up has no ceiling, because the cloud always has a bigger machine.
          near:
            - Scaling up is often the first thing that people try.
          explanation: It needs no change to the code, so it is often the right first step.
          probe: What could you do without touching the code at all, and how far would that get you?
        zh:
          text: 垂直扩展是换更强的机器，简单但有上限。
          also:
            - 给这一台加 CPU、加内存，总有加不动的时候。
            - scale up 有天花板，而且仍是单点。
          wrong:
            - 垂直扩展就是在原来的机器旁边再加几台。
            - 垂直扩展没有上限，云上总有更大的机器。
          near:
            - 大家往往先想到垂直扩展。
          explanation: 它不用改代码，所以常常是合适的第一步。
          probe: 完全不改代码的话你能做什么？能撑到什么程度？
      - id: out
        weight: 2
        en:
          text: Scaling out means adding more machines, which increases capacity and tolerates failures.
          also:
            - Run several servers, so the rest carry on if one dies.
            - Horizontal scaling adds instances and redundancy.
          wrong:
            - Scaling out means giving the existing server more CPU and memory.
            - Scaling out adds capacity, but losing any one copy takes the whole site down.
          near:
            - Large sites generally end up scaling out.
          explanation: Capacity is no longer tied to the largest machine on sale.
          probe: You are already on the largest machine available. What now, and what does that gain you?
        zh:
          text: 水平扩展是增加机器，既提高容量又能容忍故障。
          also:
            - 多部署几台，挂了一台还有别的。
            - scale out 靠加实例组成集群，带来冗余。
          wrong:
            - 水平扩展是给现有的服务器加 CPU 和内存。
            - 水平扩展能提高容量，但任何一个实例挂了，整站就挂了。
          near:
            - 大网站最后一般都会走水平扩展。
          explanation: 容量不再受单台机器规格的限制。
          probe: 已经用上最高配的机器了，接下来怎么办？这样有什么好处？
      - id: balancer
        weight: 2
        en:
          text: A load balancer distributes requests across the healthy instances.
          also:
            - Put something in front that shares the traffic among the servers.
            - A reverse proxy such as Nginx does round-robin with health checks.
          wrong:
            - The load balancer sends each request to every instance and returns the first reply.
            - The load balancer's job is to keep the instances' memory in sync.
          near:
            - You need to think about how traffic arrives.
          explanation: Clients need one address however many servers there are.
          probe: Users know a single address. How do their requests reach five servers?
        zh:
          text: 用负载均衡把请求分发到健康的实例上。
          also:
            - 前面加一层，把流量分给各台服务器。
            - 用 Nginx 之类的反向代理做轮询和健康检查。
          wrong:
            - 负载均衡把每个请求发给所有实例，谁先返回用谁的。
            - 负载均衡的作用是同步各个实例的内存。
          near:
            - 流量怎么进来也得考虑。
          explanation: 不管有多少台服务器，客户端只需要一个地址。
          probe: 用户只知道一个地址，他们的请求怎么到达五台服务器？
      - id: stateless
        weight: 3
        en:
          text: Make the application stateless by moving sessions and files to shared storage.
          also:
            - Keep nothing on one server that the others would need.
            - Externalise session state to Redis or a database so any instance can serve a request.
          wrong:
            - To be stateless, each instance keeps its sessions in its own memory.
            - Stateless means that the application can no longer have logins or use a database.
          near:
            - Sessions and uploads need a second look.
          explanation: State held by one copy is invisible to the others and dies with it.
          probe: After you add a second server, users keep being logged out. What would you change?
        zh:
          text: 把会话和文件移到共享存储，让应用无状态。
          also:
            - 别的机器要用的东西，不能只存在某一台上。
            - session 放到 Redis 或数据库，任何实例都能处理请求。
          wrong:
            - 无状态就是每个实例把会话存在自己的内存里。
            - 无状态意味着应用不能再有登录，也不能用数据库。
          near:
            - 会话和上传的文件得重新看一下。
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
    traps:
      - id: sticky-survives
        weight: 2
        point: stateless
        en:
          text: Sticky sessions preserve in-memory sessions when an instance dies.
          also:
            - Turn on affinity, and users stay logged in even if their server crashes.
          fact: Sticky sessions lose in-memory sessions when an instance dies.
          why: Affinity only routes requests and copies no data.
          check: With sticky routing, what happens to in-memory sessions when their server crashes?
          right: They are lost
          wrong: They move to another server
        zh:
          text: 会话保持能在实例宕机时保住内存里的会话。
          also:
            - 开了粘性会话，就算那台机器挂了，用户也不会掉登录。
          fact: 用会话保持时，实例一宕机，内存里的会话就丢了。
          why: 会话保持只管路由，不复制数据。
          check: 开了会话保持，服务器崩溃后内存里的会话会怎样？
          right: 直接丢失
          wrong: 转到另一台上
      - id: up-gives-redundancy
        weight: 2
        point: up
        en:
          text: Scaling up removes the single point of failure.
          also:
            - Move to a bigger box and you have fault tolerance covered as well.
          fact: Scaling up leaves the single point of failure in place.
          why: Redundancy takes more than one machine.
          check: What does a bigger machine give you?
          right: Only more capacity
          wrong: Capacity and redundancy
        zh:
          text: 垂直扩展能消除单点故障。
          also:
            - 换台更大的机器，容错的问题也一起解决了。
          fact: 垂直扩展之后，单点故障依然存在。
          why: 冗余需要不止一台机器。
          check: 换更大的机器能带来什么？
          right: 只有更大的容量
          wrong: 容量和冗余
      - id: local-lock
        weight: 2
        point: stateless
        en:
          text: An in-process lock still gives mutual exclusion across several instances.
          also:
            - The synchronized block we already have keeps the other copies out too.
          fact: An in-process lock gives mutual exclusion within one instance only.
          why: Across instances you need a database constraint or a shared lock.
          check: Whom does an in-process lock exclude?
          right: Threads in that instance
          wrong: Threads in every instance
        zh:
          text: 进程内的锁在多个实例之间仍然互斥。
          also:
            - 原来的 synchronized 照样能挡住其他实例。
          fact: 进程内的锁只在一个实例内部互斥。
          why: 跨实例要靠数据库约束或分布式锁。
          check: 进程内的锁能挡住谁？
          right: 本实例的线程
          wrong: 所有实例的线程
      - id: db-scales-too
        weight: 2
        point: out
        en:
          text: Adding application servers also relieves a saturated shared database.
          also:
            - If the database is maxed out, a few more web nodes take the pressure off it.
          fact: Adding application servers leaves a saturated shared database as the bottleneck.
          why: More instances usually bring it more connections and queries.
          check: What do extra application servers do for a saturated database?
          right: Leave it the bottleneck
          wrong: Take load off it
        zh:
          text: 增加应用服务器也能缓解共享数据库的压力。
          also:
            - 数据库打满了，多加几台 Web 节点就能给它减压。
          fact: 增加应用服务器后，打满的共享数据库仍是瓶颈。
          why: 实例越多，连接和查询通常也越多。
          check: 多加应用服务器，对打满的数据库有什么作用？
          right: 瓶颈依旧
          wrong: 减轻负载
      - id: round-robin-load
        weight: 1
        point: balancer
        en:
          text: Round robin sends each request to the least busy server.
          also:
            - Plain round robin checks who has the lightest load and picks that one.
          fact: Round robin sends requests to the servers in turn.
          why: Least connections is a policy that looks at current load.
          check: How does round robin choose a server?
          right: By taking turns
          wrong: By current load
        zh:
          text: 轮询会把请求发给最空闲的服务器。
          also:
            - 普通轮询就是看哪台负载最低就选哪台。
          fact: 轮询按顺序轮流把请求发给各台服务器。
          why: 最少连接这类策略才会看当前负载。
          check: 轮询是怎么选服务器的？
          right: 按顺序轮流
          wrong: 按当前负载
      - id: cron-once
        weight: 2
        point: stateless
        en:
          text: An in-process scheduled job still runs once after scaling out.
          also:
            - The nightly timer in the app fires just once, however many copies we start.
          fact: An in-process scheduled job runs on every instance after scaling out.
          why: Running it once takes a lock, a leader or a separate scheduler.
          check: With three uncoordinated copies, how often does an in-process nightly job run?
          right: Three times a night
          wrong: Once a night
        zh:
          text: 水平扩展后，进程内的定时任务仍然只执行一次。
          also:
            - 不管起多少个实例，应用里那个夜间任务都只触发一遍。
          fact: 水平扩展后，进程内的定时任务会在每个实例上都执行。
          why: 想只跑一次，需要加锁、选主或独立的调度器。
          check: 三个实例互不协调，进程内的夜间任务会跑几次？
          right: 每晚三次
          wrong: 每晚一次
      - id: l4-by-url
        weight: 1
        point: balancer
        en:
          text: A layer 4 load balancer can route by URL path or cookie.
          also:
            - I would put an L4 balancer in front and have it route on the cookie.
          fact: Routing by URL path or cookie takes a layer 7 load balancer.
          why: Layer 4 works with addresses and ports and does not parse HTTP.
          check: At which layer can a balancer route by cookie?
          right: Layer 7
          wrong: Layer 4
        zh:
          text: 四层负载均衡可以按 URL 路径或 Cookie 转发。
          also:
            - 前面放个四层负载均衡，让它根据 Cookie 分流。
          fact: 按 URL 路径或 Cookie 转发需要七层负载均衡。
          why: 四层只看地址和端口，不解析 HTTP。
          check: 哪一层的负载均衡能按 Cookie 转发？
          right: 七层
          wrong: 四层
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
          wrong:
            - Within a data centre, an RPC is about as fast as a local function call.
            - A remote call takes only a few nanoseconds once the connection is open.
          near:
            - Performance is one thing to keep in mind.
          explanation: Code that looks harmless in a loop becomes slow.
          probe: You make the call a thousand times in a loop. How do the two kinds compare?
        zh:
          text: 远程调用要经过网络，比本地调用慢得多。
          also:
            - 访问另一台机器是毫秒级，本地是纳秒级。
            - 每次 RPC 都有一次网络往返的延迟。
          wrong:
            - 在同一个机房里，RPC 和本地函数调用差不多快。
            - 连接建好以后，远程调用只要几纳秒。
          near:
            - 性能是需要留意的一点。
          explanation: 看起来没问题的循环，会因此变得很慢。
          probe: 在循环里调用一千次，两种调用有什么差别？
      - id: serialise
        weight: 2
        en:
          text: Arguments and results must be serialised, because the two sides share no memory.
          also:
            - The data is turned into bytes and sent as a copy.
            - Parameters are marshalled as JSON or Protobuf rather than passed by reference.
          wrong:
            - The framework passes a pointer, and the server reads the caller's memory through it.
            - Only the arguments are serialised, while the result comes back by reference.
          near:
            - The arguments have to get there somehow.
          explanation: An address in one process means nothing in another.
          probe: You pass an object as an argument. What does the other side really receive?
        zh:
          text: 双方不共享内存，参数和结果必须序列化。
          also:
            - 数据要转成字节，传过去的是一份副本。
            - 参数要编码成 JSON 或 Protobuf，不能传引用。
          wrong:
            - 框架传的是指针，服务端通过它读调用方的内存。
            - 只有参数要序列化，返回值是按引用传回来的。
          near:
            - 参数总得想办法送过去。
          explanation: 一个进程里的地址在另一个进程里没有意义。
          probe: 你把一个对象作为参数传过去，对方实际收到的是什么？
      - id: partial-failure
        weight: 3
        en:
          text: The network or the remote service can fail while the caller keeps running.
          also:
            - The other side may be down or unreachable.
            - Remote calls suffer partial failures, such as dropped connections and timeouts.
          wrong:
            - Caller and server fail together, just as they would in one process.
            - The framework hides network failures, so a call fails only if the function throws.
          near:
            - Error handling looks a little different.
          explanation: The caller needs a plan for errors that a local call never has.
          probe: Neither side has a bug. Why might the call still not succeed?
        zh:
          text: 调用方还在运行时，网络或远端服务可能出故障。
          also:
            - 对方可能挂了，也可能连不上。
            - 远程调用存在部分失败，比如断连和超时。
          wrong:
            - 调用方和服务端要挂就一起挂，跟在一个进程里一样。
            - 框架屏蔽了网络故障，只有函数抛异常调用才会失败。
          near:
            - 错误处理会有些不一样。
          explanation: 调用方必须应对本地调用不会有的错误。
          probe: 两边的代码都没有 bug，为什么调用还是可能不成功？
      - id: unknown
        weight: 3
        en:
          text: After a timeout, the caller cannot know whether the remote operation ran.
          also:
            - With no answer, it may have happened or it may not.
            - There is a third outcome, unknown, since either the request or the response could be lost.
          wrong:
            - A timeout means that the server did the work and only the reply was lost.
            - After a timeout, the error code tells the caller whether the operation ran.
          near:
            - Timeouts are something that you have to deal with.
          explanation: A lost request and a lost reply look the same to the caller.
          probe: You ask a service to charge a card and hear nothing back. What do you know?
        zh:
          text: 超时以后，调用方无法知道远端操作有没有执行。
          also:
            - 没收到回复，可能做了，也可能没做。
            - 除了成功和失败还有“未知”，请求或响应都可能丢。
          wrong:
            - 超时说明服务端已经执行了，只是响应丢了。
            - 超时以后，看错误码就知道操作有没有执行。
          near:
            - 超时是必须处理的情况。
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
    traps:
      - id: tcp-exactly-once
        weight: 3
        point: unknown
        en:
          text: TCP guarantees that an RPC executes exactly once.
          also:
            - It runs over TCP, which is reliable, so a call cannot be lost or run twice.
          fact: TCP guarantees ordered bytes only within one live connection.
          why: A broken connection leaves the outcome unknown, and a retry can repeat it.
          check: What does TCP give an RPC?
          right: Ordered bytes on one connection
          wrong: Exactly one execution per call
        zh:
          text: TCP 能保证 RPC 恰好执行一次。
          also:
            - 底层是 TCP，可靠传输，调用不会丢也不会重复。
          fact: TCP 只保证一条存活连接内的字节有序到达。
          why: 连接断了结果就未知，重试还可能重复执行。
          check: TCP 能给 RPC 什么保证？
          right: 连接内字节有序
          wrong: 调用恰好执行一次
      - id: retry-safe
        weight: 3
        point: unknown
        en:
          text: Retrying a timed-out RPC is safe for any operation.
          also:
            - Whatever the call does, even a payment, resending after a timeout does no harm.
          fact: Retrying a timed-out RPC is safe when the operation is idempotent.
          why: The first attempt may already have taken effect.
          check: Which timed-out calls can safely be retried?
          right: Only idempotent ones
          wrong: Calls of any kind
        zh:
          text: 任何操作的 RPC 超时后都可以安全重试。
          also:
            - 不管什么调用，哪怕是扣款，超时了再发一次都没影响。
          fact: 操作是幂等的，RPC 超时后才能安全重试。
          why: 第一次调用可能已经生效了。
          check: 哪些超时的调用可以直接重试？
          right: 只有幂等的
          wrong: 任何调用
      - id: timeout-rolls-back
        weight: 2
        point: unknown
        en:
          text: A client's timeout rolls back the work done on the server.
          also:
            - When my deadline fires, the framework undoes whatever the other side wrote.
          fact: A client's timeout leaves the server's committed work in place.
          why: Cancellation is at best a request to stop.
          check: What happens to the server's committed work when the client times out?
          right: It stays
          wrong: It is undone
        zh:
          text: 客户端超时会回滚服务端已做的工作。
          also:
            - 我这边 deadline 一到，框架就会把对方写的东西撤销。
          fact: 客户端超时后，服务端已提交的工作依然保留。
          why: 取消最多只是请求对方停下。
          check: 客户端超时后，服务端已提交的工作会怎样？
          right: 依然保留
          wrong: 被撤销
      - id: mutation-visible
        weight: 2
        point: serialise
        en:
          text: Changes that the server makes to an argument appear in the caller's object.
          also:
            - Pass a list over RPC, the service appends to it, and my list has the item.
          fact: Changes that the server makes to an argument affect only its own copy.
          why: Anything that the caller needs must come back in the response.
          check: What does the server change when it modifies an RPC argument?
          right: Its own copy
          wrong: The caller's object
        zh:
          text: 服务端对参数的修改会反映到调用方的对象上。
          also:
            - RPC 传个列表过去，对方加了元素，我这边的列表也有了。
          fact: 服务端对参数的修改只影响它自己的副本。
          why: 调用方需要的内容必须通过响应返回。
          check: 服务端修改 RPC 参数时，改的是什么？
          right: 它自己的副本
          wrong: 调用方的对象
      - id: grpc-default-deadline
        weight: 1
        point: partial-failure
        en:
          text: gRPC calls have a 30-second deadline by default.
          also:
            - You need not set a timeout, gRPC gives up after half a minute anyway.
          fact: gRPC calls have no deadline by default.
          why: Without one, a call to a stuck server can wait indefinitely.
          check: What deadline does a gRPC call have by default?
          right: No deadline
          wrong: Thirty seconds
        zh:
          text: gRPC 调用默认有 30 秒的 deadline。
          also:
            - 不设超时也行，gRPC 过半分钟自己就放弃了。
          fact: gRPC 调用默认没有 deadline。
          why: 不设的话，对端卡住时调用可能一直等下去。
          check: gRPC 调用默认的 deadline 是多少？
          right: 没有期限
          wrong: 30 秒
      - id: protobuf-names
        weight: 1
        point: serialise
        en:
          text: Protobuf's binary format identifies fields by name.
          also:
            - Protobuf sends the field names, so renumbering fields is harmless.
          fact: Protobuf's binary format identifies fields by number.
          why: Changing or reusing a number breaks compatibility between versions.
          check: What identifies a field in binary Protobuf?
          right: Its number
          wrong: Its name
        zh:
          text: Protobuf 的二进制格式靠字段名识别字段。
          also:
            - Protobuf 传的是字段名，所以编号随便改。
          fact: Protobuf 的二进制格式靠字段编号识别字段。
          why: 修改或复用编号会破坏版本之间的兼容性。
          check: 二进制的 Protobuf 靠什么识别字段？
          right: 字段编号
          wrong: 字段名称
      - id: local-transaction
        weight: 2
        point: partial-failure
        en:
          text: A caller's local database transaction also covers the remote service's writes.
          also:
            - I make the RPC inside my transaction, so a rollback undoes both sides.
          fact: A caller's local database transaction covers only its own database work.
          why: The remote service commits independently.
          check: What does the caller's local rollback undo?
          right: Only its own writes
          wrong: Both services' writes
        zh:
          text: 调用方的本地数据库事务也能覆盖远端服务的写入。
          also:
            - RPC 放在我的事务里调，一回滚两边都撤销了。
          fact: 调用方的本地数据库事务只覆盖自己的数据库操作。
          why: 远端服务是独立提交的。
          check: 调用方的本地回滚会撤销什么？
          right: 只有自己的写入
          wrong: 两个服务的写入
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
          wrong:
            - During a partition, a well-designed system keeps both consistency and availability.
            - CAP says that during a partition you choose between consistency and durability.
          near:
            - CAP is about a trade-off in distributed systems.
          explanation: A node that is cut off cannot know what has been written elsewhere.
          probe: The link is down and a read arrives at one site. What options does that site have?
        zh:
          text: 发生网络分区时，系统必须在一致性和可用性之间二选一。
          also:
            - 两边不通的时候，要么拒绝请求，要么可能返回旧数据。
            - 分区时只能选 CP 或者 AP。
          wrong:
            - 设计得好的系统，分区期间也能同时保住一致性和可用性。
            - CAP 说的是分区时要在一致性和持久性之间二选一。
          near:
            - CAP 讲的是分布式系统里的取舍。
          explanation: 被隔开的节点不可能知道别处写了什么。
          probe: 链路断了，其中一个机房收到了读请求，它有哪些选择？
      - id: consistency
        weight: 2
        en:
          text: Consistency in CAP means every read sees the latest completed write.
          also:
            - Whichever node you ask, you get the same up-to-date answer.
            - The C is linearisability, behaving like a single copy.
          wrong:
            - 'Consistency in CAP is the C in ACID: the data satisfies its constraints.'
            - Consistency in CAP means that the replicas agree eventually.
          near:
            - The C stands for consistency, which has a specific meaning here.
          explanation: It is about replicas agreeing, unlike the C in ACID.
          probe: What exactly does the C promise a client?
        zh:
          text: CAP 中的一致性指每次读都能看到最近完成的写。
          also:
            - 不管问哪个节点，得到的都是同样的最新数据。
            - C 是线性一致性，表现得像只有一个副本。
          wrong:
            - CAP 的一致性就是 ACID 里的 C，指数据满足约束。
            - CAP 的一致性是指各副本最终能达成一致。
          near:
            - C 代表一致性，在这里有特定的含义。
          explanation: 它说的是副本之间一致，和 ACID 的 C 不是一回事。
          probe: 其中的 C 究竟向客户端承诺了什么？
      - id: availability
        weight: 2
        en:
          text: Availability in CAP means every working node answers requests without an error.
          also:
            - Any server that is up keeps serving you, even if its data is old.
            - The A requires a non-error response from every non-failed node.
          wrong:
            - Availability in CAP means meeting an uptime target, such as four nines.
            - A node counts as available in CAP even if it only returns errors.
          near:
            - The A stands for availability, which users care about.
          explanation: A node that refuses until the link returns is unavailable in this sense.
          probe: What exactly does the A promise a client?
        zh:
          text: CAP 中的可用性指每个正常的节点都能给出非错误的响应。
          also:
            - 只要机器活着就继续服务，哪怕数据是旧的。
            - A 要求所有未故障的节点都能正常响应请求。
          wrong:
            - CAP 的可用性是指达到四个九这样的在线率。
            - 节点哪怕只返回错误，在 CAP 里也算可用。
          near:
            - A 代表可用性，用户很在意这一点。
          explanation: 链路恢复前一直拒绝请求的节点，在这个意义上就是不可用。
          probe: 其中的 A 究竟向客户端承诺了什么？
      - id: unavoidable
        weight: 2
        en:
          text: Partitions cannot be ruled out in a real network, so partition tolerance is not optional.
          also:
            - Networks break whether you like it or not.
            - P is a given, so a distributed system cannot simply choose CA.
          wrong:
            - Two data centres can simply choose CA and opt out of partitions.
            - A redundant link makes partitions impossible, so you can drop P.
          near:
            - The P has to do with the network.
          explanation: You choose how to behave in a partition, not whether one happens.
          probe: Why not just pick the first two letters and leave out the third?
        zh:
          text: 真实网络无法排除分区，所以分区容错不是可选项。
          also:
            - 网络总会断，由不得你。
            - P 是前提，分布式系统没法只选 CA。
          wrong:
            - 两个数据中心可以直接选 CA，不要分区就行。
            - 拉一条冗余专线，分区就不可能发生，P 可以不要。
          near:
            - P 跟网络有关。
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
    traps:
      - id: partition-is-sharding
        weight: 3
        point: unavoidable
        en:
          text: Partition in CAP means sharding the data across nodes.
          also:
            - The P is about splitting your tables over several machines.
          fact: Partition in CAP means that messages between nodes are lost.
          why: It is a network fault, whatever the layout of the data.
          check: What is a partition in CAP?
          right: A break in communication
          wrong: A shard of the data
        zh:
          text: CAP 里的分区是指把数据分片到多个节点。
          also:
            - P 说的就是把表拆到好几台机器上。
          fact: CAP 里的分区是指节点之间的消息不通。
          why: 它是网络故障，和数据怎么分布无关。
          check: CAP 里的分区指什么？
          right: 节点间通信中断
          wrong: 数据被切成分片
      - id: cp-all-stop
        weight: 2
        point: choice
        en:
          text: A CP system must stop serving on every side of a partition.
          also:
            - Pick consistency and even the side with a majority has to shut down.
          fact: A CP system can keep serving on the side that has a quorum.
          why: Only nodes cut off from the quorum must refuse requests.
          check: What can the majority side of a CP system do during a partition?
          right: Keep serving requests
          wrong: Only wait for recovery
        zh:
          text: CP 系统在分区时，每一侧都必须停止服务。
          also:
            - 选了一致性，连多数派那边也得停。
          fact: CP 系统在分区时，凑够法定数的一侧可以继续服务。
          why: 只有联系不上多数派的节点才必须拒绝请求。
          check: 分区期间，CP 系统的多数派一侧能做什么？
          right: 继续处理请求
          wrong: 只能等待恢复
      - id: etcd-ap
        weight: 2
        en:
          text: ZooKeeper and etcd are AP systems that accept writes on both sides.
          also:
            - Something like etcd favours availability, so the minority keeps taking writes.
          fact: ZooKeeper and etcd accept writes only on a side with a majority.
          why: They give up availability to keep a single agreed history.
          check: What does etcd's minority side do with writes?
          right: Fails them
          wrong: Commits them
        zh:
          text: ZooKeeper 和 etcd 是 AP 系统，分区两侧都能写。
          also:
            - 像 etcd 就是优先保可用，少数派那边照样能写。
          fact: ZooKeeper 和 etcd 只有多数派一侧能写入。
          why: 它们牺牲可用性来保证唯一的写入历史。
          check: etcd 的少数派一侧怎么处理写请求？
          right: 写入失败
          wrong: 正常提交
      - id: ap-no-conflicts
        weight: 2
        point: choice
        en:
          text: In an AP system, writes accepted on both sides cannot conflict.
          also:
            - Both centres keep writing, and afterwards there is nothing to resolve, you just copy across.
          fact: In an AP system, writes accepted on both sides can conflict.
          why: They need a merge rule, and last-writer-wins drops some of them.
          check: What may an AP system face after both sides update one key?
          right: Conflicting versions to resolve
          wrong: Only some replication lag
        zh:
          text: AP 系统里，分区两侧接受的写入不会冲突。
          also:
            - 两个机房各写各的，恢复后互相拷一下，没什么要解决的。
          fact: AP 系统里，分区两侧接受的写入可能冲突。
          why: 需要合并规则，而最后写入者胜会丢掉一部分写入。
          check: 两侧都改了同一个 key，AP 系统可能面临什么？
          right: 版本互相冲突
          wrong: 只是复制延迟
      - id: async-replica-cp
        weight: 2
        point: consistency
        en:
          text: Reading from asynchronous replicas satisfies CAP's consistency.
          also:
            - MySQL with async read replicas is consistent in the CAP sense, since it has transactions.
          fact: Reading from asynchronous replicas breaks CAP's consistency.
          why: A lagging replica can miss a write that has already completed.
          check: What can an asynchronous replica return just after a write commits?
          right: Possibly the old value
          wrong: Only the new value
        zh:
          text: 从异步副本读也满足 CAP 的一致性。
          also:
            - MySQL 异步主从加读写分离，有事务，就算 CAP 里的一致。
          fact: 从异步副本读不满足 CAP 的一致性。
          why: 落后的副本可能读不到已经完成的写。
          check: 写入刚提交，异步副本可能返回什么？
          right: 可能是旧值
          wrong: 只会是新值
      - id: even-split
        weight: 2
        point: choice
        en:
          text: With nodes split evenly between two data centres, each side keeps a majority.
          also:
            - Put two nodes in each site and either half still has quorum alone.
          fact: With nodes split evenly between two data centres, neither side has a majority.
          why: A majority is more than half, so a third site is used to break ties.
          check: 'Four nodes split two and two: which side has a majority?'
          right: Neither side
          wrong: Both sides
        zh:
          text: 节点平分在两个数据中心时，每一侧都还有多数派。
          also:
            - 两个机房各放两个节点，断开后哪边都能凑够法定数。
          fact: 节点平分在两个数据中心时，哪一侧都没有多数派。
          why: 多数必须过半，所以常用第三个机房做仲裁。
          check: 四个节点二二分开，哪一侧有多数派？
          right: 两侧都没有
          wrong: 两侧都有
      - id: pacelc-else
        weight: 1
        en:
          text: PACELC says that without a partition you trade availability against consistency.
          also:
            - The else half of PACELC is availability versus consistency on a healthy network.
          fact: PACELC says that without a partition you trade latency against consistency.
          why: Coordinating replicas costs time even when the network works.
          check: In PACELC, what is traded against consistency on a healthy network?
          right: Latency
          wrong: Availability
        zh:
          text: PACELC 说没有分区时要在可用性和一致性之间取舍。
          also:
            - PACELC 的后半句，是网络正常时可用性和一致性二选一。
          fact: PACELC 说没有分区时要在延迟和一致性之间取舍。
          why: 即使网络正常，副本之间的协调也要花时间。
          check: 按 PACELC，网络正常时和一致性取舍的是什么？
          right: 延迟
          wrong: 可用性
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
          wrong:
            - Microservices are released together as one unit, which is their main advantage.
            - To scale one microservice, you have to scale all the others with it.
          near:
            - Microservices do have real benefits for some organisations.
          explanation: The main gain is less coordination between teams.
          probe: What could they do after the split that is awkward today?
        zh:
          text: 微服务可以由不同团队独立部署、独立扩容。
          also:
            - 改一块、扩一块，都不用动其他部分。
            - 服务之间解耦，各自迭代上线，按需伸缩。
          wrong:
            - 微服务是打包在一起统一发布的，这是它最大的好处。
            - 给一个微服务扩容，其他服务也必须一起扩。
          near:
            - 微服务对有些组织确实有好处。
          explanation: 主要的收益是减少团队之间的协调。
          probe: 拆完以后，有什么现在不好做的事会变得容易？
      - id: operations
        weight: 3
        en:
          text: Microservices add network failures and operational work such as deployment, monitoring and tracing.
          also:
            - There are many more moving parts to run and debug.
            - RPC latency, partial failure and observability overhead all increase.
          wrong:
            - Microservices cut operational work, because each service is smaller to run.
            - Calls between services are as dependable as the function calls that they replace.
          near:
            - Microservices do not come free.
          explanation: Complexity moves from the code into the space between services.
          probe: One request now passes through five services and goes wrong. How has the team's life changed?
        zh:
          text: 微服务带来网络故障，以及部署、监控、链路追踪等运维负担。
          also:
            - 要维护的东西多了很多，排查问题更难。
            - RPC 延迟、部分失败和服务治理的成本都会上升。
          wrong:
            - 每个服务都更小，所以微服务能减少运维工作。
            - 服务间调用和原来的函数调用一样可靠。
          near:
            - 微服务不是没有代价的。
          explanation: 复杂度从代码内部转移到了服务之间。
          probe: 一个请求现在要经过五个服务，出了问题，团队的日子会有什么变化？
      - id: data
        weight: 2
        en:
          text: With a database per service, transactions and joins across services become hard.
          also:
            - Keeping data in step between services is much more difficult.
            - You lose local ACID and face distributed transactions or eventual consistency.
          wrong:
            - One ordinary local transaction can still span all the services' databases.
            - A database per service makes joins across services easier and faster.
          near:
            - You also have to think about the data.
          explanation: One database was providing those guarantees for free.
          probe: Placing an order also reduces stock. What happens to that once they are separate?
        zh:
          text: 每个服务有自己的数据库后，跨服务的事务和关联查询变得困难。
          also:
            - 几个服务之间的数据很难保持一致。
            - 本地事务用不了，要面对分布式事务或最终一致性。
          wrong:
            - 一个普通的本地事务照样能跨所有服务的数据库。
            - 每个服务一个库，跨服务关联查询反而更简单更快。
          near:
            - 数据这块也得考虑。
          explanation: 这些保证原来是单个数据库免费提供的。
          probe: 下单的同时要扣库存，两者拆开以后会怎样？
      - id: modular
        weight: 2
        en:
          text: A small team should keep a modular monolith and extract services only for a concrete need.
          also:
            - Tidy it into modules first, and split only where it really hurts.
            - Enforce bounded contexts in one deployable and carve services out gradually.
          wrong:
            - A modular monolith means deploying each module as a separate process.
            - A monolith cannot have module boundaries, so six people must split it to get structure.
          near:
            - My advice would depend on their situation.
          explanation: A wrong boundary is cheap to move inside one code base.
          probe: If it were your team of six, what would you do next month?
        zh:
          text: 小团队应该保持模块化的单体，有具体需要时再拆出服务。
          also:
            - 先把模块理清楚，哪里真疼再拆哪里。
            - 先在单体里按领域划好边界，再逐步拆分。
          wrong:
            - 模块化单体就是把每个模块作为独立进程部署。
            - 单体里没法划分模块边界，六个人想要结构清晰就只能拆。
          near:
            - 我的建议要看他们的具体情况。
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
    traps:
      - id: monolith-no-scale
        weight: 2
        point: independence
        en:
          text: A monolith cannot be scaled horizontally.
          also:
            - With a monolith, your only option is a bigger machine.
          fact: A stateless monolith scales horizontally behind a load balancer.
          why: What it lacks is a way to scale one module on its own.
          check: How can a stateless monolith gain capacity?
          right: More copies or bigger machines
          wrong: Only with bigger machines
        zh:
          text: 单体应用没法水平扩展。
          also:
            - 单体想扩容，只能换更大的机器。
          fact: 无状态的单体可以在负载均衡后面水平扩展。
          why: 它欠缺的是单独给某个模块扩容的能力。
          check: 无状态的单体可以怎么扩容？
          right: 加实例或换大机器
          wrong: 只能换大机器
      - id: saga-is-acid
        weight: 2
        point: data
        en:
          text: A saga gives the same ACID guarantees as a local transaction.
          also:
            - Across services we just use a saga, and we keep full isolation like before.
          fact: A saga offers compensation without a local transaction's isolation.
          why: Other requests can see its intermediate states.
          check: What can other requests see while a saga runs?
          right: Its committed partial steps
          wrong: Nothing until it finishes
        zh:
          text: Saga 能提供和本地事务一样的 ACID 保证。
          also:
            - 跨服务用 Saga 就行，隔离性跟以前完全一样。
          fact: Saga 提供补偿，但没有本地事务的隔离性。
          why: 其他请求能看到它的中间状态。
          check: Saga 执行期间，其他请求能看到什么？
          right: 已提交的部分步骤
          wrong: 结束前什么都看不到
      - id: chain-availability
        weight: 2
        point: operations
        en:
          text: A chain of required services is as available as each single service.
          also:
            - Five services at three nines each still give three nines end to end.
          fact: A chain of required services is less available than each single service.
          why: With independent failures, five at 99.9% give about 99.5%.
          check: How available is a chain of five independent 99.9% services?
          right: About 99.5%
          wrong: About 99.9%
        zh:
          text: 一串强依赖服务的可用性和单个服务一样。
          also:
            - 五个服务各三个九，整条链路还是三个九。
          fact: 一串强依赖服务的可用性低于其中的单个服务。
          why: 故障相互独立时，五个 99.9% 相乘约为 99.5%。
          check: 五个独立的 99.9% 服务串起来，可用性是多少？
          right: 约 99.5%
          wrong: 约 99.9%
      - id: shared-tables
        weight: 2
        point: data
        en:
          text: Services that share database tables can still change their schemas independently.
          also:
            - They can all use the same tables, and each still alters them without coordinating.
          fact: Services that share database tables must coordinate their schema changes.
          why: The shared schema couples their releases.
          check: What does changing a column in a shared table require?
          right: Coordinating the services using it
          wrong: Releasing only one service
        zh:
          text: 共用数据库表的服务仍能各自独立地改表结构。
          also:
            - 大家用同一批表，各改各的字段，互相不用打招呼。
          fact: 共用数据库表的服务改表结构时必须互相协调。
          why: 共享的表结构把它们的发布绑在了一起。
          check: 修改共用表的一个字段需要什么？
          right: 协调用到它的服务
          wrong: 只发布一个服务
      - id: split-by-layer
        weight: 2
        point: modular
        en:
          text: Splitting services by technical layer keeps a feature change inside one service.
          also:
            - Make a controller service, a logic service and a DAO service, and features ship independently.
          fact: Splitting services by business capability keeps most feature changes inside one service.
          why: A typical feature cuts across every technical layer.
          check: Which boundaries keep most changes within one service?
          right: Business capabilities
          wrong: Technical layers
        zh:
          text: 按技术分层拆服务，一个需求就只用改一个服务。
          also:
            - 拆成接口服务、逻辑服务、DAO 服务，功能就能独立上线了。
          fact: 按业务能力拆服务，多数需求才只用改一个服务。
          why: 一个普通需求通常会贯穿所有技术层。
          check: 按什么划分，多数改动能留在一个服务里？
          right: 业务能力
          wrong: 技术分层
      - id: needs-kubernetes
        weight: 1
        point: operations
        en:
          text: Microservices can run only on containers and Kubernetes.
          also:
            - Without Kubernetes you simply cannot do microservices at all.
          fact: Microservices can run on virtual machines, managed platforms or containers.
          why: Independent deployment defines them, whatever the platform.
          check: What makes something a microservice?
          right: Being independently deployable
          wrong: Running on Kubernetes
        zh:
          text: 微服务只能跑在容器和 Kubernetes 上。
          also:
            - 没有 K8s 就根本做不了微服务。
          fact: 微服务可以跑在虚拟机、托管平台或容器上。
          why: 它的特征是能独立部署，与平台无关。
          check: 微服务的判断标准是什么？
          right: 能够独立部署
          wrong: 跑在 Kubernetes 上
      - id: strangler-big-bang
        weight: 1
        point: modular
        en:
          text: The strangler pattern replaces the monolith in one cut-over.
          also:
            - Strangler fig means rewriting everything on the side, then switching in one night.
          fact: The strangler pattern replaces the monolith one piece at a time.
          why: Old and new run together while traffic moves over gradually.
          check: How does the strangler pattern move functionality?
          right: Piece by piece
          wrong: All at once
        zh:
          text: 绞杀者模式是一次性切换来替换单体。
          also:
            - 绞杀者就是在旁边全部重写，然后一个晚上切过去。
          fact: 绞杀者模式是一块一块地替换单体。
          why: 新旧系统并存，流量逐步迁移。
          check: 绞杀者模式怎么迁移功能？
          right: 分块逐步迁移
          wrong: 一次全部迁移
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
          wrong:
            - The registry discovers new instances by scanning the network for open ports.
            - Each new instance registers its address directly with every one of its callers.
          near:
            - Something has to happen when a new instance starts.
          explanation: A stable name stands in for changing addresses.
          probe: A new instance has just started. How does anyone learn that it exists?
        zh:
          text: 实例启动时，地址会被登记到注册中心。
          also:
            - 新机器上线先到一个统一的地方报到。
            - provider 向 Nacos、Consul 等做服务注册。
          wrong:
            - 注册中心靠扫描网络上的端口来发现新实例。
            - 新实例启动时，会直接向每个调用方登记自己的地址。
          near:
            - 新实例启动时得做点事情。
          explanation: 用固定的名字代替了不断变化的地址。
          probe: 一个新实例刚刚启动，别人怎么知道它的存在？
      - id: health
        weight: 3
        en:
          text: Heartbeats or health checks remove dead instances from the registry.
          also:
            - If a server stops checking in, it is taken off the list.
            - Registrations are leases that expire unless renewed.
          wrong:
            - A crashed instance removes itself by sending a deregistration request.
            - Health is checked once at registration, and that keeps the list accurate.
          near:
            - Some of the instances will be unhealthy at times.
          explanation: A crashed instance cannot announce its own departure.
          probe: An instance loses power without warning. How does traffic stop going to it?
        zh:
          text: 通过心跳或健康检查，把失效的实例从注册中心摘除。
          also:
            - 一台机器不再报平安，就把它从名单里去掉。
            - 注册信息带 TTL，不续约就会被剔除。
          wrong:
            - 崩溃的实例会自己发注销请求把自己摘掉。
            - 注册时做一次健康检查，列表就一直是准的。
          near:
            - 总会有实例不健康的时候。
          explanation: 崩溃的实例没法自己宣布下线。
          probe: 一个实例突然断电了，流量是怎么不再发给它的？
      - id: resolve
        weight: 2
        en:
          text: The caller or a proxy looks up the service by name and balances across its instances.
          also:
            - Ask for the list of addresses and pick one.
            - Use client-side or server-side load balancing over the resolved endpoints.
          wrong:
            - The caller looks up an IP address, and the registry returns the service's name.
            - The caller sends each request to all the listed instances and keeps the first reply.
          near:
            - The caller needs to end up with somewhere to send the request.
          explanation: Callers then need no addresses in their configuration.
          probe: Your code knows only the word "orders". How does a request reach a machine?
        zh:
          text: 调用方或代理按服务名查到实例，再做负载均衡。
          also:
            - 先拿到地址列表，再从里面挑一个。
            - consumer 拉取实例列表，做客户端或服务端负载均衡。
          wrong:
            - 调用方拿 IP 去查，注册中心返回服务名。
            - 调用方把每个请求发给列表里的所有实例，取最先返回的。
          near:
            - 调用方最终得知道请求往哪儿发。
          explanation: 这样调用方的配置里就不用写地址。
          probe: 你的代码只知道“订单服务”这个名字，请求是怎么到达某台机器的？
      - id: cache
        weight: 2
        en:
          text: Callers cache the instance list, so calls continue if the registry is down.
          also:
            - Keep a local copy of the addresses and refresh it in the background.
            - Clients watch for changes and fall back on the last known endpoints.
          wrong:
            - Callers must query the registry before every call, so its outage stops all traffic.
            - Callers fetch the list once at start-up and never need to refresh it.
          near:
            - The registry's own reliability is worth considering.
          explanation: Otherwise the registry would be a bottleneck and a single point of failure.
          probe: The directory itself is unreachable for five minutes. What happens to calls?
        zh:
          text: 调用方缓存实例列表，注册中心故障时仍能继续调用。
          also:
            - 本地留一份地址，在后台更新。
            - 客户端订阅变更，异常时用本地缓存兜底。
          wrong:
            - 调用方每次调用前都必须查注册中心，它一挂调用就全停了。
            - 调用方启动时拉一次列表，以后就不用再刷新了。
          near:
            - 注册中心自身的可靠性也要考虑。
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
    traps:
      - id: instant-removal
        weight: 2
        point: health
        en:
          text: Heartbeats ensure that callers never get a dead instance's address.
          also:
            - The moment a node crashes it is off the list, so no call can hit it.
          fact: Callers can get a dead instance's address until timeouts and caches catch up.
          why: They still need timeouts and retries on another instance.
          check: When does a crashed instance leave callers' lists?
          right: After a detection delay
          wrong: At the moment it crashes
        zh:
          text: 有了心跳，调用方绝不会拿到失效实例的地址。
          also:
            - 节点一崩就从列表里消失了，不会有请求打过去。
          fact: 心跳超时、缓存刷新之前，调用方仍可能拿到失效的地址。
          why: 所以调用方还需要超时和换实例重试。
          check: 崩溃的实例什么时候从调用方的列表里消失？
          right: 经过一段检测延迟
          wrong: 崩溃的那一刻
      - id: eureka-cp
        weight: 2
        en:
          text: Eureka is a strongly consistent, CP registry.
          also:
            - Eureka is the CP one, it refuses to answer rather than give a stale list.
          fact: Eureka is an AP registry that may serve stale lists.
          why: Its peers replicate asynchronously, without a quorum.
          check: What does Eureka favour during a partition?
          right: Availability
          wrong: Consistency
        zh:
          text: Eureka 是强一致的 CP 注册中心。
          also:
            - Eureka 走的是 CP，宁可不返回也不给旧列表。
          fact: Eureka 是 AP 的注册中心，可能返回旧列表。
          why: 它的节点之间异步复制，不需要多数派。
          check: 分区时 Eureka 优先保证什么？
          right: 可用性
          wrong: 一致性
      - id: liveness-endpoints
        weight: 2
        point: health
        en:
          text: Kubernetes uses the liveness probe to decide which pods get Service traffic.
          also:
            - Liveness is the one for taking a pod out of rotation, and readiness restarts it.
          fact: Kubernetes uses the readiness probe to decide which pods get Service traffic.
          why: A failing liveness probe restarts the container.
          check: Which probe is meant to control Service traffic?
          right: Readiness
          wrong: Liveness
        zh:
          text: Kubernetes 用存活探针决定哪些 Pod 接收 Service 流量。
          also:
            - liveness 是用来摘流量的，readiness 是用来重启的。
          fact: Kubernetes 用就绪探针决定哪些 Pod 接收 Service 流量。
          why: 存活探针失败的结果是重启容器。
          check: 哪种探针用来控制 Service 流量？
          right: 就绪探针
          wrong: 存活探针
      - id: dns-pushes
        weight: 2
        point: cache
        en:
          text: Ordinary DNS pushes address changes to its clients.
          also:
            - With plain DNS, callers get told straight away when a record changes.
          fact: Ordinary DNS clients see changes when their cached answer expires.
          why: Long TTLs and client caches keep dead addresses in use.
          check: How does an ordinary DNS client learn of a new address?
          right: By querying again later
          wrong: By receiving a notification
        zh:
          text: 普通 DNS 会把地址变化推送给客户端。
          also:
            - 直接用 DNS，记录一变调用方马上就收到通知。
          fact: 普通 DNS 的客户端要等缓存过期才能看到变化。
          why: TTL 太长或客户端缓存，都会让失效地址继续被使用。
          check: 普通 DNS 客户端怎么得知新地址？
          right: 之后重新查询
          wrong: 收到变更通知
      - id: client-side-swapped
        weight: 2
        point: resolve
        en:
          text: In client-side discovery, a central load balancer picks the instance for the caller.
          also:
            - Client-side means that the client just calls one shared proxy, which does the lookup.
          fact: In client-side discovery, the caller fetches the list and picks the instance.
          why: Going through a central load balancer is server-side discovery.
          check: Who picks the instance in client-side discovery?
          right: The caller itself
          wrong: A central load balancer
        zh:
          text: 客户端发现模式下，由中心负载均衡器替调用方选实例。
          also:
            - 客户端发现就是客户端只管调一个中心代理，由代理去查。
          fact: 客户端发现模式下，调用方自己拉列表、自己选实例。
          why: 经过中心负载均衡器转发的叫服务端发现。
          check: 客户端发现模式下，由谁选实例？
          right: 调用方自己
          wrong: 中心负载均衡器
      - id: clusterip-dns
        weight: 1
        point: resolve
        en:
          text: A normal ClusterIP Service's DNS name resolves to its pods' addresses.
          also:
            - Look up a normal Kubernetes Service and you get back every pod IP.
          fact: A normal ClusterIP Service's DNS name resolves to a stable virtual IP.
          why: Only a headless Service returns the pod addresses directly.
          check: What does a normal ClusterIP Service's name resolve to?
          right: A virtual IP
          wrong: The pods' IPs
        zh:
          text: 普通 ClusterIP Service 的域名会解析成各个 Pod 的地址。
          also:
            - 解析一个普通的 K8s Service，拿到的就是所有 Pod 的 IP。
          fact: 普通 ClusterIP Service 的域名解析成一个稳定的虚拟 IP。
          why: Headless Service 才会直接返回 Pod 地址。
          check: 普通 ClusterIP Service 的域名解析成什么？
          right: 一个虚拟 IP
          wrong: 各个 Pod 的 IP
      - id: zk-persistent
        weight: 1
        point: register
        en:
          text: ZooKeeper deletes an instance's persistent node when its session expires.
          also:
            - Each instance creates a persistent znode, which vanishes when it dies.
          fact: ZooKeeper deletes an instance's ephemeral node when its session expires.
          why: Persistent nodes outlive the session that created them.
          check: Which ZooKeeper node type disappears with its session?
          right: Ephemeral
          wrong: Persistent
        zh:
          text: 会话过期时，ZooKeeper 会删除实例的持久节点。
          also:
            - 每个实例建一个持久节点，实例挂了节点就自动没了。
          fact: 会话过期时，ZooKeeper 会删除实例的临时节点。
          why: 持久节点在会话结束后依然存在。
          check: ZooKeeper 的哪种节点会随会话消失？
          right: 临时节点
          wrong: 持久节点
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
          wrong:
            - Strong consistency only promises that the writer sees its own write.
            - Strong consistency means that writes survive a crash, though reads may lag.
          near:
            - Strong consistency is the stricter of the two.
          explanation: Callers can ignore the fact that there are replicas.
          probe: A write has just been confirmed. What does the stricter kind of store promise the next reader?
        zh:
          text: 强一致下，读总能反映所有已完成的写。
          also:
            - 一保存成功，所有人看到的都是新值。
            - 线性一致的存储表现得像只有一个副本。
          wrong:
            - 强一致只保证写入者自己能读到刚写的内容。
            - 强一致是指写入在崩溃后不丢，读到旧值是允许的。
          near:
            - 强一致是两者中更严格的那个。
          explanation: 调用方可以不用关心副本的存在。
          probe: 一次写入刚刚确认，更严格的那种存储对下一个读者有什么承诺？
      - id: eventual
        weight: 3
        en:
          text: With eventual consistency, reads may be stale for a while, but replicas converge.
          also:
            - You might see old data briefly, and the copies catch up in the end.
            - Updates propagate asynchronously, leaving a window of inconsistency.
          wrong:
            - Eventual consistency blocks each read until the replicas have converged.
            - With eventual consistency, replicas may disagree forever, even after writes stop and links heal.
          near:
            - Eventual consistency is a more relaxed model.
          explanation: The promise is agreement in the end, with no deadline.
          probe: With the looser kind, what might two users see just after an update, and much later?
        zh:
          text: 最终一致下，读可能暂时是旧的，但副本最终会收敛。
          also:
            - 短时间内可能看到旧数据，过一阵就同步了。
            - 更新是异步传播的，存在不一致窗口。
          wrong:
            - 最终一致是每次读都阻塞到副本收敛为止。
            - 最终一致下，即使写入停止、网络恢复，副本也可以永远不一致。
          near:
            - 最终一致是更宽松的模型。
          explanation: 它只承诺最终相同，不承诺多久。
          probe: 在较宽松的那种存储里，刚更新完两个用户可能各看到什么？很久以后呢？
      - id: trade
        weight: 2
        en:
          text: Eventual consistency gives lower latency and higher availability by not waiting for other replicas.
          also:
            - It is faster and keeps working when some copies are unreachable.
            - Strong consistency pays for coordination in latency and availability.
          wrong:
            - Eventual consistency is slower, because each write waits for every replica.
            - Strong consistency stays more available during a partition than eventual consistency does.
          near:
            - Each model has its advantages and its costs.
          explanation: Waiting for other machines is what the strong guarantee costs.
          probe: Why would anyone accept the weaker promise?
        zh:
          text: 最终一致不用等其他副本，因此延迟更低、可用性更高。
          also:
            - 它更快，部分副本连不上也能用。
            - 强一致需要同步协调，牺牲性能和可用性。
          wrong:
            - 最终一致更慢，因为每次写都要等所有副本。
            - 网络分区时，强一致比最终一致的可用性更高。
          near:
            - 两种模型各有利弊。
          explanation: 等待其他机器，正是强一致的代价。
          probe: 为什么会有人愿意接受更弱的保证？
      - id: choose
        weight: 3
        en:
          text: 'Choose by the harm a stale read does: balances need strong consistency, while like counts do not.'
          also:
            - Money and stock must be exact, but a feed can lag a little.
            - Enforce invariants with strong consistency and let display data be eventual.
          wrong:
            - Like counts need strong consistency, while spending a balance can use stale reads.
            - 'Data size decides it: only small tables can be strongly consistent.'
          near:
            - The choice depends on the feature in question.
          explanation: The need belongs to the operation, not to the whole system.
          probe: How would you treat a view counter and a withdrawal, and why?
        zh:
          text: 按读到旧数据的危害来选：余额要强一致，点赞数不需要。
          also:
            - 钱和库存必须准，动态晚一点没关系。
            - 核心交易用强一致，展示类数据用最终一致。
          wrong:
            - 点赞数需要强一致，扣余额读到旧值倒没关系。
            - 看数据量就行，只有小表才能做到强一致。
          near:
            - 怎么选要看具体的功能。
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
    traps:
      - id: read-your-writes
        weight: 2
        point: eventual
        en:
          text: Eventual consistency guarantees that you read your own writes.
          also:
            - Other people might see old data, but I always see my own update.
          fact: Eventual consistency lets even the writer read an old value.
          why: Read-your-writes is an extra session guarantee.
          check: Under plain eventual consistency, who can read a stale value?
          right: Anyone, including the writer
          wrong: Only other clients
        zh:
          text: 最终一致保证能读到自己的写入。
          also:
            - 别人可能看到旧数据，但我自己改的肯定马上能看到。
          fact: 最终一致下，写入者自己也可能读到旧值。
          why: 读己之写是额外的会话保证。
          check: 单纯的最终一致下，谁可能读到旧值？
          right: 写入者自己也可能
          wrong: 只有其他客户端
      - id: monotonic
        weight: 2
        point: eventual
        en:
          text: Under eventual consistency, a client that saw a new value cannot see the old again.
          also:
            - It may lag, but once I have read the update it never goes backwards.
          fact: Under eventual consistency, a client can see a new value and then the old one.
          why: The next read may reach a replica that is further behind.
          check: After reading a new value, what can an eventually consistent read return?
          right: An older value too
          wrong: Only that value or newer
        zh:
          text: 最终一致下，读到新值之后就不会再读到旧值。
          also:
            - 延迟是有，但只要我看到过更新，就不会倒回去。
          fact: 最终一致下，读到新值之后仍可能读到旧值。
          why: 下一次读可能落到更落后的副本上。
          check: 最终一致下读到新值后，再读可能得到什么？
          right: 也可能是更旧的值
          wrong: 只会是它或更新的值
      - id: strong-needs-all
        weight: 2
        point: strong
        en:
          text: Strong consistency requires every replica to acknowledge each write.
          also:
            - To be strongly consistent, you have no choice but to wait for all the copies.
          fact: Strong consistency can be achieved with acknowledgements from a majority.
          why: Raft and Paxos do so while a minority is down.
          check: How many acknowledgements does a strongly consistent Raft write need?
          right: A majority
          wrong: Every replica
        zh:
          text: 强一致要求每次写入都得到所有副本的确认。
          also:
            - 想要强一致，就只能等全部副本都写完。
          fact: 强一致只需多数副本确认就能实现。
          why: Raft 和 Paxos 在少数节点故障时照样能做到。
          check: 基于 Raft 的强一致写入需要多少确认？
          right: 多数副本
          wrong: 全部副本
      - id: converge-keeps-all
        weight: 2
        point: eventual
        en:
          text: Eventual consistency guarantees that all concurrent updates are preserved.
          also:
            - When two people write at once, convergence means that both edits are bound to survive.
          fact: Eventual consistency guarantees only that replicas reach the same value.
          why: Last-writer-wins converges by discarding one of the updates.
          check: What does convergence promise about concurrent writes?
          right: Replicas agree on a result
          wrong: Every update is kept
        zh:
          text: 最终一致保证所有并发更新都会保留。
          also:
            - 两个人同时写，既然会收敛，两份修改肯定都在。
          fact: 最终一致只保证各副本最后的值相同。
          why: 最后写入者胜就是靠丢掉一个更新来收敛的。
          check: 对并发写入，收敛保证了什么？
          right: 各副本结果相同
          wrong: 每个更新都保留
      - id: dynamodb-default
        weight: 1
        en:
          text: DynamoDB reads are strongly consistent by default.
          also:
            - In DynamoDB you get the latest value unless you opt in to eventual reads.
          fact: DynamoDB reads are eventually consistent by default.
          why: A strong read has to be requested with `ConsistentRead`.
          check: Which consistency does a DynamoDB read have by default?
          right: Eventual
          wrong: Strong
        zh:
          text: DynamoDB 的读默认是强一致的。
          also:
            - DynamoDB 不特意选最终一致的话，读到的都是最新值。
          fact: DynamoDB 的读默认是最终一致的。
          why: 强一致读要通过 `ConsistentRead` 显式指定。
          check: DynamoDB 的读默认是哪种一致性？
          right: 最终一致
          wrong: 强一致
      - id: strong-read-no-race
        weight: 2
        point: choose
        en:
          text: Strongly consistent reads make a separate read and write atomic.
          also:
            - With strong reads, I can check the balance and then write it back without racing.
          fact: A separate read and write can still race under strong consistency.
          why: They need a transaction with locking or a conditional write.
          check: What can two clients doing strong reads and then plain writes do?
          right: Overwrite each other's update
          wrong: Only run one after another
        zh:
          text: 强一致的读能让先读后写两步变成原子的。
          also:
            - 只要是强一致读，先查余额再写回去就不会有竞争。
          fact: 强一致下，分开的读和写之间仍有竞争。
          why: 需要带锁的事务或条件写入。
          check: 两个客户端都先强一致读、再普通写，可能怎样？
          right: 互相覆盖更新
          wrong: 必然先后执行
      - id: sql-replica-strong
        weight: 2
        point: strong
        en:
          text: A relational database's asynchronous replicas give strongly consistent reads.
          also:
            - Postgres is ACID, so its read replicas always have the latest commit.
          fact: A relational database's asynchronous replicas can return stale data.
          why: ACID transactions do not remove replication lag.
          check: What do reads from an asynchronous SQL replica reflect?
          right: Commits replayed so far
          wrong: Every commit on the primary
        zh:
          text: 关系数据库的异步从库提供强一致的读。
          also:
            - Postgres 有 ACID，所以从库读到的一定是最新提交。
          fact: 关系数据库的异步从库可能返回旧数据。
          why: ACID 事务消除不了复制延迟。
          check: 异步从库的读反映的是什么？
          right: 已经回放的提交
          wrong: 主库的全部提交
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
          wrong:
            - Going from modulo ten to eleven moves only about a tenth of the keys.
            - With modulo, existing keys map as before and only new keys reach the new server.
          near:
            - Modulo hashing gets awkward when the cluster changes.
          explanation: Few numbers have the same remainder for both ten and eleven.
          probe: Under the present scheme, how many keys stay where they are after the change?
        zh:
          text: 取模哈希下，服务器数量一变，几乎所有 key 都要重新映射。
          also:
            - 加一台机器，绝大部分数据的位置都不对了。
            - hash mod N 的 N 变了就要全量 rehash，缓存大面积失效。
          wrong:
            - 从模十变成模十一，只有大约十分之一的 key 要迁移。
            - 取模时老 key 的映射不变，只有新 key 会落到新机器上。
          near:
            - 集群一变，取模哈希就比较麻烦。
          explanation: 很少有数对十和十一的余数相同。
          probe: 按现在的方案，扩容以后还有多少 key 留在原处？
      - id: ring
        weight: 3
        en:
          text: Servers and keys are hashed onto a ring, and each key goes to the next server clockwise.
          also:
            - Put everything on a circle and walk round to the first machine.
            - Each node owns the range of the hash ring up to its token.
          wrong:
            - Each key on the ring goes to whichever server has the least load.
            - Only the servers are hashed onto the ring, and keys are dealt out in turn.
          near:
            - Consistent hashing is usually drawn as a ring.
          explanation: A key's position no longer depends on how many servers there are.
          probe: Under the new scheme, how do you find the server for a key?
        zh:
          text: 把服务器和 key 都哈希到一个环上，key 归顺时针的下一台服务器。
          also:
            - 全都摆在一个圆上，往前走碰到的第一台就是。
            - 每个节点负责 hash 环上的一段区间。
          wrong:
            - 环上的每个 key 归当前负载最低的服务器。
            - 只有服务器哈希到环上，key 是轮流分给它们的。
          near:
            - 一致性哈希一般画成一个环。
          explanation: key 的位置不再取决于服务器的数量。
          probe: 在新方案里，怎么找到一个 key 对应的服务器？
      - id: few-move
        weight: 3
        en:
          text: Adding or removing a server moves only the keys in its range, about 1/N of them.
          also:
            - Only the neighbouring slice is affected and the rest stay put.
            - A membership change remaps roughly K/N keys.
          wrong:
            - Adding an eleventh server to the ring moves about half of all the keys.
            - A new server shifts every other server along, so all the ranges change.
          near:
            - What matters is how much data has to move.
          explanation: That is the least that can move if the new server is to take its share.
          probe: Under the new scheme, which keys are affected when the eleventh server joins?
        zh:
          text: 增删一台服务器只会迁移它那一段的 key，约占 1/N。
          also:
            - 只影响相邻的一小段，其他的不用动。
            - 节点变更时只有约 K/N 个 key 重新映射。
          wrong:
            - 往环上加第十一台服务器，大约一半的 key 要迁移。
            - 新服务器会把其他服务器依次往后挤，所有区间都会变。
          near:
            - 关键在于有多少数据要迁移。
          explanation: 新服务器要分到应得的份额，至少也得迁移这么多。
          probe: 在新方案里，第十一台加入时哪些 key 会受影响？
      - id: virtual
        weight: 2
        en:
          text: Virtual nodes give each server many positions on the ring to even out the load.
          also:
            - Put each machine on the circle lots of times.
            - Vnodes reduce skew and allow weighting by capacity.
          wrong:
            - Virtual nodes are standby machines that take over when a server fails.
            - Virtual nodes hash each key to several positions, while each server keeps one.
          near:
            - Real implementations usually add virtual nodes.
          explanation: Many small random ranges average out better than one large one.
          probe: By bad luck one server owns a third of all the keys. How do you prevent that?
        zh:
          text: 虚拟节点让每台服务器在环上有多个位置，使负载均匀。
          also:
            - 把每台机器在环上多放几次。
            - 用 vnode 解决数据倾斜，还能按容量加权。
          wrong:
            - 虚拟节点是备用机器，服务器故障时顶上。
            - 虚拟节点是把每个 key 哈希到多个位置，服务器仍只占一个点。
          near:
            - 实际的实现一般都会加虚拟节点。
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
    traps:
      - id: hot-key
        weight: 2
        point: virtual
        en:
          text: Virtual nodes spread a single hot key's traffic over many servers.
          also:
            - With enough vnodes, even one celebrity key stops overloading a machine.
          fact: Virtual nodes balance key ranges, while a hot key still has one owner.
          why: A hot key needs replication, splitting or a local cache.
          check: With virtual nodes, where does one hot key's traffic go?
          right: To its single owner
          wrong: Across all the servers
        zh:
          text: 虚拟节点能把单个热点 key 的流量分散到多台服务器。
          also:
            - 虚拟节点够多，一个爆款 key 也压不垮某台机器。
          fact: 虚拟节点均衡的是 key 的区间，热点 key 仍只归一台。
          why: 热点 key 要靠多副本、拆分或本地缓存解决。
          check: 有虚拟节点时，单个热点 key 的流量去哪里？
          right: 它所属的那一台
          wrong: 分散到所有机器
      - id: redis-ring
        weight: 2
        en:
          text: Redis Cluster places keys on a consistent-hashing ring.
          also:
            - This ring with virtual nodes is exactly what Redis Cluster uses.
          fact: Redis Cluster places keys in 16,384 fixed hash slots.
          why: Slots are assigned to nodes explicitly and moved during resharding.
          check: How does Redis Cluster place keys?
          right: In fixed hash slots
          wrong: On a hash ring
        zh:
          text: Redis Cluster 用一致性哈希环来分布 key。
          also:
            - Redis Cluster 用的就是这种带虚拟节点的环。
          fact: Redis Cluster 把 key 分到 16384 个固定的哈希槽里。
          why: 槽被显式分配给节点，扩容时按槽迁移。
          check: Redis Cluster 怎么分布 key？
          right: 用固定的哈希槽
          wrong: 用一致性哈希环
      - id: failure-spreads
        weight: 2
        point: few-move
        en:
          text: Without virtual nodes, a failed server's keys spread over all the others.
          also:
            - Even with one point each, everybody takes a share when a node dies.
          fact: Without virtual nodes, a failed server's keys all go to its successor.
          why: That sudden load can overwhelm the next server too.
          check: With one point per server, who inherits a failed server's keys?
          right: The next server clockwise
          wrong: All the remaining servers
        zh:
          text: 没有虚拟节点时，故障服务器的 key 会分摊给其他所有服务器。
          also:
            - 就算每台只有一个点，挂一台也是大家一起分担。
          fact: 没有虚拟节点时，故障服务器的 key 全部落到它的后继上。
          why: 突增的负载可能把下一台也压垮。
          check: 每台只有一个点时，故障服务器的 key 归谁？
          right: 顺时针的下一台
          wrong: 剩下的所有机器
      - id: even-without-vnodes
        weight: 2
        point: virtual
        en:
          text: A good hash gives ten servers equal arcs with one point each.
          also:
            - Use a decent hash function and ten points split the ring evenly anyway.
          fact: Even a good hash gives ten servers very uneven arcs with one point each.
          why: A few random points leave gaps of very different sizes.
          check: How do ten randomly hashed points typically divide a ring?
          right: Into very uneven arcs
          wrong: Into nearly equal arcs
        zh:
          text: 哈希函数够好，十台服务器各一个点也能等分环。
          also:
            - 选个好点的哈希函数，十个点自然就把环分匀了。
          fact: 即使哈希函数很好，十台各一个点时区间也很不均匀。
          why: 少量随机点之间的间隔差别很大。
          check: 十个随机哈希的点通常会把环分成什么样？
          right: 长短悬殊的区间
          wrong: 几乎等长的区间
      - id: lookup-constant
        weight: 1
        point: ring
        en:
          text: Finding a key's server in a sorted ring takes constant time.
          also:
            - The points sit in a TreeMap, so the clockwise lookup is O(1).
          fact: Finding a key's server in a sorted ring takes logarithmic time.
          why: It is a binary search for the next point.
          check: What does finding the next point in a sorted ring cost?
          right: O(log n)
          wrong: O(1)
        zh:
          text: 在有序的环上查找 key 所属的服务器是常数时间。
          also:
            - 节点放在 TreeMap 里，顺时针找下一个是 O(1)。
          fact: 在有序的环上查找 key 所属的服务器是对数时间。
          why: 找下一个点本质上是二分查找。
          check: 在有序的环上找下一个点，复杂度是多少？
          right: O(log n)
          wrong: O(1)
      - id: takes-from-predecessor
        weight: 1
        point: few-move
        en:
          text: A new server takes its keys from its anticlockwise neighbour.
          also:
            - Keys go clockwise, so the newcomer pulls its data from the server before it.
          fact: A new server takes its keys from its clockwise neighbour.
          why: That successor used to own the arc just before the new point.
          check: With clockwise lookup, which server hands keys to a new one?
          right: Its successor
          wrong: Its predecessor
        zh:
          text: 新服务器的 key 是从逆时针方向的邻居那里迁来的。
          also:
            - key 顺时针找节点，所以新节点要从它的前驱那里拉数据。
          fact: 新服务器的 key 是从顺时针方向的邻居那里迁来的。
          why: 新节点接管的那段区间原来归它的后继。
          check: 按顺时针查找时，哪台服务器把 key 交给新节点？
          right: 它的后继
          wrong: 它的前驱
      - id: hashing-protects-data
        weight: 2
        en:
          text: Consistent hashing by itself preserves a crashed server's data.
          also:
            - When a node dies nothing is lost, since the ring hands its data to the next.
          fact: Consistent hashing by itself only reassigns a crashed server's key ranges.
          why: Keeping the data takes replication as well.
          check: Without replication, what does the next server inherit after a crash?
          right: Only the key range
          wrong: The range and its data
        zh:
          text: 一致性哈希本身就能保住宕机服务器的数据。
          also:
            - 节点挂了也不丢数据，环会把它的数据交给下一台。
          fact: 一致性哈希本身只会重新分配宕机服务器的 key 区间。
          why: 想保住数据还得做副本。
          check: 没有副本时，宕机后下一台服务器接手了什么？
          right: 只有 key 区间
          wrong: 区间和其中的数据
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
          wrong:
            - In the prepare phase, each participant commits its changes and reports back.
            - The prepare phase is just a ping to check that each database is online.
          near:
            - The first phase is known as prepare.
          explanation: A yes must hold even if the participant then crashes.
          probe: What has to happen before either database makes the change final?
        zh:
          text: 在准备阶段，每个参与者把修改持久化并投票。
          also:
            - 协调者先问一圈，大家能不能提交。
            - prepare 时参与者写好日志、锁住资源，回复 yes 或 no。
          wrong:
            - 准备阶段，每个参与者先提交修改，再汇报结果。
            - 准备阶段只是 ping 一下，确认各个库都在线。
          near:
            - 第一个阶段叫准备阶段。
          explanation: 即使参与者随后崩溃，它的赞成票也必须算数。
          probe: 在任何一个数据库让修改最终生效之前，必须先做什么？
      - id: decide
        weight: 3
        en:
          text: The coordinator commits only if every participant votes yes, and otherwise aborts them all.
          also:
            - If anyone says no, everybody rolls back.
            - Phase two broadcasts commit on a unanimous vote, or else rollback.
          wrong:
            - The coordinator commits as soon as a majority of the participants vote yes.
            - Those who voted yes commit, and only those who voted no roll back.
          near:
            - The coordinator has an important role in the second phase.
          explanation: One recorded decision gives every participant the same outcome.
          probe: One database is willing and the other is not. What happens, and who settles it?
        zh:
          text: 只有全部参与者都同意，协调者才提交，否则全部回滚。
          also:
            - 有一个说不行，大家就都撤销。
            - 第二阶段全票通过就发 commit，否则发 rollback。
          wrong:
            - 多数参与者同意，协调者就提交。
            - 投赞成票的提交，只有投反对票的回滚。
          near:
            - 协调者在第二阶段的作用很重要。
          explanation: 只有一份被记录的决定，所有参与者的结果才一致。
          probe: 一个数据库同意，另一个不同意，结果会怎样？由谁来定？
      - id: blocking
        weight: 3
        en:
          text: If the coordinator fails after the votes, prepared participants are blocked until it recovers.
          also:
            - When the one in charge dies, the others are stuck waiting with their locks.
            - The coordinator is a single point of failure that leaves transactions in doubt.
          wrong:
            - If the coordinator dies, prepared participants safely commit, since they already voted yes.
            - Standard two-phase commit never blocks, because the participants elect a new coordinator.
          near:
            - The coordinator is a component that can fail.
          explanation: A participant cannot know whether the others were told to commit.
          probe: Both have said yes, and then hear nothing more. What can they do?
        zh:
          text: 协调者在投票后故障，已准备的参与者会一直阻塞到它恢复。
          also:
            - 管事的挂了，其他人只能拿着锁干等。
            - 协调者是单点，会留下悬而未决的事务。
          wrong:
            - 协调者挂了，已准备的参与者直接提交就行，反正投了赞成票。
            - 标准的两阶段提交不会阻塞，参与者会选出新的协调者。
          near:
            - 协调者也是可能出故障的。
          explanation: 参与者不知道别人是否已经收到了提交指令。
          probe: 两边都说了同意，之后再也没有消息，它们能怎么办？
      - id: slow
        weight: 2
        en:
          text: Locks are held across extra round trips and log writes, which reduces throughput.
          also:
            - Everything waits for the slowest database while rows stay locked.
            - Synchronous blocking raises latency and lock contention.
          wrong:
            - All locks are released at the vote, so the second phase causes no contention.
            - Two-phase commit is slow mainly because the databases copy their rows to each other.
          near:
            - People have some concerns about its performance.
          explanation: A hot row can be updated only once per complete protocol run.
          probe: When nothing fails, what price does a busy system pay?
        zh:
          text: 锁要跨越额外的网络往返和写日志，降低了吞吐量。
          also:
            - 数据一直锁着，所有人都等最慢的那个库。
            - 同步阻塞导致延迟高、锁竞争严重，性能差。
          wrong:
            - 投票时所有锁就释放了，第二阶段不会有锁竞争。
            - 两阶段提交慢，主要是因为各个库要互相复制数据行。
          near:
            - 大家对它的性能有些顾虑。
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
    traps:
      - id: three-phase-solves
        weight: 2
        point: blocking
        en:
          text: Three-phase commit stays atomic and non-blocking under network partitions.
          also:
            - 3PC fixes all this, even when the network splits.
          fact: Three-phase commit can reach conflicting decisions under network partitions.
          why: Its timeouts assume bounded delays, so one side may commit while another aborts.
          check: What can three-phase commit do during a partition?
          right: Reach conflicting decisions
          wrong: Only reach one shared decision
        zh:
          text: 三阶段提交在网络分区下既不阻塞也能保证原子性。
          also:
            - 3PC 把这些问题全解决了，网络断开也不怕。
          fact: 三阶段提交在网络分区下可能做出相互矛盾的决定。
          why: 它的超时假设延迟有上限，可能一边提交、一边回滚。
          check: 网络分区时，三阶段提交的结果会怎样？
          right: 两边可能不一致
          wrong: 两边必然一致
      - id: commit-failure-rolls-back
        weight: 3
        point: decide
        en:
          text: If one participant misses the commit message, the coordinator rolls back the others.
          also:
            - Should phase two fail on one database, we just undo the one that committed.
          fact: If one participant misses the commit message, the coordinator retries until it commits.
          why: The logged decision is final, and others may have committed already.
          check: What does the coordinator do when a commit message goes unanswered?
          right: Keeps retrying the commit
          wrong: Rolls everyone back
        zh:
          text: 有参与者没收到提交消息时，协调者会回滚其他参与者。
          also:
            - 第二阶段有个库失败了，把已经提交的那个撤回来就行。
          fact: 有参与者没收到提交消息时，协调者会一直重试到它提交。
          why: 写进日志的决定不能更改，别的参与者可能已经提交了。
          check: 提交消息没有回应时，协调者怎么做？
          right: 不断重试提交
          wrong: 让所有人回滚
      - id: log-after-send
        weight: 2
        point: decide
        en:
          text: The coordinator logs its commit decision after telling the participants.
          also:
            - It sends out commit first and writes the decision down once they acknowledge.
          fact: The coordinator logs its commit decision before telling the participants.
          why: Otherwise it could crash and later contradict a commit already sent.
          check: When is the commit decision made durable?
          right: Before sending commit
          wrong: After the acknowledgements
        zh:
          text: 协调者先通知参与者，再记录提交决定。
          also:
            - 先把 commit 发出去，等对方确认了再把决定落盘。
          fact: 协调者先记录提交决定，再通知参与者。
          why: 否则崩溃恢复后，可能做出和已发消息相反的决定。
          check: 提交决定在什么时候落盘？
          right: 发送提交之前
          wrong: 收到确认之后
      - id: restart-clears
        weight: 2
        point: prepare
        en:
          text: A participant's restart rolls back its prepared transactions.
          also:
            - If a database reboots after voting yes, it forgets the transaction.
          fact: A participant's prepared transactions survive a restart.
          why: It recovers them from its log and waits for the decision.
          check: What happens to a prepared transaction when its database restarts?
          right: It stays prepared
          wrong: It is rolled back
        zh:
          text: 参与者重启会回滚它已准备的事务。
          also:
            - 数据库投完赞成票再重启，这个事务就没了。
          fact: 参与者已准备的事务在重启后依然存在。
          why: 它会从日志里恢复这些事务，继续等待决定。
          check: 数据库重启后，已准备的事务会怎样？
          right: 仍处于准备状态
          wrong: 被自动回滚
      - id: same-as-2pl
        weight: 2
        en:
          text: Two-phase commit is another name for two-phase locking.
          also:
            - '2PC, or 2PL, same thing: you take locks and then release them.'
          fact: Two-phase commit gives atomic commitment, while two-phase locking gives isolation.
          why: They solve different problems and are often used together.
          check: What does two-phase locking provide?
          right: Isolation between transactions
          wrong: Atomic commit across databases
        zh:
          text: 两阶段提交就是两阶段锁的另一种叫法。
          also:
            - 2PC 也就是 2PL，先加锁再放锁，一回事。
          fact: 两阶段提交解决原子提交，两阶段锁解决隔离性。
          why: 它们针对不同的问题，经常配合使用。
          check: 两阶段锁提供的是什么？
          right: 事务之间的隔离
          wrong: 跨库的原子提交
      - id: saga-same
        weight: 2
        en:
          text: A saga keeps two-phase commit's guarantees without its locks.
          also:
            - Teams use sagas instead, and nobody ever sees a half-done result there.
          fact: A saga avoids long-held locks by exposing intermediate states.
          why: Each step commits at once and is undone only by compensation.
          check: When does a saga step become visible to others?
          right: When that step commits
          wrong: When the whole saga finishes
        zh:
          text: Saga 不用持锁也能提供和两阶段提交一样的保证。
          also:
            - 大家改用 Saga，不会有人看到做了一半的结果。
          fact: Saga 避免了长时间持锁，代价是暴露中间状态。
          why: 每一步都立即提交，只能靠补偿撤销。
          check: Saga 的某一步什么时候对外可见？
          right: 这一步提交时
          wrong: 整个 Saga 结束时
      - id: missing-vote-yes
        weight: 2
        point: decide
        en:
          text: The coordinator treats a missing vote as a yes after a timeout.
          also:
            - If one database never answers the prepare, we assume it agrees and commit.
          fact: The coordinator aborts when a vote is still missing after a timeout.
          why: A silent participant has made no promise that it can commit.
          check: What does the coordinator do when a vote times out?
          right: Aborts the transaction
          wrong: Commits the transaction
        zh:
          text: 投票超时，协调者会当作对方同意。
          also:
            - 有个库一直不回 prepare，就默认它没意见，直接提交。
          fact: 投票超时，协调者会中止事务。
          why: 没回应的参与者并没有承诺自己能提交。
          check: 等待投票超时后，协调者怎么做？
          right: 中止事务
          wrong: 提交事务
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
          wrong:
            - A saga keeps all three transactions open and commits them together at the end.
            - A saga is one global transaction that locks rows in all three services.
          near:
            - The three services have to cooperate somehow.
          explanation: No service holds database locks while waiting for another.
          probe: With no transaction over all three, how do you structure the work?
        zh:
          text: 把预订做成 Saga，也就是各个服务里的一串本地事务。
          also:
            - 一步一步来，每个服务提交自己的那部分。
            - 用 Saga 或 TCC 这类柔性事务保证最终一致。
          wrong:
            - Saga 让三个事务都先不提交，最后一起提交。
            - Saga 是一个全局事务，会锁住三个服务里的数据行。
          near:
            - 三个服务总得想办法配合。
          explanation: 没有哪个服务需要拿着数据库锁等别人。
          probe: 没有能覆盖三者的事务，你会怎么组织这个流程？
      - id: compensate
        weight: 3
        en:
          text: If a step fails, run compensating actions to undo the steps already completed.
          also:
            - When the payment fails, cancel the hotel and the flight.
            - Each step has a compensation, run in reverse order.
          wrong:
            - If payment fails, the other databases automatically roll back their committed steps.
            - Compensation runs only for the step that failed, and the earlier ones stay.
          near:
            - A failure halfway through needs to be handled.
          explanation: Committed work can be reversed only by a new business action.
          probe: The flight and hotel are booked, and the card is declined. What happens next?
        zh:
          text: 某一步失败时，执行补偿操作撤销已完成的步骤。
          also:
            - 扣款失败就把酒店和机票取消掉。
            - 每一步都有对应的 cancel，按相反顺序补偿。
          wrong:
            - 扣款失败时，其他数据库会自动回滚已提交的步骤。
            - 只需要补偿失败的那一步，前面的步骤不用动。
          near:
            - 中途失败的情况需要处理。
          explanation: 已经提交的操作，只能靠新的业务操作来抵消。
          probe: 机票和酒店都订好了，扣款却被拒绝，接下来怎么办？
      - id: durable
        weight: 2
        en:
          text: Persist the saga's progress so that it can resume after a crash.
          also:
            - Write down which steps are done, so someone can pick it up later.
            - An orchestrator keeps a durable state machine or saga log.
          wrong:
            - Keeping progress in the orchestrator's memory is enough to resume after a crash.
            - If the orchestrator crashes, the services notice and undo their steps without any saved state.
          near:
            - The orchestrator itself might crash at some point.
          explanation: Progress held only in memory is lost with the process.
          probe: The process running the booking dies after step two. How does the booking ever finish?
        zh:
          text: 把 Saga 的进度持久化，崩溃后才能继续。
          also:
            - 记下做到了哪一步，之后有人能接着做。
            - 由编排器维护落库的状态机或事务日志。
          wrong:
            - 进度放在编排器的内存里，崩溃后就能接着跑。
            - 编排器崩溃后，各服务不靠任何记录就会自动撤销。
          near:
            - 编排器自己也可能崩溃。
          explanation: 只放在内存里的进度会随进程一起丢失。
          probe: 负责预订的进程在第二步之后挂了，这笔预订怎么才能有个结果？
      - id: idempotent
        weight: 2
        en:
          text: Steps and compensations are retried, so they must be idempotent.
          also:
            - Doing the same step twice must not book or refund twice.
            - Retry until success, deduplicating by saga ID.
          wrong:
            - Only forward steps need idempotency, since a compensation can never be delivered twice.
            - A step is idempotent if it makes a new booking each time it is called.
          near:
            - Retries come into this as well.
          explanation: After a timeout, the only way forward is to ask again.
          probe: The request to cancel the hotel gets no reply. What do you do, and what does that demand of the hotel service?
        zh:
          text: 正向步骤和补偿都会重试，所以必须幂等。
          also:
            - 同一步做两次，不能重复预订或重复退款。
            - 失败就重试，用全局事务 ID 去重。
          wrong:
            - 只有正向步骤要幂等，补偿不可能被调用两次。
            - 幂等就是每调用一次都新建一条预订。
          near:
            - 这里还涉及重试。
          explanation: 超时之后，只能再请求一次才能继续。
          probe: 取消酒店的请求没有回音，你怎么办？这对酒店服务有什么要求？
      - id: isolation
        weight: 1
        en:
          text: A saga has no isolation, so intermediate states are visible and should be marked pending.
          also:
            - Other people can see the booking while it is half done.
            - Use a semantic lock or reserved status, since each step commits at once.
          wrong:
            - A saga hides its intermediate states from others until the last step commits.
            - Serialisable isolation in each service makes the whole saga isolated.
          near:
            - Other requests are running at the same time.
          explanation: Other requests may act on something that is later undone.
          probe: What might another request see between the first step and the last?
        zh:
          text: Saga 没有隔离性，中间状态可见，应标记为待确认。
          also:
            - 做到一半的预订别人也能看到。
            - 每一步都立即提交，所以要用冻结、预占这类中间状态。
          wrong:
            - 最后一步提交之前，Saga 的中间状态对外不可见。
            - 每个服务都用串行化隔离级别，整个 Saga 就有隔离性了。
          near:
            - 同一时间还有别的请求在跑。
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
    traps:
      - id: timeout-is-failure
        weight: 3
        point: compensate
        en:
          text: A payment timeout means that the customer was not charged.
          also:
            - If the payment call times out, no money moved, so I just cancel the rooms.
          fact: A payment timeout leaves it unknown whether the customer was charged.
          why: Query or retry with the same key before deciding what to compensate.
          check: What does a payment timeout tell the saga?
          right: The outcome is unknown
          wrong: The charge did not happen
        zh:
          text: 扣款超时说明用户没有被扣钱。
          also:
            - 扣款调用超时，那钱肯定没动，直接退酒店就行。
          fact: 扣款超时后，用户有没有被扣钱是未知的。
          why: 要先查询或用同一个键重试，再决定补偿什么。
          check: 扣款超时能告诉 Saga 什么？
          right: 结果未知
          wrong: 没有扣款
      - id: compensation-cannot-fail
        weight: 2
        point: compensate
        en:
          text: Compensating actions are guaranteed to succeed.
          also:
            - Cancelling is just the undo, so that part cannot go wrong.
          fact: Compensating actions can fail like any other remote call.
          why: They need retries, and eventually a person.
          check: What does a compensating call need?
          right: Retries and escalation
          wrong: Just a single attempt
        zh:
          text: 补偿操作一定会成功。
          also:
            - 取消只是撤销一下，这一步不会出错。
          fact: 补偿操作和其他远程调用一样可能失败。
          why: 需要重试，实在不行就转人工。
          check: 补偿调用需要什么？
          right: 重试和人工兜底
          wrong: 调用一次就够了
      - id: new-key-per-retry
        weight: 3
        point: idempotent
        en:
          text: Each retry of a saga step should carry a new idempotency key.
          also:
            - I generate a fresh UUID on every attempt, so the hotel can deduplicate.
          fact: Each retry of a saga step should carry the same idempotency key.
          why: A new key looks like a new booking.
          check: Which idempotency key should a retry carry?
          right: The original key
          wrong: A newly generated key
        zh:
          text: Saga 步骤每次重试都应该带新的幂等键。
          also:
            - 每次尝试我都生成一个新 UUID，方便酒店那边去重。
          fact: Saga 步骤每次重试都应该带同一个幂等键。
          why: 换了新键就会被当成一笔新预订。
          check: 重试时应该带哪个幂等键？
          right: 原来的键
          wrong: 新生成的键
      - id: choreography-central
        weight: 2
        en:
          text: In a choreographed saga, a central coordinator directs each step.
          also:
            - Choreography is the style with one controller telling every service what to do.
          fact: In a choreographed saga, services react to each other's events.
          why: The style with a central coordinator is orchestration.
          check: What drives the next step in choreography?
          right: Events from other services
          wrong: A central coordinator
        zh:
          text: 协同式（choreography）Saga 由中心协调者指挥每一步。
          also:
            - choreography 就是有个总控，告诉每个服务该干什么。
          fact: 协同式（choreography）Saga 里，各服务响应彼此的事件。
          why: 有中心协调者的那种叫 orchestration。
          check: choreography 里，下一步由什么驱动？
          right: 其他服务的事件
          wrong: 中心协调者
      - id: commit-then-publish
        weight: 2
        point: durable
        en:
          text: Committing a step and then publishing its event guarantees that the event is sent.
          also:
            - I commit the booking and send to Kafka on the next line, so none go missing.
          fact: A crash between committing a step and publishing loses the event.
          why: An outbox stores the event in the same local transaction.
          check: What ensures that a committed step's event gets published?
          right: An outbox in the transaction
          wrong: Sending right after the commit
        zh:
          text: 先提交步骤再发事件，就能保证事件一定发出。
          also:
            - 预订提交完，下一行就发 Kafka，消息不会漏。
          fact: 提交步骤之后、发送之前崩溃，事件就丢了。
          why: outbox 会把事件写进同一个本地事务。
          check: 什么能保证已提交步骤的事件一定发出？
          right: 事务内写 outbox
          wrong: 提交后立刻发送
      - id: outbox-exactly-once
        weight: 2
        point: idempotent
        en:
          text: The outbox pattern delivers each message exactly once.
          also:
            - With an outbox there are no duplicates, so the consumers need no deduplication.
          fact: The outbox pattern delivers each message at least once.
          why: The relay can crash after sending but before marking the row.
          check: Which delivery guarantee does an outbox give?
          right: At least once
          wrong: Exactly once
        zh:
          text: outbox 模式保证每条消息恰好投递一次。
          also:
            - 用了本地消息表就不会重复，消费方不用去重。
          fact: outbox 模式保证每条消息至少投递一次。
          why: 投递程序可能发完消息、还没标记就崩溃。
          check: outbox 提供哪种投递保证？
          right: 至少一次
          wrong: 恰好一次
      - id: compensation-erases
        weight: 2
        point: compensate
        en:
          text: Compensation erases a step as though it had never happened.
          also:
            - Compensating wipes out the original transaction, so no side effect can be left.
          fact: Compensation is a new transaction that offsets a step's business effect.
          why: Emails already sent and cancellation fees remain.
          check: What is a compensating action?
          right: A new offsetting transaction
          wrong: An erasure of the original
        zh:
          text: 补偿会抹掉一个步骤，就像它从没发生过。
          also:
            - 补偿就是把原来的事务抹掉，不会留下任何副作用。
          fact: 补偿是一个新事务，用来抵消某一步的业务效果。
          why: 已发出的邮件和退订手续费都还在。
          check: 补偿操作是什么？
          right: 一个起抵消作用的新事务
          wrong: 对原事务的彻底抹除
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
          wrong:
            - Put the worker number in the high bits, so that IDs sort by time.
            - A Snowflake ID is a hash of the timestamp and the machine's address.
          near:
            - The 64 bits have to be used carefully.
          explanation: Time gives the order, and the other fields give uniqueness without coordination.
          probe: What would you put in the 64 bits, and in what order?
        zh:
          text: ID 由高位的时间戳、机器号和序列号组成。
          also:
            - 把时间、哪台机器和一个计数拼起来。
            - 用 Snowflake 雪花算法：41 位时间、10 位机器、12 位序列。
          wrong:
            - 机器号放在最高位，ID 就能按时间排序。
            - 雪花 ID 是时间戳和机器地址的哈希值。
          near:
            - 这 64 位得精打细算。
          explanation: 时间提供顺序，另外两段保证不用协调也不重复。
          probe: 这 64 位里你会放些什么？按什么顺序？
      - id: sequence
        weight: 1
        en:
          text: A per-millisecond sequence separates IDs on one server, which waits when it runs out.
          also:
            - Count up within the same millisecond, and pause if the count is used up.
            - On sequence overflow, spin until the next tick.
          wrong:
            - When the sequence runs out, it wraps to zero within the same millisecond.
            - The sequence is one counter that all the servers share.
          near:
            - One server may be asked for many IDs at once.
          explanation: Twelve bits allow 4,096 IDs per millisecond per worker.
          probe: One server needs five thousand IDs in the same instant. What happens?
        zh:
          text: 同一台机器用毫秒内的序列号区分 ID，用完就等待。
          also:
            - 同一毫秒里往上数，数满了就停一下。
            - sequence 溢出就自旋到下一毫秒。
          wrong:
            - 序列号用完了，就在同一毫秒内从零重新开始。
            - 序列号是所有服务器共用的一个计数器。
          near:
            - 一台服务器可能同时要发很多 ID。
          explanation: 12 位意味着每台机器每毫秒最多 4096 个。
          probe: 一台机器在同一瞬间需要五千个 ID，会怎样？
      - id: worker
        weight: 2
        en:
          text: Worker numbers must be unique, so assign or lease them through a coordinator.
          also:
            - Two machines with the same number would make the same IDs.
            - Allocate worker IDs from etcd, ZooKeeper or a database at start-up.
          wrong:
            - Two servers can share a worker number, since their sequences keep them apart.
            - Picking a random worker number at start-up guarantees that it is unique.
          near:
            - The worker numbers have to come from somewhere.
          explanation: The worker field is all that separates two servers in the same millisecond.
          probe: Autoscaling starts twenty copies from one image and one configuration. What must you get right?
        zh:
          text: 机器号必须唯一，要通过协调服务分配或租用。
          also:
            - 两台机器编号一样，就会生成相同的 ID。
            - 启动时从 etcd、ZooKeeper 或数据库申请 workerId。
          wrong:
            - 两台服务器用同一个机器号也行，序列号会把它们区分开。
            - 启动时随机选一个机器号，就能保证唯一。
          near:
            - 机器号总得有个来源。
          explanation: 同一毫秒里，区分两台机器的只有机器号。
          probe: 自动扩容用同一个镜像、同一份配置起了二十个实例，有什么必须处理好？
      - id: clock
        weight: 3
        en:
          text: A clock that moves backwards can repeat IDs, so wait or refuse until it catches up.
          also:
            - If the time is set back, stop issuing until you pass the last time you used.
            - Detect clock rollback by comparing with the last timestamp.
          wrong:
            - A clock moving backwards only upsets the order and cannot cause duplicates.
            - When the clock goes back, resetting the sequence to zero avoids duplicates.
          near:
            - The scheme has some dependence on the clock.
          explanation: Reusing a millisecond restarts a sequence that was already issued.
          probe: NTP has just corrected a server that was running two seconds fast. What does that mean for your generator?
        zh:
          text: 时钟回拨会导致 ID 重复，要等待或拒绝发号直到追上。
          also:
            - 时间被往回调了，就先停下，等超过上次用到的时间再发。
            - 和 lastTimestamp 比较来检测时钟回拨。
          wrong:
            - 时钟回拨只会打乱顺序，不会产生重复。
            - 时钟回拨时把序列号清零，就能避免重复。
          near:
            - 这个方案对时钟有一定的依赖。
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
    traps:
      - id: ntp-never-back
        weight: 2
        point: clock
        en:
          text: Running NTP guarantees that the system clock never moves backwards.
          also:
            - We sync with NTP, so time only ever goes forward on those boxes.
          fact: NTP can step the system clock backwards to correct it.
          why: The generator must still compare against its last timestamp.
          check: What can NTP do to a clock that is far ahead?
          right: Step it backwards
          wrong: Only ever slow it down
        zh:
          text: 开了 NTP 就能保证系统时钟不回拨。
          also:
            - 我们有 NTP 对时，机器上的时间只会往前走。
          fact: NTP 校时可能把系统时钟往回调。
          why: 发号器仍要和上一次的时间戳比较。
          check: 时钟快了很多时，NTP 可能怎么做？
          right: 直接往回调
          wrong: 只会让它走慢
      - id: uuid-fits
        weight: 2
        point: layout
        en:
          text: A standard UUID fits in 64 bits.
          also:
            - A UUID would do for size too, it goes into a bigint.
          fact: A standard UUID takes 128 bits.
          why: Truncating it to 64 bits makes collisions far more likely.
          check: How many bits does a UUID have?
          right: '128'
          wrong: '64'
        zh:
          text: 标准的 UUID 能放进 64 位。
          also:
            - 长度上 UUID 也行，一个 bigint 就存下了。
          fact: 标准的 UUID 占 128 位。
          why: 截成 64 位会大大增加碰撞的概率。
          check: UUID 有多少位？
          right: 128 位
          wrong: 64 位
      - id: sequence-per-second
        weight: 1
        point: sequence
        en:
          text: Snowflake's 12-bit sequence allows 4,096 IDs per second on a worker.
          also:
            - Each machine tops out at about four thousand IDs a second.
          fact: Snowflake's 12-bit sequence allows 4,096 IDs per millisecond on a worker.
          why: That is about four million a second.
          check: Over what period can a worker issue 4,096 IDs?
          right: Each millisecond
          wrong: Each second
        zh:
          text: 雪花算法的 12 位序列号让单机每秒最多生成 4096 个 ID。
          also:
            - 每台机器一秒钟顶多发四千来个号。
          fact: 雪花算法的 12 位序列号让单机每毫秒最多生成 4096 个 ID。
          why: 折合每秒约四百万个。
          check: 单机 4096 个 ID 的上限是按多长时间算的？
          right: 每毫秒
          wrong: 每秒
      - id: timestamp-years
        weight: 1
        point: layout
        en:
          text: A 41-bit millisecond timestamp lasts for centuries.
          also:
            - Forty-one bits of milliseconds gives you several hundred years.
          fact: A 41-bit millisecond timestamp lasts about 69 years.
          why: A recent custom epoch makes the most of that range.
          check: How long do 41 bits of milliseconds last?
          right: About 69 years
          wrong: About 690 years
        zh:
          text: 41 位的毫秒时间戳能用好几个世纪。
          also:
            - 四十一位存毫秒，够用几百年。
          fact: 41 位的毫秒时间戳能用约 69 年。
          why: 所以通常自定义一个较近的起始时间。
          check: 41 位毫秒时间戳能用多久？
          right: 约 69 年
          wrong: 约 690 年
      - id: hash-ip-unique
        weight: 2
        point: worker
        en:
          text: Hashing each server's IP into ten bits gives unique worker numbers.
          also:
            - IPs are all different, so a hash of it modulo 1024 cannot clash.
          fact: Hashing hundreds of IPs into ten bits almost certainly gives collisions.
          why: With 1,024 values, a clash is likely by about 40 servers.
          check: What happens when hundreds of IPs are hashed into 1,024 worker numbers?
          right: Some almost certainly collide
          wrong: Each gets its own number
        zh:
          text: 把每台服务器的 IP 哈希成十位，就能得到唯一的机器号。
          also:
            - IP 各不相同，哈希后对 1024 取模不会撞。
          fact: 把几百个 IP 哈希成十位，几乎必然有碰撞。
          why: 只有 1024 个取值，约 40 台时碰撞概率就过半。
          check: 几百个 IP 哈希到 1024 个机器号上会怎样？
          right: 几乎必有重复
          wrong: 各自都不相同
      - id: memory-across-restart
        weight: 2
        point: clock
        en:
          text: An in-memory last timestamp protects against clock rollback across restarts.
          also:
            - I keep lastTimestamp in a field, so even a reboot with an earlier clock is caught.
          fact: An in-memory last timestamp protects only until the process restarts.
          why: A high-water mark must be persisted to catch rollback after a restart.
          check: What detects a clock that went back during a restart?
          right: A persisted timestamp
          wrong: An in-memory timestamp
        zh:
          text: 内存里的上次时间戳能防住跨重启的时钟回拨。
          also:
            - lastTimestamp 存在成员变量里，重启后时钟变早了也能发现。
          fact: 内存里的上次时间戳只在进程重启之前有效。
          why: 要发现重启后的回拨，必须把它持久化。
          check: 重启期间发生的时钟回拨靠什么发现？
          right: 持久化的时间戳
          wrong: 内存里的时间戳
      - id: javascript-number
        weight: 1
        en:
          text: A JavaScript number holds any 64-bit ID exactly.
          also:
            - I return the ID as a JSON number, and the browser reads it fine.
          fact: A JavaScript number holds integers exactly only up to 53 bits.
          why: Larger IDs get rounded, so send them as strings.
          check: Up to what size are all integers exact in a JavaScript number?
          right: 53 bits
          wrong: 64 bits
        zh:
          text: JavaScript 的 number 能精确表示任何 64 位 ID。
          also:
            - ID 直接按 JSON 数字返回，浏览器读出来没问题。
          fact: JavaScript 的 number 只能精确表示 53 位以内的整数。
          why: 更大的 ID 会被舍入，所以要用字符串传。
          check: JavaScript 的 number 能精确表示多少位以内的整数？
          right: 53 位
          wrong: 64 位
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
          wrong:
            - The crashed leader named its successor in advance, and that node takes over.
            - A follower that misses heartbeats stands for election while staying in the current term.
          near:
            - The followers eventually notice that something is wrong.
          explanation: The term number lets every node recognise outdated messages.
          probe: What is the first thing that happens after the crash?
        zh:
          text: follower 收不到心跳就成为候选人，增加任期并请求投票。
          also:
            - leader 没动静了，就有节点站出来拉票。
            - 选举超时后 term 加一，发送 RequestVote。
          wrong:
            - 崩溃的 leader 提前指定了继任者，由它直接接任。
            - follower 收不到心跳就正式参选，任期号保持不变。
          near:
            - follower 迟早会发现不对劲。
          explanation: 任期号让每个节点都能识别过期的消息。
          probe: 崩溃之后，最先发生的是什么？
      - id: majority
        weight: 3
        en:
          text: A winner needs a majority, and each node votes once per term, so only one can win.
          also:
            - You need three of the five votes, and nobody can vote twice.
            - Quorums intersect, giving at most one leader per term.
          wrong:
            - The candidate with the most votes wins, even with only two of five.
            - Each node votes for every candidate in a term, and the highest ID breaks ties.
          near:
            - The voting has rules that keep it safe.
          explanation: Two majorities always share a node.
          probe: Two nodes stand at the same time. Why can they not both succeed?
        zh:
          text: 当选需要多数票，每个节点每个任期只投一票，所以只有一个能赢。
          also:
            - 五票要拿到三票，而且谁都不能投两次。
            - 多数派必然相交，一个 term 最多一个 leader。
          wrong:
            - 得票最多的候选人当选，哪怕五票里只拿到两票。
            - 一个任期里节点可以给每个候选人都投票，平票时 ID 大的赢。
          near:
            - 投票有一套规则来保证安全。
          explanation: 两个多数派至少有一个共同的节点。
          probe: 两个节点同时参选，为什么不可能都成功？
      - id: log
        weight: 3
        en:
          text: Nodes refuse to vote for a candidate whose log is less up to date than their own.
          also:
            - A node that has fallen behind on data cannot win.
            - Voters compare last log term and index, so the leader has all committed entries.
          wrong:
            - A node votes only for candidates whose log is behind its own.
            - Voters compare the entries' wall-clock timestamps to see whose log is newer.
          near:
            - The logs also come into the election.
          explanation: Every majority contains a node that holds each committed entry.
          probe: One node missed the last hundred committed writes and is the first to stand. What happens?
        zh:
          text: 节点不会给日志不如自己新的候选人投票。
          also:
            - 数据落后的节点选不上。
            - 投票时比较最后一条日志的 term 和 index，保证 leader 有全部已提交日志。
          wrong:
            - 节点只给日志比自己旧的候选人投票。
            - 投票时比较日志的系统时间戳，来判断谁更新。
          near:
            - 选举时日志也有关系。
          explanation: 任何多数派里都有节点持有每一条已提交的日志。
          probe: 有个节点漏掉了最近一百次已提交的写入，却最先参选，会怎样？
      - id: random
        weight: 2
        en:
          text: Randomised election timeouts make split votes unlikely.
          also:
            - Each node waits a different length of time, so one usually goes first.
            - Jittered timeouts break ties, and a failed round starts a new term.
          wrong:
            - All nodes use the same election timeout, which prevents split votes.
            - 'The randomness is in voting: each node picks a candidate at random.'
          near:
            - The timing of elections takes some care.
          explanation: Identical timers could split the vote again and again.
          probe: What keeps all four survivors from standing at once, round after round?
        zh:
          text: 随机的选举超时让平票很少发生。
          also:
            - 每个节点等的时间不一样，通常有一个先发起。
            - election timeout 加随机，避免选票被瓜分。
          wrong:
            - 所有节点用相同的选举超时，这样就不会平票。
            - 随机性体现在投票上，每个节点随机选一个候选人。
          near:
            - 选举的时机是有讲究的。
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
    traps:
      - id: longest-log
        weight: 2
        point: log
        en:
          text: Raft treats the longest log as the most up to date.
          also:
            - Voters just look at who has more entries.
          fact: Raft compares the last entries' terms first, and length only on a tie.
          why: A long log may be full of uncommitted entries from an old term.
          check: What do voters compare first between two logs?
          right: The last entry's term
          wrong: The number of entries
        zh:
          text: Raft 认为最长的日志就是最新的。
          also:
            - 投票时就看谁的日志条数多。
          fact: Raft 先比最后一条日志的任期，任期相同才比长度。
          why: 很长的日志里可能全是旧任期未提交的内容。
          check: 比较两份日志时，先比什么？
          right: 最后一条的任期
          wrong: 日志的条数
      - id: random-gives-safety
        weight: 2
        point: random
        en:
          text: Randomised timeouts are what prevent two leaders in one term.
          also:
            - You cannot get two winners because the timers never fire together.
          fact: Majority voting, with one vote per term, prevents two leaders in one term.
          why: Random timeouts only help an election to finish quickly.
          check: What rules out two leaders in one term?
          right: Overlapping majorities
          wrong: Randomised timeouts
        zh:
          text: 随机超时保证了同一任期不会有两个 leader。
          also:
            - 不会选出两个，是因为各自的定时器不会同时到期。
          fact: 多数票加每任期一票，保证了同一任期不会有两个 leader。
          why: 随机超时只是让选举更快结束。
          check: 是什么排除了同一任期出现两个 leader？
          right: 多数派必有交集
          wrong: 随机的选举超时
      - id: vote-in-memory
        weight: 2
        point: majority
        en:
          text: A Raft node can keep its term and vote in memory only.
          also:
            - There is no need to write votedFor to disk, it just resets on restart.
          fact: A Raft node must persist its term and vote before replying.
          why: Otherwise it could restart and vote twice in one term.
          check: Where must a node record its vote?
          right: On stable storage
          wrong: Only in memory
        zh:
          text: Raft 节点的任期和投票只放在内存里就行。
          also:
            - votedFor 不用落盘，重启后清空就好。
          fact: Raft 节点必须先持久化任期和投票再回复。
          why: 否则重启后可能在同一任期投两次票。
          check: 节点的投票要记录在哪里？
          right: 持久化存储里
          wrong: 只在内存里
      - id: tolerates-three
        weight: 2
        point: majority
        en:
          text: A five-node Raft cluster can elect a leader with three nodes down.
          also:
            - With five machines, we can lose three and carry on.
          fact: A five-node Raft cluster can elect a leader with at most two nodes down.
          why: Three votes are needed, counted against the full membership.
          check: How many failures can a five-node cluster tolerate?
          right: Two
          wrong: Three
        zh:
          text: 五节点的 Raft 集群挂掉三个仍能选出 leader。
          also:
            - 五台机器，坏三台照样能用。
          fact: 五节点的 Raft 集群最多挂两个还能选出 leader。
          why: 按全体成员计算，当选需要三票。
          check: 五节点集群能容忍几个节点故障？
          right: 两个
          wrong: 三个
      - id: never-two-believers
        weight: 2
        point: majority
        en:
          text: Raft ensures that two nodes never believe they are leader at the same time.
          also:
            - Even with a partition, the old leader knows the instant that it is replaced.
          fact: Raft ensures at most one leader per term, so an old one can linger.
          why: The stale leader cannot commit new entries and steps down on seeing a higher term.
          check: Over what scope is a Raft leader unique?
          right: Within one term
          wrong: At any given instant
        zh:
          text: Raft 保证任何时刻都不会有两个节点自认为是 leader。
          also:
            - 就算有分区，旧 leader 一被取代自己马上就知道。
          fact: Raft 只保证每个任期最多一个 leader，旧 leader 可能暂时还在。
          why: 旧 leader 提交不了新日志，看到更高任期就会下台。
          check: Raft 的 leader 在什么范围内唯一？
          right: 同一个任期内
          wrong: 任意一个时刻
      - id: no-self-vote
        weight: 1
        point: candidate
        en:
          text: A Raft candidate cannot vote for itself.
          also:
            - It needs three votes from the other nodes, as its own does not count.
          fact: A Raft candidate votes for itself first.
          why: In a five-node cluster it then needs two more votes.
          check: How many votes from other nodes does a candidate need among five?
          right: Two
          wrong: Three
        zh:
          text: Raft 的候选人不能给自己投票。
          also:
            - 自己那票不算，得从别的节点拿到三票。
          fact: Raft 的候选人会先给自己投一票。
          why: 五节点集群里，它只需要再拿两票。
          check: 五节点集群里，候选人需要其他节点的几票？
          right: 两票
          wrong: 三票
      - id: timeout-shorter
        weight: 2
        point: random
        en:
          text: The election timeout should be shorter than the heartbeat interval.
          also:
            - I would heartbeat every second and time out at around 200 milliseconds.
          fact: The election timeout should be much longer than the heartbeat interval.
          why: Otherwise followers start elections while the leader is healthy.
          check: How should the election timeout compare with the heartbeat interval?
          right: Much longer
          wrong: Much shorter
        zh:
          text: 选举超时应该比心跳间隔短。
          also:
            - 心跳一秒一次，选举超时设两百毫秒左右。
          fact: 选举超时应该比心跳间隔长得多。
          why: 否则 leader 正常时 follower 也会发起选举。
          check: 选举超时和心跳间隔相比应该怎样？
          right: 长得多
          wrong: 短得多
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
          wrong:
            - Five seconds of missed heartbeats proves that the process has crashed.
            - A slow node still heartbeats on time, so silence can only mean a crash or broken link.
          near:
            - Missed heartbeats have to be interpreted with care.
          explanation: With unbounded delay, no length of silence is proof.
          probe: What might the node be doing at the moment you declare it dead?
        zh:
          text: 超时无法区分节点崩溃、节点变慢和网络中断。
          also:
            - 没消息不代表死了，可能只是卡住或者断网。
            - GC 停顿、网络分区和宕机看起来一样，只能算疑似故障。
          wrong:
            - 五秒没有心跳，就证明进程已经崩溃了。
            - 慢节点的心跳照样准时，所以没心跳只可能是崩溃或断网。
          near:
            - 心跳丢失要谨慎解读。
          explanation: 延迟没有上限时，沉默多久都不算证据。
          probe: 你宣布它死亡的那一刻，这个节点可能正在做什么？
      - id: trade-off
        weight: 3
        en:
          text: A shorter timeout detects failures sooner but causes more false alarms.
          also:
            - Too quick and you evict healthy nodes; too slow and outages last longer.
            - It trades detection time against false positives and needless failovers.
          wrong:
            - A shorter timeout gives both faster detection and fewer false alarms.
            - A longer timeout causes more false alarms but speeds up failover.
          near:
            - The length of the timeout is an important setting.
          explanation: A false alarm moves load, which can make more nodes look dead.
          probe: What would change if you made it half a second, or a minute?
        zh:
          text: 超时越短，发现故障越快，但误判也越多。
          also:
            - 太急会踢掉好节点，太慢又让故障拖得更久。
            - 这是检测速度和误判率的权衡，误判会引起无谓的 failover。
          wrong:
            - 超时越短，发现得越快，误判也越少。
            - 超时越长，误判越多，但故障转移更快。
          near:
            - 超时设多长是个重要的参数。
          explanation: 误判会转移负载，可能让更多节点看起来像是挂了。
          probe: 把它改成半秒或者一分钟，分别会怎样？
      - id: adaptive
        weight: 1
        en:
          text: Set the threshold from observed heartbeat delays, or adapt it automatically.
          also:
            - Measure how late heartbeats normally get and allow a margin.
            - Use a phi accrual detector based on the arrival distribution.
          wrong:
            - Setting the timeout to the average heartbeat gap avoids false alarms.
            - An adaptive detector shortens its timeout when the network gets more jittery.
          near:
            - Five seconds may or may not be the right number.
          explanation: What counts as unusually late differs between networks.
          probe: Where should the number five come from?
        zh:
          text: 根据观测到的心跳延迟设定阈值，或者自动调整。
          also:
            - 先量一量心跳平时最多晚多久，再留些余量。
            - 用 phi accrual 检测器，根据到达间隔的分布判断。
          wrong:
            - 把超时设成平均心跳间隔，就不会误判了。
            - 自适应检测器在网络抖动变大时会缩短超时。
          near:
            - 五秒不一定是合适的值。
          explanation: 多晚才算异常，每个网络都不一样。
          probe: 五秒这个数字应该从哪里来？
      - id: second-opinion
        weight: 2
        en:
          text: Have several nodes confirm the failure before acting on it.
          also:
            - Ask others whether they can reach it too.
            - Use indirect probes, as in SWIM, or a quorum of observers.
          wrong:
            - Every node has the same view of the network, so a second observer adds nothing.
            - Evicting a node as soon as any one peer suspects it minimises false alarms.
          near:
            - It matters who makes the decision.
          explanation: The fault may lie with the observer or with one link.
          probe: Only the monitoring node's own cable is faulty. How do you keep it from evicting everyone?
        zh:
          text: 由多个节点共同确认故障后再处理。
          also:
            - 问问别的节点能不能连上它。
            - 用 SWIM 的间接探测，或者多数节点同意才算客观下线。
          wrong:
            - 所有节点看到的网络都一样，多一个观察者没有意义。
            - 任何一个节点一怀疑就立即剔除，误判最少。
          near:
            - 由谁来做判断也很重要。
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
    traps:
      - id: dead-has-stopped
        weight: 3
        point: ambiguous
        en:
          text: A node that is declared dead has stopped doing work.
          also:
            - Once we mark it down it cannot write any more, so failover is safe.
          fact: A node that is declared dead may still be running and writing.
          why: Safe failover needs fencing as well as detection.
          check: What might a node be doing after it is declared dead?
          right: Still serving and writing
          wrong: Nothing until it rejoins
        zh:
          text: 被判定死亡的节点已经停止工作了。
          also:
            - 标记下线以后它就写不了了，放心切换就行。
          fact: 被判定死亡的节点可能还在运行和写入。
          why: 安全的故障转移除了检测，还需要 fencing。
          check: 节点被判定死亡后，可能在做什么？
          right: 仍在服务和写入
          wrong: 重新加入前什么都不做
      - id: phi-binary
        weight: 2
        point: adaptive
        en:
          text: A phi accrual detector uses one fixed timeout to say alive or dead.
          also:
            - Phi accrual just counts three missed beats and flips the node to down.
          fact: A phi accrual detector computes a suspicion level from past heartbeat intervals.
          why: The application chooses the level at which to act.
          check: What does a phi accrual detector output?
          right: A continuous suspicion level
          wrong: An alive-or-dead flag
        zh:
          text: phi accrual 检测器用固定超时判断节点死活。
          also:
            - phi accrual 就是数到丢三次心跳，把节点置为下线。
          fact: phi accrual 检测器根据历史心跳间隔算出怀疑程度。
          why: 到什么程度才处理，由应用来定。
          check: phi accrual 检测器输出什么？
          right: 连续的怀疑值
          wrong: 非死即活的标志
      - id: quorum-proves-crash
        weight: 2
        point: second-opinion
        en:
          text: Confirmation by a majority proves that a node has crashed.
          also:
            - If most peers cannot reach it, then we know for certain that the process is dead.
          fact: Confirmation by a majority shows only that the node is unresponsive to them.
          why: A paused or isolated node looks the same to every observer.
          check: What does a majority's confirmation establish?
          right: They cannot reach the node
          wrong: The node's process has exited
        zh:
          text: 多数节点确认，就证明该节点已经崩溃。
          also:
            - 大部分节点都连不上它，那进程百分之百是死了。
          fact: 多数节点确认，只说明该节点对它们没有响应。
          why: 停顿或被隔离的节点，在所有观察者看来都一样。
          check: 多数节点的确认能说明什么？
          right: 它们联系不上该节点
          wrong: 该节点的进程已退出
      - id: heartbeat-means-healthy
        weight: 2
        en:
          text: Regular heartbeats prove that a node can serve requests.
          also:
            - As long as the beats keep coming, the service itself is working.
          fact: Regular heartbeats prove only that the heartbeat path works.
          why: Request threads or the disk can be stuck while heartbeats continue.
          check: What does a timely heartbeat show?
          right: The heartbeat sender is running
          wrong: Real requests are succeeding
        zh:
          text: 心跳正常就证明节点能处理请求。
          also:
            - 只要心跳还在，服务本身就是好的。
          fact: 心跳正常只证明心跳这条链路是通的。
          why: 业务线程或磁盘卡死时，心跳仍可能照常发送。
          check: 按时到达的心跳说明什么？
          right: 发心跳的线程在运行
          wrong: 业务请求都能成功
      - id: gc-heartbeat-thread
        weight: 2
        point: ambiguous
        en:
          text: A dedicated Java heartbeat thread keeps running through a stop-the-world pause.
          also:
            - Give the heartbeat its own thread, and a full GC cannot delay it.
          fact: A stop-the-world pause halts every thread running Java code, heartbeats included.
          why: So a long collection looks just like a crash.
          check: What does a Java heartbeat thread do during a stop-the-world pause?
          right: It pauses too
          wrong: It keeps sending
        zh:
          text: 独立的 Java 心跳线程在 STW 期间仍能运行。
          also:
            - 心跳单独开个线程，Full GC 就影响不到它了。
          fact: STW 会暂停所有执行 Java 代码的线程，包括心跳线程。
          why: 所以一次长时间的 GC 看起来和崩溃一样。
          check: STW 期间，Java 心跳线程会怎样？
          right: 一起暂停
          wrong: 继续发送
      - id: swim-all-to-all
        weight: 1
        point: second-opinion
        en:
          text: In SWIM, every node pings every other node in each round.
          also:
            - SWIM has everybody heartbeat everybody, so the traffic is n squared.
          fact: In SWIM, each node pings one peer per round and asks a few helpers on failure.
          why: That keeps the load per node roughly constant.
          check: How many peers does a SWIM node pick to probe each round?
          right: Just one
          wrong: All of them
        zh:
          text: SWIM 里每个节点每一轮都会 ping 其他所有节点。
          also:
            - SWIM 是全员互发心跳，消息量是 n 的平方。
          fact: SWIM 里每个节点每轮只 ping 一个，失败了再请几个节点代为探测。
          why: 所以单个节点的负载基本恒定。
          check: SWIM 的节点每轮选几个节点来探测？
          right: 一个
          wrong: 全部
      - id: keepalive-quick
        weight: 1
        en:
          text: Linux's default TCP keepalive detects a dead peer within seconds.
          also:
            - Just switch on SO_KEEPALIVE, and the defaults tell you in a few seconds.
          fact: Linux's default TCP keepalive waits two idle hours before probing.
          why: Fast detection needs tuning or application-level heartbeats.
          check: By default, how long is a Linux connection idle before keepalive probes start?
          right: Two hours
          wrong: A few seconds
        zh:
          text: Linux 默认的 TCP keepalive 几秒内就能发现对端失效。
          also:
            - 打开 SO_KEEPALIVE，用默认参数几秒就能知道对方挂了。
          fact: Linux 默认的 TCP keepalive 要空闲两小时才开始探测。
          why: 想快速发现，得调参数或者用应用层心跳。
          check: Linux 默认空闲多久才发 keepalive 探测？
          right: 两小时
          wrong: 几秒钟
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
          wrong:
            - Reads and writes must overlap whenever R plus W equals N.
            - With three copies, writing one and reading one guarantees the latest value.
          near:
            - The numbers R, W and N are related to each other.
          explanation: Two sets that together exceed N must share a member.
          probe: How can a read be sure of finding a confirmed write without asking every copy?
        zh:
          text: R 加 W 大于 N 时，每次读都和最近成功的写有交集。
          also:
            - 写两个、读两个，至少有一个副本是新的。
            - 读写 quorum 必然相交，取版本最高的值。
          wrong:
            - 只要 R 加 W 等于 N，读写就一定有交集。
            - 三个副本，写一个读一个就能保证读到最新值。
          near:
            - R、W、N 这几个数是有关系的。
          explanation: 两个集合的大小之和超过 N，就必有共同的成员。
          probe: 不问遍所有副本，读怎么保证能找到已确认的写？
      - id: tuning
        weight: 2
        en:
          text: Larger quorums cost latency and availability, so R and W trade reads against writes.
          also:
            - The more copies you wait for, the slower it is and the fewer failures you survive.
            - W=3 and R=1 favours reads, while two and two tolerates one node down.
          wrong:
            - Raising W to three makes writes faster and more available.
            - For a read-heavy load, R of three and W of one makes reads cheapest.
          near:
            - The best setting depends on the workload.
          explanation: An operation waits for the slowest replica it needs.
          probe: What would you gain and lose by making every write wait for all three?
        zh:
          text: 法定数越大，延迟和可用性越差，R 和 W 是读写之间的取舍。
          also:
            - 要等的副本越多就越慢，能容忍的故障也越少。
            - W=3、R=1 对读有利，两写两读能容忍挂一个节点。
          wrong:
            - 把 W 调到三，写入更快，可用性也更高。
            - 读多写少时，R 设三、W 设一，读的开销最小。
          near:
            - 怎么配最好要看负载情况。
          explanation: 一次操作要等它所需的副本里最慢的那个。
          probe: 如果每次写都等三个副本全部完成，得到了什么，又失去了什么？
      - id: repair
        weight: 1
        en:
          text: Stale replicas catch up through read repair, hinted hand-off or anti-entropy.
          also:
            - When a read finds an old copy, it writes the new value back.
            - Background Merkle-tree comparison repairs missed writes.
          wrong:
            - A stale replica catches up by replaying the leader's log.
            - Read repair copies the stale value back onto the newer replicas.
          near:
            - Some replicas will miss a write now and then.
          explanation: Without a leader's log, nothing else replays missed writes.
          probe: A node was down for an hour. How does it get what it missed?
        zh:
          text: 落后的副本通过读修复、提示移交或反熵追上来。
          also:
            - 读的时候发现旧副本，就顺手把新值写回去。
            - 后台用 Merkle 树比对，做 anti-entropy 修复。
          wrong:
            - 落后的副本靠回放 leader 的日志追上来。
            - 读修复是把旧值写回到较新的副本上。
          near:
            - 总会有副本偶尔漏掉写入。
          explanation: 没有 leader 的日志，漏掉的写入不会自动重放。
          probe: 一个节点宕机了一小时，它怎么补上错过的数据？
      - id: not-linearisable
        weight: 3
        en:
          text: Quorums alone are not linearisable, because partial or concurrent writes can make reads disagree.
          also:
            - A write that reached only one copy may show up in one read and vanish in the next.
            - 'Overlap is not strong consistency: concurrent writes conflict and failed writes are not rolled back.'
          wrong:
            - R plus W above N makes the store fully linearisable.
            - Overlapping quorums serialise concurrent writes, so they can never conflict.
          near:
            - Quorums still leave a few edge cases.
          explanation: The overlap argument covers only writes that have completed.
          probe: An update has reached just one copy so far, and two people read one after the other. What might they see?
        zh:
          text: 仅靠法定数做不到线性一致，部分完成或并发的写会让读结果不一致。
          also:
            - 只写到一个副本的值，可能这次读到，下次又没了。
            - 有交集不等于强一致，并发写会冲突，失败的写也不回滚。
          wrong:
            - R 加 W 大于 N，存储就完全是线性一致的。
            - 法定数有交集，并发写就被串行化了，不会冲突。
          near:
            - 法定数还是会留下一些边界情况。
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
    traps:
      - id: majority-value
        weight: 2
        point: overlap
        en:
          text: A quorum read returns the value that most replicas hold.
          also:
            - The replicas vote, and whichever value comes back most often wins.
          fact: A quorum read returns the value with the newest version.
          why: The overlap may contain just one up-to-date replica.
          check: How does a quorum read choose among differing replies?
          right: By the newest version
          wrong: By the commonest value
        zh:
          text: 法定数读返回多数副本持有的那个值。
          also:
            - 副本之间投票，哪个值出现得多就用哪个。
          fact: 法定数读返回版本最新的那个值。
          why: 交集里可能只有一个副本是最新的。
          check: 副本返回的值不同时，读请求怎么选？
          right: 选版本最新的
          wrong: 选出现最多的
      - id: sloppy-overlap
        weight: 2
        point: overlap
        en:
          text: A sloppy quorum still guarantees that reads overlap writes.
          also:
            - Even when stand-in nodes take the write, R plus W means that I will read it.
          fact: A sloppy quorum can put writes on nodes that reads do not ask.
          why: The overlap returns only after the hints are handed back.
          check: What can a read return right after a sloppy-quorum write?
          right: Possibly the old value
          wrong: Only the new value
        zh:
          text: 宽松法定数仍能保证读写有交集。
          also:
            - 就算写到了临时顶替的节点上，R 加 W 够了就一定读得到。
          fact: 宽松法定数可能把数据写到读请求不会访问的节点上。
          why: 要等提示移交完成，交集才恢复。
          check: 宽松法定数写入后马上读，可能得到什么？
          right: 可能是旧值
          wrong: 只会是新值
      - id: only-w-sent
        weight: 2
        point: tuning
        en:
          text: With W of two, a write is sent to only two replicas.
          also:
            - W is how many copies get stored, so the third node is never sent it.
          fact: With W of two, a write goes to all three replicas and waits for two.
          why: N sets the number of copies, and W the acknowledgements.
          check: What does W count?
          right: Acknowledgements to wait for
          wrong: Replicas sent the write
        zh:
          text: W 为二时，写入只会发给两个副本。
          also:
            - W 就是存几份，第三个节点根本收不到这次写。
          fact: W 为二时，写入发给全部三个副本，等两个确认。
          why: N 决定副本数，W 决定要等几个确认。
          check: W 指的是什么数量？
          right: 要等待的确认数
          wrong: 要发往的副本数
      - id: two-down
        weight: 2
        point: tuning
        en:
          text: Three replicas with quorums of two tolerate two failures.
          also:
            - With two and two, I can lose a couple of replicas and still serve.
          fact: Three replicas with quorums of two tolerate one failure.
          why: A single survivor cannot supply two replies.
          check: How many replicas can be down with N of three and quorums of two?
          right: One
          wrong: Two
        zh:
          text: 三副本、读写各两个，能容忍两个副本故障。
          also:
            - 读二写二的话，挂两个副本还能继续服务。
          fact: 三副本、读写各两个，能容忍一个副本故障。
          why: 只剩一个副本就凑不够两个响应。
          check: N 为三、读写各为二时，最多能挂几个副本？
          right: 一个
          wrong: 两个
      - id: read-repair-all
        weight: 2
        point: repair
        en:
          text: Read repair eventually fixes every stale key.
          also:
            - Read repair covers everything, cold data included, so no background job is needed.
          fact: Read repair fixes only the keys that get read.
          why: Cold data needs anti-entropy to converge.
          check: Which keys does read repair fix?
          right: Those that are read
          wrong: All the stale ones
        zh:
          text: 读修复最终会修好所有落后的 key。
          also:
            - 读修复连冷数据都能覆盖，不需要后台任务。
          fact: 读修复只会修好被读到的 key。
          why: 冷数据要靠反熵才能收敛。
          check: 读修复能修哪些 key？
          right: 被读到的
          wrong: 所有落后的
      - id: quorum-increment
        weight: 2
        point: not-linearisable
        en:
          text: A quorum read followed by a quorum write makes an increment safe.
          also:
            - Read at quorum, add one, write at quorum, and no update can get lost.
          fact: A quorum read followed by a quorum write can lose a concurrent increment.
          why: Compare-and-set needs consensus, as in Cassandra's lightweight transactions.
          check: What can happen when two clients read, add and write at quorum?
          right: One increment is lost
          wrong: Both increments necessarily count
        zh:
          text: 先法定数读、再法定数写，自增就是安全的。
          also:
            - quorum 读出来加一，再 quorum 写回去，不会丢更新。
          fact: 先法定数读、再法定数写，仍可能丢掉并发的自增。
          why: CAS 需要共识，比如 Cassandra 的轻量级事务。
          check: 两个客户端同时按法定数读、加一、写回，可能怎样？
          right: 丢掉一次自增
          wrong: 两次必然都生效
      - id: lww-real-order
        weight: 2
        point: not-linearisable
        en:
          text: Last-writer-wins timestamps always keep the write that really came last.
          also:
            - For conflicts we take the higher timestamp, which is sure to be the later write.
          fact: Last-writer-wins keeps the highest timestamp, which may belong to an earlier write.
          why: Clock skew can make a newer write lose silently.
          check: Which write survives under last-writer-wins with skewed clocks?
          right: The one stamped highest
          wrong: The one really made last
        zh:
          text: 按时间戳的最后写入者胜，总能保留真正最后的写入。
          also:
            - 冲突了就取时间戳大的，那肯定是后写的。
          fact: 最后写入者胜保留时间戳最大的，它可能反而是先写的。
          why: 时钟偏差会让更新的写入悄悄丢失。
          check: 时钟有偏差时，最后写入者胜保留哪个写入？
          right: 时间戳最大的
          wrong: 实际最后发生的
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
          wrong:
            - A Raft leader acknowledges once the entry is on its own disk, and replicates afterwards.
            - A Raft write commits only when all five nodes have stored it.
          near:
            - There is a rule for when a write counts as done.
          explanation: Any later leader must win a vote from one of those nodes.
          probe: At what moment may a leader tell a client that its write succeeded?
        zh:
          text: 写入被多数节点保存以后，才会提交并答复客户端。
          also:
            - 有三个节点的那边过半了，可以确认写入。
            - 日志复制到 quorum 之后，leader 才推进 commitIndex。
          wrong:
            - Raft 的 leader 自己落盘就答复客户端，之后再复制。
            - Raft 的写入要五个节点全部保存才能提交。
          near:
            - 写入什么时候算完成是有规则的。
          explanation: 之后的任何 leader 都得从这些节点里拿到至少一票。
          probe: leader 在什么时刻才能告诉客户端写入成功？
      - id: minority
        weight: 3
        en:
          text: The old leader cannot reach a majority, so its new entries stay uncommitted.
          also:
            - Writes on the small side just hang and never succeed.
            - The minority leader appends but cannot commit, so clients time out.
          wrong:
            - The old leader commits with its one follower, since both reachable nodes agree.
            - The old leader shrinks the cluster to two nodes and carries on committing.
          near:
            - The old leader is in an awkward position.
          explanation: Believing that it leads does not let a node commit anything.
          probe: What does a client of the original leader experience?
        zh:
          text: 旧 leader 凑不够多数，它的新日志一直无法提交。
          also:
            - 人少的那边，写请求只会卡住，不会成功。
            - 少数派的 leader 能 append 但不能 commit，客户端会超时。
          wrong:
            - 旧 leader 和身边的 follower 都同意，所以照样能提交。
            - 旧 leader 会把集群缩成两个节点，继续提交。
          near:
            - 旧 leader 的处境比较尴尬。
          explanation: 自认为是 leader，并不能让它提交任何东西。
          probe: 连着原来那个 leader 的客户端会遇到什么？
      - id: step-down
        weight: 2
        en:
          text: The old leader steps down when it sees a higher term.
          also:
            - Once it hears of the newer election, it becomes a follower.
            - A message with a greater term demotes the stale leader.
          wrong:
            - After the partition heals, the leader with the longer log stays in charge.
            - The old leader takes over again, because the lower term has priority.
          near:
            - The two leaders have to be sorted out afterwards.
          explanation: Terms put leaderships in order without using clocks.
          probe: The link returns and two nodes both think they are in charge. How is that settled?
        zh:
          text: 旧 leader 看到更高的任期就会下台。
          also:
            - 一得知有更新的选举，它就变回 follower。
            - 收到 term 更大的消息，过期的 leader 自动降级。
          wrong:
            - 分区恢复后，日志更长的那个 leader 继续当。
            - 旧 leader 会重新接管，因为任期小的优先。
          near:
            - 两个 leader 的问题事后得解决。
          explanation: 任期不靠时钟就能给各届 leader 排出先后。
          probe: 链路恢复了，两个节点都认为自己说了算，怎么收场？
      - id: overwrite
        weight: 2
        en:
          text: The new leader overwrites the conflicting uncommitted entries with its own log.
          also:
            - The small side throws away its unconfirmed writes and copies the winner.
            - The AppendEntries consistency check finds the matching index and truncates the rest.
          wrong:
            - The old leader's uncommitted entries overwrite the new leader's, because they came first.
            - The old leader keeps its conflicting entries, and the new ones go after them.
          near:
            - The logs differ by the time that the network heals.
          explanation: No client was promised those entries, so dropping them is safe.
          probe: Afterwards, two nodes hold different entries at the same position. What becomes of them?
        zh:
          text: 新 leader 用自己的日志覆盖那些冲突的未提交日志。
          also:
            - 人少的那边扔掉没确认的写入，照着赢家的抄。
            - AppendEntries 的一致性检查找到匹配位置，截断后面的部分。
          wrong:
            - 旧 leader 未提交的日志写得更早，会覆盖新 leader 的。
            - 旧 leader 保留冲突的日志，新日志接在它们后面。
          near:
            - 网络恢复时，两边的日志已经不一样了。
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
    traps:
      - id: old-reads-safe
        weight: 2
        point: minority
        en:
          text: The old leader's local reads stay up to date during the partition.
          also:
            - It cannot commit, but reading straight from it is still safe.
          fact: The old leader's local reads can be stale during the partition.
          why: The majority may have committed newer values that it has not seen.
          check: What may a local read on the old leader return?
          right: An outdated value
          wrong: Only the latest value
        zh:
          text: 分区期间，旧 leader 的本地读仍然是最新的。
          also:
            - 它虽然提交不了，但直接从它读还是安全的。
          fact: 分区期间，旧 leader 的本地读可能是旧数据。
          why: 多数派可能已经提交了它不知道的新值。
          check: 在旧 leader 上本地读，可能返回什么？
          right: 过时的值
          wrong: 只会是最新值
      - id: apply-before-commit
        weight: 3
        point: commit
        en:
          text: A Raft leader applies entries to its state machine before they commit.
          also:
            - The old leader has already executed those writes, so it must undo them later.
          fact: A Raft leader applies entries to its state machine only after they commit.
          why: So discarding uncommitted entries needs no undo.
          check: When is an entry applied to the state machine?
          right: After it commits
          wrong: When it is appended
        zh:
          text: Raft 的 leader 在日志提交之前就把它应用到状态机。
          also:
            - 旧 leader 已经执行了那些写入，之后还得撤销。
          fact: Raft 的 leader 在日志提交之后才把它应用到状态机。
          why: 所以丢弃未提交的日志不需要撤销任何东西。
          check: 日志什么时候应用到状态机？
          right: 提交之后
          wrong: 追加之时
      - id: timeout-means-lost
        weight: 2
        point: minority
        en:
          text: Any Raft write that times out is guaranteed to be discarded.
          also:
            - In Raft, no acknowledgement always means that the write did not take effect.
          fact: A Raft write that times out may still be committed.
          why: It may have reached a majority first, so retries need deduplication.
          check: In general, what does a client know after a Raft write times out?
          right: The outcome is unknown
          wrong: The write was discarded
        zh:
          text: Raft 里任何超时的写入都一定会被丢弃。
          also:
            - 在 Raft 里，只要没收到确认，就一定没生效。
          fact: Raft 里超时的写入仍可能被提交。
          why: 它可能已经复制到多数派，所以重试需要去重。
          check: 一般来说，Raft 写入超时后客户端知道什么？
          right: 结果未知
          wrong: 写入已被丢弃
      - id: acked-lost
        weight: 3
        point: overwrite
        en:
          text: Healing a Raft partition can discard writes that clients saw succeed.
          also:
            - Some confirmed writes on the small side get lost, that is the price.
          fact: Healing a Raft partition discards only unacknowledged writes.
          why: Acknowledged entries are committed, and every later leader has them.
          check: Which writes can Raft discard?
          right: Only unacknowledged ones
          wrong: Acknowledged ones too
        zh:
          text: Raft 分区恢复时，可能丢掉已向客户端确认成功的写入。
          also:
            - 少数派那边确认过的写会丢一些，这就是代价。
          fact: Raft 分区恢复时，只会丢掉没有确认的写入。
          why: 确认过的日志已经提交，之后的每任 leader 都有。
          check: Raft 可能丢弃哪些写入？
          right: 只有未确认的
          wrong: 也包括已确认的
      - id: three-followers
        weight: 2
        point: commit
        en:
          text: A five-node Raft commit needs three followers besides the leader.
          also:
            - The leader's own copy does not count, so it waits for three others.
          fact: A five-node Raft commit needs two followers besides the leader.
          why: The leader's own copy counts towards the majority of three.
          check: How many followers must store an entry, besides the leader, among five nodes?
          right: Two
          wrong: Three
        zh:
          text: 五节点的 Raft 提交，除 leader 外还需要三个 follower。
          also:
            - leader 自己那份不算，得等另外三个节点。
          fact: 五节点的 Raft 提交，除 leader 外只需要两个 follower。
          why: leader 自己的副本也计入三个节点的多数派。
          check: 五节点中，除 leader 外还需几个 follower 保存日志？
          right: 两个
          wrong: 三个
      - id: wipes-whole-log
        weight: 1
        point: overwrite
        en:
          text: A rejoining Raft node must discard its entire log when any entry conflicts.
          also:
            - Any mismatch, and the old leader wipes everything and recopies from entry one.
          fact: A rejoining Raft node discards entries only from the first conflict onwards.
          why: The prefix that matches the leader's log is kept.
          check: How much of a conflicting log is removed?
          right: From the first conflict onwards
          wrong: From the very beginning
        zh:
          text: 只要有一条冲突，重新加入的 Raft 节点就得丢弃整份日志。
          also:
            - 一对不上，旧 leader 就全部清空，从第一条重新复制。
          fact: 重新加入的 Raft 节点只丢弃从第一处冲突起的日志。
          why: 和 leader 一致的前缀会保留。
          check: 有冲突的日志要删掉多少？
          right: 从第一处冲突起
          wrong: 从第一条日志起
      - id: old-term-counting
        weight: 1
        point: commit
        en:
          text: A new leader commits an earlier term's entry just by counting its replicas.
          also:
            - Once a leftover entry from the last term is on three nodes, it counts as committed.
          fact: A new leader commits earlier terms' entries by committing one from its own term.
          why: An old entry on a majority can still be overwritten until then.
          check: How does a new leader commit entries from earlier terms?
          right: Through a current-term entry
          wrong: By counting their replicas
        zh:
          text: 新 leader 只要数够副本，就能提交之前任期的日志。
          also:
            - 上个任期遗留的日志，复制到三个节点就算提交了。
          fact: 新 leader 通过提交本任期的日志，间接提交之前任期的日志。
          why: 在那之前，旧日志即使在多数派上也可能被覆盖。
          check: 新 leader 怎么提交之前任期的日志？
          right: 随本任期日志一起提交
          wrong: 直接统计它的副本数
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
          wrong:
            - Timestamps can only disagree because of time zones, so UTC everywhere fixes it.
            - Server clocks tick at identical rates, and only network delay reorders the timestamps.
          near:
            - Time is a tricky thing in distributed systems.
          explanation: A message can arrive in less time than the clocks differ by.
          probe: How can a message be stamped as received before it was sent?
        zh:
          text: 不同机器的时钟会漂移和跳变，时间戳不能可靠地给事件排序。
          also:
            - 没有两台服务器的时间是完全一样的。
            - 即使有 NTP 也存在 clock skew，可能比消息延迟还大。
          wrong:
            - 时间戳对不上只可能是时区问题，统一用 UTC 就好了。
            - 各服务器的时钟走得一样快，时间戳乱序只是网络延迟造成的。
          near:
            - 时间在分布式系统里是个棘手的问题。
          explanation: 消息传输的时间可能比两个时钟的差还短。
          probe: 一条消息的接收时间怎么会早于它的发送时间？
      - id: logical
        weight: 3
        en:
          text: A Lamport clock passes a counter with each message, so causes always get smaller numbers than effects.
          also:
            - Carry a number along, and always go one higher than any you have seen.
            - Use logical or hybrid logical clocks, taking the maximum plus one, to respect happens-before.
          wrong:
            - A Lamport clock takes each number from a central counter service.
            - On receiving a message, a Lamport clock takes the smaller counter and adds one.
          near:
            - Lamport wrote a well-known paper about this.
          explanation: The order comes from the flow of messages rather than from time.
          probe: Without trusting the time of day, how could a reply always sort after its request?
        zh:
          text: Lamport 时钟随消息传递计数器，使原因的编号总小于结果。
          also:
            - 带着一个数字走，每次都比见过的最大值再大一。
            - 用逻辑时钟或 HLC，取 max 加一，满足 happens-before。
          wrong:
            - Lamport 时钟的每个编号都从中心计数服务获取。
            - Lamport 时钟收到消息时，取较小的计数再加一。
          near:
            - Lamport 有一篇讲这个问题的著名论文。
          explanation: 顺序来自消息的传递，而不是物理时间。
          probe: 不依赖系统时间，怎么让响应总是排在请求后面？
      - id: vector
        weight: 2
        en:
          text: Vector clocks keep a counter per node and can tell concurrent events from causally related ones.
          also:
            - Track how much you have seen from each server, and you can spot independent changes.
            - Incomparable version vectors mean concurrency, which a Lamport timestamp cannot show.
          wrong:
            - A vector clock stores each node's wall-clock time and averages them.
            - Vector clocks put every pair of events in order, so none are concurrent.
          near:
            - Vector clocks are another tool in this area.
          explanation: A single number orders every pair, even unrelated ones.
          probe: Given two updates, how could you tell whether either author knew of the other's?
        zh:
          text: 向量时钟为每个节点保存一个计数，能区分并发事件和有因果关系的事件。
          also:
            - 记下从每台机器各看到了多少，就能发现互不知情的修改。
            - version vector 无法比较就是并发，Lamport 时间戳看不出这一点。
          wrong:
            - 向量时钟保存每个节点的物理时间，再取平均。
            - 向量时钟能给任意两个事件排出先后，不存在并发。
          near:
            - 向量时钟是这方面的另一个工具。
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
    traps:
      - id: lamport-converse
        weight: 3
        point: logical
        en:
          text: A smaller Lamport timestamp proves that one event causally preceded another.
          also:
            - If A's counter is lower than B's, then A must have led to B.
          fact: A smaller Lamport timestamp can also belong to a concurrent event.
          why: Causes get smaller numbers, but the converse does not hold.
          check: What does A's Lamport timestamp being below B's establish?
          right: B did not cause A
          wrong: A causally preceded B
        zh:
          text: Lamport 时间戳更小，就证明它在因果上先于另一个事件。
          also:
            - A 的计数比 B 小，那 B 肯定是 A 引起的。
          fact: Lamport 时间戳更小的，也可能是并发事件。
          why: 原因的编号一定更小，但反过来不成立。
          check: A 的 Lamport 时间戳小于 B，能说明什么？
          right: B 不是 A 的原因
          wrong: A 在因果上先于 B
      - id: monotonic-across
        weight: 2
        point: skew
        en:
          text: Monotonic clock readings can be compared across machines.
          also:
            - Switch to nanoTime on every server, and sort the events by that.
          fact: Monotonic clock readings are comparable only on one machine.
          why: Each has an arbitrary origin, such as the last boot.
          check: What is a monotonic clock good for?
          right: Measuring local durations
          wrong: Ordering events across servers
        zh:
          text: 单调时钟的读数可以跨机器比较。
          also:
            - 每台服务器都改用 nanoTime，再按它给事件排序。
          fact: 单调时钟的读数只能在同一台机器上比较。
          why: 它的起点是任意的，比如上次开机。
          check: 单调时钟适合做什么？
          right: 测量本机的时长
          wrong: 给跨机器事件排序
      - id: finer-resolution
        weight: 2
        point: skew
        en:
          text: Nanosecond timestamps fix the ordering of events across machines.
          also:
            - Milliseconds are just too coarse; go to nanos and the inversions disappear.
          fact: Nanosecond timestamps still carry the skew between machines.
          why: Finer resolution does not make the clocks agree.
          check: What do finer timestamps do to clock skew?
          right: Leave it unchanged
          wrong: Remove it entirely
        zh:
          text: 纳秒级时间戳能解决跨机器的事件排序。
          also:
            - 就是毫秒太粗了，换成纳秒就不会颠倒了。
          fact: 纳秒级时间戳仍然带着机器之间的时钟偏差。
          why: 分辨率更高并不能让时钟一致。
          check: 提高时间戳的分辨率对时钟偏差有什么影响？
          right: 偏差依旧
          wrong: 偏差消失
      - id: vector-by-sum
        weight: 2
        point: vector
        en:
          text: Vector clocks show causality by comparing the sums of their entries.
          also:
            - Add up each vector, and the bigger total happened after the other.
          fact: Vector clocks show causality by comparing them entry by entry.
          why: If each is ahead somewhere, the events are concurrent.
          check: How are events stamped [2,0] and [1,3] related?
          right: The two are concurrent
          wrong: The first precedes the second
        zh:
          text: 向量时钟通过比较各分量之和来判断因果。
          also:
            - 把向量各项加起来，总和大的就是后发生的。
          fact: 向量时钟通过逐个分量比较来判断因果。
          why: 各有分量领先，两个事件就是并发的。
          check: '[2,0] 和 [1,3] 两个事件是什么关系？'
          right: 两者是并发的
          wrong: 前者先于后者
      - id: vector-constant
        weight: 1
        point: vector
        en:
          text: A vector clock's size is independent of the number of nodes.
          also:
            - Vectors cost a fixed few bytes, however large the cluster gets.
          fact: A vector clock's size grows with the number of participating nodes.
          why: It carries one counter for each of them.
          check: How does a vector clock's size vary with the participants?
          right: It grows linearly
          wrong: It stays constant
        zh:
          text: 向量时钟的大小和节点数量无关。
          also:
            - 集群再大，向量也就固定那几个字节。
          fact: 向量时钟的大小随参与的节点数增长。
          why: 每个节点都要占一个计数器。
          check: 向量时钟的大小随参与节点数怎么变？
          right: 线性增长
          wrong: 保持不变
      - id: vector-resolves
        weight: 2
        point: vector
        en:
          text: Vector clocks decide which of two concurrent writes should win.
          also:
            - The vector resolves the conflict for you by picking the right value.
          fact: Vector clocks detect concurrent writes and leave the resolution to other logic.
          why: The application or a merge rule must combine the versions.
          check: What do vector clocks do about concurrent writes?
          right: Detect them
          wrong: Resolve them
        zh:
          text: 向量时钟能决定两个并发写入哪个胜出。
          also:
            - 向量会自动选出正确的值，冲突就解决了。
          fact: 向量时钟只能发现并发写入，解决要靠别的逻辑。
          why: 得由应用或合并规则来处理多个版本。
          check: 向量时钟对并发写入能做什么？
          right: 发现冲突
          wrong: 解决冲突
      - id: truetime-exact
        weight: 1
        en:
          text: Spanner's TrueTime gives every server exactly the same time.
          also:
            - Google has atomic clocks, so Spanner has no skew at all.
          fact: Spanner's TrueTime gives an interval with bounded uncertainty.
          why: Commits wait out that uncertainty to preserve ordering.
          check: What does TrueTime return?
          right: A bounded time interval
          wrong: One exact instant
        zh:
          text: Spanner 的 TrueTime 让每台服务器的时间完全相同。
          also:
            - Google 有原子钟，所以 Spanner 完全没有时钟偏差。
          fact: Spanner 的 TrueTime 给出的是误差有界的时间区间。
          why: 提交时要等过这段不确定区间来保证顺序。
          check: TrueTime 返回的是什么？
          right: 有界的时间区间
          wrong: 一个精确的时刻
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
          wrong:
            - etcd mistakenly gave both nodes a valid lease at the same time.
            - A frozen leader is guaranteed to hear of the expiry before it runs any more code.
          near:
            - The long freeze is where the trouble starts.
          explanation: Expiry changes a record in etcd but does not stop the process.
          probe: What does the first scheduler believe at the instant it resumes?
        zh:
          text: 停顿的主节点不知道租约已过期，于是两个节点都以主的身份工作。
          also:
            - 它醒来还以为自己说了算。
            - 停顿超过了 lease，造成脑裂、双主。
          wrong:
            - 是 etcd 出错了，同时给两个节点发了有效的租约。
            - 冻结的主节点醒来后，一定先收到过期通知才会继续执行。
          near:
            - 麻烦就出在那次长时间冻结上。
          explanation: 过期只是改了 etcd 里的记录，并不会让进程停下。
          probe: 第一个调度器恢复运行的那一瞬间，它以为情况是怎样的？
      - id: check-gap
        weight: 2
        en:
          text: Checking the lease first is not enough, because a pause can come between the check and the write.
          also:
            - It could freeze just after looking and before acting.
            - A client-side check is a time-of-check to time-of-use race.
          wrong:
            - Checking the lease just before each write closes the gap completely.
            - Wrapping the lease check and the write in a local mutex makes them safe.
          near:
            - You might think of checking the lease more often.
          explanation: The check and the write happen on different machines at different times.
          probe: Would asking etcd just before every write solve it? Why?
        zh:
          text: 先检查租约并不够，因为停顿可能发生在检查和写入之间。
          also:
            - 它可能刚看完、还没动手就卡住了。
            - 客户端的检查和写入不是原子的，存在 TOCTOU 竞态。
          wrong:
            - 每次写之前查一下租约，这个漏洞就彻底堵上了。
            - 用本地互斥锁把检查租约和写入包起来就安全了。
          near:
            - 可能会想到更频繁地检查租约。
          explanation: 检查和写入发生在不同的机器、不同的时刻。
          probe: 每次写之前都问一下 etcd，能解决吗？为什么？
      - id: token
        weight: 3
        en:
          text: Give each leadership an increasing fencing token and send it with every write.
          also:
            - Each new leader gets a bigger number and attaches it to its requests.
            - Tag writes with a monotonic epoch, term or revision.
          wrong:
            - A random UUID for each leader works as the fencing token, with the highest winning.
            - The fencing token is one constant secret that each leader passes to the next.
          near:
            - Writes could carry a little more information.
          explanation: The number says which leadership a request belongs to.
          probe: How could a write from the old leader be told apart from one by the new?
        zh:
          text: 给每一任主节点一个递增的 fencing token，每次写入都带上。
          also:
            - 每个新主拿一个更大的编号，附在请求里。
            - 写请求带上单调递增的 epoch、term 或 revision。
          wrong:
            - 每任主节点生成一个随机 UUID 当 fencing token，大的胜出。
            - fencing token 是一个固定的密钥，在各任主节点之间传递。
          near:
            - 写入时可以多带一点信息。
          explanation: 这个编号表明请求属于哪一任主节点。
          probe: 怎么区分一个写请求来自旧的主还是新的主？
      - id: enforce
        weight: 3
        en:
          text: The storage must reject writes whose token is lower than the highest it has seen.
          also:
            - The thing being written to turns away the outdated leader.
            - The resource enforces fencing with an atomic conditional write on the epoch.
          wrong:
            - The leader validates its own token, so the storage needs no change.
            - The storage keeps the lowest token that it has seen and rejects higher ones.
          near:
            - The storage has a part to play too.
          explanation: Only the receiver can make the check and the write one step.
          probe: Which component has the last word on a late write, and what rule does it apply?
        zh:
          text: 存储必须拒绝 token 小于已见最大值的写入。
          also:
            - 由被写的那一方把过期的主挡回去。
            - 资源端用基于 epoch 的原子条件写来校验。
          wrong:
            - token 由主节点自己校验，存储不需要任何改动。
            - 存储记住见过的最小 token，拒绝比它大的。
          near:
            - 存储这边也要出一份力。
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
    traps:
      - id: etcd-blocks-writes
        weight: 3
        point: unaware
        en:
          text: An expired etcd lease blocks its holder's writes to external storage.
          also:
            - Once the lease is gone, etcd cuts that node off from the shared disk.
          fact: An expired etcd lease only deletes the keys attached to it in etcd.
          why: External storage knows nothing about the lease.
          check: What does etcd do when a lease expires?
          right: Deletes the attached keys
          wrong: Blocks the holder's external writes
        zh:
          text: etcd 租约过期会阻止持有者写外部存储。
          also:
            - 租约一没，etcd 就不让那个节点写共享存储了。
          fact: etcd 租约过期只会删除 etcd 里绑定的 key。
          why: 外部存储对租约一无所知。
          check: 租约过期时 etcd 会做什么？
          right: 删除绑定的 key
          wrong: 阻止持有者写外部存储
      - id: wall-clock-token
        weight: 2
        point: token
        en:
          text: Each leader's wall-clock time is a safe fencing token.
          also:
            - For the token I would just use currentTimeMillis, it only goes up.
          fact: A safe fencing token comes from one ordered source, such as the etcd revision.
          why: With clock skew, an old leader can hold the higher timestamp.
          check: Which value makes a safe fencing token?
          right: The election's etcd revision
          wrong: The leader's system time
        zh:
          text: 各主节点的系统时间可以当作安全的 fencing token。
          also:
            - token 直接用 currentTimeMillis，反正只增不减。
          fact: 安全的 fencing token 要来自统一有序的来源，比如 etcd revision。
          why: 时钟有偏差时，旧主的时间戳可能更大。
          check: 哪个值适合做 fencing token？
          right: 当选时的 etcd revision
          wrong: 主节点的系统时间
      - id: non-atomic-check
        weight: 2
        point: enforce
        en:
          text: Reading the stored token and then writing separately is enough for fencing.
          also:
            - I select the highest token, compare it in my code, and then do the update.
          fact: Fencing needs the token check and the write to be one atomic operation.
          why: Otherwise a pause between them reopens the same race.
          check: How must the token check relate to the write?
          right: One atomic operation
          wrong: Any time shortly before
        zh:
          text: 先读存储里的 token、再单独写入，就足以实现 fencing。
          also:
            - 先查出最大的 token，在代码里比一下，再去更新。
          fact: fencing 要求校验 token 和写入是同一个原子操作。
          why: 否则两步之间一停顿，同样的竞争又出现了。
          check: token 校验和写入应该是什么关系？
          right: 同一个原子操作
          wrong: 写入前不久校验即可
      - id: other-lock-immune
        weight: 2
        point: unaware
        en:
          text: ZooKeeper's ephemeral-node locks are immune to the paused-leader problem.
          also:
            - With ZooKeeper instead of etcd, a frozen holder could never write late.
          fact: ZooKeeper's ephemeral-node locks have the same paused-leader problem.
          why: The session expires during the pause while the client still believes it leads.
          check: What does a ZooKeeper lock need to be safe against long pauses?
          right: Fencing at the resource
          wrong: Nothing beyond its session
        zh:
          text: ZooKeeper 的临时节点锁不存在主节点停顿的问题。
          also:
            - 把 etcd 换成 ZooKeeper，冻结的持有者就不可能再写了。
          fact: ZooKeeper 的临时节点锁同样有主节点停顿的问题。
          why: 会话在停顿期间过期，客户端却还以为自己是主。
          check: ZooKeeper 锁要防住长时间停顿，还需要什么？
          right: 资源侧的 fencing
          wrong: 有会话机制就够了
      - id: lease-id-token
        weight: 2
        point: token
        en:
          text: An etcd lease ID is guaranteed to increase with each new leader.
          also:
            - Lease IDs always go up, so I send that as the token.
          fact: An etcd revision increases across the cluster, while lease IDs are just identifiers.
          why: A later leader can hold a numerically smaller lease ID.
          check: Which etcd value is guaranteed to increase across leaders?
          right: The revision
          wrong: The lease ID
        zh:
          text: etcd 的租约 ID 保证随每任主节点递增。
          also:
            - lease ID 是一直变大的，拿它当 token 就行。
          fact: etcd 的 revision 全局递增，租约 ID 只是标识符。
          why: 后任主节点的租约 ID 可能反而更小。
          check: etcd 的哪个值保证随每任主节点递增？
          right: revision
          wrong: 租约 ID
      - id: refresh-per-write
        weight: 2
        point: token
        en:
          text: A leader should fetch the latest etcd revision as its token for each write.
          also:
            - Before every write I grab whatever the current revision is and send that.
          fact: A leader should keep the token that it got on winning leadership.
          why: A deposed leader fetching a fresh revision would outrank its successor.
          check: When should a leader obtain its fencing token?
          right: On winning leadership
          wrong: Before every write
        zh:
          text: 主节点每次写入都应取 etcd 最新的 revision 作为 token。
          also:
            - 每次写之前拿一下当前的 revision，带过去就行。
          fact: 主节点应该一直使用当选时拿到的 token。
          why: 旧主如果去取最新的 revision，反而会压过新主。
          check: 主节点应该在什么时候获取 fencing token？
          right: 当选的时候
          wrong: 每次写入之前
      - id: fenced-at-expiry
        weight: 1
        point: enforce
        en:
          text: Storage starts rejecting the old token the moment that the lease expires.
          also:
            - At second ten the old token is dead at the storage, before any successor writes.
          fact: Storage starts rejecting the old token once it has seen a higher one.
          why: So a new leader should register its token before reading or acting.
          check: When does the storage begin rejecting the old token?
          right: After seeing a higher token
          wrong: When the lease expires
        zh:
          text: 租约一过期，存储就开始拒绝旧 token。
          also:
            - 第十秒一到，就算新主还没写，存储也不认旧 token 了。
          fact: 存储见到更大的 token 之后，才开始拒绝旧 token。
          why: 所以新主应该先登记自己的 token，再读取或操作。
          check: 存储从什么时候开始拒绝旧 token？
          right: 见到更大的 token 后
          wrong: 租约过期的那一刻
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
          wrong:
            - Local reads are unsafe because followers commit entries before their current leader does.
            - A deposed leader is told at once, so the only risk is losing its memory.
          near:
            - Leadership can change hands at awkward moments.
          explanation: Writes discover lost leadership by needing a majority, but local reads ask nobody.
          probe: Under what circumstances does the leader's own copy lack a confirmed write?
        zh:
          text: 被隔离的 leader 可能已被取代却不自知，本地读会返回旧数据。
          also:
            - 它可能已经不是 leader 了，别人已经接受了更新的写入。
            - 过期的 leader 直接读本地状态会造成 stale read。
          wrong:
            - 本地读不安全，是因为 follower 会比现任 leader 先提交日志。
            - leader 被取代会立刻得到通知，唯一的风险只是内存丢失。
          near:
            - leader 可能在不巧的时候换人。
          explanation: 写入需要多数派，所以能发现自己已下台，而本地读谁也不问。
          probe: 在什么情况下，leader 自己的数据里会缺少一次已确认的写入？
      - id: read-index
        weight: 3
        en:
          text: The leader records its commit index and confirms its leadership with a majority before answering.
          also:
            - Check with most of the nodes that you are still in charge, without writing anything.
            - ReadIndex uses one heartbeat quorum round for a batch of reads.
          wrong:
            - ReadIndex appends an entry for each read and waits for it to commit.
            - With ReadIndex, the leader fetches the value from a majority and takes the newest.
          near:
            - Raft has a technique called ReadIndex for this.
          explanation: It costs a round trip but no disk write.
          probe: Without adding a log entry or trusting clocks, how can the node be sure that it is entitled to answer?
        zh:
          text: leader 记下提交位置，向多数派确认自己的身份后再返回。
          also:
            - 不写任何东西，只问一下大多数节点自己还是不是主。
            - ReadIndex 用一轮心跳的 quorum 确认一批读请求。
          wrong:
            - ReadIndex 是每次读都追加一条日志，等它提交。
            - ReadIndex 是 leader 向多数派读取数据，取最新的那份。
          near:
            - Raft 里有个叫 ReadIndex 的办法。
          explanation: 它需要一次网络往返，但不用写盘。
          probe: 不追加日志，也不依赖时钟，节点怎么确定自己有资格回答？
      - id: applied
        weight: 2
        en:
          text: The serving node, leader or follower, waits until it has applied the log up to the read index.
          also:
            - Catch up to that point before you look at the data.
            - Serve once the applied index reaches the read index, which also allows follower reads.
          wrong:
            - Once it has the read index, a node answers without waiting for its state machine.
            - A node may answer once the entries are in its log, applied or not.
          near:
            - The state machine comes into this too.
          explanation: An entry can be committed before it has reached the state being read.
          probe: An entry is committed, but this node's data does not show it yet. What must the read do?
        zh:
          text: 无论 leader 还是 follower，都要等日志应用到读位置再返回。
          also:
            - 先追到那个位置，再去读数据。
            - applyIndex 追上 readIndex 才能读，follower read 也是这样。
          wrong:
            - 拿到 read index 就可以返回，不用等状态机。
            - 日志只要写到本地就能返回，应用没应用无所谓。
          near:
            - 这里还涉及状态机。
          explanation: 日志可能已经提交，却还没应用到被读取的状态上。
          probe: 一条日志已经提交，但这个节点的数据里还看不到它，读请求该怎么办？
      - id: lease
        weight: 2
        en:
          text: A leader lease avoids the round trip but depends on bounded clock drift.
          also:
            - For a short time nobody else can be elected, so answer directly, if the clocks can be trusted.
            - Lease reads trade a timing assumption for zero network cost.
          wrong:
            - A leader lease is safe however far the clocks drift.
            - Lease reads still need a heartbeat round each, but skip the disk.
          near:
            - Leases are a further option for reads.
          explanation: If the leader's clock runs slow, it serves after the lease has really ended.
          probe: How could you avoid the network altogether for most reads, and what would you be assuming?
        zh:
          text: leader 租约省掉了网络往返，但依赖时钟漂移有上限。
          also:
            - 短时间内不会选出别人，就可以直接返回，前提是时钟可靠。
            - Lease Read 用对时钟的假设换来零网络开销。
          wrong:
            - 不管时钟怎么漂移，leader 租约都是安全的。
            - 租约读每次还是要走一轮心跳，只是省了写盘。
          near:
            - 读请求还可以考虑用租约。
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
    traps:
      - id: new-leader-ready
        weight: 2
        point: read-index
        en:
          text: A new leader can serve ReadIndex reads as soon as it is elected.
          also:
            - It has every committed entry, so its commit index is right from the first moment.
          fact: A new leader must commit an entry from its own term before serving ReadIndex reads.
          why: Until then its commit index may lag, which is why it appends a no-op.
          check: When can a new leader start serving ReadIndex reads?
          right: After committing in its term
          wrong: Right after winning the vote
        zh:
          text: 新 leader 一当选就能处理 ReadIndex 读。
          also:
            - 它有全部已提交的日志，commit index 一上来就是准的。
          fact: 新 leader 要先提交一条本任期的日志，才能处理 ReadIndex 读。
          why: 在那之前 commit index 可能落后，所以要追加一条 no-op。
          check: 新 leader 什么时候能开始处理 ReadIndex 读？
          right: 提交本任期日志之后
          wrong: 赢得选举的那一刻
      - id: follower-own-index
        weight: 3
        point: applied
        en:
          text: A follower can serve linearisable reads using its own commit index.
          also:
            - The follower just applies what it knows is committed and answers, without asking the leader.
          fact: A follower needs a read index from the leader to serve linearisable reads.
          why: Its own commit index may lag behind completed writes.
          check: Where does a follower get the index for a linearisable read?
          right: From the leader
          wrong: From its own log
        zh:
          text: follower 用自己的 commit index 就能提供线性一致读。
          also:
            - follower 把自己知道已提交的应用完就返回，不用问 leader。
          fact: follower 要从 leader 拿到 read index 才能提供线性一致读。
          why: 它自己的 commit index 可能落后于已完成的写入。
          check: follower 做线性一致读时，读位置从哪里来？
          right: 向 leader 获取
          wrong: 取自己的日志
      - id: heartbeat-all
        weight: 2
        point: read-index
        en:
          text: ReadIndex needs heartbeat replies from every follower.
          also:
            - The leader has to hear back from the whole cluster before it answers.
          fact: ReadIndex needs confirmation from a majority, counting the leader.
          why: Any majority overlaps the one that would elect a rival.
          check: Who must confirm leadership for ReadIndex?
          right: A majority
          wrong: Every node
        zh:
          text: ReadIndex 需要所有 follower 都回复心跳。
          also:
            - leader 得等整个集群都回了才能返回。
          fact: ReadIndex 只需要包括 leader 在内的多数派确认。
          why: 任何多数派都和选出新 leader 的多数派有交集。
          check: ReadIndex 需要谁来确认 leader 身份？
          right: 多数派
          wrong: 全部节点
      - id: lease-longer
        weight: 2
        point: lease
        en:
          text: A read lease protected only by the election timeout can safely outlast it.
          also:
            - I would make the lease a few election timeouts long, and a new leader need not wait it out.
          fact: A read lease protected only by the election timeout must end before it.
          why: Otherwise a new leader can commit while the old lease still looks valid.
          check: If new leaders do not wait out old leases, how should a lease compare with the election timeout?
          right: Shorter, with a drift margin
          wrong: Longer, with a drift margin
        zh:
          text: 只靠选举超时保护的读租约，比选举超时更长也是安全的。
          also:
            - 租约设成选举超时的好几倍，新 leader 也不用等它过期。
          fact: 只靠选举超时保护的读租约，必须在选举超时到期之前结束。
          why: 否则新 leader 已经提交了写入，旧租约却看起来还有效。
          check: 新 leader 不等旧租约过期时，租约和选举超时相比应该怎样？
          right: 更短，留出漂移余量
          wrong: 更长，留出漂移余量
      - id: lease-from-reply
        weight: 1
        point: lease
        en:
          text: A leader's lease is timed from when the heartbeat replies arrive.
          also:
            - The lease clock starts once the majority's acknowledgements come back.
          fact: A leader's lease is timed from when the heartbeat was sent.
          why: Followers' timers start before their replies arrive, and replies can be delayed.
          check: From which moment is a leader lease measured?
          right: Sending the heartbeat
          wrong: Receiving the replies
        zh:
          text: leader 的租约从收到心跳回复时开始计时。
          also:
            - 多数派的 ack 回来那一刻，租约才开始算。
          fact: leader 的租约从发出心跳时开始计时。
          why: 回复到达前 follower 就开始计时了，而且回复可能延迟。
          check: leader 租约从哪一刻算起？
          right: 发出心跳时
          wrong: 收到回复时
      - id: no-batching
        weight: 1
        point: read-index
        en:
          text: ReadIndex requires a separate heartbeat round for every read.
          also:
            - A thousand waiting reads means a thousand rounds, you cannot combine them.
          fact: One ReadIndex heartbeat round can cover all the reads waiting when it starts.
          why: Batching spreads the round trip's cost across them.
          check: How many waiting reads can one heartbeat round confirm?
          right: The whole batch
          wrong: Exactly one
        zh:
          text: ReadIndex 的每次读都必须单独走一轮心跳。
          also:
            - 一千个读在等，就得一千轮心跳，没法合并。
          fact: 一轮 ReadIndex 心跳能覆盖发起时所有在等的读。
          why: 批量处理可以摊薄网络往返的开销。
          check: 一轮心跳能确认多少个等待中的读？
          right: 整批都可以
          wrong: 只能一个
      - id: etcd-default
        weight: 1
        en:
          text: etcd v3 serves possibly stale local reads by default.
          also:
            - In etcd a plain get is serialisable, and you opt in to linearisable.
          fact: etcd v3 serves linearisable reads by default.
          why: Serialisable local reads are the opt-in, faster mode.
          check: Which read mode is etcd v3's default?
          right: Linearisable
          wrong: Serialisable
        zh:
          text: etcd v3 默认提供可能过时的本地读。
          also:
            - etcd 普通的 get 是串行读，线性一致读要自己开。
          fact: etcd v3 默认提供线性一致读。
          why: 更快的本地串行读才需要显式指定。
          check: etcd v3 默认是哪种读？
          right: 线性一致读
          wrong: 本地串行读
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
          wrong:
            - Last-writer-wins keeps both concurrent edits to a field, so nothing is lost.
            - Last-writer-wins returns a conflict error to the client whose write loses.
          near:
            - Last-writer-wins is a commonly used rule.
          explanation: Both users were told that their write succeeded.
          probe: A nickname is changed in both regions at once. What is the simplest rule, and what does it cost?
        zh:
          text: 最后写入者胜能收敛，但会悄悄丢掉并发的更新，只适合可以覆盖的字段。
          also:
            - 昵称留最新的就行，只是另一次修改就没了。
            - 按时间戳做 LWW 会丢写，还受时钟偏差影响。
          wrong:
            - 最后写入者胜会保留同一字段的两次并发修改，什么都不丢。
            - 最后写入者胜会给输掉的客户端返回冲突错误。
          near:
            - 最后写入者胜是很常用的规则。
          explanation: 两个用户都曾被告知写入成功。
          probe: 昵称在两个地域同时被修改，最简单的规则是什么？有什么代价？
      - id: merge
        weight: 3
        en:
          text: Model baskets as a CRDT or mergeable operations, so both changes survive in any order.
          also:
            - Combine what each side added instead of choosing a winner.
            - An observed-remove set merges commutatively and idempotently.
          wrong:
            - Taking the newest whole basket preserves the items added in both regions.
            - A CRDT merges baskets by locking both regions and agreeing on one order.
          near:
            - Baskets call for a different approach from profiles.
          explanation: Replicas that have seen the same updates agree without coordination.
          probe: One region adds a book and the other a pen. How do both regions end up with the right basket?
        zh:
          text: 把购物车建模成 CRDT 或可合并的操作，任何顺序下两边的修改都能保留。
          also:
            - 把两边加的东西合起来，而不是二选一。
            - OR-Set 的合并满足交换律和幂等性。
          wrong:
            - 整个购物车取最新的那份，两个地域加的商品就都保住了。
            - CRDT 合并购物车，靠的是锁住两个地域、商定统一的顺序。
          near:
            - 购物车和个人资料得区别对待。
          explanation: 见过相同更新的副本，不用协调就能一致。
          probe: 一个地域加了一本书，另一个加了一支笔，怎么让两边都得到正确的购物车？
      - id: invariant
        weight: 3
        en:
          text: An invariant such as a non-negative balance cannot be kept by merging afterwards; it needs coordination.
          also:
            - Both sides could spend the same money, and by then it is too late.
            - Convergence does not preserve global constraints, so you get a double spend.
          wrong:
            - If each region checks its copy of the balance before debiting, overdrafts are impossible.
            - Last-writer-wins on the balance stops the same money being spent twice.
          near:
            - Balances are the most sensitive of the three.
          explanation: Each region checks against a state that lacks the other's withdrawal.
          probe: An account holds 100, and each region approves a withdrawal of 80. What can reconciliation do about it?
        zh:
          text: 余额不能为负这类约束无法靠事后合并保证，必须协调。
          also:
            - 两边可能花掉同一笔钱，发现时已经晚了。
            - 收敛不等于满足全局约束，会出现双花。
          wrong:
            - 每个地域扣款前都检查本地的余额副本，账户就不会透支。
            - 余额用最后写入者胜，就能防止同一笔钱花两次。
          near:
            - 三类数据里余额最敏感。
          explanation: 每个地域检查时，都看不到对方的那笔提现。
          probe: 账户里有 100，两个地域各批准了一笔 80 的提现，事后合并能做什么？
      - id: home
        weight: 2
        en:
          text: Route each account's writes to one home region, or use consensus, accepting extra latency.
          also:
            - Let only one place change a given account.
            - Use a single writer per key, partitioned by user, or a cross-region quorum.
          wrong:
            - A home region means that both regions debit freely and the home reconciles later.
            - Consensus across regions commits at local latency, since replication happens in the background.
          near:
            - Where an account's writes are handled matters.
          explanation: With one order of writes there is no conflict to resolve.
          probe: How would you arrange things so that two withdrawals are never approved independently?
        zh:
          text: 把每个账户的写入路由到唯一的归属地域，或者走共识，并接受额外的延迟。
          also:
            - 一个账户只允许在一个地方修改。
            - 按用户做单元化，保证单点写，或者跨地域走 quorum。
          wrong:
            - 归属地域是指两边都随便扣款，事后由归属地对账。
            - 跨地域共识只有本地延迟，因为复制是在后台做的。
          near:
            - 账户的写入在哪里处理很关键。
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
    traps:
      - id: union-removals
        weight: 2
        point: merge
        en:
          text: Merging baskets by plain set union handles removals correctly.
          also:
            - Just union the two carts, and deleted items stay deleted.
          fact: Merging baskets by plain set union brings removed items back.
          why: Removals must be recorded, as in an observed-remove set.
          check: What does a plain union do with an item removed in only one region?
          right: Brings it back
          wrong: Keeps it removed
        zh:
          text: 用普通的集合并集合并购物车，能正确处理删除。
          also:
            - 两个购物车取个并集就行，删掉的商品不会回来。
          fact: 用普通的集合并集合并购物车，删掉的商品会复活。
          why: 删除必须被记录下来，比如用 OR-Set。
          check: 只在一个地域删除的商品，取并集后会怎样？
          right: 重新出现
          wrong: 保持删除
      - id: lww-true-order
        weight: 2
        point: last-writer
        en:
          text: Wall-clock last-writer-wins always picks the edit that really came last.
          also:
            - The higher timestamp is by definition the user's most recent change.
          fact: Wall-clock last-writer-wins can pick an earlier edit when clocks are skewed.
          why: The region with the faster clock wins close races.
          check: Which edit wins when one region's clock runs ahead?
          right: The one stamped later
          wrong: The one really made later
        zh:
          text: 基于系统时间的最后写入者胜，总能选出真正最后的修改。
          also:
            - 时间戳大的，肯定就是用户最近的那次改动。
          fact: 时钟有偏差时，基于系统时间的最后写入者胜可能选中更早的修改。
          why: 时间接近时，时钟快的地域会赢。
          check: 一个地域的时钟偏快时，哪次修改胜出？
          right: 时间戳更晚的
          wrong: 实际更晚的
      - id: row-lww
        weight: 2
        point: last-writer
        en:
          text: Whole-record last-writer-wins preserves concurrent edits to different fields.
          also:
            - 'One timestamp per profile is fine: a new name here and a new avatar there both survive.'
          fact: Whole-record last-writer-wins drops one side's edits, even to different fields.
          why: Keeping both takes a version for each field.
          check: With one timestamp per record, what survives concurrent edits to different fields?
          right: One side's edit
          wrong: Both sides' edits
        zh:
          text: 整条记录级别的最后写入者胜，能保留对不同字段的并发修改。
          also:
            - 一份资料一个时间戳就行，这边改昵称那边改头像都不会丢。
          fact: 整条记录级别的最后写入者胜，即使字段不同也会丢掉一边的修改。
          why: 想都保留，需要每个字段各有版本。
          check: 每条记录只有一个时间戳，并发修改不同字段后留下什么？
          right: 其中一边的修改
          wrong: 两边的修改
      - id: async-failover-lossless
        weight: 2
        point: home
        en:
          text: Failing over an asynchronously replicated home region loses no acknowledged writes.
          also:
            - If the home goes down, promote the other side, it has every debit.
          fact: Failing over an asynchronously replicated home region can lose acknowledged writes.
          why: The most recent ones may not have left the failed region.
          check: What may the surviving region lack after an asynchronous failover?
          right: Recent acknowledged writes
          wrong: Only unacknowledged writes
        zh:
          text: 异步复制的归属地域做故障切换，不会丢已确认的写入。
          also:
            - 归属地挂了就把另一边提上来，每笔扣款它都有。
          fact: 异步复制的归属地域做故障切换，可能丢已确认的写入。
          why: 最近的写入可能还没传出故障地域。
          check: 异步复制下切换后，存活的地域可能缺什么？
          right: 最近已确认的写入
          wrong: 只缺未确认的写入
      - id: two-region-consensus
        weight: 2
        point: home
        en:
          text: Majority consensus across two regions survives the loss of either one.
          also:
            - Run Raft over the two sites, and whichever one dies, the other keeps writing.
          fact: Majority consensus needs a third site to survive the loss of any one region.
          why: With two, one of them holds at least half of the votes.
          check: How many sites does majority consensus need to survive losing any one?
          right: Three
          wrong: Two
        zh:
          text: 跨两个地域的多数派共识，任何一个地域挂了都能继续。
          also:
            - 两个地域上跑 Raft，随便哪边挂，另一边都能接着写。
          fact: 多数派共识要有第三个站点，才能容忍任意一个地域故障。
          why: 只有两个时，总有一边占了至少一半的票。
          check: 多数派共识要容忍任意一个站点故障，需要几个站点？
          right: 三个
          wrong: 两个
      - id: orset-remove-wins
        weight: 1
        point: merge
        en:
          text: In an observed-remove set, a remove beats a concurrent add.
          also:
            - With an OR-set, if one side deletes while the other re-adds, the item goes.
          fact: In an observed-remove set, an add beats a concurrent remove.
          why: A remove cancels only the adds that it has seen.
          check: Which wins in an observed-remove set when add and remove are concurrent?
          right: The add
          wrong: The remove
        zh:
          text: OR-Set 里，删除会胜过并发的添加。
          also:
            - 用 OR-Set，一边删一边重新加，最后商品是没有的。
          fact: OR-Set 里，添加会胜过并发的删除。
          why: 删除只能抵消它已经见过的添加。
          check: OR-Set 里添加和删除并发时，哪个胜出？
          right: 添加
          wrong: 删除
      - id: vectors-resolve
        weight: 2
        en:
          text: Version vectors resolve concurrent writes by themselves.
          also:
            - Add vector clocks, and they work out which region's value is right.
          fact: Version vectors only detect concurrent writes.
          why: A merge rule or the application must still choose the result.
          check: What do version vectors do with concurrent writes?
          right: Flag them as concurrent
          wrong: Pick the correct one
        zh:
          text: 版本向量自己就能解决并发写入的冲突。
          also:
            - 加上向量时钟，它就能算出哪个地域的值是对的。
          fact: 版本向量只能发现并发写入。
          why: 结果仍要由合并规则或应用来决定。
          check: 版本向量对并发写入能做什么？
          right: 标识出它们是并发的
          wrong: 选出正确的那一个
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
