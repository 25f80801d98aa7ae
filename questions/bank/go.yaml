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
          wrong:
            - Arrays of different lengths have the same type if their elements match.
            - An array grows automatically when you append to it.
          near:
            - Arrays are the more basic of the two.
          explanation: The compiler lays an array out as one value of a known size.
          probe: You declare a `[3]int` and later need room for a fourth number. What can you do with that variable?
        zh:
          text: 数组的长度固定，并且是类型的一部分。
          also:
            - 数组是定长的，不能扩容。
            - array 的大小在编译期就确定了。
          wrong:
            - 只要元素类型相同，长度不同的数组就是同一种类型。
            - 对数组 append，它就会自动变长。
          near:
            - 数组是两者中更基础的那个。
          explanation: 编译器把数组当作一个大小已知的值来布局。
          probe: 声明了一个 `[3]int`，后来想放第四个数，这个变量还能用吗？
      - id: header
        weight: 3
        en:
          text: A slice holds a pointer to an underlying array, a length and a capacity.
          also:
            - A slice is just a view onto an array stored elsewhere.
            - 'The slice header has three fields: pointer, len and cap.'
          wrong:
            - A slice is a linked list of elements, which is how it can grow.
            - A slice value is just a pointer, with its length stored in the array.
          near:
            - Slices are more flexible and more commonly used.
          explanation: The elements live outside the slice value, so slicing is cheap.
          probe: A slice variable takes 24 bytes on a 64-bit machine, whatever you put in it. What is in those bytes?
        zh:
          text: 切片由指向底层数组的指针、长度和容量组成。
          also:
            - 切片只是底层数组的一个视图。
            - slice header 有 ptr、len、cap 三个字段。
          wrong:
            - 切片是由元素组成的链表，所以才能变长。
            - 切片的值只是一个指针，长度存在底层数组里。
          near:
            - 切片更灵活，也更常用。
          explanation: 元素不在切片值里面，所以截取切片很便宜。
          probe: 在 64 位机器上，不管装了多少数据，切片变量都只占 24 字节，里面存的是什么？
      - id: passing
        weight: 3
        en:
          text: Passing an array copies all its elements, while a passed slice shares its elements with the caller.
          also:
            - Changing a slice's element inside a function shows outside, but changing an array's does not.
            - Only the slice header is copied, whereas an array is copied whole.
          wrong:
            - Passing a slice copies all its elements, so the caller never sees changes.
            - Passing an array shares its elements, while passing a slice copies them.
          near:
            - They behave differently when passed to a function.
          explanation: Both are passed by value, but a copied pointer still leads to the same elements.
          probe: A function sets `x[0] = 9` on its argument. What does the caller see with each of the two types, and why?
        zh:
          text: 传数组会复制全部元素，传切片则和调用方共享元素。
          also:
            - 函数里改切片的元素外面能看到，改数组的看不到。
            - slice 只拷贝 header，array 是整体值拷贝。
          wrong:
            - 传切片会复制全部元素，调用方看不到任何修改。
            - 传数组是共享元素，传切片才是复制元素。
          near:
            - 它们传给函数时的表现不一样。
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
    traps:
      - id: append-visible
        weight: 2
        point: passing
        en:
          text: Appending to a slice parameter lengthens the caller's slice.
          also:
            - If the function appends, my slice outside is one longer as well.
          fact: Appending to a slice parameter changes only the function's copy of the header.
          why: Return the new slice so that the caller gets the new length.
          check: What happens to the caller's length after a function appends to its parameter?
          right: It stays the same
          wrong: It grows by one
        zh:
          text: 对切片参数 append，调用方的切片也会变长。
          also:
            - 函数里 append 一下，外面的切片也多了一个元素。
          fact: 对切片参数 append，只改变函数里那份切片头的长度。
          why: 要把新切片返回，调用方才能拿到新长度。
          check: 函数对切片参数 append 后，调用方的长度会怎样？
          right: 保持不变
          wrong: 跟着加一
      - id: reassign-visible
        weight: 2
        point: passing
        en:
          text: Assigning a new slice to a parameter replaces the caller's slice.
          also:
            - The slice variable goes in by reference, so setting it to nil clears mine.
          fact: Assigning a new slice to a parameter leaves the caller's slice as it was.
          why: Go passes the header by value, like everything else.
          check: What happens to the caller's slice when the function sets its parameter to nil?
          right: It is unchanged
          wrong: It becomes nil
        zh:
          text: 给切片参数赋新值，调用方的切片也会被替换。
          also:
            - 切片变量是按引用传的，函数里置成 nil，外面也空了。
          fact: 给切片参数赋新值，调用方的切片保持原样。
          why: 和其他类型一样，切片头也是按值传递的。
          check: 函数把切片参数置为 nil 后，调用方的切片会怎样？
          right: 保持不变
          wrong: 也变成 nil
      - id: slicing-copies
        weight: 2
        point: header
        en:
          text: Taking a sub-slice copies the selected elements.
          also:
            - s[1:3] gives me a fresh copy, like in Python, so editing it is safe.
          fact: Taking a sub-slice shares the same underlying array.
          why: A write through either slice shows in the other.
          check: What does `s[1:3]` do with the elements?
          right: Shares them
          wrong: Copies them
        zh:
          text: 截取子切片会复制选中的元素。
          also:
            - s[1:3] 跟 Python 一样是新副本，随便改。
          fact: 截取出的子切片和原切片共享底层数组。
          why: 通过任何一方修改，另一方都能看到。
          check: '`s[1:3]` 怎么处理这些元素？'
          right: 共享它们
          wrong: 复制它们
      - id: index-to-capacity
        weight: 2
        point: header
        en:
          text: A slice can be indexed anywhere up to its capacity.
          also:
            - With length zero and capacity ten, I can assign s[5] directly.
          fact: A slice can be indexed only below its length.
          why: Spare capacity is reached by appending or reslicing.
          check: What does `s[5]` do with length zero and capacity ten?
          right: Panics at run time
          wrong: Accesses the element
        zh:
          text: 切片可以用容量范围内的任意下标访问。
          also:
            - 长度零、容量十，直接给 s[5] 赋值就行。
          fact: 切片只能用小于长度的下标访问。
          why: 多出来的容量要通过 append 或重新切片才能用。
          check: 长度为零、容量为十时，访问 `s[5]` 会怎样？
          right: 运行时 panic
          wrong: 正常访问到
      - id: slices-comparable
        weight: 1
        en:
          text: Two slices can be compared with `==`.
          also:
            - Just like arrays, double equals on slices checks them element by element.
          fact: A slice can be compared with `==` only to nil.
          why: Use `slices.Equal` for the elements.
          check: What does `a == b` do for two slices?
          right: Fails to compile
          wrong: Compares the elements
        zh:
          text: 两个切片可以用 `==` 比较。
          also:
            - 跟数组一样，切片用双等号也是逐个元素比。
          fact: 切片用 `==` 只能和 nil 比较。
          why: 比较元素要用 `slices.Equal`。
          check: 两个切片写 `a == b` 会怎样？
          right: 编译不通过
          wrong: 逐个比较元素
      - id: nil-append-panics
        weight: 1
        en:
          text: Appending to a nil slice panics.
          also:
            - You have to make the slice first, or append blows up like a nil map.
          fact: Appending to a nil slice allocates an array and works.
          why: A nil slice acts as one with zero length and capacity.
          check: What does append do with a nil slice?
          right: Allocates and appends
          wrong: Panics at run time
        zh:
          text: 对 nil 切片 append 会 panic。
          also:
            - 切片得先 make，不然 append 会像 nil map 一样崩。
          fact: 对 nil 切片 append 会分配数组，正常工作。
          why: nil 切片相当于长度和容量都为零。
          check: 对 nil 切片 append 会怎样？
          right: 分配数组并追加
          wrong: 运行时 panic
      - id: runtime-length
        weight: 2
        point: fixed
        en:
          text: An array's length can come from a run-time variable.
          also:
            - Read n from the input and declare an array of n ints, it just cannot grow later.
          fact: An array's length must be a compile-time constant.
          why: For a size known only at run time, make a slice.
          check: When must an array's length be known?
          right: At compile time
          wrong: Only at run time
        zh:
          text: 数组的长度可以来自运行时的变量。
          also:
            - 读入 n，再声明长度为 n 的数组就行，只是之后不能变。
          fact: 数组的长度必须是编译期常量。
          why: 运行时才知道大小，就得 make 一个切片。
          check: 数组的长度必须在什么时候确定？
          right: 编译期
          wrong: 运行时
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
          wrong:
            - Append inserts into the shared array and shifts the rest, giving 1, 2, 9, 3, 4.
            - Append writes after the end of `a`, so `a` becomes 1, 2, 3, 4, 9.
          near:
            - The two slices may be more connected than they look.
          explanation: Slicing keeps the rest of the original's capacity.
          probe: Where in memory does the 9 end up, and who can see it?
        zh:
          text: 容量有富余时，append 直接写入共享的底层数组，覆盖 `a` 的元素。
          also:
            - '`a` 变成了 1、2、9、4。'
            - 两个 slice 共用一个底层数组，3 被改成了 9。
          wrong:
            - append 会插进共享的数组并把后面的往后挪，得到 1、2、9、3、4。
            - append 写在 `a` 的末尾之后，所以 `a` 变成 1、2、3、4、9。
          near:
            - 这两个切片的关系可能比看上去更紧密。
          explanation: 截取得到的切片保留了原切片剩余的容量。
          probe: 这个 9 最终写到了内存的什么位置？谁能看到它？
      - id: grow
        weight: 2
        en:
          text: When capacity runs out, append allocates a larger array and copies the elements.
          also:
            - If there is no room it moves everything to a new, bigger array.
            - Exceeding cap triggers a reallocation, and the slices stop sharing.
          wrong:
            - When capacity runs out, append extends the same array in place.
            - When capacity runs out, append links a second array onto the first without copying.
          near:
            - Capacity has an effect on what append does.
          explanation: Growing by a factor keeps append at amortised constant cost.
          probe: What would happen if you appended five numbers in that one call?
        zh:
          text: 容量不足时，append 会分配更大的数组并复制元素。
          also:
            - 放不下就扩容，把数据搬到新数组。
            - 超过 cap 会触发 growslice，之后不再共享。
          wrong:
            - 容量不足时，append 会原地把同一个数组加长。
            - 容量不足时，append 会在后面再链一个数组，不用复制。
          near:
            - 容量会影响 append 的行为。
          explanation: 按比例扩容让 append 的均摊开销保持常数。
          probe: 如果这一次调用里追加的是五个数，会发生什么？
      - id: isolate
        weight: 2
        en:
          text: Copy the slice first, or limit its capacity with a three-index slice.
          also:
            - Clone it before appending.
            - Use the full slice expression `a[:2:2]` to force a new allocation.
          wrong:
            - Assigning `c := a` first makes an independent copy to append to.
            - Writing `a[:2:4]` caps the slice, so that the append cannot touch `a`.
          near:
            - There are ways to write this more safely.
          explanation: Either way the append can no longer reach the original elements.
          probe: How would you build `b` so that `a` is certain to stay as it was?
        zh:
          text: 先复制一份切片，或者用三下标切片限制容量。
          also:
            - 追加之前先 copy 或 Clone 一份。
            - 写成 `a[:2:2]` 把 cap 限住，强制重新分配。
          wrong:
            - 先写 `c := a`，就得到了独立的副本，再去 append。
            - 写成 `a[:2:4]` 就限制住了，append 不会碰到 `a`。
          near:
            - 这段代码有更安全的写法。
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
    traps:
      - id: sub-capacity
        weight: 3
        point: in-place
        en:
          text: The sub-slice `a[:2]` has capacity two.
          also:
            - Cutting it to two elements cuts the capacity to two as well.
          fact: The sub-slice `a[:2]` has capacity four.
          why: Capacity runs from the slice's start to the end of the backing array.
          check: What is the capacity of `a[:2]`?
          right: Four
          wrong: Two
        zh:
          text: 子切片 `a[:2]` 的容量是二。
          also:
            - 截成两个元素，容量也就跟着变成二了。
          fact: 子切片 `a[:2]` 的容量是四。
          why: 容量是从切片起点一直算到底层数组末尾。
          check: '`a[:2]` 的容量是多少？'
          right: 四
          wrong: 二
      - id: always-doubles
        weight: 1
        point: grow
        en:
          text: Append always doubles the capacity when it grows a slice.
          also:
            - However big the slice is, every regrowth is exactly times two.
          fact: Append roughly doubles small slices and grows large ones by a smaller factor.
          why: The factor falls towards 1.25, and sizes are rounded for the allocator.
          check: How does append grow a very large slice?
          right: By about a quarter
          wrong: To exactly double
        zh:
          text: append 扩容时总是把容量翻倍。
          also:
            - 不管切片多大，每次扩容都正好乘二。
          fact: append 对小切片大致翻倍，对大切片增幅更小。
          why: 倍数逐渐降到 1.25，还会按内存规格取整。
          check: 很大的切片扩容时增长多少？
          right: 大约四分之一
          wrong: 正好一倍
      - id: shared-after-growth
        weight: 2
        point: grow
        en:
          text: After append reallocates, the old slice follows it to the new array.
          also:
            - Even after it grows, changing b still shows up in a.
          fact: After append reallocates, the old slice keeps the old array.
          why: From then on, writes to one do not affect the other.
          check: Which array does the old slice use after a reallocation?
          right: The original array
          wrong: The new array
        zh:
          text: append 重新分配后，旧切片也会跟着指向新数组。
          also:
            - 就算扩容了，改 b 在 a 里还是看得到。
          fact: append 重新分配后，旧切片仍指向旧数组。
          why: 从那以后，两者的修改互不影响。
          check: 扩容之后，旧切片用的是哪个数组？
          right: 原来的数组
          wrong: 新的数组
      - id: a-truncated
        weight: 2
        point: in-place
        en:
          text: After the append, `a` has length three.
          also:
            - a gets cut down to the same thing as b, so the 4 is gone.
          fact: After the append, `a` still has length four.
          why: Its header is untouched, so it reads 1, 2, 9, 4.
          check: What is `len(a)` after the append?
          right: Four
          wrong: Three
        zh:
          text: append 之后，`a` 的长度是三。
          also:
            - a 被截得和 b 一样了，那个 4 就没了。
          fact: append 之后，`a` 的长度仍然是四。
          why: 它的切片头没变，内容是 1、2、9、4。
          check: append 之后 `len(a)` 是多少？
          right: 四
          wrong: 三
      - id: copy-grows
        weight: 2
        point: isolate
        en:
          text: '`copy` grows the destination to fit the source.'
          also:
            - Declare an empty slice and copy into it, and you get all the elements.
          fact: '`copy` copies only as many elements as the shorter slice''s length.'
          why: Copying into an empty slice copies nothing.
          check: How many elements does `copy` put in a zero-length destination?
          right: None of them
          wrong: All of them
        zh:
          text: '`copy` 会把目标切片扩到能装下源切片。'
          also:
            - 声明一个空切片直接 copy 进去，元素就都有了。
          fact: '`copy` 只复制两个切片中较短的那个长度。'
          why: 往空切片里 copy，什么都不会复制。
          check: 目标长度为零时，`copy` 会复制多少元素？
          right: 一个都不复制
          wrong: 全部都复制
      - id: clone-deep
        weight: 1
        point: isolate
        en:
          text: '`slices.Clone` makes a deep copy.'
          also:
            - Clone duplicates everything, even what pointer elements point to.
          fact: '`slices.Clone` makes a shallow copy of the elements.'
          why: Pointers, maps and slices inside it still share their data.
          check: What does `slices.Clone` do with pointer elements?
          right: Copies only the pointers
          wrong: Copies their targets too
        zh:
          text: '`slices.Clone` 做的是深拷贝。'
          also:
            - Clone 会全部复制一份，连指针元素指向的对象也是。
          fact: '`slices.Clone` 只对元素做浅拷贝。'
          why: 里面的指针、map 和切片仍然共享数据。
          check: '`slices.Clone` 怎么处理指针元素？'
          right: 只复制指针
          wrong: 连对象一起复制
      - id: three-index-copies
        weight: 2
        point: isolate
        en:
          text: The expression `a[:2:2]` copies the elements into a new array.
          also:
            - With the third index it is already a copy, so setting element zero leaves a alone.
          fact: The expression `a[:2:2]` shares the array and only limits the capacity.
          why: The copy happens at the next append.
          check: What does writing to element zero of `a[:2:2]` do to `a`?
          right: Changes it too
          wrong: Leaves it unchanged
        zh:
          text: 表达式 `a[:2:2]` 会把元素复制到新数组。
          also:
            - 带上第三个下标就已经是副本了，改第零个元素不影响 a。
          fact: 表达式 `a[:2:2]` 仍共享数组，只是限制了容量。
          why: 要到下一次 append 才会复制。
          check: 修改 `a[:2:2]` 的第零个元素，`a` 会怎样？
          right: 跟着改变
          wrong: 保持不变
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
          wrong:
            - An unchecked error propagates up the stack by itself, like an exception.
            - The idiomatic way is to panic at the query and recover in the handler.
          near:
            - Go has its own style of error handling.
          explanation: Every failure path is visible in the code.
          probe: With no exceptions in the language, how does a caller learn that something failed?
        zh:
          text: 错误是普通的值，每个函数检查后返回给调用方。
          also:
            - 判断 `if err != nil` 然后 return。
            - error 作为最后一个返回值，逐层显式上传。
          wrong:
            - 没检查的错误会像异常一样自己往上抛。
            - 惯用做法是在查询处 panic，到 handler 里 recover。
          near:
            - Go 的错误处理有自己的风格。
          explanation: 每条失败路径在代码里都看得见。
          probe: 这门语言没有异常，调用方怎么知道下面出错了？
      - id: wrap
        weight: 3
        en:
          text: Wrap the error with `%w` to add context while keeping the original cause.
          also:
            - Each layer adds what it was doing and keeps the original error inside.
            - Use `fmt.Errorf` with `%w` to build an error chain.
          wrong:
            - Formatting with `%v` keeps the cause in the chain, just as `%w` does.
            - Wrapping with `%w` replaces the original error and keeps only its text.
          near:
            - A good error message helps whoever reads it.
          explanation: With `%v` only the text survives, and callers can no longer test the cause.
          probe: The log says only "connection refused". How would you make it show which operation failed, without losing anything?
        zh:
          text: 用 `%w` 包装错误，补充上下文并保留原始原因。
          also:
            - 每层加上自己在做什么，把原来的错误包在里面。
            - 用 `fmt.Errorf` 加 `%w` wrap 成错误链。
          wrong:
            - 用 `%v` 格式化和 `%w` 一样，原始错误都还在错误链里。
            - 用 `%w` 包装会替换掉原始错误，只留下文本。
          near:
            - 错误信息写得好，看的人会省事很多。
          explanation: 用 `%v` 只会留下文字，调用方就无法判断原因了。
          probe: 日志里只有一句“connection refused”，怎么让它带上是哪个操作失败了，又不丢信息？
      - id: inspect
        weight: 3
        en:
          text: Use `errors.Is` or `errors.As` to find a specific error in the chain.
          also:
            - Define an ErrNotFound and test for it with errors.Is.
            - errors.As unwraps to a custom error type.
          wrong:
            - '`errors.Is` matches by type, and `errors.As` compares against a sentinel value.'
            - '`errors.Is` works by comparing the errors'' message strings.'
          near:
            - The handler has to tell the cases apart somehow.
          explanation: Both functions look through every wrapper.
          probe: What exactly does the handler's test for "not found" look like?
        zh:
          text: 用 `errors.Is` 或 `errors.As` 在错误链里查找特定错误。
          also:
            - 定义一个 ErrNotFound，用 errors.Is 判断。
            - 通过 errors.As 逐层 unwrap 出自定义错误类型。
          wrong:
            - '`errors.Is` 按类型匹配，`errors.As` 用来和哨兵值比较。'
            - '`errors.Is` 是靠比较错误信息的字符串来判断的。'
          near:
            - handler 总得想办法区分这些情况。
          explanation: 这两个函数会穿过每一层包装。
          probe: handler 里判断“记录不存在”的那行代码具体怎么写？
      - id: once
        weight: 1
        en:
          text: Log the error once, at the top layer that handles it.
          also:
            - Do not print the same error in every layer.
            - Either log it or return it, not both.
          wrong:
            - Returning an error logs it automatically, so the handler need not.
            - Log it at the query and return nil, and the handler can still choose the status.
          near:
            - Logging is part of the picture too.
          explanation: One failure should make one log entry, with the whole story.
          probe: One failed request leaves four nearly identical lines in the log. What rule would prevent that?
        zh:
          text: 错误只在最终处理它的上层记录一次日志。
          also:
            - 不要每一层都把同一个错误打一遍。
            - 要么打 log，要么 return，不要两样都做。
          wrong:
            - 返回错误时会自动记日志，handler 不用再记。
            - 在查询处记完日志就返回 nil，handler 照样能据此选状态码。
          near:
            - 日志也是其中的一环。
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
    traps:
      - id: wrap-stack
        weight: 2
        point: wrap
        en:
          text: Wrapping with `%w` records a stack trace.
          also:
            - fmt.Errorf captures the call stack, so the log shows file and line.
          fact: Wrapping with `%w` records only a message and the cause.
          why: The context that each layer adds stands in for a trace.
          check: What does `fmt.Errorf` with `%w` keep?
          right: The message and the cause
          wrong: The cause and a stack trace
        zh:
          text: 用 `%w` 包装会记录调用栈。
          also:
            - fmt.Errorf 会把堆栈带上，日志里能看到文件和行号。
          fact: 用 `%w` 包装只记录信息和原始错误。
          why: 各层补充的上下文起到了调用栈的作用。
          check: '`fmt.Errorf` 加 `%w` 会保留什么？'
          right: 信息和原始错误
          wrong: 原始错误和调用栈
      - id: is-one-level
        weight: 2
        point: inspect
        en:
          text: '`errors.Is` unwraps only one level.'
          also:
            - Three layers deep you have to loop over Unwrap yourself, Is will not get there.
          fact: '`errors.Is` searches the whole chain.'
          why: It is `errors.Unwrap` that removes a single layer.
          check: How far down does `errors.Is` look?
          right: The whole chain
          wrong: One level only
        zh:
          text: '`errors.Is` 只会解开一层包装。'
          also:
            - 包了三层就得自己循环 Unwrap，Is 找不到那么深。
          fact: '`errors.Is` 会查找整条错误链。'
          why: 只解开一层的是 `errors.Unwrap`。
          check: '`errors.Is` 会往下找多深？'
          right: 整条错误链
          wrong: 只找一层
      - id: same-text-equal
        weight: 2
        point: inspect
        en:
          text: Two `errors.New` values with the same text are equal.
          also:
            - The handler can make its own errors.New with not found and match against that.
          fact: Each call to `errors.New` returns a distinct error.
          why: A sentinel has to be one shared variable.
          check: How do two `errors.New` results with identical text compare?
          right: As different
          wrong: As equal
        zh:
          text: 文本相同的两个 `errors.New` 是相等的。
          also:
            - handler 里自己 errors.New 一个 not found 去比就行。
          fact: 每次调用 `errors.New` 得到的都是不同的错误。
          why: 哨兵错误必须是同一个共享的变量。
          check: 两个文本相同的 `errors.New` 比较的结果是什么？
          right: 不相等
          wrong: 相等
      - id: assertion-unwraps
        weight: 2
        point: inspect
        en:
          text: A type assertion finds an error type inside a wrapped error.
          also:
            - I just assert err to my NotFound type, and it sees through the wrapping.
          fact: A type assertion checks only the outermost error.
          why: '`errors.As` is what searches the chain for a type.'
          check: Which error does a type assertion examine?
          right: Only the outermost
          wrong: Each one in the chain
        zh:
          text: 类型断言能找到被包装在里面的错误类型。
          also:
            - 直接把 err 断言成 NotFound 类型，包了几层都能认出来。
          fact: 类型断言只检查最外层的错误。
          why: 沿错误链按类型查找要用 `errors.As`。
          check: 类型断言检查的是哪个错误？
          right: 只有最外层的
          wrong: 错误链上的每一个
      - id: query-no-rows
        weight: 1
        en:
          text: '`db.Query` returns `sql.ErrNoRows` when nothing matches.'
          also:
            - After db.Query I check for ErrNoRows to spot an empty result.
          fact: '`sql.ErrNoRows` comes from scanning the result of `QueryRow`.'
          why: With `db.Query`, an empty result has no error and `Next` returns false.
          check: Which call reports `sql.ErrNoRows`?
          right: '`QueryRow(...).Scan`'
          wrong: '`db.Query`'
        zh:
          text: 没有匹配的行时，`db.Query` 会返回 `sql.ErrNoRows`。
          also:
            - db.Query 之后判断一下 ErrNoRows，就知道结果是不是空的。
          fact: '`sql.ErrNoRows` 是对 `QueryRow` 的结果调用 Scan 时返回的。'
          why: '`db.Query` 结果为空时不报错，只是 `Next` 返回 false。'
          check: 哪个调用会返回 `sql.ErrNoRows`？
          right: '`QueryRow(...).Scan`'
          wrong: '`db.Query`'
      - id: compiler-forces
        weight: 2
        point: values
        en:
          text: The Go compiler forces you to check every returned error.
          also:
            - You cannot forget one, calling a function and ignoring its error will not compile.
          fact: The Go compiler lets you call a function and ignore its error.
          why: Linters such as errcheck are what catch that.
          check: What does the compiler do with a call whose error is ignored?
          right: Accepts it
          wrong: Rejects it
        zh:
          text: Go 编译器会强制你检查每个返回的错误。
          also:
            - 不可能漏掉，调了函数不接 error 是编译不过的。
          fact: Go 编译器允许调用函数后忽略它的错误。
          why: 这要靠 errcheck 这类 linter 来发现。
          check: 调用函数却忽略了 error，编译器会怎样？
          right: 正常通过
          wrong: 报错拒绝
      - id: errorf-nil
        weight: 1
        point: wrap
        en:
          text: '`fmt.Errorf` returns nil when the wrapped error is nil.'
          also:
            - I can always return Errorf with %w, since a nil err just stays nil.
          fact: '`fmt.Errorf` returns a non-nil error even when the wrapped error is nil.'
          why: Check the error before wrapping, or success turns into failure.
          check: What does `fmt.Errorf` return when `%w` is given nil?
          right: A non-nil error
          wrong: A nil error
        zh:
          text: 被包装的错误是 nil 时，`fmt.Errorf` 也返回 nil。
          also:
            - 不用判断，直接 return Errorf 加 %w，err 是 nil 的话结果还是 nil。
          fact: 即使被包装的错误是 nil，`fmt.Errorf` 也返回非 nil 的错误。
          why: 要先判断再包装，否则成功会变成失败。
          check: '`%w` 对应的是 nil 时，`fmt.Errorf` 返回什么？'
          right: 非 nil 的错误
          wrong: nil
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
          wrong:
            - Deferred calls run on a normal return but are skipped during a panic.
            - A deferred call runs in the background after the caller has already resumed.
          near:
            - Defer is mostly used for clean-up.
          explanation: That makes it reliable for clean-up on every exit path, but risky in a long loop.
          probe: You defer closing a file inside a loop over ten thousand files. At what moment are they closed?
        zh:
          text: defer 的调用在所在函数返回或 panic 时执行。
          also:
            - 函数退出之前才会执行。
            - defer 的作用域是函数，不是代码块。
          wrong:
            - defer 在正常返回时执行，panic 时会被跳过。
            - defer 的调用是在调用方继续执行之后，在后台运行的。
          near:
            - defer 主要用来做清理。
          explanation: 所以它适合在各条退出路径上做清理，但放在长循环里有风险。
          probe: 循环处理一万个文件，每轮都 defer 关闭，这些文件在什么时刻被关掉？
      - id: order
        weight: 2
        en:
          text: Multiple defers run in last-in, first-out order.
          also:
            - The last one registered runs first.
            - They run in reverse, like a stack.
          wrong:
            - Deferred calls sit in a queue, so the earliest one runs first.
            - Several deferred calls run concurrently, in no defined order.
          near:
            - A function can have more than one defer.
          explanation: Resources are released in the opposite order to their acquisition.
          probe: A function defers printing 1, then 2, then 3. What comes out, and by what rule?
        zh:
          text: 多个 defer 按后进先出的顺序执行。
          also:
            - 最后注册的最先执行。
            - 像栈一样倒序，LIFO。
          wrong:
            - defer 的调用排在一个队列里，最早注册的最先执行。
            - 多个 defer 是并发执行的，顺序不确定。
          near:
            - 一个函数里可以有多个 defer。
          explanation: 资源的释放顺序正好与获取顺序相反。
          probe: 一个函数依次 defer 打印 1、2、3，输出是什么？规则是什么？
      - id: arguments
        weight: 3
        en:
          text: The arguments of a deferred call are evaluated at the defer statement.
          also:
            - The values passed in are fixed when you write defer, so later changes are not seen.
            - Arguments are captured immediately, unlike the variables a closure reads.
          wrong:
            - '`defer fmt.Println(x)` prints the value that x has when the function returns.'
            - A deferred call's arguments are evaluated on entry to the enclosing function.
          near:
            - The timing of the arguments can surprise people.
          explanation: Only the call is postponed, not the evaluation of its operands.
          probe: Why does `defer log.Print(time.Since(start))` report almost no time?
        zh:
          text: defer 调用的参数在 defer 语句处就已求值。
          also:
            - 传进去的值在注册时就定了，后面再改不影响。
            - 参数是立即拷贝的，闭包才是执行时读变量。
          wrong:
            - '`defer fmt.Println(x)` 打印的是函数返回时 x 的值。'
            - defer 调用的参数在刚进入所在函数时就求值了。
          near:
            - 参数的求值时机容易让人意外。
          explanation: 被推迟的只是调用，不包括参数求值。
          probe: 为什么 `defer log.Print(time.Since(start))` 打出来的耗时几乎是零？
      - id: results
        weight: 1
        en:
          text: A deferred closure can modify the function's named return values.
          also:
            - Defer can still change what is returned if the result has a name.
            - Return assigns the named result first, then defers run and may overwrite it.
          wrong:
            - Defers run after the caller has the result, so even named results cannot change.
            - A deferred function's own return value replaces the enclosing function's result.
          near:
            - Defer and return values interact in an interesting way.
          explanation: Defers run between setting the results and leaving the function.
          probe: A deferred Close fails. How can that failure still reach the caller?
        zh:
          text: defer 的闭包可以修改函数的命名返回值。
          also:
            - 返回值有名字的话，defer 里还能改它。
            - return 先给命名返回值赋值，再跑 defer，所以能被覆盖。
          wrong:
            - defer 执行时调用方已经拿到结果了，命名返回值也改不了。
            - defer 函数自己的返回值会替换外层函数的返回值。
          near:
            - defer 和返回值之间的关系挺有意思。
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
    traps:
      - id: closure-snapshot
        weight: 2
        point: arguments
        en:
          text: A deferred closure captures its variables' values at the defer statement.
          also:
            - Even with a func literal, x is frozen at the moment I write defer.
          fact: A deferred closure reads its captured variables when it runs.
          why: Only the call's arguments are evaluated early.
          check: Which value of a captured variable does a deferred closure see?
          right: The value when it runs
          wrong: The value at the defer
        zh:
          text: defer 的闭包在 defer 语句处就固定了变量的值。
          also:
            - 就算写成匿名函数，x 在 defer 那一刻也定死了。
          fact: defer 的闭包在执行时才读取它捕获的变量。
          why: 提前求值的只是调用的参数。
          check: defer 的闭包看到的是捕获变量什么时候的值？
          right: 闭包执行时的
          wrong: defer 语句处的
      - id: exit-runs-defers
        weight: 2
        point: when
        en:
          text: Deferred calls still run on `os.Exit`.
          also:
            - Even log.Fatal goes through your defers before the process quits.
          fact: '`os.Exit` ends the process without running deferred calls.'
          why: '`log.Fatal` calls it, so it skips them too.'
          check: What happens to pending defers on `os.Exit`?
          right: They are skipped
          wrong: They are run
        zh:
          text: 调用 `os.Exit` 时 defer 仍会执行。
          also:
            - 就算是 log.Fatal，退出前也会把 defer 跑完。
          fact: '`os.Exit` 会直接结束进程，不执行 defer。'
          why: '`log.Fatal` 内部调用它，所以同样会跳过。'
          check: 调用 `os.Exit` 时，还没执行的 defer 会怎样？
          right: 被跳过
          wrong: 照常执行
      - id: unnamed-result
        weight: 2
        point: results
        en:
          text: A deferred closure can change an unnamed result by changing the returned variable.
          also:
            - Return a local int x, bump x in the defer, and the caller gets the new number.
          fact: An unnamed result is copied before the deferred calls run.
          why: Only a named result can still be assigned afterwards.
          check: With an unnamed result, what does the caller get if a defer increments the returned local?
          right: The original value
          wrong: The incremented value
        zh:
          text: 返回值没有命名时，defer 修改被返回的变量也能改变结果。
          also:
            - return 局部的整数 x，defer 里给 x 加一，调用方拿到的就是新值。
          fact: 未命名的返回值在 defer 执行之前就已经复制好了。
          why: 只有命名返回值之后还能被赋值。
          check: 返回值未命名，defer 给被返回的局部变量加一，调用方得到什么？
          right: 原来的值
          wrong: 加一后的值
      - id: before-return-expression
        weight: 2
        point: results
        en:
          text: Deferred calls run before the return expression is evaluated.
          also:
            - The defers go first, and only then does it work out what to return.
          fact: Deferred calls run after the return expression is evaluated.
          why: Return sets the results, the defers run, and then the function exits.
          check: Which comes first in `return f()` with a pending defer?
          right: Evaluating `f()`
          wrong: Running the defer
        zh:
          text: defer 在 return 的表达式求值之前执行。
          also:
            - 先把 defer 跑完，才去算要返回什么。
          fact: defer 在 return 的表达式求值之后执行。
          why: 先给返回值赋值，再执行 defer，最后才真正返回。
          check: 有 defer 时执行 `return f()`，哪个在先？
          right: 对 `f()` 求值
          wrong: 执行 defer
      - id: unreached-runs
        weight: 2
        point: when
        en:
          text: Every defer in a function runs, even one that execution never reached.
          also:
            - Put it anywhere, an early return above it still triggers it.
          fact: Only the defer statements that execution reached are run.
          why: That is why you defer straight after acquiring a resource.
          check: What happens to a defer placed below an early return that is taken?
          right: It never runs
          wrong: It still runs
        zh:
          text: 函数里的每个 defer 都会执行，哪怕没走到那一行。
          also:
            - 写在哪都行，上面提前 return 了它照样触发。
          fact: 只有执行到的 defer 语句才会生效。
          why: 所以拿到资源后要马上写 defer。
          check: 提前 return 了，写在它后面的 defer 会怎样？
          right: 不会执行
          wrong: 照样执行
      - id: defer-stops-panic
        weight: 2
        point: when
        en:
          text: Any deferred call stops a panic from propagating.
          also:
            - As long as there is a defer, the panic is absorbed and the program goes on.
          fact: A panic stops only when a deferred function calls `recover`.
          why: Otherwise the defers run and the panic continues upwards.
          check: What does a panic do after a defer that does not call recover?
          right: Keeps unwinding
          wrong: Stops there
        zh:
          text: 只要有 defer，panic 就不会继续向上传播。
          also:
            - 写了 defer，panic 就被兜住了，程序接着跑。
          fact: 只有 defer 的函数调用了 `recover`，panic 才会停止。
          why: 否则 defer 执行完，panic 还会继续向上传播。
          check: 执行完没有 recover 的 defer 后，panic 会怎样？
          right: 继续向上传播
          wrong: 就此停止
      - id: close-error-returned
        weight: 1
        point: results
        en:
          text: '`defer f.Close()` passes Close''s error on to the caller.'
          also:
            - If the deferred Close fails, that error comes back as my function's error.
          fact: '`defer f.Close()` discards Close''s error.'
          why: To report it, assign it to a named result in a closure.
          check: What happens to the error from a plain `defer f.Close()`?
          right: It is discarded
          wrong: It is returned
        zh:
          text: '`defer f.Close()` 会把 Close 的错误传给调用方。'
          also:
            - defer 的 Close 失败了，这个错误就成了函数返回的错误。
          fact: '`defer f.Close()` 会丢弃 Close 的错误。'
          why: 想上报，要在闭包里把它赋给命名返回值。
          check: 直接写 `defer f.Close()`，它的错误会怎样？
          right: 被丢弃
          wrong: 被返回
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
          wrong:
            - The middleware missed it only because the handler had already returned by then.
            - Recover catches panics from any goroutine that shares the request's context.
          near:
            - There are limits to what recover can do.
          explanation: Goroutines have separate stacks and no parent to pass a panic to.
          probe: How far does the middleware's protection reach?
        zh:
          text: recover 只能捕获同一个 goroutine 里的 panic。
          also:
            - 中间件管不到 handler 新开的协程。
            - panic 只展开自己的栈，不能跨 goroutine 捕获。
          wrong:
            - 中间件没捕获到，只是因为那时 handler 已经返回了。
            - 只要共用请求的 context，哪个 goroutine 的 panic 都能 recover。
          near:
            - recover 的能力是有限的。
          explanation: 各个 goroutine 的栈相互独立，panic 没有上级可传。
          probe: 中间件的保护范围到哪里为止？
      - id: own-recover
        weight: 3
        en:
          text: Each background goroutine needs its own deferred function that calls recover.
          also:
            - Put a defer with recover at the top of the new goroutine.
            - Launch goroutines through a safe wrapper that recovers and logs the stack.
          wrong:
            - Calling recover at the top of the goroutine, without a defer, protects it.
            - Deferring a recover just before the go statement protects the new goroutine.
          near:
            - Background goroutines need some extra care.
          explanation: Recover works only when called directly by a deferred function of the panicking goroutine.
          probe: What would you change in that code so that the server survives next time?
        zh:
          text: 每个后台 goroutine 都要在自己的 defer 函数里调用 recover。
          also:
            - 在新协程开头加上 defer 和 recover。
            - 封装一个 SafeGo，统一 recover 并打印堆栈。
          wrong:
            - 在 goroutine 开头直接调 recover，不用 defer 就能保护它。
            - 在 go 语句前面 defer 一个 recover，就能保护新的 goroutine。
          near:
            - 后台的 goroutine 需要多留心。
          explanation: 只有被出错 goroutine 的 defer 函数直接调用，recover 才生效。
          probe: 这段代码要怎么改，下次服务才不会挂？
      - id: policy
        weight: 2
        en:
          text: Reserve panic for programming bugs, and return errors for expected failures.
          also:
            - Normal failures should be errors, not panics.
            - Panic only on broken invariants or unrecoverable start-up problems.
          wrong:
            - Panic is Go's idiomatic way to report bad input and timeouts.
            - Errors are for programming bugs, and panic is for the failures that you expect.
          near:
            - A team should have a consistent policy on panics.
          explanation: Callers can plan for a returned error, whereas a panic may leave state half-changed.
          probe: A colleague wants to panic whenever user input fails validation. What do you tell them?
        zh:
          text: panic 只用于程序 bug，预期内的失败应返回 error。
          also:
            - 普通的业务错误不要用 panic。
            - 只有不变量被破坏或启动失败这类不可恢复的情况才 panic。
          wrong:
            - 输入不合法、超时这些情况，Go 的惯用做法就是 panic。
            - error 用来表示程序 bug，预期内的失败才用 panic。
          near:
            - 团队对 panic 应该有统一的规范。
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
    traps:
      - id: only-goroutine-dies
        weight: 3
        point: per-goroutine
        en:
          text: An unrecovered panic ends only its own goroutine.
          also:
            - Normally, with no recover, just that goroutine dies and the others carry on.
          fact: An unrecovered panic ends the whole process.
          why: That applies to every goroutine, not just main.
          check: What does an unrecovered panic terminate?
          right: The whole process
          wrong: Only that goroutine
        zh:
          text: 没被 recover 的 panic 只会结束它自己的 goroutine。
          also:
            - 一般没有 recover 的话，就那个 goroutine 挂掉，其他的照常跑。
          fact: 没被 recover 的 panic 会结束整个进程。
          why: 任何 goroutine 都是这样，不只是 main。
          check: 没被 recover 的 panic 会终止什么？
          right: 整个进程
          wrong: 只有那个 goroutine
      - id: nested-helper
        weight: 2
        point: own-recover
        en:
          text: Recover works from a helper that the deferred function calls.
          also:
            - My deferred closure calls handlePanic, and the recover inside that catches it.
          fact: Recover works only when the deferred function calls it directly.
          why: One call deeper, it returns nil and the panic continues.
          check: What does recover return in a helper called by the deferred function?
          right: Nil
          wrong: The panic value
        zh:
          text: 在 defer 函数调用的辅助函数里，recover 也能生效。
          also:
            - defer 的闭包里调 handlePanic，它里面的 recover 就能接住。
          fact: recover 只有被 defer 的函数直接调用才生效。
          why: 再深一层，它就返回 nil，panic 继续传播。
          check: 在 defer 函数调用的辅助函数里，recover 返回什么？
          right: nil
          wrong: panic 的值
      - id: resumes
        weight: 2
        point: own-recover
        en:
          text: After a recover, execution resumes on the line after the panic.
          also:
            - Once it is recovered, the code just picks up where it blew up.
          fact: After a recover, the function that deferred it returns to its caller.
          why: The rest of that function's body is skipped.
          check: Where does execution continue after a recover?
          right: In the deferring function's caller
          wrong: On the line after the panic
        zh:
          text: recover 之后，程序从 panic 的下一行继续执行。
          also:
            - 恢复以后，代码就从出错的地方接着往下走。
          fact: recover 之后，注册这个 defer 的函数会返回到它的调用方。
          why: 函数体剩下的部分不再执行。
          check: recover 之后从哪里继续执行？
          right: 所在函数的调用方
          wrong: panic 的下一行
      - id: recovers-fatal
        weight: 2
        point: own-recover
        en:
          text: Recover can catch a concurrent map write error.
          also:
            - With a recover in each goroutine, even concurrent map writes cannot take us down.
          fact: A concurrent map write is a fatal error that bypasses recover.
          why: Stack overflow and running out of memory are fatal in the same way.
          check: What does a concurrent map write error do when a recover is deferred?
          right: Still ends the process
          wrong: Gets caught by it
        zh:
          text: recover 能捕获并发写 map 的错误。
          also:
            - 每个 goroutine 都加了 recover，并发写 map 也搞不挂服务。
          fact: 并发写 map 是 fatal error，recover 捕获不到。
          why: 栈溢出和内存耗尽同样是致命的。
          check: 有 recover 时，并发写 map 的错误会怎样？
          right: 照样结束进程
          wrong: 被它捕获
      - id: defer-recover-bare
        weight: 1
        point: own-recover
        en:
          text: A bare `defer recover()` stops a panic.
          also:
            - One line does it, defer recover with no wrapper function.
          fact: A bare `defer recover()` lets the panic continue.
          why: Recover has to be called inside a deferred function.
          check: What does a bare `defer recover()` do to a panic?
          right: Lets it continue
          wrong: Stops it there
        zh:
          text: 直接写 `defer recover()` 就能拦住 panic。
          also:
            - 一行就够了，defer recover，不用再包一层函数。
          fact: 直接写 `defer recover()` 拦不住 panic。
          why: recover 必须在被 defer 的函数内部调用。
          check: 直接写 `defer recover()`，panic 会怎样？
          right: 继续传播
          wrong: 被拦下来
      - id: http-no-recover
        weight: 1
        point: per-goroutine
        en:
          text: Without middleware, a panic in a net/http handler crashes the process.
          also:
            - The standard server has no recovery at all, so any handler panic kills it.
          fact: The net/http server recovers a panic in the handler's own goroutine.
          why: It logs the panic and aborts that request.
          check: What does plain net/http do when a handler itself panics?
          right: Recovers and keeps serving
          wrong: Lets the process crash
        zh:
          text: 没有中间件时，net/http 的 handler 发生 panic 会让进程崩溃。
          also:
            - 标准库的 server 完全不做 recover，handler 一 panic 进程就挂。
          fact: net/http 会 recover handler 所在 goroutine 里的 panic。
          why: 它会记录日志并中止这个请求。
          check: handler 自身 panic 时，原生的 net/http 会怎样？
          right: 恢复并继续服务
          wrong: 任由进程崩溃
      - id: recover-unlocks
        weight: 2
        point: policy
        en:
          text: Recovering from a panic releases the mutexes that the goroutine held.
          also:
            - Even without a deferred Unlock, the runtime frees my locks as it unwinds.
          fact: Recovering from a panic leaves mutexes locked unless a defer unlocks them.
          why: A recovered service can then deadlock on that mutex.
          check: After a recover, what state is a mutex in if its Unlock was not deferred?
          right: Still locked
          wrong: Automatically unlocked
        zh:
          text: recover 之后，goroutine 持有的互斥锁会被释放。
          also:
            - 就算没有 defer Unlock，栈展开时运行时也会帮我解锁。
          fact: 除非有 defer 去解锁，否则 recover 之后互斥锁仍是锁着的。
          why: 恢复后的服务可能就死锁在这把锁上。
          check: Unlock 没写在 defer 里，recover 之后锁是什么状态？
          right: 仍然锁着
          wrong: 已自动解开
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
          wrong:
            - A value receiver can assign to the caller's fields, as structs are passed by reference.
            - A pointer receiver works on a copy, so use a value receiver to modify the struct.
          near:
            - It depends on what the method needs to do.
          explanation: The receiver is passed by value like any other argument.
          probe: An `Increment` method runs without error, but the counter stays at zero. What do you suspect?
        zh:
          text: 值接收者拿到的是副本，要修改原对象必须用指针接收者。
          also:
            - 方法里要改字段就用指针。
            - value receiver 改的是拷贝，外面看不到。
          wrong:
            - 结构体是按引用传的，所以值接收者也能给原对象的字段赋值。
            - 指针接收者操作的是副本，要修改结构体得用值接收者。
          near:
            - 这要看方法需要做什么。
          explanation: 接收者和其他参数一样是值传递。
          probe: '`Increment` 方法执行没报错，计数却一直是零，你怀疑是什么原因？'
      - id: copying
        weight: 2
        en:
          text: Use a pointer receiver for a struct that is large or contains a mutex.
          also:
            - Big structs are expensive to copy on every call.
            - A type holding a sync.Mutex must not be copied.
          wrong:
            - A value receiver is fine with a mutex field, since the copies share the lock.
            - Large structs are cheap by value, because Go uses copy-on-write for receivers.
          near:
            - What the struct contains is relevant too.
          explanation: A copied mutex is a different lock and protects nothing.
          probe: For a method that only reads, what about the struct itself could settle the choice?
        zh:
          text: 结构体很大或者包含互斥锁时，应使用指针接收者。
          also:
            - 大结构体每次调用都拷贝，开销太大。
            - 带 sync.Mutex 的类型不能被复制。
          wrong:
            - 含互斥锁字段的结构体用值接收者也行，副本共用同一把锁。
            - 大结构体按值传也很便宜，Go 对接收者做了写时复制。
          near:
            - 结构体里有什么也有关系。
          explanation: 复制出来的锁是另一把锁，起不到保护作用。
          probe: 对于只读的方法，结构体本身的哪些特点会影响你的选择？
      - id: method-set
        weight: 3
        en:
          text: With pointer-receiver methods, only the pointer type satisfies the interface.
          also:
            - You have to assign the address to the interface, as the plain value will not compile.
            - The method set of `*T` has both kinds of method, while that of `T` has only value methods.
          wrong:
            - With pointer-receiver methods, only the value type satisfies the interface.
            - A type satisfies an interface only if its methods all use pointer receivers.
          near:
            - The choice has some effect on interfaces.
          explanation: A value stored in an interface is not addressable.
          probe: '`t.Write(p)` compiles, but passing `t` as an `io.Writer` does not. How can that be?'
        zh:
          text: 方法用指针接收者时，只有指针类型实现了接口。
          also:
            - 赋给接口时得取地址，直接传值编译不过。
            - '`*T` 的方法集包含两种方法，`T` 的方法集只有值方法。'
          wrong:
            - 方法用指针接收者时，只有值类型实现了接口。
            - 所有方法都用指针接收者，类型才可能实现接口。
          near:
            - 这个选择对接口有一些影响。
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
    traps:
      - id: pointer-lacks-value
        weight: 2
        point: method-set
        en:
          text: A pointer type's method set leaves out the value-receiver methods.
          also:
            - If the methods are on T, then only T implements it and a pointer does not.
          fact: A pointer type's method set includes the value-receiver methods.
          why: So with value receivers, both T and its pointer satisfy the interface.
          check: With only value receivers, which types satisfy the interface?
          right: Both value and pointer
          wrong: Only the value type
        zh:
          text: 指针类型的方法集不包含值接收者的方法。
          also:
            - 方法定义在 T 上，那就只有 T 实现了接口，指针不算。
          fact: 指针类型的方法集包含值接收者的方法。
          why: 所以用值接收者时，T 和它的指针都实现了接口。
          check: 方法都是值接收者时，哪些类型实现了接口？
          right: 值和指针都是
          wrong: 只有值类型
      - id: call-needs-ampersand
        weight: 1
        point: method-set
        en:
          text: Calling a pointer-receiver method on a struct variable fails to compile.
          also:
            - You must write the ampersand yourself, v.Set() on a plain variable is an error.
          fact: Calling a pointer-receiver method on a struct variable takes its address automatically.
          why: This works for any addressable value.
          check: What does `v.Set()` do for a struct variable and a pointer receiver?
          right: Takes the address automatically
          wrong: Fails to compile
        zh:
          text: 在结构体变量上调用指针接收者的方法，编译不通过。
          also:
            - 得自己先取地址，普通变量直接 v.Set() 会报错。
          fact: 在结构体变量上调用指针接收者的方法，会自动取地址。
          why: 只要值是可寻址的就行。
          check: 结构体变量 v 调用指针接收者的 `v.Set()` 会怎样？
          right: 自动取地址
          wrong: 编译不通过
      - id: value-deep-copy
        weight: 2
        point: mutate
        en:
          text: A value receiver also gets its own copy of a map field's contents.
          also:
            - With a value receiver, writing to its map field cannot affect the original.
          fact: A value receiver shares a map field's contents with the original.
          why: The copy is shallow, so maps, slices and pointers reach the same data.
          check: What does a value-receiver method change when it writes to a map field?
          right: The shared map
          wrong: A private copy
        zh:
          text: 值接收者连 map 字段的内容也会复制一份。
          also:
            - 用值接收者的话，往 map 字段里写也影响不到原对象。
          fact: 值接收者的 map 字段和原对象共享内容。
          why: 这是浅拷贝，map、切片和指针指向的还是同一份数据。
          check: 值接收者的方法往 map 字段里写，改的是什么？
          right: 共享的那个 map
          wrong: 一份私有的副本
      - id: via-pointer-mutates
        weight: 2
        point: mutate
        en:
          text: A value-receiver method modifies the original when it is called through a pointer.
          also:
            - 'What counts is how you call it: use a pointer and the changes stick.'
          fact: A value-receiver method gets a copy even when it is called through a pointer.
          why: The receiver's declaration decides, whatever the caller holds.
          check: What does a value-receiver method get when called on a pointer?
          right: A copy of the struct
          wrong: The original struct
        zh:
          text: 通过指针调用值接收者的方法，就能修改原对象。
          also:
            - 关键看怎么调，用指针去调，修改就会保留。
          fact: 即使通过指针调用，值接收者的方法拿到的也是副本。
          why: 起决定作用的是接收者的声明，而不是调用方式。
          check: 通过指针调用值接收者的方法，它拿到的是什么？
          right: 结构体的副本
          wrong: 原来的结构体
      - id: always-faster
        weight: 1
        point: copying
        en:
          text: Pointer receivers are always faster than value receivers.
          also:
            - A pointer skips the copy, so it wins every time, even on tiny structs.
          fact: Value receivers can be as fast or faster for small types.
          why: Pointers add indirection and can make a value escape to the heap.
          check: Which receiver is faster for a tiny struct?
          right: It depends on the code
          wrong: The pointer, in every case
        zh:
          text: 指针接收者总是比值接收者快。
          also:
            - 指针省了复制，再小的结构体也一定更快。
          fact: 对小类型来说，值接收者可能一样快甚至更快。
          why: 指针多一次间接访问，还可能让值逃逸到堆上。
          check: 很小的结构体用哪种接收者更快？
          right: 要看具体代码
          wrong: 一定是指针
      - id: nil-call-panics
        weight: 1
        en:
          text: Calling a pointer-receiver method on a nil pointer always panics.
          also:
            - If the pointer is nil, it crashes at the call, before the method starts.
          fact: A pointer-receiver method can be called on a nil pointer.
          why: It panics only if it dereferences the receiver.
          check: When does a pointer-receiver method panic on a nil receiver?
          right: When it dereferences it
          wrong: As soon as it is called
        zh:
          text: 在 nil 指针上调用指针接收者的方法一定会 panic。
          also:
            - 指针是 nil 的话，还没进方法，调用那一下就崩了。
          fact: 指针接收者的方法可以在 nil 指针上调用。
          why: 只有解引用接收者时才会 panic。
          check: 接收者是 nil 时，指针接收者的方法什么时候 panic？
          right: 解引用它的时候
          wrong: 一调用就 panic
      - id: map-element
        weight: 1
        point: method-set
        en:
          text: A pointer-receiver method can be called on a struct stored in a map.
          also:
            - Go takes the address for you anywhere, even m[key].Set() on struct values.
          fact: A struct stored in a map is unaddressable, so pointer-receiver calls fail to compile.
          why: Store pointers in the map, or copy out and write back.
          check: What does `m[key].Set()` do with struct values and a pointer receiver?
          right: Fails to compile
          wrong: Updates the element
        zh:
          text: map 里存的结构体可以直接调用指针接收者的方法。
          also:
            - Go 在哪都会自动取地址，值是结构体时 m[key].Set() 也行。
          fact: map 里存的结构体不可寻址，调用指针接收者的方法编译不过。
          why: 要么在 map 里存指针，要么取出来改完再放回去。
          check: map 的值是结构体，调用指针接收者的 `m[key].Set()` 会怎样？
          right: 编译不通过
          wrong: 修改该元素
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
          wrong:
            - An interface value is just one pointer to the data, with no type information.
            - An interface's dynamic type is erased at compile time, leaving only the value.
          near:
            - It comes down to how interfaces work inside.
          explanation: The type half is what lets a call find the right method.
          probe: What does a variable of type `error` look like in memory?
        zh:
          text: 接口值由动态类型和动态值两部分组成。
          also:
            - 接口里既存类型，也存数据。
            - iface 里有 itab 和 data 两个指针。
          wrong:
            - 接口值就是一个指向数据的指针，不带类型信息。
            - 接口的动态类型在编译期就被擦除了，只剩下值。
          near:
            - 这归根到底和接口的内部实现有关。
          explanation: 有了类型信息，调用时才能找到对应的方法。
          probe: 一个 `error` 类型的变量在内存里长什么样？
      - id: both-nil
        weight: 3
        en:
          text: An interface is nil only when its type and value are both nil.
          also:
            - The pointer is nil, but the type is set, so the interface is not.
            - It is a typed nil, whose dynamic type is `*MyError`.
          wrong:
            - An interface is nil when either its type or its value is nil.
            - Comparing an interface with nil looks only at the pointer stored in it.
          near:
            - Nil is a subtle thing with interfaces.
          explanation: Converting any pointer to an interface records its type, even if the pointer is nil.
          probe: What has to be true for `err == nil` to hold?
        zh:
          text: 只有类型和值都为 nil，接口才等于 nil。
          also:
            - 指针是空的，但类型不为空，所以接口不是 nil。
            - 这是 typed nil，动态类型是 `*MyError`。
          wrong:
            - 类型和值只要有一个是 nil，接口就等于 nil。
            - 接口和 nil 比较时，只看里面存的那个指针。
          near:
            - 接口的 nil 有些微妙。
          explanation: 指针转成接口时总会记下类型，哪怕指针本身是 nil。
          probe: 要让 `err == nil` 成立，需要满足什么条件？
      - id: literal
        weight: 2
        en:
          text: Return a literal nil on success instead of a typed pointer.
          also:
            - Just write `return nil` when nothing went wrong.
            - Declare the variable as `error`, not as the concrete type.
          wrong:
            - Assigning `e = nil` before returning `e` fixes it.
            - Returning `error(e)` converts the nil pointer into a nil error.
          near:
            - The fix is a small change to the function.
          explanation: An untyped nil becomes the interface's zero value.
          probe: How would you rewrite the function so that its callers need not change?
        zh:
          text: 成功时直接返回字面量 nil，不要返回带类型的指针。
          also:
            - 没出错就明确写 `return nil`。
            - 把变量声明成 `error`，不要用具体类型。
          wrong:
            - 在返回 `e` 之前先写 `e = nil` 就好了。
            - 返回 `error(e)`，就能把 nil 指针转成 nil 的 error。
          near:
            - 对这个函数稍微改一下就行。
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
    traps:
      - id: dynamic-type-error
        weight: 2
        point: pair
        en:
          text: The returned interface's dynamic type is `error`.
          also:
            - The type slot says error, because that is the declared result.
          fact: The returned interface's dynamic type is `*MyError`.
          why: A dynamic type is always a concrete type; `error` is the static one.
          check: What is the dynamic type of the returned value?
          right: '`*MyError`'
          wrong: '`error`'
        zh:
          text: 返回的接口值的动态类型是 `error`。
          also:
            - 类型那一格里存的是 error，因为返回值就是这么声明的。
          fact: 返回的接口值的动态类型是 `*MyError`。
          why: 动态类型总是具体类型，`error` 是静态类型。
          check: 返回值的动态类型是什么？
          right: '`*MyError`'
          wrong: '`error`'
      - id: inside-not-nil
        weight: 2
        point: both-nil
        en:
          text: Inside the function, `e == nil` is false as well.
          also:
            - e carries a type, so even before the return it does not equal nil.
          fact: Inside the function, `e == nil` is true.
          why: It is a plain nil pointer until it is converted to an interface.
          check: What is `e == nil` inside the function?
          right: 'True'
          wrong: 'False'
        zh:
          text: 在函数内部，`e == nil` 同样不成立。
          also:
            - e 带着类型，所以还没返回时它就不等于 nil。
          fact: 在函数内部，`e == nil` 是成立的。
          why: 转成接口之前，它只是普通的 nil 指针。
          check: 函数内部 `e == nil` 的结果是什么？
          right: 'true'
          wrong: 'false'
      - id: errors-is-nil
        weight: 2
        point: literal
        en:
          text: '`errors.Is(err, nil)` detects the nil pointer inside the interface.'
          also:
            - The caller can use errors.Is against nil, which looks past the type.
          fact: '`errors.Is(err, nil)` is false for an interface holding a nil pointer.'
          why: With a nil target it is the same as `err == nil`.
          check: What does `errors.Is(err, nil)` return for a typed nil?
          right: 'False'
          wrong: 'True'
        zh:
          text: '`errors.Is(err, nil)` 能识别出接口里的 nil 指针。'
          also:
            - 调用方用 errors.Is 跟 nil 比就行，它不看类型。
          fact: 接口里装着 nil 指针时，`errors.Is(err, nil)` 返回 false。
          why: 目标是 nil 时，它等价于 `err == nil`。
          check: 对带类型的 nil，`errors.Is(err, nil)` 返回什么？
          right: 'false'
          wrong: 'true'
      - id: concrete-result
        weight: 2
        point: literal
        en:
          text: Returning `*MyError` instead of `error` removes the problem for every caller.
          also:
            - Change the signature to the pointer type, and assigning it to an error variable is safe.
          fact: Returning `*MyError` moves the problem to wherever it is assigned to an `error`.
          why: That conversion still produces a non-nil interface.
          check: What does assigning a nil `*MyError` result to an `error` variable give?
          right: A non-nil interface
          wrong: A nil interface
        zh:
          text: 把返回类型从 `error` 改成 `*MyError`，所有调用方就都没问题了。
          also:
            - 签名改成指针类型，再赋给 error 变量也是安全的。
          fact: 返回 `*MyError` 只是把问题挪到了赋给 `error` 的地方。
          why: 那次转换得到的仍是非 nil 的接口。
          check: 把为 nil 的 `*MyError` 结果赋给 `error` 变量，得到什么？
          right: 非 nil 的接口
          wrong: 为 nil 的接口
      - id: only-error
        weight: 1
        point: both-nil
        en:
          text: The typed nil problem is specific to the `error` type.
          also:
            - It is a quirk of error; put a nil pointer in an any and it equals nil.
          fact: The typed nil problem applies to every interface type.
          why: '`error` is just an ordinary interface.'
          check: How does an `any` holding a nil pointer compare with nil?
          right: Not equal
          wrong: Equal
        zh:
          text: 带类型的 nil 这个问题只出现在 `error` 类型上。
          also:
            - 这是 error 特有的，nil 指针放进 any 里就等于 nil。
          fact: 带类型的 nil 这个问题对所有接口类型都存在。
          why: '`error` 只是一个普通的接口。'
          check: 装着 nil 指针的 `any` 和 nil 比较，结果是什么？
          right: 不相等
          wrong: 相等
      - id: assertion-fails
        weight: 1
        point: pair
        en:
          text: Asserting the returned error to `*MyError` fails, because its value is nil.
          also:
            - Try a type assertion on it and ok comes back false.
          fact: Asserting the returned error to `*MyError` succeeds and gives a nil pointer.
          why: An assertion checks only the dynamic type.
          check: What is `ok` in `p, ok := err.(*MyError)` here?
          right: 'True'
          wrong: 'False'
        zh:
          text: 把返回的 error 断言成 `*MyError` 会失败，因为值是 nil。
          also:
            - 对它做类型断言，ok 是 false。
          fact: 把返回的 error 断言成 `*MyError` 会成功，得到 nil 指针。
          why: 类型断言只检查动态类型。
          check: 这里 `p, ok := err.(*MyError)` 的 `ok` 是什么？
          right: 'true'
          wrong: 'false'
      - id: var-error-same
        weight: 2
        point: literal
        en:
          text: An unassigned `var err error` is also non-nil when it is returned.
          also:
            - Declaring it as error does not help, since that variable has a type too.
          fact: An unassigned `var err error` is a true nil interface.
          why: It has neither a dynamic type nor a value.
          check: What does the caller get from returning an unassigned `var err error`?
          right: A nil error
          wrong: A non-nil error
        zh:
          text: 没赋值的 `var err error` 返回后也不等于 nil。
          also:
            - 声明成 error 也没用，那个变量同样带着类型。
          fact: 没赋值的 `var err error` 是真正的 nil 接口。
          why: 它既没有动态类型，也没有动态值。
          check: 返回没赋值的 `var err error`，调用方得到什么？
          right: 为 nil 的 error
          wrong: 非 nil 的 error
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
          wrong:
            - Go's map locks internally, and this error means that the lock timed out.
            - A plain map is safe as long as the goroutines write different keys.
          near:
            - The crash has to do with concurrency.
          explanation: A write can reorganise the table while another goroutine is inside it.
          probe: What does the language promise when two goroutines use one map together?
        zh:
          text: 只要有 goroutine 在写，内置 map 就不能被并发访问。
          also:
            - Go 的 map 不是线程安全的。
            - 不加同步地写 map 是 data race，运行时会直接 fatal。
          wrong:
            - Go 的 map 内部有锁，这个错误是等锁超时了。
            - 只要各 goroutine 写的 key 不同，普通 map 就是安全的。
          near:
            - 这个崩溃和并发有关。
          explanation: 写操作可能在别人访问到一半时调整表结构。
          probe: 两个 goroutine 同时用一个 map，语言层面有什么保证？
      - id: lock
        weight: 3
        en:
          text: Guard every read and write of the map with a mutex.
          also:
            - Put a lock around it.
            - Use sync.RWMutex, with RLock for reads and Lock for writes.
          wrong:
            - Take RLock for the writes and Lock for the reads.
            - Use one mutex for the readers and a separate one for the writers.
          near:
            - The standard library has locks that could help.
          explanation: A lock keeps the map typed and can cover a check and an update together.
          probe: What is the smallest change that makes this code correct?
        zh:
          text: 用互斥锁保护对 map 的每一次读写。
          also:
            - 给 map 加把锁。
            - 用 sync.RWMutex，读加读锁，写加写锁。
          wrong:
            - 写的时候加 RLock，读的时候加 Lock。
            - 读用一把互斥锁，写用另一把就行。
          near:
            - 标准库里的锁可以派上用场。
          explanation: 加锁保留了类型，还能把先查后改放进同一个临界区。
          probe: 要让这段代码正确，最小的改动是什么？
      - id: sync-map
        weight: 2
        en:
          text: '`sync.Map` suits read-mostly data or goroutines that use disjoint keys.'
          also:
            - If it is mostly reads and few writes, use sync.Map.
            - sync.Map is designed for write-once, read-many caches.
          wrong:
            - '`sync.Map` is faster than a locked map for every workload.'
            - '`sync.Map` is designed for many goroutines constantly overwriting the same few keys.'
          near:
            - There is also `sync.Map` to consider.
          explanation: It is tuned for those two patterns and is not a general replacement.
          probe: Does the standard library offer anything ready-made, and for what workload?
        zh:
          text: '`sync.Map` 适合读多写少或各 goroutine 的 key 互不相交的场景。'
          also:
            - 读多写少可以用 sync.Map。
            - sync.Map 针对一次写入、多次读取的 cache 做了优化。
          wrong:
            - 任何场景下 `sync.Map` 都比加锁的 map 快。
            - '`sync.Map` 就是为大量 goroutine 反复覆盖同几个 key 设计的。'
          near:
            - 还可以考虑 `sync.Map`。
          explanation: 它是为这两种模式设计的，并非通用替代品。
          probe: 标准库里有没有现成的方案？适合什么负载？
      - id: shard
        weight: 1
        en:
          text: Shard the map by key hash to reduce lock contention.
          also:
            - Split it into several maps, each with its own lock.
            - Use lock striping across shards.
          wrong:
            - Sharding cuts contention even when all the shards share one lock.
            - Pick a random shard on each access, and lookups will still find their keys.
          near:
            - One lock may become a concern at scale.
          explanation: Operations on different shards no longer wait for each other.
          probe: It is correct now, but 64 cores spend their time queuing to update it. What next?
        zh:
          text: 按 key 的哈希对 map 分片，降低锁竞争。
          also:
            - 拆成多个小 map，各用各的锁。
            - 做 sharding，用分段锁。
          wrong:
            - 所有分片共用一把锁，分片照样能降低竞争。
            - 每次访问随机选一个分片，查找时照样能找到 key。
          near:
            - 量大了以后，一把锁可能会成为问题。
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
    traps:
      - id: recoverable
        weight: 2
        point: unsafe
        en:
          text: The concurrent map writes error is a panic that recover can catch.
          also:
            - As a stopgap, a deferred recover keeps the process alive through it.
          fact: The concurrent map writes error is fatal and bypasses recover.
          why: The map may be corrupt, so the runtime exits.
          check: What does recover do about concurrent map writes?
          right: Nothing, the process exits
          wrong: Catches it like any panic
        zh:
          text: concurrent map writes 是能被 recover 捕获的 panic。
          also:
            - 临时加个 defer recover，进程就不会挂了。
          fact: concurrent map writes 是致命错误，recover 捕获不到。
          why: map 可能已经损坏，所以运行时直接退出。
          check: recover 对 concurrent map writes 有什么作用？
          right: 没用，进程照样退出
          wrong: 像普通 panic 一样捕获
      - id: always-detected
        weight: 2
        point: unsafe
        en:
          text: The runtime detects every concurrent map access.
          also:
            - If it has not crashed, then we know that there is no race on the map.
          fact: The runtime detects concurrent map access only on a best-effort basis.
          why: A race can go unnoticed, so test with the race detector.
          check: How reliable is the runtime's built-in map check?
          right: It can miss races
          wrong: It catches every race
        zh:
          text: 运行时能检测到每一次对 map 的并发访问。
          also:
            - 只要没崩，就说明这个 map 上没有竞争。
          fact: 运行时对 map 并发访问的检测只是尽力而为。
          why: 竞争可能不被发现，所以要用 race 检测器测试。
          check: 运行时内置的 map 检测有多可靠？
          right: 可能漏掉竞争
          wrong: 每次都能发现
      - id: upgrade-lock
        weight: 2
        point: lock
        en:
          text: An RWMutex read lock can be upgraded to a write lock.
          also:
            - On a miss, I call Lock while still holding RLock, and it upgrades.
          fact: Calling Lock while holding an RWMutex's read lock deadlocks.
          why: Release it, take the write lock and check again.
          check: What happens if a goroutine holding RLock calls Lock?
          right: It deadlocks
          wrong: It upgrades
        zh:
          text: RWMutex 的读锁可以升级成写锁。
          also:
            - 没命中时我拿着 RLock 直接调 Lock，它就升级了。
          fact: 持有 RWMutex 的读锁时再调 Lock 会死锁。
          why: 要先释放读锁，加写锁后再检查一遍。
          check: 持有 RLock 的 goroutine 再调 Lock 会怎样？
          right: 发生死锁
          wrong: 升级成写锁
      - id: load-then-store
        weight: 2
        point: sync-map
        en:
          text: A Load followed by a Store on a `sync.Map` is atomic.
          also:
            - With sync.Map I can load the count, add one and store it, and nothing is lost.
          fact: Each `sync.Map` call is atomic, but a Load followed by a Store can race.
          why: Use `LoadOrStore`, `CompareAndSwap` or a lock for compound updates.
          check: What is atomic in `sync.Map`?
          right: A single Load or Store
          wrong: A Load plus its following Store
        zh:
          text: 对 `sync.Map` 先 Load 再 Store 是原子的。
          also:
            - 用 sync.Map 的话，读出计数加一再存回去，不会丢。
          fact: '`sync.Map` 的单次读写是原子的，先 Load 再 Store 仍有竞争。'
          why: 复合操作要用 `LoadOrStore`、`CompareAndSwap` 或加锁。
          check: '`sync.Map` 里什么是原子的？'
          right: 单次 Load 或 Store
          wrong: Load 加随后的 Store
      - id: readonly-needs-lock
        weight: 1
        point: unsafe
        en:
          text: Concurrent reads of a map are unsafe even when nobody writes.
          also:
            - Even a map that is filled once at start-up crashes if two goroutines read it.
          fact: Concurrent reads of a map are safe when nobody writes.
          why: That is why an immutable snapshot needs no lock.
          check: What does a map need if it is only read after initialisation?
          right: No locking
          wrong: A read lock
        zh:
          text: 即使没有人写，并发读 map 也不安全。
          also:
            - 启动时填好就不再改的 map，两个 goroutine 同时读也会崩。
          fact: 没有人写的时候，并发读 map 是安全的。
          why: 所以不可变的快照不需要加锁。
          check: 初始化后只读的 map 需要什么？
          right: 不用加锁
          wrong: 要加读锁
      - id: mutex-reentrant
        weight: 2
        point: lock
        en:
          text: Go's `sync.Mutex` is reentrant.
          also:
            - Set can call Get while holding the lock, since it is the same goroutine.
          fact: Go's `sync.Mutex` blocks even the goroutine that already holds it.
          why: Locking it twice deadlocks, so use unlocked internal helpers.
          check: What happens when a goroutine locks a mutex that it already holds?
          right: It deadlocks
          wrong: It proceeds
        zh:
          text: Go 的 `sync.Mutex` 是可重入的。
          also:
            - Set 拿着锁再调 Get 没问题，反正是同一个 goroutine。
          fact: Go 的 `sync.Mutex` 连已经持有它的 goroutine 也会阻塞。
          why: 重复加锁会死锁，所以内部要用不加锁的辅助函数。
          check: goroutine 对自己已持有的互斥锁再加锁会怎样？
          right: 发生死锁
          wrong: 正常继续
      - id: range-snapshot
        weight: 1
        point: sync-map
        en:
          text: '`sync.Map.Range` iterates over a consistent snapshot.'
          also:
            - Range freezes the contents, so I see the map exactly as it was at one moment.
          fact: '`sync.Map.Range` may see changes made while it runs.'
          why: A consistent view needs a lock around an ordinary map.
          check: What does `sync.Map.Range` see during concurrent writes?
          right: Possibly a mix of states
          wrong: One consistent snapshot
        zh:
          text: '`sync.Map.Range` 遍历的是一致的快照。'
          also:
            - Range 会把内容定住，看到的就是某一时刻的完整状态。
          fact: '`sync.Map.Range` 可能看到遍历期间发生的修改。'
          why: 想要一致的视图，得给普通 map 加锁。
          check: 有并发写入时，`sync.Map.Range` 看到的是什么？
          right: 可能新旧混杂
          wrong: 一致的快照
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
          wrong:
            - The runtime watches each value and moves it to the heap when its function returns.
            - 'The type alone decides it: structs go on the heap and basic types on the stack.'
          near:
            - Go works out for you where each value lives.
          explanation: A stack frame disappears on return, so anything still reachable must live elsewhere.
          probe: Handing out the address of a local is a bug in C but safe in Go. What makes it safe?
        zh:
          text: 编译器通过逃逸分析，把可能比函数活得久的值放到堆上。
          also:
            - 函数返回后还要用的变量就得放堆上。
            - 编译期做 escape analysis，不逃逸的留在栈上。
          wrong:
            - 运行时会盯着每个值，函数返回时再把它搬到堆上。
            - 只看类型：结构体放堆上，基本类型放栈上。
          near:
            - 值放在哪里，Go 会替你决定。
          explanation: 栈帧在返回时就没了，仍可访问的值只能放在别处。
          probe: 把局部变量的地址交出去，在 C 里是 bug，在 Go 里为什么安全？
      - id: causes
        weight: 2
        en:
          text: Returned pointers, captured variables and interface conversions commonly make values escape.
          also:
            - Returning the address of a local moves it to the heap.
            - Boxing into an interface, as fmt.Println does, often allocates.
          wrong:
            - Returning a struct by value makes it escape, while returning its pointer keeps it on the stack.
            - Converting a value to an interface is how you guarantee that it stays on the stack.
          near:
            - Certain coding patterns make values escape more often.
          explanation: In each case the compiler may be unable to bound the value's lifetime.
          probe: Which patterns in the source would you suspect first?
        zh:
          text: 返回指针、被闭包捕获和转成接口，是常见的逃逸原因。
          also:
            - 返回局部变量的地址会让它跑到堆上。
            - 传给 interface 参数，比如 fmt.Println，经常会逃逸。
          wrong:
            - 按值返回结构体会逃逸，返回指针反而能留在栈上。
            - 把值转成接口，就能保证它留在栈上。
          near:
            - 有些写法更容易引起逃逸。
          explanation: 这些情况下编译器可能无法确定值的生命周期。
          probe: 看源码时，你会先怀疑哪些写法？
      - id: tools
        weight: 2
        en:
          text: Find the allocations with pprof, benchmarks and the compiler's `-m` output.
          also:
            - Run a benchmark with -benchmem and look at allocs per op.
            - Build with -gcflags=-m to see what escapes.
          wrong:
            - I build with the -race flag, which prints why each value escapes.
            - The pprof block profile shows which lines allocate the most bytes.
          near:
            - I would measure before changing any code.
          explanation: Inlining and compiler versions change the outcome, so guessing is unreliable.
          probe: How would you confirm which line allocates, and why it does?
        zh:
          text: 用 pprof、基准测试和编译器的 `-m` 输出定位分配。
          also:
            - 跑 benchmark 加 -benchmem，看每次分配几次。
            - 用 -gcflags=-m 查看哪些变量逃逸了。
          wrong:
            - 编译时加上 -race，就会打印每个值逃逸的原因。
            - 看 pprof 的 block profile，就知道哪一行分配的字节最多。
          near:
            - 改代码之前我会先测量。
          explanation: 内联和编译器版本都会影响结果，靠猜不可靠。
          probe: 你怎么确认是哪一行在分配，以及它为什么分配？
      - id: reuse
        weight: 2
        en:
          text: Preallocate and reuse buffers, for example through `sync.Pool`.
          also:
            - Give slices their capacity up front and reuse them.
            - Pool temporary objects to lower GC pressure.
          wrong:
            - sync.Pool saves GC work by keeping its objects on the goroutine's stack.
            - Preallocating saves nothing, because append extends the existing array in place when it is full.
          near:
            - How the buffers are handled matters on a hot path.
          explanation: Fewer allocations mean less allocator work and rarer collections.
          probe: Every request really does need a 32 KB scratch area. How do you make that cheap?
        zh:
          text: 预分配并复用缓冲区，比如使用 `sync.Pool`。
          also:
            - 切片提前给足容量，反复使用。
            - 用对象池复用临时对象，减轻 GC 压力。
          wrong:
            - sync.Pool 把对象放在 goroutine 的栈上，所以能减轻 GC。
            - 预分配省不了什么，容量满了 append 会原地扩展原来的数组。
          near:
            - 热点路径上缓冲区怎么用很关键。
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
    traps:
      - id: pool-keeps-objects
        weight: 2
        point: reuse
        en:
          text: sync.Pool keeps every object until someone takes it out.
          also:
            - Once I put a buffer in the pool it stays there, and GC won't touch it.
          fact: sync.Pool may drop idle objects during garbage collection.
          why: It suits temporary objects that can be recreated.
          check: What can happen to idle sync.Pool objects across GC cycles?
          right: They may be dropped
          wrong: They are all retained
        zh:
          text: sync.Pool 里的对象在被取走之前会一直保留。
          also:
            - buffer 放回池子就一直在那儿，GC 不会动它。
          fact: sync.Pool 里的空闲对象可能在 GC 时被清掉。
          why: 所以它只适合可以重建的临时对象。
          check: 经过几轮 GC，sync.Pool 里的空闲对象会怎样？
          right: 可能被清掉
          wrong: 会全部保留
      - id: pool-zeroes
        weight: 2
        point: reuse
        en:
          text: sync.Pool resets an object before handing it out again.
          also:
            - Whatever I Get comes back wiped clean, so I can write straight into it.
          fact: sync.Pool hands back a reused object with its old contents.
          why: The caller must reset it, or earlier data leaks through.
          check: Who resets an object reused through sync.Pool?
          right: The calling code
          wrong: The pool itself
        zh:
          text: sync.Pool 再次交出对象之前会把它重置。
          also:
            - Get 出来的东西都已经清干净了，直接写就行。
          fact: sync.Pool 复用的对象还带着原来的内容。
          why: 调用方不重置，就会串到上一次的数据。
          check: sync.Pool 复用的对象由谁重置？
          right: 调用方代码
          wrong: 池子自己
      - id: pointers-always-cheaper
        weight: 2
        point: causes
        en:
          text: Returning a pointer is always cheaper than returning a struct by value.
          also:
            - I'd hand back pointers everywhere, since skipping the copy wins even for tiny structs.
          fact: Returning a small struct by value is often cheaper than returning a pointer.
          why: The pointer can force a heap allocation that costs more than the copy.
          check: How is a new small struct most cheaply returned from a non-inlined function?
          right: By value
          wrong: By pointer
        zh:
          text: 返回指针一定比按值返回结构体便宜。
          also:
            - 我会统统返回指针，再小的结构体，少一次拷贝也更快。
          fact: 小结构体按值返回往往比返回指针便宜。
          why: 指针可能带来堆分配，代价比拷贝还高。
          check: 未内联的函数怎样返回新建的小结构体更省？
          right: 按值返回
          wrong: 返回指针
      - id: gc-frees-stack
        weight: 2
        point: analysis
        en:
          text: The garbage collector frees a function's stack variables.
          also:
            - Locals on the stack also hang around until the next GC sweeps them up.
          fact: A function's stack variables are released when it returns.
          why: That is why stack allocation is so cheap.
          check: When is a stack variable's space released?
          right: When its function returns
          wrong: At the next GC cycle
        zh:
          text: 函数的栈上变量由垃圾回收器释放。
          also:
            - 栈上的局部变量也得等下一轮 GC 来清。
          fact: 函数的栈上变量在函数返回时就释放。
          why: 所以栈分配才这么便宜。
          check: 栈上变量的空间什么时候释放？
          right: 函数返回时
          wrong: 下一轮 GC 时
      - id: pointer-argument-escapes
        weight: 2
        point: causes
        en:
          text: Passing a pointer to any function makes the value escape.
          also:
            - The moment you hand its address to another function, it ends up on the heap.
          fact: A value can stay on the stack if the callee does not retain its pointer.
          why: Escape analysis tracks what functions do with their parameters.
          check: Where can a small local live if a directly called function only reads through its pointer?
          right: On the caller's stack
          wrong: Only on the heap
        zh:
          text: 只要把指针传给函数，值就会逃逸。
          also:
            - 地址一旦交给别的函数，这个变量肯定就上堆了。
          fact: 被调函数不保留指针时，值仍可以留在栈上。
          why: 逃逸分析会跟踪函数怎么使用参数。
          check: 直接调用的函数只通过指针读一个小的局部变量，它能放在哪里？
          right: 调用方的栈上
          wrong: 只能在堆上
      - id: inuse-shows-churn
        weight: 1
        point: tools
        en:
          text: The inuse_space profile shows all memory allocated since start-up.
          also:
            - To see the churn, including stuff already freed, I look at inuse_space.
          fact: The inuse_space profile shows live memory, and alloc_space shows cumulative allocation.
          why: Short-lived garbage barely appears in the in-use view.
          check: Which pprof view includes allocations that were already freed?
          right: alloc_space
          wrong: inuse_space
        zh:
          text: inuse_space 显示启动以来分配过的全部内存。
          also:
            - 想连已经回收的分配一起看，我就看 inuse_space。
          fact: inuse_space 显示存活内存，alloc_space 才是累计分配量。
          why: 短命对象在 inuse 视图里几乎看不到。
          check: pprof 的哪个视图包含已经回收的分配？
          right: alloc_space
          wrong: inuse_space
      - id: make-length-capacity
        weight: 1
        point: reuse
        en:
          text: make([]int, n) creates an empty slice with room for n appends.
          also:
            - I call make with just n as the size, and append then fills it from index zero.
          fact: make([]int, n) creates a slice that already holds n zeros.
          why: Use make([]int, 0, n) to reserve room for appends.
          check: Where does the first append to make([]int, 10) land?
          right: At index ten
          wrong: At index zero
        zh:
          text: make([]int, n) 创建的是能追加 n 个元素的空切片。
          also:
            - make 时只传一个 n，之后 append 就从下标 0 开始填。
          fact: make([]int, n) 创建的切片里已经有 n 个零值。
          why: 给 append 预留空间要写 make([]int, 0, n)。
          check: 对 make([]int, 10) 第一次 append，元素落在哪里？
          right: 下标 10
          wrong: 下标 0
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
          wrong:
            - Closing a fully read body closes the TCP connection, so leave it open for reuse.
            - The connection returns to the pool once the headers arrive, however much body remains unread.
          near:
            - I would look at how the responses are handled.
          explanation: An HTTP/1.1 connection cannot carry another request until the last response is consumed.
          probe: The code returns early whenever the status is not 200. What might it leave behind?
        zh:
          text: 每个响应的 Body 都要读完并关闭，连接才能复用。
          also:
            - 可能是忘了关 resp.Body。
            - 把 body drain 掉再 Close，才能保持 keep-alive。
          wrong:
            - Body 读完再关也会断开 TCP 连接，想复用就别关。
            - 响应头一到连接就回池了，Body 还剩多少没读都无所谓。
          near:
            - 我会看看响应是怎么处理的。
          explanation: HTTP/1.1 的连接要等上一个响应读完才能发下一个请求。
          probe: 状态码不是 200 时代码就提前返回了，这可能留下什么问题？
      - id: shared
        weight: 2
        en:
          text: Share one client and Transport, because the Transport holds the connection pool.
          also:
            - Do not build a new Transport for each request.
            - Keep a single long-lived http.Client for pooling.
          wrong:
            - The connection pool is process-wide, so a new Transport per request still reuses connections.
            - The pool lives in the Client, so two Clients sharing a Transport have separate pools.
          near:
            - Where the client gets created is worth checking.
          explanation: Each new Transport starts with an empty pool of its own.
          probe: Which objects should be created once, and which for each call?
        zh:
          text: 共用同一个 Client 和 Transport，因为连接池在 Transport 里。
          also:
            - 不要每次请求都新建 Transport。
            - http.Client 做成全局单例，复用连接池。
          wrong:
            - 连接池是进程全局的，每次新建 Transport 也照样复用连接。
            - 连接池在 Client 里，两个 Client 共用 Transport 也是各有各的池。
          near:
            - Client 是在哪里创建的，值得查一下。
          explanation: 每个新的 Transport 都有自己的空连接池。
          probe: 哪些对象应该只创建一次，哪些每次调用都要创建？
      - id: idle
        weight: 2
        en:
          text: Raise `MaxIdleConnsPerHost`, which defaults to only two.
          also:
            - The pool keeps too few idle connections for one host.
            - Size the per-host idle limit to the concurrency.
          wrong:
            - MaxIdleConnsPerHost defaults to a hundred, which is normally plenty.
            - I would lower MaxIdleConnsPerHost, since fewer idle connections means less reconnecting.
          near:
            - The pool's default settings may not suit this load.
          explanation: Connections above the limit are closed after use, and each leaves a TIME_WAIT socket.
          probe: The code is right, but after each burst of 200 calls nearly all the connections are closed. Why?
        zh:
          text: 调大 `MaxIdleConnsPerHost`，它的默认值只有 2。
          also:
            - 连接池给单个下游留的空闲连接太少了。
            - 按并发量设置每个 host 的 idle 连接上限。
          wrong:
            - MaxIdleConnsPerHost 默认是 100，一般够用。
            - 我会调小 MaxIdleConnsPerHost，空闲连接越少，重连就越少。
          near:
            - 连接池的默认配置未必适合这个量。
          explanation: 超出上限的连接用完即关，每个都会留下 TIME_WAIT。
          probe: 代码写法没问题，可每次并发 200 个调用之后，连接几乎全被关掉了，为什么？
      - id: timeout
        weight: 3
        en:
          text: Set a timeout or context deadline, since the default client waits for ever.
          also:
            - Give every call a time limit.
            - Use Client.Timeout or context.WithTimeout on the request.
          wrong:
            - The default client gives up on any request after thirty seconds.
            - A Client.Timeout of zero makes slow requests fail immediately.
          near:
            - A slow upstream can tie up our goroutines.
          explanation: Each stuck call holds a goroutine and a socket.
          probe: The upstream accepts a request and never answers. What happens to your call?
        zh:
          text: 设置超时或 context 截止时间，因为默认的 Client 会一直等。
          also:
            - 每次调用都要有时间限制。
            - 配置 Client.Timeout，或者用 context.WithTimeout。
          wrong:
            - 默认的 Client 对任何请求都是 30 秒就超时。
            - Client.Timeout 为 0 表示慢请求会立即失败。
          near:
            - 下游一慢，我们的 goroutine 就可能被拖住。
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
    traps:
      - id: time-wait-side
        weight: 2
        en:
          text: TIME_WAIT appears on the side that closes second.
          also:
            - All those TIME_WAITs mean the upstream hung up first and we followed.
          fact: TIME_WAIT appears on the side that closes first.
          why: Many on the client suggest that it is discarding its own connections.
          check: Which side of a TCP connection enters TIME_WAIT?
          right: The one closing first
          wrong: The one closing second
        zh:
          text: TIME_WAIT 出现在被动关闭的一方。
          also:
            - 这么多 TIME_WAIT，说明是下游先断开，我们跟着关的。
          fact: TIME_WAIT 出现在主动关闭的一方。
          why: 客户端大量出现，说明它自己在不断丢弃连接。
          check: TCP 连接的哪一方会进入 TIME_WAIT？
          right: 先关闭的一方
          wrong: 后关闭的一方
      - id: idle-caps-concurrency
        weight: 2
        point: idle
        en:
          text: MaxIdleConnsPerHost limits concurrent requests to a host.
          also:
            - With that set to two, only two calls go out at once and the rest queue.
          fact: MaxIdleConnsPerHost limits only the idle connections kept for reuse.
          why: Extra connections are opened and then discarded, which causes the churn.
          check: By default, what happens to a third request while two connections are busy?
          right: It opens another connection
          wrong: It queues without dialling
        zh:
          text: MaxIdleConnsPerHost 限制对一个主机的并发请求数。
          also:
            - 它是 2 的话，同时只能发两个请求，其余的都在排队。
          fact: MaxIdleConnsPerHost 只限制留着复用的空闲连接数。
          why: 多出来的连接建了又丢，才造成反复建连。
          check: 默认配置下两条连接都忙，第三个请求会怎样？
          right: 新建一条连接
          wrong: 只排队不建连
      - id: client-not-concurrent
        weight: 2
        point: shared
        en:
          text: An http.Client is unsafe for concurrent use.
          also:
            - If goroutines share the client, I need a mutex around each call.
          fact: An http.Client is safe for concurrent use.
          why: Clients and Transports are designed to be created once and shared.
          check: What do goroutines need in order to call one http.Client?
          right: No extra synchronisation
          wrong: A mutex around each call
        zh:
          text: http.Client 不是并发安全的。
          also:
            - 多个 goroutine 共用 Client，每次调用都得加锁。
          fact: http.Client 是并发安全的。
          why: Client 和 Transport 本来就是为共享而设计的。
          check: 多个 goroutine 调用同一个 http.Client 需要什么？
          right: 不需要额外同步
          wrong: 每次调用加互斥锁
      - id: timeout-excludes-body
        weight: 2
        point: timeout
        en:
          text: Client.Timeout stops counting once the response headers arrive.
          also:
            - That timeout doesn't cover reading the body, so a slow download slips past it.
          fact: Client.Timeout covers the whole exchange, including reading the body.
          why: It can interrupt a body read after Do has returned.
          check: How far does Client.Timeout apply?
          right: Through reading the body
          wrong: Until the headers arrive
        zh:
          text: Client.Timeout 在收到响应头后就停止计时。
          also:
            - 这个超时管不到读 Body，下载再慢它也不管。
          fact: Client.Timeout 覆盖整个请求，包括读取 Body。
          why: Do 返回之后，它仍能中断 Body 的读取。
          check: Client.Timeout 管到哪一步？
          right: 直到读完 Body
          wrong: 直到收到响应头
      - id: empty-client-own-pool
        weight: 1
        point: shared
        en:
          text: Each http.Client with a nil Transport gets its own pool.
          also:
            - Even a bare http.Client{} per call starts with a brand-new connection pool.
          fact: Clients with a nil Transport all share DefaultTransport's pool.
          why: It is building a new Transport that loses reuse.
          check: Which pool does a Client with a nil Transport use?
          right: The shared default pool
          wrong: A new private pool
        zh:
          text: Transport 为 nil 的 http.Client 各有一个连接池。
          also:
            - 哪怕每次只 new 一个空的 http.Client，也是一个全新的池子。
          fact: Transport 为 nil 的 Client 都共用 DefaultTransport 的连接池。
          why: 新建 Transport 才会失去复用。
          check: Transport 为 nil 的 Client 用哪个连接池？
          right: 共享的默认连接池
          wrong: 新建的私有连接池
      - id: keepalive-off
        weight: 2
        en:
          text: Go's default Transport has HTTP keep-alive switched off.
          also:
            - Out of the box it's one connection per call until you add a keep-alive header.
          fact: Go's default Transport has HTTP keep-alive switched on.
          why: HTTP/1.1 connections persist without any extra header.
          check: What is the default keep-alive setting in Go's HTTP client?
          right: Enabled
          wrong: Disabled
        zh:
          text: Go 默认的 Transport 没有开启 HTTP keep-alive。
          also:
            - 默认都是短连接，得自己加 keep-alive 头才行。
          fact: Go 默认的 Transport 已经开启 HTTP keep-alive。
          why: HTTP/1.1 不加额外的头就是长连接。
          check: Go 的 HTTP 客户端默认的 keep-alive 设置是什么？
          right: 开启
          wrong: 关闭
      - id: status-is-error
        weight: 2
        point: body
        en:
          text: Client.Do returns a non-nil error for a 500 response.
          also:
            - On a 5xx you just get err back, so there's no body to close.
          fact: Client.Do returns a 500 response with a nil error.
          why: Returning early on a bad status still requires closing the body.
          check: What does Client.Do return for an HTTP 500?
          right: A response and no error
          wrong: An error and no response
        zh:
          text: 遇到 500 响应，Client.Do 会返回非 nil 的 error。
          also:
            - 5xx 直接就走 err 分支了，没有 Body 要关。
          fact: 遇到 500 响应，Client.Do 正常返回响应，error 为 nil。
          why: 因状态码提前返回时，仍然要关闭 Body。
          check: 收到 HTTP 500 时 Client.Do 返回什么？
          right: 有响应，没有错误
          wrong: 有错误，没有响应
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
          wrong:
            - Go counts references to each object and frees it when the count reaches zero.
            - Marking turns garbage black, and the sweep frees the black objects.
          near:
            - The collector has to tell live objects from dead ones.
          explanation: The grey set records how far the traversal has got.
          probe: How does the collector keep track of which objects it has dealt with?
        zh:
          text: 回收器从根出发用三色标记可达对象，再清除其余对象。
          also:
            - 从栈和全局变量顺着指针找，找不到的就回收。
            - 三色 mark-sweep：灰色待扫描，黑色已扫描，白色是垃圾。
          wrong:
            - Go 给每个对象做引用计数，减到零就释放。
            - 标记阶段把垃圾涂黑，清除阶段再释放黑色对象。
          near:
            - 回收器得分清哪些对象还活着。
          explanation: 灰色集合记录了遍历进行到哪里。
          probe: 回收器怎么记录哪些对象已经处理过了？
      - id: barrier
        weight: 3
        en:
          text: A write barrier tracks pointer changes during marking so that no live object is missed.
          also:
            - Pointer writes tell the collector, so nothing in use gets freed.
            - The hybrid write barrier shades the old and new targets grey.
          wrong:
            - Go uses a read barrier that shades an object whenever its pointer is loaded.
            - The write barrier blocks every pointer write until marking has finished.
          near:
            - Pointers changing during a collection make things harder.
          explanation: Without it, a live object could be reachable only from something already scanned.
          probe: The program moves the only pointer to an object into something already scanned. Why is that object not freed?
        zh:
          text: 写屏障在标记期间跟踪指针修改，避免漏标存活对象。
          also:
            - 改指针时会通知回收器，在用的对象不会被误删。
            - 混合写屏障把新旧指针指向的对象标灰。
          wrong:
            - Go 用的是读屏障，每次读指针都给对象染色。
            - 写屏障会阻塞所有指针写入，直到标记结束。
          near:
            - 回收期间指针在变，事情就复杂了。
          explanation: 否则存活对象可能只被已扫描过的对象引用。
          probe: 程序把某个对象唯一的指针挪进了一个已扫描过的对象里，它为什么不会被回收？
      - id: pauses
        weight: 2
        en:
          text: The world stops only briefly, at the start and end of marking.
          also:
            - Most of the work runs alongside the program, with two tiny pauses.
            - STW is limited to sweep termination and mark termination.
          wrong:
            - The world is stopped for the whole mark phase, and only sweeping is concurrent.
            - Go's collector is fully concurrent and has no stop-the-world pause at all.
          near:
            - Go's designers cared a lot about latency.
          explanation: The pauses switch phases and do not traverse the heap.
          probe: At which moments is none of your code running, and for how long?
        zh:
          text: 只有标记开始和结束时会短暂地暂停整个程序。
          also:
            - 大部分工作和业务并发，只停两小下。
            - STW 只发生在标记准备和标记终止阶段。
          wrong:
            - 整个标记阶段都要 STW，只有清除是并发的。
            - Go 的 GC 完全并发，一次 STW 都没有。
          near:
            - Go 的设计者很看重延迟。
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
    traps:
      - id: grey-meaning
        weight: 2
        point: marking
        en:
          text: A grey object has already had all its pointers scanned.
          also:
            - Once we've gone through all its children, we colour it grey.
          fact: A grey object has been reached but not fully scanned.
          why: It turns black once its pointers have been examined.
          check: What does grey mean in three-colour marking?
          right: Reached, awaiting a scan
          wrong: Reached and fully scanned
        zh:
          text: 灰色对象的指针已经全部扫描完。
          also:
            - 它引用的对象都过了一遍，就把它标成灰色。
          fact: 灰色对象已经被发现，但还没扫描完。
          why: 扫描完它的指针之后才变黑。
          check: 三色标记里灰色表示什么？
          right: 已发现，等待扫描
          wrong: 已发现，扫描完毕
      - id: barrier-always-on
        weight: 2
        point: barrier
        en:
          text: Go's write barrier is active for the program's whole life.
          also:
            - Every heap pointer write shades objects, whether a collection is running or not.
          fact: Go's write barrier is active only during marking.
          why: At other times a pointer write pays just a flag check.
          check: When is Go's write barrier active?
          right: During marking
          wrong: All the time
        zh:
          text: Go 的写屏障在程序运行期间一直开启。
          also:
            - 不管有没有在 GC，每次写堆指针都要染色。
          fact: Go 的写屏障只在标记期间开启。
          why: 其他时候写指针只多一次标志位检查。
          check: Go 的写屏障什么时候生效？
          right: 标记期间
          wrong: 任何时候
      - id: stack-barrier
        weight: 1
        point: barrier
        en:
          text: Go puts write barriers on writes to local stack variables.
          also:
            - Even assigning a pointer to a local on the stack goes through the barrier.
          fact: Go omits write barriers on writes to the current stack frame.
          why: Stacks are scanned as roots, and barriers there would be costly.
          check: How is a pointer written to a local stack variable during marking?
          right: Without a barrier
          wrong: Through the barrier
        zh:
          text: Go 对栈上局部变量的写入也加写屏障。
          also:
            - 就算给栈上的局部变量赋个指针，也得过一遍屏障。
          fact: Go 对当前栈帧的写入不加写屏障。
          why: 栈会作为根被扫描，加屏障的代价太高。
          check: 标记期间给栈上局部变量写指针是怎么做的？
          right: 不经过屏障
          wrong: 要经过屏障
      - id: stack-rescan
        weight: 1
        point: pauses
        en:
          text: Since Go 1.8, all stacks are rescanned in the final pause.
          also:
            - With the hybrid barrier, it still stops at the end to scan every stack again.
          fact: Since Go 1.8, the hybrid barrier removes the final stack rescan.
          why: That made the closing pause much shorter.
          check: How often is each stack scanned per cycle since Go 1.8?
          right: Once
          wrong: Twice
        zh:
          text: Go 1.8 起，最后一次停顿里仍要重扫所有栈。
          also:
            - 有了混合写屏障，结束时还得 STW 把每个栈再扫一遍。
          fact: Go 1.8 起，混合写屏障省掉了最后的栈重扫。
          why: 标记结束时的停顿因此短了很多。
          check: Go 1.8 起每轮 GC 对每个栈扫描几次？
          right: 一次
          wrong: 两次
      - id: new-objects-white
        weight: 2
        point: marking
        en:
          text: Objects allocated during Go's mark phase start white.
          also:
            - Anything created mid-mark begins white and has to be found by the marker.
          fact: Objects allocated during Go's mark phase start black.
          why: They survive this cycle and are judged in the next.
          check: What colour is a heap object allocated during marking?
          right: Black
          wrong: White
        zh:
          text: Go 在标记期间新分配的对象是白色的。
          also:
            - 标记过程中新建的对象先算白的，等着被扫到。
          fact: Go 在标记期间新分配的对象直接是黑色的。
          why: 它们本轮一定存活，下一轮再判断。
          check: 标记期间新分配的堆对象是什么颜色？
          right: 黑色
          wrong: 白色
      - id: sweep-stops-world
        weight: 2
        point: pauses
        en:
          text: Go stops the world for its sweep phase.
          also:
            - After marking, everything pauses while the white objects are freed.
          fact: Go sweeps concurrently with the running program.
          why: Sweeping happens in the background and as memory is allocated.
          check: What does the application do during the sweep?
          right: It keeps running
          wrong: It stays paused
        zh:
          text: Go 的清除阶段需要 STW。
          also:
            - 标记完以后程序全部停下来，把白色对象释放掉。
          fact: Go 的清除阶段和程序并发执行。
          why: 清除在后台进行，也会在分配内存时顺带完成。
          check: 清除阶段业务代码处于什么状态？
          right: 继续运行
          wrong: 保持暂停
      - id: danger-direction
        weight: 2
        point: barrier
        en:
          text: The danger in concurrent marking is a white object pointing to a black one.
          also:
            - You lose an object when something white picks up a reference to something black.
          fact: The danger in concurrent marking is a white object reachable only through a black one.
          why: Black objects are not scanned again, so the white one could be missed.
          check: Which new pointer can make the marker miss a live object?
          right: From black to white
          wrong: From white to black
        zh:
          text: 并发标记的危险在于白色对象指向黑色对象。
          also:
            - 白的新引用了一个黑的，这时就会漏标。
          fact: 并发标记的危险在于白色对象只被黑色对象引用。
          why: 黑色对象不会再扫描，白色对象就可能被漏掉。
          check: 哪种新指针可能导致漏标存活对象？
          right: 黑色指向白色
          wrong: 白色指向黑色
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
          wrong:
            - GOGC=100 means a collection starts after every hundred megabytes allocated.
            - GOGC is the percentage of container memory at which a collection starts.
          near:
            - GOGC is the main knob for the collector.
          explanation: A fixed ratio wastes CPU on small heaps and overshoots on large ones.
          probe: How does the runtime decide when the next cycle is due?
        zh:
          text: GOGC 按存活堆的比例设定目标，默认约为两倍。
          also:
            - 堆翻一倍才回收，不管容器有多大。
            - GOGC=100 时，存活 2 GB 对应的 heap goal 是 4 GB。
          wrong:
            - GOGC=100 表示每分配 100 MB 就回收一次。
            - GOGC 是容器内存的百分比，用到这个比例就触发回收。
          near:
            - GOGC 是调 GC 的主要参数。
          explanation: 固定比例在堆小时浪费 CPU，堆大时又会超限。
          probe: 运行时怎么决定下一轮回收什么时候开始？
      - id: raise
        weight: 2
        en:
          text: Raising GOGC trades spare memory for fewer collections and less CPU.
          also:
            - Let the heap grow more between collections when memory is free.
            - Set GOGC to 400, or off under a memory limit, to cut GC frequency.
          wrong:
            - Lowering GOGC makes collections rarer and saves CPU.
            - Raising GOGC makes collection more aggressive, so the heap stays smaller.
          near:
            - The default GOGC is not ideal for every service.
          explanation: Marking cost follows the live heap, so fewer cycles cost less in total.
          probe: In quiet times over 3 GB sits unused. How could you put it to work?
        zh:
          text: 调大 GOGC，可以用富余内存换取更少的回收和更低的 CPU。
          also:
            - 内存有空余，就让堆多涨一些再回收。
            - 把 GOGC 设成 400，或在有内存上限时设为 off，降低 GC 频率。
          wrong:
            - 调小 GOGC 会让回收次数变少，节省 CPU。
            - 调大 GOGC 会让回收更积极，堆也就更小。
          near:
            - GOGC 的默认值不一定适合每个服务。
          explanation: 每轮标记的成本取决于存活堆，轮数少了总成本就低。
          probe: 平时有 3 GB 多内存闲着，怎么把它利用起来？
      - id: limit
        weight: 3
        en:
          text: Set GOMEMLIMIT somewhat below the container limit so that collection intensifies near it.
          also:
            - Tell the runtime its memory budget, leaving some headroom.
            - Use debug.SetMemoryLimit at about 90% of the cgroup limit.
          wrong:
            - I would set GOMEMLIMIT above the container limit, so it intervenes before the kernel does.
            - GOMEMLIMIT reserves that much physical memory at start-up, without affecting when collections run.
          near:
            - Newer Go versions offer another memory setting.
          explanation: The runtime's count leaves out cgo allocations and the program's own mappings.
          probe: How do you stop the heap from growing past what the container allows?
        zh:
          text: 把 GOMEMLIMIT 设得略低于容器上限，接近时 GC 会更积极。
          also:
            - 告诉运行时内存预算是多少，并留点余量。
            - 用 debug.SetMemoryLimit 设到 cgroup 上限的九成左右。
          wrong:
            - 我会把 GOMEMLIMIT 设得比容器上限高，让它抢在内核之前介入。
            - GOMEMLIMIT 是启动时预占这么多物理内存，不影响 GC 的时机。
          near:
            - 新版 Go 还有一个内存相关的参数。
          explanation: 运行时的统计不含 cgo 分配和程序自己映射的内存。
          probe: 怎么防止堆涨到超过容器允许的大小？
      - id: soft
        weight: 3
        en:
          text: The limit is soft, so live data near it causes GC thrashing and load must be bounded.
          also:
            - If the data really is in use, the collector just spins, and you have to shed load.
            - Near the soft limit you get back-to-back GC and still risk OOM.
          wrong:
            - When live data reaches the limit, the runtime evicts live objects to get under it.
            - As live data approaches the limit, collections get rarer and GC CPU falls.
          near:
            - Tuning can only take you so far.
          explanation: No setting can free reachable data; the runtime caps GC at about half the CPU and lets the heap grow.
          probe: With your settings in place, what happens when reachable data climbs to 3.6 GB?
        zh:
          text: 这个上限是软限制，存活数据逼近它会导致 GC 抖动，必须限制负载。
          also:
            - 数据真的都在用，GC 只会空转，得靠限流。
            - 接近 soft limit 时会连续 GC，仍然可能 OOM。
          wrong:
            - 存活数据到了上限，运行时会淘汰一些存活对象来降下去。
            - 存活数据越接近上限，回收越少，GC 的 CPU 也越低。
          near:
            - 调参能做的终究有限。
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
          correction: GOMEMLIMIT is a soft limit, and the runtime still allocates beyond it when it must. It changes only how hard the runtime collects and returns memory.
        zh:
          text: GOMEMLIMIT 是硬上限，设了就保证不会 OOM。
          also:
            - 设置之后堆就不可能超过它。
          challenge: 所有对象都还可达时，再来一次分配，运行时会怎么做？
          correction: GOMEMLIMIT 是软上限，必要时运行时超过它也照样分配。它只影响回收和归还内存的积极程度。
    traps:
      - id: limit-counts-cgo
        weight: 2
        point: limit
        en:
          text: GOMEMLIMIT counts memory allocated by C code through cgo.
          also:
            - The limit sees the whole process, including whatever C libraries malloc.
          fact: GOMEMLIMIT counts only memory managed by the Go runtime.
          why: C allocations need their own headroom under the container limit.
          check: How does GOMEMLIMIT treat memory from C's malloc?
          right: It leaves it out
          wrong: It counts it in
        zh:
          text: GOMEMLIMIT 会统计 cgo 中 C 代码分配的内存。
          also:
            - 这个上限看的是整个进程，C 库 malloc 的也算。
          fact: GOMEMLIMIT 只统计 Go 运行时管理的内存。
          why: C 分配的内存要在容器上限内另留余量。
          check: GOMEMLIMIT 怎么对待 C 里 malloc 的内存？
          right: 不计入
          wrong: 会计入
      - id: limit-replaces-gogc
        weight: 2
        point: limit
        en:
          text: Setting GOMEMLIMIT makes the runtime ignore GOGC.
          also:
            - Once the memory limit is set, the ratio stops mattering and GC waits for the ceiling.
          fact: GOGC still applies when GOMEMLIMIT is set.
          why: The runtime uses whichever gives the lower heap goal.
          check: What sets the heap goal when GOGC and GOMEMLIMIT are both set?
          right: Whichever goal is lower
          wrong: The memory limit alone
        zh:
          text: 设置 GOMEMLIMIT 后，运行时会忽略 GOGC。
          also:
            - 内存上限一设，比例就不起作用了，到顶才回收。
          fact: 设置 GOMEMLIMIT 后，GOGC 仍然生效。
          why: 运行时取两者中较低的堆目标。
          check: 同时设置 GOGC 和 GOMEMLIMIT，堆目标由什么决定？
          right: 两者中较低的
          wrong: 只看内存上限
      - id: gogc-200-double
        weight: 1
        point: ratio
        en:
          text: GOGC=200 sets the heap goal to twice the live heap.
          also:
            - At 200, with 300 megs live, the target is about 600.
          fact: GOGC=200 sets the heap goal to about three times the live heap.
          why: The percentage is growth on top of the live data.
          check: What is the heap goal with 300 MB live and GOGC=200?
          right: About 900 MB
          wrong: About 600 MB
        zh:
          text: GOGC=200 时，堆目标是存活堆的两倍。
          also:
            - 设成 200，存活 300 MB 的话目标就是 600 MB 左右。
          fact: GOGC=200 时，堆目标约为存活堆的三倍。
          why: 这个百分比是在存活数据之上再增长的量。
          check: 存活 300 MB、GOGC=200 时，堆目标是多少？
          right: 约 900 MB
          wrong: 约 600 MB
      - id: limit-panics
        weight: 2
        point: soft
        en:
          text: Exceeding GOMEMLIMIT makes a Go allocation panic.
          also:
            - Go past that number and the runtime throws out-of-memory, like Java with Xmx.
          fact: Go keeps allocating after it exceeds GOMEMLIMIT.
          why: The limit only steers collection and the release of memory.
          check: What does the runtime do when live data exceeds GOMEMLIMIT?
          right: Keeps on allocating
          wrong: Raises a panic
        zh:
          text: 超过 GOMEMLIMIT 时，Go 的内存分配会 panic。
          also:
            - 一过这个值运行时就报内存不足，跟 Java 的 Xmx 一样。
          fact: 超过 GOMEMLIMIT 后，Go 仍会继续分配内存。
          why: 这个上限只影响回收和归还内存的节奏。
          check: 存活数据超过 GOMEMLIMIT 时运行时会怎样？
          right: 继续分配
          wrong: 触发 panic
      - id: off-disables-limit
        weight: 2
        point: limit
        en:
          text: GOGC=off disables collection even when GOMEMLIMIT is set.
          also:
            - Turn GOGC off and nothing gets collected, memory limit or not.
          fact: With GOGC=off, GOMEMLIMIT still triggers collection near the limit.
          why: The memory limit works independently of the ratio.
          check: What happens near GOMEMLIMIT with GOGC=off?
          right: The collector runs
          wrong: The collector stays off
        zh:
          text: GOGC=off 时，即使设了 GOMEMLIMIT 也不会回收。
          also:
            - GOGC 一关就彻底不回收了，设了内存上限也没用。
          fact: GOGC=off 时，接近 GOMEMLIMIT 仍会触发回收。
          why: 内存上限的触发不依赖那个比例。
          check: GOGC=off 时内存接近 GOMEMLIMIT 会怎样？
          right: GC 照样运行
          wrong: GC 保持关闭
      - id: limit-heap-only
        weight: 1
        point: limit
        en:
          text: GOMEMLIMIT covers heap objects but excludes goroutine stacks.
          also:
            - It's purely a heap number, so stacks sit outside it.
          fact: GOMEMLIMIT covers the heap, goroutine stacks and runtime metadata.
          why: Many goroutines therefore leave less room for the heap.
          check: Where do goroutine stacks fall relative to GOMEMLIMIT?
          right: Inside the limit
          wrong: Outside the limit
        zh:
          text: GOMEMLIMIT 只算堆对象，不含 goroutine 栈。
          also:
            - 它纯粹是堆的上限，栈是另算的。
          fact: GOMEMLIMIT 包含堆、goroutine 栈和运行时元数据。
          why: goroutine 越多，留给堆的空间就越少。
          check: goroutine 栈和 GOMEMLIMIT 是什么关系？
          right: 算在上限之内
          wrong: 算在上限之外
      - id: limiter-quarter
        weight: 1
        point: soft
        en:
          text: Go's GC can never use more than a quarter of the CPU.
          also:
            - Collection is hard-capped at 25 percent, even when it's struggling near the limit.
          fact: Go's GC can use more than a quarter of the CPU.
          why: The 25% is for background marking; allocating goroutines assist on top.
          check: What does the collector's 25% CPU figure describe?
          right: The background workers' share
          wrong: A cap on all GC work
        zh:
          text: Go 的 GC 最多只会占用四分之一的 CPU。
          also:
            - 就算逼近上限，GC 的 CPU 也被卡死在 25%。
          fact: Go 的 GC 占用的 CPU 可以超过四分之一。
          why: 25% 只是后台标记的份额，分配内存的 goroutine 还会辅助标记。
          check: GC 的 25% CPU 指的是什么？
          right: 后台标记的份额
          wrong: 全部 GC 工作的上限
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
