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
          explanation: A run is complete as soon as a different character appears.
          probe: Talk me through what your loop does at each step.
        zh:
          text: 遍历一遍，统计当前字符的连续次数，字符变化时输出这一段。
          also:
            - 用双指针找出每段相同字符的起点和终点。
            - 每个字符和前一个比较，相同就把计数器加一。
          explanation: 遇到不同的字符，就说明这一段结束了。
          probe: 说说你的循环每一步做什么。
      - id: last-run
        weight: 1
        en:
          text: The final run must also be written out when the text ends.
          also:
            - Flush the last group after the loop.
            - An inner loop that stops at the end of the text handles the last run like any other.
          explanation: Nothing follows the final run to signal that it is over.
          probe: Where is a loop like this most likely to lose something?
        zh:
          text: 文本结束时，最后一段也要输出。
          also:
            - 循环结束后补上最后一组字符。
            - 内层循环走到文本末尾就停，最后一段和其他段一样处理。
          explanation: 最后一段后面没有字符来提示它已经结束。
          probe: 这类循环最容易在哪里漏东西？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: It takes O(n) time, and O(n) space for the output.
          also:
            - Linear time, with constant extra memory apart from the result.
          explanation: Each character is read once and the result is never longer than the input.
          probe: How do the running time and memory grow with the input?
        zh:
          text: 时间复杂度 O(n)，输出占 O(n) 空间。
          also:
            - 线性时间，除结果外只用常数空间。
          explanation: 每个字符只读一次，结果也不会比输入长。
          probe: 输入变长时，耗时和内存怎么变化？
      - id: builder
        weight: 1
        after_code: true
        en:
          text: Build the result in a list or string builder, since concatenating immutable strings copies them.
          also:
            - Repeated string concatenation can be quadratic, so join the pieces at the end.
          explanation: Copying a growing string at every step adds up to quadratic work.
          probe: In Java or Go, does it matter how you put the answer together?
        zh:
          text: 用列表或 StringBuilder 拼结果，因为不可变字符串相加会产生复制。
          also:
            - 反复拼接字符串可能退化成平方级，所以最后再 join。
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
          explanation: One price fixes the other, so a lookup replaces the inner loop.
          probe: How do you find an item's partner without trying every other item?
        zh:
          text: 用哈希表存已经见过的价格，查找余额减去当前价格的差值。
          also:
            - 用字典存值到下标的映射，查另一半在不在里面。
          explanation: 一个价格定了，另一个也就定了，一次查找就能代替内层循环。
          probe: 不逐个去试，怎么找到能和某件商品配对的那一件？
      - id: self
        weight: 1
        en:
          text: Look up before inserting, so that an item is not paired with itself.
          also:
            - Check the map first and add the current price afterwards.
            - Make sure that the two indices differ, so that one item is not used twice.
          explanation: The map then holds only earlier items.
          probe: What happens when something costs exactly half the balance?
        zh:
          text: 先查找再插入，避免一件商品和自己配对。
          also:
            - 先查表，之后才把当前价格加进去。
            - 确认两个下标不同，避免同一件商品用两次。
          explanation: 这样表里只有排在前面的商品。
          probe: 如果有个价格恰好是余额的一半，会怎么样？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: It takes O(n) time and O(n) space.
          also:
            - One linear pass, with a map that may hold every price.
          explanation: Each item needs one lookup and one insertion, both constant on average.
          probe: What does your solution cost as the catalogue grows?
        zh:
          text: 时间复杂度 O(n)，空间复杂度 O(n)。
          also:
            - 线性扫描一遍，哈希表最多存下所有价格。
          explanation: 每件商品只做一次查找和一次插入，平均都是常数时间。
          probe: 商品变多时，你的解法开销怎么增长？
      - id: sorted
        weight: 1
        after_code: true
        en:
          text: With sorted prices, two pointers from both ends find a pair in constant space.
          also:
            - Move the left pointer up if the sum is too small, and the right one down if it is too big.
          explanation: Each comparison rules out one end for good.
          probe: If the list came cheapest first and any pair would do, could you save memory?
        zh:
          text: 价格有序时，用双指针从两端向中间找，只需常数空间。
          also:
            - 和偏小就右移左指针，和偏大就左移右指针。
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
          explanation: Either count alone misses products that were added or sold out.
          probe: Which products does your loop visit?
        zh:
          text: 两个 map 的键都要遍历，因为商品可能只在其中一个里。
          also:
            - 取两边键的并集。
            - 先遍历新的盘点，再遍历旧的，找出消失的商品。
          explanation: 只看其中一次盘点，会漏掉新增或售罄的商品。
          probe: 你的循环会访问到哪些商品？
      - id: zero
        weight: 2
        en:
          text: Subtract with a default of zero for a missing key, and keep the non-zero differences.
          also:
            - Use get with a default of 0 and skip a product whose difference is 0.
          explanation: One default covers added, removed and changed products alike.
          probe: Do new and vanished products need branches of their own?
        zh:
          text: 缺失的键默认取 0 再相减，只保留不为 0 的差值。
          also:
            - 用 getOrDefault 取 0，差值是 0 就跳过。
          explanation: 一个默认值就能统一处理新增、消失和变动三种情况。
          probe: 新增的和消失的商品需要各写一个分支吗？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: With hash maps it takes O(n + m) time and O(n + m) space.
          also:
            - Time and memory are linear in the number of products, O(n).
          explanation: Each key costs a constant number of lookups.
          probe: What is the complexity of what you wrote?
        zh:
          text: 用哈希表，时间和空间复杂度都是 O(n + m)。
          also:
            - 时间和内存都与商品数成线性关系，是 O(n)。
          explanation: 每个键只需要常数次查找。
          probe: 你这份代码的开销是什么量级？
      - id: merge
        weight: 1
        after_code: true
        en:
          text: For counts too big for memory, sort both by code and merge them with two pointers.
          also:
            - Partition both files by a hash of the code and compare one partition at a time.
          explanation: Matching codes are brought together without holding everything at once.
          probe: What would you do if each count were a file of a hundred gigabytes?
        zh:
          text: 内存放不下时，把两份数据按编码排序，再用双指针归并。
          also:
            - 按编码的哈希把两个文件分片，逐片比较。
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
          explanation: The bracket opened last must close first.
          probe: How do you know which bracket is allowed to come next?
        zh:
          text: 左括号入栈，遇到右括号就和栈顶匹配。
          also:
            - 用栈，碰到对应的右括号就出栈。
          explanation: 最后打开的括号必须最先闭合。
          probe: 你怎么知道接下来允许出现哪一种括号？
      - id: leftovers
        weight: 2
        en:
          text: The stack must be empty at the end, and a closing bracket on an empty stack fails.
          also:
            - Check that no opening brackets are left over after the loop.
          explanation: A bracket may lack a partner on either side.
          probe: Apart from two types that do not agree, how else can a formula be wrong?
        zh:
          text: 结束时栈必须为空，栈空时遇到右括号也不合法。
          also:
            - 循环结束后检查有没有剩下的左括号。
          explanation: 左右括号都可能多出来。
          probe: 除了类型对不上，公式还可能错在哪里？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: It takes O(n) time and O(n) space for the stack.
          also:
            - Linear time, with memory proportional to the nesting depth.
          explanation: Each bracket is pushed and popped at most once.
          probe: What is the worst case for speed and for memory?
        zh:
          text: 时间复杂度 O(n)，栈的空间复杂度 O(n)。
          also:
            - 线性时间，内存和嵌套深度成正比。
          explanation: 每个括号最多入栈、出栈各一次。
          probe: 最坏情况下，耗时和内存各是多少？
      - id: counter
        weight: 1
        after_code: true
        en:
          text: With one type of bracket, a counter that never goes negative replaces the stack.
          also:
            - Just track the depth, adding one to open and subtracting one to close.
          explanation: When all entries are alike, only their number matters.
          probe: If formulas only had round brackets, what could you simplify?
        zh:
          text: 只有一种括号时，用一个不能为负的计数器就能代替栈。
          also:
            - 只记深度，左括号加一，右括号减一。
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
          explanation: The key forgets the order and keeps the quantities.
          probe: How do you recognise that two words belong together?
        zh:
          text: 把每个单词的字母排序，得到同组单词共有的 key。
          also:
            - 用每个字母的出现次数作为统一的标识。
          explanation: 这个 key 去掉了顺序，但保留了个数。
          probe: 你怎么判断两个单词该归到一起？
      - id: buckets
        weight: 2
        en:
          text: A hash map from key to list of words collects the groups in one pass.
          also:
            - Append each word to its bucket in a dictionary.
          explanation: A word finds its group with one lookup.
          probe: How do you avoid comparing every word with every other?
        zh:
          text: 用哈希表把 key 映射到单词列表，一遍完成分组。
          also:
            - 把每个单词追加到字典里对应的桶中。
          explanation: 每个单词查一次表就能找到自己的组。
          probe: 怎样避免把单词两两比较一遍？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: For n words of length k it takes O(n k log k) time and O(n k) space.
          also:
            - With counted keys, time and space are O(n k), linear in the total number of letters.
          explanation: Making the keys is most of the work.
          probe: What does your solution cost, and where does most of that go?
        zh:
          text: n 个长度为 k 的单词，时间 O(n k log k)，空间 O(n k)。
          also:
            - 用计数做 key 时，时间和空间都是 O(n k)，与字母总数成线性。
          explanation: 主要开销在生成 key 上。
          probe: 你的解法开销多大？主要花在哪一步？
      - id: counts
        weight: 1
        after_code: true
        en:
          text: For long words, counting the 26 letters makes the key faster than sorting.
          also:
            - A frequency array gives the key in O(k), without the log factor.
          explanation: Counting is linear when the alphabet is small.
          probe: What would be your best choice if each string were a million characters?
        zh:
          text: 单词很长时，统计 26 个字母的次数来做 key，比排序快。
          also:
            - 用频次数组 O(k) 就能得到 key，省掉 log。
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
          explanation: Neighbouring windows differ by just two readings.
          probe: How do you get from one stretch's average to the next one's?
        zh:
          text: 用滑动窗口，加上进入的读数，减去离开的读数。
          also:
            - 用前缀和，每个窗口的和做一次减法就能得到。
          explanation: 相邻窗口只差两个读数。
          probe: 算完一段的平均值，下一段的怎么得到？
      - id: start
        weight: 1
        en:
          text: Start the best from the first full window, because readings can be negative.
          also:
            - Initialise the maximum to minus infinity.
          explanation: A starting value of 0 would beat every real answer below freezing.
          probe: What does your answer variable hold before the loop, and why?
        zh:
          text: 读数可能为负，所以最大值用第一个完整窗口初始化。
          also:
            - 最大值初始化为负无穷。
          explanation: 初始值设成 0，会盖过所有零下的真实答案。
          probe: 进入循环之前，保存答案的变量是多少？为什么？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: The sliding window takes O(n) time and O(1) extra space.
          also:
            - Prefix sums take linear time and O(n) space.
          explanation: Each step does the same small amount of work, whatever the width.
          probe: What is the complexity, and does the width affect it?
        zh:
          text: 滑动窗口的时间是 O(n)，额外空间是 O(1)。
          also:
            - 前缀和是线性时间，空间 O(n)。
          explanation: 不管窗口多宽，每一步的工作量都一样。
          probe: 你的解法开销是什么量级？和宽度有关吗？
      - id: stream
        weight: 1
        after_code: true
        en:
          text: For a stream, keep only the last width readings in a ring buffer or queue.
          also:
            - Use a fixed-size deque and drop the oldest value.
          explanation: A reading is needed only until it leaves the window.
          probe: If the sensor ran for ever and sent values one by one, what would you store?
        zh:
          text: 对数据流，用环形缓冲区或队列只保存最近 width 个读数。
          also:
            - 用定长队列，淘汰最旧的值。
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
          explanation: In that order, no later report can reach a period that has been closed.
          probe: How do you avoid checking every pair of reports?
        zh:
          text: 按开始时间排序，每条上报只和最后一个合并好的时段比较。
          also:
            - 把区间按左端点排序后扫描一遍。
            - 把所有起点和终点排序，扫描时统计还没结束的上报数。
          explanation: 排好序后，后面的上报不可能再碰到已经结束的时段。
          probe: 怎样避免把上报两两检查一遍？
      - id: extend
        weight: 2
        en:
          text: On an overlap, the end becomes the larger of the two ends.
          also:
            - Take the max of the ends, since one interval may contain the other.
            - A period ends only when the count of open reports returns to zero.
          explanation: A report that starts later may finish earlier.
          probe: When you join two reports, what exactly is the result?
        zh:
          text: 重叠时，结束时间取两者的较大值。
          also:
            - 右端点取 max，因为一个区间可能包含另一个。
            - 还没结束的上报数回到零，一个时段才算结束。
          explanation: 开始得晚的上报，可能结束得更早。
          probe: 合并两条上报时，得到的时段具体是什么？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: It takes O(n log n) time for the sort and O(n) space.
          also:
            - Sorting dominates at n log n, and the sweep and the output are linear.
          explanation: After sorting, each report is handled once.
          probe: What does it cost, and which step is the bottleneck?
        zh:
          text: 排序使时间为 O(n log n)，空间为 O(n)。
          also:
            - 瓶颈是 n log n 的排序，扫描和结果都是线性的。
          explanation: 排序之后，每条上报只处理一次。
          probe: 整体开销多大？哪一步最贵？
      - id: online
        weight: 1
        after_code: true
        en:
          text: For reports arriving one by one, keep the periods in a balanced tree and merge with neighbours.
          also:
            - Use an ordered map such as TreeMap to find the adjacent intervals.
          explanation: A new report affects only the periods next to it in order.
          probe: The page must now update after every new report. How would you avoid starting over?
        zh:
          text: 上报逐条到达时，用平衡树保存时段，并和相邻的时段合并。
          also:
            - 用 TreeMap 这类有序映射查找前后的区间。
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
          explanation: The best left end never moves backwards.
          probe: How do you avoid starting afresh from every track?
        zh:
          text: 滑动窗口向右扩展，歌手太多时从左端收缩。
          also:
            - 用双指针，超过限制就右移左指针。
          explanation: 最优的左端点不会往回走。
          probe: 怎样避免从每一首歌都重新数起？
      - id: counts
        weight: 2
        en:
          text: A hash map counts each artist's tracks in the window, and an artist is removed at zero.
          also:
            - Keep a frequency dictionary whose size is the number of distinct artists.
            - Store each artist's last position, and drop the artist when the left end passes it.
          explanation: An artist is gone only when their last track has left.
          probe: How do you know how many different people are in the current stretch?
        zh:
          text: 用哈希表记录窗口内每位歌手的歌曲数，减到零就删除。
          also:
            - 维护一个频次字典，它的大小就是不同歌手的数量。
            - 记录每位歌手最后出现的位置，左端越过它时才移除这位歌手。
          explanation: 最后一首歌离开后，这位歌手才算不在窗口里。
          probe: 你怎么知道当前这一段里有几个不同的人？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: Each track enters and leaves once, so it takes O(n) time and O(limit) space.
          also:
            - Both pointers only move forward, so it is linear, with O(k) memory for the map.
          explanation: The inner loop's steps add up to at most n over the whole run.
          probe: What is the complexity, and how would you justify it?
        zh:
          text: 每首歌进出窗口各一次，时间 O(n)，空间 O(limit)。
          also:
            - 两个指针都只往前走，所以是线性的，哈希表占 O(k) 内存。
          explanation: 内层循环的总步数不超过 n。
          probe: 你的解法开销是什么量级？怎么论证？
      - id: all
        weight: 1
        after_code: true
        en:
          text: To count all valid stretches, add the window's length at each right end.
          also:
            - Sum right minus left plus one at every step.
          explanation: Every suffix of a valid window is valid too.
          probe: What changes if I ask how many stretches of the playlist could be played?
        zh:
          text: 统计所有合法区间时，在每个右端点累加窗口长度。
          also:
            - 每一步把 right - left + 1 加到答案里。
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
          explanation: It turns a question about runs into one about pairs of positions.
          probe: How can you know what a run adds up to without going through it?
        zh:
          text: 区间和等于两个前缀和之差。
          also:
            - 维护累计和，减去之前的某个累计和就是区间的和。
          explanation: 这样就把区间问题变成了找两个位置的问题。
          probe: 不逐笔去加，怎么知道一段流水的合计？
      - id: counts
        weight: 3
        en:
          text: Count prefix sums in a hash map, and look up the current sum minus the target.
          also:
            - A dictionary of how often each earlier total occurred gives the number of matching starts.
          explanation: Each earlier occurrence is one run that ends here.
          probe: Standing at one transaction, how do you find all the runs that end there?
        zh:
          text: 用哈希表统计前缀和的次数，查找当前前缀和减 target。
          also:
            - 用字典记下之前每个累计和出现几次，就知道有几个合适的起点。
          explanation: 之前每出现一次，就对应一个以当前位置结尾的区间。
          probe: 站在某一笔流水上，怎么找出所有以它结尾的区间？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: It takes O(n) time and O(n) space.
          also:
            - One linear pass, with up to n totals in the map.
          explanation: There is one lookup and one update for each transaction.
          probe: How does your solution scale with the ledger?
        zh:
          text: 时间复杂度 O(n)，空间复杂度 O(n)。
          also:
            - 线性扫描一遍，哈希表最多存 n 个累计和。
          explanation: 每笔流水只做一次查找和一次更新。
          probe: 账本变大时，你的解法开销怎么增长？
      - id: positive
        weight: 1
        after_code: true
        en:
          text: If all amounts are positive, a sliding window needs only constant space.
          also:
            - With only positive numbers the sum is monotonic, so two pointers work.
          explanation: Extending then always raises the sum, and shrinking always lowers it.
          probe: Suppose the ledger held only deposits. Would you solve it differently?
        zh:
          text: 金额全为正数时，滑动窗口只需常数空间。
          also:
            - 只有正数时区间和是单调的，可以用双指针。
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
          explanation: The fares of the waiting days never fall from bottom to top.
          probe: What do you remember about the days you have already passed?
        zh:
          text: 用单调栈保存还没等到更低票价的日子的下标。
          also:
            - 从右往左扫，用栈保存可能成为答案的更便宜的日子。
          explanation: 还在等待的日子，票价从栈底到栈顶不会下降。
          probe: 对于已经看过的日子，你要记住些什么？
      - id: pop
        weight: 2
        en:
          text: Pop every day with a higher fare, and record the difference of the indices as its wait.
          also:
            - Going backwards, pop fares that are at least today's, and the top is the answer.
          explanation: Today is the first cheaper day for everything that it removes.
          probe: What exactly happens when you read the next price?
        zh:
          text: 弹出所有票价更高的日子，用下标之差作为它们的答案。
          also:
            - 倒着扫时，弹出不低于今天的票价，剩下的栈顶就是答案。
          explanation: 对被弹出的日子来说，今天就是第一个更便宜的日子。
          probe: 读到下一个价格时，具体要做什么？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: Each day is pushed and popped at most once, so it takes O(n) time and O(n) space.
          also:
            - It is amortised linear time, and the stack may hold all n days.
          explanation: A long series of pops is paid for by the pushes before it.
          probe: What is your worst case, and why is it no worse than that?
        zh:
          text: 每天最多入栈、出栈各一次，时间 O(n)，空间 O(n)。
          also:
            - 均摊下来是线性时间，栈最多存 n 个下标。
          explanation: 一次弹出很多个，代价已经由之前的入栈分摊了。
          probe: 最坏情况的开销是多少？为什么不会更差？
      - id: circular
        weight: 1
        after_code: true
        en:
          text: For a repeating schedule, go over the array twice with indices modulo n.
          also:
            - Append a second copy of the list and run the same algorithm.
          explanation: Any cheaper day comes within one full cycle.
          probe: What if the forecast started again from its first day after the last?
        zh:
          text: 票价循环时，把数组遍历两遍，下标对 n 取模。
          also:
            - 把数组复制一份接在后面，再用同样的算法。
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
          explanation: The limits split into those too small and those large enough.
          probe: There are far too many ways to cut the list. What could you explore instead?
        zh:
          text: 对负载上限二分，因为比可行上限更大的上限也一定可行。
          also:
            - 可行性是单调的，所以可以二分答案。
          explanation: 所有上限恰好分成太小的和够用的两段。
          probe: 切分的方式太多了，没法枚举。还能从什么角度入手？
      - id: greedy
        weight: 3
        en:
          text: Test a limit by greedily filling each worker and counting the workers needed.
          also:
            - Start a new block when the next file would exceed the cap, and count the blocks.
          explanation: Taking as much as fits never leaves more for later workers.
          probe: Given one particular number, how do you tell whether it can be achieved?
        zh:
          text: 检查上限时，贪心地装满每个 worker，统计需要几个。
          also:
            - 再加一个文件就超限时另起一段，最后数段数。
          explanation: 能装就装，留给后面的只会更少。
          probe: 给你一个具体的数，怎么判断它能不能做到？
      - id: bounds
        weight: 1
        en:
          text: The answer lies between the largest file and the total size.
          also:
            - The lower bound is the maximum element and the upper bound is the sum.
          explanation: Somebody must take the largest file, and one worker could take everything.
          probe: Before doing any real work, what do you already know about the result?
        zh:
          text: 答案的范围是从最大的文件到所有文件的总和。
          also:
            - 下界是最大元素，上界是总和。
          explanation: 最大的文件总得有人处理，而一个 worker 也可以全包。
          probe: 还没开始算，你对结果已经能确定些什么？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: With a total size of S it takes O(n log S) time and O(1) space.
          also:
            - A linear check runs a logarithmic number of times, in constant memory.
          explanation: Each pass over the files halves the range.
          probe: What is the complexity, and which quantities does it depend on?
        zh:
          text: 设总和为 S，时间是 O(n log S)，空间是 O(1)。
          also:
            - 线性的检查执行对数次，只用常数内存。
          explanation: 每扫一遍文件，范围就缩小一半。
          probe: 你的解法开销是什么量级？取决于哪些量？
      - id: any-order
        weight: 1
        after_code: true
        en:
          text: If files can go to any worker the problem is NP-hard, so use a heuristic.
          also:
            - Approximate it by giving the largest file to the least loaded worker.
          explanation: It then contains the partition problem.
          probe: Does your method survive if the blocks need not be consecutive?
        zh:
          text: 文件可以任意分配时，问题是 NP 难的，要用启发式。
          also:
            - 把最大的文件先给负载最小的 worker，得到近似解。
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
          explanation: Anything higher spills over the lower of those walls.
          probe: How much resin stays at one given position?
        zh:
          text: 每根柱子上方的液面，是左右两侧最高柱子中较矮的那个。
          also:
            - 每个位置的存量是左侧最大值和右侧最大值取 min，再减去自身高度。
          explanation: 再高就会从较矮的那一侧溢出去。
          probe: 某一个位置上能留下多少树脂？
      - id: running
        weight: 2
        en:
          text: Move two pointers inwards with a running maximum for each side, advancing the lower side.
          also:
            - Precompute prefix and suffix maximums in two arrays.
            - Use a monotonic stack and fill each dip layer by layer.
          explanation: The maximums are carried along instead of being searched for each time.
          probe: How do you get what you need for every column without searching again each time?
        zh:
          text: 双指针向中间移动，各自维护一侧的最大值，每次移动较矮的一侧。
          also:
            - 用两个数组预处理前缀最大值和后缀最大值。
            - 用单调栈，一层一层地填平凹槽。
          explanation: 最大值是顺带维护的，不必每次重新找。
          probe: 怎样不用每次重新查找，就得到每根柱子需要的信息？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: With two pointers it takes O(n) time and O(1) space.
          also:
            - With arrays of maximums or a stack it takes linear time and O(n) memory.
          explanation: Each column is settled once.
          probe: What does your solution cost, and could any of that be saved?
        zh:
          text: 双指针的时间是 O(n)，空间是 O(1)。
          also:
            - 用最大值数组或栈是线性时间，内存 O(n)。
          explanation: 每根柱子只结算一次。
          probe: 你的解法开销多大？还有可以省的吗？
      - id: grid
        weight: 1
        after_code: true
        en:
          text: On a grid, work inwards from the border with a min-heap, taking the lowest cell first.
          also:
            - Flood from the outside using a priority queue of boundary heights.
          explanation: Liquid escapes at the lowest point of the whole rim, along any path.
          probe: What if the mould were a whole surface of heights instead of one row?
        zh:
          text: 二维网格上，用最小堆从边界向内扩展，每次取最低的格子。
          also:
            - 用优先队列保存边界高度，从外往里灌。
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
          explanation: The task is to find two close positions whose totals differ by the goal or more.
          probe: What would you keep about earlier days, and in what structure?
        zh:
          text: 用前缀和，把候选起点放在前缀和递增的单调队列里。
          also:
            - 维护累计和递增的单调栈，在上面二分。
            - 把之前的前缀和放进最小堆。
          explanation: 问题就是找两个尽量近的位置，使前缀和之差不小于目标。
          probe: 对于之前的日子，你要保存什么？用什么结构？
      - id: dominated
        weight: 2
        en:
          text: Pop a start from the back when a later prefix sum is no higher, as the later one is always better.
          also:
            - An earlier start with a larger total is dominated and can be discarded.
            - A min-heap need not discard starts early, since the lowest total is always on top.
          explanation: The later start gives a shorter stretch with at least the same gain.
          probe: Can you rule out some days as a beginning before they have ever been used?
        zh:
          text: 后来的前缀和不更大时就弹出队尾，因为靠后的起点一定更优。
          also:
            - 位置更早、累计和又更大的起点没有用，可以丢掉。
            - 用最小堆就不必提前淘汰起点，因为堆顶总是最小的前缀和。
          explanation: 靠后的起点区间更短，增长也不会更少。
          probe: 有没有哪些日子，还没用上就可以排除？
      - id: front
        weight: 2
        en:
          text: Once the front start reaches the goal, record the length and pop it, as later ends are longer.
          also:
            - A start that has been matched can be removed, since it cannot give a shorter answer.
            - Binary search the stack for the latest start whose total is low enough, and record that length.
          explanation: The first end that works is the best one for that start.
          probe: You have just found a stretch that works. What do you do next, and why?
        zh:
          text: 队首达到目标后，记录长度并弹出，因为之后的终点只会更长。
          also:
            - 已经满足条件的起点可以移除，它不可能再给出更短的答案。
            - 在单调栈上二分，找到前缀和足够小的最靠后的起点，记录长度。
          explanation: 对一个起点来说，第一个可行的终点就是最好的。
          probe: 刚找到一个满足条件的区间，接下来做什么？为什么？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: Each index enters and leaves the deque once, so it takes O(n) time and O(n) space.
          also:
            - With a heap or binary search it takes O(n log n) time and linear memory.
          explanation: All the removals together cannot outnumber the insertions.
          probe: What is the complexity, and how would you justify it?
        zh:
          text: 每个下标进出队列各一次，时间 O(n)，空间 O(n)。
          also:
            - 用堆或二分时，时间是 O(n log n)，内存是线性的。
          explanation: 弹出的总次数不会超过插入的次数。
          probe: 你的解法开销是什么量级？怎么论证？
      - id: no-losses
        weight: 1
        after_code: true
        en:
          text: Without negative changes, a plain sliding window does it in constant space.
          also:
            - The prefix sums are then already monotonic, so two pointers are enough.
          explanation: No start is then worth discarding from the back.
          probe: If nobody ever unsubscribed, how much of this would you still need?
        zh:
          text: 没有负数时，普通滑动窗口就够了，只要常数空间。
          also:
            - 这时前缀和本身就单调，双指针即可。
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
