topic: concurrency
questions:
  - slug: concurrency-vs-parallelism
    level: 1
    tags: [concurrency, style-startup, style-enterprise]
    en:
      text: What is the difference between concurrency and parallelism, and what kind of work benefits from each?
      model_answer: >-
        Concurrency is about juggling tasks, and parallelism is about doing them at once. A concurrent program
        has several tasks under way in the same period, and one core can manage that by switching between
        them. A parallel program really executes several things at the same instant, so it needs more than one
        core. For work that mostly waits on the network or disk, concurrency is enough, because another task
        uses the time spent waiting. For heavy computation, such as encoding video, you only finish sooner by
        spreading the work over more cores.
      hint: Picture one cook with three pans, then three cooks.
      clarification: I mean the two ideas in general, in any language, on one machine.
    zh:
      text: 并发和并行有什么区别？它们分别适合什么样的任务？
      model_answer: >-
        并发说的是同时应付多件事，并行说的是同时做多件事。并发是一段时间里有多个任务都在推进，一个核来回切换也能做到。并行是同一瞬间真的有多个任务在跑，所以必须有多个核。如果任务大部分时间在等网络或磁盘，并发就够了，等待的时间可以让给别的任务。如果是视频编码这种大量计算的任务，只有分到多个核上才能更快做完。
      hint: 想象一个厨师照看三口锅，再想象三个厨师。
      clarification: 我问的是单机上这两个概念本身，不限编程语言。
    key_points:
      - id: interleaved
        weight: 3
        en:
          text: Concurrency means several tasks make progress in overlapping periods, even by taking turns on one core.
          also:
            - Concurrent tasks take turns, so they only seem to run together.
            - Concurrency interleaves tasks by time slicing on a single CPU.
          wrong:
            - Concurrency means that tasks must execute at exactly the same instant.
            - Concurrency means finishing one task completely before starting the next.
          near:
            - Concurrency has to do with multiple tasks.
          explanation: Concurrency describes how work is organised and needs no extra hardware.
          probe: How can a machine with one core play music while you type?
        zh:
          text: 并发是多个任务在同一时间段内交替推进，单核也可以做到。
          also:
            - 并发是大家轮流执行，只是看起来像同时。
            - 并发靠时间片切换，在一个 CPU 上交替跑多个任务。
          wrong:
            - 并发是指多个任务必须在同一时刻执行。
            - 并发是指一个任务彻底做完，再开始下一个。
          near:
            - 并发和多个任务有关。
          explanation: 并发描述的是任务的组织方式，不依赖额外的硬件。
          probe: 只有一个核的电脑，为什么能一边放音乐一边让你打字？
      - id: simultaneous
        weight: 3
        en:
          text: Parallelism means tasks run at the same instant on multiple cores.
          also:
            - Parallel tasks really are running at the very same time.
            - Parallelism is simultaneous execution, which needs a multi-core CPU.
          wrong:
            - Parallelism means tasks taking turns on one core so fast that they look simultaneous.
            - Parallelism requires several machines, and cores within one machine do not count.
          near:
            - Parallelism is a related but separate idea.
          explanation: Without several execution units, tasks can only alternate.
          probe: What becomes possible for two tasks on an eight-core machine that a one-core machine cannot offer?
        zh:
          text: 并行是多个任务在同一时刻运行在多个核上。
          also:
            - 并行是真正的同时执行。
            - 并行需要多核 CPU，每个核各跑一个任务。
          wrong:
            - 并行是多个任务在一个核上快速轮流，看起来像同时执行。
            - 并行必须有多台机器，一台机器上的多个核不算。
          near:
            - 并行是一个相关但不同的概念。
          explanation: 没有多个执行单元，任务就只能交替进行。
          probe: 两个任务放到八核机器上，有什么是单核机器做不到的？
      - id: workloads
        weight: 2
        en:
          text: Concurrency helps I/O-bound work by overlapping waits, while CPU-bound work needs parallelism to speed up.
          also:
            - Taking turns helps when tasks wait a lot, but heavy calculation needs more cores.
            - Use concurrency for I/O-intensive jobs and parallelism for CPU-intensive ones.
          wrong:
            - I/O-bound work needs more cores, while CPU-bound work speeds up just by interleaving.
            - Concurrency helps I/O-bound work by making each network round trip shorter.
          near:
            - Different workloads have different needs.
          explanation: Switching can fill idle time but cannot create computing power.
          probe: On one core, would ten threads speed up ten downloads, ten video encodes, or both, and why?
        zh:
          text: I/O 密集型任务靠并发利用等待时间，CPU 密集型任务要靠并行才能加速。
          also:
            - 老在等待的任务轮流做就能变快，纯计算得靠多核。
            - IO 密集适合并发，计算密集适合并行。
          wrong:
            - I/O 密集型任务需要更多的核，CPU 密集型任务靠交替执行就能加速。
            - 并发对 I/O 密集型有用，是因为它缩短了每次网络往返的时间。
          near:
            - 不同的任务有不同的需求。
          explanation: 切换能填满空闲时间，但变不出额外的算力。
          probe: 单核上开十个线程，能加快十个下载任务，还是十个视频编码任务？为什么？
    misconceptions:
      - id: needs-cores
        point: interleaved
        en:
          text: Concurrency is impossible on a single core.
          also:
            - You must have several cores for tasks to be concurrent.
          challenge: How did single-core computers keep several programs going?
          correction: One core supports concurrency by switching between tasks. Only parallelism needs several cores.
        zh:
          text: 单核 CPU 上无法实现并发。
          also:
            - 必须有多个核，任务才能并发。
          challenge: 那早年的单核电脑是怎么同时开着好几个程序的？
          correction: 单核靠任务切换就能并发，只有并行才需要多核。
    traps:
      - id: gil-parallel
        weight: 2
        point: workloads
        en:
          text: With the GIL, CPython threads run pure Python computation in parallel.
          also:
            - In standard Python I'd just start eight threads and the number-crunching loop uses eight cores.
          fact: With the GIL, only one CPython thread runs Python bytecode at a time.
          why: CPU-bound Python code needs processes or a free-threaded build.
          check: How many threads can run bytecode at once under the GIL?
          right: Just one
          wrong: One per core
        zh:
          text: 有 GIL 时，CPython 的多个线程能并行执行纯 Python 计算。
          also:
            - 标准的 Python 开八个线程，计算循环就能用满八个核。
          fact: 有 GIL 时，CPython 同一时刻只有一个线程在执行字节码。
          why: CPU 密集的 Python 代码要用多进程，或者无 GIL 的构建。
          check: 在 GIL 下，同一时刻有几个线程能执行字节码？
          right: 只有一个
          wrong: 每个核一个
      - id: async-parallel
        weight: 2
        point: simultaneous
        en:
          text: Async functions on one event loop execute in parallel on several cores.
          also:
            - With Promise.all, Node spreads my JavaScript functions across the CPUs.
          fact: Async functions on one event loop take turns on a single thread.
          why: Only their waits overlap.
          check: How do async functions on one event loop share the CPU?
          right: They take turns
          wrong: They run simultaneously
        zh:
          text: 同一个事件循环里的异步函数会在多个核上并行执行。
          also:
            - 用 Promise.all，Node 就会把我的 JS 函数分到多个 CPU 上跑。
          fact: 同一个事件循环里的异步函数在一个线程上轮流执行。
          why: 重叠的只是它们的等待时间。
          check: 同一个事件循环里的异步函数怎么使用 CPU？
          right: 轮流执行
          wrong: 同时执行
      - id: linear-speedup
        weight: 2
        point: workloads
        en:
          text: Doubling the cores halves any program's running time.
          also:
            - Parallelism scales linearly whatever the code, so eight cores means eight times as fast.
          fact: A program's serial part limits what extra cores can gain.
          why: By Amdahl's law, ten per cent serial work caps the speed-up at ten.
          check: What limits the speed-up from adding more and more cores?
          right: The program's serial part
          wrong: Only the core count
        zh:
          text: 核数翻倍，任何程序的耗时都会减半。
          also:
            - 不管什么代码，并行都是线性加速，八个核就快八倍。
          fact: 程序的串行部分限制了增加核数的收益。
          why: 按阿姆达尔定律，一成串行就让加速比不超过十。
          check: 不断增加核数，加速比受什么限制？
          right: 程序的串行部分
          wrong: 只受核数限制
      - id: single-core-no-races
        weight: 2
        point: interleaved
        en:
          text: Threads on a single core cannot have race conditions.
          also:
            - With one core nothing's truly simultaneous, so you don't need locks.
          fact: Threads on a single core can have race conditions.
          why: A thread can be pre-empted in the middle of an update.
          check: What does a race between threads require?
          right: Just interleaved execution
          wrong: At least two cores
        zh:
          text: 单核上的多个线程不会出现竞态条件。
          also:
            - 只有一个核就没有真正的同时执行，所以不用加锁。
          fact: 单核上的多个线程也会出现竞态条件。
          why: 线程可能在更新到一半时被抢占。
          check: 线程之间出现竞态需要什么条件？
          right: 交替执行就够了
          wrong: 至少有两个核
      - id: needs-threads
        weight: 2
        point: interleaved
        en:
          text: Concurrency requires multiple threads.
          also:
            - With only one thread you can't be concurrent at all.
          fact: Concurrency is possible on a single thread.
          why: An event loop or coroutines can interleave many tasks.
          check: What is the fewest threads that a concurrent program needs?
          right: One
          wrong: Two
        zh:
          text: 并发必须有多个线程。
          also:
            - 只有一个线程的话，根本谈不上并发。
          fact: 单个线程也可以实现并发。
          why: 事件循环或协程就能让很多任务交替推进。
          check: 并发的程序最少需要几个线程？
          right: 一个
          wrong: 两个
      - id: blocked-burns-cpu
        weight: 2
        point: workloads
        en:
          text: A thread blocked on I/O keeps its core busy.
          also:
            - While it's waiting on the network, that thread hogs the CPU and no other can run there.
          fact: A thread blocked on I/O gives up its core.
          why: The scheduler runs other threads until the data arrives.
          check: What does the core do while a thread is blocked on I/O?
          right: Runs other threads
          wrong: Spins for that thread
        zh:
          text: 阻塞在 I/O 上的线程会一直占着 CPU 核。
          also:
            - 等网络的时候，这个线程霸着 CPU，别的线程上不来。
          fact: 阻塞在 I/O 上的线程会让出 CPU 核。
          why: 数据到达之前，调度器会运行其他线程。
          check: 线程阻塞在 I/O 上时，CPU 核在做什么？
          right: 运行其他线程
          wrong: 为它空转等待
      - id: goroutines-one-core
        weight: 1
        point: simultaneous
        en:
          text: Goroutines are concurrent but can never run in parallel.
          also:
            - Go multiplexes all its goroutines on one thread, so they only use one core.
          fact: Goroutines can run in parallel on several cores.
          why: The runtime schedules them on multiple threads, up to GOMAXPROCS at once.
          check: How many cores can one Go program's goroutines use?
          right: Up to GOMAXPROCS
          wrong: Only ever one
        zh:
          text: goroutine 只能并发，不能并行。
          also:
            - Go 把所有 goroutine 放在一个线程上调度，只能用一个核。
          fact: goroutine 可以在多个核上并行执行。
          why: 运行时把它们调度到多个线程上，同时最多 GOMAXPROCS 个。
          check: 一个 Go 程序的 goroutine 能用几个核？
          right: 最多 GOMAXPROCS 个
          wrong: 始终只有一个
    stretch:
      en:
        probe: If a fifth of a job has to run sequentially, how much faster can it get with unlimited cores?
        text: The speed-up is at most five times, because the sequential part remains.
        also:
          - Amdahl's law caps it at 5x.
        explanation: Even if the parallel part takes no time, a fifth of the original time is left.
      zh:
        probe: 如果一个任务有五分之一只能串行执行，核数无限多时它最多能快多少？
        text: 最多快五倍，因为串行部分的耗时省不掉。
        also:
          - 按 Amdahl 定律，加速比上限是 5。
        explanation: 即使并行部分耗时为零，也还剩下原来五分之一的时间。

  - slug: concurrency-lost-increment
    level: 1
    tags: [concurrency, locks, style-enterprise, style-china-internet]
    en:
      text: Two threads each add one to a shared counter a million times, and the total comes out below two million. Why, and how would you fix it?
      model_answer: >-
        It is a race condition. The increment is not atomic, because the machine reads the value, adds one and
        writes it back in separate steps. If both threads load 5 before either stores, both store 6, and one of
        the two updates disappears. How often that happens depends on scheduling, so the total changes from run
        to run. To fix it I would make the whole update indivisible, by holding a mutex around it or, for a
        plain counter, by using an atomic add.
      hint: Think about what the processor really does for that one line.
      clarification: The threads are in one process and use an ordinary integer variable, with nothing else around it.
    zh:
      text: 两个线程各对一个共享计数器加一，重复一百万次，最后结果却不到两百万。这是为什么？你会怎么修？
      model_answer: >-
        这是典型的竞态条件。加一并不是原子操作，实际要分三步：先读取，再加一，最后写回。如果两个线程都先读到 5，又都写回 6，其中一次更新就没了。发生多少次取决于调度，所以每次运行的结果都不一样。修复的办法是让整个更新不可分割，可以用互斥锁包起来，简单的计数直接用原子加法就行。
      hint: 想想这一行代码到了 CPU 上究竟是怎么执行的。
      clarification: 两个线程在同一个进程里，用的是普通的整数变量，没有任何其他处理。
    key_points:
      - id: three-steps
        weight: 3
        en:
          text: 'An increment is not atomic: it is a separate read, add and write.'
          also:
            - Adding one takes several steps, and another thread can cut in between them.
            - '`count++` is a non-atomic read-modify-write.'
          wrong:
            - An increment is one line of code, so it executes as one atomic step.
            - The increment is non-atomic because the integer is written one byte at a time.
          near:
            - It is worth looking at what an increment involves.
          explanation: One line of source can be several machine operations.
          probe: What does the processor have to do to carry out `count += 1`?
        zh:
          text: 自增不是原子操作，而是读取、加一、写回三步。
          also:
            - 加一要分好几步，中间可能被别的线程插进来。
            - '`count++` 是 read-modify-write，没有原子性。'
          wrong:
            - 自增只有一行代码，所以是一步完成的原子操作。
            - 自增不是原子的，是因为整数是一个字节一个字节写入的。
          near:
            - 值得看一看自增到底做了什么。
          explanation: 一行源代码可能对应多个机器操作。
          probe: CPU 执行 `count += 1` 时，具体要做哪些事？
      - id: lost-update
        weight: 2
        en:
          text: Both threads can read the same old value, so one update overwrites the other.
          also:
            - They both see 5 and both write 6.
            - The threads race and an update is lost.
          wrong:
            - When both threads write at once, the hardware detects it and cancels both updates.
            - The total is low because the scheduler skips some of a thread's loop iterations.
          near:
            - The two threads can get in each other's way.
          explanation: Two increments based on the same value raise the counter only once.
          probe: The counter is 5 and both threads reach that line together. What might each of them do?
        zh:
          text: 两个线程可能读到同一个旧值，一个的更新覆盖了另一个。
          also:
            - 两边都读到 5，又都写回 6。
            - 线程之间出现竞态，导致更新丢失。
          wrong:
            - 两个线程同时写的时候，硬件会发现冲突并把两次更新都取消。
            - 结果偏小，是因为调度器跳过了线程的一部分循环。
          near:
            - 两个线程可能互相影响。
          explanation: 基于同一个值的两次自增，只会让计数器加一。
          probe: 计数器现在是 5，两个线程一起走到这一行，各自可能会做什么？
      - id: protect
        weight: 3
        en:
          text: Protect the update with a lock or use an atomic increment.
          also:
            - Let only one thread at a time change the counter.
            - Use a mutex around the critical section, or an atomic integer.
          wrong:
            - Give each thread its own lock to hold around the shared increment.
            - Lock only the final write, and the read before it can stay outside.
          near:
            - The counter needs to be handled more carefully.
          explanation: Either makes the three steps indivisible to other threads.
          probe: What would you change so that the total is right on every run?
        zh:
          text: 用锁保护这次更新，或者改用原子自增。
          also:
            - 同一时间只让一个线程改计数器。
            - 给临界区加 mutex，或者用 atomic 原子类。
          wrong:
            - 给每个线程各配一把锁，自增共享变量时各锁各的。
            - 只锁最后写回的那一步就行，前面的读可以放在锁外。
          near:
            - 这个计数器需要更小心地处理。
          explanation: 两种办法都能让这三步在其他线程看来不可分割。
          probe: 要让每次运行的结果都正确，你会怎么改？
    misconceptions:
      - id: volatile-fixes
        point: protect
        en:
          text: Declaring the counter volatile makes the increment thread-safe.
          also:
            - Just add volatile and the total will be right.
          challenge: Suppose both threads read the very latest value at the same moment. What does each write back?
          correction: Volatile at most controls visibility and ordering. It does not join the read and the write into one operation.
        zh:
          text: 把计数器声明成 volatile，自增就线程安全了。
          also:
            - 加个 volatile 结果就对了。
          challenge: 假设两个线程同时读到了最新的值，它们各自会写回什么？
          correction: volatile 最多保证可见性和有序性，不会把读和写合成一个操作。
    traps:
      - id: atomic-get-set
        weight: 3
        point: protect
        en:
          text: An atomic get followed by an atomic set is an atomic increment.
          also:
            - Make it an AtomicInteger and do set of get plus one, and that's safe.
          fact: An atomic increment needs one read-modify-write operation.
          why: Another thread can update between the get and the set.
          check: Which use of an atomic counter loses no updates?
          right: One incrementAndGet call
          wrong: A get, then a set
        zh:
          text: 先原子地 get 再原子地 set，就是原子的自增。
          also:
            - 换成 AtomicInteger，然后 set(get() + 1) 就安全了。
          fact: 原子的自增需要一次完整的读改写操作。
          why: get 和 set 之间，别的线程仍然可以更新。
          check: 原子计数器怎么用才不会丢更新？
          right: 调一次 incrementAndGet
          wrong: 先 get 再 set
      - id: single-core-safe
        weight: 2
        point: lost-update
        en:
          text: Lost updates can happen only on multiple cores.
          also:
            - On a single core this would always give two million, as threads just take turns.
          fact: Lost updates can happen on a single core too.
          why: A thread can be pre-empted between its read and its write.
          check: What can a separate read, add and write do on a single core?
          right: Still lose updates
          wrong: Always count correctly
        zh:
          text: 只有多核才会丢失更新。
          also:
            - 单核上线程是轮流跑的，结果肯定是两百万。
          fact: 单核上同样可能丢失更新。
          why: 线程可能在读和写之间被抢占。
          check: 分成读、加、写三步的自增在单核上会怎样？
          right: 仍可能丢更新
          wrong: 结果总是正确
      - id: minimum-million
        weight: 1
        point: lost-update
        en:
          text: The racy total can never fall below one million.
          also:
            - At worst every pair collides, so one million is the floor.
          fact: The racy total can fall below one million.
          why: One stale write can wipe out many of the other thread's increments.
          check: How many increments can one stale write erase?
          right: Any number of them
          wrong: At most a single one
        zh:
          text: 有竞争时，结果也不可能低于一百万。
          also:
            - 最坏就是每次都撞上，所以下限是一百万。
          fact: 有竞争时，结果可能低于一百万。
          why: 一次过期的写入就能抹掉另一个线程的很多次自增。
          check: 一次过期的写入最多能抹掉多少次自增？
          right: 任意多次
          wrong: 最多一次
      - id: atomic-uses-mutex
        weight: 2
        point: protect
        en:
          text: AtomicInteger works by taking a mutex internally.
          also:
            - The atomic class is just synchronized underneath, so the losing thread goes to sleep.
          fact: AtomicInteger works through atomic CPU instructions.
          why: Compare-and-swap or fetch-and-add needs no thread to block.
          check: What does AtomicInteger rely on?
          right: Atomic CPU instructions
          wrong: An internal mutex
        zh:
          text: AtomicInteger 内部是靠加互斥锁实现的。
          also:
            - 原子类底层就是 synchronized，没抢到的线程会挂起。
          fact: AtomicInteger 是靠 CPU 的原子指令实现的。
          why: CAS 或 fetch-and-add 不需要阻塞线程。
          check: AtomicInteger 依靠什么实现？
          right: CPU 的原子指令
          wrong: 内部的互斥锁
      - id: one-instruction-atomic
        weight: 2
        point: three-steps
        en:
          text: A plain x86 increment instruction on memory is atomic across cores.
          also:
            - If it compiles down to a single inc, there's no race any more.
          fact: An x86 increment on memory needs the lock prefix to be atomic across cores.
          why: One instruction still performs a separate load and store.
          check: What makes an x86 memory increment atomic across cores?
          right: The lock prefix
          wrong: Being a single instruction
        zh:
          text: x86 上普通的内存自增指令在多核之间是原子的。
          also:
            - 只要编译成一条 inc 指令，就没有竞争了。
          fact: x86 的内存自增要加 lock 前缀才在多核之间是原子的。
          why: 一条指令内部仍然分为读和写。
          check: x86 的内存自增靠什么在多核之间保持原子？
          right: 加 lock 前缀
          wrong: 只有一条指令
      - id: lock-boxed-counter
        weight: 2
        point: protect
        en:
          text: Synchronising on the Integer counter itself protects its increments.
          also:
            - In Java I'd box the count and write synchronized on count around count++.
          fact: Protecting the increments needs one fixed lock object.
          why: Integer is immutable, so each increment switches to a different object.
          check: What should Java code synchronise on here?
          right: A fixed, shared object
          wrong: The boxed counter itself
        zh:
          text: 对 Integer 计数器本身加锁就能保护自增。
          also:
            - Java 里把 count 声明成 Integer，用 synchronized(count) 包住 count++ 就行。
          fact: 保护自增需要一个固定不变的锁对象。
          why: Integer 是不可变的，每次自增都换成了另一个对象。
          check: 这里的 Java 代码应该对什么加锁？
          right: 一个固定的共享对象
          wrong: 装箱的计数器本身
      - id: longadder-snapshot
        weight: 1
        point: protect
        en:
          text: LongAdder's sum is an atomic snapshot during concurrent updates.
          also:
            - LongAdder is faster, and sum gives an exact point-in-time value while threads are adding.
          fact: LongAdder's sum may miss updates made while it is being calculated.
          why: It adds up several cells one at a time.
          check: When is LongAdder's sum guaranteed to be exact?
          right: Once updates have stopped
          wrong: Even during concurrent updates
        zh:
          text: 并发更新时，LongAdder 的 sum 是一个原子的快照。
          also:
            - LongAdder 更快，而且别的线程还在加的时候，sum 也是某一刻的精确值。
          fact: LongAdder 的 sum 可能漏掉求和期间发生的更新。
          why: 它是把多个单元逐个加起来的。
          check: LongAdder 的 sum 在什么时候保证精确？
          right: 更新停止之后
          wrong: 并发更新期间也行
    stretch:
      en:
        probe: With an atomic counter, is "if the count is below the limit, add one" safe?
        text: No, the check and the increment are separate, so they need one lock or a compare-and-swap loop.
        also:
          - 'It is a check-then-act race: both threads can pass the test before either adds.'
        explanation: Two atomic operations in a row are not atomic together.
      zh:
        probe: 换成原子计数器以后，“如果没到上限就加一”这段逻辑安全吗？
        text: 不安全，判断和自增是两步，要放进同一把锁或者用 CAS 循环。
        also:
          - 这是 check-then-act 竞态，两个线程可能同时通过判断。
        explanation: 两个原子操作连在一起，整体并不是原子的。

  - slug: concurrency-deadlock
    level: 2
    parent: concurrency-lost-increment
    tags: [concurrency, locks, style-china-internet, style-enterprise]
    en:
      text: In a game server, giving an item locks the giver's inventory and then the receiver's, and now and then two threads hang for ever. What is happening, what conditions make it possible, and how would you prevent it?
      model_answer: >-
        That is a deadlock. A gift from A to B has locked A, one from B to A has locked B, and each now waits
        for the lock the other owns. It takes four things together: exclusive locks, holding one while waiting
        for another, no way to take a lock away, and a cycle of waiters. I would remove the cycle by always
        locking the player with the smaller ID first, whichever way the item goes. If no order is possible, I
        would try the second lock with a timeout, and on failure release the first and retry after a random
        pause.
      hint: Try two gifts between the same players in opposite directions.
      clarification: These are in-process locks, one per player, not database locks.
    zh:
      text: 游戏服务器里，赠送道具时先锁赠送方的背包，再锁接收方的背包，偶尔会有两个线程永远卡住。这是怎么回事？它的发生需要哪些条件？怎么预防？
      model_answer: >-
        这是死锁。A 送 B 的线程锁住了 A，B 送 A 的线程锁住了 B，双方都在等对方手里的锁。它要同时满足四个条件：资源互斥、占着一个再等另一个、锁不能被抢走，以及等待关系成环。我会从环下手，不管谁送给谁，都先锁 ID 小的玩家。如果没法排序，就带超时去拿第二把锁，拿不到就放掉第一把，随机等一会儿再试。
      hint: 试试让两个玩家同时给对方送道具。
      clarification: 这里是进程内的锁，每个玩家一把，不是数据库的锁。
    key_points:
      - id: cycle
        weight: 3
        en:
          text: 'It is a deadlock: each thread holds one lock and waits for the other''s.'
          also:
            - One has A and wants B, while the other has B and wants A.
            - Opposite gifts deadlock by waiting on each other's locks.
          wrong:
            - 'It is a livelock: both threads are asleep, each waiting for the other''s lock.'
            - It is a deadlock, which arises whenever two threads want the same single lock.
          near:
            - The hang has to do with the locks.
          explanation: Neither can release its lock until it gets the other one.
          probe: A gives B an item at the very moment B gives A one. Where does each thread get to?
        zh:
          text: 这是死锁，两个线程各持有一把锁，又在等对方的锁。
          also:
            - 一个拿着 A 要 B，另一个拿着 B 要 A。
            - 两个方向的赠送互相等待对方释放锁，形成 deadlock。
          wrong:
            - 这是活锁，两个线程都睡着了，各自等对方的锁。
            - 这是死锁，只要两个线程争同一把锁就会发生。
          near:
            - 卡住和这些锁有关。
          explanation: 双方都要拿到另一把锁才会释放自己的锁。
          probe: A 给 B 送道具的同时 B 也在给 A 送，两个线程分别会走到哪一步？
      - id: conditions
        weight: 2
        en:
          text: Deadlock needs mutual exclusion, hold and wait, no pre-emption and circular wait.
          also:
            - Locks are exclusive, kept while waiting, cannot be taken away, and the waits form a loop.
            - All four necessary conditions must hold, so breaking one, such as circular wait, prevents it.
          wrong:
            - The four conditions are mutual exclusion, hold and wait, pre-emption and starvation.
            - Deadlock needs atomicity, visibility, ordering and a circular wait.
          near:
            - There is a classic list of conditions for this.
          explanation: Removing any one of the four makes deadlock impossible.
          probe: In general, what has to be true of the locks and the threads for such a hang to occur?
        zh:
          text: 死锁需要互斥、持有并等待、不可剥夺和循环等待四个条件。
          also:
            - 锁是独占的，拿着不放还去等别的，别人抢不走，等待又绕成了圈。
            - 四个必要条件是互斥、请求与保持、不可抢占、环路等待。
          wrong:
            - 四个条件是互斥、持有并等待、可剥夺和饥饿。
            - 死锁需要原子性、可见性、有序性和循环等待。
          near:
            - 这方面有一组经典的条件。
          explanation: 破坏其中任何一个条件，死锁就不会发生。
          probe: 一般来说，锁和线程要满足什么前提，才会出现这种卡死？
      - id: ordering
        weight: 3
        en:
          text: Always acquire the locks in one fixed global order, such as by player ID.
          also:
            - Lock the lower-numbered player first every time.
            - Consistent lock ordering breaks the circular wait.
          wrong:
            - Always locking the giver first is a fixed global order, so it prevents the deadlock.
            - Picking the lock order at random for each gift makes a cycle impossible.
          near:
            - The way that the locks are taken could be improved.
          explanation: A cycle cannot form if everyone takes locks in the same order.
          probe: Keeping one lock per player, what rule would make this hang impossible?
        zh:
          text: 始终按固定的全局顺序加锁，比如按玩家 ID 排序。
          also:
            - 每次都先锁编号小的玩家。
            - 统一加锁顺序，破坏循环等待。
          wrong:
            - 始终先锁赠送方就是固定的全局顺序，所以不会死锁。
            - 每次赠送随机决定加锁顺序，就不可能形成环。
          near:
            - 加锁的方式可以改进一下。
          explanation: 所有线程按同一顺序拿锁，就不可能成环。
          probe: 仍然每个玩家一把锁，定一条什么规则就能杜绝这种卡死？
      - id: try-lock
        weight: 1
        en:
          text: Try the second lock with a timeout, and release the first if that fails.
          also:
            - If you cannot get both, let go and try again later.
            - Use try-lock with back-off.
          wrong:
            - If the second lock times out, keep holding the first and retry until it succeeds.
            - A timed tryLock takes the lock away from its owner when the time runs out.
          near:
            - Locks offer more than one way to acquire them.
          explanation: Giving up a held lock breaks the hold-and-wait condition.
          probe: How could a thread that is stuck on its second lock get itself out?
        zh:
          text: 带超时地尝试第二把锁，失败就释放第一把。
          also:
            - 两把拿不全就先放手，过会儿再试。
            - 用 tryLock 加超时，失败后退避重试。
          wrong:
            - 第二把锁超时的话，继续拿着第一把，重试到成功为止。
            - 带超时的 tryLock 到时间后会把锁从持有者手里抢过来。
          near:
            - 获取锁的方式不止一种。
          explanation: 主动放弃已有的锁，就破坏了持有并等待。
          probe: 一个线程卡在第二把锁上时，有什么办法让它自己脱身？
    misconceptions:
      - id: reentrant-fixes
        point: ordering
        en:
          text: Using a re-entrant lock prevents this deadlock.
          also:
            - Re-entrant locks cannot deadlock.
          challenge: If another thread owns the lock you need, what does being re-entrant do for you?
          correction: Re-entrancy only lets a thread take a lock it already owns. Two threads can still wait on each other.
        zh:
          text: 换成可重入锁就能避免这个死锁。
          also:
            - 可重入锁不会死锁。
          challenge: 如果你要的锁在另一个线程手里，可重入能帮上什么忙？
          correction: 可重入只是允许线程再次获取自己已持有的锁，两个线程照样可能互相等待。
    traps:
      - id: any-one-condition
        weight: 2
        point: conditions
        en:
          text: Any one of the four conditions is enough for a deadlock.
          also:
            - Meet just one of them and you can deadlock, so you have to break all four.
          fact: All four conditions must hold together for a deadlock.
          why: Breaking any one of them prevents it.
          check: How many of the conditions must you break to prevent deadlock?
          right: Any one
          wrong: All four
        zh:
          text: 四个条件满足任何一个就会死锁。
          also:
            - 只要沾上一条就可能死锁，所以四条都得破坏掉。
          fact: 四个条件必须同时成立才会死锁。
          why: 破坏其中任何一个就能预防。
          check: 要预防死锁，需要破坏几个条件？
          right: 任意一个
          wrong: 全部四个
      - id: ordering-breaks-hold
        weight: 2
        point: ordering
        en:
          text: Lock ordering works by removing hold and wait.
          also:
            - Sorting by player ID breaks the hold-and-wait condition.
          fact: Lock ordering works by removing circular wait.
          why: Threads still hold one lock while waiting, but no cycle can form.
          check: Which condition does a global lock order break?
          right: Circular wait
          wrong: Hold and wait
        zh:
          text: 按顺序加锁破坏的是持有并等待条件。
          also:
            - 按玩家 ID 排序，就是把请求与保持这一条给破坏了。
          fact: 按顺序加锁破坏的是循环等待条件。
          why: 线程仍然会拿着一把锁等另一把，只是不会成环。
          check: 全局的加锁顺序破坏了哪个条件？
          right: 循环等待
          wrong: 持有并等待
      - id: jvm-resolves
        weight: 2
        point: cycle
        en:
          text: The JVM automatically breaks deadlocks between threads.
          also:
            - Java will spot the cycle and throw in one of the threads, like a database does.
          fact: The JVM can report deadlocks between threads but leaves them stuck.
          why: A thread dump shows the cycle, and nothing is rolled back.
          check: What happens to threads deadlocked on synchronized locks?
          right: They stay blocked
          wrong: One gets an exception
        zh:
          text: JVM 会自动解除线程之间的死锁。
          also:
            - Java 发现有环就会让其中一个线程抛异常，和数据库一样。
          fact: JVM 能报告线程之间的死锁，但不会解除它。
          why: 线程转储能看到这个环，但不会有任何回滚。
          check: 在 synchronized 上死锁的线程会怎样？
          right: 一直阻塞下去
          wrong: 其中一个抛异常
      - id: deadlock-cpu
        weight: 1
        point: cycle
        en:
          text: Threads deadlocked on blocking mutexes drive the CPU to full.
          also:
            - You'd spot it by the two stuck threads each burning a core.
          fact: Threads deadlocked on blocking mutexes use almost no CPU.
          why: They are asleep; busy but making no progress describes livelock.
          check: How much CPU do threads deadlocked on blocking mutexes use?
          right: Almost none
          wrong: A core each
        zh:
          text: 在阻塞式互斥锁上死锁的线程会把 CPU 打满。
          also:
            - 现象就是卡住的两个线程各自跑满一个核。
          fact: 在阻塞式互斥锁上死锁的线程几乎不占 CPU。
          why: 它们都在休眠，很忙却没有进展的是活锁。
          check: 在阻塞式互斥锁上死锁的线程占多少 CPU？
          right: 几乎不占
          wrong: 各占一个核
      - id: release-order
        weight: 1
        point: ordering
        en:
          text: Locks must be released in reverse order to avoid deadlock.
          also:
            - Even with ordered locking, unlocking the two in the wrong order would deadlock again.
          fact: Only the order of acquiring the locks matters for this deadlock.
          why: Releasing a lock does not wait for another lock.
          check: Which order must be fixed to prevent this deadlock?
          right: Only the acquiring order
          wrong: The releasing order too
        zh:
          text: 必须按相反的顺序释放锁，才能避免死锁。
          also:
            - 就算加锁有序，两把锁解锁的顺序不对还是会死锁。
          fact: 对这种死锁，只有获取锁的顺序有影响。
          why: 释放锁不需要等待别的锁。
          check: 要预防这种死锁，必须固定哪个顺序？
          right: 只有加锁的顺序
          wrong: 还有解锁的顺序
      - id: immediate-retry
        weight: 2
        point: try-lock
        en:
          text: Releasing and retrying at once guarantees that one thread gets both locks.
          also:
            - If tryLock fails, both let go and try again immediately, and someone's bound to succeed.
          fact: Releasing and retrying at once can leave both threads in a livelock.
          why: A random pause stops them colliding in step.
          check: What can happen when both threads release and retry immediately?
          right: They may keep colliding
          wrong: One must win next time
        zh:
          text: 释放后立刻重试，能保证有一个线程拿到两把锁。
          also:
            - tryLock 失败就都放手马上再试，肯定有一个能成。
          fact: 释放后立刻重试，两个线程可能陷入活锁。
          why: 随机等一会儿，才能避免它们步调一致地冲突。
          check: 两个线程都释放并立刻重试，可能发生什么？
          right: 可能一直冲突
          wrong: 下次必有一个成功
      - id: fair-lock
        weight: 2
        en:
          text: Fair locks prevent this deadlock.
          also:
            - Make the locks fair, first come first served, and the two can't get stuck.
          fact: Fair locks deadlock in just the same way here.
          why: Fairness orders the waiters but cannot make an owner let go.
          check: What does a fair lock prevent?
          right: Starvation of a waiter
          wrong: Deadlock between two locks
        zh:
          text: 公平锁可以防止这种死锁。
          also:
            - 换成公平锁，先来先得，两边就不会卡死了。
          fact: 用公平锁，这里同样会死锁。
          why: 公平只是给等待者排序，不能让持有者放手。
          check: 公平锁能防止什么？
          right: 等待的线程饿死
          wrong: 两把锁之间的死锁
    stretch:
      en:
        probe: Suppose both threads let go and retry after exactly the same delay. What can happen?
        text: They can livelock, colliding again and again, so the delay should be random.
        also:
          - Both keep running without progress; add jitter to the back-off.
        explanation: Identical behaviour recreates the conflict on every attempt.
      zh:
        probe: 如果两个线程都放掉锁，再等完全相同的时间重试，可能会发生什么？
        text: 可能形成活锁，一次次重复冲突，所以等待时间要随机。
        also:
          - 两边都在跑却没有进展，退避时要加 jitter。
        explanation: 行为完全对称，每次重试都会重现同样的冲突。

  - slug: concurrency-lock-kinds
    level: 2
    tags: [concurrency, locks, style-enterprise]
    en:
      text: How do a mutex, a semaphore and a read-write lock differ, and when would you reach for each?
      model_answer: >-
        They differ in how many threads they let in. A mutex admits exactly one, which owns it until it
        unlocks, so it is my default for protecting shared state. A semaphore keeps a count of permits and
        admits up to that many threads, which suits a cap such as ten downloads at once. It has no owner, so
        one thread can signal another with it. A read-write lock lets any number of readers in together but
        gives a writer sole access, so it pays off for data that is read often and rarely changed.
      hint: Ask of each one who is allowed in at the same time.
      clarification: I mean the general in-process primitives, not one language's classes.
    zh:
      text: 互斥锁、信号量和读写锁有什么区别？你分别会在什么时候用？
      model_answer: >-
        区别在于同时放多少线程进去。互斥锁一次只放一个，谁加的锁谁来解，保护共享状态时我默认用它。信号量维护一组许可，最多放进许可数那么多的线程，适合“最多同时十个下载”这种限制。它没有持有者，所以也能用来在线程间发通知。读写锁允许很多读线程一起进，写线程则要独占，适合经常读、很少改的数据。
      hint: 对每一种都问一句：同一时间允许谁进去？
      clarification: 我问的是进程内通用的同步原语，不针对某种语言的类库。
    key_points:
      - id: mutex
        weight: 3
        en:
          text: A mutex lets only one thread at a time into a critical section.
          also:
            - With a mutex, one thread gets in and the rest wait.
            - A mutex gives its owner exclusive access to shared state.
          wrong:
            - A mutex lets several threads in together, as long as they are only reading.
            - A mutex stops every other thread in the process while one holds it.
          near:
            - A mutex is the most familiar of the three.
          explanation: Exclusive access keeps half-finished updates hidden from other threads.
          probe: Several threads all modify one list. Which would you use, and what does it guarantee?
        zh:
          text: 互斥锁同一时间只允许一个线程进入临界区。
          also:
            - 互斥锁是一个线程进去，其他的都等着。
            - mutex 让持有者独占共享资源。
          wrong:
            - 只要都是在读，互斥锁就允许多个线程一起进入。
            - 一个线程持有互斥锁时，进程里其他所有线程都会暂停。
          near:
            - 互斥锁是三者里最常见的。
          explanation: 独占访问保证其他线程看不到改了一半的状态。
          probe: 多个线程都要修改同一个列表，你会选哪一种？它保证了什么？
      - id: semaphore
        weight: 3
        en:
          text: A semaphore counts permits, so up to N threads can proceed at once.
          also:
            - A semaphore caps how many threads use something at the same time.
            - A counting semaphore limits concurrency through acquire and release.
          wrong:
            - Acquiring a semaphore raises its available permits, and releasing lowers them.
            - A semaphore of N blocks everyone until N threads arrive, then releases them together.
          near:
            - A semaphore is another synchronisation tool.
          explanation: The count models a limited supply of a resource.
          probe: You want at most ten downloads running together. Which would you use, and how does it work?
        zh:
          text: 信号量通过许可计数，允许最多 N 个线程同时执行。
          also:
            - 信号量用来限制同时有多少线程在用某个资源。
            - semaphore 靠 P、V 操作增减计数来控制并发数。
          wrong:
            - 获取信号量会让可用许可加一，释放则减一。
            - 值为 N 的信号量会挡住所有线程，凑齐 N 个再一起放行。
          near:
            - 信号量是另一种同步工具。
          explanation: 计数对应的是数量有限的资源。
          probe: 你希望最多同时跑十个下载，会选哪一种？它是怎么工作的？
      - id: read-write
        weight: 2
        en:
          text: A read-write lock allows many readers together or one writer alone.
          also:
            - Readers do not block each other, but a writer blocks everyone.
            - An RW lock has shared reads and exclusive writes, for read-heavy data.
          wrong:
            - A read-write lock lets one writer work alongside any number of readers.
            - A read-write lock allows many writers together but only one reader.
          near:
            - A read-write lock has two modes.
          explanation: Reads cannot corrupt each other, so they need not queue.
          probe: A routing table is consulted constantly and changed once an hour. Which would you use, and why?
        zh:
          text: 读写锁允许多个读者同时访问，写者则必须独占。
          also:
            - 读和读不互斥，写和谁都互斥。
            - 读锁共享、写锁排他，适合读多写少。
          wrong:
            - 读写锁允许一个写者和任意多个读者同时访问。
            - 读写锁允许多个写者同时访问，读者只能有一个。
          near:
            - 读写锁有两种模式。
          explanation: 读操作之间不会互相破坏，没必要排队。
          probe: 一张路由表时刻被查询，一小时才改一次，你会选哪一种？为什么？
    misconceptions:
      - id: rw-always-faster
        point: read-write
        en:
          text: A read-write lock is always faster than a mutex.
          also:
            - You should replace every mutex with a read-write lock for speed.
          challenge: What must the lock itself keep track of each time a reader enters for a few nanoseconds?
          correction: Its bookkeeping costs more, so with short sections or frequent writes a mutex often wins.
        zh:
          text: 读写锁的性能一定比互斥锁好。
          also:
            - 把互斥锁都换成读写锁就会更快。
          challenge: 如果每次读只花几纳秒，读者进出时锁本身要记录些什么？
          correction: 读写锁自身的维护开销更大，临界区很短或写很频繁时，互斥锁往往更快。
    traps:
      - id: binary-semaphore-identical
        weight: 2
        point: semaphore
        en:
          text: A semaphore has an owner, just like a mutex.
          also:
            - Only the thread that took the permit is allowed to release it.
          fact: A semaphore has no owner, so any thread can release it.
          why: That is what lets one thread signal another.
          check: Which thread may release a semaphore?
          right: Any thread
          wrong: Only its acquirer
        zh:
          text: 信号量和互斥锁一样有持有者。
          also:
            - 只有拿到许可的那个线程才能释放它。
          fact: 信号量没有持有者，任何线程都可以释放。
          why: 所以它能用来让一个线程通知另一个。
          check: 哪个线程可以释放信号量？
          right: 任何线程
          wrong: 只有获取它的线程
      - id: mutex-any-unlock
        weight: 2
        point: mutex
        en:
          text: Any thread may unlock a pthread mutex or a ReentrantLock.
          also:
            - One thread can take a ReentrantLock and have another unlock it as a signal.
          fact: Only the owning thread may unlock a pthread mutex or a ReentrantLock.
          why: Otherwise you get an error or undefined behaviour.
          check: Which thread may unlock a ReentrantLock?
          right: Only its holder
          wrong: Any thread
        zh:
          text: 任何线程都可以释放 pthread 互斥锁或 ReentrantLock。
          also:
            - 一个线程拿 ReentrantLock，让另一个线程解锁来发信号就行。
          fact: pthread 互斥锁和 ReentrantLock 只能由持有的线程释放。
          why: 否则会报错，或者是未定义行为。
          check: 哪个线程可以释放 ReentrantLock？
          right: 只有持有者
          wrong: 任何线程
      - id: upgrade-read
        weight: 2
        point: read-write
        en:
          text: Java's ReentrantReadWriteLock can upgrade a read lock to a write lock.
          also:
            - While holding the read lock, I just grab the write lock if I need to change something.
          fact: Java's ReentrantReadWriteLock can only downgrade a write lock to a read lock.
          why: A reader asking for the write lock waits on itself for ever.
          check: Which conversion does ReentrantReadWriteLock support?
          right: Write to read
          wrong: Read to write
        zh:
          text: Java 的 ReentrantReadWriteLock 可以把读锁升级成写锁。
          also:
            - 拿着读锁时发现要改数据，直接再拿写锁就行。
          fact: Java 的 ReentrantReadWriteLock 只能把写锁降级成读锁。
          why: 持有读锁再请求写锁，会永远等待自己。
          check: ReentrantReadWriteLock 支持哪种转换？
          right: 写锁转读锁
          wrong: 读锁转写锁
      - id: semaphore-protects-data
        weight: 3
        point: semaphore
        en:
          text: A semaphore with several permits makes updates to shared data safe.
          also:
            - With ten permits, the ten threads inside can modify the same list with no other lock.
          fact: A semaphore with several permits only limits how many threads enter.
          why: Those inside can still race with each other.
          check: What do threads inside a ten-permit semaphore need to update shared data?
          right: Further synchronisation
          wrong: Only their permit
        zh:
          text: 有多个许可的信号量能保证共享数据的更新是安全的。
          also:
            - 十个许可，进去的十个线程改同一个 list 也不用再加锁。
          fact: 有多个许可的信号量只限制进入的线程数。
          why: 进去的线程之间仍然会有竞争。
          check: 在十个许可的信号量里，线程修改共享数据需要什么？
          right: 还要另外同步
          wrong: 有许可就够了
      - id: all-reentrant
        weight: 2
        point: mutex
        en:
          text: Every mutex can be locked again by the thread holding it.
          also:
            - Mutexes are all re-entrant, so locking a std::mutex or Go's Mutex twice is fine.
          fact: Only a re-entrant mutex can be locked again by the thread holding it.
          why: Go's sync.Mutex and C++'s std::mutex are not re-entrant.
          check: What happens when a goroutine locks a sync.Mutex that it already holds?
          right: It blocks
          wrong: It proceeds
        zh:
          text: 所有互斥锁都能被持有它的线程再次获取。
          also:
            - 互斥锁都是可重入的，std::mutex 或 Go 的 Mutex 锁两次也没事。
          fact: 只有可重入的互斥锁才能被持有它的线程再次获取。
          why: Go 的 sync.Mutex 和 C++ 的 std::mutex 都不可重入。
          check: goroutine 对自己已持有的 sync.Mutex 再次加锁会怎样？
          right: 阻塞住
          wrong: 继续执行
      - id: reader-starvation
        weight: 1
        point: read-write
        en:
          text: A reader-preferring read-write lock risks starving the readers.
          also:
            - When new readers are always let in, it's the reading threads that may never get a turn.
          fact: A reader-preferring read-write lock risks starving the writers.
          why: Overlapping readers may never leave the lock free.
          check: Who can starve when new readers are always admitted?
          right: The writers
          wrong: The readers
        zh:
          text: 读优先的读写锁可能让读者饿死。
          also:
            - 新来的读者总能进去的话，一直轮不上的是读线程。
          fact: 读优先的读写锁可能让写者饿死。
          why: 读者一个接一个，锁可能永远空不出来。
          check: 新来的读者总被放行时，谁可能饿死？
          right: 写者
          wrong: 读者
      - id: semaphore-rate
        weight: 1
        point: semaphore
        en:
          text: A semaphore with ten permits limits calls to ten per second.
          also:
            - Set it to ten, acquire and release around each call, and you've capped the QPS at ten.
          fact: A semaphore with ten permits limits calls to ten at a time.
          why: Fast calls can still run thousands of times a second.
          check: What does a ten-permit semaphore around each call cap?
          right: Calls in progress
          wrong: Calls per second
        zh:
          text: 十个许可的信号量把调用限制在每秒十次。
          also:
            - 设成十，每次调用前获取、完了释放，QPS 就不会超过十。
          fact: 十个许可的信号量把调用限制在同时十个。
          why: 调用很快的话，每秒仍然可以有几千次。
          check: 用十个许可的信号量包住每次调用，限制的是什么？
          right: 同时进行的调用数
          wrong: 每秒的调用次数
    stretch:
      en:
        probe: With a read-write lock and a never-ending stream of readers, what can happen to a writer, and how is that handled?
        text: The writer can starve, so the lock blocks new readers once a writer is waiting.
        also:
          - Use a fair or writer-preferring lock to prevent writer starvation.
        explanation: If readers keep overlapping, the reader count never falls to zero.
      zh:
        probe: 使用读写锁时如果读请求源源不断，写线程会怎样？一般怎么解决？
        text: 写线程可能饿死，所以一旦有写者等待就要挡住新的读者。
        also:
          - 用公平锁或写优先策略避免写饥饿。
        explanation: 读者不断重叠，读计数就永远降不到零。

  - slug: concurrency-avoiding-sharing
    level: 2
    parent: concurrency-lost-increment
    tags: [concurrency, immutability, style-startup, style-big-tech]
    en:
      text: How can you design multithreaded code so that it is safe without putting locks around your data?
      model_answer: >-
        Races need data that is both shared and changing, so I take away one of the two. I can make objects
        immutable, building a new one instead of editing the old, and then any number of threads may read
        them. I can keep changing data private to one thread, in local variables or a per-thread copy, and
        merge the results at the end. And when threads must co-operate, I give the state a single owner and
        have the others send it messages through a queue or channel. For a lone counter or flag, an atomic
        variable is enough.
      hint: Think about which ingredients a race needs, and remove one.
      clarification: I am asking about how you structure the code and its data, not how to write lock-free algorithms.
    zh:
      text: 不给数据加锁，怎样设计多线程代码才能保证线程安全？
      model_answer: >-
        出现竞态的前提是数据既共享又可变，所以去掉其中一个就行。一是把对象做成不可变的，要改就新建一个，这样多少线程来读都没问题。二是让会变的数据只归一个线程，比如用局部变量或每个线程一份副本，最后再合并。三是线程之间确实要协作时，让一个线程负责状态，其他线程通过队列或 channel 给它发消息。如果只是一个计数器或标志位，用原子变量就够了。
      hint: 想想竞态的出现需要哪些前提，再去掉其中一个。
      clarification: 我问的是代码和数据怎么组织，不是让你实现无锁算法。
    key_points:
      - id: immutable
        weight: 3
        en:
          text: Immutable objects can be shared safely because nobody can change them.
          also:
            - If the data is read-only, threads cannot conflict over it.
            - Use immutability and create a new copy for each change.
          wrong:
            - Immutable objects are safe because the runtime locks them on every read.
            - Immutable objects must be copied for each thread, as concurrent reads would race.
          near:
            - Whether objects change is relevant.
          explanation: A data race needs at least one writer.
          probe: A hundred threads use the same settings object. What property of it would make that harmless?
        zh:
          text: 不可变对象没人能修改，所以可以安全共享。
          also:
            - 数据只读，线程之间就不会冲突。
            - 用 immutable 对象，要改就复制一份新的。
          wrong:
            - 不可变对象安全，是因为运行时在每次读取时都会加锁。
            - 不可变对象必须给每个线程复制一份，否则并发读会有竞争。
          near:
            - 对象会不会变是有影响的。
          explanation: 数据竞争至少要有一方在写。
          probe: 一百个线程共用一个配置对象，它具备什么性质就不会出问题？
      - id: confinement
        weight: 3
        en:
          text: Keep mutable data confined to one thread, in local or thread-local variables.
          also:
            - Give each thread its own copy and share nothing.
            - Use thread confinement, such as stateless code or thread-local storage.
          wrong:
            - A thread-local variable is one shared value that is synchronised between threads.
            - Static fields are confined to a thread, while a method's local variables are shared.
          near:
            - Where the data lives makes a difference.
          explanation: Data that only one thread can reach needs no synchronisation.
          probe: Every worker needs a scratch buffer that it writes to constantly. Where would you keep it?
        zh:
          text: 把可变数据封闭在单个线程里，用局部变量或线程本地变量。
          also:
            - 每个线程各用各的副本，不共享。
            - 做线程封闭，比如无状态设计或 ThreadLocal。
          wrong:
            - 线程本地变量是一个在线程之间自动同步的共享值。
            - 静态字段是线程私有的，方法里的局部变量才是共享的。
          near:
            - 数据放在哪里是有区别的。
          explanation: 只有一个线程能访问的数据不需要同步。
          probe: 每个工作线程都要频繁写一块临时缓冲区，你会把它放在哪里？
      - id: messages
        weight: 2
        en:
          text: Let one thread own the state and have others send it messages through a queue.
          also:
            - Hand the work over to a single thread that makes all the changes.
            - Use message passing with channels or actors.
          wrong:
            - With message passing, each sender updates the state itself and then notifies the owner.
            - Let several threads consume the queue and update the state, since the queue serialises their work.
          near:
            - Threads sometimes have to co-operate.
          explanation: The owner applies changes one at a time, and the queue handles the synchronisation.
          probe: Many threads need changes made to one order book, but must not touch it. How do they get them made?
        zh:
          text: 让一个线程独占状态，其他线程通过队列给它发消息。
          also:
            - 把修改都交给同一个线程排队处理。
            - 用 channel 或 Actor 模型做消息传递。
          wrong:
            - 消息传递就是各发送方自己改状态，改完再通知所有者。
            - 可以让多个线程一起消费队列并修改状态，队列会让它们的处理串行。
          near:
            - 线程之间有时需要协作。
          explanation: 状态由所有者串行修改，同步的事交给队列。
          probe: 很多线程都想修改同一个订单簿，又不允许直接碰它，该怎么办？
      - id: atomics
        weight: 1
        en:
          text: Atomic variables can handle a single shared counter or flag.
          also:
            - For one simple value, use an atomic type.
            - CAS-based atomics update one variable without a lock.
          wrong:
            - Making each field atomic also makes an update across several fields atomic.
            - An atomic variable works by giving each thread a private copy that the others never see.
          near:
            - Simple values may allow simpler solutions.
          explanation: The hardware makes a single-word update indivisible.
          probe: The only thing shared is one request counter. What is the lightest safe option?
        zh:
          text: 单个共享的计数器或标志位可以用原子变量。
          also:
            - 只有一个简单的值时，用原子类就行。
            - 基于 CAS 的 atomic 操作不加锁也能更新变量。
          wrong:
            - 把每个字段都设成原子变量，跨多个字段的更新也就是原子的了。
            - 原子变量的原理是每个线程一份私有副本，别的线程看不到。
          near:
            - 简单的值也许有更简单的办法。
          explanation: 硬件能保证单个字的更新不可分割。
          probe: 如果唯一共享的只是一个请求计数，最轻量的安全做法是什么？
    misconceptions:
      - id: const-reference
        point: immutable
        en:
          text: Marking the reference final or const makes the object it points to thread-safe.
          also:
            - A list in a final field cannot be changed by other threads.
          challenge: If that reference points to a list, what stops two threads appending to it?
          correction: A fixed reference only prevents reassignment. The object and everything it contains must be unchangeable too.
        zh:
          text: 引用加上 final 或 const，它指向的对象就线程安全了。
          also:
            - final 字段里的列表，别的线程改不了。
          challenge: 如果这个引用指向一个列表，是什么阻止两个线程同时往里添加元素？
          correction: 引用不变只是不能重新赋值，对象及其内部的内容也必须不可变才行。
    traps:
      - id: local-reference-safe
        weight: 2
        point: confinement
        en:
          text: Any object referenced by a local variable is confined to that thread.
          also:
            - Assign the shared map to a local, and it's on my stack so it's safe to modify.
          fact: A local variable is private, but the object it refers to may be shared.
          why: Confinement holds only if no other thread can reach the object.
          check: What does assigning a shared Java object to a local variable copy?
          right: Only the reference
          wrong: The whole object
        zh:
          text: 局部变量引用的对象一定是线程私有的。
          also:
            - 把共享的 map 赋给局部变量，它就在我的栈上了，可以随便改。
          fact: 局部变量是私有的，但它引用的对象可能是共享的。
          why: 其他线程都访问不到这个对象，才算线程封闭。
          check: 把共享的 Java 对象赋给局部变量，复制的是什么？
          right: 只是引用
          wrong: 整个对象
      - id: unmodifiable-view
        weight: 2
        point: immutable
        en:
          text: '`Collections.unmodifiableList` makes an immutable copy.'
          also:
            - Wrap it as unmodifiable and readers are safe, even if I keep changing the original.
          fact: '`Collections.unmodifiableList` makes a read-only view of the original.'
          why: Changes to the original still show through; `List.copyOf` takes a snapshot.
          check: What does an unmodifiableList show after the original changes?
          right: The changed contents
          wrong: The earlier contents
        zh:
          text: '`Collections.unmodifiableList` 会生成一份不可变的副本。'
          also:
            - 包成 unmodifiable，原来的 list 继续改，读的线程也是安全的。
          fact: '`Collections.unmodifiableList` 只是原列表的只读视图。'
          why: 原列表的修改仍然可见，要快照得用 `List.copyOf`。
          check: 原列表修改之后，unmodifiableList 里看到的是什么？
          right: 修改后的内容
          wrong: 修改前的内容
      - id: threadlocal-pool-reset
        weight: 2
        point: confinement
        en:
          text: A thread pool clears ThreadLocal values between tasks.
          also:
            - Each task starts with a fresh ThreadLocal, so there's no need to call remove.
          fact: ThreadLocal values stay on a pooled thread between tasks.
          why: The next task can see them unless they are removed.
          check: What does the next task on the same pooled thread find in a ThreadLocal?
          right: The previous task's value
          wrong: A fresh initial value
        zh:
          text: 线程池会在任务之间清空 ThreadLocal 的值。
          also:
            - 每个任务拿到的 ThreadLocal 都是新的，不用调 remove。
          fact: ThreadLocal 的值在任务结束后仍留在池里的线程上。
          why: 不清理的话，下一个任务就能读到。
          check: 同一个池线程上的下一个任务，从 ThreadLocal 里读到什么？
          right: 上个任务留下的值
          wrong: 全新的初始值
      - id: channel-copies
        weight: 2
        point: messages
        en:
          text: Sending a pointer through a channel copies the object it points to.
          also:
            - Once the pointer's gone through the channel, both sides can modify the object without racing.
          fact: Sending a pointer through a channel leaves both sides sharing one object.
          why: The sender must stop using it or send a copy.
          check: What does the receiver get when a Go channel carries a pointer?
          right: The same object
          wrong: An independent copy
        zh:
          text: 通过 channel 发送指针，会复制它指向的对象。
          also:
            - 指针过了 channel，两边都去改那个对象也不会有竞争。
          fact: 通过 channel 发送指针，两边共享的仍是同一个对象。
          why: 发送方必须不再使用它，或者发一份副本。
          check: Go 的 channel 传的是指针时，接收方拿到什么？
          right: 同一个对象
          wrong: 独立的副本
      - id: volatile-counter
        weight: 3
        point: atomics
        en:
          text: A volatile counter can be incremented safely by several threads.
          also:
            - For a simple count, volatile is enough and count++ needs no lock.
          fact: A counter incremented by several threads needs an atomic add or a lock.
          why: In Java, volatile gives visibility but leaves read, add and write separate.
          check: What does volatile guarantee in Java?
          right: Visibility of writes
          wrong: Atomic increments
        zh:
          text: 多个线程可以安全地对 volatile 计数器做自增。
          also:
            - 简单的计数用 volatile 就够了，count++ 不用加锁。
          fact: 多个线程对计数器自增，需要原子加法或者锁。
          why: Java 的 volatile 保证可见性，但读、加、写仍是分开的。
          check: Java 的 volatile 能保证什么？
          right: 写入的可见性
          wrong: 自增的原子性
      - id: concurrent-map-compound
        weight: 2
        en:
          text: A get followed by a put is atomic on a ConcurrentHashMap.
          also:
            - It's a concurrent map, so reading the count and putting back one more is safe.
          fact: Only individual operations are atomic on a ConcurrentHashMap.
          why: Use compute or merge for a read-modify-write.
          check: Which update of a ConcurrentHashMap entry is atomic?
          right: One merge call
          wrong: A get, then a put
        zh:
          text: ConcurrentHashMap 上先 get 再 put 是原子的。
          also:
            - 都是并发容器了，把计数读出来加一再放回去是安全的。
          fact: ConcurrentHashMap 只保证单个操作是原子的。
          why: 读改写要用 compute 或 merge。
          check: ConcurrentHashMap 的哪种更新方式是原子的？
          right: 调一次 merge
          wrong: 先 get 再 put
      - id: messages-no-deadlock
        weight: 2
        point: messages
        en:
          text: Message passing makes deadlock impossible.
          also:
            - With channels and no mutexes in my code, nothing can ever deadlock.
          fact: Message passing can still deadlock.
          why: Two parties can each wait for the other to send or receive.
          check: What happens if two goroutines each receive from the other before sending?
          right: Both stay blocked
          wrong: One goes first
        zh:
          text: 用消息传递就不可能出现死锁。
          also:
            - 代码里只有 channel 没有互斥锁，就永远不会死锁。
          fact: 用消息传递仍然可能死锁。
          why: 双方可能都在等对方发送或接收。
          check: 两个 goroutine 都先收对方的消息再发送，会怎样？
          right: 双方一直阻塞
          wrong: 有一方会先执行
    stretch:
      en:
        probe: What can go wrong if you keep the current user in a thread-local variable on a pooled thread?
        text: The thread is reused, so the next request sees the previous user unless the value is cleared.
        also:
          - Stale thread-local data leaks between requests; remove it in a finally block.
        explanation: A thread-local lives as long as the thread, not as long as the request.
      zh:
        probe: 在线程池的线程上用线程本地变量保存当前用户，可能出什么问题？
        text: 线程会被复用，不清理的话下一个请求会读到上一个用户。
        also:
          - ThreadLocal 里的脏数据会串到别的请求，要在 finally 里 remove。
        explanation: 线程本地变量的生命周期跟着线程，而不是跟着请求。

  - slug: concurrency-pool-sizing
    level: 3
    tags: [concurrency, thread-pool, style-china-internet, style-enterprise]
    en:
      text: You have an eight-core machine and need two thread pools, one to compress images and one to call a slow HTTP service. How do you decide the size of each?
      model_answer: >-
        It depends on how much of a task is waiting. Compression keeps a core busy throughout, so about eight
        threads is right, and more would only add switching. The HTTP calls mostly wait, so that pool can be
        much larger: cores times one plus wait time over compute time, which is 80 for 90 milliseconds of
        waiting and 10 of work. I would cap that at what the remote service and our connections and memory can
        bear. Those figures are only a start, so I would load-test and adjust while watching CPU, queue length
        and latency.
      hint: Consider what a thread in each pool is doing for most of its life.
      clarification: These are operating-system threads making blocking calls. I want your reasoning, not one library's parameters.
    zh:
      text: 一台八核机器上要建两个线程池，一个压缩图片，一个调用很慢的 HTTP 服务。你怎么确定它们各自的大小？
      model_answer: >-
        关键看任务有多少时间在等待。压缩图片会一直占着 CPU，八个线程左右就够，再多只会增加切换。HTTP 调用大部分时间在等，线程可以多得多，按核数乘以“一加等待时间与计算时间之比”来估，等 90 毫秒、算 10 毫秒就是 80 个。不过这个数不能超过下游服务、连接数和内存的承受能力。公式只是起点，最后要做压测，看着 CPU、队列长度和延迟来调。
      hint: 想想两个池里的线程，大部分时间分别在干什么。
      clarification: 这里是操作系统线程，调用是阻塞的。我想听思路，不是某个库的参数。
    key_points:
      - id: cpu-bound
        weight: 3
        en:
          text: A CPU-bound pool should have about as many threads as there are cores.
          also:
            - Compression needs around eight threads, since more would just fight for the CPU.
            - For CPU-intensive tasks use N or N+1 threads.
          wrong:
            - A CPU-bound pool needs many times more threads than cores to keep them busy.
            - A CPU-bound pool needs just one thread, as the OS spreads that thread over all eight cores at once.
          near:
            - Compression is heavy work for the machine.
          explanation: Once every core is busy, extra threads only add switching.
          probe: What would you gain by going from eight compression threads to eighty?
        zh:
          text: CPU 密集型的线程池，线程数应接近核数。
          also:
            - 压缩开八个左右就行，多了只会抢 CPU。
            - 计算密集型设成 N 或 N+1。
          wrong:
            - CPU 密集型的线程数要是核数的很多倍，才能把核用满。
            - CPU 密集型一个线程就够，操作系统会让它同时跑在八个核上。
          near:
            - 压缩对机器来说是比较重的活。
          explanation: 所有核都跑满以后，再加线程只会增加切换。
          probe: 压缩线程从八个加到八十个，你能得到什么？
      - id: io-bound
        weight: 3
        en:
          text: An I/O-bound pool needs more threads than cores, in proportion to its waiting time.
          also:
            - The HTTP threads mostly sit waiting, so you can have many more.
            - Size it as cores times one plus wait time over compute time.
          wrong:
            - The more time tasks spend waiting, the fewer threads the pool needs.
            - An I/O-bound pool gains nothing beyond eight threads, since each waiting thread occupies a core.
          near:
            - The HTTP calls behave rather differently.
          explanation: A blocked thread uses no CPU, so others can fill the gap.
          probe: Each call spends 90 ms on the network and 10 ms computing. What does that mean for its pool?
        zh:
          text: I/O 密集型的线程数要多于核数，等待占比越高就越多。
          also:
            - HTTP 线程大多在等，可以多开很多。
            - IO 密集型按核数乘以（1 + 等待时间 / 计算时间）估算。
          wrong:
            - 任务等待的时间占比越高，需要的线程就越少。
            - I/O 密集型超过八个线程就没用了，每个等待的线程都占着一个核。
          near:
            - HTTP 调用的情况很不一样。
          explanation: 阻塞的线程不占 CPU，空出来的时间可以给别的线程。
          probe: 每次调用有 90 毫秒花在网络上，10 毫秒在计算，这对线程池意味着什么？
      - id: limits
        weight: 1
        en:
          text: The pool must stay within what the downstream service, connections and memory can support.
          also:
            - Do not open more threads than the other service can cope with.
            - Downstream capacity and the connection pool set the upper bound.
          wrong:
            - Adding threads on our side raises the downstream service's capacity to match.
            - Waiting threads take no memory, so the pool's size has no practical ceiling.
          near:
            - The pool does not exist in isolation.
          explanation: Threads beyond the real bottleneck only move the queue elsewhere.
          probe: Your sums suggest two thousand threads. What might stop you using that many?
        zh:
          text: 线程数不能超过下游服务、连接数和内存的承受能力。
          also:
            - 别开到对方服务扛不住。
            - 上限取决于下游容量和连接池大小。
          wrong:
            - 我们这边加线程，下游服务的容量也会跟着提高。
            - 等待中的线程不占内存，所以线程数没有实际的上限。
          near:
            - 线程池不是孤立存在的。
          explanation: 超过真正瓶颈的线程，只是把排队挪到了别处。
          probe: 假如算出来要两千个线程，有什么会让你不敢这么配？
      - id: measure
        weight: 2
        en:
          text: Confirm the size with load tests and monitoring, then adjust it.
          also:
            - Start with an estimate and tune it under real traffic.
            - Benchmark while watching CPU use, queue depth and latency.
          wrong:
            - The formula gives the exact optimum, so load testing has nothing to add.
            - Timing one request on an idle machine confirms the pool's size under load.
          near:
            - The first number is something to think further about.
          explanation: Real tasks rarely match the ratio assumed in a formula.
          probe: How would you find out whether the numbers you picked are right?
        zh:
          text: 通过压测和监控验证线程数，再做调整。
          also:
            - 先估一个值，再根据真实流量慢慢调。
            - 压测时观察 CPU 利用率、队列积压和 RT。
          wrong:
            - 公式算出来的就是精确的最优值，压测没有意义。
            - 在空闲的机器上测一个请求，就能验证高负载下的线程数。
          near:
            - 最初的数字还可以再琢磨。
          explanation: 真实任务很少正好符合公式里假设的比例。
          probe: 你怎么知道自己选的数字合不合适？
    misconceptions:
      - id: more-is-faster
        point: cpu-bound
        en:
          text: More threads always give more throughput.
          also:
            - Make both pools as large as possible to go faster.
          challenge: When all eight cores are already busy, where does the next thread run?
          correction: Beyond the bottleneck, more threads cost memory and switching and make latency worse.
        zh:
          text: 线程越多，吞吐量就越高。
          also:
            - 两个池都尽量开大就会更快。
          challenge: 八个核都已经跑满时，再加的线程在哪里运行？
          correction: 超过瓶颈以后，线程越多，内存和切换开销越大，延迟也越差。
    traps:
      - id: formula-inverted
        weight: 2
        point: io-bound
        en:
          text: The pool size is cores times one plus compute time over wait time.
          also:
            - I take eight, times one plus the CPU time divided by the waiting time.
          fact: The pool size is cores times one plus wait time over compute time.
          why: More waiting needs more threads to keep the cores busy.
          check: With eight cores, 90 ms of waiting and 10 ms of work, what does the formula give?
          right: About eighty threads
          wrong: About nine threads
        zh:
          text: 线程数等于核数乘以（1 + 计算时间 / 等待时间）。
          also:
            - 拿八去乘，括号里是一加上 CPU 时间比等待时间。
          fact: 线程数等于核数乘以（1 + 等待时间 / 计算时间）。
          why: 等待越多，就需要越多的线程才能把核用满。
          check: 八个核，等待 90 毫秒、计算 10 毫秒，公式算出多少？
          right: 约八十个线程
          wrong: 约九个线程
      - id: max-before-queue
        weight: 2
        en:
          text: Java's ThreadPoolExecutor grows to its maximum before queuing tasks.
          also:
            - When the core threads are busy it adds more up to max, and only then do tasks queue.
          fact: Java's ThreadPoolExecutor grows past its core size only when the queue is full.
          why: With an unbounded queue, the maximum is never used.
          check: What happens to a new task when all core threads are busy?
          right: It is queued if possible
          wrong: It gets a new thread
        zh:
          text: Java 的 ThreadPoolExecutor 先扩到最大线程数，再让任务排队。
          also:
            - 核心线程忙了就继续加线程，加到 max 才开始进队列。
          fact: Java 的 ThreadPoolExecutor 要等队列满了才会超过核心线程数。
          why: 队列无界时，最大线程数永远用不上。
          check: 核心线程都在忙时，新任务会怎样？
          right: 优先进入队列
          wrong: 优先创建新线程
      - id: fixed-pool-bounded
        weight: 2
        point: limits
        en:
          text: '`Executors.newFixedThreadPool` uses a bounded queue.'
          also:
            - A fixed pool rejects work when it's backed up, so memory can't blow up.
          fact: '`Executors.newFixedThreadPool` uses an effectively unbounded queue.'
          why: A slow dependency can fill the heap with waiting tasks.
          check: What does newFixedThreadPool do as tasks keep piling up?
          right: Keeps queuing them
          wrong: Starts rejecting them
        zh:
          text: '`Executors.newFixedThreadPool` 用的是有界队列。'
          also:
            - 固定线程池积压多了就会拒绝，内存不会爆。
          fact: '`Executors.newFixedThreadPool` 用的是无界队列。'
          why: 依赖一慢，排队的任务就可能把堆撑满。
          check: 任务不断积压时，newFixedThreadPool 会怎么做？
          right: 继续放进队列
          wrong: 开始拒绝任务
      - id: littles-law
        weight: 2
        point: io-bound
        en:
          text: The threads needed equal the request rate divided by the latency.
          also:
            - By Little's law, a hundred calls a second at two seconds each needs fifty threads.
          fact: The threads needed equal the request rate multiplied by the latency.
          why: Slower calls hold threads longer, so more are in use at once.
          check: How many threads do a hundred calls a second, each blocking two seconds, need?
          right: Two hundred
          wrong: Fifty
        zh:
          text: 需要的线程数等于请求速率除以延迟。
          also:
            - 按利特尔法则，每秒一百次、每次两秒，要五十个线程。
          fact: 需要的线程数等于请求速率乘以延迟。
          why: 调用越慢，线程占用越久，同时在用的就越多。
          check: 每秒一百次调用、每次阻塞两秒，需要多少线程？
          right: 两百个
          wrong: 五十个
      - id: virtual-threads-cpu
        weight: 2
        point: cpu-bound
        en:
          text: Virtual threads speed up CPU-bound work.
          also:
            - Switch the compression to virtual threads and it gets through far more images.
          fact: Virtual threads help work that spends its time blocked.
          why: Computation is still limited by the same eight cores.
          check: Which pool benefits from virtual threads?
          right: The HTTP calls
          wrong: The image compression
        zh:
          text: 虚拟线程能加速 CPU 密集型任务。
          also:
            - 把压缩换成虚拟线程，能处理的图片就多得多了。
          fact: 虚拟线程只对大部分时间在阻塞的任务有帮助。
          why: 计算仍然受限于同样的八个核。
          check: 哪个线程池能从虚拟线程中受益？
          right: HTTP 调用的
          wrong: 图片压缩的
      - id: cached-pool-capped
        weight: 1
        point: limits
        en:
          text: '`Executors.newCachedThreadPool` limits its threads to the core count.'
          also:
            - A cached pool sizes itself safely, it won't go past the number of CPUs.
          fact: '`Executors.newCachedThreadPool` has no practical limit on its threads.'
          why: It starts a new thread whenever none is idle.
          check: What does a cached pool do when all its threads are busy?
          right: Starts another thread
          wrong: Queues the task
        zh:
          text: '`Executors.newCachedThreadPool` 的线程数不会超过核数。'
          also:
            - cached 线程池会自己控制大小，最多就是 CPU 的个数。
          fact: '`Executors.newCachedThreadPool` 的线程数实际上没有上限。'
          why: 只要没有空闲线程，它就会新建一个。
          check: 所有线程都在忙时，cached 线程池会怎么做？
          right: 再新建一个线程
          wrong: 让任务去排队
      - id: default-rejection
        weight: 1
        en:
          text: ThreadPoolExecutor runs rejected tasks on the caller's thread by default.
          also:
            - Out of the box, a full Java pool makes the submitter run the task, so you get back-pressure.
          fact: ThreadPoolExecutor throws an exception for rejected tasks by default.
          why: The default is AbortPolicy; CallerRunsPolicy must be chosen.
          check: What does a saturated ThreadPoolExecutor do by default?
          right: Throws an exception
          wrong: Runs it on the caller
        zh:
          text: ThreadPoolExecutor 默认让调用方线程执行被拒绝的任务。
          also:
            - Java 线程池满了，默认是提交的线程自己跑，天然就有背压。
          fact: ThreadPoolExecutor 默认对被拒绝的任务抛出异常。
          why: 默认策略是 AbortPolicy，CallerRunsPolicy 要自己指定。
          check: ThreadPoolExecutor 饱和时默认怎么做？
          right: 直接抛出异常
          wrong: 由调用方执行
    stretch:
      en:
        probe: Tasks keep arriving faster than the pool can finish them. What should happen to its queue?
        text: Bound the queue, and reject tasks or slow the caller when it is full.
        also:
          - An unbounded queue runs out of memory, so apply back-pressure.
        explanation: A queue absorbs a burst but cannot make up for a lasting lack of capacity.
      zh:
        probe: 如果任务提交的速度一直高于处理速度，线程池的队列该怎么设计？
        text: 队列要有界，满了就拒绝任务或让调用方慢下来。
        also:
          - 无界队列会 OOM，要配拒绝策略做背压。
        explanation: 队列能吸收突发流量，但补不了长期的容量缺口。

  - slug: concurrency-bounded-buffer
    level: 3
    parent: concurrency-lock-kinds
    tags: [concurrency, condition-variables, style-big-tech, style-china-internet]
    en:
      text: Talk me through building a fixed-size blocking queue for several producers and consumers, using a lock and condition variables. What do you have to get right?
      model_answer: >-
        One mutex guards the buffer, and every put and take holds it. A producer that finds the buffer full
        waits on a not-full condition, and a consumer that finds it empty waits on not-empty. Waiting gives up
        the mutex and goes to sleep in one atomic step, then takes the mutex back before returning. The wait
        must sit in a while loop, because a wake-up can be spurious or another thread may have taken the item
        first. Finally, after a put I signal not-empty, and after a take I signal not-full, so the other side
        wakes up.
      hint: Follow a consumer that arrives when there is nothing to take, through to the moment it gets an item.
      clarification: Describe it in words, for threads in one process, without using a ready-made blocking queue.
    zh:
      text: 用锁和条件变量实现一个固定容量的阻塞队列，支持多个生产者和消费者。说说你的思路，哪些地方必须写对？
      model_answer: >-
        用一把互斥锁保护缓冲区，放和取都要先拿锁。生产者发现满了就在“未满”条件上等，消费者发现空了就在“非空”条件上等。wait 会把放锁和睡眠合成一个原子步骤，返回前再把锁拿回来。等待必须写在 while 循环里，因为可能有虚假唤醒，元素也可能被别的线程先拿走。最后，放入之后通知“非空”，取出之后通知“未满”，把对方叫醒。
      hint: 跟着一个来了却没东西可取的消费者，一直走到它拿到元素。
      clarification: 口头描述就行，线程都在一个进程里，不能用现成的阻塞队列。
    key_points:
      - id: guard
        weight: 2
        en:
          text: One mutex protects the buffer during every put and take.
          also:
            - Take the lock before looking at or changing the queue.
            - All access to the queue's state happens in a critical section.
          wrong:
            - Only producers need the mutex, because consumers just read the buffer.
            - Each thread locks its own private mutex around its put or take.
          near:
            - The buffer is shared between the threads.
          explanation: The check and the change must see the same state.
          probe: Two producers arrive together and one slot is free. What stops both from using it?
        zh:
          text: 用一把互斥锁保护缓冲区，每次存取都要持锁。
          also:
            - 查看或修改队列之前先加锁。
            - 对队列状态的访问都放在 mutex 的临界区里。
          wrong:
            - 只有生产者需要加锁，消费者只是读缓冲区。
            - 每个线程存取时锁自己私有的那把互斥锁就行。
          near:
            - 缓冲区是多个线程共用的。
          explanation: 判断和修改必须基于同一个状态。
          probe: 两个生产者同时到达，只剩一个空位，怎么防止它们都往里放？
      - id: wait
        weight: 2
        en:
          text: Producers wait on a condition when the queue is full, and consumers when it is empty.
          also:
            - If there is no room or nothing to take, the thread sleeps and lets go of the lock.
            - Block on notFull or notEmpty, which releases the mutex.
          wrong:
            - Producers wait when the queue is empty, and consumers wait when it is full.
            - A producer that finds it full should loop while holding the mutex until a consumer makes room.
          near:
            - Full and empty are the interesting cases.
          explanation: Sleeping without the lock lets the other side change the state.
          probe: What does a thread do when it cannot go ahead yet?
        zh:
          text: 队列满时生产者在条件变量上等待，队列空时消费者等待。
          also:
            - 没空位或没东西可取，线程就放开锁去睡眠。
            - 在 notFull 或 notEmpty 上 await，同时释放锁。
          wrong:
            - 队列空时生产者等待，队列满时消费者等待。
            - 生产者发现满了，就拿着锁空转，直到消费者腾出位置。
          near:
            - 满和空是比较值得注意的两种情况。
          explanation: 睡眠时不占着锁，对方才有机会改变状态。
          probe: 一个线程暂时没法继续时，它应该做什么？
      - id: loop
        weight: 3
        en:
          text: Re-check the condition in a while loop after every wake-up.
          also:
            - Look again when you wake, since someone else may have got there first.
            - Use while rather than if, because of spurious wake-ups.
          wrong:
            - The while loop is there to busy-poll, since wait returns immediately.
            - Re-checking after a wake-up is needed only for the first waiter; the rest can go straight on.
          near:
            - Waking up needs a little care.
          explanation: A wake-up means only that the state may have changed.
          probe: A sleeping consumer has just been woken. What may it assume, and how does that shape the code?
        zh:
          text: 每次被唤醒后都要在 while 循环里重新检查条件。
          also:
            - 醒来要再看一眼，可能被别人抢先了。
            - 用 while 而不是 if，防止虚假唤醒。
          wrong:
            - 用 while 是为了忙轮询，因为 wait 会立刻返回。
            - 只有第一个被唤醒的线程需要重新检查，其余的可以直接往下走。
          near:
            - 被唤醒之后要小心一些。
          explanation: 被唤醒只说明状态可能变了。
          probe: 一个消费者刚被叫醒，它能确定什么？这对代码的写法有什么影响？
      - id: signal
        weight: 2
        en:
          text: After adding or removing an item, signal the threads waiting on the other side.
          also:
            - A put wakes a consumer and a take wakes a producer.
            - Notify notEmpty after enqueuing and notFull after dequeuing.
          wrong:
            - After a put, signal not-full, and after a take, signal not-empty.
            - No signal is needed, because a condition variable wakes its waiters when the predicate turns true.
          near:
            - Producers and consumers depend on each other.
          explanation: Without a signal, a waiter may sleep although it could proceed.
          probe: How does a sleeping consumer learn that an item has arrived?
        zh:
          text: 放入或取出元素后，要通知正在等待的另一方。
          also:
            - 放完叫醒消费者，取完叫醒生产者。
            - 入队后 signal notEmpty，出队后 signal notFull。
          wrong:
            - 放入之后通知 notFull，取出之后通知 notEmpty。
            - 不需要通知，条件一成立，条件变量会自己唤醒等待的线程。
          near:
            - 生产者和消费者是互相依赖的。
          explanation: 没有通知，等待者即使可以继续也可能一直睡着。
          probe: 正在睡眠的消费者怎么知道有新元素了？
    misconceptions:
      - id: if-is-enough
        point: loop
        en:
          text: A single if before the wait is enough, because being woken means the condition is true.
          also:
            - Once notified, the consumer can take an item without checking.
          challenge: What could another consumer do between the signal and this thread getting the lock back?
          correction: Another thread can take the item first, and wake-ups can be spurious, so the test belongs in a loop.
        zh:
          text: 等待前用 if 判断一次就够了，被唤醒就说明条件成立。
          also:
            - 收到通知后消费者可以直接取，不用再检查。
          challenge: 从发出通知到这个线程重新拿到锁之间，别的消费者可能做了什么？
          correction: 元素可能被别的线程先取走，也可能是虚假唤醒，所以必须循环判断。
    traps:
      - id: wait-keeps-lock
        weight: 3
        point: wait
        en:
          text: A thread keeps the mutex while it waits on a condition variable.
          also:
            - The producer sleeps in await still holding the lock, so nobody can touch the buffer.
          fact: A thread releases the mutex while it waits on a condition variable.
          why: Otherwise nobody could change the queue to wake it.
          check: What happens to the mutex during a wait?
          right: It is released
          wrong: It stays held
        zh:
          text: 线程在条件变量上等待时仍然持有互斥锁。
          also:
            - 生产者 await 的时候还拿着锁，所以没人能动缓冲区。
          fact: 线程在条件变量上等待时会释放互斥锁。
          why: 否则没有线程能修改队列并唤醒它。
          check: 等待期间，互斥锁是什么状态？
          right: 已被释放
          wrong: 仍被持有
      - id: signal-remembered
        weight: 2
        point: signal
        en:
          text: A condition variable remembers a signal sent when nobody is waiting.
          also:
            - If I signal early, it's saved up and the next wait returns straight away.
          fact: A condition variable drops a signal sent when nobody is waiting.
          why: That is why threads check the queue's state before waiting.
          check: What happens to a signal when there are no waiters?
          right: It has no effect
          wrong: It is kept for later
        zh:
          text: 没有线程等待时发出的通知，条件变量会记住。
          also:
            - 提前 signal 也没事，它会存着，下一次 wait 直接返回。
          fact: 没有线程等待时发出的通知，条件变量会丢弃。
          why: 所以线程等待之前要先检查队列的状态。
          check: 没有等待者时发出的通知会怎样？
          right: 没有任何效果
          wrong: 留给之后的等待者
      - id: signal-hands-over
        weight: 2
        point: signal
        en:
          text: In Java or pthreads, signalling immediately hands the mutex to the woken thread.
          also:
            - The moment I call signal, I lose the lock and the consumer runs.
          fact: In Java or pthreads, signalling leaves the mutex with the thread that holds it.
          why: The woken thread must compete for it after it is released.
          check: When can a signalled thread return from its wait?
          right: After the signaller unlocks
          wrong: The instant it is signalled
        zh:
          text: 在 Java 或 pthread 里，发出通知会立刻把互斥锁交给被唤醒的线程。
          also:
            - 我一调 signal，锁就让出去了，消费者马上执行。
          fact: 在 Java 或 pthread 里，发出通知之后互斥锁仍在原来的线程手里。
          why: 被唤醒的线程要等锁释放后重新竞争。
          check: 被通知的线程什么时候才能从等待中返回？
          right: 通知方解锁之后
          wrong: 收到通知的瞬间
      - id: one-condition-notify
        weight: 2
        point: signal
        en:
          text: One condition with single notify is safe for several producers and consumers.
          also:
            - Everyone waits on the same monitor and plain notify will wake the right kind of thread.
          fact: One condition shared by producers and consumers needs notifyAll.
          why: A single notify may wake the wrong side and leave everyone asleep.
          check: Whom can notify wake when both sides share one condition?
          right: A waiter from either side
          wrong: Only the opposite side
        zh:
          text: 多生产者多消费者共用一个条件，只用 notify 也是安全的。
          also:
            - 大家都等在同一个 monitor 上，notify 会唤醒该醒的那一方。
          fact: 生产者和消费者共用一个条件时，需要用 notifyAll。
          why: notify 可能唤醒同一方，最后所有线程都在等待。
          check: 双方共用一个条件时，notify 可能唤醒谁？
          right: 任意一方的线程
          wrong: 只会是另一方
      - id: spurious-only
        weight: 2
        point: loop
        en:
          text: Spurious wake-ups are the only reason for the while loop.
          also:
            - If the OS never woke threads spuriously, the recheck could go, even with many consumers.
          fact: The while loop is also needed because another thread may act first.
          why: A second consumer can take the item before the woken one gets the lock.
          check: With no spurious wake-ups, what can a signalled consumer find?
          right: The queue empty again
          wrong: An item reserved for it
        zh:
          text: 虚假唤醒是使用 while 循环的唯一原因。
          also:
            - 要是系统没有虚假唤醒，消费者再多也不用重新检查。
          fact: 需要 while 循环，还因为别的线程可能抢先。
          why: 被唤醒的线程拿到锁之前，元素可能被另一个消费者取走。
          check: 即使没有虚假唤醒，被通知的消费者可能看到什么？
          right: 队列又空了
          wrong: 专门留给它的元素
      - id: wait-without-lock
        weight: 2
        point: guard
        en:
          text: In Java, a thread can call wait without holding the lock.
          also:
            - I unlock first and then call await, so that others can get in.
          fact: In Java, a thread must hold the lock when it calls wait.
          why: Releasing and sleeping happen atomically, so no signal is missed.
          check: What happens when Java code calls wait without the lock?
          right: It throws an exception
          wrong: It waits as normal
        zh:
          text: Java 里线程不持有锁也可以调用 wait。
          also:
            - 我先解锁再调 await，好让别的线程进来。
          fact: Java 里线程调用 wait 时必须持有锁。
          why: 释放锁和进入等待是原子完成的，才不会漏掉通知。
          check: Java 里不持有锁就调用 wait 会怎样？
          right: 抛出异常
          wrong: 正常等待
      - id: abq-two-locks
        weight: 1
        en:
          text: Java's ArrayBlockingQueue uses separate locks for put and take.
          also:
            - ArrayBlockingQueue has two locks, so a producer and a consumer run at once.
          fact: Java's ArrayBlockingQueue uses one lock with two conditions.
          why: It is LinkedBlockingQueue that has separate put and take locks.
          check: How many locks does ArrayBlockingQueue use?
          right: One
          wrong: Two
        zh:
          text: Java 的 ArrayBlockingQueue 存和取各用一把锁。
          also:
            - ArrayBlockingQueue 是两把锁，生产和消费可以同时进行。
          fact: Java 的 ArrayBlockingQueue 用一把锁加两个条件。
          why: 存取各用一把锁的是 LinkedBlockingQueue。
          check: ArrayBlockingQueue 用了几把锁？
          right: 一把
          wrong: 两把
    stretch:
      en:
        probe: What can go wrong if producers and consumers share one condition variable and you wake only one thread each time?
        text: The signal may wake the wrong kind of thread, leaving everyone asleep; broadcast or use two conditions.
        also:
          - A consumer wakes another consumer and the wake-up is lost, so use notify-all.
        explanation: The woken thread waits again without passing the signal on.
      zh:
        probe: 如果生产者和消费者共用一个条件变量，每次又只唤醒一个线程，会出什么问题？
        text: 可能唤醒同类线程，导致所有线程都睡死，应该全部唤醒或用两个条件变量。
        also:
          - 消费者叫醒了另一个消费者，信号就丢了，要用 notifyAll。
        explanation: 被错误唤醒的线程会继续等待，不会把通知传下去。

  - slug: concurrency-compare-and-swap
    level: 3
    parent: concurrency-avoiding-sharing
    tags: [concurrency, cas, style-china-internet, style-big-tech]
    en:
      text: How does compare-and-swap let you update a value without a lock, and where does it fall short?
      model_answer: >-
        Compare-and-swap is an atomic hardware operation that stores a new value only if the location still
        holds the one I expected. So I read the value, compute the new one, attempt the swap, and start again
        if somebody got in first. No thread has to sleep, but under heavy contention most attempts fail and
        the retries burn CPU. It also suffers from the ABA problem: a value that changed and changed back
        looks untouched, which a version number solves. And it covers just one location, so an invariant over
        several fields needs a lock or one object swapped as a whole.
      hint: Think about being optimistic, and what happens when the optimism is misplaced.
      clarification: I mean the CPU-level operation behind atomic variables, not optimistic locking in a database.
    zh:
      text: CAS 是怎么做到不加锁就更新一个值的？它有哪些不足？
      model_answer: >-
        CAS 是硬件提供的原子操作，只有内存里的值还等于我预期的旧值，才会写入新值。用法是先读出来，算出新值，尝试交换，被别人抢先了就从头再来。线程不用挂起，但竞争激烈时大部分尝试都会失败，反复自旋很耗 CPU。它还有 ABA 问题，值被改走又改回来是看不出来的，要加版本号解决。另外它一次只管一个变量，涉及多个字段就得加锁，或者包成一个对象整体替换。
      hint: 想想“乐观”是什么意思，乐观错了又会怎样。
      clarification: 我问的是原子变量背后的 CPU 操作，不是数据库的乐观锁。
    key_points:
      - id: conditional-write
        weight: 3
        en:
          text: CAS atomically writes the new value only if the current value equals the expected one.
          also:
            - It changes the value only if it is still what you read, otherwise you try again.
            - One atomic instruction, such as cmpxchg, compares with the expected value and swaps.
          wrong:
            - CAS writes the new value only if the current value differs from the expected one.
            - CAS writes the new value first, then compares and rolls back if there was a conflict.
          near:
            - CAS is a low-level primitive.
          explanation: No other write can come between the comparison and the store.
          probe: You read 5 and want to store 6. How do you avoid trampling on someone else's change?
        zh:
          text: CAS 原子地比较当前值和预期值，相等才写入新值。
          also:
            - 值还是刚才读到的那个才改，不是就重试。
            - 靠 cmpxchg 这样的原子指令完成比较并交换。
          wrong:
            - CAS 只在当前值和预期值不相等时才写入新值。
            - CAS 先写入新值再比较，发现冲突就回滚。
          near:
            - CAS 是一种很底层的原语。
          explanation: 比较和写入之间插不进其他写操作。
          probe: 你读到 5，想写入 6，怎么避免盖掉别人刚做的修改？
      - id: contention
        weight: 2
        en:
          text: Under heavy contention, failed CAS attempts keep retrying and waste CPU.
          also:
            - With many threads, most of them go round and round getting nowhere.
            - The spin loop is expensive when contention is high.
          wrong:
            - A failed CAS puts the thread to sleep, so contention costs no CPU.
            - The heavier the contention, the more often each CAS succeeds first time.
          near:
            - The number of threads has an effect.
          explanation: Only one contender wins each round, and the rest repeat their work.
          probe: Sixty-four threads update the same variable this way non-stop. What do you expect to see?
        zh:
          text: 竞争激烈时 CAS 不断失败重试，浪费 CPU。
          also:
            - 线程一多，大部分都在白白空转。
            - 高并发下自旋开销很大。
          wrong:
            - CAS 失败会让线程休眠，所以竞争不消耗 CPU。
            - 竞争越激烈，CAS 一次成功的概率越高。
          near:
            - 线程的数量是有影响的。
          explanation: 每一轮只有一个线程成功，其余的都要重做。
          probe: 六十四个线程不停地用这种方式更新同一个变量，你预计会看到什么？
      - id: aba
        weight: 2
        en:
          text: CAS misses a value that changed and changed back, the ABA problem.
          also:
            - If it goes from A to B and back to A, you cannot tell.
            - ABA needs a version number or stamp alongside the value.
          wrong:
            - The ABA problem is that CAS fails when the value has changed and changed back.
            - ABA is when threads A and B keep making each other retry for ever.
          near:
            - There is a well-known subtle pitfall.
          explanation: An equal value does not prove that nothing happened in between.
          probe: The comparison succeeds. Does that prove nobody touched the value, and why?
        zh:
          text: 值被改掉又改回来时 CAS 发现不了，这就是 ABA 问题。
          also:
            - 从 A 变成 B 再变回 A，看不出动过。
            - ABA 问题要靠版本号或 stamp 解决。
          wrong:
            - ABA 问题是指值改掉又改回来时，CAS 会失败。
            - ABA 是指线程 A 和 B 一直让对方重试，谁也成功不了。
          near:
            - 这里有一个很有名的隐蔽的坑。
          explanation: 值相等并不能证明中间什么都没发生。
          probe: 比较成功了，能说明这期间没人动过这个值吗？为什么？
      - id: one-location
        weight: 1
        en:
          text: One CAS covers only a single variable, not an update across several.
          also:
            - You cannot change two separate fields together with it.
            - Multi-field invariants need a lock, or one object behind an atomic reference.
          wrong:
            - Two CAS operations in a row update two variables as one atomic step.
            - An ordinary CAS can atomically cover any number of separate variables.
          near:
            - More complex state takes more thought.
          explanation: Other threads can see the state between two separate swaps.
          probe: A range has a lower and an upper bound that must change together. How well does this technique cope?
        zh:
          text: 一次 CAS 只能保证单个变量的原子性，管不了多个变量。
          also:
            - 没法用它同时改两个独立的字段。
            - 多个字段要加锁，或者包成对象用原子引用替换。
          wrong:
            - 连续做两次 CAS，就能把两个变量作为一步原子地更新。
            - 普通的 CAS 可以原子地覆盖任意多个独立的变量。
          near:
            - 状态复杂一些，就需要多想想。
          explanation: 两次交换之间的中间状态会被其他线程看到。
          probe: 一个区间的上界和下界必须一起改，这种办法还行得通吗？
    misconceptions:
      - id: always-faster
        point: contention
        en:
          text: CAS is always faster than a lock.
          also:
            - Lock-free updates cost nothing however many threads there are.
          challenge: What are the losing threads doing while one thread wins?
          correction: CAS is cheap with little contention. With a lot, retries and cache-line traffic can cost more than a lock.
        zh:
          text: CAS 一定比加锁快。
          also:
            - 无锁更新不管多少线程都没有开销。
          challenge: 一个线程成功的时候，那些失败的线程在做什么？
          correction: 竞争少时 CAS 很便宜；竞争激烈时，重试和缓存行争用可能比锁更贵。
    traps:
      - id: software-lock
        weight: 2
        point: conditional-write
        en:
          text: CAS gets its atomicity from an operating system lock.
          also:
            - Underneath, it makes a system call and the kernel takes a mutex around the compare.
          fact: CAS gets its atomicity from the processor.
          why: It runs in user mode with no system call.
          check: What makes CAS atomic?
          right: CPU instructions
          wrong: A kernel mutex
        zh:
          text: CAS 的原子性来自操作系统的锁。
          also:
            - 它底层是个系统调用，内核加上互斥锁再比较。
          fact: CAS 的原子性来自处理器。
          why: 它在用户态执行，不需要系统调用。
          check: CAS 的原子性靠什么保证？
          right: CPU 指令
          wrong: 内核的互斥锁
      - id: lock-free-no-starvation
        weight: 2
        point: contention
        en:
          text: A CAS retry loop guarantees that every thread finishes in bounded steps.
          also:
            - It's lock-free, so no thread can be starved.
          fact: A CAS retry loop guarantees only that some thread makes progress.
          why: One thread can keep losing; a bound for every thread is called wait-free.
          check: What does lock-free guarantee?
          right: Some thread makes progress
          wrong: Every thread makes progress
        zh:
          text: CAS 重试循环保证每个线程都在有限步内完成。
          also:
            - 它是 lock-free 的，所以不会有线程饿死。
          fact: CAS 重试循环只保证总有某个线程取得进展。
          why: 个别线程可能一直失败，每个线程都有保证叫 wait-free。
          check: lock-free 保证的是什么？
          right: 总有线程取得进展
          wrong: 每个线程都有进展
      - id: atomic-reference-aba
        weight: 2
        point: aba
        en:
          text: Java's plain AtomicReference detects ABA.
          also:
            - AtomicReference keeps a version inside, so it notices a change and a change back.
          fact: Java's AtomicStampedReference is the class that can detect ABA.
          why: It compares a stamp as well as the reference.
          check: Which Java class can notice a value that changed and changed back?
          right: AtomicStampedReference
          wrong: AtomicReference
        zh:
          text: Java 普通的 AtomicReference 能发现 ABA。
          also:
            - AtomicReference 内部带版本号，改了再改回来它也知道。
          fact: Java 里能发现 ABA 的是 AtomicStampedReference。
          why: 它除了比较引用，还比较版本戳。
          check: Java 的哪个类能发现值被改掉又改回来？
          right: AtomicStampedReference
          wrong: AtomicReference
      - id: pessimistic
        weight: 2
        point: conditional-write
        en:
          text: CAS is a pessimistic locking technique.
          also:
            - CAS is the pessimistic approach, it reserves the value before working on it.
          fact: CAS is an optimistic technique.
          why: It does the work first and checks for interference when writing.
          check: Which style of concurrency control is CAS?
          right: Optimistic
          wrong: Pessimistic
        zh:
          text: CAS 是一种悲观锁。
          also:
            - CAS 走的是悲观的思路，先把值占住再去算。
          fact: CAS 是一种乐观的并发控制。
          why: 它先做计算，写入时才检查有没有被别人改过。
          check: CAS 属于哪种并发控制？
          right: 乐观的
          wrong: 悲观的
      - id: retry-same-expected
        weight: 2
        point: conditional-write
        en:
          text: A failed CAS should be retried with the same expected and new values.
          also:
            - If the increment's swap fails, I repeat the identical call until it goes through.
          fact: A failed CAS should be retried with a fresh read and a recomputed value.
          why: Failure means that the old expectation may be out of date.
          check: What does a CAS increment do after a failed attempt?
          right: Rereads and recomputes
          wrong: Repeats the same arguments
        zh:
          text: CAS 失败后，应该用同样的预期值和新值重试。
          also:
            - 自增的交换没成功，就原样再调，直到成功为止。
          fact: CAS 失败后，应该重新读取并重新计算再重试。
          why: 失败说明原来的预期值可能已经过时。
          check: 用 CAS 做自增，失败一次之后该做什么？
          right: 重新读取并计算
          wrong: 用同样的参数再试
      - id: reference-covers-fields
        weight: 2
        point: one-location
        en:
          text: An atomic reference makes changes to its object's fields atomic.
          also:
            - Put the object in an AtomicReference, and then I can set its fields in place safely.
          fact: An atomic reference makes only the swap of the reference atomic.
          why: Build a new immutable object and swap that in.
          check: How do you update two fields atomically through an AtomicReference?
          right: Swap in a new object
          wrong: Set both fields in place
        zh:
          text: 原子引用能让对象字段的修改也变成原子的。
          also:
            - 把对象放进 AtomicReference，直接改它的字段就是安全的。
          fact: 原子引用只保证替换引用这一步是原子的。
          why: 要新建一个不可变对象，再整体替换。
          check: 通过 AtomicReference 怎么原子地更新两个字段？
          right: 整体换成新对象
          wrong: 原地修改两个字段
      - id: compares-equals
        weight: 1
        point: conditional-write
        en:
          text: AtomicReference's compareAndSet compares objects with equals.
          also:
            - Any object with the same contents will do as the expected value.
          fact: AtomicReference's compareAndSet compares object identity.
          why: An equal but distinct object makes the swap fail.
          check: How does AtomicReference compare the expected value?
          right: By identity
          wrong: By equals
        zh:
          text: AtomicReference 的 compareAndSet 用 equals 比较对象。
          also:
            - 预期值只要传一个内容相同的对象就行。
          fact: AtomicReference 的 compareAndSet 比较的是对象的引用。
          why: 内容相等但不是同一个对象，交换就会失败。
          check: AtomicReference 怎么比较预期值？
          right: 比较引用
          wrong: 调用 equals
    stretch:
      en:
        probe: Under heavy contention, what can you promise about one particular caller of that retry loop?
        text: No, lock-free guarantees only that some thread progresses; a guarantee for every thread is wait-free.
        also:
          - One unlucky thread can starve while the system as a whole moves on.
        explanation: A thread loses when another wins, and it may lose indefinitely.
      zh:
        probe: 竞争非常激烈时，对于这个重试循环的某一个调用方，你能做出什么承诺？
        text: 不能，lock-free 只保证总有线程在推进，保证每个线程都完成的是 wait-free。
        also:
          - 整体一直有进展，但个别线程可能饿死。
        explanation: 一个线程失败是因为别人成功了，而它可能一直失败。

  - slug: concurrency-coroutines-vs-threads
    level: 3
    tags: [concurrency, coroutines, style-startup, style-china-internet]
    en:
      text: A service has to hold fifty thousand mostly idle connections. Why might you choose coroutines over one thread per connection, and what do you have to watch out for?
      model_answer: >-
        Coroutines make waiting cheap. Each needs only a few kilobytes, while a thread reserves a stack of a
        megabyte or more plus kernel state. The language runtime switches between them in user space, which
        costs far less than a trip through the kernel's scheduler. When one waits for a socket it is
        suspended, and the same thread runs another until epoll reports data. The catch is that a call the
        runtime cannot suspend, or a long computation, ties up the underlying thread, and on a single event
        loop that stalls everybody. I move such work to a separate pool.
      hint: Compare what one idle connection costs in each model.
      clarification: 'Any runtime will do: async and await, goroutines or virtual threads. I want what they have in common.'
    zh:
      text: 一个服务要维持五万个大多空闲的连接。为什么你可能会选协程，而不是每个连接一个线程？用协程要注意什么？
      model_answer: >-
        协程让等待变得很便宜。一个协程只要几 KB，而一个线程要预留 MB 级的栈，还有内核里的开销。协程由语言运行时在用户态切换，比走一趟内核调度便宜得多。某个协程等 socket 时会被挂起，同一个线程接着跑别的协程，等 epoll 通知有数据再恢复。要注意的是，运行时挂不起的阻塞调用或者长时间计算会占住底层线程，如果只有一个事件循环，所有请求都会卡住。这类工作我会放到单独的线程池里。
      hint: 比较一下两种模型里，一个空闲连接各要花多少代价。
      clarification: async/await、goroutine 或虚拟线程都可以，我想听它们的共性。
    key_points:
      - id: memory
        weight: 2
        en:
          text: A coroutine needs far less memory than a thread, so you can have very many.
          also:
            - Coroutines are lightweight, so tens of thousands fit easily.
            - A coroutine takes kilobytes, where a thread reserves a megabyte-sized stack.
          wrong:
            - Each coroutine reserves the same megabyte stack as a thread, so you only save on switching.
            - Coroutines take more memory than threads, because each one carries its own heap.
          near:
            - Memory per connection matters when you have fifty thousand of them.
          explanation: Per-connection cost decides how many connections fit on a machine.
          probe: What does it cost just to have fifty thousand of each exist?
        zh:
          text: 协程占用的内存远小于线程，可以大量创建。
          also:
            - 协程很轻量，开几万个也没问题。
            - 协程是 KB 级，线程栈是 MB 级。
          wrong:
            - 每个协程和线程一样要预留 1 MB 的栈，省下的只是切换开销。
            - 协程比线程更占内存，因为每个协程都有自己的堆。
          near:
            - 连接有五万个，每个连接占多少内存就很关键。
          explanation: 单个连接的成本决定了一台机器能撑多少连接。
          probe: 光是让五万个线程或者五万个协程存在，各要付出什么？
      - id: user-space
        weight: 2
        en:
          text: The runtime switches coroutines in user space, which is cheaper than a kernel thread switch.
          also:
            - The program swaps between them itself without asking the operating system.
            - User-mode scheduling avoids kernel context switches.
          wrong:
            - The kernel schedules coroutines directly, just with a shorter time slice.
            - Every coroutine switch is a system call, only a lighter one than for threads.
          near:
            - There is some switching going on between the coroutines.
          explanation: A switch saves a little state and needs no kernel scheduler.
          probe: Who decides which one runs next in each model, and why does that matter?
        zh:
          text: 协程由运行时在用户态切换，比内核切换线程便宜。
          also:
            - 程序自己切换，不用经过操作系统。
            - 用户态调度，省掉了内核的上下文切换。
          wrong:
            - 协程由内核直接调度，只是时间片更短。
            - 协程每切换一次都是一次系统调用，只是比线程的轻。
          near:
            - 协程之间也是要来回切换的。
          explanation: 切换只需保存少量状态，不经过内核调度器。
          probe: 两种模型里分别由谁决定下一个运行谁？这有什么影响？
      - id: yield
        weight: 2
        en:
          text: A coroutine waiting for I/O is suspended, freeing its thread to run others.
          also:
            - While one waits for data, the thread gets on with another.
            - It yields at an await, and the event loop resumes it when the socket is ready.
          wrong:
            - A coroutine waiting for I/O keeps hold of its thread until the data arrives.
            - A waiting coroutine spins on its socket in a busy loop, which is why it responds quickly.
          near:
            - These connections spend most of their time waiting for I/O.
          explanation: A few threads can serve many connections if none of them sits waiting.
          probe: One handler reads from a socket that has no data yet. What happens next?
        zh:
          text: 协程等待 I/O 时会被挂起，让出线程去运行其他协程。
          also:
            - 一个在等数据，线程就先去干别的。
            - 在 await 处让出，socket 就绪后由事件循环恢复。
          wrong:
            - 协程等 I/O 的时候会一直占着线程，直到数据到达。
            - 等待中的协程在 socket 上忙轮询，所以响应快。
          near:
            - 这些连接大部分时间都在等 I/O。
          explanation: 只要线程不空等，少量线程就能服务大量连接。
          probe: 某个处理函数去读一个还没有数据的 socket，接下来会发生什么？
      - id: blocking
        weight: 3
        en:
          text: A blocking call or long computation ties up the underlying thread and can stall other coroutines.
          also:
            - One task that never lets go can hold up all the rest.
            - Never block the event loop; offload blocking or CPU-heavy work to a pool.
          wrong:
            - A blocking call on an event loop pauses only that coroutine, and the others carry on.
            - An asyncio loop preempts a long computation after its time slice, so nobody else stalls.
          near:
            - You have to be careful about what you call inside a coroutine.
          explanation: Many coroutines depend on the same few threads.
          probe: One handler uses an old synchronous driver that takes two seconds. What do the other clients notice?
        zh:
          text: 阻塞调用或长时间计算会占住底层线程，可能拖住其他协程。
          also:
            - 一个任务不让出，其他的都得跟着等。
            - 不能阻塞 event loop，阻塞或耗 CPU 的活要丢给线程池。
          wrong:
            - 在事件循环里做阻塞调用，只会停住当前协程，其他协程照常跑。
            - 长时间计算用完时间片就会被 asyncio 抢占，不会拖住别人。
          near:
            - 在协程里调用什么，是需要留心的。
          explanation: 大量协程依赖的是同样几个线程。
          probe: 某个处理函数用了老的同步驱动，一次要两秒，其他客户端会有什么感觉？
    misconceptions:
      - id: faster-compute
        point: blocking
        en:
          text: Coroutines make CPU-heavy code run faster than threads do.
          also:
            - Making a calculation async speeds it up.
          challenge: If the task never waits for anything, which time would be saved?
          correction: Coroutines reduce the cost of waiting. Computation is still limited by the cores in use.
        zh:
          text: 协程能让计算密集的代码比线程跑得更快。
          also:
            - 把计算改成 async 就会变快。
          challenge: 如果任务从来不等待，省下来的是哪部分时间？
          correction: 协程降低的是等待的成本，计算速度仍然取决于用上了多少个核。
    traps:
      - id: async-makes-nonblocking
        weight: 3
        point: blocking
        en:
          text: Marking a function async makes the blocking calls inside it non-blocking.
          also:
            - I'd just put async on the handler, and the old synchronous driver stops holding up the loop.
          fact: A blocking call still blocks its thread inside an async function.
          why: It needs an asynchronous library or a separate thread pool.
          check: What does a synchronous socket read do inside an async function?
          right: It holds up the thread
          wrong: It yields to the loop
        zh:
          text: 把函数标成 async，里面的阻塞调用就变成非阻塞的。
          also:
            - 给 handler 加个 async，原来的同步驱动就不会卡事件循环了。
          fact: 阻塞调用放在 async 函数里仍然会阻塞线程。
          why: 要换成异步库，或者放到单独的线程池。
          check: async 函数里同步读 socket 会怎样？
          right: 占住当前线程
          wrong: 让出给事件循环
      - id: no-races
        weight: 2
        en:
          text: Coroutines on one thread cannot have race conditions.
          also:
            - It's all one thread, so I can read a balance, await something and write it back safely.
          fact: Coroutines on one thread can still race across suspension points.
          why: Another coroutine may change the shared state during an await.
          check: What can happen to shared state while a coroutine awaits?
          right: Other coroutines can change it
          wrong: It stays as it was left
        zh:
          text: 同一个线程上的协程不会有竞态条件。
          also:
            - 反正是单线程，先读余额，await 一下再写回去也是安全的。
          fact: 同一个线程上的协程在挂起点前后仍可能有竞态。
          why: await 期间别的协程可以修改共享状态。
          check: 协程 await 期间，共享状态可能怎样？
          right: 被其他协程修改
          wrong: 保持挂起前的值
      - id: one-loop-many-cores
        weight: 2
        en:
          text: A single event loop runs its coroutines in parallel on several cores.
          also:
            - One asyncio loop spreads the handlers over all my CPUs at once.
          fact: A single event loop runs one coroutine at a time.
          why: Using more cores takes more loops or a multi-threaded runtime.
          check: How many coroutines does one event loop execute at the same instant?
          right: Just one
          wrong: One per core
        zh:
          text: 单个事件循环会在多个核上并行执行协程。
          also:
            - 起一个 asyncio 循环，handler 就能同时跑满所有 CPU。
          fact: 单个事件循环同一时刻只执行一个协程。
          why: 想用多核，要开多个循环或用多线程运行时。
          check: 一个事件循环同一时刻能执行几个协程？
          right: 总共一个
          wrong: 每核一个
      - id: stack-all-resident
        weight: 1
        point: memory
        en:
          text: On Linux a thread's whole stack takes physical memory from the moment it is created.
          also:
            - Eight megabytes of stack each means those threads eat 400 gigabytes of actual RAM up front.
          fact: On Linux a thread's stack takes physical memory only as its pages are touched.
          why: The rest is just reserved virtual address space.
          check: When do a Linux thread's stack pages take physical memory?
          right: When they are first touched
          wrong: When the thread is created
        zh:
          text: Linux 线程一创建，整个栈就占用物理内存。
          also:
            - 每个线程 8 MB 栈，五万个一上来就实打实吃掉 400 GB 物理内存。
          fact: Linux 线程的栈页用到时才占物理内存。
          why: 其余部分只是预留的虚拟地址空间。
          check: Linux 线程的栈页什么时候占用物理内存？
          right: 首次访问时
          wrong: 创建线程时
      - id: idle-threads-burn-cpu
        weight: 2
        en:
          text: Threads blocked on idle sockets keep receiving CPU time slices.
          also:
            - The scheduler keeps cycling through all those sleeping threads even when no data comes in.
          fact: Threads blocked on idle sockets stay off the CPU until woken.
          why: Their standing cost is memory and kernel state.
          check: How does the scheduler treat a thread blocked on a socket?
          right: Skips it until it is woken
          wrong: Gives it regular time slices
        zh:
          text: 阻塞在空闲 socket 上的线程仍会分到 CPU 时间片。
          also:
            - 就算没有数据，调度器也得把那些睡着的线程挨个轮一遍。
          fact: 阻塞在空闲 socket 上的线程被唤醒前不占 CPU。
          why: 它们平时的开销是内存和内核状态。
          check: 调度器怎么对待阻塞在 socket 上的线程？
          right: 唤醒之前不调度
          wrong: 照常分配时间片
      - id: epoll-does-the-read
        weight: 1
        point: yield
        en:
          text: epoll copies incoming data into the application's buffer before notifying it.
          also:
            - By the time epoll wakes us, the kernel has already finished the read into our buffer.
          fact: epoll reports that a socket is ready, and the application then reads it.
          why: It signals readiness rather than completed I/O.
          check: What does an epoll read event tell the runtime?
          right: The socket can be read
          wrong: The read has been completed
        zh:
          text: epoll 先把数据拷进应用的缓冲区，再通知应用。
          also:
            - epoll 唤醒我们的时候，内核已经把数据读到用户态 buffer 里了。
          fact: epoll 只通知 socket 已就绪，数据由应用自己读。
          why: 它是就绪通知，不是完成通知。
          check: epoll 的读事件告诉运行时什么？
          right: socket 可以读了
          wrong: 数据已经读完了
      - id: goroutine-fixed-stack
        weight: 1
        point: memory
        en:
          text: A goroutine's stack is fixed at a few kilobytes.
          also:
            - In Go each one gets about 2 KB of stack, and that can't grow.
          fact: A goroutine's stack starts at a few kilobytes and grows as needed.
          why: The runtime copies it to a larger area when it fills.
          check: What happens when a goroutine fills its initial stack?
          right: The runtime enlarges it
          wrong: The program overflows and crashes
        zh:
          text: goroutine 的栈固定只有几 KB。
          also:
            - Go 里每个协程就 2 KB 左右的栈，不能再变大。
          fact: goroutine 的栈初始只有几 KB，会按需增长。
          why: 栈满时运行时会把它拷到更大的空间。
          check: goroutine 用满初始栈之后会怎样？
          right: 运行时自动扩容
          wrong: 程序栈溢出崩溃
    stretch:
      en:
        probe: If all the coroutines share a single thread, can you still have a race condition?
        text: Yes, another coroutine can change shared state at any suspension point between a check and its use.
        also:
          - State can change across an await, so you may still need an async lock.
        explanation: Only the code between two suspension points runs without interruption.
      zh:
        probe: 如果所有协程都跑在一个线程上，还会有竞态条件吗？
        text: 会，检查和使用之间只要有挂起点，别的协程就可能修改共享状态。
        also:
          - await 前后状态可能变了，仍然可能需要异步锁。
        explanation: 只有两个挂起点之间的代码才不会被打断。

  - slug: concurrency-visibility-and-ordering
    level: 4
    parent: concurrency-compare-and-swap
    tags: [concurrency, memory-model, style-big-tech]
    en:
      text: One thread fills in a result and then sets a plain boolean `ready`; another loops until `ready` is true and then reads the result. What can go wrong, and what makes it correct?
      model_answer: >-
        It is a data race, and it can fail in two ways. The reader may loop for ever, because the compiler is
        free to load the flag once and keep it in a register. Or it may see the flag set and still read an old
        result, because compilers and CPUs reorder independent memory operations. To fix it, make the flag an
        atomic with a release store and an acquire load, or guard both sides with the same mutex. That creates
        a happens-before relationship, so once the reader sees the flag, it also sees everything written
        before it.
      hint: Do not assume that the machine runs the code exactly as written.
      clarification: Assume an optimising compiler and a multi-core processor, as with C++, Java or Go. There is only one writer.
    zh:
      text: 一个线程先写好结果，再把普通布尔变量 `ready` 设为 true；另一个线程循环等到 `ready` 为 true 后去读结果。这可能出什么问题？怎样才是正确的？
      model_answer: >-
        这是数据竞争，有两种出错方式。一是读线程可能永远循环下去，因为编译器可以只读一次标志，之后一直用寄存器里的值。二是看到标志为 true，读到的结果却是旧的，因为编译器和 CPU 都会调整互不依赖的读写的顺序。修复办法是把标志改成原子变量，写用 release、读用 acquire，或者两边用同一把锁。这样就建立了 happens-before 关系，读线程只要看到标志，就一定能看到它之前的所有写入。
      hint: 不要假设机器会严格照着代码写的样子执行。
      clarification: 假设有编译优化，而且是多核处理器，比如 C++、Java 或 Go。写线程只有一个。
    key_points:
      - id: visibility
        weight: 2
        en:
          text: The reader may never see the flag change, so it loops for ever.
          also:
            - The second thread can keep using a stale value of the flag.
            - 'Visibility is not guaranteed: the compiler can hoist the load into a register.'
          wrong:
            - The language guarantees that the reader sees the plain flag change within a few iterations.
            - The compiler must reload a plain flag on each pass, so the loop is sure to end.
          near:
            - There is a question of what the reader sees in that loop.
          explanation: Without synchronisation, the compiler may assume no other thread writes the variable.
          probe: What might an optimiser do with a loop whose body never changes the variable it tests?
        zh:
          text: 读线程可能一直看不到标志的变化，陷入死循环。
          also:
            - 第二个线程可能一直用着标志的旧值。
            - 没有可见性保证，编译器可能把读取提到循环外。
          wrong:
            - 语言保证读线程最多循环几次就能看到普通标志的变化。
            - 编译器每轮都必须重新读取普通变量，所以循环一定会结束。
          near:
            - 读线程在循环里看到什么，是个要考虑的问题。
          explanation: 没有同步时，编译器可以假定没有别的线程写这个变量。
          probe: 如果循环体从不修改它判断的那个变量，优化器可能怎么处理？
      - id: reordering
        weight: 3
        en:
          text: The compiler or CPU can reorder memory operations, so the flag appears set before the result.
          also:
            - The reader can see ready and still get half-written data.
            - Instruction reordering lets the flag's store overtake the data's.
          wrong:
            - Other threads see plain writes in source order, so the result lands before the flag.
            - Only the compiler reorders things; every CPU makes stores visible in program order.
          near:
            - The order of those two writes is relevant here.
          explanation: Optimisations need only preserve what a single thread can observe.
          probe: The reader has left the loop. Can it trust the result, and why?
        zh:
          text: 编译器或 CPU 可能重排读写，使标志先于结果被看到。
          also:
            - 看到 ready 了，数据却可能还没写好。
            - 指令重排序会让写标志跑到写数据前面。
          wrong:
            - 其他线程看到的普通写入就是源码顺序，结果一定先于标志。
            - 只有编译器会重排，所有 CPU 都按程序顺序让写入可见。
          near:
            - 这两次写入的先后是有讲究的。
          explanation: 优化只需要保证单线程观察到的行为不变。
          probe: 读线程已经跳出了循环，这时结果可信吗？为什么？
      - id: synchronise
        weight: 3
        en:
          text: Make the flag an atomic with release and acquire semantics, or use a lock on both sides.
          also:
            - Put the same mutex round the write and the read.
            - Use an atomic flag, or volatile in Java, to get the memory barriers.
          wrong:
            - The writer stores the flag with acquire, and the reader loads it with release.
            - Locking on the writer's side is enough, and the reader can read it without anything.
          near:
            - The two threads need some kind of coordination.
          explanation: Synchronising operations restrict both the compiler and the processor.
          probe: What is the smallest change that makes this code correct?
        zh:
          text: 把标志改成带 release 和 acquire 语义的原子变量，或者两边都加锁。
          also:
            - 读和写都用同一把锁保护。
            - 用 atomic 或 Java 的 volatile，靠内存屏障禁止重排。
          wrong:
            - 写线程用 acquire 写标志，读线程用 release 读标志。
            - 只要写的一方加锁就够了，读的一方直接读就行。
          near:
            - 两个线程之间需要某种协调。
          explanation: 同步操作会同时约束编译器和处理器。
          probe: 要让这段代码正确，最小的改动是什么？
      - id: happens-before
        weight: 2
        en:
          text: Synchronisation creates a happens-before edge that makes all earlier writes visible to the reader.
          also:
            - Once you see the flag, you also see everything written before it.
            - The release synchronises with the acquire and publishes the preceding writes.
          wrong:
            - Happens-before just means that one statement ran earlier by the clock.
            - The happens-before edge covers only the flag, so earlier writes can still be stale.
          near:
            - The memory model has rules for this sort of thing.
          explanation: The guarantee covers the ordinary data as well as the flag.
          probe: Once the flag is handled properly, why can the result itself stay an ordinary variable?
        zh:
          text: 同步建立了 happens-before 关系，使之前的写入都对读线程可见。
          also:
            - 只要看到了标志，它前面写的东西也都能看到。
            - release 和 acquire 配对，把之前的写一起发布出去。
          wrong:
            - happens-before 就是指一条语句在时间上先执行。
            - happens-before 只管标志本身，之前的写入仍可能读到旧值。
          near:
            - 内存模型对这类情况是有规定的。
          explanation: 这个保证不只针对标志，也覆盖普通数据。
          probe: 标志处理好以后，为什么结果本身还可以是普通变量？
    misconceptions:
      - id: single-write-safe
        point: synchronise
        en:
          text: Writing a boolean is atomic, so no synchronisation is needed.
          also:
            - With only one writer, a plain flag is safe.
          challenge: Even if that write cannot be torn, what ties it to the write of the result?
          correction: An indivisible write promises nothing about visibility or its order relative to other writes.
        zh:
          text: 写布尔值本身是原子的，所以不需要同步。
          also:
            - 只有一个线程写，用普通标志就是安全的。
          challenge: 就算这次写入不会只写一半，它和写结果之间的先后由什么保证？
          correction: 写入不可分割，并不代表它可见，也不代表它和其他写入有序。
    traps:
      - id: cpp-volatile
        weight: 3
        point: synchronise
        en:
          text: In standard C++, volatile makes a flag safe for synchronising threads.
          also:
            - In C++ I'd just mark ready volatile, which publishes the result the way Java does.
          fact: In standard C++, synchronising through a flag needs an atomic or a mutex.
          why: C++ volatile creates no happens-before edge between threads.
          check: Which declaration safely publishes the result in standard C++?
          right: An atomic bool
          wrong: A volatile bool
        zh:
          text: 标准 C++ 里，volatile 标志可以用来做线程同步。
          also:
            - C++ 里给 ready 加个 volatile 就行，和 Java 一样能把结果发布出去。
          fact: 标准 C++ 里，用标志做同步需要 atomic 或互斥锁。
          why: C++ 的 volatile 不会在线程间建立 happens-before。
          check: 标准 C++ 里哪种声明能安全地发布结果？
          right: atomic bool
          wrong: volatile bool
      - id: relaxed-enough
        weight: 3
        point: synchronise
        en:
          text: Relaxed atomic operations on the flag are enough to publish the result.
          also:
            - Once ready is atomic, I can use memory_order_relaxed and still read the right data.
          fact: Publishing the result takes release and acquire ordering on the flag.
          why: Relaxed operations do not order accesses to other variables.
          check: What does a relaxed atomic store guarantee?
          right: Atomicity of that variable
          wrong: Visibility of all earlier writes
        zh:
          text: 对标志用 relaxed 原子操作就足以发布结果。
          also:
            - ready 只要是原子的，用 memory_order_relaxed 也能读到正确的数据。
          fact: 发布结果需要对标志使用 release 和 acquire 语义。
          why: relaxed 不约束对其他变量的访问顺序。
          check: relaxed 的原子写能保证什么？
          right: 该变量自身的原子性
          wrong: 之前所有写入的可见性
      - id: volatile-increment
        weight: 2
        en:
          text: Java's volatile makes an increment atomic.
          also:
            - Volatile gives atomicity as well in Java, so count++ would be thread-safe too.
          fact: A Java volatile increment is still a separate read and write.
          why: Two threads can lose an update without a lock or AtomicInteger.
          check: What can happen when two threads increment a Java volatile int?
          right: One increment may be lost
          wrong: Both are sure to count
        zh:
          text: Java 的 volatile 能让自增变成原子操作。
          also:
            - Java 里加了 volatile，连 count++ 也是线程安全的。
          fact: Java 的 volatile 变量自增仍然是分开的读和写。
          why: 不加锁也不用 AtomicInteger，就可能丢更新。
          check: 两个线程同时自增 Java 的 volatile int 会怎样？
          right: 可能丢掉一次
          wrong: 两次必定都生效
      - id: sleep-fixes
        weight: 2
        point: visibility
        en:
          text: Sleeping inside the loop guarantees that the reader sees the new flag.
          also:
            - A short Thread.sleep on each pass forces a refresh, so that's a correct fix too.
          fact: Sleeping inside the loop gives no memory visibility guarantee.
          why: It may hide the symptom while the data race remains.
          check: What does Thread.sleep promise about other threads' writes?
          right: No ordering or visibility
          wrong: They are visible on waking
        zh:
          text: 在循环里 sleep 能保证读线程看到新的标志。
          also:
            - 每轮 Thread.sleep 一下就会强制刷新，这样改也是对的。
          fact: 在循环里 sleep 不提供任何内存可见性保证。
          why: 它可能掩盖现象，但数据竞争还在。
          check: Thread.sleep 对其他线程的写入有什么保证？
          right: 不保证顺序和可见性
          wrong: 醒来之后一定可见
      - id: x86-safe
        weight: 2
        point: reordering
        en:
          text: On x86 the plain-flag code cannot be reordered.
          also:
            - This only bites on ARM; on Intel those two lines are guaranteed to stay in order.
          fact: On x86 the compiler can still reorder the plain-flag code.
          why: Strong hardware ordering does not restrain the optimiser.
          check: On x86, what can swap the two plain writes?
          right: The compiler can
          wrong: Nothing at all can
        zh:
          text: 在 x86 上，用普通标志的代码不会被重排。
          also:
            - 这问题只有 ARM 才有，Intel 上这两行代码保证不会乱序。
          fact: 在 x86 上，编译器仍然可以重排这段代码。
          why: 硬件的强内存序管不了编译器优化。
          check: 在 x86 上，什么能调换这两次普通写入？
          right: 编译器可以
          wrong: 什么都不能
      - id: result-must-be-volatile
        weight: 1
        point: happens-before
        en:
          text: In Java the result must be volatile as well as the flag.
          also:
            - Making just ready volatile won't do; each result field needs the keyword too.
          fact: In Java a volatile flag also publishes the plain writes before it.
          why: Happens-before is transitive, so the result can stay a plain field.
          check: Which fields need volatile for this one-off handover in Java?
          right: Just the flag
          wrong: The flag and the result
        zh:
          text: Java 里除了标志，结果也必须声明为 volatile。
          also:
            - 光给 ready 加 volatile 不够，结果的每个字段都得加。
          fact: Java 的 volatile 标志会把它之前的普通写入一并发布。
          why: happens-before 有传递性，结果可以是普通字段。
          check: Java 里做这种一次性交接，哪些字段要加 volatile？
          right: 只有标志
          wrong: 标志和结果
      - id: different-locks
        weight: 2
        point: synchronise
        en:
          text: Reader and writer can synchronise by each taking a different mutex.
          also:
            - Any lock flushes memory, so each side can just use its own.
          fact: Reader and writer must take the same mutex to synchronise.
          why: An unlock is ordered only before later locks of that mutex.
          check: Which mutex must the reader take?
          right: The one the writer used
          wrong: Any mutex it likes
        zh:
          text: 读写双方各拿一把不同的锁也能完成同步。
          also:
            - 加任何锁都会刷新内存，两边各用各的就行。
          fact: 读写双方必须拿同一把锁才能完成同步。
          why: 解锁只和同一把锁之后的加锁构成 happens-before。
          check: 读线程必须拿哪把锁？
          right: 写线程用的那把
          wrong: 任意一把都可以
    stretch:
      en:
        probe: Two threads each set their own flag and then read the other's. With release stores and acquire loads, can both read false?
        text: Yes, a later load can pass an earlier store; preventing that needs sequential consistency or a full fence.
        also:
          - The store buffer allows store-load reordering, so use seq_cst.
        explanation: Release and acquire do not order a store before a later load of another location.
      zh:
        probe: 两个线程各自先设置自己的标志，再读对方的标志。如果写用 release、读用 acquire，两边可能都读到 false 吗？
        text: 可能，后面的读可以越过前面的写，要用顺序一致性或全屏障才能避免。
        also:
          - store buffer 会造成 StoreLoad 重排，需要 seq_cst。
        explanation: release 和 acquire 不保证写操作先于其后对另一个地址的读。

  - slug: concurrency-hot-lock
    level: 4
    tags: [concurrency, locks, performance, style-big-tech, style-china-internet]
    en:
      text: A service gets no faster when you go from eight cores to thirty-two, and you suspect the one mutex around a shared in-memory map. How would you confirm that, and what would you change?
      model_answer: >-
        I would confirm it with a lock profile or thread dumps, looking for threads that spend their time
        waiting on that mutex while cores are idle. The first change is to hold it for less time, by moving
        I/O, logging and computation outside. Next I would split the map into shards by key hash, each with
        its own lock, so unrelated keys stop competing. If the traffic is nearly all reads, I would let
        readers use an immutable snapshot that writers replace atomically. I would measure after each step,
        since sharding does nothing for one hot key.
      hint: Think about how long the lock is held, and how many threads really need the same one.
      clarification: It is one process on one machine, and the map has to stay in memory.
    zh:
      text: 一个服务从八核升到三十二核后吞吐量没有提高，你怀疑是保护共享 map 的那把互斥锁。你会怎么确认？又会怎么改？
      model_answer: >-
        我会先看锁的 profile 或线程 dump，确认是不是大量线程在等这把锁，而 CPU 却闲着。第一步是缩短持锁时间，把 I/O、日志和计算都挪到锁外面。第二步按 key 的哈希把 map 拆成多个分片，每片一把锁，不相关的 key 就不再互相竞争。如果几乎全是读，可以让读线程直接用不可变的快照，写的时候原子替换。每改一步都要重新测，因为如果热点集中在一个 key 上，分片是没用的。
      hint: 想想锁被持有多久，又有多少线程真的需要同一把锁。
      clarification: 单机单进程，这个 map 必须留在内存里。
    key_points:
      - id: profile
        weight: 2
        en:
          text: Use a lock profiler or thread dumps to measure time spent waiting for that mutex.
          also:
            - Check whether most threads are stuck queuing on the same lock.
            - Take a contention profile or an off-CPU flame graph.
          wrong:
            - An on-CPU flame graph shows exactly how long threads sleep waiting for the mutex.
            - A heap dump is what measures the time spent waiting on that lock.
          near:
            - I would gather some evidence before changing anything.
          explanation: An ordinary CPU profile hides time spent asleep.
          probe: What evidence would convince you before you touched the code?
        zh:
          text: 用锁分析工具或线程 dump 测量等待这把锁的时间。
          also:
            - 看看是不是大部分线程都堵在同一把锁上。
            - 抓 mutex profile、jstack 或 off-CPU 火焰图。
          wrong:
            - on-CPU 火焰图能直接显示线程睡眠等锁的时长。
            - 等这把锁花了多少时间，是靠 heap dump 测出来的。
          near:
            - 动手改之前，我会先收集一些证据。
          explanation: 普通的 CPU 分析看不到线程睡眠的时间。
          probe: 动代码之前，什么证据能让你确信问题在这里？
      - id: shorten
        weight: 3
        en:
          text: Shrink the critical section by moving slow work outside the lock.
          also:
            - Hold the lock only for the map operation itself.
            - 'Cut lock hold time: no I/O or heavy computation while locked.'
          wrong:
            - Moving the I/O inside the lock cuts contention, since it all gets done in one go.
            - Hold time has no effect on contention; only the number of lock calls counts.
          near:
            - I would look at what the critical section does.
          explanation: A lock held for a millisecond allows at most a thousand operations a second.
          probe: The code locks, looks up an entry, serialises it, logs it and unlocks. What would you change?
        zh:
          text: 缩小临界区，把耗时操作移到锁外。
          also:
            - 只在真正操作 map 的时候才拿着锁。
            - 减少持锁时间，锁内不做 IO 和重计算。
          wrong:
            - 把 I/O 挪进锁里一次做完，竞争就小了。
            - 持锁多久不影响竞争，只有加锁次数才有影响。
          near:
            - 我会看看临界区里都做了什么。
          explanation: 每次持锁一毫秒，每秒就最多只能做一千次操作。
          probe: 代码先加锁，再查找、序列化、打日志，最后解锁，你会怎么改？
      - id: shard
        weight: 3
        en:
          text: Split the map into shards by key, each with its own lock.
          also:
            - Use many small locks so different keys do not wait for each other.
            - Use lock striping or a concurrent map with finer-grained locks.
          wrong:
            - I split the map into shards behind the same mutex, so they can be written in parallel.
            - Each thread picks a random one of sixteen locks before writing to the same map.
          near:
            - The map itself could be organised differently.
          explanation: Operations on different shards can run in parallel.
          probe: Most threads are working on different keys. How could you take advantage of that?
        zh:
          text: 按 key 把 map 拆成多个分片，每片用自己的锁。
          also:
            - 大锁拆成小锁，不同的 key 互不等待。
            - 用分段锁或并发 map 降低锁粒度。
          wrong:
            - 把 map 拆成多片，还用原来那一把锁，就能并行写了。
            - 准备十六把锁，每个线程随机拿一把，再写同一个 map。
          near:
            - 这个 map 本身可以换一种组织方式。
          explanation: 不同分片上的操作可以并行。
          probe: 大多数线程操作的是不同的 key，这一点可以怎么利用？
      - id: readers
        weight: 2
        en:
          text: For read-heavy use, let readers proceed together through snapshots or a read-write lock.
          also:
            - If it rarely changes, readers should not have to queue.
            - Use copy-on-write or RCU so that reads take no lock.
          wrong:
            - A read-write lock lets several writers in together while readers take turns.
            - Copy-on-write snapshots suit write-heavy traffic, because each write is so cheap.
          near:
            - The mix of reads and writes makes a difference.
          explanation: Readers do not conflict with one another.
          probe: Suppose only one operation in ten thousand changes the map. What does that open up?
        zh:
          text: 读多写少时，用快照或读写锁让读操作同时进行。
          also:
            - 很少改的话，读就不该排队。
            - 用 copy-on-write 或 RCU 做到读不加锁。
          wrong:
            - 读写锁让多个写者同时进入，读者则要排队。
            - 写时复制的快照适合写多的场景，因为每次写都很便宜。
          near:
            - 读写比例不同，情况也不一样。
          explanation: 读操作之间本来就没有冲突。
          probe: 假如一万次操作里只有一次会修改 map，你可以怎么做？
    misconceptions:
      - id: add-threads
        point: shorten
        en:
          text: Adding more threads will get more work through the lock.
          also:
            - Just enlarge the thread pool to use the extra cores.
          challenge: How many of those threads can be inside the locked section at once?
          correction: The locked section is serial, so more threads only lengthen its queue.
        zh:
          text: 多加线程就能让更多请求通过这把锁。
          also:
            - 把线程池调大，多出来的核就用上了。
          challenge: 这些线程里，同一时刻能有几个在锁里面？
          correction: 临界区是串行的，加线程只会让排队更长。
    traps:
      - id: shard-hot-key
        weight: 2
        point: shard
        en:
          text: Sharding by key removes contention on a single hot key.
          also:
            - Even if everyone hits the same entry, more shards will spread that out.
          fact: Sharding by key leaves a single hot key on one lock.
          why: The same key hashes to the same shard every time.
          check: Where does traffic for one hot key go after sharding?
          right: To a single shard
          wrong: Across all the shards
        zh:
          text: 按 key 分片能消除单个热点 key 上的竞争。
          also:
            - 就算大家都访问同一条数据，多分几片也能摊开。
          fact: 按 key 分片后，单个热点 key 仍落在一把锁上。
          why: 同一个 key 每次都哈希到同一个分片。
          check: 分片之后，一个热点 key 的流量去了哪里？
          right: 集中在一个分片
          wrong: 分散到所有分片
      - id: rwlock-reads-free
        weight: 2
        point: readers
        en:
          text: Taking an ordinary read lock writes to no shared memory.
          also:
            - Readers don't touch anything shared with an RW lock, so it scales perfectly with cores.
          fact: Taking an ordinary read lock updates a shared reader count.
          why: That cache line can itself become the bottleneck on many cores.
          check: What does acquiring a typical read lock do to the lock's state?
          right: Atomically updates a counter
          wrong: Only reads a flag
        zh:
          text: 获取普通的读锁不会写任何共享内存。
          also:
            - 用读写锁的话，读者什么共享状态都不改，加多少核都线性扩展。
          fact: 获取普通的读锁要更新共享的读者计数。
          why: 核多了，这个缓存行本身就可能成为瓶颈。
          check: 获取常见的读锁时，对锁的状态做了什么？
          right: 原子地更新计数
          wrong: 只读取一个标志
      - id: reader-with-writer
        weight: 2
        point: readers
        en:
          text: A read-write lock lets readers continue while a writer holds it.
          also:
            - With an RW lock, lookups carry on even in the middle of an update.
          fact: A read-write lock blocks readers while a writer holds it.
          why: Only readers can share it with one another.
          check: What do readers do while the write lock is held?
          right: Wait for its release
          wrong: Read the old value
        zh:
          text: 读写锁在写者持锁时仍允许读者进入。
          also:
            - 换成读写锁，更新到一半的时候查询也能照常进行。
          fact: 读写锁在写者持锁时会阻塞读者。
          why: 只有读和读之间可以共享。
          check: 写锁被持有时，读者会怎样？
          right: 等待写锁释放
          wrong: 直接读取旧值
      - id: chm-segments
        weight: 1
        point: shard
        en:
          text: Java 8's ConcurrentHashMap locks sixteen fixed segments.
          also:
            - That's how ConcurrentHashMap works in Java 8, with sixteen Segment locks.
          fact: Java 8's ConcurrentHashMap uses CAS and per-bucket locks.
          why: Segment locking belonged to Java 7 and earlier.
          check: What is the unit of locking in Java 8's ConcurrentHashMap?
          right: A single bucket
          wrong: One of sixteen segments
        zh:
          text: Java 8 的 ConcurrentHashMap 锁的是十六个固定分段。
          also:
            - JDK 8 的 ConcurrentHashMap 就是这么干的，十六把 Segment 锁。
          fact: Java 8 的 ConcurrentHashMap 用 CAS 加桶级别的锁。
          why: 分段锁是 Java 7 及之前的实现。
          check: Java 8 的 ConcurrentHashMap 加锁的单位是什么？
          right: 单个哈希桶
          wrong: 十六段之一
      - id: cas-no-contention
        weight: 2
        en:
          text: Replacing the mutex with compare-and-swap eliminates contention.
          also:
            - Go lock-free and the threads stop competing, even on the same entry.
          fact: Compare-and-swap on the same location still suffers contention.
          why: Threads fight for the cache line, and failed attempts retry.
          check: What happens when many threads CAS the same word at once?
          right: Most fail and retry
          wrong: All succeed in parallel
        zh:
          text: 把互斥锁换成 CAS 就消除了竞争。
          also:
            - 改成无锁以后，哪怕改同一条数据，线程之间也不争了。
          fact: 对同一个位置做 CAS 仍然存在竞争。
          why: 线程会争抢缓存行，失败的还要重试。
          check: 很多线程同时 CAS 同一个变量会怎样？
          right: 多数失败后重试
          wrong: 全部并行成功
      - id: reads-skip-lock
        weight: 3
        point: readers
        en:
          text: An ordinary hash map can be read without a lock while writers lock it.
          also:
            - Gets don't change anything, so I'd drop the mutex there and keep it just for puts.
          fact: Reading an ordinary hash map during writes needs synchronisation too.
          why: A reader could catch it halfway through a resize.
          check: What does an unlocked read of a plain map risk during a write?
          right: Seeing a broken structure
          wrong: At worst an older value
        zh:
          text: 只要写操作加锁，普通哈希表就可以不加锁读。
          also:
            - get 又不改数据，我把读的锁去掉，只给 put 加锁。
          fact: 有并发写入时，读普通哈希表也需要同步。
          why: 读者可能正好撞上扩容到一半的状态。
          check: 写入期间不加锁读普通 map 有什么风险？
          right: 读到损坏的结构
          wrong: 最多读到旧值
      - id: concurrent-map-compound
        weight: 2
        en:
          text: A concurrent map makes a get followed by a put atomic.
          also:
            - Once it's a ConcurrentHashMap, my check-then-insert code is safe as it stands.
          fact: A concurrent map makes each get or put atomic, but separate calls can interleave.
          why: Use an operation such as putIfAbsent or compute.
          check: What can happen between a get and a put on a concurrent map?
          right: Another thread changes the entry
          wrong: The entry stays locked throughout
        zh:
          text: 并发 map 能保证先 get 再 put 整体是原子的。
          also:
            - 换成 ConcurrentHashMap，先判断再插入的代码不用改就安全了。
          fact: 并发 map 只保证单次 get 或 put 原子，多次调用之间会穿插。
          why: 要用 putIfAbsent、compute 这类操作。
          check: 并发 map 的 get 和 put 之间可能发生什么？
          right: 别的线程改了这条数据
          wrong: 这条数据一直被锁着
    stretch:
      en:
        probe: Would a spinlock help here, and when does spinning do harm?
        text: Spinning pays only for very short holds; it wastes CPU when the holder is slow or descheduled.
        also:
          - It saves a sleep and wake-up, but burns cores if the owner has been pre-empted.
        explanation: Spinning changes how threads wait, not how many can enter.
      zh:
        probe: 换成自旋锁有帮助吗？自旋在什么情况下反而有害？
        text: 只有持锁时间极短时自旋才划算，持有者很慢或被调度走时只会浪费 CPU。
        also:
          - 自旋省掉了挂起和唤醒，但持锁线程被抢占时就是空转。
        explanation: 自旋改变的是等待方式，并不能让更多线程进入临界区。

  - slug: concurrency-pool-starvation
    level: 4
    parent: concurrency-pool-sizing
    tags: [concurrency, thread-pool, style-china-internet, style-enterprise]
    en:
      text: Each request runs on a fixed pool of twenty threads, submits three subtasks to that same pool and blocks for their results. It passes every test, but at peak traffic it freezes with the CPU idle. What happened, and how do you fix it?
      model_answer: >-
        The pool has deadlocked on itself. Twenty parent tasks occupy all twenty threads, and each waits for
        subtasks that sit in the queue with no thread left to run them. Tests miss it because with fewer than
        twenty requests at once there is always a spare worker. I would run the subtasks on a separate pool,
        so that a pool never waits on itself. Better still, I would stop blocking and compose the futures, so
        the parent gives its thread back. A timeout on the wait is a useful safety net, but a bigger pool only
        moves the threshold.
      hint: Count who is holding each thread at the busiest moment.
      clarification: The pool has a large first-in, first-out queue, and the application code takes no locks.
    zh:
      text: 每个请求都跑在一个固定二十个线程的池里，它会向同一个池提交三个子任务，再阻塞等待结果。测试都能通过，但高峰期服务卡死，CPU 却很空闲。发生了什么？怎么修？
      model_answer: >-
        这是线程池自己把自己锁死了。二十个父任务占满了所有线程，都在等子任务，而子任务排在队列里，已经没有线程能执行它们。测试发现不了，是因为同时的请求不到二十个时总有空闲线程。我会把子任务放到另一个线程池，保证一个池不会等它自己。更好的做法是不阻塞，用异步编排把结果组合起来，让父任务把线程还回去。给等待加超时可以兜底，而调大线程池只是推迟问题。
      hint: 数一数最忙的那一刻，每个线程都被谁占着。
      clarification: 线程池用的是很大的先进先出队列，业务代码里没有任何锁。
    key_points:
      - id: starvation
        weight: 3
        en:
          text: Parent tasks occupy every thread while waiting for subtasks that are stuck in the queue.
          also:
            - All the workers are waiting for jobs that no worker is free to run.
            - It is a thread-starvation deadlock between parent and child tasks.
          wrong:
            - The subtasks have taken all twenty threads, so the parents are stuck in the queue.
            - The threads are all spinning for their results, which leaves no CPU for subtasks.
          near:
            - Something is going wrong with how the pool is used.
          explanation: Parents need results to free their threads, and children need threads to produce results.
          probe: Twenty requests arrive in the same instant. What is each thread doing, and where are the subtasks?
        zh:
          text: 父任务占满了所有线程，而它们等待的子任务还堵在队列里。
          also:
            - 所有线程都在等任务完成，却没有线程去执行这些任务。
            - 父子任务共用线程池，造成线程饥饿死锁。
          wrong:
            - 是子任务占满了二十个线程，父任务堵在队列里。
            - 线程都在自旋等结果，把 CPU 耗光了，子任务才跑不了。
          near:
            - 这个线程池的用法有点问题。
          explanation: 父任务拿到结果才释放线程，子任务拿到线程才能出结果。
          probe: 二十个请求同一瞬间到达，每个线程在做什么？子任务又在哪里？
      - id: threshold
        weight: 1
        en:
          text: The freeze appears only when concurrent parent tasks reach the pool size.
          also:
            - With light traffic there is always a spare thread.
            - Tests never saturate the pool, so the children still get scheduled.
          wrong:
            - Six concurrent requests are enough to deadlock it, since each needs four threads at once.
            - It freezes as soon as any subtask has to queue, even with just one parent running.
          near:
            - Tests and peak traffic are rather different conditions.
          explanation: A single free worker is enough to drain the subtasks.
          probe: Why did none of the tests show it?
        zh:
          text: 只有同时运行的父任务数达到线程数时才会卡死。
          also:
            - 流量小的时候总有空闲线程。
            - 测试的并发度打不满线程池，子任务还能被调度。
          wrong:
            - 六个并发请求就会死锁，因为每个请求必须同时拿到四个线程。
            - 只要有子任务排队就会卡死，哪怕只有一个父任务在跑。
          near:
            - 测试环境和高峰期的情况不太一样。
          explanation: 只要还有一个空闲线程，子任务就能执行完。
          probe: 为什么测试一次都没暴露这个问题？
      - id: separate
        weight: 3
        en:
          text: Run the subtasks on a separate pool from their parents.
          also:
            - Give the child jobs threads of their own.
            - Isolate dependent tasks in different executors.
          wrong:
            - A separate pool changes nothing, as blocked parents would occupy that pool's threads as well.
            - Two queues feeding the same twenty threads remove the deadlock, even if parents take them all.
          near:
            - I would think about where the subtasks run.
          explanation: Waiting then goes in one direction between pools and cannot form a cycle.
          probe: If the parents must keep blocking, how do you make sure their subtasks always get to run?
        zh:
          text: 把子任务放到和父任务不同的线程池里执行。
          also:
            - 给子任务单独准备线程。
            - 做线程池隔离，有依赖的任务不共用 executor。
          wrong:
            - 分开线程池没用，阻塞的父任务照样会占住子任务池的线程。
            - 给这二十个线程配两个队列就不会死锁，哪怕线程全被父任务占着。
          near:
            - 我会考虑一下子任务放在哪里跑。
          explanation: 这样池与池之间只有单向等待，不会成环。
          probe: 如果父任务必须阻塞等待，怎么保证子任务总有机会执行？
      - id: no-blocking
        weight: 2
        en:
          text: Compose the results asynchronously so the parent does not hold a thread while waiting.
          also:
            - Let the parent hand its thread back and carry on in a callback.
            - Chain the futures, or use a fork-join pool whose waiters run subtasks.
          wrong:
            - Calling Future.get hands the parent's thread back to the fixed pool while it waits.
            - Waiting on a CountDownLatch instead is asynchronous, so the parent holds no thread.
          near:
            - There are different ways to collect the results.
          explanation: A worker that is not parked remains available to the children.
          probe: How could you make this safe with just one pool of the same size?
        zh:
          text: 用异步方式组合结果，让父任务等待时不占线程。
          also:
            - 父任务先把线程还回去，结果好了再回调。
            - 用 future 异步编排，或者用等待时会帮忙执行子任务的 fork-join 池。
          wrong:
            - 调用 Future.get 等待时，父任务会把线程还给固定线程池。
            - 改用 CountDownLatch 等待就是异步的，父任务不占线程。
          near:
            - 收集结果的方式不止一种。
          explanation: 线程不被挂住，就能继续执行子任务。
          probe: 如果只能用一个池，大小也不变，怎么让它不卡死？
    misconceptions:
      - id: bigger-queue
        point: separate
        en:
          text: Making the pool's queue larger fixes the freeze.
          also:
            - It hangs because the queue is too small for the subtasks.
          challenge: With a longer queue, which thread takes the next subtask out of it?
          correction: There is room in the queue already. What is missing is a free thread to take work from it.
        zh:
          text: 把线程池的队列调大就能解决卡死。
          also:
            - 卡住是因为队列太小，装不下子任务。
          challenge: 队列变长以后，由哪个线程把子任务取出来执行？
          correction: 队列本来就有空位，缺的是能从队列里取任务的空闲线程。
    traps:
      - id: bigger-pool-cures
        weight: 2
        point: threshold
        en:
          text: Doubling the fixed pool removes this deadlock for good.
          also:
            - Take it from twenty threads to forty and it can't recur, whatever the traffic.
          fact: Doubling the fixed pool only raises the load at which it deadlocks.
          why: Forty parents can fill forty threads in the same way.
          check: What happens when forty parents occupy a forty-thread pool?
          right: It freezes again
          wrong: It slows but finishes
        zh:
          text: 把固定线程池扩大一倍就能根治这个死锁。
          also:
            - 线程数从二十调到四十，流量再大也不会复发。
          fact: 把固定线程池扩大一倍只是抬高了死锁的门槛。
          why: 四十个父任务照样能占满四十个线程。
          check: 四十个父任务占住四十个线程时会怎样？
          right: 照样会卡死
          wrong: 变慢但能跑完
      - id: jstack-detects
        weight: 2
        point: starvation
        en:
          text: The JVM's deadlock detector reports this pool starvation.
          also:
            - Run jstack and it prints that it found a Java-level deadlock.
          fact: The JVM's deadlock detector misses this pool starvation.
          why: It finds lock ownership cycles, while these threads wait on futures.
          check: What does jstack show for this freeze?
          right: Workers parked on futures
          wrong: A detected deadlock cycle
        zh:
          text: JVM 的死锁检测能报告这种线程池饥饿。
          also:
            - 跑一下 jstack，它会直接打出发现了 Java 级死锁。
          fact: JVM 的死锁检测发现不了这种线程池饥饿。
          why: 它找的是锁的持有环，而这些线程等的是 future。
          check: 这次卡死在 jstack 里是什么样？
          right: 工作线程都在等 future
          wrong: 报告检测到死锁环
      - id: timeout-cancels
        weight: 1
        en:
          text: A timeout on Future.get cancels the subtask.
          also:
            - When my timed get expires, the child task is dropped automatically.
          fact: A timeout on Future.get ends only the wait.
          why: The subtask stays queued or running unless you cancel it.
          check: What happens to a subtask when Future.get times out?
          right: It stays queued or running
          wrong: It is cancelled automatically
        zh:
          text: Future.get 超时会取消子任务。
          also:
            - 带超时的 get 一到点，子任务就自动被撤掉了。
          fact: Future.get 超时只是结束等待。
          why: 不主动取消，子任务仍会排队或继续运行。
          check: Future.get 超时后，子任务会怎样？
          right: 继续排队或运行
          wrong: 被自动取消
      - id: max-before-queue
        weight: 2
        en:
          text: ThreadPoolExecutor grows to its maximum size before it queues tasks.
          also:
            - Raise maximumPoolSize and Java adds threads as soon as the core ones are busy.
          fact: ThreadPoolExecutor grows beyond its core size only when the queue is full.
          why: With an unbounded queue, a higher maximum has no effect.
          check: When does ThreadPoolExecutor add threads beyond its core size?
          right: When the queue is full
          wrong: When core threads are busy
        zh:
          text: ThreadPoolExecutor 先扩到最大线程数，再让任务排队。
          also:
            - 把 maximumPoolSize 调大，核心线程一忙它就会加线程。
          fact: ThreadPoolExecutor 要等队列满了才创建非核心线程。
          why: 用无界队列时，调大最大线程数没有效果。
          check: ThreadPoolExecutor 什么时候创建非核心线程？
          right: 队列满的时候
          wrong: 核心线程都忙的时候
      - id: join-nonblocking
        weight: 3
        point: no-blocking
        en:
          text: CompletableFuture.join waits without holding the calling thread.
          also:
            - I'd switch to allOf and then join, so the parent no longer ties up a worker.
          fact: CompletableFuture.join holds the calling thread until the result is ready.
          why: To free the worker, attach a continuation and return.
          check: What does the parent's worker do during join?
          right: Stays blocked
          wrong: Returns to the pool
        zh:
          text: CompletableFuture.join 等待时不占用调用线程。
          also:
            - 改成 allOf 再 join 一下，父任务就不占工作线程了。
          fact: CompletableFuture.join 会占住调用线程直到结果就绪。
          why: 要释放线程，应该挂上回调然后返回。
          check: join 期间，父任务的工作线程在做什么？
          right: 一直阻塞着
          wrong: 回到线程池
      - id: fixed-pool-bounded
        weight: 1
        en:
          text: Java's newFixedThreadPool rejects tasks once its threads are all busy.
          also:
            - With Executors' fixed pool, you'd see rejection exceptions as soon as all twenty are taken.
          fact: Java's newFixedThreadPool puts extra tasks in an unbounded queue.
          why: So the backlog grows silently during the freeze.
          check: What does newFixedThreadPool do with a task when every thread is busy?
          right: Queues it
          wrong: Rejects it
        zh:
          text: Java 的 newFixedThreadPool 在线程全忙时会拒绝任务。
          also:
            - 用 Executors 的固定线程池，二十个线程一占满就会抛拒绝异常。
          fact: Java 的 newFixedThreadPool 把多出的任务放进无界队列。
          why: 所以卡死期间任务会悄悄堆积。
          check: 线程全忙时，newFixedThreadPool 怎么处理新任务？
          right: 放入队列
          wrong: 直接拒绝
      - id: self-recovers
        weight: 2
        point: starvation
        en:
          text: The deadlocked pool recovers by itself once traffic drops.
          also:
            - Even with no timeouts, it'll clear after the peak as the queue drains.
          fact: The deadlocked pool stays stuck after traffic drops.
          why: No worker is freed without a timeout, interruption or restart.
          check: With no timeouts, what happens after new requests stop?
          right: The pool stays frozen
          wrong: The queue slowly drains
        zh:
          text: 流量回落后，死锁的线程池会自行恢复。
          also:
            - 就算没设超时，高峰一过队列慢慢消化完就好了。
          fact: 流量回落后，死锁的线程池仍然卡着。
          why: 没有超时、中断或重启，就不会有线程空出来。
          check: 没设超时，新请求停止后会怎样？
          right: 线程池继续卡死
          wrong: 队列慢慢排空
    stretch:
      en:
        probe: You add a timeout to the parent's wait. What happens to its subtasks when that fires?
        text: They stay queued or keep running unless you cancel them, and cancellation is co-operative.
        also:
          - Timing out does not stop the children; pass a cancellation signal down.
        explanation: Abandoned tasks use capacity to produce results that nobody reads.
      zh:
        probe: 你给父任务的等待加了超时。超时触发后，它的子任务会怎样？
        text: 不主动取消的话，子任务仍会排队或继续运行，而且取消需要任务配合。
        also:
          - 超时不会停掉子任务，要把 cancel 信号传下去。
        explanation: 被遗弃的任务还在占用资源，产出的结果却没人要。

  - slug: concurrency-false-sharing
    level: 5
    parent: concurrency-hot-lock
    tags: [concurrency, cpu-cache, performance, style-big-tech]
    en:
      text: To remove contention, you give each thread its own counter in one contiguous array, yet every thread slows down as you add more of them. What is the hardware doing, and how would you prove it and fix it?
      model_answer: >-
        This is false sharing. Caches track memory in lines, typically 64 bytes, so eight neighbouring
        counters live on the same one. To write, a core must own the line exclusively, which invalidates
        everyone else's copy, so the line bounces between cores although no variable is shared. I would prove
        it with hardware counters, for example perf c2c, which shows the contended line and the offsets being
        written. The fix is to pad and align each counter to a line of its own, or to count in a local
        variable and publish the total occasionally.
      hint: The threads share no variable. Think about what they might share physically.
      clarification: There are no locks, each thread has its own core, and no thread touches another's counter.
    zh:
      text: 为了消除竞争，你在一个连续数组里给每个线程分了独立的计数器，结果线程越多，每个线程反而越慢。硬件层面发生了什么？你怎么证实并解决？
      model_answer: >-
        这是伪共享。CPU 缓存按行管理内存，一行通常是 64 字节，相邻的八个计数器就落在同一行里。一个核要写就得独占这一行，其他核的副本随之失效，所以虽然没有共享变量，这一行却在各个核之间来回传。我会用硬件计数器来证实，比如 perf c2c 能看到被争用的行和写入的偏移。解决办法是通过填充和对齐让每个计数器单独占一行，或者先在局部变量里累加，隔一阵再写回去。
      hint: 线程之间没有共享变量，想想它们在物理上可能共享了什么。
      clarification: 没有锁，每个线程独占一个核，也不会访问别人的计数器。
    key_points:
      - id: same-line
        weight: 3
        en:
          text: Neighbouring counters sit on the same cache line, which is false sharing.
          also:
            - The counters are so close that the CPU caches them as one block.
            - Independent variables share a 64-byte cache line.
          wrong:
            - False sharing means that the counters sit on the same virtual memory page.
            - Each array element has its own cache line, and jumping between those lines is false sharing.
          near:
            - How the counters are laid out in memory matters here.
          explanation: Coherence is tracked per line, not per variable.
          probe: When a core fetches one eight-byte counter, what does it really get?
        zh:
          text: 相邻的计数器位于同一个缓存行，这就是伪共享。
          also:
            - 计数器挨得太近，被 CPU 当成一整块缓存。
            - 独立变量落在同一个 64 字节的 cache line 上，即 false sharing。
          wrong:
            - 伪共享指的是这些计数器落在同一个虚拟内存页上。
            - 数组每个元素各占一个缓存行，在这些行之间跳来跳去就是伪共享。
          near:
            - 这和计数器在内存里怎么摆放有关。
          explanation: 缓存一致性是按行维护的，不是按变量。
          probe: 一个核去读八字节的计数器时，实际拿到的是什么？
      - id: invalidation
        weight: 3
        en:
          text: Each write invalidates the other cores' copies, so the line keeps moving between cores.
          also:
            - The cores keep snatching the same block from each other.
            - MESI coherence needs exclusive ownership, so the line ping-pongs.
          wrong:
            - Every write flushes the entire cache of all the other cores.
            - It is the reads that invalidate other cores' copies, while writes stay local.
          near:
            - The cores' caches have some effect on one another.
          explanation: A transfer between cores costs far more than a local cache hit.
          probe: Two cores have cached the same piece of memory and one writes to it. What happens to the other?
        zh:
          text: 每次写入都会让其他核的副本失效，缓存行在核之间来回传递。
          also:
            - 几个核不停地互相抢同一块缓存。
            - MESI 协议要求写之前独占，导致 cache line 反复失效。
          wrong:
            - 每写一次，其他所有核的整个缓存都会被清空。
            - 让其他核副本失效的是读操作，写操作只影响本核。
          near:
            - 各个核的缓存之间会互相影响。
          explanation: 跨核传输比命中本地缓存慢得多。
          probe: 两个核缓存了同一块内存，其中一个写了它，另一个会怎样？
      - id: counters
        weight: 1
        en:
          text: Hardware performance counters, such as those behind perf c2c, reveal the contended line.
          also:
            - Profile cache misses and see whether they cluster on that array.
            - Look for HITM events with perf or VTune.
          wrong:
            - I would run strace, which lists the cache lines being fought over.
            - A thread dump proves it, as the threads show up blocked on the cache line.
          near:
            - I would use a tool to check the theory.
          explanation: Lock profilers show nothing, because no thread is blocked.
          probe: A lock profiler shows nothing at all. Where would you look for evidence?
        zh:
          text: 用 perf c2c 等硬件性能计数器工具找出被争用的缓存行。
          also:
            - 分析缓存未命中，看是不是集中在这个数组上。
            - 用 perf 或 VTune 看 HITM 事件。
          wrong:
            - 我会跑 strace，它能列出被争用的缓存行。
            - 看线程 dump 就能证实，线程会显示阻塞在那个缓存行上。
          near:
            - 我会用工具验证一下这个猜想。
          explanation: 没有线程被阻塞，所以锁分析工具看不出问题。
          probe: 锁分析工具什么都没显示，你会去哪里找证据？
      - id: padding
        weight: 2
        en:
          text: Pad and align each counter so that it has a cache line to itself.
          also:
            - Space the counters well apart in memory.
            - Add cache-line padding, or accumulate locally and merge later.
          wrong:
            - Pack the counters more tightly so they all fit in one cache line.
            - Aligning each counter to eight bytes gives it a cache line of its own.
          near:
            - I would change the layout of the array.
          explanation: It trades a little memory for writes that stay within one core.
          probe: How would you change the layout of the data?
        zh:
          text: 通过填充和对齐，让每个计数器独占一个缓存行。
          also:
            - 把计数器在内存里隔开。
            - 加 padding 做缓存行对齐，或者本地累加后再合并。
          wrong:
            - 把计数器排得更紧凑，全塞进一个缓存行就好了。
            - 每个计数器按八字节对齐，就能独占一个缓存行。
          near:
            - 我会调整一下数组的布局。
          explanation: 用少量内存换来写操作不再跨核。
          probe: 你会怎么调整数据的布局？
    misconceptions:
      - id: atomics-fix
        point: padding
        en:
          text: Making the counters atomic or volatile removes the slowdown.
          also:
            - Switch to atomic increments and the cores stop interfering.
          challenge: After that change, where in memory is each counter relative to its neighbour?
          correction: Atomic writes still need exclusive ownership of the line and usually make it slower. The layout has to change.
        zh:
          text: 把计数器改成原子变量或 volatile 就不会变慢了。
          also:
            - 换成原子自增，各个核就互不干扰了。
          challenge: 改完以后，每个计数器和它的邻居在内存里的位置变了吗？
          correction: 原子写同样要独占缓存行，通常还会更慢，必须改的是内存布局。
    traps:
      - id: line-size
        weight: 2
        point: same-line
        en:
          text: A typical x86 cache line is 64 bits.
          also:
            - On Intel the cache works in lines of eight bytes.
          fact: A typical x86 cache line is 64 bytes.
          why: So eight 64-bit counters fit on one line.
          check: How large is a typical x86 cache line?
          right: 64 bytes
          wrong: 64 bits
        zh:
          text: 常见 x86 的缓存行是 64 位。
          also:
            - Intel 上缓存是按八个字节一行来管理的。
          fact: 常见 x86 的缓存行是 64 字节。
          why: 所以一行能放下八个 64 位计数器。
          check: 常见 x86 的缓存行有多大？
          right: 64 字节
          wrong: 64 位
      - id: corrupts-counts
        weight: 2
        point: invalidation
        en:
          text: False sharing makes the per-thread counters lose updates.
          also:
            - Cores overwrite each other's part of the line, so the totals come out wrong too.
          fact: False sharing slows the counters but leaves their values correct.
          why: Cache coherence preserves each core's writes.
          check: What does false sharing harm?
          right: Only the speed
          wrong: Both speed and correctness
        zh:
          text: 伪共享会让各线程的计数器丢失更新。
          also:
            - 几个核互相覆盖同一行里的数据，所以总数也会算错。
          fact: 伪共享只让计数变慢，数值仍然正确。
          why: 缓存一致性会保住每个核的写入。
          check: 伪共享会损害什么？
          right: 只有性能
          wrong: 性能和正确性
      - id: readers-bounce
        weight: 2
        point: invalidation
        en:
          text: Threads that only read the same cache line cause false sharing.
          also:
            - You'd get the same ping-pong even if nobody ever wrote to the array.
          fact: False sharing needs at least one thread writing to the line.
          why: Many cores can keep read-only copies at once.
          check: What happens when several cores only read one line?
          right: Each keeps its own copy
          wrong: It bounces between them
        zh:
          text: 多个线程只读同一个缓存行也会造成伪共享。
          also:
            - 就算没人写这个数组，缓存行也一样会来回弹。
          fact: 伪共享至少要有一个线程在写这一行。
          why: 多个核可以同时持有只读副本。
          check: 多个核只读同一个缓存行时会怎样？
          right: 各自保留一份副本
          wrong: 缓存行在核间来回传
      - id: os-coherence
        weight: 2
        point: invalidation
        en:
          text: The operating system runs the MESI coherence protocol.
          also:
            - Each write traps into the kernel, which tells the other cores to drop the line.
          fact: The processor hardware runs the MESI coherence protocol.
          why: The cost appears as stalled instructions in user code.
          check: What keeps the cores' caches coherent?
          right: The processor hardware
          wrong: The operating system
        zh:
          text: MESI 一致性协议是由操作系统执行的。
          also:
            - 每次写都陷入内核，由内核通知其他核丢掉这一行。
          fact: MESI 一致性协议是由处理器硬件执行的。
          why: 开销体现为用户代码里的指令停顿。
          check: 各个核的缓存一致性由谁维护？
          right: 处理器硬件
          wrong: 操作系统内核
      - id: align-array-only
        weight: 2
        point: padding
        en:
          text: Aligning the array's start to 64 bytes separates the counters.
          also:
            - One alignas(64) on the whole array of longs is all it takes.
          fact: Each counter needs its own cache-line-sized slot to be separated.
          why: Aligning the start leaves neighbouring elements packed together.
          check: What needs the cache-line alignment?
          right: Every single element
          wrong: Just the array's start
        zh:
          text: 把数组起始地址按 64 字节对齐就能隔开计数器。
          also:
            - 给整个 long 数组加一个 alignas(64) 就搞定了。
          fact: 每个计数器各占一个缓存行大小的槽位才能隔开。
          why: 只对齐起始地址，相邻元素还是挤在一起。
          check: 需要按缓存行对齐的是什么？
          right: 数组的每个元素
          wrong: 只有数组起始地址
      - id: pinning-fixes
        weight: 2
        en:
          text: Pinning each thread to its own core removes false sharing.
          also:
            - Set CPU affinity, one thread per core, and the line stops moving around.
          fact: Threads pinned to different cores still suffer false sharing.
          why: They are still writing to the same cache line.
          check: What happens to the shared line once the threads are pinned apart?
          right: It keeps moving between cores
          wrong: It settles on one core
        zh:
          text: 把每个线程绑到各自的核上就能消除伪共享。
          also:
            - 设好 CPU 亲和性，一核一个线程，缓存行就不会来回跑了。
          fact: 线程绑到不同的核上仍然有伪共享。
          why: 它们写的还是同一个缓存行。
          check: 线程各自绑核后，那个缓存行会怎样？
          right: 继续在核间传递
          wrong: 固定留在一个核上
      - id: l1-shared
        weight: 1
        point: invalidation
        en:
          text: All the cores share one L1 data cache.
          also:
            - The cores are queuing for the single L1 that they have in common.
          fact: Each physical core has its own L1 data cache.
          why: Those private copies are why writes need invalidations.
          check: How is the L1 data cache arranged on a typical server CPU?
          right: One per physical core
          wrong: One for the whole chip
        zh:
          text: 所有核共用一个 L1 数据缓存。
          also:
            - 这些核都在排队抢它们共用的那一块 L1。
          fact: 每个物理核都有自己的 L1 数据缓存。
          why: 正因为有私有副本，写入才需要让别的核失效。
          check: 常见服务器 CPU 的 L1 数据缓存怎么分布？
          right: 每个物理核一个
          wrong: 整颗芯片一个
    stretch:
      en:
        probe: With the counters spread out, what do you give up when someone needs the total?
        text: Reading must sum every slot, so it costs more and is not an atomic snapshot.
        also:
          - The sum is only approximate while writers are active, so it cannot enforce an exact limit.
        explanation: Slots already read can change while the rest are being added.
      zh:
        probe: 计数器分散以后，需要读总数时要付出什么代价？
        text: 读的时候要累加所有槽位，开销更大，而且不是原子快照。
        also:
          - 有并发写时 sum 只是近似值，不能拿来做精确限额。
        explanation: 累加后面的槽位时，前面读过的可能已经变了。

  - slug: concurrency-safe-reclamation
    level: 5
    parent: concurrency-visibility-and-ordering
    tags: [concurrency, lock-free, style-big-tech]
    en:
      text: In a lock-free linked structure with no garbage collector, one thread unlinks a node. Why can it not free the node straight away, and how would you decide when that is safe?
      model_answer: >-
        Another thread may have loaded a pointer to the node just before it was unlinked, and would then read
        freed memory. If the allocator reuses that address, a stale compare-and-swap can even succeed and
        corrupt the structure, which is ABA. So I retire the node and free it later. With hazard pointers,
        each reader publishes the node it is about to use, and the reclaimer skips any that are published.
        With epochs or RCU, I wait until every reader that was active at the unlink has finished. Epochs make
        reads cheaper, but one stalled reader lets garbage grow without limit, whereas hazard pointers keep it
        bounded.
      hint: Consider a reader that was paused one instruction before the unlink.
      clarification: Assume manual memory management, as in C, C++ or unsafe Rust, and readers that take no locks.
    zh:
      text: 在没有垃圾回收的环境里，一个线程从无锁链式结构中摘下了一个节点。为什么不能马上释放它？你怎么判断什么时候释放才安全？
      model_answer: >-
        因为别的线程可能在摘除前一刻刚拿到它的指针，接着就会读到已释放的内存。如果分配器又复用了这个地址，过期的 CAS 还可能成功，把结构改坏，也就是 ABA。所以要先把节点挂到待回收列表，晚些再释放。一种办法是 hazard pointer，读者先公布自己要用的节点，回收时跳过被公布的。另一种是 epoch 或 RCU，等摘除时还在读的线程全部退出再释放。epoch 的读开销更低，但一个读者卡住，垃圾就会无限堆积，而 hazard pointer 的积压是有上限的。
      hint: 想想一个恰好在摘除前一条指令处被暂停的读线程。
      clarification: 假设是 C、C++ 或 unsafe Rust 这样手动管理内存的环境，读线程不加锁。
    key_points:
      - id: dangling
        weight: 3
        en:
          text: Another thread may still hold a pointer to the node and would access freed memory.
          also:
            - Someone could still be in the middle of reading it.
            - A concurrent reader would hit a use-after-free.
          wrong:
            - Once the unlinking CAS succeeds, no other thread can still have the node's address.
            - Freeing the node sets other threads' pointers to null, so the risk is a null dereference.
          near:
            - Freeing memory is the awkward part of lock-free code.
          explanation: Unlinking stops new readers but does nothing about existing ones.
          probe: A reader loads the head pointer and is then paused for a second. What might it find on resuming?
        zh:
          text: 其他线程可能还持有该节点的指针，会访问到已释放的内存。
          also:
            - 可能还有人正读到一半。
            - 并发的读者会遇到 use-after-free。
          wrong:
            - 摘链的 CAS 一成功，别的线程就不可能还拿着这个节点的地址。
            - 释放节点会把其他线程的指针置空，所以风险是空指针。
          near:
            - 释放内存是无锁代码里比较麻烦的部分。
          explanation: 摘除只能挡住新的读者，管不了已经拿到指针的。
          probe: 一个读线程刚取到头指针就被暂停了一秒，恢复后可能遇到什么？
      - id: hazard
        weight: 2
        en:
          text: With hazard pointers, readers publish the nodes they are using, and only unlisted nodes are freed.
          also:
            - Each thread announces what it is looking at, so nobody deletes that.
            - Scan the hazard pointers before freeing the retire list.
          wrong:
            - The deleter publishes hazard pointers for the nodes it will free, and readers avoid those.
            - A hazard pointer is a reference count stored in the node, which each reader increments.
          near:
            - Hazard pointers are one technique in this area.
          explanation: Protection is per node, and the reader re-checks the pointer after publishing it.
          probe: How could a reader protect just the one node it is about to use?
        zh:
          text: 用 hazard pointer 让读者公布正在使用的节点，只释放没被公布的。
          also:
            - 每个线程先登记自己在看哪个节点，别人就不删它。
            - 释放 retire list 之前先扫描风险指针。
          wrong:
            - hazard pointer 是删除方公布自己要释放的节点，读者看到就绕开。
            - hazard pointer 就是节点里的引用计数，每个读者给它加一。
          near:
            - hazard pointer 是这方面的一种技术。
          explanation: 保护的粒度是单个节点，读者公布之后还要再校验一次指针。
          probe: 读者怎样才能只保护自己马上要用的那一个节点？
      - id: epochs
        weight: 2
        en:
          text: Epoch-based reclamation or RCU delays freeing until all earlier readers have finished.
          also:
            - Put the node aside until everyone who might have seen it has left.
            - Free it after a grace period, once every thread has passed a quiescent state.
          wrong:
            - An epoch is a fixed time delay, after which the node is freed whoever is reading.
            - RCU frees the node first and then tells the earlier readers to restart.
          near:
            - Epochs and RCU also come up here.
          explanation: Readers that start after the unlink cannot reach the node.
          probe: Without tracking individual nodes, how could you know that nobody can still reach this one?
        zh:
          text: 基于 epoch 的回收或 RCU 会等之前的读者全部结束后再释放。
          also:
            - 先把节点放一边，等可能见过它的线程都走了再删。
            - 等过了宽限期 grace period 再回收。
          wrong:
            - epoch 就是固定等一段时间，到点不管谁在读都释放。
            - RCU 先释放节点，再通知之前的读者重新来过。
          near:
            - 这里还会用到 epoch 和 RCU。
          explanation: 摘除之后才开始的读者不可能访问到这个节点。
          probe: 如果不逐个跟踪节点，你怎么知道已经没人能访问到它了？
      - id: trade-off
        weight: 2
        en:
          text: Epochs make reads cheaper, but one stalled reader can hold back unlimited memory.
          also:
            - If a thread gets stuck mid-read, the rubbish keeps piling up.
            - Hazard pointers bound the garbage at a higher cost per read than epochs.
          wrong:
            - Hazard pointers have the cheaper reads, since epochs need a fence for every node visited.
            - Epochs keep garbage bounded under a stalled reader, while hazard pointers let it grow without limit.
          near:
            - Each scheme has its own costs and benefits.
          explanation: The choice is between read overhead and a bound on unreclaimed memory.
          probe: One reader is suspended for a minute mid-operation. How does that affect your choice of scheme?
        zh:
          text: epoch 的读开销更低，但一个卡住的读者会让内存无限积压。
          also:
            - 有线程读到一半卡住，垃圾就越堆越多。
            - hazard pointer 能限制未回收的内存，但每次读的开销比 epoch 大。
          wrong:
            - hazard pointer 读起来更便宜，因为 epoch 每访问一个节点都要加屏障。
            - 读者卡住时 epoch 的垃圾有上界，hazard pointer 才会无限积压。
          near:
            - 每种方案各有各的代价和好处。
          explanation: 这是在读开销和未回收内存的上限之间做取舍。
          probe: 某个读者在操作中途被挂起了一分钟，这会怎样影响你的方案选择？
    misconceptions:
      - id: tag-is-enough
        point: dangling
        en:
          text: A version tag on the pointer makes it safe to free the node immediately.
          also:
            - Once ABA is solved with a counter, you can delete straight away.
          challenge: The reader follows the node's next field before its compare-and-swap. What protects that read?
          correction: A version tag makes a stale compare-and-swap fail, but a thread reads the node before that swap, and the read can still touch freed memory.
        zh:
          text: 给指针加上版本号，就可以立即释放节点。
          also:
            - 用计数器解决了 ABA，就能直接 delete。
          challenge: 读者在 CAS 之前要先读节点的 next 字段，这次读取由什么来保护？
          correction: 版本号只能让过期的 CAS 失败，而线程在 CAS 之前要先读节点，这次读取仍可能碰到已释放的内存。
    traps:
      - id: no-revalidate
        weight: 3
        point: hazard
        en:
          text: A node is safe to use as soon as its hazard pointer is published.
          also:
            - I load the pointer, put it in my hazard slot and dereference it, no recheck needed.
          fact: After publishing a hazard pointer, the reader must recheck that the node is still linked.
          why: It could have been freed between the load and the publication.
          check: What comes right after publishing a hazard pointer?
          right: Rechecking the source pointer
          wrong: Dereferencing the node
        zh:
          text: hazard pointer 一公布，节点就可以安全使用。
          also:
            - 读出指针，写进自己的 hazard 槽，不用再检查就能解引用。
          fact: 公布 hazard pointer 后，读者必须再确认节点仍在结构里。
          why: 在读出和公布之间，节点可能已经被释放。
          check: 公布 hazard pointer 之后紧接着做什么？
          right: 重新校验来源指针
          wrong: 直接解引用节点
      - id: naive-refcount
        weight: 2
        point: dangling
        en:
          text: An atomic reference count inside the node is enough for safe reclamation.
          also:
            - Just load the pointer and then bump the node's atomic count, and it can't vanish.
          fact: A count inside the node needs extra protection for the increment itself.
          why: The node may be freed between loading the pointer and incrementing.
          check: What can happen between loading the pointer and incrementing its count?
          right: The node gets freed
          wrong: The node stays protected
        zh:
          text: 在节点里放一个原子引用计数就足以安全回收。
          also:
            - 先读指针，再给节点的原子计数加一，它就不可能没了。
          fact: 节点内的引用计数，连加一这一步也需要额外保护。
          why: 读出指针到加一之间，节点可能已被释放。
          check: 读出指针到计数加一之间可能发生什么？
          right: 节点被释放
          wrong: 节点始终受保护
      - id: aba-cas-fails
        weight: 2
        point: dangling
        en:
          text: In the ABA problem, a CAS fails when it should have succeeded.
          also:
            - The address gets reused, so the compare-and-swap keeps failing, and that's ABA.
          fact: In the ABA problem, a CAS succeeds when it should have failed.
          why: The reused address compares equal although the structure has changed.
          check: What does the stale CAS do in ABA?
          right: It wrongly succeeds
          wrong: It wrongly fails
        zh:
          text: ABA 问题是本该成功的 CAS 失败了。
          also:
            - 地址被复用以后 CAS 一直失败，这就是 ABA。
          fact: ABA 问题是本该失败的 CAS 成功了。
          why: 结构已经变了，复用的地址却比较相等。
          check: 发生 ABA 时，那次过期的 CAS 会怎样？
          right: 错误地成功
          wrong: 错误地失败
      - id: grace-all-readers
        weight: 2
        point: epochs
        en:
          text: An RCU grace period needs a moment with no readers at all.
          also:
            - You wait until nobody's reading, including people who came in after the unlink.
          fact: An RCU grace period needs only the pre-existing readers to finish.
          why: Later readers cannot reach the unlinked node.
          check: Which readers must finish before the node can be freed?
          right: Those active at the unlink
          wrong: Both earlier and later ones
        zh:
          text: RCU 宽限期需要等到一个完全没有读者的时刻。
          also:
            - 得等到没人在读才行，摘链之后才进来的也算。
          fact: RCU 宽限期只需要等之前已存在的读者结束。
          why: 后来的读者已经访问不到被摘下的节点。
          check: 释放节点前必须等哪些读者结束？
          right: 摘链时正在读的
          wrong: 之前和之后的全部
      - id: rcu-blocks-readers
        weight: 2
        point: epochs
        en:
          text: RCU blocks new readers during a grace period.
          also:
            - While the writer waits in synchronize_rcu, incoming readers are held at the door.
          fact: RCU lets new readers proceed during a grace period.
          why: It is the reclamation that waits.
          check: What do new readers do during an RCU grace period?
          right: Proceed as usual
          wrong: Wait until it ends
        zh:
          text: RCU 在宽限期内会阻塞新的读者。
          also:
            - 写者在 synchronize_rcu 里等的时候，新来的读者都被挡在外面。
          fact: RCU 在宽限期内允许新的读者照常执行。
          why: 需要等待的是回收的一方。
          check: RCU 宽限期内，新的读者会怎样？
          right: 照常继续执行
          wrong: 等到宽限期结束
      - id: stalled-epoch-local
        weight: 2
        point: trade-off
        en:
          text: A stalled epoch reader holds back only the nodes it has touched.
          also:
            - If one thread hangs inside its epoch, just the few nodes it's looking at stay around.
          fact: A stalled epoch reader holds back every node retired from then on.
          why: Epochs do not record which nodes a reader is using.
          check: Which retired nodes does a stalled epoch reader keep alive?
          right: All those retired afterwards
          wrong: Just those it visited
        zh:
          text: epoch 方案里，卡住的读者只会拖住它访问过的节点。
          also:
            - 某个线程卡在 epoch 里，也就它正在看的那几个节点释放不了。
          fact: epoch 方案里，卡住的读者会拖住此后摘下的所有节点。
          why: epoch 不记录读者具体在用哪些节点。
          check: 卡在 epoch 里的读者会让哪些节点无法释放？
          right: 此后摘下的全部节点
          wrong: 只有它访问过的节点
      - id: lock-free-wait-free
        weight: 1
        en:
          text: Lock-free means that every thread finishes in a bounded number of steps.
          also:
            - Since it's lock-free, no individual thread can starve.
          fact: Lock-free means that some thread keeps making progress.
          why: A bound for every thread is the stronger wait-free guarantee.
          check: Whose progress does lock-freedom guarantee?
          right: At least one thread's
          wrong: Every single thread's
        zh:
          text: 无锁意味着每个线程都能在有限步内完成。
          also:
            - 既然是 lock-free，就不会有哪个线程饿死。
          fact: 无锁意味着总有某个线程在推进。
          why: 每个线程都有步数上界，是更强的 wait-free。
          check: lock-free 保证谁能取得进展？
          right: 至少一个线程
          wrong: 每一个线程
    stretch:
      en:
        probe: Why is a plain reference count inside each node not enough?
        text: The node can be freed between loading its pointer and incrementing its count.
        also:
          - You must touch the node to take a reference, and it may already be gone.
        explanation: The count lives in the very memory it is meant to protect.
      zh:
        probe: 为什么在每个节点里放一个普通的引用计数还不够？
        text: 从读到指针到增加计数之间，节点就可能被释放。
        also:
          - 要加引用就得先访问节点，而它可能已经没了。
        explanation: 计数本身就存放在它要保护的那块内存里。
