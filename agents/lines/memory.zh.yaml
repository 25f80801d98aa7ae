recall.welcome: 欢迎回来。
recall.improved: 你在“{topic}”上有了明显进步。
recall.weak: 从之前的面试看，“{topic}”是你的薄弱环节。
recall.relapsed: 你在“{topic}”上本来有进步，但上次又退步了。
recall.gap: 之前的面试里，你在“{topic}”上还有一处没答到位。
recall.retest: 今天我会换一道题再考一次。
recall.habit: 这次请留意一个习惯：{advice}

lead.retest:
  - 现在回到你之前答得吃力的方向。
  - 这个方向你之前没答好，我们再试一次。

habit.focus.name: 答着答着就偏题
habit.focus.advice: 先回答被问到的，再补充其他内容。
habit.direct.name: 结论说得太晚
habit.direct.advice: 第一句给出答案，背景放到后面讲。
habit.order.name: 要点顺序混乱
habit.order.advice: 按“是什么、怎么做到、代价是什么”的顺序来讲。
habit.reason.name: 只有结论，没有理由
habit.reason.advice: 每下一个结论，就接着说明为什么。
habit.example.name: 回答里缺少例子
habit.example.advice: 每个回答补一个具体的场景或数字。
habit.prompted.name: 等追问了才说
habit.prompted.advice: 你知道的往往比一开始说的多，不妨在我追问之前主动讲出来。
habit.gives-up.name: 没试就放弃
habit.gives-up.advice: 遇到不会的题，先从已知的部分出发把思路说出来，再决定要不要跳过。
