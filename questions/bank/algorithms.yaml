topic: algorithms
questions:
  - slug: algorithms-array-vs-linked-list
    level: 1
    tags: [data-structures, style-enterprise, style-china-internet]
    en:
      text: How do an array and a linked list differ, and how does that affect which one you pick?
      model_answer: >-
        An array keeps its elements side by side, so it can jump to any index in constant time. A linked list
        is a chain of separate nodes, so reaching the nth means walking from the head. Inserting in the middle
        of an array shifts everything after it, while a list only changes a couple of pointers, provided you
        already hold the node. Arrays are also quicker to scan, because neighbouring elements arrive in the
        CPU cache together. So I default to an array, and use a list when I often splice nodes I already have.
      hint: Picture how each is laid out in memory.
      clarification: I mean the general structures, in any language. Count a growable array as an array.
    zh:
      text: 数组和链表有什么区别？这些区别会怎样影响你的选择？
      model_answer: >-
        数组的元素是挨着存的，按下标可以在常数时间里直接定位。链表是一个个分散的节点串起来的，要找第 n 个只能从头走。在数组中间插入，后面的元素都得挪，而链表只要已经拿到节点，改两个指针就行。数组遍历起来也更快，因为相邻元素会一起进入 CPU 缓存。所以我默认用数组，只有经常要对手头的节点做插入删除时才用链表。
      hint: 想想它们在内存里分别是怎么摆放的。
      clarification: 我问的是通用的数据结构，不限语言，动态数组也算数组。
    key_points:
      - id: index
        weight: 3
        en:
          text: An array is contiguous, so access by index takes O(1).
          also:
            - In an array you can jump straight to any position.
            - Arrays give constant-time random access from base address plus offset.
          wrong:
            - An array is contiguous, so indexing is a binary search that takes O(log n).
            - Array indexing is O(1) because the array hashes each index to a scattered address.
          near:
            - Arrays are usually accessed through an index.
          explanation: The address of an element can be calculated from its index.
          probe: What does it take to fetch the five-thousandth element of an array?
        zh:
          text: 数组连续存储，按下标访问是 O(1)。
          also:
            - 数组可以直接跳到任意位置。
            - 数组靠首地址加偏移量实现随机访问。
          wrong:
            - 数组是连续的，按下标访问靠二分，是 O(log n)。
            - 数组下标访问是 O(1)，因为它把下标哈希到分散的地址上。
          near:
            - 数组一般是通过下标来访问的。
          explanation: 元素的地址可以由下标直接算出来。
          probe: 要取数组的第五千个元素，需要做什么？
      - id: walk
        weight: 2
        en:
          text: A linked list must be followed node by node, so reaching a position takes O(n).
          also:
            - In a list you have to walk from the start to find something.
            - Linked lists allow only sequential access through next pointers.
          wrong:
            - A linked list computes the nth node's address from the head, so access is O(1).
            - Each pointer halves the remaining list, so reaching a position takes O(log n).
          near:
            - A linked list is made up of nodes.
          explanation: Each node knows only where its neighbours are.
          probe: What does it take to fetch the five-thousandth element of a linked list?
        zh:
          text: 链表要逐个节点往后找，访问某个位置是 O(n)。
          also:
            - 链表查找得从头一个个走。
            - 链表只能顺着 next 指针顺序访问。
          wrong:
            - 链表能根据头节点直接算出第 n 个节点的地址，访问是 O(1)。
            - 链表每跳一次指针范围就减半，访问某个位置是 O(log n)。
          near:
            - 链表是由一个个节点组成的。
          explanation: 每个节点只知道相邻节点在哪里。
          probe: 要取链表的第五千个元素，需要做什么？
      - id: insert
        weight: 3
        en:
          text: Inserting at a known list node is O(1), while an array must shift the later elements.
          also:
            - A list just relinks pointers, but an array has to move everything along.
            - Insertion and deletion are O(n) in an array and O(1) in a list, given the node.
          wrong:
            - Inserting mid-array is O(1), while a list has to shift all its later nodes.
            - Even holding the node, a list insert is O(n), because every later pointer gets rewritten.
          near:
            - The two structures handle insertion differently.
          explanation: An array has to stay free of gaps.
          probe: You are already at the middle and want to add an element there. What happens in each?
        zh:
          text: 在已知的链表节点处插入是 O(1)，数组则要移动后面的元素。
          also:
            - 链表改一下指针就行，数组得把后面的全挪一遍。
            - 数组增删是 O(n)，链表拿到节点后增删是 O(1)。
          wrong:
            - 数组中间插入是 O(1)，链表则要把后面的节点全部后移。
            - 就算拿到了节点，链表插入也是 O(n)，因为后面的指针都得改。
          near:
            - 这两种结构处理插入的方式不一样。
          explanation: 数组中间不能留空位。
          probe: 你已经定位到正中间，想在那里加一个元素，两种结构各要做什么？
      - id: locality
        weight: 1
        en:
          text: Arrays are faster to scan because contiguous elements make good use of the CPU cache.
          also:
            - List nodes are scattered about, so looping over them is slower.
            - Arrays have better cache locality and no pointer chasing.
          wrong:
            - Linked lists scan faster, because chasing pointers suits the CPU cache better.
            - Arrays scan faster because contiguous elements bypass the CPU cache altogether.
          near:
            - The hardware also affects how fast a scan runs.
          explanation: One fetch from memory brings in several neighbouring elements.
          probe: Summing either one is O(n). Why is one of them usually much quicker?
        zh:
          text: 数组元素连续，对 CPU 缓存友好，遍历更快。
          also:
            - 链表的节点到处都是，遍历起来更慢。
            - 数组的局部性好，cache 命中率高。
          wrong:
            - 链表遍历更快，因为顺着指针走对 CPU 缓存更友好。
            - 数组遍历快，是因为连续的元素完全不经过 CPU 缓存。
          near:
            - 遍历的快慢和硬件也有关系。
          explanation: 一次访存就能带回好几个相邻的元素。
          probe: 两者求和都是 O(n)，为什么其中一个通常快很多？
    misconceptions:
      - id: insert-anywhere
        point: insert
        en:
          text: Inserting at any index of a linked list is O(1), including finding the place.
          also:
            - A linked list is always faster than an array for insertion.
          challenge: To insert at position five thousand, how do you get there?
          correction: Relinking is O(1), but finding the position is O(n).
        zh:
          text: 在链表的任意下标处插入都是 O(1)，包括找位置。
          also:
            - 链表插入一定比数组快。
          challenge: 要在第五千个位置插入，你怎么到达那里？
          correction: 改指针是 O(1)，但找到位置要 O(n)。
    traps:
      - id: list-less-memory
        weight: 2
        en:
          text: A linked list uses less memory per element than a full array.
          also:
            - Lists are also leaner, each item takes fewer bytes than in a packed array.
          fact: A linked list uses more memory per element than a full array.
          why: Every node carries at least one pointer besides its value.
          check: Holding the same integers with no spare slots, which structure is smaller?
          right: The array
          wrong: The linked list
        zh:
          text: 链表每个元素占的内存比装满的数组少。
          also:
            - 链表还更省空间，存一个数用的字节比紧凑的数组少。
          fact: 链表每个元素占的内存比装满的数组多。
          why: 每个节点除了值，至少还要存一个指针。
          check: 存同样的整数且没有空位时，哪种结构占内存更少？
          right: 数组
          wrong: 链表
      - id: array-value-search
        weight: 2
        point: index
        en:
          text: Finding a value in an unsorted array takes O(1).
          also:
            - Even unsorted, an array tells you whether it contains some value in constant time.
          fact: Finding a value in an unsorted array takes O(n).
          why: Only access by index is constant; searching checks elements one by one.
          check: What does searching an unsorted array for a value cost?
          right: Linear time
          wrong: Constant time
        zh:
          text: 在无序数组里按值查找是 O(1)。
          also:
            - 数组就算没排序，判断某个值在不在也是常数时间。
          fact: 在无序数组里按值查找是 O(n)。
          why: 只有按下标访问是常数时间，按值找要逐个比较。
          check: 在无序数组里找某个值要多少时间？
          right: 线性时间
          wrong: 常数时间
      - id: append-linear
        weight: 2
        point: insert
        en:
          text: Every append to a dynamic array copies all its elements.
          also:
            - Each time you push onto an ArrayList, it reallocates and moves the whole lot.
          fact: A dynamic array copies its elements only when its capacity runs out.
          why: Geometric growth makes appending amortised O(1).
          check: When does appending to a dynamic array copy the existing elements?
          right: When capacity runs out
          wrong: On each append
        zh:
          text: 动态数组每次追加都要复制全部元素。
          also:
            - 往 ArrayList 末尾每加一个，都得重新分配再整体搬一遍。
          fact: 动态数组只在容量用完时才复制元素。
          why: 按倍数扩容，所以追加均摊是 O(1)。
          check: 动态数组追加时，什么时候会复制已有元素？
          right: 容量用完的时候
          wrong: 每次追加的时候
      - id: singly-pop-tail
        weight: 2
        point: walk
        en:
          text: A tail pointer makes removing a singly linked list's last node O(1).
          also:
            - With just next pointers and a tail reference, I can pop off the end in constant time.
          fact: Removing a singly linked list's last node takes O(n), even with a tail pointer.
          why: The node before it can only be found by walking from the head.
          check: What does removing the last node cost in a singly linked list with a tail pointer?
          right: Linear time
          wrong: Constant time
        zh:
          text: 单链表有尾指针时，删除尾节点是 O(1)。
          also:
            - 只有 next 指针也行，记着 tail 就能常数时间弹出最后一个。
          fact: 单链表即使有尾指针，删除尾节点也是 O(n)。
          why: 它的前驱只能从头遍历才能找到。
          check: 带尾指针的单链表，删除最后一个节点要多少时间？
          right: 线性时间
          wrong: 常数时间
      - id: python-list-linked
        weight: 2
        en:
          text: Python's built-in list is a linked list.
          also:
            - In Python you get a chain of nodes for free, that's what list is underneath.
          fact: Python's built-in list is a dynamic array.
          why: That is why indexing is O(1) and inserting at the front is O(n).
          check: What structure lies beneath Python's list?
          right: A dynamic array
          wrong: A linked list
        zh:
          text: Python 内置的 list 是链表。
          also:
            - Python 里的 list 底层就是用指针串起来的一串节点。
          fact: Python 内置的 list 是动态数组。
          why: 所以它下标访问是 O(1)，头部插入是 O(n)。
          check: Python 的 list 底层是什么结构？
          right: 动态数组
          wrong: 双向链表
      - id: arrays-on-stack
        weight: 1
        en:
          text: Arrays are always stored on the stack.
          also:
            - Any array sits in stack memory, it's only list nodes that go on the heap.
          fact: Arrays can be stored on the heap as well as the stack.
          why: Contiguity describes the layout, not the region of memory.
          check: Where does a growable array normally keep its elements?
          right: On the heap
          wrong: On the stack
        zh:
          text: 数组总是分配在栈上。
          also:
            - 只要是数组就放在栈内存里，链表节点才放堆上。
          fact: 数组既可以在栈上，也可以在堆上。
          why: 连续说的是内存布局，和位于哪个区域无关。
          check: 动态数组的元素通常存在哪里？
          right: 堆上
          wrong: 栈上
      - id: remove-front
        weight: 2
        point: insert
        en:
          text: Removing a plain array's first element while keeping order takes O(1).
          also:
            - Taking the front item off an ArrayList is constant, same as the back.
          fact: Removing a plain array's first element while keeping order takes O(n).
          why: All the remaining elements shift down by one place.
          check: What does removing index zero from an ArrayList cost?
          right: Linear time
          wrong: Constant time
        zh:
          text: 普通数组删除第一个元素并保持顺序是 O(1)。
          also:
            - ArrayList 删头和删尾一样，都是常数时间。
          fact: 普通数组删除第一个元素并保持顺序是 O(n)。
          why: 剩下的元素都要往前挪一位。
          check: 删除 ArrayList 下标为 0 的元素要多少时间？
          right: 线性时间
          wrong: 常数时间
    stretch:
      en:
        probe: If order does not matter, how can you delete from the middle of an array in constant time?
        text: Move the last element into the gap and shorten the array by one.
        also:
          - Swap with the last element and pop.
        explanation: Shifting is needed only to preserve order.
      zh:
        probe: 如果不在乎顺序，怎样在常数时间里删除数组中间的元素？
        text: 把最后一个元素挪到空位上，再把长度减一。
        also:
          - 和末尾元素 swap，然后 pop。
        explanation: 只有要保持顺序时才需要整体移动。

  - slug: algorithms-big-o
    level: 1
    tags: [complexity, style-big-tech, style-startup]
    en:
      text: One function is O(n) and another is O(n²). What does that tell you about them, and what does it not tell you?
      model_answer: >-
        Big O describes how the cost grows as the input gets larger, as an upper bound. If those bounds are
        tight, ten times the data means about ten times the work for the first function and a hundred times
        for the second. It leaves out constant factors and smaller terms, so it says nothing about actual
        seconds. That means the quadratic function may well be quicker on small inputs, although the linear
        one wins once the input is large enough. So I use it to rule out what will not scale, and measure at
        the sizes I really have.
      hint: Think about what happens when the input becomes ten times larger.
      clarification: I want the practical meaning, not the formal definition. Assume both bounds are tight.
    zh:
      text: 一个函数是 O(n)，另一个是 O(n²)。这能说明什么，又不能说明什么？
      model_answer: >-
        大 O 描述的是输入变大时开销增长的趋势，是一个上界。如果这个界是紧的，数据变成十倍，第一个函数的工作量大约是十倍，第二个是一百倍。它不考虑常数系数和低阶项，所以看不出实际要跑几秒。也就是说，数据少的时候平方级的函数完全可能更快，只是规模足够大以后线性的一定胜出。所以我用它排除撑不住规模的方案，再按实际的数据量去测。
      hint: 想想输入变成十倍时会发生什么。
      clarification: 我想听实际含义，不用背形式化定义。假设两个界都是紧的。
    key_points:
      - id: growth
        weight: 3
        en:
          text: Big O describes how running time grows with the size of the input.
          also:
            - It tells you how well the code scales as the data gets bigger.
            - It is an asymptotic upper bound on cost as a function of n.
          wrong:
            - Big O gives the exact number of seconds a function takes on an input.
            - Big O describes how running time grows with the number of lines of code.
          near:
            - Big O is a common way to talk about algorithms.
          explanation: A growth rate holds on any machine.
          probe: What is this notation actually measuring?
        zh:
          text: 大 O 描述运行时间随输入规模增长的趋势。
          also:
            - 它说的是数据变多以后会慢多少。
            - 它是开销关于 n 的渐近上界。
          wrong:
            - 大 O 给出的是函数在某个输入上具体要跑多少秒。
            - 大 O 描述的是运行时间随代码行数增长的趋势。
          near:
            - 讨论算法时经常会用到大 O。
          explanation: 增长趋势在任何机器上都成立。
          probe: 这个记号衡量的究竟是什么？
      - id: scaling
        weight: 2
        en:
          text: Ten times the input means ten times the work for O(n), but a hundred times for O(n²).
          also:
            - Double the data and one takes twice as long, the other four times.
            - One grows linearly and the other quadratically, so the linear one wins for large n.
          wrong:
            - Ten times the input means ten times the work for O(n) and twenty for O(n²).
            - Ten times the input leaves O(n) unchanged and makes O(n²) ten times slower.
          near:
            - It is worth asking what happens when the input gets bigger.
          explanation: The gap keeps widening as the input grows.
          probe: Both take a second on a thousand items. What do you expect on ten thousand?
        zh:
          text: 输入变成十倍，O(n) 的工作量是十倍，O(n²) 是一百倍。
          also:
            - 数据翻倍，一个耗时变两倍，另一个变四倍。
            - 一个线性增长，一个平方增长，n 很大时线性的更快。
          wrong:
            - 输入变成十倍，O(n) 的工作量是十倍，O(n²) 是二十倍。
            - 输入变成十倍，O(n) 的耗时不变，O(n²) 慢十倍。
          near:
            - 值得想一想输入变大以后会怎样。
          explanation: 输入越大，差距拉得越开。
          probe: 一千条数据时两者都要一秒，一万条时你预计各要多久？
      - id: constants
        weight: 2
        en:
          text: Big O ignores constant factors, so the O(n²) function can be faster on small inputs.
          also:
            - It does not give the real time, and with little data either might win.
            - Constants and lower-order terms are dropped, and they dominate for small n.
          wrong:
            - Big O includes constant factors, so O(2n) is a slower class than O(n).
            - Constants dominate on huge inputs, so that is where the quadratic function ends up winning.
          near:
            - Real performance has other sides to it as well.
          explanation: 1,000n is greater than n² until n reaches a thousand.
          probe: You only ever have ten items. Which function is quicker, and how do you know?
        zh:
          text: 大 O 忽略常数系数，所以输入很小时 O(n²) 可能更快。
          also:
            - 它不代表实际耗时，数据少的时候谁快不一定。
            - 常数项和低阶项被省略了，而 n 小时它们起主要作用。
          wrong:
            - 大 O 会保留常数系数，所以 O(2n) 比 O(n) 高一个量级。
            - 输入特别大时常数起主导作用，所以平方级的最终会反超。
          near:
            - 实际的性能还有别的方面要看。
          explanation: n 不到一千时，1000n 比 n² 还大。
          probe: 如果永远只有十条数据，哪个函数更快？你怎么判断？
    misconceptions:
      - id: always-faster
        point: constants
        en:
          text: An O(n) function is always faster than an O(n²) one.
          also:
            - Lower complexity means less time for any input.
          challenge: One takes 1,000n steps and the other n². Which wins when n is ten?
          correction: The lower order wins only for large enough inputs. Below that, constants decide.
        zh:
          text: O(n) 的函数一定比 O(n²) 的快。
          also:
            - 复杂度低，任何输入下耗时都更少。
          challenge: 一个要 1000n 步，另一个要 n² 步，n 等于十时谁快？
          correction: 低阶只在输入足够大时才占优，在那之前由常数决定。
    traps:
      - id: lower-bound
        weight: 2
        point: growth
        en:
          text: Big O is a lower bound on growth.
          also:
            - The O is a floor, it says the cost grows at least that fast.
          fact: Big O is an upper bound on growth.
          why: Omega gives a lower bound, and Theta a tight one.
          check: What kind of bound does big O state?
          right: An upper bound
          wrong: A lower bound
        zh:
          text: 大 O 表示增长的下界。
          also:
            - 这个 O 是个下限，意思是开销至少涨这么快。
          fact: 大 O 表示增长的上界。
          why: 下界用 Ω，紧确界用 Θ。
          check: 大 O 给出的是哪种界？
          right: 上界
          wrong: 下界
      - id: quadratic-exponential
        weight: 2
        point: scaling
        en:
          text: O(n²) is exponential growth.
          also:
            - With n squared the running time goes up exponentially, it's in the exponential class.
          fact: O(n²) is polynomial growth.
          why: Exponential growth has n in the exponent, as in 2ⁿ.
          check: Which growth class does n² belong to?
          right: Polynomial
          wrong: Exponential
        zh:
          text: O(n²) 是指数级增长。
          also:
            - n 方的耗时是按指数往上涨的，属于指数复杂度。
          fact: O(n²) 是多项式级增长。
          why: 指数级是 n 出现在指数上，比如 2ⁿ。
          check: n² 属于哪一类增长？
          right: 多项式级
          wrong: 指数级
      - id: time-gives-space
        weight: 2
        en:
          text: A function's time complexity also gives its space complexity.
          also:
            - Since it runs in quadratic time, it must be using quadratic memory too.
          fact: A function's time and space complexity are worked out separately.
          why: Bubble sort takes quadratic time with constant extra space.
          check: How much extra memory does a quadratic-time function need?
          right: Possibly just a constant amount
          wrong: At least a quadratic amount
        zh:
          text: 函数的时间复杂度也就是它的空间复杂度。
          also:
            - 既然耗时是平方级，那它占的内存肯定也是平方级。
          fact: 函数的时间复杂度和空间复杂度要分别分析。
          why: 冒泡排序时间是平方级，额外空间却是常数。
          check: 平方级时间的函数需要多少额外内存？
          right: 可能只要常数级
          wrong: 至少也是平方级
      - id: sequential-loops
        weight: 2
        en:
          text: Two consecutive loops over n items take quadratic time.
          also:
            - If I run one pass and then another pass after it, that makes n squared.
          fact: Two consecutive loops over n items take linear time.
          why: Costs in sequence add, while nested costs multiply.
          check: How do the costs of two loops in sequence combine?
          right: They add
          wrong: They multiply
        zh:
          text: 先后两个遍历 n 个元素的循环是平方级。
          also:
            - 先扫一遍，完了再扫一遍，这就是 n 方了。
          fact: 先后两个遍历 n 个元素的循环是线性的。
          why: 顺序执行的开销相加，嵌套才相乘。
          check: 先后执行的两个循环，开销怎么合并？
          right: 相加
          wrong: 相乘
      - id: theta-average
        weight: 1
        point: growth
        en:
          text: Big Theta is the notation for the average case.
          also:
            - Theta just means average case, the way Omega means best case.
          fact: Big Theta is the notation for a tight bound.
          why: It can describe the best, average or worst case alike.
          check: What does Theta notation express?
          right: A tight bound
          wrong: The average case
        zh:
          text: 大 Θ 是表示平均情况的记号。
          also:
            - Theta 的意思就是平均情况，Omega 就是最好情况。
          fact: 大 Θ 是表示紧确界的记号。
          why: 最好、平均、最坏情况都可以用它描述。
          check: Θ 记号表示什么？
          right: 紧确界
          wrong: 平均情况
      - id: same-class-same-speed
        weight: 2
        point: constants
        en:
          text: Two O(n) functions take the same time on the same input.
          also:
            - If both are linear, they'll finish in the same time on that data.
          fact: Two O(n) functions can take very different times on the same input.
          why: The hidden constants may differ a hundredfold.
          check: How do two linear functions compare in actual running time?
          right: They may differ greatly
          wrong: They must be equal
        zh:
          text: 两个 O(n) 的函数在同样的输入上耗时相同。
          also:
            - 只要都是线性的，跑同一份数据花的时间就一样。
          fact: 两个 O(n) 的函数在同样的输入上耗时可能差很多。
          why: 被省略的常数可以相差上百倍。
          check: 两个线性函数的实际耗时是什么关系？
          right: 可能相差很大
          wrong: 必然基本相同
      - id: nlogn-below-linear
        weight: 2
        en:
          text: n log n grows more slowly than n.
          also:
            - Getting it to n log n would be better still, that beats linear.
          fact: n log n grows faster than n.
          why: It lies between linear and quadratic growth.
          check: Where does n log n rank in growth?
          right: Between linear and quadratic
          wrong: Between logarithmic and linear
        zh:
          text: n log n 比 n 增长得慢。
          also:
            - 要是能做到 n log n 就更好了，比线性还快。
          fact: n log n 比 n 增长得快。
          why: 它介于线性和平方级之间。
          check: n log n 的增长速度排在什么位置？
          right: 线性和平方之间
          wrong: 对数和线性之间
    stretch:
      en:
        probe: A single loop over n items checks each time whether the item is in another list of n items. What is its complexity, and how would you improve it?
        text: It is O(n²), since each check scans the list; a hash set makes it O(n).
        also:
          - The lookup is a hidden inner loop, so convert the list to a set.
        explanation: A one-line library call can hide linear work.
      zh:
        probe: 一层循环遍历 n 个元素，每次判断它在不在另一个长度为 n 的列表里。复杂度是多少？怎么优化？
        text: 是 O(n²)，因为每次判断都要扫描列表，换成哈希集合就是 O(n)。
        also:
          - 查找本身是一层隐藏的循环，把 list 转成 set 就行。
        explanation: 一行库函数调用里也可能藏着线性的开销。

  - slug: algorithms-hash-table
    level: 2
    parent: algorithms-array-vs-linked-list
    tags: [data-structures, hashing, style-china-internet, style-big-tech]
    en:
      text: How does a hash table find a key in constant time, and when does that promise break down?
      model_answer: >-
        It runs the key through a hash function and uses the result as an index into an array of buckets, so
        it goes straight to the right place. Different keys can land in the same bucket, which is handled by
        chaining them or probing for another slot, and comparing the actual keys. To keep buckets short, the
        table grows and redistributes its entries when the load factor passes a threshold. So constant time is
        an average. If a poor hash or hostile input sends many keys to one bucket, a lookup degrades to linear
        time, or logarithmic if buckets become trees.
      hint: Start from the one thing an array does quickly.
      clarification: I mean hash tables in general, not one language's implementation.
    zh:
      text: 哈希表是怎么在常数时间里找到一个 key 的？什么情况下做不到？
      model_answer: >-
        它先对 key 算哈希值，再把结果当作桶数组的下标，一步就到对应的位置。不同的 key 可能落进同一个桶，这时用链表串起来或者另找空位，再比较 key 本身。为了让每个桶保持很短，负载因子超过阈值时会扩容，把元素重新分布。所以常数时间只是平均情况。如果哈希函数很差或者输入是恶意构造的，大量 key 挤在一个桶里，查找就退化成线性的，桶转成树的话是对数级。
      hint: 从数组最擅长的那件事想起。
      clarification: 我问的是通用的哈希表，不针对某种语言的实现。
    key_points:
      - id: bucket
        weight: 3
        en:
          text: A hash function turns the key into an index in an array of buckets.
          also:
            - It calculates where the key belongs and goes straight there.
            - The hash code modulo the capacity selects the slot.
          wrong:
            - The hash tells it where to binary-search in a sorted array of all the keys.
            - The table hashes the stored value, rather than the key, to pick the bucket.
          near:
            - A hash function is involved in the lookup.
          explanation: Computing a position replaces searching for it.
          probe: Given a string key, how does the table know where to look?
        zh:
          text: 哈希函数把 key 转换成桶数组的下标。
          also:
            - 直接算出 key 该放在哪，一步到位。
            - 用 hash 值对容量取模定位槽位。
          wrong:
            - 哈希表拿着哈希值，在所有 key 的有序数组里做二分。
            - 哈希表是对 value 而不是 key 做哈希来选桶的。
          near:
            - 查找的过程中会用到哈希函数。
          explanation: 用计算位置代替了查找位置。
          probe: 给一个字符串 key，哈希表怎么知道该去哪里找？
      - id: collisions
        weight: 3
        en:
          text: Collisions are resolved by chaining or by open addressing.
          also:
            - Keys that land in the same spot go in a little list, or take the next free one.
            - Use separate chaining or linear probing, then compare keys for equality.
          wrong:
            - When two different keys collide, the newer simply overwrites the older.
            - Chaining probes for the next free slot, and open addressing hangs a list off each bucket.
          near:
            - Collisions are something a hash table has to think about.
          explanation: There are more possible keys than buckets, so collisions are unavoidable.
          probe: Two different keys are sent to the same place. What happens?
        zh:
          text: 哈希冲突通过链地址法或开放寻址法解决。
          also:
            - 落到同一个位置的就串成链表，或者往后找空位。
            - 用拉链法或线性探测，再比较 key 是否相等。
          wrong:
            - 两个不同的 key 冲突时，新的直接覆盖旧的。
            - 链地址法是往后探测空位，开放寻址法是在桶上挂链表。
          near:
            - 冲突是哈希表需要考虑的问题。
          explanation: 可能的 key 比桶多，冲突无法避免。
          probe: 两个不同的 key 被分到了同一个位置，会怎样？
      - id: resize
        weight: 2
        en:
          text: The table grows and rehashes its entries when the load factor gets too high.
          also:
            - When it fills up, it moves everything into a bigger array.
            - Resizing at a load-factor threshold keeps the chains short.
          wrong:
            - The table grows when the load factor drops below its threshold.
            - On a resize every entry keeps its old index, so nothing is redistributed.
          near:
            - The number of entries changes over a table's life.
          explanation: A bounded number of entries per bucket keeps the average cost constant.
          probe: The table began with sixteen slots and now has a million keys. Why is it still quick?
        zh:
          text: 负载因子过高时，哈希表会扩容并重新散列。
          also:
            - 快满了就换一个更大的数组，把数据搬过去。
            - 超过 load factor 阈值就 resize 和 rehash。
          wrong:
            - 负载因子低于阈值时，哈希表就会扩容。
            - 扩容后每个元素的下标都不变，不需要重新分布。
          near:
            - 哈希表里的元素个数是会变化的。
          explanation: 每个桶的平均元素数有上限，平均开销才是常数。
          probe: 一开始只有十六个槽位，现在存了一百万个 key，为什么还是很快？
      - id: worst-case
        weight: 2
        en:
          text: If many keys collide, a lookup degrades from O(1) on average to O(n).
          also:
            - With a bad hash everything piles into one bucket and you search it all.
            - The worst case is linear, or logarithmic with tree buckets.
          wrong:
            - Even with every key in one chain, a lookup is still O(1).
            - When many keys collide, a single lookup degrades to quadratic time.
          near:
            - Some lookups take longer than others.
          explanation: Constant time assumes that keys spread evenly.
          probe: What is the slowest a single lookup can be, and what causes it?
        zh:
          text: 大量 key 冲突时，查找会从平均 O(1) 退化到 O(n)。
          also:
            - 哈希函数不好，全挤在一个桶里，只能挨个找。
            - 最坏是线性的，桶转成红黑树则是 O(log n)。
          wrong:
            - 就算所有 key 都挂在一条链上，查找仍然是 O(1)。
            - 大量 key 冲突时，单次查找会退化到平方级。
          near:
            - 有些查找会比别的慢一些。
          explanation: 常数时间的前提是 key 分布均匀。
          probe: 一次查找最慢能慢到什么程度？是什么造成的？
    misconceptions:
      - id: unique-hash
        point: collisions
        en:
          text: A good hash function gives every key a unique value, so collisions never happen.
          also:
            - Equal hashes mean equal keys.
          challenge: How many possible strings are there, and how many buckets?
          correction: A general-purpose hash must map some different keys to the same value, so the keys themselves are compared too.
        zh:
          text: 好的哈希函数给每个 key 唯一的值，不会有冲突。
          also:
            - 哈希值相等，key 就相等。
          challenge: 可能的字符串有多少个？桶又有多少个？
          correction: 通用的哈希函数必然会把某些不同的 key 映射到同一个值，所以还要比较 key 本身。
    traps:
      - id: equal-hash-equal-key
        weight: 3
        point: collisions
        en:
          text: A hash table treats keys with equal hashes as the same key.
          also:
            - Once the hash code matches you've found it, no need to compare the key itself.
          fact: A hash table compares the actual keys when their hashes are equal.
          why: Different keys can share a hash value.
          check: What confirms that an entry is the one being looked up?
          right: Equality of the keys
          wrong: Equality of the hashes
        zh:
          text: 哈希表把哈希值相同的 key 当作同一个 key。
          also:
            - hashCode 对上就算找到了，不用再比 key 本身。
          fact: 哈希值相同时，哈希表还要比较 key 本身。
          why: 不同的 key 可能有相同的哈希值。
          check: 靠什么确认某个元素就是要找的那个？
          right: key 本身相等
          wrong: 哈希值相等
      - id: load-factor-definition
        weight: 1
        point: resize
        en:
          text: The load factor is the number of buckets divided by the number of entries.
          also:
            - You get the load factor by taking buckets over items stored.
          fact: The load factor is the number of entries divided by the number of buckets.
          why: It rises as the table fills.
          check: What is the load factor of 12 entries in 16 buckets?
          right: Three quarters
          wrong: Four thirds
        zh:
          text: 负载因子是桶数除以元素个数。
          also:
            - 拿桶的数量比上存了多少个元素，就是负载因子。
          fact: 负载因子是元素个数除以桶数。
          why: 表越满，负载因子越大。
          check: 16 个桶存了 12 个元素，负载因子是多少？
          right: 四分之三
          wrong: 三分之四
      - id: java-default-load
        weight: 1
        point: resize
        en:
          text: Java's HashMap has a default load factor of 0.5.
          also:
            - Out of the box, Java's HashMap doubles once it's half full.
          fact: Java's HashMap has a default load factor of 0.75.
          why: With 16 buckets, the resize threshold is 12 entries.
          check: What is the default load factor of Java's HashMap?
          right: '0.75'
          wrong: '0.5'
        zh:
          text: Java HashMap 默认的负载因子是 0.5。
          also:
            - Java 的 HashMap 默认装到一半就翻倍。
          fact: Java HashMap 默认的负载因子是 0.75。
          why: 16 个桶时，扩容阈值是 12 个元素。
          check: Java HashMap 默认的负载因子是多少？
          right: '0.75'
          wrong: '0.5'
      - id: tree-bucket-constant
        weight: 2
        point: worst-case
        en:
          text: Turning a crowded bucket into a red-black tree restores O(1) lookups.
          also:
            - Java 8 treeifies long chains, so even a packed bucket is constant time again.
          fact: Turning a crowded bucket into a red-black tree gives O(log n) lookups.
          why: The search still has to descend the tree.
          check: What does a lookup cost within a bucket that has become a tree?
          right: Logarithmic time
          wrong: Constant time
        zh:
          text: 把拥挤的桶转成红黑树后，查找恢复到 O(1)。
          also:
            - Java 8 会把长链表树化，桶再挤也又是常数时间了。
          fact: 把拥挤的桶转成红黑树后，查找是 O(log n)。
          why: 查找仍然要沿着树一层层往下走。
          check: 桶转成树以后，在桶内查找要多少时间？
          right: 对数时间
          wrong: 常数时间
      - id: python-chaining
        weight: 1
        point: collisions
        en:
          text: CPython's dict resolves collisions by chaining.
          also:
            - Python's dict, for instance, hangs a linked list off every slot.
          fact: CPython's dict resolves collisions by open addressing.
          why: It probes other slots in the same table.
          check: How does CPython's dict handle a collision?
          right: It probes another slot
          wrong: It extends a linked list
        zh:
          text: CPython 的 dict 用链地址法解决冲突。
          also:
            - 比如 Python 的字典，就是每个槽后面挂一条链表。
          fact: CPython 的 dict 用开放寻址法解决冲突。
          why: 它会在同一张表里探测别的槽位。
          check: CPython 的 dict 遇到冲突怎么处理？
          right: 探测别的槽位
          wrong: 追加到链表上
      - id: resize-constant
        weight: 2
        point: resize
        en:
          text: A full rehash of a hash table takes O(1).
          also:
            - Even the insert that moves everything to a bigger table is constant time by itself.
          fact: A full rehash of a hash table takes O(n).
          why: Inserts are constant only when that cost is amortised.
          check: What does one insert cost when it triggers a full rehash?
          right: Linear time
          wrong: Constant time
        zh:
          text: 哈希表做一次完整的 rehash 是 O(1)。
          also:
            - 就算是把数据全搬到新表的那次插入，单看也是常数时间。
          fact: 哈希表做一次完整的 rehash 是 O(n)。
          why: 插入只是均摊下来才是常数时间。
          check: 触发完整 rehash 的那一次插入要多少时间？
          right: 线性时间
          wrong: 常数时间
      - id: probing-delete
        weight: 2
        point: collisions
        en:
          text: With linear probing, deleting a key only requires emptying its slot.
          also:
            - In a probing table you just null the slot out and later lookups are fine.
          fact: With linear probing, deletion needs a tombstone or moving later entries back.
          why: An empty slot would stop searches for keys stored beyond it.
          check: What can simply emptying a slot do under linear probing?
          right: Make later keys unfindable
          wrong: Only shorten later searches
        zh:
          text: 线性探测删除 key 时，只要把槽位清空即可。
          also:
            - 探测法里删元素直接置空就行，不影响以后的查找。
          fact: 线性探测删除时要留墓碑，或者把后面的元素前移。
          why: 空槽会让查找提前停止，漏掉后面的 key。
          check: 线性探测下直接清空一个槽位会怎样？
          right: 后面的 key 可能查不到
          wrong: 只会让以后的查找更快
    stretch:
      en:
        probe: With open addressing, why can you not delete an entry by simply emptying its slot?
        text: An empty slot ends the probe sequence and hides later keys, so you leave a tombstone.
        also:
          - Mark it as deleted, or shift later entries back, so searches carry on past it.
        explanation: A lookup takes an empty slot as proof that the key is absent.
      zh:
        probe: 使用开放寻址时，为什么删除元素不能直接把槽位清空？
        text: 空槽会中断探测序列，后面的 key 就找不到了，所以要留墓碑标记。
        also:
          - 要标记为已删除或把后面的元素前移，让查找能继续往后走。
        explanation: 查找遇到空槽就会认定 key 不存在。

  - slug: algorithms-dynamic-array
    level: 2
    parent: algorithms-big-o
    tags: [data-structures, complexity, style-big-tech]
    en:
      text: Appending to a growable array is said to take constant time, yet sometimes it has to copy every element. How can both be true?
      model_answer: >-
        It is constant when averaged over a run of appends, which is what amortised means. The array keeps
        spare capacity, so most appends just write into the next free slot. When it is full, it allocates a
        block larger by a constant factor, say double, and copies everything across. Because the sizes grow
        geometrically, the copies add up to one plus two plus four and so on, less than 2n for n appends, so
        each append pays a constant share. An individual append can still take linear time, so if I know the
        size, I reserve it up front.
      hint: Add up the work for a thousand appends rather than looking at one.
      clarification: Think of a vector, an ArrayList, a slice or a Python list. The exact policy does not matter.
    zh:
      text: 都说往动态数组末尾追加元素是常数时间，可它有时要复制全部元素。这两种说法为什么不矛盾？
      model_answer: >-
        因为常数时间指的是一连串追加平均下来的结果，也就是均摊。数组会预留空位，大多数追加只是写进下一个空位。满了以后按固定倍数申请更大的空间，比如两倍，再把元素搬过去。容量是等比增长的，复制次数加起来是一加二加四这样的和，n 次追加总共不到 2n，摊到每次就是常数。不过某一次追加仍可能是线性时间，所以知道大小的话我会提前预留容量。
      hint: 别只看一次，把一千次追加的工作量加起来。
      clarification: 可以想 vector、ArrayList、slice 或 Python 的 list，具体策略不重要。
    key_points:
      - id: spare
        weight: 2
        en:
          text: The array keeps spare capacity, so most appends just write to a free slot.
          also:
            - There is usually room left at the end, so nothing moves.
            - While length is below capacity, an append is O(1).
          wrong:
            - The array is kept exactly full, and each append links a new node on the end.
            - Spare capacity sits at the front, so most appends shift the elements left by one.
          near:
            - Not all appends do the same amount of work.
          explanation: Capacity and length are tracked separately.
          probe: What does a typical append have to do?
        zh:
          text: 数组预留了空闲容量，大多数追加只需写入空位。
          also:
            - 末尾通常还有地方，不用搬任何东西。
            - length 小于 capacity 时，append 是 O(1)。
          wrong:
            - 数组始终是刚好装满的，每次追加就在末尾链一个新节点。
            - 空闲容量留在最前面，大多数追加要把元素整体左移一位。
          near:
            - 每次追加做的事情并不都一样。
          explanation: 容量和长度是分开记录的。
          probe: 一次普通的追加需要做什么？
      - id: geometric
        weight: 3
        en:
          text: When full, the array grows by a constant factor, such as doubling, and copies its elements.
          also:
            - It moves to a block twice the size, so moves get rarer and rarer.
            - Capacity grows geometrically, by 1.5 or 2 times.
          wrong:
            - When full, it doubles by chaining on a second block, leaving the old elements uncopied.
            - When full, the standard dynamic array squares its capacity and copies everything over.
          near:
            - At some point the array runs out of room.
          explanation: Each resize buys room in proportion to what it cost.
          probe: When the space runs out, how much more should it ask for?
        zh:
          text: 数组满了就按固定倍数扩容，比如翻倍，并复制元素。
          also:
            - 换一块两倍大的空间，所以搬家越来越少。
            - 容量按 1.5 倍或 2 倍等比增长。
          wrong:
            - 满了就在后面再链一块来翻倍，旧元素不用复制。
            - 标准的动态数组满了以后，容量会变成原来的平方再复制。
          near:
            - 数组总有装不下的时候。
          explanation: 每次扩容换来的空间和它的成本成正比。
          probe: 空间用完时，应该再申请多少？
      - id: amortised
        weight: 3
        en:
          text: The total copying over n appends is O(n), so each append is amortised O(1).
          also:
            - The rare expensive step is spread over all the cheap ones.
            - The copies form a geometric series below 2n, giving constant amortised cost.
          wrong:
            - Total copying over n appends is n log n, so each append averages log n.
            - Total copying over n appends is O(n²), which averages out to O(1) each.
          near:
            - It helps to look at more than one append.
          explanation: The bound holds for any sequence of appends, with no luck involved.
          probe: Starting from empty, how much work do a million appends take altogether?
        zh:
          text: n 次追加的复制总量是 O(n)，所以每次均摊是 O(1)。
          also:
            - 偶尔一次贵的操作，被大量便宜的操作摊平了。
            - 复制次数是等比数列，总和小于 2n，摊还下来是常数。
          wrong:
            - n 次追加总共要复制 n log n 次，所以均摊是 log n。
            - n 次追加总共复制 O(n²)，平均下来每次就是 O(1)。
          near:
            - 分析时不妨多看几次追加。
          explanation: 这个界对任何追加序列都成立，不靠运气。
          probe: 从空数组开始追加一百万次，总共要做多少工作？
    misconceptions:
      - id: fixed-step
        point: geometric
        en:
          text: Growing by a fixed number of slots each time also gives constant-time appends.
          also:
            - Adding ten more slots whenever it is full is just as good.
          challenge: With ten slots added each time, how many resizes do a million appends need, and how big is each?
          correction: A fixed step makes the total copying O(n²). The growth must be proportional to the size.
        zh:
          text: 每次扩容固定的个数，追加同样是常数时间。
          also:
            - 满了就加十个位置，效果一样。
          challenge: 每次加十个，追加一百万次要扩容多少次？每次复制多少？
          correction: 固定步长会让复制总量变成 O(n²)，增量必须和当前大小成比例。
    traps:
      - id: amortised-is-probability
        weight: 2
        point: amortised
        en:
          text: Amortised O(1) is an expectation that depends on random inputs.
          also:
            - It's a probability thing, an unlucky run of appends could still add up to quadratic.
          fact: Amortised O(1) is a guarantee over any sequence of appends.
          why: The total is bounded without any assumption about probability.
          check: Which sequences of appends does the amortised bound cover?
          right: Every possible sequence
          wrong: Typical random sequences
        zh:
          text: 均摊 O(1) 是依赖随机输入的期望值。
          also:
            - 这是个概率问题，运气差的话一串追加加起来还是平方级。
          fact: 均摊 O(1) 是对任意追加序列的保证。
          why: 总开销的上界不需要任何概率假设。
          check: 均摊上界对哪些追加序列成立？
          right: 所有可能的序列
          wrong: 典型的随机序列
      - id: single-append-constant
        weight: 3
        point: amortised
        en:
          text: Amortised O(1) means that every individual append takes constant time.
          also:
            - Thanks to amortising, no one push is ever slow, so there are no latency spikes.
          fact: Amortised O(1) allows an individual append to take linear time.
          why: The append that triggers growth pays for the whole copy at once.
          check: What is the worst case for one append?
          right: Linear time
          wrong: Constant time
        zh:
          text: 均摊 O(1) 表示每一次追加都是常数时间。
          also:
            - 有了均摊，哪一次 push 都不会慢，不会有延迟毛刺。
          fact: 均摊 O(1) 允许某一次追加花线性时间。
          why: 触发扩容的那一次要承担全部的复制。
          check: 单次追加最坏要多少时间？
          right: 线性时间
          wrong: 常数时间
      - id: arraylist-doubles
        weight: 1
        point: geometric
        en:
          text: Java's ArrayList doubles its capacity when full.
          also:
            - ArrayList, say, goes from ten slots to twenty to forty.
          fact: Java's ArrayList grows by about half when full.
          why: OpenJDK takes the capacity from 10 to 15 to 22.
          check: By what factor does OpenJDK's ArrayList grow?
          right: About 1.5 times
          wrong: About 2 times
        zh:
          text: Java 的 ArrayList 满了以后容量翻倍。
          also:
            - 比如 ArrayList，就是从 10 到 20 再到 40。
          fact: Java 的 ArrayList 满了以后扩到约 1.5 倍。
          why: OpenJDK 里容量是从 10 到 15 再到 22。
          check: OpenJDK 的 ArrayList 按多少倍扩容？
          right: 约 1.5 倍
          wrong: 约 2 倍
      - id: must-be-two
        weight: 2
        point: geometric
        en:
          text: Amortised O(1) appends need a growth factor of at least two.
          also:
            - You have to at least double, with one and a half the constant bound breaks.
          fact: Any fixed growth factor above one gives amortised O(1) appends.
          why: The copies still form a geometric series.
          check: What is the amortised append cost with a growth factor of 1.5?
          right: Constant
          wrong: Logarithmic
        zh:
          text: 扩容倍数至少是 2，追加才是均摊 O(1)。
          also:
            - 起码得翻倍，只扩一点五倍的话常数时间就不成立了。
          fact: 任何大于 1 的固定扩容倍数都能做到均摊 O(1)。
          why: 复制量仍然是等比数列。
          check: 按 1.5 倍扩容时，追加的均摊开销是多少？
          right: 常数级
          wrong: 对数级
      - id: resize-count
        weight: 2
        point: geometric
        en:
          text: With doubling, n appends cause about n/2 resizes.
          also:
            - Because it doubles, roughly every second push ends up reallocating.
          fact: With doubling, n appends cause about log₂ n resizes.
          why: The gap between resizes doubles each time.
          check: Roughly how many doublings do a million appends cause?
          right: About twenty
          wrong: About half a million
        zh:
          text: 翻倍扩容时，n 次追加大约扩容 n/2 次。
          also:
            - 因为是翻倍，差不多每两次 push 就要重新分配一次。
          fact: 翻倍扩容时，n 次追加大约扩容 log₂ n 次。
          why: 两次扩容之间的间隔每次都会翻倍。
          check: 追加一百万次大约要翻倍多少次？
          right: 约二十次
          wrong: 约五十万次
      - id: pointers-survive
        weight: 2
        en:
          text: Pointers into a C++ vector stay valid after it reallocates.
          also:
            - Growth is invisible, any iterator you held into the vector still works afterwards.
          fact: Pointers into a C++ vector become invalid when it reallocates.
          why: The elements move and the old block is freed.
          check: What happens to a vector's iterators when it reallocates?
          right: They become invalid
          wrong: They follow the elements
        zh:
          text: C++ vector 重新分配后，指向元素的指针仍然有效。
          also:
            - 扩容是透明的，之前拿到的 vector 迭代器照样能用。
          fact: C++ vector 重新分配后，指向元素的指针会失效。
          why: 元素被搬走，旧的内存块被释放了。
          check: vector 重新分配内存后，原来的迭代器会怎样？
          right: 全部失效
          wrong: 跟着元素迁移
      - id: reserve-changes-size
        weight: 1
        point: spare
        en:
          text: Calling reserve on a C++ vector increases its size.
          also:
            - After reserve of a thousand, the vector holds a thousand elements ready to index.
          fact: Calling reserve on a C++ vector increases only its capacity.
          why: It allocates room; resize is what creates elements.
          check: What is an empty vector's size after reserve(1000)?
          right: Zero
          wrong: One thousand
        zh:
          text: 对 C++ vector 调用 reserve 会增大它的 size。
          also:
            - reserve 一千之后，里面就有一千个元素，可以直接按下标用。
          fact: 对 C++ vector 调用 reserve 只会增大 capacity。
          why: 它只分配空间，创建元素的是 resize。
          check: 空 vector 调用 reserve(1000) 后 size 是多少？
          right: 零
          wrong: 一千
    stretch:
      en:
        probe: If the array doubles when full, why is halving it as soon as it is half empty a bad idea?
        text: Alternating appends and removals at the boundary would resize every time, so shrink at a quarter full.
        also:
          - It thrashes between growing and shrinking; leave a gap between the thresholds.
        explanation: Each resize must be followed by many cheap operations to pay for it.
      zh:
        probe: 如果满了就翻倍，为什么一空出一半就缩容一半不是好主意？
        text: 在临界点反复增删会每次都触发扩缩容，应该到四分之一时再缩。
        also:
          - 会出现复杂度震荡，两个阈值之间要留出间隔。
        explanation: 每次调整容量之后，都要有足够多的便宜操作来分摊。

  - slug: algorithms-binary-search
    level: 2
    parent: algorithms-big-o
    tags: [searching, style-big-tech, style-china-internet]
    en:
      text: Explain how binary search works and what it needs. How would you adapt it to find the first occurrence of a value that appears many times?
      model_answer: >-
        It needs sorted data that you can index directly. You compare the target with the middle element and
        throw away the half that cannot contain it, then repeat. Since the range halves each time, it takes
        logarithmic time, about twenty steps for a million items. To find the first occurrence, I do not stop
        at a match: I keep that position as a candidate and carry on in the left half. When the range is
        empty, the last candidate is the answer. I take care that every step shrinks the range, or the loop
        never ends.
      hint: Think about what one comparison lets you rule out.
      clarification: Describe it in words, for an array in memory. No code is needed.
    zh:
      text: 说说二分查找的原理和前提。如果目标值出现了很多次，要找第一次出现的位置，你会怎么改？
      model_answer: >-
        前提是数据有序，而且能按下标直接访问。每次拿目标和中间的元素比较，扔掉不可能包含它的那一半，再重复。范围每次减半，所以是对数时间，一百万个元素大约二十步。要找第一次出现的位置，遇到相等时不能停，先把这个位置记下来，再继续查左半边。范围为空时，最后记下的就是答案。还要保证每一步范围都在缩小，否则会死循环。
      hint: 想想一次比较能帮你排除什么。
      clarification: 针对内存里的数组，口头描述就行，不用写代码。
    key_points:
      - id: sorted
        weight: 2
        en:
          text: Binary search needs sorted data with random access.
          also:
            - The array has to be in order first.
            - It requires a monotonic, indexable sequence.
          wrong:
            - Binary search works on an unsorted array, provided you can index it.
            - Binary search requires the data to be arranged as a binary heap.
          near:
            - Binary search makes some assumptions about its input.
          explanation: Order is what lets one comparison speak for half the elements.
          probe: Would it work on any collection I handed you? What has to be true?
        zh:
          text: 二分查找要求数据有序，并且支持随机访问。
          also:
            - 数组得先排好序。
            - 序列要有单调性，还要能按下标取值。
          wrong:
            - 只要能按下标访问，无序数组也能二分查找。
            - 二分查找要求数据先组织成二叉堆。
          near:
            - 二分查找对输入是有一些要求的。
          explanation: 有序才能让一次比较代表一半的元素。
          probe: 随便给你一个集合都能用吗？它要满足什么？
      - id: halve
        weight: 3
        en:
          text: Compare with the middle element and discard the half that cannot hold the target.
          also:
            - Look in the middle, then go left or right.
            - Move low or high past mid according to the comparison.
          wrong:
            - In ascending data, if the middle is below the target, discard the right half.
            - Compare with the middle, then recurse into both halves and combine the results.
          near:
            - The range being searched changes as you go.
          explanation: The target, if present, always stays within the remaining range.
          probe: What happens in a single step of the search?
        zh:
          text: 和中间元素比较，排除不可能包含目标的那一半。
          also:
            - 先看中间，再决定往左还是往右。
            - 根据和 mid 的比较结果移动 left 或 right。
          wrong:
            - 升序数据里，中间值比目标小，就排除右半边。
            - 和中间元素比较后，左右两半都递归查找，再合并结果。
          near:
            - 查找的范围会不断变化。
          explanation: 目标如果存在，就始终在剩下的范围里。
          probe: 查找的每一步具体做什么？
      - id: logarithmic
        weight: 2
        en:
          text: Binary search takes O(log n) time.
          also:
            - A million items need only about twenty comparisons.
            - The cost is logarithmic, as the range halves each step.
          wrong:
            - One binary search on sorted data takes n log n steps.
            - Binary search looks at half the elements, so it takes about n/2 steps.
          near:
            - Binary search is known for being efficient.
          explanation: Doubling the data adds just one step.
          probe: Roughly how many steps does a million-element array need, and why?
        zh:
          text: 二分查找的时间复杂度是 O(log n)。
          also:
            - 一百万个元素只要比较二十次左右。
            - 每次范围减半，所以是对数级。
          wrong:
            - 在有序数据上做一次二分查找要 n log n 步。
            - 二分查找只看一半的元素，所以大约是 n/2 步。
          near:
            - 二分查找的效率是出了名的高。
          explanation: 数据翻倍只多一步。
          probe: 一百万个元素的数组大约要查几步？为什么？
      - id: leftmost
        weight: 3
        en:
          text: On a match, keep searching the left half to find the first occurrence.
          also:
            - Do not stop when you find it; note it and look further left.
            - 'Use a lower bound: when mid is at least the target, move the right edge.'
          wrong:
            - On a match, keep searching the right half to find the first occurrence.
            - Just return at the first match, since ordinary binary search hits the leftmost copy first.
          near:
            - Repeated values need a little extra thought.
          explanation: A match shows only that the first occurrence is here or earlier.
          probe: You land on the value somewhere in a long run of equal ones. What do you do next?
        zh:
          text: 遇到相等时继续查左半边，才能找到第一次出现的位置。
          also:
            - 找到了也别停，记下来再往左二分。
            - 用 lower_bound 的写法，mid 大于等于目标就收缩右边界。
          wrong:
            - 遇到相等时继续查右半边，就能找到第一次出现的位置。
            - 一相等就返回即可，普通二分最先命中的就是最左边那个。
          near:
            - 有重复值时需要多考虑一下。
          explanation: 相等只说明第一次出现在这里或者更靠前。
          probe: 你正好落在一长串相同值的中间，下一步怎么做？
    misconceptions:
      - id: walk-left
        point: leftmost
        en:
          text: Find any match and step left one at a time; that is still O(log n).
          also:
            - After a hit, a linear scan backwards costs nothing extra.
          challenge: How many steps is that if all million elements are equal?
          correction: The scan is O(n) in the worst case. Continuing to halve keeps it logarithmic.
        zh:
          text: 先随便找到一个再逐个往左挪，复杂度仍是 O(log n)。
          also:
            - 命中以后往前线性扫描，不会增加复杂度。
          challenge: 如果一百万个元素全都相等，要挪多少步？
          correction: 线性扫描最坏是 O(n)，继续二分才能保持对数级。
    traps:
      - id: linked-list-log
        weight: 2
        point: sorted
        en:
          text: Binary search on a sorted linked list takes O(log n) time.
          also:
            - A plain linked list does just as well, if it's sorted you still get log time.
          fact: Binary search on a sorted linked list takes at least linear time.
          why: Reaching each middle node means walking the links.
          check: How long does binary search take on an ordinary sorted linked list?
          right: Linear time
          wrong: Logarithmic time
        zh:
          text: 在有序链表上二分查找的时间是 O(log n)。
          also:
            - 换成普通链表也一样，只要有序就还是对数时间。
          fact: 在有序链表上二分查找至少要线性时间。
          why: 每次找中间节点都得顺着指针走过去。
          check: 在普通的有序链表上做二分要多少时间？
          right: 线性时间
          wrong: 对数时间
      - id: million-steps
        weight: 1
        point: logarithmic
        en:
          text: Binary search over a million items needs about a thousand comparisons.
          also:
            - With a million entries you're done in roughly a thousand probes.
          fact: Binary search over a million items needs about twenty comparisons.
          why: Two to the twentieth is just over a million.
          check: About how many steps does searching a million items take?
          right: Twenty
          wrong: A thousand
        zh:
          text: 在一百万个元素里二分查找大约要比较一千次。
          also:
            - 一百万条数据，查个一千次左右就出来了。
          fact: 在一百万个元素里二分查找大约要比较二十次。
          why: 2 的 20 次方刚好超过一百万。
          check: 在一百万个元素里二分大约要几步？
          right: 二十步
          wrong: 一千步
      - id: midpoint-overflow
        weight: 1
        point: halve
        en:
          text: With 32-bit integers, (low + high) / 2 is safe from overflow.
          also:
            - Adding the two int bounds and halving can't overflow, as the midpoint lies between them.
          fact: With 32-bit integers, low + high can overflow before the division.
          why: Writing low + (high - low) / 2 avoids the large sum.
          check: Which midpoint formula is safe for large 32-bit indices?
          right: Low plus half the gap
          wrong: Half the sum of both
        zh:
          text: 用 32 位整数时，(low + high) / 2 不会溢出。
          also:
            - 两个 int 边界加起来除以二不可能溢出，中点反正在它们之间。
          fact: 用 32 位整数时，low + high 可能在除法之前就溢出。
          why: 写成 low + (high - low) / 2 可以避开这个大的和。
          check: 32 位下标很大时，哪种求中点的写法是安全的？
          right: 左端加上差的一半
          wrong: 两端相加再除以二
      - id: upper-bound-first
        weight: 2
        point: leftmost
        en:
          text: upper_bound returns the first occurrence of the target.
          also:
            - For the leftmost copy I'd just call upper_bound, or bisect_right in Python.
          fact: lower_bound returns the first occurrence of a target that is present.
          why: upper_bound returns the position just after the last copy.
          check: Which function finds the first copy of a repeated value?
          right: lower_bound
          wrong: upper_bound
        zh:
          text: upper_bound 返回目标值第一次出现的位置。
          also:
            - 要找最左边那个，直接调 upper_bound，Python 里就是 bisect_right。
          fact: 目标存在时，lower_bound 返回它第一次出现的位置。
          why: upper_bound 返回的是最后一个目标值之后的位置。
          check: 哪个函数能找到重复值的第一个？
          right: lower_bound
          wrong: upper_bound
      - id: low-equals-mid
        weight: 2
        point: halve
        en:
          text: With a rounded-down midpoint, setting low = mid always shrinks the range.
          also:
            - Mid rounds down and I move low onto mid, so the loop is bound to finish.
          fact: With a rounded-down midpoint, setting low = mid can loop for ever.
          why: When high is low plus one, mid equals low and nothing changes.
          check: When high is low plus one and mid rounds down, what does low = mid do?
          right: Leaves the range unchanged
          wrong: Narrows it by one
        zh:
          text: 中点向下取整时，令 low = mid 总能缩小区间。
          also:
            - mid 向下取整，再把 low 挪到 mid 上，循环肯定能结束。
          fact: 中点向下取整时，令 low = mid 可能死循环。
          why: high 比 low 大一时，mid 等于 low，区间不再变化。
          check: high 比 low 大一且中点向下取整时，low = mid 有什么效果？
          right: 区间保持不变
          wrong: 区间缩小一格
      - id: sort-for-one-search
        weight: 2
        point: sorted
        en:
          text: Sorting first makes a single search asymptotically faster than a linear scan.
          also:
            - Even for one lookup in unsorted data, sort plus binary search beats scanning.
          fact: For a single search, a linear scan is asymptotically faster than sorting first.
          why: A comparison sort costs O(n log n) and pays off only over many searches.
          check: What is cheapest for one lookup in unsorted data?
          right: Scanning it once
          wrong: Sorting, then bisecting
        zh:
          text: 只查一次时，先排序再二分的复杂度比线性扫描低。
          also:
            - 无序数据哪怕只查一回，排个序再二分也比挨个找快。
          fact: 只查一次时，线性扫描的复杂度比先排序再二分低。
          why: 比较排序要 O(n log n)，查很多次才划算。
          check: 在无序数据里只查一次，怎么做开销最小？
          right: 直接扫描一遍
          wrong: 先排序再二分
      - id: lower-bound-absent
        weight: 1
        point: leftmost
        en:
          text: The standard library's lower-bound search returns -1 when the target is absent.
          also:
            - bisect_left gives minus one if it's missing, so there's nothing more to check.
          fact: The standard library's lower-bound search returns the insertion point when the target is absent.
          why: You must check that the position really holds the target.
          check: What does bisect_left return for a missing value?
          right: Its insertion point
          wrong: Minus one
        zh:
          text: 目标不存在时，标准库的 lower_bound 返回 -1。
          also:
            - 找不到的话 bisect_left 会给负一，不用再额外判断。
          fact: 目标不存在时，标准库的 lower_bound 返回应插入的位置。
          why: 所以还要检查那个位置上是不是目标值。
          check: 值不存在时 bisect_left 返回什么？
          right: 插入位置
          wrong: 负一
    stretch:
      en:
        probe: With no array at all, how could the same idea find the fewest servers that pass a load test?
        text: 'Binary-search the answer, since passing is monotonic: if one number works, every larger one does.'
        also:
          - Bisect the range of possible values with a yes-or-no feasibility check.
        explanation: The method needs only a condition that flips once across the range.
      zh:
        probe: 如果根本没有数组，怎么用同样的思路找出能通过压测的最少服务器数量？
        text: 对答案做二分，因为结果是单调的：某个数量可行，更多的也可行。
        also:
          - 二分答案，每次用 check 判断是否可行。
        explanation: 这个方法只要求条件在整个范围内只翻转一次。

  - slug: algorithms-bfs-vs-dfs
    level: 2
    tags: [graphs, style-big-tech, style-china-internet]
    en:
      text: How do breadth-first and depth-first search differ, and which would you use to find the fewest introductions between two people in a social network?
      model_answer: >-
        Breadth-first search uses a queue and spreads out in rings: all my friends, then all of theirs.
        Depth-first search uses a stack or recursion and follows one path to its end before backing up. For
        the fewest introductions I would go breadth-first, because every link counts the same, so the first
        time it reaches someone is by a shortest route. Either way I mark people as visited, since friendships
        form cycles. With that, both handle each vertex and edge a constant number of times, so they take O(V
        + E).
      hint: Think about the order in which each one meets people.
      clarification: Treat it as an unweighted graph, held in memory as adjacency lists.
    zh:
      text: 广度优先搜索和深度优先搜索有什么区别？要在社交网络里找两个人之间最少经过几层介绍，你会用哪一个？
      model_answer: >-
        广度优先用队列，一圈一圈往外扩，先看我所有的朋友，再看朋友的朋友。深度优先用栈或递归，沿着一条路走到头再退回来。找最少的介绍层数我会用广度优先，因为在无权图里，BFS 第一次到达某个人时走的就是最短路径。不管用哪种都要标记访问过的人，因为朋友关系里有环。这样每个点和每条边都只处理常数次，两者都是 O(V + E)。
      hint: 想想两种方法分别按什么顺序遇到这些人。
      clarification: 把它当作无权图，用邻接表存在内存里。
    key_points:
      - id: breadth
        weight: 2
        en:
          text: Breadth-first search uses a queue to explore level by level.
          also:
            - It visits all the nearest nodes before going further out.
            - BFS expands the frontier in FIFO order.
          wrong:
            - Breadth-first search pops the newest node off a stack to go level by level.
            - Breadth-first search uses a queue to finish one whole branch before the next.
          near:
            - Breadth-first search visits nodes in a particular order.
          explanation: A queue keeps nodes in order of their distance from the start.
          probe: In what order does breadth-first search visit nodes, and what keeps that order?
        zh:
          text: 广度优先搜索用队列逐层遍历。
          also:
            - 先把近的都看完，再往外扩一圈。
            - BFS 按先进先出的顺序一层层扩展。
          wrong:
            - 广度优先搜索用栈，每次弹出最新的节点来逐层遍历。
            - 广度优先搜索用队列，把一条分支走完再走下一条。
          near:
            - 广度优先搜索有它自己的访问顺序。
          explanation: 队列让节点按离起点的距离排列。
          probe: 广度优先按什么顺序访问节点？靠什么维持这个顺序？
      - id: depth
        weight: 2
        en:
          text: Depth-first search uses a stack or recursion to follow one path before backtracking.
          also:
            - It goes as far as it can, then backs up and tries another way.
            - DFS recurses down a branch and backtracks.
          wrong:
            - Depth-first search uses a first-in, first-out queue to follow one path down.
            - Depth-first search recurses through all the nearest nodes before going any deeper.
          near:
            - Depth-first search is another way to traverse a graph.
          explanation: A stack always resumes from the most recent fork.
          probe: In what order does depth-first search visit nodes, and what keeps that order?
        zh:
          text: 深度优先搜索用栈或递归，沿一条路走到底再回溯。
          also:
            - 一条路走到黑，走不通再退回来换一条。
            - DFS 递归深入一个分支，然后回溯。
          wrong:
            - 深度优先搜索用先进先出的队列，沿一条路走到底。
            - 深度优先搜索用递归，先把最近的一层全访问完再往深处走。
          near:
            - 深度优先搜索是另一种遍历图的方法。
          explanation: 栈总是从最近的岔路口继续。
          probe: 深度优先按什么顺序访问节点？靠什么维持这个顺序？
      - id: shortest
        weight: 3
        en:
          text: Breadth-first search finds the shortest path in an unweighted graph.
          also:
            - Go breadth-first, because the first time you reach the person is the closest way.
            - BFS gives the minimum number of hops.
          wrong:
            - Breadth-first search finds some path, but in an unweighted graph it may not be shortest.
            - Neither search can find the fewest hops; only Dijkstra can do that.
          near:
            - The choice of search affects which path you find.
          explanation: Everyone at distance k is found before anyone at distance k + 1.
          probe: Which of them can stop as soon as it meets the other person, and why?
        zh:
          text: 广度优先搜索能找到无权图的最短路径。
          also:
            - 用广搜，第一次碰到那个人时就是最近的。
            - BFS 得到的跳数最少。
          wrong:
            - 广度优先能找到路径，但在无权图里不保证最短。
            - 这两种搜索都求不了最少跳数，只有 Dijkstra 才行。
          near:
            - 用哪种搜索会影响找到的路径。
          explanation: 距离为 k 的人都会先于距离为 k + 1 的人被找到。
          probe: 哪一种一碰到对方就可以停下？为什么？
      - id: visited
        weight: 1
        en:
          text: Mark visited nodes so that cycles do not cause repeated work.
          also:
            - Remember who you have already seen.
            - A visited set keeps the traversal at O(V + E).
          wrong:
            - Only depth-first search needs a visited set, since a queue never meets a node twice.
            - Skipping the node you just came from is enough to handle any cycle.
          near:
            - Social networks have lots of overlapping connections.
          explanation: Without it, a cycle is followed for ever.
          probe: Three people are all friends with one another. What keeps your search from going round and round?
        zh:
          text: 标记访问过的节点，避免因为环而重复遍历。
          also:
            - 记住哪些人已经看过了。
            - 用 visited 集合把遍历控制在 O(V + E)。
          wrong:
            - 只有深度优先需要 visited，用队列不会重复遇到同一个节点。
            - 只要不走回上一个节点，任何环都不会造成重复。
          near:
            - 社交网络里的关系有很多交叉。
          explanation: 不做标记就会沿着环一直转。
          probe: 三个人互为好友，怎么防止搜索在他们之间绕圈？
    misconceptions:
      - id: dfs-shortest
        point: shortest
        en:
          text: The first path that depth-first search finds is the shortest.
          also:
            - DFS gets to the target by the fewest hops.
          challenge: What if the target is your direct friend, but you explore another friend first?
          correction: Depth-first search finds some path, which may be far longer than the shortest.
        zh:
          text: 深度优先搜索找到的第一条路径就是最短的。
          also:
            - DFS 到达目标时经过的跳数最少。
          challenge: 如果目标就是你的直接好友，而你先搜了另一个朋友呢？
          correction: 深度优先只是找到某一条路径，它可能比最短的长得多。
    traps:
      - id: bfs-weighted
        weight: 2
        point: shortest
        en:
          text: Plain breadth-first search finds the cheapest path when edges have different weights.
          also:
            - If links had different costs, the same BFS would still give the cheapest route.
          fact: Plain breadth-first search finds the path with the fewest edges, ignoring weights.
          why: Unequal non-negative weights call for Dijkstra's algorithm.
          check: What does plain BFS minimise in a weighted graph?
          right: The number of edges
          wrong: The total weight
        zh:
          text: 边权不同时，普通的广度优先搜索也能找到代价最小的路径。
          also:
            - 就算每条关系的成本不一样，原样跑 BFS 还是最优的。
          fact: 普通的广度优先搜索只找边数最少的路径，不看权重。
          why: 非负且不相等的边权要用 Dijkstra。
          check: 在带权图里，普通 BFS 最小化的是什么？
          right: 经过的边数
          wrong: 权重的总和
      - id: v-times-e
        weight: 2
        en:
          text: Breadth-first search on adjacency lists needs V × E steps.
          also:
            - The running time is the people multiplied by the total friendships.
          fact: Breadth-first search on adjacency lists needs about V + E steps.
          why: Each vertex and edge is handled a constant number of times.
          check: How does BFS time depend on vertices and edges?
          right: On their sum
          wrong: On their product
        zh:
          text: 邻接表上的广度优先搜索需要 V × E 步。
          also:
            - 耗时就是总人数乘以总的好友关系数。
          fact: 邻接表上的广度优先搜索大约需要 V + E 步。
          why: 每个顶点和每条边都只处理常数次。
          check: BFS 的耗时与点数、边数是什么关系？
          right: 正比于两者之和
          wrong: 正比于两者之积
      - id: bfs-memory-depth
        weight: 2
        point: breadth
        en:
          text: The size of the BFS queue is bounded by the search depth.
          also:
            - BFS is light on memory, it only holds the current path, unlike DFS.
          fact: The size of the BFS queue follows the width of the frontier.
          why: In a social network, one level can hold millions of people.
          check: What determines how large the BFS queue gets?
          right: The widest level
          wrong: The longest path
        zh:
          text: BFS 队列的大小不会超过搜索的深度。
          also:
            - BFS 很省内存，只用存当前这条路径，不像 DFS。
          fact: BFS 队列的大小取决于当前这一层的宽度。
          why: 社交网络里一层就可能有上百万人。
          check: BFS 的队列能有多大，由什么决定？
          right: 最宽的一层
          wrong: 最长的路径
      - id: recursion-free
        weight: 2
        point: depth
        en:
          text: Recursive depth-first search uses only constant stack space.
          also:
            - Written recursively, DFS has no stack cost, however deep the path goes.
          fact: Recursive depth-first search uses stack space proportional to its depth.
          why: A long path can overflow the call stack.
          check: How much call stack does recursive DFS use?
          right: One frame per level
          wrong: A fixed few frames
        zh:
          text: 递归的深度优先搜索只占常数的栈空间。
          also:
            - DFS 写成递归就没有栈的开销了，路径再深也没事。
          fact: 递归的深度优先搜索占的栈空间与深度成正比。
          why: 路径太长可能导致栈溢出。
          check: 递归的 DFS 要用多少调用栈？
          right: 每深一层多一帧
          wrong: 固定的几帧
      - id: mark-on-dequeue
        weight: 1
        point: visited
        en:
          text: Marking nodes when dequeued keeps duplicates out of the BFS queue.
          also:
            - I flag people as I pop them, so nobody can get queued twice.
          fact: Marking nodes when enqueued keeps duplicates out of the BFS queue.
          why: Otherwise several neighbours can add a node before it is popped.
          check: When must a node be marked so that it is queued only once?
          right: As it is enqueued
          wrong: As it is dequeued
        zh:
          text: 出队时标记节点，可以保证 BFS 队列里没有重复。
          also:
            - 我在弹出来的时候打标记，这样谁都不会进两次队列。
          fact: 入队时标记节点，才能保证 BFS 队列里没有重复。
          why: 否则它出队之前可能被多个邻居重复加入。
          check: 要让节点只入队一次，应该在什么时候标记？
          right: 入队的时候
          wrong: 出队的时候
      - id: bidirectional-inexact
        weight: 1
        point: shortest
        en:
          text: Bidirectional BFS gives up the guarantee of a shortest path.
          also:
            - Searching from both people is quicker, but the answer is only approximate.
          fact: Bidirectional BFS, expanded level by level, still finds a shortest path.
          why: It saves work because each side goes only about half as deep.
          check: What kind of distance does level-by-level bidirectional BFS return?
          right: The exact shortest distance
          wrong: An approximate shortest distance
        zh:
          text: 双向 BFS 放弃了最短路径的保证。
          also:
            - 从两个人同时往外搜是快，但结果只是近似的。
          fact: 逐层扩展的双向 BFS 仍然能找到最短路径。
          why: 它省时间，是因为每边只需搜大约一半的深度。
          check: 逐层扩展的双向 BFS 得到的是什么距离？
          right: 精确的最短距离
          wrong: 近似的最短距离
      - id: dfs-better-complexity
        weight: 2
        en:
          text: A full depth-first traversal has lower time complexity than a breadth-first one.
          also:
            - For covering the whole graph, DFS has the better big O.
          fact: Full depth-first and breadth-first traversals have the same time complexity.
          why: Both take O(V + E) with adjacency lists.
          check: How do the time complexities of full BFS and DFS compare?
          right: They are the same
          wrong: DFS has the lower one
        zh:
          text: 完整遍历时，深度优先的时间复杂度比广度优先低。
          also:
            - 要把整张图走一遍的话，DFS 的大 O 更小。
          fact: 完整遍历时，深度优先和广度优先的时间复杂度相同。
          why: 用邻接表时两者都是 O(V + E)。
          check: 完整遍历时，BFS 和 DFS 的时间复杂度是什么关系？
          right: 两者相同
          wrong: DFS 更低
    stretch:
      en:
        probe: Everyone has hundreds of friends and the two people are six steps apart. How would you cut the search down?
        text: Search from both ends and stop when the two frontiers meet.
        also:
          - Use bidirectional BFS, so each side goes only half the depth.
        explanation: Two searches of depth three visit far fewer nodes than one of depth six.
      zh:
        probe: 每个人都有几百个好友，两人相隔六层，你怎么缩小搜索量？
        text: 从两端同时搜索，两边相遇就停止。
        also:
          - 用双向 BFS，每边只搜一半的深度。
        explanation: 两次三层的搜索，比一次六层的搜索访问的节点少得多。

  - slug: algorithms-linked-list-cycle
    level: 2
    parent: algorithms-array-vs-linked-list
    tags: [data-structures, two-pointers, style-china-internet]
    en:
      text: How would you tell whether a singly linked list loops back on itself, and can you do it without extra memory? Explain why your method works.
      model_answer: >-
        The simple way is to put each node in a hash set and report a loop when one turns up twice, which
        takes linear extra space. To avoid that, I use two pointers, one moving a step at a time and the other
        two steps. If the fast one reaches the end, there is no loop. If there is one, both end up inside it,
        and the fast pointer gains exactly one node per move, so it cannot jump over the slow one and they
        must meet. That takes linear time and constant space.
      hint: Think of people running on a track compared with a straight road.
      clarification: You may not modify the nodes, and you do not know the length. Words are enough.
    zh:
      text: 怎么判断一个单链表里有没有环？能不能不用额外的内存？说说你的方法为什么是对的。
      model_answer: >-
        简单的办法是把走过的节点放进哈希集合，遇到重复的就说明有环，但要线性的额外空间。不想用额外空间就用两个指针，一个每次走一步，一个每次走两步。快的走到了末尾，就说明没有环。如果有环，两个指针最终都会进到环里，快的每次正好追近一个节点，不可能跳过慢的，所以一定会碰上。这样时间是线性的，空间是常数。
      hint: 想想在环形跑道上跑步和在直路上跑步有什么不同。
      clarification: 不能修改节点，也不知道链表长度，口头说明就行。
    key_points:
      - id: two-speeds
        weight: 3
        en:
          text: Move a slow pointer one step and a fast pointer two; if they meet, there is a cycle.
          also:
            - Send two runners at different speeds and see if one laps the other.
            - Use fast and slow pointers, the tortoise and hare.
          wrong:
            - Move both pointers one step at a time, one node apart, and in any cycle they meet.
            - Move slow by one and fast by two; if they meet, there is no cycle.
          near:
            - This can be done by moving pointers along the list.
          explanation: Only a loop can bring the fast pointer back behind the slow one.
          probe: You may keep only two references into the list. How would you use them?
        zh:
          text: 慢指针每次走一步，快指针走两步，相遇就说明有环。
          also:
            - 让两个指针一快一慢地跑，看会不会套圈。
            - 用快慢指针，也就是龟兔赛跑。
          wrong:
            - 两个指针相隔一个节点，都每次走一步，只要有环就会相遇。
            - 慢指针走一步，快指针走两步，相遇就说明没有环。
          near:
            - 可以通过在链表上移动指针来做。
          explanation: 只有存在环，快指针才会绕到慢指针后面。
          probe: 如果只允许保存两个指向链表的引用，你会怎么用？
      - id: must-meet
        weight: 2
        en:
          text: Inside the cycle the gap shrinks by one each step, so the pointers must meet.
          also:
            - The fast one catches up a node at a time and cannot skip past.
            - Their relative speed is one, so the distance reaches zero.
          wrong:
            - Inside the cycle the gap halves on each step, so the pointers must meet.
            - The fast pointer can jump over the slow one, so they meet only with high probability.
          near:
            - What matters is how the pointers behave inside the loop.
          explanation: A whole number that falls by one must hit zero.
          probe: Why can your method not go round for ever without noticing the loop?
        zh:
          text: 进入环以后两者的距离每步缩小一，所以必然相遇。
          also:
            - 快的每次追近一格，不会跳过去。
            - 相对速度是一，距离一定会减到零。
          wrong:
            - 进环以后两者的距离每步减半，所以必然相遇。
            - 快指针可能跳过慢指针，所以只是大概率相遇。
          near:
            - 关键要看指针进环以后的表现。
          explanation: 一个整数每次减一，必然会到零。
          probe: 你的方法为什么不会一直绕圈却发现不了环？
      - id: end
        weight: 1
        en:
          text: If the traversal reaches a null pointer, the list has no cycle.
          also:
            - If you fall off the end, there is no loop.
            - Stop when fast or fast.next is null.
          wrong:
            - If the fast pointer reaches null, that proves there is a cycle.
            - Without a cycle, the fast pointer wraps from null back to the head and carries on.
          near:
            - The list without a loop also has to be handled.
          explanation: A list with a cycle has no last node.
          probe: How does your method finish on an ordinary list?
        zh:
          text: 如果遍历走到了空指针，链表就没有环。
          also:
            - 能走到头就说明没环。
            - fast 或 fast.next 为 null 时结束。
          wrong:
            - 快指针走到空指针，就证明链表有环。
            - 没有环时，快指针走到空以后会绕回头节点继续走。
          near:
            - 没有环的情况也得处理。
          explanation: 有环的链表没有最后一个节点。
          probe: 对于一个普通的链表，你的方法是怎么结束的？
      - id: cost
        weight: 2
        en:
          text: Two pointers take O(n) time and O(1) space, whereas a set of visited nodes needs O(n) space.
          also:
            - It is one pass with no extra storage, unlike remembering every node.
            - It runs in linear time and constant space, beating the hash set.
          wrong:
            - The two pointers save space but need quadratic time.
            - A set of visited nodes is O(1) space, just like the two pointers.
          near:
            - The two methods differ in what they cost.
          explanation: The pointers meet before the slow one completes a lap.
          probe: What does your method cost, compared with remembering where you have been?
        zh:
          text: 双指针是 O(n) 时间、O(1) 空间，而记录已访问节点要 O(n) 空间。
          also:
            - 走一遍就行，不用像记下每个节点那样占内存。
            - 线性时间、常数空间，比用 HashSet 省内存。
          wrong:
            - 双指针省了空间，但需要平方级的时间。
            - 记录已访问节点的集合和双指针一样，都是 O(1) 空间。
          near:
            - 这两种方法的开销不一样。
          explanation: 慢指针走完一圈之前两者就会相遇。
          probe: 和记下所有走过的位置相比，你的方法开销如何？
    misconceptions:
      - id: back-to-head
        point: two-speeds
        en:
          text: Just walk the list and check whether you come back to the head.
          also:
            - A cycle always returns to the first node.
          challenge: What if the last node points to the third?
          correction: The loop may begin anywhere, so the head may never be seen again.
        zh:
          text: 顺着链表走，看会不会回到头节点就行。
          also:
            - 有环就一定会回到第一个节点。
          challenge: 如果最后一个节点指向的是第三个节点呢？
          correction: 环可以从任何位置开始，头节点可能再也不会遇到。
    traps:
      - id: meet-at-entry
        weight: 2
        point: must-meet
        en:
          text: The pointers always first meet at the cycle's entry.
          also:
            - And wherever fast catches slow, that's the node where the loop starts.
          fact: The pointers can first meet at any node in the cycle.
          why: Finding the entry takes a second phase starting from the head.
          check: Where do the slow and fast pointers first meet?
          right: Somewhere in the cycle
          wrong: Exactly at the cycle's entry
        zh:
          text: 快慢指针第一次相遇的位置总是环的入口。
          also:
            - 快的在哪儿追上慢的，哪儿就是环开始的地方。
          fact: 快慢指针第一次相遇可能在环上的任意节点。
          why: 要找入口，还得从头节点再走一轮。
          check: 快慢指针第一次在哪里相遇？
          right: 环上的某个节点
          wrong: 正好在环的入口
      - id: compare-values
        weight: 3
        point: two-speeds
        en:
          text: Seeing the same node value twice proves that a list has a cycle.
          also:
            - I just compare the values, and if a number comes up again there's a loop.
          fact: Seeing the very same node twice proves that a list has a cycle.
          why: Different nodes can hold equal values.
          check: What should cycle detection compare?
          right: Node identities
          wrong: Node values
        zh:
          text: 同一个节点值出现两次，就证明链表有环。
          also:
            - 比一下 val 就行，哪个数又出现了就是有环。
          fact: 同一个节点出现两次，才证明链表有环。
          why: 不同的节点可以有相同的值。
          check: 判环时应该比较什么？
          right: 节点的引用
          wrong: 节点的值
      - id: entry-phase-speeds
        weight: 2
        en:
          text: To find the entry, restart one pointer at the head and keep the two different speeds.
          also:
            - For the loop's start, put slow back at the head while fast carries on two at a time.
          fact: To find the entry, restart one pointer at the head and move both one step at a time.
          why: After the head-to-entry distance, both stand at the entry.
          check: How do the pointers move when locating the cycle's entry?
          right: Both at the same speed
          wrong: One at twice the speed
        zh:
          text: 找入口时，一个指针回到头部，两者仍保持一快一慢。
          also:
            - 要找环的起点，把慢的放回头上，快的继续一次走两步。
          fact: 找入口时，一个指针回到头部，两者都每次走一步。
          why: 走完头到入口的距离后，两者恰好都在入口。
          check: 找环入口的阶段，两个指针怎么走？
          right: 都每次走一步
          wrong: 一个一步一个两步
      - id: even-length-only
        weight: 2
        point: must-meet
        en:
          text: The pointers meet only if the cycle's length is even.
          also:
            - With an odd-sized loop, the fast one keeps missing the slow one.
          fact: The pointers meet whatever the cycle's length.
          why: A gap that shrinks by one must reach zero.
          check: For which cycle lengths do the pointers meet?
          right: All lengths
          wrong: Even lengths
        zh:
          text: 只有环长是偶数时，快慢指针才会相遇。
          also:
            - 环里的节点要是奇数个，快的会一直和慢的错开。
          fact: 不论环长是多少，快慢指针都会相遇。
          why: 距离每次减一，必然会减到零。
          check: 环长满足什么条件时两个指针会相遇？
          right: 任意长度
          wrong: 偶数长度
      - id: check-fast-only
        weight: 2
        point: end
        en:
          text: Checking that fast is non-null makes its two-step move safe.
          also:
            - My only guard is fast not being null, then I take fast.next.next.
          fact: Both fast and fast.next must be non-null for the two-step move.
          why: On the last node, fast.next.next dereferences null.
          check: What must be non-null before the fast pointer advances?
          right: Both fast and fast.next
          wrong: Just fast itself
        zh:
          text: 只要 fast 非空，走两步就是安全的。
          also:
            - 循环条件只判 fast 不为空，然后直接取 fast.next.next。
          fact: fast 和 fast.next 都非空，走两步才安全。
          why: 在最后一个节点上取 fast.next.next 会访问空指针。
          check: 快指针前进之前，要保证什么不为空？
          right: fast 和 fast.next
          wrong: 只有 fast 本身
      - id: slow-many-laps
        weight: 1
        point: cost
        en:
          text: The slow pointer may make many laps of the cycle before being caught.
          also:
            - Slow can go round the loop several times before they finally line up.
          fact: The slow pointer is caught within its first lap of the cycle.
          why: The gap is at most the cycle's length and shrinks every step.
          check: How far can the slow pointer travel inside the cycle before they meet?
          right: At most one lap
          wrong: Several full laps
        zh:
          text: 慢指针可能在环里绕很多圈才被追上。
          also:
            - 慢的可能得转上好几圈，两个才碰得到一起。
          fact: 慢指针在环里的第一圈之内就会被追上。
          why: 初始距离不超过环长，而且每步都在缩小。
          check: 相遇之前，慢指针在环里最多走多远？
          right: 不超过一圈
          wrong: 好几个整圈
      - id: floyd-warshall-name
        weight: 1
        en:
          text: The slow and fast pointer method is the Floyd-Warshall algorithm.
          also:
            - This two-pointer trick is the well-known Floyd-Warshall.
          fact: The slow and fast pointer method is Floyd's cycle detection.
          why: Floyd-Warshall is a different algorithm, for all-pairs shortest paths.
          check: What does Floyd-Warshall compute?
          right: All-pairs shortest paths
          wrong: Cycles in linked lists
        zh:
          text: 快慢指针法就是 Floyd-Warshall 算法。
          also:
            - 这个双指针技巧就是有名的 Floyd-Warshall。
          fact: 快慢指针法是 Floyd 判圈算法。
          why: Floyd-Warshall 是另一个算法，用来求多源最短路径。
          check: Floyd-Warshall 算法求的是什么？
          right: 多源最短路径
          wrong: 链表里的环
    stretch:
      en:
        probe: Once you know there is a loop, how do you find the node where it begins?
        text: Restart one pointer from the head and move both one step at a time; they meet at the entrance.
        also:
          - Walk from the head and from the meeting point at the same speed until they coincide.
        explanation: The two distances to the entrance differ by a whole number of laps.
      zh:
        probe: 确定有环以后，怎么找到环开始的那个节点？
        text: 让一个指针回到头节点，两个都每次走一步，再次相遇处就是入口。
        also:
          - 从 head 和相遇点同速出发，碰头的地方就是环入口。
        explanation: 两处到入口的距离正好相差整数圈。

  - slug: algorithms-quicksort-vs-merge-sort
    level: 3
    tags: [sorting, style-china-internet, style-big-tech]
    en:
      text: Compare quicksort and merge sort. Why might a standard library use one for plain numbers and the other for records?
      model_answer: >-
        Quicksort partitions around a pivot and recurses on both sides, which is n log n on average but
        quadratic if the pivots are consistently bad. Merge sort sorts two halves and merges them, and is n
        log n whatever the input. Quicksort works in place with good cache behaviour, while merging arrays
        needs a linear buffer. Merge sort is stable, so equal keys keep their order, and ordinary quicksort is
        not. Equal numbers are indistinguishable, so a library takes quicksort's speed there, but for records
        stability matters, for instance when sorting by one column after another.
      hint: 'Think beyond average speed: bad inputs, memory, and elements that compare equal.'
      clarification: I mean the usual array versions. Real libraries use hybrids of them.
    zh:
      text: 比较一下快速排序和归并排序。为什么标准库可能对普通数字用其中一种，对记录对象用另一种？
      model_answer: >-
        快排选一个基准做分区，再递归处理两边，平均是 n log n，但基准总选不好就会变成平方级。归并是把两半分别排好再合并，不管什么输入都是 n log n。快排在原数组上进行，对缓存也友好，而数组的归并需要线性大小的辅助空间。归并是稳定的，相等的元素保持原来的顺序，普通快排做不到。相等的数字没有区别，所以用更快的快排；记录则需要稳定性，比如先按一列排再按另一列排。
      hint: 除了平均速度，再想想糟糕的输入、内存，以及相等的元素。
      clarification: 我指的是常见的数组版本，实际的标准库用的是它们的混合改进版。
    key_points:
      - id: quick
        weight: 3
        en:
          text: Quicksort partitions around a pivot, averaging O(n log n) but O(n²) in the worst case.
          also:
            - Quicksort is usually fast but goes quadratic with bad pivots.
            - Unbalanced partitions degrade quicksort from n log n to n squared.
          wrong:
            - Quicksort partitions around a pivot, averaging linear time and n log n at worst.
            - Quicksort goes quadratic when the pivot keeps splitting the data evenly.
          near:
            - Quicksort is a widely used divide-and-conquer sort.
          explanation: A pivot at one extreme removes only one element per pass.
          probe: How does quicksort behave on sorted input if it always splits on the first element, compared with usual?
        zh:
          text: 快排按基准分区，平均 O(n log n)，最坏 O(n²)。
          also:
            - 快排通常很快，但基准选不好会退化成平方级。
            - partition 不均衡时，快排从 n log n 退化到 n 方。
          wrong:
            - 快排按基准分区，平均是线性的，最坏是 n log n。
            - 基准每次都把数据均分时，快排会退化成平方级。
          near:
            - 快排是一种很常用的分治排序。
          explanation: 基准总在一端时，每一轮只能排除一个元素。
          probe: 如果总拿第一个元素来划分，快排处理有序输入和平时相比会怎样？
      - id: merge
        weight: 2
        en:
          text: Merge sort splits in half and merges, taking O(n log n) even in the worst case.
          also:
            - Merge sort has no bad inputs, because it always divides evenly.
            - Merge sort guarantees n log n, with log n levels of linear merging.
          wrong:
            - Merge sort averages n log n but goes quadratic on reversed input.
            - Merge sort partitions by value around a pivot, then just concatenates the halves.
          near:
            - Merge sort also works on smaller pieces.
          explanation: The split does not depend on the values.
          probe: What is the worst input you could give merge sort, and what would it cost?
        zh:
          text: 归并排序对半拆分再合并，最坏也是 O(n log n)。
          also:
            - 归并总是均分，不怕任何输入。
            - merge sort 有 log n 层，每层线性合并，复杂度有保证。
          wrong:
            - 归并排序平均是 n log n，但遇到逆序输入会变成平方级。
            - 归并排序按基准值分区，再把两半直接拼起来。
          near:
            - 归并排序也是拆成小问题来做的。
          explanation: 怎么拆分和元素的值无关。
          probe: 你能给归并排序的最坏输入是什么？开销是多少？
      - id: memory
        weight: 2
        en:
          text: Quicksort sorts in place, while merge sort needs O(n) extra memory.
          also:
            - Merging needs a second array, and quicksort just swaps.
            - Quicksort uses only a small recursion stack, and merge sort an auxiliary buffer.
          wrong:
            - Standard merge sort is in place, while quicksort needs a second array.
            - Merge sort needs n log n extra memory, because every level's buffer must stay alive.
          near:
            - The two differ in how they use memory.
          explanation: Working in place saves allocation and suits the cache.
          probe: The array fills most of the machine's RAM. How does that affect your choice?
        zh:
          text: 快排是原地排序，归并排序需要 O(n) 的额外空间。
          also:
            - 归并要另开一个数组，快排只要交换。
            - 快排是 in-place 的，只用递归栈，归并要辅助数组。
          wrong:
            - 标准的归并排序是原地的，快排则需要另一个数组。
            - 归并排序必须用 n log n 的额外空间，因为每层的缓冲区都得留着。
          near:
            - 两者对内存的使用不一样。
          explanation: 原地操作省去了分配，也对缓存友好。
          probe: 数组已经占了机器的大部分内存，这会怎样影响你的选择？
      - id: stable
        weight: 3
        en:
          text: Merge sort is stable, keeping equal elements in their original order, while quicksort is not.
          also:
            - With merge sort, ties stay in the order they came in.
            - Records need a stable sort, but stability is irrelevant for primitives.
          wrong:
            - Quicksort keeps equal elements in order, while merge sort shuffles them.
            - A stable sort means one whose running time does not vary with the input.
          near:
            - Stability is one property to consider in a sort.
          explanation: Stability preserves the result of an earlier sort on another field.
          probe: Orders are listed by date and you now sort them by customer. How might the two results differ?
        zh:
          text: 归并排序是稳定的，相等元素保持原有顺序，快排则不稳定。
          also:
            - 用归并的话，值一样的元素先后不会变。
            - 对象排序需要 stable sort，基本类型无所谓稳定性。
          wrong:
            - 快排能保持相等元素的顺序，归并排序会打乱。
            - 排序稳定的意思是耗时不随输入波动。
          near:
            - 稳定性是选排序算法时要考虑的一点。
          explanation: 稳定性能保留之前按其他字段排序的结果。
          probe: 订单已按日期排好，现在再按客户排序，两种算法的结果可能有什么不同？
    misconceptions:
      - id: quick-guaranteed
        point: quick
        en:
          text: Quicksort is O(n log n) even in the worst case.
          also:
            - Quicksort is the fastest for every input.
          challenge: What if every pivot turns out to be the smallest element?
          correction: Plain quicksort is O(n²) at worst. Random pivots make that unlikely, and a heapsort fallback rules it out.
        zh:
          text: 快排最坏情况也是 O(n log n)。
          also:
            - 任何输入下快排都是最快的。
          challenge: 如果每次选到的基准都恰好是最小的元素呢？
          correction: 普通快排最坏是 O(n²)，随机选基准能降低概率，退回堆排序才能杜绝。
    traps:
      - id: quick-constant-space
        weight: 2
        point: memory
        en:
          text: Recursive quicksort uses O(1) extra space, including its stack.
          also:
            - It's in place, so counting recursion and all, quicksort's memory is constant.
          fact: Recursive quicksort uses O(log n) stack space on average.
          why: Each unfinished partition keeps a stack frame.
          check: How much stack does recursive quicksort use on average?
          right: A logarithmic amount
          wrong: A constant amount
        zh:
          text: 递归的快排连栈在内只用 O(1) 的额外空间。
          also:
            - 它是原地的，把递归都算上，快排的内存也是常数。
          fact: 递归的快排平均要用 O(log n) 的栈空间。
          why: 每个没处理完的分区都占着一个栈帧。
          check: 递归的快排平均要用多少栈空间？
          right: 对数级
          wrong: 常数级
      - id: random-pivot-removes-worst
        weight: 2
        point: quick
        en:
          text: A random pivot makes quicksort's quadratic case impossible.
          also:
            - Once you pick pivots at random, n squared simply cannot happen.
          fact: A random pivot makes quicksort's quadratic case very unlikely.
          why: Random choices can still produce a run of bad splits.
          check: What does a random pivot do to the quadratic case?
          right: Makes it improbable
          wrong: Makes it impossible
        zh:
          text: 随机选基准让快排不可能出现平方级的情况。
          also:
            - 只要基准是随机挑的，n 方就彻底不会发生了。
          fact: 随机选基准让快排出现平方级的概率变得极低。
          why: 随机选择仍可能连续分得很不均匀。
          check: 随机基准对平方级的情况有什么影响？
          right: 让它概率极低
          wrong: 让它不再可能
      - id: sorted-best-case
        weight: 2
        point: quick
        en:
          text: Sorted input is the best case for quicksort with a first-element pivot.
          also:
            - If it's already in order, taking the first item as pivot flies through.
          fact: Sorted input is a worst case for quicksort with a first-element pivot.
          why: Each partition removes just one element.
          check: How does first-element-pivot quicksort perform on sorted input?
          right: At its slowest
          wrong: At its fastest
        zh:
          text: 取首元素为基准时，有序输入是快排的最好情况。
          also:
            - 数据本来就排好的话，拿第一个当基准一下就跑完了。
          fact: 取首元素为基准时，有序输入是快排的最坏情况。
          why: 每次分区只能去掉一个元素。
          check: 以首元素为基准的快排遇到有序输入表现如何？
          right: 达到最慢
          wrong: 达到最快
      - id: java-objects-quick
        weight: 2
        point: stable
        en:
          text: Java's Arrays.sort uses quicksort for objects.
          also:
            - In Java it's the object arrays that get dual-pivot quicksort.
          fact: Java's Arrays.sort uses TimSort for objects.
          why: Object sorting must be stable; dual-pivot quicksort is for primitives.
          check: What does Java's Arrays.sort use for an array of objects?
          right: TimSort
          wrong: Dual-pivot quicksort
        zh:
          text: Java 的 Arrays.sort 对对象用快排。
          also:
            - Java 里走双轴快排的是对象数组。
          fact: Java 的 Arrays.sort 对对象用 TimSort。
          why: 对象排序要求稳定，双轴快排用于基本类型。
          check: Java 的 Arrays.sort 给对象数组排序用什么？
          right: TimSort
          wrong: 双轴快排
      - id: std-sort-stable
        weight: 2
        point: stable
        en:
          text: C++ std::sort guarantees a stable order.
          also:
            - In C++ plain std::sort keeps ties in the order they came in.
          fact: C++ std::sort may reorder equal elements.
          why: The guarantee belongs to std::stable_sort.
          check: What does std::sort promise about equal elements?
          right: No particular order
          wrong: Their original order
        zh:
          text: C++ 的 std::sort 保证稳定。
          also:
            - C++ 里直接用 std::sort，相等的会保持原来的先后。
          fact: C++ 的 std::sort 可能改变相等元素的顺序。
          why: 保证稳定的是 std::stable_sort。
          check: std::sort 对相等元素的顺序有什么保证？
          right: 不保证顺序
          wrong: 保持原有顺序
      - id: python-quick
        weight: 1
        en:
          text: Python's built-in sort is a quicksort.
          also:
            - When you call sorted in Python, it's quicksort underneath.
          fact: Python's built-in sort is a stable, adaptive merge sort.
          why: It finds runs that are already ordered and merges them.
          check: Which family does Python's built-in sort belong to?
          right: Merge sort
          wrong: Quicksort
        zh:
          text: Python 内置的排序是快排。
          also:
            - Python 里调 sorted，底下跑的就是快速排序。
          fact: Python 内置的排序是稳定的自适应归并排序。
          why: 它会找出已经有序的片段再合并。
          check: Python 内置的排序属于哪一类？
          right: 归并排序
          wrong: 快速排序
      - id: quick-better-order
        weight: 2
        point: quick
        en:
          text: Quicksort has a better average time complexity than merge sort.
          also:
            - Libraries pick quicksort for numbers because its average big O is lower.
          fact: Quicksort and merge sort have the same average time complexity.
          why: Quicksort's practical edge comes from constants and cache behaviour.
          check: Why is quicksort often faster than merge sort on numbers?
          right: Smaller constant factors
          wrong: Lower asymptotic complexity
        zh:
          text: 快排的平均时间复杂度比归并排序低。
          also:
            - 标准库给数字用快排，是因为它平均的大 O 更小。
          fact: 快排和归并排序的平均时间复杂度相同。
          why: 快排实际更快，靠的是常数小、缓存友好。
          check: 给数字排序时，快排为什么常比归并快？
          right: 常数系数更小
          wrong: 渐近复杂度更低
    stretch:
      en:
        probe: Can any sort beat n log n?
        text: Comparison sorts cannot in general, but counting or radix sort can be linear on bounded keys.
        also:
          - Only by not comparing, as with radix or bucket sort on small integers.
        explanation: Telling n! orders apart takes about n log n comparisons.
      zh:
        probe: 有没有排序算法能比 n log n 更快？
        text: 基于比较的排序一般不能，但键的范围有限时，计数排序或基数排序可以做到线性。
        also:
          - 只有不靠比较才行，比如对小整数用基数排序或桶排序。
        explanation: 区分 n! 种排列大约需要 n log n 次比较。

  - slug: algorithms-top-k
    level: 3
    tags: [heaps, data-structures, style-china-internet, style-big-tech]
    en:
      text: A billion numbers stream past once, and you need the largest hundred. How would you find them, and what does it cost?
      model_answer: >-
        I would keep a min-heap of a hundred numbers. Its root is the smallest of the best so far, so each new
        number is compared with the root: if it is larger it replaces the root and sinks into place, and
        otherwise I drop it. A replacement costs log k, so the whole stream takes O(n log k) at worst, and on
        random data most numbers need just one comparison. Memory is only the k entries, so I never have to
        store or sort the billion. At the end the heap holds the answer.
      hint: Of the numbers you are keeping, which is the only one a newcomer has to beat?
      clarification: The numbers do not fit in memory, and I want the exact largest values, not the most frequent.
    zh:
      text: 十亿个数以数据流的形式只经过一遍，你要找出最大的一百个。怎么做？开销是多少？
      model_answer: >-
        我会维护一个一百个元素的小顶堆。堆顶是目前入选的数里最小的，每来一个新数就和它比，比它大就替换堆顶再向下调整，否则直接丢掉。每次堆操作是 O(log k)，所以总的时间复杂度是 O(n log k)。数据随机的话，大多数数只要比较一次。内存里只有这 k 个元素，不用保存十亿个数，更不用排序。数据流结束时，堆里就是答案。
      hint: 在你留下的那些数里，新来的数只需要赢过哪一个？
      clarification: 内存放不下全部数据。我要的是精确的最大值，不是出现次数最多的。
    key_points:
      - id: min-heap
        weight: 3
        en:
          text: Keep a min-heap of size k holding the largest numbers seen so far.
          also:
            - Hold the best hundred in a heap with the smallest on top.
            - Use a bounded priority queue ordered smallest first.
          wrong:
            - Keep a min-heap of size k holding the smallest numbers seen so far.
            - Keep a min-heap of size k, whose root is the largest number seen so far.
          near:
            - A suitable data structure makes this much easier.
          explanation: The root is the entry that should be evicted next.
          probe: What structure would hold your current candidates, and how is it ordered?
        zh:
          text: 维护一个大小为 k 的小顶堆，保存目前最大的那些数。
          also:
            - 把最大的一百个放在堆里，最小的在顶上。
            - 用固定容量的优先队列，也就是最小堆。
          wrong:
            - 维护一个大小为 k 的小顶堆，里面存目前最小的那些数。
            - 维护一个大小为 k 的小顶堆，堆顶就是目前最大的数。
          near:
            - 选对数据结构，这题会简单很多。
          explanation: 堆顶正是下一个该被淘汰的元素。
          probe: 你会用什么结构保存当前的候选？它按什么顺序组织？
      - id: replace
        weight: 2
        en:
          text: A new number replaces the heap's root only if it is larger than the root.
          also:
            - If it beats the smallest one you kept, swap it in; otherwise skip it.
            - Compare with the top, then pop, push and sift down.
          wrong:
            - A new number replaces the root only if it is smaller than the root.
            - Every new number replaces the root, whatever its value, and then sinks into place.
          near:
            - Each new number has to be considered as it arrives.
          explanation: A number below the hundredth best can never be in the answer.
          probe: You already hold a hundred candidates and another number arrives. What do you do?
        zh:
          text: 新的数只有比堆顶大时才替换堆顶。
          also:
            - 比留下的最小值大就换进去，否则跳过。
            - 和 top 比较，更大就弹出堆顶、插入并调整。
          wrong:
            - 新的数只有比堆顶小时才替换堆顶。
            - 每来一个数，不管大小都替换堆顶，再往下调整。
          near:
            - 每个新来的数都要处理一下。
          explanation: 比第一百名还小的数不可能进入答案。
          probe: 手里已经有一百个候选，又来了一个数，你怎么处理？
      - id: time
        weight: 2
        en:
          text: The heap method takes O(n log k) time.
          also:
            - Each number costs at most a few steps, the log of a hundred.
            - There are n heap operations of O(log k), better than an O(n log n) sort.
          wrong:
            - The size-k heap handles the whole stream in O(k log n).
            - Replacing the root is constant, so the worst case is O(n) for any k.
          near:
            - The running time depends on how much data arrives.
          explanation: The heap's height depends on k, not on n.
          probe: How does the running time compare with sorting everything?
        zh:
          text: 用堆的时间复杂度是 O(n log k)。
          also:
            - 每个数最多调整几步，也就是一百的对数。
            - n 次 O(log k) 的堆操作，比 O(n log n) 的全排序好。
          wrong:
            - 用大小为 k 的堆处理整个数据流是 O(k log n)。
            - 替换堆顶是常数时间，所以不管 k 多大，最坏都是 O(n)。
          near:
            - 耗时和数据量有关系。
          explanation: 堆的高度取决于 k，和 n 无关。
          probe: 和全部排序相比，运行时间怎么样？
      - id: space
        weight: 1
        en:
          text: The method needs only O(k) memory, however long the stream is.
          also:
            - You only ever store a hundred numbers.
            - Space is O(k), independent of n.
          wrong:
            - The size-k heap needs O(n) memory, because discarded numbers stay in its array.
            - The heap needs only O(log k) memory, since that is its height.
          near:
            - Memory is worth thinking about with this much data.
          explanation: Rejected numbers are never needed again.
          probe: If the stream were a thousand times longer, how much more would you have to store?
        zh:
          text: 不管数据流多长，都只需要 O(k) 的内存。
          also:
            - 始终只存一百个数。
            - 空间复杂度是 O(k)，和 n 无关。
          wrong:
            - 大小为 k 的堆要 O(n) 内存，因为淘汰的数还留在数组里。
            - 这个堆只要 O(log k) 的内存，也就是它的高度。
          near:
            - 数据量这么大，内存是要考虑的。
          explanation: 被淘汰的数再也用不到了。
          probe: 如果数据流再长一千倍，你要多存多少东西？
    misconceptions:
      - id: max-heap
        point: min-heap
        en:
          text: To keep the largest hundred, use a max-heap of size one hundred.
          also:
            - Keep the biggest on top and compare each new number with it.
          challenge: When that heap is full, which element has to leave, and how quickly can you find it?
          correction: You evict the smallest candidate, so that is the one that must be at the root.
        zh:
          text: 要保留最大的一百个，就用大小为一百的大顶堆。
          also:
            - 把最大的放在堆顶，新来的数和它比较。
          challenge: 堆满的时候该淘汰哪个元素？你多快能找到它？
          correction: 要淘汰的是候选里最小的，所以它才应该在堆顶。
    traps:
      - id: heap-is-sorted
        weight: 2
        point: min-heap
        en:
          text: A heap's underlying array is in sorted order.
          also:
            - At the end I read the heap's array left to right and it's already ranked.
          fact: A heap's underlying array is only ordered between parents and children.
          why: Sorted output costs another O(k log k).
          check: What order does a min-heap guarantee?
          right: Parents no larger than children
          wrong: Fully ascending across the array
        zh:
          text: 堆底层的数组是有序的。
          also:
            - 最后把堆的数组从左到右读出来，就已经排好名次了。
          fact: 堆底层的数组只保证父子之间的大小关系。
          why: 要有序输出，还得再花 O(k log k)。
          check: 小顶堆保证什么样的顺序？
          right: 父节点不大于子节点
          wrong: 整个数组从小到大
      - id: quickselect-stream
        weight: 2
        point: space
        en:
          text: Standard quickselect handles the whole stream in one pass without storing it.
          also:
            - Or run ordinary quickselect over the billion as they go by, nothing needs keeping.
          fact: Standard quickselect needs all its input stored.
          why: It partitions and revisits the same elements repeatedly.
          check: What access to its input does standard quickselect need?
          right: Repeated access to stored data
          wrong: One look at each number
        zh:
          text: 标准的快速选择不用保存数据，一遍就能处理整个流。
          also:
            - 也可以在十亿个数流过时直接跑普通的快速选择，什么都不用存。
          fact: 标准的快速选择需要把输入全部存下来。
          why: 它要反复分区，多次访问同一批元素。
          check: 标准的快速选择要怎样访问输入？
          right: 存下来反复访问
          wrong: 每个数只看一次
      - id: peek-log
        weight: 1
        point: replace
        en:
          text: Reading a heap's root takes log k steps.
          also:
            - Just peeking at the top to compare costs a log k each time.
          fact: Reading a heap's root takes constant time.
          why: Only changing the heap needs a sift.
          check: What does looking at the heap's root cost?
          right: Constant time
          wrong: Logarithmic time
        zh:
          text: 读取堆顶需要 log k 步。
          also:
            - 光是看一眼堆顶做比较，每次就得花 log k。
          fact: 读取堆顶只要常数时间。
          why: 只有修改堆才需要调整。
          check: 查看堆顶要多少时间？
          right: 常数时间
          wrong: 对数时间
      - id: library-default-max
        weight: 1
        point: min-heap
        en:
          text: Java's PriorityQueue is a max-heap by default.
          also:
            - Java's PriorityQueue gives the biggest first, so I'd flip the comparator.
          fact: Java's PriorityQueue is a min-heap by default.
          why: It is C++'s priority_queue that puts the largest on top.
          check: What is at the head of a default Java PriorityQueue?
          right: The smallest element
          wrong: The largest element
        zh:
          text: Java 的 PriorityQueue 默认是大顶堆。
          also:
            - Java 的优先队列默认先出最大的，所以得把比较器反过来。
          fact: Java 的 PriorityQueue 默认是小顶堆。
          why: 默认最大值在堆顶的是 C++ 的 priority_queue。
          check: Java 默认的 PriorityQueue 队首是什么？
          right: 最小的元素
          wrong: 最大的元素
      - id: descending-worst
        weight: 1
        point: time
        en:
          text: A descending stream is the worst case for the top-k min-heap.
          also:
            - It's slowest when numbers arrive biggest first, as every one forces a replacement.
          fact: An ascending stream is the worst case for the top-k min-heap.
          why: Every new number then beats the root.
          check: Which input order causes the most root replacements?
          right: Ascending
          wrong: Descending
        zh:
          text: 降序的数据流是小顶堆求 Top K 的最坏情况。
          also:
            - 数从大到小来的时候最慢，每个都得替换一次。
          fact: 升序的数据流是小顶堆求 Top K 的最坏情况。
          why: 这时每个新数都比堆顶大。
          check: 哪种输入顺序下替换堆顶的次数最多？
          right: 升序
          wrong: 降序
      - id: heap-approximate
        weight: 2
        point: min-heap
        en:
          text: The size-k heap gives only an approximate top k.
          also:
            - Since I throw numbers away as I go, I might miss a few true winners.
          fact: The size-k heap gives the exact top k.
          why: A discarded number already has k others at least as large.
          check: How accurate is the heap's final answer?
          right: Exact
          wrong: Approximate
        zh:
          text: 大小为 k 的堆只能给出近似的 Top K。
          also:
            - 因为是边读边扔，可能会漏掉几个真正最大的。
          fact: 大小为 k 的堆给出的是精确的 Top K。
          why: 被丢弃的数，已经有 k 个数不比它小。
          check: 堆最后给出的结果有多准？
          right: 完全精确
          wrong: 只是近似
      - id: sift-up-root
        weight: 1
        point: replace
        en:
          text: After the root is replaced, the heap is repaired by sifting up.
          also:
            - I overwrite the top with the new number and bubble it upwards into place.
          fact: After the root is replaced, the heap is repaired by sifting down.
          why: The new value swaps with its smaller child until it fits.
          check: Which way does the new value move after overwriting the root?
          right: Down the tree
          wrong: Up the tree
        zh:
          text: 替换堆顶之后，靠向上调整来恢复堆。
          also:
            - 用新的数盖掉堆顶，再让它上浮到合适的位置。
          fact: 替换堆顶之后，靠向下调整来恢复堆。
          why: 新值不断和较小的孩子交换，直到位置合适。
          check: 堆顶被覆盖后，用什么操作恢复堆？
          right: 下沉
          wrong: 上浮
    stretch:
      en:
        probe: If the numbers were all in an array and k were half of n, could you do better?
        text: Quickselect partitions around the kth element in O(n) average time.
        also:
          - Use quicksort's partition, recursing into only one side.
        explanation: The sizes of the partitions visited form a shrinking geometric series on average.
      zh:
        probe: 如果所有数都在一个数组里，而且 k 是 n 的一半，有更好的办法吗？
        text: 用快速选择围绕第 k 个元素分区，平均 O(n)。
        also:
          - 用快排的 partition，每次只递归一边。
        explanation: 平均来看，每轮处理的规模按等比缩小。

  - slug: algorithms-lru-cache
    level: 3
    parent: algorithms-hash-table
    tags: [data-structures, style-china-internet, style-big-tech]
    en:
      text: How would you build a fixed-size cache that evicts the least recently used entry, with both get and put in constant time?
      model_answer: >-
        I would combine a hash map with a doubly linked list. The map takes a key straight to its list node.
        The list keeps entries in order of use, and every get or put moves that node to the front. It has to
        be doubly linked so that a node can be unhooked from the middle without searching for the one before
        it. When the cache is over capacity, I remove the node at the tail and delete its key from the map,
        which is why each node stores its key as well as its value.
      hint: You need to find things quickly and keep them in order. One structure may not do both.
      clarification: Describe the structures and operations for a single thread, without a ready-made ordered map.
    zh:
      text: 怎么实现一个固定容量、淘汰最久未使用数据的缓存，让 get 和 put 都是常数时间？
      model_answer: >-
        我会把哈希表和双向链表结合起来。哈希表从 key 直接定位到链表节点。链表按使用的先后排列，每次 get 或 put 都把对应节点移到头部。之所以要双向，是为了从中间摘下节点时不用再去找它的前一个。超出容量时去掉尾部的节点，同时把它的 key 从哈希表里删掉，所以节点里除了 value 还要存 key。
      hint: 既要找得快，又要维护顺序，一种结构可能不够。
      clarification: 说说单线程下的结构和操作，不能用现成的有序 map。
    key_points:
      - id: map
        weight: 3
        en:
          text: A hash map takes each key to its list node in O(1).
          also:
            - Use a dictionary to find the entry straight away.
            - Keep a HashMap from key to node for constant-time lookup.
          wrong:
            - The map stores each key's numeric position, and the list jumps there in O(1).
            - A balanced tree map takes each key to its node in O(1).
          near:
            - Keys have to be looked up somehow.
          explanation: A list alone would have to be searched.
          probe: Given a key, how do you reach its entry without searching?
        zh:
          text: 用哈希表在 O(1) 时间内从 key 找到链表节点。
          also:
            - 用一个字典直接找到对应的数据。
            - HashMap 里存 key 到 node 的映射。
          wrong:
            - 哈希表存的是 key 在链表里的序号，链表按序号 O(1) 跳过去。
            - 用平衡树做的 map，可以 O(1) 从 key 找到节点。
          near:
            - 总得有办法按 key 去查。
          explanation: 只有链表的话就得从头查找。
          probe: 给定一个 key，怎么不经过遍历就找到它的数据？
      - id: list
        weight: 3
        en:
          text: A doubly linked list keeps the usage order and lets any node be unlinked in O(1).
          also:
            - Chain the entries both ways so you can pull one out of the middle.
            - With prev and next pointers, removing a node takes constant time.
          wrong:
            - The doubly linked list keeps the entries sorted by key for eviction.
            - Unlinking a known node from the doubly linked list takes O(n), as later nodes shift.
          near:
            - The entries need to be organised in some way.
          explanation: Unlinking needs the node's predecessor.
          probe: What holds the entries in order while letting you cheaply take one from the middle?
        zh:
          text: 用双向链表维护使用顺序，任意节点都能 O(1) 摘除。
          also:
            - 把数据前后都串起来，从中间拿掉一个很方便。
            - 有 prev 和 next 指针，删除节点是常数时间。
          wrong:
            - 双向链表把数据按 key 排好序，用来决定淘汰谁。
            - 从双向链表摘除已知节点是 O(n)，因为后面的节点要前移。
          near:
            - 这些数据需要用某种方式组织起来。
          explanation: 摘除节点需要知道它的前驱。
          probe: 用什么来维护顺序，同时还能很便宜地从中间取走一个？
      - id: touch
        weight: 2
        en:
          text: Every get or put moves the entry to the most recently used end.
          also:
            - Whenever something is used, it goes to the front.
            - On a hit, move the node to the head.
          wrong:
            - Only put moves an entry to the front; get leaves the order alone.
            - Each access moves the entry just one place towards the front.
          near:
            - Accesses are relevant to how the cache behaves.
          explanation: Reads count as use, or the cache would be first in, first out.
          probe: The oldest entry has just been read. What must change?
        zh:
          text: 每次 get 或 put 都把数据移到最近使用的一端。
          also:
            - 用到谁就把谁放到最前面。
            - 命中后把节点 move to head。
          wrong:
            - 只有 put 会把数据移到头部，get 不改变顺序。
            - 每访问一次，只把这条数据往前挪一位。
          near:
            - 访问情况会影响缓存的行为。
          explanation: 读也算使用，否则就成了先进先出。
          probe: 最老的那条数据刚被读了一次，需要改变什么？
      - id: evict
        weight: 2
        en:
          text: When full, remove the tail node and delete its key from the map.
          also:
            - Throw out the one at the back, from both structures.
            - Evict the list's tail and erase its map entry.
          wrong:
            - When full, remove the node at the most recently used end.
            - When full, unlink the tail, and its map entry disappears by itself.
          near:
            - A full cache has to make room.
          explanation: The two structures must always hold the same entries.
          probe: The cache is full and a new key arrives. What exactly happens?
        zh:
          text: 容量满时删除尾节点，并从哈希表里删掉它的 key。
          also:
            - 把排在最后的扔掉，两个结构里都要删。
            - 淘汰 tail，同时 remove 掉 map 里的记录。
          wrong:
            - 容量满时，删除最近使用那一端的节点。
            - 容量满时摘掉尾节点就行，哈希表里的那一项会自己消失。
          near:
            - 缓存满了就得腾地方。
          explanation: 两个结构里的数据必须始终一致。
          probe: 缓存已满，又来了一个新 key，具体会发生什么？
    misconceptions:
      - id: counts
        point: touch
        en:
          text: LRU evicts the entry that has been used the fewest times.
          also:
            - Keep a hit counter and drop the lowest.
          challenge: One key was read a thousand times yesterday, another once just now. Which should go?
          correction: Counting uses is LFU. LRU looks only at how long ago the last use was.
        zh:
          text: LRU 淘汰的是使用次数最少的数据。
          also:
            - 记录命中次数，把最少的删掉。
          challenge: 一个 key 昨天被读了一千次，另一个刚刚被读了一次，该淘汰谁？
          correction: 按次数淘汰的是 LFU，LRU 只看上一次使用离现在多久。
    traps:
      - id: singly-prev
        weight: 2
        point: list
        en:
          text: A singly linked node can reach its predecessor in O(1).
          also:
            - Next pointers alone will do, from a node I can get the previous one straight away.
          fact: Finding a singly linked node's predecessor takes O(n).
          why: That is why LRU nodes also keep a prev pointer.
          check: Given only a node and the head, what does finding its predecessor cost in a singly linked list?
          right: Linear time
          wrong: Constant time
        zh:
          text: 单链表的节点能在 O(1) 时间内找到前驱。
          also:
            - 只留 next 指针就够了，从一个节点能马上拿到它前面那个。
          fact: 单链表里找一个节点的前驱要 O(n)。
          why: 所以 LRU 的节点还要保存 prev 指针。
          check: 单链表里只知道某个节点和头节点，找它的前驱要多少时间？
          right: 线性时间
          wrong: 常数时间
      - id: value-only-node
        weight: 2
        point: evict
        en:
          text: LRU list nodes need only the value for O(1) eviction.
          also:
            - There's no point putting the key in the node, the map already has it.
          fact: LRU list nodes need the key as well for O(1) eviction.
          why: Eviction starts from the tail node and must find its map entry.
          check: How does eviction know which map entry to delete?
          right: The node stores its key
          wrong: The map looks up by value
        zh:
          text: LRU 的链表节点只存 value 就能 O(1) 淘汰。
          also:
            - 节点里没必要放 key，反正哈希表里已经有了。
          fact: LRU 的链表节点还要存 key 才能 O(1) 淘汰。
          why: 淘汰从尾节点出发，要靠 key 找到哈希表里的那一项。
          check: 淘汰时怎么知道该删哈希表里的哪一项？
          right: 节点里存着 key
          wrong: 哈希表按 value 反查
      - id: linkedhashmap-default
        weight: 1
        en:
          text: Java's LinkedHashMap keeps access order by default.
          also:
            - A plain new LinkedHashMap already reorders entries whenever you read them.
          fact: Java's LinkedHashMap keeps insertion order by default.
          why: LRU behaviour needs accessOrder set to true.
          check: What order does a default LinkedHashMap keep?
          right: Insertion order
          wrong: Access order
        zh:
          text: Java 的 LinkedHashMap 默认按访问顺序排列。
          also:
            - 直接 new 一个 LinkedHashMap，每次读它就会自动调整顺序。
          fact: Java 的 LinkedHashMap 默认按插入顺序排列。
          why: 要实现 LRU，得把 accessOrder 设为 true。
          check: LinkedHashMap 默认维护什么顺序？
          right: 插入顺序
          wrong: 访问顺序
      - id: get-read-lock
        weight: 2
        point: touch
        en:
          text: An LRU get is read-only, so a shared read lock is enough.
          also:
            - For threads, gets can all run together under a read lock since they change nothing.
          fact: An LRU get modifies the list, so it needs exclusive access to it.
          why: Concurrent moves to the front can corrupt the links.
          check: What protection does get need in a map-and-list LRU?
          right: An exclusive lock
          wrong: A shared read lock
        zh:
          text: LRU 的 get 是只读的，加共享的读锁就够了。
          also:
            - 多线程下 get 不改东西，拿个读锁一起跑就行。
          fact: LRU 的 get 会修改链表，需要独占访问。
          why: 并发地把节点移到头部会破坏链表指针。
          check: 哈希表加链表的 LRU 里，get 需要什么保护？
          right: 互斥锁
          wrong: 共享读锁
      - id: update-evicts
        weight: 2
        point: evict
        en:
          text: Updating an existing key in a full LRU cache requires an eviction.
          also:
            - At capacity, any put has to kick out the tail, even overwriting a key that's there.
          fact: Updating an existing key in a full LRU cache evicts nothing.
          why: The number of entries stays the same.
          check: What does a full cache evict when put overwrites an existing key?
          right: No entry
          wrong: The tail entry
        zh:
          text: LRU 缓存已满时，更新已有的 key 也要淘汰一条。
          also:
            - 只要满了，put 就得踢掉尾部，哪怕是覆盖已经存在的 key。
          fact: LRU 缓存已满时，更新已有的 key 不需要淘汰。
          why: 数据的条数没有变化。
          check: 缓存已满时 put 覆盖已有的 key，会淘汰哪条数据？
          right: 哪条都不淘汰
          wrong: 尾部那一条
      - id: redis-exact-lru
        weight: 1
        en:
          text: Redis implements exact LRU with a doubly linked list of all keys.
          also:
            - Redis evicts just like this, one big list with every key in order of use.
          fact: Redis approximates LRU by sampling keys.
          why: It saves the memory of list pointers on every key.
          check: How does Redis pick an LRU victim?
          right: By sampling some keys
          wrong: From a global list's tail
        zh:
          text: Redis 用一条包含所有 key 的双向链表实现精确的 LRU。
          also:
            - Redis 淘汰就是这么做的，所有 key 按使用顺序串成一条大链表。
          fact: Redis 通过抽样实现近似的 LRU。
          why: 这样省掉了每个 key 上的链表指针。
          check: Redis 的 LRU 怎么选出要淘汰的 key？
          right: 抽样一批 key 来比较
          wrong: 取全局链表的尾部
      - id: timestamp-heap
        weight: 2
        point: list
        en:
          text: A binary heap of timestamps also gives O(1) LRU operations.
          also:
            - You could keep last-used times in a priority queue and it'd all stay constant time.
          fact: A binary heap of timestamps gives O(log n) LRU operations.
          why: Updating a timestamp or removing the oldest needs a sift.
          check: What does refreshing an entry cost in a binary heap of timestamps?
          right: Logarithmic time
          wrong: Constant time
        zh:
          text: 用时间戳的二叉堆也能让 LRU 操作达到 O(1)。
          also:
            - 把最后访问时间放进优先队列，一样全是常数时间。
          fact: 用时间戳的二叉堆，LRU 操作是 O(log n)。
          why: 更新时间戳或删除最旧的都要调整堆。
          check: 在时间戳的二叉堆里刷新一条数据要多少时间？
          right: 对数时间
          wrong: 常数时间
    stretch:
      en:
        probe: Why does this design scale badly when many threads only read, and what would you change?
        text: Every read modifies the list and needs the lock, so shard the cache or approximate the ordering.
        also:
          - Gets are really writes; buffer the accesses or use a clock bit.
        explanation: All threads contend for the head of one list.
      zh:
        probe: 很多线程只是读，为什么这个设计的扩展性也很差？你会怎么改？
        text: 每次读都要修改链表并加锁，可以给缓存分片或者只维护近似顺序。
        also:
          - get 其实也是写操作，可以缓冲访问记录或改用 Clock 标记位。
        explanation: 所有线程都在争同一个链表的头部。

  - slug: algorithms-balanced-trees
    level: 3
    parent: algorithms-binary-search
    tags: [data-structures, trees, style-china-internet, style-enterprise]
    en:
      text: Why do libraries use self-balancing search trees rather than plain binary search trees, and when would you choose one over a hash table?
      model_answer: >-
        An operation on a search tree costs its height, and a plain tree fed sorted keys grows into one long
        chain, so it takes linear time. A red-black or AVL tree repairs its shape with rotations as keys are
        added and removed. That keeps the height logarithmic, so search, insert and delete are all O(log n)
        even at worst. A hash table is usually faster for exact lookups, but it has no order. I choose the
        tree when I need keys in sorted order, a range, or the nearest key above or below a value.
      hint: Try inserting 1, 2, 3, 4 and 5 in that order.
      clarification: I mean in-memory trees such as red-black or AVL. I do not need the individual rebalancing cases.
    zh:
      text: 为什么标准库用自平衡的搜索树，而不是普通的二叉搜索树？什么时候你会选它而不是哈希表？
      model_answer: >-
        搜索树的操作开销取决于树高，普通的树如果按顺序插入，会长成一条链，操作就成了线性时间。红黑树和 AVL 树在增删时通过旋转修正形状。这样树高始终是对数级，查找、插入、删除最坏也是 O(log n)。精确查找通常是哈希表更快，但它没有顺序。需要按顺序遍历、查一个范围，或者找离某个值最近的 key 时，我会选树。
      hint: 试着依次插入 1、2、3、4、5。
      clarification: 我指的是红黑树、AVL 这类内存里的树，不用讲每一种调整情形。
    key_points:
      - id: degenerate
        weight: 3
        en:
          text: A plain binary search tree can degenerate into a chain, making operations O(n).
          also:
            - Insert keys in order and it turns into a linked list.
            - A skewed BST has linear height.
          wrong:
            - A plain search tree is at its best on sorted inserts, which fill it evenly.
            - When a plain tree turns into a chain, one lookup becomes quadratic.
          near:
            - A plain tree's shape is worth looking at.
          explanation: The shape of a plain tree depends on the order of insertion.
          probe: What does a plain tree look like after you insert a million increasing IDs?
        zh:
          text: 普通二叉搜索树可能退化成一条链，操作变成 O(n)。
          also:
            - 按顺序插入，它就变成链表了。
            - BST 倾斜以后高度是线性的。
          wrong:
            - 按顺序插入时普通搜索树表现最好，会长得很均匀。
            - 普通搜索树退化成链以后，一次查找就是平方级。
          near:
            - 普通搜索树的形状值得关注。
          explanation: 普通树的形状取决于插入顺序。
          probe: 插入一百万个递增的 ID 以后，普通的树会长成什么样？
      - id: rotations
        weight: 2
        en:
          text: Balanced trees use rotations on insertion and deletion to restore their shape.
          also:
            - When one side gets too deep, the tree rearranges a few nodes.
            - Red-black and AVL trees rebalance by rotating, with colours or heights as a guide.
          wrong:
            - AVL and red-black trees rebalance by rebuilding the whole tree after each insert.
            - AVL and red-black trees do their rotations during lookups, not during updates.
          near:
            - Balanced trees do some extra maintenance.
          explanation: A rotation changes depths while preserving the order of keys.
          probe: One side has grown too deep. What does the tree do about it?
        zh:
          text: 平衡树在插入和删除时通过旋转恢复平衡。
          also:
            - 一边太深了，就调整几个节点的位置。
            - 红黑树和 AVL 靠左旋、右旋，配合颜色或高度来维持平衡。
          wrong:
            - AVL 树和红黑树每次插入后都重建整棵树来恢复平衡。
            - AVL 树和红黑树是在查找时旋转，修改时不旋转。
          near:
            - 平衡树要做一些额外的维护工作。
          explanation: 旋转改变深度，但不改变 key 的顺序。
          probe: 某一侧长得太深了，树会怎么处理？
      - id: height
        weight: 2
        en:
          text: Balancing keeps the height logarithmic, so operations are O(log n) in the worst case.
          also:
            - The tree stays shallow whatever order the keys come in.
            - Search, insert and delete are guaranteed log n.
          wrong:
            - Balancing keeps the height constant, so every operation is O(1).
            - A red-black tree is logarithmic only on average, and linear at worst.
          near:
            - A tree's height has a bearing on its speed.
          explanation: Each operation follows one path from the root.
          probe: What can such a tree promise about its slowest lookup?
        zh:
          text: 平衡让树高保持在对数级，操作最坏也是 O(log n)。
          also:
            - 不管按什么顺序插入，树都不会太高。
            - 增删查都能保证 log n。
          wrong:
            - 平衡让树高保持为常数，所以操作都是 O(1)。
            - 红黑树只是平均是对数级，最坏还是线性的。
          near:
            - 树的高度和速度有关系。
          explanation: 每次操作只走从根出发的一条路径。
          probe: 这种树对最慢的一次查找能给出什么保证？
      - id: ordered
        weight: 3
        en:
          text: A tree keeps keys sorted, supporting range queries and ordered iteration that a hash table cannot.
          also:
            - Use the tree when you need things in order or between two values.
            - Trees offer range scans, floor and ceiling, while hashing gives only point lookups.
          wrong:
            - A hash table keeps its keys sorted too, so it handles ranges equally well.
            - A search tree keeps keys in insertion order, which is what enables range queries.
          near:
            - The right structure depends on the queries you need.
          explanation: Hashing deliberately scatters neighbouring keys.
          probe: What question about your keys could a tree answer quickly that a hash table could not?
        zh:
          text: 树里的 key 是有序的，支持哈希表做不到的范围查询和顺序遍历。
          also:
            - 需要排序或者查某个区间时就用树。
            - 树能做 range 查询和找前驱后继，哈希只能等值查找。
          wrong:
            - 哈希表里的 key 也是有序的，做范围查询一样好。
            - 搜索树按插入顺序保存 key，所以才能做范围查询。
          near:
            - 选哪种结构取决于需要什么样的查询。
          explanation: 哈希会故意把相邻的 key 打散。
          probe: 有什么查询是树能很快回答，而哈希表不行的？
    misconceptions:
      - id: always-log
        point: degenerate
        en:
          text: Any binary search tree gives O(log n) lookups.
          also:
            - A BST always halves the search at every node.
          challenge: How many nodes lie to the left of the root if the keys arrived in increasing order?
          correction: The cost is the tree's height, which is logarithmic only if the tree is balanced.
        zh:
          text: 任何二叉搜索树的查找都是 O(log n)。
          also:
            - BST 每经过一个节点都能排除一半。
          challenge: 如果 key 是递增插入的，根的左边有几个节点？
          correction: 开销取决于树高，只有平衡时才是对数级。
    traps:
      - id: red-black-stricter
        weight: 2
        point: height
        en:
          text: Red-black trees are more strictly balanced than AVL trees.
          also:
            - AVL is the looser one, red-black keeps the height tighter.
          fact: AVL trees are more strictly balanced than red-black trees.
          why: AVL subtree heights differ by at most one; red-black paths can differ twofold.
          check: Which tree has the tighter height bound?
          right: The AVL tree
          wrong: The red-black tree
        zh:
          text: 红黑树比 AVL 树平衡得更严格。
          also:
            - AVL 的要求比较松，红黑树把高度卡得更紧。
          fact: AVL 树比红黑树平衡得更严格。
          why: AVL 的子树高度最多差一，红黑树的路径长度可以差一倍。
          check: 哪种树的高度上界更紧？
          right: AVL 树
          wrong: 红黑树
      - id: rotation-linear
        weight: 2
        point: rotations
        en:
          text: One tree rotation takes time proportional to the subtree's size.
          also:
            - Rotating is pricey, since every node beneath has to be moved.
          fact: One tree rotation takes constant time.
          why: It changes a few pointers, and whole subtrees come along.
          check: How much does a single rotation modify?
          right: A few pointers
          wrong: The entire subtree
        zh:
          text: 一次旋转的耗时与子树的大小成正比。
          also:
            - 旋转挺贵的，下面的每个节点都得挪一遍。
          fact: 一次旋转只要常数时间。
          why: 它只改几个指针，子树是整体跟着走的。
          check: 一次旋转要修改多少东西？
          right: 几个指针
          wrong: 整棵子树
      - id: preorder-sorted
        weight: 2
        point: ordered
        en:
          text: A pre-order traversal of a search tree yields sorted keys.
          also:
            - To list them in order, visit the root, then left, then right.
          fact: An in-order traversal of a search tree yields sorted keys.
          why: Smaller keys lie to the left, so they must come before the root.
          check: Which traversal lists a search tree's keys from smallest to largest?
          right: In-order
          wrong: Pre-order
        zh:
          text: 对搜索树做前序遍历能得到有序的 key。
          also:
            - 想按顺序输出，就先根、再左、再右。
          fact: 对搜索树做中序遍历能得到有序的 key。
          why: 较小的 key 在左子树，必须先于根输出。
          check: 哪种遍历能从小到大列出搜索树的 key？
          right: 中序遍历
          wrong: 前序遍历
      - id: treemap-avl
        weight: 1
        en:
          text: Java's TreeMap is an AVL tree.
          also:
            - TreeMap in Java, for example, uses AVL underneath.
          fact: Java's TreeMap is a red-black tree.
          why: It accepts looser balance in return for cheap rebalancing.
          check: Which tree does Java's TreeMap use?
          right: A red-black tree
          wrong: An AVL tree
        zh:
          text: Java 的 TreeMap 是 AVL 树。
          also:
            - 比如 Java 的 TreeMap，底层用的就是 AVL。
          fact: Java 的 TreeMap 是红黑树。
          why: 它用较宽松的平衡换来较低的调整开销。
          check: Java 的 TreeMap 用的是哪种树？
          right: 红黑树
          wrong: AVL 树
      - id: range-log-only
        weight: 1
        point: ordered
        en:
          text: A balanced tree lists any range in O(log n), however many keys match.
          also:
            - Pulling out a range is just log n in total, even with a million results.
          fact: A balanced tree lists a range of k keys in O(log n + k).
          why: Each matching key still has to be visited.
          check: What does listing k keys in a range cost?
          right: O(log n + k)
          wrong: O(log n)
        zh:
          text: 不管命中多少 key，平衡树列出一个范围都是 O(log n)。
          also:
            - 取一个区间总共就 log n，结果有一百万条也一样。
          fact: 平衡树列出范围内的 k 个 key 是 O(log n + k)。
          why: 每个命中的 key 还是得访问一次。
          check: 列出某个范围内的 k 个 key 要多少时间？
          right: O(log n + k)
          wrong: O(log n)
      - id: hash-worst-constant
        weight: 2
        en:
          text: An ordinary hash table guarantees O(1) lookups in the worst case.
          also:
            - For exact keys a hash map is constant time no matter what data you feed it.
          fact: An ordinary hash table gives O(1) lookups on average.
          why: Heavy collisions slow it down, while a balanced tree's bound always holds.
          check: In which case is an ordinary hash lookup O(1)?
          right: The average case
          wrong: The worst case
        zh:
          text: 普通哈希表保证最坏情况下查找也是 O(1)。
          also:
            - 精确查找的话，不管喂什么数据，哈希表都是常数时间。
          fact: 普通哈希表的查找只是平均 O(1)。
          why: 大量冲突会让它变慢，而平衡树的上界始终成立。
          check: 普通哈希表查找的 O(1) 指的是哪种情况？
          right: 平均情况
          wrong: 最坏情况
      - id: innodb-red-black
        weight: 1
        en:
          text: InnoDB's ordinary indexes are red-black trees.
          also:
            - MySQL indexes do range scans thanks to this same red-black tree.
          fact: InnoDB's ordinary indexes are B+ trees.
          why: High fan-out keeps the number of page reads small.
          check: What structure do ordinary InnoDB indexes use?
          right: B+ trees
          wrong: Red-black trees
        zh:
          text: InnoDB 的普通索引是红黑树。
          also:
            - MySQL 的索引能做范围扫描，靠的也是这种红黑树。
          fact: InnoDB 的普通索引是 B+ 树。
          why: 分叉多，需要读的页就少。
          check: InnoDB 的普通索引用什么结构？
          right: B+ 树
          wrong: 红黑树
    stretch:
      en:
        probe: How would you extend the tree to find the kth smallest key in logarithmic time?
        text: Store each subtree's size in its root and use the sizes to choose a side.
        also:
          - Augment the nodes with counts, making an order-statistic tree.
        explanation: The size of the left subtree gives a node's rank within its own subtree.
      zh:
        probe: 怎么扩展这棵树，让它能在对数时间里找到第 k 小的 key？
        text: 在每个节点记录子树的大小，根据它决定往哪边走。
        also:
          - 给节点加 size 字段，做成顺序统计树。
        explanation: 左子树的大小就给出了节点在这棵子树里的排名。

  - slug: algorithms-dynamic-programming
    level: 3
    tags: [dynamic-programming, style-big-tech, style-china-internet]
    en:
      text: You must make an amount from the fewest coins, with unlimited coins worth 1, 3 and 4. Why is taking the largest coin first not good enough, and how would dynamic programming solve it?
      model_answer: >-
        Greedy fails on six: it takes four, one and one, when two threes would do. Instead I define the best
        answer for an amount as one plus the smallest of the best answers for that amount minus each coin,
        with zero coins for zero. Plain recursion would solve the same smaller amounts again and again, so I
        store each result, filling a table upwards from zero. Every amount tries every coin once, so the time
        is the amount multiplied by the number of coin values, and the table has one entry per amount.
      hint: Try making six, then think about the last coin in the best answer.
      clarification: Talk me through the reasoning. I need only the number of coins, and no code.
    zh:
      text: 有面值 1、3、4 的硬币，数量不限，要用最少的硬币凑出某个金额。为什么每次先拿最大的不行？用动态规划怎么解？
      model_answer: >-
        贪心在金额为六时就错了，它会拿四、一、一，其实两个三就够。我会这样定义：某个金额的最优解，等于它分别减去每种面值后的最优解里最小的那个再加一，金额为零时是零枚。直接递归会反复计算同样的小金额，所以把结果存起来，从零开始往上填表。每个金额把每种硬币试一遍，时间是金额乘以面值的种数，表里每个金额占一格。
      hint: 先试着凑六，再想想最优解里的最后一枚硬币。
      clarification: 讲清思路就行，只求硬币个数，不用写代码。
    key_points:
      - id: greedy-fails
        weight: 2
        en:
          text: 'The greedy choice can miss the optimum: for six it uses three coins where two threes suffice.'
          also:
            - Grabbing the 4 leaves you with 1 and 1, but 3 plus 3 is better.
            - A local optimum is not a global optimum for these denominations.
          wrong:
            - Greedy fails on six because it takes a four and can never complete the amount.
            - Greedy fails on seven, where four plus three is not the best answer.
          near:
            - Greedy methods need to be used with care.
          explanation: Greedy works only when an early choice can never rule out the best answer.
          probe: What does taking the largest coin first give for six, and is that the best?
        zh:
          text: 贪心可能错过最优解：凑六要用三枚，而两个三就够了。
          also:
            - 先拿 4 就只能再拿两个 1，不如 3 加 3。
            - 这组面值下，局部最优不等于全局最优。
          wrong:
            - 贪心凑六会失败，因为拿了四以后就再也凑不齐了。
            - 贪心凑七会出错，四加三并不是最优解。
          near:
            - 贪心的方法用起来要小心。
          explanation: 只有先做的选择不会排除最优解时，贪心才成立。
          probe: 每次先拿最大的，凑六会得到什么？是最好的吗？
      - id: recurrence
        weight: 3
        en:
          text: The best for an amount is one plus the minimum of the best for that amount minus each coin.
          also:
            - Try each coin as the last one and take whichever leaves the cheapest remainder.
            - The transition is `dp[x] = min(dp[x - c]) + 1`, with `dp[0] = 0`.
          wrong:
            - The best for an amount is one plus the maximum over that amount minus each coin.
            - The best for an amount is the sum of the best for that amount minus each coin.
          near:
            - The first thing is to work out a recurrence.
          explanation: An optimal answer contains an optimal answer for what remains.
          probe: If you knew the answers for all smaller amounts, how would you get this one?
        zh:
          text: 某个金额的最优解，是它减去各面值后的最优解的最小值加一。
          also:
            - 把每种硬币都当作最后一枚试试，选剩余部分最省的。
            - 状态转移方程是 `dp[x] = min(dp[x - c]) + 1`，`dp[0] = 0`。
          wrong:
            - 某个金额的最优解，是减去各面值后的最优解的最大值加一。
            - 某个金额的最优解，是减去各面值后的最优解之和。
          near:
            - 首先要把状态转移方程想清楚。
          explanation: 最优解里包含了剩余金额的最优解。
          probe: 如果更小金额的答案都已经知道了，怎么得到当前金额的？
      - id: reuse
        weight: 3
        en:
          text: Subproblems overlap, so store each result and compute it only once.
          also:
            - Save the answers for small amounts in a table and reuse them.
            - Use memoisation or fill the dp array bottom-up.
          wrong:
            - Storing results helps because the subproblems never overlap.
            - Memoisation stores only the final answer, and smaller amounts are recomputed each time.
          near:
            - The problem can be viewed as smaller problems.
          explanation: Without stored results, the recursion takes exponential time.
          probe: Plain recursion is hopelessly slow for an amount of a hundred. Why, and what fixes it?
        zh:
          text: 子问题有重叠，所以把结果存下来，每个只算一次。
          also:
            - 把小金额的答案记在表里反复用。
            - 用记忆化搜索，或者自底向上填 dp 数组。
          wrong:
            - 把结果存下来有用，是因为子问题之间互不重叠。
            - 记忆化只存最终答案，较小的金额每次都重新算。
          near:
            - 这个问题可以看成一些更小的问题。
          explanation: 不保存结果的话，递归是指数级的。
          probe: 金额是一百时，直接递归慢得没法用，为什么？怎么解决？
      - id: cost
        weight: 1
        en:
          text: The time is proportional to the amount times the number of coin values.
          also:
            - For every amount you try each coin once.
            - It is O(amount × coins) time and O(amount) space.
          wrong:
            - Filling the table takes time logarithmic in the amount.
            - The table's running time depends only on the number of coin values, not the amount.
          near:
            - The running time depends on the input.
          explanation: The cost is the number of states times the work for each.
          probe: How much work does your solution do in total?
        zh:
          text: 时间复杂度是金额乘以面值的种数。
          also:
            - 每个金额都把每种硬币试一次。
            - 时间 O(amount × coins)，空间 O(amount)。
          wrong:
            - 填表的时间是金额的对数级。
            - 填表的时间只和面值的种数有关，和金额无关。
          near:
            - 运行时间取决于输入。
          explanation: 总开销等于状态数乘以每个状态的工作量。
          probe: 你的解法总共要做多少工作？
    misconceptions:
      - id: tries-everything
        point: reuse
        en:
          text: Dynamic programming lists every combination of coins, so it takes exponential time.
          also:
            - DP is just another name for brute-force recursion.
          challenge: How many different remaining amounts can there be?
          correction: There is one subproblem per amount, and each is solved once.
        zh:
          text: 动态规划会列出所有的硬币组合，所以是指数时间。
          also:
            - DP 就是暴力递归换了个名字。
          challenge: 不同的剩余金额一共能有多少种？
          correction: 每个金额只对应一个子问题，而且只求解一次。
    traps:
      - id: base-one
        weight: 2
        point: recurrence
        en:
          text: In minimum-coin DP, the entry for amount zero is one.
          also:
            - I seed the table with dp of zero equal to one and build up.
          fact: In minimum-coin DP, the entry for amount zero is zero.
          why: Starting at one belongs to counting ways, and here would inflate every answer.
          check: What is the base value for amount zero?
          right: Zero
          wrong: One
        zh:
          text: 求最少硬币数时，金额 0 的值是 1。
          also:
            - 先把 dp[0] 设成一，再往上推。
          fact: 求最少硬币数时，金额 0 的值是 0。
          why: 初值为 1 是求方案数的写法，这里会让答案都多一。
          check: 金额为 0 时的初始值是多少？
          right: '0'
          wrong: '1'
      - id: init-zero
        weight: 2
        point: recurrence
        en:
          text: Minimum-coin entries can all start at zero before being minimised.
          also:
            - Fill the array with zeros, then keep the min of each cell and the candidate.
          fact: Minimum-coin entries above amount zero should start at infinity.
          why: An initial zero would win every minimum.
          check: What should unsolved amounts hold before taking minimums?
          right: Infinity
          wrong: Zero
        zh:
          text: 求最少硬币数时，表里可以全部初始化为 0 再取最小值。
          also:
            - 数组先全填零，然后每格和候选值取 min 就行。
          fact: 求最少硬币数时，金额大于 0 的格子应初始化为无穷大。
          why: 初值是 0 的话，每次取最小值都是它。
          check: 取最小值之前，还没求解的金额应该设成什么？
          right: 无穷大
          wrong: 零
      - id: one-coin-greedy
        weight: 2
        point: greedy-fails
        en:
          text: Greedy is optimal whenever there is a coin worth one.
          also:
            - As long as the set includes a one, biggest-first gives the fewest coins.
          fact: A coin worth one only guarantees that greedy completes the amount.
          why: The set 1, 3, 4 includes it and greedy still loses on six.
          check: What does a coin worth one guarantee for greedy?
          right: Some valid answer
          wrong: The optimal answer
        zh:
          text: 只要有面值为 1 的硬币，贪心就是最优的。
          also:
            - 面值里只要带个一，先拿大的就能用得最少。
          fact: 有面值为 1 的硬币，只能保证贪心凑得出来。
          why: 1、3、4 里就有 1，贪心凑六仍然不是最优。
          check: 有面值 1 的硬币能为贪心保证什么？
          right: 得到可行解
          wrong: 得到最优解
      - id: zero-one-knapsack
        weight: 2
        en:
          text: Coin change with unlimited coins is a 0/1 knapsack problem.
          also:
            - This is just zero-one knapsack, each denomination is taken once or left.
          fact: Coin change with unlimited coins is an unbounded knapsack problem.
          why: Each denomination may be used many times.
          check: Which knapsack variant matches this problem?
          right: Unbounded knapsack
          wrong: 0/1 knapsack
        zh:
          text: 硬币数量不限的找零是 0-1 背包问题。
          also:
            - 这就是个零一背包，每种面值要么拿一次要么不拿。
          fact: 硬币数量不限的找零是完全背包问题。
          why: 每种面值都可以用很多次。
          check: 这道题对应哪一种背包？
          right: 完全背包
          wrong: 0-1 背包
      - id: memo-slower-class
        weight: 2
        point: reuse
        en:
          text: Top-down memoisation has worse time complexity than the bottom-up table here.
          also:
            - Recursion with a cache is a worse big O than filling the array.
          fact: Top-down memoisation and the bottom-up table have the same time complexity here.
          why: Both solve each amount at most once.
          check: How does memoised recursion compare with the table in time complexity?
          right: It is the same
          wrong: It is asymptotically worse
        zh:
          text: 这道题里，记忆化搜索的时间复杂度比递推填表高。
          also:
            - 递归加缓存的大 O 比直接填数组要差。
          fact: 这道题里，记忆化搜索和递推填表的时间复杂度相同。
          why: 两者对每个金额都最多求解一次。
          check: 记忆化递归的时间复杂度和填表相比如何？
          right: 量级相同
          wrong: 量级更高
      - id: table-per-coin
        weight: 1
        point: cost
        en:
          text: The coin-change table needs only one entry per denomination.
          also:
            - With three coins my dp array is three cells, one for each coin.
          fact: The standard coin-change table has one entry per amount.
          why: The state is the amount still to be made.
          check: What indexes the one-dimensional table?
          right: The amount
          wrong: The denomination
        zh:
          text: 找零的 dp 表只需要每种面值一格。
          also:
            - 三种硬币，dp 数组就三个格子，一种硬币对应一个。
          fact: 标准的找零 dp 表是每个金额一格。
          why: 状态是还需要凑出的金额。
          check: 一维 dp 表的下标表示什么？
          right: 金额
          wrong: 面值
      - id: fill-downwards
        weight: 2
        point: reuse
        en:
          text: With unlimited coins, dp[a] from dp[a - coin] is filled from large amounts to small.
          also:
            - For each coin I sweep the amounts backwards, so that it can be reused.
          fact: With unlimited coins, dp[a] from dp[a - coin] is filled from small amounts to large.
          why: A backwards sweep lets each coin be used only once.
          check: Which sweep over amounts lets a coin be reused?
          right: Small to large
          wrong: Large to small
        zh:
          text: 硬币不限量时，由 dp[a - coin] 推 dp[a] 要按金额从大到小填。
          also:
            - 对每种硬币把金额倒序扫一遍，这样它才能重复用。
          fact: 硬币不限量时，由 dp[a - coin] 推 dp[a] 要按金额从小到大填。
          why: 倒序遍历会让每种硬币只能用一次。
          check: 金额按什么方向遍历，硬币才能重复使用？
          right: 从小到大
          wrong: 从大到小
    stretch:
      en:
        probe: How would you report which coins to use, and not just how many?
        text: Record the coin chosen for each amount, then trace back from the target.
        also:
          - Keep a parent pointer per state and backtrack to zero.
        explanation: Each stored choice leads to the next smaller subproblem.
      zh:
        probe: 如果不只要个数，还要给出具体用哪些硬币，怎么做？
        text: 记录每个金额选了哪枚硬币，再从目标金额倒推。
        also:
          - 给每个状态存一个前驱，回溯到零。
        explanation: 每个记下的选择都指向下一个更小的子问题。

  - slug: algorithms-topological-sort
    level: 3
    parent: algorithms-bfs-vs-dfs
    tags: [graphs, style-big-tech, style-startup]
    en:
      text: You have thousands of build tasks, some of which depend on others. How do you find a valid order to run them, and detect when there is none?
      model_answer: >-
        I would model it as a directed graph, with an edge from each task to those that need it, and sort it
        topologically. I count each task's unfinished prerequisites and queue the ones with none. Each time I
        take a task off the queue, I lower the count of its dependants and queue any that reach zero. If the
        queue empties while tasks remain, there is a dependency cycle and no valid order. Every task and
        dependency is handled once, so it is linear in their total. A depth-first search with reversed
        finishing order works too.
      hint: Which tasks could you start right now?
      clarification: Any valid order will do, and tasks run one at a time.
    zh:
      text: 有几千个构建任务，其中一些依赖另一些。你怎么排出一个合法的执行顺序？排不出来时又怎么发现？
      model_answer: >-
        我会把它建成有向图，每个任务指向依赖它的任务，然后做拓扑排序。先统计每个任务还有几个前置没完成，把没有前置的放进队列。每取出一个任务，就把依赖它的任务的计数减一，减到零的再入队。如果队列空了还有任务剩下，就说明存在循环依赖，排不出顺序。每个任务和每条依赖只处理一次，所以是线性时间。用深度优先搜索再把完成顺序反过来也可以。
      hint: 哪些任务是现在马上就能开始的？
      clarification: 任意一个合法顺序都行，任务是一个一个执行的。
    key_points:
      - id: graph
        weight: 2
        en:
          text: Model the tasks as a directed graph and sort it topologically.
          also:
            - Draw an arrow for each dependency and order the tasks so all arrows point forwards.
            - It is a topological sort of a DAG.
          wrong:
            - Model the tasks as an undirected graph and sort that topologically.
            - Model the tasks as a graph, and its minimum spanning tree gives the run order.
          near:
            - The dependencies have to be represented somehow.
          explanation: A topological order puts every task after its prerequisites.
          probe: How would you represent the tasks, and what standard problem does that give you?
        zh:
          text: 把任务建模成有向图，再做拓扑排序。
          also:
            - 每个依赖画一条箭头，排成所有箭头都朝后的顺序。
            - 这就是 DAG 的拓扑排序。
          wrong:
            - 把任务建成无向图，再对它做拓扑排序。
            - 把任务建成图，求出最小生成树就是执行顺序。
          near:
            - 依赖关系总得用某种方式表示出来。
          explanation: 拓扑序保证每个任务都排在它的前置之后。
          probe: 你会怎么表示这些任务？这对应哪个经典问题？
      - id: procedure
        weight: 3
        en:
          text: Repeatedly take a task with no remaining prerequisites and reduce the counts of its dependants.
          also:
            - Do whatever is not waiting on anything, cross it off and repeat.
            - Queue the nodes of in-degree zero, or use reverse DFS post-order.
          wrong:
            - Repeatedly run the task with the most remaining prerequisites first.
            - After running a ready task, increase the prerequisite counts of its dependants.
          near:
            - The tasks are processed step by step.
          explanation: Finishing a task can unblock only its direct dependants.
          probe: At each step, how do you know which task can go next?
        zh:
          text: 不断取出没有剩余前置的任务，并减少其后继的计数。
          also:
            - 先做不用等别人的，做完划掉，再重复。
            - 把入度为零的节点入队，或者用 DFS 的逆后序。
          wrong:
            - 每次先执行剩余前置最多的那个任务。
            - 执行完一个就绪任务后，把它后继的入度加一。
          near:
            - 任务是一步一步处理的。
          explanation: 完成一个任务，只可能解锁直接依赖它的任务。
          probe: 每一步你怎么知道接下来可以执行哪个任务？
      - id: cycle
        weight: 3
        en:
          text: If tasks remain but none is ready, the dependencies contain a cycle.
          also:
            - If you get stuck before finishing them all, some are waiting on each other.
            - Fewer than V nodes output, or a back edge in DFS, means a cycle.
          wrong:
            - If several tasks are ready at once, the dependencies contain a cycle.
            - With a cycle, Kahn's queue never empties, so you detect it with a timeout.
          near:
            - Some sets of dependencies cause trouble.
          explanation: No task in a cycle can ever have all its prerequisites done.
          probe: A needs B, B needs C and C needs A. How does that show up in your method?
        zh:
          text: 如果还有任务剩下却没有一个可执行，就说明依赖里有环。
          also:
            - 没做完就卡住了，说明有任务在互相等。
            - 输出的节点数少于总数，或者 DFS 遇到回边，就是循环依赖。
          wrong:
            - 如果同时有多个任务可执行，就说明依赖里有环。
            - 有环时 Kahn 算法的队列永远不会空，只能靠超时发现。
          near:
            - 有些依赖关系是会出问题的。
          explanation: 环上的任务永远等不到前置全部完成。
          probe: A 依赖 B，B 依赖 C，C 又依赖 A，这在你的方法里会怎么表现出来？
      - id: linear
        weight: 1
        en:
          text: Topological sorting takes O(V + E) time.
          also:
            - Each task and each dependency is looked at once.
            - It is linear in nodes plus edges with adjacency lists.
          wrong:
            - Topological sorting is a comparison sort, so it needs at least V log V time.
            - Kahn's algorithm with adjacency lists needs V times E steps.
          near:
            - It is fast enough for thousands of tasks.
          explanation: Keeping counts avoids rescanning all the tasks.
          probe: How does the running time grow with the size of the build?
        zh:
          text: 拓扑排序的时间复杂度是 O(V + E)。
          also:
            - 每个任务和每条依赖只看一次。
            - 用邻接表时，和点数加边数成线性关系。
          wrong:
            - 拓扑排序是比较排序，至少要 V log V 的时间。
            - 用邻接表的 Kahn 算法需要 V 乘 E 步。
          near:
            - 几千个任务的话，速度是够用的。
          explanation: 维护计数就不用反复扫描所有任务。
          probe: 构建规模变大时，运行时间怎么增长？
    misconceptions:
      - id: seen-twice
        point: cycle
        en:
          text: Reaching any already visited task during the search means there is a cycle.
          also:
            - If you see a node twice, the dependencies are circular.
          challenge: Two tasks both depend on the same library. Is that circular?
          correction: Shared dependencies are reached twice without a cycle. Only returning to a node on the current path shows one.
        zh:
          text: 搜索时只要碰到访问过的任务，就说明有环。
          also:
            - 一个节点遇到两次就是循环依赖。
          challenge: 两个任务都依赖同一个库，这算循环吗？
          correction: 公共依赖会被访问两次但并不成环，只有回到当前路径上的节点才是环。
    traps:
      - id: unique-order
        weight: 2
        point: graph
        en:
          text: Every acyclic dependency graph has exactly one topological order.
          also:
            - With no cycles, there's just the one valid sequence you can get.
          fact: An acyclic dependency graph can have many topological orders.
          why: Independent tasks may go in either order.
          check: How many valid orders can an acyclic graph have?
          right: One or many
          wrong: Exactly one
        zh:
          text: 每个无环的依赖图都只有唯一的拓扑序。
          also:
            - 只要没有环，合法的顺序就只有那一种。
          fact: 无环的依赖图可以有多个拓扑序。
          why: 互不依赖的任务谁先谁后都可以。
          check: 一个无环图可以有多少种合法顺序？
          right: 一种或多种
          wrong: 恰好一种
      - id: dfs-preorder
        weight: 2
        point: procedure
        en:
          text: The order in which DFS first visits tasks is a valid topological order.
          also:
            - With DFS you just output each task the moment you enter it.
          fact: With edges pointing to dependants, reversed DFS finishing order is a topological order.
          why: Entry order can place a task before another of its prerequisites.
          check: Which DFS order gives a topological order?
          right: Reversed finishing order
          wrong: First-visit order
        zh:
          text: DFS 首次访问任务的顺序就是合法的拓扑序。
          also:
            - 用 DFS 的话，一进入某个任务就输出它即可。
          fact: 边指向后继时，DFS 完成顺序的逆序才是拓扑序。
          why: 按进入顺序，任务可能排在它的另一个前置之前。
          check: DFS 的哪种顺序是拓扑序？
          right: 完成顺序的逆序
          wrong: 首次访问的顺序
      - id: leftovers-all-cycle
        weight: 1
        point: cycle
        en:
          text: Every task left over by Kahn's algorithm lies on a cycle.
          also:
            - Whatever never got queued is exactly the set of tasks forming the loop.
          fact: Tasks left over by Kahn's algorithm lie on a cycle or depend on one.
          why: Downstream tasks are blocked too, so naming the cycle needs another search.
          check: Which tasks remain when Kahn's algorithm stalls?
          right: Cycle members and their dependants
          wrong: Only the cycle members
        zh:
          text: Kahn 算法剩下的任务全都在环上。
          also:
            - 没进过队列的那些，正好就是构成环的任务。
          fact: Kahn 算法剩下的任务要么在环上，要么依赖环。
          why: 环下游的任务也被卡住，定位环还得再搜一次。
          check: Kahn 算法停下时，剩下的是哪些任务？
          right: 环上的和环下游的
          wrong: 只有环上的那些
      - id: start-means-acyclic
        weight: 2
        point: cycle
        en:
          text: A graph with a zero in-degree task has no cycle.
          also:
            - If I can find something to start with, I already know there's no loop.
          fact: A graph with a zero in-degree task can still contain a cycle.
          why: Only outputting all the tasks proves it acyclic.
          check: What proves that the graph has no cycle?
          right: Every task gets output
          wrong: Some task starts ready
        zh:
          text: 只要存在入度为零的任务，图里就没有环。
          also:
            - 一开始能找到可执行的任务，就可以断定没有循环依赖。
          fact: 存在入度为零的任务，图里仍然可能有环。
          why: 所有任务都被输出，才能证明无环。
          check: 什么能证明图里没有环？
          right: 所有任务都被输出
          wrong: 一开始就有就绪任务
      - id: union-find-cycle
        weight: 2
        point: cycle
        en:
          text: Union-find correctly detects cycles in a directed dependency graph.
          also:
            - 'Or use disjoint sets: if both ends of a dependency are already joined, it''s circular.'
          fact: Union-find detects cycles only in undirected graphs.
          why: It ignores direction, so it flags a harmless diamond of dependencies.
          check: What does union-find report for a diamond of dependencies?
          right: That there is a cycle
          wrong: That there is no cycle
        zh:
          text: 并查集能正确判断有向依赖图里有没有环。
          also:
            - 也可以用并查集，依赖的两端已经在一个集合里就是循环依赖。
          fact: 并查集只能判断无向图里的环。
          why: 它不看方向，会把正常的菱形依赖当成环。
          check: 并查集遇到菱形依赖会得出什么结论？
          right: 判定有环
          wrong: 判定无环
      - id: sort-by-indegree
        weight: 2
        point: procedure
        en:
          text: Sorting tasks once by initial in-degree gives a valid order.
          also:
            - You can simply rank tasks by how many direct dependencies they have, fewest first.
          fact: Kahn's algorithm gets a valid order by updating in-degrees as tasks are removed.
          why: A task with one prerequisite may depend on a task with five.
          check: What makes a task ready to run?
          right: Its remaining count reaches zero
          wrong: Its initial count is next lowest
        zh:
          text: 按初始入度排一次序就能得到合法的顺序。
          also:
            - 直接按每个任务的直接依赖数从少到多排就行。
          fact: Kahn 算法靠边移除任务边更新入度来得到合法的顺序。
          why: 只有一个前置的任务，可能依赖有五个前置的任务。
          check: 任务在什么条件下才能执行？
          right: 剩余入度减到零
          wrong: 初始入度最小
      - id: must-be-fifo
        weight: 1
        point: procedure
        en:
          text: Kahn's algorithm is correct only with a FIFO queue.
          also:
            - It has to be first in, first out; a stack of ready tasks would violate dependencies.
          fact: Kahn's algorithm is correct whichever ready task is taken next.
          why: Every ready task already has all its prerequisites done.
          check: What happens if ready tasks are kept on a stack?
          right: The order is still valid
          wrong: The order can break dependencies
        zh:
          text: Kahn 算法只有用先进先出的队列才正确。
          also:
            - 必须先进先出，就绪任务要是放栈里，依赖顺序就错了。
          fact: Kahn 算法先取哪个就绪任务都是正确的。
          why: 就绪任务的前置都已经完成了。
          check: 把就绪任务放在栈里会怎样？
          right: 顺序仍然合法
          wrong: 顺序可能违反依赖
    stretch:
      en:
        probe: With unlimited workers and a known duration for each task, how soon can the build finish?
        text: The time is the longest path through the graph, computed in topological order.
        also:
          - 'It is the critical path: each task starts when its slowest prerequisite ends.'
        explanation: Tasks along one chain cannot overlap.
      zh:
        probe: 如果 worker 数量不限，每个任务的耗时已知，整个构建最快多久能完成？
        text: 取决于图里的最长路径，可以按拓扑序算出来。
        also:
          - 就是关键路径，每个任务要等最慢的前置结束。
        explanation: 同一条链上的任务无法同时进行。

  - slug: algorithms-dijkstra
    level: 4
    parent: algorithms-topological-sort
    tags: [graphs, shortest-paths, style-big-tech]
    en:
      text: How does Dijkstra's algorithm find the cheapest routes in a weighted graph, why is it correct, and what would you do if some edges had negative costs?
      model_answer: >-
        It keeps a tentative distance for each node and repeatedly settles the closest unsettled one, taken from
        a min-heap. It then relaxes that node's edges, lowering a neighbour's distance if going through this
        node is cheaper. Settling is safe because the weights are non-negative: any other route is already at
        least as long, so no later path can improve on that distance. With a binary heap it takes O((V + E) log
        V). A negative edge breaks the argument, so I would use Bellman-Ford, which takes O(VE) and also detects
        negative cycles.
      hint: Ask at what moment you can be sure that a node's distance will never improve.
      clarification: There is one source in a directed graph. An informal argument is enough.
    zh:
      text: Dijkstra 算法是怎么在带权图里找最短路径的？它为什么是对的？如果有的边权是负数，你会怎么办？
      model_answer: >-
        它给每个节点记一个暂定距离，每次从小顶堆里取出还没确定的节点中最近的那个，把它确定下来。然后松弛它的出边，如果经过它更近，就更新邻居的距离。之所以能确定，是因为其他路线都得先经过一个不比它近的节点，而边权非负，再走下去只会更远。用二叉堆的复杂度是 O((V + E) log V)。有负权边时这个推理就不成立了，我会改用 Bellman-Ford，复杂度是 O(VE)，还能检测负环。
      hint: 想想到什么时候，你才能肯定一个节点的距离不会再变小。
      clarification: 有向图，单个起点，不需要严格证明。
    key_points:
      - id: closest
        weight: 3
        en:
          text: Dijkstra repeatedly takes the unsettled node with the smallest distance and relaxes its edges.
          also:
            - Always expand the nearest place next and update its neighbours if you found a cheaper way.
            - Greedily pop the minimum from a priority queue and relax the adjacent nodes.
          wrong:
            - Dijkstra repeatedly adds the lightest edge leaving the settled set, ignoring distance from the source.
            - Dijkstra settles nodes in the order they were discovered, from a plain queue.
          near:
            - Dijkstra works through the nodes one at a time.
          explanation: Nodes are settled in order of their true distance.
          probe: What happens in one round of the algorithm?
        zh:
          text: Dijkstra 每次取出距离最小的未确定节点，并松弛它的边。
          also:
            - 总是先扩展最近的点，发现更近的走法就更新邻居。
            - 贪心地从优先队列弹出最小值，再 relax 相邻节点。
          wrong:
            - Dijkstra 每次选连到已确定集合外权重最小的边，不看到起点的距离。
            - Dijkstra 用普通队列，按发现的先后顺序确定节点。
          near:
            - Dijkstra 是一个节点一个节点处理的。
          explanation: 节点是按真实距离从小到大被确定的。
          probe: 算法的每一轮具体做什么？
      - id: invariant
        weight: 3
        en:
          text: With non-negative weights, no later path can improve on the closest node's distance.
          also:
            - Any detour is already longer and can only get longer still.
            - The greedy invariant holds because extending a path never lowers its cost.
          wrong:
            - Dijkstra is correct because it goes back and revises settled nodes until nothing changes.
            - Settling is safe because a path with more edges always costs more than one with fewer.
          near:
            - Its correctness rests on an assumption about the graph.
          explanation: Every alternative leaves the settled set through a node that is no closer.
          probe: Why can the algorithm declare a distance final without having seen the rest of the graph?
        zh:
          text: 边权非负时，之后的路径不可能让当前最近节点的距离更小。
          also:
            - 绕路本来就更远，再走只会越来越远。
            - 路径延长不会让代价变小，所以贪心成立。
          wrong:
            - Dijkstra 之所以正确，是因为它会反复修改已确定的节点直到收敛。
            - 能放心确定节点，是因为边数多的路径一定比边数少的贵。
          near:
            - 它的正确性依赖对图的某个假设。
          explanation: 其他路线都得经过一个不比它近的未确定节点。
          probe: 还没看完整张图，算法凭什么断定某个距离已经是最终结果？
      - id: complexity
        weight: 1
        en:
          text: With a binary heap, Dijkstra takes O((V + E) log V).
          also:
            - Each edge may cost one logarithmic heap update.
            - It is about E log V with a priority queue.
          wrong:
            - With a binary heap, Dijkstra is plain O(V + E), the same as BFS.
            - With a binary heap, Dijkstra needs V times E times log V steps.
          near:
            - The running time depends on the implementation.
          explanation: The heap replaces a linear search for the closest node.
          probe: What is the running time on a large, sparse road network?
        zh:
          text: 使用二叉堆时，Dijkstra 的复杂度是 O((V + E) log V)。
          also:
            - 每条边最多带来一次对数级的堆操作。
            - 堆优化以后大约是 E log V。
          wrong:
            - 用二叉堆时，Dijkstra 和 BFS 一样就是 O(V + E)。
            - 用二叉堆时，Dijkstra 需要 V 乘 E 再乘 log V 步。
          near:
            - 运行时间取决于具体的实现。
          explanation: 堆代替了对最近节点的线性查找。
          probe: 在一张很大的稀疏路网上，运行时间是多少？
      - id: negative
        weight: 2
        en:
          text: With negative edges, use Bellman-Ford, which also detects negative cycles.
          also:
            - Switch to relaxing every edge over and over, V minus one times.
            - Negative weights need Bellman-Ford or SPFA, at O(VE).
          wrong:
            - With negative edges, use Prim's algorithm to get the shortest paths.
            - Bellman-Ford handles negative edges, but it has no way to detect a negative cycle.
          near:
            - Negative costs deserve separate thought.
          explanation: Repeated relaxation never assumes that a distance is final.
          probe: Some roads pay you to drive on them. How do you find the cheapest route now?
        zh:
          text: 有负权边时改用 Bellman-Ford，它还能检测负环。
          also:
            - 改成把所有边反复松弛 V 减一轮。
            - 负权要用 Bellman-Ford 或 SPFA，复杂度 O(VE)。
          wrong:
            - 有负权边时，改用 Prim 算法求最短路径。
            - Bellman-Ford 能处理负权边，但没办法发现负环。
          near:
            - 负的边权需要单独考虑。
          explanation: 反复松弛不需要假设某个距离已经确定。
          probe: 如果有些路走了反而给你钱，该怎么找最便宜的路线？
    misconceptions:
      - id: add-constant
        point: negative
        en:
          text: Add a constant to every edge to make them all positive, then run Dijkstra.
          also:
            - Shifting all the weights up leaves the shortest path the same.
          challenge: How much does that add to a route of two edges, and to one of ten?
          correction: It penalises routes with more edges, so the cheapest route can change.
        zh:
          text: 给每条边加一个常数变成正的，再跑 Dijkstra 就行。
          also:
            - 所有边权一起加大，最短路径不会变。
          challenge: 两条边的路线和十条边的路线，分别被加了多少？
          correction: 边数多的路线被加得更多，最短路径可能因此改变。
    traps:
      - id: negative-without-cycle
        weight: 3
        point: invariant
        en:
          text: Standard Dijkstra handles negative edges if there is no negative cycle.
          also:
            - A negative edge on its own is fine, it's only negative loops that trip Dijkstra up.
          fact: Standard Dijkstra can fail with even one negative edge.
          why: That edge may improve a node that was already settled.
          check: What is enough to make standard Dijkstra return a wrong distance?
          right: One negative edge
          wrong: Only a negative cycle
        zh:
          text: 只要没有负环，标准的 Dijkstra 就能处理负权边。
          also:
            - 光有负边没关系，只有负环才会让 Dijkstra 出错。
          fact: 哪怕只有一条负权边，标准的 Dijkstra 也可能出错。
          why: 这条边可能让已确定节点的距离变得更小。
          check: 什么情况就足以让标准的 Dijkstra 算错？
          right: 有一条负权边
          wrong: 必须有负环
      - id: final-on-discovery
        weight: 2
        point: closest
        en:
          text: In Dijkstra, a node's distance is final when it is first pushed.
          also:
            - As soon as the target gets added to the heap, I can stop and return.
          fact: In Dijkstra, a node's distance is final when it is first popped.
          why: A cheaper route may turn up while it waits in the heap.
          check: When does a node's distance become final?
          right: When first popped
          wrong: When first pushed
        zh:
          text: Dijkstra 中节点第一次入堆时距离就确定了。
          also:
            - 终点一被放进堆里，就可以停下来返回了。
          fact: Dijkstra 中节点第一次出堆时距离才确定。
          why: 它在堆里等待期间，可能出现更短的路径。
          check: 节点的距离在什么时候确定？
          right: 第一次出堆时
          wrong: 第一次入堆时
      - id: zero-weights
        weight: 1
        point: invariant
        en:
          text: Dijkstra's algorithm fails on zero-weight edges.
          also:
            - Costs have to be strictly positive, even a zero edge breaks it.
          fact: Dijkstra's algorithm works with zero-weight edges.
          why: The proof needs only that extending a path never makes it cheaper.
          check: What does Dijkstra require of edge weights?
          right: Zero or greater
          wrong: Strictly above zero
        zh:
          text: Dijkstra 算法遇到零权边会出错。
          also:
            - 边权必须严格大于零，有一条是零都不行。
          fact: Dijkstra 算法可以处理零权边。
          why: 证明只要求路径延长后不会变短。
          check: Dijkstra 对边权有什么要求？
          right: 大于等于零
          wrong: 严格大于零
      - id: bellman-same-cost
        weight: 2
        point: negative
        en:
          text: Bellman-Ford has the same time complexity as heap-based Dijkstra.
          also:
            - Switching to Bellman-Ford costs nothing, it's still about E log V.
          fact: Bellman-Ford takes O(VE), more than heap-based Dijkstra.
          why: It may relax every edge in each of V - 1 rounds.
          check: What is Bellman-Ford's worst-case time?
          right: O(VE)
          wrong: O(E log V)
        zh:
          text: Bellman-Ford 和堆优化的 Dijkstra 时间复杂度相同。
          also:
            - 换成 Bellman-Ford 没什么代价，还是 E log V 左右。
          fact: Bellman-Ford 是 O(VE)，比堆优化的 Dijkstra 高。
          why: 它最多做 V - 1 轮，每轮松弛所有的边。
          check: Bellman-Ford 最坏的时间复杂度是多少？
          right: O(VE)
          wrong: O(E log V)
      - id: negative-cycle-solved
        weight: 2
        point: negative
        en:
          text: Bellman-Ford finds correct shortest distances through a negative cycle.
          also:
            - Even when the route passes a negative loop, Bellman-Ford gives you the right cheapest cost.
          fact: Bellman-Ford only reports a reachable negative cycle.
          why: Each extra lap is cheaper, so no finite minimum exists.
          check: What does Bellman-Ford give when a negative cycle is reachable?
          right: A report of the cycle
          wrong: The correct finite distances
        zh:
          text: Bellman-Ford 能算出经过负环的正确最短距离。
          also:
            - 就算路上有负环，Bellman-Ford 也能给出正确的最小代价。
          fact: Bellman-Ford 对可达的负环只能报告它存在。
          why: 每多绕一圈代价都更小，不存在有限的最小值。
          check: 有可达的负环时，Bellman-Ford 给出什么？
          right: 存在负环的结论
          wrong: 正确的最短距离
      - id: all-pairs
        weight: 2
        en:
          text: One run of Dijkstra gives distances between all pairs of nodes.
          also:
            - Run it once and you have the cheapest route from anywhere to anywhere.
          fact: One run of Dijkstra gives distances from a single source.
          why: All pairs needs a run per source, or Floyd-Warshall.
          check: Which distances does one run of Dijkstra produce?
          right: From one source
          wrong: Between all pairs
        zh:
          text: 跑一次 Dijkstra 就能得到任意两点间的距离。
          also:
            - 算一遍，从哪儿到哪儿的最短路就都有了。
          fact: 跑一次 Dijkstra 得到的是从一个源点出发的距离。
          why: 求任意两点要每个源点各跑一次，或用 Floyd-Warshall。
          check: 跑一次 Dijkstra 能得到哪些距离？
          right: 单个源点到各点
          wrong: 任意两点之间
      - id: spfa-worst
        weight: 1
        point: negative
        en:
          text: Queue-based Bellman-Ford, or SPFA, is linear in the worst case.
          also:
            - With the SPFA queue trick, negative edges are guaranteed to take only O(E).
          fact: Queue-based Bellman-Ford, or SPFA, is still O(VE) in the worst case.
          why: A node can re-enter the queue many times.
          check: What is SPFA's worst-case time?
          right: O(VE)
          wrong: O(E)
        zh:
          text: 队列优化的 Bellman-Ford，即 SPFA，最坏也是线性的。
          also:
            - 用 SPFA 加个队列，有负边也能保证 O(E)。
          fact: 队列优化的 Bellman-Ford，即 SPFA，最坏仍是 O(VE)。
          why: 同一个节点可能多次入队。
          check: SPFA 最坏的时间复杂度是多少？
          right: O(VE)
          wrong: O(E)
    stretch:
      en:
        probe: You need just one destination on a map. How can you explore fewer nodes and still get the best route?
        text: Use A*, adding an estimate of the remaining distance that never overestimates.
        also:
          - Guide the search with an admissible heuristic, such as straight-line distance.
        explanation: A lower bound postpones nodes that lead away from the goal.
      zh:
        probe: 如果只需要到地图上的一个终点，怎样少搜一些节点，又保证结果最优？
        text: 用 A*，加上一个不会高估的剩余距离估计。
        also:
          - 用直线距离这类可采纳的启发函数引导搜索。
        explanation: 有了下界，背离终点的节点就会被排到后面。

  - slug: algorithms-bloom-filter
    level: 4
    tags: [hashing, probabilistic, data-structures, style-china-internet, style-big-tech]
    en:
      text: A crawler must remember a billion URLs in little memory, and someone suggests a Bloom filter. How does it work, what errors can it make, and how would you size it?
      model_answer: >-
        It is a bit array with k hash functions. Adding a URL sets k bits, and a lookup checks whether all of
        those are set. A clear bit proves that the URL is new, but all bits set means only probably seen,
        because other URLs may have set them. So false positives are possible, but there are never false
        negatives. The crawler will skip a few new pages and never fetch one twice. I size it from the expected
        count and the error I can accept: about ten bits per item and seven hashes give one per cent, so 1.2 GB
        here. You cannot delete entries, since bits are shared.
      hint: Think about what is stored in place of the URLs, and what two URLs might have in common.
      clarification: I mean the classic structure itself. Rough figures are fine.
    zh:
      text: 爬虫要用很少的内存记住十亿个 URL，有人建议用布隆过滤器。它的原理是什么？会出哪种错？你怎么确定它的大小？
      model_answer: >-
        它由一个位数组和 k 个哈希函数组成。加入一个 URL 就把对应的 k 个位设为一，查询时看这些位是不是全为一。只要有一位是零就肯定没见过，全为一却只是可能见过，因为这些位也许是别的 URL 置上的。所以爬虫会漏掉少量新页面，但不会重复抓取。大小由预计的数量和能接受的误判率决定，每个元素约十位、七个哈希函数时误判率是百分之一，这里大约要 1.2 GB。因为位是共用的，它不能删除元素。
      hint: 想想它不存 URL 而存了什么，两个 URL 之间又可能共用什么。
      clarification: 我问的是经典的布隆过滤器本身，数字大致对就行。
    key_points:
      - id: bits
        weight: 3
        en:
          text: A Bloom filter hashes each item to several positions in a bit array and sets those bits.
          also:
            - It flips a few bits per URL and later checks whether they are all on.
            - K hash functions index into one bitmap.
          wrong:
            - A Bloom filter stores a compressed copy of each URL in several buckets.
            - Adding an item toggles its hashed bits, turning any ones back to zeros.
          near:
            - A Bloom filter is a compact structure based on hashing.
          explanation: The items themselves are never stored.
          probe: What happens inside when you add a URL and later look it up?
        zh:
          text: 布隆过滤器把每个元素哈希到位数组的多个位置，并把这些位设为 1。
          also:
            - 每个 URL 点亮几个位，查的时候看是不是都亮着。
            - 用 k 个 hash 函数映射到同一个 bitmap。
          wrong:
            - 布隆过滤器把每个 URL 压缩后存到好几个桶里。
            - 添加元素时把对应的位取反，原来是 1 的就变回 0。
          near:
            - 布隆过滤器是一种基于哈希的紧凑结构。
          explanation: 元素本身并不保存。
          probe: 加入一个 URL，之后再查询它，内部分别发生了什么？
      - id: one-sided
        weight: 3
        en:
          text: A Bloom filter can give false positives but never false negatives.
          also:
            - No means definitely not, and yes means only maybe.
            - Hash collisions can report an absent item as present, but never the reverse.
          wrong:
            - A Bloom filter can give false negatives, but a positive is certain.
            - A Bloom filter errs in both directions, each with a small probability.
          near:
            - A Bloom filter's answers come with a caveat.
          explanation: Other items can set the same bits, but nothing clears them.
          probe: How far can you trust each of its two possible answers?
        zh:
          text: 布隆过滤器可能误判存在，但不会漏判。
          also:
            - 说没有就一定没有，说有只是可能有。
            - 哈希冲突会带来 false positive，但没有假阴性。
          wrong:
            - 布隆过滤器可能漏判，但它说存在就一定存在。
            - 布隆过滤器两个方向都会出错，只是概率都很小。
          near:
            - 布隆过滤器给的答案是有附加条件的。
          explanation: 别的元素可能置上同样的位，但没有操作会把位清零。
          probe: 它给出的两种回答，分别有多可信？
      - id: sizing
        weight: 2
        en:
          text: The false-positive rate depends on bits per item and hash count; ten bits per item gives about one per cent.
          also:
            - Work out the size from how many items you expect and how many mistakes you can bear.
            - Choose m and k from n and the target error rate, about 1.2 GB for one per cent.
          wrong:
            - One bit per item is enough for a one per cent false-positive rate.
            - The false-positive rate is set by the URLs' length, not by bits per item.
          near:
            - The size has to be chosen to suit the job.
          explanation: The fuller the array, the more likely that a new item's bits are all set.
          probe: How would you decide how much memory to give it?
        zh:
          text: 误判率取决于每个元素的位数和哈希个数，每个元素十位时约为百分之一。
          also:
            - 根据预计有多少元素、能容忍多少误判来算大小。
            - 由 n 和目标误判率算出 m 和 k，百分之一大约要 1.2 GB。
          wrong:
            - 每个元素一位，就能把误判率压到百分之一。
            - 误判率取决于 URL 的长度，和每个元素分到几位无关。
          near:
            - 大小要根据实际需求来定。
          explanation: 数组越满，新元素的位恰好全为一的概率越高。
          probe: 你怎么决定给它分配多少内存？
      - id: no-delete
        weight: 1
        en:
          text: A standard Bloom filter cannot delete items, because bits are shared between them.
          also:
            - Clearing one URL's bits could wipe out others too.
            - Removal needs a counting Bloom filter or a cuckoo filter.
          wrong:
            - To delete an item, just clear its k bits, and the others are unaffected.
            - You cannot delete because the hashes are one-way, so an item's bits cannot be located.
          near:
            - Removing items is a separate question.
          explanation: Clearing a shared bit would create false negatives.
          probe: You want it to forget one URL so that the page is crawled again. What happens?
        zh:
          text: 标准的布隆过滤器不能删除元素，因为位是多个元素共用的。
          also:
            - 清掉一个 URL 的位，可能连别的也一起清了。
            - 要删除得用 Counting Bloom Filter 或布谷鸟过滤器。
          wrong:
            - 删除元素时把它的 k 个位清零就行，不影响别的元素。
            - 不能删除是因为哈希不可逆，找不到这个元素对应的位。
          near:
            - 删除元素是另外一个问题。
          explanation: 清除共用的位会造成漏判。
          probe: 你想让它忘掉某个 URL，好重新抓取那个页面，会怎样？
    misconceptions:
      - id: more-hashes
        point: sizing
        en:
          text: More hash functions always lower the false-positive rate.
          also:
            - Just keep adding hashes to make it more accurate.
          challenge: With a thousand hashes per URL and the same array, how many bits stay clear?
          correction: Past an optimum of about 0.7 times the bits per item, more hashes fill the array and raise the error rate.
        zh:
          text: 哈希函数越多，误判率一定越低。
          also:
            - 想更准就不停地加 hash 函数。
          challenge: 数组大小不变，每个 URL 用一千个哈希，还能剩下多少位是零？
          correction: 最优个数约为每个元素位数的 0.7 倍，再多就会把数组填满，误判率反而上升。
    traps:
      - id: false-positive-refetch
        weight: 2
        point: one-sided
        en:
          text: A false positive makes the crawler fetch a page twice.
          also:
            - When the filter gets it wrong, we just download something we already had.
          fact: A false positive makes the crawler skip a new page.
          why: The filter wrongly says that the URL has been seen.
          check: What does a false positive cost the crawler?
          right: A missed page
          wrong: A repeated fetch
        zh:
          text: 误判会让爬虫把同一个页面抓两次。
          also:
            - 过滤器判错了，顶多就是把抓过的再下载一遍。
          fact: 误判会让爬虫漏掉一个新页面。
          why: 过滤器错误地认为这个 URL 已经见过。
          check: 一次误判会给爬虫带来什么后果？
          right: 漏抓一个页面
          wrong: 重复抓一个页面
      - id: any-bit
        weight: 3
        point: bits
        en:
          text: A Bloom filter reports present if any of the k bits is set.
          also:
            - On lookup, a single one among those positions means we've probably seen it.
          fact: A Bloom filter reports present only if all k bits are set.
          why: One clear bit proves that the item was never added.
          check: How many of the k bits must be set for a hit?
          right: All of them
          wrong: At least one
        zh:
          text: k 个位里只要有一个是 1，布隆过滤器就判定存在。
          also:
            - 查的时候那几个位置有一个是一，就算可能见过。
          fact: k 个位全是 1，布隆过滤器才判定存在。
          why: 有一位是 0，就证明元素从未加入过。
          check: k 个位里要有多少是 1 才算命中？
          right: 全部都是
          wrong: 至少一个
      - id: billion-size
        weight: 2
        point: sizing
        en:
          text: A billion URLs at one per cent error need about 120 MB.
          also:
            - For the whole billion at one per cent, a hundred-odd megabytes does it.
          fact: A billion URLs at one per cent error need about 1.2 GB.
          why: Roughly ten billion bits, divided by eight, gives the bytes.
          check: How large is a one per cent filter for a billion items?
          right: About 1.2 GB
          wrong: About 120 MB
        zh:
          text: 十亿个 URL、百分之一的误判率大约需要 120 MB。
          also:
            - 十亿条做到百分之一，一百多兆就够了。
          fact: 十亿个 URL、百分之一的误判率大约需要 1.2 GB。
          why: 约一百亿位，除以八就是字节数。
          check: 十亿个元素、误判率百分之一的过滤器有多大？
          right: 约 1.2 GB
          wrong: 约 120 MB
      - id: rate-stays-fixed
        weight: 2
        point: sizing
        en:
          text: A Bloom filter's error rate stays fixed as more items are added.
          also:
            - Once it's configured for one per cent, it stays there however much you insert.
          fact: A Bloom filter's error rate rises as more items are added.
          why: More bits become ones, so accidental matches get likelier.
          check: What happens to the error rate beyond the planned item count?
          right: It keeps rising
          wrong: It stays level
        zh:
          text: 元素不断增加时，布隆过滤器的误判率保持不变。
          also:
            - 配成百分之一以后，不管塞多少进去都是百分之一。
          fact: 元素不断增加时，布隆过滤器的误判率会上升。
          why: 为 1 的位越多，越容易碰巧全部命中。
          check: 元素数超过预估以后，误判率会怎样？
          right: 持续上升
          wrong: 保持不变
      - id: resize-from-bits
        weight: 2
        en:
          text: A Bloom filter can grow by rehashing the items stored inside it.
          also:
            - When it fills, read the URLs back out of it into a bigger one.
          fact: Rebuilding a larger Bloom filter needs the original items from elsewhere.
          why: The bit array does not hold the items themselves.
          check: Where do the items come from when building a larger filter?
          right: A separate data source
          wrong: The old bit array
        zh:
          text: 布隆过滤器可以把内部存的元素重新哈希来扩容。
          also:
            - 快满了就把 URL 从里面读出来，放进一个更大的。
          fact: 重建更大的布隆过滤器，需要从别处取得原始元素。
          why: 位数组并不保存元素本身。
          check: 重建更大的过滤器时，元素从哪里来？
          right: 另外的数据源
          wrong: 旧的位数组
      - id: lookup-grows
        weight: 2
        point: bits
        en:
          text: A Bloom filter lookup takes time logarithmic in the number of stored items.
          also:
            - Checks slow down as it fills, about log n each.
          fact: A Bloom filter lookup checks at most k bits, however many items it holds.
          why: The hashes give the positions directly.
          check: What bounds the number of bits that a lookup checks?
          right: The number of hash functions
          wrong: The number of stored items
        zh:
          text: 布隆过滤器的查询时间是已存元素数的对数级。
          also:
            - 存得越多查得越慢，每次大概 log n。
          fact: 不管存了多少元素，布隆过滤器查询最多只看 k 个位。
          why: 位置由哈希函数直接算出。
          check: 一次查询最多检查多少位，由什么决定？
          right: 哈希函数的个数
          wrong: 已存元素的个数
      - id: counting-no-errors
        weight: 1
        point: no-delete
        en:
          text: A counting Bloom filter eliminates false positives.
          also:
            - Swap the bits for counters and the wrong hits go away too.
          fact: A counting Bloom filter supports deletion but still has false positives.
          why: Different items still share the counters.
          check: What does a counting Bloom filter add?
          right: Support for deletion
          wrong: Freedom from false positives
        zh:
          text: 计数布隆过滤器可以消除误判。
          also:
            - 把位换成计数器，误报也就跟着没有了。
          fact: 计数布隆过滤器支持删除，但仍然有误判。
          why: 计数器仍然是多个元素共用的。
          check: 计数布隆过滤器带来了什么？
          right: 支持删除
          wrong: 消除误判
    stretch:
      en:
        probe: The crawl grows to five times the planned size. Can you enlarge the filter?
        text: You cannot rehash without the original items, so rebuild from the source or add a further, larger filter.
        also:
          - Chain a new filter and query them all, as a scalable Bloom filter does.
        explanation: The bits do not record which items set them.
      zh:
        probe: 抓取量涨到了计划的五倍，能直接给过滤器扩容吗？
        text: 没有原始元素就无法重新哈希，只能从源数据重建，或者再加一个更大的过滤器。
        also:
          - 叠加一层新的 filter，查询时每层都查。
        explanation: 位数组并不记录是哪些元素置的位。

  - slug: algorithms-external-sort
    level: 4
    parent: algorithms-quicksort-vs-merge-sort
    tags: [sorting, heaps, style-china-internet, style-big-tech]
    en:
      text: How would you sort a 500 GB file of records on one machine with 4 GB of memory, and what determines how long it takes?
      model_answer: >-
        I would use an external merge sort. First I read as much as fits in memory, sort it and write it out
        as a run, which gives a couple of hundred sorted files. Then I merge them all at once, with a min-heap
        holding the next record from each run, always writing out the smallest and refilling from the same
        run. Each run gets a buffer of several megabytes, so the disk sees large sequential transfers. The
        time is dominated by I/O, so what counts is the number of passes. One merge pass is enough here, so
        the data is read and written twice.
      hint: You can sort a piece that fits. Think about what to do with many such pieces.
      clarification: There is plenty of spare disk, and no database or cluster.
    zh:
      text: 一台只有 4 GB 内存的机器，要给 500 GB 的记录文件排序，你会怎么做？耗时主要由什么决定？
      model_answer: >-
        我会用外部归并排序。先每次读入内存装得下的一块，排好序写成一个小文件，这样得到一两百个有序文件。然后把它们一起归并，用小顶堆保存每个文件当前的第一条记录，每次输出最小的，再从同一个文件补一条。每个文件配几 MB 的缓冲区，让磁盘做大块的顺序读写。时间主要花在 I/O 上，所以关键是把数据过几遍。这里一趟归并就够，总共读写各两遍。
      hint: 装得下的一块你是会排的，想想有很多这样的块以后怎么办。
      clarification: 磁盘空间足够，不能用数据库或集群。
    key_points:
      - id: runs
        weight: 3
        en:
          text: Split the file into chunks that fit in memory, sort each and write it to disk.
          also:
            - Sort it a piece at a time and save the pieces.
            - The first phase of an external sort produces sorted runs.
          wrong:
            - Cut the file into memory-sized chunks and leave them unsorted, as one merge will order them.
            - Sort each chunk and keep all the sorted chunks in RAM for the merge.
          near:
            - The file is too big to handle in one go.
          explanation: Each run can be sorted with an ordinary in-memory algorithm.
          probe: What would you do with the first few gigabytes you read?
        zh:
          text: 把文件切成内存装得下的块，分别排序后写回磁盘。
          also:
            - 一块一块地排，排好的先存成小文件。
            - 外部排序的第一阶段生成有序的归并段。
          wrong:
            - 把文件切成内存大小的块，不用排序，一次归并自然就有序了。
            - 每块排好序后全部留在内存里，等着归并。
          near:
            - 文件太大，没法一次处理完。
          explanation: 每一块都可以用普通的内存排序算法。
          probe: 读进来的头几个 GB，你会怎么处理？
      - id: merge
        weight: 3
        en:
          text: Merge the sorted runs with a min-heap that holds the next record of each.
          also:
            - Keep picking the smallest of the pieces' front records.
            - Do a k-way merge with a priority queue or loser tree.
          wrong:
            - For ascending output, pop the largest of the runs' front records from a max-heap.
            - Merge by writing one record from each sorted run in turn, round robin.
          near:
            - The pieces have to be brought together afterwards.
          explanation: The smallest remaining record is always at the front of some run.
          probe: You have two hundred ordered files. How do you produce one without loading them?
        zh:
          text: 用小顶堆保存每个有序段的下一条记录，进行多路归并。
          also:
            - 每次从各个小文件的开头挑最小的输出。
            - 用优先队列或败者树做 k 路归并。
          wrong:
            - 要升序输出，就用大顶堆每次弹出各段队首里最大的。
            - 归并就是轮流从每个有序段各取一条写出去。
          near:
            - 之后还得把各部分合到一起。
          explanation: 剩余记录里最小的一定在某个段的开头。
          probe: 手里有两百个有序文件，不把它们全部载入，怎么合成一个？
      - id: buffers
        weight: 1
        en:
          text: Buffer each run so that reads and writes are large and sequential.
          also:
            - Fetch big blocks rather than one record at a time.
            - Use per-run I/O buffers to avoid random seeks.
          wrong:
            - Reading one record per disk request is fastest, because buffers just add copying.
            - Buffers are there to turn sequential reads into random ones, which disks prefer.
          near:
            - The way the disk is accessed matters.
          explanation: Small scattered reads waste most of a disk's throughput.
          probe: You are drawing records from two hundred files in turn. How do you keep the disk efficient?
        zh:
          text: 给每个段配缓冲区，让读写是大块且顺序的。
          also:
            - 一次读一大块，别一条一条读。
            - 每路一个 buffer，避免随机 IO。
          wrong:
            - 每次磁盘请求只读一条记录最快，缓冲区只会多一次复制。
            - 缓冲区是为了把顺序读变成随机读，磁盘更擅长随机读。
          near:
            - 访问磁盘的方式很重要。
          explanation: 零散的小读取会浪费磁盘的大部分吞吐。
          probe: 你要轮流从两百个文件里取记录，怎么让磁盘保持高效？
      - id: passes
        weight: 2
        en:
          text: Disk I/O dominates the time, so minimise the number of passes over the data.
          also:
            - What matters is how many times you read and write the whole file.
            - It is I/O-bound, and a high merge fan-in needs only two passes.
          wrong:
            - More merge passes mean less I/O, because each pass reads only a fraction of the data.
            - The number of passes is irrelevant, since after the first the page cache holds the whole file.
          near:
            - Several things contribute to the total time.
          explanation: Every pass moves the full 500 GB in and out.
          probe: How would you estimate the running time before starting?
        zh:
          text: 耗时主要在磁盘 I/O，所以要尽量减少遍历数据的趟数。
          also:
            - 关键看整个文件要读写几遍。
            - 瓶颈是 IO，归并路数够多的话两趟就行。
          wrong:
            - 归并趟数越多 I/O 越少，因为每一趟只读一小部分数据。
            - 趟数无所谓，第一趟之后整个文件都在页缓存里了。
          near:
            - 总耗时和好几个因素有关。
          explanation: 每一趟都要把 500 GB 完整地读写一次。
          probe: 开始之前，你会怎么估算要跑多久？
    misconceptions:
      - id: concatenate
        point: merge
        en:
          text: Sort each chunk and then simply join the chunks end to end.
          also:
            - Once every piece is sorted, concatenating them gives a sorted file.
          challenge: What if the smallest record is in the last chunk?
          correction: Chunks overlap in range, so they must be merged, unless they were first partitioned by key range.
        zh:
          text: 每一块排好序以后，直接首尾拼起来就行。
          also:
            - 小文件都有序了，连起来就是有序的。
          challenge: 如果最小的记录在最后一块里呢？
          correction: 各块的取值范围互相重叠，必须归并，除非事先按 key 的范围分区。
    traps:
      - id: refill-any-run
        weight: 3
        point: merge
        en:
          text: After popping a record, the merge can refill the heap from any run.
          also:
            - Once I write the smallest out, I top the heap up from whichever file is next.
          fact: After popping a record, the merge refills the heap from that record's run.
          why: The heap must hold the front record of every unfinished run.
          check: Which run supplies the next record after a pop?
          right: The run just popped from
          wrong: The next run in rotation
        zh:
          text: 弹出一条记录后，可以从任意一个段补充到堆里。
          also:
            - 最小的写出去以后，轮到哪个文件就从哪个文件补一条。
          fact: 弹出一条记录后，要从它所在的段补充到堆里。
          why: 堆里必须有每个未读完的段的队首记录。
          check: 弹出之后，下一条记录从哪个段补？
          right: 刚弹出记录的那个段
          wrong: 按顺序轮到的那个段
      - id: run-count
        weight: 1
        point: runs
        en:
          text: Sorting 500 GB in 4 GB chunks gives about a dozen runs.
          also:
            - Four gigs at a time, that's twelve or so sorted files.
          fact: Sorting 500 GB in 4 GB chunks gives about 125 runs.
          why: Leaving memory for overhead makes the count higher still.
          check: Roughly how many initial runs are there?
          right: Over a hundred
          wrong: About a dozen
        zh:
          text: 500 GB 按 4 GB 一块排序，大约得到十几个段。
          also:
            - 一次排四个 G，也就十二三个有序文件。
          fact: 500 GB 按 4 GB 一块排序，大约得到 125 个段。
          why: 再给其他开销留些内存，段数还会更多。
          check: 初始的有序段大约有多少个？
          right: 一百多个
          wrong: 十几个
      - id: read-once
        weight: 2
        point: passes
        en:
          text: External sort with one merge pass reads and writes the data once in total.
          also:
            - Runs plus the merge, it's just 500 gigs in and 500 out altogether.
          fact: External sort with one merge pass reads and writes the data twice.
          why: Creating the runs is one full pass and merging is another.
          check: How much is read in total with one merge pass?
          right: About 1 TB
          wrong: About 500 GB
        zh:
          text: 只做一趟归并的外排序，总共只读写一遍数据。
          also:
            - 分段加上归并，一共就读五百 G、写五百 G。
          fact: 只做一趟归并的外排序，总共要读写两遍数据。
          why: 生成有序段是一遍，归并又是一遍。
          check: 只做一趟归并时，总共要读多少数据？
          right: 约 1 TB
          wrong: 约 500 GB
      - id: pairwise-same-io
        weight: 2
        point: passes
        en:
          text: Merging runs two at a time uses the same I/O as one multiway merge.
          also:
            - Pairwise or all at once, you move the same number of bytes.
          fact: Merging runs two at a time uses several times the I/O of one multiway merge.
          why: Each round rewrites all the data, and 125 runs need seven rounds.
          check: How many passes does pairwise merging of 125 runs take?
          right: About seven
          wrong: Just one
        zh:
          text: 两两归并和一次多路归并的 I/O 量相同。
          also:
            - 两个两个合还是一起合，搬的字节数都一样。
          fact: 两两归并的 I/O 量是一次多路归并的好几倍。
          why: 每一轮都要重写全部数据，125 个段需要七轮。
          check: 125 个段两两归并需要几趟？
          right: 大约七趟
          wrong: 只要一趟
      - id: heap-cost-linear
        weight: 1
        point: merge
        en:
          text: A heap merge compares against all k runs for each output record.
          also:
            - Every record I emit costs k comparisons in the heap, one per file.
          fact: A heap merge needs O(log k) comparisons for each output record.
          why: Only one path through the heap is repaired.
          check: How does the heap's cost per record grow with the number of runs?
          right: Logarithmically
          wrong: Linearly
        zh:
          text: 用堆归并时，每输出一条都要和全部 k 个段比较。
          also:
            - 每写一条，堆里就得比 k 次，一个文件一次。
          fact: 用堆归并时，每输出一条只需 O(log k) 次比较。
          why: 只需要调整堆里的一条路径。
          check: 堆处理每条记录的开销随段数怎样增长？
          right: 对数增长
          wrong: 线性增长
      - id: hash-partition-order
        weight: 2
        point: runs
        en:
          text: Hash-partitioning the records gives partitions that are ordered relative to each other.
          also:
            - Split by hash of the key, so everything in file one sorts before file two.
          fact: Range-partitioning the records gives partitions that are ordered relative to each other.
          why: An ordinary hash scatters neighbouring keys.
          check: Which partitioning puts all of one file's keys before the next file's?
          right: By key range
          wrong: By key hash
        zh:
          text: 按哈希分区，得到的各分区之间是有序的。
          also:
            - 按 key 的哈希拆文件，第一个文件里的就都排在第二个前面。
          fact: 按范围分区，得到的各分区之间才是有序的。
          why: 普通的哈希会把相邻的 key 打散。
          check: 哪种分区能让前一个文件的 key 都小于后一个？
          right: 按 key 的范围
          wrong: 按 key 的哈希
      - id: fan-in-free
        weight: 1
        point: buffers
        en:
          text: Merging more runs at once leaves each run's share of memory unchanged.
          also:
            - With the same four gigs, I can raise the fan-in for ever without the buffers getting smaller.
          fact: Merging more runs at once leaves less buffer memory for each.
          why: Tiny buffers turn the merge into many small scattered reads.
          check: With memory fully used, what does a higher fan-in do to each buffer?
          right: Makes it smaller
          wrong: Leaves it unchanged
        zh:
          text: 同时归并更多的段，不影响每个段能分到的内存。
          also:
            - 还是这四个 G，路数随便加，缓冲区不会变小。
          fact: 同时归并的段越多，每个段分到的缓冲区越小。
          why: 缓冲区太小，归并就变成大量零碎的随机读。
          check: 内存已用满时，增加归并路数对每个缓冲区有什么影响？
          right: 缓冲区变小
          wrong: 缓冲区不变
    stretch:
      en:
        probe: How would you spread the sort over a hundred machines so that no final merge is needed?
        text: Sample the keys to choose range boundaries, send each range to one machine and sort locally.
        also:
          - Range-partition using sampled splitters, then concatenate the outputs.
        explanation: Sampling keeps the ranges similar in size when keys are skewed.
      zh:
        probe: 如果分到一百台机器上排序，怎样才能不需要最后的归并？
        text: 先对 key 采样确定区间边界，每个区间交给一台机器各自排序。
        also:
          - 按采样得到的分割点做 range 分区，结果直接拼接。
        explanation: key 分布不均时，采样能让各区间大小接近。

  - slug: algorithms-union-find
    level: 4
    parent: algorithms-topological-sort
    tags: [graphs, data-structures, style-big-tech]
    en:
      text: Millions of events arrive saying that two accounts belong to the same person, mixed with queries asking whether two accounts do. What structure would you use, and what keeps it fast?
      model_answer: >-
        I would use union-find. Each group is a tree of parent pointers, and its root stands for the group. A
        query follows both accounts up to their roots and compares them, and an event links one root under the
        other. Two tricks keep the trees flat. I always attach the smaller tree to the larger, which limits
        the height to log n. And after each find I point the nodes I passed directly at the root. Together
        they make the amortised cost the inverse Ackermann function, which is effectively constant, and far
        better than searching the graph for each query.
      hint: You never need the chain that links two accounts, only whether they are in the same group.
      clarification: Links are transitive and are never removed. Everything fits in memory.
    zh:
      text: 有几百万条事件陆续到来，每条表示两个账号属于同一个人，中间还穿插着“这两个账号是不是同一个人”的查询。你会用什么数据结构？它为什么快？
      model_answer: >-
        我会用并查集。每一组是一棵用父指针连起来的树，根就代表这一组。查询时分别找到两个账号的根，看是否相同；来一条事件，就把一个根挂到另一个根下面。有两个技巧让树保持很矮。一是总把小树挂到大树上，这样高度不超过 log n。二是每次查找后，把沿途的节点直接指向根。两者结合，均摊开销是反阿克曼函数，实际上就是常数，比每次查询都搜一遍图好得多。
      hint: 你并不需要知道两个账号是怎么连起来的，只要知道是不是一组。
      clarification: 关系可以传递，而且不会撤销，数据都能放进内存。
    key_points:
      - id: roots
        weight: 3
        en:
          text: Union-find keeps each group as a tree, and two items are connected if they share a root.
          also:
            - Give each group a representative, and merge groups by pointing one at the other.
            - Use a disjoint-set forest with find and union on parent pointers.
          wrong:
            - Two accounts are connected only if they have the same immediate parent.
            - Union-find keeps each group as a search tree, and a query searches down from the root.
          near:
            - The accounts need to be organised into groups.
          explanation: Merging two groups changes one pointer rather than relabelling every member.
          probe: How would you represent the groups so that joining two large ones is cheap?
        zh:
          text: 并查集把每一组存成一棵树，根相同就说明连通。
          also:
            - 每组选一个代表，合并时让一个代表指向另一个。
            - 用 union-find，在 parent 数组上做 find 和 union。
          wrong:
            - 两个账号只有直接父节点相同才算连通。
            - 并查集把每组存成一棵搜索树，查询时从根往下找。
          near:
            - 需要把账号分成一个个组。
          explanation: 合并两组只改一个指针，不用给每个成员重新标记。
          probe: 怎么表示这些分组，才能让两个大组的合并很便宜？
      - id: by-size
        weight: 2
        en:
          text: Union by size or rank attaches the smaller tree under the larger.
          also:
            - Hang the little group under the big one.
            - Union by rank keeps the height logarithmic.
          wrong:
            - Union by size attaches the larger tree under the smaller one.
            - Union by rank means the account with the smaller ID becomes the root.
          near:
            - How two groups are joined makes a difference.
          explanation: A node gets deeper only when its group at least doubles.
          probe: When two groups join, does it matter which one ends up on top?
        zh:
          text: 按大小或按秩合并，把小树挂到大树下面。
          also:
            - 让小的组并到大的组里。
            - union by rank 把树高控制在对数级。
          wrong:
            - 按大小合并是把大树挂到小树下面。
            - 按秩合并就是让 ID 较小的账号当根。
          near:
            - 两个组怎么合并是有讲究的。
          explanation: 只有所在的组至少翻倍，节点的深度才会增加。
          probe: 两个组合并时，谁在上面有关系吗？
      - id: compression
        weight: 2
        en:
          text: Path compression points the nodes visited by a find directly at the root.
          also:
            - After climbing to the top once, leave a shortcut for next time.
            - Find flattens the tree by reparenting nodes to the root.
          wrong:
            - Path compression deletes the intermediate nodes that a find passes through.
            - Path compression makes each find repoint every node in the whole tree at the root.
          near:
            - The find operation can be optimised too.
          explanation: One slow lookup makes later ones quick.
          probe: A lookup has just followed a long chain. How can the next one benefit?
        zh:
          text: 路径压缩把查找时经过的节点直接指向根。
          also:
            - 爬到顶一次以后，就给下次留条近路。
            - find 的时候顺便把 parent 改成 root，把树压平。
          wrong:
            - 路径压缩会把查找时经过的中间节点删掉。
            - 路径压缩是每次查找都把整棵树的所有节点指向根。
          near:
            - 查找操作也是可以优化的。
          explanation: 一次慢的查找能让之后的都变快。
          probe: 一次查找刚走完一条很长的链，怎么让下一次从中受益？
      - id: near-constant
        weight: 1
        en:
          text: With both optimisations, each operation takes nearly constant amortised time.
          also:
            - In practice every merge or query is just a few steps.
            - The amortised cost is the inverse Ackermann function.
          wrong:
            - Even with both optimisations, each operation averages linear time.
            - With both optimisations, the cost per operation grows like the Ackermann function itself.
          near:
            - The optimisations help the running time.
          explanation: That function stays below five for any realistic input.
          probe: What does one operation cost, averaged over millions of them?
        zh:
          text: 两种优化一起用时，每次操作的均摊时间接近常数。
          also:
            - 实际上每次合并或查询只要几步。
            - 均摊复杂度是反阿克曼函数，近似 O(1)。
          wrong:
            - 就算两种优化都用上，每次操作平均还是线性时间。
            - 两种优化都用上，每次操作的开销按阿克曼函数本身增长。
          near:
            - 这些优化对运行时间有帮助。
          explanation: 对任何现实的规模，这个函数的值都小于五。
          probe: 几百万次操作平均下来，每次的开销是多少？
    misconceptions:
      - id: link-items
        point: roots
        en:
          text: To merge two groups, just set one account's parent to the other account.
          also:
            - Union can link the two items directly without finding their roots.
          challenge: If that account already had a parent, what happens to the rest of its old group?
          correction: Overwriting a non-root's parent cuts it off from its group. The roots must be linked.
        zh:
          text: 合并时直接把一个账号的父节点设成另一个账号就行。
          also:
            - union 不用找根，直接连两个元素。
          challenge: 如果这个账号原来就有父节点，它原来那一组的其他成员怎么办？
          correction: 改掉非根节点的父指针会让它脱离原来的组，必须连接两个根。
    traps:
      - id: worst-case-constant
        weight: 2
        point: near-constant
        en:
          text: With both optimisations, every single find is O(1) in the worst case.
          also:
            - Add both tricks and no individual query ever takes more than a hop or two.
          fact: With both optimisations, a single find can still take O(log n).
          why: The near-constant bound is amortised over many operations.
          check: What is the worst case for one find with both optimisations?
          right: Logarithmic
          wrong: Constant
        zh:
          text: 两种优化都用上，每一次 find 最坏都是 O(1)。
          also:
            - 两招一起上，任何一次查询都不会超过一两跳。
          fact: 两种优化都用上，单次 find 最坏仍是 O(log n)。
          why: 接近常数是多次操作均摊的结果。
          check: 两种优化都用上时，单次 find 最坏是多少？
          right: 对数级
          wrong: 常数级
      - id: easy-split
        weight: 2
        en:
          text: Standard union-find can remove any earlier link in near-constant time.
          also:
            - If some old link was a mistake, you just split them again, equally cheaply.
          fact: Standard union-find supports merging but has no split operation.
          why: It forgets the original links, so removal generally means rebuilding the group.
          check: How is an arbitrary old link removed from standard union-find?
          right: Rebuild from the remaining links
          wrong: Reset one parent pointer
        zh:
          text: 标准的并查集能以接近常数的时间删除任意一条旧关联。
          also:
            - 以前哪条关联错了，再拆开就行，一样便宜。
          fact: 标准的并查集只支持合并，没有拆分操作。
          why: 它不记录原始的关联，删除一般要重建这个组。
          check: 标准的并查集里怎么去掉任意一条旧关联？
          right: 用剩下的关联重建
          wrong: 重置一个父指针
      - id: size-alone-constant
        weight: 2
        point: by-size
        en:
          text: Union by size alone gives near-constant operations.
          also:
            - Skip compression, just hanging small under big already gets you inverse Ackermann.
          fact: Union by size alone gives O(log n) operations.
          why: The inverse Ackermann bound also needs path compression.
          check: What bound does union by size give without compression?
          right: Logarithmic
          wrong: Inverse Ackermann
        zh:
          text: 只用按大小合并，操作就接近常数时间。
          also:
            - 不做路径压缩，光是小树挂大树就已经是反阿克曼了。
          fact: 只用按大小合并，操作是 O(log n)。
          why: 要达到反阿克曼函数的上界，还需要路径压缩。
          check: 不做压缩、只按大小合并时的复杂度是多少？
          right: 对数级
          wrong: 反阿克曼级
      - id: rank-every-union
        weight: 1
        point: by-size
        en:
          text: A root's rank increases on every union.
          also:
            - Each time I attach a tree, I bump the winning root's rank by one.
          fact: A root's rank increases only when two equal ranks are joined.
          why: Attaching a lower-ranked tree does not raise the height bound.
          check: When does union by rank increase a rank?
          right: When the ranks are equal
          wrong: Whenever two trees are joined
        zh:
          text: 每次合并，根的秩都会增加。
          also:
            - 每挂一棵树上去，我就把新根的 rank 加一。
          fact: 只有两个秩相等的树合并时，根的秩才增加。
          why: 挂上秩更小的树不会提高高度的上界。
          check: 按秩合并时，秩在什么时候增加？
          right: 两边的秩相等时
          wrong: 每次合并两棵树时
      - id: rank-exact-height
        weight: 1
        point: compression
        en:
          text: With path compression, rank stays equal to the tree's exact height.
          also:
            - Rank always tells you the true depth of the tree, even after flattening.
          fact: With path compression, rank is only an upper bound on height.
          why: Compression shortens paths without lowering ranks.
          check: What does rank represent once paths have been compressed?
          right: An upper bound on height
          wrong: The tree's exact height
        zh:
          text: 有路径压缩时，秩始终等于树的实际高度。
          also:
            - 就算压平过，rank 也一直是这棵树真实的深度。
          fact: 有路径压缩时，秩只是树高的上界。
          why: 压缩缩短了路径，但不会调低秩。
          check: 路径压缩之后，秩表示什么？
          right: 树高的上界
          wrong: 准确的树高
      - id: list-members
        weight: 1
        point: roots
        en:
          text: Basic union-find lists a group's members by walking down from its root.
          also:
            - To get all of someone's accounts, start at the root and follow the children.
          fact: Basic union-find has only pointers from children to parents.
          why: Listing a group needs a full scan or an extra member list.
          check: Which way do the pointers go in basic union-find?
          right: From child to parent
          wrong: From parent to children
        zh:
          text: 基本的并查集可以从根往下遍历，列出一组的成员。
          also:
            - 想拿到一个人的全部账号，从根顺着孩子往下走就行。
          fact: 基本的并查集只有从孩子指向父节点的指针。
          why: 要列出成员，得全量扫描或另外维护成员表。
          check: 基本的并查集里，指针是什么方向？
          right: 孩子指向父节点
          wrong: 父节点指向孩子
      - id: space-per-event
        weight: 1
        en:
          text: Union-find needs memory for every link event it has received.
          also:
            - Storage grows with the events, because each pair stays in there as an edge.
          fact: Union-find needs memory only for each distinct account.
          why: An event just changes existing parent and size entries.
          check: What does union-find's memory grow with?
          right: The number of accounts
          wrong: The number of events
        zh:
          text: 并查集要为收到的每条关联事件占用内存。
          also:
            - 空间跟着事件数涨，因为每一对都作为一条边存在里面。
          fact: 并查集只需要为每个不同的账号占用内存。
          why: 事件只是修改已有的父节点和大小记录。
          check: 并查集的内存随什么增长？
          right: 账号的数量
          wrong: 事件的数量
    stretch:
      en:
        probe: One of last week's links turns out to be wrong. Can the structure remove it?
        text: Union-find cannot split a group, so keep the original links and rebuild the affected component.
        also:
          - It does not support deletion; recompute from the edge list.
        explanation: The forest forgets which links caused each merge.
      zh:
        probe: 上周的某条关联后来发现是错的，这个结构能撤销它吗？
        text: 并查集不能拆分，要保留原始的关联，重建受影响的连通分量。
        also:
          - 它不支持删边，只能根据边列表重新计算。
        explanation: 树里没有记录每次合并是由哪条关联引起的。

  - slug: algorithms-reservoir-sampling
    level: 4
    parent: algorithms-top-k
    tags: [streaming, probabilistic, style-big-tech]
    en:
      text: You need a uniform random sample of a thousand lines from a log stream whose length you do not know, in one pass. How do you do it, and why is it fair?
      model_answer: >-
        This is reservoir sampling. I keep the first k lines, with k a thousand. After that, I accept line
        number i with probability k over i, and if it is accepted it replaces one of the kept lines chosen
        uniformly. It is fair by induction: a kept line is evicted at step i with probability one over i, so
        its chance of being in the sample goes from k/(i - 1) to k/i, the same as the
        newcomer's. At the end every line has chance k over n. It takes one pass and memory for only k lines.
      hint: Try it for a sample of one, with a stream that could stop at any moment.
      clarification: The sample must have exactly a thousand lines, and the stream is longer than that and too big to store.
    zh:
      text: 一个日志流的长度事先未知，只能读一遍，你要从中等概率地抽出一千行。怎么做？为什么是公平的？
      model_answer: >-
        用蓄水池抽样。设 k 是一千，前 k 行先全部留下。之后第 i 行以 k/i 的概率入选，入选的话就等概率地替换掉已留下的某一行。公平性可以用归纳法说明：已留下的行在第 i 步被换掉的概率是 1/i，所以它在样本里的概率从 k/(i-1) 变成 k/i，和新来的那行一样。到最后每一行的概率都是 k/n。整个过程只读一遍，内存里只有 k 行。
      hint: 先考虑只抽一行，而且数据流随时可能结束。
      clarification: 样本必须正好一千行，数据流比这长，而且存不下。
    key_points:
      - id: reservoir
        weight: 2
        en:
          text: Fill a reservoir with the first k items and never store more than k.
          also:
            - Keep the first thousand lines as the starting sample.
            - Reservoir sampling holds a buffer of size k, so memory is O(k).
          wrong:
            - The reservoir starts with k items and doubles as the stream gets longer.
            - The first k items go into the reservoir and stay there for good.
          near:
            - Some lines have to be held in memory along the way.
          explanation: The buffer is a valid sample whenever the stream stops.
          probe: What do you do with the earliest lines, and how much do you ever hold?
        zh:
          text: 先用前 k 个元素填满蓄水池，之后也只保存 k 个。
          also:
            - 先把前一千行留下作为初始样本。
            - 蓄水池抽样只维护大小为 k 的数组，空间 O(k)。
          wrong:
            - 蓄水池一开始放 k 个，之后随着数据流变长不断翻倍。
            - 前 k 个元素放进蓄水池后，就永远不会被换掉。
          near:
            - 过程中要在内存里留一些行。
          explanation: 不管数据流何时结束，池里都是合法的样本。
          probe: 最开始的那些行你怎么处理？最多要保存多少？
      - id: accept
        weight: 3
        en:
          text: Accept the ith item with probability k/i, replacing a randomly chosen item in the sample.
          also:
            - Later lines get in with a shrinking chance and push out a random old one.
            - Draw j from 1 to i, and overwrite slot j if j is at most k.
          wrong:
            - With a thousand slots, accept the ith item with probability 1/i.
            - Accept the ith item with probability i/k, so later items get in more easily.
          near:
            - Each new line involves a random decision.
          explanation: That is exactly the share each of i items is owed.
          probe: The millionth line arrives. How do you decide what to do with it?
        zh:
          text: 第 i 个元素以 k/i 的概率入选，并随机替换样本中的一个。
          also:
            - 越往后的行入选概率越小，入选了就随机挤掉一个旧的。
            - 在 1 到 i 里取随机数 j，j 不超过 k 就覆盖第 j 个位置。
          wrong:
            - 有一千个位置时，第 i 个元素以 1/i 的概率入选。
            - 第 i 个元素以 i/k 的概率入选，越靠后越容易进。
          near:
            - 每来一行都要做一次随机的决定。
          explanation: 这正好是 i 个元素里每个应得的概率。
          probe: 第一百万行到了，你怎么决定它的去留？
      - id: fair
        weight: 3
        en:
          text: Entry and survival probabilities multiply out so that every item ends with probability k/n.
          also:
            - Early lines get in easily but face more chances of being replaced, and it evens out.
            - By induction, after i items each is in the reservoir with probability k/i.
          wrong:
            - The probabilities multiply out so that each item ends up with chance 1/k.
            - Early items end up likelier to be sampled, because they enter with probability one.
          near:
            - The fairness can be shown with a little probability.
          explanation: The survival factors (i - 1)/i cancel in a chain.
          probe: The first line is certain to get in and the last is not. Why is neither favoured?
        zh:
          text: 入选概率和留存概率相乘，每个元素最终的概率都是 k/n。
          also:
            - 早来的容易进，但被换掉的机会也多，正好抵消。
            - 用归纳法可证，处理完 i 个后每个在池中的概率都是 k/i。
          wrong:
            - 概率乘起来，每个元素最终入选的概率都是 1/k。
            - 靠前的元素最终更容易留下，因为它们是百分之百进池的。
          near:
            - 公平性可以用一点概率知识来说明。
          explanation: 各步的留存概率 (i-1)/i 连乘时会依次约掉。
          probe: 第一行一定能入选，最后一行却不一定，为什么谁都没占便宜？
    misconceptions:
      - id: fixed-chance
        point: accept
        en:
          text: Give each new line a fixed chance, such as a half, of replacing a kept one.
          also:
            - A coin toss for each line gives a uniform sample.
          challenge: After a million more tosses, how likely is the first line to be there still?
          correction: A fixed chance favours recent lines. The chance has to fall as k/i.
        zh:
          text: 每个新行都以固定的概率，比如一半，替换已有的一行。
          also:
            - 每行抛一次硬币就能得到均匀的样本。
          challenge: 再抛一百万次以后，第一行还留着的可能性有多大？
          correction: 固定概率会偏向后来的行，概率必须按 k/i 递减。
    traps:
      - id: evict-oldest
        weight: 3
        point: accept
        en:
          text: An accepted line should replace the oldest line in the reservoir.
          also:
            - When a line gets in, I drop whichever has been there longest.
          fact: An accepted line should replace a uniformly random line in the reservoir.
          why: Evicting by age biases the sample towards later lines.
          check: Which kept line does an accepted line replace?
          right: A random one
          wrong: The oldest one
        zh:
          text: 入选的行应该替换蓄水池里最老的一行。
          also:
            - 新的一行进来，就把待得最久的那行踢掉。
          fact: 入选的行应该替换蓄水池里等概率随机的一行。
          why: 按先后淘汰会让样本偏向靠后的行。
          check: 新入选的行替换哪一行？
          right: 随机的一行
          wrong: 最老的一行
      - id: evict-probability
        weight: 2
        point: fair
        en:
          text: At step i, a given kept line is evicted with probability k/i.
          also:
            - Any one line in the sample gets knocked out k over i of the time on that step.
          fact: At step i, a given kept line is evicted with probability 1/i.
          why: The newcomer enters with chance k/i and picks that slot with chance 1/k.
          check: What is a particular kept line's chance of eviction at step i?
          right: 1/i
          wrong: k/i
        zh:
          text: 第 i 步时，池里某一行被换掉的概率是 k/i。
          also:
            - 样本里任意指定的一行，这一步有 i 分之 k 的可能被踢掉。
          fact: 第 i 步时，池里某一行被换掉的概率是 1/i。
          why: 新行以 k/i 入选，再以 1/k 选中它的位置。
          check: 第 i 步时，池里特定的一行被换掉的概率是多少？
          right: 1/i
          wrong: k/i
      - id: approximate-uniform
        weight: 2
        point: fair
        en:
          text: Reservoir sampling is only approximately uniform, improving with stream length.
          also:
            - It's a bit biased on short logs, but evens out as n gets big.
          fact: Reservoir sampling is exactly uniform at every stream length from k on.
          why: The induction holds after each line.
          check: How uniform is the sample from a fairly short stream?
          right: Exactly uniform
          wrong: Slightly biased
        zh:
          text: 蓄水池抽样只是近似均匀，数据流越长越准。
          also:
            - 日志短的时候有点偏，n 大了才慢慢拉平。
          fact: 从 k 行起，蓄水池抽样在任何长度下都严格均匀。
          why: 归纳法对每一步都成立。
          check: 数据流比较短时，样本的均匀性如何？
          right: 严格均匀
          wrong: 略有偏差
      - id: random-range
        weight: 2
        point: accept
        en:
          text: Drawing a random index from 1 to k decides whether line i enters.
          also:
            - For each line I roll a number up to a thousand, and that settles if it's kept.
          fact: Drawing a random index from 1 to i decides whether line i enters.
          why: The line enters only if that index is at most k.
          check: Which range of random index decides whether line i enters?
          right: From 1 to i
          wrong: From 1 to k
        zh:
          text: 在 1 到 k 之间取随机数，来决定第 i 行是否入选。
          also:
            - 每来一行就摇一个一千以内的数，靠它决定留不留。
          fact: 在 1 到 i 之间取随机数，来决定第 i 行是否入选。
          why: 这个数不超过 k 时，该行才入选。
          check: 决定第 i 行是否入选的随机数在什么范围里取？
          right: 1 到 i
          wrong: 1 到 k
      - id: with-replacement
        weight: 1
        en:
          text: Standard reservoir sampling samples with replacement.
          also:
            - The very same log line can end up in two slots of the sample.
          fact: Standard reservoir sampling samples without replacement.
          why: Each stream position gets just one chance to enter one slot.
          check: How often can one stream position appear in the sample?
          right: At most once
          wrong: Several times
        zh:
          text: 标准的蓄水池抽样是有放回抽样。
          also:
            - 日志里的同一行有可能占到样本里的两个位置。
          fact: 标准的蓄水池抽样是无放回抽样。
          why: 每一行只有一次机会进入一个位置。
          check: 数据流里的同一行能在样本中出现几次？
          right: 最多一次
          wrong: 可以多次
      - id: merge-equally
        weight: 2
        en:
          text: Taking equally from each shard's reservoir gives a uniform sample, whatever the shard sizes.
          also:
            - Across machines I'd just grab the same number from each, even if some saw far more.
          fact: Merging reservoirs uniformly needs weighting by how many lines each shard saw.
          why: Equal shares over-represent the small shards.
          check: How should reservoirs from unequal shards be combined?
          right: Weighted by lines seen
          wrong: In equal shares
        zh:
          text: 不管分片大小，从各分片的蓄水池等量抽取就是均匀样本。
          also:
            - 多台机器的话每台取一样多就行，哪怕有的日志多得多。
          fact: 均匀地合并蓄水池，要按各分片见过的行数加权。
          why: 等量抽取会让小分片的占比偏高。
          check: 大小不等的分片，蓄水池该怎么合并？
          right: 按见过的行数加权
          wrong: 每个分片等量抽取
      - id: time-nk
        weight: 1
        point: reservoir
        en:
          text: Reservoir sampling does k steps of work for each line.
          also:
            - Every line has to be tried against all thousand slots, so it's n times k.
          fact: Reservoir sampling does constant work for each line.
          why: One random draw and at most one array write are enough.
          check: How much work does each new line need?
          right: One draw, at most one write
          wrong: One check for every slot
        zh:
          text: 蓄水池抽样处理每一行要 k 步。
          also:
            - 每一行都得和一千个位置挨个试，所以是 n 乘 k。
          fact: 蓄水池抽样处理每一行只要常数时间。
          why: 取一次随机数，最多写一次数组就够了。
          check: 每来一行需要做多少工作？
          right: 取一次随机数，最多写一次
          wrong: 每个位置都要检查一次
    stretch:
      en:
        probe: Ten machines each see a stream of a different length. How do you get one uniform sample of them all?
        text: Give each line a random key, keep the k smallest per machine, and take the k smallest overall.
        also:
          - Merge the reservoirs by drawing from each in proportion to its stream's count.
        explanation: Taking equal numbers from each would over-represent the short streams.
      zh:
        probe: 十台机器各自处理长度不同的数据流，怎么得到整体的均匀样本？
        text: 给每行一个随机数，每台机器留最小的 k 个，再取全局最小的 k 个。
        also:
          - 合并各个蓄水池时，按各自数据流的条数加权抽取。
        explanation: 每台取一样多，会让短的数据流占比过高。

  - slug: algorithms-heavy-hitters
    level: 5
    parent: algorithms-bloom-filter
    tags: [streaming, probabilistic, hashing, style-big-tech, style-china-internet]
    en:
      text: You need the most frequent search terms in a stream with billions of distinct terms, using a few megabytes and one pass. What would you use, and what can you promise about its errors?
      model_answer: >-
        Exact counts need memory for every distinct term, so the answer has to be approximate. I would use a
        count-min sketch: several rows of counters, each with its own hash, where a term increments one
        counter per row and its estimate is the smallest of them. Collisions only add, so it never
        underestimates, and with high probability the excess is a small fraction of the whole stream, set by
        the width. That is accurate for heavy terms and useless for rare ones. The sketch holds no terms, so I
        keep the leaders in a small heap beside it. Space-Saving is a good deterministic alternative.
      hint: Think about letting terms share counters, and how to limit the damage.
      clarification: Counts only go up, and a few terms are far more common than the rest. Any bounded-memory method is welcome.
    zh:
      text: 数据流里有几十亿个不同的搜索词，你只有几 MB 内存，只能读一遍，要找出最高频的那些词。你会用什么方法？对误差能给出什么保证？
      model_answer: >-
        精确计数要给每个不同的词都留内存，所以只能求近似。我会用 Count-Min Sketch：有几行计数器，每行一个哈希函数，一个词在每行各加一个计数器，估计值取其中最小的。冲突只会让计数变大，所以它不会低估，而多出来的部分大概率不超过总量的一个很小比例，比例由宽度决定。这对高频词很准，对低频词没有意义。sketch 里不存词本身，所以旁边再用一个小堆保存领先的词。Space-Saving 是另一种不错的确定性方案。
      hint: 想想让不同的词共用计数器，再想办法控制由此带来的误差。
      clarification: 计数只增不减，少数词远比其他词常见。任何内存有界的方法都可以。
    key_points:
      - id: approximate
        weight: 1
        en:
          text: Exact counting needs memory for every distinct term, so the answer must be approximate.
          also:
            - A map of all the counts will not fit, so give up some accuracy.
            - Exact frequencies take linear space, so use a streaming summary.
          wrong:
            - An exact hash map fits in a few megabytes, since only frequent terms take space.
            - Hashing the terms gives exact counts for billions of them in a few megabytes.
          near:
            - Memory is the tight constraint here.
          explanation: Any term discarded early might turn out to be frequent later.
          probe: What rules out an ordinary dictionary of counts, and what must you give up?
        zh:
          text: 精确计数要为每个不同的词占用内存，所以只能求近似解。
          also:
            - 存下所有计数的 map 放不下，只能牺牲一点精度。
            - 精确频次需要线性空间，得用流式摘要。
          wrong:
            - 精确的哈希表几 MB 就够，因为只有高频词才占空间。
            - 把词哈希一下，几 MB 就能精确统计几十亿个词。
          near:
            - 这里内存的限制很紧。
          explanation: 早先丢掉的任何一个词，后来都可能变成高频词。
          probe: 为什么不能用普通的字典来计数？你必须放弃什么？
      - id: summary
        weight: 3
        en:
          text: A count-min sketch increments one hashed counter per row and estimates a count as their minimum.
          also:
            - Let terms share counters in several hashed tables and trust the lowest one.
            - Use Space-Saving or Misra-Gries, which keep a fixed number of counters and displace the weakest.
          wrong:
            - A count-min sketch estimates a count as the maximum of the term's counters.
            - A count-min sketch increments one random row and estimates by summing the whole table.
          near:
            - There are compact summaries designed for streams.
          explanation: A fixed set of counters is enough, since frequent terms stand out from the noise.
          probe: With far fewer counters than terms, how do you record a term and read its count back?
        zh:
          text: Count-Min Sketch 在每行给一个哈希到的计数器加一，取最小值作为估计。
          also:
            - 让词在几张哈希表里共用计数器，以最小的那个为准。
            - 用 Space-Saving 或 Misra-Gries，只保留固定数量的计数器，挤掉最弱的。
          wrong:
            - Count-Min Sketch 取这个词各计数器的最大值作为估计。
            - Count-Min Sketch 随机挑一行加一，估计时把整张表求和。
          near:
            - 有一些专门为数据流设计的紧凑结构。
          explanation: 高频词会从噪声里凸显出来，固定数量的计数器就够用。
          probe: 计数器比词少得多，你怎么记录一个词，又怎么读出它的次数？
      - id: error
        weight: 3
        en:
          text: The error is one-sided and bounded by a fraction of the total stream length.
          also:
            - The sketch's counts can only come out too high, by an amount that matters little for popular terms.
            - Count-min overestimates by at most epsilon times N with high probability.
          wrong:
            - Count-min can only underestimate, because collisions take counts away.
            - Count-min's error is bounded by a small percentage of each term's own count.
          near:
            - The estimates come with some error.
          explanation: Count-min and Space-Saving err high and Misra-Gries low, by an amount that swamps only rare terms.
          probe: In which direction can a reported count be wrong, and by how much?
        zh:
          text: 误差是单向的，上界是数据流总量的一个比例。
          also:
            - sketch 的计数只会偏大，多出的那点对热门词影响很小。
            - Count-Min 大概率最多高估 epsilon 乘以 N。
          wrong:
            - Count-Min 只会低估，因为冲突会把计数抵消掉。
            - Count-Min 的误差不超过每个词自身次数的一个小比例。
          near:
            - 估计值是有一些误差的。
          explanation: Count-Min 和 Space-Saving 偏大，Misra-Gries 偏小，这点误差只会淹没低频词。
          probe: 给出的次数可能往哪个方向偏？最多偏多少？
      - id: candidates
        weight: 2
        en:
          text: Keep the current top terms in a small heap or table alongside their estimated counts.
          also:
            - Hold a short list of the leaders, updated as terms go by.
            - Pair the sketch with a top-k min-heap, since it stores no keys.
          wrong:
            - No candidate list is needed, because the sketch's largest counters store their terms.
            - Keep a small heap of the top terms, evicting the most frequent when it fills.
          near:
            - In the end the actual terms have to be reported.
          explanation: Hashed counters cannot be turned back into terms.
          probe: At the end you must print the actual words. Where do they come from?
        zh:
          text: 用一个小堆或小表保存当前最高频的词及其估计次数。
          also:
            - 另外留一份领先者名单，边读边更新。
            - sketch 不存 key，要配一个 top-k 小顶堆。
          wrong:
            - 不需要候选表，sketch 里最大的那些计数器自己就存着词。
            - 用小堆保存高频词，满了就淘汰次数最多的那个。
          near:
            - 最后总得把具体的词报出来。
          explanation: 从哈希后的计数器还原不出原来的词。
          probe: 最后你得输出具体的词，它们从哪里来？
    misconceptions:
      - id: hyperloglog
        point: summary
        en:
          text: HyperLogLog tells you how often each term occurs.
          also:
            - Use HyperLogLog to find the most frequent terms.
          challenge: What changes in that structure when the same term arrives a second time?
          correction: HyperLogLog estimates how many distinct items there are and ignores repeats.
        zh:
          text: HyperLogLog 能统计每个词出现了多少次。
          also:
            - 用 HyperLogLog 就能找出最高频的词。
          challenge: 同一个词第二次到来时，这个结构里有什么变化？
          correction: HyperLogLog 估计的是不同元素的个数，重复出现对它没有影响。
    traps:
      - id: width-depth
        weight: 2
        point: error
        en:
          text: In count-min, the number of rows sets the error size and the width sets the confidence.
          also:
            - Epsilon comes from how many hashes I use, and delta from the counters per row.
          fact: In count-min, the width sets the error size and the number of rows sets the confidence.
          why: Width is about e/ε and depth about ln(1/δ).
          check: Which dimension sets ε in the count-min bound?
          right: The width of each row
          wrong: The number of rows
        zh:
          text: Count-Min 的行数决定误差大小，宽度决定置信度。
          also:
            - ε 看用几个哈希函数，δ 看每行有多少计数器。
          fact: Count-Min 的宽度决定误差大小，行数决定置信度。
          why: 宽度约为 e/ε，行数约为 ln(1/δ)。
          check: Count-Min 误差界里的 ε 由哪个维度决定？
          right: 每行的宽度
          wrong: 总的行数
      - id: deterministic-bound
        weight: 2
        point: error
        en:
          text: Count-min's εN bound on overestimation holds with certainty.
          also:
            - The sketch is never over by more than epsilon N, that's a hard guarantee.
          fact: Count-min's εN bound on overestimation holds with high probability.
          why: A term can collide badly in every row.
          check: What kind of guarantee is count-min's εN bound?
          right: Probabilistic
          wrong: Deterministic
        zh:
          text: Count-Min 高估不超过 εN 是必然成立的。
          also:
            - sketch 多算的绝不会超过 εN，这是硬保证。
          fact: Count-Min 高估不超过 εN 是以高概率成立的。
          why: 一个词有可能在每一行都严重冲突。
          check: Count-Min 的 εN 上界是哪种保证？
          right: 概率性的
          wrong: 确定性的
      - id: same-hash-rows
        weight: 2
        point: summary
        en:
          text: All rows of a count-min sketch can share one identical hash mapping.
          also:
            - I hash the term once and bump that same column in every row.
          fact: Each row of a count-min sketch needs its own hash mapping.
          why: Identical rows repeat the same collisions, so the minimum gains nothing.
          check: How is a term's column chosen across the rows?
          right: Separately for each row
          wrong: Identically for every row
        zh:
          text: Count-Min Sketch 的各行可以共用完全相同的哈希映射。
          also:
            - 对词哈希一次，然后每一行都给同一列加一。
          fact: Count-Min Sketch 的每一行要有各自的哈希映射。
          why: 各行相同，冲突也相同，取最小值就没有意义了。
          check: 一个词在各行的列是怎么确定的？
          right: 每行各算各的
          wrong: 每行都是同一列
      - id: misra-gries-over
        weight: 1
        point: error
        en:
          text: Misra-Gries counters overestimate the true frequencies.
          also:
            - Misra-Gries errs the same way as the sketch, its counts come out too high.
          fact: Misra-Gries counters are at most the true frequencies.
          why: It decrements counters when the table is full.
          check: In which direction can Misra-Gries counts be wrong?
          right: Too low
          wrong: Too high
        zh:
          text: Misra-Gries 的计数会高估真实次数。
          also:
            - Misra-Gries 和 sketch 的偏向一样，数出来都偏大。
          fact: Misra-Gries 的计数不会超过真实次数。
          why: 表满时它会给计数器减一。
          check: Misra-Gries 的计数会往哪个方向偏？
          right: 偏小
          wrong: 偏大
      - id: space-saving-reset
        weight: 1
        point: candidates
        en:
          text: In Space-Saving, a term that replaces another starts with a count of one.
          also:
            - Space-Saving kicks out the smallest entry and the newcomer begins again from one.
          fact: In Space-Saving, a replacing term starts at the evicted count plus one.
          why: Inheriting the count keeps its estimate from being too low.
          check: What count does a replacing term get in Space-Saving?
          right: The evicted count plus one
          wrong: A fresh count of one
        zh:
          text: Space-Saving 里，替换进来的词计数从 1 开始。
          also:
            - Space-Saving 踢掉最小的那项，新来的重新从一数起。
          fact: Space-Saving 里，替换进来的词计数是被淘汰者加一。
          why: 继承计数才能保证不会低估。
          check: Space-Saving 里替换进来的词计数是多少？
          right: 被淘汰的计数加一
          wrong: 重新从一开始
      - id: exact-ranking
        weight: 2
        point: candidates
        en:
          text: A count-min sketch plus a heap guarantees the exact top-k terms.
          also:
            - The counts are fuzzy, but which terms win and their order is guaranteed right.
          fact: A count-min sketch plus a heap gives approximate top-k terms.
          why: Terms whose counts differ by less than the error can swap places.
          check: What can happen to two terms with very close counts?
          right: Their ranks may swap
          wrong: Their ranks stay correct
        zh:
          text: Count-Min Sketch 加堆能保证得到精确的 Top K。
          also:
            - 次数是估的，但哪些词上榜、谁先谁后保证是对的。
          fact: Count-Min Sketch 加堆得到的是近似的 Top K。
          why: 次数之差小于误差的词可能互换名次。
          check: 次数非常接近的两个词会怎样？
          right: 名次可能颠倒
          wrong: 名次一定正确
      - id: memory-grows
        weight: 2
        point: summary
        en:
          text: A count-min sketch adds counters for each new distinct term.
          also:
            - The sketch keeps growing as unseen terms arrive, just more slowly than a map.
          fact: A count-min sketch has a fixed number of counters.
          why: New terms share existing counters, adding error rather than memory.
          check: What determines the number of counters in the sketch?
          right: The chosen error parameters
          wrong: The distinct terms seen
        zh:
          text: Count-Min Sketch 会为每个新出现的词增加计数器。
          also:
            - 没见过的词一来，sketch 就跟着变大，只是比 map 涨得慢。
          fact: Count-Min Sketch 的计数器数量是固定的。
          why: 新词共用已有的计数器，增加的是误差而不是内存。
          check: sketch 里计数器的数量由什么决定？
          right: 选定的误差参数
          wrong: 见过的不同词数
    stretch:
      en:
        probe: How would you make it report only the last hour?
        text: Keep one summary per time slice, add up the recent ones and drop the oldest.
        also:
          - Use a ring of per-minute sketches, which merge by adding counters.
        explanation: Sketches with the same size and hashes can be added cell by cell.
      zh:
        probe: 如果只想统计最近一小时，你会怎么改？
        text: 每个时间片一份摘要，把最近的加起来，丢掉最老的。
        also:
          - 每分钟一个 sketch 组成滑动窗口，计数器相加就能合并。
        explanation: 大小和哈希函数相同的 sketch 可以逐格相加。

  - slug: algorithms-bin-packing
    level: 5
    tags: [complexity, optimisation, style-big-tech, style-enterprise]
    en:
      text: You are asked to place ten thousand jobs of different memory sizes on the fewest identical machines, optimally and within seconds. How do you respond, and what would you build?
      model_answer: >-
        This is bin packing, which is NP-hard, so no known algorithm guarantees the optimum quickly on every
        input, and I would say so up front. I would build first-fit decreasing: sort the jobs from largest to
        smallest and put each on the first machine with room. It is proven to use at most about eleven ninths
        of the optimum. To see how good a result is, I compare it with a lower bound, total size divided by
        machine capacity, and the gap is often tiny. If the gap is worth money, I give the result to a solver
        or local search with a time limit.
      hint: Consider whether this is a known problem, and how close is close enough.
      clarification: There is one resource, all jobs are known in advance, and a job cannot be split.
    zh:
      text: 有人要求你把一万个内存需求各不相同的任务放到尽量少的同规格机器上，既要最优，又要几秒内算完。你会怎么回应？会做一个什么方案？
      model_answer: >-
        这是装箱问题，属于 NP 难，没有已知算法能对所有输入都又快又保证最优，这一点我会先讲清楚。我会用降序首次适应：把任务从大到小排序，依次放进第一台装得下的机器。可以证明它用的机器数最多约为最优解的九分之十一。要判断结果好不好，就和下界比，也就是总需求除以单机容量，差距往往很小。如果这点差距值得花钱，再把结果交给求解器或局部搜索，限时继续优化。
      hint: 想想这是不是一个已知的问题，以及多接近才算够好。
      clarification: 只考虑一种资源，任务事先全部已知，而且不能拆分。
    key_points:
      - id: np-hard
        weight: 3
        en:
          text: This is bin packing, which is NP-hard, so a fast, always optimal algorithm is not known.
          also:
            - Nobody knows how to guarantee the perfect answer quickly at this size.
            - It is NP-hard, so exact methods take exponential time in the worst case.
          wrong:
            - This is bin packing, which max-flow solves optimally in polynomial time.
            - Bin packing is NP-hard, which means no algorithm can find the optimum even with unlimited time.
          near:
            - This is a well-studied optimisation problem.
          explanation: Recognising the problem turns the discussion to what is good enough.
          probe: Can you promise both the best answer and the deadline on every input? Why?
        zh:
          text: 这是 NP 难的装箱问题，没有已知的又快又总是最优的算法。
          also:
            - 这个规模下，没人能保证很快算出完美答案。
            - bin packing 是 NP-hard，精确解法最坏是指数时间。
          wrong:
            - 这是装箱问题，用最大流就能在多项式时间内求出最优解。
            - 装箱是 NP 难的，意思是给再多时间也没有算法能求出最优解。
          near:
            - 这是一个被研究得很多的优化问题。
          explanation: 认出问题之后，讨论就能转向多好才算够。
          probe: 你能保证对任何输入都既最优又按时算完吗？为什么？
      - id: heuristic
        weight: 3
        en:
          text: Use a greedy approximation such as first-fit decreasing, which is provably near the optimum.
          also:
            - Place the biggest jobs first, each on the first machine where it fits.
            - FFD or best-fit decreasing stays within about 11/9 of optimal.
          wrong:
            - First-fit decreasing sorts the jobs smallest first and puts each on the first machine.
            - First-fit decreasing has no proven bound and can be any multiple of the optimum.
          near:
            - A practical method is what is needed here.
          explanation: Small jobs placed last fill the gaps that large ones leave.
          probe: What simple procedure would give a good placement in well under a second?
        zh:
          text: 用降序首次适应这类贪心近似算法，可以证明它接近最优。
          also:
            - 先放大任务，每个都放进第一台装得下的机器。
            - FFD 或 best-fit decreasing 的近似比约为 11/9。
          wrong:
            - 降序首次适应是把任务从小到大排，再放进第一台机器。
            - 降序首次适应没有任何可证明的界，可能比最优差任意多倍。
          near:
            - 这里需要的是一个实用的办法。
          explanation: 最后放的小任务能填上大任务留下的空隙。
          probe: 有什么简单的做法，能在一秒之内给出不错的方案？
      - id: lower-bound
        weight: 2
        en:
          text: Compare the result with a lower bound, such as total size divided by capacity.
          also:
            - Add up all the jobs to see the fewest machines you could possibly need.
            - Measure the optimality gap against a bound or an LP relaxation.
          wrong:
            - Total size divided by capacity is an upper bound on the machines needed.
            - The lower bound on machines is the job count divided by the largest job's size.
          near:
            - It is useful to know how good the result is.
          explanation: A result that meets the bound is proven optimal.
          probe: Your method uses 412 machines. Without knowing the optimum, how do you judge that?
        zh:
          text: 把结果和下界比较，比如总需求除以单机容量。
          also:
            - 把任务全加起来，看理论上至少要几台。
            - 用 lower bound 或线性松弛衡量与最优解的差距。
          wrong:
            - 总需求除以单机容量，是所需机器数的上界。
            - 机器数的下界是任务个数除以最大任务的大小。
          near:
            - 最好能知道结果到底有多好。
          explanation: 结果等于下界，就证明它是最优的。
          probe: 你的方法用了 412 台机器，不知道最优解的情况下怎么评价它？
      - id: solver
        weight: 1
        en:
          text: Improve the result with a solver or local search under a time limit.
          also:
            - Keep trying swaps until time runs out and return the best so far.
            - Warm-start an integer programming or CP-SAT solver with a deadline.
          wrong:
            - A solver stopped at its time limit still guarantees the optimal packing.
            - Local search is certain to reach the global optimum once no single move helps.
          near:
            - The first answer need not be the last word.
          explanation: Many real instances are much easier than the worst case.
          probe: Each machine saved is worth a lot, and you have a few seconds left. How do you use them?
        zh:
          text: 在限定时间内用求解器或局部搜索继续改进结果。
          also:
            - 不断尝试交换，时间到了就返回目前最好的。
            - 把贪心解作为初始解，交给整数规划或 CP-SAT 限时求解。
          wrong:
            - 求解器到了时限被中止，也保证给出最优的装法。
            - 局部搜索只要到了单步无法改进的状态，就一定是全局最优。
          near:
            - 第一版结果不一定就是最终结果。
          explanation: 很多实际的输入远比最坏情况容易。
          probe: 每省一台机器都很值钱，而你还剩几秒钟，会怎么用？
    misconceptions:
      - id: greedy-optimal
        point: heuristic
        en:
          text: Placing the largest jobs first always gives the optimal packing.
          also:
            - Sorting and then filling greedily is exact.
          challenge: With capacity 10 and jobs of 4, 4, 3, 3, 3 and 3, how many machines does that use, and how many are needed?
          correction: Placing the largest jobs first is only an approximation. With capacity 10 and jobs of 4, 4, 3, 3, 3 and 3, it uses three machines where two suffice.
        zh:
          text: 先放最大的任务，总能得到最优的装箱方案。
          also:
            - 排序后贪心地装就是精确解。
          challenge: 容量是 10，任务是 4、4、3、3、3、3，这样要用几台？实际最少几台？
          correction: 先放最大任务的贪心只是近似算法。比如容量是 10，任务是 4、4、3、3、3、3，它要用三台机器，其实两台就够。
    traps:
      - id: proven-exponential
        weight: 2
        point: np-hard
        en:
          text: NP-hardness proves that bin packing has no polynomial-time algorithm.
          also:
            - It's been mathematically proved that solving this exactly takes exponential time.
          fact: NP-hardness rules out a polynomial-time algorithm only if P differs from NP.
          why: Whether P equals NP is still open.
          check: What is established about a polynomial exact algorithm for bin packing?
          right: None is known
          wrong: None can exist
        zh:
          text: NP 难证明了装箱问题不存在多项式时间的算法。
          also:
            - 数学上已经证明了，精确求解必须花指数时间。
          fact: 只有 P 不等于 NP 时，NP 难才排除多项式时间的算法。
          why: P 是否等于 NP 至今没有定论。
          check: 关于装箱问题的多项式精确算法，目前的结论是什么？
          right: 还没有找到
          wrong: 已证明不存在
      - id: np-non-polynomial
        weight: 1
        point: np-hard
        en:
          text: NP stands for non-polynomial.
          also:
            - It's NP, short for not polynomial.
          fact: NP stands for nondeterministic polynomial time.
          why: It covers problems whose solutions can be checked in polynomial time.
          check: What does NP stand for?
          right: Nondeterministic polynomial
          wrong: Non-polynomial
        zh:
          text: NP 是“非多项式”的缩写。
          also:
            - 它是 NP 的，NP 就是 non-polynomial 嘛。
          fact: NP 是“非确定性多项式时间”的缩写。
          why: 它指解可以在多项式时间内验证的问题。
          check: NP 是什么的缩写？
          right: 非确定性多项式
          wrong: 非多项式
      - id: ffd-ratio
        weight: 1
        point: heuristic
        en:
          text: First-fit decreasing is guaranteed to be within one per cent of optimal.
          also:
            - There's a proof that FFD never uses over one per cent extra machines.
          fact: First-fit decreasing is guaranteed to be within about 22 per cent of optimal.
          why: The tight bound is 11/9 of the optimum plus a small constant.
          check: What worst-case excess does first-fit decreasing guarantee?
          right: About 22 per cent
          wrong: About 1 per cent
        zh:
          text: 降序首次适应保证与最优解相差不超过百分之一。
          also:
            - 有证明说 FFD 多用的机器绝不超过百分之一。
          fact: 降序首次适应保证比最优解最多多出约 22%。
          why: 紧的上界是最优解的 11/9 再加一个小常数。
          check: 降序首次适应最坏会多用多少机器？
          right: 约 22%
          wrong: 约 1%
      - id: bound-achievable
        weight: 2
        point: lower-bound
        en:
          text: Total size divided by capacity, rounded up, is always achievable.
          also:
            - That ratio is the true optimum, so anything above it means my packing is suboptimal.
          fact: Total size divided by capacity, rounded up, may be below the true optimum.
          why: Three jobs of 60 per cent need three machines, though the bound says two.
          check: What does a result above the size bound tell you?
          right: It might still be optimal
          wrong: It is certainly not optimal
        zh:
          text: 总需求除以容量再向上取整，这个台数总能达到。
          also:
            - 这个比值就是真正的最优解，比它多就说明没装好。
          fact: 总需求除以容量再向上取整，可能小于真正的最优解。
          why: 三个各占六成的任务要三台机器，下界却是两台。
          check: 结果高于这个下界说明什么？
          right: 仍然可能是最优的
          wrong: 肯定不是最优的
      - id: repeated-knapsack
        weight: 2
        point: np-hard
        en:
          text: Filling each machine optimally with knapsack DP gives the fewest machines.
          also:
            - Just pack one box as full as possible with DP, repeat, and that's the global optimum.
          fact: Filling each machine optimally with knapsack DP is only a heuristic.
          why: One perfect fill can leave jobs that fit together badly.
          check: What does filling machines one at a time by knapsack give?
          right: A possibly suboptimal packing
          wrong: The fewest possible machines
        zh:
          text: 用背包 DP 把每台机器装到最满，就能得到最少的机器数。
          also:
            - 一台一台用动态规划塞到最满，重复下去就是全局最优。
          fact: 用背包 DP 把每台机器装到最满，只是一种启发式。
          why: 一台装得完美，剩下的任务可能很难搭配。
          check: 用背包逐台装满机器，得到的是什么？
          right: 未必最优的方案
          wrong: 机器数最少的方案
      - id: best-fit-emptiest
        weight: 1
        point: heuristic
        en:
          text: Best-fit puts each job on the machine with the most free space.
          also:
            - With best-fit you pick whichever box is emptiest.
          fact: Best-fit puts each job on the fullest machine that can hold it.
          why: Choosing the emptiest machine is worst-fit.
          check: Which machine does best-fit choose?
          right: The tightest that fits
          wrong: The one with most room
        zh:
          text: 最佳适应把任务放到剩余空间最大的机器上。
          also:
            - best-fit 就是哪台最空就选哪台。
          fact: 最佳适应把任务放到装得下且剩余空间最小的机器上。
          why: 选最空的那台叫最差适应。
          check: 最佳适应会选哪台机器？
          right: 装得下且最满的
          wrong: 剩余空间最大的
      - id: ilp-polynomial
        weight: 2
        point: solver
        en:
          text: Integer programming solves bin packing in guaranteed polynomial time.
          also:
            - Write it as an ILP and it's polynomial, like any linear program.
          fact: Integer programming is NP-hard in general.
          why: Only the relaxation with fractional variables is known to be polynomial.
          check: How hard is general integer linear programming?
          right: NP-hard
          wrong: Polynomial time
        zh:
          text: 整数规划能保证在多项式时间内解出装箱问题。
          also:
            - 写成 ILP 就是多项式的了，和普通线性规划一样。
          fact: 一般的整数规划是 NP 难的。
          why: 已知能多项式求解的只是允许小数的松弛问题。
          check: 一般的整数线性规划有多难？
          right: 是 NP 难的
          wrong: 多项式时间可解
    stretch:
      en:
        probe: Knapsack is NP-hard too, yet dynamic programming solves it in items times capacity steps. Why is that no contradiction?
        text: 'That time is pseudo-polynomial: the capacity is exponential in the number of bits that encode it.'
        also:
          - It is polynomial in the numeric value, not in the length of the input.
        explanation: One more digit in the capacity makes the table ten times larger.
      zh:
        probe: 背包问题也是 NP 难的，动态规划却能用“物品数乘以容量”步解出来，为什么不矛盾？
        text: 那是伪多项式时间，容量相对于表示它的位数是指数级的。
        also:
          - 它对数值是多项式的，对输入长度不是。
        explanation: 容量多一位数字，表就大十倍。
