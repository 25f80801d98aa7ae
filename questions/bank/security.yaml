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
          wrong:
            - Authentication is the step that decides what a user may do.
            - Authentication is done once the client sends a user ID, with no proof needed.
          near:
            - Authentication is a basic part of most applications.
          explanation: Every later decision depends on knowing who is asking.
          probe: What question does a login form settle?
        zh:
          text: 认证是验证用户是谁。
          also:
            - 就是登录，证明你是你。
            - authentication 通过密码等凭证确认身份。
          wrong:
            - 认证是决定用户能做什么的那一步。
            - 客户端传了用户 ID 就算认证了，不需要任何凭证。
          near:
            - 认证是大多数应用的基础功能。
          explanation: 之后的所有判断都以知道是谁在请求为前提。
          probe: 登录表单解决的是什么问题？
      - id: permission
        weight: 3
        en:
          text: Authorisation decides what an identified user is allowed to do.
          also:
            - It is checking whether you have permission for this action.
            - AuthZ applies roles or policies to a resource.
          wrong:
            - Authorisation is checking the password to prove who you are.
            - Authorisation comes first, and only then do we find out who the user is.
          near:
            - Authorisation is a related but separate idea.
          explanation: A genuine user may still have no right to an action.
          probe: Two people are both signed in, and only one can delete accounts. What makes the difference?
        zh:
          text: 授权是决定已确认身份的用户可以做什么。
          also:
            - 就是看你有没有权限做这件事。
            - authorization 按角色或策略控制对资源的访问。
          wrong:
            - 授权就是校验密码，证明你是谁。
            - 先做授权，之后才去确认用户是谁。
          near:
            - 授权是相关但不同的概念。
          explanation: 身份是真的，不代表有权做某个操作。
          probe: 两个人都登录了，只有一个能删除账号，区别在哪里？
      - id: server
        weight: 3
        en:
          text: Both checks must be enforced on the server for every request.
          also:
            - Hiding the button is not enough, because anyone can call the API.
            - Enforce access control in back-end middleware, never only in the client.
          wrong:
            - Checking once on the login page protects the admin endpoints, with no checks on later requests.
            - The server can trust an isAdmin flag that the browser sends with the request.
          near:
            - Where you put the checks is important.
          explanation: Users control everything that runs in their own browser.
          probe: The admin menu is invisible to ordinary users. Is the admin area safe, and why?
        zh:
          text: 两种检查都必须在服务端对每个请求执行。
          also:
            - 光隐藏按钮没用，别人可以直接调接口。
            - 鉴权要放在后端的中间件里，不能只靠前端。
          wrong:
            - 登录页检查一次就能保护后台接口，后续请求不用再查。
            - 浏览器在请求里带的 isAdmin 标志，服务端可以直接信任。
          near:
            - 检查放在哪里很重要。
          explanation: 浏览器里运行的一切都由用户控制。
          probe: 普通用户看不到后台菜单，后台就安全了吗？为什么？
      - id: default-deny
        weight: 1
        en:
          text: Deny access by default and grant only the permissions each role needs.
          also:
            - Keep everything closed unless it has been opened on purpose.
            - Apply least privilege with a default-deny policy.
          wrong:
            - Allowing everything except a list of admin routes keeps newly added routes closed.
            - Least privilege means that everyone starts as an admin and we remove rights after abuse.
          near:
            - Permissions need to be managed sensibly.
          explanation: A forgotten rule then fails safely.
          probe: A colleague adds a route and forgets to give it a rule. What should happen?
        zh:
          text: 默认拒绝访问，每个角色只授予必需的权限。
          also:
            - 没有明确放开的一律不让进。
            - 遵循最小权限原则，用白名单方式放行。
          wrong:
            - 默认全部放行，只拦名单里的后台路由，新加的路由也就自动受保护了。
            - 最小权限就是先都给管理员，发现滥用再收回。
          near:
            - 权限需要合理地管理。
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
    traps:
      - id: status-swapped
        weight: 2
        en:
          text: HTTP 403 means not signed in, and 401 means lacking permission.
          also:
            - A signed-in user without the admin role should get a 401, and a missing login a 403.
          fact: HTTP 401 means not signed in, and 403 means lacking permission.
          why: Despite its name, 401 Unauthorized is about authentication.
          check: Which status fits a signed-in user who lacks the role?
          right: '403'
          wrong: '401'
        zh:
          text: HTTP 403 表示未登录，401 表示没有权限。
          also:
            - 登录了但不是管理员该返回 401，没登录返回 403。
          fact: HTTP 401 表示未登录，403 表示没有权限。
          why: 401 虽然叫 Unauthorized，说的其实是认证。
          check: 已登录但没有对应角色，该返回哪个状态码？
          right: '403'
          wrong: '401'
      - id: oauth-authenticates
        weight: 1
        point: identity
        en:
          text: OAuth 2.0 by itself is an authentication protocol.
          also:
            - Plain OAuth is the standard for proving who the user is, and OIDC adds permissions.
          fact: OAuth 2.0 by itself is a framework for delegated authorisation.
          why: OpenID Connect adds authentication on top.
          check: What does plain OAuth 2.0 standardise?
          right: Delegating access
          wrong: Proving identity
        zh:
          text: OAuth 2.0 本身是一种认证协议。
          also:
            - OAuth 是用来证明用户身份的标准，OIDC 才是加权限的。
          fact: OAuth 2.0 本身是委托授权的框架。
          why: 在它之上加入认证的是 OpenID Connect。
          check: OAuth 2.0 本身规范的是什么？
          right: 委托访问权限
          wrong: 证明用户身份
      - id: valid-token-permitted
        weight: 3
        point: permission
        en:
          text: A valid login token proves that the caller may use the admin endpoints.
          also:
            - If the JWT's signature checks out, that's authorisation done for the admin API too.
          fact: A valid login token still needs a permission check for the admin endpoints.
          why: Ordinary users hold valid tokens too.
          check: What does verifying a token's signature establish?
          right: Its claims are genuine
          wrong: The action is permitted
        zh:
          text: 登录令牌有效，就证明调用者可以使用后台接口。
          also:
            - JWT 验签通过，后台接口的授权也就做完了。
          fact: 登录令牌有效，访问后台接口仍要检查权限。
          why: 普通用户同样持有有效的令牌。
          check: 令牌验签通过能说明什么？
          right: 里面的声明是真的
          wrong: 这个操作被允许
      - id: mfa-authorisation
        weight: 1
        point: identity
        en:
          text: Multi-factor verification is a form of authorisation.
          also:
            - The password is the authentication part, and the one-time code is the authorisation part.
          fact: Multi-factor verification is a form of authentication.
          why: It adds evidence of identity and grants no permissions.
          check: What does a second factor at login help establish?
          right: Who the user is
          wrong: What the user may do
        zh:
          text: 多因素验证属于授权。
          also:
            - 密码那步是认证，动态验证码那步就是授权。
          fact: 多因素验证属于认证。
          why: 它增加的是身份证据，并不授予权限。
          check: 登录时的第二因素用来确认什么？
          right: 用户是谁
          wrong: 用户能做什么
      - id: role-covers-ownership
        weight: 2
        point: permission
        en:
          text: A route-level role check also keeps users out of each other's records.
          also:
            - The endpoint requires the customer role, so nobody can fetch someone else's order.
          fact: A route-level role check treats everyone with that role alike.
          why: Each record needs its own ownership check.
          check: What stops one customer from reading another's order?
          right: An ownership check
          wrong: The route's role check
        zh:
          text: 路由上的角色检查也能防止用户访问彼此的数据。
          also:
            - 接口要求客户角色，所以没人能拿到别人的订单。
          fact: 路由上的角色检查对同角色的人一视同仁。
          why: 每条数据还需要单独检查归属。
          check: 靠什么防止一个客户读到别人的订单？
          right: 数据归属检查
          wrong: 路由的角色检查
      - id: cors-access-control
        weight: 2
        point: server
        en:
          text: CORS stops unauthorised clients from calling an admin API.
          also:
            - Only our admin origin is on the CORS list, so nobody can hit it with curl.
          fact: CORS restricts only what scripts in browsers can do across origins.
          why: Other clients ignore it, so the server must check permissions.
          check: Who enforces CORS restrictions?
          right: Only browsers
          wrong: Every HTTP client
        zh:
          text: CORS 能阻止未授权的客户端调用后台接口。
          also:
            - CORS 白名单里只有后台域名，别人用 curl 也调不了。
          fact: CORS 只约束浏览器里脚本的跨域行为。
          why: 其他客户端不理会它，服务端必须自己检查权限。
          check: CORS 的限制由谁执行？
          right: 只有浏览器
          wrong: 所有 HTTP 客户端
      - id: jwt-role-updates
        weight: 2
        point: server
        en:
          text: Removing a role in the database immediately changes the roles in issued JWTs.
          also:
            - We read roles from the token, so the moment I demote an admin it takes effect.
          fact: An issued JWT keeps its original roles until it expires.
          why: Immediate changes need a server-side lookup or revocation.
          check: What does an existing JWT say after its user is demoted?
          right: The old role
          wrong: The new role
        zh:
          text: 在数据库里去掉角色，已签发的 JWT 里的角色会立刻变化。
          also:
            - 角色是从令牌里读的，我一撤管理员马上就生效。
          fact: 已签发的 JWT 在过期前一直带着原来的角色。
          why: 要立刻生效，得在服务端查询或吊销。
          check: 用户被降权后，他已有的 JWT 里是什么角色？
          right: 原来的角色
          wrong: 新的角色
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
          wrong:
            - Decoding Base64 needs the secret key that was used to encode it.
            - Encoding is one-way, so the original can't be recovered.
          near:
            - Encoding turns up all over the web.
          explanation: The method is public and there is no secret.
          probe: A configuration file holds a password in Base64. How well protected is it?
        zh:
          text: 编码只改变格式，任何人都能还原，没有保密作用。
          also:
            - Base64 只是同一份数据的另一种写法。
            - encoding 不需要密钥、可逆，是为了方便传输。
          wrong:
            - 解码 Base64 需要编码时用的密钥。
            - 编码是单向的，无法还原出原文。
          near:
            - 编码在 Web 里随处可见。
          explanation: 方法是公开的，也没有任何秘密参与。
          probe: 配置文件里的密码是用 Base64 存的，它有多安全？
      - id: hashing
        weight: 3
        en:
          text: Hashing is one-way, giving a fixed-size digest used to verify data.
          also:
            - A hash is a fingerprint that you can compare but not turn back.
            - A digest such as SHA-256 is irreversible and checks integrity.
          wrong:
            - A hash can be decrypted back to its input if you have the key.
            - A SHA-256 digest gets longer as the input gets longer.
          near:
            - Hashing has many uses in security.
          explanation: Any change to the input gives a different digest, for all practical purposes.
          probe: You want to check that a large download is exactly the published file. Which fits, and why?
        zh:
          text: 哈希是单向的，得到固定长度的摘要，用于校验数据。
          also:
            - 哈希像指纹，只能比对，不能还原。
            - SHA-256 这类 hash 不可逆，用来验证完整性。
          wrong:
            - 只要有密钥，哈希就能解密回原文。
            - 输入越长，SHA-256 的摘要就越长。
          near:
            - 哈希在安全领域用途很多。
          explanation: 输入有任何改动，摘要实际上都会不同。
          probe: 你想确认下载的大文件和发布的完全一样，该用哪一种？为什么？
      - id: encryption
        weight: 3
        en:
          text: Encryption keeps data confidential and can be reversed only with the key.
          also:
            - It locks the data, and whoever has the key can unlock it.
            - A cipher such as AES turns plaintext into ciphertext that the key decrypts.
          wrong:
            - Encryption is one-way, so even the key holder can't get the data back.
            - Encryption's security comes from keeping the algorithm secret, rather than the key.
          near:
            - Encryption is the one people hear about most.
          explanation: The secrecy rests on the key, not on the algorithm.
          probe: You must store a bank account number secretly and read it back later. Which fits, and why?
        zh:
          text: 加密用来保密，只有持有密钥才能还原。
          also:
            - 相当于给数据上锁，有钥匙才能打开。
            - AES 等算法把明文变成密文，用 key 才能解密。
          wrong:
            - 加密是单向的，有密钥也还原不了。
            - 加密的安全性靠的是算法保密，而不是密钥保密。
          near:
            - 加密是大家听得最多的一种。
          explanation: 保密性依赖的是密钥，而不是算法。
          probe: 你要保密地存一个银行账号，之后还得读出来，该用哪一种？为什么？
      - id: key-kinds
        weight: 1
        en:
          text: Symmetric encryption uses one shared key, while asymmetric uses a public and a private key.
          also:
            - Either both sides have the same key, or one locks and another unlocks.
            - AES is symmetric, and RSA uses a key pair.
          wrong:
            - Symmetric encryption uses a public and a private key, while asymmetric shares one key.
            - AES is the asymmetric one, and RSA is the symmetric one.
          near:
            - There is more than one family of encryption.
          explanation: A key pair lets strangers send secrets without sharing one first.
          probe: How can someone send you a secret when you have never agreed on one beforehand?
        zh:
          text: 对称加密共用一把密钥，非对称加密使用公钥和私钥。
          also:
            - 要么两边用同一把钥匙，要么一把锁、另一把开。
            - AES 是对称的，RSA 用的是密钥对。
          wrong:
            - 对称加密用公钥和私钥，非对称加密共用一把密钥。
            - AES 是非对称加密，RSA 是对称加密。
          near:
            - 加密算法不止一类。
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
    traps:
      - id: private-key-encrypts
        weight: 2
        point: key-kinds
        en:
          text: For secrecy, the sender encrypts with a private key and the recipient decrypts with a public one.
          also:
            - To keep it confidential I lock it with my private key, and they open it with my public key.
          fact: For secrecy, the sender encrypts with the recipient's public key.
          why: Only the recipient's private key can then decrypt it.
          check: Which key encrypts a confidential message?
          right: The recipient's public key
          wrong: The sender's private key
        zh:
          text: 为了保密，发送方用私钥加密，接收方用公钥解密。
          also:
            - 不想让别人看到，就用我的私钥加密，对方拿我的公钥解开。
          fact: 为了保密，发送方用接收方的公钥加密。
          why: 这样只有接收方的私钥才能解密。
          check: 加密机密消息用哪把密钥？
          right: 接收方的公钥
          wrong: 发送方的私钥
      - id: sha-for-passwords
        weight: 2
        point: hashing
        en:
          text: Plain SHA-256 is a suitable hash for storing passwords.
          also:
            - For passwords I just store the SHA-256, which is safe as it can't be reversed.
          fact: Passwords need a slow, salted hash such as Argon2id or bcrypt.
          why: A fast hash lets attackers test billions of guesses a second.
          check: Which kind of hash suits password storage?
          right: A deliberately slow one
          wrong: A fast general-purpose one
        zh:
          text: 直接用 SHA-256 保存密码是合适的。
          also:
            - 密码存个 SHA-256 就安全了，反正不可逆。
          fact: 密码要用 Argon2id、bcrypt 这类加盐的慢哈希。
          why: 快哈希让攻击者每秒能试几十亿次。
          check: 保存密码适合用哪种哈希？
          right: 故意很慢的哈希
          wrong: 快速的通用哈希
      - id: no-collisions
        weight: 1
        point: hashing
        en:
          text: Two different inputs can never have the same hash.
          also:
            - Every possible input maps to its own digest, so collisions don't exist.
          fact: Different inputs can share a hash, though good hashes make them infeasible to find.
          why: There are more possible inputs than fixed-size digests.
          check: What is true of collisions in SHA-256?
          right: They exist but are impractical to find
          wrong: They are ruled out by the mathematics
        zh:
          text: 两个不同的输入绝不可能有相同的哈希。
          also:
            - 每个输入都对应独一无二的摘要，不存在碰撞。
          fact: 不同的输入可能哈希相同，只是好的算法让人实际上找不到。
          why: 可能的输入比固定长度的摘要多得多。
          check: SHA-256 的碰撞是什么情况？
          right: 存在但实际上找不到
          wrong: 在数学上就不存在
      - id: base64-compresses
        weight: 1
        point: encoding
        en:
          text: Base64 makes data smaller.
          also:
            - We Base64 the image to shrink it before sending.
          fact: Base64 makes data about a third larger.
          why: It turns every three bytes into four characters.
          check: What does Base64 do to the size of data?
          right: Increases it
          wrong: Reduces it
        zh:
          text: Base64 会让数据变小。
          also:
            - 图片先转成 Base64 压缩一下再传。
          fact: Base64 会让数据变大约三分之一。
          why: 它把每三个字节变成四个字符。
          check: Base64 对数据大小有什么影响？
          right: 变大
          wrong: 变小
      - id: hash-proves-sender
        weight: 2
        point: hashing
        en:
          text: A plain hash sent with a message protects it from deliberate tampering.
          also:
            - I attach the SHA-256, so an attacker can't change the message without us noticing.
          fact: A plain hash sent with a message can be recomputed by whoever alters it.
          why: Stopping tampering needs an HMAC or a signature.
          check: What does an attacker need to compute an altered message's SHA-256?
          right: Only the message
          wrong: A secret key too
        zh:
          text: 随消息附带普通哈希，就能防止蓄意篡改。
          also:
            - 带上 SHA-256，攻击者改了消息我们一定能发现。
          fact: 随消息附带的普通哈希，篡改者可以重新计算。
          why: 防篡改需要 HMAC 或数字签名。
          check: 攻击者要算出篡改后消息的 SHA-256，需要什么？
          right: 只要消息本身
          wrong: 还需要密钥
      - id: asymmetric-faster
        weight: 2
        point: key-kinds
        en:
          text: Asymmetric encryption is faster than symmetric encryption.
          also:
            - RSA is the quick one, so HTTPS uses it for all the actual traffic.
          fact: Symmetric encryption is much faster than asymmetric encryption.
          why: TLS uses public-key methods for the handshake and symmetric keys for the data.
          check: Which kind of encryption protects bulk data in TLS?
          right: Symmetric
          wrong: Asymmetric
        zh:
          text: 非对称加密比对称加密快。
          also:
            - RSA 速度快，所以 HTTPS 的数据全程都用它加密。
          fact: 对称加密比非对称加密快得多。
          why: TLS 握手用公钥算法，传数据用对称密钥。
          check: TLS 传输大量数据时用哪种加密？
          right: 对称加密
          wrong: 非对称加密
      - id: md5-secure
        weight: 2
        point: hashing
        en:
          text: MD5 is still collision resistant.
          also:
            - MD5 is fine for signatures, since nobody can craft two files with one digest.
          fact: MD5 collisions can be generated cheaply.
          why: Use SHA-256 or better where an attacker may choose the input.
          check: How hard is it to create an MD5 collision today?
          right: Easy on a laptop
          wrong: Beyond any computer
        zh:
          text: MD5 现在仍然是抗碰撞的。
          also:
            - 签名用 MD5 没问题，没人造得出摘要相同的两个文件。
          fact: MD5 的碰撞可以很低成本地构造出来。
          why: 攻击者能控制输入时，要用 SHA-256 或更强的算法。
          check: 如今构造 MD5 碰撞有多难？
          right: 普通电脑就能做到
          wrong: 任何电脑都做不到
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
          wrong:
            - SQL injection means that the user's text runs as JavaScript in other people's browsers.
            - The database knows which part of a joined string came from the user, so it only risks syntax errors.
          near:
            - Building queries that way is frowned upon.
          explanation: Once joined into one string, code and data look the same.
          probe: What does the database see when the search text contains a quotation mark?
        zh:
          text: 拼接的输入可能被当作 SQL 执行，用户因此能改变查询。
          also:
            - 输入的内容成了命令的一部分，可以借此偷数据或删数据。
            - 这是 SQL 注入，不可信的数据闭合了引号。
          wrong:
            - SQL 注入就是用户的输入在别人的浏览器里被当成 JavaScript 执行。
            - 数据库分得清拼接串里哪段来自用户，最多也就报个语法错误。
          near:
            - 这样拼查询是不被提倡的。
          explanation: 拼成一个字符串以后，代码和数据就分不开了。
          probe: 搜索文字里带一个引号时，数据库看到的是什么？
      - id: parameters
        weight: 3
        en:
          text: Use parameterised queries so that values are kept separate from the SQL text.
          also:
            - Put a placeholder in the query and pass the text separately.
            - Use prepared statements with bind variables.
          wrong:
            - Parameterised queries work by stripping dangerous keywords out of the input.
            - Formatting the value into the SQL with an f-string counts as a parameterised query.
          near:
            - Database drivers offer better ways to do this.
          explanation: A bound value cannot change the structure of the statement.
          probe: How would you get the search text to the database so that no character in it matters?
        zh:
          text: 使用参数化查询，让值和 SQL 文本分开。
          also:
            - 语句里写占位符，内容另外传。
            - 用预编译的 prepared statement 绑定参数。
          wrong:
            - 参数化查询的原理是把输入里的危险关键字去掉。
            - 用格式化字符串把值填进 SQL，就算参数化查询了。
          near:
            - 数据库驱动提供了更好的写法。
          explanation: 绑定的值无法改变语句的结构。
          probe: 怎么把搜索文字交给数据库，才能让里面的任何字符都不起特殊作用？
      - id: allow-list
        weight: 2
        en:
          text: Column names cannot be bound, so choose the sort column from an allow-list.
          also:
            - Accept only a few known sort options and reject the rest.
            - Map ORDER BY identifiers through a whitelist.
          wrong:
            - I bind the column name with an ORDER BY placeholder, just like any other value.
            - The sort column comes from our own dropdown, so it is safe to concatenate unchecked.
          near:
            - The sort column is a slightly different case.
          explanation: Placeholders stand for values, not for identifiers or keywords.
          probe: How do you handle the column that the user wants to sort by?
        zh:
          text: 列名不能绑定参数，排序列要从白名单里选。
          also:
            - 只接受几个已知的排序选项，其他的一律拒绝。
            - ORDER BY 的字段用枚举映射。
          wrong:
            - 排序列和别的值一样，在 ORDER BY 后面用占位符绑定就行。
            - 排序列来自我们自己的下拉框，不校验直接拼也安全。
          near:
            - 排序列的情况稍有不同。
          explanation: 占位符只能代表值，不能代表标识符或关键字。
          probe: 用户想用来排序的那个列，你怎么处理？
      - id: privilege
        weight: 1
        en:
          text: Give the application's database account only the privileges it needs.
          also:
            - Do not connect as the administrator.
            - A least-privilege database user limits the damage.
          wrong:
            - Connecting as root is harmless, since privileges don't affect what injected SQL can do.
            - A least-privilege account stops injection from happening at all.
          near:
            - The database account is worth reviewing too.
          explanation: An injected query runs with the application's rights.
          probe: Suppose one such bug slips through. What limits the harm?
        zh:
          text: 应用的数据库账号只授予必需的权限。
          also:
            - 不要用管理员账号连数据库。
            - 用最小权限的 DB 用户来限制损失。
          wrong:
            - 用 root 连库没关系，权限大小不影响注入的 SQL 能做什么。
            - 用了最小权限的账号，注入就根本不会发生。
          near:
            - 数据库账号也值得检查一下。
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
    traps:
      - id: orm-immune
        weight: 2
        point: parameters
        en:
          text: Using an ORM makes every query safe from injection.
          also:
            - We're on an ORM, so even its raw queries with joined strings are protected.
          fact: An ORM's raw queries are injectable when built by concatenation.
          why: Only values passed as parameters are protected.
          check: How safe is concatenated input in an ORM's raw query?
          right: It is still injectable
          wrong: It is escaped automatically
        zh:
          text: 用了 ORM，所有查询都不会被注入。
          also:
            - 我们用的是 ORM，原生查询里拼字符串也有保护。
          fact: ORM 的原生查询如果靠拼接，照样会被注入。
          why: 只有作为参数传入的值才受保护。
          check: 拼进 ORM 原生查询的输入安全吗？
          right: 仍然可以注入
          wrong: 会被自动转义
      - id: prepare-after-concat
        weight: 3
        point: parameters
        en:
          text: A prepared statement is safe even if its SQL was built by concatenation.
          also:
            - I join the string as before and hand it to prepareStatement, and that fixes it.
          fact: A prepared statement protects only the values bound to its placeholders.
          why: Text concatenated beforehand is already part of the SQL.
          check: Which input does a prepared statement protect?
          right: Only bound values
          wrong: Bound and concatenated values
        zh:
          text: 即使 SQL 是拼接出来的，用预编译语句也安全。
          also:
            - 字符串照旧拼，交给 prepareStatement 就修好了。
          fact: 预编译语句只保护绑定到占位符的值。
          why: 事先拼进去的文本已经是 SQL 的一部分。
          check: 预编译语句保护哪些输入？
          right: 只有绑定的值
          wrong: 绑定的和拼接的值
      - id: mybatis-swapped
        weight: 2
        point: parameters
        en:
          text: In MyBatis, ${} binds a parameter safely.
          also:
            - In the mapper I use the dollar form, since it's the hash form that pastes text in.
          fact: 'In MyBatis, #{} binds a parameter safely.'
          why: ${} substitutes raw text into the SQL.
          check: Which MyBatis syntax creates a bound parameter?
          right: '#{}'
          wrong: ${}
        zh:
          text: MyBatis 里 ${} 会安全地绑定参数。
          also:
            - mapper 里要用美元符号，井号才是直接拼文本。
          fact: 'MyBatis 里 #{} 会安全地绑定参数。'
          why: ${} 是把文本原样替换进 SQL。
          check: MyBatis 的哪种写法会生成绑定参数？
          right: '#{}'
          wrong: ${}
      - id: select-harmless
        weight: 2
        point: privilege
        en:
          text: Injection is harmless when the database account is read-only.
          also:
            - If the account can only SELECT, an attacker can't get anything out of it.
          fact: Injection through a read-only account can still expose everything it may read.
          why: Limited privileges reduce the damage but leave the flaw.
          check: What can injection achieve with a read-only account?
          right: Reading other data
          wrong: Nothing of value
        zh:
          text: 数据库账号只读时，注入就没有危害。
          also:
            - 账号只能 SELECT，攻击者就什么也捞不着。
          fact: 通过只读账号注入，仍能泄露它可读的全部数据。
          why: 限制权限只是减小危害，漏洞还在。
          check: 通过只读账号注入能做到什么？
          right: 读取其他数据
          wrong: 什么都做不了
      - id: procedures-immune
        weight: 2
        point: parameters
        en:
          text: Stored procedures are immune to SQL injection.
          also:
            - Move the query into a procedure and it's safe, however it builds the SQL inside.
          fact: Stored procedures are injectable if they concatenate input into dynamic SQL.
          why: They need bound parameters internally too.
          check: How safe is a procedure that concatenates its argument into dynamic SQL?
          right: It is injectable
          wrong: It is protected
        zh:
          text: 存储过程不会被 SQL 注入。
          also:
            - 把查询挪进存储过程就安全了，里面怎么拼都行。
          fact: 存储过程把输入拼进动态 SQL，照样会被注入。
          why: 它的内部同样需要绑定参数。
          check: 把入参拼进动态 SQL 的存储过程安全吗？
          right: 可以被注入
          wrong: 自带防护
      - id: like-wildcards
        weight: 1
        point: parameters
        en:
          text: Binding a LIKE pattern makes its percent signs literal.
          also:
            - Once it's a parameter, a % typed by the user no longer acts as a wildcard.
          fact: Percent signs in a bound LIKE pattern still act as wildcards.
          why: Matching them literally needs separate escaping.
          check: How does LIKE treat a percent sign in a bound value?
          right: As a wildcard
          wrong: As a literal character
        zh:
          text: 把 LIKE 的模式绑定成参数，百分号就成了普通字符。
          also:
            - 参数化之后，用户输入的 % 就不再是通配符了。
          fact: 绑定的 LIKE 模式里，百分号仍然是通配符。
          why: 要按字面匹配，得另外转义。
          check: LIKE 怎么对待绑定值里的百分号？
          right: 当作通配符
          wrong: 当作普通字符
      - id: stored-data-trusted
        weight: 2
        point: as-code
        en:
          text: Values read back from our own database are safe to concatenate.
          also:
            - It was saved with a parameterised insert, so it's clean when I splice it into a later query.
          fact: Values read back from our own database can still contain injection text.
          why: Binding stores input unchanged, so each later query must bind it again.
          check: What does a parameterised insert do with a quote in the input?
          right: Stores it unchanged
          wrong: Neutralises it permanently
        zh:
          text: 从自己数据库里读出来的值可以放心拼接。
          also:
            - 入库时已经参数化了，之后再拼进别的查询就是干净的。
          fact: 从自己数据库里读出来的值仍可能带有注入内容。
          why: 绑定参数会原样保存输入，之后每次查询都要再绑定。
          check: 参数化的插入怎么处理输入里的引号？
          right: 原样保存
          wrong: 永久地无害化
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
          wrong:
            - I would encrypt passwords with AES, which is just as irreversible as hashing.
            - At login we decrypt the stored hash and compare it with what was typed.
          near:
            - Passwords need some protection before they are saved.
          explanation: The service needs to check a password, never to read it.
          probe: How can you check a login without being able to find out the password?
        zh:
          text: 保存密码的单向哈希，不存明文，也不用可逆加密。
          also:
            - 不留密码本身，登录时把输入算一遍再比对。
            - 库里只存不可逆的 hash 摘要。
          wrong:
            - 我会用 AES 加密密码，它和哈希一样不可逆。
            - 登录时把保存的哈希解密出来，再和输入的比较。
          near:
            - 密码保存之前得做些保护。
          explanation: 服务只需要校验密码，从不需要读出它。
          probe: 在自己都查不出密码的前提下，怎么校验登录？
      - id: slow
        weight: 3
        en:
          text: Use a deliberately slow password hash such as Argon2id, scrypt or bcrypt.
          also:
            - Pick an algorithm that makes every guess expensive.
            - Use a memory-hard or adaptive KDF rather than MD5 or plain SHA-256.
          wrong:
            - I choose bcrypt because it is one of the fastest hashes available.
            - SHA-512 is a deliberately slow password hash, like Argon2id.
          near:
            - The choice of algorithm makes a difference.
          explanation: A graphics card can try billions of fast hashes a second.
          probe: Someone with the table can guess offline as fast as their hardware allows. What holds them back?
        zh:
          text: 使用故意很慢的密码哈希，比如 Argon2id、scrypt 或 bcrypt。
          also:
            - 选一种每猜一次都很费劲的算法。
            - 用慢哈希或 KDF，不要用 MD5 或单次 SHA-256。
          wrong:
            - 选 bcrypt 是因为它是最快的哈希之一。
            - SHA-512 和 Argon2id 一样，是故意设计得很慢的密码哈希。
          near:
            - 选什么算法是有区别的。
          explanation: 一块显卡每秒能算几十亿次快速哈希。
          probe: 拿到表的人可以离线全速猜密码，靠什么拖住他？
      - id: salt
        weight: 3
        en:
          text: Give each password a unique random salt, which defeats precomputed tables.
          also:
            - Mix in something random per user so that equal passwords look different.
            - Per-user salts stop rainbow tables and cracking in bulk.
          wrong:
            - One salt shared by all users makes equal passwords hash differently.
            - We generate a new salt at each login and compare the result with the old hash.
          near:
            - Salts are usually mentioned in this context.
          explanation: Each account then has to be attacked separately.
          probe: A thousand users chose the same password. What should their rows look like, and how?
        zh:
          text: 给每个密码加唯一的随机盐，让预计算的表失效。
          also:
            - 每个用户掺一点随机值，相同的密码结果也不一样。
            - 每人一个 salt，防彩虹表和批量破解。
          wrong:
            - 所有用户共用一个盐，相同的密码也会得到不同的哈希。
            - 每次登录都生成新的盐，算出来再和旧哈希比较。
          near:
            - 说到这个通常会提到盐。
          explanation: 这样每个账号都只能单独破解。
          probe: 一千个用户用了同一个密码，他们的记录应该是什么样？怎么做到？
      - id: cost
        weight: 1
        en:
          text: Tune the work factor and raise it over time, rehashing at login.
          also:
            - Make it slower as computers get faster.
            - Store the cost parameters with the hash and upgrade on successful sign-in.
          wrong:
            - As hardware gets faster, we should lower the work factor.
            - Changing the cost setting automatically strengthens all the hashes already stored.
          near:
            - These algorithms have parameters you can set.
          explanation: Login is the only time the password is available to hash again.
          probe: Hardware will be much faster in five years. How does your scheme keep up?
        zh:
          text: 调整成本参数并逐步提高，在登录时重新哈希。
          also:
            - 电脑变快了，就把它调得更慢。
            - 把 cost 和哈希一起存，登录成功时升级。
          wrong:
            - 硬件越来越快，成本参数应该逐步调低。
            - 改一下成本配置，已保存的哈希就都自动变强了。
          near:
            - 这些算法有参数可以设置。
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
    traps:
      - id: salt-secret
        weight: 2
        point: salt
        en:
          text: A salt must be kept secret to do its job.
          also:
            - If the salts leak with the hashes they're useless, so I keep them in a separate vault.
          fact: A salt does its job even when stored openly beside the hash.
          why: It needs to be unique; the secret value is called a pepper.
          check: Which property does a salt need?
          right: Being unique
          wrong: Being secret
        zh:
          text: 盐必须保密才能起作用。
          also:
            - 盐和哈希一起泄露就白加了，所以我把盐单独藏起来。
          fact: 盐和哈希公开存在一起也能起作用。
          why: 盐要的是唯一，需要保密的那个叫 pepper。
          check: 盐必须具备哪种性质？
          right: 唯一
          wrong: 保密
      - id: salt-stops-guessing
        weight: 2
        point: salt
        en:
          text: A salt prevents attackers from guessing a weak password offline.
          also:
            - With a random salt, even 123456 can't be cracked from the leaked table.
          fact: A salted weak password can still be guessed offline.
          why: The attacker has the salt and simply hashes each guess with it.
          check: What does a salt defeat?
          right: Precomputed tables
          wrong: Guessing common passwords
        zh:
          text: 加盐能防止攻击者离线猜出弱密码。
          also:
            - 有了随机盐，库泄露了连 123456 都破不出来。
          fact: 加了盐的弱密码仍然能被离线猜出来。
          why: 攻击者手里有盐，带上它逐个试就行。
          check: 盐能让什么失效？
          right: 预计算的表
          wrong: 逐个猜常见密码
      - id: bcrypt-linear
        weight: 1
        point: cost
        en:
          text: bcrypt's running time grows linearly with its cost setting.
          also:
            - Going from cost ten to twelve makes it about twenty per cent slower.
          fact: bcrypt's running time doubles with each step of its cost setting.
          why: The cost is a power of two.
          check: How much slower is bcrypt at cost twelve than at ten?
          right: Four times slower
          wrong: A fifth slower
        zh:
          text: bcrypt 的耗时随 cost 线性增长。
          also:
            - cost 从 10 调到 12，大概慢百分之二十。
          fact: bcrypt 的 cost 每加一，耗时就翻倍。
          why: cost 是 2 的指数。
          check: bcrypt 的 cost 从 10 调到 12，耗时变成多少？
          right: 约 4 倍
          wrong: 约 1.2 倍
      - id: bcrypt-any-length
        weight: 1
        point: slow
        en:
          text: bcrypt uses the whole password, however long it is.
          also:
            - With bcrypt, every character of a 200-character passphrase counts.
          fact: bcrypt uses at most the first 72 bytes of a password.
          why: Libraries truncate or reject longer input.
          check: How much of a password can bcrypt use?
          right: Up to 72 bytes
          wrong: Any length at all
        zh:
          text: 不管密码多长，bcrypt 都会完整使用。
          also:
            - 用 bcrypt，两百个字符的口令每一位都算数。
          fact: bcrypt 最多只使用密码的前 72 字节。
          why: 更长的输入会被库截断或拒绝。
          check: bcrypt 最多能用到多长的密码？
          right: 72 字节
          wrong: 任意长度
      - id: pbkdf2-memory-hard
        weight: 1
        point: slow
        en:
          text: PBKDF2 is a memory-hard password hash.
          also:
            - Like Argon2, PBKDF2 needs lots of RAM per guess, which defeats GPUs.
          fact: PBKDF2 costs computation but needs very little memory.
          why: Argon2id and scrypt are the memory-hard choices.
          check: What does raising PBKDF2's iteration count increase?
          right: Computation only
          wrong: Computation and memory
        zh:
          text: PBKDF2 是内存密集型的密码哈希。
          also:
            - PBKDF2 和 Argon2 一样，每猜一次都很吃内存，能克制 GPU。
          fact: PBKDF2 只消耗算力，几乎不占内存。
          why: 内存密集型的是 Argon2id 和 scrypt。
          check: 增加 PBKDF2 的迭代次数会增加什么？
          right: 只有计算量
          wrong: 计算量和内存
      - id: client-hash-enough
        weight: 2
        point: one-way
        en:
          text: Hashing in the browser removes the need to hash on the server.
          also:
            - The front end sends a hash, so we can store that as it is and a leak is harmless.
          fact: A value hashed in the browser must be hashed again on the server.
          why: Otherwise the stored value itself works as the password.
          check: What can an attacker do with a leaked browser hash that was stored unchanged?
          right: Log in with it directly
          wrong: Nothing without cracking it
        zh:
          text: 在浏览器里做了哈希，服务端就不用再哈希。
          also:
            - 前端传来的已经是哈希，原样存下就行，泄露了也没事。
          fact: 浏览器里哈希过的值，服务端仍要再哈希。
          why: 否则库里存的值本身就能当密码用。
          check: 原样保存的前端哈希泄露后，攻击者能做什么？
          right: 直接拿它登录
          wrong: 不破解就没用
      - id: rate-limit-offline
        weight: 2
        point: slow
        en:
          text: Login rate limits slow down the cracking of a leaked database.
          also:
            - Even if they steal the hashes, our five-attempt lockout stops them brute-forcing those.
          fact: Cracking a leaked database happens offline, beyond any login rate limit.
          why: The hash's cost is what slows each guess.
          check: What limits the guessing speed against stolen hashes?
          right: The cost of the hash
          wrong: The login rate limit
        zh:
          text: 登录限流能减慢对泄露数据库的破解。
          also:
            - 就算哈希被偷了，错五次就锁定，他们也没法暴力破解。
          fact: 破解泄露的数据库是离线进行的，不受登录限流约束。
          why: 拖慢每次猜测的是哈希本身的成本。
          check: 破解被盗哈希的速度受什么限制？
          right: 哈希的计算成本
          wrong: 登录接口的限流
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
          wrong:
            - A script in a comment runs on our server, with the application's privileges.
            - A stored comment's script runs only in its own author's browser.
          near:
            - Showing what users wrote carries some risk.
          explanation: The browser trusts everything in the page equally.
          probe: A comment contains markup and is placed in the page as it is. What happens to the next reader?
        zh:
          text: 用户输入被当作 HTML 渲染时，脚本会以网站的权限在别人的浏览器里运行。
          also:
            - 评论里夹带的代码，谁看谁就会执行。
            - 存储型 XSS 在你的源下执行，可以劫持用户会话。
          wrong:
            - 评论里的脚本会以应用的权限在我们的服务器上运行。
            - 存下来的评论里的脚本只会在作者自己的浏览器里运行。
          near:
            - 展示用户写的内容是有风险的。
          explanation: 浏览器对页面里的所有内容一视同仁。
          probe: 一条评论里带着标签，被原样放进了页面，下一个读者会遇到什么？
      - id: escape
        weight: 3
        en:
          text: Escape untrusted data on output, according to the context where it appears.
          also:
            - Show the comment as plain text, so angle brackets are just characters.
            - Use auto-escaping templates or textContent rather than innerHTML.
          wrong:
            - HTML-escaping once on input makes the data safe in every context.
            - I assign comments to innerHTML, since that escapes them, unlike textContent.
          near:
            - How the text gets onto the page matters.
          explanation: HTML, attributes, URLs and scripts each have their own special characters.
          probe: How do you display a plain comment exactly as typed, whatever it contains?
        zh:
          text: 输出时根据所在的上下文，对不可信数据进行转义。
          also:
            - 把评论当纯文本显示，尖括号只是普通字符。
            - 用模板的自动 escape 或 textContent，不用 innerHTML。
          wrong:
            - 输入时做一次 HTML 转义，放在任何上下文都安全。
            - 评论我用 innerHTML 赋值，它会转义，textContent 不会。
          near:
            - 文本怎么放到页面上很关键。
          explanation: HTML、属性、URL 和脚本各有各的特殊字符。
          probe: 不管一条普通评论里有什么，怎么把它原样显示出来？
      - id: sanitise
        weight: 2
        en:
          text: Clean rich text with a maintained sanitiser that allows only safe tags and attributes.
          also:
            - Keep bold and links, and strip everything that is not on the list.
            - Run the HTML through an allow-list library such as DOMPurify.
          wrong:
            - A sanitiser only has to check tag names, because attributes can't run script.
            - A regular expression listing bad tags is more reliable than an allow-list sanitiser.
          near:
            - Formatted comments are the harder case.
          explanation: Escaping would destroy the formatting, so the markup has to be parsed and filtered.
          probe: Bold text and links must still work. How do you allow those and nothing more?
        zh:
          text: 富文本用成熟的净化库处理，只允许安全的标签和属性。
          also:
            - 保留加粗和链接，名单以外的全部去掉。
            - 用 DOMPurify 这类库做白名单过滤。
          wrong:
            - 净化只要检查标签名就行，属性是执行不了脚本的。
            - 用正则列出危险标签，比白名单的净化库更可靠。
          near:
            - 带格式的评论更难处理。
          explanation: 转义会破坏格式，所以只能解析以后再过滤。
          probe: 加粗和链接还得能用，怎么只允许这些？
      - id: backstop
        weight: 2
        en:
          text: A Content Security Policy and HttpOnly cookies limit the damage if something slips through.
          also:
            - Tell the browser to run only scripts that you have approved.
            - Add a nonce-based CSP that blocks inline script, as defence in depth.
          wrong:
            - HttpOnly stops injected scripts from running at all.
            - A Content Security Policy makes the server strip scripts from comments before storing them.
          near:
            - It is good to have several layers of defence.
          explanation: One missed spot should not be enough for a full compromise.
          probe: One template gets it wrong. What could the browser still do to protect the reader?
        zh:
          text: 内容安全策略和 HttpOnly Cookie 能在出现遗漏时限制危害。
          also:
            - 告诉浏览器只运行你认可的脚本。
            - 配置基于 nonce 的 CSP 禁止内联脚本，做纵深防御。
          wrong:
            - HttpOnly 能让注入的脚本根本无法运行。
            - 内容安全策略会让服务端在保存评论前去掉脚本。
          near:
            - 多几层防御总是好的。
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
    traps:
      - id: httponly-stops-actions
        weight: 2
        point: backstop
        en:
          text: HttpOnly stops an injected script from acting as the user.
          also:
            - The script can't read the cookie, so it can't make any signed-in requests.
          fact: HttpOnly only stops an injected script from reading the cookie.
          why: The browser still attaches it to the script's requests.
          check: What happens to an HttpOnly cookie when injected script calls our API?
          right: It is still sent
          wrong: It is left off
        zh:
          text: HttpOnly 能阻止注入的脚本冒充用户操作。
          also:
            - 脚本读不到 Cookie，就发不了带登录态的请求。
          fact: HttpOnly 只能阻止注入的脚本读取 Cookie。
          why: 脚本发请求时，浏览器照样会带上它。
          check: 注入的脚本调用本站接口时，HttpOnly Cookie 会怎样？
          right: 照常带上
          wrong: 不会带上
      - id: react-raw-html
        weight: 2
        point: escape
        en:
          text: React sanitises HTML passed to dangerouslySetInnerHTML.
          also:
            - React escapes everything, so even the raw HTML we inject for formatting is safe.
          fact: React inserts HTML passed to dangerouslySetInnerHTML unchanged.
          why: It must go through a sanitiser first.
          check: What does React do with HTML that is set as raw inner HTML?
          right: Inserts it unchanged
          wrong: Sanitises it first
        zh:
          text: React 会净化传给 dangerouslySetInnerHTML 的 HTML。
          also:
            - React 什么都会转义，我们为了格式直接插入的 HTML 也是安全的。
          fact: React 会原样插入传给 dangerouslySetInnerHTML 的 HTML。
          why: 必须先经过净化库处理。
          check: React 怎么处理直接设置的原始 HTML？
          right: 原样插入
          wrong: 先做净化
      - id: escape-covers-href
        weight: 2
        point: escape
        en:
          text: HTML escaping makes a user-supplied link URL safe.
          also:
            - I escape the quotes and angle brackets in the href, so the link can't run script.
          fact: 'An HTML-escaped link can still run script through a javascript: URL.'
          why: Links need an allow-list of schemes too.
          check: 'What does HTML escaping do to a javascript: link?'
          right: Leaves it working
          wrong: Makes it harmless
        zh:
          text: HTML 转义能让用户提供的链接地址变得安全。
          also:
            - href 里的引号和尖括号都转义了，链接就执行不了脚本。
          fact: 'HTML 转义过的链接仍能通过 javascript: 协议执行脚本。'
          why: 链接还需要协议白名单。
          check: 'HTML 转义对 javascript: 链接有什么效果？'
          right: 它照样能执行
          wrong: 它变得无害
      - id: csp-unsafe-inline
        weight: 2
        point: backstop
        en:
          text: A script-src of 'self' and 'unsafe-inline' blocks injected inline scripts.
          also:
            - Our CSP is just self plus unsafe-inline, so only our own inline code runs.
          fact: A script-src of 'self' and 'unsafe-inline' lets injected inline scripts run.
          why: Nonces or hashes are what single out your own scripts.
          check: Which inline scripts run under 'self' plus 'unsafe-inline'?
          right: All of them
          wrong: Only the site's own
        zh:
          text: script-src 配成 'self' 加 'unsafe-inline'，能拦住注入的内联脚本。
          also:
            - 我们的 CSP 就是 self 加 unsafe-inline，只有自己的内联代码能跑。
          fact: script-src 配成 'self' 加 'unsafe-inline'，注入的内联脚本照样运行。
          why: 要区分出自己的脚本，得用 nonce 或哈希。
          check: '''self'' 加 ''unsafe-inline'' 时，哪些内联脚本能运行？'
          right: 全部都能
          wrong: 只有网站自己的
      - id: markdown-safe
        weight: 2
        point: sanitise
        en:
          text: Using Markdown for comments removes the need to think about XSS.
          also:
            - It's only Markdown, so whichever renderer we use, the output can't contain script.
          fact: Rendered Markdown can contain raw HTML and dangerous links.
          why: Sanitise the HTML after rendering.
          check: What can standard Markdown pass through to the page?
          right: Raw HTML too
          wrong: Only safe formatting
        zh:
          text: 评论改用 Markdown，就不用考虑 XSS 了。
          also:
            - 只是 Markdown 而已，用什么渲染器，输出里都不会有脚本。
          fact: Markdown 渲染后可能带有原始 HTML 和危险链接。
          why: 渲染之后仍要净化 HTML。
          check: 标准的 Markdown 会把什么输出到页面上？
          right: 原始 HTML 也会
          wrong: 只有安全的格式
      - id: stored-called-reflected
        weight: 1
        point: runs
        en:
          text: A script saved in a comment is reflected XSS.
          also:
            - It's kept in the database and shown to other readers, so it's the reflected kind.
          fact: A script saved in a comment is stored XSS.
          why: Reflected XSS echoes input from the current request.
          check: Which kind of XSS comes from a saved comment?
          right: Stored
          wrong: Reflected
        zh:
          text: 保存在评论里的脚本属于反射型 XSS。
          also:
            - 它先进数据库再展示给别人，所以是反射型。
          fact: 保存在评论里的脚本属于存储型 XSS。
          why: 反射型是把当前请求里的输入直接回显。
          check: 已保存的评论引起的是哪种 XSS？
          right: 存储型
          wrong: 反射型
      - id: same-origin-blocks
        weight: 2
        point: runs
        en:
          text: The same-origin policy keeps an injected script away from the page's data.
          also:
            - The attacker wrote it, so the browser treats it as foreign and blocks it from localStorage.
          fact: An injected script runs in the page's own origin.
          why: It can read the DOM and localStorage like the site's own code.
          check: Which origin does a script injected into our page run in?
          right: Our site's origin
          wrong: The attacker's origin
        zh:
          text: 同源策略能阻止注入的脚本访问页面数据。
          also:
            - 脚本是攻击者写的，浏览器会当成外来的，不让它读 localStorage。
          fact: 注入的脚本就运行在页面自己的源里。
          why: 它和网站自己的代码一样能读 DOM 和 localStorage。
          check: 注入到我们页面的脚本运行在哪个源？
          right: 我们网站的源
          wrong: 攻击者的源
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
          wrong:
            - The other site reads our session cookie and copies it into its own request.
            - CSRF works by injecting the attacker's script into our own pages.
          near:
            - The attack involves how browsers behave.
          explanation: A cookie identifies the browser, not the user's intention.
          probe: The other site never learns the password or the session ID. Why would your server accept its request?
        zh:
          text: 浏览器会自动携带 Cookie，所以别的网站触发的请求看起来也是已登录的。
          also:
            - 别的页面向你提交表单，用户的登录状态也跟着过去了。
            - CSRF 借用受害者的会话 Cookie，并不需要读到它。
          wrong:
            - 别的网站先读到我们的会话 Cookie，再放进自己的请求里。
            - CSRF 的原理是把攻击者的脚本注入到我们自己的页面。
          near:
            - 这种攻击和浏览器的行为有关。
          explanation: Cookie 只能说明是哪个浏览器，说明不了用户的意图。
          probe: 那个网站既不知道密码也不知道会话 ID，你的服务器为什么会接受它的请求？
      - id: token
        weight: 3
        en:
          text: Require an unpredictable CSRF token, which another site cannot read, on state-changing requests.
          also:
            - Put a secret value in your own forms and check that it comes back.
            - Use a synchroniser token or a signed double-submit cookie.
          wrong:
            - One fixed CSRF token shared by all users works just as well.
            - Even without SameSite, the token only needs to be in a cookie that the server checks has arrived.
          near:
            - Frameworks usually have something built in for this.
          explanation: The same-origin policy keeps other sites from reading your pages.
          probe: What could your own form include that a foreign page could not?
        zh:
          text: 修改类请求必须带上不可预测的 CSRF token，别的网站读不到它。
          also:
            - 在自己的表单里放一个随机值，提交时核对。
            - 用同步 token 或带签名的双重提交 Cookie。
          wrong:
            - 所有用户共用一个固定的 CSRF token，效果也一样。
            - 就算没有 SameSite，token 只放在 Cookie 里也行，服务端看到这个 Cookie 就放行。
          near:
            - 框架一般都自带相关的功能。
          explanation: 同源策略让别的网站读不到你的页面。
          probe: 有什么是你自己的表单能带上，而别人的页面带不上的？
      - id: same-site
        weight: 2
        en:
          text: Set SameSite to Lax or Strict so that the cookie is not sent on cross-site posts.
          also:
            - Tell the browser to leave the cookie off when the request comes from elsewhere.
            - SameSite cookies block cross-site form submissions from carrying the session.
          wrong:
            - SameSite=None keeps the cookie off all cross-site requests.
            - SameSite works by stopping JavaScript from reading the cookie.
          near:
            - The cookie's attributes are worth reviewing.
          explanation: Without the cookie, the forged request is anonymous.
          probe: How could you get the browser itself to withhold the user's session?
        zh:
          text: 把 SameSite 设为 Lax 或 Strict，跨站的 POST 就不会携带 Cookie。
          also:
            - 告诉浏览器，从别处发起的请求不要带这个 Cookie。
            - 用 SameSite 属性限制第三方请求携带会话。
          wrong:
            - SameSite=None 表示任何跨站请求都不带 Cookie。
            - SameSite 的原理是不让 JavaScript 读取 Cookie。
          near:
            - Cookie 的属性值得检查一下。
          explanation: 没有 Cookie，伪造的请求就是匿名的。
          probe: 怎么让浏览器自己不把用户的会话带过来？
      - id: origin
        weight: 1
        en:
          text: Check the Origin or Sec-Fetch-Site header and reject cross-site requests.
          also:
            - Look at which site the request came from.
            - Validate Origin or Referer against your own host.
          wrong:
            - I check the Host header, which names the site that the request came from.
            - The attacker's page can set Origin to anything from JavaScript, so checking it is pointless.
          near:
            - Requests carry some useful headers.
          explanation: The browser sets these headers, and a page cannot forge them.
          probe: What does the request itself reveal about the page that caused it?
        zh:
          text: 校验 Origin 或 Sec-Fetch-Site 请求头，拒绝跨站请求。
          also:
            - 看看请求是从哪个网站发起的。
            - 检查 Origin 或 Referer 是不是自己的域名。
          wrong:
            - 我会校验 Host 头，它表示请求是从哪个网站发出的。
            - 攻击页面能用 JavaScript 随意设置 Origin，校验它没有意义。
          near:
            - 请求里有一些有用的头。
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
    traps:
      - id: httponly-stops-csrf
        weight: 2
        point: ambient
        en:
          text: An HttpOnly session cookie prevents CSRF.
          also:
            - Mark the cookie HttpOnly and the other site can't make use of it.
          fact: An HttpOnly session cookie is still attached to forged requests.
          why: CSRF works without anyone reading the cookie.
          check: What does HttpOnly prevent?
          right: Scripts reading the cookie
          wrong: Other sites triggering its sending
        zh:
          text: 会话 Cookie 设为 HttpOnly 就能防 CSRF。
          also:
            - 加上 HttpOnly，别的网站就利用不了这个 Cookie 了。
          fact: HttpOnly 的会话 Cookie 照样会随伪造的请求发出。
          why: CSRF 根本不需要读取 Cookie。
          check: HttpOnly 阻止的是什么？
          right: 脚本读取 Cookie
          wrong: 跨站请求携带 Cookie
      - id: lax-blocks-all
        weight: 2
        point: same-site
        en:
          text: SameSite=Lax withholds the cookie from every cross-site request.
          also:
            - With Lax, even clicking a link from another site arrives without the cookie.
          fact: SameSite=Lax still sends the cookie on top-level GET navigations.
          why: That is why GET must not change anything.
          check: What happens to a Lax cookie when a user follows a link from another site?
          right: It is sent
          wrong: It is withheld
        zh:
          text: SameSite=Lax 让所有跨站请求都不带 Cookie。
          also:
            - 设成 Lax，从别的网站点链接过来也不会带 Cookie。
          fact: SameSite=Lax 在顶层 GET 导航时仍会带 Cookie。
          why: 所以 GET 绝不能修改数据。
          check: 用户从别的网站点链接过来，Lax 的 Cookie 会怎样？
          right: 会被带上
          wrong: 不会带上
      - id: post-only-safe
        weight: 2
        point: ambient
        en:
          text: Accepting only POST prevents CSRF by itself, even without SameSite cookies.
          also:
            - Other sites can only trigger GETs, so making it a POST endpoint is enough.
          fact: Another site can trigger a POST by submitting a form.
          why: A script can submit it without any click.
          check: Which requests can another site's page trigger?
          right: GETs and form POSTs
          wrong: Only GET requests
        zh:
          text: 就算没有 SameSite，只接受 POST 也能防住 CSRF。
          also:
            - 别的网站只能触发 GET，接口改成 POST 就够了。
          fact: 别的网站可以通过提交表单触发 POST。
          why: 脚本能自动提交，不需要用户点击。
          check: 别的网站的页面能触发哪些请求？
          right: GET 和表单 POST
          wrong: 只有 GET 请求
      - id: subdomain-cross-site
        weight: 2
        point: same-site
        en:
          text: SameSite treats sibling subdomains as different sites.
          also:
            - With Strict, a page on blog.example.com can't get the cookie sent to app.example.com.
          fact: SameSite treats sibling subdomains of one registrable domain as the same site.
          why: A compromised subdomain can therefore still forge requests.
          check: How does SameSite class blog.example.com and app.example.com?
          right: As the same site
          wrong: As different sites
        zh:
          text: SameSite 把同一主域下的子域名当作不同的站点。
          also:
            - 设成 Strict，blog.example.com 发往 app.example.com 的请求就不带 Cookie。
          fact: SameSite 把同一主域下的子域名当作同一个站点。
          why: 所以被攻陷的子域名仍能伪造请求。
          check: SameSite 怎么看 blog.example.com 和 app.example.com？
          right: 算同一个站点
          wrong: 算不同的站点
      - id: token-survives-xss
        weight: 2
        point: token
        en:
          text: CSRF tokens still protect a site that has an XSS flaw.
          also:
            - Even with script injected into our page, it can't get hold of the token.
          fact: An XSS flaw lets an attacker read and use CSRF tokens.
          why: The injected script runs in our own origin.
          check: What can script injected into our page do with the CSRF token?
          right: Read and submit it
          wrong: Nothing, as it is hidden
        zh:
          text: 网站有 XSS 漏洞时，CSRF token 仍能起保护作用。
          also:
            - 就算页面被注入了脚本，它也拿不到 token。
          fact: XSS 漏洞能让攻击者读取并使用 CSRF token。
          why: 注入的脚本就运行在我们自己的源里。
          check: 注入到我们页面的脚本能对 CSRF token 做什么？
          right: 读取并提交
          wrong: 什么都做不了
      - id: jwt-cookie-immune
        weight: 2
        point: ambient
        en:
          text: A JWT stored in a cookie is immune to CSRF.
          also:
            - Swap the session ID in the cookie for a JWT and forgery goes away, since it's signed.
          fact: A JWT stored in a cookie is as exposed to CSRF as a session ID.
          why: The risk comes from the browser attaching it automatically.
          check: What decides whether a credential is exposed to CSRF?
          right: Whether it is sent automatically
          wrong: Whether it is cryptographically signed
        zh:
          text: 放在 Cookie 里的 JWT 不受 CSRF 影响。
          also:
            - 把 Cookie 里的会话 ID 换成 JWT 就伪造不了了，它有签名。
          fact: 放在 Cookie 里的 JWT 和会话 ID 一样会遭受 CSRF。
          why: 风险来自浏览器自动携带凭证。
          check: 凭证会不会遭受 CSRF 取决于什么？
          right: 是否被自动携带
          wrong: 是否带有签名
      - id: attacker-reads-response
        weight: 1
        point: ambient
        en:
          text: A CSRF attack lets the other site read the response.
          also:
            - After forging the form post, the attacker's page gets back the user's account details.
          fact: A CSRF attack triggers an action without being able to read the response.
          why: The same-origin policy blocks reading, though not sending.
          check: What can the attacking page do with a forged form post?
          right: Only send it
          wrong: Send it and read the reply
        zh:
          text: CSRF 攻击能让别的网站读到响应内容。
          also:
            - 伪造表单提交之后，攻击页面就能拿到返回的账号信息。
          fact: CSRF 攻击只能触发操作，读不到响应内容。
          why: 同源策略拦的是读取，而不是发送。
          check: 攻击页面对伪造的表单请求能做什么？
          right: 只能发出去
          wrong: 发出并读取响应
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
          wrong:
            - With server-side sessions, the cookie holds all of the user's session data.
            - A server-side session can't be revoked before it expires.
          near:
            - Sessions are the traditional approach.
          explanation: The server consults the current truth on each request.
          probe: With the traditional approach, what does the browser hold, and how do you end a login?
        zh:
          text: session 把状态存在服务端，客户端只有随机 ID，删除记录即可吊销。
          also:
            - Cookie 里只是个号码，对应的记录随时能删。
            - 有状态的 session 要查共享存储，但能立即失效。
          wrong:
            - 服务端 session 的全部数据都存在 Cookie 里。
            - 服务端 session 在过期之前没法吊销。
          near:
            - session 是比较传统的做法。
          explanation: 服务端每次请求查到的都是当前的真实状态。
          probe: 传统方案里浏览器保存的是什么？怎么结束一次登录？
      - id: self-contained
        weight: 3
        en:
          text: A JWT carries signed claims that a service can verify without a lookup.
          also:
            - The token itself says who you are, and the signature shows it is unaltered.
            - JWTs are stateless and validated locally with a key.
          wrong:
            - To verify a JWT, each service has to look it up in the issuer's database.
            - A JWT is just a random ID, and its claims stay on the server.
          near:
            - JWTs are popular for APIs.
          explanation: Verification needs only a key, so services share no session store.
          probe: How does a service know that such a token is genuine, and whom does it have to ask?
        zh:
          text: JWT 携带签过名的声明，服务不用查询就能验证。
          also:
            - 令牌自己写着你是谁，签名证明它没被改过。
            - JWT 是无状态的，本地验签就行。
          wrong:
            - 验证 JWT 时，每个服务都得去签发方的数据库里查它。
            - JWT 只是一个随机 ID，声明都存在服务端。
          near:
            - JWT 在接口里用得很多。
          explanation: 验证只需要密钥，各服务不用共享会话存储。
          probe: 服务怎么知道这种令牌是真的？它需要去问谁？
      - id: revocation
        weight: 3
        en:
          text: A JWT stays valid until it expires unless you add server-side state such as a deny-list.
          also:
            - Once it is issued you cannot easily take it back.
            - Revoking a stateless token needs a blacklist or token version check.
          wrong:
            - Deleting the JWT from the browser invalidates any stolen copies too.
            - To revoke a JWT, the server just changes the expiry on the token that it already issued.
          near:
            - Signing out works a bit differently with tokens.
          explanation: A verifier that asks nobody cannot hear of a revocation.
          probe: An employee is dismissed while holding a token with a day left. What can they still do?
        zh:
          text: JWT 在过期前一直有效，除非增加黑名单之类的服务端状态。
          also:
            - 一旦签发出去就很难收回。
            - 无状态 token 要主动失效，得靠黑名单或版本号校验。
          wrong:
            - 在浏览器里删掉 JWT，被盗的副本也就失效了。
            - 要吊销 JWT，服务端改一下已签发令牌的过期时间就行。
          near:
            - 用令牌时，退出登录不太一样。
          explanation: 验证方谁也不问，自然无从得知它已被吊销。
          probe: 一名员工被辞退时，手里的令牌还有一天才过期，他还能做什么？
      - id: refresh
        weight: 2
        en:
          text: Use short-lived access tokens with a refresh token that the server can revoke.
          also:
            - Make the token expire in minutes and check again when it is renewed.
            - Pair a short TTL with stateful refresh tokens.
          wrong:
            - The access token should last for weeks, and the refresh token for a few minutes.
            - The refresh token is what we send with every API call, and the access token renews it.
          near:
            - People often use more than one token.
          explanation: The short life bounds how long a revoked user keeps access.
          probe: With JWTs, how do you limit how long a removed user keeps access, without making everyone log in all day?
        zh:
          text: 使用短期的访问令牌，配合服务端可吊销的刷新令牌。
          also:
            - 让令牌几分钟就过期，续期时再检查一次。
            - 双 token：短 TTL 的 access token 加 refresh token。
          wrong:
            - 访问令牌应该管几周，刷新令牌只管几分钟。
            - 每次调接口带的是刷新令牌，访问令牌用来给它续期。
          near:
            - 大家常常会用不止一种令牌。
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
    traps:
      - id: refresh-revokes-access
        weight: 3
        point: refresh
        en:
          text: Revoking the refresh token immediately invalidates stateless access tokens.
          also:
            - I delete their refresh token, and the JWT they're holding stops working that second.
          fact: Revoking the refresh token only prevents new access tokens from being issued.
          why: Existing ones work until they expire.
          check: When does a stateless access token stop working after its refresh token is revoked?
          right: When it expires
          wrong: Straight away
        zh:
          text: 吊销刷新令牌，无状态的访问令牌会立刻失效。
          also:
            - 把他的刷新令牌一删，手里的 JWT 当场就不能用了。
          fact: 吊销刷新令牌只能阻止签发新的访问令牌。
          why: 已有的访问令牌在过期前仍然可用。
          check: 刷新令牌被吊销后，无状态的访问令牌何时失效？
          right: 到它过期时
          wrong: 立刻就失效
      - id: localstorage-safe
        weight: 2
        en:
          text: localStorage keeps a JWT safe from XSS.
          also:
            - I put the token in localStorage, where injected scripts can't get at it.
          fact: Any script running on the page can read a JWT in localStorage.
          why: An HttpOnly cookie is what hides it from scripts.
          check: Which storage hides a token from the page's scripts?
          right: An HttpOnly cookie
          wrong: The browser's localStorage
        zh:
          text: 把 JWT 放在 localStorage 里就不怕 XSS。
          also:
            - 令牌我存 localStorage，注入的脚本拿不到。
          fact: 页面上运行的任何脚本都能读到 localStorage 里的 JWT。
          why: 能对脚本隐藏它的是 HttpOnly Cookie。
          check: 哪种存储能让页面脚本读不到令牌？
          right: HttpOnly Cookie
          wrong: localStorage
      - id: sessions-need-sticky
        weight: 2
        point: session
        en:
          text: Server-side sessions require sticky routing to scale across servers.
          also:
            - With sessions, a user has to keep hitting the same machine, and there's no way round it.
          fact: Server-side sessions in a shared store work from any server.
          why: Sticky routing is needed only when they live in one process's memory.
          check: Which server can handle a request when sessions are in Redis?
          right: Any of them
          wrong: Only the original one
        zh:
          text: 服务端 session 必须靠粘性路由才能多机部署。
          also:
            - 用 session，用户就只能一直打到同一台机器，没别的办法。
          fact: 放在共享存储里的 session，任何服务器都能使用。
          why: 只有存在单个进程内存里时才需要粘性路由。
          check: session 存在 Redis 里时，哪台服务器能处理请求？
          right: 任意一台
          wrong: 只有最初那台
      - id: hs256-public-key
        weight: 2
        point: self-contained
        en:
          text: HS256 tokens are verified with a public key.
          also:
            - We sign with HS256, and the other services only get a public key, so they can't forge tokens.
          fact: HS256 tokens are verified with the same secret that signs them.
          why: Verifying without being able to sign needs RS256 or ES256.
          check: What does a service need to verify an HS256 token?
          right: The shared secret
          wrong: A public key
        zh:
          text: HS256 的令牌用公钥验证。
          also:
            - 我们用 HS256 签名，其他服务只拿公钥，伪造不了令牌。
          fact: HS256 的令牌用签名时的同一把密钥验证。
          why: 要做到只能验不能签，得用 RS256 或 ES256。
          check: 验证 HS256 的令牌需要什么？
          right: 共享的密钥
          wrong: 一把公钥
      - id: denylist-stateless
        weight: 2
        point: revocation
        en:
          text: A JWT deny-list keeps verification fully stateless.
          also:
            - I check each token against a Redis blacklist, and there's still no server-side state.
          fact: A JWT deny-list adds server-side state that verifiers must consult.
          why: That gives up part of the advantage over sessions.
          check: What does verifying a JWT need once there is a deny-list?
          right: The signature and shared state
          wrong: The signature and nothing else
        zh:
          text: 加了黑名单，JWT 的验证仍然是完全无状态的。
          also:
            - 每个令牌都查一下 Redis 黑名单，服务端还是没有状态。
          fact: JWT 黑名单引入了验证时必须查询的服务端状态。
          why: 这放弃了它相对 session 的一部分优势。
          check: 有了黑名单，验证 JWT 需要什么？
          right: 签名加共享状态
          wrong: 只需要签名
      - id: password-change-revokes
        weight: 2
        point: revocation
        en:
          text: Changing a password automatically invalidates that user's stateless JWTs.
          also:
            - Once they reset the password, old tokens fail the signature check by themselves.
          fact: Changing a password leaves that user's stateless JWTs valid.
          why: The signature depends on the server's key, not the password.
          check: What happens to an issued JWT's signature after a password change?
          right: It still verifies
          wrong: It stops verifying
        zh:
          text: 修改密码会自动让该用户的无状态 JWT 失效。
          also:
            - 密码一重置，旧令牌验签自然就过不了了。
          fact: 修改密码后，该用户的无状态 JWT 仍然有效。
          why: 签名取决于服务端的密钥，和密码无关。
          check: 改密码后，已签发的 JWT 验签会怎样？
          right: 仍然通过
          wrong: 不再通过
      - id: signature-stops-theft
        weight: 2
        point: self-contained
        en:
          text: A JWT's signature stops a thief from using it.
          also:
            - Even if someone steals the token it's useless to them, since they don't have the signing key.
          fact: A stolen bearer JWT works for whoever presents it.
          why: The signature prevents changes, not reuse.
          check: What does a JWT's signature prevent?
          right: Altering the claims
          wrong: Reusing a stolen token
        zh:
          text: JWT 的签名能防止小偷使用它。
          also:
            - 令牌被偷了也没用，对方没有签名密钥。
          fact: 被盗的 bearer JWT，谁拿着都能用。
          why: 签名防的是篡改，不是冒用。
          check: JWT 的签名防止的是什么？
          right: 篡改声明
          wrong: 冒用被盗的令牌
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
          wrong:
            - This is an authentication failure, as the server doesn't know who is calling.
            - Changing that number is SQL injection, so parameterised queries will fix it.
          near:
            - This is a serious and quite common flaw.
          explanation: An ID in a request is the caller's choice and proves nothing.
          probe: The customer had a valid login. What question did the server fail to ask?
        zh:
          text: 服务端只检查了是否登录，没有检查用户能否访问这个对象。
          also:
            - 没人核对这张发票是不是请求者的。
            - 这是水平越权，也叫 IDOR。
          wrong:
            - 这是认证失败，服务端不知道调用者是谁。
            - 改这个数字属于 SQL 注入，用参数化查询就能修好。
          near:
            - 这是个严重而且很常见的漏洞。
          explanation: 请求里的 ID 是调用方自己填的，什么都证明不了。
          probe: 这位客户的登录是有效的，服务端少问了哪个问题？
      - id: scope
        weight: 3
        en:
          text: Restrict each lookup to the owner or tenant taken from the session, not from the request.
          also:
            - Fetch the invoice only among those of the signed-in company.
            - Add the authenticated tenant ID to the WHERE clause.
          wrong:
            - The client sends its company ID with the request, and filtering on that keeps tenants apart.
            - Checking that the invoice exists and the user is signed in is enough to scope the lookup.
          near:
            - The query needs to be tightened up.
          explanation: Only the identity established by the server can be trusted.
          probe: What should the query for that invoice look like, and where do its inputs come from?
        zh:
          text: 每次查询都限定所有者或租户，而且身份取自会话，不取自请求参数。
          also:
            - 只在当前登录公司的发票里查。
            - WHERE 条件里加上登录态中的 tenant ID。
          wrong:
            - 让客户端在请求里带上公司 ID，按它过滤就能隔离租户。
            - 确认发票存在、用户已登录，查询范围就算限定好了。
          near:
            - 这个查询需要收紧一些。
          explanation: 只有服务端确认过的身份才可信。
          probe: 查这张发票的语句应该怎么写？里面的条件从哪里来？
      - id: central
        weight: 2
        en:
          text: Enforce the rule centrally, in a shared data layer, policy or row-level security.
          also:
            - Build it in once so that nobody has to remember it for each endpoint.
            - Use default tenant scoping in the ORM or an authorisation middleware.
          wrong:
            - Adding the check to this one handler protects future endpoints as well.
            - A shared route guard in the front end enforces the rule for every endpoint.
          near:
            - I would think about the wider codebase too.
          explanation: A check repeated by hand will be missed somewhere.
          probe: There are three hundred endpoints and new ones every week. How do you cover them all?
        zh:
          text: 在统一的数据访问层、策略层或行级安全里集中执行这条规则。
          also:
            - 做一次通用的，不靠每个人写接口时记得。
            - 用 ORM 拦截器或鉴权中间件自动加上租户条件。
          wrong:
            - 在这一个接口里加上检查，以后的接口也就受保护了。
            - 前端加个统一的路由守卫，所有接口就都执行这条规则了。
          near:
            - 我也会考虑整个代码库。
          explanation: 靠手工重复的检查，总会在某处漏掉。
          probe: 现在有三百个接口，每周还在增加，你怎么全部覆盖？
      - id: tests
        weight: 2
        en:
          text: Add automated tests in which one user tries to access another's objects.
          also:
            - Make two accounts and check that neither can reach the other's data.
            - Run cross-tenant negative tests against every route in CI.
          wrong:
            - A test that a user can open their own invoice proves that the flaw is gone.
            - Testing that anonymous requests get a 401 covers this flaw.
          near:
            - Some more tests would be useful.
          explanation: Tests with a single user can never reveal this flaw.
          probe: How would you find out before release that someone had reintroduced it?
        zh:
          text: 增加自动化测试，让一个用户尝试访问另一个用户的对象。
          also:
            - 建两个账号，确认谁也拿不到对方的数据。
            - 在 CI 里对每个接口跑跨租户的越权用例。
          wrong:
            - 测一下用户能打开自己的发票，就证明漏洞修好了。
            - 测一下未登录请求返回 401，就覆盖这个漏洞了。
          near:
            - 多补些测试会有帮助。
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
    traps:
      - id: vertical-escalation
        weight: 1
        point: missing-check
        en:
          text: Reading another customer's invoice is vertical privilege escalation.
          also:
            - One ordinary user seeing a peer's data is the vertical kind of escalation.
          fact: Reading another customer's invoice is horizontal privilege escalation.
          why: Vertical escalation means gaining a higher role's powers.
          check: Which kind of escalation is reading a peer's data?
          right: Horizontal
          wrong: Vertical
        zh:
          text: 查看别的客户的发票属于垂直越权。
          also:
            - 普通用户看到同级用户的数据，这是垂直越权。
          fact: 查看别的客户的发票属于水平越权。
          why: 垂直越权是获得更高角色的权限。
          check: 读取同级用户的数据属于哪种越权？
          right: 水平越权
          wrong: 垂直越权
      - id: role-check-enough
        weight: 3
        point: missing-check
        en:
          text: Requiring the customer role on the route fixes this flaw.
          also:
            - Add a role annotation for invoice viewers, and people can't see other companies' invoices.
          fact: Requiring the customer role still lets one customer read another's invoice.
          why: Both have the role, so ownership must be checked.
          check: What must be checked to keep two customers apart?
          right: Who owns the invoice
          wrong: Which role the caller has
        zh:
          text: 在路由上要求客户角色就能修复这个漏洞。
          also:
            - 加个查看发票的角色注解，就看不到别家公司的发票了。
          fact: 只要求客户角色，一个客户仍能读到别人的发票。
          why: 两人角色相同，必须检查数据归属。
          check: 要隔离两个客户，必须检查什么？
          right: 发票属于谁
          wrong: 调用者的角色
      - id: rls-owner
        weight: 2
        point: central
        en:
          text: PostgreSQL row-level security applies to the table's owner by default.
          also:
            - The app connects as the table owner, and just enabling the policies filters its queries.
          fact: PostgreSQL table owners bypass row-level security by default.
          why: Use a separate role or FORCE ROW LEVEL SECURITY.
          check: With row-level security merely enabled, which rows does the table owner see?
          right: All the rows
          wrong: Only the permitted rows
        zh:
          text: PostgreSQL 的行级安全默认对表的所有者也生效。
          also:
            - 应用用表所有者的账号连库，开了策略查询就会被过滤。
          fact: PostgreSQL 里表的所有者默认会绕过行级安全。
          why: 要用单独的角色，或者 FORCE ROW LEVEL SECURITY。
          check: 只是启用行级安全时，表的所有者能看到哪些行？
          right: 所有的行
          wrong: 策略允许的行
      - id: post-body-hides
        weight: 2
        point: scope
        en:
          text: Moving the ID into a POST body stops users from changing it.
          also:
            - Take the number out of the URL and send it in the JSON, so it can't be tampered with.
          fact: Users can change an ID in a POST body as easily as in a URL.
          why: Everything in a request is under the client's control.
          check: Which parts of a request can a user alter?
          right: The URL and the body
          wrong: Only the URL
        zh:
          text: 把 ID 放进 POST 请求体，用户就改不了了。
          also:
            - 数字别放 URL，改用 JSON 传，就没法篡改了。
          fact: POST 请求体里的 ID 和 URL 里的一样容易修改。
          why: 请求里的一切都由客户端控制。
          check: 用户能修改请求的哪些部分？
          right: URL 和请求体
          wrong: 只有 URL
      - id: forbidden-hides
        weight: 1
        point: scope
        en:
          text: Returning 403 for others' invoices and 404 for missing ones hides which exist.
          also:
            - I answer forbidden if it's someone else's and not found otherwise, so nothing leaks.
          fact: Returning 403 for others' invoices and 404 for missing ones reveals which exist.
          why: The same answer for both cases gives nothing away.
          check: What can a caller learn from 403 for some IDs and 404 for others?
          right: Which invoices exist
          wrong: Nothing about the invoices
        zh:
          text: 别人的发票返回 403、不存在的返回 404，能隐藏哪些发票存在。
          also:
            - 是别人的就回无权限，没有就回找不到，什么都不泄露。
          fact: 别人的发票返回 403、不存在的返回 404，会暴露哪些发票存在。
          why: 两种情况返回相同的结果才不泄露信息。
          check: 有的 ID 返回 403、有的返回 404，调用者能知道什么？
          right: 哪些发票存在
          wrong: 什么都不知道
      - id: gateway-token-enough
        weight: 2
        point: central
        en:
          text: Validating the token at the gateway enforces object-level access.
          also:
            - The gateway verifies every JWT, so the services don't need to check who owns what.
          fact: Validating the token at the gateway only establishes who is calling.
          why: Ownership has to be checked against the invoice's own data.
          check: What does token validation at the gateway establish?
          right: The caller's identity
          wrong: The invoice's ownership
        zh:
          text: 在网关校验令牌，就实现了对象级的访问控制。
          also:
            - 网关已经验过每个 JWT，服务里就不用查数据归谁了。
          fact: 在网关校验令牌只能确认调用者是谁。
          why: 归属要对照发票自己的数据来检查。
          check: 网关校验令牌能确认什么？
          right: 调用者的身份
          wrong: 发票的归属
      - id: list-filter-enough
        weight: 2
        point: scope
        en:
          text: Filtering the invoice list by company also protects the single-invoice endpoints.
          also:
            - Users only ever get their own IDs from the list, so update and delete need no check.
          fact: Each endpoint that takes an invoice ID needs its own ownership check.
          why: A caller can send an ID that the list never showed.
          check: Which IDs can a caller send to the update endpoint?
          right: Any ID at all
          wrong: Only those from their list
        zh:
          text: 发票列表按公司过滤了，单张发票的接口也就安全了。
          also:
            - 用户从列表只能拿到自己的 ID，修改和删除就不用再检查。
          fact: 每个接收发票 ID 的接口都要检查归属。
          why: 调用者可以传一个列表里从没出现过的 ID。
          check: 调用者能向修改接口传哪些 ID？
          right: 任意的 ID
          wrong: 只有列表里的 ID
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
          wrong:
            - The browser verifies the declared file type, so the server can rely on it.
            - Blocking .exe and .php leaves only file types that are safe to accept.
          near:
            - We should think about what kinds of files come in.
          explanation: The name and Content-Type are both supplied by the sender.
          probe: A file arrives called `photo.jpg`. How do you decide whether to accept it?
        zh:
          text: 只允许需要的文件类型，并校验内容，而不是扩展名或声明的类型。
          also:
            - 不管它叫什么，都要确认它真的是图片。
            - 用类型白名单，检查文件头魔数，图片重新编码。
          wrong:
            - 浏览器会核实声明的文件类型，服务端可以直接信任。
            - 禁掉 .exe 和 .php，剩下的文件类型就都安全了。
          near:
            - 进来的是什么文件要考虑一下。
          explanation: 文件名和 Content-Type 都是上传者提供的。
          probe: 收到一个叫 `photo.jpg` 的文件，你怎么决定收不收？
      - id: storage
        weight: 3
        en:
          text: Store uploads under generated names, in a place where they cannot be executed.
          also:
            - Rename the file yourself and keep it away from the application's code.
            - Use random keys in object storage outside the web root, preventing path traversal.
          wrong:
            - Using the uploaded name as the path is safe, since file names can't contain dot-dot or slashes.
            - The web root is a safe place, because servers never execute uploaded files.
          near:
            - Where the files end up matters.
          explanation: A name chosen by the user could overwrite a file or be run as code.
          probe: Where does the file end up, and what is it called there?
        zh:
          text: 用生成的文件名保存上传内容，并放在不能被执行的位置。
          also:
            - 自己给文件改名，和应用代码分开放。
            - 用随机 key 存到对象存储或 Web 根目录之外，防路径穿越。
          wrong:
            - 直接拿上传的文件名当路径是安全的，文件名里不可能有 ../。
            - 放在 Web 根目录很安全，服务器从不执行上传的文件。
          near:
            - 文件最终放在哪里很重要。
          explanation: 用户指定的名字可能覆盖别的文件，或者被当作代码执行。
          probe: 文件最后存在哪里？在那里叫什么名字？
      - id: serving
        weight: 2
        en:
          text: Serve uploads from a separate domain or as downloads, so they cannot run script as your site.
          also:
            - Keep users' files off the address where people are logged in.
            - Use an isolated origin, nosniff and Content-Disposition attachment.
          wrong:
            - Serving uploads under a separate path on our domain gives them their own origin.
            - Content-Disposition inline forces a download, so HTML files can't run.
          near:
            - How people get the files back matters too.
          explanation: A document opened from your origin gets your origin's privileges.
          probe: Someone opens an uploaded SVG directly in their browser. How do you keep their account safe?
        zh:
          text: 用独立域名或以下载方式提供文件，使其不能以你网站的身份运行脚本。
          also:
            - 用户的文件不要放在大家登录的那个域名下。
            - 隔离 origin，加上 nosniff 和 Content-Disposition attachment。
          wrong:
            - 放在本域名下单独的路径里，上传的文件就有了自己的源。
            - Content-Disposition 设为 inline 会强制下载，HTML 就运行不了。
          near:
            - 文件怎么提供给别人也很重要。
          explanation: 从你的源打开的文档，就拥有这个源的权限。
          probe: 有人在浏览器里直接打开了一个上传的 SVG，你怎么保证他的账号安全？
      - id: limits
        weight: 2
        en:
          text: Limit file size, including the size after decompression or decoding.
          also:
            - Put a cap on how big it is and how big it becomes when opened.
            - Enforce quotas and pixel limits against decompression bombs.
          wrong:
            - Capping the upload at ten megabytes also caps its unzipped size at about that.
            - A small image file can't take much memory to decode, so dimensions need no limit.
          near:
            - Files come in all sizes.
          explanation: A small file can expand to gigabytes in memory.
          probe: How could a perfectly valid picture take your server down, and what prevents it?
        zh:
          text: 限制文件大小，包括解压或解码之后的大小。
          also:
            - 既限制文件多大，也限制打开以后多大。
            - 设置配额和像素上限，防止解压炸弹。
          wrong:
            - 上传限制十 MB，解压之后也就差不多十 MB。
            - 图片文件小，解码就占不了多少内存，不用限制尺寸。
          near:
            - 文件有大有小。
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
    traps:
      - id: svg-harmless
        weight: 2
        point: serving
        en:
          text: SVG files are plain images that cannot run script.
          also:
            - SVG is just a picture, so it's safe to open from our domain like a PNG.
          fact: SVG files can contain script that runs when they are opened directly.
          why: Sanitise them, convert them or serve them from another origin.
          check: What can an uploaded SVG do when opened in its own tab?
          right: Run embedded script
          wrong: Only display graphics
        zh:
          text: SVG 只是普通图片，不能运行脚本。
          also:
            - SVG 就是张图，和 PNG 一样从我们的域名直接打开也没事。
          fact: SVG 可以内嵌脚本，直接打开时会运行。
          why: 要净化、转格式，或者从别的源提供。
          check: 上传的 SVG 在单独的标签页打开时能做什么？
          right: 运行内嵌的脚本
          wrong: 只能显示图形
      - id: magic-bytes-proof
        weight: 2
        point: content
        en:
          text: Correct magic bytes prove that a file holds only an image.
          also:
            - If the first few bytes say JPEG, there can't be anything else hidden in it.
          fact: Correct magic bytes show only that a file starts like an image.
          why: A payload can follow a valid header.
          check: What does a magic byte check examine?
          right: Only the file's start
          wrong: The file's whole content
        zh:
          text: 文件头的魔数正确，就证明文件里只有图片。
          also:
            - 开头几个字节是 JPEG，里面就不可能藏别的东西。
          fact: 魔数正确只说明文件的开头像图片。
          why: 合法的文件头后面可以跟恶意内容。
          check: 魔数校验检查的是什么？
          right: 只有文件开头
          wrong: 文件的全部内容
      - id: nosniff-blocks-html
        weight: 2
        point: serving
        en:
          text: nosniff stops scripts in a file served as text/html.
          also:
            - With the nosniff header set, even an upload sent as HTML won't run its script.
          fact: nosniff only makes the browser trust the declared content type.
          why: A file declared as HTML still runs as HTML.
          check: What does nosniff stop the browser from doing?
          right: Guessing the content type
          wrong: Running the page's scripts
        zh:
          text: nosniff 能阻止以 text/html 返回的文件运行脚本。
          also:
            - 加了 nosniff 头，上传的文件就算按 HTML 返回也跑不了脚本。
          fact: nosniff 只是让浏览器按声明的类型处理内容。
          why: 声明为 HTML 的文件仍会按 HTML 运行。
          check: nosniff 阻止浏览器做什么？
          right: 猜测内容类型
          wrong: 运行页面的脚本
      - id: antivirus-complete
        weight: 2
        point: content
        en:
          text: A clean antivirus scan proves that an upload is safe.
          also:
            - Once ClamAV passes it, we know there's nothing harmful and can serve it any way we like.
          fact: A clean antivirus scan shows only that the scanner recognised no threat.
          why: New malware and simple HTML with script can pass.
          check: What does a clean scan establish?
          right: Nothing known was detected
          wrong: The file is harmless
        zh:
          text: 杀毒扫描通过，就证明上传的文件是安全的。
          also:
            - ClamAV 没报毒就肯定无害，之后怎么提供都行。
          fact: 杀毒扫描通过，只说明扫描器没认出威胁。
          why: 新的恶意软件和带脚本的普通 HTML 都可能通过。
          check: 扫描通过能说明什么？
          right: 没发现已知威胁
          wrong: 文件肯定无害
      - id: client-validation
        weight: 2
        point: content
        en:
          text: The file input's accept attribute enforces the allowed types.
          also:
            - I set accept to images on the form, so nothing else can reach the server.
          fact: The file input's accept attribute only guides the file picker.
          why: Anyone can send any file directly, so the server must check.
          check: What does the accept attribute control?
          right: What the picker suggests
          wrong: What the server receives
        zh:
          text: 文件输入框的 accept 属性能强制限定文件类型。
          also:
            - 表单上 accept 设成图片，别的文件就到不了服务端。
          fact: 文件输入框的 accept 属性只是给选择器的提示。
          why: 任何人都能直接发送任意文件，服务端必须自己校验。
          check: accept 属性控制的是什么？
          right: 选择器提示的文件
          wrong: 服务端收到的文件
      - id: presigned-single-use
        weight: 1
        point: storage
        en:
          text: An S3 presigned URL works only once.
          also:
            - The signed link is used up on first access, so it doesn't matter if it's passed around.
          fact: An S3 presigned URL can be reused until it expires.
          why: Anyone who holds it has that access, so keep it short-lived.
          check: How often can a presigned download URL be used?
          right: Repeatedly until it expires
          wrong: Only a single time
        zh:
          text: S3 的预签名 URL 只能使用一次。
          also:
            - 签名链接访问一次就作废，被转发也没关系。
          fact: S3 的预签名 URL 在过期前可以反复使用。
          why: 谁拿到都能访问，所以有效期要短。
          check: 预签名的下载链接能用几次？
          right: 过期前不限次数
          wrong: 只能使用一次
      - id: subdomain-no-cookies
        weight: 1
        point: serving
        en:
          text: Uploads on a subdomain never receive the main site's cookies.
          also:
            - I serve them from files.example.com, so even cookies set for the whole domain stay away.
          fact: Uploads on a subdomain receive cookies scoped to the parent domain.
          why: A wholly separate domain avoids that.
          check: Where is a cookie with Domain=example.com sent?
          right: That host and its subdomains
          wrong: That exact host alone
        zh:
          text: 放在子域名上的上传文件绝不会收到主站的 Cookie。
          also:
            - 用 files.example.com 提供文件，设在整个主域上的 Cookie 也不会带过去。
          fact: 子域名会收到作用域为父域的 Cookie。
          why: 使用完全独立的域名才能避免。
          check: Domain=example.com 的 Cookie 会发给谁？
          right: 该域名及其子域名
          wrong: 只有该域名本身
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
          wrong:
            - In the code flow, the provider puts the access token straight into the redirect URL.
            - The code is a long-lived credential that we send with each API call.
          near:
            - There are a few steps between us and the provider.
          explanation: URLs leak through history and logs, and the client never sees the password.
          probe: After the user approves, what comes back to your application, and what do you do with it?
        zh:
          text: 提供方重定向时带回一次性的授权码，客户端再直接用它换取令牌。
          also:
            - 浏览器只带回一个临时的码，应用再拿它去换真正的令牌。
            - 用 code 到 token 端点换 access token，令牌不经过 URL。
          wrong:
            - 授权码流程里，提供方直接把访问令牌放在重定向的 URL 里。
            - 授权码是长期凭证，每次调接口都带着它。
          near:
            - 我们和提供方之间有好几步交互。
          explanation: URL 会通过历史记录和日志泄露，而且客户端始终接触不到密码。
          probe: 用户同意之后，回到你应用的是什么？你拿它做什么？
      - id: pkce
        weight: 3
        en:
          text: PKCE ties the code to a secret verifier, so a stolen code cannot be redeemed.
          also:
            - Only the app that began the login knows the random value needed to finish it.
            - Send a hashed code challenge first and the code verifier at the exchange.
          wrong:
            - We send the verifier in the first redirect, and its hash at the token exchange.
            - PKCE encrypts the authorisation code so that nobody can read it in the URL.
          near:
            - PKCE is recommended nowadays.
          explanation: The hash seen in the first request does not reveal the verifier.
          probe: Another app on the device manages to see the callback. Why can it not finish the login?
        zh:
          text: PKCE 把授权码和一个保密的随机值绑定，被盗的授权码无法兑换。
          also:
            - 只有发起登录的应用才知道完成登录所需的随机值。
            - 先发哈希后的 code_challenge，换令牌时再发 code_verifier。
          wrong:
            - 第一次重定向时发 verifier，换令牌时再发它的哈希。
            - PKCE 是把授权码加密，让别人在 URL 里看不到它。
          near:
            - 现在都推荐使用 PKCE。
          explanation: 从第一个请求里的哈希推不出原值。
          probe: 设备上另一个应用看到了回调的内容，它为什么完成不了登录？
      - id: state
        weight: 2
        en:
          text: The state parameter binds the callback to the browser session that started it, preventing login CSRF.
          also:
            - Check that the reply matches a sign-in this user really began.
            - Compare a random state or nonce with the one stored in the session.
          wrong:
            - The provider generates the state value, and we just pass it back.
            - A fixed state value in our configuration is enough to stop login CSRF.
          near:
            - There is also a state parameter in the request.
          explanation: Otherwise a victim could be signed in to someone else's account.
          probe: A callback arrives that this browser never asked for. How do you notice?
        zh:
          text: state 参数把回调和发起它的浏览器会话绑定，防止登录 CSRF。
          also:
            - 核对这个回调是不是这位用户自己发起的登录。
            - 把随机的 state 或 nonce 和 session 里存的比对。
          wrong:
            - state 是提供方生成的，我们原样传回去就行。
            - 在配置里写死一个 state，就足以防住登录 CSRF。
          near:
            - 请求里还有一个 state 参数。
          explanation: 否则受害者可能被登录到别人的账号上。
          probe: 来了一个这个浏览器从没发起过的回调，你怎么发现？
      - id: redirect
        weight: 1
        en:
          text: The redirect URI must exactly match a registered one, so codes go only to the real client.
          also:
            - The provider sends people back only to an address agreed in advance.
            - Allow-list the redirect_uri with no wildcards.
          wrong:
            - Any redirect URI that starts with our domain name is safe to accept.
            - The browser checks the redirect URI, so it needn't be registered with the provider.
          near:
            - The redirect URI is part of the setup.
          explanation: The return address arrives in a link that anyone can craft.
          probe: Someone crafts a login link with your client ID and their own return address. What stops it?
        zh:
          text: 回调地址必须和注册的完全一致，授权码才只会发给真正的客户端。
          also:
            - 提供方只会跳回事先约定好的地址。
            - redirect_uri 用白名单精确匹配，不用通配符。
          wrong:
            - 回调地址只要以我们的域名开头，就可以放心接受。
            - 回调地址由浏览器校验，不需要在提供方注册。
          near:
            - 回调地址是配置的一部分。
          explanation: 回调地址写在链接里，而链接谁都能构造。
          probe: 有人用你的 client ID 和他自己的返回地址构造了登录链接，靠什么拦住？
      - id: id-token
        weight: 2
        en:
          text: Take the user's identity from the ID token, verifying its signature, issuer, audience and expiry.
          also:
            - Check that the signed statement of who they are came from the provider and is meant for you.
            - Validate the OIDC ID token's iss, aud and exp claims.
          wrong:
            - Any valid access token proves that its user signed in to our app.
            - Decoding the ID token's payload is the same as verifying it.
          near:
            - In the end we need to know who signed in.
          explanation: OAuth alone grants access and does not say who signed in.
          probe: At the end, how do you know who the user is, and why do you believe it?
        zh:
          text: 从 ID token 获取用户身份，并校验签名、签发方、受众和有效期。
          also:
            - 确认这份身份声明确实来自提供方，而且是发给你的。
            - 校验 OIDC id_token 的 iss、aud 和 exp。
          wrong:
            - 只要访问令牌有效，就证明这个用户登录的是我们的应用。
            - 把 ID token 的内容解码出来，就等于校验过了。
          near:
            - 最后我们得知道登录的是谁。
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
    traps:
      - id: signature-enough
        weight: 3
        point: id-token
        en:
          text: A valid provider signature proves that an ID token was issued for our app.
          also:
            - If Google signed it, it's meant for us, so there's no need to look at the audience.
          fact: An ID token's audience claim shows which app it was issued for.
          why: The provider signs tokens for other apps with the same keys.
          check: What shows that an ID token is meant for our app?
          right: Its audience claim
          wrong: Its valid signature
        zh:
          text: 提供方的签名有效，就证明 ID token 是签发给我们应用的。
          also:
            - 只要是 Google 签的就是给我们的，不用再看 aud。
          fact: ID token 签发给哪个应用，要看受众声明。
          why: 提供方给别的应用签发令牌用的也是同样的密钥。
          check: 凭什么确认 ID token 是给我们应用的？
          right: 受众声明
          wrong: 有效的签名
      - id: pkce-protects-tokens
        weight: 2
        point: pkce
        en:
          text: PKCE stops a stolen access token from being used.
          also:
            - With PKCE, even a leaked bearer token is worthless without the verifier.
          fact: PKCE protects only the exchange of the authorisation code.
          why: A stolen bearer token still works until it expires or is revoked.
          check: When is the PKCE verifier checked?
          right: At the code exchange
          wrong: On every API call
        zh:
          text: PKCE 能防止被盗的访问令牌被使用。
          also:
            - 有了 PKCE，令牌泄露了，没有 verifier 也用不了。
          fact: PKCE 只保护授权码的兑换。
          why: 被盗的 bearer 令牌在过期或吊销前仍然能用。
          check: PKCE 的 verifier 什么时候被校验？
          right: 兑换授权码时
          wrong: 每次调用接口时
      - id: verifier-fixed
        weight: 2
        point: pkce
        en:
          text: The PKCE verifier is a fixed secret that the app reuses.
          also:
            - We register one verifier with the provider and keep it in the app's config.
          fact: The PKCE verifier is generated afresh for each login.
          why: That is why it works for apps that cannot keep a lasting secret.
          check: When is a PKCE verifier created?
          right: For each login attempt
          wrong: Once at app registration
        zh:
          text: PKCE 的 verifier 是应用反复使用的固定密钥。
          also:
            - 我们在提供方登记一个 verifier，写在应用配置里。
          fact: PKCE 的 verifier 每次登录都重新生成。
          why: 所以存不住长期密钥的应用也能用它。
          check: PKCE 的 verifier 什么时候生成？
          right: 每次发起登录时
          wrong: 注册应用的时候
      - id: provider-checks-state
        weight: 2
        point: state
        en:
          text: The identity provider validates the state parameter.
          also:
            - We just send a state, and the provider checks that it matches the user's session with us.
          fact: The client application validates the state parameter.
          why: The provider only echoes it back.
          check: Who compares the returned state with the expected value?
          right: Our application
          wrong: The provider
        zh:
          text: state 参数由身份提供方校验。
          also:
            - 我们只管传 state，提供方会检查它和用户在我们这边的会话是否匹配。
          fact: state 参数由客户端应用校验。
          why: 提供方只是把它原样带回来。
          check: 返回的 state 由谁来和预期值比对？
          right: 我们的应用
          wrong: 身份提供方
      - id: id-token-for-apis
        weight: 2
        point: id-token
        en:
          text: The ID token is the credential for calling the provider's APIs.
          also:
            - To fetch their calendar I send the ID token as the bearer.
          fact: The access token is the credential for calling the provider's APIs.
          why: The ID token tells our app who signed in.
          check: Which token is sent to the provider's APIs?
          right: The access token
          wrong: The ID token
        zh:
          text: 调用提供方接口的凭证是 ID token。
          also:
            - 要读用户的日历，我就把 ID token 当 bearer 带上。
          fact: 调用提供方接口的凭证是访问令牌。
          why: ID token 是用来告诉我们谁登录了。
          check: 调用提供方的接口要带哪个令牌？
          right: access token
          wrong: ID token
      - id: secret-in-redirect
        weight: 2
        point: exchange
        en:
          text: The client secret is sent in the browser's redirect to the provider.
          also:
            - The authorise URL carries our client ID, client secret and scopes.
          fact: The client secret is sent directly from our server to the token endpoint.
          why: Anything in the redirect URL is visible to the user.
          check: Which request carries a confidential client's secret?
          right: The token request
          wrong: The authorisation redirect
        zh:
          text: client secret 是通过浏览器重定向发给提供方的。
          also:
            - 授权链接里带着 client ID、client secret 和 scope。
          fact: client secret 由我们的服务端直接发给令牌端点。
          why: 重定向 URL 里的内容用户都看得到。
          check: 机密客户端的 secret 在哪个请求里发送？
          right: 换令牌的请求
          wrong: 授权的重定向
      - id: email-is-identity
        weight: 1
        point: id-token
        en:
          text: The ID token's email claim is a stable, unique user identifier.
          also:
            - The email in the token can't change or be reused, so I key accounts on it.
          fact: The ID token's issuer and subject together are the stable user identifier.
          why: Email addresses can change, be reassigned or be unverified.
          check: Which claims reliably identify a returning user?
          right: Issuer and subject
          wrong: Issuer and email
        zh:
          text: ID token 里的邮箱是稳定且唯一的用户标识。
          also:
            - 令牌里的邮箱不会变也不会重复，我直接拿它当账号主键。
          fact: ID token 里的 iss 加 sub 才是稳定的用户标识。
          why: 邮箱可能变更、被重新分配，或者未经验证。
          check: 哪些声明能可靠地识别同一个用户？
          right: iss 加 sub
          wrong: iss 加 email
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
          wrong:
            - SSRF makes the victim's browser send a request with their cookies.
            - The perimeter firewall blocks these requests, since they count as coming from the outside user.
          near:
            - Fetching arbitrary URLs is a risky feature.
          explanation: Internal systems often trust any request that comes from inside.
          probe: What could your server fetch that the user's own browser could not?
        zh:
          text: 用户可以让服务器去请求他自己访问不到的内部服务或云元数据。
          also:
            - 别人把你的服务器当成进入内网的跳板。
            - 这是 SSRF，能绕过防火墙，可能泄露实例凭证。
          wrong:
            - SSRF 是让受害者的浏览器带着 Cookie 发请求。
            - 这些请求算是外部用户发的，边界防火墙会把它们挡住。
          near:
            - 抓取任意 URL 是个有风险的功能。
          explanation: 内部系统往往信任所有来自内网的请求。
          probe: 有什么是你的服务器能取到，而用户自己的浏览器取不到的？
      - id: resolve
        weight: 3
        en:
          text: Allow only HTTP and HTTPS, and reject hosts that resolve to private, loopback or link-local addresses.
          also:
            - Look up where the name really points and refuse anything internal.
            - Validate the scheme and the resolved IP against reserved ranges.
          wrong:
            - A public domain name can't resolve to a private address, so only raw IPs need checking.
            - Any scheme is fine, as file URLs can't read anything on our server.
          near:
            - The URL needs some validation.
          explanation: Any public name can be pointed at an internal address.
          probe: How do you decide whether a given URL may be fetched?
        zh:
          text: 只允许 HTTP 和 HTTPS，并拒绝解析到私有、回环或链路本地地址的主机。
          also:
            - 查清域名实际指向哪里，是内网就拒绝。
            - 校验协议，并检查解析后的 IP 是否属于保留网段。
          wrong:
            - 公网域名不可能解析到私有地址，只检查直接写 IP 的就行。
            - 什么协议都可以，file 协议读不到我们服务器上的东西。
          near:
            - URL 需要做些校验。
          explanation: 任何公网域名都可以被指向内网地址。
          probe: 给你一个 URL，你怎么判断能不能去抓？
      - id: pin
        weight: 2
        en:
          text: Connect to the exact address you validated, and repeat the check on every redirect.
          also:
            - Make sure the place you checked is the place you end up going.
            - Pin the IP against DNS rebinding and revalidate each hop.
          wrong:
            - I check the DNS answer and let the client resolve again, as it's sure to get the same address.
            - Once the first URL passes, its redirects are safe to follow unchecked.
          near:
            - Things can get subtle after the first check.
          explanation: The destination can change between the check and the connection.
          probe: The URL passes your check. How might the request still end up somewhere else, and what do you do about it?
        zh:
          text: 连接刚校验过的那个地址，并在每次重定向时重新检查。
          also:
            - 保证检查的地方就是最后真正访问的地方。
            - 固定 IP 防 DNS rebinding，302 跳转逐跳校验。
          wrong:
            - 校验完 DNS 结果，再让客户端自己解析一次，地址肯定是一样的。
            - 第一个 URL 通过了，后面的重定向就可以不检查直接跟。
          near:
            - 第一次检查之后还有些微妙的地方。
          explanation: 从检查到连接之间，目的地可能发生变化。
          probe: URL 通过了检查，请求为什么还可能去到别处？你怎么应对？
      - id: isolate
        weight: 2
        en:
          text: Run the fetcher in an isolated network or behind an egress proxy that blocks internal destinations.
          also:
            - Put it on a machine that cannot reach anything private anyway.
            - Enforce egress firewall rules and give the worker no credentials.
          wrong:
            - Blocking inbound traffic to the fetcher stops it from reaching internal services.
            - Any ordinary Docker container is cut off from the internal network by default.
          near:
            - How the fetcher is deployed is relevant too.
          explanation: A network rule still holds when the URL check has a bug.
          probe: Suppose your validation has a bug. What still protects the internal systems?
        zh:
          text: 把抓取服务放在隔离网络里，或者通过禁止访问内网的出口代理。
          also:
            - 让它跑在一台本来就连不到内网的机器上。
            - 用 egress 防火墙规则限制，并且不给它任何凭证。
          wrong:
            - 禁止访问抓取服务的入站流量，它就访问不了内网了。
            - 普通的 Docker 容器默认就访问不到内网。
          near:
            - 抓取服务怎么部署也有关系。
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
    traps:
      - id: metadata-in-private-ranges
        weight: 2
        point: resolve
        en:
          text: Blocking the three RFC 1918 ranges also blocks the cloud metadata address.
          also:
            - I deny the 10, 172.16 and 192.168 networks, and that covers the metadata service.
          fact: The usual cloud metadata address is link-local, outside the RFC 1918 ranges.
          why: The link-local range needs its own rule.
          check: Which range holds the usual cloud metadata address?
          right: The link-local range
          wrong: An RFC 1918 range
        zh:
          text: 屏蔽 RFC 1918 的三个网段，也就屏蔽了云元数据地址。
          also:
            - 禁掉 10、172.16 和 192.168 网段，元数据服务就包含在内了。
          fact: 常见的云元数据地址是链路本地地址，不在 RFC 1918 网段内。
          why: 链路本地网段需要单独屏蔽。
          check: 常见的云元数据地址属于哪个网段？
          right: 链路本地网段
          wrong: RFC 1918 网段
      - id: blind-harmless
        weight: 2
        point: inside
        en:
          text: SSRF is harmless if the response is hidden from the user.
          also:
            - If we don't show the body back, an attacker can't achieve anything with it.
          fact: SSRF with a hidden response can still trigger actions and probe the network.
          why: The request is still made, and timing or errors leak information.
          check: What risk remains when the fetched response is hidden?
          right: Internal actions and probing
          wrong: Only some wasted bandwidth
        zh:
          text: 只要不把响应给用户看，SSRF 就没有危害。
          also:
            - 不回显内容，攻击者就什么也做不了。
          fact: 没有回显的 SSRF 仍能触发操作、探测内网。
          why: 请求照样发出去了，耗时和报错也会泄露信息。
          check: 不回显响应时，还剩什么风险？
          right: 触发内部操作和探测
          wrong: 只是浪费一些带宽
      - id: loopback-single
        weight: 2
        point: resolve
        en:
          text: 127.0.0.1 is the only IPv4 loopback address.
          also:
            - After resolving, I compare with 127.0.0.1, and that rules out IPv4 loopback.
          fact: The whole 127.0.0.0/8 range is IPv4 loopback.
          why: Checks must compare ranges, not single addresses.
          check: Which IPv4 addresses are loopback?
          right: All of 127.0.0.0/8
          wrong: Only 127.0.0.1
        zh:
          text: 127.0.0.1 是唯一的 IPv4 回环地址。
          also:
            - 解析完和 127.0.0.1 比一下，IPv4 回环就排除了。
          fact: 整个 127.0.0.0/8 网段都是 IPv4 回环地址。
          why: 校验要按网段比较，不能只比单个地址。
          check: 哪些 IPv4 地址是回环地址？
          right: 整个 127.0.0.0/8
          wrong: 只有 127.0.0.1
      - id: ipv6-no-internal
        weight: 2
        point: resolve
        en:
          text: IPv6 addresses cannot point at internal services.
          also:
            - Private ranges are an IPv4 thing, so any IPv6 answer can go straight through.
          fact: IPv6 has its own loopback, link-local and private addresses.
          why: It can also embed IPv4 addresses, so both families need checking.
          check: Which address families need the internal-address check?
          right: Both IPv4 and IPv6
          wrong: IPv4 on its own
        zh:
          text: IPv6 地址不可能指向内部服务。
          also:
            - 私有网段是 IPv4 才有的，解析出 IPv6 直接放行就好。
          fact: IPv6 也有回环、链路本地和私有地址。
          why: 它还能内嵌 IPv4 地址，所以两种都要检查。
          check: 哪些地址族需要做内网地址检查？
          right: IPv4 和 IPv6
          wrong: 只有 IPv4
      - id: imdsv2-cures
        weight: 2
        point: inside
        en:
          text: Requiring IMDSv2 removes the SSRF risk.
          also:
            - With the token-based metadata service on, the fetcher can't be abused any more.
          fact: Requiring IMDSv2 hardens only the AWS metadata service.
          why: Other internal services remain reachable.
          check: What does IMDSv2 protect?
          right: The metadata service only
          wrong: All the internal services
        zh:
          text: 强制使用 IMDSv2 就消除了 SSRF 风险。
          also:
            - 元数据服务改成要令牌的版本，抓取功能就没法被利用了。
          fact: 强制使用 IMDSv2 只加固了 AWS 的元数据服务。
          why: 其他内部服务仍然能被访问到。
          check: IMDSv2 保护的是什么？
          right: 只有元数据服务
          wrong: 所有内部服务
      - id: cors-blocks-server
        weight: 2
        point: inside
        en:
          text: CORS stops our server from reading internal services' responses.
          also:
            - The internal APIs send no CORS headers, so the backend fetcher can't read what they return.
          fact: CORS is enforced by browsers and has no effect on a server's HTTP client.
          why: Internal services need authentication and network rules.
          check: Which clients enforce CORS?
          right: Browsers only
          wrong: Browsers and servers
        zh:
          text: CORS 能阻止我们的服务器读取内部服务的响应。
          also:
            - 内部接口没配 CORS 头，后端抓取服务就读不到它们的返回。
          fact: CORS 由浏览器执行，对服务端的 HTTP 客户端无效。
          why: 内部服务需要认证和网络策略来保护。
          check: 哪些客户端会执行 CORS？
          right: 只有浏览器
          wrong: 浏览器和服务端
      - id: https-only-safe
        weight: 2
        point: pin
        en:
          text: Allowing only HTTPS URLs keeps the fetcher away from internal hosts.
          also:
            - If the link is https it has to be a public site, so no address check is needed.
          fact: An HTTPS URL can resolve or redirect to an internal host.
          why: The scheme says nothing about the destination.
          check: What does an https scheme tell you about the host's location?
          right: Nothing either way
          wrong: That it is public
        zh:
          text: 只允许 HTTPS 的 URL，抓取服务就碰不到内网主机。
          also:
            - 链接是 https 的就肯定是公网站点，不用再查地址。
          fact: HTTPS 的 URL 也能解析或重定向到内网主机。
          why: 协议和目标在哪里没有关系。
          check: https 协议能说明主机在哪里吗？
          right: 说明不了
          wrong: 说明在公网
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
          wrong:
            - Locking an account after five failures catches this attack.
            - A per-IP limit stops it, however many addresses they use.
          near:
            - This attack looks different from the usual kind.
          explanation: The pattern shows only in the traffic as a whole.
          probe: You already block after five failures. How much does that help here, and why?
        zh:
          text: 按 IP 限流和锁定账号，挡不住分散在大量地址和账号上的攻击。
          also:
            - 每个 IP 只试几次，普通的限制根本不会触发。
            - 分布式撞库始终低于单 IP 和单账号的阈值。
          wrong:
            - 失败五次就锁账号，就能挡住这种攻击。
            - 不管对方有多少个 IP，按 IP 限流都能挡住。
          near:
            - 这种攻击和常见的不太一样。
          explanation: 只有从整体流量里才看得出规律。
          probe: 你已经设置了失败五次就拦截，这在这里有多大作用？为什么？
      - id: second-factor
        weight: 3
        en:
          text: Multi-factor authentication or passkeys make a stolen password insufficient.
          also:
            - Ask for something more than the password, such as a code from their phone.
            - Roll out MFA with TOTP or WebAuthn.
          wrong:
            - MFA doesn't help here, because the attacker already has the right password.
            - Asking for a second password counts as multi-factor authentication.
          near:
            - There are more modern ways to sign in.
          explanation: The leak contains passwords but not the users' devices.
          probe: The password being tried is correct. What could still keep the intruder out?
        zh:
          text: 多因素认证或通行密钥让被盗的密码不足以登录。
          also:
            - 除了密码再要一样东西，比如手机上的验证码。
            - 推广 MFA，用 TOTP 或 WebAuthn 做二次验证。
          wrong:
            - 多因素认证在这里没用，因为攻击者已经有正确的密码了。
            - 再要求输入第二个密码，就算多因素认证了。
          near:
            - 现在有更先进的登录方式。
          explanation: 泄露的数据里有密码，但没有用户的设备。
          probe: 对方试的密码是正确的，还有什么能把他挡在外面？
      - id: risk
        weight: 3
        en:
          text: Score logins by signals such as device and network, and challenge only the risky ones.
          also:
            - Let familiar devices through and give unusual ones an extra check.
            - Use risk-based step-up authentication with bot detection.
          wrong:
            - Risk scoring means challenging the familiar devices and letting new ones straight in.
            - A correct password on the first try proves the login is low risk.
          near:
            - Not every login looks the same.
          explanation: Friction lands on suspicious traffic while regular users pass.
          probe: How do you make life hard for the bots while a regular customer notices nothing?
        zh:
          text: 根据设备、网络等信号评估登录风险，只对可疑的追加验证。
          also:
            - 常用设备直接放行，异常的多验证一步。
            - 用风控和设备指纹，命中后再弹人机验证。
          wrong:
            - 风险评分就是对常用设备追加验证，新设备直接放行。
            - 第一次就输对了密码，就证明这次登录是低风险的。
          near:
            - 每次登录的情况并不一样。
          explanation: 麻烦落在可疑流量上，正常用户不受影响。
          probe: 怎么让机器人很难受，而老用户毫无感觉？
      - id: breached
        weight: 2
        en:
          text: Check passwords against known breach lists and make users replace those found.
          also:
            - Do not let people use a password that has already leaked.
            - Screen for compromised credentials at sign-up and login.
          wrong:
            - A long, complex password can't be on a breach list, so only short ones need checking.
            - We can match our salted bcrypt hashes directly against a list of SHA-1 hashes.
          near:
            - A lot of leaked data is out there.
          explanation: It removes the passwords that the attack depends on.
          probe: How could you find the vulnerable accounts before anyone else does?
        zh:
          text: 把密码和已知的泄露库比对，命中的要求用户更换。
          also:
            - 不让用户使用已经泄露过的密码。
            - 注册和登录时做泄露密码检测。
          wrong:
            - 又长又复杂的密码不可能在泄露库里，只查短密码就行。
            - 把我们加盐的 bcrypt 哈希直接和 SHA-1 泄露库比对就行。
          near:
            - 外面泄露的数据很多。
          explanation: 这样就去掉了攻击所依赖的那些密码。
          probe: 怎么赶在别人之前找出那些有风险的账号？
      - id: recover
        weight: 1
        en:
          text: For compromised accounts, revoke sessions, force a password reset and notify the owner.
          also:
            - Throw the intruder out and tell the real user.
            - Invalidate tokens and trigger account recovery after a takeover.
          wrong:
            - Blocking the attacker's IP address makes a compromised account safe again.
            - Ending the sessions is enough, as the stolen password then stops working.
          near:
            - Some accounts will need follow-up.
          explanation: Blocking new attempts does not remove someone who is already in.
          probe: Two hundred of the attempts succeeded yesterday. What do you do about those?
        zh:
          text: 对已失陷的账号，吊销会话、强制重置密码并通知本人。
          also:
            - 把入侵者踢下线，并告诉真正的用户。
            - 账号被盗后让 token 全部失效，走找回流程。
          wrong:
            - 封掉攻击者的 IP，失陷的账号就重新安全了。
            - 踢掉会话就够了，被盗的密码也就跟着失效了。
          near:
            - 有些账号需要后续处理。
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
    traps:
      - id: reset-ends-sessions
        weight: 2
        point: recover
        en:
          text: A password reset by itself invalidates the attacker's stateless JWTs.
          also:
            - We check only signature and expiry, and their token still dies once the password changes.
          fact: The attacker's stateless JWTs stay valid after a password reset.
          why: Ending them early needs a deny-list or a token version check.
          check: After a password reset, what happens to a JWT checked only for signature and expiry?
          right: It works until it expires
          wrong: It is rejected straight away
        zh:
          text: 只要重置密码，攻击者手里的无状态 JWT 就会失效。
          also:
            - 我们只校验签名和有效期，密码一改他的令牌照样会作废。
          fact: 重置密码后，攻击者手里的无状态 JWT 仍然有效。
          why: 要提前作废，得用黑名单或校验令牌版本。
          check: 重置密码后，只校验签名和有效期的 JWT 会怎样？
          right: 过期前仍然能用
          wrong: 立刻就被拒绝
      - id: hibp-sends-password
        weight: 1
        point: breached
        en:
          text: The Pwned Passwords range API needs the password's full hash.
          also:
            - To check it, we send Have I Been Pwned the complete SHA-1.
          fact: The Pwned Passwords range API needs only the hash's first five characters.
          why: We compare the returned suffixes locally.
          check: What is sent to the Pwned Passwords range API?
          right: A short hash prefix
          wrong: The whole password hash
        zh:
          text: Pwned Passwords 的范围查询需要密码的完整哈希。
          also:
            - 比对时我们把完整的 SHA-1 发给 Have I Been Pwned。
          fact: Pwned Passwords 的范围查询只需要哈希的前五位。
          why: 返回的后缀由我们在本地比对。
          check: 调用 Pwned Passwords 的范围查询要发送什么？
          right: 很短的哈希前缀
          wrong: 完整的密码哈希
      - id: complexity-helps
        weight: 2
        point: breached
        en:
          text: A complex password protects an account even when it is reused and leaked.
          also:
            - Require symbols and digits, and passwords taken from other sites won't work here.
          fact: A reused, leaked password works however complex it is.
          why: The attacker copies it and has no need to guess.
          check: Which password property defeats credential stuffing?
          right: Being unique to the site
          wrong: Being long and complex
        zh:
          text: 密码够复杂，即使复用且已泄露也能保护账号。
          also:
            - 强制带符号和数字，从别的网站拿来的密码在这里就不管用了。
          fact: 复用且已泄露的密码，再复杂也能被用来登录。
          why: 攻击者是照抄，不需要猜。
          check: 密码的哪种性质能防撞库？
          right: 每个网站都不同
          wrong: 足够长且复杂
      - id: totp-phishing-proof
        weight: 1
        point: second-factor
        en:
          text: Authenticator app codes are phishing resistant.
          also:
            - 'TOTP is like a passkey there: a fake site can''t do anything with the six digits.'
          fact: Authenticator app codes can be phished and relayed in real time.
          why: Passkeys resist this because they are bound to the site's domain.
          check: What can a fake login page do with a fresh TOTP code?
          right: Use it on the real site
          wrong: Nothing outside its own domain
        zh:
          text: 身份验证器的动态码能抵抗钓鱼。
          also:
            - TOTP 和通行密钥一样，假网站拿到那六位数也没用。
          fact: 身份验证器的动态码可以被钓鱼并实时转发。
          why: 通行密钥能抗钓鱼，是因为它和网站域名绑定。
          check: 假登录页拿到刚生成的 TOTP 码能做什么？
          right: 拿去登录真网站
          wrong: 换个域名就没用
      - id: passkey-shared-secret
        weight: 1
        point: second-factor
        en:
          text: With passkeys, the server stores the user's private key.
          also:
            - We keep a copy of each passkey's secret and compare it at login.
          fact: With passkeys, the server stores only a public key.
          why: A leak of that key gives an attacker nothing to log in with.
          check: What does the server keep for a passkey?
          right: The public key
          wrong: The private key
        zh:
          text: 使用通行密钥时，服务端保存用户的私钥。
          also:
            - 每个通行密钥的秘密我们都存一份，登录时比对。
          fact: 使用通行密钥时，服务端只保存公钥。
          why: 公钥泄露了，攻击者也没法用它登录。
          check: 服务端为通行密钥保存什么？
          right: 公钥
          wrong: 私钥
      - id: stuffing-is-spraying
        weight: 1
        point: spread
        en:
          text: Credential stuffing tries one common password against many accounts.
          also:
            - Stuffing is where they take something like 123456 and try it on every user.
          fact: Credential stuffing tries leaked username and password pairs.
          why: Trying one common password widely is password spraying.
          check: What does a credential stuffing attacker try?
          right: Pairs leaked from other sites
          wrong: A few very common passwords
        zh:
          text: 撞库是用一个常见密码去试很多账号。
          also:
            - 撞库就是拿 123456 这种密码把所有用户试一遍。
          fact: 撞库是用泄露的账号密码对去尝试登录。
          why: 用一个常见密码广撒网叫密码喷洒。
          check: 撞库的攻击者尝试的是什么？
          right: 别处泄露的账号密码
          wrong: 几个最常见的密码
      - id: captcha-complete
        weight: 2
        point: risk
        en:
          text: A CAPTCHA stops credential stuffing completely.
          also:
            - Put a CAPTCHA on the form and no automated login can get through.
          fact: A CAPTCHA only raises the cost of credential stuffing.
          why: Solving services and models get past it cheaply.
          check: What does a CAPTCHA do to a determined bot attack?
          right: Makes it more expensive
          wrong: Makes it impossible
        zh:
          text: 验证码能彻底挡住撞库。
          also:
            - 登录页加个图形验证码，自动化登录就一个都进不来了。
          fact: 验证码只能提高撞库的成本。
          why: 打码平台和识别模型都能低成本地绕过。
          check: 验证码对有决心的自动化攻击起什么作用？
          right: 提高它的成本
          wrong: 让它无法进行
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
          wrong:
            - In envelope encryption, the master key encrypts each row and the data keys wrap the master key.
            - The data keys can sit in plaintext beside the rows, as long as the master key is safe.
          near:
            - I would use more than one level of keys.
          explanation: Changing the master key then means rewrapping small keys, not rewriting the data.
          probe: How could you change the top-level key without rewriting a billion rows?
        zh:
          text: 用数据密钥加密数据，再用主密钥加密保存这些数据密钥。
          also:
            - 一把钥匙锁数据，另一把钥匙锁住这把钥匙。
            - 用信封加密，KEK 包装 DEK。
          wrong:
            - 信封加密是用主密钥加密每一行，再用数据密钥包住主密钥。
            - 只要主密钥安全，数据密钥明文放在数据旁边也没事。
          near:
            - 我会用不止一层密钥。
          explanation: 这样换主密钥只需重新包装很小的密钥，不用重写数据。
          probe: 怎样才能更换最顶层的密钥，又不用重写十亿行？
      - id: kms
        weight: 3
        en:
          text: Keep the master key in a KMS or HSM, separate from the database, with restricted and audited access.
          also:
            - The key must not be stored with the data or in the code.
            - The root key never leaves the key management service, and IAM controls decryption.
          wrong:
            - Keeping the master key in another table of the same database still makes a dump useless.
            - The application downloads the master key from the KMS at start-up, as that's how a KMS is used.
          near:
            - The master key needs looking after.
          explanation: A key stolen along with the dump protects nothing.
          probe: The thief gets the database, its backups and the code repository. Why can they still not read the field?
        zh:
          text: 主密钥放在 KMS 或 HSM 里，与数据库分离，访问受限并有审计。
          also:
            - 密钥不能和数据放在一起，也不能写在代码里。
            - 根密钥不出密钥管理服务，解密权限由 IAM 控制。
          wrong:
            - 主密钥放在同一个库的另一张表里，备份被盗照样没用。
            - KMS 的用法就是应用启动时把主密钥下载下来。
          near:
            - 主密钥得妥善对待。
          explanation: 和备份一起被盗的密钥起不到任何保护作用。
          probe: 对方拿到了数据库、备份和代码仓库，为什么还是读不出这个字段？
      - id: authenticated
        weight: 2
        en:
          text: Use authenticated encryption such as AES-GCM, with a unique nonce for each encryption.
          also:
            - Pick a mode that detects tampering, and use a fresh random value every time.
            - Use an AEAD with no IV reuse, binding the row ID as associated data.
          wrong:
            - With AES-GCM, one fixed nonce is safe as long as the key stays secret.
            - AES-CBC on its own is authenticated, so it detects any tampering.
          near:
            - The cipher mode needs choosing carefully.
          explanation: Repeating a GCM nonce under one key breaks both secrecy and integrity.
          probe: Which cipher and mode would you use for the field, and what must you never get wrong with it?
        zh:
          text: 使用 AES-GCM 等认证加密，每次加密都用唯一的 nonce。
          also:
            - 选能发现篡改的模式，每次都用新的随机值。
            - 用 AEAD，IV 不复用，把行 ID 作为 AAD。
          wrong:
            - 用 AES-GCM 时，只要密钥保密，nonce 固定也是安全的。
            - AES-CBC 本身就是认证加密，任何篡改都能发现。
          near:
            - 加密模式要仔细选。
          explanation: 同一把密钥下重复 GCM 的 nonce，保密性和完整性都会被破坏。
          probe: 字段本身你会用什么算法和模式？用它时有什么绝不能出错？
      - id: versions
        weight: 2
        en:
          text: Record the key version with each ciphertext, so old keys decrypt while data is re-encrypted gradually.
          also:
            - Write with the new key, keep reading with the old, and convert in the background.
            - Prefix a key ID and re-encrypt lazily or in batches.
          wrong:
            - A new data key can decrypt the old data key's ciphertexts, so there's no need to track versions.
            - We can destroy the old data key as soon as new writes use the new one.
          near:
            - Rotation needs to be planned for.
          explanation: A billion rows cannot all change at one instant.
          probe: Halfway through a rotation, how does a reader cope with any given row?
        zh:
          text: 每段密文记录密钥版本，旧密钥继续解密，数据逐步重新加密。
          also:
            - 新数据用新密钥，旧的照样能读，后台慢慢转换。
            - 密文带上 key ID，惰性或分批重加密。
          wrong:
            - 新的数据密钥也能解开旧数据密钥加密的密文，不需要记录版本。
            - 新写入一换成新密钥，旧的数据密钥就可以销毁了。
          near:
            - 轮换需要提前规划。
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
    traps:
      - id: master-rotation-rewrites
        weight: 2
        point: versions
        en:
          text: Rotating the master key requires re-encrypting every row.
          also:
            - When the master key changes, a job has to rewrite all billion values.
          fact: Rotating the master key requires only rewrapping the data keys.
          why: The rows stay encrypted under the same data keys.
          check: What is re-encrypted when the master key is replaced?
          right: Only the data keys
          wrong: Every encrypted row
        zh:
          text: 轮换主密钥需要重新加密每一行。
          also:
            - 主密钥一换，就得跑任务把十亿条数据全部重写。
          fact: 轮换主密钥只需要重新加密数据密钥。
          why: 各行仍然由原来的数据密钥加密。
          check: 更换主密钥时，什么需要重新加密？
          right: 只有数据密钥
          wrong: 每一行加密数据
      - id: rewrap-fixes-leak
        weight: 3
        point: versions
        en:
          text: Rotating the master key neutralises a leaked data key.
          also:
            - If a plaintext data key gets out, we rewrap it under a new master and we're safe again.
          fact: A leaked data key still decrypts its rows after the master key is rotated.
          why: Those rows must be re-encrypted under a new data key.
          check: What is needed after a plaintext data key leaks?
          right: Re-encrypting its rows
          wrong: Rewrapping that key
        zh:
          text: 轮换主密钥就能让泄露的数据密钥失效。
          also:
            - 明文数据密钥泄露了，用新主密钥重新包一下就安全了。
          fact: 主密钥轮换后，泄露的数据密钥仍能解密它的数据。
          why: 这些数据必须用新的数据密钥重新加密。
          check: 明文数据密钥泄露后需要做什么？
          right: 重新加密它的数据
          wrong: 重新包装这把密钥
      - id: nonce-secret
        weight: 1
        point: authenticated
        en:
          text: An AES-GCM nonce must be kept secret.
          also:
            - The IV is as sensitive as the key, so it can't be stored in the row.
          fact: An AES-GCM nonce can be stored openly with the ciphertext.
          why: What matters is that it is unique under that key.
          check: Which property must a GCM nonce have?
          right: Uniqueness
          wrong: Secrecy
        zh:
          text: AES-GCM 的 nonce 必须保密。
          also:
            - IV 和密钥一样敏感，不能存在数据行里。
          fact: AES-GCM 的 nonce 可以和密文公开存在一起。
          why: 关键是同一把密钥下不能重复。
          check: GCM 的 nonce 必须具备哪种性质？
          right: 唯一
          wrong: 保密
      - id: aad-encrypted
        weight: 1
        point: authenticated
        en:
          text: AES-GCM encrypts its associated data.
          also:
            - I pass the row ID as associated data, so that gets hidden along with the field.
          fact: AES-GCM authenticates its associated data without encrypting it.
          why: It binds the ciphertext to its row, so swaps are detected.
          check: What does GCM do with associated data?
          right: Only authenticates it
          wrong: Authenticates and encrypts it
        zh:
          text: AES-GCM 会加密附加数据。
          also:
            - 把行 ID 作为 AAD 传进去，它就和字段一起被隐藏了。
          fact: AES-GCM 只认证附加数据，并不加密它。
          why: 它把密文和所在的行绑定，调包就能被发现。
          check: GCM 怎么处理附加数据？
          right: 只做认证
          wrong: 认证并加密
      - id: equality-search
        weight: 2
        point: authenticated
        en:
          text: Values encrypted with random nonces can be found by comparing ciphertexts.
          also:
            - To search, I encrypt the input with GCM again and match it in the WHERE clause.
          fact: Values encrypted with random nonces have different ciphertexts each time.
          why: Equality search needs something like a keyed blind index.
          check: What do two encryptions of one value with fresh nonces produce?
          right: Different ciphertexts
          wrong: Identical ciphertexts
        zh:
          text: 用随机 nonce 加密的值可以通过比较密文来查找。
          also:
            - 查询时把输入再用 GCM 加密一遍，放进 WHERE 里匹配就行。
          fact: 用随机 nonce 加密的值，每次的密文都不同。
          why: 等值查询需要带密钥的盲索引之类的办法。
          check: 同一个值用不同的 nonce 加密两次会得到什么？
          right: 不同的密文
          wrong: 相同的密文
      - id: kms-encrypts-rows
        weight: 2
        point: envelope
        en:
          text: In envelope encryption, the KMS encrypts each field value.
          also:
            - Envelope encryption means that every value goes over to the KMS and comes back encrypted.
          fact: In envelope encryption, the application encrypts each field value locally.
          why: The KMS handles only the small data keys.
          check: Where are field values encrypted in envelope encryption?
          right: In the application
          wrong: In the KMS
        zh:
          text: 信封加密里，每个字段值由 KMS 加密。
          also:
            - 信封加密就是每个值都发给 KMS，加密好再拿回来。
          fact: 信封加密里，每个字段值由应用在本地加密。
          why: KMS 只处理很小的数据密钥。
          check: 信封加密时，字段值在哪里加密？
          right: 在应用里
          wrong: 在 KMS 里
      - id: protects-compromised-app
        weight: 2
        point: kms
        en:
          text: Envelope encryption keeps data secret even from a compromised application server.
          also:
            - If they take over the app they still can't read anything, as the master key is in the KMS.
          fact: A compromised application server can decrypt whatever its KMS permissions allow.
          why: The design protects dumps; auditing and narrow access limit the rest.
          check: What can an attacker who controls the application read?
          right: Whatever it may decrypt
          wrong: Nothing but the ciphertext
        zh:
          text: 即使应用服务器被攻陷，信封加密也能保住数据。
          also:
            - 应用被拿下了也读不到任何东西，主密钥在 KMS 里呢。
          fact: 被攻陷的应用服务器能解密它的 KMS 权限允许的所有数据。
          why: 这个设计防的是拖库，其余要靠审计和收窄权限。
          check: 控制了应用的攻击者能读到什么？
          right: 应用能解密的数据
          wrong: 只能读到密文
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
          wrong:
            - A caret version range pins a package exactly, so no lockfile is needed.
            - A lockfile makes every build pick up the newest release automatically.
          near:
            - How versions are specified makes a difference.
          explanation: An open version range lets a stranger change your next build.
          probe: The release comes out at noon and your build runs at one. Why does it not pick it up?
        zh:
          text: 用锁文件和哈希固定依赖，新版本不会自动进来。
          also:
            - 只装确认过的那些版本，而不是最新的。
            - 按 lockfile 安装并校验 checksum，包括间接依赖。
          wrong:
            - 带 ^ 的版本范围就是精确锁定，不需要锁文件。
            - 锁文件的作用是让每次构建都自动用上最新版本。
          near:
            - 版本怎么写是有区别的。
          explanation: 开放的版本范围等于让陌生人改动你的下一次构建。
          probe: 恶意版本中午发布，你们一点钟构建，为什么不会装上它？
      - id: admit
        weight: 2
        en:
          text: Admit updates deliberately, with review, scanning and a waiting period.
          also:
            - Let a new version age for a few days before you take it.
            - Gate upgrades through a private registry with a minimum release age and provenance checks.
          wrong:
            - Merging every update the minute it's published is the best defence against a malicious release.
            - Patch releases can't carry malicious code, so only major versions need review.
          near:
            - Updates need some kind of process.
          explanation: A delay gives others time to discover and withdraw a bad release.
          probe: You do have to upgrade eventually. How does a new version earn its way in?
        zh:
          text: 升级要有控制地引入，经过评审、扫描和一段等待期。
          also:
            - 新版本先放几天再用。
            - 通过私有仓库准入，设置冷却期并校验来源。
          wrong:
            - 新版本一发布就立刻合并，是防恶意版本的最好办法。
            - 补丁版本带不了恶意代码，只有大版本才需要评审。
          near:
            - 升级总得有个流程。
          explanation: 等一等，别人就有时间发现并撤下恶意版本。
          probe: 依赖总归要升级，一个新版本要满足什么条件才能进来？
      - id: contain
        weight: 3
        en:
          text: Run builds and services with least privilege, few secrets and restricted outbound network access.
          also:
            - Make sure bad code finds nothing to steal and no way to send it out.
            - Use ephemeral sandboxed CI, disabled install scripts, short-lived credentials and egress rules.
          wrong:
            - Packages can't read the build's environment variables, so deployment secrets are safe there.
            - Blocking inbound connections stops a package from sending our secrets out.
          near:
            - The build environment is worth hardening.
          explanation: A dependency runs with all the rights of the process that loads it.
          probe: The bad code is now executing on your build machine. What determines how much you lose?
        zh:
          text: 构建和服务都以最小权限运行，少给密钥，并限制对外的网络访问。
          also:
            - 让恶意代码没东西可偷，也传不出去。
            - CI 用一次性沙箱，禁用 install 脚本，使用短期凭证并限制出网。
          wrong:
            - 依赖包读不到构建的环境变量，部署密钥放那里很安全。
            - 禁止入站连接，依赖包就没法把密钥发出去了。
          near:
            - 构建环境值得加固。
          explanation: 依赖拥有加载它的那个进程的全部权限。
          probe: 恶意代码已经在你的构建机上运行了，损失的大小取决于什么？
      - id: inventory
        weight: 2
        en:
          text: Keep a bill of materials for each artefact, so you can find affected systems and rotate exposed secrets.
          also:
            - Have a record of which versions went into what, and where it ran.
            - Query SBOMs and build provenance to scope the incident.
          wrong:
            - A bill of materials needs only direct dependencies, as transitive ones don't run in our product.
            - Once we remove the bad version, the secrets that it could read are safe again.
          near:
            - Good records help after an incident.
          explanation: Removing the package does not take back what it has already stolen.
          probe: The news breaks a week later. How do you tell within an hour whether and where you were affected?
        zh:
          text: 为每个制品保留物料清单，以便找出受影响的系统并轮换暴露的密钥。
          also:
            - 记录哪个版本进了哪个产物，又在哪里运行过。
            - 通过 SBOM 和构建记录确定影响范围。
          wrong:
            - 物料清单只记直接依赖就行，传递依赖不会在我们的产品里运行。
            - 把恶意版本去掉，它能读到的那些密钥就又安全了。
          near:
            - 出事之后，记录齐全会很有帮助。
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
    traps:
      - id: hashes-prove-safe
        weight: 3
        point: lock
        en:
          text: A matching lockfile hash proves that a package is not malicious.
          also:
            - If the integrity check passes, we know there's no bad code in that version.
          fact: A matching lockfile hash proves only that a package is unchanged since it was locked.
          why: A malicious release that you lock passes the check too.
          check: What does a matching integrity hash establish?
          right: The bytes are unchanged
          wrong: The code is harmless
        zh:
          text: 锁文件里的哈希对得上，就证明包没有恶意代码。
          also:
            - 完整性校验通过，就说明这个版本是干净的。
          fact: 锁文件里的哈希对得上，只证明包和锁定时一样。
          why: 锁进去的恶意版本同样能通过校验。
          check: 完整性哈希匹配能说明什么？
          right: 内容没有变过
          wrong: 代码没有危害
      - id: ignore-scripts-enough
        weight: 2
        point: contain
        en:
          text: Disabling install scripts stops a malicious package from running any code.
          also:
            - With ignore-scripts on, the bad package has no way left to execute.
          fact: Disabling install scripts still lets a package run code when it is imported.
          why: Tests and production load it, so they need limits too.
          check: With install scripts off, when can a package's code run?
          right: Whenever it is imported
          wrong: At no point
        zh:
          text: 禁用安装脚本，恶意包就无法运行任何代码。
          also:
            - 加上 ignore-scripts，恶意包就没有执行的机会了。
          fact: 禁用安装脚本后，包在被导入时仍会运行代码。
          why: 测试和生产都会加载它，所以也要限制权限。
          check: 禁用安装脚本后，包的代码什么时候能运行？
          right: 被导入的时候
          wrong: 任何时候都不能
      - id: direct-pins-transitive
        weight: 2
        point: lock
        en:
          text: Pinning exact direct dependencies also fixes their transitive dependencies.
          also:
            - With exact versions in package.json and no lockfile, the whole tree is frozen.
          fact: Pinning exact direct dependencies leaves their transitive dependencies free to change.
          why: A lockfile records the whole tree.
          check: What do exact versions in package.json pin?
          right: Only direct dependencies
          wrong: The whole dependency tree
        zh:
          text: 精确固定直接依赖的版本，传递依赖也就固定了。
          also:
            - package.json 里写死版本，不要锁文件整棵依赖树也不会变。
          fact: 精确固定直接依赖后，传递依赖仍可能变化。
          why: 记录整棵依赖树的是锁文件。
          check: package.json 里写精确版本能固定什么？
          right: 只有直接依赖
          wrong: 整棵依赖树
      - id: signature-proves-safe
        weight: 2
        point: admit
        en:
          text: A valid signature or provenance record proves that a release is safe.
          also:
            - If it's signed by the real maintainer's pipeline, it can't be malicious.
          fact: A valid signature or provenance record proves only where a release came from.
          why: A hijacked maintainer or pipeline can sign malicious code.
          check: What does verified provenance establish?
          right: Where it was built
          wrong: That it is harmless
        zh:
          text: 签名或来源证明有效，就证明这个版本是安全的。
          also:
            - 只要是维护者的正式流水线签的，就不可能有恶意代码。
          fact: 签名或来源证明有效，只证明这个版本来自哪里。
          why: 被劫持的维护者或流水线也能给恶意代码签名。
          check: 来源证明验证通过能说明什么？
          right: 它在哪里构建
          wrong: 它没有危害
      - id: dev-dependencies-harmless
        weight: 2
        point: contain
        en:
          text: A malicious development dependency can do no harm, since it is not shipped.
          also:
            - It's only a dev dependency and never reaches production, so there's no risk.
          fact: A malicious development dependency runs on laptops and in CI.
          why: There it can steal credentials or alter the build's output.
          check: What can a malicious build tool reach?
          right: Build secrets and outputs
          wrong: Only its own files
        zh:
          text: 恶意的开发依赖不会上线，所以没有危害。
          also:
            - 它只是 devDependency，进不了生产，没有风险。
          fact: 恶意的开发依赖会在开发机和 CI 里运行。
          why: 它能在那里窃取凭证，或者篡改构建产物。
          check: 恶意的构建工具能接触到什么？
          right: 构建的密钥和产物
          wrong: 只有它自己的文件
      - id: sbom-blocks
        weight: 2
        point: inventory
        en:
          text: A software bill of materials blocks malicious packages by itself.
          also:
            - Just generating an SBOM on each build keeps the bad release out.
          fact: A software bill of materials lists the components in an artefact.
          why: It helps you find exposure, while blocking needs a separate control.
          check: What does an SBOM provide on its own?
          right: An inventory of components
          wrong: A barrier against malware
        zh:
          text: 软件物料清单本身就能拦截恶意包。
          also:
            - 每次构建生成一份 SBOM，恶意版本就进不来了。
          fact: 软件物料清单只是列出制品包含的组件。
          why: 它用来排查影响范围，拦截要靠别的措施。
          check: SBOM 本身提供的是什么？
          right: 组件的清单
          wrong: 对恶意包的拦截
      - id: npm-ci-updates
        weight: 1
        point: lock
        en:
          text: npm ci installs the newest versions that package.json allows.
          also:
            - The ci command re-resolves the ranges and refreshes the lockfile on every build.
          fact: npm ci installs exactly the versions in the lockfile.
          why: It fails if the lockfile and package.json disagree.
          check: Which versions does npm ci install?
          right: Those in the lockfile
          wrong: The newest allowed ones
        zh:
          text: npm ci 会安装 package.json 允许的最新版本。
          also:
            - ci 命令每次构建都重新解析版本范围，并更新锁文件。
          fact: npm ci 严格安装锁文件里的版本。
          why: 锁文件和 package.json 不一致时它会直接报错。
          check: npm ci 安装的是哪些版本？
          right: 锁文件里的版本
          wrong: 允许的最新版本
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
