topic: operating-systems
questions:
  - slug: os-process-vs-thread
    level: 1
    tags: [processes, threads, style-china-internet, style-enterprise]
    en:
      text: What is the difference between a process and a thread, and what does that mean when you choose between them?
      model_answer: >-
        A process is a running program with its own address space and resources, walled off from other
        processes. Threads live inside a process and share its heap and open files, so they exchange data
        easily. Each thread still has its own stack and registers, and it is the thread that the kernel
        schedules. Threads cost less to create and to switch between. The price is isolation: a bad memory
        access in one thread can take down the whole process, while a crashed process leaves the others
        running. That is why browsers put different sites in different processes.
      hint: Think about what two of each have in common, and what happens when one goes wrong.
      clarification: I mean ordinary operating-system processes and threads, not coroutines.
    zh:
      text: 进程和线程有什么区别？这些区别会怎样影响你的选择？
      model_answer: >-
        进程是运行中的程序，有自己的地址空间和资源，和其他进程是隔开的。线程在进程内部，共用它的堆和打开的文件，交换数据很方便。每个线程仍然有自己的栈和寄存器，内核调度的对象也是线程。线程的创建和切换都更便宜。代价是隔离性差，一个线程非法访问内存可能带崩整个进程，而一个进程崩了不影响别的进程。浏览器把不同站点放进不同进程就是这个原因。
      hint: 想想两个进程之间、两个线程之间各有什么是共用的，其中一个出错又会怎样。
      clarification: 我问的是操作系统里普通的进程和线程，不包括协程。
    key_points:
      - id: address-space
        weight: 3
        en:
          text: Each process has its own address space, while threads in a process share its memory.
          also:
            - Threads see the same data, but processes cannot see each other's.
            - A process owns the resources, and its threads share the heap and file descriptors.
          wrong:
            - Processes share one address space, while each thread gets a private one.
            - Threads must go through pipes to exchange data, just as processes do.
          near:
            - They differ in how they relate to memory.
          explanation: Sharing makes communication easy and makes synchronisation necessary.
          probe: One of them changes a global variable. Who else sees the change?
        zh:
          text: 每个进程有独立的地址空间，同一进程内的线程共享内存。
          also:
            - 线程之间能看到同样的数据，进程之间看不到。
            - 进程是资源分配的单位，线程共享堆和文件描述符。
          wrong:
            - 进程之间共用一个地址空间，线程才各有独立的。
            - 线程之间交换数据也必须走管道，和进程一样。
          near:
            - 两者和内存的关系不一样。
          explanation: 共享让通信变得简单，也带来了同步的需要。
          probe: 其中一个修改了全局变量，还有谁能看到这个变化？
      - id: own-stack
        weight: 2
        en:
          text: A thread is the unit of scheduling, with its own stack and registers.
          also:
            - Each thread keeps its own place in the code and its own local variables.
            - The CPU schedules threads, each with a private stack and program counter.
          wrong:
            - All the threads in a process share one stack and one set of registers.
            - The Linux kernel schedules only whole processes and knows nothing of their threads.
          near:
            - A thread does have a few things of its own.
          explanation: That private state is what lets a thread be paused and resumed.
          probe: What must each thread keep to itself in order to run independently?
        zh:
          text: 线程是调度的基本单位，有自己的栈和寄存器。
          also:
            - 每个线程有自己的执行位置和局部变量。
            - CPU 调度的是线程，栈和程序计数器是线程私有的。
          wrong:
            - 同一进程的所有线程共用一个栈和一组寄存器。
            - Linux 内核只调度整个进程，不知道里面有线程。
          near:
            - 线程也有一些属于自己的东西。
          explanation: 有了这些私有状态，线程才能被暂停和恢复。
          probe: 一个线程要独立运行，有哪些东西必须是它自己的？
      - id: cheaper
        weight: 2
        en:
          text: Threads are cheaper to create and switch between than processes.
          also:
            - A thread is lighter than a process.
            - Thread switches have less overhead because the page tables stay the same.
          wrong:
            - Processes are cheaper to switch between, because they share nothing.
            - Creating a thread costs more, because it copies the whole address space.
          near:
            - Their costs aren't the same.
          explanation: A new thread needs no new address space.
          probe: You need two hundred workers. How do the costs of the two options compare?
        zh:
          text: 线程的创建和切换开销比进程小。
          also:
            - 线程比进程更轻量。
            - 线程切换不用换页表，成本更低。
          wrong:
            - 进程切换开销更小，因为它们什么都不共享。
            - 创建线程开销更大，因为要复制整个地址空间。
          near:
            - 两者的开销不一样。
          explanation: 新线程不需要新的地址空间。
          probe: 如果需要两百个 worker，两种方案的成本有什么差别？
      - id: isolation
        weight: 2
        en:
          text: A crashing thread can bring down its whole process, while separate processes are unaffected.
          also:
            - If one process dies, the others carry on.
            - Processes give fault isolation, whereas a segfault in one thread kills all of them.
          wrong:
            - By default a segfault kills only the offending thread, and the others carry on.
            - When one process crashes, it corrupts the private memory of the other processes.
          near:
            - It's worth thinking about what happens in a crash.
          explanation: The protection boundary surrounds the process, not the thread.
          probe: You have to run a plug-in that sometimes corrupts memory. Where would you put it, and why?
        zh:
          text: 一个线程崩溃可能拖垮整个进程，而进程之间互不影响。
          also:
            - 一个进程挂了，其他进程照常运行。
            - 多进程有故障隔离，线程段错误会让整个进程退出。
          wrong:
            - 默认情况下，段错误只杀掉出错的线程，其他线程照常运行。
            - 一个进程崩溃，会把其他进程的私有内存也弄坏。
          near:
            - 崩溃时会怎样也值得考虑。
          explanation: 保护的边界是进程，而不是线程。
          probe: 你要运行一个偶尔会写坏内存的插件，会把它放在哪里？为什么？
    misconceptions:
      - id: private-heap
        point: address-space
        en:
          text: Every thread has its own separate heap and address space.
          also:
            - Threads cannot access each other's memory.
          challenge: Then why would two threads ever need a lock around a global list?
          correction: Threads share one address space. Each has its own stack and registers.
        zh:
          text: 每个线程都有自己独立的堆和地址空间。
          also:
            - 线程之间不能访问彼此的内存。
          challenge: 那两个线程操作一个全局列表时，为什么还要加锁？
          correction: 线程共用一个地址空间，各自独有的是栈和寄存器。
    traps:
      - id: own-descriptors
        weight: 2
        point: address-space
        en:
          text: Each thread has its own table of open files.
          also:
            - A socket opened in one thread isn't usable in another, since descriptors are per thread.
          fact: Threads in a process share one table of open files.
          why: Closing a descriptor in one thread closes it for all.
          check: Who can use a descriptor that one thread opens?
          right: Every thread in the process
          wrong: Only that thread
        zh:
          text: 每个线程有自己的打开文件表。
          also:
            - 一个线程打开的 socket 别的线程用不了，fd 是按线程分的。
          fact: 同一进程的线程共用一张文件描述符表。
          why: 一个线程关闭了描述符，其他线程也就不能用了。
          check: 一个线程打开的描述符谁能用？
          right: 进程内的所有线程
          wrong: 只有这个线程
      - id: stack-protected
        weight: 2
        point: own-stack
        en:
          text: A thread's stack is protected from the other threads in its process.
          also:
            - Even with a pointer to my local variable, another thread would fault on it.
          fact: A thread's stack is accessible to the other threads in its process.
          why: All the stacks lie in one address space.
          check: What happens when a C thread reads another's live local through a pointer?
          right: It reads the value
          wrong: It gets a protection fault
        zh:
          text: 线程的栈受保护，同进程的其他线程访问不了。
          also:
            - 就算拿到我局部变量的指针，别的线程一访问也会出错。
          fact: 线程的栈可以被同进程的其他线程访问。
          why: 所有的栈都在同一个地址空间里。
          check: C 线程通过指针读另一个线程仍有效的局部变量会怎样？
          right: 正常读到值
          wrong: 触发保护异常
      - id: threads-one-core
        weight: 2
        point: own-stack
        en:
          text: Threads of one process cannot run on different cores at once.
          also:
            - To use several cores you need processes, in any language, because threads only take turns.
          fact: Threads of one process can run on different cores at once.
          why: The kernel schedules each thread independently.
          check: How many cores can one process's native threads use at once?
          right: Several
          wrong: Just one
        zh:
          text: 同一进程的线程不能同时在不同的核上运行。
          also:
            - 不管什么语言，想用多核就得多进程，线程只能轮流跑。
          fact: 同一进程的线程可以同时在不同的核上运行。
          why: 内核对每个线程独立调度。
          check: 一个进程的原生线程能同时用几个核？
          right: 多个
          wrong: 只有一个
      - id: thread-switch-no-kernel
        weight: 2
        point: cheaper
        en:
          text: Switching between native threads happens without entering the kernel.
          also:
            - Pthreads are cheap because the switch is done entirely in user space.
          fact: Switching between native threads is done by the kernel.
          why: The saving is that the address space stays the same.
          check: What does a switch between native threads of one process avoid?
          right: Changing the page tables
          wrong: Entering the kernel
        zh:
          text: 原生线程之间切换不需要进入内核。
          also:
            - pthread 开销小，是因为切换完全在用户态完成。
          fact: 原生线程之间的切换由内核完成。
          why: 省下的是不用切换地址空间。
          check: 同一进程的原生线程切换省掉了什么？
          right: 更换页表
          wrong: 进入内核
      - id: processes-never-share
        weight: 2
        point: address-space
        en:
          text: Separate processes have no way to share memory.
          also:
            - Between processes you always have to copy, since the same RAM can't be mapped into both.
          fact: Separate processes can share memory by mapping it explicitly.
          why: Both page tables then point to the same physical pages.
          check: When can two processes use the same physical memory?
          right: When both map it
          wrong: Under no circumstances
        zh:
          text: 不同的进程没有办法共享内存。
          also:
            - 进程之间只能拷贝数据，同一块内存不可能映射给两个进程。
          fact: 不同的进程可以通过显式映射来共享内存。
          why: 这时两边的页表指向相同的物理页。
          check: 两个进程什么时候能用同一块物理内存？
          right: 双方都映射它时
          wrong: 任何时候都不行
      - id: fork-copies-all
        weight: 1
        point: cheaper
        en:
          text: On Linux, `fork` immediately copies all of the parent's memory.
          also:
            - Processes are expensive because every byte gets duplicated when you create one.
          fact: On Linux, `fork` shares the parent's pages using copy-on-write.
          why: It copies the page tables, and data pages only when they are written.
          check: When are a parent's data pages copied for a forked child?
          right: When either side writes
          wrong: During the fork call
        zh:
          text: Linux 上 `fork` 会立即复制父进程的全部内存。
          also:
            - 进程重就重在创建时每个字节都要复制一份。
          fact: Linux 上 `fork` 通过写时复制共享父进程的页。
          why: 它复制页表，数据页要到被写时才复制。
          check: fork 之后，父进程的数据页什么时候被复制？
          right: 任一方写入时
          wrong: 调用 fork 时
      - id: sharing-needs-no-locks
        weight: 2
        point: address-space
        en:
          text: Threads can update shared variables safely without synchronisation.
          also:
            - It's all one memory, so two threads can just bump the same counter and it comes out right.
          fact: Threads need locks or atomics to update shared variables safely.
          why: An increment is a read and a write, which can interleave.
          check: What can happen when two threads increment a plain counter?
          right: Some updates are lost
          wrong: Every update is counted
        zh:
          text: 线程不做同步也能安全地修改共享变量。
          also:
            - 反正是同一块内存，两个线程直接加同一个计数器，结果就是对的。
          fact: 线程要用锁或原子操作才能安全地修改共享变量。
          why: 自增包含读和写两步，可能相互穿插。
          check: 两个线程对普通计数器做自增，会怎样？
          right: 可能丢失更新
          wrong: 每次都会算上
    stretch:
      en:
        probe: How does the Linux kernel represent a thread, compared with a process?
        text: Both are tasks created by clone, and flags decide which resources they share.
        also:
          - A thread is just a task_struct that shares its address space with others.
        explanation: Linux schedules tasks and treats a process as a group of them.
      zh:
        probe: 在 Linux 内核里，线程和进程分别是怎么表示的？
        text: 两者都是用 clone 创建的任务，由标志位决定共享哪些资源。
        also:
          - 线程就是和别人共享地址空间的 task_struct。
        explanation: Linux 调度的是任务，进程只是一组任务。

  - slug: os-stack-vs-heap
    level: 1
    tags: [memory, style-enterprise, style-startup]
    en:
      text: A running program keeps some data on the stack and some on the heap. How do the two differ?
      model_answer: >-
        The stack holds a frame for each function call, with its local variables and return address, and the
        frame goes away by itself when the function returns. The heap holds data allocated at run time that
        can outlive the call, and it stays until you free it or a garbage collector does. Allocating on the
        stack is quicker, since it only moves a pointer, while the heap allocator has to find and track a free
        block. A thread's stack is also small, usually a few megabytes, so runaway recursion overflows it,
        while the heap can grow far larger.
      hint: Think about how long each piece of data has to live.
      clarification: I mean the two regions of a process's memory, not the data structures of the same names.
    zh:
      text: 程序运行时，有的数据放在栈上，有的放在堆上。两者有什么区别？
      model_answer: >-
        栈上放的是每次函数调用的栈帧，包括局部变量和返回地址，函数一返回就自动回收。堆上放的是运行时动态申请的数据，可以活得比这次调用更久，直到手动释放或者被垃圾回收。栈上分配更快，只要挪一下指针，而堆分配器要查找并记录空闲块。另外线程的栈很小，通常只有几 MB，递归失控就会溢出，堆则可以大得多。
      hint: 想想每份数据需要存活多久。
      clarification: 我问的是进程内存里的两个区域，不是同名的数据结构。
    key_points:
      - id: frames
        weight: 3
        en:
          text: The stack holds local variables and call frames, released automatically when the function returns.
          also:
            - Locals go on the stack and vanish when the call ends.
            - Each call pushes a stack frame that is popped on return.
          wrong:
            - Stack frames stay after the function returns, until the garbage collector clears them.
            - You have to free each stack variable yourself before the function returns.
          near:
            - The stack has to do with function calls.
          explanation: Calls end in reverse order, so their memory can be managed as a stack.
          probe: Where does a function's loop counter live, and what becomes of it afterwards?
        zh:
          text: 栈保存局部变量和调用栈帧，函数返回时自动释放。
          also:
            - 局部变量在栈上，调用结束就没了。
            - 每次调用压入一个栈帧，return 时弹出。
          wrong:
            - 函数返回后栈帧还在，要等垃圾回收来清理。
            - 栈上的变量要在函数返回前自己手动释放。
          near:
            - 栈和函数调用有关。
          explanation: 调用总是按相反的顺序结束，所以能用栈来管理。
          probe: 函数里的循环变量存在哪里？之后它会怎样？
      - id: dynamic
        weight: 3
        en:
          text: Heap memory is allocated dynamically and lives until it is freed or garbage-collected.
          also:
            - Things on the heap stay around after the function ends, until cleaned up.
            - Heap objects come from malloc or new and are released by free or the GC.
          wrong:
            - Heap memory is released automatically when the function that allocated it returns.
            - The size of every heap allocation has to be known at compile time.
          near:
            - The heap is used for other kinds of data.
          explanation: The heap suits data whose size or lifetime is unknown in advance.
          probe: A function builds a large list and hands it to its caller. Where is the list, and when does it go away?
        zh:
          text: 堆内存是动态分配的，直到被释放或被垃圾回收才消失。
          also:
            - 堆上的东西函数结束后还在，要有人来清理。
            - 堆对象由 malloc 或 new 申请，靠 free 或 GC 回收。
          wrong:
            - 分配堆内存的函数一返回，这块内存就自动释放。
            - 每次堆分配的大小都必须在编译期确定。
          near:
            - 堆是用来放另一类数据的。
          explanation: 大小或生命周期事先不确定的数据适合放在堆上。
          probe: 函数构造了一个大列表交给调用方，这个列表在哪里？什么时候消失？
      - id: speed
        weight: 1
        en:
          text: Stack allocation is faster than heap allocation because it only moves a pointer.
          also:
            - Getting space on the stack is almost free, and the heap takes more work.
            - The stack just adjusts the stack pointer, while the allocator must find a free block.
          wrong:
            - Heap allocation is the faster one, since the stack has to search for a free block.
            - Stack allocation is faster because the stack is built from quicker memory chips.
          near:
            - They don't perform quite the same.
          explanation: Heap blocks are freed in any order, which needs bookkeeping.
          probe: What work does it take to obtain a hundred bytes from each?
        zh:
          text: 栈分配只需移动指针，比堆分配快。
          also:
            - 在栈上要空间几乎没有成本，堆上要麻烦得多。
            - 栈只调整栈指针，堆要由分配器查找空闲块。
          wrong:
            - 堆分配更快，因为栈得去找空闲块。
            - 栈分配快，是因为栈用的内存芯片更快。
          near:
            - 两者的性能不太一样。
          explanation: 堆内存的释放顺序不固定，需要额外的管理。
          probe: 从两边各拿一百个字节，分别要做哪些工作？
      - id: size
        weight: 2
        en:
          text: The stack is much smaller than the heap, so deep recursion can overflow it.
          also:
            - The stack has little room, and big data belongs on the heap.
            - Each thread's stack is limited to a few megabytes, hence stack overflow.
          wrong:
            - The stack is the larger region, so that is where big arrays belong.
            - Runaway recursion in C overflows the heap, because that's where frames are kept.
          near:
            - Neither of them is unlimited.
          explanation: Every unfinished call keeps its frame.
          probe: A function calls itself a million times on a machine with plenty of RAM. What happens, and why?
        zh:
          text: 栈比堆小得多，递归太深会栈溢出。
          also:
            - 栈的空间很有限，大数据要放堆上。
            - 每个线程的栈只有几 MB，超了就 stack overflow。
          wrong:
            - 栈的空间更大，所以大数组应该放栈上。
            - C 里递归太深撑爆的是堆，因为栈帧存在堆里。
          near:
            - 两者的空间都不是无限的。
          explanation: 每个没结束的调用都占着自己的栈帧。
          probe: 机器内存很充足，一个函数递归调用自己一百万层会怎样？为什么？
    misconceptions:
      - id: stack-in-cpu
        point: speed
        en:
          text: The stack is inside the CPU, and only the heap is in RAM.
          also:
            - The stack is stored in a special, faster kind of memory.
          challenge: Where would a thousand threads keep a stack of several megabytes each?
          correction: Both are ordinary memory in the same address space. They differ in how they are managed.
        zh:
          text: 栈在 CPU 里面，只有堆在内存里。
          also:
            - 栈用的是一种更快的特殊存储器。
          challenge: 一千个线程、每个几 MB 的栈，都放在哪里？
          correction: 两者都是同一地址空间里的普通内存，区别在于管理方式。
    traps:
      - id: primitives-always-stack
        weight: 2
        point: frames
        en:
          text: Primitive values always live on the stack.
          also:
            - An int goes on the stack, even when it's a field of a heap object.
          fact: A primitive field lives wherever its containing object lives.
          why: Placement follows ownership and lifetime, rather than type.
          check: Where is an int field of a heap object stored?
          right: On the heap
          wrong: On the stack
        zh:
          text: 基本类型的值总是放在栈上。
          also:
            - int 就是在栈上，哪怕它是堆上对象的字段。
          fact: 基本类型的字段和它所属的对象存放在一起。
          why: 放在哪里取决于归属和生命周期，而不是类型。
          check: 堆上对象的 int 字段存在哪里？
          right: 堆上
          wrong: 栈上
      - id: one-stack
        weight: 2
        point: frames
        en:
          text: All the threads of a process share one stack.
          also:
            - There's one stack and one heap per program, however many threads it runs.
          fact: Each thread of a process has its own stack.
          why: Every thread has a separate chain of calls, while the heap is shared.
          check: How many user stacks does a process with four threads have?
          right: Four
          wrong: One
        zh:
          text: 一个进程的所有线程共用一个栈。
          also:
            - 不管开多少线程，一个程序就一个栈、一个堆。
          fact: 进程里的每个线程都有自己的栈。
          why: 每个线程的调用链是独立的，堆才是共享的。
          check: 有四个线程的进程有几个用户栈？
          right: 四个
          wrong: 一个
      - id: globals-on-heap
        weight: 2
        en:
          text: In C, global and static variables live on the heap.
          also:
            - Anything that outlives a call, like a C global, is heap memory.
          fact: In C, global and static variables live in the data and BSS segments.
          why: That storage is laid out when the program loads.
          check: Where does a C global variable live?
          right: In the static data area
          wrong: In the heap area
        zh:
          text: C 语言的全局变量和静态变量在堆上。
          also:
            - 比函数活得久的都在堆里，比如 C 的全局变量。
          fact: C 语言的全局变量和静态变量在数据段和 BSS 段。
          why: 这些空间在程序加载时就安排好了。
          check: C 的全局变量存放在哪里？
          right: 静态数据区
          wrong: 堆区
      - id: malloc-syscall
        weight: 2
        point: speed
        en:
          text: Every heap allocation makes a system call.
          also:
            - The heap is slow because each malloc has to go and ask the kernel.
          fact: Most heap allocations are served in user space.
          why: The allocator gets large regions from the kernel and divides them up.
          check: When does `malloc` enter the kernel?
          right: When it needs more memory
          wrong: On every call
        zh:
          text: 每次堆分配都要发起系统调用。
          also:
            - 堆慢是因为每 malloc 一次都得找内核要。
          fact: 大多数堆分配在用户态就完成了。
          why: 分配器向内核批量要内存，再自己切分。
          check: '`malloc` 什么时候会进入内核？'
          right: 手头内存不够时
          wrong: 每次调用时
      - id: heap-data-structure
        weight: 1
        point: dynamic
        en:
          text: The memory heap is organised as a binary heap.
          also:
            - It's called that because it's the same tree as in a priority queue.
          fact: The memory heap is unrelated to the binary heap data structure.
          why: Allocators typically use free lists and size classes.
          check: How do allocators typically organise the heap?
          right: Free lists and size classes
          wrong: As one binary heap
        zh:
          text: 内存里的堆是按二叉堆组织的。
          also:
            - 之所以叫堆，是因为它和优先队列是同一种树。
          fact: 内存里的堆和二叉堆这种数据结构无关。
          why: 分配器一般使用空闲链表和大小分级。
          check: 分配器一般怎么组织堆？
          right: 空闲链表和大小分级
          wrong: 组织成一个二叉堆
      - id: gc-no-leaks
        weight: 2
        point: dynamic
        en:
          text: A garbage collector makes heap leaks impossible.
          also:
            - In Java or Go you can't leak, since anything you've finished with gets collected.
          fact: A garbage-collected program can still leak by keeping references.
          why: The collector frees only unreachable objects.
          check: Which objects does a garbage collector free?
          right: Those no longer reachable
          wrong: All those no longer needed
        zh:
          text: 有了垃圾回收就不可能发生堆内存泄漏。
          also:
            - Java、Go 不会泄漏，用完的东西都会被回收。
          fact: 有垃圾回收的程序，一直持有引用也会泄漏。
          why: 回收器只释放不可达的对象。
          check: 垃圾回收器释放哪些对象？
          right: 已经不可达的
          wrong: 所有不再需要的
      - id: stack-grows-up
        weight: 1
        en:
          text: On x86-64 the stack grows towards higher addresses.
          also:
            - Each call bumps the stack pointer up, and the heap comes down to meet it.
          fact: On x86-64 the stack grows towards lower addresses.
          why: A push subtracts from the stack pointer.
          check: What does a push do to the stack pointer on x86-64?
          right: Decreases it
          wrong: Increases it
        zh:
          text: x86-64 上栈向高地址增长。
          also:
            - 每调用一次栈指针就往高地址走，堆则从上往下长。
          fact: x86-64 上栈向低地址增长。
          why: 压栈会让栈指针减小。
          check: x86-64 上压栈时栈指针怎么变？
          right: 减小
          wrong: 增大
    stretch:
      en:
        probe: What should happen if a function returns the address of one of its local variables?
        text: The pointer dangles once the frame is gone, unless the compiler moves the variable to the heap.
        also:
          - In C it is a dangling pointer; escape analysis would put it on the heap.
        explanation: The next call reuses that part of the stack.
      zh:
        probe: 如果函数返回了自己某个局部变量的地址，会发生什么？
        text: 栈帧销毁后指针就悬空了，除非编译器把变量挪到堆上。
        also:
          - 在 C 里是悬空指针，有逃逸分析的语言会把它分配到堆上。
        explanation: 下一次调用会复用那块栈空间。

  - slug: os-system-calls
    level: 2
    tags: [kernel, linux, style-china-internet, style-big-tech]
    en:
      text: Why does an operating system separate user mode from kernel mode, and what happens when your program makes a system call such as `read`?
      model_answer: >-
        The split is for protection. Application code runs with limited privileges, so a bug cannot drive the
        hardware or overwrite the kernel or another program. To read a file, the program puts a call number
        and arguments in registers and executes a special instruction, which switches the CPU to kernel mode
        at a fixed entry point. The kernel checks the arguments and permissions, does the work and returns the
        result to user mode. That round trip costs much more than a normal function call, which is why
        libraries buffer small reads and writes into larger ones.
      hint: Imagine a machine on which any program could run any instruction.
      clarification: Take Linux on an ordinary CPU. I do not need register names or the file system's internals.
    zh:
      text: 操作系统为什么要区分用户态和内核态？程序发起 `read` 这样的系统调用时会发生什么？
      model_answer: >-
        区分是为了保护。应用代码的权限受限，即使有 bug 也不能直接操作硬件，或者改坏内核和别的程序。要读文件时，程序把调用号和参数放进寄存器，执行一条特殊指令，CPU 就从固定入口切换到内核态。内核检查参数和权限，把事情做完，再带着结果回到用户态。这一来一回比普通函数调用贵得多，所以标准库会用缓冲把小的读写攒成大的。
      hint: 想象一台任何程序都能执行任何指令的机器。
      clarification: 以普通 CPU 上的 Linux 为例，不用讲寄存器名称和文件系统的内部实现。
    key_points:
      - id: protection
        weight: 3
        en:
          text: User mode restricts privileges, so programs cannot directly touch hardware or kernel memory.
          also:
            - It stops a buggy program from wrecking the whole machine.
            - Privileged instructions run only in kernel mode, for protection and isolation.
          wrong:
            - User mode can touch hardware directly, and kernel mode just does it faster.
            - The compiler enforces the split by refusing to emit privileged instructions.
          near:
            - The two modes exist for good reasons.
          explanation: The CPU enforces the boundary, so it does not rely on programs behaving well.
          probe: What could go wrong if every application could drive the disk by itself?
        zh:
          text: 用户态的权限受限，程序不能直接访问硬件和内核内存。
          also:
            - 防止一个有问题的程序把整台机器搞坏。
            - 特权指令只能在内核态执行，起到保护和隔离的作用。
          wrong:
            - 用户态也能直接操作硬件，内核态只是更快。
            - 这种隔离靠编译器保证，它不会生成特权指令。
          near:
            - 分成两种状态是有道理的。
          explanation: 这条边界由 CPU 强制执行，不靠程序自觉。
          probe: 如果每个应用都能自己操作磁盘，会出什么问题？
      - id: trap
        weight: 3
        en:
          text: A system call uses a special instruction to trap into kernel mode at a fixed entry point.
          also:
            - The program asks the kernel, and the CPU switches over to run kernel code.
            - It sets the call number and executes syscall or a software interrupt.
          wrong:
            - A system call is an ordinary function call to any kernel address the program chooses.
            - The program sets the mode bit to kernel itself and then carries on in its own code.
          near:
            - Control has to get to the kernel somehow.
          explanation: A controlled entry stops programs from jumping to arbitrary kernel code.
          probe: How does execution get from your code to the operating system's code?
        zh:
          text: 系统调用通过特殊指令，从固定入口陷入内核态。
          also:
            - 程序向内核发出请求，CPU 切过去执行内核代码。
            - 设置好调用号，用 syscall 指令或软中断 trap 进内核。
          wrong:
            - 系统调用就是普通的函数调用，想跳到内核哪个地址都行。
            - 程序自己把模式位改成内核态，再接着执行自己的代码。
          near:
            - 控制权总得交到内核手里。
          explanation: 入口受控，程序就不能随意跳到任意内核代码。
          probe: 执行流程是怎么从你的代码转到操作系统代码的？
      - id: serve
        weight: 2
        en:
          text: The kernel validates the request, performs it and returns the result to user mode.
          also:
            - The kernel checks you are allowed, fetches the data and hands control back.
            - The handler verifies the arguments, copies data to the user buffer and returns.
          wrong:
            - The C library checks permissions, so the kernel trusts whatever arguments it gets.
            - After the call, the program keeps running in kernel mode until it exits.
          near:
            - The kernel then does its part.
          explanation: The kernel acts for the program without trusting it.
          probe: Once the operating system has control, what does it do before your next line runs?
        zh:
          text: 内核校验请求、完成操作，再把结果返回用户态。
          also:
            - 内核看你有没有权限，取到数据后再交还控制权。
            - 处理函数检查参数，把数据拷到用户缓冲区后返回。
          wrong:
            - 权限是 C 库检查的，内核对传来的参数完全信任。
            - 调用结束后，程序一直留在内核态，直到退出。
          near:
            - 接下来就是内核的事了。
          explanation: 内核替程序做事，但并不信任程序。
          probe: 操作系统拿到控制权以后，到你的下一行代码执行之前，它做了什么？
      - id: cost
        weight: 1
        en:
          text: A system call costs more than a function call, so programs batch their I/O.
          also:
            - Going in and out of the kernel is slow, so do it less often.
            - Mode switches have overhead, which buffering amortises.
          wrong:
            - A system call costs the same as a function call, so batching gains nothing.
            - Reading one byte per call is the fastest way, since each call does less.
          near:
            - Performance comes into it as well.
          explanation: Each crossing saves and restores state, however little data it carries.
          probe: Why is fetching a cached file one byte at a time so slow?
        zh:
          text: 系统调用比函数调用开销大，所以 I/O 要尽量批量做。
          also:
            - 进出内核很费时间，要少调几次。
            - 用户态和内核态切换有开销，可以用 buffer 摊薄。
          wrong:
            - 系统调用和函数调用开销一样，批量做没有意义。
            - 每次只读一个字节最快，因为每次调用干的活少。
          near:
            - 这里也涉及性能。
          explanation: 不管数据多少，每次进出都要保存和恢复状态。
          probe: 文件已经在缓存里了，为什么一个字节一个字节地读还是很慢？
    misconceptions:
      - id: root-is-kernel
        point: protection
        en:
          text: Programs run by root execute in kernel mode.
          also:
            - Using sudo puts the process into kernel mode.
          challenge: When a program run by root follows a null pointer, does the program crash or the machine?
          correction: Root is an identity that the kernel checks. Its programs still run in user mode and make system calls.
        zh:
          text: root 用户运行的程序是在内核态执行的。
          also:
            - 加上 sudo，进程就进入内核态了。
          challenge: root 运行的程序访问了空指针，崩溃的是程序还是整台机器？
          correction: root 只是内核检查的一种身份，它的程序仍在用户态运行，同样要走系统调用。
    traps:
      - id: always-switches-process
        weight: 2
        point: trap
        en:
          text: Every Linux system call switches to a separate kernel process.
          also:
            - On a read, my thread is descheduled and a kernel process takes over the job.
          fact: A Linux system call runs on the calling thread, in kernel mode.
          why: Another task runs only if the call blocks or is pre-empted.
          check: Which thread runs the kernel's code for a `read`?
          right: The calling thread
          wrong: A separate kernel process
        zh:
          text: Linux 每次系统调用都要切换到一个单独的内核进程。
          also:
            - 一调 read，我的线程就被换下去，由内核进程接手。
          fact: Linux 的系统调用由发起调用的线程在内核态执行。
          why: 只有阻塞或被抢占时才会换别的任务运行。
          check: '`read` 的内核代码由哪个线程执行？'
          right: 发起调用的线程
          wrong: 单独的内核进程
      - id: read-always-disk
        weight: 2
        point: serve
        en:
          text: Every `read` of a file goes to the disk.
          also:
            - Each time you call it, the kernel has the drive fetch those bytes.
          fact: A `read` of a file is served from the page cache when possible.
          why: The disk is needed only on a cache miss.
          check: Where does a repeated `read` of the same data usually come from?
          right: The page cache
          wrong: The disk
        zh:
          text: 每次 `read` 文件都要访问磁盘。
          also:
            - 每调一次，内核都让硬盘去取这些字节。
          fact: '`read` 文件时会优先从页缓存取数据。'
          why: 缓存未命中才需要访问磁盘。
          check: 重复 `read` 同一段数据，通常从哪里取？
          right: 页缓存
          wrong: 磁盘
      - id: printf-is-syscall
        weight: 2
        point: cost
        en:
          text: '`printf` and `malloc` are system calls.'
          also:
            - Things like printf or malloc trap into the kernel every time you use them.
          fact: '`printf` and `malloc` are library functions that sometimes make system calls.'
          why: They buffer output and pool memory in user space.
          check: What are `printf` and `malloc`?
          right: Library functions
          wrong: System calls
        zh:
          text: '`printf` 和 `malloc` 是系统调用。'
          also:
            - 像 printf、malloc 这些，每用一次都会陷入内核。
          fact: '`printf` 和 `malloc` 是库函数，有时才发起系统调用。'
          why: 它们在用户态缓冲输出、缓存内存。
          check: '`printf` 和 `malloc` 属于什么？'
          right: 库函数
          wrong: 系统调用
      - id: rings-swapped
        weight: 1
        point: protection
        en:
          text: On x86 the kernel runs in ring 3 and applications in ring 0.
          also:
            - Your code starts in ring zero, and the call lifts it to ring three.
          fact: On x86 the kernel runs in ring 0 and applications in ring 3.
          why: A lower ring number means more privilege.
          check: Which x86 ring does the kernel run in?
          right: Ring 0
          wrong: Ring 3
        zh:
          text: x86 上内核运行在 ring 3，应用运行在 ring 0。
          also:
            - 用户代码在 0 环，系统调用把它提升到 3 环。
          fact: x86 上内核运行在 ring 0，应用运行在 ring 3。
          why: 数字越小，特权越高。
          check: x86 上内核运行在哪个特权级？
          right: ring 0
          wrong: ring 3
      - id: only-way-in
        weight: 2
        point: trap
        en:
          text: System calls are the only way the CPU enters kernel mode.
          also:
            - Unless the program makes a syscall, the kernel never gets to run.
          fact: Interrupts and exceptions also put the CPU in kernel mode.
          why: That is how timers pre-empt programs and page faults get handled.
          check: What can bring the CPU into kernel mode?
          right: System calls, interrupts and exceptions
          wrong: Only explicit system calls
        zh:
          text: 系统调用是 CPU 进入内核态的唯一途径。
          also:
            - 程序不发系统调用，内核就没机会运行。
          fact: 中断和异常也会让 CPU 进入内核态。
          why: 时钟抢占和缺页处理就是这样发生的。
          check: 什么会让 CPU 进入内核态？
          right: 系统调用、中断和异常
          wrong: 只有主动的系统调用
      - id: same-stack
        weight: 1
        point: trap
        en:
          text: The Linux kernel runs a system call on the program's user stack.
          also:
            - It just pushes its frames on top of my own stack and carries on.
          fact: The Linux kernel runs a system call on the thread's kernel stack.
          why: User memory cannot be trusted to hold kernel state.
          check: Which stack does kernel code use during a system call?
          right: A separate kernel stack
          wrong: The caller's user stack
        zh:
          text: Linux 内核在程序的用户栈上执行系统调用。
          also:
            - 内核就把栈帧接着压在我自己的栈上继续跑。
          fact: Linux 内核在该线程的内核栈上执行系统调用。
          why: 用户内存不可信，不能用来保存内核状态。
          check: 系统调用期间，内核代码用哪个栈？
          right: 单独的内核栈
          wrong: 调用者的用户栈
      - id: int80-modern
        weight: 1
        point: trap
        en:
          text: 64-bit x86 Linux programs normally enter the kernel with `int 0x80`.
          also:
            - On a modern x86-64 box, read fires software interrupt eighty.
          fact: 64-bit x86 Linux programs normally enter the kernel with the `syscall` instruction.
          why: '`int 0x80` is the older, slower 32-bit interface.'
          check: Which instruction makes a normal system call on x86-64 Linux?
          right: syscall
          wrong: int 0x80
        zh:
          text: 64 位 x86 Linux 程序通常用 `int 0x80` 进入内核。
          also:
            - 现在的 x86-64 机器上，read 就是触发 0x80 号软中断。
          fact: 64 位 x86 Linux 程序通常用 `syscall` 指令进入内核。
          why: '`int 0x80` 是更老、更慢的 32 位接口。'
          check: x86-64 Linux 通常用哪条指令发起系统调用？
          right: syscall
          wrong: int 0x80
    stretch:
      en:
        probe: Reading the clock on Linux usually does not enter the kernel at all. How is that possible?
        text: The kernel maps code and time data into each process through the vDSO.
        also:
          - It reads a shared read-only page that the kernel keeps up to date.
        explanation: Data that is safe to expose needs no change of privilege.
      zh:
        probe: 在 Linux 上读取时钟通常根本不进内核，这是怎么做到的？
        text: 内核通过 vDSO 把代码和时间数据映射到每个进程里。
        also:
          - 直接读一个由内核更新的只读共享页。
        explanation: 可以公开的数据不需要切换权限就能读。

  - slug: os-virtual-memory
    level: 2
    parent: os-stack-vs-heap
    tags: [memory, virtual-memory, style-china-internet, style-big-tech]
    en:
      text: Two processes print the same memory address but find different values there. How does virtual memory make that work, and what does it buy us?
      model_answer: >-
        The address is virtual. Memory is divided into pages, and each process has a page table that the MMU
        uses to translate its addresses to physical frames, so the same number leads to different places. A
        cache called the TLB remembers recent translations to keep that quick. The main gain is isolation: each
        process has a private address space, so it cannot read or corrupt the memory of another. The other is
        flexibility: a page needs RAM only once it is used, and idle pages can go to disk, so programs can have
        more address space than the machine has memory.
      hint: Ask whether the number a program prints is the one the memory chips see.
      clarification: I mean paged virtual memory on a modern operating system, at the level of ideas.
    zh:
      text: 两个进程打印出同一个内存地址，里面的值却不一样。虚拟内存是怎么做到这一点的？它带来了什么好处？
      model_answer: >-
        因为打印出来的是虚拟地址。内存按页划分，每个进程有自己的页表，MMU 靠它把地址翻译到物理页框，所以同一个数字会指向不同的位置。最近用过的翻译结果缓存在 TLB 里，速度才不受影响。最大的好处是进程隔离，各自的地址空间互相独立，不能读写其他进程的内存。另一个好处是灵活，页面用到时才占内存，不用的还能换到磁盘，所以程序的地址空间可以比物理内存大。
      hint: 想想程序打印的那个数字，是不是内存条看到的地址。
      clarification: 我问的是现代操作系统的分页式虚拟内存，讲清思路就行。
    key_points:
      - id: translation
        weight: 3
        en:
          text: Each process has its own page table, which maps virtual addresses to physical memory.
          also:
            - The addresses are not real, and are translated differently for each process.
            - The MMU translates virtual pages to physical frames through per-process page tables.
          wrong:
            - All processes share one page table, which maps each address to a single place.
            - The printed address is physical, and the kernel swaps its contents on each switch.
          near:
            - The address isn't quite what it seems.
          explanation: The same virtual page can map to a different frame in each process.
          probe: How does the hardware get from a pointer to an actual place in RAM?
        zh:
          text: 每个进程有自己的页表，把虚拟地址映射到物理内存。
          also:
            - 地址不是真实的，每个进程会被翻译到不同的位置。
            - MMU 通过各进程的 page table 把虚拟页转换成物理页框。
          wrong:
            - 所有进程共用一张页表，每个地址只对应一个位置。
            - 打印出来的是物理地址，每次切换时内核把里面的内容换掉。
          near:
            - 这个地址不是表面上那么简单。
          explanation: 同一个虚拟页在不同进程里可以对应不同的页框。
          probe: 硬件是怎么从一个指针找到内存条上的实际位置的？
      - id: isolation
        weight: 3
        en:
          text: Virtual memory isolates processes, so one cannot read or overwrite another's memory.
          also:
            - Every program gets a private space and cannot mess up the others.
            - Separate address spaces provide memory protection.
          wrong:
            - A process can read another's memory just by dereferencing the same address.
            - Processes are isolated because the compiler gives each program different addresses.
          near:
            - There is a safety benefit too.
          explanation: Only the kernel can change the mappings.
          probe: A program writes through a random pointer. Why is the database next to it unharmed?
        zh:
          text: 虚拟内存隔离了进程，一个进程不能读写另一个进程的内存。
          also:
            - 每个程序都有自己的一片空间，互不干扰。
            - 独立的地址空间提供了内存保护。
          wrong:
            - 一个进程只要访问同样的地址，就能读到另一个进程的内存。
            - 进程能隔离，是因为编译器给每个程序分配了不同的地址。
          near:
            - 它在安全方面也有好处。
          explanation: 映射关系只有内核才能修改。
          probe: 一个程序往随机的指针里写数据，为什么旁边的数据库不受影响？
      - id: on-demand
        weight: 2
        en:
          text: Pages are loaded on demand and can be swapped out, so address space can exceed physical RAM.
          also:
            - Only the parts in use need to be in real memory.
            - Demand paging and swap let programs use more memory than is installed.
          wrong:
            - A program's whole address space must be in RAM before it can start.
            - The virtual address space can be no larger than the installed RAM.
          near:
            - It makes memory use more flexible.
          explanation: Most programs use only a small part of their memory at any moment.
          probe: How can programs that together ask for 20 GB run on an 8 GB machine?
        zh:
          text: 页面按需加载，也可以换出，所以地址空间可以大于物理内存。
          also:
            - 只有正在用的部分才需要放在真实内存里。
            - 靠按需调页和 swap，程序能用比实际更多的内存。
          wrong:
            - 程序的整个地址空间都装进内存以后才能运行。
            - 虚拟地址空间不能超过物理内存的大小。
          near:
            - 它让内存的使用更灵活。
          explanation: 多数程序在某一时刻只用到一小部分内存。
          probe: 几个程序一共申请了 20 GB，为什么能在 8 GB 的机器上运行？
      - id: tlb
        weight: 1
        en:
          text: The TLB caches recent address translations to keep memory access fast.
          also:
            - The CPU remembers the mappings it has just used.
            - A TLB hit avoids walking the page table.
          wrong:
            - The TLB caches the data in recently used pages.
            - The TLB is a table on disk that lists the swapped-out pages.
          near:
            - The hardware has a trick to help with speed.
          explanation: A full table walk takes several extra memory reads.
          probe: Why does all this indirection not make every memory access several times slower?
        zh:
          text: TLB 缓存最近的地址转换结果，让访存保持高效。
          also:
            - CPU 会记住刚用过的映射。
            - 命中快表就不用再查页表。
          wrong:
            - TLB 缓存的是最近用过的页里的数据。
            - TLB 是磁盘上的一张表，记录被换出的页。
          near:
            - 硬件上有个提速的办法。
          explanation: 完整查一次页表要多访问好几次内存。
          probe: 多了这一层，为什么每次访存没有慢上好几倍？
    misconceptions:
      - id: just-swap
        point: translation
        en:
          text: Virtual memory is just disk space used as extra RAM.
          also:
            - With swap turned off there is no virtual memory.
          challenge: On a server with no swap, how do two processes still use the same address?
          correction: Virtual memory is address translation. Swapping is one optional use of it.
        zh:
          text: 虚拟内存就是拿硬盘当内存用。
          also:
            - 关掉 swap 就没有虚拟内存了。
          challenge: 在没有 swap 的服务器上，两个进程为什么还能用同一个地址？
          correction: 虚拟内存的核心是地址转换，swap 只是它的一种可选用途。
    traps:
      - id: kernel-translates
        weight: 2
        point: translation
        en:
          text: The kernel translates each memory access in software.
          also:
            - Whenever you touch a pointer, the OS steps in and looks up the page table.
          fact: The MMU translates each memory access in hardware.
          why: The kernel sets up the tables and steps in on faults.
          check: What translates an ordinary memory access?
          right: The MMU
          wrong: Kernel code
        zh:
          text: 每次访存都由内核用软件做地址转换。
          also:
            - 每用一次指针，操作系统都要介入去查页表。
          fact: 每次访存都由 MMU 用硬件做地址转换。
          why: 内核负责建立页表，缺页时才介入。
          check: 普通的访存由谁转换地址？
          right: MMU
          wrong: 内核代码
      - id: tlb-miss-fault
        weight: 2
        point: tlb
        en:
          text: A TLB miss causes a page fault.
          also:
            - If the translation isn't in the TLB, you fault and the page is loaded from disk.
          fact: A TLB miss causes a page table walk.
          why: A fault happens only if the entry is missing or forbids the access.
          check: What follows a TLB miss on a mapped page on x86?
          right: A page table walk
          wrong: A page fault
        zh:
          text: TLB 未命中会引发缺页异常。
          also:
            - TLB 里查不到，就缺页了，得从磁盘把页读进来。
          fact: TLB 未命中会引发一次页表查找。
          why: 只有页表项不存在或权限不符才会缺页。
          check: x86 上访问已映射的页但 TLB 未命中，接下来是什么？
          right: 查页表
          wrong: 缺页异常
      - id: contiguous-physical
        weight: 2
        point: translation
        en:
          text: Contiguous virtual memory is also contiguous in physical RAM.
          also:
            - A big array sits in one unbroken run of frames, just shifted by an offset.
          fact: Contiguous virtual memory can be scattered across physical RAM.
          why: Each page is mapped independently.
          check: Where can two adjacent virtual pages be in RAM?
          right: In any two frames
          wrong: Only in adjacent frames
        zh:
          text: 连续的虚拟内存在物理内存里也是连续的。
          also:
            - 一个大数组占的就是一整段连着的页框，只差一个偏移。
          fact: 连续的虚拟内存在物理内存里可以是分散的。
          why: 每一页都是独立映射的。
          check: 相邻的两个虚拟页在物理内存里可以在哪？
          right: 任意两个页框
          wrong: 只能是相邻页框
      - id: page-size
        weight: 1
        en:
          text: The standard page size on x86-64 is 4 MB.
          also:
            - Memory is cut into pages, normally four megabytes each.
          fact: The standard page size on x86-64 is 4 KB.
          why: Larger pages of 2 MB or 1 GB are optional.
          check: How big is a standard x86-64 page?
          right: 4 KB
          wrong: 4 MB
        zh:
          text: x86-64 的标准页大小是 4 MB。
          also:
            - 内存被切成一页一页，一般每页四兆。
          fact: x86-64 的标准页大小是 4 KB。
          why: 2 MB 或 1 GB 的大页是可选的。
          check: x86-64 的标准页有多大？
          right: 4 KB
          wrong: 4 MB
      - id: multilevel-faster
        weight: 2
        point: translation
        en:
          text: Multi-level page tables exist to make lookups faster.
          also:
            - They use four levels because that's quicker to search than one flat table.
          fact: Multi-level page tables exist to save memory.
          why: Unused ranges need no tables, though each walk takes more steps.
          check: What do multi-level page tables save?
          right: Memory space
          wrong: Lookup time
        zh:
          text: 多级页表是为了让查找更快。
          also:
            - 分成四级，是因为比一张大表查得快。
          fact: 多级页表是为了节省内存。
          why: 没用到的地址范围不用建表，但每次查找的步数更多。
          check: 多级页表节省的是什么？
          right: 内存空间
          wrong: 查找时间
      - id: no-shared-frames
        weight: 2
        point: isolation
        en:
          text: A physical page can be mapped by only one process.
          also:
            - Each frame has a single owner, so every process loads its own copy of libc.
          fact: A physical page can be mapped by several processes.
          why: Shared libraries and copy-on-write depend on it.
          check: How many copies of a shared library's code does RAM usually hold?
          right: One for all processes
          wrong: One per process
        zh:
          text: 一个物理页只能被一个进程映射。
          also:
            - 每个页框只有一个主人，所以每个进程都得自己加载一份 libc。
          fact: 一个物理页可以被多个进程映射。
          why: 共享库和写时复制都依赖这一点。
          check: 共享库的代码在内存里通常有几份？
          right: 所有进程共用一份
          wrong: 每个进程一份
      - id: malloc-commits
        weight: 2
        point: on-demand
        en:
          text: On Linux, a large `malloc` takes physical memory immediately.
          also:
            - Ask for a gigabyte and a gigabyte of RAM is gone before you touch it.
          fact: On Linux, a large `malloc` takes physical memory as its pages are used.
          why: Until then it is just a reserved address range.
          check: When does a large `malloc` get physical pages on Linux?
          right: On first use
          wrong: During the call
        zh:
          text: Linux 上 `malloc` 一大块内存会立即占用物理内存。
          also:
            - 申请 1 个 G，还没碰它，物理内存就少了 1 个 G。
          fact: Linux 上 `malloc` 的大块内存用到时才占用物理内存。
          why: 在那之前它只是一段保留的地址。
          check: Linux 上大块的 `malloc` 什么时候得到物理页？
          right: 首次使用时
          wrong: 调用期间
    stretch:
      en:
        probe: Why are page tables built in several levels rather than as one flat array?
        text: Address spaces are sparse, so lower-level tables are allocated only for the regions in use.
        also:
          - A flat table would be enormous; multiple levels skip the unused ranges.
        explanation: A flat table for 48-bit addresses and 4 KB pages would take 512 GB per process.
      zh:
        probe: 页表为什么要做成多级的，而不是一个大数组？
        text: 地址空间很稀疏，只需要给用到的区域分配下级页表。
        also:
          - 单级页表太占内存，多级可以跳过没用到的范围。
        explanation: 48 位地址、4 KB 页的单级页表，每个进程就要 512 GB。

  - slug: os-ipc
    level: 2
    parent: os-process-vs-thread
    tags: [processes, ipc, linux, style-china-internet, style-enterprise]
    en:
      text: Two processes on one machine need to exchange data. What mechanisms could they use, and how would you choose?
      model_answer: >-
        For a simple one-way stream, such as a parent feeding a child, I would use a pipe. For requests and
        replies I would use a socket: a Unix domain socket locally, or TCP if one side may move to another
        machine. For large volumes, shared memory is the quickest, because both processes map the same pages
        and nothing is copied through the kernel. The catch is that they must then coordinate access
        themselves, with a semaphore or a lock. Kernel message queues keep message boundaries, and signals are
        good only for small notifications such as asking for a reload.
      hint: Consider how much data there is, which way it flows, and whether both will always be on one machine.
      clarification: I mean what a Unix-like operating system provides, not a database or a message broker.
    zh:
      text: 同一台机器上的两个进程需要交换数据，有哪些通信方式？你会怎么选？
      model_answer: >-
        如果只是单向的数据流，比如父进程给子进程喂数据，我会用管道。如果是一问一答，就用 socket，本机用 Unix 域套接字，将来可能跨机器就用 TCP。数据量大时共享内存最快，两个进程映射同一批页面，不用经过内核拷贝。代价是要自己用信号量或锁来协调读写。另外，内核的消息队列能保留消息边界，信号只适合“重新加载配置”这类简单通知。
      hint: 考虑数据量有多大、往哪个方向传，以及双方是不是永远在一台机器上。
      clarification: 我问的是类 Unix 系统本身提供的机制，不包括数据库和消息中间件。
    key_points:
      - id: pipes
        weight: 2
        en:
          text: A pipe carries a one-way byte stream, typically between related processes.
          also:
            - One program writes into a pipe and the other reads from it.
            - Use an anonymous pipe for parent and child, or a named FIFO otherwise.
          wrong:
            - A single Linux pipe is full duplex, carrying data in both directions.
            - A pipe keeps each write as a separate message for the reader.
          near:
            - Pipes are one of the classic options.
          explanation: The kernel buffers the data and makes a fast writer wait.
          probe: How does a shell get the output of one command into the next?
        zh:
          text: 管道传输单向的字节流，常用于有亲缘关系的进程。
          also:
            - 一个进程往管道里写，另一个从里面读。
            - 父子进程用匿名管道，无关进程用命名管道 FIFO。
          wrong:
            - Linux 的一个管道是全双工的，两个方向都能传。
            - 管道会把每次写入作为一条独立的消息交给读端。
          near:
            - 管道是很经典的一种方式。
          explanation: 内核负责缓冲，写得太快的一方会被阻塞。
          probe: shell 是怎么把一条命令的输出交给下一条命令的？
      - id: sockets
        weight: 2
        en:
          text: Sockets give two-way communication, locally or across machines.
          also:
            - Connect them with a socket, which also works over the network.
            - Use a Unix domain socket on one host and TCP between hosts.
          wrong:
            - Sockets work only between different machines, so they're no use here.
            - A socket is one-way, so replies need a second connection.
          near:
            - Sockets are another possibility.
          explanation: The same programming model works locally and remotely.
          probe: They exchange requests and replies, and one may later move to another server. What fits?
        zh:
          text: 套接字支持双向通信，本机和跨机器都能用。
          also:
            - 用 socket 连起来，走网络也可以。
            - 本机用 Unix domain socket，跨主机用 TCP。
          wrong:
            - 套接字只能用于不同机器之间，这里用不上。
            - 套接字是单向的，回复得再建一条连接。
          near:
            - 套接字也是一种选择。
          explanation: 本地和远程可以用同一套编程模型。
          probe: 双方要一问一答，其中一个以后可能迁到别的服务器，用什么合适？
      - id: shared-memory
        weight: 3
        en:
          text: Shared memory is the fastest option because data is not copied through the kernel.
          also:
            - Both processes look at the same piece of memory, so nothing has to be sent.
            - Map a common region with mmap or shm for zero-copy exchange.
          wrong:
            - Shared memory is slow, because every access is a system call.
            - Shared memory is fast because the kernel copies each write to the other process in the background.
          near:
            - Shared memory is worth considering for some workloads.
          explanation: After set-up, an exchange is just ordinary memory access.
          probe: They must pass gigabytes of video frames a second. What would you use, and why?
        zh:
          text: 共享内存最快，因为数据不用经过内核拷贝。
          also:
            - 两个进程直接看同一块内存，不用传来传去。
            - 用 mmap 或 shm 映射同一块区域，省掉拷贝。
          wrong:
            - 共享内存很慢，因为每次访问都是系统调用。
            - 共享内存快，是因为内核在后台把每次写入拷给对方。
          near:
            - 有些场景可以考虑共享内存。
          explanation: 建立映射之后，通信就是普通的内存读写。
          probe: 双方每秒要传几个 GB 的视频帧，你会用什么？为什么？
      - id: synchronise
        weight: 1
        en:
          text: Processes that share memory must synchronise, for example with a semaphore.
          also:
            - They need a lock so one does not read while the other is writing.
            - Pair shm with semaphores or a process-shared mutex.
          wrong:
            - The kernel locks shared memory during each write, so races can't happen.
            - Each process can guard the shared region with its own private mutex.
          near:
            - Sharing memory takes some care.
          explanation: The kernel does not order accesses to a shared region.
          probe: With the quickest mechanism, what stops the reader from seeing half-written data?
        zh:
          text: 使用共享内存的进程必须自己同步，比如用信号量。
          also:
            - 要加锁，免得一边在写另一边就来读。
            - shm 要配合 semaphore 或进程间互斥锁。
          wrong:
            - 每次写共享内存时内核都会加锁，不会有竞争。
            - 每个进程用自己私有的互斥锁保护共享区域就行。
          near:
            - 用共享内存得小心一点。
          explanation: 内核不会替共享区域安排访问顺序。
          probe: 用最快的那种方式时，怎么防止读方看到写了一半的数据？
    misconceptions:
      - id: globals-after-fork
        point: shared-memory
        en:
          text: A parent and its child process can communicate through an ordinary global variable.
          also:
            - After a fork, both processes see each other's changes to variables.
          challenge: If the child sets that variable to 1, whose address space has changed?
          correction: After a fork each has a private copy. Memory is shared only if it is explicitly mapped as shared.
        zh:
          text: 父子进程可以直接通过普通的全局变量通信。
          also:
            - fork 之后两个进程能看到对方对变量的修改。
          challenge: 子进程把这个变量改成 1，变的是谁的地址空间？
          correction: fork 之后双方各有一份私有副本，只有显式映射为共享的内存才是共用的。
    traps:
      - id: fifo-related
        weight: 2
        point: pipes
        en:
          text: Named pipes work only between related processes.
          also:
            - Even with a FIFO, the two have to be parent and child.
          fact: Named pipes work between unrelated processes.
          why: Any process with permission can open the path.
          check: Who can open a named pipe?
          right: Any process with permission
          wrong: Only related processes
        zh:
          text: 命名管道只能用于有亲缘关系的进程。
          also:
            - 就算用 FIFO，两边也得是父子进程。
          fact: 命名管道可以用于没有亲缘关系的进程。
          why: 任何有权限的进程都能打开那个路径。
          check: 谁能打开命名管道？
          right: 任何有权限的进程
          wrong: 只有亲缘进程
      - id: unix-socket-tcp
        weight: 2
        point: sockets
        en:
          text: Unix domain sockets send their data through the TCP/IP stack.
          also:
            - A Unix socket is just TCP over loopback with a file name.
          fact: Unix domain sockets bypass the TCP/IP stack.
          why: The kernel passes the data directly between the two sockets.
          check: How does data cross a Unix domain socket?
          right: Directly through kernel buffers
          wrong: Through TCP on loopback
        zh:
          text: Unix 域套接字的数据要经过 TCP/IP 协议栈。
          also:
            - Unix socket 就是走回环的 TCP，只是用文件名当地址。
          fact: Unix 域套接字不经过 TCP/IP 协议栈。
          why: 内核直接在两个套接字之间传递数据。
          check: 数据怎么通过 Unix 域套接字？
          right: 直接经内核缓冲区
          wrong: 经回环上的 TCP
      - id: pipe-on-disk
        weight: 2
        point: pipes
        en:
          text: A named pipe stores its data on disk.
          also:
            - A FIFO is a real file, so what you write is saved on the drive.
          fact: A named pipe keeps its data in a kernel buffer.
          why: The file system entry is only a name to meet at.
          check: Where is the data in a named pipe held?
          right: In kernel memory
          wrong: In a disk file
        zh:
          text: 命名管道的数据存在磁盘上。
          also:
            - FIFO 是个真正的文件，写进去的东西会落盘。
          fact: 命名管道的数据放在内核缓冲区里。
          why: 文件系统里的那一项只是个用来找到它的名字。
          check: 命名管道里的数据放在哪？
          right: 内核内存里
          wrong: 磁盘文件里
      - id: pipe-unbounded
        weight: 2
        point: pipes
        en:
          text: A pipe's buffer grows without limit.
          also:
            - The writer never waits, since the pipe just holds everything until it's read.
          fact: A pipe's buffer has a limited capacity.
          why: A blocking writer waits when it fills, typically at 64 KB on Linux.
          check: What happens to a blocking write on a full pipe?
          right: It waits for the reader
          wrong: The buffer grows to fit
        zh:
          text: 管道的缓冲区可以无限增长。
          also:
            - 写端从来不用等，没读走的数据管道都会存着。
          fact: 管道的缓冲区容量有限。
          why: 写满后阻塞式写入要等待，Linux 上容量通常是 64 KB。
          check: 管道满了，阻塞式写入会怎样？
          right: 等读端取走数据
          wrong: 缓冲区自动扩容
      - id: signals-queue
        weight: 1
        en:
          text: Standard signals are queued, so each one sent is delivered.
          also:
            - Send SIGUSR1 five times and the handler is sure to run five times.
          fact: Standard signals of one kind merge while pending.
          why: On Linux only real-time signals are queued.
          check: A blocked SIGUSR1 is sent five times, so how often is it delivered on unblocking?
          right: Once
          wrong: Five times
        zh:
          text: 标准信号会排队，发几次就递送几次。
          also:
            - 发五次 SIGUSR1，处理函数肯定执行五次。
          fact: 同一种标准信号在未决期间会合并。
          why: Linux 上只有实时信号才会排队。
          check: SIGUSR1 被阻塞期间发了五次，解除后递送几次？
          right: 一次
          wrong: 五次
      - id: shared-pointers
        weight: 2
        point: shared-memory
        en:
          text: Raw pointers stored in shared memory are valid in every process.
          also:
            - I can build a linked list there with ordinary pointers, wherever each side maps it.
          fact: Raw pointers in shared memory break if processes map it at different addresses.
          why: Offsets from the start of the region work anywhere.
          check: How should links be stored in memory mapped at different addresses?
          right: As offsets
          wrong: As raw pointers
        zh:
          text: 存在共享内存里的裸指针在每个进程里都有效。
          also:
            - 不管两边映射到哪，直接用普通指针在里面建链表就行。
          fact: 各进程映射的地址不同时，共享内存里的裸指针就会失效。
          why: 用相对区域起点的偏移量才通用。
          check: 映射地址不同时，共享内存里的链接该怎么存？
          right: 存偏移量
          wrong: 存裸指针
      - id: queue-no-copy
        weight: 2
        en:
          text: Kernel message queues pass data without copying it.
          also:
            - A POSIX message queue is zero-copy, just like shared memory.
          fact: Kernel message queues copy data into and out of the kernel.
          why: Those two copies are what shared memory avoids.
          check: How does a message cross a POSIX message queue?
          right: Copied in, then copied out
          wrong: Shared with no copying
        zh:
          text: 内核消息队列传数据不需要拷贝。
          also:
            - POSIX 消息队列和共享内存一样是零拷贝的。
          fact: 内核消息队列要把数据拷进内核再拷出来。
          why: 共享内存省掉的正是这两次拷贝。
          check: 消息怎么通过 POSIX 消息队列？
          right: 拷进去再拷出来
          wrong: 直接共享不拷贝
    stretch:
      en:
        probe: A parent waits for its child to exit and only then reads the child's output from a pipe. Why does that hang on large outputs?
        text: The pipe's buffer fills, so the child blocks on writing while the parent waits for it.
        also:
          - They deadlock on a full pipe; the parent must drain it as the child runs.
        explanation: A pipe holds a limited amount, 64 KB by default on most Linux systems.
      zh:
        probe: 父进程先等子进程退出，再从管道读它的输出。为什么输出一多就会卡住？
        text: 管道缓冲区写满后子进程阻塞在写上，而父进程还在等它退出。
        also:
          - pipe 满了导致互相等待，父进程应该边等边读。
        explanation: 管道容量有限，多数 Linux 系统上默认是 64 KB。

  - slug: os-context-switch
    level: 2
    parent: os-process-vs-thread
    tags: [scheduling, threads, style-china-internet, style-big-tech]
    en:
      text: What happens in a context switch, what triggers one, and why do too many of them hurt performance?
      model_answer: >-
        The kernel saves the running thread's registers, including its program counter and stack pointer, and
        restores those of the next thread. It does so when a time slice ends or a more urgent thread pre-empts
        it, or when the thread blocks on I/O or a lock. If the next thread belongs to another process, the
        kernel also switches page tables. The direct cost is a microsecond or so, but the larger cost often
        comes afterwards: the new thread finds the CPU caches and TLB full of someone else's data and runs
        slowly until they warm up.
      hint: Think about what it takes to stop a thread mid-calculation and carry on later.
      clarification: I mean the kernel switching threads on one core, not a coroutine switch.
    zh:
      text: 上下文切换时会发生什么？什么情况会触发它？为什么切换太多会影响性能？
      model_answer: >-
        内核先保存当前线程的寄存器，包括程序计数器和栈指针，再恢复下一个线程的。时间片用完、被更紧急的线程抢占，或者线程因为 I/O、锁而阻塞，都会触发切换。如果下一个线程属于别的进程，还要换页表。直接开销大约是微秒级，更大的往往是后续影响：CPU 缓存和 TLB 里都是别人的数据，新线程要慢上一阵才能把它们重新填热。
      hint: 想想要让一个线程算到一半停下、以后接着算，需要做什么。
      clarification: 我问的是内核在一个核上切换线程，不是协程切换。
    key_points:
      - id: save-restore
        weight: 3
        en:
          text: The kernel saves one thread's registers and program counter and restores another's.
          also:
            - It notes where this task had got to and loads the next one's state.
            - CPU context is saved to the task's control block and the next context is restored.
          wrong:
            - The kernel saves only the program counter, since the other registers can be recomputed.
            - The outgoing program saves its own registers, with code that the compiler inserts for pre-emption.
          near:
            - The kernel has some bookkeeping to do.
          explanation: The saved state lets the thread resume as if it had never stopped.
          probe: How can a thread carry on later at exactly the point where it stopped?
        zh:
          text: 内核保存当前线程的寄存器和程序计数器，再恢复另一个线程的。
          also:
            - 记下这个任务做到哪了，再载入下一个任务的状态。
            - 把 CPU 现场保存到 PCB，再恢复下一个任务的现场。
          wrong:
            - 内核只保存程序计数器，其他寄存器可以重新算出来。
            - 被抢占的程序靠编译器插入的代码自己保存寄存器。
          near:
            - 内核要做一些记录工作。
          explanation: 有了保存的状态，线程恢复后就像从没停过一样。
          probe: 线程为什么之后还能从停下的位置准确地继续？
      - id: triggers
        weight: 2
        en:
          text: A switch happens when a time slice ends, or when the thread blocks or is pre-empted.
          also:
            - Either its turn is over or it has to wait for something.
            - Switches are voluntary, on I/O or locks, or involuntary, by pre-emption.
          wrong:
            - Switches happen only when a time slice ends, so a blocked thread keeps its core until then.
            - Every function call triggers a context switch, because it changes the stack frame.
          near:
            - Several things can bring about a switch.
          explanation: 'The two kinds point to different problems: waiting, or too little CPU.'
          probe: In what situations does a running thread lose the CPU?
        zh:
          text: 时间片用完、线程阻塞或被抢占时会发生切换。
          also:
            - 要么轮到别人了，要么它自己得等东西。
            - 等 IO 或锁是自愿切换，被调度器抢占是非自愿切换。
          wrong:
            - 只有时间片用完才会切换，线程阻塞了也会一直占着核。
            - 每次函数调用都会触发上下文切换，因为栈帧变了。
          near:
            - 好几种情况都会引起切换。
          explanation: 两类切换对应不同的问题：在等待，或者 CPU 不够用。
          probe: 一个正在运行的线程在哪些情况下会失去 CPU？
      - id: cold-caches
        weight: 2
        en:
          text: After a switch the CPU caches and TLB are often cold, which slows the new thread.
          also:
            - The data the next task needs is no longer close to the CPU.
            - Cache and TLB misses are the indirect cost of switching.
          wrong:
            - The kernel restores each thread's cache contents, so it resumes with warm caches.
            - Saving the registers is the whole cost, and caches make no difference afterwards.
          near:
            - Some of the cost is indirect.
          explanation: Refilling caches often costs more than the switch itself.
          probe: Why does a thread run slowly for a while just after it gets the CPU back?
        zh:
          text: 切换之后 CPU 缓存和 TLB 往往是冷的，新线程会变慢。
          also:
            - 下一个任务要用的数据已经不在 CPU 缓存里了。
            - cache miss 和 TLB miss 是切换的间接开销。
          wrong:
            - 内核会恢复每个线程的缓存内容，所以切回来时缓存是热的。
            - 开销全在保存寄存器上，切换之后缓存没有任何影响。
          near:
            - 有一部分开销是间接的。
          explanation: 重新填充缓存往往比切换本身更贵。
          probe: 为什么线程刚拿回 CPU 的那一小段时间会跑得比较慢？
      - id: address-space
        weight: 1
        en:
          text: Switching between processes also changes the page tables, which threads of one process avoid.
          also:
            - Going to another program means swapping the memory map too.
            - A process switch loads a new address space, while a thread switch keeps it.
          wrong:
            - Switching between two threads of one process also loads a different page table.
            - A process switch keeps the same page tables, and only the registers change.
          near:
            - It matters who the next thread belongs to.
          explanation: Threads of one process share their mappings.
          probe: What is different when the next thread belongs to another program?
        zh:
          text: 进程之间切换还要更换页表，同一进程的线程则不用。
          also:
            - 换到另一个程序，内存映射也得跟着换。
            - 进程切换要切地址空间，线程切换不用。
          wrong:
            - 同一进程的两个线程切换，也要换一套页表。
            - 进程切换不用换页表，变的只有寄存器。
          near:
            - 下一个线程属于谁也有影响。
          explanation: 同一进程的线程共用一套映射。
          probe: 如果下一个线程属于另一个程序，会有什么不同？
    misconceptions:
      - id: copies-memory
        point: save-restore
        en:
          text: A context switch copies all of the process's memory out and loads the next one's.
          also:
            - The whole process is written to disk on each switch.
          challenge: How long would that take for a 10 GB process, thousands of times a second?
          correction: Memory stays where it is. Only CPU state and the pointer to the page tables change.
        zh:
          text: 上下文切换会把进程的全部内存拷出去，再载入下一个进程的。
          also:
            - 每次切换都要把整个进程写到磁盘。
          challenge: 一个 10 GB 的进程每秒切换几千次，这样得花多久？
          correction: 内存留在原地，变的只是 CPU 状态和指向页表的指针。
    traps:
      - id: syscall-switches
        weight: 2
        point: triggers
        en:
          text: Every system call makes the kernel switch to another thread.
          also:
            - Any time you trap into the kernel, even for getpid, you're descheduled and someone else runs.
          fact: A system call that does not block usually returns to the same thread.
          why: Entering the kernel changes privilege level, without necessarily changing task.
          check: Which thread usually runs after a quick, non-blocking system call?
          right: The same one
          wrong: The next in the queue
        zh:
          text: 每次系统调用都会让内核切换到另一个线程。
          also:
            - 只要陷入内核，哪怕是 getpid，也会被换下去让别人跑。
          fact: 不阻塞的系统调用通常返回到同一个线程。
          why: 进入内核改变的是特权级，不一定换任务。
          check: 一次很快的非阻塞系统调用之后，通常是哪个线程运行？
          right: 还是原来的线程
          wrong: 队列里的下一个
      - id: costs-milliseconds
        weight: 2
        en:
          text: The direct cost of a context switch is several milliseconds.
          also:
            - Just swapping the registers over burns a few milliseconds each time.
          fact: The direct cost of a context switch is on the order of a microsecond.
          why: Milliseconds is the scale of a time slice.
          check: On what scale is the direct cost of one switch?
          right: Microseconds
          wrong: Milliseconds
        zh:
          text: 一次上下文切换的直接开销是几毫秒。
          also:
            - 光是把寄存器换一遍，每次就得花好几毫秒。
          fact: 一次上下文切换的直接开销在微秒量级。
          why: 毫秒是时间片的量级。
          check: 一次切换的直接开销是什么量级？
          right: 微秒级
          wrong: 毫秒级
      - id: flushes-data-cache
        weight: 2
        point: cold-caches
        en:
          text: On x86 the kernel empties all CPU data caches on every context switch.
          also:
            - Each switch wipes L1, L2 and L3 so that the next thread starts clean.
          fact: On x86 the data caches normally keep their contents across a context switch.
          why: They go cold because the new thread's data displaces the old.
          check: Why does a resumed thread find its cached data gone?
          right: Other threads displaced it
          wrong: The kernel flushed it
        zh:
          text: x86 上每次上下文切换，内核都会清空所有 CPU 数据缓存。
          also:
            - 一切换，L1、L2、L3 全被清掉，让下一个线程从头开始。
          fact: x86 上数据缓存的内容在上下文切换时通常会保留。
          why: 缓存变冷是因为新线程的数据把旧的挤掉了。
          check: 线程恢复运行时，它缓存的数据为什么没了？
          right: 被其他线程挤掉了
          wrong: 被内核清空了
      - id: thread-flushes-tlb
        weight: 2
        point: address-space
        en:
          text: A switch between threads of one process must flush the TLB.
          also:
            - Even going to a sibling thread throws away all the cached translations.
          fact: A switch between threads of one process keeps the TLB valid.
          why: Both threads use the same address mappings.
          check: What happens to TLB entries on a switch to a sibling thread?
          right: They stay valid
          wrong: They are flushed
        zh:
          text: 同一进程的线程之间切换必须刷新 TLB。
          also:
            - 就算只是切到同进程的另一个线程，缓存的地址转换也全得作废。
          fact: 同一进程的线程之间切换，TLB 依然有效。
          why: 两个线程用的是同一套地址映射。
          check: 切到同进程的另一个线程时，TLB 表项会怎样？
          right: 依然有效
          wrong: 全部被刷新
      - id: voluntary-swapped
        weight: 1
        point: triggers
        en:
          text: Blocking on I/O counts as an involuntary context switch.
          also:
            - A high involuntary count in pidstat means the threads are waiting on disk or locks.
          fact: Blocking on I/O counts as a voluntary context switch.
          why: Involuntary switches are pre-emptions, which point to competition for the CPU.
          check: What do many involuntary switches suggest?
          right: Competition for the CPU
          wrong: Waiting on I/O
        zh:
          text: 因 I/O 阻塞而切换算非自愿上下文切换。
          also:
            - pidstat 里非自愿切换很高，说明线程在等磁盘或者等锁。
          fact: 因 I/O 阻塞而切换算自愿上下文切换。
          why: 非自愿切换是被抢占，说明在争抢 CPU。
          check: 非自愿切换很多说明什么？
          right: 在争抢 CPU
          wrong: 在等待 I/O
      - id: mutex-always-switches
        weight: 2
        point: triggers
        en:
          text: Locking a mutex causes a context switch even when it is free.
          also:
            - Every lock call puts the thread to sleep for a moment, contended or not.
          fact: Locking a free mutex is normally just an atomic operation in user space.
          why: A thread sleeps only when it has to wait for the lock.
          check: What does locking an uncontended pthread mutex cost?
          right: An atomic instruction
          wrong: A context switch
        zh:
          text: 即使互斥锁空闲，加锁也会引起上下文切换。
          also:
            - 不管有没有竞争，每次 lock 线程都要被挂起一下。
          fact: 给空闲的互斥锁加锁，通常只是用户态的一次原子操作。
          why: 只有需要等锁时，线程才会睡眠。
          check: 没有竞争时，给 pthread 互斥锁加锁的代价是什么？
          right: 一条原子指令
          wrong: 一次上下文切换
      - id: coroutines-kernel
        weight: 2
        en:
          text: Switching between coroutines goes through the kernel scheduler.
          also:
            - Goroutines are lighter, but the OS still does each switch between them.
          fact: Switching between coroutines happens in user space.
          why: The kernel sees only the threads that they run on.
          check: What switches from one goroutine to another?
          right: The language runtime
          wrong: The kernel scheduler
        zh:
          text: 协程之间的切换要经过内核调度器。
          also:
            - goroutine 虽然轻，但每次切换还是操作系统来做。
          fact: 协程之间的切换在用户态完成。
          why: 内核只看得到承载它们的线程。
          check: goroutine 之间的切换由谁完成？
          right: 语言运行时
          wrong: 内核调度器
    stretch:
      en:
        probe: How does entering the kernel for a quick call such as `getpid` compare with what you have described?
        text: No, a system call only changes mode; the same thread continues unless it blocks or is pre-empted.
        also:
          - A mode switch is not a context switch, since the kernel runs on behalf of the same thread.
        explanation: A call that can finish at once never needs the scheduler.
      zh:
        probe: 每次系统调用都会切换到另一个线程吗？
        text: 不会，系统调用只切换特权级，不阻塞也不被抢占的话还是同一个线程在跑。
        also:
          - 模式切换不等于线程切换，内核是在替同一个线程执行。
        explanation: 能立即完成的调用不需要调度器介入。

  - slug: os-page-faults
    level: 3
    parent: os-virtual-memory
    tags: [memory, virtual-memory, linux, style-big-tech]
    en:
      text: A program allocates a gigabyte and the call returns instantly, but its first pass over that memory is much slower than the second. What is the kernel doing, and when would such an access be slower still?
      model_answer: >-
        The allocation only reserved a range of addresses, with no RAM behind it yet. The first touch of each
        page finds no valid mapping, so the CPU raises a page fault and enters the kernel. The kernel checks
        that the address is legal, takes a free frame, zeroes it, updates the page table and restarts the
        instruction. With 4 KB pages that is about a quarter of a million faults, and the second pass has
        none. Those are minor faults. A major fault has to read the page from swap or a file, which is slower
        by orders of magnitude.
      hint: Ask what the program has really been given when the call returns.
      clarification: Assume Linux with 4 KB pages, and leave the CPU's data caches aside.
    zh:
      text: 程序申请了 1 GB 内存，调用立刻就返回了，但第一遍访问这块内存比第二遍慢得多。内核在做什么？什么情况下这种访问还会更慢？
      model_answer: >-
        申请时只是预留了一段地址，背后还没有物理内存。第一次碰到某一页时找不到有效映射，CPU 就触发缺页异常进入内核。内核确认地址合法，找一个空闲页框清零，更新页表，再重新执行那条指令。按 4 KB 一页算，这要发生二十六万次左右，而第二遍一次都没有。这些属于次缺页。如果页面得从 swap 或文件里读回来，就是主缺页，要慢几个数量级。
      hint: 想想调用返回时，程序真正拿到的是什么。
      clarification: 假设是 4 KB 页的 Linux，先不考虑 CPU 的数据缓存。
    key_points:
      - id: lazy
        weight: 3
        en:
          text: Allocation only reserves virtual addresses; physical pages are assigned on first use.
          also:
            - You get a promise of memory, and real RAM only when you touch it.
            - Allocation is lazy, through demand paging.
          wrong:
            - The allocation call hands over a full gigabyte of physical RAM straight away.
            - The call returns quickly because the kernel fills in the pages on a background thread.
          near:
            - The allocation does less than you might think.
          explanation: Memory that is never touched then costs almost nothing.
          probe: Just after the call returns, how much RAM has the process gained, and why?
        zh:
          text: 申请时只保留虚拟地址，首次使用时才分配物理页。
          also:
            - 先只给个承诺，真正用到才给内存。
            - 这是惰性分配，也就是 demand paging。
          wrong:
            - 申请的时候，内核立刻就给了整整 1 GB 物理内存。
            - 调用返回得快，是因为内核用后台线程去准备这些页。
          near:
            - 申请内存时做的事比想象的少。
          explanation: 这样从不访问的内存几乎没有成本。
          probe: 调用刚返回时，进程实际多占了多少内存？为什么？
      - id: fault
        weight: 3
        en:
          text: Touching an unmapped page raises a page fault that traps into the kernel.
          also:
            - The first access to each page interrupts the program so the kernel can step in.
            - The MMU finds no valid page-table entry and raises a fault.
          wrong:
            - Touching an unmapped page makes the C library issue a system call to get it.
            - The first pass is slow only from CPU cache misses, and the kernel isn't involved.
          near:
            - Something extra happens on first access.
          explanation: The fault is how the kernel learns that a page is needed.
          probe: How does the kernel find out that the program has started using a particular address?
        zh:
          text: 访问尚未映射的页会触发缺页异常，陷入内核。
          also:
            - 每一页第一次被访问时，程序都会被打断，交给内核处理。
            - MMU 查不到有效的页表项，就产生 page fault。
          wrong:
            - 访问未映射的页时，是 C 库发一个系统调用去要这一页。
            - 第一遍慢只是因为 CPU 缓存未命中，内核并不参与。
          near:
            - 第一次访问时会多发生一些事。
          explanation: 内核正是通过缺页得知某一页被用到了。
          probe: 内核是怎么知道程序开始使用某个地址的？
      - id: handler
        weight: 2
        en:
          text: The kernel allocates a frame, updates the page table and retries the instruction.
          also:
            - It finds a free page, hooks it up and lets the program carry on.
            - The fault handler maps a zeroed frame and resumes execution.
          wrong:
            - The MMU picks a free frame and fills in the page table without the kernel.
            - After mapping the page, the kernel skips the faulting instruction and runs the next.
          near:
            - The kernel sorts it out, and the program goes on.
          explanation: The program notices nothing except the delay.
          probe: What has to be done before the interrupted write can succeed?
        zh:
          text: 内核分配物理页框、更新页表，再重新执行指令。
          also:
            - 找一页空闲内存挂上去，让程序接着跑。
            - 缺页处理程序映射一个清零的页，然后恢复执行。
          wrong:
            - MMU 自己挑一个空闲页框、填好页表，不用内核。
            - 映射好页面后，内核会跳过出错的指令，执行下一条。
          near:
            - 内核处理一下，程序就继续了。
          explanation: 除了变慢，程序察觉不到任何事。
          probe: 那次被打断的写入要想成功，得先完成哪些事？
      - id: major
        weight: 2
        en:
          text: A major fault must read the page from disk, so it is far slower than a minor one.
          also:
            - It is much worse if the page has been swapped out.
            - Major faults need disk I/O, while minor faults are handled in memory.
          wrong:
            - A minor fault reads from disk, while a major one is settled in memory.
            - A major fault is just a fault on a bigger page, with no I/O involved.
          near:
            - Some faults are worse than others.
          explanation: A minor fault takes around a microsecond, and a disk read a hundred or more.
          probe: The program returns to this data an hour later, on a machine short of RAM. What might that access cost?
        zh:
          text: 主缺页要从磁盘读入页面，比次缺页慢得多。
          also:
            - 如果页面已经被换出去了，那就慢多了。
            - major fault 需要磁盘 IO，minor fault 在内存里就能处理。
          wrong:
            - 次缺页要读磁盘，主缺页在内存里就能解决。
            - 主缺页只是页比较大的缺页，并不涉及 I/O。
          near:
            - 缺页也有轻有重。
          explanation: 次缺页约一微秒，读盘则要上百微秒甚至更久。
          probe: 机器内存紧张，程序一小时后再来访问这些数据，可能要付出什么代价？
    misconceptions:
      - id: fault-is-error
        point: fault
        en:
          text: A page fault means the program made an illegal access and will crash.
          also:
            - Page faults are the same as segmentation faults.
          challenge: Healthy processes record thousands of them. Why are they still running?
          correction: Most faults are routine and invisible. Only an access the kernel cannot permit becomes a segmentation fault.
        zh:
          text: 缺页说明程序非法访问了内存，会导致崩溃。
          also:
            - page fault 就是段错误。
          challenge: 正常的进程也有成千上万次缺页，它们为什么还在运行？
          correction: 绝大多数缺页是正常且无感的，只有内核不允许的访问才会变成段错误。
    traps:
      - id: one-fault-all
        weight: 2
        point: fault
        en:
          text: One page fault maps the whole gigabyte.
          also:
            - The first byte you touch makes the kernel back the entire allocation.
          fact: One page fault maps only a small part of the gigabyte.
          why: With 4 KB pages, writing it all takes about 262,000 faults.
          check: How many faults does first writing 1 GB of 4 KB pages take?
          right: About a quarter of a million
          wrong: One for the whole allocation
        zh:
          text: 一次缺页就会把整个 1 GB 都映射好。
          also:
            - 碰了第一个字节，内核就把整块申请的内存全分配了。
          fact: 一次缺页只映射这 1 GB 里很小的一部分。
          why: 按 4 KB 的页，全部写一遍约有 26 万次缺页。
          check: 按 4 KB 的页首次写完 1 GB，要缺页多少次？
          right: 约 26 万次
          wrong: 总共一次
      - id: first-touch-disk
        weight: 2
        point: major
        en:
          text: The first touch of fresh anonymous memory reads the page from disk.
          also:
            - On that first pass each page has to be loaded in from swap.
          fact: The first touch of fresh anonymous memory is served from RAM.
          why: There are no earlier contents to load, so it is a minor fault.
          check: What kind of fault does fresh anonymous memory cause?
          right: A minor fault
          wrong: A major fault
        zh:
          text: 首次访问新申请的匿名内存，要从磁盘读入页面。
          also:
            - 第一遍的时候，每一页都得从 swap 里加载进来。
          fact: 首次访问新申请的匿名内存，在内存里就能完成。
          why: 它没有旧内容需要加载，所以是次缺页。
          check: 新申请的匿名内存引发的是哪种缺页？
          right: 次缺页
          wrong: 主缺页
      - id: not-zeroed
        weight: 2
        point: handler
        en:
          text: The kernel hands out new anonymous pages without clearing them.
          also:
            - The frame you get still has whatever the last process left in it.
          fact: The kernel zeroes new anonymous pages before handing them out.
          why: Otherwise one process could read another's old data.
          check: What does a fresh anonymous page from the kernel contain?
          right: All zeros
          wrong: Another process's leftovers
        zh:
          text: 内核分配新的匿名页时不会清零。
          also:
            - 拿到的页框里，还留着上一个进程写的东西。
          fact: 内核分配新的匿名页之前会先清零。
          why: 否则一个进程就能读到别的进程的旧数据。
          check: 内核新给的匿名页里是什么内容？
          right: 全是零
          wrong: 别的进程的残留
      - id: malloc-guarantees
        weight: 2
        point: lazy
        en:
          text: On default Linux, a successful `malloc` guarantees that the RAM will be there.
          also:
            - If it didn't return null, you can touch it all with no risk of running out.
          fact: On default Linux, a successful `malloc` can still run out of memory later.
          why: The kernel overcommits, and may invoke the OOM killer when pages are touched.
          check: What can happen when successfully allocated memory is first used?
          right: An OOM kill
          wrong: At worst a short delay
        zh:
          text: 默认配置的 Linux 上，`malloc` 成功就保证物理内存够用。
          also:
            - 只要没返回空指针，随便怎么用都不会内存不足。
          fact: 默认配置的 Linux 上，`malloc` 成功后仍可能内存不足。
          why: 内核允许超额分配，真正访问时可能触发 OOM killer。
          check: 申请成功的内存在首次使用时可能发生什么？
          right: 触发 OOM 杀进程
          wrong: 最多稍微慢一点
      - id: tlb-miss-is-fault
        weight: 2
        point: fault
        en:
          text: A TLB miss is the same thing as a minor page fault.
          also:
            - Whenever the translation isn't cached, that's a minor fault into the kernel.
          fact: A TLB miss on a mapped page is resolved without a page fault.
          why: On x86 the hardware walks the page table itself.
          check: What handles a TLB miss on a mapped page on x86?
          right: The hardware page walker
          wrong: The kernel's fault handler
        zh:
          text: TLB 未命中就是次缺页。
          also:
            - 只要地址转换没被缓存，就是一次次缺页，要进内核。
          fact: 已映射页面的 TLB 未命中不会引发缺页。
          why: x86 上由硬件自己去查页表。
          check: x86 上已映射页面的 TLB 未命中由谁处理？
          right: 硬件页表遍历器
          wrong: 内核缺页处理程序
      - id: rss-jumps
        weight: 2
        point: lazy
        en:
          text: Resident memory rises by a gigabyte as soon as the allocation returns.
          also:
            - Right after malloc, top already shows the extra gig under RES.
          fact: Virtual size rises by a gigabyte as soon as the allocation returns.
          why: Resident memory grows only as pages are used.
          check: Which figure jumps right after a large untouched allocation?
          right: Virtual size
          wrong: Resident size
        zh:
          text: 申请一返回，常驻内存就增加 1 GB。
          also:
            - malloc 刚结束，top 里的 RES 就多了一个 G。
          fact: 申请一返回，增加 1 GB 的是虚拟内存。
          why: 常驻内存要等页面被使用才增长。
          check: 申请一大块内存但还没访问，哪个指标会涨？
          right: 虚拟内存
          wrong: 常驻内存
      - id: calloc-prefaults
        weight: 1
        point: lazy
        en:
          text: A large `calloc` faults in all of its pages up front.
          also:
            - Use calloc instead, since it writes the zeros and so gets the faults over with.
          fact: A large `calloc` usually gets its pages lazily, just as `malloc` does.
          why: Fresh kernel pages are already zero, so glibc skips writing to them.
          check: What reliably pre-faults a large allocation?
          right: Writing to each page
          wrong: Allocating it with calloc
        zh:
          text: 大块的 `calloc` 会提前把所有页都分配好。
          also:
            - 换成 calloc 就行，它要写零，缺页就提前做完了。
          fact: 大块的 `calloc` 通常和 `malloc` 一样延迟分配物理页。
          why: 内核新给的页本来就是零，glibc 不会再去写。
          check: 怎样才能可靠地提前触发缺页？
          right: 每一页都写一下
          wrong: 改用 calloc 申请
    stretch:
      en:
        probe: How would a latency-critical service avoid these pauses while serving requests?
        text: Touch the memory at start-up and lock it in RAM so it cannot be paged out.
        also:
          - Pre-fault with MAP_POPULATE and pin it with mlock.
        explanation: That moves the cost to start-up, at the price of holding the RAM throughout.
      zh:
        probe: 对延迟很敏感的服务，怎么避免在处理请求时出现这种停顿？
        text: 启动时先把内存访问一遍，并锁定在内存里防止换出。
        also:
          - 用 MAP_POPULATE 预先触发缺页，再用 mlock 锁住。
        explanation: 这把成本挪到了启动阶段，代价是一直占着这些内存。

  - slug: os-fork-copy-on-write
    level: 3
    parent: os-virtual-memory
    tags: [processes, memory, linux, style-china-internet, style-big-tech]
    en:
      text: A Linux process using 10 GB of memory calls `fork`. Why does that not need another 10 GB straight away, and what does it cost, then and later?
      model_answer: >-
        Because of copy-on-write. The child starts out pointing at the same physical pages as the parent, and
        the private writable ones are marked read-only in both. When either side writes, it takes a page
        fault, and the kernel copies just that page for it. The fork itself still has to duplicate the page
        tables, about 20 MB for 10 GB of small pages, so the caller can pause for tens of milliseconds or
        more. Later, memory grows with the number of pages changed, and a write-heavy workload can end up
        close to double.
      hint: Think about how much of that memory either process will ever change.
      clarification: Assume ordinary private memory in 4 KB pages, and that both processes keep running without calling exec.
    zh:
      text: 一个占用 10 GB 内存的 Linux 进程调用了 `fork`。为什么不需要马上再占 10 GB？它在当时和之后分别有什么代价？
      model_answer: >-
        靠的是写时复制。子进程一开始和父进程指向同一批物理页，其中私有可写的页在两边都被标成只读。任何一方去写都会触发缺页，内核这时才单独给它复制那一页。不过 fork 本身还是要复制页表，10 GB 的小页对应大约 20 MB，调用方可能停顿几十毫秒甚至更久。之后内存会随着被修改的页数增长，写入很多时可能接近翻倍。
      hint: 想想这些内存里，有多少是两个进程真的会去改的。
      clarification: 假设是 4 KB 页的普通私有内存，两个进程都继续运行，不调用 exec。
    key_points:
      - id: shared
        weight: 3
        en:
          text: Parent and child initially share the same physical pages, using copy-on-write.
          also:
            - Nothing is really duplicated at first; both point at the same memory.
            - With COW, both page tables map the same frames read-only.
          wrong:
            - Fork copies all 10 GB in the background while both processes carry on.
            - The child starts with empty memory and loads what it needs from the executable.
          near:
            - The kernel has a trick for saving memory here.
          explanation: Pages that nobody changes never need a second copy.
          probe: Straight after the call, the child reads a large array. Where is that data?
        zh:
          text: 父子进程起初通过写时复制共享同一批物理页。
          also:
            - 一开始并不真的复制，两边指向同一份内存。
            - COW 让两份页表以只读方式映射相同的页框。
          wrong:
            - fork 是在后台慢慢复制这 10 GB，两个进程照常运行。
            - 子进程一开始内存是空的，用到什么再从可执行文件加载。
          near:
            - 内核在这里有个省内存的办法。
          explanation: 没人修改的页永远不需要第二份。
          probe: 调用刚结束，子进程去读一个大数组，这些数据在哪里？
      - id: on-write
        weight: 3
        en:
          text: A write triggers a page fault, and the kernel copies only that page.
          also:
            - Whoever changes something gets their own copy of that small piece.
            - A write-protection fault duplicates the page for the writer.
          wrong:
            - A write makes the kernel copy just the changed bytes, leaving the rest of the page shared.
            - A background kernel thread scans for changed pages and copies them afterwards.
          near:
            - Things change once somebody writes.
          explanation: Write protection lets the kernel step in just before the first change.
          probe: The parent changes one byte. How does the child go on seeing the old value?
        zh:
          text: 写入会触发缺页异常，内核只复制被写的那一页。
          also:
            - 谁要改，就给谁单独复制那一小块。
            - 写保护异常发生后，给写入方拷贝一个新的 page。
          wrong:
            - 写入时内核只复制改动的那几个字节，这一页的其余部分仍然共享。
            - 内核有个后台线程扫描被改过的页，事后再复制。
          near:
            - 一旦有人写入，情况就变了。
          explanation: 写保护让内核能在第一次修改之前介入。
          probe: 父进程改了一个字节，子进程为什么还能看到旧值？
      - id: page-tables
        weight: 2
        en:
          text: Fork still copies the page tables, so a large process pauses noticeably.
          also:
            - The memory map has to be duplicated, and that takes longer the bigger you are.
            - Fork latency grows with the number of page-table entries.
          wrong:
            - Fork takes constant time, because even the page tables are shared.
            - The pause at fork comes from writing the parent's dirty pages out to disk.
          near:
            - The call itself isn't entirely free.
          explanation: There is an entry for each of some 2.6 million pages.
          probe: Why does the call itself take longer for a 10 GB process than for a 10 MB one?
        zh:
          text: fork 仍然要复制页表，所以大进程会有明显停顿。
          also:
            - 内存映射关系得复制一份，进程越大越慢。
            - fork 的耗时随页表项数量增长。
          wrong:
            - fork 是常数时间的，因为连页表都是共享的。
            - fork 时的停顿，是在把父进程的脏页写到磁盘。
          near:
            - 这个调用本身也不是完全没有开销。
          explanation: 大约 260 万个页，每个都有一条页表项。
          probe: 为什么 10 GB 的进程执行这个调用，比 10 MB 的进程更久？
      - id: growth
        weight: 2
        en:
          text: Memory use grows as pages are modified, up to double under heavy writes.
          also:
            - The more they change, the more extra RAM is needed.
            - A write-heavy workload breaks the sharing and can run out of memory.
          wrong:
            - Total memory stays at 10 GB however much either process writes.
            - Each write makes another copy of its page, so one hot page can use up unlimited memory.
          near:
            - Memory use is something to watch afterwards.
          explanation: The cost is deferred, not removed.
          probe: Over the next minute the parent updates nearly all of its data. What do you see on the machine?
        zh:
          text: 内存占用随被修改的页增加，写入很多时最多会翻倍。
          also:
            - 改得越多，额外占的内存就越多。
            - 大量写入会让共享失效，甚至导致 OOM。
          wrong:
            - 不管两个进程写多少，总内存都保持在 10 GB。
            - 每写一次就再复制一次那一页，所以一个热点页就能把内存耗光。
          near:
            - 之后的内存占用需要留意。
          explanation: 成本只是被推迟了，并没有消失。
          probe: 接下来一分钟父进程更新了几乎所有数据，机器上会出现什么现象？
    misconceptions:
      - id: whole-copy
        point: on-write
        en:
          text: The first write makes the kernel copy the whole address space.
          also:
            - As soon as either process changes anything, all the memory is duplicated.
          challenge: In what units does the hardware track permission to write?
          correction: Copying happens one page at a time, and only for pages that are written.
        zh:
          text: 第一次写入时，内核会复制整个地址空间。
          also:
            - 只要有一方改了数据，全部内存就会复制一份。
          challenge: 硬件是以什么为单位记录写权限的？
          correction: 复制是逐页进行的，只复制被写到的页。
    traps:
      - id: only-child-copies
        weight: 2
        point: on-write
        en:
          text: Only the child's writes trigger copy-on-write.
          also:
            - The parent owns the pages, so it can keep writing without any copying.
          fact: Writes by either parent or child trigger copy-on-write.
          why: The shared pages are write-protected in both.
          check: Whose writes cause a shared page to be copied?
          right: Either process's
          wrong: Only the child's
        zh:
          text: 只有子进程的写入才会触发写时复制。
          also:
            - 页面是父进程的，它接着写不会有任何复制。
          fact: 父进程或子进程的写入都会触发写时复制。
          why: 共享的页在两边都被设成了只读。
          check: 谁的写入会导致共享页被复制？
          right: 任何一方
          wrong: 只有子进程
      - id: child-sees-updates
        weight: 3
        point: shared
        en:
          text: The child sees the parent's later writes to its heap.
          also:
            - Since the pages are shared, whatever the parent changes afterwards shows up in the child.
          fact: The child keeps seeing the heap as it was at the fork.
          why: The writer gets its own copy, which is why fork suits snapshots.
          check: What does the child read after the parent changes a variable?
          right: The old value
          wrong: The new value
        zh:
          text: 子进程能看到父进程之后对堆的修改。
          also:
            - 页面是共享的嘛，父进程后来改了什么，子进程那边也跟着变。
          fact: 子进程看到的一直是 fork 那一刻的堆。
          why: 写入方会得到自己的副本，所以 fork 适合做快照。
          check: 父进程改了变量之后，子进程读到什么？
          right: 旧值
          wrong: 新值
      - id: reads-copy
        weight: 2
        point: on-write
        en:
          text: Reading a shared page after fork makes the kernel copy it.
          also:
            - As the child scans through the data, each page it looks at gets duplicated.
          fact: Reading a shared page after fork leaves it shared.
          why: The pages are protected only against writes.
          check: How much data is copied if both processes only read?
          right: None of it
          wrong: Every page read
        zh:
          text: fork 之后读取共享页会让内核复制它。
          also:
            - 子进程遍历数据时，看过的每一页都会被复制一份。
          fact: fork 之后读取共享页，它仍然保持共享。
          why: 这些页只禁止写入。
          check: 两个进程都只读的话，会复制多少数据？
          right: 完全不复制
          wrong: 读过的每一页
      - id: all-threads
        weight: 2
        en:
          text: '`fork` duplicates all of the parent''s threads.'
          also:
            - The child is a full clone, with every worker thread still running in it.
          fact: '`fork` duplicates only the calling thread.'
          why: Locks held by the other threads stay locked in the child.
          check: How many threads does the child start with?
          right: Just the calling one
          wrong: As many as the parent
        zh:
          text: '`fork` 会复制父进程的所有线程。'
          also:
            - 子进程是完整的克隆，所有工作线程在里面都还在跑。
          fact: '`fork` 只复制调用它的那个线程。'
          why: 其他线程持有的锁，在子进程里会一直锁着。
          check: 子进程一开始有几个线程？
          right: 只有调用 fork 的那个
          wrong: 和父进程一样多
      - id: rss-adds-up
        weight: 1
        point: growth
        en:
          text: Adding parent and child RSS gives their real memory use.
          also:
            - Both show ten gigs resident, so together they're really using twenty.
          fact: Adding parent and child RSS counts their shared pages twice.
          why: PSS divides each shared page among its users.
          check: Which figure can be summed across forked processes?
          right: PSS
          wrong: RSS
        zh:
          text: 父子进程的 RSS 相加就是它们实际占用的内存。
          also:
            - 两个都显示常驻 10 个 G，那加起来实际就用了 20 个 G。
          fact: 父子进程的 RSS 相加，会把共享的页算两遍。
          why: PSS 会把每个共享页分摊给各个使用者。
          check: 哪个指标可以在父子进程之间相加？
          right: PSS
          wrong: RSS
      - id: never-fails
        weight: 2
        point: growth
        en:
          text: Copy-on-write means that `fork` cannot fail for lack of memory.
          also:
            - As nothing's copied, the call goes through whatever the overcommit setting is.
          fact: '`fork` can fail for lack of memory despite copy-on-write.'
          why: Overcommit accounting may count the pages that could need copying.
          check: What can strict overcommit do to a large fork?
          right: Make it fail with ENOMEM
          wrong: Nothing until pages are written
        zh:
          text: 有了写时复制，`fork` 不可能因内存不足而失败。
          also:
            - 反正什么都不复制，overcommit 怎么配都能调用成功。
          fact: 即使有写时复制，`fork` 也可能因内存不足而失败。
          why: overcommit 的记账可能把将来要复制的页也算进去。
          check: 严格的 overcommit 策略对大进程的 fork 有什么影响？
          right: 可能返回 ENOMEM
          wrong: 写入之前没有影响
      - id: page-table-size
        weight: 1
        point: page-tables
        en:
          text: The page tables for 10 GB of 4 KB pages take only a few kilobytes.
          also:
            - It does copy the tables, but that's a handful of KB even at this size.
          fact: The page tables for 10 GB of 4 KB pages take about 20 megabytes.
          why: There are about 2.6 million entries of 8 bytes each.
          check: How large are the page tables for 10 GB of 4 KB pages?
          right: About 20 MB
          wrong: About 20 KB
        zh:
          text: 10 GB 内存按 4 KB 分页，页表只有几 KB。
          also:
            - 页表是要复制，不过这么大的进程也就几个 KB。
          fact: 10 GB 内存按 4 KB 分页，页表约有 20 MB。
          why: 约 260 万个表项，每项 8 字节。
          check: 10 GB 内存按 4 KB 分页，页表有多大？
          right: 约 20 MB
          wrong: 约 20 KB
    stretch:
      en:
        probe: What is dangerous about forking a process that has several threads?
        text: Only the calling thread survives in the child, so locks held by other threads stay locked for ever.
        also:
          - The child inherits a locked mutex with no owner and deadlocks.
        explanation: The state of a lock is copied, but the thread that would release it is not.
      zh:
        probe: 在有多个线程的进程里调用 fork，有什么危险？
        text: 子进程里只剩调用线程，其他线程持有的锁永远不会释放。
        also:
          - 子进程继承了一把没人解的 mutex，会死锁。
        explanation: 锁的状态被复制了，负责释放它的线程却没有。

  - slug: os-epoll
    level: 3
    parent: os-system-calls
    tags: [linux, epoll, io, style-china-internet, style-big-tech]
    en:
      text: A Linux server watches a hundred thousand sockets, of which a few dozen are active at any moment. Why does `epoll` cope so much better than `select` or `poll`?
      model_answer: >-
        With select and poll, every call hands the whole set of descriptors to the kernel, which checks each
        one, and then the program scans them all again. So the work follows the number of connections. With
        epoll you register each socket once, and the kernel remembers the set. When data arrives, a callback
        puts that socket on a ready list, and epoll_wait returns only those, so the work follows the number of
        active connections. On top of that, select's standard descriptor set stops at 1,024, a limit that poll
        and epoll do not have.
      hint: Count the work done in one call when only one socket has data.
      clarification: I am asking how the mechanisms work, not for the function signatures or the trigger modes.
    zh:
      text: 一台 Linux 服务器要监听十万个 socket，任一时刻只有几十个是活跃的。为什么 `epoll` 比 `select` 和 `poll` 高效得多？
      model_answer: >-
        select 和 poll 每次调用都要把整个描述符集合交给内核逐个检查，返回后程序还得再扫一遍，工作量跟总连接数成正比。epoll 是每个 socket 只注册一次，集合由内核保存。数据到达时，回调会把对应的 socket 放进就绪链表，epoll_wait 只返回这些，所以工作量只跟活跃连接数有关。另外 select 的标准描述符集合最多到 1024，poll 和 epoll 没有这个限制。
      hint: 算一算只有一个 socket 有数据时，一次调用要做多少事。
      clarification: 我问的是工作原理，不用讲函数签名和触发模式。
    key_points:
      - id: scan
        weight: 3
        en:
          text: Select and poll pass in and scan every descriptor on each call, which is O(n).
          also:
            - The old calls check all the sockets every time, even idle ones.
            - The whole fd set is copied to the kernel and traversed linearly.
          wrong:
            - Select scans every descriptor, but poll hands back just a list of the ready ones.
            - Select and poll are slow because they make a separate system call for each socket.
          near:
            - The older calls don't scale very well.
          explanation: Idle connections cost as much as busy ones.
          probe: Only one socket has data. How much work does one call to `poll` involve?
        zh:
          text: select 和 poll 每次调用都要传入并遍历全部描述符，复杂度是 O(n)。
          also:
            - 老办法每次都把所有连接查一遍，空闲的也不例外。
            - 整个 fd 集合要拷贝到内核，再线性轮询。
          wrong:
            - select 要遍历全部描述符，poll 则只返回就绪的那些。
            - select 和 poll 慢，是因为每个 socket 都要单独发一次系统调用。
          near:
            - 老的那两个调用扩展性不太好。
          explanation: 空闲连接和活跃连接的成本一样高。
          probe: 只有一个 socket 有数据时，调用一次 `poll` 要做多少工作？
      - id: register
        weight: 2
        en:
          text: With epoll, descriptors are registered once and the kernel keeps the set.
          also:
            - You tell the kernel about each socket just one time.
            - epoll_ctl stores the interest list in a red-black tree in the kernel.
          wrong:
            - Each epoll_wait call passes the full list of descriptors into the kernel again.
            - Epoll keeps its set of descriptors in the C library, so the kernel holds no state.
          near:
            - Epoll has a different kind of interface.
          explanation: The set changes far less often than it is waited on.
          probe: How does `epoll` know which sockets you care about each time you wait?
        zh:
          text: epoll 的描述符只注册一次，集合由内核维护。
          also:
            - 每个连接只要告诉内核一次，不用反复传。
            - epoll_ctl 把 fd 存进内核的红黑树。
          wrong:
            - 每次 epoll_wait 都要把完整的描述符列表重新传给内核。
            - epoll 的描述符集合保存在 C 库里，内核不存状态。
          near:
            - epoll 的接口形式不太一样。
          explanation: 集合变化的次数远少于等待的次数。
          probe: 每次等待时，`epoll` 怎么知道你关心哪些 socket？
      - id: ready-list
        weight: 3
        en:
          text: Epoll keeps a ready list filled by callbacks and returns only the active descriptors.
          also:
            - You are handed just the sockets that have something to do.
            - epoll_wait reads the ready queue, so its cost follows the number of events.
          wrong:
            - Epoll_wait walks the whole red-black tree to find which sockets are ready.
            - Epoll_wait returns every registered socket, with a flag on the active ones.
          near:
            - Epoll is smarter about finding out what's going on.
          explanation: The work is done when an event occurs instead of by searching for it.
          probe: A packet arrives on one connection. How does `epoll` get that news to your program?
        zh:
          text: epoll 通过回调维护就绪链表，只返回活跃的描述符。
          also:
            - 只把有事件的连接交给你。
            - epoll_wait 直接取就绪队列，开销只和事件数有关。
          wrong:
            - epoll_wait 会遍历整棵红黑树，找出就绪的 socket。
            - epoll_wait 返回所有注册的 socket，活跃的会带个标记。
          near:
            - epoll 发现事件的办法更聪明。
          explanation: 事件发生时顺手记下来，就不用事后去找。
          probe: 某个连接收到了一个包，`epoll` 是怎么让你的程序知道的？
      - id: limit
        weight: 1
        en:
          text: Select is normally limited to 1,024 descriptors, unlike poll and epoll.
          also:
            - Select cannot even watch that many sockets.
            - The fd_set bitmap is capped by FD_SETSIZE.
          wrong:
            - Poll has the same 1,024-descriptor limit as select.
            - Select normally handles up to 65,535 descriptors, one for each port.
          near:
            - There's also the matter of how many sockets each can take.
          explanation: The C library's descriptor set is a fixed-size bitmap.
          probe: Speed aside, could `select` do this job at all?
        zh:
          text: select 通常最多支持 1024 个描述符，poll 和 epoll 没有这个限制。
          also:
            - select 根本监听不了这么多连接。
            - fd_set 位图的大小受 FD_SETSIZE 限制。
          wrong:
            - poll 和 select 一样有 1024 个描述符的限制。
            - select 通常最多支持 65535 个描述符，和端口数一样。
          near:
            - 各自能支持多少个 socket 也是个问题。
          explanation: C 库里的描述符集合是固定大小的位图。
          probe: 先不说快慢，`select` 能完成这个任务吗？
    misconceptions:
      - id: shared-mmap
        point: ready-list
        en:
          text: Epoll is fast because it shares memory with the kernel through mmap.
          also:
            - Epoll uses mmap, so no events are copied to user space.
          challenge: Who supplies the array that `epoll_wait` fills, and how do the events get into it?
          correction: Epoll copies the ready events into the caller's array. It is fast because there are few to copy.
        zh:
          text: epoll 快是因为用 mmap 和内核共享内存。
          also:
            - epoll 用了 mmap，事件不需要拷贝到用户态。
          challenge: '`epoll_wait` 填充的那个数组是谁提供的？事件是怎么进去的？'
          correction: epoll 会把就绪事件拷贝到调用方的数组里，快是因为要拷贝的很少。
    traps:
      - id: epoll-async
        weight: 2
        en:
          text: Epoll is asynchronous I/O that reads the data for you.
          also:
            - When epoll_wait returns, the kernel has already put the bytes in your buffer.
          fact: Epoll only reports which descriptors are ready.
          why: The program still has to call `read` itself.
          check: What does `epoll_wait` give you?
          right: Readiness events
          wrong: The received data
        zh:
          text: epoll 是异步 I/O，会替你把数据读好。
          also:
            - epoll_wait 返回时，内核已经把数据放进你的缓冲区了。
          fact: epoll 只报告哪些描述符已就绪。
          why: 程序还得自己调用 `read`。
          check: '`epoll_wait` 返回的是什么？'
          right: 就绪事件
          wrong: 收到的数据
      - id: edge-default
        weight: 2
        en:
          text: Epoll is edge-triggered by default.
          also:
            - Out of the box it tells you only once, when the state changes.
          fact: Epoll is level-triggered by default.
          why: Edge triggering needs the EPOLLET flag.
          check: Which mode does epoll use by default?
          right: Level-triggered
          wrong: Edge-triggered
        zh:
          text: epoll 默认是边缘触发。
          also:
            - 什么都不设的话，它只在状态变化时通知一次。
          fact: epoll 默认是水平触发。
          why: 边缘触发要加 EPOLLET 标志。
          check: epoll 默认用哪种模式？
          right: 水平触发
          wrong: 边缘触发
      - id: hash-table
        weight: 1
        point: register
        en:
          text: Epoll stores its registered descriptors in a hash table.
          also:
            - Adding a socket with epoll_ctl is constant time, because it's just hashed in.
          fact: Epoll stores its registered descriptors in a red-black tree.
          why: Adding or removing one takes O(log n).
          check: Which structure holds epoll's registered descriptors?
          right: A red-black tree
          wrong: A hash table
        zh:
          text: epoll 用哈希表保存注册的描述符。
          also:
            - epoll_ctl 加一个 socket 是常数时间，哈希进去就行。
          fact: epoll 用红黑树保存注册的描述符。
          why: 添加或删除一个的复杂度是 O(log n)。
          check: epoll 注册的描述符存在什么结构里？
          right: 红黑树
          wrong: 哈希表
      - id: always-faster
        weight: 1
        en:
          text: Epoll is much faster than poll for every workload.
          also:
            - Even with five sockets that are all busy, epoll wins by a mile.
          fact: Epoll is much faster than poll when many descriptors are mostly idle.
          why: With a few busy ones, there is little scanning to save.
          check: When is epoll's advantage large?
          right: With many mostly idle sockets
          wrong: With any set of sockets
        zh:
          text: 任何负载下 epoll 都比 poll 快得多。
          also:
            - 哪怕只有五个 socket 而且都很忙，epoll 也是完胜。
          fact: 描述符很多且大多空闲时，epoll 才比 poll 快得多。
          why: 连接少又都活跃时，没有多少遍历可省。
          check: epoll 的优势什么时候明显？
          right: 连接多且大多空闲时
          wrong: 任何连接情况下
      - id: select-spins
        weight: 2
        point: scan
        en:
          text: '`select` busy-waits, using CPU until a descriptor is ready.'
          also:
            - While nothing's happening, select just spins round the sockets at full tilt.
          fact: '`select` sleeps until a descriptor is ready or the timeout ends.'
          why: Its cost is the scan on entry and after waking.
          check: What does a blocked `select` do while all sockets are idle?
          right: Sleeps in the kernel
          wrong: Loops over them continuously
        zh:
          text: '`select` 是忙等的，描述符就绪之前一直占用 CPU。'
          also:
            - 没有事件时，select 就在那儿全速空转，一遍遍轮询。
          fact: '`select` 会睡眠，直到有描述符就绪或超时。'
          why: 它的开销在于进入时和被唤醒后的遍历。
          check: 所有 socket 都空闲时，阻塞中的 `select` 在做什么？
          right: 在内核里睡眠
          wrong: 不停地循环检查
      - id: ulimit-raises-select
        weight: 1
        point: limit
        en:
          text: Raising `ulimit -n` lifts select's 1,024 limit.
          also:
            - That cap is only the open-files setting, so bump it and fd_set takes more.
          fact: Select's 1,024 limit comes from the compiled-in FD_SETSIZE.
          why: '`ulimit -n` allows more descriptors without enlarging `fd_set`.'
          check: What sets select's usual limit?
          right: The FD_SETSIZE constant
          wrong: The open-files ulimit
        zh:
          text: 调大 `ulimit -n` 就能突破 select 的 1024 限制。
          also:
            - 那个上限就是打开文件数的配置，调大以后 fd_set 就能放更多。
          fact: select 的 1024 限制来自编译期的 FD_SETSIZE。
          why: '`ulimit -n` 只是允许打开更多描述符，不会让 `fd_set` 变大。'
          check: select 通常的上限由什么决定？
          right: FD_SETSIZE 常量
          wrong: 打开文件数的 ulimit
      - id: portable
        weight: 1
        en:
          text: Epoll is a POSIX interface available on every Unix.
          also:
            - The same epoll code runs natively on macOS too, since it's standard.
          fact: Epoll is a Linux interface outside POSIX.
          why: macOS and the BSDs use kqueue for the same job.
          check: What does macOS provide for watching many sockets?
          right: kqueue
          wrong: epoll
        zh:
          text: epoll 是所有 Unix 都有的 POSIX 接口。
          also:
            - 它是标准接口，同样的 epoll 代码在 macOS 上也能直接跑。
          fact: epoll 是 Linux 的接口，不属于 POSIX。
          why: macOS 和 BSD 用 kqueue 做同样的事。
          check: macOS 用什么来监听大量 socket？
          right: kqueue
          wrong: epoll
    stretch:
      en:
        probe: Why does this approach not help with reading ordinary files from disk?
        text: Epoll rejects regular files, and poll reports them ready though reads may block; use a thread pool or io_uring.
        also:
          - Epoll does not support regular files, which need real asynchronous I/O or worker threads.
        explanation: Readiness means nothing for a file whose data is fetched only once you ask.
      zh:
        probe: 为什么这套办法对读取磁盘上的普通文件没有用？
        text: epoll 不接受普通文件，poll 总说它就绪，读却仍可能阻塞，要用线程池或 io_uring。
        also:
          - epoll 不支持普通文件，得靠真正的异步 IO 或工作线程。
        explanation: 文件数据要等你去读才开始加载，“就绪”对它没有意义。

  - slug: os-scheduling
    level: 3
    parent: os-context-switch
    tags: [scheduling, style-big-tech, style-enterprise]
    en:
      text: A machine is compiling on every core, yet its text editor still responds at once. How does a general-purpose scheduler manage that while staying fair to the compiler?
      model_answer: >-
        The scheduler is pre-emptive: a timer interrupt lets the kernel take the CPU back, so each compiler
        process runs for only a short slice. The editor sleeps most of the time, and schedulers favour tasks
        that have used little CPU, through feedback queues or by tracking virtual run time, so it runs soon
        after a key wakes it. The compiler does not starve, because every runnable task is owed a weighted
        share, or gains priority as it waits. The slice length is a compromise: short slices respond faster,
        while long ones waste less time on switching.
      hint: Compare how the two programs use the CPU over one second.
      clarification: Ideas from any general-purpose scheduler will do. Leave real-time scheduling aside.
    zh:
      text: 一台机器所有的核都在编译代码，文本编辑器却仍然响应很快。通用的调度器是怎么做到这一点，同时又不亏待编译任务的？
      model_answer: >-
        调度是抢占式的，内核靠时钟中断收回 CPU，每个编译进程一次只能跑一小段。编辑器大部分时间在睡眠，而调度器会通过多级反馈队列或虚拟运行时间照顾 CPU 用得少的任务，所以一按键它很快就能运行。编译任务也不会饿死，因为每个可运行的任务都能按权重分到份额，或者等得越久优先级越高。时间片的长短是个折中，短了响应快，长了切换的浪费少。
      hint: 比较一下这两个程序在一秒钟里是怎么使用 CPU 的。
      clarification: 任何通用调度器的思路都可以，不考虑实时调度。
    key_points:
      - id: pre-emption
        weight: 3
        en:
          text: The kernel pre-empts a running task when its time slice ends, using timer interrupts.
          also:
            - Everyone gets a short turn and is then made to stop.
            - Pre-emptive round-robin time slicing stops any task from hogging a core.
          wrong:
            - The compiler checks the clock itself and hands back the CPU when its slice is over.
            - The kernel can take the CPU back only when the task makes a system call.
          near:
            - The tasks have to share the cores somehow.
          explanation: Responsiveness cannot depend on programs giving way voluntarily.
          probe: The compiler never offers to stop. How does anything else get to run?
        zh:
          text: 内核借助时钟中断，在时间片用完时抢占当前任务。
          also:
            - 每个任务只能跑一小会儿，到点就被换下。
            - 抢占式的时间片轮转让谁都不能霸占 CPU。
          wrong:
            - 编译器自己看时间，时间片到了就把 CPU 交回去。
            - 只有任务发起系统调用时，内核才能收回 CPU。
          near:
            - 这些任务总得想办法分享 CPU。
          explanation: 响应速度不能指望程序主动让出。
          probe: 编译器从不主动停下，其他程序是怎么得到运行机会的？
      - id: interactive
        weight: 3
        en:
          text: Tasks that mostly sleep and use little CPU are favoured when they wake.
          also:
            - The editor has barely run, so it jumps the queue.
            - Multilevel feedback queues or a low virtual run time put interactive tasks first.
          wrong:
            - The scheduler favours tasks that have used the most CPU, since they clearly need it.
            - The editor responds because one core is always kept idle for it.
          near:
            - An editor behaves quite differently from a compiler.
          explanation: Serving short bursts first costs long jobs very little.
          probe: A key is pressed while thirty compiler processes are queuing. Why does the editor not wait behind them all?
        zh:
          text: 经常睡眠、CPU 用得少的任务被唤醒时会得到优先调度。
          also:
            - 编辑器几乎没用过 CPU，所以可以插队。
            - 多级反馈队列或较小的 vruntime 让交互式任务先跑。
          wrong:
            - 调度器优先照顾 CPU 用得最多的任务，因为它们显然更需要。
            - 编辑器响应快，是因为总有一个核空着专门留给它。
          near:
            - 编辑器和编译器的行为很不一样。
          explanation: 先处理短任务，对长任务的影响很小。
          probe: 按下一个键时有三十个编译进程在排队，编辑器为什么不用排在它们后面？
      - id: no-starvation
        weight: 2
        en:
          text: Fair shares or ageing ensure that low-priority tasks do not starve.
          also:
            - A task that has waited a long time eventually gets its turn.
            - CPU time is divided by weight, or priorities are boosted periodically.
          wrong:
            - Ageing lowers a task's priority the longer it waits.
            - Strict fixed priorities are what guarantee that low-priority tasks don't starve.
          near:
            - The compiler's needs count for something too.
          explanation: Strict priority alone could shut a task out for ever.
          probe: If urgent little tasks keep arriving, how does the compile ever finish?
        zh:
          text: 公平份额或老化机制保证低优先级任务不会饿死。
          also:
            - 等得久的任务总会轮到。
            - 按权重分配 CPU 时间，或者定期提升优先级。
          wrong:
            - 老化机制是任务等得越久，优先级越低。
            - 严格的固定优先级正好能保证低优先级任务不饿死。
          near:
            - 编译任务的需求也得考虑。
          explanation: 只看优先级的话，有的任务可能永远轮不上。
          probe: 如果紧急的小任务不断到来，编译怎么还能完成？
      - id: slice-length
        weight: 1
        en:
          text: Shorter time slices improve response time but add switching overhead.
          also:
            - Swap too often and you waste time; too rarely and it feels laggy.
            - The quantum trades latency against throughput.
          wrong:
            - Longer time slices improve response time, at the cost of more switching.
            - Shorter slices raise throughput too, because switching costs nothing.
          near:
            - The length of a slice is a design choice.
          explanation: Each switch costs time and cache contents.
          probe: Why not change tasks every microsecond, or only once a second?
        zh:
          text: 时间片越短响应越快，但切换开销越大。
          also:
            - 换得太勤浪费时间，换得太慢又会卡。
            - 时间片长度是延迟和吞吐的 trade-off。
          wrong:
            - 时间片越长响应越快，代价是切换更多。
            - 时间片越短吞吐也越高，因为切换没有开销。
          near:
            - 时间片多长是个设计上的选择。
          explanation: 每次切换都要花时间，还会损失缓存。
          probe: 为什么不每微秒换一次任务，或者一秒才换一次？
    misconceptions:
      - id: run-to-finish
        point: pre-emption
        en:
          text: A process keeps the CPU until it finishes or chooses to give it up.
          also:
            - The scheduler is simply first come, first served.
          challenge: What would an infinite loop then do to a single-core machine?
          correction: General-purpose kernels interrupt running tasks and reassign the CPU without their consent.
        zh:
          text: 进程会一直占着 CPU，直到运行结束或主动让出。
          also:
            - 调度器就是先来先服务。
          challenge: 那在单核机器上写一个死循环会怎样？
          correction: 通用内核会打断正在运行的任务，不经它同意就重新分配 CPU。
    traps:
      - id: nice-direction
        weight: 2
        en:
          text: A higher nice value gives a process higher priority.
          also:
            - To give the editor more CPU, I'd push its nice up to nineteen.
          fact: A higher nice value gives a process lower priority.
          why: Nice runs from -20, the most favoured, to 19.
          check: What does nice 19 do to a process's CPU share?
          right: Shrinks it
          wrong: Enlarges it
        zh:
          text: nice 值越大，进程的优先级越高。
          also:
            - 想让编辑器多拿点 CPU，就把它的 nice 调到 19。
          fact: nice 值越大，进程的优先级越低。
          why: nice 的范围是 -20 到 19，-20 最优先。
          check: nice 设为 19，进程的 CPU 份额会怎样？
          right: 变小
          wrong: 变大
      - id: largest-vruntime
        weight: 2
        point: interactive
        en:
          text: CFS runs the task with the largest virtual run time.
          also:
            - CFS sorts by vruntime and picks whoever has built up the most.
          fact: CFS runs the task with the smallest virtual run time.
          why: That task has had the least of its fair share.
          check: Which task does CFS pick next?
          right: The lowest vruntime
          wrong: The highest vruntime
        zh:
          text: CFS 选择虚拟运行时间最大的任务。
          also:
            - CFS 按 vruntime 排序，谁攒得最多就让谁跑。
          fact: CFS 选择虚拟运行时间最小的任务。
          why: 这个任务得到的公平份额最少。
          check: CFS 接下来会选哪个任务？
          right: vruntime 最小的
          wrong: vruntime 最大的
      - id: mlfq-promotes
        weight: 2
        point: interactive
        en:
          text: A multilevel feedback queue promotes a task that uses its whole slice.
          also:
            - In MLFQ, burning through your quantum moves you up to a higher priority.
          fact: A multilevel feedback queue demotes a task that uses its whole slice.
          why: CPU-heavy tasks sink, leaving interactive ones on top.
          check: Where does MLFQ move a task that uses its whole slice?
          right: To a lower priority
          wrong: To a higher priority
        zh:
          text: 多级反馈队列会提升用完整个时间片的任务。
          also:
            - MLFQ 里把时间片跑满了，就升到优先级更高的队列。
          fact: 多级反馈队列会降低用完整个时间片的任务的优先级。
          why: 吃 CPU 的任务往下沉，交互式任务就留在上面。
          check: MLFQ 把用完时间片的任务移到哪里？
          right: 更低的优先级
          wrong: 更高的优先级
      - id: sleeper-uses-slices
        weight: 2
        point: interactive
        en:
          text: An editor waiting for a key still takes its turn on the CPU.
          also:
            - Even when idle it's given a slice each round, to check for input.
          fact: An editor waiting for a key is blocked and gets no CPU.
          why: The input event makes it runnable again.
          check: How does a blocked editor find out about a key press?
          right: The event wakes it
          wrong: It checks on each turn
        zh:
          text: 等待按键的编辑器仍会轮流占用 CPU。
          also:
            - 就算闲着，每一轮也会分给它一个时间片去检查输入。
          fact: 等待按键的编辑器处于阻塞状态，不占 CPU。
          why: 输入事件到来时，它才重新变为可运行。
          check: 阻塞中的编辑器怎么知道有按键？
          right: 被事件唤醒
          wrong: 每轮自己检查
      - id: nice-strict
        weight: 2
        point: no-starvation
        en:
          text: On Linux, a nice 19 task runs only when no other task wants the CPU.
          also:
            - Nice the build to nineteen and it gets exactly zero while anything else is runnable.
          fact: On Linux, a nice 19 task still gets a small share of a busy CPU.
          why: Nice sets a weight, rather than a strict order.
          check: What does a nice 19 task get while competing with a normal one?
          right: A small share
          wrong: No time at all
        zh:
          text: Linux 上 nice 为 19 的任务只在没人要 CPU 时才运行。
          also:
            - 把编译的 nice 调到 19，只要还有别的任务可运行，它就一点都分不到。
          fact: Linux 上 nice 为 19 的任务在 CPU 繁忙时仍有一小份时间。
          why: nice 决定的是权重，不是严格的先后。
          check: 和普通任务竞争时，nice 19 的任务能得到多少？
          right: 一小部分时间
          wrong: 完全得不到
      - id: linux-round-robin
        weight: 2
        en:
          text: Linux schedules ordinary tasks round robin with one fixed time slice.
          also:
            - Normal Linux processes just sit in a FIFO queue and each gets the same quantum.
          fact: Linux schedules ordinary tasks by weighted fair shares of CPU time.
          why: CFS, and EEVDF since 6.6, track each task's virtual run time.
          check: How does Linux schedule ordinary tasks?
          right: By weighted fair shares
          wrong: By plain round robin
        zh:
          text: Linux 对普通任务采用固定时间片的轮转调度。
          also:
            - Linux 的普通进程就是排一个先进先出的队，每人同样长的时间片。
          fact: Linux 对普通任务按权重公平分配 CPU 时间。
          why: CFS 和 6.6 起的 EEVDF 都跟踪每个任务的虚拟运行时间。
          check: Linux 怎么调度普通任务？
          right: 按权重公平分配
          wrong: 简单的轮转
      - id: slice-seconds
        weight: 1
        point: slice-length
        en:
          text: A typical time slice lasts about a second.
          also:
            - Each compiler process gets a second or so before it's pre-empted.
          fact: A typical time slice lasts from a few to tens of milliseconds.
          why: That is short enough for people to see tasks as simultaneous.
          check: On what scale is a typical time slice?
          right: Milliseconds
          wrong: Seconds
        zh:
          text: 典型的时间片大约是一秒。
          also:
            - 每个编译进程跑个一秒左右才会被抢占。
          fact: 典型的时间片是几毫秒到几十毫秒。
          why: 足够短，人才会觉得任务是同时在跑。
          check: 典型的时间片是什么量级？
          right: 毫秒级
          wrong: 秒级
    stretch:
      en:
        probe: A high-priority task needs a lock held by a low-priority one, which medium-priority work keeps off the CPU. What is the remedy?
        text: This priority inversion is solved by temporarily giving the lock holder the waiter's priority.
        also:
          - Use priority inheritance.
        explanation: The holder must run before the urgent task can.
      zh:
        probe: 高优先级任务在等低优先级任务手里的锁，而后者一直被中优先级任务挤得没法运行，该怎么解决？
        text: 这是优先级反转，要临时把持锁者提升到等待者的优先级。
        also:
          - 用优先级继承。
        explanation: 持锁者先运行完，紧急任务才能继续。

  - slug: os-page-cache-durability
    level: 3
    parent: os-system-calls
    tags: [linux, file-systems, io, style-big-tech, style-china-internet]
    en:
      text: Your program writes to a file and `write` reports success. Does the data survive if the process crashes a moment later, and what if the power fails? Explain why.
      model_answer: >-
        It survives the crash but maybe not the power cut. A successful write has only copied the bytes into
        the kernel's page cache. The kernel writes those dirty pages out later in the background, which lets
        it merge and batch the I/O. The cache belongs to the kernel, so killing the process loses nothing that
        was written, but losing power wipes whatever has not reached the device. If I need durability, I call
        fsync and check its result before telling anyone the data is saved. That waits for the disk, so I
        would cover several writes with one sync.
      hint: Follow the bytes from your buffer to the device, and note where they rest on the way.
      clarification: Assume the raw system call on a local Linux file system, with default flags.
    zh:
      text: 程序往文件里写数据，`write` 返回了成功。如果进程随后崩溃，数据还在吗？如果是断电呢？为什么？
      model_answer: >-
        进程崩溃不会丢，断电则可能丢。write 成功只表示数据拷进了内核的页缓存。这些脏页稍后才由内核在后台写盘，这样可以合并、批量处理 I/O。缓存属于内核，所以进程被杀掉不影响已经写入的内容，但一断电，还没到设备上的就没了。需要持久化时，我会先调用 fsync 并检查返回值，再告诉别人保存成功。它要等磁盘，比较慢，所以通常攒几次写再同步一次。
      hint: 跟着数据从你的缓冲区走到设备，看看它中途停在哪里。
      clarification: 假设是 Linux 本地文件系统上的原始系统调用，使用默认标志。
    key_points:
      - id: page-cache
        weight: 3
        en:
          text: A successful write only copies the data into the kernel's page cache.
          also:
            - The data is still in memory, not yet on the disk.
            - Buffered I/O just dirties pages in the OS cache.
          wrong:
            - A successful write means that the disk has stored the bytes.
            - The write system call only fills a buffer inside my own process.
          near:
            - A successful write promises less than you might expect.
          explanation: Returning early keeps programs from waiting on the device.
          probe: At the moment the call returns, where exactly are the bytes?
        zh:
          text: write 成功只是把数据拷贝到了内核的页缓存。
          also:
            - 数据还在内存里，没有真正落盘。
            - buffered IO 只是写进了 page cache。
          wrong:
            - write 成功就表示磁盘已经存下了这些字节。
            - write 系统调用只是把数据放进我自己进程里的缓冲区。
          near:
            - write 成功所保证的比想象的少。
          explanation: 提前返回，程序就不用等设备。
          probe: 调用返回的那一刻，数据究竟在哪里？
      - id: write-back
        weight: 1
        en:
          text: The kernel flushes dirty pages to disk later, in the background.
          also:
            - The system saves it for real some seconds afterwards.
            - Write-back threads flush asynchronously, in batches.
          wrong:
            - Dirty pages stay in memory indefinitely, unless the program asks for a sync.
            - The kernel writes dirty pages out only when the process exits.
          near:
            - The kernel has its own timing for these things.
          explanation: Delay lets the kernel merge many small writes.
          probe: If the program does nothing more, how and when does the device get the data?
        zh:
          text: 内核稍后在后台把脏页刷到磁盘。
          also:
            - 系统过一会儿才会真正写进去。
            - 由 writeback 线程异步批量回写。
          wrong:
            - 程序不主动同步，脏页就永远留在内存里。
            - 内核只在进程退出时才把脏页写出去。
          near:
            - 这些事内核有它自己的节奏。
          explanation: 延迟写入让内核能合并很多小的写操作。
          probe: 如果程序之后什么都不做，数据会在什么时候、由谁写到设备上？
      - id: survives
        weight: 2
        en:
          text: Written data survives a process crash but can be lost in a power failure.
          also:
            - Killing the program is fine, but pulling the plug may lose it.
            - The page cache outlives the process, though not a kernel panic or power loss.
          wrong:
            - A process crash loses the written data, because its page cache is freed with it.
            - The data survives a power cut too, since the kernel replays its page cache on boot.
          near:
            - A crash and a power cut are different situations.
          explanation: The cache is owned by the kernel and held in volatile memory.
          probe: Compare `kill -9` with pulling the plug. What is in the file after each?
        zh:
          text: 已写入的数据在进程崩溃后还在，但断电可能丢失。
          also:
            - 程序挂了没事，拔电源就可能丢。
            - page cache 不随进程消失，但扛不住宕机和掉电。
          wrong:
            - 进程一崩溃，写入的数据就丢了，因为它的页缓存跟着释放了。
            - 断电也不会丢，内核启动时会重放页缓存。
          near:
            - 进程崩溃和断电是两种不同的情况。
          explanation: 缓存归内核所有，又存放在易失的内存里。
          probe: 比较一下 `kill -9` 和拔电源，之后文件里分别有什么？
      - id: fsync
        weight: 3
        en:
          text: Call fsync to wait until the data has reached stable storage.
          also:
            - Force it out to the disk before saying it is saved.
            - Use fsync, fdatasync or O_SYNC for durability.
          wrong:
            - Fsync just schedules the write-back and returns without waiting.
            - Fsync moves data from the program's buffer into the page cache, and no further.
          near:
            - There are ways to get a stronger guarantee.
          explanation: It flushes the file's dirty pages and the device's write cache.
          probe: You are about to tell a customer their record is safely stored. What must you do first?
        zh:
          text: 调用 fsync，等数据真正写到持久存储上。
          also:
            - 先强制刷盘，再说保存成功。
            - 用 fsync、fdatasync 或 O_SYNC 保证持久化。
          wrong:
            - fsync 只是安排一下回写，不等完成就返回。
            - fsync 是把数据从程序的缓冲区送到页缓存，仅此而已。
          near:
            - 有办法得到更强的保证。
          explanation: 它会刷出文件的脏页和设备的写缓存。
          probe: 你马上要告诉用户记录已经安全保存，在这之前必须做什么？
    misconceptions:
      - id: close-syncs
        point: fsync
        en:
          text: Closing or flushing the file guarantees that the data is on disk.
          also:
            - Once you call flush or close, a power cut cannot lose it.
          challenge: When a library flushes its buffer, where does it put the bytes?
          correction: A library flush only hands data to the kernel, and close does not sync it. Durability needs fsync.
        zh:
          text: 关闭文件或者 flush 之后，数据就一定在磁盘上了。
          also:
            - 调过 flush 或 close，断电也不会丢。
          challenge: 标准库 flush 自己的缓冲区时，是把数据交到了哪里？
          correction: 库的 flush 只是把数据交给内核，close 也不会同步，持久化要靠 fsync。
    traps:
      - id: direct-durable
        weight: 2
        point: fsync
        en:
          text: O_DIRECT alone makes a write durable.
          also:
            - Open it with O_DIRECT and you can skip syncing, as it's safe once write returns.
          fact: O_DIRECT bypasses the page cache without guaranteeing durability.
          why: The drive's cache and the file's metadata still need a sync.
          check: What does O_DIRECT provide by itself?
          right: Bypassing the page cache
          wrong: Safety from power loss
        zh:
          text: 只用 O_DIRECT 就能保证写入持久化。
          also:
            - 用 O_DIRECT 打开就不用同步了，write 一返回就安全了。
          fact: O_DIRECT 只绕过页缓存，不保证持久化。
          why: 磁盘自己的缓存和文件元数据仍需要同步。
          check: O_DIRECT 本身提供的是什么？
          right: 绕过页缓存
          wrong: 断电不丢数据
      - id: stdio-survives
        weight: 2
        point: survives
        en:
          text: Data passed to `fwrite` is sure to survive a process crash.
          also:
            - 'Same with buffered streams: once fwrite returns, killing the process loses nothing.'
          fact: Data passed to `fwrite` can be lost in a process crash.
          why: It may still be in the library's user-space buffer.
          check: Where is a small `fwrite` to a file usually held on return?
          right: In the process's buffer
          wrong: In the kernel's page cache
        zh:
          text: 传给 `fwrite` 的数据在进程崩溃后一定还在。
          also:
            - 带缓冲的流也一样，fwrite 返回以后杀掉进程也不会丢。
          fact: 传给 `fwrite` 的数据可能因进程崩溃而丢失。
          why: 它可能还在库的用户态缓冲区里。
          check: 往文件 `fwrite` 少量数据，返回时数据通常在哪？
          right: 进程自己的缓冲区
          wrong: 内核的页缓存
      - id: others-see-old
        weight: 2
        point: page-cache
        en:
          text: Other processes cannot read written data until it reaches the disk.
          also:
            - Before the fsync, another local program opening the file still gets the old contents.
          fact: Other processes on the machine can read written data immediately.
          why: They all read through the same page cache.
          check: When can another local process read what `write` wrote?
          right: As soon as it returns
          wrong: Only after write-back
        zh:
          text: 数据落盘之前，其他进程读不到写入的内容。
          also:
            - 没 fsync 之前，本机别的程序打开文件看到的还是旧内容。
          fact: 本机的其他进程立刻就能读到写入的内容。
          why: 大家读的是同一份页缓存。
          check: 本机另一个进程什么时候能读到 `write` 写的数据？
          right: write 一返回
          wrong: 回写之后
      - id: journal-protects
        weight: 2
        point: survives
        en:
          text: A journalling file system keeps unsynced writes safe through a power cut.
          also:
            - On ext4 the journal has it covered, so nothing written is lost even without fsync.
          fact: A journalling file system can lose unsynced writes in a power cut.
          why: The journal keeps the file system consistent, but cannot save what was only in RAM.
          check: What does ext4's journal guarantee after a power cut?
          right: Consistent file system metadata
          wrong: Survival of every completed write
        zh:
          text: 日志文件系统能保证未同步的写入断电不丢。
          also:
            - ext4 有日志兜底，不 fsync 写过的东西也丢不了。
          fact: 日志文件系统断电时也会丢失未同步的写入。
          why: 日志保证文件系统一致，救不了只在内存里的数据。
          check: 断电后，ext4 的日志保证什么？
          right: 文件系统元数据一致
          wrong: 已返回的写入都还在
      - id: fdatasync-no-size
        weight: 1
        point: fsync
        en:
          text: '`fdatasync` never writes any metadata, even the file''s size.'
          also:
            - For appends it's unsafe, because fdatasync leaves the new length unsaved.
          fact: '`fdatasync` writes the metadata needed to read the data back, including the size.'
          why: It skips only inessential metadata, such as timestamps.
          check: What may `fdatasync` leave unwritten?
          right: The modification time
          wrong: The new file size
        zh:
          text: '`fdatasync` 不写任何元数据，连文件大小也不写。'
          also:
            - 追加写不能用 fdatasync，新的文件长度它不会保存。
          fact: '`fdatasync` 会写读取数据所需的元数据，包括文件大小。'
          why: 它只跳过时间戳这类非必需的元数据。
          check: '`fdatasync` 可能不写哪一项？'
          right: 修改时间
          wrong: 新的文件大小
      - id: writeback-instant
        weight: 1
        point: write-back
        en:
          text: Linux writes dirty pages back within a few milliseconds by default.
          also:
            - The window's tiny anyway, since the flusher gets it to disk almost instantly.
          fact: Linux can leave pages dirty for about thirty seconds by default.
          why: A power cut can therefore lose many seconds of writes.
          check: How long may a page stay dirty by default on Linux?
          right: Around thirty seconds
          wrong: A few milliseconds
        zh:
          text: Linux 默认在几毫秒内就会回写脏页。
          also:
            - 反正窗口很小，后台线程几乎立刻就刷到盘上了。
          fact: Linux 默认可能让脏页停留约三十秒。
          why: 所以断电可能丢掉很多秒的写入。
          check: Linux 默认情况下脏页可能停留多久？
          right: 三十秒左右
          wrong: 几毫秒
      - id: retry-fsync
        weight: 1
        point: fsync
        en:
          text: On Linux, retrying a failed `fsync` until it succeeds makes the data safe.
          also:
            - If it returns an I/O error I just call it again, and a success means we're fine.
          fact: On Linux, a retried `fsync` can succeed although the data was lost.
          why: The failed pages may be marked clean, and the error is reported only once.
          check: After `fsync` fails with EIO, what does a successful retry prove about that data?
          right: Nothing certain
          wrong: It reached the disk
        zh:
          text: Linux 上 `fsync` 失败后重试到成功，数据就安全了。
          also:
            - 它报 I/O 错误我就再调一次，成功了就说明没事。
          fact: Linux 上重试的 `fsync` 可能成功，数据却已经丢了。
          why: 写失败的页可能被标成干净的，错误也只报告一次。
          check: '`fsync` 报 EIO 后重试成功，对那些数据能说明什么？'
          right: 什么也保证不了
          wrong: 它们已经落盘
    stretch:
      en:
        probe: On Linux, `fsync` returns an I/O error, and a second call succeeds. Is the data safe?
        text: No, the failed pages may have been marked clean, so the data must be rewritten or recovered from a log.
        also:
          - Retrying proves nothing, because the error is reported once and the dirty data may be dropped.
        explanation: The second call may succeed simply because it finds nothing left to write.
      zh:
        probe: 在 Linux 上 `fsync` 返回了 I/O 错误，再调一次却成功了。数据安全了吗？
        text: 不安全，写失败的页可能已被标成干净页，必须重写或从日志恢复。
        also:
          - 重试成功说明不了问题，错误只报一次，脏数据可能已经丢了。
        explanation: 第二次成功可能只是因为已经没有脏页可写。

  - slug: os-page-replacement
    level: 3
    parent: os-virtual-memory
    tags: [memory, virtual-memory, style-enterprise, style-china-internet]
    en:
      text: When RAM runs short, how does the kernel choose which pages to evict, and why can a machine suddenly slow to a crawl at that point?
      model_answer: >-
        The kernel tries to evict pages that have not been used lately, betting that they will not be needed
        soon. Exact LRU would need bookkeeping on every memory access, so it approximates, with an accessed
        bit and something like the clock algorithm. A clean file page can simply be dropped, while a dirty one
        must be written back, and heap pages need swap. The crawl is thrashing: once the pages in active use
        no longer fit, each eviction removes something that is needed again at once, so the machine spends its
        time waiting for the disk. The cure is less load or more memory.
      hint: Think about what the kernel can know about future use, and what a wrong guess costs.
      clarification: I mean reclaiming pages in general, before any process is killed for lack of memory.
    zh:
      text: 内存不够时，内核怎么决定淘汰哪些页？为什么这时机器可能突然变得极慢？
      model_answer: >-
        内核会尽量淘汰最近没用过的页，赌它们短期内也用不到。精确的 LRU 要在每次访存时记账，所以实际是用访问位加时钟算法之类的办法来近似。干净的文件页可以直接丢，脏页要先写回，堆上的匿名页则要写到 swap。突然变慢是因为抖动：正在用的页装不下了，刚换出去的马上又要用，机器的时间都花在等磁盘上。解决办法只有减少负载或者加内存。
      hint: 想想内核对未来的访问能知道多少，猜错了又有什么代价。
      clarification: 我问的是一般的页面回收，还没到因为内存不足而杀进程的那一步。
    key_points:
      - id: recency
        weight: 3
        en:
          text: The kernel prefers to evict pages that have not been used recently.
          also:
            - It throws out whatever has sat untouched the longest.
            - Replacement is LRU-like, relying on temporal locality.
          wrong:
            - The kernel evicts the most recently used pages, since the program has finished with them.
            - The kernel evicts whichever pages were allocated first, regardless of use.
          near:
            - The kernel has to pick some pages to give up.
          explanation: Recent use is a good predictor of use in the near future.
          probe: The kernel cannot see the future. What does it go by when it picks a victim?
        zh:
          text: 内核优先淘汰最近没有被使用的页。
          also:
            - 把最久没碰过的换出去。
            - 基于局部性原理，用类似 LRU 的置换策略。
          wrong:
            - 内核淘汰最近刚用过的页，因为程序已经用完了。
            - 内核只看谁最先分配就淘汰谁，不管用没用过。
          near:
            - 内核总得挑一些页让出来。
          explanation: 最近的访问情况能较好地预测接下来的访问。
          probe: 内核无法预知未来，它挑选淘汰对象的依据是什么？
      - id: approximate
        weight: 2
        en:
          text: Exact LRU is too costly, so kernels approximate it with accessed bits, as in the clock algorithm.
          also:
            - It sweeps round and spares any page touched since last time.
            - Second chance or active and inactive lists use the reference bit.
          wrong:
            - The kernel keeps exact LRU order by moving a page on every memory access.
            - The clock algorithm stores a timestamp for each page and evicts the oldest.
          near:
            - Real kernels make some practical compromises.
          explanation: Hardware sets the bit, so normal accesses need no kernel work.
          probe: Memory is accessed billions of times a second. How can the kernel afford to track that?
        zh:
          text: 精确的 LRU 太贵，内核用访问位来近似，比如时钟算法。
          also:
            - 转着圈检查，上次以来被访问过的就先放过。
            - 用 Clock 二次机会算法，或者 active 和 inactive 链表。
          wrong:
            - 内核在每次访存时都移动页面，维护精确的 LRU 顺序。
            - 时钟算法给每一页记一个时间戳，淘汰最早的那个。
          near:
            - 实际的内核会做一些折中。
          explanation: 访问位由硬件设置，平时访存不需要内核参与。
          probe: 内存每秒被访问几十亿次，内核怎么跟踪得过来？
      - id: dirty
        weight: 1
        en:
          text: Clean file pages can be dropped, but dirty or anonymous pages must be written out first.
          also:
            - If the disk already has a copy, just discard it; otherwise save it first.
            - Clean page cache is free to reclaim, while dirty pages need write-back or swap.
          wrong:
            - Clean file pages must be written to swap, while dirty ones can just be dropped.
            - Heap pages can simply be dropped, since they can be reloaded from the executable.
          near:
            - Not all pages are equally easy to evict.
          explanation: A page can be discarded only if its contents exist elsewhere.
          probe: Why are some pages much cheaper to get rid of than others?
        zh:
          text: 干净的文件页可以直接丢弃，脏页和匿名页必须先写出去。
          also:
            - 磁盘上有副本的直接扔，没有的要先存。
            - 干净的 page cache 直接回收，脏页要回写，匿名页要 swap。
          wrong:
            - 干净的文件页必须写到 swap，脏页反而可以直接丢。
            - 堆上的页可以直接丢掉，因为能从可执行文件重新加载。
          near:
            - 不同的页淘汰起来难易不同。
          explanation: 内容在别处有副本，这一页才能丢。
          probe: 为什么有些页淘汰起来比别的页便宜得多？
      - id: thrashing
        weight: 3
        en:
          text: When the working set exceeds RAM, the system thrashes, constantly evicting and reloading pages.
          also:
            - What it has just thrown out is needed again, so it only shuffles pages.
            - Thrashing means constant major faults and swapping, with little useful work.
          wrong:
            - Thrashing begins as soon as total virtual memory exceeds RAM, even if most is idle.
            - Thrashing is the CPU being saturated by the programs' own computation.
          near:
            - Past a certain point things get very slow.
          explanation: Disk is so much slower than RAM that a small miss rate dominates.
          probe: One more job starts, the disk goes flat out and almost nothing gets done. What is going on?
        zh:
          text: 工作集超过物理内存时系统会抖动，不停地换出又换入。
          also:
            - 刚换出去的马上又要用，光顾着倒腾页面了。
            - 发生 thrashing 颠簸，频繁缺页和 swap，几乎不干正事。
          wrong:
            - 只要虚拟内存总量超过物理内存就会抖动，哪怕大部分都闲着。
            - 抖动就是 CPU 被程序自己的计算占满了。
          near:
            - 过了某个临界点，机器就会很慢。
          explanation: 磁盘比内存慢太多，很低的缺页率就会主导耗时。
          probe: 又启动了一个任务，磁盘立刻跑满，却几乎什么都没做完，这是怎么了？
    misconceptions:
      - id: no-swap-no-thrash
        point: thrashing
        en:
          text: With swap turned off, a machine cannot thrash.
          also:
            - Disabling swap means no page is ever evicted.
          challenge: Where do the pages holding a program's code come from, and can they be dropped?
          correction: File-backed pages, including code, are still evicted and re-read, so a machine without swap can thrash too.
        zh:
          text: 关掉 swap，机器就不会抖动了。
          also:
            - 禁用 swap 以后就不会有页被淘汰。
          challenge: 存放程序代码的那些页是从哪来的？它们能被丢弃吗？
          correction: 包括代码在内的文件页仍会被淘汰再读回，所以没有 swap 也会抖动。
    traps:
      - id: clock-evicts-set
        weight: 2
        point: approximate
        en:
          text: The clock algorithm evicts a page whose accessed bit is set.
          also:
            - The hand sweeps round, and the first page showing a one gets thrown out.
          fact: The clock algorithm evicts a page whose accessed bit is clear.
          why: A set bit is cleared, giving that page a second chance.
          check: What does the clock hand do at a page with its bit set?
          right: Clears the bit and moves on
          wrong: Evicts that page at once
        zh:
          text: 时钟算法淘汰访问位为 1 的页。
          also:
            - 指针转一圈，碰到第一个标记是 1 的页就把它换出去。
          fact: 时钟算法淘汰访问位为 0 的页。
          why: 访问位为 1 的会被清零，得到第二次机会。
          check: 时钟指针遇到访问位为 1 的页会怎么做？
          right: 清零后继续往前
          wrong: 立即淘汰这一页
      - id: dirty-file-to-swap
        weight: 2
        point: dirty
        en:
          text: Dirty pages of ordinary files are evicted to swap.
          also:
            - A modified page-cache page gets written to the swap partition before it's freed.
          fact: Dirty pages of ordinary files are written back to those files.
          why: Swap is for pages with no file on disk behind them.
          check: Where does a dirty page-cache page go on eviction?
          right: To its own file
          wrong: To the swap area
        zh:
          text: 普通文件的脏页被淘汰时会写到 swap。
          also:
            - 页缓存里改过的页，释放前要先写进交换分区。
          fact: 普通文件的脏页被淘汰时会写回原文件。
          why: swap 是给没有磁盘文件对应的页用的。
          check: 页缓存里的脏页被淘汰时写到哪里？
          right: 它所属的文件
          wrong: 交换区
      - id: low-free-bad
        weight: 2
        en:
          text: Little free memory on Linux means that the machine is short of RAM.
          also:
            - If the free column is near zero, you're already in trouble, whatever the cache says.
          fact: Little free memory on Linux is normal when the page cache is large.
          why: Much of that cache can be reclaimed, which the available figure reflects.
          check: Which column of `free` shows how much programs could still use?
          right: available
          wrong: free
        zh:
          text: Linux 上空闲内存很少就说明内存不够了。
          also:
            - free 那一列快到零就是出问题了，cache 有多少都没用。
          fact: 页缓存很大时，Linux 上空闲内存少是正常的。
          why: 这些缓存大多可以回收，available 才反映这一点。
          check: '`free` 命令的哪一列表示程序还能用多少内存？'
          right: available
          wrong: free
      - id: swap-used-thrash
        weight: 2
        point: thrashing
        en:
          text: Any swap usage means that the machine is thrashing.
          also:
            - If I see a gigabyte sitting in swap, that alone proves it's thrashing.
          fact: Sustained paging in and out is what indicates thrashing.
          why: Idle pages can sit in swap harmlessly.
          check: Which measurement indicates thrashing?
          right: The rate of paging
          wrong: The amount of swap used
        zh:
          text: 只要用了 swap，就说明机器在抖动。
          also:
            - 看到 swap 里占了一个 G，光这一点就能断定在抖动。
          fact: 持续不断的换入换出才说明在抖动。
          why: 闲置的页待在 swap 里并没有害处。
          check: 哪个指标能说明发生了抖动？
          right: 换页的速率
          wrong: swap 的使用量
      - id: more-swap-cures
        weight: 2
        point: thrashing
        en:
          text: Adding more swap space cures thrashing.
          also:
            - When it crawls like that, I'd just enlarge the swap file and it speeds back up.
          fact: Adding RAM or shrinking the working set cures thrashing.
          why: More swap gives no more room for the pages in active use.
          check: What ends thrashing?
          right: A smaller working set
          wrong: A larger swap file
        zh:
          text: 加大 swap 空间能解决抖动。
          also:
            - 卡成这样，把交换文件扩大一点，速度就回来了。
          fact: 增加内存或缩小工作集才能解决抖动。
          why: swap 再大，活跃的页在内存里还是放不下。
          check: 什么能让抖动停下来？
          right: 缩小工作集
          wrong: 扩大交换文件
      - id: swappiness-threshold
        weight: 1
        en:
          text: '`vm.swappiness` is the memory usage percentage at which swapping starts.'
          also:
            - At sixty, the kernel begins to swap once RAM is that percent full.
          fact: '`vm.swappiness` sets the balance between reclaiming anonymous and file pages.'
          why: Reclaim itself starts when free memory falls below a watermark.
          check: What does `vm.swappiness` control?
          right: Which kind of page is reclaimed
          wrong: The usage level that starts swapping
        zh:
          text: '`vm.swappiness` 是开始使用 swap 的内存占用百分比。'
          also:
            - 设成 60，就是内存用到百分之六十开始换出。
          fact: '`vm.swappiness` 决定回收匿名页和文件页的相对倾向。'
          why: 回收本身是在空闲内存低于水位线时开始的。
          check: '`vm.swappiness` 控制的是什么？'
          right: 倾向回收哪类页
          wrong: 用到多少开始换出
      - id: belady-lru
        weight: 1
        point: recency
        en:
          text: LRU suffers from Belady's anomaly.
          also:
            - With true LRU, giving it more frames can actually produce more faults.
          fact: FIFO suffers from Belady's anomaly, while true LRU does not.
          why: With more frames, LRU keeps everything that it kept with fewer.
          check: Which policy can fault more when given more frames?
          right: FIFO
          wrong: LRU
        zh:
          text: LRU 存在 Belady 异常。
          also:
            - 用严格的 LRU，页框给得更多，缺页反而可能更多。
          fact: 存在 Belady 异常的是 FIFO，严格的 LRU 没有。
          why: 页框变多时，LRU 原来能留住的页仍然都留得住。
          check: 哪种算法在页框变多时缺页可能更多？
          right: FIFO
          wrong: LRU
    stretch:
      en:
        probe: A backup reads a huge file once. How does the kernel stop that from pushing out all the useful pages?
        text: New pages start on an inactive list and are promoted only if they are used again.
        also:
          - Separate the pages seen once from the hot ones, so a scan evicts only its own kind.
        explanation: Plain LRU would rank a page read once above one that is used regularly.
      zh:
        probe: 备份任务把一个超大文件读了一遍，内核怎么避免它把有用的页全挤出去？
        text: 新页先放在不活跃链表里，再次被访问才提升。
        also:
          - 把只访问一次的页和热页分开，扫描只会淘汰冷页。
        explanation: 单纯的 LRU 会把只读过一次的页排在常用页前面。

  - slug: os-zero-copy
    level: 4
    parent: os-page-cache-durability
    tags: [linux, io, performance, style-china-internet, style-big-tech]
    en:
      text: A Linux server sends large files by calling `read` and then `write` on a socket in a loop. Where is the waste, how does `sendfile` remove it, and when can you not use it?
      model_answer: >-
        The data goes from disk to the page cache, into my buffer, back into a socket buffer and out to the
        network card, so the CPU copies it twice for nothing. Each chunk also needs two system calls, which is
        four crossings between user and kernel mode. With sendfile, one call has the kernel feed the socket
        straight from the page cache. If the card supports scatter-gather DMA, it reads those pages itself,
        and the CPU copies no payload at all. It stops working when my program has to transform the bytes,
        such as compressing them or doing TLS in user space.
      hint: Trace one block from the disk to the wire and count its moves.
      clarification: Assume ordinary buffered files and TCP sockets.
    zh:
      text: 一台 Linux 服务器发送大文件时，循环调用 `read` 再 `write` 到 socket。浪费在哪里？`sendfile` 是怎么省掉的？什么时候用不了它？
      model_answer: >-
        数据从磁盘到页缓存，再到我的缓冲区，又回到 socket 缓冲区，最后到网卡，其中 CPU 白白拷贝了两次。每一块还要两次系统调用，也就是在用户态和内核态之间切换四次。用 sendfile 的话，一次调用就让内核直接从页缓存往 socket 送。如果网卡支持分散聚集 DMA，它会自己读这些页，CPU 完全不用搬数据。但只要程序需要加工内容，比如压缩或者在用户态做 TLS，就用不了了。
      hint: 跟踪一个数据块从磁盘到网线，数数它被搬了几次。
      clarification: 假设是普通的带缓存文件和 TCP socket。
    key_points:
      - id: copies
        weight: 3
        en:
          text: Read and write copy the data from the kernel to a user buffer and back again.
          also:
            - The bytes take a pointless detour through the application.
            - There are four copies, two by DMA and two by the CPU through user space.
          wrong:
            - Read hands my program the kernel's own page, so only the write copies anything.
            - The waste is that read and write each fetch the same data from the disk.
          near:
            - The data takes a rather roundabout route.
          explanation: The program never looks at the bytes it pays to move.
          probe: Which buffers does one block pass through in the original loop?
        zh:
          text: read 加 write 会把数据从内核拷到用户缓冲区，再拷回内核。
          also:
            - 数据白白到应用程序里绕了一圈。
            - 一共四次拷贝，两次 DMA，两次经过用户态的 CPU 拷贝。
          wrong:
            - read 是把内核的页直接交给程序，所以只有 write 才有拷贝。
            - 浪费在于 read 和 write 各要从磁盘读一遍同样的数据。
          near:
            - 数据走的路有点绕。
          explanation: 程序花力气搬了数据，却根本不看它。
          probe: 在原来的循环里，一个数据块要经过哪些缓冲区？
      - id: calls
        weight: 1
        en:
          text: Each chunk needs two system calls, and so four switches between user and kernel mode.
          also:
            - The loop keeps going in and out of the kernel.
            - Sendfile needs fewer syscalls and mode switches.
          wrong:
            - A read plus a write crosses between user and kernel mode just twice in total.
            - The loop enters the kernel once, and stays there for all the chunks.
          near:
            - The calls themselves have some overhead.
          explanation: Each crossing has a fixed cost.
          probe: Apart from moving bytes, what does each turn of the loop pay for?
        zh:
          text: 每个数据块要两次系统调用，也就是四次用户态和内核态切换。
          also:
            - 循环里不停地进出内核。
            - sendfile 减少了 syscall 和模式切换的次数。
          wrong:
            - 一次 read 加一次 write，用户态和内核态总共只切换两次。
            - 整个循环只进一次内核，所有数据块都在里面处理完。
          near:
            - 这些调用本身也有开销。
          explanation: 每次切换都有固定的开销。
          probe: 除了搬数据，循环每转一圈还要付出什么？
      - id: in-kernel
        weight: 3
        en:
          text: Sendfile passes data from the page cache to the socket without going through user space.
          also:
            - The kernel sends the file directly, and the program never handles it.
            - 'It is zero-copy: the network card fetches the cached pages by DMA.'
          wrong:
            - Sendfile maps the file into my address space and sends it from there.
            - Sendfile still copies through my user buffer, just within a single call.
          near:
            - Sendfile takes a shorter route.
          explanation: The socket refers to the cached pages rather than holding a copy.
          probe: What route does a block take once you switch to `sendfile`?
        zh:
          text: sendfile 把数据从页缓存直接送到 socket，不经过用户空间。
          also:
            - 内核直接把文件发出去，程序不用经手。
            - 这就是零拷贝，网卡通过 DMA 直接读 page cache。
          wrong:
            - sendfile 把文件映射到我的地址空间，再从那里发送。
            - sendfile 还是要经过用户缓冲区，只是合成了一次调用。
          near:
            - sendfile 走的路更短。
          explanation: socket 引用的是缓存页本身，而不是一份副本。
          probe: 改用 `sendfile` 以后，一个数据块走的是什么路线？
      - id: transform
        weight: 2
        en:
          text: Sendfile does not apply when the application must modify the data, as with compression or user-space TLS.
          also:
            - If you need to change the bytes, they have to come into your program.
            - Encrypting in user space defeats zero-copy, unless you use kernel TLS.
          wrong:
            - Sendfile can gzip the data on its way to the socket.
            - Sendfile works unchanged with user-space TLS, since the library encrypts the bytes afterwards.
          near:
            - Sendfile doesn't suit every situation.
          explanation: The saving comes from the program never seeing the data.
          probe: What new requirement would force you back to the original loop?
        zh:
          text: 应用需要修改数据时用不了 sendfile，比如压缩或用户态 TLS。
          also:
            - 要改内容，就必须把数据读进程序。
            - 用户态加密会让零拷贝失效，除非用 kTLS。
          wrong:
            - sendfile 可以在发往 socket 的途中顺便做 gzip 压缩。
            - 用户态 TLS 也能照常用 sendfile，库会在之后把字节加密。
          near:
            - sendfile 不是什么场景都适用。
          explanation: 省下开销的前提就是程序不接触数据。
          probe: 出现什么新需求，会迫使你改回原来的循环？
    misconceptions:
      - id: bypasses-cache
        point: in-kernel
        en:
          text: Sendfile sends data straight from the disk to the network card, bypassing memory.
          also:
            - Zero-copy skips the page cache altogether.
          challenge: Then why is sending the same file a second time so much quicker?
          correction: The data still enters the page cache. What disappears is the CPU's copying through user space.
        zh:
          text: sendfile 把数据从磁盘直接送到网卡，不经过内存。
          also:
            - 零拷贝完全绕过了页缓存。
          challenge: 那为什么同一个文件第二次发送会快很多？
          correction: 数据仍然要进入页缓存，省掉的是 CPU 经用户空间的拷贝。
    traps:
      - id: four-cpu-copies
        weight: 2
        point: copies
        en:
          text: The CPU performs all four copies in a read and write loop.
          also:
            - 'Disk to cache, cache to me, me to socket, socket to card: the processor does each one.'
          fact: The CPU performs two of the four copies in a read and write loop.
          why: DMA handles the transfers from the disk and to the network card.
          check: How many of the four copies does the CPU make?
          right: Two
          wrong: Four
        zh:
          text: read 加 write 的四次拷贝都由 CPU 完成。
          also:
            - 磁盘到缓存、缓存到用户、用户到 socket、socket 到网卡，每一步都是 CPU 在搬。
          fact: read 加 write 的四次拷贝里，CPU 只做两次。
          why: 从磁盘读入和发往网卡由 DMA 完成。
          check: 四次拷贝里 CPU 做了几次？
          right: 两次
          wrong: 四次
      - id: no-mode-switch
        weight: 2
        point: calls
        en:
          text: Sendfile needs no switches between user and kernel mode.
          also:
            - Zero-copy also means zero crossings, since you never trap into the kernel.
          fact: Each sendfile call needs two switches between user and kernel mode.
          why: It is still a system call, with one entry and one return.
          check: How many mode switches does one sendfile call take?
          right: Two
          wrong: None
        zh:
          text: sendfile 不需要用户态和内核态之间的切换。
          also:
            - 零拷贝也就是零切换，根本不用陷入内核。
          fact: 每次 sendfile 调用有两次用户态和内核态切换。
          why: 它仍是系统调用，进去一次，返回一次。
          check: 一次 sendfile 调用要切换几次？
          right: 两次
          wrong: 零次
      - id: mmap-zero
        weight: 2
        point: in-kernel
        en:
          text: '`mmap` plus `write` removes all CPU copies.'
          also:
            - Map the file and write it to the socket, and the CPU never copies a byte.
          fact: '`mmap` plus `write` still leaves one CPU copy.'
          why: An ordinary write copies the mapped pages into the socket buffer.
          check: How many CPU copies remain with `mmap` plus `write`?
          right: One
          wrong: None
        zh:
          text: '`mmap` 加 `write` 能消除所有 CPU 拷贝。'
          also:
            - 把文件映射进来再写到 socket，CPU 一个字节都不用搬。
          fact: '`mmap` 加 `write` 仍有一次 CPU 拷贝。'
          why: 普通的 write 要把映射的页拷进 socket 缓冲区。
          check: '`mmap` 加 `write` 还剩几次 CPU 拷贝？'
          right: 一次
          wrong: 零次
      - id: tls-impossible
        weight: 1
        point: transform
        en:
          text: Sendfile can never be used on a TLS connection.
          also:
            - Once it's HTTPS there's no way at all to use sendfile, on any kernel.
          fact: Sendfile can be used on a TLS connection with kernel TLS.
          why: The kernel or network card then does the encryption.
          check: When can sendfile serve HTTPS?
          right: With kernel TLS enabled
          wrong: Under no configuration
        zh:
          text: TLS 连接上永远用不了 sendfile。
          also:
            - 只要是 HTTPS，不管什么内核都没办法用 sendfile。
          fact: 启用内核 TLS 后，TLS 连接也能用 sendfile。
          why: 这时加密由内核或网卡完成。
          check: 什么情况下 HTTPS 能用 sendfile？
          right: 启用内核 TLS 时
          wrong: 任何配置都不行
      - id: sends-everything
        weight: 2
        point: in-kernel
        en:
          text: One sendfile call is guaranteed to send the whole file.
          also:
            - You call it once with the file's length and there's no need to loop.
          fact: One sendfile call may send only part of the file.
          why: It returns the count sent, and the caller continues from there.
          check: What should follow a successful sendfile call?
          right: Check the count and continue
          wrong: Treat the file as sent
        zh:
          text: 一次 sendfile 调用保证把整个文件发完。
          also:
            - 传入文件长度调一次就行，不需要循环。
          fact: 一次 sendfile 调用可能只发出文件的一部分。
          why: 它返回已发送的字节数，调用方要从那里继续。
          check: sendfile 成功返回后应该做什么？
          right: 检查字节数并继续
          wrong: 直接认为已发完
      - id: never-blocks-disk
        weight: 1
        point: in-kernel
        en:
          text: On Linux, sendfile to a non-blocking socket never waits for the disk.
          also:
            - The socket's non-blocking, so even an uncached file can't stall my event loop.
          fact: On Linux, sendfile can wait for the disk even with a non-blocking socket.
          why: The flag applies to the socket, while uncached pages must still be read.
          check: What does Linux sendfile do when the file's pages are not cached?
          right: Waits for the disk
          wrong: Returns EAGAIN at once
        zh:
          text: Linux 上对非阻塞 socket 调用 sendfile 不会等磁盘。
          also:
            - socket 是非阻塞的，文件没缓存也卡不住事件循环。
          fact: Linux 上即使 socket 非阻塞，sendfile 也可能等磁盘。
          why: 非阻塞只针对 socket，没缓存的页还是得读。
          check: 文件的页不在缓存里时，Linux 的 sendfile 会怎样？
          right: 等待磁盘
          wrong: 立即返回 EAGAIN
      - id: java-map-sendfile
        weight: 1
        en:
          text: Java's `FileChannel.map` is its wrapper for sendfile.
          also:
            - In Java you get sendfile by using a MappedByteBuffer.
          fact: Java's `FileChannel.transferTo` is what uses sendfile.
          why: '`FileChannel.map` corresponds to mmap.'
          check: Which Java call uses sendfile on Linux?
          right: FileChannel.transferTo
          wrong: FileChannel.map
        zh:
          text: Java 的 `FileChannel.map` 是对 sendfile 的封装。
          also:
            - Java 里用 MappedByteBuffer，底层就是 sendfile。
          fact: Java 里使用 sendfile 的是 `FileChannel.transferTo`。
          why: '`FileChannel.map` 对应的是 mmap。'
          check: Linux 上哪个 Java 调用会用到 sendfile？
          right: FileChannel.transferTo
          wrong: FileChannel.map
    stretch:
      en:
        probe: How does mapping the file with `mmap` and calling `write` compare?
        text: It saves the copy into a user buffer and lets you read the data, but still copies into the socket.
        also:
          - With mmap there is one CPU copy instead of two, plus page-fault costs.
        explanation: The mapping exposes the page cache directly, but write still copies from it.
      zh:
        probe: 如果用 `mmap` 映射文件再调用 `write`，效果相比如何？
        text: 省掉了到用户缓冲区的拷贝，也能读到内容，但仍要拷贝到 socket。
        also:
          - mmap 把两次 CPU 拷贝减到一次，另有缺页开销。
        explanation: 映射让程序直接看到页缓存，但 write 还是要从中拷贝。

  - slug: os-memory-not-returned
    level: 4
    parent: os-page-faults
    tags: [memory, linux, allocators, style-big-tech, style-china-internet]
    en:
      text: After a traffic spike, a Linux service frees most of its objects, but its resident memory barely falls. Why can that happen without a leak, and how would you tell the two apart?
      model_answer: >-
        Freeing gives memory back to the allocator, which keeps it for reuse rather than returning it to the
        kernel. Often it could not return it anyway: the kernel takes whole pages, and one live object pins
        its page, so scattered survivors fragment the heap. Per-thread arenas and caches add to this, since
        each holds its own spare memory. To tell it from a leak, I would compare the allocator's live bytes
        with resident memory over several spikes. With a leak, live bytes keep climbing; with retention, they
        fall back and resident memory levels off. Then I would try trimming or another allocator.
      hint: There is a layer between your code and the kernel.
      clarification: Assume a native allocator such as glibc's malloc. The objects really were freed.
    zh:
      text: 流量高峰过后，一个 Linux 服务释放了大部分对象，常驻内存却几乎没降。没有泄漏为什么也会这样？你怎么区分这两种情况？
      model_answer: >-
        free 只是把内存还给分配器，分配器会留着复用，不一定交还内核。很多时候它想还也还不了，内核按整页回收，一个存活对象就能占住一页，零散的存活对象会造成碎片。每个线程的 arena 和缓存又各自留着一些空闲内存，让情况更明显。要和泄漏区分，我会连续观察几次高峰，对比分配器统计的在用字节数和 RSS。泄漏时在用字节会一直涨，而只是没归还的话它会回落，RSS 也会稳定下来。确认之后再考虑 trim 或者换分配器。
      hint: 你的代码和内核之间还隔着一层。
      clarification: 假设用的是 glibc malloc 这类原生分配器，而且对象确实已经释放了。
    key_points:
      - id: retained
        weight: 3
        en:
          text: The allocator keeps freed memory for reuse instead of returning it to the kernel.
          also:
            - Free only hands it back to malloc's pool, not to the system.
            - Freed chunks stay on the allocator's free lists, so RSS does not drop.
          wrong:
            - The allocator returns it all at once, but the kernel updates RSS only every few hours.
            - Freed memory is moved into the page cache, which is why it still counts as resident.
          near:
            - There's an allocator between the program and the kernel.
          explanation: Reuse avoids system calls and fresh page faults.
          probe: When your code releases a small object, who gets that memory?
        zh:
          text: 分配器会留着已释放的内存以便复用，而不是还给内核。
          also:
            - free 只是还给了 malloc 的内存池，没还给系统。
            - 释放的 chunk 挂在空闲链表上，所以 RSS 不降。
          wrong:
            - 分配器马上就全还了，只是内核几个小时才更新一次 RSS。
            - 释放的内存被挪进了页缓存，所以还算在常驻内存里。
          near:
            - 程序和内核之间还隔着一个分配器。
          explanation: 复用可以省掉系统调用和新的缺页。
          probe: 代码释放一个小对象时，这块内存交给了谁？
      - id: fragmentation
        weight: 3
        en:
          text: Fragmentation leaves a few live objects on many pages, so those pages cannot be released.
          also:
            - The free space is in little holes between things still in use.
            - One live chunk pins its page, or stops the top of the heap from shrinking.
          wrong:
            - The kernel can take back just the free bytes of a page, so survivors don't matter.
            - Malloc moves the surviving objects together, so fragmentation clears itself.
          near:
            - The layout of the heap can play a part.
          explanation: The kernel reclaims whole pages, and malloc cannot move objects.
          probe: One object in a hundred survives, spread evenly through the heap. How much can go back, and why?
        zh:
          text: 内存碎片让很多页上都残留少量存活对象，这些页无法释放。
          also:
            - 空闲空间都是夹在在用对象之间的小洞。
            - 一个存活的 chunk 就能占住整页，或者让 brk 堆顶缩不回去。
          wrong:
            - 内核可以只收回一页里空闲的那些字节，残留对象没有影响。
            - malloc 会把存活对象挪到一起，碎片自己就消失了。
          near:
            - 堆的布局也可能有影响。
          explanation: 内核按整页回收，而 malloc 不能移动对象。
          probe: 每一百个对象里有一个存活，均匀分布在堆上，能归还多少？为什么？
      - id: arenas
        weight: 1
        en:
          text: Per-thread arenas and caches each hold their own free memory.
          also:
            - With many threads there are many separate pools, all keeping spare.
            - Multiple malloc arenas inflate RSS, which MALLOC_ARENA_MAX limits.
          wrong:
            - Glibc has just one arena for all threads, so the thread count makes no difference.
            - Free memory in one arena is merged into the others straight away.
          near:
            - Threads can complicate the picture.
          explanation: Separate pools reduce lock contention at the cost of memory.
          probe: Why might the effect be worse with two hundred threads than with four?
        zh:
          text: 各线程的 arena 和缓存会分别保留空闲内存。
          also:
            - 线程多了就有很多个内存池，每个都囤着一些。
            - 多个 malloc arena 会推高 RSS，可以用 MALLOC_ARENA_MAX 限制。
          wrong:
            - glibc 所有线程只有一个 arena，线程多少没有影响。
            - 一个 arena 里的空闲内存会立刻合并到其他 arena。
          near:
            - 多线程会让情况更复杂。
          explanation: 分开的内存池减少了锁竞争，代价是多占内存。
          probe: 为什么两百个线程时，这个现象可能比四个线程时更严重？
      - id: live-bytes
        weight: 2
        en:
          text: 'Compare live heap bytes with resident memory over time: a leak keeps growing, while retention levels off.'
          also:
            - Repeat the load and see whether it plateaus or climbs every time.
            - Use a heap profile or allocator statistics to compare in-use bytes with RSS.
          wrong:
            - If RSS stays high after a single spike, that proves there's a leak.
            - With a leak, live bytes level off, while with retention they keep climbing.
          near:
            - I would watch the service for a while.
          explanation: Retained memory is reused by the next spike, and leaked memory is not.
          probe: What measurement would settle whether there is a bug in your code?
        zh:
          text: 持续对比堆的在用字节数和常驻内存：泄漏会一直涨，未归还则会趋于平稳。
          also:
            - 多压几轮，看内存是稳住还是每次都往上涨。
            - 用 heap profile 或分配器统计对比 in-use 和 RSS。
          wrong:
            - 一次高峰过后 RSS 没降，就证明有泄漏。
            - 泄漏时在用字节数会趋于平稳，未归还时才会一直涨。
          near:
            - 我会观察这个服务一段时间。
          explanation: 留着的内存会被下次高峰复用，泄漏的不会。
          probe: 做什么测量能确定你的代码到底有没有 bug？
    misconceptions:
      - id: free-returns
        point: retained
        en:
          text: Calling free always returns the memory to the operating system immediately.
          also:
            - If resident memory does not fall, it must be a leak.
          challenge: How would the kernel take back 32 bytes from the middle of a page?
          correction: Small blocks go back to the allocator. Large, separately mapped blocks are the ones usually returned at once.
        zh:
          text: 调用 free 总会立刻把内存还给操作系统。
          also:
            - 常驻内存不降就一定是泄漏。
          challenge: 内核怎么从一页的中间收回 32 个字节？
          correction: 小块内存只是回到分配器，通常只有单独映射的大块才会立即归还。
    traps:
      - id: mmap-chunks-kept
        weight: 2
        point: retained
        en:
          text: Glibc keeps even its directly mapped large blocks after `free`.
          also:
            - The huge buffers that came from their own mmap are the ones that never go back.
          fact: Glibc unmaps its directly mapped large blocks on `free`.
          why: It is the smaller blocks inside its heaps that get retained.
          check: What happens when glibc frees a block that has its own mapping?
          right: It returns to the kernel
          wrong: It stays on a free list
        zh:
          text: glibc 在 `free` 之后，连单独 mmap 的大块内存也会留着。
          also:
            - 那些直接走 mmap 申请的大缓冲区，恰恰是还不回去的。
          fact: glibc 在 `free` 时会直接解除单独 mmap 的大块内存。
          why: 被留下的是堆里那些较小的块。
          check: glibc 释放单独映射的内存块时会怎样？
          right: 还给内核
          wrong: 留在空闲链表里
      - id: drop-caches
        weight: 2
        point: retained
        en:
          text: Writing to `drop_caches` releases the allocator's retained memory.
          also:
            - I'd echo three into drop_caches and the service's heap shrinks back.
          fact: Writing to `drop_caches` releases only the kernel's own caches.
          why: A process's heap must be released by its allocator.
          check: What can make glibc give back free heap pages?
          right: Calling malloc_trim
          wrong: Writing to drop_caches
        zh:
          text: 写 `drop_caches` 能释放分配器留着的内存。
          also:
            - 往 drop_caches 里写个 3，服务的堆就缩回去了。
          fact: 写 `drop_caches` 只释放内核自己的缓存。
          why: 进程的堆只能由它的分配器来归还。
          check: 怎么让 glibc 归还空闲的堆页？
          right: 调用 malloc_trim
          wrong: 写 drop_caches
      - id: trim-compacts
        weight: 2
        point: fragmentation
        en:
          text: '`malloc_trim` compacts the heap by moving live objects.'
          also:
            - A trim packs the survivors together, so all the fragmentation goes away.
          fact: '`malloc_trim` releases only pages that are already entirely free.'
          why: Live objects cannot move, because the program holds their addresses.
          check: What does `malloc_trim` do with a page holding one live object?
          right: Leaves it resident
          wrong: Moves the object away
        zh:
          text: '`malloc_trim` 会移动存活对象来整理堆。'
          also:
            - trim 一下就把活着的对象挤到一起，碎片全没了。
          fact: '`malloc_trim` 只释放已经完全空闲的页。'
          why: 程序持有对象的地址，存活对象不能移动。
          check: 某一页上还有一个存活对象，`malloc_trim` 会怎么做？
          right: 让它继续常驻
          wrong: 把对象搬走
      - id: kernel-takes-back
        weight: 2
        point: retained
        en:
          text: Under memory pressure the kernel simply discards blocks on malloc's free lists.
          also:
            - It's harmless, because the OS knows those chunks are free and takes them when it needs to.
          fact: The kernel treats blocks on malloc's free lists as memory in use.
          why: Unless the allocator releases them, they count towards the limit.
          check: How does retained memory count towards a container's limit?
          right: Like any other used memory
          wrong: As free for the taking
        zh:
          text: 内存紧张时，内核会直接丢弃 malloc 空闲链表上的块。
          also:
            - 这没什么影响，系统知道那些块是空闲的，要用时自己会收走。
          fact: 在内核看来，malloc 空闲链表上的块仍是在用的内存。
          why: 分配器不主动归还，它们就一直计入内存限额。
          check: 分配器留着的内存怎么计入容器限额？
          right: 和在用内存一样算
          wrong: 算作随时可回收
      - id: more-arenas
        weight: 1
        point: arenas
        en:
          text: Raising `MALLOC_ARENA_MAX` reduces retained memory.
          also:
            - To bring RSS down I'd allow glibc a lot more arenas.
          fact: Lowering `MALLOC_ARENA_MAX` tends to reduce retained memory.
          why: Fewer arenas hold less spare memory, at the cost of more lock contention.
          check: Which change to `MALLOC_ARENA_MAX` tends to cut RSS?
          right: Lowering it
          wrong: Raising it
        zh:
          text: 调大 `MALLOC_ARENA_MAX` 能减少滞留的内存。
          also:
            - 想把 RSS 降下来，就让 glibc 多开一些 arena。
          fact: 调小 `MALLOC_ARENA_MAX` 往往能减少滞留的内存。
          why: arena 越少，闲置内存越少，代价是锁竞争增加。
          check: '`MALLOC_ARENA_MAX` 怎么调往往能降低 RSS？'
          right: 调小
          wrong: 调大
      - id: vsz-is-real
        weight: 2
        point: live-bytes
        en:
          text: Virtual size shows how much RAM a process is using.
          also:
            - I watch VIRT in top, since that's the physical memory it really holds.
          fact: Resident size shows how much RAM a process is using.
          why: Virtual size includes reserved ranges with no memory behind them.
          check: Which column of `top` reflects RAM in use?
          right: RES
          wrong: VIRT
        zh:
          text: 虚拟内存大小反映进程占用了多少物理内存。
          also:
            - 我看 top 里的 VIRT，那才是它实际占的物理内存。
          fact: 常驻内存大小反映进程占用了多少物理内存。
          why: 虚拟大小包含了只保留地址、没有实际内存的区域。
          check: '`top` 的哪一列反映实际占用的物理内存？'
          right: RES
          wrong: VIRT
      - id: brk-middle
        weight: 1
        point: fragmentation
        en:
          text: '`brk` can release a free region from the middle of the heap.'
          also:
            - Wherever the hole is, glibc just moves the break to hand that piece back.
          fact: '`brk` can release memory only from the top of the heap.'
          why: Free pages in the middle need `madvise` instead.
          check: Which free memory can lowering the program break release?
          right: Only that at the top
          wrong: Any free region
        zh:
          text: '`brk` 可以释放堆中间的空闲区域。'
          also:
            - 不管空洞在哪，glibc 挪一下 break 指针就能把那块还回去。
          fact: '`brk` 只能释放堆顶的内存。'
          why: 中间的空闲页要靠 `madvise` 才能归还。
          check: 下调 program break 能释放哪些空闲内存？
          right: 只有堆顶的
          wrong: 任意位置的
    stretch:
      en:
        probe: How can an allocator give back free pages in the middle of its heap while keeping the addresses?
        text: It calls madvise so the kernel drops the physical pages but keeps the mapping.
        also:
          - Use MADV_DONTNEED, and the next touch faults in a fresh page.
        explanation: The virtual range and the RAM behind it are managed separately.
      zh:
        probe: 分配器怎样才能归还堆中间的空闲页，同时保留这段地址？
        text: 调用 madvise，让内核回收物理页但保留映射。
        also:
          - 用 MADV_DONTNEED，下次访问时再通过缺页分配新页。
        explanation: 虚拟地址范围和背后的物理内存是分开管理的。

  - slug: os-edge-triggered
    level: 4
    parent: os-epoll
    tags: [linux, epoll, io, style-china-internet]
    en:
      text: After an event loop is switched from level-triggered to edge-triggered `epoll`, some connections stall with unread data. Why, and what must correct edge-triggered code do?
      model_answer: >-
        Level-triggered mode keeps reporting a socket for as long as it has data, so a partial read does no
        harm. Edge-triggered mode reports only when something new happens. If the handler reads 4 KB of a 10
        KB request, the rest sits there with no further event, while the client waits for a reply. Correct
        code keeps reading until the call returns EAGAIN, and treats writes and accepts the same way. The
        descriptors must be non-blocking, or the last read of that loop would hang the entire thread.
      hint: Consider a request that is larger than the handler's buffer.
      clarification: Assume one thread, TCP sockets and a handler that does one read per event.
    zh:
      text: 把事件循环的 `epoll` 从水平触发改成边缘触发以后，有些连接明明还有数据没读，却卡住了。为什么？边缘触发的代码应该怎么写？
      model_answer: >-
        水平触发下，只要 socket 里还有数据就会一直通知，所以没读完也没关系。边缘触发只在有新情况时通知一次。如果 10 KB 的请求只读了 4 KB，剩下的就留在那里，不会再有事件，而客户端还在等响应。正确的写法是一直读到返回 EAGAIN，写和 accept 也要这样处理。描述符还必须设成非阻塞，否则循环里最后那次读会把整个线程卡住。
      hint: 考虑一个比处理函数的缓冲区更大的请求。
      clarification: 假设是单线程、TCP socket，处理函数每收到一个事件只读一次。
    key_points:
      - id: level
        weight: 2
        en:
          text: Level-triggered mode keeps reporting a socket while it still has data.
          also:
            - Before, you were reminded again and again until you had read it all.
            - LT fires on every wait as long as the fd is readable.
          wrong:
            - Level-triggered mode reports a socket once, when data first arrives.
            - Level-triggered mode reports a socket only when its buffer is completely full.
          near:
            - The old mode was more forgiving.
          explanation: It reports a state, so leftovers are picked up next time.
          probe: Why did the same handler work before the change?
        zh:
          text: 水平触发下，只要 socket 还有数据就会持续通知。
          also:
            - 以前没读完会一直提醒你。
            - LT 模式只要 fd 可读，每次 wait 都会返回。
          wrong:
            - 水平触发只在数据刚到达时通知一次。
            - 水平触发只在缓冲区完全满了才通知。
          near:
            - 原来的模式更宽容一些。
          explanation: 它报告的是状态，剩下的数据下次还能处理。
          probe: 同样的处理函数，为什么改之前是正常的？
      - id: edge
        weight: 3
        en:
          text: Edge-triggered mode notifies only on new activity, so leftover data raises no further event.
          also:
            - You are told once, and if you do not finish, nobody tells you again.
            - ET fires when new data arrives, not merely because data is still in the buffer.
          wrong:
            - Edge-triggered mode keeps firing for as long as unread data remains.
            - In edge-triggered mode each partial read re-arms the event for the leftover data.
          near:
            - Edge-triggered mode notifies you differently.
          explanation: A client waiting for its reply sends nothing that would trigger a new event.
          probe: Ten kilobytes arrive and the handler takes four. What does the next wait report, and why?
        zh:
          text: 边缘触发只在有新变化时通知，剩余的数据不会再产生事件。
          also:
            - 只告诉你一次，没读完也不再提醒。
            - ET 模式在新数据到达时才触发，光是缓冲区里还有数据不会再触发。
          wrong:
            - 边缘触发下，只要还有没读的数据就会一直通知。
            - 边缘触发下，每读一部分，剩下的数据就会重新触发事件。
          near:
            - 边缘触发的通知方式不一样。
          explanation: 客户端在等响应，不会再发数据来触发新事件。
          probe: 来了 10 KB，处理函数取走 4 KB，下一次等待会返回什么？为什么？
      - id: drain
        weight: 3
        en:
          text: The handler must keep reading until the call returns EAGAIN.
          also:
            - Empty the socket completely each time you are notified.
            - Drain the fd in a loop until EWOULDBLOCK.
          wrong:
            - The handler should loop until read returns zero, which means nothing more for now.
            - One read with a 4 KB buffer per event is enough, whatever the request's size.
          near:
            - The read handler has to be written more carefully.
          explanation: Anything left behind waits for an event that may never come.
          probe: How does the handler know that it is safe to go back to waiting?
        zh:
          text: 处理函数必须循环读取，直到返回 EAGAIN。
          also:
            - 每次收到通知都要把数据读干净。
            - 用 while 循环 read 到 EWOULDBLOCK 为止。
          wrong:
            - 处理函数要一直读到 read 返回 0，这表示暂时没数据了。
            - 不管请求多大，每个事件用 4 KB 缓冲区读一次就够了。
          near:
            - 读事件的处理得写得更仔细。
          explanation: 没读完的数据只能等下一个事件，而它可能永远不来。
          probe: 处理函数怎么知道现在可以放心地回去等待了？
      - id: non-blocking
        weight: 2
        en:
          text: The sockets must be non-blocking, or the final read would block the event loop.
          also:
            - Otherwise reading an empty socket hangs the whole thread.
            - Set O_NONBLOCK on every edge-triggered fd.
          wrong:
            - The sockets should be blocking, so that the loop waits for all of the data.
            - Adding EPOLLET makes the socket non-blocking automatically.
          near:
            - The socket's mode is relevant as well.
          explanation: The loop finds the end of the data by attempting a read that has nothing to return.
          probe: How must the socket be configured for this style of handler, and why?
        zh:
          text: socket 必须是非阻塞的，否则最后一次读会阻塞事件循环。
          also:
            - 不然读到没数据时整个线程就卡住了。
            - ET 模式的 fd 都要设置 O_NONBLOCK。
          wrong:
            - socket 应该设成阻塞的，这样循环才能等到全部数据。
            - 加上 EPOLLET，socket 就自动变成非阻塞了。
          near:
            - socket 的模式也有关系。
          explanation: 循环是靠一次读不到数据的调用来发现结尾的。
          probe: 要这样写处理函数，socket 必须怎么设置？为什么？
    misconceptions:
      - id: data-dropped
        point: edge
        en:
          text: In edge-triggered mode the kernel discards any data you do not read at once.
          also:
            - The unread bytes are lost after the event.
          challenge: If the client sends one more byte and you read again, what comes out first?
          correction: The data stays in the socket buffer. Only the notification is not repeated.
        zh:
          text: 边缘触发下，没有马上读走的数据会被内核丢弃。
          also:
            - 事件过后，没读的字节就丢了。
          challenge: 如果客户端又发来一个字节，你再去读，先读到的是什么？
          correction: 数据一直在 socket 缓冲区里，只是通知不会重复。
    traps:
      - id: eagain-fatal
        weight: 2
        point: drain
        en:
          text: EAGAIN means that the connection has failed.
          also:
            - When read comes back with EAGAIN, the peer's gone, so I close the socket.
          fact: EAGAIN means that there is nothing to read right now.
          why: The connection is healthy, so go back to `epoll_wait`.
          check: What should the handler do on EAGAIN?
          right: Wait for the next event
          wrong: Close the connection
        zh:
          text: EAGAIN 表示连接出错了。
          also:
            - read 返回 EAGAIN 就是对端没了，我就把 socket 关掉。
          fact: EAGAIN 表示现在没有数据可读。
          why: 连接是正常的，回到 `epoll_wait` 就行。
          check: 遇到 EAGAIN，处理函数应该怎么做？
          right: 等下一个事件
          wrong: 关闭连接
      - id: accept-once
        weight: 2
        point: drain
        en:
          text: An edge-triggered listener gets one event for each new connection.
          also:
            - On the listening socket a single accept per wake-up is enough.
          fact: An edge-triggered listener can get one event for several new connections.
          why: It must call `accept` until EAGAIN.
          check: How many connections may be waiting behind one listener event?
          right: Several
          wrong: Exactly one
        zh:
          text: 边缘触发的监听 socket，每个新连接都有一个单独的事件。
          also:
            - 监听 socket 每唤醒一次，accept 一下就够了。
          fact: 边缘触发的监听 socket，多个新连接可能只产生一个事件。
          why: 必须循环 `accept`，直到返回 EAGAIN。
          check: 监听 socket 的一个事件背后可能有几个连接？
          right: 可能多个
          wrong: 正好一个
      - id: new-data-silent
        weight: 1
        point: edge
        en:
          text: On Linux, an edge-triggered TCP socket stays silent for new data until it is drained.
          also:
            - With bytes left over, even a fresh packet from the client won't wake you.
          fact: On Linux, an edge-triggered TCP socket reports again when new data arrives.
          why: The stall happens because the client sends nothing more.
          check: What happens when more data reaches a partly read edge-triggered socket?
          right: Another event is raised
          wrong: No event is raised
        zh:
          text: Linux 上边缘触发的 TCP socket 没读空之前，新数据到了也不通知。
          also:
            - 只要还有剩余数据，客户端再发包也唤醒不了你。
          fact: Linux 上边缘触发的 TCP socket 有新数据到达就会再次通知。
          why: 之所以卡住，是因为客户端不再发数据了。
          check: 没读完的边缘触发 socket 又收到数据，会怎样？
          right: 再产生一个事件
          wrong: 不产生事件
      - id: epollout-repeats
        weight: 2
        point: edge
        en:
          text: Edge-triggered EPOLLOUT keeps firing while the socket is writable.
          also:
            - With EPOLLET I just queue the reply, since a writable event comes round on every loop anyway.
          fact: Edge-triggered EPOLLOUT does not repeat just because the socket stays writable.
          why: Write first, and wait for the event only after EAGAIN.
          check: What should edge-triggered code do with a new reply?
          right: Try writing it straight away
          wrong: Wait for the next EPOLLOUT
        zh:
          text: 边缘触发的 EPOLLOUT 在 socket 可写期间会一直通知。
          also:
            - 用 EPOLLET 时我把响应放进队列就行，反正每轮循环都有可写事件。
          fact: 边缘触发的 EPOLLOUT 不会因为 socket 一直可写而重复通知。
          why: 应该先直接写，遇到 EAGAIN 再等事件。
          check: 边缘触发下有新的响应要发，应该怎么做？
          right: 立即尝试写
          wrong: 等下一个 EPOLLOUT
      - id: et-is-oneshot
        weight: 1
        point: edge
        en:
          text: EPOLLET disables the descriptor after each event until it is re-armed.
          also:
            - In edge mode you have to call epoll_ctl again after every notification.
          fact: EPOLLONESHOT disables the descriptor after each event until it is re-armed.
          why: With EPOLLET alone, the registration stays active.
          check: Which flag requires re-arming after each event?
          right: EPOLLONESHOT
          wrong: EPOLLET
        zh:
          text: EPOLLET 在每次事件后都会禁用描述符，直到重新注册。
          also:
            - 边缘模式下，每通知一次都得再调一次 epoll_ctl。
          fact: 每次事件后禁用描述符、需要重新激活的是 EPOLLONESHOT。
          why: 只用 EPOLLET 时，注册一直有效。
          check: 哪个标志要求每次事件后重新激活？
          right: EPOLLONESHOT
          wrong: EPOLLET
      - id: eagain-complete
        weight: 2
        point: drain
        en:
          text: Reading until EAGAIN guarantees a complete request.
          also:
            - Once I've drained the socket I have the whole message and can parse it.
          fact: Reading until EAGAIN yields only the bytes that have arrived so far.
          why: The rest may come later, so partial requests need buffering.
          check: What do you have after draining a socket?
          right: Whatever has arrived so far
          wrong: Only complete requests
        zh:
          text: 读到 EAGAIN 就保证拿到了完整的请求。
          also:
            - socket 读空以后，整条消息就齐了，可以直接解析。
          fact: 读到 EAGAIN 只是拿到了目前已到达的字节。
          why: 剩下的可能稍后才到，不完整的请求要先缓存。
          check: 把 socket 读空之后，手里有什么？
          right: 目前到达的数据
          wrong: 一定是完整的请求
      - id: edge-default
        weight: 1
        point: level
        en:
          text: Epoll uses edge triggering unless told otherwise.
          also:
            - Edge is what you get with no flags, and level is the one you opt into.
          fact: Epoll uses level triggering unless told otherwise.
          why: Edge triggering is requested per descriptor with EPOLLET.
          check: Which mode does plain EPOLLIN give?
          right: Level-triggered
          wrong: Edge-triggered
        zh:
          text: 不特别指定的话，epoll 用的是边缘触发。
          also:
            - 不加标志就是边缘触发，水平触发才要专门开。
          fact: 不特别指定的话，epoll 用的是水平触发。
          why: 边缘触发要对每个描述符加 EPOLLET。
          check: 只注册 EPOLLIN 得到的是哪种模式？
          right: 水平触发
          wrong: 边缘触发
    stretch:
      en:
        probe: One client sends so fast that its socket never empties. How do you keep the others served?
        text: Limit the work per turn and keep unfinished sockets on your own ready list.
        also:
          - Give each connection a read budget and come back to it round-robin.
        explanation: No new event is promised, so the program must remember that the socket is still readable.
      zh:
        probe: 有个客户端发得太快，它的 socket 永远读不空。你怎么保证其他连接也能得到处理？
        text: 限制每轮的处理量，把没读完的 socket 放进自己维护的就绪列表。
        also:
          - 给每个连接设读取配额，轮流回来接着读。
        explanation: 内核不保证再通知，所以程序要自己记住它仍然可读。

  - slug: os-crash-safe-replace
    level: 4
    parent: os-page-cache-durability
    tags: [linux, file-systems, style-big-tech, style-startup]
    en:
      text: You must update a state file on Linux so that, even after a power cut, it holds either the complete old contents or the complete new ones. How do you do it, and why is each step needed?
      model_answer: >-
        I never overwrite it in place, because a crash could leave it truncated or half written. I write the
        new contents to a temporary file in the same directory. Then I fsync that file, since otherwise the
        name could reach the disk before the data and leave an empty file. Next I rename it over the original,
        which is atomic within one file system, so readers get one version or the other. Finally I fsync the
        directory, because the rename is a change to the directory and could otherwise be lost. Only then do I
        report success.
      hint: Imagine the power failing between every two steps.
      clarification: Assume a local file system such as ext4 or XFS, one writer, and no database.
    zh:
      text: 你要在 Linux 上更新一个状态文件，要求即使断电，它也要么是完整的旧内容，要么是完整的新内容。你会怎么做？每一步为什么必要？
      model_answer: >-
        不能原地覆盖，否则崩溃时文件可能被截断或者只写了一半。我会先把新内容写到同目录下的临时文件。然后对它做 fsync，不然文件名可能比数据先落盘，留下一个空文件。接着用 rename 覆盖原文件，这在同一个文件系统内是原子的，读的人只会看到其中一个版本。最后再对目录做 fsync，因为改名修改的是目录，不同步的话可能丢失。这些都做完才返回成功。
      hint: 想象在每两步之间都断一次电。
      clarification: 假设是 ext4 或 XFS 这样的本地文件系统，只有一个写入者，不用数据库。
    key_points:
      - id: temporary
        weight: 2
        en:
          text: Write the new contents to a temporary file instead of overwriting in place.
          also:
            - Build the new version next to the old one and leave the original alone.
            - Stage a temp file on the same file system rather than truncating the target.
          wrong:
            - Overwriting in place is safe, as long as it's done in a single write call.
            - Truncate the file, write the new contents and fsync, and you get either old or new.
          near:
            - You have to be careful about where the new data goes.
          explanation: The old version stays whole until the new one is complete.
          probe: Halfway through writing, the power fails. How do you make sure a good version still exists?
        zh:
          text: 先把新内容写入临时文件，而不是原地覆盖。
          also:
            - 在旁边写一份新的，原文件先不动。
            - 在同一个文件系统里写 tmp 文件，不要 truncate 原文件。
          wrong:
            - 只要用一次 write 写完，原地覆盖就是安全的。
            - 先清空文件，写入新内容再 fsync，结果就非旧即新。
          near:
            - 新数据写到哪里是要注意的。
          explanation: 新版本写完之前，旧版本一直是完整的。
          probe: 写到一半断电了，你怎么保证还有一份完好的版本？
      - id: sync-file
        weight: 3
        en:
          text: Fsync the temporary file before renaming it.
          also:
            - Make sure the new data is really on disk before switching over.
            - Sync the data first, or the rename may persist ahead of it.
          wrong:
            - Rename first and fsync the file afterwards, since the order makes no difference.
            - Closing the temporary file forces it to disk, so it needs no fsync.
          near:
            - The new data might not be on disk yet.
          explanation: Data and metadata can reach the disk in either order.
          probe: After a reboot, the file has the right name but is empty. Which step was missing?
        zh:
          text: 改名之前先对临时文件执行 fsync。
          also:
            - 确认新数据真的落盘了再切换。
            - 先刷数据，否则 rename 可能比数据先持久化。
          wrong:
            - 先 rename 再对文件 fsync 也行，顺序无所谓。
            - 关闭临时文件就会强制落盘，不需要 fsync。
          near:
            - 新数据可能还没到磁盘上。
          explanation: 数据和元数据落盘的先后顺序没有保证。
          probe: 重启以后文件名是对的，内容却是空的，少了哪一步？
      - id: rename
        weight: 3
        en:
          text: Rename the new file over the old one, which is atomic within a file system.
          also:
            - Swap it into place in one move, so nobody sees a mixture.
            - An atomic rename switches the directory entry to the new inode.
          wrong:
            - Copying the temporary file over the original is the atomic step.
            - Delete the old file first and then rename, so that the swap is atomic.
          near:
            - Then the new version has to take the old one's place.
          explanation: The name always refers to one complete file.
          probe: How does the new version take over with no moment at which the file is missing or partial?
        zh:
          text: 用 rename 覆盖旧文件，这在同一文件系统内是原子的。
          also:
            - 一步改名换过去，没人会看到半新半旧的内容。
            - 原子的 rename 把目录项指向新的 inode。
          wrong:
            - 把临时文件复制过去覆盖原文件，这一步是原子的。
            - 先删掉旧文件再 rename，这样替换才是原子的。
          near:
            - 接下来要让新版本取代旧版本。
          explanation: 这个名字始终对应一个完整的文件。
          probe: 新版本怎么接替旧版本，才不会有文件缺失或不完整的瞬间？
      - id: sync-directory
        weight: 2
        en:
          text: Fsync the parent directory so that the rename itself is durable.
          also:
            - The folder has to be flushed too, or the old file may come back.
            - Persist the directory entry with an fsync on the directory's fd.
          wrong:
            - Fsyncing the file is guaranteed to save its directory entry too.
            - The directory is fsynced before the rename, and that makes the rename durable.
          near:
            - The directory is involved in this too.
          explanation: A file's name is stored in its directory, not in the file.
          probe: You reported success, the power failed, and the old contents are back. What was not saved?
        zh:
          text: 对父目录执行 fsync，让改名本身持久化。
          also:
            - 目录也要刷盘，否则旧文件可能又回来。
            - 打开目录的 fd 做 fsync，把目录项落盘。
          wrong:
            - 对文件 fsync，就保证它的目录项也一起保存了。
            - 在 rename 之前对目录 fsync，改名就持久了。
          near:
            - 这里也涉及目录。
          explanation: 文件名存放在目录里，而不是文件里。
          probe: 你已经返回了成功，断电重启后却又是旧内容，是什么没保存下来？
    misconceptions:
      - id: journal-enough
        point: temporary
        en:
          text: A journalling file system makes overwriting a file atomic.
          also:
            - On ext4 the journal guarantees you get the old or the new contents.
          challenge: What does the journal record by default, and how does it know where your update ends?
          correction: The journal normally protects metadata. It does not turn an application's writes into a transaction.
        zh:
          text: 日志文件系统能保证覆盖写是原子的。
          also:
            - ext4 有 journal，所以内容不是旧的就是新的。
          challenge: 日志默认记录的是什么？它怎么知道你的更新到哪里结束？
          correction: 日志通常只保护元数据，不会把应用的多次写入变成事务。
    traps:
      - id: cross-filesystem
        weight: 3
        point: rename
        en:
          text: '`rename` is atomic across file systems.'
          also:
            - I write it under /tmp and rename it over, which is atomic even from another mount.
          fact: '`rename` works only within one file system.'
          why: Across mounts it fails with EXDEV, and `mv` falls back to copying.
          check: What does `rename` do across file systems?
          right: Fails with an error
          wrong: Moves the file atomically
        zh:
          text: '`rename` 跨文件系统也是原子的。'
          also:
            - 先写到 /tmp 再 rename 过去，就算不在一个挂载点也是原子的。
          fact: '`rename` 只能在同一个文件系统内使用。'
          why: 跨挂载点会报 EXDEV，`mv` 则会退化成复制。
          check: 跨文件系统调用 `rename` 会怎样？
          right: 报错失败
          wrong: 原子地完成移动
      - id: atomic-is-durable
        weight: 2
        point: sync-directory
        en:
          text: A rename is durable as soon as the call returns.
          also:
            - It's atomic, so once it comes back a power cut can't bring the old file back.
          fact: A rename is sure to be durable only after the directory is synced.
          why: Atomic means all or nothing, and the change may still be only in memory.
          check: What can a power cut just after `rename` leave?
          right: Either version
          wrong: Only the new version
        zh:
          text: rename 调用一返回就已经持久化了。
          also:
            - 它是原子的，返回以后再断电，也不可能变回旧文件。
          fact: 同步目录之后，rename 才确保持久化。
          why: 原子只表示要么全做要么不做，改动可能还只在内存里。
          check: '`rename` 刚返回就断电，可能留下什么？'
          right: 新旧版本都有可能
          wrong: 只会是新版本
      - id: open-readers-switch
        weight: 2
        point: rename
        en:
          text: A process with the old file open sees the new contents after the rename.
          also:
            - Existing readers switch over by themselves, on the descriptor they already have.
          fact: A process with the old file open keeps reading the old contents.
          why: Its descriptor refers to the old inode until it reopens the path.
          check: What does an already open descriptor read after the rename?
          right: The old contents
          wrong: The new contents
        zh:
          text: rename 之后，已打开旧文件的进程会读到新内容。
          also:
            - 正在读的进程用原来的 fd，就自动切到新文件了。
          fact: rename 之后，已打开旧文件的进程读到的仍是旧内容。
          why: 重新打开路径之前，它的描述符一直指向旧的 inode。
          check: rename 之后，之前打开的描述符读到什么？
          right: 旧内容
          wrong: 新内容
      - id: flush-is-sync
        weight: 2
        point: sync-file
        en:
          text: Calling `flush` on the temporary file puts its data on disk.
          also:
            - I flush the stream before renaming, and that makes it safe from a power cut.
          fact: Calling `flush` only passes the data to the kernel.
          why: It takes `fsync` afterwards to reach stable storage.
          check: Where is the data known to be after `flush`?
          right: In the page cache
          wrong: On stable storage
        zh:
          text: 对临时文件调用 `flush` 就能让数据落盘。
          also:
            - rename 之前把流 flush 一下，断电就不怕了。
          fact: 调用 `flush` 只是把数据交给内核。
          why: 之后还要 `fsync` 才能写到持久存储。
          check: '`flush` 之后，能确定数据到了哪里？'
          right: 页缓存
          wrong: 持久存储
      - id: rename-copies
        weight: 2
        point: rename
        en:
          text: '`rename` copies the new file''s data into the old file.'
          also:
            - The rename moves all the bytes across, so it takes longer for a big file.
          fact: '`rename` changes which inode a directory entry points to.'
          why: No file data is copied, whatever the size.
          check: What does `rename` modify?
          right: The directory entries
          wrong: The old file's data
        zh:
          text: '`rename` 会把新文件的数据复制到旧文件里。'
          also:
            - rename 要把所有字节搬过去，所以文件越大越慢。
          fact: '`rename` 改变的是目录项指向哪个 inode。'
          why: 不管文件多大，都不会复制文件数据。
          check: '`rename` 修改的是什么？'
          right: 目录项
          wrong: 旧文件的数据
      - id: keeps-permissions
        weight: 1
        point: rename
        en:
          text: Renaming over a file preserves the old file's permissions.
          also:
            - The replacement inherits the original's mode and owner, so there's nothing to set.
          fact: Renaming over a file leaves the temporary file's permissions in effect.
          why: Mode and owner belong to the inode, so set them before renaming.
          check: Whose permissions does the path have after the rename?
          right: The temporary file's
          wrong: The old file's
        zh:
          text: rename 覆盖文件后会保留旧文件的权限。
          also:
            - 替换上去的文件会继承原来的权限和属主，不用另外设置。
          fact: rename 覆盖文件后，生效的是临时文件的权限。
          why: 权限和属主属于 inode，要在改名前设置好。
          check: rename 之后，这个路径的权限是谁的？
          right: 临时文件的
          wrong: 旧文件的
      - id: prevents-lost-update
        weight: 1
        en:
          text: An atomic rename prevents lost updates between concurrent writers.
          also:
            - Two processes can both read, modify and rename, and neither's change gets lost.
          fact: With atomic rename, the last concurrent writer overwrites the others.
          why: Read-modify-write still needs a lock.
          check: What happens when two writers each rename their own version?
          right: The last one wins
          wrong: Both changes are kept
        zh:
          text: 原子的 rename 能防止并发写入者丢失更新。
          also:
            - 两个进程同时读、改、再 rename，谁的修改都不会丢。
          fact: 使用原子的 rename，最后一个写入者会覆盖其他人。
          why: 先读后改再写仍然需要加锁。
          check: 两个写入者各自 rename 自己的版本，结果如何？
          right: 后一个覆盖前一个
          wrong: 两份修改都保留
    stretch:
      en:
        probe: Another process had the file open before you replaced it. What does it read afterwards?
        text: It keeps reading the old contents until it reopens the path, because its descriptor refers to the old inode.
        also:
          - The open fd still points to the old file, which lives until it is closed.
        explanation: Renaming changes a name, not the files that are already open.
      zh:
        probe: 另一个进程在你替换之前就打开了这个文件，之后它读到的是什么？
        text: 重新打开之前读到的一直是旧内容，因为它的描述符指向旧的 inode。
        also:
          - 已打开的 fd 仍指向旧文件，关闭之后旧文件才被回收。
        explanation: 改名改的是名字，不影响已经打开的文件。

  - slug: os-huge-pages
    level: 5
    parent: os-memory-not-returned
    tags: [memory, virtual-memory, linux, performance, style-big-tech]
    en:
      text: Turning on transparent huge pages speeds up one memory-heavy Linux service but gives another latency spikes and higher memory use. Explain both results, and how you would decide the setting.
      model_answer: >-
        A 2 MB page covers 512 small ones with one TLB entry, so a service that roams over a large heap takes
        far fewer TLB misses. But each huge page needs contiguous physical memory, and on a fragmented machine
        a fault can stall while the kernel compacts memory to find some. Memory also bloats, because touching
        one byte can commit the full 2 MB, which hurts sparse heaps. So I would decide per workload, measuring
        TLB misses, compaction stalls and tail latency. Usually I set the mode to madvise so that programs opt
        in, or reserve explicit huge pages at boot.
      hint: Think about what a larger unit saves in translation, and what it demands of physical memory.
      clarification: Assume x86-64, with 4 KB and 2 MB pages, and both the `enabled` and `defrag` settings at `always`.
    zh:
      text: 开启透明大页以后，一个很吃内存的 Linux 服务变快了，另一个却出现延迟毛刺，内存占用也更高。请解释这两种结果，并说说你会怎么决定这个配置。
      model_answer: >-
        一个 2 MB 的大页用一条 TLB 表项就覆盖了 512 个小页，在大堆上随机访问的服务，TLB 未命中会少很多。但大页需要连续的物理内存，机器碎片多时，一次缺页可能要停下来等内核做内存规整。内存也会膨胀，只碰一个字节就可能占掉整整 2 MB，对稀疏的堆很不利。所以我会按负载来定，测 TLB 未命中、规整停顿和尾延迟。通常设成 madvise 让程序自己选择，或者在启动时预留显式大页。
      hint: 想想更大的单位在地址转换上省了什么，又对物理内存提出了什么要求。
      clarification: 假设是 x86-64，页大小为 4 KB 和 2 MB，`enabled` 和 `defrag` 都设为 `always`。
    key_points:
      - id: tlb-reach
        weight: 3
        en:
          text: Huge pages let each TLB entry cover more memory, which cuts TLB misses.
          also:
            - With bigger pages the CPU has far fewer translations to look up.
            - Greater TLB reach means fewer and shorter page walks.
          wrong:
            - Huge pages help by adding more entries to the TLB.
            - Huge pages help because they skip address translation altogether.
          near:
            - Page size affects how quickly memory can be accessed.
          explanation: A few thousand entries cover only megabytes with 4 KB pages.
          probe: The faster service probes a 100 GB hash table at random. What was it spending time on before?
        zh:
          text: 大页让每条 TLB 表项覆盖更多内存，减少 TLB 未命中。
          also:
            - 页变大了，CPU 要查的地址转换就少多了。
            - TLB 覆盖范围变大，page walk 更少也更短。
          wrong:
            - 大页有用，是因为它让 TLB 的表项数量变多了。
            - 大页快，是因为它完全不需要地址转换。
          near:
            - 页的大小会影响访存的速度。
          explanation: 用 4 KB 页时，几千条表项只能覆盖若干 MB。
          probe: 变快的那个服务在随机访问 100 GB 的哈希表，它之前的时间花在了哪里？
      - id: compaction
        weight: 3
        en:
          text: Huge pages need contiguous physical memory, so a fault can stall on compaction.
          also:
            - The program waits while the kernel shuffles memory to make a big enough gap.
            - Direct compaction and zeroing 2 MB in the fault path cause latency spikes.
          wrong:
            - A huge page can be made from scattered small frames, so fragmentation doesn't matter.
            - Compaction stalls come from the kernel compressing the huge pages' contents.
          near:
            - Getting hold of a huge page isn't always easy.
          explanation: Free memory becomes scattered over time, and the `defrag` setting decides whether a fault waits for compaction.
          probe: The machine has been up for months. What might the kernel have to do to supply one such page?
        zh:
          text: 大页需要连续的物理内存，缺页时可能因内存规整而停顿。
          also:
            - 程序得等内核挪出一块够大的连续空间。
            - 缺页路径上的 direct compaction 和清零 2 MB 造成了毛刺。
          wrong:
            - 大页可以用分散的小页框拼出来，所以碎片没有影响。
            - 内存规整的停顿，是内核在压缩大页里的内容。
          near:
            - 拿到一个大页并不总是那么容易。
          explanation: 空闲内存会越用越零散，缺页时是否等待规整由 `defrag` 配置决定。
          probe: 机器已经运行了几个月，内核为了提供一个这样的页可能要做什么？
      - id: bloat
        weight: 2
        en:
          text: Sparse use wastes memory, because touching a little commits a whole 2 MB page.
          also:
            - You use a few bytes and pay for two megabytes.
            - Internal fragmentation inflates RSS.
          wrong:
            - Only the touched 4 KB of a huge page takes up RAM, so nothing is wasted.
            - Memory rises because huge pages need much larger page tables.
          near:
            - Memory use can change with the page size.
          explanation: The unit of allocation is 512 times larger.
          probe: Why does the second service occupy more RAM for the same data?
        zh:
          text: 稀疏访问会浪费内存，只用一点也要占整个 2 MB 的页。
          also:
            - 只用了几个字节，却要付出两兆。
            - 内部碎片导致 RSS 膨胀。
          wrong:
            - 大页里只有访问过的那 4 KB 才占内存，不会浪费。
            - 内存变多，是因为大页需要大得多的页表。
          near:
            - 页的大小变了，内存占用也可能变。
          explanation: 分配的单位大了 512 倍。
          probe: 同样的数据，第二个服务为什么占了更多内存？
      - id: opt-in
        weight: 2
        en:
          text: Measure each workload and enable huge pages selectively, through madvise or a reserved pool.
          also:
            - Test both ways and turn them on only where they help.
            - Set THP to madvise, or use hugetlbfs, after checking dTLB misses and p99.
          wrong:
            - Always is the right mode for every workload, so there's nothing to measure.
            - In madvise mode every process gets huge pages unless it opts out.
          near:
            - There are a few settings to choose between.
          explanation: The benefit depends on the access pattern, so no one setting suits every service.
          probe: Both services have to share a machine. How would you configure it?
        zh:
          text: 按负载实测，通过 madvise 或预留大页有选择地启用。
          also:
            - 开和关都测一下，只在有收益的地方开。
            - 看过 dTLB miss 和 p99 后，把 THP 设为 madvise 或改用 hugetlbfs。
          wrong:
            - 所有负载都设成 always 就对了，不需要实测。
            - madvise 模式下，进程不主动退出就都会用上大页。
          near:
            - 有几种配置可以选。
          explanation: 收益取决于访问模式，没有适合所有服务的配置。
          probe: 如果两个服务必须部署在同一台机器上，你会怎么配置？
    misconceptions:
      - id: bigger-cache
        point: tlb-reach
        en:
          text: Huge pages are faster because the CPU loads 2 MB into its data cache at once.
          also:
            - Bigger pages mean bigger cache lines.
          challenge: How much data does one cache miss fetch, before and after the change?
          correction: Cache lines keep their size. The gain comes from cheaper address translation and fewer faults.
        zh:
          text: 大页更快，是因为 CPU 一次把 2 MB 加载进数据缓存。
          also:
            - 页越大，缓存行就越大。
          challenge: 开启前后，一次缓存未命中分别会取回多少数据？
          correction: 缓存行的大小不变，收益来自更便宜的地址转换和更少的缺页。
    traps:
      - id: size-4mb
        weight: 1
        point: tlb-reach
        en:
          text: A transparent huge page on x86-64 is normally 1 GB.
          also:
            - THP swaps your 4K pages for gigabyte ones.
          fact: A transparent huge page on x86-64 is normally 2 MB.
          why: It replaces 512 small pages, while 1 GB pages are reserved explicitly.
          check: How big is a normal transparent huge page on x86-64?
          right: 2 MB
          wrong: 1 GB
        zh:
          text: x86-64 上透明大页通常是 1 GB。
          also:
            - THP 就是把 4K 的页换成一个 G 的页。
          fact: x86-64 上透明大页通常是 2 MB。
          why: 它相当于 512 个小页，1 GB 的页要显式预留。
          check: x86-64 上的透明大页通常多大？
          right: 2 MB
          wrong: 1 GB
      - id: thp-reserved
        weight: 2
        point: opt-in
        en:
          text: Transparent huge pages come from a pool reserved in advance.
          also:
            - THP draws on whatever you set aside with nr_hugepages at boot.
          fact: Transparent huge pages are allocated on demand from ordinary memory.
          why: The reserved pool belongs to explicit hugetlb pages.
          check: Where do transparent huge pages come from?
          right: Ordinary free memory
          wrong: The reserved pool
        zh:
          text: 透明大页来自预先保留的内存池。
          also:
            - THP 用的就是启动时 nr_hugepages 留出来的那些页。
          fact: 透明大页是按需从普通内存里分配的。
          why: 预留的池属于显式的 hugetlb 大页。
          check: 透明大页从哪里分配？
          right: 普通的空闲内存
          wrong: 预留的大页池
      - id: no-fallback
        weight: 2
        point: compaction
        en:
          text: An allocation fails when no transparent huge page is available.
          also:
            - If the kernel can't find two contiguous megs, the process gets an out-of-memory error.
          fact: The kernel uses small pages when no transparent huge page is available.
          why: khugepaged may merge them later.
          check: What happens when a fault cannot get a transparent huge page?
          right: It uses small pages
          wrong: It runs out of memory
        zh:
          text: 拿不到透明大页时，内存分配会失败。
          also:
            - 内核找不到连续的两兆，进程就会报内存不足。
          fact: 拿不到透明大页时，内核会改用小页。
          why: khugepaged 之后可能再把它们合并。
          check: 缺页时拿不到透明大页会怎样？
          right: 改用小页
          wrong: 报内存不足
      - id: khugepaged-splits
        weight: 1
        point: compaction
        en:
          text: khugepaged splits huge pages into small ones.
          also:
            - That background thread is there to break the big pages back up.
          fact: khugepaged merges small pages into huge ones.
          why: It scans in the background for ranges that it can collapse.
          check: What does khugepaged do?
          right: Merges small pages
          wrong: Splits huge pages
        zh:
          text: khugepaged 负责把大页拆成小页。
          also:
            - 那个后台线程就是用来把大页重新拆开的。
          fact: khugepaged 负责把小页合并成大页。
          why: 它在后台扫描可以合并的区域。
          check: khugepaged 是做什么的？
          right: 合并小页
          wrong: 拆分大页
      - id: redis-recommends
        weight: 2
        point: opt-in
        en:
          text: Redis recommends setting transparent huge pages to always.
          also:
            - Redis is memory-heavy, so its docs tell you to switch THP fully on.
          fact: Redis warns against setting transparent huge pages to always.
          why: They can worsen latency and memory use around its forks.
          check: What does Redis advise about always-on transparent huge pages?
          right: Turn them off
          wrong: Turn them on
        zh:
          text: Redis 建议把透明大页设为 always。
          also:
            - Redis 很吃内存，所以官方文档让你把 THP 全开。
          fact: Redis 不建议把透明大页设为 always。
          why: 它会加重 fork 前后的延迟和内存占用。
          check: Redis 对始终开启透明大页有什么建议？
          right: 建议关闭
          wrong: 建议开启
      - id: reserved-shared
        weight: 1
        point: opt-in
        en:
          text: Unused reserved huge pages remain available for ordinary allocations.
          also:
            - Over-reserving is harmless, since other programs just use whatever's left in the pool.
          fact: Unused reserved huge pages are unavailable for ordinary allocations.
          why: An oversized pool takes memory away from everything else.
          check: Who can use idle pages in the hugetlb pool?
          right: Only hugetlb users
          wrong: Any ordinary allocation
        zh:
          text: 没用上的预留大页仍可用于普通的内存分配。
          also:
            - 多留一点没关系，池里剩下的别的程序照样能用。
          fact: 没用上的预留大页不能用于普通的内存分配。
          why: 池子留得太大，其他程序可用的内存就少了。
          check: hugetlb 池里闲置的页谁能用？
          right: 只有 hugetlb 的使用者
          wrong: 任何普通的分配
      - id: more-faults
        weight: 2
        point: tlb-reach
        en:
          text: Huge pages increase the number of page faults needed to fill a heap.
          also:
            - The spikes come from faulting far more often once the pages are bigger.
          fact: Huge pages reduce the number of page faults needed to fill a heap.
          why: Each fault covers 2 MB, but takes longer to zero and may need compaction.
          check: How do huge pages change page faults?
          right: Fewer, but each slower
          wrong: More, but each quicker
        zh:
          text: 大页会增加填满堆所需的缺页次数。
          also:
            - 有毛刺是因为页变大以后，缺页频繁多了。
          fact: 大页会减少填满堆所需的缺页次数。
          why: 一次缺页覆盖 2 MB，但清零更久，还可能要做内存规整。
          check: 大页对缺页有什么影响？
          right: 次数少但单次更慢
          wrong: 次数多但单次更快
    stretch:
      en:
        probe: Why is the gain often larger inside a virtual machine?
        text: A TLB miss must walk both the guest's and the host's page tables, so each avoided miss saves more.
        also:
          - Nested paging makes page walks two-dimensional and far more expensive.
        explanation: With four levels on each side, one walk can take up to 24 memory references.
      zh:
        probe: 为什么在虚拟机里，大页的收益往往更大？
        text: TLB 未命中时要同时查客户机和宿主机的页表，所以每少一次省得更多。
        also:
          - EPT 嵌套分页让 page walk 变成二维的，代价高得多。
        explanation: 两边都是四级页表时，一次遍历最多要访存 24 次。

  - slug: os-numa
    level: 5
    tags: [memory, numa, linux, performance, style-big-tech]
    en:
      text: An in-memory service moves from a one-socket server to a two-socket one with twice the cores, and each request gets slower. One thread loads all the data at start-up. What do you suspect, and what would you do?
      model_answer: >-
        I suspect NUMA. Each socket has its own memory, and reaching the other socket's crosses an
        interconnect with higher latency and less bandwidth. Linux by default places a page on the node of the
        thread that first touches it, so the loader put everything on one node, and half the workers now read
        remotely through one set of memory controllers. I would confirm that with numastat and counters for
        remote accesses. The best fix is to partition the data by node and pin threads beside their share,
        perhaps one process per socket. If it cannot be partitioned, interleaving the pages at least balances
        the bandwidth.
      hint: Ask whether every core is equally far from every byte.
      clarification: Assume Linux with default memory policy, automatic page migration off, no lock contention, and data that fits in half of the RAM.
    zh:
      text: 一个内存型服务从单路服务器迁到核数翻倍的双路服务器后，每个请求反而变慢了。它的数据是启动时由一个线程全部加载的。你怀疑什么？会怎么处理？
      model_answer: >-
        我怀疑是 NUMA。每颗 CPU 有自己的内存，访问另一颗的内存要走互联总线，延迟更高，带宽更低。Linux 默认把页面放在第一次访问它的线程所在的节点，所以加载线程把数据全放在了一边，现在一半的工作线程在远程读，还都挤在同一组内存控制器上。我会用 numastat 和远程访问的计数器来确认。最好的办法是按节点切分数据，把线程绑在数据旁边，比如每路一个进程。如果切不开，交错分配至少能把带宽摊匀。
      hint: 想想是不是每个核到每个字节的距离都一样。
      clarification: 假设是默认内存策略的 Linux，没开自动页面迁移，没有锁竞争，数据用一半内存就装得下。
    key_points:
      - id: remote
        weight: 3
        en:
          text: On a NUMA machine, accessing another socket's memory is slower than accessing local memory.
          also:
            - Each CPU has its own RAM, and reaching the other one's takes longer.
            - Remote-node accesses cross the interconnect, with higher latency and less bandwidth.
          wrong:
            - On a NUMA machine every core reaches all the memory at the same speed.
            - A core cannot address the other socket's memory, so the kernel copies it over for each access.
          near:
            - Two sockets make the memory layout more complicated.
          explanation: Memory controllers belong to a socket.
          probe: How can the same read cost more on one core than on another?
        zh:
          text: 在 NUMA 机器上，访问另一颗 CPU 的内存比访问本地内存慢。
          also:
            - 每颗 CPU 有自己的内存，去拿对面的要更久。
            - 跨 node 访问要走互联总线，延迟高、带宽低。
          wrong:
            - NUMA 机器上，每个核访问所有内存的速度都一样。
            - 一个核无法寻址另一颗 CPU 的内存，每次访问都得内核拷过来。
          near:
            - 双路机器的内存布局更复杂。
          explanation: 内存控制器是属于某一颗 CPU 的。
          probe: 同样一次读取，为什么在一个核上会比在另一个核上更贵？
      - id: first-touch
        weight: 3
        en:
          text: Pages are placed on the node that first touches them, so the loader put all the data on one node.
          also:
            - Everything ended up next to the CPU that ran the start-up thread.
            - The first-touch policy concentrated the heap on a single NUMA node.
          wrong:
            - Linux spreads pages evenly over the nodes by default, whichever thread loads them.
            - A page's node is fixed when malloc is called, rather than when it's first touched.
          near:
            - The way the data is loaded could be relevant.
          explanation: Placement is decided at the page fault, not at the allocation call.
          probe: Why does it matter that a single thread did the loading?
        zh:
          text: 页面分配在首次访问它的节点上，所以加载线程把数据都放在了一个节点。
          also:
            - 数据全落在了跑启动线程的那颗 CPU 旁边。
            - first-touch 策略让整个堆集中在一个 NUMA node。
          wrong:
            - 不管哪个线程加载，Linux 默认都把页面均匀分到各个节点。
            - 页面在哪个节点是调用 malloc 时定的，跟谁先访问无关。
          near:
            - 数据的加载方式可能有关系。
          explanation: 位置是在缺页时决定的，而不是申请内存时。
          probe: 数据由单个线程加载，这一点为什么重要？
      - id: confirm
        weight: 1
        en:
          text: Check per-node memory placement and remote accesses with numastat or performance counters.
          also:
            - Look at which side the memory is on, or bind it to one socket and compare.
            - Inspect numa_maps and the remote-DRAM events in perf.
          wrong:
            - Plain `free` shows the memory used on each node, so that confirms it.
            - Remote accesses show up as major page faults, so I'd count those.
          near:
            - I would take some measurements first.
          explanation: Overall CPU and memory figures hide the imbalance.
          probe: How would you test your suspicion before changing the code?
        zh:
          text: 用 numastat 或性能计数器查看各节点的内存分布和远程访问。
          also:
            - 看看内存都在哪一边，或者绑到一颗 CPU 上对比。
            - 查 numa_maps，再用 perf 看 remote DRAM 事件。
          wrong:
            - 普通的 `free` 就能看到每个节点用了多少内存，看它就能确认。
            - 远程访问会表现为主缺页，数一下主缺页就行。
          near:
            - 我会先做些测量。
          explanation: 整机的 CPU 和内存指标看不出这种不均衡。
          probe: 改代码之前，你怎么验证自己的怀疑？
      - id: placement
        weight: 2
        en:
          text: Partition the data by node and pin threads beside it, or interleave pages that all threads share.
          also:
            - Run one copy per socket, each using its own memory.
            - Bind CPU and memory with numactl, or use the interleave policy.
          wrong:
            - Pin the threads to the second socket and bind all their memory to the first.
            - Let the threads roam freely between sockets, which keeps every access local.
          near:
            - There are ways to arrange things better.
          explanation: Binding gives locality, while interleaving only evens out the load.
          probe: How would you arrange the threads and the data on this machine?
        zh:
          text: 按节点切分数据并把线程绑在旁边，共用的数据则交错分配。
          also:
            - 每颗 CPU 跑一个实例，各用各的内存。
            - 用 numactl 绑核绑内存，或者用 interleave 策略。
          wrong:
            - 把线程绑在第二颗 CPU 上，内存全绑在第一颗上。
            - 让线程在两颗 CPU 之间自由迁移，访问就都是本地的了。
          near:
            - 有办法安排得更合理。
          explanation: 绑定带来局部性，交错只是把负载摊匀。
          probe: 在这台机器上，你会怎么安排线程和数据？
    misconceptions:
      - id: interleave-local
        point: placement
        en:
          text: Interleaving memory makes every access local.
          also:
            - With interleave turned on there are no remote accesses.
          challenge: If pages alternate between two nodes, what share of one thread's reads stays on its own?
          correction: With memory interleaved across two nodes, about half the accesses remain remote. Interleaving balances bandwidth without providing locality.
        zh:
          text: 交错分配能让所有访问都变成本地访问。
          also:
            - 打开 interleave 就没有远程访问了。
          challenge: 页面轮流放在两个节点上，一个线程的读取有多大比例落在本地？
          correction: 在两个节点上交错分配时，仍有大约一半是远程访问。交错只均衡带宽，不提供局部性。
    traps:
      - id: hundred-times
        weight: 2
        point: remote
        en:
          text: Remote memory on a two-socket server is about a hundred times slower than local.
          also:
            - Crossing to the other socket costs you two orders of magnitude in latency.
          fact: Remote memory on a two-socket server has roughly one and a half to two times the latency.
          why: The interconnect's limited bandwidth makes it worse under load.
          check: How does remote latency compare with local on two sockets?
          right: Up to about double
          wrong: About a hundred times
        zh:
          text: 双路服务器上，远程内存比本地慢一百倍左右。
          also:
            - 跨到另一颗 CPU 去访问，延迟要高两个数量级。
          fact: 双路服务器上，远程内存的延迟约为本地的一点五到两倍。
          why: 互联带宽有限，负载高时还会更差。
          check: 双路机器上，远程延迟和本地相比是多少？
          right: 两倍左右或更低
          wrong: 一百倍左右
      - id: taskset-moves-pages
        weight: 2
        point: placement
        en:
          text: Pinning a thread with `taskset` immediately moves its memory to that node.
          also:
            - Set the CPU affinity and the pages are carried over as part of the call.
          fact: Pinning a thread with `taskset` changes only where it runs.
          why: Existing pages stay put until something migrates them.
          check: What does `taskset` change?
          right: CPU placement only
          wrong: CPU and memory placement
        zh:
          text: 用 `taskset` 绑核，会立即把线程的内存迁到那个节点。
          also:
            - 设一下 CPU 亲和性，页面在这次调用里就跟着搬过去了。
          fact: 用 `taskset` 绑核只改变线程在哪里运行。
          why: 已有的页不被迁移的话，就一直留在原处。
          check: '`taskset` 改变的是什么？'
          right: 只有运行的 CPU
          wrong: CPU 和内存位置
      - id: shared-l3
        weight: 2
        point: remote
        en:
          text: The two sockets share one L3 cache.
          also:
            - Hot data is fine, because both CPUs hit the same last-level cache.
          fact: Each socket has its own L3 cache.
          why: Lines written on both sides must travel over the interconnect.
          check: How is L3 cache arranged on a two-socket server?
          right: Separate for each socket
          wrong: Shared by both sockets
        zh:
          text: 两颗 CPU 共用一个 L3 缓存。
          also:
            - 热点数据没问题，两颗 CPU 命中的是同一个末级缓存。
          fact: 每颗 CPU 有自己的 L3 缓存。
          why: 两边都写的缓存行必须经过互联总线来回传。
          check: 双路服务器的 L3 缓存是怎么分布的？
          right: 每颗 CPU 各自独立
          wrong: 两颗 CPU 共用
      - id: not-coherent
        weight: 2
        point: remote
        en:
          text: Caches on different sockets are not kept coherent.
          also:
            - Across sockets the hardware doesn't sync caches, so you have to flush them yourself.
          fact: Caches on different sockets are kept coherent by hardware.
          why: NUMA changes the cost of sharing, while programs stay correct.
          check: What keeps two sockets' caches consistent?
          right: A hardware protocol
          wrong: Explicit software flushes
        zh:
          text: 不同 CPU 插槽之间的缓存不保持一致。
          also:
            - 跨 CPU 时硬件不管缓存同步，得自己手动刷。
          fact: 不同 CPU 插槽之间的缓存由硬件保持一致。
          why: NUMA 改变的是共享的代价，不影响程序的正确性。
          check: 两颗 CPU 的缓存靠什么保持一致？
          right: 硬件一致性协议
          wrong: 软件手动刷新
      - id: membind-spills
        weight: 1
        point: placement
        en:
          text: '`numactl --membind` falls back to other nodes when the chosen one is full.'
          also:
            - Binding memory is safe, since it just spills over to the other socket if it has to.
          fact: '`numactl --membind` allocates only from the chosen nodes.'
          why: A full node means swapping or an OOM kill, whereas `--preferred` falls back.
          check: Which option lets allocations spill to another node?
          right: --preferred
          wrong: --membind
        zh:
          text: 指定的节点满了，`numactl --membind` 会改用其他节点。
          also:
            - 绑内存很安全，不够了它自己会溢出到另一颗 CPU 那边。
          fact: '`numactl --membind` 只从指定的节点分配。'
          why: 节点满了就会换页或 OOM，`--preferred` 才会回退。
          check: 哪个选项允许分配溢出到其他节点？
          right: --preferred
          wrong: --membind
      - id: numa-miss-accesses
        weight: 1
        point: confirm
        en:
          text: The `numa_miss` counter in numastat counts remote memory accesses.
          also:
            - Every read from the other socket bumps numa_miss, so zero means all access is local.
          fact: The `numa_miss` counter in numastat counts allocations that missed their preferred node.
          why: Remote reads and writes need hardware performance counters.
          check: What does `numa_miss` count?
          right: Page allocations
          wrong: Memory accesses
        zh:
          text: numastat 的 `numa_miss` 统计的是远程内存访问次数。
          also:
            - 每读一次对面的内存 numa_miss 就加一，是零就说明全是本地访问。
          fact: numastat 的 `numa_miss` 统计的是没落在首选节点上的分配。
          why: 远程读写要靠硬件性能计数器来看。
          check: '`numa_miss` 统计的是什么？'
          right: 页面分配
          wrong: 内存访问
      - id: bios-removes
        weight: 2
        point: placement
        en:
          text: Disabling NUMA in the BIOS removes the cost of crossing sockets.
          also:
            - Just turn NUMA off in firmware and all the memory is as fast as local.
          fact: Disabling NUMA in the BIOS only hides the layout from the operating system.
          why: Memory is typically interleaved, so about half of the accesses still cross.
          check: What does turning NUMA off in the BIOS do?
          right: Hides the topology
          wrong: Removes the remote latency
        zh:
          text: 在 BIOS 里关闭 NUMA 就能消除跨 CPU 访问的开销。
          also:
            - 固件里把 NUMA 一关，所有内存就都和本地一样快了。
          fact: 在 BIOS 里关闭 NUMA 只是对操作系统隐藏了拓扑。
          why: 内存通常变成交错分布，约一半的访问仍要跨 CPU。
          check: 在 BIOS 里关闭 NUMA 有什么效果？
          right: 只是隐藏拓扑
          wrong: 消除远程延迟
    stretch:
      en:
        probe: You bind the process's memory strictly to one node. What new failure becomes possible?
        text: That node can run out, causing swapping or an OOM kill while the other has free memory.
        also:
          - With membind, the process can be killed for lack of memory though the machine has plenty.
        explanation: A strict policy forbids falling back to another node.
      zh:
        probe: 你把进程的内存严格绑定到一个节点以后，可能出现什么新的故障？
        text: 这个节点的内存可能耗尽，另一个节点还有空闲却发生 swap 或 OOM。
        also:
          - 用了 membind，整机内存充足进程也可能被 OOM 杀掉。
        explanation: 严格的策略不允许退到其他节点分配。
