topic: redis
questions:
  - slug: redis-why-fast
    level: 2
    tags: [redis, performance, style-china-internet]
    en:
      text: A single Redis instance can serve around a hundred thousand requests a second. What makes it that fast?
      model_answer: >-
        Mostly it is because everything lives in RAM, so a read never waits for a disk. On top of that, one
        thread runs all the commands, which means no locking and no switching between threads. That thread can
        still look after thousands of clients because it uses epoll to handle only the sockets that are ready.
        And the structures underneath, such as hash tables and skip lists, keep a typical command at constant
        or logarithmic cost. Since Redis 6.0 extra threads can help with network I/O, but commands still run
        one at a time.
      hint: Follow one GET from the network card to the value and back, and think about what it never waits for.
      clarification: I mean the design of the server itself, on one machine. Leave clustering and client-side tricks aside.
    zh:
      text: 单个 Redis 实例每秒能处理十万左右的请求，它为什么能这么快？
      model_answer: >-
        最主要的原因是数据都放在内存里，读写不用等磁盘。其次命令由一个线程依次执行，省掉了加锁和线程切换。这个线程靠 epoll 只处理已经就绪的连接，所以也能照顾成千上万个客户端。另外底层用的是哈希表、跳表这类结构，常用命令的开销是常数级或对数级。Redis 6.0 起可以用多线程分担网络读写，但命令仍然是一条一条执行的。
      hint: 顺着一条 GET 命令从进来到返回走一遍，想想它省掉了哪些等待。
      clarification: 我问的是单机上服务端本身的设计，先不考虑集群和客户端的优化。
    key_points:
      - id: in-memory
        weight: 3
        en:
          text: Redis keeps its data in memory, so requests do not touch the disk.
          also:
            - The whole dataset sits in RAM.
            - It is an in-memory store, and memory is far quicker than disk.
          explanation: A memory access takes about 100 ns, roughly a thousand times less than an SSD read.
          probe: Compared with MySQL looking up a row it has not read lately, what work does Redis get to skip?
        zh:
          text: Redis 的数据保存在内存中，处理请求不需要访问磁盘。
          also:
            - 它是纯内存操作。
            - 数据全在 RAM 里，比读硬盘快得多。
          explanation: 访问一次内存大约 100 纳秒，比读一次 SSD 快三个数量级左右。
          probe: 和 MySQL 查一行很久没读过的数据相比，Redis 省掉了哪一步？
      - id: single-thread
        weight: 2
        en:
          text: Commands run on a single thread, which avoids locks and context switches.
          also:
            - One thread executes the commands in turn, so there is no lock contention.
            - Being single-threaded, it pays nothing for synchronisation.
          explanation: Each command is so short that coordinating threads would cost more than it saves.
          probe: Two clients update the same key at the same moment. How does Redis keep that safe, and what does it cost?
        zh:
          text: 命令由单线程执行，避免了加锁和上下文切换。
          also:
            - 一个线程串行处理命令，没有锁竞争。
            - 单线程模型省去了线程同步的开销。
          explanation: 每条命令都很短，多线程之间协调的成本反而比收益大。
          probe: 两个客户端同时改同一个 key，Redis 怎么保证不出错？代价是什么？
      - id: multiplexing
        weight: 2
        en:
          text: It uses I/O multiplexing such as epoll to serve many connections without blocking.
          also:
            - An event loop handles whichever sockets are ready.
            - Non-blocking I/O lets it watch thousands of clients at once.
          explanation: The kernel reports which sockets are ready, so no time goes on waiting for an idle client.
          probe: Ten thousand clients are connected and most are idle. How does the server keep up with the busy ones?
        zh:
          text: 它用 epoll 等 I/O 多路复用机制，非阻塞地处理大量连接。
          also:
            - 通过事件循环只处理就绪的 socket。
            - 非阻塞 IO 让它能同时监听成千上万个客户端。
          explanation: 由内核告知哪些连接已就绪，不必在空闲的客户端上等待。
          probe: 有一万个客户端连着，大部分是空闲的，服务端怎么及时响应其中活跃的那些？
      - id: structures
        weight: 1
        en:
          text: Efficient data structures such as hash tables and skip lists keep most commands cheap.
          also:
            - A key is found through a hash table in O(1).
            - Each type has an encoding tuned for its operations.
          explanation: Finding a key is O(1) on average, and a sorted-set insert is O(log n).
          probe: Why does a GET take about as long with ten million keys as with ten?
        zh:
          text: 哈希表、跳表等高效的数据结构让大多数命令开销很小。
          also:
            - 通过哈希表 O(1) 就能找到 key。
            - 每种类型都有针对性优化的底层编码。
          explanation: 查找 key 平均是 O(1)，有序集合插入是 O(log n)。
          probe: 为什么存一千万个 key 和存十个 key，一次 GET 的耗时差不多？
    misconceptions:
      - id: parallel-commands
        point: single-thread
        en:
          text: Redis is fast because it runs commands in parallel on many threads.
          also:
            - It gives each client its own thread and uses all the cores.
          challenge: If that were so, how could INCR be atomic when two clients send it together?
          correction: Commands run one at a time. The I/O threads added in 6.0 only read, parse and write network data.
        zh:
          text: Redis 快是因为用多个线程并行执行命令。
          also:
            - 它给每个客户端分一个线程，把多核都用上了。
          challenge: 如果是这样，两个客户端同时发 INCR，它的原子性是怎么来的？
          correction: 命令是一条一条执行的。6.0 加入的 I/O 线程只负责网络数据的读写和解析。
    stretch:
      en:
        probe: Given that design, what happens to other clients when someone runs KEYS on a large instance, and what would you do instead?
        text: A slow command blocks every other client, so iterate in small batches with SCAN.
        also:
          - Everyone else waits until it finishes; use SCAN with a cursor.
        explanation: With one thread running commands, an O(n) command stalls the whole server for its duration.
      zh:
        probe: 基于这样的设计，有人在一个很大的实例上执行 KEYS，其他客户端会怎样？你会怎么替代它？
        text: 慢命令会阻塞其他所有客户端，应该用 SCAN 分批遍历。
        also:
          - 其他请求都得等它执行完，可以改用 SCAN 游标。
        explanation: 只有一个线程执行命令，一条 O(n) 的命令会让整个服务停顿到它结束。
  - slug: redis-data-types
    level: 1
    tags: [redis, style-china-internet, style-startup]
    en:
      text: What are the main data types in Redis, and what would you use each one for?
      model_answer: >-
        There are five I use all the time. A string holds a cached value or a counter that I bump with INCR. A
        hash stores an object's fields, such as a user profile, so I can change one at a time. A list keeps
        items in insertion order and makes a simple queue. A set holds unique members, which suits tags,
        de-duplication and common friends. A sorted set orders its members by score, so it is the natural
        leaderboard. Beyond those there are streams, bitmaps and HyperLogLog.
      hint: Think of the features of a social app and the shape of data each needs.
      clarification: I mean the types a client sees, with one use each, not their internal encodings.
    zh:
      text: Redis 有哪些常用的数据类型？各自适合用来做什么？
      model_answer: >-
        常用的有五种。String 用来存缓存值，或者配合 INCR 做计数器。Hash 存对象的各个字段，比如用户资料，可以单独改某一项。List 按插入顺序保存元素，能当简单的队列。Set 里的元素不重复，适合标签、去重和求共同好友。ZSet 的成员按分数排序，最典型的是排行榜。此外还有 Stream、Bitmap 和 HyperLogLog。
      hint: 想想一个社交应用的各种功能，分别需要什么形状的数据。
      clarification: 说客户端能用到的类型，各举一个用途，不用讲底层编码。
    key_points:
      - id: string
        weight: 2
        en:
          text: Strings hold simple cached values and counters.
          also:
            - A plain key and value works for caching or counting.
            - Use a string with SET, GET and INCR.
          explanation: A string can hold any bytes, and INCR is atomic.
          probe: What would you use to count page views?
        zh:
          text: String 用来存简单的缓存值和计数器。
          also:
            - 字符串可以做缓存、计数。
            - 用 string 配合 SET、GET、INCR。
          explanation: String 能存任意字节，INCR 是原子的。
          probe: 统计页面访问次数，你会用什么？
      - id: hash
        weight: 2
        en:
          text: Hashes store an object as fields and values.
          also:
            - A hash is a small map, good for a user profile.
            - HSET updates a single field of an object.
          explanation: One field can change without rewriting the rest.
          probe: How would you store a profile so that just the nickname can be changed?
        zh:
          text: Hash 以字段和值的形式存储对象。
          also:
            - 哈希适合存用户信息、购物车。
            - 用 HSET 可以只改对象的一个 field。
          explanation: 改一个字段不用重写整个对象。
          probe: 存一份用户资料，还想单独改昵称，你会怎么存？
      - id: list
        weight: 1
        en:
          text: Lists keep items in order and work as simple queues.
          also:
            - A list suits the latest items or a job queue.
            - LPUSH and RPOP make a FIFO queue.
          explanation: Pushing and popping at either end is O(1).
          probe: What fits jobs that should be handled in the order they arrived?
        zh:
          text: List 按顺序保存元素，可以当简单队列。
          also:
            - 列表适合存最新消息或任务队列。
            - LPUSH 加 RPOP 就是先进先出。
          explanation: 两端的插入和弹出都是 O(1)。
          probe: 一批任务要按到达顺序处理，用什么合适？
      - id: set
        weight: 1
        en:
          text: Sets hold unique members, for de-duplication and intersections.
          also:
            - A set has no duplicates, good for tags or likes.
            - SINTER on two sets finds common friends.
          explanation: A membership test is O(1).
          probe: How would you find the friends that two users share?
        zh:
          text: Set 的元素不重复，适合去重和求交集。
          also:
            - 集合可以存标签、点赞的人。
            - 两个 set 做 SINTER 得到共同好友。
          explanation: 判断成员是否存在是 O(1)。
          probe: 要找两个用户的共同好友，你会怎么做？
      - id: sorted-set
        weight: 2
        en:
          text: Sorted sets order members by score, which suits leaderboards.
          also:
            - A sorted set is what you use for rankings.
            - A ZSET with ZADD and ZRANGE gives the top N.
          explanation: The order is maintained on every update.
          probe: What would you use to show the ten best players, live?
        zh:
          text: 有序集合按分数给成员排序，适合排行榜。
          also:
            - 做排名就用有序集合。
            - zset 用 ZADD 和 ZRANGE 取 Top N。
          explanation: 每次更新时顺序就维护好了。
          probe: 要实时展示得分最高的十个玩家，用什么？
    misconceptions:
      - id: strings-only
        en:
          text: Redis can only store strings, so everything must be serialised to JSON.
          also:
            - It is just a key-value store with no data structures.
          challenge: How would you add one player's score to a ranking of a million, then?
          correction: Redis has hashes, lists, sets and sorted sets, which it changes in place on the server.
        zh:
          text: Redis 只能存字符串，什么都得序列化成 JSON。
          also:
            - 它只是简单的 key-value，没有数据结构。
          challenge: 那一百万人的排行榜，要更新一个人的分数怎么办？
          correction: Redis 有哈希、列表、集合和有序集合，都能在服务端原地修改。
    stretch:
      en:
        probe: You need daily unique visitors for hundreds of millions of users, and 1% error is fine. What would you use?
        text: HyperLogLog estimates the distinct count in about 12 KB.
        also:
          - Use PFADD and PFCOUNT for an approximate count in tiny memory.
        explanation: Its standard error is 0.81%, and it does not store the members.
      zh:
        probe: 要统计几亿用户的每日独立访客数，允许 1% 左右的误差，你会用什么？
        text: 用 HyperLogLog，大约 12 KB 就能估算去重后的数量。
        also:
          - PFADD 加 PFCOUNT 近似统计 UV，很省内存。
        explanation: 它的标准误差是 0.81%，而且不保存成员本身。
  - slug: redis-cache-aside
    level: 1
    tags: [redis, caching, style-startup, style-enterprise]
    en:
      text: You want to put Redis in front of a database to speed up a product page. How do reads and writes work?
      model_answer: >-
        I would use cache-aside. A read looks in Redis first and returns straight away on a hit. On a miss, the
        application loads the product from the database and stores it in Redis for next time. A write goes to
        the database, which remains the source of truth, and then deletes the cached key so the next read
        refreshes it. I also give every entry an expiry time, so anything stale or unused eventually disappears
        by itself. It pays off when reads far outnumber writes.
      hint: Follow the first visitor, the second visitor, and then someone changing the price.
      clarification: Just the basic pattern in application code. Leave races and heavy traffic aside.
    zh:
      text: 你想在数据库前面加一层 Redis 来加速商品页，读和写的流程分别是怎样的？
      model_answer: >-
        我会用旁路缓存模式。读的时候先查 Redis，命中就直接返回。没命中就去数据库查，再把结果写回 Redis 供下次使用。写的时候以数据库为准，先更新数据库，再把对应的缓存删掉，下次读自然会加载新值。每个 key 还要设过期时间，这样旧数据和没人用的数据最终会自己消失。读远多于写时，这样做最划算。
      hint: 顺着第一个访客、第二个访客、再到有人改价格，走一遍。
      clarification: 只说应用代码里的基本做法，先不考虑并发竞争和大流量。
    key_points:
      - id: read-first
        weight: 2
        en:
          text: A read checks the cache first and returns the value on a hit.
          also:
            - Look in Redis before going to the database.
            - A cache hit is served without any query.
          explanation: Hits are what take load off the database.
          probe: A request comes in for a product that was viewed a second ago. What happens?
        zh:
          text: 读请求先查缓存，命中就直接返回。
          also:
            - 先看 Redis 里有没有，有就不查库。
            - cache hit 时不访问 DB。
          explanation: 命中的请求才真正减轻了数据库的压力。
          probe: 一个商品一秒前刚被人看过，现在又来一个请求，会怎么走？
      - id: fill
        weight: 3
        en:
          text: On a miss, the application reads the database and stores the result in the cache.
          also:
            - If it is not there, query the database and put it in Redis.
            - A cache miss loads from the DB and populates the key.
          explanation: Only data that someone asks for gets cached.
          probe: How does a product get into Redis in the first place?
        zh:
          text: 未命中时，应用查询数据库并把结果写入缓存。
          also:
            - 缓存里没有就查库，再放进 Redis。
            - cache miss 就回源 DB 并回填。
          explanation: 只有真正被访问的数据才会进缓存。
          probe: 一个商品最初是怎么进到 Redis 里的？
      - id: invalidate
        weight: 3
        en:
          text: A write updates the database and then invalidates the cached entry.
          also:
            - Save the change to the database and delete the key from Redis.
            - Commit to the DB, then evict the cache key.
          explanation: Otherwise readers keep seeing the old value.
          probe: Someone changes the price. What must your code do?
        zh:
          text: 写操作先更新数据库，再让缓存失效。
          also:
            - 改完库把 Redis 里的 key 删掉。
            - 先写 DB 再删 cache。
          explanation: 否则读到的一直是旧值。
          probe: 有人改了价格，你的代码要做哪些事？
      - id: ttl
        weight: 2
        en:
          text: Cached entries get an expiry time so that stale data does not last.
          also:
            - Let each key time out after a while.
            - Set a TTL on every key as a safety net.
          explanation: Expiry limits the harm of a missed invalidation.
          probe: Someone edits a row by hand, bypassing your code. How does the page ever become right?
        zh:
          text: 缓存要设置过期时间，避免旧数据一直存在。
          also:
            - 让 key 过一阵自动失效。
            - 每个 key 加 TTL 兜底。
          explanation: 漏删缓存时，过期时间限制了影响的时长。
          probe: 有人绕过你的代码直接改了库，页面最终怎么恢复正确？
    misconceptions:
      - id: auto-sync
        point: invalidate
        en:
          text: Redis automatically stays in sync with the database.
          also:
            - When the row changes, the cache updates itself.
          challenge: How would Redis find out that an UPDATE had run?
          correction: Redis knows nothing of the database. The application must fill and invalidate it.
        zh:
          text: Redis 会自动和数据库保持同步。
          also:
            - 数据库一改，缓存自己就更新了。
          challenge: Redis 是怎么知道数据库执行过一条 UPDATE 的？
          correction: Redis 并不知道数据库的存在，回填和失效都要应用来做。
    stretch:
      en:
        probe: Suppose writes went only to the cache and were flushed to the database later. What would you gain and risk?
        text: Write-behind makes writes fast and batchable, but loses data if the cache fails before the flush.
        also:
          - Writes are quicker, but a crash loses whatever was not yet saved.
        explanation: The cache holds the only copy for a while.
      zh:
        probe: 如果写操作只写缓存，之后再异步刷到数据库，好处和风险各是什么？
        text: 异步回写让写入更快、还能合并，但刷库前缓存故障就会丢数据。
        also:
          - write-behind 性能好，宕机会丢掉还没落库的部分。
        explanation: 有一段时间，缓存里是唯一的一份数据。
  - slug: redis-persistence
    level: 2
    tags: [redis, persistence, style-china-internet, style-enterprise]
    en:
      text: Redis keeps its data in memory, so how does it survive a restart? Compare the options and what each can lose.
      model_answer: >-
        There are two mechanisms, and I usually turn on both. RDB writes a point-in-time snapshot of the whole
        dataset every so often. The file is compact and loads quickly, but a crash loses everything since the
        last snapshot. AOF instead appends each write command to a log that is replayed at start-up. How much it
        can lose depends on the fsync policy: with the usual everysec, about one second. The log keeps growing,
        so Redis rewrites it in the background into a compact form.
      hint: You can save the state, or you can save how you got there.
      clarification: I mean a single instance restarting after a crash, without replicas.
    zh:
      text: Redis 的数据在内存里，重启后怎么恢复？比较一下几种方式，各自可能丢多少数据？
      model_answer: >-
        有两种机制，我一般都开。RDB 是每隔一段时间给全量数据拍一份快照。它文件紧凑、加载快，但宕机会丢掉上次快照之后的所有写入。AOF 则是把每条写命令追加到日志里，启动时重放。它丢多少取决于刷盘策略，常用的 everysec 大约丢一秒。日志会越来越大，所以 Redis 会在后台重写来压缩它。
      hint: 可以保存结果，也可以保存过程。
      clarification: 只说单个实例崩溃后重启，不考虑从节点。
    key_points:
      - id: rdb
        weight: 3
        en:
          text: RDB saves periodic snapshots of the whole dataset to disk.
          also:
            - Every so often it dumps everything to a file.
            - BGSAVE forks and writes a point-in-time RDB snapshot.
          explanation: One compact file suits backups and quick restarts.
          probe: What is in the file you would copy for a nightly backup, and how is it made?
        zh:
          text: RDB 定期把全量数据的快照保存到磁盘。
          also:
            - 隔一段时间把内存整个存成文件。
            - bgsave 会 fork 子进程生成 RDB 快照。
          explanation: 单个紧凑的文件适合备份和快速重启。
          probe: 每晚备份时你拷走的那个文件里是什么？它是怎么生成的？
      - id: rdb-loss
        weight: 2
        en:
          text: A snapshot restores quickly but loses all writes made since it was taken.
          also:
            - You can lose the last few minutes with snapshots alone.
            - RDB loads fast but has a larger data-loss window.
          explanation: Snapshots are too costly to take continuously.
          probe: With only a dump every five minutes, what is good and bad about recovering from a crash?
        zh:
          text: 快照恢复快，但会丢失上次快照之后的写入。
          also:
            - 只靠快照可能丢最近几分钟的数据。
            - RDB 加载快，但丢数据的窗口大。
          explanation: 快照开销大，不可能一直做。
          probe: 只靠每五分钟一次的转储，崩溃后恢复有什么好处和坏处？
      - id: aof
        weight: 3
        en:
          text: AOF appends every write command to a log that is replayed on restart.
          also:
            - It records each change and runs them again at start-up.
            - The append-only file logs write operations.
          explanation: Appending is cheap enough to do for every write.
          probe: How could Redis keep the changes made between two full dumps?
        zh:
          text: AOF 把每条写命令追加到日志，重启时重放。
          also:
            - 把每次修改都记下来，启动时再执行一遍。
            - append only file 记录所有写操作。
          explanation: 追加的开销小，每次写入都可以做。
          probe: 两次全量转储之间的修改，Redis 可以怎么保住？
      - id: fsync
        weight: 2
        en:
          text: The AOF fsync policy trades speed for safety; everysec loses about a second.
          also:
            - Flushing once a second means you lose at most a second or so.
            - appendfsync can be always, everysec or no.
          explanation: Data is safe from power loss only once it has been flushed.
          probe: With the log turned on, what decides how much a power cut takes away?
        zh:
          text: AOF 的刷盘策略在性能和安全间取舍，每秒刷盘约丢一秒数据。
          also:
            - 一秒刷一次盘，最多丢一秒左右。
            - appendfsync 有 always、everysec、no 三种。
          explanation: 只有刷到磁盘的数据才不怕断电。
          probe: 开了日志之后，断电会丢多少数据由什么决定？
    misconceptions:
      - id: aof-lossless
        point: fsync
        en:
          text: With AOF turned on, Redis can never lose any data.
          also:
            - AOF always writes each command to disk before replying.
          challenge: Where is a write during the moment before the next flush?
          correction: With the default everysec, about a second of writes can be lost. Only the `always` policy flushes before replying.
        zh:
          text: 只要开了 AOF，Redis 就绝对不会丢数据。
          also:
            - AOF 总是先落盘再返回。
          challenge: 下一次刷盘之前，刚写入的数据在哪里？
          correction: 默认的 everysec 可能丢一秒左右，只有 always 才会在返回前刷盘。
    stretch:
      en:
        probe: How can Redis write a consistent snapshot while still accepting writes, and what does that do to memory?
        text: It forks a child and relies on copy-on-write, so pages changed meanwhile are duplicated.
        also:
          - The forked process shares memory until it is modified; heavy writes can nearly double usage.
        explanation: The child sees memory frozen at the moment of the fork.
      zh:
        probe: Redis 怎么做到一边接受写入一边生成一致的快照？这对内存有什么影响？
        text: 它 fork 子进程并依靠写时复制，期间被修改的页会多出一份。
        also:
          - 靠 fork 加 COW，写入多时内存可能接近翻倍。
        explanation: 子进程看到的内存停留在 fork 的那一刻。
  - slug: redis-cache-failures
    level: 3
    tags: [redis, caching, style-china-internet, style-big-tech]
    en:
      text: "A cache can suddenly stop shielding the database: requests for IDs that don't exist, one hot key expiring, or many keys expiring together. How do you defend against each?"
      model_answer: >-
        Each needs its own defence. For IDs that don't exist, I cache the empty result briefly, or reject them
        up front with a Bloom filter. When one hot key expires, I let a single request rebuild it under a lock
        while the others wait or get the old value. To stop many keys expiring together, I add random jitter to
        their TTLs. And since the cache itself can fail, I cap the traffic that reaches the database with rate
        limiting and a degraded response.
      hint: For each case, ask why the request misses and how many identical misses there are.
      clarification: These are often called cache penetration, stampede and avalanche. I want a fitting defence for each.
    zh:
      text: 缓存有时会突然挡不住流量：查询根本不存在的 ID、某个热点 key 过期、大批 key 同时过期。这三种情况你分别怎么防？
      model_answer: >-
        三种情况要分别处理。查不存在的数据是穿透，可以把空结果短暂缓存起来，或者用布隆过滤器提前拦掉。热点 key 过期是击穿，加互斥锁只放一个请求去重建，其他请求等待或者先用旧值。大批 key 同时过期是雪崩，给过期时间加上随机值把它们打散。另外缓存本身也可能挂，所以还要用限流和降级保护数据库。
      hint: 每种情况都想想：为什么没命中？同样的未命中有多少个？
      clarification: 也就是常说的缓存穿透、击穿和雪崩，请各给出对症的办法。
    key_points:
      - id: missing
        weight: 3
        en:
          text: For IDs that do not exist, cache the empty result or use a Bloom filter.
          also:
            - Remember for a short time that the record is not there.
            - Stop cache penetration with negative caching or a Bloom filter.
          explanation: Otherwise nothing is ever stored, and every such request reaches the database.
          probe: Someone keeps asking for product -1. How do you keep that off the database?
        zh:
          text: 对不存在的 ID，缓存空值或用布隆过滤器拦截。
          also:
            - 查不到也在缓存里记一下，过期时间短一点。
            - 缓存穿透用 null 值缓存或 Bloom filter。
          explanation: 否则缓存里永远没有，每个请求都会落到数据库。
          probe: 有人不停地查编号为 -1 的商品，怎么不让它打到数据库？
      - id: hot-key
        weight: 3
        en:
          text: When a hot key expires, let only one request rebuild it while the others wait.
          also:
            - Take a lock so that just one caller goes to the database.
            - Use a mutex, singleflight or background refresh against the stampede.
          explanation: Thousands of identical queries collapse into one.
          probe: Five thousand requests miss on the same entry at once. How many should reach the database, and how?
        zh:
          text: 热点 key 过期时，只让一个请求重建缓存，其余等待。
          also:
            - 加把锁，只放一个请求去查库。
            - 缓存击穿用互斥锁、singleflight 或逻辑过期。
          explanation: 几千条相同的查询被合并成一条。
          probe: 五千个请求同时在同一条数据上未命中，该有几个去查库？怎么做到？
      - id: jitter
        weight: 2
        en:
          text: Add random jitter to expiry times so that keys do not expire together.
          also:
            - Give the keys slightly different lifetimes.
            - Randomise TTLs to prevent a cache avalanche.
          explanation: Reloads are spread over time instead of arriving in one wave.
          probe: You load a million entries at midnight, each good for an hour. How do you avoid trouble at one o'clock?
        zh:
          text: 给过期时间加随机值，避免大量 key 同时失效。
          also:
            - 把过期时间错开。
            - 缓存雪崩靠 TTL 加随机抖动打散。
          explanation: 回源被分摊到一段时间里，不会一拥而上。
          probe: 零点预热了一百万条数据，有效期都是一小时，怎么避免一点钟出事？
      - id: protect
        weight: 1
        en:
          text: Rate limiting and graceful degradation protect the database when the cache fails.
          also:
            - Let through only as much traffic as the database can take.
            - Put a circuit breaker and load shedding in front of the DB.
          explanation: A database sized for misses cannot carry all the traffic.
          probe: If Redis goes away completely, what keeps the database alive?
        zh:
          text: 缓存失效时，用限流和降级保护数据库。
          also:
            - 只放数据库扛得住的流量过去。
            - 在 DB 前面做熔断、限流兜底。
          explanation: 按未命中流量准备的数据库扛不住全部请求。
          probe: 如果 Redis 整个不可用了，靠什么保住数据库？
    misconceptions:
      - id: bloom-exact
        point: missing
        en:
          text: A Bloom filter tells you for certain that a key exists.
          also:
            - Bloom filters have no false positives.
          challenge: What happens when different keys set the same bits?
          correction: A Bloom filter is certain only about absence. "Present" may be a false positive.
        zh:
          text: 布隆过滤器能准确判断一个 key 一定存在。
          also:
            - 布隆过滤器不会误判。
          challenge: 不同的 key 恰好置了相同的位，会怎么样？
          correction: 布隆过滤器只能确定不存在，说存在时可能是误判。
    stretch:
      en:
        probe: Products are deleted all the time. What does that do to a Bloom filter, and how do you handle it?
        text: A standard Bloom filter cannot delete, so rebuild it periodically or use a counting or cuckoo filter.
        also:
          - Bits are shared and cannot be cleared, so you rebuild the filter.
        explanation: Clearing a bit could make other keys appear absent.
      zh:
        probe: 商品经常被删除，这对布隆过滤器有什么影响？怎么处理？
        text: 普通布隆过滤器不支持删除，要定期重建，或改用计数型、布谷鸟过滤器。
        also:
          - 位是共用的不能清零，只能重建。
        explanation: 清掉一位可能让别的 key 被误判为不存在。
  - slug: redis-distributed-lock
    level: 3
    tags: [redis, locks, style-china-internet, style-startup]
    en:
      text: Several instances of a service must not run the same job at once. How would you build that lock on Redis, and what details matter?
      model_answer: >-
        I take the lock with one atomic command, SET with NX, so only one instance can create the key. The same
        command sets an expiry, so a crashed holder can't block everyone for ever. The value is a random token
        that identifies me as the owner. To release, a Lua script compares the token and deletes the key in one
        atomic step, so I never remove someone else's lock. If the job may outlast the expiry, a watchdog keeps
        extending it. A failover or long pause can still break it, so the job should be safe to repeat.
      hint: Consider a holder that crashes, and then one that is merely slow.
      clarification: Assume one Redis primary. Cover taking, holding and releasing the lock.
    zh:
      text: 一个服务的多个实例不能同时执行同一个任务。你会怎么用 Redis 实现这把锁？要注意哪些细节？
      model_answer: >-
        加锁用一条带 NX 的 SET 命令，保证只有一个实例能创建这个 key。同一条命令里带上过期时间，持有者崩溃了锁也能自动释放。value 存一个随机的唯一标识，表明锁是谁的。解锁时用 Lua 脚本把比较标识和删除放在一步里原子完成，避免误删别人的锁。任务可能超过过期时间的话，用看门狗定期续期。主从切换或长时间停顿仍可能让锁失效，所以任务本身最好幂等。
      hint: 想想持有者崩溃了怎么办，再想想它只是很慢又怎么办。
      clarification: 假设只有一个 Redis 主节点，说说加锁、持有和解锁。
    key_points:
      - id: set-nx
        weight: 3
        en:
          text: Acquire the lock atomically with SET NX, so only one client succeeds.
          also:
            - Create the key only if it does not exist yet.
            - Use SET key value NX PX in a single command.
          explanation: A separate check and write would let two clients both win.
          probe: Two instances try at the same instant. What makes exactly one win?
        zh:
          text: 用 SET NX 原子地加锁，只有一个客户端能成功。
          also:
            - key 不存在才能写入，写成功就算拿到锁。
            - 一条 SET key value NX PX 命令抢锁。
          explanation: 先查再写的话，两个客户端可能都成功。
          probe: 两个实例在同一瞬间来抢，靠什么保证只有一个成功？
      - id: expiry
        weight: 2
        en:
          text: The lock needs an expiry so that a crashed holder does not keep it for ever.
          also:
            - Give it a timeout in case the process dies.
            - Set a TTL with the lock to avoid deadlock.
          explanation: Set in the same command, it leaves no gap in which to crash.
          probe: The holder is killed halfway through. How does anyone run the job again?
        zh:
          text: 锁要设置过期时间，防止持有者崩溃后永远不释放。
          also:
            - 加个超时，进程挂了锁也能自己解开。
            - 加锁时带上 TTL，避免死锁。
          explanation: 和加锁放在同一条命令里，中间才没有崩溃的空档。
          probe: 持有者执行到一半被杀掉了，别人以后还怎么拿到锁？
      - id: owner
        weight: 3
        en:
          text: Release the lock only if its unique token is still yours, checking and deleting atomically.
          also:
            - Make sure it is your own lock before you delete it.
            - Store a UUID and compare-and-delete in a Lua script.
          explanation: A late holder would otherwise delete its successor's lock.
          probe: A finishes late, when B already holds the lock. What stops A's clean-up from doing harm?
        zh:
          text: 解锁时要原子地校验唯一标识再删除，只释放自己的锁。
          also:
            - 删之前先确认锁是自己的，防止误删。
            - value 存 UUID，用 Lua 脚本比较后再 DEL。
          explanation: 否则超时的持有者会删掉后来者的锁。
          probe: A 很晚才做完，这时锁已经在 B 手里，怎么避免 A 收尾时闯祸？
      - id: renew
        weight: 2
        en:
          text: Renew the lock while the job is running, so it does not expire early.
          also:
            - Keep extending the timeout until the work is done.
            - A watchdog refreshes the lease periodically.
          explanation: A short lease with renewal gives both quick recovery and long jobs.
          probe: The job usually takes ten seconds but sometimes five minutes. How do you handle that?
        zh:
          text: 任务执行期间要给锁续期，防止提前过期。
          also:
            - 活没干完就不断延长超时时间。
            - 用 watchdog 看门狗自动续约。
          explanation: 短租期加续期，既恢复得快，又能支持长任务。
          probe: 任务通常十秒，偶尔要五分钟，你怎么处理？
    misconceptions:
      - id: two-commands
        point: set-nx
        en:
          text: Call SETNX and then EXPIRE as a second command, and the lock is safe.
          also:
            - Take the lock first and add the timeout afterwards.
          challenge: What if the process dies between those two commands?
          correction: The key would never expire. Set the value and the expiry in one SET command.
        zh:
          text: 先 SETNX，再单独调一次 EXPIRE 就安全了。
          also:
            - 先拿到锁，之后再补上过期时间。
          challenge: 如果进程恰好在两条命令之间挂了呢？
          correction: 那这个 key 就永不过期了，应该用一条 SET 同时设置值和过期时间。
    stretch:
      en:
        probe: While holding the lock, the job calls a function that takes the same lock. What happens, and how would you support that?
        text: It blocks on its own lock, so store the owner with a hold count and release only at zero.
        also:
          - Make it re-entrant with a hash of owner ID and counter, updated in a Lua script.
        explanation: SET NX fails whenever the key exists, even for the client that created it.
      zh:
        probe: 任务持有锁期间，调用了一个也要加同一把锁的函数，会怎样？你怎么支持这种用法？
        text: 它会被自己的锁挡住，所以要记录持有者和加锁次数，减到零才释放。
        also:
          - 做成可重入锁，用 Hash 存持有者标识和计数，在 Lua 脚本里加减。
        explanation: 只要 key 存在 SET NX 就会失败，哪怕它是同一个客户端创建的。
  - slug: redis-cache-consistency
    level: 4
    parent: redis-cache-failures
    tags: [redis, caching, mysql, style-china-internet, style-big-tech]
    en:
      text: Under concurrent reads and writes, your Redis cache sometimes keeps an old value after the database has changed. How does that happen, and how do you order and harden the updates?
      model_answer: >-
        I commit to the database first and then delete the key, since deleting first lets a reader put the old
        row straight back. I delete rather than overwrite, because two writers can reach the cache in the
        opposite order to their commits. One race remains: a slow reader fetches the old row and stores it after
        my delete. The delete can also fail, so I retry it through a queue or drive it from the binlog. Even
        then it is only eventually consistent, so a TTL bounds the staleness, and reads that must be exact go to
        the database.
      hint: Interleave one reader with one writer, then two writers, then let a step fail.
      clarification: The application uses cache-aside, and no transaction spans both systems.
    zh:
      text: 并发读写时，数据库已经改了，Redis 里却偶尔一直是旧值。这是怎么发生的？你会怎么安排更新顺序，又怎么加固？
      model_answer: >-
        我会先提交数据库再删缓存，因为先删的话，读请求会马上把旧值填回去。选择删除而不是覆盖，是因为两个写请求更新缓存的顺序可能和提交顺序相反。这样仍有一个竞争：慢的读请求先查到旧值，等我删完才回填。删除本身也可能失败，所以要通过消息队列重试，或者订阅 binlog 来删。即便如此也只是最终一致，要靠过期时间兜底，必须准确的读直接查库。
      hint: 让一读一写交错执行，再试试两个写，最后让某一步失败。
      clarification: 应用用的是旁路缓存，没有横跨两个系统的事务。
    key_points:
      - id: order
        weight: 3
        en:
          text: Update the database first and delete the cache key after the commit.
          also:
            - Write the row, then remove the cached copy.
            - Invalidate after commit, as deleting first lets readers refill the old value.
          explanation: Deleting first leaves the whole write as a window for a stale refill.
          probe: Which of the two systems do you touch first, and why?
        zh:
          text: 先更新数据库，提交之后再删除缓存。
          also:
            - 先改库，再把缓存删掉。
            - commit 后再删 cache，先删会被读请求回填旧值。
          explanation: 先删缓存的话，整个写入期间都可能被回填旧值。
          probe: 两个系统你先动哪一个？为什么？
      - id: delete
        weight: 2
        en:
          text: Delete rather than update the cache, because concurrent writers can overwrite it out of order.
          also:
            - If two writes both set the cache, the older may land last.
            - Invalidation is idempotent and avoids a write-write race.
          explanation: Deletes have the same result in any order.
          probe: Two writers each put their new value into Redis. What can go wrong?
        zh:
          text: 应删除而不是更新缓存，因为并发写可能乱序覆盖。
          also:
            - 两个请求都去写缓存，旧的可能后到。
            - delete 是幂等的，没有写写竞争。
          explanation: 删除无论什么顺序，结果都一样。
          probe: 两个写请求各自把新值放进 Redis，可能出什么问题？
      - id: stale-fill
        weight: 2
        en:
          text: A slow reader can write an old value back into the cache after the delete.
          also:
            - Someone reads the old row just before the update and caches it afterwards.
            - A stale refill races with invalidation, which a delayed second delete reduces.
          explanation: Reading from a lagging replica widens this window.
          probe: Every step succeeds, in the right order. How can the cache still end up wrong?
        zh:
          text: 慢的读请求可能在删除之后把旧值回填进缓存。
          also:
            - 有人在更新前读到旧数据，之后才写进缓存。
            - 回填和失效有竞争，延迟双删可以降低概率。
          explanation: 从有延迟的从库读，会放大这个窗口。
          probe: 每一步都成功，顺序也对，缓存为什么还可能是错的？
      - id: retry
        weight: 2
        en:
          text: Make invalidation reliable by retrying through a queue or following the database's change log.
          also:
            - If the delete fails, keep trying until it works.
            - Use CDC on the binlog to evict keys.
          explanation: The process can die between the commit and the delete.
          probe: The commit succeeds and the call to Redis times out. What then?
        zh:
          text: 通过消息队列重试或订阅变更日志，保证缓存最终被删掉。
          also:
            - 删除失败就不断重试。
            - 用 Canal 监听 binlog 异步删缓存。
          explanation: 进程可能在提交之后、删除之前挂掉。
          probe: 数据库提交成功了，调 Redis 却超时了，怎么办？
      - id: ttl
        weight: 1
        en:
          text: The cache is only eventually consistent, so a TTL bounds how long stale data lasts.
          also:
            - An expiry time is the last line of defence.
            - Accept eventual consistency with a TTL backstop.
          explanation: Decisions that need the exact value should read the database.
          probe: If the cached copy is never corrected, what limits how long users see the wrong value?
        zh:
          text: 缓存只能做到最终一致，要用过期时间限制旧数据的存活时长。
          also:
            - 最后靠过期时间兜底。
            - 接受最终一致性，用 TTL 保底。
          explanation: 需要准确值的判断应该直接读数据库。
          probe: 如果缓存里的旧值一直没人去纠正，用户看到错误数据的时间由什么来限制？
    misconceptions:
      - id: double-delete
        point: ttl
        en:
          text: Deleting the key twice with a delay guarantees strong consistency.
          also:
            - With a delayed double delete, nobody can ever read stale data.
          challenge: How long must the delay be, and what do readers see during it?
          correction: The delay is a guess. It makes stale data less likely but guarantees nothing.
        zh:
          text: 延迟双删可以保证强一致。
          also:
            - 用了延迟双删就绝不会读到旧数据。
          challenge: 延迟要设多久才够？这段时间里读到的是什么？
          correction: 延迟时长只是估计，它降低了概率，但给不了保证。
      - id: cache-first
        point: order
        en:
          text: Updating Redis first and the database afterwards keeps the cache correct.
          also:
            - Write the new value to the cache first, so it always has the newest value.
            - Redis is single threaded, so there can be no race.
          challenge: Redis has taken the new value, and then the database write fails. What do readers see?
          correction: The cache would serve a value that was never committed, and one Redis thread cannot order two systems.
        zh:
          text: 先更新 Redis 再更新数据库，缓存就一直是对的。
          also:
            - 先把新值写进缓存，缓存里就总是最新的。
            - Redis 是单线程的，所以不会有竞争。
          challenge: Redis 已经写入了新值，数据库却写失败了，读请求会看到什么？
          correction: 缓存会返回一个从未提交的值，而且 Redis 的单线程管不了两个系统之间的顺序。
    stretch:
      en:
        probe: How could the cache itself refuse a late write of an old value?
        text: Give each miss a lease or version that invalidation revokes, and accept the fill only if it is still valid.
        also:
          - Compare versions atomically in a script and reject the older one.
        explanation: A conditional fill closes the race instead of narrowing it.
      zh:
        probe: 能不能让缓存自己拒绝迟到的旧值？怎么做？
        text: 未命中时发一个租约或版本号，失效操作会作废它，回填时校验通过才写入。
        also:
          - 用 Lua 原子比较版本号，旧版本不让写。
        explanation: 带条件的回填能消除竞争，而不只是缩小窗口。
  - slug: redis-expiry-eviction
    level: 2
    parent: redis-cache-aside
    tags: [redis, caching, style-china-internet]
    en:
      text: How does Redis get rid of keys whose time has run out, and what does it do when it reaches its memory limit?
      model_answer: >-
        Those are two separate mechanisms. An expired key is removed lazily, when a client next touches it and
        Redis notices that its time has passed. A background cycle also samples keys with a TTL several times a
        second and deletes the expired ones, so untouched keys don't linger. At maxmemory, the eviction policy
        takes over and can drop live keys, by approximate LRU or LFU, among all keys or just those with a TTL.
        The default policy, noeviction, drops nothing and rejects writes that need more memory, so a cache
        should change it.
      hint: A timer for each key would be costly. What is cheaper? And what if nothing has expired?
      clarification: One open-source Redis instance with a memory limit set.
    zh:
      text: Redis 是怎么清理过期 key 的？内存达到上限时它又会怎么做？
      model_answer: >-
        这是两套机制。过期 key 一方面靠惰性删除，客户端访问到它时，发现已经过期就删掉。另一方面有定期删除，每秒多次抽查一批带过期时间的 key，清掉其中过期的，免得没人访问的一直占内存。达到 maxmemory 时由淘汰策略接手，可以按近似的 LRU 或 LFU，在所有 key 或只在带过期时间的 key 里淘汰。默认策略 noeviction 不淘汰任何数据，需要内存的写入会直接报错，当缓存用时要改掉。
      hint: 给每个 key 配一个定时器太贵，有什么更便宜的办法？如果什么都没过期呢？
      clarification: 单个开源版 Redis 实例，设置了内存上限。
    key_points:
      - id: lazy
        weight: 2
        en:
          text: An expired key is deleted lazily when it is next accessed.
          also:
            - Redis checks the expiry when you read the key.
            - Passive expiration happens on access.
          explanation: It costs almost nothing, and an expired value is never returned.
          probe: A client asks for a key one millisecond after its time is up. What happens?
        zh:
          text: 过期的 key 在下次被访问时才惰性删除。
          also:
            - 读的时候检查一下，过期了就删。
            - 访问时触发被动过期。
          explanation: 它几乎没有开销，也绝不会返回过期的值。
          probe: 一个 key 刚到期一毫秒，客户端就来读，会发生什么？
      - id: active
        weight: 2
        en:
          text: A periodic task samples keys with a TTL and deletes the expired ones.
          also:
            - It regularly checks a few keys in the background.
            - The active expire cycle cleans up in small, time-limited batches.
          explanation: Sampling bounds the pause that it causes.
          probe: What about a key whose time is up and that nobody ever asks for again?
        zh:
          text: 定期任务抽查带过期时间的 key，删除其中已过期的。
          also:
            - 后台隔一会儿就抽一批来检查。
            - 定期删除每次只扫一小批，并限制耗时。
          explanation: 抽样限制了它造成的停顿。
          probe: 一个 key 到期之后再也没人访问，它会怎么样？
      - id: evict
        weight: 3
        en:
          text: At maxmemory, an eviction policy such as LRU or LFU chooses keys to remove.
          also:
            - When it is full, it can throw out the least recently used keys.
            - Set maxmemory-policy to allkeys-lru or a volatile variant.
          explanation: Eviction removes keys that are still valid, to make room.
          probe: Memory is full and every key is still valid. How can a cache keep accepting new ones?
        zh:
          text: 达到内存上限时，按 LRU、LFU 等淘汰策略选出要删除的 key。
          also:
            - 内存满了可以把最久没用的踢掉。
            - 把 maxmemory-policy 配成 allkeys-lru 或 volatile 系列。
          explanation: 淘汰删的是仍然有效的 key，为的是腾出空间。
          probe: 内存满了，所有 key 又都没过期，缓存怎么继续接收新数据？
      - id: default
        weight: 1
        en:
          text: The default policy, noeviction, rejects writes when memory is full.
          also:
            - Unless you configure it, new writes just get an error.
            - With noeviction you get OOM errors, though reads still work.
          explanation: Redis does not assume that your data is disposable.
          probe: Nobody set anything but the limit. What do clients see when it is reached?
        zh:
          text: 默认策略 noeviction 在内存满时拒绝写入。
          also:
            - 不配置的话，新的写入会直接报错。
            - noeviction 下写命令返回 OOM，读不受影响。
          explanation: Redis 不会假定你的数据可以随便丢。
          probe: 除了内存上限什么都没配，达到上限时客户端会看到什么？
    misconceptions:
      - id: exact-timer
        point: active
        en:
          text: Redis frees each key at the exact moment that it expires.
          also:
            - Every key has its own timer that deletes it.
          challenge: What would ten million timers firing together do to the one command thread?
          correction: Keys are removed on access or by sampling, so memory can be freed later than the expiry.
        zh:
          text: key 一到期，Redis 就立刻释放它。
          also:
            - 每个 key 都有自己的定时器负责删除。
          challenge: 一千万个定时器同时触发，唯一的命令线程会怎样？
          correction: key 是在访问时或抽查时被删除的，内存释放可能晚于到期时间。
    stretch:
      en:
        probe: A nightly job reads every key once and pushes out your popular entries. Which policy helps, and why?
        text: LFU keeps frequently used keys, so a one-off scan does not displace them.
        also:
          - Use allkeys-lfu, which counts accesses rather than recency.
        explanation: Under LRU, one recent read outranks a long history of use.
      zh:
        probe: 每晚有个任务把所有 key 读一遍，把热门数据挤了出去。换哪种策略有帮助？为什么？
        text: LFU 保留访问频率高的 key，一次性的扫描挤不掉它们。
        also:
          - 用 allkeys-lfu，它看访问次数而不是最近时间。
        explanation: 在 LRU 下，刚读过一次就能胜过长期的高频访问。
  - slug: redis-pipeline-multi-lua
    level: 2
    parent: redis-data-types
    tags: [redis, lua, style-startup, style-china-internet]
    en:
      text: You need to run several Redis commands together. How do a pipeline, MULTI/EXEC and a Lua script differ, and when would you use each?
      model_answer: >-
        A pipeline is only about speed: it sends many commands without waiting for each reply, saving round
        trips, but other clients' commands can slip in between. MULTI/EXEC queues commands and then runs them as
        one uninterrupted block. It has no rollback, so if one command fails while running, the others still
        take effect. A Lua script also runs without interruption, and can read a value and decide what to write,
        which a queued transaction can't. So I pipeline bulk loads, use MULTI for a fixed group of writes, and
        script any check-then-set.
      hint: "Separate three needs: fewer trips, no interruption, and a decision in the middle."
      clarification: One Redis instance, with other clients active at the same time.
    zh:
      text: 要把几条 Redis 命令放在一起执行，pipeline、MULTI/EXEC 和 Lua 脚本有什么区别？各在什么时候用？
      model_answer: >-
        pipeline 只是为了快，一次发出多条命令而不逐条等回复，省掉网络往返，但中间可能插入其他客户端的命令。MULTI/EXEC 先把命令排队，再作为一个整体连续执行，不会被打断。它没有回滚，某条命令执行时出错，其余的照样生效。Lua 脚本同样不会被打断，而且能先读一个值再决定怎么写，这是排队的事务做不到的。所以批量导入用 pipeline，固定的一组写入用 MULTI，先判断再修改用 Lua。
      hint: 把三种需求分开：少跑几趟、不被打断、中途要做判断。
      clarification: 单个 Redis 实例，同时还有其他客户端在操作。
    key_points:
      - id: pipeline
        weight: 3
        en:
          text: A pipeline batches commands to save round trips, but is not atomic.
          also:
            - You send them all at once, though others can get in between.
            - Pipelining cuts RTT overhead and gives no isolation.
          explanation: For small commands, the network wait dominates.
          probe: You load ten thousand unrelated keys. What makes that quick, and what does it not promise?
        zh:
          text: pipeline 批量发送命令以减少网络往返，但不是原子的。
          also:
            - 一次性发过去，不过中间可能插进别人的命令。
            - 管道省的是 RTT，不保证原子性。
          explanation: 命令很小时，时间主要花在等网络上。
          probe: 要写入一万个互不相关的 key，怎么做最快？它不保证什么？
      - id: multi
        weight: 2
        en:
          text: MULTI/EXEC runs queued commands together, with no other client's commands in between.
          also:
            - A transaction executes the whole group without interruption.
            - Commands are queued and run in isolation at EXEC.
          explanation: Nobody can observe the state halfway.
          probe: Two fixed writes must never be seen half done. What would you use, and how does it run them?
        zh:
          text: MULTI/EXEC 把排队的命令连续执行，中间不会插入其他客户端的命令。
          also:
            - 事务里的一组命令会一口气执行完。
            - 命令先入队，EXEC 时一起执行。
          explanation: 别人看不到执行到一半的状态。
          probe: 两条固定的写命令不能被人看到只做了一半，你用什么？它是怎么执行的？
      - id: no-rollback
        weight: 2
        en:
          text: Redis does not roll back if a command in a transaction fails at run time.
          also:
            - If one goes wrong, the rest still happen.
            - A WRONGTYPE error during EXEC undoes nothing.
          explanation: Only errors found while queuing cancel the whole transaction.
          probe: The second of three grouped commands hits a key of the wrong type. What state is left?
        zh:
          text: 事务中某条命令运行时出错，Redis 不会回滚。
          also:
            - 一条失败了，其他的照样执行。
            - EXEC 时报 WRONGTYPE 不会撤销任何修改。
          explanation: 只有入队时发现的错误才会取消整个事务。
          probe: 一组三条命令，第二条碰到了类型不对的 key，最后数据是什么样？
      - id: lua
        weight: 3
        en:
          text: A Lua script runs atomically on the server and can branch on values it reads.
          also:
            - A script can check something and then change it in one step.
            - Use EVAL for atomic read-modify-write logic.
          explanation: It blocks other clients while it runs, so keep it short.
          probe: You must subtract from a balance only if it is high enough. Which fits, and why?
        zh:
          text: Lua 脚本在服务端原子执行，并且能根据读到的值做判断。
          also:
            - 脚本可以一步完成先检查再修改。
            - 用 EVAL 实现原子的读改写逻辑。
          explanation: 脚本执行期间会阻塞其他客户端，所以要短。
          probe: 余额足够时才能扣减，用哪一种合适？为什么？
    misconceptions:
      - id: rolls-back
        point: no-rollback
        en:
          text: A Redis transaction rolls back on error, just as in MySQL.
          also:
            - If any command fails, EXEC undoes the earlier ones.
          challenge: Where would Redis keep the old values needed for that?
          correction: There is no undo. Commands that succeeded stay applied, in scripts too.
        zh:
          text: Redis 事务出错会回滚，和 MySQL 一样。
          also:
            - 只要有一条失败，EXEC 就会撤销前面的命令。
          challenge: 要做到这一点，Redis 把旧值存在哪里？
          correction: Redis 没有撤销机制，成功的命令会保留，脚本里也是如此。
    stretch:
      en:
        probe: Without scripts, how could you do a safe check-then-set?
        text: WATCH the key before reading it; EXEC aborts if it has changed, and you retry.
        also:
          - Use WATCH with MULTI as an optimistic lock.
        explanation: The conflict is detected rather than prevented.
      zh:
        probe: 不用脚本的话，怎么安全地先判断再修改？
        text: 读之前先 WATCH 这个 key，它被改过 EXEC 就会放弃，然后重试。
        also:
          - 用 WATCH 加 MULTI 做乐观锁。
        explanation: 它是发现冲突，而不是阻止冲突。
  - slug: redis-sorted-set-internals
    level: 3
    parent: redis-why-fast
    tags: [redis, data-structures, style-china-internet, style-big-tech]
    en:
      text: A sorted set can look up a member's score instantly and also return a range of ranks quickly. How is it built, and why that way?
      model_answer: >-
        A large sorted set is two structures over the same members. A hash table maps each member to its score,
        so ZSCORE takes constant time. A skip list keeps them in score order: it is a linked list with randomly
        assigned express levels, giving logarithmic search and insertion on average. It was preferred to a
        balanced tree because it is simpler, needs no rotations, and a range is just a walk along the bottom
        level. Small sets skip both and use one compact listpack, a ziplist before Redis 7.0, to save memory.
      hint: One structure is rarely good at both kinds of lookup.
      clarification: I mean the in-memory representation and the cost of the main operations.
    zh:
      text: 有序集合既能瞬间查到某个成员的分数，又能很快返回一段排名。它底层是怎么实现的？为什么这样设计？
      model_answer: >-
        大的有序集合是两种结构的组合。哈希表保存成员到分数的映射，所以 ZSCORE 是常数时间。跳表按分数维护顺序，它是带有多层随机索引的链表，查找和插入平均是对数时间。不用平衡树，是因为跳表实现简单、不需要旋转，范围查询顺着最底层往后走就行。元素少的时候这两种都不用，而是用一块紧凑的 listpack 来省内存，Redis 7.0 之前是 ziplist。
      hint: 一种结构很难同时擅长这两种查找。
      clarification: 问的是内存里的表示方式，以及主要操作的复杂度。
    key_points:
      - id: skip-list
        weight: 3
        en:
          text: A skip list keeps members ordered by score, with O(log n) search and insertion.
          also:
            - It is a sorted linked list with extra levels for jumping ahead.
            - A multi-level skiplist serves ZADD and ZRANGE in logarithmic time.
          explanation: Each higher level skips over most of the nodes below.
          probe: How does a new score find its place among a million others?
        zh:
          text: 跳表按分数维护成员的顺序，查找和插入是 O(log n)。
          also:
            - 它是有序链表加上几层索引，可以跳着找。
            - 多层的 skiplist 让 ZADD、ZRANGE 是对数复杂度。
          explanation: 每高一层都能跳过下面的大部分节点。
          probe: 一个新的分数，怎么在一百万个元素里找到自己的位置？
      - id: dict
        weight: 2
        en:
          text: A hash table maps each member to its score in O(1).
          also:
            - A dictionary beside it finds a score by name.
            - ZSCORE reads from the dict.
          explanation: The ordered structure is sorted by score and cannot search by name.
          probe: Given only a player's name, how is their score found?
        zh:
          text: 哈希表保存成员到分数的映射，查询是 O(1)。
          also:
            - 另外有个字典，按名字直接查分数。
            - ZSCORE 走的是 dict。
          explanation: 有序结构是按分数排的，没法按名字找。
          probe: 只知道玩家的名字，怎么找到他的分数？
      - id: versus-tree
        weight: 2
        en:
          text: A skip list is simpler than a balanced tree and makes range scans easy.
          also:
            - There is no rebalancing, and you just walk the list for a range.
            - Random levels replace a red-black tree's rotations.
          explanation: The complexity is the same on average, with less code.
          probe: A red-black tree has the same complexity. Why wasn't that used?
        zh:
          text: 跳表比平衡树实现更简单，范围遍历也方便。
          also:
            - 不用做再平衡，查范围顺着链表走就行。
            - 用随机层数代替了红黑树的旋转。
          explanation: 平均复杂度相同，代码却少得多。
          probe: 红黑树的复杂度也一样，为什么没有用它？
      - id: compact
        weight: 1
        en:
          text: Small sorted sets use a compact listpack or ziplist to save memory.
          also:
            - With few members, it is just one packed array.
            - Up to 128 short entries by default, the encoding is listpack.
          explanation: Scanning a tiny contiguous block is fast and needs no pointers.
          probe: Is a set of five members stored in the same way as one of five million?
        zh:
          text: 小的有序集合用紧凑的 listpack 或 ziplist 来节省内存。
          also:
            - 元素少时就是一块连续的内存。
            - 默认不超过 128 个短元素时用 listpack 编码。
          explanation: 扫描一小块连续内存很快，还省掉了指针。
          probe: 只有五个成员的集合，和五百万个的存法一样吗？
    misconceptions:
      - id: tree
        point: skip-list
        en:
          text: A sorted set is implemented as a red-black tree or a B+ tree.
          also:
            - It is a heap that is re-sorted on each query.
          challenge: What does OBJECT ENCODING report for a large one?
          correction: A large sorted set is a skip list together with a hash table.
        zh:
          text: 有序集合底层是红黑树或者 B+ 树。
          also:
            - 它是一个堆，每次查询时再排序。
          challenge: 对一个很大的有序集合执行 OBJECT ENCODING，会返回什么？
          correction: 大的有序集合是跳表加哈希表。
    stretch:
      en:
        probe: How can ZRANK give a member's position without counting everything before it?
        text: Each forward pointer stores how many nodes it spans, and the spans are summed along the search path.
        also:
          - Add up the span values while descending.
        explanation: That makes rank queries O(log n) as well.
      zh:
        probe: ZRANK 怎么做到不用从头数，就得到一个成员的排名？
        text: 每个前进指针都记录了跨过的节点数，沿查找路径累加即可。
        also:
          - 查找时把经过的 span 加起来。
        explanation: 所以查排名也是 O(log n)。
  - slug: redis-sentinel
    level: 3
    parent: redis-persistence
    tags: [redis, replication, style-china-internet, style-enterprise]
    en:
      text: With one Redis primary, two replicas and Sentinel, how do the replicas get their data, and what happens when the primary dies?
      model_answer: >-
        A new replica first loads a full snapshot from the primary, and then follows an asynchronous stream of
        its writes. Sentinels ping the primary; one that gets no answer only suspects it, and it counts as down
        once a quorum agrees. The Sentinels then elect a leader by majority, which promotes the best replica, by
        priority and replication offset, and repoints the other. Clients ask Sentinel for the current primary's
        address and reconnect. Because replication doesn't wait, the last few acknowledged writes may be lost in
        the switch.
      hint: Cover copying, noticing, choosing, and telling everyone.
      clarification: Three Sentinel processes and no Redis Cluster.
    zh:
      text: 一主两从加哨兵的 Redis，从节点是怎么拿到数据的？主节点挂了之后会发生什么？
      model_answer: >-
        新的从节点先加载主节点的一份全量快照，之后异步接收写命令流。哨兵不断 ping 主节点，单个哨兵收不到回应只算主观下线，达到法定数量的哨兵都同意才是客观下线。接着哨兵按多数票选出一个领导者，由它根据优先级和复制偏移量挑最合适的从节点升为主，并让另一个改跟新主。客户端向哨兵询问当前主节点的地址，再重新连接。因为复制不等待，最后几条已确认的写入可能在切换中丢失。
      hint: 从复制、发现、挑选、通知这几步来想。
      clarification: 三个哨兵进程，不是 Redis Cluster。
    key_points:
      - id: sync
        weight: 3
        en:
          text: A replica loads a full snapshot and then receives the primary's writes asynchronously.
          also:
            - It copies everything once, then follows each change.
            - A full RDB sync is followed by command propagation.
          explanation: The primary does not wait for replicas, so recent writes can be lost.
          probe: An empty second server is attached. How does it catch up and stay current?
        zh:
          text: 从节点先加载全量快照，再异步接收主节点的写命令。
          also:
            - 先整个拷一遍，之后跟着同步每次修改。
            - 先用 RDB 全量同步，再做增量的命令传播。
          explanation: 主节点不等从节点，所以最近的写入可能丢失。
          probe: 挂上一台空的从节点，它怎么追上并保持最新？
      - id: detect
        weight: 2
        en:
          text: The primary is declared down only when a quorum of Sentinels cannot reach it.
          also:
            - Several monitors have to agree that it is dead.
            - Subjective down becomes objective down at the quorum.
          explanation: One Sentinel's bad link should not cause a failover.
          probe: One monitor stops getting replies. Is that enough to act?
        zh:
          text: 达到法定数量的哨兵都联系不上，主节点才被判定下线。
          also:
            - 要好几个哨兵都认为它挂了才算。
            - 先主观下线，达到 quorum 后客观下线。
          explanation: 单个哨兵的网络问题不应该触发切换。
          probe: 有一个监控进程收不到回应了，这足以采取行动吗？
      - id: promote
        weight: 3
        en:
          text: An elected Sentinel promotes the most suitable replica to be the new primary.
          also:
            - The monitors pick a leader, which makes the most up-to-date copy the master.
            - The leader chooses by replica priority and offset, then runs the failover.
          explanation: A single leader prevents two promotions at once.
          probe: Once it is agreed to be dead, who does what?
        zh:
          text: 选举出的哨兵把最合适的从节点提升为新的主节点。
          also:
            - 哨兵先选个领头的，由它把数据最新的从库变成主库。
            - leader 按优先级和 offset 选新主，执行 failover。
          explanation: 只有一个领导者，才不会同时提升两个节点。
          probe: 大家都认定它挂了之后，由谁来做什么？
      - id: clients
        weight: 1
        en:
          text: Clients ask Sentinel for the new primary's address and reconnect.
          also:
            - The application finds out from the monitors where to write now.
            - A Sentinel-aware client discovers the master by name.
          explanation: A fixed address would still point at the dead server.
          probe: How does your application end up writing to the right machine afterwards?
        zh:
          text: 客户端向哨兵获取新主节点的地址并重新连接。
          also:
            - 应用从哨兵那里得知现在该往哪写。
            - 支持 Sentinel 的客户端按 master name 做发现。
          explanation: 写死的地址仍然指向已经挂掉的机器。
          probe: 切换之后，你的应用怎么写到正确的机器上？
    misconceptions:
      - id: proxy
        point: clients
        en:
          text: Sentinel is a proxy that forwards client commands to the primary.
          also:
            - Sentinel shards the data across the nodes.
          challenge: Which address does a client actually send its GET to?
          correction: Sentinel only monitors and reports addresses. Clients talk to Redis directly, and every node holds all the data.
        zh:
          text: 哨兵是代理，负责把客户端的命令转发给主节点。
          also:
            - 哨兵会把数据分片到各个节点。
          challenge: 客户端的 GET 实际是发到哪个地址的？
          correction: 哨兵只负责监控和告知地址，客户端直连 Redis，每个节点都有全量数据。
    stretch:
      en:
        probe: A replica is disconnected for ten seconds. What decides whether it must copy everything again?
        text: It resumes partially if its offset is still within the primary's replication backlog.
        also:
          - PSYNC works as long as the backlog buffer still holds the missed writes.
        explanation: The backlog is a ring buffer, so size it for write rate times outage.
      zh:
        probe: 一个从节点断开了十秒，它是否需要重新全量同步，由什么决定？
        text: 只要它的偏移量还在主节点的复制积压缓冲区内，就可以部分同步。
        also:
          - repl backlog 里还有漏掉的命令，就能 PSYNC 增量同步。
        explanation: 积压缓冲区是环形的，大小要按写入速率乘以断开时长来估。
  - slug: redis-big-keys
    level: 3
    parent: redis-why-fast
    tags: [redis, performance, style-china-internet, style-startup]
    en:
      text: One Redis hash has grown to ten million fields. What harm can it do, how would you find keys like it, and how do you get rid of it safely?
      model_answer: >-
        The main danger is blocking: reading or deleting it whole takes seconds on the one command thread, and
        every other client waits. It also makes one node's memory and bandwidth lopsided, since a key can't be
        spread over shards. I would find such keys with `redis-cli --bigkeys` or by analysing an RDB file
        offline. To remove it I use UNLINK, which frees the memory in the background, or delete fields in
        batches with HSCAN. For the long term I split it into many smaller hashes by hashing the field name.
      hint: Consider what one O(n) command means for this particular server.
      clarification: It is a live production instance, Redis 4.0 or later.
    zh:
      text: Redis 里有个 Hash 涨到了一千万个字段。它有什么危害？怎么找出这类 key？又怎么安全地处理掉？
      model_answer: >-
        最大的危害是阻塞：整个读取或删除它要在唯一的命令线程上花几秒，其他请求都得等。它还会让某个节点的内存和带宽严重倾斜，因为一个 key 没法分到多个分片上。查找可以用 `redis-cli --bigkeys`，或者离线分析 RDB 文件。删除时用 UNLINK 在后台释放内存，或者用 HSCAN 分批删字段。长期的办法是按字段名取哈希，把它拆成很多个小 Hash。
      hint: 想想一条 O(n) 的命令对这种服务意味着什么。
      clarification: 这是线上正在使用的实例，Redis 4.0 及以上。
    key_points:
      - id: blocks
        weight: 3
        en:
          text: Reading or deleting a big key in one command blocks all other clients.
          also:
            - One slow operation on it freezes the whole server.
            - HGETALL or DEL is O(n) on the main thread.
          explanation: Commands run one at a time.
          probe: Someone fetches the whole thing. What do other users notice?
        zh:
          text: 一次性读取或删除大 key 会阻塞其他所有客户端。
          also:
            - 对它做一次慢操作，整个实例就卡住了。
            - HGETALL、DEL 是 O(n) 的，会堵住主线程。
          explanation: 命令是一条一条执行的。
          probe: 有人把它整个取出来，其他用户会感觉到什么？
      - id: skew
        weight: 1
        en:
          text: A big key concentrates memory and network load on one node.
          also:
            - One shard ends up much fuller than the rest.
            - It causes data skew and saturates bandwidth.
          explanation: Sharding divides keys, never the inside of a key.
          probe: In a cluster, what does it do to the balance between machines?
        zh:
          text: 大 key 会把内存和网络压力集中在一个节点上。
          also:
            - 某个分片比别的满得多。
            - 造成数据倾斜，还会打满带宽。
          explanation: 分片只能分 key，分不了 key 的内部。
          probe: 在集群里，它对各台机器之间的均衡有什么影响？
      - id: find
        weight: 1
        en:
          text: Find big keys with an incremental scan or by analysing a snapshot offline.
          also:
            - Walk through the keys gradually and check their sizes.
            - Use redis-cli --bigkeys, MEMORY USAGE or an RDB analyser.
          explanation: The search itself must not block the server.
          probe: How would you learn whether there are others, without hurting production?
        zh:
          text: 通过渐进式扫描或离线分析快照来找出大 key。
          also:
            - 一点点遍历 key，检查各自的大小。
            - 用 --bigkeys、MEMORY USAGE 或 RDB 分析工具。
          explanation: 查找的过程本身不能阻塞服务。
          probe: 怎么在不影响线上的前提下，知道还有没有别的？
      - id: unlink
        weight: 2
        en:
          text: Delete it asynchronously with UNLINK, or in small batches.
          also:
            - Remove it bit by bit, or let a background thread free it.
            - Use lazy free, or HSCAN with HDEL.
          explanation: Freeing millions of allocations is the slow part.
          probe: It is no longer needed. How do you remove it at peak time?
        zh:
          text: 用 UNLINK 异步删除，或者小批量地删。
          also:
            - 一点一点删，或者交给后台线程释放。
            - 用 lazy free，或者 HSCAN 加 HDEL。
          explanation: 慢的是释放几百万块内存。
          probe: 这份数据不要了，高峰期你怎么删？
      - id: split
        weight: 2
        en:
          text: Split the big key into many smaller keys.
          also:
            - Break it up into buckets.
            - Shard the hash by a hash of the field modulo N.
          explanation: Each piece is cheap to handle and can live on a different node.
          probe: The data is still needed and keeps growing. How would you store it instead?
        zh:
          text: 把大 key 拆分成多个小 key。
          also:
            - 分桶存放。
            - 按 field 哈希取模，拆成 N 个 hash。
          explanation: 每一份处理起来都便宜，还能放在不同节点上。
          probe: 这些数据还要用，而且还在增长，你会改成怎么存？
    misconceptions:
      - id: del-constant
        point: unlink
        en:
          text: DEL is O(1), so deleting a big key is instant.
          also:
            - Just DEL it, since removing one key is always cheap.
          challenge: What must happen to each of the ten million fields' memory?
          correction: Unless lazy freeing is configured, DEL frees every element on the main thread.
        zh:
          text: DEL 是 O(1) 的，删大 key 也是瞬间完成。
          also:
            - 直接 DEL 就行，删一个 key 总是很快。
          challenge: 那一千万个字段占的内存，各自要怎么处理？
          correction: 没有配置惰性释放时，DEL 会在主线程上逐个释放元素。
    stretch:
      en:
        probe: As that hash grew, its table had to double many times. Why didn't each resize freeze the server?
        text: Redis rehashes incrementally, keeping two tables and moving a few buckets with each operation.
        also:
          - Progressive rehash spreads the work over many commands.
        explanation: Lookups check both tables until the move is complete.
      zh:
        probe: 这个 Hash 增长的过程中，哈希表扩容了很多次，为什么每次扩容没有卡住服务？
        text: Redis 采用渐进式 rehash，同时保留两张表，每次操作只迁移少量的桶。
        also:
          - 迁移的工作被分摊到很多次命令里。
        explanation: 迁移完成之前，查找会检查两张表。
  - slug: redis-cluster
    level: 4
    parent: redis-sentinel
    tags: [redis, sharding, style-china-internet, style-big-tech]
    en:
      text: How does Redis Cluster decide which node holds a key, how does a client get there while data is being moved, and what does clustering restrict?
      model_answer: >-
        Each key is hashed with CRC16 into one of 16,384 slots, and each primary owns some of the slots. Clients
        cache that map and go straight to the node; if they are wrong, it replies MOVED and they refresh.
        Scaling moves slots between nodes, and during a key-by-key move, a key that has already left gets an ASK
        redirect, which applies to that one request only. The main restriction is that multi-key commands,
        transactions and scripts need all their keys in one slot. Hash tags, a shared part in braces, arrange
        that.
      hint: There is a level of indirection between keys and nodes.
      clarification: Open-source Redis Cluster with no proxy. Leave failover aside.
    zh:
      text: Redis Cluster 怎么决定一个 key 放在哪个节点？数据迁移期间客户端怎么找到它？用了集群之后有哪些限制？
      model_answer: >-
        每个 key 用 CRC16 映射到 16384 个槽中的一个，每个主节点负责一部分槽。客户端缓存槽和节点的对应关系，直接访问目标节点，找错了会收到 MOVED，再刷新映射。扩缩容就是在节点之间搬槽，逐个 key 迁移期间，已经搬走的 key 会返回 ASK，只对这一次请求有效。主要的限制是多 key 命令、事务和脚本要求所有 key 在同一个槽里。可以用 hash tag，也就是花括号里相同的部分，让它们落在一起。
      hint: key 和节点之间还隔着一层。
      clarification: 开源版 Redis Cluster，没有代理，先不谈故障转移。
    key_points:
      - id: slots
        weight: 3
        en:
          text: Keys are hashed into 16,384 slots, and each node owns some of the slots.
          also:
            - A key belongs to a fixed bucket, and buckets are shared among the servers.
            - The slot is CRC16 of the key modulo 16384.
          explanation: Moving a slot changes its owner without rehashing other keys.
          probe: Given a key's name, how do you work out where it lives?
        zh:
          text: key 被哈希到 16384 个槽，每个节点负责一部分槽。
          also:
            - 每个 key 属于固定的桶，桶再分给各台机器。
            - CRC16(key) 对 16384 取模得到 slot。
          explanation: 搬一个槽只改变它的归属，不影响其他 key。
          probe: 给你一个 key 的名字，怎么算出它在哪里？
      - id: moved
        weight: 2
        en:
          text: Clients cache the slot map and update it when a node replies MOVED.
          also:
            - If you ask the wrong node, it tells you the right one.
            - A smart client routes directly and follows MOVED redirects.
          explanation: Nodes redirect rather than forward, so most requests take one hop.
          probe: A client sends a command to the wrong server. What happens?
        zh:
          text: 客户端缓存槽的映射，收到 MOVED 时更新。
          also:
            - 问错了节点，它会告诉你该找谁。
            - smart client 直连节点，按 MOVED 重定向。
          explanation: 节点只重定向不转发，所以大多数请求一跳就到。
          probe: 客户端把命令发给了错误的节点，会发生什么？
      - id: ask
        weight: 2
        en:
          text: While a slot is migrating, keys already moved get a temporary ASK redirect.
          also:
            - During the move, the old node sends you to the new one just for that request.
            - ASK is one-off and does not update the slot cache.
          explanation: The slot's keys are split between two nodes until the move ends.
          probe: Half of a group of keys has been copied to a new server. How is a read for one of them served?
        zh:
          text: 槽迁移期间，已搬走的 key 会得到临时的 ASK 重定向。
          also:
            - 搬到一半时，旧节点让你这一次先去新节点找。
            - ASK 是一次性的，不更新本地的 slot 缓存。
          explanation: 迁移结束前，这个槽的 key 分散在两个节点上。
          probe: 一批 key 有一半已经搬到新节点，这时读其中一个会怎么处理？
      - id: same-slot
        weight: 3
        en:
          text: Multi-key operations need all keys in one slot, which hash tags can arrange.
          also:
            - Keys used together must share a part in braces so that they land together.
            - MGET, MULTI and Lua fail with CROSSSLOT unless you use a hash tag.
          explanation: Nodes do not coordinate to run one command.
          probe: A script that touches a user's cart and profile worked on one server and now fails. Why, and what is the fix?
        zh:
          text: 多 key 操作要求所有 key 在同一个槽，可以用 hash tag 做到。
          also:
            - 要一起用的 key 得带上相同的花括号部分。
            - MGET、事务、Lua 跨槽会报 CROSSSLOT。
          explanation: 节点之间不会协作执行一条命令。
          probe: 一个同时操作购物车和用户资料的脚本，单机上正常，现在报错了。为什么？怎么改？
    misconceptions:
      - id: ring
        point: slots
        en:
          text: Redis Cluster places keys on a consistent hashing ring.
          also:
            - The key's hash is taken modulo the number of nodes.
          challenge: What exactly do you assign to a new node when you add it?
          correction: It uses a fixed set of hash slots, assigned explicitly to nodes.
        zh:
          text: Redis Cluster 用一致性哈希环来放置 key。
          also:
            - 用 key 的哈希值对节点数取模。
          challenge: 加一个新节点时，你实际分配给它的是什么？
          correction: 它用的是固定数量的哈希槽，显式地分配给各个节点。
    stretch:
      en:
        probe: There is no Sentinel here. How does the cluster replace a failed primary?
        text: Nodes detect the failure by gossip, and a replica takes over after winning votes from a majority of primaries.
        also:
          - Most masters mark it as failed and then elect one of its replicas.
        explanation: That is why a cluster needs at least three primaries.
      zh:
        probe: 集群里没有哨兵，主节点挂了是怎么被替换的？
        text: 节点通过 gossip 发现故障，从节点获得多数主节点的投票后接管。
        also:
          - 过半的 master 标记它下线，再选它的一个从节点升主。
        explanation: 所以集群至少需要三个主节点。
  - slug: redis-hot-key
    level: 4
    parent: redis-big-keys
    tags: [redis, caching, style-china-internet, style-big-tech]
    en:
      text: One key suddenly gets half a million reads a second, and its Redis shard is saturated while the others idle. How do you detect that and relieve it?
      model_answer: >-
        Adding shards won't help, because one key always lives on a single node. I would identify it by sampling
        key counts in the client or proxy, or with `redis-cli --hotkeys` under an LFU policy. The strongest
        relief is a small in-process cache on each application server, so most reads never reach Redis. I can
        also spread the reads, over replicas or over several copies of the key with different suffixes. All
        those copies can be briefly out of date, so I give them short lifetimes or broadcast invalidations, and
        agree how stale is acceptable.
      hint: Either fewer reads must arrive, or more machines must be able to answer them.
      clarification: The key is small, present in the cache and rarely written. This is not about it expiring.
    zh:
      text: 某个 key 突然每秒被读五十万次，它所在的 Redis 分片被打满，其他分片却很闲。你怎么发现并缓解这个问题？
      model_answer: >-
        加分片没有用，因为一个 key 始终只在一个节点上。我会在客户端或代理层采样统计来找出它，或者在 LFU 策略下用 `redis-cli --hotkeys`。最有效的办法是在每台应用服务器上加一层进程内缓存，让大部分读请求根本不到 Redis。也可以把读分散开，读多个从节点，或者给 key 加不同的后缀复制多份。这些副本都可能短暂过时，所以要设很短的有效期或者广播失效，并和业务约定能容忍多旧。
      hint: 要么让到达的读请求变少，要么让更多机器能回答它。
      clarification: 这个 key 很小，一直在缓存里，也很少被修改。不是在问它过期的情况。
    key_points:
      - id: one-node
        weight: 1
        en:
          text: A single key lives on one shard, so adding shards does not spread its load.
          also:
            - More machines don't help when everyone wants the same item.
            - The key maps to one slot on one node.
          explanation: Sharding balances many keys, not one.
          probe: Someone suggests doubling the cluster. What would that achieve?
        zh:
          text: 一个 key 只在一个分片上，增加分片分担不了它的压力。
          also:
            - 大家要的是同一条数据，加机器也没用。
            - 这个 key 固定落在一个节点的一个 slot 上。
          explanation: 分片均衡的是很多 key，而不是一个。
          probe: 有人建议把集群扩容一倍，会有什么效果？
      - id: detect
        weight: 2
        en:
          text: Find the hot key by counting accesses in the client, the proxy or Redis.
          also:
            - Sample the requests and see which key comes up most.
            - Use --hotkeys or top-K statistics at the proxy.
          explanation: Node metrics show which shard is busy, but not why.
          probe: The graphs show only that one machine is busy. How do you find the culprit?
        zh:
          text: 在客户端、代理或 Redis 上统计访问次数，找出热 key。
          also:
            - 对请求采样，看哪个 key 出现得最多。
            - 用 --hotkeys，或者在 proxy 做 Top K 探测。
          explanation: 节点指标只能看出哪个分片忙，看不出原因。
          probe: 监控只显示某台机器很忙，你怎么找到元凶？
      - id: local
        weight: 3
        en:
          text: Cache the value in each application's own memory, so most reads skip Redis.
          also:
            - Keep a local copy on every app server.
            - Add an in-process L1 cache in front of Redis.
          explanation: Load then depends on the number of servers rather than of requests.
          probe: How could most of those reads avoid the network entirely?
        zh:
          text: 在每个应用进程的内存里缓存这个值，让大部分读不经过 Redis。
          also:
            - 每台应用服务器本地存一份。
            - 加一层本地缓存，做多级缓存。
          explanation: 这样压力取决于服务器的数量，而不是请求量。
          probe: 怎么让这些读请求中的大部分完全不走网络？
      - id: copies
        weight: 2
        en:
          text: Spread reads across replicas or several copies of the key on different shards.
          also:
            - Store it under several names and pick one at random.
            - Add a random suffix to fan the key out, or read from replicas.
          explanation: Every copy adds another node's read capacity.
          probe: If the reads must go to Redis, how can more than one machine answer them?
        zh:
          text: 把读分散到多个从节点，或者不同分片上的多份 key 副本。
          also:
            - 用几个不同的名字各存一份，随机读一个。
            - 给 key 加随机后缀打散，或者读写分离。
          explanation: 每多一份，就多一个节点的读能力。
          probe: 如果读请求必须到 Redis，怎么让不止一台机器来回答？
      - id: stale
        weight: 2
        en:
          text: Extra copies can be stale, so use short lifetimes or broadcast invalidation.
          also:
            - Servers may briefly disagree after an update.
            - Bound the inconsistency with a short TTL or pub/sub invalidation.
          explanation: You are trading freshness for capacity.
          probe: Suppose several machines each hold the value, and it changes. What do users see, and what would you do?
        zh:
          text: 多出来的副本可能过时，要用很短的有效期或广播失效。
          also:
            - 更新之后，各台机器可能短暂不一致。
            - 用短 TTL 或 pub/sub 通知来控制不一致的窗口。
          explanation: 这是用新鲜度换容量。
          probe: 假如好几台机器各存了一份，这个值被修改后用户会看到什么？你怎么处理？
    misconceptions:
      - id: add-shards
        point: one-node
        en:
          text: Adding more shards will spread the hot key's traffic.
          also:
            - The cluster rebalances a hot key automatically.
          challenge: After resharding, how many primaries hold that key?
          correction: Still one. You must copy the key or stop the reads from reaching it.
        zh:
          text: 多加几个分片就能分散热 key 的流量。
          also:
            - 集群会自动均衡热 key。
          challenge: 重新分片之后，有几个主节点持有这个 key？
          correction: 仍然只有一个，必须复制它，或者不让读请求到达它。
    stretch:
      en:
        probe: Suppose the hot key were a counter receiving that many writes instead. What changes?
        text: Split it into several counters summed on read, or aggregate locally and flush in batches.
        also:
          - Shard the counter, or batch the increments in each process.
        explanation: Copies multiply read capacity, but writes must be divided or combined.
      zh:
        probe: 如果这个热 key 是个计数器，承受的是同样多的写入，做法有什么不同？
        text: 拆成多个计数器读时求和，或者先在本地聚合再批量写入。
        also:
          - 计数器分片，或者每个进程攒一批再 INCRBY。
        explanation: 副本只能提升读能力，写入必须拆分或合并。
  - slug: redis-latency-spikes
    level: 5
    tags: [redis, performance, linux, style-big-tech, style-china-internet]
    en:
      text: A write-heavy 40 GB Redis instance stalls for hundreds of milliseconds every few minutes, yet SLOWLOG shows nothing. What would you suspect, and how would you tell the causes apart?
      model_answer: >-
        SLOWLOG times only command execution, so I would enable the latency monitor and line the spikes up with
        INFO and host metrics. My first suspect is fork for a snapshot or AOF rewrite, which blocks the main
        thread while it copies page tables; latest_fork_usec shows that. Afterwards, copy-on-write costs memory
        and time, far more with transparent huge pages, and may push the host into swap. A busy disk can delay
        the AOF fsync until the main thread's write blocks. Masses of keys expiring together also stall it.
        Smaller instances ease most of these.
      hint: What does the main thread do besides running commands?
      clarification: Redis on Linux with RDB and AOF enabled. The network and the clients have been ruled out.
    zh:
      text: 一个写入很多的 40 GB Redis 实例，每隔几分钟就卡顿几百毫秒，SLOWLOG 里却什么都没有。你会怀疑什么？怎么区分这些原因？
      model_answer: >-
        SLOWLOG 只统计命令本身的执行时间，所以我会打开延迟监控，把毛刺和 INFO、主机指标按时间对齐。首先怀疑生成快照或重写 AOF 时的 fork，它复制页表期间会阻塞主线程，看 latest_fork_usec 就知道。之后的写时复制既耗内存又耗时间，开了透明大页会严重得多，还可能把机器推到 swap。磁盘繁忙会拖慢 AOF 的 fsync，进而堵住主线程的写入。大量 key 同时过期也会造成停顿。把实例拆小能缓解其中大部分问题。
      hint: 除了执行命令，主线程还要做哪些事？
      clarification: Redis 跑在 Linux 上，开了 RDB 和 AOF，网络和客户端的问题已经排除。
    key_points:
      - id: measure
        weight: 2
        en:
          text: SLOWLOG covers only command execution, so use the latency monitor and INFO to find other stalls.
          also:
            - Match the times of the pauses against what the server was doing.
            - Check LATENCY DOCTOR, latest_fork_usec and aof_delayed_fsync.
          explanation: Time spent between commands never appears as a slow command.
          probe: Why might that log be empty, and where would you look instead?
        zh:
          text: SLOWLOG 只记录命令的执行时间，其他停顿要靠延迟监控和 INFO 来找。
          also:
            - 把卡顿的时间点和服务当时在做的事对上。
            - 看 LATENCY DOCTOR、latest_fork_usec 和 aof_delayed_fsync。
          explanation: 花在命令之间的时间不会被记成慢命令。
          probe: 那份日志为什么会是空的？你会改看哪里？
      - id: fork
        weight: 3
        en:
          text: Forking for a snapshot or AOF rewrite blocks the main thread while page tables are copied.
          also:
            - Starting the background save freezes a big instance for a moment.
            - The fork in BGSAVE takes time proportional to memory size.
          explanation: 40 GB in 4 KB pages needs about 80 MB of page tables.
          probe: What does Redis begin every few minutes whose cost grows with the size of the dataset?
        zh:
          text: 为快照或 AOF 重写执行 fork 时，复制页表会阻塞主线程。
          also:
            - 实例很大时，启动后台保存的那一下会卡住。
            - bgsave 的 fork 耗时和内存大小成正比。
          explanation: 40 GB 内存按 4 KB 分页，页表约有 80 MB。
          probe: Redis 每隔几分钟会启动什么事情，而且数据越多开销越大？
      - id: memory
        weight: 2
        en:
          text: Copy-on-write during a save adds latency, especially with transparent huge pages or swapping.
          also:
            - Writes have to copy memory pages, and the machine may start to swap.
            - With THP on, each copy-on-write fault can copy 2 MB.
          explanation: Heavy writes during a save can nearly double memory use.
          probe: While the child process is running, why do writes get slower, and which host settings make it worse?
        zh:
          text: 保存期间的写时复制会增加延迟，开启透明大页或发生 swap 时尤其严重。
          also:
            - 写入要先复制内存页，机器还可能开始换页。
            - 开着 THP，一次 COW 可能要复制 2 MB。
          explanation: 保存期间写入很多时，内存占用可能接近翻倍。
          probe: 子进程运行期间，写入为什么会变慢？主机的哪些设置会让它更糟？
      - id: fsync
        weight: 2
        en:
          text: A slow disk delays the AOF fsync, which can block the main thread's writes.
          also:
            - If the disk is busy, appending to the log has to wait.
            - Even with everysec, a lagging fsync stalls the AOF write.
          explanation: A rewrite or snapshot competes for the same disk.
          probe: How could storage hold up a server that answers from memory?
        zh:
          text: 磁盘慢会拖延 AOF 的 fsync，进而阻塞主线程的写入。
          also:
            - 磁盘一忙，追加日志就得等。
            - 即使是 everysec，fsync 积压也会造成 AOF 追加阻塞。
          explanation: 重写和快照都在争抢同一块磁盘。
          probe: 一个用内存应答的服务，怎么会被存储拖住？
      - id: expiry
        weight: 1
        en:
          text: Many keys expiring or being evicted at once keeps the main thread busy.
          also:
            - A wave of keys timing out together takes time to clean up.
            - The active expire cycle or eviction of big keys stalls the event loop.
          explanation: This clean-up is not a command, so it is not logged as one.
          probe: The stalls persist with persistence off, always on the minute. What housekeeping could it be?
        zh:
          text: 大量 key 同时过期或被淘汰，会占住主线程。
          also:
            - 一大批 key 一起到期，清理要花时间。
            - 定期删除或淘汰大 key 会卡住事件循环。
          explanation: 这类清理不是命令，所以不会被记成慢命令。
          probe: 关掉持久化后仍然卡，而且总在整分钟，可能是哪种内部工作？
    misconceptions:
      - id: background-free
        point: fork
        en:
          text: BGSAVE runs in the background, so it cannot affect latency.
          also:
            - Persistence never blocks the main thread.
          challenge: Which thread creates the child process, and what must be copied first?
          correction: The fork itself runs on the main thread, and copy-on-write slows later writes.
        zh:
          text: BGSAVE 在后台执行，不可能影响延迟。
          also:
            - 持久化从来不会阻塞主线程。
          challenge: 子进程是哪个线程创建的？创建时要先复制什么？
          correction: fork 本身在主线程上执行，之后的写时复制也会拖慢写入。
    stretch:
      en:
        probe: You move persistence to a replica and turn it off on the primary. What new danger does that bring?
        text: If the primary restarts automatically, it comes back empty and the replicas copy that, wiping their data.
        also:
          - An empty master syncs to its replicas and everything is lost.
        explanation: Disable automatic restart so that a failover happens first.
      zh:
        probe: 你把持久化挪到从节点，主节点上关掉了。这带来了什么新的风险？
        text: 主节点自动重启后数据是空的，从节点跟着同步，数据就全被清掉了。
        also:
          - 空的 master 全量同步给从库，数据全丢。
        explanation: 应该禁止自动重启，让故障转移先发生。
  - slug: redis-lost-writes
    level: 5
    parent: redis-cluster
    tags: [redis, replication, durability, style-big-tech, style-enterprise]
    en:
      text: A team wants to keep account balances only in Redis, with AOF, replicas and automatic failover. In what ways can an acknowledged write still be lost, how far can you narrow them, and what would you advise?
      model_answer: >-
        I would advise keeping the ledger in a transactional database, with Redis as a rebuildable copy.
        Replication is asynchronous, so a primary can acknowledge a write and die before the promoted replica
        has it. In a partition, the old primary keeps accepting writes, and they are discarded when it rejoins
        as a replica. With everysec, a power cut also takes about a second of the AOF. Setting
        min-replicas-to-write bounds the partition loss, and WAIT confirms that replicas have a write. Those
        narrow the window, but failover can still choose a replica that lacks it.
      hint: Follow one write after the OK, through a crash, a partition and a power cut.
      clarification: Open-source Redis with Sentinel or Cluster, and the usual settings.
    zh:
      text: 有个团队想把账户余额只存在 Redis 里，开了 AOF，也有从节点和自动故障转移。已经确认的写入还可能怎么丢？能把风险缩小到什么程度？你的建议是什么？
      model_answer: >-
        我会建议把账本放在事务型数据库里，Redis 只做可以重建的副本。复制是异步的，主节点可能确认了写入就挂掉，而被提升的从节点还没收到。网络分区时旧主还在接受写入，等它作为从节点重新加入，这些写入就被丢弃了。everysec 下断电还会丢掉约一秒的 AOF。配置 min-replicas-to-write 可以限制分区期间的损失，WAIT 可以确认从节点已收到。它们只是缩小窗口，故障转移仍可能选中没有这条写入的从节点。
      hint: 跟着一条已经返回 OK 的写入，分别经历宕机、网络分区和断电。
      clarification: 开源版 Redis，用哨兵或集群，常规配置。
    key_points:
      - id: async
        weight: 3
        en:
          text: Replication is asynchronous, so a promoted replica may lack acknowledged writes.
          also:
            - The primary says OK and dies before passing it on.
            - Failover loses whatever was within the replication lag.
          explanation: The old primary's own log does not help once another node has taken over.
          probe: The primary crashes just after replying, and another node takes over. Where is that write?
        zh:
          text: 复制是异步的，被提升的从节点可能缺少已确认的写入。
          also:
            - 主节点返回 OK 之后，还没同步就挂了。
            - 主从切换会丢掉复制延迟内的数据。
          explanation: 别的节点接管之后，旧主自己的日志也帮不上忙。
          probe: 主节点刚回复完就崩溃了，另一个节点接管，这条写入在哪里？
      - id: split-brain
        weight: 3
        en:
          text: A partitioned old primary keeps taking writes, which are discarded when it rejoins.
          also:
            - For a while there are two masters, and one side's changes are thrown away.
            - After a split brain, the demoted master resyncs and loses its writes.
          explanation: Redis does not merge diverged histories.
          probe: The primary is cut off from its peers but not from some clients. What becomes of their updates?
        zh:
          text: 被分区隔开的旧主仍在接受写入，重新加入时这些写入会被丢弃。
          also:
            - 有一阵子有两个主，其中一边的修改会被扔掉。
            - 脑裂之后旧 master 降级并全量同步，数据就丢了。
          explanation: Redis 不会合并已经分叉的数据。
          probe: 主节点和其他节点断开了，但部分客户端还连得上，它们的更新最后会怎样？
      - id: fsync
        weight: 1
        en:
          text: With AOF flushed every second, a power failure loses the latest writes.
          also:
            - The last second may not have reached the disk.
            - appendfsync everysec acknowledges before the fsync.
          explanation: Flushing on every write closes this gap, at a cost in throughput.
          probe: All the machines lose power together. What is missing afterwards?
        zh:
          text: AOF 每秒刷盘时，断电会丢失最近的写入。
          also:
            - 最后一秒的数据可能还没落盘。
            - appendfsync everysec 是先返回再 fsync。
          explanation: 每次写入都刷盘可以堵住这个缺口，但吞吐会下降。
          probe: 所有机器同时断电，恢复之后少了什么？
      - id: narrow
        weight: 2
        en:
          text: WAIT and min-replicas-to-write narrow the loss window but do not give strong consistency.
          also:
            - You can wait for copies or refuse writes without them, yet it is not a guarantee.
            - min-replicas-max-lag bounds split-brain loss, and WAIT is only best effort across failover.
          explanation: Failover is not tied to which replicas confirmed a write.
          probe: Which settings or commands reduce the risk, and how far do they get you?
        zh:
          text: WAIT 和 min-replicas-to-write 能缩小丢失窗口，但做不到强一致。
          also:
            - 可以等副本确认，或者没有副本就拒绝写，但仍不是绝对保证。
            - min-replicas-max-lag 限制脑裂的损失，WAIT 在切换时只是尽力而为。
          explanation: 故障转移并不以哪些从节点确认过写入为准。
          probe: 哪些配置或命令可以降低风险？能做到什么程度？
      - id: ledger
        weight: 2
        en:
          text: Keep balances in a transactional database and treat Redis as a rebuildable copy.
          also:
            - Money should live in a proper database, with Redis just a cache.
            - Use a durable system of record and reconcile Redis against it.
          explanation: A lost write then costs a rebuild rather than money.
          probe: If not one payment may go missing, what design do you recommend?
        zh:
          text: 余额应存在事务型数据库里，Redis 只作为可重建的副本。
          also:
            - 钱要放在真正的数据库里，Redis 只当缓存。
            - 以 DB 流水为准，Redis 和它对账。
          explanation: 这样丢一次写入只需要重建，而不是丢钱。
          probe: 如果一笔都不能少，你推荐什么样的设计？
    misconceptions:
      - id: always-enough
        point: async
        en:
          text: With appendfsync always, no write can be lost, even in a failover.
          also:
            - Redis Cluster is strongly consistent because it uses majority voting.
          challenge: Whose disk has that write, and whose data is used after the switch?
          correction: Local durability does not reach the replica, and voting picks a primary without confirming each write.
        zh:
          text: 设置 appendfsync always 之后，即使主从切换也不会丢数据。
          also:
            - Redis Cluster 用了多数派投票，所以是强一致的。
          challenge: 这条写入在谁的磁盘上？切换之后用的又是谁的数据？
          correction: 本地落盘不等于从节点已收到，投票只用来选主，并不确认每次写入。
    stretch:
      en:
        probe: WAIT times out and reports that no replica has your increment. What state is the write in?
        text: It is still applied on the primary and may yet replicate, so a retry must be idempotent.
        also:
          - WAIT does not roll back; the outcome is uncertain.
        explanation: Repeating the increment blindly could apply it twice.
      zh:
        probe: WAIT 超时了，报告没有任何从节点收到你的加款操作。这条写入现在是什么状态？
        text: 它在主节点上已经生效，之后仍可能被复制，所以重试必须幂等。
        also:
          - WAIT 不会回滚，结果是不确定的。
        explanation: 盲目再加一次，可能就加了两遍。
