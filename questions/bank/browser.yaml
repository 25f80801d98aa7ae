topic: browser
questions:
  - slug: browser-storage-choices
    level: 1
    tags: [browser, storage, style-startup]
    en:
      text: Your web app must remember a theme, an unfinished form and who is logged in. How do cookies, `localStorage` and `sessionStorage` differ, and which would you use for each?
      model_answer: >-
        The login belongs in a cookie, because the browser attaches cookies to matching requests by itself, so
        the server can recognise the session. The theme goes in `localStorage`, which survives a browser restart
        and is shared by all tabs of the same origin. The unfinished form suits `sessionStorage`, which belongs
        to one tab, survives a reload and is cleared when that tab closes. Size differs too: cookies are limited
        to some 4 KB each, against roughly 5 MB per origin for web storage.
      hint: For each one, ask how long it lasts and who gets to see it.
      clarification: Compare their lifetime and reach. Attacks and their defences are a separate subject.
    zh:
      text: 你的网页要记住主题、没填完的表单和登录状态。cookie、`localStorage` 和 `sessionStorage` 有什么区别？这三样数据你分别放哪里？
      model_answer: >-
        登录状态放 cookie，因为浏览器会自动把它带在匹配的请求上，服务端就能识别会话。主题放 `localStorage`，重启浏览器也还在，同源的标签页都能读到。没填完的表单适合 `sessionStorage`，它只属于当前标签页，刷新不丢，关掉标签页就清除。容量也不同：cookie 单条只能放 4 KB 左右，另外两种每个源能存大约 5 MB。
      hint: 对每一种都问一问：能存多久，谁能看到。
      clarification: 比较生命周期和可见范围即可，攻击与防御是另一个话题。
    key_points:
      - id: cookie
        weight: 3
        en:
          text: Cookies are sent to the server automatically with matching requests.
          also:
            - The login goes in a cookie because the server sees it on every request.
            - The browser puts them in the Cookie header by itself.
          wrong:
            - Cookies stay in the browser unless JavaScript adds them to each request.
            - The browser sends every cookie to every site, whatever its domain.
          near:
            - Cookies have been around for a long time.
          explanation: That makes cookies suitable for session identifiers and wasteful for bulk data.
          probe: Which of the three can the backend see without any JavaScript, and how?
        zh:
          text: cookie 会随匹配的请求自动发送给服务端。
          also:
            - 登录态放 cookie，每次请求都会带上。
            - 浏览器会自动把它放进 Cookie 请求头。
          wrong:
            - cookie 只存在浏览器里，要靠 JavaScript 手动加到每个请求上。
            - 浏览器会把所有 cookie 发给所有网站，不看域名。
          near:
            - cookie 是很早就有的机制。
          explanation: 所以 cookie 适合放会话标识，不适合放大量数据。
          probe: 不写任何 JavaScript，后端能看到三者中的哪一个？是怎么看到的？
      - id: local
        weight: 2
        en:
          text: "`localStorage` persists across browser restarts and is shared within an origin."
          also:
            - Local storage stays until you clear it, so the theme goes there.
            - localStorage has no expiry and all tabs of the site can read it.
          wrong:
            - '`localStorage` is cleared whenever the browser closes.'
            - '`localStorage` persists, but each tab gets its own separate copy.'
          near:
            - '`localStorage` is a simple key-value store.'
          explanation: It suits small, long-lived preferences.
          probe: Where would you keep something that must still be there next week, and why there?
        zh:
          text: "`localStorage` 在浏览器重启后仍保留，并且同源共享。"
          also:
            - localStorage 不删就一直在，适合存主题。
            - 本地存储没有过期时间，同源的标签页都能读。
          wrong:
            - '`localStorage` 在浏览器关闭时就会被清空。'
            - '`localStorage` 是持久的，但每个标签页各有独立的一份。'
          near:
            - '`localStorage` 是一个简单的键值存储。'
          explanation: 它适合保存少量长期有效的偏好设置。
          probe: 下周再打开还得在的数据，你会放哪里？为什么？
      - id: session
        weight: 2
        en:
          text: "`sessionStorage` belongs to one tab and is cleared when that tab closes."
          also:
            - Session storage is gone once you close the tab.
            - Each tab has its own sessionStorage, which suits a form draft.
          wrong:
            - '`sessionStorage` is shared by all tabs of the same origin.'
            - '`sessionStorage` is kept on the server and lasts until the user logs out.'
          near:
            - '`sessionStorage` has the same API as `localStorage`.'
          explanation: Separate tabs can then hold separate drafts.
          probe: Two tabs each hold a different half-filled form. How do you keep them apart, and for how long?
        zh:
          text: "`sessionStorage` 只属于一个标签页，关闭标签页就清除。"
          also:
            - sessionStorage 关掉页面就没了。
            - 每个 tab 各有一份会话存储，适合放表单草稿。
          wrong:
            - '`sessionStorage` 由同源的所有标签页共享。'
            - '`sessionStorage` 存在服务端，用户退出登录才清除。'
          near:
            - '`sessionStorage` 的 API 和 `localStorage` 一样。'
          explanation: 这样不同标签页可以各存各的草稿。
          probe: 两个标签页各有一份填了一半的表单，怎么让它们互不干扰？能保留多久？
      - id: size
        weight: 1
        en:
          text: A cookie holds about 4 KB, while web storage allows about 5 MB.
          also:
            - Cookies are tiny compared with local storage.
            - Web storage has a quota of a few megabytes.
          wrong:
            - A cookie holds about 4 MB, much the same as web storage.
            - A cookie holds about 4 KB, while `localStorage` has no size limit.
          near:
            - They differ in how much they can hold.
          explanation: Larger or structured data belongs in IndexedDB.
          probe: Would a 200 KB draft fit in each of them?
        zh:
          text: 一条 cookie 约 4 KB，Web Storage 约 5 MB。
          also:
            - cookie 的容量比本地存储小得多。
            - localStorage 的配额有几兆。
          wrong:
            - 一条 cookie 能存约 4 MB，和 Web Storage 差不多。
            - 一条 cookie 约 4 KB，而 `localStorage` 没有容量限制。
          near:
            - 它们能存的数据量不一样。
          explanation: 更大或结构化的数据应该放 IndexedDB。
          probe: 一份 200 KB 的草稿，这三种都放得下吗？
    misconceptions:
      - id: reload-clears
        point: session
        en:
          text: "`sessionStorage` is wiped every time the page is refreshed."
          also:
            - Reloading the page loses whatever is in session storage.
          challenge: What would it offer over an ordinary JavaScript variable, then?
          correction: It survives reloads and lasts for the life of the tab.
        zh:
          text: "`sessionStorage` 每次刷新页面都会清空。"
          also:
            - 一刷新，会话存储里的东西就丢了。
          challenge: 那它比一个普通的 JavaScript 变量多了什么？
          correction: 刷新不会清空，它会保留到标签页关闭。
    traps:
      - id: httponly-csrf
        weight: 2
        point: cookie
        en:
          text: The HttpOnly flag protects a cookie against CSRF.
          also:
            - I mark the session cookie HttpOnly, so forged cross-site requests can't use it.
          fact: The HttpOnly flag stops JavaScript from reading a cookie.
          why: The browser still sends it; SameSite and tokens address CSRF.
          check: What does HttpOnly prevent?
          right: Scripts reading the cookie
          wrong: Cross-site requests sending it
        zh:
          text: HttpOnly 能让 cookie 防住 CSRF。
          also:
            - 会话 cookie 设成 HttpOnly，伪造的跨站请求就用不了它了。
          fact: HttpOnly 只是禁止 JavaScript 读取 cookie。
          why: 浏览器照样会发送它，防 CSRF 要靠 SameSite 和 token。
          check: HttpOnly 防的是什么？
          right: 脚本读取 cookie
          wrong: 跨站请求携带 cookie
      - id: local-safe-from-xss
        weight: 2
        point: local
        en:
          text: A token in `localStorage` is safe from XSS.
          also:
            - Storage is locked to our origin, so an injected script can't get at the token.
          fact: A token in `localStorage` is readable by any script running on the page.
          why: Injected code runs with the page's own origin.
          check: Which scripts on a page can read its `localStorage`?
          right: Any, including injected ones
          wrong: Only the site's own bundles
        zh:
          text: 放在 `localStorage` 里的 token 不怕 XSS。
          also:
            - 存储是按源隔离的，注入的脚本拿不到 token。
          fact: 页面上运行的任何脚本都能读到 `localStorage` 里的 token。
          why: 注入的代码就是以页面自己的源运行的。
          check: 页面上的哪些脚本能读它的 `localStorage`？
          right: 任何脚本，包括注入的
          wrong: 只有网站自己的脚本
      - id: stores-objects
        weight: 1
        point: local
        en:
          text: '`localStorage` stores JavaScript objects as they are.'
          also:
            - I pass the settings object to setItem and get the same object back.
          fact: '`localStorage` stores only strings.'
          why: Objects must be serialised, for example with JSON.stringify.
          check: What does getItem return after you store a plain object?
          right: A string
          wrong: An object
        zh:
          text: '`localStorage` 可以原样保存 JavaScript 对象。'
          also:
            - 把配置对象直接传给 setItem，取出来还是那个对象。
          fact: '`localStorage` 只能保存字符串。'
          why: 对象要先序列化，比如用 JSON.stringify。
          check: 直接存入普通对象后，getItem 返回什么？
          right: 字符串
          wrong: 对象
      - id: subdomains-share
        weight: 2
        point: local
        en:
          text: Subdomains of one site share the same `localStorage`.
          also:
            - The theme saved on app.example.com is there in storage on www.example.com too.
          fact: Each subdomain has its own `localStorage`.
          why: Storage is per origin, whereas a cookie can name a parent domain.
          check: What is `localStorage` scoped to?
          right: The exact origin
          wrong: The parent domain
        zh:
          text: 同一个网站的各个子域名共用一份 `localStorage`。
          also:
            - 在 app.example.com 存的主题，www.example.com 也能直接读到。
          fact: 每个子域名都有自己独立的 `localStorage`。
          why: 它按源隔离，而 cookie 可以设置到父域名上。
          check: '`localStorage` 的作用范围是什么？'
          right: 完全相同的源
          wrong: 同一个主域名
      - id: storage-async
        weight: 1
        point: local
        en:
          text: '`localStorage` reads and writes are asynchronous.'
          also:
            - Saving to it happens in the background, so even big values never block the page.
          fact: '`localStorage` reads and writes are synchronous.'
          why: Large values can block the main thread; IndexedDB is the asynchronous option.
          check: How does a `localStorage` call run?
          right: Synchronously
          wrong: Asynchronously
        zh:
          text: '`localStorage` 的读写是异步的。'
          also:
            - 它是在后台保存的，数据再大也不会卡页面。
          fact: '`localStorage` 的读写是同步的。'
          why: 数据大了会阻塞主线程，异步的方案是 IndexedDB。
          check: '`localStorage` 的调用是怎么执行的？'
          right: 同步执行
          wrong: 异步执行
      - id: cookie-default-permanent
        weight: 1
        point: cookie
        en:
          text: A cookie with no expiry set is permanent.
          also:
            - Leave off Expires and Max-Age and the login cookie lasts for ever.
          fact: A cookie with no expiry set is a session cookie.
          why: It is discarded when the browser session ends.
          check: How long does a cookie without Expires or Max-Age last?
          right: For the browser session
          wrong: Until explicitly deleted
        zh:
          text: 没有设置过期时间的 cookie 是永久的。
          also:
            - 不写 Expires 和 Max-Age，登录 cookie 就一直有效。
          fact: 没有设置过期时间的 cookie 是会话 cookie。
          why: 浏览器会话结束时它就会被丢弃。
          check: 不设 Expires 和 Max-Age 的 cookie 能保留多久？
          right: 到浏览器会话结束
          wrong: 到被手动删除为止
      - id: secure-encrypts
        weight: 1
        point: cookie
        en:
          text: The Secure flag encrypts a cookie's value.
          also:
            - With Secure set, the contents are scrambled so even the user can't read them.
          fact: The Secure flag restricts a cookie to secure connections.
          why: The value itself is unchanged and visible in developer tools.
          check: What does the Secure flag do?
          right: Sends it only over HTTPS
          wrong: Encrypts the cookie's value
        zh:
          text: Secure 属性会加密 cookie 的值。
          also:
            - 加了 Secure，内容就是密文，用户自己也看不懂。
          fact: Secure 属性限制 cookie 只通过安全连接发送。
          why: 值本身没有变，在开发者工具里就能看到。
          check: Secure 属性的作用是什么？
          right: 只通过 HTTPS 发送
          wrong: 加密 cookie 的值
    stretch:
      en:
        probe: The user changes the theme in one tab. How can the other open tabs follow at once?
        text: Listen for the `storage` event, or send a message over a BroadcastChannel.
        also:
          - Other tabs of the same origin get a storage event when localStorage changes.
        explanation: The event fires in the other tabs, not in the one that wrote.
      zh:
        probe: 用户在一个标签页里换了主题，其他已打开的标签页怎么立即跟着变？
        text: 监听 `storage` 事件，或者通过 BroadcastChannel 发消息。
        also:
          - localStorage 变化时，同源的其他 tab 会收到 storage 事件。
        explanation: 这个事件在其他标签页触发，写入的那个页面不会收到。

  - slug: browser-event-delegation
    level: 2
    tags: [browser, dom, style-china-internet]
    en:
      text: A list has thousands of rows, each with a delete button, and rows are added all the time. How would you handle the clicks, and what about DOM events makes that work?
      model_answer: >-
        I would use event delegation: one listener on the list instead of one on each button. It works because a
        click travels down in the capture phase and then bubbles from the target up through its ancestors. In
        the handler I look at `event.target` and call `closest` to find the button and its row, since the click
        may land on an icon inside it. Rows added later work with no extra binding, and there are no per-row
        listeners to create or clean up.
      hint: Think about which elements hear a click besides the one under the pointer.
      clarification: Use plain DOM APIs, without a framework.
    zh:
      text: 一个列表有几千行，每行都有删除按钮，而且不断有新行加入。你会怎么处理这些点击？它依赖 DOM 事件的什么机制？
      model_answer: >-
        我会用事件委托，只在列表容器上绑一个监听器。它的原理是点击事件先向下捕获，到达目标后再一层层向上冒泡，经过每个父元素。处理函数里通过 `event.target` 加 `closest` 找到按钮和所在的行，因为点到的可能是按钮里的图标。这样后来新增的行不用再绑定就能响应，也省去了逐行创建和清理监听器。
      hint: 除了鼠标下面那个元素，想想还有谁能收到这次点击。
      clarification: 用原生 DOM API，不用框架。
    key_points:
      - id: delegate
        weight: 3
        en:
          text: Attach one listener to the parent list instead of one to each button.
          also:
            - Let the container handle all the clicks, including on new rows.
            - Use event delegation on the list.
          wrong:
            - Delegation means looping over the rows and binding the same handler to each button.
            - A listener on the parent list is copied by the browser onto every child button.
          near:
            - Where the listeners go makes a difference.
          explanation: One listener covers present and future rows.
          probe: How many listeners would you register, and where?
        zh:
          text: 只在父级列表上绑定一个监听器，而不是每个按钮各绑一个。
          also:
            - 让容器统一处理点击，新加的行也管得到。
            - 用事件委托，也就是事件代理。
          wrong:
            - 事件委托就是遍历所有行，给每个按钮绑定同一个处理函数。
            - 绑在父级列表上的监听器，会被浏览器复制到每个子按钮上。
          near:
            - 监听器绑在哪里是有区别的。
          explanation: 一个监听器就能覆盖现有的和将来的行。
          probe: 你会注册几个监听器？注册在哪里？
      - id: bubble
        weight: 3
        en:
          text: Click events bubble from the target up through its ancestors.
          also:
            - A click on a child travels up to the parent.
            - After the capture and target phases comes the bubbling phase.
          wrong:
            - Bubbling carries the click from the document down to the target.
            - A click bubbles only to the direct parent and stops there.
          near:
            - DOM events follow a defined route.
          explanation: Propagation lets an ancestor observe its descendants' events.
          probe: What route does a click take through the DOM?
        zh:
          text: 点击事件会从目标元素逐级冒泡到祖先。
          also:
            - 点了子元素，事件会一路传到父元素。
            - 事件流分捕获、目标、冒泡三个阶段。
          wrong:
            - 冒泡是点击事件从 document 一路往下传到目标元素。
            - 点击事件只会冒泡到直接父元素，然后就停了。
          near:
            - DOM 事件有固定的传播过程。
          explanation: 有了事件传播，祖先才能收到后代的事件。
          probe: 一次点击在 DOM 里会走一条什么样的路线？
      - id: target
        weight: 2
        en:
          text: The handler uses `event.target` to find which button was clicked.
          also:
            - Check where the click came from and look up its row.
            - Call target.closest with the button's selector.
          wrong:
            - In the list's handler, `event.currentTarget` is the button that was clicked.
            - '`event.target` is the element holding the listener, so it is always the list.'
          near:
            - The handler receives an event object.
          explanation: The target may be nested inside the button, so `closest` is safer than a direct match.
          probe: How does your handler know which row to delete?
        zh:
          text: 处理函数通过 `event.target` 找到被点击的按钮。
          also:
            - 看事件是从哪个元素来的，再找它所在的行。
            - 用 target.closest 匹配按钮。
          wrong:
            - 在列表的处理函数里，`event.currentTarget` 就是被点击的按钮。
            - '`event.target` 是绑定监听器的元素，所以永远是列表。'
          near:
            - 处理函数会收到一个事件对象。
          explanation: 目标可能是按钮内部的元素，用 `closest` 比直接判断更稳。
          probe: 你的处理函数怎么知道该删哪一行？
    misconceptions:
      - id: prevent-default
        point: bubble
        en:
          text: "`preventDefault` stops an event from bubbling."
          also:
            - Call preventDefault so the parent does not get the click.
          challenge: What is `stopPropagation` for, then?
          correction: "`preventDefault` cancels the browser's default action. `stopPropagation` stops the event travelling."
        zh:
          text: "`preventDefault` 可以阻止事件冒泡。"
          also:
            - 调用 preventDefault，父元素就收不到点击了。
          challenge: 那 `stopPropagation` 是做什么的？
          correction: "`preventDefault` 取消的是默认行为，`stopPropagation` 才阻止传播。"
    traps:
      - id: default-capture
        weight: 2
        point: bubble
        en:
          text: '`addEventListener` listens in the capture phase by default.'
          also:
            - Leave out the third argument and the list hears the click on its way down.
          fact: '`addEventListener` listens in the bubble phase by default.'
          why: Capturing needs the capture option set to true.
          check: In which phase does an ancestor's listener run by default?
          right: The bubble phase
          wrong: The capture phase
        zh:
          text: '`addEventListener` 默认在捕获阶段监听。'
          also:
            - 不传第三个参数，列表就是在事件往下传的时候收到点击。
          fact: '`addEventListener` 默认在冒泡阶段监听。'
          why: 要在捕获阶段监听，得把 capture 设为 true。
          check: 祖先元素上的监听器默认在哪个阶段触发？
          right: 冒泡阶段
          wrong: 捕获阶段
      - id: phase-order
        weight: 2
        point: bubble
        en:
          text: The bubble phase comes before the capture phase.
          also:
            - The click first rises to the top, and then gets captured on the way back down.
          fact: The capture phase comes before the bubble phase.
          why: The order is capture, target, then bubble.
          check: Which event phase comes first?
          right: Capturing
          wrong: Bubbling
        zh:
          text: 冒泡阶段发生在捕获阶段之前。
          also:
            - 点击先往上冒到顶，再一路往下捕获。
          fact: 捕获阶段发生在冒泡阶段之前。
          why: 顺序是捕获、目标、冒泡。
          check: 事件的哪个阶段最先发生？
          right: 捕获
          wrong: 冒泡
      - id: all-bubble
        weight: 2
        point: bubble
        en:
          text: All DOM events bubble, including focus and blur.
          also:
            - The same trick works for anything, focus and mouseenter rise to the list too.
          fact: Some DOM events, such as focus, blur and mouseenter, do not bubble.
          why: Delegate them with focusin, focusout or mouseover, or by capturing.
          check: Which of the focus events bubbles?
          right: focusin
          wrong: focus
        zh:
          text: 所有 DOM 事件都会冒泡，包括 focus 和 blur。
          also:
            - 这招对什么事件都行，focus、mouseenter 一样会冒到列表上。
          fact: focus、blur、mouseenter 等事件不会冒泡。
          why: 委托它们要改用 focusin、focusout、mouseover，或者用捕获。
          check: 哪个获得焦点的事件会冒泡？
          right: focusin
          wrong: focus
      - id: target-is-button
        weight: 2
        point: target
        en:
          text: '`event.target` is the button even when an icon inside it is clicked.'
          also:
            - Click the little icon and target still gives me the button, so I just check its class.
          fact: '`event.target` is the innermost element that was clicked.'
          why: Use `closest` to get from the icon to its button.
          check: What is `event.target` when an icon inside the button is clicked?
          right: The icon
          wrong: The button
        zh:
          text: 点到按钮里的图标时，`event.target` 仍然是按钮。
          also:
            - 点在小图标上 target 也还是按钮，直接判断它的 class 就行。
          fact: '`event.target` 是被点到的最内层元素。'
          why: 要用 `closest` 从图标找到它所在的按钮。
          check: 点到按钮里的图标时，`event.target` 是什么？
          right: 图标
          wrong: 按钮
      - id: closest-descends
        weight: 1
        point: target
        en:
          text: '`closest` searches an element''s descendants.'
          also:
            - I call closest on the row, and it looks down inside for the nearest button.
          fact: '`closest` searches the element itself and its ancestors.'
          why: Searching downwards is the job of `querySelector`.
          check: In which direction does `closest` search?
          right: Up through ancestors
          wrong: Down through descendants
        zh:
          text: '`closest` 查找的是元素的后代。'
          also:
            - 在这一行上调 closest，它会往里找最近的按钮。
          fact: '`closest` 查找的是元素自身和它的祖先。'
          why: 向下查找要用 `querySelector`。
          check: '`closest` 往哪个方向查找？'
          right: 向上找祖先
          wrong: 向下找后代
      - id: rebind-new-rows
        weight: 3
        point: delegate
        en:
          text: A delegated listener must be rebound whenever rows are added.
          also:
            - After appending rows I attach the list's handler again, or the new ones won't respond.
          fact: A delegated listener handles rows added later with no rebinding.
          why: The event's path is worked out when the click happens.
          check: What do new rows need for the list's listener to get their clicks?
          right: No further setup
          wrong: The listener attached again
        zh:
          text: 每次新增行，都要重新绑定委托的监听器。
          also:
            - 追加完新行，得把列表的事件再绑一次，不然新的点了没反应。
          fact: 委托的监听器不用重新绑定就能处理新增的行。
          why: 事件的传播路径是点击发生时才确定的。
          check: 要让列表的监听器收到新行的点击，需要做什么？
          right: 什么都不用做
          wrong: 重新绑定监听器
      - id: stop-propagation-harmless
        weight: 2
        point: bubble
        en:
          text: A bubbling listener on the list still fires after a child calls `stopPropagation`.
          also:
            - Even if the row stops propagation, my delegated handler gets the click as usual.
          fact: A bubbling listener on the list is skipped after a child calls `stopPropagation`.
          why: The event goes no further up, so only capture listeners on ancestors see it.
          check: What happens to the list's bubbling listener if the button stops propagation?
          right: It is skipped
          wrong: It still runs
        zh:
          text: 子元素调用 `stopPropagation` 后，列表上的冒泡监听器仍会触发。
          also:
            - 就算行里阻止了传播，我委托的处理函数照样能收到点击。
          fact: 子元素调用 `stopPropagation` 后，列表上的冒泡监听器不会触发。
          why: 事件不再往上传，祖先上只有捕获监听器能收到。
          check: 按钮阻止了传播，列表上的冒泡监听器会怎样？
          right: 不会触发
          wrong: 照常触发
    stretch:
      en:
        probe: You try the same technique with `focus` on the rows' inputs, and nothing fires. Why, and what works?
        text: "`focus` does not bubble, so use `focusin` or listen in the capture phase."
        also:
          - Switch to focusin, which bubbles.
        explanation: Non-bubbling events still pass through ancestors during capture.
      zh:
        probe: 用同样的办法监听各行输入框的 `focus`，却没有触发。为什么？该怎么办？
        text: "`focus` 不冒泡，可以改用 `focusin` 或在捕获阶段监听。"
        also:
          - 换成会冒泡的 focusin。
        explanation: 不冒泡的事件在捕获阶段仍会经过祖先。

  - slug: browser-rendering-pipeline
    level: 2
    tags: [browser, rendering, style-china-internet, style-big-tech]
    en:
      text: The browser has just received a page's HTML and CSS. What steps turn them into pixels on the screen?
      model_answer: >-
        First the browser parses the HTML into the DOM tree and the stylesheets into the CSSOM. It then matches
        rules to elements to compute their styles, giving a render tree that leaves out things like `display:
        none`. Next comes layout, which works out how big each box is and where it goes. Finally it paints text,
        colours and borders, and composites the resulting layers into the frame, usually on the GPU. A later
        change repeats only the steps it affects.
      hint: Go from text to structure, and from structure to something you can see.
      clarification: Start after the download. Leave DNS, connections and JavaScript aside.
    zh:
      text: 浏览器刚拿到页面的 HTML 和 CSS，要经过哪些步骤才能变成屏幕上的像素？
      model_answer: >-
        浏览器先把 HTML 解析成 DOM 树，把样式表解析成 CSSOM。然后把规则匹配到元素上，算出最终样式，得到渲染树，`display: none` 的元素不在其中。接着是布局，算出每个盒子有多大、放在哪。最后绘制文字、颜色和边框，再把各个图层合成为一帧画面，这一步通常由 GPU 完成。之后发生变化时，只重做受影响的步骤。
      hint: 从文本到结构，再从结构到看得见的画面。
      clarification: 从下载完成后说起，不谈 DNS、连接和 JavaScript。
    key_points:
      - id: parse
        weight: 2
        en:
          text: HTML is parsed into the DOM and CSS into the CSSOM.
          also:
            - The browser turns the markup into a tree of nodes and reads the style rules.
            - It builds the DOM tree and the CSS object model.
          wrong:
            - HTML is parsed into the CSSOM, and the stylesheets into the DOM.
            - The JavaScript engine compiles the HTML and CSS into bytecode, which draws the page.
          near:
            - The browser first has to make sense of the text.
          explanation: Later steps work on these structures rather than on text.
          probe: What does the browser first make out of the raw text?
        zh:
          text: HTML 被解析成 DOM，CSS 被解析成 CSSOM。
          also:
            - 先把标签变成节点树，把样式变成规则。
            - 构建 DOM 树和 CSSOM 树。
          wrong:
            - HTML 被解析成 CSSOM，样式表被解析成 DOM。
            - JavaScript 引擎把 HTML 和 CSS 编译成字节码，再由字节码画出页面。
          near:
            - 浏览器先得读懂这些文本。
          explanation: 后续步骤处理的都是这些结构，而不是文本。
          probe: 浏览器首先会把原始文本变成什么？
      - id: style
        weight: 2
        en:
          text: The DOM and CSS rules are combined into a render tree with computed styles.
          also:
            - It works out which styles apply to each visible element.
            - Style calculation produces the render tree.
          wrong:
            - The render tree is built from the CSSOM alone, without the DOM.
            - Styles are computed after painting, and the render tree is built from the pixels.
          near:
            - The styles have to come into it at some point.
          explanation: Elements that generate no box take no part in layout.
          probe: How do the elements and the rules come together, and which elements drop out?
        zh:
          text: DOM 与 CSS 规则结合，生成带计算样式的渲染树。
          also:
            - 算出每个要显示的元素用哪些样式。
            - 经过样式计算得到 render tree。
          wrong:
            - 渲染树只根据 CSSOM 生成，用不到 DOM。
            - 样式是绘制之后才计算的，渲染树根据像素生成。
          near:
            - 样式总要在某一步起作用。
          explanation: 不生成盒子的元素不参与布局。
          probe: 元素和样式规则是怎么结合起来的？哪些元素会被排除？
      - id: layout
        weight: 3
        en:
          text: Layout calculates the size and position of each box.
          also:
            - It figures out where everything goes and how big it is.
            - Reflow computes the geometry of the elements.
          wrong:
            - Layout is the step that fills in each box's colours and text pixels.
            - Layout is where selectors are matched, while sizes and positions are settled during paint.
          near:
            - Layout is one of the stages.
          explanation: Relative sizes and text wrapping become exact coordinates here.
          probe: "At what stage does `width: 50%` become a number of pixels, and what does that stage do?"
        zh:
          text: 布局阶段计算每个盒子的大小和位置。
          also:
            - 算出每个元素在哪、有多大。
            - layout 或者叫回流，负责计算几何信息。
          wrong:
            - 布局阶段负责给每个盒子填上颜色和文字像素。
            - 布局阶段做的是选择器匹配，大小和位置到绘制时才确定。
          near:
            - 布局是其中的一个阶段。
          explanation: 相对尺寸和文字换行在这一步变成确切的坐标。
          probe: "`width: 50%` 在哪个阶段变成具体的像素值？这个阶段做什么？"
      - id: paint
        weight: 2
        en:
          text: The browser paints the boxes and composites the layers onto the screen.
          also:
            - Finally it draws everything and puts the layers together.
            - Paint and rasterisation are followed by GPU compositing.
          wrong:
            - The browser composites the layers first and paints their contents afterwards.
            - Compositing is the step that merges the DOM with the CSSOM.
          near:
            - In the end something appears on the screen.
          explanation: Separate layers can be moved without being drawn again.
          probe: Once the geometry is known, what remains before the user sees a frame?
        zh:
          text: 浏览器绘制各个盒子，再把图层合成到屏幕上。
          also:
            - 最后把内容画出来，把各层叠到一起。
            - paint、栅格化之后由 GPU 做 composite。
          wrong:
            - 浏览器先把图层合成好，之后再绘制图层的内容。
            - 合成就是把 DOM 和 CSSOM 合并起来的那一步。
          near:
            - 最后屏幕上会出现内容。
          explanation: 独立的图层移动时不必重新绘制。
          probe: 几何信息确定之后，用户看到画面之前还差哪些步骤？
    misconceptions:
      - id: hidden-same
        point: style
        en:
          text: "Elements with `visibility: hidden` are dropped from layout just like `display: none`."
          also:
            - A visibility hidden element takes up no space.
          challenge: What happens to the next paragraph when you apply each of the two?
          correction: "`visibility: hidden` keeps its space. Only `display: none` removes the box."
        zh:
          text: "`visibility: hidden` 和 `display: none` 一样不参与布局。"
          also:
            - visibility hidden 的元素不占位置。
          challenge: 分别设置这两种样式，后面的段落会怎么变？
          correction: "`visibility: hidden` 仍占位，`display: none` 才会去掉盒子。"
    traps:
      - id: display-none-in-tree
        weight: 2
        point: style
        en:
          text: 'Elements with `display: none` are included in the render tree.'
          also:
            - The render tree has a box for every DOM node, even the display none ones.
          fact: 'Elements with `display: none` are left out of the render tree.'
          why: They stay in the DOM but generate no box.
          check: 'Where does an element with `display: none` appear?'
          right: In the DOM only
          wrong: In the render tree too
        zh:
          text: '`display: none` 的元素也在渲染树里。'
          also:
            - 每个 DOM 节点在渲染树里都有盒子，display none 的也有。
          fact: '`display: none` 的元素不在渲染树里。'
          why: 它们还在 DOM 中，但不生成盒子。
          check: '`display: none` 的元素会出现在哪里？'
          right: 只在 DOM 里
          wrong: 渲染树里也有
      - id: css-blocks-parsing
        weight: 2
        point: parse
        en:
          text: A stylesheet link by itself stops the HTML parser.
          also:
            - Even with no scripts, DOM construction halts until the CSS has downloaded.
          fact: A stylesheet link in the head blocks rendering while HTML parsing continues.
          why: It delays the parser only indirectly, when a later script waits for it.
          check: On a page without scripts, what does a stylesheet in the head block?
          right: Rendering the page
          wrong: Parsing the HTML
        zh:
          text: 样式表的 link 本身就会阻塞 HTML 解析。
          also:
            - 就算没有脚本，CSS 没下载完，DOM 也不会继续构建。
          fact: head 里的样式表阻塞渲染，HTML 解析照常进行。
          why: 只有后面的脚本在等它时，才会间接挡住解析。
          check: 页面没有脚本时，head 里的样式表会阻塞什么？
          right: 页面渲染
          wrong: HTML 解析
      - id: colour-reflows
        weight: 2
        point: layout
        en:
          text: Changing an element's colour triggers layout.
          also:
            - Even a new background colour makes the browser reflow the page.
          fact: Changing an element's colour triggers paint without layout.
          why: No size or position has changed.
          check: What does changing a background colour require?
          right: A repaint only
          wrong: A reflow and repaint
        zh:
          text: 修改元素的颜色会触发布局。
          also:
            - 哪怕只换个背景色，浏览器也得回流。
          fact: 修改元素的颜色只触发重绘，不触发布局。
          why: 大小和位置都没有变。
          check: 修改背景色需要做什么？
          right: 只需要重绘
          wrong: 回流加重绘
      - id: transform-reflows
        weight: 2
        point: paint
        en:
          text: Animating `transform` reruns layout on every frame.
          also:
            - Moving a box with translate reflows its neighbours, just like changing its margin.
          fact: Animating `transform` skips layout and can run on the compositor.
          why: The element keeps its original place in the layout.
          check: Which property moves a box without running layout?
          right: transform
          wrong: margin-left
        zh:
          text: 对 `transform` 做动画，每一帧都会重新布局。
          also:
            - 用 translate 移动盒子，和改 margin 一样会让周围回流。
          fact: 对 `transform` 做动画不需要布局，可以只在合成阶段完成。
          why: 元素在布局中仍然占着原来的位置。
          check: 哪个属性能移动盒子而不触发布局？
          right: transform
          wrong: margin-left
      - id: waits-for-everything
        weight: 2
        point: paint
        en:
          text: The browser paints only after all the HTML and images have loaded.
          also:
            - Nothing appears until the whole document and its pictures are in.
          fact: The browser can paint before all the HTML and images have loaded.
          why: Parsing and rendering are incremental.
          check: When can the first paint happen?
          right: While content is still loading
          wrong: Only after everything loads
        zh:
          text: 浏览器要等 HTML 和图片全部加载完才开始绘制。
          also:
            - 整个文档和图片没到齐之前，什么都不会显示。
          fact: HTML 和图片没加载完，浏览器就可以开始绘制。
          why: 解析和渲染都是渐进进行的。
          check: 首次绘制可以发生在什么时候？
          right: 内容还在加载时
          wrong: 全部加载完之后
      - id: layout-on-gpu
        weight: 2
        point: layout
        en:
          text: Layout is calculated on the GPU.
          also:
            - The graphics card works out the boxes' sizes, so reflow doesn't tie up the main thread.
          fact: Layout is calculated on the CPU, holding up the main thread.
          why: The GPU helps with rasterising and compositing.
          check: Where does layout run?
          right: On the main thread
          wrong: On the GPU
        zh:
          text: 布局是在 GPU 上计算的。
          also:
            - 盒子的大小是显卡算的，所以回流不占主线程。
          fact: 布局在 CPU 上计算，会占用主线程。
          why: GPU 负责的是光栅化和合成。
          check: 布局在哪里执行？
          right: 在主线程上
          wrong: 在 GPU 上
      - id: layer-per-element
        weight: 1
        point: paint
        en:
          text: Every element gets its own compositor layer.
          also:
            - Each div is painted to a separate GPU layer, and then they're all stacked.
          fact: Most elements share a compositor layer with others.
          why: Layers cost memory, so only some elements are promoted.
          check: Which elements get their own compositor layer?
          right: Only certain promoted ones
          wrong: All of the visible ones
        zh:
          text: 每个元素都有自己的合成层。
          also:
            - 每个 div 都画在单独的 GPU 图层上，最后再叠起来。
          fact: 大多数元素和别的元素共用合成层。
          why: 图层很占内存，只有部分元素会被提升。
          check: 哪些元素有自己的合成层？
          right: 部分被提升的元素
          wrong: 所有可见的元素
    stretch:
      en:
        probe: Why is animating `transform` usually smoother than animating `left`?
        text: A transform can be handled by the compositor alone, skipping layout and paint.
        also:
          - The GPU just moves an existing layer, with no reflow.
        explanation: The compositor can keep animating even while the main thread is busy.
      zh:
        probe: 为什么用 `transform` 做动画通常比改 `left` 更流畅？
        text: transform 可以只由合成器处理，跳过布局和绘制。
        also:
          - GPU 直接移动图层，不触发回流和重绘。
        explanation: 即使主线程很忙，合成线程也能继续播放动画。

  - slug: browser-script-loading
    level: 3
    parent: browser-rendering-pipeline
    tags: [browser, html, performance, style-enterprise]
    en:
      text: A page stays blank while three `<script src>` tags in its head download. Why, and how would you choose between `async` and `defer` for the application code and an analytics script?
      model_answer: >-
        A plain script tag stops the HTML parser until the file has been fetched and run, so the body does not
        exist yet. With `defer`, scripts download in the background and run in document order once parsing is
        done, just before DOMContentLoaded. That suits application code that needs the DOM and its dependencies.
        With `async`, a script runs as soon as it arrives, in no particular order, which is fine for independent
        analytics. Module scripts behave as deferred by default.
      hint: Separate when a script is fetched from when it runs.
      clarification: These are external classic scripts. The application scripts depend on each other; analytics depends on nothing.
    zh:
      text: 页面 head 里有三个 `<script src>`，下载期间一直白屏。为什么？业务代码和统计脚本，你会怎么在 `async` 和 `defer` 之间选择？
      model_answer: >-
        普通 script 标签会让 HTML 解析停下来，等脚本下载并执行完，所以 body 还没解析出来。加 `defer` 后脚本在后台下载，等文档解析完再按书写顺序执行，时机在 DOMContentLoaded 之前，适合有依赖、要操作 DOM 的业务代码。`async` 是谁先下载完谁先执行，不保证顺序，适合独立的统计脚本。module 脚本默认就是延迟执行的。
      hint: 把脚本何时下载和何时执行分开想。
      clarification: 都是外部的普通脚本，业务脚本之间有依赖，统计脚本没有依赖。
    key_points:
      - id: blocks
        weight: 2
        en:
          text: A plain script blocks HTML parsing until it is downloaded and executed.
          also:
            - The browser stops reading the page at each script tag.
            - Synchronous scripts are parser-blocking.
          wrong:
            - A plain script blocks parsing only while it runs, not while it downloads.
            - Parsing carries on past plain scripts, and the page is blank because they use up the bandwidth.
          near:
            - The script tags have something to do with the blank page.
          explanation: The script might write into the document, so the parser must wait.
          probe: What is the browser doing with the rest of the document during those downloads?
        zh:
          text: 普通脚本会阻塞 HTML 解析，直到下载并执行完。
          also:
            - 浏览器遇到 script 就停下来等。
            - 同步脚本会阻塞 DOM 构建。
          wrong:
            - 普通脚本只在执行时阻塞解析，下载期间不阻塞。
            - 解析会越过普通脚本继续进行，白屏只是因为它们占满了带宽。
          near:
            - 白屏和这几个 script 标签有关。
          explanation: 脚本可能向文档写入内容，所以解析器必须等待。
          probe: 脚本下载期间，文档剩下的部分处于什么状态？
      - id: defer
        weight: 3
        en:
          text: "`defer` scripts run in document order after parsing finishes."
          also:
            - Deferred scripts wait for the HTML and keep their order, which suits app code.
            - With defer they execute in sequence just before DOMContentLoaded.
          wrong:
            - '`defer` scripts run in whichever order they finish downloading.'
            - '`defer` scripts run the moment they arrive, pausing the parser.'
          near:
            - '`defer` changes how a script is handled.'
          explanation: Dependencies and the DOM are both ready when they run.
          probe: One script needs another, and both need the DOM. Which attribute fits, and what does it guarantee?
        zh:
          text: "`defer` 脚本在解析完成后按文档顺序执行。"
          also:
            - defer 会等 HTML 解析完再依次执行，适合业务代码。
            - defer 保证顺序，在 DOMContentLoaded 之前执行。
          wrong:
            - '`defer` 脚本按下载完成的先后顺序执行。'
            - '`defer` 脚本一下载完就执行，会暂停解析。'
          near:
            - '`defer` 会改变脚本的处理方式。'
          explanation: 执行时依赖和 DOM 都已就绪。
          probe: 一个脚本依赖另一个，而且都要用 DOM，该用哪个属性？它保证了什么？
      - id: async
        weight: 3
        en:
          text: "`async` scripts run as soon as they arrive, in no guaranteed order."
          also:
            - Whichever downloads first runs first, which is fine for analytics.
            - Async executes on load and suits independent scripts.
          wrong:
            - '`async` scripts download in parallel and run in document order.'
            - '`async` scripts always wait until parsing has finished before they run.'
          near:
            - '`async` is another attribute that a script can have.'
          explanation: Nothing waits for an async script, so nothing should depend on its timing.
          probe: Which attribute would you give the analytics script, and when will it then run?
        zh:
          text: "`async` 脚本下载完就执行，不保证顺序。"
          also:
            - 谁先下完谁先跑，适合统计脚本。
            - async 加载完立即执行，适合没有依赖的脚本。
          wrong:
            - '`async` 脚本并行下载，并按文档顺序执行。'
            - '`async` 脚本总是等解析完成之后才执行。'
          near:
            - '`async` 是脚本的另一个属性。'
          explanation: 没有谁会等 async 脚本，所以不能依赖它的执行时机。
          probe: 统计脚本你会加哪个属性？加了之后它什么时候执行？
    misconceptions:
      - id: other-thread
        point: async
        en:
          text: An `async` script executes on a separate thread and never blocks the page.
          also:
            - Async makes the JavaScript run in the background.
          challenge: If that script loops for two seconds, can the user type meanwhile?
          correction: Only the download is in parallel. The script still runs on the main thread.
        zh:
          text: "`async` 脚本在另一个线程执行，不会阻塞页面。"
          also:
            - 加了 async，JS 就在后台运行。
          challenge: 如果这个脚本循环两秒，这期间用户还能输入吗？
          correction: 并行的只是下载，执行仍在主线程。
    traps:
      - id: defer-after-dcl
        weight: 2
        point: defer
        en:
          text: Deferred scripts run after DOMContentLoaded.
          also:
            - First DOMContentLoaded fires, and then the defer scripts get their turn.
          fact: Deferred scripts run before DOMContentLoaded.
          why: The event waits for them, so a slow one delays it.
          check: When do deferred scripts run relative to DOMContentLoaded?
          right: Before it
          wrong: After it
        zh:
          text: '`defer` 脚本在 DOMContentLoaded 之后执行。'
          also:
            - 先触发 DOMContentLoaded，然后才轮到 defer 的脚本。
          fact: '`defer` 脚本在 DOMContentLoaded 之前执行。'
          why: 这个事件会等它们，脚本慢了事件也会推迟。
          check: 相对于 DOMContentLoaded，`defer` 脚本什么时候执行？
          right: 在它之前
          wrong: 在它之后
      - id: defer-delays-download
        weight: 2
        point: defer
        en:
          text: '`defer` postpones a script''s download until parsing ends.'
          also:
            - With defer the browser doesn't even fetch the file until the HTML is done.
          fact: '`defer` downloads a script while parsing continues.'
          why: Only its execution is postponed.
          check: When does a deferred script start downloading?
          right: During HTML parsing
          wrong: After HTML parsing
        zh:
          text: '`defer` 会把脚本的下载推迟到解析结束。'
          also:
            - 加了 defer，HTML 没解析完浏览器都不会去请求这个文件。
          fact: '`defer` 脚本在解析的同时就会下载。'
          why: 推迟的只是执行。
          check: '`defer` 脚本什么时候开始下载？'
          right: HTML 解析期间
          wrong: HTML 解析之后
      - id: inline-defer
        weight: 1
        point: defer
        en:
          text: '`defer` also postpones inline classic scripts.'
          also:
            - I can put defer on an ordinary inline script block and it waits for the DOM too.
          fact: '`defer` has no effect on inline classic scripts.'
          why: It applies only when the script has a src.
          check: When does an inline classic script marked `defer` run?
          right: When the parser reaches it
          wrong: After parsing has finished
        zh:
          text: '`defer` 也能推迟普通的内联脚本。'
          also:
            - 给普通的内联 script 加个 defer，它也会等 DOM 解析完。
          fact: '`defer` 对普通的内联脚本不起作用。'
          why: 它只对带 src 的脚本生效。
          check: 标了 `defer` 的普通内联脚本什么时候执行？
          right: 解析到它的时候
          wrong: 解析完成之后
      - id: modules-block
        weight: 1
        point: defer
        en:
          text: Module scripts block the parser by default.
          also:
            - With type module you still have to add defer, or it holds up parsing.
          fact: Module scripts are deferred by default.
          why: Adding `defer` to them changes nothing.
          check: How does a module script behave with no other attribute?
          right: Like a deferred script
          wrong: Like a blocking script
        zh:
          text: 模块脚本默认会阻塞解析。
          also:
            - 写了 type module 还得加 defer，不然会卡住解析。
          fact: 模块脚本默认就是延迟执行的。
          why: 再加 `defer` 没有任何区别。
          check: 不加其他属性时，模块脚本的行为像什么？
          right: 像 defer 脚本
          wrong: 像阻塞的脚本
      - id: dcl-waits-async
        weight: 2
        point: async
        en:
          text: DOMContentLoaded waits for `async` scripts.
          also:
            - By the time DOMContentLoaded fires, the async analytics is guaranteed to have run.
          fact: DOMContentLoaded can fire before or after `async` scripts.
          why: It waits for deferred scripts but not for async ones.
          check: When does an `async` script run relative to DOMContentLoaded?
          right: Either before or after
          wrong: Reliably before it
        zh:
          text: DOMContentLoaded 会等待 `async` 脚本。
          also:
            - 到 DOMContentLoaded 的时候，async 的统计脚本肯定已经跑完了。
          fact: DOMContentLoaded 可能早于也可能晚于 `async` 脚本。
          why: 它会等 defer 脚本，但不等 async 脚本。
          check: 相对于 DOMContentLoaded，`async` 脚本什么时候执行？
          right: 之前之后都可能
          wrong: 一定在它之前
      - id: serial-downloads
        weight: 1
        point: blocks
        en:
          text: Modern browsers download plain scripts strictly one after another.
          also:
            - The second file isn't even requested until the first has downloaded and run.
          fact: Modern browsers download plain scripts in parallel and run them in order.
          why: The preload scanner looks ahead while the parser is blocked.
          check: How does a modern browser fetch three plain scripts in the head?
          right: In parallel
          wrong: One by one
        zh:
          text: 现代浏览器对普通脚本是严格逐个下载的。
          also:
            - 第一个没下载完、执行完，第二个连请求都不会发。
          fact: 现代浏览器会并行下载普通脚本，再按顺序执行。
          why: 解析被阻塞时，预加载扫描器会提前往后看。
          check: 现代浏览器怎么下载 head 里的三个普通脚本？
          right: 并行下载
          wrong: 逐个下载
      - id: both-defer-wins
        weight: 1
        point: async
        en:
          text: With both `async` and `defer`, modern browsers follow `defer`.
          also:
            - Put both on the tag and defer takes priority, so order is kept.
          fact: With both `async` and `defer`, modern browsers follow `async`.
          why: There `defer` is only a fallback for very old browsers.
          check: Which attribute wins when a script has both?
          right: async
          wrong: defer
        zh:
          text: 同时写 `async` 和 `defer` 时，现代浏览器按 `defer` 处理。
          also:
            - 两个都加上，defer 优先级更高，顺序还是有保证的。
          fact: 同时写 `async` 和 `defer` 时，现代浏览器按 `async` 处理。
          why: 这时 `defer` 只是给很老的浏览器兜底。
          check: 脚本同时有这两个属性时，哪个生效？
          right: async
          wrong: defer
    stretch:
      en:
        probe: Why can a slow stylesheet delay an inline script that comes after it?
        text: The script might read computed styles, so it waits for earlier stylesheets, and parsing waits for the script.
        also:
          - Pending CSS blocks script execution until the CSSOM is ready.
        explanation: CSS can thereby block the parser indirectly.
      zh:
        probe: 一个加载很慢的样式表，为什么会拖住排在它后面的内联脚本？
        text: 脚本可能读取计算样式，所以要等前面的样式表，而解析又要等脚本。
        also:
          - CSSOM 没构建好之前会阻塞 JS 执行。
        explanation: CSS 就这样间接阻塞了解析。

  - slug: browser-layout-thrashing
    level: 3
    parent: browser-rendering-pipeline
    tags: [browser, rendering, performance, style-china-internet]
    en:
      text: A loop over a thousand elements reads each one's `offsetHeight` and then sets its `style.height`, and the page stutters. Why is it slow, and how would you rewrite it?
      model_answer: >-
        This is layout thrashing. Setting a height invalidates the layout, which the browser would normally
        recompute once, before the next frame. But reading `offsetHeight` needs an up-to-date answer, so it
        forces a synchronous reflow on every pass through the loop. I would split it into two phases: measure
        all the elements first, then apply all the changes, ideally in `requestAnimationFrame`. That leaves
        about one layout instead of a thousand, which I would confirm in the Performance panel.
      hint: Think about what the browser must know before it can answer each read.
      clarification: The arithmetic is trivial; the time is spent inside the browser.
    zh:
      text: 一个循环遍历一千个元素，每次先读 `offsetHeight` 再设置 `style.height`，页面明显卡顿。为什么慢？你会怎么改写？
      model_answer: >-
        这是布局抖动。修改高度会让布局失效，浏览器本来会攒到下一帧之前统一重算。但读 `offsetHeight` 必须拿到最新值，于是每轮循环都被迫同步回流一次。我会拆成两步：先把所有高度读完，再统一写入，最好放在 `requestAnimationFrame` 里。这样一千次布局就变成一次左右，可以在 Performance 面板里确认。
      hint: 想想浏览器要回答每一次读取，必须先知道什么。
      clarification: 计算本身很简单，时间都花在浏览器内部。
    key_points:
      - id: invalidates
        weight: 2
        en:
          text: Changing an element's geometry invalidates the layout and requires a reflow.
          also:
            - Setting the height means positions have to be recalculated.
            - Each write marks the layout dirty.
          wrong:
            - Setting a height causes only a repaint and leaves the layout valid.
            - Setting a height makes the browser re-parse the HTML and rebuild the DOM.
          near:
            - Changing styles has a cost.
          explanation: One box's size can move many others.
          probe: What does setting a height do to what the browser already knows about the page?
        zh:
          text: 修改元素的几何属性会使布局失效，需要回流。
          also:
            - 改了高度，位置就得重新计算。
            - 每次写入都会把 layout 标脏，引起重排。
          wrong:
            - 设置高度只会引起重绘，布局仍然有效。
            - 设置高度会让浏览器重新解析 HTML、重建 DOM。
          near:
            - 修改样式是有开销的。
          explanation: 一个盒子的尺寸会影响许多其他盒子。
          probe: 设置高度之后，浏览器之前算好的结果会怎样？
      - id: forced
        weight: 3
        en:
          text: Reading a layout property after a write forces a synchronous layout each time.
          also:
            - Asking for offsetHeight makes the browser recalculate on the spot.
            - Interleaved reads and writes cause forced reflow, or layout thrashing.
          wrong:
            - Reading `offsetHeight` forces a full layout every time, even when nothing has changed.
            - After a write, reading `offsetHeight` blocks until the next frame has been painted.
          near:
            - What happens inside the loop is the issue.
          explanation: The browser loses its chance to batch the changes.
          probe: Browsers normally postpone this work until the next frame. Why can't they here?
        zh:
          text: 写入之后读取布局属性，每次都会强制同步布局。
          also:
            - 一读 offsetHeight，浏览器就得马上重算。
            - 读写交替造成强制回流，也就是 layout thrashing。
          wrong:
            - 就算什么都没改，每次读 `offsetHeight` 也都会强制完整布局。
            - 写入之后读 `offsetHeight`，会一直阻塞到下一帧绘制完。
          near:
            - 问题出在循环里做的事情上。
          explanation: 浏览器因此无法把多次修改合并处理。
          probe: 浏览器通常会把这些工作推迟到下一帧，这里为什么不行？
      - id: batch
        weight: 3
        en:
          text: Do all the reads first and then all the writes.
          also:
            - Measure everything in one loop and update in another.
            - Batch DOM reads and writes so layout runs once.
          wrong:
            - Swap the two lines so that each pass writes and then reads, and the thrashing stops.
            - Keep alternating reads and writes, but use forEach so that the browser batches them.
          near:
            - The loop could be organised better.
          explanation: Reads are cheap as long as the layout is still valid.
          probe: How could the same operations be arranged to cost far less?
        zh:
          text: 先完成所有读取，再统一写入。
          also:
            - 一个循环量尺寸，另一个循环改样式。
            - 读写分离，批量更新，只回流一次。
          wrong:
            - 把两行对调，每轮先写再读，就不会反复布局了。
            - 读写照样交替，只要换成 forEach，浏览器就会自动合并。
          near:
            - 这个循环可以组织得更好。
          explanation: 只要布局仍然有效，读取的开销就很小。
          probe: 同样的操作，怎么安排才能让开销小得多？
    misconceptions:
      - id: reads-free
        point: forced
        en:
          text: Reading `offsetHeight` is always free; only writes can trigger layout.
          also:
            - Reads just return a cached number and never cause a reflow.
          challenge: How can the number be correct straight after the previous element was resized?
          correction: If layout is out of date, the read makes the browser recompute it first.
        zh:
          text: 读取 `offsetHeight` 没有开销，只有写入才会触发布局。
          also:
            - 读只是拿缓存的值，不会引起回流。
          challenge: 前一个元素刚改完尺寸，读到的值怎么保证是对的？
          correction: 布局过期时，读取会迫使浏览器先重新计算。
    traps:
      - id: raf-fixes-all
        weight: 3
        point: batch
        en:
          text: Wrapping the unchanged loop in `requestAnimationFrame` removes the forced layouts.
          also:
            - Just move the whole read-write loop into rAF and the browser batches it.
          fact: Interleaved reads and writes force layouts inside `requestAnimationFrame` too.
          why: It changes when the code runs, not what each read needs.
          check: How many layouts does the same interleaved loop cause inside one rAF callback?
          right: About one per element
          wrong: Just one in total
        zh:
          text: 把原来的循环包进 `requestAnimationFrame`，就没有强制布局了。
          also:
            - 整个读写循环原样挪到 rAF 里，浏览器就会合并处理。
          fact: 在 `requestAnimationFrame` 里交替读写，同样会强制布局。
          why: 它只改变代码的执行时机，每次读取仍需要最新的布局。
          check: 同样交替读写的循环放进一个 rAF 回调，会布局多少次？
          right: 大约每个元素一次
          wrong: 总共只有一次
      - id: each-write-reflows
        weight: 2
        point: invalidates
        en:
          text: Every style write runs layout immediately.
          also:
            - Even with no reads, setting a thousand heights means a thousand reflows on the spot.
          fact: A style write only marks layout as needing an update.
          why: Without reads in between, the browser handles all the writes in one layout.
          check: How many layouts do a thousand height writes with no reads cause?
          right: About one
          wrong: About a thousand
        zh:
          text: 每次写样式都会立即执行布局。
          also:
            - 就算不读，设一千次高度也是当场回流一千次。
          fact: 写样式只是把布局标记为需要更新。
          why: 中间没有读取的话，浏览器会合并成一次布局。
          check: 连续写一千次高度且不读取，会布局多少次？
          right: 大约一次
          wrong: 大约一千次
      - id: rect-is-free
        weight: 2
        point: forced
        en:
          text: '`getBoundingClientRect` reads sizes without forcing layout.'
          also:
            - Swap offsetHeight for getBoundingClientRect and the reflows go away.
          fact: '`getBoundingClientRect` forces layout just as `offsetHeight` does.'
          why: Both must return up-to-date geometry.
          check: What does `getBoundingClientRect` do after a height change?
          right: Forces a layout
          wrong: Returns cached values
        zh:
          text: '`getBoundingClientRect` 读取尺寸不会强制布局。'
          also:
            - 把 offsetHeight 换成 getBoundingClientRect，就不回流了。
          fact: '`getBoundingClientRect` 和 `offsetHeight` 一样会强制布局。'
          why: 两者都必须返回最新的几何信息。
          check: 修改高度之后调用 `getBoundingClientRect` 会怎样？
          right: 强制执行布局
          wrong: 返回缓存的值
      - id: repaint-implies-reflow
        weight: 2
        point: invalidates
        en:
          text: Every repaint requires a reflow.
          also:
            - Repaint is the bigger one, whenever it happens the layout is redone as well.
          fact: A repaint can happen without a reflow.
          why: A colour change leaves every size and position alone.
          check: What does changing only the text colour trigger?
          right: Paint without layout
          wrong: Both layout and paint
        zh:
          text: 每次重绘都一定伴随回流。
          also:
            - 重绘是更重的那个，只要重绘，布局就得重算。
          fact: 重绘可以不伴随回流。
          why: 改颜色不会影响任何大小和位置。
          check: 只修改文字颜色会触发什么？
          right: 只重绘不回流
          wrong: 既回流又重绘
      - id: raf-after-paint
        weight: 1
        point: batch
        en:
          text: '`requestAnimationFrame` callbacks run just after the frame is painted.'
          also:
            - rAF fires once painting is done, so my writes show up a frame later.
          fact: '`requestAnimationFrame` callbacks run just before the frame''s layout and paint.'
          why: Writes made there appear in that same frame.
          check: When within a frame does a rAF callback run?
          right: Before layout and paint
          wrong: After layout and paint
        zh:
          text: '`requestAnimationFrame` 的回调在这一帧绘制之后执行。'
          also:
            - rAF 是画完才触发的，所以我的写入要再下一帧才显示。
          fact: '`requestAnimationFrame` 的回调在这一帧布局和绘制之前执行。'
          why: 在里面做的修改会显示在同一帧。
          check: rAF 回调在一帧里的什么时候执行？
          right: 布局和绘制之前
          wrong: 布局和绘制之后
      - id: will-change-height
        weight: 2
        point: invalidates
        en:
          text: '`will-change` lets height changes skip layout.'
          also:
            - Promote the elements to GPU layers, and setting their height no longer reflows.
          fact: Height changes need layout even with `will-change`.
          why: Layers help properties such as transform and opacity.
          check: What does changing height require on an element with its own layer?
          right: Layout as usual
          wrong: Only compositing
        zh:
          text: '`will-change` 能让高度的修改跳过布局。'
          also:
            - 把元素提升成 GPU 图层，再改高度就不会回流了。
          fact: 即使用了 `will-change`，修改高度仍然需要布局。
          why: 图层只对 transform、opacity 这类属性有帮助。
          check: 元素有独立图层时，修改高度需要做什么？
          right: 照常重新布局
          wrong: 只需要合成
      - id: worker-dom
        weight: 2
        en:
          text: A Web Worker can read and set the elements' heights.
          also:
            - Or move the loop into a worker, and let it measure the DOM off the main thread.
          fact: A Web Worker has no access to the DOM.
          why: Measuring and styling elements must happen on the main thread.
          check: Where can code read an element's `offsetHeight`?
          right: On the main thread only
          wrong: In a worker as well
        zh:
          text: Web Worker 可以读取和设置元素的高度。
          also:
            - 也可以把循环挪到 worker 里，让它在主线程之外量 DOM。
          fact: Web Worker 无法访问 DOM。
          why: 测量元素和修改样式都必须在主线程进行。
          check: 在哪里可以读取元素的 `offsetHeight`？
          right: 只能在主线程
          wrong: worker 里也可以
    stretch:
      en:
        probe: The list grows to a hundred thousand rows, and even one layout is too slow. What now?
        text: Virtualise the list so that only the visible rows are in the DOM.
        also:
          - Render just a window of rows, or skip off-screen work with content-visibility.
        explanation: The cost then follows the viewport rather than the data.
      zh:
        probe: 列表涨到十万行，连一次布局都太慢了，怎么办？
        text: 使用虚拟列表，只把可见的行放进 DOM。
        also:
          - 只渲染可视区域，或用 content-visibility 跳过屏幕外的内容。
        explanation: 这样开销取决于视口大小，而不是数据量。

  - slug: browser-cors-preflight
    level: 3
    tags: [browser, cors, style-startup, style-enterprise]
    en:
      text: Your page on `app.example.com` sends a JSON POST to `api.example.com`. It works in curl, but the browser shows an OPTIONS request and a CORS error. What is happening, and where is the fix?
      model_answer: >-
        The two hosts are different origins, since scheme, host and port must all match, and the browser
        enforces the same-origin policy whereas curl does not. A JSON content type makes this a non-simple
        request, so the browser first sends an OPTIONS preflight to ask permission. The fix is on the server:
        answer the preflight successfully with `Access-Control-Allow-Origin` naming the page's origin, and allow
        the Content-Type header. The real response needs the origin header too. Alternatively, a reverse proxy
        can serve the API from the page's own origin.
      hint: Ask who is refusing, and what permission it was looking for.
      clarification: Both hosts are yours and use HTTPS. The request carries no cookies.
    zh:
      text: "`app.example.com` 的页面向 `api.example.com` 发 JSON 格式的 POST。用 curl 没问题，浏览器里却多了一个 OPTIONS 请求并报跨域错误。这是怎么回事？该在哪里改？"
      model_answer: >-
        协议、主机、端口都相同才算同源，这两个域名不同源，而同源策略是浏览器执行的，curl 不受限制。JSON 的 Content-Type 让它成为非简单请求，浏览器会先发 OPTIONS 预检征求许可。要改的是服务端：预检返回成功，用 `Access-Control-Allow-Origin` 指明页面的源，并允许 Content-Type 头，正式响应也要带上允许的源。也可以用反向代理把接口放到同源之下。
      hint: 想想是谁在拒绝，它在等什么许可。
      clarification: 两个域名都是你的，都用 HTTPS，请求不带 cookie。
    key_points:
      - id: origin
        weight: 2
        en:
          text: The browser enforces the same-origin policy, and a different host is a different origin.
          also:
            - Only browsers block cross-origin reads; curl does not care.
            - Scheme, host and port must all match to be same-origin.
          wrong:
            - The two subdomains are the same origin, because they share example.com.
            - The API server enforces the same-origin policy, and it makes an exception for curl.
          near:
            - Browsers have security rules of their own.
          explanation: The policy stops one site's scripts from reading another's responses.
          probe: Why does the very same request succeed from the command line?
        zh:
          text: 浏览器执行同源策略，主机名不同就是不同的源。
          also:
            - 跨域是浏览器的限制，curl 不管这个。
            - 协议、域名、端口都一样才算同源。
          wrong:
            - 这两个子域名是同源的，因为主域名都是 example.com。
            - 同源策略是 API 服务器执行的，它对 curl 网开一面。
          near:
            - 浏览器有自己的安全规则。
          explanation: 同源策略防止一个站点的脚本读取另一个站点的响应。
          probe: 同样的请求，为什么在命令行里就能成功？
      - id: preflight
        weight: 3
        en:
          text: A non-simple request, such as a JSON POST, triggers an OPTIONS preflight first.
          also:
            - The browser asks the server for permission before sending the real request.
            - The application/json content type requires a preflight.
          wrong:
            - Every cross-origin request is preflighted, even a plain GET.
            - The browser sends the POST first, then an OPTIONS to ask whether it may read the result.
          near:
            - The OPTIONS request is there for a reason.
          explanation: The real request is sent only if the preflight succeeds.
          probe: Your code made one POST. Where does the extra request come from, and what is it for?
        zh:
          text: JSON POST 这类非简单请求会先触发 OPTIONS 预检。
          also:
            - 浏览器先问服务端允不允许，再发真正的请求。
            - application/json 需要先做 preflight。
          wrong:
            - 所有跨域请求都要预检，普通的 GET 也一样。
            - 浏览器先发 POST，再发 OPTIONS 询问能不能读结果。
          near:
            - 这个 OPTIONS 请求不是无缘无故出现的。
          explanation: 只有预检通过，正式请求才会发出。
          probe: 代码里只发了一个 POST，多出来的请求是哪来的？做什么用？
      - id: allow
        weight: 3
        en:
          text: The server must return `Access-Control-Allow-*` headers that permit the origin and the request.
          also:
            - Configure the backend to allow the page's origin.
            - Add Access-Control-Allow-Origin and Allow-Headers to the API's responses.
          wrong:
            - The page should add `Access-Control-Allow-Origin` to its own request headers.
            - The server should set `Access-Control-Allow-Origin` to its own origin, api.example.com.
          near:
            - Some configuration needs to change.
          explanation: Only the owner of a resource can grant access to it.
          probe: Which side has to change, and what exactly should it send?
        zh:
          text: 服务端要返回 `Access-Control-Allow-*` 响应头，允许该源和该请求。
          also:
            - 在后端配置允许前端的域名跨域。
            - 接口响应加上 Access-Control-Allow-Origin 和 Allow-Headers。
          wrong:
            - 应该由页面在请求头里加上 `Access-Control-Allow-Origin`。
            - 服务端应该把 `Access-Control-Allow-Origin` 设成它自己的源 api.example.com。
          near:
            - 有些配置需要改一下。
          explanation: 只有资源的所有者才能授予访问权限。
          probe: 需要改的是哪一端？具体要返回什么？
    misconceptions:
      - id: client-fix
        point: allow
        en:
          text: "Setting `mode: 'no-cors'` on the fetch fixes the error."
          also:
            - The frontend can switch CORS off with a request option.
          challenge: If a page could opt out, what would the policy protect?
          correction: "`no-cors` gives an opaque response that scripts cannot read. The server must grant access."
        zh:
          text: "给 fetch 设置 `mode: 'no-cors'` 就能解决。"
          also:
            - 前端加个请求配置就能关掉跨域限制。
          challenge: 如果页面自己就能关掉，这个策略还能保护什么？
          correction: "`no-cors` 得到的是脚本读不了的不透明响应，必须由服务端授权。"
    traps:
      - id: wildcard-credentials
        weight: 2
        point: allow
        en:
          text: A wildcard allowed origin works for requests that include cookies.
          also:
            - Set the origin to star and allow credentials, and the logged-in calls go through.
          fact: Requests that include cookies need the exact origin to be allowed.
          why: Browsers reject the wildcard when credentials are included.
          check: What must the allowed origin be for a request with credentials?
          right: The page's exact origin
          wrong: The wildcard will do
        zh:
          text: 允许的源写成通配符，对带 cookie 的请求也有效。
          also:
            - Origin 配成星号，再允许 credentials，带登录态的请求就能过。
          fact: 带 cookie 的请求，必须允许具体的源。
          why: 请求带凭证时，浏览器不接受通配符。
          check: 请求带凭证时，允许的源必须怎么写？
          right: 写页面具体的源
          wrong: 写通配符就可以
      - id: post-triggers
        weight: 2
        point: preflight
        en:
          text: The POST method itself is what triggers the preflight.
          also:
            - Only GETs are simple, so any cross-origin POST gets an OPTIONS first.
          fact: The JSON content type is what triggers the preflight here.
          why: A form-encoded POST with no custom headers is a simple request.
          check: What makes this request need a preflight?
          right: Its content type
          wrong: Its HTTP method
        zh:
          text: 触发预检的是 POST 方法本身。
          also:
            - 只有 GET 是简单请求，跨域的 POST 一律先发 OPTIONS。
          fact: 这里触发预检的是 JSON 的 Content-Type。
          why: 不带自定义头的表单 POST 属于简单请求。
          check: 这个请求为什么需要预检？
          right: 因为它的内容类型
          wrong: 因为它的请求方法
      - id: preflight-only-header
        weight: 2
        point: allow
        en:
          text: Only the preflight response needs `Access-Control-Allow-Origin`.
          also:
            - Once OPTIONS passes, the real POST's response needs no CORS headers.
          fact: Both the preflight and the real response need `Access-Control-Allow-Origin`.
          why: Otherwise the POST runs but the page cannot read its result.
          check: Which responses must carry the allowed origin?
          right: The preflight and the POST
          wrong: The preflight alone
        zh:
          text: 只有预检的响应需要带 `Access-Control-Allow-Origin`。
          also:
            - OPTIONS 过了，正式 POST 的响应就不用再带跨域头了。
          fact: 预检和正式请求的响应都要带 `Access-Control-Allow-Origin`。
          why: 否则 POST 会被执行，但页面读不到结果。
          check: 哪些响应必须带上允许的源？
          right: 预检和 POST 都要
          wrong: 只有预检需要
      - id: preflight-carries-auth
        weight: 2
        point: preflight
        en:
          text: The preflight carries the request's cookies and Authorization header.
          also:
            - OPTIONS comes with the user's token, so the auth middleware can check it like any call.
          fact: The preflight is sent without cookies or the Authorization header.
          why: Middleware that demands a login on OPTIONS makes it fail.
          check: Which login credentials does a preflight include?
          right: None of them
          wrong: The real request's
        zh:
          text: 预检请求会带上 cookie 和 Authorization 头。
          also:
            - OPTIONS 也带着用户的 token，鉴权中间件照常校验就行。
          fact: 预检请求不带 cookie，也不带 Authorization 头。
          why: 中间件对 OPTIONS 也要求登录，预检就会失败。
          check: 预检请求带哪些登录凭证？
          right: 什么都不带
          wrong: 和正式请求一样
      - id: cors-protects-server
        weight: 2
        point: origin
        en:
          text: CORS stops unauthorised clients from calling the API.
          also:
            - With only our origin allowed, nobody else's scripts or servers can hit the endpoint.
          fact: CORS governs only what pages in a browser may do.
          why: Other clients ignore it, so the API still needs authentication.
          check: Which callers does a CORS policy restrict?
          right: Pages in browsers
          wrong: All HTTP clients
        zh:
          text: CORS 能阻止未授权的客户端调用接口。
          also:
            - 只允许我们的源，别人的脚本和服务器就都调不了这个接口。
          fact: CORS 只约束浏览器里的页面。
          why: 其他客户端不理会它，接口仍然需要鉴权。
          check: CORS 策略限制的是哪些调用方？
          right: 浏览器里的页面
          wrong: 所有 HTTP 客户端
      - id: origin-list
        weight: 1
        point: allow
        en:
          text: '`Access-Control-Allow-Origin` accepts a list of several origins.'
          also:
            - For more than one front end, I put them all in the header separated by commas.
          fact: '`Access-Control-Allow-Origin` accepts a single origin or the wildcard.'
          why: For several, check the request's Origin against an allowlist and echo it.
          check: How does a server allow several specific origins?
          right: Echoes the matching one
          wrong: Lists them with commas
        zh:
          text: '`Access-Control-Allow-Origin` 可以写多个源。'
          also:
            - 有好几个前端的话，用逗号隔开都写进这个头就行。
          fact: '`Access-Control-Allow-Origin` 只能写一个源或通配符。'
          why: 有多个源时，要按白名单校验请求的 Origin 再回写。
          check: 服务端怎么允许多个指定的源？
          right: 回写匹配的那一个
          wrong: 用逗号全部列出
      - id: port-ignored
        weight: 2
        point: origin
        en:
          text: The port is not part of an origin.
          also:
            - Same scheme and host is all it takes, so localhost 3000 and 8080 are same-origin.
          fact: An origin consists of the scheme, host and port.
          why: A difference in any of the three makes a request cross-origin.
          check: How are two different ports on one host treated?
          right: As different origins
          wrong: As the same origin
        zh:
          text: 端口不是源的一部分。
          also:
            - 协议和域名一样就行，localhost 的 3000 和 8080 是同源的。
          fact: 源由协议、主机名和端口共同组成。
          why: 三者有任何一个不同就是跨域。
          check: 同一主机上的两个不同端口算什么关系？
          right: 不同的源
          wrong: 相同的源
    stretch:
      en:
        probe: What changes when the request has to carry cookies?
        text: "Use `credentials: 'include'`, and have the server allow credentials and name the exact origin rather than `*`."
        also:
          - It needs Allow-Credentials true, and a wildcard origin no longer works.
        explanation: Credentialed access must be granted to a specific origin.
      zh:
        probe: 如果请求需要带 cookie，有什么不同？
        text: "前端设置 `credentials: 'include'`，服务端允许凭据，并写明具体的源而不是 `*`。"
        also:
          - 要加 Allow-Credentials，而且 Origin 不能用通配符。
        explanation: 带凭据的访问必须授权给明确的源。

  - slug: browser-slow-first-load
    level: 4
    parent: browser-script-loading
    tags: [browser, performance, style-big-tech, style-china-internet]
    en:
      text: A product page in a client-rendered app has a Largest Contentful Paint of five seconds on phones, and the largest element is the main photo. How would you find the cause and bring it down?
      model_answer: >-
        I would measure first, using real-user data and a throttled trace to split the time into discovery,
        download and render delay. In a client-rendered app the photo is often found late, so I would put it in
        server-rendered HTML or preload it, with high fetch priority and no lazy loading. Then I would shrink
        it, with responsive sizes and AVIF or WebP. Finally I would cut what blocks rendering, by splitting the
        JavaScript by route, deferring third-party scripts and inlining critical CSS. I would judge success by
        the 75th percentile in the field.
      hint: List everything that has to happen before the photo can even be requested.
      clarification: The server responds quickly, and a CDN and caching are already in place.
    zh:
      text: 一个客户端渲染的商品页在手机上 LCP 要五秒，最大的元素是商品主图。你会怎么定位原因并把它降下来？
      model_answer: >-
        先测量，用真实用户数据和限速下的性能记录，把耗时拆成发现、下载和渲染延迟几段。客户端渲染时主图往往发现得很晚，所以要通过服务端渲染把它写进 HTML 或者预加载，提高优先级，不做懒加载。然后减小图片体积，按屏幕提供尺寸，用 AVIF 或 WebP。最后减少阻塞渲染的资源：按路由拆包、延后第三方脚本、内联关键 CSS。效果看线上的 75 分位。
      hint: 列出主图能被请求之前必须发生的所有事情。
      clarification: 服务端响应很快，CDN 和缓存都已经配好。
    key_points:
      - id: measure
        weight: 2
        en:
          text: Use real-user data and a performance trace to see where the time goes.
          also:
            - Look at the waterfall on a throttled phone before changing anything.
            - Break LCP into its phases with RUM and Lighthouse.
          wrong:
            - One Lighthouse run on my laptop is real-user data and shows what phones experience.
            - The server's response time alone tells you where all five seconds go.
          near:
            - There are good tools for this kind of problem.
          explanation: Each phase has a different remedy.
          probe: How would you decide which fix is worth doing first?
        zh:
          text: 用真实用户数据和性能记录确定时间花在哪里。
          also:
            - 先在限速环境下看瀑布图，再动手。
            - 结合 RUM 和 Lighthouse 拆解 LCP 各阶段。
          wrong:
            - 在我的电脑上跑一次 Lighthouse 就是真实用户数据，能代表手机的体验。
            - 光看服务端的响应时间，就知道这五秒都花在哪了。
          near:
            - 这类问题有一些好用的工具。
          explanation: 不同阶段的解决办法不同。
          probe: 你怎么判断哪项优化最值得先做？
      - id: discover
        weight: 3
        en:
          text: Make the main image discoverable early, through server-rendered HTML or a preload.
          also:
            - Start fetching the photo without waiting for JavaScript.
            - Use SSR or preload with fetchpriority high.
          wrong:
            - The preload scanner finds images that JavaScript will insert, before that script runs.
            - Making the photo a CSS background lets the browser discover it sooner than an img in the HTML.
          near:
            - How the photo gets onto the page matters.
          explanation: Otherwise the image waits behind the bundle and an API call.
          probe: The photo's request starts three seconds in. How would you move it forward?
        zh:
          text: 通过服务端渲染或预加载，让主图尽早被发现。
          also:
            - 别等 JS 跑完才去请求图片。
            - 用 SSR，或者 preload 加 fetchpriority high。
          wrong:
            - 预加载扫描器在脚本执行之前，就能发现 JavaScript 将要插入的图片。
            - 把主图改成 CSS 背景图，会比 HTML 里的 img 更早被发现。
          near:
            - 主图是怎么出现在页面上的很重要。
          explanation: 否则图片要排在脚本和接口请求之后。
          probe: 主图的请求到第三秒才发出，怎么把它提前？
      - id: bytes
        weight: 2
        en:
          text: Serve a smaller image, with responsive sizes and a modern format.
          also:
            - Compress the photo and do not send the desktop size to phones.
            - Use srcset with WebP or AVIF.
          wrong:
            - Shrinking the photo with CSS width reduces the bytes that are downloaded.
            - Converting the photo to PNG makes it smaller than WebP or AVIF.
          near:
            - The image file itself is worth a look.
          explanation: Download time on mobile networks depends heavily on bytes.
          probe: The photo takes two seconds to download. What would you do about that?
        zh:
          text: 使用响应式尺寸和现代格式来减小图片体积。
          also:
            - 压缩图片，别给手机发桌面大图。
            - 用 srcset 配合 WebP 或 AVIF。
          wrong:
            - 用 CSS 把图片的宽度调小，下载的字节数就少了。
            - 把照片转成 PNG，会比 WebP 或 AVIF 更小。
          near:
            - 图片文件本身也值得看一看。
          explanation: 移动网络下，下载时间很大程度上取决于体积。
          probe: 主图光下载就要两秒，你会怎么处理？
      - id: blocking
        weight: 2
        en:
          text: Reduce the JavaScript and CSS needed before the first render.
          also:
            - Load only the code this page needs and put off the rest.
            - Use code splitting and inline the critical CSS.
          wrong:
            - In a client-rendered app, the bundle's size has no effect on LCP, as the element is an image.
            - Merging all routes into one bundle cuts the JavaScript needed for the first render.
          near:
            - The page loads other things besides the photo.
          explanation: Phones are slow to execute scripts as well as to fetch them.
          probe: The photo has arrived, but appears a second later. What would you go after?
        zh:
          text: 减少首次渲染前必须加载的 JavaScript 和 CSS。
          also:
            - 首屏只加载用得到的代码，其他的往后放。
            - 做代码分割、路由懒加载，内联关键 CSS。
          wrong:
            - 客户端渲染时，包的大小不影响 LCP，因为最大的元素是图片。
            - 把所有路由打成一个包，能减少首次渲染所需的 JavaScript。
          near:
            - 除了主图，页面还要加载别的东西。
          explanation: 手机不仅下载脚本慢，执行也慢。
          probe: 图片已经下载完，却又过了一秒才显示，你会从哪里下手？
    misconceptions:
      - id: lazy-hero
        point: discover
        en:
          text: Lazy-loading the main photo will improve LCP.
          also:
            - Put loading lazy on every image, including the hero.
          challenge: When does the browser start fetching a lazy image that is already on screen?
          correction: A lazy image is fetched only after layout shows it is near the viewport, so lazy-loading the main photo delays LCP. Lazy-load off-screen images only.
        zh:
          text: 给主图加懒加载能改善 LCP。
          also:
            - 所有图片都加 loading lazy，首屏大图也一样。
          challenge: 一张就在首屏的懒加载图片，浏览器什么时候才开始请求？
          correction: 懒加载的图片要等布局确认它靠近视口才开始请求，用在主图上反而会推迟 LCP。只应懒加载屏幕外的图片。
    traps:
      - id: lcp-threshold
        weight: 1
        point: measure
        en:
          text: An LCP of four seconds counts as good.
          also:
            - The Core Web Vitals target is four seconds, so we only need to save one.
          fact: An LCP of 2.5 seconds or less counts as good.
          why: It is judged at the 75th percentile of page loads.
          check: What is the threshold for a good LCP?
          right: 2.5 seconds
          wrong: 4 seconds
        zh:
          text: LCP 在四秒以内就算良好。
          also:
            - Core Web Vitals 的达标线是四秒，再省一秒就够了。
          fact: LCP 在 2.5 秒以内才算良好。
          why: 它是按页面加载的第 75 百分位来评定的。
          check: LCP 良好的标准是多少？
          right: 2.5 秒
          wrong: 4 秒
      - id: prefetch-for-hero
        weight: 2
        point: discover
        en:
          text: '`rel="prefetch"` loads the current page''s main image at high priority.'
          also:
            - I'd add a prefetch link for the photo so that it jumps the queue.
          fact: '`rel="preload"` is the hint for resources that the current page needs early.'
          why: Prefetch is a low-priority hint for later navigations.
          check: Which hint suits the current page's main image?
          right: preload
          wrong: prefetch
        zh:
          text: '`rel="prefetch"` 会以高优先级加载当前页面的主图。'
          also:
            - 给主图加个 prefetch，让它插队先下载。
          fact: 当前页面急需的资源要用 `rel="preload"`。
          why: prefetch 优先级很低，是为之后的页面准备的。
          check: 当前页面的主图适合用哪种资源提示？
          right: preload
          wrong: prefetch
      - id: lcp-definition
        weight: 2
        point: measure
        en:
          text: LCP measures when the whole page has finished loading.
          also:
            - Five seconds of LCP means that's when every resource is in and onload fires.
          fact: LCP measures when the largest image or text block in the viewport is rendered.
          why: Other resources may still be loading at that point.
          check: Which moment does LCP record?
          right: The largest visible content rendering
          wrong: The last resource finishing loading
        zh:
          text: LCP 衡量的是整个页面加载完成的时间。
          also:
            - LCP 五秒，就是五秒时所有资源到齐、触发 onload。
          fact: LCP 衡量的是视口内最大的图片或文本块渲染出来的时间。
          why: 这时其他资源可能还在加载。
          check: LCP 记录的是哪个时刻？
          right: 最大的可见内容渲染出来
          wrong: 最后一个资源加载完成
      - id: preconnect-downloads
        weight: 1
        point: discover
        en:
          text: '`preconnect` starts downloading the image.'
          also:
            - With a preconnect to the CDN, the photo is already being fetched before the app runs.
          fact: '`preconnect` only sets up the connection to a server.'
          why: Fetching the image still needs a preload or an image element.
          check: What does `preconnect` do ahead of time?
          right: DNS, TCP and TLS setup
          wrong: Downloading the image file
        zh:
          text: '`preconnect` 会提前开始下载图片。'
          also:
            - 对 CDN 加个 preconnect，应用还没跑，主图就已经在下载了。
          fact: '`preconnect` 只是提前和服务器建立连接。'
          why: 下载图片仍然要靠 preload 或图片元素。
          check: '`preconnect` 提前做的是什么？'
          right: DNS、TCP 和 TLS 建连
          wrong: 下载图片文件
      - id: gzip-images
        weight: 1
        point: bytes
        en:
          text: Gzip substantially shrinks JPEG and WebP photos.
          also:
            - Turning on gzip or Brotli will cut that JPEG by more than half.
          fact: Gzip barely shrinks JPEG and WebP photos.
          why: They are already compressed, so resize or re-encode them instead.
          check: How much does gzip save on a typical JPEG?
          right: Almost nothing
          wrong: Over half
        zh:
          text: gzip 能大幅压缩 JPEG 和 WebP 图片。
          also:
            - 打开 gzip 或 Brotli，那张 JPEG 能小一半以上。
          fact: gzip 对 JPEG 和 WebP 图片几乎没有效果。
          why: 它们本身已经压缩过，应该缩小尺寸或重新编码。
          check: gzip 对一张普通的 JPEG 能省多少？
          right: 几乎省不了
          wrong: 一半以上
      - id: priority-fixes-discovery
        weight: 2
        point: discover
        en:
          text: '`fetchpriority="high"` makes a script-inserted image start loading before the script runs.'
          also:
            - Put high fetch priority on the img in my React component, and it downloads ahead of the bundle.
          fact: '`fetchpriority="high"` takes effect only once the image has been discovered.'
          why: Early discovery needs the URL in the HTML or a preload.
          check: When can a client-rendered img with high priority and no preload start loading?
          right: After the script creates it
          wrong: As the HTML is parsed
        zh:
          text: '`fetchpriority="high"` 能让脚本插入的图片在脚本执行前就开始加载。'
          also:
            - 在 React 组件的 img 上标高优先级，它就会比 JS 包先下载。
          fact: '`fetchpriority="high"` 要等图片被发现之后才起作用。'
          why: 想提早发现，得把地址写进 HTML 或者预加载。
          check: 客户端渲染的高优先级 img，没有预加载时最早何时开始加载？
          right: 脚本创建它之后
          wrong: 解析 HTML 的时候
      - id: skeleton-improves
        weight: 2
        point: blocking
        en:
          text: A skeleton screen improves the photo's LCP time.
          also:
            - Show grey placeholder boxes first, and the LCP number drops to when those appear.
          fact: A skeleton screen leaves the photo's LCP time unimproved.
          why: Plain coloured boxes do not count as LCP candidates.
          check: With a skeleton of grey boxes, when is LCP recorded?
          right: When the photo renders
          wrong: When the skeleton renders
        zh:
          text: 骨架屏能缩短主图的 LCP 时间。
          also:
            - 先显示灰色的占位块，LCP 就按它们出现的时间算了。
          fact: 骨架屏不会缩短主图的 LCP 时间。
          why: 纯色的占位块不是 LCP 的候选元素。
          check: 用灰色块做骨架屏时，LCP 记在什么时候？
          right: 主图渲染出来时
          wrong: 骨架屏渲染出来时
    stretch:
      en:
        probe: The photo now appears quickly but pushes the text down as it loads. Which metric suffers, and what is the fix?
        text: Cumulative Layout Shift suffers; reserve the space with width and height or `aspect-ratio`.
        also:
          - That is CLS, so give the image its dimensions up front.
        explanation: Known dimensions let layout be right before the image arrives.
      zh:
        probe: 主图现在出得很快，但加载时会把文字往下挤。这影响哪个指标？怎么解决？
        text: 影响累积布局偏移，应该用宽高属性或 `aspect-ratio` 预留空间。
        also:
          - 是 CLS，提前给图片定好尺寸占位。
        explanation: 尺寸已知，图片到达之前布局就是正确的。

  - slug: browser-long-tasks
    level: 4
    parent: browser-layout-thrashing
    tags: [browser, performance, style-big-tech]
    en:
      text: Clicking “Analyse” runs 800 ms of JavaScript over data in memory, and the page freezes without even showing its spinner. Why, and what are your options for keeping it responsive?
      model_answer: >-
        JavaScript shares the main thread with input handling and rendering, so during one long task nothing is
        painted, including the spinner. Since this is pure computation, my first choice is a Web Worker, which
        runs on another thread and posts the result back. Messages are copied by structured cloning, so for
        large data I would transfer an ArrayBuffer instead. The alternative is to cut the work into slices of a
        few milliseconds and yield between them, with a timer or `scheduler.yield` where supported. I would
        check the result with Interaction to Next Paint.
      hint: Think about who else needs the thread this code runs on.
      clarification: The algorithm is already efficient, and it does not touch the DOM until the end.
    zh:
      text: 点击“分析”后，JavaScript 要对内存里的数据算 800 毫秒，页面完全卡住，连加载图标都没显示。为什么？有哪些办法能让页面保持响应？
      model_answer: >-
        JavaScript 和输入处理、渲染共用主线程，一个长任务执行期间什么都画不出来，加载图标也一样。这是纯计算，我首选放进 Web Worker，在另一个线程算完再把结果发回来。消息要经过结构化克隆，数据很大时可以改为转移 ArrayBuffer。另一种办法是切成几毫秒一片，片与片之间用定时器或 `scheduler.yield` 让出主线程。效果用 INP 来验证。
      hint: 想想这段代码所在的线程，还有谁也要用。
      clarification: 算法本身已经足够高效，而且直到最后才操作 DOM。
    key_points:
      - id: main-thread
        weight: 2
        en:
          text: A long task occupies the main thread, blocking both input and rendering.
          also:
            - The browser cannot paint or handle clicks until the script ends.
            - JavaScript and rendering share one thread.
          wrong:
            - A long script blocks clicks, but the main thread keeps painting DOM changes meanwhile.
            - The page freezes because the script takes over the GPU, while the main thread is free.
          near:
            - Eight hundred milliseconds is long enough for users to notice.
          explanation: A frame can be produced only between tasks.
          probe: The spinner was added to the DOM before the work began. Why does it never appear?
        zh:
          text: 长任务占住主线程，输入和渲染都被阻塞。
          also:
            - 脚本不跑完，浏览器就没法绘制和响应点击。
            - JS 执行和页面渲染共用一个线程。
          wrong:
            - 长脚本只会挡住点击，主线程同时还在绘制 DOM 的变化。
            - 页面卡住是因为脚本占满了 GPU，主线程其实是空闲的。
          near:
            - 八百毫秒足以让用户察觉到。
          explanation: 只有在任务之间才能产生新的一帧。
          probe: 加载图标在计算开始前就加进了 DOM，为什么一直没显示？
      - id: worker
        weight: 3
        en:
          text: Move the computation to a Web Worker on another thread.
          also:
            - Do the heavy work in the background and send the result back.
            - Offload it to a worker and communicate with postMessage.
          wrong:
            - A Web Worker runs on the main thread, just at a lower priority.
            - A Web Worker helps by compiling the code so that it runs ten times faster.
          near:
            - The computation could be arranged differently.
          explanation: A worker has its own event loop and no DOM access.
          probe: The phone has eight cores. How could the page make use of that?
        zh:
          text: 把计算放到另一个线程的 Web Worker 里。
          also:
            - 重活放到后台线程，算完再传回来。
            - 交给 worker，用 postMessage 通信。
          wrong:
            - Web Worker 还是跑在主线程上，只是优先级更低。
            - Web Worker 有用，是因为它会编译代码，让它快上十倍。
          near:
            - 这段计算可以换一种方式来安排。
          explanation: Worker 有自己的事件循环，但不能访问 DOM。
          probe: 手机有八个核，页面怎么利用起来？
      - id: slices
        weight: 3
        en:
          text: Split the work into short chunks and yield to the browser between them.
          also:
            - Process a bit, let the page breathe, then carry on.
            - Time-slice it with setTimeout or scheduler.yield.
          wrong:
            - Split the work into small functions called back to back, and the browser paints between them.
            - Chunking helps because the browser runs the chunks in parallel on several cores.
          near:
            - The size of a piece of work matters.
          explanation: Input and frames can be handled in the gaps.
          probe: Suppose the work has to stay on the same thread. How do you keep clicks responsive?
        zh:
          text: 把工作切成小块，每块之间把主线程让给浏览器。
          also:
            - 算一会儿歇一下，让页面有机会响应。
            - 用 setTimeout 或 scheduler.yield 做时间切片。
          wrong:
            - 把工作拆成几个小函数连续调用，浏览器就会在它们之间绘制。
            - 分片有用，是因为浏览器会把各片放到多个核上并行执行。
          near:
            - 一段工作有多大是有影响的。
          explanation: 输入和渲染可以在间隙中得到处理。
          probe: 假如计算必须留在当前线程，怎么让点击仍能及时响应？
    misconceptions:
      - id: promise-thread
        point: worker
        en:
          text: Wrapping the computation in a promise or async function moves it off the main thread.
          also:
            - Just make the function async and it will not block.
          challenge: Which thread runs the body of an async function?
          correction: Code wrapped in a promise or async function still runs on the main thread. Promises only order work, and microtasks do not even let the browser paint.
        zh:
          text: 把计算包进 Promise 或 async 函数，它就不在主线程上了。
          also:
            - 函数加个 async 就不会阻塞了。
          challenge: async 函数的函数体是在哪个线程上执行的？
          correction: 包进 Promise 或 async 函数的代码仍然在主线程上执行。Promise 只安排先后，微任务之间浏览器也不会绘制。
    traps:
      - id: microtask-yields
        weight: 3
        point: slices
        en:
          text: Awaiting a resolved promise between chunks lets the browser paint.
          also:
            - After each batch I do await Promise.resolve(), which gives rendering a turn.
          fact: Awaiting a resolved promise continues in a microtask, before any paint.
          why: Yielding needs a new task, from a timer or `scheduler.yield`.
          check: Which kind of yield lets the browser render between chunks?
          right: Scheduling a new task
          wrong: Queuing a microtask
        zh:
          text: 在分片之间 await 一个已完成的 Promise，浏览器就能绘制。
          also:
            - 每处理一批就 await Promise.resolve()，让渲染有机会执行。
          fact: await 已完成的 Promise 会在微任务里继续，轮不到绘制。
          why: 让出主线程需要新的任务，比如定时器或 `scheduler.yield`。
          check: 哪种让出方式能让浏览器在分片之间渲染？
          right: 安排一个新的宏任务
          wrong: 排入一个微任务
      - id: worker-dom
        weight: 2
        point: worker
        en:
          text: A Web Worker can update the DOM directly.
          also:
            - When it's done, the worker hides the spinner and writes the results into the page itself.
          fact: A Web Worker has no access to the DOM.
          why: It posts its result and the main thread updates the page.
          check: Which thread puts the worker's result into the DOM?
          right: The main thread
          wrong: The worker thread
        zh:
          text: Web Worker 可以直接更新 DOM。
          also:
            - 算完以后，worker 自己把加载图标隐藏，再把结果写到页面上。
          fact: Web Worker 无法访问 DOM。
          why: 它把结果发回来，由主线程更新页面。
          check: worker 的结果由哪个线程写进 DOM？
          right: 主线程
          wrong: worker 线程
      - id: postmessage-reference
        weight: 2
        point: worker
        en:
          text: '`postMessage` shares ordinary objects with a worker by reference.'
          also:
            - Sending the big dataset is free, since the worker just gets a pointer to the same object.
          fact: '`postMessage` copies ordinary objects by structured cloning.'
          why: Copying a large object takes main-thread time too.
          check: What does a worker receive when you post a plain object?
          right: A copy of it
          wrong: A reference to it
        zh:
          text: '`postMessage` 是按引用把普通对象共享给 worker 的。'
          also:
            - 传大数据没有开销，worker 拿到的就是同一个对象的指针。
          fact: '`postMessage` 会用结构化克隆复制普通对象。'
          why: 复制大对象同样要占用主线程的时间。
          check: 把普通对象发给 worker，它收到的是什么？
          right: 一份副本
          wrong: 一个引用
      - id: transfer-keeps
        weight: 1
        point: worker
        en:
          text: A transferred ArrayBuffer stays usable on the sending side.
          also:
            - I transfer the buffer, and then both threads can read it.
          fact: A transferred ArrayBuffer is detached on the sending side.
          why: Ownership moves; sharing needs a SharedArrayBuffer.
          check: Who can use an ArrayBuffer after it is transferred?
          right: Only the receiver
          wrong: Both sender and receiver
        zh:
          text: ArrayBuffer 转移之后，发送方仍然可以使用。
          also:
            - 把 buffer transfer 过去，两个线程就都能读了。
          fact: ArrayBuffer 转移之后，发送方就不能再用了。
          why: 转移的是所有权，共享要用 SharedArrayBuffer。
          check: ArrayBuffer 转移之后谁能使用？
          right: 只有接收方
          wrong: 发送方和接收方
      - id: settimeout-whole
        weight: 2
        point: slices
        en:
          text: Running the whole computation in one `setTimeout` keeps the page responsive.
          also:
            - Just put all 800 ms in a zero timeout and it goes into the background.
          fact: Running the whole computation in one `setTimeout` only postpones the freeze.
          why: The callback is still one long task on the main thread.
          check: Where does a `setTimeout` callback run?
          right: On the main thread
          wrong: On a background thread
        zh:
          text: 把整个计算放进一个 `setTimeout`，页面就能保持响应。
          also:
            - 八百毫秒全塞进一个零延时的定时器，它就到后台去跑了。
          fact: 把整个计算放进一个 `setTimeout`，只是把卡顿往后推。
          why: 回调仍然是主线程上的一个长任务。
          check: '`setTimeout` 的回调在哪里执行？'
          right: 在主线程上
          wrong: 在后台线程上
      - id: long-task-threshold
        weight: 1
        point: main-thread
        en:
          text: The browser counts a task as long from 500 ms.
          also:
            - Long tasks officially start at half a second, so 200 ms chunks wouldn't count.
          fact: The browser counts a task as long from 50 ms.
          why: Chunks should stay well below that to keep input responsive.
          check: What is the threshold for a long task?
          right: 50 ms
          wrong: 500 ms
        zh:
          text: 超过 500 毫秒的任务才被浏览器算作长任务。
          also:
            - 长任务的标准是半秒，切成 200 毫秒一片就不算了。
          fact: 超过 50 毫秒的任务就被浏览器算作长任务。
          why: 每一片应该远小于这个值，输入才能及时响应。
          check: 长任务的阈值是多少？
          right: 50 毫秒
          wrong: 500 毫秒
      - id: idle-preempted
        weight: 2
        point: slices
        en:
          text: The browser interrupts a `requestIdleCallback` callback when input arrives.
          also:
            - Run it all in an idle callback, and the browser pauses it whenever the user clicks.
          fact: A `requestIdleCallback` callback runs until it returns.
          why: It must check its remaining time and stop by itself.
          check: What happens to a click during a long idle callback?
          right: It waits for the callback
          wrong: It interrupts the callback
        zh:
          text: 有输入到来时，浏览器会打断 `requestIdleCallback` 的回调。
          also:
            - 全放到空闲回调里跑，用户一点击浏览器就会把它暂停。
          fact: '`requestIdleCallback` 的回调会一直执行到返回为止。'
          why: 它必须自己检查剩余时间并主动停下。
          check: 空闲回调长时间执行时，用户的点击会怎样？
          right: 等回调执行完
          wrong: 打断这个回调
    stretch:
      en:
        probe: Sending 200 MB of numbers to another thread itself causes a pause. How do you avoid that, and at what price?
        text: Transfer the ArrayBuffer instead of copying it, after which the sender can no longer use it.
        also:
          - Pass it as a transferable, which detaches the original.
        explanation: Transferring moves ownership without cloning the bytes.
      zh:
        probe: 把 200 MB 的数值发给另一个线程，这一步本身就会卡顿。怎么避免？代价是什么？
        text: 转移 ArrayBuffer 而不是复制，之后发送方就不能再用它。
        also:
          - 用 Transferable 零拷贝传递，原来的 buffer 会失效。
        explanation: 转移的只是所有权，不需要克隆字节。

  - slug: browser-memory-leak
    level: 4
    tags: [browser, memory, style-enterprise]
    en:
      text: A single-page dashboard grows from 100 MB to 2 GB over a working day as users switch between views. How would you find the leak and fix it?
      model_answer: >-
        The garbage collector frees only what is unreachable, so something long-lived is still pointing at the
        old views. I would take a heap snapshot, switch views ten times, take another and compare them to see
        what accumulates. For those objects, often detached DOM nodes, I would follow the retainer path to
        whatever holds them. Typically it is a window listener, an interval, a subscription or a chart instance,
        and the fix is to release those when the view unmounts. Then I repeat the test and check that the heap
        returns to its baseline.
      hint: Find an action that should leave memory unchanged, and repeat it.
      clarification: Reloading the page frees the memory. You can reproduce it with developer tools open.
    zh:
      text: 一个单页应用的看板，用户来回切换视图，一天下来内存从 100 MB 涨到 2 GB。你会怎么找到泄漏并修复？
      model_answer: >-
        垃圾回收只释放不可达的对象，所以一定有长期存活的东西还引用着旧视图。我会先拍一次堆快照，切换十次视图后再拍一次，对比哪些对象在累积。这些对象常常是脱离文档的 DOM 节点，顺着它们的引用链就能找到持有者。通常是 window 上的监听器、定时器、订阅或图表实例，修复就是在视图卸载时把它们清理掉。最后重复测试，确认堆能回到基线。
      hint: 找一个本不该改变内存占用的操作，反复执行。
      clarification: 刷新页面内存就会释放，你可以开着开发者工具复现。
    key_points:
      - id: compare
        weight: 3
        en:
          text: Compare heap snapshots taken before and after repeating the action.
          also:
            - Switch views many times and see which objects pile up.
            - Diff snapshots in the DevTools Memory panel.
          wrong:
            - A single heap snapshot shows which objects grow with each view switch.
            - Compare the two snapshots, and the leak is whatever was freed between them.
          near:
            - The developer tools can help with memory.
          explanation: Growth that survives collection separates a leak from ordinary garbage.
          probe: How would you learn which objects are accumulating?
        zh:
          text: 重复操作，对比前后的堆快照。
          also:
            - 多切几次页面，看哪些对象越来越多。
            - 在 DevTools 的 Memory 面板里 diff heap snapshot。
          wrong:
            - 只拍一张堆快照，就能看出每次切换视图哪些对象在增长。
            - 对比前后两张快照，中间被释放掉的就是泄漏的对象。
          near:
            - 开发者工具对排查内存有帮助。
          explanation: 回收之后仍在增长，才是泄漏而不是普通垃圾。
          probe: 你怎么知道是哪些对象在不断累积？
      - id: retainers
        weight: 2
        en:
          text: Leaked objects are still reachable, so follow their retainer path to what holds them.
          also:
            - Something still references the old view, so it cannot be collected.
            - Trace detached DOM nodes back to a GC root.
          wrong:
            - Leaked objects are the unreachable ones, which the collector cannot find.
            - The retainer path lists what the leaked object points to, rather than what holds it.
          near:
            - Garbage collection is relevant here.
          explanation: Removing a node from the document does not remove references to it.
          probe: A removed view's elements are still in memory. Why, and how do you find the culprit?
        zh:
          text: 泄漏的对象仍然可达，要顺着引用链找到持有者。
          also:
            - 还有东西引用着旧视图，所以回收不掉。
            - 从 detached DOM 沿 retainers 查到 GC root。
          wrong:
            - 泄漏的对象是那些不可达的，垃圾回收器找不到它们。
            - Retainers 列出的是泄漏对象引用了谁，而不是谁持有它。
          near:
            - 这和垃圾回收有关系。
          explanation: 把节点移出文档，并不会去掉指向它的引用。
          probe: 视图已经移除，它的元素却还在内存里。为什么？怎么找到源头？
      - id: cleanup
        weight: 3
        en:
          text: Remove listeners, timers and subscriptions when a view is destroyed.
          also:
            - Clean up everything the page set up when the user leaves it.
            - Call removeEventListener, clearInterval and dispose on unmount.
          wrong:
            - Removing a view's DOM also removes the listeners that it added to window.
            - Subscriptions to a global store end by themselves when the view's elements are removed.
          near:
            - Views have a life cycle to think about.
          explanation: Their callbacks keep the view's data alive.
          probe: What would you expect the eventual code change to be?
        zh:
          text: 视图销毁时移除监听器、定时器和订阅。
          also:
            - 离开页面时把注册过的东西都清掉。
            - 在 unmount 里解绑事件、clearInterval、销毁图表实例。
          wrong:
            - 移除视图的 DOM，它加在 window 上的监听器也会一起移除。
            - 视图的元素一移除，对全局 store 的订阅就会自动取消。
          near:
            - 视图的生命周期是需要考虑的。
          explanation: 这些回调会让视图的数据一直存活。
          probe: 你预计最终要改的是什么样的代码？
    misconceptions:
      - id: cycles
        point: retainers
        en:
          text: Circular references leak because the garbage collector cannot free them.
          also:
            - Two objects pointing at each other are never collected.
          challenge: What happens to such a pair when nothing else can reach either of them?
          correction: Modern engines trace from roots, so unreachable cycles are collected.
        zh:
          text: 循环引用会泄漏，因为垃圾回收器释放不了它们。
          also:
            - 两个对象互相引用就永远不会被回收。
          challenge: 如果从别处已经访问不到这两个对象，它们会怎样？
          correction: 现代引擎从根出发做可达性分析，不可达的环会被回收。
    traps:
      - id: remove-with-new-function
        weight: 2
        point: cleanup
        en:
          text: '`removeEventListener` works with a new function that has the same code.'
          also:
            - On unmount I pass an identical arrow function, or bind again, and the listener's gone.
          fact: '`removeEventListener` needs the same function object that was added.'
          why: Each arrow expression or bind call creates a different function.
          check: How does `removeEventListener` match a handler?
          right: By function identity
          wrong: By function source
        zh:
          text: '`removeEventListener` 传一个代码相同的新函数也能生效。'
          also:
            - 卸载时再写个一样的箭头函数，或者再 bind 一次，监听就移除了。
          fact: '`removeEventListener` 必须传添加时的同一个函数对象。'
          why: 每写一次箭头函数、每 bind 一次，得到的都是新函数。
          check: '`removeEventListener` 靠什么匹配处理函数？'
          right: 函数的引用
          wrong: 函数的代码
      - id: shallow-retained
        weight: 1
        point: retainers
        en:
          text: Shallow size includes everything that an object keeps alive.
          also:
            - I sort by shallow size, since that's the total you'd get back with all it holds.
          fact: Retained size includes everything that only that object keeps alive.
          why: Shallow size counts just the object itself.
          check: Which size shows how much memory freeing an object would release?
          right: Retained size
          wrong: Shallow size
        zh:
          text: Shallow Size 包含对象维持存活的所有内容。
          also:
            - 我按 Shallow Size 排序，它就是连同持有的东西一共能回收多少。
          fact: Retained Size 才包含仅靠该对象存活的所有内容。
          why: Shallow Size 只算对象自身。
          check: 哪个指标表示释放一个对象总共能回收多少内存？
          right: Retained Size
          wrong: Shallow Size
      - id: detached-freed
        weight: 2
        point: retainers
        en:
          text: A node removed from the document is freed even if JavaScript references it.
          also:
            - Once it's out of the DOM the browser reclaims it, whatever variables point at it.
          fact: A removed node stays in memory while reachable JavaScript references it.
          why: One such node can keep its whole detached tree alive.
          check: What happens to a removed node that a global array still holds?
          right: It stays in memory
          wrong: It is collected anyway
        zh:
          text: 节点从文档移除后，即使 JavaScript 还引用着也会被释放。
          also:
            - 只要不在 DOM 里了浏览器就会回收，不管有没有变量指着它。
          fact: 只要可达的 JavaScript 还引用着，被移除的节点就留在内存里。
          why: 一个这样的节点就能留住整棵脱离文档的树。
          check: 被移除的节点还存在全局数组里，它会怎样？
          right: 留在内存里
          wrong: 照样被回收
      - id: null-stops-interval
        weight: 2
        point: cleanup
        en:
          text: Setting an interval's ID variable to null stops the interval.
          also:
            - On teardown I just null out the timer, and the collector takes care of it.
          fact: An interval keeps running until `clearInterval` is called.
          why: The browser holds its callback and everything the callback captures.
          check: What releases a running interval's callback?
          right: Calling clearInterval
          wrong: Nulling its ID
        zh:
          text: 把保存定时器 ID 的变量设为 null，定时器就停了。
          also:
            - 销毁时把 timer 置空就行，垃圾回收会处理掉。
          fact: 不调用 `clearInterval`，定时器就会一直运行。
          why: 浏览器持有它的回调，以及回调捕获的所有东西。
          check: 怎样才能释放运行中的定时器的回调？
          right: 调用 clearInterval
          wrong: 把 ID 置为 null
      - id: weakmap-values
        weight: 1
        en:
          text: A WeakMap holds its values weakly.
          also:
            - In a WeakMap the cached value can be collected even while its key is still alive.
          fact: A WeakMap holds its keys weakly.
          why: A value stays for as long as its key is reachable.
          check: Which part of a WeakMap entry is held weakly?
          right: The key
          wrong: The value
        zh:
          text: WeakMap 对它的值是弱引用。
          also:
            - 放在 WeakMap 里，就算 key 还活着，缓存的值也能被回收。
          fact: WeakMap 对它的键是弱引用。
          why: 只要键还可达，值就一直保留。
          check: WeakMap 弱引用的是哪一部分？
          right: 键
          wrong: 值
      - id: force-gc
        weight: 2
        point: retainers
        en:
          text: Forcing garbage collection frees leaked objects.
          also:
            - Trigger a full GC now and then, and the old views get cleared even if they're still referenced.
          fact: Forcing garbage collection frees only unreachable objects.
          why: A leak lasts until the reference to it is removed.
          check: What does a forced collection do to objects that are still referenced?
          right: Keeps them
          wrong: Frees them
        zh:
          text: 强制执行垃圾回收可以释放泄漏的对象。
          also:
            - 隔一阵触发一次完整 GC，旧视图就算还被引用也能清掉。
          fact: 强制执行垃圾回收只能释放不可达的对象。
          why: 不断开引用，泄漏就一直存在。
          check: 强制回收会怎么处理仍被引用的对象？
          right: 保留它们
          wrong: 释放它们
      - id: closures-always-leak
        weight: 2
        point: retainers
        en:
          text: Variables captured by a closure can never be collected.
          also:
            - Every closure is a leak, what it captures stays until the page is closed.
          fact: Variables captured by a closure can be collected once nothing reachable needs them.
          why: Closures leak only when something long-lived holds on to them.
          check: When can a closure's captured data be freed?
          right: Once the closure is unreachable
          wrong: Only when the page closes
        zh:
          text: 被闭包捕获的变量永远不会被回收。
          also:
            - 用了闭包就是泄漏，捕获的东西要到页面关闭才释放。
          fact: 没有可达的引用之后，被闭包捕获的变量就可以回收。
          why: 只有被长期存活的对象持有，闭包才会造成泄漏。
          check: 闭包捕获的数据什么时候可以释放？
          right: 闭包不可达之后
          wrong: 页面关闭的时候
    stretch:
      en:
        probe: You need to attach metadata to DOM nodes without keeping them alive. What would you use, and why does it work?
        text: Use a WeakMap keyed by the node, since it does not keep its keys alive.
        also:
          - WeakMap keys are weak references, so entries go with the node.
        explanation: An ordinary Map holds its keys strongly.
      zh:
        probe: 你要给 DOM 节点关联一些数据，又不想因此阻止它们被回收，用什么？为什么可行？
        text: 用以节点为键的 WeakMap，它不会让键保持存活。
        also:
          - WeakMap 的 key 是弱引用，节点回收后条目也跟着消失。
        explanation: 普通 Map 对键是强引用。

  - slug: browser-service-worker-updates
    level: 5
    tags: [browser, service-worker, style-big-tech]
    en:
      text: Your offline-capable app uses a service worker. After a release, some users stay on the old version for days and others fail to load a lazy chunk. How would you design updates so that neither happens?
      model_answer: >-
        Both come from versions overlapping. A new service worker installs but then waits until every tab
        controlled by the old one has closed, so people who never close the app stay behind. I would check for
        updates periodically and offer a refresh, calling `skipWaiting` when the user accepts and reloading on
        `controllerchange`. Old pages still ask for old chunk names, so previous assets must remain on the
        server for a while. Each release gets its own cache, filled completely during install, and older caches
        are deleted only after the switch.
      hint: Follow a tab that was opened before the release and is never closed.
      clarification: Assets have content-hashed names and the worker precaches the app shell. Focus on the worker and the release, not HTTP headers.
    zh:
      text: 一个支持离线的应用用了 Service Worker。发版后，有些用户好几天都停在旧版本，还有些用户懒加载的 chunk 加载失败。你会怎么设计更新流程，避免这两个问题？
      model_answer: >-
        两个问题都来自新旧版本并存。新的 Service Worker 安装后会一直等待，直到旧 worker 控制的标签页全部关闭，所以不关页面的人就停在旧版。我会定期检查更新并提示用户，确认后调用 `skipWaiting`，在 `controllerchange` 时刷新。旧页面请求的仍是旧的 chunk 文件名，因此旧资源要在服务器上保留一段时间。每个版本用独立的缓存，在 install 阶段完整写入，切换之后再清理旧缓存。
      hint: 跟踪一个发版前就打开、而且一直没关的标签页。
      clarification: 静态资源带内容哈希，应用外壳已预缓存。重点是 worker 和发布流程，不谈 HTTP 头。
    key_points:
      - id: waiting
        weight: 3
        en:
          text: A new service worker waits until all tabs controlled by the old one have closed.
          also:
            - The old worker stays in charge as long as the app is open.
            - The update is installed but stuck in the waiting state.
          wrong:
            - By default, a new service worker takes over as soon as it has installed.
            - A new service worker waits for a fixed 24 hours and then activates by itself.
          near:
            - Service workers have a life cycle of their own.
          explanation: The lifecycle keeps two versions from controlling pages at once.
          probe: The browser has already downloaded the new worker. Why is it not in charge?
        zh:
          text: 新的 Service Worker 要等旧 worker 控制的标签页全部关闭才激活。
          also:
            - 只要页面还开着，就还是旧 worker 在管。
            - 新版本已经 install，但卡在 waiting 状态。
          wrong:
            - 默认情况下，新的 Service Worker 一安装完就会接管。
            - 新的 Service Worker 固定等待 24 小时，然后自动激活。
          near:
            - Service Worker 有自己的生命周期。
          explanation: 这个生命周期避免了两个版本同时控制页面。
          probe: 浏览器已经下载了新的 worker，它为什么还没接管？
      - id: handover
        weight: 3
        en:
          text: Coordinate `skipWaiting` with a page reload, usually after prompting the user.
          also:
            - Tell users there is a new version and refresh when they agree.
            - Call skipWaiting on request and reload on controllerchange.
          wrong:
            - '`skipWaiting` reloads every open tab for you, so no coordination is needed.'
            - '`skipWaiting` swaps the running page''s JavaScript for the new version in place.'
          near:
            - The moment of switching versions needs thought.
          explanation: The page and its worker then change version together.
          probe: How would you move a long-open tab to the new release without losing the user's work?
        zh:
          text: 让 `skipWaiting` 与页面刷新配合进行，通常先提示用户。
          also:
            - 提示有新版本，用户同意后再刷新。
            - 收到消息后 skipWaiting，监听 controllerchange 再 reload。
          wrong:
            - '`skipWaiting` 会自动刷新所有打开的标签页，不需要配合。'
            - '`skipWaiting` 会把页面里正在运行的 JavaScript 原地换成新版。'
          near:
            - 切换版本的时机需要考虑。
          explanation: 这样页面和 worker 会一起切换版本。
          probe: 怎么让一个开了很久的标签页切到新版本，又不丢用户正在做的事？
      - id: old-assets
        weight: 2
        en:
          text: Keep earlier releases' assets available, because old pages still request their chunks.
          also:
            - Do not delete the old files when you deploy.
            - Retain old hashed chunks on the CDN for a grace period.
          wrong:
            - Old chunks can be deleted at release, since open pages switch to the new file names.
            - Content hashes in file names stop old pages from requesting chunks that are gone.
          near:
            - Lazy chunks are fetched some time after the page loads.
          explanation: A running page has its release's file names built in.
          probe: A tab from yesterday opens a route for the first time. What does it request, and what must be true for that to work?
        zh:
          text: 保留旧版本的资源，因为旧页面仍会请求旧的 chunk。
          also:
            - 发版时别把旧文件删掉。
            - 带旧 hash 的 chunk 在 CDN 上多留一段时间。
          wrong:
            - 发版时可以直接删旧 chunk，打开着的页面会自动改用新文件名。
            - 文件名带上内容哈希，旧页面就不会去请求已删除的 chunk。
          near:
            - 懒加载的 chunk 是页面加载之后才请求的。
          explanation: 运行中的页面里写死了它那个版本的文件名。
          probe: 昨天打开的标签页第一次进入某个路由，它会请求什么？怎样才能保证成功？
      - id: versioned
        weight: 1
        en:
          text: Give each release its own cache, filled on install and cleaned up after activation.
          also:
            - Download the whole new version separately before dropping the old one.
            - Precache under a versioned name and purge old caches in activate.
          wrong:
            - Delete the old cache during install, as the old worker has already stopped by then.
            - Use one cache name for all releases, since the browser separates entries by worker version.
          near:
            - The caches need some managing.
          explanation: A failed install leaves the working version untouched.
          probe: The connection drops halfway through fetching a release. How does the app still work offline?
        zh:
          text: 每个版本使用独立的缓存，安装时写入，激活后再清理旧的。
          also:
            - 新版本全部下载好了再丢掉旧的。
            - 预缓存带上版本号，在 activate 里删旧 cache。
          wrong:
            - 在 install 阶段就删旧缓存，那时旧的 worker 已经停了。
            - 所有版本用同一个缓存名就行，浏览器会按 worker 的版本隔离。
          near:
            - 缓存是需要管理的。
          explanation: 安装失败也不会破坏正在使用的版本。
          probe: 新版本下载到一半断网了，怎么保证应用离线仍然可用？
    misconceptions:
      - id: always-skip
        point: handover
        en:
          text: Always calling `skipWaiting` immediately is safe and solves the problem.
          also:
            - Force the new worker to take over at once and nothing can break.
          challenge: Which release's JavaScript is running in a tab that was already open?
          correction: After `skipWaiting`, tabs that were already open still run the old release's JavaScript. They may ask the new worker for files that have just been purged.
        zh:
          text: 一律立即调用 `skipWaiting` 是安全的，问题就解决了。
          also:
            - 让新 worker 马上接管，不会有任何问题。
          challenge: 已经打开的标签页里，运行的是哪个版本的 JavaScript？
          correction: 调用 `skipWaiting` 后，已经打开的标签页运行的仍是旧版本的 JavaScript，可能向新 worker 请求刚被清掉的文件。
    traps:
      - id: refresh-activates
        weight: 2
        point: waiting
        en:
          text: An ordinary refresh activates a waiting service worker.
          also:
            - If the user just hits F5 on their only tab, the new worker takes over.
          fact: An ordinary refresh leaves the new service worker waiting.
          why: The old and new pages overlap, so the old worker always has a client.
          check: Which worker controls the page after an ordinary refresh, with an update waiting?
          right: The old one
          wrong: The new one
        zh:
          text: 普通的刷新就能激活等待中的 Service Worker。
          also:
            - 用户只开一个标签页，按下 F5 新的 worker 就接管了。
          fact: 普通的刷新之后，新的 Service Worker 仍在等待。
          why: 刷新时新旧页面有重叠，旧 worker 始终有页面在用。
          check: 有更新在等待时，普通刷新后由哪个 worker 控制页面？
          right: 旧的 worker
          wrong: 新的 worker
      - id: claim-skips-waiting
        weight: 2
        point: handover
        en:
          text: '`clients.claim` makes a waiting service worker activate.'
          also:
            - To get past the waiting phase I call clients.claim.
          fact: '`skipWaiting` makes a waiting service worker activate.'
          why: '`clients.claim` lets an already active worker take control of pages.'
          check: Which call activates a new worker while old tabs are still open?
          right: skipWaiting
          wrong: clients.claim
        zh:
          text: '`clients.claim` 能让等待中的 Service Worker 激活。'
          also:
            - 要跳过等待阶段，调一下 clients.claim 就行。
          fact: '`skipWaiting` 才能让等待中的 Service Worker 激活。'
          why: '`clients.claim` 是让已经激活的 worker 接管页面。'
          check: 旧标签页还开着时，哪个调用能激活新的 worker？
          right: skipWaiting
          wrong: clients.claim
      - id: cache-expires
        weight: 2
        point: versioned
        en:
          text: Cache Storage entries expire according to their Cache-Control headers.
          also:
            - Old files drop out of the worker's cache by themselves once max-age passes.
          fact: Cache Storage ignores the expiry in Cache-Control headers.
          why: Your code has to replace or delete old entries.
          check: What happens to a Cache Storage entry when its max-age passes?
          right: It stays and still matches
          wrong: It is removed automatically
        zh:
          text: Cache Storage 里的条目会按 Cache-Control 自动过期。
          also:
            - max-age 一到，旧文件就自己从 worker 的缓存里消失了。
          fact: Cache Storage 不理会 Cache-Control 里的过期时间。
          why: 旧条目要由自己的代码来替换或删除。
          check: max-age 到期后，Cache Storage 里的条目会怎样？
          right: 仍然保留并能命中
          wrong: 被浏览器自动删除
      - id: assets-trigger-update
        weight: 2
        point: waiting
        en:
          text: Changing the app's assets triggers a service worker update by itself.
          also:
            - Even if sw.js and its imports are identical, the browser sees new bundles and installs a new worker.
          fact: A service worker updates when its script or imported scripts change.
          why: That is why builds embed a version or an asset manifest in it.
          check: What does the browser compare when checking for a worker update?
          right: The worker's script bytes
          wrong: The cached assets' bytes
        zh:
          text: 只要应用的静态资源变了，Service Worker 就会更新。
          also:
            - 就算 sw.js 和它导入的脚本都没变，浏览器发现有新包也会装新的 worker。
          fact: Service Worker 的脚本或它导入的脚本变了才会更新。
          why: 所以构建时要把版本号或资源清单写进去。
          check: 浏览器检查 worker 更新时比较的是什么？
          right: worker 脚本的内容
          wrong: 缓存资源的内容
      - id: addall-partial
        weight: 1
        point: versioned
        en:
          text: '`cache.addAll` skips files that fail and stores the rest.'
          also:
            - If one chunk is a 404 during precaching, addAll carries on and the install succeeds.
          fact: '`cache.addAll` rejects if any file fails.'
          why: Inside waitUntil, that fails the install and the old worker stays.
          check: What does `cache.addAll` do when one file returns 404?
          right: Rejects the whole batch
          wrong: Stores the other files
        zh:
          text: '`cache.addAll` 会跳过失败的文件，保存其余的。'
          also:
            - 预缓存时有个 chunk 是 404，addAll 也会继续，安装照样成功。
          fact: 只要有一个文件失败，`cache.addAll` 就整体失败。
          why: 放在 waitUntil 里会让安装失败，旧的 worker 继续工作。
          check: 有一个文件返回 404 时，`cache.addAll` 会怎样？
          right: 整批都失败
          wrong: 保存其余文件
      - id: skip-one-tab
        weight: 2
        point: handover
        en:
          text: '`skipWaiting` switches only the tab where the user accepted.'
          also:
            - The user clicks update in one tab, and their other tabs stay on the old worker.
          fact: '`skipWaiting` switches all the tabs that the old worker controlled.'
          why: Every tab should therefore handle `controllerchange`.
          check: Which tabs get the new worker after `skipWaiting`?
          right: All the controlled tabs
          wrong: Only the accepting tab
        zh:
          text: '`skipWaiting` 只切换用户点了确认的那个标签页。'
          also:
            - 用户在一个标签页点了更新，其他标签页还是用旧的 worker。
          fact: '`skipWaiting` 会切换旧 worker 控制的所有标签页。'
          why: 所以每个标签页都要处理 `controllerchange`。
          check: '`skipWaiting` 之后，哪些标签页会换成新的 worker？'
          right: 所有受控的标签页
          wrong: 只有确认的标签页
      - id: swr-fresh
        weight: 2
        en:
          text: Stale-while-revalidate serves the newest version on the first load after a release.
          also:
            - With stale-while-revalidate for the HTML, people get the new build straight away.
          fact: Stale-while-revalidate serves the cached version first and updates it in the background.
          why: The new version appears only on a later load.
          check: With a cached copy, what does stale-while-revalidate return first?
          right: The cached copy
          wrong: The network's copy
        zh:
          text: stale-while-revalidate 在发版后的第一次加载就返回最新版。
          also:
            - HTML 用 stale-while-revalidate，用户马上就能拿到新版本。
          fact: stale-while-revalidate 先返回缓存的版本，再在后台更新。
          why: 新版本要到之后的加载才会出现。
          check: 已有缓存时，stale-while-revalidate 先返回什么？
          right: 缓存里的版本
          wrong: 网络上的版本
    stretch:
      en:
        probe: You ship a broken worker that serves a blank page from its cache. How do you recover those users?
        text: Publish a minimal replacement at the same worker URL that activates at once and stops serving the bad cache.
        also:
          - Deploy a kill-switch worker under the same path that clears caches and unregisters.
        explanation: The browser's update check for the worker script bypasses the worker's own fetch handler.
      zh:
        probe: 你发布了一个有问题的 worker，它从缓存里返回白屏页面。怎么救回这些用户？
        text: 在同一个 worker 地址发布一个极简的替代版本，立即激活并停用坏缓存。
        also:
          - 用同一路径发一个 kill switch，清缓存并注销自己。
        explanation: 浏览器检查 worker 脚本更新时，不经过 worker 自己的 fetch 处理。
