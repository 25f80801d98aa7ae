topic: css
questions:
  - slug: css-box-model
    level: 1
    tags: [css, style-enterprise]
    en:
      text: "A `div` has `width: 200px`, 20px of padding and a 1px border, and no longer fits its 200px slot. How is its size worked out, and how would you make it fit?"
      model_answer: >-
        An element is four nested layers: content, padding, border and then margin. By default, with
        `content-box`, the width sets only the content, so padding and border are added on and this one is 242
        pixels wide. Setting `box-sizing: border-box` makes the declared width include the padding and border,
        so the box is 200 pixels and the content shrinks to 158. Margin stays outside in either mode. Most
        projects apply that rule to every element, because it makes sizes much easier to reason about.
      hint: Draw the element from the inside out and mark what the 200px measures.
      clarification: Padding and border are on all sides, and there is no CSS reset.
    zh:
      text: "一个 `div` 设置了 `width: 200px`、20px 的 padding 和 1px 的边框，结果放不进 200px 的位置。它的尺寸是怎么算的？怎么让它正好放下？"
      model_answer: >-
        盒子从里到外是内容、内边距、边框、外边距四层。默认的 `content-box` 下，width 只管内容区，内边距和边框要另加，所以实际宽 242 像素。设置 `box-sizing: border-box` 后，width 就把内边距和边框算在内，整体 200，内容区缩到 158。两种模式下 margin 都不计入。多数项目会全局使用后一种。
      hint: 从里到外画出这个元素，标出 200px 量的是哪一段。
      clarification: 四边都有 padding 和边框，没有引入样式重置。
    key_points:
      - id: layers
        weight: 1
        en:
          text: A box consists of content, padding, border and margin.
          also:
            - Padding wraps the content, then comes the border, then the margin.
            - The box model has four layers from content out to margin.
          wrong:
            - From the inside out it goes content, margin, border and then padding.
            - The border wraps the content directly, and the padding sits outside it.
          near:
            - Every element is laid out as a box.
          explanation: Each layer takes space in the layout.
          probe: Going from an element's text out to its neighbour, what do you pass through?
        zh:
          text: 盒子由内容、内边距、边框和外边距组成。
          also:
            - 从里到外是 content、padding、border、margin。
            - 盒模型有四层，最里是内容，最外是外边距。
          wrong:
            - 从里到外依次是内容、外边距、边框、内边距。
            - 边框紧贴着内容，padding 在边框外面。
          near:
            - 每个元素都是按盒子来布局的。
          explanation: 每一层都会在布局中占据空间。
          probe: 从元素里的文字一直到相邻元素，中间要经过哪些部分？
      - id: content-box
        weight: 3
        en:
          text: By default width covers only the content, so padding and border are added, making 242px.
          also:
            - The padding and border go on top of the 200.
            - The default is content-box, which gives 242 pixels.
          wrong:
            - You add 20 of padding and 1 of border, so the box is 221 pixels.
            - By default the width already includes padding, so only the border is added, making 202.
          near:
            - The box comes out bigger than you might expect.
          explanation: The total is 200 + 2 × 20 + 2 × 1.
          probe: How wide is this element on screen, and why?
        zh:
          text: 默认 width 只包含内容区，加上内边距和边框后是 242px。
          also:
            - padding 和边框要在 200 之外另算。
            - 默认是 content-box 标准盒模型，总宽 242。
          wrong:
            - 加上 20 的 padding 和 1 的边框，盒子是 221px。
            - 默认 width 已经包含 padding，只多出边框，所以是 202px。
          near:
            - 这个盒子会比预想的大一些。
          explanation: 总宽度是 200 + 2 × 20 + 2 × 1。
          probe: 这个元素在屏幕上有多宽？为什么？
      - id: border-box
        weight: 3
        en:
          text: "`box-sizing: border-box` makes the width include padding and border."
          also:
            - Switch to border-box so the whole thing is 200 pixels.
            - With border-box the content shrinks to make room for the padding.
          wrong:
            - Set box-sizing to content-box, which makes the width include padding and border.
            - With border-box the width includes the border, but padding is still added on top.
          near:
            - There is a CSS property that helps with this.
          explanation: The declared width then matches the visible box.
          probe: How could you make it fit without changing any of the numbers?
        zh:
          text: "`box-sizing: border-box` 让 width 包含内边距和边框。"
          also:
            - 改成 border-box，整体就是 200。
            - 用 IE 盒模型，padding 往里挤内容区。
          wrong:
            - 把 box-sizing 设成 content-box，width 就包含内边距和边框了。
            - border-box 的 width 包含边框，但 padding 还是另外加。
          near:
            - 有个 CSS 属性可以解决这个问题。
          explanation: 这样声明的宽度就等于看到的盒子宽度。
          probe: 不改任何数值，怎么让它放得下？
    misconceptions:
      - id: margin-included
        point: border-box
        en:
          text: With `border-box` the width includes the margin too.
          also:
            - Border-box counts the margins inside the 200 pixels.
          challenge: Would two such boxes, each 50% wide with side margins, fit on one row?
          correction: Margin is outside the width with both `border-box` and `content-box`.
        zh:
          text: "`border-box` 的宽度把 margin 也算在内。"
          also:
            - border-box 下外边距包含在 200 像素里。
          challenge: 两个这样的盒子各宽 50%，再加左右 margin，能排在一行吗？
          correction: 无论是 `border-box` 还是 `content-box`，margin 都在宽度之外。
    traps:
      - id: default-border-box
        weight: 2
        point: content-box
        en:
          text: A div uses border-box sizing by default in modern browsers.
          also:
            - These days browsers start divs on border-box, so somebody must have overridden it.
          fact: A div uses content-box sizing by default in modern browsers.
          why: Projects get border-box from a reset stylesheet.
          check: What is a div's default box-sizing?
          right: content-box
          wrong: border-box
        zh:
          text: 现代浏览器里 div 默认是 border-box。
          also:
            - 现在浏览器默认就是 border-box，肯定是有人改掉了。
          fact: 现代浏览器里 div 默认是 content-box。
          why: 项目里的 border-box 来自重置样式。
          check: div 默认的 box-sizing 是什么？
          right: content-box
          wrong: border-box
      - id: content-stays
        weight: 2
        point: border-box
        en:
          text: With border-box, this element's content area stays 200 pixels wide.
          also:
            - After the switch, the text still gets its full 200 pixels.
          fact: With border-box, this element's content area shrinks to 158 pixels.
          why: Padding and border take 42 of the 200 pixels.
          check: How wide is the content area after switching to border-box?
          right: 158 pixels
          wrong: 200 pixels
        zh:
          text: 用 border-box 后，这个元素的内容区仍是 200px。
          also:
            - 改完之后，文字还是有完整的 200px 可用。
          fact: 用 border-box 后，这个元素的内容区缩小到 158px。
          why: 内边距和边框占掉了 200px 里的 42px。
          check: 改成 border-box 后内容区有多宽？
          right: 158px
          wrong: 200px
      - id: inherits
        weight: 1
        point: border-box
        en:
          text: The box-sizing property is inherited by default.
          also:
            - Put border-box on the body once and all the children pick it up.
          fact: The box-sizing property applies only to the elements it is set on.
          why: That is why resets use the universal selector.
          check: What does a child div use when only body has border-box?
          right: content-box
          wrong: border-box
        zh:
          text: box-sizing 属性默认会继承。
          also:
            - 在 body 上写一次 border-box，子元素就全跟着变了。
          fact: box-sizing 属性只作用于设置了它的元素。
          why: 所以重置样式要用通配符选择器。
          check: 只给 body 设 border-box，里面的 div 是什么？
          right: content-box
          wrong: border-box
      - id: width-100
        weight: 2
        point: content-box
        en:
          text: Setting width to 100% makes a padded content-box element fit its parent.
          also:
            - Or just say width 100%, and the padding gets absorbed without touching box-sizing.
          fact: A content-box element at 100% width still adds its padding and border.
          why: A block with width auto is what fits the available space.
          check: How wide is this content-box div at width 100% in a 200px slot?
          right: 242 pixels
          wrong: 200 pixels
        zh:
          text: '设成 width: 100% 就能让带 padding 的 content-box 元素放进父容器。'
          also:
            - 或者直接写宽度 100%，不改 box-sizing，padding 也会算进去。
          fact: content-box 元素设成 100% 宽，仍要另加内边距和边框。
          why: '能自动适应可用空间的是 width: auto 的块。'
          check: 在 200px 的位置里，这个 content-box 的 div 设 100% 后有多宽？
          right: 242px
          wrong: 200px
      - id: horizontal-collapse
        weight: 1
        point: layers
        en:
          text: Horizontal margins between neighbours collapse like vertical ones.
          also:
            - Side-by-side boxes merge their left and right margins, so only the bigger counts.
          fact: In normal horizontal text layout, only vertical margins collapse.
          why: Left and right margins add together.
          check: How far apart are two side-by-side boxes with 10px margins?
          right: 20 pixels
          wrong: 10 pixels
        zh:
          text: 相邻元素的水平外边距和垂直外边距一样会合并。
          also:
            - 并排的两个盒子，左右 margin 会重叠，只算大的那个。
          fact: 普通横排布局里，只有垂直外边距会合并。
          why: 左右外边距是相加的。
          check: 两个并排的盒子 margin 都是 10px，间距是多少？
          right: 20px
          wrong: 10px
      - id: outline-space
        weight: 1
        point: layers
        en:
          text: An outline adds to an element's layout size.
          also:
            - Outlines count towards the width just as borders do.
          fact: An outline is drawn without taking layout space.
          why: So it can highlight a box without moving anything.
          check: How does a 2px outline change the layout width?
          right: It adds nothing
          wrong: It adds four pixels
        zh:
          text: outline 会增加元素的布局尺寸。
          also:
            - outline 和 border 一样，也要算进宽度。
          fact: outline 只绘制，不占布局空间。
          why: 所以用它高亮盒子不会挤动别的元素。
          check: 2px 的 outline 对布局宽度有什么影响？
          right: 没有影响
          wrong: 增加 4px
      - id: background-margin
        weight: 1
        point: layers
        en:
          text: A div's background colour also fills its margin.
          also:
            - The background paints all four layers, right out through the margin.
          fact: A div's background stops at the outer edge of its border.
          why: Margins are transparent.
          check: What shows in a div's margin area?
          right: Whatever is behind it
          wrong: Its own background colour
        zh:
          text: div 的背景色也会填满外边距。
          also:
            - 背景会把四层都涂上，一直到 margin。
          fact: div 的背景最多画到边框的外沿。
          why: 外边距是透明的。
          check: div 的外边距区域显示什么？
          right: 它背后的内容
          wrong: 它自己的背景色
    stretch:
      en:
        probe: Two stacked blocks in normal flow have a 20px bottom margin and a 30px top margin between them. How big is the gap, and why?
        text: Adjacent vertical margins collapse to the larger one, so the gap is 30px.
        also:
          - It is 30 because of margin collapsing.
        explanation: Margins collapse in block flow, but not between flex or grid items.
      zh:
        probe: 普通文档流里上下两个块，上面的下外边距是 20px，下面的上外边距是 30px，间距是多少？为什么？
        text: 相邻的垂直外边距会合并，取较大值，所以是 30px。
        also:
          - margin 重叠了，结果是 30。
        explanation: 块级布局中外边距会合并，flex 和 grid 子项之间则不会。

  - slug: css-specificity
    level: 2
    tags: [css, style-china-internet]
    en:
      text: "You add `.button { color: red }` at the end of a stylesheet, but an earlier `#nav .button` rule still wins. How does the browser choose between conflicting declarations?"
      model_answer: >-
        The earlier rule wins because its selector is more specific. Specificity compares the number of IDs
        first, then classes, attributes and pseudo-classes, then element names, so one ID beats any number of
        classes. Source order matters only when specificity is equal, and then the later rule wins. Above all
        that, an inline style beats ordinary stylesheet rules, and `!important` beats any normal declaration.
        Rather than escalating, I would remove the ID from the first selector so that both stay easy to
        override.
      hint: Think about what is compared first and what only breaks a tie.
      clarification: Both rules are your own and target the same element. There are no cascade layers.
    zh:
      text: "你在样式表末尾加了 `.button { color: red }`，生效的却还是前面的 `#nav .button`。声明冲突时，浏览器是怎么取舍的？"
      model_answer: >-
        前面那条生效是因为选择器优先级更高。比较时先看 ID 的个数，再看类、属性和伪类，最后看标签，所以一个 ID 胜过任意多个类。只有优先级一样时才看顺序，写在后面的生效。在这之上，行内样式高于样式表里的普通规则，`!important` 又高于所有普通声明。我会把前一个选择器里的 ID 去掉，而不是继续加码。
      hint: 想想先比较什么，什么只在打平时才起作用。
      clarification: 两条规则都是你写的，作用于同一个元素，没有使用层叠层。
    key_points:
      - id: specificity
        weight: 3
        en:
          text: The more specific selector wins, with IDs outranking classes and classes outranking elements.
          also:
            - The ID makes the first rule stronger than a class alone.
            - Specificity compares ID, class and tag counts in turn.
          wrong:
            - Classes outrank IDs, so the first rule wins only because its selector is longer.
            - The browser counts the parts of each selector, and every kind weighs the same.
          near:
            - The way the two selectors are written makes a difference.
          explanation: The three counts are compared from left to right.
          probe: What does the browser measure about these two selectors?
        zh:
          text: 选择器优先级高的生效，ID 高于类，类高于标签。
          also:
            - 带 ID 的规则权重比单个 class 大。
            - specificity 依次比较 ID、class、标签的个数。
          wrong:
            - 类比 ID 优先级高，前一条生效只是因为选择器更长。
            - 浏览器就是数选择器有几段，每种的权重都一样。
          near:
            - 两个选择器的写法是有影响的。
          explanation: 三个计数从左到右逐位比较。
          probe: 对这两个选择器，浏览器比较的是什么？
      - id: order
        weight: 2
        en:
          text: When specificity is equal, the later declaration wins.
          also:
            - If they tie, the last one written applies.
            - Source order is only the tie-breaker.
          wrong:
            - With equal specificity, the first declaration in the stylesheet wins.
            - Source order is checked first, and specificity only breaks the ties.
          near:
            - Where a rule sits in the file can matter.
          explanation: Order is the last step of the cascade.
          probe: What would decide it if both selectors were just `.button`?
        zh:
          text: 优先级相同时，后写的声明生效。
          also:
            - 权重一样就后面覆盖前面。
            - 书写顺序只在打平时起作用。
          wrong:
            - 优先级相同时，样式表里先写的生效。
            - 先比较书写顺序，分不出来才看优先级。
          near:
            - 规则写在文件的什么位置，有时也有关系。
          explanation: 顺序是层叠比较的最后一步。
          probe: 如果两个选择器都只是 `.button`，由什么来决定？
      - id: overrides
        weight: 1
        en:
          text: Inline styles and `!important` take precedence over ordinary selector rules.
          also:
            - An important declaration beats even an ID.
            - The style attribute outranks normal stylesheet rules.
          wrong:
            - An ID selector in a stylesheet beats an ordinary inline style.
            - '!important adds just one class of weight, so a normal ID rule still beats it.'
          near:
            - There are a couple of ways to force a style.
          explanation: Both are considered before specificity.
          probe: What can beat an ID rule without a stronger selector?
        zh:
          text: 行内样式和 `!important` 优先于普通的选择器规则。
          also:
            - 加了 important 连 ID 也能盖过。
            - style 属性比样式表里的普通规则优先。
          wrong:
            - 样式表里的 ID 选择器能盖过普通的行内样式。
            - '!important 只相当于多一个类，普通的 ID 规则还是比它高。'
          near:
            - 有几种办法可以强制让样式生效。
          explanation: 这两项都在选择器优先级之前比较。
          probe: 不加强选择器，还有什么能盖过带 ID 的规则？
    misconceptions:
      - id: adds-up
        point: specificity
        en:
          text: An ID is worth 100 and a class 10, so eleven classes beat an ID.
          also:
            - Enough classes add up to outweigh an ID.
          challenge: How would the browser compare (1, 0, 0) with (0, 11, 0)?
          correction: The counts never carry over. One ID beats any number of classes.
        zh:
          text: ID 算 100，类算 10，所以十一个类能超过一个 ID。
          also:
            - class 写得够多就能进位盖过 ID。
          challenge: 浏览器会怎么比较 (1, 0, 0) 和 (0, 11, 0)？
          correction: 各位之间不会进位，一个 ID 胜过任意多个类。
    traps:
      - id: inline-beats-important
        weight: 2
        point: overrides
        en:
          text: A normal inline style beats a stylesheet's !important declaration.
          also:
            - The style attribute is top of the pile, even above important rules.
          fact: A stylesheet's !important declaration beats a normal inline style.
          why: Importance is compared before inline placement or specificity.
          check: Which declaration is stronger in the cascade?
          right: An important stylesheet rule
          wrong: A normal inline style
        zh:
          text: 普通行内样式高于样式表里的 !important。
          also:
            - style 属性是最高的，连 important 都盖得过。
          fact: 样式表里的 !important 高于普通行内样式。
          why: 层叠先比较重要性，再看是否行内和优先级。
          check: 层叠时哪种声明更强？
          right: 样式表的 important 规则
          wrong: 普通的行内样式
      - id: class-attribute-order
        weight: 2
        point: order
        en:
          text: The order of names in the class attribute breaks specificity ties.
          also:
            - Whichever class I list last in the HTML takes effect.
          fact: The order of rules in the stylesheets breaks specificity ties.
          why: Reordering the class attribute changes nothing.
          check: Which order settles a tie between two class rules?
          right: Their order in the CSS
          wrong: Their order in the attribute
        zh:
          text: 优先级相同时，看 class 属性里类名的顺序。
          also:
            - HTML 里哪个类名写在后面，哪个就生效。
          fact: 优先级相同时，看样式表里规则的顺序。
          why: 调换 class 属性里的顺序没有影响。
          check: 两条类规则打平时，看哪个顺序？
          right: CSS 里的顺序
          wrong: class 属性里的顺序
      - id: pseudo-class-weight
        weight: 1
        point: specificity
        en:
          text: A pseudo-class such as :hover weighs the same as an element name.
          also:
            - Hover goes in the lowest column, along with tags.
          fact: A pseudo-class such as :hover weighs the same as a class.
          why: It is pseudo-elements that count with element names.
          check: What does :hover count as in specificity?
          right: A class selector
          wrong: An element selector
        zh:
          text: :hover 这样的伪类和标签的权重相同。
          also:
            - hover 算最低那一档，和标签一样。
          fact: :hover 这样的伪类和类的权重相同。
          why: 和标签同级的是伪元素。
          check: 计算优先级时 :hover 相当于什么？
          right: 一个类
          wrong: 一个标签
      - id: inherited-wins
        weight: 2
        point: specificity
        en:
          text: A colour inherited from an ID rule beats a class rule on the child.
          also:
            - 'If #nav sets the colour, its children keep that over their own class rules.'
          fact: A rule matching the child beats any inherited colour.
          why: Inheritance applies only when no declaration sets the value.
          check: 'Which colour does a child with its own class rule get inside a coloured #nav?'
          right: Its own class rule's
          wrong: The parent ID rule's
        zh:
          text: 从 ID 规则继承来的颜色高于子元素自己的类规则。
          also:
            - '#nav 设了颜色，子元素就算有自己的类样式也得听它的。'
          fact: 直接命中子元素的规则高于任何继承来的颜色。
          why: 没有声明设置这个值时才会继承。
          check: '#nav 设了颜色，子元素又有自己的类规则，用哪个颜色？'
          right: 自己类规则的
          wrong: 父元素 ID 规则的
      - id: combinator-weight
        weight: 1
        point: specificity
        en:
          text: The child combinator increases a selector's specificity.
          also:
            - Swapping the space for a greater-than sign makes the rule stronger.
          fact: Combinators add nothing to a selector's specificity.
          why: They only change which elements match.
          check: How does the specificity of .a > .b compare with .a .b?
          right: It is equal
          wrong: It is higher
        zh:
          text: 子代组合符会提高选择器的优先级。
          also:
            - 把空格换成大于号，这条规则的权重就更高。
          fact: 组合符不增加选择器的优先级。
          why: 它只改变匹配到哪些元素。
          check: .a > .b 的优先级和 .a .b 比怎么样？
          right: 两者相同
          wrong: 前者更高
      - id: where-keeps
        weight: 1
        point: specificity
        en:
          text: :where() takes the specificity of its argument.
          also:
            - 'Wrap #nav in :where and it still counts as an ID.'
          fact: :where() contributes zero specificity.
          why: It is :is() that takes its most specific argument.
          check: How much specificity does :where(#nav) add?
          right: None at all
          wrong: That of one ID
        zh:
          text: :where() 的优先级等于它参数的优先级。
          also:
            - '把 #nav 包进 :where，还是算一个 ID。'
          fact: :where() 的优先级是零。
          why: 取参数里最高优先级的是 :is()。
          check: :where(#nav) 增加多少优先级？
          right: 完全不增加
          wrong: 相当于一个 ID
      - id: both-important
        weight: 2
        point: overrides
        en:
          text: Between two !important rules, the later wins regardless of specificity.
          also:
            - Once both say important, selectors stop mattering and the last one takes it.
          fact: Between two !important rules in one layer, the more specific wins.
          why: Source order is still only the final tie-breaker.
          check: If both of these rules are important, which wins?
          right: The earlier ID rule
          wrong: The later class rule
        zh:
          text: 两条规则都有 !important 时，不看优先级，后写的生效。
          also:
            - 都加了 important，选择器就无所谓了，谁在后面听谁的。
          fact: 同一层里两条规则都有 !important 时，优先级高的生效。
          why: 书写顺序仍然只用来最后打破平局。
          check: 这两条规则都加上 important，哪条生效？
          right: 前面带 ID 的规则
          wrong: 后面只有类的规则
    stretch:
      en:
        probe: How would you let simple application rules override a library's very specific selectors, without `!important`?
        text: Put the library in an earlier cascade layer, since layer order is compared before specificity.
        also:
          - Import the library into a low-priority @layer.
        explanation: For normal declarations, later layers and unlayered rules beat earlier layers.
      zh:
        probe: 不用 `!important`，怎么让业务里简单的规则盖过组件库里优先级很高的选择器？
        text: 把组件库放进靠前的层叠层，因为层的顺序先于选择器优先级比较。
        also:
          - 用 @layer 把库的样式放到低优先级的层。
        explanation: 对普通声明，靠后的层和未分层的规则高于靠前的层。

  - slug: css-flex-or-grid
    level: 2
    tags: [css, style-startup]
    en:
      text: You need a toolbar with buttons at both ends and, below it, a gallery of aligned cards whose column count follows the screen width. Which CSS layout would you use for each, and how?
      model_answer: >-
        I would use flexbox for the toolbar, because it lays items out along a single axis, and
        `justify-content: space-between` pushes the two groups to the ends. For the gallery I would use grid,
        which is two-dimensional and aligns both rows and columns. The cards then line up even on a short last
        row. To make the column count adapt I would write `repeat(auto-fill, minmax(16rem, 1fr))`, which fits as
        many columns as there is room for. The two combine well: each card can itself be a flex container.
      hint: Ask in how many directions each part has to line up.
      clarification: Assume current browsers and no JavaScript for layout.
    zh:
      text: 要做一个按钮分列两端的工具栏，下面是一片对齐的卡片，列数随屏幕宽度变化。这两部分你分别用什么 CSS 布局？怎么写？
      model_answer: >-
        工具栏用 flex，它适合沿一条轴排列，加上 `justify-content: space-between` 就能把两组按钮推到两端。卡片区用 grid，它同时控制行和列，最后一行不满也能对齐。列数自适应可以写 `repeat(auto-fill, minmax(16rem, 1fr))`，放得下几列就排几列。两者可以嵌套，卡片内部再用 flex。
      hint: 想想每一部分需要在几个方向上对齐。
      clarification: 假设是现代浏览器，不用 JavaScript 参与布局。
    key_points:
      - id: flex
        weight: 2
        en:
          text: Flexbox suits the toolbar because it distributes items along one axis.
          also:
            - Use flex with space-between for the row of buttons.
            - Flex is one-dimensional, which is all a toolbar needs.
          wrong:
            - Flexbox is the two-dimensional system, which is why it suits the toolbar.
            - 'In a flex row, justify-content: center pushes the buttons to the two ends.'
          near:
            - The toolbar is the simpler of the two layouts.
          explanation: Flexbox shares out the free space in a single line.
          probe: How would you push the two groups of buttons to opposite ends?
        zh:
          text: 工具栏适合用 flex，因为它沿一条轴分配元素。
          also:
            - 一排按钮用 flex 加 space-between。
            - flex 是一维布局，做工具栏正合适。
          wrong:
            - flex 是二维布局，所以适合做工具栏。
            - 'flex 横排时，justify-content: center 会把按钮推到两端。'
          near:
            - 工具栏是两者里比较简单的。
          explanation: flex 负责在一行内分配剩余空间。
          probe: 你会怎么把两组按钮推到两端？
      - id: grid
        weight: 3
        en:
          text: Grid suits the gallery because it aligns rows and columns together.
          also:
            - Use grid so the cards line up both across and down.
            - Grid is two-dimensional, with shared tracks.
          wrong:
            - Grid is one-dimensional, so it lays out each row of cards independently.
            - Grid aligns only columns, and rows need a wrapper element each.
          near:
            - The cards should line up neatly.
          explanation: All grid rows share the same column tracks.
          probe: How do you keep a short last row of cards lined up with those above?
        zh:
          text: 卡片区适合用 grid，因为它能同时对齐行和列。
          also:
            - 用网格布局，卡片横竖都能对齐。
            - grid 是二维布局，各行共用列轨道。
          wrong:
            - grid 是一维布局，每一行卡片各排各的。
            - grid 只能对齐列，每一行都得单独包一层元素。
          near:
            - 这些卡片要排得整整齐齐。
          explanation: 网格的每一行共用同一组列。
          probe: 最后一行卡片不满时，怎么让它们仍和上面对齐？
      - id: adapt
        weight: 2
        en:
          text: "`auto-fill` with `minmax`, or media queries, adapts the number of columns to the width."
          also:
            - Give cards a minimum width and let the browser fit as many as it can.
            - Use repeat with auto-fit and minmax for responsive columns.
          wrong:
            - repeat(3, 1fr) drops columns by itself as the screen narrows.
            - The two numbers in minmax are the smallest and largest column counts.
          near:
            - The gallery has to work on different screens.
          explanation: The browser derives the track count from the available space.
          probe: How do you get one column on a phone and four on a laptop?
        zh:
          text: 用 `auto-fill` 加 `minmax`，或者媒体查询，让列数随宽度变化。
          also:
            - 给卡片定个最小宽度，能放几列放几列。
            - 用 repeat、auto-fit 和 minmax 做响应式。
          wrong:
            - 写 repeat(3, 1fr)，屏幕变窄时列数会自己减少。
            - minmax 里的两个数就是最少和最多的列数。
          near:
            - 卡片区要适应不同的屏幕。
          explanation: 浏览器根据可用空间算出列数。
          probe: 怎么做到手机上一列、笔记本上四列？
    misconceptions:
      - id: wrap-is-grid
        point: grid
        en:
          text: A wrapping flex container keeps its columns aligned just as grid does.
          also:
            - Flex-wrap makes flexbox a full two-dimensional layout.
          challenge: "With `flex: 1 1 200px`, how wide is a card left alone on the last row?"
          correction: Each flex line is sized independently, so columns need not line up. A growing item left alone on the last row fills that row.
        zh:
          text: flex 换行后会像 grid 一样自动保持列对齐。
          also:
            - 加了 flex-wrap 就是完整的二维布局。
          challenge: "设置 `flex: 1 1 200px` 后，最后一行只剩一张卡片，它有多宽？"
          correction: flex 的每一行是独立计算的，列不一定对齐。最后一行只剩一个可伸展的元素时，它会占满整行。
    traps:
      - id: fill-fit-swapped
        weight: 2
        point: adapt
        en:
          text: auto-fill collapses empty columns, while auto-fit keeps them.
          also:
            - With just two cards, auto-fill stretches them across the whole wide row.
          fact: auto-fit collapses empty columns, while auto-fill keeps them.
          why: The difference shows when there are too few cards for a row.
          check: Which keyword collapses empty tracks?
          right: auto-fit
          wrong: auto-fill
        zh:
          text: auto-fill 会折叠空列，auto-fit 会保留空列。
          also:
            - 只有两张卡片时，auto-fill 会把它们拉伸到占满整行。
          fact: auto-fit 会折叠空列，auto-fill 会保留空列。
          why: 卡片不够一行时才看得出区别。
          check: 哪个关键字会折叠空的轨道？
          right: auto-fit
          wrong: auto-fill
      - id: axes-swapped
        weight: 2
        point: flex
        en:
          text: align-items distributes flex items along the main axis.
          also:
            - In the toolbar row, align-items does the left-to-right spacing.
          fact: justify-content distributes flex items along the main axis.
          why: align-items works on the cross axis.
          check: Which property spaces items horizontally in a flex row?
          right: justify-content
          wrong: align-items
        zh:
          text: align-items 负责沿主轴分布 flex 子项。
          also:
            - 工具栏这一行里，左右的间距是 align-items 管的。
          fact: justify-content 负责沿主轴分布 flex 子项。
          why: align-items 作用于交叉轴。
          check: flex 横排时，哪个属性控制水平分布？
          right: justify-content
          wrong: align-items
      - id: space-around-ends
        weight: 2
        point: flex
        en:
          text: space-around puts the first and last items flush against the edges.
          also:
            - I'd use space-around to pin the two groups right at the ends.
          fact: space-between puts the first and last items flush against the edges.
          why: space-around leaves half a gap at each end.
          check: Which value leaves no space at the toolbar's ends?
          right: space-between
          wrong: space-around
        zh:
          text: space-around 会让首尾两项紧贴两端。
          also:
            - 我用 space-around 把两组按钮顶到最两边。
          fact: space-between 会让首尾两项紧贴两端。
          why: space-around 会在两端各留半份间距。
          check: 哪个值不会在工具栏两端留空？
          right: space-between
          wrong: space-around
      - id: wraps-by-default
        weight: 1
        point: flex
        en:
          text: Flex items wrap onto new lines by default.
          also:
            - With just display flex, buttons that don't fit drop to the next row.
          fact: Flex items stay on one line by default.
          why: They shrink or overflow unless flex-wrap is set.
          check: What is the default value of flex-wrap?
          right: nowrap
          wrong: wrap
        zh:
          text: flex 子项默认会换行。
          also:
            - '只写 display: flex，放不下的按钮就会掉到下一行。'
          fact: flex 子项默认排在同一行。
          why: 不设 flex-wrap，它们只会收缩或溢出。
          check: flex-wrap 的默认值是什么？
          right: nowrap
          wrong: wrap
      - id: needs-media
        weight: 2
        point: adapt
        en:
          text: Changing a grid's column count with width requires media queries.
          also:
            - Grid can't add columns by itself, so breakpoints are the only way.
          fact: A grid can change its column count using auto-fill and minmax alone.
          why: The browser fits as many tracks as the container allows.
          check: What is the least needed for a responsive column count?
          right: One auto-fill track rule
          wrong: A media query per breakpoint
        zh:
          text: 要让 grid 的列数随宽度变化，必须用媒体查询。
          also:
            - grid 自己不会增减列，只能靠写断点。
          fact: 只用 auto-fill 和 minmax，grid 的列数就能随宽度变化。
          why: 容器放得下几列，浏览器就排几列。
          check: 让列数自适应，最少需要什么？
          right: 一条 auto-fill 规则
          wrong: 每个断点一条媒体查询
      - id: gap-grid-only
        weight: 1
        point: flex
        en:
          text: The gap property works only in grid layouts.
          also:
            - Flexbox doesn't have gap, so the buttons need margins.
          fact: The gap property works in flexbox as well as grid.
          why: All current major browsers support it in both.
          check: What does gap do on a flex container in current browsers?
          right: Spaces out the items
          wrong: Has no effect
        zh:
          text: gap 属性只能用在 grid 布局里。
          also:
            - flex 没有 gap，按钮之间只能用 margin。
          fact: gap 属性在 flex 和 grid 里都能用。
          why: 现在的主流浏览器两种都支持。
          check: 现在的浏览器里，flex 容器上的 gap 有什么效果？
          right: 隔开各个子项
          wrong: 没有任何效果
      - id: fr-of-total
        weight: 1
        point: grid
        en:
          text: The fr unit is a share of the viewport's width.
          also:
            - 1fr is measured against the screen, whatever box the grid is in.
          fact: The fr unit is a share of the grid container's leftover space.
          why: Fixed tracks and gaps are subtracted first.
          check: What does the fr unit divide up?
          right: The container's free space
          wrong: The viewport's full width
        zh:
          text: fr 单位是按视口宽度分的份额。
          also:
            - 不管 grid 放在哪个盒子里，1fr 都是相对屏幕算的。
          fact: fr 单位是按 grid 容器剩余空间分的份额。
          why: 固定轨道和间距会先被扣掉。
          check: fr 单位分配的是什么？
          right: 容器的剩余空间
          wrong: 视口的全部宽度
    stretch:
      en:
        probe: A long unbroken file name makes a flex item overflow instead of shrinking. Why, and what fixes it?
        text: "Flex items default to `min-width: auto`, so set `min-width: 0` to let them shrink below their content."
        also:
          - Give the item a zero min-width or hide its overflow.
        explanation: The automatic minimum size is based on the content.
      zh:
        probe: 一个很长且不换行的文件名把 flex 子项撑破了，它为什么不收缩？怎么解决？
        text: "flex 子项默认 `min-width: auto`，设为 `min-width: 0` 才能缩到比内容更小。"
        also:
          - 给子项加 min-width 0 或 overflow hidden。
        explanation: 自动最小尺寸是由内容决定的。

  - slug: css-stacking-context
    level: 3
    tags: [css, style-china-internet]
    en:
      text: "A positioned modal has `z-index: 9999` but still appears beneath a header with `z-index: 10`. Why can that happen, and how would you fix it?"
      model_answer: >-
        The modal is trapped in an ancestor's stacking context. A z-index is only compared with others in the
        same context, so the header is competing with that ancestor, not with the 9999. I would look up the tree
        for whatever creates the context, such as a transform, opacity below one, or a positioned element with
        its own z-index. The robust fix is to render the modal directly under the body through a portal, or to
        open a native dialog with `showModal()`, which puts it in the top layer.
      hint: Look beyond the modal's own styles.
      clarification: The rule does apply, and the modal is rendered deep inside a page component.
    zh:
      text: "一个已经设置定位的弹窗写了 `z-index: 9999`，却还是被 `z-index: 10` 的页头盖住。为什么会这样？你会怎么修？"
      model_answer: >-
        弹窗被困在了某个祖先的层叠上下文里。z-index 只在同一个上下文内比较，和页头比的其实是那个祖先，而不是 9999。我会往上找是谁创建了上下文，常见的有 transform、小于 1 的 opacity，或者带 z-index 的定位元素。稳妥的改法是用 portal 把弹窗挂到 body 下，或者用原生 dialog 的 `showModal()` 进入顶层。
      hint: 不要只看弹窗自己的样式。
      clarification: 这条样式确实生效了，弹窗渲染在页面组件很深的位置。
    key_points:
      - id: local
        weight: 3
        en:
          text: "`z-index` is compared only within the same stacking context."
          also:
            - The modal cannot rise above the level of its parent's layer.
            - An ancestor's stacking context sits below the header and traps it.
          wrong:
            - A child's z-index is added to its parent's, and the totals are compared.
            - Browsers cap z-index at 999, so 9999 is ignored as invalid.
          near:
            - There is more to z-index than the number.
          explanation: A stacking context is painted as one unit.
          probe: Which two things is the browser really comparing when it paints the header on top?
        zh:
          text: "`z-index` 只在同一个层叠上下文内比较。"
          also:
            - 父级层级低，子元素再大也没用。
            - 弹窗被限制在祖先的 stacking context 里。
          wrong:
            - 子元素的 z-index 会和父元素的相加，再比较总和。
            - 浏览器的 z-index 上限是 999，9999 会被当成无效值。
          near:
            - z-index 不只是一个数字那么简单。
          explanation: 层叠上下文是作为一个整体绘制的。
          probe: 浏览器把页头画在上面时，真正比较的是哪两个东西？
      - id: triggers
        weight: 2
        en:
          text: Transforms, opacity below one and positioned elements with a z-index create stacking contexts.
          also:
            - Look for a parent with a transform or some transparency.
            - An ancestor with filter, or position plus z-index, starts a new context.
          wrong:
            - Only z-index creates a stacking context; transforms and opacity have no bearing on it.
            - Every nested div creates its own stacking context, whatever its styles.
          near:
            - Some ancestor's styles may be involved.
          explanation: Many visual effects need their subtree painted as a group.
          probe: Which CSS properties would you look for on the modal's ancestors?
        zh:
          text: transform、小于 1 的 opacity 和带 z-index 的定位都会创建层叠上下文。
          also:
            - 看看父元素有没有 transform 或透明度。
            - 祖先上的 filter，或 position 加 z-index，会形成新的上下文。
          wrong:
            - 只有 z-index 会创建层叠上下文，transform 和 opacity 都不会。
            - 每嵌套一层 div 就有一个层叠上下文，和样式无关。
          near:
            - 可能和某个祖先元素的样式有关。
          explanation: 许多视觉效果需要把整棵子树作为一组来绘制。
          probe: 你会在弹窗的祖先元素上排查哪些 CSS 属性？
      - id: escape
        weight: 2
        en:
          text: Render the modal outside that ancestor, under the body or in the top layer.
          also:
            - Move it to the end of the body with a portal or Teleport.
            - Use a native dialog with showModal.
          wrong:
            - Adding !important to the modal's z-index lifts it out of the ancestor's context.
            - Giving the modal its own transform moves it up into the root stacking context.
          near:
            - I would reconsider how the modal is rendered.
          explanation: Outside the ancestor, the modal is no longer bound by its level.
          probe: How would you make the modal appear on top wherever the component is used?
        zh:
          text: 把弹窗渲染到该祖先之外，挂到 body 下或放进顶层。
          also:
            - 用 Portal 或 Teleport 挪到 body 上。
            - 改用原生 dialog 的 showModal。
          wrong:
            - 给弹窗的 z-index 加上 !important，就能跳出祖先的上下文。
            - 给弹窗自己加个 transform，它就升到根层叠上下文了。
          near:
            - 我会重新考虑弹窗的渲染方式。
          explanation: 离开那个祖先，弹窗就不再受它的层级限制。
          probe: 怎么让这个组件不管用在哪里，弹窗都在最上面？
    misconceptions:
      - id: global
        point: local
        en:
          text: "`z-index` is global, so the biggest number on the page always wins."
          also:
            - Just raise the z-index until it is on top.
          challenge: 9999 is already more than 10. What would a larger number change?
          correction: '`z-index` only orders elements within their own stacking context. No number, however large, lifts an element out of that context.'
        zh:
          text: "`z-index` 是全局比较的，数字最大的一定在最上面。"
          also:
            - 把 z-index 继续调大就行。
          challenge: 9999 已经比 10 大了，再调大能改变什么？
          correction: '`z-index` 只在所属的层叠上下文内排序，数值再大也跳不出这个上下文。'
    traps:
      - id: fixed-escapes
        weight: 3
        point: escape
        en:
          text: 'position: fixed takes an element out of its ancestor''s stacking context.'
          also:
            - Make the modal fixed and it's stacked against the whole page, not its parent.
          fact: A fixed element stays inside its ancestor's stacking context.
          why: Positioning changes its coordinates, not the context it is painted in.
          check: In which stacking context is a fixed modal painted?
          right: Its nearest ancestor context
          wrong: The page's root context
        zh:
          text: 'position: fixed 能让元素脱离祖先的层叠上下文。'
          also:
            - 弹窗改成 fixed，就是和整个页面比层级，不受父元素管了。
          fact: fixed 元素仍然在祖先的层叠上下文里。
          why: 定位改变的是坐标，不是所属的上下文。
          check: fixed 的弹窗在哪个层叠上下文里绘制？
          right: 最近的祖先上下文
          wrong: 页面的根上下文
      - id: relative-alone
        weight: 2
        point: triggers
        en:
          text: 'position: relative alone creates a stacking context.'
          also:
            - Any relatively positioned parent traps it, even with z-index left at auto.
          fact: 'position: relative creates a stacking context when z-index is other than auto.'
          why: With auto, positioned children still compete in the outer context.
          check: When does relative positioning create a stacking context?
          right: With an integer z-index
          wrong: Even with z-index auto
        zh:
          text: '只写 position: relative 就会创建层叠上下文。'
          also:
            - 父元素只要是相对定位，哪怕 z-index 是 auto，也会把它困住。
          fact: 'position: relative 在 z-index 不是 auto 时才创建层叠上下文。'
          why: 是 auto 时，定位的子元素仍参与外层的比较。
          check: 相对定位什么时候会创建层叠上下文？
          right: z-index 是整数时
          wrong: z-index 是 auto 也会
      - id: overflow-creates
        weight: 2
        point: triggers
        en:
          text: 'overflow: hidden creates a stacking context.'
          also:
            - I'd look for a parent with hidden overflow, as that starts a new stacking context too.
          fact: 'overflow: hidden clips content without creating a stacking context.'
          why: It creates a block formatting context, which is a different thing.
          check: 'Which context does overflow: hidden create on a block?'
          right: A block formatting context
          wrong: A new stacking context
        zh:
          text: 'overflow: hidden 会创建层叠上下文。'
          also:
            - 我会找找哪个父元素隐藏了溢出，那个也会产生新的层叠上下文。
          fact: 'overflow: hidden 会裁剪内容，但不创建层叠上下文。'
          why: 它创建的是 BFC，两者不是一回事。
          check: '块元素上的 overflow: hidden 创建哪种上下文？'
          right: 块格式化上下文
          wrong: 层叠上下文
      - id: zero-equals-auto
        weight: 1
        point: triggers
        en:
          text: On a relatively positioned element, z-index 0 and auto are equivalent.
          also:
            - Zero is just the same as auto, so that wrapper can't be trapping anything.
          fact: On a relatively positioned element, z-index 0 creates a stacking context, unlike auto.
          why: A harmless-looking zero can trap every descendant.
          check: What does z-index 0 do on a relatively positioned wrapper?
          right: Creates a stacking context
          wrong: Behaves exactly like auto
        zh:
          text: 相对定位的元素上，z-index 为 0 和 auto 完全等价。
          also:
            - 0 跟 auto 一回事，所以那层容器不会困住谁。
          fact: 相对定位的元素上，z-index 为 0 会创建层叠上下文，auto 不会。
          why: 看似无害的 0 也能困住所有后代。
          check: '相对定位的容器设 z-index: 0 会怎样？'
          right: 创建层叠上下文
          wrong: 和 auto 完全一样
      - id: open-top-layer
        weight: 2
        point: escape
        en:
          text: A dialog's open attribute puts it in the top layer.
          also:
            - Use a native dialog, set open on it, and it sits above everything.
          fact: Calling showModal() puts a dialog in the top layer.
          why: With only the open attribute, normal stacking rules apply.
          check: What puts a dialog in the top layer?
          right: Calling the showModal() method
          wrong: Setting the open attribute
        zh:
          text: dialog 的 open 属性会把它放进顶层。
          also:
            - 用原生 dialog，加上 open，它就盖在所有东西上面。
          fact: 调用 showModal() 才会把 dialog 放进顶层。
          why: 只加 open 属性，仍按普通层叠规则处理。
          check: 什么操作会让 dialog 进入顶层？
          right: 调用 showModal()
          wrong: 设置 open 属性
      - id: beats-top-layer
        weight: 1
        point: escape
        en:
          text: A large enough z-index can cover an element in the top layer.
          also:
            - Even after showModal, a header with a huge z-index could still sit above it.
          fact: The top layer is painted above the page regardless of z-index.
          why: Only a later top-layer element can cover it.
          check: After showModal(), what is on top if the header has the maximum z-index?
          right: The dialog
          wrong: The header
        zh:
          text: z-index 足够大就能盖住顶层里的元素。
          also:
            - 就算用了 showModal，页头的 z-index 特别大还是能压在上面。
          fact: 顶层总是绘制在页面之上，与 z-index 无关。
          why: 只有后进入顶层的元素才能盖住它。
          check: 调用 showModal() 后，页头的 z-index 设到最大，谁在上面？
          right: 弹窗
          wrong: 页头
      - id: transform-fixed-viewport
        weight: 1
        point: triggers
        en:
          text: A fixed element stays relative to the viewport inside a transformed ancestor.
          also:
            - The parent's transform only affects stacking; fixed is still measured from the window.
          fact: A fixed element is positioned relative to its transformed ancestor.
          why: A transform makes that ancestor the containing block.
          check: What is a fixed div positioned against inside a transformed parent?
          right: That parent
          wrong: The viewport
        zh:
          text: 祖先有 transform 时，fixed 元素仍相对视口定位。
          also:
            - 父元素的 transform 只影响层级，fixed 还是按窗口来算。
          fact: 祖先有 transform 时，fixed 元素相对该祖先定位。
          why: transform 会让这个祖先成为包含块。
          check: 父元素有 transform 时，fixed 的 div 相对谁定位？
          right: 这个父元素
          wrong: 浏览器视口
    stretch:
      en:
        probe: "The modal is `position: fixed`, yet it scrolls with a transformed ancestor. Why?"
        text: A transformed ancestor becomes the containing block for fixed descendants instead of the viewport.
        also:
          - The transform makes fixed positioning relative to that ancestor.
        explanation: A transform changes positioning as well as stacking.
      zh:
        probe: "弹窗是 `position: fixed`，却跟着一个带 transform 的祖先滚动，为什么？"
        text: 带 transform 的祖先会取代视口，成为 fixed 后代的包含块。
        also:
          - 有了 transform，fixed 就相对这个祖先定位了。
        explanation: transform 不仅影响层叠，也影响定位。

  - slug: css-accessible-dialog
    level: 4
    tags: [html, accessibility, style-big-tech, style-enterprise]
    en:
      text: A confirmation dialog is built from styled `div` elements with click handlers. What must change for keyboard and screen-reader users to be able to use it?
      model_answer: >-
        I would start with native elements, since a real button is focusable and responds to Enter and Space,
        and a dialog opened with `showModal()` does much of the rest. It needs the dialog role and an accessible
        name, linked to its title with `aria-labelledby`, so that a screen reader announces it. On opening,
        focus must move inside and stay out of the page behind, which should be inert. Escape should close it,
        and focus should then go back to the control that opened it. I would test that with a real screen
        reader.
      hint: Go through opening, using and closing it with no mouse and no screen.
      clarification: It is a modal dialog with a title and two actions. Leave colours aside.
    zh:
      text: 一个确认弹窗完全是用带点击事件的 `div` 拼出来的。要让键盘用户和读屏用户也能用，需要改哪些地方？
      model_answer: >-
        首先换成原生元素，真正的 button 自带聚焦能力，也响应回车和空格，dialog 用 `showModal()` 打开还能省很多事。弹窗要有 dialog 角色，并用 `aria-labelledby` 关联标题，读屏软件才能播报。打开时焦点要移进弹窗，背后的页面设为 inert，不让焦点跑过去。按 Esc 应该能关闭，关闭后焦点回到触发它的按钮。最后用真实的读屏软件测一遍。
      hint: 设想不用鼠标、不看屏幕，把打开、操作、关闭走一遍。
      clarification: 这是带标题和两个操作的模态弹窗，先不谈配色。
    key_points:
      - id: native
        weight: 2
        en:
          text: Use native buttons, which come with focus and keyboard behaviour.
          also:
            - Replace the clickable divs with real button elements.
            - Semantic HTML handles Tab, Enter and Space for free.
          wrong:
            - A div with a click handler already responds to Enter, just like a button.
            - Native buttons aren't focusable until you give each of them a tabindex.
          near:
            - The choice of elements matters here.
          explanation: A `div` has no role and is not in the tab order.
          probe: How will someone with no mouse reach and activate Confirm?
        zh:
          text: 使用原生按钮，它自带焦点和键盘行为。
          also:
            - 把可点击的 div 换成真正的 button。
            - 语义化标签天然支持 Tab、回车和空格。
          wrong:
            - div 绑了点击事件，就和按钮一样能响应回车。
            - 原生按钮要逐个加上 tabindex 才能获得焦点。
          near:
            - 用什么元素是有讲究的。
          explanation: "`div` 没有交互角色，也不在 Tab 顺序里。"
          probe: 没有鼠标的人怎么选中并触发“确认”？
      - id: name
        weight: 2
        en:
          text: The dialog needs a dialog role and an accessible name for screen readers.
          also:
            - Label it so the screen reader announces its title.
            - Add role dialog, aria-modal and aria-labelledby.
          wrong:
            - Screen readers recognise a dialog from its overlay styling, so it needs no role.
            - The dialog gets its accessible name from its id or class name.
          near:
            - Screen readers need some information about it.
          explanation: Assistive technology reads semantics, not appearance.
          probe: How does someone who cannot see the screen learn what has just opened?
        zh:
          text: 弹窗需要 dialog 角色和可访问名称，供读屏软件播报。
          also:
            - 让读屏能念出弹窗的标题。
            - 加上 role dialog、aria-modal 和 aria-labelledby。
          wrong:
            - 读屏软件能从遮罩样式认出弹窗，不需要 role。
            - 弹窗的可访问名称来自它的 id 或类名。
          near:
            - 读屏软件需要知道它的一些信息。
          explanation: 辅助技术读取的是语义，而不是外观。
          probe: 看不到屏幕的人，怎么知道刚才打开了什么？
      - id: contain
        weight: 3
        en:
          text: Focus moves into the dialog on opening and is kept out of the page behind.
          also:
            - Tab should stay inside the dialog.
            - Use a focus trap and make the background inert.
          wrong:
            - Focus should stay on the trigger, with Tab moving through the page behind the modal.
            - A full-screen backdrop div keeps keyboard focus out of the page behind.
          near:
            - Focus is something to think about when it opens.
          explanation: Otherwise users operate controls hidden behind the overlay.
          probe: The dialog opens and the user presses Tab ten times. What should happen?
        zh:
          text: 打开时焦点移入弹窗，并且不能跑到背后的页面。
          also:
            - Tab 只在弹窗里循环。
            - 做 focus trap，把背景设为 inert。
          wrong:
            - 焦点应该留在触发按钮上，Tab 继续在模态框背后的页面里走。
            - 盖一层全屏遮罩，键盘焦点就到不了后面的页面。
          near:
            - 打开的时候要考虑焦点的问题。
          explanation: 否则用户会操作到被遮罩挡住的控件。
          probe: 弹窗打开后用户连按十次 Tab，应该发生什么？
      - id: restore
        weight: 2
        en:
          text: Escape closes the dialog and focus returns to the control that opened it.
          also:
            - Put the user back on the original button afterwards.
            - Restore focus to the trigger on close.
          wrong:
            - On closing, focus should be reset to the very top of the page.
            - When a div dialog is removed, the browser returns focus to its opener automatically.
          near:
            - Closing the dialog needs handling too.
          explanation: Without this, users lose their place on the page.
          probe: How does a keyboard user dismiss it, and where should they end up?
        zh:
          text: 按 Esc 关闭弹窗，焦点回到打开它的控件。
          also:
            - 关掉以后回到原来那个按钮上。
            - 关闭时把 focus 还给触发元素。
          wrong:
            - 关闭之后，焦点应该重置到页面最顶部。
            - div 弹窗一移除，浏览器会自动把焦点还给打开它的按钮。
          near:
            - 关闭弹窗时也有事情要处理。
          explanation: 否则用户会丢失自己在页面上的位置。
          probe: 键盘用户怎么退出弹窗？退出后应该停在哪里？
    misconceptions:
      - id: aria-behaviour
        point: native
        en:
          text: Adding `role="button"` makes a div work with the keyboard.
          also:
            - ARIA attributes add the keyboard behaviour automatically.
          challenge: With only that attribute, what happens when the user presses Tab and then Space?
          correction: ARIA changes only what is announced. Focus and key handling still have to be provided.
        zh:
          text: 给 div 加上 `role="button"` 就能用键盘操作了。
          also:
            - ARIA 属性会自动带上键盘行为。
          challenge: 只加这个属性，用户按 Tab 再按空格会发生什么？
          correction: ARIA 只改变播报的语义，焦点和按键处理仍要自己实现。
    traps:
      - id: aria-modal-traps
        weight: 3
        point: contain
        en:
          text: aria-modal="true" traps keyboard focus inside the dialog.
          also:
            - Add aria-modal and the browser stops Tab from leaving.
          fact: aria-modal="true" only tells assistive technology that the dialog is modal.
          why: Containing focus takes inert, script or showModal().
          check: What does aria-modal do to the Tab order?
          right: Leaves it as it is
          wrong: Confines it to the dialog
        zh:
          text: aria-modal="true" 会把键盘焦点锁在弹窗里。
          also:
            - 加上 aria-modal，浏览器就不让 Tab 跑出去了。
          fact: aria-modal="true" 只是告诉辅助技术这是模态弹窗。
          why: 限制焦点要靠 inert、脚本或 showModal()。
          check: aria-modal 对 Tab 顺序有什么影响？
          right: 没有任何影响
          wrong: 限制在弹窗之内
      - id: aria-hidden-focus
        weight: 2
        point: contain
        en:
          text: aria-hidden stops the background's controls from receiving focus.
          also:
            - I put aria-hidden on the page behind, so you can't tab to it.
          fact: The inert attribute stops the background's controls from receiving focus.
          why: aria-hidden only hides them from assistive technology.
          check: Which attribute makes the background unfocusable?
          right: inert
          wrong: aria-hidden
        zh:
          text: aria-hidden 能让背景里的控件无法获得焦点。
          also:
            - 给后面的页面加 aria-hidden，Tab 就切不过去了。
          fact: inert 属性能让背景里的控件无法获得焦点。
          why: aria-hidden 只是对辅助技术隐藏它们。
          check: 哪个属性能让背景无法获得焦点？
          right: inert
          wrong: aria-hidden
      - id: tabindex-activates
        weight: 2
        point: native
        en:
          text: tabindex="0" makes Enter and Space activate a div's click handler.
          also:
            - Once the div has a tabindex, pressing Enter clicks it.
          fact: tabindex="0" only makes a div focusable and reachable by Tab.
          why: Activation still needs key handling, which a real button provides.
          check: What does tabindex="0" give a div?
          right: Focus and nothing more
          wrong: Focus and key activation
        zh:
          text: tabindex="0" 能让回车和空格触发 div 的点击事件。
          also:
            - div 加了 tabindex，按回车就等于点击。
          fact: tabindex="0" 只是让 div 能通过 Tab 获得焦点。
          why: 按键触发还得自己写，原生按钮则自带。
          check: tabindex="0" 给 div 带来了什么？
          right: 只是可以聚焦
          wrong: 可聚焦和按键触发
      - id: show-is-modal
        weight: 2
        point: contain
        en:
          text: A dialog opened with show() makes the rest of the page inert.
          also:
            - With the native element, show or the open attribute blocks the background as well.
          fact: A dialog opened with showModal() makes the rest of the page inert.
          why: show() and the open attribute give a non-modal dialog.
          check: What happens to the page behind after dialog.show()?
          right: It stays interactive
          wrong: It becomes inert
        zh:
          text: 用 show() 打开 dialog 会让页面其余部分不可交互。
          also:
            - 用原生元素的话，调 show 或加 open 也能屏蔽背景。
          fact: 用 showModal() 打开 dialog 才会让页面其余部分不可交互。
          why: show() 和 open 属性得到的是非模态弹窗。
          check: 调用 dialog.show() 后，背后的页面会怎样？
          right: 仍然可以交互
          wrong: 变得不可交互
      - id: negative-tabindex
        weight: 1
        point: contain
        en:
          text: tabindex="-1" prevents an element from being focused by script.
          also:
            - With minus one it can't take focus at all, even if you call focus.
          fact: tabindex="-1" removes an element from the Tab order but allows focus by script.
          why: It is useful for moving focus to the dialog's heading.
          check: What does focus() do on an element with tabindex="-1"?
          right: It focuses the element
          wrong: It has no effect
        zh:
          text: tabindex="-1" 的元素不能通过脚本聚焦。
          also:
            - 设成负一就完全拿不到焦点，调 focus 也没用。
          fact: tabindex="-1" 的元素不在 Tab 顺序里，但能用脚本聚焦。
          why: 把焦点移到弹窗标题时就可以用它。
          check: 对 tabindex="-1" 的元素调用 focus() 会怎样？
          right: 元素获得焦点
          wrong: 没有任何效果
      - id: labelledby-text
        weight: 1
        point: name
        en:
          text: aria-labelledby takes the label's text as its value.
          also:
            - I'd write the words Delete this file straight into aria-labelledby.
          fact: aria-labelledby takes the ID of the labelling element.
          why: Literal text belongs in aria-label.
          check: What goes in aria-labelledby?
          right: The title element's ID
          wrong: The title's own text
        zh:
          text: aria-labelledby 的值是名称文本本身。
          also:
            - 我直接把“确认删除”几个字写在 aria-labelledby 里。
          fact: aria-labelledby 的值是标题元素的 ID。
          why: 直接写文本要用 aria-label。
          check: aria-labelledby 里应该填什么？
          right: 标题元素的 ID
          wrong: 标题本身的文字
      - id: opacity-hides
        weight: 2
        point: restore
        en:
          text: 'opacity: 0 hides a closed dialog from keyboards and screen readers.'
          also:
            - To close it I fade it to transparent, and then nobody can reach it.
          fact: 'A dialog at opacity: 0 remains reachable by keyboards and screen readers.'
          why: 'Use display: none, the hidden attribute or removal.'
          check: 'What happens to buttons inside an element with opacity: 0?'
          right: They can still take focus
          wrong: They leave the Tab order
        zh:
          text: 'opacity: 0 能对键盘和读屏软件隐藏已关闭的弹窗。'
          also:
            - 关闭时把它淡出到全透明，就谁也访问不到了。
          fact: 'opacity: 0 的弹窗仍能被键盘和读屏软件访问。'
          why: '要用 display: none、hidden 属性或直接移除。'
          check: 'opacity: 0 的元素里的按钮会怎样？'
          right: 仍能获得焦点
          wrong: 退出 Tab 顺序
    stretch:
      en:
        probe: After the dialog closes, a “Saved” message appears elsewhere. How does a screen-reader user hear it without losing their place?
        text: Put the message into an existing polite live region, without moving focus.
        also:
          - Use aria-live or role status.
        explanation: Screen readers announce changes to live regions they already know about.
      zh:
        probe: 弹窗关闭后，页面别处出现“已保存”的提示。怎么让读屏用户听到它，又不打断当前位置？
        text: 把消息写入已存在的 polite 实时区域，不移动焦点。
        also:
          - 用 aria-live 或 role status。
        explanation: 读屏软件会播报已知实时区域里的变化。

  - slug: css-design-system-theming
    level: 5
    tags: [css, design-systems, style-big-tech]
    en:
      text: Twenty teams will embed your component library in pages you do not control. How would you design its CSS so that it supports several brands, resists clashes, and adapts to wherever a component is placed?
      model_answer: >-
        I would treat styling as a public API. Brands are sets of semantic design tokens held in CSS custom
        properties, which inherit, so any subtree can switch theme at run time. Internals are scoped with hashed
        class names, or shadow DOM where host pages are unruly, so that names cannot collide. For intended
        overrides I keep the library's rules weak, in a cascade layer or with `:where()`, so nobody needs
        `!important`. Components respond to their own available width through container queries, since the
        viewport says nothing about a narrow sidebar.
      hint: Decide what host pages may change, what they may not, and what a component can know about its surroundings.
      clarification: Assume current browsers. Two brands may appear on the same page.
    zh:
      text: 二十个团队要把你的组件库嵌进你控制不了的页面。你会怎么设计它的 CSS，做到支持多品牌、不易冲突，并且放在哪里都能自适应？
      model_answer: >-
        我会把样式当成公开接口来设计。品牌是一组语义化的 design token，用 CSS 变量承载，变量会继承，所以任意子树都能在运行时换主题。内部样式用哈希类名隔离，宿主环境很乱时用 Shadow DOM，避免命名冲突。对允许的覆盖，把库的规则放进层叠层或用 `:where()` 压低优先级，业务方就不需要 `!important`。自适应用容器查询，按组件自己的可用宽度来，而不是看视口。
      hint: 先定下宿主页面能改什么、不能改什么，以及组件能感知周围的什么。
      clarification: 假设是现代浏览器，同一个页面上可能出现两个品牌。
    key_points:
      - id: tokens
        weight: 3
        en:
          text: Express themes as design tokens in CSS custom properties.
          also:
            - Put colours and spacing in CSS variables that each brand redefines.
            - Components consume semantic tokens set on a theme root.
          wrong:
            - Sass variables stay live in the browser, so we switch brands with them at run time.
            - CSS custom properties are resolved at build time, so each brand needs its own bundle.
          near:
            - Several brands means we need a theming approach.
          explanation: Custom properties inherit and change at run time.
          probe: How would two brands share one stylesheet on the same page?
        zh:
          text: 用 CSS 自定义属性承载设计令牌来实现主题。
          also:
            - 颜色和间距都抽成 CSS 变量，各品牌自己赋值。
            - 组件只使用语义化的 design token。
          wrong:
            - Sass 变量在浏览器里仍然有效，运行时改它就能切品牌。
            - CSS 自定义属性是构建时求值的，每个品牌都得单独打包。
          near:
            - 有多个品牌，就得有一套主题方案。
          explanation: 自定义属性可以继承，也能在运行时修改。
          probe: 同一个页面上的两个品牌，怎么共用一份样式表？
      - id: scope
        weight: 2
        en:
          text: Scope component styles with generated class names or shadow DOM to prevent collisions.
          also:
            - Give every class a unique prefix so nothing leaks.
            - Isolate styles with CSS Modules or a shadow root.
          wrong:
            - Putting each component in its own plain CSS file scopes its class names automatically.
            - Plain names like .button can't clash, because browsers scope them to the npm package.
          near:
            - Clashes with the host page are a real risk.
          explanation: Ordinary selectors share one global namespace.
          probe: A host page already has its own `.button` class. What protects you both?
        zh:
          text: 用生成的类名或 Shadow DOM 隔离组件样式，防止冲突。
          also:
            - 类名加唯一前缀，避免互相污染。
            - 用 CSS Modules 或 shadow root 做样式隔离。
          wrong:
            - 每个组件单独放一个普通 CSS 文件，类名就自动隔离了。
            - .button 这种名字不会冲突，浏览器会按 npm 包隔离。
          near:
            - 和宿主页面冲突是个实际的风险。
          explanation: 普通选择器共用一个全局命名空间。
          probe: 宿主页面已经有自己的 `.button` 类，怎么让双方互不影响？
      - id: override
        weight: 2
        en:
          text: Keep library rules easy to override with cascade layers or low specificity.
          also:
            - Make our selectors weak so teams never need important.
            - Ship the styles in an @layer or wrap selectors in :where.
          wrong:
            - I write the library's rules with ID selectors, so teams can override them with one class.
            - Marking all our rules !important makes them easier for teams to override.
          near:
            - Teams will want to customise some things.
          explanation: A defined override order avoids escalating selectors.
          probe: A team needs one legitimate tweak. How do you stop that becoming a fight between selectors?
        zh:
          text: 用层叠层或低优先级选择器，让库的规则容易被覆盖。
          also:
            - 把权重压低，业务方不用写 important。
            - 样式放进 @layer，或用 :where 包住选择器。
          wrong:
            - 库的规则都用 ID 选择器写，业务方用一个类就能覆盖。
            - 把库的规则全加上 !important，业务方就更容易覆盖。
          near:
            - 各个团队总会想定制一些东西。
          explanation: 约定好覆盖顺序，就不会互相加码。
          probe: 某个团队有一处合理的定制需求，怎么避免演变成选择器大战？
      - id: container
        weight: 2
        en:
          text: Use container queries so components respond to their container rather than the viewport.
          also:
            - The card should adapt to the space its parent gives it.
            - Use @container instead of media queries.
          wrong:
            - Media queries measure the component's parent, so they handle a narrow sidebar.
            - Container queries respond to the viewport's width, just with a newer syntax.
          near:
            - Components will end up in spaces of different sizes.
          explanation: The same viewport can hold both wide and narrow slots.
          probe: The same card appears in a sidebar and in the main column. How does it choose its layout?
        zh:
          text: 用容器查询让组件根据容器而不是视口来适配。
          also:
            - 卡片按父级给的宽度调整布局。
            - 用 @container 代替媒体查询。
          wrong:
            - 媒体查询量的是组件的父元素，窄侧边栏也能适配。
            - 容器查询看的还是视口宽度，只是语法更新。
          near:
            - 组件会被放进大小不同的位置。
          explanation: 同一个视口里既有宽的位置，也有窄的位置。
          probe: 同一张卡片同时出现在侧边栏和主栏，它怎么决定自己的布局？
    misconceptions:
      - id: shadow-blocks-all
        point: scope
        en:
          text: Shadow DOM blocks all outside styling, including inherited values and variables.
          also:
            - Nothing from the page can get into a shadow root.
          challenge: What colour is unstyled text in a shadow root when the body's text is red?
          correction: Outside selectors stop at the shadow boundary, but inherited properties, such as text colour, and custom properties cross it.
        zh:
          text: Shadow DOM 会挡住一切外部样式，包括继承的值和变量。
          also:
            - 页面上的任何样式都进不了 shadow root。
          challenge: body 的文字是红色时，shadow root 里没设样式的文字是什么颜色？
          correction: 外部的选择器穿不过 Shadow DOM 的边界，但文字颜色这类可继承属性和自定义属性可以。
    traps:
      - id: layer-beats-unlayered
        weight: 3
        point: override
        en:
          text: Normal rules in a cascade layer beat unlayered rules.
          also:
            - Wrapping the library in @layer lifts it above the host's ordinary CSS.
          fact: Normal unlayered rules beat rules in a cascade layer.
          why: So host overrides win easily, but so do host resets.
          check: Which normal declaration wins a conflict?
          right: The unlayered one
          wrong: The layered one
        zh:
          text: 层叠层里的普通规则高于未分层的规则。
          also:
            - 把库包进 @layer，就能压过宿主的普通样式。
          fact: 未分层的普通规则高于层叠层里的规则。
          why: 所以宿主很容易覆盖，但它的重置样式也会生效。
          check: 普通声明冲突时，哪个生效？
          right: 未分层的
          wrong: 层里面的
      - id: modules-block-host
        weight: 2
        point: scope
        en:
          text: Hashed class names stop the host's element selectors from affecting components.
          also:
            - With CSS Modules, the page's global button rule can't touch us.
          fact: Hashed class names prevent only class name collisions.
          why: Element selectors and resets still match the component's elements.
          check: What does a host's global button rule do to a CSS Modules button?
          right: It still matches
          wrong: It is blocked
        zh:
          text: 哈希类名能挡住宿主的标签选择器。
          also:
            - 用了 CSS Modules，页面全局的 button 样式就碰不到我们。
          fact: 哈希类名只能防止类名冲突。
          why: 标签选择器和重置样式仍会命中组件里的元素。
          check: 宿主全局的 button 规则对 CSS Modules 的按钮会怎样？
          right: 照样命中
          wrong: 被隔离掉
      - id: is-zero
        weight: 2
        point: override
        en:
          text: :is() gives its selectors zero specificity.
          also:
            - I wrap our selectors in :is so that they weigh nothing.
          fact: :where() gives its selectors zero specificity.
          why: :is() takes the specificity of its strongest argument.
          check: Which pseudo-class removes specificity?
          right: :where()
          wrong: :is()
        zh:
          text: :is() 会让里面的选择器优先级变成零。
          also:
            - 我把选择器都包进 :is，这样就没有权重了。
          fact: :where() 会让里面的选择器优先级变成零。
          why: :is() 取的是参数里最高的优先级。
          check: 哪个伪类能把优先级清零？
          right: :where()
          wrong: :is()
      - id: container-automatic
        weight: 2
        point: container
        en:
          text: Container size queries work against any parent without setup.
          also:
            - Just write @container with a width and it measures the parent, nothing to declare.
          fact: Container size queries need an ancestor declared with container-type.
          why: Without an eligible container, the rule does not apply.
          check: Which element does a container size query measure?
          right: The nearest declared container
          wrong: The immediate parent, automatically
        zh:
          text: 容器尺寸查询不用任何设置，对任意父元素都生效。
          also:
            - 直接写 @container 加宽度，它就会量父元素，不用声明什么。
          fact: 容器尺寸查询需要祖先声明 container-type。
          why: 没有符合条件的容器，规则就不生效。
          check: 容器尺寸查询量的是哪个元素？
          right: 最近的已声明容器
          wrong: 自动取直接父元素
      - id: vars-root-only
        weight: 2
        point: tokens
        en:
          text: CSS custom properties can have only one value per page.
          also:
            - Variables are global on root, so two brands can't share a page.
          fact: CSS custom properties can be redefined on any subtree.
          why: They cascade and inherit, so brands can sit side by side.
          check: What happens when a wrapper redefines a custom property?
          right: Only its subtree changes
          wrong: The whole page changes
        zh:
          text: CSS 自定义属性在一个页面里只能有一个值。
          also:
            - 变量都是挂在 root 上的全局值，一个页面放不了两个品牌。
          fact: CSS 自定义属性可以在任意子树上重新定义。
          why: 它们会层叠和继承，多个品牌可以并存。
          check: 在某个容器上重新定义自定义属性会怎样？
          right: 只影响它的子树
          wrong: 影响整个页面
      - id: var-in-media
        weight: 1
        point: tokens
        en:
          text: var() works inside a media query's width condition.
          also:
            - Breakpoints are tokens too, so I put the CSS variable right in the @media condition.
          fact: A media query's width condition cannot use var().
          why: Custom properties belong to elements, while media queries describe the environment.
          check: What happens with var() in a @media width condition?
          right: The condition fails to match
          wrong: The variable is substituted
        zh:
          text: 媒体查询的宽度条件里可以使用 var()。
          also:
            - 断点也是令牌，我直接把 CSS 变量写进 @media 的条件。
          fact: 媒体查询的宽度条件里不能使用 var()。
          why: 自定义属性属于元素，媒体查询描述的是环境。
          check: 在 @media 的宽度条件里写 var() 会怎样？
          right: 条件不会匹配
          wrong: 变量被正常替换
      - id: important-pierces
        weight: 2
        point: scope
        en:
          text: An outside selector with !important can match elements inside a shadow root.
          also:
            - If teams need to restyle shadow internals, a strong enough class selector gets through.
          fact: Ordinary outside selectors stop at the shadow root, even with !important.
          why: Expose ::part or custom properties for intended overrides.
          check: How can a page directly style an element inside a shadow root?
          right: Through an exposed part
          wrong: Through an important class rule
        zh:
          text: 外部选择器加上 !important 就能命中 shadow root 里的元素。
          also:
            - 业务方想改 shadow 内部的样式，类选择器权重够高就能穿进去。
          fact: 普通的外部选择器即使加 !important 也进不了 shadow root。
          why: 要开放定制，应该暴露 ::part 或自定义属性。
          check: 页面怎样直接给 shadow root 里的元素设样式？
          right: 通过暴露的 part
          wrong: 通过 important 的类规则
    stretch:
      en:
        probe: Server-rendered pages flash the light theme before switching to the user's saved dark theme. How would you remove the flash?
        text: Set the theme before first paint, from a cookie on the server or a small blocking script in the head.
        also:
          - Apply the theme class with an inline script before rendering.
        explanation: Code that runs after hydration is too late for the first frame.
      zh:
        probe: 服务端渲染的页面会先闪一下浅色，再切到用户保存的深色主题，怎么消除？
        text: 在首次绘制前设置主题，由服务端读 cookie，或在 head 里放一小段同步脚本。
        also:
          - 用内联脚本在渲染前加上主题 class。
        explanation: 等到水合之后再执行，已经赶不上第一帧。
