topic: go-concurrency
questions:
  - slug: go-goroutines-and-threads
    level: 1
    tags: [go, concurrency, style-china-internet, style-startup]
    en:
      text: What is a goroutine, and why can a Go program run a hundred thousand of them when that many threads would be a problem?
      model_answer: >-
        A goroutine is a function running concurrently, managed by the Go runtime rather than by the operating
        system. The runtime multiplexes many goroutines onto a small number of OS threads. Each one starts
        with a stack of only a few kilobytes, which grows on demand, whereas a thread usually reserves a
        megabyte or more. Switching between goroutines happens in user space and saves just a few registers,
        so it is much cheaper than a kernel context switch. They are cheap rather than free, so I still make
        sure that each one ends.
      hint: Compare what each one costs to have and to run.
      clarification: A high-level comparison with operating-system threads is enough.
    zh:
      text: goroutine 是什么？为什么 Go 程序能轻松跑十万个 goroutine，换成十万个线程就很吃力？
      model_answer: >-
        goroutine 是由 Go 运行时而不是操作系统管理的并发执行单元，运行时把大量 goroutine 调度到少量系统线程上。它的栈一开始只有几 KB，不够再增长，而一个线程通常要预留 1 MB 以上。goroutine 之间的切换在用户态完成，只保存少量寄存器，比内核的线程切换便宜得多。不过便宜不等于免费，每个 goroutine 还是要保证能退出。
      hint: 比较一下两者存在和运行各要付出什么。
      clarification: 和操作系统线程做个大致对比就可以。
    key_points:
      - id: multiplexed
        weight: 3
        en:
          text: The Go runtime schedules many goroutines onto a few OS threads.
          also:
            - Lots of goroutines share a handful of real threads.
            - They are user-level threads with M:N scheduling.
          wrong:
            - The kernel schedules goroutines directly, as a lighter kind of thread.
            - All goroutines take turns on one OS thread, like an event loop.
          near:
            - Goroutines and threads are related but different.
          explanation: The kernel sees only the threads, however many goroutines there are.
          probe: With a hundred thousand goroutines running, what does the operating system see?
        zh:
          text: Go 运行时把大量 goroutine 调度到少量系统线程上。
          also:
            - 很多协程共用几个真正的线程。
            - 它是用户级线程，采用 M:N 调度。
          wrong:
            - goroutine 是一种更轻的线程，由内核直接调度。
            - 所有 goroutine 都在一个系统线程上轮流跑，和事件循环一样。
          near:
            - goroutine 和线程有联系，但不是一回事。
          explanation: 不管有多少 goroutine，内核看到的只有线程。
          probe: 跑着十万个 goroutine 时，操作系统看到的是什么？
      - id: stack
        weight: 3
        en:
          text: A goroutine starts with a stack of a few kilobytes that grows as needed.
          also:
            - Each one needs very little memory, where a thread reserves megabytes.
            - It has a growable stack starting at about 2 KB.
          wrong:
            - A goroutine has a fixed 2 KB stack and overflows if it needs more.
            - Goroutines have no stacks of their own and all share the thread's.
          near:
            - Memory use is part of the explanation.
          explanation: Memory follows what each goroutine really uses.
          probe: How much memory does a new goroutine need, and what happens if it recurses deeply?
        zh:
          text: goroutine 的初始栈只有几 KB，并且按需增长。
          also:
            - 每个占的内存很少，线程要预留好几 MB。
            - stack 从 2 KB 左右起步，可以动态扩容。
          wrong:
            - goroutine 的栈固定是 2 KB，不够用就溢出。
            - goroutine 没有自己的栈，大家共用线程的栈。
          near:
            - 内存占用是原因之一。
          explanation: 内存占用跟着实际用量走。
          probe: 新建一个 goroutine 要多少内存？如果它递归得很深呢？
      - id: switching
        weight: 2
        en:
          text: Switching goroutines happens in user space and is cheaper than switching threads.
          also:
            - Changing from one to another does not go through the kernel.
            - A goroutine context switch saves only a few registers.
          wrong:
            - Every goroutine switch goes through the kernel, using a faster system call.
            - Switching goroutines is cheap because no registers or state need to be saved.
          near:
            - Switching between tasks has some cost.
          explanation: It avoids entering the kernel and running its scheduler.
          probe: One goroutine has to wait and another takes over. What does that hand-over cost?
        zh:
          text: goroutine 在用户态切换，比线程切换开销小。
          also:
            - 换一个协程跑不用进内核。
            - 上下文切换只需保存少量寄存器。
          wrong:
            - 每次切换 goroutine 都要进内核，只是用的系统调用更快。
            - goroutine 切换便宜，是因为不用保存任何寄存器和状态。
          near:
            - 任务之间的切换是有成本的。
          explanation: 它省掉了陷入内核和内核调度的开销。
          probe: 一个 goroutine 要等待，换另一个来跑，这个交接的成本如何？
    misconceptions:
      - id: one-thread-each
        point: multiplexed
        en:
          text: Every goroutine gets its own operating-system thread.
          also:
            - The go keyword creates a new kernel thread.
          challenge: How many threads would you expect `top` to show for such a program?
          correction: Goroutines share threads. A program with a hundred thousand may use only a dozen.
        zh:
          text: 每个 goroutine 都对应一个操作系统线程。
          also:
            - go 关键字就是新建一个内核线程。
          challenge: 这样的程序，你觉得 `top` 里会看到多少个线程？
          correction: goroutine 共用线程，十万个 goroutine 可能只用十几个线程。
    traps:
      - id: all-parallel
        weight: 2
        point: multiplexed
        en:
          text: A hundred thousand goroutines all execute at the same instant.
          also:
            - They are all truly running in parallel, however few cores you have.
          fact: At most GOMAXPROCS goroutines execute Go code at the same instant.
          why: The rest are waiting, so concurrency far exceeds parallelism.
          check: How many goroutines execute Go code at the same instant?
          right: At most GOMAXPROCS
          wrong: All the runnable ones
        zh:
          text: 十万个 goroutine 会在同一时刻一起执行。
          also:
            - 不管有几个核，它们都是真正并行在跑的。
          fact: 同一时刻最多只有 GOMAXPROCS 个 goroutine 在执行 Go 代码。
          why: 其余的都在等待，并发数远大于并行数。
          check: 同一时刻有多少 goroutine 在执行 Go 代码？
          right: 最多 GOMAXPROCS 个
          wrong: 所有就绪的
      - id: stack-megabytes
        weight: 2
        point: stack
        en:
          text: A goroutine's stack starts at about two megabytes.
          also:
            - Each goroutine only takes a couple of megs of stack to begin with.
          fact: A goroutine's stack starts at about two kilobytes.
          why: Megabyte stacks are what OS threads reserve.
          check: How large is a new goroutine's stack?
          right: A few kilobytes
          wrong: A few megabytes
        zh:
          text: goroutine 的初始栈大约是 2 MB。
          also:
            - 每个 goroutine 一开始也就占两兆的栈。
          fact: goroutine 的初始栈大约是 2 KB。
          why: MB 级的栈是系统线程才会预留的。
          check: 新建的 goroutine 栈有多大？
          right: 几 KB
          wrong: 几 MB
      - id: channel-blocks-thread
        weight: 2
        point: multiplexed
        en:
          text: A goroutine waiting on a channel blocks its OS thread.
          also:
            - When it waits to receive, the thread underneath has to sit there with it.
          fact: A goroutine waiting on a channel is parked, freeing its OS thread.
          why: The thread goes on to run other goroutines.
          check: What does the thread do when its goroutine waits on a channel?
          right: Runs other goroutines
          wrong: Waits along with it
        zh:
          text: 等待 channel 的 goroutine 会阻塞它所在的系统线程。
          also:
            - 它等着收数据的时候，底下的线程也得陪着等。
          fact: 等待 channel 的 goroutine 会被挂起，让出系统线程。
          why: 线程会接着去运行别的 goroutine。
          check: goroutine 等待 channel 时，它的线程在做什么？
          right: 运行别的 goroutine
          wrong: 跟着一起等待
      - id: isolated-memory
        weight: 2
        en:
          text: Goroutines have isolated memory, so they cannot race.
          also:
            - Each one has its own heap and only talks through channels, so no locks needed.
          fact: Goroutines share one address space, so they can race.
          why: Shared data needs a lock, an atomic or a channel hand-off.
          check: How is heap memory arranged among goroutines?
          right: Shared by all
          wrong: Private to each
        zh:
          text: goroutine 之间内存是隔离的，不会有数据竞争。
          also:
            - 每个都有自己的堆，只靠 channel 通信，所以不用加锁。
          fact: goroutine 共享同一个地址空间，可能发生数据竞争。
          why: 共享数据要靠锁、原子操作或 channel 来同步。
          check: 多个 goroutine 的堆内存是什么关系？
          right: 大家共享
          wrong: 各自独立
      - id: segmented-stacks
        weight: 1
        point: stack
        en:
          text: Go grows a goroutine's stack by linking on a new segment.
          also:
            - When the stack fills up, the runtime chains another chunk onto it.
          fact: Go grows a goroutine's stack by copying it into a larger block.
          why: Contiguous stacks replaced segmented ones in Go 1.3.
          check: How does a goroutine's stack grow in current Go?
          right: Copied to a bigger block
          wrong: Extended with a linked segment
        zh:
          text: Go 扩栈的方式是再链接一个新的栈段。
          also:
            - 栈用满了，运行时就在后面再挂一块。
          fact: Go 扩栈的方式是把栈复制到一块更大的内存里。
          why: Go 1.3 起连续栈就取代了分段栈。
          check: 现在的 Go 怎么给 goroutine 扩栈？
          right: 复制到更大的内存
          wrong: 链接一个新的栈段
      - id: blocked-collected
        weight: 2
        en:
          text: The garbage collector frees goroutines that are blocked forever.
          also:
            - No need to worry about stuck ones, the GC sweeps them up.
          fact: A goroutine that is blocked forever keeps its memory.
          why: That is a leak, so each one needs a way to finish.
          check: What happens to a goroutine that is blocked forever?
          right: It stays in memory
          wrong: It gets collected
        zh:
          text: 永远阻塞的 goroutine 会被垃圾回收器释放。
          also:
            - 卡住的不用管，GC 会把它们清掉。
          fact: 永远阻塞的 goroutine 会一直占着内存。
          why: 这就是泄漏，所以每个 goroutine 都得能退出。
          check: 永远阻塞的 goroutine 会怎样？
          right: 一直留在内存里
          wrong: 被 GC 回收
      - id: pinned-thread
        weight: 1
        point: multiplexed
        en:
          text: A goroutine stays on the same OS thread for its whole life.
          also:
            - Once it is assigned to a thread, that is where it always runs.
          fact: A goroutine can move between OS threads as it is rescheduled.
          why: Pinning it takes `runtime.LockOSThread`.
          check: Which thread does a goroutine resume on after waiting?
          right: Possibly a different one
          wrong: Necessarily the same one
        zh:
          text: goroutine 整个生命周期都在同一个系统线程上。
          also:
            - 分到哪个线程，它就一直在那个线程上跑。
          fact: goroutine 重新调度时可以换到别的系统线程上。
          why: 想固定线程要调用 `runtime.LockOSThread`。
          check: goroutine 等待结束后在哪个线程上恢复？
          right: 可能是另一个
          wrong: 必然是原来那个
    stretch:
      en:
        probe: Can goroutines run at the very same instant, and what limits how many do?
        text: They run in parallel on several cores, up to GOMAXPROCS at a time.
        also:
          - GOMAXPROCS sets how many threads execute Go code at once.
        explanation: Any number may be in progress, but parallelism is bounded.
      zh:
        probe: 多个 goroutine 能在同一瞬间真正同时运行吗？数量受什么限制？
        text: 它们可以在多个核上并行，同时最多 GOMAXPROCS 个。
        also:
          - GOMAXPROCS 决定了同时执行 Go 代码的线程数。
        explanation: 并发的数量可以很多，并行度却有上限。

  - slug: go-waitgroup
    level: 2
    parent: go-goroutines-and-threads
    tags: [go, concurrency, style-startup, style-enterprise]
    en:
      text: '`main` starts ten goroutines that each append a result to one shared slice, then prints the slice. It is usually empty or incomplete. What is wrong, and how do you fix it?'
      model_answer: >-
        There are two bugs: nothing waits, and the appends race. `main` carries on at once, and when it
        returns the program ends without waiting for other goroutines. I would use a `sync.WaitGroup`, calling
        Add before each go statement, deferring Done inside, and calling Wait before printing. Even then,
        concurrent appends to one slice are a data race and can overwrite each other. So I would give each
        goroutine its own index in a preallocated slice, or protect the append with a mutex, or send the
        results over a channel.
      hint: There is more than one bug here.
      clarification: Assume Go 1.22 or later, so each loop iteration has its own variable.
    zh:
      text: '`main` 启动十个 goroutine，各自往同一个切片里 append 结果，然后打印切片，结果经常是空的或者不全。问题在哪里？怎么改？'
      model_answer: >-
        这里有两个 bug：没有等待，append 还有竞争。`main` 启动完就继续往下走，它一返回程序就结束，不会等其他 goroutine。我会用 `sync.WaitGroup`，在 go 语句之前 Add，里面 defer Done，打印之前 Wait。即使等了，并发 append 同一个切片也是数据竞争，结果会互相覆盖。所以要么预分配切片、各写各的下标，要么给 append 加锁，要么通过 channel 汇总结果。
      hint: 这里不止一个 bug。
      clarification: 假设是 Go 1.22 及以上，每轮循环都有独立的循环变量。
    key_points:
      - id: wait
        weight: 3
        en:
          text: '`main` does not wait for goroutines, so wait for them with a WaitGroup.'
          also:
            - It prints before they have finished, so block until all are done.
            - Call wg.Add before starting, defer wg.Done, then wg.Wait.
          wrong:
            - Go waits for every goroutine before exiting, so only the print comes too early.
            - Calling `runtime.Gosched()` in main waits until the goroutines have all finished.
          near:
            - Timing is one part of the problem.
          explanation: A go statement returns at once, and the program ends with `main`.
          probe: How does `main` know that the work is finished?
        zh:
          text: '`main` 不会等 goroutine，需要用 WaitGroup 等待它们。'
          also:
            - 协程还没跑完就打印了，要等全部结束。
            - 启动前 wg.Add，里面 defer wg.Done，最后 wg.Wait。
          wrong:
            - Go 退出前会等所有 goroutine，只是打印得太早了。
            - 在 main 里调一下 `runtime.Gosched()`，就会等到它们全部结束。
          near:
            - 时序是问题的一部分。
          explanation: go 语句立即返回，而 `main` 结束程序就结束。
          probe: '`main` 怎么知道活都干完了？'
      - id: race
        weight: 3
        en:
          text: Concurrent appends to one slice are a data race and lose results.
          also:
            - Two goroutines can write the same slot and overwrite each other.
            - Append is not goroutine-safe.
          wrong:
            - '`append` is atomic, so results go missing only because of timing in main.'
            - Concurrent appends only shuffle the order and never lose an element.
          near:
            - All ten goroutines are touching the same slice.
          explanation: Append reads the length, writes an element and stores a new header in separate steps.
          probe: All ten have certainly finished, and there are only eight results. How?
        zh:
          text: 并发 append 同一个切片是数据竞争，会丢结果。
          also:
            - 两个协程可能写到同一个位置，互相覆盖。
            - append 不是并发安全的，有 data race。
          wrong:
            - '`append` 是原子的，结果不全只是因为 main 没等。'
            - 并发 append 只会打乱顺序，不会丢元素。
          near:
            - 十个 goroutine 都在动同一个切片。
          explanation: append 要分几步：读长度、写元素、保存新的切片头。
          probe: 十个 goroutine 确实都跑完了，结果却只有八个，怎么会这样？
      - id: collect
        weight: 2
        en:
          text: Collect the results with a mutex, a channel or a separate index for each goroutine.
          also:
            - Lock around the append.
            - Preallocate and write results[i], or send them on a channel.
          wrong:
            - Give each goroutine its own mutex to lock around the shared append.
            - Have each goroutine append through a pointer to the slice, which makes it safe.
          near:
            - There are several ways to gather the results.
          explanation: Each option stops two goroutines from writing the same memory at once.
          probe: How would you gather the ten results safely?
        zh:
          text: 用互斥锁、channel 或各自独立的下标来收集结果。
          also:
            - append 的时候加锁。
            - 预分配后写 results[i]，或者发到 channel 里汇总。
          wrong:
            - 每个 goroutine 各用一把自己的锁，包住对共享切片的 append。
            - 让每个 goroutine 通过切片指针去 append，就安全了。
          near:
            - 收集结果有好几种办法。
          explanation: 这些做法都避免了两个 goroutine 同时写同一块内存。
          probe: 你会怎么安全地汇总这十个结果？
    misconceptions:
      - id: sleep
        point: wait
        en:
          text: Adding a short sleep in main is enough to fix it.
          also:
            - Just sleep for a second so the goroutines can finish.
          challenge: What happens on the day one task takes longer than that?
          correction: Sleeping guarantees neither completion nor visibility. Use real synchronisation.
        zh:
          text: 在 main 里 sleep 一会儿就能解决。
          also:
            - 睡一秒等协程跑完就行了。
          challenge: 哪天有个任务的耗时超过了这个时间呢？
          correction: sleep 既不保证完成，也不保证可见性，要用真正的同步手段。
    traps:
      - id: add-inside
        weight: 3
        point: wait
        en:
          text: Calling `wg.Add` inside each goroutine is safe.
          also:
            - I put Add(1) as the first line of the goroutine, then defer Done.
          fact: '`wg.Add` must be called before starting the goroutine.'
          why: Otherwise Wait can see a zero count and return early.
          check: Where should `wg.Add(1)` go?
          right: Before the go statement
          wrong: Inside the new goroutine
        zh:
          text: 在每个 goroutine 内部调用 `wg.Add` 是安全的。
          also:
            - 我把 Add(1) 写在 goroutine 的第一行，再 defer Done。
          fact: '`wg.Add` 必须在启动 goroutine 之前调用。'
          why: 否则 Wait 可能看到计数为零，提前返回。
          check: '`wg.Add(1)` 应该写在哪里？'
          right: go 语句之前
          wrong: 新的 goroutine 里
      - id: wg-by-value
        weight: 2
        point: wait
        en:
          text: A WaitGroup can be passed to workers by value.
          also:
            - It is a reference type like a channel, so passing wg itself works.
          fact: A WaitGroup must be shared by pointer or captured by a closure.
          why: Done on a copy leaves the original waiting forever.
          check: What does Done do to the original when called on a copied WaitGroup?
          right: Leaves its count unchanged
          wrong: Lowers its count
        zh:
          text: WaitGroup 可以按值传给 worker。
          also:
            - 它和 channel 一样是引用类型，直接传 wg 就行。
          fact: WaitGroup 必须传指针，或者由闭包捕获。
          why: 对副本调 Done，原来那个会永远等下去。
          check: 对 WaitGroup 的副本调 Done，原来的计数会怎样？
          right: 保持不变
          wrong: 跟着减一
      - id: wg-protects
        weight: 3
        point: race
        en:
          text: A WaitGroup also makes the concurrent appends safe.
          also:
            - Add the WaitGroup and you always get all ten, nothing else needed.
          fact: A WaitGroup only waits and leaves the appends racing.
          why: It gives the workers no mutual exclusion.
          check: What does a WaitGroup provide?
          right: Only waiting for completion
          wrong: Waiting and mutual exclusion
        zh:
          text: WaitGroup 也能让并发的 append 变安全。
          also:
            - 加上 WaitGroup 就一定是十个结果，别的都不用改。
          fact: WaitGroup 只负责等待，append 之间仍有竞争。
          why: 它不提供任何互斥。
          check: WaitGroup 提供了什么？
          right: 只有等待完成
          wrong: 等待加互斥
      - id: capacity-fixes
        weight: 2
        point: collect
        en:
          text: Preallocating the slice's capacity makes concurrent appends safe.
          also:
            - Make it with capacity ten, and with no regrowth the appends cannot clash.
          fact: Concurrent appends race even when the capacity is preallocated.
          why: Two goroutines can read the same length and write the same slot.
          check: What do concurrent appends do when there is spare capacity?
          right: They still race
          wrong: They get separate slots
        zh:
          text: 预先分配好切片容量，并发 append 就安全了。
          also:
            - make 的时候容量给十，不扩容就不会冲突。
          fact: 即使预先分配了容量，并发 append 仍有竞争。
          why: 两个 goroutine 可能读到相同的长度，写同一个位置。
          check: 容量充足时，并发 append 会怎样？
          right: 仍然有竞争
          wrong: 各写各的位置
      - id: index-needs-lock
        weight: 1
        point: collect
        en:
          text: Writing to different elements of a slice concurrently is a data race.
          also:
            - Even with one index each you need a mutex, since it is the same slice.
          fact: Writing to different elements of a slice concurrently is safe.
          why: Each element is its own memory location, and the header is only read.
          check: What do goroutines writing separate slice elements need, besides the final Wait?
          right: Nothing more
          wrong: A shared mutex
        zh:
          text: 并发写切片的不同元素是数据竞争。
          also:
            - 就算各写各的下标也得加锁，毕竟是同一个切片。
          fact: 并发写切片的不同元素是安全的。
          why: 每个元素是独立的内存位置，切片头只是被读取。
          check: 各写各的切片下标，除了最后 Wait 还需要什么？
          right: 不需要别的
          wrong: 一把互斥锁
      - id: append-panics
        weight: 1
        point: race
        en:
          text: Go's runtime detects concurrent appends and aborts, as it does for maps.
          also:
            - Racing on a slice gives you a concurrent write fatal error in a normal build.
          fact: Concurrent appends usually lose data silently in a normal build.
          why: Slices have no built-in check, so use the race detector.
          check: What do racing appends usually do in a normal build?
          right: Silently lose elements
          wrong: Trigger a fatal error
        zh:
          text: Go 运行时会像对 map 那样检测到并发 append 并终止程序。
          also:
            - 正常编译下并发写切片，会直接报 concurrent write 的 fatal error。
          fact: 正常编译下，并发 append 通常只是悄悄丢数据。
          why: 切片没有内置的检测，要靠 race 检测器。
          check: 正常编译下，并发 append 通常会怎样？
          right: 悄悄丢元素
          wrong: 触发致命错误
      - id: mutex-keeps-order
        weight: 1
        point: collect
        en:
          text: A mutex around the append keeps the results in launch order.
          also:
            - With the lock they go in one by one, in the order I started them.
          fact: A mutex around the append leaves the order up to scheduling.
          why: Writing to each goroutine's own index is what preserves order.
          check: In what order do mutex-protected appends land?
          right: An unpredictable order
          wrong: The launch order
        zh:
          text: 给 append 加上互斥锁，结果就会按启动顺序排列。
          also:
            - 加了锁就一个一个来，顺序和我启动的顺序一样。
          fact: 给 append 加上互斥锁后，顺序仍取决于调度。
          why: 想保持顺序，要各写各的下标。
          check: 加锁后 append 的结果是什么顺序？
          right: 顺序不确定
          wrong: 按启动顺序
    stretch:
      en:
        probe: What goes wrong if `wg.Add(1)` is the first line inside each goroutine?
        text: Wait may see a zero counter and return before the goroutines have called Add.
        also:
          - Add races with Wait, so main can finish early.
        explanation: The count has to be raised before anyone can wait on it.
      zh:
        probe: 如果把 `wg.Add(1)` 写在每个 goroutine 内部的第一行，会有什么问题？
        text: Wait 可能在 Add 执行之前看到计数为零，直接返回。
        also:
          - Add 和 Wait 有竞态，main 会提前结束。
        explanation: 计数必须在等待开始之前就加上。

  - slug: go-channel-buffering
    level: 2
    parent: go-goroutines-and-threads
    tags: [go, channels, style-china-internet, style-startup]
    en:
      text: How do buffered and unbuffered channels behave differently in Go, and when would you choose each?
      model_answer: >-
        The difference is when the sender blocks. On an unbuffered channel a send waits until a receiver takes
        the value, so the two goroutines meet. On a buffered channel a send blocks only when the buffer is
        full, and a receive only when it is empty. I choose unbuffered when I want a hand-off and need to know
        that the other side has it. I choose a buffer to absorb short bursts and decouple producer from
        consumer. A buffer will not rescue a consumer that is always slower, because it simply fills up.
      hint: Think about what the sender knows once its send has completed.
      clarification: Compare `make(chan int)` with `make(chan int, 10)`. Leave closing aside.
    zh:
      text: Go 里有缓冲和无缓冲的 channel 行为上有什么不同？分别在什么时候用？
      model_answer: >-
        区别在于发送方什么时候阻塞。无缓冲 channel 的发送要一直等到有人接收，两个 goroutine 必须碰头。有缓冲的只在缓冲区满了才阻塞发送，空了才阻塞接收。需要同步交接、确认对方已经拿到时，我用无缓冲的。想吸收短时的突发、让生产者和消费者解耦时，就加缓冲。但消费者如果一直更慢，缓冲也救不了，它迟早会满。
      hint: 想想发送完成的那一刻，发送方能确定什么。
      clarification: 比较 `make(chan int)` 和 `make(chan int, 10)`，先不谈关闭。
    key_points:
      - id: rendezvous
        weight: 3
        en:
          text: An unbuffered send blocks until a receiver takes the value.
          also:
            - Both sides have to be ready at the same time.
            - An unbuffered channel is a synchronous rendezvous.
          wrong:
            - An unbuffered send returns at once, and only the receiver ever waits.
            - An unbuffered send drops the value if no receiver is ready.
          near:
            - An unbuffered channel is what you get without a size.
          explanation: There is nowhere to leave the value.
          probe: You send on `make(chan int)` while nobody is listening. What happens?
        zh:
          text: 无缓冲 channel 的发送会阻塞到有接收方取走值。
          also:
            - 收发双方必须同时就绪。
            - unbuffered channel 是同步交接。
          wrong:
            - 无缓冲 channel 的发送会立即返回，只有接收方会等。
            - 没有接收方时，无缓冲 channel 会把发送的值丢掉。
          near:
            - 不指定大小，得到的就是无缓冲 channel。
          explanation: 没有地方可以暂存这个值。
          probe: 往 `make(chan int)` 里发数据，此时没人在收，会怎样？
      - id: capacity
        weight: 3
        en:
          text: A buffered channel blocks senders only when full and receivers only when empty.
          also:
            - You can keep sending until the buffer fills up.
            - It is a bounded FIFO queue, asynchronous up to its capacity.
          wrong:
            - A buffered channel grows when it is full, so senders never block.
            - Receivers on a buffered channel wait until the buffer has filled up.
          near:
            - A buffered channel is created with a capacity.
          explanation: The buffer lets the sender run a fixed distance ahead.
          probe: With `make(chan int, 10)`, when does each side have to wait?
        zh:
          text: 有缓冲 channel 只在满时阻塞发送，空时阻塞接收。
          also:
            - 缓冲区没满就能一直发。
            - 它是有界的 FIFO 队列，容量以内是异步的。
          wrong:
            - 有缓冲 channel 满了会自动扩容，发送方不会阻塞。
            - 有缓冲 channel 的接收方要等缓冲区填满才能读。
          near:
            - 有缓冲 channel 创建时要给一个容量。
          explanation: 缓冲区允许发送方领先固定的距离。
          probe: 对于 `make(chan int, 10)`，收发两边各在什么时候需要等？
      - id: choice
        weight: 2
        en:
          text: Use unbuffered channels to synchronise, and buffered ones to absorb bursts.
          also:
            - Add a buffer when the producer is sometimes faster than the consumer.
            - Unbuffered is for hand-offs and signals, buffered for decoupling a work queue.
          wrong:
            - Use a buffered channel when the sender must know that the value was received.
            - Unbuffered channels are the ones for absorbing bursts, since they have no size limit.
          near:
            - Which one I pick depends on the situation.
          explanation: A buffer smooths uneven speeds but gives up confirmation of receipt.
          probe: What in a real program would make you pick one over the other?
        zh:
          text: 无缓冲 channel 用于同步，有缓冲的用于吸收突发。
          also:
            - 生产者偶尔比消费者快时就加缓冲。
            - unbuffered 做交接和通知，buffered 做任务队列来解耦削峰。
          wrong:
            - 发送方必须确认对方已收到时，就用有缓冲的 channel。
            - 吸收突发要用无缓冲 channel，因为它没有大小限制。
          near:
            - 选哪种要看具体场景。
          explanation: 缓冲能平滑速度差，但无法确认对方已收到。
          probe: 在实际的程序里，什么情况会让你选这一种而不是另一种？
    misconceptions:
      - id: size-one
        point: rendezvous
        en:
          text: An unbuffered channel is the same as a channel with a buffer of one.
          also:
            - An unbuffered channel holds one value, so the first send does not block.
          challenge: What happens if `main` alone sends on one and receives on the next line?
          correction: An unbuffered channel stores nothing, so a send blocks until another goroutine receives. With a buffer of one, a value can be sent with no receiver waiting.
        zh:
          text: 无缓冲 channel 就等于缓冲为 1 的 channel。
          also:
            - 无缓冲的能存一个值，第一次发送不会阻塞。
          challenge: 只有 `main` 一个 goroutine，先发送、下一行再接收，会怎样？
          correction: 无缓冲 channel 不存数据，发送会一直阻塞到另一个 goroutine 来接收。缓冲为 1 时，没有接收方也能先发送一个值。
    traps:
      - id: full-overwrites
        weight: 3
        point: capacity
        en:
          text: Sending to a full buffered channel overwrites the oldest value.
          also:
            - It is a ring buffer, so when it fills, the old entries get pushed out.
          fact: Sending to a full buffered channel blocks until there is space.
          why: Dropping values has to be coded, using select with a default.
          check: What does a plain send do when the buffer is full?
          right: Waits for space
          wrong: Replaces the oldest value
        zh:
          text: 往已满的有缓冲 channel 发送，会覆盖最旧的值。
          also:
            - 底层是环形队列，满了就把老数据挤掉。
          fact: 往已满的有缓冲 channel 发送，会阻塞到有空位。
          why: 想丢弃数据，得自己用 select 加 default 来写。
          check: 缓冲区满时，普通的发送会怎样？
          right: 等待空位
          wrong: 覆盖最旧的值
      - id: buffer-fixes-slow
        weight: 2
        point: choice
        en:
          text: A big buffer solves a consumer that is permanently slower.
          also:
            - If the reader can never keep up, give it more buffer and the sender stops blocking for good.
          fact: A big buffer only delays blocking when the consumer is permanently slower.
          why: Once it fills, the producer runs at the consumer's pace.
          check: What does a bigger buffer do for a permanently slower consumer?
          right: Postpones the blocking
          wrong: Ends the blocking
        zh:
          text: 缓冲区够大，就能解决消费者一直偏慢的问题。
          also:
            - 消费者老是跟不上，缓冲调大点，发送方就再也不阻塞了。
          fact: 消费者一直偏慢时，大缓冲区只能推迟阻塞。
          why: 填满以后，生产者还是得按消费者的速度来。
          check: 消费者一直偏慢时，加大缓冲有什么作用？
          right: 推迟阻塞
          wrong: 消除阻塞
      - id: received-is-processed
        weight: 2
        point: rendezvous
        en:
          text: A completed unbuffered send means that the receiver has finished processing the value.
          also:
            - When my send returns, I know that the worker is done with the job.
          fact: A completed unbuffered send means that the receiver has taken the value.
          why: Knowing that the work is finished takes another signal.
          check: What does a completed unbuffered send tell you?
          right: The value was received
          wrong: The value was processed
        zh:
          text: 无缓冲发送完成，说明接收方已经处理完这个值。
          also:
            - 发送一返回，我就知道 worker 把任务做完了。
          fact: 无缓冲发送完成，只说明接收方已经取走这个值。
          why: 想知道处理完没有，还需要另一个信号。
          check: 无缓冲发送完成能说明什么？
          right: 值已被接收
          wrong: 值已被处理完
      - id: empty-returns-zero
        weight: 2
        point: capacity
        en:
          text: Receiving from an empty, open buffered channel returns the zero value.
          also:
            - If nothing is in the buffer yet, the read just gives you zero and moves on.
          fact: Receiving from an empty, open buffered channel blocks.
          why: The zero value comes only after the channel is closed and drained.
          check: What does a receive do on an empty, open channel?
          right: Waits for a value
          wrong: Returns the zero value
        zh:
          text: 从空的、未关闭的有缓冲 channel 接收，会得到零值。
          also:
            - 缓冲里还没东西的话，读一下就返回零值继续往下走。
          fact: 从空的、未关闭的有缓冲 channel 接收会阻塞。
          why: 只有关闭并且读空之后，才会得到零值。
          check: 从空的、未关闭的 channel 接收会怎样？
          right: 等待数据
          wrong: 返回零值
      - id: buffered-unordered
        weight: 2
        point: capacity
        en:
          text: A buffered channel may reorder one sender's values.
          also:
            - With a buffer it is asynchronous, so what I send may come out in any order.
          fact: A buffered channel delivers one sender's values in order.
          why: The buffer is a first-in, first-out queue.
          check: In which order do one sender's values leave a buffered channel?
          right: The order they were sent
          wrong: An unspecified order
        zh:
          text: 有缓冲 channel 可能打乱同一个发送方的数据顺序。
          also:
            - 带缓冲就是异步的，我发的东西出来时顺序不一定。
          fact: 有缓冲 channel 按顺序交付同一个发送方的数据。
          why: 缓冲区是先进先出的队列。
          check: 同一个发送方的数据按什么顺序从有缓冲 channel 出来？
          right: 按发送的顺序
          wrong: 顺序不确定
      - id: buffered-needs-lock
        weight: 2
        en:
          text: A buffered channel needs a mutex when several goroutines send on it.
          also:
            - The buffer is shared, so with multiple producers I lock around the send.
          fact: Several goroutines can safely send on one channel without a mutex.
          why: The channel does its own synchronisation.
          check: What do several senders on one buffered channel need?
          right: No extra locking
          wrong: A shared mutex
        zh:
          text: 多个 goroutine 往有缓冲 channel 发送时需要加锁。
          also:
            - 缓冲区是共享的，多个生产者发送时我会加把锁。
          fact: 多个 goroutine 不加锁也能安全地往同一个 channel 发送。
          why: channel 内部自己做了同步。
          check: 多个发送方共用一个有缓冲 channel，需要什么？
          right: 不用额外加锁
          wrong: 需要一把互斥锁
      - id: same-goroutine
        weight: 2
        point: rendezvous
        en:
          text: One goroutine can send on an unbuffered channel and then receive that value itself.
          also:
            - In main alone, I can send on it and read it back on the next line.
          fact: A lone goroutine blocks forever when it sends on an unbuffered channel.
          why: It never reaches its own receive, so another goroutine is needed.
          check: What happens when a lone goroutine sends on an unbuffered channel, then receives?
          right: It deadlocks
          wrong: It gets the value
        zh:
          text: 一个 goroutine 可以先往无缓冲 channel 发送，再自己收回来。
          also:
            - 只有 main 也行，这一行发，下一行读出来。
          fact: 只有一个 goroutine 时，往无缓冲 channel 发送会永远阻塞。
          why: 它走不到自己的接收语句，必须有另一个 goroutine。
          check: 唯一的 goroutine 对无缓冲 channel 先发后收，会怎样？
          right: 发生死锁
          wrong: 收到那个值
    stretch:
      en:
        probe: How would you drop a message rather than wait when the channel is full?
        text: Send inside a select with a default case.
        also:
          - Use select with default for a non-blocking send.
        explanation: The default branch runs when no other case can proceed.
      zh:
        probe: channel 满了的时候想丢弃消息而不是等待，该怎么写？
        text: 把发送放在带 default 分支的 select 里。
        also:
          - 用 select 加 default 做非阻塞发送。
        explanation: 其他分支都无法进行时就会走 default。

  - slug: go-closing-channels
    level: 3
    parent: go-channel-buffering
    tags: [go, channels, style-china-internet, style-big-tech]
    en:
      text: Several producers send on one Go channel and a consumer ranges over it. What does closing the channel do to each side, and who should close it?
      model_answer: >-
        Closing is the sending side's way of saying that nothing more is coming. Receivers first drain
        whatever is buffered, then get the zero value with ok set to false, and a range loop ends. Sending on
        a closed channel panics, and so does closing it twice. That is why the consumer must not close it, and
        no single producer can either. I have one coordinating goroutine wait on a WaitGroup for all the
        producers and then close it exactly once. If the consumer wants to stop early, it cancels a context
        that the producers watch.
      hint: Go through each operation on a closed channel, then ask who has enough knowledge.
      clarification: The producers finish at different times, and the channel may be buffered.
    zh:
      text: 多个生产者往同一个 channel 里发数据，一个消费者用 range 读。关闭 channel 对两边各有什么影响？应该由谁来关？
      model_answer: >-
        关闭是发送方在声明“不会再有数据了”。接收方会先读完缓冲里剩下的，之后拿到零值，ok 为 false，range 循环随之结束。往已关闭的 channel 发送会 panic，重复关闭也会。所以消费者不能关，任何一个生产者也不能擅自关。我会用一个协调的 goroutine，通过 WaitGroup 等所有生产者结束后只关一次。消费者想提前停，就取消生产者监听的 context。
      hint: 把对已关闭 channel 的各种操作过一遍，再想谁掌握的信息足够。
      clarification: 各个生产者结束的时间不同，channel 可能带缓冲。
    key_points:
      - id: receive
        weight: 2
        en:
          text: Receivers drain a closed channel's buffer and then get the zero value with ok false.
          also:
            - You can still read what is left, and then the range loop ends.
            - A receive on a closed, empty channel returns the zero value immediately.
          wrong:
            - Closing discards the buffered values, so receivers get the zero value at once.
            - Once a closed channel is empty, receivers block on it forever.
          near:
            - The receiver is able to notice a close.
          explanation: Closing marks the end of the stream without discarding it.
          probe: Three values are still queued at the moment of closing. What does the consumer see from then on?
        zh:
          text: channel 关闭后，接收方先读完缓冲，再得到零值且 ok 为 false。
          also:
            - 剩下的数据还能读，读完 range 就退出。
            - 读已关闭的空 channel 会立即返回零值。
          wrong:
            - 关闭会清空缓冲里的值，接收方马上就读到零值。
            - 已关闭的 channel 读空以后，接收方会永远阻塞。
          near:
            - 接收方是能感知到关闭的。
          explanation: 关闭只是标记数据流结束，不会丢弃数据。
          probe: 关闭的那一刻还有三个值在排队，消费者之后会看到什么？
      - id: panics
        weight: 3
        en:
          text: Sending on a closed channel, or closing it again, panics.
          also:
            - A producer that writes after the close crashes.
            - Send on closed channel and double close are run-time panics.
          wrong:
            - Sending on a closed channel just drops the value silently.
            - Close is idempotent, so closing a channel twice is harmless.
          near:
            - You have to be careful with a closed channel.
          explanation: Go treats both as a bug in who owns the channel.
          probe: The first producer to finish closes the channel. What happens to the others?
        zh:
          text: 向已关闭的 channel 发送，或者重复关闭，都会 panic。
          also:
            - 关了之后再写，程序就崩了。
            - send on closed channel 和 double close 都会触发 panic。
          wrong:
            - 向已关闭的 channel 发送，值只是被悄悄丢掉。
            - close 是幂等的，重复关闭也没关系。
          near:
            - 对已关闭的 channel 要小心。
          explanation: Go 把这两种情况都视为所有权上的 bug。
          probe: 最先结束的生产者把 channel 关了，其他生产者会怎样？
      - id: coordinator
        weight: 3
        en:
          text: The sending side closes the channel once, after all the producers have finished.
          also:
            - Wait until every sender is done and then close it.
            - A separate goroutine calls wg.Wait and then close.
          wrong:
            - The consumer should close the channel, which safely tells the producers to stop.
            - Each producer should defer a close on the shared channel when it finishes.
          near:
            - It should be clear who owns the channel.
          explanation: Only then is it certain that no send can follow.
          probe: How would you arrange for the consumer's loop to end cleanly?
        zh:
          text: 等所有生产者结束后，由发送方一侧关闭一次。
          also:
            - 发送的都发完了再统一关。
            - 单独起一个 goroutine，wg.Wait 之后 close。
          wrong:
            - 应该由消费者关闭 channel，这样能安全地通知生产者停下。
            - 每个生产者结束时都应该 defer 关闭这个共用的 channel。
          near:
            - channel 归谁管应该明确。
          explanation: 只有这时才能确定不会再有发送。
          probe: 你会怎么安排，让消费者的循环干净地结束？
    misconceptions:
      - id: read-panics
        point: receive
        en:
          text: Reading from a closed channel panics.
          also:
            - After a close, receiving is an error and the buffered data is lost.
          challenge: Then how does a range loop over a channel ever finish normally?
          correction: Receiving is always safe. It is sending or closing again that panics.
        zh:
          text: 从已关闭的 channel 读数据会 panic。
          also:
            - 关闭后再接收会报错，缓冲里的数据也丢了。
          challenge: 那 range 一个 channel 的循环是怎么正常结束的？
          correction: 接收总是安全的，会 panic 的是发送和重复关闭。
    traps:
      - id: once-is-enough
        weight: 3
        point: coordinator
        en:
          text: '`sync.Once` makes it safe for any producer to close the channel.'
          also:
            - Wrap the close in a Once, and whoever finishes first can call it.
          fact: '`sync.Once` prevents only a second close.'
          why: Other producers that are still sending will panic.
          check: Which panic does `sync.Once` around close prevent?
          right: Only the double close
          wrong: Double close and late sends
        zh:
          text: 用了 `sync.Once`，任何生产者都能安全地关闭 channel。
          also:
            - close 用 Once 包一下，谁先结束谁关就行。
          fact: '`sync.Once` 只能防止重复关闭。'
          why: 其他还在发送的生产者照样会 panic。
          check: 用 `sync.Once` 包住 close，能防住哪种 panic？
          right: 只有重复关闭
          wrong: 重复关闭和关闭后发送
      - id: must-close-gc
        weight: 1
        en:
          text: A channel must be closed, or its memory can never be freed.
          also:
            - It is like a file, if you forget to close it, the channel itself leaks.
          fact: An unreachable channel is garbage collected, closed or not.
          why: Closing is a signal to receivers rather than a release of resources.
          check: What happens to an unreachable channel that was never closed?
          right: It is collected
          wrong: It is leaked
        zh:
          text: channel 必须关闭，否则它的内存永远不会释放。
          also:
            - 它跟文件一样，忘了 close，channel 本身就泄漏了。
          fact: 不可达的 channel 不管关没关都会被回收。
          why: 关闭是给接收方的信号，不是释放资源。
          check: 没关闭但已经不可达的 channel 会怎样？
          right: 被 GC 回收
          wrong: 一直泄漏
      - id: range-ends-empty
        weight: 2
        point: receive
        en:
          text: A range loop over a channel ends when the channel is empty.
          also:
            - Once the producers exit and the buffer runs dry, the range finishes by itself.
          fact: A range loop over a channel ends when it is closed and drained.
          why: Without a close, the consumer blocks waiting for more.
          check: When does a range over a channel end?
          right: When closed and drained
          wrong: Whenever it is empty
        zh:
          text: channel 一空，range 循环就会结束。
          also:
            - 生产者都退出、缓冲读完了，range 自己就退出了。
          fact: channel 关闭并且读空后，range 循环才会结束。
          why: 不关闭的话，消费者会一直阻塞等待。
          check: 对 channel 的 range 什么时候结束？
          right: 关闭并读空之后
          wrong: 只要缓冲为空
      - id: ok-false-at-once
        weight: 2
        point: receive
        en:
          text: After a close, `ok` is false even for values still in the buffer.
          also:
            - You still get the leftover items, but they come with ok set to false.
          fact: After a close, `ok` stays true until the buffer is drained.
          why: It reports whether a real value was received.
          check: What is `ok` for a buffered value received after the close?
          right: 'True'
          wrong: 'False'
        zh:
          text: 关闭以后，即使读到缓冲里剩下的值，`ok` 也是 false。
          also:
            - 剩下的数据还能读到，只是 ok 已经是 false 了。
          fact: 关闭以后，缓冲读完之前 `ok` 都是 true。
          why: 它表示的是有没有收到真正发送过的值。
          check: 关闭后读到缓冲里的值时，`ok` 是什么？
          right: 'true'
          wrong: 'false'
      - id: select-guards-send
        weight: 2
        point: panics
        en:
          text: A select with a default makes sending on a closed channel safe.
          also:
            - Put the send in a select, and if it is closed you fall to default.
          fact: Sending on a closed channel panics even inside a select with a default.
          why: The default only avoids blocking.
          check: What does a select with a default do when its only send targets a closed channel?
          right: It panics
          wrong: It takes the default
        zh:
          text: 带 default 的 select 能让向已关闭 channel 的发送变安全。
          also:
            - 把发送放进 select，关了的话就走 default。
          fact: 即使在带 default 的 select 里，向已关闭的 channel 发送也会 panic。
          why: default 只能避免阻塞。
          check: 带 default 的 select 向已关闭的 channel 发送，会怎样？
          right: 直接 panic
          wrong: 走 default 分支
      - id: wakes-one
        weight: 2
        point: receive
        en:
          text: Closing a channel wakes only one waiting receiver.
          also:
            - A close is like one message, so just one of the readers sees it.
          fact: Closing a channel wakes every waiting receiver.
          why: That is why a close works as a broadcast.
          check: How many blocked receivers does a close wake?
          right: All of them
          wrong: Exactly one
        zh:
          text: 关闭 channel 只会唤醒一个等待的接收方。
          also:
            - close 就像发了一条消息，只有一个接收方能收到。
          fact: 关闭 channel 会唤醒所有等待的接收方。
          why: 所以 close 可以用来做广播。
          check: close 会唤醒多少个阻塞的接收方？
          right: 全部
          wrong: 只有一个
      - id: closed-is-nil
        weight: 1
        en:
          text: Closing a channel turns the channel variable into nil.
          also:
            - Producers can check ch == nil to see if it has been closed.
          fact: A closed channel stays non-nil.
          why: 'Closed and nil channels differ: receiving from nil blocks forever.'
          check: What is `ch == nil` after `close(ch)`?
          right: 'False'
          wrong: 'True'
        zh:
          text: 关闭 channel 后，channel 变量会变成 nil。
          also:
            - 生产者判断一下 ch == nil，就知道关没关。
          fact: 已关闭的 channel 仍然不是 nil。
          why: 两者不是一回事，从 nil channel 接收会永远阻塞。
          check: '`close(ch)` 之后，`ch == nil` 的结果是什么？'
          right: 'false'
          wrong: 'true'
    stretch:
      en:
        probe: A select loop merges two channels, and starts spinning when one of them closes. How do you stop that?
        text: Set the closed channel's variable to nil, since a nil channel's case is never ready.
        also:
          - Assign nil to disable that select case.
        explanation: A closed channel is always ready, whereas a nil one blocks for ever.
      zh:
        probe: 一个 select 循环合并两个 channel，其中一个关闭后循环开始空转，怎么解决？
        text: 把已关闭的 channel 变量置为 nil，nil channel 的分支永远不会就绪。
        also:
          - 赋成 nil 来禁用这个 case。
        explanation: 已关闭的 channel 总是就绪，nil channel 则永远阻塞。

  - slug: go-context-cancellation
    level: 3
    tags: [go, context, style-big-tech, style-startup, style-china-internet]
    en:
      text: A client disconnects while your Go handler is waiting on a database query and two downstream calls. How does `context` get that work to stop, and what must your code do for it to work?
      model_answer: >-
        Contexts form a tree, and cancelling one, or reaching its deadline, cancels everything derived from
        it. The server cancels the request's context when the client goes away, so I pass that context as the
        first argument through every call, down to the query and the HTTP requests. Cancellation is
        cooperative: it only closes the Done channel, so my own loops and channel operations have to select on
        it and return. Whenever I derive a context with a timeout, I defer its cancel function, so that the
        timer and the link to the parent are released promptly.
      hint: Trace the signal from the server to the innermost blocked call.
      clarification: Focus on cancellation and deadlines rather than request-scoped values.
    zh:
      text: Go 的 handler 正在等一次数据库查询和两个下游调用，这时客户端断开了。`context` 是怎么让这些工作停下来的？你的代码需要做到什么？
      model_answer: >-
        context 是一棵树，一个节点被取消或到期，从它派生的所有节点都会被取消。客户端断开时，服务端会取消请求的 context，所以我要把它作为第一个参数一路传下去，直到 SQL 查询和 HTTP 请求。取消是协作式的，它只是关闭 Done 这个 channel，我自己的循环和 channel 操作要 select 它并主动返回。另外每次派生带超时的 context 都要 defer cancel，及时释放定时器和它与父节点的关联。
      hint: 顺着信号走一遍，从服务端一直到最里层阻塞的调用。
      clarification: 重点是取消和超时，不是用 context 传值。
    key_points:
      - id: tree
        weight: 2
        en:
          text: Cancelling a context cancels all the contexts derived from it.
          also:
            - When the parent is cancelled, its children are too.
            - Cancellation and deadlines propagate down the context tree.
          wrong:
            - Cancelling a child context also cancels its parent and its siblings.
            - Cancellation reaches only direct children, so deeper contexts keep going.
          near:
            - Contexts are connected to each other.
          explanation: One signal can stop every branch of a request.
          probe: Each downstream call has its own timeout, built on the request's context. How does the disconnect reach them?
        zh:
          text: 取消一个 context，会取消从它派生的所有 context。
          also:
            - 父节点取消，子节点跟着取消。
            - cancel 和 deadline 沿着 context 树向下传播。
          wrong:
            - 取消子 context，它的父节点和兄弟节点也会被取消。
            - 取消只传到直接的子节点，更深层的 context 不受影响。
          near:
            - context 之间是有关联的。
          explanation: 一个信号就能停掉请求的所有分支。
          probe: 每个下游调用都基于请求的 context 设了自己的超时，断开的消息怎么到达它们？
      - id: pass
        weight: 2
        en:
          text: Pass the request's context through every call that may block.
          also:
            - Hand ctx all the way down as the first argument.
            - Use r.Context() with QueryContext and NewRequestWithContext.
          wrong:
            - The context follows the goroutine implicitly, so calls need not be given it.
            - Passing `context.Background()` to the query still lets the disconnect cancel it.
          near:
            - The request comes with a context of its own.
          explanation: A call given a fresh background context never hears of the cancellation.
          probe: The query keeps running after the client has left. What would you look for in the functions above it?
        zh:
          text: 把请求的 context 传给每一个可能阻塞的调用。
          also:
            - ctx 作为第一个参数一路往下传。
            - 把 r.Context() 透传给 QueryContext 和 NewRequestWithContext。
          wrong:
            - context 会隐式跟着 goroutine 走，调用时不用传。
            - 给查询传 `context.Background()`，客户端断开时照样能取消。
          near:
            - 请求自己带着一个 context。
          explanation: 中途换成 Background 的调用收不到取消信号。
          probe: 客户端走了，查询却还在跑，你会在它上层的函数里检查什么？
      - id: cooperative
        weight: 3
        en:
          text: Cancellation is cooperative, so code must watch `ctx.Done()` and return.
          also:
            - Nothing is killed; the goroutine has to check and exit by itself.
            - Select on the Done channel or poll ctx.Err.
          wrong:
            - On cancellation, the runtime makes any blocked channel operation return an error.
            - Cancellation raises a panic in the handler, which unwinds all the work.
          near:
            - My own code has some responsibility here too.
          explanation: Go has no way to stop another goroutine from outside.
          probe: You wrote a long processing loop yourself. What makes it stop?
        zh:
          text: 取消是协作式的，代码必须监听 `ctx.Done()` 并主动返回。
          also:
            - 不会强杀，协程得自己检查然后退出。
            - select Done channel，或者轮询 ctx.Err。
          wrong:
            - 一旦取消，运行时会让所有阻塞的 channel 操作返回错误。
            - 取消会在 handler 里触发 panic，把所有工作都退出。
          near:
            - 我自己的代码也有一部分责任。
          explanation: Go 没有办法从外部终止另一个 goroutine。
          probe: 你自己写了一个很长的处理循环，靠什么让它停下？
      - id: release
        weight: 1
        en:
          text: Always call the cancel function to release a derived context's resources.
          also:
            - Remember to defer cancel.
            - Without cancel, the timer and child context linger.
          wrong:
            - Calling cancel after the work succeeds is a bug, because it panics.
            - A timeout context releases its timer the moment the query finishes, even if nothing cancels it.
          near:
            - WithTimeout also returns a cancel function.
          explanation: The parent keeps a reference to the child until one of them is cancelled.
          probe: '`WithTimeout` returns two things. What do you do with the second if the call succeeds quickly?'
        zh:
          text: 一定要调用 cancel 函数，释放派生 context 的资源。
          also:
            - 记得 defer cancel。
            - 不调 cancel，timer 和子 context 会一直留着。
          wrong:
            - 工作成功以后再调 cancel 是 bug，会 panic。
            - 查询一结束，带超时的 context 就会释放定时器，哪怕它没被取消。
          near:
            - WithTimeout 还会返回一个 cancel 函数。
          explanation: 在其中一方被取消之前，父节点一直引用着子节点。
          probe: '`WithTimeout` 有两个返回值，调用很快就成功了，第二个你怎么处理？'
    misconceptions:
      - id: kills
        point: cooperative
        en:
          text: Cancelling a context forcibly kills the goroutines that use it.
          also:
            - When the timeout fires, the runtime terminates the goroutine automatically.
          challenge: What would happen to a mutex that the goroutine held at that moment?
          correction: Cancelling only closes a channel. Code that never checks it keeps running.
        zh:
          text: 取消 context 会强制杀掉使用它的 goroutine。
          also:
            - 超时一到，运行时就自动终止协程。
          challenge: 那一刻这个 goroutine 持有的锁会怎么样？
          correction: 取消只是关闭一个 channel，不检查它的代码会继续运行。
    traps:
      - id: child-extends
        weight: 2
        point: tree
        en:
          text: A child context can extend its parent's deadline.
          also:
            - The parent has two seconds, but I derive one with ten, so that call gets ten.
          fact: A child context ends by its parent's deadline at the latest.
          why: The earlier of the two deadlines applies.
          check: With a two-second parent and a ten-second child, when does the child end?
          right: After two seconds
          wrong: After ten seconds
        zh:
          text: 子 context 可以延长父 context 的截止时间。
          also:
            - 父的是两秒，我派生一个十秒的，这次调用就有十秒。
          fact: 子 context 最晚在父 context 的截止时间结束。
          why: 两个截止时间以更早的为准。
          check: 父 context 两秒、子 context 十秒，子的何时结束？
          right: 两秒后
          wrong: 十秒后
      - id: done-sends
        weight: 2
        point: cooperative
        en:
          text: Cancellation sends one value on the Done channel.
          also:
            - Cancel pushes a signal into Done, and whichever goroutine reads it first gets it.
          fact: Cancellation closes the Done channel.
          why: So every goroutine that waits on it is woken.
          check: What does cancellation do to the Done channel?
          right: Closes it
          wrong: Sends one value
        zh:
          text: 取消时会往 Done channel 里发送一个值。
          also:
            - cancel 往 Done 里塞一个信号，哪个 goroutine 先读到就是谁的。
          fact: 取消时会关闭 Done channel。
          why: 所以所有等待它的 goroutine 都会被唤醒。
          check: 取消时，Done channel 会怎样？
          right: 被关闭
          wrong: 收到一个值
      - id: cancel-waits
        weight: 2
        point: release
        en:
          text: Calling cancel waits for the work to stop.
          also:
            - Once cancel returns, I know all those goroutines have exited.
          fact: Calling cancel signals the work and returns straight away.
          why: Waiting for it takes a WaitGroup or an errgroup.
          check: When does a call to cancel return?
          right: Right after signalling
          wrong: After the work stops
        zh:
          text: 调用 cancel 会等待工作停下来。
          also:
            - cancel 一返回，那些 goroutine 就都退出了。
          fact: 调用 cancel 只是发出信号，然后立即返回。
          why: 想等它们结束，要用 WaitGroup 或 errgroup。
          check: cancel 调用什么时候返回？
          right: 发出信号就返回
          wrong: 工作停下后才返回
      - id: plain-query
        weight: 2
        point: pass
        en:
          text: '`db.Query` is cancelled when the request''s context is.'
          also:
            - The plain Query call picks up the handler's cancellation by itself.
          fact: '`db.QueryContext` is the call that observes the request''s context.'
          why: Plain `db.Query` uses a background context.
          check: Which context does plain `db.Query` use?
          right: A background context
          wrong: The request's context
        zh:
          text: 请求的 context 被取消时，`db.Query` 也会被取消。
          also:
            - 普通的 Query 自己就能感知到 handler 被取消。
          fact: '`db.QueryContext` 才会响应请求的 context。'
          why: 普通的 `db.Query` 用的是 background context。
          check: 普通的 `db.Query` 用的是哪个 context？
          right: background context
          wrong: 请求的 context
      - id: outlives-handler
        weight: 2
        point: pass
        en:
          text: A request's context stays live after the handler returns.
          also:
            - I hand r.Context() to a background job, and it keeps going after the response.
          fact: A request's context is cancelled when the handler returns.
          why: Work that must outlive it needs a detached context.
          check: What happens to the request's context when the handler returns?
          right: It is cancelled
          wrong: It stays live
        zh:
          text: handler 返回以后，请求的 context 仍然有效。
          also:
            - 把 r.Context() 交给后台任务，响应返回后它还能接着用。
          fact: handler 返回时，请求的 context 就被取消了。
          why: 需要继续执行的工作要用脱离请求的 context。
          check: handler 返回后，请求的 context 会怎样？
          right: 被取消
          wrong: 继续有效
      - id: disconnect-error
        weight: 1
        point: cooperative
        en:
          text: After a client disconnect, `ctx.Err()` returns `DeadlineExceeded`.
          also:
            - When the client hangs up, the error you see is deadline exceeded.
          fact: After a client disconnect, `ctx.Err()` returns `Canceled`.
          why: '`DeadlineExceeded` is for a deadline that has passed.'
          check: What does `ctx.Err()` return after the client disconnects?
          right: '`context.Canceled`'
          wrong: '`context.DeadlineExceeded`'
        zh:
          text: 客户端断开后，`ctx.Err()` 返回 `DeadlineExceeded`。
          also:
            - 客户端一断，拿到的错误就是 deadline exceeded。
          fact: 客户端断开后，`ctx.Err()` 返回 `Canceled`。
          why: '`DeadlineExceeded` 表示的是截止时间到了。'
          check: 客户端断开后，`ctx.Err()` 返回什么？
          right: '`context.Canceled`'
          wrong: '`context.DeadlineExceeded`'
      - id: cancel-undoes
        weight: 2
        en:
          text: Cancelling a context undoes what the downstream services already did.
          also:
            - On cancel, anything that those calls had committed gets rolled back.
          fact: Cancelling a context leaves completed downstream work in place.
          why: It only asks for unfinished work to stop.
          check: What happens to a committed downstream write after cancellation?
          right: It remains
          wrong: It is undone
        zh:
          text: 取消 context 会撤销下游服务已经完成的操作。
          also:
            - 一 cancel，那些调用已经提交的东西都会回滚。
          fact: 取消 context 后，下游已经完成的操作依然保留。
          why: 它只是请求还没做完的工作停下来。
          check: 取消之后，下游已提交的写入会怎样？
          right: 依然保留
          wrong: 被撤销
    stretch:
      en:
        probe: An audit write must finish after the response is sent, and keep the trace ID. Which context do you give it?
        text: Detach it with context.WithoutCancel and give it a timeout of its own.
        also:
          - Use a new context that keeps the values but not the cancellation.
        explanation: The request's context ends when the handler returns; `WithoutCancel` arrived in Go 1.21.
      zh:
        probe: 有一条审计记录要在响应返回之后写完，还得带上 trace ID，你给它传什么 context？
        text: 用 context.WithoutCancel 脱离原来的取消，再单独设置超时。
        also:
          - 新建一个只保留 value、不继承 cancel 的 context。
        explanation: handler 返回时请求的 context 就结束了；`WithoutCancel` 是 Go 1.21 加入的。

  - slug: go-bounded-fan-out
    level: 3
    parent: go-waitgroup
    tags: [go, concurrency, style-startup, style-big-tech]
    en:
      text: You need to fetch 100,000 URLs in Go, at most 50 at a time, and give up on the rest as soon as one fails. How would you structure it?
      model_answer: >-
        I would use `errgroup.WithContext` and `SetLimit(50)`. The limit bounds the concurrency, just as fifty
        workers reading from a jobs channel, or a buffered channel used as a semaphore, would. The first error
        cancels the shared context, which aborts the requests in flight, and the submitting loop checks it so
        as to stop adding work. Then I call Wait, which returns that first error only after every goroutine
        has exited, so nothing is left running. Each task writes its result to its own index, so there is no
        need for a lock.
      hint: Consider starting, failing and finishing separately.
      clarification: One process. You may use the standard library and `golang.org/x/sync`.
    zh:
      text: 要用 Go 抓取十万个 URL，同时最多 50 个，只要有一个失败就放弃剩下的。你会怎么组织代码？
      model_answer: >-
        我会用 `errgroup.WithContext` 加 `SetLimit(50)`。这样就限制了并发数，效果和 50 个 worker 读任务 channel，或者拿带缓冲的 channel 当信号量一样。第一个错误会取消共享的 context，正在进行的请求随之中止，提交任务的循环也检查它，不再提交新任务。最后调用 Wait，等所有 goroutine 都退出后返回第一个错误，不留下还在跑的。结果各写各的下标，不需要加锁。
      hint: 把启动、失败和收尾分开考虑。
      clarification: 单个进程，可以用标准库和 `golang.org/x/sync`。
    key_points:
      - id: bound
        weight: 3
        en:
          text: Bound the concurrency with a fixed worker pool or a semaphore.
          also:
            - Start fifty workers that take URLs from a channel.
            - Use errgroup's SetLimit or a buffered channel of tokens.
          wrong:
            - A WaitGroup with Add(50) limits the concurrency to fifty.
            - Buffering the jobs channel at fifty limits the requests, however many workers read it.
          near:
            - Doing all of them at once would be unwise.
          explanation: Goroutines are cheap, but sockets and the remote servers are not.
          probe: What stops the fifty-first request from starting?
        zh:
          text: 用固定数量的 worker 或信号量限制并发数。
          also:
            - 起 50 个协程，从 channel 里领任务。
            - 用 errgroup 的 SetLimit，或者带缓冲的 channel 当令牌。
          wrong:
            - WaitGroup 调 Add(50)，并发数就限制在五十了。
            - 任务 channel 的缓冲设成五十，不管多少 worker，请求数都被限住了。
          near:
            - 全部同时发出去肯定不合适。
          explanation: goroutine 很便宜，socket 和对方的服务器却不是。
          probe: 靠什么拦住第 51 个请求，不让它开始？
      - id: cancel
        weight: 3
        en:
          text: The first error cancels a shared context, which stops the other tasks.
          also:
            - When one fails, call cancel so that the rest quit.
            - errgroup.WithContext propagates cancellation on the first failure.
          wrong:
            - When one goroutine returns an error, the runtime kills the others.
            - Give each task an independent context, and the first failure cancels them all.
          near:
            - One failure has consequences for the rest.
          explanation: Both the requests in flight and the submitting loop have to notice.
          probe: One fetch fails while 49 are in flight. How do they find out?
        zh:
          text: 第一个错误会取消共享的 context，让其他任务停下。
          also:
            - 有一个失败就调 cancel，其余的都退出。
            - errgroup.WithContext 会在首次出错时传播取消。
          wrong:
            - 一个 goroutine 返回错误，运行时就会杀掉其他的。
            - 每个任务用互相独立的 context，第一个失败就能把它们全取消。
          near:
            - 一个失败会影响到其余的任务。
          explanation: 进行中的请求和提交任务的循环都要感知到。
          probe: 一个请求失败时还有 49 个在进行，它们怎么得知？
      - id: join
        weight: 2
        en:
          text: Wait for all the goroutines to exit before returning the error.
          also:
            - Do not return until every worker has finished.
            - Call g.Wait or wg.Wait to join them and collect the first error.
          wrong:
            - Returning from the function stops its goroutines, so there is no need to wait.
            - Cancelling the context guarantees that every goroutine has already exited.
          near:
            - The ending needs to be tidy as well.
          explanation: Returning early can leave goroutines blocked or still writing results.
          probe: At what point is it safe for your function to return?
        zh:
          text: 等所有 goroutine 退出之后再返回错误。
          also:
            - worker 全部结束了才能返回。
            - 用 g.Wait 或 wg.Wait 收尾，拿到第一个 error。
          wrong:
            - 函数一返回，它启动的 goroutine 就停了，不需要等。
            - 取消 context 就能保证所有 goroutine 已经退出。
          near:
            - 收尾也得做干净。
          explanation: 提前返回会留下阻塞的或仍在写结果的 goroutine。
          probe: 你的函数到什么时候返回才是安全的？
    misconceptions:
      - id: gomaxprocs
        point: bound
        en:
          text: Setting GOMAXPROCS to 50 limits it to fifty requests at a time.
          also:
            - Just start them all, because the scheduler limits how many requests are open.
          challenge: Does a goroutine that is waiting on the network count towards that limit?
          correction: GOMAXPROCS bounds running Go code, not waiting goroutines or open connections.
        zh:
          text: 把 GOMAXPROCS 设成 50，就能限制同时只有 50 个请求。
          also:
            - 全部启动就行，调度器会限制请求数量。
          challenge: 正在等网络的 goroutine 会占用这个名额吗？
          correction: GOMAXPROCS 限制的是正在执行的 Go 代码，不限制等待中的 goroutine 和连接数。
    traps:
      - id: wait-returns-early
        weight: 2
        point: join
        en:
          text: errgroup's `Wait` returns as soon as one task fails.
          also:
            - Wait comes back right at the first error, while the rest are still winding down.
          fact: errgroup's `Wait` returns after every task has returned.
          why: It is quick only if the tasks respond to cancellation.
          check: When does `Wait` return after a task fails?
          right: Once every task has returned
          wrong: Right at the first error
        zh:
          text: 只要有一个任务失败，errgroup 的 `Wait` 就立即返回。
          also:
            - 第一个错误一出现 Wait 就返回了，其他的还在慢慢退。
          fact: 所有任务都返回后，errgroup 的 `Wait` 才返回。
          why: 任务能响应取消，它才返回得快。
          check: 有任务失败后，`Wait` 什么时候返回？
          right: 所有任务都返回后
          wrong: 第一个错误出现时
      - id: wait-all-errors
        weight: 1
        point: join
        en:
          text: errgroup's `Wait` returns all the tasks' errors joined together.
          also:
            - At the end Wait hands me a combined error listing every failure.
          fact: errgroup's `Wait` returns only the first error.
          why: Later errors are discarded unless you collect them yourself.
          check: Which errors does `Wait` return?
          right: Only the first
          wrong: All of them, joined
        zh:
          text: errgroup 的 `Wait` 会把所有任务的错误合并返回。
          also:
            - 最后 Wait 给我一个汇总的错误，每个失败都在里面。
          fact: errgroup 的 `Wait` 只返回第一个错误。
          why: 后面的错误会被丢弃，除非自己收集。
          check: '`Wait` 会返回哪些错误？'
          right: 只有第一个
          wrong: 合并后的全部
      - id: zero-group-cancels
        weight: 2
        point: cancel
        en:
          text: A plain `errgroup.Group` cancels the other tasks on the first error.
          also:
            - Just declare var g errgroup.Group, and one failure stops the rest.
          fact: Only a group from `errgroup.WithContext` cancels on the first error.
          why: The tasks must also use the context that it returns.
          check: What does a zero-value errgroup do with the other tasks after an error?
          right: Lets them run on
          wrong: Cancels them all
        zh:
          text: 普通的 `errgroup.Group` 在第一个错误时会取消其他任务。
          also:
            - 直接 var g errgroup.Group，一个失败其他的就停了。
          fact: 只有 `errgroup.WithContext` 创建的 group 才会在出错时取消。
          why: 任务还必须使用它返回的那个 context。
          check: 零值的 errgroup 出错后，其他任务会怎样？
          right: 继续执行
          wrong: 全部被取消
      - id: go-skips
        weight: 2
        point: cancel
        en:
          text: After the first error, `g.Go` stops starting new tasks.
          also:
            - The loop needs no check, errgroup skips everything submitted after a failure.
          fact: After the first error, `g.Go` still starts each task it is given.
          why: The loop or the task has to check the context.
          check: What does `g.Go` do once the group's context is cancelled?
          right: Still runs the function
          wrong: Skips the function
        zh:
          text: 出现第一个错误后，`g.Go` 就不再启动新任务。
          also:
            - 循环里不用判断，失败后再提交的任务 errgroup 会跳过。
          fact: 出现第一个错误后，`g.Go` 仍会启动交给它的任务。
          why: 要由循环或任务自己检查 context。
          check: group 的 context 取消后，`g.Go` 会怎么做？
          right: 照样执行函数
          wrong: 跳过这个函数
      - id: limit-queues
        weight: 1
        point: bound
        en:
          text: At the `SetLimit` limit, `g.Go` queues the task and returns immediately.
          also:
            - The loop submits all hundred thousand at once, and errgroup buffers them inside.
          fact: At the `SetLimit` limit, `g.Go` blocks until a slot is free.
          why: That keeps the number of goroutines bounded too.
          check: What does `g.Go` do when the limit is reached?
          right: Blocks the caller
          wrong: Queues and returns
        zh:
          text: 达到 `SetLimit` 的上限时，`g.Go` 会把任务排队并立即返回。
          also:
            - 循环一口气提交十万个，errgroup 在内部先存着。
          fact: 达到 `SetLimit` 的上限时，`g.Go` 会阻塞到有空位。
          why: 这样 goroutine 的数量也有了上限。
          check: 达到上限时，`g.Go` 会怎样？
          right: 阻塞调用方
          wrong: 排队后立即返回
      - id: http-get-cancels
        weight: 2
        point: cancel
        en:
          text: '`http.Get` is aborted when the group''s context is cancelled.'
          also:
            - The tasks call plain http.Get, and the cancel cuts those off mid-flight.
          fact: A request is aborted by the group's context only if it carries that context.
          why: Build it with `http.NewRequestWithContext`.
          check: What does a running `http.Get` do when the group is cancelled?
          right: Carries on
          wrong: Aborts early
        zh:
          text: group 的 context 取消时，`http.Get` 会被中断。
          also:
            - 任务里直接调 http.Get，一取消，进行中的请求就断了。
          fact: 请求带上了 group 的 context，才会被它中断。
          why: 要用 `http.NewRequestWithContext` 来创建请求。
          check: group 取消时，进行中的 `http.Get` 会怎样？
          right: 继续执行
          wrong: 提前中断
      - id: status-is-error
        weight: 2
        en:
          text: Go's HTTP client returns an error for a 500 response.
          also:
            - Checking err is enough, since a 404 or 500 comes back as an error.
          fact: Go's HTTP client returns a nil error for a 500 response.
          why: The task must check the status code to count it as a failure.
          check: What is `err` when the server answers 500?
          right: Nil
          wrong: Non-nil
        zh:
          text: 服务端返回 500 时，Go 的 HTTP 客户端会返回 error。
          also:
            - 只判断 err 就够了，404、500 都会变成错误。
          fact: 服务端返回 500 时，Go 的 HTTP 客户端返回的 error 是 nil。
          why: 任务要自己检查状态码，才能把它算作失败。
          check: 服务端返回 500 时，`err` 是什么？
          right: nil
          wrong: 非 nil
    stretch:
      en:
        probe: With a semaphore, does it matter whether you acquire it before the `go` statement or inside the goroutine?
        text: Acquiring inside creates all 100,000 goroutines at once, while acquiring first bounds memory too.
        also:
          - Take the token before go, or they all start and sit waiting.
        explanation: Blocking the submitting loop gives back-pressure.
      zh:
        probe: 用信号量的话，在 `go` 语句之前获取和在 goroutine 里面获取，有区别吗？
        text: 在里面获取会一次创建十万个 goroutine，先获取才能同时限制内存。
        also:
          - 要在 go 之前拿令牌，否则协程全起来了在那儿等。
        explanation: 让提交循环阻塞，才能形成背压。

  - slug: go-goroutine-leak
    level: 4
    parent: go-context-cancellation
    tags: [go, concurrency, pprof, style-big-tech, style-startup]
    en:
      text: A Go service's goroutine count climbs all day and never comes down, and memory follows it. How do you find the cause, and what do such bugs usually look like?
      model_answer: >-
        That is a goroutine leak. I would take two pprof goroutine profiles some minutes apart and see which
        stack keeps growing, since it points to the blocked line. Usually a goroutine is stuck on a channel
        whose other side has gone, such as a worker sending its result after the caller timed out. The garbage
        collector never frees a blocked goroutine, so its stack and everything it references stay in memory.
        The fix is to give every goroutine a way out: select on the context's Done channel, or give a one-off
        result channel a buffer of one.
      hint: Ask where those goroutines are right now, and what they are waiting for.
      clarification: Traffic is steady, and you can inspect the running process.
    zh:
      text: 一个 Go 服务的 goroutine 数量全天只涨不降，内存也跟着涨。你怎么定位原因？这类 bug 通常长什么样？
      model_answer: >-
        这是 goroutine 泄漏。我会隔几分钟抓两次 pprof 的 goroutine profile，看哪个调用栈的数量一直在涨，它会直接指到阻塞的那一行。最常见的是卡在 channel 上而对端已经走了，比如调用方超时返回后，worker 还在等着发结果。GC 不会回收阻塞的 goroutine，它的栈和引用的对象都会一直占着内存。修法是给每个 goroutine 留好退出路径：select 上 context 的 Done，或者给一次性的结果 channel 加一个缓冲。
      hint: 想想这些 goroutine 此刻停在哪里，在等什么。
      clarification: 流量是平稳的，你可以查看运行中的进程。
    key_points:
      - id: profile
        weight: 3
        en:
          text: Use the pprof goroutine profile to see which stack is accumulating.
          also:
            - Dump the goroutines and look for thousands stuck on the same line.
            - Diff two snapshots from /debug/pprof/goroutine.
          wrong:
            - The CPU profile shows the leaked goroutines, since blocked ones burn the most CPU.
            - The goroutine profile gives only a total count, without any stacks.
          near:
            - Go has good tooling for this sort of thing.
          explanation: The profile groups goroutines by stack, so a leak stands out by its count.
          probe: How do you get from a rising graph to a line of code?
        zh:
          text: 用 pprof 的 goroutine profile 查看哪个调用栈在堆积。
          also:
            - 把协程栈导出来，找成千上万个卡在同一行的。
            - 对比两次 /debug/pprof/goroutine 的快照。
          wrong:
            - 看 CPU profile 就能找到泄漏的 goroutine，阻塞的最耗 CPU。
            - goroutine profile 只有一个总数，看不到调用栈。
          near:
            - Go 在这方面的工具挺好用的。
          explanation: profile 按调用栈分组，泄漏点从数量上一眼就能看出。
          probe: 怎么从一条上涨的曲线定位到具体的代码行？
      - id: blocked
        weight: 3
        en:
          text: Leaked goroutines are usually blocked on a channel whose other side has gone.
          also:
            - The caller timed out, so nobody receives and the sender waits for ever.
            - They are parked in chan send, or ranging over a channel that is never closed.
          wrong:
            - Leaked goroutines have usually returned already, and the scheduler forgot to remove them.
            - A send unblocks by itself once its receiver has gone, so channels are not the cause.
          near:
            - These bugs tend to follow a few common patterns.
          explanation: A channel cannot tell that its last reader or writer has left.
          probe: A function starts a worker, waits a second for its answer and gives up. What becomes of the worker?
        zh:
          text: 泄漏的 goroutine 通常阻塞在对端已经离开的 channel 上。
          also:
            - 调用方超时走了，没人接收，发送方永远等着。
            - 卡在 chan send，或者 range 一个永不关闭的 channel。
          wrong:
            - 泄漏的 goroutine 通常已经返回了，只是调度器忘了移除。
            - 接收方走了，发送会自动解除阻塞，所以不会是 channel 的问题。
          near:
            - 这类 bug 通常就那么几种模式。
          explanation: channel 并不知道最后一个读者或写者已经离开。
          probe: 一个函数启动 worker，等了一秒没结果就放弃了，这个 worker 后来怎样了？
      - id: retained
        weight: 1
        en:
          text: Blocked goroutines are never garbage collected and keep their references alive.
          also:
            - A stuck goroutine holds on to its stack and its data.
            - Goroutine stacks are GC roots.
          wrong:
            - The garbage collector reclaims blocked goroutines, just more slowly than other objects.
            - A blocked goroutine keeps only its stack, and the objects that it uses are freed.
          near:
            - The memory growth is related to the goroutine count.
          explanation: Each leak can pin a whole request's data.
          probe: Why does memory grow along with the count?
        zh:
          text: 阻塞的 goroutine 不会被回收，它引用的对象也一直存活。
          also:
            - 卡住的协程一直占着栈和数据。
            - goroutine 的栈是 GC root。
          wrong:
            - 阻塞的 goroutine 会被 GC 回收，只是比别的对象慢。
            - 阻塞的 goroutine 只占着栈，它还要用的对象都会被释放。
          near:
            - 内存上涨和 goroutine 数量是有关系的。
          explanation: 每泄漏一个，就可能拖住一整个请求的数据。
          probe: 为什么内存会跟着数量一起涨？
      - id: exit
        weight: 2
        en:
          text: Give each goroutine an exit path, such as context cancellation or a buffered result channel.
          also:
            - Make sure that it can always finish, even if nobody is listening.
            - Select on ctx.Done, or use a channel with capacity one.
          wrong:
            - Make the result channel unbuffered, so that the worker's send never has to wait.
            - Keep each goroutine's ID and kill it from outside on a timeout.
          near:
            - You need to think about each goroutine's lifetime.
          explanation: Whoever starts a goroutine should know how it ends.
          probe: How would you write the code so that this cannot happen?
        zh:
          text: 给每个 goroutine 留退出路径，比如 context 取消或带缓冲的结果 channel。
          also:
            - 保证就算没人接收，它也能结束。
            - select ctx.Done，或者用容量为 1 的 channel。
          wrong:
            - 把结果 channel 改成无缓冲的，worker 发送时就不用等了。
            - 记下每个 goroutine 的 ID，超时就从外面把它杀掉。
          near:
            - 每个 goroutine 的生命周期都得想清楚。
          explanation: 启动 goroutine 的人应该清楚它怎么结束。
          probe: 代码要怎么写，才不会出现这种情况？
    misconceptions:
      - id: ends-with-parent
        point: retained
        en:
          text: A goroutine is cleaned up automatically when the function that started it returns.
          also:
            - The garbage collector removes goroutines that are stuck.
          challenge: Then how could a function start a background worker and return?
          correction: A goroutine lives until its own function returns or the process ends.
        zh:
          text: 启动它的函数返回后，goroutine 会被自动清理。
          also:
            - 卡住的协程会被 GC 回收。
          challenge: 那一个函数怎么能启动后台 worker 之后就返回呢？
          correction: goroutine 会一直存在，直到它自己的函数返回或进程结束。
    traps:
      - id: deadlock-detector
        weight: 2
        point: blocked
        en:
          text: Go's deadlock detector reports any goroutine that is stuck forever.
          also:
            - If even one were blocked for good, the runtime would crash with all goroutines are asleep.
          fact: Go's deadlock detector fires only when every goroutine is blocked.
          why: A server that is still serving never triggers it.
          check: When does the runtime abort with a deadlock error?
          right: When all goroutines are stuck
          wrong: When any goroutine is stuck
        zh:
          text: 任何一个 goroutine 永远卡住，Go 的死锁检测都会报错。
          also:
            - 只要有一个卡死，运行时就会报 all goroutines are asleep。
          fact: 所有 goroutine 都阻塞时，Go 的死锁检测才会报错。
          why: 还在正常服务的进程不会触发它。
          check: 运行时什么时候会报死锁并退出？
          right: 所有 goroutine 都卡住时
          wrong: 任一 goroutine 卡住时
      - id: race-finds-leaks
        weight: 2
        point: profile
        en:
          text: The race detector reports goroutine leaks.
          also:
            - Run the tests with -race, and it lists the goroutines that never exit.
          fact: The race detector reports unsynchronised memory accesses.
          why: Leaks need goroutine profiles or a test tool such as goleak.
          check: What does `-race` look for?
          right: Conflicting memory accesses
          wrong: Goroutines that never exit
        zh:
          text: race 检测器会报告 goroutine 泄漏。
          also:
            - 测试加上 -race，它就会列出没退出的 goroutine。
          fact: race 检测器报告的是没有同步的内存访问。
          why: 查泄漏要用 goroutine profile 或 goleak 这类工具。
          check: '`-race` 检查的是什么？'
          right: 冲突的内存访问
          wrong: 不退出的 goroutine
      - id: cancel-unblocks
        weight: 3
        point: exit
        en:
          text: Cancelling a context unblocks a goroutine's plain channel send.
          also:
            - As long as the worker was passed ctx, cancel frees it from that bare send.
          fact: Cancelling a context unblocks a send only in a select that also watches Done.
          why: A bare channel operation knows nothing about the context.
          check: What does a bare blocked send do when the context is cancelled?
          right: Stays blocked
          wrong: Returns early
        zh:
          text: 取消 context 能让阻塞在普通发送上的 goroutine 解除阻塞。
          also:
            - 只要把 ctx 传给了 worker，一 cancel，那句裸的发送就退出来了。
          fact: 发送要和 Done 写在同一个 select 里，取消才能让它解除阻塞。
          why: 单独的 channel 操作对 context 一无所知。
          check: context 取消后，阻塞中的裸发送会怎样？
          right: 继续阻塞
          wrong: 提前返回
      - id: receiver-closes
        weight: 2
        point: exit
        en:
          text: Closing the result channel lets a blocked sender exit cleanly.
          also:
            - On timeout the caller just closes the channel, and the worker's send returns normally.
          fact: Closing the result channel makes a blocked sender panic.
          why: Use a buffer or a separate cancellation signal.
          check: What happens to a blocked sender when its channel is closed?
          right: It panics
          wrong: It returns normally
        zh:
          text: 关闭结果 channel 能让阻塞的发送方正常退出。
          also:
            - 超时了调用方把 channel 一关，worker 的发送就正常返回了。
          fact: 关闭结果 channel 会让阻塞的发送方 panic。
          why: 应该加缓冲，或者另用一个取消信号。
          check: channel 被关闭时，阻塞中的发送方会怎样？
          right: 发生 panic
          wrong: 正常返回
      - id: one-slot-many
        weight: 2
        point: exit
        en:
          text: A buffer of one prevents leaks however many workers send a result.
          also:
            - Ten workers race, I read the first, and one slot lets all the others finish.
          fact: A buffer of one absorbs just one unread result.
          why: Each abandoned sender needs its own slot or a cancellation case.
          check: How many unread sends can complete with a buffer of one?
          right: Just one
          wrong: Any number
        zh:
          text: 不管多少个 worker 发送结果，缓冲为一就能防止泄漏。
          also:
            - 十个 worker 抢着发，我只读第一个，留一个缓冲其他的就都能退出。
          fact: 缓冲为一只能容纳一个没人读的结果。
          why: 每个被抛下的发送方都需要自己的空位或取消分支。
          check: 缓冲为一时，没人读的发送能完成几次？
          right: 只有一次
          wrong: 任意多次
      - id: ticker-stop-closes
        weight: 2
        point: blocked
        en:
          text: Stopping a ticker closes its channel.
          also:
            - Call ticker.Stop and the goroutine ranging over ticker.C drops out of its loop.
          fact: Stopping a ticker leaves its channel open.
          why: A goroutine ranging over it then blocks forever.
          check: What does a range over `ticker.C` do after Stop?
          right: Blocks forever
          wrong: Ends normally
        zh:
          text: 停止 ticker 会关闭它的 channel。
          also:
            - 调一下 ticker.Stop，range ticker.C 的 goroutine 就退出循环了。
          fact: 停止 ticker 不会关闭它的 channel。
          why: 对它 range 的 goroutine 会永远阻塞。
          check: Stop 之后，对 `ticker.C` 的 range 会怎样？
          right: 永远阻塞
          wrong: 正常结束
      - id: break-select
        weight: 2
        point: exit
        en:
          text: A bare `break` in a select exits the surrounding for loop.
          also:
            - In the Done case I just write break, and the worker loop ends.
          fact: A bare `break` in a select exits only the select.
          why: Leaving the loop takes a return or a labelled break.
          check: What does a bare `break` leave inside a for-select?
          right: Only the select
          wrong: The whole loop
        zh:
          text: select 里不带标签的 `break` 会跳出外层的 for 循环。
          also:
            - Done 分支里写个 break，worker 的循环就结束了。
          fact: select 里不带标签的 `break` 只跳出 select。
          why: 要退出循环，得用 return 或带标签的 break。
          check: for-select 里不带标签的 `break` 跳出的是什么？
          right: 只有 select
          wrong: 整个循环
    stretch:
      en:
        probe: Why does the runtime's "all goroutines are asleep" check not report this?
        text: The deadlock detector fires only when every goroutine is blocked, so it misses partial deadlocks.
        also:
          - As long as something can still run or wait on the network, it says nothing.
        explanation: A server always has a listener, so use a leak check such as goleak in tests.
      zh:
        probe: 运行时不是有“all goroutines are asleep”的检查吗，为什么没报出来？
        text: 死锁检测只在所有 goroutine 都阻塞时触发，发现不了局部死锁。
        also:
          - 只要还有协程能跑或在等网络，它就不会报。
        explanation: 服务总有监听的 goroutine，所以要在测试里用 goleak 这类工具检查。

  - slug: go-scheduler
    level: 4
    tags: [go, runtime, style-china-internet, style-big-tech]
    en:
      text: Walk me through Go's G, M and P scheduler. How does it keep every core busy, and stop one goroutine from hogging a core?
      model_answer: >-
        G is a goroutine, M is an OS thread, and P is the scheduling context that an M must hold to run Go
        code; there are GOMAXPROCS of them. Each P has its own local run queue, so most scheduling needs no
        global lock, and a global queue takes the overflow. A P that runs out of work checks the global queue
        and the network poller, then steals half of another P's queue. For fairness, the sysmon thread spots a
        goroutine that has run for about ten milliseconds and has it preempted. Since Go 1.14 that is done
        with a signal, so even a tight loop yields.
      hint: Follow a new goroutine from the `go` statement to a CPU.
      clarification: Assume Go 1.14 or later. You can leave system calls aside.
    zh:
      text: 讲讲 Go 的 GMP 调度模型。它怎么让每个核都有活干，又怎么防止某个 goroutine 一直霸占 CPU？
      model_answer: >-
        G 是 goroutine，M 是系统线程，P 是调度上下文，M 必须拿到 P 才能执行 Go 代码，P 的数量等于 GOMAXPROCS。每个 P 有自己的本地运行队列，大多数调度不用抢全局锁，放不下的才进全局队列。P 没活干时，先看全局队列和网络轮询器，再去别的 P 那里偷一半任务。公平性方面，sysmon 发现某个 goroutine 连续跑了约 10 毫秒就会发起抢占，Go 1.14 起通过信号实现，死循环也能被打断。
      hint: 跟着一个新的 goroutine，从 `go` 语句走到 CPU 上。
      clarification: 以 Go 1.14 及以上为准，可以先不谈系统调用。
    key_points:
      - id: roles
        weight: 3
        en:
          text: An OS thread, M, must hold a processor, P, to run a goroutine, G.
          also:
            - G is the task, M is the thread and P is the permit to run.
            - There are GOMAXPROCS Ps, each binding goroutines to an M.
          wrong:
            - M is the logical processor with the run queue, and P is the OS thread.
            - P is a physical core, and goroutines run on it without needing a thread.
          near:
            - The model has three parts that work together.
          explanation: The number of Ps bounds parallelism independently of the number of threads.
          probe: What does each of the three letters stand for, and how do they fit together?
        zh:
          text: 系统线程 M 必须持有处理器 P，才能运行协程 G。
          also:
            - G 是任务，M 是线程，P 是运行的许可。
            - P 有 GOMAXPROCS 个，M 绑定 P 之后执行 goroutine。
          wrong:
            - M 是带运行队列的逻辑处理器，P 是系统线程。
            - P 就是物理核，goroutine 不需要线程就能直接在上面跑。
          near:
            - 这个模型由三个部分配合工作。
          explanation: P 的数量限定了并行度，和线程数无关。
          probe: 这三个字母各代表什么？它们是怎么配合的？
      - id: queues
        weight: 2
        en:
          text: Each P has a local run queue, which avoids contention on a global lock.
          also:
            - Every processor keeps its own list of goroutines, with a shared one for overflow.
            - Per-P runqs keep most scheduling off the global queue.
          wrong:
            - All the Ps take every goroutine from one global queue under a lock.
            - The local run queue belongs to the M, and P has none.
          near:
            - Runnable goroutines have to wait somewhere.
          explanation: Local queues scale with cores and keep caches warm.
          probe: Where does a runnable goroutine wait, and why is it arranged that way?
        zh:
          text: 每个 P 有本地运行队列，避免争抢全局锁。
          also:
            - 每个处理器自己排一队，放不下再放公共队列。
            - 优先用 P 的 local runq，少碰全局队列。
          wrong:
            - 所有 P 都加锁从同一个全局队列里取每个 goroutine。
            - 本地运行队列是挂在 M 上的，P 没有队列。
          near:
            - 就绪的 goroutine 总得有地方排队。
          explanation: 本地队列能随核数扩展，缓存局部性也更好。
          probe: 可运行的 goroutine 在哪里等待？为什么这样设计？
      - id: stealing
        weight: 2
        en:
          text: An idle P steals goroutines from another P's queue.
          also:
            - One with nothing to do takes half of a busy one's work.
            - Work stealing balances the load.
          wrong:
            - A busy P pushes its extra goroutines directly into idle Ps' queues.
            - An idle P steals the goroutine that another P is in the middle of running.
          near:
            - The runtime tries to keep the load balanced.
          explanation: Load evens out without a central dispatcher.
          probe: One core has two hundred goroutines waiting and another has none. What happens?
        zh:
          text: 空闲的 P 会从其他 P 的队列里窃取 goroutine。
          also:
            - 没活干的去忙的那里拿一半。
            - 靠 work stealing 做负载均衡。
          wrong:
            - 繁忙的 P 会主动把多余的 goroutine 推进空闲 P 的队列。
            - 空闲的 P 会把别的 P 正在运行的那个 goroutine 抢过来。
          near:
            - 运行时会尽量让负载均衡。
          explanation: 不需要中心调度者，负载也能摊平。
          probe: 一个核上排着两百个 goroutine，另一个核上一个都没有，会发生什么？
      - id: preemption
        weight: 2
        en:
          text: The runtime preempts a goroutine that has run for about ten milliseconds.
          also:
            - One that runs too long is interrupted and put back in the queue.
            - Sysmon triggers signal-based asynchronous preemption.
          wrong:
            - The runtime preempts a goroutine after it has run for about a second.
            - The kernel's time slices switch between goroutines, so the runtime need not preempt.
          near:
            - Fairness is one of the scheduler's goals.
          explanation: Before Go 1.14, a loop with no function calls could hold its thread indefinitely.
          probe: A goroutine enters an endless arithmetic loop. How do the others get a turn?
        zh:
          text: 运行时会抢占连续运行约 10 毫秒的 goroutine。
          also:
            - 跑得太久的会被打断，重新排队。
            - sysmon 触发基于信号的异步抢占。
          wrong:
            - goroutine 连续运行约一秒后，运行时才会抢占它。
            - goroutine 之间靠内核的时间片切换，运行时不需要抢占。
          near:
            - 公平性是调度器的目标之一。
          explanation: Go 1.14 之前，没有函数调用的循环可以一直占着线程。
          probe: 一个 goroutine 进入了纯计算的死循环，其他的怎么才能轮到？
    misconceptions:
      - id: cooperative-only
        point: preemption
        en:
          text: Go scheduling is purely cooperative, so a goroutine runs until it blocks or yields.
          also:
            - A busy loop can never be interrupted.
          challenge: With GOMAXPROCS set to 1 and one empty infinite loop, does the rest of a modern Go program freeze?
          correction: Since Go 1.14 the runtime can preempt a goroutine with a signal, even in a loop that never blocks or yields.
        zh:
          text: Go 的调度是纯协作式的，goroutine 不阻塞或让出就会一直跑。
          also:
            - 死循环永远不会被打断。
          challenge: GOMAXPROCS 设为 1，再跑一个空的死循环，现在的 Go 程序会整个卡住吗？
          correction: Go 1.14 起，运行时可以用信号抢占 goroutine，即使它在一个从不阻塞或让出的循环里。
    traps:
      - id: gomaxprocs-threads
        weight: 2
        point: roles
        en:
          text: GOMAXPROCS sets the number of Ms.
          also:
            - You get exactly GOMAXPROCS OS threads, never any more.
          fact: GOMAXPROCS sets the number of Ps.
          why: There can be more Ms, for instance while some are blocked in system calls.
          check: What does GOMAXPROCS set?
          right: The number of Ps
          wrong: The number of Ms
        zh:
          text: GOMAXPROCS 设置的是 M 的数量。
          also:
            - 系统线程正好就是 GOMAXPROCS 个，不会再多。
          fact: GOMAXPROCS 设置的是 P 的数量。
          why: M 可以更多，比如有些正阻塞在系统调用里。
          check: GOMAXPROCS 设置的是什么？
          right: P 的数量
          wrong: M 的数量
      - id: steals-one
        weight: 1
        point: stealing
        en:
          text: An idle P steals one goroutine at a time from a long queue.
          also:
            - However full the victim's queue is, it takes just a single G.
          fact: An idle P steals about half of the victim's queue.
          why: Taking a batch means that it has to steal less often.
          check: How much does a P steal from another's queue?
          right: About half
          wrong: A single goroutine
        zh:
          text: 空闲的 P 每次只从长队列里偷一个 goroutine。
          also:
            - 对方队列再长，也只拿走一个 G。
          fact: 空闲的 P 会偷走对方队列的大约一半。
          why: 一次拿一批，就不用频繁去偷。
          check: P 一次从别的队列里偷多少？
          right: 大约一半
          wrong: 只偷一个
      - id: new-to-global
        weight: 2
        point: queues
        en:
          text: A newly created goroutine goes to the global queue first.
          also:
            - Every go statement puts the G on the global queue, and Ps fetch it from there.
          fact: A newly created goroutine goes to the current P first.
          why: The global queue takes the overflow when the local one is full.
          check: Where does a new goroutine go first?
          right: To the current P
          wrong: To the global queue
        zh:
          text: 新建的 goroutine 会先进入全局队列。
          also:
            - 每次 go 出来的 G 都放进全局队列，再由 P 去取。
          fact: 新建的 goroutine 会先放到当前的 P 上。
          why: 本地队列满了，才会溢出到全局队列。
          check: 新建的 goroutine 先放到哪里？
          right: 当前的 P 上
          wrong: 全局队列里
      - id: syscall-holds-p
        weight: 2
        point: roles
        en:
          text: A long blocking system call keeps its P idle until it returns.
          also:
            - When the M is stuck in a syscall, everything queued on its P waits too.
          fact: A long blocking system call has its P handed to another M.
          why: The queued goroutines keep running on that other thread.
          check: What happens to the P during a long system call?
          right: It moves to another M
          wrong: It waits with its M
        zh:
          text: 长时间阻塞的系统调用会让它的 P 一直闲着，直到返回。
          also:
            - M 卡在系统调用里，它那个 P 上排队的 G 也都得等着。
          fact: 系统调用长时间阻塞时，它的 P 会被交给另一个 M。
          why: 排队的 goroutine 会在那个线程上继续运行。
          check: 长时间的系统调用期间，P 会怎样？
          right: 交给另一个 M
          wrong: 跟着原来的 M 等
      - id: channel-blocks-m
        weight: 2
        point: roles
        en:
          text: A goroutine blocking on a channel blocks its M too.
          also:
            - On a channel wait the thread sleeps with the G, and the P finds a new M.
          fact: A goroutine blocking on a channel is parked while its M runs another.
          why: The wait is handled in user space, with no hand-off of the P.
          check: What does the M do when its goroutine blocks on a channel?
          right: Runs another goroutine
          wrong: Sleeps with that goroutine
        zh:
          text: goroutine 阻塞在 channel 上时，它的 M 也会阻塞。
          also:
            - 等 channel 时线程跟着 G 一起睡，P 再去找新的 M。
          fact: goroutine 阻塞在 channel 上时会被挂起，M 接着运行别的。
          why: 这种等待在用户态处理，不需要移交 P。
          check: goroutine 阻塞在 channel 上时，M 会做什么？
          right: 运行别的 goroutine
          wrong: 陪着它一起休眠
      - id: only-at-calls
        weight: 2
        point: preemption
        en:
          text: Since Go 1.14, preemption happens only at function calls.
          also:
            - Even today, a tight loop with no calls can never be preempted.
          fact: Since Go 1.14, signals can preempt a loop that makes no calls.
          why: Earlier versions relied on checks in function prologues.
          check: What happens to a long call-free loop since Go 1.14?
          right: A signal preempts it
          wrong: It runs until it ends
        zh:
          text: Go 1.14 之后，抢占只会发生在函数调用处。
          also:
            - 就算是现在，没有函数调用的死循环也抢占不了。
          fact: Go 1.14 之后，没有函数调用的循环也能被信号抢占。
          why: 更早的版本才依赖函数入口处的检查。
          check: Go 1.14 之后，没有函数调用的长循环会怎样？
          right: 被信号抢占
          wrong: 一直跑到结束
      - id: global-only-when-empty
        weight: 1
        point: queues
        en:
          text: A P checks the global queue only when its local queue is empty.
          also:
            - As long as there is local work, it never looks at the global queue.
          fact: A P also checks the global queue periodically while it has local work.
          why: It does so every 61 scheduling rounds to prevent starvation.
          check: When does a P look at the global queue?
          right: Periodically and when idle
          wrong: Only when it is idle
        zh:
          text: P 只有在本地队列为空时才会检查全局队列。
          also:
            - 只要本地还有活，它就绝不去看全局队列。
          fact: P 在本地还有任务时，也会定期检查全局队列。
          why: 每调度 61 次检查一次，防止饥饿。
          check: P 什么时候会看全局队列？
          right: 定期以及空闲时
          wrong: 只在空闲时
    stretch:
      en:
        probe: A Go 1.22 service limited to two CPUs runs on a 64-core host and has latency spikes. What is the scheduler's part in that?
        text: GOMAXPROCS defaults to the host's 64 cores, so the process burns its quota and is throttled.
        also:
          - There are too many Ps for the cgroup limit; set GOMAXPROCS to match it.
        explanation: The default takes the cgroup CPU limit into account only from Go 1.25.
      zh:
        probe: 一个 Go 1.22 的服务限额 2 个 CPU，跑在 64 核的宿主机上，延迟有毛刺。这和调度器有什么关系？
        text: GOMAXPROCS 默认取宿主机的 64 核，进程很快用完配额而被限流。
        also:
          - P 的数量远超 cgroup 限额，被 throttle 了，应把 GOMAXPROCS 设成限额。
        explanation: Go 1.25 起，默认值才会考虑 cgroup 的 CPU 限额。

  - slug: go-blocking-calls
    level: 5
    parent: go-scheduler
    tags: [go, runtime, linux, style-big-tech, style-china-internet]
    en:
      text: One Go process holds 100,000 idle TCP connections on a dozen threads. Another reads files from a stalled network disk and balloons to thousands of threads. Explain both, and say how you would protect the second.
      model_answer: >-
        Socket waits park a goroutine, while file reads block a thread. Sockets are non-blocking and
        registered with the netpoller, so a goroutine with nothing to read is parked and its thread moves on
        until epoll reports data. Regular files cannot be polled that way, so the read sits in a system call
        and holds its OS thread. The runtime then hands the P to another thread, creating one if necessary, so
        every stuck read adds a thread regardless of GOMAXPROCS. I would put a semaphore in front of the file
        operations and reject the excess, because the process dies at the default limit of 10,000 threads.
      hint: Both look like a blocking Read in Go. Compare what the kernel is asked to do.
      clarification: Assume Linux, the standard `net` and `os` packages, and one goroutine for each operation.
    zh:
      text: 一个 Go 进程用十几个线程就撑住了十万条空闲 TCP 连接；另一个进程读一块卡住的网络盘上的文件，线程数涨到了几千。解释一下这两种现象，并说说怎么保护后者。
      model_answer: >-
        等 socket 只挂起 goroutine，读文件却会阻塞线程。socket 是非阻塞的，注册在 netpoller 上，没数据时 goroutine 被挂起，线程去干别的，等 epoll 通知就绪再唤醒。普通文件没法这样轮询，读操作会停在系统调用里，一直占着线程。这时运行时把 P 移交给别的线程，没有就新建，所以每卡住一次读就多一个线程，不受 GOMAXPROCS 限制。我会在文件操作前加信号量限制并发，超出的直接拒绝，因为线程数超过默认上限一万时进程会崩溃。
      hint: 在 Go 里两者都是阻塞的 Read，比较一下内核实际被要求做什么。
      clarification: 假设是 Linux，用标准库的 `net` 和 `os`，每个操作一个 goroutine。
    key_points:
      - id: netpoller
        weight: 3
        en:
          text: A goroutine waiting on a socket is parked by the netpoller and holds no thread.
          also:
            - Network waits free the thread to do other work.
            - Non-blocking sockets and epoll wake the goroutine when data arrives.
          wrong:
            - Each idle socket holds a sleeping thread, which simply does not show in the count.
            - Goroutines waiting on sockets spin in a loop, retrying the read.
          near:
            - The runtime treats network I/O in a special way.
          explanation: The runtime offers blocking-style code over readiness events.
          probe: What is a thread doing while a goroutine waits for bytes from a client?
        zh:
          text: 等待 socket 的 goroutine 由 netpoller 挂起，不占用线程。
          also:
            - 等网络的时候，线程可以去干别的。
            - 非阻塞 socket 加 epoll，数据到了再唤醒 goroutine。
          wrong:
            - 每个空闲 socket 都占着一个休眠的线程，只是不计入线程数。
            - 等待 socket 的 goroutine 在循环里空转，不停重试读取。
          near:
            - 运行时对网络 I/O 有特殊的处理。
          explanation: 运行时在就绪事件之上提供了阻塞式的写法。
          probe: goroutine 在等客户端发数据时，线程在做什么？
      - id: syscall
        weight: 3
        en:
          text: A file read blocks its OS thread inside the system call.
          also:
            - Each stuck disk read ties up a real thread.
            - Regular files do not work with epoll, so the M blocks in the syscall.
          wrong:
            - Regular file reads go through epoll just like sockets, so they hold no thread.
            - A stalled file read parks only the goroutine, and its thread moves on.
          near:
            - Files behave rather differently from sockets.
          explanation: Readiness polling does not apply to regular files.
          probe: Why can the runtime not treat the disk the way it treats a connection?
        zh:
          text: 读文件会让系统线程阻塞在系统调用里。
          also:
            - 每个卡住的磁盘读都占着一个真正的线程。
            - 普通文件不支持 epoll，M 会阻塞在 syscall 上。
          wrong:
            - 普通文件的读和 socket 一样走 epoll，不占线程。
            - 卡住的文件读只挂起 goroutine，线程会去干别的。
          near:
            - 文件和 socket 的表现很不一样。
          explanation: 就绪轮询对普通文件不适用。
          probe: 运行时为什么不能像对待连接那样对待磁盘？
      - id: handoff
        weight: 2
        en:
          text: The runtime hands the blocked thread's P to another thread, creating one if needed.
          also:
            - It starts more threads so that other goroutines keep running.
            - Sysmon retakes the P and hands it off to a new M.
          wrong:
            - The runtime creates an extra P for every blocked system call.
            - The blocked thread keeps its P, so that P's goroutines wait for the read.
          near:
            - The scheduler reacts when a thread gets stuck.
          explanation: GOMAXPROCS does not count threads blocked in system calls.
          probe: With GOMAXPROCS at 8 and eight reads stuck, how does the rest of the program keep going?
        zh:
          text: 运行时把阻塞线程的 P 移交给其他线程，必要时新建线程。
          also:
            - 它会再开线程，让别的协程继续跑。
            - sysmon 把 P 抢回来，hand off 给新的 M。
          wrong:
            - 每有一个阻塞的系统调用，运行时就多创建一个 P。
            - 阻塞的线程会一直占着 P，上面的 goroutine 都得等它读完。
          near:
            - 线程卡住时，调度器会有所反应。
          explanation: 阻塞在系统调用里的线程不计入 GOMAXPROCS。
          probe: GOMAXPROCS 是 8，而八个读操作都卡住了，程序的其余部分怎么继续运行？
      - id: bound
        weight: 2
        en:
          text: Limit concurrent blocking calls with a semaphore or a fixed pool.
          also:
            - Allow only so many file reads at once.
            - Put disk I/O behind a bounded worker pool and shed the excess.
          wrong:
            - Starting each read in its own goroutine keeps the thread count down.
            - Take the semaphore after the read returns, and that bounds the blocked threads.
          near:
            - The second process needs some protection.
          explanation: Callers then wait as cheap goroutines, and the runtime's fatal thread limit is never reached.
          probe: What would you add so that the next stall cannot bring the process down?
        zh:
          text: 用信号量或固定大小的池限制阻塞调用的并发数。
          also:
            - 同一时间只允许一定数量的文件读。
            - 磁盘 IO 走有界的 worker pool，多出来的拒绝。
          wrong:
            - 每次读都单独开一个 goroutine，线程数就降下来了。
            - 读返回之后再获取信号量，就能限制阻塞的线程数。
          near:
            - 第二个进程需要一些保护措施。
          explanation: 这样等待的只是廉价的 goroutine，不会触及致命的线程上限。
          probe: 你会加点什么，让磁盘下次卡住时不至于拖垮进程？
    misconceptions:
      - id: thread-cap
        point: handoff
        en:
          text: GOMAXPROCS caps the total number of threads in the process.
          also:
            - A Go program never has more threads than Ps.
          challenge: Then what would run the program once that many threads were stuck in the kernel?
          correction: It caps only the threads running Go code. Those blocked in system calls or cgo are extra.
        zh:
          text: GOMAXPROCS 限制了进程的线程总数。
          also:
            - Go 程序的线程数不会超过 P 的数量。
          challenge: 那这么多线程全卡在内核里之后，程序靠谁来运行？
          correction: 它只限制执行 Go 代码的线程，阻塞在系统调用或 cgo 里的不算在内。
    traps:
      - id: timeout-frees-thread
        weight: 2
        point: bound
        en:
          text: A context timeout interrupts a stalled read of a regular file.
          also:
            - Wrap the read in a context with a deadline, and the thread is freed when it fires.
          fact: A context timeout lets the caller stop waiting while the read stays blocked.
          why: The thread is held until the system call returns.
          check: What happens to the reading thread when the context times out?
          right: It stays blocked
          wrong: It is released
        zh:
          text: context 超时能中断卡住的普通文件读取。
          also:
            - 给读操作套个带超时的 context，时间一到线程就释放了。
          fact: context 超时只是让调用方不再等，读操作仍然阻塞。
          why: 系统调用返回之前，线程一直被占着。
          check: context 超时后，正在读文件的线程会怎样？
          right: 继续阻塞
          wrong: 被释放
      - id: max-threads-queues
        weight: 2
        point: bound
        en:
          text: At Go's thread limit, new blocking calls wait for a free thread.
          also:
            - I would lower SetMaxThreads, so the extra reads just queue up.
          fact: Exceeding Go's thread limit crashes the process.
          why: '`debug.SetMaxThreads` is a fuse, so throttling needs a semaphore.'
          check: What happens when a Go process exceeds its thread limit?
          right: The process crashes
          wrong: The calls queue
        zh:
          text: 达到 Go 的线程上限后，新的阻塞调用会排队等线程。
          also:
            - 把 SetMaxThreads 调小，多出来的读就排队了。
          fact: 超过 Go 的线程上限，进程会直接崩溃。
          why: '`debug.SetMaxThreads` 只是保险丝，限流要靠信号量。'
          check: Go 进程超过线程上限会怎样？
          right: 进程崩溃
          wrong: 调用排队
      - id: nonblock-files
        weight: 2
        point: syscall
        en:
          text: Opening a regular file with O_NONBLOCK makes its reads non-blocking on Linux.
          also:
            - Just set the non-blocking flag on the file, and a slow disk gives EAGAIN.
          fact: Reads of a regular file can block on Linux even with O_NONBLOCK.
          why: Regular files count as always ready, so readiness polling does not help.
          check: What does O_NONBLOCK do for reads of a regular file on Linux?
          right: Leaves them blocking
          wrong: Makes them return early
        zh:
          text: 在 Linux 上用 O_NONBLOCK 打开普通文件，读就不会阻塞。
          also:
            - 给文件加个非阻塞标志，盘慢的时候就会返回 EAGAIN。
          fact: 在 Linux 上即使加了 O_NONBLOCK，读普通文件仍可能阻塞。
          why: 普通文件总被视为就绪，所以就绪轮询帮不上忙。
          check: Linux 上，O_NONBLOCK 对读普通文件有什么作用？
          right: 照样会阻塞
          wrong: 会提前返回
      - id: release-on-timeout
        weight: 2
        point: bound
        en:
          text: Releasing the semaphore when the caller times out still bounds the threads.
          also:
            - If the read takes too long, I give its slot back and let the next one in.
          fact: The semaphore bounds the threads only if each slot is held until the read returns.
          why: Otherwise abandoned reads keep piling up outside the limit.
          check: When should a stalled read's slot be released?
          right: When the read returns
          wrong: When the caller times out
        zh:
          text: 调用方超时就释放信号量，线程数仍然有上限。
          also:
            - 读得太久，我就把名额还回去，让下一个进来。
          fact: 名额要占到读操作返回，信号量才能限制住线程数。
          why: 否则被放弃的读会在限额之外不断堆积。
          check: 卡住的读占的名额应该什么时候释放？
          right: 读操作返回时
          wrong: 调用方超时时
      - id: threads-reaped
        weight: 1
        point: handoff
        en:
          text: The Go runtime destroys its extra threads once the blocked calls return.
          also:
            - When the disk recovers, the thread count drops right back down by itself.
          fact: The Go runtime keeps its extra threads idle for reuse once the calls return.
          why: So the thread count stays near its peak.
          check: What happens to the extra threads after the stall ends?
          right: They stay around idle
          wrong: They exit straight away
        zh:
          text: 阻塞的调用一返回，Go 运行时就会销毁多出来的线程。
          also:
            - 盘恢复以后，线程数马上自己就降回去了。
          fact: 阻塞的调用返回后，Go 运行时会留着多出来的线程备用。
          why: 所以线程数会停在峰值附近。
          check: 卡顿结束后，多出来的线程会怎样？
          right: 空闲着留下来
          wrong: 立即退出
      - id: cgo-parks
        weight: 1
        point: syscall
        en:
          text: A blocking cgo call parks the goroutine and frees its thread.
          also:
            - Calls into C are fine, the netpoller handles their waiting as well.
          fact: A blocking cgo call holds its OS thread until it returns.
          why: So slow C calls can inflate the thread count just as file reads do.
          check: What does a blocking cgo call do with its thread?
          right: Holds it throughout
          wrong: Frees it while waiting
        zh:
          text: 阻塞的 cgo 调用只挂起 goroutine，会让出线程。
          also:
            - 调 C 代码没关系，它的等待也由 netpoller 处理。
          fact: 阻塞的 cgo 调用在返回之前一直占着系统线程。
          why: 所以慢的 C 调用和读文件一样会让线程数暴涨。
          check: 阻塞的 cgo 调用怎么使用线程？
          right: 全程占着
          wrong: 等待时让出
      - id: semaphore-wait-thread
        weight: 2
        point: bound
        en:
          text: Each goroutine waiting on a channel semaphore occupies an OS thread.
          also:
            - Even those queued at the semaphore each pin a thread while they wait.
          fact: Goroutines waiting on a channel semaphore are parked without a thread.
          why: They still use memory, which is the reason to bound the queue.
          check: What does a goroutine waiting on the semaphore hold?
          right: Only its memory
          wrong: A whole OS thread
        zh:
          text: 每个等待 channel 信号量的 goroutine 都占一个系统线程。
          also:
            - 连在信号量上排队的那些，也是一个占一个线程。
          fact: 等待 channel 信号量的 goroutine 会被挂起，不占线程。
          why: 它们仍然占内存，所以排队也要有上限。
          check: 等待信号量的 goroutine 占着什么？
          right: 只占内存
          wrong: 一个系统线程
    stretch:
      en:
        probe: Would a context timeout around the file read free those threads?
        text: No, the caller can stop waiting, but the thread stays blocked until the system call returns.
        also:
          - A context cannot interrupt the syscall, so hold the semaphore until the read really ends.
        explanation: Deadlines work only on descriptors that the poller manages.
      zh:
        probe: 给读文件套一个 context 超时，能把这些线程释放出来吗？
        text: 不能，调用方可以不再等，但线程要到系统调用返回才会释放。
        also:
          - context 打断不了 syscall，信号量要等读真正结束再还。
        explanation: 截止时间只对轮询器管理的描述符有效。

  - slug: go-memory-model
    level: 5
    tags: [go, concurrency, style-big-tech]
    en:
      text: One goroutine occasionally replaces a global interface value holding the configuration, and others read it with no synchronisation. The author calls the race harmless, since a slightly stale value is fine. What does Go's memory model say, and what would you do?
      model_answer: >-
        It is not harmless. Without a happens-before edge from a channel, a lock or an atomic, readers have no
        guarantee of ever seeing the update, or of seeing the new object's fields initialised. Worse, an
        interface is two machine words, so a reader can get the type of one value with the data of another,
        which can corrupt memory; slices and strings tear too. I would build an immutable configuration and
        publish it through `atomic.Pointer`, whose operations are sequentially consistent. And I would run the
        tests under the race detector in CI, remembering that it finds only races that really execute.
      hint: Ask whether old and new are really the only things a reader can observe.
      clarification: The concrete type stored may vary, and the service runs on both x86 and ARM.
    zh:
      text: 一个 goroutine 偶尔替换保存配置的全局 interface 变量，其他 goroutine 不加同步直接读。作者说读到旧一点的值没关系，这个竞争无害。按 Go 的内存模型该怎么看？你会怎么做？
      model_answer: >-
        它并非无害。没有 channel、锁或原子操作建立 happens-before 关系，读的一方既不保证能看到更新，也不保证看到的新对象已经初始化完。更糟的是 interface 占两个机器字，可能读到一个值的类型配上另一个值的数据，造成内存破坏，切片和字符串也会这样撕裂。我会构造不可变的配置对象，用 `atomic.Pointer` 发布，Go 的原子操作是顺序一致的。再在 CI 里开 race 检测跑测试，不过它只能发现实际执行到的竞争。
      hint: 想想读到的是否真的只有“旧值”和“新值”两种可能。
      clarification: 存进去的具体类型可能不同，服务同时跑在 x86 和 ARM 上。
    key_points:
      - id: ordering
        weight: 3
        en:
          text: Without a happens-before edge, readers may miss the update or see a half-initialised object.
          also:
            - With no synchronisation, nothing guarantees what the readers see.
            - The compiler and CPU may reorder the writes or hoist the read.
          wrong:
            - Cache coherence guarantees that Go readers see the new object fully initialised.
            - Writing the fields before the assignment creates a happens-before edge to other goroutines.
          near:
            - The memory model has things to say about visibility.
          explanation: Only synchronising operations order one goroutine's writes before another's reads.
          probe: The writer fills in the fields and then assigns the global. What may a reader conclude about those fields?
        zh:
          text: 没有 happens-before 关系，读方可能看不到更新，或看到未初始化完的对象。
          also:
            - 不做同步，就无法保证读到的是什么。
            - 编译器和 CPU 可能重排写入，可见性没有保证。
          wrong:
            - 有缓存一致性，Go 的读方一定能看到初始化完整的新对象。
            - 先写字段再赋值，就和其他 goroutine 建立了 happens-before。
          near:
            - 内存模型对可见性是有说法的。
          explanation: 只有同步操作才能让一个 goroutine 的写先于另一个的读。
          probe: 写的一方先填好字段，再给全局变量赋值。读的一方对这些字段能做什么假设？
      - id: tearing
        weight: 3
        en:
          text: An interface is two words, so a racing read can mix one value's type with another's data.
          also:
            - A reader can get half of the old value and half of the new.
            - Multi-word values such as interfaces and slices can tear.
          wrong:
            - An interface value is a single pointer, so it cannot tear.
            - The runtime writes an interface's two words together under a hidden lock.
          near:
            - How an interface is represented matters here.
          explanation: A mismatched type and pointer breaks memory safety.
          probe: How many stores does that one assignment take, and what if a read lands in the middle?
        zh:
          text: interface 占两个字，竞争的读可能把一个值的类型和另一个值的数据拼在一起。
          also:
            - 可能读到一半旧值、一半新值。
            - interface、slice 这类多字的值赋值不是原子的，会撕裂。
          wrong:
            - interface 的值就是一个指针，不可能读到一半。
            - 运行时会用一把隐藏的锁，把 interface 的两个字一起写入。
          near:
            - 这里和 interface 的内部表示有关。
          explanation: 类型和指针对不上，就破坏了内存安全。
          probe: 这一次赋值需要写几次内存？如果读恰好落在中间呢？
      - id: publish
        weight: 2
        en:
          text: Publish an immutable snapshot through an atomic pointer or under a lock.
          also:
            - Build a new config and swap it in atomically.
            - Use atomic.Pointer Store and Load, or an RWMutex.
          wrong:
            - Locking only in the writer is enough, and the readers can stay as they are.
            - Declaring the variable volatile makes Go publish it safely.
          near:
            - I would change how the configuration is shared.
          explanation: An atomic load that sees a store also sees everything written before it.
          probe: How would you make it correct while keeping reads very cheap?
        zh:
          text: 通过原子指针或加锁来发布不可变的快照。
          also:
            - 新建一份配置，再原子地替换。
            - 用 atomic.Pointer 的 Store 和 Load，或者 RWMutex。
          wrong:
            - 只在写的一方加锁就够了，读方不用改。
            - 把变量声明成 volatile，Go 就能安全地发布它。
          near:
            - 我会改一下配置的共享方式。
          explanation: 原子读一旦看到某次写入，也就能看到那之前的所有写。
          probe: 怎么改才既正确，又让读非常便宜？
      - id: detector
        weight: 1
        en:
          text: Run tests with the race detector, which finds the races that actually execute.
          also:
            - Turn on -race in CI.
            - go test -race flags unsynchronised accesses at run time.
          wrong:
            - The race detector analyses the source statically and finds every possible race.
            - A clean run under the race detector proves that the program has no races.
          near:
            - Go ships with a race detector.
          explanation: It checks ordering, so it reports a race even when the outcome looked right.
          probe: How would you show the author the problem without waiting for a crash?
        zh:
          text: 用 race 检测器跑测试，它能发现实际执行到的竞争。
          also:
            - 在 CI 里打开 -race。
            - go test -race 会在运行时报告未同步的访问。
          wrong:
            - race 检测器是静态分析源码的，能找出所有可能的竞争。
            - race 检测器跑一遍没报错，就证明程序没有竞争。
          near:
            - Go 自带了 race 检测器。
          explanation: 它检查的是先后关系，即使结果碰巧正确也会报告。
          probe: 不等线上崩溃，你怎么向作者证明这里有问题？
    misconceptions:
      - id: assignment-atomic
        point: tearing
        en:
          text: A single assignment is atomic in Go, so readers get either the old value or the new one.
          also:
            - With only one writer, no synchronisation is needed.
          challenge: Would that hold for a slice, with its pointer, length and capacity?
          correction: Values wider than a machine word are written in pieces, and even one word gives no ordering.
        zh:
          text: Go 里单次赋值是原子的，读到的不是旧值就是新值。
          also:
            - 只有一个写者，就不需要同步。
          challenge: 换成带指针、长度和容量的切片，这还成立吗？
          correction: 超过一个机器字的值是分几次写的，即使只有一个字也没有顺序保证。
    traps:
      - id: mutate-after-store
        weight: 3
        point: publish
        en:
          text: '`atomic.Pointer` also protects the fields of the object that it points to.'
          also:
            - After Load, I can just update a field on the config, it is all atomic.
          fact: '`atomic.Pointer` protects only the pointer itself.'
          why: Changing a published object races, so copy it and store a new one.
          check: What does `atomic.Pointer` make atomic?
          right: Only the pointer
          wrong: The pointer and its fields
        zh:
          text: '`atomic.Pointer` 也会保护它指向的对象的字段。'
          also:
            - Load 出来以后直接改配置的字段就行，反正都是原子的。
          fact: '`atomic.Pointer` 只保护指针本身。'
          why: 修改已发布的对象仍是竞争，要复制一份再 Store。
          check: '`atomic.Pointer` 让什么变成原子的？'
          right: 只有指针本身
          wrong: 指针和对象的字段
      - id: single-writer
        weight: 3
        point: ordering
        en:
          text: A variable with only one writer cannot have a data race.
          also:
            - It takes two writers to race, and here the others only read.
          fact: One writer and one unsynchronised reader are enough for a data race.
          why: Only concurrent reads on their own are safe.
          check: What is the least that makes a data race?
          right: One write and one read
          wrong: Two concurrent writes
        zh:
          text: 只有一个写方的变量不会有数据竞争。
          also:
            - 得有两个写才叫竞争，这里其他的都只是读。
          fact: 一个写方加一个没有同步的读方，就构成数据竞争。
          why: 只有全是读的并发访问才安全。
          check: 构成数据竞争至少需要什么？
          right: 一写一读
          wrong: 两个并发的写
      - id: strings-atomic
        weight: 2
        point: tearing
        en:
          text: Assigning a string variable is atomic in Go.
          also:
            - If it were a string it would be fine, they are immutable, so they cannot tear.
          fact: A string variable is a pointer and a length, so a racing read can tear.
          why: Immutability covers the bytes and not the variable.
          check: What can a racing read of a string variable get?
          right: A mismatched pointer and length
          wrong: Only a complete value
        zh:
          text: Go 里给字符串变量赋值是原子的。
          also:
            - 换成 string 就没事了，它不可变，不会读到一半。
          fact: 字符串变量由指针和长度组成，竞争的读可能读到不配套的两半。
          why: 不可变的是字节内容，不是变量本身。
          check: 对字符串变量的竞争读可能得到什么？
          right: 不配套的指针和长度
          wrong: 只会是完整的值
      - id: atomics-relaxed
        weight: 2
        point: publish
        en:
          text: Go's atomic operations give no ordering for other memory.
          also:
            - Go atomics are relaxed, so after a Load you could still see uninitialised fields.
          fact: Go's atomic operations are sequentially consistent.
          why: A Load that sees a Store also sees the writes made before it.
          check: Which ordering do Go's atomic operations have?
          right: Sequentially consistent
          wrong: Relaxed
        zh:
          text: Go 的原子操作不对其他内存提供顺序保证。
          also:
            - Go 的 atomic 是 relaxed 的，Load 之后还可能看到没初始化的字段。
          fact: Go 的原子操作是顺序一致的。
          why: Load 读到了某次 Store，就能看到它之前的写入。
          check: Go 的原子操作是哪种内存序？
          right: 顺序一致
          wrong: 宽松内存序
      - id: sleep-synchronises
        weight: 2
        point: ordering
        en:
          text: Sleeping long enough creates a happens-before edge.
          also:
            - After a time.Sleep of a second, the reader is guaranteed to see the write.
          fact: Happens-before between goroutines comes from channels, locks and other synchronisation.
          why: Elapsed time guarantees nothing under the memory model.
          check: What does `time.Sleep` guarantee about another goroutine's write?
          right: Nothing at all
          wrong: That it becomes visible
        zh:
          text: 睡得够久就能建立 happens-before 关系。
          also:
            - time.Sleep 一秒之后，读方保证能看到那次写入。
          fact: goroutine 之间的 happens-before 来自 channel、锁等同步操作。
          why: 在内存模型里，时间过去多久都不算保证。
          check: '`time.Sleep` 对别的 goroutine 的写入有什么保证？'
          right: 没有任何保证
          wrong: 保证之后可见
      - id: value-any-type
        weight: 1
        point: publish
        en:
          text: An `atomic.Value` can store values of different concrete types over time.
          also:
            - With atomic.Value I can swap in any implementation of the interface directly.
          fact: An `atomic.Value` requires every stored value to have the same concrete type.
          why: Storing another type panics, so wrap the interface in a struct.
          check: What happens when an `atomic.Value` is given a different concrete type?
          right: It panics
          wrong: It stores it
        zh:
          text: 一个 `atomic.Value` 可以先后存入不同具体类型的值。
          also:
            - 用 atomic.Value，这个接口的任何实现都能直接换进去。
          fact: '`atomic.Value` 要求每次存入的值具体类型相同。'
          why: 类型不同会 panic，所以要用结构体把接口包一层。
          check: 给 `atomic.Value` 存入另一种具体类型会怎样？
          right: 发生 panic
          wrong: 正常存入
      - id: detector-free
        weight: 1
        point: detector
        en:
          text: The race detector adds almost no run-time overhead.
          also:
            - -race costs only a few percent, so we can leave it on everywhere.
          fact: The race detector typically slows a program by two to twenty times.
          why: It also multiplies memory use, so it mostly runs in tests.
          check: How much does `-race` typically slow a program?
          right: Several times over
          wrong: A few percent
        zh:
          text: race 检测器几乎没有运行时开销。
          also:
            - -race 也就慢百分之几，线上全开着都行。
          fact: race 检测器通常会让程序慢 2 到 20 倍。
          why: 内存占用也会成倍增加，所以主要用在测试里。
          check: '`-race` 通常会让程序慢多少？'
          right: 慢好几倍
          wrong: 慢百分之几
    stretch:
      en:
        probe: Two goroutines now each load the configuration, change a copy and store it atomically. What can still go wrong?
        text: One update can overwrite the other, so serialise writers or retry with compare-and-swap.
        also:
          - It is a lost update; use a CAS loop or a writer mutex.
        explanation: Atomic loads and stores remove the data race but do not make the whole sequence atomic.
      zh:
        probe: 现在有两个 goroutine 各自读出配置、修改副本、再原子地写回，还会出什么问题？
        text: 一次更新可能覆盖另一次，需要让写者串行，或用 CAS 重试。
        also:
          - 会丢失更新，要用 CompareAndSwap 循环或给写加锁。
        explanation: 原子读写消除了数据竞争，但整个过程并不是原子的。
