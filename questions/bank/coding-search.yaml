topic: coding-search
questions:
  - slug: code-stepping-stones
    level: 1
    tags: [dynamic-programming]
    en:
      text: >-
        A line of stepping stones crosses a stream. In `stones`, true is a firm stone and false a loose one
        that you must not stand on. You start on the first stone, and each step takes you forward by one stone
        or by two.


        Return the number of different ways to reach the last stone. If the first or last stone is loose there
        are none, and a single firm stone counts as one way. There are 1 to 75 stones.
      model_answer: >-
        My last step came from one stone back or two, so I add the ways for those two stones, much like
        Fibonacci. I start the first stone at one if it is firm, and any loose stone is set to zero. Going
        from left to right is linear time, and two rolling variables make the space constant. Simply recursing
        on both steps would solve the same stones over and over, which is exponential unless the results are
        cached.
      hint: Think about your very last step. Where could it have started?
      clarification: >-
        You may step over a loose stone. Two ways differ if they use different stones. The answer may not fit
        in 32 bits.
    zh:
      text: >-
        一排石头横跨小河。`stones` 里 true 表示石头稳固，false 表示松动、不能踩。你从第一块石头出发，每步可以向前走一块或两块。


        求走到最后一块石头有多少种不同的走法。第一块或最后一块松动时，走法数为 0；只有一块稳固的石头时，算 1 种。石头有 1 到 75 块。
      model_answer: >-
        最后一步不是从前一块来的，就是从前两块来的，所以把这两块的走法数加起来，跟斐波那契差不多。第一块稳固就初始化为 1，松动的石头一律置 0。从左往右推是线性时间，用两个滚动变量，空间就是常数。如果直接对两种步子递归，同一块石头会被反复计算，不缓存结果的话就是指数级。
      hint: 想想最后一步，它可能是从哪里迈出来的？
      clarification: 可以跨过松动的石头。踩过的石头不同，就算不同的走法。答案可能超出 32 位整数。
    key_points:
      - id: recurrence
        weight: 3
        en:
          text: The ways to reach a stone are the sum of the ways to reach the previous two.
          also:
            - "It is dynamic programming like Fibonacci: dp[i] = dp[i-1] + dp[i-2]."
          wrong:
            - The ways to reach a stone are the larger of the ways to reach the previous two.
            - The ways to reach a stone are the product of the ways to reach the previous two.
          near:
            - Each stone's answer depends on earlier stones.
          explanation: The last step was either short or long, and never both.
          probe: How does the answer for one position relate to the others?
        zh:
          text: 到达某块石头的走法数，等于前两块的走法数之和。
          also:
            - 这是类似斐波那契的动态规划，dp[i] = dp[i-1] + dp[i-2]。
          wrong:
            - 到某块石头的走法数，是前两块走法数里较大的那个。
            - 到某块石头的走法数，是前两块走法数的乘积。
          near:
            - 每块石头的答案都和前面的石头有关。
          explanation: 最后一步要么走一块，要么走两块，两类不会重复。
          probe: 某个位置的答案，和其他位置有什么关系？
      - id: base
        weight: 2
        en:
          text: A loose stone has zero ways, and a firm first stone has one.
          also:
            - Start dp[0] at 1 and set blocked positions to 0.
          wrong:
            - A loose stone simply carries over the count from the stone before it.
            - A firm first stone starts with zero ways, since no step has been taken.
          near:
            - The starting values need some care.
          explanation: A zero adds nothing to the stones after it.
          probe: Which values do you know without calculating anything?
        zh:
          text: 松动的石头走法数为 0，稳固的第一块为 1。
          also:
            - dp[0] 初始化为 1，不能踩的位置置 0。
          wrong:
            - 松动的石头直接沿用前一块的走法数。
            - 稳固的第一块走法数是 0，因为还一步都没走。
          near:
            - 初始值要小心处理。
          explanation: 0 不会给后面的石头贡献任何走法。
          probe: 哪些值是不用算就能确定的？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: It takes O(n) time, and O(1) space if only the last two values are kept.
          also:
            - One linear pass, with an O(n) table or two rolling variables.
          wrong:
            - The loop takes O(n²) time, because each stone looks back at two others.
            - Even with two rolling variables, the extra space is O(n).
          near:
            - The loop is efficient enough here.
          explanation: Nothing further back than two stones is read again.
          probe: What does your solution cost, and could any of that be saved?
        zh:
          text: 时间是 O(n)，只保留最近两个值时空间是 O(1)。
          also:
            - 线性扫描一遍，用 O(n) 的数组或两个滚动变量。
          wrong:
            - 每块石头要回看两块，所以循环的时间是 O(n²)。
            - 就算只用两个滚动变量，额外空间也是 O(n)。
          near:
            - 这个循环的效率足够了。
          explanation: 两块之前的值不会再被用到。
          probe: 你的解法开销多大？还有可以省的吗？
      - id: memo
        weight: 1
        after_code: true
        en:
          text: Plain recursion recomputes the same stones and takes exponential time unless it is memoised.
          also:
            - The subproblems overlap, so their results must be cached.
          wrong:
            - Plain recursion is already linear, because it visits each stone only once.
            - Memoising the recursion saves stack space but leaves the time exponential.
          near:
            - It could also be written recursively.
          explanation: The number of calls grows as fast as the number of routes.
          probe: A colleague's three-line version just tries both steps, and hangs on sixty stones. Why?
        zh:
          text: 直接递归会重复计算，不加记忆化就是指数级时间。
          also:
            - 子问题有重叠，必须把结果缓存起来。
          wrong:
            - 直接递归本来就是线性的，每块石头只会访问一次。
            - 记忆化省的是栈空间，时间仍然是指数级。
          near:
            - 这题也可以用递归来写。
          explanation: 调用次数和走法数增长得一样快。
          probe: 同事写了三行代码，把两种步子都试一遍，结果六十块石头就卡住了。为什么？
    misconceptions:
      - id: enumerate
        point: recurrence
        en:
          text: Trying every route one by one is fast enough for so few stones.
          challenge: Roughly how many routes are there over seventy firm stones?
          correction: Seventy firm stones already give over a hundred trillion routes, so the routes must be counted without being listed.
        zh:
          text: 石头这么少，把每条路线都枚举一遍也足够快。
          challenge: 七十块稳固的石头，大约有多少条路线？
          correction: 七十块稳固的石头就有上百万亿条路线，只能计数，不能逐条列举。
    traps:
      - id: fits-32-bit
        weight: 2
        en:
          text: The number of ways for 75 stones fits in a 32-bit integer.
          also:
            - There are only seventy-five stones, so a 32-bit int is plenty.
          fact: The number of ways for 75 stones can need a 64-bit integer.
          why: With all stones firm, it is about two thousand trillion.
          check: Which integer size does the largest answer need?
          right: 64 bits
          wrong: 32 bits
        zh:
          text: 75 块石头的走法数用 32 位整数就装得下。
          also:
            - 一共才 75 块，32 位的 int 足够了。
          fact: 75 块石头的走法数可能需要 64 位整数。
          why: 全部稳固时，结果大约是两千万亿。
          check: 最大的答案需要多少位的整数？
          right: 64 位
          wrong: 32 位
      - id: one-loose-blocks
        weight: 2
        point: base
        en:
          text: Any loose stone makes the crossing impossible.
          also:
            - As soon as I meet a false anywhere, I can return zero.
          fact: A single loose stone between firm ones can be jumped over.
          why: It takes two loose stones in a row to block the middle.
          check: How many ways are there for firm, loose, firm?
          right: One
          wrong: Zero
        zh:
          text: 只要有一块松动的石头就过不了河。
          also:
            - 不管在哪儿碰到 false，都可以直接返回 0。
          fact: 夹在稳固石头之间的一块松动石头可以跨过去。
          why: 连续两块松动才会把中间的路堵死。
          check: 稳固、松动、稳固这三块有几种走法？
          right: 一种
          wrong: 零种
      - id: memo-constant-space
        weight: 2
        point: memo
        en:
          text: Memoised recursion uses O(1) space.
          also:
            - Top-down with a cache is constant memory, just like the two variables.
          fact: Memoised recursion uses O(n) space.
          why: Both the cache and the call stack grow with the stones.
          check: How much space does the memoised version use?
          right: Linear
          wrong: Constant
        zh:
          text: 记忆化递归的空间是 O(1)。
          also:
            - 自顶向下加缓存也是常数内存，跟两个变量一样。
          fact: 记忆化递归的空间是 O(n)。
          why: 缓存和调用栈都随石头数增长。
          check: 记忆化的写法占多少空间？
          right: 线性
          wrong: 常数
      - id: recursion-quadratic
        weight: 2
        point: memo
        en:
          text: Plain recursion on both steps takes O(n²) time.
          also:
            - Two calls per stone makes the naive version quadratic.
          fact: Plain recursion on both steps takes exponential time.
          why: The number of calls grows like the Fibonacci numbers.
          check: How does plain recursion's time grow when all stones are firm?
          right: Exponentially
          wrong: Quadratically
        zh:
          text: 对两种步长直接递归的时间是 O(n²)。
          also:
            - 每块石头两次调用，所以朴素写法是平方级的。
          fact: 对两种步长直接递归的时间是指数级。
          why: 调用次数像斐波那契数一样增长。
          check: 石头全部稳固时，直接递归的时间怎么增长？
          right: 指数增长
          wrong: 平方增长
      - id: second-stone-two
        weight: 2
        point: base
        en:
          text: There are two ways to reach the second stone.
          also:
            - Like climbing stairs, stone one has one way and stone two has two.
          fact: There is at most one way to reach the second stone.
          why: You start on the first stone, so only a single step gets there.
          check: How many ways are there for two firm stones?
          right: One
          wrong: Two
        zh:
          text: 到第二块石头有两种走法。
          also:
            - 跟爬楼梯一样，第一块是 1 种，第二块是 2 种。
          fact: 到第二块石头最多只有一种走法。
          why: 起点就是第一块，只能走一步到达。
          check: 只有两块稳固的石头时有几种走法？
          right: 一种
          wrong: 两种
      - id: add-one-per-step
        weight: 2
        point: recurrence
        en:
          text: The recurrence adds one for the step taken.
          also:
            - It's the previous two added together, plus one for this move.
          fact: The recurrence adds just the two earlier counts.
          why: A step extends existing routes rather than creating another.
          check: If the previous two stones have 2 and 3 ways, how many has a firm next stone?
          right: Five
          wrong: Six
        zh:
          text: 递推时要为走的这一步再加一。
          also:
            - 就是前两块加起来，再加上这一步的 1。
          fact: 递推时只把前两块的走法数相加。
          why: 走一步只是延长已有的路线，不会多出一种。
          check: 前两块分别有 2 种和 3 种走法，下一块稳固的有几种？
          right: 5 种
          wrong: 6 种
    stretch:
      en:
        probe: If a step could be any length up to k, how would you keep it just as fast?
        text: Keep a sliding sum of the last k values, adding the newest and subtracting the oldest.
        also:
          - Use prefix sums over the dp table.
        explanation: Neighbouring stones add up almost the same values.
      zh:
        probe: 如果一步最多可以走 k 块，怎样保持同样的速度？
        text: 维护最近 k 个值的滑动和，加上最新的，减去最旧的。
        also:
          - 对 dp 数组做前缀和。
        explanation: 相邻两块石头要加的值几乎是同一批。
    task:
      title:
        en: Ways across the stream
        zh: 过河有多少种走法
      signature: "def ways_across(stones: list[bool]) -> long"
      compare: exact
      hints:
        - en: You can arrive at a stone from only two places.
          zh: 能一步走到某块石头的位置只有两个。
        - en: Work out the number of ways for every stone in turn, from those before it.
          zh: 按顺序求出每块石头的走法数，用前面的推后面的。
        - en: >-
            The first stone has 1 way if it is firm. Each later stone has 0 if it is loose, and otherwise the
            sum of the two before it.
          zh: 第一块稳固就是 1；之后每一块，松动就是 0，否则等于前两块之和。
      kinds:
        - id: ends
          misread: true
          en: Look again at what the task says about the first and last stones.
          zh: 再看看题目对第一块和最后一块石头是怎么说的。
        - id: gaps
          en: What do loose stones do to the count, alone or side by side?
          zh: 松动的石头，单独一块或者连在一起时，对走法数有什么影响？
        - id: wide
          en: With the widest stream, how big is the answer, and how long does it take to get?
          zh: 河最宽的时候，答案有多大？要算多久？
      solution: |
        def ways_across(stones):
            before, here = 0, int(stones[0])
            for firm in stones[1:]:
                before, here = here, before + here if firm else 0
            return here
      wrong: |
        def ways_across(stones):
            before, here = 0, 1
            for firm in stones[1:]:
                if firm:
                    before, here = here, before + here
            return here
      cases:
        - {input: [[true, true, true, true]], expected: 3, visible: true}
        - {input: [[true, true, false, true, true]], expected: 1, visible: true}
        - {input: [[true]], expected: 1, kind: ends}
        - {input: [[false]], expected: 0, kind: ends}
        - {input: [[false, true, true]], expected: 0, kind: ends}
        - {input: [[true, true, false]], expected: 0, kind: ends}
        - {input: [[true, false, false, true]], expected: 0, kind: gaps}
        - {input: [[true, false, true, false, true]], expected: 1, kind: gaps}
        - {input: [[true, true, true, true, false, true, true, true]], expected: 6, kind: gaps}
        - kind: wide
          generate: |
            def make(random):
                return [[True] * 75]

  - slug: code-largest-burn
    level: 2
    tags: [graph]
    en:
      text: >-
        A survey map is a list of `rows` of equal length, in which `T` is a cell with trees and `.` is bare
        ground. Fire spreads between tree cells that share a side, but not across corners, and the map does
        not wrap around.


        Return the most cells that a fire starting in one tree cell could burn, or 0 if there are no trees.
        The map has 1 to 50 rows and 1 to 50 columns.
      model_answer: >-
        The answer is the biggest connected component. Whenever my scan finds a tree cell I have not seen, I
        flood fill from it with BFS, count the cells, and update the maximum. Cells are marked visited as they
        go into the queue, so none is counted twice. No cell is processed more than once, so time and memory
        are linear in the size of the map, rows times columns. On an enormous map I would avoid recursive DFS
        and keep my own queue or stack, since one big patch could overflow the call stack.
      hint: Light one cell. How would you follow the fire by hand?
      clarification: The cell where the fire starts counts too. A cell has at most four neighbours.
    zh:
      text: >-
        一张林区地图由若干等长的字符串 `rows` 组成，`T` 表示有树，`.` 表示空地。火会在上下左右相邻的有树格子之间蔓延，不会斜着蔓延，也不会从地图的一边绕到另一边。


        如果从某一个有树的格子起火，最多会烧掉多少个格子？没有树则返回 0。地图的行数和列数都在 1 到 50 之间。
      model_answer: >-
        答案就是最大的连通块。扫描时每碰到一个没访问过的有树格子，就从它开始 BFS，数出大小并更新最大值。格子在入队时就标记成已访问，所以不会数两次。每个格子最多处理一次，时间和内存都和格子总数成线性，也就是行数乘列数。地图特别大时我不会用递归的 DFS，而是自己维护队列或栈，不然一大片树林就可能让调用栈溢出。
      hint: 先点着一个格子，你会怎么手动推演火势？
      clarification: 起火的那个格子也算在内。每个格子最多有四个邻居。
    key_points:
      - id: flood
        weight: 3
        en:
          text: Run a flood fill with BFS or DFS from each unvisited tree cell, and keep the largest count.
          also:
            - Find the connected components of the grid and take the biggest.
            - Join neighbouring cells with union-find and track the sizes.
          wrong:
            - One flood fill from the first tree is enough to find the largest patch.
            - I add up the sizes of all the patches to get the answer.
          near:
            - I treat the map as a graph.
          explanation: A fire burns exactly the connected patch in which it starts.
          probe: How do you find out how far one fire gets?
        zh:
          text: 从每个未访问的有树格子做 BFS 或 DFS，统计大小并取最大值。
          also:
            - 找出网格里的所有连通块，取最大的一个。
            - 用并查集合并相邻的格子，并记录集合大小。
          wrong:
            - 从第一棵树做一次洪水填充，就能找到最大的一片。
            - 把每一片的大小加起来就是答案。
          near:
            - 我把地图当成一张图来看。
          explanation: 一场火烧掉的恰好是起火点所在的连通块。
          probe: 你怎么求出一场火能烧多远？
      - id: visited
        weight: 2
        en:
          text: Mark a cell as visited when it is added, so that it is never counted twice.
          also:
            - Keep a seen set, or overwrite burnt cells in the grid.
            - Union-find needs no marks, since joining cells of the same set changes nothing.
          wrong:
            - Marking cells only when they are dequeued keeps any cell from being queued twice.
            - Remembering just the previous cell is enough to avoid counting any cell twice.
          near:
            - I have to keep track of where I have been.
          explanation: Neighbours lead back to each other.
          probe: What stops your search from going round in circles?
        zh:
          text: 格子加入时就标记为已访问，避免重复计数。
          also:
            - 用 visited 数组，或者直接把烧过的格子改掉。
            - 并查集不需要标记，合并同一个集合里的格子不会有任何变化。
          wrong:
            - 出队时才标记，也能保证每个格子不会重复入队。
            - 只记住上一个格子，就足以避免重复计数。
          near:
            - 我得记着哪些地方去过。
          explanation: 相邻的格子会互相走回去。
          probe: 靠什么防止搜索原地绕圈？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: Each cell is handled once, so time and space are O(rows × columns).
          also:
            - It is linear in the number of cells, O(m n).
          wrong:
            - The time is O(rows + columns), because each cell is handled once.
            - Even with one shared visited set, the time is quadratic in the number of cells.
          near:
            - The map is small, so it runs quickly.
          explanation: The marks are shared by all the searches.
          probe: You may start many searches. What does it all cost?
        zh:
          text: 每个格子只处理一次，时间和空间都是 O(行数 × 列数)。
          also:
            - 和格子总数成线性，也就是 O(m n)。
          wrong:
            - 每个格子只处理一次，所以时间是 O(行数 + 列数)。
            - 就算共用一份 visited，时间也是格子数的平方。
          near:
            - 地图不大，跑起来很快。
          explanation: 所有搜索共用同一份标记。
          probe: 你可能会发起很多次搜索，总开销是多少？
      - id: depth
        weight: 1
        after_code: true
        en:
          text: On a huge map use an explicit queue or stack, because recursion could overflow the call stack.
          also:
            - Recursive DFS can go as deep as the patch is large, so iterate.
          wrong:
            - Recursive DFS is safe on any map, since its depth is only logarithmic.
            - BFS with a queue is what overflows the call stack, so huge maps need recursion.
          near:
            - A huge map would affect how I write the search.
          explanation: One winding path can pass through most of the cells.
          probe: What would you watch out for with ten million cells of solid forest?
        zh:
          text: 地图很大时用显式的队列或栈，因为递归可能栈溢出。
          also:
            - 递归 DFS 的深度可能和连通块一样大，所以改用迭代。
          wrong:
            - 递归 DFS 在多大的地图上都安全，深度只是对数级的。
            - 用队列的 BFS 才会撑爆调用栈，大地图得用递归。
          near:
            - 地图特别大的话，搜索的写法会受影响。
          explanation: 一条弯曲的路径就可能经过大部分格子。
          probe: 如果是一千万个格子连成一片的树林，你要当心什么？
    misconceptions:
      - id: two-ways
        point: flood
        en:
          text: Spreading only right and down is enough, since the scan starts at the top left.
          challenge: What happens with a patch shaped like the letter U?
          correction: A patch can bend back up or to the left, so all four directions are needed.
        zh:
          text: 因为是从左上角开始扫描的，只向右和向下扩展就够了。
          challenge: 如果树林是 U 形的，会怎么样？
          correction: 树林可能往上或往左拐，四个方向都要走。
    traps:
      - id: eight-neighbours
        weight: 2
        point: flood
        en:
          text: The fill should spread to all eight neighbours.
          also:
            - I check the diagonals too, since trees touching at a corner are one patch.
          fact: The fill should spread only to the four side neighbours.
          why: Fire does not cross corners on this map.
          check: How many patches are two trees that touch only at a corner?
          right: Two
          wrong: One
        zh:
          text: 填充应该向周围八个方向蔓延。
          also:
            - 对角线我也会检查，斜着挨着的树算同一片。
          fact: 填充只应该向上下左右四个方向蔓延。
          why: 这张地图上火不会斜着蔓延。
          check: 只在对角相邻的两棵树算几片？
          right: 两片
          wrong: 一片
      - id: unmark-on-return
        weight: 2
        point: visited
        en:
          text: DFS should unmark each cell when it returns.
          also:
            - It's backtracking, so I clear the visited flag on the way out.
          fact: DFS should leave each cell marked when it returns.
          why: Unmarking would count a cell again through another route.
          check: What should happen to a cell's mark when DFS returns from it?
          right: It stays set
          wrong: It is cleared
        zh:
          text: DFS 返回时应该撤销格子的访问标记。
          also:
            - 这是回溯嘛，退出来的时候要把 visited 清掉。
          fact: DFS 返回时应该保留格子的访问标记。
          why: 撤销后，同一个格子会经别的路径被重复计数。
          check: DFS 从一个格子返回时，它的标记应该怎样？
          right: 保留
          wrong: 清除
      - id: in-place-constant
        weight: 2
        point: cost
        en:
          text: Marking the grid in place makes a BFS or DFS fill O(1) in space.
          also:
            - If I overwrite the trees instead of keeping a visited set, I use no extra memory.
          fact: Marking the grid in place still leaves the queue or stack.
          why: That storage can grow with the size of the patch.
          check: How much extra space does an in-place DFS fill need at worst?
          right: Proportional to the cells
          wrong: A constant amount
        zh:
          text: 原地标记后，BFS 或 DFS 填充的空间就是 O(1)。
          also:
            - 不用 visited，直接改掉地图上的树，就不占额外内存了。
          fact: 原地标记后，仍然需要队列或栈。
          why: 这部分空间会随连通块变大而增长。
          check: 原地标记的 DFS 最坏需要多少额外空间？
          right: 和格子数成正比
          wrong: 只需常数空间
      - id: depth-by-side
        weight: 2
        point: depth
        en:
          text: Recursive DFS goes at most rows plus columns deep.
          also:
            - On fifty by fifty, the recursion can't be more than about a hundred calls deep.
          fact: Recursive DFS can go rows times columns deep.
          why: One path can snake through the whole patch.
          check: How deep can recursive DFS go on a full 50 by 50 map?
          right: About 2,500 calls
          wrong: About 100 calls
        zh:
          text: 递归 DFS 的深度最多是行数加列数。
          also:
            - 50 乘 50 的图，递归最多也就一百层左右。
          fact: 递归 DFS 的深度可以达到行数乘列数。
          why: 一条路径可以蛇形走遍整个连通块。
          check: 在全是树的 50×50 地图上，递归 DFS 能有多深？
          right: 约 2500 层
          wrong: 约 100 层
      - id: bfs-faster
        weight: 1
        point: cost
        en:
          text: BFS has a better time complexity than DFS for this fill.
          also:
            - I picked BFS because DFS would be asymptotically slower.
          fact: BFS and DFS have the same time complexity for this fill.
          why: Both visit each cell once and check four neighbours.
          check: How do BFS and DFS compare in time complexity here?
          right: They are the same
          wrong: BFS is lower
        zh:
          text: 这道题里 BFS 的时间复杂度比 DFS 更优。
          also:
            - 我选 BFS，是因为 DFS 的复杂度更高。
          fact: 这道题里 BFS 和 DFS 的时间复杂度相同。
          why: 两者都是每个格子访问一次、检查四个邻居。
          check: 这里 BFS 和 DFS 的时间复杂度相比如何？
          right: 两者相同
          wrong: BFS 更低
      - id: levels-are-size
        weight: 2
        point: flood
        en:
          text: The number of BFS levels gives a patch's size.
          also:
            - I count the rounds of spreading, and that's how many cells burn.
          fact: The number of cells visited gives a patch's size.
          why: Levels measure distance, and one level can hold many cells.
          check: What should the fill count?
          right: Cells visited
          wrong: BFS levels
        zh:
          text: BFS 的层数就是连通块的大小。
          also:
            - 数一下蔓延了几轮，就是烧掉的格子数。
          fact: 访问到的格子数才是连通块的大小。
          why: 层数表示距离，一层里可以有很多格子。
          check: 填充时应该统计什么？
          right: 访问的格子数
          wrong: BFS 的层数
    stretch:
      en:
        probe: Trees are now planted one cell at a time. How would you report the largest patch after each?
        text: Use union-find with sizes, merging the new cell with its neighbours.
        also:
          - Keep disjoint sets and update the maximum after each union.
        explanation: Patches only ever join, so nothing needs searching again.
      zh:
        probe: 现在每次种下一格树，怎样在每次之后都给出最大的一片？
        text: 用带大小的并查集，把新格子和它的邻居合并。
        also:
          - 维护不相交集合，每次合并后更新最大值。
        explanation: 树林只会合并不会分开，所以不必重新搜索。
    task:
      title:
        en: The largest patch of forest
        zh: 最大的一片树林
      signature: "def largest_burn(rows: list[str]) -> int"
      compare: exact
      hints:
        - en: The fire burns the same cells wherever in a patch it starts.
          zh: 在同一片树林里，不管从哪里起火，烧掉的格子都一样。
        - en: Explore each patch once from any of its cells, remembering where you have been.
          zh: 每片树林从任意一格出发探索一次，并记住去过哪里。
        - en: >-
            For each unseen tree cell, mark it and push it. Pop cells, count them, and mark and push their
            unseen tree neighbours inside the map. Keep the largest count.
          zh: 遇到没见过的有树格子就标记并入栈；不断出栈计数，把界内没见过的有树邻居标记并入栈；最后取最大的计数。
      kinds:
        - id: tiny
          en: What happens on a map with one cell, or with no trees?
          zh: 地图只有一格，或者没有树时，会怎么样？
        - id: touching
          misread: true
          en: Look again at which cells count as neighbours, especially at corners and edges.
          zh: 再看看哪些格子才算相邻，尤其是斜角和地图边缘。
        - id: shapes
          en: Can your fire follow a patch that bends back or forms a ring?
          zh: 树林往回拐或者围成一圈时，你的火还能正确蔓延吗？
        - id: full
          en: How does your code cope with the largest map, full of trees?
          zh: 最大的地图上长满了树时，你的代码撑得住吗？
      solution: |
        def largest_burn(rows):
            unburnt = {(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "T"}
            best = 0
            while unburnt:
                burning, burnt = [unburnt.pop()], 0
                while burning:
                    r, c = burning.pop()
                    burnt += 1
                    for neighbour in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                        if neighbour in unburnt:
                            unburnt.remove(neighbour)
                            burning.append(neighbour)
                best = max(best, burnt)
            return best
      wrong: |
        def largest_burn(rows):
            seen = set()

            def burn(r, c):
                if r == len(rows) or c == len(rows[0]) or rows[r][c] != "T" or (r, c) in seen:
                    return 0
                seen.add((r, c))
                return 1 + burn(r + 1, c) + burn(r, c + 1)

            return max(burn(r, c) for r in range(len(rows)) for c in range(len(rows[0])))
      cases:
        - {input: [["TT..T", "T...T", "..T.."]], expected: 3, visible: true}
        - {input: [[".TTT", "..T.", "T..."]], expected: 4, visible: true}
        - {input: [["T"]], expected: 1, kind: tiny}
        - {input: [["...", "..."]], expected: 0, kind: tiny}
        - {input: [["T.T", ".T.", "T.T"]], expected: 1, kind: touching}
        - {input: [["TT.T"]], expected: 2, kind: touching}
        - {input: [["T", ".", "T", "T"]], expected: 2, kind: touching}
        - {input: [["T.T", "T.T", "TTT"]], expected: 7, kind: shapes}
        - {input: [["...T", "TTTT", "T..T", "TTTT"]], expected: 11, kind: shapes}
        - kind: full
          generate: |
            def make(random):
                return [["T" * 50] * 50]

  - slug: code-stall-nights
    level: 2
    tags: [dynamic-programming]
    en:
      text: >-
        You run a stall at a night market, and `profits` gives what you would make on each night, which may be
        a loss. After a night's work you must rest for at least the next **two** nights.


        Return the greatest total profit. You may stay at home every night and make 0. There are 0 to 50,000
        nights, with profits from -10,000 to 10,000.
      model_answer: >-
        I let dp[i] be the most I can make from the first i nights. Tonight I either stay at home and keep
        yesterday's best, or work and add tonight's profit to the best from three nights ago, whichever is
        larger. That is one linear pass, and as I only ever look three back, rolling variables make the space
        constant. If you wanted the calendar too, I would keep the full table and walk back through the
        decisions from the last night.
      hint: Look at the last night. What are your options, and what does each leave you with?
      clarification: >-
        If you work on Monday, the earliest you can work again is Thursday. You may work on the first night
        and on the last.
    zh:
      text: >-
        你在夜市摆摊，`profits` 给出每晚出摊的收益，有可能是亏的。每出摊一晚，之后至少要休息**两**晚。


        求总收益最大是多少。也可以一晚都不出摊，收益为 0。一共有 0 到 50,000 晚，每晚的收益在 -10,000 到 10,000 之间。
      model_answer: >-
        我用 dp[i] 表示前 i 晚最多能赚多少。今晚要么不出摊，沿用昨晚的最优值，要么出摊，用今晚的收益加上三晚之前的最优值，两者取大。扫一遍是线性时间，而且最多只往前看三个，用滚动变量空间就是常数。如果还要具体的日程，就把整张表留着，从最后一晚倒着还原每一步的决策。
      hint: 先看最后一晚：你有哪些选择？每种选择之后还剩下什么问题？
      clarification: 周一出了摊，最早周四才能再出。第一晚和最后一晚都可以出摊。
    key_points:
      - id: state
        weight: 2
        en:
          text: Use dynamic programming on the best total over the first i nights.
          also:
            - Let dp[i] be the maximum profit up to night i.
            - Memoise a recursion on the best total from night i onwards.
          wrong:
            - dp[i] is simply the sum of all the positive profits in the first i nights.
            - dp[i] is the largest single night's profit so far, and the last one is the answer.
          near:
            - I build the answer up night by night.
          explanation: The best plan for a period is built on the best plan for a shorter one.
          probe: What smaller question would you answer on the way to the whole one?
        zh:
          text: 用动态规划，状态是前 i 晚的最大收益。
          also:
            - 令 dp[i] 表示到第 i 晚为止最多能赚多少。
            - 用记忆化递归，求从第 i 晚往后的最大收益。
          wrong:
            - dp[i] 就是前 i 晚所有正收益的总和。
            - dp[i] 是到目前为止单晚的最大收益，最后一个就是答案。
          near:
            - 我是一晚一晚把答案推出来的。
          explanation: 较长时段的最优方案建立在较短时段的最优方案上。
          probe: 要解决整个问题，你会先回答哪个更小的问题？
      - id: choice
        weight: 3
        en:
          text: Take the larger of skipping the night and adding its profit to the best from three nights earlier.
          also:
            - dp[i] = max(dp[i-1], dp[i-3] + profit[i]).
            - Either move on to the next night, or take the profit and jump three nights ahead, whichever is larger.
          wrong:
            - If I work night i, I add its profit to dp[i - 2], the best up to and including night i - 2.
            - I add the skip option and the work option together to get dp[i].
          near:
            - Each night there is a decision to make.
          explanation: Working tonight rules out the two nights before.
          probe: How do you get each new value from those you have?
        zh:
          text: 在不出摊，和今晚收益加上三晚之前的最优值之间取较大的。
          also:
            - 转移方程是 dp[i] = max(dp[i-1], dp[i-3] + profit[i])。
            - 要么直接看下一晚，要么拿下今晚的收益并跳到三晚之后，两者取大。
          wrong:
            - 第 i 晚出摊的话，就用当晚的收益加上 dp[i - 2]，即截至第 i - 2 晚（含）的最优值。
            - 把不出摊和出摊两种情况加起来，就是 dp[i]。
          near:
            - 每一晚都要做一个决定。
          explanation: 今晚出摊，前两晚就不能出。
          probe: 每个新的值是怎么由已有的值得到的？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: It takes O(n) time, and O(1) space since only the last three values are needed.
          also:
            - One linear pass, with an O(n) table or rolling variables.
          wrong:
            - This recurrence takes O(n²) time, since each night checks every earlier one.
            - The total cannot be computed in less than O(n) space, since every entry is needed.
          near:
            - It easily handles fifty thousand nights.
          explanation: Each night needs one comparison.
          probe: What does your solution cost, and could any of that be saved?
        zh:
          text: 时间是 O(n)，只需最近三个值，所以空间是 O(1)。
          also:
            - 线性扫描一遍，用 O(n) 的数组或滚动变量。
          wrong:
            - 这个递推是 O(n²) 的，因为每晚都要查之前的每一晚。
            - 求总收益的空间不可能低于 O(n)，因为每一项都要用到。
          near:
            - 五万晚也能轻松处理。
          explanation: 每一晚只需比较一次。
          probe: 你的解法开销多大？还有可以省的吗？
      - id: plan
        weight: 1
        after_code: true
        en:
          text: To list the nights, keep the whole table and trace the choices backwards from the end.
          also:
            - Record each decision and walk back through them.
          wrong:
            - The last three rolling totals are enough to reconstruct every night worked.
            - The nights to work are simply all those where the table's value went up.
          near:
            - Listing the nights takes a bit more work.
          explanation: On the way back, a night where the best total rose is one that was worked.
          probe: I want the actual calendar as well as the amount. What changes?
        zh:
          text: 要列出具体哪几晚，就保留整张表，从末尾倒着回溯选择。
          also:
            - 记录每一步的决策，再反向还原路径。
          wrong:
            - 只靠最后三个滚动值，就能还原出每个出摊的晚上。
            - 表里数值变大的那些晚上，全都是要出摊的。
          near:
            - 要列出具体哪几晚，还得多做一点。
          explanation: 回溯时，最优值变大的位置就是出摊的那一晚。
          probe: 除了金额，我还想要具体的日程，需要改什么？
    misconceptions:
      - id: greedy
        point: choice
        en:
          text: Always picking the most profitable night still available gives the best total.
          challenge: Could one very good night block two that are nearly as good?
          correction: The nights it blocks on both sides may be worth more together.
        zh:
          text: 每次都挑还能选的收益最高的一晚，就能得到最优解。
          challenge: 一个特别好的晚上，会不会挡住两个差不多好的晚上？
          correction: 它在两边挡住的那些晚上，加起来可能更多。
    traps:
      - id: every-third
        weight: 3
        point: choice
        en:
          text: The best plan is the best of the three every-third-night schedules.
          also:
            - I could just sum each of the three offsets and take the biggest.
          fact: The best plan can have gaps longer than two nights.
          why: Two nights of rest is only the minimum.
          check: What is the best total for profits 5, 0, 0, 0, 5?
          right: Ten
          wrong: Five
        zh:
          text: 最优方案就是三种每隔两晚出摊的安排里最好的那个。
          also:
            - 按下标模 3 分成三组分别求和，取最大的就行。
          fact: 最优方案里的间隔可以超过两晚。
          why: 休息两晚只是下限。
          check: 收益是 5、0、0、0、5 时，最大总收益是多少？
          right: '10'
          wrong: '5'
      - id: all-negative
        weight: 2
        point: state
        en:
          text: If every night is a loss, the answer is the smallest loss.
          also:
            - With all negatives, I return the one closest to zero.
          fact: If every night is a loss, the answer is 0.
          why: You may stay at home every night.
          check: What is the answer for profits -3 and -1?
          right: Zero
          wrong: Minus one
        zh:
          text: 每晚都亏时，答案是亏得最少的那一晚。
          also:
            - 全是负数的话，就返回最接近 0 的那个。
          fact: 每晚都亏时，答案是 0。
          why: 可以一晚都不出摊。
          check: 收益是 -3 和 -1 时，答案是多少？
          right: '0'
          wrong: '-1'
      - id: must-work-last
        weight: 2
        point: state
        en:
          text: The best total over the first i nights must include night i.
          also:
            - My dp[i] is the best so far, so it means that I worked that night.
          fact: The best total over the first i nights may skip night i.
          why: That is why the last entry is the answer.
          check: What does the best total over the first i nights imply about night i?
          right: It may be skipped
          wrong: It must be worked
        zh:
          text: 前 i 晚的最大收益一定包含第 i 晚。
          also:
            - dp[i] 是到目前为止的最优值，所以那一晚肯定出摊了。
          fact: 前 i 晚的最大收益可以不包含第 i 晚。
          why: 所以表的最后一项就是答案。
          check: 在前 i 晚的最优方案里，第 i 晚是什么情况？
          right: 可以不出摊
          wrong: 一定要出摊
      - id: rest-must-fit
        weight: 2
        point: choice
        en:
          text: The last two nights cannot be worked, as their rest days would not fit.
          also:
            - I stop choosing two nights before the end, to leave room for the rest.
          fact: The last two nights can be worked like any others.
          why: Resting only restricts later work, and none is left.
          check: What is the answer for profits 0, 0, 9?
          right: Nine
          wrong: Zero
        zh:
          text: 最后两晚不能出摊，因为后面不够休息。
          also:
            - 我只选到倒数第三晚，给休息留出位置。
          fact: 最后两晚和其他晚上一样可以出摊。
          why: 休息只限制之后的出摊，而之后已经没有了。
          check: 收益是 0、0、9 时，答案是多少？
          right: '9'
          wrong: '0'
      - id: traceback-step
        weight: 2
        point: plan
        en:
          text: After taking night i, the traceback continues from night i - 1.
          also:
            - When I find a night that I worked, I note it and move back just one.
          fact: After taking night i, the traceback continues from night i - 3.
          why: The two nights in between cannot have been worked.
          check: Where does the traceback go after taking night i?
          right: To night i - 3
          wrong: To night i - 1
        zh:
          text: 回溯时选中第 i 晚后，从第 i - 1 晚继续。
          also:
            - 找到出摊的一晚就记下来，再往前退一晚接着找。
          fact: 回溯时选中第 i 晚后，从第 i - 3 晚继续。
          why: 中间那两晚不可能出摊。
          check: 回溯时选中第 i 晚后，下一步看哪里？
          right: 第 i - 3 晚
          wrong: 第 i - 1 晚
      - id: memo-constant
        weight: 1
        point: cost
        en:
          text: A memoised recursive version also uses O(1) space.
          also:
            - Top-down looks only three back too, so its memory's constant.
          fact: A memoised recursive version uses O(n) space.
          why: It keeps a cache entry per night and can recurse n calls deep.
          check: How much space does the memoised recursion use?
          right: Linear
          wrong: Constant
        zh:
          text: 记忆化递归的写法，空间也是 O(1)。
          also:
            - 自顶向下也只往前看三晚，所以内存是常数。
          fact: 记忆化递归的写法，空间是 O(n)。
          why: 每晚都有一项缓存，递归还可能深达 n 层。
          check: 记忆化递归占多少空间？
          right: 线性
          wrong: 常数
    stretch:
      en:
        probe: What if you could work on at most m nights in all?
        text: Add the number of nights worked as a second dimension of the state, for O(n m) time.
        also:
          - Use dp[i][j] for the first i nights with j of them chosen.
        explanation: What is still allowed now depends on how many have been used.
      zh:
        probe: 如果总共最多只能出摊 m 晚呢？
        text: 给状态加一维表示已出摊的次数，时间是 O(n m)。
        also:
          - 用 dp[i][j] 表示前 i 晚里选了 j 晚。
        explanation: 之后还能怎么选，取决于已经用掉了几次。
    task:
      title:
        en: Which nights to open the stall
        zh: 哪几晚出摊
      signature: "def best_takings(profits: list[int]) -> int"
      compare: exact
      hints:
        - en: On each night you either work or you do not.
          zh: 每一晚要么出摊，要么不出。
        - en: If you work tonight, the rest is the same problem ending three nights ago.
          zh: 如果今晚出摊，剩下的就是截止到三晚之前的同一个问题。
        - en: >-
            Treat the best before the first night as 0. For each night, the best is the larger of the previous
            best and tonight's profit plus the best three nights back.
          zh: 第一晚之前的最优值都当作 0；每一晚的最优值，是前一晚的最优值与今晚收益加三晚前最优值中的较大者。
      kinds:
        - id: short
          en: Does your code cope when there are hardly any nights?
          zh: 总共没几晚的时候，你的代码还对吗？
        - id: losses
          misread: true
          en: Look again at whether you have to work at all.
          zh: 再看看是不是非得出摊不可。
        - id: spacing
          en: Is the best single night, or a regular rhythm, always part of the best plan?
          zh: 最优方案一定包含最赚钱的那一晚吗？间隔一定是固定的吗？
        - id: large
          en: It is right on small inputs. With fifty thousand nights, how often do you look at each?
          zh: 小数据没问题。五万晚时，每一晚会被你算多少次？
      solution: |
        def best_takings(profits):
            three_ago = two_ago = best = 0
            for profit in profits:
                three_ago, two_ago, best = two_ago, best, max(best, three_ago + profit)
            return best
      wrong: |
        def best_takings(profits):
            return max(sum(max(profit, 0) for profit in profits[start::3]) for start in range(3))
      cases:
        - {input: [[50, 20, 30, 60, 10]], expected: 110, visible: true}
        - {input: [[10, 80, 70, -5]], expected: 80, visible: true}
        - {input: [[]], expected: 0, kind: short}
        - {input: [[7]], expected: 7, kind: short}
        - {input: [[4, 9, 6]], expected: 9, kind: short}
        - {input: [[-3, -1, -8, -2]], expected: 0, kind: losses}
        - {input: [[-9, 5, -9, -9, -9]], expected: 5, kind: losses}
        - {input: [[6, 0, 10, 0, 6]], expected: 12, kind: spacing}
        - {input: [[9, 1, 1, 1, 9, 1, 1, 1, 1, 9]], expected: 27, kind: spacing}
        - kind: large
          generate: |
            def make(random):
                return [[random.randrange(-3000, 10_001) for _ in range(50_000)]]

  - slug: code-balance-the-scale
    level: 3
    tags: [backtracking]
    en:
      text: >-
        A drawer holds brass `weights`, some of them equal. List every way to choose weights that add up to
        exactly `target`, using each piece at most once.


        Write each way as a list in ascending order. Ways with the same values are the same way and must
        appear only once. The ways may come in any order, and if there are none, return an empty list.


        There are 0 to 40 weights, in no order, each from 1 to 100. `target` is from 1 to 30.
      model_answer: >-
        It is a backtracking search with a start index: I put a weight on the path, recurse on the later
        weights with what is left of the target, and take it off again. I sort beforehand, so equal weights
        are adjacent, and at any one depth I skip a repeat of the value I just tried. Sorting also lets me
        prune, breaking out as soon as a weight is more than what remains. At worst it visits every subset,
        which is exponential, O(n × 2^n), with a stack of depth n. For just the number of ways, I would count
        with a knapsack DP table indexed by the total.
      hint: Build one way a piece at a time. What do you do at a dead end?
      clarification: Two equal pieces may both be used in one way. Swapping a piece for an equal one does not make a new way.
    zh:
      text: >-
        抽屉里有一些砝码，重量由 `weights` 给出，其中可能有一样重的。请列出所有总重量恰好等于 `target` 的选法，每个砝码最多用一次。


        每种选法写成一个从小到大的列表。写出来的列表相同就算同一种选法，只能出现一次。各种选法之间顺序不限，无解时返回空列表。


        砝码有 0 到 40 个，无序，每个重 1 到 100；`target` 在 1 到 30 之间。
      model_answer: >-
        这是带起始下标的回溯：把一个砝码放进路径，拿剩余的目标对后面的砝码递归，回来再把它拿掉。我事先排好序，等重的砝码就挨在一起，同一层里刚试过的重量直接跳过。有序还方便剪枝，砝码一旦比剩余的重量大就退出循环。最坏要遍历所有子集，是指数级的 O(n × 2^n)，栈深是 n。如果只问有几种，就用以总重量为下标的背包 dp 来计数。
      hint: 试着一个一个地往上放砝码，走不通时怎么办？
      clarification: 两个一样重的砝码可以同时用。把一个砝码换成等重的另一个，不算新的选法。
    key_points:
      - id: backtrack
        weight: 3
        en:
          text: "Backtrack: choose a weight, recurse on the later ones with the remaining target, and undo the choice."
          also:
            - Run a DFS with a start index and the current path.
          wrong:
            - After choosing a weight, I recurse from the same index so that each piece is used once.
            - I share one path list and leave each choice on it, since returning removes it automatically.
          near:
            - I explore the choices recursively.
          explanation: Moving only forwards uses each piece at most once.
          probe: How do you go through the possibilities systematically?
        zh:
          text: 用回溯：选一个砝码，带着剩余目标对后面的递归，再撤销选择。
          also:
            - 用 DFS，带上起始下标和当前路径。
          wrong:
            - 选了一个砝码后从同一个下标继续递归，这样每个只用一次。
            - 我共用一个路径列表，选了不用撤销，函数返回时会自动去掉。
          near:
            - 我用递归来尝试各种选法。
          explanation: 只往后选，每个砝码就最多用一次。
          probe: 你怎么有条理地把各种可能都走一遍？
      - id: duplicates
        weight: 3
        en:
          text: Sort, and skip a weight equal to the previous one at the same depth.
          also:
            - Group equal weights and choose how many of each to take.
          wrong:
            - I skip any weight equal to the previous one, at any depth, and lose no answers.
            - Skipping equal neighbours removes all the duplicates even when the list is unsorted.
          near:
            - Equal weights need some care.
          explanation: Equal pieces in the same position would lead to the same ways.
          probe: How do you keep one way from turning up twice?
        zh:
          text: 先排序，同一层里跳过和前一个相同的砝码。
          also:
            - 把等重的砝码归为一组，枚举每组取几个。
          wrong:
            - 只要和前一个相同就跳过，不管在哪一层，也不会漏解。
            - 不排序，只跳过相邻的相同砝码，也能去掉所有重复。
          near:
            - 重量相同的砝码要小心处理。
          explanation: 在同一个位置放等重的砝码，得到的方案是一样的。
          probe: 怎样避免同一种选法出现两次？
      - id: prune
        weight: 1
        en:
          text: Stop the loop as soon as a weight exceeds what remains.
          also:
            - Prune a branch once its sum is over the target.
          wrong:
            - In ascending order, I break as soon as a weight is smaller than what remains.
            - I can break at the first weight that is too heavy, even in an unsorted list.
          near:
            - Some branches are not worth exploring.
          explanation: Weights are positive, so going on can only overshoot further.
          probe: When can you give up early?
        zh:
          text: 当前砝码超过剩余重量时就剪枝，结束循环。
          also:
            - 总和超过目标就不再往下搜。
          wrong:
            - 从小到大排好后，砝码一小于剩余重量就可以结束循环。
            - 就算没排序，遇到第一个超重的砝码也可以结束循环。
          near:
            - 有些分支不值得往下搜。
          explanation: 重量都是正数，继续加只会超得更多。
          probe: 什么时候可以提前放弃？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: The worst-case time is exponential, O(n × 2^n), with O(n) space for the recursion.
          also:
            - It may visit every subset, and the stack is as deep as the number of weights.
          wrong:
            - Sorting dominates, so the whole search is O(n log n) for any target.
            - The recursion stack takes O(2^n) space, one frame for every subset at once.
          near:
            - The running time depends a lot on the input.
          explanation: With a large target, the output alone can be exponential.
          probe: Without the small limit on the target, how bad could it get?
        zh:
          text: 最坏时间是指数级的 O(n × 2^n)，递归占 O(n) 空间。
          also:
            - 最坏要遍历所有子集，栈的深度不超过砝码个数。
          wrong:
            - 排序是大头，不管目标多大，整个搜索都是 O(n log n)。
            - 递归栈要占 O(2^n) 的空间，每个子集同时各占一帧。
          near:
            - 运行时间和输入关系很大。
          explanation: 目标很大时，光是输出就可能是指数级的。
          probe: 如果目标值没有这么小的限制，开销最坏会到什么程度？
      - id: counting
        weight: 1
        after_code: true
        en:
          text: To get only the number of ways, use knapsack dynamic programming over the sums.
          also:
            - Count with a DP table indexed by total, one distinct weight at a time.
          wrong:
            - Counting the ways requires listing them all, as dynamic programming cannot count.
            - For just the count, a greedy pass from the heaviest weight gives the number of ways.
          near:
            - Only counting them would be a somewhat different problem.
          explanation: Counting can merge all partial choices that have the same total.
          probe: Would you do it the same way if I asked only how many there are?
        zh:
          text: 只求方案数时，用背包动态规划按总重量计数。
          also:
            - 用以总和为下标的 dp 数组，逐种重量累计。
          wrong:
            - 求方案数也必须全部列出来，动态规划没法计数。
            - 只求方案数的话，从最重的开始贪心扫一遍就能得到。
          near:
            - 只求个数的话，问题会有些不同。
          explanation: 计数时，总重量相同的中间状态可以合并。
          probe: 如果我只问一共有几种，你还会这么做吗？
    misconceptions:
      - id: set-after
        point: duplicates
        en:
          text: Generating every subset and removing duplicates with a set afterwards is just as efficient.
          challenge: With forty equal weights and one answer, how many subsets would you generate?
          correction: The result is right, but the same way may be built billions of times.
        zh:
          text: 先生成所有子集，最后用集合去重，效率是一样的。
          challenge: 四十个一样的砝码，答案只有一种，你会生成多少个子集？
          correction: 结果是对的，但同一种选法可能被生成几十亿次。
    traps:
      - id: dedupe-input
        weight: 3
        point: duplicates
        en:
          text: Removing repeated weights from the input loses no answers.
          also:
            - I could put the weights in a set first and get exactly the same ways.
          fact: Removing repeated weights from the input loses ways that use equal pieces.
          why: Equal pieces may appear together in one way.
          check: How many ways do weights 2 and 2 give for target 4?
          right: One
          wrong: None
        zh:
          text: 先把输入里重复的砝码去掉，不会漏解。
          also:
            - 先把砝码放进 set 去重，得到的选法完全一样。
          fact: 去掉重复的砝码，会漏掉用到多个相同砝码的选法。
          why: 相同的砝码可以同时出现在一种选法里。
          check: 砝码是 2 和 2、目标是 4，有几种选法？
          right: 一种
          wrong: 没有
      - id: store-no-copy
        weight: 2
        point: backtrack
        en:
          text: The shared path list can be saved in the results without copying.
          also:
            - When it hits the target I append the path itself; later pops won't affect it.
          fact: The shared path list must be copied when it is saved.
          why: Later backtracking would change a stored reference to it.
          check: What happens to a saved reference to the path as the search continues?
          right: Its contents change
          wrong: Its contents are frozen
        zh:
          text: 共用的路径列表不用复制，可以直接存进结果。
          also:
            - 凑够了就把 path 本身加进去，之后的弹出影响不到它。
          fact: 共用的路径列表存进结果时必须复制。
          why: 只存引用的话，之后的回溯会改掉它。
          check: 搜索继续时，存下的路径引用会怎样？
          right: 内容跟着变
          wrong: 内容保持不变
      - id: knapsack-direction
        weight: 2
        point: counting
        en:
          text: A one-dimensional knapsack uses each piece once when the sums are looped upwards.
          also:
            - For each weight I update the table in place from small totals to large.
          fact: A one-dimensional knapsack uses each piece once when the sums are looped downwards.
          why: Going upwards lets the same piece be added again.
          check: Which way should the sums be looped to use each piece once?
          right: From high to low
          wrong: From low to high
        zh:
          text: 一维背包从小到大遍历总重，每个砝码就只用一次。
          also:
            - 对每个砝码，我从小的总重往大的原地更新。
          fact: 一维背包从大到小遍历总重，每个砝码才只用一次。
          why: 从小到大会让同一个砝码被重复加入。
          check: 要让每个砝码只用一次，总重应该怎么遍历？
          right: 从大到小
          wrong: 从小到大
      - id: knapsack-duplicates
        weight: 2
        point: counting
        en:
          text: A plain 0/1 knapsack over the pieces counts equal-valued ways only once.
          also:
            - The standard subset-sum count matches my list, even with repeated weights.
          fact: A plain 0/1 knapsack counts equal pieces as different choices.
          why: Group equal weights and choose how many of each to use.
          check: What does a plain 0/1 knapsack count for weights 1 and 1 and target 1?
          right: Two
          wrong: One
        zh:
          text: 普通的 0/1 背包对数值相同的选法只计一次。
          also:
            - 就算有重复的砝码，标准的子集和计数也和我列出的个数一样。
          fact: 普通的 0/1 背包会把相同的砝码当成不同的选择。
          why: 要把相同重量分成一组，枚举每组用几个。
          check: 砝码是 1 和 1、目标是 1，普通 0/1 背包算出几种？
          right: 两种
          wrong: 一种
      - id: factorial
        weight: 2
        point: cost
        en:
          text: Backtracking with a start index explores n! orderings.
          also:
            - It tries every arrangement of the weights, so it's factorial time.
          fact: Backtracking with a start index explores at most 2^n subsets.
          why: The indexes only increase, so each subset appears in one order.
          check: What does the search with a start index enumerate?
          right: Subsets
          wrong: Permutations
        zh:
          text: 带起始下标的回溯会遍历 n! 种排列。
          also:
            - 它把砝码的每种排列都试一遍，所以是阶乘级的。
          fact: 带起始下标的回溯最多遍历 2^n 个子集。
          why: 下标只增不减，每个子集只以一种顺序出现。
          check: 带起始下标的搜索枚举的是什么？
          right: 子集
          wrong: 排列
      - id: prune-negative
        weight: 1
        point: prune
        en:
          text: Dropping a branch once its sum exceeds the target would work with negative weights too.
          also:
            - Even with negatives in any order, going over the target means I can give up.
          fact: Dropping a branch once its sum exceeds the target relies on the remaining weights being non-negative.
          why: A later negative weight could bring the sum back down.
          check: What could a later negative weight do to a sum above the target?
          right: Bring it back to target
          wrong: Nothing that helps
        zh:
          text: 有负数砝码时，总重一超过目标就剪枝也成立。
          also:
            - 就算有负数、顺序随意，超过目标就可以放弃这条分支。
          fact: 总重超过目标就剪枝，前提是剩下的砝码都不是负数。
          why: 后面的负数可能把总重拉回来。
          check: 总重已超过目标时，后面的负数砝码能起什么作用？
          right: 可能拉回到目标
          wrong: 起不了任何作用
    stretch:
      en:
        probe: With forty weights and a target in the billions, how would you decide whether any way exists?
        text: "Meet in the middle: list the subset sums of each half and look for two that complement each other."
        also:
          - Split into two groups of twenty, hash one group's sums and look up the other's.
        explanation: Two lists of a million sums replace a trillion subsets.
      zh:
        probe: 如果有四十个砝码，目标值高达几十亿，怎样判断是否有解？
        text: 折半搜索：分别枚举两半的子集和，再查找互补的一对。
        also:
          - 分成两组各二十个，一组的和存进哈希表，用另一组去查。
        explanation: 两份各一百万个的和，代替了一万亿个子集。
    task:
      title:
        en: Every way to balance the scale
        zh: 配平天平的所有方案
      signature: "def balancing_ways(weights: list[int], target: int) -> list[list[int]]"
      compare: unordered
      hints:
        - en: Sorting puts equal weights together, and gives each way in ascending order.
          zh: 排序能让等重的砝码挨在一起，选出来的方案也自然是升序的。
        - en: Recurse with a start position and what is left to reach. At each step, try every distinct value only once.
          zh: 递归时带上起始位置和剩余重量；每一步里，相同的重量只试一次。
        - en: >-
            If nothing is left, save a copy of the path. Otherwise loop from the start, skip repeats after the
            first, stop when too heavy, and recurse from the next position.
          zh: 剩余为 0 就保存路径的副本；否则从起始位置循环，跳过重复值，太重就停止，选中后从下一个位置继续递归。
      kinds:
        - id: none
          misread: true
          en: Look again at how often a piece may be used, and what to return when nothing works.
          zh: 再看看每个砝码能用几次，以及无解时返回什么。
        - id: equal
          en: What do you do with weights that are equal?
          zh: 一样重的砝码，你是怎么处理的？
        - id: order
          misread: true
          en: Look again at how each way has to be written.
          zh: 再看看每种选法要求怎么写。
        - id: many
          en: With a drawer full of identical pieces, how often do you explore the same choice?
          zh: 抽屉里全是一样的砝码时，同一种选择会被你搜索多少次？
      solution: |
        def balancing_ways(weights, target):
            weights = sorted(weights)
            ways, chosen = [], []

            def extend(start, left):
                if left == 0:
                    ways.append(chosen.copy())
                    return
                for i in range(start, len(weights)):
                    if weights[i] > left:
                        break
                    if i > start and weights[i] == weights[i - 1]:
                        continue
                    chosen.append(weights[i])
                    extend(i + 1, left - weights[i])
                    chosen.pop()

            extend(0, target)
            return ways
      wrong: |
        def balancing_ways(weights, target):
            weights = sorted(set(weights))

            def ways(start, left):
                if left == 0:
                    return [[]]
                fitting = [i for i in range(start, len(weights)) if weights[i] <= left]
                return [[weights[i], *rest] for i in fitting for rest in ways(i + 1, left - weights[i])]

            return ways(0, target)
      cases:
        - {input: [[5, 2, 10, 3, 8], 10], expected: [[2, 3, 5], [2, 8], [10]], visible: true}
        - {input: [[4, 2, 2, 4], 6], expected: [[2, 4]], visible: true}
        - {input: [[], 5], expected: [], kind: none}
        - {input: [[3, 100, 7], 6], expected: [], kind: none}
        - {input: [[5, 5, 5], 10], expected: [[5, 5]], kind: equal}
        - {input: [[1, 3, 1, 2, 2, 1], 4], expected: [[1, 1, 2], [1, 3], [2, 2]], kind: equal}
        - {input: [[12, 9, 11, 10, 21], 21], expected: [[9, 12], [10, 11], [21]], kind: order}
        - {input: [[20, 7, 3], 30], expected: [[3, 7, 20]], kind: order}
        - kind: many
          generate: |
            def make(random):
                return [[1] * 36 + [2] * 4, 20]

  - slug: code-fewest-cartons
    level: 3
    tags: [dynamic-programming]
    en:
      text: >-
        A factory ships mugs in cartons. `sizes` lists how many mugs each kind of carton holds, and there is
        an unlimited supply of every kind. A carton must be completely full.


        Return the fewest cartons that hold exactly `order` mugs, or -1 if it cannot be done. An order of 0
        needs no cartons.


        There are 1 to 20 different sizes, in no order, each from 1 to 10^9. `order` is from 0 to 10,000.
      model_answer: >-
        This is an unbounded knapsack. For each amount I try every size as the last carton, look up the fewest
        cartons for what is left, add one, and keep the minimum. The table starts with 0 for an amount of zero
        and infinity elsewhere, so anything still infinite is unreachable. The time is the order times the
        number of sizes, O(order × k), with one table entry per amount. With only one of each carton it turns
        into a 0/1 knapsack, where for each carton I loop over the amounts backwards so that it is not reused.
      hint: After you pack one carton, what problem is left?
      clarification: You may not ship extra mugs or leave a gap. Some cartons may be larger than the whole order.
    zh:
      text: >-
        工厂用纸箱发运杯子。`sizes` 列出每种纸箱能装几个，每种纸箱的数量不限，但用到的箱子必须装满。


        求恰好装下 `order` 个杯子最少要用几个箱子，做不到就返回 -1。订单为 0 时不需要箱子。


        纸箱有 1 到 20 种，容量各不相同、没有顺序，都在 1 到 10^9 之间；`order` 在 0 到 10,000 之间。
      model_answer: >-
        这是完全背包。对每个数量，把每种容量都当作最后一个箱子试一下，查出剩余数量的最少箱数再加一，取最小的。表里数量 0 对应 0，其他先填无穷大，最后还是无穷大的就是凑不出来。时间是订单数量乘以箱子种数，即 O(order × k)，每个数量占一个表项。每种箱子只剩一个的话就变成 0/1 背包，对每个箱子要倒序遍历数量，免得重复使用。
      hint: 装好一个箱子之后，剩下的是个什么问题？
      clarification: 不能多发，也不能留空位。有的箱子可能比整个订单还大。
    key_points:
      - id: recurrence
        weight: 3
        en:
          text: The fewest cartons for an amount is one plus the minimum over what is left after each size.
          also:
            - "It is an unbounded knapsack: dp[x] = min(dp[x - size] + 1)."
            - Run BFS over the amounts, with one carton as one step.
          wrong:
            - The fewest cartons for an amount is the sum of the answers left after each size.
            - For each amount I take the maximum over the remainders and add one.
          near:
            - Each amount is related to smaller amounts.
          explanation: Some carton is packed last, and the rest must be packed optimally.
          probe: How does the answer for this order follow from other answers?
        zh:
          text: 某个数量的最少箱数，是减去各种容量后的最少箱数取最小值再加一。
          also:
            - 这是完全背包，dp[x] = min(dp[x - size] + 1)。
            - 对数量做 BFS，一个箱子算一步。
          wrong:
            - 某个数量的最少箱数，是减去各种容量后的答案之和。
            - 对每个数量，在各个剩余量的答案里取最大值再加一。
          near:
            - 每个数量都和更小的数量有关系。
          explanation: 总有一个箱子是最后装的，其余部分也必须是最优的。
          probe: 这个订单的答案，怎么由别的答案推出来？
      - id: base
        weight: 2
        en:
          text: Zero needs no cartons, and other amounts start at infinity to mark them as unreachable.
          also:
            - Set dp[0] to 0 and fill the rest with a sentinel larger than any answer.
            - Start the BFS from zero, and return -1 if the queue empties before reaching the order.
          wrong:
            - I start every entry at zero and let the minimum update it.
            - An amount of zero starts at one carton, and the others at infinity.
          near:
            - The table needs some starting values.
          explanation: An impossible amount must never win a comparison.
          probe: What do you start from, and how do you tell that an order is impossible?
        zh:
          text: 数量 0 的箱数是 0，其余初始化为无穷大，表示凑不出来。
          also:
            - dp[0] 设为 0，其余填一个比任何答案都大的值。
            - BFS 从 0 开始，队列空了还没到达订单数量就返回 -1。
          wrong:
            - 所有位置都初始化为 0，再用取最小值去更新。
            - 数量 0 初始化为一个箱子，其余是无穷大。
          near:
            - 这张表得有初始值。
          explanation: 凑不出的数量不能在比较中胜出。
          probe: 你从什么初始值开始？怎么看出一个订单做不到？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: With k sizes it takes O(order × k) time and O(order) space.
          also:
            - Time is the amount times the number of sizes, with one table entry for each amount.
          wrong:
            - It takes O(order + k) time, since each amount is filled in once.
            - The table makes it O(k log order) time with constant space.
          near:
            - The cost depends on how big the order is.
          explanation: Every amount tries every size once.
          probe: What does your solution cost, and what does that depend on?
        zh:
          text: 有 k 种容量时，时间是 O(order × k)，空间是 O(order)。
          also:
            - 时间是数量乘以箱子种数，每个数量占一个表项。
          wrong:
            - 每个数量只填一次，所以时间是 O(order + k)。
            - 用了这张表，时间是 O(k log order)，空间是常数。
          near:
            - 开销取决于订单有多大。
          explanation: 每个数量都把每种容量试一次。
          probe: 你的解法开销多大？取决于什么？
      - id: once
        weight: 1
        after_code: true
        en:
          text: With single-use cartons it is a 0/1 knapsack, going through the amounts in descending order.
          also:
            - For each carton, loop over the table backwards so that it is not reused.
          wrong:
            - With single-use cartons, I loop over the amounts upwards so that none is reused.
            - With single-use cartons the same code works, as long as the sizes are sorted first.
          near:
            - Limited supplies would change the problem a little.
          explanation: Going downwards reads only values from before this carton was considered.
          probe: What changes if the store has just one of each kind left?
        zh:
          text: 每个箱子只能用一次时是 0/1 背包，要倒序遍历数量。
          also:
            - 对每个箱子从大到小更新 dp，避免重复使用。
          wrong:
            - 每个箱子只能用一次时，要正序遍历数量，才不会重复使用。
            - 每个箱子只能用一次时，先把容量排个序，代码不用改。
          near:
            - 箱子数量有限的话，问题会有点不一样。
          explanation: 倒着走，读到的都是还没考虑这个箱子时的值。
          probe: 如果仓库里每种箱子都只剩一个，要改哪里？
    misconceptions:
      - id: greedy
        point: recurrence
        en:
          text: Greedily taking the largest carton that fits always uses the fewest.
          challenge: Try that with sizes 1, 6 and 10, for twelve mugs.
          correction: That works only for special sets of sizes. It can use too many or miss a solution.
        zh:
          text: 每次贪心地选装得满的最大箱子，用的箱子一定最少。
          challenge: 容量是 1、6、10，要装十二个杯子，试试看？
          correction: 贪心只对特殊的容量组合成立，一般情况下可能用多，甚至漏掉可行解。
    traps:
      - id: is-zero-one
        weight: 2
        point: once
        en:
          text: With unlimited cartons, this is a 0/1 knapsack.
          also:
            - It's the classic zero-one knapsack, where each size is either taken once or left.
          fact: With unlimited cartons, this is an unbounded knapsack.
          why: The same size can be used any number of times.
          check: Which knapsack matches an unlimited supply?
          right: Unbounded knapsack
          wrong: 0/1 knapsack
        zh:
          text: 纸箱不限量时，这是 0/1 背包。
          also:
            - 这就是经典的零一背包，每种箱子要么选一次，要么不选。
          fact: 纸箱不限量时，这是完全背包。
          why: 同一种容量可以用任意多次。
          check: 数量不限对应哪种背包？
          right: 完全背包
          wrong: 0/1 背包
      - id: loop-order
        weight: 2
        point: recurrence
        en:
          text: Swapping the size and amount loops changes the minimum.
          also:
            - The sizes have to be the outer loop, or the fewest count comes out wrong.
          fact: Either nesting of the size and amount loops gives the same minimum.
          why: Nesting matters when counting combinations, rather than minimising.
          check: With unlimited cartons, which loop must be outermost?
          right: Either one works
          wrong: The loop over sizes
        zh:
          text: 交换容量和数量两层循环，会改变最小值。
          also:
            - 外层必须遍历容量，不然算出来的最少箱数就不对。
          fact: 容量和数量两层循环谁在外面，最小值都一样。
          why: 统计组合数时嵌套顺序才有影响，求最小值没有。
          check: 纸箱不限量时，哪层循环必须在外面？
          right: 哪层都可以
          wrong: 遍历容量的那层
      - id: needs-sorting
        weight: 1
        point: recurrence
        en:
          text: The DP is correct only if the sizes are sorted.
          also:
            - I have to sort the cartons first, otherwise the table misses the best answer.
          fact: The DP is correct with the sizes in any order.
          why: Each amount takes the minimum over all the sizes that fit.
          check: How does the order of the sizes affect the result?
          right: It makes no difference
          wrong: Unsorted sizes break it
        zh:
          text: 容量排好序，这个 DP 才是对的。
          also:
            - 必须先给箱子排序，不然表里会漏掉最优解。
          fact: 容量按任何顺序排列，这个 DP 都是对的。
          why: 每个数量都会在所有放得下的容量里取最小值。
          check: 容量的顺序对结果有什么影响？
          right: 没有影响
          wrong: 不排序会算错
      - id: table-by-size
        weight: 2
        point: cost
        en:
          text: The table needs an entry for every amount up to the largest carton size.
          also:
            - Sizes go up to a billion, so the array has to be that long.
          fact: The table needs an entry for every amount up to the order.
          why: Cartons larger than the order are simply skipped.
          check: What sets the length of the table?
          right: The order
          wrong: The largest size
        zh:
          text: 这张表要一直开到最大的纸箱容量。
          also:
            - 容量最大到十亿，所以数组也得开那么长。
          fact: 这张表只需要开到订单数量。
          why: 比订单还大的纸箱直接跳过就行。
          check: 表的长度由什么决定？
          right: 订单数量
          wrong: 最大的容量
      - id: max-int-safe
        weight: 2
        point: base
        en:
          text: The largest fixed-width integer is a safe infinity with no extra check.
          also:
            - In Java I fill it with Integer.MAX_VALUE and just add one, as that stays huge.
          fact: The largest fixed-width integer overflows when one is added.
          why: Use order plus one as infinity, or skip unreachable entries.
          check: What is `Integer.MAX_VALUE + 1` in Java?
          right: A negative number
          wrong: Still the maximum
        zh:
          text: 用定长整数的最大值当无穷大，不加判断也是安全的。
          also:
            - Java 里我填 Integer.MAX_VALUE，直接加一就行，反正还是很大。
          fact: 定长整数的最大值加一会溢出。
          why: 可以用 order 加一当无穷大，或者跳过凑不出的位置。
          check: Java 里 `Integer.MAX_VALUE + 1` 是多少？
          right: 一个负数
          wrong: 仍是最大值
      - id: constant-space
        weight: 1
        point: cost
        en:
          text: The DP needs only the previous entry, so its space can be O(1).
          also:
            - Like Fibonacci, you could keep a couple of variables and drop the array.
          fact: The DP looks back by each carton size, so it needs a table.
          why: A size can reach almost to the start, giving O(order) space.
          check: Which earlier entries does an amount depend on?
          right: One for each size
          wrong: Just the previous one
        zh:
          text: 这个 DP 只用到前一项，所以空间可以降到 O(1)。
          also:
            - 跟斐波那契一样，留两个变量就行，数组可以不要。
          fact: 这个 DP 要按每种容量往回查，所以需要一张表。
          why: 往回查可能一直查到开头附近，空间是 O(order)。
          check: 一个数量依赖前面哪些项？
          right: 每种容量各一项
          wrong: 只有前一项
    stretch:
      en:
        probe: How would you count the different combinations of cartons, ignoring their order?
        text: Add counts instead of taking a minimum, with the sizes in the outer loop.
        also:
          - Start from dp[0] = 1 and do dp[x] += dp[x - size], one size at a time.
        explanation: Fixing the order of the sizes counts each combination once.
      zh:
        probe: 如果要统计有多少种不同的箱子组合，不计顺序，怎么做？
        text: 把取最小值改成累加方案数，并把容量放在外层循环。
        also:
          - 从 dp[0] = 1 开始，逐种容量做 dp[x] += dp[x - size]。
        explanation: 固定了容量的先后，每种组合就只会算一次。
    task:
      title:
        en: Fill the order with the fewest cartons
        zh: 用最少的箱子装完订单
      signature: "def fewest_cartons(sizes: list[int], order: int) -> int"
      compare: exact
      hints:
        - en: The largest carton is not always a good start. Try them all.
          zh: 先用最大的箱子不一定好，每种都要试。
        - en: Solve every smaller order first, and keep the answers in a table.
          zh: 先把所有更小的订单都解出来，存进一张表。
        - en: >-
            Set entry 0 to 0 and the rest to order + 1. For each amount and each size that fits, try the entry
            at amount minus size, plus one. A final value above order means -1.
          zh: 表的第 0 项为 0，其余为 order + 1；对每个数量和每种不超过它的容量，用数量减容量那一项加一来更新；最后大于 order 就返回 -1。
      kinds:
        - id: impossible
          misread: true
          en: Look again at what to return for an empty order and for an impossible one.
          zh: 再看看空订单和做不到的订单分别该返回什么。
        - id: greedy
          en: Is starting with the biggest carton always right?
          zh: 先用最大的箱子，一定对吗？
        - id: huge
          en: What if a carton is far larger than the order?
          zh: 如果某种箱子比订单大得多呢？
        - id: large
          en: It is right on small orders. How often do you solve the same amount for a big one?
          zh: 小订单没问题。订单很大时，同一个数量被你算了多少次？
      solution: |
        def fewest_cartons(sizes, order):
            fewest = [0] + [order + 1] * order
            for size in sizes:
                for amount in range(size, order + 1):
                    fewest[amount] = min(fewest[amount], fewest[amount - size] + 1)
            return fewest[order] if fewest[order] <= order else -1
      wrong: |
        def fewest_cartons(sizes, order):
            cartons = 0
            for size in sorted(sizes, reverse=True):
                cartons += order // size
                order %= size
            return -1 if order else cartons
      cases:
        - {input: [[6, 12, 2], 32], expected: 4, visible: true}
        - {input: [[4, 10], 7], expected: -1, visible: true}
        - {input: [[5], 0], expected: 0, kind: impossible}
        - {input: [[6, 9, 15], 100], expected: -1, kind: impossible}
        - {input: [[1, 8, 13], 16], expected: 2, kind: greedy}
        - {input: [[7, 4], 12], expected: 3, kind: greedy}
        - {input: [[9, 1, 12, 5], 28], expected: 4, kind: greedy}
        - {input: [[1000000000, 3], 9], expected: 3, kind: huge}
        - {input: [[1000000000], 1], expected: -1, kind: huge}
        - {input: [[97, 89, 83, 79, 73, 71, 67, 61, 59, 53, 47, 43, 41, 37, 31, 29, 23, 19, 17, 13], 9700], expected: 100, kind: large}
        - {input: [[4, 6, 10, 14, 22, 26, 34, 38], 9999], expected: -1, kind: large}

  - slug: code-build-rounds
    level: 3
    tags: [graph, topological-sort]
    en:
      text: >-
        `needs` maps a package to the packages that it depends on. A package that appears only as a dependency
        has none of its own, but must be built too.


        In one round we can build any number of packages, provided that all their dependencies were built in
        earlier rounds. Return the fewest rounds to build everything: 0 if there are no packages, and -1 if a
        cycle makes it impossible.


        There are up to 40,000 packages and 100,000 dependencies. One chain of dependencies may run through
        all the packages. A list has no repeats, but a package may name itself.
      model_answer: >-
        I use Kahn's topological sort. Every package has a count of the dependencies it is still waiting for,
        and those at zero make up the first round. Building a round lowers its dependents' counts, and the
        ones that reach zero are the next layer, so I just count the layers. If I finish with fewer packages
        built than exist, the rest are stuck behind a cycle. Time and memory are linear in packages plus
        dependencies, O(V + E). With different durations I would look for the critical path: a package
        finishes at the latest finish among its dependencies plus its own time.
      hint: What can be built in the very first round, and what does that make possible?
      clarification: >-
        A cycle anywhere makes the answer -1, even if other packages could be built. Packages in the same
        round cannot depend on each other.
    zh:
      text: >-
        `needs` 是每个包到它所依赖的包的映射。只作为依赖出现的包，自己没有依赖，但同样需要构建。


        每一轮可以同时构建任意多个包，前提是它们的依赖都已在之前的轮次里构建完。求构建完所有包最少需要几轮；没有包时返回 0，因循环依赖而无法完成时返回 -1。


        最多有 40,000 个包、100,000 条依赖，一条依赖链可能贯穿所有的包。同一个列表里没有重复项，但一个包可能依赖它自己。
      model_answer: >-
        我用 Kahn 算法做拓扑排序。每个包记一个入度，也就是还在等几个依赖，入度为零的就是第一轮。构建完一轮，给依赖它们的包减一，减到零的是下一层，数一数有几层就行。结束时处理过的包比总数少，就说明剩下的被环卡住了。时间和内存都与包数加依赖数成线性，即 O(V + E)。耗时不同的话就是求关键路径，一个包的完成时间等于依赖里最晚的完成时间再加上自己的耗时。
      hint: 第一轮能构建哪些包？构建完它们之后，又有哪些变得可以构建？
      clarification: 只要任何地方有环就返回 -1，哪怕其他包可以构建。同一轮里的包不能互相依赖。
    key_points:
      - id: order
        weight: 3
        en:
          text: Sort topologically, counting each package's unbuilt dependencies and starting from those with none.
          also:
            - Use Kahn's algorithm with in-degrees and a queue.
            - Run a memoised DFS over the dependencies.
          wrong:
            - I start from the packages with the most dependencies and build those first.
            - Sorting the packages once by their number of dependencies gives a valid build order.
          near:
            - The packages have to be built in a sensible order.
          explanation: A package is ready exactly when its count reaches zero.
          probe: How do you know when a package is ready, without checking them all again?
        zh:
          text: 用拓扑排序，统计每个包的入度，从入度为零的开始。
          also:
            - 用 Kahn 算法，维护未完成的依赖数和一个队列。
            - 沿着依赖做带记忆化的 DFS。
          wrong:
            - 我从依赖最多的包开始，先构建它们。
            - 按依赖的个数给包排一次序，就是合法的构建顺序。
          near:
            - 这些包得按合理的顺序构建。
          explanation: 计数减到零的那一刻，这个包就可以构建了。
          probe: 不把所有包重新检查一遍，怎么知道某个包已经就绪？
      - id: layers
        weight: 2
        en:
          text: Process the packages in layers, and the number of layers is the answer.
          also:
            - The answer is the length of the longest dependency chain.
          wrong:
            - The answer is the number of packages in the widest layer.
            - I add one round for every package taken off the queue.
          near:
            - Some packages can be built together.
          explanation: A package's round is one more than its latest dependency's.
          probe: Where does the number that you return come from?
        zh:
          text: 按层处理这些包，层数就是答案。
          also:
            - 答案是最长依赖链的长度。
          wrong:
            - 答案是最宽的那一层里包的个数。
            - 每从队列里取出一个包，轮数就加一。
          near:
            - 有些包可以一起构建。
          explanation: 一个包的轮次，比它最晚的依赖多一。
          probe: 你返回的那个数是怎么得出来的？
      - id: cycle
        weight: 2
        en:
          text: If some packages are never built, there is a cycle.
          also:
            - Compare the number processed with the total number of nodes.
            - DFS finds a cycle when it meets a node still on the current path.
          wrong:
            - There's a cycle only if no package is ready at the very start.
            - With a cycle Kahn's queue never empties, and that's how I detect it.
          near:
            - Cycles need to be handled as well.
          explanation: Packages in a cycle wait for each other for ever.
          probe: How do you find out that the answer is -1?
        zh:
          text: 如果最后还有包没被构建，就说明有环。
          also:
            - 比较处理过的节点数和节点总数。
            - DFS 遇到仍在当前路径上的节点，就是有环。
          wrong:
            - 只有一开始就没有可构建的包，才说明有环。
            - 有环的话 Kahn 算法的队列永远不会空，我就靠这个判断。
          near:
            - 有环的情况也得处理。
          explanation: 环上的包会永远互相等待。
          probe: 你怎么发现答案应该是 -1？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: It takes O(V + E) time and space.
          also:
            - It is linear in the number of packages plus dependencies.
          wrong:
            - It takes O(V × E) time, since every package goes through all the edges.
            - It takes O(V) time, however many dependencies there are.
          near:
            - The cost grows with the size of the graph.
          explanation: Each package and each dependency is handled once.
          probe: What does your solution cost?
        zh:
          text: 时间和空间都是 O(V + E)。
          also:
            - 和包数加依赖数成线性关系。
          wrong:
            - 时间是 O(V × E)，因为每个包都要把所有的边过一遍。
            - 不管有多少条依赖，时间都是 O(V)。
          near:
            - 图越大，开销越大。
          explanation: 每个包、每条依赖都只处理一次。
          probe: 你的解法开销有多大？
      - id: durations
        weight: 1
        after_code: true
        en:
          text: Each finish time is the package's duration plus the latest finish of its dependencies.
          also:
            - Find the critical path, the longest weighted path in the graph.
          wrong:
            - A package finishes at its own duration plus the sum of its dependencies' finish times.
            - A package finishes at its own duration plus the earliest finish among its dependencies.
          near:
            - Different build times would make it more involved.
          explanation: A package can start as soon as its slowest dependency is done.
          probe: "Drop the rounds: some builds take seconds and some take hours. When is everything done?"
        zh:
          text: 每个包的完成时间，是自身耗时加上依赖中最晚的完成时间。
          also:
            - 求关键路径，也就是图上带权的最长路径。
          wrong:
            - 一个包的完成时间，是自身耗时加上所有依赖的完成时间之和。
            - 一个包的完成时间，是自身耗时加上依赖中最早的完成时间。
          near:
            - 构建耗时不同的话会复杂一些。
          explanation: 最慢的依赖一完成，这个包就能开始。
          probe: 不再分轮了，有的包要几秒，有的要几小时。怎么求全部构建完要多久？
    misconceptions:
      - id: seen-twice
        point: cycle
        en:
          text: Reaching a package that has already been visited always means a cycle.
          challenge: What if two packages both depend on the same library?
          correction: Shared dependencies are fine. Only a return to the current path is a cycle.
        zh:
          text: 只要走到一个访问过的包，就一定是有环。
          challenge: 如果两个包都依赖同一个库呢？
          correction: 共用依赖是正常的，只有回到当前路径上才是环。
    traps:
      - id: shortest-depth
        weight: 3
        point: layers
        en:
          text: A package's round is its shortest distance from a package with no dependencies.
          also:
            - It's plain BFS depth, so a package goes in the round after it's first reached.
          fact: A package's round is set by its longest chain of dependencies.
          why: It must wait for the last of its dependencies.
          check: When does a package join the queue?
          right: After its last dependency is built
          wrong: After its first dependency is built
        zh:
          text: 一个包的轮次，是它到无依赖的包的最短距离。
          also:
            - 就是普通 BFS 的深度，第一次被访问到，下一轮就构建它。
          fact: 一个包的轮次由它最长的依赖链决定。
          why: 它必须等最后一个依赖构建完。
          check: 一个包什么时候入队？
          right: 最后一个依赖构建完后
          wrong: 第一个依赖构建完后
      - id: keys-are-all
        weight: 2
        point: cycle
        en:
          text: The number of packages is the number of keys in `needs`.
          also:
            - At the end I compare the built count with the size of the input map.
          fact: The number of packages includes names that appear only as dependencies.
          why: They are built too, so counting only keys breaks the cycle check.
          check: Which names count as packages?
          right: Keys and listed dependencies
          wrong: Only the keys
        zh:
          text: 包的总数就是 `needs` 里键的个数。
          also:
            - 最后拿构建的数量和输入 map 的大小比一下就行。
          fact: 包的总数还包括只作为依赖出现的名字。
          why: 它们也要构建，只数键会让判环出错。
          check: 哪些名字算作包？
          right: 键和列出的依赖
          wrong: 只有键
      - id: self-dependency
        weight: 2
        point: cycle
        en:
          text: A package that depends on itself can still be built.
          also:
            - A self-reference isn't a real cycle, so I just drop that edge.
          fact: A package that depends on itself forms a cycle.
          why: It would have to be built in an earlier round than itself.
          check: What is the result when a package names itself?
          right: Minus one
          wrong: The usual round count
        zh:
          text: 依赖自己的包仍然可以构建。
          also:
            - 自己依赖自己不算真正的环，把这条边去掉就行。
          fact: 依赖自己的包构成一个环。
          why: 它得在比自己更早的轮次里构建完，这不可能。
          check: 有包依赖它自己时，结果是什么？
          right: 返回 -1
          wrong: 正常的轮数
      - id: leftovers-in-cycle
        weight: 1
        point: cycle
        en:
          text: Every package left unbuilt lies on a cycle.
          also:
            - Whatever remains at the end is exactly the members of the loops.
          fact: A package left unbuilt lies on a cycle or depends on one.
          why: Anything downstream of a cycle is blocked too.
          check: Which packages are left unbuilt?
          right: Cycle members and their dependents
          wrong: Only the cycle members
        zh:
          text: 没被构建的包全都在环上。
          also:
            - 最后剩下的，正好就是构成环的那些包。
          fact: 没被构建的包要么在环上，要么依赖环上的包。
          why: 环下游的包也会被卡住。
          check: 哪些包最后没被构建？
          right: 环上的和依赖它们的
          wrong: 只有环上的
      - id: sum-layer-max
        weight: 2
        point: durations
        en:
          text: When builds start as soon as they are ready, the earliest finish is the sum of each layer's longest build.
          also:
            - Even with no waiting between rounds, the total is just each layer's slowest package added up.
          fact: When builds start as soon as they are ready, the earliest finish is the length of the critical path.
          why: A package can start once its own dependencies finish, without waiting for its layer.
          check: With durations and no fixed rounds, what must a package wait for?
          right: Only its own dependencies
          wrong: The whole previous layer
        zh:
          text: 依赖一完成就开始构建时，最早完成时间是每层最长耗时之和。
          also:
            - 就算不用按轮等待，总时间也就是把每层最慢的那个包加起来。
          fact: 依赖一完成就开始构建时，最早完成时间是关键路径的长度。
          why: 自己的依赖一完成就能开始，不用等整层。
          check: 有耗时且不再分轮时，一个包要等什么？
          right: 只等自己的依赖
          wrong: 等上一整层
      - id: topo-nlogn
        weight: 1
        point: cost
        en:
          text: Topological sorting needs O(V log V) time, like other sorts.
          also:
            - It's a sort, so there's an n log n in there for ordering the packages.
          fact: Topological sorting takes time linear in the packages and dependencies.
          why: It uses counts and a plain queue, with no comparisons.
          check: How does Kahn's algorithm pick the next package?
          right: From a plain queue
          wrong: By comparison sorting
        zh:
          text: 拓扑排序和别的排序一样，需要 O(V log V) 的时间。
          also:
            - 毕竟是排序，给包排顺序总得有个 n log n。
          fact: 拓扑排序的时间与包数加依赖数成线性关系。
          why: 它只用计数和普通队列，不做比较。
          check: Kahn 算法怎么选出下一个包？
          right: 从普通队列里取
          wrong: 靠比较排序
    stretch:
      en:
        probe: After one package's source changes, how would you decide what to rebuild?
        text: Follow the reversed edges to all its transitive dependents, and rebuild them in topological order.
        also:
          - Search downstream from the changed package and sort only that subgraph.
        explanation: Nothing else can be affected by the change.
      zh:
        probe: 某个包的源码改了之后，怎样确定哪些包要重新构建？
        text: 沿反向边找出所有直接或间接依赖它的包，再按拓扑序重建。
        also:
          - 从改动的包往下游搜索，只对这个子图排序。
        explanation: 其他包不可能受这次改动影响。
    task:
      title:
        en: How many rounds does the build take?
        zh: 构建需要几轮
      signature: "def build_rounds(needs: dict[str, list[str]]) -> int"
      compare: exact
      hints:
        - en: The first round is every package that waits for nothing.
          zh: 第一轮就是所有不用等任何依赖的包。
        - en: For each package keep how many it still waits for, and a list of those waiting for it.
          zh: 对每个包，记下它还在等几个依赖，以及哪些包在等它。
        - en: >-
            Collect names from keys and lists. Build all those at zero, lower their dependents' counts and
            gather the next round. Count the rounds, and return -1 if anything is left.
          zh: 从键和列表里收集所有包名；构建计数为零的包，给依赖它们的包减一，得到下一轮；统计轮数，最后有剩余就返回 -1。
      kinds:
        - id: implied
          misread: true
          en: Look again at which packages have to be built, and what to return when there are none.
          zh: 再看看哪些包需要构建，一个包都没有时又该返回什么。
        - id: shared
          en: What if a package can be reached by two routes of different lengths?
          zh: 如果一个包能通过两条长短不同的路径被依赖到呢？
        - id: cycles
          en: Do you notice every cycle, however small or out of the way?
          zh: 不管环多小、藏得多深，你都能发现吗？
        - id: large
          en: It is right on small inputs. What happens with a chain tens of thousands of packages long?
          zh: 小数据没问题。依赖链长达几万个包时，会怎么样？
      solution: |
        def build_rounds(needs):
            waiting = {package: len(dependencies) for package, dependencies in needs.items()}
            dependents = {}
            for package, dependencies in needs.items():
                for dependency in dependencies:
                    waiting.setdefault(dependency, 0)
                    dependents.setdefault(dependency, []).append(package)
            ready = [package for package, left in waiting.items() if left == 0]
            rounds = built = 0
            while ready:
                rounds += 1
                built += len(ready)
                unblocked = []
                for package in ready:
                    for dependent in dependents.get(package, []):
                        waiting[dependent] -= 1
                        if waiting[dependent] == 0:
                            unblocked.append(dependent)
                ready = unblocked
            return rounds if built == len(waiting) else -1
      wrong: |
        def build_rounds(needs):
            def depth(package, seen):
                if package in seen:
                    return float("inf")
                seen.add(package)
                return 1 + max((depth(each, seen) for each in needs.get(package, [])), default=0)

            rounds = max((depth(package, set()) for package in needs), default=0)
            return -1 if rounds == float("inf") else rounds
      cases:
        - {input: [{"app": ["web", "db"], "web": ["http"], "db": [], "http": []}], expected: 3, visible: true}
        - {input: [{"auth": ["users"], "users": ["auth"]}], expected: -1, visible: true}
        - {input: [{}], expected: 0, kind: implied}
        - {input: [{"cli": ["args", "color"]}], expected: 2, kind: implied}
        - {input: [{"one": [], "two": []}], expected: 1, kind: implied}
        - {input: [{"app": ["ui", "api"], "ui": ["core"], "api": ["core"], "core": []}], expected: 3, kind: shared}
        - {input: [{"a": ["d", "b"], "b": ["c"], "c": ["d"], "d": ["e"]}], expected: 5, kind: shared}
        - {input: [{"self": ["self"]}], expected: -1, kind: cycles}
        - {input: [{"app": ["log"], "x": ["y", "log"], "y": ["z"], "z": ["x"]}], expected: -1, kind: cycles}
        - kind: large
          generate: |
            def make(random):
                names = [f"p{number}" for number in random.sample(range(40_000), 40_000)]
                entries = [(names[i], names[max(0, i - 2) : i]) for i in range(len(names))]
                random.shuffle(entries)
                return [dict(entries)]

  - slug: code-config-arrival
    level: 4
    tags: [graph, shortest-path]
    en:
      text: >-
        Servers are numbered from 0 to `servers` - 1. Each of the `links` is `[a, b, delay]`: server a can
        send to server b, one way only, in `delay` milliseconds. At time 0 the server `origin` gets a new
        config, and every server forwards it on all its links as soon as it has it.


        Return a map from server to the earliest time it has the config. Include the origin, and leave out
        servers that never get it.


        There are 1 to 60,000 servers and 0 to 120,000 links, with delays from 0 to 10^9. Several links may
        join the same servers, and a link may lead back to its own server.
      model_answer: >-
        These are single-source shortest paths, so I use Dijkstra. A priority queue gives me the server with
        the earliest time, and I relax its outgoing links. Delays are never negative, so the first time a
        server comes off the heap its time is settled, and I ignore stale entries after that. Each link costs
        at most one heap push, which makes O(E log V) time, and the adjacency lists take O(V + E) memory. If
        all the delays were the same, breadth-first search with an ordinary queue would be enough, and linear.
      hint: Of all the messages on their way, which one can you be sure about?
      clarification: Forwarding takes no time, and links do not slow each other down. Times may not fit in 32 bits.
    zh:
      text: >-
        服务器编号从 0 到 `servers` - 1。`links` 的每一项是 `[a, b, delay]`，表示 a 可以单向发送给 b，耗时 `delay` 毫秒。时刻 0，服务器 `origin` 拿到一份新配置；每台服务器一拿到配置，就立刻沿自己所有的链路转发。


        返回服务器编号到它最早拿到配置的时刻的映射。结果要包含起点，不包含永远收不到的服务器。


        服务器有 1 到 60,000 台，链路有 0 到 120,000 条，耗时在 0 到 10^9 之间。两台服务器之间可能有多条链路，链路也可能连回自己。
      model_answer: >-
        这是单源最短路，我用 Dijkstra。优先队列每次给出时刻最早的服务器，我再松弛它的出边。耗时不会是负数，所以一台服务器第一次出堆时结果就定了，之后过期的记录直接忽略。每条链路最多入堆一次，时间是 O(E log V)，邻接表占 O(V + E) 的内存。如果所有耗时都一样，用普通队列做广度优先搜索就够了，是线性的。
      hint: 所有还在路上的消息里，哪一条的结果是你能确定的？
      clarification: 转发本身不耗时，链路之间互不影响。时刻可能超出 32 位整数。
    key_points:
      - id: dijkstra
        weight: 3
        en:
          text: Run Dijkstra's algorithm with a min-heap, taking the earliest server and relaxing its links.
          also:
            - Find single-source shortest paths with a priority queue ordered by distance.
          wrong:
            - I run Dijkstra with a max-heap, taking the latest server each time.
            - The heap is ordered by each link's own delay, rather than the total time from the origin.
          near:
            - This is a well-known kind of graph problem.
          explanation: It replays the arrivals in the order in which they happen.
          probe: In what order do you deal with the servers, and how do you pick the next?
        zh:
          text: 用 Dijkstra 算法，靠最小堆取出最早的服务器并松弛它的出边。
          also:
            - 用按距离排序的优先队列求单源最短路。
          wrong:
            - 我用最大堆跑 Dijkstra，每次取出时刻最晚的服务器。
            - 堆是按单条链路的耗时排序的，不是按从起点算起的总时间。
          near:
            - 这是一类很经典的图论问题。
          explanation: 这相当于按时间先后重演每一次到达。
          probe: 你按什么顺序处理服务器？下一台怎么选？
      - id: final
        weight: 2
        en:
          text: A server's time is final when it is popped, because no delay is negative.
          also:
            - Settle a node on its first removal from the heap, and skip stale entries.
          wrong:
            - A popped server's time is final even if some delays are negative.
            - A popped server's time is final because this graph has no cycles.
          near:
            - At some point each server's time is known.
          explanation: Every other route already costs at least as much.
          probe: At what moment can you trust a value, and why?
        zh:
          text: 因为耗时非负，服务器出堆时它的时刻就确定了。
          also:
            - 节点第一次出堆时才确定，过期的记录直接跳过。
          wrong:
            - 就算有负的耗时，服务器出堆时的时刻也是确定的。
            - 出堆时的时刻就确定了，因为这张图里没有环。
          near:
            - 到某个时候，每台服务器的时刻就知道了。
          explanation: 其他任何路线的耗时都已经不比它少了。
          probe: 到什么时候你才能相信一个值不会再变？为什么？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: With an adjacency list it takes O(E log V) time and O(V + E) space.
          also:
            - Each link costs one logarithmic heap operation, and memory is linear in the graph.
          wrong:
            - With a binary heap, Dijkstra takes O(V + E) time.
            - It takes O(V log V) time, however many links there are.
          near:
            - It should be quick enough for these limits.
          explanation: A link adds at most one entry to the heap.
          probe: What does your solution cost?
        zh:
          text: 用邻接表，时间是 O(E log V)，空间是 O(V + E)。
          also:
            - 每条边对应一次对数级的堆操作，内存和图的大小成线性。
          wrong:
            - 用二叉堆的 Dijkstra，时间是 O(V + E)。
            - 不管有多少条链路，时间都是 O(V log V)。
          near:
            - 在这个数据规模下应该够快。
          explanation: 每条链路最多往堆里加一条记录。
          probe: 你的解法开销有多大？
      - id: equal
        weight: 1
        after_code: true
        en:
          text: With equal delays, a plain BFS with a queue does it in linear time.
          also:
            - Breadth-first search is enough for an unweighted graph.
          wrong:
            - With equal delays, a depth-first search finds the earliest times in one pass.
            - Even with equal delays you still need the heap, as BFS gives wrong times.
          near:
            - Equal delays would make things simpler.
          explanation: Servers are then discovered in order of time anyway.
          probe: What could you simplify if all the links were equally fast?
        zh:
          text: 耗时都相同时，用队列做普通 BFS，线性时间即可。
          also:
            - 无权图用广度优先搜索就够了。
          wrong:
            - 耗时都相同时，一遍 DFS 就能得到最早时刻。
            - 就算耗时都相同也得用堆，BFS 算出来的时刻是错的。
          near:
            - 耗时都相同的话会简单一些。
          explanation: 这时发现服务器的顺序本来就是时间顺序。
          probe: 如果所有链路都一样快，哪里可以简化？
    misconceptions:
      - id: first-seen
        point: final
        en:
          text: The first route that discovers a server is its fastest, so mark it done when it is pushed.
          challenge: Could two quick hops beat one slow direct link?
          correction: A route found later can be shorter, so a time may improve until it is taken out.
        zh:
          text: 第一次发现某台服务器的路线就是最快的，入队时就可以标记完成。
          challenge: 两段很快的中转，会不会比一条很慢的直连更快？
          correction: 后发现的路线可能更短，取出之前时刻都还可能变小。
    traps:
      - id: zero-breaks
        weight: 2
        point: final
        en:
          text: Dijkstra's algorithm requires strictly positive delays.
          also:
            - A link with zero delay would break it, so those need special handling.
          fact: Dijkstra's algorithm requires only non-negative delays.
          why: A zero delay cannot make a settled time any earlier.
          check: Which delays break Dijkstra's algorithm?
          right: Only negative ones
          wrong: Zero and negative ones
        zh:
          text: Dijkstra 算法要求耗时严格为正。
          also:
            - 耗时为零的链路会让它出错，得单独处理。
          fact: Dijkstra 算法只要求耗时非负。
          why: 零耗时不会让已确定的时刻变得更早。
          check: 什么样的耗时会让 Dijkstra 出错？
          right: 只有负数
          wrong: 零和负数
      - id: heap-holds-v
        weight: 1
        point: cost
        en:
          text: With lazy deletion, the heap holds at most one entry per server.
          also:
            - I just push again on each improvement, and the heap never exceeds V items.
          fact: With lazy deletion, the heap can hold several entries per server.
          why: Each improvement adds one, up to O(E) in all.
          check: How large can the heap grow with lazy deletion?
          right: About one entry per link
          wrong: At most one entry per server
        zh:
          text: 用懒删除时，每台服务器在堆里最多只有一项。
          also:
            - 每次更新就再 push 一次，堆的大小不会超过 V。
          fact: 用懒删除时，一台服务器在堆里可以有多项。
          why: 每次更新都会多一项，总共可达 O(E)。
          check: 用懒删除时，堆最大能有多大？
          right: 约每条链路一项
          wrong: 最多每台服务器一项
      - id: fits-32-bit
        weight: 2
        en:
          text: Arrival times fit in a 32-bit integer.
          also:
            - Delays are at most a billion, so a plain int is enough for the distances.
          fact: Arrival times need a 64-bit integer.
          why: A long path adds up to about 6 × 10^13.
          check: How large can an arrival time be?
          right: Tens of trillions
          wrong: About one billion
        zh:
          text: 到达时刻用 32 位整数就放得下。
          also:
            - 耗时最大十亿，所以距离用普通的 int 就够了。
          fact: 到达时刻需要 64 位整数。
          why: 一条长路径累加起来可达约 6 × 10^13。
          check: 到达时刻最大能到多少？
          right: 几十万亿
          wrong: 十亿左右
      - id: shift-negative
        weight: 1
        point: final
        en:
          text: Adding a constant to every delay lets Dijkstra handle negative ones.
          also:
            - If some were negative I'd shift them all up and get the same best routes.
          fact: Adding a constant to every delay can change which route is fastest.
          why: It penalises routes with more links, so negative delays call for Bellman-Ford.
          check: What does adding a constant to every link do to the best routes?
          right: It can change them
          wrong: It preserves them
        zh:
          text: 给每条链路加同一个常数，Dijkstra 就能处理负耗时。
          also:
            - 真有负数的话，全部加个偏移量，最优路径还是一样的。
          fact: 给每条链路加同一个常数，可能改变哪条路径最快。
          why: 边多的路径会吃亏，有负权应该用 Bellman-Ford。
          check: 每条链路都加一个常数，最优路径会怎样？
          right: 可能改变
          wrong: 保持不变
      - id: bfs-weighted
        weight: 3
        point: equal
        en:
          text: Plain BFS finds the earliest times even when the delays differ.
          also:
            - You could skip the heap, as a normal queue visiting each server once gets the same times.
          fact: Plain BFS finds the routes with the fewest links.
          why: With different delays, a route with more links can be faster.
          check: What does plain BFS minimise?
          right: The number of links
          wrong: The total delay
        zh:
          text: 即使耗时不同，普通 BFS 也能求出最早时刻。
          also:
            - 不用堆也行，普通队列每台访问一次，结果是一样的。
          fact: 普通 BFS 求出的是链路数最少的路径。
          why: 耗时不同时，链路多的路径可能反而更快。
          check: 普通 BFS 最小化的是什么？
          right: 经过的链路数
          wrong: 总耗时
      - id: mst-same
        weight: 2
        point: dijkstra
        en:
          text: A minimum spanning tree gives the earliest arrival times.
          also:
            - Prim would do just as well, since the cheapest tree has the fastest route to everyone.
          fact: A shortest-path tree gives the earliest arrival times.
          why: A minimum spanning tree minimises total link weight, and can take long detours.
          check: What does a minimum spanning tree minimise?
          right: The sum of its links
          wrong: Each distance from the origin
        zh:
          text: 最小生成树能给出最早的到达时刻。
          also:
            - 用 Prim 也一样，总代价最小的树到每台机器也最快。
          fact: 最短路径树才能给出最早的到达时刻。
          why: 最小生成树最小化的是边权总和，可能绕远路。
          check: 最小生成树最小化的是什么？
          right: 所有树边的权重之和
          wrong: 起点到各点的距离
    stretch:
      en:
        probe: What if a config may be forwarded over at most k links?
        text: Run k rounds of Bellman-Ford, each relaxing from the previous round's times.
        also:
          - Make the number of hops part of the state.
        explanation: A slower route with fewer hops may now be the only one that can go on.
      zh:
        probe: 如果配置最多只能经过 k 条链路呢？
        text: 做 k 轮 Bellman-Ford，每轮只用上一轮的结果来松弛。
        also:
          - 把经过的跳数也放进状态里。
        explanation: 更慢但跳数更少的路线，这时可能是唯一能继续走的。
    task:
      title:
        en: When does the new config arrive?
        zh: 新配置多久能到达
      signature: "def arrival_times(servers: int, links: list[list[int]], origin: int) -> dict[int, long]"
      compare: exact
      hints:
        - en: The route with the fewest links is not always the fastest.
          zh: 经过链路最少的路线不一定最快。
        - en: Handle arrivals in order of time, using a min-heap.
          zh: 用最小堆，按时间先后处理每一次到达。
        - en: >-
            Build adjacency lists and push (0, origin). Pop the earliest, and skip it if that server has a
            time. Otherwise record it and push each neighbour with the delay added.
          zh: 建好邻接表，把 (0, origin) 入堆；每次弹出最早的，该服务器已有时刻就跳过，否则记下，并把每个邻居加上耗时后入堆。
      kinds:
        - id: reach
          misread: true
          en: Look again at which way links go, and which servers belong in the result.
          zh: 再看看链路的方向，以及哪些服务器应该出现在结果里。
        - id: detour
          en: Is the first route that you find to a server always the fastest?
          zh: 你最先找到的那条路线，一定是最快的吗？
        - id: odd-links
          en: Have you allowed for every sort of link that the task mentions?
          zh: 题目提到的各种链路，你都考虑到了吗？
        - id: overflow
          en: How large can a time get?
          zh: 时刻最大可能有多大？
        - id: large
          en: It is right on small inputs. How many times do you look at each server in a big network?
          zh: 小数据没问题。网络很大时，每台服务器会被你查看多少次？
      solution: |
        import heapq


        def arrival_times(servers, links, origin):
            outgoing = [[] for _ in range(servers)]
            for sender, receiver, delay in links:
                outgoing[sender].append((receiver, delay))
            arrived = {}
            heap = [(0, origin)]
            while heap:
                time, server = heapq.heappop(heap)
                if server in arrived:
                    continue
                arrived[server] = time
                for receiver, delay in outgoing[server]:
                    if receiver not in arrived:
                        heapq.heappush(heap, (time + delay, receiver))
            return arrived
      wrong: |
        import heapq


        def arrival_times(servers, links, origin):
            outgoing = [[] for _ in range(servers)]
            for sender, receiver, delay in links:
                outgoing[sender].append((receiver, delay))
            arrived = {origin: 0}
            heap = [(0, origin)]
            while heap:
                time, server = heapq.heappop(heap)
                for receiver, delay in outgoing[server]:
                    if receiver not in arrived:
                        arrived[receiver] = time + delay
                        heapq.heappush(heap, (time + delay, receiver))
            return arrived
      cases:
        - {input: [4, [[0, 1, 20], [1, 2, 15], [0, 3, 50]], 0], expected: {"0": 0, "1": 20, "2": 35, "3": 50}, visible: true}
        - {input: [4, [[1, 0, 90], [1, 2, 10], [2, 0, 30]], 1], expected: {"0": 40, "1": 0, "2": 10}, visible: true}
        - {input: [1, [], 0], expected: {"0": 0}, kind: reach}
        - {input: [3, [[0, 2, 4], [1, 0, 4]], 2], expected: {"2": 0}, kind: reach}
        - {input: [5, [[0, 3, 10], [0, 1, 2], [1, 2, 2], [2, 3, 2], [3, 4, 1]], 0], expected: {"0": 0, "1": 2, "2": 4, "3": 6, "4": 7}, kind: detour}
        - {input: [2, [[0, 1, 8], [0, 1, 3], [0, 1, 5], [0, 0, 1]], 0], expected: {"0": 0, "1": 3}, kind: odd-links}
        - {input: [3, [[0, 1, 0], [1, 0, 0], [1, 2, 0]], 0], expected: {"0": 0, "1": 0, "2": 0}, kind: odd-links}
        - {input: [4, [[3, 2, 1000000000], [2, 1, 1000000000], [1, 0, 1000000000]], 3], expected: {"0": 3000000000, "1": 2000000000, "2": 1000000000, "3": 0}, kind: overflow}
        - kind: large
          generate: |
            def make(random):
                order = random.sample(range(60_000), 60_000)
                links = [[order[i - 1], order[i], random.randrange(1, 10)] for i in range(1, 60_000)]
                links += [[order[0], order[i], 20 * i] for i in range(1, 60_000)]
                random.shuffle(links)
                return [60_000, links, order[0]]

  - slug: code-topic-patterns
    level: 4
    tags: [dynamic-programming, strings]
    en:
      text: >-
        A message's `topic` is a list of words, and a subscription's `pattern` is a list too. In a pattern,
        `*` stands for exactly one word, `#` stands for zero or more words, and any other item matches only
        that same word.


        Return whether the pattern matches the **whole** topic. Each list has 0 to 300 items. Words are 1 to
        10 lowercase English letters, and the topic has no wildcards.
      model_answer: >-
        I fill a DP table whose cell says whether the first i items of the pattern can match the first j
        words. At a # there are two moves: it matches nothing and I pass it, or it swallows one more word and
        stays where it is. Any other item has to match exactly one word. As base cases, an empty pattern
        matches an empty topic, and with no words only # items can succeed. The time is the product of the
        lengths, O(m × n), and a rolling row brings the space down to O(n). For a broker with many
        subscriptions, I would combine the patterns in one trie with wildcard edges, so a common prefix is
        only matched once.
      hint: Partway through a match, what do you need to know in order to carry on?
      clarification: A wildcard is always a whole item, never part of a word. A pattern may have many, even side by side.
    zh:
      text: >-
        消息的主题 `topic` 是一个单词列表，订阅规则 `pattern` 也是一个列表。规则里的 `*` 代表恰好一个单词，`#` 代表零个或多个单词，其他项只能匹配完全相同的单词。


        请判断规则能否匹配**整个**主题。两个列表各有 0 到 300 项，单词由 1 到 10 个小写英文字母组成，主题里没有通配符。
      model_answer: >-
        我填一张 dp 表，每一格表示规则的前 i 项能不能匹配前 j 个单词。遇到 # 有两种走法，一个单词都不匹配、直接跳过它，或者再吃掉一个单词、自己留在原地。其他项必须恰好对上一个单词。边界是空规则能匹配空主题，没有单词时只有全是 # 才行。时间是两个长度的乘积 O(m × n)，用滚动数组可以把空间降到 O(n)。订阅很多的话，我会把规则合成一棵带通配符分支的字典树，相同的前缀只用匹配一次。
      hint: 匹配到一半时，你需要知道哪些信息才能继续？
      clarification: 通配符总是单独的一项，不会是单词的一部分。规则里可以有很多个通配符，也可以连在一起。
    key_points:
      - id: state
        weight: 3
        en:
          text: Use dynamic programming on whether the first i pattern items match the first j words.
          also:
            - Memoise a recursion on the two positions.
            - "Use two pointers and go back only to the most recent # on a mismatch."
          wrong:
            - The DP state is just the pattern position, since that fixes how many words have been used.
            - Each cell says whether pattern item i equals word j, and I read the answer off the diagonal.
          near:
            - The problem breaks down into smaller ones.
          explanation: How the two positions were reached makes no difference to the rest.
          probe: How do you keep the number of possibilities under control?
        zh:
          text: 用动态规划，状态是规则的前 i 项能否匹配前 j 个单词。
          also:
            - 对两个下标做记忆化递归。
            - 用双指针，失配时只回退到最近的一个井号。
          wrong:
            - DP 状态只要规则的位置就够了，它决定了用掉多少个单词。
            - 每个格子表示规则第 i 项是否等于第 j 个单词，看对角线就是答案。
          near:
            - 这个问题可以拆成更小的问题。
          explanation: 怎么走到这两个位置的，对后面没有影响。
          probe: 你怎么控制要尝试的可能性的数量？
      - id: hash
        weight: 3
        en:
          text: "A # wildcard either matches nothing and is passed, or takes one more word and stays."
          also:
            - "For #, dp[i][j] = dp[i-1][j] or dp[i][j-1]."
            - Remember the last wildcard, and on a mismatch let it take one more word and try again.
          wrong:
            - 'A # has to take at least one word before the pattern can move on.'
            - 'When a # takes a word, I always advance past the # as well.'
          near:
            - 'The # wildcard is the tricky part.'
          explanation: Those two moves cover every length without a loop.
          probe: "What exactly do you do when you meet a #?"
        zh:
          text: 井号要么匹配零个单词被跳过，要么再吃掉一个单词并留在原地。
          also:
            - "对 #，dp[i][j] = dp[i-1][j] or dp[i][j-1]。"
            - 记住最近的井号，失配时让它多匹配一个单词再重试。
          wrong:
            - 井号至少要吃掉一个单词，规则才能往后走。
            - 井号吃掉一个单词后，规则的位置也必须跟着往后移。
          near:
            - 井号是比较麻烦的地方。
          explanation: 这两种转移不用循环就覆盖了所有长度。
          probe: "遇到 # 时，你具体怎么做？"
      - id: empty
        weight: 1
        en:
          text: "The empty pattern matches the empty topic, and so do leading # wildcards."
          also:
            - "dp[0][0] is true, and with no words left only # items may remain."
          wrong:
            - An empty pattern matches every topic, so its whole row starts as true.
            - 'An empty topic matches only an empty pattern, even if the pattern is all #.'
          near:
            - The empty cases need some attention.
          explanation: "Only a # can succeed without a word."
          probe: What are your base cases?
        zh:
          text: 空规则匹配空主题，开头连续的井号也能匹配空主题。
          also:
            - "dp[0][0] 为真；没有单词时，剩下的项必须全是 #。"
          wrong:
            - 空规则能匹配任何主题，所以那一整行都初始化为 true。
            - 空主题只能被空规则匹配，全是井号的规则也不行。
          near:
            - 空的情况需要留意一下。
          explanation: 只有井号不需要消耗单词。
          probe: 你的边界条件是什么？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: It takes O(m × n) time, and O(n) space with one row at a time.
          also:
            - Time and a full table both grow with the product of the two lengths.
            - Two pointers take O(m × n) time at worst, in constant space.
          wrong:
            - The table takes O(m + n) time, since each list is read once.
            - A rolling row brings the time down to O(n) as well as the space.
          near:
            - The cost depends on the two lengths.
          explanation: Each pair of positions is settled once, in constant time.
          probe: What is the worst case for your solution?
        zh:
          text: 时间是 O(m × n)，用滚动数组时空间是 O(n)。
          also:
            - 时间和完整的表都与两个长度的乘积成正比。
            - 双指针最坏是 O(m × n) 的时间，只用常数空间。
          wrong:
            - 两个列表各读一遍，所以填表的时间是 O(m + n)。
            - 用滚动数组，时间和空间都能降到 O(n)。
          near:
            - 开销取决于两个列表的长度。
          explanation: 每一对位置只用常数时间算一次。
          probe: 你的解法最坏情况下开销是多少？
      - id: many
        weight: 1
        after_code: true
        en:
          text: Put the patterns in a trie with wildcard edges, so that shared prefixes are matched once.
          also:
            - Combine all subscriptions into one prefix tree or automaton and track the active states.
          wrong:
            - For many patterns, I'd put them in a hash map and find every match with one exact lookup.
            - I'd sort the patterns and binary search for the topic, which handles wildcards too.
          near:
            - Many subscriptions would call for something smarter.
          explanation: Most subscriptions are ruled out together by the first few words.
          probe: A broker has a hundred thousand subscriptions. How would it route one message?
        zh:
          text: 把规则放进带通配符分支的字典树，公共前缀只匹配一次。
          also:
            - 把所有订阅合成一棵前缀树或一个自动机，维护活跃的状态。
          wrong:
            - 规则很多时，放进哈希表，用主题精确查一次就能找到所有匹配。
            - 把规则排好序再对主题二分查找，通配符也一样能处理。
          near:
            - 订阅很多的话，得用更聪明的办法。
          explanation: 前几个单词就能一次排除大部分订阅。
          probe: 消息中间件里有十万条订阅，一条消息该怎么路由？
    misconceptions:
      - id: first-fit
        point: hash
        en:
          text: "A # wildcard can stop at the first word that fits the next item and never reconsider."
          challenge: What if that word appears again later in the topic?
          correction: The first fit can fail further on while a later one succeeds.
        zh:
          text: 井号遇到第一个能匹配下一项的单词就可以停下，不必再回头。
          challenge: 如果那个单词在主题后面又出现了一次呢？
          correction: 第一次对上的位置之后可能失败，而更靠后的位置却能成功。
    traps:
      - id: star-zero
        weight: 2
        point: empty
        en:
          text: A `*` can match zero words.
          also:
            - The star's optional, so a lone star also matches an empty topic.
          fact: A `*` matches exactly one word.
          why: Only `#` can match nothing.
          check: What does a lone `*` do on an empty topic?
          right: Fails to match
          wrong: Matches it
        zh:
          text: '`*` 可以匹配零个单词。'
          also:
            - 星号是可有可无的，所以单独一个星号也能匹配空主题。
          fact: '`*` 匹配恰好一个单词。'
          why: 只有 `#` 才能什么都不匹配。
          check: 单独一个 `*` 遇到空主题会怎样？
          right: 匹配失败
          wrong: 匹配成功
      - id: plain-recursion
        weight: 2
        point: cost
        en:
          text: Trying both moves recursively takes O(m × n) time without memoisation.
          also:
            - Even with no cache, the backtracking version is only quadratic.
          fact: Trying both moves recursively can take exponential time without memoisation.
          why: 'Several # items reach the same pair of positions in many ways.'
          check: What is the worst case of the recursion with no cache?
          right: Exponential
          wrong: Quadratic
        zh:
          text: 不加记忆化，递归尝试两种走法也是 O(m × n)。
          also:
            - 就算不加缓存，回溯的写法也只是平方级。
          fact: 不加记忆化，递归尝试两种走法可能是指数级。
          why: 有多个井号时，同一对位置会被反复走到。
          check: 不加缓存的递归，最坏是什么复杂度？
          right: 指数级
          wrong: 平方级
      - id: hash-matches-rest
        weight: 3
        point: hash
        en:
          text: Reaching a `#` means that the topic matches.
          also:
            - Once I hit a hash it swallows everything left, so I can return true.
          fact: After a `#`, the rest of the pattern must still match.
          why: The pattern `#`, `a` matches only topics that end in a.
          check: What happens to the pattern items after a `#`?
          right: They must still match
          wrong: They can be ignored
        zh:
          text: 走到 `#` 就说明主题匹配成功。
          also:
            - 一遇到井号，剩下的全被它吃掉，直接返回 true。
          fact: '`#` 后面的规则仍然必须匹配。'
          why: 规则 `#`、`a` 只匹配以 a 结尾的主题。
          check: '`#` 后面的规则项怎么处理？'
          right: 仍然必须匹配
          wrong: 可以直接忽略
      - id: any-cell-answer
        weight: 2
        point: state
        en:
          text: The pattern matches if it matches any prefix of the topic.
          also:
            - When the pattern runs out I return true, even with words left over.
          fact: The pattern matches only if it covers the whole topic.
          why: The answer is the cell for both full lengths.
          check: What is the result if the pattern ends with words unmatched?
          right: No match
          wrong: A match
        zh:
          text: 规则只要匹配主题的任意一个前缀就算成功。
          also:
            - 规则走完我就返回 true，单词有剩也没关系。
          fact: 规则必须覆盖整个主题才算成功。
          why: 答案是两个列表都用完的那个格子。
          check: 规则用完但还有单词没匹配，结果是什么？
          right: 不匹配
          wrong: 匹配
      - id: hash-and
        weight: 2
        point: hash
        en:
          text: At a `#`, both moves must succeed for the cell to be true.
          also:
            - I AND the skip case together with the take-a-word case.
          fact: At a `#`, either move succeeding makes the cell true.
          why: They are alternative ways to match.
          check: How are the two moves at a `#` combined?
          right: With OR
          wrong: With AND
        zh:
          text: 遇到 `#` 时，两种走法都成立，格子才是 true。
          also:
            - 我把跳过和吃一个单词这两种情况做与运算。
          fact: 遇到 `#` 时，任何一种走法成立，格子就是 true。
          why: 它们是两种可选的匹配方式。
          check: '`#` 的两种走法怎么合并？'
          right: 取或
          wrong: 取与
      - id: trie-one-path
        weight: 2
        point: many
        en:
          text: Matching a topic in a wildcard trie follows a single path.
          also:
            - At each node I take the exact word if it's there, and the wildcard only otherwise.
          fact: Matching a topic in a wildcard trie can follow several paths.
          why: The exact word, `*` and `#` edges can all lead to matching subscriptions.
          check: Which edges must be followed from a trie node?
          right: All those that fit
          wrong: Only the most specific
        zh:
          text: 在带通配符的字典树里匹配主题，只需走一条路径。
          also:
            - 每个节点有精确的单词就走它，没有才走通配符。
          fact: 在带通配符的字典树里匹配主题，可能要走多条路径。
          why: 精确单词、`*` 和 `#` 三种边都可能通向匹配的订阅。
          check: 在字典树的一个节点上要走哪些边？
          right: 所有能匹配的
          wrong: 只走最具体的
    stretch:
      en:
        probe: How would you also report which words each wildcard took?
        text: Keep the whole table and trace back from the end, with a rule such as shortest match for ties.
        also:
          - Store each state's predecessor and follow them backwards.
        explanation: One topic can match in several ways.
      zh:
        probe: 如果还要给出每个通配符各匹配了哪些单词，怎么做？
        text: 保留整张表，从终点回溯，有多种可能时按最短匹配之类的规则选。
        also:
          - 记录每个状态的前驱，再倒着还原路径。
        explanation: 同一个主题可能有不止一种匹配方式。
    task:
      title:
        en: Does the subscription match?
        zh: 订阅规则是否匹配
      signature: "def topic_matches(pattern: list[str], topic: list[str]) -> bool"
      compare: exact
      hints:
        - en: "You cannot tell in advance how many words a # should take."
          zh: "你没法事先知道一个 # 应该匹配几个单词。"
        - en: Ask whether each beginning of the pattern matches each beginning of the topic, and remember the answers.
          zh: 对规则的每个前缀和主题的每个前缀，判断它们是否匹配，并把结果记下来。
        - en: >-
            Cell (0, 0) is true. For #, a cell is true if the one above or the one to its left is. For other
            items, the word must fit and the cell diagonally before must be true.
          zh: "(0, 0) 为真；遇到 #，上方或左方为真就为真；其他项要求单词对得上，且左上方为真。"
      kinds:
        - id: empty
          en: What can match when one of the lists has nothing in it?
          zh: 其中一个列表为空时，什么情况下还能匹配？
        - id: whole
          misread: true
          en: Look again at how much of the topic must match, and how many words each wildcard takes.
          zh: 再看看主题要匹配到什么程度，以及每种通配符各代表几个单词。
        - id: retry
          en: What if the first place where the next word fits turns out to be the wrong one?
          zh: 如果下一个单词第一次对上的位置，其实是错的呢？
        - id: large
          en: It is right on small inputs. How many ways do you try when there are many wildcards and no match?
          zh: 小数据没问题。通配符很多、最终又匹配不上时，你会尝试多少种情况？
      solution: |
        def topic_matches(pattern, topic):
            matched = [True] + [False] * len(topic)  # by the number of words, for the items so far
            for item in pattern:
                row = [matched[0] and item == "#"]
                for j, word in enumerate(topic):
                    if item == "#":
                        row.append(matched[j + 1] or row[j])
                    else:
                        row.append(matched[j] and item in ("*", word))
                matched = row
            return matched[-1]
      wrong: |
        def topic_matches(pattern, topic):
            j, skipping = 0, False
            for item in pattern:
                if item == "#":
                    skipping = True
                    continue
                while skipping and j < len(topic) and item not in ("*", topic[j]):
                    j += 1
                if j == len(topic) or item not in ("*", topic[j]):
                    return False
                j, skipping = j + 1, False
            return skipping or j == len(topic)
      cases:
        - {input: [["orders", "#", "paid"], ["orders", "eu", "retail", "paid"]], expected: true, visible: true}
        - {input: [["orders", "*"], ["orders", "eu", "paid"]], expected: false, visible: true}
        - {input: [[], []], expected: true, kind: empty}
        - {input: [["#", "#"], []], expected: true, kind: empty}
        - {input: [["#", "*"], []], expected: false, kind: empty}
        - {input: [[], ["logs"]], expected: false, kind: empty}
        - {input: [["logs", "#"], ["logs"]], expected: true, kind: whole}
        - {input: [["#", "log"], ["app", "logs"]], expected: false, kind: whole}
        - {input: [["*", "#", "*"], ["one"]], expected: false, kind: whole}
        - {input: [["#", "paid"], ["paid", "late", "paid"]], expected: true, kind: retry}
        - {input: [["#", "a", "*", "c", "#"], ["a", "a", "b", "c", "d"]], expected: true, kind: retry}
        - kind: large
          generate: |
            def make(random):
                return [["#", "a"] * 60 + ["#", "b", "#", "a"], ["a"] * 299 + ["b"]]

  - slug: code-studio-bookings
    level: 4
    tags: [dynamic-programming, binary-search, intervals]
    en:
      text: >-
        A recording studio can host one booking at a time. Each of the `offers` is `[start, end, fee]`, with
        `start < end`, and is accepted whole or not at all. After a booking ends, the studio needs `reset`
        minutes: the next may start at `end + reset` or later.


        Return the greatest total fee. There are 0 to 150,000 offers, in no order. Times and `reset` are from 0
        to 10^9, and fees from 1 to 10^9.
      model_answer: >-
        I order the offers by when they end, and let dp[i] be the most I can earn from the first i. For the
        next offer I either skip it, or take its fee plus the best total among the offers that end in time for
        it, whichever is larger. The end times are sorted, so a binary search finds the last compatible one.
        The sort and the searches are both O(n log n), and the table is linear. If everyone paid the same, it
        would be plain activity selection, where greedily picking the earliest finish is optimal.
      hint: If you accept the offer that finishes last, what is left to decide?
      clarification: No reset is needed before the first booking. The total may not fit in 32 bits.
    zh:
      text: >-
        录音棚同一时间只能接一单。`offers` 的每一项是 `[start, end, fee]`，其中 `start < end`，每单要么整单接下，要么不接。一单结束后需要 `reset` 分钟整理场地，也就是下一单最早可以在 `end + reset` 开始。


        求总收入最多是多少。订单有 0 到 150,000 个，没有顺序；时间和 `reset` 在 0 到 10^9 之间，费用在 1 到 10^9 之间。
      model_answer: >-
        我把订单按结束时间排好，dp[i] 表示前 i 单最多能赚多少。对下一单，要么不接，要么拿它的费用加上来得及结束的那些订单的最优值，两者取大。结束时间是有序的，所以二分一下就能找到最后一个不冲突的订单。排序和二分都是 O(n log n)，表占线性空间。如果每单价钱一样，就是普通的活动选择问题，贪心地挑最早结束的就是最优。
      hint: 如果接下最晚结束的那一单，剩下还要决定什么？
      clarification: 第一单之前不需要整理场地。总收入可能超出 32 位整数。
    key_points:
      - id: state
        weight: 3
        en:
          text: Sort by end time and use dynamic programming on the best total for the first i offers.
          also:
            - Order by start time and let dp[i] be the maximum profit from offer i onwards.
          wrong:
            - I sort by fee, and dp[i] is the best total for the i highest-paying offers.
            - The prefix DP works on the offers in their input order, with no sorting.
          near:
            - It helps to go through the offers in some order.
          explanation: In that order, the earlier offers compatible with one form a prefix.
          probe: How do you arrange this so that it breaks into smaller problems?
        zh:
          text: 按结束时间排序，用动态规划求前 i 个订单的最大收入。
          also:
            - 按开始时间排序，dp[i] 表示从第 i 单往后的最大收益。
          wrong:
            - 我按费用排序，dp[i] 是费用最高的 i 个订单的最大收入。
            - 前缀 DP 直接按输入顺序做就行，不用排序。
          near:
            - 按某种顺序处理订单会比较方便。
          explanation: 这样排序后，与某一单不冲突的更早订单恰好是一个前缀。
          probe: 你怎么组织这些数据，才能把它拆成更小的问题？
      - id: choice
        weight: 2
        en:
          text: Take the larger of skipping an offer and adding its fee to the best of those that finish early enough.
          also:
            - dp[i] = max(dp[i-1], fee + dp[j]), where j is the last compatible offer.
          wrong:
            - Taking an offer adds its fee to dp[i-1], whether or not they overlap.
            - The best total for the first i offers always includes offer i, so the last entry never needs a maximum.
          near:
            - There's a decision to make for each offer.
          explanation: The best plan either contains this offer or does not.
          probe: How do you decide about one particular request?
        zh:
          text: 在不接这一单，和它的费用加上结束得足够早的订单的最大收入之间取较大的。
          also:
            - dp[i] = max(dp[i-1], fee + dp[j])，j 是最后一个不冲突的订单。
          wrong:
            - 接这一单就是在 dp[i-1] 上加它的费用，不用管是否冲突。
            - 前 i 个订单的最优解一定包含第 i 单，所以最后一项不用再取最大值。
          near:
            - 每个订单都要做一个决定。
          explanation: 最优方案要么包含这一单，要么不包含。
          probe: 对某一个具体的订单，你怎么做决定？
      - id: search
        weight: 2
        en:
          text: Find the last compatible offer by binary search on the end times.
          also:
            - Bisect for the latest end that is at most start minus reset.
            - Keep unfinished plans in a min-heap by end time.
          wrong:
            - With the offers sorted by end, I binary search their start times for the last compatible one.
            - Among the offers that end before this one starts, I take the earliest-ending one's prefix total.
          near:
            - I need to know which offers can go together.
          explanation: Scanning backwards for it would make the whole thing quadratic.
          probe: How do you quickly tell what can come before a given booking?
        zh:
          text: 在结束时间上二分查找最后一个不冲突的订单。
          also:
            - 二分找出不超过 start - reset 的最晚结束时间。
            - 用按结束时间排序的最小堆保存还没结束的方案。
          wrong:
            - 按结束时间排好后，我在开始时间上二分，找最后一个不冲突的。
            - 在这单开始前就结束的订单里，我取结束最早的那个的前缀结果。
          near:
            - 我得知道哪些订单能一起接。
          explanation: 如果往前逐个找，整体就成了平方级。
          probe: 怎样快速知道哪些订单能排在某一单前面？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: It takes O(n log n) time and O(n) space.
          also:
            - Sorting and n binary searches are both n log n, with a linear table.
          wrong:
            - It takes O(n) time overall, sorting and binary searches included.
            - It needs O(n²) space, with a cell for each pair of offers.
          near:
            - It has to cope with a lot of offers.
          explanation: Nothing depends on how large the times are.
          probe: What does your solution cost?
        zh:
          text: 时间复杂度 O(n log n)，空间复杂度 O(n)。
          also:
            - 排序和 n 次二分都是 n log n，表是线性的。
          wrong:
            - 算上排序和二分，总时间是 O(n)。
            - 空间要 O(n²)，每一对订单一个格子。
          near:
            - 它得能应付大量订单。
          explanation: 开销和时间数值的大小无关。
          probe: 你的解法开销有多大？
      - id: equal
        weight: 1
        after_code: true
        en:
          text: With equal fees, greedily taking the compatible offer that ends earliest is optimal.
          also:
            - "It becomes activity selection: pick by earliest finish."
          wrong:
            - With equal fees, greedily taking the offer that starts earliest is optimal.
            - With equal fees, greedily taking the shortest offer is optimal.
          near:
            - Equal fees would make it an easier problem.
          explanation: Finishing first leaves the most room for the rest.
          probe: Is there a simpler method if everybody pays the same?
        zh:
          text: 费用相同时，贪心地选不冲突且结束最早的订单就是最优的。
          also:
            - 这就成了活动选择问题，按最早结束来选。
          wrong:
            - 费用相同时，贪心地选开始最早的订单就是最优的。
            - 费用相同时，贪心地选时长最短的订单就是最优的。
          near:
            - 费用相同的话，问题会简单些。
          explanation: 结束得越早，留给后面的时间越多。
          probe: 如果每单的价钱都一样，有没有更简单的办法？
    misconceptions:
      - id: greedy
        point: choice
        en:
          text: Greedily accepting the highest fee, or the highest fee per minute, gives the best total.
          challenge: Could one attractive offer block two that pay more together?
          correction: Offers cannot be split, so a locally good one may displace a better combination.
        zh:
          text: 贪心地先接费用最高或每分钟费用最高的订单，就是最优解。
          challenge: 一个很诱人的订单，会不会挡住两个加起来更多的订单？
          correction: 订单不能拆分，局部最优的一单可能挤掉更好的组合。
    traps:
      - id: strict-boundary
        weight: 2
        point: search
        en:
          text: A booking that starts exactly at `end + reset` conflicts with the earlier one.
          also:
            - I need end plus reset strictly less than the next start.
          fact: A booking that starts exactly at `end + reset` is allowed.
          why: The search must include ends equal to start minus reset.
          check: What happens when a start equals the previous end plus reset?
          right: Both can be accepted
          wrong: The two conflict
        zh:
          text: 恰好在 `end + reset` 开始的订单和前一单冲突。
          also:
            - 结束时间加上 reset 必须严格小于下一单的开始时间。
          fact: 恰好在 `end + reset` 开始的订单是允许的。
          why: 二分时要包含结束时间等于 start 减 reset 的订单。
          check: 开始时间正好等于上一单结束加 reset，会怎样？
          right: 两单都能接
          wrong: 两单冲突
      - id: earliest-finish-weighted
        weight: 3
        point: equal
        en:
          text: Picking the earliest finish greedily is optimal even with different fees.
          also:
            - The usual activity selection would also give the most money here.
          fact: Picking the earliest finish greedily maximises only the number of bookings.
          why: One long offer can pay more than several short ones.
          check: What does the earliest-finish greedy maximise?
          right: The number of bookings
          wrong: The total fee
        zh:
          text: 即使费用不同，贪心地选结束最早的也是最优的。
          also:
            - 普通的活动选择贪心，在这里也能拿到最多的钱。
          fact: 贪心地选结束最早的，只能让订单数量最多。
          why: 一个长订单可能比几个短订单加起来还值钱。
          check: 选结束最早的贪心，最大化的是什么？
          right: 订单的数量
          wrong: 总收入
      - id: total-32-bit
        weight: 2
        en:
          text: The total fee fits in a 32-bit integer.
          also:
            - Fees stop at a billion, so an int array is fine for the table.
          fact: The total fee needs a 64-bit integer.
          why: It can reach 150,000 times 10^9.
          check: How large can the total be?
          right: About 10^14
          wrong: About 10^9
        zh:
          text: 总收入用 32 位整数就放得下。
          also:
            - 费用最多十亿，dp 数组用 int 就够了。
          fact: 总收入需要 64 位整数。
          why: 它最大可达 150,000 乘以 10^9。
          check: 总收入最大能到什么量级？
          right: 约 10^14
          wrong: 约 10^9
      - id: linear-scan-same
        weight: 2
        point: cost
        en:
          text: Scanning backwards for the compatible offer is also O(n log n) overall.
          also:
            - The binary search is just a nicety, and a simple loop back has the same worst case.
          fact: Scanning backwards for the compatible offer is O(n²) in the worst case.
          why: When most offers overlap, each scan passes nearly all the earlier ones.
          check: What is the worst case with a backward scan?
          right: O(n²)
          wrong: O(n log n)
        zh:
          text: 往前线性查找不冲突的订单，总时间也是 O(n log n)。
          also:
            - 二分只是锦上添花，直接往回循环，最坏情况也一样。
          fact: 往前线性查找不冲突的订单，最坏是 O(n²)。
          why: 大多数订单互相重叠时，每次都要扫过前面几乎所有订单。
          check: 往前线性查找的最坏复杂度是多少？
          right: O(n²)
          wrong: O(n log n)
      - id: constant-space
        weight: 1
        point: cost
        en:
          text: The DP needs only its last two entries.
          also:
            - It's like house robber, so two variables can replace the array.
          fact: The DP can need any of its earlier entries.
          why: The last compatible offer may be far back.
          check: Which earlier entries might an offer need?
          right: Any of them
          wrong: Only the last two
        zh:
          text: 这个 DP 只需要保留最后两项。
          also:
            - 跟打家劫舍一样，用两个变量就能代替数组。
          fact: 这个 DP 可能用到之前的任何一项。
          why: 最后一个不冲突的订单可能在很前面。
          check: 一个订单可能用到前面哪些项？
          right: 任何一项
          wrong: 只有最后两项
      - id: predecessor-monotone
        weight: 2
        point: search
        en:
          text: In end-time order, the last compatible offer only moves forwards.
          also:
            - After sorting by end, one pointer that never goes back can replace the binary search.
          fact: In end-time order, the last compatible offer can move backwards.
          why: It depends on start times, which are not sorted.
          check: How does the last compatible index move as you go through the offers?
          right: In either direction
          wrong: Only forwards
        zh:
          text: 按结束时间遍历时，最后一个不冲突的订单下标只增不减。
          also:
            - 按结束时间排好序，用一个不回退的指针就能代替二分。
          fact: 按结束时间遍历时，最后一个不冲突的订单下标可能变小。
          why: 它取决于开始时间，而开始时间是无序的。
          check: 遍历订单时，最后一个不冲突的下标怎么变化？
          right: 可增可减
          wrong: 只增不减
    stretch:
      en:
        probe: With several identical studios, how would you find the best total?
        text: Model it as min-cost flow along the timeline, with one unit of flow for each studio.
        also:
          - Make each offer an edge of capacity one with negative cost, and send k units.
        explanation: Filling the studios one after another is not always optimal.
      zh:
        probe: 如果有好几间一样的录音棚，怎么求最大收入？
        text: 建成沿时间轴的最小费用流，每间录音棚对应一个单位的流量。
        also:
          - 每个订单是一条容量为一、费用为负的边，再推 k 个单位的流。
        explanation: 一间一间地分别求最优，合起来不一定最优。
    task:
      title:
        en: The best bookings for one studio
        zh: 录音棚怎么接单最赚
      signature: "def best_bookings(offers: list[list[int]], reset: int) -> long"
      compare: exact
      hints:
        - en: No rule for picking one offer at a time is safe. Compare taking an offer with leaving it.
          zh: 按某个规则一单一单地挑都不可靠，要比较接和不接两种情况。
        - en: Sort by end, and record the best total after each offer.
          zh: 按结束时间排序，记下考虑完每一单之后的最大收入。
        - en: >-
            For each offer, binary search for how many ends are at most start minus reset. The new best is the
            larger of the previous best and the fee plus the best at that count.
          zh: 对每一单，二分求出有多少个结束时间不超过 start - reset；新的最优值是上一个最优值与该位置最优值加本单费用中的较大者。
      kinds:
        - id: few
          en: What happens with no offers, or with offers for the very same slot?
          zh: 没有订单，或者几个订单的时段完全相同时，会怎么样？
        - id: boundary
          misread: true
          en: Look again at exactly when the next booking may start.
          zh: 再看看下一单最早到底可以在什么时候开始。
        - id: greedy
          en: Is the offer that pays most, or ends first, always worth taking?
          zh: 给钱最多或者结束最早的订单，一定值得接吗？
        - id: overflow
          en: How large can the total get?
          zh: 总收入最大可能有多大？
        - id: large
          en: It is right on small inputs. With 150,000 offers, what does each cost you, and how deep does any recursion go?
          zh: 小数据没问题。有十五万个订单时，每一单要花多少时间？如果用了递归，会有多深？
      solution: |
        from bisect import bisect_right


        def best_bookings(offers, reset):
            offers = sorted(offers, key=lambda offer: offer[1])
            ends = [end for _, end, _ in offers]
            best = [0]  # by the number of offers considered
            for start, _, fee in offers:
                best.append(max(best[-1], fee + best[bisect_right(ends, start - reset)]))
            return best[-1]
      wrong: |
        def best_bookings(offers, reset):
            total = free_at = 0
            for start, end, fee in sorted(offers, key=lambda offer: offer[1]):
                if start >= free_at:
                    total += fee
                    free_at = end + reset
            return total
      cases:
        - {input: [[[0, 60, 200], [30, 120, 250], [90, 150, 180]], 15], expected: 380, visible: true}
        - {input: [[[10, 20, 40], [0, 100, 500], [50, 60, 70]], 0], expected: 500, visible: true}
        - {input: [[], 10], expected: 0, kind: few}
        - {input: [[[0, 9, 3], [0, 9, 8], [0, 9, 5]], 1000000000], expected: 8, kind: few}
        - {input: [[[0, 10, 5], [10, 20, 6]], 0], expected: 11, kind: boundary}
        - {input: [[[15, 20, 6], [0, 10, 5]], 5], expected: 11, kind: boundary}
        - {input: [[[0, 10, 5], [14, 20, 6]], 5], expected: 6, kind: boundary}
        - {input: [[[4, 7, 10], [0, 5, 7], [6, 12, 7]], 1], expected: 14, kind: greedy}
        - {input: [[[0, 2, 1], [1, 4, 9], [3, 6, 2], [5, 8, 9], [7, 20, 12], [9, 11, 4]], 0], expected: 22, kind: greedy}
        - {input: [[[0, 1, 1000000000], [1, 2, 1000000000], [2, 3, 1000000000]], 0], expected: 3000000000, kind: overflow}
        - kind: large
          generate: |
            def make(random):
                starts = [random.randrange(500_000) for _ in range(150_000)]
                return [[[start, start + random.randrange(1, 500_000), random.randrange(1, 1000)] for start in starts], 5]

  - slug: code-fragile-cables
    level: 5
    tags: [graph]
    en:
      text: >-
        Data centres are numbered from 0 to `sites` - 1. Each of the `cables` is `[a, b]` and joins two
        different sites in both directions. Two sites may be joined by several cables, and the network need
        not be connected.


        A cable is fragile if cutting it alone would leave no route between its two ends. Return the positions
        in `cables`, counted from 0, of all the fragile cables, in any order.


        There are 1 to 40,000 sites and 0 to 60,000 cables. No route without a repeated site is longer than
        2,000 cables.
      model_answer: >-
        The fragile cables are the bridges, which Tarjan's algorithm finds in one DFS. Each site gets a
        discovery time and a low value, the earliest time that its subtree can reach through a back edge. If a
        child's low is greater than its parent's discovery time, nothing below gets round that cable, so it is
        a bridge. I remember the id of the edge I came in by instead of the parent node, so a second, parallel
        cable counts as a way back. Starting from every unvisited site, time and memory are linear, O(V + E).
        For whole sites I would want articulation points: the comparison becomes greater than or equal, and
        the root counts only if it has two children or more.
      hint: What do all the cables that are safe to cut have in common?
      clarification: Only one cable is cut at a time. Two cables between the same sites back each other up.
    zh:
      text: >-
        机房编号从 0 到 `sites` - 1。`cables` 的每一项是 `[a, b]`，表示一条连接两个不同机房的双向光缆。两个机房之间可能有多条光缆，整个网络也不一定连通。


        如果只切断某一条光缆，它的两端就再也无法互通，这条光缆就是脆弱的。请返回所有脆弱光缆在 `cables` 中的下标，下标从 0 开始，顺序不限。


        机房有 1 到 40,000 个，光缆有 0 到 60,000 条。任何不重复经过机房的路线都不超过 2,000 条光缆。
      model_answer: >-
        脆弱的光缆就是桥，用 Tarjan 算法一遍 DFS 就能找出来。每个机房记一个访问时间 dfn，再记一个 low，表示它的子树经回边最早能到哪里。孩子的 low 比父节点的 dfn 大，说明下面绕不过这条光缆，它就是桥。我记的是来时那条边的编号而不是父节点，这样重边也能算一条回去的路。每个没访问过的机房都搜一次，时间和内存都是线性的 O(V + E)。如果坏的是机房，就是求割点，比较改成大于等于，根节点得有至少两个孩子才算。
      hint: 那些切断了也没事的光缆，有什么共同点？
      clarification: 每次只切断一条。同一对机房之间的两条光缆互为备用。
    key_points:
      - id: low
        weight: 3
        en:
          text: Run a depth-first search recording each site's discovery time and the earliest time its subtree can reach.
          also:
            - Use Tarjan's algorithm with discovery and low-link values.
          wrong:
            - A site's low value is the smallest site number in its subtree.
            - I use BFS levels as discovery times, and the usual low rule works unchanged.
          near:
            - I keep a couple of numbers for each site.
          explanation: One number tells whether a subtree has another way out.
          probe: How can you avoid testing the cables one at a time?
        zh:
          text: 做深度优先搜索，记录每个机房的访问时间和它的子树能到达的最早时间。
          also:
            - 用 Tarjan 算法，维护 dfn 和 low。
          wrong:
            - 一个机房的 low 是它子树里最小的机房编号。
            - 我用 BFS 的层数当访问时间，low 的规则照搬就行。
          near:
            - 每个机房我会记几个数。
          explanation: 一个数就能说明子树有没有别的出路。
          probe: 怎样避免一条一条地切断再检查？
      - id: test
        weight: 3
        en:
          text: A tree edge is a bridge when the child's low value is greater than the parent's discovery time.
          also:
            - The cable is fragile if no back edge from the subtree reaches the parent or above.
          wrong:
            - A tree edge is a bridge when the child's low is less than the parent's discovery time.
            - A tree edge is a bridge when the child's low is greater than or equal to the parent's discovery time.
          near:
            - A comparison tells me which cables are fragile.
          explanation: Otherwise the cable lies on a cycle.
          probe: What exactly makes you add one to the result?
        zh:
          text: 孩子的 low 大于父节点的 dfn 时，这条树边就是桥。
          also:
            - 子树里没有回边能到达父节点或更上面，这条光缆就是脆弱的。
          wrong:
            - 孩子的 low 小于父节点的 dfn 时，这条树边就是桥。
            - 孩子的 low 大于等于父节点的 dfn 时，这条树边就是桥。
          near:
            - 做一次比较就知道哪些光缆是脆弱的。
          explanation: 否则这条光缆就在某个环上。
          probe: 具体满足什么条件，你才把它加进结果？
      - id: parallel
        weight: 2
        en:
          text: Skip only the cable you arrived on, by edge index, so that a parallel cable counts as a way back.
          also:
            - Track the parent edge's id instead of the parent node.
          wrong:
            - Skipping every edge that leads to the parent node handles parallel cables correctly.
            - I merge parallel cables into one first, which doesn't change which are fragile.
          near:
            - Two sites can have more than one cable between them.
          explanation: Two cables between the same sites form a cycle.
          probe: What happens when two sites are joined twice?
        zh:
          text: 只按边的编号跳过来时的那条光缆，让重边也算作回去的路。
          also:
            - 记录父边的 id，而不是父节点。
          wrong:
            - 跳过所有通向父节点的边，重边就能正确处理。
            - 我先把重边合并成一条，这不影响哪些光缆是脆弱的。
          near:
            - 两个机房之间可能不止一条光缆。
          explanation: 同一对机房之间的两条光缆本身就构成一个环。
          probe: 两个机房之间连了两次时，会怎么样？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: It takes O(V + E) time and space.
          also:
            - It is linear in the number of sites plus cables.
          wrong:
            - Tarjan's algorithm takes O(V × E) time, with one search per cable.
            - It takes O(V) time, however many cables there are.
          near:
            - The cost depends on the size of the network.
          explanation: Each cable is looked at once from each end.
          probe: What does your solution cost?
        zh:
          text: 时间和空间都是 O(V + E)。
          also:
            - 和机房数加光缆数成线性关系。
          wrong:
            - Tarjan 算法的时间是 O(V × E)，每条光缆都要搜一遍。
            - 不管有多少条光缆，时间都是 O(V)。
          near:
            - 开销取决于网络的规模。
          explanation: 每条光缆从两端各看一次。
          probe: 你的解法开销有多大？
      - id: sites
        weight: 1
        after_code: true
        en:
          text: For articulation points the test becomes greater than or equal, and the root needs two children.
          also:
            - A site is a cut vertex if a child's low is at least its own time, with the root as a special case.
          wrong:
            - Articulation points use exactly the same strict test as bridges.
            - The DFS root is an articulation point whenever it has at least one child.
          near:
            - Finding critical sites is a related problem.
          explanation: A way back to the site itself does not help once that site is gone.
          probe: What changes if whole data centres can fail instead?
        zh:
          text: 求割点时条件改成大于等于，根节点要有至少两个孩子。
          also:
            - 某个孩子的 low 不小于自己的 dfn 就是割点，根节点单独判断。
          wrong:
            - 求割点用的条件和求桥完全一样，也是严格大于。
            - DFS 的根只要有一个孩子就是割点。
          near:
            - 找关键机房是一个相关的问题。
          explanation: 机房本身没了，能回到它的路也就没用了。
          probe: 如果出故障的不是光缆而是整个机房，要改哪里？
    misconceptions:
      - id: leaves
        point: test
        en:
          text: Only a cable that leads to a site with no other cable can be fragile.
          challenge: What about a single cable between two rings?
          correction: Any cable that lies on no cycle is fragile, however well connected its ends are.
        zh:
          text: 只有通向仅有一条光缆的机房的那条光缆，才可能是脆弱的。
          challenge: 如果两个环之间只连着一条光缆呢？
          correction: 只要不在任何环上就是脆弱的，和两端各连了多少条无关。
    traps:
      - id: one-dfs-enough
        weight: 2
        point: low
        en:
          text: One DFS from site 0 finds all the bridges.
          also:
            - I just start at site zero, and that covers the whole network.
          fact: Finding all the bridges needs a DFS from every unvisited site.
          why: The network may have several components.
          check: Where must the search start?
          right: At every unvisited site
          wrong: At site 0 only
        zh:
          text: 从 0 号机房做一次 DFS 就能找到所有的桥。
          also:
            - 从零号点开始搜就行，整个网络都会覆盖到。
          fact: 要找到所有的桥，得从每个未访问的机房开始 DFS。
          why: 网络可能有多个连通分量。
          check: 搜索要从哪里开始？
          right: 每个未访问的机房
          wrong: 只从 0 号机房
      - id: back-edge-bridge
        weight: 2
        point: test
        en:
          text: A back edge can be a bridge.
          also:
            - The non-tree cables can turn out fragile too, so I test those as well.
          fact: Only a tree edge can be a bridge.
          why: A back edge closes a cycle, so its ends stay connected without it.
          check: Which DFS edges can be bridges?
          right: Only tree edges
          wrong: Tree edges and back edges
        zh:
          text: 返祖边也可能是桥。
          also:
            - 非树边也可能是脆弱的，所以我也要检查它们。
          fact: 只有树边才可能是桥。
          why: 返祖边必定在环上，去掉它两端仍然连通。
          check: DFS 里哪些边可能是桥？
          right: 只有树边
          wrong: 树边和返祖边
      - id: child-disc-update
        weight: 2
        point: low
        en:
          text: After visiting a child, the parent's low is updated from the child's discovery time.
          also:
            - When the recursion returns I take the min with the child's dfn.
          fact: After visiting a child, the parent's low is updated from the child's low.
          why: That carries up whatever the child's subtree can reach.
          check: Which of the child's values updates the parent's low?
          right: Its low value
          wrong: Its discovery time
        zh:
          text: 访问完孩子后，用孩子的 dfn 更新父节点的 low。
          also:
            - 递归回来以后，我拿孩子的访问时间去取最小值。
          fact: 访问完孩子后，用孩子的 low 更新父节点的 low。
          why: 这样才能把孩子的子树能到达的位置传上来。
          check: 更新父节点的 low 要用孩子的哪个值？
          right: 孩子的 low
          wrong: 孩子的 dfn
      - id: ends-are-cut
        weight: 2
        point: sites
        en:
          text: Both ends of a bridge are always articulation points.
          also:
            - For critical sites, I could just take the two endpoints of every fragile cable.
          fact: An end of a bridge is an articulation point only if it has other neighbours.
          why: Removing a site with a single cable disconnects nobody else.
          check: What is a site whose only cable is a bridge?
          right: An ordinary leaf
          wrong: An articulation point
        zh:
          text: 桥的两个端点一定都是割点。
          also:
            - 要找关键机房，把每条脆弱光缆的两端拿出来就行。
          fact: 桥的端点还有其他邻居时才是割点。
          why: 去掉只连着一条光缆的机房，不会影响其他机房连通。
          check: 一个机房唯一的光缆是桥，这个机房是什么？
          right: 普通的叶子
          wrong: 割点
      - id: no-bridge-no-cut
        weight: 1
        point: sites
        en:
          text: A network with no bridges has no articulation points.
          also:
            - If no cable is fragile, then no single site can split it either.
          fact: A network with no bridges can still have articulation points.
          why: Two rings that share one site are an example.
          check: What do two rings sharing one site contain?
          right: An articulation point but no bridge
          wrong: Neither a bridge nor an articulation point
        zh:
          text: 没有桥的网络也就没有割点。
          also:
            - 只要没有脆弱的光缆，去掉任何一个机房也不会断开。
          fact: 没有桥的网络仍然可能有割点。
          why: 比如共用一个机房的两个环。
          check: 共用一个机房的两个环里有什么？
          right: 有割点但没有桥
          wrong: 桥和割点都没有
      - id: cycle-edge-fragile
        weight: 2
        point: test
        en:
          text: A cable on a cycle can be fragile.
          also:
            - Even inside a ring, a cable that the DFS used as a tree edge is a bridge.
          fact: A cable is fragile exactly when it lies on no cycle.
          why: The rest of a cycle gives another route between its ends.
          check: What happens when one cable on a ring is cut?
          right: Its ends stay connected
          wrong: Its ends may be separated
        zh:
          text: 环上的光缆也可能是脆弱的。
          also:
            - 就算在环里，只要被 DFS 当作树边走过，它就是桥。
          fact: 一条光缆是脆弱的，当且仅当它不在任何环上。
          why: 环的其余部分就是连接它两端的另一条路。
          check: 切断环上的一条光缆会怎样？
          right: 两端仍然连通
          wrong: 两端可能断开
    stretch:
      en:
        probe: In a connected network, how few new cables would leave none fragile?
        text: Contract the two-edge-connected components into a tree, and take half its leaves, rounded up.
        also:
          - Pair up the leaves of the bridge tree, which needs (leaves + 1) / 2 cables.
        explanation: Each leaf needs a new cable, and one cable can serve two.
      zh:
        probe: 对一个连通的网络，最少再加几条光缆，才能不再有脆弱的光缆？
        text: 把边双连通分量缩成一棵树，答案是叶子数的一半向上取整。
        also:
          - 缩点后把叶子两两相连，需要 (叶子数 + 1) / 2 条。
        explanation: 每个叶子都需要一条新光缆，而一条光缆能照顾两个叶子。
    task:
      title:
        en: Cables with no backup
        zh: 没有备用线路的光缆
      signature: "def fragile_cables(sites: int, cables: list[list[int]]) -> list[int]"
      compare: unordered
      hints:
        - en: A cable is safe exactly when it lies on a cycle.
          zh: 一条光缆是安全的，当且仅当它在某个环上。
        - en: In a depth-first search tree, ask whether the subtree below a cable has another cable leading out of it.
          zh: 在深度优先搜索树上，看一条光缆下面的子树有没有别的光缆通到子树外面。
        - en: >-
            Number the sites as you reach them. Return the lowest number that a subtree reaches without the
            cable you came by. If a child's result is above your own number, its cable is fragile. Start from
            every unvisited site.
          zh: 按到达顺序给机房编号；递归返回子树不走来时那条光缆能到达的最小编号；孩子的结果大于自己的编号，这条光缆就是脆弱的。每个没访问过的机房都要作为起点。
      kinds:
        - id: none
          en: What do you return when nothing is fragile?
          zh: 没有脆弱的光缆时，你返回什么？
        - id: rings
          en: What if rings are joined to each other, by a cable or at one site?
          zh: 如果几个环通过一条光缆或者一个机房连在一起呢？
        - id: parallel
          misread: true
          en: Look again at how many cables may join the same two sites.
          zh: 再看看同一对机房之间可以有几条光缆。
        - id: apart
          misread: true
          en: Does the task promise that every site can be reached from the first?
          zh: 题目保证过从第一个机房能到达所有机房吗？
        - id: large
          en: It is right on small inputs. How many times do you walk the network when it has tens of thousands of cables?
          zh: 小数据没问题。有几万条光缆时，你要把网络遍历多少遍？
      solution: |
        def fragile_cables(sites, cables):
            neighbours = [[] for _ in range(sites)]
            for cable, (a, b) in enumerate(cables):
                neighbours[a].append((b, cable))
                neighbours[b].append((a, cable))
            reached = {}  # when each site was discovered
            fragile = []

            def lowest(site, came_by):
                low = reached[site] = len(reached)
                for other, cable in neighbours[site]:
                    if other not in reached:
                        below = lowest(other, cable)
                        if below > reached[site]:
                            fragile.append(cable)
                        low = min(low, below)
                    elif cable != came_by:
                        low = min(low, reached[other])
                return low

            for site in range(sites):
                if site not in reached:
                    lowest(site, -1)
            return fragile
      wrong: |
        def fragile_cables(sites, cables):
            neighbours = [[] for _ in range(sites)]
            for cable, (a, b) in enumerate(cables):
                neighbours[a].append((b, cable))
                neighbours[b].append((a, cable))
            reached, fragile = {}, []

            def lowest(site, parent):
                low = reached[site] = len(reached)
                for other, cable in neighbours[site]:
                    if other not in reached:
                        below = lowest(other, site)
                        if below > reached[site]:
                            fragile.append(cable)
                        low = min(low, below)
                    elif other != parent:
                        low = min(low, reached[other])
                return low

            for site in range(sites):
                if site not in reached:
                    lowest(site, -1)
            return fragile
      cases:
        - {input: [5, [[0, 1], [1, 2], [2, 3], [3, 1], [3, 4]]], expected: [0, 4], visible: true}
        - {input: [3, [[2, 0], [0, 1]]], expected: [0, 1], visible: true}
        - {input: [1, []], expected: [], kind: none}
        - {input: [4, [[0, 1], [1, 2], [2, 3], [3, 0]]], expected: [], kind: none}
        - {input: [6, [[0, 1], [1, 2], [2, 0], [4, 2], [3, 4], [4, 5], [5, 3]]], expected: [3], kind: rings}
        - {input: [5, [[0, 1], [1, 2], [2, 0], [2, 3], [3, 4], [4, 2]]], expected: [], kind: rings}
        - {input: [2, [[0, 1], [1, 0]]], expected: [], kind: parallel}
        - {input: [4, [[0, 1], [1, 2], [1, 2], [2, 3]]], expected: [0, 3], kind: parallel}
        - {input: [8, [[1, 2], [3, 4], [4, 5], [5, 3], [6, 5]]], expected: [0, 4], kind: apart}
        - kind: large
          generate: |
            def make(random):
                cables = []
                for first in range(1, 39_601, 400):  # 99 regions, each hanging from site 0
                    cables.append([0, first])
                    cables += [[first + random.randrange(i), first + i] for i in range(1, 400)]
                    cables += [random.sample(range(first, first + 400), 2) for _ in range(150)]
                random.shuffle(cables)
                return [40_000, cables]
