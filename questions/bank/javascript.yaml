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
          explanation: Narrower scope stops one block from overwriting another's variables.
          probe: You declare a variable inside an `if`. With each keyword, can the code after the `if` see it?
        zh:
          text: "`let` 和 `const` 是块级作用域，`var` 是函数作用域。"
          also:
            - var 会漏到 if 和循环外面，let 只在花括号里有效。
            - let 有块级作用域，var 没有。
          explanation: 作用域更小，不同代码块的变量就不会互相覆盖。
          probe: 在 `if` 里声明一个变量，分别用这几个关键字，`if` 后面的代码能访问到它吗？
      - id: dead-zone
        weight: 2
        en:
          text: Reading `let` or `const` before its declaration throws, while `var` gives `undefined`.
          also:
            - Var is hoisted as undefined, but let is in the temporal dead zone.
            - Use a let too early and you get a ReferenceError.
          explanation: The binding exists from the start of the block but is uninitialised until its declaration runs.
          probe: What happens with each keyword if you log the variable one line above where it is declared?
        zh:
          text: 声明之前访问 `let` 或 `const` 会报错，`var` 则得到 `undefined`。
          also:
            - var 有变量提升，let 有暂时性死区 TDZ。
            - let 还没声明就用会抛 ReferenceError。
          explanation: 绑定在进入代码块时就已存在，但执行到声明才初始化。
          probe: 在声明的上一行打印这个变量，几种写法分别会怎样？
      - id: binding
        weight: 2
        en:
          text: A `const` variable cannot be reassigned, though its object can still be mutated.
          also:
            - You cannot point a const at something else, but you can change its properties.
            - Const makes the binding constant, not the value.
          explanation: The restriction applies to the name, not to the contents of the value.
          probe: What exactly does `const` promise about an array declared with it?
        zh:
          text: "`const` 变量不能重新赋值，但它指向的对象仍可修改。"
          also:
            - const 不能换成别的值，属性还是能改。
            - const 固定的是引用，不是对象的内容。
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
          correction: The push succeeds. Only assigning to the name again is forbidden.
        zh:
          text: 用 `const` 声明的对象是完全不可变的。
          also:
            - const 会冻结对象，属性都是只读的。
          challenge: 执行 `const a = []; a.push(1)` 会发生什么？
          correction: push 会成功，被禁止的只是给变量重新赋值。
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
          explanation: Implicit conversion makes unrelated values compare equal.
          probe: Why is `0 == ''` true?
        zh:
          text: "`==` 会先把不同类型的操作数做类型转换再比较。"
          also:
            - 双等号有隐式类型转换。
            - 宽松相等会把字符串 '1' 转成数字再和 1 比。
          explanation: 隐式转换会让本不相干的值被判为相等。
          probe: 为什么 `0 == ''` 的结果是 true？
      - id: strict
        weight: 2
        en:
          text: "`===` does no conversion and requires the same type and value."
          also:
            - Triple equals is false whenever the types differ.
            - Strict equality checks both type and value.
          explanation: Without conversion the result is predictable.
          probe: How does the engine arrive at its result for `1 === '1'`?
        zh:
          text: "`===` 不做转换，要求类型和值都相同。"
          also:
            - 三等号只要类型不同就是 false。
            - 严格相等既比类型也比值。
          explanation: 没有转换，结果就容易预测。
          probe: "`1 === '1'` 的结果是怎么得出来的？"
      - id: identity
        weight: 2
        en:
          text: Two objects are compared by reference, not by their contents.
          also:
            - Objects are equal only when they are the same object.
            - Both operators compare object identity.
          explanation: Neither operator looks at an object's properties when both sides are objects.
          probe: What does `[1] === [1]` give, and why?
        zh:
          text: 两个对象比较的是引用，而不是内容。
          also:
            - 只有指向同一个对象才相等。
            - 引用类型比的是地址。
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
          explanation: A closure keeps access to a variable, not a snapshot.
          probe: How many variables called `i` exist here, and what does each arrow function hold on to?
        zh:
          text: 三个闭包引用的是同一个 `var` 变量，而不是值的副本。
          also:
            - 只有一个 i，所有回调共用。
            - var 没有块级作用域，闭包捕获的是同一个绑定。
          explanation: 闭包保留的是对变量的访问，不是某一刻的快照。
          probe: 这里一共有几个叫 `i` 的变量？每个箭头函数拿着的是什么？
      - id: later
        weight: 2
        en:
          text: The callbacks run after the loop has ended, so each prints 3.
          also:
            - By the time the timers fire, i is already 3.
            - setTimeout is asynchronous, so the output is 3, 3, 3.
          explanation: Timer callbacks wait for the running script to finish.
          probe: At what moment does the first log happen, and what does it show?
        zh:
          text: 回调在循环结束后才执行，所以都输出 3。
          also:
            - 定时器触发时 i 已经是 3 了。
            - setTimeout 是异步的，结果是三个 3。
          explanation: 定时器回调要等当前脚本执行完。
          probe: 第一次打印发生在什么时候？打出来的是什么？
      - id: fresh
        weight: 2
        en:
          text: Using `let` gives each iteration its own binding of the counter.
          also:
            - Change var to let so every pass gets a new i.
            - Wrap the body in an IIFE that takes i as a parameter.
          explanation: Each callback then closes over a different variable.
          probe: What is the smallest edit that gives 0, 1, 2, and why does it work?
        zh:
          text: 改用 `let`，每次迭代都有独立的变量绑定。
          also:
            - 把 var 换成 let，每轮都是新的 i。
            - 用立即执行函数 IIFE 把 i 传进去。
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
          explanation: A method is just a function stored in a property.
          probe: It is the same function in both cases. Why does it see a different object?
        zh:
          text: 普通函数的 `this` 由调用方式决定，方法单独传出去就丢了原对象。
          also:
            - 谁调用就指向谁，定时器不是通过 user 调用的。
            - this 在调用时绑定，这里发生了隐式丢失。
          explanation: 方法只是存放在属性里的函数。
          probe: 两次执行的是同一个函数，为什么看到的对象不一样？
      - id: bind
        weight: 2
        en:
          text: "`bind` returns a new function whose `this` is fixed to the given object."
          also:
            - Pass user.greet.bind(user) to the timer.
            - Bind the method to the instance explicitly.
          explanation: A bound function ignores the receiver of later ordinary calls.
          probe: Which built-in facility ties a function to one object for later calls?
        zh:
          text: "`bind` 返回一个 `this` 固定为指定对象的新函数。"
          also:
            - 传 user.greet.bind(user) 给定时器。
            - 用 bind 显式绑定到实例。
          explanation: 绑定后的函数在普通调用中不再受调用者影响。
          probe: 有什么内置的办法，能让函数以后被调用时始终对应某个对象？
      - id: arrow
        weight: 2
        en:
          text: Arrow functions take `this` from the enclosing scope where they are defined.
          also:
            - Use an arrow function, which has no this of its own.
            - An arrow captures this lexically.
          explanation: The way an arrow function is called never changes its `this`.
          probe: How does a function written with `=>` get its `this`?
        zh:
          text: 箭头函数的 `this` 取自定义时的外层作用域。
          also:
            - 改用箭头函数，它没有自己的 this。
            - 箭头函数的 this 是词法绑定的。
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
          correction: It would be `other`. Ordinary functions get their receiver from each call.
        zh:
          text: "`this` 永远指向定义这个方法的对象。"
          also:
            - 方法会自动记住自己的实例。
          challenge: 执行 `other.greet = user.greet; other.greet()` 时，`this` 是谁？
          correction: 是 `other`，普通函数的 `this` 在每次调用时确定。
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
          explanation: Copying a property that holds an object copies only the reference.
          probe: After that line runs, how many theme objects exist, and why?
        zh:
          text: 展开运算符是浅拷贝，嵌套对象仍然共享。
          also:
            - 只复制了第一层，theme 还是同一个。
            - 里层拷贝的只是引用。
          explanation: 属性值是对象时，复制的只是引用。
          probe: 这行代码执行后，内存里有几个 theme 对象？为什么？
      - id: clone
        weight: 2
        en:
          text: "`structuredClone` or a recursive clone makes a deep copy of every level."
          also:
            - Copy the nested objects too, recursively.
            - Use a deep clone such as lodash cloneDeep.
          explanation: A deep copy shares no mutable objects with its source.
          probe: How would you duplicate an object nested to an unknown number of levels?
        zh:
          text: 用 `structuredClone` 或递归的方式深拷贝每一层。
          also:
            - 把里面的对象也递归复制一遍。
            - 用 lodash 的 cloneDeep 做深拷贝。
          explanation: 深拷贝与原对象不共享任何可变对象。
          probe: 对象嵌套的层数不确定，你会怎么复制它？
      - id: json-loss
        weight: 2
        en:
          text: A JSON round trip loses data such as dates, `undefined` and functions.
          also:
            - Stringify and parse turns dates into strings.
            - JSON.stringify drops undefined and throws on circular references.
          explanation: JSON has fewer types than JavaScript.
          probe: A colleague turns the object into text and parses it back. What can go wrong?
        zh:
          text: JSON 序列化再解析会丢失日期类型、`undefined` 和函数。
          also:
            - stringify 之后 Date 就变成字符串了。
            - JSON.stringify 会丢掉 undefined，循环引用还会报错。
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
          correction: They would. `Object.assign` is as shallow as spread.
        zh:
          text: "`Object.assign` 是深拷贝，换成它就行。"
          also:
            - Object.assign 会把嵌套对象也复制一份。
          challenge: 执行 `Object.assign({}, settings)` 后，两边的 `theme` 全等吗？
          correction: 全等。`Object.assign` 和展开运算符一样是浅拷贝。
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
          explanation: Inheritance works by delegation at lookup time.
          probe: The instance has no property called `eat`. Where does the engine search, and when does it give up?
        zh:
          text: 属性查找先看对象自身，再沿原型链向上直到 null。
          also:
            - 自己身上没有就去原型上一层层找。
            - 顺着 __proto__ 往上查。
          explanation: 继承是在查找时通过委托实现的。
          probe: 实例上并没有 `eat` 这个属性，引擎会去哪里找？找到什么时候为止？
      - id: new
        weight: 2
        en:
          text: "`new` creates an object linked to the constructor's prototype and runs the constructor on it."
          also:
            - It makes a blank object, sets its prototype and initialises it as this.
            - The instance's __proto__ is set to Dog.prototype.
          explanation: This link is what makes the object an instance of the class.
          probe: What steps does evaluating `new Dog()` go through?
        zh:
          text: "`new` 创建一个关联到构造函数原型的对象，并在它上面执行构造函数。"
          also:
            - 先建空对象，设好原型，再绑定 this 初始化。
            - 实例的 __proto__ 会指向 Dog.prototype。
          explanation: 正是这个关联让对象成为该类的实例。
          probe: 执行 `new Dog()` 要经过哪几步？
      - id: shared
        weight: 2
        en:
          text: Class methods live on the prototype and are shared by all instances.
          also:
            - There is one eat function that every dog uses.
            - The method is stored on Animal.prototype, not on each object.
          explanation: Sharing avoids a function object per instance.
          probe: With a thousand dogs, how many `eat` functions exist, and where?
        zh:
          text: 类的方法放在原型上，由所有实例共享。
          also:
            - eat 只有一份，所有对象共用。
            - 方法挂在 Animal.prototype 上，不在实例上。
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
          correction: It runs the new one, because nothing was copied and the lookup happens on each call.
        zh:
          text: 继承会把父类的方法复制到每个新对象里。
          also:
            - 每个实例都有一份自己的方法副本。
          challenge: 如果之后替换了 `Animal.prototype.eat`，已有的实例执行的是哪个版本？
          correction: 是新版本，因为方法没有被复制，每次调用都会查找。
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
          explanation: The event loop never interrupts running JavaScript.
          probe: If `C` takes a whole second, can either of the others start during it, and why?
        zh:
          text: 同步代码先执行完，排队的回调才会执行。
          also:
            - C 最先，因为要先把脚本跑完。
            - 调用栈清空后才处理回调。
          explanation: 事件循环不会打断正在执行的 JavaScript。
          probe: 如果 `C` 要跑整整一秒，另外两个能在这期间开始吗？为什么？
      - id: microtask
        weight: 3
        en:
          text: Promise callbacks are microtasks, which are all drained before the next task.
          also:
            - B runs before A because microtasks go first.
            - The microtask queue is emptied straight after the current script.
          explanation: A microtask checkpoint follows each task.
          probe: How is `B` scheduled, and when does its turn come?
        zh:
          text: Promise 回调是微任务，会在下一个宏任务之前全部执行完。
          also:
            - 微任务优先，所以 B 在 A 前面。
            - 当前脚本结束后先清空 microtask 队列。
          explanation: 每个任务结束后都有一次微任务检查。
          probe: "`B` 是怎么被调度的？什么时候轮到它？"
      - id: timer
        weight: 2
        en:
          text: A timer callback is a macrotask that waits for a later turn of the event loop.
          also:
            - A comes last because setTimeout goes in the task queue.
            - A zero delay only queues the callback for the next round.
          explanation: The delay says when the task may be queued, not when it runs.
          probe: What does a delay of zero really promise about `A`?
        zh:
          text: 定时器回调是宏任务，要等到事件循环的后续轮次。
          also:
            - setTimeout 进宏任务队列，所以 A 最后。
            - 延迟 0 也只是排到下一轮执行。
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
          correction: No. The callback waits for the current script and all its microtasks.
        zh:
          text: "`setTimeout` 延迟为 0 时会立即执行回调。"
          also:
            - 定时器先注册，所以 A 比 B 先执行。
          challenge: 如果 `setTimeout` 的下一行是死循环，`A` 还会执行吗？
          correction: 不会，回调要等当前脚本和所有微任务结束。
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
          explanation: Sequential awaits add the latencies together.
          probe: Each request takes 300 ms. How could the page be ready in about 300 ms?
        zh:
          text: 先并发发出请求再等待，总耗时只取决于最慢的一个。
          also:
            - 三个一起发，别一个等一个。
            - 把串行 await 改成并行请求。
          explanation: 串行等待会把各个延迟加起来。
          probe: 每个请求要 300 毫秒，怎么让页面在 300 毫秒左右就绪？
      - id: fail-fast
        weight: 2
        en:
          text: "`Promise.all` rejects as soon as any one promise rejects."
          also:
            - With Promise.all, one failure fails the lot.
            - Promise.all is fail-fast.
          explanation: It offers no partial result.
          probe: What does `Promise.all` give you when the second of three requests goes wrong?
        zh:
          text: "`Promise.all` 只要有一个失败就立即整体失败。"
          also:
            - 用 all 的话，一个挂了全都拿不到。
            - Promise.all 遇到第一个 reject 就 reject。
          explanation: 它不提供部分结果。
          probe: 三个请求里第二个出了错，`Promise.all` 会给你什么？
      - id: settled
        weight: 3
        en:
          text: "`Promise.allSettled` reports each request's outcome separately, so successes can still be shown."
          also:
            - Catch errors on each request and fall back for just that part.
            - Use allSettled and check which are fulfilled or rejected.
          explanation: Separate outcomes confine a failure to its own part of the page.
          probe: How would you get hold of the two good responses when the third fails?
        zh:
          text: "`Promise.allSettled` 分别返回每个请求的结果，成功的部分仍可展示。"
          also:
            - 给每个请求单独 catch，失败的那块做兜底。
            - 用 allSettled，按 fulfilled 和 rejected 分别处理。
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
          explanation: The compiler never sees the data the server will send.
          probe: What code does the compiler emit for `as User`?
        zh:
          text: 类型和断言在编译时被擦除，`as` 在运行时不做任何检查。
          also:
            - 断言只是让编译器相信你。
            - TS 只做静态检查，产物是普通 JS。
          explanation: 编译器看不到服务端将来返回的数据。
          probe: 编译器会为 `as User` 生成什么代码？
      - id: unknown
        weight: 2
        en:
          text: Typing external data as `unknown` forces narrowing before it is used.
          also:
            - Use unknown rather than any, so you must check it first.
            - The compiler rejects property access on unknown until it is narrowed.
          explanation: "`any` switches checking off, while `unknown` demands evidence."
          probe: Which type would make the compiler refuse to let you use the body unchecked?
        zh:
          text: 把外部数据标为 `unknown`，使用前就必须先收窄类型。
          also:
            - 别用 any，用 unknown 逼自己先判断。
            - unknown 不收窄就不能访问属性。
          explanation: "`any` 关闭了检查，`unknown` 则要求先证明类型。"
          probe: 给响应体标什么类型，编译器才会拦住未经检查的使用？
      - id: validate
        weight: 3
        en:
          text: Validate the response at run time with a schema or a type guard.
          also:
            - Actually check the fields when the data arrives.
            - Parse it with Zod at the API boundary.
          explanation: Only code that runs can inspect real data.
          probe: The server drops a field tomorrow. How does your application notice straight away?
        zh:
          text: 用 schema 或类型守卫在运行时校验响应。
          also:
            - 拿到数据后真正检查一遍字段。
            - 在接口层用 Zod 做 parse。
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
          correction: It is not there. Assertions neither convert nor validate.
        zh:
          text: "`as User` 会转换数据，结构不对就抛异常。"
          also:
            - interface 会在运行时自动校验响应。
          challenge: 在打包产物里，你能在哪儿找到 `User` 这个接口？
          correction: 找不到。断言既不转换也不校验。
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
          explanation: The dependency graph is fixed by syntax.
          probe: What is it about `import` and `export` that helps a build tool?
        zh:
          text: ES 模块的导入导出是静态的，打包工具能找出并删除未使用的导出。
          also:
            - 不用运行就知道用了哪些。
            - ESM 可以在编译期静态分析，做 tree shaking。
          explanation: 依赖关系由语法确定。
          probe: "`import` 和 `export` 的什么特点帮到了构建工具？"
      - id: dynamic
        weight: 2
        en:
          text: CommonJS resolves `require` and exports at run time, so usage is hard to prove.
          also:
            - Require is just a function call that can take anything.
            - module.exports is a dynamic object, so the bundler keeps it all.
          explanation: A bundler must keep whatever it cannot prove unused.
          probe: Why must the bundler be cautious with the library as it is written now?
        zh:
          text: CommonJS 的 `require` 和导出在运行时才确定，难以判断哪些被用到。
          also:
            - require 就是个函数调用，传什么都行。
            - module.exports 是动态对象，只能整个打进去。
          explanation: 无法证明没用到的代码就必须保留。
          probe: 对这个库现在的写法，打包工具为什么只能保守处理？
      - id: effects
        weight: 2
        en:
          text: Code with possible side effects is kept unless it is declared free of them.
          also:
            - Top-level code that might touch globals cannot be removed.
            - Set sideEffects to false in package.json or add PURE annotations.
          explanation: Removing code that acts on import would change behaviour.
          probe: An ES module's exports are unused, but it calls a function at its top level. What does the bundler do?
        zh:
          text: 可能有副作用的代码会被保留，除非声明它没有副作用。
          also:
            - 可能改全局的顶层代码不敢删。
            - 要在 package.json 里配 sideEffects 或加 PURE 注释。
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
          explanation: Independent requests have no ordering guarantee.
          probe: The server answers every query correctly. How can the screen still end up wrong?
        zh:
          text: 响应可能乱序返回，旧响应覆盖了新结果。
          also:
            - 先发的请求慢，最后才回来。
            - 这是多个请求之间的竞态问题。
          explanation: 相互独立的请求没有顺序保证。
          probe: 服务端对每个查询的回答都是对的，界面为什么还会出错？
      - id: latest
        weight: 3
        en:
          text: Only the latest request may update the page; older ones are aborted or ignored.
          also:
            - Number the requests and throw away stale responses.
            - Cancel the previous fetch with an AbortController.
          explanation: This makes the outcome independent of timing.
          probe: Two requests are in flight. How do you guarantee that the right one ends up on screen?
        zh:
          text: 只允许最新的请求更新页面，旧请求要取消或忽略。
          also:
            - 给请求编号，过期的响应直接丢掉。
            - 用 AbortController 取消上一次请求。
          explanation: 这样结果就与返回的先后无关。
          probe: 两个请求同时在途，怎么保证最后显示的一定是对的那个？
      - id: debounce
        weight: 2
        en:
          text: Debounce the input so a request is sent only after typing pauses.
          also:
            - Wait until the user stops typing before searching.
            - Reset a 300 ms timer on each keystroke.
          explanation: Intermediate queries are rarely worth sending.
          probe: Someone types ten letters quickly. How do you avoid ten requests?
        zh:
          text: 对输入做防抖，停止输入后才发请求。
          also:
            - 等用户不打字了再搜。
            - 加 debounce，每次按键重置定时器。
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
          correction: They still overlap. Stale responses must be cancelled or ignored.
        zh:
          text: 只要加了防抖，竞态就彻底解决了。
          also:
            - 有了 debounce，响应一定按顺序回来。
          challenge: 延迟设为 300 毫秒，如果前一个请求耗时两秒，后一个只要 100 毫秒呢？
          correction: 两者仍会重叠，必须取消或忽略过期的响应。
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
          explanation: A shared layout lets a property be read at a fixed offset.
          probe: How does the engine see `{x, y}` compared with `{y, x}`?
        zh:
          text: V8 根据对象的属性及其添加顺序为它分配隐藏类。
          also:
            - 构造方式不同的对象，内部布局就不同。
            - 属性顺序不同，hidden class 就不同。
          explanation: 布局相同，就能按固定偏移量读取属性。
          probe: 在引擎看来，`{x, y}` 和 `{y, x}` 有什么区别？
      - id: caches
        weight: 3
        en:
          text: An inline cache is fast for a few shapes and slows down when it sees many.
          also:
            - The access remembers where x was last time, and too many layouts defeat that.
            - The site goes from monomorphic to megamorphic.
          explanation: A megamorphic site needs a more general lookup.
          probe: What does that one line remember between calls, and when does that stop helping?
        zh:
          text: 内联缓存只对少数几种形状快，形状一多就变慢。
          also:
            - 访问处会记住 x 上次的位置，布局太多就记不住了。
            - inline cache 从单态退化成 megamorphic。
          explanation: 超多态的访问点只能走更通用的查找。
          probe: 这一行代码在多次调用之间会记住什么？什么时候就不管用了？
      - id: deopt
        weight: 1
        en:
          text: Optimised code is deoptimised when its assumptions about shapes fail.
          also:
            - The JIT throws away its fast version when it guessed wrong.
            - A failed shape check triggers a bailout.
          explanation: Speculative code is valid only for the cases it was compiled for.
          probe: The function is already compiled to machine code when a new kind of object arrives. What happens?
        zh:
          text: 对形状的假设不成立时，优化过的代码会被去优化。
          also:
            - JIT 猜错了就得丢掉快的版本。
            - 形状检查失败会触发 deopt。
          explanation: 推测生成的代码只对编译时假设的情况有效。
          probe: 函数已经编译成机器码，这时来了一种新的对象，会发生什么？
      - id: normalise
        weight: 2
        en:
          text: Create the objects with the same fields in the same order.
          also:
            - Build them all through one constructor or factory.
            - Keep shapes stable by initialising every property up front and avoiding delete.
          explanation: One shape keeps the access monomorphic.
          probe: What would you do to the data before it reaches this function?
        zh:
          text: 创建对象时保持相同的字段和相同的顺序。
          also:
            - 统一用一个构造函数或工厂来创建。
            - 一次性初始化所有属性，不用 delete，保持 shape 稳定。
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
