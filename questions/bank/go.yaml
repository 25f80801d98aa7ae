topic: go
questions:
  - slug: go-arrays-and-slices
    level: 1
    tags: [go, style-startup, style-china-internet]
    en:
      text: In Go, how does a slice differ from an array, and what happens when you pass each one to a function?
      model_answer: >-
        An array is the storage, and a slice is a window onto that storage. An array's size is fixed and
        belongs to its type, so `[3]int` and `[4]int` are different types. A slice is a small header with a
        pointer to an underlying array, a length and a capacity. Go passes everything by value, so a function
        given an array gets its own copy of every element. A function given a slice gets a copy of the header
        only, so if it changes an element, the caller sees the change.
      hint: Picture what each variable really holds in memory.
      clarification: I mean types such as `[3]int` and `[]int`, passed as ordinary arguments.
    zh:
      text: Go 里切片和数组有什么区别？把它们分别传给一个函数，会发生什么？
      model_answer: >-
        数组是存储本身，切片是这块存储上的一个窗口。数组的大小是固定的，而且属于类型，`[3]int` 和 `[4]int` 是两种类型。切片只是个小结构体，里面有指向底层数组的指针、长度和容量。Go 只有值传递，所以传数组会把所有元素拷贝一份。传切片只拷贝这个小结构体，底层数组还是同一个，函数里改了元素，调用方能看到。
      hint: 想想这两种变量在内存里实际存的是什么。
      clarification: 指的是 `[3]int` 和 `[]int` 这两种类型，作为普通参数传递。
    key_points:
      - id: fixed
        weight: 2
        en:
          text: An array has a fixed length that is part of its type.
          also:
            - Arrays cannot grow or shrink.
            - The size of an array is set at compile time.
          explanation: The compiler lays an array out as one value of a known size.
          probe: You declare a `[3]int` and later need room for a fourth number. What can you do with that variable?
        zh:
          text: 数组的长度固定，并且是类型的一部分。
          also:
            - 数组是定长的，不能扩容。
            - array 的大小在编译期就确定了。
          explanation: 编译器把数组当作一个大小已知的值来布局。
          probe: 声明了一个 `[3]int`，后来想放第四个数，这个变量还能用吗？
      - id: header
        weight: 3
        en:
          text: A slice holds a pointer to an underlying array, a length and a capacity.
          also:
            - A slice is just a view onto an array stored elsewhere.
            - 'The slice header has three fields: pointer, len and cap.'
          explanation: The elements live outside the slice value, so slicing is cheap.
          probe: A slice variable takes 24 bytes on a 64-bit machine, whatever you put in it. What is in those bytes?
        zh:
          text: 切片由指向底层数组的指针、长度和容量组成。
          also:
            - 切片只是底层数组的一个视图。
            - slice header 有 ptr、len、cap 三个字段。
          explanation: 元素不在切片值里面，所以截取切片很便宜。
          probe: 在 64 位机器上，不管装了多少数据，切片变量都只占 24 字节，里面存的是什么？
      - id: passing
        weight: 3
        en:
          text: Passing an array copies all its elements, while a passed slice shares its elements with the caller.
          also:
            - Changing a slice's element inside a function shows outside, but changing an array's does not.
            - Only the slice header is copied, whereas an array is copied whole.
          explanation: Both are passed by value, but a copied pointer still leads to the same elements.
          probe: A function sets `x[0] = 9` on its argument. What does the caller see with each of the two types, and why?
        zh:
          text: 传数组会复制全部元素，传切片则和调用方共享元素。
          also:
            - 函数里改切片的元素外面能看到，改数组的看不到。
            - slice 只拷贝 header，array 是整体值拷贝。
          explanation: 两者都是值传递，但复制出来的指针仍指向同一批元素。
          probe: 函数里对参数执行 `x[0] = 9`，这两种类型下调用方分别看到什么？为什么？
    misconceptions:
      - id: array-reference
        point: passing
        en:
          text: Arrays are passed by reference, so the function changes the caller's array.
          also:
            - An array argument is just a pointer to its first element, as in C.
          challenge: Then why would anyone write a parameter of type `*[1024]byte`?
          correction: A Go array is a value. Assigning or passing it copies every element.
        zh:
          text: 数组是引用传递，函数里会改到调用方的数组。
          also:
            - 和 C 一样，传数组就是传首元素的指针。
          challenge: 那为什么还有人把参数写成 `*[1024]byte`？
          correction: Go 的数组是值，赋值和传参都会复制全部元素。
    stretch:
      en:
        probe: How does a nil slice differ from an empty one, and where would a client of your API notice?
        text: Both have length zero, but encoding/json writes a nil slice as null and an empty one as [].
        also:
          - A nil slice marshals to null instead of an empty JSON array.
        explanation: '`len`, `range` and `append` treat them alike, so the difference usually surfaces in serialisation.'
      zh:
        probe: nil 切片和空切片有什么区别？调用你接口的人会在哪里察觉到？
        text: 两者长度都是零，但 encoding/json 把 nil 切片输出成 null，把空切片输出成 []。
        also:
          - nil slice 序列化后是 null，而不是空数组。
        explanation: '`len`、`range` 和 `append` 对两者一视同仁，差别通常在序列化时才暴露。'

  - slug: go-append-aliasing
    level: 2
    parent: go-arrays-and-slices
    tags: [go, style-china-internet, style-big-tech]
    en:
      text: You have `a := []int{1, 2, 3, 4}` and then run `b := append(a[:2], 9)`. What is in `a` now, how does `append` decide what to do, and how would you avoid surprises?
      model_answer: >-
        `a` becomes 1, 2, 9, 4. The sub-slice has length two but capacity four, so append writes into the same
        backing array and overwrites the third element. Only when the capacity runs out does append allocate a
        bigger array and copy the elements across, and from then on the two slices are independent. That is
        also why you always keep its return value. To be safe I would make a copy first with `slices.Clone`,
        or cap the capacity with `a[:2:2]` so that the next append has to allocate.
      hint: Work out `len` and `cap` of `a[:2]` first.
      clarification: Explain the rule that `append` follows. The exact growth formula is not needed.
    zh:
      text: 先有 `a := []int{1, 2, 3, 4}`，再执行 `b := append(a[:2], 9)`。这时 `a` 里是什么？`append` 是按什么规则工作的，怎么避免踩坑？
      model_answer: >-
        `a` 会变成 1、2、9、4。截出来的切片长度是 2，容量还是 4，所以 append 直接写在同一个底层数组上，把第三个元素覆盖了。只有容量不够时，append 才会申请更大的数组并把元素拷过去，之后两个切片互不影响，这也是必须接收返回值的原因。想避免的话，可以先用 `slices.Clone` 复制一份，或者写成 `a[:2:2]` 限制容量，迫使下一次 append 重新分配。
      hint: 先算一下 `a[:2]` 的 `len` 和 `cap`。
      clarification: 讲清 `append` 的规则即可，不需要背扩容公式。
    key_points:
      - id: in-place
        weight: 3
        en:
          text: With spare capacity, append writes into the shared backing array and overwrites an element of `a`.
          also:
            - '`a` becomes 1, 2, 9, 4.'
            - Both slices alias one underlying array, so the 3 is replaced by 9.
          explanation: Slicing keeps the rest of the original's capacity.
          probe: Where in memory does the 9 end up, and who can see it?
        zh:
          text: 容量有富余时，append 直接写入共享的底层数组，覆盖 `a` 的元素。
          also:
            - '`a` 变成了 1、2、9、4。'
            - 两个 slice 共用一个底层数组，3 被改成了 9。
          explanation: 截取得到的切片保留了原切片剩余的容量。
          probe: 这个 9 最终写到了内存的什么位置？谁能看到它？
      - id: grow
        weight: 2
        en:
          text: When capacity runs out, append allocates a larger array and copies the elements.
          also:
            - If there is no room it moves everything to a new, bigger array.
            - Exceeding cap triggers a reallocation, and the slices stop sharing.
          explanation: Growing by a factor keeps append at amortised constant cost.
          probe: What would happen if you appended five numbers in that one call?
        zh:
          text: 容量不足时，append 会分配更大的数组并复制元素。
          also:
            - 放不下就扩容，把数据搬到新数组。
            - 超过 cap 会触发 growslice，之后不再共享。
          explanation: 按比例扩容让 append 的均摊开销保持常数。
          probe: 如果这一次调用里追加的是五个数，会发生什么？
      - id: isolate
        weight: 2
        en:
          text: Copy the slice first, or limit its capacity with a three-index slice.
          also:
            - Clone it before appending.
            - Use the full slice expression `a[:2:2]` to force a new allocation.
          explanation: Either way the append can no longer reach the original elements.
          probe: How would you build `b` so that `a` is certain to stay as it was?
        zh:
          text: 先复制一份切片，或者用三下标切片限制容量。
          also:
            - 追加之前先 copy 或 Clone 一份。
            - 写成 `a[:2:2]` 把 cap 限住，强制重新分配。
          explanation: 这两种做法都让 append 碰不到原来的元素。
          probe: 要保证 `a` 一定不变，你会怎么构造 `b`？
    misconceptions:
      - id: always-new
        point: in-place
        en:
          text: Append always creates a new array, so the original is unchanged.
          also:
            - '`a` is still 1, 2, 3, 4.'
          challenge: Then what would a million appends in a loop cost?
          correction: Append reuses the backing array whenever the result fits in its capacity.
        zh:
          text: append 每次都会创建新数组，原切片不受影响。
          also:
            - '`a` 仍然是 1、2、3、4。'
          challenge: 那在循环里追加一百万次，开销会是多少？
          correction: 只要容量放得下，append 就复用原来的底层数组。
    stretch:
      en:
        probe: You read a 500 MB file and keep only a 20-byte slice of it. What happens to memory?
        text: The small slice keeps the whole backing array alive, so copy out the bytes you need.
        also:
          - The 500 MB cannot be garbage collected until you clone that piece.
        explanation: The collector frees an allocation whole or not at all.
      zh:
        probe: 读入一个 500 MB 的文件，只留下其中 20 字节的切片，内存会怎样？
        text: 小切片会让整个底层数组无法回收，应该把需要的字节复制出来。
        also:
          - 那 500 MB 一直被引用着，GC 不掉，得 Clone 一份。
        explanation: 垃圾回收以整块分配为单位，不会只回收一部分。

  - slug: go-error-handling
    level: 2
    tags: [go, style-startup, style-enterprise]
    en:
      text: A query fails three calls deep in a Go service, and the HTTP handler must tell "not found" from a real fault. How do you pass the error up, inspect it and log it?
      model_answer: >-
        Errors in Go are ordinary return values, so each function checks the one it gets and returns it to its
        caller. On the way up I wrap it using `fmt.Errorf` and `%w`, adding what I was doing while keeping the
        cause. The handler then calls `errors.Is` to look for a sentinel such as `ErrNotFound`, or `errors.As`
        for a particular type, and both search the whole chain. I log it just once, at the top, where it
        becomes a 404 or a 500, rather than in every layer.
      hint: The person reading the log and the code choosing the status need different things from the error.
      clarification: Assume Go 1.13 or later and the standard library only.
    zh:
      text: Go 服务里，一次查询在三层调用之下失败了，而 HTTP handler 需要区分“记录不存在”和真正的故障。你怎么把错误传上来，怎么判断，又在哪里记日志？
      model_answer: >-
        Go 的错误就是普通的返回值，每一层检查之后返回给调用方。往上传的时候，我用 `fmt.Errorf` 加 `%w` 包一层，补上当前在做什么，同时保留原始错误。handler 里用 `errors.Is` 判断是不是 `ErrNotFound` 这样的哨兵错误，要取具体类型就用 `errors.As`，它们都会沿着错误链查找。日志只在最上层打一次，在那里转成 404 或 500，不要每层都打。
      hint: 看日志的人和决定状态码的代码，对这个错误的需求不一样。
      clarification: 假设是 Go 1.13 及以上版本，只用标准库。
    key_points:
      - id: values
        weight: 2
        en:
          text: Errors are ordinary values that each function checks and returns to its caller.
          also:
            - Check `if err != nil` and return it.
            - The error travels up explicitly as the last return value.
          explanation: Every failure path is visible in the code.
          probe: With no exceptions in the language, how does a caller learn that something failed?
        zh:
          text: 错误是普通的值，每个函数检查后返回给调用方。
          also:
            - 判断 `if err != nil` 然后 return。
            - error 作为最后一个返回值，逐层显式上传。
          explanation: 每条失败路径在代码里都看得见。
          probe: 这门语言没有异常，调用方怎么知道下面出错了？
      - id: wrap
        weight: 3
        en:
          text: Wrap the error with `%w` to add context while keeping the original cause.
          also:
            - Each layer adds what it was doing and keeps the original error inside.
            - Use `fmt.Errorf` with `%w` to build an error chain.
          explanation: With `%v` only the text survives, and callers can no longer test the cause.
          probe: The log says only "connection refused". How would you make it show which operation failed, without losing anything?
        zh:
          text: 用 `%w` 包装错误，补充上下文并保留原始原因。
          also:
            - 每层加上自己在做什么，把原来的错误包在里面。
            - 用 `fmt.Errorf` 加 `%w` wrap 成错误链。
          explanation: 用 `%v` 只会留下文字，调用方就无法判断原因了。
          probe: 日志里只有一句“connection refused”，怎么让它带上是哪个操作失败了，又不丢信息？
      - id: inspect
        weight: 3
        en:
          text: Use `errors.Is` or `errors.As` to find a specific error in the chain.
          also:
            - Define an ErrNotFound and test for it with errors.Is.
            - errors.As unwraps to a custom error type.
          explanation: Both functions look through every wrapper.
          probe: What exactly does the handler's test for "not found" look like?
        zh:
          text: 用 `errors.Is` 或 `errors.As` 在错误链里查找特定错误。
          also:
            - 定义一个 ErrNotFound，用 errors.Is 判断。
            - 通过 errors.As 逐层 unwrap 出自定义错误类型。
          explanation: 这两个函数会穿过每一层包装。
          probe: handler 里判断“记录不存在”的那行代码具体怎么写？
      - id: once
        weight: 1
        en:
          text: Log the error once, at the top layer that handles it.
          also:
            - Do not print the same error in every layer.
            - Either log it or return it, not both.
          explanation: One failure should make one log entry, with the whole story.
          probe: One failed request leaves four nearly identical lines in the log. What rule would prevent that?
        zh:
          text: 错误只在最终处理它的上层记录一次日志。
          also:
            - 不要每一层都把同一个错误打一遍。
            - 要么打 log，要么 return，不要两样都做。
          explanation: 一次失败对应一条完整的日志，才方便排查。
          probe: 一次失败的请求留下了四行几乎一样的日志，定什么规矩能避免？
    misconceptions:
      - id: compare-equal
        point: inspect
        en:
          text: Comparing with `==` still matches the original error after it has been wrapped.
          also:
            - Wrapping does not change the error, so plain equality works.
          challenge: What value does `fmt.Errorf` return, and is it the one you started with?
          correction: Wrapping makes a new value, so `==` is false. `errors.Is` walks the chain.
        zh:
          text: 错误包装之后，用 `==` 仍然能和原始错误匹配上。
          also:
            - wrap 不会改变错误，直接判等就行。
          challenge: '`fmt.Errorf` 返回的那个值，还是原来那个吗？'
          correction: 包装会产生新的值，`==` 的结果是 false，`errors.Is` 才会沿链查找。
      - id: log-everywhere
        point: once
        en:
          text: Every layer should log the error before it returns it.
          also:
            - I write a log line at each level, which makes debugging easier.
          challenge: One query fails. How many entries does the person on call see for it?
          correction: That repeats one failure several times. Add context on the way up and log it once.
        zh:
          text: 每一层都应该先记日志再返回错误。
          also:
            - 每层都打一条 log，排查起来更方便。
          challenge: 一次查询失败了，值班的人会看到几条记录？
          correction: 这样同一个故障会重复出现多次，应该沿途补充上下文，只记录一次。
    stretch:
      en:
        probe: When would you deliberately hide the underlying error from your package's callers?
        text: A wrapped error becomes part of your API, so translate implementation errors into your own at the boundary.
        also:
          - Convert sql.ErrNoRows to a domain error so callers do not depend on the database.
        explanation: Once callers test for a driver's error, changing the driver breaks them.
      zh:
        probe: 什么情况下你会故意不把底层错误暴露给包的调用方？
        text: 被包装的错误会成为 API 的一部分，所以应在边界处把实现细节的错误转换成自己的错误。
        also:
          - 把 sql.ErrNoRows 转成业务错误，避免上层依赖数据库实现。
        explanation: 调用方一旦依赖某个驱动的错误，换驱动就会破坏它们。

  - slug: go-defer
    level: 2
    tags: [go, style-china-internet]
    en:
      text: What are the rules of `defer` in Go? Tell me when deferred calls run, in what order, and which values they see.
      model_answer: >-
        A deferred call runs when the surrounding function returns, even if it is panicking, and not at the
        end of a block. So deferring a close inside a long loop keeps every file open until the function ends.
        Several defers run in reverse order, last in, first out. The arguments are evaluated straight away, at
        the defer statement, whereas a closure reads its variables when it finally runs. And since defers run
        after the results are set, a deferred closure can change a named return value, which is handy for
        reporting an error from Close.
      hint: Try it on a function with two defers and a variable that changes between them.
      clarification: I am asking about the language rules, not how the runtime implements them.
    zh:
      text: 说说 Go 里 `defer` 的规则：它什么时候执行，按什么顺序，看到的是哪个时刻的值？
      model_answer: >-
        defer 的调用在所在函数返回时执行，发生 panic 也会执行，而不是在代码块结束时，所以在循环里 defer 关文件，文件会一直开到函数结束。多个 defer 倒序执行，后进先出。参数在写 defer 的那一行就求值了，而闭包是等真正执行时才去读变量。另外 defer 在返回值赋好之后才运行，所以闭包可以改命名返回值，常用来带出 Close 的错误。
      hint: 拿一个有两个 defer、中间还改了变量的函数推演一下。
      clarification: 问的是语言规则，不涉及运行时的实现。
    key_points:
      - id: when
        weight: 3
        en:
          text: A deferred call runs when the enclosing function returns or panics.
          also:
            - It runs just before the function exits.
            - Defer is function-scoped, not block-scoped.
          explanation: That makes it reliable for clean-up on every exit path, but risky in a long loop.
          probe: You defer closing a file inside a loop over ten thousand files. At what moment are they closed?
        zh:
          text: defer 的调用在所在函数返回或 panic 时执行。
          also:
            - 函数退出之前才会执行。
            - defer 的作用域是函数，不是代码块。
          explanation: 所以它适合在各条退出路径上做清理，但放在长循环里有风险。
          probe: 循环处理一万个文件，每轮都 defer 关闭，这些文件在什么时刻被关掉？
      - id: order
        weight: 2
        en:
          text: Multiple defers run in last-in, first-out order.
          also:
            - The last one registered runs first.
            - They run in reverse, like a stack.
          explanation: Resources are released in the opposite order to their acquisition.
          probe: A function defers printing 1, then 2, then 3. What comes out, and by what rule?
        zh:
          text: 多个 defer 按后进先出的顺序执行。
          also:
            - 最后注册的最先执行。
            - 像栈一样倒序，LIFO。
          explanation: 资源的释放顺序正好与获取顺序相反。
          probe: 一个函数依次 defer 打印 1、2、3，输出是什么？规则是什么？
      - id: arguments
        weight: 3
        en:
          text: The arguments of a deferred call are evaluated at the defer statement.
          also:
            - The values passed in are fixed when you write defer, so later changes are not seen.
            - Arguments are captured immediately, unlike the variables a closure reads.
          explanation: Only the call is postponed, not the evaluation of its operands.
          probe: Why does `defer log.Print(time.Since(start))` report almost no time?
        zh:
          text: defer 调用的参数在 defer 语句处就已求值。
          also:
            - 传进去的值在注册时就定了，后面再改不影响。
            - 参数是立即拷贝的，闭包才是执行时读变量。
          explanation: 被推迟的只是调用，不包括参数求值。
          probe: 为什么 `defer log.Print(time.Since(start))` 打出来的耗时几乎是零？
      - id: results
        weight: 1
        en:
          text: A deferred closure can modify the function's named return values.
          also:
            - Defer can still change what is returned if the result has a name.
            - Return assigns the named result first, then defers run and may overwrite it.
          explanation: Defers run between setting the results and leaving the function.
          probe: A deferred Close fails. How can that failure still reach the caller?
        zh:
          text: defer 的闭包可以修改函数的命名返回值。
          also:
            - 返回值有名字的话，defer 里还能改它。
            - return 先给命名返回值赋值，再跑 defer，所以能被覆盖。
          explanation: defer 在设置返回值之后、真正返回之前运行。
          probe: defer 里的 Close 失败了，怎么让调用方也能知道？
    misconceptions:
      - id: block-scope
        point: when
        en:
          text: A defer runs at the end of its block or loop iteration.
          also:
            - It fires as soon as you leave the braces.
          challenge: If you lock a mutex and defer the unlock inside a loop, what happens on the second pass?
          correction: Defers wait for the function to return. Move the loop body into its own function.
        zh:
          text: defer 在当前代码块或本轮循环结束时执行。
          also:
            - 出了花括号它就会执行。
          challenge: 在循环里加锁再 defer 解锁，第二轮会发生什么？
          correction: defer 要等函数返回才执行，应把循环体提成单独的函数。
      - id: written-order
        point: order
        en:
          text: Defers run in the order they were written, first in, first out.
          also:
            - The earliest defer goes first, from top to bottom.
          challenge: You open a file, then wrap it in a buffer, and defer closing each. Which has to finish first?
          correction: They run in reverse, so what was acquired last is released first.
        zh:
          text: 多个 defer 按书写顺序执行，先进先出。
          also:
            - 先写的先执行，从上到下。
          challenge: 先打开文件，再套一层缓冲，各自 defer 关闭，哪一个必须先完成？
          correction: 执行顺序是倒过来的，最后获取的资源最先释放。
      - id: late-arguments
        point: arguments
        en:
          text: The arguments are evaluated only when the deferred call finally runs.
          also:
            - It always sees the latest value of what you passed.
          challenge: You set x to 1, defer `fmt.Println(x)`, then set x to 2. What is printed?
          correction: Arguments are fixed at the defer statement. Only a closure reads a variable later.
        zh:
          text: 参数要等到 defer 真正执行的时候才求值。
          also:
            - 传进去的变量总是看到最新的值。
          challenge: x 先是 1，defer `fmt.Println(x)` 之后再把 x 改成 2，打印出什么？
          correction: 参数在 defer 语句处就定下来了，只有闭包才会在执行时读变量。
    stretch:
      en:
        probe: Why might the deferred clean-up in `main` never happen when the program calls `log.Fatal`?
        text: log.Fatal calls os.Exit, which ends the process without running deferred calls.
        also:
          - os.Exit skips defers, so return an error to main instead.
        explanation: The process stops without unwinding any stack.
      zh:
        probe: 程序调用了 `log.Fatal`，为什么 `main` 里 defer 的清理逻辑没有执行？
        text: log.Fatal 会调用 os.Exit，直接结束进程，不执行 defer。
        also:
          - os.Exit 会跳过 defer，应该把错误返回给 main。
        explanation: 进程直接退出，不会展开调用栈。

  - slug: go-panic-recover
    level: 3
    parent: go-defer
    tags: [go, style-startup, style-china-internet]
    en:
      text: Your HTTP server has recovery middleware, yet a panic in a goroutine started by a handler took the whole process down. Why, and what is your policy on panic and recover?
      model_answer: >-
        Recovery is per goroutine, so the middleware protects only the handler's own goroutine and cannot
        catch a panic in another. When a panic reaches the top of any goroutine unrecovered, the runtime ends
        the entire process. The fix is for each background goroutine to defer its own function that calls
        recover and logs the stack, usually through one small launcher. Recover has to be called directly by
        that deferred function. As a policy, I keep panic for programming bugs and impossible states, and
        return errors for anything expected, such as bad input or a timeout.
      hint: Think about whose call stack the middleware sits on.
      clarification: The handler uses a plain `go` statement, and the panic is a nil dereference inside it.
    zh:
      text: HTTP 服务明明加了 recovery 中间件，handler 里启动的一个 goroutine 发生 panic，整个进程还是挂了。为什么？你平时怎么使用 panic 和 recover？
      model_answer: >-
        recover 只对当前 goroutine 有效，中间件保护的是 handler 所在的那个，捕获不到别的 goroutine。任何一个 goroutine 的 panic 只要没被恢复，运行时就会让整个进程退出。所以每个后台 goroutine 都要自己 defer 一个函数，在里面直接调用 recover 并记录堆栈，一般会封装成统一的启动函数。原则上，panic 只留给程序 bug 和不可能出现的状态，参数不合法、超时这类预期内的失败都返回 error。
      hint: 想想中间件是在谁的调用栈上。
      clarification: handler 用的是普通的 `go` 语句，里面发生了空指针访问。
    key_points:
      - id: per-goroutine
        weight: 3
        en:
          text: Recover only catches a panic in the same goroutine.
          also:
            - The middleware cannot see a panic in a goroutine the handler started.
            - Panics unwind their own stack and do not propagate to the parent goroutine.
          explanation: Goroutines have separate stacks and no parent to pass a panic to.
          probe: How far does the middleware's protection reach?
        zh:
          text: recover 只能捕获同一个 goroutine 里的 panic。
          also:
            - 中间件管不到 handler 新开的协程。
            - panic 只展开自己的栈，不能跨 goroutine 捕获。
          explanation: 各个 goroutine 的栈相互独立，panic 没有上级可传。
          probe: 中间件的保护范围到哪里为止？
      - id: own-recover
        weight: 3
        en:
          text: Each background goroutine needs its own deferred function that calls recover.
          also:
            - Put a defer with recover at the top of the new goroutine.
            - Launch goroutines through a safe wrapper that recovers and logs the stack.
          explanation: Recover works only when called directly by a deferred function of the panicking goroutine.
          probe: What would you change in that code so that the server survives next time?
        zh:
          text: 每个后台 goroutine 都要在自己的 defer 函数里调用 recover。
          also:
            - 在新协程开头加上 defer 和 recover。
            - 封装一个 SafeGo，统一 recover 并打印堆栈。
          explanation: 只有被出错 goroutine 的 defer 函数直接调用，recover 才生效。
          probe: 这段代码要怎么改，下次服务才不会挂？
      - id: policy
        weight: 2
        en:
          text: Reserve panic for programming bugs, and return errors for expected failures.
          also:
            - Normal failures should be errors, not panics.
            - Panic only on broken invariants or unrecoverable start-up problems.
          explanation: Callers can plan for a returned error, whereas a panic may leave state half-changed.
          probe: A colleague wants to panic whenever user input fails validation. What do you tell them?
        zh:
          text: panic 只用于程序 bug，预期内的失败应返回 error。
          also:
            - 普通的业务错误不要用 panic。
            - 只有不变量被破坏或启动失败这类不可恢复的情况才 panic。
          explanation: 返回的错误调用方可以从容处理，panic 则可能留下改了一半的状态。
          probe: 同事想在用户输入校验失败时直接 panic，你会怎么说？
    misconceptions:
      - id: parent-catches
        point: per-goroutine
        en:
          text: A recover in main or the parent goroutine catches panics from its children.
          also:
            - One global recover covers every goroutine.
          challenge: What if the parent has already returned by the time the child panics?
          correction: A panic never crosses goroutines. If its own goroutine does not recover, the process exits.
        zh:
          text: 在 main 或父协程里 recover，就能捕获子协程的 panic。
          also:
            - 全局加一个 recover 就能兜住所有 goroutine。
          challenge: 如果子协程 panic 时父协程早就返回了呢？
          correction: panic 不会跨 goroutine 传播，自己不恢复，进程就会退出。
    stretch:
      en:
        probe: Which failures end a Go process even when recover is in the right place?
        text: Fatal runtime errors such as concurrent map writes, stack overflow and running out of memory cannot be recovered.
        also:
          - A fatal error like concurrent map writes is not a panic, so recover does nothing.
        explanation: The runtime aborts without running deferred calls when it cannot safely continue.
      zh:
        probe: 哪些故障即使 recover 放对了位置，进程也照样会退出？
        text: 并发写 map、栈溢出、内存耗尽这类运行时致命错误无法被 recover。
        also:
          - 并发写 map 是 fatal error，不是 panic，捕获不了。
        explanation: 运行时认为无法安全继续时会直接终止，不执行 defer。

  - slug: go-method-receivers
    level: 3
    tags: [go, style-big-tech, style-enterprise]
    en:
      text: How do you choose between a value receiver and a pointer receiver for a Go method, and how does the choice affect which interfaces the type satisfies?
      model_answer: >-
        I use a pointer receiver when the method has to modify the struct, because a value receiver works on a
        copy. I also use one when copying is costly or unsafe, for a large struct or one that contains a
        mutex. Small immutable types, like a time value, are fine by value. For interfaces, the method set is
        what counts: `*T` has both kinds of method, but `T` has only the value-receiver ones. So with a
        pointer-receiver method, only the pointer satisfies the interface, even though a direct call on a
        variable compiles.
      hint: Think of the receiver as the method's first argument.
      clarification: Compare `func (t T) M()` with `func (t *T) M()`, where `T` is a struct.
    zh:
      text: Go 的方法该用值接收者还是指针接收者，你怎么选？这个选择对类型能实现哪些接口有什么影响？
      model_answer: >-
        方法需要修改结构体时用指针接收者，因为值接收者拿到的只是副本。结构体很大，或者里面有 Mutex 这种不能复制的字段，也要用指针。像时间这样小而不可变的类型，用值就可以。接口看的是方法集：`*T` 包含两种接收者的方法，`T` 只包含值接收者的方法。所以方法定义在指针上时，只有指针类型实现了接口，尽管直接用变量调用也能通过编译。
      hint: 把接收者看成方法的第一个参数。
      clarification: 比较 `func (t T) M()` 和 `func (t *T) M()`，其中 `T` 是结构体。
    key_points:
      - id: mutate
        weight: 3
        en:
          text: A value receiver gets a copy, so modifying the original needs a pointer receiver.
          also:
            - Use a pointer if the method changes the fields.
            - Mutations through a value receiver are lost with the copy.
          explanation: The receiver is passed by value like any other argument.
          probe: An `Increment` method runs without error, but the counter stays at zero. What do you suspect?
        zh:
          text: 值接收者拿到的是副本，要修改原对象必须用指针接收者。
          also:
            - 方法里要改字段就用指针。
            - value receiver 改的是拷贝，外面看不到。
          explanation: 接收者和其他参数一样是值传递。
          probe: '`Increment` 方法执行没报错，计数却一直是零，你怀疑是什么原因？'
      - id: copying
        weight: 2
        en:
          text: Use a pointer receiver for a struct that is large or contains a mutex.
          also:
            - Big structs are expensive to copy on every call.
            - A type holding a sync.Mutex must not be copied.
          explanation: A copied mutex is a different lock and protects nothing.
          probe: For a method that only reads, what about the struct itself could settle the choice?
        zh:
          text: 结构体很大或者包含互斥锁时，应使用指针接收者。
          also:
            - 大结构体每次调用都拷贝，开销太大。
            - 带 sync.Mutex 的类型不能被复制。
          explanation: 复制出来的锁是另一把锁，起不到保护作用。
          probe: 对于只读的方法，结构体本身的哪些特点会影响你的选择？
      - id: method-set
        weight: 3
        en:
          text: With pointer-receiver methods, only the pointer type satisfies the interface.
          also:
            - You have to assign the address to the interface, as the plain value will not compile.
            - The method set of `*T` has both kinds of method, while that of `T` has only value methods.
          explanation: A value stored in an interface is not addressable.
          probe: '`t.Write(p)` compiles, but passing `t` as an `io.Writer` does not. How can that be?'
        zh:
          text: 方法用指针接收者时，只有指针类型实现了接口。
          also:
            - 赋给接口时得取地址，直接传值编译不过。
            - '`*T` 的方法集包含两种方法，`T` 的方法集只有值方法。'
          explanation: 存进接口里的值是不可寻址的。
          probe: '`t.Write(p)` 能编译，把 `t` 当作 `io.Writer` 传却不行，这是怎么回事？'
    misconceptions:
      - id: interchangeable
        point: method-set
        en:
          text: Go converts automatically, so the value and the pointer always satisfy the same interfaces.
          also:
            - The receiver kind makes no difference to interfaces.
          challenge: Would `var w io.Writer = bytes.Buffer{}` compile?
          correction: Go takes the address for a direct call on an addressable value, never for an interface assignment.
        zh:
          text: Go 会自动转换，值和指针实现的接口总是一样的。
          also:
            - 接收者是哪种，对实现接口没有影响。
          challenge: '`var w io.Writer = bytes.Buffer{}` 能通过编译吗？'
          correction: 只有直接调用可寻址的值时才会自动取地址，赋给接口时不会。
    stretch:
      en:
        probe: With a `map[string]Counter`, why can you not call a pointer method on `m["a"]`?
        text: Map elements are not addressable, because they may move when the map grows.
        also:
          - You cannot take the address of a map value, so store pointers in the map.
        explanation: A pointer into the table would go stale after a resize.
      zh:
        probe: 对于 `map[string]Counter`，为什么不能在 `m["a"]` 上调用指针方法？
        text: map 的元素不可寻址，因为扩容时它们可能被搬走。
        also:
          - map 的 value 不能取地址，可以改成存指针。
        explanation: 指向表内部的指针在扩容后会失效。

  - slug: go-nil-interface
    level: 3
    parent: go-method-receivers
    tags: [go, style-big-tech, style-china-internet]
    en:
      text: A Go function with result type `error` declares `var e *MyError`, never assigns it and returns it. The caller's `err != nil` is true. Why, and how do you fix it?
      model_answer: >-
        The caller has received an interface that contains a nil pointer, which is different from a nil
        interface. An interface value has two parts, a dynamic type and a dynamic value. It equals nil only
        when both are empty, and here the return filled in the type as `*MyError`, although the value is nil.
        The fix is to return a literal nil on success, and to declare variables and results as `error` rather
        than as the concrete pointer type. I would not work around it with reflection in the caller.
      hint: Something happens to `e` at the moment it is returned.
      clarification: '`*MyError` implements `error`, and nothing failed at run time.'
    zh:
      text: 一个返回 `error` 的 Go 函数里声明了 `var e *MyError`，没有赋值就直接返回，调用方的 `err != nil` 却成立。为什么？怎么改？
      model_answer: >-
        调用方拿到的是一个装着 nil 指针的接口，它和 nil 接口不是一回事。接口值有两部分，一个是动态类型，一个是动态值。两者都为空，接口才等于 nil，而这里返回时类型已经被填成了 `*MyError`，只有值是 nil。改法是成功时直接返回字面量 nil，变量和返回值都声明成 `error`，不要用具体的指针类型。不建议在调用方用反射去绕。
      hint: '`e` 在被返回的那一刻发生了一些变化。'
      clarification: '`*MyError` 实现了 `error`，运行过程中也没有真的出错。'
    key_points:
      - id: pair
        weight: 3
        en:
          text: An interface value holds a dynamic type and a dynamic value.
          also:
            - An interface stores both what type it is and the data.
            - It is two words, an itab or type pointer and a data pointer.
          explanation: The type half is what lets a call find the right method.
          probe: What does a variable of type `error` look like in memory?
        zh:
          text: 接口值由动态类型和动态值两部分组成。
          also:
            - 接口里既存类型，也存数据。
            - iface 里有 itab 和 data 两个指针。
          explanation: 有了类型信息，调用时才能找到对应的方法。
          probe: 一个 `error` 类型的变量在内存里长什么样？
      - id: both-nil
        weight: 3
        en:
          text: An interface is nil only when its type and value are both nil.
          also:
            - The pointer is nil, but the type is set, so the interface is not.
            - It is a typed nil, whose dynamic type is `*MyError`.
          explanation: Converting any pointer to an interface records its type, even if the pointer is nil.
          probe: What has to be true for `err == nil` to hold?
        zh:
          text: 只有类型和值都为 nil，接口才等于 nil。
          also:
            - 指针是空的，但类型不为空，所以接口不是 nil。
            - 这是 typed nil，动态类型是 `*MyError`。
          explanation: 指针转成接口时总会记下类型，哪怕指针本身是 nil。
          probe: 要让 `err == nil` 成立，需要满足什么条件？
      - id: literal
        weight: 2
        en:
          text: Return a literal nil on success instead of a typed pointer.
          also:
            - Just write `return nil` when nothing went wrong.
            - Declare the variable as `error`, not as the concrete type.
          explanation: An untyped nil becomes the interface's zero value.
          probe: How would you rewrite the function so that its callers need not change?
        zh:
          text: 成功时直接返回字面量 nil，不要返回带类型的指针。
          also:
            - 没出错就明确写 `return nil`。
            - 把变量声明成 `error`，不要用具体类型。
          explanation: 无类型的 nil 会成为接口的零值。
          probe: 不改调用方的话，这个函数应该怎么重写？
    misconceptions:
      - id: allocated
        point: both-nil
        en:
          text: Declaring the pointer allocates an empty struct, so the pointer is not nil.
          also:
            - '`var e *MyError` already points to a zero-valued object.'
          challenge: What would `e == nil` give inside the function, just before the return?
          correction: The pointer really is nil. The interface around it is not, because it carries a type.
        zh:
          text: 声明指针时会分配一个空结构体，所以指针不是 nil。
          also:
            - '`var e *MyError` 已经指向一个零值对象了。'
          challenge: 在函数里、返回之前判断 `e == nil`，结果是什么？
          correction: 指针确实是 nil，但外面那层接口带着类型，所以不是 nil。
    stretch:
      en:
        probe: When can comparing two interface values with `==` panic?
        text: It panics when both hold the same uncomparable dynamic type, such as a slice or map.
        also:
          - If there are slices inside both, the comparison fails at run time.
        explanation: The compiler cannot know the dynamic types, so the check happens at run time.
      zh:
        probe: 用 `==` 比较两个接口值，什么情况下会 panic？
        text: 两边的动态类型相同且不可比较时会 panic，比如切片或 map。
        also:
          - 里面装的都是 slice 的话，运行时比较就会报错。
        explanation: 编译器不知道动态类型，只能到运行时再检查。

  - slug: go-shared-map
    level: 3
    tags: [go, concurrency, style-china-internet, style-startup]
    en:
      text: A Go service uses a plain map as a cache and crashes under load with "concurrent map writes". What is going on, and which fixes would you weigh?
      model_answer: >-
        Go's built-in map is not safe for concurrent use when any goroutine is writing, and the runtime aborts
        the process when it notices. My default fix is to guard every access, reads included, with a Mutex or
        RWMutex. `sync.Map` is worth it mainly when keys are written once and read many times, or when
        goroutines work on different keys, and it costs you static types. If profiling shows that the single
        lock is hot, I would shard the map by key hash, with a lock for each shard. I would then confirm the
        fix with the race detector.
      hint: Start with the simplest fix, then say what workload would change your mind.
      clarification: Many request goroutines read and update the same map in one process.
    zh:
      text: 一个 Go 服务用普通的 map 做缓存，压力一大就报“concurrent map writes”崩溃。这是怎么回事？你会考虑哪些改法？
      model_answer: >-
        Go 内置的 map 不是并发安全的，只要有 goroutine 在写就不能同时访问，运行时发现后会直接终止进程。我默认的改法是用 Mutex 或 RWMutex 把所有访问都保护起来，读也不例外。`sync.Map` 主要适合 key 写一次读多次，或者各个 goroutine 操作不同 key 的场景，代价是丢了静态类型。如果分析发现一把锁竞争太激烈，就按 key 的哈希分片，每片一把锁。改完再用 race 检测确认。
      hint: 先说最简单的改法，再说什么负载下你会换方案。
      clarification: 同一个进程里，很多处理请求的 goroutine 在读写同一个 map。
    key_points:
      - id: unsafe
        weight: 2
        en:
          text: The built-in map is not safe for concurrent access when any goroutine writes.
          also:
            - Go maps are not thread-safe.
            - Unsynchronised map writes are a data race, which the runtime treats as fatal.
          explanation: A write can reorganise the table while another goroutine is inside it.
          probe: What does the language promise when two goroutines use one map together?
        zh:
          text: 只要有 goroutine 在写，内置 map 就不能被并发访问。
          also:
            - Go 的 map 不是线程安全的。
            - 不加同步地写 map 是 data race，运行时会直接 fatal。
          explanation: 写操作可能在别人访问到一半时调整表结构。
          probe: 两个 goroutine 同时用一个 map，语言层面有什么保证？
      - id: lock
        weight: 3
        en:
          text: Guard every read and write of the map with a mutex.
          also:
            - Put a lock around it.
            - Use sync.RWMutex, with RLock for reads and Lock for writes.
          explanation: A lock keeps the map typed and can cover a check and an update together.
          probe: What is the smallest change that makes this code correct?
        zh:
          text: 用互斥锁保护对 map 的每一次读写。
          also:
            - 给 map 加把锁。
            - 用 sync.RWMutex，读加读锁，写加写锁。
          explanation: 加锁保留了类型，还能把先查后改放进同一个临界区。
          probe: 要让这段代码正确，最小的改动是什么？
      - id: sync-map
        weight: 2
        en:
          text: '`sync.Map` suits read-mostly data or goroutines that use disjoint keys.'
          also:
            - If it is mostly reads and few writes, use sync.Map.
            - sync.Map is designed for write-once, read-many caches.
          explanation: It is tuned for those two patterns and is not a general replacement.
          probe: Does the standard library offer anything ready-made, and for what workload?
        zh:
          text: '`sync.Map` 适合读多写少或各 goroutine 的 key 互不相交的场景。'
          also:
            - 读多写少可以用 sync.Map。
            - sync.Map 针对一次写入、多次读取的 cache 做了优化。
          explanation: 它是为这两种模式设计的，并非通用替代品。
          probe: 标准库里有没有现成的方案？适合什么负载？
      - id: shard
        weight: 1
        en:
          text: Shard the map by key hash to reduce lock contention.
          also:
            - Split it into several maps, each with its own lock.
            - Use lock striping across shards.
          explanation: Operations on different shards no longer wait for each other.
          probe: It is correct now, but 64 cores spend their time queuing to update it. What next?
        zh:
          text: 按 key 的哈希对 map 分片，降低锁竞争。
          also:
            - 拆成多个小 map，各用各的锁。
            - 做 sharding，用分段锁。
          explanation: 不同分片上的操作不必互相等待。
          probe: 正确性没问题了，但 64 个核都在排队更新它，下一步怎么办？
    misconceptions:
      - id: writes-only
        point: lock
        en:
          text: Only the writes need a lock, as reading a map is always safe.
          also:
            - Readers can skip the lock while someone is writing.
          challenge: What might a reader see while a write is growing the table?
          correction: A read that overlaps a write is also a race, and can crash with "concurrent map read and map write".
        zh:
          text: 只有写需要加锁，读 map 总是安全的。
          also:
            - 别人在写的时候，读可以不加锁。
          challenge: 写操作正在扩容时，读的一方可能看到什么？
          correction: 读写重叠同样是数据竞争，会报“concurrent map read and map write”。
    stretch:
      en:
        probe: The map is rebuilt once a minute and otherwise only read. How could readers avoid taking any lock?
        text: Build a new map and publish it by swapping an atomic pointer, never changing it afterwards.
        also:
          - Use copy-on-write with atomic.Value or atomic.Pointer.
        explanation: Any number of goroutines can safely read a map that nobody writes.
      zh:
        probe: 如果这个 map 每分钟整体重建一次，其余时间只读，怎么让读的一方完全不加锁？
        text: 构建一个新 map，用原子指针整体替换，发布后不再修改。
        also:
          - 用 atomic.Value 或 atomic.Pointer 做 copy-on-write。
        explanation: 没有人写的 map，多少个 goroutine 同时读都是安全的。

  - slug: go-escape-analysis
    level: 4
    tags: [go, performance, style-big-tech, style-china-internet]
    en:
      text: A profile shows that a hot Go function spends much of its time allocating. What decides whether a value goes on the stack or the heap, and how would you cut the allocations?
      model_answer: >-
        The compiler decides through escape analysis: a value that might outlive the function goes on the heap,
        and the rest stay on the stack. Typical causes of an escape are returning a pointer to it, storing it in
        a longer-lived object or closure, or passing it through an interface. I would locate the allocations
        with a pprof allocation profile and `-benchmem`, then read the compiler's reasons with `-gcflags=-m`. To
        cut them I preallocate slices, let the caller pass in a buffer, or reuse objects through `sync.Pool`.
        Small structs are often cheaper returned by value, since stack memory costs the collector nothing to
        free.
      hint: Ask how long the value has to live, and who can know that.
      clarification: Assume the standard Go compiler. I want the rule and a working method.
    zh:
      text: profile 显示一个热点 Go 函数大量时间花在内存分配上。一个值放栈上还是堆上由什么决定？你会怎么减少分配？
      model_answer: >-
        这是编译器通过逃逸分析决定的：只要一个值不会活得比函数久，就留在栈上。常见的逃逸原因有返回它的指针、被长生命周期的对象或闭包引用，以及通过 interface 传递。我会先用 pprof 的分配采样和 `-benchmem` 找到位置，再用 `-gcflags=-m` 看编译器给的原因。优化手段是给切片预分配容量、让调用方传入缓冲区，或者用 `sync.Pool` 复用对象。小结构体直接按值返回往往更便宜。
      hint: 想想这个值需要活多久，谁能知道这一点。
      clarification: 以官方 Go 编译器为准，说说规则和实际的排查方法。
    key_points:
      - id: analysis
        weight: 3
        en:
          text: The compiler's escape analysis puts a value on the heap if it may outlive its function.
          also:
            - If it is still needed after the function returns, it goes on the heap.
            - Escape analysis decides at compile time, and non-escaping values stay on the stack.
          explanation: A stack frame disappears on return, so anything still reachable must live elsewhere.
          probe: Handing out the address of a local is a bug in C but safe in Go. What makes it safe?
        zh:
          text: 编译器通过逃逸分析，把可能比函数活得久的值放到堆上。
          also:
            - 函数返回后还要用的变量就得放堆上。
            - 编译期做 escape analysis，不逃逸的留在栈上。
          explanation: 栈帧在返回时就没了，仍可访问的值只能放在别处。
          probe: 把局部变量的地址交出去，在 C 里是 bug，在 Go 里为什么安全？
      - id: causes
        weight: 2
        en:
          text: Returned pointers, captured variables and interface conversions commonly make values escape.
          also:
            - Returning the address of a local moves it to the heap.
            - Boxing into an interface, as fmt.Println does, often allocates.
          explanation: In each case the compiler may be unable to bound the value's lifetime.
          probe: Which patterns in the source would you suspect first?
        zh:
          text: 返回指针、被闭包捕获和转成接口，是常见的逃逸原因。
          also:
            - 返回局部变量的地址会让它跑到堆上。
            - 传给 interface 参数，比如 fmt.Println，经常会逃逸。
          explanation: 这些情况下编译器可能无法确定值的生命周期。
          probe: 看源码时，你会先怀疑哪些写法？
      - id: tools
        weight: 2
        en:
          text: Find the allocations with pprof, benchmarks and the compiler's `-m` output.
          also:
            - Run a benchmark with -benchmem and look at allocs per op.
            - Build with -gcflags=-m to see what escapes.
          explanation: Inlining and compiler versions change the outcome, so guessing is unreliable.
          probe: How would you confirm which line allocates, and why it does?
        zh:
          text: 用 pprof、基准测试和编译器的 `-m` 输出定位分配。
          also:
            - 跑 benchmark 加 -benchmem，看每次分配几次。
            - 用 -gcflags=-m 查看哪些变量逃逸了。
          explanation: 内联和编译器版本都会影响结果，靠猜不可靠。
          probe: 你怎么确认是哪一行在分配，以及它为什么分配？
      - id: reuse
        weight: 2
        en:
          text: Preallocate and reuse buffers, for example through `sync.Pool`.
          also:
            - Give slices their capacity up front and reuse them.
            - Pool temporary objects to lower GC pressure.
          explanation: Fewer allocations mean less allocator work and rarer collections.
          probe: Every request really does need a 32 KB scratch area. How do you make that cheap?
        zh:
          text: 预分配并复用缓冲区，比如使用 `sync.Pool`。
          also:
            - 切片提前给足容量，反复使用。
            - 用对象池复用临时对象，减轻 GC 压力。
          explanation: 分配少了，分配器的开销和 GC 次数都会下降。
          probe: 每个请求确实都需要 32 KB 的临时空间，怎么把成本降下来？
    misconceptions:
      - id: new-means-heap
        point: analysis
        en:
          text: Anything created with `new` or `&` always goes on the heap.
          also:
            - The keyword you use decides between stack and heap.
          challenge: What would a benchmark report for a `new(int)` that is used only inside the function?
          correction: Syntax does not decide. A value made with `new` stays on the stack if it does not escape.
        zh:
          text: 用 `new` 或 `&` 创建的对象一定在堆上。
          also:
            - 放栈还是放堆，取决于用了哪个关键字。
          challenge: 一个只在函数内部使用的 `new(int)`，基准测试会报告几次分配？
          correction: 位置不由语法决定，`new` 出来的值只要不逃逸就留在栈上。
    stretch:
      en:
        probe: After you pool the buffers, memory use goes up. What might have happened?
        text: Occasional huge buffers go back into the pool and stay alive, so drop those above a size limit.
        also:
          - A few oversized buffers keep getting reused; cap what you put back.
        explanation: In a busy pool every buffer tends to grow to the largest size ever needed.
      zh:
        probe: 把缓冲区池化之后，内存占用反而涨了，可能是什么原因？
        text: 偶尔出现的超大缓冲区被放回池里一直存活，应丢弃超过大小上限的。
        also:
          - 大 buffer 被反复复用不释放，Put 之前要判断 cap。
        explanation: 繁忙的池里，每个缓冲区都会逐渐涨到出现过的最大尺寸。

  - slug: go-http-client-reuse
    level: 4
    tags: [go, http, style-startup, style-big-tech]
    en:
      text: A Go service calls one upstream over HTTP/1.1 thousands of times a second. It piles up sockets, many in TIME_WAIT, and sometimes hangs when the upstream is slow. What do you check in its use of `net/http`?
      model_answer: >-
        Connections are not being reused, and calls have no deadline. First, every response body must be read
        to the end and closed, or its connection may not return to the pool. Second, the pool lives in the
        Transport, so I share one client and Transport instead of building them per request. Third, the
        default keeps only two idle connections per host, so I raise `MaxIdleConnsPerHost` to match our
        concurrency. Finally, the default client has no overall timeout, so I set one and pass a context with
        a deadline on each request.
      hint: Follow one connection from the dial to the moment it could be used again.
      clarification: Look at the Go client code and its settings, not at kernel tuning.
    zh:
      text: 一个 Go 服务每秒通过 HTTP/1.1 调用同一个下游几千次，socket 越积越多，大量处于 TIME_WAIT，下游一慢它还会卡住。你会检查 `net/http` 的哪些用法？
      model_answer: >-
        问题在于连接没有复用，调用也没有超时。第一，响应的 Body 必须读完并关闭，否则连接可能回不到池里。第二，连接池在 Transport 里，所以要全局共用 Client 和 Transport，不能每个请求新建。第三，默认每个 host 只保留两个空闲连接，要按并发量调大 `MaxIdleConnsPerHost`。最后，默认的 Client 没有整体超时，要设置 Timeout，并给每个请求传带截止时间的 context。
      hint: 跟着一条连接走一遍，从建立到它能被再次使用。
      clarification: 只看 Go 客户端的代码和配置，不谈内核调参。
    key_points:
      - id: body
        weight: 3
        en:
          text: Read and close every response body so the connection can be reused.
          also:
            - Somebody forgot to close resp.Body.
            - Drain the body and defer Close to keep the keep-alive connection.
          explanation: An HTTP/1.1 connection cannot carry another request until the last response is consumed.
          probe: The code returns early whenever the status is not 200. What might it leave behind?
        zh:
          text: 每个响应的 Body 都要读完并关闭，连接才能复用。
          also:
            - 可能是忘了关 resp.Body。
            - 把 body drain 掉再 Close，才能保持 keep-alive。
          explanation: HTTP/1.1 的连接要等上一个响应读完才能发下一个请求。
          probe: 状态码不是 200 时代码就提前返回了，这可能留下什么问题？
      - id: shared
        weight: 2
        en:
          text: Share one client and Transport, because the Transport holds the connection pool.
          also:
            - Do not build a new Transport for each request.
            - Keep a single long-lived http.Client for pooling.
          explanation: Each new Transport starts with an empty pool of its own.
          probe: Which objects should be created once, and which for each call?
        zh:
          text: 共用同一个 Client 和 Transport，因为连接池在 Transport 里。
          also:
            - 不要每次请求都新建 Transport。
            - http.Client 做成全局单例，复用连接池。
          explanation: 每个新的 Transport 都有自己的空连接池。
          probe: 哪些对象应该只创建一次，哪些每次调用都要创建？
      - id: idle
        weight: 2
        en:
          text: Raise `MaxIdleConnsPerHost`, which defaults to only two.
          also:
            - The pool keeps too few idle connections for one host.
            - Size the per-host idle limit to the concurrency.
          explanation: Connections above the limit are closed after use, and each leaves a TIME_WAIT socket.
          probe: The code is right, but after each burst of 200 calls nearly all the connections are closed. Why?
        zh:
          text: 调大 `MaxIdleConnsPerHost`，它的默认值只有 2。
          also:
            - 连接池给单个下游留的空闲连接太少了。
            - 按并发量设置每个 host 的 idle 连接上限。
          explanation: 超出上限的连接用完即关，每个都会留下 TIME_WAIT。
          probe: 代码写法没问题，可每次并发 200 个调用之后，连接几乎全被关掉了，为什么？
      - id: timeout
        weight: 3
        en:
          text: Set a timeout or context deadline, since the default client waits for ever.
          also:
            - Give every call a time limit.
            - Use Client.Timeout or context.WithTimeout on the request.
          explanation: Each stuck call holds a goroutine and a socket.
          probe: The upstream accepts a request and never answers. What happens to your call?
        zh:
          text: 设置超时或 context 截止时间，因为默认的 Client 会一直等。
          also:
            - 每次调用都要有时间限制。
            - 配置 Client.Timeout，或者用 context.WithTimeout。
          explanation: 每个卡住的调用都占着一个 goroutine 和一个 socket。
          probe: 下游收下请求之后一直不回，你的调用会怎样？
    misconceptions:
      - id: gc-closes
        point: body
        en:
          text: The garbage collector closes response bodies, so closing them is optional.
          also:
            - You need not close the body if you never read it.
          challenge: What tells the Transport that you have finished with that connection?
          correction: The caller must close the body. Otherwise the connection and its goroutines can leak.
        zh:
          text: 垃圾回收会关闭响应的 Body，关不关都行。
          also:
            - 不读 Body 的话就不用关。
          challenge: Transport 靠什么知道你已经用完这条连接了？
          correction: Body 必须由调用方关闭，否则连接和相关的 goroutine 可能泄漏。
    stretch:
      en:
        probe: With reuse working, a POST now and then fails with EOF after a quiet spell. What is the likely cause?
        text: The server closed the idle connection just as it was reused, so keep the client's idle timeout shorter.
        also:
          - It is a keep-alive race; set IdleConnTimeout below the server's.
        explanation: The Transport will not replay a non-idempotent request that may have been sent.
      zh:
        probe: 连接复用正常之后，空闲一阵再发 POST 偶尔会报 EOF，可能是什么原因？
        text: 复用的瞬间服务端恰好关闭了空闲连接，应让客户端的空闲超时更短。
        also:
          - 这是 keep-alive 的竞态，把 IdleConnTimeout 设得比服务端小。
        explanation: 可能已经发出的非幂等请求，Transport 不会自动重试。

  - slug: go-garbage-collector
    level: 4
    parent: go-escape-analysis
    tags: [go, gc, style-china-internet, style-big-tech]
    en:
      text: How does Go's garbage collector find garbage while the program keeps running and changing pointers?
      model_answer: >-
        It is a concurrent mark-and-sweep collector, usually described with three colours. Starting from
        stacks and globals, it turns reachable objects grey, scans them to black, and sweeps whatever is still
        white. Because the program runs at the same time, it could hide a white object behind a black one, so
        a write barrier shades the objects involved in pointer writes during marking. The world stops only
        twice, briefly, to start and to finish marking, usually for well under a millisecond. The rest runs
        alongside the application, and the collector neither moves heap objects nor uses generations.
      hint: Describe one cycle, then ask what could go wrong halfway through it.
      clarification: I mean the standard runtime since Go 1.8. Leave tuning aside.
    zh:
      text: 程序一边运行一边修改指针，Go 的垃圾回收器是怎么同时找出垃圾的？
      model_answer: >-
        Go 用的是并发的三色标记清除。从栈和全局变量出发，可达对象先标灰，扫描完变黑，最后还是白色的就被清除。因为业务代码同时在跑，可能把白色对象挂到黑色对象下面造成漏标，所以标记期间会开启混合写屏障，把指针写入涉及的对象标灰。整个过程只在标记开始和结束时各有一次很短的 STW，通常远低于一毫秒，其余都和业务并发执行。它不分代，也不移动堆上的对象。
      hint: 先描述一轮回收，再想想进行到一半时可能出什么错。
      clarification: 指 Go 1.8 以来的官方运行时，先不谈调参。
    key_points:
      - id: marking
        weight: 3
        en:
          text: The collector marks reachable objects from the roots in three colours and sweeps the rest.
          also:
            - It follows pointers from stacks and globals and frees whatever it never reached.
            - 'Tri-colour mark and sweep: grey is pending, black is scanned and white is garbage.'
          explanation: The grey set records how far the traversal has got.
          probe: How does the collector keep track of which objects it has dealt with?
        zh:
          text: 回收器从根出发用三色标记可达对象，再清除其余对象。
          also:
            - 从栈和全局变量顺着指针找，找不到的就回收。
            - 三色 mark-sweep：灰色待扫描，黑色已扫描，白色是垃圾。
          explanation: 灰色集合记录了遍历进行到哪里。
          probe: 回收器怎么记录哪些对象已经处理过了？
      - id: barrier
        weight: 3
        en:
          text: A write barrier tracks pointer changes during marking so that no live object is missed.
          also:
            - Pointer writes tell the collector, so nothing in use gets freed.
            - The hybrid write barrier shades the old and new targets grey.
          explanation: Without it, a live object could be reachable only from something already scanned.
          probe: The program moves the only pointer to an object into something already scanned. Why is that object not freed?
        zh:
          text: 写屏障在标记期间跟踪指针修改，避免漏标存活对象。
          also:
            - 改指针时会通知回收器，在用的对象不会被误删。
            - 混合写屏障把新旧指针指向的对象标灰。
          explanation: 否则存活对象可能只被已扫描过的对象引用。
          probe: 程序把某个对象唯一的指针挪进了一个已扫描过的对象里，它为什么不会被回收？
      - id: pauses
        weight: 2
        en:
          text: The world stops only briefly, at the start and end of marking.
          also:
            - Most of the work runs alongside the program, with two tiny pauses.
            - STW is limited to sweep termination and mark termination.
          explanation: The pauses switch phases and do not traverse the heap.
          probe: At which moments is none of your code running, and for how long?
        zh:
          text: 只有标记开始和结束时会短暂地暂停整个程序。
          also:
            - 大部分工作和业务并发，只停两小下。
            - STW 只发生在标记准备和标记终止阶段。
          explanation: 暂停只用来切换阶段，不遍历堆。
          probe: 在哪些时刻业务代码完全不运行？会持续多久？
    misconceptions:
      - id: generational
        point: marking
        en:
          text: Go's collector has young and old generations and compacts the heap.
          also:
            - Survivors are promoted to the old generation, as in Java.
          challenge: What would that mean for the address of a heap object over its life?
          correction: The collector is non-generational and does not move heap objects. Size classes limit fragmentation.
        zh:
          text: Go 的 GC 分新生代和老年代，还会压缩堆。
          also:
            - 和 Java 一样，存活对象会晋升到老年代。
          challenge: 那样的话，一个堆对象的地址在它的一生中会怎么变化？
          correction: Go 的 GC 不分代，也不移动堆对象，碎片靠按大小分级来控制。
    stretch:
      en:
        probe: Pauses are tiny, yet requests slow down during a collection. Where does the time go?
        text: Goroutines that allocate are made to assist with marking, while background workers take about a quarter of the CPU.
        also:
          - Mark assist charges GC work to whoever allocates.
        explanation: Assists stop allocation from outrunning the collector, at the cost of latency.
      zh:
        probe: 暂停时间很短，可 GC 期间请求还是变慢了，时间花在哪里？
        text: 分配内存的 goroutine 会被拉去辅助标记，后台标记还要占约四分之一的 CPU。
        also:
          - mark assist 让谁分配谁干活。
        explanation: 辅助标记防止分配速度超过回收速度，代价是延迟。

  - slug: go-gc-tuning
    level: 5
    parent: go-garbage-collector
    tags: [go, gc, performance, style-big-tech]
    en:
      text: A Go service in a 4 GB container normally has a 300 MB live heap and spends a quarter of its CPU on GC, but during spikes the live heap passes 2 GB and it is OOM-killed. How do you tune the runtime for both cases, and where does tuning stop helping?
      model_answer: >-
        Both symptoms come from GOGC being a ratio: at 100, the heap roughly doubles over the live data before
        the next cycle, which is too often at 300 MB and too late at 2 GB. I would raise GOGC, spending spare
        memory to collect less often. Then I would set GOMEMLIMIT, available since Go 1.19, to about 3.5 GB,
        so that the collector works harder near the ceiling and leaves headroom for memory it cannot see. That
        limit is soft: if live data itself approaches it, the collector thrashes and the process can still
        die. At that point I have to bound in-flight work or keep less data.
      hint: Work out the heap size at which the next cycle starts in each case.
      clarification: Assume a recent Go release with default settings, and no leak.
    zh:
      text: 一个 Go 服务跑在 4 GB 的容器里，平时存活堆只有 300 MB，却有四分之一的 CPU 花在 GC 上；高峰时存活堆超过 2 GB，又会被 OOM kill。怎么调运行时才能兼顾两种情况？调参的极限在哪里？
      model_answer: >-
        两个现象都源于 GOGC 是个比例：默认 100，堆涨到存活数据的两倍左右才回收，300 MB 时太频繁，2 GB 时又太晚。我会调大 GOGC，用富余的内存换更少的回收次数。同时把 Go 1.19 引入的 GOMEMLIMIT 设到 3.5 GB 左右，接近上限时让 GC 更积极，也给运行时看不到的内存留出余量。但它只是软限制，存活数据本身逼近上限时，GC 会不停地跑，进程照样可能被杀。这时只能限制并发量或者少留数据。
      hint: 分别算一下两种情况下，堆涨到多大才会触发下一轮回收。
      clarification: 假设是较新的 Go 版本、默认配置，而且没有泄漏。
    key_points:
      - id: ratio
        weight: 2
        en:
          text: GOGC sets the heap target relative to the live heap, about double by default.
          also:
            - It collects when the heap has doubled, whatever the container's size.
            - With GOGC=100, 2 GB live gives a 4 GB heap goal.
          explanation: A fixed ratio wastes CPU on small heaps and overshoots on large ones.
          probe: How does the runtime decide when the next cycle is due?
        zh:
          text: GOGC 按存活堆的比例设定目标，默认约为两倍。
          also:
            - 堆翻一倍才回收，不管容器有多大。
            - GOGC=100 时，存活 2 GB 对应的 heap goal 是 4 GB。
          explanation: 固定比例在堆小时浪费 CPU，堆大时又会超限。
          probe: 运行时怎么决定下一轮回收什么时候开始？
      - id: raise
        weight: 2
        en:
          text: Raising GOGC trades spare memory for fewer collections and less CPU.
          also:
            - Let the heap grow more between collections when memory is free.
            - Set GOGC to 400, or off under a memory limit, to cut GC frequency.
          explanation: Marking cost follows the live heap, so fewer cycles cost less in total.
          probe: In quiet times over 3 GB sits unused. How could you put it to work?
        zh:
          text: 调大 GOGC，可以用富余内存换取更少的回收和更低的 CPU。
          also:
            - 内存有空余，就让堆多涨一些再回收。
            - 把 GOGC 设成 400，或在有内存上限时设为 off，降低 GC 频率。
          explanation: 每轮标记的成本取决于存活堆，轮数少了总成本就低。
          probe: 平时有 3 GB 多内存闲着，怎么把它利用起来？
      - id: limit
        weight: 3
        en:
          text: Set GOMEMLIMIT somewhat below the container limit so that collection intensifies near it.
          also:
            - Tell the runtime its memory budget, leaving some headroom.
            - Use debug.SetMemoryLimit at about 90% of the cgroup limit.
          explanation: The runtime's count leaves out cgo allocations and the program's own mappings.
          probe: How do you stop the heap from growing past what the container allows?
        zh:
          text: 把 GOMEMLIMIT 设得略低于容器上限，接近时 GC 会更积极。
          also:
            - 告诉运行时内存预算是多少，并留点余量。
            - 用 debug.SetMemoryLimit 设到 cgroup 上限的九成左右。
          explanation: 运行时的统计不含 cgo 分配和程序自己映射的内存。
          probe: 怎么防止堆涨到超过容器允许的大小？
      - id: soft
        weight: 3
        en:
          text: The limit is soft, so live data near it causes GC thrashing and load must be bounded.
          also:
            - If the data really is in use, the collector just spins, and you have to shed load.
            - Near the soft limit you get back-to-back GC and still risk OOM.
          explanation: No setting can free reachable data; the runtime caps GC at about half the CPU and lets the heap grow.
          probe: With your settings in place, what happens when reachable data climbs to 3.6 GB?
        zh:
          text: 这个上限是软限制，存活数据逼近它会导致 GC 抖动，必须限制负载。
          also:
            - 数据真的都在用，GC 只会空转，得靠限流。
            - 接近 soft limit 时会连续 GC，仍然可能 OOM。
          explanation: 任何参数都释放不了可达数据，运行时会把 GC 的 CPU 限制在一半左右，任由堆继续增长。
          probe: 按你的配置，如果可达数据涨到 3.6 GB，会发生什么？
    misconceptions:
      - id: hard-cap
        point: soft
        en:
          text: GOMEMLIMIT is a hard cap that guarantees the process is never OOM-killed.
          also:
            - Once it is set, the heap cannot exceed it.
          challenge: What does the runtime do with a new allocation when everything is still reachable?
          correction: It allocates anyway. The limit changes only how hard the runtime collects and returns memory.
        zh:
          text: GOMEMLIMIT 是硬上限，设了就保证不会 OOM。
          also:
            - 设置之后堆就不可能超过它。
          challenge: 所有对象都还可达时，再来一次分配，运行时会怎么做？
          correction: 它照样分配。这个上限只影响回收和归还内存的积极程度。
    stretch:
      en:
        probe: Two caches each hold 2 GB, but one makes every collection far more expensive. What differs?
        text: Marking cost depends on pointers, and pointer-free memory such as byte slices is not scanned.
        also:
          - Millions of small linked objects are costly; store entries in big byte arrays with integer offsets.
        explanation: The collector skips the contents of allocations whose type has no pointers.
      zh:
        probe: 两个缓存都占 2 GB，其中一个却让每轮 GC 贵得多，差别在哪里？
        text: 标记成本取决于指针数量，字节切片这类不含指针的内存不用扫描。
        also:
          - 海量带指针的小对象很贵，可以改成大 byte 数组加整数偏移。
        explanation: 类型里没有指针的对象，回收器会跳过它的内容。
