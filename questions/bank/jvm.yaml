topic: jvm
questions:
  - slug: jvm-source-to-execution
    level: 1
    tags: [java, jvm, style-enterprise, style-china-internet]
    en:
      text: What happens between writing a `.java` file and the CPU running it, and why does the same jar work on both Windows and Linux?
      model_answer: >-
        First `javac` compiles the source into bytecode, stored in class files, which is not tied to any
        processor or operating system. Each platform has its own JVM, which loads those classes and runs them,
        and that is why one jar works everywhere. The JVM starts by interpreting the bytecode. It also counts
        what runs often, and the just-in-time compiler turns those hot methods into native machine code. So
        Java is both compiled and interpreted, and the platform-specific part is the JVM rather than my
        program.
      hint: Ask what is inside the jar, and who reads it.
      clarification: An overview for a standard JVM such as HotSpot is enough.
    zh:
      text: 从写好一个 `.java` 文件到 CPU 真正执行它，中间发生了什么？为什么同一个 jar 在 Windows 和 Linux 上都能跑？
      model_answer: >-
        首先 `javac` 把源码编译成字节码，存在 class 文件里，它不依赖任何处理器或操作系统。每个平台有各自的 JVM 来加载和运行这些类，所以一个 jar 到处都能跑。JVM 一开始是解释执行字节码，同时统计哪些代码执行得频繁，再由即时编译器把热点方法编译成本地机器码。所以 Java 既有编译也有解释，和平台相关的是 JVM，而不是我的程序。
      hint: 想想 jar 里装的是什么，由谁来读。
      clarification: 以 HotSpot 这样的常规 JVM 为例，讲个大概即可。
    key_points:
      - id: bytecode
        weight: 3
        en:
          text: The compiler turns source into platform-independent bytecode.
          also:
            - javac produces class files rather than machine code.
            - Source compiles to JVM bytecode, an intermediate instruction set.
          wrong:
            - javac produces different bytecode for each operating system.
            - The jar carries Java source, which the JVM reads line by line.
          near:
            - The source goes through a compile step first.
          explanation: Bytecode targets an abstract machine rather than a real processor.
          probe: What does `javac` produce?
        zh:
          text: 编译器把源码编译成与平台无关的字节码。
          also:
            - javac 生成的是 class 文件，不是机器码。
            - 源码先变成 bytecode 这种中间指令。
          wrong:
            - javac 会为每种操作系统生成不同的字节码。
            - jar 里装的是 Java 源码，JVM 逐行读取执行。
          near:
            - 源码要先经过一步编译。
          explanation: 字节码面向的是一台抽象的机器，而不是真实的处理器。
          probe: '`javac` 的产物是什么？'
      - id: per-platform
        weight: 3
        en:
          text: Each platform has its own JVM that runs the same bytecode.
          also:
            - The virtual machine hides the differences between operating systems.
            - A platform-specific JVM gives write once, run anywhere.
          wrong:
            - The very same JVM binary runs on every operating system.
            - The jar works everywhere because it bundles a native build for each platform.
          near:
            - Portability was one of Java's main goals.
          explanation: The porting work is done once, in the runtime.
          probe: If the jar is identical on both machines, which part differs?
        zh:
          text: 每个平台有自己的 JVM，运行同一份字节码。
          also:
            - 虚拟机屏蔽了操作系统之间的差异。
            - 靠各平台的 JVM 实现一次编写、到处运行。
          wrong:
            - 同一个 JVM 可执行文件在所有操作系统上都能跑。
            - jar 到处能跑，是因为它打包了每个平台的本地版本。
          near:
            - 跨平台是 Java 的主要目标之一。
          explanation: 移植工作只需在运行时里做一次。
          probe: 两台机器上的 jar 完全一样，那不一样的是哪一部分？
      - id: jit
        weight: 2
        en:
          text: The JVM interprets bytecode and compiles hot code to machine code at run time.
          also:
            - Code that runs a lot is turned into native code as the program goes.
            - HotSpot combines an interpreter with a JIT compiler.
          wrong:
            - HotSpot only interprets bytecode and produces no machine code from it.
            - The JIT compiles rarely used code and leaves hot code to the interpreter.
          near:
            - The JVM does some work to make the program faster.
          explanation: Interpreting starts quickly, and compiling pays off for code that repeats.
          probe: A method is called a million times. Is it executed the same way on the last call as on the first?
        zh:
          text: JVM 解释执行字节码，并在运行时把热点代码编译成机器码。
          also:
            - 跑得多的代码会被转成本地代码。
            - HotSpot 是解释器加 JIT 的混合模式。
          wrong:
            - HotSpot 只解释字节码，不会把它编译成机器码。
            - JIT 编译的是很少执行的代码，热点代码留给解释器。
          near:
            - JVM 会做一些事情让程序跑得更快。
          explanation: 解释执行启动快，反复执行的代码则值得编译。
          probe: 一个方法被调用了一百万次，最后一次和第一次的执行方式一样吗？
    misconceptions:
      - id: native-output
        point: bytecode
        en:
          text: javac compiles Java straight to machine code for the CPU.
          also:
            - A class file contains native instructions.
          challenge: Then how could one class file run on both x86 and ARM?
          correction: A class file holds bytecode. Native code is produced later, by the JVM.
        zh:
          text: javac 直接把 Java 编译成 CPU 的机器码。
          also:
            - class 文件里就是本地指令。
          challenge: 那同一个 class 文件怎么能同时在 x86 和 ARM 上运行？
          correction: class 文件里是字节码，本地代码是之后由 JVM 生成的。
    traps:
      - id: jit-output-saved
        weight: 2
        point: jit
        en:
          text: The JIT writes its machine code back into the class files.
          also:
            - The compiled code gets saved in the jar, so the next run starts fast.
          fact: The JIT keeps its machine code in an in-memory code cache.
          why: By default, a restarted JVM has to warm up again.
          check: Where does HotSpot keep JIT-compiled code?
          right: In process memory
          wrong: In the class files
        zh:
          text: JIT 会把机器码写回 class 文件。
          also:
            - 编译好的代码会存进 jar，下次启动就快了。
          fact: JIT 把机器码放在内存中的代码缓存里。
          why: 默认情况下，JVM 重启后要重新预热。
          check: HotSpot 把 JIT 编译的代码放在哪里？
          right: 进程内存里
          wrong: class 文件里
      - id: load-all-at-start
        weight: 2
        en:
          text: HotSpot loads every class in the jar at start-up.
          also:
            - The whole jar gets loaded into the JVM before main runs.
          fact: By default, HotSpot loads classes when they are first needed.
          why: Classes that nothing uses may not be loaded at all.
          check: When does HotSpot normally load an application class?
          right: When first needed
          wrong: Before main starts
        zh:
          text: HotSpot 启动时会加载 jar 里所有的类。
          also:
            - main 执行之前，整个 jar 的类就都加载进来了。
          fact: HotSpot 默认在类第一次被需要时才加载它。
          why: 没人用到的类可能根本不会加载。
          check: HotSpot 通常什么时候加载应用的类？
          right: 第一次需要时
          wrong: main 开始之前
      - id: jre-has-javac
        weight: 1
        point: bytecode
        en:
          text: The JRE includes the javac compiler.
          also:
            - Install just the JRE and you can compile as well as run.
          fact: The javac compiler comes with the JDK.
          why: A JRE holds only what is needed to run programs.
          check: Which package provides javac?
          right: The JDK
          wrong: The JRE
        zh:
          text: JRE 里包含 javac 编译器。
          also:
            - 只装 JRE 就既能编译又能运行。
          fact: javac 编译器是 JDK 提供的。
          why: JRE 只包含运行程序所需的部分。
          check: javac 由哪个包提供？
          right: JDK
          wrong: JRE
      - id: any-jvm-version
        weight: 2
        point: per-platform
        en:
          text: Class files run on any JVM version.
          also:
            - Compile for 17 and it'll still run on a Java 8 JVM; bytecode is bytecode.
          fact: Class files need a JVM at least as new as their target version.
          why: An older JVM throws UnsupportedClassVersionError.
          check: What does a Java 8 JVM do with classes targeting Java 17?
          right: Refuses to load them
          wrong: Runs them normally
        zh:
          text: class 文件在任何版本的 JVM 上都能运行。
          also:
            - 按 17 编译的放到 Java 8 上也能跑，字节码都一样。
          fact: class 文件要求 JVM 不低于它的目标版本。
          why: 更老的 JVM 会抛 UnsupportedClassVersionError。
          check: Java 8 的 JVM 遇到目标版本为 17 的类会怎样？
          right: 拒绝加载
          wrong: 正常运行
      - id: javac-optimises
        weight: 2
        point: jit
        en:
          text: javac performs method inlining and escape analysis.
          also:
            - The heavy optimising, like inlining calls, is done when you build the class files.
          fact: The JIT performs method inlining and escape analysis.
          why: It can use profiles gathered from the running program.
          check: Which component inlines method calls?
          right: The JIT compiler
          wrong: The javac compiler
        zh:
          text: 方法内联和逃逸分析是 javac 做的。
          also:
            - 内联这些重头的优化，生成 class 文件时就做完了。
          fact: 方法内联和逃逸分析是 JIT 做的。
          why: 它能利用程序运行时收集的数据。
          check: 方法调用由哪个组件内联？
          right: JIT 编译器
          wrong: javac 编译器
      - id: jni-portable
        weight: 1
        point: per-platform
        en:
          text: The JVM makes JNI native libraries portable too.
          also:
            - Even a bundled DLL works on Linux, because the JVM sits in between.
          fact: JNI native libraries must be built for each platform.
          why: They contain machine code rather than bytecode.
          check: What does a JNI library need in order to run on another operating system?
          right: A separate native build
          wrong: Only that system's JVM
        zh:
          text: JVM 让 JNI 本地库也能跨平台。
          also:
            - 就算带了 DLL，在 Linux 上也能用，中间有 JVM 嘛。
          fact: JNI 本地库必须为每个平台分别构建。
          why: 它们是机器码，不是字节码。
          check: JNI 库要在另一种操作系统上运行，需要什么？
          right: 单独构建一份
          wrong: 只需该系统的 JVM
      - id: register-bytecode
        weight: 1
        point: bytecode
        en:
          text: JVM bytecode is a register-based instruction set.
          also:
            - The class file's instructions add values straight from register to register, like x86.
          fact: JVM bytecode is a stack-based instruction set.
          why: Its operand stack assumes nothing about a CPU's registers.
          check: Where does the iadd instruction get its inputs?
          right: From a stack
          wrong: From named registers
        zh:
          text: JVM 字节码是基于寄存器的指令集。
          also:
            - class 文件里的指令跟 x86 一样，直接在寄存器之间运算。
          fact: JVM 字节码是基于栈的指令集。
          why: 操作数栈不依赖任何 CPU 的寄存器。
          check: iadd 指令从哪里取输入？
          right: 从栈上取
          wrong: 从寄存器取
    stretch:
      en:
        probe: A jar built with JDK 21 fails to start on Java 17. Why, and how do you build it so that it works?
        text: The class file version is newer than the JVM supports, so compile with `--release 17`.
        also:
          - It is an UnsupportedClassVersionError; target the older version.
        explanation: A JVM runs older class files but rejects newer ones.
      zh:
        probe: 用 JDK 21 构建的 jar 在 Java 17 上启动失败，为什么？怎么构建才能运行？
        text: class 文件的版本高于 JVM 支持的版本，应该用 `--release 17` 编译。
        also:
          - 这是 UnsupportedClassVersionError，要把目标版本调低。
        explanation: JVM 能运行旧版本的 class 文件，但会拒绝更新的。

  - slug: jvm-memory-areas
    level: 2
    parent: jvm-source-to-execution
    tags: [java, jvm, style-china-internet, style-enterprise]
    en:
      text: A method runs `User u = new User()`. Use that line to explain the JVM's main memory areas, and which of them threads share.
      model_answer: >-
        The User object goes on the heap, which all threads share and the garbage collector manages. The
        variable `u` is only a reference, and it lives in the method's frame on the thread's own stack, which
        disappears when the method returns. The description of the User class, including its methods'
        bytecode, is in the method area, which is also shared; since Java 8 HotSpot keeps that in Metaspace,
        in native memory. Each thread also has its own program counter, which tracks the instruction it is
        executing.
      hint: That one line involves a variable, an instance and a class.
      clarification: Assume HotSpot on Java 8 or later, and ignore JIT optimisations.
    zh:
      text: 某个方法里执行了 `User u = new User()`。请借这行代码讲讲 JVM 的主要内存区域，以及哪些是线程共享的。
      model_answer: >-
        User 对象分配在堆上，堆由所有线程共享，归垃圾回收器管理。变量 `u` 只是个引用，放在当前线程私有的虚拟机栈的栈帧里，方法返回就没了。User 类的信息，包括方法的字节码，在方法区，也是共享的，Java 8 起 HotSpot 把它放在使用本地内存的元空间里。此外每个线程还有自己的程序计数器，记录执行到了哪条指令。
      hint: 这一行里涉及一个变量、一个实例和一个类。
      clarification: 以 Java 8 及以上的 HotSpot 为准，不考虑 JIT 优化。
    key_points:
      - id: heap
        weight: 3
        en:
          text: Objects live on the heap, which all threads share.
          also:
            - The new User goes in the heap.
            - Instances are allocated in the shared, garbage-collected heap.
          wrong:
            - Each thread has a private heap that other threads cannot access.
            - The heap holds only the reference, and the User's field values are in the method area.
          near:
            - The heap is one of the main memory areas.
          explanation: An object can outlive the method that created it.
          probe: Where does the User instance itself end up, and who can reach that place?
        zh:
          text: 对象存放在堆上，堆由所有线程共享。
          also:
            - new 出来的 User 在堆里。
            - 实例分配在 heap 上，由 GC 管理。
          wrong:
            - 每个线程都有私有的堆，别的线程访问不到。
            - 堆里只放引用，User 的字段值在方法区里。
          near:
            - 堆是主要的内存区域之一。
          explanation: 对象可以比创建它的方法活得更久。
          probe: User 实例本身放在哪里？谁能访问那个地方？
      - id: stack
        weight: 3
        en:
          text: Local variables live in frames on each thread's private stack.
          also:
            - The reference u is on the stack of the thread running the method.
            - Every call pushes a stack frame with its own local variable table.
          wrong:
            - All threads push their frames onto one shared stack.
            - The value of the local variable u is stored in the method area with the code.
          near:
            - The stack comes into play when a method is called.
          explanation: A frame is discarded on return, with no garbage collection.
          probe: Two threads run this method together. Why does each have its own `u`?
        zh:
          text: 局部变量存放在各线程私有的栈的栈帧里。
          also:
            - 引用 u 在执行这个方法的线程的栈上。
            - 每次调用压入一个 stack frame，里面有局部变量表。
          wrong:
            - 所有线程都把栈帧压到同一个共享的栈上。
            - 局部变量 u 的值和方法的代码一起存在方法区。
          near:
            - 调用方法的时候会用到栈。
          explanation: 栈帧在返回时直接丢弃，不需要垃圾回收。
          probe: 两个线程同时执行这个方法，为什么各有各的 `u`？
      - id: metaspace
        weight: 2
        en:
          text: Class metadata lives in the shared method area, which is Metaspace since Java 8.
          also:
            - Information about the class is kept separately from its objects.
            - Metaspace, in native memory, replaced PermGen for class data.
          wrong:
            - Since Java 8, class metadata is kept in the permanent generation.
            - Each thread has its own method area with a copy of the class metadata.
          near:
            - The JVM also needs to know about the class itself.
          explanation: One copy of a class serves all its instances.
          probe: Where is the code of User's methods kept?
        zh:
          text: 类的元数据在共享的方法区，Java 8 起由元空间实现。
          also:
            - 类的信息和对象是分开存放的。
            - Metaspace 取代了永久代，用本地内存存类信息。
          wrong:
            - Java 8 起，类的元数据放在永久代里。
            - 每个线程都有自己的方法区，各存一份类的元数据。
          near:
            - JVM 还需要知道这个类本身的信息。
          explanation: 一份类信息供它的所有实例使用。
          probe: User 各个方法的代码存在哪里？
    misconceptions:
      - id: primitives-on-stack
        point: heap
        en:
          text: Primitives are always stored on the stack, even when they are fields of an object.
          also:
            - An int field lives on the stack rather than the heap.
          challenge: What would happen to `u.age` when the method that created the user returns?
          correction: Fields live inside their object on the heap. Only locals and parameters live in a frame.
        zh:
          text: 基本类型总是存在栈上，哪怕它是对象的字段。
          also:
            - int 类型的成员变量在栈里，不在堆里。
          challenge: 创建这个对象的方法返回之后，`u.age` 会怎么样？
          correction: 字段随对象存放在堆上，只有局部变量和参数在栈帧里。
    traps:
      - id: metaspace-in-heap
        weight: 2
        point: metaspace
        en:
          text: Metaspace is part of the Java heap.
          also:
            - Class metadata comes out of the heap, so Xmx covers it.
          fact: Metaspace is in native memory, outside the Java heap.
          why: It has its own cap, MaxMetaspaceSize.
          check: Where is Metaspace allocated?
          right: In native memory
          wrong: In the Java heap
        zh:
          text: 元空间是 Java 堆的一部分。
          also:
            - 类的元数据是从堆里分的，所以受 Xmx 限制。
          fact: 元空间在本地内存里，位于 Java 堆之外。
          why: 它有单独的上限 MaxMetaspaceSize。
          check: 元空间分配在哪里？
          right: 本地内存
          wrong: Java 堆
      - id: freed-on-return
        weight: 2
        point: heap
        en:
          text: A heap object is freed as soon as the method that created it returns.
          also:
            - When the frame pops, the User on the heap is released with it.
          fact: A heap object is freed by a later collection, once it is unreachable.
          why: Returning removes only the frame and its references.
          check: When is an unreachable heap object's memory reclaimed?
          right: At a later collection
          wrong: As its method returns
        zh:
          text: 创建对象的方法一返回，堆上的对象就被释放。
          also:
            - 栈帧一弹出，堆上的 User 也跟着释放了。
          fact: 堆上的对象不可达之后，由后续的 GC 释放。
          why: 方法返回只会移除栈帧和其中的引用。
          check: 不可达的堆对象什么时候被回收？
          right: 之后某次 GC 时
          wrong: 方法返回时
      - id: pc-shared
        weight: 2
        en:
          text: All threads share one program counter.
          also:
            - The program counter's in the shared part, along with the heap.
          fact: Each thread has its own program counter.
          why: Threads execute different instructions at the same time.
          check: How many program counters does a JVM have?
          right: One per thread
          wrong: One in total
        zh:
          text: 所有线程共用一个程序计数器。
          also:
            - 程序计数器跟堆一样，属于共享的那部分。
          fact: 每个线程都有自己的程序计数器。
          why: 各线程同一时刻执行的指令不同。
          check: JVM 里有多少个程序计数器？
          right: 每个线程一个
          wrong: 总共一个
      - id: statics-in-metaspace
        weight: 1
        point: metaspace
        en:
          text: In Java 8, objects referenced by static fields live in Metaspace.
          also:
            - If u were static, the User itself would go into Metaspace.
          fact: In Java 8, objects referenced by static fields live on the heap.
          why: Metaspace holds class metadata rather than Java objects.
          check: Where is a User stored when a static field points to it?
          right: On the heap
          wrong: In Metaspace
        zh:
          text: Java 8 中，静态字段引用的对象存放在元空间。
          also:
            - u 要是 static 的，User 对象本身就放到元空间了。
          fact: Java 8 中，静态字段引用的对象存放在堆上。
          why: 元空间存的是类的元数据，不是 Java 对象。
          check: 被静态字段引用的 User 存放在哪里？
          right: 堆上
          wrong: 元空间
      - id: recursion-heap-error
        weight: 2
        point: stack
        en:
          text: Endless recursion fills the heap with stack frames.
          also:
            - Recurse too deep on a normal thread and you get a heap-space OutOfMemoryError.
          fact: Endless recursion fills the thread's stack and throws StackOverflowError.
          why: The stack's size is set by -Xss rather than -Xmx.
          check: What does endless recursion normally throw?
          right: StackOverflowError
          wrong: OutOfMemoryError
        zh:
          text: 无限递归会用栈帧把堆占满。
          also:
            - 普通线程递归太深，报的就是堆空间的 OOM。
          fact: 无限递归会占满线程栈，抛 StackOverflowError。
          why: 栈的大小由 -Xss 而不是 -Xmx 决定。
          check: 无限递归通常抛出什么？
          right: StackOverflowError
          wrong: OutOfMemoryError
      - id: tlab-private
        weight: 1
        point: heap
        en:
          text: Objects allocated in a TLAB are inaccessible to other threads.
          also:
            - It goes in the thread's own buffer, so nobody else can ever reach it there.
          fact: Objects in a TLAB are accessible to any thread with a reference.
          why: Only the act of allocating is private.
          check: Which threads can access an object in a TLAB?
          right: Any thread with a reference
          wrong: Only the allocating thread
        zh:
          text: 分配在 TLAB 里的对象，其他线程无法访问。
          also:
            - 它放在线程自己的缓冲区里，别的线程根本碰不到。
          fact: 任何拿到引用的线程都能访问 TLAB 里的对象。
          why: 私有的只是分配这个动作。
          check: 哪些线程能访问 TLAB 里的对象？
          right: 任何拿到引用的线程
          wrong: 只有分配它的线程
      - id: methods-per-object
        weight: 2
        point: metaspace
        en:
          text: Each object holds a copy of its methods' bytecode.
          also:
            - The User on the heap contains its fields plus the code for its methods.
          fact: Method bytecode is stored once per class, in the method area.
          why: An object has just its fields and a header pointing to its class.
          check: How many copies of a method's bytecode do a thousand Users need?
          right: Just one
          wrong: A thousand
        zh:
          text: 每个对象都保存一份方法的字节码。
          also:
            - 堆上的 User 里既有字段，也有它那些方法的代码。
          fact: 方法的字节码每个类只存一份，位于方法区。
          why: 对象里只有字段和指向类的对象头。
          check: 一千个 User 需要几份方法字节码？
          right: 一份
          wrong: 一千份
    stretch:
      en:
        probe: Which error does endless recursion cause, and would a larger `-Xmx` help?
        text: It causes StackOverflowError, and the heap size is irrelevant because stacks are sized by -Xss.
        also:
          - The thread's stack overflows, so more heap does not help.
        explanation: Each call adds a frame to a stack of limited size.
      zh:
        probe: 无限递归会引发什么错误？调大 `-Xmx` 有用吗？
        text: 会引发 StackOverflowError，和堆大小无关，栈的大小由 -Xss 控制。
        also:
          - 是线程栈溢出了，加堆内存没用。
        explanation: 每次调用都往大小有限的栈上压一个栈帧。

  - slug: jvm-reachability
    level: 2
    tags: [java, jvm, gc, style-china-internet, style-enterprise]
    en:
      text: How does the JVM decide that an object is garbage, and what happens to two objects that refer only to each other?
      model_answer: >-
        The JVM uses reachability: it traces references from a set of GC roots, and anything it cannot reach
        is garbage. The roots include local variables in running methods, static fields of loaded classes and
        references held by native code. Two objects that point only at each other have no path from a root, so
        both are collected, which plain reference counting could not manage. The other side of the rule is
        that an object which I no longer need, but which is still reachable, say from a static map, is never
        freed.
      hint: Think about how the running program could ever get to an object.
      clarification: I mean ordinary strong references. No particular collector is needed.
    zh:
      text: JVM 怎么判断一个对象是垃圾？两个对象只是互相引用，它们会怎样？
      model_answer: >-
        JVM 用的是可达性分析：从一组 GC Roots 出发沿着引用往下找，找不到的就是垃圾。根包括正在执行的方法里的局部变量、已加载类的静态字段，以及本地代码持有的引用。两个对象只是互相指着，从根出发到不了它们，所以都会被回收，这是单纯的引用计数做不到的。反过来，不再需要却仍然可达的对象，比如放在静态 map 里的，就永远不会被释放。
      hint: 想想运行中的程序通过什么途径才能用到一个对象。
      clarification: 只讨论普通的强引用，不涉及具体的收集器。
    key_points:
      - id: tracing
        weight: 3
        en:
          text: An object is garbage when it cannot be reached from any GC root.
          also:
            - If nothing in use leads to it, it can be freed.
            - The collector does reachability analysis by tracing references.
          wrong:
            - An object is garbage once it has not been accessed for several collections.
            - The collector keeps an object if that object holds a reference to a root.
          near:
            - The JVM works out which objects are still needed.
          explanation: The program can never use an object that it has no path to.
          probe: What test does the collector apply to each object?
        zh:
          text: 从任何 GC Root 都无法到达的对象就是垃圾。
          also:
            - 从正在用的东西出发找不到它，就可以回收。
            - 收集器沿引用链做可达性分析。
          wrong:
            - 对象连续几次 GC 都没被访问过，就算垃圾。
            - 只要对象自己持有指向根的引用，回收器就会保留它。
          near:
            - JVM 会判断哪些对象还有用。
          explanation: 没有路径能到达的对象，程序不可能再用到。
          probe: 收集器用什么标准来判定一个对象？
      - id: roots
        weight: 2
        en:
          text: GC roots include local variables on thread stacks, static fields and native references.
          also:
            - It starts from the variables of running methods and from statics.
            - The root set is stack frames, class statics and JNI handles.
          wrong:
            - Every instance field of every heap object is a GC root.
            - The only GC root is the main thread's stack.
          near:
            - The search has to start from somewhere.
          explanation: These are what a program can use without going through another object.
          probe: Where does the collector's search begin?
        zh:
          text: GC Roots 包括线程栈上的局部变量、静态字段和本地引用。
          also:
            - 从正在执行的方法里的变量和静态变量开始找。
            - 根集合有栈帧里的引用、static 属性和 JNI 引用。
          wrong:
            - 堆里每个对象的实例字段都是 GC Root。
            - 唯一的 GC Root 就是主线程的栈。
          near:
            - 查找总得有个起点。
          explanation: 这些是程序不经过其他对象就能直接使用的引用。
          probe: 收集器的查找从哪里开始？
      - id: cycles
        weight: 2
        en:
          text: Objects in an unreachable cycle are still collected.
          also:
            - Both are freed, even though they point at each other.
            - Circular references are no problem, since the JVM does not count references.
          wrong:
            - Two objects that refer only to each other keep each other alive and leak.
            - A cycle is collected only if one of its links is a weak reference.
          near:
            - Circular references are the classic test for a collector.
          explanation: References from other garbage keep nothing alive.
          probe: A points to B, B points to A, and nothing else knows either. What is their fate?
        zh:
          text: 不可达的循环引用对象同样会被回收。
          also:
            - 虽然互相指着，两个都会被清掉。
            - JVM 不用引用计数，循环引用不是问题。
          wrong:
            - 两个对象只是互相引用，也会互相保活，造成泄漏。
            - 循环引用里必须有一条是弱引用，才能被回收。
          near:
            - 循环引用是考验回收器的经典场景。
          explanation: 来自其他垃圾的引用不能让对象存活。
          probe: A 指向 B，B 指向 A，此外没有谁知道它们，它们的结局是什么？
    misconceptions:
      - id: counting
        point: tracing
        en:
          text: The JVM counts references and frees an object when its count reaches zero.
          also:
            - Objects that refer to each other leak, because their counts never fall to zero.
          challenge: Would every discarded doubly linked list then stay in memory?
          correction: HotSpot traces from roots and keeps no reference counts.
        zh:
          text: JVM 使用引用计数，计数为零就释放对象。
          also:
            - 互相引用的对象计数不会归零，所以会泄漏。
          challenge: 那每个被丢弃的双向链表都会一直留在内存里吗？
          correction: HotSpot 从根出发追踪引用，并不维护引用计数。
    traps:
      - id: null-frees
        weight: 2
        point: tracing
        en:
          text: Setting the last reference to null frees the object immediately.
          also:
            - The moment I null it out, the memory comes back.
          fact: Setting the last reference to null only makes the object eligible for collection.
          why: Its memory is reclaimed when a collection gets to it.
          check: When is memory reclaimed after the last reference is nulled?
          right: During a later collection
          wrong: At the assignment itself
        zh:
          text: 把最后一个引用置为 null 会立即释放对象。
          also:
            - 我一置空，内存马上就回来了。
          fact: 把最后一个引用置为 null 只是让对象可以被回收。
          why: 要等 GC 处理到它，内存才会释放。
          check: 最后一个引用置空后，内存什么时候回收？
          right: 之后的 GC 中
          wrong: 赋值的那一刻
      - id: system-gc-guaranteed
        weight: 2
        en:
          text: System.gc() guarantees that all garbage is collected.
          also:
            - Call System.gc and those two objects are certain to be gone.
          fact: System.gc() only requests a collection.
          why: The JVM may ignore it, for example under DisableExplicitGC.
          check: What does System.gc() promise?
          right: Only a best effort
          wrong: Removal of all garbage
        zh:
          text: System.gc() 保证回收所有垃圾。
          also:
            - 调一下 System.gc，这两个对象肯定就没了。
          fact: System.gc() 只是请求进行一次回收。
          why: JVM 可以忽略它，比如开了 DisableExplicitGC。
          check: System.gc() 承诺了什么？
          right: 只是尽力而为
          wrong: 清掉所有垃圾
      - id: no-leaks
        weight: 2
        point: tracing
        en:
          text: Tracing collection makes memory leaks impossible in Java.
          also:
            - Anything I've stopped using gets collected, even if a static map still holds it.
          fact: A Java object leaks if it is unneeded but still reachable.
          why: The collector knows about reachability rather than usefulness.
          check: What happens to an unused object held by a static HashMap?
          right: It stays in memory
          wrong: It is eventually collected
        zh:
          text: 有了可达性分析，Java 就不会内存泄漏。
          also:
            - 不用的对象都会被回收，哪怕静态 map 还存着它。
          fact: Java 对象不再需要却仍然可达，就是泄漏。
          why: 回收器只知道是否可达，不知道是否有用。
          check: 静态 HashMap 持有的无用对象会怎样？
          right: 一直留在内存里
          wrong: 最终会被回收
      - id: weak-until-pressure
        weight: 2
        point: tracing
        en:
          text: Weak references are cleared only when memory runs low.
          also:
            - A weakly held object sticks around until the heap is nearly full.
          fact: A weakly reachable object can be cleared by any collection that finds it.
          why: Soft references are the ones kept according to memory demand.
          check: Which reference type is kept or cleared according to memory demand?
          right: Soft
          wrong: Weak
        zh:
          text: 弱引用只在内存不足时才会被清除。
          also:
            - 只被弱引用的对象会一直留到堆快满。
          fact: 只被弱引用的对象在任何一次 GC 中都可能被清除。
          why: 根据内存是否紧张来决定去留的是软引用。
          check: 哪种引用根据内存是否紧张决定去留？
          right: 软引用
          wrong: 弱引用
      - id: finalize-guaranteed
        weight: 1
        en:
          text: The JVM guarantees that finalize runs for every object.
          also:
            - You can count on finalize being called, so cleanup can go there.
          fact: The JVM may never run an object's finalize method.
          why: Use try-with-resources for dependable cleanup.
          check: How dependable is finalize?
          right: It may not run
          wrong: It is sure to run
        zh:
          text: JVM 保证每个对象的 finalize 都会执行。
          also:
            - finalize 肯定会被调用，清理逻辑可以放那儿。
          fact: 对象的 finalize 可能永远不会执行。
          why: 可靠的清理要用 try-with-resources。
          check: finalize 有多可靠？
          right: 可能不执行
          wrong: 一定会执行
      - id: cycle-detector
        weight: 2
        point: cycles
        en:
          text: The JVM needs a separate cycle-detection pass to free cycles.
          also:
            - After marking, there's an extra step that hunts for loops and breaks them.
          fact: Ordinary tracing frees unreachable cycles with no extra step.
          why: Their members simply go unmarked.
          check: How does the JVM recognise an isolated cycle as garbage?
          right: Tracing does not reach it
          wrong: A cycle detector finds it
        zh:
          text: JVM 需要单独的环检测步骤才能回收循环引用。
          also:
            - 标记完还有一步专门找环，再把环拆开。
          fact: 普通的可达性分析就能回收不可达的环。
          why: 环里的对象只是没被标记到而已。
          check: JVM 怎么认定孤立的环是垃圾？
          right: 从根遍历不到它
          wrong: 环检测器找到它
      - id: phantom-get
        weight: 1
        en:
          text: A phantom reference lets you retrieve its object.
          also:
            - With a phantom reference you can still call get and use the object one last time.
          fact: A phantom reference's get method always returns null.
          why: It serves only to signal, through a queue, that cleanup can happen.
          check: What does PhantomReference.get return?
          right: Just null
          wrong: The object
        zh:
          text: 通过虚引用可以取到对象。
          also:
            - 虚引用还能调 get，最后再用一次那个对象。
          fact: 虚引用的 get 方法永远返回 null。
          why: 它只用来通过引用队列通知可以清理了。
          check: PhantomReference.get 返回什么？
          right: 返回 null
          wrong: 返回原对象
    stretch:
      en:
        probe: How does the collector treat an object held only by a `SoftReference`, compared with a `WeakReference`?
        text: A weak referent is cleared when a collection finds it, while a soft one is kept until memory is short.
        also:
          - Soft references survive until memory pressure; weak ones go at the next GC.
        explanation: Soft references are guaranteed to be cleared before the heap runs out.
      zh:
        probe: 一个对象只被 `SoftReference` 引用，和只被 `WeakReference` 引用相比，收集器的处理有什么不同？
        text: 弱引用的对象被回收器发现就会清除，软引用的对象会保留到内存紧张时。
        also:
          - 软引用内存不足才回收，弱引用下次 GC 就回收。
        explanation: 在堆耗尽之前，软引用一定会被清除。

  - slug: jvm-generations
    level: 3
    parent: jvm-reachability
    tags: [java, jvm, gc, style-china-internet, style-big-tech]
    en:
      text: Why do JVM collectors split the heap into generations? Follow an object from allocation to the old generation.
      model_answer: >-
        They do it because most objects die young, so collecting the young generation often and on its own
        frees a lot for little work. A new object is allocated in Eden. When Eden fills, a minor collection
        copies the live objects into a survivor space and reuses the rest wholesale, so the cost depends on
        the survivors. Each collection that an object survives raises its age, and it is promoted to the old
        generation at the tenuring threshold, at most 15, or earlier if the survivor space overflows. The old
        generation is collected less often and at greater cost.
      hint: Think about how long the objects made during one web request are needed.
      clarification: Use a classic generational HotSpot collector, such as Parallel or G1.
    zh:
      text: JVM 的收集器为什么要把堆分代？请讲讲一个对象从分配到进入老年代的过程。
      model_answer: >-
        因为绝大多数对象朝生夕死，单独、频繁地回收新生代，花很小的代价就能腾出大量空间。新对象分配在 Eden 区。Eden 满了触发 Minor GC，把存活对象复制到 Survivor 区，其余空间整块复用，所以成本只取决于存活的那部分。对象每熬过一次回收年龄加一，达到阈值（最大 15）就晋升到老年代，Survivor 放不下也会提前晋升。老年代回收的频率低，代价也更高。
      hint: 想想一次 Web 请求里创建的对象需要用多久。
      clarification: 以 Parallel 或 G1 这类经典的分代收集器为例。
    key_points:
      - id: hypothesis
        weight: 3
        en:
          text: Most objects die young, so collecting the young generation separately is cheap and effective.
          also:
            - Nearly everything is short-lived, so look there most often.
            - It exploits the weak generational hypothesis.
          wrong:
            - Generations work because most objects live for a long time.
            - The older an object is, the likelier it is to die, so old space is collected most.
          near:
            - Objects have different lifetimes.
          explanation: Effort goes where the garbage is, and long-lived data is not traced repeatedly.
          probe: What fact about typical programs makes the split worthwhile?
        zh:
          text: 大多数对象很快死亡，所以单独回收新生代又便宜又有效。
          also:
            - 对象基本都是朝生夕死的，多扫这一块就行。
            - 依据是弱分代假说，young 区回收收益最高。
          wrong:
            - 分代有效，是因为大多数对象都活得很久。
            - 对象越老越容易死，所以老年代回收得最频繁。
          near:
            - 不同对象的寿命不一样。
          explanation: 把力气花在垃圾多的地方，长寿的数据就不用反复追踪。
          probe: 一般程序的什么特点，让这种划分变得划算？
      - id: copying
        weight: 3
        en:
          text: Objects start in Eden, and a minor GC copies the live ones to a survivor space.
          also:
            - When the young area fills up, what is still alive is moved and the rest is wiped.
            - A young collection evacuates Eden into the to-survivor space.
          wrong:
            - New objects start in a survivor space and move to Eden after one collection.
            - A minor GC frees dead Eden objects one by one and leaves the live ones in place.
          near:
            - The young generation is divided into several spaces.
          explanation: Copying never touches dead objects and leaves no fragmentation.
          probe: Where is a new object put, and what happens when that place is full?
        zh:
          text: 对象先分配在 Eden，Minor GC 把存活对象复制到 Survivor 区。
          also:
            - 新生代满了，就把活着的挪走，其余清空。
            - Young GC 用复制算法，把 Eden 和 from 区的存活对象搬到 to 区。
          wrong:
            - 新对象先放在 Survivor 区，回收一次后进入 Eden。
            - Minor GC 逐个释放 Eden 里的死对象，存活的留在原地。
          near:
            - 新生代内部还分成几个区。
          explanation: 复制不用处理死对象，也不会留下碎片。
          probe: 新对象放在哪里？那个地方满了会怎样？
      - id: promotion
        weight: 2
        en:
          text: Objects that survive enough collections are promoted to the old generation.
          also:
            - If it stays alive long enough, it moves to the old area.
            - It is tenured at the age threshold, or when survivor space overflows.
          wrong:
            - An object is promoted after it has existed for fifteen seconds.
            - Objects are promoted according to how often the program accesses them.
          near:
            - Some objects end up in the old generation.
          explanation: Promotion avoids copying long-lived objects again and again.
          probe: A cache entry stays alive for hours. Does it get copied for ever?
        zh:
          text: 熬过足够多次回收的对象会晋升到老年代。
          also:
            - 活得够久就搬去老年代。
            - 年龄达到 tenuring threshold，或 Survivor 放不下时晋升。
          wrong:
            - 对象存活满 15 秒就会晋升。
            - 对象是按被程序访问的次数来晋升的。
          near:
            - 有些对象最后会进入老年代。
          explanation: 晋升避免了反复复制长寿的对象。
          probe: 一个缓存条目要存活几个小时，它会被一直来回复制吗？
    misconceptions:
      - id: no-pause
        point: copying
        en:
          text: A minor GC does not pause the application; only a full GC does.
          also:
            - Young collections run with no stop-the-world pause.
          challenge: What would a running thread see while its object was being moved?
          correction: In Serial, Parallel and G1, young collections stop the world, though usually briefly.
        zh:
          text: Minor GC 不会暂停应用，只有 Full GC 才会。
          also:
            - Young GC 没有 STW。
          challenge: 对象正在被移动时，还在运行的线程会看到什么？
          correction: 在 Serial、Parallel 和 G1 中，新生代回收都会暂停应用，只是通常很短。
    traps:
      - id: always-fifteen
        weight: 2
        point: promotion
        en:
          text: An object must survive fifteen collections before it can be promoted.
          also:
            - Nothing gets into old space until its age hits fifteen.
          fact: An object can be promoted well before fifteen collections.
          why: The threshold adapts, and survivor overflow promotes early.
          check: What happens to young live objects that do not fit in survivor space?
          right: They are promoted early
          wrong: They wait in Eden
        zh:
          text: 对象必须熬过 15 次回收才能晋升。
          also:
            - 年龄不到 15，谁也进不了老年代。
          fact: 对象可能远不到 15 次就晋升。
          why: 阈值会动态调整，Survivor 放不下也会提前晋升。
          check: Survivor 放不下的年轻存活对象会怎样？
          right: 提前晋升
          wrong: 留在 Eden 等待
      - id: cost-by-garbage
        weight: 2
        point: copying
        en:
          text: A minor GC's cost depends mainly on the number of dead objects.
          also:
            - The more garbage there is in Eden, the longer the pause.
          fact: A minor GC's cost depends mainly on the live objects.
          why: Dead objects are not copied, and their space is reused wholesale.
          check: What mainly drives a minor GC's duration?
          right: The surviving objects
          wrong: The dead objects
        zh:
          text: Minor GC 的成本主要取决于死亡对象的数量。
          also:
            - Eden 里垃圾越多，停顿就越长。
          fact: Minor GC 的成本主要取决于存活对象。
          why: 死对象不用复制，空间整块复用。
          check: Minor GC 的耗时主要由什么决定？
          right: 存活的对象
          wrong: 死亡的对象
      - id: scans-all-old
        weight: 2
        point: hypothesis
        en:
          text: A minor GC scans the whole old generation for references to young objects.
          also:
            - To find old-to-young pointers, it walks every old object each time.
          fact: A minor GC finds old-to-young references through card tables or remembered sets.
          why: A write barrier records where those pointers may be.
          check: How does a minor GC find old-to-young references?
          right: From recorded dirty cards
          wrong: By scanning all old objects
        zh:
          text: Minor GC 要扫描整个老年代来找指向新生代的引用。
          also:
            - 为了找跨代引用，每次都得把老年代对象全过一遍。
          fact: Minor GC 通过卡表或记忆集找到跨代引用。
          why: 写屏障会记录这些引用可能在的位置。
          check: Minor GC 怎么找到老年代指向新生代的引用？
          right: 查记录下的脏卡
          wrong: 扫描全部老对象
      - id: survivor-triggers
        weight: 2
        point: copying
        en:
          text: A minor GC is triggered when a survivor space fills.
          also:
            - The young collection kicks off once survivor runs out of room.
          fact: A minor GC is triggered when Eden has no room for an allocation.
          why: Survivor spaces receive their objects during a collection.
          check: Which space filling up triggers a minor GC?
          right: The Eden space
          wrong: A survivor space
        zh:
          text: Survivor 区满了会触发 Minor GC。
          also:
            - Survivor 一没地方，新生代回收就开始了。
          fact: Eden 放不下新对象时会触发 Minor GC。
          why: Survivor 区是在回收过程中被填入对象的。
          check: 哪个区满了会触发 Minor GC？
          right: Eden 区
          wrong: Survivor 区
      - id: age-above-fifteen
        weight: 1
        point: promotion
        en:
          text: HotSpot's tenuring age can be raised far above fifteen.
          also:
            - I could have objects promoted at exactly their thirtieth collection.
          fact: HotSpot records an object's age only up to fifteen.
          why: The header has four bits for it.
          check: What is the highest age that HotSpot records for an object?
          right: '15'
          wrong: '255'
        zh:
          text: HotSpot 的晋升年龄可以调到远大于 15。
          also:
            - 我可以让对象正好熬满 30 次回收再晋升。
          fact: HotSpot 记录的对象年龄最大只有 15。
          why: 对象头里只给它留了 4 位。
          check: HotSpot 能记录的对象年龄最大是多少？
          right: '15'
          wrong: '255'
      - id: both-survivors-used
        weight: 2
        point: copying
        en:
          text: In the Serial collector, both survivor spaces normally hold objects between collections.
          also:
            - Objects go through S0 and then S1 as two stages, so both stay populated.
          fact: In the Serial collector, one survivor space is normally empty between collections.
          why: The two swap roles as the target of each copy.
          check: How are the two survivor spaces used?
          right: They alternate roles
          wrong: As two successive stages
        zh:
          text: Serial 收集器中，两个 Survivor 区平时都存有对象。
          also:
            - 对象先过 S0 再过 S1，是两个阶段，两边都有东西。
          fact: Serial 收集器中，平时有一个 Survivor 区是空的。
          why: 两者轮流作为复制的目标。
          check: 两个 Survivor 区是怎么使用的？
          right: 轮流交换角色
          wrong: 作为先后两个阶段
      - id: full-old-only
        weight: 2
        en:
          text: A full GC collects only the old generation.
          also:
            - Minor does young, and full does just old, leaving young alone.
          fact: A full GC collects both the young and old generations.
          why: That is one reason for its long pause.
          check: Which generations does a full GC cover?
          right: Young and old
          wrong: Only the old
        zh:
          text: Full GC 只回收老年代。
          also:
            - Minor 管新生代，Full 只管老年代，不碰新生代。
          fact: Full GC 同时回收新生代和老年代。
          why: 这也是它停顿长的原因之一。
          check: Full GC 回收哪些代？
          right: 新生代和老年代
          wrong: 只有老年代
    stretch:
      en:
        probe: An old object points to a young one. How does a minor collection find that without scanning the old generation?
        text: A write barrier records such references in a card table or remembered set.
        also:
          - Only the dirty cards are scanned as extra roots.
        explanation: A small cost on each reference write saves a scan of the whole old generation.
      zh:
        probe: 老年代对象引用了新生代对象，Minor GC 不扫描整个老年代，怎么发现这个引用？
        text: 写屏障会把这类引用记录在卡表或记忆集里。
        also:
          - 只把 dirty card 当作额外的根来扫描。
        explanation: 每次写引用多花一点，就省掉了对整个老年代的扫描。

  - slug: jvm-class-loading
    level: 3
    tags: [java, jvm, style-china-internet, style-enterprise]
    en:
      text: When Java code first uses a class, how do the class loaders decide who loads it? Why is it done that way, and when is the rule deliberately broken?
      model_answer: >-
        A loader first delegates to its parent, from the application loader through the platform loader (the
        extension loader before Java 9) up to
        bootstrap, and loads the class itself only if they cannot. That keeps the core classes unique and
        trusted, so a jar cannot substitute its own `java.lang.String`. It matters because a class's identity
        is its name together with the loader that defined it. The rule is broken for isolation: Tomcat and
        plug-in systems look in the application's own jars first, so that each can have its own library
        versions. Service lookups such as JDBC go the other way, using the thread's context loader.
      hint: Imagine two jars that both contain a class with the same name.
      clarification: I am asking about finding the class, not about verification or initialisation.
    zh:
      text: Java 代码第一次用到某个类时，类加载器之间怎么决定由谁来加载？为什么这样设计？什么时候会故意打破这个规则？
      model_answer: >-
        加载器先委派给父加载器，从应用类加载器经平台类加载器（Java 9 之前是扩展类加载器）一直到启动类加载器，它们都找不到才自己加载，这就是双亲委派。这样核心类是唯一且可信的，某个 jar 没法用自己的 `java.lang.String` 顶替。这很重要，因为一个类的身份是由类名和定义它的加载器共同决定的。打破规则通常是为了隔离，Tomcat 和插件系统会优先找应用自己的 jar，让各自使用不同版本的库。JDBC 这类 SPI 则借助线程上下文类加载器反向加载。
      hint: 设想两个 jar 里有同名的类。
      clarification: 问的是怎么找到类，不涉及验证和初始化。
    key_points:
      - id: delegation
        weight: 3
        en:
          text: A class loader asks its parent first, and loads the class itself only if the parent cannot.
          also:
            - The request goes up to the top before anyone lower tries.
            - Parent delegation runs from the application loader up to bootstrap.
          wrong:
            - All the loaders search at once, and the first to find the class wins.
            - The bootstrap loader receives each request directly and assigns it to one of its children.
          near:
            - The loaders are arranged in a hierarchy.
          explanation: The highest loader that can find the class defines it.
          probe: The application loader is asked for a class that it has not seen. What does it do first?
        zh:
          text: 类加载器先委派给父加载器，父加载器找不到才自己加载。
          also:
            - 请求先一层层往上交，上面不行再往下。
            - 双亲委派，从 AppClassLoader 一直到 Bootstrap。
          wrong:
            - 所有加载器同时去找，谁先找到算谁的。
            - 请求直接交给启动类加载器，再由它指派给某个子加载器。
          near:
            - 类加载器是有层级的。
          explanation: 能找到这个类的最上层加载器负责定义它。
          probe: 应用类加载器被要求加载一个没见过的类，它第一步做什么？
      - id: core
        weight: 2
        en:
          text: Delegation keeps core classes unique and stops applications from replacing them.
          also:
            - Nobody can swap in their own String.
            - It avoids duplicate loading and protects the JDK's classes.
          wrong:
            - Delegation exists so that an application's java.lang.String can override the JDK's.
            - Delegation gives each application loader its own private copy of the core classes.
          near:
            - There are good safety reasons for the design.
          explanation: All code must agree on what the basic types are.
          probe: A jar ships its own version of a JDK class. What does this design achieve there?
        zh:
          text: 委派保证核心类唯一，并防止被应用替换。
          also:
            - 谁也不能换上自己写的 String。
            - 避免重复加载，保护 JDK 核心 API 不被篡改。
          wrong:
            - 委派是为了让应用自己的 java.lang.String 能覆盖 JDK 的。
            - 委派让每个应用加载器都有一份私有的核心类。
          near:
            - 这样设计有安全上的考虑。
          explanation: 所有代码对基础类型的认识必须一致。
          probe: 某个 jar 自带了一个 JDK 类的同名版本，这种设计在这里起什么作用？
      - id: identity
        weight: 1
        en:
          text: A class is identified by its name together with its defining loader.
          also:
            - The same file loaded by two loaders gives two different classes.
            - Each ClassLoader has its own namespace.
          wrong:
            - A class is identified by its fully qualified name alone.
            - Two loaders that define identical bytes produce the same class.
          near:
            - What counts as the same class is a subtle matter.
          explanation: That allows isolation, and also causes puzzling cast failures.
          probe: How can you get an error saying that `Foo` cannot be cast to `Foo`?
        zh:
          text: 一个类由类名和定义它的加载器共同确定。
          also:
            - 同一个文件被两个加载器加载，就是两个不同的类。
            - 每个 ClassLoader 有自己的命名空间。
          wrong:
            - 一个类只由全限定名唯一确定。
            - 两个加载器只要定义的字节码相同，得到的就是同一个类。
          near:
            - 怎样才算同一个类，这里面有讲究。
          explanation: 这让隔离成为可能，也会带来令人费解的类型转换错误。
          probe: 什么情况下会报“`Foo` 不能转换为 `Foo`”？
      - id: break
        weight: 2
        en:
          text: Containers and plug-in systems load their own classes first, to isolate library versions.
          also:
            - Tomcat gives each web app its own loader that looks locally first.
            - Child-first loading, or the context class loader for SPI, bypasses delegation.
          wrong:
            - Tomcat isolates web applications by loading all their jars in one shared loader.
            - By default, Tomcat prefers third-party libraries in its shared folder to those in WEB-INF/lib.
          near:
            - Some frameworks do not follow the usual rule.
          explanation: Strict delegation would force every application onto the parent's version.
          probe: Two applications in one server need different versions of a library. How is that arranged?
        zh:
          text: 容器和插件系统优先加载自己的类，以隔离不同版本的库。
          also:
            - Tomcat 给每个应用一个加载器，先找自己的。
            - child-first 加载，或者 SPI 用线程上下文类加载器，都打破了委派。
          wrong:
            - Tomcat 用一个共享的加载器加载所有应用的 jar 来实现隔离。
            - Tomcat 默认优先用公共目录里的第三方库，而不是 WEB-INF/lib 里的。
          near:
            - 有些框架不按常规来。
          explanation: 严格委派会迫使所有应用使用父加载器里的那个版本。
          probe: 同一个服务器里的两个应用需要同一个库的不同版本，这是怎么做到的？
    misconceptions:
      - id: child-first
        point: delegation
        en:
          text: By default a loader tries its own path first and asks its parent only on failure.
          also:
            - The application's classes always take priority over the JDK's.
          challenge: Then what would happen if a dependency contained its own copy of a JDK class?
          correction: The default is parent first. Child-first loading is a deliberate exception.
        zh:
          text: 默认情况下加载器先自己找，找不到才问父加载器。
          also:
            - 应用里的类总是优先于 JDK 的类。
          challenge: 那如果某个依赖里带了一份 JDK 类的副本，会怎样？
          correction: 默认是父加载器优先，子加载器优先是有意为之的例外。
    traps:
      - id: parent-is-superclass
        weight: 2
        point: delegation
        en:
          text: A class loader's parent is its Java superclass.
          also:
            - The application loader extends the platform loader, and that's how it delegates.
          fact: A class loader's parent is another loader object that it refers to.
          why: Delegation uses composition rather than inheritance.
          check: How is a class loader connected to its parent?
          right: Through a field
          wrong: Through class inheritance
        zh:
          text: 类加载器的父加载器就是它在继承关系上的父类。
          also:
            - 应用类加载器继承了平台类加载器，靠这个来委派。
          fact: 父加载器是类加载器持有的另一个加载器对象。
          why: 委派靠的是组合，不是继承。
          check: 类加载器和父加载器是怎么关联的？
          right: 通过字段引用
          wrong: 通过类的继承
      - id: findclass-breaks
        weight: 2
        point: break
        en:
          text: Overriding findClass breaks parent delegation.
          also:
            - To go child-first, all I override is findClass.
          fact: Overriding findClass keeps parent delegation.
          why: The delegation order is implemented in loadClass.
          check: Which method must be overridden for child-first loading?
          right: loadClass
          wrong: findClass
        zh:
          text: 重写 findClass 就会打破双亲委派。
          also:
            - 想优先自己加载，只重写 findClass 就行。
          fact: 重写 findClass 仍然遵守双亲委派。
          why: 委派的顺序是在 loadClass 里实现的。
          check: 想优先自己加载，要重写哪个方法？
          right: loadClass
          wrong: findClass
      - id: parent-sees-child
        weight: 2
        point: break
        en:
          text: A parent loader can find classes on its child's class path.
          also:
            - Bootstrap can load the JDBC driver straight from the application's jars.
          fact: A parent loader does not search its child's class path.
          why: That is why service lookups use the thread's context loader.
          check: How does JDK code discover a driver in the application's jars?
          right: Through the context loader
          wrong: Through the bootstrap loader
        zh:
          text: 父加载器能找到子加载器类路径上的类。
          also:
            - 启动类加载器可以直接从应用的 jar 里加载 JDBC 驱动。
          fact: 父加载器不会查找子加载器的类路径。
          why: 所以 SPI 查找要用线程上下文类加载器。
          check: JDK 的代码怎么发现应用 jar 里的驱动？
          right: 通过上下文类加载器
          wrong: 通过启动类加载器
      - id: custom-replaces-string
        weight: 2
        point: core
        en:
          text: A child-first custom loader can define its own java.lang.String.
          also:
            - Skip delegation and you can swap in your own String class.
          fact: Custom loaders are forbidden to define classes in java.* packages.
          why: defineClass throws a SecurityException for those names.
          check: What happens when a custom loader defines java.lang.String?
          right: It gets a SecurityException
          wrong: It gets its own version
        zh:
          text: 不走委派的自定义加载器可以定义自己的 java.lang.String。
          also:
            - 跳过双亲委派，就能换上自己写的 String。
          fact: 自定义加载器不允许定义 java.* 包里的类。
          why: defineClass 遇到这类名字会抛 SecurityException。
          check: 自定义加载器去定义 java.lang.String 会怎样？
          right: 抛出安全异常
          wrong: 得到自己的版本
      - id: loadclass-initialises
        weight: 2
        en:
          text: ClassLoader.loadClass runs the class's static initialisers.
          also:
            - As soon as loadClass returns, the static blocks have run.
          fact: ClassLoader.loadClass loads a class without initialising it.
          why: Static initialisers run on first active use, or through Class.forName.
          check: When do static blocks run for a class obtained through loadClass?
          right: On its first active use
          wrong: During the loadClass call
        zh:
          text: ClassLoader.loadClass 会执行类的静态初始化。
          also:
            - loadClass 一返回，静态代码块就已经跑过了。
          fact: ClassLoader.loadClass 只加载类，不做初始化。
          why: 静态初始化在首次主动使用或 Class.forName 时才执行。
          check: 用 loadClass 加载的类，静态代码块什么时候执行？
          right: 首次主动使用时
          wrong: 调用 loadClass 时
      - id: bootstrap-object
        weight: 1
        point: delegation
        en:
          text: On HotSpot, String.class.getClassLoader() returns a bootstrap ClassLoader object.
          also:
            - Bootstrap is an ordinary loader object that you get by asking String for its loader.
          fact: On HotSpot, String.class.getClassLoader() returns null.
          why: The bootstrap loader is built into the JVM.
          check: What does String.class.getClassLoader() return on HotSpot?
          right: A null reference
          wrong: A loader object
        zh:
          text: HotSpot 上 String.class.getClassLoader() 返回启动类加载器对象。
          also:
            - 启动类加载器就是个普通对象，问 String 要加载器就能拿到。
          fact: HotSpot 上 String.class.getClassLoader() 返回 null。
          why: 启动类加载器内置在 JVM 里。
          check: HotSpot 上 String.class.getClassLoader() 返回什么？
          right: 一个 null
          wrong: 一个加载器对象
      - id: statics-per-jvm
        weight: 2
        point: identity
        en:
          text: A static field has one value per JVM, even across class loaders.
          also:
            - Two web apps that each load their own copy of the class still share its static singleton.
          fact: Each loader that defines a class gets its own static fields.
          why: The JVM treats them as different classes.
          check: How many copies of a static field exist if two loaders define its class?
          right: Two
          wrong: One
        zh:
          text: 即使类加载器不同，静态字段在一个 JVM 里也只有一份。
          also:
            - 两个 Web 应用各自加载这个类，静态单例还是共用的。
          fact: 每个定义该类的加载器都有自己的一份静态字段。
          why: JVM 把它们当成不同的类。
          check: 两个加载器各自定义同名的类，静态字段有几份？
          right: 两份
          wrong: 一份
    stretch:
      en:
        probe: Metaspace grows after every hot redeployment. What stops the old classes from being unloaded?
        text: Something still references the old class loader, which keeps all of its classes alive.
        also:
          - It is a class loader leak, through a thread, a ThreadLocal or a registered driver.
        explanation: Ordinary classes are unloaded only when their loader is unreachable.
      zh:
        probe: 每次热部署之后元空间都会增长，是什么让旧的类无法卸载？
        text: 还有东西引用着旧的类加载器，它加载的所有类就都无法卸载。
        also:
          - 这是 ClassLoader 泄漏，常见于线程、ThreadLocal 或注册的驱动。
        explanation: 普通的类只有在加载器不可达时才会被卸载。

  - slug: jvm-heap-leak
    level: 3
    parent: jvm-reachability
    tags: [java, jvm, gc, style-china-internet, style-enterprise, style-startup]
    en:
      text: 'A Java service slows down over a few days and then dies with `OutOfMemoryError: Java heap space`. How do you find the cause?'
      model_answer: >-
        I would first check the GC logs: if the heap left after each full or mixed collection keeps rising, it
        is a leak rather than a spike or a small heap. Then I need a heap dump, from
        `HeapDumpOnOutOfMemoryError`, or from `jcmd` on an instance taken out of traffic, because dumping
        pauses it. In a tool such as MAT, I sort by retained size to see which objects dominate the heap. Then
        I follow their path to the GC roots to see what holds them. Typically it is an unbounded cache or a
        listener that is never removed, so I bound it or release it.
      hint: Work from a trend, to a snapshot, to a line of code.
      clarification: It is a HotSpot service in production, and you may change its flags.
    zh:
      text: '一个 Java 服务运行几天后越来越慢，最后报 `OutOfMemoryError: Java heap space` 挂掉。你怎么定位原因？'
      model_answer: >-
        我先看 GC 日志，如果每次 Full GC 或 Mixed GC 之后剩余的堆占用一直在涨，那就是泄漏，而不是突发流量或堆太小。然后拿堆转储，可以靠 `HeapDumpOnOutOfMemoryError`，也可以摘掉一个实例的流量后用 `jcmd` 导出，因为导出会暂停进程。在 MAT 这类工具里按 retained size 排序，看哪些对象占了大头。再顺着到 GC Roots 的引用链，找到是谁持有它们。通常是没有上限的缓存或者没注销的监听器，加上限或及时释放即可。
      hint: 从趋势到快照，再到具体的代码。
      clarification: 这是线上的 HotSpot 服务，你可以修改启动参数。
    key_points:
      - id: trend
        weight: 2
        en:
          text: Heap usage that keeps rising after each full collection indicates a leak.
          also:
            - See whether memory comes back down after GC.
            - Check the old generation's post-GC baseline in the GC logs or jstat.
          wrong:
            - A sawtooth that returns to the same level after each collection proves a leak.
            - High usage just before a collection is enough to prove a leak.
          near:
            - The GC logs are a good place to start.
          explanation: What remains after a collection approximates the live data.
          probe: How would you tell a leak from a heap that is simply too small?
        zh:
          text: 每次 Full GC 之后堆占用仍持续上升，说明存在泄漏。
          also:
            - 看看回收之后内存能不能降下来。
            - 用 GC 日志或 jstat 观察老年代回收后的水位。
          wrong:
            - 堆占用呈锯齿状、每次回收都回到同一水平，就证明有泄漏。
            - 只要回收前的占用很高，就足以证明有泄漏。
          near:
            - 可以先从 GC 日志看起。
          explanation: 回收后剩下的量大致就是存活数据。
          probe: 你怎么区分是泄漏，还是堆本来就太小？
      - id: dump
        weight: 3
        en:
          text: Take a heap dump and find the objects that retain the most memory.
          also:
            - Snapshot the heap and see what is taking up the space.
            - Use jmap or HeapDumpOnOutOfMemoryError, then MAT's dominator tree.
          wrong:
            - I take a heap dump with jstack and look at the biggest objects.
            - A thread dump lists how much heap each object retains.
          near:
            - I need to see what is going on inside the process.
          explanation: Retained size shows what would be freed if an object went away.
          probe: What evidence would tell you what is filling the memory?
        zh:
          text: 导出堆转储，找出占用内存最多的对象。
          also:
            - 把堆 dump 下来，看是什么占了空间。
            - 用 jmap 或 HeapDumpOnOutOfMemoryError，再看 MAT 的支配树。
          wrong:
            - 我用 jstack 导出堆转储，看最大的对象。
            - 线程转储里会列出每个对象占住了多少堆。
          near:
            - 我得看看进程里面到底是什么情况。
          explanation: retained size 表示去掉这个对象能释放多少内存。
          probe: 什么证据能告诉你内存被什么占满了？
      - id: holder
        weight: 3
        en:
          text: Follow the reference path to the GC roots to find what holds those objects.
          also:
            - Find who keeps them alive, such as a static map that only grows.
            - Path to GC roots leads to the unbounded cache or forgotten listener.
          wrong:
            - I follow the leaked objects' outgoing references to see who keeps them alive.
            - The leaked objects are the ones with no path from any GC root.
          near:
            - Then I would work out why that memory is still there.
          explanation: The bug is in the holder, not in the objects that it holds.
          probe: You find ten million `Order` objects. How do you get from there to the faulty code?
        zh:
          text: 沿着到 GC Roots 的引用链，找出是谁持有这些对象。
          also:
            - 看是谁一直引用着它们，比如只增不减的静态 map。
            - 用 Path to GC Roots 追到无界缓存或没注销的 listener。
          wrong:
            - 顺着泄漏对象向外的引用，就能看到是谁持有它们。
            - 泄漏的就是那些到 GC Roots 没有引用链的对象。
          near:
            - 接下来要弄清这些内存为什么还在。
          explanation: 问题出在持有者身上，而不是被持有的对象。
          probe: 你发现了一千万个 `Order` 对象，怎么从这里找到有问题的代码？
    misconceptions:
      - id: stack-trace
        point: holder
        en:
          text: The error's stack trace always points to the code that is leaking.
          also:
            - Just fix the line that threw the OutOfMemoryError.
          challenge: With the heap already full, which allocation is the one that fails?
          correction: The trace shows whichever allocation came last, which is often innocent.
        zh:
          text: 报错的堆栈一定指向泄漏的代码。
          also:
            - 把抛 OOM 的那一行改掉就行。
          challenge: 堆已经满了的时候，失败的会是哪一次分配？
          correction: 堆栈显示的只是最后一次分配，它往往是无辜的。
    traps:
      - id: shallow-retained
        weight: 2
        point: dump
        en:
          text: Shallow size includes everything that an object keeps alive.
          also:
            - I sort by shallow heap, which counts the map plus all it holds.
          fact: Retained size includes everything that only that object keeps alive.
          why: Shallow size counts just the object itself.
          check: Which size shows all that collecting an object would free?
          right: Retained size
          wrong: Shallow size
        zh:
          text: shallow size 包含对象所保活的全部内存。
          also:
            - 我按 shallow heap 排序，它算的是 map 加上里面所有东西。
          fact: retained size 才包含仅靠该对象保活的全部内存。
          why: shallow size 只算对象本身。
          check: 哪个指标表示回收一个对象总共能释放多少内存？
          right: retained size
          wrong: shallow size
      - id: dump-no-pause
        weight: 2
        point: dump
        en:
          text: Taking a heap dump does not pause the application.
          also:
            - jmap dumps in the background, so it's fine on a node serving traffic.
          fact: Taking a heap dump stops the application's threads.
          why: On a large heap, take the instance out of traffic first.
          check: What do application threads do while the heap is dumped?
          right: They are paused
          wrong: They keep running
        zh:
          text: 导出堆转储不会暂停应用。
          also:
            - jmap 是后台导出的，在接着流量的机器上跑也没事。
          fact: 导出堆转储会暂停应用线程。
          why: 堆很大时应先把实例摘掉流量。
          check: 导出堆转储时应用线程处于什么状态？
          right: 被暂停
          wrong: 照常运行
      - id: dump-by-default
        weight: 2
        point: dump
        en:
          text: HotSpot writes a heap dump on OutOfMemoryError by default.
          also:
            - It crashed with an OOM, so there'll be an hprof file without any flags.
          fact: HotSpot dumps the heap on OutOfMemoryError only if HeapDumpOnOutOfMemoryError is enabled.
          why: Set the flag and a dump path before the failure.
          check: What is the default for HeapDumpOnOutOfMemoryError?
          right: 'Off'
          wrong: 'On'
        zh:
          text: HotSpot 默认会在 OutOfMemoryError 时生成堆转储。
          also:
            - 既然 OOM 了，不加参数也会有个 hprof 文件。
          fact: 开启 HeapDumpOnOutOfMemoryError 后，HotSpot 才会自动转储。
          why: 要在出事之前配好参数和转储路径。
          check: HeapDumpOnOutOfMemoryError 默认是什么状态？
          right: 关闭
          wrong: 开启
      - id: bigger-heap-cures
        weight: 2
        point: trend
        en:
          text: A larger -Xmx cures a steady leak.
          also:
            - Double the heap and the leak stops being a problem for good.
          fact: A larger -Xmx only delays a steady leak's failure.
          why: The retained objects keep accumulating.
          check: What does doubling the heap do for a steady leak?
          right: Postpones the crash
          wrong: Prevents the crash
        zh:
          text: 调大 -Xmx 能根治持续的泄漏。
          also:
            - 堆加一倍，泄漏就彻底不是问题了。
          fact: 调大 -Xmx 只能推迟持续泄漏导致的崩溃。
          why: 被持有的对象还会不断累积。
          check: 把堆加倍对持续的泄漏有什么作用？
          right: 推迟崩溃
          wrong: 避免崩溃
      - id: dump-allocation-site
        weight: 1
        point: holder
        en:
          text: A heap dump shows the line that allocated each object.
          also:
            - In MAT I click the object and see the stack where it was created.
          fact: A heap dump shows objects and references, without allocation sites.
          why: Allocation stacks need a profiler such as JFR.
          check: What does a standard heap dump tell you about an object?
          right: What refers to it
          wrong: Which line created it
        zh:
          text: 堆转储能显示每个对象是哪一行分配的。
          also:
            - 在 MAT 里点开对象，就能看到创建它的调用栈。
          fact: 堆转储记录对象和引用关系，没有分配位置。
          why: 分配栈要用 JFR 这类工具采集。
          check: 标准的堆转储能告诉你对象的什么信息？
          right: 谁引用了它
          wrong: 哪一行创建了它
      - id: weakhashmap-values
        weight: 2
        point: holder
        en:
          text: WeakHashMap holds its values weakly.
          also:
            - Switch the cache to WeakHashMap and entries go once nobody uses the value.
          fact: WeakHashMap holds its keys weakly and its values strongly.
          why: An entry stays for as long as its key is strongly reachable.
          check: Which part of a WeakHashMap entry is weak?
          right: The key
          wrong: The value
        zh:
          text: WeakHashMap 对 value 是弱引用。
          also:
            - 缓存换成 WeakHashMap，value 没人用了条目就会消失。
          fact: WeakHashMap 对 key 是弱引用，对 value 是强引用。
          why: 只要 key 还强可达，条目就一直在。
          check: WeakHashMap 的条目里哪部分是弱引用？
          right: key
          wrong: value
      - id: heap-error-native
        weight: 2
        en:
          text: The Java heap space error can mean that Metaspace is full.
          also:
            - That same heap-space message shows up when class metadata hits its cap.
          fact: The Java heap space error means that a heap allocation failed.
          why: Metaspace exhaustion has its own message.
          check: Which OutOfMemoryError message appears when class metadata reaches its cap?
          right: A separate message
          wrong: Java heap space
        zh:
          text: Java heap space 错误也可能表示元空间满了。
          also:
            - 类的元数据到了上限，报的也是这个 heap space。
          fact: Java heap space 错误表示堆上的分配失败了。
          why: 元空间耗尽有自己的报错信息。
          check: 类的元数据到达上限时，OOM 的报错信息是什么？
          right: 另一条专门的信息
          wrong: 同样是 heap space
    stretch:
      en:
        probe: The heap is 60 GB and a full dump is impractical. What cheaper evidence could you collect?
        text: Compare class histograms over time, or use Flight Recorder's old-object samples.
        also:
          - Diff jmap -histo outputs, or record OldObjectSample events with JFR.
        explanation: Both show what is accumulating without writing out the whole heap.
      zh:
        probe: 堆有 60 GB，完整转储不现实，你还能收集哪些成本更低的证据？
        text: 对比不同时间的类直方图，或者使用 Flight Recorder 的老对象采样。
        also:
          - 多次执行 jmap -histo 做对比，或者用 JFR 的 OldObjectSample。
        explanation: 两者都不用写出整个堆，就能看出什么在堆积。

  - slug: jvm-g1
    level: 4
    parent: jvm-generations
    tags: [java, jvm, gc, style-china-internet, style-big-tech]
    en:
      text: How does G1 try to meet a pause-time goal on a large heap, and what makes it fall back to a full GC?
      model_answer: >-
        G1 divides the heap into equal regions, so it can collect some of them at a time. Concurrent marking
        measures how much is live in each old region, and mixed collections then evacuate those with the most
        garbage first. From past pauses it predicts the cost, and sizes the young generation and the
        collection set to fit `MaxGCPauseMillis`, which is a goal rather than a guarantee. It falls back to a
        full GC when it runs out of free regions to copy into, because allocation outran marking or humongous
        objects needed contiguous space. More headroom or earlier marking usually helps.
      hint: A pause is long when there is a lot to do in it. How could a collector choose how much to do?
      clarification: Assume G1 on Java 11 or later.
    zh:
      text: 在大堆上，G1 是怎么尽量满足停顿时间目标的？什么情况下它会退化成 Full GC？
      model_answer: >-
        G1 把堆划分成大小相等的 Region，这样每次可以只回收一部分。并发标记统计出各个老年代 Region 的存活量，之后的 Mixed GC 优先回收垃圾最多的。它根据历史停顿预测成本，调整新生代和回收集的大小，去贴近 `MaxGCPauseMillis`，这只是目标而不是保证。当没有空闲 Region 可供复制时就会退化成 Full GC，原因通常是分配速度超过了标记回收的速度，或者大对象找不到连续空间。多留余量、提早开始标记一般能缓解。
      hint: 一次停顿里要做的事多，它就长。收集器怎样才能自己决定做多少？
      clarification: 以 Java 11 及以上的 G1 为准。
    key_points:
      - id: regions
        weight: 3
        en:
          text: G1 splits the heap into equal regions and collects only some of them in each pause.
          also:
            - It cleans the heap a few chunks at a time.
            - The heap is region-based, and each pause evacuates a collection set.
          wrong:
            - G1 evacuates every region of the heap in each pause.
            - G1 keeps young and old as two fixed contiguous blocks.
          near:
            - G1 lays out the heap differently from older collectors.
          explanation: The work in a pause is no longer tied to the size of the whole heap.
          probe: How does the heap's layout let it avoid processing everything at once?
        zh:
          text: G1 把堆分成等大的 Region，每次停顿只回收其中一部分。
          also:
            - 把堆切成小块，一次清理几块。
            - 堆按 Region 组织，每次只处理 CSet。
          wrong:
            - G1 每次停顿都会转移堆里所有的 Region。
            - G1 的新生代和老年代是两块固定的连续空间。
          near:
            - G1 的堆布局和以前的收集器不同。
          explanation: 一次停顿的工作量不再取决于整个堆的大小。
          probe: 堆的布局是怎么让它不必一次处理全部内存的？
      - id: garbage-first
        weight: 2
        en:
          text: Concurrent marking lets mixed collections pick the old regions with the most garbage.
          also:
            - It goes for the emptiest regions first, as they pay back most.
            - Liveness data from the marking cycle ranks the regions for mixed GCs.
          wrong:
            - Mixed collections pick the old regions with the most live data first.
            - Mixed collections take old regions strictly in order of age.
          near:
            - G1 is selective about what it collects.
          explanation: Evacuation costs in proportion to live data.
          probe: Among thousands of old regions, how does it choose?
        zh:
          text: 并发标记让混合回收能挑出垃圾最多的老年代 Region。
          also:
            - 先收回收价值最高的那些块。
            - 根据标记得到的存活率给 Region 排序，再做 Mixed GC。
          wrong:
            - 混合回收优先挑存活数据最多的老年代 Region。
            - 混合回收严格按 Region 的新旧顺序来挑。
          near:
            - G1 回收时是有所选择的。
          explanation: 转移的成本和存活数据量成正比。
          probe: 老年代有几千个 Region，它怎么挑？
      - id: prediction
        weight: 2
        en:
          text: G1 predicts the pause from past collections and sizes each collection to fit the goal.
          also:
            - It estimates how much it can do in the time allowed.
            - A pause prediction model adjusts young size against MaxGCPauseMillis.
          wrong:
            - G1 collects the same fixed number of regions each time, whatever the goal.
            - G1 meets the goal by abandoning a young evacuation halfway when a timer expires.
          near:
            - You can give G1 a target for its pauses.
          explanation: The goal is soft, since the prediction can be wrong.
          probe: You ask for 100 milliseconds. What does the collector do with that number?
        zh:
          text: G1 根据历史数据预测停顿，按目标决定每次回收的规模。
          also:
            - 它会估算限定时间内能收多少。
            - 停顿预测模型根据 MaxGCPauseMillis 调整 young 区大小。
          wrong:
            - 不管目标是多少，G1 每次都回收固定数量的 Region。
            - G1 靠定时器满足目标，到点就把新生代的转移中途放弃。
          near:
            - 可以给 G1 设一个停顿目标。
          explanation: 预测可能不准，所以这只是软目标。
          probe: 你要求停顿 100 毫秒，收集器拿这个数字做什么？
      - id: fallback
        weight: 3
        en:
          text: A full GC happens when G1 runs out of free regions for evacuation or humongous objects.
          also:
            - The heap fills up faster than it can be cleaned.
            - Evacuation failure or a failed humongous allocation forces a full compaction.
          wrong:
            - G1 falls back to a full GC whenever a pause exceeds the goal.
            - G1 runs a full GC as the normal last step of every marking cycle.
          near:
            - Under enough pressure, G1 has to do something more drastic.
          explanation: A copying collector needs empty space to make progress.
          probe: The log suddenly shows one pause of eight seconds. What probably led up to it?
        zh:
          text: 没有空闲 Region 用于转移或分配大对象时，就会发生 Full GC。
          also:
            - 堆被填满的速度超过了回收的速度。
            - evacuation failure 或 Humongous 分配失败导致整堆压缩。
          wrong:
            - 只要有一次停顿超过目标，G1 就会退化成 Full GC。
            - 每轮并发标记的最后一步，正常就是一次 Full GC。
          near:
            - 压力大到一定程度，G1 就得采取更重的手段。
          explanation: 复制式的回收必须有空闲空间才能进行。
          probe: 日志里突然出现一次八秒的停顿，之前很可能发生了什么？
    misconceptions:
      - id: guarantee
        point: prediction
        en:
          text: MaxGCPauseMillis is a hard limit, so setting it very low guarantees short pauses.
          also:
            - Set it to one millisecond and G1 will never pause for longer.
          challenge: What would it do with half-copied objects when the time ran out?
          correction: It is a goal. Too low a value shrinks the young generation, raises overhead and can lead to full GCs.
        zh:
          text: MaxGCPauseMillis 是硬性上限，设得很低就能保证停顿很短。
          also:
            - 设成 1 毫秒，G1 的停顿就不会超过它。
          challenge: 时间到了而对象才复制了一半，它该怎么办？
          correction: 它只是目标。设得过低会压缩新生代、增加开销，甚至引发 Full GC。
    traps:
      - id: concurrent-evacuation
        weight: 3
        point: regions
        en:
          text: G1 evacuates objects while the application keeps running.
          also:
            - The copying is concurrent too, so mixed collections don't stop your threads.
          fact: G1 evacuates objects during stop-the-world pauses.
          why: Concurrent relocation is what ZGC and Shenandoah do.
          check: What does the application do while G1 copies objects?
          right: It is paused
          wrong: It keeps running
        zh:
          text: G1 转移对象时应用照常运行。
          also:
            - 复制也是并发的，混合回收不会停业务线程。
          fact: G1 在 STW 停顿中转移对象。
          why: 并发转移是 ZGC 和 Shenandoah 的做法。
          check: G1 复制对象时应用处于什么状态？
          right: 被暂停
          wrong: 继续运行
      - id: default-goal
        weight: 1
        point: prediction
        en:
          text: G1's default pause goal is 10 milliseconds.
          also:
            - Out of the box it aims for about ten milliseconds.
          fact: G1's default pause goal is 200 milliseconds.
          why: The default balances latency against throughput.
          check: What is G1's default MaxGCPauseMillis?
          right: 200 milliseconds
          wrong: 10 milliseconds
        zh:
          text: G1 默认的停顿目标是 10 毫秒。
          also:
            - 不配的话，它的目标是十毫秒左右。
          fact: G1 默认的停顿目标是 200 毫秒。
          why: 这个默认值兼顾了延迟和吞吐。
          check: G1 的 MaxGCPauseMillis 默认是多少？
          right: 200 毫秒
          wrong: 10 毫秒
      - id: humongous-threshold
        weight: 1
        point: fallback
        en:
          text: A G1 object is humongous only if it exceeds a whole region.
          also:
            - It has to be bigger than one region to get the humongous treatment.
          fact: A G1 object is humongous from about half a region upwards.
          why: Such objects get contiguous regions of their own.
          check: From what size does G1 treat an object as humongous?
          right: Half a region
          wrong: A whole region
        zh:
          text: G1 里超过一整个 Region 的对象才算大对象。
          also:
            - 得比一个 Region 还大，才会按 Humongous 处理。
          fact: G1 里达到约半个 Region 的对象就算大对象。
          why: 这类对象会独占连续的 Region。
          check: 从多大开始，G1 把对象当作 Humongous？
          right: 半个 Region
          wrong: 一整个 Region
      - id: ihop-direction
        weight: 2
        point: fallback
        en:
          text: Raising InitiatingHeapOccupancyPercent starts marking earlier.
          also:
            - To get marking going sooner, I'd turn IHOP up.
          fact: Lowering InitiatingHeapOccupancyPercent starts marking earlier.
          why: It is the occupancy threshold for marking, which adaptive IHOP may later adjust.
          check: Which change to IHOP makes marking start sooner?
          right: Lowering it
          wrong: Raising it
        zh:
          text: 调大 InitiatingHeapOccupancyPercent 会让标记更早开始。
          also:
            - 想让并发标记提前，我会把 IHOP 调高。
          fact: 调小 InitiatingHeapOccupancyPercent 会让标记更早开始。
          why: 它是启动标记的占用率阈值，开启自适应时之后还会被调整。
          check: 怎么调 IHOP 能让标记更早开始？
          right: 调小
          wrong: 调大
      - id: mixed-old-only
        weight: 2
        point: garbage-first
        en:
          text: A G1 mixed collection collects only old regions.
          also:
            - In the mixed phase it leaves the young generation alone.
          fact: A G1 mixed collection collects all young regions plus some old ones.
          why: That combination is why it is called mixed.
          check: What does a mixed collection include?
          right: Young and some old regions
          wrong: Only selected old regions
        zh:
          text: G1 的混合回收只回收老年代 Region。
          also:
            - Mixed GC 阶段不碰新生代。
          fact: G1 的混合回收包含全部新生代和部分老年代 Region。
          why: 所以才叫混合回收。
          check: 混合回收包含哪些 Region？
          right: 新生代加部分老年代
          wrong: 只有选中的老年代
      - id: fix-young-size
        weight: 2
        point: prediction
        en:
          text: Fixing the young size with -Xmn helps G1 adapt to its pause goal.
          also:
            - I'd pin Xmn, and G1 will still resize young to hit the target.
          fact: Fixing the young size with -Xmn removes G1's main way of controlling pauses.
          why: G1 normally resizes the young generation to fit the goal.
          check: What does -Xmn do to G1's adaptive young sizing?
          right: Switches it off
          wrong: Leaves it working
        zh:
          text: 用 -Xmn 固定新生代有助于 G1 按停顿目标自适应。
          also:
            - 我会把 Xmn 定死，G1 照样会调整新生代来达标。
          fact: 用 -Xmn 固定新生代，会让 G1 失去控制停顿的主要手段。
          why: G1 本来靠调整新生代大小来贴合目标。
          check: -Xmn 对 G1 自适应调整新生代有什么影响？
          right: 使它失效
          wrong: 不受影响
      - id: incremental-update
        weight: 1
        point: garbage-first
        en:
          text: G1's concurrent marking uses incremental update.
          also:
            - Like CMS, its marking barrier tracks the newly stored references.
          fact: G1's concurrent marking uses snapshot-at-the-beginning.
          why: Its barrier records the old value of an overwritten reference.
          check: Which technique keeps G1's concurrent marking correct?
          right: Snapshot-at-the-beginning
          wrong: Incremental update
        zh:
          text: G1 的并发标记用的是增量更新。
          also:
            - 跟 CMS 一样，它的标记屏障记录新写入的引用。
          fact: G1 的并发标记用的是原始快照 SATB。
          why: 它的屏障记录被覆盖引用的旧值。
          check: G1 靠哪种技术保证并发标记正确？
          right: 原始快照
          wrong: 增量更新
    stretch:
      en:
        probe: ZGC keeps its pauses below a millisecond on a current JDK. What does it do that G1 does not, and at what cost?
        text: ZGC moves objects concurrently using load barriers and coloured pointers, at a cost in CPU and headroom.
        also:
          - It relocates while the application runs, trading some throughput.
        explanation: G1 evacuates inside the pause; ZGC repairs references as they are read.
      zh:
        probe: 在较新的 JDK 上，ZGC 能把停顿控制在一毫秒以内。它做了什么 G1 没做的事？代价是什么？
        text: ZGC 借助读屏障和染色指针并发地移动对象，代价是更多的 CPU 和内存余量。
        also:
          - 它在应用运行的同时做 relocation，牺牲一些吞吐量。
        explanation: G1 在停顿中转移对象，ZGC 则在读取引用时修正它。

  - slug: jvm-native-memory
    level: 4
    tags: [java, jvm, containers, style-big-tech, style-startup]
    en:
      text: A JVM with `-Xmx3g` runs in a container limited to 4 GB and keeps getting OOM-killed, with no `OutOfMemoryError` and a healthy heap. Where is the memory going, how do you find out, and how do you stop the kills?
      model_answer: >-
        `-Xmx` limits only the heap, while the kernel counts the whole process and kills it without any Java
        exception. The rest is native memory: Metaspace, thread stacks, the code cache, the collector's own
        structures and direct buffers, as used by Netty. I would turn on Native Memory Tracking and compare
        `jcmd` summaries over time to see which category grows. If resident memory is well above its total, I
        suspect a native library or malloc fragmentation. Then I budget for it, capping direct memory,
        Metaspace and the thread count, and leaving more room between the heap and the container limit.
      hint: Ask who did the killing, and what they were counting.
      clarification: The container runs only this HotSpot process and exits with code 137.
    zh:
      text: 一个 JVM 设置了 `-Xmx3g`，跑在上限 4 GB 的容器里，总是被 OOM kill，却没有 `OutOfMemoryError`，堆也很健康。内存去哪儿了？你怎么查，又怎么解决？
      model_answer: >-
        `-Xmx` 只限制堆，而内核统计的是整个进程，超了就直接杀掉，不会有 Java 异常。多出来的是本地内存：元空间、线程栈、代码缓存、GC 自身的数据结构，还有 Netty 常用的直接内存。我会打开 Native Memory Tracking，用 `jcmd` 对比不同时间的汇总，看哪一类在涨。如果常驻内存远高于它的总数，就怀疑本地库或 malloc 碎片。然后做好预算，限制直接内存、元空间和线程数，并在堆和容器上限之间留足余量。
      hint: 想想是谁杀的进程，它统计的又是什么。
      clarification: 容器里只有这一个 HotSpot 进程，退出码是 137。
    key_points:
      - id: heap-only
        weight: 3
        en:
          text: '`-Xmx` limits only the heap, while the container limit applies to the whole process.'
          also:
            - The JVM uses more memory than just its heap.
            - The cgroup counts total RSS, so the kernel kills it with no Java error.
          wrong:
            - -Xmx caps the entire JVM process at three gigabytes.
            - The container limit counts only the Java heap and ignores native memory.
          near:
            - The two limits do not mean quite the same thing.
          explanation: Neither limit knows about the other.
          probe: Three is less than four. Why is that not enough to keep it safe?
        zh:
          text: '`-Xmx` 只限制堆，容器的上限针对的是整个进程。'
          also:
            - JVM 用的内存不只是堆。
            - cgroup 统计的是总的 RSS，内核直接 kill，不会有 Java 异常。
          wrong:
            - -Xmx 把整个 JVM 进程限制在 3 GB。
            - 容器上限只统计 Java 堆，不算本地内存。
          near:
            - 这两个上限的含义不太一样。
          explanation: 这两个上限互相并不知情。
          probe: 3 明明小于 4，为什么还不安全？
      - id: consumers
        weight: 3
        en:
          text: Metaspace, thread stacks, the code cache and direct buffers all use memory outside the heap.
          also:
            - Threads, loaded classes and network buffers take extra space.
            - Off-heap usage includes DirectByteBuffers, GC structures and JNI allocations.
          wrong:
            - Platform thread stacks and the code cache are carved out of the heap.
            - Direct buffers keep their bytes in the old generation.
          near:
            - A JVM uses memory for lots of things.
          explanation: Together they can easily pass a gigabyte.
          probe: What in a Java process needs memory besides ordinary objects?
        zh:
          text: 元空间、线程栈、代码缓存和直接内存都在堆之外。
          also:
            - 线程、加载的类和网络缓冲区都要额外占内存。
            - 堆外内存包括 DirectByteBuffer、GC 结构和 JNI 分配。
          wrong:
            - 平台线程的栈和代码缓存都是从堆里划出来的。
            - 直接缓冲区的数据存放在老年代里。
          near:
            - JVM 用内存的地方有很多。
          explanation: 它们加起来很容易超过 1 GB。
          probe: 除了普通对象，Java 进程里还有什么需要内存？
      - id: nmt
        weight: 2
        en:
          text: Use Native Memory Tracking to see which category is growing.
          also:
            - Have the JVM report its non-heap usage and compare it over time.
            - Diff jcmd VM.native_memory against a baseline, and compare with pmap.
          wrong:
            - A heap dump breaks down all of the process's native memory by category.
            - Native Memory Tracking lists the Java objects that fill the heap.
          near:
            - I would get a breakdown before guessing.
          explanation: It covers the JVM's own allocations, so a gap from RSS points to native libraries or the allocator.
          probe: A heap dump shows nothing unusual. What do you measure next?
        zh:
          text: 用 Native Memory Tracking 查看是哪一类内存在增长。
          also:
            - 让 JVM 报告堆外用量，隔段时间做对比。
            - 开 NMT，用 jcmd VM.native_memory 做 diff，再对照 pmap。
          wrong:
            - 堆转储会按类别列出进程全部的本地内存。
            - Native Memory Tracking 列出的是占满堆的 Java 对象。
          near:
            - 我会先拿到明细，不靠猜。
          explanation: 它只统计 JVM 自己的分配，和 RSS 的差额指向本地库或分配器。
          probe: 堆转储看不出异常，下一步你测什么？
      - id: budget
        weight: 2
        en:
          text: Cap the off-heap areas and leave headroom between the heap and the container limit.
          also:
            - Make the heap smaller so that everything else fits.
            - Set MaxDirectMemorySize and MaxMetaspaceSize, and lower -Xmx.
          wrong:
            - Setting -Xms equal to -Xmx puts a cap on all off-heap memory too.
            - No headroom is needed, because the JVM shrinks its heap whenever native memory grows.
          near:
            - The memory settings need another look.
          explanation: A cap turns a silent kill into an error that you can diagnose.
          probe: How would you set the flags so that it stays within 4 GB?
        zh:
          text: 给堆外区域设上限，并在堆和容器上限之间留出余量。
          also:
            - 把堆调小一点，给其他部分留地方。
            - 设置 MaxDirectMemorySize 和 MaxMetaspaceSize，并调低 -Xmx。
          wrong:
            - 把 -Xms 设成和 -Xmx 一样，所有堆外内存也就被限制住了。
            - 不用留余量，本地内存一涨，JVM 会自动缩小堆。
          near:
            - 内存参数需要重新看一下。
          explanation: 有了上限，悄无声息的被杀就变成了可诊断的错误。
          probe: 你会怎么设置参数，让它不超过 4 GB？
    misconceptions:
      - id: more-heap
        point: heap-only
        en:
          text: Raising -Xmx to match the container limit will stop the kills.
          also:
            - It ran out of memory, so give the heap the full 4 GB.
          challenge: If the heap were the problem, which error would you have seen?
          correction: A bigger heap leaves less room for native memory, so the kills come sooner.
        zh:
          text: 把 -Xmx 调到和容器上限一样大，就不会被杀了。
          also:
            - 内存不够，那就把 4 GB 全给堆。
          challenge: 如果问题出在堆上，你应该会看到什么错误？
          correction: 堆越大，留给本地内存的空间越少，被杀得越快。
    traps:
      - id: nmt-sees-all
        weight: 2
        point: nmt
        en:
          text: Native Memory Tracking sees malloc calls in third-party JNI libraries.
          also:
            - NMT covers every native byte, even what some C library allocates.
          fact: Native Memory Tracking covers only allocations made through the JVM.
          why: A gap between its total and resident memory points elsewhere.
          check: How does NMT treat a JNI library's own malloc calls?
          right: It misses them
          wrong: It reports them
        zh:
          text: Native Memory Tracking 能看到第三方 JNI 库的 malloc。
          also:
            - NMT 什么本地内存都能统计，C 库自己分配的也算。
          fact: Native Memory Tracking 只统计经由 JVM 的分配。
          why: 它的总量和常驻内存有差距，就要往别处查。
          check: NMT 怎么对待 JNI 库自己调用的 malloc？
          right: 统计不到
          wrong: 会统计到
      - id: nmt-live-enable
        weight: 2
        point: nmt
        en:
          text: Native Memory Tracking can be switched on in a running JVM.
          also:
            - No restart needed; I just enable NMT through jcmd.
          fact: Native Memory Tracking must be enabled when the JVM starts.
          why: jcmd only queries tracking that is already on.
          check: When can NMT be enabled?
          right: Only at start-up
          wrong: At any time
        zh:
          text: Native Memory Tracking 可以在运行中的 JVM 上开启。
          also:
            - 不用重启，用 jcmd 把 NMT 打开就行。
          fact: Native Memory Tracking 必须在 JVM 启动时开启。
          why: jcmd 只能查询已经开启的跟踪。
          check: NMT 可以在什么时候开启？
          right: 只能在启动时
          wrong: 随时都可以
      - id: kill-dumps-heap
        weight: 2
        point: heap-only
        en:
          text: HeapDumpOnOutOfMemoryError writes a dump when the kernel OOM-kills the JVM.
          also:
            - With the dump flag on, the next container kill leaves me an hprof.
          fact: A kernel OOM kill gives the JVM no chance to write a dump.
          why: SIGKILL cannot be caught.
          check: What does the JVM get to do on a kernel OOM kill?
          right: Nothing at all
          wrong: Write a heap dump
        zh:
          text: JVM 被内核 OOM kill 时，HeapDumpOnOutOfMemoryError 会生成转储。
          also:
            - 加上转储参数，下次容器被杀就能拿到 hprof。
          fact: 被内核 OOM kill 时，JVM 没有机会生成转储。
          why: SIGKILL 无法被捕获。
          check: 被内核 OOM kill 时，JVM 来得及做什么？
          right: 什么都来不及
          wrong: 生成堆转储
      - id: metaspace-capped
        weight: 2
        point: budget
        en:
          text: Metaspace has a small fixed maximum by default.
          also:
            - Metaspace tops out at 256 megs unless you raise it.
          fact: Metaspace has no overall maximum by default.
          why: MaxMetaspaceSize sets one.
          check: What is the default for MaxMetaspaceSize?
          right: Effectively unlimited
          wrong: 256 MB
        zh:
          text: 元空间默认有一个较小的固定上限。
          also:
            - 不调的话，元空间最多就 256 MB。
          fact: 元空间默认没有总的上限。
          why: 要用 MaxMetaspaceSize 来设置。
          check: MaxMetaspaceSize 的默认值是多少？
          right: 基本不受限
          wrong: 256 MB
      - id: direct-default
        weight: 2
        point: budget
        en:
          text: Direct buffer memory is capped at 64 MB by default.
          also:
            - Direct buffers only get 64 megs unless you set the flag.
          fact: Direct buffer memory is capped at about the maximum heap size by default.
          why: With -Xmx3g, that allows roughly three more gigabytes.
          check: What is HotSpot's default limit on direct memory?
          right: About the maximum heap
          wrong: About 64 MB
        zh:
          text: 直接内存的默认上限是 64 MB。
          also:
            - 不配参数的话，直接内存只有 64 MB。
          fact: 直接内存的默认上限约等于最大堆大小。
          why: -Xmx3g 时，它还能再用大约 3 GB。
          check: HotSpot 直接内存的默认上限是多少？
          right: 约等于最大堆
          wrong: 约 64 MB
      - id: ram-percentage-total
        weight: 2
        point: budget
        en:
          text: MaxRAMPercentage limits the JVM's total memory.
          also:
            - Set MaxRAMPercentage to 75 and heap plus native stay within that.
          fact: MaxRAMPercentage sizes only the maximum heap.
          why: Native memory comes on top of it.
          check: What does MaxRAMPercentage control?
          right: The maximum heap
          wrong: The whole process
        zh:
          text: MaxRAMPercentage 限制的是 JVM 的总内存。
          also:
            - MaxRAMPercentage 设成 75，堆加堆外就都不会超过这个比例。
          fact: MaxRAMPercentage 只决定最大堆的大小。
          why: 本地内存要另外算。
          check: MaxRAMPercentage 控制的是什么？
          right: 最大堆
          wrong: 整个进程
      - id: reserved-counts
        weight: 2
        point: nmt
        en:
          text: NMT's reserved figure is what counts against the container limit.
          also:
            - I compare the reserved total with the four gigs, since that's what gets you killed.
          fact: Reserved address space counts against the limit only once it is backed by memory.
          why: The committed figure is the better guide to real use.
          check: Which NMT figure is closer to real memory use?
          right: Committed
          wrong: Reserved
        zh:
          text: NMT 里的 reserved 就是计入容器上限的内存。
          also:
            - 我拿 reserved 总量跟 4 GB 比，超了就会被杀。
          fact: 预留的地址空间真正占用内存后才计入上限。
          why: committed 更能反映实际用量。
          check: NMT 的哪个数字更接近实际内存用量？
          right: committed
          wrong: reserved
    stretch:
      en:
        probe: Why can direct buffers pile up precisely when the heap is under little pressure?
        text: Their native memory is freed only after the small heap objects that own it are collected.
        also:
          - With few GCs, the DirectByteBuffer cleaners do not run.
        explanation: The collector sees a few bytes, not the megabytes behind them.
      zh:
        probe: 为什么恰恰在堆压力很小的时候，直接内存容易堆积？
        text: 只有持有它的那个堆内小对象被回收，本地内存才会释放。
        also:
          - GC 很少发生，DirectByteBuffer 的 Cleaner 就不会执行。
        explanation: 收集器看到的只是几十个字节，看不到背后的几 MB。

  - slug: jvm-warm-up
    level: 4
    tags: [java, jvm, performance, style-big-tech, style-china-internet]
    en:
      text: After each deployment, a Java service has high latency and CPU for two minutes and then settles, even though its caches are preloaded. What is the JVM doing, and how would you soften it?
      model_answer: >-
        It is warming up. Code starts in the interpreter, and tiered compilation moves hot methods through C1,
        which profiles them, to C2, which produces the fast version. Meanwhile the compiler threads compete
        with requests for CPU, which hurts most under a tight container quota. Classes are also loaded and
        initialised lazily, so the first request down each path pays for that. I would replay representative
        requests before the instance reports ready, and then ramp its traffic up gradually. Extra CPU during
        start-up helps too, and class data sharing shortens the loading.
      hint: The same bytecode is slow at first and fast later. What has changed?
      clarification: It runs on HotSpot, and the database and connection pools are not the cause.
    zh:
      text: 一个 Java 服务每次发布后，头两分钟延迟和 CPU 都很高，之后恢复正常，而缓存已经预加载过了。JVM 在做什么？你怎么缓解？
      model_answer: >-
        这是 JVM 在预热。代码一开始是解释执行的，分层编译先用 C1 编译热点方法并收集 profile，再由 C2 生成最快的版本。这期间编译线程还要和请求抢 CPU，容器配额紧的时候尤其明显。另外类是懒加载、懒初始化的，每条路径上的第一个请求都要为此买单。我会在实例就绪之前回放有代表性的请求，然后逐步放大流量。启动阶段多给些 CPU 也有帮助，类数据共享还能缩短加载时间。
      hint: 同样的字节码，开始慢后来快，中间变了什么？
      clarification: 运行在 HotSpot 上，已排除数据库和连接池的原因。
    key_points:
      - id: tiers
        weight: 3
        en:
          text: Code starts interpreted and becomes fast only after the JIT compiles the hot methods.
          also:
            - The JVM has not optimised the code yet.
            - Tiered compilation goes from the interpreter through C1 to C2.
          wrong:
            - Code starts fully compiled, and the JVM switches hot methods to the interpreter.
            - The JIT compiles methods after a fixed two-minute delay, whether or not they have run.
          near:
            - A JVM takes a while to reach full speed.
          explanation: The best optimisations need a profile of real execution.
          probe: Why is the ten-thousandth call of a method so much quicker than the tenth?
        zh:
          text: 代码先解释执行，等 JIT 编译了热点方法之后才会变快。
          also:
            - JVM 还没来得及优化代码。
            - 分层编译要从解释器经过 C1 再到 C2。
          wrong:
            - 代码一开始是编译好的，JVM 再把热点方法切到解释器。
            - JIT 固定等两分钟再编译方法，跟有没有执行过无关。
          near:
            - JVM 要过一阵才能达到全速。
          explanation: 最有效的优化需要真实运行的 profile。
          probe: 为什么一个方法的第一万次调用比第十次快那么多？
      - id: cpu
        weight: 2
        en:
          text: Compiler threads compete with requests for CPU during warm-up.
          also:
            - Compiling takes processor time away from real work.
            - The C2 threads use up the container's quota and cause throttling.
          wrong:
            - Compiler threads are exempt from the container's CPU quota.
            - By default, each request thread stops and compiles its hot methods itself.
          near:
            - The JVM has plenty to do just after starting.
          explanation: The service needs the most CPU just when its code is least efficient.
          probe: In that first minute, which threads would you expect at the top of `top`, and with what effect?
        zh:
          text: 预热期间，编译线程会和请求争抢 CPU。
          also:
            - 编译本身占用了干正事的 CPU。
            - C2 CompilerThread 吃掉容器配额，导致 throttling。
          wrong:
            - 编译线程不受容器 CPU 配额的限制。
            - 默认是请求线程自己停下来编译热点方法。
          near:
            - 刚启动时 JVM 要做的事很多。
          explanation: 代码效率最低的时候，恰恰是最需要 CPU 的时候。
          probe: 头一分钟里，你预计 `top` 里排在前面的是哪些线程？有什么影响？
      - id: loading
        weight: 1
        en:
          text: Classes are loaded and initialised lazily, on the first request that needs them.
          also:
            - The first call has to load a lot of classes.
            - Class loading and static initialisers run on first use.
          wrong:
            - Every class on the class path is loaded and initialised before main runs.
            - Classes are reloaded on every request until the JIT has compiled them.
          near:
            - Class loading has a cost as well.
          explanation: Reading, verifying and initialising classes happens on the request's thread.
          probe: Why is the very first call to each endpoint the slowest of all?
        zh:
          text: 类是懒加载的，第一个用到它的请求才触发加载和初始化。
          also:
            - 第一次调用要加载一大堆类。
            - class loading 和静态初始化发生在首次使用时。
          wrong:
            - 类路径上所有的类在 main 执行前就加载并初始化完了。
            - 在 JIT 编译完之前，每个请求都要重新加载类。
          near:
            - 类加载也是有开销的。
          explanation: 读取、验证和初始化类都发生在请求线程上。
          probe: 为什么每个接口的第一次调用是最慢的？
      - id: ramp
        weight: 3
        en:
          text: Warm the instance with representative requests and ramp its traffic up gradually.
          also:
            - Send it some practice traffic before it takes a full share.
            - Run a warm-up before readiness, and use slow start at the load balancer.
          wrong:
            - Leaving the instance idle for two minutes warms up its request paths just as well.
            - Calling the health endpoint many times compiles all the business code too.
          near:
            - How traffic reaches a new instance matters.
          explanation: The slow phase then happens where few users feel it.
          probe: What would you change in the rollout so that users do not notice?
        zh:
          text: 用有代表性的请求预热实例，并逐步放大流量。
          also:
            - 先跑一些请求热身，再让它接全部流量。
            - readiness 之前做 warm-up，负载均衡上配慢启动。
          wrong:
            - 让实例空等两分钟，请求路径一样能预热好。
            - 多调几次健康检查接口，业务代码也就全编译好了。
          near:
            - 新实例怎么接流量是有讲究的。
          explanation: 这样慢的阶段就很少有用户能感觉到。
          probe: 发布流程上改点什么，用户才不会察觉？
    misconceptions:
      - id: compile-at-start
        point: tiers
        en:
          text: The JIT compiles the whole application once, when the JVM starts.
          also:
            - Just waiting a few minutes with no traffic warms it up.
          challenge: How would it know which methods matter before any had run?
          correction: Compilation is triggered by execution counts, so an idle instance stays cold.
        zh:
          text: JIT 在 JVM 启动时就把整个应用编译一遍。
          also:
            - 不接流量，干等几分钟也能预热好。
          challenge: 方法都还没执行过，它怎么知道哪些重要？
          correction: 编译由执行次数触发，没有流量的实例完成不了预热。
    traps:
      - id: c1-c2-swapped
        weight: 2
        point: tiers
        en:
          text: C1 produces more heavily optimised code than C2.
          also:
            - C2 does the quick first pass, and C1 makes the really fast version.
          fact: C2 produces more heavily optimised code than C1.
          why: C1 compiles quickly and gathers the profiles that C2 uses.
          check: Which compiler produces the most optimised code?
          right: C2
          wrong: C1
        zh:
          text: C1 生成的代码比 C2 优化得更彻底。
          also:
            - C2 先快速编一遍，C1 再出真正高效的版本。
          fact: C2 生成的代码比 C1 优化得更彻底。
          why: C1 编译快，并为 C2 收集运行数据。
          check: 哪个编译器生成的代码优化程度最高？
          right: C2
          wrong: C1
      - id: cds-stores-jit
        weight: 2
        point: loading
        en:
          text: Classic class data sharing stores C2-compiled code for the next start.
          also:
            - With an AppCDS archive, the hot methods come back already compiled.
          fact: Classic class data sharing stores parsed class metadata.
          why: It speeds up loading, but the JIT still has to warm up.
          check: What work does a classic AppCDS archive save?
          right: Class loading
          wrong: JIT compilation
        zh:
          text: 传统的类数据共享会保存 C2 编译好的代码供下次启动使用。
          also:
            - 有了 AppCDS 归档，热点方法一启动就是编译好的。
          fact: 传统的类数据共享保存的是解析好的类元数据。
          why: 它加快类加载，JIT 仍然需要预热。
          check: 传统的 AppCDS 归档省下的是哪部分工作？
          right: 类加载
          wrong: JIT 编译
      - id: stop-at-one
        weight: 2
        point: tiers
        en:
          text: TieredStopAtLevel=1 speeds up warm-up while keeping C2 optimisation.
          also:
            - Stop at level one and you start faster, and still get the top tier later.
          fact: TieredStopAtLevel=1 speeds up warm-up by giving up C2.
          why: Peak throughput is usually lower as a result.
          check: What happens to C2 under TieredStopAtLevel=1?
          right: It is not used
          wrong: It starts later
        zh:
          text: TieredStopAtLevel=1 能加快预热，同时保留 C2 优化。
          also:
            - 停在第一层启动更快，之后照样能升到最高层。
          fact: TieredStopAtLevel=1 靠放弃 C2 来加快预热。
          why: 峰值吞吐通常会因此降低。
          check: TieredStopAtLevel=1 时 C2 会怎样？
          right: 不再使用
          wrong: 延后启用
      - id: compiled-is-final
        weight: 2
        point: ramp
        en:
          text: Code compiled by C2 stays compiled whatever traffic follows.
          also:
            - Any dummy warm-up will do, because once C2 has compiled something, that's permanent.
          fact: C2 code is deoptimised when its assumptions stop holding.
          why: Unrepresentative warm-up traffic can cause recompilation under real load.
          check: What happens when real traffic takes a branch that C2 assumed unused?
          right: The code is deoptimised
          wrong: The compiled code is unaffected
        zh:
          text: C2 编译过的代码不管之后来什么流量都会保持。
          also:
            - 随便造点假流量预热就行，C2 编完就是永久的。
          fact: C2 代码的假设不成立时会被去优化。
          why: 预热流量不具代表性，真实流量一来就可能重新编译。
          check: 真实流量走到 C2 假定不会执行的分支时会怎样？
          right: 代码被去优化
          wrong: 编译结果不受影响
      - id: liveness-gates
        weight: 2
        point: ramp
        en:
          text: A Kubernetes liveness probe holds traffic back during warm-up.
          also:
            - I fail liveness until it's warm, so the pod just waits without requests.
          fact: A Kubernetes readiness probe holds traffic back during warm-up.
          why: Failing the liveness probe restarts the container.
          check: Which probe keeps a running pod out of traffic without restarting it?
          right: Readiness
          wrong: Liveness
        zh:
          text: Kubernetes 的存活探针可以在预热期间挡住流量。
          also:
            - 预热完之前让 liveness 失败，Pod 就只是等着不接请求。
          fact: Kubernetes 的就绪探针可以在预热期间挡住流量。
          why: 存活探针失败会导致容器重启。
          check: 哪个探针能让 Pod 不接流量又不被重启？
          right: 就绪探针
          wrong: 存活探针
      - id: native-image-jit
        weight: 1
        en:
          text: A GraalVM native image JIT-compiles the Java application after starting.
          also:
            - Native image starts quickly, and then C2 takes over for peak speed.
          fact: A GraalVM native image runs Java code compiled at build time.
          why: It avoids warm-up but gives up run-time reoptimisation.
          check: When is a native image's Java code compiled?
          right: Only at build time
          wrong: Again at run time
        zh:
          text: GraalVM 原生镜像启动后还会对 Java 应用做 JIT 编译。
          also:
            - 原生镜像先快速启动，之后 C2 再接手冲峰值。
          fact: GraalVM 原生镜像运行的是构建时编译好的 Java 代码。
          why: 它省掉了预热，也放弃了运行时的再优化。
          check: 原生镜像的 Java 代码什么时候编译？
          right: 只在构建时
          wrong: 运行时还会再编译
      - id: code-cache-persists
        weight: 2
        point: tiers
        en:
          text: By default, HotSpot reuses JIT-compiled code after a restart.
          also:
            - The code cache is on disk, so only methods that changed need warming again.
          fact: By default, HotSpot loses its JIT-compiled code on a restart.
          why: The code cache is memory inside the process.
          check: Which hot methods need compiling again after a plain restart?
          right: All of them
          wrong: Only the changed ones
        zh:
          text: HotSpot 默认会在重启后复用 JIT 编译的代码。
          also:
            - 代码缓存在磁盘上，只有改过的方法才要重新预热。
          fact: HotSpot 默认在重启后丢失 JIT 编译的代码。
          why: 代码缓存只是进程里的一块内存。
          check: 普通重启后，哪些热点方法需要重新编译？
          right: 全部都要
          wrong: 只有改过的
    stretch:
      en:
        probe: A fully warmed service briefly slows down when a new kind of request arrives. What has the JIT done?
        text: A speculative assumption failed, so it deoptimised the code and must recompile it.
        also:
          - An uncommon trap sent the method back to the interpreter.
        explanation: Optimised code bets on the types and branches seen so far.
      zh:
        probe: 一个已经充分预热的服务，在一种新请求到来时短暂变慢了，JIT 做了什么？
        text: 之前的推测性假设不成立了，它做了逆优化，需要重新编译。
        also:
          - 触发 uncommon trap，方法退回了解释执行。
        explanation: 优化后的代码押注于之前见过的类型和分支。

  - slug: jvm-safepoints
    level: 5
    parent: jvm-g1
    tags: [java, jvm, gc, performance, style-big-tech]
    en:
      text: Every thread in a JVM occasionally freezes for two seconds, yet the GC log shows no collection longer than 20 milliseconds. How can that be, and how would you track it down?
      model_answer: >-
        I would suspect safepoints. A stop-the-world operation starts only once every Java thread has reached
        a safepoint, so one slow thread keeps all the others waiting, and that time is not in the reported GC
        pause. The straggler may be in a huge array copy, stuck on a page fault or, with the Parallel
        collector, in a long counted loop. Other operations stop the world too, such as thread dumps, heap
        inspection and class redefinition. I would enable `-Xlog:safepoint`, which separates the time to get
        there from the time spent there. If that is clean, I look outside the JVM, at swapping, CPU throttling
        or blocked log writes.
      hint: Ask what must happen before a pause can begin, and who else can ask for one.
      clarification: Assume HotSpot on Java 17. Even threads that share no locks stop.
    zh:
      text: 一个 JVM 里的所有线程偶尔会一起卡住两秒，可 GC 日志里没有任何一次回收超过 20 毫秒。这怎么可能？你会怎么排查？
      model_answer: >-
        我会怀疑安全点。STW 操作要等所有 Java 线程都到达安全点才能开始，一个线程慢，其他线程就都得等，而这段时间不算在 GC 报告的停顿里。掉队的线程可能在做超大的数组拷贝、卡在缺页上，用 Parallel 收集器时还可能在没有轮询点的可数循环里。另外线程 dump、堆检查、类重定义这些操作也会 STW。我会打开 `-Xlog:safepoint`，它把到达安全点的耗时和在安全点内的耗时分开记录。如果这里没问题，再往 JVM 之外查，比如 swap、CPU 限流或日志写盘阻塞。
      hint: 想想一次停顿开始之前必须先发生什么，还有谁能发起停顿。
      clarification: 假设是 Java 17 的 HotSpot，没有共用任何锁的线程也会停。
    key_points:
      - id: reaching
        weight: 3
        en:
          text: A pause must wait for every thread to reach a safepoint, so one slow thread stalls all the others.
          also:
            - Everyone has stopped and is waiting for the last thread to stop.
            - Time to safepoint is long, for example in a counted loop with no poll.
          wrong:
            - A stop-the-world operation begins as soon as most threads have reached a safepoint.
            - Threads that reach the safepoint early keep working until the last one arrives.
          near:
            - Stopping the world takes some coordination.
          explanation: The collector's own timing starts only after the last thread arrives.
          probe: The JVM decides to stop the world. What has to happen before the work can begin?
        zh:
          text: 停顿要等所有线程到达安全点，一个慢线程就会拖住其余线程。
          also:
            - 大家都停了，在等最后一个线程停下来。
            - time to safepoint 很长，比如可数循环里没有轮询点。
          wrong:
            - 大多数线程到达安全点后，STW 操作就会开始。
            - 先到安全点的线程会继续干活，直到最后一个到达。
          near:
            - 让所有线程停下来需要协调。
          explanation: 收集器自己的计时要等最后一个线程到达才开始。
          probe: JVM 决定暂停所有线程之后，真正开始干活之前必须发生什么？
      - id: other-operations
        weight: 2
        en:
          text: Operations other than GC, such as thread dumps and class redefinition, also stop the world.
          also:
            - Garbage collection is not the only thing that pauses the JVM.
            - VM operations from jstack, jmap or an agent need a safepoint too.
          wrong:
            - Garbage collection is the only operation that stops the world.
            - A jstack thread dump reads all the stacks without pausing any thread.
          near:
            - The collector is not my only suspect.
          explanation: Most of them never show up in the GC log.
          probe: Suppose that no collection ran at that moment. What could have asked every thread to stop?
        zh:
          text: 线程转储、类重定义等 GC 之外的操作也会暂停所有线程。
          also:
            - 会让 JVM 停下来的不只是垃圾回收。
            - jstack、jmap 或 agent 触发的 VM operation 也需要 safepoint。
          wrong:
            - 只有垃圾回收才会 STW。
            - jstack 做线程转储时不会暂停任何线程。
          near:
            - 我怀疑的不只是收集器。
          explanation: 它们大多不会出现在 GC 日志里。
          probe: 假设那一刻根本没有发生回收，还有什么能让所有线程停下？
      - id: logging
        weight: 3
        en:
          text: Enable safepoint logging to separate the time to reach a safepoint from the operation's own time.
          also:
            - Log every pause, with its reason and how long the threads took to stop.
            - Use -Xlog:safepoint or JFR, and SafepointTimeout to name the straggler.
          wrong:
            - The reported GC pause already includes the time to reach the safepoint.
            - I would enable PrintCompilation, which logs the time taken to reach each safepoint.
          near:
            - More detailed logs would help here.
          explanation: The split tells you whether to blame a thread or the operation.
          probe: What would you turn on to see where the two seconds go?
        zh:
          text: 打开安全点日志，区分到达安全点的耗时和操作本身的耗时。
          also:
            - 把每次停顿的原因和线程停下来花的时间都记下来。
            - 用 -Xlog:safepoint 或 JFR，再用 SafepointTimeout 找出掉队的线程。
          wrong:
            - GC 日志里的回收耗时已经包含了到达安全点的时间。
            - 我会打开 PrintCompilation，它会记录每次到达安全点的耗时。
          near:
            - 更详细的日志会有帮助。
          explanation: 分开之后才知道该怪某个线程，还是怪操作本身。
          probe: 要看清这两秒花在哪里，你会打开什么？
      - id: host
        weight: 2
        en:
          text: The host can freeze the process through swapping, CPU throttling or blocked disk writes.
          also:
            - It may be the machine rather than Java.
            - Check cgroup throttling, major page faults and I/O stalls on log files.
          wrong:
            - A container's CPU throttling only lowers the clock speed, so it cannot suspend threads.
            - The kernel cannot swap out an ordinary JVM heap, so swap is ruled out.
          near:
            - The environment that it runs in is worth a look.
          explanation: The JVM cannot account for time in which it is not being run.
          probe: Nothing that the JVM records explains the gap. Where do you look?
        zh:
          text: 宿主机的 swap、CPU 限流或磁盘写阻塞也会让进程卡住。
          also:
            - 可能是机器的问题，不是 Java 的。
            - 检查 cgroup throttling、major page fault 和写日志时的 IO 阻塞。
          wrong:
            - 容器的 CPU 限流只是降低主频，不会让线程停下来。
            - 内核没法把普通的 JVM 堆换出去，所以可以排除 swap。
          near:
            - 它的运行环境也值得看一看。
          explanation: 进程没被调度运行的时间，JVM 自己无法解释。
          probe: JVM 记录的所有信息都解释不了这段空白，你去哪里找？
    misconceptions:
      - id: instant-stop
        point: reaching
        en:
          text: The JVM can suspend every thread instantly, at any instruction.
          also:
            - The GC log's pause is the whole time the application was stopped.
          challenge: At an arbitrary instruction, how would it know which registers hold references?
          correction: Threads stop themselves at polls, where their state is known, and getting there takes time.
        zh:
          text: JVM 可以在任意指令处立刻挂起所有线程。
          also:
            - GC 日志里的停顿就是应用停止的全部时间。
          challenge: 停在任意一条指令上，它怎么知道哪些寄存器里存的是引用？
          correction: 线程是在状态明确的轮询点上自己停下的，走到那里需要时间。
    traps:
      - id: native-delays
        weight: 2
        point: reaching
        en:
          text: A thread running ordinary JNI code holds up a safepoint.
          also:
            - One long native call and the whole JVM waits for it to come back.
          fact: A thread running ordinary JNI code already counts as safe.
          why: It is stopped only if it tries to re-enter the JVM.
          check: How does a safepoint treat a thread in ordinary native code?
          right: Proceeds without waiting
          wrong: Waits for its return
        zh:
          text: 正在执行普通 JNI 代码的线程会拖住安全点。
          also:
            - 一个很长的本地调用，就能让整个 JVM 等它返回。
          fact: 正在执行普通 JNI 代码的线程已被视为安全。
          why: 它想回到 JVM 时才会被拦住。
          check: 安全点怎么对待处于普通本地代码中的线程？
          right: 不等它，直接进行
          wrong: 等它返回再进行
      - id: blocked-delays
        weight: 2
        point: reaching
        en:
          text: Sleeping or lock-blocked threads delay a safepoint.
          also:
            - If a thread's in a two-second sleep, everyone waits for it to wake and check in.
          fact: Sleeping or lock-blocked threads already count as being at a safepoint.
          why: The stragglers are threads that are still executing.
          check: How long does a safepoint wait for a thread in Thread.sleep?
          right: It does not wait
          wrong: Until the thread wakes
        zh:
          text: 正在 sleep 或等锁的线程会推迟安全点。
          also:
            - 有个线程 sleep 两秒，大家就得等它醒来报到。
          fact: 正在 sleep 或等锁的线程已被视为处于安全点。
          why: 拖后腿的是仍在执行的线程。
          check: 安全点要等 sleep 中的线程多久？
          right: 不用等
          wrong: 等到它醒来
      - id: int-long-swapped
        weight: 1
        point: reaching
        en:
          text: On Java 8, C2 omits safepoint polls from long-indexed loops but keeps them in int-indexed ones.
          also:
            - The old fix was changing the loop counter from long to int.
          fact: On Java 8, C2 omits safepoint polls from counted int loops.
          why: The old workaround was to make the counter a long.
          check: Which type of loop counter can cost a loop its safepoint poll on Java 8?
          right: int
          wrong: long
        zh:
          text: Java 8 的 C2 会去掉 long 循环的安全点检查，保留 int 循环的。
          also:
            - 老办法是把循环变量从 long 改成 int。
          fact: Java 8 的 C2 会去掉 int 可数循环的安全点检查。
          why: 老办法是把循环变量改成 long。
          check: Java 8 中哪种循环变量会让安全点检查被去掉？
          right: int
          wrong: long
      - id: zgc-no-safepoints
        weight: 2
        point: other-operations
        en:
          text: ZGC removes the need for safepoints.
          also:
            - Move to ZGC and nothing ever has to stop all the threads.
          fact: ZGC still uses brief safepoints, as do other VM operations.
          why: A slow thread can still stretch those pauses.
          check: What happens to global safepoints under ZGC?
          right: They still occur
          wrong: They are eliminated
        zh:
          text: ZGC 不再需要安全点。
          also:
            - 换成 ZGC，就再也没有要停所有线程的事了。
          fact: ZGC 仍有短暂的安全点，其他 VM 操作也一样。
          why: 一个慢线程仍可能拉长这些停顿。
          check: 使用 ZGC 后全局安全点会怎样？
          right: 仍然存在
          wrong: 完全消失
      - id: histo-free
        weight: 2
        point: other-operations
        en:
          text: jmap -histo runs without stopping the application.
          also:
            - A histogram is only counting, so monitoring can run it with no pause.
          fact: jmap -histo inspects the heap at a safepoint.
          why: On a large heap, that pause can last seconds.
          check: What do Java threads do during jmap -histo?
          right: They are paused
          wrong: They keep running
        zh:
          text: jmap -histo 不会暂停应用。
          also:
            - 直方图只是数一数，监控随便跑，不会有停顿。
          fact: jmap -histo 在安全点上遍历堆。
          why: 堆很大时，这个停顿可能长达数秒。
          check: jmap -histo 期间 Java 线程处于什么状态？
          right: 被暂停
          wrong: 照常运行
      - id: biased-current
        weight: 1
        point: other-operations
        en:
          text: Biased locking is enabled by default on Java 17.
          also:
            - On 17 with default flags, I'd suspect biased-lock revocations.
          fact: Biased locking has been off by default since Java 15.
          why: Its revocation pauses are a suspect on older JVMs.
          check: What is the default for biased locking on Java 17?
          right: Disabled
          wrong: Enabled
        zh:
          text: Java 17 默认开启偏向锁。
          also:
            - 17 上用默认参数的话，我会怀疑是偏向锁撤销。
          fact: 从 Java 15 起偏向锁默认关闭。
          why: 撤销偏向锁的停顿是老版本上才要怀疑的。
          check: Java 17 的偏向锁默认是什么状态？
          right: 关闭
          wrong: 开启
      - id: gc-log-async
        weight: 2
        point: host
        en:
          text: HotSpot writes GC logs asynchronously by default.
          also:
            - A slow disk can't stall us, since GC logging goes through a background thread.
          fact: HotSpot writes GC logs synchronously by default.
          why: A blocked write during a safepoint keeps every thread stopped.
          check: How are GC logs written by default?
          right: Synchronously
          wrong: Asynchronously
        zh:
          text: HotSpot 默认异步写 GC 日志。
          also:
            - 磁盘慢也卡不住我们，GC 日志是后台线程写的。
          fact: HotSpot 默认同步写 GC 日志。
          why: 安全点期间写入被阻塞，所有线程都得继续停着。
          check: GC 日志默认是怎么写的？
          right: 同步写
          wrong: 异步写
    stretch:
      en:
        probe: How does the same mechanism mislead some sampling profilers?
        text: They sample only at safepoints, so time is blamed on the nearest poll rather than the hot code.
        also:
          - That is safepoint bias; use async-profiler instead.
        explanation: Inlined methods and tight loops may have no poll, so they never appear.
      zh:
        probe: 同样的机制为什么会误导一些采样式的性能分析工具？
        text: 它们只能在安全点采样，时间被算到最近的轮询点上，而不是真正的热点。
        also:
          - 这叫 safepoint bias，可以改用 async-profiler。
        explanation: 被内联的方法和紧凑的循环里可能没有轮询点，于是永远采不到。
