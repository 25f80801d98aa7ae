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
          explanation: The last step was either short or long, and never both.
          probe: How does the answer for one position relate to the others?
        zh:
          text: 到达某块石头的走法数，等于前两块的走法数之和。
          also:
            - 这是类似斐波那契的动态规划，dp[i] = dp[i-1] + dp[i-2]。
          explanation: 最后一步要么走一块，要么走两块，两类不会重复。
          probe: 某个位置的答案，和其他位置有什么关系？
      - id: base
        weight: 2
        en:
          text: A loose stone has zero ways, and a firm first stone has one.
          also:
            - Start dp[0] at 1 and set blocked positions to 0.
          explanation: A zero adds nothing to the stones after it.
          probe: Which values do you know without calculating anything?
        zh:
          text: 松动的石头走法数为 0，稳固的第一块为 1。
          also:
            - dp[0] 初始化为 1，不能踩的位置置 0。
          explanation: 0 不会给后面的石头贡献任何走法。
          probe: 哪些值是不用算就能确定的？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: It takes O(n) time, and O(1) space if only the last two values are kept.
          also:
            - One linear pass, with an O(n) table or two rolling variables.
          explanation: Nothing further back than two stones is read again.
          probe: What does your solution cost, and could any of that be saved?
        zh:
          text: 时间是 O(n)，只保留最近两个值时空间是 O(1)。
          also:
            - 线性扫描一遍，用 O(n) 的数组或两个滚动变量。
          explanation: 两块之前的值不会再被用到。
          probe: 你的解法开销多大？还有可以省的吗？
      - id: memo
        weight: 1
        after_code: true
        en:
          text: Plain recursion recomputes the same stones and takes exponential time unless it is memoised.
          also:
            - The subproblems overlap, so their results must be cached.
          explanation: The number of calls grows as fast as the number of routes.
          probe: A colleague's three-line version just tries both steps, and hangs on sixty stones. Why?
        zh:
          text: 直接递归会重复计算，不加记忆化就是指数级时间。
          also:
            - 子问题有重叠，必须把结果缓存起来。
          explanation: 调用次数和走法数增长得一样快。
          probe: 同事写了三行代码，把两种步子都试一遍，结果六十块石头就卡住了。为什么？
    misconceptions:
      - id: enumerate
        point: recurrence
        en:
          text: Trying every route one by one is fast enough for so few stones.
          challenge: Roughly how many routes are there over seventy firm stones?
          correction: There are over a hundred trillion, so they must be counted without being listed.
        zh:
          text: 石头这么少，把每条路线都枚举一遍也足够快。
          challenge: 七十块稳固的石头，大约有多少条路线？
          correction: 有上百万亿条，只能计数，不能逐条列举。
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
          explanation: A fire burns exactly the connected patch in which it starts.
          probe: How do you find out how far one fire gets?
        zh:
          text: 从每个未访问的有树格子做 BFS 或 DFS，统计大小并取最大值。
          also:
            - 找出网格里的所有连通块，取最大的一个。
            - 用并查集合并相邻的格子，并记录集合大小。
          explanation: 一场火烧掉的恰好是起火点所在的连通块。
          probe: 你怎么求出一场火能烧多远？
      - id: visited
        weight: 2
        en:
          text: Mark a cell as visited when it is added, so that it is never counted twice.
          also:
            - Keep a seen set, or overwrite burnt cells in the grid.
            - Union-find needs no marks, since joining cells of the same set changes nothing.
          explanation: Neighbours lead back to each other.
          probe: What stops your search from going round in circles?
        zh:
          text: 格子加入时就标记为已访问，避免重复计数。
          also:
            - 用 visited 数组，或者直接把烧过的格子改掉。
            - 并查集不需要标记，合并同一个集合里的格子不会有任何变化。
          explanation: 相邻的格子会互相走回去。
          probe: 靠什么防止搜索原地绕圈？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: Each cell is handled once, so time and space are O(rows × columns).
          also:
            - It is linear in the number of cells, O(m n).
          explanation: The marks are shared by all the searches.
          probe: You may start many searches. What does it all cost?
        zh:
          text: 每个格子只处理一次，时间和空间都是 O(行数 × 列数)。
          also:
            - 和格子总数成线性，也就是 O(m n)。
          explanation: 所有搜索共用同一份标记。
          probe: 你可能会发起很多次搜索，总开销是多少？
      - id: depth
        weight: 1
        after_code: true
        en:
          text: On a huge map use an explicit queue or stack, because recursion could overflow the call stack.
          also:
            - Recursive DFS can go as deep as the patch is large, so iterate.
          explanation: One winding path can pass through most of the cells.
          probe: What would you watch out for with ten million cells of solid forest?
        zh:
          text: 地图很大时用显式的队列或栈，因为递归可能栈溢出。
          also:
            - 递归 DFS 的深度可能和连通块一样大，所以改用迭代。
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
          explanation: The best plan for a period is built on the best plan for a shorter one.
          probe: What smaller question would you answer on the way to the whole one?
        zh:
          text: 用动态规划，状态是前 i 晚的最大收益。
          also:
            - 令 dp[i] 表示到第 i 晚为止最多能赚多少。
            - 用记忆化递归，求从第 i 晚往后的最大收益。
          explanation: 较长时段的最优方案建立在较短时段的最优方案上。
          probe: 要解决整个问题，你会先回答哪个更小的问题？
      - id: choice
        weight: 3
        en:
          text: Take the larger of skipping the night and adding its profit to the best from three nights earlier.
          also:
            - dp[i] = max(dp[i-1], dp[i-3] + profit[i]).
            - Either move on to the next night, or take the profit and jump three nights ahead, whichever is larger.
          explanation: Working tonight rules out the two nights before.
          probe: How do you get each new value from those you have?
        zh:
          text: 在不出摊，和今晚收益加上三晚之前的最优值之间取较大的。
          also:
            - 转移方程是 dp[i] = max(dp[i-1], dp[i-3] + profit[i])。
            - 要么直接看下一晚，要么拿下今晚的收益并跳到三晚之后，两者取大。
          explanation: 今晚出摊，前两晚就不能出。
          probe: 每个新的值是怎么由已有的值得到的？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: It takes O(n) time, and O(1) space since only the last three values are needed.
          also:
            - One linear pass, with an O(n) table or rolling variables.
          explanation: Each night needs one comparison.
          probe: What does your solution cost, and could any of that be saved?
        zh:
          text: 时间是 O(n)，只需最近三个值，所以空间是 O(1)。
          also:
            - 线性扫描一遍，用 O(n) 的数组或滚动变量。
          explanation: 每一晚只需比较一次。
          probe: 你的解法开销多大？还有可以省的吗？
      - id: plan
        weight: 1
        after_code: true
        en:
          text: To list the nights, keep the whole table and trace the choices backwards from the end.
          also:
            - Record each decision and walk back through them.
          explanation: On the way back, a night where the best total rose is one that was worked.
          probe: I want the actual calendar as well as the amount. What changes?
        zh:
          text: 要列出具体哪几晚，就保留整张表，从末尾倒着回溯选择。
          also:
            - 记录每一步的决策，再反向还原路径。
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
          explanation: Moving only forwards uses each piece at most once.
          probe: How do you go through the possibilities systematically?
        zh:
          text: 用回溯：选一个砝码，带着剩余目标对后面的递归，再撤销选择。
          also:
            - 用 DFS，带上起始下标和当前路径。
          explanation: 只往后选，每个砝码就最多用一次。
          probe: 你怎么有条理地把各种可能都走一遍？
      - id: duplicates
        weight: 3
        en:
          text: Sort, and skip a weight equal to the previous one at the same depth.
          also:
            - Group equal weights and choose how many of each to take.
          explanation: Equal pieces in the same position would lead to the same ways.
          probe: How do you keep one way from turning up twice?
        zh:
          text: 先排序，同一层里跳过和前一个相同的砝码。
          also:
            - 把等重的砝码归为一组，枚举每组取几个。
          explanation: 在同一个位置放等重的砝码，得到的方案是一样的。
          probe: 怎样避免同一种选法出现两次？
      - id: prune
        weight: 1
        en:
          text: Stop the loop as soon as a weight exceeds what remains.
          also:
            - Prune a branch once its sum is over the target.
          explanation: Weights are positive, so going on can only overshoot further.
          probe: When can you give up early?
        zh:
          text: 当前砝码超过剩余重量时就剪枝，结束循环。
          also:
            - 总和超过目标就不再往下搜。
          explanation: 重量都是正数，继续加只会超得更多。
          probe: 什么时候可以提前放弃？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: The worst-case time is exponential, O(n × 2^n), with O(n) space for the recursion.
          also:
            - It may visit every subset, and the stack is as deep as the number of weights.
          explanation: With a large target, the output alone can be exponential.
          probe: Without the small limit on the target, how bad could it get?
        zh:
          text: 最坏时间是指数级的 O(n × 2^n)，递归占 O(n) 空间。
          also:
            - 最坏要遍历所有子集，栈的深度不超过砝码个数。
          explanation: 目标很大时，光是输出就可能是指数级的。
          probe: 如果目标值没有这么小的限制，开销最坏会到什么程度？
      - id: counting
        weight: 1
        after_code: true
        en:
          text: To get only the number of ways, use knapsack dynamic programming over the sums.
          also:
            - Count with a DP table indexed by total, one distinct weight at a time.
          explanation: Counting can merge all partial choices that have the same total.
          probe: Would you do it the same way if I asked only how many there are?
        zh:
          text: 只求方案数时，用背包动态规划按总重量计数。
          also:
            - 用以总和为下标的 dp 数组，逐种重量累计。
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
          explanation: Some carton is packed last, and the rest must be packed optimally.
          probe: How does the answer for this order follow from other answers?
        zh:
          text: 某个数量的最少箱数，是减去各种容量后的最少箱数取最小值再加一。
          also:
            - 这是完全背包，dp[x] = min(dp[x - size] + 1)。
            - 对数量做 BFS，一个箱子算一步。
          explanation: 总有一个箱子是最后装的，其余部分也必须是最优的。
          probe: 这个订单的答案，怎么由别的答案推出来？
      - id: base
        weight: 2
        en:
          text: Zero needs no cartons, and other amounts start at infinity to mark them as unreachable.
          also:
            - Set dp[0] to 0 and fill the rest with a sentinel larger than any answer.
            - Start the BFS from zero, and return -1 if the queue empties before reaching the order.
          explanation: An impossible amount must never win a comparison.
          probe: What do you start from, and how do you tell that an order is impossible?
        zh:
          text: 数量 0 的箱数是 0，其余初始化为无穷大，表示凑不出来。
          also:
            - dp[0] 设为 0，其余填一个比任何答案都大的值。
            - BFS 从 0 开始，队列空了还没到达订单数量就返回 -1。
          explanation: 凑不出的数量不能在比较中胜出。
          probe: 你从什么初始值开始？怎么看出一个订单做不到？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: With k sizes it takes O(order × k) time and O(order) space.
          also:
            - Time is the amount times the number of sizes, with one table entry for each amount.
          explanation: Every amount tries every size once.
          probe: What does your solution cost, and what does that depend on?
        zh:
          text: 有 k 种容量时，时间是 O(order × k)，空间是 O(order)。
          also:
            - 时间是数量乘以箱子种数，每个数量占一个表项。
          explanation: 每个数量都把每种容量试一次。
          probe: 你的解法开销多大？取决于什么？
      - id: once
        weight: 1
        after_code: true
        en:
          text: With single-use cartons it is a 0/1 knapsack, going through the amounts in descending order.
          also:
            - For each carton, loop over the table backwards so that it is not reused.
          explanation: Going downwards reads only values from before this carton was considered.
          probe: What changes if the store has just one of each kind left?
        zh:
          text: 每个箱子只能用一次时是 0/1 背包，要倒序遍历数量。
          also:
            - 对每个箱子从大到小更新 dp，避免重复使用。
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
          explanation: A package is ready exactly when its count reaches zero.
          probe: How do you know when a package is ready, without checking them all again?
        zh:
          text: 用拓扑排序，统计每个包的入度，从入度为零的开始。
          also:
            - 用 Kahn 算法，维护未完成的依赖数和一个队列。
            - 沿着依赖做带记忆化的 DFS。
          explanation: 计数减到零的那一刻，这个包就可以构建了。
          probe: 不把所有包重新检查一遍，怎么知道某个包已经就绪？
      - id: layers
        weight: 2
        en:
          text: Process the packages in layers, and the number of layers is the answer.
          also:
            - The answer is the length of the longest dependency chain.
          explanation: A package's round is one more than its latest dependency's.
          probe: Where does the number that you return come from?
        zh:
          text: 按层处理这些包，层数就是答案。
          also:
            - 答案是最长依赖链的长度。
          explanation: 一个包的轮次，比它最晚的依赖多一。
          probe: 你返回的那个数是怎么得出来的？
      - id: cycle
        weight: 2
        en:
          text: If some packages are never built, there is a cycle.
          also:
            - Compare the number processed with the total number of nodes.
            - DFS finds a cycle when it meets a node still on the current path.
          explanation: Packages in a cycle wait for each other for ever.
          probe: How do you find out that the answer is -1?
        zh:
          text: 如果最后还有包没被构建，就说明有环。
          also:
            - 比较处理过的节点数和节点总数。
            - DFS 遇到仍在当前路径上的节点，就是有环。
          explanation: 环上的包会永远互相等待。
          probe: 你怎么发现答案应该是 -1？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: It takes O(V + E) time and space.
          also:
            - It is linear in the number of packages plus dependencies.
          explanation: Each package and each dependency is handled once.
          probe: What does your solution cost?
        zh:
          text: 时间和空间都是 O(V + E)。
          also:
            - 和包数加依赖数成线性关系。
          explanation: 每个包、每条依赖都只处理一次。
          probe: 你的解法开销有多大？
      - id: durations
        weight: 1
        after_code: true
        en:
          text: Each finish time is the package's duration plus the latest finish of its dependencies.
          also:
            - Find the critical path, the longest weighted path in the graph.
          explanation: A package can start as soon as its slowest dependency is done.
          probe: "Drop the rounds: some builds take seconds and some take hours. When is everything done?"
        zh:
          text: 每个包的完成时间，是自身耗时加上依赖中最晚的完成时间。
          also:
            - 求关键路径，也就是图上带权的最长路径。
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
          explanation: It replays the arrivals in the order in which they happen.
          probe: In what order do you deal with the servers, and how do you pick the next?
        zh:
          text: 用 Dijkstra 算法，靠最小堆取出最早的服务器并松弛它的出边。
          also:
            - 用按距离排序的优先队列求单源最短路。
          explanation: 这相当于按时间先后重演每一次到达。
          probe: 你按什么顺序处理服务器？下一台怎么选？
      - id: final
        weight: 2
        en:
          text: A server's time is final when it is popped, because no delay is negative.
          also:
            - Settle a node on its first removal from the heap, and skip stale entries.
          explanation: Every other route already costs at least as much.
          probe: At what moment can you trust a value, and why?
        zh:
          text: 因为耗时非负，服务器出堆时它的时刻就确定了。
          also:
            - 节点第一次出堆时才确定，过期的记录直接跳过。
          explanation: 其他任何路线的耗时都已经不比它少了。
          probe: 到什么时候你才能相信一个值不会再变？为什么？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: With an adjacency list it takes O(E log V) time and O(V + E) space.
          also:
            - Each link costs one logarithmic heap operation, and memory is linear in the graph.
          explanation: A link adds at most one entry to the heap.
          probe: What does your solution cost?
        zh:
          text: 用邻接表，时间是 O(E log V)，空间是 O(V + E)。
          also:
            - 每条边对应一次对数级的堆操作，内存和图的大小成线性。
          explanation: 每条链路最多往堆里加一条记录。
          probe: 你的解法开销有多大？
      - id: equal
        weight: 1
        after_code: true
        en:
          text: With equal delays, a plain BFS with a queue does it in linear time.
          also:
            - Breadth-first search is enough for an unweighted graph.
          explanation: Servers are then discovered in order of time anyway.
          probe: What could you simplify if all the links were equally fast?
        zh:
          text: 耗时都相同时，用队列做普通 BFS，线性时间即可。
          also:
            - 无权图用广度优先搜索就够了。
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
          explanation: How the two positions were reached makes no difference to the rest.
          probe: How do you keep the number of possibilities under control?
        zh:
          text: 用动态规划，状态是规则的前 i 项能否匹配前 j 个单词。
          also:
            - 对两个下标做记忆化递归。
            - 用双指针，失配时只回退到最近的一个井号。
          explanation: 怎么走到这两个位置的，对后面没有影响。
          probe: 你怎么控制要尝试的可能性的数量？
      - id: hash
        weight: 3
        en:
          text: "A # wildcard either matches nothing and is passed, or takes one more word and stays."
          also:
            - "For #, dp[i][j] = dp[i-1][j] or dp[i][j-1]."
            - Remember the last wildcard, and on a mismatch let it take one more word and try again.
          explanation: Those two moves cover every length without a loop.
          probe: "What exactly do you do when you meet a #?"
        zh:
          text: 井号要么匹配零个单词被跳过，要么再吃掉一个单词并留在原地。
          also:
            - "对 #，dp[i][j] = dp[i-1][j] or dp[i][j-1]。"
            - 记住最近的井号，失配时让它多匹配一个单词再重试。
          explanation: 这两种转移不用循环就覆盖了所有长度。
          probe: "遇到 # 时，你具体怎么做？"
      - id: empty
        weight: 1
        en:
          text: "The empty pattern matches the empty topic, and so do leading # wildcards."
          also:
            - "dp[0][0] is true, and with no words left only # items may remain."
          explanation: "Only a # can succeed without a word."
          probe: What are your base cases?
        zh:
          text: 空规则匹配空主题，开头连续的井号也能匹配空主题。
          also:
            - "dp[0][0] 为真；没有单词时，剩下的项必须全是 #。"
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
          explanation: Each pair of positions is settled once, in constant time.
          probe: What is the worst case for your solution?
        zh:
          text: 时间是 O(m × n)，用滚动数组时空间是 O(n)。
          also:
            - 时间和完整的表都与两个长度的乘积成正比。
            - 双指针最坏是 O(m × n) 的时间，只用常数空间。
          explanation: 每一对位置只用常数时间算一次。
          probe: 你的解法最坏情况下开销是多少？
      - id: many
        weight: 1
        after_code: true
        en:
          text: Put the patterns in a trie with wildcard edges, so that shared prefixes are matched once.
          also:
            - Combine all subscriptions into one prefix tree or automaton and track the active states.
          explanation: Most subscriptions are ruled out together by the first few words.
          probe: A broker has a hundred thousand subscriptions. How would it route one message?
        zh:
          text: 把规则放进带通配符分支的字典树，公共前缀只匹配一次。
          also:
            - 把所有订阅合成一棵前缀树或一个自动机，维护活跃的状态。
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
          explanation: In that order, the earlier offers compatible with one form a prefix.
          probe: How do you arrange this so that it breaks into smaller problems?
        zh:
          text: 按结束时间排序，用动态规划求前 i 个订单的最大收入。
          also:
            - 按开始时间排序，dp[i] 表示从第 i 单往后的最大收益。
          explanation: 这样排序后，与某一单不冲突的更早订单恰好是一个前缀。
          probe: 你怎么组织这些数据，才能把它拆成更小的问题？
      - id: choice
        weight: 2
        en:
          text: Take the larger of skipping an offer and adding its fee to the best of those that finish early enough.
          also:
            - dp[i] = max(dp[i-1], fee + dp[j]), where j is the last compatible offer.
          explanation: The best plan either contains this offer or does not.
          probe: How do you decide about one particular request?
        zh:
          text: 在不接这一单，和它的费用加上结束得足够早的订单的最大收入之间取较大的。
          also:
            - dp[i] = max(dp[i-1], fee + dp[j])，j 是最后一个不冲突的订单。
          explanation: 最优方案要么包含这一单，要么不包含。
          probe: 对某一个具体的订单，你怎么做决定？
      - id: search
        weight: 2
        en:
          text: Find the last compatible offer by binary search on the end times.
          also:
            - Bisect for the latest end that is at most start minus reset.
            - Keep unfinished plans in a min-heap by end time.
          explanation: Scanning backwards for it would make the whole thing quadratic.
          probe: How do you quickly tell what can come before a given booking?
        zh:
          text: 在结束时间上二分查找最后一个不冲突的订单。
          also:
            - 二分找出不超过 start - reset 的最晚结束时间。
            - 用按结束时间排序的最小堆保存还没结束的方案。
          explanation: 如果往前逐个找，整体就成了平方级。
          probe: 怎样快速知道哪些订单能排在某一单前面？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: It takes O(n log n) time and O(n) space.
          also:
            - Sorting and n binary searches are both n log n, with a linear table.
          explanation: Nothing depends on how large the times are.
          probe: What does your solution cost?
        zh:
          text: 时间复杂度 O(n log n)，空间复杂度 O(n)。
          also:
            - 排序和 n 次二分都是 n log n，表是线性的。
          explanation: 开销和时间数值的大小无关。
          probe: 你的解法开销有多大？
      - id: equal
        weight: 1
        after_code: true
        en:
          text: With equal fees, greedily taking the compatible offer that ends earliest is optimal.
          also:
            - "It becomes activity selection: pick by earliest finish."
          explanation: Finishing first leaves the most room for the rest.
          probe: Is there a simpler method if everybody pays the same?
        zh:
          text: 费用相同时，贪心地选不冲突且结束最早的订单就是最优的。
          also:
            - 这就成了活动选择问题，按最早结束来选。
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
          explanation: One number tells whether a subtree has another way out.
          probe: How can you avoid testing the cables one at a time?
        zh:
          text: 做深度优先搜索，记录每个机房的访问时间和它的子树能到达的最早时间。
          also:
            - 用 Tarjan 算法，维护 dfn 和 low。
          explanation: 一个数就能说明子树有没有别的出路。
          probe: 怎样避免一条一条地切断再检查？
      - id: test
        weight: 3
        en:
          text: A tree edge is a bridge when the child's low value is greater than the parent's discovery time.
          also:
            - The cable is fragile if no back edge from the subtree reaches the parent or above.
          explanation: Otherwise the cable lies on a cycle.
          probe: What exactly makes you add one to the result?
        zh:
          text: 孩子的 low 大于父节点的 dfn 时，这条树边就是桥。
          also:
            - 子树里没有回边能到达父节点或更上面，这条光缆就是脆弱的。
          explanation: 否则这条光缆就在某个环上。
          probe: 具体满足什么条件，你才把它加进结果？
      - id: parallel
        weight: 2
        en:
          text: Skip only the cable you arrived on, by edge index, so that a parallel cable counts as a way back.
          also:
            - Track the parent edge's id instead of the parent node.
          explanation: Two cables between the same sites form a cycle.
          probe: What happens when two sites are joined twice?
        zh:
          text: 只按边的编号跳过来时的那条光缆，让重边也算作回去的路。
          also:
            - 记录父边的 id，而不是父节点。
          explanation: 同一对机房之间的两条光缆本身就构成一个环。
          probe: 两个机房之间连了两次时，会怎么样？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: It takes O(V + E) time and space.
          also:
            - It is linear in the number of sites plus cables.
          explanation: Each cable is looked at once from each end.
          probe: What does your solution cost?
        zh:
          text: 时间和空间都是 O(V + E)。
          also:
            - 和机房数加光缆数成线性关系。
          explanation: 每条光缆从两端各看一次。
          probe: 你的解法开销有多大？
      - id: sites
        weight: 1
        after_code: true
        en:
          text: For articulation points the test becomes greater than or equal, and the root needs two children.
          also:
            - A site is a cut vertex if a child's low is at least its own time, with the root as a special case.
          explanation: A way back to the site itself does not help once that site is gone.
          probe: What changes if whole data centres can fail instead?
        zh:
          text: 求割点时条件改成大于等于，根节点要有至少两个孩子。
          also:
            - 某个孩子的 low 不小于自己的 dfn 就是割点，根节点单独判断。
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
