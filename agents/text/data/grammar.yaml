# Words by the part they play in a claim. An underscore joins the words of a phrase.

# Carry no claim.
stop: >-
  a an the this that these those it its itself they them their theirs themselves he she his her him we us our
  you your yours yourself i me my mine myself is are was were be been being am do does did doing done have has
  had having will would shall should can could may might must to of in on at for from by with as into onto
  about through via over up out off down upon per within across along among between there here what how who
  whom whose why where also too very really just quite rather pretty much still even already again else such
  some any each own other another either both s t d ll re ve m etc eg ie e.g i.e um uh er hmm well ok okay so
  basically actually simply essentially generally usually typically normally often mostly mainly roughly
  around like kind_of sort_of i_think i_guess i_believe you_know i_mean for_example for_instance such_as
  i_would we_would you_would in_order_to as_well of_course not_only not_just no_matter whether_or_not or_not more_than less_than
  no_more_than at_least at_most up_to something anything someone somebody anyone whatever whichever please
  的 地 得 了 着 过 是 在 有 把 被 给 对 从 向 到 于 以 为 由 将 会 能 可以 可 能够 要 就 才 都 也 还 又 很 更 最 太 较 比较
  非常 挺 这 那 这个 那个 这些 那些 这样 那样 这种 那种 这么 那么 这里 那里 它 它们 他 她 他们 我 我们 你 你们 自己 其 该 此 之 所
  个 些 种 等 等等 中 里 里面 上 时 时候 的话 吗 呢 吧 啊 呀 嘛 哦 嗯 呃 额 什么 怎么 怎样 怎么样 如何 为什么 哪些 哪 哪个 哪里 请
  就是 其实 基本上 一般 通常 主要 大概 大约 左右 应该 可能 比如 比如说 例如 像 一些 一种 一下 一点 进行 来 去 来说 对于 关于 通过 按
  按照 根据 让 使 使得 已经 已 仍然 依然 还有 另外 此外 其他 其它 别的 其中 某 某个 每 各 每个 各个 本身 即 则 便 我觉得 我认为 觉得
  不仅 不但 不只 不光 不止 不管 无论 不论 不少 不错 不断 不停 不得不 差不多 要不 无非 是不是 能不能 会不会 有没有 要不要 可不可以 是否
  不超过 超过 至少 最多 当 靠 条 次 做 说 指 都会 都是 也是 就会 就是说 也就是 也就是说 是因为 只是 一是 二是 三是

# Could turn up in an answer to anything, so they prove little.
light: >-
  use make get take give go come put let keep need want know think say see look mean call work help try
  thing stuff way part case point lot bit good great bad important key_point main major basic general common
  various certain specific particular proper right correct real actual overall possible able
  depend situation scenario context requirement factor aspect approach method mechanism concept idea topic
  question answer reason purpose role advantage benefit feature difference problem issue solution result
  example practice best experience understand consider choose handle provide allow involve include ensure
  system program application software computer code data information process performance design project
  team business developer engineer technology technical tradeoff trade_off careful time one single
  all every only always everything more most first new then 再 然后 接着
  用 使用 采用 利用 需要 知道 认为 看 叫 东西 事情 方式 方法 办法 部分 情况 方面 好 重要 关键 核心 基本 常见 常用 各种 一定 具体 合适
  合理 正确 实际 整体 场景 需求 因素 方案 机制 概念 原理 思路 问题 答案 原因 目的 作用 优点 好处 特点 区别 结果 例子 实践 最佳 经验
  理解 了解 考虑 选择 处理 提供 允许 涉及 包括 包含 保证 确保 系统 程序 应用 软件 计算机 代码 数据 信息 过程 性能 设计 项目 团队 业务
  开发 技术 权衡 注意 时间 一个 单 单个 所有 全部 全 只 只有 只能 总是 实现 操作 直接 相关 内容 解决 结合 分析 综合 取决于 根本 真正 新

# Deny what follows.
denial: >-
  not no never cannot none neither nor nothing nobody without no_longer instead_of rather_than unlike unable
  dont doesnt isnt cant wont arent didnt hardly zero_need regardless
  不 没 没有 无 非 未 别 不会 不能 不是 不用 不必 不要 不再 无需 无须 无法 没法 不可 不可能 并非 并不 从不 绝不 毫无 而非 而不是 不像
  并未 尚未 不必要 用不着 不让 不许 不准

# Deny what follows and mean something themselves.
removal: >-
  avoid prevent eliminate lack forbid prohibit rule_out free_of bypass
  避免 防止 省去 省掉 免去 消除 杜绝 禁止 缺少 缺乏 绕过 以免 免得

# After these, a word is neither plainly claimed nor plainly denied.
doubt: >-
  reduce less fewer little few rarely seldom barely minimise minimize save skip stop remove ignore fail hard
  difficult impossible except unless until whether risk against solve fix replace limit
  减少 降低 节省 很少 少 跳过 停止 去掉 忽略 难以 很难 除了 除非 直到 解决 代替 替代 取代 限制 未必 不一定 不见得 防

# What follows is the loser of a comparison.
comparison: than compared_to compared_with 比 相比 相比于 相较于

# Start a new clause.
joint: >-
  but because since whereas while although though however therefore thus hence which so_that then when
  whenever once if otherwise yet meaning
  但 但是 不过 然而 可是 而 因为 由于 所以 因此 从而 于是 然后 接着 而且 并且 虽然 如果 假如 要是 一旦 否则 不然 要不然 只要

# Join two things, which a question may be setting against each other.
pair: and or vs versus 和 与 跟 及 以及 或 或者 还是 并

# The rest of the sentence tells what would have happened.
counterfactual: otherwise would 否则 不然 要不然
condition: if unless when 如果 假如 要是 若 一旦

# Call what they stand beside untrue.
refutation: >-
  myth misconception misunderstanding people_think people_say people_assume people_believe is_wrong is_false
  is_not_true not_true tempting 误区 误解 以为 是错的 不对

# Look like "un-", "-less" or a Chinese denial plus a word, and are not.
whole: >-
  under underlying underneath understand understood underflow undergo unique unit unite union uniform unify
  universal university unix unicode unicast unary unidirectional undo unlock unmount unpack unwind unwrap
  unbox unload unsubscribe unregister unlink unroll unpark unset unmarshal
  未来 无限 无线 无数 无穷 非法 别人 别名 不久 不足 不够 不良 不然 不如 不妨 无效

"yes": yes yeah yep correct true 算 是 是的 对 对的 会 会的 能 可以 有 需要 没错 行
"no": no nope probably_not i_think_not it_does_not it_doesn't it_is_not false not_really never 不 不是 不是的 不算 不对 不会 不能 不行 不可以 没有 不需要 不用 否 不一定
