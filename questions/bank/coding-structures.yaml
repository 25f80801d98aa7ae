topic: coding-structures
questions:
  - slug: code-cancel-jobs
    level: 1
    tags: [linked-list]
    en:
      text: >-
        A print queue is a singly linked list, and each node's value is the id of the customer who sent that
        job. Remove every job of the given `customer`, keep the others in order, and return the head of what
        remains, which may be an empty list.


        The queue has 0 to 1,000 nodes, and ids are from 0 to 10^6.
      model_answer: >-
        I always stand on the node before the one I am checking, and when that one matches I set prev.next to
        skip over it. Then I stay where I am, because the following job may match as well. I start from a
        sentinel placed in front of the head, so the first job is removed like any other. It is one linear
        pass in place, with constant memory. Recursion would be shorter to write, but it needs a stack frame
        per node, so a long queue could overflow the call stack.
      hint: Draw three nodes and take out the middle one. Which arrow changes?
      clarification: You may change the nodes that you are given. The customer may have no jobs at all.
    zh:
      text: >-
        打印队列是一个单链表，每个节点的值是提交这个任务的客户 id。请删除客户 `customer` 的全部任务，其余任务保持原来的顺序，返回新的头节点。结果可能是空链表。


        链表有 0 到 1,000 个节点，id 在 0 到 10^6 之间。
      model_answer: >-
        我始终站在待检查节点的前驱上，发现要删，就让 prev.next 直接跳过它。删完先不往前走，因为后面那个可能也要删。我在头节点前面放一个哑节点，这样删第一个任务和删别的没有区别。整个过程原地扫一遍，时间是 O(n)，额外空间是 O(1)。递归写起来更短，可是每个节点都要占一层调用栈，队列一长就可能栈溢出。
      hint: 画三个节点，去掉中间那个，哪个箭头变了？
      clarification: 可以直接修改传入的节点。这位客户也可能一个任务都没有。
    key_points:
      - id: unlink
        weight: 3
        en:
          text: Keep the previous node, and point its next past the node to remove.
          also:
            - Set prev.next to current.next when the value matches.
          wrong:
            - To remove a node, set its own next to null, and the list closes up around it.
            - To remove the current node, point its next back at the previous node.
          near:
            - Removing a job comes down to adjusting pointers.
          explanation: A node leaves the list when nothing before it points to it.
          probe: What has to change for one job to leave the queue?
        zh:
          text: 保留前驱节点，让它的 next 跳过要删除的节点。
          also:
            - 值相等时，令 prev.next = cur.next。
          wrong:
            - 删除节点只要把它自己的 next 置空，前后就自动接上了。
            - 删除当前节点，就是让它的 next 指回前驱节点。
          near:
            - 删除任务说到底就是调整指针。
          explanation: 前面没有节点指向它，它就不在链表里了。
          probe: 要让一个任务离开队列，需要改动什么？
      - id: dummy
        weight: 2
        en:
          text: A dummy node before the head avoids a special case for removing the first job.
          also:
            - Use a sentinel and return its next.
            - First advance the head while it matches.
          wrong:
            - The dummy goes after the tail, which removes the special case for the first job.
            - The dummy is the new head, so we return the dummy itself as the result.
          near:
            - The front of the list is worth a thought.
          explanation: The head has no node before it to update.
          probe: What if the job being printed next is one of those cancelled?
        zh:
          text: 在头节点前加哑节点，删除第一个任务就无需特殊处理。
          also:
            - 用虚拟头节点，最后返回它的 next。
            - 先用循环跳过开头所有要删的节点。
          wrong:
            - 哑节点放在链表尾部，删除第一个任务就不用特殊处理了。
            - 哑节点就是新的头节点，最后直接返回它。
          near:
            - 链表开头的情况值得想一想。
          explanation: 头节点没有前驱可以修改。
          probe: 如果排在最前面的任务正好要撤销呢？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: It takes O(n) time and O(1) extra space.
          also:
            - One linear pass in place, with constant memory.
          wrong:
            - Each removal shifts the later nodes along, so my pass takes O(n²) time.
            - The iterative pass takes O(log n) time, since it skips the removed nodes.
          near:
            - It is efficient enough for a queue of this size.
          explanation: Each node is looked at once and none is copied.
          probe: What does your solution cost as the queue grows?
        zh:
          text: 时间复杂度 O(n)，额外空间 O(1)。
          also:
            - 原地线性扫描一遍，只用常数内存。
          wrong:
            - 每删一个节点后面的都要前移，所以我这一遍是 O(n²)。
            - 迭代会跳过被删的节点，所以时间是 O(log n)。
          near:
            - 对这个规模的队列来说效率足够了。
          explanation: 每个节点只看一次，也不需要复制。
          probe: 队列变长时，你的解法开销怎么增长？
      - id: recursion
        weight: 1
        after_code: true
        en:
          text: A recursive version uses a stack frame for each node and can overflow on a long list.
          also:
            - Recursion needs O(n) call stack, so a loop is safer.
          wrong:
            - The recursive version uses O(1) space, because it allocates no new nodes.
            - Recursing down the list goes only log n frames deep, so it cannot overflow.
          near:
            - It could also be written recursively.
          explanation: The call stack is far smaller than the heap.
          probe: Would you use a loop or recursion for a million jobs, and why?
        zh:
          text: 递归写法每个节点占一层调用栈，链表很长时可能栈溢出。
          also:
            - 递归需要 O(n) 的栈空间，用循环更稳妥。
          wrong:
            - 递归写法不创建新节点，所以空间是 O(1)。
            - 沿链表递归只有 log n 层深，不可能栈溢出。
          near:
            - 这题也可以用递归来写。
          explanation: 调用栈比堆内存小得多。
          probe: 如果有一百万个任务，你会用循环还是递归？为什么？
    misconceptions:
      - id: local
        point: unlink
        en:
          text: Assigning the next node to the loop variable removes the current node from the list.
          challenge: After that assignment, where does the node before it point?
          correction: That only moves a local variable. The link that leads to the node must change.
        zh:
          text: 把循环变量赋值为下一个节点，就把当前节点从链表里删掉了。
          challenge: 赋值之后，它前面那个节点指向哪里？
          correction: 这只是移动了一个局部变量，必须修改指向该节点的那条链接。
    traps:
      - id: advance-after-removal
        weight: 3
        point: unlink
        en:
          text: The previous pointer should advance after every step, including a removal.
          also:
            - I skip the match and then move prev on regardless, which handles runs of matches too.
          fact: The previous pointer should stay put after a removal.
          why: Its new next node may belong to the same customer.
          check: What should prev do straight after a removal?
          right: Stay where it is
          wrong: Move one node on
        zh:
          text: 每一步之后前驱指针都应该前进，删除之后也一样。
          also:
            - 跳过匹配的节点后 prev 照样往后走，连续匹配的也能删干净。
          fact: 删除之后，前驱指针应该留在原地。
          why: 它新的后继可能还是同一个客户的任务。
          check: 刚删掉一个节点后，prev 应该怎么办？
          right: 留在原地
          wrong: 前进一步
      - id: return-head
        weight: 3
        point: dummy
        en:
          text: With a dummy node, returning the original head is still correct.
          also:
            - The sentinel handles the deletions, and at the end I hand back the head I was given.
          fact: With a dummy node, the result is the dummy's next.
          why: The original head may itself have been removed.
          check: What should the function return?
          right: The dummy's next
          wrong: The original head
        zh:
          text: 用了哑节点，返回原来的 head 仍然是对的。
          also:
            - 删除交给哨兵处理，最后把传进来的 head 返回就行。
          fact: 用了哑节点，结果是哑节点的 next。
          why: 原来的头节点自己可能已经被删了。
          check: 函数应该返回什么？
          right: 哑节点的 next
          wrong: 原来的 head
      - id: head-once
        weight: 2
        point: dummy
        en:
          text: Without a dummy, checking the head once handles all leading matches.
          also:
            - 'No sentinel needed: one if to drop the head, and then I only look at next nodes.'
          fact: Without a dummy, leading matches need a loop.
          why: The new head may belong to the same customer as well.
          check: Without a dummy, how are matching jobs at the front removed?
          right: With a while loop
          wrong: With a single if
        zh:
          text: 不用哑节点时，检查一次头节点就能处理开头所有的匹配。
          also:
            - 不用哨兵也行，一个 if 去掉头节点，之后只看 next。
          fact: 不用哑节点时，开头的匹配要用循环来处理。
          why: 新的头节点可能还是同一个客户的。
          check: 不用哑节点，开头匹配的任务怎么删？
          right: 用 while 循环
          wrong: 用一次 if 判断
      - id: dummy-linear-space
        weight: 1
        point: cost
        en:
          text: Adding a dummy node makes the extra space O(n).
          also:
            - The sentinel gives us a second list, so memory becomes linear.
          fact: Adding a dummy node keeps the extra space O(1).
          why: It is a single node pointing at the existing list.
          check: How much extra space does the dummy approach use?
          right: O(1)
          wrong: O(n)
        zh:
          text: 加了哑节点，额外空间就变成 O(n)。
          also:
            - 有了哨兵相当于多了一条链表，内存是线性的。
          fact: 加了哑节点，额外空间仍然是 O(1)。
          why: 它只是一个指向原链表的节点。
          check: 哑节点的做法需要多少额外空间？
          right: O(1)
          wrong: O(n)
      - id: tail-call-python
        weight: 2
        point: recursion
        en:
          text: CPython optimises tail recursion, so a tail-recursive version cannot overflow.
          also:
            - Write it as a tail call and Python reuses the frame, however long the queue is.
          fact: CPython keeps a frame for every recursive call, including tail calls.
          why: Its default recursion limit is 1,000.
          check: What does CPython do with a tail call?
          right: Adds a new frame
          wrong: Reuses the current frame
        zh:
          text: CPython 会优化尾递归，所以尾递归写法不会栈溢出。
          also:
            - 写成尾调用，Python 就会复用栈帧，队列多长都没事。
          fact: CPython 为每次递归调用保留栈帧，尾调用也不例外。
          why: 它默认的递归深度上限是 1000。
          check: CPython 怎么处理尾调用？
          right: 新增一个栈帧
          wrong: 复用当前栈帧
      - id: copy-next-tail
        weight: 2
        point: unlink
        en:
          text: Copying the next node's value over a match can remove any node.
          also:
            - 'I don''t need prev: overwrite it with its successor and skip that, even for the last job.'
          fact: Copying the next node's value cannot remove the last node.
          why: The tail has no successor, so its predecessor must be updated.
          check: Which nodes can the copy-the-next trick remove?
          right: All but the tail
          wrong: All, including the tail
        zh:
          text: 用后继的值覆盖匹配节点，可以删除任何节点。
          also:
            - 不需要 prev，把下一个节点的值拷过来再跳过它，最后一个任务也行。
          fact: 用后继的值覆盖的办法删不掉最后一个节点。
          why: 尾节点没有后继，必须修改它的前驱。
          check: 拷贝后继的办法能删除哪些节点？
          right: 除尾节点以外的
          wrong: 包括尾节点在内的
    stretch:
      en:
        probe: How would you cancel a job by its job number in constant time?
        text: Use a doubly linked list with a hash map from job number to node.
        also:
          - Index the nodes in a dictionary and give each a prev pointer.
        explanation: The map finds the node and the back link finds its predecessor.
      zh:
        probe: 如果要按任务编号在常数时间内撤销一个任务，怎么设计？
        text: 用双向链表，再用哈希表把任务编号映射到节点。
        also:
          - 用字典索引节点，并给节点加上 prev 指针。
        explanation: 哈希表负责找到节点，反向指针负责找到前驱。
    task:
      title:
        en: Cancel a customer's jobs
        zh: 撤销某位客户的任务
      signature: "def cancel_jobs(head: ListNode, customer: int) -> ListNode"
      compare: exact
      hints:
        - en: To remove a node, you need to be standing on the one before it.
          zh: 要删除一个节点，得站在它的前一个节点上。
        - en: Put an extra node in front of the head, so that every real node has one before it.
          zh: 在头节点前面加一个节点，这样每个真实节点都有前驱。
        - en: >-
            Start at the extra node. If the next node matches, link past it and stay put. Otherwise move on.
            Return what follows the extra node.
          zh: 从哑节点出发：下一个节点要删，就跳过它并留在原地，否则前进一步。最后返回哑节点的 next。
      kinds:
        - id: nothing
          en: What happens when there is nothing to remove?
          zh: 没有任何节点要删时，会怎么样？
        - id: ends
          en: Does removal work at both ends of the queue?
          zh: 在队列的两端删除，都没问题吗？
        - id: adjacent
          en: What does your code do straight after removing a job?
          zh: 刚删掉一个任务之后，你的代码接着做了什么？
      solution: |
        def cancel_jobs(head, customer):
            dummy = previous = ListNode(0)
            dummy.next = head
            while previous.next:
                if previous.next.val == customer:
                    previous.next = previous.next.next
                else:
                    previous = previous.next
            return dummy.next
      wrong: |
        def cancel_jobs(head, customer):
            while head and head.val == customer:
                head = head.next
            node = head
            while node and node.next:
                if node.next.val == customer:
                    node.next = node.next.next
                node = node.next
            return head
      cases:
        - {input: [[12, 40, 7, 40, 9], 40], expected: [12, 7, 9], visible: true}
        - {input: [[3, 8], 3], expected: [8], visible: true}
        - {input: [[], 5], expected: [], kind: nothing}
        - {input: [[2, 1, 2], 0], expected: [2, 1, 2], kind: nothing}
        - {input: [[0, 4, 0], 0], expected: [4], kind: ends}
        - {input: [[6], 6], expected: [], kind: ends}
        - {input: [[1, 5, 5, 5, 2], 5], expected: [1, 2], kind: adjacent}
        - {input: [[9, 9, 3, 9, 9], 9], expected: [3], kind: adjacent}
        - {input: [[7, 7, 7, 7], 7], expected: [], kind: adjacent}

  - slug: code-payroll-by-layer
    level: 2
    tags: [tree]
    en:
      text: >-
        A company's reporting lines form a binary tree, and each node's value is one person's salary. Return
        the total salary of each layer, from the top down: first the root alone, then the root's direct
        reports, and so on. An empty tree gives an empty list.


        There are 0 to 5,000 nodes in at most 500 layers. Salaries are from 0 to 10^9.
      model_answer: >-
        This is a level-order traversal, so I run BFS from the root with a queue. Before each round I read how
        long the queue is, and those nodes are exactly one layer: I pop that many, add up their salaries and
        enqueue their children. Everybody is visited once, so the time is linear, and the memory depends on
        the widest layer. I could also go depth-first and carry the depth along. That needs only O(h) stack,
        which is better when the tree is wide and shallow.
      hint: If you had everyone in one layer, how would you get the next layer?
      clarification: A layer is everyone at the same distance from the root. Its total may not fit in 32 bits.
    zh:
      text: >-
        一家公司的汇报关系是一棵二叉树，节点的值是这个人的薪资。请从上到下返回每一层的薪资总和：第一层只有根节点，第二层是根的直接下属，依此类推。空树返回空列表。


        树有 0 到 5,000 个节点，最多 500 层，薪资在 0 到 10^9 之间。
      model_answer: >-
        这就是层序遍历，我从根开始用队列做 BFS。每一轮先看队列里有几个节点，这几个正好是一层，把它们取出来求和，再把孩子放进去。每个人只访问一次，是线性时间，内存看最宽的那一层。也可以带着深度做 DFS，只需要 O(h) 的栈，树又宽又浅的时候更省内存。
      hint: 如果已经拿到某一层的所有人，怎么得到下一层？
      clarification: 到根的距离相同的人算同一层。一层的总和可能超出 32 位整数。
    key_points:
      - id: traverse
        weight: 3
        en:
          text: Traverse the tree breadth-first with a queue.
          also:
            - Use level-order traversal, or BFS, from the root.
            - Recurse depth-first, passing the depth down.
          wrong:
            - I run BFS with a stack, popping the newest node, which visits layer by layer.
            - A pre-order traversal visits each layer completely before going down to the next.
          near:
            - I need to visit everybody in the tree.
          explanation: Either way, each node is reached with its layer known.
          probe: In what order do you visit the people?
        zh:
          text: 用队列做广度优先的层序遍历。
          also:
            - 从根开始 BFS，一层一层处理。
            - 深度优先递归，把深度传下去。
          wrong:
            - 我用栈做 BFS，每次弹出最新的节点，就是一层层访问。
            - 前序遍历会先访问完一整层，再进入下一层。
          near:
            - 树里的每个人都得访问到。
          explanation: 两种方式都能在访问节点时知道它在哪一层。
          probe: 你按什么顺序访问这些人？
      - id: boundary
        weight: 2
        en:
          text: Note the queue's size at the start of a round and take exactly that many nodes as one layer.
          also:
            - Build a separate list for the next level.
            - Carry each node's depth and add to the total at that index.
          wrong:
            - A layer ends when the queue becomes empty, even though children join the same queue.
            - Compare against the queue's live size on each iteration, as it stays equal to the layer's size.
          near:
            - The layers have to be kept apart somehow.
          explanation: Otherwise children mix with the layer that is still being added up.
          probe: How do you know which total a salary belongs to?
        zh:
          text: 每轮先记下队列长度，取出这么多个节点作为一层。
          also:
            - 把下一层的节点放进另一个列表。
            - 带上每个节点的深度，累加到对应下标的总和里。
          wrong:
            - 孩子也进同一个队列，等队列空了就是一层结束。
            - 循环里每次都和队列的实时长度比较，它始终等于这一层的节点数。
          near:
            - 总得想办法把各层分开。
          explanation: 否则孩子会和还没算完的这一层混在一起。
          probe: 你怎么知道一份薪资该算到哪个总和里？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: It takes O(n) time, and space proportional to the widest layer.
          also:
            - Each node is visited once, and memory is O(n) at worst.
          wrong:
            - The two nested loops make the level-order traversal O(n²).
            - BFS takes linear time, and its queue only ever needs O(log n) space.
          near:
            - The cost depends on the size and shape of the tree.
          explanation: The queue holds at most parts of two neighbouring layers.
          probe: What does your solution cost?
        zh:
          text: 时间是 O(n)，空间取决于最宽的一层。
          also:
            - 每个节点访问一次，内存最坏是 O(n)。
          wrong:
            - 有两层循环，所以层序遍历是 O(n²)。
            - BFS 是线性时间，队列最多只占 O(log n) 的空间。
          near:
            - 开销取决于树的大小和形状。
          explanation: 队列里最多只有相邻两层的节点。
          probe: 你的解法开销有多大？
      - id: shape
        weight: 1
        after_code: true
        en:
          text: Depth-first search uses memory proportional to the height, which suits a wide, shallow tree.
          also:
            - DFS needs only O(h) stack, while BFS holds a whole level.
          wrong:
            - DFS uses memory proportional to the width, so it suits deep, narrow trees.
            - On a wide, shallow tree, BFS needs less memory than DFS.
          near:
            - There is more than one way to walk this tree.
          explanation: A perfect tree has half its nodes in the last layer, but only logarithmic height.
          probe: Would the shape of the company change which method you pick?
        zh:
          text: 深度优先的内存取决于树高，适合又宽又浅的树。
          also:
            - DFS 只要 O(h) 的栈，BFS 要存下一整层。
          wrong:
            - DFS 的内存取决于树宽，所以适合又深又窄的树。
            - 树又宽又浅时，BFS 比 DFS 更省内存。
          near:
            - 遍历这棵树不止一种办法。
          explanation: 满二叉树约一半的节点在最后一层，高度却只有对数级。
          probe: 公司结构的形状，会影响你选哪种做法吗？
    misconceptions:
      - id: doubling
        point: boundary
        en:
          text: Each layer has twice as many nodes as the one above, so fixed counts separate them.
          challenge: What if some manager has only one report?
          correction: That holds only in a perfect tree. Layers can be any size up to double.
        zh:
          text: 每层的节点数都是上一层的两倍，按固定个数分层就行。
          challenge: 如果某位主管只有一个下属呢？
          correction: 只有满二叉树才是这样，一般的树每层可能少得多。
    traps:
      - id: int32-sum
        weight: 2
        en:
          text: A layer's total fits in a 32-bit integer because each salary does.
          also:
            - Salaries stop at a billion, so a 32-bit int is fine for the sums.
          fact: A layer's total needs a 64-bit integer.
          why: Three salaries of a billion already exceed a signed 32-bit integer.
          check: How wide must a layer's total be?
          right: 64 bits
          wrong: 32 bits
        zh:
          text: 每个薪资都在 32 位以内，所以一层的总和也放得下。
          also:
            - 薪资最多十亿，求和用 32 位 int 就够了。
          fact: 一层的总和需要 64 位整数。
          why: 三个十亿就已经超出 32 位有符号整数了。
          check: 一层的总和需要多宽的整数？
          right: 64 位
          wrong: 32 位
      - id: list-pop-front
        weight: 2
        point: cost
        en:
          text: Popping the front of a Python list takes constant time.
          also:
            - A plain list is fine as the queue, since pop(0) is O(1).
          fact: Popping the front of a Python list takes linear time.
          why: The remaining items shift along; deque.popleft is constant.
          check: What does pop(0) cost on a Python list?
          right: O(n)
          wrong: O(1)
        zh:
          text: 从 Python 列表头部弹出元素是常数时间。
          also:
            - 直接拿 list 当队列就行，pop(0) 是 O(1) 的。
          fact: 从 Python 列表头部弹出元素是线性时间。
          why: 后面的元素都要前移，deque.popleft 才是常数时间。
          check: Python 列表的 pop(0) 是什么复杂度？
          right: O(n)
          wrong: O(1)
      - id: dfs-impossible
        weight: 2
        point: shape
        en:
          text: Depth-first search cannot produce totals for each layer.
          also:
            - It has to be BFS, because going deep mixes the levels up beyond repair.
          fact: Depth-first search can produce totals for each layer by carrying the depth.
          why: Each salary is added to the total at its depth.
          check: Which traversals can compute the layer totals?
          right: Both BFS and DFS
          wrong: BFS but not DFS
        zh:
          text: 深度优先搜索算不出每一层的总和。
          also:
            - 这题只能用 BFS，往深了走层次就全乱了。
          fact: 深度优先搜索带上深度，也能算出每一层的总和。
          why: 每个薪资加到对应深度的总和上就行。
          check: 哪些遍历能算出每层的总和？
          right: BFS 和 DFS 都行
          wrong: 只有 BFS 可以
      - id: height-log
        weight: 2
        point: shape
        en:
          text: Any binary tree's height is O(log n).
          also:
            - It's a binary tree, so DFS would go only log n deep whatever its shape.
          fact: A binary tree's height can be as large as n.
          why: A logarithmic height needs balance, which this tree does not promise.
          check: What is a binary tree's worst-case height?
          right: O(n)
          wrong: O(log n)
        zh:
          text: 任何二叉树的高度都是 O(log n)。
          also:
            - 既然是二叉树，不管什么形状 DFS 都只有 log n 层。
          fact: 二叉树的高度最大可以到 n。
          why: 对数高度要求树是平衡的，题目没有这个保证。
          check: 二叉树最坏情况下的高度是多少？
          right: O(n)
          wrong: O(log n)
      - id: chain-worst
        weight: 2
        point: cost
        en:
          text: The BFS queue is largest when the tree is a chain.
          also:
            - The worst case for my queue is a skewed tree, where it holds all n nodes.
          fact: The BFS queue is largest when the tree is wide and full.
          why: A chain has one node in each layer, while a perfect tree ends with about half.
          check: Which tree makes the BFS queue largest?
          right: A perfect tree
          wrong: A single chain
        zh:
          text: 树退化成一条链时，BFS 的队列最大。
          also:
            - 队列的最坏情况是斜树，那时要装下全部 n 个节点。
          fact: 树又宽又满时，BFS 的队列最大。
          why: 一条链每层只有一个节点，满二叉树最后一层约占一半。
          check: 哪种树会让 BFS 的队列最大？
          right: 满二叉树
          wrong: 一条单链
      - id: visited-set
        weight: 1
        point: traverse
        en:
          text: BFS on this tree needs a visited set to avoid counting anyone twice.
          also:
            - Without a seen set, some salaries would get added more than once.
          fact: BFS on this tree reaches each node once without a visited set.
          why: Each node has one parent, and we follow only child links.
          check: Without a visited set, how often is each node enqueued?
          right: Exactly once
          wrong: Possibly several times
        zh:
          text: 在这棵树上做 BFS，需要 visited 集合才不会重复计算。
          also:
            - 不记录访问过的节点，有些薪资会被加好几次。
          fact: 在这棵树上做 BFS，不用 visited 集合每个节点也只访问一次。
          why: 每个节点只有一个父节点，而且我们只沿孩子指针走。
          check: 不用 visited 集合，每个节点会入队几次？
          right: 恰好一次
          wrong: 可能多次
    stretch:
      en:
        probe: People join and leave all day at the bottom of the tree. How would you keep the totals current?
        text: Store each node's depth and adjust only that layer's total on a change.
        also:
          - Cache the sums and add or subtract the one salary at its level.
        explanation: Adding or removing a leaf moves nobody else.
      zh:
        probe: 树的末端整天都有人入职、离职，怎样让各层的总和保持最新？
        text: 记下每个节点的深度，变动时只增量更新那一层的总和。
        also:
          - 缓存各层的和，在对应的层加上或减去这份薪资。
        explanation: 增删叶子不会改变其他人的层级。
    task:
      title:
        en: Payroll by layer
        zh: 按层级汇总薪资
      signature: "def payroll_by_layer(root: TreeNode) -> list[long]"
      compare: exact
      hints:
        - en: The children of one layer are exactly the next layer.
          zh: 某一层所有节点的孩子，恰好就是下一层。
        - en: Keep a list or queue that holds the current layer.
          zh: 用一个列表或队列保存当前这一层。
        - en: >-
            Start with the root, if there is one. Sum the list, replace it with its nodes' children, and
            repeat until it is empty.
          zh: 根不为空就从根开始；对列表求和，再把它换成这些节点的孩子，直到列表为空。
      kinds:
        - id: tiny
          en: What happens with the smallest companies?
          zh: 公司规模最小的时候，会怎么样？
        - id: gaps
          en: Does your code cope when some people have one report or none?
          zh: 有人只有一个下属或没有下属时，你的代码还对吗？
        - id: zero
          en: Is an unpaid person still a person to your code?
          zh: 薪资为零的人，你的代码还会算上吗？
        - id: overflow
          en: How large can one layer's total get?
          zh: 一层的总和最大能到多少？
      solution: |
        def payroll_by_layer(root):
            totals = []
            layer = [root] if root else []
            while layer:
                totals.append(sum(node.val for node in layer))
                layer = [child for node in layer for child in (node.left, node.right) if child]
            return totals
      wrong: |
        def payroll_by_layer(root):
            salaries, queue = [], [root] if root else []
            for node in queue:
                salaries.append(node.val)
                queue.extend(child for child in (node.left, node.right) if child)
            totals, width = [], 1
            while salaries:
                totals.append(sum(salaries[:width]))
                salaries, width = salaries[width:], width * 2
            return totals
      cases:
        - {input: [[90, 60, 70, 30, null, 40, 35]], expected: [90, 130, 105], visible: true}
        - {input: [[50, null, 20]], expected: [50, 20], visible: true}
        - {input: [[]], expected: [], kind: tiny}
        - {input: [[8]], expected: [8], kind: tiny}
        - {input: [[4, 3, null, 2, null, 1]], expected: [4, 3, 2, 1], kind: gaps}
        - {input: [[10, 5, 6, 1, null, null, 2, null, 7, 8]], expected: [10, 11, 3, 15], kind: gaps}
        - {input: [[0, 0, 0, null, 9]], expected: [0, 0, 9], kind: zero}
        - {input: [[5, 0]], expected: [5, 0], kind: zero}
        - {input: [[1, 2, 3, 1000000000, 1000000000, 1000000000, 1000000000]], expected: [1, 5, 4000000000], kind: overflow}

  - slug: code-prune-empty-folders
    level: 2
    tags: [tree, recursion]
    en:
      text: >-
        Folders form a binary tree, and each node's value is the number of files directly in that folder.
        Remove every folder that has no files in it or anywhere below it. Everything else stays where it is.


        Return the root of what remains, or an empty tree if nothing does. There are 0 to 5,000 folders, at
        most 500 deep, with 0 to 1,000 files each.
      model_answer: >-
        I work bottom-up with a post-order recursion, so both subtrees are already pruned when I look at a
        folder. If it then has no files and no children left, the call returns null, and the parent assigns
        that to its child pointer. Every node is visited once, so the time is linear, and the memory is the
        recursion depth, O(h). With a million levels the call stack would overflow, so I would iterate with an
        explicit stack of my own.
      hint: What do you need to know before you can decide about one folder?
      clarification: The root may be removed too. A left child stays a left child, and you may change the given nodes.
    zh:
      text: >-
        目录结构是一棵二叉树，节点的值是直接放在该目录下的文件数。如果一个目录自己没有文件，它下面的各级子目录也都没有文件，就把它删掉；其余目录保持原位。


        返回清理后的根节点，全部删光则返回空树。目录有 0 到 5,000 个，最深 500 层，每个目录有 0 到 1,000 个文件。
      model_answer: >-
        我自底向上做后序递归，轮到一个目录时，它的左右子树都已经清理完了。这时如果它没有文件，也没剩下孩子，就返回 null，父节点把这个结果赋给自己的孩子指针。每个节点只访问一次，是线性时间，内存是递归深度 O(h)。要是嵌套一百万层，调用栈会溢出，我就改成自己维护一个显式的栈来迭代。
      hint: 决定一个目录的去留之前，你需要先知道什么？
      clarification: 根目录也可能被删掉。左孩子仍然是左孩子，可以直接修改传入的节点。
    key_points:
      - id: bottom-up
        weight: 3
        en:
          text: Recurse in post-order, pruning the children before deciding about the folder.
          also:
            - Work bottom-up, handling the subtrees first.
          wrong:
            - I use post-order, which decides about the folder first and then visits its children.
            - In-order works best, since both subtrees are finished before the folder is visited.
          near:
            - The order in which I visit folders matters.
          explanation: Removing its children can make a folder removable.
          probe: In what order do you deal with the folders, and why?
        zh:
          text: 后序递归，先清理子树，再决定当前目录的去留。
          also:
            - 自底向上，先处理左右孩子。
          wrong:
            - 我用后序遍历，也就是先决定当前目录，再访问孩子。
            - 中序遍历最合适，访问当前目录时两棵子树都已经处理完了。
          near:
            - 访问目录的顺序很重要。
          explanation: 孩子被删掉之后，父目录可能也就该删了。
          probe: 你按什么顺序处理这些目录？为什么？
      - id: rule
        weight: 2
        en:
          text: Return null when the value is zero and no children are left, and let the parent store the result.
          also:
            - Cut off a subtree whose total number of files is zero.
          wrong:
            - Return null whenever the folder's own value is zero, whatever lies below it.
            - Return null if the value is zero or the folder has no children left.
          near:
            - Each folder needs a decision about whether it stays.
          explanation: After pruning, any child that remains has files somewhere below.
          probe: How exactly does a folder get taken out of the tree?
        zh:
          text: 值为零且没有剩下的孩子时返回 null，由父节点接收结果。
          also:
            - 子树的文件总数为零，就把它断开。
          wrong:
            - 只要目录自己的值是零就返回 null，不管下面有什么。
            - 值为零或者没有孩子，满足一个就返回 null。
          near:
            - 每个目录都要判断留不留。
          explanation: 清理之后还留着的孩子，下面一定有文件。
          probe: 一个目录具体是怎样从树上被摘掉的？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: It takes O(n) time and O(h) stack space for a tree of height h.
          also:
            - Each node is visited once, and memory is the recursion depth.
          wrong:
            - It takes O(log n) time, since each call follows just one branch.
            - The recursion takes linear time and O(1) space, because it prunes in place.
          near:
            - It should be quick enough for five thousand folders.
          explanation: Only the path to the current folder is on the stack.
          probe: What does your solution cost, counting everything it uses?
        zh:
          text: 时间是 O(n)，树高为 h 时栈空间是 O(h)。
          also:
            - 每个节点访问一次，内存就是递归深度。
          wrong:
            - 每次调用只走一个分支，所以时间是 O(log n)。
            - 因为是原地修改，递归是线性时间、O(1) 空间。
          near:
            - 五千个目录的话应该够快。
          explanation: 栈里只有通向当前目录的那条路径。
          probe: 把用到的资源都算上，你的解法开销有多大？
      - id: deep
        weight: 1
        after_code: true
        en:
          text: For a very deep tree, use an explicit stack to avoid overflowing the call stack.
          also:
            - List the nodes iteratively and process them in reverse order.
          wrong:
            - Memoising the recursion stops a very deep tree from overflowing the call stack.
            - Recursion frames are freed on the way down, so depth can never overflow the stack.
          near:
            - An extremely deep tree would be a different situation.
          explanation: A stack of your own lives on the heap and can be much larger.
          probe: What if the folders were nested a million levels down?
        zh:
          text: 树非常深时，改用显式的栈迭代，避免调用栈溢出。
          also:
            - 先用迭代列出所有节点，再倒序处理。
          wrong:
            - 给递归加上记忆化，树再深也不会栈溢出。
            - 递归往下走的时候栈帧就释放了，再深也不会溢出。
          near:
            - 树特别深的话就是另一种情况了。
          explanation: 自己维护的栈在堆上，可以大得多。
          probe: 如果目录嵌套了一百万层呢？
    misconceptions:
      - id: top-down
        point: bottom-up
        en:
          text: One top-down pass that removes the leaves with no files is enough.
          challenge: What about an empty folder that contains only another empty folder?
          correction: A folder that holds only empty folders becomes an empty leaf once they are removed, and by then a top-down pass has already gone past it.
        zh:
          text: 自顶向下走一遍，把没有文件的叶子删掉就够了。
          challenge: 如果一个空目录里只有另一个空目录呢？
          correction: 只包含空目录的父目录，要等子目录删掉后才变成空叶子，而这时自顶向下的遍历已经走过它了。
    traps:
      - id: local-null
        weight: 3
        point: rule
        en:
          text: Setting a by-value node parameter to null detaches that folder from its parent.
          also:
            - Inside the call I just assign null to the node variable, and the parent's link is gone.
          fact: The parent must overwrite its child pointer to detach a folder.
          why: Assigning to a by-value parameter changes only the local variable.
          check: What actually detaches an empty folder?
          right: Updating the parent's pointer
          wrong: Nulling the local variable
        zh:
          text: 把按值传入的 node 参数赋成 null，就能把这个目录从父节点上摘掉。
          also:
            - 在函数里直接写 node = null，父节点的指针就断了。
          fact: 必须由父节点改写孩子指针，才能摘掉目录。
          why: 给按值传递的参数赋值，改的只是局部变量。
          check: 真正把空目录摘掉的是哪一步？
          right: 修改父节点的指针
          wrong: 把局部变量置空
      - id: root-survives
        weight: 2
        point: rule
        en:
          text: The root folder survives even when the whole tree has no files.
          also:
            - If everything's zero we're left with just the root, since it has no parent to remove it.
          fact: The root folder is removed too when the whole tree has no files.
          why: The top call returns null, which is the empty tree.
          check: What is returned when no folder has any files?
          right: An empty tree
          wrong: The root alone
        zh:
          text: 即使整棵树都没有文件，根目录也会保留。
          also:
            - 全是零的话最后剩一个根，因为没有父节点来删它。
          fact: 整棵树都没有文件时，根目录也会被删掉。
          why: 最外层调用返回 null，也就是空树。
          check: 所有目录都没有文件时返回什么？
          right: 一棵空树
          wrong: 只剩根节点
      - id: stack-log
        weight: 2
        point: cost
        en:
          text: The recursion uses O(log n) stack on any binary tree.
          also:
            - It's binary, so whatever the shape we're only log n calls deep.
          fact: The recursion uses O(n) stack on a chain-shaped tree.
          why: The depth is the tree's height, and nothing keeps it balanced.
          check: What is the worst-case recursion depth?
          right: O(n)
          wrong: O(log n)
        zh:
          text: 在任何二叉树上，递归栈都是 O(log n)。
          also:
            - 二叉树嘛，不管什么形状都只递归 log n 层。
          fact: 树退化成链时，递归栈是 O(n)。
          why: 递归深度等于树高，而这棵树不保证平衡。
          check: 最坏情况下的递归深度是多少？
          right: O(n)
          wrong: O(log n)
      - id: explicit-constant
        weight: 2
        point: deep
        en:
          text: An explicit stack reduces the extra space to O(1).
          also:
            - Go iterative with my own stack and the memory becomes constant.
          fact: An explicit stack still needs O(h) extra space.
          why: It moves that memory from the limited call stack to the heap.
          check: How much space does the explicit-stack version need?
          right: O(h)
          wrong: O(1)
        zh:
          text: 改用显式的栈，额外空间就降到 O(1)。
          also:
            - 自己维护一个栈来迭代，内存就是常数了。
          fact: 改用显式的栈，额外空间仍然是 O(h)。
          why: 只是把这部分内存从有限的调用栈挪到了堆上。
          check: 显式栈的写法需要多少空间？
          right: O(h)
          wrong: O(1)
      - id: short-circuit
        weight: 2
        point: bottom-up
        en:
          text: Once the left subtree has files, the right subtree can be skipped.
          also:
            - I combine the two pruning calls with a short-circuit or, since one file settles it.
          fact: Both subtrees must be pruned, whatever the first one contains.
          why: The folder's own fate is settled, but empty folders may remain on the right.
          check: What happens to the right subtree when the left one has files?
          right: It still needs pruning
          wrong: It can be skipped
        zh:
          text: 左子树里有文件，右子树就可以不处理了。
          also:
            - 两个剪枝调用用短路或连起来，找到一个文件就够了。
          fact: 不管左子树里有什么，两棵子树都必须清理。
          why: 当前目录是保住了，但右边可能还有空目录。
          check: 左子树有文件时，右子树怎么办？
          right: 仍然要清理
          wrong: 可以直接跳过
      - id: rescan-linear
        weight: 2
        point: cost
        en:
          text: Rescanning each folder's whole subtree for files is still O(n) overall.
          also:
            - I could call a subtree-sum helper afresh at every node, and it stays linear.
          fact: Rescanning each folder's whole subtree costs O(n²) on a chain.
          why: Each node is scanned once for every ancestor.
          check: What is the worst case of summing the subtree afresh at every node?
          right: O(n²)
          wrong: O(n)
        zh:
          text: 对每个目录都重新扫描整棵子树，总时间仍是 O(n)。
          also:
            - 每个节点都重新调一次子树求和，也还是线性的。
          fact: 对每个目录都重新扫描整棵子树，在链上是 O(n²)。
          why: 每个节点有多少个祖先，就会被多扫多少遍。
          check: 每个节点都重新对子树求和，最坏是什么复杂度？
          right: O(n²)
          wrong: O(n)
    stretch:
      en:
        probe: Other threads are still reading the original tree. How would you produce the pruned one with little copying?
        text: Copy only the nodes on paths that changed, and share the unchanged subtrees.
        also:
          - Use path copying, as in a persistent data structure.
        explanation: A subtree that nobody modifies can belong to both trees.
      zh:
        probe: 其他线程还在读原来的树，怎样尽量少复制地得到清理后的树？
        text: 只复制发生变化的路径上的节点，没变的子树直接共享。
        also:
          - 像可持久化数据结构那样做路径复制。
        explanation: 没人修改的子树可以同时属于两棵树。
    task:
      title:
        en: Prune the empty folders
        zh: 清理空目录
      signature: "def prune_folders(root: TreeNode) -> TreeNode"
      compare: exact
      hints:
        - en: A folder's fate depends on what happens to the folders inside it.
          zh: 一个目录的去留，取决于它里面的目录最后怎么样了。
        - en: Let the function return the pruned subtree, and call it on the children first.
          zh: 让函数返回清理后的子树，并且先对孩子调用它。
        - en: >-
            Return null for null. Replace left and right with their pruned versions. Return null if the value
            is 0 and both are null, and otherwise the node.
          zh: 空节点返回空；把左右孩子换成清理后的结果；值为 0 且两个孩子都为空就返回空，否则返回当前节点。
      kinds:
        - id: everything
          misread: true
          en: Look again at what to return when there are no files anywhere.
          zh: 再看看一个文件都没有时应该返回什么。
        - id: cascade
          en: Can removing one folder change the answer for another?
          zh: 删掉一个目录，会不会改变另一个目录的去留？
        - id: keep
          misread: true
          en: Look again at when a folder with no files of its own has to stay.
          zh: 再看看自己没有文件的目录，什么时候必须保留。
      solution: |
        def prune_folders(root):
            if root is None:
                return None
            root.left = prune_folders(root.left)
            root.right = prune_folders(root.right)
            if root.val == 0 and root.left is None and root.right is None:
                return None
            return root
      wrong: |
        def prune_folders(root):
            if root is None or (root.val == 0 and root.left is None and root.right is None):
                return None
            root.left = prune_folders(root.left)
            root.right = prune_folders(root.right)
            return root
      cases:
        - {input: [[4, 0, 2]], expected: [4, null, 2], visible: true}
        - {input: [[0, 3, 0, null, null, 0, 5]], expected: [0, 3, 0, null, null, null, 5], visible: true}
        - {input: [[]], expected: [], kind: everything}
        - {input: [[0]], expected: [], kind: everything}
        - {input: [[0, 0, 0, 0]], expected: [], kind: everything}
        - {input: [[1, 0, null, 0, null, 0]], expected: [1], kind: cascade}
        - {input: [[2, 0, 6, 0, 0, 0, 1]], expected: [2, null, 6, null, 1], kind: cascade}
        - {input: [[0, 0, null, null, 0, 9]], expected: [0, 0, null, null, 0, 9], kind: keep}
        - {input: [[7, 1, 1000]], expected: [7, 1, 1000], kind: keep}

  - slug: code-check-the-index
    level: 3
    tags: [tree]
    en:
      text: >-
        An in-memory index is a binary search tree, and we suspect that it has been corrupted. Its rule is
        that, for every node, all keys in the left subtree are **less than** the node's key, and all keys in
        the right subtree are **greater than or equal to** it.


        Return whether the tree obeys the rule. An empty tree does. There are 0 to 5,000 nodes, at most 500
        deep, and a key may be any signed 32-bit integer.
      model_answer: >-
        I recurse with the range of keys that is allowed at each node, a lower and an upper bound inherited
        from all its ancestors. The test is low <= key < high: the node's key is an exclusive upper bound for
        the left side, and an inclusive lower bound for the right. That visits each node once, so it is linear
        time, with a stack as deep as the tree is high. Seeing that the in-order traversal is sorted would not
        do here, because a duplicate on the left gives the same sequence as one on the right.
      hint: Pick a node deep in the tree. Which other nodes restrict its key?
      clarification: Repeated keys are allowed, but only on the right. The tree need not be balanced.
    zh:
      text: >-
        有个内存索引是用二叉搜索树实现的，我们怀疑它被写坏了。它的规则是：对任意节点，左子树里所有的键都**小于**该节点的键，右子树里所有的键都**大于或等于**该节点的键。


        请判断这棵树是否符合规则，空树算符合。树有 0 到 5,000 个节点，最深 500 层，键可以是任意 32 位有符号整数。
      model_answer: >-
        我递归时带上当前节点允许的取值范围，这个下界和上界来自它所有的祖先。判断条件是 low <= key < high，也就是当前键对左边是不能取等的上界，对右边是可以取等的下界。每个节点只访问一次，是线性时间，栈的深度就是树高。这里光看中序遍历有没有序不行，因为重复的键放在左边和放在右边，得到的序列是一样的。
      hint: 挑一个很深的节点，哪些节点会限制它的键？
      clarification: 允许有重复的键，但只能在右边。树不要求平衡。
    key_points:
      - id: bounds
        weight: 3
        en:
          text: Pass a lower and an upper bound down, so each key is checked against all its ancestors.
          also:
            - Recurse with the allowed range of values.
            - Return each subtree's minimum and maximum and compare them with the node.
          wrong:
            - Going left I raise the lower bound to the key, and going right I lower the upper bound.
            - At each step I keep only the parent's bound and reset the other to infinity.
          near:
            - Each key has to be in the right place.
          explanation: The rule covers whole subtrees, and two numbers summarise it.
          probe: What do you need to know at a node to judge it?
        zh:
          text: 向下传递下界和上界，让每个键都受到所有祖先的约束。
          also:
            - 递归时带上允许的取值范围。
            - 返回每棵子树的最小值和最大值，再和当前节点比较。
          wrong:
            - 往左走时把下界提高到当前键，往右走时把上界降到当前键。
            - 每一步只保留父节点给的那个界，另一个重置为无穷。
          near:
            - 每个键都得待在正确的位置。
          explanation: 规则约束的是整棵子树，用两个数就能概括。
          probe: 判断一个节点是否合法，你需要知道哪些信息？
      - id: equal
        weight: 2
        en:
          text: Going left the key is an exclusive upper bound, and going right an inclusive lower bound.
          also:
            - Require low <= key < high, a half-open interval.
            - The left maximum must be strictly smaller, and the right minimum may be equal.
          wrong:
            - Both bounds are strict, so any duplicate key makes the tree invalid.
            - The upper bound is inclusive and the lower exclusive, so duplicates go left.
          near:
            - Equal keys are an edge case to watch.
          explanation: That is what sends duplicates to the right only.
          probe: How exactly do your comparisons treat duplicates?
        zh:
          text: 往左走时当前键是不能取等的上界，往右走时是可以取等的下界。
          also:
            - 要求 low <= key < high，也就是左闭右开区间。
            - 左子树的最大值必须严格更小，右子树的最小值可以相等。
          wrong:
            - 上下界都不能取等，只要有重复的键就不合法。
            - 上界可以取等，下界不能取等，所以重复的键在左边。
          near:
            - 相等的键是要留意的边界情况。
          explanation: 这样重复的键才只能出现在右边。
          probe: 你的比较具体是怎么对待重复值的？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: It takes O(n) time and O(h) stack space.
          also:
            - Each node is visited once, and memory grows with the height of the tree.
          wrong:
            - Validation takes O(log n) time, since a search tree halves at each step.
            - With bounds, each key is compared with every ancestor in turn, so it is O(n²).
          near:
            - The check is fast enough for these limits.
          explanation: Each node needs two comparisons, whatever lies below it.
          probe: What does the check cost?
        zh:
          text: 时间是 O(n)，栈空间是 O(h)。
          also:
            - 每个节点访问一次，内存取决于树高。
          wrong:
            - 搜索树每一步减半，所以校验的时间是 O(log n)。
            - 传上下界时每个键要和所有祖先逐个比较，所以是 O(n²)。
          near:
            - 在这个数据范围下校验足够快。
          explanation: 不管下面有多少节点，每个节点只需比较两次。
          probe: 做一次这样的检查，开销有多大？
      - id: in-order
        weight: 1
        after_code: true
        en:
          text: A sorted in-order traversal cannot tell whether an equal key is on the left or the right.
          also:
            - In-order works for distinct keys, but accepts a duplicate in the left subtree.
          wrong:
            - A non-decreasing in-order traversal proves that this tree obeys the rule.
            - Requiring a strictly increasing in-order traversal accepts exactly the valid trees here.
          near:
            - In-order traversal is another thing people try on search trees.
          explanation: Two equal keys give the same sequence in either arrangement.
          probe: A colleague would just list the keys from left to right and see that they never fall. What do you think?
        zh:
          text: 中序遍历有序，分不清相等的键在左边还是右边。
          also:
            - 键互不相同时中序遍历可行，但它会放过左子树里的重复键。
          wrong:
            - 中序遍历非递减，就证明这棵树符合规则。
            - 要求中序遍历严格递增，正好能接受所有合法的树。
          near:
            - 对搜索树，大家也常会想到中序遍历。
          explanation: 两个相等的键无论怎么摆，得到的序列都一样。
          probe: 有同事想直接从左到右列出所有键，看它们是否从不下降。你怎么看？
    misconceptions:
      - id: children
        point: bounds
        en:
          text: Comparing each node with its two direct children is enough.
          challenge: Could a grandchild agree with its parent and still be misplaced?
          correction: A deeper key can break the rule for a more distant ancestor.
        zh:
          text: 每个节点只和它的两个直接孩子比较就够了。
          challenge: 孙子节点和它的父节点不冲突，就一定没放错位置吗？
          correction: 更深处的键可能违反更远的祖先的约束。
    traps:
      - id: int-max-sentinel
        weight: 3
        point: bounds
        en:
          text: The largest 32-bit integer is a safe initial exclusive upper bound.
          also:
            - I start with INT_MIN and INT_MAX and test key less than high, which covers every key.
          fact: The initial exclusive upper bound must lie beyond the 32-bit range.
          why: A valid key can equal the maximum; use 64 bits, infinity or null.
          check: With INT_MAX as the exclusive bound, what happens to a key of INT_MAX?
          right: It is wrongly rejected
          wrong: It is correctly accepted
        zh:
          text: 用 32 位整数的最大值作为初始的开区间上界是安全的。
          also:
            - 初始传 INT_MIN 和 INT_MAX，判断键小于上界，所有键都覆盖了。
          fact: 初始的开区间上界必须超出 32 位的范围。
          why: 合法的键可能正好是最大值，要用 64 位、无穷大或 null。
          check: 上界取 INT_MAX 且不能取等时，值为 INT_MAX 的键会怎样？
          right: 被误判为非法
          wrong: 被正确接受
      - id: minus-one-safe
        weight: 2
        point: equal
        en:
          text: Passing key minus one as the left bound is safe in 32-bit arithmetic.
          also:
            - I keep both bounds inclusive with plain ints and subtract one going left, which can't go wrong.
          fact: Passing key minus one overflows in 32-bit arithmetic at the minimum key.
          why: Use a wider type or keep the bound exclusive.
          check: What happens to key minus one for the smallest 32-bit key?
          right: It overflows
          wrong: It stays in range
        zh:
          text: 在 32 位运算里，把键减一作为左边的上界是安全的。
          also:
            - 上下界都用 int 闭区间，往左走就减一，不会有问题。
          fact: 在 32 位运算里，键是最小值时减一会溢出。
          why: 要用更宽的类型，或者保持开区间。
          check: 键是 32 位最小值时，减一会怎样？
          right: 发生溢出
          wrong: 仍在范围内
      - id: bst-balanced
        weight: 2
        point: cost
        en:
          text: A binary search tree's height is guaranteed to be O(log n).
          also:
            - Since it's a BST, my recursion stack is logarithmic even in the worst case.
          fact: A binary search tree's height can be O(n).
          why: The ordering rule does nothing to keep it balanced.
          check: What is the worst-case stack depth here?
          right: O(n)
          wrong: O(log n)
        zh:
          text: 二叉搜索树的高度保证是 O(log n)。
          also:
            - 因为是 BST，最坏情况下递归栈也是对数级的。
          fact: 二叉搜索树的高度可以达到 O(n)。
          why: 有序的规则并不保证树是平衡的。
          check: 这里最坏情况下的栈深度是多少？
          right: O(n)
          wrong: O(log n)
      - id: preorder-sorted
        weight: 2
        point: in-order
        en:
          text: A pre-order traversal of a valid search tree gives sorted keys.
          also:
            - Visit the node, then left, then right, and a good BST comes out in order.
          fact: An in-order traversal of a valid search tree gives sorted keys.
          why: It visits the left subtree, then the node, then the right subtree.
          check: Which traversal lists a search tree's keys in order?
          right: In-order
          wrong: Pre-order
        zh:
          text: 合法搜索树的前序遍历是有序的。
          also:
            - 先根、再左、再右，正常的 BST 输出就是排好序的。
          fact: 合法搜索树的中序遍历是有序的。
          why: 它先访问左子树，再访问根，最后访问右子树。
          check: 哪种遍历会按顺序列出搜索树的键？
          right: 中序遍历
          wrong: 前序遍历
      - id: falsy-bound
        weight: 2
        point: bounds
        en:
          text: In Python or JavaScript, a truthiness test safely detects a missing bound.
          also:
            - I pass None for no limit and write 'if low' before comparing, which works for any key.
          fact: In Python or JavaScript, a missing bound needs an explicit null test.
          why: Zero is a valid bound, and it is falsy.
          check: What does 'if low' do when the lower bound is zero?
          right: Skips the comparison
          wrong: Runs the comparison
        zh:
          text: 在 Python 或 JavaScript 里，用真假值就能安全地判断有没有边界。
          also:
            - 没有边界就传 None，比较前写个 if low，什么键都适用。
          fact: 在 Python 或 JavaScript 里，有没有边界要显式判空。
          why: 0 是合法的边界，但它是假值。
          check: 下界是 0 时，if low 会怎样？
          right: 跳过比较
          wrong: 执行比较
      - id: constant-space
        weight: 2
        point: cost
        en:
          text: The recursive bounds check uses O(1) extra space.
          also:
            - I carry only two numbers, so the memory is constant even counting the recursion.
          fact: The recursive bounds check uses O(h) extra space.
          why: Every call on the current path keeps its own frame and bounds.
          check: How much space does the recursive check use?
          right: O(h)
          wrong: O(1)
        zh:
          text: 递归传上下界的校验只用 O(1) 的额外空间。
          also:
            - 我只带着两个数，算上递归内存也是常数。
          fact: 递归传上下界的校验要用 O(h) 的额外空间。
          why: 当前路径上的每次调用都有自己的栈帧和边界。
          check: 递归校验需要多少空间？
          right: O(h)
          wrong: O(1)
    stretch:
      en:
        probe: How would you find the largest subtree that still obeys the rule?
        text: Work bottom-up, returning each subtree's validity, size, minimum and maximum.
        also:
          - A post-order traversal combines the children's min, max and node count.
        explanation: A subtree on its own is not bound by its ancestors.
      zh:
        probe: 怎样找出仍然符合规则的最大子树？
        text: 自底向上，返回每棵子树是否合法、大小、最小值和最大值。
        also:
          - 后序遍历，合并左右孩子的最值和节点数。
        explanation: 单独看一棵子树时，它不受祖先的约束。
    task:
      title:
        en: Is the index still in order?
        zh: 索引还有序吗
      signature: "def index_in_order(root: TreeNode) -> bool"
      compare: exact
      hints:
        - en: The rule is about everything below a node, however far down.
          zh: 规则约束的是节点下面的所有键，不管隔了多少层。
        - en: Each step down narrows the range of keys that are allowed.
          zh: 每往下走一步，允许的取值范围就缩小一些。
        - en: >-
            Check low <= key < high. Recurse left with the key as high, and right with the key as low. Start
            with bounds beyond the 32-bit range.
          zh: 检查 low <= key < high；往左递归时把 high 换成 key，往右时把 low 换成 key；初始边界要超出 32 位整数的范围。
      kinds:
        - id: empty
          misread: true
          en: Look again at what the task says about a tree with no keys.
          zh: 再看看题目对空树是怎么规定的。
        - id: distant
          en: Can a key fit with its parent and still be in the wrong place?
          zh: 一个键和父节点不冲突，会不会仍然放错了位置？
        - id: equal
          misread: true
          en: Look again at where equal keys may go.
          zh: 再看看相等的键可以放在哪里。
        - id: limits
          en: Do your starting values work for every key that the task allows?
          zh: 你用的初始值，对题目允许的所有键都成立吗？
      solution: |
        import math


        def index_in_order(root):
            def fits(node, low, high):
                if node is None:
                    return True
                if not low <= node.val < high:
                    return False
                return fits(node.left, low, node.val) and fits(node.right, node.val, high)

            return fits(root, -math.inf, math.inf)
      wrong: |
        def index_in_order(root):
            if root is None:
                return True
            if root.left and root.left.val >= root.val:
                return False
            if root.right and root.right.val < root.val:
                return False
            return index_in_order(root.left) and index_in_order(root.right)
      cases:
        - {input: [[40, 20, 60, 10, 30]], expected: true, visible: true}
        - {input: [[15, 18, 22]], expected: false, visible: true}
        - {input: [[]], expected: true, kind: empty}
        - {input: [[40, 20, 60, null, null, 35, 70]], expected: false, kind: distant}
        - {input: [[40, 20, 60, 10, 30, null, null, null, null, null, 45]], expected: false, kind: distant}
        - {input: [[0, -9, 9, null, -1, 1]], expected: true, kind: distant}
        - {input: [[5, null, 5, null, 5]], expected: true, kind: equal}
        - {input: [[5, 5]], expected: false, kind: equal}
        - {input: [[5, 3, null, null, 5]], expected: false, kind: equal}
        - {input: [[5, 3, 8, null, null, 5]], expected: true, kind: equal}
        - {input: [[0, -2147483648, 2147483647]], expected: true, kind: limits}
        - {input: [[-2147483648, -2147483648]], expected: false, kind: limits}

  - slug: code-merge-server-logs
    level: 3
    tags: [heap, linked-list]
    en:
      text: >-
        Each server gives us its log as a singly linked list of timestamps, in non-decreasing order. Merge all
        the `logs` into one linked list in non-decreasing order and return its head. Keep every entry,
        including equal timestamps.


        There are 0 to 30,000 logs, any of which may be empty, and at most 100,000 entries in all. Timestamps
        are from 0 to 10^9.
      model_answer: >-
        The next entry is always at the front of some log, so I keep those front nodes in a priority queue, a
        min-heap. At each step I take out the smallest, link it to the tail of the result, and put its
        successor in. The heap never has more than k nodes for k logs, so n entries cost O(n log k) time and
        O(k) memory. To use several cores I would merge the lists two at a time, in rounds, since the merges
        in one round are independent and can run in parallel.
      hint: Where could the very first entry of the timeline be? And the second?
      clarification: You may reuse the given nodes. Try to make use of each log being in order already.
    zh:
      text: >-
        每台服务器的日志是一个单链表，节点的值是时间戳，按非递减排列。请把 `logs` 里的所有日志合并成一个非递减的链表，返回头节点。每条记录都要保留，包括时间戳相同的。


        日志有 0 到 30,000 份，其中可能有空链表，记录总数不超过 100,000 条。时间戳在 0 到 10^9 之间。
      model_answer: >-
        下一条记录一定在某份日志的最前面，所以我用一个最小堆装着各个链表当前的头节点。每一步取出最小的接到结果的尾部，再把它的后继放进堆。k 份日志时堆里最多 k 个节点，n 条记录的时间就是 O(n log k)，内存是 O(k)。想用上多核，可以一轮一轮地两两归并，同一轮里的归并互不相干，能并行执行。
      hint: 合并后的第一条记录可能在哪里？第二条呢？
      clarification: 可以复用传入的节点。尽量利用每份日志本身有序这一点。
    key_points:
      - id: heap
        weight: 3
        en:
          text: Keep the head of each log in a min-heap.
          also:
            - A priority queue holds one current node for each list.
            - Divide and conquer, merging the lists in pairs.
          wrong:
            - I keep the heads in a max-heap, whose top is the earliest timestamp.
            - I put the tail of each log in a min-heap, since the next entry is among the tails.
          near:
            - I need a quick way to choose the next entry.
          explanation: The next entry overall is always at the head of some log.
          probe: With thousands of servers, how do you find what comes next quickly?
        zh:
          text: 把每份日志的头节点放进最小堆。
          also:
            - 用优先队列保存每个链表的当前节点。
            - 用分治，把链表两两归并。
          wrong:
            - 我把各个头节点放进最大堆，堆顶就是最早的时间戳。
            - 把每份日志的尾节点放进最小堆，下一条记录就在它们中间。
          near:
            - 需要一个快速选出下一条记录的办法。
          explanation: 全局的下一条记录一定在某份日志的开头。
          probe: 有几千台服务器时，怎么快速找到下一条该是谁？
      - id: advance
        weight: 2
        en:
          text: Pop the smallest node, append it to the result, and push its next node.
          also:
            - Link the smaller head to the tail and advance that list.
          wrong:
            - After popping the smallest, I push the next node from every log.
            - I pop all k heads into the result, then push all their successors for the next round.
          near:
            - The result gets built up one entry at a time.
          explanation: Only the log that gave up an entry has a new candidate.
          probe: Take me through one step of your main loop.
        zh:
          text: 弹出最小的节点接到结果后面，再把它的下一个节点入堆。
          also:
            - 把较小的头节点接到尾部，并让那个链表前进一步。
          wrong:
            - 弹出最小的节点后，把每份日志的下一个节点都入堆。
            - 先把 k 个头节点全部弹出接到结果上，再把它们的后继一起入堆。
          near:
            - 结果是一条一条接出来的。
          explanation: 只有刚被取走记录的那份日志才有新的候选。
          probe: 说说主循环里的一步具体做什么。
      - id: cost
        weight: 2
        after_code: true
        en:
          text: With n entries in k logs it takes O(n log k) time and O(k) space.
          also:
            - Each node costs log k, and the heap holds at most k nodes.
            - Merging in pairs takes log k rounds, and each round touches every node once.
          wrong:
            - With n entries in k logs, the heap merge takes O(k log n) time.
            - The heap merge is O(n) whatever k is, because each heap operation is constant.
          near:
            - The cost depends on the entries and on the number of logs.
          explanation: The heap never holds more than one node from a log.
          probe: How does the cost depend on the number of servers and of entries?
        zh:
          text: k 份日志共 n 条记录，时间 O(n log k)，空间 O(k)。
          also:
            - 每个节点花费 log k，堆里最多 k 个节点。
            - 两两归并要 log k 轮，每一轮把所有节点过一遍。
          wrong:
            - k 份日志共 n 条记录，堆归并的时间是 O(k log n)。
            - 堆操作都是常数时间，所以不管 k 多大都是 O(n)。
          near:
            - 开销和记录数、日志份数都有关。
          explanation: 每份日志在堆里最多只有一个节点。
          probe: 开销和服务器数、记录数分别是什么关系？
      - id: pairs
        weight: 1
        after_code: true
        en:
          text: Merge the lists in pairs, round after round, and run a round's merges in parallel.
          also:
            - Give each thread a group of logs, then merge their results as a tree.
          wrong:
            - In pairwise merging, all the rounds are independent and can run at the same time.
            - Merges within one round depend on each other, so pairing cannot use several cores.
          near:
            - With more cores I would organise the work differently.
          explanation: Separate merges share nothing, while one heap is a serial bottleneck.
          probe: How would you put several cores to work on this?
        zh:
          text: 把链表一轮轮两两归并，同一轮的归并可以并行。
          also:
            - 每个线程先合并一组日志，再按树形合并各自的结果。
          wrong:
            - 两两归并的各轮互不依赖，所有轮次可以同时跑。
            - 同一轮里的归并互相依赖，所以两两归并用不上多核。
          near:
            - 核多的话我会换种方式安排。
          explanation: 各次归并互不相干，而单个堆只能串行。
          probe: 怎样把多个 CPU 核都用上？
    misconceptions:
      - id: one-by-one
        point: heap
        en:
          text: Merging each log in turn into one growing result is just as fast.
          challenge: How many times do you walk past the entries of the first log?
          correction: Early entries are walked again for every later log, which is O(n k).
        zh:
          text: 把日志依次合并进同一个结果里，速度是一样的。
          challenge: 第一份日志里的记录，一共会被你走过多少次？
          correction: 每合并一份都要重走之前的记录，总共是 O(n k)。
    traps:
      - id: heap-holds-all
        weight: 2
        point: cost
        en:
          text: The heap of log heads grows to hold all n entries.
          also:
            - Every node passes through the heap, so its size reaches n.
          fact: The heap of log heads holds at most k entries.
          why: Each pop is followed by at most one push from the same log.
          check: How large can the heap of heads get?
          right: One node per log
          wrong: One node per entry
        zh:
          text: 存放头节点的堆会增长到装下全部 n 条记录。
          also:
            - 每个节点都要进堆，所以堆的大小会到 n。
          fact: 存放头节点的堆最多只有 k 个元素。
          why: 每弹出一个，最多只从同一份日志补进一个。
          check: 存放头节点的堆最大能有多大？
          right: 每份日志一个节点
          wrong: 每条记录一个节点
      - id: python-tie
        weight: 2
        point: heap
        en:
          text: Python's heapq handles tied timestamps in plain timestamp-and-node tuples.
          also:
            - I push (val, node), and equal values cause no trouble with an ordinary node class.
          fact: Python's heapq needs a tie-breaker between the timestamp and the node.
          why: On a tie it compares the nodes, which raises TypeError unless they define an order.
          check: What happens when two (timestamp, node) tuples tie and nodes define no order?
          right: A TypeError is raised
          wrong: The earlier push wins
        zh:
          text: Python 的 heapq 能直接处理时间戳相同的（时间戳，节点）元组。
          also:
            - 我直接入堆 (val, node)，节点是普通的类，值相等也没问题。
          fact: Python 的 heapq 需要在时间戳和节点之间加一个区分字段。
          why: 时间戳相同时会比较节点，节点没定义顺序就抛 TypeError。
          check: 两个元组时间戳相同、节点又没定义顺序时会怎样？
          right: 抛出 TypeError
          wrong: 先入堆的优先
      - id: cpp-default
        weight: 2
        point: heap
        en:
          text: C++'s priority_queue is a min-heap by default.
          also:
            - In C++ the default priority_queue already gives me the smallest timestamp on top.
          fact: C++'s priority_queue is a max-heap by default.
          why: A min-heap needs a greater-than comparator.
          check: What is on top of a default C++ priority_queue?
          right: The largest element
          wrong: The smallest element
        zh:
          text: C++ 的 priority_queue 默认是最小堆。
          also:
            - C++ 里直接用默认的 priority_queue，堆顶就是最小的时间戳。
          fact: C++ 的 priority_queue 默认是最大堆。
          why: 要最小堆得传入 greater 比较器。
          check: C++ 默认的 priority_queue 堆顶是什么？
          right: 最大的元素
          wrong: 最小的元素
      - id: pairwise-cost
        weight: 2
        point: pairs
        en:
          text: Merging in pairs, round after round, takes O(nk) time in total.
          also:
            - Divide and conquer is asymptotically worse than the heap, at n times k.
          fact: Merging in pairs, round after round, takes O(n log k) time in total.
          why: There are about log k rounds, and each touches an entry at most once.
          check: What is the total work of pairwise merging in rounds?
          right: O(n log k)
          wrong: O(nk)
        zh:
          text: 一轮轮两两归并，总时间是 O(nk)。
          also:
            - 分治的复杂度比堆差，是 n 乘 k。
          fact: 一轮轮两两归并，总时间是 O(n log k)。
          why: 一共约 log k 轮，每轮每条记录最多处理一次。
          check: 按轮两两归并的总工作量是多少？
          right: O(n log k)
          wrong: O(nk)
      - id: heap-stable
        weight: 1
        point: heap
        en:
          text: A binary heap returns equal timestamps in insertion order.
          also:
            - Priority queues are stable, so ties come out first in, first out.
          fact: A binary heap gives no guarantee about the order of equal timestamps.
          why: Add a sequence number to the key if ties must keep their order.
          check: In what order does a binary heap return equal keys?
          right: An unspecified order
          wrong: Their insertion order
        zh:
          text: 二叉堆会按插入顺序返回相同的时间戳。
          also:
            - 优先队列是稳定的，值相同就先进先出。
          fact: 二叉堆不保证相同时间戳之间的顺序。
          why: 要保持顺序，得在键里加一个序号。
          check: 二叉堆按什么顺序返回相等的键？
          right: 顺序不确定
          wrong: 按插入顺序
      - id: parallel-perfect
        weight: 2
        point: pairs
        en:
          text: Running each round's merges in parallel keeps every core busy to the end.
          also:
            - With enough cores and ordinary two-way merges, the whole job takes just O(log k) time.
          fact: Running each round's merges in parallel still ends with one sequential merge.
          why: That last merge can take O(n) time on a single core.
          check: How many merges can run at once in the last round?
          right: Just one
          wrong: One per core
        zh:
          text: 每轮的归并并行执行，所有核能一直忙到最后。
          also:
            - 核够多的话，用普通的两路归并，整体只要 O(log k) 的时间。
          fact: 每轮的归并并行执行，最后仍然剩一次串行的归并。
          why: 最后这一次在单核上可能要 O(n) 的时间。
          check: 最后一轮能同时执行几个归并？
          right: 只有一个
          wrong: 每个核一个
    stretch:
      en:
        probe: Now the logs are live streams, and one server goes quiet. When is it safe to emit an entry?
        text: Emit only up to a watermark that every server has passed, using heartbeats or a timeout.
        also:
          - Wait until each stream has reported a later time, or allow a bounded delay.
        explanation: The quiet server could still send something earlier.
      zh:
        probe: 现在日志是实时流，有台服务器突然没动静了。什么时候才能放心地输出一条记录？
        text: 只输出到所有服务器都已越过的水位线，靠心跳或超时来推进。
        also:
          - 等每个流都报告了更晚的时间，或者只容忍有限的延迟。
        explanation: 没动静的服务器仍可能发来更早的记录。
    task:
      title:
        en: One timeline from many servers
        zh: 合并多台服务器的日志
      signature: "def merge_logs(logs: list[ListNode]) -> ListNode"
      compare: exact
      hints:
        - en: The next entry is always at the front of one of the logs.
          zh: 下一条记录总是在某份日志的最前面。
        - en: You need the smallest of many changing candidates, again and again. A heap does that.
          zh: 你要反复从一批不断变化的候选里取最小值，这正是堆擅长的。
        - en: >-
            Push every non-empty head, with a tie-breaker if your language needs one. Pop the smallest, link
            it to the tail, and push its successor.
          zh: 把所有非空的头节点入堆，必要时加一个序号来处理相等；每次弹出最小的接到尾部，再把它的后继入堆。
      kinds:
        - id: empty
          en: What if a server has logged nothing, or there are no servers?
          zh: 如果某台服务器没有日志，或者根本没有服务器呢？
        - id: ties
          en: What happens when two entries have the same timestamp?
          zh: 两条记录的时间戳相同时，会怎么样？
        - id: uneven
          en: Does it work when the logs differ a lot in length or in period?
          zh: 各份日志的长度或时间范围相差很大时，还对吗？
        - id: large
          en: It is right on small inputs. What does each entry cost you with tens of thousands of servers?
          zh: 小数据没问题。有几万台服务器时，每条记录要花多少开销？
      solution: |
        import heapq


        def merge_logs(logs):
            heap = [(head.val, server, head) for server, head in enumerate(logs) if head]
            heapq.heapify(heap)
            dummy = tail = ListNode(0)
            while heap:
                _, server, node = heapq.heappop(heap)
                tail.next = node
                tail = node
                if node.next:
                    heapq.heappush(heap, (node.next.val, server, node.next))
            return dummy.next
      wrong: |
        import heapq


        def merge_logs(logs):
            heap = [(head.val, head) for head in logs if head]
            heapq.heapify(heap)
            dummy = tail = ListNode(0)
            while heap:
                _, node = heapq.heappop(heap)
                tail.next = node
                tail = node
                if node.next:
                    heapq.heappush(heap, (node.next.val, node.next))
            return dummy.next
      cases:
        - {input: [[[10, 40, 90], [20, 30], [50]]], expected: [10, 20, 30, 40, 50, 90], visible: true}
        - {input: [[[7], [2, 8]]], expected: [2, 7, 8], visible: true}
        - {input: [[]], expected: [], kind: empty}
        - {input: [[[], []]], expected: [], kind: empty}
        - {input: [[[], [0, 6], [], [3]]], expected: [0, 3, 6], kind: empty}
        - {input: [[[5, 5], [5], [4, 5]]], expected: [4, 5, 5, 5, 5], kind: ties}
        - {input: [[[1, 9], [1, 9]]], expected: [1, 1, 9, 9], kind: ties}
        - {input: [[[1000000000], [1, 2, 3, 4, 5], [0]]], expected: [0, 1, 2, 3, 4, 5, 1000000000], kind: uneven}
        - {input: [[[3, 6, 11]]], expected: [3, 6, 11], kind: uneven}
        - kind: large
          generate: |
            def make(random):
                return [[sorted(random.randrange(10**6) for _ in range(2)) for _ in range(30_000)]]

  - slug: code-tag-prefixes
    level: 3
    tags: [trie]
    en:
      text: >-
        A search box shows how many tags begin with what has been typed. Write the class behind it, which
        starts with no tags.


        `add(tag)` stores a tag and returns true, or returns false if it is already stored. `discard(tag)`
        removes a tag and returns true, or returns false if it is not stored. `matches(prefix)` returns how
        many stored tags begin with the prefix. A tag begins with itself, and every tag begins with the empty
        prefix.


        Tags have 1 to 20 lowercase English letters, and prefixes 0 to 20. There are up to 120,000 calls.
      model_answer: >-
        I store the tags in a prefix tree, a trie with one edge per letter. Adding a tag increments a counter
        on every node along its path and discarding decrements them, so a query only walks down and reads one
        count. A path may exist just because of a longer tag, so nodes also have an end flag, which I check
        before touching any counter. Any operation is linear in the string's length, O(L), and memory grows
        with the total letters stored. If the tags never changed, I would sort them into an array and find the
        prefix's range with two binary searches, which takes less memory.
      hint: Many tags share their first letters. Could they share storage too?
      clarification: "The tags are a set: each is stored once. Removing one leaves longer and shorter tags alone."
    zh:
      text: >-
        搜索框要实时显示有多少个标签以当前输入开头。请实现它背后的类，初始时没有任何标签。


        `add(tag)` 保存一个标签并返回 true，已存在则返回 false。`discard(tag)` 删除一个标签并返回 true，不存在则返回 false。`matches(prefix)` 返回以该前缀开头的标签个数；标签本身也算自己的前缀，空前缀匹配所有标签。


        标签由 1 到 20 个小写英文字母组成，前缀是 0 到 20 个。调用最多 120,000 次。
      model_answer: >-
        我把标签存进字典树，一条边对应一个字母。添加时沿路径把每个节点的计数加一，删除时减一，查询只要走下去读一个数。一条路径可能只是更长的标签留下的，所以节点上还有结束标记，动计数之前先看它。每个操作只和字符串长度有关，是 O(L)，内存随存下的字母总数增长。如果标签不会再变，就排成有序数组，二分两次找出前缀的范围，内存更省。
      hint: 很多标签开头的字母是一样的，存储能不能也共用？
      clarification: 标签是一个集合，每个只存一份。删除一个标签不影响比它长或比它短的标签。
    key_points:
      - id: trie
        weight: 3
        en:
          text: Use a trie, where each node is a prefix with a child for each next letter.
          also:
            - Store the tags in a prefix tree.
            - Use a hash map with every prefix as a key.
          wrong:
            - A trie is a binary search tree with one whole tag in each node.
            - In a trie, tags that end with the same letters share a path from the root.
          near:
            - I want a structure that is good with strings.
          explanation: Tags with the same beginning are found in one place.
          probe: How would you organise the data so that a query need not look at everything?
        zh:
          text: 用字典树，每个节点是一个前缀，按下一个字母分出孩子。
          also:
            - 把标签存进前缀树，也就是 Trie。
            - 用哈希表，把每个前缀都作为键。
          wrong:
            - 字典树就是每个节点存一个完整标签的二叉搜索树。
            - 在字典树里，结尾字母相同的标签共用从根出发的路径。
          near:
            - 我想用一种适合处理字符串的结构。
          explanation: 开头相同的标签都集中在同一个地方。
          probe: 怎样组织数据，查询时才不用全部看一遍？
      - id: counts
        weight: 2
        en:
          text: Each node keeps a count of the tags that pass through it.
          also:
            - Increment a counter along the path on add and decrement it on discard.
            - Map each prefix to the number of tags that begin with it.
          wrong:
            - Each node stores its number of children, which is the number of matching tags.
            - I increment only the tag's last node, and a prefix's node then holds the total.
          near:
            - The nodes can carry some extra information.
          explanation: A query then reads one number instead of exploring a subtree.
          probe: How do you answer quickly when one letter has been typed and thousands qualify?
        zh:
          text: 每个节点记录经过它的标签数量。
          also:
            - 添加时沿路径把计数加一，删除时减一。
            - 给每个前缀记下以它开头的标签个数。
          wrong:
            - 每个节点记录孩子的个数，这就是匹配的标签数。
            - 只给标签的最后一个节点加一，前缀节点上就是总数了。
          near:
            - 节点上可以带一些额外的信息。
          explanation: 这样查询只需读一个数，不用遍历子树。
          probe: 只输入了一个字母、符合的有几千个时，怎么很快给出答案？
      - id: whole
        weight: 1
        en:
          text: An end flag marks whole tags, and is checked before any counts change.
          also:
            - Keep a separate set of the tags to test membership first.
          wrong:
            - A tag is stored exactly when its last node is a leaf, so no flag is needed.
            - The end flag is set on every node along a tag's path.
          near:
            - Adding and discarding both have some edge cases.
          explanation: A path can exist only because a longer tag uses it.
          probe: Only "cart" is stored and someone discards "car". What happens?
        zh:
          text: 用结束标记表示完整的标签，修改计数前先检查它。
          also:
            - 另外用一个集合保存标签，先判断是否存在。
          wrong:
            - 最后一个节点是叶子才说明标签存在，不需要结束标记。
            - 标签路径上的每个节点都要打上结束标记。
          near:
            - 添加和删除都有一些边界情况。
          explanation: 一条路径存在，可能只是因为更长的标签用到了它。
          probe: 现在只存了 cart，有人要删除 car，会发生什么？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: Each call takes O(L) time for length L, and space is proportional to the letters stored.
          also:
            - An operation is linear in the string's length, whatever the number of tags.
            - With a map of prefixes, an update hashes L prefixes in O(L²) and a query is O(L).
          wrong:
            - Each trie operation takes O(log n) time in the number of stored tags.
            - The trie takes constant space, because there are only 26 letters.
          near:
            - The operations are fast enough for this many calls.
          explanation: There is one step, and at most one new node, for each letter.
          probe: What do the three operations cost?
        zh:
          text: 长度为 L 时每次调用耗时 O(L)，空间和存下的字母总数成正比。
          also:
            - 每次操作只和字符串长度成线性，与标签个数无关。
            - 用前缀哈希表时，更新要处理 L 个前缀，是 O(L²)，查询是 O(L)。
          wrong:
            - 字典树每次操作是 O(log n)，n 是标签的个数。
            - 字母只有 26 个，所以字典树的空间是常数。
          near:
            - 对这么多次调用来说，操作足够快。
          explanation: 每个字母走一步，最多新建一个节点。
          probe: 这三个操作的开销各是多少？
      - id: fixed
        weight: 1
        after_code: true
        en:
          text: For fixed tags, a sorted array with two binary searches uses less memory.
          also:
            - Sort the tags and subtract the lower bound of the prefix from its upper bound.
          wrong:
            - For fixed tags, binary search on an unsorted array finds the prefix's range.
            - A sorted array cannot help, because tags with one prefix are scattered through it.
          near:
            - If the tags never changed, I would have other options.
          explanation: Tags that share a prefix are adjacent once sorted.
          probe: If everything were loaded once and only queried, what else might you use?
        zh:
          text: 标签固定不变时，有序数组加两次二分查找更省内存。
          also:
            - 把标签排序，用前缀的上界位置减去下界位置。
          wrong:
            - 标签固定时，在无序数组上二分就能找到前缀的范围。
            - 有序数组帮不上忙，因为同一前缀的标签分散在各处。
          near:
            - 标签不会变的话，还有别的选择。
          explanation: 排序之后，前缀相同的标签是挨在一起的。
          probe: 如果数据只加载一次，之后只有查询，还可以用什么？
    misconceptions:
      - id: path
        point: whole
        en:
          text: If all its letters can be followed from the root, the tag is stored.
          challenge: Could those letters be there because of some other tag?
          correction: The string may only be the beginning of a longer tag.
        zh:
          text: 只要能从根沿着所有字母走通，就说明这个标签存在。
          challenge: 这些字母会不会是别的标签留下的？
          correction: 这个字符串可能只是某个更长标签的开头。
    traps:
      - id: duplicate-add
        weight: 3
        point: whole
        en:
          text: Incrementing the counts while walking down is harmless for a duplicate tag.
          also:
            - I bump each counter on the way, and if the tag's already there I just return false.
          fact: A duplicate tag must leave the counts unchanged.
          why: Check the end flag first, or every prefix of it is overcounted.
          check: When should add increment the counts?
          right: After confirming the tag is new
          wrong: Before checking for a duplicate
        zh:
          text: 边往下走边加计数，遇到重复的标签也没有影响。
          also:
            - 一路把计数加一，最后发现标签已存在，直接返回 false 就行。
          fact: 重复的标签不能改变任何计数。
          why: 要先检查结束标记，否则它的每个前缀都会多算。
          check: add 应该什么时候增加计数？
          right: 确认是新标签之后
          wrong: 检查是否重复之前
      - id: discard-path
        weight: 3
        point: counts
        en:
          text: Discarding a tag can delete every node on its path.
          also:
            - To remove 'car' I just drop its nodes, and 'cart' isn't affected.
          fact: Discarding a tag can delete only nodes whose count falls to zero.
          why: Other tags may share the rest of the path.
          check: Which nodes may discard delete?
          right: Those with a zero count
          wrong: All those on its path
        zh:
          text: 删除一个标签时，可以删掉它路径上的所有节点。
          also:
            - 删 car 就把它的节点都去掉，cart 不会受影响。
          fact: 删除一个标签时，只能删掉计数降为零的节点。
          why: 路径上其余的节点可能还被别的标签共用。
          check: discard 可以删除哪些节点？
          right: 计数为零的
          wrong: 路径上全部的
      - id: empty-prefix
        weight: 2
        point: counts
        en:
          text: The empty prefix matches no tags.
          also:
            - With nothing typed we don't walk anywhere, so matches gives zero.
          fact: The empty prefix matches every stored tag.
          why: The root's count must be updated on each add and discard.
          check: What does matches return for the empty prefix?
          right: The total tag count
          wrong: A count of zero
        zh:
          text: 空前缀不匹配任何标签。
          also:
            - 什么都没输入就不往下走，matches 返回零。
          fact: 空前缀匹配所有已保存的标签。
          why: 每次添加和删除都要更新根节点的计数。
          check: 前缀为空时 matches 返回什么？
          right: 标签的总数
          wrong: 固定返回零
      - id: subtree-walk
        weight: 2
        point: cost
        en:
          text: Counting end flags below the prefix takes O(L) time without counters.
          also:
            - I could skip the counters and DFS the subtree, still only the prefix's length.
          fact: Counting end flags below the prefix takes time proportional to that subtree.
          why: For the empty prefix, that is the entire trie.
          check: Without counters, what determines the cost of matches?
          right: The subtree's size too
          wrong: The prefix's length alone
        zh:
          text: 不用计数器，统计前缀下面的结束标记也只要 O(L)。
          also:
            - 不存计数，直接 DFS 子树，耗时还是只看前缀长度。
          fact: 统计前缀下面的结束标记，耗时和那棵子树的大小成正比。
          why: 前缀为空时，就得遍历整棵字典树。
          check: 没有计数器时，matches 的耗时由什么决定？
          right: 还要看子树大小
          wrong: 只看前缀长度
      - id: hash-set-prefix
        weight: 2
        point: trie
        en:
          text: A hash set of whole tags counts a prefix's matches in constant time.
          also:
            - A plain HashSet of the tags would answer startsWith queries in O(1) too.
          fact: A hash set of whole tags must be scanned to count a prefix's matches.
          why: Hashing supports exact lookups and does not keep similar strings together.
          check: How does a hash set of whole tags answer a prefix query?
          right: By scanning every tag
          wrong: By one hash lookup
        zh:
          text: 存完整标签的哈希集合能在常数时间内统计前缀匹配。
          also:
            - 把标签放进普通的 HashSet，查前缀也是 O(1)。
          fact: 存完整标签的哈希集合要全部扫描才能统计前缀匹配。
          why: 哈希只支持精确查找，不会把相似的字符串放在一起。
          check: 存完整标签的哈希集合怎么回答前缀查询？
          right: 扫描所有标签
          wrong: 做一次哈希查找
      - id: sorted-insert
        weight: 2
        point: fixed
        en:
          text: Inserting a tag into a sorted array takes O(log n) time.
          also:
            - The sorted array handles adds too, since binary search makes insertion logarithmic.
          fact: Inserting a tag into a sorted array takes O(n) time.
          why: Finding the place is quick, but the later elements must shift.
          check: What does inserting into a sorted array cost?
          right: O(n)
          wrong: O(log n)
        zh:
          text: 往有序数组里插入一个标签是 O(log n)。
          also:
            - 有序数组也能支持添加，有二分，插入就是对数时间。
          fact: 往有序数组里插入一个标签是 O(n)。
          why: 找位置很快，但后面的元素都得后移。
          check: 往有序数组里插入的复杂度是多少？
          right: O(n)
          wrong: O(log n)
    stretch:
      en:
        probe: How would you show the five most popular completions instantly?
        text: Cache the top five tags at each node, and update them along the path when popularity changes.
        also:
          - Precompute the top k suggestions for each prefix.
        explanation: Reads far outnumber writes, so the work moves to the write.
      zh:
        probe: 如果要立刻显示最热门的五个补全，怎么做？
        text: 在每个节点缓存前五名，热度变化时沿路径更新。
        also:
          - 为每个前缀预先算好 Top K。
        explanation: 读远多于写，所以把开销挪到写的时候。
    task:
      title:
        en: Count tags as you type
        zh: 边输入边统计标签
      signature: |
        class TagIndex:
            def __init__(self)
            def add(self, tag: str) -> bool
            def discard(self, tag: str) -> bool
            def matches(self, prefix: str) -> int
      compare: exact
      hints:
        - en: Can you do the counting when a tag is added, instead of when somebody asks?
          zh: 能不能在添加标签时就把数算好，而不是等到查询时再数？
        - en: Build a tree with one edge for each letter, and keep a count in every node.
          zh: 建一棵每条边对应一个字母的树，并在每个节点上保存计数。
        - en: >-
            First find out whether the whole tag is stored. If the call changes anything, walk from the root
            adding or subtracting one. A query returns the count where its walk ends.
          zh: 先判断完整的标签是否存在；确实要修改时，从根开始沿路加一或减一；查询返回走到的那个节点的计数。
      kinds:
        - id: twice
          misread: true
          en: Look again at what should happen when the same call is made twice.
          zh: 再看看同一个调用连做两次时应该怎样。
        - id: nested
          en: What if one tag is the beginning of another?
          zh: 如果一个标签恰好是另一个的开头呢？
        - id: blank
          misread: true
          en: Look again at what the box shows before anything is typed or stored.
          zh: 再看看还没输入、或者还没存任何标签时，应该显示什么。
        - id: large
          en: It is right on small inputs. How much does one query do when tens of thousands of tags are stored?
          zh: 小数据没问题。存了几万个标签时，一次查询要做多少事？
      solution: |
        class Node:
            def __init__(self):
                self.children = {}
                self.tags = 0  # those that end here or below
                self.is_tag = False


        class TagIndex:
            def __init__(self):
                self.root = Node()

            def add(self, tag):
                return self._set(tag, True)

            def discard(self, tag):
                return self._set(tag, False)

            def matches(self, prefix):
                node = self.root
                for letter in prefix:
                    node = node.children.get(letter)
                    if node is None:
                        return 0
                return node.tags

            def _set(self, tag, stored):
                path = [self.root]
                for letter in tag:
                    children = path[-1].children
                    if letter not in children:
                        if not stored:
                            return False
                        children[letter] = Node()
                    path.append(children[letter])
                if path[-1].is_tag == stored:
                    return False
                path[-1].is_tag = stored
                for node in path:
                    node.tags += 1 if stored else -1
                return True
      wrong: |
        from collections import Counter


        class TagIndex:
            def __init__(self):
                self.counts = Counter()

            def add(self, tag):
                if self.counts[tag]:
                    return False
                self.counts.update(tag[:end] for end in range(len(tag) + 1))
                return True

            def discard(self, tag):
                if not self.counts[tag]:
                    return False
                self.counts.subtract(tag[:end] for end in range(len(tag) + 1))
                return True

            def matches(self, prefix):
                return self.counts[prefix]
      cases:
        - {input: [["TagIndex"], ["add", "redis"], ["add", "react"], ["matches", "re"], ["matches", "red"], ["matches", "go"]], expected: [null, true, true, 2, 1, 0], visible: true}
        - {input: [["TagIndex"], ["add", "vue"], ["discard", "vue"], ["matches", "v"], ["discard", "css"]], expected: [null, true, true, 0, false], visible: true}
        - {input: [["TagIndex"], ["add", "git"], ["add", "git"], ["matches", "g"], ["discard", "git"], ["matches", "g"]], expected: [null, true, false, 1, true, 0], kind: twice}
        - {input: [["TagIndex"], ["add", "sql"], ["discard", "sql"], ["discard", "sql"], ["add", "sql"], ["matches", "sql"]], expected: [null, true, true, false, true, 1], kind: twice}
        - {input: [["TagIndex"], ["add", "javascript"], ["discard", "java"], ["add", "java"], ["matches", "java"], ["matches", "javas"]], expected: [null, true, false, true, 2, 1], kind: nested}
        - {input: [["TagIndex"], ["add", "go"], ["add", "golang"], ["discard", "go"], ["matches", "go"], ["matches", "golangs"]], expected: [null, true, true, true, 1, 0], kind: nested}
        - {input: [["TagIndex"], ["add", "c"], ["add", "cpp"], ["discard", "cpp"], ["matches", "c"], ["matches", "cp"]], expected: [null, true, true, true, 1, 0], kind: nested}
        - {input: [["TagIndex"], ["matches", ""], ["add", "a"], ["add", "b"], ["matches", ""], ["discard", "a"], ["matches", ""]], expected: [null, 0, true, true, 2, true, 1], kind: blank}
        - kind: large
          generate: |
            def make(random):
                def word(length):
                    return "".join(random.choices("abcdefghijklmnop", k=length))

                calls = [["TagIndex"]] + [["add", word(4)] for _ in range(45_000)]
                return calls + [["matches", word(random.randrange(1, 4))] for _ in range(74_000)]

  - slug: code-flip-batches
    level: 4
    tags: [linked-list]
    en:
      text: >-
        Parcels on a conveyor form a singly linked list. A robot lifts them in batches of `batch`, **counted
        from the tail**, and puts each batch back in reverse order. If the parcels do not divide evenly, those
        left over at the head stay as they are.


        Return the new head. Relink the nodes rather than changing their values. There are 0 to 5,000 nodes,
        with values from 0 to 10^6, and `batch` is from 1 to 10,000.
      model_answer: >-
        One pass gives me the length n, and the first n % k nodes are the leftovers, so I skip them. Each
        batch after that gets the usual in-place reversal with prev, current and next pointers. To stitch it
        back, I join the previous group's tail to the batch's new head, and the old head, which is now its
        tail, to the rest of the list. That is two linear passes and a constant number of pointers. It cannot
        be done as the parcels arrive: the boundaries depend on the total length, so I would have to buffer
        everything until the end.
      hint: You can only walk forwards. What would tell you where the first batch begins?
      clarification: >-
        The batches stay in their places, and only the order inside each changes. A list shorter than one
        batch is unchanged.
    zh:
      text: >-
        传送带上的包裹是一个单链表。机械臂**从链表尾部算起**，每 `batch` 个分为一批，把每一批倒序后放回原处。如果不能恰好分完，头部剩下的那几个保持原样。


        返回新的头节点。请通过修改指针来完成，不要改节点的值。链表有 0 到 5,000 个节点，值在 0 到 10^6 之间，`batch` 在 1 到 10,000 之间。
      model_answer: >-
        先走一遍得到长度 n，前 n % k 个是余下的，直接跳过。后面每一批都用 prev、cur、next 三个指针做常规的原地反转。接回去的时候，上一批的尾节点连到这一批新的头，原来的头现在成了尾，连到剩下的部分。一共线性扫两遍，只用常数个指针。这件事没法边来边做，因为每批的边界要看总长度，读到末尾之前只能全部缓存着。
      hint: 链表只能往后走，知道了什么才能确定第一批从哪里开始？
      clarification: 各批之间的先后不变，只反转每批内部的顺序。链表不足一批时保持不变。
    key_points:
      - id: offset
        weight: 2
        en:
          text: Count the length first, and skip the length modulo the batch size.
          also:
            - The first n % k nodes are the remainder, and stay in place.
            - Reverse the whole list first, so that the batches can be counted from the front.
          wrong:
            - I skip the length divided by the batch size, since that is how many are left over.
            - The number to skip is the batch size minus the length modulo the batch size.
          near:
            - I need to work out where the first batch begins.
          explanation: What follows is a whole number of batches.
          probe: How do you find where the robot's work begins?
        zh:
          text: 先求链表长度，跳过长度对 batch 取余个节点。
          also:
            - 前 n % k 个节点是余数部分，保持不动。
            - 先把整个链表反转，就可以从头开始分批。
          wrong:
            - 跳过长度除以 batch 个节点，剩下的就是这么多。
            - 要跳过的个数是 batch 减去长度对 batch 的余数。
          near:
            - 得先弄清第一批从哪里开始。
          explanation: 剩下的部分正好是整数批。
          probe: 你怎么找到机械臂该从哪里下手？
      - id: reverse
        weight: 2
        en:
          text: Reverse each batch in place with previous, current and next pointers.
          also:
            - Move each following node to the front of the batch.
          wrong:
            - I point current.next at prev, and then follow current.next to carry on forwards.
            - Swapping just the first and last nodes reverses a batch of any size.
          near:
            - Each batch has to end up in the opposite order.
          explanation: The next node must be saved before its link is turned round.
          probe: What happens to the links inside one group?
        zh:
          text: 用 prev、cur、next 三个指针原地反转每一批。
          also:
            - 用头插法，把后面的节点逐个移到这一批的最前面。
          wrong:
            - 先让 cur.next 指向 prev，再顺着 cur.next 继续往后走。
            - 只交换首尾两个节点，多大的一批都能反转。
          near:
            - 每一批最后都得是倒过来的。
          explanation: 改指针之前，必须先保存下一个节点。
          probe: 一批内部的链接是怎么变的？
      - id: reconnect
        weight: 3
        en:
          text: The node before a batch points to its new first node, and its old first node points to what follows.
          also:
            - Keep the previous group's tail, starting from a dummy node, and join it to the new head.
          wrong:
            - The node before the batch keeps pointing at the old first node, which is still the front.
            - After reversal, the batch's old last node is its tail and points to what follows.
          near:
            - The batches have to stay connected to each other.
          explanation: Both ends of a batch change places, so both outer links must be mended.
          probe: How do you keep the list in one piece?
        zh:
          text: 前面的节点指向这一批新的头，原来的头指向后面的部分。
          also:
            - 从哑节点开始，记住上一批的尾节点，把它接到新的头上。
          wrong:
            - 前面的节点继续指向原来的头，它仍然是这一批的开头。
            - 反转之后，原来的最后一个节点是尾部，由它指向后面的部分。
          near:
            - 各批之间得保持连接。
          explanation: 一批的首尾互换了，所以两端的链接都要重接。
          probe: 怎样保证链表不会断开？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: It takes O(n) time and O(1) extra space.
          also:
            - Two linear passes and a constant number of pointers.
          wrong:
            - With a loop inside a loop, it takes O(n × k) time for batch size k.
            - Reversing in place needs O(k) extra space to hold each batch's nodes.
          near:
            - It runs quickly for five thousand parcels.
          explanation: Each node is counted once and relinked once.
          probe: What does your solution cost?
        zh:
          text: 时间复杂度 O(n)，额外空间 O(1)。
          also:
            - 线性扫描两遍，只用常数个指针。
          wrong:
            - 循环里套循环，batch 为 k 时时间是 O(n × k)。
            - 原地反转需要 O(k) 的额外空间来存每一批的节点。
          near:
            - 五千个包裹跑起来很快。
          explanation: 每个节点被数一次、改一次指针。
          probe: 你的解法开销有多大？
      - id: stream
        weight: 1
        after_code: true
        en:
          text: The boundaries depend on the total length, so a stream would have to be buffered whole.
          also:
            - Nothing can be output until the end is seen, unless the length is known.
          wrong:
            - For a stream of unknown length, buffering one batch at a time gives the right output.
            - The first few parcels tell us the leftover count, so we can output as they arrive.
          near:
            - A stream would change the problem somewhat.
          explanation: One more parcel at the tail shifts every batch.
          probe: Could you do this as the parcels arrive, passing them on as you go?
        zh:
          text: 分批的边界取决于总长度，所以数据流只能先全部缓存。
          also:
            - 除非事先知道长度，否则读到末尾之前什么都不能输出。
          wrong:
            - 长度未知的数据流，每次缓存一批就能得到正确的输出。
            - 看前几个包裹就知道会剩几个，可以边到边输出。
          near:
            - 换成数据流，问题会有些不一样。
          explanation: 尾部多一个包裹，每一批的位置都会变。
          probe: 能不能包裹一边来，你一边处理并往下游送？
    misconceptions:
      - id: from-head
        point: offset
        en:
          text: Grouping from the head gives the same batches as grouping from the tail.
          challenge: With five parcels in twos, which one is left over each way?
          correction: They agree only when the length is a multiple of the batch size, or under one batch.
        zh:
          text: 从头开始分批和从尾开始分批，结果是一样的。
          challenge: 五个包裹两两一批，两种分法剩下的分别是哪一个？
          correction: 只有长度是 batch 的整数倍或不足一批时，两者才相同。
    traps:
      - id: oversized-batch
        weight: 2
        point: offset
        en:
          text: A batch size larger than the list reverses the whole list.
          also:
            - If k is bigger than n, everything forms one short batch and gets flipped.
          fact: A batch size larger than the list leaves the list unchanged.
          why: Then n modulo k is n, so every parcel is a leftover.
          check: What happens when the batch size exceeds the length?
          right: The list stays as it is
          wrong: The whole list is reversed
        zh:
          text: batch 比链表还长时，整个链表会被反转。
          also:
            - k 大于 n 的话，所有节点算一个不满的批次，一起倒过来。
          fact: batch 比链表还长时，链表保持不变。
          why: 这时 n 对 k 取余就是 n，所有包裹都是剩下的。
          check: batch 超过链表长度时会怎样？
          right: 链表保持原样
          wrong: 整个链表反转
      - id: head-unchanged
        weight: 2
        point: reconnect
        en:
          text: The list's head stays the same whatever the length is.
          also:
            - The leftovers sit at the front, so I can always return the original head.
          fact: The list's head changes when batches of two or more divide the length evenly.
          why: With no leftovers, the first batch's last node becomes the head.
          check: With six parcels and batches of three, which becomes the head?
          right: The third
          wrong: The first
        zh:
          text: 不管长度是多少，链表的头节点都不变。
          also:
            - 剩下的都在最前面，所以总是返回原来的 head 就行。
          fact: batch 至少为 2 且恰好分完时，头节点会改变。
          why: 没有剩余时，第一批的最后一个节点成为新的头。
          check: 六个包裹、每批三个，哪个会成为头节点？
          right: 第三个
          wrong: 第一个
      - id: next-anchor
        weight: 3
        point: reconnect
        en:
          text: The node before the next batch is the reversed batch's new head.
          also:
            - After each flip I move my anchor to the new first node and carry on from there.
          fact: The node before the next batch is the reversed batch's old head.
          why: Reversal moves that node to the end of its batch.
          check: Which node precedes the next batch after a reversal?
          right: The old first node
          wrong: The new first node
        zh:
          text: 下一批的前驱是刚反转那一批的新头节点。
          also:
            - 每翻完一批，就把前驱挪到新的第一个节点，再接着做。
          fact: 下一批的前驱是刚反转那一批原来的头节点。
          why: 反转之后，这个节点到了本批的末尾。
          check: 反转之后，下一批的前驱是哪个节点？
          right: 原来的第一个
          wrong: 新的第一个
      - id: leftovers-reversed
        weight: 2
        point: offset
        en:
          text: The leftover parcels at the head are reversed as a short batch.
          also:
            - I flip the first n mod k as their own little group, then do the full ones.
          fact: The leftover parcels at the head keep their order.
          why: With 1 to 5 and batches of three, the result is 1, 2, 5, 4, 3.
          check: What happens to the leftover parcels?
          right: They keep their order
          wrong: They are reversed too
        zh:
          text: 头部剩下的包裹也要作为一个小批次反转。
          also:
            - 前面 n 模 k 个单独翻一下，再处理完整的批次。
          fact: 头部剩下的包裹保持原来的顺序。
          why: 1 到 5、每批三个，结果是 1、2、5、4、3。
          check: 剩下的那几个包裹怎么处理？
          right: 保持原样
          wrong: 同样反转
      - id: recursive-constant
        weight: 2
        point: cost
        en:
          text: Recursing once for each batch still uses O(1) extra space.
          also:
            - I could recurse on the rest of the list, and memory stays constant as it's in place.
          fact: Recursing once for each batch uses O(n/k) stack space.
          why: Each batch's call waits for the rest of the list to return.
          check: How much stack does one recursive call per batch use?
          right: O(n/k)
          wrong: O(1)
        zh:
          text: 每批递归一次，额外空间仍然是 O(1)。
          also:
            - 对剩下的链表递归也行，反正是原地改，内存还是常数。
          fact: 每批递归一次，要用 O(n/k) 的栈空间。
          why: 每一批的调用都要等后面的链表返回。
          check: 每批递归一次要用多少栈空间？
          right: O(n/k)
          wrong: O(1)
      - id: two-passes-quadratic
        weight: 1
        point: cost
        en:
          text: Counting the length first makes the algorithm quadratic.
          also:
            - Since I walk the list twice, that's n times n.
          fact: Counting the length first keeps the algorithm linear.
          why: Two passes in sequence add up to about 2n steps.
          check: What do a counting pass and a reversing pass cost together?
          right: O(n)
          wrong: O(n²)
        zh:
          text: 先求一遍长度，算法就成了平方级。
          also:
            - 链表走了两遍，所以是 n 乘 n。
          fact: 先求一遍长度，算法仍然是线性的。
          why: 先后两遍是相加的，一共约 2n 步。
          check: 一遍求长度加一遍反转，总复杂度是多少？
          right: O(n)
          wrong: O(n²)
    stretch:
      en:
        probe: How would you reverse the order of the batches while keeping the order inside each?
        text: Cut off each batch and attach it to the front of the result.
        also:
          - Reverse inside each batch, then reverse the whole list.
        explanation: It is an ordinary reversal with batches in place of nodes.
      zh:
        probe: 如果要反转各批之间的顺序，而每批内部的顺序不变，怎么做？
        text: 把每一批依次切下来，插到结果的最前面。
        also:
          - 先反转每一批的内部，再反转整个链表。
        explanation: 这就是普通的反转，只是把节点换成了批。
    task:
      title:
        en: Flip the batches
        zh: 按批反转链表
      signature: "def flip_batches(head: ListNode, batch: int) -> ListNode"
      compare: exact
      hints:
        - en: Knowing the length tells you how many parcels stay untouched.
          zh: 知道了长度，就知道有几个包裹不用动。
        - en: Keep a pointer to the node just before the batch. A dummy node gives the first batch one too.
          zh: 始终记住当前这一批前面的那个节点；加一个哑节点，第一批也就有了前驱。
        - en: >-
            Skip length modulo batch nodes. Reverse the next batch, link the node before it to the new front
            and the old front to the rest. The old front comes before the next batch.
          zh: 跳过长度对 batch 取余个节点；反转下一批，把前驱接到新的头、原来的头接到剩余部分；原来的头就是下一批的前驱。
      kinds:
        - id: unchanged
          en: When should the list come back exactly as it was?
          zh: 哪些情况下链表应该原样返回？
        - id: whole
          en: Is the head you return right when nothing is left over?
          zh: 恰好分完时，你返回的头节点对吗？
        - id: leftover
          misread: true
          en: Look again at which end the batches are counted from, and what happens to the rest.
          zh: 再看看是从哪一端开始分批的，剩下的又该怎么处理。
      solution: |
        def flip_batches(head, batch):
            length, node = 0, head
            while node:
                length, node = length + 1, node.next
            dummy = before = ListNode(0)
            dummy.next = head
            for _ in range(length % batch):
                before = before.next
            while before.next:
                first = node = before.next
                previous = None
                for _ in range(batch):
                    following = node.next
                    node.next = previous
                    previous, node = node, following
                before.next = previous
                first.next = node
                before = first
            return dummy.next
      wrong: |
        def flip_batches(head, batch):
            end = head
            for _ in range(batch):
                if end is None:
                    return head
                end = end.next
            previous, node = flip_batches(end, batch), head
            for _ in range(batch):
                following = node.next
                node.next = previous
                previous, node = node, following
            return previous
      cases:
        - {input: [[10, 20, 30, 40, 50, 60, 70], 3], expected: [10, 40, 30, 20, 70, 60, 50], visible: true}
        - {input: [[8, 6, 4, 2], 2], expected: [6, 8, 2, 4], visible: true}
        - {input: [[], 3], expected: [], kind: unchanged}
        - {input: [[5, 1, 9], 1], expected: [5, 1, 9], kind: unchanged}
        - {input: [[5, 1, 9], 10000], expected: [5, 1, 9], kind: unchanged}
        - {input: [[3, 1, 4, 0], 4], expected: [0, 4, 1, 3], kind: whole}
        - {input: [[1, 2, 3, 4, 5, 6, 7, 8, 9], 3], expected: [3, 2, 1, 6, 5, 4, 9, 8, 7], kind: whole}
        - {input: [[1, 2, 3, 4, 5], 3], expected: [1, 2, 5, 4, 3], kind: leftover}
        - {input: [[7, 7, 2, 9, 4, 1, 6], 2], expected: [7, 2, 7, 4, 9, 6, 1], kind: leftover}
        - {input: [[1, 2, 3, 4, 5, 6, 7], 4], expected: [1, 2, 3, 7, 6, 5, 4], kind: leftover}

  - slug: code-live-percentile
    level: 4
    tags: [heap]
    en:
      text: >-
        A dashboard shows one percentile of all the request latencies so far. Write a class that is
        constructed with `percent`, from 1 to 100.


        `observe(millis)` records one latency. `current()` returns the exact percentile: with n latencies in
        ascending order, the one at position ceil(n × percent / 100), counting from 1. It returns -1 if
        nothing has been recorded.


        Latencies are from 0 to 10^9 and may repeat. There are up to 100,000 calls, in any mix.
      model_answer: >-
        I split the values at the percentile between two heaps: a max-heap holds the lower part and a min-heap
        the upper part. After adding a value I rebalance, moving a top from one to the other until the lower
        heap has exactly as many values as the rank I need, so its top is the answer. Insertion is O(log n),
        reading is constant, and I keep all n values. With billions of requests that is too much memory, so I
        would accept a small error and count in histogram buckets or use t-digest.
      hint: You want just one position in the sorted order. How much of that order do you really need?
      clarification: >-
        The answer is always one of the recorded values, with no interpolation. The percentile never changes
        for one object.
    zh:
      text: >-
        监控面板要显示到目前为止所有请求延迟的某个分位数。请实现一个类，构造参数 `percent` 在 1 到 100 之间。


        `observe(millis)` 记录一次延迟。`current()` 返回精确的分位数：把已有的 n 个延迟从小到大排列，取第 ceil(n × percent / 100) 个，从 1 开始数；还没有任何记录时返回 -1。


        延迟在 0 到 10^9 之间，可能重复。两种调用任意穿插，总共最多 100,000 次。
      model_answer: >-
        我以分位点为界把数据分到两个堆里，较小的一部分放大顶堆，较大的一部分放小顶堆。每加一个值就调整一次，在两个堆之间挪堆顶，直到大顶堆里的个数正好是要求的名次，这样它的堆顶就是答案。插入是 O(log n)，读取是常数时间，n 个值都得存着。有几十亿个请求时内存吃不消，我会接受一点误差，改用直方图分桶或者 t-digest。
      hint: 你只关心排序后的某一个位置，真的需要维护完整的顺序吗？
      clarification: 答案一定是记录过的某个值，不做插值。同一个对象的分位点不会变。
    key_points:
      - id: heaps
        weight: 3
        en:
          text: Keep a max-heap of the smaller latencies and a min-heap of the larger ones.
          also:
            - Split the values between two priority queues at the percentile.
            - Use an order-statistic tree that stores subtree sizes.
          wrong:
            - The smaller latencies go in a min-heap and the larger ones in a max-heap.
            - One heap is enough, because its array is sorted and I can index the rank.
          near:
            - I want the values near the percentile to be easy to reach.
          explanation: Only the values on either side of the dividing line matter.
          probe: How do you store the values so that both calls stay quick?
        zh:
          text: 用大顶堆存较小的延迟，小顶堆存较大的延迟。
          also:
            - 用对顶堆，以分位点为界把数据分到两个优先队列里。
            - 用记录子树大小的平衡树按名次查找。
          wrong:
            - 较小的延迟放小顶堆，较大的延迟放大顶堆。
            - 一个堆就够了，堆的数组是有序的，按名次取下标就行。
          near:
            - 我希望分位数附近的值能很快拿到。
          explanation: 只有分界线两侧的值才重要。
          probe: 怎样存这些值，两种调用才都够快？
      - id: balance
        weight: 3
        en:
          text: After each insertion, move a top across so that the max-heap's size equals the required rank.
          also:
            - Rebalance until the lower heap holds ceil(n × percent / 100) values, and read its top.
            - Keep the subtree sizes up to date on insertion, and descend by them to the required rank.
          wrong:
            - I keep the two heaps the same size, whichever percentile is wanted.
            - I rebalance until the upper min-heap's size equals the required rank.
          near:
            - The two sides need adjusting as values come in.
          explanation: The rank grows by at most one with each value.
          probe: A new value arrives. What must be true again before you return?
        zh:
          text: 每次插入后移动堆顶，让大顶堆的大小等于要求的名次。
          also:
            - 调整到较小的那个堆恰好有 ceil(n × percent / 100) 个数，再读它的堆顶。
            - 插入时维护好子树大小，查询时按子树大小往下找到要求的名次。
          wrong:
            - 不管求哪个分位数，都让两个堆保持一样大。
            - 调整到存较大值的小顶堆的大小等于要求的名次。
          near:
            - 数据不断进来，两边需要调整。
          explanation: 每来一个值，名次最多增加一。
          probe: 来了一个新值，返回之前你必须恢复什么性质？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: Recording takes O(log n) time, a query O(1), and space is O(n).
          also:
            - Insertion is logarithmic, reading is constant, and every value is kept.
            - With an order-statistic tree both calls are O(log n), in linear space.
          wrong:
            - Recording is O(1) in the worst case, and each query takes O(n).
            - The two heaps take O(log n) space, since only their tops matter.
          near:
            - Both operations are quick enough for 100,000 calls.
          explanation: An insertion needs only a few heap operations.
          probe: What does each operation cost, and what do you hold on to?
        zh:
          text: 记录是 O(log n)，查询是 O(1)，空间是 O(n)。
          also:
            - 插入是对数时间，读取是常数时间，所有值都要保存。
            - 用按名次查找的平衡树，两种调用都是 O(log n)，空间线性。
          wrong:
            - 记录最坏也是 O(1)，每次查询是 O(n)。
            - 只有堆顶有用，所以两个堆的空间是 O(log n)。
          near:
            - 十万次调用的话，两个操作都够快。
          explanation: 一次插入只需要几次堆操作。
          probe: 每个操作的开销是多少？要占多少内存？
      - id: sketch
        weight: 1
        after_code: true
        en:
          text: At huge scale, use an approximate histogram or a sketch such as t-digest, in bounded memory.
          also:
            - Count latencies in buckets and accept a small error.
          wrong:
            - At huge scale, t-digest gives the exact percentile in bounded memory.
            - At huge scale, HyperLogLog is the sketch for estimating percentiles.
          near:
            - Billions of requests would call for another look.
          explanation: An exact answer may depend on any earlier value.
          probe: What would you do in production, with billions of requests?
        zh:
          text: 规模很大时，用直方图或 t-digest 这类近似算法来控制内存。
          also:
            - 把延迟分桶计数，接受少量误差。
          wrong:
            - 规模很大时，t-digest 能用有限的内存给出精确的分位数。
            - 规模很大时，用 HyperLogLog 来估算分位数。
          near:
            - 请求到几十亿的话就得重新考虑了。
          explanation: 精确答案可能取决于之前的任何一个值。
          probe: 到了生产环境，有几十亿个请求，你会怎么做？
    misconceptions:
      - id: discard
        point: heaps
        en:
          text: Values below the current percentile can be thrown away.
          challenge: What if the service then becomes much faster for a long time?
          correction: The percentile can fall again, and an old small value may become the answer.
        zh:
          text: 低于当前分位数的值可以直接丢掉。
          challenge: 如果之后很长一段时间，服务都快了很多呢？
          correction: 分位数可能再降下来，之前较小的值可能重新成为答案。
    traps:
      - id: floor-rank
        weight: 2
        point: balance
        en:
          text: Plain integer division of n × percent by 100 gives the required rank.
          also:
            - The target size is just n times percent over a hundred, rounded down.
          fact: The required rank is n × percent over 100, rounded up.
          why: In integers, add 99 before dividing by 100.
          check: What is the rank for three values at the 50th percentile?
          right: Two
          wrong: One
        zh:
          text: n × percent 直接整除 100 就是要求的名次。
          also:
            - 目标大小就是 n 乘 percent 除以一百，向下取整。
          fact: 要求的名次是 n × percent 除以 100 再向上取整。
          why: 用整数算的话，先加 99 再除以 100。
          check: 三个值的第 50 百分位是第几个？
          right: 第二个
          wrong: 第一个
      - id: float-rank
        weight: 1
        point: balance
        en:
          text: Multiplying n by a floating-point fraction and rounding up gives the exact rank.
          also:
            - I store percent over 100 as a double, and the ceiling of n times that is always right.
          fact: Integer arithmetic gives the exact rank, while floating point can be one too high.
          why: In doubles, 100 times 0.07 is slightly above 7, so it rounds up to 8.
          check: In doubles, what is the ceiling of 100 times 0.07?
          right: Eight
          wrong: Seven
        zh:
          text: n 乘以浮点比例再向上取整，得到的名次是精确的。
          also:
            - 把 percent 除以 100 存成 double，乘 n 再 ceil 肯定没错。
          fact: 整数运算得到的名次才精确，浮点数可能多出一。
          why: 用 double 算，100 乘 0.07 略大于 7，向上取整就成了 8。
          check: 用 double 计算，100 乘 0.07 向上取整是多少？
          right: '8'
          wrong: '7'
      - id: size-only
        weight: 3
        point: heaps
        en:
          text: A new latency can go into whichever heap is short, without any comparison.
          also:
            - I only look at the sizes to choose the heap, and nothing needs to move across.
          fact: A new latency must be placed so that no lower value exceeds an upper one.
          why: Compare it with a top first, or pass it through the other heap.
          check: What must hold between the heaps besides their sizes?
          right: Lower top at most upper top
          wrong: Nothing beyond each heap's own order
        zh:
          text: 新的延迟不用比较，哪个堆不够就放进哪个。
          also:
            - 只看两个堆的大小来决定放哪边，之后也不用挪。
          fact: 放入新的延迟后，较小一侧的值都不能超过较大一侧。
          why: 要先和堆顶比较，或者先从另一个堆过一遍。
          check: 除了大小，两个堆之间还要满足什么？
          right: 大顶堆顶不超过小顶堆顶
          wrong: 各自满足堆序就够了
      - id: average-tops
        weight: 2
        point: balance
        en:
          text: For an even count at 50%, current() averages the two tops.
          also:
            - When the heaps are equal in size I take the mean of both tops, like a median.
          fact: For an even count at 50%, current() returns the lower heap's top.
          why: This definition picks one recorded value by its rank.
          check: What is the 50th percentile of 10 and 20 here?
          right: '10'
          wrong: '15'
        zh:
          text: 求 50% 且个数为偶数时，current() 取两个堆顶的平均值。
          also:
            - 两个堆一样大时，就像中位数那样把两个堆顶平均一下。
          fact: 求 50% 且个数为偶数时，current() 返回大顶堆的堆顶。
          why: 这道题的定义是按名次取一个已记录的值。
          check: 按本题的定义，10 和 20 的第 50 百分位是多少？
          right: '10'
          wrong: '15'
      - id: sorted-insert
        weight: 2
        point: cost
        en:
          text: A sorted array with binary insertion records a latency in O(log n).
          also:
            - bisect.insort would be just as good, since inserting is logarithmic.
          fact: A sorted array with binary insertion records a latency in O(n).
          why: The search is logarithmic, but the later elements must shift.
          check: What does inserting into a sorted array cost?
          right: O(n)
          wrong: O(log n)
        zh:
          text: 有序数组加二分插入，记录一次延迟是 O(log n)。
          also:
            - 用 bisect.insort 也一样，插入是对数时间。
          fact: 有序数组加二分插入，记录一次延迟是 O(n)。
          why: 查找是对数时间，但后面的元素都要后移。
          check: 往有序数组里插入的复杂度是多少？
          right: O(n)
          wrong: O(log n)
      - id: average-percentiles
        weight: 2
        point: sketch
        en:
          text: Averaging several servers' percentiles gives the overall percentile.
          also:
            - To scale out, each machine reports its p99 and I take the mean.
          fact: Merging several servers' histograms or sketches estimates the overall percentile.
          why: A percentile alone loses the distribution needed to combine it.
          check: How should several servers' latencies be combined?
          right: Merge their histograms
          wrong: Average their percentiles
        zh:
          text: 把多台服务器的分位数取平均，就是整体的分位数。
          also:
            - 要扩展的话，每台机器报自己的 p99，我再平均一下。
          fact: 合并多台服务器的直方图或 sketch，才能估算整体的分位数。
          why: 单独一个分位数已经丢掉了合并所需的分布信息。
          check: 多台服务器的延迟应该怎么汇总？
          right: 合并各自的直方图
          wrong: 平均各自的分位数
    stretch:
      en:
        probe: How would you cover only the last ten thousand requests?
        text: Queue the values, and delete expired ones lazily from the heaps while tracking the live sizes.
        also:
          - Replace the heaps with balanced trees or multisets that support removal.
        explanation: A plain heap cannot cheaply find an arbitrary value to remove.
      zh:
        probe: 如果只统计最近一万个请求，怎么改？
        text: 用队列记录顺序，过期的值在堆里延迟删除，同时维护有效大小。
        also:
          - 把堆换成支持删除的平衡树或 multiset。
        explanation: 普通的堆没法低成本地找到并删除任意一个值。
    task:
      title:
        en: A live latency percentile
        zh: 实时计算延迟分位数
      signature: |
        class LivePercentile:
            def __init__(self, percent: int)
            def observe(self, millis: int) -> None
            def current(self) -> int
      compare: exact
      hints:
        - en: "Split the values in two: those up to the answer, and those after it."
          zh: 把数据分成两部分：答案及之前的，和答案之后的。
        - en: You need the largest of the lower part and the smallest of the upper part. Use a heap for each.
          zh: 你需要的是前一部分的最大值和后一部分的最小值，各用一个堆。
        - en: >-
            Push onto the lower heap and move its largest to the upper. Then, while the lower has fewer than
            (n × percent + 99) / 100 values in integer division, move the upper's smallest back.
          zh: 先放进大顶堆，再把它的最大值移到小顶堆；只要大顶堆的大小小于 (n × percent + 99) / 100（整除），就把小顶堆的最小值移回来。
      kinds:
        - id: empty
          misread: true
          en: Look again at what to return before anything is recorded.
          zh: 再看看还没有任何记录时应该返回什么。
        - id: rank
          misread: true
          en: Check the position you pick against the formula, including when it divides exactly.
          zh: 对照公式检查你取的位置，包括恰好整除的情况。
        - id: extremes
          en: Does it work for the lowest and highest percentiles allowed?
          zh: 对允许的最低和最高分位点，结果也对吗？
        - id: drift
          en: What if the latencies keep falling, or repeat?
          zh: 如果延迟一路下降，或者反复出现相同的值呢？
        - id: large
          en: It is right on small inputs. What does it cost when the dashboard asks after every request?
          zh: 小数据没问题。如果每个请求之后面板都查询一次，开销有多大？
      solution: |
        import heapq


        class LivePercentile:
            def __init__(self, percent):
                self.percent = percent
                self.lower = []  # negated, to make a max-heap
                self.upper = []

            def observe(self, millis):
                heapq.heappush(self.upper, -heapq.heappushpop(self.lower, -millis))
                rank = ((len(self.lower) + len(self.upper)) * self.percent + 99) // 100
                if len(self.lower) < rank:
                    heapq.heappush(self.lower, -heapq.heappop(self.upper))

            def current(self):
                return -self.lower[0] if self.lower else -1
      wrong: |
        import bisect


        class LivePercentile:
            def __init__(self, percent):
                self.percent = percent
                self.values = []

            def observe(self, millis):
                bisect.insort(self.values, millis)

            def current(self):
                if not self.values:
                    return -1
                return self.values[min(len(self.values) * self.percent // 100, len(self.values) - 1)]
      cases:
        - {input: [["LivePercentile", 50], ["observe", 120], ["current"], ["observe", 40], ["observe", 75], ["current"]], expected: [null, null, 120, null, null, 75], visible: true}
        - {input: [["LivePercentile", 75], ["observe", 10], ["observe", 30], ["observe", 20], ["current"], ["observe", 90], ["current"]], expected: [null, null, null, null, 30, null, 30], visible: true}
        - {input: [["LivePercentile", 99], ["current"], ["observe", 0], ["current"]], expected: [null, -1, null, 0], kind: empty}
        - {input: [["LivePercentile", 50], ["observe", 8], ["observe", 2], ["current"], ["observe", 6], ["observe", 4], ["current"]], expected: [null, null, null, 2, null, null, 4], kind: rank}
        - {input: [["LivePercentile", 34], ["observe", 1], ["observe", 2], ["current"], ["observe", 3], ["current"]], expected: [null, null, null, 1, null, 2], kind: rank}
        - {input: [["LivePercentile", 100], ["observe", 5], ["observe", 1000000000], ["observe", 7], ["current"]], expected: [null, null, null, null, 1000000000], kind: extremes}
        - {input: [["LivePercentile", 1], ["observe", 5], ["current"], ["observe", 9], ["observe", 3], ["current"]], expected: [null, null, 5, null, null, 3], kind: extremes}
        - {input: [["LivePercentile", 60], ["observe", 50], ["observe", 40], ["current"], ["observe", 30], ["observe", 20], ["observe", 10], ["current"]], expected: [null, null, null, 50, null, null, null, 30], kind: drift}
        - {input: [["LivePercentile", 50], ["observe", 4], ["observe", 4], ["observe", 9], ["current"], ["observe", 9], ["observe", 9], ["current"]], expected: [null, null, null, null, 4, null, null, 9], kind: drift}
        - kind: large
          generate: |
            def make(random):
                calls = [["LivePercentile", 90]]
                for _ in range(49_000):
                    calls += [["observe", random.randrange(10**6)], ["current"]]
                return calls

  - slug: code-place-monitors
    level: 5
    tags: [tree, dynamic-programming]
    en:
      text: >-
        A network of switches forms a binary tree. Each node's value is the cost of installing a monitor on
        that switch. A monitor watches its own switch, that switch's parent and its direct children.


        Return the lowest total cost at which every switch is watched, or 0 for an empty tree. There are 0 to
        20,000 switches, at most 500 deep, and costs are from 1 to 10,000.
      model_answer: >-
        This is tree DP: a post-order DFS returns the best costs for each subtree. I need three numbers for a
        node: the cost with a monitor installed on it, the cost when a child watches it, and the cost when it
        is still waiting for its parent. With a monitor here, each child can take its cheapest state. To be
        watched from below, I force either the left or the right child to install, and take the cheaper
        option. The root cannot wait for anyone, so the answer is the better of its first two. That is
        constant work per node, so linear time, with O(h) for the recursion. If all prices were equal, I could
        go greedily up from the leaves, installing on the parent of each node that is still unwatched.
      hint: Cut one subtree off. What does the rest of the network need to know about it?
      clarification: A switch may be watched by several monitors. A monitor does not reach siblings or grandchildren.
    zh:
      text: >-
        一组交换机连成一棵二叉树，节点的值是在这台交换机上安装探针的费用。一个探针能监控它所在的交换机，以及这台交换机的父节点和直接子节点。


        求让每台交换机都被监控到的最低总费用，空树返回 0。交换机有 0 到 20,000 台，最深 500 层，费用在 1 到 10,000 之间。
      model_answer: >-
        这是树形 DP，后序遍历时每棵子树返回自己的最优费用。一个节点要算三个状态：自己装了探针，由孩子来监控，以及还等着父节点监控。自己装了，孩子各取最便宜的状态就行。要靠孩子监控，就得强制左孩子或右孩子安装，取便宜的那种。根没有父节点可等，答案是它前两个状态里较小的。每个节点只做常数次运算，是线性时间，递归占 O(h)。如果价格都一样，可以从叶子往上贪心，哪个节点还没被监控，就装在它的父节点上。
      hint: 把一棵子树单独切出来，网络的其余部分需要知道它的哪些信息？
      clarification: 一台交换机可以同时被多个探针监控。探针管不到兄弟节点和孙子节点。
    key_points:
      - id: subtrees
        weight: 2
        en:
          text: Use dynamic programming on the tree, computing each subtree's costs bottom-up.
          also:
            - A post-order DFS returns the best costs for each subtree.
          wrong:
            - The DP runs in pre-order, finishing a node's costs before its children's are known.
            - Each subtree's single cheapest full cover, added together, gives the optimum for the parent.
          near:
            - The tree's structure is something I can exploit.
          explanation: Subtrees affect each other only through their roots.
          probe: How do you break this into smaller problems?
        zh:
          text: 用树形动态规划，自底向上计算每棵子树的费用。
          also:
            - 树形 DP，后序遍历返回每棵子树的最优值。
          wrong:
            - 这个 DP 按前序计算，孩子的费用还没算就能先算完当前节点。
            - 每棵子树只求一个完全覆盖的最低费用，加起来就是父节点的最优解。
          near:
            - 树的结构是可以利用的。
          explanation: 子树之间只通过各自的根互相影响。
          probe: 你怎么把它拆成更小的问题？
      - id: states
        weight: 3
        en:
          text: "Each node has three states: it has a monitor, is watched by a child, or is left for its parent."
          also:
            - Track the cost when installed here, covered from below, and not yet covered.
          wrong:
            - One cost with a monitor and one without are enough, with no need to know who watches it.
            - The three states are a monitor here, watched by a sibling and watched by a grandparent.
          near:
            - Each node can be in a few different situations.
          explanation: The parent must know both whether it gets help and whether it owes any.
          probe: What exactly do you work out for one switch?
        zh:
          text: 每个节点有三种状态：自己装探针、被孩子监控、留给父节点监控。
          also:
            - 分别记录已安装、被下面覆盖、尚未覆盖时的费用。
          wrong:
            - 装和不装各记一个费用就够了，不用管它被谁监控。
            - 三种状态是自己装探针、被兄弟监控、被祖父监控。
          near:
            - 每个节点可能有几种不同的情况。
          explanation: 父节点既要知道自己能不能沾光，也要知道孩子是否还指望它。
          probe: 对一台交换机，你具体要算出哪些量？
      - id: combine
        weight: 2
        en:
          text: Being watched by a child needs at least one child with a monitor.
          also:
            - Force the left or the right child to install, and take the cheaper option.
          wrong:
            - To be watched from below, both children must have monitors.
            - A node is watched from below whenever a child is watched, even with no monitor there.
          near:
            - The children's results have to be combined with care.
          explanation: Taking each child's cheapest state might leave neither with one.
          probe: Which case is the hardest to build from the results below, and how do you do it?
        zh:
          text: 被孩子监控时，至少要有一个孩子装了探针。
          also:
            - 强制左孩子或右孩子安装，取较便宜的方案。
          wrong:
            - 要被孩子监控，两个孩子都必须装探针。
            - 只要孩子被监控到了，就算孩子没装探针，当前节点也被监控了。
          near:
            - 合并孩子的结果时要小心。
          explanation: 两个孩子各取最便宜的状态，可能谁都没装。
          probe: 由下层结果往上推时，哪种情况最麻烦？你怎么处理？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: It takes O(n) time and O(h) stack space.
          also:
            - Constant work for each node, and memory for the recursion depth.
          wrong:
            - With three states for each node, the DP takes O(3^n) time.
            - The recursion returns only three numbers, so its total space is O(1).
          near:
            - It is efficient enough for twenty thousand switches.
          explanation: All the states come back from a single visit.
          probe: What does your solution cost to run?
        zh:
          text: 时间是 O(n)，栈空间是 O(h)。
          also:
            - 每个节点只做常数次运算，内存取决于递归深度。
          wrong:
            - 每个节点三种状态，所以 DP 的时间是 O(3^n)。
            - 递归只返回三个数，所以总的空间是 O(1)。
          near:
            - 两万台交换机的话效率足够了。
          explanation: 访问一次就能同时得到所有状态。
          probe: 你的解法运行起来开销有多大？
      - id: equal
        weight: 1
        after_code: true
        en:
          text: With equal costs, a greedy pass from the leaves puts a monitor on the parent of any unwatched node.
          also:
            - Greedily install on the parents of leaves and work upwards.
          wrong:
            - With equal costs, putting a monitor on every leaf first is optimal.
            - With equal costs, greedily installing on each unwatched node from the root down is optimal.
          near:
            - Equal costs would make the problem simpler.
          explanation: The parent watches everything still needed that the child would, for the same price.
          probe: Is there a simpler method if every switch has the same price?
        zh:
          text: 费用相同时，从叶子往上贪心，在未被监控的节点的父节点上安装。
          also:
            - 贪心地装在叶子的父节点上，再逐层往上。
          wrong:
            - 费用相同时，先给每个叶子装探针就是最优的。
            - 费用相同时，从根往下，遇到没被监控的节点就装，是最优的。
          near:
            - 费用都相同的话，问题会简单一些。
          explanation: 价格一样时，装在父节点上能覆盖的只多不少。
          probe: 如果每台交换机的安装价格都一样，有没有更简单的办法？
    misconceptions:
      - id: alternate
        point: states
        en:
          text: Installing on every other layer, whichever set is cheaper, is optimal.
          challenge: In a chain of six switches, how few monitors can you manage with?
          correction: Monitors can be three steps apart, and different branches need different choices.
        zh:
          text: 隔一层装一层，取较便宜的那一组，就是最优解。
          challenge: 六台交换机连成一条链，最少要几个探针？
          correction: 两个探针可以相隔三步，而且不同分支的最优选择也不一样。
    traps:
      - id: root-three
        weight: 3
        point: states
        en:
          text: The answer is the minimum of all three states at the root.
          also:
            - At the top I just take whichever of the three numbers is smallest.
          fact: The answer is the minimum of the root's two watched states.
          why: The root has no parent, so waiting would leave it unwatched.
          check: Which root states can give the answer?
          right: Only the two watched ones
          wrong: Any of the three
        zh:
          text: 答案是根节点三种状态里的最小值。
          also:
            - 到了根，三个数里哪个小就取哪个。
          fact: 答案是根节点两种已被监控的状态里的较小值。
          why: 根没有父节点，留给父节点就等于没人监控。
          check: 根节点的哪些状态可以作为答案？
          right: 已被监控的两种
          wrong: 三种状态都可以
      - id: greedy-weighted
        weight: 3
        point: equal
        en:
          text: The leaf-up greedy stays optimal when the costs differ.
          also:
            - Even with different prices, installing on each unwatched node's parent is the cheapest.
          fact: The leaf-up greedy can overpay when the costs differ.
          why: A parent costing 100 loses to two leaves costing 1 each.
          check: When is the leaf-up greedy guaranteed to be optimal?
          right: With equal costs
          wrong: With any positive costs
        zh:
          text: 费用不同时，从叶子往上的贪心仍然是最优的。
          also:
            - 就算价格不一样，装在未被监控节点的父节点上也最便宜。
          fact: 费用不同时，从叶子往上的贪心可能多花钱。
          why: 父节点要 100，就不如两个各要 1 的叶子。
          check: 从叶子往上的贪心什么时候保证最优？
          right: 费用都相同时
          wrong: 费用为正就行
      - id: null-monitor
        weight: 2
        point: combine
        en:
          text: A missing child can return zero for all three states.
          also:
            - My base case is zero, zero, zero for null, monitor state included.
          fact: A missing child must return infinity for the monitor state.
          why: Otherwise a leaf appears to be watched for free by a child that does not exist.
          check: What should a missing child's monitor state cost?
          right: Infinity
          wrong: Zero
        zh:
          text: 空孩子的三种状态都可以返回零。
          also:
            - 空节点直接返回三个零，装探针的状态也是零。
          fact: 空孩子装探针的状态必须返回无穷大。
          why: 否则叶子会被一个不存在的孩子免费监控。
          check: 空孩子装探针的状态，费用应该是多少？
          right: 无穷大
          wrong: 零
      - id: waiting-under-none
        weight: 3
        point: combine
        en:
          text: A node without a monitor can let its children wait for their parent.
          also:
            - Whether or not I install here, each child just takes the cheapest of its three states.
          fact: Only a node with a monitor can let its children wait for their parent.
          why: Otherwise nothing would ever watch the waiting child.
          check: When may a child use its waiting state?
          right: When its parent has a monitor
          wrong: Whenever that state is cheapest
        zh:
          text: 没装探针的节点也可以让孩子处于等父节点监控的状态。
          also:
            - 不管这里装不装，每个孩子都取三种状态里最便宜的。
          fact: 只有装了探针的节点，才能让孩子处于等父节点监控的状态。
          why: 否则那个孩子就永远没人监控。
          check: 孩子什么时候可以取等父节点监控的状态？
          right: 父节点装了探针时
          wrong: 这个状态最便宜时
      - id: adjacent-forbidden
        weight: 2
        point: combine
        en:
          text: An optimal solution never has monitors on both a parent and its child.
          also:
            - 'It''s like house robber: if I install here, the children must not.'
          fact: An optimal solution can have monitors on both a parent and its child.
          why: Two cheap neighbours may each be needed for their own expensive leaves.
          check: With a monitor on a node, which states may its children take?
          right: Any of the three
          wrong: Only those without a monitor
        zh:
          text: 最优解里父节点和孩子不会同时装探针。
          also:
            - 和打家劫舍一样，这里装了，孩子就不能装。
          fact: 最优解里父节点和孩子可以同时装探针。
          why: 两个相邻的便宜节点，可能各自要覆盖自己昂贵的叶子。
          check: 一个节点装了探针，它的孩子可以取哪些状态？
          right: 三种状态都可以
          wrong: 只能是不装探针的
      - id: vertex-cover
        weight: 2
        point: states
        en:
          text: Placing these monitors is the minimum vertex cover problem.
          also:
            - This is just weighted vertex cover, so every edge needs a monitor at one end.
          fact: Placing these monitors is the minimum dominating set problem.
          why: Every switch must be watched, but an edge may have no monitor at either end.
          check: What must the monitors cover?
          right: Every switch
          wrong: Every link
        zh:
          text: 安装探针就是最小点覆盖问题。
          also:
            - 这就是带权点覆盖，每条边至少有一端要装探针。
          fact: 安装探针是最小支配集问题。
          why: 每台交换机都要被监控，但一条边的两端可以都不装。
          check: 探针必须覆盖的是什么？
          right: 每台交换机
          wrong: 每条连线
    stretch:
      en:
        probe: What changes if a switch may have any number of children?
        text: Sum each child's cheapest watched cost, then add the smallest extra cost of forcing one to install.
        also:
          - Take the minimum difference over the children between installing and their best state.
        explanation: That avoids trying every combination of children.
      zh:
        probe: 如果一台交换机可以有任意多个子节点，要改哪里？
        text: 把每个孩子被监控的最低费用加起来，再加上强制其中一个安装的最小差价。
        also:
          - 在所有孩子里，取安装费用与最优状态之差的最小值。
        explanation: 这样就不用枚举孩子的所有组合。
    task:
      title:
        en: The cheapest way to watch a network
        zh: 用最低成本监控整个网络
      signature: "def cheapest_watch(root: TreeNode) -> int"
      compare: exact
      hints:
        - en: One number for each subtree is not enough, because its root may be watched from above.
          zh: 每棵子树只返回一个数是不够的，因为它的根可能由上面来监控。
        - en: >-
            Return three costs: a monitor here, watched by a child, and everything below watched but this node
            still waiting.
          zh: 返回三个费用：这里装探针；被孩子监控；下面都已监控但自己还在等父节点。
        - en: >-
            Here: own cost plus each child's best of three. By a child: one child installs and the other is
            watched. Waiting: both are watched by their own children. A missing node is (10^9, 0, 0), where 10^9 means impossible.
          zh: 自己装：自身费用加每个孩子三种状态的最小值。被孩子监控：一个孩子安装，另一个已被监控。等父节点：两个孩子都被各自的孩子监控。空节点取 (10^9, 0, 0)，10^9 表示不可能。
      kinds:
        - id: tiny
          en: Who watches the root in the very smallest networks?
          zh: 在规模最小的网络里，根由谁来监控？
        - id: prices
          en: Is using the fewest monitors always the cheapest plan?
          zh: 探针最少的方案，一定最便宜吗？
        - id: spacing
          en: How far apart can two monitors be, and may they be next to each other?
          zh: 两个探针最远可以隔多远？可以挨在一起吗？
        - id: large
          en: It is right on small inputs. How many times do you solve the same subtree?
          zh: 小数据没问题。同一棵子树被你重复求解了多少次？
      solution: |
        import math


        def cheapest_watch(root):
            def costs(node):
                """With a monitor here, watched by a child, and left for the parent."""
                if node is None:
                    return math.inf, 0, 0
                left, right = costs(node.left), costs(node.right)
                here = node.val + min(left) + min(right)
                by_child = min(left[0] + min(right[:2]), right[0] + min(left[:2]))
                return here, by_child, left[1] + right[1]

            return min(costs(root)[:2])
      wrong: |
        def cheapest_watch(root):
            totals, depth = [0, 0], 0
            layer = [root] if root else []
            while layer:
                totals[depth % 2] += sum(node.val for node in layer)
                layer = [child for node in layer for child in (node.left, node.right) if child]
                depth += 1
            return min(totals) if depth > 1 else totals[0]
      cases:
        - {input: [[5, 4, 3]], expected: 5, visible: true}
        - {input: [[9, 2, 6, 7, 8, null, 1]], expected: 3, visible: true}
        - {input: [[]], expected: 0, kind: tiny}
        - {input: [[10000]], expected: 10000, kind: tiny}
        - {input: [[8, null, 3]], expected: 3, kind: tiny}
        - {input: [[20, 4, 3]], expected: 7, kind: prices}
        - {input: [[1, 50, 50, 2, 2, 2, 2]], expected: 9, kind: prices}
        - {input: [[9, 1, null, 9, null, 9, null, 1, null, 9]], expected: 2, kind: spacing}
        - {input: [[1, 9, null, 9, null, 1]], expected: 2, kind: spacing}
        - {input: [[1, 1, 30, 30, 30]], expected: 2, kind: spacing}
        - kind: large
          generate: |
            def make(random):
                return [[random.randrange(1, 10_001) for _ in range(20_000)]]
