topic: ui-frameworks
questions:
  - slug: react-props-and-state
    level: 1
    tags: [react, style-startup]
    en:
      text: In React, a search box and a results list are sibling components that both need the search text. What is the difference between props and state, and where should that text live?
      model_answer: >-
        Props are inputs handed down by a parent, and the component that receives them must treat them as
        read-only. State is data a component owns and remembers, and updating it through its setter causes a
        re-render. Since both siblings need the text, I would lift it into their closest common parent. The
        parent passes the value to both, and gives the search box a callback to call when the user types. That
        way there is one source of truth and the two can never disagree.
      hint: Ask who owns the value and who merely needs to see it.
      clarification: Use plain React, without a state library.
    zh:
      text: 在 React 里，搜索框和结果列表是兄弟组件，都要用到搜索词。props 和 state 有什么区别？搜索词应该放在哪里？
      model_answer: >-
        props 是父组件传下来的输入，接收方只能读，不能改。state 是组件自己持有的数据，通过 setter 更新后会重新渲染。既然两个兄弟组件都要用，我会把搜索词提升到它们最近的公共父组件。父组件把值传给两边，再给搜索框一个回调，用户输入时调用它来更新。这样数据只有一个来源，两边不会不一致。
      hint: 想想这个值归谁所有，谁只是需要看到它。
      clarification: 只用 React 本身，不用状态管理库。
    key_points:
      - id: props
        weight: 2
        en:
          text: Props are read-only inputs passed from a parent to a child.
          also:
            - Props come from above and the child must not change them.
            - Props flow one way, down the tree.
          wrong:
            - Props are a component's own private data, which it changes freely.
            - Props flow upwards, from a child to its parent.
          near:
            - Props are one of the ways a component gets data.
          explanation: One-way flow makes it clear who can change a value.
          probe: Where do a component's props come from, and what may it do with them?
        zh:
          text: props 是父组件传给子组件的只读输入。
          also:
            - props 是外面传进来的，自己不能改。
            - props 是自上而下的单向数据流。
          wrong:
            - props 是组件自己的私有数据，可以随便改。
            - props 是从子组件向上传给父组件的。
          near:
            - props 是组件获取数据的方式之一。
          explanation: 单向流动让谁能修改数据一目了然。
          probe: 组件的 props 从哪里来？组件能对它做什么？
      - id: state
        weight: 2
        en:
          text: State is data a component owns, and updating it triggers a re-render.
          also:
            - State is the component's own memory, which it can change.
            - Calling the useState setter renders the component again.
          wrong:
            - State is read-only data that the parent supplies.
            - Calling the setter changes the state silently; only new props cause a re-render.
          near:
            - State is a central idea in React.
          explanation: An ordinary local variable is neither remembered nor watched.
          probe: Why not keep the text in an ordinary local variable?
        zh:
          text: state 是组件自己持有的数据，更新它会触发重新渲染。
          also:
            - state 是组件内部的，可以自己改。
            - 调用 useState 的 setter 会 re-render。
          wrong:
            - state 是父组件提供的只读数据。
            - 调用 setter 只是悄悄改值，只有 props 变了才会重新渲染。
          near:
            - state 是 React 里很核心的概念。
          explanation: 普通局部变量既不会被保留，也不会触发更新。
          probe: 为什么不把搜索词放在一个普通的局部变量里？
      - id: lift
        weight: 3
        en:
          text: Lift shared state to the closest common parent and pass down the value and a callback.
          also:
            - Keep the text in the parent and give it to both children.
            - Lift state up and hand the input an onChange handler.
          wrong:
            - Keep the text in the search box, and it passes props directly to its sibling.
            - Each sibling calls useState with the same name, and React keeps the two in sync.
          near:
            - Both components need to see the same text.
          explanation: A single owner keeps the siblings consistent.
          probe: How does what is typed in one sibling reach the other?
        zh:
          text: 把共享状态提升到最近的公共父组件，再向下传值和回调。
          also:
            - 搜索词放在父组件里，分别传给两个子组件。
            - 做状态提升，给输入框传 onChange。
          wrong:
            - 搜索词放在搜索框里，由它直接给兄弟组件传 props。
            - 两个兄弟组件各写一个同名的 useState，React 会让它们保持同步。
          near:
            - 两个组件都得看到同一个搜索词。
          explanation: 只有一个所有者，兄弟组件才能保持一致。
          probe: 在一个组件里输入的内容，怎么到达它的兄弟组件？
    misconceptions:
      - id: mutate-props
        point: props
        en:
          text: A child updates its parent by assigning a new value to the prop.
          also:
            - Just change props.text in the search box.
          challenge: How would React find out that it needs to render the list again?
          correction: Assigning to a prop does not tell React to render again. The child calls a callback, and the owner updates its state.
        zh:
          text: 子组件直接给 prop 赋新值就能更新父组件。
          also:
            - 在搜索框里改 props.text 就行。
          challenge: 这样 React 怎么知道需要重新渲染列表？
          correction: 直接给 prop 赋值不会让 React 重新渲染。子组件应该调用回调，由所有者更新 state。
    traps:
      - id: initial-follows-prop
        weight: 2
        point: state
        en:
          text: State initialised from a prop updates whenever that prop changes.
          also:
            - The list does useState of props.query, so it follows along as the parent's text changes.
          fact: State initialised from a prop keeps its own value when that prop changes.
          why: The argument to useState is used only on the first render.
          check: When does useState use its argument?
          right: On the first render only
          wrong: Whenever the argument changes
        zh:
          text: 用 prop 初始化的 state 会随着这个 prop 的变化而更新。
          also:
            - 列表里写 useState(props.query)，父组件的搜索词一变它就跟着变。
          fact: 用 prop 初始化的 state，在 prop 变化时仍保持自己的值。
          why: useState 的参数只在首次渲染时使用。
          check: useState 的参数什么时候生效？
          right: 仅首次渲染时
          wrong: 每次参数变化时
      - id: setter-immediate
        weight: 2
        point: state
        en:
          text: Calling a state setter changes the state variable immediately.
          also:
            - Right after setQuery, I can read query on the next line and get the new text.
          fact: Calling a state setter changes the value for the next render.
          why: The running handler still sees its own render's value.
          check: What does the state variable hold just after calling its setter?
          right: The old value
          wrong: The new value
        zh:
          text: 调用 setter 会立即改变 state 变量。
          also:
            - setQuery 之后，下一行读 query 就是新的搜索词了。
          fact: 调用 setter 改变的是下一次渲染里的值。
          why: 正在执行的处理函数看到的仍是本次渲染的值。
          check: 刚调用完 setter，state 变量里是什么？
          right: 旧的值
          wrong: 新的值
      - id: mutation-renders
        weight: 2
        point: state
        en:
          text: Mutating a state object directly triggers a re-render.
          also:
            - I can just push onto the results array, and React notices and redraws.
          fact: Passing a new value to the setter triggers a re-render.
          why: React does not watch objects for mutations.
          check: What makes React re-render after a change to an array in state?
          right: Setting a new array
          wrong: Pushing onto the array
        zh:
          text: 直接修改 state 对象会触发重新渲染。
          also:
            - 往结果数组里 push 一下，React 就会发现并更新页面。
          fact: 把新的值传给 setter 才会触发重新渲染。
          why: React 不会监听对象的修改。
          check: state 里的数组要变化，怎样才会重新渲染？
          right: 设置一个新数组
          wrong: 直接 push 原数组
      - id: two-way-binding
        weight: 2
        point: lift
        en:
          text: Passing value to a React input sets up two-way binding.
          also:
            - Just give the input value equals query, and typing writes back to the state automatically.
          fact: A controlled React input needs an onChange handler to update the state.
          why: With value alone, React keeps resetting the input to that value.
          check: What updates the state when someone types in a controlled input?
          right: Our onChange handler
          wrong: React's automatic binding
        zh:
          text: 给 React 的 input 传 value 就建立了双向绑定。
          also:
            - input 上写个 value={query}，打字就会自动写回 state。
          fact: React 的受控输入框需要 onChange 来更新 state。
          why: 只传 value 的话，React 会一直把输入框还原成这个值。
          check: 在受控输入框里打字，靠什么更新 state？
          right: 我们写的 onChange
          wrong: React 的自动绑定
      - id: props-never-change
        weight: 2
        point: props
        en:
          text: A component's props stay fixed for its whole lifetime.
          also:
            - Props are immutable, so once it mounts the child never gets different ones.
          fact: A component can receive new props on every render.
          why: Read-only means that the child must not modify them.
          check: When can a mounted child receive different props?
          right: Whenever its parent re-renders
          wrong: Only after being remounted
        zh:
          text: 组件的 props 在整个生命周期里都不会变。
          also:
            - props 是不可变的，挂载之后子组件就不会再拿到别的值。
          fact: 组件每次渲染都可能收到新的 props。
          why: 只读是指子组件不能去修改它。
          check: 已挂载的子组件什么时候能收到不同的 props？
          right: 父组件重新渲染时
          wrong: 只有重新挂载之后
      - id: hook-shares-state
        weight: 2
        point: lift
        en:
          text: Two components calling one custom hook share its useState value.
          also:
            - I'd wrap useState in a useSearch hook, and both siblings get the same text.
          fact: Each call to a custom hook gets its own independent state.
          why: Hooks share logic; sharing data needs a parent, context or a store.
          check: What do two components share by calling a custom hook built on useState?
          right: Only the logic
          wrong: The state too
        zh:
          text: 两个组件调用同一个自定义 Hook，就会共享其中的 useState。
          also:
            - 把 useState 封装成 useSearch，两个兄弟组件拿到的就是同一个搜索词。
          fact: 自定义 Hook 每次调用都有自己独立的 state。
          why: Hook 复用的是逻辑，共享数据要靠父组件、Context 或 store。
          check: 两个组件调用同一个基于 useState 的 Hook，共享了什么？
          right: 只有逻辑
          wrong: 还有状态
      - id: child-renders-parent
        weight: 2
        point: state
        en:
          text: Updating a child's own state re-renders its parent and siblings.
          also:
            - When the search box sets its local state, React re-renders the whole app from the root.
          fact: Updating a child's own state re-renders that child and its descendants.
          why: A sibling is affected only if the state lives above both.
          check: Which components re-render when a child sets its own state?
          right: It and its descendants
          wrong: Its parent and siblings too
        zh:
          text: 子组件更新自己的 state，父组件和兄弟组件也会重新渲染。
          also:
            - 搜索框一改本地 state，React 就从根开始把整个应用重新渲染一遍。
          fact: 子组件更新自己的 state，重新渲染的是它和它的后代。
          why: 状态放在两者的上层，兄弟组件才会受影响。
          check: 子组件更新自己的 state 时，哪些组件会重新渲染？
          right: 它和它的后代
          wrong: 还有父级和兄弟
    stretch:
      en:
        probe: Should the filtered results be kept in state as well?
        text: No, derive them from the items and the search text during rendering.
        also:
          - Compute them on each render, with useMemo if it is expensive.
        explanation: A stored copy of derived data can fall out of step.
      zh:
        probe: 过滤后的结果要不要也存进 state？
        text: 不用，渲染时根据列表和搜索词直接算出来。
        also:
          - 这是派生数据，现算就行，开销大再用 useMemo。
        explanation: 另存一份派生数据，容易和来源不同步。

  - slug: react-list-keys
    level: 2
    parent: react-props-and-state
    tags: [react, style-china-internet]
    en:
      text: A React list uses the array index as each row's `key`. After you delete the first row, the text typed into its input shows up in the next item's row. Why, and what should the key be?
      model_answer: >-
        React uses keys to match each row in the new render with a row from the previous one, and keeps the
        state of those that match. With indexes, deleting the first item shifts every other item onto a
        different key. The second item now has key zero, so it inherits the deleted row's state, and it is the
        last row that gets unmounted. I would key each row by the item's own ID, which is unique and never
        changes. Indexes are acceptable only when items are never reordered, inserted or removed.
      hint: Write down the keys before and after the deletion.
      clarification: Each row keeps its input text in its own local state.
    zh:
      text: React 列表用数组下标作为每行的 `key`。删掉第一行后，它输入框里的文字跑到了下一项那一行。为什么？key 应该用什么？
      model_answer: >-
        React 靠 key 把这次渲染的每一行和上一次的对应起来，对应上的就复用并保留状态。用下标时，删掉第一项会让后面每一项的 key 都前移。原来的第二项变成了 key 0，于是继承了被删那行的状态，真正被卸载的反而是最后一行。key 应该用数据里稳定且唯一的 ID。只有列表从不重排和增删时，用下标才没问题。
      hint: 把删除前后每一项的 key 写出来。
      clarification: 每一行把输入的文字存在自己的局部 state 里。
    key_points:
      - id: identity
        weight: 3
        en:
          text: Keys let React match items between renders and decide which component state to keep.
          also:
            - The key tells React which row is which.
            - Reconciliation reuses the instance that has the same key.
          wrong:
            - Keys exist only to silence a warning and have no effect on component state.
            - React matches rows by their content, and uses keys to sort them.
          near:
            - Keys are something React asks for when rendering lists.
          explanation: State belongs to a component's identity, not to its props.
          probe: What does React do with that attribute when it compares two renders?
        zh:
          text: key 让 React 在两次渲染之间对应列表项，决定保留哪个组件的状态。
          also:
            - key 用来告诉 React 哪一行是哪一行。
            - diff 时 key 相同的节点会被复用。
          wrong:
            - key 只是用来消除警告的，对组件状态没有影响。
            - React 按内容来对应各行，key 是用来排序的。
          near:
            - 渲染列表时 React 会要求提供 key。
          explanation: 状态跟着组件的身份走，而不是跟着 props。
          probe: React 比较前后两次渲染时，拿这个属性做什么？
      - id: shift
        weight: 3
        en:
          text: Indexes shift after a deletion, so a different item inherits the old row's state.
          also:
            - The second item becomes number zero and gets the first one's input.
            - An index key ties state to the position rather than the item.
          wrong:
            - Each item keeps its index after a deletion, so the text moves because of browser autofill.
            - With index keys, React remounts every row after a deletion, which carries the text along.
          near:
            - Deleting a row changes the list that React sees.
          explanation: React sees changed props on the same row rather than a removal.
          probe: From React's point of view, which row was removed here, and why?
        zh:
          text: 删除后下标会移位，别的数据项就继承了旧行的状态。
          also:
            - 第二项变成了 0 号，拿到了第一项的输入框。
            - 用 index 做 key，状态绑定的是位置，导致错误复用。
          wrong:
            - 删除后每一项的下标都不变，文字错位是浏览器自动填充造成的。
            - 用下标做 key，删除后 React 会重新挂载每一行，文字就被带过去了。
          near:
            - 删掉一行，React 看到的列表就变了。
          explanation: React 看到的是同一行的 props 变了，而不是这一行被删了。
          probe: 在 React 看来，被删掉的是哪一行？为什么？
      - id: stable
        weight: 2
        en:
          text: Use a stable, unique ID from the data as the key.
          also:
            - Key each row by the item's own id.
            - Pick a database id that does not change with order.
          wrong:
            - Use a prefix plus the index, since string keys stay with their item.
            - Use the input's current text as the key, since it is stable and unique.
          near:
            - I would choose something better for the key.
          explanation: The key then follows the item wherever it moves.
          probe: What would you put there instead, and what qualities must it have?
        zh:
          text: 用数据中稳定且唯一的 ID 作为 key。
          also:
            - 每行用这条数据自己的 id。
            - 用不随顺序变化的业务主键。
          wrong:
            - 用前缀加下标就行，字符串 key 会一直跟着它的数据项。
            - 用输入框当前的文字做 key，它既稳定又唯一。
          near:
            - 我会换一个更合适的 key。
          explanation: 这样数据项移到哪里，key 就跟到哪里。
          probe: 你会换成什么？它要满足什么条件？
    misconceptions:
      - id: random
        point: stable
        en:
          text: Generating a random key on each render is a good way to make keys unique.
          also:
            - Just use Math.random() as the key.
          challenge: What would happen to an input's text and focus whenever the list renders?
          correction: Every row would be remounted and lose its state. Keys must be stable as well as unique.
        zh:
          text: 每次渲染生成随机数做 key，就能保证唯一。
          also:
            - key 直接用 Math.random() 就行。
          challenge: 那列表每渲染一次，输入框的文字和焦点会怎样？
          correction: 每一行都会重新挂载并丢失状态。key 不仅要唯一，还要稳定。
    traps:
      - id: globally-unique
        weight: 2
        point: stable
        en:
          text: Keys must be unique across the whole app.
          also:
            - Two separate lists can't use the same IDs as keys, or React mixes them up.
          fact: Keys must be unique only among siblings.
          why: React compares keys within one parent's list of children.
          check: Where must a key be unique?
          right: Among its siblings
          wrong: Across the app
        zh:
          text: key 必须在整个应用里全局唯一。
          also:
            - 两个不同的列表不能用相同的 ID 做 key，不然 React 会搞混。
          fact: key 只需要在兄弟节点之间唯一。
          why: React 只在同一个父节点的子节点列表里比较 key。
          check: key 必须在什么范围内唯一？
          right: 兄弟节点之间
          wrong: 整个应用之内
      - id: key-is-prop
        weight: 1
        point: identity
        en:
          text: A row component can read its key from props.key.
          also:
            - Inside the row I just grab props.key to get the item's ID.
          fact: React keeps the key for itself and leaves it out of props.
          why: Pass the ID as a separate prop if the row needs it.
          check: What does props.key give inside the row?
          right: Undefined
          wrong: The key's value
        zh:
          text: 行组件可以通过 props.key 读到自己的 key。
          also:
            - 在行组件里直接取 props.key 就能拿到这一项的 ID。
          fact: key 由 React 自己使用，不会出现在 props 里。
          why: 行组件需要 ID 的话，要另外传一个 prop。
          check: 在行组件里读 props.key 得到什么？
          right: undefined
          wrong: key 的值
      - id: which-unmounts
        weight: 3
        point: shift
        en:
          text: With index keys, deleting the first item unmounts the first row's component.
          also:
            - React destroys instance zero, the one we deleted, and keeps the others.
          fact: With index keys, deleting the first item unmounts the last row's component.
          why: Key zero still exists, and only the highest key has gone.
          check: With index keys, which instance unmounts after deleting the first item?
          right: The last one
          wrong: The first one
        zh:
          text: 用下标做 key，删除第一项时卸载的是第一行的组件。
          also:
            - React 销毁的是第 0 个实例，也就是被删的那个，其他的都保留。
          fact: 用下标做 key，删除第一项时卸载的是最后一行的组件。
          why: key 0 仍然存在，消失的只是最大的那个 key。
          check: 用下标做 key，删除第一项后哪个实例被卸载？
          right: 最后一个
          wrong: 第一个
      - id: no-key-fixes
        weight: 2
        point: stable
        en:
          text: Leaving the key out avoids the index problem.
          also:
            - Without any key, React works out the rows from their data, so the bug goes away.
          fact: Leaving the key out makes React match rows by position.
          why: That behaves like index keys, with a warning added.
          check: How does React match list rows that have no key?
          right: By their position
          wrong: By their content
        zh:
          text: 不写 key 就能避免下标带来的问题。
          also:
            - 干脆不加 key，React 会按数据来识别各行，问题就没了。
          fact: 不写 key 时，React 按位置来对应各行。
          why: 效果和用下标一样，还多一条警告。
          check: 没有 key 时，React 怎么对应列表的各行？
          right: 按位置
          wrong: 按内容
      - id: key-skips-render
        weight: 2
        point: identity
        en:
          text: A stable key stops a row from re-rendering.
          also:
            - With ID keys, React doesn't call the unchanged rows' components when the list renders.
          fact: A stable key preserves a row's state, while the row can still re-render.
          why: Skipping the render takes memoisation, such as React.memo.
          check: What does a stable key prevent?
          right: Remounting the row
          wrong: Re-rendering the row
        zh:
          text: 稳定的 key 能阻止这一行重新渲染。
          also:
            - 用 ID 做 key，列表渲染时没变的行组件就不会再执行。
          fact: 稳定的 key 保留的是行的状态，这一行仍然可能重新渲染。
          why: 要跳过渲染，得用 React.memo 之类的缓存。
          check: 稳定的 key 避免的是什么？
          right: 行被重新挂载
          wrong: 行被重新渲染
      - id: changed-key-keeps-state
        weight: 2
        point: identity
        en:
          text: Changing a component's key re-renders it and keeps its state.
          also:
            - A new key just refreshes the row, and what was typed stays there.
          fact: Changing a component's key remounts it with fresh state.
          why: React treats a new key as a different component instance.
          check: What happens to a component's state when its key changes?
          right: It is reset
          wrong: It is kept
        zh:
          text: 改变组件的 key 只会重新渲染，状态会保留。
          also:
            - 换个 key 只是刷新一下这一行，输入的内容还在。
          fact: 改变组件的 key 会让它重新挂载，状态被重置。
          why: React 把新的 key 当成另一个组件实例。
          check: key 变化时，组件的状态会怎样？
          right: 被重置
          wrong: 被保留
      - id: key-inside-row
        weight: 2
        point: stable
        en:
          text: The key belongs on the root element inside the row component.
          also:
            - I put the key on the li within Row, and the map needs nothing.
          fact: The key belongs on the element that map returns.
          why: React needs it when comparing the array, before it renders each row.
          check: Where does the key go when map returns a Row component?
          right: On Row in the map
          wrong: On the li inside Row
        zh:
          text: key 应该写在行组件内部的根元素上。
          also:
            - 我把 key 写在 Row 里面的 li 上，map 那里就不用写了。
          fact: key 应该写在 map 返回的那个元素上。
          why: React 比较数组时就要用到它，那时还没渲染各行。
          check: map 返回 Row 组件时，key 写在哪里？
          right: map 里的 Row 上
          wrong: Row 内部的 li 上
    stretch:
      en:
        probe: How could you use the same mechanism to clear a form whenever the selected user changes?
        text: Give the form the user's ID as its key, so React remounts it with fresh state.
        also:
          - Changing the key resets the component.
        explanation: A different key means a different component instance.
      zh:
        probe: 怎么利用同样的机制，在切换所选用户时清空表单？
        text: 把用户 ID 作为表单的 key，React 会重新挂载并得到全新的状态。
        also:
          - key 一变，组件就重置了。
        explanation: key 不同就是不同的组件实例。

  - slug: react-state-batching
    level: 2
    parent: react-props-and-state
    tags: [react, style-big-tech]
    en:
      text: A click handler calls `setCount(count + 1)` three times and then logs `count`. Starting from zero, what is logged and shown, why, and how would you really add three?
      model_answer: >-
        It logs zero and the screen shows one. `count` is a snapshot belonging to this render, and the setter
        does not change it, so all three calls ask for zero plus one. The updates wait in a queue until the
        handler finishes, and are then applied as a batch in a single render. To add three I would pass an
        updater, `setCount(c => c + 1)`, because each updater receives the result of the one before. Since React
        18, batching also applies inside timeouts and promise callbacks.
      hint: Substitute the actual number for `count` in every line of the handler.
      clarification: This is a function component with `useState`, in React 18 or later.
    zh:
      text: 点击事件里连续调用三次 `setCount(count + 1)`，然后打印 `count`。初始值是 0，打印和显示的各是多少？为什么？怎样才能真的加三？
      model_answer: >-
        打印 0，页面显示 1。`count` 是本次渲染的快照，调用 setter 不会改变它，所以三次都是在设置 0 加 1。React 会把更新放进队列，等处理函数结束后合并成一次渲染。想加三就传更新函数 `setCount(c => c + 1)`，每个更新函数拿到的都是上一个的结果。从 React 18 起，定时器和 Promise 回调里的更新也会自动批处理。
      hint: 把处理函数每一行里的 `count` 都换成具体的数字。
      clarification: 这是使用 `useState` 的函数组件，React 18 及以上。
    key_points:
      - id: snapshot
        weight: 3
        en:
          text: State is a snapshot for one render, so `count` stays zero throughout the handler.
          also:
            - All three calls use the old value, so it logs 0 and shows 1.
            - The closure holds this render's count, which the setter does not change.
          wrong:
            - Each setCount changes count straight away, so the log shows three.
            - The first call updates count in the handler, so the log shows one.
          near:
            - What gets logged may surprise people new to React.
          explanation: A new value arrives only in the next call of the component.
          probe: What value does each of the three calls pass, and why?
        zh:
          text: state 是某次渲染的快照，处理函数里的 `count` 始终是 0。
          also:
            - 三次用的都是旧值，所以打印 0、显示 1。
            - 闭包里是本次渲染的 count，setter 不会改它。
          wrong:
            - 每次 setCount 都会立刻改掉 count，所以打印的是 3。
            - 第一次调用就在处理函数里更新了 count，所以打印的是 1。
          near:
            - 打印的结果可能会让 React 新手意外。
          explanation: 新值要到组件下一次执行时才拿得到。
          probe: 三次调用传进去的值分别是多少？为什么？
      - id: batch
        weight: 2
        en:
          text: React queues the updates and batches them into one re-render.
          also:
            - The updates are applied together after the handler ends.
            - Automatic batching means only one render.
          wrong:
            - React re-renders synchronously after each call, so there are three renders.
            - Batching adds the three increments together, so the screen shows three.
          near:
            - React has its own way of scheduling updates.
          explanation: Batching avoids rendering half-finished states.
          probe: How many times does the component render after this click, and when?
        zh:
          text: React 把更新排入队列，合并成一次重新渲染。
          also:
            - 等事件处理完再一起更新。
            - 自动批处理 batching，只 render 一次。
          wrong:
            - 每调用一次 React 就同步渲染一次，一共渲染三次。
            - 批处理会把三次加一累加起来，所以页面显示 3。
          near:
            - React 有自己的一套更新调度方式。
          explanation: 批处理避免了渲染中间状态。
          probe: 这次点击之后组件会渲染几次？在什么时候？
      - id: updater
        weight: 3
        en:
          text: Pass an updater function so each update receives the previous result.
          also:
            - Write setCount(c => c + 1) three times.
            - Use the functional form of setState with the previous state.
          wrong:
            - Write setCount(() => count + 1) three times, since any function gets the latest count.
            - An updater receives the render's original count each time, not the previous result.
          near:
            - There is another way to call the setter.
          explanation: React runs the queued updaters in order.
          probe: How can each call build on the one before it?
        zh:
          text: 传入更新函数，让每次更新都拿到上一次的结果。
          also:
            - 写三次 setCount(c => c + 1)。
            - 用函数式更新，基于 prev state 计算。
          wrong:
            - 写三次 setCount(() => count + 1) 就行，只要是函数就能拿到最新的 count。
            - 更新函数每次收到的都是本次渲染的原始值，不是上一次的结果。
          near:
            - setter 还有另一种调用方式。
          explanation: React 会按顺序执行队列里的更新函数。
          probe: 怎么让每次调用都在前一次的基础上累加？
    misconceptions:
      - id: await-setter
        point: snapshot
        en:
          text: The setter returns a promise, so awaiting it gives you the new `count`.
          also:
            - Put await before setCount and the log shows the new value.
          challenge: "`count` is a constant in this call of the component. What could change it?"
          correction: The setter returns undefined, not a promise. `count` stays the same within the current render, and the new value belongs to the next one.
        zh:
          text: setter 返回 Promise，await 之后就能读到新的 `count`。
          also:
            - 在 setCount 前面加 await，打印的就是新值。
          challenge: "`count` 在这次组件调用里是个常量，有什么能改变它？"
          correction: setter 返回的是 undefined 而不是 Promise。`count` 在本次渲染里不会变，新值属于下一次渲染。
    traps:
      - id: timeout-sees-new
        weight: 2
        point: snapshot
        en:
          text: Logging count in a setTimeout from that handler shows the new value.
          also:
            - Delay the log by a second, and by then count has become one.
          fact: Logging count in a setTimeout from that handler shows the old value.
          why: The callback closes over the count of the render that created it.
          check: What does a timeout created in that handler log for count?
          right: Zero
          wrong: One
        zh:
          text: 在这个处理函数里用 setTimeout 打印 count，能看到新值。
          also:
            - 延迟一秒再打印，那时 count 就已经是 1 了。
          fact: 在这个处理函数里用 setTimeout 打印 count，看到的仍是旧值。
          why: 回调的闭包捕获的是创建它的那次渲染的 count。
          check: 这个处理函数里创建的定时器，打印的 count 是多少？
          right: '0'
          wrong: '1'
      - id: eighteen-timeouts
        weight: 2
        point: batch
        en:
          text: In React 18 with createRoot, updates inside timeouts are not batched.
          also:
            - Even on 18, each setState in a promise or timer renders on its own, synchronously.
          fact: In React 18 with createRoot, updates inside timeouts are batched too.
          why: It was React 17 and earlier that left those unbatched.
          check: With React 18's createRoot, how many renders do three updates in one timeout cause?
          right: One
          wrong: Three
        zh:
          text: React 18 用 createRoot 时，定时器里的更新不会批处理。
          also:
            - 就算是 18，Promise 和定时器里每次 setState 也都同步渲染一次。
          fact: React 18 用 createRoot 时，定时器里的更新也会批处理。
          why: 不批处理这些更新的是 React 17 及更早的版本。
          check: React 18 的 createRoot 下，一个定时器里更新三次会渲染几次？
          right: 一次
          wrong: 三次
      - id: updater-changes-log
        weight: 2
        point: updater
        en:
          text: With updater functions, the log in the handler shows three.
          also:
            - Switch to c plus one and the console prints 3 as well.
          fact: With updater functions, the log in the handler still shows zero.
          why: Updaters affect the next render's state, while this render's count stays fixed.
          check: What does the handler log after three updater calls?
          right: Zero
          wrong: Three
        zh:
          text: 改用更新函数后，处理函数里打印的是 3。
          also:
            - 换成 c => c + 1，控制台输出的也就是 3 了。
          fact: 改用更新函数后，处理函数里打印的仍然是 0。
          why: 更新函数影响的是下一次渲染，本次渲染的 count 不变。
          check: 调用三次更新函数后，处理函数里打印多少？
          right: '0'
          wrong: '3'
      - id: updaters-unbatched
        weight: 2
        point: updater
        en:
          text: Updater functions bypass batching and render once each.
          also:
            - The function form works because it forces a render after every call.
          fact: Updater functions are batched into one render like other updates.
          why: React runs them in order, passing each result to the next.
          check: How many renders do three updater calls in one click cause?
          right: One
          wrong: Three
        zh:
          text: 更新函数会绕过批处理，每次调用都渲染一次。
          also:
            - 函数写法之所以有效，是因为每调一次就强制渲染一次。
          fact: 更新函数和其他更新一样，会合并成一次渲染。
          why: React 按顺序执行它们，把上一个的结果传给下一个。
          check: 一次点击里调用三次更新函数，会渲染几次？
          right: 一次
          wrong: 三次
      - id: setter-callback
        weight: 2
        en:
          text: The useState setter takes a callback as its second argument.
          also:
            - To see the new value I pass setCount a second function that runs after the update.
          fact: The useState setter takes only a value or an updater.
          why: The completion callback belongs to a class's setState; with hooks, use an effect.
          check: How do you run code after a useState update has rendered?
          right: In an effect
          wrong: In the setter's second argument
        zh:
          text: useState 的 setter 第二个参数可以传回调。
          also:
            - 想看新值，就给 setCount 再传一个函数，更新完它会执行。
          fact: useState 的 setter 只接收一个值或一个更新函数。
          why: 完成回调是类组件 setState 才有的，Hooks 里要用 effect。
          check: 怎么在 useState 更新渲染之后执行代码？
          right: 写在 effect 里
          wrong: 传给 setter 第二个参数
      - id: first-wins
        weight: 1
        point: batch
        en:
          text: When several plain values are set in one batch, the first wins.
          also:
            - React keeps the first setCount and ignores the other two.
          fact: When several plain values are set in one batch, the last wins.
          why: Each one replaces the previous result in the queue.
          check: What is shown after setCount(1) and then setCount(5) in one handler?
          right: Five
          wrong: One
        zh:
          text: 一批更新里多次设置普通值，生效的是第一次。
          also:
            - React 只保留第一次 setCount，后两次直接忽略。
          fact: 一批更新里多次设置普通值，生效的是最后一次。
          why: 队列里每一次都会替换掉前面的结果。
          check: 同一个处理函数里先 setCount(1) 再 setCount(5)，显示多少？
          right: '5'
          wrong: '1'
      - id: flushsync-variable
        weight: 1
        point: snapshot
        en:
          text: After flushSync, the handler's count variable holds the new value.
          also:
            - Wrap the setter in flushSync and the next line logs count as one.
          fact: After flushSync, the DOM is updated but the handler's count is unchanged.
          why: That variable is a constant from the earlier render.
          check: What is up to date straight after flushSync?
          right: Only the rendered DOM
          wrong: The handler's count too
        zh:
          text: flushSync 之后，处理函数里的 count 变量就是新值。
          also:
            - 用 flushSync 包住 setter，下一行打印 count 就是 1。
          fact: flushSync 之后 DOM 已经更新，但处理函数里的 count 不变。
          why: 那个变量是上一次渲染里的常量。
          check: flushSync 刚执行完，什么已经是最新的？
          right: 只有渲染出的 DOM
          wrong: 还有函数里的 count
    stretch:
      en:
        probe: Why does `items.push(x); setItems(items)` often leave the screen unchanged?
        text: The array is the same reference, so React skips the update; create a new array instead.
        also:
          - Object.is sees no change, so spread into a new array.
        explanation: React compares state by identity.
      zh:
        probe: 为什么 `items.push(x); setItems(items)` 常常不会更新界面？
        text: 数组引用没变，React 会跳过更新，应该创建新数组。
        also:
          - Object.is 判断没有变化，要用展开生成新的数组。
        explanation: React 按引用比较 state。

  - slug: vue-computed-or-watch
    level: 2
    tags: [vue, style-china-internet, style-startup]
    en:
      text: In a Vue shopping cart you need to show a total and also save the cart to the server whenever it changes. Would you use `computed`, `watch` or a method for each, and why?
      model_answer: >-
        The total should be a computed property, because it is a value derived from other reactive state. A
        computed result is cached and recalculated only after one of its dependencies changes, whereas a method
        called in the template runs again on every render. Saving is a side effect, so it belongs in a watcher,
        which runs a callback when its source changes and can do asynchronous work. I keep computed getters
        pure, and I would debounce the save so that quick edits send one request.
      hint: One of these needs produces a value; the other makes something happen.
      clarification: Assume Vue 3, with either API style.
    zh:
      text: Vue 的购物车里要显示总价，还要在购物车变化时保存到服务端。这两件事你分别用 `computed`、`watch` 还是方法？为什么？
      model_answer: >-
        总价用计算属性，因为它是从其他响应式数据推导出来的值。计算属性有缓存，依赖变了才会重新计算，而在模板里调用方法，每次渲染都会再执行一遍。保存属于副作用，应该放在 watch 里，数据变化时执行回调，也可以做异步操作。计算属性的 getter 要保持纯粹，保存则可以加上防抖，把连续修改合成一次请求。
      hint: 一个需求是得到一个值，另一个是去做一件事。
      clarification: 假设是 Vue 3，选项式或组合式都可以。
    key_points:
      - id: derived
        weight: 3
        en:
          text: Use `computed` for a value derived from other reactive state, such as the total.
          also:
            - The total is worked out from the items, so it is a computed property.
            - Computed is for pure derived state.
          wrong:
            - The total needs a watcher, because computed cannot depend on several values.
            - Computed is for constants, since it never changes after its first calculation.
          near:
            - The total is related to what is in the cart.
          explanation: A derived value cannot fall out of step with its source.
          probe: Which would you choose for the total, and what kind of thing is it meant for?
        zh:
          text: "`computed` 用于从其他响应式数据派生的值，比如总价。"
          also:
            - 总价是根据商品算出来的，用计算属性。
            - computed 适合没有副作用的派生状态。
          wrong:
            - 总价得用 watch，因为 computed 不能依赖多个值。
            - computed 是用来放常量的，算过一次就不会再变。
          near:
            - 总价和购物车里的东西有关。
          explanation: 派生值不会和数据来源脱节。
          probe: 总价你会选哪一种？它是为什么场景设计的？
      - id: cached
        weight: 2
        en:
          text: A computed value is cached until its dependencies change, while a method runs on every render.
          also:
            - It only recalculates when the items change.
            - Computed has dependency-based caching and methods do not.
          wrong:
            - Methods cache their results, while computed values run again on every render.
            - A computed value is cached for one render, then recalculated whether or not anything changed.
          near:
            - There is a performance difference between those options.
          explanation: Unrelated renders reuse the previous result.
          probe: An unrelated field makes the component render again. Is the total worked out again under each approach?
        zh:
          text: 计算属性在依赖变化前会缓存结果，方法则每次渲染都执行。
          also:
            - 商品不变就不会重新算。
            - computed 有基于依赖的缓存，methods 没有。
          wrong:
            - 方法会缓存结果，计算属性则每次渲染都重新执行。
            - 计算属性只在一次渲染内缓存，下次渲染不管依赖变没变都重算。
          near:
            - 这几种写法在性能上有区别。
          explanation: 无关的渲染可以直接复用上次的结果。
          probe: 一个无关字段让组件重新渲染了，几种写法下总价会重算吗？
      - id: effect
        weight: 3
        en:
          text: Use `watch` for side effects, such as sending a request when data changes.
          also:
            - Watch the cart and call the API in the callback.
            - Async work and other side effects go in a watcher.
          wrong:
            - Watch callbacks must be pure and synchronous, so they cannot send requests.
            - A method runs by itself whenever the cart changes, so saving needs no watcher.
          near:
            - Saving to the server is a different kind of job.
          explanation: A watcher runs because of a change, whether or not anything reads a result.
          probe: Where does the call to the server go, and why there?
        zh:
          text: "`watch` 用于副作用，比如数据变化时发请求。"
          also:
            - 监听购物车，在回调里调接口。
            - 异步操作和副作用放在侦听器里。
          wrong:
            - watch 的回调必须是同步的纯函数，不能发请求。
            - 购物车一变，方法就会自动执行，保存不需要侦听器。
          near:
            - 保存到服务端是另一类事情。
          explanation: 侦听器因变化而执行，与有没有人读取结果无关。
          probe: 调用服务端的代码放在哪里？为什么？
    misconceptions:
      - id: request-in-computed
        point: effect
        en:
          text: A computed getter is a good place to send the request, since it runs on every change.
          also:
            - Do the async save inside computed.
          challenge: If nothing reads that computed value, when does its getter run?
          correction: Computed values are lazy, so the getter does not run if nothing reads the value. Side effects such as requests belong in a watcher.
        zh:
          text: 计算属性每次变化都会执行，所以适合在里面发请求。
          also:
            - 异步保存直接写在 computed 里。
          challenge: 如果没有任何地方读取这个计算属性，它的 getter 什么时候执行？
          correction: 计算属性是惰性的，没有地方读取它，getter 就不会执行。发请求这类副作用应放在侦听器里。
    traps:
      - id: watch-immediate
        weight: 2
        point: effect
        en:
          text: By default, watch runs its callback once when it is created.
          also:
            - The watcher fires on setup anyway, so the initial cart gets saved with no extra option.
          fact: By default, watch runs its callback only after the source changes.
          why: An initial run needs the immediate option.
          check: When does a watch callback first run by default?
          right: On the first change
          wrong: When it is created
        zh:
          text: watch 默认在创建时就执行一次回调。
          also:
            - 侦听器初始化时本来就会跑一遍，不加选项也会保存初始的购物车。
          fact: watch 默认只在数据源变化之后才执行回调。
          why: 想一开始就执行，要加 immediate 选项。
          check: watch 的回调默认第一次在什么时候执行？
          right: 第一次变化时
          wrong: 刚创建的时候
      - id: ref-deep-default
        weight: 3
        point: effect
        en:
          text: Watching a ref that holds the cart detects nested changes by default.
          also:
            - The cart's a ref of an array, and a plain watch fires when an item's quantity changes.
          fact: Watching a ref that holds the cart needs deep to detect nested changes.
          why: Without it, the watcher fires when the ref's value is replaced.
          check: What triggers a default watch on a ref holding an array?
          right: Replacing the whole array
          wrong: Editing any nested field
        zh:
          text: 侦听保存购物车的 ref，默认就能发现嵌套的变化。
          also:
            - 购物车是个数组 ref，直接 watch，改某件商品的数量也会触发。
          fact: 侦听保存购物车的 ref，要加 deep 才能发现嵌套的变化。
          why: 不加的话，只有替换 ref 的值才会触发。
          check: 默认的 watch 侦听数组 ref，什么会触发它？
          right: 替换整个数组
          wrong: 修改任意嵌套字段
      - id: deep-old-value
        weight: 2
        point: effect
        en:
          text: After a nested mutation, a deep watcher's oldValue is a snapshot from before.
          also:
            - I diff newVal against oldVal in the deep watcher to see which quantity changed.
          fact: After a nested mutation, a deep watcher's oldValue is the same object as newValue.
          why: Vue does not copy the object, so keep your own snapshot.
          check: What is oldValue after a nested mutation?
          right: The same mutated object
          wrong: A copy from before
        zh:
          text: 修改嵌套属性后，深度侦听的 oldValue 是修改前的快照。
          also:
            - 在 deep 侦听里对比 newVal 和 oldVal，就知道哪个数量变了。
          fact: 修改嵌套属性后，深度侦听的 oldValue 和 newValue 是同一个对象。
          why: Vue 不会复制对象，需要的话得自己留快照。
          check: 修改嵌套属性后，oldValue 是什么？
          right: 同一个已修改的对象
          wrong: 修改之前的副本
      - id: async-computed
        weight: 2
        point: derived
        en:
          text: An async computed getter yields its resolved value.
          also:
            - I can await the prices inside computed, and the template shows the number.
          fact: An async computed getter yields a promise.
          why: Vue does not await it, so asynchronous work belongs in a watcher.
          check: What is the value of a computed with an async getter?
          right: A promise
          wrong: The resolved result
        zh:
          text: 异步的 computed getter 得到的是解析后的值。
          also:
            - 在 computed 里 await 价格接口，模板就能显示出数字。
          fact: 异步的 computed getter 得到的是一个 Promise。
          why: Vue 不会等待它，异步操作应该放在侦听器里。
          check: getter 是 async 的计算属性，值是什么？
          right: 一个 Promise
          wrong: 解析后的结果
      - id: computed-eager
        weight: 1
        point: cached
        en:
          text: A computed getter reruns on every change even if nothing uses it.
          also:
            - Computed is eager, so each edit recalculates it whether or not anyone reads it.
          fact: A computed getter reruns only when its value is needed after a change.
          why: An unused computed value does no work.
          check: What does an unused computed do when its dependency changes?
          right: Waits until it is read
          wrong: Recalculates straight away
        zh:
          text: 即使没人使用，computed 的 getter 也会在每次变化时重新执行。
          also:
            - computed 是立即求值的，不管有没有人读，改一次就算一次。
          fact: computed 的 getter 只在变化之后、值被用到时才重新执行。
          why: 没人使用的计算属性不会做任何计算。
          check: 依赖变化时，没人使用的计算属性会怎样？
          right: 等被读取时再算
          wrong: 马上重新计算
      - id: watch-each-mutation
        weight: 2
        point: effect
        en:
          text: By default, a watcher runs synchronously after every single mutation.
          also:
            - Change the cart three times in one handler and the watcher fires three times.
          fact: By default, a watcher runs once for a batch of synchronous mutations.
          why: Its callback is queued, unless flush is set to sync.
          check: How often does a default watcher run after three synchronous changes?
          right: Once
          wrong: Three times
        zh:
          text: 侦听器默认在每次修改后同步执行。
          also:
            - 一个处理函数里改三次购物车，watch 就会触发三次。
          fact: 侦听器默认对一批同步的修改只执行一次。
          why: 除非把 flush 设为 sync，否则回调是排队执行的。
          check: 同步修改三次，默认的侦听器执行几次？
          right: 一次
          wrong: 三次
      - id: non-reactive-source
        weight: 2
        point: cached
        en:
          text: A computed value updates when a non-reactive input changes.
          also:
            - If the getter reads localStorage or Date.now, it refreshes whenever those change.
          fact: A computed value updates only when a reactive dependency changes.
          why: Vue cannot track plain variables, the clock or localStorage.
          check: Which changes invalidate a computed value?
          right: Only reactive dependencies
          wrong: Anything its getter reads
        zh:
          text: 非响应式的输入变化时，计算属性也会更新。
          also:
            - getter 里读了 localStorage 或 Date.now，它们一变就会跟着刷新。
          fact: 计算属性只在响应式依赖变化时更新。
          why: Vue 追踪不到普通变量、时间和 localStorage。
          check: 哪些变化会让计算属性的缓存失效？
          right: 只有响应式依赖
          wrong: getter 读到的一切
    stretch:
      en:
        probe: You watch a `ref` holding the cart array, but changing an item's quantity does not fire the callback. Why?
        text: "Watching a ref is shallow by default, so use `deep: true` or watch the specific fields."
        also:
          - It only notices the value being replaced unless you make it a deep watcher.
        explanation: A deep watcher has to traverse the structure, which costs more on large data.
      zh:
        probe: 你侦听了一个存放购物车数组的 `ref`，修改某件商品的数量却没触发回调，为什么？
        text: "侦听 ref 默认是浅层的，需要 `deep: true` 或者侦听具体字段。"
        also:
          - 不开深度监听，就只有整体替换才会触发。
        explanation: 深度侦听要遍历整个结构，数据大时开销更高。

  - slug: react-effect-lifecycle
    level: 3
    parent: react-state-batching
    tags: [react, style-startup]
    en:
      text: A chat component subscribes to `roomId` inside `useEffect` with an empty dependency array. After switching rooms it still shows the old room's messages. What is wrong, and how should the effect be written?
      model_answer: >-
        With an empty array the effect runs only after mounting, so its closure keeps the first `roomId` for
        ever. Every reactive value the effect reads should be in the dependency array, so I would list `roomId`,
        and React will run it again when that changes. The effect must also return a cleanup function that
        unsubscribes. React calls it before the next run and on unmount, so there is only ever one live
        subscription. The exhaustive-deps lint rule catches this kind of mistake.
      hint: Think about which render's values the effect saw, and what should happen on leaving a room.
      clarification: "`roomId` is a prop, and the component stays mounted when it changes."
    zh:
      text: 一个聊天组件在 `useEffect` 里订阅 `roomId`，依赖数组是空的。切换房间后显示的仍是旧房间的消息。问题在哪？这个 effect 应该怎么写？
      model_answer: >-
        依赖数组为空，effect 只在挂载后执行，闭包里一直是第一次的 `roomId`。effect 用到的响应式值都应该写进依赖，所以要加上 `roomId`，它一变 React 就会重新执行。effect 还必须返回一个取消订阅的清理函数。React 会在下一次执行前和卸载时调用它，这样任何时候都只有一个订阅。exhaustive-deps 这条 lint 规则能查出这类问题。
      hint: 想想 effect 看到的是哪一次渲染的值，以及离开房间时该做什么。
      clarification: "`roomId` 是 prop，它变化时组件不会卸载。"
    key_points:
      - id: stale
        weight: 2
        en:
          text: With an empty dependency array the effect runs only on mount and keeps the first `roomId`.
          also:
            - It ran once, so it is still using the old room.
            - The effect holds a stale closure from the first render.
          wrong:
            - An empty array makes the effect run after every render, which causes the bug.
            - The effect runs once, but its closure automatically picks up each new roomId.
          near:
            - That empty array looks suspicious to me.
          explanation: Each render's functions see only that render's props.
          probe: How often has this effect run, and which values did it see?
        zh:
          text: 依赖数组为空时 effect 只在挂载时执行，一直使用最初的 `roomId`。
          also:
            - 它只跑了一次，用的还是旧房间。
            - 这是闭包陷阱，拿到的是首次渲染的值。
          wrong:
            - 空数组会让 effect 每次渲染后都执行，问题就出在这里。
            - effect 只执行一次，但它的闭包会自动拿到新的 roomId。
          near:
            - 那个空数组看着有点可疑。
          explanation: 每次渲染创建的函数只能看到那一次的 props。
          probe: 这个 effect 一共执行过几次？它看到的是哪些值？
      - id: deps
        weight: 3
        en:
          text: List `roomId` as a dependency so the effect runs again when it changes.
          also:
            - Put the room id in the array.
            - Declare every reactive value the effect reads in its deps.
          wrong:
            - List roomId as a dependency, which tells React to skip the effect when it changes.
            - Put the messages state in the array instead, since that is what should change.
          near:
            - The dependency array needs another look.
          explanation: React compares dependencies to decide whether to synchronise again.
          probe: How does React know that it should subscribe again?
        zh:
          text: 把 `roomId` 列为依赖，它变化时 effect 就会重新执行。
          also:
            - 把房间 id 加到数组里。
            - effect 里用到的响应式值都要写进 deps。
          wrong:
            - 把 roomId 列为依赖，就是告诉 React 它变化时跳过这个 effect。
            - 依赖数组里应该改放 messages，因为要变的是它。
          near:
            - 依赖数组需要再看一看。
          explanation: React 通过比较依赖来决定是否重新同步。
          probe: React 怎么知道该重新订阅了？
      - id: cleanup
        weight: 3
        en:
          text: Return a cleanup function that unsubscribes before the next run and on unmount.
          also:
            - Leave the old room before joining the new one.
            - The effect's cleanup closes the previous subscription.
          wrong:
            - React cancels the old subscription by itself when the effect reruns, so no cleanup is needed.
            - Pass the unsubscribe function as the third argument of useEffect.
          near:
            - We should think about the old subscription too.
          explanation: Without it every switch adds another live subscription.
          probe: After visiting five rooms, how do you make sure only one connection is open?
        zh:
          text: 返回清理函数，在下次执行前和卸载时取消订阅。
          also:
            - 进新房间之前先退出旧房间。
            - 在 effect 的 cleanup 里关掉上一个订阅。
          wrong:
            - effect 重新执行时 React 会自动取消旧订阅，不用写清理函数。
            - 把取消订阅的函数作为 useEffect 的第三个参数传进去。
          near:
            - 旧的订阅也得考虑一下。
          explanation: 否则每切换一次就多出一个订阅。
          probe: 连续切换五个房间之后，怎么保证只有一个连接开着？
    misconceptions:
      - id: unmount-only
        point: cleanup
        en:
          text: An effect's cleanup function runs only when the component unmounts.
          also:
            - The returned function is just componentWillUnmount.
          challenge: What would end the first subscription when the room changes, then?
          correction: Cleanup also runs before each re-run caused by a changed dependency.
        zh:
          text: effect 的清理函数只在组件卸载时执行。
          also:
            - return 的函数就等于 componentWillUnmount。
          challenge: 那切换房间时，第一个订阅由谁来结束？
          correction: 依赖变化导致重新执行之前，也会先执行清理函数。
    traps:
      - id: omit-equals-empty
        weight: 2
        point: deps
        en:
          text: Omitting the dependency array is the same as passing an empty one.
          also:
            - No array or empty brackets, either way it runs just once on mount.
          fact: Omitting the dependency array runs the effect after every render.
          why: An empty array runs it only after mounting.
          check: When does an effect with no dependency array run?
          right: After every render
          wrong: Only after mounting
        zh:
          text: 不传依赖数组和传空数组是一样的。
          also:
            - 不写数组或者写个空的，都是只在挂载时跑一次。
          fact: 不传依赖数组，effect 每次渲染后都会执行。
          why: 传空数组才是只在挂载后执行。
          check: 不传依赖数组的 effect 什么时候执行？
          right: 每次渲染之后
          wrong: 只在挂载之后
      - id: deep-compare
        weight: 2
        point: deps
        en:
          text: React compares effect dependencies deeply.
          also:
            - I can list a fresh options object, since React sees that its contents are the same.
          fact: React compares effect dependencies with Object.is.
          why: An object recreated on each render reruns the effect every time.
          check: How does React compare an object in the dependency array?
          right: By reference
          wrong: By contents
        zh:
          text: React 对 effect 的依赖做深比较。
          also:
            - 依赖里放一个每次新建的 options 对象也行，内容一样 React 就不会重跑。
          fact: React 用 Object.is 比较 effect 的依赖。
          why: 每次渲染都新建的对象会让 effect 每次都重新执行。
          check: React 怎么比较依赖数组里的对象？
          right: 按引用
          wrong: 按内容
      - id: cleanup-new-room
        weight: 2
        point: cleanup
        en:
          text: On a room switch, the cleanup function sees the new roomId.
          also:
            - By the time cleanup runs roomId has changed, so I need a ref to remember the old room.
          fact: On a room switch, the cleanup function sees the old roomId.
          why: It closes over the values of the render that set it up.
          check: Which roomId does the cleanup see after a switch?
          right: The old one
          wrong: The new one
        zh:
          text: 切换房间时，清理函数看到的是新的 roomId。
          also:
            - 清理的时候 roomId 已经变了，所以得用 ref 记住旧房间。
          fact: 切换房间时，清理函数看到的是旧的 roomId。
          why: 它的闭包捕获的是创建它的那次渲染的值。
          check: 切换房间后，清理函数看到的是哪个 roomId？
          right: 旧的那个
          wrong: 新的那个
      - id: cleanup-order
        weight: 2
        point: cleanup
        en:
          text: On a dependency change, the new effect runs before the old cleanup.
          also:
            - React subscribes to the new room first and leaves the old one afterwards.
          fact: On a dependency change, the old cleanup runs before the new effect.
          why: That is why the two subscriptions do not overlap.
          check: What runs first when roomId changes?
          right: The old cleanup
          wrong: The new effect
        zh:
          text: 依赖变化时，先执行新的 effect，再执行旧的清理函数。
          also:
            - React 是先订阅新房间，然后才退出旧房间。
          fact: 依赖变化时，先执行旧的清理函数，再执行新的 effect。
          why: 所以两个订阅不会同时存在。
          check: roomId 变化时先执行什么？
          right: 旧的清理函数
          wrong: 新的 effect
      - id: async-effect
        weight: 2
        point: cleanup
        en:
          text: An async effect callback can return the cleanup function.
          also:
            - I make the effect itself async, await the connection and return unsubscribe.
          fact: An effect must return its cleanup function synchronously.
          why: An async callback returns a promise, which React cannot use as cleanup.
          check: What does React receive from an async effect callback?
          right: A promise
          wrong: The cleanup function
        zh:
          text: async 的 effect 回调也可以返回清理函数。
          also:
            - 把 effect 直接写成 async，await 连上之后返回取消订阅就行。
          fact: effect 必须同步返回清理函数。
          why: async 回调返回的是 Promise，React 不能拿它来清理。
          check: React 从 async 的 effect 回调里拿到的是什么？
          right: 一个 Promise
          wrong: 清理函数
      - id: strict-production
        weight: 1
        en:
          text: Strict Mode runs effects twice in production too.
          also:
            - With StrictMode on, real users also get subscribe, unsubscribe, subscribe on mount.
          fact: Strict Mode runs the extra effect cycle only in development.
          why: It is there to expose missing cleanup.
          check: Where does Strict Mode rerun effects on mount?
          right: In development only
          wrong: In production too
        zh:
          text: 严格模式在生产环境也会把 effect 执行两次。
          also:
            - 开了 StrictMode，线上用户挂载时也会订阅、取消、再订阅。
          fact: 严格模式只在开发环境多执行一轮 effect。
          why: 它的目的是暴露缺少清理的问题。
          check: 严格模式在什么环境下会重复执行 effect？
          right: 仅开发环境
          wrong: 生产环境也会
      - id: prop-change-remounts
        weight: 2
        point: stale
        en:
          text: Changing the roomId prop remounts the chat component.
          also:
            - A new roomId unmounts it and mounts it again, so the messages state resets by itself.
          fact: Changing the roomId prop re-renders the same component and keeps its state.
          why: Old messages stay until we clear them or change the key.
          check: What happens to the component's state when the roomId prop changes?
          right: It is kept
          wrong: It is reset
        zh:
          text: roomId 这个 prop 变化时，聊天组件会重新挂载。
          also:
            - 换了 roomId 组件就卸载再挂载，消息的 state 自己就清空了。
          fact: roomId 这个 prop 变化时，同一个组件重新渲染，状态保留。
          why: 不手动清空或更换 key，旧消息就一直在。
          check: roomId 这个 prop 变化时，组件的状态会怎样？
          right: 被保留
          wrong: 被重置
    stretch:
      en:
        probe: You add an `options` object, created in the component body, to the dependencies, and it now reconnects on every render. Why, and what is the fix?
        text: The object is a new reference on each render, so create it inside the effect or memoise it.
        also:
          - Depend on its primitive fields, or wrap it in useMemo.
        explanation: Dependencies are compared with `Object.is`.
      zh:
        probe: 你把组件函数体里创建的 `options` 对象加进依赖后，每次渲染都会重连。为什么？怎么改？
        text: 对象每次渲染都是新引用，应该在 effect 内部创建或者缓存它。
        also:
          - 改成依赖原始值字段，或者用 useMemo 包起来。
        explanation: 依赖是用 `Object.is` 比较的。

  - slug: vue-reactivity
    level: 3
    parent: vue-computed-or-watch
    tags: [vue, style-china-internet]
    en:
      text: In Vue 3 you write `state.count++` on a `reactive` object, and only the components that show it update. How does Vue know what to update, and when does the DOM change?
      model_answer: >-
        `reactive` wraps the object in a Proxy, so Vue intercepts every read and write. A component renders
        inside an effect, and each property it reads records that effect as a subscriber. When I assign to the
        property, Vue looks up those subscribers and triggers only them. The render is not immediate: jobs are
        queued, deduplicated and flushed in a microtask, so several changes cause one update. That is why I
        await `nextTick` before measuring the DOM. Vue 2 used `Object.defineProperty`, which could not notice
        newly added properties.
      hint: Consider what Vue can observe during a render, and what it can observe during an assignment.
      clarification: Explain the mechanism in Vue 3. A comparison with Vue 2 is optional.
    zh:
      text: 在 Vue 3 里对一个 `reactive` 对象执行 `state.count++`，只有用到它的组件会更新。Vue 是怎么知道该更新谁的？DOM 又是什么时候变的？
      model_answer: >-
        `reactive` 用 Proxy 包装对象，读和写都会被拦截。组件的渲染在一个 effect 里执行，读到哪个属性，就把这个 effect 记为该属性的依赖。给属性赋值时，Vue 找出这些依赖，只通知它们。渲染不是立即发生的，更新任务会入队、去重，在微任务里统一执行，所以要读新的 DOM 得等 `nextTick`。Vue 2 用的是 `Object.defineProperty`，感知不到新增的属性。
      hint: 想想渲染时 Vue 能观察到什么，赋值时又能观察到什么。
      clarification: 讲 Vue 3 的原理即可，不要求对比 Vue 2。
    key_points:
      - id: proxy
        weight: 2
        en:
          text: Vue 3 wraps the object in a Proxy that intercepts reads and writes.
          also:
            - Vue sees every get and set on the object.
            - Reactive returns a Proxy with get and set traps.
          wrong:
            - Vue 3's reactive uses Object.defineProperty on every key, as Vue 2 did.
            - Vue 3 finds changes by dirty-checking the object against a copy after each event.
          near:
            - Vue does something special to that object.
          explanation: Interception lets ordinary syntax drive updates.
          probe: It looks like a plain assignment. How does Vue get to run any code at all?
        zh:
          text: Vue 3 用 Proxy 包装对象，拦截读取和写入。
          also:
            - 对象的每次取值和赋值 Vue 都能感知。
            - 通过 Proxy 的 get 和 set 做数据劫持。
          wrong:
            - Vue 3 的 reactive 和 Vue 2 一样，对每个 key 用 Object.defineProperty。
            - Vue 3 在每次事件后拿对象和副本做脏检查来发现变化。
          near:
            - Vue 对这个对象做了特殊处理。
          explanation: 有了拦截，普通的语法就能驱动更新。
          probe: 看起来只是一次普通的赋值，Vue 是怎么介入的？
      - id: track
        weight: 3
        en:
          text: Reading a property during a render records that effect as a dependency.
          also:
            - Vue remembers which component used which field.
            - The getter calls track to collect the active effect.
          wrong:
            - Dependencies are collected in the set trap, when a property is written.
            - The compiler fixes each component's dependencies at build time, so nothing is tracked while rendering.
          near:
            - Components and data are connected in some way.
          explanation: Dependencies are discovered by running the code.
          probe: When and how does Vue learn that a component cares about `count`?
        zh:
          text: 渲染时读取属性，会把当前的 effect 记录为依赖。
          also:
            - Vue 会记住哪个组件用了哪个字段。
            - 在 get 里 track，做依赖收集。
          wrong:
            - 依赖是在写入属性时，在 set 拦截里收集的。
            - 组件的依赖在编译时就定好了，渲染时不做任何追踪。
          near:
            - 组件和数据之间是有联系的。
          explanation: 依赖关系是在执行代码的过程中发现的。
          probe: Vue 是在什么时候、怎么知道某个组件关心 `count` 的？
      - id: trigger
        weight: 2
        en:
          text: Writing a property triggers only the effects that depend on it.
          also:
            - Changing the field notifies whoever used it.
            - The setter calls trigger on the subscribers.
          wrong:
            - A write re-renders the whole app from the root, and diffing finds what changed.
            - Writing count triggers every effect that has read any property of that object.
          near:
            - Changing the value sets things in motion.
          explanation: Components that never read the property are left alone.
          probe: What happens at the moment of the assignment, and why are other components spared?
        zh:
          text: 写入属性时只触发依赖它的那些 effect。
          also:
            - 字段一改，就通知用过它的地方。
            - 在 set 里 trigger，派发更新。
          wrong:
            - 一次写入会从根开始重新渲染整个应用，再靠 diff 找出变化。
            - 写入 count 会触发所有读过这个对象任意属性的 effect。
          near:
            - 值一变，就会引起后续的动作。
          explanation: 没读过这个属性的组件不受影响。
          probe: 赋值的那一刻发生了什么？为什么其他组件不受影响？
      - id: queue
        weight: 2
        en:
          text: DOM updates are queued and flushed together asynchronously.
          also:
            - Several changes produce one render, on the next tick.
            - The scheduler batches jobs in a microtask, so await nextTick.
          wrong:
            - Each write queues its own render, so ten increments render the component ten times.
            - Vue polls for changes on a fixed 16 ms timer and updates the DOM then.
          near:
            - Vue decides when it is time to touch the DOM.
          explanation: Batching avoids rendering intermediate values.
          probe: You increment it a hundred times in a loop. How often is the page updated, and when?
        zh:
          text: DOM 更新会进入队列，异步地统一执行。
          also:
            - 改很多次也只在下一个 tick 渲染一次。
            - 调度器在微任务里批量更新，所以要等 nextTick。
          wrong:
            - 每次写入都会单独排一次渲染，加十次就渲染十次。
            - Vue 用固定 16 毫秒的定时器轮询变化，再更新 DOM。
          near:
            - 什么时候操作 DOM 由 Vue 来决定。
          explanation: 批量处理避免了渲染中间值。
          probe: 在循环里加一百次，页面会更新几次？什么时候更新？
    misconceptions:
      - id: sync-dom
        point: queue
        en:
          text: The DOM is updated synchronously as soon as the value is assigned.
          also:
            - On the very next line the element already shows the new number.
          challenge: Why does Vue provide `nextTick`, then?
          correction: The data changes at once, but the DOM update is queued.
        zh:
          text: 赋值之后 DOM 会立即同步更新。
          also:
            - 下一行代码就能从元素上读到新数字。
          challenge: 那 Vue 为什么要提供 `nextTick`？
          correction: 数据是立即变的，DOM 更新则要排队。
    traps:
      - id: flush-macrotask
        weight: 2
        point: queue
        en:
          text: Vue 3 flushes its update queue with setTimeout.
          also:
            - The render and nextTick are scheduled as a macrotask on a zero timer.
          fact: Vue 3 flushes its update queue in a promise microtask.
          why: The DOM is patched before the browser's next paint.
          check: How does Vue 3 schedule its flush?
          right: As a microtask
          wrong: As a timer task
        zh:
          text: Vue 3 用 setTimeout 来执行更新队列。
          also:
            - 渲染和 nextTick 都是放进零延时的宏任务里的。
          fact: Vue 3 在 Promise 微任务里执行更新队列。
          why: DOM 会在浏览器下一次绘制之前更新完。
          check: Vue 3 怎么调度更新队列？
          right: 用微任务
          wrong: 用定时器
      - id: destructure-reactive
        weight: 2
        point: track
        en:
          text: Destructuring a number from a reactive object keeps it reactive.
          also:
            - I pull count out of state with destructuring, and that variable keeps updating.
          fact: Destructuring a number from a reactive object copies its current value.
          why: Later reads bypass the Proxy; toRefs keeps the link.
          check: What does destructuring count from a reactive object give?
          right: A plain number
          wrong: A live binding
        zh:
          text: 从 reactive 对象解构出的数字仍然是响应式的。
          also:
            - 把 count 从 state 里解构出来，这个变量照样会跟着变。
          fact: 从 reactive 对象解构出的数字只是当前值的副本。
          why: 之后的读取不再经过 Proxy，用 toRefs 才能保持关联。
          check: 从 reactive 对象解构 count，得到的是什么？
          right: 一个普通数字
          wrong: 一个响应式引用
      - id: new-property
        weight: 2
        point: proxy
        en:
          text: Vue 3 cannot detect a property added to a reactive object.
          also:
            - For a brand-new key you still need Vue.set in version 3.
          fact: Vue 3 detects a property added to a reactive object.
          why: The Proxy intercepts the whole object; Vue.set was a Vue 2 workaround.
          check: How do you add a reactive property in Vue 3?
          right: By plain assignment
          wrong: By calling Vue.set
        zh:
          text: Vue 3 检测不到 reactive 对象上新增的属性。
          also:
            - 加一个新的 key，在 Vue 3 里还是得用 Vue.set。
          fact: Vue 3 能检测到 reactive 对象上新增的属性。
          why: Proxy 拦截的是整个对象，Vue.set 是 Vue 2 的做法。
          check: 在 Vue 3 里怎么新增响应式属性？
          right: 直接赋值
          wrong: 调用 Vue.set
      - id: eager-deep
        weight: 1
        point: proxy
        en:
          text: reactive() recursively wraps all nested objects as soon as it is called.
          also:
            - Vue 3 walks the whole tree up front and makes a Proxy for each level.
          fact: reactive() wraps nested objects lazily, when they are accessed.
          why: The get trap creates the nested Proxy on demand.
          check: When does a nested object get its Proxy?
          right: When it is first read
          wrong: When reactive is called
        zh:
          text: reactive() 一调用就会递归代理所有嵌套对象。
          also:
            - Vue 3 初始化时就遍历整棵树，给每一层都建好 Proxy。
          fact: reactive() 在嵌套对象被访问时才代理它。
          why: 嵌套的 Proxy 是在 get 拦截里按需创建的。
          check: 嵌套对象什么时候被代理？
          right: 第一次被读取时
          wrong: 调用 reactive 时
      - id: raw-triggers
        weight: 2
        point: trigger
        en:
          text: Mutating the original object triggers the same updates as mutating its Proxy.
          also:
            - I can change the plain object I passed to reactive, and the view still updates.
          fact: Only mutations made through the Proxy trigger updates.
          why: Writes to the original object bypass the set trap.
          check: What happens when you mutate the object passed to reactive?
          right: No update is triggered
          wrong: Its components re-render
        zh:
          text: 修改原始对象和修改它的 Proxy 一样会触发更新。
          also:
            - 直接改传给 reactive 的那个普通对象，视图也会更新。
          fact: 只有通过 Proxy 做的修改才会触发更新。
          why: 写原始对象会绕过 set 拦截。
          check: 直接修改传给 reactive 的原始对象会怎样？
          right: 不会触发更新
          wrong: 组件重新渲染
      - id: state-deferred
        weight: 2
        point: queue
        en:
          text: state.count keeps its old value until the next tick.
          also:
            - Read count right after the increment and you still get the old number, like in React.
          fact: state.count changes immediately, and the DOM follows in the next flush.
          why: Only the render is queued.
          check: What does state.count hold just after the increment?
          right: The new value
          wrong: The old value
        zh:
          text: state.count 要到下一个 tick 才会变成新值。
          also:
            - 加一之后马上读 count 还是旧的，和 React 一样。
          fact: state.count 会立即改变，DOM 则在之后统一更新。
          why: 排队的只是渲染。
          check: 刚加完一，state.count 是什么值？
          right: 新的值
          wrong: 旧的值
      - id: ref-proxy
        weight: 1
        point: proxy
        en:
          text: A ref holding a number tracks it with a Proxy.
          also:
            - ref(0) wraps the primitive in a Proxy, just like reactive does.
          fact: A ref holding a number tracks it with a getter and setter on value.
          why: A Proxy can wrap only objects.
          check: How does ref(0) intercept access?
          right: With a value getter and setter
          wrong: With a Proxy around the number
        zh:
          text: 保存数字的 ref 是用 Proxy 来追踪的。
          also:
            - ref(0) 和 reactive 一样，给这个原始值套了一层 Proxy。
          fact: 保存数字的 ref 靠 value 的 getter 和 setter 来追踪。
          why: Proxy 只能代理对象。
          check: ref(0) 怎么拦截读写？
          right: 用 value 的存取器
          wrong: 给数字套 Proxy
    stretch:
      en:
        probe: Why does `const { count } = state` stop updating, and how do you keep it live?
        text: Destructuring copies a plain value that bypasses the proxy, so use `toRefs` or `toRef`.
        also:
          - The number is no longer read through the proxy; toRefs keeps the link.
        explanation: Tracking needs a property access on a reactive object or a ref.
      zh:
        probe: 为什么 `const { count } = state` 之后就不再更新了？怎么保持响应式？
        text: 解构得到的是普通值，不再经过代理，应该用 `toRefs` 或 `toRef`。
        also:
          - 解构会丢失响应性，用 toRefs 保持关联。
        explanation: 依赖追踪必须通过响应式对象或 ref 的属性访问。

  - slug: react-needless-renders
    level: 3
    parent: react-list-keys
    tags: [react, performance, style-big-tech]
    en:
      text: Typing in a small input makes a whole React page lag, because a large table beside it renders on every keystroke. Why does that happen, and how would you fix it?
      model_answer: >-
        When a component's state changes, React by default renders all its children again, whether or not their
        props changed. After confirming that in the Profiler, I would first move the input's state down into its
        own small component, so the table is not beneath it. If that is not possible, I would wrap the table in
        `React.memo`, which skips rendering when the props are shallowly equal. That only helps if object and
        function props keep the same identity, so I would stabilise them with `useMemo` and `useCallback`.
      hint: Look at where the input's value is stored and what lies beneath that component.
      clarification: The table's data does not depend on the input. The React Compiler is not in use.
    zh:
      text: 在一个小输入框里打字，整个 React 页面都很卡，因为旁边的大表格每次按键都会重新渲染。为什么会这样？你会怎么解决？
      model_answer: >-
        组件的 state 一变，React 默认会重新渲染它所有的子组件，不管 props 变没变。用 Profiler 确认之后，我会先把输入框的状态下沉到一个独立的小组件里，让表格不在它下面。做不到的话，就用 `React.memo` 包住表格，props 浅比较相等时跳过渲染。前提是对象和函数类型的 props 引用不变，所以还要用 `useMemo` 和 `useCallback` 稳定它们。
      hint: 看看输入框的值存在哪个组件里，那个组件下面都有什么。
      clarification: 表格的数据与输入无关，项目没有使用 React Compiler。
    key_points:
      - id: cascade
        weight: 2
        en:
          text: A parent's re-render re-renders its children by default, even with unchanged props.
          also:
            - The state is in the parent, so everything under it renders again.
            - Renders cascade down the subtree.
          wrong:
            - A state change in any component re-renders the entire app from the root.
            - The table re-renders because the keystroke's DOM event bubbles into it.
          near:
            - The table is doing more work than it needs to.
          explanation: React does not track which child uses which state.
          probe: The table's data has not changed. Why does React call it anyway?
        zh:
          text: 父组件重新渲染时，即使 props 没变，子组件默认也会重新渲染。
          also:
            - state 在父组件里，下面的全都跟着渲染。
            - re-render 会沿着子树向下传递。
          wrong:
            - 任何组件的 state 变化，都会从根开始重新渲染整个应用。
            - 表格重新渲染，是因为按键的 DOM 事件冒泡到了它那里。
          near:
            - 表格做了很多不必要的工作。
          explanation: React 不追踪哪个子组件用了哪个状态。
          probe: 表格的数据没有变，React 为什么还要执行它？
      - id: colocate
        weight: 2
        en:
          text: Move the input's state down into a smaller component that excludes the table.
          also:
            - Split the input out so it keeps its own value.
            - Colocate the state with the component that uses it.
          wrong:
            - Lift the input's state higher up, so that fewer components re-render.
            - Move the state into a custom hook called by the page, and the page stops re-rendering.
          near:
            - I would look at how the components are organised.
          explanation: The update then starts below the expensive part.
          probe: How could you solve it just by rearranging components?
        zh:
          text: 把输入框的状态下沉到不包含表格的小组件里。
          also:
            - 把输入框拆出去，自己管自己的值。
            - 做 state 下放，让状态靠近使用它的地方。
          wrong:
            - 把输入框的状态再往上提，重新渲染的组件就少了。
            - 把状态挪进页面调用的自定义 Hook，页面就不会重新渲染了。
          near:
            - 我会看看组件是怎么组织的。
          explanation: 这样更新就不会经过开销大的部分。
          probe: 只调整组件结构，能怎么解决？
      - id: memo
        weight: 3
        en:
          text: "`React.memo` skips a component's render when its props are shallowly equal."
          also:
            - Memoise the table so it renders only when its props change.
            - Wrap it in memo to bail out on equal props.
          wrong:
            - React.memo compares props deeply, so equal-looking objects skip the render.
            - React.memo renders a component once and ignores all later prop changes.
          near:
            - React offers some tools for this kind of optimisation.
          explanation: Comparing a few props is far cheaper than rendering the table.
          probe: If the structure has to stay, how do you tell React that it may skip the table?
        zh:
          text: "`React.memo` 在 props 浅比较相等时跳过组件渲染。"
          also:
            - 把表格缓存起来，props 变了才渲染。
            - 用 memo 包一层，避免无效 render。
          wrong:
            - React.memo 对 props 做深比较，内容相同的对象就会跳过渲染。
            - React.memo 让组件只渲染一次，之后 props 怎么变都不管。
          near:
            - React 为这类优化提供了一些工具。
          explanation: 比较几个 props 远比渲染整张表便宜。
          probe: 如果结构不能动，怎么告诉 React 可以跳过表格？
      - id: stable
        weight: 2
        en:
          text: Keep object and function props stable with `useMemo` and `useCallback`.
          also:
            - An inline callback is new every time and defeats memo.
            - Props need referential equality between renders.
          wrong:
            - useCallback caches a function's result, while useMemo caches the function itself.
            - Inline objects and arrow functions keep their identity as long as their code is unchanged.
          near:
            - It is worth checking what we pass to the table.
          explanation: A shallow comparison treats a fresh object as a change.
          probe: The table receives `onSelect={() => ...}`. What does that do to your fix?
        zh:
          text: 用 `useMemo` 和 `useCallback` 保持对象和函数 props 的引用稳定。
          also:
            - 内联函数每次都是新的，会让 memo 失效。
            - 传下去的 props 要保证引用不变。
          wrong:
            - useCallback 缓存函数的返回值，useMemo 缓存函数本身。
            - 只要代码没变，内联的对象和箭头函数引用就不变。
          near:
            - 传给表格的东西值得检查一下。
          explanation: 浅比较会把新创建的对象视为变化。
          probe: 表格接收了 `onSelect={() => ...}`，这对你的优化有什么影响？
    misconceptions:
      - id: props-only
        point: cascade
        en:
          text: A child re-renders only when its props change.
          also:
            - React automatically skips children whose props are the same.
          challenge: What would `React.memo` add, in that case?
          correction: Children render with their parent unless they are memoised or the element itself is reused.
        zh:
          text: 子组件只有在 props 变化时才会重新渲染。
          also:
            - props 一样的话 React 会自动跳过。
          challenge: 那 `React.memo` 还有什么用？
          correction: 除非做了 memo 或复用了同一个元素，子组件都会随父组件渲染。
    traps:
      - id: callback-alone
        weight: 3
        point: stable
        en:
          text: useCallback alone stops an unmemoised child from re-rendering.
          also:
            - Wrap the handlers in useCallback and the table skips rendering, no memo needed.
          fact: useCallback saves a child's render only when the child is memoised.
          why: An ordinary child renders with its parent, whatever its props are.
          check: What does an unmemoised child do when given stable callbacks?
          right: Renders with its parent
          wrong: Skips its render
        zh:
          text: 只用 useCallback 就能阻止没有 memo 的子组件重新渲染。
          also:
            - 回调都包上 useCallback，表格就不渲染了，不用加 memo。
          fact: 子组件做了 memo，useCallback 才能省掉它的渲染。
          why: 普通子组件不管 props 变没变，都跟着父组件渲染。
          check: 没有 memo 的子组件收到稳定的回调时会怎样？
          right: 跟着父组件渲染
          wrong: 跳过这次渲染
      - id: memo-blocks-context
        weight: 2
        point: memo
        en:
          text: React.memo blocks re-renders caused by context changes.
          also:
            - The table reads that context, but it's memoised, so context updates can't touch it.
          fact: A memoised component still re-renders when a context that it uses changes.
          why: React.memo compares only the props.
          check: What does a memoised component do when its context changes?
          right: It re-renders
          wrong: It is skipped
        zh:
          text: React.memo 能挡住 Context 变化引起的重新渲染。
          also:
            - 表格虽然用了那个 Context，但包了 memo，Context 变了也不影响它。
          fact: 做了 memo 的组件，在它使用的 Context 变化时仍会重新渲染。
          why: React.memo 只比较 props。
          check: 做了 memo 的组件，它用的 Context 变了会怎样？
          right: 重新渲染
          wrong: 跳过渲染
      - id: render-rebuilds-dom
        weight: 2
        point: cascade
        en:
          text: Each re-render rebuilds the table's real DOM nodes.
          also:
            - On every keystroke React throws away all the rows in the DOM and recreates them.
          fact: Each re-render reruns the components and changes only the DOM that differs.
          why: The lag here comes from rendering and comparing in JavaScript.
          check: What happens to the DOM when a re-render gives identical output?
          right: It is left alone
          wrong: It is rebuilt
        zh:
          text: 每次重新渲染都会重建表格的真实 DOM 节点。
          also:
            - 每按一个键，React 就把所有行的 DOM 删掉再建一遍。
          fact: 重新渲染只是重新执行组件，DOM 只改有差异的部分。
          why: 这里的卡顿来自 JavaScript 里的渲染和比较。
          check: 重新渲染的结果没变时，DOM 会怎样？
          right: 保持不动
          wrong: 全部重建
      - id: comparator-direction
        weight: 1
        point: memo
        en:
          text: Returning true from React.memo's comparator forces a re-render.
          also:
            - The second argument works like shouldComponentUpdate, so true means update.
          fact: Returning true from React.memo's comparator skips the re-render.
          why: It answers whether the props are equal, the opposite of shouldComponentUpdate.
          check: What does true mean from React.memo's comparator?
          right: Skip the render
          wrong: Do the render
        zh:
          text: React.memo 的比较函数返回 true 会触发重新渲染。
          also:
            - 第二个参数和 shouldComponentUpdate 一样，返回 true 就更新。
          fact: React.memo 的比较函数返回 true 会跳过重新渲染。
          why: 它回答的是 props 是否相等，和 shouldComponentUpdate 相反。
          check: React.memo 的比较函数返回 true 表示什么？
          right: 跳过渲染
          wrong: 执行渲染
      - id: children-stable
        weight: 2
        point: stable
        en:
          text: Without React Compiler, inline JSX children keep the same identity between renders.
          also:
            - I nest the same markup inside the memoised table, and children doesn't count as changed.
          fact: Without React Compiler, inline JSX children are new element objects on each render.
          why: They make the children prop differ, which defeats React.memo.
          check: Without React Compiler, how does React.memo see inline JSX children after the parent renders?
          right: As a changed prop
          wrong: As an unchanged prop
        zh:
          text: 不用 React Compiler 时，内联的 JSX children 在两次渲染之间引用不变。
          also:
            - 在 memo 的表格里嵌同样的标签，children 不算变化。
          fact: 不用 React Compiler 时，内联的 JSX children 每次渲染都是新的元素对象。
          why: children 这个 prop 变了，React.memo 就失效了。
          check: 不用 React Compiler 时，父组件渲染后 React.memo 怎么看待内联的 JSX children？
          right: 当作变了的 prop
          wrong: 当作没变的 prop
      - id: deferred-thread
        weight: 2
        en:
          text: useDeferredValue moves the table's rendering to a background thread.
          also:
            - Defer the value and React renders the table in a worker while I type.
          fact: useDeferredValue renders the table at lower priority on the main thread.
          why: The work is interruptible, but it still has to be done there.
          check: Where does a deferred render run?
          right: On the main thread
          wrong: On a worker thread
        zh:
          text: useDeferredValue 会把表格的渲染挪到后台线程。
          also:
            - 把值延迟一下，我打字的时候 React 就在 worker 里渲染表格。
          fact: useDeferredValue 是在主线程上以较低优先级渲染表格。
          why: 渲染可以被打断，但工作仍然在主线程上完成。
          check: 被延迟的渲染在哪里执行？
          right: 主线程上
          wrong: worker 线程上
      - id: callback-deps
        weight: 2
        point: stable
        en:
          text: useCallback returns the same function even when its dependencies change.
          also:
            - The handler depends on the input text, but useCallback keeps it stable while I type.
          fact: useCallback returns a new function when any dependency changes.
          why: A callback that depends on the text defeats the memo on every keystroke.
          check: What does useCallback return after a dependency changes?
          right: A new function
          wrong: The same function
        zh:
          text: 即使依赖变了，useCallback 也返回同一个函数。
          also:
            - 回调依赖了输入的文字，不过包了 useCallback，打字时引用不会变。
          fact: 任何依赖变化时，useCallback 都会返回新的函数。
          why: 依赖输入文字的回调，每次按键都会让 memo 失效。
          check: 依赖变化后，useCallback 返回什么？
          right: 一个新函数
          wrong: 原来的函数
    stretch:
      en:
        probe: The memoised table still renders on each keystroke, because it reads a context that also holds the input's text. What would you do?
        text: Context changes bypass memo, so split the context or use a store with selectors.
        also:
          - Put the fast-changing value in a separate provider.
        explanation: Every consumer renders when the context value changes.
      zh:
        probe: 表格已经 memo 了，却仍在每次按键时渲染，因为它读取的 context 里也放着输入内容。怎么办？
        text: context 变化会绕过 memo，应该拆分 context 或改用带 selector 的 store。
        also:
          - 把频繁变化的值放到单独的 Provider 里。
        explanation: context 的值一变，所有使用者都会渲染。

  - slug: vue-compiler-optimisations
    level: 4
    parent: vue-reactivity
    tags: [vue, performance, style-china-internet]
    en:
      text: A Vue 3 template has hundreds of static elements and three dynamic bindings. How does Vue avoid comparing the whole virtual DOM tree on every update?
      model_answer: >-
        The compiler analyses the template at build time and leaves hints for the runtime. Completely static
        nodes are created once and reused, so they are skipped during patching. Each dynamic node carries a
        patch flag that says what can change, such as only its text or its class, so nothing else is compared.
        And a block keeps a flat list of its dynamic descendants, which lets the update visit those three nodes
        without walking the tree. `v-if` and `v-for` start new blocks, because they can change the structure.
      hint: Think about what can be known from the template before the application ever runs.
      clarification: I mean templates compiled for Vue 3's standard virtual DOM renderer.
    zh:
      text: 一个 Vue 3 模板里有几百个静态元素，只有三处动态绑定。Vue 怎么避免每次更新都比较整棵虚拟 DOM 树？
      model_answer: >-
        编译器在构建时分析模板，给运行时留下提示。完全静态的节点只创建一次，之后直接复用，更新时跳过。动态节点带有 patch flag，标明只有文本或 class 等会变，其他部分不用比较。block 还会把内部的动态节点收集到一个扁平数组里，更新时只访问这三个节点，不必遍历整棵树。`v-if` 和 `v-for` 会改变结构，所以各自形成新的 block。
      hint: 想想在应用运行之前，从模板里就能知道什么。
      clarification: 我问的是为 Vue 3 标准的虚拟 DOM 渲染器编译的模板。
    key_points:
      - id: static
        weight: 2
        en:
          text: The compiler hoists or caches static nodes so they are created once and skipped.
          also:
            - Parts that never change are reused between renders.
            - Static hoisting keeps those vnodes out of the diff.
          wrong:
            - Static nodes are recreated on each render and deep-compared, just with a faster algorithm.
            - Static hoisting lifts the dynamic bindings out of the render function.
          near:
            - Most of this template never changes.
          explanation: An identical vnode needs no comparison.
          probe: What happens on each update to a paragraph with no bindings at all?
        zh:
          text: 编译器会提升或缓存静态节点，只创建一次并在更新时跳过。
          also:
            - 不会变的部分每次渲染直接复用。
            - 静态提升让这些 vnode 不参与 diff。
          wrong:
            - 静态节点每次渲染都会重新创建并深度比较，只是算法更快。
            - 静态提升是把动态绑定提到渲染函数外面。
          near:
            - 这个模板大部分内容都不会变。
          explanation: 同一个 vnode 不需要比较。
          probe: 一个完全没有绑定的段落，每次更新时会被怎么处理？
      - id: flags
        weight: 3
        en:
          text: Patch flags mark which parts of a dynamic node can change.
          also:
            - The compiler labels a node as text-only or class-only, so just that is checked.
            - The runtime reads the patchFlag and does a targeted update.
          wrong:
            - Patch flags are dirty bits that get set at runtime when a value changes.
            - A patch flag stores the node's previous value, so that Vue can compare it.
          near:
            - The dynamic nodes get some special handling.
          explanation: The runtime can skip a full comparison of props.
          probe: An element has ten attributes, and only its class is bound. How does the runtime know to ignore the rest?
        zh:
          text: patch flag 标记出动态节点的哪些部分会变。
          also:
            - 编译时标好只有文本或 class 会变，就只比这一项。
            - 运行时根据 PatchFlags 静态标记做靶向更新。
          wrong:
            - patch flag 是运行时在值变化后才打上的脏标记。
            - patch flag 里存的是节点的旧值，供 Vue 比较。
          near:
            - 动态节点会得到一些特殊处理。
          explanation: 运行时因此不必完整比较所有属性。
          probe: 一个元素有十个属性，只有 class 是绑定的，运行时怎么知道其余的不用管？
      - id: blocks
        weight: 3
        en:
          text: A block keeps a flat list of its dynamic descendants, so updates skip the tree walk.
          also:
            - Vue collects the changing nodes in an array and visits only those.
            - The block tree patches dynamicChildren directly.
          wrong:
            - A block keeps a flat list of its static nodes, and updates walk that list.
            - A block is a time slice, which lets Vue pause the full tree walk between frames.
          near:
            - Vue also organises the template into larger units.
          explanation: The cost follows the number of bindings rather than the template's size.
          probe: One binding is nested ten levels deep. How does the update reach it?
        zh:
          text: block 把动态后代收集成扁平列表，更新时不用遍历整棵树。
          also:
            - 把会变的节点放进一个数组，只看这些。
            - Block Tree 直接 patch dynamicChildren。
          wrong:
            - block 把静态节点收集成扁平列表，更新时遍历这个列表。
            - block 是时间切片，让 Vue 能在帧之间暂停整棵树的遍历。
          near:
            - Vue 还会把模板组织成更大的单元。
          explanation: 开销取决于绑定的数量，而不是模板的大小。
          probe: 有一处绑定嵌套在十层深的位置，更新时怎么找到它？
    misconceptions:
      - id: always-faster
        en:
          text: A virtual DOM is always faster than updating the DOM directly.
          also:
            - Diffing makes it quicker than any hand-written DOM code.
          challenge: After the diff, which calls actually change the page?
          correction: A virtual DOM ends up making the same DOM calls as direct updates, plus the cost of diffing. The benefit is declarative code at an acceptable cost.
        zh:
          text: 虚拟 DOM 一定比直接操作 DOM 快。
          also:
            - 有了 diff，就比任何手写的 DOM 操作都快。
          challenge: diff 完之后，真正改变页面的是哪些调用？
          correction: 虚拟 DOM 最终还是要执行同样的 DOM 调用，外加 diff 的开销。它的价值是用可接受的成本换来声明式写法。
    traps:
      - id: jsx-same-hints
        weight: 2
        point: flags
        en:
          text: Handwritten h() render functions get the same compiler hints as templates.
          also:
            - Write it with h calls and Vue still adds patch flags and blocks automatically.
          fact: Handwritten h() render functions miss the template compiler's hints.
          why: Their output goes through the ordinary full diff.
          check: How is a handwritten h() tree updated?
          right: By a full diff
          wrong: By its patch flags
        zh:
          text: 手写的 h() 渲染函数能得到和模板一样的编译优化。
          also:
            - 就算用 h 函数写，Vue 也会自动加上 patch flag 和 block。
          fact: 手写的 h() 渲染函数得不到模板编译器的优化提示。
          why: 它的结果要走普通的全量 diff。
          check: 手写的 h() 节点树是怎么更新的？
          right: 做全量 diff
          wrong: 按 patch flag
      - id: direct-children-only
        weight: 2
        point: blocks
        en:
          text: A block tracks only its direct dynamic children.
          also:
            - For a binding ten static levels down, Vue still has to descend through each wrapper.
          fact: A block tracks dynamic descendants at any depth within its stable structure.
          why: That flattening is what removes the tree walk.
          check: How does Vue reach a binding nested under static wrappers?
          right: Straight from the block's list
          wrong: By descending through each wrapper
        zh:
          text: block 只追踪它直接的动态子节点。
          also:
            - 绑定藏在十层静态节点下面，Vue 还是得一层层往下找。
          fact: block 会追踪稳定结构内任意深度的动态后代。
          why: 正是这种拍平省掉了树的遍历。
          check: Vue 怎么找到嵌在多层静态节点里的绑定？
          right: 直接从 block 的列表取
          wrong: 逐层往下遍历
      - id: v-if-same-block
        weight: 2
        point: blocks
        en:
          text: Nodes inside a v-if go straight into the parent block's flat list.
          also:
            - Conditionals make no difference, as the whole template is one block.
          fact: Each v-if branch forms its own block.
          why: The flat lists are matched by position, so each needs a stable structure.
          check: Which block tracks the bindings inside a v-if branch?
          right: The branch's own block
          wrong: The template's root block
        zh:
          text: v-if 里的节点会直接进入父 block 的扁平列表。
          also:
            - 有没有条件渲染都一样，整个模板就是一个 block。
          fact: 每个 v-if 分支都会形成自己的 block。
          why: 扁平列表是按位置对应的，所以结构必须稳定。
          check: v-if 分支里的绑定由哪个 block 追踪？
          right: 分支自己的 block
          wrong: 模板的根 block
      - id: no-virtual-dom
        weight: 2
        en:
          text: Vue 3's standard template compiler removes the virtual DOM entirely.
          also:
            - With patch flags there are no vnodes any more, just direct DOM writes like Svelte.
          fact: Vue 3's standard template compiler produces virtual nodes with hints.
          why: The runtime still patches vnodes, but it compares far fewer.
          check: Outside Vapor mode, what does a compiled render function return?
          right: Virtual nodes
          wrong: Real DOM nodes
        zh:
          text: Vue 3 的标准模板编译器完全去掉了虚拟 DOM。
          also:
            - 有了 patch flag 就没有 vnode 了，像 Svelte 一样直接改 DOM。
          fact: Vue 3 的标准模板编译器生成的是带提示的虚拟节点。
          why: 运行时仍然要 patch vnode，只是比较的数量少得多。
          check: 不用 Vapor 模式时，编译出的渲染函数返回什么？
          right: 虚拟节点
          wrong: 真实 DOM 节点
      - id: per-binding-effect
        weight: 2
        point: flags
        en:
          text: In the virtual DOM mode, a change to one binding reruns only that binding's expression.
          also:
            - Each interpolation has its own effect, so the component's render function doesn't run again.
          fact: In the virtual DOM mode, a change to one binding reruns the component's render function.
          why: The hints make the render and patch cheaper, while the unit remains the component.
          check: In the virtual DOM mode, what reruns when one binding changes?
          right: The component's render function
          wrong: Only that one expression
        zh:
          text: 虚拟 DOM 模式下，一处绑定变化时只会重新执行这一处的表达式。
          also:
            - 每个插值都有自己的 effect，组件的渲染函数不会再执行。
          fact: 虚拟 DOM 模式下，一处绑定变化会重新执行整个组件的渲染函数。
          why: 编译提示让渲染和 patch 更省，但更新的单位仍是组件。
          check: 虚拟 DOM 模式下，一处绑定变化会重新执行什么？
          right: 组件的渲染函数
          wrong: 只有那个表达式
      - id: flags-no-keys
        weight: 2
        point: blocks
        en:
          text: Patch flags make keys unnecessary when a v-for list is reordered.
          also:
            - The compiler already knows which row is which, so Vue 3 lists need no key.
          fact: A reordered v-for list still needs keys to keep each row's identity.
          why: The compiler cannot know the items or their order at build time.
          check: What matches rows when a v-for list is reordered?
          right: Their keys
          wrong: Their patch flags
        zh:
          text: 有了 patch flag，v-for 列表重排时就不需要 key 了。
          also:
            - 编译器已经知道哪行是哪行，Vue 3 的列表不用写 key。
          fact: v-for 列表重排时，仍然要靠 key 来保持每行的身份。
          why: 编译时无法知道列表里有什么、顺序如何。
          check: v-for 列表重排时靠什么对应各行？
          right: 各行的 key
          wrong: patch flag
      - id: v-once-updates
        weight: 1
        point: static
        en:
          text: A v-once element updates again when its data changes.
          also:
            - I'd add v-once to the bindings, so that they render just once per change.
          fact: A v-once element keeps its first rendered content.
          why: It is treated as static afterwards; v-memo is the conditional version.
          check: What does a v-once element show after its data changes?
          right: The original value
          wrong: The new value
        zh:
          text: v-once 的元素在数据变化时还会再更新。
          also:
            - 给绑定加上 v-once，每次变化就只渲染一次。
          fact: v-once 的元素一直保持首次渲染的内容。
          why: 之后它被当作静态内容，按条件更新要用 v-memo。
          check: 数据变化后，v-once 的元素显示什么？
          right: 最初的值
          wrong: 最新的值
    stretch:
      en:
        probe: When a keyed `v-for` list is reordered, how does Vue 3 keep the number of DOM moves small?
        text: It leaves the longest increasing subsequence of old positions in place and moves the rest.
        also:
          - After matching both ends, it uses the longest increasing subsequence.
        explanation: Nodes already in the right relative order need not move.
      zh:
        probe: 带 key 的 `v-for` 列表重新排序时，Vue 3 怎么尽量少移动 DOM？
        text: 让旧位置构成最长递增子序列的节点保持不动，只移动其余节点。
        also:
          - 先比较头尾，再用最长递增子序列。
        explanation: 相对顺序已经正确的节点不需要移动。

  - slug: react-hydration
    level: 4
    tags: [react, ssr, style-startup, style-big-tech]
    en:
      text: A server-rendered React page shows the local time and a value from `localStorage`, and logs a hydration mismatch. What is hydration, why does it fail here, and how would you fix it?
      model_answer: >-
        Hydration is React rendering the app in the browser and adopting the server's existing HTML, attaching
        state and event handlers instead of rebuilding it. For that, the first client render has to produce the
        same output as the server did. Here it cannot, because the clock, the time zone and local storage differ
        between the two. I would render a neutral placeholder on both sides and read the browser-only values in
        an effect after mounting. Where the server can know the value, through a cookie for example, I would
        pass it down as initial data.
      hint: Compare what the server knew with what the browser knows on its first render.
      clarification: Assume React 18 or later. The server code falls back to a default when storage is missing.
    zh:
      text: 一个服务端渲染的 React 页面显示了本地时间和 `localStorage` 里的值，控制台报 hydration 不匹配。什么是水合？这里为什么会失败？怎么修？
      model_answer: >-
        水合是 React 在浏览器里再渲染一遍，复用服务端生成的 HTML，给它接上状态和事件，而不是重建 DOM。这要求客户端首次渲染的结果和服务端完全一致。这里两边的时间、时区和本地存储都不一样，所以对不上。我会让两边先渲染相同的占位内容，挂载后再在 effect 里读取浏览器才有的值。如果服务端能通过 cookie 等方式拿到，就作为初始数据传给客户端。
      hint: 比较服务端知道的信息和浏览器首次渲染时知道的信息。
      clarification: 假设是 React 18 及以上，服务端取不到存储时会使用默认值。
    key_points:
      - id: adopt
        weight: 2
        en:
          text: Hydration reuses the server's HTML and attaches state and event handlers to it.
          also:
            - React takes over the existing page and makes it interactive.
            - hydrateRoot adopts the server DOM rather than recreating it.
          wrong:
            - Hydration normally throws the server's HTML away and builds the DOM again.
            - Hydration is the server fetching data and filling it into the HTML.
          near:
            - Hydration is a step in server-rendered React apps.
          explanation: Users see content before the JavaScript has run.
          probe: The HTML is already on screen when the bundle loads. What is left for React to do?
        zh:
          text: 水合是复用服务端的 HTML，并为它接上状态和事件。
          also:
            - React 接管现成的页面，让它能交互。
            - hydrate 复用已有 DOM，而不是重新创建。
          wrong:
            - 正常的水合就是丢掉服务端的 HTML，重新创建 DOM。
            - 水合是指服务端获取数据并把它填进 HTML。
          near:
            - 水合是服务端渲染的 React 应用里的一个步骤。
          explanation: 这样 JavaScript 执行之前用户就能看到内容。
          probe: 脚本加载完时 HTML 已经显示出来了，React 还需要做什么？
      - id: same
        weight: 3
        en:
          text: The first client render must match the server's, but time and browser-only data differ.
          also:
            - The server has no local storage and a different clock, so the two outputs disagree.
            - Environment-dependent values make the initial render non-deterministic.
          wrong:
            - Only the tags have to match in hydration; differing text never causes a mismatch.
            - Every later client render must match the server's HTML too, so the time can never change.
          near:
            - The server and the browser are different environments.
          explanation: React assumes the markup matches and may re-render on the client when it does not.
          probe: What does React assume at that moment, and how do these two values break it?
        zh:
          text: 客户端首次渲染必须与服务端一致，而时间和浏览器独有的数据两边不同。
          also:
            - 服务端没有本地存储，时间也不一样，渲染结果就对不上。
            - 依赖环境的值让首屏 render 在两端不一致。
          wrong:
            - 水合只要求标签一致，文本不同不会造成不匹配。
            - 客户端之后的每次渲染也都必须和服务端一致，所以时间永远不能变。
          near:
            - 服务端和浏览器是不同的环境。
          explanation: React 假定标记一致，不一致时可能退回客户端重新渲染。
          probe: React 在那一刻做了什么假设？这两个值是怎么打破它的？
      - id: after-mount
        weight: 3
        en:
          text: Render the same placeholder on both sides and read browser-only values after mounting.
          also:
            - Show a default first, then fill in the real value on the client.
            - Move the localStorage read into useEffect.
          wrong:
            - Read localStorage in the useState initialiser, which runs only after hydration.
            - Wrap the browser-only values in useMemo, since that waits until the component has mounted.
          near:
            - Those two values need to be handled differently.
          explanation: Effects run only in the browser, after hydration.
          probe: How can the page show the user's own value without upsetting that first render?
        zh:
          text: 两端先渲染相同的占位内容，挂载后再读取浏览器独有的值。
          also:
            - 先显示默认值，到客户端再填上真实值。
            - 把读 localStorage 的逻辑放进 useEffect。
          wrong:
            - 在 useState 的初始化函数里读 localStorage，它在水合之后才执行。
            - 把浏览器独有的值包进 useMemo，它会等组件挂载后才计算。
          near:
            - 这两个值需要换个方式处理。
          explanation: effect 只在浏览器里、水合之后执行。
          probe: 怎么既显示用户自己的值，又不影响第一次渲染？
    misconceptions:
      - id: window-check
        point: after-mount
        en:
          text: Branching on `typeof window` during rendering fixes the mismatch.
          also:
            - Just check whether window exists and render the real value if so.
          challenge: Which branch does the server take, and which does the first client render take?
          correction: Branching on `typeof window` sends the server and the first client render down different branches, which is exactly what causes a mismatch. Switch after mounting instead.
        zh:
          text: 渲染时用 `typeof window` 做分支就能解决不匹配。
          also:
            - 判断一下有没有 window，有就直接渲染真实值。
          challenge: 服务端走哪个分支？客户端首次渲染又走哪个？
          correction: 用 `typeof window` 做分支，服务端和客户端首次渲染会走不同的分支，这正是不匹配的原因。应该在挂载后再切换。
    traps:
      - id: effect-on-server
        weight: 2
        point: after-mount
        en:
          text: useEffect runs on the server during server rendering.
          also:
            - Effects fire on the server as well, so inside one I still have to guard against no window.
          fact: useEffect runs only in the browser, after the component commits.
          why: That makes it a safe place to read localStorage.
          check: Where does useEffect run in a server-rendered app?
          right: Only in the browser
          wrong: On the server too
        zh:
          text: 服务端渲染时，useEffect 也会在服务端执行。
          also:
            - effect 在服务端也会跑，所以里面还得判断有没有 window。
          fact: useEffect 只在浏览器里、组件提交之后执行。
          why: 所以在里面读 localStorage 是安全的。
          check: 服务端渲染的应用里，useEffect 在哪里执行？
          right: 只在浏览器
          wrong: 服务端也执行
      - id: use-client-no-ssr
        weight: 2
        point: after-mount
        en:
          text: In Next.js, 'use client' stops a component being rendered on the server.
          also:
            - Mark it use client and it only ever runs in the browser, so the mismatch goes.
          fact: In Next.js, a 'use client' component is still prerendered on the server.
          why: It is then hydrated, so its first render must match.
          check: Where does a 'use client' component render on the first page load?
          right: On both server and browser
          wrong: Only in the browser
        zh:
          text: 在 Next.js 里，'use client' 会让组件不在服务端渲染。
          also:
            - 标上 use client 它就只在浏览器里跑，不匹配自然没了。
          fact: 在 Next.js 里，'use client' 组件仍然会在服务端预渲染。
          why: 之后它还要水合，所以首次渲染必须一致。
          check: 首次加载页面时，'use client' 组件在哪里渲染？
          right: 服务端和浏览器
          wrong: 只在浏览器里
      - id: suppress-subtree
        weight: 1
        point: same
        en:
          text: suppressHydrationWarning covers an element's whole subtree.
          also:
            - Put suppressHydrationWarning on the root and every mismatch below it is silenced.
          fact: suppressHydrationWarning covers only that element's own attributes and text.
          why: It is an escape hatch that works one level deep.
          check: How far does suppressHydrationWarning reach?
          right: One level deep
          wrong: The whole subtree
        zh:
          text: suppressHydrationWarning 对元素的整棵子树都生效。
          also:
            - 在根节点加个 suppressHydrationWarning，下面所有的不匹配都不报了。
          fact: suppressHydrationWarning 只对该元素自己的属性和文本生效。
          why: 它是只作用于一层的应急手段。
          check: suppressHydrationWarning 的作用范围有多大？
          right: 只有一层
          wrong: 整棵子树
      - id: server-reads-storage
        weight: 2
        point: same
        en:
          text: The browser sends localStorage to the server with each request.
          also:
            - The server could just pick the localStorage value out of the request, like a cookie.
          fact: The browser sends cookies with requests and keeps localStorage to itself.
          why: A value needed for server rendering belongs in a cookie.
          check: Which browser storage can the server read from a request?
          right: Cookies
          wrong: localStorage
        zh:
          text: 浏览器每次请求都会把 localStorage 发给服务端。
          also:
            - 服务端可以像取 cookie 一样，从请求里拿到 localStorage 的值。
          fact: 浏览器随请求发送的是 cookie，localStorage 只留在本地。
          why: 服务端渲染要用的值应该放在 cookie 里。
          check: 服务端能从请求里读到哪种浏览器存储？
          right: cookie
          wrong: localStorage
      - id: hydration-skips-components
        weight: 2
        point: adopt
        en:
          text: Hydration attaches handlers without running the components in the browser.
          also:
            - Nothing renders again on the client; React just wires up the listeners.
          fact: Hydration runs the components in the browser and reuses the existing DOM.
          why: That render is where the state and the handlers come from.
          check: What happens to component functions during hydration?
          right: They run again
          wrong: They are skipped
        zh:
          text: 水合只绑定事件，不会在浏览器里执行组件。
          also:
            - 客户端不会再渲染一遍，React 只是把监听器接上。
          fact: 水合会在浏览器里执行组件，并复用已有的 DOM。
          why: 状态和事件处理函数正是这次渲染产生的。
          check: 水合期间，组件函数会怎样？
          right: 再执行一遍
          wrong: 直接跳过
      - id: mismatch-harmless
        weight: 2
        point: same
        en:
          text: A hydration mismatch is only a console warning with no runtime effect.
          also:
            - It's just noise in development, and nothing different happens for real users.
          fact: A hydration mismatch can make React discard server HTML and render on the client.
          why: Since React 18, that reaches up to the nearest Suspense boundary or the root.
          check: What can a text mismatch make React 18 do?
          right: Re-render on the client
          wrong: Only log a warning
        zh:
          text: 水合不匹配只是控制台警告，对运行没有影响。
          also:
            - 就是开发环境吵一点，线上用户那边没有任何区别。
          fact: 水合不匹配可能让 React 丢弃服务端的 HTML，改在客户端渲染。
          why: 从 React 18 起，范围会扩大到最近的 Suspense 边界或根节点。
          check: 文本不匹配可能让 React 18 做什么？
          right: 在客户端重新渲染
          wrong: 只打印一条警告
      - id: timestamp-enough
        weight: 2
        point: same
        en:
          text: Passing the same timestamp to both sides guarantees the same formatted time.
          also:
            - I send the server's timestamp as a prop, so a bare toLocaleString matches everywhere.
          fact: Matching formatted times need the same timestamp, time zone and locale.
          why: Each environment otherwise formats with its own defaults.
          check: What must both sides share to format a time identically?
          right: Timestamp, zone and locale
          wrong: Only the same timestamp
        zh:
          text: 两端使用同一个时间戳，格式化出的时间就一定相同。
          also:
            - 把服务端的时间戳当 prop 传下去，直接 toLocaleString 两边就一致了。
          fact: 格式化结果一致，需要时间戳、时区和语言区域都相同。
          why: 否则两端会各用各的默认设置。
          check: 两端要格式化出相同的时间，必须统一什么？
          right: 时间戳、时区和语言
          wrong: 只要统一时间戳
    stretch:
      en:
        probe: The page appears quickly but ignores clicks for two seconds on slow phones. How would you reduce that?
        text: Hydrate less at once, with server components, islands or Suspense boundaries.
        also:
          - Ship less client JavaScript and use selective hydration.
        explanation: Server rendering speeds up display but does not remove the cost of running the code.
      zh:
        probe: 页面很快就显示了，但在低端手机上有两秒点不动，怎么改善？
        text: 用服务端组件、孤岛架构或 Suspense 边界，减少一次要水合的内容。
        also:
          - 少发客户端 JS，做选择性水合。
        explanation: 服务端渲染加快了显示，却没有省掉执行脚本的开销。

  - slug: react-concurrent-rendering
    level: 5
    tags: [react, style-big-tech, style-china-internet]
    en:
      text: In React 18, wrapping an expensive update in `startTransition` keeps typing responsive, although there is still only one thread. How does React achieve that, and what does it demand of your components?
      model_answer: >-
        Fiber represents the tree as small units of work, so React can pause between components and yield to the
        browser every few milliseconds. Updates have priorities, and a keystroke interrupts a transition, whose
        render is then restarted with the latest state. That is safe because rendering builds a separate
        work-in-progress tree, and the DOM changes only in a commit phase that is synchronous and cannot be
        interrupted. In return, components must be pure while rendering, since a render may be repeated or
        thrown away. One slow component still blocks, because React cannot pause inside it.
      hint: Think about which part of an update can be abandoned without the user noticing.
      clarification: Explain the architecture. The cost is spread across many components.
    zh:
      text: 在 React 18 里，用 `startTransition` 包住一次开销很大的更新，打字就不卡了，可线程还是只有一个。React 是怎么做到的？这对组件有什么要求？
      model_answer: >-
        Fiber 把组件树拆成一个个小的工作单元，React 可以在组件之间暂停，每隔几毫秒把主线程还给浏览器。更新有优先级，按键会打断 transition，之后再用最新状态重新渲染。这样做是安全的，因为 render 阶段只构建另一棵 workInProgress 树，DOM 只在同步且不可中断的 commit 阶段修改。相应地，组件要写成没有副作用的纯函数，一次渲染可能重跑多遍，也可能直接作废。单个很慢的组件仍会阻塞，React 没法在它内部暂停。
      hint: 想想一次更新里，哪个部分可以中途放弃而不被用户察觉。
      clarification: 请讲架构层面的原理，开销分散在很多组件上。
    key_points:
      - id: slices
        weight: 3
        en:
          text: Fiber splits rendering into small units, so React can pause and yield to the browser.
          also:
            - React renders a few components, lets the browser work, then continues.
            - The fiber tree allows interruptible, time-sliced rendering.
          wrong:
            - The browser pre-empts React's JavaScript automatically whenever a key is pressed.
            - Fiber makes rendering so much faster that React never needs to yield.
          near:
            - Fiber is the architecture behind these features.
          explanation: Progress is stored in the fibers rather than on the call stack.
          probe: The render takes 300 ms in total. How does the browser get a turn in the middle?
        zh:
          text: Fiber 把渲染拆成小单元，React 可以暂停并让出主线程。
          also:
            - 渲染几个组件就让浏览器先忙，再接着做。
            - Fiber 架构支持可中断渲染和时间切片。
          wrong:
            - 一有按键，浏览器就会自动抢占 React 正在执行的 JavaScript。
            - Fiber 让渲染快了很多，所以 React 根本不用让出主线程。
          near:
            - Fiber 是这些特性背后的架构。
          explanation: 进度保存在 fiber 节点上，而不是调用栈里。
          probe: 整个渲染要 300 毫秒，浏览器怎么能在中途得到执行机会？
      - id: priority
        weight: 2
        en:
          text: Urgent updates have higher priority and interrupt a transition's render.
          also:
            - A keystroke jumps the queue and the slow update starts again later.
            - Transitions run in a lower-priority lane.
          wrong:
            - startTransition raises an update's priority, so that it finishes before the keystroke.
            - Updates run strictly in arrival order, so a keystroke waits for the transition to finish.
          near:
            - Not all updates are the same kind.
          explanation: Work on an outdated result can be dropped.
          probe: Another key is pressed halfway through the expensive render. What does React do?
        zh:
          text: 紧急更新的优先级更高，会打断 transition 的渲染。
          also:
            - 按键可以插队，慢的更新之后重来。
            - transition 走的是低优先级的 lane。
          wrong:
            - startTransition 会提高更新的优先级，让它赶在按键之前完成。
            - 更新严格按先后顺序执行，按键要等 transition 渲染完。
          near:
            - 更新和更新之间是不一样的。
          explanation: 为过期结果所做的工作可以直接丢弃。
          probe: 开销大的渲染进行到一半，用户又按了一个键，React 会怎么做？
      - id: commit
        weight: 2
        en:
          text: Rendering builds a separate tree, and the DOM changes only in an uninterruptible commit.
          also:
            - React prepares the result off screen and applies it in one go.
            - The work-in-progress tree is swapped in during the synchronous commit phase.
          wrong:
            - The commit phase is the interruptible one, while the render phase has to run in one go.
            - Each time slice writes its part to the visible DOM, and an interruption rolls it back.
          near:
            - An update goes through more than one phase.
          explanation: The visible interface is always a complete version.
          probe: Why does the user never see a half-updated screen?
        zh:
          text: 渲染阶段构建另一棵树，DOM 只在不可中断的提交阶段修改。
          also:
            - 先在内存里准备好，再一次性更新到页面。
            - 双缓存的 workInProgress 树在同步的 commit 阶段切换。
          wrong:
            - 可以中断的是提交阶段，渲染阶段必须一口气执行完。
            - 每个时间片都把自己那部分写进页面的 DOM，被打断再回滚。
          near:
            - 一次更新要经过不止一个阶段。
          explanation: 用户看到的始终是一个完整的版本。
          probe: 为什么用户不会看到只更新了一半的界面？
      - id: pure
        weight: 2
        en:
          text: Rendering must be pure, because it may be repeated or discarded.
          also:
            - Do not cause side effects in the component body, as it can run several times.
            - Render has to be idempotent, with side effects in effects or handlers.
          wrong:
            - Side effects during rendering are safe, because each component renders exactly once per update.
            - React undoes a discarded render's side effects, so components need not be pure.
          near:
            - Components have some rules to follow for this to work.
          explanation: A render does not imply a commit.
          probe: A component sends an analytics event from its function body. What goes wrong now?
        zh:
          text: 渲染必须是纯的，因为它可能被重复执行或丢弃。
          also:
            - 别在组件函数体里写副作用，它可能跑好几遍。
            - render 要幂等，副作用放到 effect 或事件里。
          wrong:
            - 渲染时做副作用是安全的，因为每次更新每个组件只渲染一次。
            - 被丢弃的渲染产生的副作用 React 会撤销，组件不必是纯的。
          near:
            - 要让这套机制生效，组件得守一些规矩。
          explanation: 执行了渲染并不代表一定会提交。
          probe: 一个组件在函数体里直接上报埋点，现在会出什么问题？
    misconceptions:
      - id: threads
        point: slices
        en:
          text: Concurrent React renders transitions on a background thread.
          also:
            - startTransition runs the work in parallel in a worker.
          challenge: Would typing stay smooth if one component looped for a full second?
          correction: Concurrent React does all its rendering on the main thread and yields only between units of work, so one slow component still blocks input.
        zh:
          text: 并发模式下，React 在后台线程里渲染 transition。
          also:
            - startTransition 会把任务放到 worker 里并行执行。
          challenge: 如果某个组件自己就循环了整整一秒，打字还会流畅吗？
          correction: 并发模式下的渲染全都在主线程上，React 只能在工作单元之间让出，所以单个很慢的组件照样会卡住输入。
    traps:
      - id: pauses-inside
        weight: 3
        point: slices
        en:
          text: React can pause in the middle of one slow component.
          also:
            - Even if a single component loops for 300 ms, the transition slices it up.
          fact: React can pause only between components.
          why: One long component function blocks the thread until it returns.
          check: Where can React yield during a transition?
          right: Between components
          wrong: Inside any long function
        zh:
          text: React 可以在一个很慢的组件执行到一半时暂停。
          also:
            - 就算单个组件里循环 300 毫秒，transition 也会把它切开。
          fact: React 只能在组件与组件之间暂停。
          why: 一个耗时的组件函数在返回之前会一直占着线程。
          check: transition 期间 React 能在哪里让出主线程？
          right: 组件与组件之间
          wrong: 任何长函数的内部
      - id: callback-deferred
        weight: 2
        point: priority
        en:
          text: startTransition runs its callback later, when the browser is idle.
          also:
            - I put the heavy filtering inside the startTransition callback, so that code is postponed.
          fact: startTransition runs its callback immediately.
          why: Only the rendering of the updates set inside it gets low priority.
          check: When does the startTransition callback run?
          right: Straight away
          wrong: When the browser is idle
        zh:
          text: startTransition 会等浏览器空闲时再执行回调。
          also:
            - 把很重的过滤计算写在 startTransition 的回调里，这段代码就被推迟了。
          fact: startTransition 会立即执行它的回调。
          why: 只有回调里发起的更新，它们的渲染才是低优先级的。
          check: startTransition 的回调什么时候执行？
          right: 立即同步执行
          wrong: 浏览器空闲时
      - id: idle-callback
        weight: 1
        point: slices
        en:
          text: React 18 schedules its time slices with requestIdleCallback.
          also:
            - Under the hood, the scheduler calls requestIdleCallback to get its next turn.
          fact: React 18 schedules its time slices with MessageChannel in browsers.
          why: Its own scheduler yields after roughly five milliseconds of work.
          check: Which browser API does React's scheduler use to resume work?
          right: MessageChannel
          wrong: requestIdleCallback
        zh:
          text: React 18 用 requestIdleCallback 来调度时间片。
          also:
            - 调度器底层就是调 requestIdleCallback 来拿下一次执行机会。
          fact: React 18 在浏览器里用 MessageChannel 来调度时间片。
          why: 它自己的调度器大约每工作 5 毫秒就让出一次。
          check: React 的调度器用哪个浏览器 API 来继续工作？
          right: MessageChannel
          wrong: requestIdleCallback
      - id: all-sliced
        weight: 2
        point: slices
        en:
          text: With createRoot, React 18 time-slices every update.
          also:
            - Once you're on 18, even an ordinary setState from a click renders interruptibly.
          fact: React 18 time-slices only non-urgent work, such as transitions and deferred values.
          why: Ordinary updates still render without yielding.
          check: How does React 18 render an ordinary click update?
          right: In one go
          wrong: In interruptible slices
        zh:
          text: 用了 createRoot，React 18 的所有更新都会做时间切片。
          also:
            - 升到 18 之后，点击里普通的 setState 渲染也是可中断的。
          fact: React 18 只对 transition、延迟值这类非紧急工作做时间切片。
          why: 普通更新仍然是一口气渲染完的。
          check: React 18 怎么渲染普通的点击更新？
          right: 一口气渲染完
          wrong: 分成可中断的切片
      - id: input-in-transition
        weight: 2
        point: priority
        en:
          text: A controlled input's own value should be set inside the transition.
          also:
            - I wrap setText for the input in startTransition as well, which keeps typing smooth.
          fact: A controlled input's own value must be set outside the transition.
          why: It has to update synchronously; only the expensive results should wait.
          check: Which update belongs in the transition?
          right: The expensive results
          wrong: The input's value
        zh:
          text: 受控输入框自己的值应该放在 transition 里更新。
          also:
            - 输入框的 setText 也包进 startTransition，打字就更流畅。
          fact: 受控输入框自己的值必须在 transition 之外更新。
          why: 它需要同步更新，可以等的只是开销大的结果。
          check: 哪个更新应该放进 transition？
          right: 开销大的结果列表
          wrong: 输入框自己的值
      - id: is-debounce
        weight: 2
        point: priority
        en:
          text: A transition waits for a fixed delay before rendering, like a debounce.
          also:
            - startTransition is a built-in debounce that starts rendering only once you stop typing.
          fact: A transition starts rendering as soon as urgent work is done.
          why: It has no fixed delay and is interrupted if more input arrives.
          check: When does a transition's render begin?
          right: Right after urgent work
          wrong: After a fixed quiet period
        zh:
          text: transition 像防抖一样，要等固定的延迟之后才渲染。
          also:
            - startTransition 就是内置的防抖，停止输入了才开始渲染。
          fact: 紧急的工作一做完，transition 就开始渲染。
          why: 它没有固定延迟，有新的输入时才被打断。
          check: transition 的渲染什么时候开始？
          right: 紧急工作完成后
          wrong: 固定的静默期之后
      - id: discarded-effects
        weight: 2
        point: commit
        en:
          text: Effects run for renders that React discards.
          also:
            - Each interrupted attempt fires useEffect too, so the subscription happens for every restart.
          fact: Effects run only for renders that React commits.
          why: That is why side effects belong there and not in the component body.
          check: What happens to the effects of a discarded render?
          right: They are skipped
          wrong: They still run
        zh:
          text: 被 React 丢弃的渲染，它的 effect 也会执行。
          also:
            - 每次被打断的渲染都会触发 useEffect，重来几次就订阅几次。
          fact: 只有被提交的渲染，它的 effect 才会执行。
          why: 所以副作用应该写在 effect 里，而不是组件函数体里。
          check: 被丢弃的渲染里的 effect 会怎样？
          right: 不会执行
          wrong: 照样执行
    stretch:
      en:
        probe: An external store changes while such a render is paused. What can go wrong, and how does React 18 address it?
        text: Components can show different versions of the data, called tearing, which `useSyncExternalStore` prevents.
        also:
          - The UI tears unless the store is read through useSyncExternalStore.
        explanation: React checks the snapshot before committing and renders again synchronously if it has changed.
      zh:
        probe: 渲染暂停期间，外部 store 的值变了，会出什么问题？React 18 怎么解决？
        text: 不同组件可能显示不同版本的数据，也就是撕裂，用 `useSyncExternalStore` 可以避免。
        also:
          - 会出现 tearing，要通过 useSyncExternalStore 读取。
        explanation: React 在提交前检查快照，变了就同步重新渲染。
