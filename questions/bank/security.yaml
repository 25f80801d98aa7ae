topic: security
questions:
  - slug: security-authentication-vs-authorisation
    level: 1
    tags: [authentication, authorisation, style-enterprise, style-startup]
    en:
      text: What is the difference between authentication and authorisation, and where would you enforce each in a web application with an admin area?
      model_answer: >-
        Authentication establishes who you are, for example with a password or a passkey, and a session then
        carries that identity. Authorisation comes afterwards and decides what that identity may do, for
        example whether it has the admin role. Both have to be enforced on the server for every request,
        because hiding a button does not stop anyone from calling the endpoint. I would refuse by default and
        grant each role only what it needs, so that a new admin route that someone forgets to configure is
        closed rather than open.
      hint: Think about an ordinary signed-in user who types the admin page's address.
      clarification: I mean the two concepts and where the checks belong, not a particular protocol.
    zh:
      text: 认证和授权有什么区别？在一个带管理后台的 Web 应用里，你会在哪里做这两种检查？
      model_answer: >-
        认证是确认你是谁，比如通过密码或通行密钥，之后由会话来携带这个身份。授权在它之后，决定这个身份能做什么，比如有没有管理员角色。两者都必须在服务端对每个请求检查，因为把按钮藏起来挡不住别人直接调接口。我会默认拒绝，每个角色只给必需的权限，这样新加的后台接口就算忘了配置，也是关着的而不是敞开的。
      hint: 想想一个已登录的普通用户，直接输入了后台页面的地址。
      clarification: 我问的是这两个概念和检查该放在哪里，不针对具体协议。
    key_points:
      - id: identity
        weight: 3
        en:
          text: Authentication verifies who the user is.
          also:
            - It is logging in and proving that you are you.
            - AuthN establishes identity from credentials such as a password.
          explanation: Every later decision depends on knowing who is asking.
          probe: What question does a login form settle?
        zh:
          text: 认证是验证用户是谁。
          also:
            - 就是登录，证明你是你。
            - authentication 通过密码等凭证确认身份。
          explanation: 之后的所有判断都以知道是谁在请求为前提。
          probe: 登录表单解决的是什么问题？
      - id: permission
        weight: 3
        en:
          text: Authorisation decides what an identified user is allowed to do.
          also:
            - It is checking whether you have permission for this action.
            - AuthZ applies roles or policies to a resource.
          explanation: A genuine user may still have no right to an action.
          probe: Two people are both signed in, and only one can delete accounts. What makes the difference?
        zh:
          text: 授权是决定已确认身份的用户可以做什么。
          also:
            - 就是看你有没有权限做这件事。
            - authorization 按角色或策略控制对资源的访问。
          explanation: 身份是真的，不代表有权做某个操作。
          probe: 两个人都登录了，只有一个能删除账号，区别在哪里？
      - id: server
        weight: 3
        en:
          text: Both checks must be enforced on the server for every request.
          also:
            - Hiding the button is not enough, because anyone can call the API.
            - Enforce access control in back-end middleware, never only in the client.
          explanation: Users control everything that runs in their own browser.
          probe: The admin menu is invisible to ordinary users. Is the admin area safe, and why?
        zh:
          text: 两种检查都必须在服务端对每个请求执行。
          also:
            - 光隐藏按钮没用，别人可以直接调接口。
            - 鉴权要放在后端的中间件里，不能只靠前端。
          explanation: 浏览器里运行的一切都由用户控制。
          probe: 普通用户看不到后台菜单，后台就安全了吗？为什么？
      - id: default-deny
        weight: 1
        en:
          text: Deny access by default and grant only the permissions each role needs.
          also:
            - Keep everything closed unless it has been opened on purpose.
            - Apply least privilege with a default-deny policy.
          explanation: A forgotten rule then fails safely.
          probe: A colleague adds a route and forgets to give it a rule. What should happen?
        zh:
          text: 默认拒绝访问，每个角色只授予必需的权限。
          also:
            - 没有明确放开的一律不让进。
            - 遵循最小权限原则，用白名单方式放行。
          explanation: 这样漏配规则时也是安全的。
          probe: 同事新加了一个接口，忘了配置规则，应该发生什么？
    misconceptions:
      - id: hidden-ui
        point: server
        en:
          text: Hiding the admin pages in the front end is enough to protect them.
          also:
            - A route guard in the browser stops unauthorised users.
          challenge: What if someone sends the same request without using your page?
          correction: Front-end checks only improve the experience. The server has to refuse the request.
        zh:
          text: 在前端隐藏后台页面就足以保护它们。
          also:
            - 有前端路由守卫，没权限的人就进不来。
          challenge: 如果有人不通过你的页面，直接发同样的请求呢？
          correction: 前端检查只是改善体验，必须由服务端拒绝请求。
    stretch:
      en:
        probe: An administrator leaves a signed-in laptop unattended, so every check passes. How would you protect the most dangerous actions?
        text: Make the user prove their identity again just before a sensitive action.
        also:
          - Require re-authentication or step-up MFA, such as the password or a one-time code.
        explanation: A session shows who signed in earlier, not who is at the keyboard now.
      zh:
        probe: 管理员没锁屏就离开了，别人用他的电脑操作，所有检查都能通过。你怎么保护那些最危险的操作？
        text: 执行敏感操作之前，要求用户重新验证身份。
        also:
          - 做二次认证，再输一次密码或者 MFA 验证码。
        explanation: 会话只能说明之前是谁登录的，说明不了现在是谁在操作。

  - slug: security-hashing-encryption-encoding
    level: 1
    tags: [cryptography, style-enterprise, style-china-internet]
    en:
      text: Encoding, hashing and encryption all turn data into something unreadable. How do they differ, and what is each for?
      model_answer: >-
        Encoding, such as Base64, only changes the format so that data can travel safely, and anyone can
        reverse it, so it protects nothing. Hashing, such as SHA-256, produces a fixed-size fingerprint that
        cannot be turned back into the input, which is useful for checking that data matches or has not
        changed. Encryption hides data so that only someone with the key can get it back, so it is for secrets
        that you need to read again. It can be symmetric, with one shared key as in AES, or asymmetric, with a
        public key to encrypt and a private one to decrypt.
      hint: For each one, ask who can get the original back.
      clarification: I want the purposes and an example of each, not the mathematics.
    zh:
      text: 编码、哈希和加密都会把数据变得看不懂。它们有什么区别？各自用来做什么？
      model_answer: >-
        编码，比如 Base64，只是换一种格式方便传输，谁都能还原，起不到保护作用。哈希，比如 SHA-256，会算出一个固定长度的指纹，不能反推出原文，适合用来核对数据是否一致、有没有被改过。加密是把数据藏起来，只有拿着密钥的人才能还原，用于之后还要读取的机密。加密又分对称和非对称，前者像 AES 那样共用一把密钥，后者用公钥加密、私钥解密。
      hint: 对每一种都问一句：谁能把原文还原出来？
      clarification: 说清用途并各举一个例子就行，不用讲数学原理。
    key_points:
      - id: encoding
        weight: 2
        en:
          text: Encoding only changes the format and can be reversed by anyone, so it gives no secrecy.
          also:
            - Base64 is just another way of writing the same data.
            - Encoding is a keyless, reversible representation for transport.
          explanation: The method is public and there is no secret.
          probe: A configuration file holds a password in Base64. How well protected is it?
        zh:
          text: 编码只改变格式，任何人都能还原，没有保密作用。
          also:
            - Base64 只是同一份数据的另一种写法。
            - encoding 不需要密钥、可逆，是为了方便传输。
          explanation: 方法是公开的，也没有任何秘密参与。
          probe: 配置文件里的密码是用 Base64 存的，它有多安全？
      - id: hashing
        weight: 3
        en:
          text: Hashing is one-way, giving a fixed-size digest used to verify data.
          also:
            - A hash is a fingerprint that you can compare but not turn back.
            - A digest such as SHA-256 is irreversible and checks integrity.
          explanation: Any change to the input gives a different digest, for all practical purposes.
          probe: You want to check that a large download is exactly the published file. Which fits, and why?
        zh:
          text: 哈希是单向的，得到固定长度的摘要，用于校验数据。
          also:
            - 哈希像指纹，只能比对，不能还原。
            - SHA-256 这类 hash 不可逆，用来验证完整性。
          explanation: 输入有任何改动，摘要实际上都会不同。
          probe: 你想确认下载的大文件和发布的完全一样，该用哪一种？为什么？
      - id: encryption
        weight: 3
        en:
          text: Encryption keeps data confidential and can be reversed only with the key.
          also:
            - It locks the data, and whoever has the key can unlock it.
            - A cipher such as AES turns plaintext into ciphertext that the key decrypts.
          explanation: The secrecy rests on the key, not on the algorithm.
          probe: You must store a bank account number secretly and read it back later. Which fits, and why?
        zh:
          text: 加密用来保密，只有持有密钥才能还原。
          also:
            - 相当于给数据上锁，有钥匙才能打开。
            - AES 等算法把明文变成密文，用 key 才能解密。
          explanation: 保密性依赖的是密钥，而不是算法。
          probe: 你要保密地存一个银行账号，之后还得读出来，该用哪一种？为什么？
      - id: key-kinds
        weight: 1
        en:
          text: Symmetric encryption uses one shared key, while asymmetric uses a public and a private key.
          also:
            - Either both sides have the same key, or one locks and another unlocks.
            - AES is symmetric, and RSA uses a key pair.
          explanation: A key pair lets strangers send secrets without sharing one first.
          probe: How can someone send you a secret when you have never agreed on one beforehand?
        zh:
          text: 对称加密共用一把密钥，非对称加密使用公钥和私钥。
          also:
            - 要么两边用同一把钥匙，要么一把锁、另一把开。
            - AES 是对称的，RSA 用的是密钥对。
          explanation: 有了密钥对，陌生人之间不用事先共享秘密也能传递机密。
          probe: 事先没有约定过任何秘密，别人怎么给你发机密信息？
    misconceptions:
      - id: base64-encrypts
        point: encoding
        en:
          text: Base64 is a kind of encryption.
          also:
            - We encrypt the data with Base64, so it is safe.
          challenge: What secret would someone need in order to read it?
          correction: Base64 has no key, and anyone can decode it.
        zh:
          text: Base64 是一种加密算法。
          also:
            - 数据用 Base64 加密过，所以是安全的。
          challenge: 别人要读懂它，需要知道什么秘密？
          correction: Base64 没有密钥，任何人都能解码。
    stretch:
      en:
        probe: A message arrives with its SHA-256 beside it. Why does that not prove who sent it, and what would?
        text: Anyone who alters the message can recompute the hash, so use an HMAC or a digital signature.
        also:
          - You need a keyed MAC or a signature for authenticity.
        explanation: Proof of origin needs a secret that a forger lacks.
      zh:
        probe: 一条消息附带了它的 SHA-256。为什么这不能证明是谁发的？怎样才能证明？
        text: 改了消息的人可以重新计算哈希，所以要用 HMAC 或数字签名。
        also:
          - 得用带密钥的 MAC 或者私钥签名。
        explanation: 要证明来源，就得有伪造者不知道的秘密。

  - slug: security-sql-injection
    level: 2
    tags: [sql, injection, style-china-internet, style-enterprise]
    en:
      text: In a code review you see a search query built by joining the user's text and chosen sort column into a SQL string. What is the risk, and how would you fix it?
      model_answer: >-
        That is SQL injection: the database cannot tell the user's text from our code, so a quote in the input
        can change the query and expose or alter data. I would use a parameterised query, where the statement
        is fixed and the search text is bound separately, so it is only ever a value. Placeholders do not work
        for column names, so I would map the sort choice to a fixed list of allowed columns and directions. As
        a second line of defence, the application's database account should have only the privileges it needs.
      hint: Think about how the database tells the programmer's words from the user's.
      clarification: Any language and any SQL database. Consider both of the inputs.
    zh:
      text: 代码评审时你看到，一个搜索查询是把用户输入的文字和选择的排序列直接拼进 SQL 字符串的。这有什么风险？你会怎么修？
      model_answer: >-
        这是 SQL 注入。数据库分不清哪些是用户的输入、哪些是我们的代码，输入里的一个引号就可能改变查询，导致数据泄露或被篡改。我会改用参数化查询，语句是固定的，搜索文字单独绑定，永远只被当作值。列名不能用占位符，所以排序要映射到一份固定的列和方向的白名单上。作为第二道防线，应用的数据库账号只应该有必需的权限。
      hint: 想想数据库怎么区分程序员写的内容和用户写的内容。
      clarification: 不限语言和数据库，两个输入都要考虑。
    key_points:
      - id: as-code
        weight: 3
        en:
          text: Concatenated input can be interpreted as SQL, letting a user change the query.
          also:
            - What they type becomes part of the command, so they can read or delete data.
            - 'It is SQL injection: untrusted data breaks out of the string literal.'
          explanation: Once joined into one string, code and data look the same.
          probe: What does the database see when the search text contains a quotation mark?
        zh:
          text: 拼接的输入可能被当作 SQL 执行，用户因此能改变查询。
          also:
            - 输入的内容成了命令的一部分，可以借此偷数据或删数据。
            - 这是 SQL 注入，不可信的数据闭合了引号。
          explanation: 拼成一个字符串以后，代码和数据就分不开了。
          probe: 搜索文字里带一个引号时，数据库看到的是什么？
      - id: parameters
        weight: 3
        en:
          text: Use parameterised queries so that values are kept separate from the SQL text.
          also:
            - Put a placeholder in the query and pass the text separately.
            - Use prepared statements with bind variables.
          explanation: A bound value cannot change the structure of the statement.
          probe: How would you get the search text to the database so that no character in it matters?
        zh:
          text: 使用参数化查询，让值和 SQL 文本分开。
          also:
            - 语句里写占位符，内容另外传。
            - 用预编译的 prepared statement 绑定参数。
          explanation: 绑定的值无法改变语句的结构。
          probe: 怎么把搜索文字交给数据库，才能让里面的任何字符都不起特殊作用？
      - id: allow-list
        weight: 2
        en:
          text: Column names cannot be bound, so choose the sort column from an allow-list.
          also:
            - Accept only a few known sort options and reject the rest.
            - Map ORDER BY identifiers through a whitelist.
          explanation: Placeholders stand for values, not for identifiers or keywords.
          probe: How do you handle the column that the user wants to sort by?
        zh:
          text: 列名不能绑定参数，排序列要从白名单里选。
          also:
            - 只接受几个已知的排序选项，其他的一律拒绝。
            - ORDER BY 的字段用枚举映射。
          explanation: 占位符只能代表值，不能代表标识符或关键字。
          probe: 用户想用来排序的那个列，你怎么处理？
      - id: privilege
        weight: 1
        en:
          text: Give the application's database account only the privileges it needs.
          also:
            - Do not connect as the administrator.
            - A least-privilege database user limits the damage.
          explanation: An injected query runs with the application's rights.
          probe: Suppose one such bug slips through. What limits the harm?
        zh:
          text: 应用的数据库账号只授予必需的权限。
          also:
            - 不要用管理员账号连数据库。
            - 用最小权限的 DB 用户来限制损失。
          explanation: 被注入的查询是以应用的权限执行的。
          probe: 假如还是漏掉了一处这样的问题，靠什么限制损失？
    misconceptions:
      - id: filter-words
        point: parameters
        en:
          text: Filtering out quotes and SQL keywords is enough to stop injection.
          also:
            - Just block dangerous words such as DROP.
          challenge: What happens to an honest search containing an apostrophe, and how do you know your list is complete?
          correction: Block-lists break valid input and miss variants. Binding values removes the problem.
        zh:
          text: 过滤掉引号和 SQL 关键字就足以防止注入。
          also:
            - 把 DROP 之类的危险词拦掉就行。
          challenge: 正常的搜索里带了撇号怎么办？你又怎么知道名单是全的？
          correction: 黑名单会误伤正常输入，也总有遗漏，绑定参数才能从根上解决。
    stretch:
      en:
        probe: A name was stored safely, and a nightly job later joins it into another query. Is that safe?
        text: No, stored data is still untrusted, so every query must bind its values.
        also:
          - That is second-order injection; parameterise there too.
        explanation: Binding protects one statement and does not clean the data.
      zh:
        probe: 一个名字被安全地存进了库，之后夜间任务又把它拼进另一条查询，这样安全吗？
        text: 不安全，存下来的数据仍然不可信，每条查询都要绑定参数。
        also:
          - 这是二次注入，那里也要参数化。
        explanation: 绑定参数只保护那一条语句，并不会净化数据。

  - slug: security-password-storage
    level: 2
    parent: security-hashing-encryption-encoding
    tags: [passwords, cryptography, style-startup, style-enterprise]
    en:
      text: How should a service store passwords so that a leaked database does as little harm as possible?
      model_answer: >-
        Store only a one-way hash, never the password or anything that can be decrypted, and at login hash
        what was typed and compare. The hash must be one designed for passwords, such as Argon2id, scrypt or
        bcrypt, which are deliberately slow, so each guess is expensive. Every password gets its own random
        salt, stored beside the hash, so equal passwords look different and precomputed tables are useless. I
        would use a well-kept library, tune the cost to what our servers can afford, and raise it over time by
        rehashing when users log in.
      hint: Assume that someone has the whole table and plenty of graphics cards.
      clarification: I am asking about storage and checking, not password rules or transport.
    zh:
      text: 服务应该怎么保存密码，才能在数据库泄露时把危害降到最低？
      model_answer: >-
        只保存单向的哈希值，不存明文，也不存能解密的东西，登录时把输入的密码算一遍再比较。哈希必须用专门为密码设计的，比如 Argon2id、scrypt 或 bcrypt，它们故意算得很慢，每猜一次都很贵。每个密码配一个随机的盐，和哈希值存在一起，这样相同的密码结果也不同，预先算好的表就没用了。我会用成熟的库，把成本参数调到服务器能承受的水平，以后再趁用户登录时重新计算来逐步提高。
      hint: 假设有人拿到了整张表，还有很多显卡。
      clarification: 我问的是存储和校验，不涉及密码规则和传输。
    key_points:
      - id: one-way
        weight: 2
        en:
          text: Store a one-way hash of the password, not plaintext or reversible encryption.
          also:
            - Never keep the password itself; hash what they type and compare.
            - Persist only an irreversible digest and verify against it.
          explanation: The service needs to check a password, never to read it.
          probe: How can you check a login without being able to find out the password?
        zh:
          text: 保存密码的单向哈希，不存明文，也不用可逆加密。
          also:
            - 不留密码本身，登录时把输入算一遍再比对。
            - 库里只存不可逆的 hash 摘要。
          explanation: 服务只需要校验密码，从不需要读出它。
          probe: 在自己都查不出密码的前提下，怎么校验登录？
      - id: slow
        weight: 3
        en:
          text: Use a deliberately slow password hash such as Argon2id, scrypt or bcrypt.
          also:
            - Pick an algorithm that makes every guess expensive.
            - Use a memory-hard or adaptive KDF rather than MD5 or plain SHA-256.
          explanation: A graphics card can try billions of fast hashes a second.
          probe: Someone with the table can guess offline as fast as their hardware allows. What holds them back?
        zh:
          text: 使用故意很慢的密码哈希，比如 Argon2id、scrypt 或 bcrypt。
          also:
            - 选一种每猜一次都很费劲的算法。
            - 用慢哈希或 KDF，不要用 MD5 或单次 SHA-256。
          explanation: 一块显卡每秒能算几十亿次快速哈希。
          probe: 拿到表的人可以离线全速猜密码，靠什么拖住他？
      - id: salt
        weight: 3
        en:
          text: Give each password a unique random salt, which defeats precomputed tables.
          also:
            - Mix in something random per user so that equal passwords look different.
            - Per-user salts stop rainbow tables and cracking in bulk.
          explanation: Each account then has to be attacked separately.
          probe: A thousand users chose the same password. What should their rows look like, and how?
        zh:
          text: 给每个密码加唯一的随机盐，让预计算的表失效。
          also:
            - 每个用户掺一点随机值，相同的密码结果也不一样。
            - 每人一个 salt，防彩虹表和批量破解。
          explanation: 这样每个账号都只能单独破解。
          probe: 一千个用户用了同一个密码，他们的记录应该是什么样？怎么做到？
      - id: cost
        weight: 1
        en:
          text: Tune the work factor and raise it over time, rehashing at login.
          also:
            - Make it slower as computers get faster.
            - Store the cost parameters with the hash and upgrade on successful sign-in.
          explanation: Login is the only time the password is available to hash again.
          probe: Hardware will be much faster in five years. How does your scheme keep up?
        zh:
          text: 调整成本参数并逐步提高，在登录时重新哈希。
          also:
            - 电脑变快了，就把它调得更慢。
            - 把 cost 和哈希一起存，登录成功时升级。
          explanation: 只有登录时才拿得到密码来重新计算。
          probe: 五年后硬件会快得多，你的方案怎么跟上？
    misconceptions:
      - id: salted-fast
        point: slow
        en:
          text: MD5 or SHA-256 with a salt is secure enough for passwords.
          also:
            - Once it is salted, a fast hash cannot be cracked.
          challenge: The salt is in the leaked row. How many guesses a second can be tried against it?
          correction: A salt prevents shared work but does not slow a guess. The hash itself must be expensive.
        zh:
          text: MD5 或 SHA-256 加盐存密码就足够安全。
          also:
            - 只要加了盐，快速哈希也破解不了。
          challenge: 盐就在泄露的那一行里，针对它每秒能猜多少次？
          correction: 盐只能防止复用计算结果，不会让单次猜测变慢，哈希本身必须够贵。
    stretch:
      en:
        probe: You inherit a million MD5 hashes, and many of those users may never log in again. How do you protect them today?
        text: Hash each existing MD5 value with the slow algorithm now, and switch to a direct hash at the next login.
        also:
          - Wrap the legacy hashes in Argon2 or bcrypt and delete the originals.
        explanation: Wrapping needs no password, so it covers dormant accounts too.
      zh:
        probe: 你接手了一百万条 MD5 哈希，其中很多用户可能再也不会登录。怎么今天就保护他们？
        text: 立刻用慢哈希把现有的 MD5 值再算一层，下次登录时再换成直接哈希。
        also:
          - 在旧 hash 外面套一层 Argon2 或 bcrypt，并删掉原值。
        explanation: 套一层不需要知道密码，所以不活跃的账号也能覆盖。

  - slug: security-xss
    level: 2
    tags: [xss, web, style-china-internet, style-big-tech]
    en:
      text: Your site shows comments written by users, some with simple formatting. How could that lead to cross-site scripting, and how do you prevent it?
      model_answer: >-
        If a comment is put into the page as HTML, any script in it runs in other readers' browsers as our
        site, so it can read their data and act as them. The main defence is to escape on output for the
        context, which in practice means auto-escaping templates and textContent instead of innerHTML. Where
        formatting is allowed, I run the HTML through a maintained sanitiser that keeps only listed tags,
        attributes and URL schemes. As a backstop I add a strict Content Security Policy, and make the session
        cookie HttpOnly so that scripts cannot read it.
      hint: Think about how a browser tells your markup from a commenter's.
      clarification: I want the cause and the defences, on the server or in the browser. No attack strings are needed.
    zh:
      text: 你的网站会展示用户写的评论，有些还带简单的格式。这为什么可能导致跨站脚本攻击？你怎么防？
      model_answer: >-
        如果评论被当作 HTML 放进页面，里面的脚本就会以我们网站的身份在其他读者的浏览器里运行，能读他们的数据，也能冒充他们操作。主要的防御是输出时按上下文转义，实际上就是用自动转义的模板，用 textContent 而不是 innerHTML。允许带格式的地方，用成熟的净化库过滤，只保留白名单里的标签、属性和 URL 协议。最后再加严格的内容安全策略兜底，并把会话 Cookie 设成 HttpOnly，让脚本读不到。
      hint: 想想浏览器怎么区分你写的标签和评论者写的标签。
      clarification: 说清成因和防御就行，服务端或浏览器端都可以，不需要给出攻击代码。
    key_points:
      - id: runs
        weight: 3
        en:
          text: User input rendered as HTML can run script in other users' browsers with the site's privileges.
          also:
            - A comment containing code gets executed for everyone who reads it.
            - Stored XSS runs in your origin and can hijack the victim's session.
          explanation: The browser trusts everything in the page equally.
          probe: A comment contains markup and is placed in the page as it is. What happens to the next reader?
        zh:
          text: 用户输入被当作 HTML 渲染时，脚本会以网站的权限在别人的浏览器里运行。
          also:
            - 评论里夹带的代码，谁看谁就会执行。
            - 存储型 XSS 在你的源下执行，可以劫持用户会话。
          explanation: 浏览器对页面里的所有内容一视同仁。
          probe: 一条评论里带着标签，被原样放进了页面，下一个读者会遇到什么？
      - id: escape
        weight: 3
        en:
          text: Escape untrusted data on output, according to the context where it appears.
          also:
            - Show the comment as plain text, so angle brackets are just characters.
            - Use auto-escaping templates or textContent rather than innerHTML.
          explanation: HTML, attributes, URLs and scripts each have their own special characters.
          probe: How do you display a plain comment exactly as typed, whatever it contains?
        zh:
          text: 输出时根据所在的上下文，对不可信数据进行转义。
          also:
            - 把评论当纯文本显示，尖括号只是普通字符。
            - 用模板的自动 escape 或 textContent，不用 innerHTML。
          explanation: HTML、属性、URL 和脚本各有各的特殊字符。
          probe: 不管一条普通评论里有什么，怎么把它原样显示出来？
      - id: sanitise
        weight: 2
        en:
          text: Clean rich text with a maintained sanitiser that allows only safe tags and attributes.
          also:
            - Keep bold and links, and strip everything that is not on the list.
            - Run the HTML through an allow-list library such as DOMPurify.
          explanation: Escaping would destroy the formatting, so the markup has to be parsed and filtered.
          probe: Bold text and links must still work. How do you allow those and nothing more?
        zh:
          text: 富文本用成熟的净化库处理，只允许安全的标签和属性。
          also:
            - 保留加粗和链接，名单以外的全部去掉。
            - 用 DOMPurify 这类库做白名单过滤。
          explanation: 转义会破坏格式，所以只能解析以后再过滤。
          probe: 加粗和链接还得能用，怎么只允许这些？
      - id: backstop
        weight: 2
        en:
          text: A Content Security Policy and HttpOnly cookies limit the damage if something slips through.
          also:
            - Tell the browser to run only scripts that you have approved.
            - Add a nonce-based CSP that blocks inline script, as defence in depth.
          explanation: One missed spot should not be enough for a full compromise.
          probe: One template gets it wrong. What could the browser still do to protect the reader?
        zh:
          text: 内容安全策略和 HttpOnly Cookie 能在出现遗漏时限制危害。
          also:
            - 告诉浏览器只运行你认可的脚本。
            - 配置基于 nonce 的 CSP 禁止内联脚本，做纵深防御。
          explanation: 不能因为漏了一处就全盘失守。
          probe: 假如有一个模板写错了，浏览器还能怎么保护读者？
    misconceptions:
      - id: strip-script
        point: sanitise
        en:
          text: Removing script tags from the input prevents XSS.
          also:
            - A regular expression that deletes script elements is enough.
          challenge: Is a script element the only place in HTML where code can appear?
          correction: Event attributes and URLs can carry script too, so allow only what is known to be safe.
        zh:
          text: 把输入里的 script 标签去掉就能防住 XSS。
          also:
            - 用正则删掉 script 就够了。
          challenge: HTML 里只有 script 标签能放代码吗？
          correction: 事件属性和 URL 里也能带脚本，所以只能放行已知安全的内容。
    stretch:
      en:
        probe: A profile's website field is correctly HTML-escaped and used as a link's address. What risk remains?
        text: A javascript URL can still run when clicked, so allow only http and https schemes.
        also:
          - Escaping does not check the protocol; parse the URL and validate its scheme.
        explanation: Such an address needs none of the characters that escaping changes.
      zh:
        probe: 个人资料里的网址已经正确做了 HTML 转义，再被用作链接地址。还有什么风险？
        text: javascript 协议的链接点击后仍会执行，所以只能允许 http 和 https。
        also:
          - 转义不检查协议，要解析 URL 并校验 scheme。
        explanation: 这种地址根本不需要用到会被转义的字符。

  - slug: security-csrf
    level: 3
    parent: security-xss
    tags: [csrf, web, cookies, style-china-internet, style-enterprise]
    en:
      text: Your site uses a session cookie. How could a page on another site make a signed-in user change their email address without meaning to, and how do you stop it?
      model_answer: >-
        That is cross-site request forgery. The other page submits a form to our site, and the browser can
        attach the user's cookie automatically, so the request looks genuine. I would require a CSRF token
        tied to the session on every request that changes something, since the other site cannot read it. I
        would also set the cookie's SameSite attribute to Lax or Strict, so it is left off cross-site posts.
        Checking the Origin or Sec-Fetch-Site header gives another layer. And GET must never change anything,
        because Lax cookies still go with ordinary links.
      hint: Think about what the browser adds to a request without being asked.
      clarification: Assume HTTPS and no script injection on your own site.
    zh:
      text: 你的网站用 Cookie 保存会话。别的网站上的页面怎么能让已登录的用户在不知情时改掉邮箱？你怎么防？
      model_answer: >-
        这是跨站请求伪造。那个页面向我们的网站提交表单，浏览器可能自动带上用户的 Cookie，请求看起来就像本人发的。我会要求所有修改类请求都带上和会话绑定的 CSRF token，别的网站读不到它。同时把 Cookie 的 SameSite 设为 Lax 或 Strict，跨站的 POST 就不会带上它。再校验 Origin 或 Sec-Fetch-Site 请求头，多一层保护。另外 GET 绝不能修改数据，因为普通的链接跳转仍会带上 Lax 的 Cookie。
      hint: 想想浏览器会主动往请求里加什么。
      clarification: 假设用的是 HTTPS，你自己的网站也没有脚本注入。
    key_points:
      - id: ambient
        weight: 3
        en:
          text: The browser attaches cookies automatically, so a request triggered by another site looks authenticated.
          also:
            - The other page sends a form to you, and the user's login goes along with it.
            - CSRF rides on the victim's session cookie without ever reading it.
          explanation: A cookie identifies the browser, not the user's intention.
          probe: The other site never learns the password or the session ID. Why would your server accept its request?
        zh:
          text: 浏览器会自动携带 Cookie，所以别的网站触发的请求看起来也是已登录的。
          also:
            - 别的页面向你提交表单，用户的登录状态也跟着过去了。
            - CSRF 借用受害者的会话 Cookie，并不需要读到它。
          explanation: Cookie 只能说明是哪个浏览器，说明不了用户的意图。
          probe: 那个网站既不知道密码也不知道会话 ID，你的服务器为什么会接受它的请求？
      - id: token
        weight: 3
        en:
          text: Require an unpredictable CSRF token, which another site cannot read, on state-changing requests.
          also:
            - Put a secret value in your own forms and check that it comes back.
            - Use a synchroniser token or a signed double-submit cookie.
          explanation: The same-origin policy keeps other sites from reading your pages.
          probe: What could your own form include that a foreign page could not?
        zh:
          text: 修改类请求必须带上不可预测的 CSRF token，别的网站读不到它。
          also:
            - 在自己的表单里放一个随机值，提交时核对。
            - 用同步 token 或带签名的双重提交 Cookie。
          explanation: 同源策略让别的网站读不到你的页面。
          probe: 有什么是你自己的表单能带上，而别人的页面带不上的？
      - id: same-site
        weight: 2
        en:
          text: Set SameSite to Lax or Strict so that the cookie is not sent on cross-site posts.
          also:
            - Tell the browser to leave the cookie off when the request comes from elsewhere.
            - SameSite cookies block cross-site form submissions from carrying the session.
          explanation: Without the cookie, the forged request is anonymous.
          probe: How could you get the browser itself to withhold the user's session?
        zh:
          text: 把 SameSite 设为 Lax 或 Strict，跨站的 POST 就不会携带 Cookie。
          also:
            - 告诉浏览器，从别处发起的请求不要带这个 Cookie。
            - 用 SameSite 属性限制第三方请求携带会话。
          explanation: 没有 Cookie，伪造的请求就是匿名的。
          probe: 怎么让浏览器自己不把用户的会话带过来？
      - id: origin
        weight: 1
        en:
          text: Check the Origin or Sec-Fetch-Site header and reject cross-site requests.
          also:
            - Look at which site the request came from.
            - Validate Origin or Referer against your own host.
          explanation: The browser sets these headers, and a page cannot forge them.
          probe: What does the request itself reveal about the page that caused it?
        zh:
          text: 校验 Origin 或 Sec-Fetch-Site 请求头，拒绝跨站请求。
          also:
            - 看看请求是从哪个网站发起的。
            - 检查 Origin 或 Referer 是不是自己的域名。
          explanation: 这些请求头由浏览器设置，页面伪造不了。
          probe: 从请求本身能看出是哪个页面触发了它吗？怎么看？
    misconceptions:
      - id: cors-stops
        point: ambient
        en:
          text: The same-origin policy or CORS stops other sites from sending requests to mine.
          also:
            - We have not enabled CORS, so CSRF is impossible.
          challenge: Does a plain HTML form ask your server's permission before it submits?
          correction: The policy mainly stops other sites from reading responses. A simple form post is still sent and acted on.
        zh:
          text: 同源策略或 CORS 会阻止别的网站向我发请求。
          also:
            - 我们没开 CORS，所以不可能有 CSRF。
          challenge: 一个普通的 HTML 表单提交之前，会先征求你服务器的同意吗？
          correction: 同源策略主要阻止的是读取响应，简单的表单请求照样会发出并被执行。
    stretch:
      en:
        probe: Customers can host their own pages on subdomains of your domain. Is the cookie attribute alone still enough?
        text: No, sibling subdomains count as the same site, so you still need a token or an exact origin check.
        also:
          - SameSite works on the registrable domain rather than the origin.
        explanation: A site is a wider boundary than an origin, which is why user content belongs on a separate domain.
      zh:
        probe: 客户可以在你的子域名上托管自己的页面，这时只靠 Cookie 的属性还够吗？
        text: 不够，兄弟子域名算同站，仍然需要 token 或精确的 Origin 校验。
        also:
          - SameSite 看的是可注册域名，而不是源。
        explanation: 同站的范围比同源大，所以用户内容应该放在独立的域名下。

  - slug: security-sessions-vs-jwt
    level: 3
    tags: [jwt, authentication, style-startup, style-china-internet]
    en:
      text: Would you keep users signed in with server-side sessions or with JWTs? Explain the trade-off, including what happens when you need to sign someone out at once.
      model_answer: >-
        For a single web application I would choose sessions. The browser holds only a random ID and the state
        is on the server, so signing someone out is just deleting a record, at the cost of a lookup per
        request. A JWT carries signed claims, so any service can verify it without a shared store, which helps
        across many services. But it stays valid until it expires, and revoking it early needs a deny-list,
        which brings the state back. So with JWTs I keep access tokens to a few minutes and pair them with a
        refresh token that the server can revoke.
      hint: Ask where the truth about a login is kept in each design.
      clarification: I mean ordinary signed JWTs used as access tokens. Either choice is fine if you justify it.
    zh:
      text: 保持用户的登录状态，你会用服务端 session 还是 JWT？说说其中的取舍，包括需要立刻让某人下线时会怎样。
      model_answer: >-
        单个 Web 应用我会选 session。浏览器只拿一个随机 ID，状态在服务端，让人下线只要删一条记录，代价是每个请求都要查一次。JWT 自己带着签过名的信息，任何服务不用共享存储就能验证，服务多的时候很方便。但它在过期之前一直有效，想提前作废就得维护黑名单，等于又有了状态。所以用 JWT 时，我会让 access token 只有几分钟有效期，再配一个服务端可以吊销的 refresh token。
      hint: 想想两种方案里，“是否已登录”这件事分别以哪里为准。
      clarification: 我指的是用作访问令牌的普通签名 JWT。选哪个都行，讲清理由即可。
    key_points:
      - id: session
        weight: 2
        en:
          text: A session keeps state on the server behind a random ID, so it can be revoked by deleting it.
          also:
            - The cookie is just a ticket number, and you can remove its record at any time.
            - Stateful sessions need a shared store lookup but allow instant invalidation.
          explanation: The server consults the current truth on each request.
          probe: With the traditional approach, what does the browser hold, and how do you end a login?
        zh:
          text: session 把状态存在服务端，客户端只有随机 ID，删除记录即可吊销。
          also:
            - Cookie 里只是个号码，对应的记录随时能删。
            - 有状态的 session 要查共享存储，但能立即失效。
          explanation: 服务端每次请求查到的都是当前的真实状态。
          probe: 传统方案里浏览器保存的是什么？怎么结束一次登录？
      - id: self-contained
        weight: 3
        en:
          text: A JWT carries signed claims that a service can verify without a lookup.
          also:
            - The token itself says who you are, and the signature shows it is unaltered.
            - JWTs are stateless and validated locally with a key.
          explanation: Verification needs only a key, so services share no session store.
          probe: How does a service know that such a token is genuine, and whom does it have to ask?
        zh:
          text: JWT 携带签过名的声明，服务不用查询就能验证。
          also:
            - 令牌自己写着你是谁，签名证明它没被改过。
            - JWT 是无状态的，本地验签就行。
          explanation: 验证只需要密钥，各服务不用共享会话存储。
          probe: 服务怎么知道这种令牌是真的？它需要去问谁？
      - id: revocation
        weight: 3
        en:
          text: A JWT stays valid until it expires unless you add server-side state such as a deny-list.
          also:
            - Once it is issued you cannot easily take it back.
            - Revoking a stateless token needs a blacklist or token version check.
          explanation: A verifier that asks nobody cannot hear of a revocation.
          probe: An employee is dismissed while holding a token with a day left. What can they still do?
        zh:
          text: JWT 在过期前一直有效，除非增加黑名单之类的服务端状态。
          also:
            - 一旦签发出去就很难收回。
            - 无状态 token 要主动失效，得靠黑名单或版本号校验。
          explanation: 验证方谁也不问，自然无从得知它已被吊销。
          probe: 一名员工被辞退时，手里的令牌还有一天才过期，他还能做什么？
      - id: refresh
        weight: 2
        en:
          text: Use short-lived access tokens with a refresh token that the server can revoke.
          also:
            - Make the token expire in minutes and check again when it is renewed.
            - Pair a short TTL with stateful refresh tokens.
          explanation: The short life bounds how long a revoked user keeps access.
          probe: With JWTs, how do you limit how long a removed user keeps access, without making everyone log in all day?
        zh:
          text: 使用短期的访问令牌，配合服务端可吊销的刷新令牌。
          also:
            - 让令牌几分钟就过期，续期时再检查一次。
            - 双 token：短 TTL 的 access token 加 refresh token。
          explanation: 有效期短，被吊销的用户还能访问的时间就有上限。
          probe: 用 JWT 时，怎么让被停用的账号尽快失去访问权，又不让其他用户整天重新登录？
    misconceptions:
      - id: encrypted
        point: self-contained
        en:
          text: A signed JWT is encrypted, so its contents are secret.
          also:
            - Nobody can read the payload without the key.
          challenge: What do you get if you Base64-decode the middle part?
          correction: Signing prevents changes but hides nothing. Anyone holding the token can read its claims.
        zh:
          text: 签名的 JWT 是加密的，内容是保密的。
          also:
            - 没有密钥就看不到 payload。
          challenge: 把中间那一段做 Base64 解码，会得到什么？
          correction: 签名只防篡改，不隐藏内容，拿到令牌的人都能读。
    stretch:
      en:
        probe: How could you notice that a refresh token has been stolen?
        text: Issue a new refresh token on every use, and revoke the whole chain if an old one appears again.
        also:
          - Use refresh token rotation with reuse detection.
        explanation: If two parties hold one token, one of them will eventually present a used copy.
      zh:
        probe: 你怎么才能发现某个刷新令牌被盗了？
        text: 每次使用都换发新的刷新令牌，旧的再次出现就吊销整条链。
        also:
          - 做 refresh token 轮换和重用检测。
        explanation: 两方持有同一个令牌，迟早有一方会拿出已用过的那份。

  - slug: security-object-level-access
    level: 3
    tags: [authorisation, web, style-china-internet, style-startup]
    en:
      text: A signed-in customer reports that changing the number in `/invoices/1041` shows another company's invoice. What is the flaw, and how do you fix it so that it does not come back on other endpoints?
      model_answer: >-
        It is broken object-level authorisation: we check that the caller is signed in, but not that this
        invoice is theirs. The fix is to limit the lookup to the caller's company, taking that from the
        session and never from a request parameter, and to answer not found otherwise. To stop it recurring, I
        would enforce it in one shared place, such as a scoped data layer or row-level security, so that a
        developer cannot forget. I would add tests in which one customer tries to read, change and delete
        another's objects on every route. Random IDs help, but they are not a permission check.
      hint: Ask what the server checked, and what it did not.
      clarification: Sign-in itself works correctly. Concentrate on the code rather than on handling the incident.
    zh:
      text: 一位已登录的客户反馈，把 `/invoices/1041` 里的数字改一下，就能看到别家公司的发票。这是什么漏洞？怎么修才能保证别的接口不再出现同样的问题？
      model_answer: >-
        这是水平越权，我们只检查了有没有登录，没检查这张发票是不是他的。修复办法是把查询限定在调用者所属的公司内，公司要从会话里取，绝不能信请求参数，查不到就返回不存在。为了不再复发，我会在一个统一的地方强制执行，比如自动带租户条件的数据访问层或者行级安全，让开发者想忘也忘不了。再给每个接口加测试，用一个客户去读、改、删另一个客户的数据。随机 ID 有帮助，但代替不了权限检查。
      hint: 想想服务端检查了什么，又漏了什么。
      clarification: 登录本身没有问题。重点说代码，不用讲事故处理流程。
    key_points:
      - id: missing-check
        weight: 3
        en:
          text: The server checks that the user is logged in but not that they may access this object.
          also:
            - Nobody verifies that the invoice belongs to the person asking.
            - It is an IDOR, or broken object-level authorisation.
          explanation: An ID in a request is the caller's choice and proves nothing.
          probe: The customer had a valid login. What question did the server fail to ask?
        zh:
          text: 服务端只检查了是否登录，没有检查用户能否访问这个对象。
          also:
            - 没人核对这张发票是不是请求者的。
            - 这是水平越权，也叫 IDOR。
          explanation: 请求里的 ID 是调用方自己填的，什么都证明不了。
          probe: 这位客户的登录是有效的，服务端少问了哪个问题？
      - id: scope
        weight: 3
        en:
          text: Restrict each lookup to the owner or tenant taken from the session, not from the request.
          also:
            - Fetch the invoice only among those of the signed-in company.
            - Add the authenticated tenant ID to the WHERE clause.
          explanation: Only the identity established by the server can be trusted.
          probe: What should the query for that invoice look like, and where do its inputs come from?
        zh:
          text: 每次查询都限定所有者或租户，而且身份取自会话，不取自请求参数。
          also:
            - 只在当前登录公司的发票里查。
            - WHERE 条件里加上登录态中的 tenant ID。
          explanation: 只有服务端确认过的身份才可信。
          probe: 查这张发票的语句应该怎么写？里面的条件从哪里来？
      - id: central
        weight: 2
        en:
          text: Enforce the rule centrally, in a shared data layer, policy or row-level security.
          also:
            - Build it in once so that nobody has to remember it for each endpoint.
            - Use default tenant scoping in the ORM or an authorisation middleware.
          explanation: A check repeated by hand will be missed somewhere.
          probe: There are three hundred endpoints and new ones every week. How do you cover them all?
        zh:
          text: 在统一的数据访问层、策略层或行级安全里集中执行这条规则。
          also:
            - 做一次通用的，不靠每个人写接口时记得。
            - 用 ORM 拦截器或鉴权中间件自动加上租户条件。
          explanation: 靠手工重复的检查，总会在某处漏掉。
          probe: 现在有三百个接口，每周还在增加，你怎么全部覆盖？
      - id: tests
        weight: 2
        en:
          text: Add automated tests in which one user tries to access another's objects.
          also:
            - Make two accounts and check that neither can reach the other's data.
            - Run cross-tenant negative tests against every route in CI.
          explanation: Tests with a single user can never reveal this flaw.
          probe: How would you find out before release that someone had reintroduced it?
        zh:
          text: 增加自动化测试，让一个用户尝试访问另一个用户的对象。
          also:
            - 建两个账号，确认谁也拿不到对方的数据。
            - 在 CI 里对每个接口跑跨租户的越权用例。
          explanation: 只有一个用户的测试永远发现不了这个漏洞。
          probe: 如果有人又引入了这个问题，你怎么在上线前发现？
    misconceptions:
      - id: uuid-fixes
        point: missing-check
        en:
          text: Switching to UUIDs fixes the problem.
          also:
            - If the IDs cannot be guessed, no ownership check is needed.
          challenge: What happens when such a link turns up in a log or a forwarded email?
          correction: Unguessable IDs slow discovery, but IDs leak. The permission check is still required.
        zh:
          text: 把 ID 换成 UUID 就解决了。
          also:
            - ID 猜不到，就不用校验归属了。
          challenge: 如果这样的链接出现在日志或者转发的邮件里呢？
          correction: 猜不到只是更难被发现，ID 仍会泄露，权限检查不能少。
    stretch:
      en:
        probe: The update endpoint now checks ownership, and then copies every field of the request onto the record. What is still wrong?
        text: Callers can set fields such as owner or paid status, so allow only specific fields to be written.
        also:
          - That is mass assignment; bind to an explicit input schema.
        explanation: Permission to edit an object is not permission to edit all its properties.
      zh:
        probe: 更新接口现在会校验归属，然后把请求里的所有字段都复制到记录上。还有什么问题？
        text: 调用方可以修改所有者、支付状态等字段，所以只能允许写入指定的字段。
        also:
          - 这是 mass assignment，要用明确的 DTO 做字段白名单。
        explanation: 有权修改一个对象，不等于有权修改它的所有属性。

  - slug: security-file-uploads
    level: 3
    parent: security-xss
    tags: [uploads, web, style-startup, style-enterprise]
    en:
      text: You are adding a feature that lets users upload pictures and documents for others to view. What would you do to make it safe?
      model_answer: >-
        I treat everything about the file as untrusted. I allow only the types we need and check the actual
        content, since the extension and declared type are the sender's choice, and I re-encode images. I
        store it under a name we generate, in object storage or somewhere it can never be executed, so a
        crafted name cannot escape the folder. I serve it from a separate domain with the right content type
        and nosniff, or as a download, so an HTML or SVG file cannot run script as our site. And I cap the
        size, including after decompression.
      hint: Follow the file as it is received, stored, processed and served.
      clarification: Assume that you already check who may upload and view each file.
    zh:
      text: 你要做一个功能，让用户上传图片和文档给别人查看。为了保证安全，你会做哪些事？
      model_answer: >-
        关于这个文件的一切我都当作不可信。只允许需要的类型，并检查实际内容，因为扩展名和声明的类型都是上传者说了算的，图片还会重新编码。保存时用我们生成的名字，放在对象存储或者绝不会被执行的位置，这样构造的文件名也跳不出目录。对外用独立的域名提供，带上正确的类型和 nosniff，或者强制下载，HTML 或 SVG 就不能以我们网站的身份运行脚本。最后还要限制大小，包括解压之后的大小。
      hint: 跟着文件走一遍：接收、保存、处理、再提供给别人。
      clarification: 假设谁能上传、谁能查看已经做了检查。
    key_points:
      - id: content
        weight: 3
        en:
          text: Allow only the needed file types and verify the content, not the extension or declared type.
          also:
            - Check that it really is a picture, whatever it is called.
            - Use a type allow-list, inspect the magic bytes and re-encode images.
          explanation: The name and Content-Type are both supplied by the sender.
          probe: A file arrives called `photo.jpg`. How do you decide whether to accept it?
        zh:
          text: 只允许需要的文件类型，并校验内容，而不是扩展名或声明的类型。
          also:
            - 不管它叫什么，都要确认它真的是图片。
            - 用类型白名单，检查文件头魔数，图片重新编码。
          explanation: 文件名和 Content-Type 都是上传者提供的。
          probe: 收到一个叫 `photo.jpg` 的文件，你怎么决定收不收？
      - id: storage
        weight: 3
        en:
          text: Store uploads under generated names, in a place where they cannot be executed.
          also:
            - Rename the file yourself and keep it away from the application's code.
            - Use random keys in object storage outside the web root, preventing path traversal.
          explanation: A name chosen by the user could overwrite a file or be run as code.
          probe: Where does the file end up, and what is it called there?
        zh:
          text: 用生成的文件名保存上传内容，并放在不能被执行的位置。
          also:
            - 自己给文件改名，和应用代码分开放。
            - 用随机 key 存到对象存储或 Web 根目录之外，防路径穿越。
          explanation: 用户指定的名字可能覆盖别的文件，或者被当作代码执行。
          probe: 文件最后存在哪里？在那里叫什么名字？
      - id: serving
        weight: 2
        en:
          text: Serve uploads from a separate domain or as downloads, so they cannot run script as your site.
          also:
            - Keep users' files off the address where people are logged in.
            - Use an isolated origin, nosniff and Content-Disposition attachment.
          explanation: A document opened from your origin gets your origin's privileges.
          probe: Someone opens an uploaded SVG directly in their browser. How do you keep their account safe?
        zh:
          text: 用独立域名或以下载方式提供文件，使其不能以你网站的身份运行脚本。
          also:
            - 用户的文件不要放在大家登录的那个域名下。
            - 隔离 origin，加上 nosniff 和 Content-Disposition attachment。
          explanation: 从你的源打开的文档，就拥有这个源的权限。
          probe: 有人在浏览器里直接打开了一个上传的 SVG，你怎么保证他的账号安全？
      - id: limits
        weight: 2
        en:
          text: Limit file size, including the size after decompression or decoding.
          also:
            - Put a cap on how big it is and how big it becomes when opened.
            - Enforce quotas and pixel limits against decompression bombs.
          explanation: A small file can expand to gigabytes in memory.
          probe: How could a perfectly valid picture take your server down, and what prevents it?
        zh:
          text: 限制文件大小，包括解压或解码之后的大小。
          also:
            - 既限制文件多大，也限制打开以后多大。
            - 设置配额和像素上限，防止解压炸弹。
          explanation: 一个很小的文件可能在内存里膨胀到几个 GB。
          probe: 一张格式完全合法的图片怎么会拖垮服务器？怎么防？
    misconceptions:
      - id: trust-header
        point: content
        en:
          text: Checking the extension or Content-Type header is enough.
          also:
            - The file picker accepts only images, so nothing else can be uploaded.
          challenge: Who chooses the values that you are checking?
          correction: The sender controls the name, the header and the client. The server must inspect the content.
        zh:
          text: 检查扩展名或 Content-Type 就够了。
          also:
            - 前端的选择框只能选图片，别的传不上来。
          challenge: 你检查的这些值是由谁决定的？
          correction: 文件名、请求头和客户端都由上传者控制，服务端必须检查内容。
    stretch:
      en:
        probe: Suppose the library that makes your thumbnails has an unknown memory bug. How do you contain it?
        text: Process files in an isolated, unprivileged worker with no secrets or network access.
        also:
          - Sandbox the parser with resource limits.
        explanation: A compromised parser then has nothing to read and nowhere to go.
      zh:
        probe: 假设生成缩略图的库有一个还没被发现的内存漏洞，你怎么控制它的影响？
        text: 在隔离的低权限进程里处理文件，不给密钥，也不给网络。
        also:
          - 把解析器放进 sandbox 并限制资源。
        explanation: 这样解析器即使被攻破，也没东西可读、没地方可去。

  - slug: security-oauth-code-flow
    level: 4
    parent: security-sessions-vs-jwt
    tags: [oauth, oidc, authentication, style-big-tech, style-enterprise]
    en:
      text: Walk me through signing in with an external identity provider using the authorisation code flow with PKCE. What does each safeguard in it protect against?
      model_answer: >-
        We redirect the user to the provider, who authenticates them and sends back a short-lived, single-use
        code, which we exchange for tokens directly, so tokens never appear in a URL. With PKCE we send the
        hash of a random verifier first and the verifier itself at the exchange, so an intercepted code is
        useless. A state value tied to the browser's session shows that the callback answers a login we
        started. The provider matches the redirect URI exactly, so codes go only to us. Finally, identity
        comes from the OpenID Connect ID token, whose signature, issuer, audience and expiry we verify.
      hint: At each hop through the browser, ask what could be read or swapped.
      clarification: Assume OAuth 2.0 with OpenID Connect, and that you are building the client application.
    zh:
      text: 讲一讲用带 PKCE 的授权码流程接入第三方登录的过程。其中每一项保护措施分别防的是什么？
      model_answer: >-
        我们把用户重定向到身份提供方，对方完成认证后带回一个短期、一次性的授权码，我们再直接用它换令牌，所以令牌不会出现在 URL 里。PKCE 是先发送一个随机值的哈希，换令牌时再出示原值，授权码即使被截获也没用。state 和浏览器会话绑定，用来确认回调对应的是我们发起的那次登录。提供方会精确匹配回调地址，保证授权码只发给我们。最后，用户身份来自 OpenID Connect 的 ID token，要校验它的签名、签发方、受众和有效期。
      hint: 每经过一次浏览器，都想想有什么可能被看到或被调包。
      clarification: 假设是 OAuth 2.0 加 OpenID Connect，你开发的是接入方应用。
    key_points:
      - id: exchange
        weight: 3
        en:
          text: The provider redirects back with a one-time code, which the client exchanges directly for tokens.
          also:
            - The browser brings only a temporary code, and the app swaps it for the real token.
            - The authorisation code is redeemed at the token endpoint, keeping tokens out of URLs.
          explanation: URLs leak through history and logs, and the client never sees the password.
          probe: After the user approves, what comes back to your application, and what do you do with it?
        zh:
          text: 提供方重定向时带回一次性的授权码，客户端再直接用它换取令牌。
          also:
            - 浏览器只带回一个临时的码，应用再拿它去换真正的令牌。
            - 用 code 到 token 端点换 access token，令牌不经过 URL。
          explanation: URL 会通过历史记录和日志泄露，而且客户端始终接触不到密码。
          probe: 用户同意之后，回到你应用的是什么？你拿它做什么？
      - id: pkce
        weight: 3
        en:
          text: PKCE ties the code to a secret verifier, so a stolen code cannot be redeemed.
          also:
            - Only the app that began the login knows the random value needed to finish it.
            - Send a hashed code challenge first and the code verifier at the exchange.
          explanation: The hash seen in the first request does not reveal the verifier.
          probe: Another app on the device manages to see the callback. Why can it not finish the login?
        zh:
          text: PKCE 把授权码和一个保密的随机值绑定，被盗的授权码无法兑换。
          also:
            - 只有发起登录的应用才知道完成登录所需的随机值。
            - 先发哈希后的 code_challenge，换令牌时再发 code_verifier。
          explanation: 从第一个请求里的哈希推不出原值。
          probe: 设备上另一个应用看到了回调的内容，它为什么完成不了登录？
      - id: state
        weight: 2
        en:
          text: The state parameter binds the callback to the browser session that started it, preventing login CSRF.
          also:
            - Check that the reply matches a sign-in this user really began.
            - Compare a random state or nonce with the one stored in the session.
          explanation: Otherwise a victim could be signed in to someone else's account.
          probe: A callback arrives that this browser never asked for. How do you notice?
        zh:
          text: state 参数把回调和发起它的浏览器会话绑定，防止登录 CSRF。
          also:
            - 核对这个回调是不是这位用户自己发起的登录。
            - 把随机的 state 或 nonce 和 session 里存的比对。
          explanation: 否则受害者可能被登录到别人的账号上。
          probe: 来了一个这个浏览器从没发起过的回调，你怎么发现？
      - id: redirect
        weight: 1
        en:
          text: The redirect URI must exactly match a registered one, so codes go only to the real client.
          also:
            - The provider sends people back only to an address agreed in advance.
            - Allow-list the redirect_uri with no wildcards.
          explanation: The return address arrives in a link that anyone can craft.
          probe: Someone crafts a login link with your client ID and their own return address. What stops it?
        zh:
          text: 回调地址必须和注册的完全一致，授权码才只会发给真正的客户端。
          also:
            - 提供方只会跳回事先约定好的地址。
            - redirect_uri 用白名单精确匹配，不用通配符。
          explanation: 回调地址写在链接里，而链接谁都能构造。
          probe: 有人用你的 client ID 和他自己的返回地址构造了登录链接，靠什么拦住？
      - id: id-token
        weight: 2
        en:
          text: Take the user's identity from the ID token, verifying its signature, issuer, audience and expiry.
          also:
            - Check that the signed statement of who they are came from the provider and is meant for you.
            - Validate the OIDC ID token's iss, aud and exp claims.
          explanation: OAuth alone grants access and does not say who signed in.
          probe: At the end, how do you know who the user is, and why do you believe it?
        zh:
          text: 从 ID token 获取用户身份，并校验签名、签发方、受众和有效期。
          also:
            - 确认这份身份声明确实来自提供方，而且是发给你的。
            - 校验 OIDC id_token 的 iss、aud 和 exp。
          explanation: OAuth 本身只授予访问权限，并不说明登录的是谁。
          probe: 流程结束时，你怎么知道用户是谁？凭什么相信？
    misconceptions:
      - id: embedded-secret
        point: pkce
        en:
          text: A mobile or single-page app can keep a client secret, so it does not need PKCE.
          also:
            - Just ship the client secret inside the app.
          challenge: Who can read the files that you ship to every device?
          correction: Anything shipped to users is public. PKCE uses a fresh secret for each login.
        zh:
          text: 移动应用或单页应用可以保管 client secret，所以不需要 PKCE。
          also:
            - 把 client secret 打包在应用里就行。
          challenge: 你发到每台设备上的文件，谁能读到？
          correction: 发给用户的东西都等于公开，PKCE 每次登录都用新的随机值。
    stretch:
      en:
        probe: Why is it risky to match the external login to a local account by email address?
        text: An email may be unverified or reassigned, so identify users by issuer and subject instead.
        also:
          - Key on iss plus sub, and require proof before linking accounts.
        explanation: Otherwise whoever can claim that address at a provider takes over the account.
      zh:
        probe: 按邮箱地址把第三方登录对应到本地账号，为什么有风险？
        text: 邮箱可能未经验证或被重新分配，应该用签发方加用户标识来识别。
        also:
          - 用 iss 加 sub 做唯一键，绑定已有账号前要先验证。
        explanation: 否则谁能在提供方那里填上这个邮箱，谁就能接管账号。

  - slug: security-ssrf
    level: 4
    parent: security-file-uploads
    tags: [ssrf, web, style-big-tech, style-china-internet]
    en:
      text: Your server fetches any URL a user pastes, to show a link preview. What is the danger, and how would you design the fetcher to be safe?
      model_answer: >-
        The danger is server-side request forgery: the request comes from inside our network, so a user could
        make us reach internal services or cloud credentials. I would accept only HTTP and HTTPS, resolve the
        name, and refuse loopback, private and link-local addresses, in IPv6 too. Then I connect to exactly
        the address I checked, because a second DNS lookup could give a different answer. Redirects are either
        disabled or checked again at every hop. Since such code is easy to get wrong, the fetcher also runs in
        an isolated network, behind an egress proxy that can reach only the public internet.
      hint: Think about what your server can reach that the user cannot.
      clarification: Previews must work for any public site, so a short list of domains is not an option. I want the defences.
    zh:
      text: 为了显示链接预览，你的服务器会去抓取用户粘贴的任意 URL。这有什么危险？你会怎么设计这个抓取服务？
      model_answer: >-
        危险在于服务端请求伪造，请求是从我们内网发出的，用户可以借它访问内部服务或者云上的凭证。我只接受 HTTP 和 HTTPS，先解析域名，拒绝回环、私有和链路本地地址，IPv6 也一样。然后就连接刚才检查过的那个地址，因为再解析一次结果可能就变了。重定向要么禁用，要么每一跳都重新检查。这类代码很容易写漏，所以抓取服务还要放在隔离的网络里，只能通过出口代理访问公网。
      hint: 想想有什么是你的服务器能访问，而用户访问不了的。
      clarification: 任何公开网站都要能预览，所以不能只放行几个域名。我想听的是防御措施。
    key_points:
      - id: inside
        weight: 3
        en:
          text: A user can make the server request internal services or cloud metadata that they cannot reach themselves.
          also:
            - They use your server as a way into the private network.
            - It is SSRF, which bypasses the firewall and can expose instance credentials.
          explanation: Internal systems often trust any request that comes from inside.
          probe: What could your server fetch that the user's own browser could not?
        zh:
          text: 用户可以让服务器去请求他自己访问不到的内部服务或云元数据。
          also:
            - 别人把你的服务器当成进入内网的跳板。
            - 这是 SSRF，能绕过防火墙，可能泄露实例凭证。
          explanation: 内部系统往往信任所有来自内网的请求。
          probe: 有什么是你的服务器能取到，而用户自己的浏览器取不到的？
      - id: resolve
        weight: 3
        en:
          text: Allow only HTTP and HTTPS, and reject hosts that resolve to private, loopback or link-local addresses.
          also:
            - Look up where the name really points and refuse anything internal.
            - Validate the scheme and the resolved IP against reserved ranges.
          explanation: Any public name can be pointed at an internal address.
          probe: How do you decide whether a given URL may be fetched?
        zh:
          text: 只允许 HTTP 和 HTTPS，并拒绝解析到私有、回环或链路本地地址的主机。
          also:
            - 查清域名实际指向哪里，是内网就拒绝。
            - 校验协议，并检查解析后的 IP 是否属于保留网段。
          explanation: 任何公网域名都可以被指向内网地址。
          probe: 给你一个 URL，你怎么判断能不能去抓？
      - id: pin
        weight: 2
        en:
          text: Connect to the exact address you validated, and repeat the check on every redirect.
          also:
            - Make sure the place you checked is the place you end up going.
            - Pin the IP against DNS rebinding and revalidate each hop.
          explanation: The destination can change between the check and the connection.
          probe: The URL passes your check. How might the request still end up somewhere else, and what do you do about it?
        zh:
          text: 连接刚校验过的那个地址，并在每次重定向时重新检查。
          also:
            - 保证检查的地方就是最后真正访问的地方。
            - 固定 IP 防 DNS rebinding，302 跳转逐跳校验。
          explanation: 从检查到连接之间，目的地可能发生变化。
          probe: URL 通过了检查，请求为什么还可能去到别处？你怎么应对？
      - id: isolate
        weight: 2
        en:
          text: Run the fetcher in an isolated network or behind an egress proxy that blocks internal destinations.
          also:
            - Put it on a machine that cannot reach anything private anyway.
            - Enforce egress firewall rules and give the worker no credentials.
          explanation: A network rule still holds when the URL check has a bug.
          probe: Suppose your validation has a bug. What still protects the internal systems?
        zh:
          text: 把抓取服务放在隔离网络里，或者通过禁止访问内网的出口代理。
          also:
            - 让它跑在一台本来就连不到内网的机器上。
            - 用 egress 防火墙规则限制，并且不给它任何凭证。
          explanation: URL 校验有 bug 时，网络规则仍然有效。
          probe: 假设你的校验有 bug，还有什么能保护内部系统？
    misconceptions:
      - id: string-check
        point: resolve
        en:
          text: Blocking URLs that contain localhost or an internal IP string is enough.
          also:
            - A regular expression on the URL prevents SSRF.
            - Just filter the text with a regex and then it is safe.
          challenge: Who decides which address an ordinary-looking domain name points to?
          correction: Names can point anywhere and addresses have many spellings, so check the address actually connected to.
        zh:
          text: 拦掉包含 localhost 或内网 IP 字样的 URL 就够了。
          also:
            - 用正则检查 URL 就能防住 SSRF。
            - 把本机地址过滤掉，这样就安全了。
          challenge: 一个看起来很普通的域名指向哪个地址，是由谁决定的？
          correction: 域名可以指向任何地方，地址也有多种写法，必须检查实际连接的地址。
    stretch:
      en:
        probe: If the response is never shown to the user, is the risk gone?
        text: No, the request can still trigger internal actions, and timing or errors reveal what exists.
        also:
          - Blind SSRF still has side effects and leaks information.
        explanation: Sending the request can do harm without anyone reading the reply.
      zh:
        probe: 如果响应内容从不展示给用户，风险就没有了吗？
        text: 还有，请求仍可能触发内部操作，耗时和报错也会暴露内网的情况。
        also:
          - 无回显的 SSRF 照样有副作用，也会泄露信息。
        explanation: 请求只要发出去就可能造成危害，不需要有人看到响应。

  - slug: security-credential-stuffing
    level: 4
    parent: security-sessions-vs-jwt
    tags: [authentication, passwords, style-big-tech, style-china-internet]
    en:
      text: Your login page is receiving passwords leaked from other sites, one or two tries per account, from tens of thousands of addresses. How do you protect your users without locking them out?
      model_answer: >-
        This is credential stuffing, and simple limits miss it, since no single address or account shows many
        attempts. The strongest defence is multi-factor authentication or passkeys, because a stolen password is
        then not enough. For everyone else I would score each login by device, network and the site-wide failure
        rate, and ask for an extra check only when it looks risky, rather than locking accounts. I would also
        screen passwords against known breaches when they are set or used. For accounts that were entered, I end
        their sessions, force a reset and tell the owner.
      hint: Some of these passwords are correct. What else could set the real owner apart?
      clarification: Your own database has not leaked. I want defences in the product and the service.
    zh:
      text: 有人拿别的网站泄露的密码来试你的登录页，每个账号只试一两次，来源有几万个 IP。你怎么保护用户，又不把他们挡在门外？
      model_answer: >-
        这是撞库，简单的限流发现不了，因为单个 IP 或单个账号的尝试次数都不多。最有效的是第二因素或通行密钥，这样光有重复使用的密码也登不进来。对其他用户，我会根据设备、网络和全站的失败率给每次登录评估风险，只在可疑时要求额外验证，而不是锁账号。设置或使用密码时，还要和已知的泄露密码库比对。对已经被登录的账号，要结束其会话、强制重置密码并通知本人。
      hint: 这些密码里有一部分是对的，还有什么能把真正的主人区分出来？
      clarification: 你自己的数据库没有泄露。我想听产品和服务层面的防御。
    key_points:
      - id: spread
        weight: 2
        en:
          text: Per-IP limits and account lockouts miss an attack spread thinly over many addresses and accounts.
          also:
            - Each address tries so little that ordinary limits never trigger.
            - Distributed credential stuffing stays under per-IP and per-account thresholds.
          explanation: The pattern shows only in the traffic as a whole.
          probe: You already block after five failures. How much does that help here, and why?
        zh:
          text: 按 IP 限流和锁定账号，挡不住分散在大量地址和账号上的攻击。
          also:
            - 每个 IP 只试几次，普通的限制根本不会触发。
            - 分布式撞库始终低于单 IP 和单账号的阈值。
          explanation: 只有从整体流量里才看得出规律。
          probe: 你已经设置了失败五次就拦截，这在这里有多大作用？为什么？
      - id: second-factor
        weight: 3
        en:
          text: Multi-factor authentication or passkeys make a stolen password insufficient.
          also:
            - Ask for something more than the password, such as a code from their phone.
            - Roll out MFA with TOTP or WebAuthn.
          explanation: The leak contains passwords but not the users' devices.
          probe: The password being tried is correct. What could still keep the intruder out?
        zh:
          text: 多因素认证或通行密钥让被盗的密码不足以登录。
          also:
            - 除了密码再要一样东西，比如手机上的验证码。
            - 推广 MFA，用 TOTP 或 WebAuthn 做二次验证。
          explanation: 泄露的数据里有密码，但没有用户的设备。
          probe: 对方试的密码是正确的，还有什么能把他挡在外面？
      - id: risk
        weight: 3
        en:
          text: Score logins by signals such as device and network, and challenge only the risky ones.
          also:
            - Let familiar devices through and give unusual ones an extra check.
            - Use risk-based step-up authentication with bot detection.
          explanation: Friction lands on suspicious traffic while regular users pass.
          probe: How do you make life hard for the bots while a regular customer notices nothing?
        zh:
          text: 根据设备、网络等信号评估登录风险，只对可疑的追加验证。
          also:
            - 常用设备直接放行，异常的多验证一步。
            - 用风控和设备指纹，命中后再弹人机验证。
          explanation: 麻烦落在可疑流量上，正常用户不受影响。
          probe: 怎么让机器人很难受，而老用户毫无感觉？
      - id: breached
        weight: 2
        en:
          text: Check passwords against known breach lists and make users replace those found.
          also:
            - Do not let people use a password that has already leaked.
            - Screen for compromised credentials at sign-up and login.
          explanation: It removes the passwords that the attack depends on.
          probe: How could you find the vulnerable accounts before anyone else does?
        zh:
          text: 把密码和已知的泄露库比对，命中的要求用户更换。
          also:
            - 不让用户使用已经泄露过的密码。
            - 注册和登录时做泄露密码检测。
          explanation: 这样就去掉了攻击所依赖的那些密码。
          probe: 怎么赶在别人之前找出那些有风险的账号？
      - id: recover
        weight: 1
        en:
          text: For compromised accounts, revoke sessions, force a password reset and notify the owner.
          also:
            - Throw the intruder out and tell the real user.
            - Invalidate tokens and trigger account recovery after a takeover.
          explanation: Blocking new attempts does not remove someone who is already in.
          probe: Two hundred of the attempts succeeded yesterday. What do you do about those?
        zh:
          text: 对已失陷的账号，吊销会话、强制重置密码并通知本人。
          also:
            - 把入侵者踢下线，并告诉真正的用户。
            - 账号被盗后让 token 全部失效，走找回流程。
          explanation: 拦住新的尝试，赶不走已经进来的人。
          probe: 昨天有两百次尝试成功了，这些账号你怎么处理？
    misconceptions:
      - id: stronger-hash
        point: second-factor
        en:
          text: A stronger password hash stops credential stuffing.
          also:
            - We use bcrypt with salts, so this cannot work.
          challenge: What does your hash function do when it is given the right password?
          correction: Hashing protects your stored copy. It does nothing against a correct password obtained elsewhere.
        zh:
          text: 更强的密码哈希能防住撞库。
          also:
            - 我们用了 bcrypt 加盐，所以撞库不会成功。
          challenge: 输入的是正确密码时，你的哈希函数会怎么做？
          correction: 哈希保护的是你保存的那份数据，对从别处得到的正确密码没有作用。
    stretch:
      en:
        probe: How can you check a password against an outside breach service without revealing it?
        text: Send only a short prefix of its hash and compare the returned candidates locally.
        also:
          - Use a k-anonymity range query.
        explanation: Many passwords share the prefix, so the service cannot tell which one you hold.
      zh:
        probe: 怎么用外部的泄露查询服务检查一个密码，又不把密码暴露给它？
        text: 只发送哈希的一小段前缀，再在本地比对返回的候选。
        also:
          - 用 k-anonymity 的范围查询。
        explanation: 很多密码的前缀相同，对方无法知道你查的是哪一个。

  - slug: security-envelope-encryption
    level: 5
    tags: [cryptography, key-management, style-enterprise, style-big-tech]
    en:
      text: You must encrypt a sensitive field in a billion rows so that a stolen database dump is useless, and be able to rotate keys without downtime. How would you design the encryption and the key management?
      model_answer: >-
        I would use envelope encryption. The application encrypts the field with data keys, say one per
        tenant, and those are stored only wrapped by a master key. The master key stays in a KMS or HSM, apart
        from the database, with narrow, audited access. For the field I use an authenticated cipher such as
        AES-GCM, never repeating a nonce under a key, with the row's ID as associated data. Each ciphertext
        records its key version, so old and new keys work side by side. Rotating the master key only rewraps
        the data keys, and replacing a data key is a background re-encryption.
      hint: Think about where the key lives, and how much must be rewritten when it changes.
      clarification: The threat is someone who obtains the database or its backups. The application must still read the field.
    zh:
      text: 你要给十亿行数据里的一个敏感字段加密，让被盗的数据库备份毫无用处，还要能不停机轮换密钥。你会怎么设计加密和密钥管理？
      model_answer: >-
        我会用信封加密。应用用数据密钥加密字段，比如每个租户一把，而数据密钥只以被主密钥加密后的形式保存。主密钥留在 KMS 或 HSM 里，和数据库分开，访问权限收紧并留审计。字段用 AES-GCM 这类认证加密，同一把密钥下 nonce 绝不重复，并把行 ID 作为附加数据。每段密文都记录密钥版本，新旧密钥就能并存。轮换主密钥只需重新包装数据密钥，更换数据密钥则在后台逐步重新加密。
      hint: 想想密钥放在哪里，换密钥时又要重写多少数据。
      clarification: 要防的是拿到数据库或备份的人，应用仍然需要读取这个字段。
    key_points:
      - id: envelope
        weight: 3
        en:
          text: Encrypt data with data keys, and store those keys wrapped by a master key.
          also:
            - Use one key for the data and a second key to lock up the first.
            - Use envelope encryption, with DEKs under a KEK.
          explanation: Changing the master key then means rewrapping small keys, not rewriting the data.
          probe: How could you change the top-level key without rewriting a billion rows?
        zh:
          text: 用数据密钥加密数据，再用主密钥加密保存这些数据密钥。
          also:
            - 一把钥匙锁数据，另一把钥匙锁住这把钥匙。
            - 用信封加密，KEK 包装 DEK。
          explanation: 这样换主密钥只需重新包装很小的密钥，不用重写数据。
          probe: 怎样才能更换最顶层的密钥，又不用重写十亿行？
      - id: kms
        weight: 3
        en:
          text: Keep the master key in a KMS or HSM, separate from the database, with restricted and audited access.
          also:
            - The key must not be stored with the data or in the code.
            - The root key never leaves the key management service, and IAM controls decryption.
          explanation: A key stolen along with the dump protects nothing.
          probe: The thief gets the database, its backups and the code repository. Why can they still not read the field?
        zh:
          text: 主密钥放在 KMS 或 HSM 里，与数据库分离，访问受限并有审计。
          also:
            - 密钥不能和数据放在一起，也不能写在代码里。
            - 根密钥不出密钥管理服务，解密权限由 IAM 控制。
          explanation: 和备份一起被盗的密钥起不到任何保护作用。
          probe: 对方拿到了数据库、备份和代码仓库，为什么还是读不出这个字段？
      - id: authenticated
        weight: 2
        en:
          text: Use authenticated encryption such as AES-GCM, with a unique nonce for each encryption.
          also:
            - Pick a mode that detects tampering, and use a fresh random value every time.
            - Use an AEAD with no IV reuse, binding the row ID as associated data.
          explanation: Repeating a GCM nonce under one key breaks both secrecy and integrity.
          probe: Which cipher and mode would you use for the field, and what must you never get wrong with it?
        zh:
          text: 使用 AES-GCM 等认证加密，每次加密都用唯一的 nonce。
          also:
            - 选能发现篡改的模式，每次都用新的随机值。
            - 用 AEAD，IV 不复用，把行 ID 作为 AAD。
          explanation: 同一把密钥下重复 GCM 的 nonce，保密性和完整性都会被破坏。
          probe: 字段本身你会用什么算法和模式？用它时有什么绝不能出错？
      - id: versions
        weight: 2
        en:
          text: Record the key version with each ciphertext, so old keys decrypt while data is re-encrypted gradually.
          also:
            - Write with the new key, keep reading with the old, and convert in the background.
            - Prefix a key ID and re-encrypt lazily or in batches.
          explanation: A billion rows cannot all change at one instant.
          probe: Halfway through a rotation, how does a reader cope with any given row?
        zh:
          text: 每段密文记录密钥版本，旧密钥继续解密，数据逐步重新加密。
          also:
            - 新数据用新密钥，旧的照样能读，后台慢慢转换。
            - 密文带上 key ID，惰性或分批重加密。
          explanation: 十亿行不可能在同一瞬间全部换完。
          probe: 轮换进行到一半时，读到任意一行该怎么处理？
    misconceptions:
      - id: disk-encryption
        point: kms
        en:
          text: Disk encryption on the database server already protects a dump.
          also:
            - With encryption at rest turned on, a SQL export is unreadable.
          challenge: What does the database return to someone who runs a query?
          correction: Disk encryption protects stolen media. Queries and logical dumps still see plaintext.
        zh:
          text: 数据库服务器做了磁盘加密，导出的数据就已经受保护了。
          also:
            - 开了透明加密，SQL 导出的内容就读不懂。
          challenge: 有人执行查询时，数据库返回给他的是什么？
          correction: 磁盘加密防的是介质被盗，查询和逻辑导出看到的仍是明文。
    stretch:
      en:
        probe: Support staff need to find a row by the exact value of that field. How do you allow that, and what does it leak?
        text: Store a keyed hash of the value as a blind index, which reveals which rows are equal.
        also:
          - Index an HMAC under a separate key, accepting that frequency leaks.
        explanation: An unkeyed hash of a short value could be reversed by trying every possibility.
      zh:
        probe: 客服需要按这个字段的精确值查找记录。你怎么支持？这会泄露什么？
        text: 另存一个带密钥的哈希作为盲索引，它会暴露哪些行的值相同。
        also:
          - 用独立密钥算 HMAC 建索引，代价是泄露频率。
        explanation: 值很短时，不带密钥的哈希可以被穷举出来。

  - slug: security-supply-chain
    level: 5
    tags: [supply-chain, dependencies, style-big-tech, style-enterprise]
    en:
      text: Your product pulls in over a thousand open-source packages. Assume that one of them publishes a malicious release next month. How would you arrange things so that it is unlikely to reach you, does little harm if it does, and can be traced?
      model_answer: >-
        First, nothing changes by accident: builds install from a lockfile with hashes. Updates come in
        deliberately, through review and a controlled registry, after a waiting period of some days, since
        most malicious releases are found quickly. Second, I assume one gets through, so installs and builds
        run in throwaway sandboxes with install scripts off, no deployment secrets and restricted outbound
        traffic. The running service gets minimal privileges and egress too, because the code also runs there.
        Third, I keep a bill of materials for every artefact, so we can see within minutes where a version
        ran, rebuild, and rotate the secrets it could reach.
      hint: Follow the bad release from the registry to a build machine to production, and ask what it can reach at each stop.
      clarification: Nobody has reported the release yet when it appears. Any language ecosystem will do.
    zh:
      text: 你们的产品依赖一千多个开源包。假设其中一个下个月会发布带恶意代码的版本。你会怎么安排，让它很难进来、进来了危害也小，而且事后查得清？
      model_answer: >-
        第一，不让依赖意外变化，构建只按带哈希的锁文件安装。升级要经过评审和受控的仓库，并且先等几天，因为多数恶意版本很快就会被发现。第二，假设总有漏网的，所以安装和构建放在一次性的沙箱里，关掉安装脚本，不给部署密钥，限制对外访问。线上服务同样只给最小的权限和出网范围，因为这些代码也会在那里运行。第三，给每个制品保留物料清单，几分钟内就能查到某个版本在哪里跑过，然后重新构建，并轮换它能接触到的密钥。
      hint: 跟着这个恶意版本从仓库到构建机再到线上，看看每一站它能碰到什么。
      clarification: 这个版本刚出现时还没有人报告过。哪种语言的生态都可以。
    key_points:
      - id: lock
        weight: 3
        en:
          text: Pin dependencies with a lockfile and hashes, so new releases never arrive automatically.
          also:
            - Install exactly the versions you checked, not whatever is newest.
            - Use frozen installs with integrity checksums, including transitive packages.
          explanation: An open version range lets a stranger change your next build.
          probe: The release comes out at noon and your build runs at one. Why does it not pick it up?
        zh:
          text: 用锁文件和哈希固定依赖，新版本不会自动进来。
          also:
            - 只装确认过的那些版本，而不是最新的。
            - 按 lockfile 安装并校验 checksum，包括间接依赖。
          explanation: 开放的版本范围等于让陌生人改动你的下一次构建。
          probe: 恶意版本中午发布，你们一点钟构建，为什么不会装上它？
      - id: admit
        weight: 2
        en:
          text: Admit updates deliberately, with review, scanning and a waiting period.
          also:
            - Let a new version age for a few days before you take it.
            - Gate upgrades through a private registry with a minimum release age and provenance checks.
          explanation: A delay gives others time to discover and withdraw a bad release.
          probe: You do have to upgrade eventually. How does a new version earn its way in?
        zh:
          text: 升级要有控制地引入，经过评审、扫描和一段等待期。
          also:
            - 新版本先放几天再用。
            - 通过私有仓库准入，设置冷却期并校验来源。
          explanation: 等一等，别人就有时间发现并撤下恶意版本。
          probe: 依赖总归要升级，一个新版本要满足什么条件才能进来？
      - id: contain
        weight: 3
        en:
          text: Run builds and services with least privilege, few secrets and restricted outbound network access.
          also:
            - Make sure bad code finds nothing to steal and no way to send it out.
            - Use ephemeral sandboxed CI, disabled install scripts, short-lived credentials and egress rules.
          explanation: A dependency runs with all the rights of the process that loads it.
          probe: The bad code is now executing on your build machine. What determines how much you lose?
        zh:
          text: 构建和服务都以最小权限运行，少给密钥，并限制对外的网络访问。
          also:
            - 让恶意代码没东西可偷，也传不出去。
            - CI 用一次性沙箱，禁用 install 脚本，使用短期凭证并限制出网。
          explanation: 依赖拥有加载它的那个进程的全部权限。
          probe: 恶意代码已经在你的构建机上运行了，损失的大小取决于什么？
      - id: inventory
        weight: 2
        en:
          text: Keep a bill of materials for each artefact, so you can find affected systems and rotate exposed secrets.
          also:
            - Have a record of which versions went into what, and where it ran.
            - Query SBOMs and build provenance to scope the incident.
          explanation: Removing the package does not take back what it has already stolen.
          probe: The news breaks a week later. How do you tell within an hour whether and where you were affected?
        zh:
          text: 为每个制品保留物料清单，以便找出受影响的系统并轮换暴露的密钥。
          also:
            - 记录哪个版本进了哪个产物，又在哪里运行过。
            - 通过 SBOM 和构建记录确定影响范围。
          explanation: 删掉这个包，并不能收回它已经偷走的东西。
          probe: 一周后消息曝光了，你怎么在一小时内确定有没有中招、哪里中招？
    misconceptions:
      - id: scanner-enough
        point: admit
        en:
          text: A vulnerability scanner will catch any malicious package.
          also:
            - If the audit shows no known CVEs, the dependencies are safe.
          challenge: What does the scanner's database say about a release that is an hour old?
          correction: Advisory-based scanners know only what has been reported. New malware needs delay and containment.
        zh:
          text: 漏洞扫描能发现任何恶意的包。
          also:
            - audit 没报已知的 CVE，依赖就是安全的。
          challenge: 对一个刚发布一小时的版本，扫描器的漏洞库里有什么？
          correction: 基于漏洞公告的扫描只认识已被报告的问题，新的恶意代码要靠等待期和隔离来防。
    stretch:
      en:
        probe: Someone publishes a public package with the same name as one of your internal ones. What could happen, and how do you prevent it?
        text: The installer may prefer the public one, so bind internal names to your private registry only.
        also:
          - That is dependency confusion; use a reserved scope and a single index.
        explanation: Some installers choose the highest version across all their sources.
      zh:
        probe: 有人在公共仓库发布了一个和你们内部包同名的包，可能发生什么？怎么防？
        text: 安装工具可能优先选公共的那个，所以内部包名只能从私有仓库解析。
        also:
          - 这是依赖混淆，要用保留的 scope 和唯一的源。
        explanation: 有些安装工具会在所有源里挑版本号最高的。
