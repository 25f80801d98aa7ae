# The report's wording. Chinese has no plural, so no line is a list.

report.level.junior: 初级
report.level.mid: 中级
report.level.senior: 高级
report.verdict.above: 明显高于{level}岗位的要求。
report.verdict.meets: 达到{level}岗位的要求。
report.verdict.near: 离{level}岗位的要求还差一点。
report.verdict.below: 未达到{level}岗位的要求。
report.verdict.harder: 本题对该级别偏难。
report.verdict.easier: 本题对该级别偏易。
report.verdict.allowance: 深度得分已考虑各题的难度。
report.verdict.failed: 但有 {count}没有达标，真实的面试官会记住这一点。
report.verdict.few: 这个结论只依据 {count}，仅供参考。

# So many of something: the only one, both, all, or some. Each opens its clause.
report.answers.one: 你的回答
report.answers.both: 两个回答都
report.answers.all: "{whole} 个回答都"
report.answers.some: "{whole} 个回答中有 {part} 个"
report.points.one: 这个要点
report.points.both: 两个要点都
report.points.all: "{whole} 个要点全都"
report.points.some: "{whole} 个要点中有 {part} 个"
report.follow_ups.one: 这次追问
report.follow_ups.both: 两次追问都
report.follow_ups.all: "{whole} 次追问都"
report.follow_ups.some: "{whole} 次追问中有 {part} 次"
report.stretches.one: 进阶追问
report.stretches.both: 两次进阶追问都
report.stretches.all: "{whole} 次进阶追问都"
report.stretches.some: "{whole} 次进阶追问中有 {part} 次"
report.topics.one: 这个主题
report.topics.both: 两个主题都
report.topics.all: "{whole} 个主题都"
report.topics.some: "{whole} 个主题中有 {part} 个"
report.count.answers: "{count} 道题的回答"

report.not_assessed: 没有作答任何题目，未评估。
report.depth.made: "{portion}答完整了。"
report.depth.made.none: 没有完整答出任何要点。
report.depth.partly: 有 {count} 个要点只答出一部分。
report.depth.prompted: 有 {count} 个要点是在追问或提示之后才说到的。
report.depth.stretch: "{portion}答上来了。"
report.depth.stretch.none: 进阶追问没答上来，不影响这一项的分数。
report.depth.misconceptions: 有 {count} 处错误说法被扣了分，下文已逐一纠正。
report.adaptability.full: "{portion}答得很完整。"
report.adaptability.full.none: 追问没有得到完整的回答。
report.adaptability.partly: 有 {count} 次追问答出了一部分。
report.adaptability.advice: 追问往往指向你漏掉的地方，即使没把握，也可以顺着它把思路说出来。
report.adaptability.none: 没有回答过追问，未评估。
report.breadth.met: "{portion}达到了要求。"
report.breadth.met.none: 这次没有主题达到要求。
report.breadth.range: 各主题的得分在 {lowest} 到 {highest} 之间。
report.breadth.none: 至少要回答两个主题的题目才能评估。
report.communication: 这一项是估计值，依据是每道题第一次回答的措辞。
report.communication.gain: 最值得养成的习惯是{habit}。
report.communication.none: 没有可供分析的回答，未评估。

report.sign.focus: "{portion}紧扣问题。"
report.sign.focus.none: 回答里有些内容看不出和问题的关系。
report.sign.focus.shown: 切题的一句
report.sign.focus.lacking: 这句看不出和问题的关系
report.sign.focus.habit: 紧扣问题
report.sign.focus.advice: 先回答被问到的，再补充其他内容。
report.sign.direct: "{portion}一开口就讲到了要点。"
report.sign.direct.none: 回答的第一句没有讲到要点。
report.sign.direct.shown: 开门见山的一句
report.sign.direct.lacking: 这个开头还没有给出结论
report.sign.direct.habit: 先说结论
report.sign.direct.advice: 第一句给出答案，背景放到后面讲。
report.sign.order: 只看讲了多个要点的回答，{portion}顺序清楚。
report.sign.order.none: 要点的先后顺序不太容易跟上。
report.sign.order.unread: 回答中的要点太少，无法判断顺序。
report.sign.order.shown: 条理清楚的回答这样开头
report.sign.order.lacking: 这句似乎说早了
report.sign.order.habit: 按顺序讲要点
report.sign.order.advice: 按“是什么、怎么做到、代价是什么”的顺序来讲。
report.sign.reason: "{portion}讲了原因。"
report.sign.reason.none: 从措辞中没有找到对原因的说明。
report.sign.reason.shown: 讲原因的一句
report.sign.reason.lacking: 这句之后没有讲原因
report.sign.reason.habit: 讲清原因
report.sign.reason.advice: 每下一个结论，就接一句“因为……”。
report.sign.example: "{portion}给出了例子或数据。"
report.sign.example.none: 从措辞中没有找到例子或数据。
report.sign.example.shown: 举例的一句
report.sign.example.lacking: 这句之后没有举例
report.sign.example.habit: 举例说明
report.sign.example.advice: 补一个具体的场景或数字，最好来自你自己的工作。

report.why.missed_point: 你的回答还没有讲到这一点：{point}
report.why.unclear_point: 从你的回答里还不能确定是否讲到了这一点：{point}
report.why.partial_point: 你提到了这一点，但没有讲透：{point}
report.why.misconception: 你的说法听起来像这个误区：{point}
report.why.doubt: 你有一句话可能说错了。事实是：{fact}
report.why.spot_check: 这是抽查，答对了也会被问到。事实是：{fact}
report.why.strong_answer: 面试官加了难度，问到了本题要点之外。
report.why.dig.false_statement: 面试官认为你有一句话说错了，给你一个纠正的机会。
report.why.dig.own_words: 面试官想顺着你说过的话，看看你理解到什么程度。
report.why.dig.contradiction: 这和你之前的说法似乎有矛盾。
report.why.dig.alternative: 你用了自己的思路，面试官顺着它追问，看它是否站得住。
report.why.dig.pushback: 你提出了不同意见，面试官想听听你的理由。
report.why.other: 面试官想听你多讲一些。

report.precedents.up: 参考复核员对相似回答的判定，这道题的分数从 {before} 上调到 {after}。
report.precedents.down: 参考复核员对相似回答的判定，这道题的分数从 {before} 下调到 {after}。

report.strength.stretch: 答得比题目要求的更深
report.strength.unprompted: 不用提示就讲到了要点
report.strength.recovered: 一经追问就补上了要点

report.fix.misconception: 纠正一个错误说法
report.fix.contradicted: 把说错的要点改过来
report.fix.missed: 补上漏掉的要点
report.fix.partial: 把这个要点讲完整、讲准确
report.fix.prompted: 不等追问，主动说出来
report.fix.stretch: 再深入一层

report.practice.again: 这道题你得了 {score} 分。不看报告，再答一遍。
report.practice.easier: 同一主题下更容易的一道题，先打好基础。
report.practice.harder: 这个主题的题你得了 {score} 分，可以试试更难的。

report.progress.up: 比以往的面试高 {change} 分。
report.progress.down: 比以往的面试低 {change} 分。
report.progress.same: 与以往的面试基本持平。
