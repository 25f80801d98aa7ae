topic: javascript
questions:
  - slug: js-var-let-const
    level: 1
    tags: [javascript, style-enterprise]
    en:
      text: You are updating an old script that declares everything with `var`. How do `let` and `const` behave differently?
      model_answer: >-
        The main change is scope: `let` and `const` belong to the nearest pair of braces, whereas a `var` is
        visible throughout its function. They also differ before the declaration line, where a `var` reads as
        `undefined` but the other two throw a ReferenceError, because they are in the temporal dead zone.
        Finally, a `const` name can never be assigned again, although the object it points to can still be
        modified. I use `const` by default and `let` when the value has to change.
      hint: Think about where each name is visible, from which line, and what you may do to it later.
      clarification: I mean the behaviour the language defines, not team style rules.
    zh:
      text: 你在改一份全部用 `var` 声明变量的老脚本。`let` 和 `const` 的行为跟它有什么不同？
      model_answer: >-
        最大的区别是作用域：`let` 和 `const` 只在所在的代码块里有效，`var` 在整个函数里都可见。其次，在声明之前读 `var` 得到 `undefined`，读另外两种会因为暂时性死区抛出 ReferenceError。最后，`const` 声明的变量不允许再次赋值，不过它指向的对象仍然可以改属性。我默认用 `const`，确实要改值才用 `let`。
      hint: 想想变量在哪里可见、从哪一行起可用，以及之后还能对它做什么。
      clarification: 我问的是语言规定的行为，不是团队的代码风格。
    key_points:
      - id: scope
        weight: 3
        en:
          text: "`let` and `const` are block-scoped, while `var` is function-scoped."
          also:
            - A var leaks out of an if or a loop, but let stays inside the braces.
            - Let has block scope and var has function scope.
          wrong:
            - var is block-scoped, while let and const are function-scoped.
            - A var is always global, even when it is declared inside a function.
          near:
            - The three keywords do not all follow the same scoping rules.
          explanation: Narrower scope stops one block from overwriting another's variables.
          probe: You declare a variable inside an `if`. With each keyword, can the code after the `if` see it?
        zh:
          text: "`let` 和 `const` 是块级作用域，`var` 是函数作用域。"
          also:
            - var 会漏到 if 和循环外面，let 只在花括号里有效。
            - let 有块级作用域，var 没有。
          wrong:
            - var 是块级作用域，let 和 const 是函数作用域。
            - var 一律是全局的，在函数里声明也一样。
          near:
            - 这三个关键字的作用域规则不完全一样。
          explanation: 作用域更小，不同代码块的变量就不会互相覆盖。
          probe: 在 `if` 里声明一个变量，分别用这几个关键字，`if` 后面的代码能访问到它吗？
      - id: dead-zone
        weight: 2
        en:
          text: Reading `let` or `const` before its declaration throws, while `var` gives `undefined`.
          also:
            - Var is hoisted as undefined, but let is in the temporal dead zone.
            - Use a let too early and you get a ReferenceError.
          wrong:
            - Reading a let before its declaration gives undefined, just like var.
            - Reading a var before its declaration throws a ReferenceError.
          near:
            - It matters where the declaration line sits.
          explanation: The binding exists from the start of the block but is uninitialised until its declaration runs.
          probe: What happens with each keyword if you log the variable one line above where it is declared?
        zh:
          text: 声明之前访问 `let` 或 `const` 会报错，`var` 则得到 `undefined`。
          also:
            - var 有变量提升，let 有暂时性死区 TDZ。
            - let 还没声明就用会抛 ReferenceError。
          wrong:
            - 声明之前读 let 会得到 undefined，和 var 一样。
            - 声明之前读 var 会抛 ReferenceError。
          near:
            - 声明写在什么位置是有影响的。
          explanation: 绑定在进入代码块时就已存在，但执行到声明才初始化。
          probe: 在声明的上一行打印这个变量，几种写法分别会怎样？
      - id: binding
        weight: 2
        en:
          text: A `const` variable cannot be reassigned, though its object can still be mutated.
          also:
            - You cannot point a const at something else, but you can change its properties.
            - Const makes the binding constant, not the value.
          wrong:
            - A const can be reassigned as long as the new value has the same type.
            - const only protects primitives, so a const object variable can be pointed at another object.
          near:
            - const expresses a different intention from let.
          explanation: The restriction applies to the name, not to the contents of the value.
          probe: What exactly does `const` promise about an array declared with it?
        zh:
          text: "`const` 变量不能重新赋值，但它指向的对象仍可修改。"
          also:
            - const 不能换成别的值，属性还是能改。
            - const 固定的是引用，不是对象的内容。
          wrong:
            - 只要新值类型相同，const 就可以重新赋值。
            - const 只管基本类型，对象变量可以改指向另一个对象。
          near:
            - const 表达的意图和 let 不一样。
          explanation: 限制针对的是变量绑定，而不是值的内容。
          probe: 用 `const` 声明一个数组，它到底保证了什么？
    misconceptions:
      - id: deep-constant
        point: binding
        en:
          text: An object declared with `const` is completely immutable.
          also:
            - Const freezes the object, so its properties are read-only.
          challenge: What happens when you run `const a = []; a.push(1)`?
          correction: '`const` only forbids assigning to the name again. The object or array it refers to can still be changed.'
        zh:
          text: 用 `const` 声明的对象是完全不可变的。
          also:
            - const 会冻结对象，属性都是只读的。
          challenge: 执行 `const a = []; a.push(1)` 会发生什么？
          correction: '`const` 禁止的只是给变量重新赋值，它指向的对象或数组仍然可以修改。'
    traps:
      - id: hoists-value
        weight: 2
        point: dead-zone
        en:
          text: var hoists its initial value along with the declaration.
          also:
            - With var x = 5 lower down, logging x at the top already gives five.
          fact: var hoists only the declaration, with the value undefined.
          why: The assignment happens when its line runs.
          check: What is x before the line var x = 5 runs?
          right: Undefined
          wrong: Five
        zh:
          text: var 会把初始值连同声明一起提升。
          also:
            - 下面写了 var x = 5，在上面打印就已经是 5 了。
          fact: var 只提升声明，值是 undefined。
          why: 赋值要执行到那一行才发生。
          check: 执行 var x = 5 之前，x 是什么？
          right: undefined
          wrong: '5'
      - id: let-redeclare
        weight: 2
        point: scope
        en:
          text: let can redeclare a name in the same scope.
          also:
            - Write let x twice in one block and the second simply wins.
          fact: Redeclaring a let name in the same scope is a SyntaxError.
          why: var is the one that tolerates repeated declarations.
          check: What happens with two let x declarations in one block?
          right: It is a syntax error
          wrong: The second replaces the first
        zh:
          text: let 可以在同一作用域里重复声明。
          also:
            - 一个块里写两次 let x，后面的覆盖前面的。
          fact: 同一作用域里重复声明 let 是语法错误。
          why: 允许重复声明的是 var。
          check: 同一个块里声明两次 let x 会怎样？
          right: 报语法错误
          wrong: 后者覆盖前者
      - id: let-on-window
        weight: 1
        point: scope
        en:
          text: A top-level let becomes a property of window.
          also:
            - Declare it with let at the top of a script and window.x gives it to you.
          fact: A top-level let creates no property on window.
          why: In a classic script, a top-level var does create one.
          check: In a classic script, what is window.x after let x = 1?
          right: Undefined
          wrong: One
        zh:
          text: 顶层的 let 会成为 window 的属性。
          also:
            - 脚本最外层用 let 声明，window.x 就能取到。
          fact: 顶层的 let 不会在 window 上创建属性。
          why: 普通脚本里顶层的 var 才会。
          check: 普通脚本里 let x = 1 之后，window.x 是什么？
          right: undefined
          wrong: '1'
      - id: const-later
        weight: 2
        point: binding
        en:
          text: A const can be declared first and assigned once later.
          also:
            - I can write const x and fill it in further down, like Java's final.
          fact: A const statement must include its initial value.
          why: Leaving it out is a SyntaxError.
          check: When must a const receive its value?
          right: In its declaration
          wrong: Any time before use
        zh:
          text: const 可以先声明，之后再赋值一次。
          also:
            - 先写 const x，后面再给值就行，跟 Java 的 final 一样。
          fact: const 语句必须在声明时给出初始值。
          why: 不给就是语法错误。
          check: const 必须在什么时候得到值？
          right: 声明的时候
          wrong: 使用之前即可
      - id: dead-zone-outer
        weight: 2
        point: dead-zone
        en:
          text: Before an inner let declaration, the name reads the outer variable.
          also:
            - Until you reach the let line in the block, you just see the outer x.
          fact: Before an inner let declaration, reading the name throws.
          why: The inner binding shadows the outer one from the start of the block.
          check: What does reading x above a let x in the same block do, when an outer x exists?
          right: Throws a ReferenceError
          wrong: Returns the outer value
        zh:
          text: 在内层 let 声明之前，读到的是外层的同名变量。
          also:
            - 块里还没走到 let 那行时，拿到的就是外面的 x。
          fact: 在内层 let 声明之前读这个名字会报错。
          why: 内层绑定从块的开头就遮蔽了外层变量。
          check: 外层有 x，在块内的 let x 之前读 x 会怎样？
          right: 抛 ReferenceError
          wrong: 得到外层的值
      - id: const-silent
        weight: 1
        point: binding
        en:
          text: Reassigning a const is silently ignored outside strict mode.
          also:
            - In sloppy mode, assigning to a const just does nothing.
          fact: Reassigning a const throws a TypeError in any mode.
          why: Silent failure is what sloppy mode does with frozen properties.
          check: What does reassigning a const do in non-strict code?
          right: Throws a TypeError
          wrong: Fails silently
        zh:
          text: 非严格模式下，给 const 重新赋值会被静默忽略。
          also:
            - 不开严格模式，改 const 只是不生效，不会报错。
          fact: 任何模式下给 const 重新赋值都会抛 TypeError。
          why: 非严格模式下静默失败的是修改冻结的属性。
          check: 非严格模式下给 const 重新赋值会怎样？
          right: 抛 TypeError
          wrong: 静默失败
      - id: freeze-deep
        weight: 2
        point: binding
        en:
          text: Object.freeze also freezes nested objects.
          also:
            - One freeze call locks the whole thing, all the way down.
          fact: Object.freeze freezes only the object's own top-level properties.
          why: Nested objects must be frozen separately.
          check: How deep does Object.freeze go?
          right: One level
          wrong: Every level
        zh:
          text: Object.freeze 会连嵌套对象一起冻结。
          also:
            - 调一次 freeze，里里外外就都改不了了。
          fact: Object.freeze 只冻结对象自身的第一层属性。
          why: 嵌套对象需要另外冻结。
          check: Object.freeze 冻结到多深？
          right: 只有一层
          wrong: 所有层级
    stretch:
      en:
        probe: How would you stop an object's nested properties from being changed at run time?
        text: "`Object.freeze` is shallow, so freeze every nested object recursively."
        also:
          - Write a deep freeze that calls Object.freeze at each level.
        explanation: Freezing protects only an object's own properties, not the objects they refer to.
      zh:
        probe: 如果要在运行时禁止修改一个对象的嵌套属性，你会怎么做？
        text: "`Object.freeze` 是浅层的，需要递归冻结每个嵌套对象。"
        also:
          - 写一个 deepFreeze，逐层调用 Object.freeze。
        explanation: 冻结只保护对象自身的属性，不包括属性引用的对象。

  - slug: js-equality
    level: 1
    tags: [javascript, style-startup]
    en:
      text: A reviewer asks you to replace `==` with `===`. How do the two differ, and what do they do when both sides are objects?
      model_answer: >-
        When the types differ, the double equals first coerces the values to a common type, which is why `0 ==
        ''` and `1 == '1'` are true. The triple equals does no conversion, so values of different types are
        never equal, and that makes it the safer default. When both sides are objects, either operator only asks
        whether they are the very same object, so two separate arrays with identical contents are unequal. The
        one loose comparison I sometimes keep is `x == null`, which catches both null and undefined.
      hint: Try both operators on a number and a string, then on two array literals.
      clarification: Describe the general rules. You need not recite every special case.
    zh:
      text: 代码评审时有人让你把 `==` 改成 `===`。两者有什么区别？两边都是对象时又是怎么比的？
      model_answer: >-
        双等号遇到不同类型会先做隐式转换再比较，所以 `0 == ''` 和 `1 == '1'` 都成立。三等号不转换，类型不一样就直接不相等，更适合作为默认写法。两边都是对象时，两种运算符都只看是不是同一个引用，内容一样的两个数组也不相等。我偶尔保留的写法只有 `x == null`，用来同时判断 null 和 undefined。
      hint: 先用一个数字和一个字符串试试，再用两个数组字面量试试。
      clarification: 说清一般规则即可，不用背所有特例。
    key_points:
      - id: coercion
        weight: 3
        en:
          text: "`==` converts operands of different types before comparing them."
          also:
            - Loose equality does implicit type coercion.
            - Double equals coerces mismatched values into one common type.
            - With double equals the string '1' is turned into a number and equals 1.
          wrong:
            - == converts both sides to strings and then compares them.
            - == returns false straight away when the types differ.
          near:
            - Double equals is the more relaxed of the two.
          explanation: Implicit conversion makes unrelated values compare equal.
          probe: Why is `0 == ''` true?
        zh:
          text: "`==` 会先把不同类型的操作数做类型转换再比较。"
          also:
            - 双等号有隐式类型转换。
            - 宽松相等会把字符串 '1' 转成数字再和 1 比。
          wrong:
            - == 会把两边都转成字符串再比较。
            - 类型不同时，== 直接返回 false。
          near:
            - 双等号是比较宽松的那个。
          explanation: 隐式转换会让本不相干的值被判为相等。
          probe: 为什么 `0 == ''` 的结果是 true？
      - id: strict
        weight: 2
        en:
          text: "`===` does no conversion and requires the same type and value."
          also:
            - Triple equals is false whenever the types differ.
            - Strict equality checks both type and value.
          wrong:
            - === checks only that the types match, without comparing the values.
            - === converts numeric strings first, so 1 === '1' is true.
          near:
            - Most style guides prefer triple equals.
          explanation: Without conversion the result is predictable.
          probe: How does the engine arrive at its result for `1 === '1'`?
        zh:
          text: "`===` 不做转换，要求类型和值都相同。"
          also:
            - 三等号只要类型不同就是 false。
            - 严格相等既比类型也比值。
          wrong:
            - === 只检查类型是否相同，不比较值。
            - === 会先转换数字字符串，所以 1 === '1' 是 true。
          near:
            - 大多数代码规范都推荐三等号。
          explanation: 没有转换，结果就容易预测。
          probe: "`1 === '1'` 的结果是怎么得出来的？"
      - id: identity
        weight: 2
        en:
          text: Two objects are compared by reference, not by their contents.
          also:
            - Objects are equal only when they are the same object.
            - Both operators compare object identity.
          wrong:
            - With two objects, == compares contents while === compares references.
            - With two objects, == calls toString on both and compares the results.
          near:
            - Objects are a special case for equality.
          explanation: Neither operator looks at an object's properties when both sides are objects.
          probe: What does `[1] === [1]` give, and why?
        zh:
          text: 两个对象比较的是引用，而不是内容。
          also:
            - 只有指向同一个对象才相等。
            - 引用类型比的是地址。
          wrong:
            - 两边都是对象时，== 比内容，=== 比引用。
            - 两边都是对象时，== 会各自调用 toString 再比较。
          near:
            - 对象的相等比较是个特殊情况。
          explanation: 两边都是对象时，两种运算符都不会查看属性。
          probe: "`[1] === [1]` 的结果是什么？为什么？"
    misconceptions:
      - id: deep-compare
        point: identity
        en:
          text: "`===` does a deep comparison of every property of two objects."
          also:
            - Two objects with the same fields are strictly equal.
          challenge: Why do test libraries have both `toBe` and `toEqual`?
          correction: Objects are compared by identity. Structural comparison needs a function that walks them.
        zh:
          text: "`===` 会深度比较两个对象的每个属性。"
          also:
            - 字段一样的两个对象就是全等的。
          challenge: 那测试库为什么要同时提供 `toBe` 和 `toEqual`？
          correction: 对象按引用比较，比较结构需要专门的函数去遍历。
    traps:
      - id: nan-equal
        weight: 2
        point: strict
        en:
          text: NaN === NaN is true.
          also:
            - Same type, same value, so triple equals matches NaN with itself.
          fact: NaN === NaN is false.
          why: Use Number.isNaN or Object.is to detect it.
          check: What is NaN === NaN?
          right: 'False'
          wrong: 'True'
        zh:
          text: NaN === NaN 是 true。
          also:
            - 类型和值都一样，三等号下 NaN 跟自己是相等的。
          fact: NaN === NaN 是 false。
          why: 判断 NaN 要用 Number.isNaN 或 Object.is。
          check: NaN === NaN 的结果是什么？
          right: 'false'
          wrong: 'true'
      - id: null-zero
        weight: 2
        point: coercion
        en:
          text: null == 0 is true.
          also:
            - A loose null check also catches zero, since null turns into 0.
          fact: null == 0 is false.
          why: Loose equality pairs null with undefined without converting it to a number.
          check: What is 0 == null?
          right: 'False'
          wrong: 'True'
        zh:
          text: null == 0 是 true。
          also:
            - 用双等号判 null 会把 0 也算进去，因为 null 会转成 0。
          fact: null == 0 是 false。
          why: 宽松相等把 null 和 undefined 视为相等，但不把它转成数字。
          check: 0 == null 的结果是什么？
          right: 'false'
          wrong: 'true'
      - id: null-strict-undefined
        weight: 2
        point: strict
        en:
          text: null === undefined is true.
          also:
            - Comparing to null with triple equals covers undefined as well.
          fact: null === undefined is false.
          why: They are different types, equal only under ==.
          check: Which values does x === null match?
          right: Only null
          wrong: Null and undefined
        zh:
          text: null === undefined 是 true。
          also:
            - 用三等号跟 null 比，undefined 也能一起判掉。
          fact: null === undefined 是 false。
          why: 两者类型不同，只在 == 下相等。
          check: x === null 能匹配哪些值？
          right: 只有 null
          wrong: null 和 undefined
      - id: number-to-string
        weight: 1
        point: coercion
        en:
          text: Comparing a number and a string with == converts the number to a string.
          also:
            - In 1 == '1', the one becomes text and then they match.
          fact: Comparing a number and a string with == converts the string to a number.
          why: That is why 0 == '' is true.
          check: Which side is converted in 1 == '1'?
          right: The string
          wrong: The number
        zh:
          text: 数字和字符串用 == 比较时，数字会转成字符串。
          also:
            - 1 == '1' 里，是把 1 变成文本再比的。
          fact: 数字和字符串用 == 比较时，字符串会转成数字。
          why: 所以 0 == '' 才是 true。
          check: 1 == '1' 中被转换的是哪一边？
          right: 字符串
          wrong: 数字
      - id: truthy-equals-true
        weight: 2
        point: coercion
        en:
          text: Any truthy value is loosely equal to true.
          also:
            - Against a boolean it just checks truthiness, so 2 == true holds.
          fact: Loose equality converts a boolean to a number, so 2 == true is false.
          why: true becomes 1 before the comparison.
          check: What is 2 == true?
          right: 'False'
          wrong: 'True'
        zh:
          text: 任何真值和 true 做 == 都成立。
          also:
            - 跟布尔值比就是看真假，所以 2 == true 成立。
          fact: == 会把布尔值转成数字，所以 2 == true 是 false。
          why: true 在比较前先变成 1。
          check: 2 == true 的结果是什么？
          right: 'false'
          wrong: 'true'
      - id: object-is-deep
        weight: 2
        point: identity
        en:
          text: Object.is compares two objects by their contents.
          also:
            - When I want to match the fields, I reach for Object.is.
          fact: Object.is compares two objects by reference.
          why: It differs from === only on NaN and signed zeros.
          check: What is Object.is({}, {})?
          right: 'False'
          wrong: 'True'
        zh:
          text: Object.is 按内容比较两个对象。
          also:
            - 想比字段是否一样，我就用 Object.is。
          fact: Object.is 按引用比较两个对象。
          why: 它和 === 只在 NaN 和正负零上有区别。
          check: Object.is({}, {}) 的结果是什么？
          right: 'false'
          wrong: 'true'
      - id: strings-by-reference
        weight: 2
        point: strict
        en:
          text: === compares primitive strings by reference.
          also:
            - Two strings built separately can fail triple equals, as in Java.
          fact: === compares primitive strings by their characters.
          why: Primitive values have no identity to compare.
          check: What does === give for two separately built primitive strings with the same text?
          right: 'True'
          wrong: 'False'
        zh:
          text: === 按引用比较原始类型的字符串。
          also:
            - 分别拼出来的两个字符串，三等号可能不相等，跟 Java 一样。
          fact: === 按字符内容比较原始类型的字符串。
          why: 原始值没有引用身份可比。
          check: 分别拼出、内容相同的两个原始字符串，=== 的结果是什么？
          right: 'true'
          wrong: 'false'
    stretch:
      en:
        probe: Is there a value for which `x === x` is false, and how do you test for it?
        text: NaN is not equal to itself, so use `Number.isNaN` or `Object.is`.
        also:
          - It is NaN, which Number.isNaN detects.
        explanation: Floating-point rules make NaN unequal to everything.
      zh:
        probe: 有没有哪个值会让 `x === x` 为 false？该怎么判断它？
        text: NaN 不等于自身，要用 `Number.isNaN` 或 `Object.is` 判断。
        also:
          - 是 NaN，可以用 Number.isNaN 检测。
        explanation: 浮点数规则规定 NaN 与任何值都不相等。

  - slug: js-closure-loop
    level: 2
    parent: js-var-let-const
    tags: [javascript, style-china-internet]
    en:
      text: What does `for (var i = 0; i < 3; i++) setTimeout(() => console.log(i))` print, why, and how would you fix it?
      model_answer: >-
        It prints 3 three times. Each arrow function is a closure over the variable itself, and `var` creates
        just one `i` that all three share. The timers fire only once the loop has finished, and by then the
        counter has reached 3. Declaring it with `let` fixes that, because every iteration gets its own binding.
        In older code you would wrap the body in an immediately invoked function and pass the counter in as an
        argument.
      hint: Count how many variables exist, and ask when each is read.
      clarification: The author wanted 0, 1 and 2. Explain the mechanism as well as the output.
    zh:
      text: "`for (var i = 0; i < 3; i++) setTimeout(() => console.log(i))` 会输出什么？为什么？你会怎么改？"
      model_answer: >-
        会输出三个 3。箭头函数形成闭包，引用的是变量本身，而 `var` 只创建了一个 `i`，三个回调共用它。定时器要等循环跑完才触发，那时 `i` 已经加到 3。改成 `let` 就行，每一轮循环都会得到独立的绑定。老代码里也可以包一层立即执行函数，把 `i` 当参数传进去。
      hint: 数一数一共有几个变量，再想想它是什么时候被读取的。
      clarification: 作者想输出 0、1、2。除了结果，也请讲讲原理。
    key_points:
      - id: shared
        weight: 3
        en:
          text: All three closures refer to the same `var` variable rather than a copy of its value.
          also:
            - There is only one i, and every callback shares it.
            - The closures capture one function-scoped binding.
          wrong:
            - Each callback has its own var i, and the loop overwrites all three.
            - The callbacks share one i only because arrow functions have no scope of their own.
          near:
            - This comes down to how closures work.
          explanation: A closure keeps access to a variable, not a snapshot.
          probe: How many variables called `i` exist here, and what does each arrow function hold on to?
        zh:
          text: 三个闭包引用的是同一个 `var` 变量，而不是值的副本。
          also:
            - 只有一个 i，所有回调共用。
            - var 没有块级作用域，闭包捕获的是同一个绑定。
          wrong:
            - 每个回调各有一个 var i，只是循环把三个都改掉了。
            - 回调共用一个 i，只是因为箭头函数没有自己的作用域。
          near:
            - 这归根到底是闭包的问题。
          explanation: 闭包保留的是对变量的访问，不是某一刻的快照。
          probe: 这里一共有几个叫 `i` 的变量？每个箭头函数拿着的是什么？
      - id: later
        weight: 2
        en:
          text: The callbacks run after the loop has ended, so each prints 3.
          also:
            - By the time the timers fire, i is already 3.
            - setTimeout is asynchronous, so the output is 3, 3, 3.
          wrong:
            - It prints 2 three times, since 2 is the counter's final value.
            - Each callback fires during its own iteration, so it prints 0, 1, 2.
          near:
            - The timing of the callbacks matters here.
          explanation: Timer callbacks wait for the running script to finish.
          probe: At what moment does the first log happen, and what does it show?
        zh:
          text: 回调在循环结束后才执行，所以都输出 3。
          also:
            - 定时器触发时 i 已经是 3 了。
            - setTimeout 是异步的，结果是三个 3。
          wrong:
            - 会输出三次 2，因为计数器最后的值是 2。
            - 每个回调在当轮迭代里就执行了，所以输出 0、1、2。
          near:
            - 回调执行的时机在这里很关键。
          explanation: 定时器回调要等当前脚本执行完。
          probe: 第一次打印发生在什么时候？打出来的是什么？
      - id: fresh
        weight: 2
        en:
          text: Using `let` gives each iteration its own binding of the counter.
          also:
            - Change var to let so every pass gets a new i.
            - Wrap the body in an IIFE that takes i as a parameter.
          wrong:
            - let fixes it by making the loop wait for each timer.
            - With let there is still one counter binding, but it is no longer hoisted.
          near:
            - Modern syntax offers a simple fix.
          explanation: Each callback then closes over a different variable.
          probe: What is the smallest edit that gives 0, 1, 2, and why does it work?
        zh:
          text: 改用 `let`，每次迭代都有独立的变量绑定。
          also:
            - 把 var 换成 let，每轮都是新的 i。
            - 用立即执行函数 IIFE 把 i 传进去。
          wrong:
            - 改成 let 能修好，是因为循环会等每个定时器执行完。
            - 用 let 时计数器仍然只有一个绑定，只是不再提升了。
          near:
            - 用新语法很容易就能修好。
          explanation: 这样每个回调引用的就是不同的变量。
          probe: 要输出 0、1、2，最小的改动是什么？为什么有效？
    misconceptions:
      - id: snapshot
        point: shared
        en:
          text: A closure copies the variable's value at the moment it is created.
          also:
            - Each callback saves a snapshot of i, so the original prints 0, 1, 2.
          challenge: How could a counter function keep incrementing an outer variable across calls, then?
          correction: Closures share the live variable and see later assignments to it.
        zh:
          text: 闭包在创建时会复制变量当时的值。
          also:
            - 每个回调都保存了 i 的快照，所以原代码输出 0、1、2。
          challenge: 那计数器函数是怎么在多次调用之间累加外层变量的？
          correction: 闭包共享的是变量本身，能看到之后的赋值。
    traps:
      - id: const-counter
        weight: 2
        point: fresh
        en:
          text: const works as the counter in this for loop.
          also:
            - const would do too, since each pass gets a fresh one and i++ is fine.
          fact: A const counter makes i++ throw a TypeError.
          why: const suits for...of, where nothing is reassigned.
          check: What does for (const i = 0; i < 3; i++) do?
          right: Throws at the first increment
          wrong: Counts from zero to two
        zh:
          text: 这个 for 循环的计数器也可以用 const。
          also:
            - 用 const 也行，每轮都是新变量，i++ 没问题。
          fact: 计数器用 const，i++ 会抛 TypeError。
          why: const 适合不重新赋值的 for...of。
          check: for (const i = 0; i < 3; i++) 会怎样？
          right: 第一次自增时报错
          wrong: 从 0 数到 2
      - id: let-outside
        weight: 2
        point: fresh
        en:
          text: Declaring let i above the loop also fixes the output.
          also:
            - It doesn't matter where the let goes; before the for works just as well.
          fact: Declaring let i above the loop leaves one shared binding.
          why: Per-iteration bindings need the declaration in the loop.
          check: What prints if let i is declared above the loop?
          right: 3, 3, 3
          wrong: 0, 1, 2
        zh:
          text: 把 let i 声明在循环外面也能修好。
          also:
            - let 写哪儿都一样，放在 for 前面也行。
          fact: 把 let i 声明在循环外面，仍然只有一个共享绑定。
          why: 声明在循环里，每轮才有独立的绑定。
          check: let i 声明在循环外面时输出什么？
          right: 3、3、3
          wrong: 0、1、2
      - id: timer-microtask
        weight: 2
        point: later
        en:
          text: setTimeout callbacks are microtasks.
          also:
            - The three callbacks wait on the microtask queue until the loop ends.
          fact: setTimeout callbacks are tasks, also called macrotasks.
          why: Promise callbacks are the ones that run as microtasks.
          check: What kind of job is a setTimeout callback?
          right: A macrotask
          wrong: A microtask
        zh:
          text: setTimeout 的回调是微任务。
          also:
            - 三个回调在微任务队列里等循环结束。
          fact: setTimeout 的回调是宏任务。
          why: Promise 的回调才是微任务。
          check: setTimeout 的回调属于哪类任务？
          right: 宏任务
          wrong: 微任务
      - id: iife-no-argument
        weight: 2
        point: shared
        en:
          text: An IIFE fixes the loop even without copying i.
          also:
            - Just wrap the setTimeout in a function and call it; no need to pass anything.
          fact: An IIFE fixes the loop only if it copies i into its own variable.
          why: Otherwise the callback still reads the shared i.
          check: What prints with an IIFE that has no parameter or local copy?
          right: 3, 3, 3
          wrong: 0, 1, 2
        zh:
          text: IIFE 不复制 i 也能修好这个循环。
          also:
            - 用立即执行函数把 setTimeout 包一下就行，不用传参。
          fact: IIFE 必须把 i 复制到自己的变量里才有效。
          why: 否则回调读的还是共享的那个 i。
          check: IIFE 既不传参也不存局部副本时输出什么？
          right: 3、3、3
          wrong: 0、1、2
      - id: race-with-loop
        weight: 2
        point: later
        en:
          text: A timer callback can interrupt the loop if the loop is slow.
          also:
            - It's only because the loop is quick; in a longer one, timers would fire midway.
          fact: Timer callbacks wait until the synchronous loop finishes, however long it takes.
          why: JavaScript runs each task to completion.
          check: When do the callbacks run if the loop takes ten seconds?
          right: After the loop ends
          wrong: Partway through the loop
        zh:
          text: 循环够慢的话，定时器回调可以打断它。
          also:
            - 只是因为循环跑得快，循环长一点定时器中途就触发了。
          fact: 不管同步循环跑多久，定时器回调都要等它结束。
          why: JavaScript 的每个任务都会一直执行到完。
          check: 循环要跑十秒时，回调什么时候执行？
          right: 循环结束之后
          wrong: 循环进行到一半
      - id: var-copy
        weight: 2
        point: shared
        en:
          text: Adding var j = i in the loop body fixes the output.
          also:
            - I could save the counter to another var inside the braces and log that.
          fact: A var j in the loop body is still shared by all callbacks.
          why: Braces create no scope for var, so each callback prints 2.
          check: What prints if the body sets var j = i and the callback logs j?
          right: 2, 2, 2
          wrong: 0, 1, 2
        zh:
          text: 在循环体里加一句 var j = i 就能修好。
          also:
            - 在花括号里用另一个 var 存一下计数器，打印它就行。
          fact: 循环体里的 var j 仍被所有回调共享。
          why: 花括号对 var 不构成作用域，所以都输出 2。
          check: 循环体里写 var j = i，回调打印 j，输出什么？
          right: 2、2、2
          wrong: 0、1、2
      - id: third-argument
        weight: 1
        en:
          text: setTimeout's third argument becomes the callback's this.
          also:
            - Whatever you pass after the delay is used as the context.
          fact: setTimeout's third argument is passed to the callback as a parameter.
          why: Passing i there captures its current value.
          check: How does the callback receive setTimeout's third argument?
          right: As its first parameter
          wrong: As its this value
        zh:
          text: setTimeout 的第三个参数会成为回调的 this。
          also:
            - 延迟后面传的那个值是当上下文用的。
          fact: setTimeout 的第三个参数会作为实参传给回调。
          why: 把 i 传进去，就能固定它当时的值。
          check: 回调怎么拿到 setTimeout 的第三个参数？
          right: 作为第一个参数
          wrong: 作为 this
    stretch:
      en:
        probe: A long-lived event listener uses a large array from its enclosing function. When can that array be freed?
        text: The array stays alive while the closure is reachable, so remove the listener to release it.
        also:
          - Only after the listener is removed and nothing else references it.
        explanation: Garbage collection follows references, including those held by closures.
      zh:
        probe: 一个长期存在的事件监听器用到了外层函数里的大数组，这个数组什么时候才能被释放？
        text: 只要闭包可达，数组就不会被回收，需要移除监听器。
        also:
          - 解绑监听并且没有其他引用之后才会被 GC。
        explanation: 垃圾回收看的是可达性，闭包持有的引用也算在内。

  - slug: js-this-binding
    level: 2
    tags: [javascript, style-enterprise]
    en:
      text: A class method works as `user.greet()`, but `setTimeout(user.greet, 0)` cannot find the user's name. What decides the value of `this`, and how would you fix the call?
      model_answer: >-
        In an ordinary function, `this` depends on how it is called, and in `user.greet()` it is the object
        before the dot. Handing the method to a timer passes only the function, so the link to the user is lost.
        One fix is `user.greet.bind(user)`, which returns a function permanently tied to that object. Another is
        to define the method as an arrow function in a class field, since arrows have no `this` of their own and
        take it from the surrounding scope.
      hint: Compare what stands to the left of the brackets in each call.
      clarification: "`greet` is an ordinary method that reads `this.name`."
    zh:
      text: 一个类方法用 `user.greet()` 调用没问题，写成 `setTimeout(user.greet, 0)` 却取不到用户名。`this` 的值由什么决定？你会怎么修？
      model_answer: >-
        普通函数的 `this` 要看调用方式，`user.greet()` 里就是点号前面的对象。把方法交给定时器时只传了函数本身，和 user 的关联就丢了。一种改法是 `user.greet.bind(user)`，得到一个固定了 `this` 的新函数。另一种是在类字段里用箭头函数定义它，因为箭头函数没有自己的 `this`，会沿用外层作用域的。
      hint: 比较一下两次调用时，括号左边分别是什么。
      clarification: "`greet` 是一个读取 `this.name` 的普通方法。"
    key_points:
      - id: call-site
        weight: 3
        en:
          text: An ordinary function's `this` is set by how it is called, so a detached method loses its object.
          also:
            - This is whatever comes before the dot, and the timer calls it without the user.
            - The call site determines the receiver.
          wrong:
            - In an ordinary function, this refers to the function object itself.
            - The user is lost because asynchronous callbacks cannot have a this at all.
          near:
            - The value of this can be surprising in callbacks.
          explanation: A method is just a function stored in a property.
          probe: It is the same function in both cases. Why does it see a different object?
        zh:
          text: 普通函数的 `this` 由调用方式决定，方法单独传出去就丢了原对象。
          also:
            - 谁调用就指向谁，定时器不是通过 user 调用的。
            - this 在调用时绑定，这里发生了隐式丢失。
          wrong:
            - 普通函数里的 this 指向函数对象自己。
            - 丢了 user，是因为异步回调根本不能有 this。
          near:
            - 回调里的 this 常常出人意料。
          explanation: 方法只是存放在属性里的函数。
          probe: 两次执行的是同一个函数，为什么看到的对象不一样？
      - id: bind
        weight: 2
        en:
          text: "`bind` returns a new function whose `this` is fixed to the given object."
          also:
            - Pass user.greet.bind(user) to the timer.
            - Bind the method to the instance explicitly.
          wrong:
            - bind calls the function immediately with the given this.
            - bind changes the original function in place, so its return value can be ignored.
          near:
            - Functions have a few built-in helpers for this situation.
          explanation: A bound function ignores the receiver of later ordinary calls.
          probe: Which built-in facility ties a function to one object for later calls?
        zh:
          text: "`bind` 返回一个 `this` 固定为指定对象的新函数。"
          also:
            - 传 user.greet.bind(user) 给定时器。
            - 用 bind 显式绑定到实例。
          wrong:
            - bind 会用指定的 this 立即调用函数。
            - bind 直接修改原函数，不用管它的返回值。
          near:
            - 函数自带几个处理这种情况的方法。
          explanation: 绑定后的函数在普通调用中不再受调用者影响。
          probe: 有什么内置的办法，能让函数以后被调用时始终对应某个对象？
      - id: arrow
        weight: 2
        en:
          text: Arrow functions take `this` from the enclosing scope where they are defined.
          also:
            - Use an arrow function, which has no this of its own.
            - An arrow captures this lexically.
          wrong:
            - An arrow function takes its this from whoever calls it.
            - An arrow function's this is always the global object.
          near:
            - Arrow functions behave a little differently here.
          explanation: The way an arrow function is called never changes its `this`.
          probe: How does a function written with `=>` get its `this`?
        zh:
          text: 箭头函数的 `this` 取自定义时的外层作用域。
          also:
            - 改用箭头函数，它没有自己的 this。
            - 箭头函数的 this 是词法绑定的。
          wrong:
            - 箭头函数的 this 取决于谁调用它。
            - 箭头函数的 this 永远是全局对象。
          near:
            - 箭头函数在这方面有点不一样。
          explanation: 怎么调用箭头函数都不会改变它的 `this`。
          probe: 用 `=>` 写的函数，它的 `this` 是从哪里来的？
    misconceptions:
      - id: owner
        point: call-site
        en:
          text: "`this` always refers to the object on which the method was defined."
          also:
            - A method remembers its instance automatically.
          challenge: What would `this` be after `other.greet = user.greet; other.greet()`?
          correction: An ordinary function gets its `this` from each call, not from where it was defined. Called as a method of another object, it has that object as `this`.
        zh:
          text: "`this` 永远指向定义这个方法的对象。"
          also:
            - 方法会自动记住自己的实例。
          challenge: 执行 `other.greet = user.greet; other.greet()` 时，`this` 是谁？
          correction: 普通函数的 `this` 在每次调用时确定，和定义的位置无关。作为另一个对象的方法调用时，`this` 就是那个对象。
    traps:
      - id: call-returns-function
        weight: 2
        point: bind
        en:
          text: call returns a bound function to be run later.
          also:
            - I could hand the timer user.greet.call(user), and it'd run when the timer fires.
          fact: call invokes the function immediately.
          why: The timer would receive only its return value.
          check: When does greet run in setTimeout(user.greet.call(user), 0)?
          right: Before the timer is set
          wrong: When the timer fires
        zh:
          text: call 会返回一个绑定好的函数，留待之后执行。
          also:
            - 把 user.greet.call(user) 传给定时器，到点再执行也行。
          fact: call 会立即调用函数。
          why: 定时器拿到的只是它的返回值。
          check: setTimeout(user.greet.call(user), 0) 中 greet 什么时候执行？
          right: 设置定时器之前
          wrong: 定时器触发时
      - id: rebind-arrow
        weight: 2
        point: arrow
        en:
          text: call or bind can change an arrow function's this.
          also:
            - If the arrow has the wrong this, I just bind it to the right object.
          fact: An arrow function ignores the this given to call or bind.
          why: It has no this of its own to set.
          check: Which this does an arrow use when invoked with call(obj)?
          right: The enclosing scope's
          wrong: The object passed in
        zh:
          text: call 或 bind 可以改变箭头函数的 this。
          also:
            - 箭头函数的 this 不对，bind 到正确的对象上就行。
          fact: 箭头函数会忽略 call 或 bind 传入的 this。
          why: 它没有自己的 this 可设。
          check: 用 call(obj) 调用箭头函数时，this 是什么？
          right: 外层作用域的 this
          wrong: 传入的对象
      - id: bind-twice
        weight: 1
        point: bind
        en:
          text: Binding a bound function again replaces its this.
          also:
            - If you bind twice, the last one wins.
          fact: A bound function keeps the this from its first bind.
          why: Later binds only wrap it.
          check: What is this in f.bind(a).bind(b)()?
          right: The object a
          wrong: The object b
        zh:
          text: 对绑定过的函数再次 bind 会替换它的 this。
          also:
            - bind 两次的话，以最后一次为准。
          fact: 绑定过的函数始终使用第一次 bind 的 this。
          why: 之后的 bind 只是再包一层。
          check: f.bind(a).bind(b)() 里的 this 是谁？
          right: 对象 a
          wrong: 对象 b
      - id: arrow-on-prototype
        weight: 2
        point: arrow
        en:
          text: An arrow function in a class field is shared through the prototype.
          also:
            - The field arrow costs nothing extra, as all instances use the same function.
          fact: An arrow function in a class field is created for each instance.
          why: That is how each one captures its own instance.
          check: Where is a class-field arrow function stored?
          right: On each instance
          wrong: On the prototype
        zh:
          text: 类字段里的箭头函数通过原型共享。
          also:
            - 字段写成箭头函数没有额外开销，所有实例用的是同一个。
          fact: 类字段里的箭头函数会为每个实例各创建一份。
          why: 这样它才能捕获各自的实例。
          check: 类字段里的箭头函数存放在哪里？
          right: 每个实例上
          wrong: 原型上
      - id: literal-arrow
        weight: 2
        point: arrow
        en:
          text: An arrow in an object literal gets that object as this.
          also:
            - Put an arrow in a plain object and this points at that object.
          fact: An arrow in an object literal gets this from the surrounding code.
          why: An object literal creates no this scope.
          check: What is this inside an arrow property of an object literal?
          right: The surrounding code's this
          wrong: The object literal itself
        zh:
          text: 对象字面量里的箭头函数，this 就是这个对象。
          also:
            - 在普通对象里写个箭头函数，this 就指向那个对象。
          fact: 对象字面量里的箭头函数，this 取自外层代码。
          why: 对象字面量不会产生 this 的作用域。
          check: 对象字面量的箭头函数属性里，this 是什么？
          right: 外层代码的 this
          wrong: 这个对象本身
      - id: strict-global
        weight: 2
        point: call-site
        en:
          text: A class method called directly as f(), with no timer, gets window as this.
          also:
            - Even without setTimeout, pull the method into a variable, call it bare, and this is the global.
          fact: A class method called directly as f(), with no timer, gets undefined as this.
          why: Class bodies are strict code; a browser's setTimeout differs because it passes window explicitly.
          check: What is this after const f = user.greet and then f()?
          right: Undefined
          wrong: The global object
        zh:
          text: 类方法不经过定时器、直接用 f() 调用，this 是 window。
          also:
            - 就算不用 setTimeout，把方法赋给变量再裸调，this 也是全局对象。
          fact: 类方法不经过定时器、直接用 f() 调用，this 是 undefined。
          why: 类里的代码都处于严格模式；浏览器的 setTimeout 则会显式传入 window。
          check: const f = user.greet 之后调用 f()，this 是什么？
          right: undefined
          wrong: 全局对象
      - id: call-apply-swapped
        weight: 1
        en:
          text: call takes the function's arguments as one array.
          also:
            - With call you pass an array, and with apply you list them out.
          fact: call takes separate arguments, while apply takes an array.
          why: Both invoke the function at once with the given this.
          check: Which method takes the arguments as an array?
          right: apply
          wrong: call
        zh:
          text: call 用一个数组来传参数。
          also:
            - call 是传数组，apply 是一个个传。
          fact: call 逐个传参，apply 用数组传参。
          why: 两者都用指定的 this 立即调用函数。
          check: 哪个方法用数组传参？
          right: apply
          wrong: call
    stretch:
      en:
        probe: Why does `removeEventListener('click', this.f.bind(this))` fail to remove a listener that was added the same way?
        text: Every `bind` call creates a different function, so store one reference and use it for both calls.
        also:
          - It is a new function each time, so the references do not match.
        explanation: Listeners are matched by function identity.
      zh:
        probe: 为什么 `removeEventListener('click', this.f.bind(this))` 移除不了用同样写法添加的监听器？
        text: 每次 `bind` 都生成不同的函数，应该保存同一个引用用于添加和移除。
        also:
          - 两次得到的是不同的函数，引用对不上。
        explanation: 监听器是按函数引用匹配的。

  - slug: js-copying-objects
    level: 2
    tags: [javascript, style-startup]
    en:
      text: You copy a settings object with `{...settings}`, edit `copy.theme.colour`, and the original changes too. Why, and what are the good and bad ways to get an independent copy?
      model_answer: >-
        Spread makes a shallow copy: only the top level is new, and both objects still point to the same theme.
        For an independent copy I would call `structuredClone`, which copies every level and copes with dates,
        maps and circular references. The familiar trick of going through `JSON.stringify` and `JSON.parse` is
        lossy, because dates become strings, undefined values and functions vanish, and a cycle throws. If I
        only need to change one field, spreading each object along that path is cheaper than cloning everything.
      hint: Draw the two objects and where their `theme` properties point.
      clarification: The settings hold nested objects and dates. Assume a current browser.
    zh:
      text: 你用 `{...settings}` 复制了一份配置，修改 `copy.theme.colour` 后原对象也变了。为什么？想得到互不影响的副本，哪些做法好，哪些有坑？
      model_answer: >-
        展开运算符做的是浅拷贝，只有第一层是新的，两边的 theme 还是同一个对象。要独立的副本，我会用 `structuredClone` 深拷贝，它能处理 Date、Map 和循环引用。常见的 JSON 序列化再解析会丢信息：日期变成字符串，undefined 和函数消失，遇到循环引用还会报错。如果只改一个字段，沿着那条路径逐层展开会更省。
      hint: 画出两个对象，看看它们的 `theme` 各指向哪里。
      clarification: 配置里有嵌套对象和日期，假设是现代浏览器。
    key_points:
      - id: shallow
        weight: 3
        en:
          text: Spread makes a shallow copy, so nested objects are still shared.
          also:
            - Only the first level is copied; theme is the same object in both.
            - It copies references to the nested values.
          wrong:
            - Spread copies nothing, so copy and settings are the very same object.
            - Spread clones nested objects too, and only nested arrays remain shared.
          near:
            - Spread does not do quite what people expect.
          explanation: Copying a property that holds an object copies only the reference.
          probe: After that line runs, how many theme objects exist, and why?
        zh:
          text: 展开运算符是浅拷贝，嵌套对象仍然共享。
          also:
            - 只复制了第一层，theme 还是同一个。
            - 里层拷贝的只是引用。
          wrong:
            - 展开运算符什么都没复制，copy 和 settings 就是同一个对象。
            - 展开会连嵌套对象一起克隆，只有嵌套的数组是共享的。
          near:
            - 展开运算符的效果跟很多人想的不太一样。
          explanation: 属性值是对象时，复制的只是引用。
          probe: 这行代码执行后，内存里有几个 theme 对象？为什么？
      - id: clone
        weight: 2
        en:
          text: "`structuredClone` or a recursive clone makes a deep copy of every level."
          also:
            - Copy the nested objects too, recursively.
            - Use a deep clone such as lodash cloneDeep.
          wrong:
            - structuredClone copies only the top two levels of an object.
            - Object.create(settings) gives an independent copy of every level.
          near:
            - There are better tools for copying these days.
          explanation: A deep copy shares no mutable objects with its source.
          probe: How would you duplicate an object nested to an unknown number of levels?
        zh:
          text: 用 `structuredClone` 或递归的方式深拷贝每一层。
          also:
            - 把里面的对象也递归复制一遍。
            - 用 lodash 的 cloneDeep 做深拷贝。
          wrong:
            - structuredClone 只复制对象最上面的两层。
            - Object.create(settings) 能得到每一层都独立的副本。
          near:
            - 现在有更好的复制办法。
          explanation: 深拷贝与原对象不共享任何可变对象。
          probe: 对象嵌套的层数不确定，你会怎么复制它？
      - id: json-loss
        weight: 2
        en:
          text: A JSON round trip loses data such as dates, `undefined` and functions.
          also:
            - Stringify and parse turns dates into strings.
            - JSON.stringify drops undefined and throws on circular references.
          wrong:
            - A JSON round trip restores Dates as real Date objects.
            - A JSON round trip keeps undefined properties and functions intact.
          near:
            - Many people use the JSON trick for this.
          explanation: JSON has fewer types than JavaScript.
          probe: A colleague turns the object into text and parses it back. What can go wrong?
        zh:
          text: JSON 序列化再解析会丢失日期类型、`undefined` 和函数。
          also:
            - stringify 之后 Date 就变成字符串了。
            - JSON.stringify 会丢掉 undefined，循环引用还会报错。
          wrong:
            - JSON 转一圈之后，日期会还原成真正的 Date 对象。
            - JSON 转一圈，undefined 属性和函数都能原样保留。
          near:
            - 很多人会用 JSON 那个办法。
          explanation: JSON 能表示的类型比 JavaScript 少。
          probe: 同事把对象转成文本再解析回来，可能出什么问题？
    misconceptions:
      - id: assign-deep
        point: shallow
        en:
          text: "`Object.assign` makes a deep copy, so use that instead."
          also:
            - Object.assign duplicates the nested objects as well.
          challenge: After `Object.assign({}, settings)`, would the two `theme` properties be strictly equal?
          correction: '`Object.assign` is as shallow as spread, so the copy and the original still share their nested objects.'
        zh:
          text: "`Object.assign` 是深拷贝，换成它就行。"
          also:
            - Object.assign 会把嵌套对象也复制一份。
          challenge: 执行 `Object.assign({}, settings)` 后，两边的 `theme` 全等吗？
          correction: '`Object.assign` 和展开运算符一样是浅拷贝，副本和原对象仍然共用嵌套的对象。'
    traps:
      - id: clone-functions
        weight: 2
        point: clone
        en:
          text: structuredClone copies functions.
          also:
            - Unlike the JSON trick, structuredClone brings your callbacks along too.
          fact: structuredClone throws a DataCloneError on functions.
          why: It copies data rather than behaviour.
          check: What does structuredClone do with a function-valued property?
          right: Throws an error
          wrong: Copies it across
        zh:
          text: structuredClone 可以复制函数。
          also:
            - 跟 JSON 不同，structuredClone 连回调函数也能带过去。
          fact: structuredClone 遇到函数会抛 DataCloneError。
          why: 它只复制数据，不复制行为。
          check: structuredClone 遇到值为函数的属性会怎样？
          right: 抛出错误
          wrong: 复制过去
      - id: clone-prototype
        weight: 2
        point: clone
        en:
          text: structuredClone preserves a custom class's prototype.
          also:
            - Clone an instance of my class and it's still that class, methods and all.
          fact: structuredClone turns a custom class instance into a plain object.
          why: The prototype and its methods are not carried over.
          check: What does structuredClone return for a User instance?
          right: A plain object
          wrong: Another User instance
        zh:
          text: structuredClone 会保留自定义类的原型。
          also:
            - 克隆自己类的实例，出来还是那个类，方法都在。
          fact: structuredClone 会把自定义类的实例变成普通对象。
          why: 原型和上面的方法不会被带过去。
          check: 对 User 实例调用 structuredClone 得到什么？
          right: 普通对象
          wrong: 新的 User 实例
      - id: clone-cycles
        weight: 2
        point: clone
        en:
          text: structuredClone fails on circular references.
          also:
            - If the object points back to itself, structuredClone blows up as well.
          fact: structuredClone preserves circular references.
          why: It tracks the objects that it has already copied.
          check: What does structuredClone do with a cycle?
          right: Reproduces the cycle
          wrong: Throws an error
        zh:
          text: structuredClone 处理不了循环引用。
          also:
            - 对象引用了自己的话，structuredClone 一样会报错。
          fact: structuredClone 能保留循环引用。
          why: 它会记录已经复制过的对象。
          check: structuredClone 遇到循环引用会怎样？
          right: 在副本里重现
          wrong: 直接抛出错误
      - id: json-cycle-skipped
        weight: 2
        point: json-loss
        en:
          text: JSON.stringify silently skips circular references.
          also:
            - Cycles just get left out of the JSON copy.
          fact: JSON.stringify throws a TypeError on circular references.
          why: JSON has no way to represent a cycle.
          check: What does JSON.stringify do with a cycle?
          right: Throws an error
          wrong: Omits that property
        zh:
          text: JSON.stringify 会静默跳过循环引用。
          also:
            - 循环引用的部分在 JSON 副本里就是被略掉了。
          fact: JSON.stringify 遇到循环引用会抛 TypeError。
          why: JSON 没法表示环。
          check: JSON.stringify 遇到循环引用会怎样？
          right: 抛出错误
          wrong: 略过该属性
      - id: json-map
        weight: 1
        point: json-loss
        en:
          text: A JSON round trip keeps a Map's entries.
          also:
            - A Map comes back as an ordinary object with the same keys.
          fact: A JSON round trip turns a Map into an empty object.
          why: Map entries are not enumerable properties.
          check: What does JSON.stringify produce for a filled Map?
          right: An empty object
          wrong: An object with its entries
        zh:
          text: JSON 转一圈会保留 Map 的条目。
          also:
            - Map 会变成普通对象，key 都还在。
          fact: JSON 转一圈会把 Map 变成空对象。
          why: Map 的条目不是可枚举属性。
          check: 对有内容的 Map 调用 JSON.stringify 得到什么？
          right: 空对象
          wrong: 带条目的对象
      - id: slice-deep
        weight: 2
        point: shallow
        en:
          text: Array slice makes a deep copy.
          also:
            - For arrays I call slice, and the objects inside are independent.
          fact: Array slice makes a shallow copy.
          why: Both arrays refer to the same element objects.
          check: After slice, what are the objects in the new array?
          right: Shared with the original
          wrong: Fully independent copies
        zh:
          text: 数组的 slice 是深拷贝。
          also:
            - 数组的话 slice 一下，里面的对象就互不影响了。
          fact: 数组的 slice 是浅拷贝。
          why: 两个数组引用的还是同一批对象。
          check: slice 之后，新数组里的对象是什么？
          right: 和原数组共享的
          wrong: 独立的副本
      - id: lodash-clone
        weight: 1
        point: clone
        en:
          text: Lodash's clone makes a deep copy.
          also:
            - Plain _.clone handles all the nested levels for you.
          fact: Lodash's clone is shallow, and cloneDeep is the deep one.
          why: With clone, the theme object would still be shared.
          check: How many levels does Lodash's clone copy?
          right: Only the top one
          wrong: All of them
        zh:
          text: Lodash 的 clone 是深拷贝。
          also:
            - 直接用 _.clone，嵌套多少层都帮你复制。
          fact: Lodash 的 clone 是浅拷贝，cloneDeep 才是深拷贝。
          why: 用 clone 的话 theme 仍然是共享的。
          check: Lodash 的 clone 复制几层？
          right: 只有第一层
          wrong: 所有层
    stretch:
      en:
        probe: If you wrote the clone yourself, how would you handle an object that refers to itself?
        text: Record each visited object and its copy in a WeakMap, and reuse the copy on meeting it again.
        also:
          - Keep a map of objects already cloned.
        explanation: Registering the copy before descending ends the recursion and preserves shared structure.
      zh:
        probe: 如果自己手写深拷贝，遇到引用了自身的对象怎么处理？
        text: 用 WeakMap 记录访问过的对象及其副本，再次遇到时直接复用。
        also:
          - 用一个 Map 缓存已经拷贝过的对象。
        explanation: 先登记副本再往下递归，既能终止递归，也保留了共享关系。

  - slug: js-prototype-chain
    level: 3
    parent: js-this-binding
    tags: [javascript, style-china-internet]
    en:
      text: You write `class Dog extends Animal` and call `new Dog().eat()`, where `eat` is defined on `Animal`. What does JavaScript do underneath to create the object and find that method?
      model_answer: >-
        Classes are built on prototypes. `new` creates an object linked to `Dog.prototype` and runs the
        constructors with that object as `this`. Methods are stored once on the class's prototype and shared by
        all instances. `extends` makes `Animal.prototype` the prototype of `Dog.prototype`. When I call `eat`,
        the engine checks the instance first and then walks up that chain until it finds the name or reaches
        null. It finds it on `Animal.prototype` and calls it with the dog as the receiver.
      hint: Ask where `eat` is physically stored and how the instance can reach it.
      clarification: "`eat` is an ordinary method, not a class field."
    zh:
      text: 写了 `class Dog extends Animal`，再调用 `new Dog().eat()`，而 `eat` 定义在 `Animal` 上。JavaScript 在底层是怎么创建这个对象、又怎么找到这个方法的？
      model_answer: >-
        class 的底层还是原型。`new` 会创建一个原型指向 `Dog.prototype` 的对象，并以它为 `this` 执行构造函数。方法只在类的 prototype 上存一份，所有实例共用。`extends` 把 `Dog.prototype` 的原型设成了 `Animal.prototype`。调用 `eat` 时先查实例自身，没有就顺着原型链往上找，直到找到或者到 null 为止。
      hint: 想想 `eat` 实际存放在哪里，实例怎样才能找到它。
      clarification: "`eat` 是普通方法，不是类字段。"
    key_points:
      - id: lookup
        weight: 3
        en:
          text: Property lookup checks the object, then walks up the prototype chain until null.
          also:
            - If the instance lacks it, the engine tries its prototype, then that one's prototype.
            - The lookup follows __proto__ links upwards.
          wrong:
            - Lookup starts at Object.prototype and works down to the instance.
            - Lookup checks the instance and its direct prototype, and stops there.
          near:
            - The engine has to search for the method.
          explanation: Inheritance works by delegation at lookup time.
          probe: The instance has no property called `eat`. Where does the engine search, and when does it give up?
        zh:
          text: 属性查找先看对象自身，再沿原型链向上直到 null。
          also:
            - 自己身上没有就去原型上一层层找。
            - 顺着 __proto__ 往上查。
          wrong:
            - 查找从 Object.prototype 开始，一路往下找到实例。
            - 查找只看实例和它的直接原型，然后就停了。
          near:
            - 引擎需要去找这个方法。
          explanation: 继承是在查找时通过委托实现的。
          probe: 实例上并没有 `eat` 这个属性，引擎会去哪里找？找到什么时候为止？
      - id: new
        weight: 2
        en:
          text: "`new` creates an object linked to the constructor's prototype and runs the constructor on it."
          also:
            - It makes a blank object, sets its prototype and initialises it as this.
            - The instance's __proto__ is set to Dog.prototype.
          wrong:
            - new makes the Dog function itself the new object's prototype.
            - new runs the constructor with Dog.prototype itself as this.
          near:
            - The new keyword does several things behind the scenes.
          explanation: This link is what makes the object an instance of the class.
          probe: What steps does evaluating `new Dog()` go through?
        zh:
          text: "`new` 创建一个关联到构造函数原型的对象，并在它上面执行构造函数。"
          also:
            - 先建空对象，设好原型，再绑定 this 初始化。
            - 实例的 __proto__ 会指向 Dog.prototype。
          wrong:
            - new 会把 Dog 函数本身设为新对象的原型。
            - new 执行构造函数时，this 就是 Dog.prototype 本身。
          near:
            - new 在背后做了好几件事。
          explanation: 正是这个关联让对象成为该类的实例。
          probe: 执行 `new Dog()` 要经过哪几步？
      - id: shared
        weight: 2
        en:
          text: Class methods live on the prototype and are shared by all instances.
          also:
            - There is one eat function that every dog uses.
            - The method is stored on Animal.prototype, not on each object.
          wrong:
            - Instance methods like eat are stored as properties of the constructor function itself.
            - Classes keep their methods in a separate vtable and do not use prototypes.
          near:
            - Methods have to be stored somewhere.
          explanation: Sharing avoids a function object per instance.
          probe: With a thousand dogs, how many `eat` functions exist, and where?
        zh:
          text: 类的方法放在原型上，由所有实例共享。
          also:
            - eat 只有一份，所有对象共用。
            - 方法挂在 Animal.prototype 上，不在实例上。
          wrong:
            - eat 这样的实例方法是作为构造函数自身的属性保存的。
            - class 把方法放在单独的虚表里，不走原型。
          near:
            - 方法总得有个地方存放。
          explanation: 共享避免了每个实例各存一个函数对象。
          probe: 创建一千个 `Dog` 实例，一共有几个 `eat` 函数？放在哪里？
    misconceptions:
      - id: copied
        point: shared
        en:
          text: Inheritance copies the parent's methods into each new object.
          also:
            - Every instance gets its own copy of the class methods.
          challenge: If you replace `Animal.prototype.eat` later, which version does an existing dog run?
          correction: Inherited methods are not copied but looked up along the prototype chain on each call, so replacing one on the prototype affects existing objects too.
        zh:
          text: 继承会把父类的方法复制到每个新对象里。
          also:
            - 每个实例都有一份自己的方法副本。
          challenge: 如果之后替换了 `Animal.prototype.eat`，已有的实例执行的是哪个版本？
          correction: 继承的方法不会被复制，而是每次调用时沿原型链查找，所以替换原型上的方法也会影响已有的实例。
    traps:
      - id: instance-prototype-property
        weight: 2
        point: lookup
        en:
          text: An instance reaches its prototype through its prototype property.
          also:
            - The engine follows dog.prototype, on the instance, to get to the methods.
          fact: An instance reaches its prototype through an internal link, read by Object.getPrototypeOf.
          why: The prototype property belongs to the constructor.
          check: What is new Dog().prototype?
          right: Undefined
          wrong: Dog.prototype
        zh:
          text: 实例通过自己的 prototype 属性找到原型。
          also:
            - 引擎顺着实例上的 dog.prototype 去找方法。
          fact: 实例通过内部链接找到原型，可用 Object.getPrototypeOf 读取。
          why: prototype 属性是构造函数上的。
          check: new Dog().prototype 是什么？
          right: undefined
          wrong: Dog.prototype
      - id: this-is-prototype
        weight: 2
        point: lookup
        en:
          text: Inside an inherited method, this is the prototype that holds it.
          also:
            - Since eat is found on Animal.prototype, that's what this points to.
          fact: Inside an inherited method, this is the object it was called on.
          why: Where the method is found does not change the receiver.
          check: What is this inside eat for dog.eat()?
          right: The dog instance
          wrong: Animal's prototype
        zh:
          text: 继承来的方法里，this 是存放它的原型。
          also:
            - eat 是在 Animal.prototype 上找到的，this 就指向它。
          fact: 继承来的方法里，this 是调用它的那个对象。
          why: 方法在哪里找到，不影响接收者。
          check: 调用 dog.eat() 时，eat 里的 this 是谁？
          right: dog 实例
          wrong: Animal 的原型
      - id: write-changes-prototype
        weight: 2
        point: shared
        en:
          text: Assigning dog.eat overwrites the method on the prototype.
          also:
            - Set eat on one dog and every other dog gets the change.
          fact: Assigning dog.eat creates an own property that shadows the method.
          why: Other instances still see the prototype's version.
          check: Which objects are affected by assigning dog.eat?
          right: Only that dog
          wrong: Every Dog instance
        zh:
          text: 给 dog.eat 赋值会覆盖原型上的方法。
          also:
            - 在一只狗上改了 eat，其他的狗也跟着变。
          fact: 给 dog.eat 赋值会创建自有属性，遮蔽原型上的方法。
          why: 其他实例看到的仍是原型上的版本。
          check: 给 dog.eat 赋值会影响哪些对象？
          right: 只有这个实例
          wrong: 所有 Dog 实例
      - id: this-before-super
        weight: 2
        point: new
        en:
          text: A derived constructor can use this before calling super.
          also:
            - In Dog's constructor I can set fields on this first and call super afterwards.
          fact: A derived constructor must call super before using this.
          why: Until then this is uninitialised, and using it throws.
          check: What happens if Dog's constructor touches this before super()?
          right: It throws a ReferenceError
          wrong: It works normally
        zh:
          text: 子类构造函数可以在调用 super 之前使用 this。
          also:
            - Dog 的构造函数里，先给 this 赋字段再调 super 也行。
          fact: 子类构造函数必须先调用 super 才能使用 this。
          why: 在那之前 this 还没初始化，访问会报错。
          check: Dog 的构造函数在 super() 之前访问 this 会怎样？
          right: 直接报错
          wrong: 正常执行
      - id: fields-on-prototype
        weight: 2
        point: shared
        en:
          text: Class instance fields are stored on the prototype.
          also:
            - A field like tricks = [] sits with the methods, so all dogs share it.
          fact: Class instance fields are created on each instance.
          why: Their initialisers run for every new object.
          check: Where is a class field such as tricks = [] stored?
          right: On each instance
          wrong: On the prototype
        zh:
          text: 类的实例字段存放在原型上。
          also:
            - tricks = [] 这种字段跟方法放在一起，所有实例共用。
          fact: 类的实例字段创建在每个实例上。
          why: 每创建一个对象都会执行一次初始化。
          check: tricks = [] 这样的类字段存放在哪里？
          right: 每个实例上
          wrong: 原型上
      - id: missing-gives-null
        weight: 1
        point: lookup
        en:
          text: Reading a property missing from the whole chain gives null.
          also:
            - If it isn't found anywhere up the chain, you get null back.
          fact: Reading a property missing from the whole chain gives undefined.
          why: null only marks the end of the chain.
          check: What does reading a missing property return?
          right: Undefined
          wrong: 'Null'
        zh:
          text: 读取整条原型链上都没有的属性会得到 null。
          also:
            - 一直往上都找不到，拿到的就是 null。
          fact: 读取整条原型链上都没有的属性会得到 undefined。
          why: null 只是原型链的终点。
          check: 读取不存在的属性返回什么？
          right: undefined
          wrong: 'null'
      - id: extends-same-object
        weight: 2
        point: lookup
        en:
          text: extends makes Dog.prototype the same object as Animal.prototype.
          also:
            - It basically assigns Animal's prototype to Dog's, so they're one object.
          fact: extends gives Dog its own prototype object, linked to Animal.prototype.
          why: So methods added to Dog do not appear on Animal.
          check: How does Dog.prototype relate to Animal.prototype?
          right: It inherits from it
          wrong: It is the same object
        zh:
          text: extends 让 Dog.prototype 和 Animal.prototype 成为同一个对象。
          also:
            - 其实就是把 Animal 的原型赋给了 Dog，两者是一个东西。
          fact: extends 给 Dog 建立自己的原型对象，再链接到 Animal.prototype。
          why: 所以给 Dog 加的方法不会出现在 Animal 上。
          check: Dog.prototype 和 Animal.prototype 是什么关系？
          right: 前者继承后者
          wrong: 是同一个对象
    stretch:
      en:
        probe: Why can `value instanceof Array` be false for a real array that came from an iframe?
        text: Each realm has its own `Array.prototype`, which is not in that array's chain; use `Array.isArray`.
        also:
          - The iframe has a different Array constructor.
        explanation: "`instanceof` looks for one particular prototype object."
      zh:
        probe: 一个来自 iframe 的真数组，为什么 `value instanceof Array` 可能是 false？
        text: 每个全局环境都有自己的 `Array.prototype`，原型链对不上，应该用 `Array.isArray`。
        also:
          - iframe 里的 Array 构造函数是另一个。
        explanation: "`instanceof` 查找的是某一个特定的原型对象。"

  - slug: js-event-loop
    level: 3
    tags: [javascript, style-china-internet, style-big-tech]
    en:
      text: A browser script calls `setTimeout(A, 0)`, then `Promise.resolve().then(B)`, then `C()`. In what order do they run, and what rules produce that order?
      model_answer: >-
        The order is C, B, A. Synchronous code always runs to completion first, so C is called before any
        callback. The promise callback is a microtask, and the whole microtask queue is emptied as soon as the
        call stack is clear, including any microtasks added along the way. The timer callback is a task, or
        macrotask, which has to wait for a later turn of the event loop. A delay of zero is therefore only a
        minimum, and the browser may render between tasks.
      hint: Think about where each callback waits, and what has to be true before it is taken.
      clarification: Assume a browser's main thread, with nothing else scheduled.
    zh:
      text: 浏览器里一段脚本依次执行 `setTimeout(A, 0)`、`Promise.resolve().then(B)` 和 `C()`。三个函数的执行顺序是什么？背后的规则是什么？
      model_answer: >-
        顺序是 C、B、A。同步代码总是先执行完，所以 C 最先。Promise 的回调是微任务，调用栈一空就会把微任务队列全部清空，包括中途新加的。定时器回调是宏任务，要等事件循环的下一轮才轮到。所以延迟 0 只是最短等待时间，两个宏任务之间浏览器还可能进行渲染。
      hint: 想想每个回调在哪里排队，满足什么条件才会被取出来。
      clarification: 假设在浏览器主线程上，没有别的任务。
    key_points:
      - id: sync
        weight: 2
        en:
          text: Synchronous code runs to completion before any queued callback.
          also:
            - C goes first because the script must finish.
            - Callbacks wait until the call stack is empty.
          wrong:
            - B runs before C, because the promise is already resolved when then is called.
            - A ready callback interrupts the running script, which resumes afterwards.
          near:
            - C is just an ordinary function call.
          explanation: The event loop never interrupts running JavaScript.
          probe: If `C` takes a whole second, can either of the others start during it, and why?
        zh:
          text: 同步代码先执行完，排队的回调才会执行。
          also:
            - C 最先，因为要先把脚本跑完。
            - 调用栈清空后才处理回调。
          wrong:
            - B 比 C 先执行，因为调用 then 时 Promise 已经完成了。
            - 就绪的回调会打断正在执行的脚本，之后脚本再继续。
          near:
            - C 就是一次普通的函数调用。
          explanation: 事件循环不会打断正在执行的 JavaScript。
          probe: 如果 `C` 要跑整整一秒，另外两个能在这期间开始吗？为什么？
      - id: microtask
        weight: 3
        en:
          text: Promise callbacks are microtasks, which are all drained before the next task.
          also:
            - B runs before A because microtasks go first.
            - The microtask queue is emptied straight after the current script.
          wrong:
            - Promise callbacks share one queue with timers, so A runs before B.
            - The event loop runs just one microtask between two tasks.
          near:
            - Promise callbacks have scheduling rules of their own.
          explanation: A microtask checkpoint follows each task.
          probe: How is `B` scheduled, and when does its turn come?
        zh:
          text: Promise 回调是微任务，会在下一个宏任务之前全部执行完。
          also:
            - 微任务优先，所以 B 在 A 前面。
            - 当前脚本结束后先清空 microtask 队列。
          wrong:
            - Promise 回调和定时器共用一个队列，所以 A 在 B 之前。
            - 事件循环在两个宏任务之间只执行一个微任务。
          near:
            - Promise 回调有自己的调度规则。
          explanation: 每个任务结束后都有一次微任务检查。
          probe: "`B` 是怎么被调度的？什么时候轮到它？"
      - id: timer
        weight: 2
        en:
          text: A timer callback is a macrotask that waits for a later turn of the event loop.
          also:
            - A comes last because setTimeout goes in the task queue.
            - A zero delay only queues the callback for the next round.
          wrong:
            - A timer callback is a microtask, just with lower priority than promises.
            - The timer callback runs on a separate thread, in parallel with the script.
          near:
            - The browser takes care of the timer.
          explanation: The delay says when the task may be queued, not when it runs.
          probe: What does a delay of zero really promise about `A`?
        zh:
          text: 定时器回调是宏任务，要等到事件循环的后续轮次。
          also:
            - setTimeout 进宏任务队列，所以 A 最后。
            - 延迟 0 也只是排到下一轮执行。
          wrong:
            - 定时器回调也是微任务，只是优先级比 Promise 低。
            - 定时器回调在单独的线程上和脚本并行执行。
          near:
            - 定时器是由浏览器负责的。
          explanation: 延迟只决定任务何时可以入队，不保证何时执行。
          probe: 延迟写成 0，对 `A` 的执行时机到底意味着什么？
    misconceptions:
      - id: immediate
        point: timer
        en:
          text: "`setTimeout` with zero delay runs its callback immediately."
          also:
            - The timer was registered first, so A runs before B.
          challenge: With an endless loop on the line after the `setTimeout`, would `A` ever run?
          correction: Even with zero delay, a `setTimeout` callback waits for the current script and all its microtasks.
        zh:
          text: "`setTimeout` 延迟为 0 时会立即执行回调。"
          also:
            - 定时器先注册，所以 A 比 B 先执行。
          challenge: 如果 `setTimeout` 的下一行是死循环，`A` 还会执行吗？
          correction: 即使延迟为 0，`setTimeout` 的回调也要等当前脚本和所有微任务结束才执行。
    traps:
      - id: executor-async
        weight: 2
        point: sync
        en:
          text: The function passed to new Promise runs as a microtask.
          also:
            - The code inside the Promise constructor gets deferred too.
          fact: The function passed to new Promise runs synchronously.
          why: Only the then, catch and finally callbacks are deferred.
          check: When does a Promise executor run?
          right: During the constructor call
          wrong: After the current script
        zh:
          text: 传给 new Promise 的函数作为微任务执行。
          also:
            - Promise 构造函数里的代码也是延后跑的。
          fact: 传给 new Promise 的函数是同步执行的。
          why: 延后的只有 then、catch 和 finally 的回调。
          check: Promise 的 executor 什么时候执行？
          right: 调用构造函数时
          wrong: 当前脚本结束后
      - id: nested-microtask
        weight: 2
        point: microtask
        en:
          text: A microtask queued by another microtask waits until after the next task.
          also:
            - If B schedules another then, that one comes after the timer.
          fact: A microtask queued by another microtask runs before the next task.
          why: The queue is drained until it is empty.
          check: When does a microtask queued inside B run?
          right: Before A
          wrong: After A
        zh:
          text: 微任务里新加的微任务要等下一个宏任务之后才执行。
          also:
            - B 里要是再挂一个 then，它就排到定时器后面了。
          fact: 微任务里新加的微任务会在下一个宏任务之前执行。
          why: 微任务队列要一直清到空为止。
          check: 在 B 里新加的微任务什么时候执行？
          right: 在 A 之前
          wrong: 在 A 之后
      - id: render-between-microtasks
        weight: 2
        point: microtask
        en:
          text: The browser can render between two queued microtasks.
          also:
            - Split the work into resolved-promise callbacks and the page gets to paint between them.
          fact: The browser renders only after the microtask queue is empty.
          why: An endless chain of microtasks freezes the page.
          check: What does an endless chain of microtasks do to rendering?
          right: Blocks it completely
          wrong: Lets it run between
        zh:
          text: 浏览器可以在两个排队的微任务之间渲染。
          also:
            - 把活拆成一串 Promise.resolve 回调，页面就能在中间绘制。
          fact: 浏览器要等微任务队列清空后才渲染。
          why: 无穷无尽的微任务会卡死页面。
          check: 无限的微任务链对渲染有什么影响？
          right: 完全阻塞渲染
          wrong: 间隙里照常渲染
      - id: exact-delay
        weight: 2
        point: timer
        en:
          text: setTimeout guarantees that its callback runs exactly after the delay.
          also:
            - Ask for a hundred milliseconds and it fires right on the dot.
          fact: setTimeout's delay is only a minimum wait.
          why: A busy main thread or throttling can make it later.
          check: What does setTimeout's delay specify?
          right: The earliest time to run
          wrong: The exact time to run
        zh:
          text: setTimeout 保证回调在延迟到期时准时执行。
          also:
            - 设 100 毫秒，它就正好 100 毫秒触发。
          fact: setTimeout 的延迟只是最短等待时间。
          why: 主线程繁忙或被节流时会更晚。
          check: setTimeout 的延迟指定的是什么？
          right: 最早的执行时间
          wrong: 准确的执行时间
      - id: render-every-task
        weight: 1
        point: timer
        en:
          text: The browser repaints after every task.
          also:
            - Each macrotask is followed by a paint, without fail.
          fact: The browser may run several tasks between repaints.
          why: Rendering happens at opportunities tied to the display's refresh.
          check: How many tasks can run between two paints?
          right: Possibly several
          wrong: Exactly one
        zh:
          text: 浏览器在每个宏任务之后都会重绘。
          also:
            - 每跑完一个宏任务，必定渲染一次。
          fact: 两次重绘之间，浏览器可能执行多个宏任务。
          why: 渲染时机通常跟着屏幕刷新走。
          check: 两次绘制之间能执行几个宏任务？
          right: 可以有多个
          wrong: 恰好一个
      - id: await-macrotask
        weight: 2
        point: microtask
        en:
          text: Code after an await resumes as a macrotask.
          also:
            - Await is like a zero timeout, so the rest queues behind the timers.
          fact: Code after an await resumes as a microtask.
          why: It is scheduled like a then callback.
          check: How is the code after an await scheduled?
          right: As a microtask
          wrong: As a macrotask
        zh:
          text: await 之后的代码作为宏任务恢复执行。
          also:
            - await 相当于一个零延迟定时器，后面的代码排在定时器后面。
          fact: await 之后的代码作为微任务恢复执行。
          why: 它的调度方式和 then 回调一样。
          check: await 之后的代码是怎么调度的？
          right: 作为微任务
          wrong: 作为宏任务
      - id: raf-microtask
        weight: 1
        en:
          text: requestAnimationFrame callbacks are microtasks.
          also:
            - rAF goes in the same queue as promise callbacks.
          fact: requestAnimationFrame callbacks run in the rendering step, before paint.
          why: They follow the frame schedule rather than the microtask queue.
          check: When does a requestAnimationFrame callback run?
          right: In the next rendering step
          wrong: With the pending microtasks
        zh:
          text: requestAnimationFrame 的回调是微任务。
          also:
            - rAF 和 Promise 回调进的是同一个队列。
          fact: requestAnimationFrame 的回调在渲染阶段、绘制之前执行。
          why: 它跟着帧走，不进微任务队列。
          check: requestAnimationFrame 的回调什么时候执行？
          right: 下一次渲染阶段
          wrong: 和微任务一起
    stretch:
      en:
        probe: What happens to the page if `B` keeps scheduling itself with another resolved promise?
        text: The microtask queue never empties, so rendering, input and timers are starved.
        also:
          - The page freezes because the loop never reaches the next task.
        explanation: Microtasks do not yield to the browser.
      zh:
        probe: 如果 `B` 不停地用已完成的 Promise 再次调度自己，页面会怎样？
        text: 微任务队列永远清不空，渲染、输入和定时器都得不到执行。
        also:
          - 页面会卡死，轮不到下一个宏任务。
        explanation: 微任务不会把控制权交还给浏览器。

  - slug: js-promise-combinators
    level: 3
    parent: js-event-loop
    tags: [javascript, style-startup]
    en:
      text: A page awaits three independent requests one after another, and one failure blanks the whole page. How would you make it faster and let the successful parts show?
      model_answer: >-
        I would start all three requests before awaiting any, so the wait is that of the slowest rather than the
        sum. `Promise.all` does that neatly, but it rejects as soon as any one input rejects, and I lose the
        other results. Here I would use `Promise.allSettled`, which waits for everything and reports success or
        failure for each request. Then I render the parts that worked and show a retry button for the rest. I
        would also check `response.ok`, since fetch does not reject on a 500.
      hint: Consider when each request starts, and what the combined result does on a failure.
      clarification: No request needs another's result. Use standard promises.
    zh:
      text: 页面依次 await 三个互不依赖的请求，而且只要一个失败就整页空白。你会怎么让它更快，并且让成功的部分照常显示？
      model_answer: >-
        我会先把三个请求同时发出去再等待，总耗时就只取决于最慢的那个。`Promise.all` 可以做到，但只要有一个失败它就立刻 reject，其他结果也拿不到。所以这里用 `Promise.allSettled`，它等全部结束，分别给出每个请求成功还是失败。成功的正常渲染，失败的显示重试。另外还要检查 `response.ok`，因为 fetch 遇到 500 并不会 reject。
      hint: 想想每个请求什么时候发出，以及有一个失败时合并后的结果会怎样。
      clarification: 请求之间没有依赖，用标准的 Promise 即可。
    key_points:
      - id: together
        weight: 3
        en:
          text: Start the requests concurrently before awaiting, so the wait equals the slowest one.
          also:
            - Fire all three at once instead of one by one.
            - Run them in parallel rather than with serial awaits.
          wrong:
            - Started together, the requests take only as long as the fastest one.
            - Writing await fetch on three consecutive lines already sends them concurrently.
          near:
            - The way the requests are scheduled affects load time.
          explanation: Sequential awaits add the latencies together.
          probe: Each request takes 300 ms. How could the page be ready in about 300 ms?
        zh:
          text: 先并发发出请求再等待，总耗时只取决于最慢的一个。
          also:
            - 三个一起发，别一个等一个。
            - 把串行 await 改成并行请求。
          wrong:
            - 一起发出之后，总耗时只取决于最快的那个请求。
            - 连写三行 await fetch，请求本来就是并发的。
          near:
            - 请求怎么安排会影响加载时间。
          explanation: 串行等待会把各个延迟加起来。
          probe: 每个请求要 300 毫秒，怎么让页面在 300 毫秒左右就绪？
      - id: fail-fast
        weight: 2
        en:
          text: "`Promise.all` rejects as soon as any one promise rejects."
          also:
            - With Promise.all, one failure fails the lot.
            - Promise.all is fail-fast.
          wrong:
            - Promise.all rejects only when all of its promises have rejected.
            - Promise.all waits for every promise to settle before it reports a rejection.
          near:
            - Promise.all has its own way of treating failures.
          explanation: It offers no partial result.
          probe: What does `Promise.all` give you when the second of three requests goes wrong?
        zh:
          text: "`Promise.all` 只要有一个失败就立即整体失败。"
          also:
            - 用 all 的话，一个挂了全都拿不到。
            - Promise.all 遇到第一个 reject 就 reject。
          wrong:
            - 所有 Promise 都失败了，Promise.all 才会失败。
            - Promise.all 要等所有 Promise 都结束才报告失败。
          near:
            - Promise.all 对失败有自己的处理方式。
          explanation: 它不提供部分结果。
          probe: 三个请求里第二个出了错，`Promise.all` 会给你什么？
      - id: settled
        weight: 3
        en:
          text: "`Promise.allSettled` reports each request's outcome separately, so successes can still be shown."
          also:
            - Catch errors on each request and fall back for just that part.
            - Use allSettled and check which are fulfilled or rejected.
          wrong:
            - Promise.allSettled returns just the successful values and leaves the failures out.
            - Promise.allSettled waits for everything and then rejects if any request failed.
          near:
            - There are other combinators besides Promise.all.
          explanation: Separate outcomes confine a failure to its own part of the page.
          probe: How would you get hold of the two good responses when the third fails?
        zh:
          text: "`Promise.allSettled` 分别返回每个请求的结果，成功的部分仍可展示。"
          also:
            - 给每个请求单独 catch，失败的那块做兜底。
            - 用 allSettled，按 fulfilled 和 rejected 分别处理。
          wrong:
            - Promise.allSettled 只返回成功的值，失败的会被去掉。
            - Promise.allSettled 等全部结束后，只要有失败就 reject。
          near:
            - 除了 Promise.all 还有别的组合方法。
          explanation: 分别处理结果，故障就只影响对应的那一块。
          probe: 第三个请求失败时，你怎么拿到另外两个正常的响应？
    misconceptions:
      - id: cancels
        point: fail-fast
        en:
          text: When one promise rejects, `Promise.all` cancels the remaining requests.
          also:
            - The other requests are aborted automatically.
          challenge: Which method on a promise would it call to stop them?
          correction: Promises have no cancellation. The other requests continue unless you abort them with an AbortController.
        zh:
          text: 有一个失败时，`Promise.all` 会取消剩下的请求。
          also:
            - 其他请求会被自动中止。
          challenge: 它要调用 Promise 上的哪个方法才能让请求停下来？
          correction: Promise 没有取消机制，除非用 AbortController 中止，否则其他请求会继续。
    traps:
      - id: fetch-rejects-500
        weight: 2
        point: settled
        en:
          text: fetch rejects when the server returns a 500.
          also:
            - A 404 or 500 from fetch shows up as a rejected entry.
          fact: fetch fulfils on a 500, with response.ok false.
          why: You must check the status and throw yourself.
          check: What does fetch's promise do on an HTTP 500?
          right: It fulfils
          wrong: It rejects
        zh:
          text: 服务器返回 500 时，fetch 会 reject。
          also:
            - fetch 碰到 404 或 500，结果里就是 rejected。
          fact: 服务器返回 500 时 fetch 仍会成功，response.ok 为 false。
          why: 需要自己检查状态码并抛错。
          check: 遇到 HTTP 500，fetch 的 Promise 会怎样？
          right: 变为 fulfilled
          wrong: 变为 rejected
      - id: completion-order
        weight: 2
        point: settled
        en:
          text: Promise.allSettled orders its results by completion time.
          also:
            - Whichever request finishes first is first in the array.
          fact: Promise.allSettled keeps its results in input order.
          why: So each result can be matched to its request by position.
          check: In what order are allSettled's results?
          right: Input order
          wrong: Completion order
        zh:
          text: Promise.allSettled 的结果按完成先后排列。
          also:
            - 哪个请求先回来，就排在数组前面。
          fact: Promise.allSettled 的结果按传入顺序排列。
          why: 所以可以按位置对应到各个请求。
          check: allSettled 的结果是什么顺序？
          right: 传入的顺序
          wrong: 完成的顺序
      - id: await-starts
        weight: 2
        point: together
        en:
          text: A fetch starts only when its promise is awaited.
          also:
            - Promises are lazy, so nothing goes out until Promise.all or an await kicks them off.
          fact: A fetch starts when fetch is called.
          why: Awaiting only waits for work that is already under way.
          check: When does a fetch request start?
          right: When fetch is called
          wrong: When it is awaited
        zh:
          text: fetch 要等它的 Promise 被 await 才开始。
          also:
            - Promise 是惰性的，得靠 Promise.all 或 await 才会发出去。
          fact: 调用 fetch 时请求就开始了。
          why: await 只是等待已经开始的工作。
          check: fetch 请求什么时候开始？
          right: 调用 fetch 时
          wrong: 被 await 时
      - id: race-first-success
        weight: 2
        en:
          text: Promise.race returns the first successful result.
          also:
            - Race skips the failures and gives you the first one that works.
          fact: Promise.race settles with the first outcome, even a rejection.
          why: Promise.any is the one that waits for a success.
          check: What does Promise.race do if the earliest outcome is a rejection?
          right: Rejects with it
          wrong: Waits for a success
        zh:
          text: Promise.race 返回第一个成功的结果。
          also:
            - race 会跳过失败的，给你最先成功的那个。
          fact: Promise.race 采用最先结束的结果，失败也算。
          why: 等第一个成功的是 Promise.any。
          check: 最先结束的是失败时，Promise.race 会怎样？
          right: 跟着失败
          wrong: 继续等成功的
      - id: settled-raw-values
        weight: 1
        point: settled
        en:
          text: Promise.allSettled returns the raw values and errors directly.
          also:
            - Each item is simply the data, or the Error if it failed.
          fact: Promise.allSettled returns objects with a status and a value or reason.
          why: Check the status before reading the value.
          check: What is each item in allSettled's result?
          right: A status wrapper object
          wrong: The raw value or error
        zh:
          text: Promise.allSettled 直接返回原始的值和错误。
          also:
            - 每一项就是数据本身，失败的话就是 Error。
          fact: Promise.allSettled 返回带 status 以及 value 或 reason 的对象。
          why: 要先看 status 再取 value。
          check: allSettled 结果里的每一项是什么？
          right: 带状态的包装对象
          wrong: 原始的值或错误
      - id: all-threads
        weight: 2
        point: together
        en:
          text: Promise.all runs each promise's JavaScript on its own thread.
          also:
            - It's quicker because Promise.all spins up a thread for each one.
          fact: Promise.all only waits, and the JavaScript stays on one thread.
          why: The gain comes from overlapping the network waits.
          check: Where does the speed-up from concurrent requests come from?
          right: Overlapping network waits
          wrong: Extra JavaScript threads
        zh:
          text: Promise.all 让每个 Promise 的 JS 代码各跑在一个线程上。
          also:
            - 变快是因为 Promise.all 给每个任务开了一个线程。
          fact: Promise.all 只负责等待，JS 仍在一个线程上执行。
          why: 收益来自网络等待时间的重叠。
          check: 并发请求为什么更快？
          right: 网络等待重叠了
          wrong: 多了 JS 线程
      - id: settled-streams
        weight: 2
        point: settled
        en:
          text: Promise.allSettled delivers each result as soon as it arrives.
          also:
            - Awaiting allSettled lets the quick sections render while the slow one is still loading.
          fact: Promise.allSettled delivers all results together, after the slowest settles.
          why: To render progressively, handle each promise separately.
          check: When does allSettled hand over the fastest request's result?
          right: After the slowest finishes
          wrong: As soon as it arrives
        zh:
          text: Promise.allSettled 每得到一个结果就立刻交付。
          also:
            - await 了 allSettled，慢的还在加载，快的就能先渲染。
          fact: Promise.allSettled 等最慢的结束后一起交付结果。
          why: 想逐块渲染，要分别处理每个 Promise。
          check: allSettled 什么时候交出最快那个请求的结果？
          right: 全部结束之后
          wrong: 它一返回就交
    stretch:
      en:
        probe: Now there are five hundred requests and only five may be in flight. How would you arrange that?
        text: Run a pool of five workers, each starting the next request when its current one finishes.
        also:
          - Queue functions that start the requests and launch one whenever a slot frees.
        explanation: A request starts when it is called, so the calls themselves must be delayed.
      zh:
        probe: 现在有五百个请求，同时最多只能发五个，你会怎么实现？
        text: 维护大小为五的并发池，每完成一个请求就启动下一个。
        also:
          - 把发请求的函数放进队列，有空位再取出执行。
        explanation: 请求在调用时就发出了，所以必须推迟调用本身。

  - slug: js-typescript-unknown
    level: 3
    tags: [typescript, style-enterprise]
    en:
      text: Your TypeScript code says `const user = (await res.json()) as User`. It compiles, yet crashes in production on a missing field. Why, and how would you make it safe?
      model_answer: >-
        TypeScript's types are erased at compile time, and `as User` merely tells the compiler to trust me, so
        nothing checks the response. I would type the parsed body as `unknown`, which, unlike `any`, cannot be
        used until it has been narrowed. Then I would validate it at run time where it enters the application,
        with a type guard or a schema library such as Zod. A bad payload then produces one clear error at the
        boundary rather than a crash deep inside a component.
      hint: Think about what is left of this line in the JavaScript that ships.
      clarification: The response comes from a service you do not control, and strict mode is on.
    zh:
      text: TypeScript 代码里写着 `const user = (await res.json()) as User`，编译通过，线上却因为缺字段崩了。为什么？怎么写才安全？
      model_answer: >-
        TypeScript 的类型编译后就被擦除了，`as User` 只是让编译器相信我，运行时没有任何检查。我会把解析结果标成 `unknown`，它和 `any` 不同，必须先收窄才能使用。然后在数据入口用类型守卫或 Zod 这样的 schema 库做运行时校验。这样数据不对时会在边界上得到明确的错误，而不是在某个组件深处崩溃。
      hint: 想想这行代码编译成 JavaScript 后还剩下什么。
      clarification: 响应来自你控制不了的服务，项目已开启 strict。
    key_points:
      - id: erased
        weight: 3
        en:
          text: Types and assertions are erased at compile time, so `as` checks nothing at run time.
          also:
            - The cast only tells the compiler to trust you.
            - TypeScript does static checking only; the output is plain JavaScript.
          wrong:
            - Type assertions are checked at run time in development builds and stripped only for production.
            - The compiler emits a field check for each interface, but only for its top level.
          near:
            - Compiling successfully does not tell the whole story.
          explanation: The compiler never sees the data the server will send.
          probe: What code does the compiler emit for `as User`?
        zh:
          text: 类型和断言在编译时被擦除，`as` 在运行时不做任何检查。
          also:
            - 断言只是让编译器相信你。
            - TS 只做静态检查，产物是普通 JS。
          wrong:
            - 类型断言在开发构建里会做运行时检查，只有生产构建才去掉。
            - 编译器会为每个接口生成字段检查，只不过只查第一层。
          near:
            - 编译通过并不能说明全部问题。
          explanation: 编译器看不到服务端将来返回的数据。
          probe: 编译器会为 `as User` 生成什么代码？
      - id: unknown
        weight: 2
        en:
          text: Typing external data as `unknown` forces narrowing before it is used.
          also:
            - Use unknown rather than any, so you must check it first.
            - The compiler rejects property access on unknown until it is narrowed.
          wrong:
            - Typing the body as any forces me to narrow it before use.
            - unknown is just an alias of any, so I can read its properties freely.
          near:
            - I would give the response a more honest type.
          explanation: "`any` switches checking off, while `unknown` demands evidence."
          probe: Which type would make the compiler refuse to let you use the body unchecked?
        zh:
          text: 把外部数据标为 `unknown`，使用前就必须先收窄类型。
          also:
            - 别用 any，用 unknown 逼自己先判断。
            - unknown 不收窄就不能访问属性。
          wrong:
            - 把响应标成 any，使用前就必须先收窄。
            - unknown 只是 any 的别名，属性可以随便读。
          near:
            - 我会给响应标一个更符合实际的类型。
          explanation: "`any` 关闭了检查，`unknown` 则要求先证明类型。"
          probe: 给响应体标什么类型，编译器才会拦住未经检查的使用？
      - id: validate
        weight: 3
        en:
          text: Validate the response at run time with a schema or a type guard.
          also:
            - Actually check the fields when the data arrives.
            - Parse it with Zod at the API boundary.
          wrong:
            - Turning on strict mode makes TypeScript validate the response at run time.
            - A generic call like get<User>() validates the response against User.
          near:
            - Data from outside deserves some suspicion.
          explanation: Only code that runs can inspect real data.
          probe: The server drops a field tomorrow. How does your application notice straight away?
        zh:
          text: 用 schema 或类型守卫在运行时校验响应。
          also:
            - 拿到数据后真正检查一遍字段。
            - 在接口层用 Zod 做 parse。
          wrong:
            - 打开 strict 模式，TypeScript 就会在运行时校验响应。
            - 写成 get<User>() 这样的泛型调用，就会按 User 校验响应。
          near:
            - 对外部数据要多留个心眼。
          explanation: 只有真正运行的代码才能检查真实数据。
          probe: 服务端明天少返回一个字段，你的应用怎么第一时间发现？
    misconceptions:
      - id: converts
        point: erased
        en:
          text: "`as User` converts the value and throws if the shape is wrong."
          also:
            - The interface validates the response automatically at run time.
          challenge: Where would you find the `User` interface in the shipped bundle?
          correction: Types are erased at compile time, so an assertion such as `as User` neither converts nor validates the value.
        zh:
          text: "`as User` 会转换数据，结构不对就抛异常。"
          also:
            - interface 会在运行时自动校验响应。
          challenge: 在打包产物里，你能在哪儿找到 `User` 这个接口？
          correction: 类型在编译后就被擦除了，`as User` 这样的断言既不转换也不校验数据。
    traps:
      - id: instanceof-interface
        weight: 2
        point: validate
        en:
          text: instanceof can test a value against a TypeScript interface.
          also:
            - User's an interface, so I just check data instanceof User.
          fact: instanceof needs a run-time value such as a class.
          why: Interfaces do not exist in the emitted JavaScript.
          check: What happens with x instanceof User when User is only an interface?
          right: It fails to compile
          wrong: It checks the fields
        zh:
          text: instanceof 可以判断一个值是否符合 TypeScript 接口。
          also:
            - User 是个 interface，写 data instanceof User 判断一下就行。
          fact: instanceof 需要类这样在运行时存在的值。
          why: 接口在生成的 JavaScript 里并不存在。
          check: User 只是接口时，x instanceof User 会怎样？
          right: 编译报错
          wrong: 逐个检查字段
      - id: guard-verified
        weight: 2
        point: validate
        en:
          text: The compiler verifies that an explicit type guard checks every field.
          also:
            - If my isUser function forgets a field, TypeScript will complain.
          fact: The compiler trusts an explicit type guard's logic.
          why: A faulty guard is as unsafe as an assertion.
          check: What happens if an x is User guard omits a field?
          right: It compiles anyway
          wrong: The compiler rejects it
        zh:
          text: 编译器会验证显式的类型守卫是否检查了每个字段。
          also:
            - isUser 里漏查一个字段，TypeScript 会报错的。
          fact: 编译器直接信任显式类型守卫的逻辑。
          why: 写错的守卫和断言一样不安全。
          check: x is User 守卫漏查了一个字段会怎样？
          right: 照样编译通过
          wrong: 编译器会报错
      - id: json-returns-unknown
        weight: 1
        point: unknown
        en:
          text: TypeScript's DOM types give res.json() a result of unknown.
          also:
            - With the browser typings, the parsed body is already unknown by default.
          fact: TypeScript's DOM types give res.json() a result of any.
          why: You must annotate it as unknown to force a check.
          check: What type does await res.json() have in the DOM typings?
          right: any
          wrong: unknown
        zh:
          text: TypeScript 的 DOM 类型里，res.json() 的结果是 unknown。
          also:
            - 用浏览器的类型定义，解析出来的 body 默认就是 unknown。
          fact: TypeScript 的 DOM 类型里，res.json() 的结果是 any。
          why: 要自己标成 unknown 才会强制检查。
          check: DOM 类型定义里，await res.json() 是什么类型？
          right: any
          wrong: unknown
      - id: satisfies-runtime
        weight: 2
        point: erased
        en:
          text: The satisfies operator checks a value at run time.
          also:
            - Swap as for satisfies and a bad payload gets caught when it arrives.
          fact: The satisfies operator checks only at compile time.
          why: It is erased like other type syntax.
          check: When does satisfies do its checking?
          right: At compile time
          wrong: At run time
        zh:
          text: satisfies 运算符会在运行时检查值。
          also:
            - 把 as 换成 satisfies，坏数据一来就能拦住。
          fact: satisfies 运算符只在编译时检查。
          why: 它和其他类型语法一样会被擦除。
          check: satisfies 在什么时候做检查？
          right: 编译时
          wrong: 运行时
      - id: non-null-checks
        weight: 2
        point: erased
        en:
          text: The non-null assertion adds a run-time null check.
          also:
            - Stick an exclamation mark on it and it throws right there if it's missing.
          fact: The non-null assertion emits no code.
          why: It only silences the compiler.
          check: What does the postfix ! compile to?
          right: Nothing at all
          wrong: A null check
        zh:
          text: 非空断言会加上运行时的判空。
          also:
            - 后面加个感叹号，缺了的话当场就会抛错。
          fact: 非空断言不会生成任何代码。
          why: 它只是让编译器不再报错。
          check: 后缀的 ! 会编译成什么？
          right: 什么都不生成
          wrong: 一次判空
      - id: safeparse-throws
        weight: 1
        point: validate
        en:
          text: Zod's safeParse throws on invalid data.
          also:
            - I wrap safeParse in a try, since a bad shape makes it throw.
          fact: Zod's safeParse returns a failure result on invalid data.
          why: It is parse that throws.
          check: How does safeParse report invalid data?
          right: Through its return value
          wrong: By throwing an error
        zh:
          text: Zod 的 safeParse 遇到非法数据会抛异常。
          also:
            - 结构不对 safeParse 就会抛，所以我套一层 try。
          fact: Zod 的 safeParse 遇到非法数据会返回失败结果。
          why: 会抛异常的是 parse。
          check: safeParse 怎么报告非法数据？
          right: 通过返回值
          wrong: 通过抛异常
      - id: typeof-object-null
        weight: 2
        point: validate
        en:
          text: typeof x === 'object' rules out null.
          also:
            - Once typeof says object, it can't be null, so I read its fields.
          fact: typeof x === 'object' is also true for null.
          why: A guard needs a separate null check.
          check: What is typeof null?
          right: '''object'''
          wrong: '''null'''
        zh:
          text: typeof x === 'object' 能排除 null。
          also:
            - typeof 是 object 就不会是 null，可以直接读字段。
          fact: x 为 null 时 typeof x === 'object' 同样成立。
          why: 守卫里还要单独判 null。
          check: typeof null 是什么？
          right: '''object'''
          wrong: '''null'''
    stretch:
      en:
        probe: The response is one of several variants, told apart by `kind`. How do you make the build fail when a new variant is not handled?
        text: Switch on the discriminated union and assign the leftover value to `never` in the default branch.
        also:
          - Use an exhaustiveness check with never.
        explanation: An unhandled variant is not assignable to `never`.
      zh:
        probe: 响应有几种形态，用 `kind` 区分。怎么让新增形态没被处理时编译直接失败？
        text: 对可辨识联合做 switch，在 default 分支把剩余值赋给 `never`。
        also:
          - 用 never 做穷尽性检查。
        explanation: 没被处理的类型无法赋给 `never`。

  - slug: js-modules-tree-shaking
    level: 4
    tags: [javascript, webpack, style-china-internet]
    en:
      text: You import one function from a CommonJS library and the whole library lands in your bundle. Why do ES modules do better, and what can still keep unused code in?
      model_answer: >-
        Tree shaking needs to know what is used without running the code. ES imports and exports are static
        declarations, so the bundler can trace them and drop exports nobody uses. CommonJS is dynamic: `require`
        is an ordinary call and the exports object can be changed at run time, so the bundler usually has to
        keep everything. Even with ES modules, top-level code that might have side effects must stay. The
        library can declare `sideEffects: false` in package.json, or mark calls as pure, to say that removal is
        safe.
      hint: Think about what a bundler can prove without running anything.
      clarification: Assume a production build with a mainstream bundler.
    zh:
      text: 你只从一个 CommonJS 库里引入了一个函数，整个库却都进了产物。为什么 ES 模块能做得更好？又有什么会让没用到的代码依然删不掉？
      model_answer: >-
        tree shaking 要在不运行代码的情况下知道哪些被用到。ES 模块的 import 和 export 是静态声明，打包时就能分析出没用的导出并删掉。CommonJS 是动态的，`require` 只是普通调用，导出对象运行时还能改，所以通常只能整个保留。即使是 ES 模块，可能有副作用的顶层代码也不能删。库可以在 package.json 里声明 `sideEffects: false`，或者加 PURE 注释，告诉工具可以放心移除。
      hint: 想想打包工具在不运行代码的前提下能确定什么。
      clarification: 假设用主流打包工具做生产构建。
    key_points:
      - id: static
        weight: 3
        en:
          text: ES imports and exports are static, so bundlers can find and drop unused exports.
          also:
            - The tool can see what is used without running the code.
            - ESM allows static analysis at build time for tree shaking.
          wrong:
            - ES modules shake better because their imports are resolved dynamically as the code runs.
            - The bundler runs the application and removes the exports that were not called.
          near:
            - ES modules were designed with tooling in mind.
          explanation: The dependency graph is fixed by syntax.
          probe: What is it about `import` and `export` that helps a build tool?
        zh:
          text: ES 模块的导入导出是静态的，打包工具能找出并删除未使用的导出。
          also:
            - 不用运行就知道用了哪些。
            - ESM 可以在编译期静态分析，做 tree shaking。
          wrong:
            - ES 模块更好摇树，是因为它的导入是运行到那里才动态解析的。
            - 打包工具会把应用跑一遍，再删掉没被调用的导出。
          near:
            - ES 模块在设计时就考虑了工具链。
          explanation: 依赖关系由语法确定。
          probe: "`import` 和 `export` 的什么特点帮到了构建工具？"
      - id: dynamic
        weight: 2
        en:
          text: CommonJS resolves `require` and exports at run time, so usage is hard to prove.
          also:
            - Require is just a function call that can take anything.
            - module.exports is a dynamic object, so the bundler keeps it all.
          wrong:
            - CommonJS exports are fixed at compile time and cannot change afterwards.
            - CommonJS is hard to shake because require loads modules asynchronously.
          near:
            - CommonJS is the older of the two systems.
          explanation: A bundler must keep whatever it cannot prove unused.
          probe: Why must the bundler be cautious with the library as it is written now?
        zh:
          text: CommonJS 的 `require` 和导出在运行时才确定，难以判断哪些被用到。
          also:
            - require 就是个函数调用，传什么都行。
            - module.exports 是动态对象，只能整个打进去。
          wrong:
            - CommonJS 的导出在编译时就固定了，之后不能再改。
            - CommonJS 难摇树，是因为 require 是异步加载的。
          near:
            - CommonJS 是比较老的模块系统。
          explanation: 无法证明没用到的代码就必须保留。
          probe: 对这个库现在的写法，打包工具为什么只能保守处理？
      - id: effects
        weight: 2
        en:
          text: Code with possible side effects is kept unless it is declared free of them.
          also:
            - Top-level code that might touch globals cannot be removed.
            - Set sideEffects to false in package.json or add PURE annotations.
          wrong:
            - By default, bundlers drop top-level side effects if none of the module's exports are used.
            - Setting sideEffects to true in package.json says that unused files are safe to drop.
          near:
            - Some code survives even with ES modules.
          explanation: Removing code that acts on import would change behaviour.
          probe: An ES module's exports are unused, but it calls a function at its top level. What does the bundler do?
        zh:
          text: 可能有副作用的代码会被保留，除非声明它没有副作用。
          also:
            - 可能改全局的顶层代码不敢删。
            - 要在 package.json 里配 sideEffects 或加 PURE 注释。
          wrong:
            - 默认情况下，只要模块的导出没被用到，顶层副作用也会被删掉。
            - 在 package.json 里把 sideEffects 设为 true，就表示没用到的文件可以删。
          near:
            - 即使是 ES 模块，有些代码也会留下来。
          explanation: 删除导入时就会生效的代码会改变程序行为。
          probe: 一个 ES 模块的导出都没被用到，但它在顶层调用了一个函数，打包工具会怎么办？
    misconceptions:
      - id: named-enough
        point: dynamic
        en:
          text: Writing a named import guarantees that only that function is bundled.
          also:
            - Curly braces in the import are enough, whatever format the library uses.
          challenge: Why does `lodash-es` exist alongside `lodash`, then?
          correction: The library's own module format and side effects decide what can be dropped.
        zh:
          text: 只要写成具名导入，就保证只打包那个函数。
          also:
            - import 加了花括号就是按需引入，跟库的格式无关。
          challenge: 那有了 `lodash`，为什么还需要 `lodash-es`？
          correction: 能删掉什么，取决于库自身的模块格式和副作用。
    traps:
      - id: flag-verified
        weight: 2
        point: effects
        en:
          text: 'Bundlers verify sideEffects: false before dropping a file.'
          also:
            - The flag's harmless, because real side effects like polyfills get detected and kept.
          fact: 'Bundlers take sideEffects: false on trust.'
          why: A wrong flag can drop polyfills or CSS imports.
          check: 'What can happen to an import-only polyfill under sideEffects: false?'
          right: It can be dropped
          wrong: It is detected and kept
        zh:
          text: '打包工具删文件之前会验证 sideEffects: false 是否属实。'
          also:
            - 这个标记随便加，polyfill 这种真有副作用的会被识别并保留。
          fact: '打包工具会直接相信 sideEffects: false。'
          why: 标错了可能把 polyfill 或 CSS 删掉。
          check: 'sideEffects: false 之下，只靠导入生效的 polyfill 会怎样？'
          right: 可能被删掉
          wrong: 被识别并保留
      - id: transpile-harmless
        weight: 2
        point: static
        en:
          text: Compiling ES modules to CommonJS before bundling leaves tree shaking unaffected.
          also:
            - As long as my source says import, it's fine if Babel turns it into require first.
          fact: Compiling ES modules to CommonJS before bundling weakens tree shaking.
          why: The bundler analyses the transformed code that it receives.
          check: Which form of the code decides how well a bundler can shake it?
          right: The transpiler's output
          wrong: The original source
        zh:
          text: 打包前把 ES 模块编译成 CommonJS 不影响 tree shaking。
          also:
            - 源码写的是 import 就行，Babel 先转成 require 也没关系。
          fact: 打包前把 ES 模块编译成 CommonJS 会削弱 tree shaking。
          why: 打包工具分析的是它收到的转换后的代码。
          check: 摇树效果取决于哪一份代码的模块格式？
          right: 转译后的代码
          wrong: 最初的源码
      - id: namespace-defeats
        weight: 1
        point: static
        en:
          text: import * as ns always keeps the whole module.
          also:
            - Any star import kills tree shaking, even if you only call ns.foo.
          fact: import * as ns can be shaken when its members are accessed statically.
          why: Dynamic keys or passing ns around are what keep everything.
          check: What must a bundler keep if code uses only ns.foo?
          right: Just foo and its dependencies
          wrong: Every export of the module
        zh:
          text: import * as ns 一定会保留整个模块。
          also:
            - 只要用星号导入就摇不掉，哪怕只调了 ns.foo。
          fact: 静态访问成员时，import * as ns 也能被摇树。
          why: 动态取属性或把 ns 传出去才会保留全部。
          check: 代码只用到 ns.foo 时，打包工具必须保留什么？
          right: foo 及其依赖
          wrong: 模块的全部导出
      - id: browser-shakes
        weight: 2
        point: static
        en:
          text: Browsers tree-shake native ES modules while loading them.
          also:
            - With native modules, the browser downloads only the exports you import.
          fact: Browsers download and evaluate each imported module in full.
          why: Tree shaking is a build step.
          check: How much of a module does a browser fetch for one named import?
          right: The whole file
          wrong: Only that export
        zh:
          text: 浏览器加载原生 ES 模块时会做 tree shaking。
          also:
            - 用原生模块的话，浏览器只下载你导入的那几个导出。
          fact: 浏览器会完整下载并执行每个被导入的模块。
          why: tree shaking 是构建阶段做的事。
          check: 只具名导入一项时，浏览器下载模块的多少内容？
          right: 整个文件
          wrong: 只有这个导出
      - id: class-methods
        weight: 2
        point: effects
        en:
          text: Webpack's tree shaking removes unused methods from a used class.
          also:
            - Import a big class and only the methods you call end up in the bundle.
          fact: Webpack keeps all the public methods of a class that is used.
          why: It shakes exports and statements rather than class members.
          check: What does webpack do with uncalled public methods of a used class?
          right: Keeps them
          wrong: Removes them
        zh:
          text: webpack 的 tree shaking 会删掉被使用的类里没用到的方法。
          also:
            - 引入一个大类，只有调用过的方法才会进产物。
          fact: 只要类被用到，webpack 就会保留它的全部公有方法。
          why: 摇树的粒度是导出和语句，不是类的成员。
          check: 类被用到时，webpack 怎么处理没调用过的公有方法？
          right: 全部保留
          wrong: 逐个删除
      - id: imports-are-copies
        weight: 1
        point: static
        en:
          text: ES imports are copies of the exported values.
          also:
            - An import is a snapshot, so later changes in the module don't show.
          fact: ES imports are live, read-only bindings to the exports.
          why: Importers see it when the module reassigns an exported variable.
          check: What does an importer see after the module reassigns a named export?
          right: The new value
          wrong: The original value
        zh:
          text: ES 模块导入的是导出值的拷贝。
          also:
            - import 拿到的是快照，模块里之后再改也看不到。
          fact: ES 模块导入的是对导出的只读实时绑定。
          why: 模块给导出的变量重新赋值，导入方能看到。
          check: 模块给具名导出重新赋值后，导入方看到什么？
          right: 新的值
          wrong: 原来的值
      - id: conditional-import
        weight: 2
        point: static
        en:
          text: A static import declaration can go inside an if block.
          also:
            - I can wrap the import-from line in a condition, just like require.
          fact: A static import declaration must be at the module's top level.
          why: Conditional loading uses the import() expression.
          check: Where may a static import declaration appear?
          right: Only at top level
          wrong: Inside any block
        zh:
          text: 静态的 import 声明可以写在 if 块里。
          also:
            - import from 那行可以像 require 一样套个条件。
          fact: 静态的 import 声明只能写在模块顶层。
          why: 按条件加载要用 import() 表达式。
          check: 静态的 import 声明可以写在哪里？
          right: 只能在顶层
          wrong: 任何块里
    stretch:
      en:
        probe: "After someone sets `sideEffects: false`, a component's styles vanish in production. What happened?"
        text: The CSS import has no used exports and was dropped; list CSS files in `sideEffects`.
        also:
          - The stylesheet was tree-shaken, so mark it as having side effects.
        explanation: A stylesheet is imported only for its effect.
      zh:
        probe: "有人配置了 `sideEffects: false` 之后，组件的样式在生产环境消失了，怎么回事？"
        text: CSS 导入没有被使用的导出，所以被删了，应把 CSS 文件列入 `sideEffects`。
        also:
          - 样式被 tree shaking 掉了，要标记成有副作用。
        explanation: 导入样式文件本来就只是为了它的副作用。

  - slug: js-search-race
    level: 4
    parent: js-promise-combinators
    tags: [javascript, style-big-tech]
    en:
      text: A search box sends a request on every keystroke and sometimes ends up showing results for an earlier query. What is going on, and how would you make it both correct and economical?
      model_answer: >-
        It is a race: responses can come back in a different order from the requests, so a slow old one
        overwrites the newest. For correctness I give each request an increasing number and ignore any response
        that is not the latest. I also cancel the previous fetch with an AbortController, taking care not to
        show that as an error. To save traffic I debounce the input, sending only after a pause of a few hundred
        milliseconds. Debouncing alone makes the race rarer but does not remove it.
      hint: Draw two requests on a timeline, with different durations.
      clarification: The server is correct, but its latency varies. Solve it in the client.
    zh:
      text: 搜索框每敲一个字就发一次请求，有时最后显示的却是之前关键词的结果。这是怎么回事？你会怎么做到既正确又省请求？
      model_answer: >-
        这是竞态：响应返回的顺序不一定和发出的顺序一致，慢的旧响应会盖掉新结果。为了保证正确，我给每个请求一个递增序号，不是最新的响应就丢弃。同时用 AbortController 取消上一次请求，并且不把取消当成错误。为了省请求，再对输入做防抖，停顿几百毫秒才发。只做防抖只能降低概率，消除不了竞态。
      hint: 在时间轴上画两个耗时不同的请求。
      clarification: 服务端结果没错，只是延迟不稳定，请在客户端解决。
    key_points:
      - id: order
        weight: 2
        en:
          text: Responses can arrive out of order, so an older one overwrites the newer results.
          also:
            - The slow earlier request comes back last and wins.
            - It is a race condition between requests in flight.
          wrong:
            - Responses arrive in request order, so the stale results must come from a cache.
            - Two JavaScript threads write the results at the same moment and corrupt them.
          near:
            - Several requests are in flight, so timing matters.
          explanation: Independent requests have no ordering guarantee.
          probe: The server answers every query correctly. How can the screen still end up wrong?
        zh:
          text: 响应可能乱序返回，旧响应覆盖了新结果。
          also:
            - 先发的请求慢，最后才回来。
            - 这是多个请求之间的竞态问题。
          wrong:
            - 响应是按请求顺序返回的，所以旧结果只能是缓存造成的。
            - 两个 JS 线程同时写结果，把数据写乱了。
          near:
            - 同时有好几个请求在途，时序就很重要。
          explanation: 相互独立的请求没有顺序保证。
          probe: 服务端对每个查询的回答都是对的，界面为什么还会出错？
      - id: latest
        weight: 3
        en:
          text: Only the latest request may update the page; older ones are aborted or ignored.
          also:
            - Number the requests and throw away stale responses.
            - Cancel the previous fetch with an AbortController.
          wrong:
            - I accept whichever response arrives last, since that must be the newest query.
            - Starting a new fetch to the same endpoint cancels the previous one automatically.
          near:
            - The earlier requests need some thought.
          explanation: This makes the outcome independent of timing.
          probe: Two requests are in flight. How do you guarantee that the right one ends up on screen?
        zh:
          text: 只允许最新的请求更新页面，旧请求要取消或忽略。
          also:
            - 给请求编号，过期的响应直接丢掉。
            - 用 AbortController 取消上一次请求。
          wrong:
            - 以最后到达的响应为准，它肯定是最新的查询。
            - 向同一个接口发新的 fetch，会自动取消上一个。
          near:
            - 之前发出的请求也得考虑一下。
          explanation: 这样结果就与返回的先后无关。
          probe: 两个请求同时在途，怎么保证最后显示的一定是对的那个？
      - id: debounce
        weight: 2
        en:
          text: Debounce the input so a request is sent only after typing pauses.
          also:
            - Wait until the user stops typing before searching.
            - Reset a 300 ms timer on each keystroke.
          wrong:
            - Debouncing sends a request at a fixed interval while the user keeps typing.
            - Debouncing delays every keystroke's request but still sends them all.
          near:
            - We probably do not need so many requests.
          explanation: Intermediate queries are rarely worth sending.
          probe: Someone types ten letters quickly. How do you avoid ten requests?
        zh:
          text: 对输入做防抖，停止输入后才发请求。
          also:
            - 等用户不打字了再搜。
            - 加 debounce，每次按键重置定时器。
          wrong:
            - 防抖就是用户持续输入时，每隔固定时间发一次请求。
            - 防抖是把每次按键的请求都延后，但每个还是会发。
          near:
            - 我们大概用不着发这么多请求。
          explanation: 输入过程中的关键词大多不值得查询。
          probe: 用户连续敲了十个字母，怎么避免发十次请求？
    misconceptions:
      - id: debounce-enough
        point: latest
        en:
          text: Debouncing alone completely removes the race.
          also:
            - With a debounce, the responses always arrive in order.
          challenge: With a 300 ms delay, what if one request takes two seconds and the next takes 100 ms?
          correction: Even with debouncing, a slow request can overlap a later one and finish after it. Stale responses must be cancelled or ignored.
        zh:
          text: 只要加了防抖，竞态就彻底解决了。
          also:
            - 有了 debounce，响应一定按顺序回来。
          challenge: 延迟设为 300 毫秒，如果前一个请求耗时两秒，后一个只要 100 毫秒呢？
          correction: 即使加了防抖，较慢的旧请求仍可能和新请求重叠并且更晚返回，必须取消或忽略过期的响应。
    traps:
      - id: abort-stops-server
        weight: 2
        point: latest
        en:
          text: Aborting a fetch guarantees that the server stops processing it.
          also:
            - Once I abort, the backend is sure to drop that query too.
          fact: Aborting a fetch stops the client waiting, but the server may carry on.
          why: The server has to notice the disconnect and cancel its own work.
          check: What happens on the server after the client aborts?
          right: The work may continue
          wrong: The work is forced to stop
        zh:
          text: 取消 fetch 能保证服务端停止处理。
          also:
            - 我一 abort，后端那次查询肯定也停了。
          fact: 取消 fetch 只是客户端不再等待，服务端可能继续处理。
          why: 服务端要自己感知断开并取消工作。
          check: 客户端取消后，服务端的处理会怎样？
          right: 可能继续执行
          wrong: 被强制停止
      - id: reuse-controller
        weight: 2
        point: latest
        en:
          text: An AbortController can be reused after it has aborted.
          also:
            - I keep one controller, abort it on each key, and pass the same signal again.
          fact: An aborted AbortController stays aborted.
          why: Each new request needs a fresh controller.
          check: What happens to a new fetch given the signal of a controller aborted earlier?
          right: It rejects at once
          wrong: It runs normally
        zh:
          text: AbortController 取消之后还能复用。
          also:
            - 我就留一个 controller，每次按键 abort 一下，再传同一个 signal。
          fact: AbortController 一旦取消就一直是取消状态。
          why: 每个新请求都需要新的 controller。
          check: 给新的 fetch 传入之前取消过的 signal 会怎样？
          right: 立即失败
          wrong: 正常发出
      - id: abort-silent
        weight: 2
        point: latest
        en:
          text: An aborted fetch's promise just stays pending.
          also:
            - After abort neither then nor catch fires, so there's nothing to handle.
          fact: An aborted fetch rejects, by default with an AbortError.
          why: The error handler should recognise it and show nothing.
          check: What happens to a pending fetch promise on abort?
          right: It is rejected
          wrong: It stays pending
        zh:
          text: 被取消的 fetch，它的 Promise 会一直 pending。
          also:
            - abort 之后 then 和 catch 都不会走，不用处理。
          fact: 被取消的 fetch 会 reject，默认是 AbortError。
          why: 错误处理里要识别它，不要提示给用户。
          check: 取消时，未完成的 fetch Promise 会怎样？
          right: 变为 rejected
          wrong: 一直 pending
      - id: throttle-waits
        weight: 2
        point: debounce
        en:
          text: Throttling waits for typing to stop before it fires.
          also:
            - A throttle resets its timer on every key, so it only goes once you pause.
          fact: Throttling fires at a limited rate while typing continues.
          why: Waiting for a pause is what debouncing does.
          check: What does a throttled handler do during continuous typing?
          right: Fires at intervals
          wrong: Waits for a pause
        zh:
          text: 节流是等输入停止后才触发。
          also:
            - 节流每次按键都重置计时，停下来才发。
          fact: 节流是在持续输入期间按限定的频率触发。
          why: 等停顿再触发的是防抖。
          check: 持续输入时，节流的处理函数会怎样？
          right: 按间隔触发
          wrong: 等到停顿才触发
      - id: await-serialises
        weight: 2
        point: order
        en:
          text: Awaiting fetch in the input handler keeps the responses in order.
          also:
            - Make the handler async, and the next keystroke waits for the previous call.
          fact: await pauses only that one call of the handler.
          why: Later keystrokes start new calls that overlap with it.
          check: What happens on a keystroke while an earlier handler is awaiting?
          right: A new call starts
          wrong: It waits its turn
        zh:
          text: 在输入回调里 await fetch 就能保证响应有序。
          also:
            - 把回调写成 async，下一次按键就会等上一次完成。
          fact: await 只暂停回调的这一次调用。
          why: 之后的按键会发起新的调用，和它并发。
          check: 上一次回调还在 await 时又按了键，会怎样？
          right: 开始新的调用
          wrong: 排队等它结束
      - id: http2-orders
        weight: 2
        point: order
        en:
          text: HTTP/2 delivers responses in request order.
          also:
            - On HTTP/2 it's one connection, so the replies can't overtake each other.
          fact: HTTP/2 lets responses finish in any order.
          why: Each request is an independent stream on the connection.
          check: In what order do HTTP/2 responses complete?
          right: Any order
          wrong: Request order
        zh:
          text: HTTP/2 按请求的顺序返回响应。
          also:
            - HTTP/2 只有一条连接，响应不会互相超车。
          fact: HTTP/2 的响应可以按任意顺序完成。
          why: 每个请求都是连接上独立的流。
          check: HTTP/2 的响应按什么顺序完成？
          right: 任意顺序
          wrong: 请求的顺序
      - id: race-cancels
        weight: 1
        point: latest
        en:
          text: Promise.race cancels the requests that lose.
          also:
            - I race the fetch against a timer, and the slow request gets cancelled.
          fact: Promise.race leaves the losing requests running.
          why: Cancelling a fetch takes an abort signal.
          check: What happens to a fetch that loses a Promise.race?
          right: It keeps running
          wrong: It is cancelled
        zh:
          text: Promise.race 会取消落败的请求。
          also:
            - 让 fetch 和定时器 race 一下，慢的请求就被取消了。
          fact: Promise.race 中落败的请求会继续执行。
          why: 取消 fetch 要靠 abort 信号。
          check: 在 Promise.race 中落败的 fetch 会怎样？
          right: 继续执行
          wrong: 被自动取消
    stretch:
      en:
        probe: People typing Chinese trigger searches for half-finished pinyin. How would you prevent that?
        text: Skip input while IME composition is active and search on `compositionend`.
        also:
          - Check isComposing and wait until the text is committed.
        explanation: Input events also fire for text that the input method has not yet committed.
      zh:
        probe: 用中文输入法时，没打完的拼音也会触发搜索，怎么避免？
        text: 输入法组合期间不处理输入，等 `compositionend` 再搜索。
        also:
          - 判断 isComposing，文字上屏后再发请求。
        explanation: 输入法尚未上屏的文字也会触发 input 事件。

  - slug: js-engine-shapes
    level: 5
    tags: [javascript, v8, performance, style-big-tech]
    en:
      text: A hot function that reads `point.x` gets several times slower in V8 once its objects come from many different sources. What is the engine doing, and what would you change?
      model_answer: >-
        V8 gives each object a hidden class describing which properties it has and in what order they were
        added. Each property access has an inline cache that remembers the offset for the classes it has seen,
        and with too many it turns megamorphic and falls back to a slower lookup. The optimising compiler also
        speculates on that feedback, so an unexpected shape makes it discard the optimised code. I would
        normalise the objects through one constructor, with the same fields in the same order and no `delete`,
        then profile again.
      hint: Think about how a dynamic language can read a property without searching for its name each time.
      clarification: A profile has already pointed to this function. The number of objects has not changed.
    zh:
      text: 一个读取 `point.x` 的热点函数，在对象来源变多之后，在 V8 里慢了好几倍。引擎内部发生了什么？你会怎么改？
      model_answer: >-
        V8 给每个对象关联一个隐藏类，记录它有哪些属性以及添加顺序。每处属性访问都有内联缓存，记住见过的隐藏类和偏移量，种类太多就变成超多态，退回较慢的查找。优化编译器还会根据这些反馈做推测，遇到没见过的形状就要去优化。我会用同一个构造函数把对象规整成相同的字段和顺序，避免 `delete`，然后再测一次。
      hint: 想想动态语言怎样才能不必每次都按名字查找属性。
      clarification: 性能分析已经定位到这个函数，对象数量没有变。
    key_points:
      - id: shapes
        weight: 3
        en:
          text: V8 gives objects hidden classes that depend on their properties and the order of adding them.
          also:
            - Objects built differently get different internal layouts.
            - Each property order has its own shape or map.
          wrong:
            - Objects with the same properties share a hidden class, whatever order they were added in.
            - V8 gives every object its own hidden class, which is not shared.
          near:
            - V8 keeps some internal information about each object.
          explanation: A shared layout lets a property be read at a fixed offset.
          probe: How does the engine see `{x, y}` compared with `{y, x}`?
        zh:
          text: V8 根据对象的属性及其添加顺序为它分配隐藏类。
          also:
            - 构造方式不同的对象，内部布局就不同。
            - 属性顺序不同，hidden class 就不同。
          wrong:
            - 属性相同的对象共用一个隐藏类，跟添加顺序无关。
            - V8 给每个对象单独建一个隐藏类，互不共享。
          near:
            - V8 会为对象记录一些内部信息。
          explanation: 布局相同，就能按固定偏移量读取属性。
          probe: 在引擎看来，`{x, y}` 和 `{y, x}` 有什么区别？
      - id: caches
        weight: 3
        en:
          text: An inline cache is fast for a few shapes and slows down when it sees many.
          also:
            - The access remembers where x was last time, and too many layouts defeat that.
            - The site goes from monomorphic to megamorphic.
          wrong:
            - An inline cache stores the last value of x, so the object need not be read.
            - Megamorphic is the fastest state, because the cache has learnt the most shapes.
          near:
            - The engine tries to speed up repeated property reads.
          explanation: A megamorphic site needs a more general lookup.
          probe: What does that one line remember between calls, and when does that stop helping?
        zh:
          text: 内联缓存只对少数几种形状快，形状一多就变慢。
          also:
            - 访问处会记住 x 上次的位置，布局太多就记不住了。
            - inline cache 从单态退化成 megamorphic。
          wrong:
            - 内联缓存存的是 x 上次的值，这样就不用读对象了。
            - 超态是最快的状态，因为缓存见过的形状最多。
          near:
            - 引擎会想办法加速重复的属性读取。
          explanation: 超多态的访问点只能走更通用的查找。
          probe: 这一行代码在多次调用之间会记住什么？什么时候就不管用了？
      - id: deopt
        weight: 1
        en:
          text: Optimised code is deoptimised when its assumptions about shapes fail.
          also:
            - The JIT throws away its fast version when it guessed wrong.
            - A failed shape check triggers a bailout.
          wrong:
            - When a new shape arrives, optimised code reorders the object's fields to the expected shape.
            - Once V8 has optimised a function, that code stays in use whatever shapes arrive.
          near:
            - The optimising compiler is involved too.
          explanation: Speculative code is valid only for the cases it was compiled for.
          probe: The function is already compiled to machine code when a new kind of object arrives. What happens?
        zh:
          text: 对形状的假设不成立时，优化过的代码会被去优化。
          also:
            - JIT 猜错了就得丢掉快的版本。
            - 形状检查失败会触发 deopt。
          wrong:
            - 遇到新形状时，优化代码会把对象的字段重排成预期的形状。
            - 函数一旦被 V8 优化，不管来什么形状都一直用这份代码。
          near:
            - 这里还牵涉到优化编译器。
          explanation: 推测生成的代码只对编译时假设的情况有效。
          probe: 函数已经编译成机器码，这时来了一种新的对象，会发生什么？
      - id: normalise
        weight: 2
        en:
          text: Create the objects with the same fields in the same order.
          also:
            - Build them all through one constructor or factory.
            - Keep shapes stable by initialising every property up front and avoiding delete.
          wrong:
            - I would delete the extra fields from each object, which reliably gives them one shape.
            - Adding each field only when it is needed keeps all the objects on one shape.
          near:
            - I would look at how the objects are created.
          explanation: One shape keeps the access monomorphic.
          probe: What would you do to the data before it reaches this function?
        zh:
          text: 创建对象时保持相同的字段和相同的顺序。
          also:
            - 统一用一个构造函数或工厂来创建。
            - 一次性初始化所有属性，不用 delete，保持 shape 稳定。
          wrong:
            - 我会把各对象多余的字段 delete 掉，这样形状肯定就统一了。
            - 字段用到时再加，所有对象就能保持同一种形状。
          near:
            - 我会看看这些对象是怎么创建的。
          explanation: 只有一种形状，访问就能保持单态。
          probe: 在数据进入这个函数之前，你会对它做什么？
    misconceptions:
      - id: always-hash
        point: shapes
        en:
          text: Every JavaScript object is a hash table, so its layout makes no difference.
          also:
            - Property access always hashes the name.
          challenge: Why would the same number of reads become slower, then?
          correction: V8 normally uses hidden classes and fixed offsets; dictionary mode is a fallback.
        zh:
          text: JavaScript 对象都是哈希表，布局不影响速度。
          also:
            - 访问属性每次都是哈希查找。
          challenge: 那同样次数的读取，为什么会变慢？
          correction: V8 通常使用隐藏类和固定偏移量，字典模式只是后备方案。
    traps:
      - id: typescript-shapes
        weight: 2
        point: normalise
        en:
          text: Objects with the same TypeScript interface share one hidden class.
          also:
            - Type them all as Point and V8 knows they're one shape.
          fact: Hidden classes depend on how objects are built at run time.
          why: TypeScript's types are erased before V8 sees the code.
          check: What effect does a TypeScript interface have on hidden classes?
          right: It changes nothing
          wrong: It unifies them
        zh:
          text: 实现同一个 TypeScript 接口的对象共用一个隐藏类。
          also:
            - 都标成 Point 类型，V8 就知道它们是同一种形状。
          fact: 隐藏类取决于对象在运行时是怎么构造的。
          why: V8 看到代码之前，TypeScript 的类型已经被擦除了。
          check: TypeScript 接口对隐藏类有什么影响？
          right: 没有影响
          wrong: 让它们统一
      - id: two-is-megamorphic
        weight: 2
        point: caches
        en:
          text: An inline cache turns megamorphic on its second shape.
          also:
            - As soon as it sees two layouts, it gives up and goes megamorphic.
          fact: An inline cache turns polymorphic on its second shape.
          why: It handles a few shapes before becoming megamorphic.
          check: What state is an inline cache in after two shapes?
          right: Polymorphic
          wrong: Megamorphic
        zh:
          text: 内联缓存遇到第二种形状就变成超态。
          also:
            - 只要见到两种结构，它就放弃，直接 megamorphic 了。
          fact: 内联缓存遇到第二种形状时变成多态。
          why: 它能容纳少数几种形状，再多才变成超态。
          check: 见过两种形状后，内联缓存是什么状态？
          right: 多态
          wrong: 超态
      - id: cache-on-object
        weight: 2
        point: caches
        en:
          text: Inline caches are stored on each object.
          also:
            - Every point carries its own inline cache of where x is.
          fact: Inline caches belong to property-access sites in the code.
          why: What matters is how many shapes one site sees.
          check: What does an inline cache belong to?
          right: An access site
          wrong: An individual object
        zh:
          text: 内联缓存保存在每个对象上。
          also:
            - 每个 point 自己带一份内联缓存，记着 x 在哪儿。
          fact: 内联缓存属于代码里的属性访问点。
          why: 关键是同一个访问点见过多少种形状。
          check: 内联缓存属于什么？
          right: 代码里的访问点
          wrong: 单个对象
      - id: value-changes-shape
        weight: 2
        point: shapes
        en:
          text: Changing a field from one small integer to another gives the object a new hidden class.
          also:
            - Even setting x from 1 to 2 moves the object to a new shape.
          fact: Changing a field from one small integer to another keeps the hidden class.
          why: A shape describes layout rather than the stored numbers.
          check: What happens to the shape when x goes from 1 to 2?
          right: It stays the same
          wrong: It transitions to another
        zh:
          text: 把字段从一个小整数改成另一个，对象会换一个隐藏类。
          also:
            - 哪怕只是把 x 从 1 改成 2，对象也换了形状。
          fact: 把字段从一个小整数改成另一个，隐藏类不变。
          why: 形状描述的是布局，不是具体的数值。
          check: x 从 1 改成 2 后，形状会怎样？
          right: 保持不变
          wrong: 迁移到新形状
      - id: deopt-permanent
        weight: 2
        point: deopt
        en:
          text: One deoptimisation permanently stops V8 optimising that function.
          also:
            - After a single bailout it's stuck in the interpreter for good.
          fact: V8 can optimise a function again after deoptimising it.
          why: The new code uses the updated feedback.
          check: What can happen to a hot function after one deoptimisation?
          right: It gets optimised again
          wrong: It stays unoptimised for good
        zh:
          text: 去优化一次之后，V8 就永远不再优化这个函数。
          also:
            - 只要 bailout 一次，它就只能一直解释执行了。
          fact: 函数去优化之后，V8 还可以再次优化它。
          why: 新代码会基于更新后的类型反馈。
          check: 热点函数去优化一次之后会怎样？
          right: 可以再次被优化
          wrong: 永远不再被优化
      - id: ignition-optimises
        weight: 1
        point: deopt
        en:
          text: Ignition is V8's optimising compiler.
          also:
            - Hot code gets handed to Ignition, which emits the fast machine code.
          fact: Ignition is V8's bytecode interpreter.
          why: Compilers such as TurboFan produce the optimised code.
          check: What is Ignition's role in V8?
          right: Interpreting bytecode
          wrong: Optimising hot code
        zh:
          text: Ignition 是 V8 的优化编译器。
          also:
            - 热点代码会交给 Ignition，生成高效的机器码。
          fact: Ignition 是 V8 的字节码解释器。
          why: 优化代码由 TurboFan 等编译器生成。
          check: Ignition 在 V8 里负责什么？
          right: 解释执行字节码
          wrong: 优化热点代码
      - id: other-fields-irrelevant
        weight: 2
        point: shapes
        en:
          text: Fields other than x have no effect on the cache for point.x.
          also:
            - As long as x comes first, extra properties still count as one shape there.
          fact: The cache for point.x checks the object's whole hidden class.
          why: Extra fields make a different shape even at the same offset.
          check: How many shapes do {x, y} and {x, y, z} present to point.x?
          right: Two
          wrong: One
        zh:
          text: x 以外的字段不影响 point.x 的内联缓存。
          also:
            - 只要 x 排第一，多几个属性在这里也算同一种形状。
          fact: point.x 的内联缓存检查的是对象的整个隐藏类。
          why: 即使偏移相同，多了字段也是另一种形状。
          check: 对 point.x 来说，{x, y} 和 {x, y, z} 是几种形状？
          right: 两种
          wrong: 一种
    stretch:
      en:
        probe: A microbenchmark shows your change is a hundred times faster. Why might you distrust it?
        text: The JIT may remove unused work or specialise on unrealistic inputs, so measure the real workload.
        also:
          - Dead-code elimination and warm-up distort tiny benchmarks.
        explanation: A small loop gives the optimiser different feedback from the application.
      zh:
        probe: 微基准测试显示你的改动快了一百倍，为什么这个数字不一定可信？
        text: JIT 可能删掉结果没被使用的计算，或针对单一输入特化，应该测真实负载。
        also:
          - 死代码消除和预热会让微基准失真。
        explanation: 小循环给优化器的反馈与真实应用不同。
