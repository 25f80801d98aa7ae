topic: python
questions:
  - slug: python-list-tuple-set
    level: 1
    tags: [python, style-startup, style-china-internet]
    en:
      text: In Python, when would you use a list, a tuple and a set, and what can each do that the others cannot?
      model_answer: >-
        I use a list for an ordered sequence that I need to change, since I can append, remove and assign by
        index. A tuple is immutable, so it suits a fixed group of values such as a coordinate. Because of
        that, a tuple of hashable items can be a dictionary key, which a list cannot. A set holds each item
        only once and has no order. It is built on a hash table, so checking whether something is in it takes
        constant time on average, where a list has to be scanned.
      hint: Think about changing them, searching them and using them with a dictionary.
      clarification: I mean the built-in types, and how you choose between them in everyday code.
    zh:
      text: Python 里的列表、元组和集合分别在什么时候用？各自有什么别的类型做不到的？
      model_answer: >-
        需要一个有顺序、还要修改的序列时用列表，可以追加、删除、按下标赋值。元组不可变，适合表示坐标这类固定的一组值。也正因如此，元素都可哈希的元组能当字典的键，列表不行。集合里每个元素只出现一次，而且没有顺序。它基于哈希表，判断某个元素在不在平均是常数时间，列表则要从头扫描。
      hint: 从修改、查找，以及和字典一起使用这几个角度想。
      clarification: 指的是内置类型，说说日常写代码时怎么选。
    key_points:
      - id: mutability
        weight: 3
        en:
          text: A list can be changed in place, while a tuple is immutable.
          also:
            - You can add to a list, but a tuple is fixed once it is made.
            - Lists are mutable sequences and tuples are read-only.
          wrong:
            - A tuple's length is fixed, but you can still assign to its items by index.
            - Lists are immutable too, and append really returns a new list.
          near:
            - Lists and tuples look alike but aren't the same.
          explanation: Choosing a tuple tells the reader that the group will not change.
          probe: What happens when you run `x[0] = 1` on a list, and on a tuple?
        zh:
          text: 列表可以原地修改，元组不可变。
          also:
            - 列表能增删，元组创建之后就固定了。
            - list 是可变序列，tuple 是只读的。
          wrong:
            - 元组只是长度固定，元素还是能按下标赋值。
            - 列表其实也不可变，append 是返回一个新列表。
          near:
            - 列表和元组看着像，其实不一样。
          explanation: 用元组等于告诉读代码的人，这组值不会变。
          probe: 对列表和元组分别执行 `x[0] = 1`，会发生什么？
      - id: keys
        weight: 1
        en:
          text: A tuple of hashable items can be a dictionary key, but a list cannot.
          also:
            - You can use a tuple as a key in a dict.
            - Tuples can be hashable, whereas lists are unhashable.
          wrong:
            - A list can be a dictionary key, as long as you don't change it afterwards.
            - Only strings and numbers can be dictionary keys, so tuples can't.
          near:
            - Dictionaries are picky about their keys.
          explanation: A key's hash must not change while it is stored.
          probe: You want to look up a value by a pair of coordinates. Which type holds the pair, and why?
        zh:
          text: 元素可哈希的元组能作为字典的键，列表不能。
          also:
            - 元组可以当 dict 的 key。
            - tuple 可以是 hashable 的，list 不是。
          wrong:
            - 只要之后不修改，列表也能当字典的键。
            - 字典的键只能是字符串和数字，元组不行。
          near:
            - 字典对键是有要求的。
          explanation: 键在存放期间，哈希值不能改变。
          probe: 想用一对坐标去查一个值，这对坐标用什么类型装？为什么？
      - id: unique
        weight: 2
        en:
          text: A set holds unique items in no particular order.
          also:
            - A set removes duplicates.
            - It is an unordered collection of distinct elements.
          wrong:
            - A set removes duplicates and keeps its items sorted.
            - A set keeps duplicates and tracks how many of each there are.
          near:
            - A set is a different sort of collection.
          explanation: Adding an item that is already there changes nothing.
          probe: You put 1, 2 and 2 into each of the three. How do the results differ?
        zh:
          text: 集合中的元素不重复，也没有顺序。
          also:
            - 集合可以用来去重。
            - set 是无序且元素唯一的。
          wrong:
            - 集合会去重，并且自动排好序。
            - 集合会保留重复元素，还记着每个有几份。
          near:
            - 集合是另一类容器。
          explanation: 添加已经存在的元素，不会有任何变化。
          probe: 把 1、2、2 分别放进这三种类型，结果有什么不同？
      - id: membership
        weight: 2
        en:
          text: Testing membership is O(1) on average in a set and O(n) in a list.
          also:
            - Looking something up in a set is much faster than scanning a list.
            - A set uses a hash table, so `in` takes constant time.
          wrong:
            - Membership in a set is O(log n), because it's a balanced tree.
            - Using `in` on a list is O(1), just like indexing it.
          near:
            - Lookup speed depends on the type you choose.
          explanation: The hash leads straight to where the item would be.
          probe: You check `x in items` a million times. Which type do you pick, and why?
        zh:
          text: 判断元素是否存在，集合平均是 O(1)，列表是 O(n)。
          also:
            - 在集合里查找比遍历列表快得多。
            - set 基于哈希表，`in` 是常数时间。
          wrong:
            - 集合判断存在是 O(log n)，因为底层是平衡树。
            - 对列表用 `in` 是 O(1)，和按下标取一样。
          near:
            - 查找快不快，要看选哪种类型。
          explanation: 通过哈希值可以直接找到元素该在的位置。
          probe: 要执行一百万次 `x in items`，你选哪种类型？为什么？
    misconceptions:
      - id: set-order
        point: unique
        en:
          text: A set keeps its items in insertion order, like a list.
          also:
            - Sets are sorted, so you can index into them.
          challenge: What do you get from `{"b", "a"}[0]`?
          correction: Sets have no defined order and no indexing. It is dictionaries that keep insertion order.
        zh:
          text: 集合和列表一样，会保持插入的顺序。
          also:
            - set 是排好序的，可以按下标取。
          challenge: 执行 `{"b", "a"}[0]` 会得到什么？
          correction: 集合没有确定的顺序，也不支持下标，保持插入顺序的是字典。
    traps:
      - id: any-tuple-hashable
        weight: 2
        point: keys
        en:
          text: Every tuple can be a dictionary key.
          also:
            - Tuples are immutable, so they're hashable whatever you put in them.
          fact: Only a tuple of hashable items can be a dictionary key.
          why: A tuple's hash is computed from its items.
          check: What happens if you use `(1, [2])` as a key?
          right: It raises TypeError
          wrong: It works normally
        zh:
          text: 任何元组都能作为字典的键。
          also:
            - 元组不可变，所以里面放什么都是可哈希的。
          fact: 元素都可哈希的元组才能作为字典的键。
          why: 元组的哈希值是由各个元素算出来的。
          check: 用 `(1, [2])` 当键会怎样？
          right: 抛出 TypeError
          wrong: 正常使用
      - id: deep-immutable
        weight: 2
        point: mutability
        en:
          text: A list inside a tuple cannot be changed.
          also:
            - Putting things in a tuple freezes them all the way down, nested lists included.
          fact: A list inside a tuple can still be changed.
          why: The tuple fixes only which objects it refers to.
          check: With `t = ([1],)`, what does `t[0].append(2)` do?
          right: Changes the inner list
          wrong: Raises a TypeError
        zh:
          text: 元组里的列表不能被修改。
          also:
            - 放进元组就整个冻住了，里面嵌套的列表也改不了。
          fact: 元组里的列表仍然可以修改。
          why: 元组固定的只是它引用哪些对象。
          check: 对 `t = ([1],)` 执行 `t[0].append(2)` 会怎样？
          right: 修改了里面的列表
          wrong: 抛出 TypeError
      - id: list-linked
        weight: 2
        en:
          text: A Python list is a linked list.
          also:
            - Lists are chains of nodes, so inserting at the front is constant time.
          fact: A Python list is a dynamic array.
          why: Indexing is O(1), while inserting at the front is O(n).
          check: What does inserting at the front of a list cost?
          right: O(n)
          wrong: O(1)
        zh:
          text: Python 的列表是链表。
          also:
            - list 是一个个节点串起来的，所以在头部插入是常数时间。
          fact: Python 的列表是动态数组。
          why: 按下标访问是 O(1)，在头部插入是 O(n)。
          check: 在列表头部插入的复杂度是多少？
          right: O(n)
          wrong: O(1)
      - id: set-holds-anything
        weight: 2
        point: unique
        en:
          text: A set can hold any objects, including lists.
          also:
            - To dedupe a bunch of lists, I just throw them into a set.
          fact: A set can hold only hashable objects.
          why: Lists must be converted to tuples first.
          check: What happens when you add a list to a set?
          right: It raises TypeError
          wrong: It is stored once
        zh:
          text: 集合里可以放任何对象，包括列表。
          also:
            - 要给一堆列表去重，直接扔进 set 就行。
          fact: 集合里只能放可哈希的对象。
          why: 列表要先转成元组。
          check: 往集合里添加一个列表会怎样？
          right: 抛出 TypeError
          wrong: 去重后存进去
      - id: tuple-fast-lookup
        weight: 2
        point: membership
        en:
          text: Testing membership in a tuple is O(1).
          also:
            - Tuples are hashable, so `in` on one is as quick as on a set.
          fact: Testing membership in a tuple is O(n).
          why: Its items are compared one by one, as in a list.
          check: How does `in` search a tuple?
          right: By scanning it
          wrong: By hashing
        zh:
          text: 判断元素是否在元组里是 O(1)。
          also:
            - 元组是可哈希的，所以对它用 `in` 和集合一样快。
          fact: 判断元素是否在元组里是 O(n)。
          why: 和列表一样，要逐个比较元素。
          check: '`in` 怎么在元组里查找？'
          right: 逐个扫描
          wrong: 通过哈希
      - id: set-index
        weight: 2
        point: unique
        en:
          text: A set's items can be read by index.
          also:
            - If you need the first thing in a set, you just take s[0].
          fact: A set's items have no index.
          why: You can iterate over it, or convert it to a list.
          check: What does `s[0]` do on a set?
          right: Raises TypeError
          wrong: Returns an item
        zh:
          text: 集合的元素可以按下标读取。
          also:
            - 想要集合里的第一个，直接写 s[0] 就行。
          fact: 集合的元素没有下标。
          why: 只能遍历，或者先转成列表。
          check: 对集合执行 `s[0]` 会怎样？
          right: 抛出 TypeError
          wrong: 返回一个元素
      - id: set-as-key
        weight: 1
        point: keys
        en:
          text: A set can be a dictionary key.
          also:
            - Sets are hash-based, so like tuples they work as keys.
          fact: A frozenset can be a dictionary key, while a set cannot.
          why: An ordinary set is mutable and therefore unhashable.
          check: Which set types can be dictionary keys?
          right: Only frozenset
          wrong: Both set and frozenset
        zh:
          text: 集合可以作为字典的键。
          also:
            - set 是基于哈希的，所以和元组一样能当 key。
          fact: frozenset 可以作为字典的键，set 不行。
          why: 普通集合是可变的，所以不可哈希。
          check: 哪些集合类型能作为字典的键？
          right: 只有 frozenset
          wrong: set 和 frozenset 都行
    stretch:
      en:
        probe: A tuple contains a list. Can that list change, and can the tuple be a dictionary key?
        text: The inner list can still change, and it makes the tuple unhashable.
        also:
          - Immutability is shallow, so using it as a key raises TypeError.
        explanation: A tuple fixes which objects it holds, not their contents.
      zh:
        probe: 一个元组里装着一个列表，这个列表还能改吗？这个元组能当字典的键吗？
        text: 里面的列表仍然可以修改，而且它让这个元组不可哈希。
        also:
          - 不可变只是浅层的，当 key 会报 TypeError。
        explanation: 元组固定的是它引用哪些对象，而不是这些对象的内容。

  - slug: python-mutable-default
    level: 2
    parent: python-list-tuple-set
    tags: [python, style-startup, style-china-internet]
    en:
      text: A function `def add(item, items=[])` appends to `items` and returns it. Calling `add(1)` and then `add(2)` gives `[1, 2]`. Why, and how do you fix it?
      model_answer: >-
        The default is evaluated once, when the def statement runs, and is stored on the function object.
        Every call that omits the argument gets that same list, and since append changes it in place, the
        items accumulate from call to call. The usual fix is to make the default None, and create a new list
        inside the function when the argument is None. I test with `is None` rather than for truthiness, so
        that an empty list passed by the caller is still used. Numbers and strings are safe as defaults
        because they cannot be changed.
      hint: Count how many lists this program ever creates.
      clarification: Both calls leave out the second argument.
    zh:
      text: 函数 `def add(item, items=[])` 往 `items` 里追加元素并返回它。先调用 `add(1)`，再调用 `add(2)`，得到的是 `[1, 2]`。为什么？怎么改？
      model_answer: >-
        默认值只在执行 def 语句时求值一次，然后保存在函数对象上。凡是没传这个参数的调用，拿到的都是同一个列表，而 append 是原地修改，元素就一次次累积下来。常见的改法是把默认值写成 None，在函数里发现是 None 再新建列表。判断时我用 `is None` 而不是看真假，这样调用方传进来的空列表也能被正常使用。数字和字符串不可变，做默认值是安全的。
      hint: 数一数这个程序总共创建了几个列表。
      clarification: 两次调用都没有传第二个参数。
    key_points:
      - id: once
        weight: 3
        en:
          text: A default value is evaluated once, when the function is defined.
          also:
            - The list is created at def time, not on each call.
            - Defaults are computed once and stored in the function's `__defaults__`.
          wrong:
            - The default expression is evaluated afresh on every call.
            - The default list is created on the first call and cached from then on.
          near:
            - It has to do with how defaults are handled.
          explanation: '`def` is a statement that runs, and its defaults are evaluated then.'
          probe: At what moment does the `[]` in that signature run?
        zh:
          text: 默认值只在函数定义时求值一次。
          also:
            - 这个列表是定义函数时创建的，不是每次调用都创建。
            - 默认参数只计算一次，存在函数的 `__defaults__` 里。
          wrong:
            - 默认值表达式每次调用都会重新求值。
            - 默认的列表是第一次调用时才创建的，之后就缓存起来。
          near:
            - 这跟默认值的处理方式有关。
          explanation: '`def` 是一条会被执行的语句，默认值就在那时求值。'
          probe: 签名里的那个 `[]` 是在什么时刻执行的？
      - id: shared
        weight: 2
        en:
          text: Every call shares the same mutable list and changes it in place.
          also:
            - Both calls append to one and the same list.
            - The parameter is bound to one mutable object, so mutations persist.
          wrong:
            - Each call gets a new list, copied from the previous call's result.
            - Append builds a new list and stores it as the function's next default.
          near:
            - The two calls aren't quite independent.
          explanation: Passing an argument binds a name and copies nothing.
          probe: Why does `items=[]` cause trouble when `count=0` does not?
        zh:
          text: 每次调用共用同一个可变列表，并且原地修改它。
          also:
            - 两次调用都往同一个列表里追加。
            - 参数引用的是同一个 mutable 对象，修改会保留下来。
          wrong:
            - 每次调用都得到一个新列表，内容是从上一次的结果复制来的。
            - append 会生成一个新列表，再把它存成函数下一次的默认值。
          near:
            - 这两次调用并不完全独立。
          explanation: 传参只是绑定名字，不会复制对象。
          probe: 为什么 `items=[]` 会出问题，`count=0` 却不会？
      - id: sentinel
        weight: 3
        en:
          text: Default to None and create a new list inside the function.
          also:
            - Write `if items is None` and make the list there.
            - Use a None sentinel instead of a mutable default.
          wrong:
            - Write `items=list()` in the signature, which makes a new list for each call.
            - Default to None and append to it directly, since Python turns it into a list.
          near:
            - There's a standard idiom for avoiding this.
          explanation: The body runs on every call, so each gets its own list.
          probe: How would you rewrite it so that each call starts empty?
        zh:
          text: 把默认值设为 None，在函数内部新建列表。
          also:
            - 先判断 `if items is None`，再创建列表。
            - 用 None 做哨兵，不要用可变对象当默认参数。
          wrong:
            - 把签名写成 `items=list()`，每次调用就都是新列表了。
            - 默认值写 None，直接往上 append 就行，Python 会把它变成列表。
          near:
            - 有个惯用写法可以避免这个问题。
          explanation: 函数体每次调用都会执行，各次调用就有了自己的列表。
          probe: 怎么改写，才能让每次调用都从空的开始？
    misconceptions:
      - id: global
        point: once
        en:
          text: It happens because `items` becomes a global variable.
          also:
            - Python keeps all local variables between calls.
          challenge: Would a list created on the first line of the body behave the same way?
          correction: The name is local. The default object survives because the function holds on to it.
        zh:
          text: 这是因为 `items` 变成了全局变量。
          also:
            - Python 会在多次调用之间保留所有局部变量。
          challenge: 在函数体第一行创建的列表，也会有同样的表现吗？
          correction: 这个名字是局部的，默认值对象能留下来，是因为函数一直引用着它。
    traps:
      - id: only-lists
        weight: 2
        point: shared
        en:
          text: Only list defaults are shared between calls.
          also:
            - It's a list quirk, so an empty dict as the default would be fine.
          fact: Any default object is shared between calls.
          why: Dictionaries, sets and other mutable objects accumulate changes in the same way.
          check: How does a `{}` default behave across calls?
          right: One dictionary is reused
          wrong: A new one is made
        zh:
          text: 只有列表默认值会在多次调用间共享。
          also:
            - 这是列表特有的坑，默认值用空字典就没事。
          fact: 任何默认值对象都会在多次调用间共享。
          why: 字典、集合等可变对象同样会累积修改。
          check: 默认值是 `{}` 时，多次调用会怎样？
          right: 复用同一个字典
          wrong: 每次新建一个
      - id: or-equivalent
        weight: 2
        point: sentinel
        en:
          text: '`items = items or []` behaves exactly like testing `is None`.'
          also:
            - I write items or a new list, which is the very same thing as the None check.
          fact: '`items = items or []` also replaces an empty list passed by the caller.'
          why: An empty list is falsy, so the caller's list never gets the item.
          check: What does `items or []` do with the caller's empty list?
          right: Swaps in a new list
          wrong: Keeps the caller's list
        zh:
          text: '`items = items or []` 和判断 `is None` 完全等价。'
          also:
            - 我就写 items or 一个空列表，跟判断 None 是一回事。
          fact: '`items = items or []` 会把调用方传入的空列表也换掉。'
          why: 空列表是假值，调用方的列表就收不到这个元素。
          check: 调用方传入空列表时，`items or []` 会怎样？
          right: 换成新列表
          wrong: 沿用传入的列表
      - id: immutable-reevaluated
        weight: 2
        point: once
        en:
          text: Immutable defaults are evaluated again on each call.
          also:
            - With something like `when=time.time()` you do get a fresh value each time, since it's a number.
          fact: Immutable defaults are also evaluated once, at definition.
          why: A default of `time.time()` stays frozen at that moment.
          check: Which time does a default of `time.time()` hold?
          right: The time of definition
          wrong: The time of each call
        zh:
          text: 不可变的默认值每次调用都会重新求值。
          also:
            - 像 `when=time.time()` 这种是数字，每次拿到的都是新的。
          fact: 不可变的默认值同样只在定义时求值一次。
          why: 默认值 `time.time()` 会一直停在那一刻。
          check: 默认值 `time.time()` 是哪个时间？
          right: 函数定义时的
          wrong: 每次调用时的
      - id: stored-in-closure
        weight: 1
        point: once
        en:
          text: A function's default values are stored in its closure.
          also:
            - The list survives because it's captured in a closure cell.
          fact: A function's default values are stored in its `__defaults__` attribute.
          why: They live as long as the function object does.
          check: Where can you inspect the shared default list?
          right: In `add.__defaults__`
          wrong: In `add.__closure__`
        zh:
          text: 函数的默认值保存在它的闭包里。
          also:
            - 列表能一直留着，是因为被闭包捕获了。
          fact: 函数的默认值保存在它的 `__defaults__` 属性里。
          why: 函数对象在，它们就一直在。
          check: 在哪里能看到这个共享的默认列表？
          right: '`add.__defaults__`'
          wrong: '`add.__closure__`'
      - id: explicit-resets
        weight: 1
        point: shared
        en:
          text: Passing your own list replaces the stored default.
          also:
            - Call it once with an empty list of your own and the default is reset for later calls.
          fact: Passing your own list leaves the stored default untouched.
          why: The argument is used only for that call.
          check: After `add(1)` and `add(2, [])`, what does `add(3)` return?
          right: '[1, 3]'
          wrong: '[2, 3]'
        zh:
          text: 传入自己的列表会替换掉保存的默认值。
          also:
            - 自己传一次空列表，后面调用的默认值就被重置了。
          fact: 传入自己的列表不会影响保存的默认值。
          why: 这个实参只用于那一次调用。
          check: 依次调用 `add(1)`、`add(2, [])` 后，`add(3)` 返回什么？
          right: '[1, 3]'
          wrong: '[2, 3]'
      - id: plus-equals-safe
        weight: 2
        point: shared
        en:
          text: Using `items += [item]` instead of append avoids the problem.
          also:
            - Plus-equals builds a new list, so the default stays empty.
          fact: '`items += [item]` changes the same list in place.'
          why: It is `items = items + [item]` that builds a new one.
          check: What does `+=` do to a list?
          right: Extends it in place
          wrong: Creates a new list
        zh:
          text: 把 append 换成 `items += [item]` 就能避免这个问题。
          also:
            - 加等于会生成新列表，默认值就一直是空的。
          fact: '`items += [item]` 仍是原地修改同一个列表。'
          why: '`items = items + [item]` 才会生成新列表。'
          check: 对列表用 `+=` 会怎样？
          right: 原地扩展
          wrong: 生成新列表
      - id: arguments-copied
        weight: 2
        point: sentinel
        en:
          text: Python copies a list when it is passed as an argument.
          also:
            - After the None fix, appending can't affect a caller's own list, since it's passed as a copy.
          fact: Python passes a reference to the same list.
          why: Appending inside the function changes the caller's list too.
          check: What happens to the caller's list when `add` appends to it?
          right: It gains the item
          wrong: It stays unchanged
        zh:
          text: 列表作为参数传入时，Python 会复制一份。
          also:
            - 改成 None 以后，append 也影响不到调用方的列表，传进来的是副本。
          fact: Python 传入的是同一个列表的引用。
          why: 在函数里 append，调用方的列表也会变。
          check: '`add` 往传入的列表里追加后，调用方的列表会怎样？'
          right: 多了这个元素
          wrong: 保持不变
    stretch:
      en:
        probe: With `grid = [[0] * 3] * 3`, setting one cell changes three. Why, and how do you build it properly?
        text: The outer list holds three references to one row, so build the rows with a comprehension.
        also:
          - Multiplying copies references; create a new inner list for each row.
        explanation: A comprehension evaluates its expression afresh on each pass.
      zh:
        probe: 写了 `grid = [[0] * 3] * 3`，改一个格子却有三个跟着变。为什么？应该怎么构造？
        text: 外层列表里是同一行的三个引用，应该用列表推导式创建每一行。
        also:
          - 乘法只是浅拷贝引用，每行要单独新建。
        explanation: 推导式每一轮都会重新对表达式求值。

  - slug: python-generators
    level: 2
    tags: [python, style-startup, style-big-tech]
    en:
      text: You need to count the error lines in a 50 GB log with Python. How would a generator help, what happens when a function containing `yield` is called, and what is the catch compared with a list?
      model_answer: >-
        A generator produces one item at a time, on demand, so I hold one line in memory rather than the whole
        file. Calling the function runs none of its body; it just returns a generator object. Each `next`,
        which a for loop calls for me, runs to the following yield and pauses there, keeping the local
        variables until it is resumed. So I would iterate over the open file, yield the matching lines and
        count them. The catch is that a generator can be consumed only once, so a second pass needs a new one.
      hint: Compare it with a function that builds a list and returns it.
      clarification: The machine has 4 GB of memory, and the lines are of ordinary length.
    zh:
      text: 要用 Python 统计一个 50 GB 日志里的错误行数，生成器能帮上什么忙？调用一个含有 `yield` 的函数时会发生什么？和列表相比，它有什么限制？
      model_answer: >-
        生成器按需一次产出一个元素，所以内存里只有一行，而不是整个文件。调用这个函数时函数体一行都不会执行，只是返回一个生成器对象。每次 `next`（for 循环会替我调用）都运行到下一个 yield 然后暂停，局部变量保留到下次继续。所以我会直接迭代打开的文件，把匹配的行 yield 出来再计数。要注意生成器只能消费一次，想再遍历就得重新创建。
      hint: 和先构造整个列表再返回的函数比一比。
      clarification: 机器只有 4 GB 内存，每行的长度都正常。
    key_points:
      - id: lazy
        weight: 3
        en:
          text: A generator produces items one at a time, so memory use stays small.
          also:
            - You read line by line instead of loading the whole file.
            - Lazy evaluation streams the data in constant memory.
          wrong:
            - A generator saves memory by keeping all the lines in compressed form.
            - A generator keeps every line it has yielded, so memory grows as you go.
          near:
            - Generators are handy for big files.
          explanation: Each item can be discarded before the next is made.
          probe: How much of the file do you hold at any moment, and why?
        zh:
          text: 生成器一次只产出一个元素，所以内存占用很小。
          also:
            - 一行一行读，不用把整个文件加载进来。
            - 惰性求值，以 stream 的方式处理数据。
          wrong:
            - 生成器省内存，是因为把所有行压缩存放了。
            - 生成器会保留产出过的每一行，所以内存越用越多。
          near:
            - 处理大文件时生成器很好用。
          explanation: 上一个元素用完就可以丢掉，再产生下一个。
          probe: 任意时刻你手里有这个文件的多少内容？为什么？
      - id: object
        weight: 2
        en:
          text: Calling a generator function returns a generator object without running its body.
          also:
            - Nothing happens until you start looping over it.
            - The call just gives you an iterator, and execution starts at the first next.
          wrong:
            - Calling the function runs it up to the first yield straight away.
            - Calling the function returns the first yielded value.
          near:
            - Calling it isn't like calling an ordinary function.
          explanation: Errors in the body also appear only when you iterate.
          probe: The function's first line prints a message, and you only call it. What do you get?
        zh:
          text: 调用生成器函数只返回生成器对象，不执行函数体。
          also:
            - 不开始遍历，就什么都不会发生。
            - 调用得到的是 iterator，第一次 next 才开始执行。
          wrong:
            - 一调用这个函数，它就立刻执行到第一个 yield。
            - 调用这个函数，返回的就是第一个 yield 的值。
          near:
            - 调用它和调用普通函数不太一样。
          explanation: 函数体里的错误也要到迭代时才会出现。
          probe: 函数的第一行是打印一句话，你只是调用了它，会得到什么？
      - id: resume
        weight: 3
        en:
          text: Each `yield` pauses the function and keeps its state until the next value is requested.
          also:
            - It stops at yield and carries on from there next time.
            - The frame is suspended, and next resumes it with its locals intact.
          wrong:
            - Each `next` restarts the function from the top with fresh local variables.
            - After a yield the function keeps running in the background to prepare the next value.
          near:
            - The yield keyword is what makes it special.
          explanation: That is what distinguishes `yield` from `return`.
          probe: After handing over one line, how does the function know where to go on?
        zh:
          text: 每次 `yield` 都会暂停函数并保留状态，直到请求下一个值。
          also:
            - 执行到 yield 就停住，下次从这里接着跑。
            - 栈帧被挂起，next 时带着局部变量恢复。
          wrong:
            - 每次 `next` 都从函数开头重新执行，局部变量也是新的。
            - yield 之后函数会在后台继续跑，提前准备下一个值。
          near:
            - 它特别就特别在 yield 这个关键字上。
          explanation: 这正是 `yield` 和 `return` 的区别。
          probe: 交出一行之后，函数怎么知道下次从哪里继续？
      - id: once
        weight: 1
        en:
          text: A generator can be iterated only once.
          also:
            - After one pass it is used up.
            - An exhausted generator just raises StopIteration.
          wrong:
            - A generator rewinds itself, so a second loop starts from the beginning.
            - You can call `reset` on a generator to go through it again.
          near:
            - A generator is a bit more limited than a list.
          explanation: It does not keep the values that it has produced.
          probe: You count the lines, then loop over the same object to print them. What appears?
        zh:
          text: 生成器只能被迭代一次。
          also:
            - 遍历一遍就用完了。
            - 耗尽的 generator 只会抛 StopIteration。
          wrong:
            - 生成器会自动回到开头，第二次循环又从头开始。
            - 对生成器调用 `reset` 就能再遍历一遍。
          near:
            - 生成器比列表的限制多一些。
          explanation: 它不保存已经产出的值。
          probe: 你先数了行数，再遍历同一个对象去打印，会看到什么？
    misconceptions:
      - id: stores-all
        point: lazy
        en:
          text: A generator computes all its values first and then hands them out one by one.
          also:
            - Yield builds a list behind the scenes.
          challenge: Then how could a generator with `while True` ever give you its first value?
          correction: Each value is computed only when it is requested.
        zh:
          text: 生成器会先算出所有的值，再一个一个交出来。
          also:
            - yield 其实是在背后构造一个列表。
          challenge: 那带 `while True` 的生成器，怎么可能给出第一个值？
          correction: 每个值都是被请求时才计算的。
    traps:
      - id: readlines-lazy
        weight: 3
        point: lazy
        en:
          text: '`readlines()` reads a file lazily, one line at a time.'
          also:
            - I loop over f.readlines(), so only one line is ever in memory.
          fact: '`readlines()` loads all of a file''s lines into a list.'
          why: Iterating over the file object itself is what reads lazily.
          check: What does `f.readlines()` return?
          right: A list of all lines
          wrong: A lazy iterator of lines
        zh:
          text: '`readlines()` 是惰性的，一次只读一行。'
          also:
            - 我遍历 f.readlines()，内存里始终只有一行。
          fact: '`readlines()` 会把文件的所有行读进一个列表。'
          why: 直接遍历文件对象才是惰性读取。
          check: '`f.readlines()` 返回什么？'
          right: 包含所有行的列表
          wrong: 惰性的行迭代器
      - id: len-works
        weight: 2
        point: once
        en:
          text: '`len` gives the number of items in a generator.'
          also:
            - To get the count, I just call len on the generator.
          fact: '`len` raises TypeError on a generator.'
          why: Count by consuming it, as in `sum(1 for _ in gen)`.
          check: What does `len(gen)` do?
          right: Raises TypeError
          wrong: Returns the item count
        zh:
          text: '`len` 能得到生成器的元素个数。'
          also:
            - 要统计行数，对生成器调一下 len 就行。
          fact: 对生成器调用 `len` 会抛出 TypeError。
          why: 计数要消费它，比如 `sum(1 for _ in gen)`。
          check: '`len(gen)` 会怎样？'
          right: 抛出 TypeError
          wrong: 返回元素个数
      - id: second-loop-raises
        weight: 1
        point: once
        en:
          text: A second `for` loop over an exhausted generator raises an error.
          also:
            - Loop over it again and your program crashes with StopIteration.
          fact: A second `for` loop over an exhausted generator runs zero times.
          why: The loop absorbs StopIteration, so the bug is silent.
          check: What does a `for` loop do on an exhausted generator?
          right: Finishes silently
          wrong: Raises an exception
        zh:
          text: 对耗尽的生成器再做一次 `for` 循环会报错。
          also:
            - 再遍历一遍，程序就会抛 StopIteration 崩掉。
          fact: 对耗尽的生成器再做 `for` 循环，一次都不会执行。
          why: 循环会吞掉 StopIteration，所以这个 bug 悄无声息。
          check: '`for` 循环遇到已耗尽的生成器会怎样？'
          right: 直接结束
          wrong: 抛出异常
      - id: brackets-lazy
        weight: 2
        point: lazy
        en:
          text: A comprehension in square brackets is lazy.
          also:
            - I'd write it as a list comprehension, which also produces one match at a time.
          fact: A comprehension in square brackets builds the whole list at once.
          why: Round brackets make a lazy generator expression.
          check: Which form is lazy?
          right: (x for x in f)
          wrong: '[x for x in f]'
        zh:
          text: 方括号的推导式是惰性的。
          also:
            - 我写成列表推导式，它也是一次只产出一个。
          fact: 方括号的推导式会一次性构建整个列表。
          why: 圆括号才是惰性的生成器表达式。
          check: 哪种写法是惰性的？
          right: (x for x in f)
          wrong: '[x for x in f]'
      - id: indexable
        weight: 2
        point: once
        en:
          text: A generator supports indexing and slicing.
          also:
            - For the first ten errors I just slice the generator with [:10].
          fact: A generator hands out its items only in sequence.
          why: Use `itertools.islice` to take part of it.
          check: What does `gen[:10]` do?
          right: Raises TypeError
          wrong: Gives ten items
        zh:
          text: 生成器支持下标和切片。
          also:
            - 想看前十条错误，对生成器切片 [:10] 就行。
          fact: 生成器只能按顺序逐个取元素。
          why: 要取一部分得用 `itertools.islice`。
          check: '`gen[:10]` 会怎样？'
          right: 抛出 TypeError
          wrong: 得到十个元素
      - id: ends-with-none
        weight: 1
        point: resume
        en:
          text: A plain `next` returns None when a generator is finished.
          also:
            - Once it runs out of lines, next(gen) just gives you None.
          fact: A plain `next` raises StopIteration when a generator is finished.
          why: It returns a default only if you pass one.
          check: What does `next(gen)` do after the last item?
          right: Raises StopIteration
          wrong: Returns None
        zh:
          text: 生成器结束后，不带默认值的 `next` 返回 None。
          also:
            - 行都读完以后，next(gen) 就给你一个 None。
          fact: 生成器结束后，不带默认值的 `next` 抛出 StopIteration。
          why: 只有传了默认值，它才会返回默认值。
          check: 最后一个元素之后，`next(gen)` 会怎样？
          right: 抛出 StopIteration
          wrong: 返回 None
      - id: return-is-item
        weight: 1
        point: resume
        en:
          text: A generator's `return` value becomes the last item of the loop.
          also:
            - At the end I return the total, and the for loop receives it as one more value.
          fact: A generator's `return` value is attached to StopIteration.
          why: A `for` loop sees only the yielded values.
          check: What does a `for` loop do with a generator's return value?
          right: Discards it
          wrong: Receives it last
        zh:
          text: 生成器 `return` 的值会成为循环的最后一个元素。
          also:
            - 最后我把总数 return 出去，for 循环会再多拿到这一个值。
          fact: 生成器 `return` 的值附在 StopIteration 上。
          why: '`for` 循环只看得到 yield 出来的值。'
          check: '`for` 循环怎么处理生成器的返回值？'
          right: 直接丢弃
          wrong: 作为最后一项
    stretch:
      en:
        probe: The generator opens the file in a `with` block, and the caller breaks out early. When is the file closed?
        text: It stays open until the generator is closed or garbage collected.
        also:
          - Only when close raises GeneratorExit inside it; use contextlib.closing to be sure.
        explanation: The generator is still suspended inside the block.
      zh:
        probe: 生成器在 `with` 块里打开文件，调用方中途 break 了，文件什么时候关闭？
        text: 要等生成器被关闭或被回收，文件才会关闭。
        also:
          - close 在里面抛出 GeneratorExit 时才关，可以用 contextlib.closing 来保证。
        explanation: 生成器仍然挂起在这个代码块内部。

  - slug: python-decorators
    level: 2
    tags: [python, style-china-internet, style-startup]
    en:
      text: How would you write a Python decorator that logs how long any function takes, and what does the `@` line really do?
      model_answer: >-
        A decorator is a function that takes a function and returns a replacement, so `@timed` above `f` just
        means `f = timed(f)`, run once at definition. Inside, I define a wrapper, which is a closure and so
        remembers the original function. The wrapper accepts `*args` and `**kwargs`, passes them on and
        returns the result, with the timing in a try and finally around the call. I put `functools.wraps` on
        the wrapper, so that the name and docstring remain those of the original, which matters for logs and
        for frameworks that inspect functions.
      hint: Try applying it without the `@` syntax.
      clarification: Describe the code aloud. Assume ordinary synchronous functions.
    zh:
      text: 怎么写一个能记录任意函数耗时的 Python 装饰器？`@` 那一行实际上做了什么？
      model_answer: >-
        装饰器就是接收一个函数、返回一个替代品的函数，在 `f` 上面写 `@timed` 等价于 `f = timed(f)`，在定义时执行一次。我会在里面定义一个 wrapper，它是闭包，所以记得原函数。wrapper 接收 `*args` 和 `**kwargs`，原样传给原函数并返回结果，计时用 try 和 finally 包在调用外面。再给 wrapper 加上 `functools.wraps`，保留原函数的名字和文档，这对日志和要检查函数信息的框架很重要。
      hint: 试试不用 `@` 语法该怎么应用它。
      clarification: 口头描述代码即可，假设都是普通的同步函数。
    key_points:
      - id: rebinding
        weight: 3
        en:
          text: A decorator takes a function and returns a new one that replaces it.
          also:
            - The at sign is short for `f = timed(f)`.
            - It is syntactic sugar for applying a higher-order function.
          wrong:
            - The `@` line edits the original function's bytecode to insert the timing.
            - '`@timed` means `f = timed(f())`, so the decorator receives the function''s result.'
          near:
            - The `@` line is a piece of shorthand.
          explanation: Functions are objects, so they can be passed around and rebound.
          probe: After the definition has run, what does the function's name refer to?
        zh:
          text: 装饰器接收一个函数，返回一个新函数来替换它。
          also:
            - 这一行就是 `f = timed(f)` 的简写。
            - 它是调用高阶函数的语法糖。
          wrong:
            - '`@` 那一行会修改原函数的字节码，把计时逻辑插进去。'
            - '`@timed` 等价于 `f = timed(f())`，装饰器拿到的是函数的返回值。'
          near:
            - '`@` 那一行是一种简写。'
          explanation: 函数也是对象，可以被传递和重新绑定。
          probe: 定义执行完之后，这个函数名指向的是什么？
      - id: closure
        weight: 2
        en:
          text: The inner wrapper is a closure that remembers and calls the original function.
          also:
            - Define a function inside that calls the real one, with timing around it.
            - The wrapper captures func from the enclosing scope.
          wrong:
            - The wrapper finds the original by looking up its global name on each call.
            - The decorator's `func` variable vanishes on return, so it has to be saved in a global.
          near:
            - There's an inner function involved.
          explanation: The captured variable outlives the decorator's own call.
          probe: The decorator returned long ago. How is the original still reached?
        zh:
          text: 内层的 wrapper 是闭包，它记住并调用原函数。
          also:
            - 在里面再定义一个函数去调真正的函数，前后计时。
            - wrapper 捕获了外层作用域里的 func。
          wrong:
            - wrapper 每次调用都按全局名字去找原函数。
            - 装饰器一返回，`func` 变量就没了，所以得存到全局变量里。
          near:
            - 里面会用到一个内层函数。
          explanation: 装饰器返回之后，被捕获的变量依然存在。
          probe: 装饰器早就返回了，原来的函数是怎么被找到的？
      - id: forwarding
        weight: 2
        en:
          text: The wrapper forwards `*args` and `**kwargs` and returns the original's result.
          also:
            - Pass all the arguments through and hand back the return value.
            - Use variadic arguments so that it fits any signature.
          wrong:
            - The wrapper needn't return anything, since the original's result is passed back automatically.
            - The wrapper takes only `*args`, which collects the keyword arguments too.
          near:
            - It has to work for all kinds of functions.
          explanation: Without the return, every decorated function would give None.
          probe: How does one decorator fit functions with quite different parameters?
        zh:
          text: wrapper 透传 `*args` 和 `**kwargs`，并返回原函数的结果。
          also:
            - 参数全部原样传过去，返回值也交回来。
            - 用可变参数适配任意 signature。
          wrong:
            - wrapper 不用写 return，原函数的结果会自动传回去。
            - wrapper 只要写 `*args`，关键字参数也会收进去。
          near:
            - 它得适用于各种各样的函数。
          explanation: 忘了 return，被装饰的函数就都会返回 None。
          probe: 同一个装饰器怎么适用于参数完全不同的函数？
      - id: wraps
        weight: 1
        en:
          text: '`functools.wraps` preserves the original function''s name and docstring.'
          also:
            - Add wraps so that it is not called "wrapper" everywhere.
            - The wraps helper copies metadata such as `__name__`.
          wrong:
            - '`functools.wraps` is what calls the original, so the decorator won''t run without it.'
            - '`functools.wraps` caches the function''s results between calls.'
          near:
            - There's a helper in functools that people often add.
          explanation: Tools and frameworks identify functions by that metadata.
          probe: After decoration, `help` shows the wrong thing for every function. How do you prevent that?
        zh:
          text: '`functools.wraps` 能保留原函数的名字和文档字符串。'
          also:
            - 加上 wraps，函数名就不会都变成 wrapper。
            - 用 wraps 复制 `__name__` 等元信息。
          wrong:
            - 调用原函数靠的是 `functools.wraps`，不加它装饰器就跑不起来。
            - '`functools.wraps` 会缓存函数的返回结果。'
          near:
            - functools 里有个大家常加的小工具。
          explanation: 工具和框架靠这些元信息来识别函数。
          probe: 装饰之后，`help` 对每个函数显示的内容都不对了，怎么避免？
    misconceptions:
      - id: every-call
        point: rebinding
        en:
          text: The decorator function itself runs again on every call.
          also:
            - Python reapplies the decorator each time the function is called.
          challenge: If you print in the outer function and call the decorated one three times, how many lines appear?
          correction: The decorator runs once, at definition. Only the wrapper runs on each call.
        zh:
          text: 装饰器函数本身在每次调用时都会重新执行。
          also:
            - 每调用一次函数，Python 就重新装饰一次。
          challenge: 在外层函数里打印一句，再把被装饰的函数调用三次，会打印几行？
          correction: 装饰器只在定义时执行一次，每次调用执行的是 wrapper。
    traps:
      - id: stack-order
        weight: 2
        point: rebinding
        en:
          text: Stacked decorators are applied from top to bottom.
          also:
            - With two of them, the top one wraps the raw function first and the lower goes round that.
          fact: Stacked decorators are applied from bottom to top.
          why: The one nearest the `def` wraps first, so the top one is outermost.
          check: What does `@a` above `@b` produce?
          right: a(b(f))
          wrong: b(a(f))
        zh:
          text: 多个装饰器按从上到下的顺序应用。
          also:
            - 叠两个的话，上面的先包原函数，下面的再包在外面。
          fact: 多个装饰器按从下到上的顺序应用。
          why: 离 `def` 最近的先包装，最上面的在最外层。
          check: '`@a` 写在 `@b` 上面，结果是什么？'
          right: a(b(f))
          wrong: b(a(f))
      - id: return-called
        weight: 2
        point: rebinding
        en:
          text: A decorator should end with `return wrapper()`.
          also:
            - On its last line the outer function calls the wrapper and hands back what it gives.
          fact: A decorator should end with `return wrapper`.
          why: Calling it would run the function at definition and bind its name to the result.
          check: What should the decorator return?
          right: The wrapper itself
          wrong: The wrapper's result
        zh:
          text: 装饰器最后应该写 `return wrapper()`。
          also:
            - 外层函数最后一行调用 wrapper，把它的结果返回去。
          fact: 装饰器最后应该写 `return wrapper`。
          why: 加了括号就会在定义时执行，函数名会绑定到执行结果上。
          check: 装饰器应该返回什么？
          right: wrapper 本身
          wrong: wrapper 的执行结果
      - id: name-kept
        weight: 2
        point: wraps
        en:
          text: A wrapped function keeps its own name without `functools.wraps`.
          also:
            - Even if you leave wraps off, `__name__` still shows the original.
          fact: A wrapped function shows the wrapper's name without `functools.wraps`.
          why: The name is now bound to a different function object.
          check: Without `wraps`, what is the decorated function's `__name__`?
          right: The wrapper's name
          wrong: The original's name
        zh:
          text: 不用 `functools.wraps`，被包装的函数也会保留自己的名字。
          also:
            - 就算不加 wraps，`__name__` 显示的还是原来的。
          fact: 不用 `functools.wraps`，被包装的函数显示的是 wrapper 的名字。
          why: 这个名字现在绑定的是另一个函数对象。
          check: 不加 `wraps` 时，被装饰函数的 `__name__` 是什么？
          right: wrapper 的名字
          wrong: 原函数的名字
      - id: async-same
        weight: 2
        point: forwarding
        en:
          text: A plain synchronous wrapper times an async function correctly.
          also:
            - The same decorator works on coroutines, and measures the awaited work too.
          fact: A plain synchronous wrapper times only the creation of the coroutine.
          why: An async function needs an async wrapper that awaits it.
          check: What does a synchronous timing wrapper measure on an `async def`?
          right: Creating the coroutine object
          wrong: The whole awaited run
        zh:
          text: 普通的同步 wrapper 也能正确统计异步函数的耗时。
          also:
            - 同一个装饰器直接用在协程上，await 的时间也会算进去。
          fact: 普通的同步 wrapper 只统计到创建协程对象的时间。
          why: 异步函数需要一个会 await 它的异步 wrapper。
          check: 同步的计时 wrapper 用在 `async def` 上，测到的是什么？
          right: 创建协程对象的时间
          wrong: 完整的执行时间
      - id: arguments-same-call
        weight: 2
        point: rebinding
        en:
          text: '`@timed("db")` passes the function and "db" to `timed` in one call.'
          also:
            - For options I just add a second parameter after func, and Python fills in both.
          fact: '`@timed("db")` calls `timed("db")` and uses its result as the decorator.'
          why: That is why decorators with arguments have an extra layer.
          check: What does `@timed("db")` expand to?
          right: timed("db")(f)
          wrong: timed(f, "db")
        zh:
          text: '`@timed("db")` 会把函数和 "db" 一起传给 `timed`。'
          also:
            - 要带参数，在 func 后面加个形参就行，Python 会把两个都传进来。
          fact: '`@timed("db")` 先调用 `timed("db")`，再把结果当作装饰器。'
          why: 所以带参数的装饰器要多包一层。
          check: '`@timed("db")` 展开后是什么？'
          right: timed("db")(f)
          wrong: timed(f, "db")
      - id: time-monotonic
        weight: 1
        en:
          text: '`time.time()` is a monotonic clock.'
          also:
            - I subtract two time.time() readings, since that clock can never go backwards.
          fact: '`time.time()` is a wall clock that can be adjusted.'
          why: '`time.perf_counter()` is the one meant for durations.'
          check: Which clock is safe from system time changes?
          right: time.perf_counter()
          wrong: time.time()
        zh:
          text: '`time.time()` 是单调时钟。'
          also:
            - 我用两次 time.time() 相减，这个时钟不可能往回走。
          fact: '`time.time()` 是可以被调整的系统时间。'
          why: 测量耗时应该用 `time.perf_counter()`。
          check: 哪个时钟不受系统时间调整的影响？
          right: time.perf_counter()
          wrong: time.time()
      - id: applied-first-call
        weight: 2
        point: rebinding
        en:
          text: A decorator is applied when the function is first called.
          also:
            - Nothing happens at import, and the wrapping is done lazily on first use.
          fact: A decorator is applied when the function is defined.
          why: For a top-level function, that is while the module is imported.
          check: When is `timed(f)` executed?
          right: When `def` runs
          wrong: On the first call
        zh:
          text: 装饰器在函数第一次被调用时才应用。
          also:
            - import 的时候什么都不发生，第一次用到才去包装。
          fact: 装饰器在函数定义时就应用了。
          why: 对模块顶层的函数来说，就是导入模块的时候。
          check: '`timed(f)` 什么时候执行？'
          right: 执行 `def` 时
          wrong: 第一次调用时
    stretch:
      en:
        probe: You put it on an `async def` function, and it always reports almost zero. Why?
        text: The call only creates a coroutine, so the wrapper must be async and await it.
        also:
          - It times creating the coroutine object rather than running it.
        explanation: A coroutine's body runs only when it is awaited or scheduled.
      zh:
        probe: 把它用在 `async def` 函数上，记录的耗时总是接近零，为什么？
        text: 调用只是创建了协程，wrapper 也必须是异步的并 await 它。
        also:
          - 计的是创建 coroutine 对象的时间，而不是运行的时间。
        explanation: 协程的函数体要被 await 或调度时才会执行。

  - slug: python-gil
    level: 3
    tags: [python, concurrency, style-china-internet, style-big-tech, style-startup]
    en:
      text: Eight threads make your Python downloader much faster, but do nothing for a pure-Python calculation. Why, and how would you speed the calculation up?
      model_answer: >-
        The reason is the global interpreter lock: in standard CPython only one thread executes Python
        bytecode at a time, so computing threads just take turns. A thread releases the lock while it waits
        for I/O, which is why the downloads overlap. For the calculation I would use several processes, for
        example a ProcessPoolExecutor, since each has its own interpreter and lock, at the cost of pickling
        data between them. Or I would move the hot loop into native code such as NumPy, which is faster and
        can release the lock. Python 3.13 also introduced an optional free-threaded build.
      hint: Ask what each thread is doing for most of its time in the two programs.
      clarification: Assume the default CPython build on a machine with eight cores.
    zh:
      text: 开八个线程，Python 的下载程序快了很多，纯 Python 的计算却一点没变快。为什么？你会怎么给计算提速？
      model_answer: >-
        原因是全局解释器锁：标准的 CPython 里同一时刻只有一个线程能执行字节码，做计算的线程只是在轮流跑。线程等待 I/O 时会释放这把锁，所以多个下载能重叠进行。计算任务我会改用多进程，比如 ProcessPoolExecutor，每个进程有自己的解释器和锁，代价是数据要序列化传递。或者把热点循环交给 NumPy 这样的原生代码，它本身更快，还可以释放锁。Python 3.13 起也有了可选的自由线程构建。
      hint: 想想这两个程序里，每个线程大部分时间在做什么。
      clarification: 假设是默认构建的 CPython，机器有八个核。
    key_points:
      - id: lock
        weight: 3
        en:
          text: The GIL lets only one thread execute Python bytecode at a time.
          also:
            - The threads take turns, so only one core does the work.
            - CPython's global interpreter lock serialises CPU-bound threads.
          wrong:
            - The GIL locks each object separately, so threads block only when they share data.
            - The GIL allows one running thread per core, so eight cores run eight at once.
          near:
            - The GIL has a lot to do with this.
          explanation: The lock protects the interpreter's own state, such as reference counts.
          probe: Eight threads are ready to compute, and the process uses one core. What holds them back?
        zh:
          text: GIL 让同一时刻只有一个线程能执行 Python 字节码。
          also:
            - 线程是轮流跑的，只用得上一个核。
            - CPython 的全局解释器锁让 CPU 密集的线程串行执行。
          wrong:
            - GIL 是给每个对象单独加锁，线程只有共享数据时才会互相等。
            - GIL 是每个核允许跑一个线程，八个核就能同时跑八个。
          near:
            - 这跟 GIL 有很大关系。
          explanation: 这把锁保护的是引用计数等解释器自身的状态。
          probe: 八个线程都等着计算，进程却只用了一个核，是什么拦住了它们？
      - id: io
        weight: 3
        en:
          text: A thread releases the GIL while it waits for I/O.
          also:
            - While one thread waits for the network, the others can run.
            - Blocking calls drop the lock, so I/O-bound work overlaps.
          wrong:
            - A thread keeps the GIL while it waits on a socket.
            - Downloads speed up because the GIL is switched off for programs that use the network.
          near:
            - Downloading is a different kind of work from calculating.
          explanation: Waiting needs no access to Python objects.
          probe: Why do the downloader's threads not hold each other up?
        zh:
          text: 线程在等待 I/O 时会释放 GIL。
          also:
            - 一个线程等网络的时候，其他线程可以运行。
            - 阻塞调用会放开锁，所以 IO 密集型任务能并发。
          wrong:
            - 线程在等 socket 的时候会一直持有 GIL。
            - 下载能变快，是因为用到网络的程序会把 GIL 整个关掉。
          near:
            - 下载和计算是两类不同的任务。
          explanation: 等待期间不需要访问 Python 对象。
          probe: 下载程序的那些线程为什么不会互相拖住？
      - id: processes
        weight: 2
        en:
          text: Use several processes for CPU-bound work, since each has its own GIL.
          also:
            - Switch to multiprocessing to use all the cores.
            - A ProcessPoolExecutor runs separate interpreters in parallel.
          wrong:
            - All Python processes on a machine share one GIL, so multiprocessing doesn't help.
            - A ThreadPoolExecutor gives each worker its own GIL, so it suits the calculation.
          near:
            - The standard library has other ways to run work.
          explanation: It pays off when the work outweighs the cost of sending the data.
          probe: Without rewriting the calculation, how would you get all eight cores working?
        zh:
          text: CPU 密集的任务用多进程，每个进程有自己的 GIL。
          also:
            - 改用 multiprocessing，把多核用起来。
            - 用 ProcessPoolExecutor 并行运行多个解释器。
          wrong:
            - 一台机器上的所有 Python 进程共用一个 GIL，多进程也没用。
            - ThreadPoolExecutor 给每个 worker 一个独立的 GIL，适合做计算。
          near:
            - 标准库里还有别的执行任务的方式。
          explanation: 计算量大于传输数据的成本时才划算。
          probe: 不重写计算逻辑，怎么让八个核都干活？
      - id: native
        weight: 1
        en:
          text: Native code such as NumPy can do the heavy work and release the GIL.
          also:
            - Move the hot loop into a C extension.
            - Vectorise it, or use Cython with nogil.
          wrong:
            - C extensions can never release the GIL, so NumPy can't run in parallel.
            - Looping over a NumPy array in ordinary Python code releases the GIL for the whole loop.
          near:
            - Some libraries are good at heavy number work.
          explanation: Code that touches no Python objects does not need the lock.
          probe: You must stay in one process. What could you do about the inner loop?
        zh:
          text: 可以让 NumPy 等原生代码承担重计算，它们能释放 GIL。
          also:
            - 把热点循环改写成 C 扩展。
            - 做向量化，或者用 Cython 的 nogil。
          wrong:
            - C 扩展没法释放 GIL，所以 NumPy 也不能并行。
            - 用普通的 Python 循环遍历 NumPy 数组，整个循环都会释放 GIL。
          near:
            - 有些库很擅长大量的数值计算。
          explanation: 不操作 Python 对象的代码不需要这把锁。
          probe: 必须留在一个进程里的话，最内层的循环可以怎么处理？
    misconceptions:
      - id: asyncio-cpu
        point: processes
        en:
          text: Switching to asyncio would run the calculation in parallel.
          also:
            - Coroutines get around the GIL and use all the cores.
          challenge: How many threads does an event loop run its coroutines on?
          correction: An event loop uses one thread. It overlaps waiting, not computation.
        zh:
          text: 改用 asyncio 就能让计算并行。
          also:
            - 协程可以绕过 GIL，用上所有的核。
          challenge: 一个事件循环用几个线程来运行协程？
          correction: 事件循环只用一个线程，能让多个等待同时进行，却不能让计算并行。
    traps:
      - id: thread-safe
        weight: 3
        point: lock
        en:
          text: The GIL makes Python code thread-safe without locks.
          also:
            - One upside is you can't get race conditions, since only one thread runs at a time.
          fact: Python code still needs locks for shared state despite the GIL.
          why: A thread can be switched out between a check and an update.
          check: What does the GIL protect?
          right: The interpreter's internal state
          wrong: Your multi-step updates too
        zh:
          text: 有了 GIL，Python 代码不加锁也是线程安全的。
          also:
            - 好处是不会有竞态条件，反正同一时刻只有一个线程在跑。
          fact: 即使有 GIL，Python 代码操作共享状态仍要加锁。
          why: 线程可能在检查和更新之间被切走。
          check: GIL 保护的是什么？
          right: 解释器的内部状态
          wrong: 也包括业务的多步更新
      - id: green-threads
        weight: 2
        point: lock
        en:
          text: CPython threads are simulated by the interpreter rather than the operating system.
          also:
            - Python's threads aren't real ones, just green threads on a single OS thread.
          fact: CPython threads are real operating system threads.
          why: They merely take turns holding the GIL.
          check: What does `threading.Thread` create in CPython?
          right: An operating system thread
          wrong: A user-space green thread
        zh:
          text: CPython 的线程是解释器模拟的，不是操作系统线程。
          also:
            - Python 的线程是假线程，其实都跑在一个系统线程上。
          fact: CPython 的线程是真正的操作系统线程。
          why: 它们只是轮流持有 GIL。
          check: CPython 里 `threading.Thread` 创建的是什么？
          right: 操作系统线程
          wrong: 用户态的绿色线程
      - id: removed-313
        weight: 2
        en:
          text: The default build of Python 3.13 has no GIL.
          also:
            - Just upgrade to 3.13, where it's gone out of the box.
          fact: The default build of Python 3.13 still has the GIL.
          why: Free threading is a separate, optional build.
          check: How do you run Python 3.13 without the GIL?
          right: Install the free-threaded build
          wrong: Use the standard build
        zh:
          text: Python 3.13 的默认构建没有 GIL。
          also:
            - 升级到 3.13 就行了，装上就没有 GIL。
          fact: Python 3.13 的默认构建仍然有 GIL。
          why: 自由线程是单独的可选构建。
          check: 怎样才能不带 GIL 运行 Python 3.13？
          right: 安装自由线程构建
          wrong: 用标准构建就行
      - id: processes-share
        weight: 2
        point: processes
        en:
          text: Worker processes share ordinary Python objects with the parent.
          also:
            - Each process in the pool can update the same global list, and the parent sees it.
          fact: Worker processes have their own copies of ordinary Python objects.
          why: Arguments and results are pickled between them.
          check: A worker process changes a global list, so what does the parent see?
          right: Its own unchanged list
          wrong: The worker's change
        zh:
          text: 工作进程和父进程共享普通的 Python 对象。
          also:
            - 池里的每个进程都能改同一个全局列表，父进程也看得到。
          fact: 工作进程里的普通 Python 对象是各自独立的副本。
          why: 参数和结果要通过 pickle 传递。
          check: 工作进程改了全局列表，父进程看到什么？
          right: 自己那份没变
          wrong: 子进程的修改
      - id: language-rule
        weight: 1
        point: lock
        en:
          text: The GIL is required by the Python language.
          also:
            - It's in the language spec, so every implementation has one.
          fact: The GIL is a detail of implementations such as CPython.
          why: Jython and IronPython run without one.
          check: Where does the GIL come from?
          right: The interpreter's implementation
          wrong: The language specification
        zh:
          text: GIL 是 Python 语言本身的要求。
          also:
            - 这是语言规范定的，所以每种实现都有。
          fact: GIL 是 CPython 等实现的细节。
          why: Jython 和 IronPython 就没有 GIL。
          check: GIL 来自哪里？
          right: 解释器的实现
          wrong: 语言规范
      - id: only-io-switch
        weight: 2
        point: io
        en:
          text: A computing thread holds the GIL until it finishes or does I/O.
          also:
            - A pure-Python loop never lets go, so the other threads don't run until it's done.
          fact: A thread running Python code is made to give up the GIL periodically.
          why: A waiting thread requests it after 5 ms by default.
          check: How do two pure-Python computing threads run?
          right: In alternating short turns
          wrong: One wholly after the other
        zh:
          text: 做计算的线程会一直持有 GIL，直到结束或者做 I/O。
          also:
            - 纯 Python 的循环不会放锁，它跑完之前别的线程动不了。
          fact: 执行 Python 代码的线程会被定期要求让出 GIL。
          why: 默认等待 5 毫秒后，别的线程就会请求切换。
          check: 两个纯 Python 计算线程是怎么运行的？
          right: 短时间轮流执行
          wrong: 一个跑完再跑另一个
      - id: pypy-no-gil
        weight: 1
        en:
          text: PyPy has no GIL.
          also:
            - Or switch to PyPy, where the threads really do compute in parallel.
          fact: PyPy has a GIL too.
          why: Its speed comes from a JIT compiler.
          check: Why can PyPy speed up a calculation?
          right: It compiles hot code
          wrong: It runs threads in parallel
        zh:
          text: PyPy 没有 GIL。
          also:
            - 或者换成 PyPy，它的线程是真能并行计算的。
          fact: PyPy 同样有 GIL。
          why: 它快靠的是 JIT 编译器。
          check: PyPy 为什么能给计算提速？
          right: 它会编译热点代码
          wrong: 它的线程能并行
    stretch:
      en:
        probe: With the GIL in place, do threads that check and update a shared dictionary still need a lock of their own?
        text: Yes, a thread can be switched out between steps, so compound operations still race.
        also:
          - The GIL does not make check-then-act atomic; use threading.Lock.
        explanation: It protects the interpreter's consistency, not your program's.
      zh:
        probe: 既然有 GIL，多个线程对共享字典先判断再更新，还需要自己加锁吗？
        text: 需要，线程可能在两步之间被切换，复合操作仍然有竞态。
        also:
          - GIL 不保证先查后改的原子性，要用 threading.Lock。
        explanation: 它保护的是解释器的一致性，而不是你的程序的。

  - slug: python-asyncio-basics
    level: 3
    parent: python-generators
    tags: [python, asyncio, style-startup, style-big-tech]
    en:
      text: A coroutine awaits a hundred HTTP calls in a `for` loop, and it is no faster than the synchronous version. How does asyncio run coroutines, and how do you get the calls to overlap?
      model_answer: >-
        The event loop runs on one thread and switches between tasks only when the current one awaits
        something that is not ready. Awaiting inside the loop waits for each call to finish before the next is
        even started, so there is only one task and nothing to overlap. I would schedule the calls as separate
        tasks, with `asyncio.gather` or a TaskGroup, and add a semaphore to be polite to the server. The
        client must be really asynchronous too, because a blocking call such as `requests.get` freezes the
        whole loop, unless it is sent to a thread with `to_thread`.
      hint: While the first call is waiting, what else has the loop been given to do?
      clarification: Assume Python 3.11 or later. The calls do not depend on each other.
    zh:
      text: 一个协程在 `for` 循环里 await 了一百次 HTTP 调用，结果并不比同步版本快。asyncio 是怎么运行协程的？怎么让这些调用并发起来？
      model_answer: >-
        事件循环跑在一个线程上，只有当前任务 await 了一个还没就绪的东西，才会切换到别的任务。在循环里 await，是等上一个结束才发起下一个，自始至终只有一个任务，没有可以重叠的。我会用 `asyncio.gather` 或 TaskGroup 把这些调用调度成独立的任务，再加个信号量免得压垮对方。客户端也必须是真正异步的，`requests.get` 这样的阻塞调用会卡住整个循环，除非用 `to_thread` 丢到线程里。
      hint: 第一个调用在等待的时候，事件循环手里还有别的事可做吗？
      clarification: 假设是 Python 3.11 及以上，这些调用互不依赖。
    key_points:
      - id: loop
        weight: 2
        en:
          text: One event loop thread switches between tasks only at awaits.
          also:
            - A coroutine runs until it has to wait, and then another gets a turn.
            - Scheduling is cooperative on a single-threaded event loop.
          wrong:
            - The event loop gives each coroutine its own thread.
            - The event loop pre-empts a task every few milliseconds, even between awaits.
          near:
            - There's an event loop underneath it all.
          explanation: Nothing interrupts a task that does not yield.
          probe: At what points can one coroutine give way to another?
        zh:
          text: 单线程的事件循环只在 await 处切换任务。
          also:
            - 协程跑到需要等待时，才轮到别的协程。
            - event loop 是单线程的协作式调度。
          wrong:
            - 事件循环给每个协程分配一个线程。
            - 事件循环每隔几毫秒就抢占一次任务，不在 await 处也会切。
          near:
            - 底下有一个事件循环。
          explanation: 不主动让出的任务不会被打断。
          probe: 一个协程在哪些地方才可能让位给另一个？
      - id: sequential
        weight: 2
        en:
          text: Awaiting each call in turn runs them one after another.
          also:
            - The second request does not start until the first is done.
            - A bare await is sequential and creates no new task.
          wrong:
            - Awaiting in a loop already overlaps the calls, so the server must be the bottleneck.
            - The loop is serial only because of the GIL, rather than the awaits.
          near:
            - The way that loop is written matters.
          explanation: '`await` suspends the caller until that one result is ready.'
          probe: Sketch the timeline of the code as written. What does it look like?
        zh:
          text: 逐个 await 会让这些调用串行执行。
          also:
            - 第一个请求结束了，第二个才开始。
            - 直接 await 是顺序执行的，不会创建新的 task。
          wrong:
            - 在循环里 await 本来就是并发的，瓶颈肯定在服务端。
            - 这个循环串行只是因为 GIL，和 await 没关系。
          near:
            - 这个循环的写法是有影响的。
          explanation: '`await` 会挂起调用方，直到这一个结果就绪。'
          probe: 按现在的写法，第二个请求什么时候发出？
      - id: tasks
        weight: 3
        en:
          text: Schedule the calls as tasks with `gather` or a TaskGroup so that they overlap.
          also:
            - Start them all first, then wait for them together.
            - Use create_task, then asyncio.gather.
          wrong:
            - '`gather` overlaps the calls by running each in a separate process.'
            - Create a task and await it straight away in each iteration, and they'll overlap.
          near:
            - Asyncio has tools for this kind of job.
          explanation: With many tasks, the loop has something to run while others wait.
          probe: How would you make the total time close to that of the slowest call?
        zh:
          text: 用 `gather` 或 TaskGroup 把调用调度成多个任务，让它们并发。
          also:
            - 先全部发起，再一起等结果。
            - 先 create_task，再 asyncio.gather。
          wrong:
            - '`gather` 把每个调用放到单独的进程里，所以能并发。'
            - 每次循环里 create_task 之后马上 await 它，就并发起来了。
          near:
            - asyncio 里有专门做这种事的工具。
          explanation: 任务多了，有的在等时事件循环才有别的可跑。
          probe: 怎么让总耗时接近最慢的那一次调用？
      - id: blocking
        weight: 2
        en:
          text: A blocking call stalls the whole event loop, so use an async client or a thread.
          also:
            - Using requests inside a coroutine freezes everything else.
            - Use aiohttp or httpx, or offload with to_thread.
          wrong:
            - Putting `requests.get` inside an `async def` makes it non-blocking.
            - A blocking call holds up only its own task, and the loop runs the others.
          near:
            - The choice of HTTP client matters too.
          explanation: Marking a function async does not make what it calls non-blocking.
          probe: You restructure it properly, and the calls still go one at a time. What would you check inside the fetch function?
        zh:
          text: 阻塞调用会卡住整个事件循环，要用异步客户端或放进线程。
          also:
            - 在协程里用 requests，别的就全停了。
            - 换成 aiohttp 或 httpx，或者用 to_thread。
          wrong:
            - 把 `requests.get` 写在 `async def` 里，它就是非阻塞的了。
            - 阻塞调用只会卡住它自己的任务，事件循环照样跑别的。
          near:
            - 用哪个 HTTP 客户端也有关系。
          explanation: 给函数加上 async，并不会让它调用的东西变成非阻塞。
          probe: 结构改对了，调用却还是一个一个地走，你会检查请求函数里的什么？
    misconceptions:
      - id: await-background
        point: sequential
        en:
          text: Await starts the call in the background and moves on to the next line.
          also:
            - Each await runs on its own thread.
          challenge: Then what would `response` hold on the line after `response = await fetch()`?
          correction: '`await` suspends this coroutine until the result is ready. Only other tasks run meanwhile.'
        zh:
          text: await 会把调用放到后台，然后接着执行下一行。
          also:
            - 每个 await 都在自己的线程里运行。
          challenge: 那在 `response = await fetch()` 的下一行，`response` 里是什么？
          correction: '`await` 会挂起当前协程直到结果就绪，期间运行的只有别的任务。'
    traps:
      - id: call-starts
        weight: 2
        point: tasks
        en:
          text: Calling a coroutine function starts it running.
          also:
            - I call fetch for all hundred URLs first, so they're already in flight before I await.
          fact: Calling a coroutine function only creates a coroutine object.
          why: It runs when it is awaited or wrapped in a task.
          check: What happens when you call an `async def` function without awaiting it?
          right: Nothing runs yet
          wrong: It starts running
        zh:
          text: 调用协程函数就会让它开始执行。
          also:
            - 我先对一百个 URL 都调一遍 fetch，还没 await 请求就已经发出去了。
          fact: 调用协程函数只是创建一个协程对象。
          why: 被 await 或包装成任务之后它才会执行。
          check: 调用 `async def` 函数但不 await，会怎样？
          right: 还不会执行
          wrong: 立即开始执行
      - id: gather-order
        weight: 2
        point: tasks
        en:
          text: '`gather` returns results in the order they finish.'
          also:
            - The fastest response comes first in the list that gather gives you.
          fact: '`gather` returns results in the order they were passed in.'
          why: Use `as_completed` to handle them as they finish.
          check: In what order does `gather` return results?
          right: Argument order
          wrong: Completion order
        zh:
          text: '`gather` 按完成的先后返回结果。'
          also:
            - gather 给的列表里，响应最快的排在最前面。
          fact: '`gather` 按传入的顺序返回结果。'
          why: 想按完成顺序处理要用 `as_completed`。
          check: '`gather` 按什么顺序返回结果？'
          right: 传入的顺序
          wrong: 完成的顺序
      - id: multi-core
        weight: 3
        point: loop
        en:
          text: One asyncio event loop runs its tasks in parallel on several cores.
          also:
            - Once they're tasks, they spread over the CPUs, so heavy parsing speeds up too.
          fact: One asyncio event loop runs its tasks one at a time on one thread.
          why: Only the waiting overlaps, so computation gets no faster.
          check: What overlaps when tasks run on one event loop?
          right: Only their waiting
          wrong: Their computation too
        zh:
          text: 一个 asyncio 事件循环会在多个核上并行执行任务。
          also:
            - 变成 task 以后就分到各个 CPU 上了，繁重的解析也会变快。
          fact: 一个 asyncio 事件循环在单个线程上逐个执行任务。
          why: 重叠的只是等待时间，计算不会变快。
          check: 同一个事件循环上的任务，什么是重叠的？
          right: 只有等待
          wrong: 计算也重叠
      - id: time-sleep
        weight: 2
        point: blocking
        en:
          text: '`time.sleep` in a coroutine lets other tasks run.'
          also:
            - For back-off I call time.sleep, and the loop serves the rest meanwhile.
          fact: '`time.sleep` in a coroutine blocks the whole event loop.'
          why: '`await asyncio.sleep` is what hands control back.'
          check: What do other tasks do during a coroutine's `time.sleep`?
          right: They all wait
          wrong: They keep running
        zh:
          text: 在协程里调用 `time.sleep`，其他任务可以继续运行。
          also:
            - 重试退避我就用 time.sleep，这期间事件循环会去处理别的。
          fact: 在协程里调用 `time.sleep` 会阻塞整个事件循环。
          why: '`await asyncio.sleep` 才会交出控制权。'
          check: 一个协程在 `time.sleep` 时，其他任务会怎样？
          right: 全部等着
          wrong: 继续运行
      - id: gather-limits
        weight: 2
        point: tasks
        en:
          text: '`gather` limits how many calls run at once.'
          also:
            - You can hand it ten thousand coroutines, since gather throttles them to a sensible batch.
          fact: '`gather` starts all the calls that it is given.'
          why: A limit has to come from a semaphore or the client's pool.
          check: How many of its coroutines does `gather` start at once?
          right: All of them
          wrong: A limited batch
        zh:
          text: '`gather` 会限制同时运行的调用数。'
          also:
            - 传一万个协程也没事，gather 自己会分批限流。
          fact: '`gather` 会启动传给它的所有调用。'
          why: 限流要靠信号量或者客户端的连接池。
          check: '`gather` 会同时启动多少个协程？'
          right: 全部
          wrong: 有限的一批
      - id: gather-cancels
        weight: 2
        point: tasks
        en:
          text: '`gather` cancels the other calls when one fails.'
          also:
            - If a request throws, gather stops the remaining ninety-nine for you.
          fact: '`gather` leaves the other calls running when one fails.'
          why: It is TaskGroup that cancels the rest.
          check: What happens to the other calls when one raises in `gather`?
          right: They keep running
          wrong: They are cancelled
        zh:
          text: 一个调用失败时，`gather` 会取消其他调用。
          also:
            - 有一个请求抛异常，gather 就帮你把剩下九十九个停掉。
          fact: 一个调用失败时，`gather` 会让其他调用继续运行。
          why: 会取消其余任务的是 TaskGroup。
          check: '`gather` 里有一个抛了异常，其他调用会怎样？'
          right: 继续运行
          wrong: 被取消
      - id: no-races
        weight: 2
        point: loop
        en:
          text: Asyncio code cannot have race conditions.
          also:
            - It's one thread, so shared state is safe even with an await between reading and writing.
          fact: Asyncio code can have race conditions across an await.
          why: Another task can change shared state while this one is suspended.
          check: When can another task change your shared state?
          right: While you are suspended at an await
          wrong: Only after your coroutine returns
        zh:
          text: asyncio 的代码不会有竞态条件。
          also:
            - 就一个线程嘛，读和写中间夹着 await，共享状态也是安全的。
          fact: asyncio 的代码在 await 前后可能出现竞态条件。
          why: 当前任务挂起时，别的任务可以修改共享状态。
          check: 别的任务什么时候能改你的共享状态？
          right: 你在 await 处挂起时
          wrong: 只有你的协程返回后
    stretch:
      en:
        probe: With everything on one thread, can two tasks still corrupt shared state?
        text: Yes, another task can run at any await between a read and a write.
        also:
          - An await inside a check-then-act needs an asyncio.Lock.
        explanation: Code is atomic only between one await and the next.
      zh:
        probe: 既然都在一个线程里，两个任务还会把共享状态弄乱吗？
        text: 会，读和写之间只要有 await，别的任务就可能插进来。
        also:
          - 先查后改的中间有 await，就需要 asyncio.Lock。
        explanation: 只有相邻两个 await 之间的代码才是原子的。

  - slug: python-memory-management
    level: 3
    tags: [python, gc, style-china-internet, style-big-tech]
    en:
      text: When does CPython free an object, and what happens to objects that refer to each other?
      model_answer: >-
        Mostly it frees an object at once, when its reference count falls to zero. Every name, attribute or
        container slot that points to it adds one, and `del` only removes one such reference rather than
        destroying the object. Objects in a cycle keep each other's counts above zero, so counting alone would
        leak them. For those there is a separate cycle collector, which runs from time to time and finds
        groups of containers that are referenced only from inside the group. It is generational, so young
        objects are examined more often than old ones.
      hint: There are two mechanisms, and the second exists because of a gap in the first.
      clarification: I mean the default CPython build. Leave the allocator's internals aside.
    zh:
      text: CPython 在什么时候释放一个对象？互相引用的对象又会怎样？
      model_answer: >-
        大多数情况下，引用计数一降到零，对象就立刻被释放。每个指向它的变量、属性或容器元素都会让计数加一，`del` 只是去掉其中一个引用，并不是销毁对象。循环引用的对象互相让计数保持在零以上，光靠计数就会泄漏。所以另有一个循环垃圾回收器，不时运行一次，找出只被内部互相引用的那组容器对象。它是分代的，新对象比老对象检查得更频繁。
      hint: 有两套机制，第二套是为了弥补第一套的不足。
      clarification: 指默认构建的 CPython，不涉及内存分配器的细节。
    key_points:
      - id: counts
        weight: 3
        en:
          text: CPython frees an object as soon as its reference count reaches zero.
          also:
            - When nothing points to it any more, it goes straight away.
            - Refcounting is the primary mechanism.
          wrong:
            - An object whose count reaches zero waits for the next garbage collection to be freed.
            - CPython frees an object when the function that created it returns, whoever still refers to it.
          near:
            - CPython keeps track of how objects are used.
          explanation: Most objects are therefore released at a predictable moment.
          probe: A function builds a large list and returns nothing. When does the list go, and how does Python know?
        zh:
          text: 引用计数降到零时，CPython 立即释放对象。
          also:
            - 没有东西指向它了，就马上回收。
            - 以 refcount 为主要机制。
          wrong:
            - 引用计数到零的对象，要等下一次垃圾回收才释放。
            - 创建对象的函数一返回，CPython 就释放它，不管还有谁引用。
          near:
            - CPython 会跟踪对象的使用情况。
          explanation: 所以大多数对象的释放时机是可预期的。
          probe: 一个函数构造了一个大列表，什么也没返回。列表什么时候消失？Python 是怎么知道的？
      - id: cycles
        weight: 2
        en:
          text: Objects in a reference cycle never reach a count of zero by themselves.
          also:
            - They keep each other alive.
            - Refcounting alone leaks circular references.
          wrong:
            - Counts in a cycle fall to zero by themselves once the outside names are gone.
            - References between objects aren't counted, so cycles cause no trouble.
          near:
            - Objects that point at each other are a special case.
          explanation: Each is still referenced, though the program can reach neither.
          probe: A parent and a child point to each other, and you drop both variables. Why are they not freed at once?
        zh:
          text: 循环引用中的对象，计数自己不会降到零。
          also:
            - 它们互相拽着，谁也释放不了。
            - 单靠 refcount 解决不了循环引用。
          wrong:
            - 外部的名字一消失，循环里的引用计数自己就降到零了。
            - 对象之间的引用不计数，所以循环引用不是问题。
          near:
            - 互相引用的对象是个特殊情况。
          explanation: 虽然程序已经访问不到它们，但各自仍然被引用着。
          probe: 父对象和子对象互相指着，你把两个变量都丢掉了，它们为什么没有马上被释放？
      - id: collector
        weight: 3
        en:
          text: A separate garbage collector periodically finds and frees unreachable cycles.
          also:
            - Another pass looks for groups that nothing outside refers to.
            - The gc module's cycle detector scans container objects.
          wrong:
            - Cycles leak until the process exits, because CPython has only reference counting.
            - CPython breaks cycles by automatically turning one reference into a weak one.
          near:
            - There's more to it than counting.
          explanation: It subtracts internal references to see which objects are held from outside.
          probe: Two objects that point only at each other do disappear eventually. What removes them?
        zh:
          text: 另有垃圾回收器定期找出并释放不可达的循环引用。
          also:
            - 会再扫一遍，找出没有被外部引用的那组对象。
            - gc 模块用标记清除来检测容器对象的环。
          wrong:
            - CPython 只有引用计数，循环引用会一直泄漏到进程退出。
            - CPython 会自动把其中一个引用变成弱引用来打破循环。
          near:
            - 除了计数还有别的机制。
          explanation: 它减去内部的引用，就能看出哪些对象还被外部持有。
          probe: 两个只是互相引用的对象最终还是会消失，是谁清理的？
      - id: generations
        weight: 1
        en:
          text: The cycle collector is generational and checks young objects more often.
          also:
            - Objects that have survived for a while are looked at less.
            - Survivors move to older generations, which are collected rarely.
          wrong:
            - The collector checks the oldest generation most often, since old objects are likeliest to be garbage.
            - The generations group objects by size, with the biggest in the last one.
          near:
            - The collector has some optimisations.
          explanation: Most objects die young, so that is where the effort pays.
          probe: How does Python avoid examining millions of long-lived objects on every pass?
        zh:
          text: 循环回收器是分代的，新对象检查得更频繁。
          also:
            - 活得久的对象就少查几次。
            - 存活下来的进入更老的 generation，很少被扫描。
          wrong:
            - 回收器最常检查最老的一代，因为老对象最可能是垃圾。
            - 分代是按对象大小分的，最大的放在最后一代。
          near:
            - 回收器做了一些优化。
          explanation: 多数对象死得早，把力气花在那里最划算。
          probe: Python 怎么避免每一轮都去检查几百万个长寿的对象？
    misconceptions:
      - id: del-frees
        point: counts
        en:
          text: The del statement always destroys the object and frees its memory.
          also:
            - Calling del deletes the object, whoever else uses it.
          challenge: After `b = a` and `del a`, what is `b`?
          correction: '`del` removes one reference. The object lives on while any other remains.'
        zh:
          text: del 语句总是会销毁对象并释放内存。
          also:
            - 一 del，对象就没了，不管还有谁在用。
          challenge: 执行 `b = a` 再 `del a` 之后，`b` 是什么？
          correction: '`del` 只去掉一个引用，只要还有别的引用，对象就还在。'
    traps:
      - id: disable-stops-all
        weight: 2
        point: collector
        en:
          text: '`gc.disable()` stops CPython from freeing any objects.'
          also:
            - Turn gc off and nothing ever gets released, not even plain temporaries.
          fact: '`gc.disable()` stops only automatic cycle collection.'
          why: Reference counting keeps freeing everything else.
          check: What still frees objects after `gc.disable()`?
          right: Reference counting
          wrong: Nothing at all
        zh:
          text: '`gc.disable()` 会让 CPython 不再释放任何对象。'
          also:
            - 把 gc 一关，连普通的临时对象都不会释放了。
          fact: '`gc.disable()` 只停掉自动的循环回收。'
          why: 其他对象仍由引用计数释放。
          check: '`gc.disable()` 之后，还有什么会释放对象？'
          right: 引用计数
          wrong: 什么都没有
      - id: background-timer
        weight: 2
        point: collector
        en:
          text: The cycle collector runs on a timer in a background thread.
          also:
            - There's a GC thread that wakes every few seconds to look for cycles.
          fact: The cycle collector is triggered by allocation counts.
          why: It runs inside one of the program's own threads when a threshold is passed.
          check: What triggers automatic cycle collection?
          right: An allocation threshold
          wrong: A periodic timer
        zh:
          text: 循环回收器由后台线程定时运行。
          also:
            - 有个 GC 线程每隔几秒醒一次，去找循环引用。
          fact: 循环回收器是由分配数量触发的。
          why: 超过阈值时，它就在程序自己的线程里运行。
          check: 自动的循环回收由什么触发？
          right: 分配数量的阈值
          wrong: 周期性的定时器
      - id: del-uncollectable
        weight: 1
        point: collector
        en:
          text: In current CPython, cycles containing `__del__` methods cannot be collected.
          also:
            - If one of them has a finaliser, the collector gives up and parks them in gc.garbage.
          fact: Since Python 3.4, cycles containing `__del__` methods can be collected.
          why: The finalisers are run first, and then the cycle is broken.
          check: What happens today to an unreachable cycle with `__del__`?
          right: It is finalised and freed
          wrong: It stays in gc.garbage
        zh:
          text: 现在的 CPython 无法回收带 `__del__` 的循环引用。
          also:
            - 只要其中一个有析构方法，回收器就不管了，扔进 gc.garbage。
          fact: Python 3.4 起，带 `__del__` 的循环引用也能回收。
          why: 回收器先执行终结器，再打破循环。
          check: 现在带 `__del__` 的不可达循环会怎样？
          right: 执行终结器后释放
          wrong: 留在 gc.garbage 里
      - id: weakref-counts
        weight: 2
        point: cycles
        en:
          text: A weak reference increases its target's reference count.
          also:
            - A weakref still counts as one, so the object stays alive while you hold it.
          fact: A weak reference leaves its target's reference count unchanged.
          why: That is why it can be used to avoid a cycle.
          check: What happens to an object with only weak references left?
          right: It is freed
          wrong: It stays alive
        zh:
          text: 弱引用会增加目标对象的引用计数。
          also:
            - weakref 也算一个引用，只要拿着它，对象就不会释放。
          fact: 弱引用不改变目标对象的引用计数。
          why: 所以可以用它来避免循环引用。
          check: 对象只剩弱引用时会怎样？
          right: 被释放
          wrong: 继续存活
      - id: returns-to-os
        weight: 2
        point: counts
        en:
          text: Freeing an object immediately returns its memory to the operating system.
          also:
            - The moment the count hits zero, the process's RSS drops by that much.
          fact: Freeing a small object returns its memory to Python's allocator.
          why: An arena goes back to the system only when all of it is free.
          check: Where does a freed small object's memory go?
          right: To Python's allocator
          wrong: To the operating system
        zh:
          text: 对象一释放，内存就立即还给操作系统。
          also:
            - 计数一到零，进程的 RSS 马上就降那么多。
          fact: 小对象释放后，内存还给 Python 的分配器。
          why: 整个 arena 都空了，才会还给系统。
          check: 小对象释放后，内存去了哪里？
          right: Python 的分配器
          wrong: 操作系统
      - id: tracks-everything
        weight: 1
        point: collector
        en:
          text: The cycle collector tracks every object, including integers and strings.
          also:
            - On each pass it goes through all your ints and strings as well.
          fact: The cycle collector tracks only objects that can refer to others.
          why: Integers and strings cannot form cycles.
          check: Which objects does the cycle collector track?
          right: Only container objects
          wrong: Objects of every type
        zh:
          text: 循环回收器跟踪所有对象，包括整数和字符串。
          also:
            - 每次回收，那些 int 和 str 也都在它的链表里挨个查。
          fact: 循环回收器只跟踪能引用其他对象的对象。
          why: 整数和字符串不可能构成循环。
          check: 循环回收器跟踪哪些对象？
          right: 只有容器对象
          wrong: 所有类型的对象
      - id: compacts
        weight: 1
        point: generations
        en:
          text: CPython's collector moves surviving objects to compact the heap.
          also:
            - Like the JVM, it copies survivors to another area when they're promoted.
          fact: CPython's collector leaves surviving objects at the same address.
          why: Promotion only changes which list an object belongs to.
          check: What happens to an object's address when it is promoted?
          right: It stays the same
          wrong: It changes
        zh:
          text: CPython 的回收器会移动存活对象来整理堆。
          also:
            - 和 JVM 一样，晋升时会把存活对象复制到另一块区域。
          fact: CPython 的回收器不会改变存活对象的地址。
          why: 晋升只是把对象换到另一个链表里。
          check: 对象晋升到下一代时，地址会怎样？
          right: 保持不变
          wrong: 发生改变
    stretch:
      en:
        probe: How can a child refer to its parent without keeping it alive?
        text: Use a weak reference, which does not add to the reference count.
        also:
          - Hold the parent through weakref.
        explanation: With no cycle of strong references, the parent is freed at once.
      zh:
        probe: 子对象怎样才能引用父对象，又不妨碍它被释放？
        text: 使用弱引用，它不会增加引用计数。
        also:
          - 通过 weakref 持有父对象。
        explanation: 没有强引用构成的环，父对象就能立即释放。

  - slug: python-super-and-mro
    level: 3
    tags: [python, style-big-tech, style-enterprise]
    en:
      text: In Python, `class D(B, C)` inherits from two classes that both extend `A`, and every `__init__` calls `super().__init__()`. In what order do they run, and what does `super` really mean?
      model_answer: >-
        They are entered in the order D, B, C, A, and A runs only once. That is the method resolution order,
        computed by C3 linearisation, which puts each class before its parents and keeps the bases in their
        listed order. `super` does not mean my parent; it means the next class in the resolution order of the
        instance's type, so the call in B goes to C. This works only if everybody cooperates: a class that
        omits the call, or names its parent directly, breaks the chain. That is why mixins call super and pass
        on keyword arguments.
      hint: Look closely at the call made inside `B` when the object is a `D`.
      clarification: Assume Python 3. I mean the order in which the methods are entered.
    zh:
      text: Python 里 `class D(B, C)` 的两个父类都继承自 `A`，每个 `__init__` 都调用了 `super().__init__()`。它们按什么顺序执行？`super` 到底是什么意思？
      model_answer: >-
        进入的顺序是 D、B、C、A，A 只执行一次。这就是方法解析顺序，由 C3 线性化算出，保证子类排在父类之前，并保持基类的书写顺序。`super` 的意思不是“我的父类”，而是实例所属类型的解析顺序里的下一个类，所以 B 里的调用会走到 C。这要求大家都配合，只要有一个类不调用，或者直接点名调父类，链就断了。所以 mixin 都要调用 super，并把关键字参数继续往下传。
      hint: 仔细看看对象是 `D` 的实例时，`B` 里的那次调用。
      clarification: 以 Python 3 为准，问的是进入各个方法的顺序。
    key_points:
      - id: order
        weight: 3
        en:
          text: The method resolution order is D, B, C, A, so A runs only once.
          also:
            - It goes through both parents from left to right, and the shared base comes last.
            - C3 linearisation gives an MRO with each class before its bases.
          wrong:
            - The order is D, B, A, C, A, so A's initialiser runs twice.
            - The order is D, C, B, A, because the last base listed comes first.
          near:
            - Python has a definite order for this.
          explanation: A single linear order resolves the diamond.
          probe: If each method prints its class name first, what is printed, and by what rule?
        zh:
          text: 方法解析顺序是 D、B、C、A，所以 A 只执行一次。
          also:
            - 从左到右走完两个父类，公共的基类排在最后。
            - C3 线性化得到的 MRO 里，子类总在基类之前。
          wrong:
            - 顺序是 D、B、A、C、A，所以 A 的初始化会执行两次。
            - 顺序是 D、C、B、A，因为写在后面的父类优先。
          near:
            - Python 对此有确定的顺序。
          explanation: 一条线性的顺序解决了菱形继承的问题。
          probe: 如果每个方法一开始都打印自己的类名，会输出什么？依据是什么？
      - id: next
        weight: 3
        en:
          text: '`super` calls the next class in the instance''s MRO, not necessarily the parent.'
          also:
            - Inside B, super goes to its sibling C.
            - It delegates along `type(self).__mro__`.
          wrong:
            - '`super` always means the direct parent, so the call in B goes to A.'
            - '`super` calls each of the class''s parents in turn.'
          near:
            - '`super` is subtler than it looks.'
          explanation: The target depends on the object, not only on where the code is written.
          probe: Can the author of `B` know which class its call will reach?
        zh:
          text: '`super` 调用的是实例的 MRO 中的下一个类，不一定是父类。'
          also:
            - 在 B 里，super 会走到它的兄弟 C。
            - 它沿着 `type(self).__mro__` 往后找。
          wrong:
            - '`super` 指的就是直接父类，所以 B 里的调用会走到 A。'
            - '`super` 会把这个类的所有父类挨个调用一遍。'
          near:
            - '`super` 比看上去要微妙。'
          explanation: 调用目标取决于对象，而不只是代码写在哪里。
          probe: 写 `B` 的人能确定这次调用会到达哪个类吗？
      - id: cooperative
        weight: 2
        en:
          text: Every class must call `super`, or the later classes in the chain are skipped.
          also:
            - If one of them does not pass the call on, the rest never run.
            - Cooperative inheritance needs super and compatible arguments throughout.
          wrong:
            - If B omits its `super` call, Python still runs C's initialiser automatically.
            - Only D needs to call `super`, and the rest of the chain follows by itself.
          near:
            - The classes have to be written with some care.
          explanation: Python does not call base initialisers by itself.
          probe: Someone changes `B` to call `A.__init__(self)` directly. What is the effect on a `D`?
        zh:
          text: 每个类都必须调用 `super`，否则链上后面的类会被跳过。
          also:
            - 有一个不往下传，剩下的就不执行了。
            - 协作式多继承要求全程使用 super，参数也要兼容。
          wrong:
            - 就算 B 没调 `super`，Python 也会自动执行 C 的初始化。
            - 只要 D 调了 `super`，链上后面的类就会自动执行。
          near:
            - 这些类写的时候得注意一些。
          explanation: Python 不会自动调用基类的初始化方法。
          probe: 有人把 `B` 改成直接调用 `A.__init__(self)`，对 `D` 的实例有什么影响？
    misconceptions:
      - id: depth-first
        point: order
        en:
          text: The lookup is depth-first, so the order is D, B, A, C.
          also:
            - B calls A and then C calls A, so A runs twice.
          challenge: If only A and C defined a method, would you want A's version to win?
          correction: Python 3 never puts a base ahead of its subclass. The order is D, B, C, A.
        zh:
          text: 查找是深度优先的，顺序是 D、B、A、C。
          also:
            - B 调一次 A，C 再调一次 A，所以 A 执行两次。
          challenge: 如果某个方法只有 A 和 C 定义了，你希望 A 的版本胜出吗？
          correction: Python 3 不会把基类排在子类前面，顺序是 D、B、C、A。
    traps:
      - id: breadth-first
        weight: 2
        point: order
        en:
          text: Python computes the MRO by breadth-first search.
          also:
            - New-style classes just go level by level, plain BFS over the bases.
          fact: Python computes the MRO by C3 linearisation.
          why: It matches breadth-first on a simple diamond, but differs on other hierarchies.
          check: Which algorithm gives the MRO?
          right: C3 linearisation
          wrong: Breadth-first search
        zh:
          text: Python 用广度优先搜索计算 MRO。
          also:
            - 新式类就是一层一层找，对父类做普通的 BFS。
          fact: Python 用 C3 线性化计算 MRO。
          why: 简单的菱形下它和广度优先结果相同，别的结构就未必。
          check: MRO 是用什么算法得到的？
          right: C3 线性化
          wrong: 广度优先搜索
      - id: after-super-order
        weight: 2
        point: order
        en:
          text: Code after each `super().__init__()` call runs in the order D, B, C, A.
          also:
            - Put a print after the super line in each and you still see D first.
          fact: Code after each `super().__init__()` call runs in the order A, C, B, D.
          why: The calls nest, so they finish in reverse.
          check: Whose initialiser finishes first?
          right: A's
          wrong: D's
        zh:
          text: 各个 `super().__init__()` 之后的代码按 D、B、C、A 的顺序执行。
          also:
            - 在每个 super 调用后面加个 print，最先打出来的还是 D。
          fact: 各个 `super().__init__()` 之后的代码按 A、C、B、D 的顺序执行。
          why: 这些调用是嵌套的，所以结束的顺序相反。
          check: 谁的初始化最先执行完？
          right: A 的
          wrong: D 的
      - id: new-instance
        weight: 2
        point: next
        en:
          text: '`super()` creates an instance of the parent class.'
          also:
            - It builds a separate parent object, and the initialiser runs on that.
          fact: '`super()` returns a proxy bound to the same instance.'
          why: Every initialiser in the chain receives the same `self`.
          check: What is `self` inside A's initialiser?
          right: The same D instance
          wrong: A separate A instance
        zh:
          text: '`super()` 会创建一个父类的实例。'
          also:
            - 它另外造一个父类对象，初始化是在那个对象上做的。
          fact: '`super()` 返回的是绑定到同一个实例的代理。'
          why: 链上每个初始化方法拿到的都是同一个 `self`。
          check: A 的初始化方法里，`self` 是什么？
          right: 同一个 D 实例
          wrong: 另一个 A 实例
      - id: direct-call-same
        weight: 2
        point: cooperative
        en:
          text: Calling `A.__init__(self)` in B is equivalent to using `super`.
          also:
            - You could name the parent directly in B and get exactly the same chain.
          fact: Calling `A.__init__(self)` in B skips C for a D instance.
          why: A named class bypasses the MRO.
          check: If B calls `A.__init__(self)` directly, what happens to C's initialiser?
          right: It is skipped
          wrong: It still runs
        zh:
          text: 在 B 里调用 `A.__init__(self)` 和用 `super` 是等价的。
          also:
            - B 里直接写父类名字也行，调用链完全一样。
          fact: 在 B 里调用 `A.__init__(self)`，D 的实例会跳过 C。
          why: 直接写类名就绕过了 MRO。
          check: B 直接调用 `A.__init__(self)` 时，C 的初始化会怎样？
          right: 被跳过
          wrong: 照常执行
      - id: two-argument
        weight: 1
        point: next
        en:
          text: '`super(B, self)` starts looking in B.'
          also:
            - To call B's own version from D, you write super with B as the first argument.
          fact: '`super(B, self)` starts looking in the class after B.'
          why: For a D instance, that is C.
          check: On a D instance, whose initialiser does `super(B, self).__init__()` call?
          right: C's
          wrong: B's
        zh:
          text: '`super(B, self)` 从 B 开始查找。'
          also:
            - 想在 D 里调 B 自己的方法，就把 B 写成 super 的第一个参数。
          fact: '`super(B, self)` 从 B 的下一个类开始查找。'
          why: 对 D 的实例来说就是 C。
          check: 对 D 的实例，`super(B, self).__init__()` 调用的是谁的？
          right: C 的
          wrong: B 的
      - id: any-order-works
        weight: 1
        point: order
        en:
          text: Python finds an MRO for any order of base classes.
          also:
            - List the bases however you like, even A before B, and C3 sorts it out.
          fact: Python rejects an order of base classes that has no consistent MRO.
          why: '`class X(A, B)` fails when B extends A.'
          check: What does `class X(A, B)` do when B extends A?
          right: Raises TypeError
          wrong: Reorders the bases
        zh:
          text: 不管父类按什么顺序写，Python 都能算出 MRO。
          also:
            - 父类随便排，哪怕 A 写在 B 前面，C3 也会理顺。
          fact: 父类顺序得不出一致的 MRO 时，Python 会拒绝创建这个类。
          why: B 继承自 A 时，`class X(A, B)` 就会失败。
          check: B 继承自 A 时，`class X(A, B)` 会怎样？
          right: 抛出 TypeError
          wrong: 自动调整顺序
      - id: object-ignores-kwargs
        weight: 1
        point: cooperative
        en:
          text: '`object.__init__` ignores leftover keyword arguments.'
          also:
            - Everyone forwards kwargs, and whatever's left is silently dropped at the top.
          fact: '`object.__init__` rejects keyword arguments forwarded to it.'
          why: Each class must consume its own before passing the rest on.
          check: What happens when leftover keyword arguments reach `object.__init__`?
          right: It raises TypeError
          wrong: It ignores them
        zh:
          text: '`object.__init__` 会忽略多余的关键字参数。'
          also:
            - 大家都往上传 kwargs，剩下的到最顶上就被悄悄丢掉了。
          fact: '`object.__init__` 不接受转发给它的关键字参数。'
          why: 每个类都要先取走自己的参数，再把剩下的传下去。
          check: 多余的关键字参数传到 `object.__init__` 会怎样？
          right: 抛出 TypeError
          wrong: 被直接忽略
    stretch:
      en:
        probe: What happens if you write `class E(A, B)`, where `B` extends `A`?
        text: Defining it raises TypeError, because no consistent resolution order exists.
        also:
          - Python cannot build an MRO, as A would have to be both before and after B.
        explanation: The listed order contradicts the rule that subclasses come first.
      zh:
        probe: 如果写成 `class E(A, B)`，而 `B` 继承自 `A`，会发生什么？
        text: 定义时就会抛 TypeError，因为不存在一致的解析顺序。
        also:
          - A 既要在 B 前面又要在 B 后面，MRO 算不出来。
        explanation: 书写的顺序和子类在前的规则互相矛盾。

  - slug: python-descriptors
    level: 4
    parent: python-super-and-mro
    tags: [python, style-big-tech, style-china-internet]
    en:
      text: What does Python do when it evaluates `obj.x`, and how do `property` and ordinary methods fit into that?
      model_answer: >-
        Both are descriptors: objects stored on the class that define `__get__`, and so control what attribute
        access returns. Lookup first searches the type and its bases, and a data descriptor found there, one
        with `__set__` or `__delete__`, wins outright, which is how a property works. Otherwise the instance's
        dictionary is tried, and after that a non-data descriptor or a plain class attribute. Functions are
        non-data descriptors whose `__get__` returns a bound method, which is where self comes from. If all of
        that fails with AttributeError, Python finally calls `__getattr__`, if the class has one.
      hint: Suppose that both the instance and its class have something called `x`.
      clarification: Assume an ordinary instance whose class does not override `__getattribute__`.
    zh:
      text: Python 在求值 `obj.x` 时做了哪些事？`property` 和普通方法在其中是怎么工作的？
      model_answer: >-
        两者都是描述符，也就是放在类上、定义了 `__get__` 的对象，由它决定访问属性时返回什么。查找先看类型及其基类，如果找到的是带 `__set__` 或 `__delete__` 的数据描述符，它直接胜出，property 就是这样。否则查实例的字典，再之后才轮到非数据描述符或普通的类属性。函数是非数据描述符，它的 `__get__` 返回绑定方法，self 就是这么来的。这些都失败并抛出 AttributeError 时，才会调用类上的 `__getattr__`。
      hint: 假设实例和它的类上都有一个叫 `x` 的东西。
      clarification: 假设是普通的实例，类没有重写 `__getattribute__`。
    key_points:
      - id: protocol
        weight: 3
        en:
          text: A descriptor is a class attribute whose `__get__` method controls access, and `property` is one.
          also:
            - An object on the class intercepts the access and runs code.
            - Property implements the descriptor protocol.
          wrong:
            - A descriptor works by being stored in the instance's dictionary, where its `__get__` is triggered.
            - '`property` is special syntax handled by the compiler, unrelated to descriptors.'
          near:
            - Descriptors are part of the story.
          explanation: ORM fields, slots and class methods use the same hook.
          probe: How can something that looks like a plain field run a function when it is read?
        zh:
          text: 描述符是通过 `__get__` 控制访问的类属性，`property` 就是其中一种。
          also:
            - 类上的一个对象拦截了访问，转去执行代码。
            - property 实现了 descriptor 协议。
          wrong:
            - 描述符要放在实例字典里，它的 `__get__` 才会被触发。
            - '`property` 是编译器特殊处理的语法，和描述符无关。'
          near:
            - 这里面会涉及描述符。
          explanation: ORM 字段、slots 和类方法用的都是同一个机制。
          probe: 一个看起来像普通字段的东西，怎么会在读取时执行函数？
      - id: precedence
        weight: 3
        en:
          text: Data descriptors come first, then the instance dictionary, then other class attributes.
          also:
            - A property beats the instance's own value, which beats an ordinary class attribute.
            - The order is data descriptor, instance `__dict__`, non-data descriptor.
          wrong:
            - Non-data descriptors come first, then the instance dictionary, then data descriptors.
            - Any class attribute beats the instance dictionary, descriptor or not.
          near:
            - The lookup follows a particular order.
          explanation: Defining `__set__` or `__delete__` is what gives a descriptor priority.
          probe: You put `x` straight into `obj.__dict__`. Why does that hide a method but not a property?
        zh:
          text: 数据描述符最优先，其次是实例字典，最后是其他类属性。
          also:
            - property 优先于实例自己的值，实例的值又优先于普通类属性。
            - 顺序是 data descriptor、实例 `__dict__`、non-data descriptor。
          wrong:
            - 非数据描述符最优先，其次是实例字典，最后才是数据描述符。
            - 不管是不是描述符，类属性都优先于实例字典。
          near:
            - 查找是有一定顺序的。
          explanation: 定义了 `__set__` 或 `__delete__`，描述符才有最高优先级。
          probe: 直接往 `obj.__dict__` 里放一个 `x`，为什么能遮住方法，却遮不住 property？
      - id: binding
        weight: 2
        en:
          text: Functions are descriptors that return a bound method when read through an instance.
          also:
            - Looking up a method attaches the object to it as self.
            - The function's `__get__` binds the instance.
          wrong:
            - Bound methods are copied into each instance's dictionary when it is created.
            - '`self` is a keyword that the compiler fills in, so no binding takes place.'
          near:
            - Methods go through attribute lookup as well.
          explanation: Methods need no special case in the language.
          probe: You never pass `self` when you call `obj.run()`. How does it get there?
        zh:
          text: 函数是描述符，通过实例访问时会返回绑定方法。
          also:
            - 取方法的时候，对象就作为 self 绑上去了。
            - function 的 `__get__` 生成 bound method。
          wrong:
            - 创建实例时，绑定方法会被复制到每个实例的字典里。
            - '`self` 是编译器自动填入的关键字，不存在绑定这一步。'
          near:
            - 方法也要经过属性查找。
          explanation: 所以语言不需要为方法设特例。
          probe: 调用 `obj.run()` 时你从没传过 `self`，它是怎么进去的？
      - id: fallback
        weight: 1
        en:
          text: '`__getattr__` is called only when the normal lookup fails.'
          also:
            - There is a last-resort hook for missing attributes.
            - An AttributeError from `__getattribute__` falls back to `__getattr__`.
          wrong:
            - '`__getattr__` is called first, on every attribute access.'
            - '`__getattr__` runs whenever the name isn''t in the instance dictionary, before the class is checked.'
          near:
            - There are special methods that hook into the lookup.
          explanation: Proxies can use it without slowing ordinary attributes.
          probe: The name is found nowhere. Does the class get any last chance?
        zh:
          text: 只有正常查找失败时才会调用 `__getattr__`。
          also:
            - 属性找不到时还有一个兜底的钩子。
            - '`__getattribute__` 抛出 AttributeError 后，回退到 `__getattr__`。'
          wrong:
            - 每次访问属性都会最先调用 `__getattr__`。
            - 实例字典里没有就调用 `__getattr__`，然后才去查类。
          near:
            - 有些特殊方法可以介入查找过程。
          explanation: 代理类可以利用它，而不拖慢普通属性的访问。
          probe: 这个名字哪里都找不到，类还有最后的机会吗？
    misconceptions:
      - id: instance-first
        point: precedence
        en:
          text: The instance dictionary always takes priority over anything on the class.
          also:
            - Python looks at the class only if the instance does not have the name.
          challenge: If `x` is a property and you write `obj.__dict__["x"] = 1`, what does `obj.x` give?
          correction: Data descriptors on the class, such as properties, outrank the instance dictionary, so a property still runs even if the instance has an entry of the same name.
        zh:
          text: 实例字典总是优先于类上的任何东西。
          also:
            - 实例上没有这个名字，Python 才会去类上找。
          challenge: 如果 `x` 是 property，你写了 `obj.__dict__["x"] = 1`，`obj.x` 会得到什么？
          correction: 类上的数据描述符（比如 property）优先于实例字典，即使实例字典里有同名的项，执行的仍是 property。
    traps:
      - id: readonly-nondata
        weight: 2
        point: precedence
        en:
          text: A property with no setter is a non-data descriptor.
          also:
            - If it only has a getter, an entry in the instance dict will shadow the property.
          fact: A property with no setter is still a data descriptor.
          why: It defines `__set__`, which raises AttributeError.
          check: Which wins between a read-only property and an instance dictionary entry?
          right: The property
          wrong: The dictionary entry
        zh:
          text: 没有 setter 的 property 是非数据描述符。
          also:
            - 只写了 getter 的话，实例字典里的同名项就能盖住它。
          fact: 没有 setter 的 property 仍然是数据描述符。
          why: 它定义了 `__set__`，只是会抛出 AttributeError。
          check: 只读 property 和实例字典里的同名项，谁优先？
          right: property
          wrong: 实例字典
      - id: functions-data
        weight: 2
        point: binding
        en:
          text: Functions are data descriptors.
          also:
            - Methods rank with properties, so an instance attribute can't shadow one.
          fact: Functions are non-data descriptors.
          why: They have only `__get__`, so an instance attribute can shadow a method.
          check: After `obj.f = 1`, where `f` is a method, what is `obj.f`?
          right: The number 1
          wrong: The bound method
        zh:
          text: 函数是数据描述符。
          also:
            - 方法和 property 优先级一样，实例属性盖不住它。
          fact: 函数是非数据描述符。
          why: 它只有 `__get__`，所以实例属性可以遮蔽方法。
          check: '`f` 是方法，执行 `obj.f = 1` 后 `obj.f` 是什么？'
          right: 数字 1
          wrong: 绑定方法
      - id: getattribute-fallback
        weight: 2
        point: fallback
        en:
          text: '`__getattribute__` is called only for missing attributes.'
          also:
            - The long-named one, getattribute, is the last resort when nothing's found.
          fact: '`__getattribute__` is called for every `obj.x` access.'
          why: It implements the normal lookup, and `__getattr__` is the fallback.
          check: When is `__getattribute__` called?
          right: On every dotted access
          wrong: Only after lookup fails
        zh:
          text: '`__getattribute__` 只在属性不存在时才调用。'
          also:
            - 名字长的那个 getattribute 是找不到时最后兜底的。
          fact: 每次访问 `obj.x` 都会调用 `__getattribute__`。
          why: 正常的查找就是它实现的，兜底的是 `__getattr__`。
          check: '`__getattribute__` 什么时候被调用？'
          right: 每次访问属性时
          wrong: 只在查找失败后
      - id: property-caches
        weight: 2
        point: protocol
        en:
          text: '`property` caches its value after the first access.'
          also:
            - The getter runs once, and after that you get the stored result.
          fact: '`property` runs its getter on every access.'
          why: Caching is what `functools.cached_property` adds.
          check: How often does a property's getter run?
          right: On every access
          wrong: Once per instance
        zh:
          text: '`property` 在第一次访问后会缓存结果。'
          also:
            - getter 只跑一次，之后拿到的都是存下来的值。
          fact: '`property` 每次访问都会执行 getter。'
          why: 带缓存的是 `functools.cached_property`。
          check: property 的 getter 多久执行一次？
          right: 每次访问都执行
          wrong: 每个实例只一次
      - id: same-bound-method
        weight: 1
        point: binding
        en:
          text: Reading `obj.method` twice gives the same bound method object.
          also:
            - The bound method's made once and kept, so comparing two with `is` gives True.
          fact: Reading `obj.method` twice gives two bound method objects.
          why: The function's `__get__` builds a new one each time.
          check: What is `obj.method is obj.method`?
          right: 'False'
          wrong: 'True'
        zh:
          text: 两次读取 `obj.method` 得到的是同一个绑定方法对象。
          also:
            - 绑定方法只创建一次就存着，用 `is` 比较是 True。
          fact: 两次读取 `obj.method` 得到的是两个绑定方法对象。
          why: 函数的 `__get__` 每次都会新建一个。
          check: '`obj.method is obj.method` 的结果是什么？'
          right: 'False'
          wrong: 'True'
      - id: descriptor-per-instance
        weight: 2
        point: protocol
        en:
          text: Each instance gets its own copy of a descriptor.
          also:
            - I keep the value on the descriptor's own self, since every object has a separate one.
          fact: All instances share the one descriptor on the class.
          why: Per-instance values must be kept separately, usually on the instance.
          check: How many descriptor objects serve one attribute on ten instances?
          right: One
          wrong: Ten
        zh:
          text: 每个实例都有自己的一份描述符。
          also:
            - 值就存在描述符自己的 self 上，反正每个对象各有一个。
          fact: 所有实例共用类上的那一个描述符。
          why: 各实例的值要分开保存，通常存在实例上。
          check: 十个实例的同一个属性，对应几个描述符对象？
          right: 一个
          wrong: 十个
      - id: class-access-unbound
        weight: 1
        point: binding
        en:
          text: In Python 3, reading a method through its class gives an unbound method object.
          also:
            - Go through the class instead and you get a special unbound wrapper that type-checks self.
          fact: In Python 3, reading a method through its class gives the plain function.
          why: Unbound method objects existed only in Python 2.
          check: What is `MyClass.method` in Python 3?
          right: A plain function
          wrong: An unbound method wrapper
        zh:
          text: Python 3 里通过类访问方法，得到的是未绑定方法对象。
          also:
            - 通过类去取，拿到的是一个会检查 self 类型的 unbound method 包装。
          fact: Python 3 里通过类访问方法，得到的就是普通函数。
          why: 未绑定方法对象只存在于 Python 2。
          check: Python 3 里 `MyClass.method` 是什么？
          right: 普通函数
          wrong: 未绑定方法对象
    stretch:
      en:
        probe: How does `functools.cached_property` avoid being called at all on the second access?
        text: It is a non-data descriptor that stores its result in the instance dictionary, which then shadows it.
        also:
          - With no `__set__`, the value saved in `__dict__` wins next time.
        explanation: Deleting the attribute makes it compute again.
      zh:
        probe: '`functools.cached_property` 是怎么做到第二次访问时完全不被调用的？'
        text: 它是非数据描述符，把结果存进实例字典，之后就被这个值遮住了。
        also:
          - 它没有 `__set__`，下次会先命中 `__dict__` 里的值。
        explanation: 删除这个属性，它就会重新计算。

  - slug: python-asyncio-cancellation
    level: 4
    parent: python-asyncio-basics
    tags: [python, asyncio, style-big-tech, style-startup]
    en:
      text: An asyncio handler runs three calls concurrently under a timeout. How does cancellation reach them, and how do you make sure that nothing is left running when one fails or the time is up?
      model_answer: >-
        Cancelling a task raises CancelledError inside it at the await where it is suspended, so code that
        never awaits cannot be interrupted. The task should release its resources in a finally block and let
        the error propagate, since swallowing it defeats the timeout. I would run the three in a TaskGroup
        inside `asyncio.timeout`: when one fails or the deadline passes, the group cancels the others and
        waits for them before it exits. Plain `gather` is different, because it raises the first exception and
        leaves the other calls running. Work sent to a thread is not stopped either way.
      hint: Consider a timeout and a failure separately, from inside one of the three.
      clarification: Assume Python 3.11 or later.
    zh:
      text: 一个 asyncio 的 handler 在超时限制下并发执行三个调用。取消是怎么传到它们那里的？其中一个失败或者时间到了，怎么保证不留下还在跑的任务？
      model_answer: >-
        取消一个任务，就是在它挂起的那个 await 处抛出 CancelledError，所以从不 await 的代码是打断不了的。任务应该在 finally 里释放资源，并让这个异常继续往外抛，吞掉它超时就失效了。我会在 `asyncio.timeout` 里用 TaskGroup 运行这三个调用：有一个失败或者时间到了，它会取消其余任务，并等它们结束才退出。直接用 `gather` 则不同，它抛出第一个异常后，其他调用还会继续跑。另外，丢到线程里的工作无论如何都不会被停掉。
      hint: 站在其中一个任务的角度，分别考虑超时和失败两种情况。
      clarification: 假设是 Python 3.11 及以上。
    key_points:
      - id: raised
        weight: 3
        en:
          text: Cancellation raises CancelledError inside the task at an await.
          also:
            - The task gets an exception at the point where it is waiting.
            - task.cancel throws into the coroutine at its suspension point.
          wrong:
            - Cancellation just sets a flag, which the task must poll to notice.
            - Cancellation raises TimeoutError inside each of the child tasks.
          near:
            - The task does get told about the cancellation.
          explanation: It is a request, delivered only when the task is suspended.
          probe: From inside one of the calls, what does being stopped look like?
        zh:
          text: 取消会在任务内部的 await 处抛出 CancelledError。
          also:
            - 任务会在它正在等待的地方收到一个异常。
            - task.cancel 在挂起点向 coroutine 抛入异常。
          wrong:
            - 取消只是设一个标志位，任务要自己轮询才能发现。
            - 取消是在每个子任务内部抛出 TimeoutError。
          near:
            - 任务是会得知自己被取消的。
          explanation: 取消只是一个请求，任务挂起时才能送达。
          probe: 从其中一个调用的内部看，被叫停是什么样子？
      - id: propagate
        weight: 2
        en:
          text: Clean up in a finally block and let CancelledError propagate.
          also:
            - If you catch the cancellation, raise it again.
            - Never swallow CancelledError with a bare except.
          wrong:
            - Catch CancelledError, log it and carry on, since the task is cancelled anyway.
            - Finally blocks are skipped on cancellation, so clean-up can't go there.
          near:
            - Resources need some thought when a task is cancelled.
          explanation: Timeouts and task groups depend on that exception coming out.
          probe: One call has a retry loop with a bare `except`. What does that do, and what should it do?
        zh:
          text: 在 finally 里做清理，并让 CancelledError 继续传播。
          also:
            - 捕获了取消异常就要重新抛出。
            - 不要用裸 except 吞掉 CancelledError。
          wrong:
            - 捕获 CancelledError，记个日志继续往下走就行，反正任务已经取消了。
            - 取消时 finally 不会执行，所以清理不能写在那里。
          near:
            - 任务被取消时，资源的问题要考虑一下。
          explanation: 超时和任务组都依赖这个异常被抛出来。
          probe: 其中一个调用的重试循环里有个裸 `except`，会有什么后果？应该怎么写？
      - id: group
        weight: 3
        en:
          text: A TaskGroup cancels the remaining tasks when one fails, and waits for them all.
          also:
            - Put them in a group so that one failure stops the others.
            - Structured concurrency ensures that no task outlives the async with block.
          wrong:
            - When one task fails, a TaskGroup lets the others run to completion and then raises.
            - A TaskGroup cancels the others and exits at once, without waiting for their clean-up.
          near:
            - Newer Python versions have better tools for this.
          explanation: Errors come out together as an ExceptionGroup.
          probe: Which construct ties the lifetime of the three calls to the handler, and how?
        zh:
          text: TaskGroup 在一个任务失败时取消其余任务，并等待全部结束。
          also:
            - 放进一个任务组，一个失败其他的就都停下。
            - 结构化并发保证没有 task 活过 async with 块。
          wrong:
            - 一个任务失败时，TaskGroup 会让其他任务正常跑完再抛异常。
            - TaskGroup 取消其他任务后立刻退出，不等它们清理完。
          near:
            - 新版本的 Python 有更好的工具。
          explanation: 多个错误会合成 ExceptionGroup 一起抛出。
          probe: 什么写法能把三个调用的生命周期和 handler 绑在一起？它是怎么做的？
      - id: gather
        weight: 2
        en:
          text: By default `gather` raises the first exception and leaves the other tasks running.
          also:
            - With gather, the rest carry on after one fails.
            - A child's failure in asyncio.gather does not cancel its siblings.
          wrong:
            - By default `gather` cancels the other tasks as soon as one raises.
            - By default `gather` waits for them all and returns the exceptions in the results.
          near:
            - '`gather` has its own way of dealing with errors.'
          explanation: They may go on using resources that the handler has already closed.
          probe: The handler has returned an error, and a second later the log shows the other two calls finishing. How was it probably written?
        zh:
          text: '`gather` 默认抛出第一个异常，其他任务继续运行。'
          also:
            - 用 gather 的话，一个失败了其余的还在跑。
            - asyncio.gather 不会因为子任务出错而 cancel 兄弟任务。
          wrong:
            - 默认情况下，一个任务抛异常，`gather` 就会取消其他任务。
            - 默认情况下，`gather` 会等全部结束，把异常放在结果里返回。
          near:
            - '`gather` 处理错误有它自己的方式。'
          explanation: 它们可能还在使用 handler 已经关闭的资源。
          probe: handler 已经返回了错误，一秒后日志显示另外两个调用才结束，代码多半是怎么写的？
    misconceptions:
      - id: immediate
        point: raised
        en:
          text: Calling cancel kills the task immediately, wherever it is.
          also:
            - A timeout interrupts even a CPU-bound loop.
          challenge: While that loop is running, who would get to run the timeout's callback?
          correction: Cancellation is delivered at an await. Until then the task keeps the thread.
        zh:
          text: 调用 cancel 会立刻杀掉任务，不管它执行到哪里。
          also:
            - 超时连纯计算的循环也能打断。
          challenge: 那个循环在跑的时候，谁有机会去执行超时的回调？
          correction: 取消要在 await 处才能送达，在那之前任务一直占着线程。
    traps:
      - id: except-exception
        weight: 2
        point: propagate
        en:
          text: In current Python, `except Exception` catches CancelledError.
          also:
            - A broad except Exception in the task swallows the cancellation too.
          fact: Since Python 3.8, CancelledError passes through `except Exception`.
          why: It derives directly from BaseException.
          check: What is CancelledError's base class since Python 3.8?
          right: BaseException
          wrong: Exception
        zh:
          text: 现在的 Python 里，`except Exception` 会捕获 CancelledError。
          also:
            - 任务里写个宽泛的 except Exception，就把取消也吞掉了。
          fact: Python 3.8 起，`except Exception` 不会捕获 CancelledError。
          why: 它直接继承自 BaseException。
          check: Python 3.8 起，CancelledError 的基类是什么？
          right: BaseException
          wrong: Exception
      - id: thread-stops
        weight: 2
        point: raised
        en:
          text: Cancelling `to_thread` stops the function running in the thread.
          also:
            - The blocking call is in a thread, so the timeout kills that as well.
          fact: Cancelling `to_thread` stops only the waiting for its result.
          why: A function that has already started runs on to its end.
          check: What happens to a running `to_thread` function on cancellation?
          right: It keeps running
          wrong: It is interrupted
        zh:
          text: 取消 `to_thread` 会停止线程里正在运行的函数。
          also:
            - 阻塞调用放在线程里了，超时会把它一起杀掉。
          fact: 取消 `to_thread` 只是不再等待它的结果。
          why: 已经开始的函数会继续执行到结束。
          check: 取消时，`to_thread` 里正在跑的函数会怎样？
          right: 继续运行
          wrong: 被中断
      - id: wait-cancels
        weight: 2
        en:
          text: '`asyncio.wait` cancels unfinished tasks when its timeout expires.'
          also:
            - I use wait with a timeout, and whatever's still pending gets cancelled for me.
          fact: '`asyncio.wait` returns unfinished tasks still running when its timeout expires.'
          why: It is `wait_for` that cancels on timeout.
          check: What does `asyncio.wait` do with pending tasks on timeout?
          right: Leaves them running
          wrong: Cancels them
        zh:
          text: '`asyncio.wait` 超时后会取消未完成的任务。'
          also:
            - 我用带 timeout 的 wait，没完成的它会自动帮我取消。
          fact: '`asyncio.wait` 超时后返回未完成的任务，它们仍在运行。'
          why: 超时会取消的是 `wait_for`。
          check: '`asyncio.wait` 超时后怎么处理未完成的任务？'
          right: 让它们继续运行
          wrong: 把它们取消
      - id: children-cancelled
        weight: 2
        point: group
        en:
          text: Cancelling a task also cancels every task it started with `create_task`.
          also:
            - Anything the handler spawned dies with it, even tasks that it isn't awaiting.
          fact: A task started with `asyncio.create_task` outlives its cancelled creator unless it is being awaited.
          why: Tying their lifetimes together is what TaskGroup adds.
          check: What happens to an unawaited task when its creator is cancelled?
          right: It keeps running
          wrong: It is cancelled too
        zh:
          text: 取消一个任务，它用 `create_task` 启动的所有任务也会被取消。
          also:
            - handler 起的任务都会跟着它一起结束，没在 await 的也一样。
          fact: 用 `asyncio.create_task` 启动且没被 await 的任务，不会随创建者取消。
          why: 把它们的生命周期绑在一起正是 TaskGroup 的作用。
          check: 创建者被取消时，没被 await 的任务会怎样？
          right: 继续运行
          wrong: 一起被取消
      - id: group-raises-plain
        weight: 1
        point: group
        en:
          text: A TaskGroup re-raises the failing task's exception unwrapped.
          also:
            - If a call throws ValueError, an ordinary except ValueError round the group catches it.
          fact: A TaskGroup raises its tasks' failures inside an ExceptionGroup.
          why: Use `except*` to match the types within it.
          check: What comes out of a TaskGroup when a task raises ValueError?
          right: An ExceptionGroup
          wrong: The ValueError itself
        zh:
          text: TaskGroup 会把失败任务的异常原样抛出。
          also:
            - 某个调用抛了 ValueError，在外面用普通的 except ValueError 就能接住。
          fact: TaskGroup 把任务的异常包在 ExceptionGroup 里抛出。
          why: 要用 `except*` 来匹配里面的类型。
          check: 任务抛出 ValueError 时，TaskGroup 抛出什么？
          right: ExceptionGroup
          wrong: ValueError 本身
      - id: timeout-raises-cancelled
        weight: 1
        point: raised
        en:
          text: An expired `asyncio.timeout` block raises CancelledError to the code outside it.
          also:
            - To handle the deadline, I catch CancelledError around the async with.
          fact: An expired `asyncio.timeout` block raises TimeoutError to the code outside it.
          why: It converts its own cancellation as the block exits.
          check: What do you catch outside an expired `asyncio.timeout` block?
          right: TimeoutError
          wrong: CancelledError
        zh:
          text: '`asyncio.timeout` 到期后，向块外抛出的是 CancelledError。'
          also:
            - 要处理超时，就在 async with 外面捕获 CancelledError。
          fact: '`asyncio.timeout` 到期后，向块外抛出的是 TimeoutError。'
          why: 退出代码块时，它会把自己发起的取消转换掉。
          check: '`asyncio.timeout` 到期后，在块外要捕获什么？'
          right: TimeoutError
          wrong: CancelledError
      - id: shield-caller
        weight: 1
        point: propagate
        en:
          text: '`asyncio.shield` stops the awaiting caller from being cancelled.'
          also:
            - Wrap it in shield and the handler never sees the cancellation, it just waits for the result.
          fact: '`asyncio.shield` protects only the inner task from cancellation.'
          why: The caller still gets CancelledError at that await.
          check: What happens to a caller cancelled while awaiting `shield`?
          right: It gets CancelledError
          wrong: It keeps waiting
        zh:
          text: '`asyncio.shield` 能让等待它的调用方不被取消。'
          also:
            - 用 shield 包起来，handler 就感知不到取消，会一直等到结果。
          fact: '`asyncio.shield` 只保护里面的任务不被取消。'
          why: 调用方仍会在那个 await 处收到 CancelledError。
          check: 调用方在 await `shield` 时被取消，会怎样？
          right: 收到 CancelledError
          wrong: 继续等待结果
    stretch:
      en:
        probe: One step must finish even if the request is cancelled. How do you protect it?
        text: Run it as its own task under asyncio.shield, and keep a reference to that task.
        also:
          - Shield it, so that the caller is cancelled but the inner task goes on.
        explanation: The loop holds tasks only weakly, and somebody still has to collect the result.
      zh:
        probe: 有一步即使请求被取消也必须完成，你怎么保护它？
        text: 把它作为独立的任务放进 asyncio.shield，并保留对任务的引用。
        also:
          - 用 shield 包住，调用方被取消，里面的 task 继续跑。
        explanation: 事件循环对任务只持有弱引用，而且结果仍需要有人处理。

  - slug: python-worker-memory-growth
    level: 4
    parent: python-memory-management
    tags: [python, performance, style-startup, style-big-tech]
    en:
      text: A long-running Python worker grows from 200 MB to 3 GB over a day. How do you work out whether Python objects are leaking and what is holding them, and what do you do until it is fixed?
      model_answer: >-
        I would take `tracemalloc` snapshots some time apart and compare them, which shows the lines whose
        allocations keep growing. A Python leak is usually something still referenced: a module-level
        dictionary, an unbounded cache, or stored exceptions with their frames. So I follow the references
        back from a sample object, with objgraph or `gc.get_referrers`, and bound or clear the holder. If
        traced memory is flat while the resident size climbs, the cause is a C extension or allocator
        fragmentation, and I switch to a native profiler such as Memray. Recycling workers after a number of
        jobs buys time meanwhile.
      hint: Compare what the interpreter thinks it holds with what the operating system reports.
      clarification: It is CPython on Linux, handling a steady stream of similar jobs.
    zh:
      text: 一个长期运行的 Python worker，一天之内内存从 200 MB 涨到 3 GB。你怎么判断是不是 Python 对象在泄漏，又是谁持有着它们？修好之前怎么办？
      model_answer: >-
        我会隔一段时间用 `tracemalloc` 拍两次快照做对比，看哪些行的分配一直在涨。Python 的泄漏通常是对象仍被引用着，比如模块级的字典、没有上限的缓存，或者保存下来的异常连带着栈帧。所以我会用 objgraph 或 `gc.get_referrers` 从样本对象往回追引用，再给持有者加上限或及时清理。如果跟踪到的内存不涨而常驻内存在涨，原因就是 C 扩展或分配器碎片，要换 Memray 这类能看原生分配的工具。期间可以让 worker 处理一定数量的任务后重启，先止血。
      hint: 把解释器认为自己占用的内存，和操作系统报告的比一比。
      clarification: 这是 Linux 上的 CPython，持续处理相似的任务。
    key_points:
      - id: snapshots
        weight: 3
        en:
          text: Compare tracemalloc snapshots to see which lines' allocations keep growing.
          also:
            - Measure memory at two moments and look at what increased.
            - Diff heap profiles or object counts by type.
          wrong:
            - I'd run cProfile, which reports how much memory each function is holding.
            - One tracemalloc snapshot proves it, since the largest allocation is by definition the leak.
          near:
            - Python has tools for looking into memory.
          explanation: A difference separates growth from the normal working set.
          probe: How would you find which line of code creates the memory that stays?
        zh:
          text: 对比 tracemalloc 快照，看哪些行的分配在持续增长。
          also:
            - 在两个时间点测内存，看多出来的是什么。
            - 对 heap profile 或各类型的对象数量做 diff。
          wrong:
            - 我会跑 cProfile，它能报告每个函数占着多少内存。
            - 一张 tracemalloc 快照就能定论，分配最多的那行必然是泄漏。
          near:
            - Python 有一些查内存的工具。
          explanation: 看差值才能把增长和正常的占用区分开。
          probe: 你怎么找出留下来的内存是哪一行代码创建的？
      - id: holders
        weight: 3
        en:
          text: Leaked objects are still referenced, so trace back to the global or cache that holds them.
          also:
            - Something such as a module-level dict keeps growing.
            - Use objgraph back-references to find the unbounded lru_cache or registry.
          wrong:
            - Leaked Python objects are ones with a zero count that the interpreter forgot to free.
            - A module-level dictionary can't leak, because the collector evicts entries that go unused.
          near:
            - I would want to know where the memory is going.
          explanation: No collector frees an object that is still reachable.
          probe: You know where the objects are made, and their jobs ended hours ago. Why are they still there?
        zh:
          text: 泄漏的对象仍被引用着，要反查到持有它们的全局变量或缓存。
          also:
            - 多半是某个模块级的字典只增不减。
            - 用 objgraph 看 backrefs，找到无界的 lru_cache 或注册表。
          wrong:
            - Python 泄漏的对象，是计数已经为零、解释器却忘了释放的那些。
            - 模块级的字典不会泄漏，长期不用的条目会被回收器清掉。
          near:
            - 我想弄清楚内存到底去哪了。
          explanation: 任何回收器都不会释放仍然可达的对象。
          probe: 你知道对象是在哪儿创建的了，而任务几小时前就结束了，它们为什么还在？
      - id: native
        weight: 2
        en:
          text: If Python's traced memory is flat while RSS grows, suspect a C extension or fragmentation.
          also:
            - The growth may be in native code rather than in Python objects.
            - Profile malloc with Memray in native mode.
          wrong:
            - If traced memory is flat while RSS grows, the cause must be a Python list growing.
            - Tracemalloc sees every C library's malloc, so a flat trace rules out native leaks.
          near:
            - There's more in the process than Python code.
          explanation: '`tracemalloc` does not see direct malloc calls or free space that the allocator keeps.'
          probe: The interpreter accounts for 150 MB, and the system says 3 GB. What does that tell you?
        zh:
          text: Python 跟踪到的内存不涨而 RSS 在涨，就要怀疑 C 扩展或内存碎片。
          also:
            - 增长可能发生在原生代码里，而不是 Python 对象上。
            - 用 Memray 的 native 模式分析 malloc。
          wrong:
            - 跟踪到的内存不涨而 RSS 在涨，肯定是某个 Python 列表在变大。
            - tracemalloc 能看到所有 C 库的 malloc，它不涨就能排除原生泄漏。
          near:
            - 进程里不只有 Python 代码。
          explanation: '`tracemalloc` 看不到直接的 malloc 调用，也看不到分配器留着的空闲内存。'
          probe: 解释器统计到的是 150 MB，系统却说是 3 GB，这说明什么？
      - id: recycle
        weight: 1
        en:
          text: Restarting workers after a number of jobs contains the growth until it is fixed.
          also:
            - Recycle the process regularly as a stopgap.
            - Set max-requests or max-tasks-per-child.
          wrong:
            - Restarting a worker process doesn't help, since leaked memory stays lost until a reboot.
            - Replacing the worker's threads every few jobs frees whatever its globals hold.
          near:
            - We'd need some stopgap in the meantime.
          explanation: Exiting returns all the memory, whatever the cause.
          probe: The real fix will take a week. How do you keep production healthy?
        zh:
          text: 让 worker 处理一定数量的任务后重启，可以在修复前控制增长。
          also:
            - 先定期重启进程来止血。
            - 配置 max-requests 或 max-tasks-per-child。
          wrong:
            - 重启 worker 进程没用，泄漏的内存要重启机器才能回来。
            - 每处理几个任务就换一批线程，全局变量占的内存就释放了。
          near:
            - 这期间得有个临时办法。
          explanation: 不管原因是什么，进程退出都会归还全部内存。
          probe: 真正修好要一周，这期间怎么保证线上正常？
    misconceptions:
      - id: collect
        point: holders
        en:
          text: Calling gc.collect regularly will fix any Python memory leak.
          also:
            - Python has garbage collection, so forcing it frees the leak.
          challenge: What would it do with entries in a global dictionary?
          correction: It frees only unreachable objects, and most leaks are reachable.
        zh:
          text: 定期调用 gc.collect 就能解决任何 Python 内存泄漏。
          also:
            - Python 有垃圾回收，手动触发一下就释放了。
          challenge: 它会怎么处理全局字典里的条目？
          correction: 它只释放不可达的对象，而大多数泄漏的对象是可达的。
    traps:
      - id: getsizeof-deep
        weight: 2
        point: holders
        en:
          text: '`sys.getsizeof` includes everything that a container refers to.'
          also:
            - I call getsizeof on the cache to get its total size, contents and all.
          fact: '`sys.getsizeof` measures only the container itself.'
          why: The objects that it refers to must be added up separately.
          check: What does `sys.getsizeof` count for a dictionary?
          right: Only its own table
          wrong: Its keys and values too
        zh:
          text: '`sys.getsizeof` 包含容器引用的所有对象。'
          also:
            - 对缓存调一下 getsizeof，连里面的内容在内的总大小就有了。
          fact: '`sys.getsizeof` 只计算容器本身。'
          why: 它引用的对象要另外累加。
          check: '`sys.getsizeof` 对字典统计的是什么？'
          right: 只有它自己的表
          wrong: 也包括键和值
      - id: tracemalloc-retroactive
        weight: 2
        point: snapshots
        en:
          text: Tracemalloc reports allocations made before it was started.
          also:
            - I can switch it on at 3 GB and see where all that existing memory came from.
          fact: Tracemalloc reports only allocations made after it was started.
          why: It records each one as it happens.
          check: Which allocations appear in a tracemalloc snapshot?
          right: Those since tracing began
          wrong: Those since the process began
        zh:
          text: tracemalloc 能报告它启动之前的分配。
          also:
            - 等涨到 3 个 G 再打开它，就能看到已有的内存都是哪来的。
          fact: tracemalloc 只能报告它启动之后的分配。
          why: 它是在每次分配发生时记录的。
          check: tracemalloc 的快照里有哪些分配？
          right: 开始跟踪以来的
          wrong: 进程启动以来的
      - id: tracemalloc-holders
        weight: 2
        point: holders
        en:
          text: Tracemalloc shows what is keeping an object alive.
          also:
            - The snapshot tells you directly who still holds the reference.
          fact: Tracemalloc shows where an object was allocated.
          why: Finding its holder needs `gc.get_referrers` or objgraph.
          check: What does a tracemalloc traceback point to?
          right: The allocating line
          wrong: The current holder
        zh:
          text: tracemalloc 能显示是谁让对象一直存活。
          also:
            - 快照会直接告诉你现在谁还持有引用。
          fact: tracemalloc 显示的是对象在哪里分配的。
          why: 找持有者要用 `gc.get_referrers` 或 objgraph。
          check: tracemalloc 的调用栈指向什么？
          right: 分配的那一行
          wrong: 当前的持有者
      - id: cycles-leak
        weight: 2
        point: holders
        en:
          text: Reference cycles leak permanently in CPython.
          also:
            - Two objects pointing at each other can never be freed, so that's my first suspect.
          fact: Unreachable reference cycles are freed by CPython's collector.
          why: Lasting leaks usually come from objects that are still reachable.
          check: What happens to an unreachable cycle?
          right: The collector frees it
          wrong: It stays until exit
        zh:
          text: CPython 里的循环引用会永久泄漏。
          also:
            - 两个对象互相引用就永远释放不了，所以我先怀疑这个。
          fact: 不可达的循环引用会被 CPython 的回收器释放。
          why: 持续的泄漏通常来自仍然可达的对象。
          check: 不可达的循环引用会怎样？
          right: 被回收器释放
          wrong: 一直留到进程退出
      - id: cache-bounded
        weight: 2
        point: holders
        en:
          text: '`functools.cache` evicts old entries automatically.'
          also:
            - The @cache decorator is safe, since it only keeps the latest 128 results.
          fact: '`functools.cache` keeps every entry with no limit.'
          why: '`lru_cache` is the one with a default limit of 128.'
          check: How many entries does `functools.cache` keep?
          right: An unlimited number
          wrong: The latest 128
        zh:
          text: '`functools.cache` 会自动淘汰旧条目。'
          also:
            - '@cache 装饰器是安全的，它只保留最近 128 个结果。'
          fact: '`functools.cache` 会无上限地保留所有条目。'
          why: 默认上限为 128 的是 `lru_cache`。
          check: '`functools.cache` 会保留多少条目？'
          right: 没有上限
          wrong: 最近 128 条
      - id: lru-weak-self
        weight: 1
        point: holders
        en:
          text: '`lru_cache` on a method holds its instances weakly.'
          also:
            - Caching a method is harmless, because the entries vanish when the object's no longer used.
          fact: '`lru_cache` on a method holds its instances strongly.'
          why: '`self` is part of the key, so it lives until the entry is evicted.'
          check: What does a method's `lru_cache` entry do to the instance?
          right: Keeps it alive
          wrong: Lets it be freed
        zh:
          text: 方法上的 `lru_cache` 对实例是弱引用。
          also:
            - 给方法加缓存没事，对象不用了，条目就自己消失了。
          fact: 方法上的 `lru_cache` 对实例是强引用。
          why: '`self` 是键的一部分，条目不淘汰它就一直存活。'
          check: 方法的 `lru_cache` 条目对实例有什么影响？
          right: 让它一直存活
          wrong: 不妨碍它释放
      - id: rss-proves-leak
        weight: 2
        point: native
        en:
          text: RSS that stays high proves that Python objects are leaking.
          also:
            - If the resident size doesn't drop after a job, some object must still be referenced.
          fact: RSS can stay high after all of a job's objects are freed.
          why: Allocators keep freed memory, and a few live objects can pin whole arenas.
          check: What does high RSS after a job say about its objects?
          right: They may already be freed
          wrong: They must still be referenced
        zh:
          text: RSS 居高不下就证明 Python 对象在泄漏。
          also:
            - 任务跑完常驻内存没降，那一定还有对象被引用着。
          fact: 任务的对象全部释放后，RSS 也可能居高不下。
          why: 分配器会留着空闲内存，少量存活对象就能占住整个 arena。
          check: 任务结束后 RSS 仍然很高，说明它的对象怎样？
          right: 可能已经释放
          wrong: 一定还被引用
    stretch:
      en:
        probe: Why can `functools.cache` on an instance method leak whole objects?
        text: The cache belongs to the function and holds self in its keys, so the instances are never freed.
        also:
          - Every instance stays strongly referenced by the class-level cache.
        explanation: A cache stored on the instance would die with it.
      zh:
        probe: 把 `functools.cache` 用在实例方法上，为什么会让整个对象泄漏？
        text: 缓存属于函数，它的键里带着 self，实例就永远不会被释放。
        also:
          - 每个实例都被类级别的 cache 强引用着。
        explanation: 缓存如果存在实例上，就会随实例一起消失。

  - slug: python-prefork-memory
    level: 5
    parent: python-worker-memory-growth
    tags: [python, performance, style-big-tech]
    en:
      text: A Python server loads 4 GB of read-only dictionaries and then forks 16 workers, expecting them to share the data. Within an hour each worker has gigabytes of private memory. Why, what would you do, and how would you check that it had worked?
      model_answer: >-
        Forked pages are shared only until they are written, and in CPython even reading an object writes to
        it, because its reference count is in its header. One changed count copies the whole page into that
        worker. The cycle collector makes it worse, since it writes to the header of every container it
        examines. Calling `gc.freeze` just before the fork keeps the collector off the preloaded objects, but
        does nothing about reference counts. The real fix is to hold the data outside Python objects, in a
        memory-mapped file, a NumPy array or Arrow buffers. I would measure with PSS, as RSS counts shared
        pages in every worker.
      hint: The program never changes the data. Does the interpreter?
      clarification: Assume the default CPython build on Linux, with no leak in the application.
    zh:
      text: 一个 Python 服务先加载 4 GB 的只读字典，再 fork 出 16 个 worker，指望它们共享这份数据。不到一小时，每个 worker 都有了几 GB 的私有内存。为什么？你会怎么做，又怎么验证效果？
      model_answer: >-
        fork 出来的页只在没被写过时才共享，而在 CPython 里，读一个对象也会写它，因为引用计数就在对象头里。一个计数变了，整页就被复制到这个 worker 里。循环垃圾回收器更是雪上加霜，它会写每个被检查的容器对象的头部。在 fork 之前调用 `gc.freeze`，可以让回收器不再碰预加载的对象，但管不了引用计数。根本的办法是不用 Python 对象存这些数据，改放到内存映射文件、NumPy 数组或 Arrow 缓冲区里。度量要看 PSS，因为 RSS 会在每个 worker 里重复计算共享页。
      hint: 程序从不修改这些数据，那解释器呢？
      clarification: 假设是 Linux 上默认构建的 CPython，应用本身没有泄漏。
    key_points:
      - id: refcounts
        weight: 3
        en:
          text: Reading an object updates its reference count, which triggers copy-on-write for its page.
          also:
            - Even looking at the data writes to it, so the page is copied.
            - Refcount changes in the object header dirty the shared pages.
          wrong:
            - Copy-on-write copies a page as soon as a worker reads it, even if nothing is written.
            - Reference counts live in a separate table, so updating them leaves the objects' pages shared.
          near:
            - The growth has something to do with how CPython manages objects.
          explanation: The kernel sees a write, however read-only the program is.
          probe: A worker only looks up a key. What changes in memory?
        zh:
          text: 读取对象会更新引用计数，从而触发所在页的写时复制。
          also:
            - 只是看一眼数据也会写内存，页就被复制了。
            - 对象头里的 refcount 变化会弄脏共享页，触发 COW。
          wrong:
            - 写时复制是 worker 一读某个页就复制，哪怕什么都没写。
            - 引用计数存在单独的表里，更新计数不会弄脏对象所在的页。
          near:
            - 内存上涨和 CPython 管理对象的方式有关。
          explanation: 不管程序多么只读，内核看到的都是写操作。
          probe: worker 只是查了一个 key，内存里有什么发生了变化？
      - id: freeze
        weight: 2
        en:
          text: The cycle collector also writes to objects, which `gc.freeze` before forking prevents.
          also:
            - Keep the garbage collector from scanning the preloaded data.
            - Freeze the heap into the permanent generation so that GC headers stay untouched.
          wrong:
            - The cycle collector only reads the objects it examines, so it leaves their pages shared.
            - gc.freeze marks the preloaded pages read-only in the kernel, so they cannot be copied.
          near:
            - The garbage collector is also worth a look here.
          explanation: A full collection visits containers that no request ever used.
          probe: Even containers that no request uses become private. What touches them, and how do you stop it?
        zh:
          text: 循环回收器也会写对象，在 fork 前调用 `gc.freeze` 可以避免。
          also:
            - 别让垃圾回收去扫描预加载的数据。
            - 把对象 freeze 到永久代，GC 就不会改它们的头部。
          wrong:
            - 循环回收器检查对象时只读不写，不会破坏页的共享。
            - gc.freeze 会让内核把预加载的页设成只读，这样就不会被复制了。
          near:
            - 垃圾回收这一块也值得看看。
          explanation: 一次完整的回收会访问到请求从未用过的容器。
          probe: 连从没被请求用到的容器也变成了私有内存，是谁碰了它们？怎么阻止？
      - id: flat
        weight: 3
        en:
          text: Store the data in flat buffers or memory-mapped files instead of many Python objects.
          also:
            - Keep it in one big array, so that there are no counts for each item.
            - Use mmap, shared memory, NumPy or Arrow.
          wrong:
            - I would memory-map the file, since the kernel then gives each worker a full private copy up front.
            - A flat buffer still keeps a reference count for each number, so reading it dirties just as many pages.
          near:
            - The way the data is laid out could be improved.
          explanation: Raw bytes have no headers for the interpreter to update.
          probe: How would you represent the data so that it really stays shared?
        zh:
          text: 把数据存进连续的缓冲区或内存映射文件，而不是大量 Python 对象。
          also:
            - 放进一个大数组里，元素就没有各自的计数了。
            - 用 mmap、共享内存、NumPy 或 Arrow。
          wrong:
            - 我会用内存映射文件，因为内核会一开始就给每个 worker 一份完整的私有副本。
            - 连续缓冲区里每个数字照样有引用计数，读起来弄脏的页一样多。
          near:
            - 数据的存放方式还可以改进。
          explanation: 原始字节没有对象头，解释器无须更新它们。
          probe: 这份数据要怎么表示，才能真正一直保持共享？
      - id: measure
        weight: 1
        en:
          text: Measure with PSS or private memory, because RSS counts shared pages in every worker.
          also:
            - Adding up each process's resident size overstates the total.
            - Read Pss and Private_Dirty in smaps.
          wrong:
            - I would add up the workers' RSS, since RSS leaves out shared pages.
            - PSS counts each shared page in full for every worker, while RSS divides it between them.
          near:
            - I would compare memory figures before and after the change.
          explanation: RSS hardly moves when a shared page becomes private.
          probe: Which number would show whether your change had worked?
        zh:
          text: 要用 PSS 或私有内存来度量，因为 RSS 在每个 worker 里都计入了共享页。
          also:
            - 把各进程的常驻内存相加会高估总量。
            - 看 smaps 里的 Pss 和 Private_Dirty。
          wrong:
            - 把各个 worker 的 RSS 加起来就行，RSS 不含共享页。
            - PSS 在每个 worker 里都全额计入共享页，RSS 才是按进程均摊的。
          near:
            - 我会对比改动前后的内存数据。
          explanation: 共享页变成私有页时，RSS 几乎不变。
          probe: 看哪个指标才能知道你的改动有没有效果？
    misconceptions:
      - id: immutable
        point: refcounts
        en:
          text: Using immutable types such as tuples keeps the pages shared.
          also:
            - If the code never modifies the data, nothing gets copied.
          challenge: What changes in a tuple's header when you assign it to a variable?
          correction: Immutable objects still have reference counts. Only immortal ones, such as None from 3.12, are spared.
        zh:
          text: 改用元组这类不可变类型，页就能保持共享。
          also:
            - 只要代码不修改数据，就不会发生复制。
          challenge: 把一个元组赋给变量时，它的对象头里有什么变了？
          correction: 不可变对象同样有引用计数，只有 3.12 起的 None 这类永生对象例外。
    traps:
      - id: freeze-stops-refcounts
        weight: 3
        point: freeze
        en:
          text: gc.freeze stops reference count updates on the preloaded objects.
          also:
            - Once they're frozen the objects are immortal, so lookups don't touch their counts any more.
          fact: gc.freeze only keeps the cycle collector away from the preloaded objects.
          why: Reads still change reference counts and copy pages.
          check: What happens to an object's reference count after gc.freeze?
          right: It keeps changing on access
          wrong: It stays fixed on access
        zh:
          text: gc.freeze 会让预加载对象的引用计数不再更新。
          also:
            - 冻结之后对象就永生了，再怎么查计数也不会动。
          fact: gc.freeze 只是让循环回收器不再扫描预加载的对象。
          why: 读取照样会改引用计数，照样触发页复制。
          check: 调用 gc.freeze 之后，对象的引用计数会怎样？
          right: 访问时照常变化
          wrong: 访问时保持不变
      - id: copies-one-object
        weight: 2
        point: refcounts
        en:
          text: Copy-on-write copies only the object that was modified.
          also:
            - When a count changes, the kernel duplicates just those few bytes for that worker.
          fact: Copy-on-write copies the whole page that holds the modified object.
          why: The kernel tracks pages and knows nothing about Python objects.
          check: How much is copied when one shared object is written?
          right: The page containing it
          wrong: Just that object's bytes
        zh:
          text: 写时复制只复制被修改的那个对象。
          also:
            - 计数一变，内核就给这个 worker 单独拷那几十个字节。
          fact: 写时复制会复制被修改对象所在的整个页。
          why: 内核按页管理内存，并不认识 Python 对象。
          check: 写一个共享对象时，会复制多少内容？
          right: 它所在的整个页
          wrong: 对象自身的字节
      - id: fork-copies-all
        weight: 2
        en:
          text: fork copies all of the parent's data into each child immediately.
          also:
            - The moment you fork, every worker gets its own physical four gigabytes.
          fact: fork shares the parent's physical pages with each child until they are written.
          why: That is why private memory grows gradually.
          check: When does a forked worker get its own copy of a page?
          right: When the page is written
          wrong: When fork is called
        zh:
          text: fork 会立刻把父进程的全部数据复制给每个子进程。
          also:
            - 一 fork，每个 worker 就各占 4 GB 物理内存了。
          fact: fork 之后父子进程共享物理页，写入时才复制。
          why: 所以私有内存是逐渐涨上去的。
          check: worker 什么时候得到某个页的独立副本？
          right: 这个页被写入时
          wrong: 调用 fork 的时候
      - id: disable-stops-refcounts
        weight: 2
        point: freeze
        en:
          text: gc.disable turns off reference counting as well as the cycle collector.
          also:
            - With gc.disable, Python stops counting references and frees nothing at all.
          fact: gc.disable turns off only automatic cycle collection.
          why: Reference counting continues, and still frees objects and dirties pages.
          check: What does gc.disable switch off?
          right: Automatic cycle collection only
          wrong: Cycle collection and reference counting
        zh:
          text: gc.disable 会把引用计数和循环回收一起关掉。
          also:
            - 调了 gc.disable，Python 就不再计引用，什么对象都不释放了。
          fact: gc.disable 只关闭自动的循环回收。
          why: 引用计数照常工作，仍会释放对象、弄脏页面。
          check: gc.disable 关掉的是什么？
          right: 只有自动循环回收
          wrong: 循环回收和引用计数
      - id: object-array
        weight: 2
        point: flat
        en:
          text: A NumPy array with dtype object avoids per-element reference counts.
          also:
            - Just drop the Python strings into an object array and reading them won't dirty anything.
          fact: A NumPy array with dtype object holds pointers to ordinary reference-counted objects.
          why: Native dtypes are the ones that keep raw values in a flat buffer.
          check: What does an object-dtype NumPy array store?
          right: Pointers to Python objects
          wrong: Raw values packed together
        zh:
          text: dtype 为 object 的 NumPy 数组能避开每个元素的引用计数。
          also:
            - 把 Python 字符串塞进 object 数组，再读就不会弄脏页了。
          fact: dtype 为 object 的 NumPy 数组存的是指针，元素仍有引用计数。
          why: 原生 dtype 才会把值直接存在连续缓冲区里。
          check: object 类型的 NumPy 数组里存的是什么？
          right: 指向 Python 对象的指针
          wrong: 紧密排列的原始值
      - id: manager-dict-shared
        weight: 2
        point: flat
        en:
          text: A multiprocessing Manager dict is read directly from shared memory.
          also:
            - With Manager().dict() all the workers map the same memory, so lookups involve no IPC.
          fact: A multiprocessing Manager dict lives in a server process and is read through IPC.
          why: Each lookup pays for pickling and a round trip.
          check: How does a worker read from a Manager dict?
          right: By asking a server process
          wrong: By reading mapped shared memory
        zh:
          text: multiprocessing 的 Manager 字典是直接从共享内存读取的。
          also:
            - 用 Manager().dict()，所有 worker 映射同一块内存，查询不走进程间通信。
          fact: Manager 字典放在单独的服务进程里，要通过进程间通信读取。
          why: 每次查询都有序列化和一次往返的开销。
          check: worker 是怎么读 Manager 字典的？
          right: 向服务进程发请求
          wrong: 直接读共享内存
      - id: spawn-shares
        weight: 2
        en:
          text: The spawn start method lets workers share the parent's loaded objects.
          also:
            - Switch from fork to spawn and the children all use the parent's one copy.
          fact: The spawn start method gives each worker a fresh interpreter with its own objects.
          why: Each worker must reload the data or receive a pickled copy.
          check: What does a worker started with spawn begin with?
          right: A fresh, separate interpreter
          wrong: The parent's shared heap
        zh:
          text: spawn 启动方式能让 worker 共享父进程已加载的对象。
          also:
            - 把 fork 换成 spawn，子进程就都用父进程那一份数据了。
          fact: spawn 会给每个 worker 启动全新的解释器，对象各自独立。
          why: 每个 worker 都得重新加载数据，或接收序列化的副本。
          check: 用 spawn 启动的 worker 一开始有什么？
          right: 全新的独立解释器
          wrong: 与父进程共享的堆
    stretch:
      en:
        probe: The parent also opened database connections before it forked. What goes wrong?
        text: The workers inherit the same sockets and mix their traffic, so each must connect after the fork.
        also:
          - They share one connection's file descriptor; recreate the pool in a post-fork hook.
        explanation: The database sees one session, while several processes read and write on it.
      zh:
        probe: 父进程在 fork 之前还建立了数据库连接，会出什么问题？
        text: 各个 worker 继承了同一批 socket，数据会串，必须在 fork 之后各自建连。
        also:
          - 它们共用同一个连接的 fd，要在 post_fork 钩子里重建连接池。
        explanation: 数据库看到的是一个会话，却有多个进程在上面读写。
