topic: spring
questions:
  - slug: spring-dependency-injection
    level: 1
    tags: [java, spring, style-enterprise, style-china-internet, style-startup]
    en:
      text: In Spring, an `OrderService` gets its repository injected instead of calling `new`. What does the container do for you, and why is that better?
      model_answer: >-
        The container takes over creating objects and managing their life cycle, which is what inversion of
        control means. It finds bean definitions by scanning for annotations such as `@Service`, or from
        `@Bean` methods. It then looks at what each bean needs and supplies a matching bean by type, ideally
        through the constructor. The benefit is loose coupling: the service depends on an interface and does
        not know how the repository is built. So I can swap the implementation, or pass in a fake in a unit
        test, without touching the service.
      hint: Think about what the service would have to know if it built the repository itself.
      clarification: The idea and its benefits are enough. You need not describe Spring's internals.
    zh:
      text: 在 Spring 里，`OrderService` 用到的 repository 是注入进来的，而不是自己 `new` 的。容器替你做了什么？这样有什么好处？
      model_answer: >-
        容器接管了对象的创建和生命周期管理，这就是控制反转。它通过扫描 `@Service` 这类注解或者 `@Bean` 方法得到 Bean 的定义，再看每个 Bean 需要什么，按类型找到匹配的 Bean 传进去，最好是通过构造器。好处是松耦合，service 只依赖接口，不关心 repository 是怎么构造的。所以更换实现，或者在单元测试里传一个假对象，都不用改 service。
      hint: 想想如果 service 自己构造 repository，它得知道哪些事。
      clarification: 讲清思想和好处即可，不用讲 Spring 的源码。
    key_points:
      - id: container
        weight: 3
        en:
          text: The Spring container creates and manages objects as beans.
          also:
            - Spring makes the objects instead of your code.
            - With inversion of control, the ApplicationContext owns the beans' life cycle.
          wrong:
            - Inversion of control means that each class creates and manages its own dependencies.
            - Spring turns every class on the classpath into a bean automatically.
          near:
            - The container is at the heart of Spring.
          explanation: Construction is handled in one place rather than all over the code.
          probe: If your code never calls `new` on the service, where does the instance come from?
        zh:
          text: Spring 容器负责创建对象，并把它们作为 Bean 管理。
          also:
            - 对象交给 Spring 去创建，不用自己 new。
            - 控制反转，由 IoC 容器管理 Bean 的生命周期。
          wrong:
            - 控制反转就是每个类自己创建和管理它的依赖。
            - Spring 会把 classpath 上的每个类都自动变成 Bean。
          near:
            - 容器是 Spring 的核心。
          explanation: 对象的构造集中在一处，而不是散落在代码各处。
          probe: 你的代码从没 `new` 过这个 service，它的实例是哪儿来的？
      - id: wiring
        weight: 2
        en:
          text: The container finds each dependency by type and passes it in.
          also:
            - You declare what you need, and Spring hands it over.
            - Dependencies are autowired through the constructor, a setter or a field.
          wrong:
            - '@Autowired matches only on the field''s name and ignores its type.'
            - The Java compiler wires the dependencies in, so the container does nothing at run time.
          near:
            - Annotations are usually involved in the wiring.
          explanation: The class states its needs without looking anything up.
          probe: How does the right repository end up inside the service?
        zh:
          text: 容器按类型找到依赖并把它传进来。
          also:
            - 你声明需要什么，Spring 就给你什么。
            - 通过构造器、setter 或 Autowired 字段自动装配。
          wrong:
            - '@Autowired 只按字段名匹配，不看类型。'
            - 依赖是 Java 编译器装配好的，运行时容器什么都不做。
          near:
            - 装配一般会用到注解。
          explanation: 类只需声明自己的需求，不用自己去找。
          probe: 正确的那个 repository 是怎么进到 service 里面的？
      - id: decoupling
        weight: 3
        en:
          text: Injection decouples classes, so implementations can be swapped or mocked in tests.
          also:
            - You can replace the repository without changing the service.
            - Loose coupling to an interface makes unit testing easy.
          wrong:
            - Injection ties the service to one concrete repository, so it can't be swapped.
            - The main benefit is speed, as calls on injected objects run faster than on ones made with new.
          near:
            - It is generally considered better design.
          explanation: The choice of implementation moves out of the class that uses it.
          probe: You want to check the service's logic with no database. How does this design help?
        zh:
          text: 注入让类之间解耦，便于替换实现或在测试中模拟。
          also:
            - 换掉 repository 不用改 service。
            - 面向接口、松耦合，单测时方便 mock。
          wrong:
            - 注入会把 service 和某个具体的 repository 绑死，没法替换。
            - 主要好处是性能，注入的对象比 new 出来的调用更快。
          near:
            - 一般认为这样的设计更好。
          explanation: 用哪个实现，不再由使用它的类决定。
          probe: 你想在没有数据库的情况下验证 service 的逻辑，这种设计有什么帮助？
    misconceptions:
      - id: new-is-injected
        point: container
        en:
          text: Spring also injects dependencies into objects that you create with `new`.
          also:
            - Autowired fields are filled in however the object was made.
          challenge: How would Spring find out that you had just called that constructor?
          correction: Ordinarily only objects that the container creates are injected. Fields in your own instance stay null.
        zh:
          text: 自己 `new` 出来的对象，Spring 也会给它注入依赖。
          also:
            - 不管对象怎么创建，Autowired 字段都会被填上。
          challenge: Spring 怎么会知道你刚刚调用了那个构造器？
          correction: 通常只有容器创建的对象才会被注入，自己 new 的实例里这些字段是 null。
    traps:
      - id: new-instance-each
        weight: 2
        point: container
        en:
          text: Spring creates a new bean instance for each injection by default.
          also:
            - Every service that asks for the repository gets its own fresh copy.
          fact: Spring shares one instance of each bean by default.
          why: Singleton is the default scope.
          check: What do two services injecting the same default-scoped bean receive?
          right: The same instance
          wrong: Separate instances
        zh:
          text: Spring 默认每次注入都创建一个新的 Bean 实例。
          also:
            - 每个用到 repository 的 service 都会拿到自己的一份。
          fact: Spring 默认让每个 Bean 只有一个共享的实例。
          why: 默认作用域是单例。
          check: 两个 service 注入同一个默认作用域的 Bean，拿到什么？
          right: 同一个实例
          wrong: 各自的实例
      - id: picks-first
        weight: 2
        point: wiring
        en:
          text: Spring injects the first bean it finds when several match equally.
          also:
            - With two implementations and no qualifier or matching name, it just takes whichever was registered first.
          fact: Spring fails when several beans match equally for a single dependency.
          why: '@Primary or @Qualifier settles the choice.'
          check: What happens when two beans match and nothing distinguishes them?
          right: Start-up fails
          wrong: The first is used
        zh:
          text: 多个 Bean 同样匹配时，Spring 会注入先找到的那个。
          also:
            - 两个实现，没有限定符、名字也对不上，就用先注册的。
          fact: 单个依赖有多个 Bean 同样匹配时，Spring 会报错。
          why: 要用 @Primary 或 @Qualifier 来指定。
          check: 两个 Bean 都匹配又无法区分时会怎样？
          right: 启动失败
          wrong: 使用第一个
      - id: constructor-needs-autowired
        weight: 1
        point: wiring
        en:
          text: A bean's only constructor must be annotated with @Autowired.
          also:
            - Even with just one constructor, Spring won't inject unless you annotate it.
          fact: A bean's only constructor is used for injection without any annotation.
          why: This has been the case since Spring 4.3.
          check: What does Spring do with a single unannotated constructor?
          right: Injects its parameters
          wrong: Refuses to use it
        zh:
          text: Bean 唯一的构造器也必须加 @Autowired。
          also:
            - 就算只有一个构造器，不加注解 Spring 也不会注入。
          fact: Bean 唯一的构造器不加注解也会用于注入。
          why: 从 Spring 4.3 起就是这样。
          check: 唯一的构造器没加注解，Spring 会怎么做？
          right: 注入它的参数
          wrong: 拒绝使用它
      - id: needs-interface
        weight: 1
        point: decoupling
        en:
          text: Spring can inject a dependency only through an interface.
          also:
            - The repository has to implement an interface, or the container can't wire it.
          fact: Spring can inject concrete classes as well as interfaces.
          why: Interfaces are a design choice that makes swapping easier.
          check: Which types can be injected?
          right: Interfaces and concrete classes
          wrong: Only interface types
        zh:
          text: Spring 只能通过接口注入依赖。
          also:
            - repository 必须实现一个接口，不然容器没法装配。
          fact: Spring 既能注入接口，也能注入具体类。
          why: 用接口只是为了更方便替换的设计选择。
          check: 哪些类型可以被注入？
          right: 接口和具体类
          wrong: 只有接口类型
      - id: lazy-default
        weight: 1
        point: container
        en:
          text: Spring creates singleton beans on first use by default.
          also:
            - Nothing is instantiated at start-up; the service gets built when the first request needs it.
          fact: Spring creates singleton beans at start-up by default.
          why: That is why wiring mistakes show up straight away.
          check: When does an application context create singletons by default?
          right: At start-up
          wrong: On first use
        zh:
          text: Spring 默认在第一次使用时才创建单例 Bean。
          also:
            - 启动时什么都不实例化，第一个请求用到 service 才创建。
          fact: Spring 默认在启动时就创建单例 Bean。
          why: 所以装配错误一启动就会暴露。
          check: ApplicationContext 默认何时创建单例？
          right: 启动的时候
          wrong: 首次使用时
      - id: fields-before-constructor
        weight: 2
        point: wiring
        en:
          text: '@Autowired fields are already set when the constructor runs.'
          also:
            - With field injection I can call the repository right in the constructor.
          fact: '@Autowired fields are set after the constructor has run.'
          why: Use constructor injection or @PostConstruct for early work.
          check: What does an @Autowired field hold during the constructor?
          right: A null reference
          wrong: The injected bean
        zh:
          text: 构造器执行时，@Autowired 字段已经注入好了。
          also:
            - 用字段注入，在构造器里就能直接调 repository。
          fact: '@Autowired 字段在构造器执行之后才注入。'
          why: 初始化要用构造器注入或 @PostConstruct。
          check: 构造器执行期间，@Autowired 字段里是什么？
          right: 还是 null
          wrong: 注入的 Bean
      - id: missing-gives-null
        weight: 2
        point: wiring
        en:
          text: Spring injects null by default when no bean matches.
          also:
            - If the repository bean is missing, the app starts and the autowired field is just null.
          fact: Spring fails by default when no bean matches a dependency.
          why: Dependencies are required unless marked optional.
          check: What happens by default when a dependency has no matching bean?
          right: Creating the bean fails
          wrong: It is left null
        zh:
          text: 没有匹配的 Bean 时，Spring 默认注入 null。
          also:
            - 缺了 repository 的 Bean，应用照样启动，只是那个字段是 null。
          fact: 依赖没有匹配的 Bean 时，Spring 默认会报错。
          why: 除非标为可选，依赖都是必需的。
          check: 依赖找不到匹配的 Bean，默认会怎样？
          right: 创建 Bean 失败
          wrong: 字段保持 null
    stretch:
      en:
        probe: Two beans implement the repository interface. How do you tell Spring which to use?
        text: Mark one as @Primary, or select one with @Qualifier.
        also:
          - Name the bean you want with a qualifier.
        explanation: If Spring cannot narrow the candidates to one, start-up fails.
      zh:
        probe: 有两个 Bean 都实现了这个 repository 接口，你怎么告诉 Spring 用哪一个？
        text: 给其中一个加 @Primary，或者用 @Qualifier 指定。
        also:
          - 按 Bean 的名字来指定。
        explanation: 候选者无法缩小到一个时，启动就会失败。

  - slug: spring-singleton-state
    level: 2
    parent: spring-dependency-injection
    tags: [java, spring, concurrency, style-china-internet, style-enterprise]
    en:
      text: A Spring `@Service` stores the current order in an instance field while it processes a request. It passes its tests, but mixes up customers in production. Why, and what would you change?
      model_answer: >-
        Spring beans are singletons by default, so there is one instance of that service in the container.
        Requests run on different threads at the same time, and they all read and write that one field, so one
        customer's order overwrites another's. Spring adds no locking, and tests that run one request at a
        time never show it. I would make the service stateless, passing the order as a parameter and keeping
        working data in local variables. Fields should hold only dependencies and configuration. If state
        really must follow a request, a request-scoped bean can hold it.
      hint: Count the service objects, then count the requests in progress.
      clarification: It is a Spring MVC application with default settings, on one server.
    zh:
      text: 一个 Spring 的 `@Service` 在处理请求时把当前订单存在成员变量里。测试都能通过，上线后却把不同客户的数据弄混了。为什么？你会怎么改？
      model_answer: >-
        Spring 的 Bean 默认是单例，容器里这个 service 只有一个实例。多个请求在不同线程上同时执行，读写的都是这同一个字段，一个客户的订单就覆盖了另一个的。Spring 不会替你加锁，而测试一次只跑一个请求，所以发现不了。我会把 service 改成无状态的，订单通过参数传递，中间数据放在局部变量里，成员变量只放依赖和配置。确实需要跟着请求走的状态，可以放到 request 作用域的 Bean 里。
      hint: 数一数 service 对象有几个，再数一数同时在处理的请求有几个。
      clarification: 这是默认配置的 Spring MVC 应用，只有一台服务器。
    key_points:
      - id: singleton
        weight: 3
        en:
          text: Spring beans are singletons by default, so all requests share one instance.
          also:
            - There is only one service object for everybody.
            - The default scope is singleton, one for each container.
          wrong:
            - Spring creates a new service instance for every request by default.
            - Singleton scope means that there is one instance for each thread.
          near:
            - The bean's scope is relevant here.
          explanation: A field of a singleton is in effect a global variable.
          probe: How many instances of this service exist while a hundred requests are being served?
        zh:
          text: Spring 的 Bean 默认是单例，所有请求共用一个实例。
          also:
            - 所有人用的都是同一个 service 对象。
            - 默认 scope 是 singleton，一个容器里只有一个。
          wrong:
            - Spring 默认给每个请求创建一个新的 service 实例。
            - 单例作用域的意思是每个线程一个实例。
          near:
            - 这和 Bean 的作用域有关。
          explanation: 单例的成员变量实际上就是全局变量。
          probe: 同时处理一百个请求时，这个 service 有几个实例？
      - id: threads
        weight: 2
        en:
          text: Concurrent request threads overwrite each other's value in the shared field.
          also:
            - Two requests at once change the same variable.
            - Mutable state in the bean is not thread-safe, so there is a race.
          wrong:
            - Each thread gets its own copy of an instance field, so the mix-up must be in the database.
            - Tomcat handles all requests on one thread, so they never overlap.
          near:
            - Production has a lot more going on than a test.
          explanation: Spring does not synchronise calls to a bean.
          probe: Why does it go wrong only under real traffic?
        zh:
          text: 并发的请求线程会互相覆盖共享字段里的值。
          also:
            - 两个请求同时改了同一个变量。
            - Bean 里的可变状态不是线程安全的，存在竞态。
          wrong:
            - 每个线程都有成员变量的独立副本，所以问题一定出在数据库。
            - Tomcat 用一个线程处理所有请求，请求之间不会重叠。
          near:
            - 线上的情况比测试复杂得多。
          explanation: Spring 不会对 Bean 的调用做同步。
          probe: 为什么只有在真实流量下才会出错？
      - id: stateless
        weight: 3
        en:
          text: Keep the bean stateless, with request data in parameters and local variables.
          also:
            - Pass the order into the method instead of storing it.
            - Make the service stateless, or move the data to request scope.
          wrong:
            - I would make the field static, so that each request has its own.
            - Local variables are shared between threads too, so moving the order there wouldn't help.
          near:
            - I would restructure that service a bit.
          explanation: Each call has its own locals, so nothing is shared.
          probe: Where should the current order be kept?
        zh:
          text: 让 Bean 保持无状态，请求数据放在参数和局部变量里。
          also:
            - 把订单当参数传进方法，不要存起来。
            - 把 service 做成 stateless，或者把数据放进 request 作用域。
          wrong:
            - 把字段改成 static，每个请求就有自己的一份了。
            - 局部变量也是线程共享的，把订单挪过去没有用。
          near:
            - 我会把这个 service 稍微重构一下。
          explanation: 每次调用都有自己的局部变量，不存在共享。
          probe: 当前订单应该放在哪里？
    misconceptions:
      - id: safe-by-spring
        point: threads
        en:
          text: Spring makes singleton beans thread-safe automatically.
          also:
            - The container protects a bean's fields from concurrent requests.
          challenge: What would it have to do to every method call to achieve that?
          correction: Scope decides only how many instances exist. Thread safety is up to the class.
        zh:
          text: Spring 会自动保证单例 Bean 的线程安全。
          also:
            - 容器会保护 Bean 的字段不受并发请求影响。
          challenge: 要做到这一点，它得对每次方法调用做什么？
          correction: 作用域只决定有几个实例，线程安全要靠类自己保证。
    traps:
      - id: volatile-fixes
        weight: 3
        point: threads
        en:
          text: Making the order field volatile stops requests from overwriting each other.
          also:
            - Mark it volatile and each request will read back its own order.
          fact: A volatile field is still one value shared by all requests.
          why: volatile gives visibility, not a copy for each thread.
          check: Whose order does a thread read from a volatile field?
          right: The latest writer's
          wrong: Always its own
        zh:
          text: 把订单字段设为 volatile，请求就不会互相覆盖。
          also:
            - 加个 volatile，每个请求读到的就是自己的订单了。
          fact: volatile 字段仍然是所有请求共用的一个值。
          why: volatile 保证的是可见性，不是每个线程一份。
          check: 线程从 volatile 字段读到的是谁的订单？
          right: 最后写入者的
          wrong: 总是它自己的
      - id: prototype-per-request
        weight: 2
        point: singleton
        en:
          text: A prototype bean injected into a singleton is recreated for each request.
          also:
            - I'd just mark the service prototype, and the controller gets a new one on every call.
          fact: A prototype bean injected directly into a singleton is created once for it.
          why: Fresh instances need a provider or a scoped proxy.
          check: How many instances does a singleton get from one directly injected prototype?
          right: One for its lifetime
          wrong: One for each request
        zh:
          text: 注入到单例里的 prototype Bean 每个请求都会重新创建。
          also:
            - 把 service 改成 prototype，controller 每次调用就都是新的了。
          fact: 直接注入到单例里的 prototype Bean 只会为它创建一次。
          why: 每次要新实例，得用 ObjectProvider 或作用域代理。
          check: 单例直接注入一个 prototype Bean，会得到几个实例？
          right: 始终只有一个
          wrong: 每个请求一个
      - id: threadlocal-auto-clear
        weight: 2
        point: stateless
        en:
          text: A ThreadLocal is cleared automatically when a request ends.
          also:
            - I'd keep the order in a ThreadLocal, with no clean-up needed as it goes with the request.
          fact: A ThreadLocal keeps its value on a pooled thread until it is removed.
          why: The next request on that thread can see the old order.
          check: What happens to your ThreadLocal's value when a pooled thread finishes a request?
          right: It stays set
          wrong: It is cleared
        zh:
          text: 请求结束时，ThreadLocal 会被自动清空。
          also:
            - 订单放 ThreadLocal 里就行，请求一结束就没了，不用清理。
          fact: 在线程池的线程上，ThreadLocal 的值会一直保留到被移除。
          why: 这个线程的下一个请求可能读到旧订单。
          check: 池里的线程处理完请求后，自己定义的 ThreadLocal 会怎样？
          right: 值仍然保留
          wrong: 值被自动清空
      - id: transactional-isolates
        weight: 2
        point: threads
        en:
          text: '@Transactional isolates a bean''s fields between concurrent requests.'
          also:
            - Each request has its own transaction, so it sees its own version of the field.
          fact: '@Transactional isolates only work on transactional resources such as the database.'
          why: Java fields remain shared and are not rolled back.
          check: What does transaction isolation apply to?
          right: Database data only
          wrong: Database data and fields
        zh:
          text: '@Transactional 能在并发请求之间隔离 Bean 的字段。'
          also:
            - 每个请求有自己的事务，看到的字段也是自己那一份。
          fact: '@Transactional 只隔离数据库等事务性资源上的操作。'
          why: Java 字段仍是共享的，也不会回滚。
          check: 事务隔离作用于什么？
          right: 只有数据库数据
          wrong: 数据库数据和字段
      - id: controllers-per-request
        weight: 2
        point: singleton
        en:
          text: Spring MVC controllers are created per request by default.
          also:
            - Only services are singletons, so I could safely move the field to the controller.
          fact: Spring MVC controllers are singletons by default.
          why: A field there is shared in just the same way.
          check: What is a controller's default scope?
          right: Singleton
          wrong: Request
        zh:
          text: Spring MVC 的 controller 默认每个请求创建一个。
          also:
            - 只有 service 是单例，把字段挪到 controller 就安全了。
          fact: Spring MVC 的 controller 默认也是单例。
          why: 放在那里的字段同样是共享的。
          check: controller 的默认作用域是什么？
          right: singleton
          wrong: request
      - id: synchronized-accessors
        weight: 2
        point: threads
        en:
          text: Synchronising the field's getter and setter fixes the mix-up.
          also:
            - Put synchronized on get and set, and nobody can swap the order partway through my request.
          fact: Synchronised accessors still let another request write between a set and a later get.
          why: The lock is released after each call.
          check: What can happen between a synchronised set and a later get?
          right: Another request overwrites it
          wrong: The value stays protected
        zh:
          text: 给字段的 getter 和 setter 加同步，就不会串数据。
          also:
            - get 和 set 都加 synchronized，处理到一半就没人能换掉订单。
          fact: 同步的 set 和之后的 get 之间，别的请求仍然可以写入。
          why: 每次调用结束，锁就释放了。
          check: 同步的 set 和之后的 get 之间可能发生什么？
          right: 值被别的请求覆盖
          wrong: 值一直受到保护
      - id: request-scope-async
        weight: 1
        point: stateless
        en:
          text: A request-scoped bean automatically follows work onto other threads.
          also:
            - If I hand off to @Async, that thread still sees the same request-scoped order.
          fact: A request-scoped bean is looked up through the request's own thread.
          why: Pass the data explicitly to asynchronous work.
          check: What happens by default when an @Async thread calls a request-scoped proxy?
          right: The lookup fails
          wrong: It gets the caller's bean
        zh:
          text: request 作用域的 Bean 会自动跟随任务到其他线程。
          also:
            - 交给 @Async 之后，那个线程看到的还是同一个请求里的订单。
          fact: request 作用域的 Bean 是通过请求所在的线程查找的。
          why: 异步任务需要的数据要显式传过去。
          check: '@Async 线程调用 request 作用域的代理，默认会怎样？'
          right: 查找失败并报错
          wrong: 拿到调用方的 Bean
    stretch:
      en:
        probe: Someone changes the service to prototype scope, but the singleton controller still mixes things up. Why?
        text: The prototype is injected only once, when the singleton is created, so it is still shared.
        also:
          - You need an ObjectProvider or a scoped proxy to get a new one each time.
        explanation: A prototype is created for each lookup or injection, not for each call.
      zh:
        probe: 有人把这个 service 改成了 prototype 作用域，可单例的 controller 里还是会串数据，为什么？
        text: prototype 只在创建单例时注入一次，所以仍然是共用的。
        also:
          - 要用 ObjectProvider 或作用域代理，才能每次拿到新的。
        explanation: prototype 是每次获取或注入时新建，而不是每次调用时。

  - slug: spring-mvc-request
    level: 2
    tags: [java, spring, http, style-china-internet, style-enterprise]
    en:
      text: A JSON POST arrives at a Spring MVC application. What happens between the servlet container accepting it and the JSON response going out?
      model_answer: >-
        After the servlet filters, every request goes to the DispatcherServlet, the front controller that
        coordinates the rest. It asks the handler mappings which controller method matches the path and HTTP
        method. Interceptors run before and after that handler, which suits checks and logging. A handler
        adapter then resolves the arguments and calls the method. An HTTP message converter, usually Jackson,
        turns the request body into the parameter object, and turns the return value back into JSON, so no
        view is involved. If the method throws, an exception handler can produce the error response.
      hint: Your controller is a plain method. Think about what has to be done for it.
      clarification: The controller is a `@RestController` on the servlet stack, not WebFlux.
    zh:
      text: 一个 JSON 的 POST 请求到达 Spring MVC 应用，从 Servlet 容器接收到返回 JSON 响应，中间发生了什么？
      model_answer: >-
        经过 Servlet 过滤器之后，所有请求都交给前端控制器 DispatcherServlet 统一调度。它通过 HandlerMapping，按路径和请求方法找到对应的 controller 方法。拦截器在处理器前后执行，适合做校验和日志。接着 HandlerAdapter 解析参数并调用方法。消息转换器（通常是 Jackson）把请求体转成参数对象，再把返回值写成 JSON，所以不经过视图。如果方法抛了异常，就由异常处理器生成错误响应。
      hint: controller 只是个普通方法，想想别人得替它做哪些事。
      clarification: controller 是 Servlet 栈上的 `@RestController`，不是 WebFlux。
    key_points:
      - id: dispatcher
        weight: 3
        en:
          text: The DispatcherServlet receives every request and coordinates its handling.
          also:
            - One central servlet takes all requests and hands them on.
            - It enters through the front controller.
          wrong:
            - Each controller is its own servlet, which Tomcat calls directly.
            - The DispatcherServlet comes in only after the controller, to send the response.
          near:
            - Spring MVC is built on the servlet API.
          explanation: One entry point gives every controller the same processing.
          probe: Your controllers are not servlets. What does the container call?
        zh:
          text: DispatcherServlet 接收所有请求并统一调度。
          also:
            - 有一个中央的 Servlet 接收请求再分发。
            - 请求先进入前端控制器。
          wrong:
            - 每个 controller 都是一个 Servlet，由 Tomcat 直接调用。
            - DispatcherServlet 在 controller 之后才介入，只负责发响应。
          near:
            - Spring MVC 建立在 Servlet API 之上。
          explanation: 统一的入口让所有 controller 得到一致的处理。
          probe: 你的 controller 并不是 Servlet，那容器调用的是谁？
      - id: mapping
        weight: 3
        en:
          text: A handler mapping finds the controller method from the path and HTTP method.
          also:
            - It matches the URL to the right method.
            - HandlerMapping looks up the RequestMapping, and HandlerAdapter invokes it.
          wrong:
            - The view resolver picks the controller method for the URL.
            - Handler mapping looks only at the path, so GET and POST can't go to different methods.
          near:
            - The request has to get to the right place.
          explanation: The routes are collected from annotations at start-up.
          probe: Out of hundreds of controller methods, how is the right one chosen?
        zh:
          text: 处理器映射根据路径和请求方法找到 controller 方法。
          also:
            - 按 URL 匹配到对应的方法。
            - HandlerMapping 查找 RequestMapping，再由 HandlerAdapter 调用。
          wrong:
            - 根据 URL 选出 controller 方法的是视图解析器。
            - 处理器映射只看路径，GET 和 POST 没法交给不同的方法。
          near:
            - 请求得被送到正确的地方。
          explanation: 路由是启动时从注解里收集的。
          probe: 几百个 controller 方法里，正确的那个是怎么选出来的？
      - id: converters
        weight: 2
        en:
          text: Message converters turn the JSON body into an object and the return value into JSON.
          also:
            - Jackson reads the request and writes the response.
            - HttpMessageConverter handles RequestBody and ResponseBody.
          wrong:
            - Tomcat parses the JSON into our parameter object before Spring sees it.
            - Spring produces the JSON by calling toString on the returned object.
          near:
            - The data changes form along the way.
          explanation: The converter is chosen by the Java type and the media type.
          probe: The wire carries bytes, but your method takes and returns objects. What bridges the two?
        zh:
          text: 消息转换器把 JSON 请求体转成对象，把返回值转成 JSON。
          also:
            - 由 Jackson 做序列化和反序列化。
            - HttpMessageConverter 负责 RequestBody 和 ResponseBody。
          wrong:
            - Tomcat 先把 JSON 解析成参数对象，再交给 Spring。
            - Spring 是调用返回对象的 toString 来生成 JSON 的。
          near:
            - 数据在途中会变换形式。
          explanation: 用哪个转换器，由 Java 类型和媒体类型决定。
          probe: 网络上传的是字节，你的方法收发的却是对象，中间靠什么衔接？
      - id: hooks
        weight: 1
        en:
          text: Filters run before the DispatcherServlet, and interceptors run around the controller.
          also:
            - The request passes through filters and then interceptors.
            - The filter chain comes first, then preHandle and postHandle.
          wrong:
            - Interceptors run first, and then the filters run just before the controller.
            - Filters are called by the DispatcherServlet once it has chosen the handler.
          near:
            - There are places to plug in shared logic.
          explanation: Filters see raw requests, while interceptors know the chosen handler.
          probe: Where could you check a login for every request, and in what order do those places run?
        zh:
          text: 过滤器在 DispatcherServlet 之前执行，拦截器在 controller 前后执行。
          also:
            - 请求先过过滤器，再过拦截器。
            - 先走 Filter 链，再走 Interceptor 的 preHandle 和 postHandle。
          wrong:
            - 先执行拦截器，过滤器在进 controller 之前才执行。
            - 过滤器是 DispatcherServlet 选好处理器之后调用的。
          near:
            - 有一些地方可以插入公共逻辑。
          explanation: 过滤器面对原始请求，拦截器则知道选中了哪个处理器。
          probe: 想对每个请求做登录校验，可以放在哪些地方？它们的先后顺序是什么？
    misconceptions:
      - id: view-resolver
        point: converters
        en:
          text: A RestController's return value goes through a view resolver to become JSON.
          also:
            - The ViewResolver renders the JSON response.
          challenge: Which view would be looked up when the method returns an `Order`?
          correction: With `@ResponseBody`, a message converter writes the response and no view is resolved.
        zh:
          text: RestController 的返回值要经过视图解析器才变成 JSON。
          also:
            - JSON 响应是 ViewResolver 渲染的。
          challenge: 方法返回一个 `Order` 时，要查找的是哪个视图？
          correction: 有 `@ResponseBody` 时由消息转换器直接写响应，不解析视图。
    traps:
      - id: advice-catches-filters
        weight: 2
        point: hooks
        en:
          text: '@ControllerAdvice handles exceptions thrown in servlet filters.'
          also:
            - If my auth filter throws, the global exception handler turns it into JSON as usual.
          fact: '@ControllerAdvice handles exceptions raised within the DispatcherServlet.'
          why: Filters run outside it and need their own handling.
          check: Where does an exception thrown in a filter go by default?
          right: To the container's error handling
          wrong: To the controller advice
        zh:
          text: '@ControllerAdvice 能处理 Servlet 过滤器里抛出的异常。'
          also:
            - 鉴权过滤器抛异常，全局异常处理器照样会把它转成 JSON。
          fact: '@ControllerAdvice 处理的是 DispatcherServlet 内部的异常。'
          why: 过滤器在它外面执行，需要另行处理。
          check: 过滤器抛出的异常默认交给谁？
          right: 容器的错误处理
          wrong: 全局异常处理器
      - id: posthandle-on-error
        weight: 1
        point: hooks
        en:
          text: An interceptor's postHandle runs even when the controller throws.
          also:
            - I clean up in postHandle, since it's called whether the method succeeds or fails.
          fact: An interceptor's postHandle is skipped when the controller throws.
          why: Clean-up belongs in afterCompletion.
          check: Which interceptor callback still runs after the controller throws?
          right: afterCompletion
          wrong: postHandle
        zh:
          text: controller 抛异常时，拦截器的 postHandle 仍会执行。
          also:
            - 清理放在 postHandle 里，不管成功失败它都会被调用。
          fact: controller 抛异常时，拦截器的 postHandle 会被跳过。
          why: 清理应该放在 afterCompletion 里。
          check: controller 抛异常后，拦截器的哪个回调仍会执行？
          right: afterCompletion
          wrong: postHandle
      - id: mapping-invokes
        weight: 1
        point: mapping
        en:
          text: The handler mapping invokes the controller method.
          also:
            - HandlerMapping finds the method, binds the arguments and calls it.
          fact: The handler adapter invokes the controller method.
          why: The mapping only finds the handler and its interceptors.
          check: Which component calls the controller method?
          right: The handler adapter
          wrong: The handler mapping
        zh:
          text: controller 方法是由处理器映射调用的。
          also:
            - HandlerMapping 找到方法，绑定好参数就直接调用。
          fact: controller 方法是由处理器适配器调用的。
          why: 映射只负责找到处理器和它的拦截器。
          check: 哪个组件调用 controller 方法？
          right: HandlerAdapter
          wrong: HandlerMapping
      - id: requestparam-json
        weight: 2
        point: converters
        en:
          text: '@RequestParam binds fields from a JSON body.'
          also:
            - I put @RequestParam on the argument and Spring pulls it out of the posted JSON.
          fact: '@RequestBody binds a JSON body.'
          why: '@RequestParam reads query parameters and form fields.'
          check: Which annotation reads a JSON request body?
          right: '@RequestBody'
          wrong: '@RequestParam'
        zh:
          text: '@RequestParam 能绑定 JSON 请求体里的字段。'
          also:
            - 参数上加 @RequestParam，Spring 就会从提交的 JSON 里取值。
          fact: 绑定 JSON 请求体要用 @RequestBody。
          why: '@RequestParam 读的是查询参数和表单字段。'
          check: 读取 JSON 请求体用哪个注解？
          right: '@RequestBody'
          wrong: '@RequestParam'
      - id: accept-picks-reader
        weight: 1
        point: converters
        en:
          text: The Accept header selects the converter that reads the request body.
          also:
            - Spring looks at Accept to decide how to parse what was posted.
          fact: The Content-Type header selects the converter that reads the request body.
          why: Accept is used to choose the response's format.
          check: Which header decides how the request body is parsed?
          right: Content-Type
          wrong: Accept
        zh:
          text: 读取请求体用哪个转换器，由 Accept 头决定。
          also:
            - Spring 看 Accept 来决定怎么解析提交的内容。
          fact: 读取请求体用哪个转换器，由 Content-Type 头决定。
          why: Accept 用来选择响应的格式。
          check: 哪个请求头决定请求体怎么解析？
          right: Content-Type
          wrong: Accept
      - id: security-is-interceptor
        weight: 1
        point: hooks
        en:
          text: Spring Security authenticates web requests in an MVC interceptor.
          also:
            - The DispatcherServlet picks the handler first, and then Spring Security checks the login.
          fact: Spring Security authenticates web requests in servlet filters.
          why: It can reject a request before the DispatcherServlet sees it.
          check: Where does Spring Security authenticate a web request?
          right: In the filter chain
          wrong: In an MVC interceptor
        zh:
          text: Spring Security 在 MVC 拦截器里认证 Web 请求。
          also:
            - DispatcherServlet 先选好处理器，Spring Security 再检查登录。
          fact: Spring Security 在 Servlet 过滤器里认证 Web 请求。
          why: 请求到达 DispatcherServlet 之前就可能被它拒绝。
          check: Spring Security 在哪里认证 Web 请求？
          right: 过滤器链里
          wrong: MVC 拦截器里
      - id: body-before-prehandle
        weight: 1
        point: converters
        en:
          text: The JSON body is converted before interceptors' preHandle runs.
          also:
            - By the time preHandle is called, Jackson has already built the parameter object.
          fact: The JSON body is converted after interceptors' preHandle runs.
          why: Arguments are resolved just before the controller method is called.
          check: When is a @RequestBody argument deserialised?
          right: After preHandle
          wrong: Before preHandle
        zh:
          text: JSON 请求体在拦截器的 preHandle 之前就转换好了。
          also:
            - 调到 preHandle 时，Jackson 已经把参数对象建好了。
          fact: JSON 请求体在拦截器的 preHandle 之后才转换。
          why: 参数是在即将调用 controller 方法时解析的。
          check: '@RequestBody 参数什么时候反序列化？'
          right: preHandle 之后
          wrong: preHandle 之前
    stretch:
      en:
        probe: Why does your `@ControllerAdvice` not catch an exception thrown by an authentication filter?
        text: Filters run outside the DispatcherServlet, so its exception handlers never see the exception.
        also:
          - The request had not reached Spring MVC yet.
        explanation: The filter must write the response itself or delegate to a resolver.
      zh:
        probe: 认证过滤器里抛出的异常，为什么 `@ControllerAdvice` 捕获不到？
        text: 过滤器在 DispatcherServlet 之外执行，它的异常处理器看不到这个异常。
        also:
          - 请求还没进入 Spring MVC。
        explanation: 过滤器得自己写响应，或者显式交给异常解析器。

  - slug: spring-transaction-not-applied
    level: 3
    tags: [java, spring, transactions, style-china-internet, style-big-tech, style-enterprise]
    en:
      text: A method is marked `@Transactional`, it fails halfway, and its first writes are still in the database. How does the annotation work, and which causes would you check?
      model_answer: >-
        The annotation works through an AOP proxy around the bean, which begins a transaction before the call
        and commits or rolls back afterwards. So my first check is self-invocation: a call from the same class
        goes through `this` and bypasses the proxy. Second, by default only RuntimeException and Error cause a
        rollback, so a checked exception commits unless I set `rollbackFor`. Third, if the method catches the
        exception and does not rethrow it, the proxy sees success. I would also check for private methods, and
        for work on another thread, since the transaction is bound to the calling one.
      hint: An annotation is only metadata. Who acts on it, and what can they see?
      clarification: Assume Spring's default settings and a database that supports transactions.
    zh:
      text: 一个方法加了 `@Transactional`，执行到一半失败了，前面写入的数据却还留在库里。这个注解是怎么生效的？你会排查哪些原因？
      model_answer: >-
        这个注解靠 AOP 代理生效，代理在调用前开启事务，结束后提交或回滚。所以我先查自调用，同一个类里的调用走的是 `this`，绕过了代理。第二，默认只有 RuntimeException 和 Error 才回滚，抛受检异常会照常提交，除非配置 `rollbackFor`。第三，方法里把异常捕获了又没有再抛，代理就以为执行成功了。另外还要看方法是不是 private，有没有把操作放到别的线程里，因为事务是绑定在当前线程上的。
      hint: 注解只是元数据，是谁在根据它做事？它又能看到什么？
      clarification: 假设是 Spring 的默认配置，数据库本身支持事务。
    key_points:
      - id: proxy
        weight: 3
        en:
          text: A proxy around the bean starts the transaction and commits or rolls it back.
          also:
            - Spring wraps the object and adds begin and commit around the call.
            - It is AOP, with a JDK or CGLIB proxy and a transaction interceptor.
          wrong:
            - The Java compiler inserts begin and commit into any method with the annotation.
            - The database reads the annotation and starts the transaction itself.
          near:
            - Spring does some work behind the scenes here.
          explanation: Only calls that pass through the proxy get a transaction.
          probe: Your method contains no begin or commit. What runs them?
        zh:
          text: 由包在 Bean 外面的代理开启事务，并负责提交或回滚。
          also:
            - Spring 把对象包了一层，在调用前后加上开启和提交。
            - 基于 AOP，用 JDK 动态代理或 CGLIB 加事务拦截器。
          wrong:
            - Java 编译器会给带这个注解的方法插入开启和提交事务的代码。
            - 数据库会读取这个注解，自己开启事务。
          near:
            - Spring 在背后做了一些事。
          explanation: 只有经过代理的调用才有事务。
          probe: 你的方法里没有任何开启或提交的代码，这些是谁执行的？
      - id: self-call
        weight: 3
        en:
          text: A call from within the same class bypasses the proxy, so no transaction starts.
          also:
            - Calling your own method directly skips the annotation.
            - Self-invocation through this is not intercepted.
          wrong:
            - A call through this still goes through the proxy, as long as the method is public.
            - It is calls from other beans that bypass the proxy, while calls within the class are intercepted.
          near:
            - I would look at how the method gets called.
          explanation: Move the method to another bean, or use a TransactionTemplate.
          probe: It works when a controller calls it, but not when a neighbouring method does. Why?
        zh:
          text: 同一个类内部的调用会绕过代理，事务不会开启。
          also:
            - 自己调自己的方法，注解就失效了。
            - 通过 this 自调用不会被 AOP 拦截。
          wrong:
            - 只要方法是 public 的，通过 this 调用也会走代理。
            - 绕过代理的是其他 Bean 的调用，类内部的调用会被拦截。
          near:
            - 我会看看这个方法是怎么被调用的。
          explanation: 可以把方法移到另一个 Bean，或者改用 TransactionTemplate。
          probe: controller 调用它时正常，旁边的方法调用它时就不行，为什么？
      - id: checked
        weight: 2
        en:
          text: By default, checked exceptions do not trigger a rollback.
          also:
            - Only runtime exceptions and errors roll back.
            - Set rollbackFor to cover checked exceptions.
          wrong:
            - By default, checked exceptions roll back and runtime exceptions commit.
            - An IOException rolls back by default, because it's a runtime exception.
          near:
            - The kind of exception can make a difference.
          explanation: Spring treats a checked exception as an outcome that the caller expects.
          probe: The method ends with an `IOException`. What happens to the transaction?
        zh:
          text: 默认情况下，受检异常不会触发回滚。
          also:
            - 只有运行时异常和 Error 才回滚。
            - 要配置 rollbackFor 才能覆盖 checked 异常。
          wrong:
            - 默认是受检异常回滚，运行时异常提交。
            - IOException 默认会回滚，因为它是运行时异常。
          near:
            - 异常的类型可能有影响。
          explanation: Spring 把受检异常视为调用方预期之内的结果。
          probe: 方法最后抛出的是 `IOException`，事务会怎样？
      - id: swallowed
        weight: 2
        en:
          text: An exception caught inside the method never reaches the proxy, so it commits.
          also:
            - A try-catch swallowed the error.
            - Rethrow it or call setRollbackOnly.
          wrong:
            - The proxy notices any exception thrown inside the method, even one that the method catches.
            - Catching the exception and returning false tells Spring to roll back.
          near:
            - I would read through the error handling.
          explanation: The proxy judges only by how the method exits.
          probe: The failure is in the log, and the method returned normally. What does Spring conclude?
        zh:
          text: 在方法内被捕获的异常到不了代理，事务就会提交。
          also:
            - 异常被 try-catch 吞掉了。
            - 要重新抛出，或者调用 setRollbackOnly。
          wrong:
            - 方法里抛过的异常代理都能感知，被捕获的也一样。
            - 捕获异常后返回 false，Spring 就会回滚。
          near:
            - 我会把异常处理的代码看一遍。
          explanation: 代理只根据方法如何退出来做判断。
          probe: 日志里记下了这次失败，方法却正常返回了，Spring 会怎么认为？
    misconceptions:
      - id: any-exception
        point: checked
        en:
          text: By default Spring rolls back on every kind of exception.
          also:
            - Any exception that is thrown undoes the transaction.
          challenge: Then what is the annotation's `rollbackFor` attribute for?
          correction: The default covers only RuntimeException and Error.
        zh:
          text: Spring 默认对所有异常都会回滚。
          also:
            - 只要抛异常，事务就会撤销。
          challenge: 那注解上的 `rollbackFor` 属性是做什么用的？
          correction: 默认只对 RuntimeException 和 Error 回滚。
    traps:
      - id: error-commits
        weight: 1
        point: checked
        en:
          text: By default, an Error does not roll back a Spring transaction.
          also:
            - Only RuntimeException triggers it, so something like a StackOverflowError commits.
          fact: By default, both Error and RuntimeException roll back a Spring transaction.
          why: Checked exceptions are the ones that commit.
          check: What does Spring do by default when an Error is thrown?
          right: Rolls back
          wrong: Commits
        zh:
          text: 默认情况下，Error 不会让 Spring 事务回滚。
          also:
            - 只有 RuntimeException 才回滚，StackOverflowError 这种是会提交的。
          fact: 默认情况下，Error 和 RuntimeException 都会让 Spring 事务回滚。
          why: 会提交的是受检异常。
          check: 抛出 Error 时，Spring 默认怎么做？
          right: 回滚事务
          wrong: 提交事务
      - id: cglib-fixes-self-call
        weight: 2
        point: self-call
        en:
          text: Switching to CGLIB proxies makes self-invocation transactional.
          also:
            - The this problem is only with JDK proxies; a subclass proxy intercepts internal calls too.
          fact: Self-invocation bypasses both JDK and CGLIB proxies in Spring.
          why: The proxy delegates to a separate target, where this is the raw object.
          check: Which Spring proxy types does a call through this bypass?
          right: Both JDK and CGLIB
          wrong: Only JDK proxies
        zh:
          text: 换成 CGLIB 代理，自调用的事务就能生效。
          also:
            - this 调用的问题只有 JDK 代理才有，子类代理能拦到内部调用。
          fact: 在 Spring 里，自调用会绕过 JDK 和 CGLIB 两种代理。
          why: 代理把调用转给目标对象，那里的 this 是原始对象。
          check: 通过 this 调用会绕过 Spring 的哪种代理？
          right: JDK 和 CGLIB 都绕过
          wrong: 只绕过 JDK 代理
      - id: private-works
        weight: 2
        point: proxy
        en:
          text: '@Transactional works on private methods with Spring''s proxies.'
          also:
            - CGLIB subclasses the bean, so it can wrap a private method as well.
          fact: '@Transactional on a private method is ignored by Spring''s proxies.'
          why: A subclass cannot override a private method.
          check: What does a Spring proxy do with @Transactional on a private method?
          right: Ignores it
          wrong: Applies it
        zh:
          text: 使用 Spring 代理时，private 方法上的 @Transactional 也生效。
          also:
            - CGLIB 是生成子类的，私有方法也能包住。
          fact: Spring 代理会忽略 private 方法上的 @Transactional。
          why: 子类无法重写私有方法。
          check: Spring 代理怎么对待 private 方法上的 @Transactional？
          right: 直接忽略
          wrong: 正常生效
      - id: threads-inherit
        weight: 2
        point: proxy
        en:
          text: Work started on another thread joins the caller's Spring transaction.
          also:
            - If I run part of it with @Async or a pool, those writes roll back with mine.
          fact: Work started on another thread runs outside the caller's Spring transaction.
          why: The transaction's connection is bound to the original thread.
          check: What happens to another thread's committed writes when the caller rolls back?
          right: They remain
          wrong: They are undone
        zh:
          text: 在其他线程里执行的操作会加入调用方的 Spring 事务。
          also:
            - 一部分用 @Async 或线程池去跑，那些写入也会跟着我回滚。
          fact: 在其他线程里执行的操作不属于调用方的 Spring 事务。
          why: 事务的连接绑定在原来的线程上。
          check: 调用方回滚时，其他线程的写入会怎样？
          right: 仍然保留
          wrong: 一起撤销
      - id: self-call-leaves-outer
        weight: 2
        point: self-call
        en:
          text: A self-invoked method runs outside a transaction even when its caller has one.
          also:
            - The outer method is transactional, but anything it calls through this escapes and won't roll back.
          fact: A self-invoked method runs inside its caller's existing transaction.
          why: Only its own annotation is ignored.
          check: What happens to a self-invoked helper's writes when its transactional caller rolls back?
          right: They roll back too
          wrong: They stay committed
        zh:
          text: 即使调用方有事务，自调用的方法也在事务之外执行。
          also:
            - 外层方法有事务，但它用 this 调的方法会脱离事务，不会回滚。
          fact: 自调用的方法会在调用方已有的事务里执行。
          why: 被忽略的只是它自己的注解。
          check: 带事务的调用方回滚时，自调用方法的写入会怎样？
          right: 一起回滚
          wrong: 保持已提交
      - id: rollbackfor-caught
        weight: 2
        point: swallowed
        en:
          text: rollbackFor makes exceptions caught inside the method cause a rollback.
          also:
            - With rollbackFor set to Exception, it rolls back even if I catch and only log it.
          fact: rollbackFor applies only to exceptions that leave the method.
          why: After catching one, rethrow it or call setRollbackOnly.
          check: Which exceptions does rollbackFor act on?
          right: Those leaving the method
          wrong: Those caught inside too
        zh:
          text: 配了 rollbackFor，方法内被捕获的异常也会触发回滚。
          also:
            - rollbackFor 设成 Exception，我 catch 住只打日志也会回滚。
          fact: rollbackFor 只对抛出方法之外的异常起作用。
          why: 捕获之后要重新抛出，或者调用 setRollbackOnly。
          check: rollbackFor 对哪些异常起作用？
          right: 抛出方法的异常
          wrong: 内部捕获的也算
      - id: myisam-rolls-back
        weight: 1
        en:
          text: '@Transactional can roll back writes to MyISAM tables.'
          also:
            - Spring does the undoing itself, so the storage engine doesn't matter.
          fact: Writes to MyISAM tables stay in place after a rollback.
          why: Spring only asks the database to roll back, which needs an engine such as InnoDB.
          check: What actually undoes the writes in a rollback?
          right: The database engine
          wrong: The Spring proxy
        zh:
          text: '@Transactional 能回滚对 MyISAM 表的写入。'
          also:
            - 撤销是 Spring 自己做的，用什么存储引擎都一样。
          fact: 对 MyISAM 表的写入在回滚后仍然保留。
          why: Spring 只是让数据库回滚，需要 InnoDB 这类引擎支持。
          check: 回滚时真正撤销写入的是谁？
          right: 数据库引擎
          wrong: Spring 代理
    stretch:
      en:
        probe: Why can a `final` method on such a bean see its injected fields as null?
        text: A CGLIB proxy is a subclass and cannot override it, so it runs on the proxy, whose fields are empty.
        also:
          - The call is not delegated to the target object.
        explanation: The dependencies were injected into the target, not into the proxy.
      zh:
        probe: 这样的 Bean 上如果有一个 `final` 方法，它为什么可能看到注入的字段全是 null？
        text: CGLIB 代理是子类，无法重写它，于是方法在字段为空的代理对象上执行。
        also:
          - 调用没有被转发给目标对象。
        explanation: 依赖注入到的是目标对象，而不是代理。

  - slug: spring-auto-configuration
    level: 3
    tags: [java, spring, spring-boot, style-china-internet, style-enterprise, style-startup]
    en:
      text: You add a starter and a few properties to a Spring Boot application, and a working `DataSource` appears. How does that happen, and how does Boot know to step aside when you define your own?
      model_answer: >-
        The starter mainly brings dependencies onto the classpath, such as the JDBC support and a connection
        pool. `@EnableAutoConfiguration`, which is part of `@SpringBootApplication`, loads the configuration
        classes that jars list in their `AutoConfiguration.imports` file, or in `spring.factories` before Boot
        2.7. Each is guarded by conditions, such as a class being present or a property being set, so only the
        relevant ones apply, and they bind my properties. They are processed after my own configuration and
        use `@ConditionalOnMissingBean`, so when I define a DataSource the default is skipped.
      hint: Somebody wrote that bean definition. How is it found, and why is it not always active?
      clarification: Assume Spring Boot 3. I am asking about the mechanism, not about connection pools.
    zh:
      text: 在 Spring Boot 应用里加一个 starter、写几行配置，就有了一个可用的 `DataSource`。这是怎么做到的？你自己定义了一个之后，Boot 又怎么知道要让位？
      model_answer: >-
        starter 主要是把依赖带到 classpath 上，比如 JDBC 支持和连接池。`@SpringBootApplication` 里包含的 `@EnableAutoConfiguration` 会加载各个 jar 在 `AutoConfiguration.imports` 文件里列出的配置类，Boot 2.7 之前用的是 `spring.factories`。每个配置类都带有条件，比如某个类存在、某个属性已设置，满足了才生效，并绑定我写的配置。它们在我自己的配置之后处理，而且加了 `@ConditionalOnMissingBean`，所以我定义了 DataSource，默认的就会被跳过。
      hint: 这个 Bean 的定义总是有人写过的。它是怎么被找到的？为什么不是一直生效？
      clarification: 以 Spring Boot 3 为准，问的是机制，不是连接池。
    key_points:
      - id: discovery
        weight: 3
        en:
          text: Boot loads the auto-configuration classes that jars list in a file under META-INF.
          also:
            - Libraries ship ready-made configuration, which Boot finds from a list.
            - EnableAutoConfiguration reads AutoConfiguration.imports, formerly spring.factories.
          wrong:
            - Boot finds its auto-configuration classes from a list that I write in application.properties.
            - Maven generates the DataSource configuration code when it downloads the starter.
          near:
            - Boot comes with a lot of ready-made configuration.
          explanation: An explicit list avoids scanning every jar.
          probe: The configuration class is outside your packages. How does Boot find it?
        zh:
          text: Boot 会加载各个 jar 在 META-INF 下的文件里列出的自动配置类。
          also:
            - 库里自带写好的配置，Boot 按清单去找。
            - EnableAutoConfiguration 读取 AutoConfiguration.imports，以前是 spring.factories。
          wrong:
            - Boot 是根据我在 application.properties 里写的列表找到自动配置类的。
            - Maven 下载 starter 时会生成 DataSource 的配置代码。
          near:
            - Boot 自带了很多现成的配置。
          explanation: 有了明确的清单，就不必扫描所有 jar。
          probe: 那个配置类不在你的包下面，Boot 是怎么找到它的？
      - id: conditions
        weight: 3
        en:
          text: Conditions on the classpath and properties decide which auto-configurations apply.
          also:
            - It switches on only if the library that the starter brings is there.
            - ConditionalOnClass and ConditionalOnProperty guard each configuration.
          wrong:
            - Every listed auto-configuration is applied, and the unused beans are deleted afterwards.
            - '@ConditionalOnClass applies a configuration when the named class is missing.'
          near:
            - Different applications end up with different beans.
          explanation: That is why adding a dependency changes behaviour.
          probe: Boot knows how to set up dozens of technologies. Why do you get only the ones that you use?
        zh:
          text: 根据 classpath 和配置属性上的条件，决定哪些自动配置生效。
          also:
            - starter 带来的库存在，它才会开启。
            - 靠 ConditionalOnClass、ConditionalOnProperty 做条件装配。
          wrong:
            - 列出的自动配置全部都会生效，用不到的 Bean 之后再删掉。
            - '@ConditionalOnClass 是指定的类不存在时才生效。'
          near:
            - 不同的应用最终得到的 Bean 不一样。
          explanation: 所以加一个依赖就能改变应用的行为。
          probe: Boot 会配置几十种技术，为什么你只得到了自己用到的那些？
      - id: back-off
        weight: 2
        en:
          text: A default bean is created only if you have not defined one yourself.
          also:
            - Your own bean wins, and the default is skipped.
            - ConditionalOnMissingBean makes the auto-configuration back off.
          wrong:
            - Boot creates its DataSource anyway, and mine overwrites it afterwards.
            - Boot steps aside only if I mark my DataSource as @Primary.
          near:
            - You can customise what Boot gives you.
          explanation: Auto-configuration is processed last, so it can see your definitions.
          probe: You declare a `DataSource` yourself. Why do you not end up with two?
        zh:
          text: 只有你自己没有定义时，才会创建默认的 Bean。
          also:
            - 自己写的优先，默认的就跳过了。
            - ConditionalOnMissingBean 让自动配置退让。
          wrong:
            - Boot 照样创建它的 DataSource，之后再被我的覆盖。
            - 只有给我的 DataSource 加上 @Primary，Boot 才会让位。
          near:
            - Boot 给的东西是可以定制的。
          explanation: 自动配置最后才处理，所以能看到你的定义。
          probe: 你自己声明了一个 `DataSource`，为什么最后不会有两个？
    misconceptions:
      - id: scans-everything
        point: discovery
        en:
          text: Boot component-scans every jar on the classpath to find these beans.
          also:
            - ComponentScan picks up the starter's classes.
          challenge: Which packages does the scan cover by default?
          correction: By default, component scanning covers only the main class's package and those below it. Auto-configurations are imported from a list.
        zh:
          text: Boot 会对 classpath 上所有 jar 做组件扫描来找到这些 Bean。
          also:
            - starter 里的类是被 ComponentScan 扫到的。
          challenge: 组件扫描默认覆盖哪些包？
          correction: 组件扫描默认只覆盖启动类所在的包及其子包，自动配置类是按清单导入的。
    traps:
      - id: boot3-factories
        weight: 2
        point: discovery
        en:
          text: Spring Boot 3 loads auto-configuration classes from spring.factories.
          also:
            - On Boot 3, you register an auto-configuration under the EnableAutoConfiguration key in spring.factories.
          fact: Spring Boot 3 loads auto-configuration classes from the AutoConfiguration.imports file.
          why: That file arrived in 2.7, and 3.0 dropped the old registration.
          check: Where does Boot 3 find auto-configuration classes listed?
          right: In AutoConfiguration.imports
          wrong: In spring.factories
        zh:
          text: Spring Boot 3 从 spring.factories 加载自动配置类。
          also:
            - Boot 3 里，自动配置是写在 spring.factories 的 EnableAutoConfiguration 下面的。
          fact: Spring Boot 3 从 AutoConfiguration.imports 文件加载自动配置类。
          why: 这个文件是 2.7 引入的，3.0 去掉了旧的注册方式。
          check: Boot 3 从哪个文件读取自动配置类的列表？
          right: AutoConfiguration.imports
          wrong: spring.factories
      - id: auto-config-first
        weight: 2
        point: back-off
        en:
          text: Auto-configuration is processed before the application's own configuration.
          also:
            - Boot registers its defaults first and only then reads my @Configuration classes.
          fact: Auto-configuration is processed after the application's own configuration.
          why: That lets its conditions see the beans you defined.
          check: Whose bean definitions are registered first?
          right: The application's own
          wrong: Boot's auto-configured ones
        zh:
          text: 自动配置先于应用自己的配置被处理。
          also:
            - Boot 先注册默认的 Bean，然后才读我的 @Configuration。
          fact: 自动配置在应用自己的配置之后才处理。
          why: 这样条件判断才能看到你定义的 Bean。
          check: 谁的 Bean 定义先注册？
          right: 应用自己的
          wrong: 自动配置的
      - id: backoff-by-name
        weight: 2
        point: back-off
        en:
          text: Boot's DataSource backs off only if my bean has the same name.
          also:
            - I have to call mine dataSource, or Boot won't notice it and creates a second.
          fact: Boot's DataSource backs off when any bean of that type exists.
          why: The condition matches on type.
          check: How does Boot recognise your own DataSource bean?
          right: By its type
          wrong: By its name
        zh:
          text: 只有我的 Bean 同名，Boot 的 DataSource 才会让位。
          also:
            - 我的 Bean 必须叫 dataSource，不然 Boot 发现不了，会再建一个。
          fact: 只要存在这个类型的 Bean，Boot 的 DataSource 就会让位。
          why: 这个条件是按类型匹配的。
          check: Boot 怎么识别你自己的 DataSource？
          right: 按类型
          wrong: 按名称
      - id: starter-holds-logic
        weight: 1
        point: discovery
        en:
          text: Boot's official JDBC starter jar contains the auto-configuration classes.
          also:
            - The DataSource setup code lives right inside the spring-boot-starter-jdbc jar.
          fact: Boot's official JDBC starter is essentially a list of dependencies.
          why: The auto-configuration classes are in other jars that it pulls in.
          check: What does an official starter itself mainly contain?
          right: Dependency declarations
          wrong: Configuration classes
        zh:
          text: Boot 官方的 JDBC starter 的 jar 里就包含自动配置类。
          also:
            - 创建 DataSource 的代码就在 spring-boot-starter-jdbc 这个 jar 里。
          fact: Boot 官方的 JDBC starter 本质上只是一份依赖列表。
          why: 自动配置类在它引入的其他 jar 里。
          check: 官方的 starter 本身主要包含什么？
          right: 依赖声明
          wrong: 配置类
      - id: default-pool
        weight: 1
        point: conditions
        en:
          text: Tomcat JDBC is the default connection pool in Spring Boot 2 and later.
          also:
            - With the JDBC starter on a current Boot you get Tomcat's pool out of the box.
          fact: HikariCP is the default connection pool in Spring Boot 2 and later.
          why: The JDBC starter brings it in, and Boot prefers it.
          check: Which pool does Boot 2 or later use by default?
          right: HikariCP
          wrong: Tomcat JDBC
        zh:
          text: Spring Boot 2 起默认的连接池是 Tomcat JDBC。
          also:
            - 现在的 Boot 加上 JDBC starter，默认用的就是 Tomcat 的连接池。
          fact: Spring Boot 2 起默认的连接池是 HikariCP。
          why: JDBC starter 会引入它，Boot 也优先选它。
          check: Boot 2 起默认使用哪个连接池？
          right: HikariCP
          wrong: Tomcat JDBC
      - id: conditions-each-request
        weight: 1
        point: conditions
        en:
          text: Auto-configuration conditions are re-evaluated while the application runs.
          also:
            - Change the property on a live app, and the conditional bean appears or vanishes by itself.
          fact: Auto-configuration conditions are evaluated when the application context starts.
          why: A later change needs a restart to add or remove beans.
          check: When is @ConditionalOnProperty evaluated?
          right: As the context starts
          wrong: Whenever the property changes
        zh:
          text: 应用运行期间，自动配置的条件会被重新判断。
          also:
            - 线上改一下配置，带条件的 Bean 就会自己出现或消失。
          fact: 自动配置的条件在应用上下文启动时判断。
          why: 之后再改，要重启才能增减 Bean。
          check: '@ConditionalOnProperty 什么时候判断？'
          right: 上下文启动时
          wrong: 每次配置变化时
      - id: own-bean-gets-properties
        weight: 2
        point: back-off
        en:
          text: Boot automatically applies spring.datasource properties to a DataSource that I define.
          also:
            - I just return a new HikariDataSource from my @Bean, and Boot fills in the URL and password.
          fact: A DataSource that you define gets its properties only if you bind them.
          why: Boot's own binding backs off together with its bean.
          check: Who applies the URL to a DataSource from your own @Bean method?
          right: Your own configuration
          wrong: Boot's auto-configuration
        zh:
          text: Boot 会自动把 spring.datasource 配置应用到我定义的 DataSource。
          also:
            - '@Bean 里直接 new 一个 HikariDataSource，URL 和密码 Boot 会帮我填。'
          fact: 自己定义的 DataSource 要自己绑定配置。
          why: Boot 的属性绑定会和它的默认 Bean 一起让位。
          check: 自己用 @Bean 定义的 DataSource，URL 由谁设置？
          right: 自己的配置代码
          wrong: Boot 的自动配置
    stretch:
      en:
        probe: A bean that you expected is missing. How do you find out why?
        text: Read the condition evaluation report, using --debug or the actuator's conditions endpoint.
        also:
          - Start with debug on and look at the negative matches.
        explanation: The report names each condition that did not match.
      zh:
        probe: 你预期会有的某个 Bean 没有出现，怎么查原因？
        text: 用 --debug 或 actuator 的 conditions 端点查看条件评估报告。
        also:
          - 开 debug 启动，看 Negative matches。
        explanation: 报告里会列出每个没有满足的条件。

  - slug: spring-circular-dependencies
    level: 4
    tags: [java, spring, style-china-internet, style-big-tech]
    en:
      text: Two Spring singletons depend on each other. How can the container resolve that with field injection but not with constructor injection, and what would you do about it?
      model_answer: >-
        Spring creates a bean in steps, instantiating it first and injecting afterwards, so it can hand out an
        early reference to A while B is being built. It does that through three caches: finished singletons,
        early references, and factories. The factory lets it create A's AOP proxy early, only when needed, so
        that B holds the same object as everybody else. With constructors, neither object can exist before the
        other, so there is nothing to expose and start-up fails. Boot has rejected cycles by default since
        2.6. I would extract the shared logic into a third bean, and use `@Lazy` only as a stopgap.
      hint: Break the creation of a bean into its stages.
      clarification: Both beans are singletons, and circular references are allowed in the settings.
    zh:
      text: 两个 Spring 单例互相依赖。为什么用字段注入时容器能解决，用构造器注入就不行？遇到这种情况你会怎么处理？
      model_answer: >-
        Spring 创建 Bean 是分步的，先实例化再注入属性，所以在创建 B 时可以先把 A 的早期引用给它。这靠三级缓存实现，分别放成品单例、早期引用和对象工厂。有了工厂，就能只在需要时提前生成 A 的 AOP 代理，保证 B 拿到的和其他人是同一个对象。用构造器注入时，两个对象谁也无法先实例化，没有东西可以暴露，启动就会失败。Boot 2.6 起默认禁止循环依赖。我会把共用的逻辑抽到第三个 Bean 里，`@Lazy` 只作为权宜之计。
      hint: 把一个 Bean 的创建过程拆成几个阶段。
      clarification: 两个 Bean 都是单例，并且配置里允许循环引用。
    key_points:
      - id: early
        weight: 3
        en:
          text: Spring exposes an early reference to a bean after instantiating it but before injecting its fields.
          also:
            - B is given a half-finished A, which is completed later.
            - The three-level singleton cache exposes the early bean reference.
          wrong:
            - Spring exposes the early reference before the bean's constructor has run.
            - B gets a temporary copy of A, which is swapped for the real one later.
          near:
            - Spring builds a bean in more than one stage.
          explanation: An object has its identity before it has its dependencies.
          probe: A is being built and needs B, which needs A. What is B given?
        zh:
          text: Spring 在 Bean 实例化之后、属性注入之前，提前暴露它的引用。
          also:
            - 先把半成品的 A 给 B，之后再补全。
            - 通过三级缓存提前暴露 early reference。
          wrong:
            - Spring 在 Bean 的构造器执行之前就暴露了早期引用。
            - B 拿到的是 A 的临时副本，之后再换成真正的 A。
          near:
            - Spring 创建 Bean 是分阶段的。
          explanation: 对象在拿到依赖之前就已经存在了。
          probe: 正在创建的 A 需要 B，B 又需要 A，B 拿到的是什么？
      - id: factory
        weight: 2
        en:
          text: A cached factory creates the AOP proxy early, so that the other bean gets the proxy.
          also:
            - If A needs wrapping, B must receive the wrapped version.
            - The third-level ObjectFactory calls getEarlyBeanReference.
          wrong:
            - The third-level cache is only there for speed and has nothing to do with proxies.
            - The factory hands B the raw object, while everyone else gets the proxy.
          near:
            - AOP makes this a little more complicated.
          explanation: Proxies are normally made after initialisation, which would be too late for B.
          probe: A has transactional methods. How does B avoid ending up with the raw object?
        zh:
          text: 缓存的工厂会提前创建 AOP 代理，让另一个 Bean 拿到代理对象。
          also:
            - A 需要被代理的话，B 拿到的也得是代理。
            - 第三级缓存的 ObjectFactory 调用 getEarlyBeanReference。
          wrong:
            - 第三级缓存只是为了提速，和代理没有关系。
            - 工厂给 B 的是原始对象，其他人拿到的才是代理。
          near:
            - AOP 会让这件事更复杂一点。
          explanation: 代理通常在初始化之后才生成，对 B 来说就太晚了。
          probe: A 上有事务方法，怎么避免 B 拿到的是原始对象？
      - id: constructors
        weight: 3
        en:
          text: With constructor injection neither bean can be instantiated first, so there is nothing to expose.
          also:
            - Each needs the other before it can even be created.
            - A constructor cycle fails with BeanCurrentlyInCreationException.
          wrong:
            - Constructor cycles fail because constructor-injected beans aren't singletons.
            - With constructors, Spring passes null first and fills the argument in later.
          near:
            - Constructor injection behaves differently here.
          explanation: The trick relies on a gap between construction and injection.
          probe: At which step does it get stuck when both take the other as an argument?
        zh:
          text: 构造器注入时两个 Bean 都无法先实例化，没有引用可以暴露。
          also:
            - 各自都得先有对方才能被创建出来。
            - 构造器循环会抛 BeanCurrentlyInCreationException。
          wrong:
            - 构造器循环会失败，是因为构造器注入的 Bean 不是单例。
            - 构造器注入时，Spring 先传 null，之后再把参数补上。
          near:
            - 构造器注入在这里表现不一样。
          explanation: 这个办法依赖于构造和注入之间的间隙。
          probe: 两边都把对方作为参数时，会卡在哪一步？
      - id: redesign
        weight: 2
        en:
          text: Break the cycle by extracting the shared logic, using `@Lazy` only as a workaround.
          also:
            - Move what they both need into a third class.
            - Refactor to a one-way dependency, or decouple them with events.
          wrong:
            - '@Lazy removes the dependency between the two classes, so the cycle is gone from the design.'
            - '@DependsOn on both beans breaks the cycle.'
          near:
            - A cycle tells you something about the design.
          explanation: A cycle usually means that responsibilities are tangled.
          probe: An upgrade makes the application refuse to start over this. What is your lasting fix?
        zh:
          text: 抽出共用的逻辑来打破循环，`@Lazy` 只作为临时办法。
          also:
            - 把两边都需要的东西挪到第三个类里。
            - 重构成单向依赖，或者用事件解耦。
          wrong:
            - '@Lazy 消除了两个类之间的依赖，设计上就没有循环了。'
            - 两个 Bean 互相加上 @DependsOn，就能打破循环。
          near:
            - 出现循环，多少反映了设计上的情况。
          explanation: 循环依赖通常说明职责没有分清。
          probe: 升级之后应用因此拒绝启动，你的长久之计是什么？
    misconceptions:
      - id: all-cycles
        point: constructors
        en:
          text: The three-level cache resolves every circular dependency, including constructor ones.
          also:
            - Spring handles any cycle automatically.
          challenge: What would be in the cache before either constructor had returned?
          correction: It works only for singletons that can be instantiated before their dependencies are injected.
        zh:
          text: 三级缓存能解决所有循环依赖，包括构造器注入的。
          also:
            - 任何循环 Spring 都能自动处理。
          challenge: 两个构造器都还没返回时，缓存里能有什么？
          correction: 它只适用于可以先实例化、后注入依赖的单例。
    traps:
      - id: boot-allows-default
        weight: 2
        point: redesign
        en:
          text: Current Spring Boot resolves field-injection cycles by default.
          also:
            - On Boot 3, two beans autowiring each other's fields just start up with no setting.
          fact: Spring Boot has rejected circular references by default since 2.6.
          why: They need spring.main.allow-circular-references to be true.
          check: What does Boot 3 do by default with a field-injection cycle?
          right: Fails at start-up
          wrong: Resolves it silently
        zh:
          text: 现在的 Spring Boot 默认会解决字段注入的循环依赖。
          also:
            - Boot 3 里两个 Bean 互相字段注入，什么都不配也能启动。
          fact: Spring Boot 从 2.6 起默认禁止循环依赖。
          why: 要把 spring.main.allow-circular-references 设为 true 才行。
          check: Boot 3 遇到字段注入的循环依赖，默认会怎样？
          right: 启动失败
          wrong: 自动解决
      - id: prototype-cycles
        weight: 2
        point: early
        en:
          text: Spring resolves field-injection cycles between prototype beans too.
          also:
            - Scope doesn't matter; two prototypes go through the same three caches.
          fact: Spring fails on a cycle made only of prototype beans.
          why: Early references are cached only for singletons.
          check: What happens when two prototype beans inject each other?
          right: Creation fails
          wrong: Early references resolve it
        zh:
          text: prototype Bean 之间的字段注入循环，Spring 也能解决。
          also:
            - 和作用域无关，两个 prototype 走的也是三级缓存。
          fact: 全由 prototype Bean 构成的循环，Spring 会报错。
          why: 只有单例才会缓存早期引用。
          check: 两个 prototype Bean 互相注入会怎样？
          right: 创建失败
          wrong: 靠早期引用解决
      - id: cache-levels-swapped
        weight: 2
        point: factory
        en:
          text: Spring's first-level singleton cache holds half-built beans.
          also:
            - A goes into singletonObjects straight after instantiation, before its fields are set.
          fact: Spring's first-level singleton cache holds fully initialised beans.
          why: Early references are in the second level, and factories in the third.
          check: What does singletonObjects hold?
          right: Finished beans
          wrong: Half-built beans
        zh:
          text: Spring 的一级缓存里放的是半成品 Bean。
          also:
            - A 一实例化，还没注入属性就放进 singletonObjects 了。
          fact: Spring 的一级缓存里放的是初始化完成的 Bean。
          why: 早期引用在二级缓存，工厂在三级缓存。
          check: singletonObjects 里放的是什么？
          right: 完整的 Bean
          wrong: 半成品 Bean
      - id: proxy-always-early
        weight: 2
        point: factory
        en:
          text: Spring creates every AOP proxy right after instantiation.
          also:
            - Cycle or not, the factory is always called and the proxy exists before injection.
          fact: Spring normally creates an AOP proxy after the bean is initialised.
          why: The factory makes it early only when a cycle asks for the bean.
          check: When is a proxy created for a bean that is in no cycle?
          right: After initialisation
          wrong: Before field injection
        zh:
          text: Spring 的所有 AOP 代理都在实例化后立刻创建。
          also:
            - 不管有没有循环，工厂都会被调用，注入属性前代理就有了。
          fact: Spring 通常在 Bean 初始化之后才创建 AOP 代理。
          why: 只有循环依赖来取这个 Bean 时，工厂才提前创建。
          check: 没有循环依赖的 Bean，代理何时创建？
          right: 初始化之后
          wrong: 属性注入之前
      - id: early-fully-ready
        weight: 2
        point: early
        en:
          text: An early reference points to a fully initialised bean.
          also:
            - When B receives A, all of A's fields are set, so B can use it in @PostConstruct.
          fact: An early reference points to a bean whose injection is unfinished.
          why: Calling it during B's initialisation can hit null fields.
          check: What state is A in when B receives its early reference?
          right: Constructed but not fully injected
          wrong: Fully injected and initialised
        zh:
          text: 早期引用指向的是已完全初始化的 Bean。
          also:
            - B 拿到 A 时，A 的字段都注入好了，在 @PostConstruct 里可以直接用。
          fact: 早期引用指向的 Bean 还没完成注入。
          why: B 初始化时调用它，可能遇到为 null 的字段。
          check: B 拿到早期引用时，A 处于什么状态？
          right: 已实例化但没注入完
          wrong: 已注入并初始化完毕
      - id: lazy-injects-null
        weight: 1
        point: redesign
        en:
          text: '@Lazy on an injection point injects null until the bean is ready.'
          also:
            - With @Lazy the constructor gets null, and Spring sets the real bean later.
          fact: '@Lazy on an injection point injects a proxy that looks the bean up on use.'
          why: The constructor can therefore finish without the real bean.
          check: What is passed for a @Lazy constructor parameter?
          right: A proxy object
          wrong: A null reference
        zh:
          text: 注入点加 @Lazy，Bean 就绪之前注入的是 null。
          also:
            - 加了 @Lazy，构造器先拿到 null，Spring 之后再设成真的 Bean。
          fact: 注入点加 @Lazy，注入的是用到时才查找 Bean 的代理。
          why: 所以没有真正的 Bean，构造器也能执行完。
          check: 加了 @Lazy 的构造器参数收到的是什么？
          right: 一个代理对象
          wrong: 一个 null 引用
      - id: constructor-overflow
        weight: 1
        point: constructors
        en:
          text: A constructor cycle makes Spring recurse until the stack overflows.
          also:
            - It keeps creating A, then B, then A, and dies with a StackOverflowError.
          fact: A constructor cycle makes Spring throw BeanCurrentlyInCreationException.
          why: The container tracks which beans are being created.
          check: How does a constructor cycle fail?
          right: With a bean creation exception
          wrong: With a stack overflow error
        zh:
          text: 构造器循环依赖会让 Spring 一直递归到栈溢出。
          also:
            - 它不停地创建 A、B、A，最后报 StackOverflowError。
          fact: 构造器循环依赖会让 Spring 抛出 BeanCurrentlyInCreationException。
          why: 容器会记录哪些 Bean 正在创建。
          check: 构造器循环依赖是怎么失败的？
          right: 抛出 Bean 创建异常
          wrong: 抛出栈溢出错误
    stretch:
      en:
        probe: Even when the cycle resolves, what can go wrong if B calls A from its `@PostConstruct` method?
        text: A may not be fully initialised yet, so its fields may still be null.
        also:
          - B is using a half-built bean, and may get a NullPointerException.
        explanation: If A was created first, B finishes initialising while A is still waiting for its injection to complete.
      zh:
        probe: 即使循环依赖解决了，B 在自己的 `@PostConstruct` 方法里调用 A，可能出什么问题？
        text: A 可能还没有初始化完，字段仍是 null。
        also:
          - B 用到的是半成品，可能空指针。
        explanation: 如果先创建的是 A，B 完成初始化时，A 的注入还没结束。

  - slug: spring-transaction-propagation
    level: 4
    parent: spring-transaction-not-applied
    tags: [java, spring, transactions, style-china-internet, style-enterprise]
    en:
      text: A transactional `placeOrder` calls a transactional `addPoints` on another bean and catches its exception, yet the order fails with `UnexpectedRollbackException`. Why, and how would other propagation settings change the outcome?
      model_answer: >-
        With the default, REQUIRED, the inner method joins the caller's transaction, so there is only one.
        When the exception passes through the inner proxy, it marks that shared transaction as rollback-only,
        and catching it afterwards does not clear the mark, so the outer commit fails. REQUIRES_NEW would
        suspend the outer transaction and run an independent one on a second connection, which commits or
        fails on its own. NESTED uses a savepoint, so the points can be undone alone but still commit only
        with the order, if the transaction manager supports it. That is the best fit here.
      hint: Count the real database transactions, and follow the exception outwards.
      clarification: Both methods use default settings, and the exception is a RuntimeException.
    zh:
      text: 带事务的 `placeOrder` 调用另一个 Bean 上带事务的 `addPoints`，并捕获了它的异常，下单却仍然失败，报 `UnexpectedRollbackException`。为什么？换成别的传播行为，结果会有什么不同？
      model_answer: >-
        默认的 REQUIRED 会让内层方法加入调用方的事务，实际上只有一个事务。异常经过内层代理时，这个共用的事务就被标记成只能回滚，外层再捕获也清不掉标记，所以提交时失败。REQUIRES_NEW 会挂起外层事务，用另一个连接开一个独立的事务，成败与外层无关。NESTED 用的是保存点，积分可以单独回滚，但仍要随订单一起提交，前提是事务管理器支持。这个场景用它最合适。
      hint: 数一数真正的数据库事务有几个，再跟着异常往外走。
      clarification: 两个方法都是默认配置，抛的是 RuntimeException。
    key_points:
      - id: joins
        weight: 2
        en:
          text: With the default REQUIRED propagation, both methods share one transaction.
          also:
            - The inner method simply joins the outer one's transaction.
            - There are two logical scopes but one physical transaction.
          wrong:
            - With the default REQUIRED, each annotated method starts a separate database transaction.
            - The default propagation is REQUIRES_NEW, so addPoints has a transaction of its own.
          near:
            - The default propagation is what's in play here.
          explanation: One transaction can only commit or roll back as a whole.
          probe: How many transactions does the database see here?
        zh:
          text: 默认的 REQUIRED 传播行为下，两个方法共用一个事务。
          also:
            - 内层方法直接加入了外层的事务。
            - 逻辑上有两层，物理 transaction 只有一个。
          wrong:
            - 默认的 REQUIRED 下，每个带注解的方法都各开一个数据库事务。
            - 默认的传播行为是 REQUIRES_NEW，所以 addPoints 有自己的事务。
          near:
            - 这里起作用的是默认的传播行为。
          explanation: 一个事务只能整体提交或整体回滚。
          probe: 在数据库看来，这里有几个事务？
      - id: marked
        weight: 3
        en:
          text: The inner failure marks the transaction rollback-only, and catching the exception does not undo that.
          also:
            - It is already doomed by the time the outer method catches the error.
            - The inner interceptor sets rollbackOnly, so the outer commit throws.
          wrong:
            - Catching the exception in placeOrder clears the rollback-only mark.
            - The inner proxy commits the points, and the outer fails because it commits a second time.
          near:
            - The inner failure has some lasting effects.
          explanation: Spring will not commit the half-finished work of a failed participant.
          probe: What does the exception pass through before it reaches your catch block, and with what effect?
        zh:
          text: 内层失败把事务标记为只能回滚，捕获异常也无法撤销这个标记。
          also:
            - 外层捕获到的时候，事务已经注定要回滚了。
            - 内层拦截器设置了 rollback-only，外层 commit 时就抛异常。
          wrong:
            - 在 placeOrder 里捕获异常，就会清除只能回滚的标记。
            - 内层代理已经提交了积分，外层失败是因为重复提交。
          near:
            - 内层的失败会留下一些影响。
          explanation: Spring 不会提交失败的参与者做了一半的工作。
          probe: 异常到达你的 catch 之前经过了什么？产生了什么影响？
      - id: requires-new
        weight: 2
        en:
          text: REQUIRES_NEW suspends the outer transaction and runs an independent one.
          also:
            - Give the inner method a separate transaction that succeeds or fails alone.
            - REQUIRES_NEW commits on its own connection, whatever the caller does.
          wrong:
            - REQUIRES_NEW commits the outer transaction first and then starts another.
            - With REQUIRES_NEW, the committed points are undone if the order later rolls back.
          near:
            - REQUIRES_NEW is one of the alternatives.
          explanation: Its commit stands even if the outer transaction later rolls back.
          probe: How would you make an inner write survive even when the order is rolled back?
        zh:
          text: REQUIRES_NEW 会挂起外层事务，另开一个独立的事务。
          also:
            - 给内层单独开事务，成败互不影响。
            - REQUIRES_NEW 用自己的连接 commit，不管外层结果。
          wrong:
            - REQUIRES_NEW 会先提交外层事务，再开一个新的。
            - 用 REQUIRES_NEW，订单之后回滚，已提交的积分也会撤销。
          near:
            - REQUIRES_NEW 是可选的方案之一。
          explanation: 即使外层之后回滚，它的提交也依然有效。
          probe: 想让内层的写入在订单回滚时也能保留，该怎么做？
      - id: nested
        weight: 2
        en:
          text: NESTED uses a savepoint, so the inner work can roll back alone but commits with the outer.
          also:
            - It undoes only the inner part, within the same transaction.
            - NESTED rolls back to a JDBC savepoint.
          wrong:
            - With NESTED, an inner failure forces the whole order to roll back, even if it's caught.
            - NESTED opens a second connection for the inner work.
          near:
            - NESTED is a less commonly used setting.
          explanation: The points never exist without the order.
          probe: The points may fail alone, but must vanish if the order fails. Which setting gives that, and how?
        zh:
          text: NESTED 使用保存点，内层可以单独回滚，但要随外层一起提交。
          also:
            - 在同一个事务里只撤销内层那一段。
            - NESTED 回滚到 JDBC 的 savepoint。
          wrong:
            - 用 NESTED，内层失败就算被捕获，整个订单也必须回滚。
            - NESTED 会为内层另开一个数据库连接。
          near:
            - NESTED 是比较少用的一种。
          explanation: 这样就不会出现有积分却没有订单的情况。
          probe: 积分可以单独失败，但订单失败时积分必须一起消失，哪种设置能做到？靠的是什么？
    misconceptions:
      - id: nested-independent
        point: nested
        en:
          text: NESTED starts an independent transaction that stays committed if the outer one rolls back.
          also:
            - NESTED and REQUIRES_NEW are the same thing.
          challenge: How many connections does each of those two use?
          correction: NESTED is a savepoint in the same transaction, so an outer rollback undoes it.
        zh:
          text: NESTED 会开启独立的事务，外层回滚了它也照样提交。
          also:
            - NESTED 和 REQUIRES_NEW 是一回事。
          challenge: 这两种方式各自要用几个连接？
          correction: NESTED 只是同一个事务里的保存点，外层回滚会把它一并撤销。
    traps:
      - id: new-same-connection
        weight: 2
        point: requires-new
        en:
          text: REQUIRES_NEW reuses the outer transaction's connection.
          also:
            - The outer one is suspended and lends its connection, so the pool sees no extra demand.
          fact: REQUIRES_NEW takes a second connection while the outer keeps its own.
          why: Under load, that can exhaust the pool.
          check: How many connections are held during a REQUIRES_NEW inner call?
          right: Two
          wrong: One
        zh:
          text: REQUIRES_NEW 会复用外层事务的连接。
          also:
            - 外层挂起后把连接让给内层，连接池不会多占。
          fact: REQUIRES_NEW 会另取一个连接，外层的连接仍被占着。
          why: 高并发时这可能耗尽连接池。
          check: REQUIRES_NEW 的内层执行期间占用几个连接？
          right: 两个
          wrong: 一个
      - id: new-sees-uncommitted
        weight: 2
        point: requires-new
        en:
          text: A REQUIRES_NEW transaction sees the outer transaction's uncommitted rows.
          also:
            - It's the same thread, so addPoints in its new transaction can read the order I just inserted.
          fact: At the usual isolation levels, a REQUIRES_NEW transaction cannot see the outer's uncommitted rows.
          why: To the database it is a separate session.
          check: At read committed, what does a REQUIRES_NEW query for the uncommitted order find?
          right: No such row
          wrong: The new order
        zh:
          text: REQUIRES_NEW 的事务能看到外层事务未提交的数据。
          also:
            - 都在同一个线程里，addPoints 的新事务能读到我刚插入的订单。
          fact: 在常用的隔离级别下，REQUIRES_NEW 的事务看不到外层未提交的数据。
          why: 对数据库来说，它是另一个会话。
          check: 读已提交级别下，REQUIRES_NEW 的内层查未提交的订单会得到什么？
          right: 查不到这一行
          wrong: 刚插入的订单
      - id: new-uncaught-safe
        weight: 2
        point: requires-new
        en:
          text: With REQUIRES_NEW, the outer transaction commits even if the inner exception goes uncaught.
          also:
            - They're independent, so I can drop the try-catch and the order still saves when points throws.
          fact: With REQUIRES_NEW, an uncaught runtime exception from the inner method rolls back the outer too.
          why: The exception still propagates through the outer proxy.
          check: What happens to the order if a REQUIRES_NEW runtime exception is not caught?
          right: It rolls back
          wrong: It still commits
        zh:
          text: 用 REQUIRES_NEW，内层异常不捕获，外层事务也能提交。
          also:
            - 两个事务是独立的，去掉 try-catch，积分抛异常订单照样保存。
          fact: 用 REQUIRES_NEW，内层的运行时异常不捕获，外层也会回滚。
          why: 异常仍然会向上传播，经过外层的代理。
          check: REQUIRES_NEW 内层的运行时异常没被捕获，订单会怎样？
          right: 跟着回滚
          wrong: 照常提交
      - id: suspend-releases-locks
        weight: 2
        point: requires-new
        en:
          text: Suspending the outer transaction releases its row locks.
          also:
            - While it's suspended its locks are let go, so the inner one can update the same row.
          fact: A suspended outer transaction keeps its row locks.
          why: An inner update of the same row waits on its own caller.
          check: What happens when the REQUIRES_NEW method updates a row that the outer has locked?
          right: It blocks on the lock
          wrong: It updates it straight away
        zh:
          text: 外层事务被挂起时，会释放它的行锁。
          also:
            - 挂起期间锁就放开了，内层可以更新同一行。
          fact: 被挂起的外层事务仍然持有它的行锁。
          why: 内层更新同一行，就会一直等自己的调用方。
          check: REQUIRES_NEW 的方法更新被外层锁住的行会怎样？
          right: 阻塞在锁上
          wrong: 立刻更新成功
      - id: thrown-at-inner
        weight: 1
        point: marked
        en:
          text: UnexpectedRollbackException is thrown by the inner call when it fails.
          also:
            - That exception comes straight out of addPoints, so my catch block around it receives it.
          fact: UnexpectedRollbackException is thrown when the outer proxy tries to commit.
          why: The inner call rethrows its original exception.
          check: When is UnexpectedRollbackException thrown here?
          right: At the outer commit
          wrong: When the inner method fails
        zh:
          text: UnexpectedRollbackException 是内层调用失败时抛出的。
          also:
            - 这个异常直接从 addPoints 抛出来，我包在外面的 catch 就能接到。
          fact: UnexpectedRollbackException 是外层代理尝试提交时抛出的。
          why: 内层调用抛出的仍是原来的异常。
          check: 这里的 UnexpectedRollbackException 何时抛出？
          right: 外层提交时
          wrong: 内层失败时
      - id: supports-avoids-mark
        weight: 2
        point: joins
        en:
          text: SUPPORTS keeps the inner method out of the caller's transaction.
          also:
            - Switch addPoints to SUPPORTS and it runs without the transaction, so it can't mark it.
          fact: SUPPORTS joins the caller's transaction when there is one.
          why: It is NOT_SUPPORTED that suspends it.
          check: What does SUPPORTS do when a transaction already exists?
          right: Joins it
          wrong: Suspends it
        zh:
          text: SUPPORTS 会让内层方法不参与调用方的事务。
          also:
            - 把 addPoints 改成 SUPPORTS，它就不在事务里跑，也就标记不了回滚。
          fact: 调用方有事务时，SUPPORTS 会加入它。
          why: 会挂起事务的是 NOT_SUPPORTED。
          check: 已经存在事务时，SUPPORTS 会怎么做？
          right: 加入它
          wrong: 挂起它
      - id: new-on-self-call
        weight: 2
        point: requires-new
        en:
          text: REQUIRES_NEW starts a new transaction even on a call within the same class.
          also:
            - I could move addPoints into the order service, call it directly, and REQUIRES_NEW still applies.
          fact: REQUIRES_NEW takes effect only on a call that goes through the proxy.
          why: A call through this just runs in the existing transaction.
          check: Which transaction does a self-invoked REQUIRES_NEW method run in?
          right: The caller's existing one
          wrong: A new, independent one
        zh:
          text: 即使是同一个类内部的调用，REQUIRES_NEW 也会开启新事务。
          also:
            - 把 addPoints 挪进订单服务直接调，REQUIRES_NEW 照样生效。
          fact: 只有经过代理的调用，REQUIRES_NEW 才会生效。
          why: 通过 this 调用，只会在已有的事务里执行。
          check: 自调用的 REQUIRES_NEW 方法在哪个事务里执行？
          right: 调用方已有的事务
          wrong: 新开的独立事务
    stretch:
      en:
        probe: With REQUIRES_NEW and a pool of ten connections, what can ten simultaneous orders do?
        text: Each holds one connection while waiting for a second, so the pool deadlocks until it times out.
        also:
          - They exhaust the connection pool and all wait for each other.
        explanation: A suspended transaction keeps its connection.
      zh:
        probe: 用了 REQUIRES_NEW，连接池大小是十，同时来十个订单可能发生什么？
        text: 每个请求都占着一个连接等第二个，连接池死锁直到超时。
        also:
          - 连接池被耗尽，大家互相等待。
        explanation: 被挂起的事务不会释放它的连接。

  - slug: spring-after-commit
    level: 5
    parent: spring-transaction-propagation
    tags: [java, spring, transactions, style-big-tech, style-enterprise]
    en:
      text: A `@Transactional` method saves an order and calls an `@Async` method, which sometimes cannot find that order. Explain why in terms of how Spring tracks transactions, then give a fix and say what it still does not guarantee.
      model_answer: >-
        Spring binds the transaction and its connection to the current thread, so the async method runs
        outside it, on another connection. It races with the commit, which happens only when the outer method
        returns, and until then the row is invisible to it. I would publish an event and handle it with
        `@TransactionalEventListener` in the after-commit phase, so that the work starts only once the data is
        there and never after a rollback. That hand-off exists only in memory, so a crash just after the
        commit loses it. If it must happen, I write an outbox row in the same transaction and process it
        idempotently.
      hint: Draw the two timelines, and mark the moment the row becomes visible.
      clarification: There is one database with no replicas, and the async method is on another bean.
    zh:
      text: 一个 `@Transactional` 方法保存订单后调用了一个 `@Async` 方法，后者有时查不到这个订单。请从 Spring 管理事务的方式解释原因，给出修复办法，并说说它仍然保证不了什么。
      model_answer: >-
        Spring 把事务和连接绑定在当前线程上，异步方法在别的线程、用别的连接，不在这个事务里。它和提交之间存在竞态，外层方法返回时才提交，在那之前它看不到这一行。我会发布一个事件，用 `@TransactionalEventListener` 在提交之后处理，这样数据可见了才开始，回滚了也不会触发。但这个交接只存在于内存里，刚提交完进程就崩溃，任务就丢了。如果必须执行，就在同一个事务里写一条本地消息表记录，再幂等地处理。
      hint: 画出两条时间线，标出这一行变得可见的时刻。
      clarification: 只有一个数据库，没有从库，异步方法在另一个 Bean 上。
    key_points:
      - id: thread-bound
        weight: 3
        en:
          text: Spring binds a transaction to the current thread, so async code runs outside it.
          also:
            - The other thread has its own connection and is not in the transaction.
            - TransactionSynchronizationManager keeps the connection in a ThreadLocal.
          wrong:
            - Spring passes the transaction to the async thread, so both methods share one connection.
            - Spring binds the transaction to the bean, so any thread calling that bean joins it.
          near:
            - Spring has its own way of keeping track of the current transaction.
          explanation: Propagation settings apply only within one thread.
          probe: How does a repository call find the current transaction, and what does the background task find?
        zh:
          text: Spring 把事务绑定在当前线程上，异步代码不在这个事务里。
          also:
            - 另一个线程用自己的连接，不属于这个事务。
            - TransactionSynchronizationManager 把连接存在 ThreadLocal 里。
          wrong:
            - Spring 会把事务传给异步线程，两个方法共用一个连接。
            - Spring 把事务绑定在 Bean 上，哪个线程调用这个 Bean 都会加入该事务。
          near:
            - Spring 有自己的一套办法来记录当前事务。
          explanation: 传播行为只在同一个线程内起作用。
          probe: 一次 repository 调用是怎么找到当前事务的？后台任务找到的又是什么？
      - id: race
        weight: 2
        en:
          text: The async task can run before the commit, when the row is not yet visible.
          also:
            - It looks for the order before the save has been committed.
            - It races with the commit, and isolation hides uncommitted rows.
          wrong:
            - The order commits as soon as save returns, so the async task is just reading a stale cache.
            - Spring holds async tasks until the commit, so the miss comes from slow index updates.
          near:
            - It only happens sometimes, so timing must have something to do with it.
          explanation: The commit happens after the method body, in the proxy.
          probe: Why does it fail only some of the time?
        zh:
          text: 异步任务可能在提交之前执行，此时那一行还不可见。
          also:
            - 订单还没提交，它就去查了。
            - 它和 commit 有竞态，隔离级别让它读不到未提交的数据。
          wrong:
            - save 一返回订单就提交了，异步任务只是读到了旧缓存。
            - Spring 会等提交后才启动异步任务，查不到是因为索引更新慢。
          near:
            - 问题是偶发的，应该和时序有关。
          explanation: 提交发生在方法体结束之后，由代理执行。
          probe: 为什么只是有时候失败？
      - id: hook
        weight: 3
        en:
          text: Trigger the work after the commit, with a transactional event listener or synchronisation.
          also:
            - Start the task only once the transaction has succeeded.
            - Use TransactionalEventListener with AFTER_COMMIT, or an afterCommit callback.
          wrong:
            - Use a transactional event listener in the before-commit phase, when other threads can already see the row.
            - Move the async call to the method's last line, because the transaction has committed by then.
          near:
            - I would change the way that follow-up work gets triggered.
          explanation: That also stops the task from running for an order that was rolled back.
          probe: How would you get the timing right without sleeping or retrying?
        zh:
          text: 用事务事件监听器或事务同步回调，在提交之后再触发任务。
          also:
            - 等事务成功了再启动任务。
            - 用 TransactionalEventListener 的 AFTER_COMMIT，或者注册 afterCommit 回调。
          wrong:
            - 用 BEFORE_COMMIT 阶段的事务监听器，那时别的线程已经能看到这一行了。
            - 把异步调用挪到方法最后一行就行，那时事务已经提交了。
          near:
            - 我会调整一下后续任务的触发方式。
          explanation: 这也避免了为已回滚的订单执行任务。
          probe: 不靠 sleep 和重试，怎么把时机弄对？
      - id: durability
        weight: 2
        en:
          text: An after-commit callback is lost in a crash, so guaranteed work needs an outbox.
          also:
            - If the process dies just then, the task never runs unless it was saved too.
            - Write to a transactional outbox for at-least-once delivery.
          wrong:
            - Spring's core event mechanism stores after-commit events and replays them after a restart.
            - An after-commit callback is atomic with the commit, so a crash cannot separate them.
          near:
            - We should also think about how reliable that follow-up needs to be.
          explanation: Only what is in the transaction is as durable as the order.
          probe: The process is killed a millisecond after the order becomes permanent. What becomes of the follow-up work?
        zh:
          text: 提交后的回调在崩溃时会丢失，必须执行的任务需要本地消息表。
          also:
            - 进程恰好这时挂了，任务没落库就永远不会执行。
            - 用 outbox 和业务数据同事务写入，保证至少一次。
          wrong:
            - Spring 自带的事件机制会持久化提交后的事件，重启后自动重放。
            - 提交后的回调和提交是原子的，崩溃也不会只做一半。
          near:
            - 还得考虑后续任务需要多可靠。
          explanation: 只有写在事务里的东西才和订单一样持久。
          probe: 订单落库一毫秒后进程被杀了，后续的任务会怎样？
    misconceptions:
      - id: flush
        point: race
        en:
          text: Flushing the insert before the async call makes it visible to the other thread.
          also:
            - Use saveAndFlush and the task will find the order.
          challenge: What can another connection see of a statement that has run but not committed?
          correction: A flush sends the SQL but does not commit. At read committed or above, others still cannot see it.
        zh:
          text: 在异步调用之前 flush 一下，另一个线程就能看到了。
          also:
            - 改用 saveAndFlush，任务就能查到订单。
          challenge: 一条已执行但没提交的语句，别的连接能看到什么？
          correction: flush 只是发出 SQL，并不提交，在读已提交及以上的级别别人仍然看不到。
    traps:
      - id: plain-listener-waits
        weight: 3
        point: hook
        en:
          text: A plain @EventListener waits for the publisher's transaction to commit.
          also:
            - I just publish an event, and an ordinary @EventListener picks it up once we've committed.
          fact: By default, a plain @EventListener runs as soon as the event is published.
          why: Waiting for the commit takes @TransactionalEventListener or a synchronisation.
          check: When does a plain @EventListener run by default?
          right: When the event is published
          wrong: When the transaction commits
        zh:
          text: 普通的 @EventListener 会等发布方的事务提交后再执行。
          also:
            - 发个事件就好，加个 @EventListener，它自然是提交完才收到。
          fact: 普通的 @EventListener 默认在事件发布时立即执行。
          why: 要等到提交，得用 @TransactionalEventListener 或事务同步回调。
          check: 普通的 @EventListener 默认什么时候执行？
          right: 事件发布时
          wrong: 事务提交时
      - id: listener-is-async
        weight: 2
        point: hook
        en:
          text: '@TransactionalEventListener runs on a background thread by default.'
          also:
            - I can drop @Async, since the transactional listener already gets a thread of its own.
          fact: '@TransactionalEventListener runs on the committing thread by default.'
          why: Without @Async, a slow listener still delays the caller.
          check: Which thread runs a @TransactionalEventListener by default?
          right: The committing thread
          wrong: A background pool thread
        zh:
          text: '@TransactionalEventListener 默认在后台线程执行。'
          also:
            - '@Async 可以去掉了，事务监听器本来就另起一个线程跑。'
          fact: '@TransactionalEventListener 默认在提交事务的线程上执行。'
          why: 不加 @Async，监听器慢了照样拖住调用方。
          check: '@TransactionalEventListener 默认由哪个线程执行？'
          right: 提交事务的线程
          wrong: 后台线程池的线程
      - id: listener-rolls-back
        weight: 3
        point: durability
        en:
          text: An exception in an after-commit listener rolls the order back.
          also:
            - If the handler blows up after the commit, Spring undoes the save too.
          fact: The order stays committed when an after-commit listener throws.
          why: The commit is final, so the failed work needs its own retry.
          check: What happens to the order if an after-commit listener throws?
          right: It stays committed
          wrong: It is rolled back
        zh:
          text: 提交后的监听器抛异常，订单会回滚。
          also:
            - 要是提交后的处理逻辑报错了，Spring 会把保存也一起撤销。
          fact: 提交后的监听器抛异常，订单仍然是已提交的。
          why: 提交已成定局，失败的任务得自己重试。
          check: 提交后的监听器抛异常时，订单会怎样？
          right: 保持已提交
          wrong: 被回滚
      - id: required-joins
        weight: 2
        point: thread-bound
        en:
          text: REQUIRED propagation makes an @Async method join its caller's transaction.
          also:
            - Put @Transactional with REQUIRED on the async method and it shares the outer one.
          fact: REQUIRED propagation starts a new transaction on the async thread.
          why: Propagation looks only for a transaction on the current thread.
          check: What does REQUIRED do on an @Async method?
          right: Starts a new transaction
          wrong: Joins the caller's transaction
        zh:
          text: REQUIRED 传播级别能让 @Async 方法加入调用方的事务。
          also:
            - 给异步方法也加上 @Transactional，用 REQUIRED，就和外层是同一个事务了。
          fact: REQUIRED 传播级别会在异步线程上开启新事务。
          why: 传播机制只查找当前线程上的事务。
          check: '@Async 方法上的 REQUIRED 会怎么做？'
          right: 开启一个新事务
          wrong: 加入调用方的事务
      - id: outbox-exactly-once
        weight: 2
        point: durability
        en:
          text: An outbox delivers each task exactly once.
          also:
            - With an outbox table nothing can ever run twice, so the handler needs no dedupe.
          fact: An outbox delivers each task at least once.
          why: A crash before the row is marked done causes a repeat.
          check: What delivery guarantee does an outbox give?
          right: At least once
          wrong: Exactly once
        zh:
          text: 本地消息表能保证每个任务恰好投递一次。
          also:
            - 用了本地消息表就不会重复执行，处理方不用去重。
          fact: 本地消息表保证每个任务至少投递一次。
          why: 标记完成之前崩溃，任务就会再执行一遍。
          check: 本地消息表提供什么投递保证？
          right: 至少一次
          wrong: 恰好一次
      - id: no-transaction-fires
        weight: 1
        point: hook
        en:
          text: With no transaction active, @TransactionalEventListener runs immediately by default.
          also:
            - If someone publishes outside a transaction, the listener simply fires straight away.
          fact: With no transaction active, @TransactionalEventListener is skipped by default.
          why: It runs in that case only with fallbackExecution set to true.
          check: By default, what does a transactional listener do when there is no transaction?
          right: It is skipped
          wrong: It runs immediately
        zh:
          text: 没有事务时，@TransactionalEventListener 默认会立即执行。
          also:
            - 就算在事务外面发事件，监听器也会直接触发。
          fact: 没有事务时，@TransactionalEventListener 默认不会执行。
          why: 把 fallbackExecution 设为 true 才会执行。
          check: 没有事务时，事务监听器默认会怎样？
          right: 直接跳过
          wrong: 立即执行
      - id: read-committed-sees
        weight: 2
        point: race
        en:
          text: READ COMMITTED lets the async thread see the order before the commit.
          also:
            - Dropping the isolation level to read committed would make the pending row show up.
          fact: READ COMMITTED hides the order from other transactions until the commit.
          why: Seeing it earlier would be a dirty read, which that level forbids.
          check: Under READ COMMITTED, when can another transaction see a new row?
          right: After the writer commits
          wrong: After the INSERT executes
        zh:
          text: READ COMMITTED 能让异步线程在提交前看到订单。
          also:
            - 把隔离级别降到读已提交，那条还在事务里的记录就查得到了。
          fact: 在 READ COMMITTED 下，订单提交前对其他事务不可见。
          why: 提前看到就是脏读，这个级别不允许。
          check: READ COMMITTED 下，别的事务什么时候能看到新行？
          right: 写入方提交之后
          wrong: INSERT 执行之后
    stretch:
      en:
        probe: A synchronous after-commit listener saves a row through JPA, and the row never appears. Why?
        text: It joins the transaction that has already committed, so it needs REQUIRES_NEW.
        also:
          - The old resources are still bound and no further commit follows; open a new transaction.
        explanation: The callback runs before Spring unbinds the finished transaction from the thread.
      zh:
        probe: 一个同步的提交后监听器通过 JPA 保存了一行数据，这行数据却始终没有出现，为什么？
        text: 它加入的是已经提交过的事务，需要用 REQUIRES_NEW。
        also:
          - 旧的资源还绑定着，之后不会再 commit，得新开事务。
        explanation: 回调执行时，Spring 还没有把已结束的事务从线程上解绑。
