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
          wrong:
            - Redis reads each value from its disk file, just with a very good index.
            - Only the keys live in RAM, and values are paged in from disk.
          near:
            - Where the data is kept matters a lot for speed.
          explanation: A memory access takes about 100 ns, roughly a thousand times less than an SSD read.
          probe: Compared with MySQL looking up a row it has not read lately, what work does Redis get to skip?
        zh:
          text: Redis 的数据保存在内存中，处理请求不需要访问磁盘。
          also:
            - 它是纯内存操作。
            - 数据全在 RAM 里，比读硬盘快得多。
          wrong:
            - Redis 每次都从磁盘文件里读值，只是索引做得好。
            - 内存里只放 key，value 用到时再从磁盘加载。
          near:
            - 数据放在哪里对速度影响很大。
          explanation: 访问一次内存大约 100 纳秒，比读一次 SSD 快三个数量级左右。
          probe: 和 MySQL 查一行很久没读过的数据相比，Redis 省掉了哪一步？
      - id: single-thread
        weight: 2
        en:
          text: Commands run on a single thread, which avoids locks and context switches.
          also:
            - One thread executes the commands in turn, so there is no lock contention.
            - Being single-threaded, it pays nothing for synchronisation.
          wrong:
            - Redis takes a fine-grained lock on each key before running a command.
            - The single thread time-slices between commands, so a slow one doesn't hold up others.
          near:
            - Its threading model is often discussed.
          explanation: Each command is so short that coordinating threads would cost more than it saves.
          probe: Two clients update the same key at the same moment. How does Redis keep that safe, and what does it cost?
        zh:
          text: 命令由单线程执行，避免了加锁和上下文切换。
          also:
            - 一个线程串行处理命令，没有锁竞争。
            - 单线程模型省去了线程同步的开销。
          wrong:
            - Redis 执行命令前会给每个 key 加细粒度的锁。
            - 单线程会在命令之间分时切换，慢命令不会挡住别的命令。
          near:
            - 它的线程模型经常被讨论。
          explanation: 每条命令都很短，多线程之间协调的成本反而比收益大。
          probe: 两个客户端同时改同一个 key，Redis 怎么保证不出错？代价是什么？
      - id: multiplexing
        weight: 2
        en:
          text: It uses I/O multiplexing such as epoll to serve many connections without blocking.
          also:
            - An event loop handles whichever sockets are ready.
            - Non-blocking I/O lets it watch thousands of clients at once.
          wrong:
            - Redis starts a thread for each connection and blocks on its socket.
            - I/O multiplexing means that all the clients share one TCP connection.
          near:
            - Its networking is well designed.
          explanation: The kernel reports which sockets are ready, so no time goes on waiting for an idle client.
          probe: Ten thousand clients are connected and most are idle. How does the server keep up with the busy ones?
        zh:
          text: 它用 epoll 等 I/O 多路复用机制，非阻塞地处理大量连接。
          also:
            - 通过事件循环只处理就绪的 socket。
            - 非阻塞 IO 让它能同时监听成千上万个客户端。
          wrong:
            - Redis 给每个连接开一个线程，阻塞在各自的 socket 上。
            - I/O 多路复用就是所有客户端共用一条 TCP 连接。
          near:
            - 它的网络层设计得不错。
          explanation: 由内核告知哪些连接已就绪，不必在空闲的客户端上等待。
          probe: 有一万个客户端连着，大部分是空闲的，服务端怎么及时响应其中活跃的那些？
      - id: structures
        weight: 1
        en:
          text: Efficient data structures such as hash tables and skip lists keep most commands cheap.
          also:
            - A key is found through a hash table in O(1).
            - Each type has an encoding tuned for its operations.
          wrong:
            - Redis finds keys through a B+ tree, like a database index.
            - Skip lists give sorted sets constant-time insertion.
          near:
            - The internal implementation has been carefully tuned.
          explanation: Finding a key is O(1) on average, and a sorted-set insert is O(log n).
          probe: Why does a GET take about as long with ten million keys as with ten?
        zh:
          text: 哈希表、跳表等高效的数据结构让大多数命令开销很小。
          also:
            - 通过哈希表 O(1) 就能找到 key。
            - 每种类型都有针对性优化的底层编码。
          wrong:
            - Redis 是通过 B+ 树查找 key 的，和数据库索引一样。
            - 跳表让有序集合的插入是常数时间。
          near:
            - 它的内部实现经过了精心优化。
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
    traps:
      - id: io-threads-run-commands
        weight: 2
        point: single-thread
        en:
          text: Since Redis 6.0, commands execute on several threads.
          also:
            - Version 6 went multi-threaded, so a few GETs and SETs now run side by side.
          fact: Since Redis 6.0, extra threads handle network I/O while commands still execute on one.
          why: That is why single commands stay atomic without locks.
          check: What do the extra threads in Redis 6.0 do?
          right: Read and write sockets
          wrong: Execute the commands
        zh:
          text: Redis 6.0 起命令由多个线程执行。
          also:
            - 6.0 改成多线程了，好几条 GET、SET 能同时跑。
          fact: Redis 6.0 起多线程只处理网络 I/O，命令仍由一个线程执行。
          why: 所以单条命令不加锁也是原子的。
          check: Redis 6.0 新增的线程负责什么？
          right: 读写网络数据
          wrong: 执行命令
      - id: all-constant
        weight: 2
        point: structures
        en:
          text: Every Redis command runs in constant time.
          also:
            - It's all hash lookups, so whatever you run is O(1).
          fact: Some Redis commands, such as KEYS and HGETALL, take linear time.
          why: On large data they block every other client.
          check: How does the cost of HGETALL change as a hash grows?
          right: It grows linearly
          wrong: It stays constant
        zh:
          text: Redis 的所有命令都是常数时间。
          also:
            - 底层都是哈希查找，执行什么都是 O(1)。
          fact: KEYS、HGETALL 等 Redis 命令是线性时间的。
          why: 数据量大时，它们会阻塞其他所有客户端。
          check: Hash 变大时，HGETALL 的开销怎么变？
          right: 线性增长
          wrong: 保持不变
      - id: only-one-thread
        weight: 1
        point: single-thread
        en:
          text: The whole Redis process has just one thread.
          also:
            - There are no background threads at all; even the once-a-second fsync runs on the main one.
          fact: Redis has one command thread plus background threads.
          why: They handle work such as fsync and lazy freeing.
          check: Which thread runs the once-a-second AOF fsync?
          right: A background thread
          wrong: The command thread
        zh:
          text: 整个 Redis 进程只有一个线程。
          also:
            - 它完全没有后台线程，连每秒的 fsync 都是主线程做的。
          fact: Redis 除了一个命令线程，还有后台线程。
          why: 后台线程负责 fsync、异步释放内存等工作。
          check: AOF 每秒一次的 fsync 由哪个线程执行？
          right: 后台线程
          wrong: 命令线程
      - id: epoll-async
        weight: 1
        point: multiplexing
        en:
          text: epoll is asynchronous I/O that reads the data for Redis.
          also:
            - The kernel fills Redis's buffers by itself, and epoll says when the read has finished.
          fact: epoll reports which sockets are ready, and Redis reads them itself.
          why: It is readiness notification, not completion notification.
          check: What does epoll tell Redis?
          right: A socket is ready
          wrong: A read has completed
        zh:
          text: epoll 是异步 I/O，会替 Redis 把数据读好。
          also:
            - 内核自己把数据填进 Redis 的缓冲区，读完了 epoll 再通知。
          fact: epoll 只报告哪些 socket 就绪，数据由 Redis 自己读。
          why: 它通知的是就绪，而不是完成。
          check: epoll 告诉 Redis 的是什么？
          right: socket 已就绪
          wrong: 读取已完成
      - id: epoll-scans-all
        weight: 2
        point: multiplexing
        en:
          text: epoll scans every connection on each call.
          also:
            - Each loop, epoll walks through all ten thousand sockets to see which have data.
          fact: epoll returns connections from a ready list kept by the kernel.
          why: Scanning every descriptor is what select and poll do.
          check: How does epoll find the sockets with data?
          right: From a ready list
          wrong: By scanning them all
        zh:
          text: epoll 每次调用都会遍历所有连接。
          also:
            - 每轮循环，epoll 都把上万个 socket 挨个看一遍有没有数据。
          fact: epoll 从内核维护的就绪列表里返回连接。
          why: 遍历所有描述符的是 select 和 poll。
          check: epoll 怎么找到有数据的 socket？
          right: 从就绪列表里取
          wrong: 全部遍历一遍
      - id: io-threads-default
        weight: 1
        point: single-thread
        en:
          text: Redis 6.0 enables threaded I/O by default.
          also:
            - Just upgrade to 6 and the network threads are on, with no configuration.
          fact: Redis 6.0 leaves threaded I/O off by default.
          why: It has to be enabled with io-threads.
          check: What is the default for threaded I/O in Redis 6.0?
          right: Switched off
          wrong: Switched on
        zh:
          text: Redis 6.0 默认开启多线程 I/O。
          also:
            - 升到 6 网络多线程就自动开了，不用配。
          fact: Redis 6.0 默认关闭多线程 I/O。
          why: 要通过 io-threads 配置开启。
          check: Redis 6.0 的多线程 I/O 默认是什么状态？
          right: 关闭
          wrong: 开启
      - id: sequences-atomic
        weight: 2
        point: single-thread
        en:
          text: Single-threaded execution makes a client's GET followed by SET atomic.
          also:
            - With one thread, I can read a value and write it back with no race.
          fact: Single-threaded execution makes each individual command atomic.
          why: Another client's command can run between a GET and a SET.
          check: What can run between one client's GET and its SET?
          right: Other clients' commands
          wrong: Nothing at all
        zh:
          text: 单线程执行让客户端先 GET 再 SET 也是原子的。
          also:
            - 反正只有一个线程，读出来改完再写回去不会有并发问题。
          fact: 单线程执行只保证单条命令是原子的。
          why: GET 和 SET 之间可能插入别的客户端的命令。
          check: 一个客户端的 GET 和 SET 之间能执行什么？
          right: 其他客户端的命令
          wrong: 什么都插不进来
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
          wrong:
            - Strings hold only text, so counters need Redis's separate integer type.
            - Strings are write-once, so a cached value has to be deleted before it can change.
          near:
            - Strings are the type people meet first.
          explanation: A string can hold any bytes, and INCR is atomic.
          probe: What would you use to count page views?
        zh:
          text: String 用来存简单的缓存值和计数器。
          also:
            - 字符串可以做缓存、计数。
            - 用 string 配合 SET、GET、INCR。
          wrong:
            - String 只能存文本，计数器得用 Redis 单独的整数类型。
            - String 只能写一次，要改缓存值必须先删掉。
          near:
            - String 是大家最先接触的类型。
          explanation: String 能存任意字节，INCR 是原子的。
          probe: 统计页面访问次数，你会用什么？
      - id: hash
        weight: 2
        en:
          text: Hashes store an object as fields and values.
          also:
            - A hash is a small map, good for a user profile.
            - HSET updates a single field of an object.
          wrong:
            - A hash stores a one-way digest of the value.
            - Changing one field of a hash means rewriting the whole object.
          near:
            - Hashes come up a lot in practice.
          explanation: One field can change without rewriting the rest.
          probe: How would you store a profile so that just the nickname can be changed?
        zh:
          text: Hash 以字段和值的形式存储对象。
          also:
            - 哈希适合存用户信息、购物车。
            - 用 HSET 可以只改对象的一个 field。
          wrong:
            - Hash 存的是值的单向摘要。
            - 改 Hash 的一个字段，得把整个对象重写一遍。
          near:
            - Hash 在实际中用得很多。
          explanation: 改一个字段不用重写整个对象。
          probe: 存一份用户资料，还想单独改昵称，你会怎么存？
      - id: list
        weight: 1
        en:
          text: Lists keep items in order and work as simple queues.
          also:
            - A list suits the latest items or a job queue.
            - LPUSH and RPOP make a FIFO queue.
          wrong:
            - A list automatically sorts its items by value.
            - A list drops duplicate items, which is why it works as a queue.
          near:
            - Lists are another of the basic types.
          explanation: Pushing and popping at either end is O(1).
          probe: What fits jobs that should be handled in the order they arrived?
        zh:
          text: List 按顺序保存元素，可以当简单队列。
          also:
            - 列表适合存最新消息或任务队列。
            - LPUSH 加 RPOP 就是先进先出。
          wrong:
            - List 会自动按值给元素排序。
            - List 会自动去掉重复元素，所以能当队列。
          near:
            - List 也是基本类型之一。
          explanation: 两端的插入和弹出都是 O(1)。
          probe: 一批任务要按到达顺序处理，用什么合适？
      - id: set
        weight: 1
        en:
          text: Sets hold unique members, for de-duplication and intersections.
          also:
            - A set has no duplicates, good for tags or likes.
            - SINTER on two sets finds common friends.
          wrong:
            - A set keeps duplicates and counts how often each was added.
            - A set guarantees insertion order, so it suits timelines.
          near:
            - Sets have some handy operations.
          explanation: A membership test is O(1).
          probe: How would you find the friends that two users share?
        zh:
          text: Set 的元素不重复，适合去重和求交集。
          also:
            - 集合可以存标签、点赞的人。
            - 两个 set 做 SINTER 得到共同好友。
          wrong:
            - Set 会保留重复元素，并记录每个加了几次。
            - Set 保证插入顺序，适合做时间线。
          near:
            - Set 有一些很方便的操作。
          explanation: 判断成员是否存在是 O(1)。
          probe: 要找两个用户的共同好友，你会怎么做？
      - id: sorted-set
        weight: 2
        en:
          text: Sorted sets order members by score, which suits leaderboards.
          also:
            - A sorted set is what you use for rankings.
            - A ZSET with ZADD and ZRANGE gives the top N.
          wrong:
            - A sorted set orders its members by when they were inserted.
            - A sorted set can hold the same member several times with different scores.
          near:
            - Sorted sets are one of the more interesting types.
          explanation: The order is maintained on every update.
          probe: What would you use to show the ten best players, live?
        zh:
          text: 有序集合按分数给成员排序，适合排行榜。
          also:
            - 做排名就用有序集合。
            - zset 用 ZADD 和 ZRANGE 取 Top N。
          wrong:
            - 有序集合是按插入时间给成员排序的。
            - 有序集合里同一个成员可以带着不同分数出现多次。
          near:
            - 有序集合是比较有意思的一种类型。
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
    traps:
      - id: list-index-constant
        weight: 2
        point: list
        en:
          text: Reading the middle of a Redis list by index takes constant time.
          also:
            - A list is like an array, so LINDEX is O(1) at any position.
          fact: Reading the middle of a Redis list by index takes linear time.
          why: Access is constant time only at the two ends.
          check: What does LINDEX cost in the middle of a long list?
          right: Linear time
          wrong: Constant time
        zh:
          text: 按下标读 Redis List 的中间元素是常数时间。
          also:
            - List 就像数组，LINDEX 取哪个位置都是 O(1)。
          fact: 按下标读 Redis List 的中间元素是线性时间。
          why: 只有访问两端才是常数时间。
          check: 在很长的 List 中间执行 LINDEX，开销是多少？
          right: 线性时间
          wrong: 常数时间
      - id: hll-exact
        weight: 2
        en:
          text: HyperLogLog gives an exact count of distinct items.
          also:
            - For unique visitors I use HyperLogLog and get the precise number in 12 KB.
          fact: HyperLogLog gives an estimate of the number of distinct items.
          why: Its standard error in Redis is about 0.81%.
          check: What kind of count does HyperLogLog return?
          right: An approximate one
          wrong: An exact one
        zh:
          text: HyperLogLog 能精确统计不重复元素的个数。
          also:
            - UV 我用 HyperLogLog，12 KB 就能算得一个不差。
          fact: HyperLogLog 给出的是不重复元素个数的估计值。
          why: Redis 里它的标准误差约为 0.81%。
          check: HyperLogLog 返回的是什么样的计数？
          right: 近似值
          wrong: 精确值
      - id: scores-unique
        weight: 2
        point: sorted-set
        en:
          text: Scores in a sorted set must be unique.
          also:
            - If two players have the same score, the second overwrites the first.
          fact: Members of a sorted set are unique, while scores can repeat.
          why: Equal scores are ordered lexicographically by member.
          check: What happens when two members have the same score?
          right: Both are kept
          wrong: One replaces the other
        zh:
          text: 有序集合里的分数必须唯一。
          also:
            - 两个玩家同分的话，后来的会把前面的覆盖掉。
          fact: 有序集合的成员唯一，分数可以重复。
          why: 同分的成员按字典序排列。
          check: 两个成员分数相同会怎样？
          right: 两个都保留
          wrong: 后者覆盖前者
      - id: hash-nesting
        weight: 2
        point: hash
        en:
          text: A Redis hash field can hold another hash or list.
          also:
            - For the user's addresses I nest a Redis list right inside the profile hash.
          fact: A Redis hash field holds a plain string value.
          why: Nested data must be serialised or stored under another key.
          check: What can a hash field's value be?
          right: Only a string
          wrong: Any Redis type
        zh:
          text: Redis Hash 的字段里可以再放 Hash 或 List。
          also:
            - 用户的地址，我直接在资料 Hash 里嵌一个 Redis List。
          fact: Redis Hash 的字段值只能是字符串。
          why: 嵌套数据要序列化，或者另存一个 key。
          check: Hash 的字段值可以是什么？
          right: 只能是字符串
          wrong: 任意 Redis 类型
      - id: pop-redelivers
        weight: 2
        point: list
        en:
          text: Redis redelivers a popped list item if the consumer crashes.
          also:
            - With BRPOP, a job I haven't acknowledged goes back on the list.
          fact: Redis removes a list item for good when it is popped.
          why: Recovery needs a processing list or a stream consumer group.
          check: What happens to an item if its consumer crashes after BRPOP?
          right: It is lost
          wrong: It is redelivered
        zh:
          text: 消费者崩溃后，Redis 会重新投递已弹出的 List 元素。
          also:
            - 用 BRPOP 取的任务，没确认就会回到列表里。
          fact: List 元素一弹出，就从 Redis 里彻底移除了。
          why: 要能恢复，得用处理中列表或 Stream 消费组。
          check: 消费者 BRPOP 之后崩溃，这个元素会怎样？
          right: 就此丢失
          wrong: 重新投递
      - id: incr-needs-lock
        weight: 2
        point: string
        en:
          text: INCR needs a lock to be safe with concurrent clients.
          also:
            - Two clients incrementing together can lose a count, so I lock around INCR.
          fact: INCR is atomic with any number of concurrent clients.
          why: Redis runs one command at a time.
          check: What do two simultaneous INCRs add to a counter?
          right: Exactly two
          wrong: Sometimes only one
        zh:
          text: 多个客户端并发时，INCR 要加锁才安全。
          also:
            - 两个客户端同时自增会丢计数，所以我给 INCR 加把锁。
          fact: 不管多少客户端并发，INCR 都是原子的。
          why: Redis 一次只执行一条命令。
          check: 两个 INCR 同时发出，计数器增加多少？
          right: 一定是二
          wrong: 有时只有一
      - id: zset-tree
        weight: 1
        point: sorted-set
        en:
          text: A large Redis sorted set is built on a red-black tree.
          also:
            - Underneath, the leaderboard is a balanced tree, like Java's TreeMap.
          fact: A large Redis sorted set is built on a skip list and a hash table.
          why: The skip list provides order and the hash table provides score lookups.
          check: What keeps a large sorted set in order?
          right: A skip list
          wrong: A red-black tree
        zh:
          text: 大的 Redis 有序集合底层是红黑树。
          also:
            - 排行榜底下就是棵平衡树，跟 Java 的 TreeMap 一样。
          fact: 大的 Redis 有序集合底层是跳表加哈希表。
          why: 跳表负责排序，哈希表负责查分数。
          check: 大的有序集合靠什么维持顺序？
          right: 跳表
          wrong: 红黑树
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
          wrong:
            - In cache-aside, a read goes to the database first and uses Redis only if that fails.
            - On a hit, cache-aside still queries the database to confirm the value.
          near:
            - Reads are where the cache earns its keep.
          explanation: Hits are what take load off the database.
          probe: A request comes in for a product that was viewed a second ago. What happens?
        zh:
          text: 读请求先查缓存，命中就直接返回。
          also:
            - 先看 Redis 里有没有，有就不查库。
            - cache hit 时不访问 DB。
          wrong:
            - 旁路缓存是先查数据库，查不到才用 Redis。
            - 旁路缓存命中之后，还要再查一次数据库确认。
          near:
            - 缓存的价值主要体现在读上。
          explanation: 命中的请求才真正减轻了数据库的压力。
          probe: 一个商品一秒前刚被人看过，现在又来一个请求，会怎么走？
      - id: fill
        weight: 3
        en:
          text: On a miss, the application reads the database and stores the result in the cache.
          also:
            - If it is not there, query the database and put it in Redis.
            - A cache miss loads from the DB and populates the key.
          wrong:
            - On a miss, Redis queries the database itself and fills in the key.
            - A miss means that the product doesn't exist, so we return not found.
          near:
            - Misses need handling as well.
          explanation: Only data that someone asks for gets cached.
          probe: How does a product get into Redis in the first place?
        zh:
          text: 未命中时，应用查询数据库并把结果写入缓存。
          also:
            - 缓存里没有就查库，再放进 Redis。
            - cache miss 就回源 DB 并回填。
          wrong:
            - 未命中时，Redis 会自己去查数据库并填好 key。
            - 未命中就说明商品不存在，直接返回找不到。
          near:
            - 未命中的情况也要处理。
          explanation: 只有真正被访问的数据才会进缓存。
          probe: 一个商品最初是怎么进到 Redis 里的？
      - id: invalidate
        weight: 3
        en:
          text: A write updates the database and then invalidates the cached entry.
          also:
            - Save the change to the database and delete the key from Redis.
            - Commit to the DB, then evict the cache key.
          wrong:
            - In cache-aside, writes go only to Redis and are flushed to the database later.
            - I delete the key first and then update the database, so no stale value can get in.
          near:
            - Writes involve both systems in some way.
          explanation: Otherwise readers keep seeing the old value.
          probe: Someone changes the price. What must your code do?
        zh:
          text: 写操作先更新数据库，再让缓存失效。
          also:
            - 改完库把 Redis 里的 key 删掉。
            - 先写 DB 再删 cache。
          wrong:
            - 旁路缓存的写只写 Redis，之后再刷到数据库。
            - 先删缓存再更新数据库，旧值就不可能进缓存。
          near:
            - 写操作多少会涉及两边。
          explanation: 否则读到的一直是旧值。
          probe: 有人改了价格，你的代码要做哪些事？
      - id: ttl
        weight: 2
        en:
          text: Cached entries get an expiry time so that stale data does not last.
          also:
            - Let each key time out after a while.
            - Set a TTL on every key as a safety net.
          wrong:
            - A TTL guarantees that the cached value matches the database until it expires.
            - When the TTL ends, Redis writes the entry back to the database.
          near:
            - I would think about how long things stay around.
          explanation: Expiry limits the harm of a missed invalidation.
          probe: Someone edits a row by hand, bypassing your code. How does the page ever become right?
        zh:
          text: 缓存要设置过期时间，避免旧数据一直存在。
          also:
            - 让 key 过一阵自动失效。
            - 每个 key 加 TTL 兜底。
          wrong:
            - TTL 能保证过期之前缓存和数据库始终一致。
            - TTL 一到，Redis 就把这条数据写回数据库。
          near:
            - 数据留多久也要想一想。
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
    traps:
      - id: strongly-consistent
        weight: 3
        point: invalidate
        en:
          text: Updating the database and then deleting the key gives strong consistency.
          also:
            - With that order, nobody can ever read an old price.
          fact: Updating the database and then deleting the key still allows stale reads.
          why: The delete can lag or fail, and a slow reader can refill old data.
          check: What consistency does cache-aside provide?
          right: Eventual consistency
          wrong: Strong consistency
        zh:
          text: 先更新数据库再删缓存，就能做到强一致。
          also:
            - 按这个顺序来，谁都不可能读到旧价格。
          fact: 先更新数据库再删缓存，仍可能读到旧值。
          why: 删除可能延迟或失败，慢的读请求也可能回填旧值。
          check: 旁路缓存提供什么样的一致性？
          right: 最终一致
          wrong: 强一致
      - id: read-renews-ttl
        weight: 2
        point: ttl
        en:
          text: Reading a Redis key with GET resets its TTL.
          also:
            - Popular products don't expire, since Redis restarts the countdown on every hit.
          fact: Reading a Redis key with GET leaves its TTL running.
          why: Sliding expiry needs EXPIRE or GETEX.
          check: What does GET do to a key's TTL?
          right: Leaves it unchanged
          wrong: Starts it again
        zh:
          text: 用 GET 读 Redis 的 key 会重置它的 TTL。
          also:
            - 热门商品不会过期，每命中一次 Redis 就重新计时。
          fact: 用 GET 读 key，TTL 照常倒数。
          why: 要续期得用 EXPIRE 或 GETEX。
          check: GET 对 key 的 TTL 有什么影响？
          right: 没有影响
          wrong: 重新计时
      - id: default-ttl
        weight: 2
        point: ttl
        en:
          text: Redis gives new keys a default expiry time.
          also:
            - If I don't pass a TTL, the entry just times out after Redis's default.
          fact: Redis gives new keys no expiry unless one is set.
          why: A stale entry can then stay indefinitely.
          check: When does a key written with a plain SET expire?
          right: It has no expiry
          wrong: After a default period
        zh:
          text: Redis 会给新 key 一个默认的过期时间。
          also:
            - 不传 TTL 的话，就按 Redis 的默认时间过期。
          fact: 不设置的话，Redis 的新 key 没有过期时间。
          why: 旧数据可能因此一直留着。
          check: 用普通 SET 写入的 key 何时过期？
          right: 不会过期
          wrong: 默认时长之后
      - id: set-keeps-ttl
        weight: 1
        point: ttl
        en:
          text: Overwriting a key with a plain SET keeps its TTL.
          also:
            - I can SET the new value and the old expiry just carries on.
          fact: Overwriting a key with a plain SET removes its TTL.
          why: Pass the expiry again or use KEEPTTL.
          check: What does a plain SET do to an existing TTL?
          right: Removes it
          wrong: Preserves it
        zh:
          text: 用普通 SET 覆盖 key，原来的 TTL 会保留。
          also:
            - 直接 SET 新值就行，之前的过期时间还接着算。
          fact: 用普通 SET 覆盖 key，会清除原来的 TTL。
          why: 要重新传过期时间，或者加 KEEPTTL。
          check: 普通 SET 对已有的 TTL 有什么影响？
          right: 把它清除
          wrong: 把它保留
      - id: overwrite-race-free
        weight: 2
        point: invalidate
        en:
          text: Overwriting the cache after each commit is safe with concurrent writers.
          also:
            - Each writer just sets the new value after saving, so Redis is sure to end up with the latest.
          fact: Overwriting the cache after each commit can leave an older writer's value there.
          why: Cache writes can arrive in the opposite order to the commits.
          check: Which value stays cached when two writers overwrite it?
          right: The last to reach Redis
          wrong: The last to be committed
        zh:
          text: 每次提交后覆盖缓存，在并发写时也是安全的。
          also:
            - 每个写请求存完库就 set 新值，Redis 里最后肯定是最新的。
          fact: 每次提交后覆盖缓存，可能留下较早那次写的值。
          why: 写缓存的顺序可能和提交顺序相反。
          check: 两个写请求都覆盖缓存，最后留下哪个值？
          right: 最后到达 Redis 的
          wrong: 最后提交数据库的
      - id: one-miss-loads
        weight: 2
        point: fill
        en:
          text: Plain cache-aside sends just one database query when a hot key expires.
          also:
            - The first request misses and Redis makes the rest wait until it's refilled.
          fact: Plain cache-aside sends a database query for every concurrent miss.
          why: Merging them needs a lock or request coalescing.
          check: How many queries can a hundred simultaneous misses cause?
          right: Up to a hundred
          wrong: Just a single one
        zh:
          text: 普通的旁路缓存在热点 key 过期时只会查一次数据库。
          also:
            - 第一个请求没命中，Redis 会让其他请求等它回填。
          fact: 普通的旁路缓存里，每个并发未命中的请求都会查数据库。
          why: 要合并得加锁或做请求合并。
          check: 一百个请求同时未命中，会查几次数据库？
          right: 最多一百次
          wrong: 只有一次
      - id: default-lru
        weight: 1
        en:
          text: Open-source Redis evicts least recently used keys by default when memory is full.
          also:
            - No need to configure a policy; at the limit it drops cold products by itself.
          fact: Open-source Redis by default rejects writes that need more memory when it is full.
          why: A cache should replace noeviction with an eviction policy.
          check: What does open-source Redis do by default at maxmemory?
          right: Rejects new writes
          wrong: Evicts cold keys
        zh:
          text: 开源 Redis 内存满时默认淘汰最久未使用的 key。
          also:
            - 不用配策略，到上限它自己会把冷门商品清掉。
          fact: 开源 Redis 内存满时默认拒绝需要更多内存的写入。
          why: 做缓存时应把 noeviction 换成淘汰策略。
          check: 达到 maxmemory 时，开源 Redis 默认怎么做？
          right: 拒绝新的写入
          wrong: 淘汰冷的 key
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
          wrong:
            - RDB is the log that records each write command.
            - Each RDB snapshot saves only the keys that changed since the last one.
          near:
            - RDB is one of the persistence options.
          explanation: One compact file suits backups and quick restarts.
          probe: What is in the file you would copy for a nightly backup, and how is it made?
        zh:
          text: RDB 定期把全量数据的快照保存到磁盘。
          also:
            - 隔一段时间把内存整个存成文件。
            - bgsave 会 fork 子进程生成 RDB 快照。
          wrong:
            - RDB 是记录每条写命令的日志。
            - 每次 RDB 快照只保存上次之后变化的 key。
          near:
            - RDB 是持久化方式之一。
          explanation: 单个紧凑的文件适合备份和快速重启。
          probe: 每晚备份时你拷走的那个文件里是什么？它是怎么生成的？
      - id: rdb-loss
        weight: 2
        en:
          text: A snapshot restores quickly but loses all writes made since it was taken.
          also:
            - You can lose the last few minutes with snapshots alone.
            - RDB loads fast but has a larger data-loss window.
          wrong:
            - RDB loses at most one second of writes, whatever the snapshot interval.
            - RDB is slow to restore because it has to replay every command.
          near:
            - Snapshots have strengths and weaknesses.
          explanation: Snapshots are too costly to take continuously.
          probe: With only a dump every five minutes, what is good and bad about recovering from a crash?
        zh:
          text: 快照恢复快，但会丢失上次快照之后的写入。
          also:
            - 只靠快照可能丢最近几分钟的数据。
            - RDB 加载快，但丢数据的窗口大。
          wrong:
            - 不管快照间隔多长，RDB 最多只丢一秒的写入。
            - RDB 恢复慢，因为要重放每一条命令。
          near:
            - 快照有优点也有缺点。
          explanation: 快照开销大，不可能一直做。
          probe: 只靠每五分钟一次的转储，崩溃后恢复有什么好处和坏处？
      - id: aof
        weight: 3
        en:
          text: AOF appends every write command to a log that is replayed on restart.
          also:
            - It records each change and runs them again at start-up.
            - The append-only file logs write operations.
          wrong:
            - AOF logs every command, reads included, and replays them all.
            - AOF writes out a full snapshot after each change.
          near:
            - AOF takes a different approach.
          explanation: Appending is cheap enough to do for every write.
          probe: How could Redis keep the changes made between two full dumps?
        zh:
          text: AOF 把每条写命令追加到日志，重启时重放。
          also:
            - 把每次修改都记下来，启动时再执行一遍。
            - append only file 记录所有写操作。
          wrong:
            - AOF 会记录所有命令，读命令也记，重启时全部重放。
            - AOF 是每改一次就写一份全量快照。
          near:
            - AOF 走的是另一条路。
          explanation: 追加的开销小，每次写入都可以做。
          probe: 两次全量转储之间的修改，Redis 可以怎么保住？
      - id: fsync
        weight: 2
        en:
          text: The AOF fsync policy trades speed for safety; everysec loses about a second.
          also:
            - Flushing once a second means you lose at most a second or so.
            - appendfsync can be always, everysec or no.
          wrong:
            - With everysec, each write is on disk before the client gets its reply.
            - The always policy is the fastest, and no is the safest.
          near:
            - AOF has a few settings to choose from.
          explanation: Data is safe from power loss only once it has been flushed.
          probe: With the log turned on, what decides how much a power cut takes away?
        zh:
          text: AOF 的刷盘策略在性能和安全间取舍，每秒刷盘约丢一秒数据。
          also:
            - 一秒刷一次盘，最多丢一秒左右。
            - appendfsync 有 always、everysec、no 三种。
          wrong:
            - everysec 下，每次写入都先落盘再回复客户端。
            - always 策略最快，no 策略最安全。
          near:
            - AOF 有几种配置可选。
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
    traps:
      - id: aof-default
        weight: 2
        point: aof
        en:
          text: AOF is enabled by default in Redis.
          also:
            - A stock Redis already logs every write, so you lose a second at most.
          fact: AOF is disabled by default in Redis.
          why: A default installation relies on RDB snapshots.
          check: Which persistence does Redis use by default?
          right: RDB snapshots only
          wrong: RDB and AOF together
        zh:
          text: Redis 默认开启 AOF。
          also:
            - 装好就会记录每次写入，最多丢一秒。
          fact: Redis 默认关闭 AOF。
          why: 默认配置靠的是 RDB 快照。
          check: Redis 默认用哪种持久化？
          right: 只有 RDB 快照
          wrong: RDB 加 AOF
      - id: rdb-loaded-first
        weight: 2
        point: aof
        en:
          text: With both enabled, Redis restores from dump.rdb rather than the AOF.
          also:
            - On restart it prefers the snapshot file over the log, since that loads faster.
          fact: With both enabled, Redis restores from the AOF.
          why: The AOF is normally the more complete record.
          check: What does Redis load at start-up when both are enabled?
          right: The append-only file
          wrong: The dump.rdb snapshot
        zh:
          text: 两种都开启时，Redis 用 dump.rdb 而不是 AOF 恢复。
          also:
            - 重启时优先用快照文件而不是日志，因为它加载快。
          fact: 两种都开启时，Redis 用 AOF 恢复。
          why: AOF 的数据通常更完整。
          check: 两种都开启时，Redis 启动加载什么？
          right: AOF 文件
          wrong: dump.rdb 快照
      - id: bgsave-thread
        weight: 1
        point: rdb
        en:
          text: BGSAVE writes the snapshot from a background thread.
          also:
            - Redis starts another thread in the same process to dump the data.
          fact: BGSAVE writes the snapshot from a forked child process.
          why: Copy-on-write gives the child a consistent view.
          check: What writes the file during BGSAVE?
          right: A child process
          wrong: A background thread
        zh:
          text: BGSAVE 由后台线程写快照。
          also:
            - Redis 在同一个进程里另起一个线程去导数据。
          fact: BGSAVE 由 fork 出的子进程写快照。
          why: 写时复制让子进程看到一致的数据。
          check: BGSAVE 时是谁在写文件？
          right: 子进程
          wrong: 后台线程
      - id: rewrite-reads-log
        weight: 2
        point: aof
        en:
          text: An AOF rewrite reads the old log and merges its commands.
          also:
            - It goes through the existing file and squeezes out the redundant entries.
          fact: An AOF rewrite builds a new file from the data in memory.
          why: The current state is all that it needs.
          check: What is a rewritten AOF generated from?
          right: The dataset in memory
          wrong: The old log file
        zh:
          text: AOF 重写会读取旧日志并合并其中的命令。
          also:
            - 它把现有的文件过一遍，把多余的命令压掉。
          fact: AOF 重写根据内存里的数据生成新文件。
          why: 它只需要当前的状态。
          check: 重写后的 AOF 是根据什么生成的？
          right: 内存里的数据
          wrong: 旧的日志文件
      - id: aof-write-ahead
        weight: 1
        point: aof
        en:
          text: Redis appends a command to the AOF before executing it.
          also:
            - First it writes the log entry, and only then makes the change in memory.
          fact: Redis appends a command to the AOF after executing it.
          why: Commands that were rejected therefore stay out of the log.
          check: When is a command appended to the AOF?
          right: After it executes
          wrong: Before it executes
        zh:
          text: Redis 先把命令写进 AOF 再执行。
          also:
            - 它是写前日志，先记日志，再改内存。
          fact: Redis 先执行命令，再追加到 AOF。
          why: 所以被拒绝的命令不会进日志。
          check: 命令什么时候追加到 AOF？
          right: 执行之后
          wrong: 执行之前
      - id: fsync-no
        weight: 1
        point: fsync
        en:
          text: With appendfsync no, AOF data is never written to disk.
          also:
            - The no setting keeps the log purely in memory, so a restart loses it all.
          fact: With appendfsync no, the operating system decides when to flush the AOF.
          why: Redis still writes to the file.
          check: What happens to AOF data under appendfsync no?
          right: The OS flushes it eventually
          wrong: It stays only in memory
        zh:
          text: appendfsync 设为 no，AOF 数据就永远不落盘。
          also:
            - no 就是日志只放内存，一重启全没了。
          fact: appendfsync 设为 no，由操作系统决定何时刷盘。
          why: Redis 仍然会写文件。
          check: appendfsync 为 no 时，AOF 数据会怎样？
          right: 由操作系统择机刷盘
          wrong: 一直只留在内存里
      - id: save-nonblocking
        weight: 2
        point: rdb
        en:
          text: The SAVE command takes a snapshot without blocking clients.
          also:
            - I can run SAVE in production, and requests keep being served meanwhile.
          fact: The SAVE command blocks clients until the snapshot is finished.
          why: BGSAVE is the one that works in the background.
          check: What happens to other clients during SAVE?
          right: They have to wait
          wrong: They are served normally
        zh:
          text: SAVE 命令做快照时不会阻塞客户端。
          also:
            - 线上直接执行 SAVE 就行，请求照常处理。
          fact: SAVE 命令会阻塞客户端，直到快照完成。
          why: 在后台执行的是 BGSAVE。
          check: SAVE 期间其他客户端会怎样？
          right: 只能等待
          wrong: 照常得到响应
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
          wrong:
            - For IDs that don't exist, a longer TTL on the real products stops the database queries.
            - Ordinary cache-aside already remembers missing IDs, so only the first request reaches the database.
          near:
            - Requests for bad IDs need their own treatment.
          explanation: Otherwise nothing is ever stored, and every such request reaches the database.
          probe: Someone keeps asking for product -1. How do you keep that off the database?
        zh:
          text: 对不存在的 ID，缓存空值或用布隆过滤器拦截。
          also:
            - 查不到也在缓存里记一下，过期时间短一点。
            - 缓存穿透用 null 值缓存或 Bloom filter。
          wrong:
            - 对不存在的 ID，把正常商品的 TTL 调长就不会查库了。
            - 普通的旁路缓存本来就会记住不存在的 ID，只有第一次会查库。
          near:
            - 无效 ID 的请求要单独对待。
          explanation: 否则缓存里永远没有，每个请求都会落到数据库。
          probe: 有人不停地查编号为 -1 的商品，怎么不让它打到数据库？
      - id: hot-key
        weight: 3
        en:
          text: When a hot key expires, let only one request rebuild it while the others wait.
          also:
            - Take a lock so that just one caller goes to the database.
            - Use a mutex, singleflight or background refresh against the stampede.
          wrong:
            - When a hot key expires, letting every request rebuild it in parallel is easiest on the database.
            - Adding jitter to that one key's TTL stops the stampede when it expires.
          near:
            - Popular keys deserve special attention.
          explanation: Thousands of identical queries collapse into one.
          probe: Five thousand requests miss on the same entry at once. How many should reach the database, and how?
        zh:
          text: 热点 key 过期时，只让一个请求重建缓存，其余等待。
          also:
            - 加把锁，只放一个请求去查库。
            - 缓存击穿用互斥锁、singleflight 或逻辑过期。
          wrong:
            - 热点 key 过期时，让所有请求并行重建，数据库压力最小。
            - 给这一个热点 key 的 TTL 加随机值，过期时就不会被击穿。
          near:
            - 热门的 key 需要特别关注。
          explanation: 几千条相同的查询被合并成一条。
          probe: 五千个请求同时在同一条数据上未命中，该有几个去查库？怎么做到？
      - id: jitter
        weight: 2
        en:
          text: Add random jitter to expiry times so that keys do not expire together.
          also:
            - Give the keys slightly different lifetimes.
            - Randomise TTLs to prevent a cache avalanche.
          wrong:
            - Giving all the keys the same longer TTL stops them expiring together.
            - I draw one random offset and add that same offset to every key, which spreads out their expiry.
          near:
            - How expiry times are chosen matters.
          explanation: Reloads are spread over time instead of arriving in one wave.
          probe: You load a million entries at midnight, each good for an hour. How do you avoid trouble at one o'clock?
        zh:
          text: 给过期时间加随机值，避免大量 key 同时失效。
          also:
            - 把过期时间错开。
            - 缓存雪崩靠 TTL 加随机抖动打散。
          wrong:
            - 所有 key 统一设一个更长的 TTL，就不会同时过期了。
            - 取一个随机数，给所有 key 都加上这同一个值，过期就错开了。
          near:
            - 过期时间怎么定很有讲究。
          explanation: 回源被分摊到一段时间里，不会一拥而上。
          probe: 零点预热了一百万条数据，有效期都是一小时，怎么避免一点钟出事？
      - id: protect
        weight: 1
        en:
          text: Rate limiting and graceful degradation protect the database when the cache fails.
          also:
            - Let through only as much traffic as the database can take.
            - Put a circuit breaker and load shedding in front of the DB.
          wrong:
            - If the cache fails, unlimited immediate retries against the database are what protect it.
            - An open circuit breaker sends all the traffic straight on to the database it protects.
          near:
            - We should think about the database's safety too.
          explanation: A database sized for misses cannot carry all the traffic.
          probe: If Redis goes away completely, what keeps the database alive?
        zh:
          text: 缓存失效时，用限流和降级保护数据库。
          also:
            - 只放数据库扛得住的流量过去。
            - 在 DB 前面做熔断、限流兜底。
          wrong:
            - 缓存挂了，对数据库无限次立即重试就能保护它。
            - 熔断器打开后，会把所有流量直接放给它保护的数据库。
          near:
            - 数据库的安全也得考虑。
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
    traps:
      - id: bloom-false-negative
        weight: 2
        point: missing
        en:
          text: A Bloom filter can report an added ID as absent.
          also:
            - Now and then the filter says no to a product we did put in, and that's its error rate.
          fact: A Bloom filter reports every added ID as possibly present.
          why: Its errors are false positives, which just reach the database.
          check: Which mistake can a Bloom filter make?
          right: Passing an ID never added
          wrong: Rejecting an ID that was added
        zh:
          text: 布隆过滤器可能把已加入的 ID 判为不存在。
          also:
            - 明明放进去的商品，偶尔也会被它说没有，这就是误判率。
          fact: 已加入的 ID，布隆过滤器一定判为可能存在。
          why: 它的误判只是多放行，让请求落到数据库。
          check: 布隆过滤器可能犯哪种错？
          right: 放行没加入的 ID
          wrong: 拦下已加入的 ID
      - id: bloom-delete
        weight: 2
        point: missing
        en:
          text: A standard Bloom filter supports deleting an item.
          also:
            - When a product is removed I just clear its bits in the filter.
          fact: A standard Bloom filter supports only adding and checking items.
          why: Bits are shared, so deletion needs a rebuild or a counting variant.
          check: What does clearing one item's bits do in a Bloom filter?
          right: May hide other items too
          wrong: Removes just that item
        zh:
          text: 标准的布隆过滤器支持删除元素。
          also:
            - 商品下架时，把它对应的那几位清零就行。
          fact: 标准的布隆过滤器只支持添加和查询。
          why: 位是共用的，删除要靠重建或计数型的变体。
          check: 把布隆过滤器里某个元素的位清零会怎样？
          right: 可能连带影响别的元素
          wrong: 只会删掉这一个元素
      - id: null-cache-random-ids
        weight: 2
        point: missing
        en:
          text: Caching empty results stops a flood of ever-different missing IDs.
          also:
            - Even if each request uses a new random ID, the cached nulls keep them off the database.
          fact: Caching empty results helps only when the same missing ID is repeated.
          why: Each new ID still reaches the database and takes cache space.
          check: With null caching alone, where does a never-seen ID get resolved?
          right: In the database
          wrong: In the cache
        zh:
          text: 缓存空值能挡住每次都不同的不存在 ID。
          also:
            - 就算每个请求都换个随机 ID，有空值缓存也打不到数据库。
          fact: 缓存空值只对重复出现的不存在 ID 有效。
          why: 每个新 ID 仍会查库，还会占缓存空间。
          check: 只缓存空值时，从没出现过的 ID 会查到哪一层？
          right: 一直查到数据库
          wrong: 在缓存就返回
      - id: names-swapped
        weight: 1
        en:
          text: Cache penetration means that one hot key has expired.
          also:
            - The case where a popular key times out and everyone hits the database is called penetration.
          fact: Cache penetration means requests for data that does not exist.
          why: A hot key expiring is called a stampede or breakdown.
          check: What does cache penetration refer to?
          right: Querying nonexistent data
          wrong: A hot key expiring
        zh:
          text: 缓存穿透指的是某个热点 key 过期。
          also:
            - 热门 key 一失效，请求全打到数据库，这叫穿透。
          fact: 缓存穿透指的是查询根本不存在的数据。
          why: 热点 key 过期叫缓存击穿。
          check: 缓存穿透指的是什么？
          right: 查询不存在的数据
          wrong: 热点 key 过期
      - id: local-lock-global
        weight: 2
        point: hot-key
        en:
          text: An in-process mutex limits a rebuild to one request across all servers.
          also:
            - I wrap it in synchronized, so the whole cluster sends just one query.
          fact: An in-process mutex limits a rebuild to one request per process.
          why: A single rebuild across servers needs a distributed lock.
          check: With local locks on twenty servers, how many rebuilds can run at once?
          right: Up to twenty
          wrong: Only one
        zh:
          text: 进程内的互斥锁能让所有服务器只有一个请求去重建。
          also:
            - 用 synchronized 包一下，整个集群就只查一次库。
          fact: 进程内的互斥锁只能保证每个进程一个请求去重建。
          why: 跨服务器只重建一次要用分布式锁。
          check: 二十台服务器都用本地锁，最多同时有几个重建？
          right: 二十个
          wrong: 只有一个
      - id: logical-expiry-fresh
        weight: 2
        point: hot-key
        en:
          text: Logical expiry with background refresh always returns fresh data.
          also:
            - I keep the deadline in the value and refresh asynchronously, so nobody waits or sees old data.
          fact: Logical expiry with background refresh returns old data during the rebuild.
          why: It trades freshness for not making readers wait.
          check: What do readers get during a background refresh?
          right: The old value
          wrong: The new value
        zh:
          text: 逻辑过期加后台刷新，返回的总是最新数据。
          also:
            - 把过期时间放在值里异步刷新，既不用等，也读不到旧数据。
          fact: 逻辑过期加后台刷新，在重建期间返回旧数据。
          why: 这是用时效性换读请求不用等待。
          check: 后台刷新期间，读请求拿到的是什么？
          right: 旧的值
          wrong: 新的值
      - id: replicas-stop-expiry
        weight: 2
        point: jitter
        en:
          text: Redis replicas protect against many keys expiring together.
          also:
            - If a batch of keys times out on the primary, we can still read them from a replica.
          fact: Keys that expire on a Redis primary expire on its replicas too.
          why: Replicas help with node failure, while jitter helps with mass expiry.
          check: What does a replica return for a key that has expired on the primary?
          right: A cache miss
          wrong: The cached value
        zh:
          text: Redis 从节点能防住大量 key 同时过期。
          also:
            - 主节点上一批 key 过期了，还可以去从节点读。
          fact: 在 Redis 主节点过期的 key，在从节点同样过期。
          why: 从节点应对的是宕机，集中过期要靠随机 TTL。
          check: 主节点上已过期的 key，在从节点读到什么？
          right: 未命中
          wrong: 缓存的值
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
          wrong:
            - I GET the key and SET it if it's empty, which only one client can do.
            - SET with NX writes only when the key already exists, which is how I take the lock.
          near:
            - Taking the lock is a matter of writing a key.
          explanation: A separate check and write would let two clients both win.
          probe: Two instances try at the same instant. What makes exactly one win?
        zh:
          text: 用 SET NX 原子地加锁，只有一个客户端能成功。
          also:
            - key 不存在才能写入，写成功就算拿到锁。
            - 一条 SET key value NX PX 命令抢锁。
          wrong:
            - 先 GET，没有再 SET，这样只有一个客户端能成功。
            - SET 加 NX 是 key 已存在才写入，我就靠它加锁。
          near:
            - 加锁说到底就是写一个 key。
          explanation: 先查再写的话，两个客户端可能都成功。
          probe: 两个实例在同一瞬间来抢，靠什么保证只有一个成功？
      - id: expiry
        weight: 2
        en:
          text: The lock needs an expiry so that a crashed holder does not keep it for ever.
          also:
            - Give it a timeout in case the process dies.
            - Set a TTL with the lock to avoid deadlock.
          wrong:
            - Redis deletes the lock when its holder disconnects, so no expiry is needed.
            - A finally block releases the lock even if the machine dies, so I skip the expiry.
          near:
            - We need to think about holders that crash.
          explanation: Set in the same command, it leaves no gap in which to crash.
          probe: The holder is killed halfway through. How does anyone run the job again?
        zh:
          text: 锁要设置过期时间，防止持有者崩溃后永远不释放。
          also:
            - 加个超时，进程挂了锁也能自己解开。
            - 加锁时带上 TTL，避免死锁。
          wrong:
            - 持有者一断开连接 Redis 就会删锁，不用设过期。
            - 机器宕机 finally 也会释放锁，所以我不设过期时间。
          near:
            - 持有者崩溃的情况要考虑。
          explanation: 和加锁放在同一条命令里，中间才没有崩溃的空档。
          probe: 持有者执行到一半被杀掉了，别人以后还怎么拿到锁？
      - id: owner
        weight: 3
        en:
          text: Release the lock only if its unique token is still yours, checking and deleting atomically.
          also:
            - Make sure it is your own lock before you delete it.
            - Store a UUID and compare-and-delete in a Lua script.
          wrong:
            - A plain DEL is safe, because Redis lets only the key's creator delete it.
            - I GET the token, compare it and then send DEL, which can't remove anyone else's lock.
          near:
            - Releasing the lock has its own subtleties.
          explanation: A late holder would otherwise delete its successor's lock.
          probe: A finishes late, when B already holds the lock. What stops A's clean-up from doing harm?
        zh:
          text: 解锁时要原子地校验唯一标识再删除，只释放自己的锁。
          also:
            - 删之前先确认锁是自己的，防止误删。
            - value 存 UUID，用 Lua 脚本比较后再 DEL。
          wrong:
            - 直接 DEL 是安全的，Redis 只允许创建者删除 key。
            - 先 GET 比对标识，再发 DEL，就不可能误删别人的锁。
          near:
            - 解锁也有它的讲究。
          explanation: 否则超时的持有者会删掉后来者的锁。
          probe: A 很晚才做完，这时锁已经在 B 手里，怎么避免 A 收尾时闯祸？
      - id: renew
        weight: 2
        en:
          text: Renew the lock while the job is running, so it does not expire early.
          also:
            - Keep extending the timeout until the work is done.
            - A watchdog refreshes the lease periodically.
          wrong:
            - The Redis server extends the TTL by itself while the holder stays connected.
            - The watchdog waits for the lock to expire and then renews it, so there is no gap.
          near:
            - Some jobs take longer than expected.
          explanation: A short lease with renewal gives both quick recovery and long jobs.
          probe: The job usually takes ten seconds but sometimes five minutes. How do you handle that?
        zh:
          text: 任务执行期间要给锁续期，防止提前过期。
          also:
            - 活没干完就不断延长超时时间。
            - 用 watchdog 看门狗自动续约。
          wrong:
            - 只要持有者还连着，Redis 服务端就会自动延长 TTL。
            - 看门狗等锁过期之后再续上，中间不会有空档。
          near:
            - 有些任务会比预期跑得久。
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
          correction: If the process dies between SETNX and EXPIRE, the key never expires. Set the value and the expiry in one SET command.
        zh:
          text: 先 SETNX，再单独调一次 EXPIRE 就安全了。
          also:
            - 先拿到锁，之后再补上过期时间。
          challenge: 如果进程恰好在两条命令之间挂了呢？
          correction: 如果进程在 SETNX 和 EXPIRE 之间挂了，这个 key 就永不过期。应该用一条 SET 同时设置值和过期时间。
    traps:
      - id: failover-keeps-lock
        weight: 3
        en:
          text: A Redis lock is guaranteed to survive a failover.
          also:
            - With Sentinel the replica already has the key, so there can't be two holders.
          fact: A Redis lock can be lost in a failover.
          why: Replication is asynchronous, so the promoted replica may lack the key.
          check: What can happen if the primary dies just after granting a lock?
          right: Another client acquires it too
          wrong: The replica always enforces it
        zh:
          text: Redis 锁在主从切换后一定还在。
          also:
            - 有哨兵的话，从节点上肯定有这个 key，不会出现两个持有者。
          fact: Redis 锁可能在主从切换时丢失。
          why: 复制是异步的，新主节点可能还没有这个 key。
          check: 主节点刚加完锁就宕机，可能发生什么？
          right: 别的客户端也拿到锁
          wrong: 从节点一定保住这把锁
      - id: watchdog-with-lease
        weight: 2
        point: renew
        en:
          text: Redisson's watchdog renews a lock that was given an explicit lease time.
          also:
            - I pass Redisson a ten-second lease, and the watchdog keeps topping it up.
          fact: Redisson's watchdog renews only locks taken without an explicit lease time.
          why: With a lease, the lock expires when that time is up.
          check: When does Redisson's watchdog renew a lock?
          right: When no lease is given
          wrong: With or without a lease
        zh:
          text: 指定了 leaseTime 的锁，Redisson 看门狗也会续期。
          also:
            - 我给 Redisson 传十秒的租期，看门狗会一直帮我续。
          fact: Redisson 看门狗只给没指定 leaseTime 的锁续期。
          why: 指定了租期，锁到时间就会过期。
          check: Redisson 看门狗在什么情况下续期？
          right: 没有指定租期时
          wrong: 指不指定都会续
      - id: watchdog-beats-pause
        weight: 2
        point: renew
        en:
          text: A watchdog keeps the lock held through any process pause.
          also:
            - Even in a long stop-the-world GC, the renewal thread keeps the lock alive.
          fact: A watchdog stops renewing while its process is paused.
          why: The lock can expire and pass to someone else before the holder resumes.
          check: What does the watchdog do during a stop-the-world pause?
          right: It pauses too
          wrong: It keeps renewing
        zh:
          text: 不管进程怎么停顿，看门狗都能保住锁。
          also:
            - 就算 GC 长时间 STW，续期线程也会让锁一直有效。
          fact: 进程停顿时，看门狗也会停止续期。
          why: 持有者恢复之前，锁可能已过期并被别人拿走。
          check: STW 期间看门狗在做什么？
          right: 同样被暂停
          wrong: 继续续期
      - id: redlock-all-nodes
        weight: 1
        en:
          text: Redlock needs the lock to be granted by every node.
          also:
            - With five Redlock masters, you hold it only if all five say yes.
          fact: Redlock needs the lock to be granted by a majority of independent nodes.
          why: That lets it tolerate a minority being down.
          check: How many of five nodes must grant a Redlock?
          right: At least three
          wrong: All five
        zh:
          text: Redlock 要求所有节点都加锁成功。
          also:
            - 五个主节点的 Redlock，五个全同意才算拿到。
          fact: Redlock 要求多数独立节点加锁成功。
          why: 这样少数节点宕机也能工作。
          check: 五个节点的 Redlock 需要几个加锁成功？
          right: 至少三个
          wrong: 全部五个
      - id: thread-id-token
        weight: 2
        point: owner
        en:
          text: A thread ID alone is a unique lock token across instances.
          also:
            - I store the current thread's ID as the value, and no other server can have the same one.
          fact: Thread IDs can repeat across instances, so the token needs a random part.
          why: Matching IDs would let one instance release another's lock.
          check: Within what scope is a Java thread ID unique?
          right: One process
          wrong: The whole cluster
        zh:
          text: 只用线程 ID 就能作为跨实例唯一的锁标识。
          also:
            - value 存当前线程 ID，别的机器不可能和它一样。
          fact: 线程 ID 在不同实例间会重复，标识里要有随机部分。
          why: ID 一旦相同，就可能释放别人的锁。
          check: Java 线程 ID 在什么范围内唯一？
          right: 单个进程
          wrong: 整个集群
      - id: setnx-reentrant
        weight: 1
        point: set-nx
        en:
          text: A plain SET NX lock is reentrant.
          also:
            - The holder can run SET NX again with its own token and it succeeds.
          fact: A plain SET NX lock rejects even its own holder.
          why: Reentrancy needs an owner check and a counter.
          check: What happens when the holder repeats SET NX?
          right: The attempt fails
          wrong: The attempt succeeds
        zh:
          text: 普通的 SET NX 锁是可重入的。
          also:
            - 持有者用自己的标识再 SET NX 一次也能成功。
          fact: 普通的 SET NX 锁连持有者自己也会拒绝。
          why: 可重入需要校验持有者并计数。
          check: 持有者再次执行 SET NX 会怎样？
          right: 加锁失败
          wrong: 加锁成功
      - id: expiry-stops-job
        weight: 2
        point: expiry
        en:
          text: When a Redis lock expires, its holder's job is stopped.
          also:
            - Once the TTL runs out the old worker gets interrupted, so the two can't overlap.
          fact: When a Redis lock expires, its holder's job keeps running.
          why: Overlap must be made safe with fencing or idempotency.
          check: What happens to a running job when its lock expires?
          right: It carries on
          wrong: It is interrupted
        zh:
          text: Redis 锁过期时，持有者的任务会被终止。
          also:
            - TTL 一到，原来的 worker 就被中断了，两边不会重叠。
          fact: Redis 锁过期时，持有者的任务仍在继续运行。
          why: 重叠执行要靠 fencing token 或幂等来兜底。
          check: 锁过期时，正在运行的任务会怎样？
          right: 继续执行
          wrong: 被中断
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
          wrong:
            - Deleting the key before updating the database leaves no way for old data to return.
            - I delete the key inside the transaction, before the commit, so readers can only reload the new row.
          near:
            - The sequence of the two operations matters.
          explanation: Deleting first leaves the whole write as a window for a stale refill.
          probe: Which of the two systems do you touch first, and why?
        zh:
          text: 先更新数据库，提交之后再删除缓存。
          also:
            - 先改库，再把缓存删掉。
            - commit 后再删 cache，先删会被读请求回填旧值。
          wrong:
            - 先删缓存再更新数据库，旧数据就没机会回来。
            - 在事务里、提交之前删缓存，读请求就只会加载到新数据。
          near:
            - 两个操作的先后很重要。
          explanation: 先删缓存的话，整个写入期间都可能被回填旧值。
          probe: 两个系统你先动哪一个？为什么？
      - id: delete
        weight: 2
        en:
          text: Delete rather than update the cache, because concurrent writers can overwrite it out of order.
          also:
            - If two writes both set the cache, the older may land last.
            - Invalidation is idempotent and avoids a write-write race.
          wrong:
            - Overwriting is safe, since Redis applies writes in the order the database committed them.
            - The only reason to delete is memory; concurrent overwrites can't leave an old value.
          near:
            - There is a choice about what to do with the cached value.
          explanation: Deletes have the same result in any order.
          probe: Two writers each put their new value into Redis. What can go wrong?
        zh:
          text: 应删除而不是更新缓存，因为并发写可能乱序覆盖。
          also:
            - 两个请求都去写缓存，旧的可能后到。
            - delete 是幂等的，没有写写竞争。
          wrong:
            - 覆盖缓存是安全的，Redis 会按数据库提交的顺序执行写入。
            - 删除只是为了省内存，并发覆盖不会留下旧值。
          near:
            - 缓存里的值怎么处理是有选择的。
          explanation: 删除无论什么顺序，结果都一样。
          probe: 两个写请求各自把新值放进 Redis，可能出什么问题？
      - id: stale-fill
        weight: 2
        en:
          text: A slow reader can write an old value back into the cache after the delete.
          also:
            - Someone reads the old row just before the update and caches it afterwards.
            - A stale refill races with invalidation, which a delayed second delete reduces.
          wrong:
            - Once I delete after the commit, no reader can put an old value back.
            - Redis rejects a slow reader's SET if the key was deleted after its read began.
          near:
            - Readers are involved in some of the races too.
          explanation: Reading from a lagging replica widens this window.
          probe: Every step succeeds, in the right order. How can the cache still end up wrong?
        zh:
          text: 慢的读请求可能在删除之后把旧值回填进缓存。
          also:
            - 有人在更新前读到旧数据，之后才写进缓存。
            - 回填和失效有竞争，延迟双删可以降低概率。
          wrong:
            - 只要提交之后再删，读请求就不可能把旧值写回去。
            - 读请求开始后 key 被删过，Redis 就会拒绝它的 SET。
          near:
            - 有些竞争也和读请求有关。
          explanation: 从有延迟的从库读，会放大这个窗口。
          probe: 每一步都成功，顺序也对，缓存为什么还可能是错的？
      - id: retry
        weight: 2
        en:
          text: Make invalidation reliable by retrying through a queue or following the database's change log.
          also:
            - If the delete fails, keep trying until it works.
            - Use CDC on the binlog to evict keys.
          wrong:
            - If the delete fails, the next read notices the stale value and refreshes it.
            - Redis subscribes to the MySQL binlog natively, so failed deletes fix themselves.
          near:
            - Calls to Redis don't succeed every time.
          explanation: The process can die between the commit and the delete.
          probe: The commit succeeds and the call to Redis times out. What then?
        zh:
          text: 通过消息队列重试或订阅变更日志，保证缓存最终被删掉。
          also:
            - 删除失败就不断重试。
            - 用 Canal 监听 binlog 异步删缓存。
          wrong:
            - 删除失败也没事，下次读会发现是旧值并自动刷新。
            - Redis 原生就会订阅 MySQL 的 binlog，删除失败能自己修复。
          near:
            - 对 Redis 的调用不是每次都成功。
          explanation: 进程可能在提交之后、删除之前挂掉。
          probe: 数据库提交成功了，调 Redis 却超时了，怎么办？
      - id: ttl
        weight: 1
        en:
          text: The cache is only eventually consistent, so a TTL bounds how long stale data lasts.
          also:
            - An expiry time is the last line of defence.
            - Accept eventual consistency with a TTL backstop.
          wrong:
            - Adding a TTL makes the cache strongly consistent.
            - A longer TTL shortens the time that stale data can be served.
          near:
            - Expiry is one more tool we have.
          explanation: Decisions that need the exact value should read the database.
          probe: If the cached copy is never corrected, what limits how long users see the wrong value?
        zh:
          text: 缓存只能做到最终一致，要用过期时间限制旧数据的存活时长。
          also:
            - 最后靠过期时间兜底。
            - 接受最终一致性，用 TTL 保底。
          wrong:
            - 加上 TTL，缓存就是强一致的了。
            - TTL 越长，旧数据能被读到的时间越短。
          near:
            - 过期时间也是一种手段。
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
          correction: If Redis is updated first and the database write then fails, the cache serves a value that was never committed. One Redis thread cannot order writes across two systems.
        zh:
          text: 先更新 Redis 再更新数据库，缓存就一直是对的。
          also:
            - 先把新值写进缓存，缓存里就总是最新的。
            - Redis 是单线程的，所以不会有竞争。
          challenge: Redis 已经写入了新值，数据库却写失败了，读请求会看到什么？
          correction: 如果先更新了 Redis 而数据库写失败，缓存就会返回一个从未提交的值。Redis 的单线程也管不了两个系统之间的顺序。
    traps:
      - id: binlog-strong
        weight: 3
        point: retry
        en:
          text: Invalidating from the binlog makes the cache strongly consistent.
          also:
            - With Canal or Debezium doing the deletes, there's no window for stale reads.
          fact: Invalidating from the binlog makes the cache eventually consistent.
          why: Change events are consumed after the commit, with some lag.
          check: When does a binlog-driven delete happen?
          right: Some time after the commit
          wrong: Atomically with the commit
        zh:
          text: 订阅 binlog 删缓存，就能做到强一致。
          also:
            - 用 Canal 或 Debezium 来删，就没有读到旧值的窗口了。
          fact: 订阅 binlog 删缓存，做到的是最终一致。
          why: 变更事件在提交之后才被消费，存在延迟。
          check: 由 binlog 驱动的删除发生在什么时候？
          right: 提交之后一段时间
          wrong: 和提交原子地发生
      - id: transaction-covers-redis
        weight: 2
        point: order
        en:
          text: A database transaction makes the row update and the Redis delete atomic.
          also:
            - I put both in one @Transactional method, so they take effect at the same instant.
          fact: A database transaction covers the row update but not the Redis delete.
          why: Redis and the database apply their changes separately.
          check: What does a local database transaction make atomic?
          right: Only the database writes
          wrong: The database and Redis writes
        zh:
          text: 数据库事务能让更新数据和删除 Redis 缓存成为原子操作。
          also:
            - 两步放进同一个 @Transactional 方法，就是同一瞬间生效。
          fact: 数据库事务只管更新数据，不管删除 Redis 缓存。
          why: Redis 和数据库的修改是各自生效的。
          check: 本地数据库事务保证哪些操作的原子性？
          right: 只有数据库写入
          wrong: 数据库和 Redis 写入
      - id: replica-refill-fresh
        weight: 2
        point: stale-fill
        en:
          text: Refilling from an asynchronous read replica after the delete always gets the new value.
          also:
            - The primary has committed by then, so a miss that reads the replica sees the new row.
          fact: Refilling from an asynchronous read replica can cache the old value again.
          why: The replica may not have applied the change yet.
          check: What can a read replica return just after the primary commits?
          right: The old or new row
          wrong: Only the new row
        zh:
          text: 删缓存后从异步从库回填，拿到的一定是新值。
          also:
            - 那时主库已经提交了，未命中去读从库肯定是新数据。
          fact: 从异步从库回填，可能又把旧值写进缓存。
          why: 从库可能还没应用这次变更。
          check: 主库刚提交时，从库可能返回什么？
          right: 旧值或新值
          wrong: 只会是新值
      - id: setnx-stops-fill
        weight: 2
        point: stale-fill
        en:
          text: Filling the cache with SET NX prevents a stale fill after a delete.
          also:
            - Readers use NX, so a slow one can't put its old row in once I've deleted the key.
          fact: A stale fill with SET NX succeeds after a delete.
          why: The key is absent, so stopping it needs a version or lease.
          check: What happens to a slow reader's SET NX just after the delete?
          right: It stores the old value
          wrong: It is refused by Redis
        zh:
          text: 用 SET NX 回填，能防止删除之后写入旧值。
          also:
            - 读请求都带 NX，我删完 key，慢请求就塞不进旧数据了。
          fact: 删除之后，用 SET NX 回填旧值照样会成功。
          why: key 此时不存在，要靠版本号或租约才能挡住。
          check: 刚删完缓存，慢请求的 SET NX 会怎样？
          right: 写入旧值
          wrong: 遭到拒绝
      - id: writer-lock-enough
        weight: 2
        point: stale-fill
        en:
          text: Locking only the writers removes every cache race.
          also:
            - Writers take a lock and readers don't, and then stale values can't get in.
          fact: Locking only the writers still lets a reader refill an old value.
          why: The reader's load and fill happen outside the lock.
          check: Which races does a lock taken only by writers prevent?
          right: Only those between writers
          wrong: Those involving readers too
        zh:
          text: 只给写请求加锁，就能消除所有缓存竞争。
          also:
            - 写的时候加锁，读不用加，旧值就进不来了。
          fact: 只给写请求加锁，读请求仍可能回填旧值。
          why: 读请求的查库和回填都在锁外面。
          check: 只有写请求加锁，能防住哪些竞争？
          right: 只有写与写之间的
          wrong: 读与写之间的也行
      - id: double-delete-short-delay
        weight: 2
        en:
          text: In delayed double delete, the delay should be shorter than a read and refill.
          also:
            - The second delete needs to land before the slow reader writes its value back.
          fact: In delayed double delete, the delay should be longer than a read and refill.
          why: The second delete exists to remove the value that the reader put back.
          check: When should the second delete happen?
          right: After the stale refill
          wrong: Before the stale refill
        zh:
          text: 延迟双删的延迟应该短于一次读库加回填的时间。
          also:
            - 第二次删除得赶在慢请求回填之前。
          fact: 延迟双删的延迟应该长于一次读库加回填的时间。
          why: 第二次删除就是为了清掉被回填的旧值。
          check: 第二次删除应该发生在什么时候？
          right: 旧值回填之后
          wrong: 旧值回填之前
      - id: repeat-delete-harmful
        weight: 1
        point: retry
        en:
          text: Retrying a cache delete can corrupt data unless the retries are deduplicated.
          also:
            - DEL isn't safe to repeat, so the invalidation queue has to be exactly-once.
          fact: Retrying a cache delete is safe without deduplication.
          why: A repeat only causes an extra cache miss.
          check: What can a duplicate cache delete cause?
          right: An extra cache miss
          wrong: Incorrect stored data
        zh:
          text: 重试删除缓存时不去重，会把数据弄错。
          also:
            - DEL 不能重复执行，所以失效队列必须是精确一次。
          fact: 重试删除缓存不去重也是安全的。
          why: 重复删除只是多一次未命中。
          check: 重复删除缓存会造成什么？
          right: 多一次未命中
          wrong: 存下错误的数据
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
          wrong:
            - Lazy deletion returns the expired value one last time and then removes it.
            - Lazy deletion means that expired keys are removed only at the next restart.
          near:
            - Client activity plays some part in the clean-up.
          explanation: It costs almost nothing, and an expired value is never returned.
          probe: A client asks for a key one millisecond after its time is up. What happens?
        zh:
          text: 过期的 key 在下次被访问时才惰性删除。
          also:
            - 读的时候检查一下，过期了就删。
            - 访问时触发被动过期。
          wrong:
            - 惰性删除是把过期的值最后返回一次，然后再删。
            - 惰性删除就是等下次重启才清理过期 key。
          near:
            - 客户端的行为对清理也有影响。
          explanation: 它几乎没有开销，也绝不会返回过期的值。
          probe: 一个 key 刚到期一毫秒，客户端就来读，会发生什么？
      - id: active
        weight: 2
        en:
          text: A periodic task samples keys with a TTL and deletes the expired ones.
          also:
            - It regularly checks a few keys in the background.
            - The active expire cycle cleans up in small, time-limited batches.
          wrong:
            - The periodic task scans every key in the database on each run.
            - The periodic task runs once an hour and deletes keys that have no TTL.
          near:
            - Redis does some housekeeping of its own.
          explanation: Sampling bounds the pause that it causes.
          probe: What about a key whose time is up and that nobody ever asks for again?
        zh:
          text: 定期任务抽查带过期时间的 key，删除其中已过期的。
          also:
            - 后台隔一会儿就抽一批来检查。
            - 定期删除每次只扫一小批，并限制耗时。
          wrong:
            - 定期任务每次都会把库里所有 key 扫一遍。
            - 定期任务每小时跑一次，删除没有 TTL 的 key。
          near:
            - Redis 自己也会做一些清理。
          explanation: 抽样限制了它造成的停顿。
          probe: 一个 key 到期之后再也没人访问，它会怎么样？
      - id: evict
        weight: 3
        en:
          text: At maxmemory, an eviction policy such as LRU or LFU chooses keys to remove.
          also:
            - When it is full, it can throw out the least recently used keys.
            - Set maxmemory-policy to allkeys-lru or a volatile variant.
          wrong:
            - Eviction policies can remove only keys that have already expired.
            - At maxmemory, Redis moves cold keys to disk and loads them back on demand.
          near:
            - Running out of memory is a separate matter.
          explanation: Eviction removes keys that are still valid, to make room.
          probe: Memory is full and every key is still valid. How can a cache keep accepting new ones?
        zh:
          text: 达到内存上限时，按 LRU、LFU 等淘汰策略选出要删除的 key。
          also:
            - 内存满了可以把最久没用的踢掉。
            - 把 maxmemory-policy 配成 allkeys-lru 或 volatile 系列。
          wrong:
            - 淘汰策略只能删除已经过期的 key。
            - 达到内存上限时，Redis 把冷 key 换到磁盘，用到再加载。
          near:
            - 内存不够是另一回事。
          explanation: 淘汰删的是仍然有效的 key，为的是腾出空间。
          probe: 内存满了，所有 key 又都没过期，缓存怎么继续接收新数据？
      - id: default
        weight: 1
        en:
          text: The default policy, noeviction, rejects writes when memory is full.
          also:
            - Unless you configure it, new writes just get an error.
            - With noeviction you get OOM errors, though reads still work.
          wrong:
            - The default policy is allkeys-lru, so a full Redis drops old keys.
            - Under noeviction, Redis ignores the limit and keeps accepting writes.
          near:
            - It is worth checking the default settings.
          explanation: Redis does not assume that your data is disposable.
          probe: Nobody set anything but the limit. What do clients see when it is reached?
        zh:
          text: 默认策略 noeviction 在内存满时拒绝写入。
          also:
            - 不配置的话，新的写入会直接报错。
            - noeviction 下写命令返回 OOM，读不受影响。
          wrong:
            - 默认策略是 allkeys-lru，内存满了就淘汰旧 key。
            - noeviction 下 Redis 会无视上限，继续接受写入。
          near:
            - 默认配置值得检查一下。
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
    traps:
      - id: exact-lru
        weight: 2
        point: evict
        en:
          text: Redis implements exact LRU with a linked list of all keys.
          also:
            - Each access moves the key to the front of a list, and eviction takes the tail.
          fact: Redis approximates LRU by sampling a few keys.
          why: That avoids the memory cost of a global list.
          check: How does Redis pick an LRU victim?
          right: From a random sample
          wrong: From a list's tail
        zh:
          text: Redis 用包含所有 key 的链表实现精确 LRU。
          also:
            - 每访问一次就把 key 挪到表头，淘汰时删表尾。
          fact: Redis 通过抽样少量 key 来近似 LRU。
          why: 这样省掉了全局链表的内存开销。
          check: Redis 怎么选出 LRU 要淘汰的 key？
          right: 从随机样本里选
          wrong: 从链表尾部取
      - id: volatile-falls-back
        weight: 2
        point: evict
        en:
          text: volatile-lru evicts keys without a TTL when no others remain.
          also:
            - It starts with keys that have an expiry and then moves on to the permanent ones.
          fact: volatile-lru evicts only keys that have a TTL.
          why: With none left, it rejects writes like noeviction.
          check: What does volatile-lru do when memory is full and no key has a TTL?
          right: Rejects the write
          wrong: Evicts a permanent key
        zh:
          text: 没有别的可淘汰时，volatile-lru 会淘汰不带 TTL 的 key。
          also:
            - 它先删带过期时间的，删完了再删永久的。
          fact: volatile-lru 只淘汰带 TTL 的 key。
          why: 没有这类 key 时，它和 noeviction 一样拒绝写入。
          check: 内存满且没有 key 带 TTL 时，volatile-lru 怎么做？
          right: 拒绝写入
          wrong: 淘汰永久的 key
      - id: lru-lfu-swapped
        weight: 2
        point: evict
        en:
          text: LRU evicts the keys that are accessed least often.
          also:
            - LRU counts the hits on each key and drops the lowest count.
          fact: LRU evicts the keys that have gone unused the longest.
          why: It is LFU that looks at frequency.
          check: What does LRU judge a key by?
          right: Time since last access
          wrong: Number of accesses
        zh:
          text: LRU 淘汰的是访问次数最少的 key。
          also:
            - LRU 会统计每个 key 的命中次数，删掉最少的。
          fact: LRU 淘汰的是最久没被访问的 key。
          why: 看访问频率的是 LFU。
          check: LRU 根据什么来评判 key？
          right: 多久没被访问
          wrong: 被访问了几次
      - id: noeviction-blocks-reads
        weight: 1
        point: default
        en:
          text: Under noeviction, a full Redis rejects reads as well as writes.
          also:
            - Once it hits the limit, even GET comes back with an out-of-memory error.
          fact: Under noeviction, a full Redis still serves reads.
          why: It rejects only commands that may need more memory.
          check: What happens to GET on a full instance under noeviction?
          right: It works normally
          wrong: It returns an error
        zh:
          text: noeviction 下，内存满的 Redis 读写都会拒绝。
          also:
            - 一到上限，连 GET 都会报内存不足。
          fact: noeviction 下，内存满的 Redis 仍能处理读请求。
          why: 它只拒绝可能占用更多内存的命令。
          check: noeviction 下内存满了，GET 会怎样？
          right: 正常返回
          wrong: 返回错误
      - id: expiry-own-thread
        weight: 1
        point: active
        en:
          text: Redis's active expiry cycle runs on a separate thread.
          also:
            - Another thread does the sampling, so lots of keys expiring can't slow commands down.
          fact: Redis's active expiry cycle runs on the main thread.
          why: Mass expiry can therefore add latency.
          check: Which thread runs the active expiry cycle?
          right: The main thread
          wrong: A dedicated thread
        zh:
          text: Redis 的定期删除在单独的线程里执行。
          also:
            - 抽查是别的线程做的，大量 key 过期也不会拖慢命令。
          fact: Redis 的定期删除在主线程里执行。
          why: 所以集中过期会增加延迟。
          check: 定期删除由哪个线程执行？
          right: 主线程
          wrong: 专门的线程
      - id: maxmemory-default
        weight: 1
        point: default
        en:
          text: On 64-bit systems, Redis sets maxmemory from the machine's RAM by default.
          also:
            - If I don't configure it, Redis caps itself at a share of physical memory.
          fact: On 64-bit systems, Redis has no memory limit by default.
          why: It can grow until the host swaps or kills it.
          check: What is the default maxmemory on a 64-bit system?
          right: No limit at all
          wrong: A share of RAM
        zh:
          text: 64 位系统上，Redis 默认按机器内存设置 maxmemory。
          also:
            - 不配的话，Redis 会自己限制在物理内存的一定比例。
          fact: 64 位系统上，Redis 默认没有内存上限。
          why: 它会一直涨，直到发生 swap 或被系统杀掉。
          check: 64 位系统上 maxmemory 默认是多少？
          right: 没有任何上限
          wrong: 内存的一定比例
      - id: volatile-ttl-longest
        weight: 1
        point: evict
        en:
          text: volatile-ttl evicts the keys with the longest remaining TTL.
          also:
            - That policy throws out whatever would otherwise hang around the longest.
          fact: volatile-ttl evicts the keys with the shortest remaining TTL.
          why: Those keys were about to disappear anyway.
          check: Which keys does volatile-ttl prefer to evict?
          right: Those expiring soonest
          wrong: Those expiring latest
        zh:
          text: volatile-ttl 淘汰剩余时间最长的 key。
          also:
            - 这个策略是谁还要待得久就先删谁。
          fact: volatile-ttl 淘汰剩余时间最短的 key。
          why: 这些 key 本来就快消失了。
          check: volatile-ttl 优先淘汰哪些 key？
          right: 最早过期的
          wrong: 最晚过期的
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
          wrong:
            - A pipeline runs its commands as one atomic block.
            - A pipeline is faster because the server executes its commands in parallel.
          near:
            - Pipelines are supported by most client libraries.
          explanation: For small commands, the network wait dominates.
          probe: You load ten thousand unrelated keys. What makes that quick, and what does it not promise?
        zh:
          text: pipeline 批量发送命令以减少网络往返，但不是原子的。
          also:
            - 一次性发过去，不过中间可能插进别人的命令。
            - 管道省的是 RTT，不保证原子性。
          wrong:
            - pipeline 里的命令是作为一个整体原子执行的。
            - pipeline 快，是因为服务端会并行执行里面的命令。
          near:
            - 大多数客户端库都支持 pipeline。
          explanation: 命令很小时，时间主要花在等网络上。
          probe: 要写入一万个互不相关的 key，怎么做最快？它不保证什么？
      - id: multi
        weight: 2
        en:
          text: MULTI/EXEC runs queued commands together, with no other client's commands in between.
          also:
            - A transaction executes the whole group without interruption.
            - Commands are queued and run in isolation at EXEC.
          wrong:
            - After MULTI each command runs immediately, and EXEC just commits the results.
            - Other clients' commands can run between the queued commands during EXEC.
          near:
            - MULTI/EXEC is what Redis calls a transaction.
          explanation: Nobody can observe the state halfway.
          probe: Two fixed writes must never be seen half done. What would you use, and how does it run them?
        zh:
          text: MULTI/EXEC 把排队的命令连续执行，中间不会插入其他客户端的命令。
          also:
            - 事务里的一组命令会一口气执行完。
            - 命令先入队，EXEC 时一起执行。
          wrong:
            - MULTI 之后每条命令立刻执行，EXEC 只是提交结果。
            - EXEC 执行期间，其他客户端的命令可以插进来。
          near:
            - MULTI/EXEC 就是 Redis 所说的事务。
          explanation: 别人看不到执行到一半的状态。
          probe: 两条固定的写命令不能被人看到只做了一半，你用什么？它是怎么执行的？
      - id: no-rollback
        weight: 2
        en:
          text: Redis does not roll back if a command in a transaction fails at run time.
          also:
            - If one goes wrong, the rest still happen.
            - A WRONGTYPE error during EXEC undoes nothing.
          wrong:
            - When a command fails during EXEC, Redis skips all the remaining ones.
            - If EXEC reports an error, I call DISCARD to undo what already ran.
          near:
            - Error handling in transactions is worth knowing about.
          explanation: Only errors found while queuing cancel the whole transaction.
          probe: The second of three grouped commands hits a key of the wrong type. What state is left?
        zh:
          text: 事务中某条命令运行时出错，Redis 不会回滚。
          also:
            - 一条失败了，其他的照样执行。
            - EXEC 时报 WRONGTYPE 不会撤销任何修改。
          wrong:
            - EXEC 中某条命令出错，Redis 会跳过剩下的所有命令。
            - EXEC 报错的话，调用 DISCARD 就能撤销已执行的命令。
          near:
            - 事务里的错误处理值得了解。
          explanation: 只有入队时发现的错误才会取消整个事务。
          probe: 一组三条命令，第二条碰到了类型不对的 key，最后数据是什么样？
      - id: lua
        weight: 3
        en:
          text: A Lua script runs atomically on the server and can branch on values it reads.
          also:
            - A script can check something and then change it in one step.
            - Use EVAL for atomic read-modify-write logic.
          wrong:
            - A Lua script runs in the client and sends its commands one by one.
            - Other clients' commands can run between a script's redis.call statements.
          near:
            - Lua scripts are a flexible option.
          explanation: It blocks other clients while it runs, so keep it short.
          probe: You must subtract from a balance only if it is high enough. Which fits, and why?
        zh:
          text: Lua 脚本在服务端原子执行，并且能根据读到的值做判断。
          also:
            - 脚本可以一步完成先检查再修改。
            - 用 EVAL 实现原子的读改写逻辑。
          wrong:
            - Lua 脚本是在客户端运行的，命令一条条发给服务端。
            - 脚本的两次 redis.call 之间，可以插入其他客户端的命令。
          near:
            - Lua 脚本是一种灵活的方式。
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
    traps:
      - id: lua-rolls-back
        weight: 3
        point: lua
        en:
          text: A Lua script's earlier writes are undone if it fails.
          also:
            - Scripts are all or nothing, so an error halfway leaves the data untouched.
          fact: A Lua script's earlier writes remain if it fails.
          why: Atomic here means uninterrupted, with no rollback.
          check: What happens to earlier writes when a script hits an error?
          right: They stay applied
          wrong: They are undone
        zh:
          text: Lua 脚本出错时，之前的写入会被撤销。
          also:
            - 脚本要么全成要么全不成，中途报错数据不会变。
          fact: Lua 脚本出错时，之前的写入仍然保留。
          why: 这里的原子是指不被打断，并没有回滚。
          check: 脚本中途报错，之前的写入会怎样？
          right: 依然生效
          wrong: 全部撤销
      - id: watch-locks
        weight: 2
        point: multi
        en:
          text: WATCH locks a key against other clients' writes.
          also:
            - After I WATCH it, everyone else has to wait until my EXEC.
          fact: WATCH makes EXEC abort if the key has changed.
          why: It is optimistic, so the caller must retry.
          check: What happens when another client writes a watched key?
          right: The watcher's EXEC aborts
          wrong: The other client blocks
        zh:
          text: WATCH 会锁住 key，不让其他客户端写。
          also:
            - 我 WATCH 之后，别人都得等我 EXEC 完。
          fact: WATCH 的 key 被改过，EXEC 就会放弃执行。
          why: 它是乐观锁，调用方要自己重试。
          check: 别的客户端写入被 WATCH 的 key 会怎样？
          right: 监视方的 EXEC 失败
          wrong: 写入方被阻塞
      - id: read-inside-multi
        weight: 2
        point: multi
        en:
          text: A GET inside MULTI returns its value in time to choose the next command.
          also:
            - I open MULTI, read the stock, and queue the decrement only if it's positive.
          fact: A GET inside MULTI returns its value only after EXEC.
          why: Check-then-set needs WATCH or a script.
          check: What does a GET sent after MULTI immediately return?
          right: A QUEUED reply
          wrong: The key's value
        zh:
          text: MULTI 里的 GET 能马上拿到值，用来决定下一条命令。
          also:
            - 开启 MULTI 后先读库存，大于零再扣减。
          fact: MULTI 里的 GET 要到 EXEC 之后才返回值。
          why: 先判断再写，要用 WATCH 或脚本。
          check: MULTI 之后发送 GET，立刻得到什么？
          right: QUEUED 回复
          wrong: key 的值
      - id: lua-background
        weight: 2
        point: lua
        en:
          text: A long Lua script runs without blocking other clients.
          also:
            - Scripts get their own thread, so heavy loops don't affect normal requests.
          fact: A long Lua script blocks other clients while it runs.
          why: It runs on the command thread, so scripts must be short.
          check: What happens to other clients during a slow script?
          right: They are held up
          wrong: They are served normally
        zh:
          text: 耗时的 Lua 脚本不会阻塞其他客户端。
          also:
            - 脚本有自己的线程，循环再重也不影响普通请求。
          fact: 耗时的 Lua 脚本运行期间会阻塞其他客户端。
          why: 它在命令线程上执行，所以脚本必须短。
          check: 慢脚本运行时，其他客户端会怎样？
          right: 只能等着
          wrong: 照常得到响应
      - id: queue-error-runs-rest
        weight: 1
        point: no-rollback
        en:
          text: EXEC still runs the other commands after one is rejected while queueing.
          also:
            - Even with a misspelt command name in the MULTI, the rest go through.
          fact: EXEC discards the whole transaction after a command is rejected while queueing.
          why: Only run-time errors leave the other commands running.
          check: What does EXEC do after an unknown command was sent inside MULTI?
          right: Refuses the whole transaction
          wrong: Runs the valid commands
        zh:
          text: 有命令在入队时被拒绝，EXEC 仍会执行其他命令。
          also:
            - MULTI 里就算命令名拼错了，剩下的也照样执行。
          fact: 有命令在入队时被拒绝，EXEC 会放弃整个事务。
          why: 只有运行时错误才不影响其他命令。
          check: MULTI 里发了不存在的命令，EXEC 会怎么做？
          right: 拒绝整个事务
          wrong: 执行正确的命令
      - id: cluster-cross-node
        weight: 2
        en:
          text: A Redis Cluster transaction or script can span keys on different nodes.
          also:
            - On a cluster, the nodes coordinate so that my script stays atomic across shards.
          fact: A Redis Cluster transaction or script runs on one node, normally within one slot.
          why: Hash tags put related keys together.
          check: Where must a transaction's keys be in Redis Cluster?
          right: In the same slot
          wrong: Anywhere in the cluster
        zh:
          text: Redis Cluster 的事务或脚本可以操作不同节点上的 key。
          also:
            - 集群里节点会互相协调，脚本跨分片也是原子的。
          fact: Redis Cluster 的事务或脚本只在一个节点上执行，通常要求 key 在同一个槽。
          why: 可以用 hash tag 把相关的 key 放到一起。
          check: Redis Cluster 里，事务涉及的 key 必须在哪里？
          right: 同一个槽里
          wrong: 集群任意位置
      - id: pipeline-reorders
        weight: 1
        point: pipeline
        en:
          text: Redis may execute one connection's pipelined commands out of order.
          also:
            - In a pipeline a later GET can jump ahead of my SET on the same connection.
          fact: Redis executes one connection's pipelined commands in the order sent.
          why: Replies are matched to commands by that order.
          check: In what order do one connection's pipelined commands run?
          right: The order sent
          wrong: Any order
        zh:
          text: 同一连接上 pipeline 的命令，Redis 可能乱序执行。
          also:
            - 同一条连接里，pipeline 后面的 GET 可能跑到 SET 前面去。
          fact: 同一连接上 pipeline 的命令，Redis 按发送顺序执行。
          why: 回复就是靠这个顺序和命令对应的。
          check: 同一连接上 pipeline 的命令按什么顺序执行？
          right: 发送的顺序
          wrong: 任意顺序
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
          wrong:
            - The skip list keeps members in score order with constant-time insertion.
            - The skip list is ordered by insertion time and gets sorted on each range query.
          near:
            - One of the structures involved is fairly unusual.
          explanation: Each higher level skips over most of the nodes below.
          probe: How does a new score find its place among a million others?
        zh:
          text: 跳表按分数维护成员的顺序，查找和插入是 O(log n)。
          also:
            - 它是有序链表加上几层索引，可以跳着找。
            - 多层的 skiplist 让 ZADD、ZRANGE 是对数复杂度。
          wrong:
            - 跳表按分数排序，插入是常数时间。
            - 跳表按插入时间排列，每次范围查询时再排序。
          near:
            - 其中用到的一种结构比较少见。
          explanation: 每高一层都能跳过下面的大部分节点。
          probe: 一个新的分数，怎么在一百万个元素里找到自己的位置？
      - id: dict
        weight: 2
        en:
          text: A hash table maps each member to its score in O(1).
          also:
            - A dictionary beside it finds a score by name.
            - ZSCORE reads from the dict.
          wrong:
            - The hash table maps each score to its member.
            - ZSCORE searches the skip list, so it takes logarithmic time on a large set.
          near:
            - Looking up a single member is a different need.
          explanation: The ordered structure is sorted by score and cannot search by name.
          probe: Given only a player's name, how is their score found?
        zh:
          text: 哈希表保存成员到分数的映射，查询是 O(1)。
          also:
            - 另外有个字典，按名字直接查分数。
            - ZSCORE 走的是 dict。
          wrong:
            - 哈希表保存的是分数到成员的映射。
            - ZSCORE 要查跳表，所以大集合上是对数时间。
          near:
            - 查单个成员是另一种需求。
          explanation: 有序结构是按分数排的，没法按名字找。
          probe: 只知道玩家的名字，怎么找到他的分数？
      - id: versus-tree
        weight: 2
        en:
          text: A skip list is simpler than a balanced tree and makes range scans easy.
          also:
            - There is no rebalancing, and you just walk the list for a range.
            - Random levels replace a red-black tree's rotations.
          wrong:
            - A skip list was chosen because its search complexity is asymptotically better than a balanced tree's.
            - A skip list stays balanced by rotating nodes, just less often than a tree.
          near:
            - There were other structures that could have been used.
          explanation: The complexity is the same on average, with less code.
          probe: A red-black tree has the same complexity. Why wasn't that used?
        zh:
          text: 跳表比平衡树实现更简单，范围遍历也方便。
          also:
            - 不用做再平衡，查范围顺着链表走就行。
            - 用随机层数代替了红黑树的旋转。
          wrong:
            - 选跳表是因为它的查找复杂度比平衡树低一个量级。
            - 跳表也靠旋转节点保持平衡，只是比树转得少。
          near:
            - 本来也可以用别的结构。
          explanation: 平均复杂度相同，代码却少得多。
          probe: 红黑树的复杂度也一样，为什么没有用它？
      - id: compact
        weight: 1
        en:
          text: Small sorted sets use a compact listpack or ziplist to save memory.
          also:
            - With few members, it is just one packed array.
            - Up to 128 short entries by default, the encoding is listpack.
          wrong:
            - Large sorted sets switch to a listpack, while small ones use the skip list.
            - Small sorted sets are stored as an intset.
          near:
            - Redis cares about how much memory it uses.
          explanation: Scanning a tiny contiguous block is fast and needs no pointers.
          probe: Is a set of five members stored in the same way as one of five million?
        zh:
          text: 小的有序集合用紧凑的 listpack 或 ziplist 来节省内存。
          also:
            - 元素少时就是一块连续的内存。
            - 默认不超过 128 个短元素时用 listpack 编码。
          wrong:
            - 大的有序集合转成 listpack，小的才用跳表。
            - 小的有序集合用 intset 存储。
          near:
            - Redis 很在意内存占用。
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
    traps:
      - id: worst-case-log
        weight: 1
        point: skip-list
        en:
          text: A skip list guarantees O(log n) search in the worst case.
          also:
            - Like a red-black tree, it can't degrade, however the levels come out.
          fact: A skip list gives O(log n) search on average.
          why: Levels are random, so the unlikely worst case is linear.
          check: What is a skip list's worst-case search time?
          right: Linear
          wrong: Logarithmic
        zh:
          text: 跳表保证最坏情况下查找也是 O(log n)。
          also:
            - 它和红黑树一样，层数怎么随机都不会退化。
          fact: 跳表的查找平均是 O(log n)。
          why: 层数是随机的，极小概率下最坏是线性。
          check: 跳表查找的最坏时间复杂度是多少？
          right: 线性
          wrong: 对数
      - id: levels-deterministic
        weight: 2
        point: skip-list
        en:
          text: A skip list node's height is determined by its position.
          also:
            - Exactly every second node is promoted, and inserts readjust the levels to keep that pattern.
          fact: A skip list node's height is chosen randomly on insertion.
          why: That is why no rebalancing is needed.
          check: How is a new skip list node's height decided?
          right: By random choice
          wrong: By its position
        zh:
          text: 跳表节点的层数由它的位置决定。
          also:
            - 严格每隔一个节点提一层，插入后会调整层数来保持这个比例。
          fact: 跳表节点的层数是插入时随机决定的。
          why: 所以它不需要再平衡。
          check: 跳表新节点的层数怎么确定？
          right: 随机生成
          wrong: 由位置决定
      - id: promotion-half
        weight: 1
        point: skip-list
        en:
          text: Redis promotes a skip list node with probability one half.
          also:
            - In Redis it's a fair coin, fifty-fifty for each extra level.
          fact: Redis promotes a skip list node with probability one quarter.
          why: Nodes then average about 1.33 forward pointers.
          check: What is Redis's probability of adding another level?
          right: One quarter
          wrong: One half
        zh:
          text: Redis 跳表节点升一层的概率是二分之一。
          also:
            - Redis 里就是抛硬币，每多一层都是五五开。
          fact: Redis 跳表节点升一层的概率是四分之一。
          why: 这样每个节点平均只有约 1.33 个前向指针。
          check: Redis 跳表节点多加一层的概率是多少？
          right: 四分之一
          wrong: 二分之一
      - id: rank-from-hash
        weight: 2
        point: dict
        en:
          text: ZRANK reads a member's rank from the hash table in constant time.
          also:
            - The dict stores the rank too, so finding someone's position is O(1).
          fact: ZRANK computes a member's rank from skip list spans in logarithmic time.
          why: Stored ranks would have to change on every insertion.
          check: How does ZRANK get a rank in a large set?
          right: By summing skip list spans
          wrong: By reading the hash table
        zh:
          text: ZRANK 从哈希表里以常数时间读出排名。
          also:
            - 字典里也存了名次，查某人排第几是 O(1)。
          fact: ZRANK 通过累加跳表的跨度，以对数时间算出排名。
          why: 如果直接存排名，每次插入都得改一大片。
          check: 大集合里 ZRANK 怎么得到排名？
          right: 累加跳表的跨度
          wrong: 直接读哈希表
      - id: ties-by-insertion
        weight: 2
        point: skip-list
        en:
          text: Sorted set members with equal scores are ordered by insertion time.
          also:
            - On a tie, whoever was added first comes first.
          fact: Sorted set members with equal scores are ordered lexicographically.
          why: Ordering ties by time means encoding the time in the score or member.
          check: How are members with equal scores ordered?
          right: By member name
          wrong: By insertion time
        zh:
          text: 有序集合里同分的成员按插入时间排序。
          also:
            - 分数一样的话，谁先加进来谁排前面。
          fact: 有序集合里同分的成员按字典序排序。
          why: 想按时间排，得把时间编进分数或成员里。
          check: 同分的成员怎么排序？
          right: 按成员字典序
          wrong: 按插入时间
      - id: range-log-only
        weight: 1
        point: versus-tree
        en:
          text: ZRANGE costs O(log n) however many members it returns.
          also:
            - Fetching a million ranks is still just logarithmic.
          fact: ZRANGE costs O(log n + m) to return m members.
          why: It finds the start and then walks through each result.
          check: What does returning m members by rank cost?
          right: O(log n + m)
          wrong: O(log n)
        zh:
          text: 不管返回多少成员，ZRANGE 都是 O(log n)。
          also:
            - 一次取一百万名，也只是对数开销。
          fact: ZRANGE 返回 m 个成员的开销是 O(log n + m)。
          why: 它先定位起点，再逐个遍历结果。
          check: 按排名返回 m 个成员的开销是多少？
          right: O(log n + m)
          wrong: O(log n)
      - id: listpack-binary-search
        weight: 1
        point: compact
        en:
          text: Redis finds a member in a listpack by binary search.
          also:
            - The compact form is a sorted array, so lookups there just bisect it.
          fact: Redis finds a member in a listpack by scanning it.
          why: Entries vary in length, and the set is small enough for scanning.
          check: How is a member found in a listpack?
          right: By linear scan
          wrong: By binary search
        zh:
          text: Redis 在 listpack 里用二分查找成员。
          also:
            - 紧凑编码就是个有序数组，查找直接二分。
          fact: Redis 在 listpack 里靠顺序扫描查找成员。
          why: 元素是变长的，而且集合小，扫描也很快。
          check: 在 listpack 里怎么查找成员？
          right: 顺序扫描
          wrong: 二分查找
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
          wrong:
            - The primary waits for both replicas to confirm each write before replying.
            - Replicas stay current by downloading a new full snapshot every second.
          near:
            - Replicas have to be kept up to date somehow.
          explanation: The primary does not wait for replicas, so recent writes can be lost.
          probe: An empty second server is attached. How does it catch up and stay current?
        zh:
          text: 从节点先加载全量快照，再异步接收主节点的写命令。
          also:
            - 先整个拷一遍，之后跟着同步每次修改。
            - 先用 RDB 全量同步，再做增量的命令传播。
          wrong:
            - 主节点每次写入都等两个从节点确认后才返回。
            - 从节点靠每秒下载一次全量快照来保持同步。
          near:
            - 从节点总得想办法跟上主节点。
          explanation: 主节点不等从节点，所以最近的写入可能丢失。
          probe: 挂上一台空的从节点，它怎么追上并保持最新？
      - id: detect
        weight: 2
        en:
          text: The primary is declared down only when a quorum of Sentinels cannot reach it.
          also:
            - Several monitors have to agree that it is dead.
            - Subjective down becomes objective down at the quorum.
          wrong:
            - One Sentinel missing a ping is enough to start a failover, whatever the quorum.
            - The replicas vote on whether the primary is objectively down.
          near:
            - First the failure has to be noticed.
          explanation: One Sentinel's bad link should not cause a failover.
          probe: One monitor stops getting replies. Is that enough to act?
        zh:
          text: 达到法定数量的哨兵都联系不上，主节点才被判定下线。
          also:
            - 要好几个哨兵都认为它挂了才算。
            - 先主观下线，达到 quorum 后客观下线。
          wrong:
            - 不管 quorum 是多少，一个哨兵 ping 不通就会开始切换。
            - 主节点是否客观下线，由从节点投票决定。
          near:
            - 首先得发现故障。
          explanation: 单个哨兵的网络问题不应该触发切换。
          probe: 有一个监控进程收不到回应了，这足以采取行动吗？
      - id: promote
        weight: 3
        en:
          text: An elected Sentinel promotes the most suitable replica to be the new primary.
          also:
            - The monitors pick a leader, which makes the most up-to-date copy the master.
            - The leader chooses by replica priority and offset, then runs the failover.
          wrong:
            - The replicas elect the new primary among themselves.
            - The elected Sentinel becomes the new primary and starts serving data.
          near:
            - Something has to take over from the primary.
          explanation: A single leader prevents two promotions at once.
          probe: Once it is agreed to be dead, who does what?
        zh:
          text: 选举出的哨兵把最合适的从节点提升为新的主节点。
          also:
            - 哨兵先选个领头的，由它把数据最新的从库变成主库。
            - leader 按优先级和 offset 选新主，执行 failover。
          wrong:
            - 新的主节点是从节点们自己选出来的。
            - 当选的哨兵会变成新的主节点，开始提供数据。
          near:
            - 总得有节点来接替主节点。
          explanation: 只有一个领导者，才不会同时提升两个节点。
          probe: 大家都认定它挂了之后，由谁来做什么？
      - id: clients
        weight: 1
        en:
          text: Clients ask Sentinel for the new primary's address and reconnect.
          also:
            - The application finds out from the monitors where to write now.
            - A Sentinel-aware client discovers the master by name.
          wrong:
            - Sentinel moves the old primary's IP to the new one, so clients needn't look anything up.
            - Existing client connections are handed over to the new primary without reconnecting.
          near:
            - Clients are affected by the switch too.
          explanation: A fixed address would still point at the dead server.
          probe: How does your application end up writing to the right machine afterwards?
        zh:
          text: 客户端向哨兵获取新主节点的地址并重新连接。
          also:
            - 应用从哨兵那里得知现在该往哪写。
            - 支持 Sentinel 的客户端按 master name 做发现。
          wrong:
            - 哨兵会把旧主的 IP 漂移到新主上，客户端不用查地址。
            - 客户端已有的连接会直接转交给新主节点，不用重连。
          near:
            - 切换对客户端也有影响。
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
    traps:
      - id: failover-lossless
        weight: 3
        point: sync
        en:
          text: Sentinel failover preserves every acknowledged write.
          also:
            - It picks the most up-to-date replica, so nothing the client got an OK for is lost.
          fact: Sentinel failover can lose recently acknowledged writes.
          why: Even the best replica may lag behind the primary.
          check: What can happen to the last acknowledged writes in a failover?
          right: They can be lost
          wrong: They are always kept
        zh:
          text: 哨兵故障转移能保住所有已确认的写入。
          also:
            - 它选的是数据最新的从节点，返回过 OK 的都不会丢。
          fact: 哨兵故障转移可能丢失最近已确认的写入。
          why: 最新的从节点也可能落后于主节点。
          check: 故障转移时，最后几条已确认的写入会怎样？
          right: 可能丢失
          wrong: 一定保留
      - id: quorum-suffices
        weight: 2
        point: detect
        en:
          text: Reaching the quorum is enough to fail over without a majority of Sentinels.
          also:
            - With the quorum at two, two survivors out of five Sentinels can promote a replica.
          fact: A failover needs authorisation from a majority of Sentinels as well as the quorum.
          why: That prevents failovers in a minority partition.
          check: What can two of five Sentinels do with a quorum of two?
          right: Only mark the primary down
          wrong: Complete the whole failover
        zh:
          text: 只要达到 quorum，不需要多数哨兵也能故障转移。
          also:
            - quorum 配 2，五个哨兵只剩两个也能提升从节点。
          fact: 故障转移除了达到 quorum，还要多数哨兵授权。
          why: 这样少数派分区里就不会发生切换。
          check: quorum 为 2 时，五个哨兵中的两个能做什么？
          right: 只能判定主节点下线
          wrong: 能完成整个故障转移
      - id: reconnect-full-sync
        weight: 2
        point: sync
        en:
          text: A replica needs a full snapshot after every disconnection.
          also:
            - Even a one-second network blip means transferring the whole RDB again.
          fact: A replica can resume from the replication backlog after a short disconnection.
          why: A full sync is needed when the backlog no longer covers its offset.
          check: What does a replica normally receive after a brief disconnection?
          right: Just the missed commands
          wrong: A whole new snapshot
        zh:
          text: 从节点每次断线后都要重新全量同步。
          also:
            - 哪怕网络只抖一秒，也得把整个 RDB 再传一遍。
          fact: 短暂断线后，从节点可以从复制积压缓冲区续传。
          why: 缓冲区已不包含它的偏移量时，才需要全量同步。
          check: 短暂断线后，从节点通常收到什么？
          right: 只有漏掉的命令
          wrong: 一份完整的快照
      - id: old-primary-resumes
        weight: 2
        point: promote
        en:
          text: The old primary takes back its role when it returns.
          also:
            - Once the original master is up again, Sentinel switches back to it.
          fact: The old primary becomes a replica when it returns.
          why: Sentinel points it at the promoted node.
          check: What role does the old primary get on returning?
          right: Replica
          wrong: Primary
        zh:
          text: 旧主节点恢复后会重新成为主节点。
          also:
            - 原来的 master 一起来，哨兵就切回去。
          fact: 旧主节点恢复后会成为从节点。
          why: 哨兵会让它去复制新的主节点。
          check: 旧主节点恢复后是什么角色？
          right: 从节点
          wrong: 主节点
      - id: higher-priority-wins
        weight: 1
        point: promote
        en:
          text: Sentinel prefers the replica with the largest replica-priority number.
          also:
            - To get a replica chosen, give it a bigger priority value than the others.
          fact: Sentinel prefers the replica with the smallest non-zero replica-priority number.
          why: Zero means that it must not be promoted.
          check: Which replica-priority does Sentinel prefer?
          right: The smallest above zero
          wrong: The largest of all
        zh:
          text: 哨兵优先选择 replica-priority 数值最大的从节点。
          also:
            - 想让哪个从节点当选，就把它的优先级数字调大。
          fact: 哨兵优先选择 replica-priority 非零且最小的从节点。
          why: 零表示永远不提升它。
          check: 哨兵偏好什么样的 replica-priority？
          right: 非零且最小的
          wrong: 数值最大的
      - id: down-states-swapped
        weight: 1
        point: detect
        en:
          text: Objectively down means that one Sentinel cannot reach the primary.
          also:
            - A single Sentinel marks it ODOWN, and it becomes SDOWN when the others agree.
          fact: Objectively down means that a quorum of Sentinels cannot reach the primary.
          why: One Sentinel's own view is called subjectively down.
          check: Which state does a lone Sentinel record first?
          right: SDOWN
          wrong: ODOWN
        zh:
          text: 客观下线是指一个哨兵联系不上主节点。
          also:
            - 单个哨兵先标客观下线，大家都同意了才是主观下线。
          fact: 客观下线是指达到 quorum 的哨兵都联系不上主节点。
          why: 单个哨兵自己的判断叫主观下线。
          check: 单个哨兵最先标记的是哪种状态？
          right: 主观下线
          wrong: 客观下线
      - id: sentinel-shards
        weight: 2
        en:
          text: Sentinel spreads writes across the primary and its replicas.
          also:
            - With three nodes under Sentinel, each holds part of the data and takes writes.
          fact: Under Sentinel, one primary takes all writes and the replicas copy it.
          why: Sharding is the job of Redis Cluster.
          check: Which nodes take writes in a Sentinel setup?
          right: The primary alone
          wrong: All three nodes
        zh:
          text: 哨兵会把写入分摊到主节点和从节点。
          also:
            - 哨兵下面三个节点，各存一部分数据，都能写。
          fact: 哨兵模式下由一个主节点处理所有写入，从节点只是复制。
          why: 分片是 Redis Cluster 的事。
          check: 哨兵模式下哪些节点处理写入？
          right: 只有主节点
          wrong: 三个节点都处理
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
          wrong:
            - HGETALL on a big hash slows only the client that sent it.
            - A big-key command locks just that key, and other keys are served normally.
          near:
            - Big keys can cause performance trouble.
          explanation: Commands run one at a time.
          probe: Someone fetches the whole thing. What do other users notice?
        zh:
          text: 一次性读取或删除大 key 会阻塞其他所有客户端。
          also:
            - 对它做一次慢操作，整个实例就卡住了。
            - HGETALL、DEL 是 O(n) 的，会堵住主线程。
          wrong:
            - 对大 Hash 执行 HGETALL，只会拖慢发命令的那个客户端。
            - 操作大 key 只锁这一个 key，别的 key 照常访问。
          near:
            - 大 key 可能带来性能问题。
          explanation: 命令是一条一条执行的。
          probe: 有人把它整个取出来，其他用户会感觉到什么？
      - id: skew
        weight: 1
        en:
          text: A big key concentrates memory and network load on one node.
          also:
            - One shard ends up much fuller than the rest.
            - It causes data skew and saturates bandwidth.
          wrong:
            - Redis Cluster spreads a big hash's fields over all the shards.
            - Adding nodes divides that key's memory between them.
          near:
            - There are effects on the cluster as well.
          explanation: Sharding divides keys, never the inside of a key.
          probe: In a cluster, what does it do to the balance between machines?
        zh:
          text: 大 key 会把内存和网络压力集中在一个节点上。
          also:
            - 某个分片比别的满得多。
            - 造成数据倾斜，还会打满带宽。
          wrong:
            - Redis Cluster 会把大 Hash 的字段分散到所有分片。
            - 加几个节点，这个 key 的内存就分摊出去了。
          near:
            - 对集群也会有影响。
          explanation: 分片只能分 key，分不了 key 的内部。
          probe: 在集群里，它对各台机器之间的均衡有什么影响？
      - id: find
        weight: 1
        en:
          text: Find big keys with an incremental scan or by analysing a snapshot offline.
          also:
            - Walk through the keys gradually and check their sizes.
            - Use redis-cli --bigkeys, MEMORY USAGE or an RDB analyser.
          wrong:
            - KEYS * is the safe way to find them in production, since it works incrementally.
            - INFO memory lists the biggest keys by name.
          near:
            - There are tools that can help locate them.
          explanation: The search itself must not block the server.
          probe: How would you learn whether there are others, without hurting production?
        zh:
          text: 通过渐进式扫描或离线分析快照来找出大 key。
          also:
            - 一点点遍历 key，检查各自的大小。
            - 用 --bigkeys、MEMORY USAGE 或 RDB 分析工具。
          wrong:
            - 线上用 KEYS * 找最安全，它是渐进式执行的。
            - INFO memory 会直接列出最大的那些 key。
          near:
            - 有一些工具能帮忙定位。
          explanation: 查找的过程本身不能阻塞服务。
          probe: 怎么在不影响线上的前提下，知道还有没有别的？
      - id: unlink
        weight: 2
        en:
          text: Delete it asynchronously with UNLINK, or in small batches.
          also:
            - Remove it bit by bit, or let a background thread free it.
            - Use lazy free, or HSCAN with HDEL.
          wrong:
            - UNLINK frees everything on the main thread, and DEL is the asynchronous one.
            - UNLINK only hides the key, and its memory isn't freed until a restart.
          near:
            - Removing it takes a bit of care.
          explanation: Freeing millions of allocations is the slow part.
          probe: It is no longer needed. How do you remove it at peak time?
        zh:
          text: 用 UNLINK 异步删除，或者小批量地删。
          also:
            - 一点一点删，或者交给后台线程释放。
            - 用 lazy free，或者 HSCAN 加 HDEL。
          wrong:
            - UNLINK 是在主线程里全部释放，异步的是 DEL。
            - UNLINK 只是把 key 藏起来，内存要重启才释放。
          near:
            - 删的时候得小心一点。
          explanation: 慢的是释放几百万块内存。
          probe: 这份数据不要了，高峰期你怎么删？
      - id: split
        weight: 2
        en:
          text: Split the big key into many smaller keys.
          also:
            - Break it up into buckets.
            - Shard the hash by a hash of the field modulo N.
          wrong:
            - I would split it into keys sharing one hash tag, so they spread over the shards.
            - Redis splits a hash into smaller keys by itself once it passes a threshold.
          near:
            - The data model should be revisited.
          explanation: Each piece is cheap to handle and can live on a different node.
          probe: The data is still needed and keeps growing. How would you store it instead?
        zh:
          text: 把大 key 拆分成多个小 key。
          also:
            - 分桶存放。
            - 按 field 哈希取模，拆成 N 个 hash。
          wrong:
            - 拆成多个带相同 hash tag 的 key，它们就分散到各个分片了。
            - Hash 超过阈值后，Redis 会自己把它拆成小 key。
          near:
            - 数据模型应该重新考虑。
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
    traps:
      - id: expiry-async
        weight: 2
        point: unlink
        en:
          text: In Redis 7, an expired big key is freed in the background by default.
          also:
            - On a stock Redis 7, I just set a short TTL and it goes away without blocking.
          fact: In Redis 7, an expired big key is freed on the main thread by default.
          why: Background freeing needs lazyfree-lazy-expire.
          check: Where does Redis 7 free an expired big key by default?
          right: On the main thread
          wrong: On a background thread
        zh:
          text: Redis 7 默认在后台释放过期的大 key。
          also:
            - Redis 7 不改配置，设个短 TTL 让它自己过期就不会阻塞。
          fact: Redis 7 默认在主线程释放过期的大 key。
          why: 后台释放要开启 lazyfree-lazy-expire。
          check: Redis 7 默认在哪里释放过期的大 key？
          right: 主线程
          wrong: 后台线程
      - id: bigkeys-bytes
        weight: 1
        point: find
        en:
          text: redis-cli --bigkeys ranks hashes by their memory in bytes.
          also:
            - The bigkeys scan tells me how many megabytes that hash takes.
          fact: redis-cli --bigkeys ranks hashes by their number of fields.
          why: For bytes, use --memkeys or MEMORY USAGE.
          check: What does --bigkeys measure for a hash?
          right: Its field count
          wrong: Its memory usage
        zh:
          text: redis-cli --bigkeys 按内存字节数比较 Hash 的大小。
          also:
            - bigkeys 扫一遍，就能告诉我这个 Hash 占多少 MB。
          fact: redis-cli --bigkeys 按字段数比较 Hash 的大小。
          why: 看字节数要用 --memkeys 或 MEMORY USAGE。
          check: --bigkeys 对 Hash 统计的是什么？
          right: 字段数量
          wrong: 内存占用
      - id: hget-linear
        weight: 2
        point: blocks
        en:
          text: HGET takes linear time on a big hash.
          also:
            - With ten million fields, even fetching one means scanning through them.
          fact: HGET takes constant time on average on a big hash.
          why: Whole-key operations such as HGETALL are the slow ones.
          check: What does reading one field of a huge hash cost?
          right: Constant time
          wrong: Linear time
        zh:
          text: 在大 Hash 上执行 HGET 是线性时间。
          also:
            - 一千万个字段，哪怕只取一个也得挨个扫。
          fact: 在大 Hash 上执行 HGET 平均是常数时间。
          why: 慢的是 HGETALL 这类整体操作。
          check: 从巨大的 Hash 里读一个字段，开销是多少？
          right: 常数时间
          wrong: 线性时间
      - id: unlink-still-visible
        weight: 1
        point: unlink
        en:
          text: After UNLINK, the key stays readable until the background freeing finishes.
          also:
            - It's asynchronous, so clients may still see the hash for a few seconds.
          fact: After UNLINK, the key disappears from the keyspace immediately.
          why: Only reclaiming its memory is deferred.
          check: What does a read see straight after UNLINK?
          right: A missing key
          wrong: The old data
        zh:
          text: UNLINK 之后，后台释放完之前 key 仍然可读。
          also:
            - 它是异步的，所以几秒内客户端还能看到这个 Hash。
          fact: UNLINK 之后，key 立刻从键空间消失。
          why: 推迟的只是内存回收。
          check: UNLINK 之后马上读，会看到什么？
          right: key 不存在
          wrong: 原来的数据
      - id: scan-count-exact
        weight: 1
        point: find
        en:
          text: HSCAN returns exactly COUNT fields on each call.
          also:
            - I ask for a thousand, and when fewer come back I know I've reached the end.
          fact: HSCAN treats COUNT as a hint and may return more or fewer fields.
          why: The scan is finished only when the cursor returns to zero.
          check: What shows that an HSCAN is finished?
          right: A cursor of zero
          wrong: A batch smaller than COUNT
        zh:
          text: HSCAN 每次恰好返回 COUNT 个字段。
          also:
            - 我每次要一千个，不够一千就说明扫完了。
          fact: HSCAN 的 COUNT 只是提示，返回的可多可少。
          why: 游标回到零才算扫描结束。
          check: 怎么判断 HSCAN 已经结束？
          right: 游标返回零
          wrong: 返回数少于 COUNT
      - id: io-threads-fix
        weight: 2
        point: blocks
        en:
          text: Redis 6's I/O threads stop big-key commands from blocking other clients.
          also:
            - Since 6 it's multi-threaded, so a huge HGETALL just ties up one of the threads.
          fact: Redis 6 still executes big-key commands on its single command thread.
          why: I/O threads help only with network traffic.
          check: Where does Redis 6 execute HGETALL?
          right: On the main thread
          wrong: On a worker thread
        zh:
          text: Redis 6 的 I/O 线程让大 key 命令不再阻塞其他客户端。
          also:
            - 6 以后是多线程了，大的 HGETALL 只占其中一个线程。
          fact: Redis 6 仍在唯一的命令线程上执行大 key 命令。
          why: I/O 线程只分担网络读写。
          check: Redis 6 在哪里执行 HGETALL？
          right: 在主线程
          wrong: 在某个工作线程
      - id: hlen-linear
        weight: 1
        point: find
        en:
          text: HLEN has to count all of a hash's fields.
          also:
            - I avoid HLEN for checking sizes, since it walks all ten million entries.
          fact: HLEN reads a stored field count in constant time.
          why: That makes it safe for checking a suspect key.
          check: How does HLEN get a large hash's size?
          right: From a stored count
          wrong: By walking the fields
        zh:
          text: HLEN 需要把 Hash 的字段全数一遍。
          also:
            - 查大小我不敢用 HLEN，它要遍历一千万个字段。
          fact: HLEN 以常数时间读取已保存的字段数。
          why: 所以用它检查可疑的 key 是安全的。
          check: HLEN 怎么得到大 Hash 的大小？
          right: 读已保存的计数
          wrong: 遍历所有字段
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
          wrong:
            - A key's hash is taken modulo the number of nodes.
            - Keys are hashed into 65,536 slots that the nodes divide up.
          near:
            - There is a fixed rule for placing keys.
          explanation: Moving a slot changes its owner without rehashing other keys.
          probe: Given a key's name, how do you work out where it lives?
        zh:
          text: key 被哈希到 16384 个槽，每个节点负责一部分槽。
          also:
            - 每个 key 属于固定的桶，桶再分给各台机器。
            - CRC16(key) 对 16384 取模得到 slot。
          wrong:
            - key 的哈希直接对节点数取模。
            - key 被哈希到 65536 个槽，由各节点分担。
          near:
            - key 放在哪里有固定的规则。
          explanation: 搬一个槽只改变它的归属，不影响其他 key。
          probe: 给你一个 key 的名字，怎么算出它在哪里？
      - id: moved
        weight: 2
        en:
          text: Clients cache the slot map and update it when a node replies MOVED.
          also:
            - If you ask the wrong node, it tells you the right one.
            - A smart client routes directly and follows MOVED redirects.
          wrong:
            - The wrong node forwards the command to the right one and relays the reply.
            - MOVED is a one-off redirect, so the client should leave its slot map alone.
          near:
            - Clients need to be aware of the cluster.
          explanation: Nodes redirect rather than forward, so most requests take one hop.
          probe: A client sends a command to the wrong server. What happens?
        zh:
          text: 客户端缓存槽的映射，收到 MOVED 时更新。
          also:
            - 问错了节点，它会告诉你该找谁。
            - smart client 直连节点，按 MOVED 重定向。
          wrong:
            - 找错了节点，它会把命令转发给正确的节点再返回结果。
            - MOVED 只是一次性的重定向，客户端不该更新槽映射。
          near:
            - 客户端需要感知集群。
          explanation: 节点只重定向不转发，所以大多数请求一跳就到。
          probe: 客户端把命令发给了错误的节点，会发生什么？
      - id: ask
        weight: 2
        en:
          text: While a slot is migrating, keys already moved get a temporary ASK redirect.
          also:
            - During the move, the old node sends you to the new one just for that request.
            - ASK is one-off and does not update the slot cache.
          wrong:
            - ASK tells the client to update its slot map permanently.
            - The source node replies ASK for the keys that it still holds.
          near:
            - Migration is a special case for clients.
          explanation: The slot's keys are split between two nodes until the move ends.
          probe: Half of a group of keys has been copied to a new server. How is a read for one of them served?
        zh:
          text: 槽迁移期间，已搬走的 key 会得到临时的 ASK 重定向。
          also:
            - 搬到一半时，旧节点让你这一次先去新节点找。
            - ASK 是一次性的，不更新本地的 slot 缓存。
          wrong:
            - ASK 是让客户端永久更新槽映射。
            - 源节点对还在自己这里的 key 返回 ASK。
          near:
            - 迁移期间对客户端是一种特殊情况。
          explanation: 迁移结束前，这个槽的 key 分散在两个节点上。
          probe: 一批 key 有一半已经搬到新节点，这时读其中一个会怎么处理？
      - id: same-slot
        weight: 3
        en:
          text: Multi-key operations need all keys in one slot, which hash tags can arrange.
          also:
            - Keys used together must share a part in braces so that they land together.
            - MGET, MULTI and Lua fail with CROSSSLOT unless you use a hash tag.
          wrong:
            - Multi-key commands work across slots, because the nodes use two-phase commit.
            - Keys with the same prefix before the colon land in the same slot automatically.
          near:
            - Some commands behave differently in a cluster.
          explanation: Nodes do not coordinate to run one command.
          probe: A script that touches a user's cart and profile worked on one server and now fails. Why, and what is the fix?
        zh:
          text: 多 key 操作要求所有 key 在同一个槽，可以用 hash tag 做到。
          also:
            - 要一起用的 key 得带上相同的花括号部分。
            - MGET、事务、Lua 跨槽会报 CROSSSLOT。
          wrong:
            - 多 key 命令可以跨槽，节点之间会做两阶段提交。
            - 冒号前的前缀相同，key 就会自动落在同一个槽。
          near:
            - 有些命令在集群里表现不一样。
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
    traps:
      - id: same-node-enough
        weight: 2
        point: same-slot
        en:
          text: A multi-key command works whenever its keys are on the same node.
          also:
            - Different slots are fine for MGET as long as one primary owns them both.
          fact: A multi-key command needs its keys in the same slot.
          why: Different slots give a CROSSSLOT error even on one node.
          check: How does a node answer an MGET over two slots that it owns?
          right: It returns an error
          wrong: It returns both values
        zh:
          text: 只要 key 在同一个节点，多 key 命令就能执行。
          also:
            - 槽不同也没关系，归同一个主节点管就能 MGET。
          fact: 多 key 命令要求 key 在同一个槽。
          why: 即使在同一个节点，跨槽也会报 CROSSSLOT。
          check: 节点收到跨它自己两个槽的 MGET 会怎样？
          right: 返回错误
          wrong: 返回两个值
      - id: crc32
        weight: 1
        point: slots
        en:
          text: Redis Cluster hashes keys with CRC32.
          also:
            - You take the key's CRC32 modulo the slot count.
          fact: Redis Cluster hashes keys with CRC16.
          why: The result is taken modulo 16,384.
          check: Which function maps a key to its slot?
          right: CRC16
          wrong: CRC32
        zh:
          text: Redis Cluster 用 CRC32 对 key 做哈希。
          also:
            - 算出 key 的 CRC32，再对槽数取模。
          fact: Redis Cluster 用 CRC16 对 key 做哈希。
          why: 结果再对 16384 取模。
          check: key 映射到槽用的是哪个函数？
          right: CRC16
          wrong: CRC32
      - id: auto-rebalance
        weight: 2
        point: slots
        en:
          text: Open-source Redis Cluster moves slots to a new node automatically.
          also:
            - Just join the node with CLUSTER MEET, and the cluster evens out the data by itself.
          fact: Open-source Redis Cluster moves slots to a new node only when told to.
          why: A new primary owns no slots until the cluster is resharded.
          check: How many slots does a newly joined primary get by itself?
          right: None at all
          wrong: An equal share
        zh:
          text: 开源 Redis Cluster 会自动把槽迁移给新节点。
          also:
            - 用 CLUSTER MEET 把节点加进去就行，集群自己会把数据摊匀。
          fact: 开源 Redis Cluster 要收到指令才会把槽迁给新节点。
          why: 重新分片之前，新主节点一个槽都没有。
          check: 新加入的主节点会自动得到多少槽？
          right: 一个都没有
          wrong: 平均的一份
      - id: needs-sentinel
        weight: 2
        en:
          text: Redis Cluster relies on Sentinel for failover.
          also:
            - Each shard still needs Sentinels to promote its replica.
          fact: Redis Cluster performs failover by itself.
          why: Nodes detect failures by gossip, and primaries vote for a replica.
          check: Who authorises a replica's promotion in Redis Cluster?
          right: The other primaries
          wrong: The Sentinel processes
        zh:
          text: Redis Cluster 依赖哨兵做故障转移。
          also:
            - 每个分片还得配哨兵来提升从节点。
          fact: Redis Cluster 自己完成故障转移。
          why: 节点靠 gossip 发现故障，由主节点投票选出从节点。
          check: Redis Cluster 里从节点的提升由谁批准？
          right: 其他主节点
          wrong: 哨兵进程
      - id: slot-unavailable
        weight: 2
        point: ask
        en:
          text: A slot is unavailable for the whole of its migration.
          also:
            - While a slot moves, all its keys are locked until the last one has arrived.
          fact: A slot keeps serving requests during its migration.
          why: The source serves the keys it still has and redirects for the rest.
          check: What happens to a GET for an unmoved key in a migrating slot?
          right: The source node serves it
          wrong: It waits for the migration
        zh:
          text: 一个槽在整个迁移期间都不可用。
          also:
            - 迁槽时里面的 key 全被锁住，搬完才能访问。
          fact: 槽在迁移期间仍然可以处理请求。
          why: 还在源节点的 key 由它处理，其余的重定向。
          check: 迁移中的槽里，GET 还没搬走的 key 会怎样？
          right: 源节点直接返回
          wrong: 等待迁移结束
      - id: central-metadata
        weight: 1
        point: moved
        en:
          text: Redis Cluster keeps its slot map in a central coordinator.
          also:
            - There's a config service, like ZooKeeper, that clients ask for slot owners.
          fact: Every Redis Cluster node keeps its own copy of the slot map.
          why: Nodes exchange it by gossip, so clients can ask any of them.
          check: Where does a client get the slot map?
          right: From any cluster node
          wrong: From a central coordinator
        zh:
          text: Redis Cluster 把槽映射存在中心协调节点上。
          also:
            - 有个类似 ZooKeeper 的配置中心，客户端去那里查槽归谁。
          fact: Redis Cluster 的每个节点都保存一份槽映射。
          why: 节点通过 gossip 交换信息，客户端问谁都行。
          check: 客户端从哪里获取槽映射？
          right: 任意集群节点
          wrong: 中心协调节点
      - id: cluster-strong
        weight: 2
        en:
          text: Redis Cluster provides strongly consistent writes.
          also:
            - In cluster mode a majority confirms each write, so failover loses nothing.
          fact: Redis Cluster replicates writes asynchronously.
          why: A failover can lose acknowledged writes.
          check: When does a cluster primary acknowledge a write?
          right: Without waiting for replicas
          wrong: After a majority confirms
        zh:
          text: Redis Cluster 的写入是强一致的。
          also:
            - 集群模式下每次写都要多数确认，切换也不丢。
          fact: Redis Cluster 的写入是异步复制的。
          why: 故障转移可能丢失已确认的写入。
          check: 集群的主节点什么时候确认写入？
          right: 不等从节点就确认
          wrong: 多数节点确认之后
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
          wrong:
            - Redis Cluster notices a hot key and copies it to the idle shards.
            - Moving its slot to another shard splits the reads between the two.
          near:
            - The load here is very uneven.
          explanation: Sharding balances many keys, not one.
          probe: Someone suggests doubling the cluster. What would that achieve?
        zh:
          text: 一个 key 只在一个分片上，增加分片分担不了它的压力。
          also:
            - 大家要的是同一条数据，加机器也没用。
            - 这个 key 固定落在一个节点的一个 slot 上。
          wrong:
            - Redis Cluster 发现热 key 后，会把它复制到空闲的分片。
            - 把它的槽迁到另一个分片，读就由两个分片分担了。
          near:
            - 这里的负载很不均衡。
          explanation: 分片均衡的是很多 key，而不是一个。
          probe: 有人建议把集群扩容一倍，会有什么效果？
      - id: detect
        weight: 2
        en:
          text: Find the hot key by counting accesses in the client, the proxy or Redis.
          also:
            - Sample the requests and see which key comes up most.
            - Use --hotkeys or top-K statistics at the proxy.
          wrong:
            - redis-cli --bigkeys shows which keys are read most.
            - SLOWLOG ranks keys by access count, so the hot key will be on top.
          near:
            - First we need to know which key it is.
          explanation: Node metrics show which shard is busy, but not why.
          probe: The graphs show only that one machine is busy. How do you find the culprit?
        zh:
          text: 在客户端、代理或 Redis 上统计访问次数，找出热 key。
          also:
            - 对请求采样，看哪个 key 出现得最多。
            - 用 --hotkeys，或者在 proxy 做 Top K 探测。
          wrong:
            - redis-cli --bigkeys 能看出哪些 key 被读得最多。
            - SLOWLOG 按访问次数给 key 排名，热 key 就在最上面。
          near:
            - 首先得知道是哪个 key。
          explanation: 节点指标只能看出哪个分片忙，看不出原因。
          probe: 监控只显示某台机器很忙，你怎么找到元凶？
      - id: local
        weight: 3
        en:
          text: Cache the value in each application's own memory, so most reads skip Redis.
          also:
            - Keep a local copy on every app server.
            - Add an in-process L1 cache in front of Redis.
          wrong:
            - An in-process cache still fetches from Redis on each hit, so it only saves parsing.
            - An in-process cache is a single copy that all the application servers share.
          near:
            - The application side can help too.
          explanation: Load then depends on the number of servers rather than of requests.
          probe: How could most of those reads avoid the network entirely?
        zh:
          text: 在每个应用进程的内存里缓存这个值，让大部分读不经过 Redis。
          also:
            - 每台应用服务器本地存一份。
            - 加一层本地缓存，做多级缓存。
          wrong:
            - 进程内缓存每次命中仍要读 Redis，只是省了解析。
            - 进程内缓存只有一份，所有应用服务器共用。
          near:
            - 应用这一侧也能出力。
          explanation: 这样压力取决于服务器的数量，而不是请求量。
          probe: 怎么让这些读请求中的大部分完全不走网络？
      - id: copies
        weight: 2
        en:
          text: Spread reads across replicas or several copies of the key on different shards.
          also:
            - Store it under several names and pick one at random.
            - Add a random suffix to fan the key out, or read from replicas.
          wrong:
            - I make several copies and read all of them on each request, which divides the load.
            - Each replica holds a slice of the key's value, so the reads get divided.
          near:
            - There are ways to use the idle machines.
          explanation: Every copy adds another node's read capacity.
          probe: If the reads must go to Redis, how can more than one machine answer them?
        zh:
          text: 把读分散到多个从节点，或者不同分片上的多份 key 副本。
          also:
            - 用几个不同的名字各存一份，随机读一个。
            - 给 key 加随机后缀打散，或者读写分离。
          wrong:
            - 复制多份，每次请求把所有副本都读一遍，压力就分摊了。
            - 每个从节点存这个值的一部分，读就分开了。
          near:
            - 空闲的机器也有办法用上。
          explanation: 每多一份，就多一个节点的读能力。
          probe: 如果读请求必须到 Redis，怎么让不止一台机器来回答？
      - id: stale
        weight: 2
        en:
          text: Extra copies can be stale, so use short lifetimes or broadcast invalidation.
          also:
            - Servers may briefly disagree after an update.
            - Bound the inconsistency with a short TTL or pub/sub invalidation.
          wrong:
            - Updating the Redis key automatically refreshes every plain in-process cache.
            - Longer lifetimes on the copies keep them fresher.
          near:
            - Having more copies comes with a trade-off.
          explanation: You are trading freshness for capacity.
          probe: Suppose several machines each hold the value, and it changes. What do users see, and what would you do?
        zh:
          text: 多出来的副本可能过时，要用很短的有效期或广播失效。
          also:
            - 更新之后，各台机器可能短暂不一致。
            - 用短 TTL 或 pub/sub 通知来控制不一致的窗口。
          wrong:
            - 更新 Redis 里的 key，各个普通的本地缓存都会自动刷新。
            - 副本的有效期越长，数据就越新。
          near:
            - 副本多了是有代价的。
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
          correction: A key lives on one primary however many shards there are. You must copy the hot key or stop the reads from reaching it.
        zh:
          text: 多加几个分片就能分散热 key 的流量。
          also:
            - 集群会自动均衡热 key。
          challenge: 重新分片之后，有几个主节点持有这个 key？
          correction: 无论有多少分片，一个 key 都只在一个主节点上。必须把热 key 复制多份，或者不让读请求到达它。
    traps:
      - id: hotkeys-any-policy
        weight: 1
        point: detect
        en:
          text: redis-cli --hotkeys works under any eviction policy.
          also:
            - We're on allkeys-lru, and redis-cli's hotkeys option gives the counts just the same.
          fact: redis-cli --hotkeys requires an LFU eviction policy.
          why: It reads the frequency counters that only LFU maintains.
          check: Which eviction policy does redis-cli --hotkeys need?
          right: An LFU policy
          wrong: Any policy
        zh:
          text: redis-cli --hotkeys 在任何淘汰策略下都能用。
          also:
            - 我们用的是 allkeys-lru，redis-cli 的 hotkeys 照样能统计出来。
          fact: redis-cli --hotkeys 要求使用 LFU 淘汰策略。
          why: 它读的是只有 LFU 才维护的频率计数。
          check: redis-cli --hotkeys 需要哪种淘汰策略？
          right: LFU 策略
          wrong: 任意策略
      - id: monitor-free
        weight: 2
        point: detect
        en:
          text: MONITOR adds negligible load to a busy Redis.
          also:
            - I'd leave MONITOR running on the saturated shard, since it only watches and costs nothing.
          fact: MONITOR can sharply reduce a busy Redis's throughput.
          why: It formats and streams every command to the watcher.
          check: How does MONITOR affect a busy instance?
          right: It slows it noticeably
          wrong: It barely affects it
        zh:
          text: MONITOR 对繁忙的 Redis 几乎没有开销。
          also:
            - 在打满的分片上一直开着 MONITOR 就行，它只是旁观，不费资源。
          fact: MONITOR 会明显降低繁忙 Redis 的吞吐。
          why: 每条命令都要格式化并发给监听方。
          check: MONITOR 对繁忙的实例有什么影响？
          right: 明显拖慢
          wrong: 几乎没有
      - id: hash-tag-spreads
        weight: 2
        point: copies
        en:
          text: Copies that share a hash tag land on different shards.
          also:
            - I name them {item}:1, {item}:2 and so on, and the suffix scatters them.
          fact: Copies that share a hash tag land in the same slot.
          why: Only the part in braces is hashed.
          check: Where do {item}:1 and {item}:2 go?
          right: To the same slot
          wrong: To different slots
        zh:
          text: 带相同 hash tag 的副本会落到不同的分片。
          also:
            - 命名成 {item}:1、{item}:2，后缀不同就打散了。
          fact: 带相同 hash tag 的副本会落在同一个槽。
          why: 参与哈希的只有花括号里的部分。
          check: '{item}:1 和 {item}:2 会落在哪里？'
          right: 同一个槽
          wrong: 不同的槽
      - id: replica-reads-automatic
        weight: 2
        point: copies
        en:
          text: Redis Cluster balances reads over replicas by default.
          also:
            - Just attach more replicas and they start taking reads, with no client change.
          fact: Redis Cluster sends reads to the primary by default.
          why: Clients must opt in to replica reads with READONLY.
          check: What does a cluster replica do with a read by default?
          right: Redirects it to the primary
          wrong: Serves it from its copy
        zh:
          text: Redis Cluster 默认会把读均衡到从节点。
          also:
            - 多挂几个从节点就自动分担读了，客户端不用改。
          fact: Redis Cluster 默认由主节点处理读请求。
          why: 客户端要用 READONLY 显式开启从节点读。
          check: 集群的从节点默认怎么处理读请求？
          right: 重定向到主节点
          wrong: 用自己的数据返回
      - id: replicas-current
        weight: 2
        point: stale
        en:
          text: Redis replicas always return the latest value.
          also:
            - Reading from replicas has no staleness, since they're updated before the write returns.
          fact: Redis replicas can return an older value.
          why: Replication is asynchronous.
          check: What can a replica return just after a write?
          right: The old or new value
          wrong: Only the new value
        zh:
          text: Redis 从节点返回的总是最新值。
          also:
            - 读从节点不会有旧数据，写入返回前它们就更新了。
          fact: Redis 从节点可能返回旧值。
          why: 复制是异步的。
          check: 刚写入之后，从节点可能返回什么？
          right: 旧值或新值
          wrong: 只会是新值
      - id: pubsub-reliable
        weight: 2
        point: stale
        en:
          text: Redis Pub/Sub invalidations reach servers that were briefly disconnected.
          also:
            - If an app server drops off for a moment, it gets the missed invalidations on reconnecting.
          fact: Redis Pub/Sub invalidations reach only the servers connected at the time.
          why: Local copies still need a short TTL.
          check: What happens to a Pub/Sub invalidation sent while a server is disconnected?
          right: That server misses it
          wrong: That server gets it later
        zh:
          text: 短暂断线的服务器也能收到 Redis Pub/Sub 的失效通知。
          also:
            - 应用掉线一会儿没事，重连后会补收漏掉的通知。
          fact: Redis Pub/Sub 的失效通知只发给当时在线的服务器。
          why: 所以本地副本仍然需要较短的 TTL。
          check: 服务器断线期间用 Pub/Sub 发的失效通知会怎样？
          right: 它再也收不到
          wrong: 它重连后收到
      - id: more-cores
        weight: 2
        point: one-node
        en:
          text: More CPU cores let one Redis shard execute a hot key's reads in parallel.
          also:
            - Reads don't conflict, so on a 64-core box the GETs run side by side.
          fact: One Redis shard executes a hot key's reads one at a time.
          why: Extra cores can help with network I/O, but not command execution.
          check: How does one shard execute GETs on a many-core machine?
          right: One at a time
          wrong: In parallel across cores
        zh:
          text: 增加 CPU 核数，一个 Redis 分片就能并行执行热 key 的读。
          also:
            - 读又不冲突，换 64 核的机器，GET 就能同时跑。
          fact: 一个 Redis 分片只能逐条执行热 key 的读。
          why: 多核能分担网络 I/O，分担不了命令执行。
          check: 多核机器上，一个分片怎么执行 GET？
          right: 逐条执行
          wrong: 多核并行执行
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
          wrong:
            - SLOWLOG includes queueing and network time, so an empty log clears Redis.
            - SLOWLOG records every kind of stall, so the cause must be in the client.
          near:
            - We need more evidence than we have so far.
          explanation: Time spent between commands never appears as a slow command.
          probe: Why might that log be empty, and where would you look instead?
        zh:
          text: SLOWLOG 只记录命令的执行时间，其他停顿要靠延迟监控和 INFO 来找。
          also:
            - 把卡顿的时间点和服务当时在做的事对上。
            - 看 LATENCY DOCTOR、latest_fork_usec 和 aof_delayed_fsync。
          wrong:
            - SLOWLOG 包含排队和网络时间，它是空的就说明 Redis 没问题。
            - 任何停顿 SLOWLOG 都会记，所以原因一定在客户端。
          near:
            - 现有的线索还不够。
          explanation: 花在命令之间的时间不会被记成慢命令。
          probe: 那份日志为什么会是空的？你会改看哪里？
      - id: fork
        weight: 3
        en:
          text: Forking for a snapshot or AOF rewrite blocks the main thread while page tables are copied.
          also:
            - Starting the background save freezes a big instance for a moment.
            - The fork in BGSAVE takes time proportional to memory size.
          wrong:
            - The fork stalls because it copies all 40 GB of data to the child.
            - The fork call runs on a background thread, so the main thread carries on.
          near:
            - Persistence is one area I would look at.
          explanation: 40 GB in 4 KB pages needs about 80 MB of page tables.
          probe: What does Redis begin every few minutes whose cost grows with the size of the dataset?
        zh:
          text: 为快照或 AOF 重写执行 fork 时，复制页表会阻塞主线程。
          also:
            - 实例很大时，启动后台保存的那一下会卡住。
            - bgsave 的 fork 耗时和内存大小成正比。
          wrong:
            - fork 卡顿是因为要把 40 GB 数据全部复制给子进程。
            - fork 是后台线程调用的，主线程不受影响。
          near:
            - 持久化是我会看的一个方向。
          explanation: 40 GB 内存按 4 KB 分页，页表约有 80 MB。
          probe: Redis 每隔几分钟会启动什么事情，而且数据越多开销越大？
      - id: memory
        weight: 2
        en:
          text: Copy-on-write during a save adds latency, especially with transparent huge pages or swapping.
          also:
            - Writes have to copy memory pages, and the machine may start to swap.
            - With THP on, each copy-on-write fault can copy 2 MB.
          wrong:
            - Transparent huge pages make copy-on-write cheaper, so I would turn them on.
            - Copy-on-write is triggered by reads, so heavy writing doesn't add to it.
          near:
            - The host's memory settings could be relevant.
          explanation: Heavy writes during a save can nearly double memory use.
          probe: While the child process is running, why do writes get slower, and which host settings make it worse?
        zh:
          text: 保存期间的写时复制会增加延迟，开启透明大页或发生 swap 时尤其严重。
          also:
            - 写入要先复制内存页，机器还可能开始换页。
            - 开着 THP，一次 COW 可能要复制 2 MB。
          wrong:
            - 透明大页能降低写时复制的开销，所以我会打开它。
            - 写时复制是读触发的，写入多并不会加重它。
          near:
            - 宿主机的内存设置可能有关。
          explanation: 保存期间写入很多时，内存占用可能接近翻倍。
          probe: 子进程运行期间，写入为什么会变慢？主机的哪些设置会让它更糟？
      - id: fsync
        weight: 2
        en:
          text: A slow disk delays the AOF fsync, which can block the main thread's writes.
          also:
            - If the disk is busy, appending to the log has to wait.
            - Even with everysec, a lagging fsync stalls the AOF write.
          wrong:
            - With everysec the fsync is in the background, so a slow disk can't block the main thread.
            - Switching to appendfsync always removes the stalls caused by a slow disk.
          near:
            - I would have a look at the disk too.
          explanation: A rewrite or snapshot competes for the same disk.
          probe: How could storage hold up a server that answers from memory?
        zh:
          text: 磁盘慢会拖延 AOF 的 fsync，进而阻塞主线程的写入。
          also:
            - 磁盘一忙，追加日志就得等。
            - 即使是 everysec，fsync 积压也会造成 AOF 追加阻塞。
          wrong:
            - everysec 的 fsync 在后台，磁盘再慢也堵不住主线程。
            - 改成 appendfsync always，就能消除磁盘慢造成的卡顿。
          near:
            - 磁盘我也会看一下。
          explanation: 重写和快照都在争抢同一块磁盘。
          probe: 一个用内存应答的服务，怎么会被存储拖住？
      - id: expiry
        weight: 1
        en:
          text: Many keys expiring or being evicted at once keeps the main thread busy.
          also:
            - A wave of keys timing out together takes time to clean up.
            - The active expire cycle or eviction of big keys stalls the event loop.
          wrong:
            - Expired keys are found by a separate thread, so mass expiry can't stall commands.
            - Giving all the keys the same expiry moment smooths out the clean-up work.
          near:
            - The keys' lifetimes are worth checking.
          explanation: This clean-up is not a command, so it is not logged as one.
          probe: The stalls persist with persistence off, always on the minute. What housekeeping could it be?
        zh:
          text: 大量 key 同时过期或被淘汰，会占住主线程。
          also:
            - 一大批 key 一起到期，清理要花时间。
            - 定期删除或淘汰大 key 会卡住事件循环。
          wrong:
            - 过期 key 由单独的线程查找，集中过期不会卡住命令。
            - 让所有 key 同一时刻过期，清理的压力就平滑了。
          near:
            - key 的生命周期值得查一下。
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
    traps:
      - id: monitor-default-on
        weight: 1
        point: measure
        en:
          text: Redis's latency monitor is enabled by default.
          also:
            - LATENCY LATEST already has the past spikes, with nothing to switch on.
          fact: Redis's latency monitor is disabled by default.
          why: It records events once latency-monitor-threshold is above zero.
          check: When does the latency monitor start recording?
          right: Once a threshold is set
          wrong: As soon as Redis starts
        zh:
          text: Redis 的延迟监控默认是开启的。
          also:
            - 不用开什么，LATENCY LATEST 里已经有之前的毛刺了。
          fact: Redis 的延迟监控默认是关闭的。
          why: latency-monitor-threshold 大于零才会记录。
          check: 延迟监控什么时候开始记录？
          right: 设置阈值之后
          wrong: Redis 一启动
      - id: fork-constant
        weight: 2
        point: fork
        en:
          text: Fork time is independent of a Redis instance's size.
          also:
            - Thanks to copy-on-write, forking 40 GB is as quick as forking one.
          fact: Fork time grows with a Redis instance's size.
          why: More memory means more page tables to copy.
          check: How does fork time change as the dataset grows?
          right: It gets longer
          wrong: It stays the same
        zh:
          text: fork 的耗时和 Redis 实例大小无关。
          also:
            - 有写时复制，fork 40 GB 和 fork 1 GB 一样快。
          fact: fork 的耗时随 Redis 实例变大而增加。
          why: 内存越大，要复制的页表越多。
          check: 数据量变大，fork 的耗时怎么变？
          right: 变得更长
          wrong: 保持不变
      - id: rewrite-no-fork
        weight: 2
        point: fork
        en:
          text: An AOF rewrite runs without forking.
          also:
            - Only snapshots fork, so turning off RDB and keeping AOF gets rid of it.
          fact: An AOF rewrite forks a child, just as BGSAVE does.
          why: Disabling snapshots alone leaves the fork stalls.
          check: What performs an AOF rewrite?
          right: A child process
          wrong: A background thread
        zh:
          text: AOF 重写不需要 fork。
          also:
            - 只有快照才 fork，关掉 RDB 只留 AOF 就没这问题了。
          fact: AOF 重写和 BGSAVE 一样要 fork 子进程。
          why: 只关快照，fork 造成的卡顿还在。
          check: AOF 重写由谁来执行？
          right: 子进程
          wrong: 后台线程
      - id: slowlog-units
        weight: 1
        point: measure
        en:
          text: slowlog-log-slower-than is measured in milliseconds.
          also:
            - The default of 10000 means that a command must take ten seconds to be logged.
          fact: slowlog-log-slower-than is measured in microseconds.
          why: The default of 10000 is ten milliseconds.
          check: What does a SLOWLOG threshold of 10000 mean?
          right: Ten milliseconds
          wrong: Ten seconds
        zh:
          text: slowlog-log-slower-than 的单位是毫秒。
          also:
            - 默认值 10000，就是命令超过十秒才记录。
          fact: slowlog-log-slower-than 的单位是微秒。
          why: 默认值 10000 就是十毫秒。
          check: SLOWLOG 的阈值 10000 表示多久？
          right: 十毫秒
          wrong: 十秒
      - id: cow-per-key
        weight: 2
        point: memory
        en:
          text: Copy-on-write during a save copies only the bytes of the changed key.
          also:
            - Update a 100-byte value while it's saving and just those 100 bytes are duplicated.
          fact: Copy-on-write during a save copies each whole page that is changed.
          why: Even a tiny write to a shared page copies all of it.
          check: What is copied when a small value changes during BGSAVE?
          right: The whole memory page
          wrong: Just that one value
        zh:
          text: 保存期间的写时复制只复制被改的 key 的字节。
          also:
            - 快照时改一个 100 字节的值，就只多拷这 100 字节。
          fact: 保存期间的写时复制会复制被改动的整个页。
          why: 对共享页再小的写入，也要复制一整页。
          check: BGSAVE 期间改一个小值，会复制什么？
          right: 整个内存页
          wrong: 只有这个值
      - id: fragmentation-swap
        weight: 1
        point: memory
        en:
          text: A mem_fragmentation_ratio well above one indicates swapping.
          also:
            - If the ratio is around two, that tells me part of Redis has been swapped out.
          fact: A mem_fragmentation_ratio well below one can indicate swapping.
          why: The ratio is resident memory over allocated memory.
          check: Which fragmentation ratio suggests swapping?
          right: Well below one
          wrong: Well above one
        zh:
          text: mem_fragmentation_ratio 远大于 1 说明发生了 swap。
          also:
            - 碎片率到 2 左右，就是有一部分被换出去了。
          fact: mem_fragmentation_ratio 明显小于 1 才提示可能发生了 swap。
          why: 这个比值是常驻内存除以已分配的内存。
          check: 什么样的碎片率提示发生了 swap？
          right: 明显小于 1
          wrong: 明显大于 1
      - id: no-fsync-on-rewrite-free
        weight: 2
        point: fsync
        en:
          text: Enabling no-appendfsync-on-rewrite has no effect on durability.
          also:
            - I skip fsync during rewrites to avoid the stalls, and we still lose one second at most.
          fact: Enabling no-appendfsync-on-rewrite widens the loss window during saves and rewrites.
          why: Redis skips the AOF fsync while the child runs.
          check: With no-appendfsync-on-rewrite on, how much can a power cut during a rewrite lose?
          right: Tens of seconds of writes
          wrong: At most a second of writes
        zh:
          text: 开启 no-appendfsync-on-rewrite 不影响数据安全。
          also:
            - 重写期间不刷盘就不卡了，而且最多还是只丢一秒。
          fact: 开启 no-appendfsync-on-rewrite 会扩大保存和重写期间的丢失窗口。
          why: 子进程运行期间，Redis 不再对 AOF 执行 fsync。
          check: 开启 no-appendfsync-on-rewrite 后，重写期间断电可能丢多少？
          right: 几十秒的写入
          wrong: 最多一秒的写入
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
          wrong:
            - The primary replies only after a replica has the write, so promotion is safe.
            - The promoted replica first reads its missing writes from the dead primary's AOF.
          near:
            - Replication is one thing to examine.
          explanation: The old primary's own log does not help once another node has taken over.
          probe: The primary crashes just after replying, and another node takes over. Where is that write?
        zh:
          text: 复制是异步的，被提升的从节点可能缺少已确认的写入。
          also:
            - 主节点返回 OK 之后，还没同步就挂了。
            - 主从切换会丢掉复制延迟内的数据。
          wrong:
            - 主节点等从节点收到写入才回复，所以切换是安全的。
            - 从节点被提升前，会先从宕机主节点的 AOF 里补齐缺的写入。
          near:
            - 复制是需要审视的一环。
          explanation: 别的节点接管之后，旧主自己的日志也帮不上忙。
          probe: 主节点刚回复完就崩溃了，另一个节点接管，这条写入在哪里？
      - id: split-brain
        weight: 3
        en:
          text: A partitioned old primary keeps taking writes, which are discarded when it rejoins.
          also:
            - For a while there are two masters, and one side's changes are thrown away.
            - After a split brain, the demoted master resyncs and loses its writes.
          wrong:
            - When the partition heals, the two primaries merge their writes.
            - By default, a primary under Sentinel turns read-only as soon as it is cut off.
          near:
            - Network partitions complicate things.
          explanation: Redis does not merge diverged histories.
          probe: The primary is cut off from its peers but not from some clients. What becomes of their updates?
        zh:
          text: 被分区隔开的旧主仍在接受写入，重新加入时这些写入会被丢弃。
          also:
            - 有一阵子有两个主，其中一边的修改会被扔掉。
            - 脑裂之后旧 master 降级并全量同步，数据就丢了。
          wrong:
            - 分区恢复后，两个主节点会合并各自的写入。
            - 哨兵模式下，主节点一被隔离默认就会变成只读。
          near:
            - 网络分区会让事情变复杂。
          explanation: Redis 不会合并已经分叉的数据。
          probe: 主节点和其他节点断开了，但部分客户端还连得上，它们的更新最后会怎样？
      - id: fsync
        weight: 1
        en:
          text: With AOF flushed every second, a power failure loses the latest writes.
          also:
            - The last second may not have reached the disk.
            - appendfsync everysec acknowledges before the fsync.
          wrong:
            - With everysec, a write is on disk by the time it is acknowledged.
            - Unflushed AOF data sits in the page cache, which survives a power cut.
          near:
            - The AOF settings make a difference.
          explanation: Flushing on every write closes this gap, at a cost in throughput.
          probe: All the machines lose power together. What is missing afterwards?
        zh:
          text: AOF 每秒刷盘时，断电会丢失最近的写入。
          also:
            - 最后一秒的数据可能还没落盘。
            - appendfsync everysec 是先返回再 fsync。
          wrong:
            - everysec 下，写入被确认时就已经落盘了。
            - 没刷盘的 AOF 数据在页缓存里，断电也不会丢。
          near:
            - AOF 的配置会有影响。
          explanation: 每次写入都刷盘可以堵住这个缺口，但吞吐会下降。
          probe: 所有机器同时断电，恢复之后少了什么？
      - id: narrow
        weight: 2
        en:
          text: WAIT and min-replicas-to-write narrow the loss window but do not give strong consistency.
          also:
            - You can wait for copies or refuse writes without them, yet it is not a guarantee.
            - min-replicas-max-lag bounds split-brain loss, and WAIT is only best effort across failover.
          wrong:
            - WAIT after each write makes Redis strongly consistent.
            - min-replicas-to-write removes the loss window completely.
          near:
            - There are some settings that help.
          explanation: Failover is not tied to which replicas confirmed a write.
          probe: Which settings or commands reduce the risk, and how far do they get you?
        zh:
          text: WAIT 和 min-replicas-to-write 能缩小丢失窗口，但做不到强一致。
          also:
            - 可以等副本确认，或者没有副本就拒绝写，但仍不是绝对保证。
            - min-replicas-max-lag 限制脑裂的损失，WAIT 在切换时只是尽力而为。
          wrong:
            - 每次写完调用 WAIT，Redis 就是强一致的了。
            - min-replicas-to-write 能彻底消除丢失窗口。
          near:
            - 有一些配置能起到帮助。
          explanation: 故障转移并不以哪些从节点确认过写入为准。
          probe: 哪些配置或命令可以降低风险？能做到什么程度？
      - id: ledger
        weight: 2
        en:
          text: Keep balances in a transactional database and treat Redis as a rebuildable copy.
          also:
            - Money should live in a proper database, with Redis just a cache.
            - Use a durable system of record and reconcile Redis against it.
          wrong:
            - Redis alone is a safe ledger, since MULTI gives the same durability as a database commit.
            - Keep Redis as the source of truth and copy it to a database nightly, and nothing can be lost.
          near:
            - Money calls for a more careful design.
          explanation: A lost write then costs a rebuild rather than money.
          probe: If not one payment may go missing, what design do you recommend?
        zh:
          text: 余额应存在事务型数据库里，Redis 只作为可重建的副本。
          also:
            - 钱要放在真正的数据库里，Redis 只当缓存。
            - 以 DB 流水为准，Redis 和它对账。
          wrong:
            - 只用 Redis 记账就很安全，MULTI 的持久性和数据库提交一样。
            - 以 Redis 为准，每晚同步到数据库，就什么都不会丢。
          near:
            - 涉及钱的设计要更谨慎。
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
    traps:
      - id: wait-rolls-back
        weight: 2
        point: narrow
        en:
          text: A write is rolled back if WAIT times out.
          also:
            - If too few replicas answer, Redis undoes it, so I can safely retry.
          fact: A write stays applied on the primary if WAIT times out.
          why: WAIT only reports how many replicas confirmed it.
          check: What happens to the write when WAIT times out?
          right: It stays on the primary
          wrong: It is rolled back
        zh:
          text: WAIT 超时后，写入会被回滚。
          also:
            - 确认的从节点不够，Redis 就撤销这次写，我可以放心重试。
          fact: WAIT 超时后，写入在主节点上依然生效。
          why: WAIT 只是报告有几个从节点确认了。
          check: WAIT 超时后，那次写入会怎样？
          right: 留在主节点上
          wrong: 被自动回滚
      - id: wait-fsyncs
        weight: 2
        point: narrow
        en:
          text: WAIT confirms that replicas have flushed the write to disk.
          also:
            - When WAIT returns two, it's been fsynced on two replicas.
          fact: WAIT confirms only that replicas have received the write.
          why: Confirming an fsync takes WAITAOF, added in Redis 7.2.
          check: What does WAIT confirm about replicas?
          right: They received the write
          wrong: They fsynced the write
        zh:
          text: WAIT 能确认从节点已经把写入刷盘。
          also:
            - WAIT 返回 2，就是两个从节点都 fsync 了。
          fact: WAIT 只能确认从节点收到了写入。
          why: 确认刷盘要用 Redis 7.2 新增的 WAITAOF。
          check: WAIT 确认的是从节点的什么状态？
          right: 已收到写入
          wrong: 已把写入刷盘
      - id: min-replicas-sync
        weight: 2
        point: narrow
        en:
          text: min-replicas-to-write makes each write wait for that many replicas.
          also:
            - Set it to one and the client gets no OK until a replica has that write.
          fact: min-replicas-to-write checks only that enough replicas were recently in contact.
          why: Each write is still replicated asynchronously.
          check: What does min-replicas-to-write check?
          right: Replicas were recently in contact
          wrong: Replicas received this write
        zh:
          text: min-replicas-to-write 让每次写入都等指定数量的从节点。
          also:
            - 设成 1，从节点没收到这条写入，客户端就拿不到 OK。
          fact: min-replicas-to-write 只检查是否有足够的从节点最近保持联系。
          why: 每次写入仍然是异步复制的。
          check: min-replicas-to-write 检查的是什么？
          right: 从节点最近有联系
          wrong: 从节点收到本次写入
      - id: cluster-consensus
        weight: 2
        point: async
        en:
          text: Redis Cluster commits each write through a majority.
          also:
            - Move from Sentinel to Cluster and writes go through Raft, so they can't be lost.
          fact: Redis Cluster replicates each write asynchronously.
          why: Its voting concerns failover, not individual writes.
          check: What does Redis Cluster use majority voting for?
          right: Choosing a new primary
          wrong: Committing each write
        zh:
          text: Redis Cluster 的每次写入都经过多数派提交。
          also:
            - 从哨兵换成 Cluster，写入走 Raft，就不会丢了。
          fact: Redis Cluster 的每次写入都是异步复制的。
          why: 它的投票针对故障转移，而不是单次写入。
          check: Redis Cluster 的多数派投票用来做什么？
          right: 选出新的主节点
          wrong: 提交每一次写入
      - id: empty-restart-recovers
        weight: 2
        point: async
        en:
          text: A node that restarts empty and stays primary gets its data back from its replicas.
          also:
            - If the master comes back with nothing before a failover, it just resyncs from a replica.
          fact: A node that restarts empty and stays primary makes its replicas empty too.
          why: Replication flows only from the primary to the replicas.
          check: What happens if a primary restarts empty and is still the primary?
          right: The replicas are wiped
          wrong: The replicas restore it
        zh:
          text: 主节点空着重启后仍是主节点时，会从它的从节点找回数据。
          also:
            - 还没切换 master 就空着起来了也没事，从从节点同步回来就行。
          fact: 主节点空着重启后仍是主节点时，会把它的从节点也清空。
          why: 复制只会从主节点流向从节点。
          check: 主节点重启后没有数据，且仍是主节点，会怎样？
          right: 从节点被清空
          wrong: 从节点帮它恢复
      - id: lua-durable
        weight: 2
        point: ledger
        en:
          text: A Lua script's atomicity makes its writes durable.
          also:
            - I do the transfer in a script, so once it returns a failover can't lose it.
          fact: A Lua script's writes are only as durable as any other Redis write.
          why: Atomic execution changes neither fsync nor replication.
          check: What does running a transfer in Lua guarantee?
          right: No interleaved commands
          wrong: No loss in failover
        zh:
          text: Lua 脚本的原子性能保证它的写入不丢。
          also:
            - 转账放在脚本里，只要返回了，主从切换也丢不了。
          fact: Lua 脚本的写入和普通写入一样可能丢失。
          why: 原子执行不改变刷盘和复制的方式。
          check: 用 Lua 执行转账能保证什么？
          right: 中间不插入别的命令
          wrong: 主从切换后不丢失
      - id: aof-protects-eviction
        weight: 2
        point: ledger
        en:
          text: AOF lets Redis reload keys that were evicted.
          also:
            - If LRU drops a balance, it's still in the log and gets loaded back on demand.
          fact: AOF records an eviction as a deletion.
          why: Redis serves only what is in memory, so an evicted balance is gone.
          check: What does reading an evicted key return when AOF is on?
          right: Nothing, as it was deleted
          wrong: The value reloaded from disk
        zh:
          text: 开了 AOF，Redis 就能重新加载被淘汰的 key。
          also:
            - 余额被 LRU 淘汰了也还在日志里，用到时会加载回来。
          fact: AOF 会把淘汰记录成一次删除。
          why: Redis 只从内存提供数据，被淘汰的余额就没了。
          check: 开启 AOF 时，读被淘汰的 key 会得到什么？
          right: 空，它已被删除
          wrong: 从磁盘加载的值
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
