topic: coding-arrays
questions:
  - slug: code-shorten-runs
    level: 1
    tags: [strings]
    en:
      text: >-
        A label printer is slow to receive text, so we shorten it first. Replace every run of **three or
        more** equal characters with that character followed by the length of the run in decimal. Leave
        shorter runs as they are, and return the new text.


        The text has 0 to 100,000 English letters. Upper and lower case are different characters.
      model_answer: >-
        I read the text from left to right with a counter for the run I am in. As soon as a different
        character turns up, that run is finished, so I output it and reset the counter. Nothing comes after
        the last run to trigger that, so I flush it once the loop is over. Every character is read once, which
        is linear time, and the only real memory is the O(n) output. I gather the pieces in a string builder
        or a list, because strings are immutable and each concatenation may copy everything so far.
      hint: Do it by hand on a short word. What do you keep in your head as you read?
      clarification: Only neighbouring characters form a run. The same letter further on starts a new one.
    zh:
      text: >-
        标签打印机接收文本很慢，所以我们想先压缩一下。同一个字符连续出现 **3 次或以上**时，把这一段换成该字符加上十进制的次数；不足 3 次的保持原样。返回处理后的文本。


        文本由 0 到 100,000 个英文字母组成，区分大小写。
      model_answer: >-
        我从左往右扫，用一个计数器记着当前字符已经连续出现了几次，一碰到不同的字符就把这一段写出去，计数器重新开始。最后一段后面没有字符来触发，所以循环结束后还得补一次。每个字符只看一遍，是线性时间，内存主要就是 O(n) 的输出。字符串是不可变的，每次相加都可能整个复制一遍，所以我用 StringBuilder 或者列表来攒结果。
      hint: 拿一个短字符串手算一遍，边读边需要记住什么？
      clarification: 只有相邻的字符才算同一段，同一个字母隔开后再出现，算新的一段。
    key_points:
      - id: scan
        weight: 3
        en:
          text: Scan once, counting the current run, and write it out when the character changes.
          also:
            - Use two pointers to find where each run of equal characters starts and ends.
            - Compare each character with the previous one and keep a counter.
          wrong:
            - Sort the text first so that equal letters sit together, then count each run.
            - Keep one counter through the scan, and carry it on when the character changes.
          near:
            - The text has to be gone through somehow.
          explanation: A run is complete as soon as a different character appears.
          probe: Talk me through what your loop does at each step.
        zh:
          text: 遍历一遍，统计当前字符的连续次数，字符变化时输出这一段。
          also:
            - 用双指针找出每段相同字符的起点和终点。
            - 每个字符和前一个比较，相同就把计数器加一。
          wrong:
            - 先把文本排序，让相同的字母挨在一起，再统计每一段。
            - 遍历时用一个计数器，字符变了也接着往上加。
          near:
            - 总得把文本过一下。
          explanation: 遇到不同的字符，就说明这一段结束了。
          probe: 说说你的循环每一步做什么。
      - id: last-run
        weight: 1
        en:
          text: The final run must also be written out when the text ends.
          also:
            - Flush the last group after the loop.
            - An inner loop that stops at the end of the text handles the last run like any other.
          wrong:
            - Writing only when two neighbours differ also outputs the last run, with nothing extra.
            - The last run needs flushing only if it is three or more characters long.
          near:
            - The edge cases deserve a look.
          explanation: Nothing follows the final run to signal that it is over.
          probe: Where is a loop like this most likely to lose something?
        zh:
          text: 文本结束时，最后一段也要输出。
          also:
            - 循环结束后补上最后一组字符。
            - 内层循环走到文本末尾就停，最后一段和其他段一样处理。
          wrong:
            - 只在相邻字符不同时输出，最后一段也会自然输出，不用额外处理。
            - 最后一段只有长度达到 3 才需要补输出。
          near:
            - 边界情况值得看一看。
          explanation: 最后一段后面没有字符来提示它已经结束。
          probe: 这类循环最容易在哪里漏东西？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: It takes O(n) time, and O(n) space for the output.
          also:
            - Linear time, with constant extra memory apart from the result.
          wrong:
            - The single scan takes O(log n) time, because the runs get compressed.
            - It is O(n) time and O(1) space, even counting the output.
          near:
            - It should be fast enough for this input.
          explanation: Each character is read once and the result is never longer than the input.
          probe: How do the running time and memory grow with the input?
        zh:
          text: 时间复杂度 O(n)，输出占 O(n) 空间。
          also:
            - 线性时间，除结果外只用常数空间。
          wrong:
            - 因为连续的字符被压缩了，一遍扫描的时间是 O(log n)。
            - 时间是 O(n)，把输出算上空间也只有 O(1)。
          near:
            - 对这个输入规模来说应该够快。
          explanation: 每个字符只读一次，结果也不会比输入长。
          probe: 输入变长时，耗时和内存怎么变化？
      - id: builder
        weight: 1
        after_code: true
        en:
          text: Build the result in a list or string builder, since concatenating immutable strings copies them.
          also:
            - Repeated string concatenation can be quadratic, so join the pieces at the end.
          wrong:
            - Concatenating Java strings in a loop is cheap, because they are extended in place.
            - A string builder is the slow choice, as it copies everything on every append.
          near:
            - There is more than one way to assemble the result.
          explanation: Copying a growing string at every step adds up to quadratic work.
          probe: In Java or Go, does it matter how you put the answer together?
        zh:
          text: 用列表或 StringBuilder 拼结果，因为不可变字符串相加会产生复制。
          also:
            - 反复拼接字符串可能退化成平方级，所以最后再 join。
          wrong:
            - Java 里在循环中拼接字符串很便宜，因为是原地追加的。
            - StringBuilder 反而慢，因为每次 append 都要复制全部内容。
          near:
            - 拼出结果的方式不止一种。
          explanation: 每一步都复制越来越长的字符串，总开销就是平方级。
          probe: 在 Java 或 Go 里，生成答案的写法对性能有影响吗？
    misconceptions:
      - id: totals
        point: scan
        en:
          text: Count how often each letter occurs in the whole text with a hash map.
          challenge: What would that give when a letter comes back later in the text?
          correction: Totals lose the order and merge separate runs. Only neighbours are counted together.
        zh:
          text: 用哈希表统计每个字母在整个文本里出现的总次数。
          challenge: 如果某个字母在后面又出现了，这样会得到什么？
          correction: 总次数会丢掉顺序，还会把不同的段合在一起。只有相邻的字符才能一起计数。
    traps:
      - id: nested-quadratic
        weight: 2
        point: cost
        en:
          text: An inner loop that skips over each run makes the scan quadratic.
          also:
            - I jump to the end of each run with a second while, and two nested loops means n squared.
          fact: An inner loop that skips over each run keeps the scan linear.
          why: The outer loop resumes where the inner one stopped, so nothing is rescanned.
          check: What is the total time when an inner loop consumes each run?
          right: Linear
          wrong: Quadratic
        zh:
          text: 用内层循环跳过每一段，会让扫描变成平方级。
          also:
            - 我用第二个 while 走到这一段的末尾，两层循环所以是 n 方。
          fact: 用内层循环跳过每一段，扫描仍然是线性的。
          why: 外层从内层停下的位置继续，不会重复扫描。
          check: 用内层循环处理每一段时，总时间是多少？
          right: 线性的
          wrong: 平方级
      - id: threshold-two
        weight: 2
        point: scan
        en:
          text: A run of two letters is replaced by the letter and a 2.
          also:
            - Anything repeated gets a count, so aa comes out as a2.
          fact: A run of two letters is left as it is.
          why: Only runs of three or more are shortened.
          check: What does aa become?
          right: aa
          wrong: a2
        zh:
          text: 连续两个相同的字母要换成字母加 2。
          also:
            - 只要重复就带上次数，aa 就输出 a2。
          fact: 连续两个相同的字母保持原样。
          why: 只有连续 3 次或以上才压缩。
          check: aa 处理后是什么？
          right: aa
          wrong: a2
      - id: single-digit
        weight: 2
        point: scan
        en:
          text: A run's length always fits in one digit character.
          also:
            - I add the count to the character zero and append that, which works for any run.
          fact: A run's length can need several digits.
          why: A run can be 100,000 long, so convert the whole number to text.
          check: How many characters does a run of twelve letters become?
          right: Three
          wrong: Two
        zh:
          text: 一段的长度总能用一个数字字符表示。
          also:
            - 次数加上字符 0 再追加进去就行，多长的段都适用。
          fact: 一段的长度可能有好几位数字。
          why: 一段最长有十万个字符，要把整个数转成字符串。
          check: 连续十二个相同的字母会变成几个字符？
          right: 三个
          wrong: 两个
      - id: output-longer
        weight: 1
        point: cost
        en:
          text: The shortened text can be longer than the input.
          also:
            - In the worst case, with no repeats, the output doubles in size.
          fact: The shortened text is at most as long as the input.
          why: Short runs are copied unchanged, and longer ones shrink.
          check: How long is the output when no letter repeats?
          right: The same as the input
          wrong: Twice the input's length
        zh:
          text: 压缩后的文本可能比输入更长。
          also:
            - 最坏情况是没有重复，输出会变成两倍长。
          fact: 压缩后的文本不会比输入更长。
          why: 短的段原样保留，长的段只会变短。
          check: 没有任何重复字母时，输出有多长？
          right: 和输入一样长
          wrong: 是输入的两倍
      - id: reset-zero
        weight: 2
        point: scan
        en:
          text: When a new character starts a run, the count including it is zero.
          also:
            - On a change I flush, set the counter to zero and move past that letter, and the lengths come out right.
          fact: When a new character starts a run, the count including it is one.
          why: Starting at zero makes the later runs one too short.
          check: What is the count once a run's first character has been read?
          right: One
          wrong: Zero
        zh:
          text: 新的字符开始一段时，算上它的计数是 0。
          also:
            - 字符一变就输出，计数清零再跳过这个字母，长度正好是对的。
          fact: 新的字符开始一段时，算上它的计数是 1。
          why: 从 0 开始的话，后面每一段都会少一个。
          check: 读完一段的第一个字符后，计数是多少？
          right: '1'
          wrong: '0'
      - id: join-quadratic
        weight: 1
        point: builder
        en:
          text: Joining a list of pieces takes quadratic time.
          also:
            - The final join recopies the result for each piece, just like plus in a loop.
          fact: Joining a list of pieces takes time linear in the total length.
          why: Each piece is copied into the result just once.
          check: What does joining the collected pieces cost?
          right: Linear time
          wrong: Quadratic time
        zh:
          text: 把列表里的片段 join 起来要平方级的时间。
          also:
            - 最后的 join 每接一段都要重新复制结果，和循环里用加号一样。
          fact: 把列表里的片段 join 起来，时间与总长度成正比。
          why: 每个片段只会被复制到结果里一次。
          check: 把收集的片段 join 起来要多少时间？
          right: 线性时间
          wrong: 平方级时间
    stretch:
      en:
        probe: Suppose the text could contain digits as well. What goes wrong, and what would you change?
        text: Digits make the output ambiguous, so escape them or mark the counts with a delimiter.
        also:
          - The decoder cannot tell a count from a literal digit without an escape character.
        explanation: Two different texts must never have the same encoding.
      zh:
        probe: 如果文本里还可能有数字，会出什么问题？你会怎么改？
        text: 数字会让结果产生歧义，需要转义，或者用分隔符标出次数。
        also:
          - 不加转义符，解码时分不清是次数还是原文的数字。
        explanation: 两段不同的文本不能得到相同的编码。
    task:
      title:
        en: Shorten the runs
        zh: 压缩连续字符
      signature: "def shorten_runs(text: str) -> str"
      compare: exact
      hints:
        - en: You only ever need to know about the run you are in.
          zh: 任何时候你只需要关心当前这一段。
        - en: From the start of a run, move a second index forward while the character stays the same.
          zh: 从一段的起点出发，只要字符不变，就把另一个下标往后移。
        - en: >-
            Find the end of the run. Append the letter and the length if it is at least three, otherwise the
            run itself. Carry on from its end.
          zh: 先找到这一段的终点；长度不小于 3 就追加字母和长度，否则原样追加；再从终点继续。
      kinds:
        - id: short
          misread: true
          en: Look again at which runs the task wants shortened.
          zh: 再看看题目要求压缩的是哪些段。
        - id: ends
          en: What happens at the very end of the text, or when there is hardly any text?
          zh: 处理到文本末尾时会怎样？文本特别短呢？
        - id: again
          en: What does your code do when a letter comes back later?
          zh: 同一个字母在后面再次出现时，你的代码会怎么处理？
        - id: case
          misread: true
          en: Check what the task says about when two characters are equal.
          zh: 再确认一下题目里怎样才算同一个字符。
        - id: long-run
          en: Does it still work when a run is a good deal longer?
          zh: 如果某一段长得多，结果还对吗？
      solution: |
        def shorten_runs(text):
            pieces = []
            start = 0
            while start < len(text):
                end = start
                while end < len(text) and text[end] == text[start]:
                    end += 1
                length = end - start
                pieces.append(f"{text[start]}{length}" if length >= 3 else text[start:end])
                start = end
            return "".join(pieces)
      wrong: |
        def shorten_runs(text):
            pieces = []
            for letter in dict.fromkeys(text):
                total = text.count(letter)
                pieces.append(f"{letter}{total}" if total >= 3 else letter * total)
            return "".join(pieces)
      cases:
        - {input: ["wwwwhoo"], expected: "w4hoo", visible: true}
        - {input: ["brrr"], expected: "br3", visible: true}
        - {input: ["aabbcc"], expected: "aabbcc", kind: short}
        - {input: ["xyyzzzk"], expected: "xyyz3k", kind: short}
        - {input: [""], expected: "", kind: ends}
        - {input: ["q"], expected: "q", kind: ends}
        - {input: ["mmmmm"], expected: "m5", kind: ends}
        - {input: ["aaabaaaab"], expected: "a3ba4b", kind: again}
        - {input: ["tototo"], expected: "tototo", kind: again}
        - {input: ["aaAAAa"], expected: "aaA3a", kind: case}
        - {input: ["hmmmmmmmmmmmmh"], expected: "hm12h", kind: long-run}

  - slug: code-gift-card-pair
    level: 1
    tags: [hash-table]
    en:
      text: >-
        A customer wants to spend a gift card exactly, on two different items. Given the `prices` and the
        card's `balance`, return the items' positions `[i, j]`, counted from 0, with `i < j`.


        If several pairs work, choose the one with the smallest `j`, and among those the smallest `i`. If none
        does, return an empty list.


        There are 0 to 200,000 prices, in no order, each from 1 to 10^9. The balance is from 1 to 2 × 10^9.
      model_answer: >-
        As I walk along, a dictionary remembers each price I have passed and its first index. At each item I
        work out the complement, the balance minus its price, and check whether the dictionary has it. That
        check comes before I add the current price, so one item can never be its own partner. It is a single
        pass, so linear time on average, and the map needs O(n) memory. Had the prices been sorted, I could
        close in with two pointers from the two ends and use only constant space.
      hint: Once you have picked one item, how much freedom is left for the other?
      clarification: Two items may have the same price, but one item cannot be bought twice.
    zh:
      text: >-
        顾客想买两件不同的商品，刚好花完一张礼品卡。给定价格列表 `prices` 和卡内余额 `balance`，返回这两件商品的下标 `[i, j]`，下标从 0 开始，且 `i < j`。


        有多组答案时，取 `j` 最小的；`j` 相同再取 `i` 最小的。无解时返回空列表。


        价格有 0 到 200,000 个，无序，每个在 1 到 10^9 之间；余额在 1 到 2 × 10^9 之间。
      model_answer: >-
        我一边遍历，一边用哈希表记下走过的价格和它最早的下标，每到一件商品，就看余额减去它的差值在不在表里。顺序是先查表、后放入，所以一件商品不会跟自己凑成一对。整个过程只扫一遍，平均是线性时间，哈希表要 O(n) 的内存。要是价格本来就有序，可以用双指针从两头往中间夹，常数空间就够了。
      hint: 选定一件商品之后，另一件还有多少选择余地？
      clarification: 两件商品的价格可以相同，但同一件不能买两次。
    key_points:
      - id: lookup
        weight: 3
        en:
          text: Keep the prices seen so far in a hash map and look up the balance minus the current price.
          also:
            - Store value to index in a dictionary and check for the complement.
          wrong:
            - Store the prices seen in a hash map and look up the balance plus the current price.
            - For each item, look up the current price minus the balance among the earlier prices.
          near:
            - Some extra storage can help here.
          explanation: One price fixes the other, so a lookup replaces the inner loop.
          probe: How do you find an item's partner without trying every other item?
        zh:
          text: 用哈希表存已经见过的价格，查找余额减去当前价格的差值。
          also:
            - 用字典存值到下标的映射，查另一半在不在里面。
          wrong:
            - 用哈希表存见过的价格，查找余额加上当前价格的和。
            - 对每件商品，在之前的价格里查找当前价格减去余额的差。
          near:
            - 多用一点存储会有帮助。
          explanation: 一个价格定了，另一个也就定了，一次查找就能代替内层循环。
          probe: 不逐个去试，怎么找到能和某件商品配对的那一件？
      - id: self
        weight: 1
        en:
          text: Look up before inserting, so that an item is not paired with itself.
          also:
            - Check the map first and add the current price afterwards.
            - Make sure that the two indices differ, so that one item is not used twice.
          wrong:
            - Insert first and then look up, and that order stops an item pairing with itself.
            - To avoid self-pairing, skip every item that costs exactly half the balance.
          near:
            - The task asks for two items.
          explanation: The map then holds only earlier items.
          probe: What happens when something costs exactly half the balance?
        zh:
          text: 先查找再插入，避免一件商品和自己配对。
          also:
            - 先查表，之后才把当前价格加进去。
            - 确认两个下标不同，避免同一件商品用两次。
          wrong:
            - 先插入再查找，这个顺序能避免商品和自己配对。
            - 为了不和自己配对，价格正好是余额一半的商品一律跳过。
          near:
            - 题目要的是两件商品。
          explanation: 这样表里只有排在前面的商品。
          probe: 如果有个价格恰好是余额的一半，会怎么样？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: It takes O(n) time and O(n) space.
          also:
            - One linear pass, with a map that may hold every price.
          wrong:
            - The hash map method takes O(n) time and O(1) extra space.
            - Each hash lookup is a binary search, so the method takes n log n time.
          near:
            - It is efficient enough for this many prices.
          explanation: Each item needs one lookup and one insertion, both constant on average.
          probe: What does your solution cost as the catalogue grows?
        zh:
          text: 时间复杂度 O(n)，空间复杂度 O(n)。
          also:
            - 线性扫描一遍，哈希表最多存下所有价格。
          wrong:
            - 哈希表的做法时间是 O(n)，额外空间是 O(1)。
            - 每次哈希查找都是一次二分，所以总时间是 n log n。
          near:
            - 对这么多价格来说效率是够的。
          explanation: 每件商品只做一次查找和一次插入，平均都是常数时间。
          probe: 商品变多时，你的解法开销怎么增长？
      - id: sorted
        weight: 1
        after_code: true
        en:
          text: With sorted prices, two pointers from both ends find a pair in constant space.
          also:
            - Move the left pointer up if the sum is too small, and the right one down if it is too big.
          wrong:
            - With ascending prices, move the left pointer up when the sum is too big.
            - Two pointers from both ends work just as well on unsorted prices.
          near:
            - Sorted input would open up other options.
          explanation: Each comparison rules out one end for good.
          probe: If the list came cheapest first and any pair would do, could you save memory?
        zh:
          text: 价格有序时，用双指针从两端向中间找，只需常数空间。
          also:
            - 和偏小就右移左指针，和偏大就左移右指针。
          wrong:
            - 价格升序时，和太大就把左指针往右移。
            - 价格无序时，从两端往中间的双指针一样能用。
          near:
            - 如果输入有序，还会有别的做法。
          explanation: 每比较一次就能排除一端。
          probe: 如果列表已按从低到高排好，而且任意一组都行，能省下内存吗？
    misconceptions:
      - id: set-first
        point: self
        en:
          text: Put every price into a set first, and any complement found in it is a valid pair.
          challenge: With one item at 5 and a balance of 10, what would you answer?
          correction: The complement may be the very same item. It has to be at another position.
        zh:
          text: 先把所有价格放进集合，只要差值在集合里就一定是答案。
          challenge: 只有一件 5 元的商品，余额是 10，你会得到什么？
          correction: 查到的可能就是这件商品本身，必须保证下标不同。
    traps:
      - id: overwrite-index
        weight: 2
        point: lookup
        en:
          text: Overwriting a repeated price's index still gives the smallest i.
          also:
            - If I see the same price again I just update the map, and the tie-break still holds.
          fact: Keeping a repeated price's first index gives the smallest i.
          why: Overwriting would return a later item with the same price.
          check: Which index should the map keep for a repeated price?
          right: The first one
          wrong: The latest one
        zh:
          text: 重复的价格覆盖下标，仍然能得到最小的 i。
          also:
            - 又遇到同样的价格就直接更新 map，取最小下标的要求照样满足。
          fact: 重复的价格保留第一次的下标，才能得到最小的 i。
          why: 覆盖的话，返回的是同价格里靠后的那件。
          check: 价格重复时，哈希表应该保留哪个下标？
          right: 第一次的
          wrong: 最近一次的
      - id: map-direction
        weight: 2
        point: lookup
        en:
          text: The map should go from index to price.
          also:
            - I key the dictionary by position, with the price as value, and find the complement in O(1).
          fact: The map should go from price to index.
          why: Only keys can be looked up in constant time.
          check: What should the map's key be?
          right: The price
          wrong: The index
        zh:
          text: 哈希表应该是从下标映射到价格。
          also:
            - 字典的 key 是位置，value 是价格，然后 O(1) 找差值。
          fact: 哈希表应该是从价格映射到下标。
          why: 只有 key 才能在常数时间内查找。
          check: 哈希表的 key 应该是什么？
          right: 价格
          wrong: 下标
      - id: sort-still-linear
        weight: 2
        point: sorted
        en:
          text: A comparison sort followed by two pointers takes O(n) overall.
          also:
            - Or I call sort and close in from both ends, which is linear too.
          fact: A comparison sort followed by two pointers takes O(n log n) overall.
          why: Only the pointer walk is linear.
          check: What is the total time of sorting and then using two pointers?
          right: O(n log n)
          wrong: O(n)
        zh:
          text: 先做比较排序再用双指针，总时间是 O(n)。
          also:
            - 也可以调一下 sort 再从两头往中间夹，同样是线性的。
          fact: 先做比较排序再用双指针，总时间是 O(n log n)。
          why: 只有双指针那一步是线性的。
          check: 先排序再用双指针，总时间是多少？
          right: O(n log n)
          wrong: O(n)
      - id: sort-keeps-indices
        weight: 2
        point: sorted
        en:
          text: After sorting the prices, the pointers' positions are the required indices.
          also:
            - I can sort the array in place and return left and right as they are.
          fact: After sorting the prices, the original indices have to be tracked separately.
          why: Sorting moves the items away from their input positions.
          check: What do the two pointers' positions refer to after sorting?
          right: The sorted order
          wrong: The original order
        zh:
          text: 对价格排序之后，两个指针的位置就是要求的下标。
          also:
            - 把数组原地排好，直接返回 left 和 right 就行。
          fact: 对价格排序之后，原来的下标需要另外记录。
          why: 排序改变了商品在输入里的位置。
          check: 排序之后，两个指针的位置对应的是什么？
          right: 排序后的顺序
          wrong: 原来的顺序
      - id: hash-worst-case
        weight: 1
        point: cost
        en:
          text: Hash map lookups are constant time even in the worst case.
          also:
            - The dictionary guarantees O(1) on any input, so linear is my worst case too.
          fact: Hash map lookups are constant time on average.
          why: Many colliding keys make them slower.
          check: In which case is a hash lookup O(1)?
          right: The average case
          wrong: The worst case
        zh:
          text: 哈希表的查找在最坏情况下也是常数时间。
          also:
            - 字典对任何输入都保证 O(1)，所以最坏也是线性的。
          fact: 哈希表的查找平均是常数时间。
          why: 大量 key 冲突时会变慢。
          check: 哈希查找的 O(1) 指的是哪种情况？
          right: 平均情况
          wrong: 最坏情况
      - id: first-hit-smallest-i
        weight: 1
        point: lookup
        en:
          text: The one-pass method's first hit has the smallest i of all valid pairs.
          also:
            - Stopping at the first match gives the pair that starts earliest in the whole list.
          fact: The one-pass method's first hit has the smallest j of all valid pairs.
          why: A pair with an earlier i may end later, and the task ranks by j first.
          check: Which index does the first hit minimise over all valid pairs?
          right: The second index, j
          wrong: The first index, i
        zh:
          text: 一遍扫描最先找到的，是所有答案里 i 最小的。
          also:
            - 第一次命中就停，得到的是整个列表里起点最靠前的那一对。
          fact: 一遍扫描最先找到的，是所有答案里 j 最小的。
          why: i 更小的那一对可能结束得更晚，而题目是先比 j。
          check: 在所有答案里，第一次命中的那一对哪个下标最小？
          right: 后一个下标 j
          wrong: 前一个下标 i
    stretch:
      en:
        probe: How would you count all the pairs that work?
        text: Store how often each price has occurred, and add the complement's count at each step.
        also:
          - Use a frequency map in place of indices and sum the matches.
        explanation: Each earlier occurrence makes one more pair.
      zh:
        probe: 如果要统计一共有多少组可行的搭配，怎么做？
        text: 记录每个价格出现的次数，每一步累加差值对应的次数。
        also:
          - 哈希表改存频次，把匹配到的个数加起来。
        explanation: 之前每出现一次，就多一组搭配。
    task:
      title:
        en: Spend the gift card
        zh: 刚好花完礼品卡
      signature: "def gift_card_pair(prices: list[int], balance: int) -> list[int]"
      compare: exact
      hints:
        - en: For a given price, you know exactly which other price you need.
          zh: 给定一个价格，另一个价格是多少其实已经确定了。
        - en: Remember the prices you have passed in something that is quick to look up.
          zh: 把走过的价格存进一个能快速查找的结构里。
        - en: >-
            At each j, look for balance minus the price in a map. If it is there, return its index and j.
            Otherwise store this price, unless it is stored already.
          zh: 对每个 j，在哈希表里查余额减当前价格；查到就返回它的下标和 j，否则在当前价格还没存过时把它存进去。
      kinds:
        - id: none
          misread: true
          en: Look again at what to return when the card cannot be spent exactly.
          zh: 再看看没法刚好花完时应该返回什么。
        - id: half
          en: Could your code use one item twice, or miss two that cost the same?
          zh: 你的代码会不会把一件商品用两次，或者漏掉两件同价的商品？
        - id: ties
          misread: true
          en: Look again at which pair the task wants when several work.
          zh: 再看看有多组答案时，题目要的是哪一组。
        - id: large
          en: It is right on small inputs. How much work is it with two hundred thousand prices?
          zh: 小数据没问题。二十万个价格时，计算量有多大？
      solution: |
        def gift_card_pair(prices, balance):
            first_at = {}
            for j, price in enumerate(prices):
                if balance - price in first_at:
                    return [first_at[balance - price], j]
                first_at.setdefault(price, j)
            return []
      wrong: |
        def gift_card_pair(prices, balance):
            seen = {}
            for j, price in enumerate(prices):
                if balance - price in seen:
                    return [seen[balance - price], j]
                seen[price] = j
            return []
      cases:
        - {input: [[40, 15, 70, 35], 50], expected: [1, 3], visible: true}
        - {input: [[20, 45], 30], expected: [], visible: true}
        - {input: [[], 10], expected: [], kind: none}
        - {input: [[3, 9, 27], 31], expected: [], kind: none}
        - {input: [[25, 10, 40], 50], expected: [1, 2], kind: half}
        - {input: [[6, 1, 6], 12], expected: [0, 2], kind: half}
        - {input: [[1000000000, 1000000000], 2000000000], expected: [0, 1], kind: half}
        - {input: [[1, 4, 6, 9], 10], expected: [1, 2], kind: ties}
        - {input: [[3, 3, 8, 7], 10], expected: [0, 3], kind: ties}
        - kind: large
          generate: |
            def make(random):
                prices = [2 * random.randrange(1, 400_000) for _ in range(199_998)]
                return [prices + [900_001, 900_003], 1_800_004]

  - slug: code-stock-changes
    level: 1
    tags: [hash-table]
    en:
      text: >-
        A warehouse counts its stock every night. `before` and `after` map product codes to quantities, and a
        product missing from a count has a quantity of 0.


        Return a map from product code to its change, `after` minus `before`. Leave out products whose
        quantity did not change.


        Each count has 0 to 10,000 products, with quantities from 0 to 10^9. Codes are case-sensitive.
      model_answer: >-
        A product can be new or can have disappeared, so I take the union of the two key sets. For each code I
        read both quantities, treating a missing one as zero, subtract, and store the difference unless it is
        zero. Lookups in a hash map are constant, so time and memory are both linear, O(n + m). If the files
        were too big to load, I would sort each by product code and walk through them together with two
        pointers, like a merge.
      hint: Think of the different ways in which a product can appear in the two counts.
      clarification: A quantity of 0 and a missing entry mean the same thing. The order of the result does not matter.
    zh:
      text: >-
        仓库每晚盘点一次。`before` 和 `after` 是两次盘点的结果，都是商品编码到数量的映射；某次盘点里没有的商品，数量按 0 算。


        返回商品编码到变化量的映射，变化量是 `after` 减 `before`。数量没变的商品不要出现在结果里。


        每次盘点有 0 到 10,000 种商品，数量在 0 到 10^9 之间，编码区分大小写。
      model_answer: >-
        商品有可能是新增的，也有可能没了，所以我取两边键的并集。对每个编码读出前后的数量，取不到就当 0，相减之后不是 0 才存进结果。哈希表查找是常数时间，所以时间和内存都是线性的 O(n + m)。如果文件大到载入不了内存，就各自按编码排序，再用双指针像归并那样对着走。
      hint: 想想一种商品在两次盘点里可能有哪几种出现情况。
      clarification: 数量为 0 和没有这条记录是一回事。结果的顺序无所谓。
    key_points:
      - id: both
        weight: 3
        en:
          text: Go through the keys of both maps, since a product may be in only one.
          also:
            - Take the union of the two key sets.
            - Loop over the new count, then over the old one for products that disappeared.
          wrong:
            - The intersection of the two key sets contains every product that changed.
            - Looping over the earlier count's keys alone also finds the new products.
          near:
            - There are two counts to take into account.
          explanation: Either count alone misses products that were added or sold out.
          probe: Which products does your loop visit?
        zh:
          text: 两个 map 的键都要遍历，因为商品可能只在其中一个里。
          also:
            - 取两边键的并集。
            - 先遍历新的盘点，再遍历旧的，找出消失的商品。
          wrong:
            - 两个 map 的键取交集，就包含了所有变化的商品。
            - 只遍历 before 的键，也能找到新增的商品。
          near:
            - 这里有两份盘点数据要考虑。
          explanation: 只看其中一次盘点，会漏掉新增或售罄的商品。
          probe: 你的循环会访问到哪些商品？
      - id: zero
        weight: 2
        en:
          text: Subtract with a default of zero for a missing key, and keep the non-zero differences.
          also:
            - Use get with a default of 0 and skip a product whose difference is 0.
          wrong:
            - A product missing from one count has no defined change, so it is skipped.
            - Subtract with a default of zero, and keep only the positive differences.
          near:
            - Each product's numbers need looking at.
          explanation: One default covers added, removed and changed products alike.
          probe: Do new and vanished products need branches of their own?
        zh:
          text: 缺失的键默认取 0 再相减，只保留不为 0 的差值。
          also:
            - 用 getOrDefault 取 0，差值是 0 就跳过。
          wrong:
            - 某次盘点里没有的商品算不出变化量，直接跳过。
            - 缺失的默认取 0 再相减，只保留大于 0 的差值。
          near:
            - 每种商品的数字都得看一下。
          explanation: 一个默认值就能统一处理新增、消失和变动三种情况。
          probe: 新增的和消失的商品需要各写一个分支吗？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: With hash maps it takes O(n + m) time and O(n + m) space.
          also:
            - Time and memory are linear in the number of products, O(n).
          wrong:
            - With hash maps it takes n times m steps, as each key is compared with every other.
            - It is O(n + m) time and O(1) space, including the result.
          near:
            - The cost depends on how many products there are.
          explanation: Each key costs a constant number of lookups.
          probe: What is the complexity of what you wrote?
        zh:
          text: 用哈希表，时间和空间复杂度都是 O(n + m)。
          also:
            - 时间和内存都与商品数成线性关系，是 O(n)。
          wrong:
            - 用哈希表也要 n 乘 m 步，因为每个键都要和对面所有的键比较。
            - 时间是 O(n + m)，算上结果空间也只有 O(1)。
          near:
            - 开销取决于有多少种商品。
          explanation: 每个键只需要常数次查找。
          probe: 你这份代码的开销是什么量级？
      - id: merge
        weight: 1
        after_code: true
        en:
          text: For counts too big for memory, sort both by code and merge them with two pointers.
          also:
            - Partition both files by a hash of the code and compare one partition at a time.
          wrong:
            - For huge counts, sort both by quantity and merge them with two pointers.
            - For huge counts, walk the two unsorted files together, comparing line by line.
          near:
            - Much bigger inputs would need some rethinking.
          explanation: Matching codes are brought together without holding everything at once.
          probe: What would you do if each count were a file of a hundred gigabytes?
        zh:
          text: 内存放不下时，把两份数据按编码排序，再用双指针归并。
          also:
            - 按编码的哈希把两个文件分片，逐片比较。
          wrong:
            - 数据太大时，把两份数据按数量排序，再用双指针归并。
            - 数据太大时，不用排序，两个文件同步地逐行比较就行。
          near:
            - 数据量大很多的话，就得重新想想。
          explanation: 不用全部载入，也能让相同的编码碰到一起。
          probe: 如果每次盘点都是一个上百 GB 的文件，你会怎么做？
    misconceptions:
      - id: newer-only
        point: both
        en:
          text: Looping over the newer count alone is enough to find every change.
          challenge: What about something that sold out and was dropped from the list?
          correction: A product found only in the older count has changed too, by a negative amount.
        zh:
          text: 只遍历新的那次盘点，就足以找出所有变化。
          challenge: 如果某种商品卖光后从清单上去掉了呢？
          correction: 只出现在旧盘点里的商品也变了，变化量是负数。
    traps:
      - id: sign-reversed
        weight: 3
        point: zero
        en:
          text: The change is before minus after.
          also:
            - I take the old quantity less the new one, so a product that vanished comes out positive.
          fact: The change is after minus before.
          why: A product that disappeared therefore has a negative change.
          check: What is the change for a product that had five and is now missing?
          right: Minus five
          wrong: Plus five
        zh:
          text: 变化量是 before 减 after。
          also:
            - 用旧的数量减新的，所以消失的商品是正数。
          fact: 变化量是 after 减 before。
          why: 所以消失的商品，变化量是负数。
          check: 某商品原来有五件，现在没有了，变化量是多少？
          right: 负五
          wrong: 正五
      - id: new-always-included
        weight: 2
        point: zero
        en:
          text: A product found in only one count always belongs in the result.
          also:
            - If a code is new it must have changed, even when its quantity is zero.
          fact: A product found in only one count belongs in the result only if its quantity is non-zero.
          why: Missing and zero mean the same quantity.
          check: What happens to a product absent before and listed with zero after?
          right: It is left out
          wrong: It is included
        zh:
          text: 只在一次盘点里出现的商品，一定要放进结果。
          also:
            - 编码是新出现的就肯定算变了，哪怕数量是零。
          fact: 只在一次盘点里出现的商品，数量不为 0 才放进结果。
          why: 缺失和 0 表示的是同一个数量。
          check: 某商品 before 里没有，after 里是 0，该怎么处理？
          right: 不放进结果
          wrong: 放进结果
      - id: counter-subtraction
        weight: 2
        point: zero
        en:
          text: Subtracting Python Counters with the minus operator keeps negative differences.
          also:
            - In Python, Counter of after minus Counter of before gives the whole answer, drops included.
          fact: Subtracting Python Counters with the minus operator keeps only positive differences.
          why: Every decrease in stock would be lost.
          check: What does Counter's minus operator do with negative results?
          right: Drops them
          wrong: Keeps them
        zh:
          text: Python 的 Counter 用减号相减会保留负的差值。
          also:
            - Python 里 Counter(after) 减 Counter(before) 就是完整答案，减少的也在。
          fact: Python 的 Counter 用减号相减只保留正的差值。
          why: 所有库存减少的商品都会丢掉。
          check: Counter 的减号怎么处理负数的结果？
          right: 丢弃
          wrong: 保留
      - id: missing-key-zero
        weight: 1
        point: zero
        en:
          text: Reading a missing key from a Python dict or a Java HashMap gives zero.
          also:
            - A plain get on an absent code already returns 0 in Java or Python, so no default is needed.
          fact: A Python dict or a Java HashMap needs an explicit default of zero.
          why: A plain get returns None or null for a missing key.
          check: What does a plain get return for a missing key in Python or Java?
          right: None or null
          wrong: The number zero
        zh:
          text: 从 Python 的 dict 或 Java 的 HashMap 读不存在的键会得到 0。
          also:
            - Java 或 Python 里直接 get 一个没有的编码就返回零，不用给默认值。
          fact: Python 的 dict 和 Java 的 HashMap 需要显式指定默认值 0。
          why: 键不存在时，直接 get 返回的是 None 或 null。
          check: Python 或 Java 里直接 get 不存在的键会返回什么？
          right: None 或 null
          wrong: 数字 0
      - id: merge-advance-both
        weight: 2
        point: merge
        en:
          text: When two codes differ in the merge, both pointers advance.
          also:
            - If the codes don't match, I output both and step each file forward.
          fact: When two codes differ in the merge, only the smaller code's pointer advances.
          why: The larger code may still appear later in the other file.
          check: Which pointer moves when the current codes differ?
          right: Only the smaller code's
          wrong: Both of them
        zh:
          text: 归并时两个编码不同，两个指针都前进。
          also:
            - 编码对不上就两条都输出，两个文件各往后走一步。
          fact: 归并时两个编码不同，只有编码较小的指针前进。
          why: 较大的那个编码可能还会在另一个文件的后面出现。
          check: 当前的两个编码不同时，移动哪个指针？
          right: 只移动编码小的
          wrong: 两个一起移动
      - id: sort-merge-linear
        weight: 1
        point: merge
        en:
          text: Comparison-sorting both counts and merging them takes linear time overall.
          also:
            - The sort-and-merge version is O(n + m) too, with the sorting included.
          fact: Comparison-sorting both counts and merging them takes O(n log n + m log m).
          why: Only the merge itself is linear.
          check: What is the total time of the sort-and-merge method?
          right: Of the order n log n
          wrong: Of the order n
        zh:
          text: 对两份数据做比较排序再归并，总时间是线性的。
          also:
            - 排序加归并的做法，把排序算上也是 O(n + m)。
          fact: 对两份数据做比较排序再归并，总时间是 O(n log n + m log m)。
          why: 只有归并那一步是线性的。
          check: 排序加归并的总时间是什么量级？
          right: n log n 级
          wrong: 线性级
    stretch:
      en:
        probe: Two sites hold huge, nearly identical counts. How could they find the differences while sending little data?
        text: Compare hashes of buckets of keys, and send only the buckets that differ.
        also:
          - Use a Merkle tree and descend where the checksums differ.
        explanation: One matching hash stands for many matching entries.
      zh:
        probe: 两个机房各有一份很大且几乎相同的盘点数据，怎样少传数据就找出差异？
        text: 把键分桶后比较每个桶的哈希，只传输不一致的桶。
        also:
          - 用 Merkle 树，只沿着校验和不同的分支往下找。
        explanation: 一个哈希值相同，就能跳过一大批记录。
    task:
      title:
        en: What changed in the stock
        zh: 盘点库存变化
      signature: "def stock_changes(before: dict[str, int], after: dict[str, int]) -> dict[str, int]"
      compare: exact
      hints:
        - en: A product may be in the first count, the second, or both.
          zh: 一种商品可能只在第一次盘点里，只在第二次里，或者两次都有。
        - en: Collect the codes from both counts, and read a missing quantity as 0.
          zh: 把两次盘点的编码都收集起来，取不到的数量当作 0。
        - en: For each code in either map, work out after minus before with 0 as the default. Store it unless it is 0.
          zh: 对任意一边出现过的编码，以 0 为默认值算出 after 减 before，不为 0 就存进结果。
      kinds:
        - id: same
          misread: true
          en: Look again at which products belong in the result.
          zh: 再看看哪些商品才应该出现在结果里。
        - id: one-side
          en: What happens to a product that is in only one of the counts?
          zh: 只出现在一次盘点里的商品，你是怎么处理的？
        - id: zero
          en: Is being listed with nothing in stock any different from not being listed?
          zh: 清单上有但数量为零，和清单上没有，有区别吗？
        - id: case
          misread: true
          en: Check what the task says about when two codes are the same.
          zh: 再确认一下题目里怎样才算同一个编码。
      solution: |
        def stock_changes(before, after):
            changes = {}
            for code in before.keys() | after.keys():
                change = after.get(code, 0) - before.get(code, 0)
                if change != 0:
                    changes[code] = change
            return changes
      wrong: |
        def stock_changes(before, after):
            return {code: now - before.get(code, 0) for code, now in after.items() if now != before.get(code, 0)}
      cases:
        - {input: [{"bolt": 40, "nut": 15}, {"bolt": 32, "nut": 15}], expected: {"bolt": -8}, visible: true}
        - {input: [{"tape": 2}, {"tape": 5, "glue": 6}], expected: {"tape": 3, "glue": 6}, visible: true}
        - {input: [{"pin": 7, "cap": 1}, {"cap": 1, "pin": 7}], expected: {}, kind: same}
        - {input: [{}, {}], expected: {}, kind: same}
        - {input: [{"saw": 3, "axe": 2}, {"axe": 2}], expected: {"saw": -3}, kind: one-side}
        - {input: [{}, {"rope": 1000000000}], expected: {"rope": 1000000000}, kind: one-side}
        - {input: [{"oil": 9}, {"wax": 9}], expected: {"oil": -9, "wax": 9}, kind: one-side}
        - {input: [{"peg": 0}, {"rod": 0}], expected: {}, kind: zero}
        - {input: [{"peg": 4, "rod": 0}, {"peg": 0, "rod": 2}], expected: {"peg": -4, "rod": 2}, kind: zero}
        - {input: [{"m8": 5}, {"M8": 5}], expected: {"m8": -5, "M8": 5}, kind: case}

  - slug: code-formula-brackets
    level: 2
    tags: [stack, strings]
    en:
      text: >-
        Our formula editor should warn about bad brackets. Return whether `()`, `[]` and `{}` are properly
        paired in a formula: every opening bracket is closed later by one of its own type, every closing
        bracket has such a partner, and pairs may nest but not cross.


        Ignore all other characters. A formula without brackets is fine. It has 0 to 200,000 printable ASCII
        characters.
      model_answer: >-
        The bracket opened last has to close first, so I use a stack: openers go on it, and each closer must
        match the one I pop from the top. Two more things can go wrong: a closer may arrive when the stack is
        empty, or openers may be left over at the end. One pass makes it linear time, and the stack can reach
        O(n) when the nesting is deep. If there were only round brackets, I would just track the depth with a
        counter, which must never drop below zero.
      hint: When several brackets are open, which one has to close first?
      clarification: Quotes have no special meaning, and angle brackets count as ordinary characters.
    zh:
      text: >-
        公式编辑器需要提示括号错误。请判断公式里的 `()`、`[]` 和 `{}` 是否正确配对：每个左括号后面都有同类型的右括号来闭合，每个右括号都有对应的左括号，括号可以嵌套，但不能交叉。


        其他字符一律忽略，没有括号的公式也算正确。公式由 0 到 200,000 个可打印的 ASCII 字符组成。
      model_answer: >-
        最后打开的括号要最先闭合，所以我用栈，左括号压进去，右括号来了就弹出栈顶看配不配。另外还有两种错法：右括号来时栈已经空了，或者扫完之后栈里还剩着左括号。只扫一遍，是线性时间，嵌套很深时栈会占到 O(n)。如果只有圆括号，拿一个计数器记深度就行，中途不能小于零。
      hint: 同时有几个括号没闭合时，哪一个必须最先闭合？
      clarification: 引号没有特殊含义，尖括号也只当普通字符。
    key_points:
      - id: stack
        weight: 3
        en:
          text: Push opening brackets on a stack, and match each closing bracket against the top.
          also:
            - Use a stack and pop when the matching closer comes.
          wrong:
            - Put the openers in a queue, and match each closer with the oldest one.
            - Push the openers, and accept a closer if its partner is anywhere in the stack.
          near:
            - The brackets seen so far need to be remembered.
          explanation: The bracket opened last must close first.
          probe: How do you know which bracket is allowed to come next?
        zh:
          text: 左括号入栈，遇到右括号就和栈顶匹配。
          also:
            - 用栈，碰到对应的右括号就出栈。
          wrong:
            - 左括号放进队列，遇到右括号就和最早的那个匹配。
            - 左括号入栈，只要栈里任何位置有对应的左括号，右括号就算匹配。
          near:
            - 需要记住前面见过的括号。
          explanation: 最后打开的括号必须最先闭合。
          probe: 你怎么知道接下来允许出现哪一种括号？
      - id: leftovers
        weight: 2
        en:
          text: The stack must be empty at the end, and a closing bracket on an empty stack fails.
          also:
            - Check that no opening brackets are left over after the loop.
          wrong:
            - If no mismatch occurs during the scan, the formula is valid, whatever remains on the stack.
            - A closing bracket on an empty stack can simply be skipped.
          near:
            - There are a couple of edge cases.
          explanation: A bracket may lack a partner on either side.
          probe: Apart from two types that do not agree, how else can a formula be wrong?
        zh:
          text: 结束时栈必须为空，栈空时遇到右括号也不合法。
          also:
            - 循环结束后检查有没有剩下的左括号。
          wrong:
            - 只要扫描中没有不匹配，栈里剩下什么都算合法。
            - 栈空时遇到右括号，直接跳过就行。
          near:
            - 还有几个边界情况。
          explanation: 左右括号都可能多出来。
          probe: 除了类型对不上，公式还可能错在哪里？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: It takes O(n) time and O(n) space for the stack.
          also:
            - Linear time, with memory proportional to the nesting depth.
          wrong:
            - The stack needs O(1) space, because there are only three types of bracket.
            - Each pop takes linear time, so the stack method is quadratic.
          near:
            - It copes well with a long formula.
          explanation: Each bracket is pushed and popped at most once.
          probe: What is the worst case for speed and for memory?
        zh:
          text: 时间复杂度 O(n)，栈的空间复杂度 O(n)。
          also:
            - 线性时间，内存和嵌套深度成正比。
          wrong:
            - 栈只要 O(1) 的空间，因为括号只有三种。
            - 每次出栈都是线性时间，所以用栈的做法是平方级的。
          near:
            - 公式很长它也能应付。
          explanation: 每个括号最多入栈、出栈各一次。
          probe: 最坏情况下，耗时和内存各是多少？
      - id: counter
        weight: 1
        after_code: true
        en:
          text: With one type of bracket, a counter that never goes negative replaces the stack.
          also:
            - Just track the depth, adding one to open and subtracting one to close.
          wrong:
            - With one type of bracket, a counter ending at zero is enough, even if it dips negative.
            - With one type of bracket, you still cannot manage without a stack.
          near:
            - One type of bracket would be a simpler problem.
          explanation: When all entries are alike, only their number matters.
          probe: If formulas only had round brackets, what could you simplify?
        zh:
          text: 只有一种括号时，用一个不能为负的计数器就能代替栈。
          also:
            - 只记深度，左括号加一，右括号减一。
          wrong:
            - 只有一种括号时，计数器最后是零就行，中间变负也没关系。
            - 就算只有一种括号，不用栈也做不了。
          near:
            - 只有一种括号的话，问题会简单一些。
          explanation: 栈里的元素都一样时，只有个数有意义。
          probe: 如果公式里只有圆括号，哪里可以简化？
    misconceptions:
      - id: three-counts
        point: stack
        en:
          text: It is enough that each type has equal numbers of opening and closing brackets.
          challenge: Does that notice two pairs that cross each other?
          correction: Equal numbers say nothing about order, so crossed pairs would pass.
        zh:
          text: 只要每种括号的左右数量相等就够了。
          challenge: 两对括号互相交叉时，这样能发现吗？
          correction: 数量相等不代表顺序正确，交叉的括号也会被放过。
    traps:
      - id: odd-length
        weight: 2
        en:
          text: A formula of odd length can be rejected at once.
          also:
            - As a shortcut, if the string's length isn't even, I return false.
          fact: A formula of odd length can be valid.
          why: Other characters count towards the length but are ignored.
          check: What does an odd length tell you about this formula?
          right: Nothing about its validity
          wrong: That it is invalid
        zh:
          text: 长度为奇数的公式可以直接判为不合法。
          also:
            - 先剪个枝，字符串长度不是偶数就返回 false。
          fact: 长度为奇数的公式也可能合法。
          why: 其他字符也计入长度，但会被忽略。
          check: 公式的长度是奇数能说明什么？
          right: 说明不了是否合法
          wrong: 说明它一定不合法
      - id: else-is-closer
        weight: 2
        point: stack
        en:
          text: Every character that is not an opener should pop the stack.
          also:
            - If it's an opening bracket I push, and for anything else, letters included, I pop and compare.
          fact: Only closing brackets should pop the stack.
          why: Letters, digits and operators must be skipped.
          check: What should a letter do to the stack?
          right: Leave it unchanged
          wrong: Pop its top
        zh:
          text: 只要不是左括号，就应该弹栈。
          also:
            - 是左括号就入栈，其他的包括字母，一律出栈比较。
          fact: 只有右括号才应该弹栈。
          why: 字母、数字和运算符都要跳过。
          check: 遇到字母时，栈应该怎么处理？
          right: 保持不变
          wrong: 弹出栈顶
      - id: per-type-counters
        weight: 3
        point: counter
        en:
          text: One never-negative counter per bracket type can replace the stack.
          also:
            - For constant space, keep three depths, none dropping below zero and all ending at zero.
          fact: With several bracket types, counters miss pairs that cross.
          why: They accept ([)], because they do not record the order of opening.
          check: What do three never-negative counters make of ([)]?
          right: They accept it
          wrong: They reject it
        zh:
          text: 每种括号各用一个不能为负的计数器，就能代替栈。
          also:
            - 想要常数空间，就记三个深度，都不小于零且最后归零就行。
          fact: 有多种括号时，计数器发现不了交叉。
          why: 它们不记录左括号的顺序，会把 ([)] 判为合法。
          check: 三个不能为负的计数器会怎么判 ([)]？
          right: 判为合法
          wrong: 判为不合法
      - id: stack-fifo
        weight: 2
        point: stack
        en:
          text: A stack is first in, first out.
          also:
            - A stack fits because it's FIFO, the bracket opened first gets closed first.
          fact: A stack is last in, first out.
          why: The bracket opened most recently must be closed first.
          check: Which open bracket must the next closer match?
          right: The most recent one
          wrong: The earliest one
        zh:
          text: 栈是先进先出的。
          also:
            - 用栈是因为它 FIFO，最先打开的括号最先闭合。
          fact: 栈是后进先出的。
          why: 最后打开的括号必须最先闭合。
          check: 下一个右括号要和哪个未闭合的左括号匹配？
          right: 最近的那个
          wrong: 最早的那个
      - id: mirror-check
        weight: 2
        en:
          text: In a valid formula, the brackets mirror each other from the two ends.
          also:
            - You could also use two pointers, pairing the first bracket with the last and moving inwards.
          fact: In a valid formula, pairs can sit side by side without mirroring.
          why: In ()[], the first and last brackets are not partners.
          check: What does matching from both ends make of ()[]?
          right: It rejects it
          wrong: It accepts it
        zh:
          text: 合法的公式里，括号从两端看是对称的。
          also:
            - 也可以用双指针，第一个括号配最后一个，再往中间走。
          fact: 合法的公式里，括号可以并列，不一定对称。
          why: 在 ()[] 里，第一个和最后一个并不是一对。
          check: 从两端往中间匹配，会怎么判 ()[]？
          right: 判为不合法
          wrong: 判为合法
      - id: empty-invalid
        weight: 1
        point: leftovers
        en:
          text: A formula with no brackets is invalid.
          also:
            - If the string is empty or nothing ever got pushed, I return false.
          fact: A formula with no brackets is valid.
          why: Nothing is left unmatched, and the stack ends empty.
          check: What is the result for an empty formula?
          right: 'True'
          wrong: 'False'
        zh:
          text: 没有括号的公式是不合法的。
          also:
            - 字符串是空的，或者从来没入过栈，我就返回 false。
          fact: 没有括号的公式是合法的。
          why: 没有任何未配对的括号，栈最后也是空的。
          check: 空公式应该返回什么？
          right: 'true'
          wrong: 'false'
    stretch:
      en:
        probe: How would you ignore brackets inside quoted strings?
        text: Keep a flag for being inside a string, and skip characters until the unescaped closing quote.
        also:
          - Add a small state machine for quotes and escapes.
        explanation: The same character means different things in different states.
      zh:
        probe: 如果要忽略引号字符串里的括号，怎么改？
        text: 用一个标志记录是否在字符串里，跳过字符直到未转义的结束引号。
        also:
          - 加一个处理引号和转义的小状态机。
        explanation: 同一个字符在不同状态下含义不同。
    task:
      title:
        en: Check a formula's brackets
        zh: 检查公式里的括号
      signature: "def brackets_ok(formula: str) -> bool"
      compare: exact
      hints:
        - en: A closing bracket can only close the most recent one that is still open.
          zh: 右括号只能闭合最近一个还没闭合的左括号。
        - en: Keep the brackets that are still open on a stack.
          zh: 把还没闭合的左括号放在栈里。
        - en: >-
            Push openers. On a closer, fail if the stack is empty or its top is another type, and otherwise
            pop. Finally check that the stack is empty.
          zh: 左括号入栈；遇到右括号，栈空或栈顶类型不对就返回 false，否则出栈；最后检查栈是否为空。
      kinds:
        - id: other
          misread: true
          en: Look again at what the task says about everything that is not one of these brackets.
          zh: 再看看题目对这三种括号以外的内容是怎么说的。
        - id: crossed
          en: Can the numbers of brackets be right while the formula is still wrong?
          zh: 会不会括号数量都对，公式却仍然是错的？
        - id: unpaired
          en: What happens when a bracket has no partner at all?
          zh: 某个括号根本没有另一半时，会怎么样？
        - id: large
          en: How does your code cope with a very long, deeply nested formula?
          zh: 公式很长、嵌套很深时，你的代码还撑得住吗？
      solution: |
        def brackets_ok(formula):
            closer_of = {"(": ")", "[": "]", "{": "}"}
            awaited = []
            for char in formula:
                if char in closer_of:
                    awaited.append(closer_of[char])
                elif char in ")]}":
                    if not awaited or awaited.pop() != char:
                        return False
            return not awaited
      wrong: |
        def brackets_ok(formula):
            return all(formula.count(left) == formula.count(right) for left, right in ("()", "[]", "{}"))
      cases:
        - {input: ["max(a[1], {b})"], expected: true, visible: true}
        - {input: ["(a + b]"], expected: false, visible: true}
        - {input: [""], expected: true, kind: other}
        - {input: ["a < b + 1"], expected: true, kind: other}
        - {input: ["f(x[1)]"], expected: false, kind: crossed}
        - {input: [")a("], expected: false, kind: crossed}
        - {input: ["{[()()]}[]"], expected: true, kind: crossed}
        - {input: ["((a)"], expected: false, kind: unpaired}
        - {input: ["a[0]]"], expected: false, kind: unpaired}
        - kind: large
          generate: |
            def make(random):
                left = random.choices("([{", k=100_000)
                right = [{"(": ")", "[": "]", "{": "}"}[char] for char in reversed(left)]
                return ["".join(left + right)]

  - slug: code-same-tiles
    level: 2
    tags: [hash-table, strings]
    en:
      text: >-
        In a word game, two words are related when they use exactly the same letter tiles: the same letters,
        each the same number of times. Split `words` into groups of related words.


        A word with no relatives is a group by itself, and a word listed several times appears that many times
        in its group. Groups, and the words within them, may be in any order.


        There are 0 to 40,000 words, each of 1 to 10 lowercase English letters.
      model_answer: >-
        Related words look identical once their letters are sorted, so the sorted string is my key. I go
        through the list once, appending each word to that key's bucket in a dictionary, and the buckets are
        the groups. With n words of k letters, the sorting makes it O(n k log k) time, and I store O(n k)
        characters. If the words were very long, I would count how often each of the 26 letters occurs and use
        that as the key, which drops the log factor.
      hint: What do all the words in one group have in common that you could write down?
      clarification: These are anagrams. The words need not be real ones.
    zh:
      text: >-
        在一个拼字游戏里，如果两个单词用到的字母牌完全一样，即字母相同、每个字母的个数也相同，就算同一组。请把 `words` 里的单词分好组。


        找不到同伴的单词自己成一组；重复出现的单词，在组里也保留相同的次数。组的顺序和组内的顺序都不限。


        单词有 0 到 40,000 个，每个由 1 到 10 个小写英文字母组成。
      model_answer: >-
        同一组的单词把字母排好序之后是一模一样的，所以我拿排序后的字符串当 key。遍历一遍，把每个单词追加到哈希表里这个 key 的桶中，每个桶就是一组。设有 n 个单词、每个长 k，排序让时间变成 O(n k log k)，空间是 O(n k)。如果单词特别长，就改成数 26 个字母各出现几次，拿频次当 key，可以省掉那个 log。
      hint: 同一组的单词有什么共同点，是可以直接写下来的？
      clarification: 也就是字母异位词，单词不一定是真实存在的词。
    key_points:
      - id: key
        weight: 3
        en:
          text: Sort each word's letters to get a key that related words share.
          also:
            - Use the count of each letter as a canonical signature.
          wrong:
            - Sorting the list of words alphabetically puts related words next to each other.
            - Reverse each word to get a key that related words share.
          near:
            - Related words have something in common.
          explanation: The key forgets the order and keeps the quantities.
          probe: How do you recognise that two words belong together?
        zh:
          text: 把每个单词的字母排序，得到同组单词共有的 key。
          also:
            - 用每个字母的出现次数作为统一的标识。
          wrong:
            - 把单词列表按字典序排序，同组的单词就会挨在一起。
            - 把每个单词反转，就得到同组单词共有的 key。
          near:
            - 同组的单词是有共同点的。
          explanation: 这个 key 去掉了顺序，但保留了个数。
          probe: 你怎么判断两个单词该归到一起？
      - id: buckets
        weight: 2
        en:
          text: A hash map from key to list of words collects the groups in one pass.
          also:
            - Append each word to its bucket in a dictionary.
          wrong:
            - Map each key to a single word, overwriting as you go, and the values are the groups.
            - Even with a hash map, each word must be compared with every existing group.
          near:
            - The groups have to be collected somewhere.
          explanation: A word finds its group with one lookup.
          probe: How do you avoid comparing every word with every other?
        zh:
          text: 用哈希表把 key 映射到单词列表，一遍完成分组。
          also:
            - 把每个单词追加到字典里对应的桶中。
          wrong:
            - 每个 key 只存一个单词，后来的覆盖先来的，最后的值就是分组。
            - 就算用了哈希表，每个单词也得和已有的每一组比较。
          near:
            - 分好的组总得存在某个地方。
          explanation: 每个单词查一次表就能找到自己的组。
          probe: 怎样避免把单词两两比较一遍？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: For n words of length k it takes O(n k log k) time and O(n k) space.
          also:
            - With counted keys, time and space are O(n k), linear in the total number of letters.
          wrong:
            - Sorting every word's letters takes O(n log k) in total.
            - The groups need only O(k) space, however many words there are.
          near:
            - The cost depends on the words we are given.
          explanation: Making the keys is most of the work.
          probe: What does your solution cost, and where does most of that go?
        zh:
          text: n 个长度为 k 的单词，时间 O(n k log k)，空间 O(n k)。
          also:
            - 用计数做 key 时，时间和空间都是 O(n k)，与字母总数成线性。
          wrong:
            - 给所有单词的字母排序，总共只要 O(n log k)。
            - 不管有多少单词，存这些分组都只要 O(k) 的空间。
          near:
            - 开销取决于给的是些什么单词。
          explanation: 主要开销在生成 key 上。
          probe: 你的解法开销多大？主要花在哪一步？
      - id: counts
        weight: 1
        after_code: true
        en:
          text: For long words, counting the 26 letters makes the key faster than sorting.
          also:
            - A frequency array gives the key in O(k), without the log factor.
          wrong:
            - Counting the 26 letters also takes k log k per word, so it gains nothing.
            - Counting letters builds each key in O(1), however long the word is.
          near:
            - Very long words might change my approach.
          explanation: Counting is linear when the alphabet is small.
          probe: What would be your best choice if each string were a million characters?
        zh:
          text: 单词很长时，统计 26 个字母的次数来做 key，比排序快。
          also:
            - 用频次数组 O(k) 就能得到 key，省掉 log。
          wrong:
            - 统计 26 个字母每个单词也要 k log k，没有任何好处。
            - 不管单词多长，统计字母都能在 O(1) 时间内生成 key。
          near:
            - 单词特别长的话，我可能会换个做法。
          explanation: 字母表很小时，计数是线性的。
          probe: 如果每个字符串都有一百万个字符，怎么做最合适？
    misconceptions:
      - id: letter-set
        point: key
        en:
          text: The set of distinct letters, or the sum of their codes, identifies a group.
          challenge: Could two unrelated words end up looking the same that way?
          correction: A set loses how often a letter occurs, and different letters can have equal sums.
        zh:
          text: 用去重后的字母集合或字符编码之和，就能确定一组。
          challenge: 这样会不会有两个不相干的单词被当成一样的？
          correction: 集合丢掉了字母的个数，不同的字母也可能加出相同的和。
    traps:
      - id: bucket-set
        weight: 2
        point: buckets
        en:
          text: Each group can be stored as a set of words.
          also:
            - I add each word to a set under its key, and the output's still right with repeats.
          fact: Each group must be stored as a list that keeps repeats.
          why: A word listed several times has to appear that many times.
          check: How often should a word listed twice appear in its group?
          right: Twice
          wrong: Once
        zh:
          text: 每一组可以用单词的集合来保存。
          also:
            - 把单词加到对应 key 的 set 里，有重复的结果也是对的。
          fact: 每一组必须用保留重复的列表来保存。
          why: 重复出现的单词，在组里也要保留相同的次数。
          check: 出现两次的单词，在组里应该有几个？
          right: 两个
          wrong: 一个
      - id: counts-no-separator
        weight: 1
        point: counts
        en:
          text: Joining the 26 counts without separators is unambiguous for words of any length.
          also:
            - Even for very long words, I just glue the numbers together to make the key.
          fact: Joining the 26 counts needs separators or fixed widths for long words.
          why: Counts of 1 and 11 look the same as 11 and 1.
          check: For long words, what can happen when counts are joined with no separator?
          right: Unrelated words share a key
          wrong: Every key stays distinct
        zh:
          text: 26 个计数不加分隔符直接拼接，对任意长度的单词都没有歧义。
          also:
            - 单词再长，把这些数字直接连起来当 key 就行。
          fact: 单词很长时，拼接 26 个计数需要分隔符或固定宽度。
          why: 1 和 11 拼起来，与 11 和 1 是一样的。
          check: 单词很长时，计数不加分隔符拼接会怎样？
          right: 不同组的 key 可能相同
          wrong: 不同组的 key 一定不同
      - id: list-as-key
        weight: 2
        point: key
        en:
          text: A Python list can be used directly as the dictionary key.
          also:
            - I take what sorted returns and index the dict with that list as it is.
          fact: A Python list must become a string or a tuple to be a dictionary key.
          why: Lists are mutable and unhashable.
          check: What happens when a Python list is used as a dict key?
          right: It raises a TypeError
          wrong: It is matched by content
        zh:
          text: Python 的 list 可以直接作为字典的 key。
          also:
            - sorted 返回的那个列表，原样拿去当 dict 的 key 就行。
          fact: Python 的 list 要转成字符串或元组才能作为字典的 key。
          why: list 是可变的，不能哈希。
          check: 把 Python 的 list 当作 dict 的 key 会怎样？
          right: 抛出 TypeError
          wrong: 按内容来匹配
      - id: array-as-key
        weight: 2
        point: counts
        en:
          text: Java's HashMap compares array keys by their contents.
          also:
            - I use the int array of counts as the HashMap key, and equal counts land in one group.
          fact: Java's HashMap compares array keys by identity.
          why: Convert the array to a string or a list first.
          check: How does a Java HashMap treat two separate arrays with equal contents?
          right: As different keys
          wrong: As the same key
        zh:
          text: Java 的 HashMap 按内容比较数组类型的 key。
          also:
            - 直接拿计数的 int 数组当 HashMap 的 key，计数相同就会分到一组。
          fact: Java 的 HashMap 按引用比较数组类型的 key。
          why: 要先把数组转成字符串或 List。
          check: Java 的 HashMap 怎么看待内容相同的两个数组？
          right: 当作不同的 key
          wrong: 当作同一个 key
      - id: log-of-n
        weight: 2
        point: cost
        en:
          text: The log factor in the running time comes from the number of words.
          also:
            - It's n log n in the number of words, because I sort each one's letters.
          fact: The log factor in the running time comes from the length of a word.
          why: Only each word's letters are sorted, never the list of words.
          check: What is the logarithm in the running time taken of?
          right: The word length
          wrong: The word count
        zh:
          text: 时间复杂度里的对数因子来自单词的个数。
          also:
            - 因为要给每个单词的字母排序，所以是单词数的 n log n。
          fact: 时间复杂度里的对数因子来自单词的长度。
          why: 排序的只是每个单词里的字母，而不是单词列表。
          check: 时间复杂度里的对数是对什么取的？
          right: 单词的长度
          wrong: 单词的个数
      - id: drop-singletons
        weight: 2
        point: buckets
        en:
          text: Words with no relatives are left out of the result.
          also:
            - At the end I keep only the buckets with at least two words.
          fact: A word with no relatives forms a group by itself.
          why: Every input word must appear in some group.
          check: What happens to a bucket holding a single word?
          right: It is returned
          wrong: It is dropped
        zh:
          text: 找不到同伴的单词不放进结果。
          also:
            - 最后只保留至少有两个单词的那些组。
          fact: 找不到同伴的单词自己成一组。
          why: 输入的每个单词都必须出现在某一组里。
          check: 只有一个单词的组该怎么处理？
          right: 照常返回
          wrong: 直接丢掉
    stretch:
      en:
        probe: How would you spread this over many machines for billions of words?
        text: Partition the words by a hash of the key, so that each group lands on one machine.
        also:
          - Map each word to its signature, shuffle by it, and reduce into groups.
        explanation: Each machine can then group its share independently.
      zh:
        probe: 如果有几十亿个单词，怎样分到多台机器上做？
        text: 按 key 的哈希对单词分片，让同一组落在同一台机器上。
        also:
          - 用 MapReduce，按标识 shuffle 之后再聚合。
        explanation: 之后每台机器就可以独立分组。
    task:
      title:
        en: Words from the same tiles
        zh: 用同一组字母牌拼出的单词
      signature: "def group_by_tiles(words: list[str]) -> list[list[str]]"
      compare: unordered_deep
      hints:
        - en: Look for a form of a word that does not change when its letters are shuffled.
          zh: 找一种表示方法，让单词的字母怎么打乱都不变。
        - en: Related words become the same string once their letters are sorted.
          zh: 同一组的单词，字母排序之后是同一个字符串。
        - en: Sort each word's letters, append the word to the list under that key in a map, and return the map's values.
          zh: 把每个单词的字母排序作为 key，将单词追加到哈希表里对应的列表，最后返回所有列表。
      kinds:
        - id: few
          en: What do you return when there is little or nothing to group?
          zh: 没什么可分组的时候，你返回什么？
        - id: quantity
          en: Could two words that look alike to your code need different tiles?
          zh: 在你的代码看来一样的两个单词，用到的字母牌会不会其实不同？
        - id: repeats
          misread: true
          en: Look again at what the task says about a word that is listed more than once.
          zh: 再看看题目对重复出现的单词是怎么要求的。
        - id: large
          en: It is right on small inputs. How many comparisons do you make with tens of thousands of groups?
          zh: 小数据没问题。有几万个组时，你要比较多少次？
      solution: |
        def group_by_tiles(words):
            groups = {}
            for word in words:
                groups.setdefault("".join(sorted(word)), []).append(word)
            return list(groups.values())
      wrong: |
        def group_by_tiles(words):
            groups = {}
            for word in words:
                groups.setdefault(frozenset(word), []).append(word)
            return list(groups.values())
      cases:
        - {input: [["lemon", "stop", "melon", "pots", "kiwi"]], expected: [["lemon", "melon"], ["stop", "pots"], ["kiwi"]], visible: true}
        - {input: [["on", "no", "now"]], expected: [["on", "no"], ["now"]], visible: true}
        - {input: [[]], expected: [], kind: few}
        - {input: [["z"]], expected: [["z"]], kind: few}
        - {input: [["to", "too", "oto", "tot"]], expected: [["to"], ["too", "oto"], ["tot"]], kind: quantity}
        - {input: [["ad", "bc", "da"]], expected: [["ad", "da"], ["bc"]], kind: quantity}
        - {input: [["arc", "car", "arc"]], expected: [["arc", "arc", "car"]], kind: repeats}
        - {input: [["a", "b", "a", "b"]], expected: [["a", "a"], ["b", "b"]], kind: repeats}
        - kind: large
          generate: |
            def make(random):
                return [["".join(random.choices("abcdefghijklmnopqrstuvwxyz", k=7)) for _ in range(40_000)]]

  - slug: code-warmest-stretch
    level: 2
    tags: [sliding-window]
    en:
      text: >-
        A sensor in a cold store records the temperature once a minute. Return the highest average over any
        `width` consecutive `readings`. If there are fewer readings than `width`, return the average of them
        all.


        There are 1 to 200,000 readings, each from -100 to 100, and `width` is from 1 to 200,000. An error of
        up to 10^-6 is accepted.
      model_answer: >-
        Neighbouring stretches differ by only two readings, so I slide a window along and update its sum,
        adding the new reading and subtracting the old one. Temperatures can be below zero, so I initialise
        the maximum with the first full window, and I divide once at the end. The time is linear whatever the
        width, and the extra memory is constant. For an endless stream, a ring buffer of the last width
        readings is all I would need to keep.
      hint: How much do two neighbouring stretches have in common?
      clarification: A stretch has exactly that many readings, unless the whole list is shorter.
    zh:
      text: >-
        冷库里的传感器每分钟记录一次温度。在 `readings` 中任取连续 `width` 个读数，求平均值最高是多少。如果读数不足 `width` 个，就返回全部读数的平均值。


        读数有 1 到 200,000 个，每个在 -100 到 100 之间；`width` 在 1 到 200,000 之间。误差不超过 10^-6 即可。
      model_answer: >-
        相邻两段只差两个读数，所以我让窗口往后滑，每步加上新进来的、减掉出去的。温度可能在零下，最大值要拿第一个完整窗口来初始化，最后再除一次宽度。不管窗口多宽都是线性时间，额外内存是常数。如果是没有尽头的数据流，用一个环形缓冲区留着最近 width 个读数就够了。
      hint: 相邻的两段有多少内容是重合的？
      clarification: 每一段的长度恰好是给定的宽度，除非整个列表都不够长。
    key_points:
      - id: slide
        weight: 3
        en:
          text: Slide a window, adding the reading that enters and subtracting the one that leaves.
          also:
            - Use prefix sums, so that each window's sum is one subtraction.
          wrong:
            - Move the window a whole width at a time, since non-overlapping blocks cover every stretch.
            - To slide, add the entering reading and subtract the window's smallest one.
          near:
            - Neighbouring stretches are related.
          explanation: Neighbouring windows differ by just two readings.
          probe: How do you get from one stretch's average to the next one's?
        zh:
          text: 用滑动窗口，加上进入的读数，减去离开的读数。
          also:
            - 用前缀和，每个窗口的和做一次减法就能得到。
          wrong:
            - 窗口每次移动一整个 width，互不重叠的块就覆盖了所有区间。
            - 滑动时加上进入的读数，再减去窗口里最小的那个。
          near:
            - 相邻的区间是有联系的。
          explanation: 相邻窗口只差两个读数。
          probe: 算完一段的平均值，下一段的怎么得到？
      - id: start
        weight: 1
        en:
          text: Start the best from the first full window, because readings can be negative.
          also:
            - Initialise the maximum to minus infinity.
          wrong:
            - Start the best at zero, since that is safe even when all readings are negative.
            - Start the best sum from the first reading alone, which is safe for any width.
          near:
            - The initial value needs a moment's thought.
          explanation: A starting value of 0 would beat every real answer below freezing.
          probe: What does your answer variable hold before the loop, and why?
        zh:
          text: 读数可能为负，所以最大值用第一个完整窗口初始化。
          also:
            - 最大值初始化为负无穷。
          wrong:
            - 最大值初始化为 0，就算读数全是负的也没问题。
            - 最大的和用第一个读数初始化就行，width 是多少都对。
          near:
            - 初始值需要稍微想一下。
          explanation: 初始值设成 0，会盖过所有零下的真实答案。
          probe: 进入循环之前，保存答案的变量是多少？为什么？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: The sliding window takes O(n) time and O(1) extra space.
          also:
            - Prefix sums take linear time and O(n) space.
          wrong:
            - Even with a running sum, the window takes n times width steps.
            - With the readings already in an array, the running sum still needs O(n) extra space.
          near:
            - It is quick enough for this many readings.
          explanation: Each step does the same small amount of work, whatever the width.
          probe: What is the complexity, and does the width affect it?
        zh:
          text: 滑动窗口的时间是 O(n)，额外空间是 O(1)。
          also:
            - 前缀和是线性时间，空间 O(n)。
          wrong:
            - 就算维护了区间和，滑动窗口也要 n 乘 width 步。
            - 读数已经在数组里了，维护区间和仍然需要 O(n) 的额外空间。
          near:
            - 对这么多读数来说速度是够的。
          explanation: 不管窗口多宽，每一步的工作量都一样。
          probe: 你的解法开销是什么量级？和宽度有关吗？
      - id: stream
        weight: 1
        after_code: true
        en:
          text: For a stream, keep only the last width readings in a ring buffer or queue.
          also:
            - Use a fixed-size deque and drop the oldest value.
          wrong:
            - For a stream, the running sum alone is enough, with no readings stored.
            - For a stream, keep the readings on a stack and pop the newest as the window moves.
          near:
            - A stream would be a slightly different setting.
          explanation: A reading is needed only until it leaves the window.
          probe: If the sensor ran for ever and sent values one by one, what would you store?
        zh:
          text: 对数据流，用环形缓冲区或队列只保存最近 width 个读数。
          also:
            - 用定长队列，淘汰最旧的值。
          wrong:
            - 对数据流，只存区间和就够了，不用保存任何读数。
            - 对数据流，把读数放在栈里，窗口移动时弹出最新的那个。
          near:
            - 换成数据流，情况会有点不同。
          explanation: 读数离开窗口之后就没用了。
          probe: 如果传感器一直运行，数据一个个发过来，你要存些什么？
    misconceptions:
      - id: resum
        point: slide
        en:
          text: Adding up every window from scratch is still linear time.
          challenge: How many additions is that when the width is half the list?
          correction: That costs the width for each position, which is quadratic for wide windows.
        zh:
          text: 每个窗口都重新求和，仍然是线性时间。
          challenge: 宽度是列表长度的一半时，一共要做多少次加法？
          correction: 每个位置都要花 width 次运算，窗口很宽时就是平方级。
    traps:
      - id: integer-division
        weight: 2
        en:
          text: Integer division of the sum by the width gives an accurate enough average.
          also:
            - In Java I divide the int sum by the int width, and returning a double keeps the fraction.
          fact: The average needs floating-point division.
          why: Integer division discards the fraction before any conversion.
          check: In Java, what does 7 / 2 give when assigned to a double?
          right: '3.0'
          wrong: '3.5'
        zh:
          text: 用整数除法把和除以 width，得到的平均值就够精确了。
          also:
            - Java 里 int 的和除以 int 的 width，返回值是 double 就能保住小数。
          fact: 求平均值需要用浮点除法。
          why: 整数除法在类型转换之前就丢掉了小数部分。
          check: Java 里把 7 / 2 赋给 double，结果是多少？
          right: '3.0'
          wrong: '3.5'
      - id: short-divide-width
        weight: 2
        en:
          text: With fewer readings than the width, their sum is divided by the width.
          also:
            - If the list is too short, I add it all up and still divide by width.
          fact: With fewer readings than the width, their sum is divided by their count.
          why: The task asks for the average of the readings that exist.
          check: With three readings and a width of five, what is the sum divided by?
          right: Three
          wrong: Five
        zh:
          text: 读数不足 width 个时，用总和除以 width。
          also:
            - 列表不够长的话，全部加起来，还是除以 width。
          fact: 读数不足 width 个时，用总和除以读数的个数。
          why: 题目要的是现有读数的平均值。
          check: 三个读数、width 是五，总和应该除以几？
          right: 三
          wrong: 五
      - id: leaving-index
        weight: 2
        point: slide
        en:
          text: When reading i enters, the one at i - width + 1 leaves.
          also:
            - After adding index i, I subtract the element width minus one places back.
          fact: When reading i enters, the one at i - width leaves.
          why: Index i - width + 1 is the new window's first reading.
          check: With a width of three, which index leaves when index five enters?
          right: Two
          wrong: Three
        zh:
          text: 下标 i 的读数进入时，离开的是下标 i - width + 1。
          also:
            - 加上第 i 个以后，减掉往前数 width 减一位的那个。
          fact: 下标 i 的读数进入时，离开的是下标 i - width。
          why: 下标 i - width + 1 是新窗口的第一个读数。
          check: width 是三，下标五进入时，离开的是哪个下标？
          right: 二
          wrong: 三
      - id: double-min-value
        weight: 1
        point: start
        en:
          text: Java's Double.MIN_VALUE is the most negative double.
          also:
            - To cope with negatives, I start the best at Double.MIN_VALUE.
          fact: Java's Double.MIN_VALUE is the smallest positive double.
          why: It beats every negative average, so use negative infinity instead.
          check: What is Double.MIN_VALUE in Java?
          right: A tiny positive number
          wrong: A huge negative number
        zh:
          text: Java 的 Double.MIN_VALUE 是最小的负数。
          also:
            - 考虑到有负数，我把最大值初始化成 Double.MIN_VALUE。
          fact: Java 的 Double.MIN_VALUE 是最小的正数。
          why: 它比任何负的平均值都大，应该用负无穷。
          check: Java 的 Double.MIN_VALUE 是什么？
          right: 一个极小的正数
          wrong: 一个绝对值极大的负数
      - id: negatives-break-window
        weight: 2
        point: slide
        en:
          text: A fixed-width running sum fails when readings are negative.
          also:
            - Sliding only works for positive numbers, so below zero I'd have to use prefix sums.
          fact: A fixed-width running sum works with negative readings.
          why: Adding one value and removing another is valid whatever their signs.
          check: Which readings can a fixed-width running sum handle?
          right: Those of either sign
          wrong: Only non-negative ones
        zh:
          text: 读数有负数时，定长窗口的区间和就不对了。
          also:
            - 滑动窗口只适用于正数，有零下的温度就只能用前缀和。
          fact: 读数有负数时，定长窗口的区间和同样正确。
          why: 加一个、减一个，和它们的正负无关。
          check: 定长窗口的区间和能处理什么样的读数？
          right: 正负都可以
          wrong: 只能是非负数
      - id: partial-windows
        weight: 2
        point: start
        en:
          text: Partial windows at the start can safely be compared with the best.
          also:
            - I update the maximum from the very first reading, before the window has filled.
          fact: When there are enough readings, only full windows may be compared with the best.
          why: With negative readings, a partial sum can beat every full window.
          check: With enough readings, when should the best first be set?
          right: Once the window is full
          wrong: From the first reading
        zh:
          text: 开头还没填满的窗口也可以参与比较最大值。
          also:
            - 从第一个读数起我就更新最大值，不用等窗口填满。
          fact: 读数足够时，只有完整的窗口才能参与比较最大值。
          why: 读数为负时，不完整窗口的和可能比所有完整窗口都大。
          check: 读数足够时，应该从什么时候开始记录最大值？
          right: 窗口填满之后
          wrong: 从第一个读数起
    stretch:
      en:
        probe: After months of updating a floating-point total like this, what could go wrong, and what would you do?
        text: Rounding errors accumulate, so recompute the sum periodically or use scaled integers.
        also:
          - The sum drifts, which Kahan summation or fixed-point numbers limit.
        explanation: Subtracting a value does not undo the rounding from adding it.
      zh:
        probe: 一个浮点数的总和像这样连续更新几个月，可能出什么问题？怎么办？
        text: 舍入误差会累积，可以定期重新求和，或者放大成整数来算。
        also:
          - 总和会漂移，可以用 Kahan 求和或定点数来控制。
        explanation: 减去一个数，并不能抵消当初加它时产生的舍入。
    task:
      title:
        en: The warmest stretch
        zh: 平均温度最高的一段
      signature: "def warmest_average(readings: list[float], width: int) -> float"
      compare: tolerance
      hints:
        - en: Two neighbouring stretches share all but their end readings.
          zh: 相邻的两段，除了两端的读数，其余都一样。
        - en: Keep the sum of the current stretch and adjust it as you move along.
          zh: 维护当前这一段的和，移动时只做增量调整。
        - en: >-
            Cap the width at the length. Sum the first window, then at each i add reading i and subtract
            reading i minus width. Divide the best sum by the width.
          zh: 先把宽度限制在列表长度以内，求出第一个窗口的和；之后每到 i 就加上第 i 个、减去第 i - width 个；最后用最大的和除以宽度。
      kinds:
        - id: edges
          en: Do you consider the very first and the very last stretch?
          zh: 最开头和最末尾的那一段，你都考虑到了吗？
        - id: frozen
          en: This is a cold store. Does your code hold for the temperatures you would find there?
          zh: 这是冷库，你的代码适用于那里常见的温度吗？
        - id: short
          misread: true
          en: Look again at what the task says about having too few readings.
          zh: 再看看读数不够时题目是怎么要求的。
        - id: large
          en: It is right on small inputs. How much work is it when the list and the width are both large?
          zh: 小数据没问题。列表很长、宽度也很大时，计算量是多少？
      solution: |
        def warmest_average(readings, width):
            width = min(width, len(readings))
            best = total = sum(readings[:width])
            for i in range(width, len(readings)):
                total += readings[i] - readings[i - width]
                best = max(best, total)
            return best / width
      wrong: |
        def warmest_average(readings, width):
            width = min(width, len(readings))
            best = total = 0.0
            for i, reading in enumerate(readings):
                total += reading - (readings[i - width] if i >= width else 0)
                if i >= width - 1:
                    best = max(best, total)
            return best / width
      cases:
        - {input: [[2.0, 4.5, 5.5, 1.0], 2], expected: 5.0, visible: true}
        - {input: [[1.0, -2.0, 3.0, 0.5, 4.0], 3], expected: 2.5, visible: true}
        - {input: [[9.0, 8.0, 1.0, 2.0], 2], expected: 8.5, kind: edges}
        - {input: [[0.1, 0.2, 0.7], 1], expected: 0.7, kind: edges}
        - {input: [[1.0, 1.0, 2.0], 3], expected: 1.333333333, kind: edges}
        - {input: [[-18.0, -17.5, -16.5, -20.0], 2], expected: -17.0, kind: frozen}
        - {input: [[6.0, -30.0, -3.0, -3.0], 2], expected: -3.0, kind: frozen}
        - {input: [[3.0, 4.0], 5], expected: 3.5, kind: short}
        - {input: [[-7.25], 200000], expected: -7.25, kind: short}
        - kind: large
          generate: |
            def make(random):
                return [[random.randrange(-40, 120) / 4 for _ in range(200_000)], 100_000]

  - slug: code-outage-periods
    level: 3
    tags: [intervals, sorting]
    en:
      text: >-
        Several monitors report outages as `[start, end]`, in seconds, with `start < end`. The reports come in
        no order and may repeat. For the status page, join all reports that overlap or touch: one that ends at
        20 touches one that starts at 20, but not one that starts at 21.


        Return the joined periods as `[start, end]`, earliest first. There are 0 to 100,000 reports, with
        times from 0 to 10^9.
      model_answer: >-
        First I order the reports by their start, and then sweep through, looking only at the last period I
        have built. If the report overlaps or touches it, I take the max of the two ends, since the report
        might lie wholly inside. If not, it opens a new period. Sorting is the expensive part, at O(n log n),
        and the result needs linear space. With reports coming in live, I would hold the periods in an ordered
        map, a balanced tree, and merge each newcomer with the adjacent ones.
      hint: Draw a few reports on a timeline. How would you read them off?
      clarification: "Joining carries on through a chain: if A meets B and B meets C, all three are one period."
    zh:
      text: >-
        多个监控各自上报故障时段 `[start, end]`，单位是秒，且 `start < end`。上报没有顺序，也可能重复。为了在状态页上展示，请把重叠或首尾相接的时段合并：在 20 结束的时段与从 20 开始的算相接，与从 21 开始的不算。


        按时间先后返回合并后的时段，格式同样是 `[start, end]`。上报有 0 到 100,000 条，时间在 0 到 10^9 之间。
      model_answer: >-
        我先把上报按起点排好序，然后扫一遍，每次只看已经合并出来的最后一个时段。重叠或相接的话，终点取两者的 max，因为这条上报可能整个被包在里面；否则就另起一个时段。最贵的是排序，O(n log n)，结果占线性空间。如果上报是实时一条条来的，我会把时段放在 TreeMap 这样的平衡树里，新来的只和前后相邻的合并。
      hint: 在时间轴上画几条上报，你会怎么把结果读出来？
      clarification: 合并是可以传递的：A 和 B 相连，B 和 C 相连，三者就是同一个时段。
    key_points:
      - id: sort
        weight: 3
        en:
          text: Sort by start time and compare each report with the last merged period.
          also:
            - Order the intervals by their left end and sweep through them once.
            - Sort all the start and end points, and sweep while counting the open reports.
          wrong:
            - Sort by duration, then compare each report with the last merged period.
            - No sorting is needed, since comparing each report with the previous one finds every overlap.
          near:
            - The reports arrive in a jumble.
          explanation: In that order, no later report can reach a period that has been closed.
          probe: How do you avoid checking every pair of reports?
        zh:
          text: 按开始时间排序，每条上报只和最后一个合并好的时段比较。
          also:
            - 把区间按左端点排序后扫描一遍。
            - 把所有起点和终点排序，扫描时统计还没结束的上报数。
          wrong:
            - 按时长排序，每条上报和最后一个合并好的时段比较。
            - 不用排序，每条上报和前一条比较就能找到所有重叠。
          near:
            - 上报的顺序是乱的。
          explanation: 排好序后，后面的上报不可能再碰到已经结束的时段。
          probe: 怎样避免把上报两两检查一遍？
      - id: extend
        weight: 2
        en:
          text: On an overlap, the end becomes the larger of the two ends.
          also:
            - Take the max of the ends, since one interval may contain the other.
            - A period ends only when the count of open reports returns to zero.
          wrong:
            - On an overlap, the end becomes the smaller of the two ends.
            - On an overlap, the merged length is the sum of the two lengths.
          near:
            - Overlapping reports need to be combined.
          explanation: A report that starts later may finish earlier.
          probe: When you join two reports, what exactly is the result?
        zh:
          text: 重叠时，结束时间取两者的较大值。
          also:
            - 右端点取 max，因为一个区间可能包含另一个。
            - 还没结束的上报数回到零，一个时段才算结束。
          wrong:
            - 重叠时，结束时间取两者的较小值。
            - 重叠时，合并后的长度是两段长度之和。
          near:
            - 重叠的上报需要合到一起。
          explanation: 开始得晚的上报，可能结束得更早。
          probe: 合并两条上报时，得到的时段具体是什么？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: It takes O(n log n) time for the sort and O(n) space.
          also:
            - Sorting dominates at n log n, and the sweep and the output are linear.
          wrong:
            - The whole thing is O(n), including the comparison sort.
            - Sorting is n log n, but the sweep afterwards is quadratic and dominates.
          near:
            - The cost depends on the number of reports.
          explanation: After sorting, each report is handled once.
          probe: What does it cost, and which step is the bottleneck?
        zh:
          text: 排序使时间为 O(n log n)，空间为 O(n)。
          also:
            - 瓶颈是 n log n 的排序，扫描和结果都是线性的。
          wrong:
            - 把比较排序算上，整体也只要 O(n)。
            - 排序是 n log n，但之后的扫描是平方级的，占了大头。
          near:
            - 开销取决于上报的条数。
          explanation: 排序之后，每条上报只处理一次。
          probe: 整体开销多大？哪一步最贵？
      - id: online
        weight: 1
        after_code: true
        en:
          text: For reports arriving one by one, keep the periods in a balanced tree and merge with neighbours.
          also:
            - Use an ordered map such as TreeMap to find the adjacent intervals.
          wrong:
            - For live reports in any order, checking only the last period is still enough.
            - For live reports, a hash map keyed by start finds the neighbouring periods in O(1).
          near:
            - Live reports would call for some changes.
          explanation: A new report affects only the periods next to it in order.
          probe: The page must now update after every new report. How would you avoid starting over?
        zh:
          text: 上报逐条到达时，用平衡树保存时段，并和相邻的时段合并。
          also:
            - 用 TreeMap 这类有序映射查找前后的区间。
          wrong:
            - 上报乱序地逐条到达时，仍然只要检查最后一个时段。
            - 逐条到达时，用以开始时间为 key 的哈希表就能 O(1) 找到相邻时段。
          near:
            - 上报是实时到达的话，就得做些调整。
          explanation: 新的上报只会影响顺序上挨着它的那些时段。
          probe: 现在每来一条上报都要更新页面，怎样避免从头再算？
    misconceptions:
      - id: later-end
        point: extend
        en:
          text: The report that starts later always supplies the end of the joined period.
          challenge: What if a short outage falls in the middle of a long one?
          correction: One report can lie inside another, and taking its end would cut the period short.
        zh:
          text: 合并后的结束时间总是取开始较晚的那条上报的。
          challenge: 如果一次短故障正好落在一次长故障中间呢？
          correction: 一条上报可能完全落在另一条里面，直接用它的结束时间会把时段截短。
    traps:
      - id: strict-overlap
        weight: 2
        point: extend
        en:
          text: A report joins the last period only if it starts strictly before that period's end.
          also:
            - My test is start less than end, so one starting exactly at the end opens a new period.
          fact: A report joins the last period if it starts at or before that period's end.
          why: Touching reports must be joined too.
          check: What happens to [10, 20] and [20, 30]?
          right: They are joined
          wrong: They stay separate
        zh:
          text: 只有开始时间严格小于上一段的结束时间才合并。
          also:
            - 我的条件是 start 小于 end，正好相等就另起一段。
          fact: 开始时间小于或等于上一段的结束时间就要合并。
          why: 首尾相接的时段也必须合并。
          check: '[10, 20] 和 [20, 30] 该怎么处理？'
          right: 合并成一段
          wrong: 保持两段
      - id: plus-one
        weight: 2
        point: extend
        en:
          text: A report starting one second after a period ends is joined to it.
          also:
            - Twenty and twenty-one are adjacent, so I merge whenever start is at most end plus one.
          fact: A report starting one second after a period ends stays separate.
          why: Touching means that the start equals the end.
          check: What happens to [10, 20] and [21, 30]?
          right: They stay separate
          wrong: They are joined
        zh:
          text: 比上一段结束晚一秒开始的上报也要合并。
          also:
            - 20 和 21 是挨着的，所以 start 不超过 end 加一就合并。
          fact: 比上一段结束晚一秒开始的上报不合并。
          why: 相接是指开始时间正好等于结束时间。
          check: '[10, 20] 和 [21, 30] 该怎么处理？'
          right: 保持两段
          wrong: 合并成一段
      - id: previous-report
        weight: 2
        point: sort
        en:
          text: After sorting, comparing with the previous report's own end is enough.
          also:
            - I check each start against the raw interval just before it, not the merged one.
          fact: After sorting, each report must be compared with the merged period's end.
          why: An earlier long report can reach beyond the previous short one.
          check: Which end should a report's start be compared with?
          right: The merged period's
          wrong: The previous report's
        zh:
          text: 排序之后，和前一条上报自己的结束时间比较就够了。
          also:
            - 每个 start 只和紧挨着的前一个原始区间比，不用看合并后的。
          fact: 排序之后，每条上报要和合并后时段的结束时间比较。
          why: 更早的长时段可能比前一条短的结束得更晚。
          check: 上报的开始时间应该和哪个结束时间比较？
          right: 合并后时段的
          wrong: 前一条上报的
      - id: sort-by-end
        weight: 2
        point: sort
        en:
          text: Sorting by end time works equally well with the same forward sweep.
          also:
            - Order by start or by end, it makes no difference, I still only look at the last period.
          fact: The forward sweep needs the reports sorted by start time.
          why: Sorted by end, one late long report can span several finished periods.
          check: Which order lets a forward sweep check only the last period?
          right: By start time only
          wrong: By start or end time
        zh:
          text: 按结束时间排序，用同样的正向扫描效果也一样。
          also:
            - 按开始排还是按结束排都无所谓，反正只看最后一个时段。
          fact: 正向扫描需要按开始时间排序。
          why: 按结束时间排，靠后的一条长时段可能横跨前面好几段。
          check: 按什么排序，正向扫描才只需检查最后一个时段？
          right: 只能按开始时间
          wrong: 开始或结束都行
      - id: online-one-neighbour
        weight: 2
        point: online
        en:
          text: A live report can overlap at most two stored periods.
          also:
            - With the tree I only ever merge one neighbour on each side, and that's it.
          fact: A live report can overlap any number of stored periods.
          why: Keep merging until the next period starts after its end.
          check: How many stored periods can one new report absorb?
          right: Any number
          wrong: At most two
        zh:
          text: 新到的一条上报最多和两个已有的时段重叠。
          also:
            - 用平衡树的话，左右各合并一个邻居就完事了。
          fact: 新到的一条上报可能和任意多个已有的时段重叠。
          why: 要一直合并，直到下一段的开始时间晚于它的结束时间。
          check: 一条新的上报最多能吞并几个已有的时段？
          right: 任意多个
          wrong: 最多两个
      - id: array-insert-log
        weight: 1
        point: online
        en:
          text: Inserting a period into a sorted array takes O(log n) in total.
          also:
            - For live reports, a plain list with binary search makes each insert logarithmic.
          fact: Inserting a period into a sorted array takes O(n) in the worst case.
          why: The search is logarithmic, but the later entries have to shift.
          check: What does inserting into the middle of a sorted array cost?
          right: Linear time
          wrong: Logarithmic time
        zh:
          text: 往有序数组里插入一个时段，总共是 O(log n)。
          also:
            - 逐条到达的话，用普通列表加二分，每次插入就是对数时间。
          fact: 往有序数组里插入一个时段，最坏是 O(n)。
          why: 查找是对数级的，但后面的元素都要移动。
          check: 往有序数组的中间插入要多少时间？
          right: 线性时间
          wrong: 对数时间
    stretch:
      en:
        probe: How would you find the greatest number of reports that were active at the same moment?
        text: Sweep sorted events, adding one at a start and subtracting one at an end, and track the maximum.
        also:
          - Keep a min-heap of end times and track its largest size.
        explanation: The number changes only at an endpoint.
      zh:
        probe: 怎样求同一时刻最多有多少条上报处于故障中？
        text: 把端点排序后扫描，开始加一，结束减一，记录最大值。
        also:
          - 用最小堆保存结束时间，记录堆的最大大小。
        explanation: 这个数量只会在端点处变化。
    task:
      title:
        en: Outages for the status page
        zh: 合并故障时段
      signature: "def join_outages(reports: list[list[int]]) -> list[list[int]]"
      compare: exact
      hints:
        - en: Is there an order in which reports that belong together come next to each other?
          zh: 有没有一种顺序，能让该合并的上报挨在一起？
        - en: Once they are sorted by start, only the most recent period can still grow.
          zh: 按开始时间排序后，只有最后一个时段还可能变长。
        - en: >-
            Sort by start. If a report starts at or before the last period's end, raise that end to the larger
            of the two. Otherwise append a new period.
          zh: 按开始时间排序；如果当前上报的开始不晚于上一个时段的结束，就把结束时间取较大值，否则追加一个新时段。
      kinds:
        - id: few
          en: What happens when there is nothing to join?
          zh: 没有东西可合并时，会怎么样？
        - id: touch
          misread: true
          en: Look again at what the task says about reports that only just meet, or only just miss.
          zh: 再看看题目对刚好相接、或者只差一点的时段是怎么规定的。
        - id: inside
          en: What if one report adds nothing to another?
          zh: 如果一条上报没有给另一条带来任何新的时间呢？
        - id: order
          en: Does your result depend on the order in which the reports arrive?
          zh: 你的结果会不会受上报顺序的影响？
        - id: large
          en: It is right on small inputs. How does the work grow with a hundred thousand reports?
          zh: 小数据没问题。十万条上报时，计算量怎么增长？
      solution: |
        def join_outages(reports):
            periods = []
            for start, end in sorted(reports, key=lambda report: report[0]):
                if periods and start <= periods[-1][1]:
                    periods[-1][1] = max(periods[-1][1], end)
                else:
                    periods.append([start, end])
            return periods
      wrong: |
        def join_outages(reports):
            periods = []
            for start, end in sorted(reports):
                if periods and start <= periods[-1][1]:
                    periods[-1][1] = end
                else:
                    periods.append([start, end])
            return periods
      cases:
        - {input: [[[10, 25], [60, 70], [20, 40]]], expected: [[10, 40], [60, 70]], visible: true}
        - {input: [[[30, 35], [5, 8]]], expected: [[5, 8], [30, 35]], visible: true}
        - {input: [[]], expected: [], kind: few}
        - {input: [[[0, 1000000000]]], expected: [[0, 1000000000]], kind: few}
        - {input: [[[3, 7], [7, 9]]], expected: [[3, 9]], kind: touch}
        - {input: [[[3, 7], [8, 9]]], expected: [[3, 7], [8, 9]], kind: touch}
        - {input: [[[1, 50], [10, 12], [30, 31]]], expected: [[1, 50]], kind: inside}
        - {input: [[[4, 6], [4, 6], [4, 5]]], expected: [[4, 6]], kind: inside}
        - {input: [[[1, 3], [8, 11], [14, 15], [2, 9]]], expected: [[1, 11], [14, 15]], kind: order}
        - {input: [[[100, 120], [9, 12], [20, 30]]], expected: [[9, 12], [20, 30], [100, 120]], kind: order}
        - kind: large
          generate: |
            def make(random):
                starts = random.sample(range(9_000_000), 100_000)
                return [[[start, start + random.randrange(1, 500)] for start in starts]]

  - slug: code-few-artists
    level: 3
    tags: [sliding-window, hash-table]
    en:
      text: >-
        A radio station has licences for only `limit` different artists in one show. `artists` gives the
        artist's id for each track of a playlist, in order. Return the largest number of consecutive tracks
        that include at most `limit` different artists, or 0 if no track can be played.


        There are 0 to 200,000 tracks. Ids are from 0 to 10^9, and `limit` is from 0 to 200,000.
      model_answer: >-
        I use two pointers as a sliding window. The right one takes in a track at a time, and whenever there
        are too many artists the left one moves up until there are few enough again. A frequency map says how
        many tracks each artist has inside, and I delete the entry when it reaches zero. Both pointers only
        move forward, so the time is linear, and the map stays at O(limit) entries. If you wanted the number
        of valid stretches, I would add up the window's length at every step.
      hint: If a stretch has too many artists, can making it longer ever help?
      clarification: You cannot skip or reorder tracks. An artist may have any number of tracks in the stretch.
    zh:
      text: >-
        电台的一档节目最多只能播 `limit` 位不同歌手的歌。`artists` 按顺序给出歌单里每首歌的歌手 id。请从歌单里截取连续的一段，使不同的歌手不超过 `limit` 位，返回最多能有几首歌；一首都播不了就返回 0。


        歌单有 0 到 200,000 首歌，id 在 0 到 10^9 之间，`limit` 在 0 到 200,000 之间。
      model_answer: >-
        我用双指针维护一个滑动窗口，右指针每次加入一首歌，歌手一超，左指针就往前收，直到不超为止。再用一个频次哈希表记着每位歌手在窗口里有几首，减到零就把这一项删掉。两个指针都只往前走，是线性时间，哈希表的大小是 O(limit)。如果要的是合法区间的个数，每一步把窗口长度加起来就行。
      hint: 一段里歌手已经太多了，再把它加长还有用吗？
      clarification: 不能跳过或调换歌曲。同一位歌手在这一段里可以有任意多首歌。
    key_points:
      - id: window
        weight: 3
        en:
          text: Grow a sliding window on the right, and shrink it from the left while it has too many artists.
          also:
            - Use two pointers, moving the left one forward when the limit is exceeded.
          wrong:
            - When there are too many artists, empty the window and restart from the current track.
            - Shrink the window from the left whenever it holds more than limit tracks.
          near:
            - We are looking at stretches of the playlist.
          explanation: The best left end never moves backwards.
          probe: How do you avoid starting afresh from every track?
        zh:
          text: 滑动窗口向右扩展，歌手太多时从左端收缩。
          also:
            - 用双指针，超过限制就右移左指针。
          wrong:
            - 歌手太多时，就清空窗口，从当前这首重新开始。
            - 窗口里的歌曲数一超过 limit，就从左端收缩。
          near:
            - 我们要看的是歌单里连续的一段。
          explanation: 最优的左端点不会往回走。
          probe: 怎样避免从每一首歌都重新数起？
      - id: counts
        weight: 2
        en:
          text: A hash map counts each artist's tracks in the window, and an artist is removed at zero.
          also:
            - Keep a frequency dictionary whose size is the number of distinct artists.
            - Store each artist's last position, and drop the artist when the left end passes it.
          wrong:
            - The map counts each artist's tracks in the whole playlist, and that tells you when to shrink.
            - Leave artists with a zero count in the map, and its size still gives the distinct artists.
          near:
            - We need to know something about the artists.
          explanation: An artist is gone only when their last track has left.
          probe: How do you know how many different people are in the current stretch?
        zh:
          text: 用哈希表记录窗口内每位歌手的歌曲数，减到零就删除。
          also:
            - 维护一个频次字典，它的大小就是不同歌手的数量。
            - 记录每位歌手最后出现的位置，左端越过它时才移除这位歌手。
          wrong:
            - 哈希表记录每位歌手在整个歌单里的歌曲数，靠它判断何时收缩。
            - 计数为零的歌手留在表里，表的大小仍然是窗口内的歌手数。
          near:
            - 需要掌握一些歌手的信息。
          explanation: 最后一首歌离开后，这位歌手才算不在窗口里。
          probe: 你怎么知道当前这一段里有几个不同的人？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: Each track enters and leaves once, so it takes O(n) time and O(limit) space.
          also:
            - Both pointers only move forward, so it is linear, with O(k) memory for the map.
          wrong:
            - The shrinking loop sits inside the main loop, so the window takes quadratic time.
            - The map needs O(1) space, however large the limit is.
          near:
            - It scales well enough for this playlist.
          explanation: The inner loop's steps add up to at most n over the whole run.
          probe: What is the complexity, and how would you justify it?
        zh:
          text: 每首歌进出窗口各一次，时间 O(n)，空间 O(limit)。
          also:
            - 两个指针都只往前走，所以是线性的，哈希表占 O(k) 内存。
          wrong:
            - 收缩的循环套在主循环里面，所以滑动窗口是平方级的。
            - 不管 limit 多大，哈希表都只要 O(1) 的空间。
          near:
            - 对这个规模的歌单来说是够用的。
          explanation: 内层循环的总步数不超过 n。
          probe: 你的解法开销是什么量级？怎么论证？
      - id: all
        weight: 1
        after_code: true
        en:
          text: To count all valid stretches, add the window's length at each right end.
          also:
            - Sum right minus left plus one at every step.
          wrong:
            - To count all valid stretches, add one at each right end.
            - To count all valid stretches, add the number of artists in the window at each right end.
          near:
            - Counting the stretches is a related problem.
          explanation: Every suffix of a valid window is valid too.
          probe: What changes if I ask how many stretches of the playlist could be played?
        zh:
          text: 统计所有合法区间时，在每个右端点累加窗口长度。
          also:
            - 每一步把 right - left + 1 加到答案里。
          wrong:
            - 统计所有合法区间时，每个右端点加一就行。
            - 统计所有合法区间时，在每个右端点累加窗口里的歌手数。
          near:
            - 统计区间的个数是一个相关的问题。
          explanation: 合法窗口的每个后缀也都合法。
          probe: 如果改问一共有多少种截取方法，要改哪里？
    misconceptions:
      - id: set
        point: counts
        en:
          text: "A plain set is enough: drop the artist as soon as one of their tracks leaves."
          challenge: What if that artist has another track further along in the stretch?
          correction: The artist may still be present, so you need counts or last positions.
        zh:
          text: 用普通集合就够了，歌手有一首歌离开就把他删掉。
          challenge: 如果这位歌手在这一段后面还有别的歌呢？
          correction: 这位歌手可能仍在窗口里，所以要记次数或最后出现的位置。
    traps:
      - id: one-step-restores
        weight: 2
        point: window
        en:
          text: Removing one track from the left always makes the window valid again.
          also:
            - When an extra artist comes in, dropping the leftmost song is sure to get me back within the limit.
          fact: Making the window valid again can take many removals from the left.
          why: An artist leaves only when their last track in the window does.
          check: How many tracks may have to leave before the window is valid?
          right: Any number
          wrong: Exactly one
        zh:
          text: 从左端移除一首歌，窗口就一定重新合法。
          also:
            - 多出一位歌手时，去掉最左边那首，肯定就回到限制以内了。
          fact: 要让窗口重新合法，可能得从左端移除很多首。
          why: 一位歌手在窗口里的歌全部移出，歌手数才会减少。
          check: 窗口重新合法之前，可能要移出几首歌？
          right: 任意多首
          wrong: 正好一首
      - id: shrink-at-limit
        weight: 2
        point: window
        en:
          text: The window must shrink as soon as it has limit artists.
          also:
            - I move left while the map's size is greater than or equal to the limit.
          fact: The window must shrink only when it has more than limit artists.
          why: A window with exactly limit artists is allowed.
          check: What should happen to a window with exactly limit artists?
          right: It is kept
          wrong: It is shrunk
        zh:
          text: 歌手数一达到 limit，窗口就必须收缩。
          also:
            - 只要 map 的大小大于等于 limit，我就移动左指针。
          fact: 歌手数超过 limit，窗口才需要收缩。
          why: 正好有 limit 位歌手的窗口是合法的。
          check: 窗口里正好有 limit 位歌手时该怎么办？
          right: 保持不动
          wrong: 继续收缩
      - id: length-off-by-one
        weight: 1
        point: window
        en:
          text: An inclusive window's length is right minus left.
          also:
            - Both ends are inside the window, so I record right minus left as its size.
          fact: An inclusive window's length is right minus left plus one.
          why: When both pointers are on one track, the length is one.
          check: How many tracks lie from index two to index five inclusive?
          right: Four
          wrong: Three
        zh:
          text: 闭区间窗口的长度是 right 减 left。
          also:
            - 左右两端都在窗口里，所以长度就记 right 减 left。
          fact: 闭区间窗口的长度是 right 减 left 再加一。
          why: 两个指针指向同一首歌时，长度是一。
          check: 从下标二到下标五，包含两端共有几首歌？
          right: 四首
          wrong: 三首
      - id: limit-zero
        weight: 1
        en:
          text: With a limit of zero, a non-empty playlist still gives one.
          also:
            - The answer is at least one whatever the limit, as a single track is always allowed.
          fact: With a limit of zero, the answer is zero.
          why: Even one track brings in one artist.
          check: What is the answer for a non-empty playlist when the limit is zero?
          right: Zero
          wrong: One
        zh:
          text: limit 为 0 时，歌单不为空，答案就是 1。
          also:
            - 不管 limit 是多少答案至少是一，单独一首歌总是可以的。
          fact: limit 为 0 时，答案是 0。
          why: 哪怕只播一首歌，也会有一位歌手。
          check: 歌单不为空而 limit 为 0 时，答案是多少？
          right: '0'
          wrong: '1'
      - id: only-exact-windows
        weight: 2
        point: window
        en:
          text: The best length should be updated only when the window has exactly limit artists.
          also:
            - I record an answer just when the map's size equals the limit.
          fact: The best length should be updated for any window with at most limit artists.
          why: The whole playlist may have fewer artists than the limit.
          check: With two artists in the playlist and a limit of five, what is the answer?
          right: The whole playlist's length
          wrong: Zero, as none qualifies
        zh:
          text: 只有窗口里正好有 limit 位歌手时才更新答案。
          also:
            - map 的大小等于 limit 的时候，我才记录结果。
          fact: 只要窗口里的歌手不超过 limit 位，就要更新答案。
          why: 整个歌单的歌手可能都不到 limit 位。
          check: 歌单只有两位歌手，limit 是五，答案是多少？
          right: 整个歌单的长度
          wrong: 没有符合的，是零
      - id: array-by-id
        weight: 1
        point: counts
        en:
          text: An array indexed by raw artist id needs only O(limit) space.
          also:
            - I could swap the map for a plain array indexed by id, with the same small memory.
          fact: An array indexed by raw artist id needs space for the whole id range.
          why: Ids go up to a billion, so a hash map is the practical choice.
          check: What sets the size of an array indexed by artist id?
          right: The largest possible id
          wrong: The limit on artists
        zh:
          text: 直接用歌手 id 做下标的数组只需要 O(limit) 的空间。
          also:
            - 把 map 换成按 id 索引的普通数组也行，内存一样小。
          fact: 直接用歌手 id 做下标的数组要覆盖整个 id 范围。
          why: id 最大到十亿，所以实际应该用哈希表。
          check: 用歌手 id 做下标，数组的大小由什么决定？
          right: id 的最大值
          wrong: 歌手数的上限
    stretch:
      en:
        probe: How would you count the stretches with exactly that many artists?
        text: Subtract the count for at most limit minus one from the count for at most limit.
        also:
          - Exactly k is atMost(k) minus atMost(k - 1).
        explanation: An upper bound suits a window, and equality is the difference of two bounds.
      zh:
        probe: 如果要统计歌手数恰好等于限制的区间个数呢？
        text: 用至多 limit 位的区间数，减去至多 limit - 1 位的区间数。
        also:
          - 恰好 k 等于 atMost(k) 减 atMost(k - 1)。
        explanation: 窗口适合处理上限，而恰好等于就是两个上限之差。
    task:
      title:
        en: The longest set with few artists
        zh: 歌手不多的最长连播
      signature: "def longest_show(artists: list[int], limit: int) -> int"
      compare: exact
      hints:
        - en: When you add one more track, how much of what you knew is still useful?
          zh: 再加一首歌时，之前算过的东西还有多少能用？
        - en: Keep a window of tracks, with a count for each artist in it.
          zh: 维护一个窗口，并记录里面每位歌手的歌曲数。
        - en: >-
            Add the next track. While the map has too many keys, take away the leftmost track and delete a key
            that reaches zero. Then record the length.
          zh: 加入下一首歌；只要哈希表的键太多，就移走最左边的歌，计数为零时删除键；然后更新最大长度。
      kinds:
        - id: nothing
          misread: true
          en: Look again at the smallest playlist and the smallest limit that the task allows.
          zh: 再看看题目允许的最短歌单和最小限制。
        - id: roomy
          misread: true
          en: Does the task need every licence to be used?
          zh: 题目要求把名额全部用满吗？
        - id: returns
          en: When a track leaves your stretch, what do you assume about its artist?
          zh: 一首歌离开当前这一段时，你对它的歌手做了什么假设？
        - id: large
          en: It is right on small inputs. How often do you look at each track when the stretches are long?
          zh: 小数据没问题。区间很长时，每首歌会被你看多少次？
      solution: |
        def longest_show(artists, limit):
            tracks = {}
            best = left = 0
            for right, artist in enumerate(artists):
                tracks[artist] = tracks.get(artist, 0) + 1
                while len(tracks) > limit:
                    leaving = artists[left]
                    tracks[leaving] -= 1
                    if tracks[leaving] == 0:
                        del tracks[leaving]
                    left += 1
                best = max(best, right - left + 1)
            return best
      wrong: |
        def longest_show(artists, limit):
            present = set()
            best = left = 0
            for right, artist in enumerate(artists):
                present.add(artist)
                while len(present) > limit:
                    present.discard(artists[left])
                    left += 1
                best = max(best, right - left + 1)
            return best
      cases:
        - {input: [[7, 3, 3, 9, 3, 5], 2], expected: 4, visible: true}
        - {input: [[4, 8, 6], 1], expected: 1, visible: true}
        - {input: [[], 3], expected: 0, kind: nothing}
        - {input: [[5, 5], 0], expected: 0, kind: nothing}
        - {input: [[1000000000, 0, 1000000000], 5], expected: 3, kind: roomy}
        - {input: [[2, 2, 2, 2], 2], expected: 4, kind: roomy}
        - {input: [[1, 2, 1, 3, 3, 3, 2], 2], expected: 4, kind: returns}
        - {input: [[1, 2, 1, 3, 2, 2, 3], 2], expected: 4, kind: returns}
        - {input: [[6, 1, 6, 2, 6, 3, 6, 4], 3], expected: 5, kind: returns}
        - kind: large
          generate: |
            def make(random):
                return [[random.randrange(60_000) for _ in range(200_000)], 45_000]

  - slug: code-matching-runs
    level: 3
    tags: [prefix-sums, hash-table]
    en:
      text: >-
        An account is out by `target`, and the auditor suspects a run of consecutive transactions. Return how
        many non-empty runs of consecutive `amounts` add up to exactly `target`. Runs may overlap, and two
        runs are different if they start or end at different positions.


        There are 0 to 200,000 amounts. Each amount, and `target`, is from -10^9 to 10^9 and may be zero.
      model_answer: >-
        I think in running balances: subtract the prefix sum before a run from the one after it, and you have
        the run's total. A hash map tells me how many times each prefix sum has come up, so at every
        transaction I add the count stored for the current sum minus the target. I seed it with a single zero,
        for runs that start at the very beginning. That is one linear pass, and the map needs O(n) memory.
        With only positive amounts the sum would be monotonic, and two pointers would do the job in constant
        space.
      hint: How would you read the total of a run off a bank statement?
      clarification: One transaction alone is a run. Totals and the answer may not fit in 32 bits.
    zh:
      text: >-
        账上差了 `target`，审计怀疑问题出在一段连续的流水上。请统计 `amounts` 里有多少个非空的连续区间，金额之和恰好等于 `target`。区间可以互相重叠，起点或终点不同就算不同的区间。


        流水有 0 到 200,000 笔，每笔金额和 `target` 都在 -10^9 到 10^9 之间，可以为零。
      model_answer: >-
        我把它看成余额的变化，用区间结束时的前缀和减去开始前的前缀和，就是这一段的合计。哈希表里记着每个前缀和出现过几次，每到一笔流水，就查当前前缀和减 target 有几个，加进答案。一开始先放一个 0，对应从头开始的区间。只扫一遍，是线性时间，哈希表要 O(n) 的内存。要是金额都是正的，区间和就有单调性，双指针用常数空间就能做。
      hint: 拿着一张银行对账单，你会怎么看出某一段流水的合计？
      clarification: 单独一笔也算一个区间。区间和与答案都可能超出 32 位整数。
    key_points:
      - id: prefix
        weight: 3
        en:
          text: The sum of a run is the difference of two prefix sums.
          also:
            - Keep a running total, and subtract an earlier total to get a run's sum.
          wrong:
            - A run's total is the sum of the prefix sums at its two ends.
            - Each prefix sum is one run's total, so I just count the prefixes equal to the target.
          near:
            - Running totals are useful for this.
          explanation: It turns a question about runs into one about pairs of positions.
          probe: How can you know what a run adds up to without going through it?
        zh:
          text: 区间和等于两个前缀和之差。
          also:
            - 维护累计和，减去之前的某个累计和就是区间的和。
          wrong:
            - 区间和等于两端的前缀和相加。
            - 每个前缀和就是一个区间的和，数一下等于 target 的前缀就行。
          near:
            - 这题用得上累计的和。
          explanation: 这样就把区间问题变成了找两个位置的问题。
          probe: 不逐笔去加，怎么知道一段流水的合计？
      - id: counts
        weight: 3
        en:
          text: Count prefix sums in a hash map, and look up the current sum minus the target.
          also:
            - A dictionary of how often each earlier total occurred gives the number of matching starts.
          wrong:
            - I look up the target minus the current sum in the map.
            - I store the individual amounts in the map and look up the target minus each amount.
          near:
            - I keep a hash map as I go along.
          explanation: Each earlier occurrence is one run that ends here.
          probe: Standing at one transaction, how do you find all the runs that end there?
        zh:
          text: 用哈希表统计前缀和的次数，查找当前前缀和减 target。
          also:
            - 用字典记下之前每个累计和出现几次，就知道有几个合适的起点。
          wrong:
            - 在哈希表里查 target 减当前前缀和。
            - 哈希表里存每笔金额，再查 target 减这笔金额。
          near:
            - 遍历的时候我维护了一个哈希表。
          explanation: 之前每出现一次，就对应一个以当前位置结尾的区间。
          probe: 站在某一笔流水上，怎么找出所有以它结尾的区间？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: It takes O(n) time and O(n) space.
          also:
            - One linear pass, with up to n totals in the map.
          wrong:
            - The hash map version takes O(n) time and O(1) space.
            - It takes O(n log n) time, because each hash lookup is logarithmic.
          near:
            - It is efficient enough for this input size.
          explanation: There is one lookup and one update for each transaction.
          probe: How does your solution scale with the ledger?
        zh:
          text: 时间复杂度 O(n)，空间复杂度 O(n)。
          also:
            - 线性扫描一遍，哈希表最多存 n 个累计和。
          wrong:
            - 哈希表的做法时间 O(n)，空间 O(1)。
            - 时间是 O(n log n)，因为每次查哈希表是对数级的。
          near:
            - 对这个数据规模来说够快了。
          explanation: 每笔流水只做一次查找和一次更新。
          probe: 账本变大时，你的解法开销怎么增长？
      - id: positive
        weight: 1
        after_code: true
        en:
          text: If all amounts are positive, a sliding window needs only constant space.
          also:
            - With only positive numbers the sum is monotonic, so two pointers work.
          wrong:
            - With only positive amounts, a sliding window brings the time down to O(log n).
            - Even with only positive amounts, there is no way to avoid the O(n) map.
          near:
            - Having only positive amounts would change things.
          explanation: Extending then always raises the sum, and shrinking always lowers it.
          probe: Suppose the ledger held only deposits. Would you solve it differently?
        zh:
          text: 金额全为正数时，滑动窗口只需常数空间。
          also:
            - 只有正数时区间和是单调的，可以用双指针。
          wrong:
            - 金额全为正数时，滑动窗口能把时间降到 O(log n)。
            - 即使金额全为正数，也省不掉 O(n) 的哈希表。
          near:
            - 如果金额全是正数，情况会不一样。
          explanation: 这时扩大区间和一定变大，缩小一定变小。
          probe: 假如账本里只有存入，你会换一种做法吗？
    misconceptions:
      - id: shrink
        point: counts
        en:
          text: Shrinking the run whenever its sum is too large works with negative amounts too.
          challenge: Could a run that is too large now become right after a refund?
          correction: With negative amounts a longer run may have a smaller sum, so that skips answers.
        zh:
          text: 即使有负数，区间和太大就收缩的做法也成立。
          challenge: 现在偏大的区间，会不会加上一笔退款后又刚好合适？
          correction: 有负数时，更长的区间和可能更小，这样做会漏掉答案。
    traps:
      - id: set-enough
        weight: 3
        point: counts
        en:
          text: A set of the prefix sums seen is enough to count the runs.
          also:
            - I only need to know whether that sum has appeared, and then add one.
          fact: Counting the runs needs the number of times each prefix sum was seen.
          why: Each earlier occurrence starts a different run.
          check: How much is added when the wanted prefix sum has appeared three times?
          right: Three
          wrong: One
        zh:
          text: 用集合记录出现过的前缀和就足以统计区间数。
          also:
            - 只要知道这个和出现过没有，出现过就加一。
          fact: 统计区间数需要每个前缀和出现的次数。
          why: 之前每出现一次，就对应一个不同的区间。
          check: 要找的前缀和出现过三次，答案加多少？
          right: 加三
          wrong: 加一
      - id: seed-zero-count
        weight: 2
        point: counts
        en:
          text: Runs from the first transaction are counted without recording the empty prefix or checking for them.
          also:
            - The map never needs that initial zero, or any special case; the lookups find every run anyway.
          fact: Runs from the first transaction need the empty prefix recorded, or a separate check.
          why: The usual way is to start the prefix sum zero with a count of one.
          check: With neither the empty prefix nor a separate check, what happens to runs from the first transaction?
          right: They are missed
          wrong: They are counted
        zh:
          text: 不记录空前缀，也不单独判断，从第一笔开始的区间照样能统计到。
          also:
            - 哈希表里不用记开头那个 0，也不用特判，光靠查表就一个不漏。
          fact: 从第一笔开始的区间，要靠记录空前缀或单独判断才能统计到。
          why: 通常的做法是把前缀和 0 的初始次数设为 1。
          check: 既不记空前缀也不特判，从第一笔开始的区间会怎样？
          right: 会被漏掉
          wrong: 照样算上
      - id: insert-first
        weight: 2
        point: counts
        en:
          text: Recording the current prefix sum before its own lookup gives the same count for every target.
          also:
            - Whether I update the map or query it first makes no difference.
          fact: Recording the current prefix sum before its own lookup overcounts when the target is zero.
          why: Each prefix then matches itself, which counts an empty run.
          check: With a target of zero, what does recording before the lookup do?
          right: Counts extra empty runs
          wrong: Gives the same answer
        zh:
          text: 当前前缀和先记入哈希表再查找，对任何 target 结果都一样。
          also:
            - 先更新哈希表还是先查，结果都一样。
          fact: 当前前缀和先记入哈希表再查找，target 为零时会多算。
          why: 每个前缀都会匹配到自己，把空区间也算上。
          check: target 为零时，先记录再查找会怎样？
          right: 多算了空区间
          wrong: 答案完全相同
      - id: sums-fit-int
        weight: 2
        point: prefix
        en:
          text: The prefix sums fit in a 32-bit integer.
          also:
            - Each amount is at most a billion, so an int holds the running total.
          fact: The prefix sums need a 64-bit integer.
          why: They can reach 2 × 10^14.
          check: How large can a prefix sum get?
          right: About 2 × 10^14
          wrong: About 2 × 10^9
        zh:
          text: 前缀和用 32 位整数就放得下。
          also:
            - 每笔最多十亿，累计的和用 int 就够了。
          fact: 前缀和需要用 64 位整数。
          why: 它最大能到 2 × 10^14。
          check: 前缀和最大能到多少？
          right: 约 2 × 10^14
          wrong: 约 2 × 10^9
      - id: at-most-n-runs
        weight: 2
        en:
          text: There are at most n matching runs.
          also:
            - Each position ends at most one good run, so the answer can't exceed the length.
          fact: There can be as many as n(n + 1)/2 matching runs.
          why: All zeros with a zero target gives about 2 × 10^10 here.
          check: How many runs match for three zeros and a target of zero?
          right: Six
          wrong: Three
        zh:
          text: 符合条件的区间最多有 n 个。
          also:
            - 每个位置最多是一个区间的终点，答案不会超过数组长度。
          fact: 符合条件的区间最多可达 n(n + 1)/2 个。
          why: 全为零且 target 为零时，这题能到约 2 × 10^10。
          check: 三个零、target 为零时，有几个区间符合？
          right: 六个
          wrong: 三个
      - id: sort-first
        weight: 2
        point: positive
        en:
          text: Sorting the amounts first lets two pointers count the runs.
          also:
            - To deal with negatives, I could just sort the transactions and slide a window.
          fact: Sorting the amounts destroys the runs being counted.
          why: Runs depend on the original order.
          check: What can sorting the amounts do to the number of matching runs?
          right: Change it
          wrong: Only preserve it
        zh:
          text: 先把金额排序，就能用双指针统计区间。
          also:
            - 有负数的话，把流水排个序再滑动窗口就行。
          fact: 把金额排序会破坏要统计的区间。
          why: 连续区间取决于原来的顺序。
          check: 把金额排序后，符合条件的区间数会怎样？
          right: 可能改变
          wrong: 一定不变
    stretch:
      en:
        probe: How would you find the longest such run instead?
        text: Store the first index of each prefix sum, and maximise the distance to it.
        also:
          - Keep the earliest position of each total in place of a count.
        explanation: The earliest start gives the longest run for a given end.
      zh:
        probe: 如果改成求满足条件的最长区间呢？
        text: 记录每个前缀和第一次出现的下标，取距离的最大值。
        also:
          - 不存次数，改存每个累计和最早的位置。
        explanation: 终点固定时，起点越早区间越长。
    task:
      title:
        en: Runs that explain a discrepancy
        zh: 对账：凑出差额的连续流水
      signature: "def matching_runs(amounts: list[int], target: int) -> long"
      compare: exact
      hints:
        - en: Think about the account's balance before a run and after it.
          zh: 想想一段流水发生前后，账户余额各是多少。
        - en: A run ending here matches when an earlier balance equals the current balance minus the target.
          zh: 如果之前某个余额等于当前余额减 target，就有一个以这里结尾的区间符合要求。
        - en: >-
            Start a map with balance 0 seen once. For each amount, update the balance, add the count of
            balance minus target, and only then count the new balance.
          zh: 哈希表先记下余额 0 出现一次；每笔流水先更新余额，再累加余额减 target 的次数，最后才把新余额计入。
      kinds:
        - id: start
          en: Do you find runs that begin at the very first transaction, and only real ones?
          zh: 从第一笔开始的区间你能找到吗？会不会多算了不存在的？
        - id: returns
          en: What happens when the balance comes back to a value it has had before?
          zh: 余额回到之前出现过的值时，会怎么样？
        - id: overflow
          en: How large can your totals and your answer get?
          zh: 你的累计值和答案最大能到多少？
        - id: large
          en: >-
            It is right on small inputs. With two hundred thousand transactions, how much work is it, and how
            big is the answer?
          zh: 小数据没问题。二十万笔流水时，计算量有多大？答案又会有多大？
      solution: |
        def matching_runs(amounts, target):
            seen = {0: 1}
            balance = runs = 0
            for amount in amounts:
                balance += amount
                runs += seen.get(balance - target, 0)
                seen[balance] = seen.get(balance, 0) + 1
            return runs
      wrong: |
        def matching_runs(amounts, target):
            seen = {0}
            balance = runs = 0
            for amount in amounts:
                balance += amount
                runs += balance - target in seen
                seen.add(balance)
            return runs
      cases:
        - {input: [[30, 20, -10, 40, 10], 50], expected: 3, visible: true}
        - {input: [[5, 6], 4], expected: 0, visible: true}
        - {input: [[8], 8], expected: 1, kind: start}
        - {input: [[], 0], expected: 0, kind: start}
        - {input: [[3, 4], 0], expected: 0, kind: start}
        - {input: [[0, 0, 0], 0], expected: 6, kind: returns}
        - {input: [[2, -2, 2, -2], 0], expected: 4, kind: returns}
        - {input: [[-5, 5, -5, 0], -5], expected: 5, kind: returns}
        - {input: [[1000000000, 1000000000, 1000000000, 1000000000, 294967296], 0], expected: 0, kind: overflow}
        - kind: large
          generate: |
            def make(random):
                amounts = []
                for _ in range(100_000):
                    amount = random.randrange(1, 1000)
                    amounts += [amount, -amount]
                return [amounts, 0]

  - slug: code-cheaper-fare
    level: 3
    tags: [stack]
    en:
      text: >-
        `fares` holds the forecast price of a flight for each day. For each day, work out how many days you
        would wait until the first later day with a **strictly lower** fare, or 0 if there is no such day.
        Return the waits in the order of the days.


        There are 0 to 200,000 days, and fares are from 1 to 10^9.
      model_answer: >-
        The days that have no answer yet go on a monotonic stack, stored by index. When a new fare comes in, I
        pop all the days that were more expensive, and each one's wait is today's index minus its own. Then
        today goes on the stack. A day goes on once and comes off at most once, so it is amortised linear
        time, and the stack can grow to O(n). For a forecast that wraps around, I would simply loop through
        the array twice, using the index modulo n.
      hint: As you go through the days, what can you say about those that have no answer yet?
      clarification: I want the first cheaper day, which need not be the cheapest. An equal fare does not count.
    zh:
      text: >-
        `fares` 是某个航班每天的预测票价。对每一天，求出要再等几天，才会第一次遇到**严格更低**的票价；之后再也没有更低的就记 0。按日期顺序返回这些天数。


        一共有 0 到 200,000 天，票价在 1 到 10^9 之间。
      model_answer: >-
        还没有答案的日子，我按下标放在一个单调栈里。新的票价一来，就把比它贵的日子全部弹出，各自的答案就是今天的下标减去它的下标，然后今天入栈。每一天只进一次、最多出一次，均摊是线性时间，栈最多占 O(n)。如果票价首尾循环，就把数组走两遍，下标对 n 取模。
      hint: 从前往后看，那些还没有答案的日子有什么规律？
      clarification: 要的是第一个更便宜的日子，不一定是最便宜的。票价相等不算。
    key_points:
      - id: stack
        weight: 3
        en:
          text: Keep a monotonic stack of the indices of days still waiting for a lower fare.
          also:
            - Scan from the right with a stack of candidate cheaper days.
          wrong:
            - Scanning forwards, the stack holds the days that have already found their cheaper fare.
            - I keep the waiting days in a first-in-first-out queue and only check the oldest.
          near:
            - I use an extra data structure while scanning.
          explanation: The fares of the waiting days never fall from bottom to top.
          probe: What do you remember about the days you have already passed?
        zh:
          text: 用单调栈保存还没等到更低票价的日子的下标。
          also:
            - 从右往左扫，用栈保存可能成为答案的更便宜的日子。
          wrong:
            - 从前往后扫时，栈里放的是已经找到更低票价的日子。
            - 把还在等的日子放进先进先出的队列，每次只看最早的那天。
          near:
            - 扫描的时候我用了一个辅助的数据结构。
          explanation: 还在等待的日子，票价从栈底到栈顶不会下降。
          probe: 对于已经看过的日子，你要记住些什么？
      - id: pop
        weight: 2
        en:
          text: Pop every day with a higher fare, and record the difference of the indices as its wait.
          also:
            - Going backwards, pop fares that are at least today's, and the top is the answer.
          wrong:
            - Scanning forwards, I pop every day that was cheaper than today and record its wait.
            - Each popped day's wait is the difference between the two fares.
          near:
            - Some days come off the stack as we go.
          explanation: Today is the first cheaper day for everything that it removes.
          probe: What exactly happens when you read the next price?
        zh:
          text: 弹出所有票价更高的日子，用下标之差作为它们的答案。
          also:
            - 倒着扫时，弹出不低于今天的票价，剩下的栈顶就是答案。
          wrong:
            - 从前往后扫，把比今天便宜的日子都弹出来，记下等待天数。
            - 弹出的那天，答案就是两天票价的差。
          near:
            - 过程中会有一些日子出栈。
          explanation: 对被弹出的日子来说，今天就是第一个更便宜的日子。
          probe: 读到下一个价格时，具体要做什么？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: Each day is pushed and popped at most once, so it takes O(n) time and O(n) space.
          also:
            - It is amortised linear time, and the stack may hold all n days.
          wrong:
            - The while loop inside the for loop makes it O(n²) in the worst case.
            - Keeping the stack sorted costs O(log n) per push, so it is O(n log n).
          near:
            - It should be quick enough for the limits.
          explanation: A long series of pops is paid for by the pushes before it.
          probe: What is your worst case, and why is it no worse than that?
        zh:
          text: 每天最多入栈、出栈各一次，时间 O(n)，空间 O(n)。
          also:
            - 均摊下来是线性时间，栈最多存 n 个下标。
          wrong:
            - for 里面套着 while，最坏情况是 O(n²)。
            - 每次入栈都要花 O(log n) 保持有序，所以是 O(n log n)。
          near:
            - 在这个数据范围内应该够快。
          explanation: 一次弹出很多个，代价已经由之前的入栈分摊了。
          probe: 最坏情况的开销是多少？为什么不会更差？
      - id: circular
        weight: 1
        after_code: true
        en:
          text: For a repeating schedule, go over the array twice with indices modulo n.
          also:
            - Append a second copy of the list and run the same algorithm.
          wrong:
            - For a repeating schedule one pass is still enough, and the leftover days all get zero.
            - For wrap-around, every leftover day just waits until the first day of the next cycle.
          near:
            - A repeating schedule needs a small change.
          explanation: Any cheaper day comes within one full cycle.
          probe: What if the forecast started again from its first day after the last?
        zh:
          text: 票价循环时，把数组遍历两遍，下标对 n 取模。
          also:
            - 把数组复制一份接在后面，再用同样的算法。
          wrong:
            - 票价循环时扫一遍也够了，栈里剩下的都记零。
            - 循环的话，剩下的日子都等到下一轮的第一天就行。
          near:
            - 票价循环的话需要稍微改一下。
          explanation: 如果有更便宜的日子，一个周期之内一定会遇到。
          probe: 如果过完最后一天，预测又从第一天重新开始呢？
    misconceptions:
      - id: minimum
        point: stack
        en:
          text: Tracking the minimum fare to the right is enough to give the wait.
          challenge: Is the cheapest day always the first one that is cheaper?
          correction: The minimum shows whether a cheaper day exists, but a nearer day may be cheaper too.
        zh:
          text: 只要记录右侧的最低票价，就能得到等待天数。
          challenge: 最便宜的那天，一定是第一个更便宜的日子吗？
          correction: 最低价只能说明有没有更便宜的日子，更近的某天可能已经更便宜了。
    traps:
      - id: pop-equal
        weight: 3
        point: pop
        en:
          text: In a forward scan, days with an equal fare should be popped too.
          also:
            - I resolve a waiting day whenever today's fare is less than or equal to it.
          fact: In a forward scan, days with an equal fare stay on the stack.
          why: Only a strictly lower fare ends the wait.
          check: For fares 5, 5, 4, what is the first day's wait?
          right: Two days
          wrong: One day
        zh:
          text: 从前往后扫时，票价相等的日子也应该出栈。
          also:
            - 只要今天的票价小于等于栈顶，就给它记答案。
          fact: 从前往后扫时，票价相等的日子要留在栈里。
          why: 只有严格更低的票价才算等到。
          check: 票价是 5、5、4，第一天要等几天？
          right: 两天
          wrong: 一天
      - id: stack-direction
        weight: 2
        point: stack
        en:
          text: The stack's fares decrease from bottom to top.
          also:
            - The cheapest waiting day is always the one on top.
          fact: The stack's fares rise or stay level from bottom to top.
          why: A cheaper day pops the dearer ones before it is pushed.
          check: Which waiting fare is on top of the stack?
          right: The highest
          wrong: The lowest
        zh:
          text: 栈里的票价从栈底到栈顶递减。
          also:
            - 栈顶永远是还在等的日子里最便宜的。
          fact: 栈里的票价从栈底到栈顶单调不减。
          why: 更便宜的日子入栈前，会先弹掉更贵的。
          check: 栈顶是等待中的哪个票价？
          right: 最高的
          wrong: 最低的
      - id: constant-space
        weight: 2
        point: cost
        en:
          text: The stack uses O(1) extra space.
          also:
            - Days keep getting popped, so the stack stays a constant size.
          fact: The stack uses O(n) extra space in the worst case.
          why: With fares that never fall, nothing is popped.
          check: How large can the stack get?
          right: All n days
          wrong: A few days
        zh:
          text: 这个栈只用 O(1) 的额外空间。
          also:
            - 一直在出栈，所以栈的大小是常数。
          fact: 这个栈最坏要用 O(n) 的额外空间。
          why: 票价一直不降，就没有任何元素出栈。
          check: 栈最大能有多大？
          right: 全部 n 天
          wrong: 只有几天
      - id: one-pop
        weight: 2
        point: pop
        en:
          text: Each new fare resolves at most one waiting day.
          also:
            - I only compare with the top once, so an if does the job.
          fact: Each new fare can resolve many waiting days.
          why: Keep popping while the top is dearer than today.
          check: For fares 3, 4, 5, 1, how many days does the last fare resolve?
          right: Three
          wrong: One
        zh:
          text: 每个新票价最多只能解决一个等待中的日子。
          also:
            - 和栈顶比一次就行，用 if 就够了。
          fact: 每个新票价可能解决多个等待中的日子。
          why: 只要栈顶比今天贵，就要继续弹出。
          check: 票价是 3、4、5、1，最后一天能解决几天？
          right: 三天
          wrong: 一天
      - id: worst-input
        weight: 1
        point: cost
        en:
          text: Falling fares make the stack largest in a forward scan.
          also:
            - The worst case for memory is when the price drops every day.
          fact: Rising or level fares make the stack largest in a forward scan.
          why: With falling fares, each day pops the one before.
          check: Which fares fill the stack in a forward scan?
          right: Steadily rising ones
          wrong: Steadily falling ones
        zh:
          text: 从前往后扫时，票价递减会让栈最大。
          also:
            - 最占内存的情况是每天都在降价。
          fact: 从前往后扫时，票价递增或不变会让栈最大。
          why: 票价递减时，每一天都会弹出前一天。
          check: 从前往后扫，哪种票价会把栈填满？
          right: 一直上涨的
          wrong: 一直下跌的
      - id: circular-all-answered
        weight: 1
        point: circular
        en:
          text: With a repeating schedule, every day finds a lower fare.
          also:
            - Once it wraps around, there are no zeros left in the result.
          fact: With a repeating schedule, the cheapest days still find no lower fare.
          why: Nothing is strictly below the minimum.
          check: What wait does the cheapest day get when fares repeat?
          right: Zero, meaning none
          wrong: One full cycle
        zh:
          text: 票价循环时，每一天都能等到更低的票价。
          also:
            - 绕一圈之后，结果里就不会有零了。
          fact: 票价循环时，最便宜的那些天仍然等不到更低的票价。
          why: 没有比最小值严格更低的价格。
          check: 票价循环时，最便宜那天的答案是什么？
          right: 仍然记零
          wrong: 一整个周期
    stretch:
      en:
        probe: >-
          Now each query gives a day and a budget, and asks for the first later day under that budget. How
          would you answer many of them?
        text: Build a segment tree of range minimums and descend it in O(log n) for each query.
        also:
          - Binary search over a sparse table of minimums.
        explanation: A range whose minimum is not under the budget can be skipped whole.
      zh:
        probe: 现在每次查询给出一个日期和一个预算，问之后第一个低于预算的日子。查询很多时怎么做？
        text: 建一棵维护区间最小值的线段树，每次查询在树上 O(log n) 二分。
        also:
          - 用 ST 表维护最小值，再二分查找。
        explanation: 最小值都不低于预算的区间可以整段跳过。
    task:
      title:
        en: Wait for a cheaper fare
        zh: 再等几天票价更低
      signature: "def days_to_wait(fares: list[int]) -> list[int]"
      compare: exact
      hints:
        - en: One cheap day can settle the answer for several earlier days at once.
          zh: 一个便宜的日子，可能同时确定前面好几天的答案。
        - en: Keep the unanswered days on a stack. The most expensive will be on top.
          zh: 把还没有答案的日子放进栈里，栈顶总是最贵的。
        - en: >-
            For each day, while the top of the stack has a strictly higher fare, pop it and store the
            distance. Then push today. What is left stays 0.
          zh: 对每一天，只要栈顶的票价严格更高，就弹出并记下距离，然后把今天入栈；最后留在栈里的都是 0。
      kinds:
        - id: never
          en: What do you return for days that never see a better price, or when there are no days?
          zh: 永远等不到更低票价的日子，你返回什么？一天都没有呢？
        - id: equal
          misread: true
          en: Look again at what counts as a cheaper fare.
          zh: 再看看怎样才算更便宜。
        - id: several
          en: What if one day is the answer for several earlier ones?
          zh: 如果某一天同时是前面好几天的答案呢？
        - id: large
          en: It is right on small inputs. What happens when fares climb for a very long time?
          zh: 小数据没问题。如果票价连续上涨很久，会怎么样？
      solution: |
        def days_to_wait(fares):
            waits = [0] * len(fares)
            waiting = []
            for today, fare in enumerate(fares):
                while waiting and fares[waiting[-1]] > fare:
                    day = waiting.pop()
                    waits[day] = today - day
                waiting.append(today)
            return waits
      wrong: |
        def days_to_wait(fares):
            waits = [0] * len(fares)
            waiting = []
            for today, fare in enumerate(fares):
                while waiting and fares[waiting[-1]] >= fare:
                    day = waiting.pop()
                    waits[day] = today - day
                waiting.append(today)
            return waits
      cases:
        - {input: [[300, 340, 280, 310, 250]], expected: [2, 1, 2, 1, 0], visible: true}
        - {input: [[90, 80, 85]], expected: [1, 0, 0], visible: true}
        - {input: [[]], expected: [], kind: never}
        - {input: [[1, 20, 1000000000]], expected: [0, 0, 0], kind: never}
        - {input: [[50, 50, 50]], expected: [0, 0, 0], kind: equal}
        - {input: [[60, 60, 70, 60, 59]], expected: [4, 3, 1, 1, 0], kind: equal}
        - {input: [[10, 20, 30, 40, 15, 5]], expected: [5, 3, 2, 1, 1, 0], kind: several}
        - {input: [[7, 9, 8, 12, 11, 6, 3]], expected: [5, 1, 3, 1, 1, 1, 0], kind: several}
        - kind: large
          generate: |
            def make(random):
                fares = sorted(random.randrange(2, 10**6) for _ in range(199_990))
                return [[random.randrange(1, 10**6) for _ in range(10)] + fares]

  - slug: code-split-the-log
    level: 4
    tags: [binary-search, greedy]
    en:
      text: >-
        We have to replay log files with the given `sizes`, using at most `workers` workers. Each worker takes
        one block of consecutive files, every file goes to exactly one worker, and a file cannot be split. A
        worker's load is the total size of its files.


        Return the smallest possible load of the busiest worker.


        There are 1 to 50,000 files, with sizes from 1 to 10^9. `workers` is from 1 to 10^9, and some may stay
        idle.
      model_answer: >-
        If the workers can manage under some load limit, they can manage under any higher one, so I can binary
        search for the answer. To check a limit, I pack greedily, moving to a new worker whenever the next
        file would not fit, and see how many workers that took. The lower bound is the biggest single file,
        and the upper bound is the sum of them all. Calling that sum S, the time is O(n log S), with constant
        memory. Without the rule about consecutive blocks it becomes NP-hard, and I would settle for a
        heuristic, such as handing the biggest file to the least loaded worker.
      hint: Would it be easier if I named a load and asked only for a yes or a no?
      clarification: The files keep their order. Return only the load, which may not fit in 32 bits.
    zh:
      text: >-
        有一批日志文件要回放，大小依次为 `sizes`，最多可以用 `workers` 个 worker。每个 worker 负责连续的一段文件，每个文件恰好分给一个 worker，且不能拆开。worker 的负载是它分到的文件大小之和。


        求最忙的那个 worker 的负载最小可以是多少。


        文件有 1 到 50,000 个，大小在 1 到 10^9 之间；`workers` 在 1 到 10^9 之间，允许有 worker 空闲。
      model_answer: >-
        某个负载上限能做到，更大的上限就一定也能做到，有这个单调性就可以二分答案。验证一个上限时贪心地装，下一个文件放不下了就换一个 worker，最后看用了几个。下界是最大的那个文件，上界是全部文件之和。把这个和记作 S，时间是 O(n log S)，只用常数内存。去掉连续这个条件，问题就成了 NP 难的，只能用启发式求近似，比如每次把最大的文件交给最闲的 worker。
      hint: 如果我给定一个负载，只问你行不行，会不会容易一些？
      clarification: 文件的顺序不能变。只需返回负载，它可能超出 32 位整数。
    key_points:
      - id: search
        weight: 3
        en:
          text: Binary search on the load limit, since any limit above a feasible one is feasible too.
          also:
            - Bisect the answer, because feasibility is monotonic.
          wrong:
            - If a limit works, every smaller limit works too, so I can binary search.
            - I binary search the array of file sizes, since the answer is one of them.
          near:
            - Binary search is useful here.
          explanation: The limits split into those too small and those large enough.
          probe: There are far too many ways to cut the list. What could you explore instead?
        zh:
          text: 对负载上限二分，因为比可行上限更大的上限也一定可行。
          also:
            - 可行性是单调的，所以可以二分答案。
          wrong:
            - 某个上限可行，更小的上限也都可行，所以可以二分。
            - 在文件大小的数组里二分，因为答案就是其中某个值。
          near:
            - 这题可以用到二分。
          explanation: 所有上限恰好分成太小的和够用的两段。
          probe: 切分的方式太多了，没法枚举。还能从什么角度入手？
      - id: greedy
        weight: 3
        en:
          text: Test a limit by greedily filling each worker and counting the workers needed.
          also:
            - Start a new block when the next file would exceed the cap, and count the blocks.
          wrong:
            - To test a limit, I deal the files out to the workers in turn.
            - To test a limit, dividing the total by it gives the exact number of workers needed.
          near:
            - I have a helper that checks a candidate.
          explanation: Taking as much as fits never leaves more for later workers.
          probe: Given one particular number, how do you tell whether it can be achieved?
        zh:
          text: 检查上限时，贪心地装满每个 worker，统计需要几个。
          also:
            - 再加一个文件就超限时另起一段，最后数段数。
          wrong:
            - 检查上限时，把文件轮流发给各个 worker。
            - 检查上限时，用总和除以上限，就是确切需要的 worker 数。
          near:
            - 我写了一个函数来检查候选值。
          explanation: 能装就装，留给后面的只会更少。
          probe: 给你一个具体的数，怎么判断它能不能做到？
      - id: bounds
        weight: 1
        en:
          text: The answer lies between the largest file and the total size.
          also:
            - The lower bound is the maximum element and the upper bound is the sum.
          wrong:
            - The answer lies between the smallest file and the largest file.
            - The total divided by the workers is an upper bound on the answer.
          near:
            - The search needs a sensible starting range.
          explanation: Somebody must take the largest file, and one worker could take everything.
          probe: Before doing any real work, what do you already know about the result?
        zh:
          text: 答案的范围是从最大的文件到所有文件的总和。
          also:
            - 下界是最大元素，上界是总和。
          wrong:
            - 答案在最小的文件和最大的文件之间。
            - 总和除以 worker 数，就是答案的上界。
          near:
            - 二分需要一个合理的初始范围。
          explanation: 最大的文件总得有人处理，而一个 worker 也可以全包。
          probe: 还没开始算，你对结果已经能确定些什么？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: With a total size of S it takes O(n log S) time and O(1) space.
          also:
            - A linear check runs a logarithmic number of times, in constant memory.
          wrong:
            - It is O(n log n), because the binary search runs over the n files.
            - It is O(log S) in total, as each check takes constant time.
          near:
            - The running time is fine for these limits.
          explanation: Each pass over the files halves the range.
          probe: What is the complexity, and which quantities does it depend on?
        zh:
          text: 设总和为 S，时间是 O(n log S)，空间是 O(1)。
          also:
            - 线性的检查执行对数次，只用常数内存。
          wrong:
            - 复杂度是 O(n log n)，因为是在 n 个文件上二分。
            - 总共是 O(log S)，因为每次检查是常数时间。
          near:
            - 在这个数据范围内，耗时没问题。
          explanation: 每扫一遍文件，范围就缩小一半。
          probe: 你的解法开销是什么量级？取决于哪些量？
      - id: any-order
        weight: 1
        after_code: true
        en:
          text: If files can go to any worker the problem is NP-hard, so use a heuristic.
          also:
            - Approximate it by giving the largest file to the least loaded worker.
          wrong:
            - If files can go anywhere, the same binary search and greedy check remain exact.
            - Dropping the consecutive rule makes it easier, with a simple exact linear solution.
          near:
            - Without the consecutive rule it is a different problem.
          explanation: It then contains the partition problem.
          probe: Does your method survive if the blocks need not be consecutive?
        zh:
          text: 文件可以任意分配时，问题是 NP 难的，要用启发式。
          also:
            - 把最大的文件先给负载最小的 worker，得到近似解。
          wrong:
            - 文件可以任意分配时，同样的二分加贪心仍然是精确解。
            - 去掉连续的限制反而更简单，线性时间就有精确解。
          near:
            - 去掉连续的限制，就是另一个问题了。
          explanation: 这时它包含了集合划分问题。
          probe: 如果不要求连续，你的方法还成立吗？
    misconceptions:
      - id: average
        point: search
        en:
          text: The answer is simply the total divided by the number of workers, rounded up.
          challenge: Can you always cut the list at just the places that would need?
          correction: Files cannot be split, so the average is only a lower bound.
        zh:
          text: 答案就是总和除以 worker 数再向上取整。
          challenge: 你总能恰好在需要的位置切开吗？
          correction: 文件不能拆开，所以平均值只是一个下界。
    traps:
      - id: exactly-k
        weight: 3
        point: greedy
        en:
          text: A limit is feasible only if the greedy check uses exactly the given workers.
          also:
            - The check passes just when the count equals workers; fewer is a failure.
          fact: A limit is feasible if the greedy check uses at most the given workers.
          why: Spare workers may stay idle.
          check: What does needing fewer workers than allowed say about a limit?
          right: It is feasible
          wrong: It is infeasible
        zh:
          text: 贪心恰好用完给定数量的 worker，上限才算可行。
          also:
            - 数出来正好等于 workers 才通过，少了也算失败。
          fact: 贪心用的 worker 不超过给定数量，上限就可行。
          why: 多余的 worker 可以闲着。
          check: 需要的 worker 比允许的少，说明这个上限怎样？
          right: 可行
          wrong: 不可行
      - id: sort-first
        weight: 3
        point: greedy
        en:
          text: Sorting the files first leaves the answer unchanged.
          also:
            - I could sort the sizes before packing the blocks, and get the same result.
          fact: Sorting the files first can change the answer.
          why: Each block must be consecutive in the original order.
          check: In which order must the check go through the files?
          right: Their original order
          wrong: Their size order
        zh:
          text: 先给文件排序不会改变答案。
          also:
            - 分段之前先按大小排个序，结果是一样的。
          fact: 先给文件排序可能改变答案。
          why: 每一段必须在原来的顺序里连续。
          check: 检查时必须按什么顺序处理文件？
          right: 原来的顺序
          wrong: 大小的顺序
      - id: discard-mid
        weight: 2
        point: search
        en:
          text: After a feasible midpoint, the search should continue among larger limits.
          also:
            - When the files fit under mid, I raise the lower bound and try a bigger load.
          fact: After a feasible midpoint, the search should continue among smaller limits.
          why: We want the smallest limit that works, which is at most that midpoint.
          check: Where does the search go after a midpoint passes the check?
          right: Towards smaller limits
          wrong: Towards larger limits
        zh:
          text: 中点可行时，应该继续在更大的上限里找。
          also:
            - mid 装得下，我就抬高下界，去试更大的负载。
          fact: 中点可行时，应该继续往更小的上限找。
          why: 要找的是最小的可行上限，它不会超过这个中点。
          check: 中点通过检查后，接下来往哪边找？
          right: 更小的上限
          wrong: 更大的上限
      - id: int-enough
        weight: 2
        point: bounds
        en:
          text: The search bounds fit in a 32-bit integer.
          also:
            - Sizes only go up to a billion, so an int is fine for the total.
          fact: The search bounds need a 64-bit integer.
          why: The total can reach 5 × 10^13.
          check: How large can the total size be?
          right: About 5 × 10^13
          wrong: About 2 × 10^9
        zh:
          text: 二分的上下界用 32 位整数就放得下。
          also:
            - 文件最大才十亿，总和用 int 没问题。
          fact: 二分的上下界需要用 64 位整数。
          why: 总和最大能到 5 × 10^13。
          check: 文件的总大小最大能到多少？
          right: 约 5 × 10^13
          wrong: 约 2 × 10^9
      - id: lpt-optimal
        weight: 2
        point: any-order
        en:
          text: Giving the biggest file to the least loaded worker is optimal when order is free.
          also:
            - Sort descending, use a min-heap of workers, and that gives the exact best split.
          fact: Giving the biggest file to the least loaded worker is only an approximation.
          why: For 3, 3, 2, 2, 2 on two workers it gives 7 instead of 6.
          check: What does biggest-first assignment guarantee?
          right: A near-optimal load
          wrong: The optimal load
        zh:
          text: 可以任意分配时，把最大的文件给最闲的 worker 就是最优解。
          also:
            - 从大到小排序，再用小顶堆挑 worker，得到的就是精确的最优分法。
          fact: 把最大的文件给最闲的 worker 只是近似解。
          why: 3、3、2、2、2 分给两个 worker，它得到 7，最优是 6。
          check: 从大到小分配能保证什么？
          right: 接近最优的负载
          wrong: 恰好最优的负载
      - id: many-workers
        weight: 2
        point: bounds
        en:
          text: With enough workers, the answer drops below the largest file.
          also:
            - Given a billion workers, the busiest load gets down to about one.
          fact: With enough workers, the answer equals the largest file.
          why: A file cannot be split.
          check: What is the answer when workers outnumber files?
          right: The largest file's size
          wrong: The average per worker
        zh:
          text: worker 足够多时，答案会小于最大的文件。
          also:
            - 有十亿个 worker 的话，最大负载就能降到差不多是 1。
          fact: worker 足够多时，答案等于最大的文件。
          why: 文件是不能拆开的。
          check: worker 比文件还多时，答案是什么？
          right: 最大文件的大小
          wrong: 每个 worker 的平均量
    stretch:
      en:
        probe: How would you return the blocks themselves, with every worker used, given enough files?
        text: Rerun the greedy pass with the best limit, and cut early when the files left equal the workers left.
        also:
          - Record the greedy cuts, then split blocks further until there are enough.
        explanation: Splitting a block never raises the largest load.
      zh:
        probe: 假设文件足够多，如果要返回具体的分法，并且每个 worker 都不能空闲，怎么做？
        text: 用最优上限再跑一遍贪心，剩余文件数等于剩余 worker 数时提前切分。
        also:
          - 记下贪心的切点，再继续拆分，直到段数够了为止。
        explanation: 把一段再拆开，最大负载不会变大。
    task:
      title:
        en: Share out the log files
        zh: 把日志分给多个 worker
      signature: "def lightest_peak(sizes: list[int], workers: int) -> long"
      compare: exact
      hints:
        - en: Suppose nobody may take more than some load. How few workers could you manage with?
          zh: 假设每个 worker 的负载都不能超过某个值，最少需要几个 worker？
        - en: A higher limit never needs more workers, so you can binary search for the limit.
          zh: 上限越高，需要的 worker 不会更多，所以可以对上限二分。
        - en: >-
            Search from the largest size to the sum. For the middle value, pack files in order and count
            workers. If there are enough, keep the lower half with the middle, and otherwise the upper half.
          zh: 在最大值和总和之间二分；对中点按顺序装文件并统计 worker 数，够用就保留含中点的左半边，否则取右半边。
      kinds:
        - id: extremes
          en: What happens with very few workers, or more than you can use?
          zh: worker 特别少，或者多到用不完时，会怎么样？
        - id: giant
          en: What if one file is far bigger than the others?
          zh: 如果有一个文件比其他的大得多呢？
        - id: uneven
          en: Are you sure of your cuts when the sizes do not divide neatly?
          zh: 大小没法均分的时候，你的切法一定最优吗？
        - id: overflow
          en: How large can a load get?
          zh: 负载最大可能有多大？
        - id: large
          en: It is right on small inputs. How many possibilities do you try with many files and many workers?
          zh: 小数据没问题。文件和 worker 都很多时，你要尝试多少种可能？
      solution: |
        def lightest_peak(sizes, workers):
            def needed(limit):
                used, load = 1, 0
                for size in sizes:
                    load += size
                    if load > limit:
                        used, load = used + 1, size
                return used

            low, high = max(sizes), sum(sizes)
            while low < high:
                middle = (low + high) // 2
                if needed(middle) <= workers:
                    high = middle
                else:
                    low = middle + 1
            return low
      wrong: |
        def lightest_peak(sizes, workers):
            low, high = 1, sum(sizes)
            while low < high:
                middle = (low + high) // 2
                used, load = 1, 0
                for size in sizes:
                    load += size
                    if load > middle:
                        used, load = used + 1, size
                if used <= workers:
                    high = middle
                else:
                    low = middle + 1
            return low
      cases:
        - {input: [[40, 10, 30, 20, 50], 2], expected: 80, visible: true}
        - {input: [[6, 6, 6, 6], 3], expected: 12, visible: true}
        - {input: [[3, 9, 4], 1], expected: 16, kind: extremes}
        - {input: [[3, 9, 4], 1000000000], expected: 9, kind: extremes}
        - {input: [[17], 1], expected: 17, kind: extremes}
        - {input: [[1, 2, 100, 2, 1], 3], expected: 100, kind: giant}
        - {input: [[1, 2, 100, 2, 1], 2], expected: 103, kind: giant}
        - {input: [[5, 1, 8, 2, 7, 3, 4], 3], expected: 14, kind: uneven}
        - {input: [[9, 1, 1, 9], 2], expected: 10, kind: uneven}
        - {input: [[1000000000, 1000000000, 1000000000, 1000000000, 1000000000], 2], expected: 3000000000, kind: overflow}
        - kind: large
          generate: |
            def make(random):
                return [[random.randrange(1, 10**6) for _ in range(50_000)], 300]

  - slug: code-pooled-resin
    level: 4
    tags: [two-pointers]
    en:
      text: >-
        Seen from the side, a mould is a row of solid columns with the given `heights`, each one unit wide,
        with no gaps. We pour liquid resin over it until no more stays. Resin runs off both ends of the row,
        and nowhere else.


        Return the area of the resin that stays, in unit squares. There are 0 to 200,000 columns, with heights
        from 0 to 10^9.
      model_answer: >-
        I look at one column at a time. Its resin comes up to the min of the tallest column on the left and
        the tallest on the right, less its own height. To avoid searching for those, I bring two pointers in
        from the ends, each with its running maximum, and always move the side whose maximum is lower, since
        the other side is sure to hold. That is linear time and constant memory. For a whole surface, I would
        flood from the border inwards with a priority queue, always expanding the lowest boundary cell.
      hint: Forget the pools and look at one column. What decides how deep the resin is there?
      clarification: >-
        There are no walls beyond the ends, and nothing leaks through a column of height 0. The area may not
        fit in 32 bits.
    zh:
      text: >-
        从侧面看，模具是一排紧挨着的实心柱子，宽度都是 1，高度由 `heights` 给出。往上面倒液态树脂，直到再也留不住为止。树脂只会从这一排的左右两端流走。


        求留下的树脂的截面积。柱子有 0 到 200,000 根，高度在 0 到 10^9 之间。
      model_answer: >-
        我一根一根柱子地看，它上面的液面是左侧最高和右侧最高两者取 min，再减掉自己的高度。为了不每次都去找，我用双指针从两头往中间走，各自带着这一侧的最大值，哪边的最大值小就移动哪边，因为另一边肯定挡得住。这样是线性时间、常数内存。如果是一整片二维的表面，就用优先队列从边界往里灌，每次扩展最低的那个格子。
      hint: 先别管整个坑，只看一根柱子：它上方的树脂深度由什么决定？
      clarification: 两端之外没有挡板，高度为 0 的地方也不会漏。面积可能超出 32 位整数。
    key_points:
      - id: level
        weight: 3
        en:
          text: The level above a column is the lower of the highest columns to its left and right.
          also:
            - Each position holds the min of left max and right max, minus its height.
          wrong:
            - The resin above a column rises to the higher of the left and right maximums.
            - The level above a column is the average of the tallest on its left and right.
          near:
            - The amount depends on the surrounding columns.
          explanation: Anything higher spills over the lower of those walls.
          probe: How much resin stays at one given position?
        zh:
          text: 每根柱子上方的液面，是左右两侧最高柱子中较矮的那个。
          also:
            - 每个位置的存量是左侧最大值和右侧最大值取 min，再减去自身高度。
          wrong:
            - 每根柱子上方的液面，是左右两侧最大值里较高的那个。
            - 液面高度是左右两侧最高柱子的平均值。
          near:
            - 能留多少取决于周围的柱子。
          explanation: 再高就会从较矮的那一侧溢出去。
          probe: 某一个位置上能留下多少树脂？
      - id: running
        weight: 2
        en:
          text: Move two pointers inwards with a running maximum for each side, advancing the lower side.
          also:
            - Precompute prefix and suffix maximums in two arrays.
            - Use a monotonic stack and fill each dip layer by layer.
          wrong:
            - I always move the pointer on the side with the higher maximum.
            - I move both pointers on every step and fill each to its own side's maximum.
          near:
            - I use two pointers for this.
          explanation: The maximums are carried along instead of being searched for each time.
          probe: How do you get what you need for every column without searching again each time?
        zh:
          text: 双指针向中间移动，各自维护一侧的最大值，每次移动较矮的一侧。
          also:
            - 用两个数组预处理前缀最大值和后缀最大值。
            - 用单调栈，一层一层地填平凹槽。
          wrong:
            - 每次移动最大值较高的那一侧的指针。
            - 每一步两个指针同时移动，各自按本侧的最大值来填。
          near:
            - 这题我用的是双指针。
          explanation: 最大值是顺带维护的，不必每次重新找。
          probe: 怎样不用每次重新查找，就得到每根柱子需要的信息？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: With two pointers it takes O(n) time and O(1) space.
          also:
            - With arrays of maximums or a stack it takes linear time and O(n) memory.
          wrong:
            - The two pointers halve the range each time, so it takes O(log n).
            - The two-pointer version needs O(n) space for its running maximums.
          near:
            - It is much better than brute force.
          explanation: Each column is settled once.
          probe: What does your solution cost, and could any of that be saved?
        zh:
          text: 双指针的时间是 O(n)，空间是 O(1)。
          also:
            - 用最大值数组或栈是线性时间，内存 O(n)。
          wrong:
            - 双指针每次把范围减半，所以是 O(log n)。
            - 双指针的做法要用 O(n) 的空间来存两侧的最大值。
          near:
            - 这比暴力解法好得多。
          explanation: 每根柱子只结算一次。
          probe: 你的解法开销多大？还有可以省的吗？
      - id: grid
        weight: 1
        after_code: true
        en:
          text: On a grid, work inwards from the border with a min-heap, taking the lowest cell first.
          also:
            - Flood from the outside using a priority queue of boundary heights.
          wrong:
            - On a grid, I use a max-heap and expand from the tallest boundary cell.
            - On a grid, each cell's level is the lowest of the maximums along its four straight lines.
          near:
            - A two-dimensional surface would be harder.
          explanation: Liquid escapes at the lowest point of the whole rim, along any path.
          probe: What if the mould were a whole surface of heights instead of one row?
        zh:
          text: 二维网格上，用最小堆从边界向内扩展，每次取最低的格子。
          also:
            - 用优先队列保存边界高度，从外往里灌。
          wrong:
            - 二维网格上用最大堆，从边界最高的格子开始扩展。
            - 二维时，每格的液面就是上下左右四条直线上最大值中最小的那个。
          near:
            - 换成二维的表面会更难一些。
          explanation: 液体会沿任意路径，从整圈边界的最低处流走。
          probe: 如果模具不是一排，而是一整片高低不平的表面呢？
    misconceptions:
      - id: neighbours
        point: level
        en:
          text: The nearest peak on each side decides the level of a pool.
          challenge: What about a small peak standing between two much taller ones?
          correction: A small peak can be submerged. The tallest column on each side is what counts.
        zh:
          text: 液面由两侧最近的局部高点决定。
          challenge: 如果两根很高的柱子之间夹着一个小凸起呢？
          correction: 小凸起会被淹没，起作用的是两侧各自最高的柱子。
    traps:
      - id: no-subtract
        weight: 2
        point: level
        en:
          text: A column holds resin equal to the lower of the two maximums.
          also:
            - For each position I add the min of left max and right max, and that's the area.
          fact: A column holds the lower of the two maximums minus its own height.
          why: The solid column takes up the rest.
          check: How much resin stays on heights 3, 1, 3?
          right: Two units
          wrong: Three units
        zh:
          text: 一根柱子上的树脂量等于两侧最大值中较小的那个。
          also:
            - 每个位置把左右最大值的 min 加起来，就是面积。
          fact: 一根柱子上的树脂量是较小的最大值减去它自身的高度。
          why: 其余部分被实心的柱子占了。
          check: 高度为 3、1、3 时能留多少树脂？
          right: 两个单位
          wrong: 三个单位
      - id: arrays-constant
        weight: 2
        point: cost
        en:
          text: The left-max and right-max arrays take O(1) extra space.
          also:
            - Precomputing both maximum arrays is still constant memory.
          fact: The left-max and right-max arrays take O(n) extra space.
          why: Two pointers replace them with two variables.
          check: How much extra space do the two maximum arrays use?
          right: Linear
          wrong: Constant
        zh:
          text: 左右最大值两个数组只占 O(1) 的额外空间。
          also:
            - 预处理两个最大值数组，内存也还是常数级。
          fact: 左右最大值两个数组要占 O(n) 的额外空间。
          why: 双指针才能把它们换成两个变量。
          check: 两个最大值数组占多少额外空间？
          right: 线性
          wrong: 常数
      - id: int-area
        weight: 2
        en:
          text: The total area fits in a 32-bit integer.
          also:
            - Heights are at most a billion, so an int is enough for the result.
          fact: The total area needs a 64-bit integer.
          why: It can approach 2 × 10^14.
          check: How large can the area get?
          right: About 2 × 10^14
          wrong: About 2 × 10^9
        zh:
          text: 总面积用 32 位整数就放得下。
          also:
            - 高度最多十亿，结果用 int 就够了。
          fact: 总面积需要用 64 位整数。
          why: 它最大接近 2 × 10^14。
          check: 面积最大能到多少？
          right: 约 2 × 10^14
          wrong: 约 2 × 10^9
      - id: ends-hold
        weight: 2
        point: level
        en:
          text: The first and last columns can hold resin above them.
          also:
            - The edges act like walls, so a low end column fills up too.
          fact: The first and last columns hold no resin above them.
          why: Resin runs off both ends of the row.
          check: How much resin stays on heights 0, 5, 0?
          right: Zero units
          wrong: Ten units
        zh:
          text: 第一根和最后一根柱子上方也能留住树脂。
          also:
            - 两端相当于有墙，边上矮的柱子也会被填满。
          fact: 第一根和最后一根柱子上方留不住树脂。
          why: 树脂会从这一排的两端流走。
          check: 高度为 0、5、0 时能留多少树脂？
          right: 一点也没有
          wrong: 十个单位
      - id: needs-true-max
        weight: 2
        point: running
        en:
          text: The two running maximums are the true maximums on either side of the current column.
          also:
            - When I fill the left column, rightMax is already the tallest of everything to its right.
          fact: The far side's running maximum is only a lower bound on the true one.
          why: That is enough, since the nearer, lower maximum sets the level.
          check: When filling the left column, what is known about the tallest to its right?
          right: It is at least rightMax
          wrong: It is exactly rightMax
        zh:
          text: 双指针维护的最大值就是当前柱子两侧真正的最大值。
          also:
            - 填左边这根时，rightMax 已经是它右边所有柱子里最高的了。
          fact: 另一侧维护的最大值只是真实最大值的下界。
          why: 这就够了，因为液面由本侧较低的最大值决定。
          check: 填左边的柱子时，对它右侧的最高柱子知道什么？
          right: 至少是 rightMax
          wrong: 恰好是 rightMax
      - id: grid-linear
        weight: 1
        point: grid
        en:
          text: The heap-based grid version takes O(mn) time.
          also:
            - Each cell goes through the priority queue once, so it's linear in the cells.
          fact: The heap-based grid version takes O(mn log(mn)) time.
          why: Each cell pays for logarithmic heap operations.
          check: What does each cell cost with a binary heap?
          right: Logarithmic time
          wrong: Constant time
        zh:
          text: 二维网格用堆的做法时间是 O(mn)。
          also:
            - 每个格子只进一次优先队列，所以和格子数成线性。
          fact: 二维网格用堆的做法时间是 O(mn log(mn))。
          why: 每个格子都要付出对数级的堆操作。
          check: 用二叉堆时，每个格子的开销是多少？
          right: 对数时间
          wrong: 常数时间
    stretch:
      en:
        probe: If you could read the columns only once, from left to right, how would you keep the total up to date?
        text: Keep a decreasing stack, and when a taller column arrives pop the dips and add each layer.
        also:
          - A monotonic stack gives each pool's width times depth as it closes.
        explanation: Only columns that could still be a left wall need to be kept.
      zh:
        probe: 如果柱子只能从左到右读一遍，怎样随时更新总量？
        text: 维护单调递减栈，遇到更高的柱子就弹出凹处，逐层累加。
        also:
          - 用单调栈，凹槽一闭合就加上宽乘深。
        explanation: 只需保留还可能成为左侧挡板的柱子。
    task:
      title:
        en: Resin left in the mould
        zh: 模具里能留下多少树脂
      signature: "def pooled_resin(heights: list[int]) -> long"
      compare: exact
      hints:
        - en: Work out the depth above each column separately, then add them up.
          zh: 分别求每根柱子上方的深度，再加起来。
        - en: The depth depends on the tallest column to the left and the tallest to the right.
          zh: 深度取决于左边最高的柱子和右边最高的柱子。
        - en: >-
            Compute running maximums from the left and from the right, each including the column itself. Add
            up the smaller of the two minus the height.
          zh: 分别从左、从右求出包含自身的前缀最大值，再把两者的较小值减去高度，累加起来。
      kinds:
        - id: dry
          en: What do you return for shapes that cannot hold anything?
          zh: 对于根本存不住东西的形状，你返回什么？
        - id: submerged
          en: What if a pool has bumps on its floor?
          zh: 如果坑底还有凸起呢？
        - id: lopsided
          en: Does your code work whichever side of a pool is taller?
          zh: 不管坑的哪一侧更高，你的代码都对吗？
        - id: overflow
          en: How large can the area get?
          zh: 面积最大可能有多大？
        - id: large
          en: It is right on small inputs. How does the work grow with the number of columns, and with their height?
          zh: 小数据没问题。计算量随柱子的数量和高度怎么增长？
      solution: |
        def pooled_resin(heights):
            left, right = 0, len(heights) - 1
            left_wall = right_wall = area = 0
            while left <= right:
                if left_wall <= right_wall:
                    left_wall = max(left_wall, heights[left])
                    area += left_wall - heights[left]
                    left += 1
                else:
                    right_wall = max(right_wall, heights[right])
                    area += right_wall - heights[right]
                    right -= 1
            return area
      wrong: |
        def pooled_resin(heights):
            wall = pending = area = 0
            for height in heights:
                if height >= wall:
                    area += pending
                    wall, pending = height, 0
                else:
                    pending += wall - height
            return area
      cases:
        - {input: [[3, 1, 2, 5]], expected: 3, visible: true}
        - {input: [[2, 0, 4, 1, 1, 4, 2]], expected: 8, visible: true}
        - {input: [[]], expected: 0, kind: dry}
        - {input: [[1, 4, 6, 6, 2]], expected: 0, kind: dry}
        - {input: [[0, 9]], expected: 0, kind: dry}
        - {input: [[8, 1, 3, 1, 8]], expected: 19, kind: submerged}
        - {input: [[6, 0, 2, 0, 4, 1, 7]], expected: 23, kind: submerged}
        - {input: [[9, 2, 5]], expected: 3, kind: lopsided}
        - {input: [[10, 3, 7, 2, 4, 0]], expected: 6, kind: lopsided}
        - {input: [[1000000000, 0, 0, 0, 1000000000]], expected: 3000000000, kind: overflow}
        - kind: large
          generate: |
            def make(random):
                return [[random.randrange(10**6) for _ in range(200_000)]]

  - slug: code-quickest-gain
    level: 5
    tags: [prefix-sums, sliding-window]
    en:
      text: >-
        `changes` holds each day's net change in a product's subscribers, which may be negative or zero.
        Return the fewest consecutive days whose changes add up to **at least** `goal`, or -1 if no stretch of
        days does.


        There are 1 to 200,000 days. Each change is from -10^9 to 10^9, and `goal` is from 1 to 10^9.
      model_answer: >-
        I turn the changes into prefix sums, and hold the possible starting points in a deque whose sums
        increase. When a new total is no higher than the one at the back, that older start is dominated,
        because the new one is later and at least as good, so I discard it. While the start at the front
        reaches the goal, I note the length and remove it, since any later end could only be longer. An index
        goes in once and out once, so the time is linear and the deque needs O(n) memory. If there were no
        negative numbers, an ordinary two-pointer window would be enough, in constant space.
      hint: Plot the total over time. Which days could ever be the best place to start?
      clarification: >-
        The stretch may start on any day and may dip on the way. Only its total matters, and totals may not
        fit in 32 bits.
    zh:
      text: >-
        `changes` 是某产品每天订阅人数的净变化，可能为负，也可能为零。求最少连续多少天，变化量之和能**达到或超过** `goal`；不存在这样的区间就返回 -1。


        一共有 1 到 200,000 天，每天的变化在 -10^9 到 10^9 之间，`goal` 在 1 到 10^9 之间。
      model_answer: >-
        我先求前缀和，把可能的起点放进一个值递增的单调队列。新的前缀和不比队尾大时，队尾就没用了，因为新起点更靠后、值又不更大，所以把它弹掉。队首只要能达标，我就记下长度并移除它，再往后的终点只会让区间更长。每个下标只进出一次，是线性时间，队列要 O(n) 的内存。要是没有负数，普通的双指针窗口就够用，常数空间。
      hint: 把累计人数画成曲线，哪些日子才有可能成为最佳起点？
      clarification: 区间可以从任意一天开始，中途下跌也没关系，只看总和。总和可能超出 32 位整数。
    key_points:
      - id: deque
        weight: 3
        en:
          text: Use prefix sums, with the candidate starts in a monotonic deque of increasing sums.
          also:
            - Keep an increasing stack of running totals and binary search it.
            - Keep earlier prefix sums in a min-heap.
          wrong:
            - I keep the candidate starts in a deque whose prefix sums decrease from front to back.
            - The deque is ordered by each day's own change, so prefix sums aren't needed.
          near:
            - I keep some candidates in a deque.
          explanation: The task is to find two close positions whose totals differ by the goal or more.
          probe: What would you keep about earlier days, and in what structure?
        zh:
          text: 用前缀和，把候选起点放在前缀和递增的单调队列里。
          also:
            - 维护累计和递增的单调栈，在上面二分。
            - 把之前的前缀和放进最小堆。
          wrong:
            - 候选起点放在队列里，前缀和从队首到队尾递减。
            - 队列按每天自己的变化量排序，不需要前缀和。
          near:
            - 我用一个双端队列保存一些候选。
          explanation: 问题就是找两个尽量近的位置，使前缀和之差不小于目标。
          probe: 对于之前的日子，你要保存什么？用什么结构？
      - id: dominated
        weight: 2
        en:
          text: Pop a start from the back when a later prefix sum is no higher, as the later one is always better.
          also:
            - An earlier start with a larger total is dominated and can be discarded.
            - A min-heap need not discard starts early, since the lowest total is always on top.
          wrong:
            - I pop from the back when the new prefix sum is higher, as higher starts are better.
            - With equal prefix sums the earlier start is better, since it gives the shorter stretch.
          near:
            - Some of the starts can be thrown away.
          explanation: The later start gives a shorter stretch with at least the same gain.
          probe: Can you rule out some days as a beginning before they have ever been used?
        zh:
          text: 后来的前缀和不更大时就弹出队尾，因为靠后的起点一定更优。
          also:
            - 位置更早、累计和又更大的起点没有用，可以丢掉。
            - 用最小堆就不必提前淘汰起点，因为堆顶总是最小的前缀和。
          wrong:
            - 新的前缀和更大时就弹出队尾，因为起点的前缀和越大越好。
            - 前缀和相等时靠前的起点更好，因为区间更短。
          near:
            - 有些起点是可以丢掉的。
          explanation: 靠后的起点区间更短，增长也不会更少。
          probe: 有没有哪些日子，还没用上就可以排除？
      - id: front
        weight: 2
        en:
          text: Once the front start reaches the goal, record the length and pop it, as later ends are longer.
          also:
            - A start that has been matched can be removed, since it cannot give a shorter answer.
            - Binary search the stack for the latest start whose total is low enough, and record that length.
          wrong:
            - I pop the front whenever it fails to reach the goal, since it never will.
            - The front must stay after it reaches the goal, as a later end could give it a shorter stretch.
          near:
            - The front of the deque gets checked as well.
          explanation: The first end that works is the best one for that start.
          probe: You have just found a stretch that works. What do you do next, and why?
        zh:
          text: 队首达到目标后，记录长度并弹出，因为之后的终点只会更长。
          also:
            - 已经满足条件的起点可以移除，它不可能再给出更短的答案。
            - 在单调栈上二分，找到前缀和足够小的最靠后的起点，记录长度。
          wrong:
            - 队首达不到目标就弹掉，因为以后也不可能达到。
            - 队首达标后还得留着，之后的终点可能让它得到更短的区间。
          near:
            - 队首也是要检查的。
          explanation: 对一个起点来说，第一个可行的终点就是最好的。
          probe: 刚找到一个满足条件的区间，接下来做什么？为什么？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: Each index enters and leaves the deque once, so it takes O(n) time and O(n) space.
          also:
            - With a heap or binary search it takes O(n log n) time and linear memory.
          wrong:
            - The two inner while loops make it O(n²) in the worst case.
            - It takes O(n) time and O(1) space, as the deque holds only a few indices.
          near:
            - It scales well enough for the input.
          explanation: All the removals together cannot outnumber the insertions.
          probe: What is the complexity, and how would you justify it?
        zh:
          text: 每个下标进出队列各一次，时间 O(n)，空间 O(n)。
          also:
            - 用堆或二分时，时间是 O(n log n)，内存是线性的。
          wrong:
            - 里面有两个 while，最坏情况是 O(n²)。
            - 时间 O(n)，空间 O(1)，因为队列里只有几个下标。
          near:
            - 对这个输入规模来说够用了。
          explanation: 弹出的总次数不会超过插入的次数。
          probe: 你的解法开销是什么量级？怎么论证？
      - id: no-losses
        weight: 1
        after_code: true
        en:
          text: Without negative changes, a plain sliding window does it in constant space.
          also:
            - The prefix sums are then already monotonic, so two pointers are enough.
          wrong:
            - Even without negative changes, a plain window fails and the deque is still required.
            - Without negatives, I just sort the days and take the biggest changes until I reach the goal.
          near:
            - It would be simpler without the negative days.
          explanation: No start is then worth discarding from the back.
          probe: If nobody ever unsubscribed, how much of this would you still need?
        zh:
          text: 没有负数时，普通滑动窗口就够了，只要常数空间。
          also:
            - 这时前缀和本身就单调，双指针即可。
          wrong:
            - 即使没有负数，普通滑动窗口也不行，还是得用单调队列。
            - 没有负数时，排个序，从大到小取到够目标就行。
          near:
            - 没有负数的话会简单一些。
          explanation: 这时不再需要从队尾淘汰起点。
          probe: 如果从来没有人退订，这些还都需要吗？
    misconceptions:
      - id: window
        point: deque
        en:
          text: An ordinary window that shrinks while the sum is enough also handles negative numbers.
          challenge: What if dropping the first day lowers the sum, but dropping two raises it?
          correction: With losses, shrinking can raise the sum, so the window stops too early.
        zh:
          text: 总和够了就收缩的普通窗口，同样能处理负数。
          challenge: 如果去掉第一天总和变小，去掉前两天反而变大呢？
          correction: 有负数时，收缩反而可能让总和变大，窗口会过早停下。
    traps:
      - id: no-initial-zero
        weight: 2
        point: deque
        en:
          text: Stretches from day one are found without the empty prefix or a separate check.
          also:
            - I need no zero before the first day's total and no special case; the deque covers everything.
          fact: Stretches from day one need the empty prefix as a start, or a separate check.
          why: Every other prefix already includes day one, so subtracting it leaves that day out.
          check: Which prefix sum starts a stretch that includes day one?
          right: The initial zero
          wrong: Day one's total
        zh:
          text: 不放空前缀，也不单独判断，从第一天开始的区间照样能找到。
          also:
            - 第一天的累计值前面不用补零，也不用特判，光靠队列就全覆盖了。
          fact: 从第一天开始的区间，要靠把空前缀当起点或单独判断才能找到。
          why: 其他前缀都包含第一天，一相减就把这一天去掉了。
          check: 包含第一天的区间，起点对应哪个前缀和？
          right: 最前面的零
          wrong: 第一天的累计值
      - id: one-front-pop
        weight: 2
        point: front
        en:
          text: Checking the front once for each day is enough.
          also:
            - One if on the front will do; at most one start can qualify per day.
          fact: The front must be checked repeatedly while it reaches the goal.
          why: The next start may also qualify and give a shorter stretch.
          check: What follows popping a front that reached the goal?
          right: Checking the new front
          wrong: Moving to the next day
        zh:
          text: 每天只检查一次队首就够了。
          also:
            - 队首用一个 if 就行，每天最多一个起点能达标。
          fact: 只要队首还能达标，就要反复检查。
          why: 下一个起点可能也达标，而且区间更短。
          check: 弹出达标的队首之后做什么？
          right: 继续检查新的队首
          wrong: 直接处理下一天
      - id: binary-search-prefix
        weight: 2
        point: deque
        en:
          text: The raw prefix sums can be binary searched for the best start.
          also:
            - Running totals are sorted anyway, so a binary search on that array works too.
          fact: The raw prefix sums are unsorted when changes can be negative.
          why: Only the pruned candidates are in increasing order.
          check: How are the prefix sums ordered when some changes are negative?
          right: They go up and down
          wrong: They only ever go up
        zh:
          text: 可以直接在原始的前缀和上二分找最优起点。
          also:
            - 累计值本来就是有序的，在这个数组上二分也行。
          fact: 变化量可能为负时，原始的前缀和是无序的。
          why: 只有筛选后的候选起点才是递增的。
          check: 有负的变化量时，前缀和是什么顺序？
          right: 有升有降
          wrong: 只升不降
      - id: length-plus-one
        weight: 2
        point: front
        en:
          text: The stretch between prefix indices i and j has j - i + 1 days.
          also:
            - I subtract the two prefix positions and add one to get the length.
          fact: The stretch between prefix indices i and j has j - i days.
          why: The start's prefix ends just before the stretch begins.
          check: How many days does P[5] - P[2] cover?
          right: Three
          wrong: Four
        zh:
          text: 前缀下标 i 和 j 之间的区间有 j - i + 1 天。
          also:
            - 两个前缀的下标相减再加一，就是长度。
          fact: 前缀下标 i 和 j 之间的区间有 j - i 天。
          why: 起点的前缀正好结束在区间开始之前。
          check: P[5] - P[2] 覆盖几天？
          right: 三天
          wrong: 四天
      - id: int-prefix
        weight: 2
        point: deque
        en:
          text: The prefix sums fit in 32 bits.
          also:
            - The goal's at most a billion, so ints are fine for the running totals.
          fact: The prefix sums need 64 bits.
          why: Their magnitude can reach 2 × 10^14.
          check: How large can a prefix sum's magnitude get?
          right: About 2 × 10^14
          wrong: About 2 × 10^9
        zh:
          text: 前缀和用 32 位就放得下。
          also:
            - goal 最多十亿，累计值用 int 就行。
          fact: 前缀和需要用 64 位。
          why: 它的绝对值最大能到 2 × 10^14。
          check: 前缀和的绝对值最大能到多少？
          right: 约 2 × 10^14
          wrong: 约 2 × 10^9
      - id: total-below-goal
        weight: 2
        en:
          text: A grand total below the goal means that the answer is -1.
          also:
            - If all the days together don't reach the goal, no shorter stretch can.
          fact: A stretch can reach the goal even when the grand total is below it.
          why: Negative days outside the stretch lower the total.
          check: What is the answer for changes 5, -10 and a goal of 5?
          right: One
          wrong: Minus one
        zh:
          text: 全部变化的总和小于目标，答案就是 -1。
          also:
            - 所有天加起来都不够，更短的区间就更不可能够了。
          fact: 即使总和小于目标，某个区间也可能达标。
          why: 区间之外的负数会拉低总和。
          check: 变化量是 5、-10，目标是 5，答案是多少？
          right: '1'
          wrong: '-1'
    stretch:
      en:
        probe: How would you find the largest gain over any stretch of at most k days?
        text: Keep the minimum prefix sum of the last k positions in a monotonic deque, expiring the front by index.
        also:
          - Subtract the sliding-window minimum from the current total.
        explanation: The best start is the lowest total still in reach.
      zh:
        probe: 如果改求长度不超过 k 天的区间里，最大的增长是多少呢？
        text: 用单调队列维护最近 k 个位置的最小前缀和，队首按下标过期。
        also:
          - 用当前累计和减去滑动窗口内的最小值。
        explanation: 最佳起点就是范围内累计和最低的位置。
    task:
      title:
        en: The quickest gain
        zh: 最快达到增长目标
      signature: "def quickest_gain(changes: list[int], goal: int) -> int"
      compare: exact
      hints:
        - en: Write a stretch's gain as the difference of two running totals.
          zh: 把一段区间的增长写成两个前缀和之差。
        - en: >-
            A start is useless once a later position has a total that is no higher. The useful ones form an
            increasing sequence.
          zh: 只要后面出现了不更大的前缀和，前面的起点就没用了；有用的起点构成一个递增序列。
        - en: >-
            Keep a deque, starting with the empty prefix. For each total, pop the front while it reaches the
            goal, noting lengths. Pop the back while it is not lower, then push.
          zh: 维护一个双端队列，先放入空前缀。对每个前缀和：队首能达标就记录长度并弹出；队尾不小于它就弹出；最后把它入队。
      kinds:
        - id: never
          misread: true
          en: Look again at exactly when the goal counts as reached, and what to return if it never is.
          zh: 再看看怎样才算达到目标，以及达不到时返回什么。
        - id: dips
          en: What if a bad day hides a better place to start just after it?
          zh: 如果更好的起点正好藏在某个下跌的日子后面呢？
        - id: whole
          en: Could the best stretch have to pass through a loss?
          zh: 最优的区间会不会必须经过一次下跌？
        - id: overflow
          en: How far from zero can your totals get?
          zh: 你的累计值最多会偏离零多远？
        - id: large
          en: It is right on small inputs. How much work is it when the best stretch is very long?
          zh: 小数据没问题。最优区间很长时，计算量有多大？
      solution: |
        from collections import deque


        def quickest_gain(changes, goal):
            best = len(changes) + 1
            starts = deque([(0, 0)])  # days gone by and the total then; the totals increase
            total = 0
            for day, change in enumerate(changes, 1):
                total += change
                while starts and total - starts[0][1] >= goal:
                    best = min(best, day - starts.popleft()[0])
                while starts and starts[-1][1] >= total:
                    starts.pop()
                starts.append((day, total))
            return best if best <= len(changes) else -1
      wrong: |
        def quickest_gain(changes, goal):
            best = len(changes) + 1
            left = total = 0
            for right, change in enumerate(changes):
                total += change
                while total >= goal:
                    best = min(best, right - left + 1)
                    total -= changes[left]
                    left += 1
            return best if best <= len(changes) else -1
      cases:
        - {input: [[20, 50, -10, 70, 10], 100], expected: 3, visible: true}
        - {input: [[5, -8, 6], 7], expected: -1, visible: true}
        - {input: [[9], 9], expected: 1, kind: never}
        - {input: [[-3, 0, -1], 1], expected: -1, kind: never}
        - {input: [[30, -25, 40, 20], 60], expected: 2, kind: dips}
        - {input: [[-50, 10, 10, -40, 25], 20], expected: 1, kind: dips}
        - {input: [[4, 1, -6, 3, 3, 3, -1, 9], 11], expected: 3, kind: dips}
        - {input: [[6, -1, -1, 6], 10], expected: 4, kind: whole}
        - {input: [[3, 0, 0, -2, 8, -9, 8], 9], expected: 5, kind: whole}
        - {input: [[-1000000000, -1000000000, -1000000000, 600000000, 400000000], 1000000000], expected: 2, kind: overflow}
        - kind: large
          generate: |
            def make(random):
                return [[random.randrange(-900, 1101) for _ in range(200_000)], 15_000_000]
