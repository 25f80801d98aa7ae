topic: networks
questions:
  - slug: networks-tcp-udp
    level: 1
    tags: [tcp, udp, style-china-internet, style-enterprise]
    en:
      text: How do TCP and UDP differ, and when would you pick each?
      model_answer: >-
        TCP gives guarantees and UDP stays out of the way. TCP sets up a connection with a handshake first,
        whereas UDP just sends. TCP delivers data reliably and in order by retransmitting what is lost, while
        UDP packets may vanish or arrive out of order. TCP presents a continuous stream of bytes, and UDP keeps
        each message separate. So I use TCP when every byte matters, as with web pages and files, and UDP when
        low delay matters more, as with calls and games.
      hint: Think about what each does when a packet goes missing.
      clarification: Compare what the two transport protocols offer an application, with an example use of each.
    zh:
      text: TCP 和 UDP 有什么区别？各自适合什么场景？
      model_answer: >-
        TCP 提供保证，UDP 追求简单。TCP 要先握手建立连接，UDP 不用连接，直接就发。TCP 靠确认和重传保证数据可靠、按序到达，UDP 可能丢包也可能乱序。TCP 给应用的是连续的字节流，UDP 则是一个个有边界的报文。所以网页、文件这种一个字节都不能错的用 TCP，语音、游戏这种更看重低延迟的用 UDP。
      hint: 想想丢了一个包，两者各会怎么做。
      clarification: 比较这两个传输层协议给应用提供了什么，各举一个用途。
    key_points:
      - id: connection
        weight: 2
        en:
          text: TCP is connection-oriented, while UDP is connectionless.
          also:
            - TCP connects first and UDP just sends.
            - TCP needs a handshake; UDP has no setup.
          wrong:
            - UDP sets up a connection too, just with a shorter two-way handshake.
            - TCP is connectionless, and UDP is the one that opens a session first.
          near:
            - The two start talking in different ways.
          explanation: TCP's guarantees depend on state kept at both ends.
          probe: What has to happen with each before the first byte of data can go out?
        zh:
          text: TCP 面向连接，UDP 是无连接的。
          also:
            - TCP 要先连上，UDP 直接发。
            - TCP 需要三次握手，UDP 不需要。
          wrong:
            - UDP 也要建立连接，只不过是两次握手。
            - TCP 是无连接的，UDP 才需要先建立会话。
          near:
            - 两者开始通信的方式不一样。
          explanation: TCP 的各种保证依赖两端维护的状态。
          probe: 发出第一个字节的数据之前，两者各需要做什么？
      - id: reliability
        weight: 3
        en:
          text: TCP delivers data reliably and in order, while UDP may lose or reorder packets.
          also:
            - TCP resends what gets lost and UDP does not.
            - TCP has acknowledgements and retransmission; UDP is best effort.
          wrong:
            - UDP may lose packets, but those that arrive are guaranteed to be in order.
            - UDP retransmits lost packets as well, only fewer times than TCP.
          near:
            - They make different promises about delivery.
          explanation: Over UDP, any recovery is the application's job.
          probe: A router drops one packet. What does the receiving program experience with each?
        zh:
          text: TCP 保证可靠有序，UDP 可能丢包或乱序。
          also:
            - TCP 丢了会重发，UDP 丢了就不管了。
            - TCP 有 ACK 和重传，UDP 只是尽力而为。
          wrong:
            - UDP 可能丢包，但到达的包保证是有序的。
            - UDP 丢了包也会重传，只是次数比 TCP 少。
          near:
            - 两者对送达的承诺不一样。
          explanation: 用 UDP 时，丢包恢复要应用自己做。
          probe: 路由器丢了一个包，两种协议下接收程序各会遇到什么？
      - id: stream
        weight: 1
        en:
          text: TCP is a byte stream, while UDP preserves message boundaries.
          also:
            - UDP hands over whole messages and TCP just a flow of bytes.
            - TCP is stream-oriented and UDP is datagram-oriented.
          wrong:
            - TCP keeps each message separate, while UDP is a continuous byte stream.
            - With TCP, each send matches exactly one receive on the other side.
          near:
            - They present data to the application differently.
          explanation: One TCP write need not match one read.
          probe: You send three short messages. How might the receiver's reads look with each?
        zh:
          text: TCP 是字节流，UDP 保留报文边界。
          also:
            - UDP 一条一条收，TCP 是连成一片的字节。
            - TCP 面向 stream，UDP 面向 datagram。
          wrong:
            - TCP 保留每条消息的边界，UDP 是连续的字节流。
            - TCP 每 send 一次，对端就正好 recv 到一次。
          near:
            - 两者把数据交给应用的方式不同。
          explanation: TCP 的一次写不一定对应一次读。
          probe: 连续发三条短消息，两种协议下接收方读到的可能是什么样？
      - id: uses
        weight: 2
        en:
          text: Use TCP when data must be complete, and UDP when low latency matters more.
          also:
            - Files and web pages go over TCP; calls and games use UDP.
            - Real-time audio and video that tolerate loss suit UDP.
          wrong:
            - Live calls prefer TCP, because retransmission keeps their delay lowest.
            - Raw UDP is the choice when every byte must arrive, as with file transfer.
          near:
            - Each has situations that it suits.
          explanation: A late audio packet is as useless as a lost one.
          probe: Which would you choose for a download and which for a voice call, and why?
        zh:
          text: 要求数据完整用 TCP，更看重低延迟用 UDP。
          also:
            - 传文件、网页用 TCP，通话、游戏用 UDP。
            - 实时音视频能容忍丢包，适合走 UDP。
          wrong:
            - 实时通话首选 TCP，因为有重传，延迟最低。
            - 像传文件这种一个字节都不能少的场景，就该直接用裸 UDP。
          near:
            - 两者各有适合的场景。
          explanation: 迟到的语音包和丢了没有区别。
          probe: 下载文件和语音通话，你各选哪个？为什么？
    misconceptions:
      - id: tcp-secure
        en:
          text: TCP is secure because it encrypts the data.
          also:
            - UDP is plain text but TCP protects you from eavesdropping.
          challenge: Then what does HTTPS add on top of TCP?
          correction: Neither protocol encrypts. Reliable does not mean secure; that takes TLS or the like.
        zh:
          text: TCP 会加密数据，所以是安全的。
          also:
            - UDP 是明文，TCP 能防窃听。
          challenge: 那 HTTPS 在 TCP 之上又加了什么？
          correction: 两者都不加密。可靠不等于安全，安全要靠 TLS 这类协议。
    traps:
      - id: udp-no-checksum
        weight: 2
        point: reliability
        en:
          text: UDP has no checksum.
          also:
            - There's nothing in a UDP header for spotting corrupted data.
          fact: UDP has a checksum in its header.
          why: A datagram that fails the check is dropped, without being resent.
          check: What does UDP have for corrupted data?
          right: A checksum to detect it
          wrong: No way to detect it
        zh:
          text: UDP 没有校验和。
          also:
            - UDP 头里没有任何能发现数据损坏的字段。
          fact: UDP 的头部有校验和。
          why: 校验失败的数据报会被丢弃，但不会重传。
          check: UDP 对数据损坏有什么手段？
          right: 用校验和检测
          wrong: 完全无法检测
      - id: header-size
        weight: 1
        en:
          text: The UDP header is 20 bytes long.
          also:
            - UDP's overhead is small, just twenty bytes of its own header.
          fact: The UDP header is 8 bytes long.
          why: Twenty bytes is the minimum for a TCP header.
          check: How long is a UDP header?
          right: 8 bytes
          wrong: 20 bytes
        zh:
          text: UDP 头部长 20 字节。
          also:
            - UDP 开销很小，它自己的头也就二十个字节。
          fact: UDP 头部长 8 字节。
          why: 20 字节是 TCP 头部的最小长度。
          check: UDP 头部有多长？
          right: 8 字节
          wrong: 20 字节
      - id: dns-udp-only
        weight: 1
        point: uses
        en:
          text: DNS runs only over UDP.
          also:
            - Name lookups are a pure UDP thing and never touch TCP.
          fact: DNS runs over both UDP and TCP.
          why: Truncated answers and zone transfers use TCP.
          check: Which transports does DNS use?
          right: Both UDP and TCP
          wrong: UDP alone
        zh:
          text: DNS 只走 UDP。
          also:
            - 域名查询纯粹是 UDP 的，完全不会用到 TCP。
          fact: DNS 既用 UDP 也用 TCP。
          why: 响应被截断或者做区域传送时会用 TCP。
          check: DNS 使用哪些传输协议？
          right: UDP 和 TCP 都用
          wrong: 只用 UDP
      - id: udp-congestion
        weight: 2
        en:
          text: UDP has built-in congestion control.
          also:
            - When the network gets busy, UDP backs off by itself just like TCP.
          fact: UDP leaves congestion control to the application.
          why: The protocol has no feedback from which to adjust its rate.
          check: What slows a UDP sender when the network is congested?
          right: The application's own logic
          wrong: The UDP protocol itself
        zh:
          text: UDP 自带拥塞控制。
          also:
            - 网络一堵，UDP 也会像 TCP 那样自己降速。
          fact: UDP 把拥塞控制留给应用去做。
          why: 协议本身没有任何反馈可用来调整速率。
          check: 网络拥塞时，靠什么让 UDP 发送方降速？
          right: 应用自己的逻辑
          wrong: UDP 协议本身
      - id: ack-means-processed
        weight: 2
        point: reliability
        en:
          text: A TCP acknowledgement means that the receiving application has processed the data.
          also:
            - Once it's ACKed, you know the server's code has handled your message.
          fact: A TCP acknowledgement means that the peer's TCP stack has received the data.
          why: The application can still crash before reading it.
          check: What does a TCP ACK confirm?
          right: Receipt by the peer's TCP stack
          wrong: Processing by the peer's application
        zh:
          text: TCP 的确认表示对方应用已经处理了数据。
          also:
            - 收到 ACK，就说明服务端的业务代码处理完这条消息了。
          fact: TCP 的确认表示对方的协议栈收到了数据。
          why: 应用仍可能在读取之前就崩溃。
          check: TCP 的 ACK 确认了什么？
          right: 对方协议栈已收到
          wrong: 对方应用已处理
      - id: tcp-multicast
        weight: 2
        point: connection
        en:
          text: TCP supports broadcast and multicast.
          also:
            - One TCP connection can send to a whole group of hosts at once.
          fact: TCP connects exactly two endpoints.
          why: Broadcast and multicast need a connectionless protocol such as UDP.
          check: Which of the two can multicast?
          right: Only UDP
          wrong: Both TCP and UDP
        zh:
          text: TCP 支持广播和多播。
          also:
            - 一条 TCP 连接可以同时发给一组主机。
          fact: TCP 连接只有两个端点。
          why: 广播和多播要用 UDP 这样的无连接协议。
          check: 两者中谁支持多播？
          right: 只有 UDP
          wrong: TCP 和 UDP 都支持
      - id: http3-tcp
        weight: 1
        point: uses
        en:
          text: Every version of HTTP runs over TCP.
          also:
            - The web is all TCP, right up to and including HTTP/3.
          fact: HTTP/3 runs over QUIC, which uses UDP.
          why: QUIC builds its own reliability on top of UDP.
          check: What does HTTP/3 run on?
          right: QUIC over UDP
          wrong: TLS over TCP
        zh:
          text: 所有版本的 HTTP 都基于 TCP。
          also:
            - Web 全是走 TCP 的，HTTP/3 也不例外。
          fact: HTTP/3 基于 QUIC，而 QUIC 使用 UDP。
          why: QUIC 在 UDP 之上自己实现了可靠传输。
          check: HTTP/3 跑在什么之上？
          right: 基于 UDP 的 QUIC
          wrong: 基于 TCP 的 TLS
    stretch:
      en:
        probe: A game on UDP needs a few of its messages to arrive for certain. How would you arrange that?
        text: Add sequence numbers, acknowledgements and retransmission in the application for those messages only.
        also:
          - Number the important ones and resend until they are confirmed.
        explanation: Selective reliability avoids holding up fresh updates behind old ones.
      zh:
        probe: 一个用 UDP 的游戏，有少数消息必须送达，你会怎么做？
        text: 在应用层只给这些消息加上序号、确认和重传。
        also:
          - 重要消息编号，没收到 ACK 就重发。
        explanation: 只对部分消息做可靠传输，新数据就不会被旧数据堵住。
  - slug: networks-url-to-page
    level: 1
    tags: [dns, tcp, http, style-china-internet, style-big-tech]
    en:
      text: You type an HTTPS address into a browser and press Enter. What happens on the network before the page's HTML arrives?
      model_answer: >-
        There are four steps. First the browser turns the host name into an IP address through DNS, unless it
        has the answer cached. Next it opens a TCP connection to that address on port 443 with a three-way
        handshake. Then a TLS handshake checks the server's certificate and agrees encryption keys. Finally the
        browser sends an HTTP GET request, and the server, often behind a load balancer, replies with a status
        code, headers and the HTML. With HTTP/3, QUIC merges the two handshakes into one.
      hint: The browser starts with only a name. What does it need next, and after that?
      clarification: Assume a first visit. Stop when the HTML arrives, and leave rendering aside.
    zh:
      text: 在浏览器里输入一个 HTTPS 网址并回车，到收到页面的 HTML 为止，网络上发生了什么？
      model_answer: >-
        大致分四步。首先浏览器通过 DNS 把域名解析成 IP，有缓存就直接用。接着和这个地址的 443 端口做三次握手，建立 TCP 连接。然后进行 TLS 握手，校验服务器证书并协商出密钥。最后浏览器发出 HTTP GET 请求，服务器处理后返回状态码、响应头和 HTML，中间通常还会经过负载均衡。如果是 HTTP/3，QUIC 会把两次握手合成一次。
      hint: 浏览器一开始只有一个名字，它接下来需要什么？
      clarification: 假设是第一次访问，讲到收到 HTML 为止，不用讲渲染。
    key_points:
      - id: dns
        weight: 3
        en:
          text: DNS resolves the domain name to an IP address.
          also:
            - The browser looks up which address the site's name points to.
            - A DNS lookup, cached or recursive, returns the server's IP.
          wrong:
            - DNS turns the domain name into the server's MAC address.
            - The browser broadcasts an ARP request to turn the domain name into an IP address.
          near:
            - The browser has to work out where to go.
          explanation: Packets are routed by address, not by name.
          probe: The browser has only a name. How does it learn where to send packets?
        zh:
          text: 通过 DNS 把域名解析成 IP 地址。
          also:
            - 先查出这个网址对应哪台机器的地址。
            - 先查 DNS 缓存，没有再递归查询拿到 IP。
          wrong:
            - DNS 把域名解析成服务器的 MAC 地址。
            - 浏览器广播一个 ARP 请求，把域名解析成 IP。
          near:
            - 浏览器得先弄清楚要去哪。
          explanation: 数据包按地址路由，不认名字。
          probe: 浏览器手里只有一个名字，它怎么知道包该发往哪里？
      - id: tcp
        weight: 2
        en:
          text: The browser opens a TCP connection to the server.
          also:
            - It connects to the server on port 443.
            - A three-way handshake establishes the TCP connection.
          wrong:
            - The server opens a TCP connection back to the browser once DNS has answered.
            - The browser opens the TCP connection with a four-way handshake.
          near:
            - The two machines need some way of talking.
          explanation: HTTP/1.1 and HTTP/2 need a reliable stream underneath.
          probe: Once the address is known, what are the first packets the two machines exchange for?
        zh:
          text: 浏览器与服务器建立 TCP 连接。
          also:
            - 连上服务器的 443 端口。
            - 通过三次握手把 TCP 连接建好。
          wrong:
            - DNS 解析完以后，由服务器向浏览器发起 TCP 连接。
            - 浏览器通过四次握手建立 TCP 连接。
          near:
            - 两台机器之间得有办法通信。
          explanation: HTTP/1.1 和 HTTP/2 都依赖可靠的字节流。
          probe: 知道地址以后，两台机器最先交换的几个包是干什么的？
      - id: tls
        weight: 2
        en:
          text: A TLS handshake verifies the server's certificate and agrees encryption keys.
          also:
            - They check the certificate and set up encryption.
            - SSL/TLS negotiation produces the session keys.
          wrong:
            - In the TLS handshake the server sends its private key for the browser to encrypt with.
            - The session key is written in the certificate, and the browser just reads it out.
          near:
            - There's a security step, since this is HTTPS.
          explanation: The request is sent only once the channel is protected.
          probe: What extra step does the S in the address bring?
        zh:
          text: TLS 握手验证服务器证书并协商加密密钥。
          also:
            - 先验证书，再把加密通道建好。
            - 做 SSL/TLS 握手，得到会话密钥。
          wrong:
            - TLS 握手时服务器把私钥发给浏览器，用来加密。
            - 会话密钥就写在证书里，浏览器读出来就行。
          near:
            - 既然是 HTTPS，就有个安全相关的步骤。
          explanation: 通道受保护之后才会发送请求。
          probe: 网址里多出来的那个 S，带来了哪一步？
      - id: http
        weight: 2
        en:
          text: The browser sends an HTTP request and the server returns a response with the HTML.
          also:
            - It asks for the page and the server sends it back.
            - A GET goes out and a 200 comes back with headers and body.
          wrong:
            - The server sends the HTML as soon as the handshake ends, without waiting for a request.
            - The browser fetches the typed address with a POST, and the HTML comes back in the headers.
          near:
            - HTTP comes into it at some point.
          explanation: This is the first step that concerns the page itself.
          probe: With the channel ready, what do the two sides say to each other?
        zh:
          text: 浏览器发送 HTTP 请求，服务器返回带 HTML 的响应。
          also:
            - 向服务器要页面，服务器处理完发回来。
            - 发 GET 请求，收到 200 和响应体。
          wrong:
            - 握手一结束，服务器不等请求就把 HTML 发过来。
            - 浏览器用 POST 请求输入的网址，HTML 放在响应头里返回。
          near:
            - 中间会用到 HTTP。
          explanation: 到这一步才真正涉及页面本身。
          probe: 通道准备好之后，双方各发了什么？
    misconceptions:
      - id: dns-serves
        point: dns
        en:
          text: The DNS server forwards the request to the website and returns the page.
          also:
            - The HTTP request goes through DNS to reach the server.
          challenge: What exactly is inside the reply from a DNS server?
          correction: DNS returns only records such as addresses. The browser contacts the web server itself.
        zh:
          text: DNS 服务器会把请求转发给网站，再把页面返回来。
          also:
            - HTTP 请求是经过 DNS 转到服务器的。
          challenge: DNS 服务器的应答里到底有什么？
          correction: DNS 只返回地址之类的记录，之后由浏览器自己去连网站。
    traps:
      - id: tls-before-tcp
        weight: 3
        point: tls
        en:
          text: The TLS handshake happens before the TCP handshake.
          also:
            - First they agree the keys, and then the SYN goes out over that secure channel.
          fact: The TLS handshake happens after the TCP handshake.
          why: TLS messages travel inside the TCP connection.
          check: For HTTPS over TCP, which handshake comes first?
          right: The TCP handshake
          wrong: The TLS handshake
        zh:
          text: TLS 握手发生在 TCP 握手之前。
          also:
            - 先把密钥协商好，再在这个安全通道上发 SYN。
          fact: TLS 握手发生在 TCP 握手之后。
          why: TLS 的消息是在 TCP 连接里传输的。
          check: 基于 TCP 的 HTTPS 先做哪个握手？
          right: TCP 握手
          wrong: TLS 握手
      - id: port-80
        weight: 2
        point: tcp
        en:
          text: HTTPS uses port 80 by default.
          also:
            - With no port in the https address, the browser dials eighty.
          fact: HTTPS uses port 443 by default.
          why: Port 80 is the default for plain HTTP.
          check: Which port does an HTTPS address use by default?
          right: '443'
          wrong: '80'
        zh:
          text: HTTPS 默认使用 80 端口。
          also:
            - https 网址里没写端口，浏览器就去连 80。
          fact: HTTPS 默认使用 443 端口。
          why: 80 是明文 HTTP 的默认端口。
          check: HTTPS 网址默认用哪个端口？
          right: '443'
          wrong: '80'
      - id: dns-whole-url
        weight: 2
        point: dns
        en:
          text: The DNS query contains the whole URL, including its path.
          also:
            - The browser hands the full link, path and all, to the resolver.
          fact: The DNS query contains only the URL's host name.
          why: The path is sent later, in the HTTP request.
          check: Which part of the URL goes to DNS?
          right: Just the host name
          wrong: Host name and path
        zh:
          text: DNS 查询里带着包括路径在内的完整 URL。
          also:
            - 浏览器把整个链接连同路径一起交给解析器。
          fact: DNS 查询里只有 URL 的域名部分。
          why: 路径是之后在 HTTP 请求里发送的。
          check: URL 的哪部分会发给 DNS？
          right: 只有域名
          wrong: 域名和路径
      - id: path-visible
        weight: 2
        point: http
        en:
          text: HTTPS leaves the URL path and headers unencrypted.
          also:
            - Only the body is scrambled, so anyone on the wire can read the path and cookies.
          fact: HTTPS encrypts the URL path and headers as well as the body.
          why: The whole HTTP message travels inside TLS.
          check: Which parts of an HTTP request does TLS encrypt?
          right: Path, headers and body
          wrong: Only the body
        zh:
          text: HTTPS 不加密 URL 路径和请求头。
          also:
            - 加密的只是 body，路径和 cookie 抓包都能看到。
          fact: HTTPS 会把 URL 路径、请求头和请求体都加密。
          why: 整个 HTTP 报文都在 TLS 里传输。
          check: TLS 加密 HTTP 请求的哪些部分？
          right: 路径、头部和请求体
          wrong: 只有请求体
      - id: browser-walks-root
        weight: 2
        point: dns
        en:
          text: The browser queries the root and top-level DNS servers itself.
          also:
            - On a cache miss Chrome goes to a root server, then to .com, and so on down.
          fact: A recursive resolver queries the root and top-level DNS servers for the browser.
          why: The client sends one question and gets the final answer.
          check: Who contacts the root DNS servers?
          right: The recursive resolver
          wrong: The browser
        zh:
          text: 浏览器自己去查询根域名服务器和顶级域服务器。
          also:
            - 缓存没命中，Chrome 就先问根，再问 .com，一级级往下问。
          fact: 递归解析器替浏览器查询根域名服务器和顶级域服务器。
          why: 客户端只问一次，拿到的就是最终结果。
          check: 是谁去访问根域名服务器？
          right: 递归解析器
          wrong: 浏览器
      - id: public-key-traffic
        weight: 2
        point: tls
        en:
          text: The HTTP request is encrypted with the server's public key.
          also:
            - After the handshake, the browser locks the GET with the key from the certificate.
          fact: The HTTP request is encrypted with a symmetric session key.
          why: Public-key operations are used only during the handshake.
          check: Which key encrypts the HTTP request?
          right: A symmetric session key
          wrong: The server's public key
        zh:
          text: HTTP 请求是用服务器的公钥加密的。
          also:
            - 握手之后，浏览器拿证书里的那把钥匙加密 GET 请求。
          fact: HTTP 请求是用对称的会话密钥加密的。
          why: 非对称运算只在握手阶段使用。
          check: HTTP 请求用哪把密钥加密？
          right: 对称的会话密钥
          wrong: 服务器的公钥
      - id: arp-remote
        weight: 1
        en:
          text: The client uses ARP to learn the remote web server's MAC address.
          also:
            - Once we have the site's IP, we ARP for that server's hardware address.
          fact: The client uses ARP to learn its gateway's MAC address.
          why: ARP works only on the local network.
          check: Whose MAC address does the client need to reach a remote site?
          right: The gateway's
          wrong: The web server's
        zh:
          text: 客户端用 ARP 获取远端 Web 服务器的 MAC 地址。
          also:
            - 拿到网站 IP 以后，再 ARP 一下那台服务器的物理地址。
          fact: 客户端用 ARP 获取的是网关的 MAC 地址。
          why: ARP 只在本地网络内有效。
          check: 访问远端网站时，客户端需要谁的 MAC 地址？
          right: 网关的
          wrong: Web 服务器的
    stretch:
      en:
        probe: A second request to the same site a moment later is much quicker. Which steps were skipped?
        text: The open connection is reused, so the DNS lookup and both handshakes are skipped.
        also:
          - Keep-alive avoids new TCP and TLS handshakes, and DNS is cached.
        explanation: Setup costs several round trips, paid once per connection.
      zh:
        probe: 紧接着再请求同一个网站会快很多，省掉了哪些步骤？
        text: 复用已有连接，省掉了 DNS 查询和两次握手。
        also:
          - keep-alive 不用重新做 TCP 和 TLS 握手，DNS 也有缓存。
        explanation: 建连要花好几个往返，每条连接只需付一次。
  - slug: networks-tcp-handshake
    level: 2
    parent: networks-tcp-udp
    tags: [tcp, style-china-internet, style-big-tech]
    en:
      text: Describe how a TCP connection is opened. Why does it take three messages rather than two?
      model_answer: >-
        The client sends SYN, the server replies with SYN-ACK, and the client finishes with ACK. The purpose is
        for each side to announce its initial sequence number and hear it confirmed, since ordering and
        retransmission depend on those numbers. With only two messages the server would never know that the
        client had received its half. The third message also guards against an old, delayed SYN: the client
        rejects the unexpected reply, so the server doesn't open a connection that nobody wants.
      hint: After each message, ask what each side knows for sure.
      clarification: I mean the normal opening of a connection, not closing it, and not TLS.
    zh:
      text: 说说 TCP 建立连接的过程。为什么是三次握手，两次不行吗？
      model_answer: >-
        客户端先发 SYN，服务端回 SYN 加 ACK，客户端再回一个 ACK。目的是让双方各自告知初始序列号并得到确认，后面的排序和重传都靠它。如果只有两次，服务端无法知道客户端有没有收到自己的回应。第三次还能挡住网络里滞留的旧 SYN：客户端发现不是自己要的连接就会拒绝，服务端不会白白建立一个没人用的连接。
      hint: 每发完一个包，想想双方各自能确定什么。
      clarification: 只问正常的建连过程，不涉及断开，也不涉及 TLS。
    key_points:
      - id: steps
        weight: 3
        en:
          text: The client sends SYN, the server answers SYN-ACK, and the client sends ACK.
          also:
            - The client asks to connect, the server agrees, and the client confirms.
            - The handshake goes SYN, SYN plus ACK, ACK.
          wrong:
            - The client sends SYN, the server sends a plain ACK, and the client sends SYN-ACK.
            - The server sends SYN first, the client answers SYN-ACK, and the server sends FIN.
          near:
            - A few messages go back and forth first.
          explanation: The server's acknowledgement and its own SYN share one segment.
          probe: In a packet capture of a new connection, what do the first three packets carry?
        zh:
          text: 客户端发 SYN，服务端回 SYN-ACK，客户端再发 ACK。
          also:
            - 客户端请求连接，服务端同意，客户端再确认一次。
            - 顺序是 SYN、SYN+ACK、ACK。
          wrong:
            - 客户端发 SYN，服务端只回 ACK，客户端再发 SYN-ACK。
            - 服务端先发 SYN，客户端回 SYN-ACK，服务端再发 FIN。
          near:
            - 一开始要来回发几个报文。
          explanation: 服务端的确认和它自己的 SYN 合在一个报文里。
          probe: 抓一条新连接的包，前三个包分别是谁发的、带什么标志？
      - id: sequence
        weight: 2
        en:
          text: The handshake synchronises both sides' initial sequence numbers.
          also:
            - Each side tells the other where its byte numbering starts.
            - Both ISNs must be exchanged and acknowledged.
          wrong:
            - The handshake agrees one shared sequence number that both directions use.
            - The server picks both initial sequence numbers and tells the client which to use.
          near:
            - Some numbers are involved in the handshake.
          explanation: Ordering and retransmission rely on those numbers.
          probe: What values must the two ends agree on before data can be put in order?
        zh:
          text: 握手是为了同步双方的初始序列号。
          also:
            - 互相告诉对方自己的编号从几开始。
            - 双方的 ISN 都要交换并被确认。
          wrong:
            - 握手是协商出一个序列号，两个方向共用。
            - 双方的初始序列号都由服务端选定，再告诉客户端。
          near:
            - 握手过程会涉及一些编号。
          explanation: 排序和重传都依赖这些序号。
          probe: 要想把数据排好序，两端事先得约定好什么？
      - id: both-ways
        weight: 2
        en:
          text: With only two messages, the server cannot know that the client received its reply.
          also:
            - Three steps prove that both sides can send and receive.
            - The final ACK confirms the server-to-client direction.
          wrong:
            - After two messages the server knows both directions work, and only the client is unsure.
            - The third message is how the client learns that the server got its SYN.
          near:
            - Two messages would leave something missing.
          explanation: Each direction needs its own confirmation.
          probe: If it stopped after the second message, what would the server be unsure of?
        zh:
          text: 只有两次握手，服务端无法确认客户端收到了它的回应。
          also:
            - 三次才能确认双方的收发能力都正常。
            - 最后的 ACK 确认了服务端到客户端这个方向是通的。
          wrong:
            - 两次之后服务端已经知道双向都通，只有客户端还不确定。
            - 客户端要靠第三次握手，才知道服务端收到了它的 SYN。
          near:
            - 只有两次的话会缺点东西。
          explanation: 两个方向各需要一次确认。
          probe: 如果到第二个包就结束，服务端还有什么不能确定？
      - id: old-syn
        weight: 2
        en:
          text: The third message stops an old duplicate SYN from creating a false connection.
          also:
            - A delayed request would otherwise make the server open a connection nobody wants.
            - It prevents stale connection attempts from wasting server resources.
          wrong:
            - The server recognises an old SYN by itself, so the third message has no role there.
            - On a reply to its old SYN, the client sends the final ACK and the connection opens.
          near:
            - Packets can be delayed in the network.
          explanation: The client resets a handshake that it does not recognise.
          probe: A packet from an abandoned attempt turns up late at the server. What happens?
        zh:
          text: 第三次握手能防止过期的 SYN 建立起无效连接。
          also:
            - 否则迟到的旧请求会让服务端白开一个连接。
            - 避免历史连接被初始化，浪费服务端资源。
          wrong:
            - 过期的 SYN 服务端自己就能认出来，跟第三次握手没关系。
            - 客户端收到针对旧 SYN 的回应，会照常发 ACK 把连接建起来。
          near:
            - 报文在网络里可能会延迟。
          explanation: 客户端会用 RST 拒绝自己不认识的握手。
          probe: 一次早已放弃的尝试，它的包很晚才到服务端，会发生什么？
    misconceptions:
      - id: keys
        point: sequence
        en:
          text: The TCP handshake exchanges encryption keys and authenticates the server.
          also:
            - The three steps are there to verify identity and encrypt the connection.
          challenge: Plain HTTP uses the same handshake. What is encrypted there?
          correction: TCP agrees sequence numbers and options. Keys and identity belong to TLS.
        zh:
          text: TCP 三次握手是为了交换密钥、验证服务器身份。
          also:
            - 握手三次是为了认证和加密。
          challenge: 明文 HTTP 也要做同样的握手，它加密了什么？
          correction: TCP 握手只协商序列号和选项，密钥和身份是 TLS 的事。
    traps:
      - id: isn-zero
        weight: 2
        point: sequence
        en:
          text: TCP initial sequence numbers start at zero.
          also:
            - Each side begins counting from zero on a new connection.
          fact: TCP initial sequence numbers are chosen to be unpredictable.
          why: That guards against forged segments and leftovers from old connections.
          check: How is an initial sequence number chosen?
          right: It is pseudo-random
          wrong: It is fixed at zero
        zh:
          text: TCP 的初始序列号从零开始。
          also:
            - 每建一条新连接，两边都从 0 开始计数。
          fact: TCP 的初始序列号是难以预测的值。
          why: 这样能防伪造报文，也能避开旧连接的残留报文。
          check: 初始序列号是怎么选的？
          right: 伪随机生成
          wrong: 固定为零
      - id: ack-same-number
        weight: 2
        point: sequence
        en:
          text: The SYN-ACK acknowledges the client's sequence number unchanged.
          also:
            - The client sends seq x, and the server echoes it back as ack x.
          fact: The SYN-ACK acknowledges the client's sequence number plus one.
          why: A SYN uses up one number, and an ACK names the next one expected.
          check: What acknowledgement number answers a SYN with sequence x?
          right: x plus one
          wrong: x itself
        zh:
          text: SYN-ACK 的确认号就是客户端的序列号本身。
          also:
            - 客户端发 seq 等于 x，服务端原样回一个 ack 等于 x。
          fact: SYN-ACK 的确认号是客户端的序列号加一。
          why: SYN 占一个序号，确认号表示期望的下一个序号。
          check: 对序列号为 x 的 SYN，确认号是多少？
          right: x 加一
          wrong: x 本身
      - id: third-no-data
        weight: 1
        point: steps
        en:
          text: The third handshake message cannot carry data.
          also:
            - That final ACK has to be empty, and the request can only go after it.
          fact: The third handshake message can carry data.
          why: The client is already established when it sends that ACK.
          check: What may the handshake's final ACK contain?
          right: Application data too
          wrong: Headers only
        zh:
          text: 第三次握手不能携带数据。
          also:
            - 最后那个 ACK 必须是空的，请求只能在它后面发。
          fact: 第三次握手可以携带数据。
          why: 客户端发这个 ACK 时已经处于 ESTABLISHED 状态。
          check: 握手最后的 ACK 里可以有什么？
          right: 可以带应用数据
          wrong: 只能有头部
      - id: accept-handshakes
        weight: 2
        en:
          text: The server's `accept` call performs the three-way handshake.
          also:
            - No SYN-ACK goes out until the application gets round to calling accept.
          fact: The kernel completes the handshake independently of `accept`.
          why: '`accept` just takes a finished connection from the queue.'
          check: What does `accept` do on Linux?
          right: Takes an established connection
          wrong: Sends the SYN-ACK
        zh:
          text: 三次握手是服务端的 `accept` 调用完成的。
          also:
            - 应用不调 accept，SYN-ACK 就不会发出去。
          fact: 三次握手由内核完成，不依赖 `accept`。
          why: '`accept` 只是从队列里取出已建好的连接。'
          check: Linux 上 `accept` 做的是什么？
          right: 取出已建立的连接
          wrong: 发送 SYN-ACK
      - id: lost-third
        weight: 2
        point: both-ways
        en:
          text: If the final ACK is lost, the client's timer retransmits that ACK.
          also:
            - The client waits for its last ACK to be confirmed and resends it on a timeout.
          fact: If the final ACK is lost, the server's timer retransmits the SYN-ACK.
          why: A bare ACK is never acknowledged, so it has no timer.
          check: If the final ACK is lost and no data follows, whose timer fires?
          right: The server's
          wrong: The client's
        zh:
          text: 最后的 ACK 丢了，客户端会超时重传这个 ACK。
          also:
            - 客户端会等第三次握手被确认，等不到就超时再发一遍。
          fact: 最后的 ACK 丢了，服务端会超时重传 SYN-ACK。
          why: 纯 ACK 不需要被确认，也就没有重传定时器。
          check: 最后的 ACK 丢失且没有后续数据时，谁会超时重传？
          right: 服务端
          wrong: 客户端
      - id: established-early
        weight: 2
        point: steps
        en:
          text: The server enters ESTABLISHED when it sends the SYN-ACK.
          also:
            - As soon as the server has answered the SYN, its side counts as fully connected.
          fact: The server enters ESTABLISHED when it receives the final ACK.
          why: Until then it waits in SYN_RCVD.
          check: What state is the server in just after sending SYN-ACK?
          right: SYN_RCVD
          wrong: ESTABLISHED
        zh:
          text: 服务端发出 SYN-ACK 时就进入 ESTABLISHED。
          also:
            - 服务端一回应 SYN，它这边就算完全连上了。
          fact: 服务端收到最后的 ACK 才进入 ESTABLISHED。
          why: 在此之前它处于 SYN_RCVD 状态。
          check: 服务端刚发出 SYN-ACK 时是什么状态？
          right: SYN_RCVD
          wrong: ESTABLISHED
      - id: flood-accept-queue
        weight: 1
        en:
          text: A SYN flood works by filling the accept queue of completed connections.
          also:
            - Attackers never send the last ACK, so the fully connected queue overflows.
          fact: A SYN flood works by filling the queue of half-open connections.
          why: A connection reaches the accept queue only after the final ACK.
          check: Which queue does a SYN flood fill?
          right: The half-open queue
          wrong: The accept queue
        zh:
          text: SYN 洪泛打满的是全连接队列。
          also:
            - 攻击者不回最后的 ACK，accept 队列就被撑爆了。
          fact: SYN 洪泛打满的是半连接队列。
          why: 收到最后的 ACK，连接才会进入全连接队列。
          check: SYN 洪泛会占满哪个队列？
          right: 半连接队列
          wrong: 全连接队列
    stretch:
      en:
        probe: A server gets a flood of opening packets that are never followed up. What runs out, and how can it cope?
        text: The half-open connection queue fills, and SYN cookies let the server answer without keeping state.
        also:
          - The SYN backlog is exhausted, so enable SYN cookies.
        explanation: The state is encoded in the sequence number and recovered from the final ACK.
      zh:
        probe: 服务端收到大量只有第一步、没有后续的握手，什么会被耗尽？怎么应对？
        text: 半连接队列会被占满，可以用 SYN cookie 做到不保存状态就应答。
        also:
          - 这是 SYN flood，打开 syncookies。
        explanation: 状态被编码进序列号，等最后的 ACK 到来再还原。
  - slug: networks-dns-resolution
    level: 2
    parent: networks-url-to-page
    tags: [dns, style-enterprise, style-china-internet]
    en:
      text: How does DNS turn `www.example.com` into an IP address, and why can a changed record take hours to reach everyone?
      model_answer: >-
        It is a hierarchy with caches in front. My machine checks its own cache and otherwise hands the question
        to a recursive resolver, which does the legwork. That resolver asks a root server, is referred to the
        .com servers, and from there to the domain's own name servers. Those authoritative servers hold the
        actual record and return the address. Every answer is cached for its TTL, so after a change people keep
        getting the old address until their cached copy expires. Nothing is pushed out to them.
      hint: No single server knows every name. Who gets asked, and who remembers?
      clarification: Follow one lookup from a laptop, starting with nothing remembered anywhere.
    zh:
      text: DNS 是怎么把 `www.example.com` 解析成 IP 的？为什么改了解析记录，可能要几个小时才全部生效？
      model_answer: >-
        DNS 是一个分层结构，前面挡着多级缓存。本机没有缓存时，就把问题交给递归解析器，也就是本地 DNS，由它代为查询。它先问根服务器，再问 .com 顶级域服务器，一级级找到这个域名自己的服务器。真正的记录保存在权威服务器上，由它返回 IP。每个结果都会按 TTL 缓存，所以改了记录以后，要等各处的缓存过期才能拿到新地址，并没有主动推送。
      hint: 没有哪台服务器知道所有域名。该问谁？谁会记住答案？
      clarification: 从一台笔记本发起的一次查询讲起，先假设哪里都没有现成的答案。
    key_points:
      - id: resolver
        weight: 2
        en:
          text: The client asks a recursive resolver, which does the lookup on its behalf.
          also:
            - Your computer passes the question to the ISP's DNS server.
            - The stub resolver sends a recursive query to the local DNS server.
          wrong:
            - My laptop walks the whole hierarchy itself, and the resolver only stores what it finds.
            - The recursive resolver keeps a full copy of all domains, so it never asks anyone.
          near:
            - The client gets some help with the lookup.
          explanation: One resolver's work is shared by many clients.
          probe: Whom does your laptop itself talk to when it needs an address?
        zh:
          text: 客户端把查询交给递归解析器，由它代为完成。
          also:
            - 电脑先去问运营商的 DNS 服务器。
            - 向 Local DNS 发起递归查询。
          wrong:
            - 我的电脑自己逐级去查，解析器只是把查到的结果存起来。
            - 递归解析器存着所有域名的完整副本，不用再问别人。
          near:
            - 客户端查询时是有帮手的。
          explanation: 一个解析器的查询结果可以供很多客户端共用。
          probe: 需要一个地址时，你的电脑自己直接问的是谁？
      - id: hierarchy
        weight: 3
        en:
          text: The resolver follows referrals from the root servers to the top-level domain and onwards.
          also:
            - It asks the root, then .com, then the domain's own servers.
            - It queries root, TLD and authoritative servers iteratively.
          wrong:
            - The resolver starts at the .com servers, which refer it to the root.
            - 'The name is resolved left to right: www first, then example, then com.'
          near:
            - DNS involves several levels of servers.
          explanation: Each level knows only who is responsible for the next.
          probe: Starting from no knowledge of this domain, which servers get asked, in what order?
        zh:
          text: 解析器从根服务器开始，经顶级域服务器逐级往下查。
          also:
            - 先问根，再问 .com，再问域名自己的服务器。
            - 依次迭代查询根、TLD 和权威 DNS。
          wrong:
            - 解析器先问 .com 服务器，再被指引到根服务器。
            - 域名是从左往右解析的，先 www，再 example，最后 com。
          near:
            - DNS 的服务器分好几级。
          explanation: 每一级只知道下一级该找谁。
          probe: 对这个域名一无所知时，要按什么顺序问哪些服务器？
      - id: authoritative
        weight: 1
        en:
          text: The domain's authoritative name server holds the record and gives the final answer.
          also:
            - The domain's own DNS server returns the IP address.
            - The A record comes from the authoritative server.
          wrong:
            - The .com servers hold the record for www and give the final address.
            - The authoritative server is just my ISP's cache of recent answers.
          near:
            - The record has to be stored somewhere.
          explanation: Every other answer is a copy of this one.
          probe: When you edit a record, where is it actually stored?
        zh:
          text: 域名的权威服务器保存着记录，给出最终答案。
          also:
            - 最后由域名自己的 DNS 服务器返回 IP。
            - A 记录来自权威 DNS。
          wrong:
            - www 的记录存在 .com 服务器上，由它给出最终地址。
            - 权威服务器就是运营商那台缓存最近结果的机器。
          near:
            - 记录总得存在某个地方。
          explanation: 其他地方的答案都只是它的副本。
          probe: 你修改一条记录时，它实际存在哪里？
      - id: ttl
        weight: 3
        en:
          text: Answers are cached until their TTL expires, so old addresses linger after a change.
          also:
            - Browsers and resolvers remember the old answer for a while.
            - A change takes effect only as DNS caches time out.
          wrong:
            - A change takes hours because it is pushed out to every resolver in turn.
            - A DNS record's TTL is the number of hops that the answer may travel.
          near:
            - Changes aren't always visible straight away.
          explanation: Caching keeps DNS fast at the price of delayed changes.
          probe: An hour after a change, one user reaches the new server and another the old. Why?
        zh:
          text: 解析结果会缓存到 TTL 过期，所以修改后旧地址还会被用一阵。
          also:
            - 浏览器和各级 DNS 还记着旧结果。
            - 要等各级 DNS cache 过期才生效。
          wrong:
            - 生效要几个小时，是因为变更要逐个推送给所有解析器。
            - DNS 记录的 TTL 是这个结果最多能经过的跳数。
          near:
            - 修改不一定马上就能看到。
          explanation: 缓存让 DNS 很快，代价是变更有延迟。
          probe: 改完一小时后，有人访问到新机器，有人还是旧机器，为什么？
    misconceptions:
      - id: root-knows
        point: hierarchy
        en:
          text: The root servers store the IP address of every domain.
          also:
            - A change has to be synchronised to the root and pushed to every DNS server.
          challenge: How much would the root have to store, and who would keep it current?
          correction: The root only refers resolvers to top-level domains. Records are fetched on demand and cached.
        zh:
          text: 根服务器保存着所有域名的 IP。
          also:
            - 修改要同步到根服务器，再推送给全球的 DNS。
          challenge: 那根服务器得存多少数据？由谁来更新？
          correction: 根只负责指向顶级域，记录是按需查询再缓存的。
    traps:
      - id: lower-ttl-after
        weight: 2
        point: ttl
        en:
          text: Lowering the TTL while changing a record shortens copies that are already cached.
          also:
            - I drop the TTL to a minute at the moment I switch, so everyone updates within a minute.
          fact: Copies that are already cached keep the TTL they were fetched with.
          why: Lower the TTL at least one old TTL before the change.
          check: When should the TTL be lowered for a quick switch?
          right: Well before the change
          wrong: Together with the change
        zh:
          text: 改记录时同时调低 TTL，已缓存的结果也会提前过期。
          also:
            - 切换的那一刻把 TTL 改成一分钟，所有人一分钟内就更新了。
          fact: 已缓存的结果仍按取到时的 TTL 过期。
          why: 至少要提前一个旧 TTL 的时间把它调低。
          check: 想快速切换，应该什么时候调低 TTL？
          right: 提前足够长时间
          wrong: 和修改记录同时
      - id: root-forwards
        weight: 2
        point: hierarchy
        en:
          text: Root servers forward the query down the hierarchy for the resolver.
          also:
            - The root asks .com, .com asks the domain's server, and the answer bubbles back up.
          fact: Root servers reply with a referral that the resolver follows itself.
          why: The resolver's queries are iterative, which keeps the root's load low.
          check: What does a root server do with a query for www.example.com?
          right: Returns a referral
          wrong: Forwards it to .com
        zh:
          text: 根服务器会替解析器把查询逐级往下转发。
          also:
            - 根去问 .com，.com 再问域名的服务器，结果再一层层传回来。
          fact: 根服务器只返回指引，由解析器自己接着查。
          why: 解析器做的是迭代查询，根服务器的负担才不会太重。
          check: 根服务器收到 www.example.com 的查询会怎么做？
          right: 返回下一级的指引
          wrong: 转发给 .com
      - id: cname-ip
        weight: 2
        point: authoritative
        en:
          text: A CNAME record maps a name to an IP address.
          also:
            - For www you add a CNAME with the server's IP in it.
          fact: A CNAME record maps a name to another name.
          why: Addresses are held in A and AAAA records.
          check: What does a CNAME record point to?
          right: Another domain name
          wrong: An IP address
        zh:
          text: CNAME 记录把域名映射到 IP 地址。
          also:
            - 给 www 加一条 CNAME，里面填服务器的 IP。
          fact: CNAME 记录把域名映射到另一个域名。
          why: 地址保存在 A 和 AAAA 记录里。
          check: CNAME 记录指向什么？
          right: 另一个域名
          wrong: 一个 IP 地址
      - id: thirteen-machines
        weight: 1
        point: hierarchy
        en:
          text: The DNS root consists of just thirteen physical machines.
          also:
            - There are only thirteen actual root boxes in the whole world.
          fact: The DNS root has thirteen named servers, run on over a thousand instances.
          why: Anycast lets many machines share each address.
          check: What are there thirteen of at the DNS root?
          right: Server names
          wrong: Physical machines
        zh:
          text: DNS 根服务器总共只有十三台物理机器。
          also:
            - 全世界真正的根服务器机器就那么十三台。
          fact: DNS 根有十三个服务器名字，背后是上千个实例。
          why: 任播让很多台机器共用同一个地址。
          check: DNS 根的“十三”指的是什么？
          right: 服务器名字的数量
          wrong: 物理机器的数量
      - id: flush-local-enough
        weight: 2
        point: ttl
        en:
          text: Flushing the local DNS cache guarantees the newest record.
          also:
            - Just run flushdns on your machine and you're sure to get the new address.
          fact: After a local flush, the recursive resolver can still return the old record.
          why: It has its own cache, which your flush does not touch.
          check: What does flushing DNS on your laptop clear?
          right: Only the laptop's cache
          wrong: The resolver's cache as well
        zh:
          text: 清空本机 DNS 缓存就一定能拿到最新记录。
          also:
            - 在电脑上执行一下 flushdns，肯定就是新地址了。
          fact: 清空本机缓存后，递归解析器仍可能返回旧记录。
          why: 解析器有自己的缓存，本机的清理影响不到它。
          check: 在自己电脑上刷新 DNS 会清掉什么？
          right: 只有本机的缓存
          wrong: 连解析器的缓存一起
      - id: no-negative-cache
        weight: 1
        point: ttl
        en:
          text: Resolvers cache only successful DNS answers.
          also:
            - A name that didn't exist isn't remembered, so a new record shows up instantly for everyone.
          fact: Resolvers also cache the answer that a name does not exist.
          why: The zone's SOA record sets how long that lasts.
          check: What does a resolver do with an NXDOMAIN answer?
          right: Caches it for a while
          wrong: Forgets it immediately
        zh:
          text: 解析器只缓存成功的 DNS 结果。
          also:
            - 查不到的域名不会被记住，所以新加的记录对所有人都立刻生效。
          fact: 解析器也会缓存“域名不存在”的结果。
          why: 缓存多久由该区域的 SOA 记录决定。
          check: 解析器怎么处理 NXDOMAIN 结果？
          right: 缓存一段时间
          wrong: 用完立即丢掉
      - id: udp-only
        weight: 1
        en:
          text: DNS lookups use only UDP.
          also:
            - It's all UDP on port 53, however big the answer is.
          fact: DNS lookups can use TCP as well as UDP.
          why: A truncated UDP answer is retried over TCP.
          check: What does a resolver do with a truncated UDP answer?
          right: Retries over TCP
          wrong: Requests the rest over UDP
        zh:
          text: DNS 查询只使用 UDP。
          also:
            - 不管响应多大，全都走 UDP 的 53 端口。
          fact: DNS 查询除了 UDP 也会使用 TCP。
          why: UDP 响应被截断时会改用 TCP 重查。
          check: 解析器收到被截断的 UDP 响应会怎么做？
          right: 改用 TCP 重查
          wrong: 用 UDP 要剩余部分
    stretch:
      en:
        probe: You are moving a site to a new address next week. How do you make the switch quick and safe?
        text: Lower the TTL well in advance, and keep the old server running until its traffic drains.
        also:
          - Shorten the TTL first, wait out the old one, then switch.
        explanation: A lower TTL helps only once the copies with the old TTL have expired.
      zh:
        probe: 下周要把网站迁到新 IP，怎么让切换又快又稳？
        text: 提前调低 TTL，切换后保留旧服务器直到没有流量。
        also:
          - 先把 TTL 改小，等旧缓存过期再切。
        explanation: 带着旧 TTL 的缓存过期之后，新的 TTL 才起作用。
  - slug: networks-tcp-reliability
    level: 3
    parent: networks-tcp-handshake
    tags: [tcp, style-china-internet, style-big-tech]
    en:
      text: IP can lose, duplicate, corrupt and reorder packets. How does TCP build a reliable, ordered stream on top of that?
      model_answer: >-
        It numbers everything and resends whatever isn't confirmed. Each byte has a sequence number, so the
        receiver can restore the order and throw away duplicates. The receiver sends back acknowledgements
        saying how far it has got. If none arrives before a timer fires, or three duplicate ACKs point to a
        hole, the sender transmits that data again. A checksum catches damaged segments, which are dropped and
        treated as lost. And the receiver advertises a window, so the sender never sends more than it has room
        to buffer.
      hint: Take each kind of damage in turn and ask how either end would notice it.
      clarification: I mean data transfer on an open connection. Congestion algorithms can wait.
    zh:
      text: IP 层可能丢包、重复、出错、乱序。TCP 是怎么在它之上做到可靠、有序传输的？
      model_answer: >-
        核心是给数据编号，没被确认的就重发。每个字节都有序列号，接收方据此恢复顺序并丢掉重复的。接收方会回 ACK，告诉对方自己收到了哪里。如果超时还没等到确认，或者连续收到三个重复 ACK，发送方就把那段数据再发一次。校验和用来发现损坏的报文，坏了就丢弃，按丢包处理。另外接收方会通告窗口大小做流量控制，发送方不会发得超过它的缓冲能力。
      hint: 把每种故障过一遍，想想两端怎么发现它。
      clarification: 只讨论连接建立之后的数据传输，拥塞算法先不展开。
    key_points:
      - id: sequence
        weight: 3
        en:
          text: Sequence numbers let the receiver reorder data and discard duplicates.
          also:
            - Every byte is numbered so it can be put back in order.
            - Out-of-order segments are reassembled by seq number.
          wrong:
            - The receiver restores order by sorting segments on their IP identification field.
            - Routers use the sequence numbers to put packets back in order on the way.
          near:
            - Packets arriving out of order have to be dealt with.
          explanation: Position in the stream no longer depends on arrival order.
          probe: The third segment arrives before the second, and then arrives again. How does the receiver cope?
        zh:
          text: 序列号让接收方能够重新排序并去重。
          also:
            - 每个字节都有编号，可以按号排好。
            - 乱序的报文按 seq 重组。
          wrong:
            - 接收方按 IP 头里的标识字段给报文段排序。
            - 路由器会根据序列号，在途中把包重新排好。
          near:
            - 乱序到达的包是需要处理的。
          explanation: 数据在流中的位置不再取决于到达顺序。
          probe: 第三段比第二段先到，而且到了两次，接收方怎么处理？
      - id: acks
        weight: 2
        en:
          text: The receiver acknowledges the data it has received.
          also:
            - The other side confirms what has arrived.
            - Cumulative ACKs name the next byte expected.
          wrong:
            - The receiver stays silent on success and only sends a NAK for missing data.
            - Each router along the path acknowledges the segment to the previous one.
          near:
            - The sender would like to know how things are going.
          explanation: The sender keeps data until it has been acknowledged.
          probe: How does the sender know when it may forget a piece of data?
        zh:
          text: 接收方对收到的数据返回确认应答。
          also:
            - 收到了就告诉对方一声。
            - 累计 ACK 表示下一个期望的字节。
          wrong:
            - 接收方收到了就不吭声，只在缺数据时发 NAK。
            - 沿途每个路由器都会向上一跳确认这个报文段。
          near:
            - 发送方也想知道传得怎么样了。
          explanation: 数据被确认之前，发送方要一直留着。
          probe: 发送方怎么知道一段数据可以不用再留着了？
      - id: retransmit
        weight: 3
        en:
          text: The sender retransmits lost data after a timeout or duplicate acknowledgements.
          also:
            - If no confirmation comes in time, it sends the data again.
            - Loss triggers an RTO or fast retransmit.
          wrong:
            - The router that dropped a segment is the one that retransmits it.
            - TCP rebuilds lost segments from parity data instead of resending them.
          near:
            - TCP does something about lost packets.
          explanation: Duplicate ACKs reveal a loss sooner than the timer does.
          probe: A segment simply vanishes. What happens next, and what sets it off?
        zh:
          text: 发送方在超时或收到重复确认后重传丢失的数据。
          also:
            - 等不到确认就再发一遍。
            - 有 RTO 超时重传和快速重传。
          wrong:
            - 哪个路由器丢了包，就由哪个路由器重传。
            - TCP 靠冗余校验数据恢复丢失的报文，不需要重发。
          near:
            - 丢包的情况 TCP 是会处理的。
          explanation: 重复 ACK 比定时器更早暴露丢包。
          probe: 一个报文段在路上没了，接下来会发生什么？由什么触发？
      - id: checksum
        weight: 1
        en:
          text: A checksum detects corrupted segments, which are discarded.
          also:
            - Damaged packets fail a check and get dropped.
            - The TCP checksum covers the header and the payload.
          wrong:
            - The checksum lets the receiver repair the corrupted bits.
            - TCP's checksum covers only the header, so it can't notice damaged payload.
          near:
            - Data can get damaged along the way.
          explanation: It turns corruption into loss, though 16 bits will not catch everything.
          probe: A bit flips on the way. How would anyone notice?
        zh:
          text: 校验和能发现损坏的报文并将其丢弃。
          also:
            - 数据坏了校验不通过，直接扔掉。
            - checksum 覆盖首部和数据。
          wrong:
            - 接收方能靠校验和把出错的比特修复回来。
            - TCP 的校验和只覆盖头部，发现不了数据损坏。
          near:
            - 数据在路上可能会损坏。
          explanation: 它把出错转化成丢包，不过 16 位校验并不能查出所有错误。
          probe: 传输中有一个比特翻转了，怎么发现？
      - id: flow
        weight: 1
        en:
          text: Flow control uses the receive window to stop the sender overwhelming the receiver.
          also:
            - The receiver says how much more it can take.
            - The sliding window limits unacknowledged data to rwnd.
          wrong:
            - The receive window tells the sender how congested the routers are.
            - The sender chooses the receive window and tells the receiver how much to buffer.
          near:
            - The sender can't just go at any speed it likes.
          explanation: Otherwise a slow reader's buffer would overflow.
          probe: What happens when the receiving program reads far more slowly than the sender writes?
        zh:
          text: 流量控制通过接收窗口防止发送方压垮接收方。
          also:
            - 接收方告诉对方自己还能收多少。
            - 滑动窗口把未确认的数据限制在 rwnd 以内。
          wrong:
            - 接收窗口是用来告诉发送方路由器有多拥堵的。
            - 接收窗口由发送方决定，再通知接收方该缓存多少。
          near:
            - 发送方不能想发多快就发多快。
          explanation: 否则读得慢的一方缓冲区会溢出。
          probe: 接收程序读得比发送方写得慢很多，会怎么样？
    misconceptions:
      - id: stop-and-wait
        point: flow
        en:
          text: TCP sends one packet and waits for its acknowledgement before sending the next.
          also:
            - Only one segment can be in flight at a time.
          challenge: With a 100 ms round trip, what throughput would that give?
          correction: TCP keeps a whole window of data in flight, and one ACK can cover many segments.
        zh:
          text: TCP 每发一个包，都要等到确认才能发下一个。
          also:
            - 同一时间只能有一个报文在路上。
          challenge: 往返时间是 100 毫秒的话，这样吞吐量能有多少？
          correction: TCP 可以连续发送一整个窗口的数据，一个 ACK 也能确认多个报文段。
    traps:
      - id: numbers-packets
        weight: 2
        point: sequence
        en:
          text: TCP sequence numbers count packets.
          also:
            - Each segment gets the next number, one, two, three, whatever its size.
          fact: TCP sequence numbers count bytes.
          why: A segment's number is the position of its first byte.
          check: How far does a 1,000-byte segment advance the sequence number?
          right: By 1,000
          wrong: By one
        zh:
          text: TCP 的序列号是按包计数的。
          also:
            - 不管报文多大，每发一个编号就加一。
          fact: TCP 的序列号是按字节计数的。
          why: 报文段的序列号是它第一个字节的位置。
          check: 一个 1000 字节的报文段让序列号增加多少？
          right: 增加 1000
          wrong: 增加 1
      - id: ack-last-byte
        weight: 1
        point: acks
        en:
          text: The acknowledgement number is the last byte received.
          also:
            - If I've got everything through byte 500, I send back ack 500.
          fact: The acknowledgement number is the next byte expected.
          why: It confirms every byte before that number.
          check: What acknowledgement number follows receiving everything through byte 500?
          right: '501'
          wrong: '500'
        zh:
          text: 确认号是已收到的最后一个字节的序号。
          also:
            - 到第 500 字节都收齐了，就回一个 ack 500。
          fact: 确认号是期望收到的下一个字节的序号。
          why: 它表示这个序号之前的字节都已收到。
          check: 序号 500 及之前的字节都收到后，确认号是多少？
          right: '501'
          wrong: '500'
      - id: one-dup-ack
        weight: 2
        point: retransmit
        en:
          text: Classic fast retransmit fires on the first duplicate ACK.
          also:
            - The moment the sender sees one repeated ACK, it resends that segment.
          fact: Classic fast retransmit fires on the third duplicate ACK.
          why: One or two duplicates may be only reordering.
          check: How many duplicate ACKs trigger classic fast retransmit?
          right: Three
          wrong: One
        zh:
          text: 经典的快速重传收到第一个重复 ACK 就触发。
          also:
            - 发送方只要看到一次重复确认，马上就重发。
          fact: 经典的快速重传收到第三个重复 ACK 才触发。
          why: 一两个重复确认可能只是乱序造成的。
          check: 几个重复 ACK 会触发经典的快速重传？
          right: 三个
          wrong: 一个
      - id: fixed-rto
        weight: 2
        point: retransmit
        en:
          text: TCP's retransmission timeout is a fixed value.
          also:
            - The timer is the same constant on every connection, however long the round trip.
          fact: TCP's retransmission timeout adapts to the measured round-trip time.
          why: It also doubles after each successive timeout.
          check: How is the retransmission timeout set?
          right: From measured round trips
          wrong: From a fixed constant
        zh:
          text: TCP 的重传超时时间是固定值。
          also:
            - 不管往返多久，每条连接的定时器都是同一个常数。
          fact: TCP 的重传超时时间随测得的往返时间调整。
          why: 连续超时的话，它还会逐次翻倍。
          check: 重传超时时间是怎么定的？
          right: 根据实测往返时间
          wrong: 用固定的常数
      - id: ack-every-segment
        weight: 2
        point: acks
        en:
          text: Every TCP segment needs its own acknowledgement.
          also:
            - If one ACK goes missing, that segment must be resent even when later ACKs arrive.
          fact: One TCP acknowledgement covers all the earlier data.
          why: ACKs are cumulative, so a later one makes up for a lost one.
          check: One ACK is lost but a later one arrives in time, so what is resent?
          right: Nothing at all
          wrong: The earlier segment
        zh:
          text: 每个 TCP 报文段都必须有单独的确认。
          also:
            - 丢了一个 ACK，就算后面的 ACK 到了，那一段也得重发。
          fact: 一个 TCP 确认就涵盖了之前的所有数据。
          why: 确认是累积的，后面的 ACK 能弥补丢失的那个。
          check: 丢了一个 ACK，但后面的 ACK 及时到达，要重发什么？
          right: 什么都不用重发
          wrong: 前面那个报文段
      - id: checksum-tamper
        weight: 2
        point: checksum
        en:
          text: The TCP checksum protects against deliberate tampering.
          also:
            - Thanks to the checksum, nobody in the middle can alter the data unnoticed.
          fact: The TCP checksum catches only accidental corruption.
          why: It has no key, so an attacker can recompute it.
          check: What is the TCP checksum good against?
          right: Accidental bit errors
          wrong: Deliberate tampering too
        zh:
          text: TCP 校验和能防止蓄意篡改。
          also:
            - 有校验和在，中间人改了数据一定会被发现。
          fact: TCP 校验和只能发现意外的损坏。
          why: 它没有密钥，攻击者可以重新计算。
          check: TCP 校验和能防什么？
          right: 意外的比特错误
          wrong: 蓄意篡改也能防
      - id: zero-window-closes
        weight: 1
        point: flow
        en:
          text: A zero receive window closes the TCP connection.
          also:
            - When the receiver's buffer fills up, the connection is reset.
          fact: A zero receive window pauses the sender.
          why: The sender probes until the window opens again.
          check: What does the sender do on a zero window?
          right: Pauses and probes
          wrong: Resets the connection
        zh:
          text: 接收窗口为零会关闭 TCP 连接。
          also:
            - 接收方缓冲区一满，连接就被重置了。
          fact: 接收窗口为零只会让发送方暂停。
          why: 发送方会定期探测，直到窗口重新打开。
          check: 发送方遇到零窗口会怎么做？
          right: 暂停并探测
          wrong: 重置连接
    stretch:
      en:
        probe: Your `write()` on a socket returned successfully. Does that mean the other application has the data?
        text: No, it only reached the local kernel buffer; certainty needs an application-level acknowledgement.
        also:
          - It is just in the send buffer, so the other program must reply to confirm.
        explanation: Even a TCP ACK shows only that the remote kernel received the bytes.
      zh:
        probe: 对 socket 调用 `write()` 成功返回了，能说明对方应用拿到数据了吗？
        text: 不能，数据只是进了本机内核缓冲区，要确定必须靠应用层确认。
        also:
          - 只是写进了 send buffer，得让对方业务上回个 ACK。
        explanation: 即便是 TCP 的 ACK，也只说明对方内核收到了。
  - slug: networks-tls-handshake
    level: 3
    tags: [tls, https, style-china-internet, style-big-tech]
    en:
      text: When a client opens an HTTPS connection, how does it know it has reached the real server, and how do the two end up with a secret key on a network anyone can watch?
      model_answer: >-
        Certificates give identity and a key exchange gives secrecy. The server presents a certificate, and the
        client checks that it chains to a trusted authority, matches the host name and hasn't expired. The
        server then signs the handshake with its private key, proving the certificate is really its own. In TLS
        1.3 both sides swap ephemeral Diffie-Hellman values and each computes the same secret, which never
        crosses the wire. From then on the traffic is protected with a symmetric cipher such as AES-GCM, because
        that is far cheaper than public-key operations.
      hint: "There are two separate problems: who you are talking to, and who can listen."
      clarification: Describe TLS 1.3 or 1.2 in outline. I don't need the message names or the mathematics.
    zh:
      text: 客户端建立 HTTPS 连接时，怎么确认对面是真正的服务器？在谁都能窃听的网络上，双方又是怎么得到同一把密钥的？
      model_answer: >-
        身份靠证书，保密靠密钥交换。服务器出示证书，客户端检查它能否沿证书链追溯到受信任的 CA，域名是否匹配，有没有过期。服务器还要用私钥对握手内容签名，证明证书确实是自己的。TLS 1.3 里双方交换临时的 ECDHE 公开参数，各自算出相同的密钥，密钥本身不在网络上传输。之后的数据用 AES-GCM 这类对称算法加密，因为它比非对称运算快得多。
      hint: 这是两个问题：对面是谁，以及谁能偷听。
      clarification: 讲 TLS 1.3 或 1.2 的大致思路即可，不用背报文名，也不用讲数学。
    key_points:
      - id: certificate
        weight: 3
        en:
          text: The client verifies that the server's certificate chains to a trusted authority and matches the host name.
          also:
            - The browser checks that the certificate was signed by a CA it trusts.
            - It validates the certificate chain, domain and expiry against its root store.
          wrong:
            - The client trusts any certificate that hasn't expired, whoever signed it.
            - The client verifies the authority's signature using the server's own public key.
          near:
            - The server has a certificate, which plays a part.
          explanation: Without this, the client could be encrypting to an impostor.
          probe: Someone on the café Wi-Fi answers in the server's place. What gives them away?
        zh:
          text: 客户端验证服务器证书由受信任的 CA 签发且域名匹配。
          also:
            - 浏览器检查证书是不是可信机构签的。
            - 用内置根证书校验证书链、域名和有效期。
          wrong:
            - 只要证书没过期，不管谁签的客户端都信任。
            - 客户端用服务器自己的公钥来验证 CA 的签名。
          near:
            - 服务器有一张证书，会派上用场。
          explanation: 少了这一步，加密的对象可能就是冒充者。
          probe: 公共 Wi-Fi 上有人冒充服务器来应答，他会在哪里露馅？
      - id: possession
        weight: 1
        en:
          text: The server proves that it holds the certificate's private key.
          also:
            - Only the real server has the private key needed to finish the handshake.
            - It signs the handshake transcript with its private key.
          wrong:
            - Showing the certificate is proof enough, since only the real server has a copy.
            - The server proves itself by sending its private key for the client to compare.
          near:
            - There is also a private key in the picture.
          explanation: Certificates are public, so showing one proves nothing alone.
          probe: Anyone can download a site's certificate. Why can't they just present it?
        zh:
          text: 服务器要证明自己持有证书对应的私钥。
          also:
            - 只有真服务器有私钥，才能完成握手。
            - 服务端用 private key 对握手消息签名。
          wrong:
            - 出示证书就足以证明身份，因为只有真正的服务器才有这张证书。
            - 服务器把私钥发给客户端比对，以此证明身份。
          near:
            - 这里面还涉及一把私钥。
          explanation: 证书是公开的，光出示它说明不了什么。
          probe: 网站的证书谁都能下载，为什么别人不能直接拿去用？
      - id: key-exchange
        weight: 3
        en:
          text: An asymmetric key exchange lets both sides derive a session key that eavesdroppers cannot.
          also:
            - They use public-key cryptography to agree a shared secret.
            - With ECDHE they swap public values and each computes the same key.
          wrong:
            - The session key is sent in clear in the first message, before anyone can intercept it.
            - The session key is just a hash of the two public hello randoms.
          near:
            - Both sides need to end up with a key.
          explanation: TLS 1.3 uses Diffie-Hellman; TLS 1.2 also allowed encrypting a secret to the server's RSA key.
          probe: An observer records every packet from the start. Why can't they work out the secret?
        zh:
          text: 双方通过非对称的密钥交换，得到窃听者算不出的会话密钥。
          also:
            - 用非对称加密的办法商量出一把共同的密钥。
            - 通过 ECDHE 交换公开参数，各自算出 session key。
          wrong:
            - 会话密钥在第一条消息里明文发送，别人来不及截获。
            - 会话密钥就是把两个公开的 hello 随机数做一次哈希。
          near:
            - 双方最后都得有一把密钥。
          explanation: TLS 1.3 用 Diffie-Hellman，TLS 1.2 还允许用服务器的 RSA 公钥加密预主密钥。
          probe: 有人从头录下了所有的包，为什么还是得不到密钥？
      - id: symmetric
        weight: 2
        en:
          text: Application data is protected with symmetric encryption, because it is much faster.
          also:
            - After the handshake both sides encrypt with the same shared key.
            - Bulk traffic uses AES-GCM or ChaCha20 with the session keys.
          wrong:
            - The data uses symmetric encryption, which is slower but safer than public-key encryption.
            - The data is encrypted with a symmetric cipher such as SHA-256.
          near:
            - After the handshake the data is protected.
          explanation: These ciphers also detect tampering.
          probe: Once setup is over, what kind of cipher carries a large download, and why?
        zh:
          text: 应用数据用对称加密保护，因为它快得多。
          also:
            - 握手之后双方用同一把密钥加解密。
            - 后续流量用 session key 做 AES 加密。
          wrong:
            - 数据用对称加密，它比非对称慢，但是更安全。
            - 数据用 SHA-256 这样的对称加密算法来加密。
          near:
            - 握手之后数据是受保护的。
          explanation: 这类算法同时还能发现篡改。
          probe: 握手结束后，下载一个大文件用的是哪类算法？为什么？
    misconceptions:
      - id: all-asymmetric
        point: symmetric
        en:
          text: All HTTPS traffic is encrypted with the server's public key.
          also:
            - The server encrypts its responses with its private key.
          challenge: If the public key is public, who could read the responses?
          correction: Public-key cryptography only authenticates and agrees keys. The data uses symmetric session keys.
        zh:
          text: HTTPS 的所有数据都用服务器的公钥加密。
          also:
            - 服务器用私钥加密响应，客户端用公钥解。
          challenge: 公钥是公开的，那响应还有谁能解开？
          correction: 非对称算法只用于认证和协商密钥，数据用的是对称的会话密钥。
    traps:
      - id: tls13-rsa-transport
        weight: 2
        point: key-exchange
        en:
          text: In TLS 1.3 the client encrypts the pre-master secret with the server's public key.
          also:
            - With 1.3 the browser picks a secret and sends it over under the certificate's RSA key.
          fact: In TLS 1.3 a full handshake derives the secret through an ephemeral key exchange.
          why: RSA key transport was removed because it lacks forward secrecy.
          check: How is the secret established in a full TLS 1.3 handshake?
          right: Ephemeral Diffie-Hellman
          wrong: RSA encryption by the client
        zh:
          text: TLS 1.3 里客户端用服务器公钥加密预主密钥。
          also:
            - 1.3 就是浏览器生成一个秘密，用证书里的 RSA 公钥加密发过去。
          fact: TLS 1.3 的完整握手通过临时密钥交换得到共享秘密。
          why: RSA 密钥传输没有前向安全性，已被移除。
          check: TLS 1.3 完整握手怎么得到共享秘密？
          right: 临时 Diffie-Hellman
          wrong: 客户端用 RSA 加密传送
      - id: asks-ca
        weight: 2
        point: certificate
        en:
          text: The client sends the certificate to the CA to have its signature verified.
          also:
            - The browser calls the authority on each handshake to ask whether the signature is genuine.
          fact: The client verifies the certificate's signature locally.
          why: Trusted root keys ship with the operating system or browser.
          check: Where is a certificate's signature checked?
          right: On the client
          wrong: At the CA's server
        zh:
          text: 客户端把证书发给 CA，由 CA 验证签名。
          also:
            - 每次握手浏览器都去问一下 CA，这个签名是不是真的。
          fact: 客户端在本地验证证书的签名。
          why: 受信任的根证书内置在操作系统或浏览器里。
          check: 证书的签名在哪里验证？
          right: 客户端本地
          wrong: CA 的服务器上
      - id: ca-signs-public
        weight: 2
        point: certificate
        en:
          text: A CA signs certificates with its public key.
          also:
            - The authority stamps the cert using its public key, and that's what we check.
          fact: A CA signs certificates with its private key.
          why: Its public key is what clients use to verify the signature.
          check: Which key does a CA sign with?
          right: Its private key
          wrong: Its public key
        zh:
          text: CA 用自己的公钥给证书签名。
          also:
            - 证书上的签名是 CA 拿公钥签的，我们验的就是它。
          fact: CA 用自己的私钥给证书签名。
          why: CA 的公钥是客户端用来验签的。
          check: CA 用哪把密钥签名？
          right: 它的私钥
          wrong: 它的公钥
      - id: stolen-key-past
        weight: 2
        point: key-exchange
        en:
          text: With ECDHE, a stolen certificate key decrypts previously recorded sessions.
          also:
            - Even with ephemeral keys, if the server's private key leaks, all the old captures can be read.
          fact: With ECDHE, recorded sessions stay secret after the certificate key is stolen.
          why: That key only signs, and the ephemeral secrets were discarded.
          check: With ECDHE, what does a stolen certificate key allow?
          right: Impersonating the server
          wrong: Decrypting old recordings
        zh:
          text: 使用 ECDHE 时，证书私钥被盗就能解密以前录下的会话。
          also:
            - 就算用了临时密钥，服务器私钥一泄露，以前抓的包也全能解开。
          fact: 使用 ECDHE 时，证书私钥被盗也解不开以前录下的会话。
          why: 这把私钥只用于签名，临时密钥早已丢弃。
          check: 使用 ECDHE 时，证书私钥泄露会带来什么风险？
          right: 服务器被冒充
          wrong: 以前的流量被解密
      - id: dh-stops-mitm
        weight: 3
        point: possession
        en:
          text: Diffie-Hellman alone prevents a man-in-the-middle attack.
          also:
            - The key exchange by itself already shuts out an active interceptor, even without signatures.
          fact: Diffie-Hellman needs authentication to prevent a man-in-the-middle attack.
          why: Otherwise an attacker can run a separate exchange with each side.
          check: Whom does unauthenticated Diffie-Hellman defeat?
          right: Only passive eavesdroppers
          wrong: Active interceptors as well
        zh:
          text: 单靠 Diffie-Hellman 就能防中间人攻击。
          also:
            - 哪怕没有签名，光是密钥交换本身就把中间人挡住了。
          fact: Diffie-Hellman 要配合身份认证才能防中间人攻击。
          why: 否则攻击者可以和两边各做一次交换。
          check: 不带认证的 Diffie-Hellman 能防住谁？
          right: 只有被动窃听者
          wrong: 主动的中间人也能防
      - id: tls13-two-rtt
        weight: 1
        en:
          text: A full TLS 1.3 handshake normally takes two round trips.
          also:
            - On top of TCP, 1.3 needs another two trips before you can send the request.
          fact: A full TLS 1.3 handshake normally takes one round trip.
          why: The client sends its key share in the first message.
          check: How many round trips does a normal full TLS 1.3 handshake take?
          right: One
          wrong: Two
        zh:
          text: TLS 1.3 的完整握手通常需要两个往返。
          also:
            - TCP 建好以后，1.3 还得再来回两趟才能发请求。
          fact: TLS 1.3 的完整握手通常只需一个往返。
          why: 客户端在第一条消息里就带上了密钥交换参数。
          check: TLS 1.3 正常的完整握手要几个往返？
          right: 一个
          wrong: 两个
      - id: cert-has-private
        weight: 3
        point: possession
        en:
          text: A server's certificate contains its private key.
          also:
            - The cert bundles the domain name with both halves of the key pair.
          fact: A server's certificate contains only the public half of its key pair.
          why: The certificate is given to every client, while the private key stays on the server.
          check: Which keys are in the certificate?
          right: The public key only
          wrong: The public and private keys
        zh:
          text: 服务器的证书里包含它的私钥。
          also:
            - 证书就是把域名和公钥、私钥打包在一起。
          fact: 服务器的证书里只有密钥对中的公钥。
          why: 证书会发给每个客户端，私钥只留在服务器上。
          check: 证书里有哪些密钥？
          right: 只有公钥
          wrong: 公钥和私钥
    stretch:
      en:
        probe: The server's private key is stolen a year later. Can traffic recorded today be decrypted?
        text: Not with ephemeral Diffie-Hellman, which gives forward secrecy because the session secrets were discarded.
        also:
          - ECDHE has forward secrecy, whereas the old RSA key exchange does not.
        explanation: The long-term key only signed the handshake; it never protected the session key.
      zh:
        probe: 一年后服务器私钥泄露了，今天录下的流量能被解密吗？
        text: 用临时 Diffie-Hellman 就不能，临时密钥早已丢弃，这就是前向保密。
        also:
          - ECDHE 有前向安全性，老的 RSA 密钥交换没有。
        explanation: 长期私钥只用来签名，并不保护会话密钥。
  - slug: networks-time-wait
    level: 4
    tags: [tcp, linux, style-china-internet, style-big-tech]
    en:
      text: A proxy that calls one backend at a high rate has tens of thousands of sockets in TIME_WAIT, and new connections start to fail. Why does that state exist, and what would you do?
      model_answer: >-
        The proxy is opening and closing too many short connections. TIME_WAIT falls on whichever side closes
        first, and lasts two segment lifetimes, 60 seconds on Linux. It lets that side resend the final ACK if
        the peer repeats its FIN. It also gives delayed packets time to die, so they aren't mistaken for part of
        a new connection on the same ports. Each such socket ties up a local port for that backend, so the
        ephemeral range runs out. The real fix is keep-alive with a connection pool; tcp_tw_reuse and a wider
        port range buy headroom.
      hint: Think about what could still be on the wire after a close, and what identifies a connection.
      clarification: The proxy runs on Linux and is the client of one backend address and port.
    zh:
      text: 一个代理高频调用同一个后端，机器上有几万个 TIME_WAIT，新连接开始失败。这个状态为什么存在？你会怎么处理？
      model_answer: >-
        根因是短连接太多。TIME_WAIT 出现在先关闭连接的一方，持续 2MSL，Linux 上是 60 秒。它的一个作用是最后的 ACK 丢了、对方重发 FIN 时还能再回应。另一个作用是等网络里的旧报文消失，免得被相同四元组的新连接误收。每个这样的连接都占着一个本地端口，临时端口很快就用光了。根本办法是改用长连接和连接池，开 tcp_tw_reuse、扩大端口范围可以缓解。
      hint: 想想关闭之后网络上还可能有什么，以及一条连接靠什么来标识。
      clarification: 代理跑在 Linux 上，作为客户端访问固定的一个后端地址和端口。
    key_points:
      - id: active-closer
        weight: 1
        en:
          text: The side that closes the connection first enters TIME_WAIT, for twice the segment lifetime.
          also:
            - Whoever hangs up first has to wait about a minute.
            - The active closer stays in TIME_WAIT for 2MSL.
          wrong:
            - TIME_WAIT falls on the side that receives the first FIN.
            - The side that closes first waits in TIME_WAIT for two round-trip times.
          near:
            - TIME_WAIT shows up when connections are closed.
          explanation: It shows that the proxy is the one closing connections.
          probe: Which end of a connection lands in this state, and for how long?
        zh:
          text: 主动关闭连接的一方进入 TIME_WAIT，持续两倍报文最大生存时间。
          also:
            - 谁先断开，谁就要等一分钟左右。
            - 主动 close 的一端要等 2MSL。
          wrong:
            - 先收到 FIN 的那一方进入 TIME_WAIT。
            - 主动关闭方在 TIME_WAIT 里等两个 RTT。
          near:
            - TIME_WAIT 是关连接的时候出现的。
          explanation: 这说明是代理在主动关连接。
          probe: 连接的哪一端会进入这个状态？会持续多久？
      - id: last-ack
        weight: 2
        en:
          text: TIME_WAIT allows the final ACK to be resent if it was lost.
          also:
            - It makes sure the other side can finish closing.
            - The socket stays to answer a retransmitted FIN.
          wrong:
            - TIME_WAIT is there to wait for the peer to acknowledge our final ACK.
            - TIME_WAIT lets the application finish sending its remaining data.
          near:
            - The end of a connection has to be handled reliably.
          explanation: Otherwise the peer would get a reset instead of a clean close.
          probe: What if the very last packet of the close never arrives?
        zh:
          text: TIME_WAIT 保证最后的 ACK 丢失时还能重发。
          also:
            - 确保对方也能正常关闭。
            - 留着连接是为了响应对端重传的 FIN。
          wrong:
            - TIME_WAIT 是在等对方确认我们最后的那个 ACK。
            - TIME_WAIT 是留给应用把剩下的数据发完的。
          near:
            - 连接的收尾也得可靠。
          explanation: 否则对端收到的会是 RST，而不是正常关闭。
          probe: 如果挥手的最后一个包没送到，会怎么样？
      - id: old-segments
        weight: 2
        en:
          text: The wait lets delayed packets expire so that they cannot corrupt a new connection.
          also:
            - Leftover packets must die out before the same ports are used again.
            - It keeps old duplicates out of a new connection with the same four-tuple.
          wrong:
            - The wait lets delayed data arrive so that it can be passed to the application.
            - The wait saves late packets and hands them to the next connection on those ports.
          near:
            - Packets can linger in the network.
          explanation: A stray segment could otherwise be accepted as fresh data.
          probe: What could go wrong if the same addresses and ports were used again at once?
        zh:
          text: 等待是为了让延迟的旧报文消失，不干扰新连接。
          also:
            - 等网络里残留的包都没了再用这个端口。
            - 防止历史报文被相同四元组的新连接接收。
          wrong:
            - 等待是为了让迟到的数据还能交给应用。
            - 等待期间会把迟到的包存起来，交给这些端口上的下一条连接。
          near:
            - 报文可能在网络里滞留。
          explanation: 否则迟到的报文可能被当成新数据。
          probe: 如果马上用同样的地址和端口再建连接，可能出什么问题？
      - id: ports
        weight: 2
        en:
          text: Many short connections to one destination exhaust the ephemeral ports.
          also:
            - The machine runs out of local ports.
            - Every source port for that four-tuple is held in TIME_WAIT.
          wrong:
            - Connections fail because each one uses up a listening port on the backend.
            - Connections fail because each TIME_WAIT socket holds a thread, and the threads run out.
          near:
            - With so many sockets, something runs short.
          explanation: About 28,000 ports held for 60 seconds allow roughly 470 new connections a second.
          probe: CPU and memory look fine. What exactly has run out?
        zh:
          text: 对同一目标的大量短连接会耗尽临时端口。
          also:
            - 本机的端口被占光了。
            - 源端口都卡在 TIME_WAIT，四元组不够用。
          wrong:
            - 连接失败是因为每条连接都要占掉后端的一个监听端口。
            - 连接失败是因为每个 TIME_WAIT 都占着一个线程，线程用光了。
          near:
            - socket 这么多，总有资源会不够用。
          explanation: 约 28000 个端口各占 60 秒，每秒只够新建约 470 条连接。
          probe: CPU 和内存都正常，到底是什么不够用了？
      - id: reuse
        weight: 3
        en:
          text: Reuse connections with keep-alive or a pool instead of opening one per request.
          also:
            - Keep connections open rather than closing them each time.
            - Enable upstream keep-alive and connection pooling, with tcp_tw_reuse as a stopgap.
          wrong:
            - Turning keep-alive off clears it, because connections then get closed promptly.
            - A pool helps by opening a fresh connection for each request ahead of time, avoiding TIME_WAIT.
          near:
            - I would look at how the proxy manages its connections.
          explanation: Fewer closes remove the cause and save handshakes too.
          probe: Without touching kernel settings, how would you make the problem go away?
        zh:
          text: 用长连接或连接池复用连接，不要每个请求新建一条。
          also:
            - 别用短连接，连上以后一直用。
            - 开 upstream keepalive 和连接池，tcp_tw_reuse 只做缓解。
          wrong:
            - 把长连接关掉就好了，连接能及时关闭，TIME_WAIT 就没了。
            - 连接池是给每个请求提前新建一条连接，所以不会有 TIME_WAIT。
          near:
            - 我会看看代理是怎么管理连接的。
          explanation: 少关连接才是治本，还省掉了握手。
          probe: 不动内核参数，你怎么让这个问题消失？
    misconceptions:
      - id: recycle
        point: reuse
        en:
          text: Just turn on tcp_tw_recycle to clear TIME_WAIT sockets.
          also:
            - Lowering tcp_fin_timeout shortens TIME_WAIT.
          challenge: What does that setting really control on a current kernel?
          correction: tcp_tw_recycle broke clients behind NAT and was removed in Linux 4.12; tcp_fin_timeout governs FIN_WAIT_2.
        zh:
          text: 打开 tcp_tw_recycle 快速回收就行了。
          also:
            - 调小 tcp_fin_timeout 就能缩短 TIME_WAIT。
          challenge: 在现在的内核上，这个参数实际控制的是什么？
          correction: tcp_tw_recycle 会误伤 NAT 后的客户端，Linux 4.12 已移除；tcp_fin_timeout 管的是 FIN_WAIT_2。
    traps:
      - id: fin-timeout
        weight: 2
        point: active-closer
        en:
          text: '`tcp_fin_timeout` sets how long TIME_WAIT lasts on Linux.'
          also:
            - I'd turn tcp_fin_timeout down to fifteen so those sockets expire sooner.
          fact: '`tcp_fin_timeout` sets how long an orphaned FIN_WAIT_2 socket lasts on Linux.'
          why: In mainline Linux, TIME_WAIT is a compiled-in 60 seconds.
          check: Which state does `tcp_fin_timeout` limit?
          right: FIN_WAIT_2
          wrong: TIME_WAIT
        zh:
          text: Linux 上 `tcp_fin_timeout` 决定 TIME_WAIT 的时长。
          also:
            - 把 tcp_fin_timeout 调到 15，这些 socket 就能早点过期。
          fact: Linux 上 `tcp_fin_timeout` 决定孤儿连接 FIN_WAIT_2 的时长。
          why: 主线内核的 TIME_WAIT 是写死的 60 秒。
          check: '`tcp_fin_timeout` 限制的是哪个状态？'
          right: FIN_WAIT_2
          wrong: TIME_WAIT
      - id: client-only
        weight: 2
        point: active-closer
        en:
          text: Only the client side of a connection can enter TIME_WAIT.
          also:
            - Servers never get this state, since it belongs to whoever dialled.
          fact: Either side of a connection can enter TIME_WAIT.
          why: It depends on who closes first, rather than who connected.
          check: The server closes first, so who enters TIME_WAIT?
          right: The server
          wrong: The client
        zh:
          text: 只有客户端才会进入 TIME_WAIT。
          also:
            - 服务端不会有这个状态，谁发起连接就是谁的。
          fact: 连接的任何一方都可能进入 TIME_WAIT。
          why: 看的是谁先关闭，而不是谁发起连接。
          check: 服务端先关闭时，谁进入 TIME_WAIT？
          right: 服务端
          wrong: 客户端
      - id: holds-fd
        weight: 2
        point: ports
        en:
          text: Each TIME_WAIT socket holds one of the process's file descriptors.
          also:
            - All those closed sockets count against ulimit, so we hit too many open files.
          fact: A closed socket in TIME_WAIT holds no file descriptor.
          why: Only a small kernel record of the addresses and ports remains.
          check: What does a closed socket in TIME_WAIT still occupy?
          right: Its address and port combination
          wrong: One of the process's descriptors
        zh:
          text: 每个 TIME_WAIT 的 socket 都占着进程的一个文件描述符。
          also:
            - 这些关掉的连接都算在 ulimit 里，所以会报 too many open files。
          fact: 已关闭的 TIME_WAIT socket 不占文件描述符。
          why: 只剩内核里一条记录地址和端口的小结构。
          check: 已关闭的 TIME_WAIT socket 还占着什么？
          right: 连接的四元组
          wrong: 文件描述符
      - id: reuse-inbound
        weight: 2
        point: reuse
        en:
          text: '`tcp_tw_reuse` applies to incoming connections.'
          also:
            - That flag is for the accepting side, so I'd set it on the backend's listener.
          fact: '`tcp_tw_reuse` applies to outgoing connections.'
          why: It lets `connect` take over a TIME_WAIT port, relying on TCP timestamps.
          check: Which connections does `tcp_tw_reuse` help?
          right: Outgoing ones
          wrong: Incoming ones
        zh:
          text: '`tcp_tw_reuse` 作用于入站连接。'
          also:
            - 这个参数是给被连接的一方用的，所以要在后端监听那边开。
          fact: '`tcp_tw_reuse` 作用于出站连接。'
          why: 它借助 TCP 时间戳，让 `connect` 复用 TIME_WAIT 的端口。
          check: '`tcp_tw_reuse` 对哪种连接有效？'
          right: 主动发起的连接
          wrong: 被动接受的连接
      - id: forgot-close
        weight: 2
        point: active-closer
        en:
          text: Piles of TIME_WAIT mean that the application forgot to close its sockets.
          also:
            - That many in this state tells me the code is leaking connections and never calling close.
          fact: Piles of TIME_WAIT mean that the application is closing many connections.
          why: Forgetting to close shows up as CLOSE_WAIT.
          check: Which state piles up when a program forgets to close sockets?
          right: CLOSE_WAIT
          wrong: TIME_WAIT
        zh:
          text: 大量 TIME_WAIT 说明应用忘了关闭 socket。
          also:
            - 这个状态这么多，肯定是代码泄漏连接，没调 close。
          fact: 大量 TIME_WAIT 说明应用在频繁地主动关闭连接。
          why: 忘记关闭表现为 CLOSE_WAIT 堆积。
          check: 程序忘记关 socket 时，堆积的是哪个状态？
          right: CLOSE_WAIT
          wrong: TIME_WAIT
      - id: total-65535
        weight: 2
        point: ports
        en:
          text: A machine can have at most 65,535 TCP connections in total.
          also:
            - Ports are sixteen bits, so the box tops out at 65k sockets however many backends there are.
          fact: The port limit applies per source address and destination address and port.
          why: A connection is identified by all four values, so more addresses give more room.
          check: What does adding a backend address do to the port limit?
          right: Allows more connections
          wrong: Makes no difference
        zh:
          text: 一台机器总共最多只能有 65535 条 TCP 连接。
          also:
            - 端口就 16 位，不管连多少个后端，整机最多六万多条。
          fact: 端口数量的限制只针对同一组源地址、目的地址和目的端口。
          why: 连接由四元组区分，增加地址就能建更多连接。
          check: 增加一个后端地址，对端口上限有什么影响？
          right: 能建更多连接
          wrong: 没有任何区别
      - id: tcp-keepalive-reuses
        weight: 2
        point: reuse
        en:
          text: Enabling TCP keepalive makes the proxy reuse connections.
          also:
            - Just set SO_KEEPALIVE on the sockets and requests will share them.
          fact: HTTP keep-alive with pooling makes the proxy reuse connections.
          why: TCP keepalive only probes whether an idle peer is still there.
          check: What does SO_KEEPALIVE do?
          right: Probes idle connections
          wrong: Reuses connections across requests
        zh:
          text: 开启 TCP keepalive 就能让代理复用连接。
          also:
            - 给 socket 设上 SO_KEEPALIVE，请求就会共用连接了。
          fact: HTTP keep-alive 加连接池才能让代理复用连接。
          why: TCP keepalive 只是探测空闲连接的对端是否还在。
          check: SO_KEEPALIVE 的作用是什么？
          right: 探测空闲连接
          wrong: 让多个请求复用连接
    stretch:
      en:
        probe: Suppose the sockets piling up were in CLOSE_WAIT instead. What would that tell you?
        text: The peer has closed but our application never called close, so it is leaking connections.
        also:
          - Our code is not closing its sockets.
        explanation: CLOSE_WAIT lasts until the application closes the socket, so it points to a bug or stuck threads.
      zh:
        probe: 如果堆积的是 CLOSE_WAIT，又说明什么？
        text: 对端已经关闭，而我们的程序没有调用 close，连接泄漏了。
        also:
          - 是自己代码没关连接。
        explanation: CLOSE_WAIT 会持续到应用关闭 socket，通常意味着代码有漏洞或线程卡住了。
  - slug: networks-layers
    level: 1
    tags: [tcp, ip, style-enterprise, style-china-internet]
    en:
      text: Describe the layers of the TCP/IP model. What is each responsible for when your program sends a request to a server?
      model_answer: >-
        There are four, each using the one below. The application layer defines what the messages mean, with
        protocols such as HTTP and DNS. The transport layer, TCP or UDP, carries data between programs and uses
        port numbers to tell them apart. The network layer, IP, gets packets from one host to another across
        routers using IP addresses. The link layer, such as Ethernet or Wi-Fi, moves frames over a single hop
        using MAC addresses. On the way down each layer adds its own header, and the receiver strips them off in
        reverse.
      hint: Think of three kinds of address, and what each one identifies.
      clarification: The four- or five-layer model is fine. Give each layer's job and an example protocol.
    zh:
      text: 说说 TCP/IP 模型分哪几层。程序向服务器发一个请求时，每一层各负责什么？
      model_answer: >-
        一般分四层，上层使用下层的服务。应用层规定消息的格式和含义，比如 HTTP、DNS。传输层是 TCP 和 UDP，负责程序之间的通信，用端口号区分不同的程序。网络层是 IP，根据 IP 地址经过路由器把包从一台主机送到另一台。链路层比如以太网和 Wi-Fi，靠 MAC 地址在相邻设备之间传帧。发送时每层加上自己的首部，接收方再反过来一层层拆掉。
      hint: 想想三种地址，它们各自标识的是什么。
      clarification: 按四层或五层讲都可以，说出每层的职责并举一个协议。
    key_points:
      - id: application
        weight: 2
        en:
          text: The application layer defines the messages programs exchange, such as HTTP.
          also:
            - The top layer is what the app speaks, like web or mail protocols.
            - HTTP, DNS and SMTP are application-layer protocols.
          wrong:
            - The application layer is where TCP and UDP define the messages that programs exchange.
            - HTTP, in the application layer, is what routes packets across the internet.
          near:
            - The application layer sits at the top.
          explanation: The lower layers carry these bytes without understanding them.
          probe: Where is it decided what "GET /index.html" means?
        zh:
          text: 应用层定义程序之间交换的消息，比如 HTTP。
          also:
            - 最上层是应用自己用的协议，像网页、邮件。
            - HTTP、DNS、SMTP 都属于应用层。
          wrong:
            - 应用层就是 TCP 和 UDP，它们定义程序之间交换的消息。
            - 应用层的 HTTP 负责在互联网上给数据包选路。
          near:
            - 应用层在最上面。
          explanation: 下面各层只负责搬运这些字节，并不理解内容。
          probe: “GET /index.html”是什么意思，是在哪里规定的？
      - id: transport
        weight: 3
        en:
          text: The transport layer, TCP or UDP, delivers data between processes using ports.
          also:
            - Port numbers get the data to the right program.
            - TCP and UDP provide end-to-end transport at layer 4.
          wrong:
            - The transport layer picks the route between hosts, using IP addresses.
            - The transport layer finds the right program by a process ID in the TCP header.
          near:
            - There is a transport layer in the middle.
          explanation: One address can then serve many programs.
          probe: The data has reached the right machine. How does it reach the right program?
        zh:
          text: 传输层的 TCP 或 UDP 通过端口在进程之间传输数据。
          also:
            - 靠端口号把数据交给对应的程序。
            - TCP、UDP 在第四层提供端到端通信。
          wrong:
            - 传输层根据 IP 地址选择主机之间的路由。
            - 传输层靠 TCP 头里的进程 ID 找到对应的程序。
          near:
            - 中间有一层叫传输层。
          explanation: 这样一个地址就能供很多程序使用。
          probe: 数据已经到了正确的机器，怎么交给正确的程序？
      - id: network
        weight: 3
        en:
          text: The network layer routes packets between hosts by IP address.
          also:
            - IP finds the way to the other machine.
            - Layer 3 handles addressing and routing across networks.
          wrong:
            - The network layer routes packets across the internet by MAC address.
            - Routers at the network layer forward each packet by its domain name.
          near:
            - The network layer is an important part of the stack.
          explanation: It joins separate networks into one internet.
          probe: What gets a packet across a dozen routers to another country?
        zh:
          text: 网络层根据 IP 地址在主机之间路由数据包。
          also:
            - IP 负责找到通往对方机器的路。
            - 第三层负责寻址和路由转发。
          wrong:
            - 网络层根据 MAC 地址在互联网上路由数据包。
            - 网络层的路由器按域名转发每个包。
          near:
            - 网络层是协议栈里很重要的一层。
          explanation: 它把一个个独立的网络连成了互联网。
          probe: 一个包要经过十几台路由器到达另一个城市，靠的是什么？
      - id: link
        weight: 2
        en:
          text: The link layer moves frames between neighbouring devices using MAC addresses.
          also:
            - Ethernet or Wi-Fi carries it over one hop.
            - Layer 2 delivers frames within the local network.
          wrong:
            - The link layer carries one unchanged frame all the way from client to server.
            - The link layer delivers frames to neighbours by port number, such as 80 or 443.
          near:
            - The link layer is down near the hardware.
          explanation: Each hop may use a different link technology.
          probe: What carries the data from your laptop to the router in the same room?
        zh:
          text: 链路层用 MAC 地址在相邻设备之间传输帧。
          also:
            - 以太网或 Wi-Fi 负责一跳之内的传输。
            - 第二层在局域网内转发数据帧。
          wrong:
            - 链路层把同一个帧原封不动地从客户端送到服务器。
            - 链路层按 80、443 这样的端口号把帧送给相邻设备。
          near:
            - 链路层比较靠近硬件。
          explanation: 每一跳可以用不同的链路技术。
          probe: 数据从你的电脑到同一个房间里的路由器，是谁负责的？
    misconceptions:
      - id: ports-in-ip
        point: transport
        en:
          text: The IP layer uses port numbers to deliver data to applications.
          also:
            - TCP is the protocol that routes packets across the internet.
          challenge: Which header does a router read, and which one holds the port?
          correction: IP addresses and routes between hosts. Ports belong to TCP and UDP.
        zh:
          text: IP 层用端口号把数据交给应用。
          also:
            - 在互联网上负责路由的是 TCP。
          challenge: 路由器看的是哪个首部？端口又在哪个首部里？
          correction: IP 负责主机之间的寻址和路由，端口属于 TCP 和 UDP。
    traps:
      - id: seven-layers
        weight: 1
        en:
          text: The TCP/IP model has seven layers.
          also:
            - TCP/IP is the seven-layer one, with session and presentation in it.
          fact: The TCP/IP model has four layers, or five counting the physical one.
          why: Seven layers is the OSI model.
          check: Which model has separate session and presentation layers?
          right: OSI
          wrong: TCP/IP
        zh:
          text: TCP/IP 模型有七层。
          also:
            - TCP/IP 就是七层的那个，里面有会话层和表示层。
          fact: TCP/IP 模型有四层，算上物理层是五层。
          why: 七层的是 OSI 模型。
          check: 哪个模型有单独的会话层和表示层？
          right: OSI
          wrong: TCP/IP
      - id: ip-reliable
        weight: 3
        point: network
        en:
          text: IP guarantees that packets are delivered.
          also:
            - If something is lost on the way, the network layer sends it again.
          fact: IP delivers packets on a best-effort basis.
          why: Recovering from loss is left to TCP or the application.
          check: Which protocol resends data that a router dropped?
          right: TCP
          wrong: IP
        zh:
          text: IP 保证数据包一定送达。
          also:
            - 路上丢了包，网络层会再发一次。
          fact: IP 只是尽力而为地投递数据包。
          why: 丢包的恢复交给 TCP 或应用去做。
          check: 路由器丢掉的数据由哪个协议重传？
          right: TCP
          wrong: IP
      - id: dns-network
        weight: 2
        point: application
        en:
          text: DNS is a network-layer protocol.
          also:
            - DNS sits down next to IP, since it deals with addresses.
          fact: DNS is an application-layer protocol.
          why: Its messages are carried over UDP or TCP.
          check: Which layer does DNS belong to?
          right: The application layer
          wrong: The network layer
        zh:
          text: DNS 是网络层协议。
          also:
            - DNS 管的是地址，所以和 IP 在同一层。
          fact: DNS 是应用层协议。
          why: 它的报文是靠 UDP 或 TCP 传输的。
          check: DNS 属于哪一层？
          right: 应用层
          wrong: 网络层
      - id: switch-by-ip
        weight: 2
        point: link
        en:
          text: An ordinary Ethernet switch forwards by IP address.
          also:
            - The layer two switch reads the destination IP to choose a port.
          fact: An ordinary Ethernet switch forwards by MAC address.
          why: Forwarding by IP address is a router's job.
          check: Which address does a layer 2 switch forward on?
          right: The MAC address
          wrong: The IP address
        zh:
          text: 普通以太网交换机按 IP 地址转发。
          also:
            - 二层交换机看一下目的 IP，决定从哪个口发出去。
          fact: 普通以太网交换机按 MAC 地址转发。
          why: 按 IP 地址转发是路由器的工作。
          check: 二层交换机根据什么地址转发？
          right: MAC 地址
          wrong: IP 地址
      - id: header-order
        weight: 2
        en:
          text: The TCP header wraps the IP packet.
          also:
            - Going down, you add the IP header first and then put TCP around it.
          fact: The IP header wraps the TCP segment.
          why: Each lower layer adds its header outside what it was handed.
          check: Which header does the sender add first?
          right: The TCP header
          wrong: The IP header
        zh:
          text: TCP 头封装在 IP 包的外面。
          also:
            - 往下走的时候先加 IP 头，再在外面套 TCP 头。
          fact: IP 头封装在 TCP 报文段的外面。
          why: 每个下层都把自己的头加在上层数据之外。
          check: 发送方先加哪个头？
          right: TCP 头
          wrong: IP 头
      - id: icmp-transport
        weight: 1
        point: network
        en:
          text: Ping runs over TCP or UDP.
          also:
            - When you ping, it connects to a port on the other host.
          fact: Ping uses ICMP, carried directly in IP.
          why: ICMP has no ports, so ping says nothing about a particular service.
          check: What does ping send?
          right: ICMP echo requests
          wrong: TCP segments to a port
        zh:
          text: ping 是基于 TCP 或 UDP 的。
          also:
            - ping 的时候其实是去连对方的一个端口。
          fact: ping 使用直接封装在 IP 里的 ICMP。
          why: ICMP 没有端口，ping 通不代表某个服务可用。
          check: ping 发送的是什么？
          right: ICMP 回显请求
          wrong: 发往某端口的 TCP 报文
      - id: transport-all-reliable
        weight: 2
        point: transport
        en:
          text: Every transport-layer protocol guarantees reliable delivery.
          also:
            - Whether it's TCP or UDP, that layer makes sure everything arrives in order.
          fact: TCP provides reliable delivery, while UDP is best effort.
          why: What they share is delivering to a process by port.
          check: What do TCP and UDP both provide?
          right: Delivery by port number
          wrong: Reliable, ordered delivery
        zh:
          text: 传输层的协议都保证可靠传输。
          also:
            - 不管 TCP 还是 UDP，这一层都会保证数据按序到达。
          fact: TCP 提供可靠传输，UDP 只是尽力而为。
          why: 两者的共同点是按端口把数据交给进程。
          check: TCP 和 UDP 都提供什么？
          right: 按端口交付
          wrong: 可靠有序的交付
    stretch:
      en:
        probe: A server answers ping, but your request to it fails. What has the ping proved, and what hasn't it?
        text: Ping uses ICMP and shows only that the host is reachable, not that the port or application works.
        also:
          - The network layer is fine, but the service may be down or the port blocked.
        explanation: ICMP has no ports and is answered by the kernel.
      zh:
        probe: 一台服务器能 ping 通，请求却失败了。ping 通证明了什么，没证明什么？
        text: ping 用的是 ICMP，只说明主机可达，不代表端口和应用正常。
        also:
          - 网络层是通的，但服务可能没起，或者端口被拦了。
        explanation: ICMP 没有端口，是内核直接应答的。
  - slug: networks-subnet-gateway
    level: 2
    parent: networks-layers
    tags: [ip, arp, style-enterprise]
    en:
      text: Your machine is `192.168.1.10/24`. How does it get a packet to `192.168.1.20`, and what is different when the destination is on the internet?
      model_answer: >-
        It first applies the subnet mask: /24 means the first 24 bits name the network, so .20 is a local
        neighbour. It broadcasts an ARP request to learn that neighbour's MAC address and sends the frame
        straight to it. An outside address isn't on the subnet, so the routing table sends the packet to the
        default gateway instead. The frame then carries the gateway's MAC, while the destination IP remains the
        far server's. Each router repeats this, so MAC addresses change at every hop and the destination IP
        doesn't.
      hint: The machine makes one decision first, and then needs a second kind of address.
      clarification: IPv4 on an ordinary Ethernet or Wi-Fi network. You can leave address translation aside.
    zh:
      text: 你的机器是 `192.168.1.10/24`。它怎么把包发给 `192.168.1.20`？如果目标在公网上，又有什么不同？
      model_answer: >-
        它先用子网掩码判断，/24 表示前 24 位是网络号，所以 .20 在同一个网段。接着广播 ARP 请求拿到对方的 MAC 地址，把帧直接发过去。公网地址不在本网段，按路由表就要交给默认网关。这时帧上写的是网关的 MAC，而目的 IP 仍然是远端服务器。每台路由器都重复这个过程，所以 MAC 地址每一跳都在变，目的 IP 不变。
      hint: 机器要先做一个判断，然后还需要另一种地址。
      clarification: 普通以太网或 Wi-Fi 上的 IPv4，可以不考虑地址转换。
    key_points:
      - id: mask
        weight: 2
        en:
          text: The subnet mask tells the host whether the destination is on its own network.
          also:
            - The first three numbers match, so it is local.
            - It compares the /24 network prefix of the two addresses.
          wrong:
            - The host asks the router whether each destination is on its own subnet.
            - The host compares MAC address prefixes to see whether the destination is local.
          near:
            - The /24 has a bearing on what happens.
          explanation: That decides between direct delivery and using a router.
          probe: How does the machine tell that one of those destinations is nearby?
        zh:
          text: 主机用子网掩码判断目标是否在同一网段。
          also:
            - 前三段一样，说明在同一个局域网。
            - IP 和掩码做与运算，比较网络号。
          wrong:
            - 目标在不在同一网段，主机每次都要去问路由器。
            - 主机比较 MAC 地址的前缀，判断目标是不是本地的。
          near:
            - 这个 /24 是有作用的。
          explanation: 这决定了是直接发送还是交给路由器。
          probe: 机器怎么知道其中一个目标就在附近？
      - id: arp
        weight: 3
        en:
          text: ARP finds the MAC address that belongs to a local IP address.
          also:
            - It asks everyone on the network who has that IP.
            - An ARP broadcast resolves the IP to a MAC, which is cached.
          wrong:
            - ARP takes the neighbour's MAC address and finds its IP address.
            - The host gets its neighbour's MAC address by asking the DNS server.
          near:
            - The host needs a little more than the IP address.
          explanation: Frames are delivered by hardware address.
          probe: The network card cannot deliver to an IP address. How does it get what it needs?
        zh:
          text: 通过 ARP 查到本地 IP 对应的 MAC 地址。
          also:
            - 在局域网里问一圈，这个 IP 是谁的。
            - 发 ARP 广播解析出 MAC 并缓存。
          wrong:
            - ARP 是根据邻居的 MAC 地址查出它的 IP。
            - 主机通过询问 DNS 服务器得到邻居的 MAC 地址。
          near:
            - 光有 IP 地址还不太够。
          explanation: 帧是按硬件地址投递的。
          probe: 网卡没法按 IP 地址投递，它需要的信息从哪来？
      - id: gateway
        weight: 3
        en:
          text: Packets for other networks are sent to the default gateway.
          also:
            - Anything that is not local goes to the router.
            - The routing table's default route gives the next hop.
          wrong:
            - Packets for other networks are broadcast, and whichever router knows the way takes them.
            - Packets for other networks are handed to the DNS server to pass on.
          near:
            - Outside addresses are handled differently.
          explanation: A host needs to know only the next hop.
          probe: The destination is not nearby. Who gets the packet first?
        zh:
          text: 发往其他网段的包交给默认网关。
          also:
            - 不在本地的就都发给路由器。
            - 查路由表，走默认路由到下一跳。
          wrong:
            - 发往其他网段的包会被广播出去，哪个路由器认识路就由谁转发。
            - 发往其他网段的包交给 DNS 服务器去转发。
          near:
            - 外部地址的处理方式不一样。
          explanation: 主机只需要知道下一跳是谁。
          probe: 目标不在附近时，这个包首先交给谁？
      - id: hop
        weight: 1
        en:
          text: MAC addresses change at each hop, while the destination IP address stays the same.
          also:
            - The frame is addressed to the router, but the packet to the server.
            - Routers rewrite the layer 2 header and keep the destination IP.
          wrong:
            - The destination IP is rewritten to the next router's at every hop.
            - The source and destination MAC addresses stay the same across every router.
          near:
            - The packet passes through several hops.
          explanation: One address names the next device and the other the final one.
          probe: Capture the packet at two points along its path. Which addresses differ?
        zh:
          text: MAC 地址每一跳都会变，目的 IP 地址保持不变。
          also:
            - 帧是发给路由器的，包是发给服务器的。
            - 路由器重写二层首部，不改目的 IP。
          wrong:
            - 每一跳都会把目的 IP 改成下一个路由器的 IP。
            - 不管经过多少路由器，源 MAC 和目的 MAC 都不变。
          near:
            - 包要经过好几跳。
          explanation: 一个地址指下一站，另一个指终点。
          probe: 在路径上的两个位置各抓一次包，哪些地址不一样？
    misconceptions:
      - id: remote-mac
        point: hop
        en:
          text: The host uses ARP to get the MAC address of the remote internet server.
          also:
            - The frame carries the final server's MAC address all the way.
          challenge: How far does a broadcast travel?
          correction: ARP stays within the local network. The host resolves only the gateway's MAC.
        zh:
          text: 主机会用 ARP 查到公网服务器的 MAC 地址。
          also:
            - 帧里从头到尾都是目标服务器的 MAC。
          challenge: 一个广播能传多远？
          correction: ARP 不出本网段，主机解析的只是网关的 MAC。
    traps:
      - id: local-via-gateway
        weight: 3
        point: gateway
        en:
          text: Traffic to a host on the same subnet is routed by the default gateway.
          also:
            - Even for .20, the frame is addressed to the router, which passes it along.
          fact: Traffic to a host on the same subnet is addressed directly to that host.
          why: A switch can deliver the frame with no routing at all.
          check: Whose MAC address is the destination of a frame for 192.168.1.20?
          right: That host's
          wrong: The gateway's
        zh:
          text: 发往同网段主机的流量要由默认网关路由。
          also:
            - 就算是发给 .20，帧也是先发给路由器，再由它转过去。
          fact: 发往同网段主机的流量直接发给那台主机。
          why: 交换机就能把帧送到，不需要路由。
          check: 发给 192.168.1.20 的帧，目的 MAC 是谁的？
          right: 那台主机的
          wrong: 网关的
      - id: prefix-host-bits
        weight: 2
        point: mask
        en:
          text: A /24 means that 24 bits identify the host.
          also:
            - Slash twenty-four leaves eight bits for the network and the rest for machines.
          fact: A /24 means that 24 bits identify the network.
          why: The remaining 8 bits number the hosts.
          check: What do the 24 bits in /24 identify?
          right: The network
          wrong: The host
        zh:
          text: /24 表示主机位有 24 位。
          also:
            - 斜杠 24 就是网络号占 8 位，剩下的都给主机。
          fact: /24 表示网络位有 24 位。
          why: 剩下的 8 位才是主机号。
          check: /24 里的 24 位标识什么？
          right: 网络
          wrong: 主机
      - id: arp-request-unicast
        weight: 2
        point: arp
        en:
          text: An ARP request for an unknown neighbour is sent to the switch to answer.
          also:
            - We ask the switch for .20's MAC, and it looks that up in its table.
          fact: An ARP request for an unknown neighbour is broadcast, and the owner answers.
          why: An ordinary switch's table maps MAC addresses to ports, with no IP addresses.
          check: Who normally answers an ARP request for 192.168.1.20?
          right: That host itself
          wrong: The switch
        zh:
          text: 查询未知邻居的 ARP 请求是发给交换机、由它回答的。
          also:
            - 我们去问交换机 .20 的 MAC 是多少，它查表告诉我们。
          fact: 查询未知邻居的 ARP 请求是广播的，由地址的主人回答。
          why: 普通交换机的表只记录 MAC 和端口，没有 IP。
          check: 查询 192.168.1.20 的 ARP 请求通常由谁回答？
          right: 那台主机自己
          wrong: 交换机
      - id: arp-every-packet
        weight: 1
        point: arp
        en:
          text: A host sends an ARP request before every packet.
          also:
            - Each time it has something to send, it broadcasts for the MAC again.
          fact: A host caches ARP answers and reuses them.
          why: It asks again only when an entry is missing or stale.
          check: When does a host send an ARP request?
          right: When its cache lacks a valid entry
          wrong: Before each packet it sends
        zh:
          text: 主机每发一个包之前都要发一次 ARP 请求。
          also:
            - 每次有东西要发，都得重新广播问一遍 MAC。
          fact: 主机会缓存 ARP 结果并重复使用。
          why: 只有表项不存在或过期时才重新查询。
          check: 主机什么时候发 ARP 请求？
          right: 缓存里没有有效表项时
          wrong: 每发一个包之前
      - id: usable-256
        weight: 1
        point: mask
        en:
          text: A /24 subnet has 256 usable host addresses.
          also:
            - Eight host bits, so you can put 256 machines on it.
          fact: A /24 subnet has 254 usable host addresses.
          why: The first is the network address and the last is the broadcast address.
          check: How many usable host addresses are in a /24?
          right: '254'
          wrong: '256'
        zh:
          text: /24 网段有 256 个可用主机地址。
          also:
            - 主机位八位，所以能放 256 台机器。
          fact: /24 网段有 254 个可用主机地址。
          why: 第一个是网络地址，最后一个是广播地址。
          check: /24 里有多少个可用主机地址？
          right: 254 个
          wrong: 256 个
      - id: source-unchanged
        weight: 2
        point: hop
        en:
          text: An internet server sees 192.168.1.10 as the packet's source.
          also:
            - My own private address stays on the packet all the way to the website.
          fact: An internet server sees the NAT's public address as the packet's source.
          why: Private addresses are not routable on the internet.
          check: Which source address does the internet server see?
          right: The NAT's public address
          wrong: The machine's private address
        zh:
          text: 公网服务器看到的源地址是 192.168.1.10。
          also:
            - 我的内网地址会一路原样带到网站那边。
          fact: 公网服务器看到的源地址是 NAT 的公网地址。
          why: 私有地址在公网上不可路由。
          check: 公网服务器看到的源地址是什么？
          right: NAT 的公网地址
          wrong: 本机的内网地址
      - id: default-route-first
        weight: 2
        point: gateway
        en:
          text: The default route takes priority over more specific routes.
          also:
            - The routing table tries the default entry first, and the narrower ones only as a fallback.
          fact: The most specific matching route takes priority over the default route.
          why: Routing uses the longest matching prefix.
          check: Which route wins when several match?
          right: The longest prefix
          wrong: The default route
        zh:
          text: 默认路由的优先级高于更具体的路由。
          also:
            - 路由表先走默认那一条，不行才看更细的条目。
          fact: 匹配得最具体的路由优先于默认路由。
          why: 选路遵循最长前缀匹配。
          check: 多条路由都匹配时选哪条？
          right: 前缀最长的
          wrong: 默认路由
    stretch:
      en:
        probe: How can traceroute discover the routers along that path?
        text: It sends packets with increasing TTL, and each router that drops one replies with ICMP Time Exceeded.
        also:
          - Start with a TTL of one and raise it, so each hop reveals itself.
        explanation: Every router lowers the TTL by one and reports when it reaches zero.
      zh:
        probe: traceroute 是怎么发现沿途每台路由器的？
        text: 它发送 TTL 逐渐增大的包，丢弃包的路由器会返回 ICMP 超时报文。
        also:
          - TTL 从一开始递增，每一跳都会暴露自己。
        explanation: 每台路由器把 TTL 减一，减到零就报告。
  - slug: networks-tcp-close
    level: 2
    parent: networks-tcp-handshake
    tags: [tcp, style-china-internet]
    en:
      text: How is a TCP connection closed normally, and why does that usually take four messages when opening takes three?
      model_answer: >-
        One side sends FIN and the other acknowledges it; later the second side sends its own FIN, which is
        acknowledged in turn. It works this way because the connection is two independent directions, and a FIN
        closes only the sender's. The receiver's kernel acknowledges at once, but its application may still have
        data to send, so its FIN has to wait until it closes too. When opening, nothing needs waiting for, so
        SYN and ACK travel together. Finally, the side that closed first lingers in TIME_WAIT in case its last
        ACK was lost.
      hint: When one side has finished talking, has the other?
      clarification: An orderly close, started by either end. You needn't name every state.
    zh:
      text: TCP 连接正常是怎么关闭的？为什么建立只要三次，关闭通常要四次？
      model_answer: >-
        一方先发 FIN，对方回 ACK；之后对方再发自己的 FIN，这边再回 ACK。这是因为连接是全双工的，两个方向各自独立，FIN 只关闭发送方的那个方向。收到 FIN 后内核会马上确认，但应用可能还有数据没发完，所以自己的 FIN 要等应用关闭时才发。建连时没有什么要等的，SYN 和 ACK 可以合在一起。最后，先关闭的一方会在 TIME_WAIT 停留一阵，以防最后的 ACK 丢失。
      hint: 一方说完了，另一方也说完了吗？
      clarification: 只说任意一端发起的正常关闭，不用背出所有状态名。
    key_points:
      - id: steps
        weight: 3
        en:
          text: Each side sends a FIN and the other acknowledges it.
          also:
            - One says it has finished and the other confirms, then they swap.
            - The sequence is FIN, ACK, FIN, ACK.
          wrong:
            - One side sends two FINs, and the other acknowledges each of them.
            - In a normal close each side sends a RST and the other acknowledges it.
          near:
            - Closing takes a short exchange of messages.
          explanation: A FIN is delivered reliably, just like data.
          probe: In a capture of a connection ending, what do the last packets carry?
        zh:
          text: 双方各发一个 FIN，并由对方确认。
          also:
            - 一方说发完了，对方确认，然后反过来再来一遍。
            - 四次挥手是 FIN、ACK、FIN、ACK。
          wrong:
            - 一方连发两个 FIN，另一方分别确认。
            - 正常关闭时，双方各发一个 RST，再由对方确认。
          near:
            - 关闭要交换几个报文。
          explanation: FIN 和数据一样需要可靠送达。
          probe: 抓包看一条连接的结束，最后几个包分别是什么？
      - id: duplex
        weight: 2
        en:
          text: TCP is full duplex, so each direction is closed separately.
          also:
            - Saying you have finished sending does not stop you receiving.
            - One FIN leaves the connection half-closed.
            - Sending and receiving are two independent directions, and a FIN shuts only the sender's.
          wrong:
            - TCP is half duplex, so the two sides must take turns to close.
            - A FIN closes the sender's receiving direction and leaves its sending direction open.
          near:
            - There are two ends to think about.
          explanation: A client can finish its request and still read the reply.
          probe: After the first side has announced the end, what can still flow?
        zh:
          text: TCP 是全双工的，两个方向要分别关闭。
          also:
            - 自己不发了，还可以继续收。
            - 一个 FIN 之后连接处于半关闭状态。
          wrong:
            - TCP 是半双工的，所以两边只能轮流关闭。
            - FIN 关的是发送者的接收方向，它的发送方向还开着。
          near:
            - 连接有两头，都得考虑到。
          explanation: 客户端可以结束发送，同时继续读响应。
          probe: 第一方宣布结束之后，还有什么数据可以传？
      - id: pending
        weight: 3
        en:
          text: The receiver may still have data to send, so its ACK and FIN go separately.
          also:
            - It confirms at once but closes only when it has finished.
            - The kernel ACKs immediately; the FIN waits for the application's close.
          wrong:
            - The ACK and FIN go separately because one segment cannot carry both flags.
            - The receiver holds back its ACK until all its data is sent, but sends its FIN at once.
          near:
            - The second side doesn't always respond in one go.
          explanation: If it has nothing left and closes promptly, the two can be combined.
          probe: Why aren't the middle two messages merged, as they are when opening?
        zh:
          text: 被动方可能还有数据要发，所以 ACK 和 FIN 分开发送。
          also:
            - 先回个确认，等自己发完了再关。
            - 内核立即回 ACK，FIN 要等应用调用 close。
          wrong:
            - ACK 和 FIN 分开发，是因为一个报文不能同时带这两个标志。
            - 被动方会立刻发 FIN，ACK 则要等数据发完才发。
          near:
            - 被动方不一定一次就回应完。
          explanation: 如果没有数据并且马上关闭，这两个包也可以合并。
          probe: 中间那两个包，为什么不像建连时那样合成一个？
      - id: linger
        weight: 1
        en:
          text: The side that closes first waits in TIME_WAIT in case its final ACK is lost.
          also:
            - It hangs around for a while before really closing.
            - The active closer waits 2MSL.
          wrong:
            - The side that closes second waits in TIME_WAIT after its FIN is acknowledged.
            - The side that closes first goes straight to CLOSED after sending its final ACK.
          near:
            - There's a little more to it at the very end.
          explanation: It must be there to answer a repeated FIN.
          probe: After sending the very last packet, is that side finished straight away?
        zh:
          text: 先关闭的一方会在 TIME_WAIT 等待，以防最后的 ACK 丢失。
          also:
            - 发完最后一个包还要等一阵才真正关闭。
            - 主动关闭方要等 2MSL。
          wrong:
            - 后关闭的一方在自己的 FIN 被确认后进入 TIME_WAIT。
            - 先关闭的一方发完最后的 ACK 就直接进入 CLOSED。
          near:
            - 到最后还有一点收尾的事。
          explanation: 对方重发 FIN 时，它得还在才能回应。
          probe: 如果挥手的第四个报文在路上丢了，TCP 靠什么收场？
    misconceptions:
      - id: fin-stops-both
        point: duplex
        en:
          text: Once one side sends FIN, neither side can send any more data.
          also:
            - The first FIN closes the connection in both directions.
          challenge: What happens to a response that the server was halfway through sending?
          correction: FIN means only that its sender has finished. The other direction stays open.
        zh:
          text: 一方发出 FIN 之后，双方都不能再发数据了。
          also:
            - 第一个 FIN 就把两个方向都关了。
          challenge: 服务端发到一半的响应怎么办？
          correction: FIN 只表示发送方不再发了，另一个方向仍然开着。
    traps:
      - id: always-four
        weight: 1
        point: pending
        en:
          text: Closing a TCP connection always takes four separate segments.
          also:
            - You can never get it down to three, even with nothing left to send.
          fact: Closing a TCP connection can take three segments.
          why: With nothing left to send, the second side can combine its ACK and FIN.
          check: What is the fewest segments an orderly close can take?
          right: Three
          wrong: Four
        zh:
          text: 关闭 TCP 连接必须用四个独立的报文。
          also:
            - 就算没数据要发了，也绝不可能变成三次挥手。
          fact: 关闭 TCP 连接也可以只用三个报文。
          why: 被动方没有数据要发时，可以把 ACK 和 FIN 合并。
          check: 正常关闭最少需要几个报文？
          right: 三个
          wrong: 四个
      - id: close-wait-active
        weight: 2
        point: steps
        en:
          text: The side that sends the first FIN enters CLOSE_WAIT.
          also:
            - You call close first, and then sit in CLOSE_WAIT until the peer is done.
          fact: The side that receives the first FIN enters CLOSE_WAIT.
          why: It stays there until its own application closes.
          check: Which side enters CLOSE_WAIT?
          right: The one receiving the first FIN
          wrong: The one sending the first FIN
        zh:
          text: 先发 FIN 的一方进入 CLOSE_WAIT。
          also:
            - 你先调了 close，就在 CLOSE_WAIT 里等对方结束。
          fact: 先收到 FIN 的一方进入 CLOSE_WAIT。
          why: 它会一直停在这个状态，直到自己的应用关闭连接。
          check: 哪一方会进入 CLOSE_WAIT？
          right: 被动关闭方
          wrong: 主动关闭方
      - id: client-closes
        weight: 2
        point: steps
        en:
          text: Only the client can start closing a TCP connection.
          also:
            - The first FIN has to come from whoever opened it.
          fact: Either side can start closing a TCP connection.
          why: Once established, the two ends are symmetrical.
          check: Who may send the first FIN?
          right: Either side
          wrong: Only the client
        zh:
          text: 只有客户端能发起关闭 TCP 连接。
          also:
            - 第一个 FIN 必须由建连的那一方来发。
          fact: 任何一方都能发起关闭 TCP 连接。
          why: 连接建立后，两端是对等的。
          check: 谁可以发第一个 FIN？
          right: 任何一方
          wrong: 只有客户端
      - id: two-rtt
        weight: 2
        point: linger
        en:
          text: TIME_WAIT lasts two round-trip times.
          also:
            - It hangs on for a couple of RTTs, a few milliseconds, and then it's gone.
          fact: TIME_WAIT lasts twice the maximum segment lifetime.
          why: On Linux that is 60 seconds, long enough for stray segments to expire.
          check: What is the length of TIME_WAIT based on?
          right: The maximum segment lifetime
          wrong: The round-trip time
        zh:
          text: TIME_WAIT 持续两个往返时间。
          also:
            - 也就等两个 RTT，几毫秒就没了。
          fact: TIME_WAIT 持续两倍的报文最大生存时间。
          why: Linux 上是 60 秒，足以让残留报文消失。
          check: TIME_WAIT 的时长以什么为依据？
          right: 报文最大生存时间
          wrong: 往返时间
      - id: kernel-sends-fin
        weight: 2
        point: pending
        en:
          text: The kernel sends its own FIN automatically after receiving the peer's FIN.
          also:
            - The second FIN goes out by itself, whether or not the program ever closes the socket.
          fact: The kernel sends its own FIN when the application closes or shuts down the socket.
          why: A program that never closes leaves the socket in CLOSE_WAIT.
          check: What triggers the second FIN?
          right: The application closing its side
          wrong: The first FIN arriving
        zh:
          text: 收到对方的 FIN 后，内核会自动发出自己的 FIN。
          also:
            - 第二个 FIN 是自动发的，程序关不关 socket 都一样。
          fact: 应用调用 close 或 shutdown 时，内核才发出自己的 FIN。
          why: 程序一直不关，socket 就会停在 CLOSE_WAIT。
          check: 第二个 FIN 由什么触发？
          right: 应用关闭自己这一端
          wrong: 第一个 FIN 到达
      - id: close-half
        weight: 1
        point: duplex
        en:
          text: After calling `close`, a program can still read the peer's remaining data.
          also:
            - You call close on the descriptor and then keep reading from it until the other side finishes.
          fact: After `shutdown` for writing, a program can still read the peer's remaining data.
          why: '`close` gives up the descriptor for both directions.'
          check: Which call sends FIN but lets you keep reading?
          right: shutdown
          wrong: close
        zh:
          text: 调用 `close` 之后，程序还能读对方剩余的数据。
          also:
            - 先把 fd close 掉，再接着从它上面读，直到对方发完。
          fact: 用 `shutdown` 关闭写方向后，程序还能读对方剩余的数据。
          why: '`close` 会释放描述符，两个方向都不能再用。'
          check: 哪个调用发出 FIN 后还允许继续读？
          right: shutdown
          wrong: close
      - id: last-ack-timer
        weight: 1
        point: linger
        en:
          text: The TIME_WAIT side resends its final ACK on a timer.
          also:
            - During the wait it keeps repeating that last ACK every so often, just in case.
          fact: The TIME_WAIT side resends its final ACK when the peer's FIN arrives again.
          why: It is the FIN that has a retransmission timer.
          check: What makes the final ACK get resent?
          right: A repeated FIN
          wrong: Its own timer
        zh:
          text: TIME_WAIT 的一方会定时重发最后的 ACK。
          also:
            - 等待期间它隔一会儿就把最后的 ACK 再发一遍，以防万一。
          fact: TIME_WAIT 的一方再次收到 FIN 时才重发最后的 ACK。
          why: 有重传定时器的是对方的 FIN。
          check: 最后的 ACK 因为什么被重发？
          right: 收到重传的 FIN
          wrong: 自己的定时器到期
    stretch:
      en:
        probe: How does a connection ending with RST differ, and when would you see one?
        text: RST aborts the connection at once and discards pending data, as when data arrives for a closed socket.
        also:
          - It is an abrupt close with no handshake, seen as "connection reset by peer".
        explanation: A reset is not acknowledged and gives no promise that data was delivered.
      zh:
        probe: 以 RST 结束的连接有什么不同？什么时候会遇到？
        text: RST 会立即中止连接并丢弃未处理的数据，比如向已关闭的 socket 发数据时。
        also:
          - 它是不挥手的异常关闭，表现为 connection reset by peer。
        explanation: RST 不需要确认，也不保证数据已经送达。
  - slug: networks-tcp-framing
    level: 3
    tags: [tcp, sockets, style-china-internet, style-startup]
    en:
      text: A client sends two JSON messages over a TCP socket. The server sometimes reads them glued together, and sometimes reads half of one. Why, and how do you fix it?
      model_answer: >-
        Nothing is broken: TCP carries a stream of bytes and keeps no record of where one write ended. Buffering
        and segment sizes mean that writes get merged or split, so a read returns whatever has arrived. The
        application protocol has to mark its own boundaries, most often with a length prefix, or else a
        delimiter such as a newline. The receiver then accumulates bytes in a buffer, takes out each complete
        message and keeps the remainder for next time. I also cap the length, so that a bad header can't exhaust
        memory.
      hint: What exactly does TCP promise about the bytes, and what does it not promise?
      clarification: You control both ends and use plain sockets, without HTTP.
    zh:
      text: 客户端通过 TCP 连续发了两条 JSON 消息，服务端有时读到两条粘在一起，有时只读到半条。为什么？怎么解决？
      model_answer: >-
        这不是故障：TCP 传的是字节流，不记录每次写入在哪里结束。由于缓冲和报文段大小的限制，多次写可能被合并，一次写也可能被拆开，读到的只是当时已到达的字节。所以应用层协议要自己定边界，最常见的是加长度前缀，也可以用换行这类分隔符。接收方把字节攒在缓冲区里，凑够一条完整消息才取出，剩下的留到下次。我还会限制最大长度，免得一个错误的包头耗尽内存。
      hint: TCP 对这些字节到底承诺了什么，没承诺什么？
      clarification: 两端都由你控制，直接用 socket，不走 HTTP。
    key_points:
      - id: stream
        weight: 3
        en:
          text: TCP is a byte stream and does not preserve message boundaries.
          also:
            - It has no idea where one message ends and the next begins.
            - One send does not correspond to one recv.
          wrong:
            - TCP preserves message boundaries, so glued messages point to a kernel bug.
            - TCP marks the end of each write, and the server is just ignoring the mark.
          near:
            - This comes down to how TCP works.
          explanation: It guarantees the order of bytes, and nothing about their grouping.
          probe: What does TCP know about your two messages?
        zh:
          text: TCP 是字节流，不保留消息边界。
          also:
            - 它不知道一条消息在哪结束、下一条从哪开始。
            - 一次 send 不对应一次 recv。
          wrong:
            - TCP 是保留消息边界的，粘在一起说明内核有 bug。
            - TCP 会标出每次写入的结尾，只是服务端没理会这个标记。
          near:
            - 这跟 TCP 的工作方式有关。
          explanation: 它只保证字节的顺序，不保证怎么分组。
          probe: 对于你的这两条消息，TCP 知道些什么？
      - id: buffering
        weight: 1
        en:
          text: Buffering and segment size limits merge or split writes.
          also:
            - Small writes get batched and large ones are cut up.
            - Nagle's algorithm, the MSS and socket buffers regroup the data.
          wrong:
            - You get half a message because the other half was lost for good in the network.
            - Messages get glued because routers join them after spotting that both are JSON.
          near:
            - Various things happen between the write and the read.
          explanation: The grouping depends on timing, so it varies between runs.
          probe: Why does it work on your laptop and fail only now and then in production?
        zh:
          text: 缓冲和报文段大小限制会把写入合并或拆分。
          also:
            - 小包会被攒在一起，大包会被切开。
            - Nagle 算法、MSS 和 socket 缓冲区都会造成粘包拆包。
          wrong:
            - 只读到半条，是因为另外半条在网络里彻底丢了。
            - 会粘在一起，是路由器发现两条都是 JSON，就合并了。
          near:
            - 从写入到读取，中间会发生不少事。
          explanation: 怎么分组取决于时机，所以每次都可能不同。
          probe: 为什么在本机上一直正常，到线上才偶尔出错？
      - id: framing
        weight: 3
        en:
          text: The application must frame messages with a length prefix or a delimiter.
          also:
            - Send the size first, or end each message with a newline.
            - Define a header with a length field, or use fixed-size frames.
          wrong:
            - Flushing after each write marks the boundary for the receiver.
            - A short sleep between sends guarantees that the messages arrive separately.
          near:
            - The application has some responsibility here.
          explanation: Only the application knows what a message is.
          probe: What would you change in what the sender writes?
        zh:
          text: 应用层要用长度前缀或分隔符来划分消息。
          also:
            - 先发长度，或者每条消息用换行结尾。
            - 自定义协议头带 length 字段，或者用定长消息。
          wrong:
            - 每次写完 flush 一下，就给接收方标出边界了。
            - 两次发送之间 sleep 一下，就能保证消息分开到达。
          near:
            - 这里应用层也得负点责任。
          explanation: 只有应用自己知道什么算一条消息。
          probe: 发送方写出去的内容，你会怎么改？
      - id: accumulate
        weight: 2
        en:
          text: The receiver buffers bytes until a whole message has arrived.
          also:
            - Keep reading until you have enough, and save the leftovers.
            - Loop on recv and decode complete frames from a buffer.
          wrong:
            - If a read holds half a message, discard it and TCP will resend the whole thing.
            - With a large enough read buffer, each read returns exactly one whole message.
          near:
            - The receiving code needs changing too.
          explanation: Even the length field can arrive in pieces.
          probe: A read returns one and a half messages. What does the server's code do?
        zh:
          text: 接收方要缓存字节，直到凑齐一条完整的消息。
          also:
            - 不够就接着读，多出来的留到下次。
            - 循环 recv，从 buffer 里解码出完整的帧。
          wrong:
            - 读到半条就直接丢掉，TCP 会把整条重发。
            - 读缓冲区开得够大，每次读到的就正好是一整条消息。
          near:
            - 接收方的代码也得改。
          explanation: 连长度字段本身都可能分几次到达。
          probe: 一次读到了一条半消息，服务端的代码该怎么做？
    misconceptions:
      - id: nodelay
        point: framing
        en:
          text: Turning off Nagle's algorithm makes each message arrive separately.
          also:
            - Flushing or sleeping after each send fixes it.
          challenge: What if the server is busy and reads only after both have arrived?
          correction: The bytes still merge in the receive buffer. Only framing is reliable.
        zh:
          text: 关掉 Nagle 算法，每条消息就会单独到达。
          also:
            - 每次发完 flush 或者 sleep 一下就能解决。
          challenge: 如果服务端很忙，两条都到了才去读呢？
          correction: 字节仍会在接收缓冲区里连在一起，只有定义边界才可靠。
    traps:
      - id: read-n-exact
        weight: 3
        point: accumulate
        en:
          text: A plain `recv` for N bytes waits until all N have arrived.
          also:
            - Once I know the length, one ordinary read of that size gives me the whole body.
          fact: A plain `recv` for N bytes can return fewer than N.
          why: It returns what is available, so you must loop.
          check: What does a plain blocking `recv` of 100 bytes do when 40 are available?
          right: Returns the 40
          wrong: Waits for all 100
        zh:
          text: 普通的 `recv` 读 N 字节，会等到 N 字节全部到齐。
          also:
            - 知道长度以后，按这个长度 read 一次就拿到整个消息体了。
          fact: 普通的 `recv` 读 N 字节，返回的可能少于 N。
          why: 有多少它就返回多少，所以要循环读。
          check: 普通的阻塞 `recv` 要 100 字节而只到了 40 字节，会怎样？
          right: 返回这 40 字节
          wrong: 等够 100 字节
      - id: header-atomic
        weight: 2
        point: accumulate
        en:
          text: A four-byte length prefix always arrives in one piece.
          also:
            - The header's so tiny that it can't be split, so only the body needs a loop.
          fact: A four-byte length prefix can be split across reads.
          why: The stream can be cut at any byte.
          check: Which parts of a framed message can be split across reads?
          right: Both prefix and body
          wrong: Only the body
        zh:
          text: 四字节的长度前缀总是一次性完整到达。
          also:
            - 头才几个字节，不可能被拆开，只有消息体要循环读。
          fact: 四字节的长度前缀也可能分几次才读到。
          why: 字节流可以在任意位置被切开。
          check: 消息的哪些部分可能被拆到多次读取里？
          right: 前缀和消息体都会
          wrong: 只有消息体
      - id: udp-glues
        weight: 2
        point: stream
        en:
          text: UDP datagrams get glued together just as TCP writes do.
          also:
            - You'd see the same merging on UDP, with two sends coming out of one receive.
          fact: UDP delivers each datagram as a separate message.
          why: An ordinary receive returns at most one datagram.
          check: Two UDP datagrams are queued, so what does one `recvfrom` return?
          right: Just the first
          wrong: Both joined together
        zh:
          text: UDP 数据报和 TCP 一样会粘包。
          also:
            - 换成 UDP 也一样，发两次可能一次就收上来了。
          fact: UDP 把每个数据报作为独立的消息交付。
          why: 普通的一次接收最多返回一个数据报。
          check: 队列里有两个 UDP 数据报时，一次 `recvfrom` 返回什么？
          right: 只有第一个
          wrong: 两个连在一起
      - id: length-characters
        weight: 2
        point: framing
        en:
          text: A UTF-8 message's character count tells the receiver how many bytes to read.
          also:
            - I put the JSON string's number of characters in front, and the server reads that many bytes.
          fact: A UTF-8 message's encoded length tells the receiver how many bytes to read.
          why: A non-ASCII character takes several bytes.
          check: What should the length prefix count?
          right: Encoded bytes
          wrong: String characters
        zh:
          text: UTF-8 消息的字符数就是接收方要读的字节数。
          also:
            - 我把 JSON 字符串的字符个数写在前面，服务端就按这个数读字节。
          fact: UTF-8 消息编码后的长度才是接收方要读的字节数。
          why: 一个非 ASCII 字符要占多个字节。
          check: 长度前缀应该统计什么？
          right: 编码后的字节数
          wrong: 字符串的字符数
      - id: psh-boundary
        weight: 2
        point: framing
        en:
          text: The PSH flag gives the application reliable message boundaries.
          also:
            - Set the push bit on each message and the reader gets them one by one.
          fact: The PSH flag only asks for prompt delivery of buffered data.
          why: Pushed segments can still be merged in the receive buffer.
          check: What does the PSH flag signal?
          right: Deliver the data promptly
          wrong: A message ends here
        zh:
          text: PSH 标志能给应用提供可靠的消息边界。
          also:
            - 每条消息都带上 push 位，接收方就能一条一条读到。
          fact: PSH 标志只是要求尽快交付已缓冲的数据。
          why: 带 PSH 的报文在接收缓冲区里照样会连在一起。
          check: PSH 标志表示什么？
          right: 尽快交付数据
          wrong: 一条消息到此结束
      - id: pieces-reordered
        weight: 2
        point: buffering
        en:
          text: The pieces of a split TCP message can reach the application out of order.
          also:
            - The second half might be read before the first, so I number the chunks.
          fact: The pieces of a split TCP message reach the application in order.
          why: TCP reorders segments before handing over any bytes.
          check: Who puts the bytes on one connection back in order?
          right: TCP itself
          wrong: The application
        zh:
          text: 被拆开的 TCP 消息，各部分可能乱序交给应用。
          also:
            - 后半条有可能比前半条先读到，所以我给每块编个号。
          fact: 被拆开的 TCP 消息，各部分会按顺序交给应用。
          why: TCP 先把报文排好序，才交付字节。
          check: 同一条连接上的字节由谁恢复顺序？
          right: TCP 自己
          wrong: 应用程序
      - id: brace-delimiter
        weight: 2
        point: framing
        en:
          text: A closing brace is a safe delimiter for any JSON message.
          also:
            - It's JSON, so I just cut at the first right curly bracket.
          fact: A closing brace can also occur inside a JSON message.
          why: Nested objects and strings contain braces, whereas compact JSON has no raw newline.
          check: Which delimiter is safe for compact JSON messages?
          right: A newline
          wrong: A closing brace
        zh:
          text: 右花括号可以安全地作为任何 JSON 消息的分隔符。
          also:
            - 反正是 JSON，遇到第一个右大括号就切开。
          fact: 右花括号也会出现在 JSON 消息的内部。
          why: 嵌套对象和字符串里都可能有括号，而紧凑 JSON 里没有裸换行。
          check: 紧凑的 JSON 消息用什么分隔符是安全的？
          right: 换行符
          wrong: 右花括号
    stretch:
      en:
        probe: You write the header and the body separately, and each request now stalls for about 40 ms. Why?
        text: Nagle's algorithm holds the second write until an ACK that the receiver is delaying.
        also:
          - It is Nagle plus delayed ACK; write once or set TCP_NODELAY.
        explanation: Each side waits for the other until the delayed-ACK timer fires.
      zh:
        probe: 你把包头和包体分两次写，结果每个请求都卡 40 毫秒左右，为什么？
        text: Nagle 算法扣着第二次写等确认，而接收方正在延迟确认。
        also:
          - 是 Nagle 和延迟 ACK 叠加，合并写或者开 TCP_NODELAY。
        explanation: 双方互相等待，直到延迟确认的定时器到期。
  - slug: networks-http2
    level: 3
    tags: [http, style-big-tech, style-china-internet]
    en:
      text: A page loads a hundred small files. What limits HTTP/1.1 here, what does HTTP/2 change, and what does it leave unsolved?
      model_answer: >-
        In HTTP/1.1 a connection serves one response at a time, so a slow one holds up the rest and browsers
        open about six connections per host to cope. HTTP/2 splits messages into binary frames tagged with a
        stream ID, so many requests are interleaved on a single connection. It also compresses headers with
        HPACK, which matters when the same cookies go with every small request. What remains is blocking in TCP
        itself: one lost packet stalls all the streams until it is retransmitted, which is the reason for
        HTTP/3.
      hint: Think about what waits for what on one connection, at two different layers.
      clarification: Compare the protocols on the wire. Leave bundling and caching aside.
    zh:
      text: 一个页面要加载一百个小文件。HTTP/1.1 的瓶颈在哪？HTTP/2 改了什么？还有什么没解决？
      model_answer: >-
        HTTP/1.1 的一条连接同一时间只能传一个响应，前面的慢了后面的都得等，浏览器只好对每个域名开六条左右的连接。HTTP/2 把消息拆成带流 ID 的二进制帧，很多请求可以在一条连接上交错传输，也就是多路复用。它还用 HPACK 压缩头部，每个小请求都带着同样的 Cookie 时效果很明显。没解决的是 TCP 层的队头阻塞：丢一个包，所有的流都要等它重传，这正是 HTTP/3 出现的原因。
      hint: 想想在一条连接上谁在等谁，两个不同的层都要想。
      clarification: 比较协议本身，不谈打包和缓存。
    key_points:
      - id: one-at-a-time
        weight: 2
        en:
          text: HTTP/1.1 serves one response at a time per connection, so requests queue.
          also:
            - A slow file holds up the ones behind it.
            - It has head-of-line blocking, with only about six connections per host.
          wrong:
            - HTTP/1.1 interleaves responses on a connection, and is slow only because it is text.
            - With keep-alive, HTTP/1.1 sends several responses down one connection at the same time.
          near:
            - HTTP/1.1 doesn't cope well with so many files.
          explanation: Responses carry no identifier, so they must come back in order.
          probe: With the older protocol, why are most of those files waiting before they even start?
        zh:
          text: HTTP/1.1 每条连接一次只能传一个响应，请求只能排队。
          also:
            - 一个文件慢，后面的都被堵住。
            - 有队头阻塞，同一域名只有六条左右的连接。
          wrong:
            - HTTP/1.1 能在一条连接上交错传多个响应，慢只是因为它是文本协议。
            - 开了 keep-alive，HTTP/1.1 一条连接就能同时传好几个响应。
          near:
            - 文件这么多，HTTP/1.1 不太吃得消。
          explanation: 响应没有标识，只能按顺序返回。
          probe: 用旧协议时，为什么大部分文件还没开始传就在等？
      - id: multiplex
        weight: 3
        en:
          text: HTTP/2 multiplexes many streams over one connection using binary frames.
          also:
            - Lots of requests share one connection at the same time.
            - Frames carry stream IDs, so responses can be interleaved.
          wrong:
            - HTTP/2 multiplexes by opening a separate TCP connection for each stream.
            - HTTP/2 sends requests together, but each response must finish before the next starts.
          near:
            - HTTP/2 uses the connection more cleverly.
          explanation: A slow response no longer blocks the others.
          probe: How can the newer protocol have all hundred in flight together?
        zh:
          text: HTTP/2 用二进制帧在一条连接上多路复用多个流。
          also:
            - 很多请求可以同时共用一条连接。
            - 帧带着 stream ID，响应可以交错返回。
          wrong:
            - HTTP/2 的多路复用就是给每个流单独开一条 TCP 连接。
            - HTTP/2 的请求可以一起发，但响应必须一个传完再传下一个。
          near:
            - HTTP/2 对连接的利用更聪明。
          explanation: 一个慢响应不会再挡住其他响应。
          probe: 新协议怎么做到让一百个请求同时进行？
      - id: headers
        weight: 1
        en:
          text: HTTP/2 compresses headers, so repeated ones cost very little.
          also:
            - The same cookies need not be sent in full each time.
            - HPACK indexes headers in static and dynamic tables.
          wrong:
            - HTTP/2 compresses only bodies, and resends the headers as plain text.
            - HTTP/2 compresses each request's headers by running gzip over them.
          near:
            - Headers are part of the overhead as well.
          explanation: For small files, the headers can outweigh the body.
          probe: Every request carries the same two kilobytes of cookies. What happens to that overhead?
        zh:
          text: HTTP/2 会压缩头部，重复的头几乎没有开销。
          also:
            - 同样的 Cookie 不用每次都完整发一遍。
            - HPACK 用静态表和动态表给 header 编索引。
          wrong:
            - HTTP/2 只压缩消息体，头部还是每次用纯文本重发。
            - HTTP/2 对每个请求的头部做一次 gzip 压缩。
          near:
            - 头部也是开销的一部分。
          explanation: 文件很小时，头部可能比内容还大。
          probe: 每个请求都带着同样的两 KB Cookie，这部分开销怎么办？
      - id: tcp-blocking
        weight: 2
        en:
          text: One lost TCP packet still stalls every HTTP/2 stream on the connection.
          also:
            - If a packet is dropped, everything waits for it to be resent.
            - Head-of-line blocking remains at the TCP layer.
          wrong:
            - In HTTP/2 a lost packet delays only the stream it belonged to.
            - HTTP/2 removes head-of-line blocking at both the HTTP and the TCP level.
          near:
            - HTTP/2 still has a weakness on poor networks.
          explanation: TCP delivers bytes in order and knows nothing of streams.
          probe: On a poor mobile link, why might the newer protocol do worse?
        zh:
          text: 丢一个 TCP 包，仍会卡住这条连接上所有的 HTTP/2 流。
          also:
            - 一丢包，所有请求都得等它重传。
            - TCP 层的队头阻塞还在。
          wrong:
            - HTTP/2 里丢一个包，只影响它所属的那个流。
            - HTTP/2 把 HTTP 层和 TCP 层的队头阻塞都解决了。
          near:
            - 网络差的时候，HTTP/2 还是有短板。
          explanation: TCP 按顺序交付字节，不知道流的存在。
          probe: 在很差的移动网络上，为什么新协议反而可能更慢？
    misconceptions:
      - id: keep-alive-new
        point: one-at-a-time
        en:
          text: HTTP/1.1 needs a new TCP connection for every request.
          also:
            - Reusing a connection was first introduced in HTTP/2.
          challenge: What does keep-alive do, then?
          correction: HTTP/1.1 reuses connections by default. What it lacks is concurrent responses on one.
        zh:
          text: HTTP/1.1 每个请求都要新建一条 TCP 连接。
          also:
            - 连接复用是 HTTP/2 才有的。
          challenge: 那 keep-alive 是做什么的？
          correction: HTTP/1.1 默认就复用连接，它缺的是在一条连接上并发响应。
    traps:
      - id: pipelining-any-order
        weight: 2
        point: one-at-a-time
        en:
          text: HTTP/1.1 pipelining lets responses return in any order.
          also:
            - With pipelining on, a quick response can overtake the slow one ahead of it.
          fact: HTTP/1.1 pipelining requires responses to return in request order.
          why: There is no identifier to match a response with its request.
          check: In what order do pipelined HTTP/1.1 responses arrive?
          right: The order requested
          wrong: The order finished
        zh:
          text: HTTP/1.1 管线化允许响应以任意顺序返回。
          also:
            - 开了 pipelining，快的响应可以超过前面慢的那个。
          fact: HTTP/1.1 管线化要求响应按请求的顺序返回。
          why: 它没有任何标识能把响应和请求对应起来。
          check: HTTP/1.1 管线化的响应按什么顺序返回？
          right: 请求的顺序
          wrong: 处理完的顺序
      - id: http2-udp
        weight: 3
        point: tcp-blocking
        en:
          text: HTTP/2 runs over UDP.
          also:
            - Version two moved onto QUIC, which is where the streams come from.
          fact: HTTP/2 runs over TCP.
          why: It is HTTP/3 that uses QUIC over UDP.
          check: Which transport does HTTP/2 use?
          right: TCP
          wrong: UDP
        zh:
          text: HTTP/2 基于 UDP。
          also:
            - 第二版换到 QUIC 上了，流就是这么来的。
          fact: HTTP/2 基于 TCP。
          why: 使用 UDP 上的 QUIC 的是 HTTP/3。
          check: HTTP/2 用哪种传输协议？
          right: TCP
          wrong: UDP
      - id: six-in-protocol
        weight: 1
        point: one-at-a-time
        en:
          text: The HTTP/1.1 standard limits clients to six connections per host.
          also:
            - That cap of six is written into the protocol spec.
          fact: Browsers choose to limit themselves to about six connections per host.
          why: Other HTTP/1.1 clients can open many more.
          check: Where does the six-connection limit come from?
          right: Browser implementations
          wrong: The HTTP/1.1 standard
        zh:
          text: HTTP/1.1 标准规定每个域名最多六条连接。
          also:
            - 六条的上限是协议规范里写死的。
          fact: 每个域名约六条连接是浏览器自己的限制。
          why: 其他 HTTP/1.1 客户端可以开更多连接。
          check: 六条连接的限制来自哪里？
          right: 浏览器的实现
          wrong: HTTP/1.1 标准
      - id: hpack-bodies
        weight: 2
        point: headers
        en:
          text: HPACK compresses response bodies as well as headers.
          also:
            - With HPACK the files themselves get squeezed too, so you can drop gzip.
          fact: HPACK compresses only header fields.
          why: Bodies still need a content encoding such as gzip or Brotli.
          check: What does HPACK compress?
          right: Headers only
          wrong: Headers and bodies
        zh:
          text: HPACK 既压缩头部也压缩响应体。
          also:
            - 有了 HPACK，文件内容也一起压了，gzip 可以不开。
          fact: HPACK 只压缩头部字段。
          why: 响应体仍要靠 gzip 或 Brotli 这样的内容编码。
          check: HPACK 压缩的是什么？
          right: 只有头部
          wrong: 头部和响应体
      - id: sharding-helps
        weight: 2
        point: multiplex
        en:
          text: HTTP/2 needs domain sharding to fetch more than six files at once.
          also:
            - You still spread assets over several host names, or h2 only does six at a time.
          fact: HTTP/2 fetches many files at once over one connection to one host.
          why: Sharding can add extra lookups and handshakes.
          check: How does HTTP/2 fetch dozens of files at once?
          right: Many streams on one connection
          wrong: Connections to several host names
        zh:
          text: HTTP/2 要靠域名分片才能同时加载六个以上的文件。
          also:
            - 资源还是得分到几个域名上，不然 h2 一次也只能下六个。
          fact: HTTP/2 在到一个域名的一条连接上就能同时加载很多文件。
          why: 域名分片反而可能增加解析和握手的开销。
          check: HTTP/2 怎么同时加载几十个文件？
          right: 一条连接上开多个流
          wrong: 连接多个域名
      - id: push-messages
        weight: 1
        en:
          text: HTTP/2 server push sends live messages to a page's JavaScript.
          also:
            - Since h2 has push, the server can notify your script any time, like a WebSocket.
          fact: HTTP/2 server push sends resources tied to an earlier request.
          why: Pushed responses wait for a matching request, and scripts get no event.
          check: What was HTTP/2 server push designed for?
          right: Sending page resources early
          wrong: Sending live messages to scripts
        zh:
          text: HTTP/2 服务端推送能把实时消息发给页面的 JavaScript。
          also:
            - h2 有 push，服务端随时能通知前端脚本，跟 WebSocket 一样。
          fact: HTTP/2 服务端推送发送的是与之前某个请求相关的资源。
          why: 推送的响应要等对应的请求来取，脚本收不到任何事件。
          check: HTTP/2 服务端推送是为什么设计的？
          right: 提前发送页面资源
          wrong: 给脚本发实时消息
      - id: binary-is-encrypted
        weight: 1
        point: multiplex
        en:
          text: HTTP/2's binary framing encrypts the traffic.
          also:
            - It's binary rather than text, so eavesdroppers can't read it even without TLS.
          fact: HTTP/2's binary framing is only an encoding.
          why: Confidentiality comes from TLS.
          check: What keeps HTTP/2 traffic confidential?
          right: The TLS layer
          wrong: The binary framing
        zh:
          text: HTTP/2 的二进制分帧会加密流量。
          also:
            - 它是二进制不是文本，就算没有 TLS 别人也看不了。
          fact: HTTP/2 的二进制分帧只是一种编码。
          why: 保密性是 TLS 提供的。
          check: HTTP/2 流量的保密靠什么？
          right: TLS 层
          wrong: 二进制分帧
    stretch:
      en:
        probe: A site spreads its assets over four host names for speed. Should it keep doing that on HTTP/2?
        text: "No: domain sharding adds lookups and handshakes, and defeats sharing one connection."
        also:
          - Merge them, since extra connections now only cost time.
        explanation: The trick existed to get round the per-host connection limit.
      zh:
        probe: 有个网站为了提速把静态资源分散到四个域名上，换成 HTTP/2 之后还该这样做吗？
        text: 不该，域名分片会增加解析和握手，还破坏了单连接复用。
        also:
          - 应该收敛域名，多出来的连接只会更耗时。
        explanation: 这个技巧原本是为了绕过单个域名的连接数限制。
  - slug: networks-server-push
    level: 3
    tags: [http, websocket, sse, style-startup, style-china-internet]
    en:
      text: A web page has to show updates from the server as they happen. Compare polling, server-sent events and WebSocket, and say how you would choose.
      model_answer: >-
        I choose by direction and frequency. Polling asks again on a timer, which is simplest but wastes
        requests and is late by up to one interval. Server-sent events keep one HTTP response open and stream
        text from server to client, ideal for notifications or progress. WebSocket upgrades an HTTP connection
        into a two-way channel, which suits chat or games where the client talks a lot too. Either long-lived
        option needs heartbeats and reconnection, because proxies drop idle connections, along with a way to
        fetch what was missed.
      hint: Ask who needs to speak, how often, and what sits between them.
      clarification: The client is a browser. I mean the transport, not how to fan out across servers.
    zh:
      text: 网页要实时显示服务端的更新。比较一下轮询、SSE 和 WebSocket，你会怎么选？
      model_answer: >-
        我按通信方向和频率来选。轮询是定时去问，最简单，但大量请求是白发的，而且最多会晚一个周期。SSE 保持一个 HTTP 响应不结束，由服务端单向推送文本，适合通知和进度。WebSocket 把 HTTP 连接升级成全双工通道，适合聊天、游戏这种客户端也频繁发消息的场景。后两种长连接都需要心跳和断线重连，因为代理会断开空闲连接，重连后还要补上漏掉的消息。
      hint: 想想谁需要说话、多频繁，以及中间隔着什么。
      clarification: 客户端是浏览器。只问传输方式，不问多台服务器之间怎么分发。
    key_points:
      - id: polling
        weight: 2
        en:
          text: Polling is simple, but wastes requests and delays updates.
          also:
            - Asking every few seconds mostly returns nothing new.
            - Short polling trades latency against request load.
          wrong:
            - Short polling delivers each update the instant it happens.
            - Polling is the most economical, since a request is sent only when there's news.
          near:
            - Polling is the oldest of these options.
          explanation: It is still a fair choice for infrequent updates.
          probe: What do you pay for simply asking every five seconds?
        zh:
          text: 轮询实现简单，但浪费请求，更新也有延迟。
          also:
            - 隔几秒问一次，大多数时候都没有新数据。
            - 短轮询要在实时性和请求量之间取舍。
          wrong:
            - 短轮询能在更新发生的那一刻就拿到。
            - 轮询最省资源，因为只在有新消息时才发请求。
          near:
            - 轮询是这几种里最老的办法。
          explanation: 更新不频繁时，它仍然是合理的选择。
          probe: 每五秒去问一次，代价是什么？
      - id: sse
        weight: 2
        en:
          text: Server-sent events stream one way, from server to client, over ordinary HTTP.
          also:
            - The server keeps the response open and writes updates into it.
            - SSE is a one-directional text stream read with EventSource.
          wrong:
            - Server-sent events use their own protocol, reached through an Upgrade handshake.
            - With server-sent events, the response ends after each event and the client asks again.
          near:
            - Server-sent events are another option that browsers have.
          explanation: Browsers reconnect it automatically.
          probe: The page only listens, as with a progress feed. What fits, and how does it work?
        zh:
          text: SSE 基于普通 HTTP，由服务端向客户端单向推送。
          also:
            - 服务端不结束响应，有更新就往里写。
            - SSE 是单向的文本流，用 EventSource 接收。
          wrong:
            - SSE 有自己的协议，要通过 Upgrade 握手切换过去。
            - SSE 每发一个事件响应就结束，客户端再重新请求。
          near:
            - SSE 也是浏览器支持的一种方案。
          explanation: 浏览器会自动为它重连。
          probe: 页面只需要接收，比如显示进度，用什么合适？它怎么工作？
      - id: websocket
        weight: 3
        en:
          text: WebSocket upgrades an HTTP connection to a persistent two-way channel.
          also:
            - Both sides can send at any time, which suits chat.
            - After the Upgrade handshake, WebSocket is full duplex.
          wrong:
            - WebSocket wraps every message in a new HTTP request and response.
            - WebSocket is half duplex, so the server can speak only after the client does.
          near:
            - WebSocket is popular for real-time features.
          explanation: Each message costs only a few bytes of framing.
          probe: In a multiplayer game both ends send constantly. What fits, and how does it start?
        zh:
          text: WebSocket 把 HTTP 连接升级为持久的双向通道。
          also:
            - 双方随时都能发消息，适合聊天。
            - Upgrade 握手之后就是全双工长连接。
          wrong:
            - WebSocket 的每条消息都是一次新的 HTTP 请求和响应。
            - WebSocket 是半双工的，客户端发了服务端才能回。
          near:
            - 做实时功能经常会用 WebSocket。
          explanation: 每条消息只有几个字节的帧开销。
          probe: 多人游戏里两端都在不停地发消息，用什么合适？它是怎么建立的？
      - id: reconnect
        weight: 2
        en:
          text: Long-lived connections need heartbeats and reconnection.
          also:
            - Ping regularly, and connect again when it drops.
            - Handle proxy idle timeouts with keep-alive pings and resume after reconnecting.
          wrong:
            - Proxies never time out an upgraded connection, so heartbeats are unnecessary.
            - TCP reconnects a dropped connection by itself, so the application needn't.
          near:
            - Long-lived connections take some looking after.
          explanation: Connections die silently on real networks.
          probe: It works on your desk, but users stop getting updates after a few quiet minutes. What is missing?
        zh:
          text: 长连接需要心跳和断线重连。
          also:
            - 定时 ping 一下，断了就重新连。
            - 用心跳应对代理的空闲超时，重连后补消息。
          wrong:
            - 升级后的连接不会被代理超时断开，所以不需要心跳。
            - 连接断了 TCP 会自己重连，应用不用管。
          near:
            - 长连接是需要维护的。
          explanation: 真实网络里，连接会悄无声息地断掉。
          probe: 本地一切正常，用户那边安静几分钟后就收不到更新了，缺了什么？
    misconceptions:
      - id: sse-two-way
        point: sse
        en:
          text: Server-sent events let the client send messages on the same stream.
          also:
            - SSE is bidirectional, just like WebSocket.
          challenge: Which method on EventSource would you call to send?
          correction: SSE flows only from the server. The client sends with separate HTTP requests.
        zh:
          text: SSE 允许客户端在同一个流上发消息。
          also:
            - SSE 和 WebSocket 一样是双向的。
          challenge: 你会调用 EventSource 的哪个方法来发送？
          correction: SSE 只能由服务端发往客户端，客户端要另发 HTTP 请求。
    traps:
      - id: websocket-auto-reconnect
        weight: 2
        point: reconnect
        en:
          text: The browser's WebSocket API reconnects automatically.
          also:
            - If the socket drops, the native WebSocket object just dials again for you.
          fact: The browser's WebSocket API leaves reconnection to your code.
          why: It is EventSource that reconnects by itself.
          check: What does a native WebSocket do when its connection drops?
          right: Stays closed
          wrong: Reconnects itself
        zh:
          text: 浏览器的 WebSocket API 会自动重连。
          also:
            - 连接断了，原生的 WebSocket 对象会帮你重新连上。
          fact: 浏览器的 WebSocket API 需要自己写重连。
          why: 会自动重连的是 EventSource。
          check: 连接断开后，原生 WebSocket 会怎样？
          right: 保持关闭
          wrong: 自动重连
      - id: sse-binary
        weight: 1
        point: sse
        en:
          text: Server-sent events can carry raw binary data.
          also:
            - You can stream image bytes straight down SSE with no encoding.
          fact: Server-sent events carry UTF-8 text.
          why: Binary data has to be encoded, for example as Base64.
          check: What can an SSE event contain?
          right: Text only
          wrong: Text or raw binary
        zh:
          text: SSE 可以直接传输二进制数据。
          also:
            - 图片的字节不用编码，直接走 SSE 推就行。
          fact: SSE 传输的是 UTF-8 文本。
          why: 二进制数据要先编码，比如用 Base64。
          check: SSE 的事件里能放什么？
          right: 只有文本
          wrong: 文本或原始二进制
      - id: websocket-udp
        weight: 2
        point: websocket
        en:
          text: WebSocket is a UDP protocol that may lose messages.
          also:
            - It's quick because after the upgrade it switches to UDP packets.
          fact: WebSocket keeps using the reliable TCP connection that it upgraded.
          why: Messages therefore arrive in order while the connection lasts.
          check: What carries WebSocket frames after an HTTP/1.1 upgrade?
          right: The same TCP connection
          wrong: Separate UDP datagrams
        zh:
          text: WebSocket 是可能丢消息的 UDP 协议。
          also:
            - 它快是因为升级之后就改发 UDP 包了。
          fact: WebSocket 继续使用升级前那条可靠的 TCP 连接。
          why: 所以连接存续期间，消息按顺序到达。
          check: 从 HTTP/1.1 升级后，WebSocket 帧靠什么传输？
          right: 同一条 TCP 连接
          wrong: 单独的 UDP 数据报
      - id: upgrade-200
        weight: 1
        point: websocket
        en:
          text: A successful HTTP/1.1 WebSocket upgrade returns status 200.
          also:
            - The client sends the Upgrade header, the server says 200 OK, and you're on WebSocket.
          fact: A successful HTTP/1.1 WebSocket upgrade returns status 101.
          why: 101 Switching Protocols ends HTTP on that connection.
          check: Which status accepts an HTTP/1.1 WebSocket upgrade?
          right: '101'
          wrong: '200'
        zh:
          text: HTTP/1.1 升级 WebSocket 成功时返回 200。
          also:
            - 客户端带上 Upgrade 头，服务端回个 200 OK，就切过去了。
          fact: HTTP/1.1 升级 WebSocket 成功时返回 101。
          why: 101 Switching Protocols 之后，这条连接就不再走 HTTP。
          check: HTTP/1.1 同意升级 WebSocket 时返回什么状态码？
          right: '101'
          wrong: '200'
      - id: long-poll-interval
        weight: 2
        point: polling
        en:
          text: Long polling is polling with a longer interval.
          also:
            - Long polling just means asking every minute rather than every second.
          fact: Long polling holds each request open until there is news or a timeout.
          why: The client then asks again, so updates arrive promptly.
          check: What does a long-polling server do when there is no news?
          right: Holds the request open
          wrong: Replies empty at once
        zh:
          text: 长轮询就是间隔更长的轮询。
          also:
            - 长轮询无非是把一秒问一次改成一分钟问一次。
          fact: 长轮询会把请求挂起，直到有新消息或超时。
          why: 客户端随后再发请求，所以更新很及时。
          check: 没有新消息时，长轮询的服务端怎么做？
          right: 把请求挂起
          wrong: 立刻返回空结果
      - id: sse-replays
        weight: 2
        point: reconnect
        en:
          text: SSE replays missed events without any server-side work.
          also:
            - After a reconnect you get everything you missed for free, with nothing stored on the backend.
          fact: SSE replays missed events only if the server keeps and resends them.
          why: The browser merely sends Last-Event-ID when it reconnects.
          check: What recovers events missed during an SSE disconnection?
          right: Replay logic on the server
          wrong: The protocol on its own
        zh:
          text: SSE 不需要服务端做任何事就能补发错过的事件。
          also:
            - 重连以后漏掉的消息自动就补回来了，后端什么都不用存。
          fact: 服务端保存并重发事件，SSE 才能补上错过的消息。
          why: 浏览器只是在重连时带上 Last-Event-ID。
          check: SSE 断线期间错过的事件靠什么补回？
          right: 服务端的补发逻辑
          wrong: 协议自动完成
      - id: eventsource-headers
        weight: 1
        point: sse
        en:
          text: The browser's EventSource lets you set custom request headers.
          also:
            - For auth I pass an Authorization header into the native EventSource constructor.
          fact: The browser's EventSource has no option for custom request headers.
          why: Use cookies, or read the stream with `fetch`.
          check: How can a native EventSource request carry a login?
          right: In a cookie
          wrong: In a custom header
        zh:
          text: 浏览器的 EventSource 可以设置自定义请求头。
          also:
            - 鉴权的话，给原生 EventSource 的构造函数传个 Authorization 头就行。
          fact: 浏览器的 EventSource 没有设置自定义请求头的选项。
          why: 可以用 cookie，或者改用 `fetch` 读流。
          check: 原生 EventSource 的请求可以怎么带登录凭证？
          right: 放在 cookie 里
          wrong: 放在自定义请求头里
    stretch:
      en:
        probe: Behind a reverse proxy, your event stream arrives in one lump at the end. Why?
        text: The proxy is buffering the response, so turn buffering off for that route and flush each event.
        also:
          - Disable proxy_buffering, or send X-Accel-Buffering set to no.
        explanation: Proxies and compressors collect output before passing it on.
      zh:
        probe: 加了反向代理之后，事件流变成最后一次性全部到达，为什么？
        text: 代理缓冲了响应，要对这个路由关闭缓冲，并在每个事件后刷新。
        also:
          - 关掉 nginx 的 proxy_buffering。
        explanation: 代理和压缩模块都会先攒一批输出再转发。
  - slug: networks-nat
    level: 3
    parent: networks-subnet-gateway
    tags: [ip, nat, style-enterprise, style-startup]
    en:
      text: Many machines with private addresses share one public IP address. How do replies find the right machine, and what problems does this arrangement cause?
      model_answer: >-
        The router performs NAT: on the way out it replaces the private source address and port with its public
        address and a port it picks. It records that mapping in a table, and uses it to translate each reply
        back to the right machine. A connection started from outside matches no entry, so it is dropped unless
        you set up port forwarding or hole punching. The entries are also a limited resource: idle ones expire,
        silently breaking quiet connections, and a busy gateway can run out of ports.
      hint: The router has only one address. What else in a packet can it use?
      clarification: IPv4, as on a home router or a cloud gateway.
    zh:
      text: 很多台只有内网地址的机器共用一个公网 IP。响应是怎么找到正确的机器的？这种方式会带来哪些问题？
      model_answer: >-
        路由器在做 NAT：包出去时，把内网的源地址和端口换成公网地址和它分配的端口。它把这个对应关系记在映射表里，响应回来时查表再换回去，交给对应的机器。从外面主动发起的连接在表里没有记录，会被丢弃，除非配置端口转发或者打洞。表项也是有限的资源，空闲的会过期，让长时间没流量的连接悄悄断掉，繁忙的网关还可能耗尽端口。
      hint: 路由器只有一个地址，包里还有什么可以利用？
      clarification: IPv4，比如家用路由器或者云上的网关。
    key_points:
      - id: rewrite
        weight: 3
        en:
          text: NAT rewrites the private source address and port to the public address and a chosen port.
          also:
            - The router swaps in its own address as the packet leaves.
            - It does source NAT with port translation.
          wrong:
            - On the way out, NAT rewrites the destination address and keeps the private source.
            - NAT wraps the private packet in a tunnel, which the web server unwraps.
          near:
            - The router does something to packets on the way out.
          explanation: Private addresses cannot be routed on the internet.
          probe: What does the outside server see as the sender, and how did that come about?
        zh:
          text: NAT 把内网的源地址和端口改写成公网地址和分配的端口。
          also:
            - 包出去时，路由器把地址换成自己的。
            - 做 SNAT，同时转换端口。
          wrong:
            - 出去的时候 NAT 改的是目的地址，内网源地址保持不变。
            - NAT 把内网的包封进隧道，由网站服务器解封装。
          near:
            - 包出去的时候，路由器会做些处理。
          explanation: 内网地址在公网上无法路由。
          probe: 外面的服务器看到的发送方是谁？这是怎么来的？
      - id: table
        weight: 3
        en:
          text: The router keeps a mapping table and uses it to send replies to the right machine.
          also:
            - It remembers which port belongs to which computer.
            - Connection tracking translates the return traffic back.
          wrong:
            - The router broadcasts each reply inside, and the machine that asked picks it up.
            - The router keeps no state, because the server writes the private address into the reply.
          near:
            - The router has a way of sorting out the replies.
          explanation: The port number tells the flows apart.
          probe: Two laptops call the same site at once. How are the answers told apart?
        zh:
          text: 路由器维护一张映射表，据此把响应转给正确的机器。
          also:
            - 它记着哪个端口对应哪台电脑。
            - 靠 conntrack 连接跟踪把回包转换回去。
          wrong:
            - 路由器把每个响应在内网广播，谁发的请求谁来收。
            - 路由器不用存状态，服务器会把内网地址写在响应里。
          near:
            - 路由器有办法分清这些响应。
          explanation: 不同的连接靠端口号区分。
          probe: 两台电脑同时访问同一个网站，回来的包怎么区分？
      - id: inbound
        weight: 2
        en:
          text: Outside hosts cannot start a connection inwards without port forwarding or hole punching.
          also:
            - Nobody on the internet can reach your machine directly.
            - Unsolicited inbound traffic has no mapping, so peer-to-peer needs NAT traversal.
          wrong:
            - An outside host can connect in just by addressing the machine's private IP.
            - An unsolicited connection is handed to whichever inside machine is least busy.
          near:
            - Incoming connections are a different matter.
          explanation: The router cannot know which machine was meant.
          probe: A friend tries to connect to a server running on your laptop. What happens?
        zh:
          text: 没有端口转发或打洞，外部主机无法主动连进来。
          also:
            - 公网上的人没法直接访问你的机器。
            - 入站流量没有映射，P2P 需要做 NAT 穿透。
          wrong:
            - 外部主机直接填那台机器的内网 IP 就能连进来。
            - 外面主动发来的连接，会交给内网最空闲的那台机器。
          near:
            - 从外面进来的连接是另一回事。
          explanation: 路由器不知道该交给哪台机器。
          probe: 朋友想连你笔记本上跑的服务，会发生什么？
      - id: limits
        weight: 1
        en:
          text: "NAT mappings are limited: idle ones time out and ports can run out."
          also:
            - The router forgets quiet connections, and its table can fill up.
            - Watch for NAT idle timeouts and SNAT port exhaustion.
          wrong:
            - A NAT mapping stays until the connection is closed, however long it is idle.
            - NAT cannot run out of ports, since each inside machine brings its own 65,535 public ones.
          near:
            - A NAT gateway has its limits.
          explanation: The gateway holds state for every flow.
          probe: What can go wrong at the gateway with very many connections, or very quiet ones?
        zh:
          text: NAT 映射是有限的，空闲的会超时，端口也会耗尽。
          also:
            - 没流量的连接会被路由器忘掉，表也可能被占满。
            - 要当心 NAT 老化时间和 SNAT 端口耗尽。
          wrong:
            - 只要连接不关，空闲多久 NAT 映射都在。
            - NAT 的端口用不完，每台内网机器都自带 65535 个公网端口。
          near:
            - NAT 网关也是有局限的。
          explanation: 网关要为每条连接保存状态。
          probe: 连接特别多，或者特别安静时，网关上会出什么问题？
    misconceptions:
      - id: by-mac
        point: table
        en:
          text: The reply carries the private machine's MAC address, which is how the router finds it.
          also:
            - The remote server sees the private IP and replies to it.
          challenge: Which of your addresses actually survive the trip to the server?
          correction: The server sees only the public address and port. The router's table does the rest.
        zh:
          text: 响应里带着内网机器的 MAC 地址，路由器靠它来找。
          also:
            - 远端服务器能看到内网 IP，直接回给它。
          challenge: 你的哪些地址真的能一路到达服务器？
          correction: 服务器只看得到公网地址和端口，剩下的靠路由器查表。
    traps:
      - id: same-port-conflict
        weight: 2
        point: rewrite
        en:
          text: Two machines behind one NAT cannot use the same source port.
          also:
            - If two laptops both pick port 5000, one connection fails because they clash.
          fact: Two machines behind one NAT can use the same source port.
          why: The NAT gives them different public ports when needed.
          check: Two inside hosts reach one server from the same port, so what does NAT do?
          right: Assigns different public ports
          wrong: Rejects the second connection
        zh:
          text: 同一个 NAT 后的两台机器不能使用相同的源端口。
          also:
            - 两台电脑都选了 5000 端口就会冲突，有一个连不上。
          fact: 同一个 NAT 后的两台机器可以使用相同的源端口。
          why: 需要时 NAT 会给它们分配不同的公网端口。
          check: 两台内网机器用相同端口访问同一服务器，NAT 怎么办？
          right: 分配不同的公网端口
          wrong: 拒绝第二条连接
      - id: udp-no-mapping
        weight: 2
        point: table
        en:
          text: NAT keeps no mappings for UDP.
          also:
            - UDP has no connection, so the router has nothing to track for it.
          fact: NAT keeps mappings for UDP and expires them on a timer.
          why: Without one, a UDP reply could not find its way back.
          check: How does NAT handle outgoing UDP?
          right: Creates a timed mapping
          wrong: Forwards it without a mapping
        zh:
          text: NAT 不为 UDP 保存映射。
          also:
            - UDP 没有连接，路由器也就不用给它记什么。
          fact: NAT 也为 UDP 保存映射，靠超时来清除。
          why: 没有映射，UDP 的响应就回不来。
          check: NAT 怎么处理发出去的 UDP？
          right: 建立有时限的映射
          wrong: 不建映射直接转发
      - id: stun-relays
        weight: 2
        point: inbound
        en:
          text: A STUN server relays traffic between peers.
          also:
            - When punching fails, all the media goes through the STUN server.
          fact: A STUN server tells a client its public address and port.
          why: Relaying traffic is the job of TURN.
          check: Which server relays traffic when hole punching fails?
          right: A TURN server
          wrong: A STUN server
        zh:
          text: STUN 服务器负责在两端之间中转流量。
          also:
            - 打洞失败的话，音视频就全走 STUN 服务器转发。
          fact: STUN 服务器负责告诉客户端它的公网地址和端口。
          why: 中转流量是 TURN 的工作。
          check: 打洞失败时由哪种服务器中转流量？
          right: TURN 服务器
          wrong: STUN 服务器
      - id: punching-always
        weight: 2
        point: inbound
        en:
          text: Hole punching works through every kind of NAT.
          also:
            - With a rendezvous server, two peers can always get a direct link, even on symmetric NATs.
          fact: Hole punching often fails between symmetric NATs.
          why: They use a different public port for each destination.
          check: What do two peers behind symmetric NATs usually need?
          right: A relay server
          wrong: Just ordinary hole punching
        zh:
          text: 打洞对所有类型的 NAT 都有效。
          also:
            - 只要有个协调服务器，哪怕都是对称型 NAT，两端也一定能直连。
          fact: 对称型 NAT 之间打洞经常失败。
          why: 它们对每个目标都使用不同的公网端口。
          check: 两端都在对称型 NAT 后面时通常需要什么？
          right: 中继服务器
          wrong: 普通打洞就够了
      - id: server-sees-private
        weight: 2
        point: rewrite
        en:
          text: A server can tell users behind a NAT apart by source IP.
          also:
            - Limiting by IP is fine there, since each machine still shows up with its own address.
          fact: A server sees the same source IP for all users sharing a NAT address.
          why: Blocking or rate-limiting that IP hits all of them.
          check: Whom does blocking a NAT's source IP affect?
          right: Everyone sharing that address
          wrong: Only the offending machine
        zh:
          text: 服务器能靠源 IP 区分同一个 NAT 后的用户。
          also:
            - 按 IP 限流没问题，每台机器过来还是各有各的地址。
          fact: 共用一个 NAT 地址的用户，在服务器看来源 IP 都相同。
          why: 封禁或限流这个 IP，会影响到所有人。
          check: 封掉 NAT 的出口 IP 会影响谁？
          right: 共用该地址的所有人
          wrong: 只有出问题的那台
      - id: nat-encrypts
        weight: 2
        en:
          text: NAT encrypts the traffic that passes through it.
          also:
            - It's good for privacy as well, since outsiders can't read what you send once it's translated.
          fact: NAT rewrites addresses and ports without encrypting anything.
          why: Confidentiality still needs something like TLS.
          check: What can an observer outside the NAT see of plain HTTP?
          right: The full contents
          wrong: Only scrambled data
        zh:
          text: NAT 会加密经过它的流量。
          also:
            - 它还能保护隐私，转换过以后外面就看不到你发的内容了。
          fact: NAT 只改写地址和端口，不做任何加密。
          why: 保密仍然要靠 TLS 之类的手段。
          check: 在 NAT 外面抓明文 HTTP，能看到什么？
          right: 完整的内容
          wrong: 只有密文
      - id: expiry-notifies
        weight: 2
        point: limits
        en:
          text: A NAT always tells both ends when it drops an idle mapping.
          also:
            - When the entry times out, each side gets a FIN, so the app knows straight away.
          fact: A NAT commonly drops an idle mapping silently.
          why: The ends find out only when they next send.
          check: When does a client typically learn that its mapping expired?
          right: When it next sends
          wrong: At the moment of expiry
        zh:
          text: NAT 删除空闲映射时一定会通知两端。
          also:
            - 表项一超时，两边都会收到 FIN，应用马上就知道了。
          fact: NAT 通常悄悄删除空闲的映射。
          why: 两端要到下次发送时才会发现。
          check: 客户端一般什么时候才知道映射过期了？
          right: 下次发送时
          wrong: 过期的那一刻
    stretch:
      en:
        probe: Two browsers, each behind such a router, want a direct video call. How do they connect?
        text: Each learns its public address through STUN and both send outwards to punch holes, with a TURN relay as fallback.
        also:
          - They swap addresses through a server and do UDP hole punching.
        explanation: Outgoing packets create the mappings that let the other side's packets in.
      zh:
        probe: 两个浏览器各自在这样的路由器后面，想直接视频通话，怎么连上？
        text: 各自通过 STUN 得知公网地址，同时向对方发包打洞，不行再用 TURN 中继。
        also:
          - 通过服务器交换地址，做 UDP 打洞。
        explanation: 向外发的包建立了映射，对方的包才进得来。
  - slug: networks-congestion-control
    level: 4
    parent: networks-tcp-reliability
    tags: [tcp, style-china-internet, style-big-tech]
    en:
      text: How does a TCP sender work out how fast it may send without overloading the network, and how is that different from flow control?
      model_answer: >-
        It probes, keeping a congestion window that caps the data in flight. A new connection begins in slow
        start, doubling the window every round trip. Past a threshold it moves to congestion avoidance and grows
        cautiously, one segment per round trip in classic Reno. Loss is taken as the sign of overload: duplicate
        ACKs cut the window by a fraction, and a timeout sends it back to slow start. Flow control is separate
        and protects the receiver through its advertised window, and the sender obeys whichever of the two is
        smaller.
      hint: Nobody tells the sender the path's capacity. What can it try, and what can it observe?
      clarification: Classic loss-based TCP, such as Reno or CUBIC, is enough.
    zh:
      text: TCP 发送方怎么知道自己能发多快才不会压垮网络？这和流量控制有什么区别？
      model_answer: >-
        靠不断试探，它维护一个拥塞窗口来限制在途的数据量。新连接先慢启动，窗口每个往返翻一倍。超过阈值后进入拥塞避免，改为缓慢增长，经典的 Reno 是每个往返加一个报文段。丢包被当作拥塞的信号：收到重复 ACK 就按比例缩小窗口，超时则退回慢启动。流量控制是另一回事，它通过接收窗口保护接收方，发送方实际取两个窗口里较小的那个。
      hint: 没人告诉发送方链路的容量。它能尝试什么，又能观察到什么？
      clarification: 讲经典的基于丢包的算法就够了，比如 Reno 或 CUBIC。
    key_points:
      - id: slow-start
        weight: 3
        en:
          text: In slow start the congestion window begins small and doubles every round trip.
          also:
            - It starts gently and speeds up exponentially.
            - cwnd grows exponentially until it reaches ssthresh.
          wrong:
            - Slow start begins with the full receive window and shrinks from there.
            - In slow start the window doubles with every single ACK received.
          near:
            - A new connection has a start-up phase.
          explanation: It finds the rough capacity in a few round trips.
          probe: A brand-new connection knows nothing about the path. How does it begin?
        zh:
          text: 慢启动阶段，拥塞窗口从很小开始，每个往返翻倍。
          also:
            - 一开始发得少，然后指数级加速。
            - cwnd 指数增长，直到 ssthresh。
          wrong:
            - 慢启动一开始就用满接收窗口，再逐渐缩小。
            - 慢启动阶段，每收到一个 ACK 窗口就翻一倍。
          near:
            - 新连接会有一个启动阶段。
          explanation: 这样几个往返就能摸到大致的容量。
          probe: 一条全新的连接对链路一无所知，它怎么起步？
      - id: avoidance
        weight: 2
        en:
          text: Past a threshold, congestion avoidance grows the window slowly.
          also:
            - Near the limit it adds only a little each round.
            - Reno uses additive increase, one MSS per RTT.
          wrong:
            - Past the threshold, congestion avoidance switches to doubling the window each round trip.
            - In congestion avoidance the window is frozen at the threshold.
          near:
            - Later on the window behaves differently.
          explanation: Gentle probing avoids a large overshoot.
          probe: How does its behaviour change as it nears the rate that caused trouble before?
        zh:
          text: 超过阈值后进入拥塞避免，窗口缓慢增长。
          also:
            - 接近上限时每轮只加一点。
            - Reno 是线性增长，每个 RTT 加一个 MSS。
          wrong:
            - 超过阈值后进入拥塞避免，窗口改为每个往返翻倍。
            - 拥塞避免阶段，窗口就固定在阈值上不动了。
          near:
            - 到后面窗口的变化方式会不一样。
          explanation: 温和地试探，避免一下子冲过头。
          probe: 快接近上次出问题的速率时，它的行为有什么变化？
      - id: back-off
        weight: 3
        en:
          text: Packet loss signals congestion, and the sender shrinks its window.
          also:
            - When packets get dropped, it slows down sharply.
            - Duplicate ACKs trigger multiplicative decrease; a timeout restarts slow start.
          wrong:
            - On packet loss the sender enlarges its window to make up for the missing data.
            - On packet loss Reno subtracts just one segment from its window.
          near:
            - Packet loss tells the sender something.
          explanation: Reno halves the window, and CUBIC keeps 70% of it.
          probe: How does it find out that it has gone too far, and what does it do?
        zh:
          text: 丢包被视为拥塞信号，发送方随即缩小窗口。
          also:
            - 一旦丢包就大幅降速。
            - 重复 ACK 触发快恢复、窗口乘性减小，超时则重新慢启动。
          wrong:
            - 一丢包，发送方就把窗口调大，把丢的数据补回来。
            - 丢包时 Reno 只把窗口减去一个报文段。
          near:
            - 丢包对发送方来说是一种信息。
          explanation: Reno 把窗口减半，CUBIC 保留七成。
          probe: 它怎么发现自己发得太快了？之后怎么做？
      - id: versus-flow
        weight: 2
        en:
          text: Flow control protects the receiver and congestion control the network; the smaller window applies.
          also:
            - One is about the other end keeping up, and the other about the path.
            - The send window is the minimum of rwnd and cwnd.
          wrong:
            - Flow control protects the network, while congestion control protects the receiver.
            - The sender may use the larger of the congestion window and the receive window.
          near:
            - Flow control is a related but separate mechanism.
          explanation: The receiver states its limit, while the network's must be inferred.
          probe: The receiver has plenty of room but the path is crowded. Which limit applies, and whom does each protect?
        zh:
          text: 流量控制保护接收方，拥塞控制保护网络，两个窗口取较小值。
          also:
            - 一个看对方收不收得过来，一个看路上堵不堵。
            - 发送窗口是 rwnd 和 cwnd 的最小值。
          wrong:
            - 流量控制保护网络，拥塞控制保护接收方。
            - 发送方取拥塞窗口和接收窗口中较大的那个。
          near:
            - 流量控制是相关但不同的另一个机制。
          explanation: 接收方的上限是它自己通告的，网络的上限只能推测。
          probe: 接收方空间充足，但链路很挤，哪个限制起作用？它们各自保护谁？
    misconceptions:
      - id: linear-start
        point: slow-start
        en:
          text: Slow start increases the window slowly and linearly.
          also:
            - During slow start it adds one packet each round trip.
          challenge: If every ACK adds one segment, how much does a full round of ACKs add?
          correction: Slow start is exponential. Only its starting point is small.
        zh:
          text: 慢启动阶段窗口是缓慢线性增长的。
          also:
            - 慢启动时每个往返只加一个包。
          challenge: 每个 ACK 加一个报文段，那一整轮 ACK 加了多少？
          correction: 慢启动是指数增长，慢的只是起点。
    traps:
      - id: cwnd-advertised
        weight: 2
        point: versus-flow
        en:
          text: The congestion window is advertised in the TCP header.
          also:
            - The receiver puts cwnd in each ACK so the sender knows what the network can take.
          fact: The congestion window is a private variable of the sender.
          why: The header's window field carries the receive window.
          check: Which window travels in the TCP header?
          right: The receive window
          wrong: The congestion window
        zh:
          text: 拥塞窗口是通过 TCP 头部通告的。
          also:
            - 接收方在每个 ACK 里带上 cwnd，发送方就知道网络能承受多少。
          fact: 拥塞窗口是发送方自己维护的变量。
          why: 头部的窗口字段携带的是接收窗口。
          check: TCP 头部携带的是哪个窗口？
          right: 接收窗口
          wrong: 拥塞窗口
      - id: dup-acks-reset
        weight: 2
        point: back-off
        en:
          text: Reno drops its window to one segment after three duplicate ACKs.
          also:
            - In Reno a fast retransmit sends you right back to the beginning of slow start.
          fact: Reno roughly halves its window after three duplicate ACKs.
          why: Duplicate ACKs show that packets are still getting through.
          check: What does Reno do to its window after three duplicate ACKs?
          right: Roughly halves it
          wrong: Cuts it to one segment
        zh:
          text: Reno 收到三个重复 ACK 后把窗口降到一个报文段。
          also:
            - Reno 一触发快速重传，就直接回到慢启动从头来。
          fact: Reno 收到三个重复 ACK 后把窗口大约减半。
          why: 重复 ACK 说明还有包能送达。
          check: 收到三个重复 ACK 后，Reno 怎么调整窗口？
          right: 大约减半
          wrong: 降到一个报文段
      - id: timeout-halves
        weight: 2
        point: back-off
        en:
          text: A retransmission timeout only halves the congestion window.
          also:
            - When the timer fires you cut cwnd in two and carry on in avoidance.
          fact: A retransmission timeout cuts the congestion window to one segment.
          why: The threshold is lowered and slow start begins again.
          check: Which phase follows a retransmission timeout?
          right: Slow start
          wrong: Congestion avoidance
        zh:
          text: 重传超时只会让拥塞窗口减半。
          also:
            - 定时器超时了，cwnd 砍一半，接着走拥塞避免。
          fact: 重传超时会把拥塞窗口降到一个报文段。
          why: 阈值被调低，然后重新开始慢启动。
          check: 重传超时之后进入哪个阶段？
          right: 慢启动
          wrong: 拥塞避免
      - id: avoidance-per-ack
        weight: 2
        point: avoidance
        en:
          text: Reno's congestion avoidance adds one segment per ACK.
          also:
            - In the linear phase, each acknowledgement bumps the window by a full MSS.
          fact: Reno's congestion avoidance adds about one segment per round trip.
          why: One segment per ACK is the exponential growth of slow start.
          check: How often does Reno's congestion avoidance add a segment?
          right: Once per round trip
          wrong: Once per ACK
        zh:
          text: Reno 的拥塞避免每收到一个 ACK 就加一个报文段。
          also:
            - 线性增长阶段，每来一个确认窗口就加一整个 MSS。
          fact: Reno 的拥塞避免每个往返大约加一个报文段。
          why: 每个 ACK 加一个是慢启动的指数增长。
          check: Reno 的拥塞避免多久增加一个报文段？
          right: 每个往返一次
          wrong: 每个 ACK 一次
      - id: linux-default
        weight: 1
        en:
          text: Mainline Linux uses BBR as its default congestion control.
          also:
            - These days a stock kernel gives you BBR out of the box.
          fact: Mainline Linux uses CUBIC as its default congestion control.
          why: BBR is available but has to be selected.
          check: What is mainline Linux's default congestion control?
          right: CUBIC
          wrong: BBR
        zh:
          text: Linux 主线内核默认的拥塞控制算法是 BBR。
          also:
            - 现在原版内核什么都不配，用的就是 BBR。
          fact: Linux 主线内核默认的拥塞控制算法是 CUBIC。
          why: BBR 可以用，但需要手动选择。
          check: Linux 主线内核默认用哪种拥塞控制？
          right: CUBIC
          wrong: BBR
      - id: cubic-delay
        weight: 1
        point: back-off
        en:
          text: CUBIC backs off mainly when round-trip time rises.
          also:
            - CUBIC is the delay-based one, so it cuts the window on latency rather than drops.
          fact: CUBIC backs off mainly when it detects packet loss.
          why: It differs from Reno chiefly in how the window grows back.
          check: What is CUBIC's main congestion signal?
          right: Packet loss
          wrong: Rising delay
        zh:
          text: CUBIC 主要在往返时间变长时减小窗口。
          also:
            - CUBIC 是基于时延的，看延迟降窗，不看丢包。
          fact: CUBIC 主要在检测到丢包时减小窗口。
          why: 它和 Reno 的主要区别在于窗口怎么涨回去。
          check: CUBIC 主要的拥塞信号是什么？
          right: 丢包
          wrong: 时延上升
      - id: routers-tell-rate
        weight: 2
        en:
          text: Routers tell a TCP sender how much bandwidth it may use.
          also:
            - The network reports the available rate back, and the window is set from that.
          fact: A TCP sender infers the available bandwidth by probing.
          why: It sees only acknowledgements, loss, delay and perhaps ECN marks.
          check: How does a TCP sender learn the available bandwidth?
          right: By probing and observing
          wrong: From rates that routers report
        zh:
          text: 路由器会告诉 TCP 发送方可以用多少带宽。
          also:
            - 网络会把可用速率反馈回来，窗口就照着它设。
          fact: TCP 发送方靠试探来推断可用带宽。
          why: 它能看到的只有确认、丢包、时延，最多再加 ECN 标记。
          check: TCP 发送方怎么知道可用带宽？
          right: 靠试探和观察
          wrong: 靠路由器报告速率
    stretch:
      en:
        probe: A large upload makes everyone's latency on a link soar, with almost no loss. What is happening?
        text: "It is bufferbloat: loss-based TCP fills an oversized queue, which active queue management or BBR avoids."
        also:
          - Packets sit in a huge router buffer; use fq_codel.
        explanation: A loss-based sender slows down only once the buffer overflows.
      zh:
        probe: 一个大文件上传让同一条链路上所有人的延迟暴涨，却几乎不丢包，这是怎么回事？
        text: 这是缓冲区膨胀，基于丢包的 TCP 填满了过大的队列，可以用主动队列管理或 BBR 缓解。
        also:
          - 包都排在路由器的大缓冲区里，是 bufferbloat。
        explanation: 基于丢包的发送方要等缓冲区溢出才会减速。
  - slug: networks-quic
    level: 4
    parent: networks-http2
    tags: [http, quic, udp, style-big-tech]
    en:
      text: HTTP/3 gives up TCP for QUIC over UDP. What does that gain, and what does it cost to deploy?
      model_answer: >-
        The gains are mostly on lossy and mobile networks. QUIC keeps order within each stream separately, so a
        lost packet delays only the streams it carried. It merges the transport and TLS 1.3 handshakes, so a new
        connection takes one round trip and a resumed one can send at once. Connections are identified by an ID
        rather than by addresses and ports, so they survive a move from Wi-Fi to mobile data. On the cost side,
        some networks block UDP, so you must keep a TCP fallback, and it tends to use more CPU.
      hint: Think of a phone on a weak signal, opening a site as it leaves the house.
      clarification: Compare with HTTP/2 over TCP and TLS.
    zh:
      text: HTTP/3 放弃了 TCP，改用基于 UDP 的 QUIC。这带来了哪些好处？部署时有什么代价？
      model_answer: >-
        好处主要体现在弱网和移动网络上。QUIC 的每个流各自保证顺序，丢一个包只影响它承载的那些流。它把传输层握手和 TLS 1.3 握手合在一起，新连接只要一个往返，恢复会话时可以直接发数据。连接用连接 ID 而不是地址和端口来标识，从 Wi-Fi 切到移动网络也不会断。代价是有些网络会拦截 UDP，必须保留回退到 TCP 的能力，而且通常更耗 CPU。
      hint: 想象一部信号不好的手机，一边出门一边打开网站。
      clarification: 和基于 TCP 加 TLS 的 HTTP/2 比较。
    key_points:
      - id: streams
        weight: 3
        en:
          text: QUIC streams are independent, so a lost packet does not block the other streams.
          also:
            - One dropped packet holds up only its own request.
            - It removes transport-level head-of-line blocking.
          wrong:
            - QUIC orders all streams together, so one lost packet holds up every one of them.
            - QUIC avoids blocking by giving each stream its own UDP port and handshake.
          near:
            - QUIC handles streams in its own way.
          explanation: Order is enforced within a stream, not across the connection.
          probe: Twenty downloads are in progress and one packet is lost. What waits?
        zh:
          text: QUIC 的各个流相互独立，丢包不会阻塞其他流。
          also:
            - 丢一个包只影响它所在的那个请求。
            - 解决了传输层的队头阻塞。
          wrong:
            - QUIC 对所有流统一排序，丢一个包所有流都得等。
            - QUIC 不阻塞，是因为每个流都有自己的 UDP 端口和握手。
          near:
            - QUIC 处理流有自己的一套。
          explanation: 顺序只在流内部保证，而不是整条连接。
          probe: 二十个下载同时进行，丢了一个包，谁需要等？
      - id: handshake
        weight: 2
        en:
          text: QUIC combines the transport and TLS handshakes, saving round trips.
          also:
            - Connecting is quicker because encryption is set up in the same step.
            - It offers 1-RTT setup and 0-RTT resumption.
          wrong:
            - QUIC connects faster because it skips TLS altogether.
            - QUIC finishes a transport handshake first and then runs a separate TLS handshake.
          near:
            - Connection set-up is different in QUIC.
          explanation: TCP with TLS 1.3 needs two round trips before the request.
          probe: How long is it before the first request can leave, compared with before?
        zh:
          text: QUIC 把传输层握手和 TLS 握手合并，减少了往返次数。
          also:
            - 建连和加密一步完成，所以更快。
            - 首次 1-RTT，恢复时 0-RTT。
          wrong:
            - QUIC 建连快，是因为它完全省掉了 TLS。
            - QUIC 先完成传输层握手，再单独做一次 TLS 握手。
          near:
            - QUIC 建连的方式不太一样。
          explanation: TCP 加 TLS 1.3 要两个往返之后才能发请求。
          probe: 和以前相比，第一个请求要等多久才能发出去？
      - id: migration
        weight: 2
        en:
          text: Connection IDs let a QUIC connection survive a change of IP address.
          also:
            - Switching from Wi-Fi to mobile data does not drop it.
            - Connection migration works because it is not tied to the four-tuple.
          wrong:
            - QUIC survives a network change by identifying the client by its MAC address.
            - QUIC identifies connections by address and port, so a new IP needs a new handshake.
          near:
            - Phones change networks quite often.
          explanation: A TCP connection is defined by its addresses and ports.
          probe: The user walks out of the house in the middle of a download. What happens?
        zh:
          text: 连接 ID 让 QUIC 连接在 IP 地址变化后仍能继续。
          also:
            - 从 Wi-Fi 切到流量也不会断。
            - 不依赖四元组，支持连接迁移。
          wrong:
            - QUIC 换网络不断线，是因为用 MAC 地址识别客户端。
            - QUIC 用四元组标识连接，IP 一变就得重新握手。
          near:
            - 手机经常会切换网络。
          explanation: TCP 连接是由地址和端口确定的。
          probe: 用户下载到一半走出了家门，会发生什么？
      - id: cost
        weight: 2
        en:
          text: Some networks block UDP and QUIC uses more CPU, so a TCP fallback is needed.
          also:
            - Firewalls may not let it through, so keep HTTP/2 as well.
            - UDP throttling and user-space overhead are the deployment costs.
          wrong:
            - UDP gets through every firewall, so HTTP/3 needs no TCP fallback.
            - QUIC typically uses far less CPU than TCP, because UDP is so simple.
          near:
            - Rolling it out isn't entirely free.
          explanation: Middleboxes and hardware offloads were built around TCP.
          probe: Why can't you switch off the older protocols once this is on?
        zh:
          text: 有些网络拦截 UDP，QUIC 也更耗 CPU，所以需要能回退到 TCP。
          also:
            - 防火墙可能不放行，得保留 HTTP/2。
            - 运营商对 UDP 限速，用户态协议栈开销也更大。
          wrong:
            - UDP 什么防火墙都能过，所以 HTTP/3 不需要回退到 TCP。
            - UDP 很简单，所以 QUIC 通常比 TCP 省 CPU 得多。
          near:
            - 部署它也不是完全没有代价。
          explanation: 中间设备和硬件加速都是围绕 TCP 设计的。
          probe: 上线之后，为什么不能把旧协议关掉？
    misconceptions:
      - id: unreliable
        point: streams
        en:
          text: HTTP/3 is faster because it uses UDP and does not retransmit lost data.
          also:
            - QUIC gives up reliability for speed.
          challenge: What would happen to a script that lost a packet in the middle?
          correction: QUIC has its own acknowledgements, retransmission and congestion control.
        zh:
          text: HTTP/3 快是因为用了 UDP，丢了数据不重传。
          also:
            - QUIC 是牺牲可靠性换速度。
          challenge: 一个脚本文件中间丢了一个包，会怎么样？
          correction: QUIC 自己实现了确认、重传和拥塞控制。
    traps:
      - id: first-zero-rtt
        weight: 2
        point: handshake
        en:
          text: QUIC sends requests with zero round trips even on a first visit.
          also:
            - It's 0-RTT, so the very first time you meet a server the GET goes out immediately.
          fact: QUIC needs one round trip on a first visit.
          why: 0-RTT relies on a secret saved from an earlier connection.
          check: When can QUIC use 0-RTT?
          right: Only when resuming
          wrong: On any connection
        zh:
          text: QUIC 首次访问也能零往返发送请求。
          also:
            - 它是 0-RTT 的，第一次连一台服务器，GET 就能直接发出去。
          fact: QUIC 首次访问需要一个往返。
          why: 0-RTT 依赖之前连接留下的密钥。
          check: QUIC 什么时候能用 0-RTT？
          right: 只有恢复会话时
          wrong: 任何连接都可以
      - id: zero-rtt-safe
        weight: 2
        point: handshake
        en:
          text: QUIC's 0-RTT data is protected against replay.
          also:
            - Early data is encrypted, so it's just as safe to put a payment in it.
          fact: QUIC's 0-RTT data can be replayed by an attacker.
          why: It should carry only requests that are safe to repeat.
          check: Which requests belong in 0-RTT data?
          right: Only those safe to repeat
          wrong: Any, including payments
        zh:
          text: QUIC 的 0-RTT 数据能防重放。
          also:
            - 早期数据也是加密的，放支付请求一样安全。
          fact: QUIC 的 0-RTT 数据可能被攻击者重放。
          why: 它只适合携带重复执行也无害的请求。
          check: 哪些请求适合放进 0-RTT？
          right: 只有可安全重复的
          wrong: 都可以，包括支付
      - id: no-congestion-control
        weight: 3
        en:
          text: QUIC has no congestion control.
          also:
            - Being on UDP, it skips slow start and just sends as fast as it likes.
          fact: QUIC implements its own congestion control.
          why: It uses algorithms such as NewReno, CUBIC or BBR.
          check: What limits a QUIC sender on a congested path?
          right: Its congestion controller
          wrong: Only the link speed
        zh:
          text: QUIC 没有拥塞控制。
          also:
            - 跑在 UDP 上嘛，不用慢启动，想发多快发多快。
          fact: QUIC 自己实现了拥塞控制。
          why: 它使用 NewReno、CUBIC 或 BBR 等算法。
          check: 路径拥塞时，什么在限制 QUIC 发送方？
          right: 它的拥塞控制算法
          wrong: 只有链路速率
      - id: encryption-optional
        weight: 2
        point: handshake
        en:
          text: Encryption is optional in HTTP/3.
          also:
            - Inside the data centre you can run standard QUIC in plaintext and skip TLS.
          fact: Encryption is mandatory in HTTP/3.
          why: TLS 1.3 is built into QUIC's handshake.
          check: How does TLS relate to standard QUIC?
          right: It is built in
          wrong: It is an optional layer
        zh:
          text: HTTP/3 的加密是可选的。
          also:
            - 机房内部可以直接跑明文的标准 QUIC，不用 TLS。
          fact: HTTP/3 的加密是强制的。
          why: TLS 1.3 内置在 QUIC 的握手里。
          check: TLS 和标准 QUIC 是什么关系？
          right: 内置且必需
          wrong: 可选的一层
      - id: no-blocking-in-stream
        weight: 2
        point: streams
        en:
          text: QUIC removes head-of-line blocking even within a single stream.
          also:
            - Lose a packet in one download and the later bytes of that response still go straight up.
          fact: QUIC still has head-of-line blocking within a single stream.
          why: Each stream is an ordered byte sequence, so later bytes wait for the gap.
          check: What happens to a stream's later bytes after one of its packets is lost?
          right: They wait for the retransmission
          wrong: They are delivered at once
        zh:
          text: QUIC 连单个流内部的队头阻塞也消除了。
          also:
            - 一个下载丢了包，这个响应后面的字节照样直接交给应用。
          fact: QUIC 在单个流内部仍有队头阻塞。
          why: 每个流都是有序的字节序列，后面的字节要等缺口补上。
          check: 某个流丢包后，它后面的字节会怎样？
          right: 等待重传
          wrong: 立即交付
      - id: needs-kernel
        weight: 2
        point: cost
        en:
          text: Deploying QUIC requires new kernel support on clients and servers.
          also:
            - It's a new transport, so everybody has to upgrade their operating system first.
          fact: QUIC can be deployed as a user-space library over ordinary UDP.
          why: That lets it ship with browsers and servers.
          check: Where is QUIC usually implemented?
          right: In user space
          wrong: In the kernel
        zh:
          text: 部署 QUIC 需要客户端和服务器的内核新增支持。
          also:
            - 这是新的传输协议，大家得先升级操作系统才能用。
          fact: QUIC 可以作为用户态的库跑在普通 UDP 上。
          why: 所以它能随浏览器和服务器软件一起发布。
          check: QUIC 通常在哪里实现？
          right: 用户态
          wrong: 内核里
      - id: uses-hpack
        weight: 1
        en:
          text: HTTP/3 compresses headers with HPACK.
          also:
            - Header compression is untouched, the same HPACK as in HTTP/2.
          fact: HTTP/3 compresses headers with QPACK.
          why: HPACK assumes one ordering across all streams, which QUIC does not give.
          check: Which header compression does HTTP/3 use?
          right: QPACK
          wrong: HPACK
        zh:
          text: HTTP/3 用 HPACK 压缩头部。
          also:
            - 头部压缩没变，还是 HTTP/2 那套 HPACK。
          fact: HTTP/3 用 QPACK 压缩头部。
          why: HPACK 依赖所有流之间的全局顺序，QUIC 不提供这一点。
          check: HTTP/3 用哪种头部压缩？
          right: QPACK
          wrong: HPACK
    stretch:
      en:
        probe: Why should a payment request not be sent in the very first flight of a resumed connection?
        text: Zero round-trip data can be replayed by an attacker, so only requests that are safe to repeat belong there.
        also:
          - 0-RTT has no replay protection.
        explanation: The server has not yet contributed anything fresh to the handshake.
      zh:
        probe: 为什么支付请求不应该放在恢复连接的第一批数据里发送？
        text: 零往返的数据可能被攻击者重放，只适合可以安全重复的请求。
        also:
          - 0-RTT 没有防重放保护。
        explanation: 这时服务端还没有为握手提供任何新的随机信息。
  - slug: networks-l4-l7-balancing
    level: 4
    parent: networks-http2
    tags: [load-balancing, http, tcp, style-big-tech, style-enterprise]
    en:
      text: How does a layer 4 load balancer differ from a layer 7 one, and why might HTTP/2 or gRPC traffic be badly uneven behind the first kind?
      model_answer: >-
        A layer 4 balancer picks a backend for each connection, using only addresses and ports. A layer 7
        balancer terminates the connection and reads the HTTP, so it can route each request by host, path or
        header. That makes layer 4 cheaper and usable for any protocol, while layer 7 spends CPU on TLS and
        parsing. HTTP/2 sends all of a client's requests down one long-lived connection, so at layer 4 they all
        land on one backend and new backends sit idle. I would balance per request, in a layer 7 proxy or in the
        client.
      hint: What can each one see, and how often does it get to make a choice?
      clarification: Think of a few busy internal clients calling a pool of servers.
    zh:
      text: 四层和七层负载均衡有什么区别？为什么 HTTP/2 或 gRPC 的流量在四层后面可能严重不均？
      model_answer: >-
        四层只看地址和端口，以连接为单位选择后端。七层会终结连接并解析 HTTP，所以能按域名、路径或请求头给每个请求选路。因此四层开销小、不挑协议，七层要花 CPU 做 TLS 和解析。HTTP/2 把一个客户端的所有请求都放在一条长连接上，在四层就全落到同一个后端，新扩容的机器也分不到流量。解决办法是按请求均衡，用七层代理或者客户端负载均衡。
      hint: 两者各能看到什么？多久才有一次选择的机会？
      clarification: 可以设想少数几个繁忙的内部客户端在调用一组服务器。
    key_points:
      - id: layer-four
        weight: 2
        en:
          text: A layer 4 balancer forwards whole connections based on addresses and ports.
          also:
            - It passes TCP traffic along without looking inside.
            - L4 picks a backend once per connection from the five-tuple.
          wrong:
            - A layer 4 balancer spreads the packets of one TCP connection over different backends.
            - A layer 4 balancer picks a backend for each HTTP request on the connection.
          near:
            - Layer 4 works lower down the stack.
          explanation: Every packet of a connection must reach the same backend.
          probe: What information does the lower-level kind use, and when does it choose?
        zh:
          text: 四层负载均衡根据地址和端口转发整条连接。
          also:
            - 它只转发 TCP 流量，不看里面的内容。
            - LVS 这类 L4 按五元组给每条连接选一次后端。
          wrong:
            - 四层负载均衡把一条 TCP 连接的包分散到不同的后端。
            - 四层负载均衡给连接上的每个 HTTP 请求分别选后端。
          near:
            - 四层工作在协议栈更靠下的位置。
          explanation: 一条连接的所有包必须到同一个后端。
          probe: 更底层的那一种依据什么信息？在什么时候做选择？
      - id: layer-seven
        weight: 3
        en:
          text: A layer 7 balancer parses HTTP and routes each request by its content.
          also:
            - It can send different URLs to different servers.
            - An L7 proxy terminates TLS and routes on host, path or headers.
          wrong:
            - A layer 7 balancer sees only addresses and ports, never the request itself.
            - A layer 7 balancer reads only the first request and must pin the connection after that.
          near:
            - Layer 7 is the more capable kind.
          explanation: Understanding requests also allows retries and rewriting.
          probe: You want `/api` and `/images` served by different pools. What must the balancer do?
        zh:
          text: 七层负载均衡解析 HTTP，按内容为每个请求选路。
          also:
            - 它能把不同的 URL 转给不同的服务器。
            - Nginx 这类 L7 代理卸载 TLS，按 host、path、header 路由。
          wrong:
            - 七层负载均衡只看地址和端口，不看请求本身。
            - 七层负载均衡只能解析第一个请求，之后整条连接就固定了。
          near:
            - 七层的功能更多一些。
          explanation: 理解了请求，才能做重试和改写。
          probe: 想让 `/api` 和 `/images` 走不同的集群，负载均衡器得做什么？
      - id: cost
        weight: 1
        en:
          text: Layer 4 is faster and works for any protocol, while layer 7 costs more CPU.
          also:
            - The simple one handles more traffic because it does less.
            - L4 has higher throughput, as it skips TLS and parsing.
          wrong:
            - Layer 7 uses less CPU, because it skips the transport layer.
            - Layer 4 works only for HTTP, while layer 7 handles any protocol unchanged.
          near:
            - There is a performance trade-off between them.
          explanation: Large sites often put one in front of the other.
          probe: If the smarter kind can do so much, why use the other at all?
        zh:
          text: 四层性能更高且不挑协议，七层更耗 CPU。
          also:
            - 简单的那种做的事少，能扛的流量更大。
            - L4 不用解密和解析，吞吐更高。
          wrong:
            - 七层更省 CPU，因为它跳过了传输层。
            - 四层只支持 HTTP，七层什么协议都能直接用。
          near:
            - 两者在性能上各有取舍。
          explanation: 大型站点常常把两者串起来用。
          probe: 既然更聪明的那种功能这么多，为什么还要用另一种？
      - id: pinned
        weight: 3
        en:
          text: HTTP/2 keeps all requests on one long connection, so it needs per-request balancing.
          also:
            - Each client sticks to one server, because it never reconnects.
            - Multiplexed gRPC connections pin to a backend; use an L7 proxy or client-side balancing.
          wrong:
            - gRPC is uneven because it opens a new connection for every call.
            - Layer 4 spreads HTTP/2 streams across backends, but some streams are just heavier.
          near:
            - gRPC traffic has its own pattern.
          explanation: Spreading connections evenly does not spread requests evenly.
          probe: You add five servers and they get no traffic. Why, and what would you change?
        zh:
          text: HTTP/2 的请求都走同一条长连接，所以需要按请求做均衡。
          also:
            - 客户端一直不重连，就一直粘在一台机器上。
            - gRPC 多路复用会固定在一个后端，要用 L7 代理或客户端负载均衡。
          wrong:
            - gRPC 不均衡，是因为它每次调用都新建连接。
            - 四层会把 HTTP/2 的各个流分到不同后端，只是有的流更重。
          near:
            - gRPC 的流量有它自己的特点。
          explanation: 连接分得均匀，不等于请求分得均匀。
          probe: 新加了五台机器却没有流量，为什么？你会怎么改？
    misconceptions:
      - id: l4-path
        point: layer-four
        en:
          text: A layer 4 balancer can route by URL path or cookie.
          also:
            - Round robin at layer 4 sends each request to the next server.
          challenge: In an encrypted stream, how would it see where a request starts?
          correction: Layer 4 sees connections, not requests or their contents.
        zh:
          text: 四层负载均衡可以按 URL 路径或 Cookie 转发。
          also:
            - 四层的轮询会把每个请求依次发给下一台机器。
          challenge: 在加密的字节流里，它怎么看出一个请求从哪开始？
          correction: 四层只看得到连接，看不到请求及其内容。
    traps:
      - id: least-connections-fixes
        weight: 2
        point: pinned
        en:
          text: Least-connections at layer 4 evens out the requests on a gRPC connection.
          also:
            - Just switch the TCP balancer from round robin to least-conn and the calls spread out.
          fact: Any layer 4 algorithm keeps a gRPC connection's requests on one backend.
          why: The algorithm runs only when a connection is opened.
          check: What does least-connections at layer 4 distribute?
          right: New connections
          wrong: Individual gRPC calls
        zh:
          text: 四层改用最少连接算法，就能把一条 gRPC 连接上的请求摊匀。
          also:
            - TCP 负载均衡从轮询换成 least-conn，调用就分散开了。
          fact: 四层不管用什么算法，一条 gRPC 连接的请求都在同一个后端。
          why: 算法只在建立连接时起作用。
          check: 四层的最少连接算法分配的是什么？
          right: 新建的连接
          wrong: 单个 gRPC 调用
      - id: kube-service-l7
        weight: 2
        point: pinned
        en:
          text: A Kubernetes ClusterIP Service balances each gRPC request.
          also:
            - In Kubernetes, kube-proxy already spreads the individual calls over the pods.
          fact: A Kubernetes ClusterIP Service balances each connection.
          why: kube-proxy works at layer 4.
          check: At what granularity does kube-proxy balance?
          right: Per connection
          wrong: Per request
        zh:
          text: Kubernetes 的 ClusterIP Service 按每个 gRPC 请求做均衡。
          also:
            - 在 K8s 里，kube-proxy 已经把每次调用分到各个 Pod 了。
          fact: Kubernetes 的 ClusterIP Service 按连接做均衡。
          why: kube-proxy 工作在四层。
          check: kube-proxy 按什么粒度做均衡？
          right: 按连接
          wrong: 按请求
      - id: path-without-tls
        weight: 2
        point: layer-seven
        en:
          text: A balancer can route HTTPS by path without decrypting it.
          also:
            - I pass TLS straight through and still send /api to its own pool.
          fact: A balancer must terminate TLS to route HTTPS by path.
          why: The path is encrypted, unlike the usual SNI host name.
          check: What can a TLS passthrough balancer route on?
          right: The SNI host name
          wrong: The URL path
        zh:
          text: 负载均衡不解密也能按路径路由 HTTPS。
          also:
            - TLS 直接透传，照样能把 /api 分到单独的后端池。
          fact: 负载均衡必须终止 TLS 才能按路径路由 HTTPS。
          why: 路径是加密的，通常明文可见的是 SNI 域名。
          check: TLS 透传的负载均衡能按什么路由？
          right: SNI 域名
          wrong: URL 路径
      - id: new-backends-rebalance
        weight: 2
        point: pinned
        en:
          text: A layer 4 balancer moves existing connections onto newly added backends.
          also:
            - Scale out and it shifts some of the open connections across to the new pods.
          fact: A layer 4 balancer sends only new connections to newly added backends.
          why: An open connection's state lives on its original backend.
          check: Which traffic does a new backend get behind layer 4?
          right: New connections only
          wrong: A share of open connections
        zh:
          text: 四层负载均衡会把已有连接迁到新加的后端上。
          also:
            - 一扩容，它就把一部分现有连接挪到新 Pod 上。
          fact: 四层负载均衡只会把新连接分给新加的后端。
          why: 已有连接的状态在原来的后端上。
          check: 四层后面新加的后端能分到什么流量？
          right: 只有新连接
          wrong: 一部分已有连接
      - id: l4-forwarded-for
        weight: 2
        point: layer-four
        en:
          text: A layer 4 balancer adds the X-Forwarded-For header.
          also:
            - The TCP balancer sticks the client's IP in an HTTP header for the backend.
          fact: It takes a layer 7 balancer to add the X-Forwarded-For header.
          why: Layer 4 preserves the source address or uses the PROXY protocol.
          check: How can a layer 4 proxy pass on the client's address?
          right: The PROXY protocol
          wrong: An X-Forwarded-For header
        zh:
          text: 四层负载均衡会添加 X-Forwarded-For 头。
          also:
            - TCP 负载均衡会把客户端 IP 塞进 HTTP 头里带给后端。
          fact: 七层负载均衡才能添加 X-Forwarded-For 头。
          why: 四层靠保留源地址或者 PROXY 协议来传递。
          check: 四层代理可以怎么传递客户端地址？
          right: 用 PROXY 协议
          wrong: 加 X-Forwarded-For 头
      - id: l7-one-connection
        weight: 2
        point: layer-seven
        en:
          text: A layer 7 proxy passes the client's own TCP connection through to the backend.
          also:
            - It peeks at the HTTP, but it's still one connection from browser to app server.
          fact: A layer 7 proxy uses separate connections to the client and the backend.
          why: That is what lets it send each request somewhere different.
          check: Where does the client's TCP connection end with a layer 7 proxy?
          right: At the proxy
          wrong: At the backend
        zh:
          text: 七层代理把客户端的 TCP 连接直接透传给后端。
          also:
            - 它只是看一眼 HTTP，从浏览器到应用服务器还是同一条连接。
          fact: 七层代理与客户端、与后端分别使用不同的连接。
          why: 这样它才能把每个请求发到不同的地方。
          check: 经过七层代理时，客户端的 TCP 连接终止在哪？
          right: 代理上
          wrong: 后端上
      - id: nginx-l7-only
        weight: 1
        en:
          text: Nginx can balance only at layer 7.
          also:
            - Nginx is HTTP only, so it can't proxy raw TCP.
          fact: Nginx can balance at layer 4 as well as layer 7.
          why: Its stream module proxies TCP and UDP.
          check: At which layers can Nginx balance?
          right: Layers 4 and 7
          wrong: Layer 7 only
        zh:
          text: Nginx 只能做七层负载均衡。
          also:
            - Nginx 只懂 HTTP，代理不了裸 TCP。
          fact: Nginx 既能做七层也能做四层负载均衡。
          why: 它的 stream 模块可以代理 TCP 和 UDP。
          check: Nginx 能在哪些层做负载均衡？
          right: 四层和七层
          wrong: 只有七层
    stretch:
      en:
        probe: Behind a proxy, how does the backend learn the client's real address, and when can it trust it?
        text: The proxy passes it in X-Forwarded-For or the PROXY protocol; trust only what your own proxies added.
        also:
          - Read the forwarded header from the right, since clients can forge the rest.
        explanation: Anything the client sent in that header is unverified.
      zh:
        probe: 在代理后面，后端怎么拿到客户端的真实地址？什么时候可以相信它？
        text: 代理通过 X-Forwarded-For 或 PROXY 协议传递，只能相信自己的代理追加的部分。
        also:
          - XFF 要从右往左取，左边的可以被伪造。
        explanation: 客户端自己在这个头里写的内容都未经验证。
  - slug: networks-idle-connections
    level: 4
    parent: networks-nat
    tags: [tcp, linux, style-startup, style-enterprise]
    en:
      text: After a quiet spell, the first request on a pooled TCP connection hangs or fails with a reset, and a retry works. What is going on, and how do you confirm and fix it?
      model_answer: >-
        Something on the path, usually a NAT, firewall or load balancer, has timed out the idle connection and
        dropped its state. Our side still thinks it is open, because an idle TCP connection sends nothing and
        learns of the loss only on the next write. I would confirm it with a packet capture on both ends,
        looking for retransmissions or a reset after a consistent idle time. The fix is to have the pool retire
        idle connections sooner than the shortest timeout on the path. Alternatively, keep-alive probes sent
        more often than that keep the state fresh.
      hint: Who else, besides the two ends, remembers this connection?
      clarification: The server is healthy, and the traffic crosses ordinary cloud networking.
    zh:
      text: 空闲一段时间后，连接池里的 TCP 连接上第一个请求会卡住或者被重置，重试一次就好了。这是怎么回事？怎么确认，怎么解决？
      model_answer: >-
        路径上的某个设备，通常是 NAT、防火墙或负载均衡，因为空闲超时把这条连接的状态清掉了。我们这边还以为它是好的，因为空闲的 TCP 连接不发任何包，要到下次写入才会发现。确认的办法是在两端抓包，看是不是每次空闲到固定时长后就出现重传或 RST。解决时让连接池的空闲回收时间短于路径上最短的超时。也可以发送间隔更短的保活探测或心跳，让状态一直有效。
      hint: 除了两端，还有谁记着这条连接？
      clarification: 服务端是健康的，流量经过普通的云上网络。
    key_points:
      - id: middlebox
        weight: 3
        en:
          text: A NAT, firewall or load balancer dropped the connection after an idle timeout.
          also:
            - Something in the middle forgot the connection because it was quiet.
            - A middlebox expired its connection-tracking entry.
          wrong:
            - TCP itself closes any connection that has been idle for sixty seconds.
            - The DNS record's TTL expired, which breaks the connections already open to that address.
          near:
            - Something happened to the connection during the quiet spell.
          explanation: Stateful devices free idle entries, often without telling either end.
          probe: Neither program closed anything. Who might have, and why?
        zh:
          text: NAT、防火墙或负载均衡在空闲超时后丢弃了这条连接。
          also:
            - 连接太久没流量，被中间的设备忘掉了。
            - 中间设备的会话表项老化了。
          wrong:
            - TCP 协议本身会关闭空闲超过六十秒的连接。
            - 是 DNS 记录的 TTL 过期了，已经建好的连接也就断了。
          near:
            - 空闲的这段时间里，连接出了点状况。
          explanation: 有状态的设备会回收空闲表项，而且常常不通知两端。
          probe: 两边的程序都没有关连接，那可能是谁？为什么？
      - id: silent
        weight: 2
        en:
          text: An idle TCP connection sends nothing, so a break goes unnoticed until the next write.
          also:
            - Our side still thinks that it is connected.
            - The socket stays ESTABLISHED although the connection is half-open.
          wrong:
            - An idle TCP connection exchanges ACKs every second, so both ends track its health.
            - If the socket shows ESTABLISHED, the path is proven to be still working.
          near:
            - The two ends may see things differently.
          explanation: A connection is only state held at each end.
          probe: Why did the pool hand out that connection as if it were healthy?
        zh:
          text: 空闲的 TCP 连接不发包，断了也要到下次写入才能发现。
          also:
            - 我们这边还以为连着。
            - socket 仍是 ESTABLISHED，实际已经是半开连接。
          wrong:
            - 空闲的 TCP 连接每秒都互发 ACK，两端都清楚它的状态。
            - socket 显示 ESTABLISHED，就证明链路现在还是通的。
          near:
            - 两端看到的情况可能不一样。
          explanation: 连接只不过是两端各自保存的状态。
          probe: 连接池为什么把这条连接当成好的交了出来？
      - id: capture
        weight: 1
        en:
          text: Capture packets at both ends to see retransmissions or who sent the reset.
          also:
            - Record the traffic and see whether the request ever arrives.
            - Run tcpdump on client and server and compare.
          wrong:
            - A successful ping to the server proves that the pooled connection is still alive.
            - A client-side capture is conclusive, since a reset bearing the server's IP must be the server's.
          near:
            - I would collect some evidence first.
          explanation: A reset that the server never sent came from the middle.
          probe: What evidence would settle where the failure happens?
        zh:
          text: 在两端抓包，查看重传情况以及 RST 是谁发的。
          also:
            - 把流量录下来，看请求到底有没有到。
            - 客户端和服务端同时 tcpdump 对比。
          wrong:
            - 能 ping 通服务器，就证明池里那条连接还活着。
            - 只在客户端抓包就够了，RST 的源 IP 是服务器，就一定是它发的。
          near:
            - 我会先收集一些证据。
          explanation: 服务端没发过的 RST，就是中间设备发的。
          probe: 什么证据能确定问题出在哪一段？
      - id: retire
        weight: 2
        en:
          text: Set the pool's idle timeout below the shortest timeout on the path.
          also:
            - Throw away unused connections before someone else cuts them.
            - Keep maxIdleTime under the balancer's and server's idle timeouts.
          wrong:
            - Set the pool's idle timeout longer than the load balancer's, so that we never close first.
            - The pool's idle timeout only needs to be below the longest timeout on the path.
          near:
            - The pool has some settings worth reviewing.
          explanation: The client should be the one to close first.
          probe: Which setting in the pool would you change, and relative to what?
        zh:
          text: 把连接池的空闲超时设得比路径上最短的超时更短。
          also:
            - 在别人掐断之前，自己先把闲置连接扔掉。
            - maxIdleTime 要小于 LB 和服务端的 idle timeout。
          wrong:
            - 连接池的空闲超时要比负载均衡的更长，这样我们就不会先关。
            - 连接池的空闲超时只要小于路径上最长的那个超时就行。
          near:
            - 连接池有些配置值得看一下。
          explanation: 应该让客户端先关闭连接。
          probe: 你会改连接池的哪个配置？参照什么来定？
      - id: keepalive
        weight: 2
        en:
          text: Send keep-alive probes or heartbeats more often than the idle timeout.
          also:
            - Ping now and then so that it never looks idle.
            - Enable TCP keepalive with a short interval.
          wrong:
            - Send heartbeats at an interval just longer than the firewall's idle timeout.
            - One keep-alive probe after connecting tells the firewall to keep the entry permanently.
          near:
            - Keep-alive is relevant to this.
          explanation: Probes both refresh the state and reveal dead peers.
          probe: If the connection must stay open through hours of silence, what can you do?
        zh:
          text: 以短于空闲超时的间隔发送保活探测或心跳。
          also:
            - 隔一会儿 ping 一下，别让它闲着。
            - 开启 TCP keepalive 并调短间隔。
          wrong:
            - 心跳间隔设得比防火墙的空闲超时稍长一点就行。
            - 建连后发一次保活探测，防火墙就会永久保留这条表项。
          near:
            - 这跟保活机制有关系。
          explanation: 探测既能刷新状态，也能发现对端已经失效。
          probe: 如果连接必须在几个小时没有业务流量时保持可用，你能做什么？
    misconceptions:
      - id: instant-detection
        point: silent
        en:
          text: TCP notices at once when a connection is broken.
          also:
            - TCP keepalive is on by default and catches this within seconds.
          challenge: With no packets flowing, what would tell it?
          correction: With no packets flowing, TCP cannot tell that a connection is broken. Keepalive is off unless the socket enables it, and Linux waits two hours by default before probing.
        zh:
          text: 连接一断，TCP 马上就能知道。
          also:
            - TCP keepalive 默认开启，几秒就能发现。
          challenge: 没有任何包在传，它靠什么知道？
          correction: 没有包在传时，TCP 发现不了连接已断。保活要在 socket 上显式开启，而且 Linux 默认空闲两小时才开始探测。
    traps:
      - id: keepalive-default-on
        weight: 2
        point: keepalive
        en:
          text: TCP keepalive is enabled on every Linux socket by default.
          also:
            - The kernel probes all connections anyway, without the program asking for it.
          fact: TCP keepalive has to be enabled per socket on Linux.
          why: The sysctl timings apply only to sockets with SO_KEEPALIVE set.
          check: Which Linux sockets send keepalive probes?
          right: Those with SO_KEEPALIVE set
          wrong: All TCP sockets
        zh:
          text: Linux 上每个 socket 默认都开启 TCP keepalive。
          also:
            - 程序不用设置，内核本来就会探测所有连接。
          fact: Linux 上 TCP keepalive 要对每个 socket 单独开启。
          why: sysctl 里的时间只对设置了 SO_KEEPALIVE 的 socket 生效。
          check: Linux 上哪些 socket 会发保活探测？
          right: 设置了 SO_KEEPALIVE 的
          wrong: 所有 TCP socket
      - id: keepalive-default-time
        weight: 2
        point: keepalive
        en:
          text: Linux sends the first keepalive probe after about a minute by default.
          also:
            - Just switch SO_KEEPALIVE on, since the kernel's stock timer of a minute or so beats the firewall.
          fact: Linux sends the first keepalive probe after two hours by default.
          why: That is longer than many middlebox timeouts, so it must be lowered.
          check: What is the default `tcp_keepalive_time` on Linux?
          right: Two hours
          wrong: About a minute
        zh:
          text: Linux 默认空闲约一分钟就发第一个保活探测。
          also:
            - 打开 SO_KEEPALIVE 就行，内核默认一分钟左右就探，防火墙来不及超时。
          fact: Linux 默认空闲两小时才发第一个保活探测。
          why: 这比很多中间设备的超时都长，必须调小。
          check: Linux 的 `tcp_keepalive_time` 默认是多久？
          right: 两小时
          wrong: 约一分钟
      - id: http-keepalive-probes
        weight: 2
        point: keepalive
        en:
          text: 'The HTTP `Connection: keep-alive` header sends periodic probes.'
          also:
            - We already set the keep-alive header, so heartbeats flow while it's idle.
          fact: 'The HTTP `Connection: keep-alive` header only asks to reuse the connection.'
          why: Probes come from TCP keepalive or application heartbeats.
          check: What does HTTP keep-alive send while a connection is idle?
          right: Nothing at all
          wrong: Periodic probes
        zh:
          text: 'HTTP 的 `Connection: keep-alive` 头会定期发送探测。'
          also:
            - 我们已经带了 keep-alive 头，空闲时就会有心跳。
          fact: 'HTTP 的 `Connection: keep-alive` 头只是请求复用连接。'
          why: 探测要靠 TCP keepalive 或应用层心跳。
          check: 连接空闲时，HTTP keep-alive 会发什么？
          right: 什么都不发
          wrong: 定期的探测包
      - id: write-success
        weight: 2
        point: silent
        en:
          text: A successful `write` proves that the connection is alive.
          also:
            - If send returns without an error, the other end has got it.
          fact: A successful `write` only means that the local kernel buffered the data.
          why: The failure appears later, as a reset or a timeout.
          check: Where is the data known to be when `write` returns?
          right: In the local send buffer
          wrong: At the remote host
        zh:
          text: '`write` 成功就证明连接还活着。'
          also:
            - send 没报错，就说明对端已经收到了。
          fact: '`write` 成功只表示数据进了本机内核的缓冲区。'
          why: 故障要到之后才以重置或超时的形式暴露。
          check: '`write` 返回时，能确定数据到了哪里？'
          right: 本机发送缓冲区
          wrong: 对端主机
      - id: retry-anything
        weight: 2
        en:
          text: Any request is safe to retry after a connection reset.
          also:
            - A reset means the server never ran it, so I retry POSTs blindly too.
          fact: Only idempotent requests are safe to retry blindly after a connection reset.
          why: The server may have acted before the connection broke.
          check: What does a reset say about whether the request ran?
          right: It may have run
          wrong: It certainly did not run
        zh:
          text: 连接被重置后，任何请求都可以安全重试。
          also:
            - 收到 RST 就说明服务端没执行，POST 我也直接重试。
          fact: 连接被重置后，只有幂等的请求才能直接重试。
          why: 连接断开前，服务端可能已经执行了。
          check: 连接被重置时，请求执行了没有？
          right: 可能已经执行
          wrong: 肯定没有执行
      - id: hang-means-rst
        weight: 2
        point: capture
        en:
          text: A request that hangs indicates that the firewall answered with a reset.
          also:
            - When it stalls for ages, that's the RST case, and silent drops fail straight away.
          fact: A request that hangs indicates that packets are being dropped silently.
          why: A reset produces an immediate error, while drops lead to retransmissions.
          check: What does a capture show while the request hangs?
          right: Unanswered retransmissions
          wrong: An immediate reset
        zh:
          text: 请求卡住说明防火墙回了 RST。
          also:
            - 卡很久的是收到 RST 的情况，静默丢包反而会立刻报错。
          fact: 请求卡住说明包被静默丢弃了。
          why: RST 会立即报错，丢包才会引起反复重传。
          check: 请求卡住时，抓包会看到什么？
          right: 没有回应的重传
          wrong: 立即返回的 RST
      - id: connect-timeout
        weight: 1
        en:
          text: The connect timeout limits a hang on a reused connection.
          also:
            - I set connect timeout to a second, so a dead pooled socket fails fast.
          fact: A read or request timeout limits a hang on a reused connection.
          why: The connect timeout covers only opening a new connection.
          check: Which timeout ends a hang on a dead pooled connection?
          right: The read timeout
          wrong: The connect timeout
        zh:
          text: 建连超时能限制复用连接上的卡顿时间。
          also:
            - 把 connect timeout 设成一秒，池里的死连接就能快速失败。
          fact: 读超时或请求超时才能限制复用连接上的卡顿时间。
          why: 建连超时只管新建连接的阶段。
          check: 池里的死连接卡住时，哪个超时会生效？
          right: 读超时
          wrong: 建连超时
    stretch:
      en:
        probe: Data has been written to such a dead connection and nothing comes back. How long does Linux keep trying, and how do you bound it?
        text: It retransmits for about fifteen minutes by default, so set a request timeout or TCP_USER_TIMEOUT.
        also:
          - tcp_retries2 allows roughly a quarter of an hour; use your own deadline.
        explanation: Keepalive does not apply while data is waiting to be acknowledged.
      zh:
        probe: 数据已经写进这样一条死连接，没有任何回应。Linux 会坚持多久？怎么限制这个时间？
        text: 默认会重传大约十五分钟，所以要设置请求超时或 TCP_USER_TIMEOUT。
        also:
          - tcp_retries2 默认要十几分钟，得自己设超时。
        explanation: 有数据等待确认时，保活机制不起作用。
  - slug: networks-mtu-black-hole
    level: 5
    parent: networks-idle-connections
    tags: [tcp, ip, mtu, style-big-tech, style-enterprise]
    en:
      text: After traffic moves onto a VPN or overlay network, connections open and small requests work, but large responses hang for ever. What do you suspect, how do you prove it, and how do you fix it?
      model_answer: >-
        I suspect an MTU black hole. The tunnel's extra headers shrink the largest packet the path can carry, so
        full-size segments are dropped while handshakes fit. Normally a router reports this with an ICMP
        "fragmentation needed" message, but if that is filtered, path MTU discovery fails and the sender keeps
        resending the same size. I would prove it by pinging with the don't-fragment flag at increasing sizes,
        or by capturing large segments being retransmitted. The fix is to clamp the TCP MSS or lower the
        interface MTU, and to let those ICMP messages through.
      hint: What is physically different about the packets of a large response?
      clarification: The application is fine, and the same requests work outside the tunnel.
    zh:
      text: 流量切到 VPN 或 overlay 网络之后，连接能建立，小请求也正常，但大的响应会一直卡住。你怀疑什么？怎么证实，怎么解决？
      model_answer: >-
        我怀疑是 MTU 黑洞。隧道封装多了一层头，路径能通过的最大包变小了，满长度的报文被丢掉，握手的小包却没事。正常情况下路由器会回一个“需要分片”的 ICMP，如果它被过滤了，路径 MTU 发现就失效，发送方会一直按原来的大小重传。证实的办法是带上禁止分片标志，用不同大小去 ping，或者抓包看大包是否在反复重传。解决时做 MSS 钳制或者调小网卡 MTU，并放行这类 ICMP。
      hint: 大响应的那些包，在物理上有什么不同？
      clarification: 应用本身没问题，同样的请求不走隧道就正常。
    key_points:
      - id: overhead
        weight: 3
        en:
          text: Tunnel headers reduce the path MTU, so full-size packets are dropped.
          also:
            - Big packets no longer fit once they are wrapped.
            - Encapsulation overhead pushes 1500-byte packets over the MTU.
          wrong:
            - The tunnel raises the path MTU, so the packets are now too small for it.
            - The MTU caps the total size of a response, so anything longer can't be sent.
          near:
            - The tunnel changes something about the packets.
          explanation: Handshakes and small requests never reach the limit.
          probe: Why would the size of the response matter to the network at all?
        zh:
          text: 隧道的封装头使路径 MTU 变小，满长度的包被丢弃。
          also:
            - 大包再包一层之后就过不去了。
            - VXLAN 或 IPsec 的开销让 1500 字节的包超过 MTU。
          wrong:
            - 隧道让路径 MTU 变大了，原来的包就显得太小了。
            - MTU 限制的是整个响应的大小，超过就发不了。
          near:
            - 隧道会让包发生一些变化。
          explanation: 握手和小请求根本到不了这个上限。
          probe: 响应的大小为什么会影响到网络？
      - id: icmp
        weight: 3
        en:
          text: Path MTU discovery fails when ICMP "fragmentation needed" messages are blocked.
          also:
            - The sender is never told that its packets are too big.
            - DF is set and the ICMP error is filtered, creating a PMTUD black hole.
          wrong:
            - Path MTU discovery relies on ping replies, so it fails when echo is blocked.
            - Routers report an oversized packet with a TCP reset, and that is being filtered.
          near:
            - Some feedback isn't working as it should.
          explanation: Without that signal it retransmits at the same size.
          probe: TCP normally adapts to this by itself. Why hasn't it here?
        zh:
          text: “需要分片”的 ICMP 报文被拦截，路径 MTU 发现就会失效。
          also:
            - 发送方一直不知道自己的包太大了。
            - 包带着 DF 标志，ICMP 又被过滤，形成 PMTUD 黑洞。
          wrong:
            - 路径 MTU 发现靠的是 ping 的回应，禁了 echo 它就失效。
            - 路由器用 TCP RST 来报告包太大，而这个 RST 被过滤了。
          near:
            - 有些反馈没有正常起作用。
          explanation: 收不到这个信号，它只会按原来的大小重传。
          probe: TCP 通常能自己适应这种情况，这里为什么没有？
      - id: prove
        weight: 2
        en:
          text: Test with don't-fragment pings of different sizes, or capture the large retransmissions.
          also:
            - Send bigger and bigger pings until they stop getting through.
            - Use ping -M do -s, tracepath or tcpdump to find the limit.
          wrong:
            - An ordinary default-size ping getting through rules out an MTU problem.
            - I'd check with telnet to the port, since a completed handshake proves that the MTU is fine.
          near:
            - A few tests should narrow it down.
          explanation: A sharp size threshold sets this apart from random loss.
          probe: Which one-minute experiment would confirm your suspicion?
        zh:
          text: 用不同大小、禁止分片的 ping 测试，或抓包看大包的重传。
          also:
            - ping 的包一点点加大，看到多大就不通了。
            - 用 ping -M do -s、tracepath 或 tcpdump 找出上限。
          wrong:
            - 默认大小的 ping 能通，就可以排除 MTU 问题。
            - telnet 一下端口，握手能成功就证明 MTU 没问题。
          near:
            - 做几个测试就能缩小范围。
          explanation: 有明确的大小分界，就能和随机丢包区分开。
          probe: 做一个什么样的小实验，一分钟就能验证你的猜测？
      - id: clamp
        weight: 2
        en:
          text: Clamp the TCP MSS or lower the MTU so that packets fit the tunnel.
          also:
            - Make the machines send smaller packets.
            - Apply MSS clamping on the gateway and allow the ICMP errors.
          wrong:
            - Raise the end hosts' MTU to 9000 so that large responses fit through the tunnel.
            - Increase the MSS, so that the response needs fewer packets and gets through.
          near:
            - There are interface settings that can help.
          explanation: Segments are then sized correctly from the handshake on.
          probe: You can configure the tunnel's gateway but not the clients. What do you change?
        zh:
          text: 钳制 TCP MSS 或调小 MTU，让包能通过隧道。
          also:
            - 让机器发小一点的包。
            - 在网关上做 MSS clamping，并放行 ICMP。
          wrong:
            - 把两端主机的 MTU 调到 9000，大响应就能通过隧道了。
            - 把 MSS 调大，响应的包数变少，就能过去了。
          near:
            - 有些网卡配置可以派上用场。
          explanation: 这样从握手开始，报文段的大小就是合适的。
          probe: 你能改隧道网关，但改不了客户端，你会改什么？
    misconceptions:
      - id: always-fragments
        point: icmp
        en:
          text: Routers always fragment oversized packets, so size cannot be the problem.
          also:
            - Blocking all ICMP is harmless, as it is used only for ping.
          challenge: What does a router do with an oversized packet marked "don't fragment"?
          correction: A router drops an oversized packet marked "don't fragment" and reports it by ICMP. TCP normally sets that flag, and IPv6 routers never fragment.
        zh:
          text: 路由器总会给过大的包分片，所以不可能是大小的问题。
          also:
            - ICMP 只用来 ping，全部禁掉也没关系。
          challenge: 包太大又标了禁止分片，路由器会怎么做？
          correction: 包过大又标了禁止分片时，路由器会丢弃它并通过 ICMP 报告。TCP 通常会设置这个标志，IPv6 路由器则从不分片。
    traps:
      - id: ping-size
        weight: 1
        point: prove
        en:
          text: '`ping -s 1500` sends a 1,500-byte IPv4 packet.'
          also:
            - To test a 1500 MTU, I ping with size 1500 and don't-fragment, and it should pass.
          fact: '`ping -s 1472` sends a 1,500-byte IPv4 packet.'
          why: The size excludes 20 bytes of IP header and 8 of ICMP.
          check: Which ping payload exactly fills a 1,500-byte IPv4 MTU?
          right: 1,472 bytes
          wrong: 1,500 bytes
        zh:
          text: '`ping -s 1500` 发出的是 1500 字节的 IPv4 包。'
          also:
            - 测 1500 的 MTU，就把大小设成 1500 加禁止分片，正常应该能通。
          fact: '`ping -s 1472` 发出的才是 1500 字节的 IPv4 包。'
          why: 这个大小不含 20 字节 IP 头和 8 字节 ICMP 头。
          check: ping 的载荷多大正好占满 1500 的 IPv4 MTU？
          right: 1472 字节
          wrong: 1500 字节
      - id: mss-equals-mtu
        weight: 2
        point: clamp
        en:
          text: The MSS should be set equal to the tunnel's MTU.
          also:
            - The tunnel carries 1400, so I clamp MSS to 1400 as well.
          fact: The MSS should be at most the tunnel's MTU minus the IP and TCP headers.
          why: For IPv4 those headers take 40 bytes.
          check: Which IPv4 MSS suits an MTU of 1,400?
          right: 1,360
          wrong: 1,400
        zh:
          text: MSS 应该设成和隧道的 MTU 相等。
          also:
            - 隧道能过 1400，MSS 也就钳到 1400。
          fact: MSS 最多是隧道 MTU 减去 IP 头和 TCP 头。
          why: IPv4 下这两个头共 40 字节。
          check: MTU 是 1400 时，IPv4 的 MSS 该设多少？
          right: '1360'
          wrong: '1400'
      - id: clamp-udp
        weight: 2
        point: clamp
        en:
          text: MSS clamping fixes oversized UDP packets too.
          also:
            - One clamp rule covers everything in the tunnel, UDP included.
          fact: MSS clamping affects only TCP.
          why: It edits an option in the SYN, which UDP does not have.
          check: Which traffic does MSS clamping help?
          right: TCP only
          wrong: TCP and UDP
        zh:
          text: MSS 钳制也能解决 UDP 包过大的问题。
          also:
            - 加一条钳制规则，隧道里所有流量都好了，UDP 也一样。
          fact: MSS 钳制只对 TCP 有效。
          why: 它改的是 SYN 里的选项，UDP 没有这个东西。
          check: MSS 钳制对哪些流量有效？
          right: 只有 TCP
          wrong: TCP 和 UDP
      - id: handshake-finds-mtu
        weight: 2
        point: icmp
        en:
          text: The TCP handshake measures the smallest MTU along the path.
          also:
            - The MSS in the SYN is worked out by probing every hop on the way.
          fact: The TCP handshake exchanges MSS values based on each end's local MTU.
          why: A narrower link in the middle goes unnoticed unless something clamps them.
          check: What is a host's advertised MSS normally based on?
          right: Its own interface's MTU
          wrong: A probe of every hop
        zh:
          text: TCP 握手会测出整条路径上最小的 MTU。
          also:
            - SYN 里的 MSS 是把沿途每一跳都探测一遍算出来的。
          fact: TCP 握手交换的 MSS 是按两端各自的本地 MTU 算的。
          why: 没有设备做钳制的话，中间更窄的链路不会被发现。
          check: 主机通告的 MSS 通常依据什么？
          right: 本机网卡的 MTU
          wrong: 对每一跳的探测
      - id: ipv6-routers-fragment
        weight: 1
        point: icmp
        en:
          text: IPv6 routers fragment packets that are too large.
          also:
            - On v6 it isn't an issue, because the router just splits the packet.
          fact: IPv6 routers drop packets that are too large and send Packet Too Big.
          why: Only the source may fragment in IPv6.
          check: Who may fragment an IPv6 packet?
          right: Only the sender
          wrong: Any router on the path
        zh:
          text: IPv6 路由器会给过大的包分片。
          also:
            - 换成 v6 就没这问题，路由器直接把包拆开。
          fact: IPv6 路由器会丢弃过大的包并回送 Packet Too Big。
          why: IPv6 里只有源主机可以分片。
          check: 谁可以给 IPv6 的包分片？
          right: 只有发送方
          wrong: 沿途任何路由器
      - id: icmp-to-receiver
        weight: 2
        point: icmp
        en:
          text: The "fragmentation needed" message goes to the oversized packet's destination.
          also:
            - The router warns the client that was downloading, and the client asks for smaller packets.
          fact: The "fragmentation needed" message goes to the oversized packet's source.
          why: For a large response, it must get back to the server.
          check: Who must receive the ICMP error when a response packet is too big?
          right: The server
          wrong: The client
        zh:
          text: “需要分片”的报文会发给那个大包的目的主机。
          also:
            - 路由器通知正在下载的客户端，客户端再要求发小一点。
          fact: “需要分片”的报文会发给那个大包的源主机。
          why: 对大响应来说，它必须能回到服务器。
          check: 响应包过大时，ICMP 差错必须送到谁那里？
          right: 服务器
          wrong: 客户端
      - id: vxlan-overhead
        weight: 1
        point: overhead
        en:
          text: VXLAN adds only 8 bytes to each packet.
          also:
            - The VXLAN overlay costs eight bytes, so an inner MTU of 1492 will do.
          fact: VXLAN over IPv4 adds 50 bytes to each packet.
          why: Besides its own header, it adds UDP, IP and Ethernet headers.
          check: Which inner MTU fits VXLAN on a 1,500-byte IPv4 network?
          right: 1,450
          wrong: 1,492
        zh:
          text: VXLAN 只给每个包增加 8 字节。
          also:
            - VXLAN 封装就多八个字节，里面 MTU 设 1492 就够了。
          fact: 基于 IPv4 的 VXLAN 给每个包增加 50 字节。
          why: 除了它自己的头，还多出 UDP、IP 和以太网头。
          check: 底层是 1500 的 IPv4 网络，VXLAN 内层 MTU 该是多少？
          right: '1450'
          wrong: '1492'
    stretch:
      en:
        probe: How can a sender find the right size when it gets no error messages from the network at all?
        text: It probes with packets of different sizes and sees which are acknowledged, as in packetisation-layer MTU discovery.
        also:
          - Enable tcp_mtu_probing so that it tries smaller segments after repeated loss.
        explanation: QUIC does likewise, starting from a safe size of about 1,200 bytes.
      zh:
        probe: 如果完全收不到网络返回的错误报文，发送方还能怎么找到合适的大小？
        text: 用不同大小的包去探测，看哪些得到确认，也就是分组层的 MTU 发现。
        also:
          - 打开 tcp_mtu_probing，连续丢包后改试更小的报文段。
        explanation: QUIC 也是这样，从大约 1200 字节的安全大小起步。
  - slug: networks-long-fat-link
    level: 5
    parent: networks-congestion-control
    tags: [tcp, performance, style-big-tech]
    en:
      text: A single TCP transfer between two continents reaches only 50 Mbit/s on an idle 10 Gbit/s link with a 160 ms round trip. What could be limiting it, and what would you change?
      model_answer: >-
        A connection can send only one window per round trip, and 50 Mbit/s at 160 ms is about a megabyte in
        flight. Filling this link needs the bandwidth-delay product, about 200 megabytes. So I would check with
        `ss -ti` which window is the limit. If it is the buffers, I raise their maximum at both ends and make
        sure window scaling is on. If it is loss, even a tiny rate keeps a loss-based sender's window small over
        such a distance, and BBR copes much better. Splitting the transfer across parallel connections helps in
        either case.
      hint: Work out how much data is on the wire at any moment.
      clarification: Both hosts run Linux, and neither disk nor CPU is the bottleneck.
    zh:
      text: 两个大洲之间有一条空闲的 10 Gbit/s 链路，往返 160 毫秒，单条 TCP 传输却只有 50 Mbit/s。可能是什么在限制它？你会怎么调？
      model_answer: >-
        一条连接每个往返最多发一个窗口的数据，160 毫秒下的 50 Mbit/s 相当于在途只有约 1 MB。要跑满这条链路，在途数据得达到带宽时延积，大约 200 MB。所以我会先用 `ss -ti` 看是哪个窗口在限制。如果是缓冲区，就调大两端的上限，并确认窗口扩大选项已开启。如果是丢包，这么长的链路上极低的丢包率也会让基于丢包的算法涨不起窗口，换成 BBR 会好很多。两种情况下，拆成多条连接并行传都有效。
      hint: 算一算任意时刻线路上有多少数据。
      clarification: 两端都是 Linux，磁盘和 CPU 都不是瓶颈。
    key_points:
      - id: bdp
        weight: 3
        en:
          text: Throughput is window divided by round-trip time, so the window must cover the bandwidth-delay product.
          also:
            - The sender spends most of its time waiting for acknowledgements.
            - The BDP is about 200 MB, and only about 1 MB is in flight.
          wrong:
            - Throughput is the window multiplied by the round-trip time.
            - The window needed is the bandwidth divided by the round trip, so longer paths need less.
          near:
            - The long round trip has something to do with it.
          explanation: On a long path, latency caps speed unless the window grows with it.
          probe: The same two machines fill the link when they are side by side. Why does distance change the rate?
        zh:
          text: 吞吐量等于窗口除以往返时间，所以窗口要达到带宽时延积。
          also:
            - 发送方大部分时间都在等确认。
            - BDP 约 200 MB，而在途数据只有约 1 MB。
          wrong:
            - 吞吐量等于窗口乘以往返时间。
            - 需要的窗口是带宽除以往返时间，路越远窗口越小。
          near:
            - 这跟往返时间长有关系。
          explanation: 链路很长时，窗口不跟着变大，延迟就会限制速度。
          probe: 同样两台机器放在一起就能跑满，为什么距离会影响速率？
      - id: buffers
        weight: 3
        en:
          text: Raise the socket buffer limits at both ends, with window scaling enabled.
          also:
            - Give the connection bigger send and receive buffers.
            - Tune tcp_rmem and tcp_wmem so that the receive window can grow.
          wrong:
            - Only the sender's buffer matters, since the receiver's has no effect on the window.
            - Turn window scaling off, because it is what caps the window at 64 KB.
          near:
            - There are some kernel settings to look at.
          explanation: The buffers cap how much may be unacknowledged.
          probe: There are no retransmissions at all. Which settings would you look at?
        zh:
          text: 调大两端的 socket 缓冲区上限，并开启窗口扩大选项。
          also:
            - 给连接更大的发送和接收缓冲区。
            - 调 tcp_rmem 和 tcp_wmem，让接收窗口能涨上去。
          wrong:
            - 只要调发送端的缓冲区，接收端的对窗口没有影响。
            - 要关掉窗口扩大选项，就是它把窗口限制在 64 KB 的。
          near:
            - 有些内核参数可以看一下。
          explanation: 缓冲区限制了最多能有多少未确认的数据。
          probe: 完全没有重传，你会去看哪些配置？
      - id: loss
        weight: 2
        en:
          text: Even slight loss cripples loss-based congestion control on a long path, so try BBR.
          also:
            - Each dropped packet slows it down, and it takes ages to recover.
            - Random loss keeps CUBIC's cwnd small, whereas BBR paces to measured bandwidth.
          wrong:
            - A loss rate of 0.1% costs CUBIC only about 0.1% of its throughput.
            - BBR helps because it halves its window on each loss sooner than CUBIC does.
          near:
            - The congestion control algorithm might matter too.
          explanation: Regrowing the window takes many long round trips.
          probe: Memory settings are ample, but one packet in ten thousand goes missing. What does that do, and what helps?
        zh:
          text: 长链路上轻微的丢包就会拖垮基于丢包的拥塞控制，可以换 BBR。
          also:
            - 每丢一个包就降速，而且恢复得很慢。
            - 随机丢包让 CUBIC 的 cwnd 上不去，BBR 按测得的带宽发送。
          wrong:
            - 丢包率 0.1%，CUBIC 的吞吐也就少 0.1% 左右。
            - BBR 有用，是因为它每次丢包都比 CUBIC 更早把窗口减半。
          near:
            - 拥塞控制算法可能也有影响。
          explanation: 窗口要经过很多个漫长的往返才能涨回来。
          probe: 内存配置很充足，但每一万个包会丢一个，这有什么影响？怎么改善？
      - id: parallel
        weight: 1
        en:
          text: Several parallel connections multiply the data in flight.
          also:
            - Split the file and send the pieces at the same time.
            - Use multiple TCP streams, each with its own window.
          wrong:
            - Parallel connections share a single window, so together they are no faster.
            - Parallel connections help by cutting the round-trip time of each one.
          near:
            - The transfer could be organised differently.
          explanation: A loss then slows only one of them.
          probe: You may not change any kernel setting. How could the application go faster?
        zh:
          text: 多条连接并行可以成倍增加在途数据。
          also:
            - 把文件切块同时传。
            - 开多个 TCP 流，每个有自己的窗口。
          wrong:
            - 多条连接共用同一个窗口，加起来也不会更快。
            - 并行连接有用，是因为每条连接的往返时间变短了。
          near:
            - 传输方式也可以换个组织办法。
          explanation: 这样一次丢包只会拖慢其中一条。
          probe: 不允许改任何内核参数，应用层怎么提速？
    misconceptions:
      - id: more-bandwidth
        point: bdp
        en:
          text: Buying more bandwidth will make the transfer faster.
          also:
            - Latency affects only response time, not throughput.
          challenge: The link is already 99.5% idle. What would the extra capacity carry?
          correction: The limit is the window per round trip, which more capacity does not change.
        zh:
          text: 加带宽就能让传输变快。
          also:
            - 延迟只影响响应时间，不影响吞吐量。
          challenge: 链路已经有 99.5% 是空闲的，多出来的带宽用来传什么？
          correction: 瓶颈是每个往返能发的窗口，加带宽改变不了它。
    traps:
      - id: bdp-units
        weight: 2
        point: bdp
        en:
          text: The bandwidth-delay product of this link is 1.6 gigabytes.
          also:
            - Ten gig times 0.16 seconds, so I need 1.6 gigabytes in flight.
          fact: The bandwidth-delay product of this link is 200 megabytes.
          why: The product is 1.6 gigabits, which must be divided by eight.
          check: How much data in flight fills 10 Gbit/s at 160 ms?
          right: About 200 MB
          wrong: About 1.6 GB
        zh:
          text: 这条链路的带宽时延积是 1.6 GB。
          also:
            - 10G 乘 0.16 秒，在途数据得有 1.6 个 G 字节。
          fact: 这条链路的带宽时延积是 200 MB。
          why: 乘出来是 1.6 Gbit，还要除以八。
          check: 10 Gbit/s、160 毫秒的链路要多少在途数据才能跑满？
          right: 约 200 MB
          wrong: 约 1.6 GB
      - id: one-way-delay
        weight: 1
        point: bdp
        en:
          text: The window needed to fill a link is bandwidth times one-way delay.
          also:
            - You use half the ping, eighty milliseconds, when sizing the window.
          fact: The window needed to fill a link is bandwidth times round-trip time.
          why: Data occupies the window until its acknowledgement comes back.
          check: Which delay sizes the TCP window?
          right: The round-trip time
          wrong: The one-way delay
        zh:
          text: 跑满链路所需的窗口是带宽乘以单向时延。
          also:
            - 算窗口要用 ping 值的一半，也就是 80 毫秒。
          fact: 跑满链路所需的窗口是带宽乘以往返时间。
          why: 数据要等确认回来才会腾出窗口。
          check: 计算 TCP 窗口该用哪个时延？
          right: 往返时间
          wrong: 单向时延
      - id: scaling-mid-connection
        weight: 2
        point: buffers
        en:
          text: Window scaling can be switched on during an open connection.
          also:
            - I flip the scaling sysctl and the running transfer picks it up.
          fact: Window scaling is agreed only in the opening handshake.
          why: Both SYNs must carry the option.
          check: When is window scaling negotiated?
          right: Only in the handshake
          wrong: At any time
        zh:
          text: 窗口扩大选项可以在连接中途开启。
          also:
            - 把 window scaling 的内核参数一开，正在跑的传输就用上了。
          fact: 窗口扩大选项只在建连握手时协商。
          why: 双方的 SYN 都必须带上这个选项。
          check: 窗口扩大选项什么时候协商？
          right: 只在握手时
          wrong: 随时都可以
      - id: bbr-receiver
        weight: 2
        point: loss
        en:
          text: BBR has to be enabled on the receiver to take effect.
          also:
            - It's negotiated, so the downloading side needs BBR as well.
          fact: BBR only has to be enabled on the sender.
          why: Congestion control runs at the sender, using ordinary ACKs.
          check: Where must BBR be enabled?
          right: On the sender only
          wrong: On both ends
        zh:
          text: BBR 必须在接收端也开启才生效。
          also:
            - 这是要协商的，下载的那一端也得支持 BBR。
          fact: BBR 只需要在发送端开启。
          why: 拥塞控制在发送端运行，用的是普通的 ACK。
          check: BBR 需要在哪里开启？
          right: 只在发送端
          wrong: 两端都要
      - id: bbr-ignores-rwnd
        weight: 2
        point: buffers
        en:
          text: BBR lets a sender exceed the receiver's advertised window.
          also:
            - With BBR the small receive buffer stops mattering, since it paces by bandwidth.
          fact: BBR still obeys the receiver's advertised window.
          why: It replaces congestion control, leaving flow control as it was.
          check: What does BBR achieve when the receive window is the limit?
          right: No real gain in speed
          wrong: Nearly the full link speed
        zh:
          text: BBR 允许发送方超出接收方通告的窗口。
          also:
            - 上了 BBR，接收缓冲区小也无所谓，它是按带宽发的。
          fact: BBR 仍要遵守接收方通告的窗口。
          why: 它替换的是拥塞控制，流量控制并没有变。
          check: 瓶颈在接收窗口时，换 BBR 有什么效果？
          right: 基本没有提升
          wrong: 接近跑满链路
      - id: rcvbuf-autotunes
        weight: 1
        point: buffers
        en:
          text: Linux keeps autotuning the receive buffer after SO_RCVBUF is set.
          also:
            - Setting SO_RCVBUF just gives a starting size, and the kernel grows it from there.
          fact: Linux stops autotuning the receive buffer once SO_RCVBUF is set.
          why: A small fixed value can therefore cap throughput.
          check: What does setting SO_RCVBUF do to autotuning on Linux?
          right: Turns it off
          wrong: Sets its starting point
        zh:
          text: 设置 SO_RCVBUF 后，Linux 仍会自动调节接收缓冲区。
          also:
            - SO_RCVBUF 只是给个初始值，内核还会自己往上涨。
          fact: 设置 SO_RCVBUF 后，Linux 就不再自动调节接收缓冲区。
          why: 所以写死一个小值反而会限制吞吐。
          check: Linux 上设置 SO_RCVBUF 对自动调节有什么影响？
          right: 把它关闭
          wrong: 给它设定起点
      - id: unscaled-max
        weight: 1
        point: buffers
        en:
          text: Without scaling, the TCP window can reach one megabyte.
          also:
            - The plain header field tops out at a meg, which is exactly what we're seeing.
          fact: Without scaling, the TCP window can reach about 64 kilobytes.
          why: The field has 16 bits, which allows only about 3 Mbit/s at 160 ms.
          check: What is the largest TCP window without scaling?
          right: About 64 KB
          wrong: About 1 MB
        zh:
          text: 不开窗口扩大时，TCP 窗口最大是 1 MB。
          also:
            - 头部那个字段最大就一兆，正好对得上现在的速度。
          fact: 不开窗口扩大时，TCP 窗口最大约 64 KB。
          why: 这个字段只有 16 位，160 毫秒下只能跑约 3 Mbit/s。
          check: 不开窗口扩大，TCP 窗口最大是多少？
          right: 约 64 KB
          wrong: 约 1 MB
    stretch:
      en:
        probe: Someone set SO_RCVBUF explicitly in the application, and it got slower. Why?
        text: Setting it turns off Linux's buffer autotuning, and the value is capped by rmem_max.
        also:
          - A fixed buffer stops the kernel growing the window automatically.
        explanation: The cap is often far below what autotuning would have reached.
      zh:
        probe: 有人在应用里显式设置了 SO_RCVBUF，结果反而更慢了，为什么？
        text: 设置它会关闭 Linux 的缓冲区自动调节，而且取值受 rmem_max 限制。
        also:
          - 缓冲区写死之后，内核就不会自动扩大窗口了。
        explanation: 这个上限往往远低于自动调节能达到的大小。
