topic: system-design
questions:
  - slug: design-rooms-requirements
    level: 1
    tags: [case, stage-requirements, booking, style-enterprise]
    en:
      text: Your company wants a web app for booking meeting rooms. Before you draw anything, what must it do, what must it never get wrong, and what would you need to find out?
      model_answer: >-
        I would pin down the scope before choosing any technology. At its heart, an employee looks for a free
        room, reserves it, and can cancel later. The rule we can never break is that two people must not hold
        one room for the same time. I would ask how many employees and rooms there are, because one office needs
        a far simpler system than a public service. I would also ask about permissions: people sign in with
        their work account, and only the organiser or an admin can change a booking. Extras such as catering can
        wait.
      hint: Picture a colleague using it on a Monday morning, and what would make them complain.
      clarification: Only the requirements for now. No tables or servers yet.
    zh:
      text: 公司想做一个预订会议室的网页应用。动手设计之前，你觉得它必须能做什么、绝对不能出什么错，还有哪些情况要先问清楚？
      model_answer: >-
        我会先定范围，再谈技术。核心功能是员工能查到空闲的会议室，订下来，不用了还能取消。底线是同一间会议室在同一时间不能订给两个人。我会问清楚有多少员工、多少间会议室，因为内部系统可以比面向公众的服务简单得多。还要确认权限：大家用公司账号登录，只有预订人或管理员能改动预订。订茶歇之类的功能可以以后再说。
      hint: 想象同事周一早上用它订会议室，出什么事他会来投诉。
      clarification: 这一步只谈需求，先不谈表结构和服务器。
    key_points:
      - id: features
        weight: 2
        en:
          text: Users can search for a free room, book it and cancel the booking.
          also:
            - People see which rooms are available and reserve a slot.
            - The core use cases are viewing availability and creating or cancelling a reservation.
          wrong:
            - Users only need to view rooms; making reservations is not part of a booking app.
            - Cancelling is not needed, because a room frees itself when the organiser's plans change.
          near:
            - It should cover the everyday things people do with meeting rooms.
          explanation: A short list of core actions keeps the design on what people need.
          probe: An employee opens the app before a meeting. What do they need to be able to do?
        zh:
          text: 用户可以查询空闲会议室、预订和取消预订。
          also:
            - 能看到哪间房有空，然后订一个时间段。
            - 核心用例是查可用时段、创建和取消预约。
          wrong:
            - 用户只要能看会议室就行，预订不属于这个应用的功能。
            - 不需要取消功能，组织者改了计划，会议室自己就会空出来。
          near:
            - 它要覆盖大家平时用会议室的那些操作。
          explanation: 先列出核心操作，设计才不会跑偏。
          probe: 员工开会前打开这个应用，他需要能完成哪些事？
      - id: no-clash
        weight: 3
        en:
          text: A room must never be booked twice for the same time.
          also:
            - Two teams cannot end up with one room at once.
            - 'No double booking: reservations for a room must not overlap.'
          wrong:
            - Two bookings for one room and time are fine, since the later one just overwrites.
            - The no-clash rule means that each room can have only one booking in total.
          near:
            - There are some things a booking system really has to get right.
          explanation: This is the one rule that shapes the data model.
          probe: Which mistake by the system would cause an argument in the corridor?
        zh:
          text: 同一间会议室在同一时间不能被重复预订。
          also:
            - 不能两拨人同时订到一间房。
            - 同一房间的预约时段不能冲突。
          wrong:
            - 同一间房同一时间订两次也没关系，后来的覆盖前面的就行。
            - 不冲突的意思是每间会议室总共只能有一条预订。
          near:
            - 预订系统里有些事情是一定要做对的。
          explanation: 这条规则决定了数据模型怎么设计。
          probe: 系统出什么样的错，会让两位同事在走廊里吵起来？
      - id: size
        weight: 2
        en:
          text: I would ask how many users and rooms the system has to support.
          also:
            - I need to know how many people will use it.
            - Clarify the scale, such as daily users and bookings per day.
          wrong:
            - User and room counts make no difference to the design, so I would not ask.
            - The room count alone tells us the traffic, however many employees there are.
          near:
            - I would want some background about the company first.
          explanation: Size decides whether one server is enough.
          probe: What would you need to know to tell whether this is a one-server job?
        zh:
          text: 要问清楚系统需要支持多少用户和多少间会议室。
          also:
            - 得先知道有多少人用。
            - 先确认规模，比如日活和每天的预订量。
          wrong:
            - 用户数和会议室数对设计没有影响，不用问。
            - 光看会议室数量就能知道流量，和员工有多少无关。
          near:
            - 我想先了解一下公司的背景。
          explanation: 规模决定了一台服务器够不够。
          probe: 要判断一台服务器够不够，你得先知道什么？
      - id: access
        weight: 1
        en:
          text: Users must log in, and only the owner or an admin may change a booking.
          also:
            - You should not be able to cancel someone else's meeting.
            - It needs authentication and role-based permissions.
          wrong:
            - Once people are logged in, anyone should be able to change anyone's booking.
            - Typing your name on the form proves who you are, so no login is needed.
          near:
            - Security is something we should talk about too.
          explanation: Without ownership anyone can take a room by deleting a booking.
          probe: A colleague wants the room that you have booked. What should stop them simply taking it?
        zh:
          text: 用户需要登录，只有本人或管理员能修改预订。
          also:
            - 不能随便取消别人的会议。
            - 要有登录认证和角色权限控制。
          wrong:
            - 只要登录了，谁都应该能改别人的预订。
            - 在表单里填个名字就能证明身份，不需要登录。
          near:
            - 安全方面也得聊一聊。
          explanation: 没有归属，谁都能删掉别人的预订来抢房间。
          probe: 同事看上了你订的会议室，靠什么防止他直接抢走？
    misconceptions:
      - id: stack-first
        en:
          text: I would start by choosing the technology, such as microservices and Kafka.
          also:
            - First pick the framework and database, and sort out the requirements later.
          challenge: How would you know that those choices fit, before you know what the app has to do?
          correction: Features, rules and size come first; technology is chosen to meet them.
        zh:
          text: 我会先定技术栈，比如上微服务和 Kafka。
          also:
            - 先把框架和数据库选好，需求后面再说。
          challenge: 还不知道它要做什么，你怎么判断这些选型合适？
          correction: 先确定功能、规则和规模，再据此选技术。
    traps:
      - id: ui-prevents-clash
        weight: 3
        point: no-clash
        en:
          text: Greying out taken slots in the browser prevents double bookings.
          also:
            - Busy times can't be clicked on the page, so two people can't get the same room.
          fact: Double bookings have to be prevented on the server, when the booking is saved.
          why: Two people can be looking at the same free slot at once.
          check: Where must the no-clash rule be enforced?
          right: On the server when saving
          wrong: On the page when selecting
        zh:
          text: 在页面上把已占用的时段置灰，就能防止重复预订。
          also:
            - 被订掉的时间前端点不了，所以两个人不可能订到同一间。
          fact: 重复预订必须在服务端保存时拦住。
          why: 两个人可能同时看到同一个空闲时段。
          check: 不冲突的规则必须在哪里保证？
          right: 服务端保存时
          wrong: 页面上选择时
      - id: authn-is-authz
        weight: 2
        point: access
        en:
          text: Authentication decides which bookings a user may change.
          also:
            - Checking whether you're allowed to edit this booking is what we call authentication.
          fact: Authorisation decides which bookings a user may change.
          why: Authentication only establishes who the user is.
          check: What is the check on who may edit a booking called?
          right: Authorisation
          wrong: Authentication
        zh:
          text: 身份认证决定用户能修改哪些预订。
          also:
            - 判断你有没有资格改这条预订，这一步叫身份认证。
          fact: 授权决定用户能修改哪些预订。
          why: 身份认证只确认用户是谁。
          check: 判断谁能修改某条预订，这一步叫什么？
          right: 授权
          wrong: 身份认证
      - id: hide-button
        weight: 2
        point: access
        en:
          text: Hiding the cancel button stops people cancelling others' bookings.
          also:
            - Only the organiser sees the delete button, so the API needn't check again.
          fact: A server-side permission check stops people cancelling others' bookings.
          why: Anyone can send the request without using the button.
          check: What stops someone cancelling a colleague's booking?
          right: A check in the API
          wrong: A hidden cancel button
        zh:
          text: 隐藏取消按钮就能防止别人取消你的预订。
          also:
            - 只有组织者看得到删除按钮，接口就不用再校验了。
          fact: 服务端的权限校验才能防止别人取消你的预订。
          why: 不点按钮也可以直接发请求。
          check: 靠什么防止有人取消同事的预订？
          right: 接口里的校验
          wrong: 隐藏取消按钮
      - id: small-no-race
        weight: 2
        point: no-clash
        en:
          text: With only a few hundred users, booking requests cannot race.
          also:
            - It's a small office, so two requests colliding is simply impossible.
          fact: Booking requests can race with as few as two users.
          why: Low traffic makes a collision rarer but still possible.
          check: How many users does a booking race need?
          right: Just two
          wrong: Several thousand
        zh:
          text: 只有几百个用户时，预订请求不会发生并发冲突。
          also:
            - 公司就这么点人，两个请求根本不可能撞上。
          fact: 只要有两个用户，预订请求就可能并发冲突。
          why: 流量小只是让冲突变少，并不能消除。
          check: 至少多少用户才可能出现并发抢订？
          right: 两个
          wrong: 几千个
      - id: latency-functional
        weight: 1
        en:
          text: Response time and uptime are functional requirements.
          also:
            - On the functional side, pages should load within a second and stay available.
          fact: Response time and uptime are non-functional requirements.
          why: Functional requirements say what the app does, such as booking and cancelling.
          check: What kind of requirement is a page-load target?
          right: Non-functional
          wrong: Functional
        zh:
          text: 响应时间和可用性属于功能性需求。
          also:
            - 功能需求方面，页面要一秒内打开，服务不能挂。
          fact: 响应时间和可用性属于非功能性需求。
          why: 功能性需求说的是应用能做什么，比如预订和取消。
          check: 页面加载时间的目标属于哪类需求？
          right: 非功能性需求
          wrong: 功能性需求
      - id: same-start-only
        weight: 2
        point: no-clash
        en:
          text: Two bookings for a room conflict only if they start at the same time.
          also:
            - As long as the start times differ, both people can have that room.
          fact: Two bookings for a room conflict whenever their periods overlap.
          why: Nine to eleven clashes with ten to twelve.
          check: When do two bookings for one room conflict?
          right: When their periods overlap
          wrong: Only when start times match
        zh:
          text: 同一间房的两个预订，只有开始时间相同才算冲突。
          also:
            - 只要开始时间不一样，两个人都可以订这间。
          fact: 同一间房的两个预订，时间段有重叠就算冲突。
          why: 9 点到 11 点和 10 点到 12 点就是冲突的。
          check: 同一间房的两个预订什么时候算冲突？
          right: 时间段有重叠时
          wrong: 仅开始时间相同时
      - id: three-nines
        weight: 1
        en:
          text: 99.9% availability allows about five minutes of downtime a year.
          also:
            - I'd aim for three nines, so we're down just five minutes in a year.
          fact: 99.9% availability allows nearly nine hours of downtime a year.
          why: About five minutes a year is 99.999%.
          check: How much yearly downtime does 99.9% allow?
          right: About nine hours
          wrong: About five minutes
        zh:
          text: 99.9% 的可用性意味着一年只能停机约五分钟。
          also:
            - 目标定三个九，也就是全年最多挂五分钟。
          fact: 99.9% 的可用性允许一年停机将近九小时。
          why: 一年约五分钟对应的是 99.999%。
          check: 99.9% 的可用性一年允许停机多久？
          right: 约九小时
          wrong: 约五分钟
    stretch:
      en:
        probe: People book rooms and then do not turn up. What would you add to deal with that?
        text: Require a check-in and release the room automatically if nobody confirms in time.
        also:
          - Cancel the booking when no one has checked in after ten minutes.
        explanation: Releasing no-shows frees rooms without anyone having to police them.
      zh:
        probe: 经常有人订了会议室却不来，你会加什么功能来解决？
        text: 要求到场签到，超时没人确认就自动释放会议室。
        also:
          - 开始十分钟还没签到就自动取消预订。
        explanation: 自动释放不需要人盯着，就能把房间腾出来。

  - slug: design-rooms-estimates
    level: 1
    parent: design-rooms-requirements
    chained: true
    tags: [case, stage-estimates, booking, style-enterprise]
    en:
      text: The room-booking app gets 2,000 bookings and 60,000 page views in an eight-hour day, 250 days a year, and a booking takes 1 KB. Roughly what are the requests per second and the storage per year, and what does that tell you?
      model_answer: >-
        This is a very small system. Eight hours is 28,800 seconds, so 60,000 views come to about 2 requests a
        second, and bookings add almost nothing. People do not arrive evenly, so I would allow for a morning
        peak of perhaps ten times the average. For storage, 2,000 bookings a day is 2 MB, which makes around 500
        MB a year. So a single server with one ordinary database will cope easily, and there is no reason to
        build anything distributed.
      hint: An hour has 3,600 seconds. Round freely.
      clarification: Rough figures are enough. I care about the size of the numbers and your conclusion.
    zh:
      text: 会议室预订应用每天 8 小时里有 2000 次预订、6 万次页面访问，一年按 250 天算，每条预订 1 KB。估一下每秒请求数和一年的存储量，这些数字说明了什么？
      model_answer: >-
        这是个很小的系统。8 小时是 28800 秒，6 万次访问平均下来每秒大约 2 个请求，预订的量几乎可以忽略。不过访问不是均匀的，早高峰我会按平均值的十倍留余量。存储方面，每天 2000 条是 2 MB，一年下来约 500 MB。所以一台服务器加一个普通数据库就绰绰有余，没必要做分布式。
      hint: 一小时是 3600 秒，可以大胆取整。
      clarification: 粗算就行，我关心的是数量级和你的结论。
    key_points:
      - id: rate
        weight: 3
        en:
          text: The average load is about 2 requests per second.
          also:
            - It is only a couple of requests a second.
            - 60,000 divided by 28,800 seconds is roughly 2 QPS.
          wrong:
            - Sixty thousand views in eight hours is about 125 requests a second.
            - The average load works out at around 20 requests a second.
          near:
            - We can get the rate by spreading the views over the day.
          explanation: 60,000 ÷ 28,800 is about 2.1.
          probe: Spread the page views over the working day. How busy is the server?
        zh:
          text: 平均负载大约是每秒 2 个请求。
          also:
            - 一秒也就两个请求左右。
            - 6 万除以 28800 秒，QPS 约为 2。
          wrong:
            - 8 小时 6 万次访问，大约是每秒 125 个请求。
            - 平均负载算下来是每秒 20 个请求左右。
          near:
            - 把访问量摊到一天里就能得到速率。
          explanation: 60000 ÷ 28800 约等于 2.1。
          probe: 把访问量摊到整个工作时间里，服务器有多忙？
      - id: storage
        weight: 2
        en:
          text: Bookings take about 500 MB of storage a year.
          also:
            - That is half a gigabyte each year.
            - 2 MB a day for 250 days gives 0.5 GB.
          wrong:
            - Bookings take about 500 GB of storage a year.
            - A whole year of bookings comes to about 2 MB.
          near:
            - Storage depends on how many bookings we keep.
          explanation: 2,000 × 1 KB × 250 is 500 MB.
          probe: How much disk will the bookings have filled after twelve months?
        zh:
          text: 预订数据一年大约占 500 MB。
          also:
            - 一年也就半个 G。
            - 每天 2 MB，250 天是 0.5 GB。
          wrong:
            - 预订数据一年大约占 500 GB。
            - 一整年的预订加起来大约 2 MB。
          near:
            - 存储量取决于要保留多少条预订。
          explanation: 2000 × 1 KB × 250 等于 500 MB。
          probe: 用满一年，预订记录会占多少磁盘？
      - id: one-server
        weight: 3
        en:
          text: One server and one database are enough for this load.
          also:
            - It is tiny, so a single machine will do.
            - A monolith is fine, with no need for sharding or a cluster.
          wrong:
            - A year of bookings is too much for one database, so we have to shard.
            - One database cannot serve this read rate unless Redis sits in front.
          near:
            - These numbers should guide how much hardware we need.
          explanation: An estimate is useful only when it leads to a decision.
          probe: Given numbers like these, how much hardware would you ask for?
        zh:
          text: 这点负载用一台服务器和一个数据库就够了。
          also:
            - 量很小，单机就能扛住。
            - 单体应用就行，不需要分库分表或集群。
          wrong:
            - 一年的预订单库放不下，必须分库分表。
            - 前面不加 Redis，一个数据库扛不住这个读请求量。
          near:
            - 用多少机器要看这些数字。
          explanation: 估算的意义在于帮你做决定。
          probe: 按这样的数字，你会申请多少机器？
      - id: peak
        weight: 1
        en:
          text: Peak traffic will be several times the average, so leave headroom.
          also:
            - Everyone books in the morning, so plan for the rush.
            - Multiply average QPS by five or ten for the peak.
          wrong:
            - Office traffic is perfectly flat, so the peak equals the average.
            - The daily average is an upper bound, so real peaks stay below it.
          near:
            - It is worth looking at when people use the app.
          explanation: Systems fail at their busiest moment, not at their average.
          probe: Is the load at nine on Monday the same as at four on Friday, and how do you allow for that?
        zh:
          text: 峰值流量会是平均值的好几倍，要留出余量。
          also:
            - 大家都挤在早上订，得按高峰来算。
            - 峰值 QPS 按均值的五到十倍估。
          wrong:
            - 办公场景的流量完全均匀，峰值就等于平均值。
            - 日均值已经是上限了，真正的峰值不会超过它。
          near:
            - 可以看看大家都在什么时候用。
          explanation: 系统是在最忙的时候出问题的。
          probe: 周一早上九点和周五下午四点的压力一样吗？你怎么考虑？
    misconceptions:
      - id: needs-cluster
        point: one-server
        en:
          text: Sixty thousand views is heavy traffic, so we need a cluster of many servers.
          also:
            - With this much data we have to shard the database.
          challenge: How many of those views arrive in any one second?
          correction: It is about two requests a second, a small fraction of what one server can handle.
        zh:
          text: 6 万次访问属于高并发，得上很多台服务器做集群。
          also:
            - 这么多数据必须分库分表。
          challenge: 这些访问落到每一秒里有多少？
          correction: 每秒只有两个请求左右，远低于单机的处理能力。
    traps:
      - id: eight-hours-seconds
        weight: 2
        point: rate
        en:
          text: An eight-hour day has 86,400 seconds.
          also:
            - Eight working hours, that's 86,400 seconds to divide by.
          fact: An eight-hour day has 28,800 seconds.
          why: 86,400 is a full 24 hours, which understates the rate threefold.
          check: How many seconds are in eight hours?
          right: 28,800
          wrong: 86,400
        zh:
          text: 8 小时有 86400 秒。
          also:
            - 上班 8 个小时，那就除以 86400 秒。
          fact: 8 小时有 28800 秒。
          why: 86400 秒是 24 小时，用它算速率只有实际的三分之一。
          check: 8 小时是多少秒？
          right: 28800 秒
          wrong: 86400 秒
      - id: booking-rate
        weight: 1
        point: rate
        en:
          text: Bookings arrive at about four a second.
          also:
            - On the write side, 2,000 a day is roughly four every second.
          fact: Bookings arrive at about four a minute.
          why: 2,000 bookings are spread over 480 minutes.
          check: How often do bookings arrive on average?
          right: About four a minute
          wrong: About four a second
        zh:
          text: 预订大约每秒 4 次。
          also:
            - 写入这边，一天 2000 次，差不多一秒四个。
          fact: 预订大约每分钟 4 次。
          why: 2000 次预订分摊在 480 分钟里。
          check: 预订的平均频率是多少？
          right: 每分钟约 4 次
          wrong: 每秒约 4 次
      - id: daily-size
        weight: 2
        point: storage
        en:
          text: A day's bookings take about 2 GB.
          also:
            - Two thousand rows at a kilobyte each gives us two gigs daily.
          fact: A day's bookings take about 2 MB.
          why: A thousand kilobytes make a megabyte.
          check: How much space do one day's bookings take?
          right: About 2 MB
          wrong: About 2 GB
        zh:
          text: 一天的预订大约占 2 GB。
          also:
            - 两千条，每条 1 KB，每天就是两个 G。
          fact: 一天的预订大约占 2 MB。
          why: 一千 KB 是 1 MB。
          check: 一天的预订占多少空间？
          right: 约 2 MB
          wrong: 约 2 GB
      - id: ratio
        weight: 1
        en:
          text: Page views outnumber bookings about 300 to one.
          also:
            - It's very read-heavy, some three hundred views for each booking.
          fact: Page views outnumber bookings 30 to one.
          why: 60,000 divided by 2,000 is 30.
          check: How many page views are there per booking?
          right: About 30
          wrong: About 300
        zh:
          text: 页面访问和预订的比例约为 300 比 1。
          also:
            - 读远多于写，每次预订对应三百来次访问。
          fact: 页面访问和预订的比例是 30 比 1。
          why: 6 万除以 2000 等于 30。
          check: 每次预订对应多少次页面访问？
          right: 约 30 次
          wrong: 约 300 次
      - id: db-ceiling
        weight: 2
        point: one-server
        en:
          text: One relational database tops out at a few dozen simple queries a second.
          also:
            - A single MySQL box manages maybe fifty key lookups a second at best.
          fact: One relational database can serve thousands of simple queries a second.
          why: Even ten times this average load leaves it mostly idle.
          check: How many simple indexed queries can one database serve per second?
          right: Thousands
          wrong: Dozens
        zh:
          text: 单个关系型数据库每秒最多处理几十次简单查询。
          also:
            - 一台 MySQL 按主键查，一秒顶多也就五十次。
          fact: 单个关系型数据库每秒能处理几千次简单查询。
          why: 就算是平均负载的十倍，它也基本闲着。
          check: 单个数据库每秒能处理多少次走索引的简单查询？
          right: 几千次
          wrong: 几十次
      - id: yearly-rows
        weight: 1
        point: storage
        en:
          text: The bookings table gains about five million rows a year.
          also:
            - Over 250 working days we collect some five million reservations.
          fact: The bookings table gains about 500,000 rows a year.
          why: That is 2,000 a day for 250 days.
          check: How many bookings are made in a year?
          right: Half a million
          wrong: Five million
        zh:
          text: 预订表一年增加约 500 万行。
          also:
            - 250 个工作日下来，能攒五百万条记录。
          fact: 预订表一年增加约 50 万行。
          why: 每天 2000 条，乘以 250 天。
          check: 一年有多少条预订？
          right: 50 万条
          wrong: 500 万条
      - id: low-rate-no-race
        weight: 2
        en:
          text: At two requests a second, bookings cannot collide.
          also:
            - Traffic is so light that two people can't possibly hit one room together.
          fact: Even at two requests a second, two bookings can collide.
          why: An average says nothing about two people clicking at the same moment.
          check: What does the low average mean for booking races?
          right: They are rare but possible
          wrong: They are ruled out entirely
        zh:
          text: 每秒只有 2 个请求，预订不可能撞车。
          also:
            - 流量这么小，两个人不可能同时抢到一间房。
          fact: 即使每秒只有 2 个请求，预订也可能撞车。
          why: 平均值再低，也挡不住两个人同时点击。
          check: 平均负载低，对并发抢订意味着什么？
          right: 少见但仍可能
          wrong: 完全不会发生
    stretch:
      en:
        probe: A screen beside each of 300 rooms now refreshes every five seconds. What does that do to your estimate?
        text: The screens add 60 requests per second, far more than the people do.
        also:
          - 300 divided by 5 is 60 QPS, about thirty times the old load.
        explanation: Automatic polling often outweighs human traffic.
      zh:
        probe: 现在 300 间会议室门口各装一块屏幕，每 5 秒刷新一次，你的估算会怎么变？
        text: 屏幕会带来每秒 60 个请求，远多于人的访问。
        also:
          - 300 除以 5 是 60 QPS，约为原来的三十倍。
        explanation: 机器轮询的流量常常超过真人。

  - slug: design-rooms-data-model
    level: 1
    parent: design-rooms-estimates
    chained: true
    tags: [case, stage-data-model, booking, sql, style-enterprise]
    en:
      text: Which tables would you create for the room-booking app, and how would you use them to make sure that a new booking does not clash with another?
      model_answer: >-
        I would use three tables in a relational database: users, rooms and bookings. Each booking row holds a
        room ID, a user ID, and its start and end times. A new booking clashes if another one for that room
        begins before it finishes and finishes after it begins. Two people could run that check together and
        both pass, so I would lock the room's row in a transaction before checking and inserting. With fixed
        slots, a unique constraint on room and slot does the same job.
      hint: List the nouns, then draw two meetings on a timeline.
      clarification: Name the main tables and columns, and describe the check in words. Exact SQL is not needed.
    zh:
      text: 会议室预订应用你会建哪几张表？怎么用它们保证新的预订不和已有的冲突？
      model_answer: >-
        我会在关系型数据库里建三张表：用户、会议室和预订。每条预订记下会议室 ID、用户 ID 以及起止时间。如果同一间房已有的预订开始得比新预订的结束早，结束得又比新预订的开始晚，就算冲突。两个人可能同时检查、同时通过，所以我会在事务里先锁住这间会议室的那一行，再检查和插入。如果是固定时段，给会议室和时段建唯一约束也可以。
      hint: 先列出涉及的名词，再在时间轴上画两个会议。
      clarification: 说出主要的表和字段，用话描述检查方法即可，不用写 SQL。
    key_points:
      - id: tables
        weight: 2
        en:
          text: There are separate tables for users, rooms and bookings.
          also:
            - One table for people, one for rooms and one for reservations.
            - User, room and booking are three entities, each with its own table.
          wrong:
            - The normalised design is one table with the user and room details repeated on each booking.
            - Users and rooms are one-to-one, so those two tables hold everything.
          near:
            - I would create a few tables for the main entities.
          explanation: Each fact is stored once, and bookings link the other two.
          probe: What kinds of thing does the app need to remember?
        zh:
          text: 用户、会议室和预订各建一张表。
          also:
            - 一张存人，一张存房间，一张存预约记录。
            - user、room、booking 三个实体分别建表。
          wrong:
            - 规范化的设计是只建一张表，每条预订里都重复存用户和会议室的信息。
            - 用户和会议室是一对一的，这两张表就能存下所有东西。
          near:
            - 我会给几个主要实体建表。
          explanation: 每类信息只存一份，由预订表把另外两张关联起来。
          probe: 这个应用需要记住哪几类东西？
      - id: columns
        weight: 2
        en:
          text: A booking stores the room ID, the user ID, a start time and an end time.
          also:
            - Each reservation says who has which room, from when to when.
            - The booking table has foreign keys to room and user, plus two timestamps.
          wrong:
            - A booking needs only a user and times, because the room follows from the user.
            - For meetings of any length, the start time alone tells us when the room is occupied.
          near:
            - Each booking row holds the details of that booking.
          explanation: These four columns answer every question about who has a room and when.
          probe: What goes into the row that is saved when I reserve a room?
        zh:
          text: 预订记录包含会议室 ID、用户 ID、开始时间和结束时间。
          also:
            - 每条记录写明谁订了哪间房、从几点到几点。
            - booking 表有 room_id、user_id 外键和起止时间戳。
          wrong:
            - 预订只要存用户和时间，会议室从用户就能推出来。
            - 会议长短不一也没关系，只存开始时间就知道占用了哪段时间。
          near:
            - 每条预订记录保存这次预订的详细信息。
          explanation: 有这四列就能回答谁在何时占用哪间房。
          probe: 我订一间会议室时，存下来的那一行里有什么？
      - id: overlap
        weight: 3
        en:
          text: Two bookings for a room clash when each starts before the other ends.
          also:
            - Look for an existing booking of that room whose time range overlaps.
            - The conflict query is existing start < new end and existing end > new start.
          wrong:
            - Two bookings clash only when one lies completely inside the other.
            - Two bookings clash when each starts after the other ends.
          near:
            - We have to compare the new booking's times with the existing ones.
          explanation: This one condition covers partial overlap and one meeting inside another.
          probe: A room is taken from 10:00 to 11:00 and I ask for 10:30 to 11:30. How does your query notice?
        zh:
          text: 同一间房的两个预订，如果各自的开始都早于对方的结束，就是冲突。
          also:
            - 查这间房有没有时间段重叠的预订。
            - 冲突条件是已有 start 小于新 end，且已有 end 大于新 start。
          wrong:
            - 只有一个预订完全包含在另一个里面才算冲突。
            - 两个预订各自的开始都晚于对方的结束，就是冲突。
          near:
            - 要拿新预订的时间和已有的比一比。
          explanation: 这一个条件同时覆盖了部分重叠和完全包含。
          probe: 某间房 10 点到 11 点已被订走，我要订 10 点半到 11 点半，你的查询怎么发现？
      - id: race
        weight: 1
        en:
          text: A database lock or constraint stops two simultaneous requests from both booking the room.
          also:
            - Lock the room while checking and saving, so only one person wins.
            - Use a unique constraint on room and slot, or SELECT FOR UPDATE on the room.
          wrong:
            - Checking with a SELECT just before the INSERT is enough to stop simultaneous bookings.
            - The auto-increment primary key stops two requests from booking the same slot.
          near:
            - Two people might try to book at about the same time.
          explanation: A check followed by an insert can pass twice unless the database orders them.
          probe: Two people press Book for the same room in the same instant. What happens?
        zh:
          text: 用数据库的锁或约束，防止两个同时到达的请求都订成功。
          also:
            - 检查和保存时把这间房锁住，只让一个人成功。
            - 给房间加时段建唯一索引，或者对房间行 SELECT FOR UPDATE。
          wrong:
            - INSERT 之前先 SELECT 查一下，就足以防止同时预订。
            - 自增主键能防止两个请求订到同一个时段。
          near:
            - 可能会有两个人差不多同时来订。
          explanation: 先查后插如果不加保护，两个请求可能都通过检查。
          probe: 两个人在同一瞬间对同一间房点了预订，会发生什么？
    misconceptions:
      - id: flag
        point: overlap
        en:
          text: An is-booked flag on the room is enough to prevent clashes.
          also:
            - Just set the room's status to occupied when someone books it.
          challenge: How would you record that a room is taken at ten but free at two?
          correction: Availability depends on time, so each booking needs its own row with a time range.
        zh:
          text: 在会议室表上加一个是否已预订的字段就能防冲突。
          also:
            - 有人订了就把房间状态改成占用。
          challenge: 一间房十点有人、两点空着，你怎么记录？
          correction: 是否空闲取决于时间，每次预订都要单独存一行并带上时间段。
    traps:
      - id: transaction-enough
        weight: 3
        point: race
        en:
          text: At READ COMMITTED, a transaction alone makes check-then-insert safe.
          also:
            - I wrap the lookup and the insert in an ordinary transaction, so no lock is needed.
          fact: At READ COMMITTED, check-then-insert still needs a lock or constraint.
          why: Both transactions can see no clash and then both insert.
          check: At READ COMMITTED, what can two unlocked check-then-insert transactions do?
          right: Both book the room
          wrong: Only one can succeed
        zh:
          text: 在 READ COMMITTED 下，只靠事务就能让先查后插变安全。
          also:
            - 把查询和插入包在一个普通事务里就行，不用加锁。
          fact: 在 READ COMMITTED 下，先查后插仍然需要锁或约束。
          why: 两个事务可能都查到没有冲突，然后都插入。
          check: READ COMMITTED 下，两个不加锁的先查后插事务可能怎样？
          right: 两个都订成功
          wrong: 只有一个能成功
      - id: unique-start
        weight: 3
        point: race
        en:
          text: A unique key on room and start time prevents overlaps of any length.
          also:
            - People pick any times they like, and a unique index on room plus start catches every clash.
          fact: A unique key on room and start time blocks only identical starts.
          why: 9:00 to 10:00 and 9:30 to 10:30 would both be accepted.
          check: What does a unique key on room and start time reject?
          right: Only identical start times
          wrong: Any overlapping period
        zh:
          text: 会议室加开始时间的唯一键能防止任意时长的重叠。
          also:
            - 时间随便选，只要给会议室和开始时间建唯一索引，所有冲突都能挡住。
          fact: 会议室加开始时间的唯一键只能挡住开始时间相同的预订。
          why: 9:00 到 10:00 和 9:30 到 10:30 都能插入成功。
          check: 会议室加开始时间的唯一键会拒绝什么？
          right: 仅开始时间相同的
          wrong: 所有时间重叠的
      - id: back-to-back
        weight: 1
        point: overlap
        en:
          text: Using less-than-or-equal in the overlap test allows back-to-back meetings.
          also:
            - I flag a clash when each start is at or before the other's end, so ten can follow nine-to-ten.
          fact: Using strict less-than in the overlap test allows back-to-back meetings.
          why: With equality included, ending at ten clashes with starting at ten.
          check: Which comparison in the clash test permits back-to-back meetings?
          right: Strictly less than
          wrong: Less than or equal
        zh:
          text: 冲突判断里用小于等于，就能允许首尾相接的会议。
          also:
            - 各自的开始小于等于对方的结束就判冲突，这样十点结束的会后面还能接着订十点的。
          fact: 冲突判断里用严格小于，才能允许首尾相接的会议。
          why: 带上等号，十点结束和十点开始就会被判为冲突。
          check: 冲突判断用哪种比较才允许首尾相接？
          right: 严格小于
          wrong: 小于等于
      - id: process-lock
        weight: 2
        point: race
        en:
          text: An in-process mutex prevents double bookings across several servers.
          also:
            - I'd put a synchronized block around booking, and that covers all our instances.
          fact: An in-process mutex protects only requests in that one process.
          why: Several servers need a shared guard, such as a database lock.
          check: Which requests does an in-process mutex coordinate?
          right: Those in one process
          wrong: Those on every server
        zh:
          text: 进程内的互斥锁能防止多台服务器重复预订。
          also:
            - 预订方法加个 synchronized，部署几个实例都管得住。
          fact: 进程内的互斥锁只能管住本进程里的请求。
          why: 多台服务器需要共享的保护，比如数据库锁。
          check: 进程内的互斥锁能协调哪些请求？
          right: 同一进程里的
          wrong: 所有服务器上的
      - id: pg-lock-empty
        weight: 2
        point: race
        en:
          text: In PostgreSQL, FOR UPDATE on an empty clash query blocks competing inserts.
          also:
            - On Postgres I select overlapping bookings for update, and if there are none the slot is locked.
          fact: In PostgreSQL, FOR UPDATE locks only the rows that it finds.
          why: An empty result locks no rows, so lock the room's row instead.
          check: What does PostgreSQL's FOR UPDATE lock when no rows match?
          right: No rows at all
          wrong: The searched time range
        zh:
          text: 在 PostgreSQL 里，冲突查询结果为空时 FOR UPDATE 也能挡住别人插入。
          also:
            - 用 Postgres 对重叠的预订做 FOR UPDATE，查不到的话这个时段就被我锁住了。
          fact: 在 PostgreSQL 里，FOR UPDATE 只锁查到的行。
          why: 结果为空就没有行被锁，应该改锁会议室那一行。
          check: 没有匹配行时，PostgreSQL 的 FOR UPDATE 锁住什么？
          right: 不锁任何行
          wrong: 查询的时间范围
      - id: foreign-key-clash
        weight: 2
        point: columns
        en:
          text: A foreign key on room ID stops a room being booked twice.
          also:
            - The booking references the room, so the foreign key refuses a second reservation.
          fact: A foreign key on room ID ensures only that the room exists.
          why: Any number of bookings may reference the same room.
          check: What does the foreign key on room ID guarantee?
          right: The room exists
          wrong: The room is free
        zh:
          text: 会议室 ID 上的外键能防止重复预订。
          also:
            - 预订引用了会议室，外键自然会拒绝第二条预订。
          fact: 会议室 ID 上的外键只保证这间会议室存在。
          why: 任意多条预订都可以引用同一间会议室。
          check: 会议室 ID 上的外键保证什么？
          right: 会议室存在
          wrong: 会议室空闲
      - id: mysql-exclusion
        weight: 1
        point: race
        en:
          text: MySQL has exclusion constraints that reject overlapping time ranges.
          also:
            - In MySQL I'd just declare an EXCLUDE constraint on the room and period.
          fact: PostgreSQL has exclusion constraints that reject overlapping time ranges.
          why: MySQL lacks them, so it needs locking or unique fixed slots.
          check: Which database offers exclusion constraints on time ranges?
          right: PostgreSQL
          wrong: MySQL
        zh:
          text: MySQL 有排他约束，可以拒绝重叠的时间段。
          also:
            - 在 MySQL 里给会议室和时间段声明一个 EXCLUDE 约束就行。
          fact: PostgreSQL 有排他约束，可以拒绝重叠的时间段。
          why: MySQL 没有这种约束，得靠加锁或固定时段的唯一键。
          check: 哪个数据库支持时间范围上的排他约束？
          right: PostgreSQL
          wrong: MySQL
    stretch:
      en:
        probe: Someone in London books a room in the Shanghai office. How do you store and show the time?
        text: Store the time in UTC and convert it to the local time zone for display.
        also:
          - Save a zone-aware timestamp and show it in the office's zone.
        explanation: One absolute timeline keeps comparisons right wherever the user is.
      zh:
        probe: 伦敦的同事要订上海办公室的会议室，时间怎么存、怎么显示？
        text: 时间统一按 UTC 存储，展示时再转成当地时区。
        also:
          - 存带时区的时间戳，按办公室所在时区显示。
        explanation: 用同一条绝对时间轴，用户在哪里比较都不会错。

  - slug: design-rooms-scaling
    level: 1
    parent: design-rooms-data-model
    chained: true
    tags: [case, stage-scaling, booking, style-enterprise]
    en:
      text: The room-booking app now serves a hundred times as many people, still on one web server and one database, and the availability page has become slow. What would you do?
      model_answer: >-
        I would measure first, using monitoring and the slow query log to see where the time goes. If the
        availability query is scanning every booking, an index on room and start time is the cheapest fix.
        Things that are read often and rarely change, such as the room list, can go in a cache. If the web
        server itself is the limit, I would run several copies behind a load balancer, with sessions kept
        outside them. The final check when someone books still goes to the database, so a stale page cannot
        cause a double booking.
      hint: Think about what you would look at first, and start with the cheapest change.
      clarification: Give the first few steps in order. Most of the traffic is people looking, not booking.
    zh:
      text: 会议室预订应用的用户涨到了原来的一百倍，仍然只有一台 Web 服务器和一个数据库，查空闲会议室的页面变慢了。你会怎么办？
      model_answer: >-
        我会先测量，通过监控和慢查询日志看时间花在哪里。如果查询在扫整张预订表，给会议室和开始时间建索引是最便宜的办法。会议室列表这种读得多、改得少的数据可以放进缓存。如果是 Web 服务器扛不住，就多部署几台，前面加负载均衡，会话放到外部存储。真正预订时仍然以数据库的检查为准，这样页面数据旧一点也不会订重。
      hint: 想想你会先看什么，再从成本最低的改动做起。
      clarification: 按顺序说出前几步即可。大部分流量是查看，而不是预订。
    key_points:
      - id: measure
        weight: 2
        en:
          text: Measure first to find which part is the bottleneck.
          also:
            - See where the time actually goes before changing anything.
            - Check the monitoring and the slow query log.
          wrong:
            - A slow page can only mean a busy web server CPU, so there is nothing to measure.
            - The user count tells us which component is slow without any profiling.
          near:
            - A slow page can have several different causes.
          explanation: Adding capacity to the wrong part changes nothing.
          probe: How would you know whether to blame the web server or the database?
        zh:
          text: 先测量，找出瓶颈在哪一部分。
          also:
            - 动手之前先看看到底慢在哪。
            - 先查监控和慢查询日志。
          wrong:
            - 页面慢只可能是 Web 服务器 CPU 不够，不用测。
            - 看用户数就知道是哪个组件慢，不需要做性能分析。
          near:
            - 页面变慢可能有好几种原因。
          explanation: 给不是瓶颈的地方加资源没有用。
          probe: 你怎么知道问题出在 Web 服务器还是数据库？
      - id: index
        weight: 3
        en:
          text: Add an index on room and time so the query does not scan every booking.
          also:
            - Index the columns that we search by.
            - A composite index on room ID and start time avoids a full table scan.
          wrong:
            - The primary key on booking ID already speeds up searches by room and time.
            - An index on user ID is what stops the availability query scanning every booking.
          near:
            - The availability query itself may have room for improvement.
          explanation: An index keeps the lookup quick as old bookings pile up.
          probe: The database reads millions of bookings to show one room's day. How do you fix that?
        zh:
          text: 给会议室和时间建索引，避免查询扫描所有预订。
          also:
            - 给查询条件里的字段加索引。
            - 建 room_id 加 start_time 的联合索引，避免全表扫描。
          wrong:
            - 预订 ID 的主键已经能加速按会议室和时间的查询了。
            - 给用户 ID 建索引，查空闲会议室就不用扫全表了。
          near:
            - 查空闲会议室的 SQL 本身也许还能优化。
          explanation: 历史预订越积越多，有索引查询才不会变慢。
          probe: 为了显示一间房一天的安排，数据库读了几百万条预订，怎么解决？
      - id: cache
        weight: 1
        en:
          text: Cache data that is read often and rarely changes, such as the room list.
          also:
            - Keep popular results in memory instead of querying each time.
            - Put hot reads in Redis with a short TTL.
          wrong:
            - Caching works best on data that changes constantly and is seldom read.
            - The room list is a poor thing to cache, because it hardly ever changes.
          near:
            - Some of the same work gets repeated on many page loads.
          explanation: Repeated reads need not reach the database.
          probe: Thousands of people load the same list of rooms. Must each of them cost a query?
        zh:
          text: 把会议室列表这类读多写少的数据缓存起来。
          also:
            - 常用的结果放内存里，不用每次都查库。
            - 热点数据放 Redis，设较短的过期时间。
          wrong:
            - 缓存最适合频繁变化、很少读取的数据。
            - 会议室列表几乎不变，所以不适合缓存。
          near:
            - 很多次页面加载都在做重复的工作。
          explanation: 重复的读请求不必都落到数据库。
          probe: 几千个人加载的是同一份会议室列表，每次都得查一遍库吗？
      - id: more-servers
        weight: 2
        en:
          text: Run several web servers behind a load balancer.
          also:
            - Add more machines and spread the requests across them.
            - Scale the stateless app tier horizontally.
          wrong:
            - A load balancer in front of the single web server multiplies its capacity.
            - Add web servers, each with its own independent bookings database, and spread requests randomly.
          near:
            - At some point the web tier needs attention as well.
          explanation: Servers that hold no state can be added as needed.
          probe: The database is fine, but the web server's CPU is at its limit. What now?
        zh:
          text: 部署多台 Web 服务器，前面加负载均衡。
          also:
            - 多加几台机器分摊请求。
            - 应用层做成无状态，用 Nginx 水平扩展。
          wrong:
            - 在唯一的 Web 服务器前面加个负载均衡，处理能力就能翻几倍。
            - 多加几台 Web 服务器，每台配一个独立的预订库，请求随机分就行。
          near:
            - 到一定程度，Web 层也得关注。
          explanation: 不保存状态的服务器可以按需增加。
          probe: 数据库没问题，但 Web 服务器的 CPU 跑满了，怎么办？
    misconceptions:
      - id: rewrite
        point: measure
        en:
          text: Rewriting it as microservices will make it fast.
          also:
            - Relational databases are slow, so switch to NoSQL.
          challenge: If one query is reading the whole table, what would that change about it?
          correction: Find the slow part first. It is often one query that lacks an index.
        zh:
          text: 改成微服务就快了。
          also:
            - 关系型数据库太慢，换成 NoSQL 就行。
          challenge: 如果是某条查询在读整张表，这样改对它有什么帮助？
          correction: 应该先找到慢的地方，往往只是一条查询缺了索引。
    traps:
      - id: cache-final-check
        weight: 3
        point: cache
        en:
          text: Cached availability is safe to use for the final booking check.
          also:
            - If the cached page data says the room's free, we just insert the booking.
          fact: The final booking check must use the database's current data.
          why: A stale cache can show a room that has just been taken.
          check: What should the final clash check read?
          right: The primary database
          wrong: The cached availability
        zh:
          text: 最终确认预订时，可以放心用缓存里的空闲状态。
          also:
            - 缓存里显示这间房空着，直接插入预订就行。
          fact: 最终确认预订必须以数据库的最新数据为准。
          why: 过期的缓存可能把刚被订走的房间显示为空闲。
          check: 最后一次冲突检查应该读哪里？
          right: 主数据库
          wrong: 缓存的空闲状态
      - id: indexes-free
        weight: 2
        point: index
        en:
          text: Extra indexes add no cost to writes.
          also:
            - I'd index every column, since that can't slow the inserts down.
          fact: Each extra index adds work to inserts.
          why: The database has to maintain every index as rows are added.
          check: What does another index do to inserts?
          right: Adds work to each
          wrong: Leaves their cost unchanged
        zh:
          text: 多建索引不会增加写入的开销。
          also:
            - 每个字段都加上索引，反正不影响插入速度。
          fact: 每多一个索引，插入就多一份开销。
          why: 新增行时数据库要维护每一个索引。
          check: 多加一个索引对插入有什么影响？
          right: 开销增加
          wrong: 开销不变
      - id: column-order
        weight: 2
        point: index
        en:
          text: Column order in a composite index makes no difference.
          also:
            - Room then time or time then room, the index performs exactly the same.
          fact: Column order in a composite index decides which searches it serves well.
          why: Room first keeps one room's time range together in the index.
          check: How does column order affect a composite index?
          right: Changes which searches are fast
          wrong: Changes only its definition text
        zh:
          text: 联合索引的字段顺序没有影响。
          also:
            - 会议室在前还是时间在前，索引效果完全一样。
          fact: 联合索引的字段顺序决定它适合哪些查询。
          why: 会议室在前，同一间房的时间范围在索引里才是连续的。
          check: 字段顺序对联合索引有什么影响？
          right: 影响哪些查询快
          wrong: 只是写法不同
      - id: web-fixes-db
        weight: 2
        point: more-servers
        en:
          text: More web servers relieve an overloaded database.
          also:
            - If the database is maxed out, a few more app instances will take the pressure off.
          fact: More web servers send at least as much load to the database.
          why: They help only when the web tier is the bottleneck.
          check: Which bottleneck do extra web servers relieve?
          right: Web tier CPU
          wrong: Slow database queries
        zh:
          text: 增加 Web 服务器能缓解数据库过载。
          also:
            - 数据库打满了，多起几个应用实例就能给它减压。
          fact: 增加 Web 服务器不会减少数据库收到的请求。
          why: 只有瓶颈在 Web 层时，加机器才有用。
          check: 增加 Web 服务器能缓解哪种瓶颈？
          right: Web 层的 CPU
          wrong: 数据库的慢查询
      - id: sessions-shared
        weight: 2
        point: more-servers
        en:
          text: A load balancer copies in-memory sessions between web servers.
          also:
            - Logins can stay in local memory, as the balancer syncs them to the other machines.
          fact: A load balancer routes requests and leaves in-memory sessions on their own server.
          why: Use a shared session store so that any server can answer.
          check: What lets every web server read a user's session?
          right: A shared session store
          wrong: The load balancer's syncing
        zh:
          text: 负载均衡会在 Web 服务器之间同步内存里的 session。
          also:
            - 登录状态放本机内存就行，负载均衡会同步给其他机器。
          fact: 负载均衡只转发请求，内存里的 session 仍留在各自的机器上。
          why: 把 session 放到共享存储，每台机器才都能处理。
          check: 靠什么让每台 Web 服务器都读到用户的 session？
          right: 共享的 session 存储
          wrong: 负载均衡自动同步
      - id: replica-current
        weight: 2
        en:
          text: An asynchronous read replica shows every booking the moment it commits.
          also:
            - I'd read from an async replica, which is never behind the primary.
          fact: An asynchronous read replica can lag behind the primary.
          why: The primary commits without waiting for the replica to apply the change.
          check: When does an asynchronous replica show a new booking?
          right: After some replication delay
          wrong: At the instant of commit
        zh:
          text: 预订一提交，异步从库立刻就能读到。
          also:
            - 查询走异步从库，它的数据和主库永远一样新。
          fact: 异步从库的数据可能落后于主库。
          why: 主库提交时不会等从库应用完变更。
          check: 异步从库什么时候能读到新预订？
          right: 经过复制延迟之后
          wrong: 提交的同一瞬间
      - id: btree-constant
        weight: 1
        point: index
        en:
          text: A B-tree index lookup takes constant time.
          also:
            - With the B-tree in place, finding a room's bookings becomes O(1).
          fact: A B-tree index lookup takes logarithmic time.
          why: It descends the tree and then reads the matching entries.
          check: What is the complexity of a B-tree lookup?
          right: O(log n)
          wrong: O(1)
        zh:
          text: B+ 树索引的查找是常数时间。
          also:
            - 加了 B+ 树索引，查某间房的预订就是 O(1) 了。
          fact: B+ 树索引的查找是对数时间。
          why: 要先从根走到叶子，再读取匹配的记录。
          check: B+ 树查找的复杂度是多少？
          right: O(log n)
          wrong: O(1)
    stretch:
      en:
        probe: With two web servers, users find that they keep being logged out. Why, and how do you fix it?
        text: Sessions live in one server's memory, so move them to a shared store.
        also:
          - The other server does not know the login; keep sessions in Redis or the database.
        explanation: Any server must be able to handle any request.
      zh:
        probe: 加到两台 Web 服务器后，用户老是掉登录，为什么？怎么解决？
        text: 会话存在单台服务器的内存里，应该移到共享存储。
        also:
          - 另一台不认识这次登录，把 session 放到 Redis 或数据库。
        explanation: 任何一台服务器都应该能处理任何请求。

  - slug: design-rooms-failure
    level: 1
    parent: design-rooms-scaling
    chained: true
    tags: [case, stage-failure, booking, style-enterprise]
    en:
      text: One morning the disk in the room-booking app's only database server dies. What should you have prepared, and what should users see in the meantime?
      model_answer: >-
        The most important preparation is regular backups, kept on a different machine and restored now and then
        to prove that they work. To get running sooner, I would keep a standby replica that can take over from
        the main database. A health check should alert us straight away, so that we do not hear about it from
        users. While the database is down, the app should show a clear error and ask people to try later. It
        must never say that a room is booked when nothing was saved.
      hint: Think about before, during and after the failure.
      clarification: The data on that disk is gone for good. Simple measures are fine.
    zh:
      text: 一天早上，会议室预订应用唯一的数据库服务器磁盘坏了。你事先应该做好哪些准备？故障期间用户应该看到什么？
      model_answer: >-
        最重要的准备是定期备份，备份放在别的机器上，并且时不时恢复一次，确认真的能用。为了恢复得更快，我会准备一个从库，主库坏了就切过去。还要有健康检查，一出问题马上告警，而不是等用户来反馈。数据库不可用期间，页面要给出明确的错误提示，请用户稍后再试，绝不能没存上却显示预订成功。
      hint: 分故障前、故障中、故障后来想。
      clarification: 那块盘上的数据找不回来了。说简单的措施就可以。
    key_points:
      - id: backup
        weight: 3
        en:
          text: Take regular backups and keep them on another machine.
          also:
            - Copy the data somewhere else every day so we can restore it.
            - Keep off-site backups and test the restore.
          wrong:
            - A nightly dump on the database's own disk protects us when that disk dies.
            - One backup taken at launch is enough to recover all later bookings.
          near:
            - We need to think in advance about protecting the data.
          explanation: A backup on the same disk dies with it.
          probe: Where would last week's bookings come back from?
        zh:
          text: 定期备份，并把备份存到别的机器上。
          also:
            - 每天把数据拷一份到别处，坏了能恢复。
            - 做异地备份，并演练恢复。
          wrong:
            - 每晚把备份导出到数据库同一块盘上，盘坏了也不怕。
            - 上线时备份一次，以后的预订就都能恢复。
          near:
            - 要提前想好怎么保护数据。
          explanation: 备份如果在同一块盘上，会一起丢失。
          probe: 上周的预订数据要从哪里找回来？
      - id: standby
        weight: 2
        en:
          text: Keep a standby replica that can take over from the failed database.
          also:
            - Have a second database with a live copy and switch to it.
            - Use primary-replica replication with failover.
          wrong:
            - A standby copies the data from the dead disk once the failure has happened.
            - A second web server acts as the standby and takes over from the database.
          near:
            - It would be good to get running again quickly.
          explanation: Switching takes minutes, while rebuilding can take hours.
          probe: Rebuilding the server takes four hours. How could you be running again in five minutes?
        zh:
          text: 准备一个从库，主库故障时由它接管。
          also:
            - 再放一台实时同步的数据库，坏了就切过去。
            - 做主从复制和故障切换。
          wrong:
            - 故障发生后，从库再从坏掉的盘上把数据复制过来。
            - 第二台 Web 服务器就是备机，数据库挂了由它接管。
          near:
            - 最好能尽快恢复服务。
          explanation: 切换只要几分钟，重建可能要几小时。
          probe: 重建服务器要四个小时，怎样才能五分钟就恢复服务？
      - id: alert
        weight: 1
        en:
          text: Monitoring should alert the team as soon as the database is down.
          also:
            - We should get a message before users complain.
            - A failed health check pages whoever is on call.
          wrong:
            - Writing errors to a log file is alerting, even if nobody gets notified.
            - User complaints detect an outage sooner than any automated health check could.
          near:
            - The team will have to deal with the incident.
          explanation: Recovery cannot start until someone knows.
          probe: How would you find out that it had happened?
        zh:
          text: 数据库一出故障，监控就应该告警通知团队。
          also:
            - 要在用户投诉之前就收到通知。
            - 健康检查失败就给值班的人报警。
          wrong:
            - 把错误写进日志文件就算告警了，不用通知到人。
            - 靠用户投诉发现故障，比任何自动健康检查都快。
          near:
            - 出了故障，团队得去处理。
          explanation: 有人知道了，恢复才能开始。
          probe: 出了这件事，你是怎么知道的？
      - id: honest-error
        weight: 2
        en:
          text: Show users a clear error, and never confirm a booking that was not saved.
          also:
            - Tell people it failed and to try again later.
            - Fail fast with a friendly message instead of a false success.
          wrong:
            - Tell users that the booking succeeded, and try saving it when the database returns.
            - Show every room as free during the outage, so people can carry on booking.
          near:
            - The user experience during the outage matters too.
          explanation: A false confirmation sends two groups to one room.
          probe: Someone presses Book during the outage. What appears on their screen?
        zh:
          text: 给用户明确的错误提示，没保存成功就不能显示预订成功。
          also:
            - 告诉用户没订上，请稍后再试。
            - 快速失败并给出友好提示，不返回假成功。
          wrong:
            - 先告诉用户预订成功，等数据库恢复了再试着保存。
            - 故障期间把所有会议室都显示为空闲，让大家照常预订。
          near:
            - 故障期间的用户体验也很重要。
          explanation: 假的成功会让两拨人走进同一间会议室。
          probe: 故障期间有人点了预订，他的屏幕上会出现什么？
    misconceptions:
      - id: replica-is-backup
        point: backup
        en:
          text: With a replica we do not need backups.
          also:
            - Replication already keeps the data safe, so backups are unnecessary.
          challenge: Someone deletes the bookings table by mistake. What does the replica hold a second later?
          correction: A replica copies mistakes too. Only a backup lets you go back to an earlier state.
        zh:
          text: 有了从库就不需要备份了。
          also:
            - 主从复制已经保证数据安全，备份是多余的。
          challenge: 有人误删了预订表，一秒之后从库里还剩什么？
          correction: 从库会把误操作一起复制过去，只有备份才能回到之前的状态。
    traps:
      - id: nightly-no-loss
        weight: 3
        point: backup
        en:
          text: A nightly backup alone restores every booking up to the failure.
          also:
            - We load last night's dump and nothing at all is lost.
          fact: A nightly backup alone restores bookings only up to when it was taken.
          why: Later changes need archived logs or a replica.
          check: Up to what point does a nightly dump alone restore?
          right: When the dump was taken
          wrong: When the disk failed
        zh:
          text: 只靠每晚的备份，就能恢复到故障前的所有预订。
          also:
            - 把昨晚的备份导回去，一条数据都不会丢。
          fact: 只靠每晚的备份，只能恢复到备份那一刻。
          why: 之后的变更要靠归档日志或从库。
          check: 只用每晚的备份能恢复到什么时刻？
          right: 做备份的时刻
          wrong: 磁盘损坏的时刻
      - id: async-no-loss
        weight: 2
        point: standby
        en:
          text: Failing over to an asynchronous replica cannot lose committed bookings.
          also:
            - Replication is async, so after promotion every confirmed booking is guaranteed to be there.
          fact: Failing over to an asynchronous replica can lose the latest committed bookings.
          why: The primary confirms writes without waiting for the replica.
          check: What can failover to an asynchronous replica lose?
          right: The latest committed writes
          wrong: Only uncommitted writes
        zh:
          text: 切换到异步从库不会丢已提交的预订。
          also:
            - 主从是异步复制的，切过去之后确认过的预订肯定都在。
          fact: 切换到异步从库可能丢掉最近提交的预订。
          why: 主库确认写入时不等从库。
          check: 切换到异步从库可能丢什么？
          right: 最近已提交的写入
          wrong: 只有未提交的写入
      - id: rpo-rto
        weight: 1
        en:
          text: RPO is how long the service may take to recover.
          also:
            - We have to be back up within an hour, and that's our RPO.
          fact: RPO is how much recent data we can afford to lose.
          why: The time allowed for recovery is the RTO.
          check: What does RPO limit?
          right: Amount of data lost
          wrong: Time taken to recover
        zh:
          text: RPO 是指服务多久必须恢复。
          also:
            - 一小时内要恢复服务，这就是我们的 RPO。
          fact: RPO 是指最多能容忍丢多久的数据。
          why: 允许的恢复时长叫 RTO。
          check: RPO 限制的是什么？
          right: 丢失的数据量
          wrong: 恢复所需的时间
      - id: raid-zero
        weight: 2
        en:
          text: RAID 0 keeps the data safe when one disk dies.
          also:
            - I'd put the database on RAID 0, so losing a drive costs us nothing.
          fact: RAID 1 keeps the data safe when one disk dies.
          why: RAID 0 stripes data with no redundancy.
          check: Which RAID level survives one failed disk?
          right: RAID 1
          wrong: RAID 0
        zh:
          text: RAID 0 在坏一块盘时能保住数据。
          also:
            - 数据库放在 RAID 0 上，坏一块盘也没事。
          fact: RAID 1 在坏一块盘时能保住数据。
          why: RAID 0 只做条带化，没有冗余。
          check: 哪种 RAID 能承受一块盘损坏？
          right: RAID 1
          wrong: RAID 0
      - id: job-proves-backup
        weight: 2
        point: backup
        en:
          text: A successful backup job proves that the backup can be restored.
          also:
            - The cron job reports success each night, so restore drills are unnecessary.
          fact: A test restore proves that the backup can be restored.
          why: A job can succeed while writing an incomplete or unusable file.
          check: What proves that a backup is usable?
          right: A test restore
          wrong: The job's success status
        zh:
          text: 备份任务执行成功，就说明备份能恢复。
          also:
            - 定时任务每晚都显示成功，就不用做恢复演练了。
          fact: 实际恢复一次，才能证明备份可用。
          why: 任务成功了，文件也可能不完整或无法使用。
          check: 什么能证明备份可用？
          right: 做一次恢复演练
          wrong: 任务显示成功
      - id: local-log-saves
        weight: 2
        point: backup
        en:
          text: A write-ahead log on the failed disk lets us recover the data.
          also:
            - The drive's destroyed, but the database just replays its local log on restart.
          fact: A write-ahead log helps after disk loss only if it is kept elsewhere.
          why: A log on the same disk is lost with the data.
          check: Which log can help after the disk is destroyed?
          right: One archived on another machine
          wrong: One beside the data files
        zh:
          text: 坏盘上的预写日志能帮我们恢复数据。
          also:
            - 盘是彻底坏了，不过数据库重启时重放本地日志就回来了。
          fact: 预写日志要存在别处，磁盘损坏后才用得上。
          why: 放在同一块盘上的日志会和数据一起丢。
          check: 磁盘彻底损坏后，哪份日志能用来恢复？
          right: 归档到别的机器的
          wrong: 和数据文件同盘的
      - id: status-code
        weight: 1
        point: honest-error
        en:
          text: HTTP 404 is the right status for a database outage.
          also:
            - While we're down the API should answer 404, meaning try again later.
          fact: HTTP 503 is the right status for a temporary outage.
          why: 404 tells clients that the resource was not found.
          check: Which status signals a temporary outage?
          right: '503'
          wrong: '404'
        zh:
          text: 数据库故障时应该返回 HTTP 404。
          also:
            - 挂了的时候接口返回 404，表示稍后再试。
          fact: 暂时不可用应该返回 HTTP 503。
          why: 404 表示找不到这个资源。
          check: 哪个状态码表示服务暂时不可用？
          right: '503'
          wrong: '404'
    stretch:
      en:
        probe: The backup ran at midnight and the disk died at eleven. With no replica, how could you have saved the morning's bookings?
        text: Archive the database's write log elsewhere and replay it on top of the backup.
        also:
          - Use the binlog or WAL for point-in-time recovery.
        explanation: The log holds the changes made since the backup.
      zh:
        probe: 备份是零点做的，磁盘上午十一点坏了。没有从库的话，怎样才能保住上午的预订？
        text: 把数据库的写日志归档到别处，恢复备份后再重放。
        also:
          - 用 binlog 或 WAL 做时间点恢复。
        explanation: 日志里记着备份之后的变更。

  - slug: design-shortener-requirements
    level: 2
    tags: [case, stage-requirements, url-shortener, style-big-tech]
    en:
      text: Let's design a public URL shortener for links in text messages and social posts. What requirements would you agree on before designing it?
      model_answer: >-
        There are two core operations: turn a long URL into a short one, and redirect anyone who opens it to the
        original. Links are opened far more often than they are made, so I would ask for the volumes and design
        for reads. The redirect has to be quick and almost always up, because every link already sent depends on
        it, whereas creation can survive a short outage. Then I would settle the optional features: whether
        links expire, whether people choose their own alias, and whether we count clicks.
      hint: Think about the two kinds of people who touch a link, and what each expects.
      clarification: Cover what it does and how well it must do it. Leave the storage for later.
    zh:
      text: 我们来设计一个公开的短链接服务，用于短信和社交平台里的链接。开始设计前，你会先确定哪些需求？
      model_answer: >-
        核心操作有两个：把长链接变成短链接，以及访问短链接时跳转回原地址。链接被打开的次数远多于创建的次数，所以我会问清楚量级，重点为读做设计。跳转必须又快又稳，因为所有已经发出去的链接都靠它，而创建功能短暂不可用还能接受。然后再确认可选功能：链接会不会过期，能不能自定义短码，要不要统计点击。
      hint: 想想会接触一条链接的两类人，他们各自期待什么。
      clarification: 说清楚要做什么、要做到什么程度，存储后面再谈。
    key_points:
      - id: features
        weight: 3
        en:
          text: The service creates a short link for a long URL and redirects visitors to the original.
          also:
            - You give it a long address, get a short one, and clicking it takes you there.
            - It has two APIs, shorten and redirect.
          wrong:
            - A shortener hosts a copy of each page and serves that in place of a redirect.
            - We only create the links; the browser expands them without contacting us.
          near:
            - The basic functions of a shortener are fairly simple.
          explanation: Everything else is optional beside these two operations.
          probe: What are the operations without which this would not be a product?
        zh:
          text: 服务要为长链接生成短链接，并把访问者重定向到原地址。
          also:
            - 给一个长网址换一个短的，点开能跳回去。
            - 两个核心接口：生成短链和 redirect。
          wrong:
            - 短链接服务会保存每个网页的副本，直接返回副本而不是重定向。
            - 我们只管生成链接，浏览器自己就能还原，不用访问我们。
          near:
            - 短链接服务的基本功能比较简单。
          explanation: 除了这两个操作，其余都是可选的。
          probe: 少了哪些操作，这个产品就不成立？
      - id: read-heavy
        weight: 2
        en:
          text: The traffic is read-heavy, with far more redirects than new links.
          also:
            - A link is made once and clicked many times.
            - I would confirm the read-to-write ratio, perhaps 100 to 1.
          wrong:
            - A shortener is write-heavy, since far more links are created than opened.
            - Each link is opened exactly once, so reads and writes are equal.
          near:
            - I would want to understand the traffic pattern.
          explanation: The ratio says which path deserves the engineering.
          probe: How do you expect the traffic to divide between the different operations?
        zh:
          text: 流量读多写少，跳转远多于创建。
          also:
            - 一条链接只生成一次，却会被点很多次。
            - 要确认读写比，比如 100 比 1。
          wrong:
            - 短链接服务写多读少，创建远多于打开。
            - 每条链接只会被打开一次，所以读写一样多。
          near:
            - 我想先了解流量的特点。
          explanation: 读写比决定了该重点优化哪条路径。
          probe: 你预计流量在不同操作之间怎么分布？
      - id: fast-available
        weight: 2
        en:
          text: Redirects need low latency and high availability.
          also:
            - Opening a link must be quick and must always work.
            - Set an SLO for redirects, such as 99.99% and under 100 ms.
          wrong:
            - Creation needs the highest availability, while redirects can be down for a while.
            - Redirect latency is invisible to visitors, so several seconds is fine.
          near:
            - There are non-functional requirements to agree on too.
          explanation: An outage breaks every link that has ever been shared.
          probe: A link is printed on a million posters. What must you promise its owner about the service?
        zh:
          text: 跳转需要低延迟和高可用。
          also:
            - 点开链接要快，而且不能打不开。
            - 给跳转定 SLO，比如四个九、100 毫秒以内。
          wrong:
            - 创建接口的可用性要求最高，跳转停一会儿没关系。
            - 访问者感觉不到跳转的延迟，花几秒也行。
          near:
            - 还有一些非功能需求要确定。
          explanation: 服务一停，所有发出去的链接都会失效。
          probe: 一条链接印在了一百万张海报上，你得向客户承诺怎样的服务质量？
      - id: scope
        weight: 1
        en:
          text: Clarify whether links expire, allow custom aliases or need click statistics.
          also:
            - Ask how long a link should live and whether we count visits.
            - Confirm the scope on TTL, vanity URLs and analytics.
          wrong:
            - Expiry, aliases and click statistics are purely front-end features that leave the backend unchanged.
            - HTTP itself expires links and counts clicks, so there is nothing to clarify.
          near:
            - There may be some optional features worth asking about.
          explanation: Each of these changes the storage or the redirect path.
          probe: Which extras might a marketing team ask for that would change the design?
        zh:
          text: 确认链接是否过期、是否支持自定义短码、是否需要点击统计。
          also:
            - 问清楚链接要保留多久，要不要统计访问量。
            - 确认 TTL、自定义别名和 PV 统计在不在范围内。
          wrong:
            - 过期、自定义短码和点击统计都是纯前端功能，不影响后端。
            - HTTP 协议自带链接过期和点击计数，不用确认这些。
          near:
            - 可能还有些可选功能值得问一问。
          explanation: 这些功能都会影响存储或跳转路径。
          probe: 市场部门可能会提哪些影响设计的附加要求？
    misconceptions:
      - id: compress
        point: features
        en:
          text: The short link is the long URL compressed, so nothing needs storing.
          also:
            - We just decode the hash to get the original URL back.
          challenge: How would a 500-character address be recovered from seven characters?
          correction: A short code is a key to a stored mapping. It cannot hold an arbitrary URL.
        zh:
          text: 短链接就是把长链接压缩一下，不需要存储。
          also:
            - 把哈希值解码就能还原出原链接。
          challenge: 五百个字符的地址，怎么从七个字符里还原出来？
          correction: 短码只是查找映射关系的键，装不下任意的 URL。
    traps:
      - id: permanent-counts
        weight: 2
        point: scope
        en:
          text: A 301 redirect ensures that every click reaches our server.
          also:
            - We want accurate click stats, so I'd answer with a 301 and see each visit.
          fact: A 301 redirect can be cached, so repeat clicks may bypass our server.
          why: An uncached 302 brings each visit back for counting.
          check: Which redirect suits counting every click?
          right: '302'
          wrong: '301'
        zh:
          text: 301 重定向能保证每次点击都到达我们的服务器。
          also:
            - 要统计准确就返回 301，这样每次访问都看得到。
          fact: 301 重定向会被缓存，重复点击可能不再经过服务器。
          why: 不被缓存的 302 才会让每次访问都回来。
          check: 要统计每次点击，适合用哪种重定向？
          right: '302'
          wrong: '301'
      - id: four-nines
        weight: 1
        point: fast-available
        en:
          text: 99.99% availability allows about nine hours of downtime a year.
          also:
            - Four nines on redirects gives us some nine hours a year to be down.
          fact: 99.99% availability allows about 53 minutes of downtime a year.
          why: Nearly nine hours corresponds to 99.9%.
          check: How much yearly downtime does 99.99% allow?
          right: About 53 minutes
          wrong: About nine hours
        zh:
          text: 99.99% 的可用性允许一年停机约九小时。
          also:
            - 跳转做到四个九，一年能挂九个小时左右。
          fact: 99.99% 的可用性允许一年停机约 53 分钟。
          why: 将近九小时对应的是 99.9%。
          check: 99.99% 的可用性一年允许停机多久？
          right: 约 53 分钟
          wrong: 约九小时
      - id: dns-redirects
        weight: 2
        point: features
        en:
          text: DNS maps each short code to its long URL.
          also:
            - When you tap the link, the DNS lookup turns the code into the original address.
          fact: Our HTTP service maps each short code to its long URL.
          why: DNS resolves only the host name and never sees the path.
          check: What resolves the code in a short link's path?
          right: The HTTP service
          wrong: The DNS server
        zh:
          text: DNS 负责把短码映射到长链接。
          also:
            - 点开链接时，域名解析就把短码换成原地址了。
          fact: 我们的 HTTP 服务负责把短码映射到长链接。
          why: DNS 只解析域名，看不到路径。
          check: 短链接路径里的短码由谁解析？
          right: HTTP 服务
          wrong: DNS 服务器
      - id: base62-secret
        weight: 2
        en:
          text: Base-62 encoding makes sequential link IDs unguessable.
          also:
            - Nobody can enumerate the links, because the counter is turned into base 62.
          fact: Base-62 encoding leaves sequential link IDs easy to guess.
          why: It is just another way of writing the same number.
          check: What makes short codes hard to guess?
          right: Picking the characters at random
          wrong: Encoding a counter in base 62
        zh:
          text: 62 进制编码能让自增 ID 无法被猜到。
          also:
            - 计数器转成了 62 进制，别人就没法遍历链接了。
          fact: 自增 ID 转成 62 进制后仍然很容易猜。
          why: 它只是同一个数字的另一种写法。
          check: 怎样让短码难以猜测？
          right: 随机生成每一位
          wrong: 自增 ID 转 62 进制
      - id: code-many-urls
        weight: 3
        point: features
        en:
          text: Two different long URLs can safely share one live short code.
          also:
            - An occasional duplicate code is harmless, as we can still tell which page was meant.
          fact: Each live short code must identify exactly one link.
          why: The code is all we have to tell which link was opened.
          check: Which duplication is safe in a shortener?
          right: Two codes for one URL
          wrong: Two links under one code
        zh:
          text: 两个不同的长链接可以共用一个有效的短码。
          also:
            - 短码偶尔重复没关系，我们还是分得清用户要去哪。
          fact: 每个有效的短码必须唯一对应一条链接。
          why: 我们只能靠短码判断打开的是哪条链接。
          check: 短链接服务里哪种重复是安全的？
          right: 两个短码指向同一地址
          wrong: 两条链接共用一个短码
      - id: p99-average
        weight: 1
        point: fast-available
        en:
          text: A p99 of 100 ms means that redirects average 100 ms.
          also:
            - I'd set p99 at a hundred milliseconds, which is the mean response time.
          fact: A p99 of 100 ms means that 99% of redirects finish within it.
          why: A percentile describes the slow tail that an average hides.
          check: What does p99 latency describe?
          right: A bound for 99% of requests
          wrong: The mean of all requests
        zh:
          text: p99 为 100 毫秒，表示跳转平均耗时 100 毫秒。
          also:
            - p99 定在一百毫秒，也就是平均响应时间。
          fact: p99 为 100 毫秒，表示 99% 的跳转在这个时间内完成。
          why: 分位数反映的是平均值掩盖的长尾。
          check: p99 延迟表示什么？
          right: 99% 请求的耗时上限
          wrong: 所有请求的平均耗时
      - id: status-swap
        weight: 2
        point: features
        en:
          text: HTTP 302 is the permanent redirect and 301 the temporary one.
          also:
            - These links never change, so I'd send a 302, meaning moved permanently.
          fact: HTTP 301 is the permanent redirect and 302 the temporary one.
          why: Browsers may remember a 301, so its target is hard to change later.
          check: Which status means moved permanently?
          right: '301'
          wrong: '302'
        zh:
          text: HTTP 302 是永久重定向，301 是临时重定向。
          also:
            - 链接不会变，所以返回 302，表示永久跳转。
          fact: HTTP 301 是永久重定向，302 是临时重定向。
          why: 浏览器可能记住 301，之后就很难再改目标地址。
          check: 哪个状态码表示永久重定向？
          right: '301'
          wrong: '302'
    stretch:
      en:
        probe: Anyone can create a link. What requirement follows once scammers discover the service?
        text: Check destinations for phishing or malware and be able to disable a link quickly.
        also:
          - Scan URLs against a blocklist and rate-limit creation.
        explanation: A short link hides its target, and abuse can get the whole domain blocked.
      zh:
        probe: 任何人都能创建链接。一旦被诈骗者盯上，会多出什么需求？
        text: 要检测目标地址是否为钓鱼或恶意网站，并能快速封禁链接。
        also:
          - 用黑名单扫描 URL，并对创建接口限流。
        explanation: 短链隐藏了目标地址，被滥用可能导致整个域名被封。

  - slug: design-shortener-estimates
    level: 2
    parent: design-shortener-requirements
    chained: true
    tags: [case, stage-estimates, url-shortener, style-big-tech]
    en:
      text: The URL shortener gets 10 million new links a day and 100 redirects for each one created; a record is 500 bytes and is kept for five years. Estimate the write and read rates, the storage, and how long a code of letters and digits must be.
      model_answer: >-
        A day has 86,400 seconds, so 10 million links averages about 116 writes per second, a little over 100.
        Redirects are a hundred times that, roughly 12,000 a second on average, and a few times more at peak. We
        store 5 GB a day, which over five years is about 9 TB before replicas and indexes. That period holds
        some 18 billion links. With 62 symbols, five characters give under a billion codes and six give about 57
        billion, so six are enough and I would take seven for headroom.
      hint: A day is close to 100,000 seconds. For the code, count the links first.
      clarification: Orders of magnitude are fine. Codes may use a–z, A–Z and 0–9.
    zh:
      text: 短链接服务每天新增 1000 万条链接，跳转量是创建量的 100 倍，每条记录 500 字节，保存五年。请估算读写速率、存储量，以及由字母和数字组成的短码需要多长。
      model_answer: >-
        一天 86400 秒，1000 万条就是每秒约 116 次写入。跳转是它的一百倍，平均每秒约 1.2 万次，高峰还要再高几倍。每天写入 5 GB，五年约 9 TB，这还没算副本和索引。五年一共约 180 亿条链接。用 62 个字符，5 位不到 10 亿种组合，6 位约 570 亿种，所以 6 位就够用，我会取 7 位留点余量。
      hint: 一天可以近似成 10 万秒。算短码之前先算链接总数。
      clarification: 数量级对就行。短码可以用大小写字母和数字。
    key_points:
      - id: writes
        weight: 2
        en:
          text: Link creation averages a little over 100 writes per second.
          also:
            - We make about a hundred new links each second.
            - 10 million over 86,400 seconds is about 116 write QPS.
          wrong:
            - Ten million links a day is about 1,200 writes a second.
            - Link creation averages around 7,000 writes a second.
          near:
            - The write rate comes from the number of new links each day.
          explanation: 10,000,000 ÷ 86,400 is about 116, which one database can take.
          probe: How often does the database have to insert a row?
        zh:
          text: 创建链接平均每秒 100 多次写入。
          also:
            - 一秒大概新增一百来条链接。
            - 1000 万除以 86400，写 QPS 约 116。
          wrong:
            - 每天 1000 万条，大约是每秒 1200 次写入。
            - 创建链接平均每秒 7000 次左右。
          near:
            - 写入速率可以从每天新增的链接数算出来。
          explanation: 1000 万 ÷ 86400 约为 116，单个数据库就能承受。
          probe: 数据库插入新记录的频率有多高？
      - id: reads
        weight: 2
        en:
          text: Redirects average about 12,000 reads per second.
          also:
            - There are around ten thousand clicks a second.
            - A billion redirects a day is roughly 11,600 read QPS.
          wrong:
            - Redirects average about 120,000 reads a second.
            - Redirects come to roughly 1,200 a second.
          near:
            - The redirect rate follows from the creation rate.
          explanation: A billion a day ÷ 86,400 is about 11,600.
          probe: How much traffic comes from people opening links?
        zh:
          text: 跳转平均每秒约 1.2 万次读取。
          also:
            - 一秒大概有一万次点击。
            - 每天 10 亿次跳转，读 QPS 约 11600。
          wrong:
            - 跳转平均每秒约 12 万次。
            - 跳转算下来每秒 1200 次左右。
          near:
            - 跳转的速率可以从创建的速率推出来。
          explanation: 10 亿 ÷ 86400 约为 11600。
          probe: 用户打开链接带来的流量有多大？
      - id: storage
        weight: 2
        en:
          text: Five years of links take about 9 TB of storage.
          also:
            - We need close to ten terabytes in all.
            - 5 GB a day is 1.8 TB a year, so about 9 TB.
          wrong:
            - Five years of links take about 900 GB.
            - Five years of links take about 9 PB.
          near:
            - The records keep adding up over the five years.
          explanation: 18.25 billion records × 500 bytes is 9.1 TB.
          probe: How much disk would you plan for over the life of the data?
        zh:
          text: 五年的链接大约需要 9 TB 存储。
          also:
            - 总共差不多十个 T。
            - 每天 5 GB，一年 1.8 TB，五年约 9 TB。
          wrong:
            - 五年的链接大约占 900 GB。
            - 五年的链接大约需要 9 PB。
          near:
            - 这五年里记录会不断累积。
          explanation: 182.5 亿条 × 500 字节约为 9.1 TB。
          probe: 按整个保存期限算，你要准备多少磁盘？
      - id: length
        weight: 2
        en:
          text: Six or seven base-62 characters are enough for about 18 billion links.
          also:
            - A code of seven letters and digits leaves plenty of room.
            - 62 to the power of 6 is about 57 billion, so six characters suffice.
          wrong:
            - Five base-62 characters are enough for 18 billion links.
            - Eighteen billion links need at least eleven base-62 characters.
          near:
            - The code has to be long enough for all the links.
          explanation: Five characters give 916 million codes and six give 56.8 billion.
          probe: How short can the code be before you run out?
        zh:
          text: 6 到 7 位 62 进制短码足够容纳约 180 亿条链接。
          also:
            - 用 7 位字母加数字绰绰有余。
            - 62 的 6 次方约 570 亿，6 位 Base62 就够。
          wrong:
            - 5 位 62 进制短码就够容纳 180 亿条链接。
            - 180 亿条链接至少需要 11 位 62 进制短码。
          near:
            - 短码得足够长，才装得下所有链接。
          explanation: 5 位有 9.16 亿种组合，6 位有 568 亿种。
          probe: 短码最短能做到多短，才不至于用完？
    misconceptions:
      - id: average-is-enough
        en:
          text: Provisioning for the average request rate is enough.
          also:
            - Traffic is spread evenly through the day, so there is no peak to allow for.
          challenge: A campaign texts one link to five million people at noon. What does that minute look like?
          correction: Size for the peak, which is often several times the daily average.
        zh:
          text: 按平均请求量准备容量就够了。
          also:
            - 流量全天是均匀的，不用考虑峰值。
          challenge: 中午有个活动把一条链接群发给五百万人，那一分钟会是什么样？
          correction: 容量要按峰值准备，峰值常常是日均的好几倍。
    traps:
      - id: daily-storage
        weight: 2
        point: storage
        en:
          text: New links add about 50 GB a day.
          also:
            - Ten million records at 500 bytes, that's fifty gigs daily.
          fact: New links add about 5 GB a day.
          why: Ten million times 500 bytes is five billion bytes.
          check: How much link data is added each day?
          right: About 5 GB
          wrong: About 50 GB
        zh:
          text: 新链接每天增加约 50 GB。
          also:
            - 一千万条乘 500 字节，一天五十个 G。
          fact: 新链接每天增加约 5 GB。
          why: 1000 万乘 500 字节是 50 亿字节。
          check: 每天新增多少链接数据？
          right: 约 5 GB
          wrong: 约 50 GB
      - id: total-links
        weight: 2
        point: length
        en:
          text: Five years produce about 1.8 billion links.
          also:
            - Over the whole retention period we end up just under two billion records.
          fact: Five years produce about 18 billion links.
          why: That is ten million a day for 1,825 days.
          check: How many links accumulate in five years?
          right: About 18 billion
          wrong: About 1.8 billion
        zh:
          text: 五年一共产生约 18 亿条链接。
          also:
            - 整个保存期下来，不到二十亿条记录。
          fact: 五年一共产生约 180 亿条链接。
          why: 每天 1000 万条，共 1825 天。
          check: 五年会累积多少条链接？
          right: 约 180 亿条
          wrong: 约 18 亿条
      - id: seven-capacity
        weight: 1
        point: length
        en:
          text: Seven base-62 characters give about 3.5 billion codes.
          also:
            - Sixty-two to the seventh is three and a half billion or so.
          fact: Seven base-62 characters give about 3.5 trillion codes.
          why: Six characters already give about 57 billion.
          check: How many codes do seven base-62 characters give?
          right: About 3.5 trillion
          wrong: About 3.5 billion
        zh:
          text: 7 位 62 进制约有 35 亿个短码。
          also:
            - 62 的 7 次方差不多是三十五亿。
          fact: 7 位 62 进制约有 3.5 万亿个短码。
          why: 6 位就已经有约 570 亿个了。
          check: 7 位 62 进制能表示多少个短码？
          right: 约 3.5 万亿
          wrong: 约 35 亿
      - id: alphabet
        weight: 1
        point: length
        en:
          text: Upper-case letters, lower-case letters and digits make 64 symbols.
          also:
            - Both cases plus zero to nine gives us sixty-four characters to work with.
          fact: Upper-case letters, lower-case letters and digits make 62 symbols.
          why: Base64 needs two more symbols beyond those.
          check: How many symbols do both letter cases and the digits give?
          right: '62'
          wrong: '64'
        zh:
          text: 大小写字母加数字一共 64 个字符。
          also:
            - 大写、小写再加 0 到 9，有六十四种可选。
          fact: 大小写字母加数字一共 62 个字符。
          why: Base64 还要另加两个符号。
          check: 大小写字母加数字共有多少个字符？
          right: 62 个
          wrong: 64 个
      - id: random-no-collide
        weight: 2
        point: length
        en:
          text: Random seven-character codes will not collide across 18 billion links.
          also:
            - The space is trillions wide, so random picks never repeat and need no check.
          fact: Random seven-character codes will collide many times across 18 billion links.
          why: By the end, about one new pick in 200 is already taken.
          check: How many collisions should 18 billion random seven-character codes produce?
          right: Many millions
          wrong: Practically none
        zh:
          text: 180 亿条链接用 7 位随机短码不会冲突。
          also:
            - 空间有几万亿，随机取不会重复，不用检查。
          fact: 180 亿条链接用 7 位随机短码会冲突很多次。
          why: 到后期，大约每 200 个新短码就有一个已被占用。
          check: 生成 180 亿个 7 位随机短码，预计冲突多少次？
          right: 几千万次
          wrong: 几乎为零
      - id: daily-redirects
        weight: 2
        point: reads
        en:
          text: The shortener serves about 100 million redirects a day.
          also:
            - At a hundred clicks a link, that's a hundred million visits daily.
          fact: The shortener serves about one billion redirects a day.
          why: Ten million new links times 100 is a billion.
          check: How many redirects happen each day?
          right: One billion
          wrong: One hundred million
        zh:
          text: 短链接服务每天约有 1 亿次跳转。
          also:
            - 每条点一百次，一天就是一个亿的访问。
          fact: 短链接服务每天约有 10 亿次跳转。
          why: 1000 万乘 100 是 10 亿。
          check: 每天有多少次跳转？
          right: 10 亿次
          wrong: 1 亿次
      - id: includes-replicas
        weight: 1
        point: storage
        en:
          text: The 9 TB estimate already includes replicas.
          also:
            - Nine terabytes is all the disk we buy, even with three copies.
          fact: The 9 TB estimate covers one copy of the raw records.
          why: Three copies need about 27 TB, plus indexes.
          check: How much space do three copies of the links need?
          right: About 27 TB
          wrong: About 9 TB
        zh:
          text: 9 TB 的估算已经包含了副本。
          also:
            - 就算存三份，总共买 9 个 T 的盘也够了。
          fact: 9 TB 只是一份原始记录的大小。
          why: 三副本约需 27 TB，还要加上索引。
          check: 链接数据存三份需要多少空间？
          right: 约 27 TB
          wrong: 约 9 TB
    stretch:
      en:
        probe: Suppose 20 million links account for nearly all of a day's clicks. How much memory would it take to hold them?
        text: About 10 GB plus overhead, which fits in one cache server.
        also:
          - 20 million times 500 bytes is 10 GB.
        explanation: The hot set is about a thousandth of the stored data.
      zh:
        probe: 假设一天里几乎所有点击都落在 2000 万条链接上，把它们放进内存要多大空间？
        text: 大约 10 GB 再加一些额外开销，一台缓存服务器就放得下。
        also:
          - 2000 万乘以 500 字节是 10 GB。
        explanation: 热数据只占全部数据的千分之一左右。

  - slug: design-shortener-data-model
    level: 2
    parent: design-shortener-estimates
    chained: true
    tags: [case, stage-data-model, url-shortener, style-big-tech]
    en:
      text: What would you store for each link in the URL shortener, and how would you generate its seven-character code so that no two links share one?
      model_answer: >-
        One table is enough, mapping the code, as primary key, to the long URL. Beside that I would keep the
        owner, the creation time and an expiry time. To make a code I would take a unique number from a sequence
        and write it in base 62. Sequential codes can be guessed, so if that matters I would draw seven random
        characters instead. Either way, a unique constraint on the code is the last word: if an insert collides,
        we generate another code and try again.
      hint: Start from the one lookup that a redirect makes.
      clarification: Describe the record and one workable way to make codes. Several servers create links at once.
    zh:
      text: 短链接服务里每条链接要存哪些内容？7 位短码怎么生成，才能保证不重复？
      model_answer: >-
        一张表就够了，以短码为主键，映射到长链接。另外再存创建人、创建时间和过期时间。生成短码时，我会从发号器取一个唯一的数字，再转成 62 进制。连续的短码容易被猜到，如果在意这一点，就改成随机取 7 个字符。不管哪种方式，最后都靠短码上的唯一约束兜底：插入时发现冲突，就重新生成一个再试。
      hint: 从跳转时要做的那一次查询想起。
      clarification: 说明记录的结构和一种可行的生成办法。会有多台服务器同时创建链接。
    key_points:
      - id: mapping
        weight: 3
        en:
          text: Store a mapping from short code to long URL, keyed by the code.
          also:
            - Look up the code and get the original address back.
            - It is a key-value table with the code as primary key.
          wrong:
            - Key the table by long URL, because that is what a redirect looks up.
            - Store just the code, since decoding it from base 62 gives back the long URL.
          near:
            - Each link needs a record in the database.
          explanation: A redirect is then a single lookup by key.
          probe: A request arrives for /aB3xK9q. How is the data arranged to answer it quickly?
        zh:
          text: 存储短码到长链接的映射，以短码为键。
          also:
            - 拿短码一查就得到原网址。
            - 就是一张 KV 表，短码做主键。
          wrong:
            - 表以长链接为键，因为跳转时就是按它查的。
            - 只存短码就行，按 62 进制解码就能得到长链接。
          near:
            - 每条链接在数据库里都要有一条记录。
          explanation: 这样一次跳转只需要按键查一次。
          probe: 来了一个访问 /aB3xK9q 的请求，数据怎么组织才能很快回答它？
      - id: metadata
        weight: 1
        en:
          text: Each record also holds its owner, creation time and expiry time.
          also:
            - Keep who made the link and when it runs out.
            - Add user ID, created-at and expires-at columns.
          wrong:
            - The owner and expiry can be read from a random code, so they need no columns.
            - Expiry belongs in the visitor's cookie, so the record does not need it.
          near:
            - A few other fields would be useful as well.
          explanation: These let you list, expire and investigate links.
          probe: What must the record hold so that you can clean up old links or list a customer's?
        zh:
          text: 每条记录还要保存创建人、创建时间和过期时间。
          also:
            - 记下是谁建的、什么时候失效。
            - 加上 user_id、created_at、expire_at 字段。
          wrong:
            - 创建人和过期时间能从随机短码里读出来，不用建字段。
            - 过期时间放在访问者的 cookie 里就行，记录里不用存。
          near:
            - 再加几个别的字段也有用。
          explanation: 有了这些才能做列表、过期清理和追查。
          probe: 要清理旧链接或者列出某个客户的链接，记录里得有什么？
      - id: generate
        weight: 3
        en:
          text: Generate the code by encoding a unique ID, or a random number, in base 62.
          also:
            - Take a counter and turn it into letters and digits.
            - Hash the URL or draw a random value and keep seven base-62 characters.
          wrong:
            - Base64-encode the long URL, and the result is seven characters long.
            - Encode the current second in base 62, which gives every link a distinct code.
          near:
            - There are several ways to come up with a code.
          explanation: Base 62 packs a large number into a few URL-safe characters.
          probe: Where do the seven characters come from?
        zh:
          text: 把唯一 ID 或随机数编码成 62 进制作为短码。
          also:
            - 用自增的号转成字母加数字。
            - 用发号器、哈希或随机数，取 7 位 Base62。
          wrong:
            - 把长链接做 Base64 编码，结果就是 7 位。
            - 把当前的秒级时间戳转成 62 进制，每条链接的短码就都不同。
          near:
            - 生成短码的办法有好几种。
          explanation: 62 进制能用很少的 URL 安全字符表示很大的数。
          probe: 这 7 个字符是从哪里来的？
      - id: unique
        weight: 2
        en:
          text: A unique constraint on the code catches collisions, and we retry with a new code.
          also:
            - If the code is taken, the insert fails and we pick another.
            - An atomic sequence never issues the same ID twice, so codes cannot collide.
          wrong:
            - An ordinary non-unique index on the code rejects duplicates for us.
            - When a code collides, we overwrite the existing row with the new URL.
          near:
            - Collisions are something we have to think about.
          explanation: Only an atomic step can settle two servers choosing at once.
          probe: Two servers create links in the same instant. What guarantees that their codes differ?
        zh:
          text: 靠短码的唯一约束发现冲突，冲突了就换一个重试。
          also:
            - 短码被占用时插入会失败，再生成一个。
            - 发号器原子递增，不会发出重复 ID，短码就不会碰撞。
          wrong:
            - 给短码建个普通索引，数据库就会拒绝重复值。
            - 短码冲突时，用新链接覆盖原来那一行就行。
          near:
            - 冲突的问题需要考虑。
          explanation: 多台服务器同时生成时，只有原子操作能保证不重。
          probe: 两台服务器同一瞬间创建链接，靠什么保证短码不一样？
    misconceptions:
      - id: hash-unique
        point: unique
        en:
          text: The first seven characters of an MD5 hash are always unique.
          also:
            - Hashes never collide, so there is no need to check.
          challenge: With billions of links and only seven characters kept, what are the odds that two match?
          correction: Truncated hashes are bound to collide at this scale, so detect it and retry.
        zh:
          text: 取 MD5 的前 7 位一定是唯一的。
          also:
            - 哈希不会碰撞，不用检查。
          challenge: 几十亿条链接，只保留 7 位，出现两条相同的概率有多大？
          correction: 在这个规模下截断的哈希必然会碰撞，必须检测并重试。
    traps:
      - id: snowflake-seven
        weight: 2
        point: generate
        en:
          text: A full Snowflake ID fits in seven base-62 characters.
          also:
            - I take the 64-bit Snowflake number, convert it, and get my seven-character code.
          fact: A full Snowflake ID needs up to eleven base-62 characters.
          why: Seven characters hold only about 41 bits.
          check: How many base-62 characters can a 64-bit ID need?
          right: Eleven
          wrong: Seven
        zh:
          text: 完整的雪花 ID 用 7 位 62 进制就能表示。
          also:
            - 拿 64 位的雪花 ID 转一下，正好得到 7 位短码。
          fact: 完整的雪花 ID 最多需要 11 位 62 进制。
          why: 7 位只能容纳约 41 个比特。
          check: 64 位的 ID 最多需要几位 62 进制？
          right: 11 位
          wrong: 7 位
      - id: check-then-insert
        weight: 3
        point: unique
        en:
          text: Checking that a code is unused before inserting guarantees uniqueness.
          also:
            - I look the code up first, and if it's free no constraint is needed.
          fact: A unique constraint guarantees uniqueness even under concurrent inserts.
          why: Two requests can both pass the lookup before either inserts.
          check: What keeps codes unique under concurrent requests?
          right: A unique constraint
          wrong: A lookup before inserting
        zh:
          text: 插入前先查短码没被用过，就能保证唯一。
          also:
            - 先查一下，没人用就插入，不需要什么约束。
          fact: 唯一约束才能在并发插入时保证唯一。
          why: 两个请求可能都在插入前通过了检查。
          check: 并发请求下靠什么保证短码唯一？
          right: 唯一约束
          wrong: 插入前先查询
      - id: base62-hides
        weight: 2
        point: generate
        en:
          text: Base 62 encrypts a sequential ID so that codes cannot be guessed.
          also:
            - Once the counter is in base 62, nobody can work out the next link.
          fact: Base 62 is a reversible encoding, so sequential codes stay guessable.
          why: Anyone can decode a code, add one and encode it again.
          check: How predictable are base-62 codes made from a counter?
          right: Easy to enumerate
          wrong: Effectively random
        zh:
          text: 62 进制会加密自增 ID，让短码无法被猜到。
          also:
            - 计数器转成 62 进制后，别人就推不出下一条链接了。
          fact: 62 进制是可逆的编码，自增短码仍然能被猜到。
          why: 任何人都可以解码、加一、再编码。
          check: 由计数器生成的 62 进制短码有多好猜？
          right: 很容易遍历
          wrong: 和随机的一样
      - id: mysql-case
        weight: 2
        point: unique
        en:
          text: MySQL's default collation treats codes that differ in case as distinct.
          also:
            - With a default MySQL varchar column, abc and ABC are two separate keys.
          fact: MySQL's default collation treats codes that differ only in case as equal.
          why: Base-62 codes need a binary or case-sensitive collation.
          check: How does MySQL's default collation compare abc and ABC?
          right: As equal
          wrong: As different
        zh:
          text: MySQL 默认的排序规则会区分短码的大小写。
          also:
            - MySQL 用默认的 varchar 字段，abc 和 ABC 就是两个不同的键。
          fact: MySQL 默认的排序规则把仅大小写不同的短码视为相同。
          why: 62 进制短码要用二进制或区分大小写的排序规则。
          check: MySQL 默认的排序规则怎么比较 abc 和 ABC？
          right: 视为相同
          wrong: 视为不同
      - id: uuid-prefix
        weight: 2
        point: generate
        en:
          text: The first seven characters of a UUID are as unique as the whole.
          also:
            - UUIDs don't collide, so I'd just cut one down to seven characters.
          fact: The first seven characters of a random UUID collide readily.
          why: Seven hex digits give only about 268 million values.
          check: What does truncating a UUID do to its collision risk?
          right: Raises it sharply
          wrong: Leaves it unchanged
        zh:
          text: UUID 的前 7 位和完整的 UUID 一样不会重复。
          also:
            - UUID 不会撞，直接截 7 位来用就行。
          fact: 随机 UUID 的前 7 位很容易重复。
          why: 7 位十六进制只有约 2.68 亿种取值。
          check: 截短 UUID 对冲突概率有什么影响？
          right: 大幅升高
          wrong: 保持不变
      - id: bloom-direction
        weight: 1
        point: unique
        en:
          text: A Bloom filter hit proves that a code is already taken.
          also:
            - If the Bloom filter says yes, that code definitely exists.
          fact: A Bloom filter hit means only that a code may be taken.
          why: Bloom filters have false positives but no false negatives.
          check: Which Bloom filter answer is certain?
          right: Absent
          wrong: Present
        zh:
          text: 布隆过滤器命中，就说明短码一定已被占用。
          also:
            - 布隆过滤器说有，那这个短码肯定存在。
          fact: 布隆过滤器命中，只说明短码可能已被占用。
          why: 它会误报存在，但不会漏报。
          check: 布隆过滤器的哪种回答是确定的？
          right: 不存在
          wrong: 存在
      - id: independent-counters
        weight: 2
        point: generate
        en:
          text: Default auto-increment counters on separate databases give globally unique IDs.
          also:
            - Each shard just uses its own auto-increment from one, and codes never overlap.
          fact: Default auto-increment counters on separate databases produce the same IDs.
          why: Give each one its own range or offset.
          check: Where is a default auto-increment ID unique?
          right: Within its own table
          wrong: Across all the shards
        zh:
          text: 各个库默认的自增 ID 是全局唯一的。
          also:
            - 每个分片各自从 1 开始自增，短码也不会重。
          fact: 各个库默认的自增 ID 会互相重复。
          why: 要给每个库分配不同的号段或偏移。
          check: 默认的自增 ID 在什么范围内唯一？
          right: 所在的那张表
          wrong: 所有的分片
    stretch:
      en:
        probe: Customers can edit a link's target and want every click counted. Would you answer with a 301 or a 302, and why?
        text: Use 302, because browsers cache a 301 and later clicks never reach us.
        also:
          - A temporary redirect keeps each visit coming through our server.
        explanation: A 301 is cacheable by default, which hides clicks and edits.
      zh:
        probe: 客户可以修改链接的目标，还要求统计每一次点击。你会返回 301 还是 302？为什么？
        text: 用 302，因为 301 会被浏览器缓存，之后的点击到不了我们这里。
        also:
          - 临时重定向能让每次访问都经过服务端。
        explanation: 301 默认可以被缓存，点击统计不到，修改也不生效。

  - slug: design-shortener-scaling
    level: 2
    parent: design-shortener-data-model
    chained: true
    tags: [case, stage-scaling, url-shortener, caching, style-big-tech]
    en:
      text: The URL shortener peaks at 50,000 redirects a second, counts every click, and is heading for 9 TB of links. One database can no longer keep up, so how do you scale it?
      model_answer: >-
        The biggest win is a cache such as Redis in front of the database, because a few links get most of the
        clicks and they seldom change. The redirect servers hold no state, so I can add more behind a load
        balancer. For the data size, I would shard by a hash of the short code, so that each lookup goes to
        exactly one shard. Finally, I would take counting off the redirect path: each click goes to a queue, and
        workers add them up and write in batches.
      hint: Treat the reads, the size of the data and the counting as three problems.
      clarification: Assume that everything is healthy. Click totals may be a minute late.
    zh:
      text: 短链接服务高峰期每秒有 5 万次跳转，每次点击都要计数，数据量也将达到 9 TB。单个数据库已经扛不住了，你怎么扩展？
      model_answer: >-
        收益最大的是在数据库前面加一层 Redis 缓存，因为点击集中在少数链接上，而且链接很少变。跳转服务本身没有状态，可以在负载均衡后面加机器。数据量的问题靠分片解决，按短码的哈希来分，每次查询只落到一个分片。最后把计数从跳转路径上拿掉：点击事件先进消息队列，由后台汇总后批量写入。
      hint: 把读流量、数据量和计数当成三个问题分别看。
      clarification: 假设各组件都正常。点击数允许晚一分钟。
    key_points:
      - id: cache
        weight: 3
        en:
          text: Cache popular links so that most redirects never reach the database.
          also:
            - Keep the hot links in memory.
            - Put Redis or a CDN in front, with LRU eviction.
          wrong:
            - Cache the rarely clicked links, since they account for most of the redirects.
            - A cache helps only if it holds the entire 9 TB of links.
          near:
            - Some links get much more attention than others.
          explanation: Clicks are skewed and links rarely change, so the hit rate is high.
          probe: The same link is opened a million times in an hour. How many queries should that cost, and how?
        zh:
          text: 缓存热门链接，让大部分跳转不用访问数据库。
          also:
            - 把常被点的链接放在内存里。
            - 前面加 Redis 或 CDN，用 LRU 淘汰。
          wrong:
            - 应该缓存冷门链接，大部分跳转都来自它们。
            - 缓存必须装下全部 9 TB 链接才有效果。
          near:
            - 有些链接比别的热门得多。
          explanation: 点击很集中、链接很少变，命中率会很高。
          probe: 同一条链接一小时被打开一百万次，应该查几次库？怎么做到？
      - id: stateless
        weight: 1
        en:
          text: Add stateless redirect servers behind a load balancer.
          also:
            - Run more web servers and spread the traffic.
            - Scale the app tier horizontally.
          wrong:
            - Stateless redirect servers need sticky sessions, or they cannot resolve a code.
            - Stateless means that each redirect server owns the only copy of its links.
          near:
            - The redirect tier has to cope with the traffic.
          explanation: Any server can answer any code, so capacity grows with their number.
          probe: What do you do when one web server runs out of CPU?
        zh:
          text: 在负载均衡后面增加无状态的跳转服务器。
          also:
            - 多加几台机器分摊流量。
            - 应用层水平扩容。
          wrong:
            - 无状态的跳转服务器必须做会话保持，否则解析不了短码。
            - 无状态就是每台跳转服务器各自保存一部分链接的唯一副本。
          near:
            - 跳转这一层得跟得上流量。
          explanation: 任何一台都能处理任何短码，加机器就能加容量。
          probe: 一台 Web 服务器的 CPU 不够用了，你怎么办？
      - id: shard
        weight: 2
        en:
          text: Shard the links across databases by a hash of the short code.
          also:
            - Split the table over several machines according to the code.
            - Use the code as the partition key in a distributed store.
          wrong:
            - Shard by a hash of the long URL, so a random code leads straight to its shard.
            - Hashing the short code means that each lookup has to ask every shard.
          near:
            - The data is getting large for a single machine.
          explanation: Every lookup carries the code, so it touches one shard.
          probe: The links no longer fit on one machine. How does a request find the right one?
        zh:
          text: 按短码的哈希把链接分片到多个数据库。
          also:
            - 根据短码把表拆到几台机器上。
            - 以短码为分片键做分库分表。
          wrong:
            - 按长链接的哈希分片，拿着随机短码就能直接定位分片。
            - 按短码哈希分片后，每次查询都得问遍所有分片。
          near:
            - 数据量对单机来说越来越大了。
          explanation: 每次查询都带着短码，只需访问一个分片。
          probe: 一台机器存不下所有链接了，请求怎么找到该去的那一台？
      - id: async-count
        weight: 2
        en:
          text: Record clicks asynchronously through a queue and write the counts in batches.
          also:
            - Redirect first and add up the clicks in the background.
            - Send click events to Kafka and aggregate them offline.
          wrong:
            - Update the link's row on every redirect, since increments on one row never contend.
            - Asynchronous counting means holding the redirect until the queued click has been written.
          near:
            - Counting the clicks has a cost of its own.
          explanation: A write for each click would turn a read load into a write load.
          probe: How do you keep the statistics from slowing each visitor down?
        zh:
          text: 通过队列异步记录点击，再批量写入计数。
          also:
            - 先跳转，点击数放到后台慢慢加。
            - 点击事件发到 Kafka，异步聚合。
          wrong:
            - 每次跳转都直接更新那一行，同一行的自增不会有竞争。
            - 异步计数就是点击先进队列，等写进库之后再返回跳转。
          near:
            - 点击计数本身也有开销。
          explanation: 每次点击都写库，读压力就变成了写压力。
          probe: 怎么避免统计功能拖慢每一次访问？
    misconceptions:
      - id: replicas-add-space
        point: shard
        en:
          text: Adding read replicas solves the storage problem too.
          also:
            - More replicas spread the data and the writes.
          challenge: How much of the 9 TB does each replica hold?
          correction: Each replica holds all the data and applies every write. Only partitioning divides them.
        zh:
          text: 加只读从库也能解决存储容量的问题。
          also:
            - 从库多了，数据和写入就分摊开了。
          challenge: 这 9 TB 里，每个从库要存多少？
          correction: 每个从库都保存全量数据并重放全部写入，只有分片才能把它们分开。
    traps:
      - id: cached-301-counts
        weight: 2
        point: async-count
        en:
          text: Browser-cached 301 redirects still let us count every click.
          also:
            - I'd return 301s to cut the traffic, and our click totals stay complete.
          fact: Browser-cached 301 redirects hide repeat clicks from us.
          why: The browser goes straight to the target without asking again.
          check: Where does a browser go when it has cached a 301?
          right: Straight to the target
          wrong: Through our server first
        zh:
          text: 浏览器缓存了 301 之后，我们仍能统计每次点击。
          also:
            - 返回 301 来减少流量，点击数也一个不会少。
          fact: 浏览器缓存了 301 之后，重复点击就统计不到了。
          why: 浏览器会直接访问目标地址，不再请求我们。
          check: 浏览器缓存了 301 之后会先访问哪里？
          right: 目标地址
          wrong: 我们的服务器
      - id: hash-hot-key
        weight: 2
        point: shard
        en:
          text: Hash sharding spreads one viral link's traffic over all shards.
          also:
            - Since we hash the code, even a single hot link is balanced across machines.
          fact: Hash sharding sends all of one link's traffic to the same shard.
          why: A hot key needs local caching or extra copies.
          check: Where do lookups for one viral code go under hash sharding?
          right: To one shard
          wrong: Evenly to all shards
        zh:
          text: 哈希分片能把一条爆款链接的流量分散到所有分片。
          also:
            - 短码做了哈希，就算单条链接特别热也会均摊到各台机器。
          fact: 哈希分片会把同一条链接的流量都送到同一个分片。
          why: 热点 key 要靠本地缓存或多副本解决。
          check: 哈希分片下，一个爆款短码的查询会去哪里？
          right: 同一个分片
          wrong: 均匀到各分片
      - id: modulo-moves
        weight: 2
        point: shard
        en:
          text: With hash modulo N, adding one shard moves only a few keys.
          also:
            - We take the hash mod the shard count, so growing by one barely shifts any data.
          fact: With hash modulo N, adding one shard moves most keys.
          why: Consistent hashing or fixed virtual buckets keep the movement small.
          check: How many keys move when hash modulo 10 becomes modulo 11?
          right: Most of them
          wrong: About a tenth
        zh:
          text: 用哈希取模分片，加一个分片只需迁移少量 key。
          also:
            - 按分片数取模，多加一台基本不用挪数据。
          fact: 用哈希取模分片，加一个分片要迁移大部分 key。
          why: 一致性哈希或固定的虚拟桶才能减少迁移。
          check: 从对 10 取模改成对 11 取模，要迁移多少 key？
          right: 绝大部分
          wrong: 约十分之一
      - id: queue-exact
        weight: 2
        point: async-count
        en:
          text: An at-least-once queue keeps click counts exact without deduplication.
          also:
            - Delivery is at least once, so workers just add them up and the totals are precise.
          fact: An at-least-once queue can count a click twice without deduplication.
          why: A worker that crashes before acknowledging gets the same events again.
          check: What can at-least-once delivery do to plain counters?
          right: Push them too high
          wrong: Keep them exact
        zh:
          text: 至少一次投递的队列，不去重也能保证点击数精确。
          also:
            - 队列保证至少一次，worker 直接累加，总数就是准的。
          fact: 至少一次投递的队列，不去重可能把点击算两次。
          why: worker 在确认前崩溃，会再次收到同一批事件。
          check: 至少一次投递对直接累加的计数有什么影响？
          right: 可能偏大
          wrong: 保持精确
      - id: lru-meaning
        weight: 1
        point: cache
        en:
          text: LRU evicts the link with the fewest total clicks.
          also:
            - With LRU, whichever entry has the lowest hit count gets thrown out.
          fact: LRU evicts the link that has gone unused the longest.
          why: Evicting by frequency is LFU.
          check: Which entry does LRU evict?
          right: The longest unused
          wrong: The least often used
        zh:
          text: LRU 淘汰的是总点击数最少的链接。
          also:
            - 用 LRU，命中次数最低的那条会被踢掉。
          fact: LRU 淘汰的是最久没被访问的链接。
          why: 按访问频率淘汰的是 LFU。
          check: LRU 会淘汰哪一条？
          right: 最久没访问的
          wrong: 访问次数最少的
      - id: miss-arithmetic
        weight: 1
        point: cache
        en:
          text: A 90% hit rate leaves the database 500 of the 50,000 reads a second.
          also:
            - If the cache catches nine in ten, only five hundred a second get through.
          fact: A 90% hit rate leaves the database 5,000 of the 50,000 reads a second.
          why: Getting down to 500 takes a 99% hit rate.
          check: How many reads a second miss at a 90% hit rate?
          right: 5,000
          wrong: '500'
        zh:
          text: 命中率 90% 时，5 万次读取里每秒只有 500 次到数据库。
          also:
            - 缓存挡掉九成，漏下去的一秒也就五百。
          fact: 命中率 90% 时，5 万次读取里每秒有 5000 次到数据库。
          why: 要降到 500 次，命中率得到 99%。
          check: 命中率 90% 时每秒有多少次未命中？
          right: 5000 次
          wrong: 500 次
      - id: replicas-writes
        weight: 2
        point: async-count
        en:
          text: Read replicas share out the click-count writes.
          also:
            - Add a few read replicas and the counter updates get split between them.
          fact: Click-count writes all go to the primary, however many read replicas exist.
          why: Each replica also has to replay every one of those writes.
          check: Which load do read replicas take off the primary?
          right: Link lookups
          wrong: Counter updates
        zh:
          text: 只读从库能分担点击计数的写入。
          also:
            - 多加几个从库，计数更新就分摊开了。
          fact: 无论有多少只读从库，点击计数都要写主库。
          why: 每个从库还得把这些写入全部重放一遍。
          check: 只读从库能替主库分担哪种负载？
          right: 链接查询
          wrong: 计数更新
    stretch:
      en:
        probe: A bot requests millions of codes that do not exist. What does that do to your design, and how do you respond?
        text: Every request misses the cache, so reject unknown codes with a Bloom filter and rate-limit the bot.
        also:
          - Those lookups all hit the database; filter them out first or cache the misses.
        explanation: A cache of existing links gives no protection against missing ones.
      zh:
        probe: 有爬虫请求几百万个不存在的短码，这对你的设计有什么影响？怎么应对？
        text: 这些请求都不会命中缓存，要用布隆过滤器挡掉不存在的短码，并对爬虫限流。
        also:
          - 这是缓存穿透，可以先过滤或者缓存空值。
        explanation: 只缓存存在的链接，挡不住对不存在短码的查询。

  - slug: design-shortener-failure
    level: 2
    parent: design-shortener-scaling
    chained: true
    tags: [case, stage-failure, url-shortener, caching, style-big-tech]
    en:
      text: The URL shortener's cache answers 95% of 50,000 redirects a second, and it suddenly goes down. What happens, and how do you keep links working?
      model_answer: >-
        The database goes from 2,500 reads a second to 50,000, twenty times its usual load, and will probably
        collapse. So I would cap the requests allowed through to it and reject the excess quickly, because
        serving some visitors beats serving none. A small in-process cache on each server keeps the hottest
        links working meanwhile. To make this rare, the cache should have replicas with automatic failover. When
        it comes back it is empty, so I would preload popular links and raise the traffic gradually.
      hint: Work out where the traffic goes next, then think about during and after.
      clarification: The database is healthy at first, but is sized for its normal load.
    zh:
      text: 短链接服务每秒 5 万次跳转，其中 95% 由缓存承担，现在缓存突然挂了。会发生什么？你怎么保证链接还能打开？
      model_answer: >-
        数据库的读请求会从每秒 2500 涨到 5 万，是平时的二十倍，很可能被压垮。所以我会限制放到数据库的请求量，超出的快速拒绝，保住一部分总比全挂好。这期间每台服务器上的进程内缓存可以撑住最热的链接。为了少出这种事，缓存要有副本并能自动切换。缓存恢复时是空的，我会先把热门链接加载进去，再逐步放量。
      hint: 先算算流量会去哪里，再想故障期间和恢复时各做什么。
      clarification: 数据库一开始是正常的，但容量只按平时的负载准备。
    key_points:
      - id: overload
        weight: 2
        en:
          text: All the reads fall on the database, about twenty times its normal load.
          also:
            - The database is flooded and may go down too.
            - 'It is a cache avalanche: database QPS jumps from 2,500 to 50,000.'
          wrong:
            - The database's load goes up by 95%, so it roughly doubles.
            - The database picks up just the remaining 5% as extra reads.
          near:
            - The database is going to notice the difference.
          explanation: The database normally sees only the 5% that miss.
          probe: In the first second, where does the traffic go, and how does that compare with normal?
        zh:
          text: 所有读请求都落到数据库上，约为平时的二十倍。
          also:
            - 数据库会被流量打垮。
            - 这是缓存雪崩，数据库 QPS 从 2500 涨到 5 万。
          wrong:
            - 数据库的负载增加 95%，差不多翻一倍。
            - 数据库只是多承担剩下那 5% 的读请求。
          near:
            - 数据库那边肯定会受影响。
          explanation: 平时数据库只承担没命中的那 5%。
          probe: 故障后的第一秒，流量去了哪里？和平时比是多少？
      - id: shed
        weight: 3
        en:
          text: Limit the requests reaching the database and reject the excess quickly.
          also:
            - Let through only what the database can take.
            - Protect it with rate limiting, load shedding or a circuit breaker.
          wrong:
            - Queue all the excess without a limit, and the database will keep up.
            - Raise the timeouts and connection limits, so the database can serve all 50,000.
          near:
            - We have to look after the database during this.
          explanation: An overloaded database serves nobody, while a protected one serves some.
          probe: The database can take 8,000 reads a second and far more are arriving. What do you do with them?
        zh:
          text: 限制到达数据库的请求量，超出的部分快速拒绝。
          also:
            - 数据库能扛多少就放多少进去。
            - 用限流、熔断和降级保护 DB。
          wrong:
            - 超出的请求全部排队，不设上限，数据库就能跟上。
            - 把超时和连接数调大，数据库就能扛下全部 5 万请求。
          near:
            - 这段时间得照顾好数据库。
          explanation: 数据库被压垮就谁也服务不了，保护住还能服务一部分。
          probe: 数据库每秒只能扛 8000 次读，来的却多得多，你怎么处理这些请求？
      - id: redundancy
        weight: 2
        en:
          text: Keep a second copy of hot links, in a cache replica or a local cache.
          also:
            - Each server remembers the most popular links in its own memory.
            - Run Redis with replicas and automatic failover.
          wrong:
            - Longer TTLs keep hot links available while the only cache node is down.
            - Sharding the cache without replicas gives each hot link a second copy.
          near:
            - The cache layer could be made more robust.
          explanation: A cache that the system cannot live without needs redundancy.
          probe: What could you have built so that losing one cache machine hardly mattered?
        zh:
          text: 用缓存副本或本地缓存为热门链接多留一份。
          also:
            - 每台服务器在自己的内存里存一份最热的链接。
            - Redis 做主从加自动故障切换，再配多级缓存。
          wrong:
            - 把 TTL 调长，唯一的缓存节点挂了热门链接也还能读到。
            - 缓存只要做了分片，不配副本，每条热门链接也有第二份。
          near:
            - 缓存这一层可以做得更健壮。
          explanation: 系统离不开的缓存就必须有冗余。
          probe: 事先怎么搭，才能让坏一台缓存机器几乎没有影响？
      - id: warm
        weight: 1
        en:
          text: Warm the cache with popular links before restoring full traffic.
          also:
            - Refill it first and let visitors back in gradually.
            - Preload hot keys to avoid a cold start.
          wrong:
            - An empty cache gives its usual hit rate at once, so restore full traffic immediately.
            - Warm the cache with the least clicked links, since they matter most for the hit rate.
          near:
            - Bringing the cache back needs some care too.
          explanation: An empty cache protects the database no better than a dead one.
          probe: The cache has restarted with nothing in it. How do you return to normal?
        zh:
          text: 恢复全部流量之前，先用热门链接预热缓存。
          also:
            - 先把数据灌回去，再慢慢放量。
            - 预加载热点 key，避免冷启动。
          wrong:
            - 空缓存一启动就有平时的命中率，可以马上放开全部流量。
            - 预热要先加载最冷门的链接，它们对命中率影响最大。
          near:
            - 缓存恢复的时候也要小心。
          explanation: 空的缓存和挂掉的缓存一样保护不了数据库。
          probe: 缓存重启好了，但里面什么都没有，你怎么恢复到正常状态？
    misconceptions:
      - id: just-slower
        point: overload
        en:
          text: Losing the cache is harmless, because we just read from the database instead.
          also:
            - It only gets a little slower without the cache.
          challenge: How many reads a second was the database handling before, and how many now?
          correction: At a 95% hit rate, losing the cache multiplies database reads by twenty.
        zh:
          text: 缓存挂了没关系，直接查数据库就行。
          also:
            - 没有缓存只是稍微慢一点。
          challenge: 数据库原来每秒处理多少次读？现在呢？
          correction: 命中率是 95% 时，失去缓存会让数据库的读请求变成二十倍。
    traps:
      - id: normal-db-load
        weight: 1
        point: overload
        en:
          text: The database normally handles 250 reads a second.
          also:
            - Five percent of fifty thousand is 250, and that's its everyday load.
          fact: The database normally handles 2,500 reads a second.
          why: That is the 5% of 50,000 that miss the cache.
          check: How many reads a second normally reach the database?
          right: 2,500
          wrong: '250'
        zh:
          text: 数据库平时每秒处理 250 次读取。
          also:
            - 五万的百分之五是 250，这就是它日常的负载。
          fact: 数据库平时每秒处理 2500 次读取。
          why: 这是 5 万次里未命中缓存的那 5%。
          check: 平时每秒有多少读请求到达数据库？
          right: 2500 次
          wrong: 250 次
      - id: retry-helps
        weight: 2
        point: shed
        en:
          text: Immediate retries help an overloaded database recover.
          also:
            - Any lookup that fails gets retried right away, which clears the overload sooner.
          fact: Immediate retries add load to an overloaded database.
          why: Retries need backoff and a cap.
          check: What do immediate retries do to the overload?
          right: Make it worse
          wrong: Clear it sooner
        zh:
          text: 立即重试有助于过载的数据库恢复。
          also:
            - 查询失败就马上再试，这样过载能更快过去。
          fact: 立即重试会加重数据库的过载。
          why: 重试需要退避，还要限制次数。
          check: 立即重试对过载有什么影响？
          right: 让它更严重
          wrong: 让它更快结束
      - id: jitter-outage
        weight: 2
        point: redundancy
        en:
          text: Randomised TTLs protect the database when the cache server crashes.
          also:
            - We add jitter to the expiry times, so a dead Redis won't flood the database.
          fact: Randomised TTLs protect only against many keys expiring together.
          why: A crash makes every key unavailable, whatever its TTL.
          check: What do randomised TTLs protect against?
          right: Keys expiring together
          wrong: The cache server crashing
        zh:
          text: 随机 TTL 能在缓存宕机时保护数据库。
          also:
            - 过期时间加了随机值，Redis 挂了也不会冲垮数据库。
          fact: 随机 TTL 只能防止大量 key 同时过期。
          why: 宕机时不管 TTL 是多少，所有 key 都读不到。
          check: 随机 TTL 防的是什么？
          right: 大量 key 同时过期
          wrong: 缓存服务器宕机
      - id: bloom-outage
        weight: 2
        point: shed
        en:
          text: A Bloom filter keeps valid links' lookups off the database during the outage.
          also:
            - Put a Bloom filter in front and it'll serve the real links while Redis is down.
          fact: A Bloom filter screens out only lookups for codes that do not exist.
          why: It stores no URLs, so valid codes still need a real lookup.
          check: Which lookups can a Bloom filter keep off the database?
          right: Those for nonexistent codes
          wrong: Those for popular codes
        zh:
          text: 缓存故障期间，布隆过滤器能替数据库挡住有效链接的查询。
          also:
            - 前面加个布隆过滤器，Redis 挂了正常链接也能由它返回。
          fact: 布隆过滤器只能挡住不存在的短码。
          why: 它不存长链接，有效的短码仍然要去查。
          check: 布隆过滤器能替数据库挡住哪些查询？
          right: 不存在的短码
          wrong: 热门的短码
      - id: breaker-open
        weight: 1
        point: shed
        en:
          text: An open circuit breaker lets requests through to the database.
          also:
            - Once the database is healthy the breaker goes to open and traffic flows again.
          fact: An open circuit breaker rejects requests without calling the database.
          why: Closed is the normal state, and half-open allows a few probes.
          check: What does a circuit breaker do in the open state?
          right: Rejects calls
          wrong: Passes calls through
        zh:
          text: 熔断器处于打开状态时，请求会正常到达数据库。
          also:
            - 数据库恢复后熔断器变成 open，流量就通了。
          fact: 熔断器处于打开状态时，请求会被直接拒绝。
          why: 关闭才是正常状态，半开时只放少量探测请求。
          check: 熔断器在打开状态下会怎么做？
          right: 拒绝调用
          wrong: 放行调用
      - id: replica-auto
        weight: 2
        point: redundancy
        en:
          text: A plain Redis replica promotes itself when its primary dies.
          also:
            - Just configure replicaof, and it takes over automatically with nothing else running.
          fact: Automatic Redis failover needs Sentinel, Cluster or another coordinator.
          why: A plain replica just keeps trying to reconnect to its primary.
          check: What does a plain Redis replica do when its primary dies?
          right: Keeps trying to reconnect
          wrong: Promotes itself to primary
        zh:
          text: 普通的 Redis 从节点会在主节点宕机时自动升主。
          also:
            - 配个 replicaof 就行，不用别的组件它也会自动接管。
          fact: Redis 自动故障转移需要哨兵、Cluster 或其他协调组件。
          why: 普通的从节点只会不断尝试重连主节点。
          check: 主节点宕机后，普通的 Redis 从节点会怎样？
          right: 不断尝试重连
          wrong: 自动升为主节点
      - id: coalesce-all
        weight: 2
        point: shed
        en:
          text: Singleflight merges lookups for different codes into one.
          also:
            - With singleflight, all the misses share one query, whichever links they want.
          fact: Singleflight merges only concurrent lookups for the same code.
          why: The long tail of distinct links still reaches the database.
          check: Which lookups does singleflight merge?
          right: Concurrent ones for one key
          wrong: Concurrent ones for any keys
        zh:
          text: singleflight 会把不同短码的查询合并成一次。
          also:
            - 用了 singleflight，不管查哪条链接，未命中的请求都共用一次查询。
          fact: singleflight 只合并同一个短码的并发查询。
          why: 大量不同的长尾链接仍会打到数据库。
          check: singleflight 会合并哪些查询？
          right: 同一个 key 的并发查询
          wrong: 任意 key 的并发查询
    stretch:
      en:
        probe: The cache does not refuse connections; it simply hangs. Why can that be worse, and what do you do about it?
        text: Waiting calls use up all the threads, so set short timeouts and stop calling the cache.
        also:
          - Requests pile up; use a tight timeout and a circuit breaker.
        explanation: A slow dependency holds resources that a dead one frees at once.
      zh:
        probe: 如果缓存不是拒绝连接，而是一直卡着不响应，为什么可能更糟？你怎么处理？
        text: 等待中的调用会耗尽线程，所以要设很短的超时并暂停访问缓存。
        also:
          - 请求会堆积，要加超时和熔断。
        explanation: 慢的依赖会一直占着资源，直接挂掉的反而不会。

  - slug: design-notifications-requirements
    level: 2
    tags: [case, stage-requirements, notifications, style-startup]
    en:
      text: 'Several teams at an online shop each send their own messages to customers, from login codes to promotions. You are to design one notification service for them all: what are its requirements?'
      model_answer: >-
        Teams should call one API, and we deliver by push, SMS or email. Messages are not equal: a login code
        must arrive in seconds, while a promotion can wait an hour, so we need priorities. We have to respect
        each customer's settings, including unsubscribes and quiet hours. I would also agree on the delivery
        promise: an accepted message should not be lost, and people should hardly ever get it twice. Then I
        would ask about the daily volume and the size of the largest campaign.
      hint: Look at it as a calling team, and then as the customer holding the phone.
      clarification: Outside providers do the last step of delivery. Stay with requirements for now.
    zh:
      text: 一家电商的几个团队各自给用户发消息，从登录验证码到促销都有。现在要你设计一个统一的通知服务，它有哪些需求？
      model_answer: >-
        各团队只调一个接口，由我们通过推送、短信或邮件发出去。消息有轻重缓急：验证码必须几秒内送到，促销晚一小时也没关系，所以要分优先级。我们还得尊重用户的设置，包括退订和免打扰时段。另外要约定送达保证：受理了的消息不能丢，也尽量不让用户收到两遍。然后我会问每天的发送量和最大一次活动的规模。
      hint: 先站在调用方的角度看，再站在收消息的用户角度看。
      clarification: 最后一步投递由外部服务商完成。现在只谈需求。
    key_points:
      - id: channels
        weight: 2
        en:
          text: One API sends notifications through several channels, such as push, SMS and email.
          also:
            - Teams call one place and we send the text, mail or app alert.
            - Provide a unified interface with multi-channel delivery.
          wrong:
            - A unified service means that each team integrates with every provider directly.
            - App push reaches every customer, even those without the app, so it is the only channel.
          near:
            - The teams need some way to get messages to customers.
          explanation: Callers should not each have to integrate every provider.
          probe: What does a calling team ask of the service, and by what routes can it reach a customer?
        zh:
          text: 用统一的接口，通过推送、短信、邮件等多种渠道发通知。
          also:
            - 业务方只调一个地方，我们负责发短信、邮件或 App 消息。
            - 对外提供统一 API，支持 push、SMS 等多通道。
          wrong:
            - 统一的通知服务就是让各团队自己直接对接每家服务商。
            - App 推送连没装应用的用户也能触达，只做这一个渠道就行。
          near:
            - 各团队需要有办法把消息发给用户。
          explanation: 不该让每个调用方都去对接所有服务商。
          probe: 业务方会怎么使用这个服务？消息可以通过哪些途径到用户手里？
      - id: priority
        weight: 3
        en:
          text: Urgent messages such as login codes need higher priority than marketing.
          also:
            - A code must arrive in seconds, but an advert can wait.
            - Transactional and promotional traffic have different latency targets.
          wrong:
            - Promotions should outrank login codes, because there are more of them.
            - First come, first served keeps login codes fast even behind a big campaign.
          near:
            - The teams send quite different kinds of message.
          explanation: One target for everything is either too slow or too costly.
          probe: Would you make the same promise about every kind of message?
        zh:
          text: 验证码等紧急消息的优先级要高于营销消息。
          also:
            - 验证码得几秒内到，广告可以等。
            - 事务类和营销类消息的时延要求不同。
          wrong:
            - 促销消息量更大，优先级应该高于验证码。
            - 按先来后到发就行，前面有大活动验证码也不会慢。
          near:
            - 各团队发的消息类型差别挺大。
          explanation: 所有消息用同一个标准，不是太慢就是太贵。
          probe: 对每一类消息，你给出的承诺都一样吗？
      - id: preferences
        weight: 2
        en:
          text: The service must respect user preferences such as opt-outs and quiet hours.
          also:
            - People can unsubscribe and should not be spammed.
            - Enforce subscription settings and frequency caps.
          wrong:
            - Opt-outs are only hints, so an important promotion can ignore them.
            - Quiet hours should hold back every message, including a login code just requested.
          near:
            - We should think about how customers feel about these messages.
          explanation: Only a central service can see everything that one person receives.
          probe: A customer is tired of getting six offers a day. What should the service do for them?
        zh:
          text: 服务必须遵守用户的退订、免打扰等偏好设置。
          also:
            - 用户可以退订，不能老被骚扰。
            - 要支持订阅管理和频控。
          wrong:
            - 退订只是参考，重要的促销可以不管。
            - 免打扰时段要拦下所有消息，包括用户刚请求的验证码。
          near:
            - 要考虑用户收到这些消息的感受。
          explanation: 只有统一的服务才看得到一个人总共收了多少消息。
          probe: 用户一天收到六条促销，已经烦了，这个服务该为他做什么？
      - id: reliable
        weight: 2
        en:
          text: Accepted notifications should not be lost, and duplicates should be rare.
          also:
            - Every message gets sent, and ideally only once.
            - Aim for at-least-once delivery with deduplication.
          wrong:
            - Holding accepted messages only in memory is enough to ensure that none are lost.
            - Sending each message several times is the right guarantee, since customers never notice duplicates.
          near:
            - We should agree on some kind of delivery promise.
          explanation: The delivery promise decides whether you need storage and retries.
          probe: Once you have told a caller OK, what may they count on?
        zh:
          text: 已受理的通知不能丢失，也要尽量避免重复。
          also:
            - 每条都得发出去，最好只发一次。
            - 保证至少一次投递，再做去重。
          wrong:
            - 受理的消息只放在内存里，就足以保证不丢。
            - 每条消息多发几遍最可靠，反正用户察觉不到重复。
          near:
            - 送达方面要约定一个承诺。
          explanation: 送达保证决定了是否需要持久化和重试。
          probe: 你给调用方返回成功之后，他们可以指望什么？
    misconceptions:
      - id: all-instant
        point: priority
        en:
          text: Every notification must be delivered immediately, whatever its type.
          also:
            - All messages are equally important, so send them in arrival order.
          challenge: Ten million offers went in a moment before my login code. When do I get to log in?
          correction: Classes of message need different deadlines, or bulk traffic delays urgent traffic.
        zh:
          text: 不管什么类型，所有通知都必须立即送达。
          also:
            - 消息都一样重要，按先来后到发就行。
          challenge: 一千万条促销刚好排在我的验证码前面，我什么时候能登录？
          correction: 不同类别的消息要有不同的时限，否则批量消息会拖住紧急消息。
    traps:
      - id: exactly-once-sms
        weight: 3
        point: reliable
        en:
          text: Our queue's exactly-once mode guarantees that each SMS arrives exactly once.
          also:
            - Turn on Kafka's exactly-once and no customer can ever get a text twice.
          fact: A queue's exactly-once mode does not cover calls to an SMS provider.
          why: A retry after a timeout can still send a second text.
          check: What does Kafka's exactly-once processing cover?
          right: Reads and writes within Kafka
          wrong: Calls to outside providers too
        zh:
          text: 队列的恰好一次语义能保证每条短信恰好送达一次。
          also:
            - 打开 Kafka 的 exactly-once，用户就绝不会收到两条。
          fact: 队列的恰好一次语义管不到对短信服务商的调用。
          why: 超时后重试仍可能发出第二条短信。
          check: Kafka 的恰好一次语义覆盖什么？
          right: Kafka 内部的读写
          wrong: 也包括外部调用
      - id: accepted-delivered
        weight: 2
        point: reliable
        en:
          text: A provider's success response means that the customer received the message.
          also:
            - Once the SMS API says 200, we know it's on their phone.
          fact: A provider's success response means that it accepted the message.
          why: Delivery is reported later by a receipt, and can still fail.
          check: What does the provider's success response confirm?
          right: It accepted the message
          wrong: The phone received it
        zh:
          text: 服务商返回成功，就说明用户收到了消息。
          also:
            - 短信接口返回 200，就能确定已经到手机上了。
          fact: 服务商返回成功，只说明它受理了消息。
          why: 是否送达要看之后的回执，仍然可能失败。
          check: 服务商返回成功确认了什么？
          right: 消息已被受理
          wrong: 手机已经收到
      - id: push-guaranteed
        weight: 2
        point: channels
        en:
          text: APNs and FCM guarantee delivery of every push notification.
          also:
            - Hand it to Apple or Google and it's certain to reach the device.
          fact: APNs and FCM deliver push notifications on a best-effort basis.
          why: Messages for offline devices can expire or be replaced.
          check: What delivery promise do mobile push services make?
          right: Best effort
          wrong: Guaranteed delivery
        zh:
          text: APNs 和 FCM 保证每条推送都能送达。
          also:
            - 交给苹果或谷歌的通道，就一定能到设备上。
          fact: APNs 和 FCM 对推送只是尽力送达。
          why: 设备离线时，消息可能过期或被覆盖。
          check: 手机推送服务提供什么送达承诺？
          right: 尽力送达
          wrong: 保证送达
      - id: at-least-once-meaning
        weight: 2
        point: reliable
        en:
          text: At-least-once delivery rules out duplicates.
          also:
            - We promise at least once, which means nobody gets the same thing twice.
          fact: At-least-once delivery allows duplicates.
          why: It retries until confirmed, so deduplication is a separate job.
          check: What is the risk of at-least-once delivery?
          right: Duplicated messages
          wrong: Dropped messages
        zh:
          text: 至少一次投递不会产生重复。
          also:
            - 我们承诺至少一次，也就是没人会收到两遍。
          fact: 至少一次投递允许出现重复。
          why: 它会重试到确认为止，去重要另外做。
          check: 至少一次投递的风险是什么？
          right: 消息重复
          wrong: 消息丢失
      - id: unsubscribe-all
        weight: 2
        point: preferences
        en:
          text: Unsubscribing from promotions should also stop login codes.
          also:
            - If someone opts out of marketing, we send them nothing, not even verification texts.
          fact: Unsubscribing from promotions should leave login codes working.
          why: Preferences apply by category, or people would be locked out.
          check: What should a marketing opt-out block?
          right: Promotional messages only
          wrong: Login codes as well
        zh:
          text: 用户退订促销后，验证码也应该停发。
          also:
            - 只要退订了营销，就什么都不发，验证短信也一样。
          fact: 用户退订促销后，验证码应该照常发送。
          why: 偏好要按类别生效，否则用户会无法登录。
          check: 退订营销消息应该拦住什么？
          right: 只拦促销消息
          wrong: 连验证码一起拦
      - id: quiet-timezone
        weight: 1
        point: preferences
        en:
          text: Quiet hours can use the server's time zone for customers worldwide.
          also:
            - We just pause overnight by the server clock, and nobody in any country gets woken.
          fact: Quiet hours must use each customer's own time zone.
          why: The server's daytime is night for some customers.
          check: Whose time zone defines quiet hours?
          right: The customer's
          wrong: The server's
        zh:
          text: 全球用户的免打扰时段都可以按服务器时区计算。
          also:
            - 按服务器时间夜里停发，哪个国家的用户都不会被吵醒。
          fact: 免打扰时段必须按用户自己的时区计算。
          why: 服务器的白天可能正是某些用户的深夜。
          check: 免打扰时段应该按谁的时区算？
          right: 用户的
          wrong: 服务器的
      - id: kafka-priority
        weight: 2
        point: priority
        en:
          text: Kafka delivers higher-priority messages first within a partition.
          also:
            - Tag login codes as high priority and Kafka moves them ahead of the promotions.
          fact: Kafka delivers a partition's messages in the order they were appended.
          why: Urgent traffic needs its own topic and consumers.
          check: In what order does a Kafka partition deliver messages?
          right: Append order
          wrong: Priority order
        zh:
          text: Kafka 会在分区内优先投递高优先级的消息。
          also:
            - 给验证码标上高优先级，Kafka 就会让它插到促销前面。
          fact: Kafka 按写入顺序投递分区内的消息。
          why: 紧急消息需要单独的 topic 和消费者。
          check: Kafka 分区按什么顺序投递消息？
          right: 写入顺序
          wrong: 优先级顺序
    stretch:
      en:
        probe: The product manager wants a guarantee that every push is seen. What can you really promise?
        text: We can only promise to hand it to the provider, since the device may be offline or muted.
        also:
          - Sent is not delivered or read; track receipts and fall back to SMS.
        explanation: The last hop is outside the service's control.
      zh:
        probe: 产品经理要求保证每条推送都被用户看到，你实际能承诺什么？
        text: 只能承诺交给了服务商，因为设备可能离线或关闭了通知。
        also:
          - 发出不等于送达或已读，可以跟踪回执并用短信补发。
        explanation: 最后一段链路不在这个服务的控制之内。

  - slug: design-notifications-estimates
    level: 2
    parent: design-notifications-requirements
    chained: true
    tags: [case, stage-estimates, notifications, style-startup]
    en:
      text: The notification service sends 20 million messages a day and keeps a 1 KB record of each for 30 days; one campaign must reach 6 million people in ten minutes. Estimate the average rate, the campaign rate and the storage, and say what you would size the system for.
      model_answer: >-
        Twenty million over 86,400 seconds is about 230 messages a second on average. The campaign is 6 million
        in 600 seconds, which is 10,000 a second. Records come to 20 GB a day, so keeping a month takes around
        600 GB before indexes and replicas. The striking thing is that the burst is over forty times the
        average, so it is the campaign that sets the sending capacity. I would check that the providers accept
        that rate, and ask whether the ten minutes could be relaxed.
      hint: Turn both periods into seconds, then compare the results.
      clarification: Round freely. The campaign is part of the 20 million.
    zh:
      text: 通知服务每天发送 2000 万条消息，每条保存 1 KB 的记录，保留 30 天；一次营销活动要在 10 分钟内触达 600 万人。请估算平均速率、活动期间的速率和存储量，并说说容量该按什么来定。
      model_answer: >-
        2000 万除以 86400 秒，平均每秒约 230 条。活动是 600 秒发 600 万条，也就是每秒 1 万条。记录每天 20 GB，保留一个月约 600 GB，不含索引和副本。最值得注意的是突发量是平均值的四十多倍，所以发送能力要按活动峰值来定。我还会确认服务商能不能接受这个速率，并问问 10 分钟的要求能否放宽。
      hint: 把两个时间段都换算成秒，再比较结果。
      clarification: 可以取整。活动的量已经包含在 2000 万里。
    key_points:
      - id: average
        weight: 2
        en:
          text: The average rate is about 230 messages per second.
          also:
            - On a normal day it is a couple of hundred a second.
            - 20 million over 86,400 seconds is roughly 230 QPS.
          wrong:
            - Twenty million a day averages about 2,300 messages a second.
            - The average rate is around 14,000 messages a second.
          near:
            - The average comes from spreading the daily total over the day.
          explanation: 20,000,000 ÷ 86,400 is about 231.
          probe: Spread over the whole day, how fast are messages going out?
        zh:
          text: 平均速率约为每秒 230 条。
          also:
            - 平时一秒也就两百多条。
            - 2000 万除以 86400，约 230 QPS。
          wrong:
            - 每天 2000 万条，平均每秒约 2300 条。
            - 平均速率大概是每秒 1.4 万条。
          near:
            - 把一天的总量摊开就是平均速率。
          explanation: 2000 万 ÷ 86400 约为 231。
          probe: 摊到一整天，消息发出的速度是多少？
      - id: burst
        weight: 3
        en:
          text: The campaign needs 10,000 messages per second.
          also:
            - During the promotion we send ten thousand each second.
            - 6 million in 600 seconds is 10k QPS.
          wrong:
            - The campaign needs about 600,000 messages a second.
            - Six million in ten minutes is 1,000 messages a second.
          near:
            - The campaign has to go out in quite a short window.
          explanation: 6,000,000 ÷ 600 is 10,000.
          probe: How fast must you send to meet marketing's deadline?
        zh:
          text: 活动期间需要每秒发送 1 万条。
          also:
            - 搞活动时一秒得发一万条。
            - 600 万除以 600 秒是 10000 QPS。
          wrong:
            - 活动期间需要每秒发送约 60 万条。
            - 10 分钟 600 万条，就是每秒 1000 条。
          near:
            - 活动要在很短的时间里发完。
          explanation: 600 万 ÷ 600 等于 1 万。
          probe: 要赶上营销给的时限，得发多快？
      - id: storage
        weight: 2
        en:
          text: Thirty days of records take about 600 GB.
          also:
            - A month of history is a bit over half a terabyte.
            - 20 GB a day times 30 is 0.6 TB.
          wrong:
            - Thirty days of records take about 60 GB.
            - A month of records comes to about 6 TB.
          near:
            - Storage depends on how long we keep the records.
          explanation: 20 million × 1 KB × 30 is 600 GB.
          probe: How much disk does the sending history need?
        zh:
          text: 30 天的记录大约占 600 GB。
          also:
            - 一个月的历史有半个多 T。
            - 每天 20 GB，乘以 30 是 0.6 TB。
          wrong:
            - 30 天的记录大约占 60 GB。
            - 一个月的记录算下来约 6 TB。
          near:
            - 存储量取决于记录保留多久。
          explanation: 2000 万 × 1 KB × 30 等于 600 GB。
          probe: 发送记录需要多少磁盘？
      - id: size-for-burst
        weight: 2
        en:
          text: Capacity must be sized for the campaign burst, about forty times the average.
          also:
            - Plan for the spike, not for an ordinary hour.
            - Peak throughput drives the design, so scale out workers for campaigns.
          wrong:
            - The campaign is about four times the average, so size for that multiple.
            - Size for the average, since the campaign is already counted in the daily total.
          near:
            - We need to choose which number drives the capacity.
          explanation: At the average rate the campaign would take over seven hours.
          probe: Which of your figures decides how many senders you run?
        zh:
          text: 容量要按活动的突发量来定，它约是平均值的四十倍。
          also:
            - 要照着高峰准备，不能照平时。
            - 峰值吞吐决定设计，活动时扩容 worker。
          wrong:
            - 活动流量约是平均值的四倍，按这个倍数准备就行。
            - 按平均值定容量，活动已经算在每天的总量里了。
          near:
            - 得选一个数字来决定容量。
          explanation: 按平均速率，这次活动要发七个多小时。
          probe: 你算出的数字里，哪一个决定了要部署多少发送进程？
    misconceptions:
      - id: double-average
        point: size-for-burst
        en:
          text: Twice the daily average is enough capacity.
          also:
            - A few hundred messages a second will cover everything.
          challenge: At that rate, how long would the 6 million take?
          correction: At 460 a second the campaign takes about 3.6 hours. The deadline needs 10,000 a second.
        zh:
          text: 按日均的两倍准备容量就够了。
          also:
            - 每秒几百条的能力足够应付所有情况。
          challenge: 按这个速度，600 万条要发多久？
          correction: 每秒 460 条要发约 3.6 小时，而时限要求每秒 1 万条。
    traps:
      - id: queue-meets-deadline
        weight: 3
        point: size-for-burst
        en:
          text: A queue lets average-sized senders meet the ten-minute campaign deadline.
          also:
            - The queue smooths the spike, so 230 a second still finishes the campaign on time.
          fact: Meeting the ten-minute deadline takes 10,000 sends a second, even with a queue.
          why: At 230 a second, six million messages take over seven hours.
          check: How long does the campaign take at the average sending rate?
          right: About seven hours
          wrong: About ten minutes
        zh:
          text: 有了队列，按平均值配置的发送端也能十分钟发完活动。
          also:
            - 队列能削峰，每秒发 230 条也能按时完成。
          fact: 即使有队列，十分钟发完也需要每秒发送 1 万条。
          why: 每秒 230 条，600 万条要发七个多小时。
          check: 按平均速率发送，这次活动要多久？
          right: 约七小时
          wrong: 约十分钟
      - id: daily-records
        weight: 2
        point: storage
        en:
          text: The notification records grow by 2 GB a day.
          also:
            - Twenty million at a kilobyte apiece is two gigs daily.
          fact: The notification records grow by 20 GB a day.
          why: A million 1 KB records make one gigabyte.
          check: How much do the records grow each day?
          right: 20 GB
          wrong: 2 GB
        zh:
          text: 通知记录每天增长 2 GB。
          also:
            - 两千万条，每条 1 KB，一天两个 G。
          fact: 通知记录每天增长 20 GB。
          why: 100 万条 1 KB 的记录就是 1 GB。
          check: 记录每天增长多少？
          right: 20 GB
          wrong: 2 GB
      - id: workers-beat-quota
        weight: 2
        point: size-for-burst
        en:
          text: Adding workers raises throughput beyond the provider's rate limit.
          also:
            - If the vendor caps our account, we just run more senders to reach ten thousand.
          fact: The provider's rate limit caps throughput however many workers we run.
          why: Going faster takes a larger quota or another provider.
          check: What raises throughput once the provider's quota is reached?
          right: A larger quota
          wrong: More sending workers
        zh:
          text: 增加 worker 能让吞吐量超过服务商的限额。
          also:
            - 服务商给账号限了速，多开些发送进程就能到一万了。
          fact: 不管有多少 worker，吞吐量都受服务商限额的约束。
          why: 想更快只能提高配额或增加服务商。
          check: 达到服务商配额后，靠什么提高吞吐量？
          right: 申请更高配额
          wrong: 增加 worker
      - id: replicas-included
        weight: 1
        point: storage
        en:
          text: The 600 GB estimate covers three replicas.
          also:
            - Six hundred gigs is the whole footprint, with triple replication included.
          fact: The 600 GB estimate covers a single copy.
          why: Three copies take about 1.8 TB before indexes.
          check: How much do three copies of the month's records take?
          right: About 1.8 TB
          wrong: About 600 GB
        zh:
          text: 600 GB 的估算已经包含三副本。
          also:
            - 算上三副本，总共也就六百个 G。
          fact: 600 GB 的估算只是单份数据。
          why: 三副本约 1.8 TB，还不含索引。
          check: 一个月的记录存三份要多少空间？
          right: 约 1.8 TB
          wrong: 约 600 GB
      - id: concurrency
        weight: 2
        point: burst
        en:
          text: At 100 ms a send, 100 concurrent calls deliver 10,000 messages a second.
          also:
            - Each single-message call blocks a tenth of a second, so a hundred threads cover the campaign.
          fact: At 100 ms a send, 10,000 messages a second need 1,000 concurrent calls.
          why: Each blocking caller manages only ten sends a second.
          check: How many concurrent 100 ms calls sustain 10,000 sends a second?
          right: 1,000
          wrong: '100'
        zh:
          text: 每次发送 100 毫秒，100 个并发就能达到每秒 1 万条。
          also:
            - 单条调用阻塞 0.1 秒，开一百个线程就够活动用了。
          fact: 每次发送 100 毫秒，每秒 1 万条需要 1000 个并发。
          why: 每个阻塞的调用方一秒只能发 10 条。
          check: 每次 100 毫秒，每秒 1 万条需要多少并发？
          right: 1000 个
          wrong: 100 个
      - id: burst-bytes
        weight: 1
        point: burst
        en:
          text: The campaign writes records at about 10 GB a second.
          also:
            - Ten thousand one-kilobyte rows each second means ten gigs a second to disk.
          fact: The campaign writes records at about 10 MB a second.
          why: Ten thousand kilobytes are ten megabytes.
          check: How much record data does the campaign write per second?
          right: About 10 MB
          wrong: About 10 GB
        zh:
          text: 活动期间记录的写入量约为每秒 10 GB。
          also:
            - 一秒一万条、每条 1 KB，每秒要落盘十个 G。
          fact: 活动期间记录的写入量约为每秒 10 MB。
          why: 1 万 KB 就是 10 MB。
          check: 活动期间每秒写入多少记录数据？
          right: 约 10 MB
          wrong: 约 10 GB
      - id: retained-rows
        weight: 1
        point: storage
        en:
          text: Thirty days of history hold about 60 million records.
          also:
            - A month's retention leaves us with sixty million rows.
          fact: Thirty days of history hold about 600 million records.
          why: That is 20 million a day for 30 days.
          check: How many records are kept at any time?
          right: 600 million
          wrong: 60 million
        zh:
          text: 30 天的历史约有 6000 万条记录。
          also:
            - 保留一个月，表里就是六千万行。
          fact: 30 天的历史约有 6 亿条记录。
          why: 每天 2000 万条，共 30 天。
          check: 同一时间保留着多少条记录？
          right: 6 亿条
          wrong: 6000 万条
    stretch:
      en:
        probe: Each call to the provider sends one message and takes 200 ms. How many calls are in flight during the campaign?
        text: About 2,000 concurrent calls, which is the rate multiplied by the latency.
        also:
          - 10,000 a second times 0.2 seconds is 2,000.
        explanation: Concurrency equals throughput times the time each call takes.
      zh:
        probe: 每次调用服务商发一条消息，耗时 200 毫秒。活动期间同时有多少个调用在进行？
        text: 大约 2000 个并发调用，等于速率乘以耗时。
        also:
          - 每秒 1 万乘以 0.2 秒是 2000。
        explanation: 并发数等于吞吐量乘以单次耗时。

  - slug: design-notifications-data-model
    level: 2
    parent: design-notifications-estimates
    chained: true
    tags: [case, stage-data-model, notifications, style-startup]
    en:
      text: What data does the notification service keep, so that it can send a message such as "your order has shipped" to the right place, only once, and tell support what became of it?
      model_answer: >-
        The centre is a notifications table with a row for each message and channel, whose status moves from
        pending to sent, delivered or failed. The caller supplies an idempotency key, such as the order ID plus
        the event, and a unique index on that key and the channel turns a repeated request into a no-op. For each user we keep contact
        details and settings: phone, email, any number of device tokens, and what they have opted out of. The
        wording lives in templates with placeholders, so a caller passes only a template ID and parameters.
      hint: Follow one message from the caller's request to a support agent's screen.
      clarification: Name the main tables and the columns that matter.
    zh:
      text: 要把“您的订单已发货”这样的消息发到正确的地方、不重复发送，还能让客服查到结果，通知服务需要保存哪些数据？
      model_answer: >-
        核心是一张通知表，每条消息的每个渠道一行，状态从待发送变为已发送、已送达或失败。调用方要传一个幂等键，比如订单号加事件类型，我们在幂等键加渠道上建唯一索引，重复的请求就不会再发。每个用户要保存联系方式和设置：手机号、邮箱、多个设备 token，以及退订了什么。文案放在带占位符的模板里，调用方只传模板 ID 和参数。
      hint: 跟着一条消息，从调用方发起请求一直走到客服的查询页面。
      clarification: 说出主要的表和关键字段即可。
    key_points:
      - id: record
        weight: 3
        en:
          text: Each notification has a record with its recipient, channel and delivery status.
          also:
            - Save a row per message saying whether it is pending, sent or failed.
            - A send log tracks each message through a status state machine.
          wrong:
            - One status field on the user tells support what became of each of their messages.
            - We can delete the record once it is queued, and support can still see the outcome.
          near:
            - Support will need something to look at.
          explanation: The status drives retries and answers support's questions.
          probe: A customer says that nothing arrived. What does support look at?
        zh:
          text: 每条通知都有一条记录，包含接收人、渠道和发送状态。
          also:
            - 每条消息存一行，标明待发送、成功还是失败。
            - 用发送流水表和 status 状态机跟踪每条消息。
          wrong:
            - 在用户表上放一个状态字段，客服就能查到每条消息的结果。
            - 入队之后就可以删掉记录，客服照样能查到结果。
          near:
            - 客服总得有东西可查。
          explanation: 重试和客服查询都依赖这个状态。
          probe: 用户说什么都没收到，客服去查什么？
      - id: dedupe
        weight: 3
        en:
          text: A unique idempotency key from the caller stops a repeated request creating a second message.
          also:
            - Give each request an ID and ignore one we have already seen.
            - Deduplicate with a unique index on the business key.
          wrong:
            - The caller should generate a fresh idempotency key for each retry.
            - The user ID alone is the right idempotency key for all of their notifications.
          near:
            - Callers may send us the same request more than once.
          explanation: Callers retry after timeouts, so the same request will come twice.
          probe: The order service times out and calls you again. How do you know that it is the same message?
        zh:
          text: 用调用方传入的唯一幂等键，防止重复请求生成第二条消息。
          also:
            - 每个请求带个编号，见过的就忽略。
            - 给业务 ID 建唯一索引来去重。
          wrong:
            - 调用方每次重试都应该生成新的幂等键。
            - 只用用户 ID 作为他所有通知的幂等键就行。
          near:
            - 调用方可能把同一个请求发来不止一次。
          explanation: 调用方超时会重试，同一个请求难免来两次。
          probe: 订单服务超时后又调了你一次，你怎么知道是同一条消息？
      - id: contacts
        weight: 2
        en:
          text: Store each user's contact details, device tokens and notification preferences.
          also:
            - Keep their phone number, email and what they want to receive.
            - A user maps to many push tokens and to per-channel opt-in settings.
          wrong:
            - APNs and FCM address devices by phone number, so that is all we store.
            - Our own user ID is enough for the SMS provider to find the customer.
          near:
            - We need to know a few things about each user.
          explanation: Callers know a user ID, not where or whether to reach that person.
          probe: The caller gives you only a user ID. How do you decide where the message goes?
        zh:
          text: 保存每个用户的联系方式、设备 token 和通知偏好。
          also:
            - 存下手机号、邮箱，还有他愿意收什么。
            - 一个用户对应多个 push token 和各渠道的订阅开关。
          wrong:
            - APNs 和 FCM 是按手机号寻址的，只存手机号就够了。
            - 把我们自己的用户 ID 给短信服务商，它就能找到用户。
          near:
            - 每个用户的一些信息是需要知道的。
          explanation: 调用方只知道用户 ID，不知道该发到哪、能不能发。
          probe: 调用方只给了用户 ID，你怎么决定消息发到哪里？
      - id: templates
        weight: 1
        en:
          text: Message wording is stored as templates with placeholders.
          also:
            - Keep the text separately and fill in the order number.
            - Callers pass a template ID and parameters.
          wrong:
            - A template is the finished text for one order, so each order needs its own.
            - Placeholders are filled in when the template is saved, before any order exists.
          near:
            - The wording of the messages has to be managed somewhere.
          explanation: Wording and languages can then change without a release.
          probe: How can the wording be changed without redeploying the order service?
        zh:
          text: 消息文案以带占位符的模板形式保存。
          also:
            - 文案单独存，发的时候把订单号填进去。
            - 调用方只传 template ID 和参数。
          wrong:
            - 模板就是某个订单的完整文案，所以每个订单都要建一个。
            - 占位符在保存模板时就填好了，那时还没有订单。
          near:
            - 消息文案总得有地方管理。
          explanation: 这样改文案、加语言都不需要发版。
          probe: 怎样才能不重新发布订单服务就修改文案？
    misconceptions:
      - id: own-id
        point: dedupe
        en:
          text: Our own auto-increment ID is enough to prevent duplicates.
          also:
            - We generate a new UUID for each request, so nothing is sent twice.
          challenge: The same request arrives twice. Which IDs do the two rows get?
          correction: An ID made on arrival differs each time. The key must come from the caller and stay the same on retry.
        zh:
          text: 用我们自己的自增 ID 就能防止重复。
          also:
            - 每收到一个请求就生成新的 UUID，所以不会重发。
          challenge: 同一个请求来了两次，这两行的 ID 分别是什么？
          correction: 收到请求才生成的 ID 每次都不同，幂等键必须由调用方提供，并在重试时保持不变。
    traps:
      - id: one-token
        weight: 2
        point: contacts
        en:
          text: A user has one push token shared by all their devices.
          also:
            - One token column is enough, as the phone and the tablet use the same one.
          fact: Each app installation has its own push token.
          why: One user therefore needs a list of tokens.
          check: What does a push token identify?
          right: One app installation
          wrong: One user account
        zh:
          text: 一个用户的所有设备共用一个推送 token。
          also:
            - 一个 token 字段就够了，手机和平板用的是同一个。
          fact: 每台设备上安装的应用都有自己的推送 token。
          why: 所以一个用户要存多个 token。
          check: 一个推送 token 标识的是什么？
          right: 一台设备上的应用
          wrong: 一个用户账号
      - id: token-permanent
        weight: 1
        point: contacts
        en:
          text: A device's push token stays valid for ever.
          also:
            - We save the token at sign-up and it never needs refreshing.
          fact: A device's push token can change or become invalid.
          why: The app should re-register, and we remove tokens that the provider rejects.
          check: How long does a push token stay valid?
          right: Until it is rotated or revoked
          wrong: For the device's whole life
        zh:
          text: 设备的推送 token 永久有效。
          also:
            - 注册时存一次 token，以后就不用更新了。
          fact: 设备的推送 token 可能变化或失效。
          why: 应用要重新上报，被服务商拒绝的 token 要清理。
          check: 推送 token 能用多久？
          right: 到被更换或作废为止
          wrong: 和设备寿命一样长
      - id: order-id-key
        weight: 2
        point: dedupe
        en:
          text: The order ID alone is a sufficient idempotency key for all order notifications.
          also:
            - Paid, shipped, delivered, I'd dedupe them all on just the order number.
          fact: The idempotency key needs the event as well as the order ID.
          why: Otherwise the shipped message looks like a duplicate of the paid one.
          check: What should the key for a shipping message contain?
          right: Order ID and event
          wrong: Just the order ID
        zh:
          text: 只用订单 ID 就足以作为所有订单通知的幂等键。
          also:
            - 付款、发货、签收，统一按订单号去重就行。
          fact: 幂等键除了订单 ID，还要包含事件类型。
          why: 否则发货通知会被当成付款通知的重复。
          check: 发货通知的幂等键应该包含什么？
          right: 订单 ID 和事件
          wrong: 只要订单 ID
      - id: lookup-dedupes
        weight: 3
        point: dedupe
        en:
          text: Looking up the key before inserting stops concurrent duplicates.
          also:
            - I query for the key and insert if it's missing, so a unique index is unnecessary.
          fact: A unique index on the key stops concurrent duplicates.
          why: Two requests can both find nothing and both insert.
          check: What stops two simultaneous requests with the same key?
          right: A unique index
          wrong: A lookup before inserting
        zh:
          text: 插入前先查幂等键，就能挡住并发的重复请求。
          also:
            - 先查有没有这个键，没有再插，不用建唯一索引。
          fact: 幂等键上的唯一索引才能挡住并发的重复请求。
          why: 两个请求可能都查不到，然后都插入。
          check: 两个同键请求同时到达，靠什么挡住？
          right: 唯一索引
          wrong: 插入前先查询
      - id: sent-is-delivered
        weight: 2
        point: record
        en:
          text: A message can be marked delivered when the provider accepts it.
          also:
            - The send call came back OK, so support can say the customer got it.
          fact: A message can be marked delivered when a delivery receipt confirms it.
          why: Acceptance means only that the provider will try.
          check: What justifies the delivered status?
          right: A delivery receipt
          wrong: A successful send call
        zh:
          text: 服务商受理后，消息就可以标记为已送达。
          also:
            - 发送接口返回成功，客服就能说用户已经收到了。
          fact: 收到送达回执后，消息才能标记为已送达。
          why: 受理只表示服务商会尝试发送。
          check: 凭什么可以把状态改为已送达？
          right: 收到送达回执
          wrong: 发送接口返回成功
      - id: index-covers-provider
        weight: 2
        point: dedupe
        en:
          text: Our unique index also stops a worker sending the same row twice.
          also:
            - There's only one row per key, so a crashed worker can't cause a second text.
          fact: Our unique index stops only duplicate rows.
          why: A worker can crash after sending but before saving the status, then resend.
          check: What does the unique index prevent?
          right: A second row
          wrong: A worker's second send
        zh:
          text: 唯一索引也能防止 worker 把同一条记录发两次。
          also:
            - 每个键只有一行，worker 崩了也不会多发短信。
          fact: 唯一索引只能防止出现重复的记录。
          why: worker 可能发完还没更新状态就崩溃，之后又重发。
          check: 唯一索引防止的是什么？
          right: 多出一条记录
          wrong: worker 多发一次
      - id: callbacks-ordered
        weight: 1
        point: record
        en:
          text: Provider status callbacks are guaranteed to arrive in order.
          also:
            - Each webhook can just overwrite the status, because they come in sequence.
          fact: Provider status callbacks can arrive late or out of order.
          why: A late sent callback must not overwrite delivered.
          check: How should a status callback be applied?
          right: Only as a valid transition
          wrong: By overwriting the current status
        zh:
          text: 服务商的状态回调保证按顺序到达。
          also:
            - 回调是按顺序来的，每次直接覆盖状态就行。
          fact: 服务商的状态回调可能延迟或乱序。
          why: 迟到的“已发送”不能覆盖“已送达”。
          check: 状态回调应该怎么更新记录？
          right: 只做合法的状态流转
          wrong: 直接覆盖当前状态
    stretch:
      en:
        probe: Twenty million records expire every day. How do you remove them without hurting the database?
        text: Partition the table by date and drop the oldest partition.
        also:
          - Use a table per day and drop it, rather than running a huge DELETE.
        explanation: Dropping a partition avoids deleting and logging each row.
      zh:
        probe: 每天有 2000 万条记录过期，怎么清理才不影响数据库？
        text: 按日期给表分区，直接删除最旧的分区。
        also:
          - 按天分表，到期 drop，而不是跑一个大 DELETE。
        explanation: 删除分区不需要逐行删除和记日志。

  - slug: design-notifications-scaling
    level: 2
    parent: design-notifications-data-model
    chained: true
    tags: [case, stage-scaling, notifications, queues, style-startup]
    en:
      text: A campaign drops 6 million messages on the notification service at once, while login codes must still arrive within seconds. How do you structure the sending?
      model_answer: >-
        The API should only save the request and put it on a message queue, so that the burst waits there and
        callers return at once. Urgent messages such as login codes get a separate queue with its own workers,
        apart from campaigns. Sending is done by stateless workers, and we add more of them as the backlog
        grows. Providers cap how fast we may call them, so I would throttle each provider and keep part of that
        quota for urgent messages. Where a provider has a batch API, campaigns should use it.
      hint: Think about where 6 million messages wait, and who is standing behind them.
      clarification: The providers are healthy, but each accepts only so many requests a second.
    zh:
      text: 一次活动把 600 万条消息一下子交给通知服务，同时登录验证码仍然要在几秒内送达。发送链路你会怎么设计？
      model_answer: >-
        接口只负责保存请求并放进消息队列，突发的量在队列里排着，调用方马上就能返回。验证码用单独的队列和单独的消费者，这样不会排在活动后面。实际发送由无状态的 worker 完成，积压多了就加机器。服务商对调用速率有限制，所以我会按服务商限速，并给紧急消息预留一部分配额。服务商有批量接口的话，活动消息就走批量。
      hint: 想想这 600 万条在哪里等，又有谁排在它们后面。
      clarification: 服务商都正常，但每家每秒能接收的请求数有限。
    key_points:
      - id: queue
        weight: 2
        en:
          text: Put messages on a queue and send them asynchronously, so the burst is buffered.
          also:
            - Accept the request now and send it in the background.
            - A message queue decouples the API from delivery and smooths the spike.
          wrong:
            - The API should call the provider synchronously, since that absorbs a burst best.
            - A queue makes the providers send faster, so no backlog ever forms.
          near:
            - That is a lot of messages to receive in one go.
          explanation: Accepting is quick and sending is slow, so something must hold the difference.
          probe: Messages arrive much faster than they can go out. Where are they in the meantime?
        zh:
          text: 把消息放进队列异步发送，缓冲突发流量。
          also:
            - 先收下请求，后台慢慢发。
            - 用 MQ 解耦，削峰填谷。
          wrong:
            - 接口应该同步调用服务商，这样最能扛突发流量。
            - 队列能让服务商发得更快，所以根本不会积压。
          near:
            - 一下子来这么多消息，量确实很大。
          explanation: 受理快、发送慢，中间的差额需要有地方存放。
          probe: 消息进来的速度远快于发出的速度，这期间它们放在哪里？
      - id: isolate
        weight: 3
        en:
          text: Urgent messages get their own queue and workers, separate from campaigns.
          also:
            - Login codes go in a fast lane.
            - Isolate traffic by priority with separate topics and consumers.
          wrong:
            - Marking login codes urgent makes them jump ahead in a FIFO queue.
            - Separate queues isolate login codes even when campaign sends occupy every shared worker.
          near:
            - Login codes and campaigns have different needs.
          explanation: In one first-in, first-out queue a code waits for the whole campaign.
          probe: I ask for a login code one second after the campaign starts. Why do I not wait ten minutes?
        zh:
          text: 紧急消息使用独立的队列和消费者，与活动消息分开。
          also:
            - 验证码走专门的快速通道。
            - 按优先级拆 topic，做资源隔离。
          wrong:
            - 给验证码打上紧急标记，它在 FIFO 队列里就会排到前面。
            - 只要队列分开，就算共用的 worker 全被活动占满，验证码也不受影响。
          near:
            - 验证码和活动消息的要求不一样。
          explanation: 如果只有一个先进先出的队列，验证码要等整个活动发完。
          probe: 活动开始一秒后我请求了验证码，为什么我不用等十分钟？
      - id: workers
        weight: 2
        en:
          text: Add more workers to send in parallel as the backlog grows.
          also:
            - Start extra senders when there is a lot waiting.
            - Autoscale the consumers on queue depth.
          wrong:
            - A queue allows only one consumer, so we can only make that machine bigger.
            - When the backlog grows, add more producers to drain it faster.
          near:
            - We should keep an eye on the backlog.
          explanation: Messages are independent, so they can be sent in parallel.
          probe: One sending process manages 200 messages a second. How do you get to 10,000?
        zh:
          text: 积压增加时，增加 worker 并行发送。
          also:
            - 排队的多了就多开几个发送进程。
            - 根据队列长度水平扩容 consumer。
          wrong:
            - 一个队列只能有一个消费者，只能把那台机器升配。
            - 积压变多时增加生产者，就能消化得更快。
          near:
            - 积压情况要盯着点。
          explanation: 消息之间互不依赖，可以并行发送。
          probe: 一个发送进程每秒只能发 200 条，怎么做到 1 万条？
      - id: throttle
        weight: 2
        en:
          text: Throttle sending to stay within each provider's rate limit.
          also:
            - Do not send faster than the SMS company allows.
            - Use a token bucket per provider and reserve quota for urgent traffic.
          wrong:
            - Send at full speed, because calls rejected with 429 still get delivered later.
            - Limiting the incoming API is enough, as workers draining a backlog cannot exceed a provider's limit.
          near:
            - The providers are another part of the picture.
          explanation: Going over a provider's limit gets urgent messages rejected too.
          probe: The SMS provider starts answering with 429. What was missing on your side?
        zh:
          text: 控制发送速度，不超过各服务商的限额。
          also:
            - 不能发得比短信商允许的还快。
            - 按通道用令牌桶限流，并给紧急消息留配额。
          wrong:
            - 全速发就行，被 429 拒绝的请求之后也会送达。
            - 入口限流就够了，worker 消化积压时不可能超过服务商的限额。
          near:
            - 服务商那边也是要考虑的一环。
          explanation: 超出限额后，紧急消息也会被一起拒绝。
          probe: 短信服务商开始返回 429，你这边少做了什么？
    misconceptions:
      - id: one-queue
        point: isolate
        en:
          text: One shared queue is fine as long as we add enough consumers.
          also:
            - Kafka is so fast that the codes will not be delayed in the same topic.
          challenge: With 6 million ahead of it and 10,000 leaving each second, how long does a code wait?
          correction: In a shared queue, a login code behind 6 million messages leaving at 10,000 a second waits about ten minutes. The provider limits the pace, so urgent messages need a separate path.
        zh:
          text: 共用一个队列就行，消费者加够就好。
          also:
            - Kafka 很快，验证码放同一个 topic 也不会延迟。
          challenge: 前面排着 600 万条，每秒发出 1 万条，验证码要等多久？
          correction: 共用一个队列时，验证码排在 600 万条消息后面，按每秒 1 万条要等约十分钟。速度受服务商限制，紧急消息必须走单独的通道。
    traps:
      - id: beyond-partitions
        weight: 2
        point: workers
        en:
          text: A Kafka consumer group keeps speeding up with more consumers than partitions.
          also:
            - We have ten partitions, so I'd put a hundred consumers in the group for ten times the speed.
          fact: A Kafka consumer group uses at most one consumer per partition.
          why: Consumers beyond the partition count sit idle.
          check: What do consumers beyond the partition count do in a consumer group?
          right: Sit idle
          wrong: Share the partitions
        zh:
          text: Kafka 消费组的消费者多于分区数时还能继续提速。
          also:
            - 十个分区，组里起一百个消费者，速度就是十倍。
          fact: Kafka 消费组里，一个分区最多由一个消费者消费。
          why: 超出分区数的消费者会闲置。
          check: 消费组里超出分区数的消费者会怎样？
          right: 一直闲置
          wrong: 一起分担分区
      - id: per-worker-limit
        weight: 2
        point: throttle
        en:
          text: Giving each worker the provider's full limit keeps the total within quota.
          also:
            - The vendor allows a thousand a second, so every worker gets its own thousand-a-second limiter.
          fact: The provider's limit must be shared among all the workers.
          why: Ten workers at the full limit send ten times the quota.
          check: What does the provider's account limit apply to?
          right: All workers' combined rate
          wrong: Each worker's separate rate
        zh:
          text: 每个 worker 都按服务商的总限额限流，总量就不会超。
          also:
            - 服务商允许每秒一千，那每个 worker 本地各限一千。
          fact: 服务商的限额必须由所有 worker 共同分配。
          why: 十个 worker 都跑满，就是配额的十倍。
          check: 服务商的账号限额针对的是什么？
          right: 所有 worker 的总速率
          wrong: 单个 worker 的速率
      - id: quota-isolated
        weight: 3
        point: isolate
        en:
          text: Separate queues protect login codes even if campaigns use the whole provider quota.
          also:
            - Codes have their own queue, so marketing can eat all of the shared SMS allowance.
          fact: Login codes need reserved provider quota as well as their own queue.
          why: An exhausted shared quota blocks both queues.
          check: What happens to login codes when a campaign exhausts the shared quota?
          right: They are throttled too
          wrong: They go through unaffected
        zh:
          text: 只要队列分开，活动用光服务商配额也不影响验证码。
          also:
            - 验证码有自己的队列，共用的短信额度让营销用满也没事。
          fact: 验证码除了独立队列，还需要预留服务商配额。
          why: 共用的配额耗尽，两个队列都发不出去。
          check: 活动耗尽共用配额时，验证码会怎样？
          right: 同样被限流
          wrong: 照常发出
      - id: ack-before-send
        weight: 2
        point: queue
        en:
          text: Acknowledging a message before sending it gives at-least-once delivery.
          also:
            - Workers ack as soon as they pick it up, so a crash can't lose anything.
          fact: Acknowledging a message after sending it gives at-least-once delivery.
          why: An early acknowledgement loses the message if the worker then crashes.
          check: When should a worker acknowledge to avoid losing messages?
          right: After sending
          wrong: On receiving
        zh:
          text: 先确认消息再发送，能做到至少一次投递。
          also:
            - worker 一拿到就 ack，崩溃也不会丢。
          fact: 先发送再确认消息，才能做到至少一次投递。
          why: 提前确认后 worker 崩溃，这条消息就丢了。
          check: 为了不丢消息，worker 应该何时确认？
          right: 发送之后
          wrong: 刚收到时
      - id: token-no-burst
        weight: 1
        point: throttle
        en:
          text: A token bucket forces a perfectly even rate with no bursts.
          also:
            - With a token bucket, calls can only ever go out evenly spaced.
          fact: A token bucket allows bursts up to its capacity.
          why: Tokens saved while idle can be spent all at once.
          check: How does a full token bucket treat a burst?
          right: Admits it up to capacity
          wrong: Spaces every call evenly
        zh:
          text: 令牌桶强制匀速，不允许任何突发。
          also:
            - 用令牌桶，请求只能一个个等间隔地发出去。
          fact: 令牌桶允许不超过桶容量的突发。
          why: 空闲时攒下的令牌可以一次用掉。
          check: 装满的令牌桶怎么处理突发请求？
          right: 容量以内直接放行
          wrong: 全部等间隔放行
      - id: topic-order
        weight: 1
        point: workers
        en:
          text: Kafka keeps messages in order across a topic's partitions.
          also:
            - We can spread over many partitions and everything still comes out in the order sent.
          fact: Kafka keeps messages in order only within one partition.
          why: Key by user if one person's messages must stay ordered.
          check: Where does Kafka guarantee order?
          right: Within a partition
          wrong: Across the topic
        zh:
          text: Kafka 保证一个 topic 的所有分区整体有序。
          also:
            - 分多少个分区都行，消费出来还是发送的顺序。
          fact: Kafka 只保证单个分区内有序。
          why: 同一用户的消息要有序，就按用户作为 key。
          check: Kafka 在什么范围内保证顺序？
          right: 单个分区内
          wrong: 整个 topic 内
      - id: kafka-priority
        weight: 2
        point: isolate
        en:
          text: Kafka has built-in message priorities that reorder a topic.
          also:
            - I'd use Kafka's priority setting, so the broker serves login codes ahead of the campaign.
          fact: Kafka serves each partition in append order, with no message priorities.
          why: Priority has to be built from separate topics and consumers.
          check: How do you prioritise messages with Kafka?
          right: Use separate topics
          wrong: Set a priority field
        zh:
          text: Kafka 自带消息优先级，能在 topic 里插队。
          also:
            - 用 Kafka 的优先级配置，broker 就会先给验证码、再给活动消息。
          fact: Kafka 每个分区按写入顺序投递，没有消息优先级。
          why: 优先级要靠拆分 topic 和消费者来实现。
          check: 用 Kafka 怎么实现消息优先级？
          right: 拆成不同的 topic
          wrong: 设置优先级字段
    stretch:
      en:
        probe: The campaign goes out perfectly, and the shop's own site falls over. Why, and what would you change?
        text: Recipients all click at once, so spread the campaign out in waves.
        also:
          - Stagger the sending to match what the site can handle.
        explanation: A notification burst comes back as a traffic burst.
      zh:
        probe: 活动消息发得很顺利，商城自己的网站却挂了。为什么？你会怎么改？
        text: 用户同时点进来造成了洪峰，应该分批发送。
        also:
          - 按下游的承载能力错峰推送。
        explanation: 集中发出的通知会变成集中涌入的访问。

  - slug: design-notifications-failure
    level: 2
    parent: design-notifications-scaling
    chained: true
    tags: [case, stage-failure, notifications, style-startup]
    en:
      text: The notification service's SMS provider starts timing out on half of its calls. How should the service handle that?
      model_answer: >-
        A failed send should be retried, with exponential backoff and jitter so that we do not make things
        worse. A timeout does not tell us whether the text went out, so I would reuse the same message ID, or
        query its status first, to avoid sending twice. With half the calls failing, a circuit breaker should
        move traffic to a backup provider. Retries must also end: after a few attempts the message goes to a
        dead-letter queue and raises an alert, and an expired login code is simply dropped.
      hint: Think about what you know after a timeout, and how long it is worth carrying on.
      clarification: Your own servers and queue are healthy. The trouble could last minutes or hours.
    zh:
      text: 通知服务对接的短信服务商有一半的调用开始超时，服务应该怎么应对？
      model_answer: >-
        发送失败要重试，但要用指数退避加随机抖动，免得雪上加霜。超时并不能说明短信没发出去，所以我会沿用同一个消息 ID，或者先查询状态，避免发两遍。失败率到了一半，就应该熔断，把流量切到备用服务商。重试也得有尽头：试几次还不行就进死信队列并告警，已经过期的验证码直接丢弃。
      hint: 想想超时之后你到底知道什么，以及值得坚持多久。
      clarification: 你自己的服务器和队列都正常。故障可能持续几分钟，也可能几小时。
    key_points:
      - id: backoff
        weight: 2
        en:
          text: Retry failed sends with exponential backoff.
          also:
            - Try again, waiting longer each time.
            - Use delayed retries with backoff and jitter.
          wrong:
            - Exponential backoff halves the wait after each failure, so that we recover faster.
            - Exponential backoff means retrying at a fixed interval of one second.
          near:
            - Some of these sends will need another attempt.
          explanation: Spacing out retries gives a struggling provider room to recover.
          probe: A send has just failed. When do you make the next attempt, and the one after?
        zh:
          text: 发送失败后按指数退避重试。
          also:
            - 再试几次，每次多等一会儿。
            - 用延迟队列做 backoff 重试，加随机抖动。
          wrong:
            - 指数退避就是每失败一次把等待时间减半，好尽快恢复。
            - 指数退避就是固定每隔一秒重试一次。
          near:
            - 有些发送需要再试一次。
          explanation: 拉开重试间隔，服务商才有机会恢复。
          probe: 一次发送刚失败，下一次什么时候发？再下一次呢？
      - id: unknown
        weight: 2
        en:
          text: A timed-out message may have been sent, so guard the retry against duplicates.
          also:
            - Check whether it really went out before sending it again.
            - Retry with the same idempotency key so the provider can deduplicate.
          wrong:
            - A timeout proves that the text was not sent, so resending cannot duplicate it.
            - Give each retry a new message ID, so that the provider can spot the duplicate.
          near:
            - Timeouts are a slightly awkward kind of error.
          explanation: The request may have succeeded with only the reply lost.
          probe: After a timeout, what do you know about the customer's phone, and how does that affect your next step?
        zh:
          text: 超时的消息可能已经发出，重试时要防止重复。
          also:
            - 再发之前先查一下到底发没发出去。
            - 重试带同一个幂等键，让服务商去重。
          wrong:
            - 超时就说明短信没发出去，重发不会重复。
            - 每次重试换一个新的消息 ID，服务商才能识别出重复。
          near:
            - 超时是一种比较麻烦的错误。
          explanation: 请求可能已经成功，只是响应丢了。
          probe: 超时之后，你知道用户手机上是什么情况吗？这对下一步有什么影响？
      - id: failover
        weight: 3
        en:
          text: Switch traffic to a backup provider when the failure rate is high.
          also:
            - Send through a different SMS company for now.
            - Trip a circuit breaker and fail over to a second vendor.
          wrong:
            - When the failure rate is high, send that provider more traffic to make up the losses.
            - A backup helps only in a total outage; switching cannot help with partial failures.
          near:
            - How much we depend on this provider is worth a look.
          explanation: Retrying cannot get a code out in time through a broken provider.
          probe: The trouble lasts three hours. How do customers log in meanwhile?
        zh:
          text: 失败率过高时把流量切换到备用服务商。
          also:
            - 先换一家短信商发。
            - 触发熔断，failover 到备用通道。
          wrong:
            - 失败率高的时候，应该给这家服务商多发一些来弥补。
            - 备用服务商只在完全宕机时有用，部分失败时切换没有帮助。
          near:
            - 对这家服务商的依赖程度值得看一看。
          explanation: 服务商坏了，光靠重试无法及时送出验证码。
          probe: 故障持续了三个小时，这期间用户怎么登录？
      - id: give-up
        weight: 2
        en:
          text: Cap the retries, then move the message to a dead-letter queue or let it expire.
          also:
            - Give up after a few tries, mark it failed and alert someone.
            - Set a maximum attempt count and a TTL, with a DLQ.
          wrong:
            - A dead-letter queue is where successfully sent messages are archived.
            - With backoff there is no need for a cap, since a login code stays useful for days.
          near:
            - Some messages may keep on failing.
          explanation: Endless retries clog the queue and deliver stale messages.
          probe: One message has now failed ten times. What becomes of it?
        zh:
          text: 限制重试次数，之后转入死信队列或让消息过期。
          also:
            - 试几次不行就放弃，标记失败并告警。
            - 设最大重试次数和 TTL，超过进 DLQ。
          wrong:
            - 死信队列是用来归档发送成功的消息的。
            - 有了退避就不用限制次数，验证码过几天送到也有用。
          near:
            - 有些消息可能会一直失败。
          explanation: 无休止的重试会堵住队列，还会送出过时的消息。
          probe: 有条消息已经失败十次了，它的归宿是什么？
    misconceptions:
      - id: retry-forever
        point: backoff
        en:
          text: Just retry immediately in a loop until it succeeds.
          also:
            - Keep resending straight away, and it will get through in the end.
          challenge: The provider is already overloaded. What does it see when all your workers do that?
          correction: Immediate, unlimited retries multiply the load and can send duplicates. Back off and set a limit.
        zh:
          text: 失败了就立刻循环重试，直到成功为止。
          also:
            - 马上不停地重发，总能发出去。
          challenge: 服务商已经过载了，你所有的 worker 都这么做，它那边会怎样？
          correction: 立即且无限的重试会放大压力，还可能重复发送，应该退避并设上限。
    traps:
      - id: key-across-providers
        weight: 3
        point: failover
        en:
          text: Reusing the message ID prevents duplicates across different providers.
          also:
            - I send the backup vendor the same idempotency key, so it knows if the first one delivered.
          fact: A message ID deduplicates only within a provider that supports it.
          why: The backup knows nothing about what the first provider sent.
          check: Where can an idempotency key suppress a duplicate?
          right: Within one provider
          wrong: Across all providers
        zh:
          text: 沿用同一个消息 ID，就能在不同服务商之间防止重复。
          also:
            - 给备用服务商传同一个幂等键，它就知道前一家发没发过。
          fact: 消息 ID 只能在支持去重的同一家服务商内部生效。
          why: 备用服务商不知道前一家发过什么。
          check: 幂等键能在什么范围内去重？
          right: 同一家服务商内
          wrong: 所有服务商之间
      - id: jitter-purpose
        weight: 2
        point: backoff
        en:
          text: Jitter is added to retries to stop duplicate texts.
          also:
            - The random delay is what makes sure the customer doesn't get it twice.
          fact: Jitter is added to retries to spread them out in time.
          why: Without it, sends that failed together all retry together.
          check: What does jitter prevent?
          right: Synchronised retry spikes
          wrong: Duplicate text messages
        zh:
          text: 重试加抖动是为了防止短信重复。
          also:
            - 加个随机延迟，用户就不会收到两条了。
          fact: 重试加抖动是为了把重试时间错开。
          why: 否则同时失败的请求又会同时重试。
          check: 抖动防止的是什么？
          right: 重试扎堆
          wrong: 短信重复
      - id: breaker-closed
        weight: 2
        point: failover
        en:
          text: A circuit breaker closes when the failure rate is too high.
          also:
            - At fifty percent errors the breaker goes into the closed state and blocks calls.
          fact: A circuit breaker opens when the failure rate is too high.
          why: Closed is the normal state in which calls flow.
          check: In which state does a breaker block calls?
          right: Open
          wrong: Closed
        zh:
          text: 失败率过高时，熔断器进入关闭状态。
          also:
            - 错误到一半，熔断器就变成 closed，把调用拦住。
          fact: 失败率过高时，熔断器进入打开状态。
          why: 关闭是正常放行的状态。
          check: 熔断器在哪个状态下拦截调用？
          right: 打开
          wrong: 关闭
      - id: half-open
        weight: 1
        point: failover
        en:
          text: A half-open breaker sends half of all traffic to the provider.
          also:
            - Half-open just means we split it fifty-fifty between the two vendors.
          fact: A half-open breaker sends a few trial calls to the provider.
          why: Their results decide whether it closes or opens again.
          check: What does a half-open breaker let through?
          right: A few trial calls
          wrong: Half of the traffic
        zh:
          text: 熔断器半开时，会把一半流量发给服务商。
          also:
            - 半开就是两家服务商五五分流。
          fact: 熔断器半开时，只放少量探测请求给服务商。
          why: 探测的结果决定它是关闭还是重新打开。
          check: 半开状态的熔断器放行什么？
          right: 少量探测请求
          wrong: 一半的流量
      - id: retry-permanent
        weight: 2
        point: backoff
        en:
          text: Invalid-number errors clear up if retried with backoff.
          also:
            - I'd retry every error alike, since even a malformed phone number goes through eventually.
          fact: Invalid-number errors are permanent and should fail straight away.
          why: Retries help only with temporary faults such as timeouts.
          check: Which errors are worth retrying?
          right: Only temporary ones
          wrong: Invalid numbers too
        zh:
          text: 号码无效的错误，退避重试几次就会好。
          also:
            - 所有错误一律重试，号码格式不对的最后也能发出去。
          fact: 号码无效是永久性错误，应该直接判失败。
          why: 重试只对超时这类暂时性故障有用。
          check: 哪些错误值得重试？
          right: 只有暂时性错误
          wrong: 号码无效也算
      - id: dlq-delivers
        weight: 2
        point: give-up
        en:
          text: Moving a message to a dead-letter queue guarantees its eventual delivery.
          also:
            - Once it's dead-lettered, the broker takes care of getting it to the customer.
          fact: A dead-letter queue only holds messages for inspection or replay.
          why: Someone still has to monitor it and decide what to do.
          check: What does a dead-letter queue do by itself?
          right: Holds the failed messages
          wrong: Resends them until delivered
        zh:
          text: 消息进了死信队列，就保证最终会送达。
          also:
            - 丢进死信之后，消息队列自己会负责发到用户手上。
          fact: 死信队列只是保存消息，供排查或重放。
          why: 仍然要有人监控并决定怎么处理。
          check: 死信队列本身会做什么？
          right: 保存失败的消息
          wrong: 重发直到送达
      - id: longer-timeout
        weight: 2
        en:
          text: Longer timeouts free up blocking workers during a provider slowdown.
          also:
            - I'd raise the timeout to a minute so that our threads stop piling up.
          fact: Longer timeouts hold blocking workers for longer during a provider slowdown.
          why: Hanging calls can exhaust the pool and stall other sends.
          check: What does a longer timeout do to workers on hanging calls?
          right: Ties them up longer
          wrong: Frees them up sooner
        zh:
          text: 服务商变慢时，调长超时能释放阻塞的 worker。
          also:
            - 把超时调到一分钟，线程就不会堆积了。
          fact: 服务商变慢时，调长超时会让 worker 阻塞更久。
          why: 挂住的调用可能耗尽线程池，拖累其他发送。
          check: 调长超时对卡住的 worker 有什么影响？
          right: 占用得更久
          wrong: 释放得更快
    stretch:
      en:
        probe: The provider's API reports success, but texts are not reaching phones. How would you notice?
        text: Monitor delivery receipts and the share of login codes that get used.
        also:
          - Alert on end-to-end delivery rate, and send test messages to our own phones.
        explanation: An accepted request says nothing about the last hop.
      zh:
        probe: 服务商的接口都返回成功，短信却到不了手机，你怎么发现？
        text: 监控送达回执和验证码的实际使用率。
        also:
          - 对端到端到达率做告警，并定时给自己的手机拨测。
        explanation: 请求被受理，不代表最后一段链路是通的。

  - slug: design-chat-requirements
    level: 3
    tags: [case, stage-requirements, chat, style-china-internet]
    en:
      text: Design a messaging app for phones and desktops. Which requirements would you settle first, and what guarantees would you give about a message?
      model_answer: >-
        I would scope it to one-to-one and group chat, and ask how big a group can be, since that changes the
        design. When both people are online, a message should arrive in real time, within a few hundred
        milliseconds. Once we show it as sent it must never be lost, even if the recipient is offline for days.
        Everyone in a conversation should see its messages in the same order, though no order is needed across
        conversations. Finally, history and read state have to sync across a user's devices. Calls and search I
        would leave out.
      hint: Think about what would make you stop trusting a chat app.
      clarification: Text messages only. I want the scope and the guarantees, not the architecture.
    zh:
      text: 设计一个手机和电脑都能用的即时通讯应用。你会先确定哪些需求？对一条消息，你会给出哪些保证？
      model_answer: >-
        我会把范围定在单聊和群聊，并问清楚群最多多少人，因为这会影响设计。双方都在线时，消息要实时到达，延迟在几百毫秒以内。一旦显示发送成功，消息就不能丢，哪怕对方离线好几天。同一个会话里所有人看到的顺序要一致，不同会话之间则不需要。最后，聊天记录和已读状态要在用户的多个设备之间同步。音视频通话和搜索先不做。
      hint: 想想聊天软件出什么问题，你就不敢再用了。
      clarification: 只考虑文字消息。我想听范围和保证，不是架构。
    key_points:
      - id: scope
        weight: 2
        en:
          text: Support one-to-one and group chat, with an agreed maximum group size.
          also:
            - Ask whether there are groups and how big they get.
            - Scope it to direct messages and groups, since group size sets the fan-out.
          wrong:
            - Group size has no effect on the design, so we need no limit.
            - A group of 100,000 costs the same to deliver to as a one-to-one chat.
          near:
            - I would start by asking what kinds of chat we need.
          explanation: A group of 200 and a room of 200,000 need different designs.
          probe: Who can be in a conversation, and what would you need to know about that?
        zh:
          text: 支持单聊和群聊，并约定群的人数上限。
          also:
            - 问清楚有没有群、群能有多大。
            - 范围是私聊加群聊，群规模决定 fan-out。
          wrong:
            - 群的人数对设计没有影响，不用定上限。
            - 10 万人的群和单聊，投递的开销是一样的。
          near:
            - 我会先问需要哪些聊天形式。
          explanation: 两百人的群和二十万人的群需要不同的设计。
          probe: 一个会话里可以有哪些人？这方面你需要了解什么？
      - id: realtime
        weight: 1
        en:
          text: Messages reach online users in real time, with low latency.
          also:
            - The other person should see it almost instantly.
            - End-to-end delivery should take a few hundred milliseconds at p99.
          wrong:
            - Polling once a minute gives online users real-time delivery.
            - For online users, a delay of thirty seconds still counts as low latency in chat.
          near:
            - People have expectations about how a chat should feel.
          explanation: The latency target rules out slow polling.
          probe: Two people are both looking at the chat. What do they expect when one presses Send?
        zh:
          text: 消息要低延迟地实时送达在线用户。
          also:
            - 对方应该几乎马上就看到。
            - 端到端 p99 延迟在几百毫秒内。
          wrong:
            - 每分钟轮询一次，就能让在线用户实时收到消息。
            - 对在线用户来说，聊天延迟三十秒也算低延迟。
          near:
            - 大家对聊天的体验是有期待的。
          explanation: 这个延迟目标排除了低频轮询的方案。
          probe: 两个人都盯着聊天窗口，一方点了发送，他们期待什么？
      - id: durable
        weight: 3
        en:
          text: A sent message is never lost, even if the recipient is offline.
          also:
            - People get what they missed when they come back online.
            - Delivery is reliable, with offline messages persisted.
          wrong:
            - If the recipient is offline, we can drop a message already shown as sent.
            - Holding offline messages in the gateway's memory guarantees that they are never lost.
          near:
            - Recipients will not be online all the time.
          explanation: This promise forces the server to store before it confirms.
          probe: I write to a friend who is on a ten-hour flight. What do you promise me?
        zh:
          text: 发送成功的消息不能丢，即使接收方不在线。
          also:
            - 重新上线后能收到错过的消息。
            - 消息可靠投递，离线消息要持久化。
          wrong:
            - 接收方不在线，已显示发送成功的消息也可以丢掉。
            - 离线消息放在网关内存里，就能保证不丢。
          near:
            - 接收方不会一直在线。
          explanation: 这个承诺要求服务端先存储再确认。
          probe: 我给正在坐十小时飞机的朋友发消息，你能向我保证什么？
      - id: order
        weight: 2
        en:
          text: Messages appear in the same order for everyone within a conversation.
          also:
            - A reply must not show up before its question.
            - We need per-conversation ordering, not global ordering.
          wrong:
            - If each device displays messages as they arrive, everyone sees the same order.
            - Keeping each sender's own messages in order gives the whole group one order.
          near:
            - Ordering is a topic we should discuss.
          explanation: Order within a conversation is what users notice, and it is cheap to provide.
          probe: Three people type in a group at once. What must be true of their three screens?
        zh:
          text: 同一会话内，所有人看到的消息顺序一致。
          also:
            - 回答不能跑到问题前面去。
            - 保证会话内有序，不需要全局有序。
          wrong:
            - 每台设备按到达先后显示，所有人看到的顺序就一致。
            - 只要每个发送者自己的消息有序，全群的顺序就一致。
          near:
            - 顺序的问题需要讨论一下。
          explanation: 用户能察觉的只是会话内的顺序，而且它的实现成本低。
          probe: 三个人同时在群里发言，他们三块屏幕上的内容要满足什么？
      - id: devices
        weight: 1
        en:
          text: History and read state sync across a user's devices.
          also:
            - My phone and laptop show the same chats.
            - It needs multi-device sync with message roaming.
          wrong:
            - Read state can live only on each device, and it will match everywhere.
            - Delete a message once any one device has it, and the others can still sync from the server.
          near:
            - People use both phones and computers.
          explanation: With several devices, delivered once no longer means done.
          probe: I chat on my phone and then open my laptop. What should I find?
        zh:
          text: 聊天记录和已读状态要在用户的多个设备间同步。
          also:
            - 手机和电脑上看到的聊天一样。
            - 支持多端同步和消息漫游。
          wrong:
            - 已读状态只存在各设备本地，多端自然就一致。
            - 任何一台设备收到就从服务端删除，其他设备照样能从服务端同步。
          near:
            - 用户既会用手机，也会用电脑。
          explanation: 有多个设备时，送达一次并不代表结束。
          probe: 我在手机上聊完再打开电脑，应该看到什么？
    misconceptions:
      - id: global-order
        point: order
        en:
          text: All messages in the whole system need one global order.
          also:
            - Every message must be strictly ordered across all chats.
          challenge: Who could tell if two messages in unrelated chats were swapped?
          correction: Only order within a conversation is visible. A global order adds a bottleneck for no benefit.
        zh:
          text: 整个系统的所有消息需要一个全局顺序。
          also:
            - 所有会话的消息都必须严格全局有序。
          challenge: 两个毫不相干的会话里的消息对调了先后，谁能发现？
          correction: 用户只看得到会话内的顺序，全局有序只会白白增加瓶颈。
    traps:
      - id: websocket-guarantee
        weight: 3
        point: durable
        en:
          text: WebSocket guarantees message delivery across disconnections.
          also:
            - We're on WebSockets, so anything missed during a drop is resent by the protocol.
          fact: Delivery across disconnections needs application-level acknowledgements and retries.
          why: A new WebSocket knows nothing about the previous connection.
          check: What recovers messages missed during a disconnection?
          right: The app's sync logic
          wrong: The WebSocket protocol
        zh:
          text: WebSocket 能保证断线期间的消息也送达。
          also:
            - 用的是 WebSocket，掉线漏掉的协议自己会补发。
          fact: 断线后的送达要靠应用层的确认和重试。
          why: 新的 WebSocket 连接不知道上一个连接的任何情况。
          check: 断线期间漏掉的消息靠什么补回来？
          right: 应用的同步逻辑
          wrong: WebSocket 协议
      - id: client-clocks
        weight: 2
        point: order
        en:
          text: Senders' device clocks give a reliable order for a conversation.
          also:
            - Each phone stamps its own messages, and sorting on that puts replies after questions.
          fact: A server-assigned sequence gives a reliable order for a conversation.
          why: Device clocks drift and can be changed by users.
          check: What gives a conversation a reliable order?
          right: Server sequence numbers
          wrong: Sender device timestamps
        zh:
          text: 发送方的设备时间能给会话提供可靠的顺序。
          also:
            - 每台手机自己打时间戳，按它排，回复肯定在问题后面。
          fact: 服务端分配的序号才能给会话提供可靠的顺序。
          why: 设备时钟有偏差，用户还能自己改。
          check: 什么能给会话提供可靠的顺序？
          right: 服务端的序号
          wrong: 设备的时间戳
      - id: retries-no-duplicates
        weight: 2
        point: durable
        en:
          text: Acknowledgements and retries alone give exactly-once delivery.
          also:
            - Resend until you get an ack, and each message shows up precisely once.
          fact: Acknowledgements and retries alone give at-least-once delivery.
          why: A lost acknowledgement causes a duplicate, which an ID must filter out.
          check: What do acknowledgements and retries guarantee by themselves?
          right: At least once
          wrong: Exactly once
        zh:
          text: 只靠确认和重试就能做到恰好一次。
          also:
            - 没收到 ack 就重发，每条消息正好出现一遍。
          fact: 只靠确认和重试只能做到至少一次。
          why: 确认丢了就会重复，要靠消息 ID 去重。
          check: 确认加重试本身能保证什么？
          right: 至少一次
          wrong: 恰好一次
      - id: tls-e2e
        weight: 2
        en:
          text: TLS between clients and the server provides end-to-end encryption.
          also:
            - Everything goes over TLS, so even our own servers can't read the chats.
          fact: TLS between clients and the server protects messages only in transit.
          why: The server decrypts them unless the clients add their own encryption.
          check: With TLS alone, what can the chat server see?
          right: The plain text
          wrong: Only ciphertext
        zh:
          text: 客户端和服务端之间用 TLS，就是端到端加密。
          also:
            - 全程走 TLS，连我们自己的服务器都看不到聊天内容。
          fact: 客户端和服务端之间的 TLS 只保护传输过程。
          why: 除非客户端另行加密，否则服务端能解出明文。
          check: 只用 TLS 时，聊天服务器能看到什么？
          right: 消息明文
          wrong: 只有密文
      - id: sent-means-received
        weight: 2
        point: durable
        en:
          text: The server's acknowledgement proves that the recipient's device has the message.
          also:
            - Once the server acks it, we know it's on the other person's phone.
          fact: The server's acknowledgement proves only that the server has the message.
          why: Delivered and read need separate receipts from the recipient.
          check: What does the server's acknowledgement of a send confirm?
          right: The server has it
          wrong: The recipient has it
        zh:
          text: 服务端的确认说明接收方的设备已经收到消息。
          also:
            - 服务端一回 ack，就知道消息到对方手机上了。
          fact: 服务端的确认只说明服务端收到了消息。
          why: 已送达和已读需要接收方另外回执。
          check: 服务端对发送的确认说明什么？
          right: 服务端已收到
          wrong: 接收方已收到
      - id: push-as-store
        weight: 2
        point: durable
        en:
          text: Mobile push services reliably hold every message for an offline user.
          also:
            - For offline people we rely on APNs, which queues the whole backlog until they're back.
          fact: Our own storage must hold every message for an offline user.
          why: Push is best effort and may drop or collapse notifications.
          check: Where does an offline user's complete backlog come from?
          right: Our message store
          wrong: The push service
        zh:
          text: 手机推送服务会可靠地保存离线用户的每条消息。
          also:
            - 离线的就交给 APNs，它会把所有消息攒着等用户上线。
          fact: 离线用户的每条消息必须由我们自己的存储保存。
          why: 推送是尽力而为的，通知可能被丢弃或合并。
          check: 离线用户完整的未收消息从哪里取？
          right: 我们的消息存储
          wrong: 手机推送服务
      - id: sse-two-way
        weight: 1
        point: realtime
        en:
          text: Server-sent events carry messages in both directions.
          also:
            - SSE is full duplex too, so clients can send on the same stream.
          fact: Server-sent events carry messages only from server to client.
          why: The client needs separate requests to send.
          check: Which way does an SSE stream carry data?
          right: Server to client
          wrong: In both directions
        zh:
          text: SSE 可以双向传输消息。
          also:
            - SSE 也是全双工的，客户端能在同一条流上发消息。
          fact: SSE 只能从服务端向客户端传输消息。
          why: 客户端发送消息得另发请求。
          check: SSE 的数据流是什么方向？
          right: 服务端到客户端
          wrong: 两个方向都可以
    stretch:
      en:
        probe: The product now wants end-to-end encryption. Which features become harder?
        text: The server cannot read messages, so search, moderation and history on new devices must move to clients.
        also:
          - We hold only ciphertext, so server-side search is gone and each device needs keys.
        explanation: Encryption changes what the server can do, so it belongs in the requirements.
      zh:
        probe: 产品现在要求端到端加密，哪些功能会变难？
        text: 服务端读不到消息，搜索、内容审核和新设备同步历史都得靠客户端。
        also:
          - 服务端只有密文，没法做搜索，每个设备还要管理密钥。
        explanation: 加密改变了服务端能做的事，所以要在需求阶段确定。

  - slug: design-chat-estimates
    level: 3
    parent: design-chat-requirements
    chained: true
    tags: [case, stage-estimates, chat, style-china-internet]
    en:
      text: The messaging app has 50 million daily users who each send 40 messages of 200 bytes; 10 million are online at peak, and one gateway holds 100,000 connections. Estimate the message rate, the yearly storage and the number of gateways.
      model_answer: >-
        That is 2 billion messages a day, or about 23,000 a second on average, and I would plan for three times
        that at peak. They take 400 GB a day, so roughly 150 TB a year for a single copy, and three times as
        much with replication. Ten million connections at 100,000 each means 100 gateways at the very least. I
        would run nearer 150, so that there is spare room for the users of failed machines. Deliveries will
        outnumber sends, because of groups and multiple devices.
      hint: Start with messages per day. Connections are a separate sum.
      clarification: Text only, stored once per conversation. Round freely.
    zh:
      text: 即时通讯应用有 5000 万日活，每人每天发 40 条消息，每条 200 字节；高峰时 1000 万人在线，一台网关能维持 10 万个连接。请估算消息速率、一年的存储量和网关数量。
      model_answer: >-
        每天是 20 亿条消息，平均每秒约 2.3 万条，峰值我会按三倍准备。每天占 400 GB，单份数据一年约 150 TB，三副本就再乘以三。1000 万连接，每台 10 万，最少要 100 台网关。实际我会部署 150 台左右，留出余量来接住故障机器上的用户。另外因为有群聊和多端，投递次数会比发送次数多。
      hint: 先算每天的消息总数，连接数单独算。
      clarification: 只算文字，每个会话存一份。可以取整。
    key_points:
      - id: rate
        weight: 3
        en:
          text: Two billion messages a day is about 23,000 per second.
          also:
            - We handle a little over twenty thousand messages a second.
            - Average write QPS is roughly 23k, with peaks a few times higher.
          wrong:
            - Two billion messages a day is about 2,300 a second.
            - The message rate averages about 230,000 a second.
          near:
            - The rate follows from the users and how much each one sends.
          explanation: 50 million × 40 ÷ 86,400 is about 23,150.
          probe: How many writes does the message store take each second?
        zh:
          text: 每天 20 亿条消息，约为每秒 2.3 万条。
          also:
            - 一秒两万多条消息。
            - 平均写 QPS 约 23000，峰值再乘几倍。
          wrong:
            - 每天 20 亿条消息，约为每秒 2300 条。
            - 消息速率平均每秒约 23 万条。
          near:
            - 速率由用户数和每人发多少条决定。
          explanation: 5000 万 × 40 ÷ 86400 约为 23150。
          probe: 消息存储每秒要承受多少次写入？
      - id: storage
        weight: 2
        en:
          text: Messages take about 150 TB a year before replication.
          also:
            - We add around 400 GB every day.
            - 400 GB a day times 365 is 146 TB.
          wrong:
            - One copy of a year's messages is about 15 TB.
            - Messages take about 1.5 PB a year before replication.
          near:
            - The history will build up over the year.
          explanation: 2 billion × 200 bytes × 365 is 146 TB, far beyond one machine.
          probe: How quickly does the history grow on disk?
        zh:
          text: 不算副本，消息一年约占 150 TB。
          also:
            - 每天新增 400 GB 左右。
            - 每天 400 GB，乘以 365 是 146 TB。
          wrong:
            - 一年的消息单份约 15 TB。
            - 不算副本，消息一年约占 1.5 PB。
          near:
            - 一年下来历史消息会越积越多。
          explanation: 20 亿 × 200 字节 × 365 是 146 TB，远超单机容量。
          probe: 聊天记录在磁盘上增长得有多快？
      - id: gateways
        weight: 2
        en:
          text: Ten million connections need at least 100 gateways.
          also:
            - It takes about a hundred machines to keep everyone connected.
            - 10 million divided by 100k per node is 100 nodes.
          wrong:
            - Ten million connections need only 10 gateways.
            - Ten million connections need at least 1,000 gateways.
          near:
            - The gateway count depends on how many people are connected.
          explanation: The gateway count follows open connections, not the message rate.
          probe: How many machines does it take just to keep people online at the busiest time?
        zh:
          text: 1000 万个连接至少需要 100 台网关。
          also:
            - 大概要一百台机器来保持连接。
            - 1000 万除以单机 10 万长连接，是 100 个节点。
          wrong:
            - 1000 万个连接只需要 10 台网关。
            - 1000 万个连接至少需要 1000 台网关。
          near:
            - 网关数量取决于有多少人连着。
          explanation: 网关数量取决于连接数，而不是消息速率。
          probe: 光是让高峰期的用户保持在线，就需要多少台机器？
      - id: headroom
        weight: 1
        en:
          text: Provision spare capacity above the minimum, for peaks and failed machines.
          also:
            - Add some extra servers in case a few die.
            - Keep 30 to 50 per cent headroom for failover.
          wrong:
            - Exactly 100 full gateways can absorb a failure, since users just reconnect to the others.
            - The calculated minimum already includes spare capacity for failed machines.
          near:
            - Real deployments are messier than the arithmetic.
          explanation: A full fleet has nowhere to put the users of a failed machine.
          probe: Would you deploy exactly the number that the division gives you, and why?
        zh:
          text: 在最低数量之上预留余量，应对峰值和机器故障。
          also:
            - 多备一些机器，防止挂掉几台。
            - 留三到五成 buffer 做容灾冗余。
          wrong:
            - 正好 100 台满载的网关也扛得住故障，用户重连到别的机器就行。
            - 算出来的最低数量已经包含了机器故障的余量。
          near:
            - 实际部署比算数要复杂。
          explanation: 机器全部满载时，故障机器上的用户无处可去。
          probe: 除出来是多少台，你就正好部署多少台吗？为什么？
    misconceptions:
      - id: port-limit
        point: gateways
        en:
          text: A server can hold only 65,535 connections, because that is the number of ports.
          also:
            - Each client uses up one server port, so 100,000 connections is impossible.
          challenge: Which server port do two different clients connect to?
          correction: Clients share one listening port. A connection is identified by both addresses and ports; memory and file descriptors set the limit.
        zh:
          text: 端口只有 65535 个，所以一台服务器最多 65535 个连接。
          also:
            - 每个客户端占一个服务端端口，单机 10 万连接做不到。
          challenge: 两个不同的客户端，连的分别是服务端的哪个端口？
          correction: 客户端共用同一个监听端口，连接由四元组区分，上限取决于内存和文件描述符。
    traps:
      - id: daily-total
        weight: 2
        point: rate
        en:
          text: Users send about 200 million messages a day.
          also:
            - Fifty million people times forty gives two hundred million daily.
          fact: Users send about two billion messages a day.
          why: Fifty million times 40 is two billion.
          check: How many messages are sent each day?
          right: Two billion
          wrong: Two hundred million
        zh:
          text: 用户每天发送约 2 亿条消息。
          also:
            - 五千万人乘四十条，一天两个亿。
          fact: 用户每天发送约 20 亿条消息。
          why: 5000 万乘 40 是 20 亿。
          check: 每天发送多少条消息？
          right: 20 亿条
          wrong: 2 亿条
      - id: daily-bytes
        weight: 2
        point: storage
        en:
          text: A day's messages take about 40 GB.
          also:
            - At 200 bytes each we're writing forty gigs daily.
          fact: A day's messages take about 400 GB.
          why: Two billion times 200 bytes is 400 billion bytes.
          check: How much space do one day's messages take?
          right: About 400 GB
          wrong: About 40 GB
        zh:
          text: 一天的消息约占 40 GB。
          also:
            - 每条 200 字节，每天写四十个 G。
          fact: 一天的消息约占 400 GB。
          why: 20 亿乘 200 字节是 4000 亿字节。
          check: 一天的消息占多少空间？
          right: 约 400 GB
          wrong: 约 40 GB
      - id: size-by-dau
        weight: 2
        point: gateways
        en:
          text: The minimum gateway count is set by daily active users.
          also:
            - Fifty million users over 100,000 a box means we can't do with fewer than 500.
          fact: The minimum gateway count is set by peak concurrent connections.
          why: Only people who are online hold a connection.
          check: Which figure sets the number of gateways?
          right: Peak concurrent connections
          wrong: Daily active users
        zh:
          text: 网关的最低数量由日活用户数决定。
          also:
            - 五千万用户，每台十万，最少也得 500 台。
          fact: 网关的最低数量由峰值并发连接数决定。
          why: 只有在线的人才占用连接。
          check: 网关数量由哪个数字决定？
          right: 峰值并发连接数
          wrong: 日活用户数
      - id: deliveries-equal
        weight: 2
        point: rate
        en:
          text: Deliveries equal sends, even with groups and several devices.
          also:
            - Group or not, 23,000 in per second means 23,000 pushes out.
          fact: Deliveries outnumber sends because of groups and several devices.
          why: One message goes to every member's devices.
          check: How do deliveries compare with sends?
          right: They are more numerous
          wrong: They are the same
        zh:
          text: 即使有群聊和多设备，投递量也等于发送量。
          also:
            - 不管是不是群聊，每秒进来 2.3 万条，推出去也是 2.3 万条。
          fact: 因为有群聊和多设备，投递量大于发送量。
          why: 一条消息要送到每个成员的每台设备。
          check: 投递量和发送量相比怎么样？
          right: 投递量更大
          wrong: 两者相等
      - id: idle-free
        weight: 2
        point: gateways
        en:
          text: Idle connections use no gateway resources.
          also:
            - Someone who's connected but not typing costs the server nothing at all.
          fact: Idle connections still use memory and a file descriptor each.
          why: Their heartbeats also take some CPU and bandwidth.
          check: What does an idle connection cost a gateway?
          right: Memory and a descriptor
          wrong: Nothing until it sends
        zh:
          text: 空闲连接不占用网关的资源。
          also:
            - 用户连着但不说话，服务器就一点开销都没有。
          fact: 每个空闲连接仍要占用内存和一个文件描述符。
          why: 心跳也会消耗一些 CPU 和带宽。
          check: 空闲连接会占用网关的什么？
          right: 内存和文件描述符
          wrong: 不发消息就不占用
      - id: replicated-size
        weight: 1
        point: storage
        en:
          text: Three replicas of a year's messages fit in about 150 TB.
          also:
            - That 150 terabytes is the final figure with triple replication.
          fact: Three replicas of a year's messages need about 450 TB.
          why: Each full replica stores the same 150 TB again.
          check: How much do three copies of a year's messages take?
          right: About 450 TB
          wrong: About 150 TB
        zh:
          text: 一年的消息存三副本约 150 TB。
          also:
            - 150 个 T 是算上三副本之后的总数。
          fact: 一年的消息存三副本约 450 TB。
          why: 每个完整副本都要再存一遍 150 TB。
          check: 一年的消息存三份要多少空间？
          right: 约 450 TB
          wrong: 约 150 TB
      - id: thread-per-connection
        weight: 2
        point: gateways
        en:
          text: A gateway needs one OS thread for each open connection.
          also:
            - Holding 100,000 sockets means we have to run 100,000 threads.
          fact: A gateway can serve many open connections with a few OS threads.
          why: Event-driven I/O such as epoll handles only the sockets that are ready.
          check: How many OS threads must a gateway run for 100,000 connections?
          right: A small pool
          wrong: One per connection
        zh:
          text: 网关必须为每个连接分配一个操作系统线程。
          also:
            - 维持十万个连接，就得开十万个线程。
          fact: 网关用少量操作系统线程就能服务大量连接。
          why: epoll 这类事件驱动 I/O 只处理就绪的连接。
          check: 维持 10 万个连接需要多少操作系统线程？
          right: 少量线程就够
          wrong: 每个连接一个
    stretch:
      en:
        probe: Every online client sends a heartbeat each 30 seconds. How does that compare with the message traffic?
        text: Heartbeats are about 330,000 a second, over ten times the average message rate.
        also:
          - 10 million over 30 is 333k QPS, so the gateways must absorb them.
        explanation: Keeping connections alive makes more requests than chatting does.
      zh:
        probe: 每个在线客户端每 30 秒发一次心跳，这和消息流量比起来如何？
        text: 心跳每秒约 33 万次，是平均消息速率的十倍以上。
        also:
          - 1000 万除以 30 约 33 万 QPS，必须在网关层消化。
        explanation: 保活产生的请求比聊天本身还多。

  - slug: design-chat-data-model
    level: 3
    parent: design-chat-estimates
    chained: true
    tags: [case, stage-data-model, chat, style-china-internet]
    en:
      text: How would you model the messaging app's data, so that opening a chat shows its latest 50 messages in order and every chat shows an unread count?
      model_answer: >-
        I would partition messages by conversation ID, so that one chat's history sits together and the latest
        50 are a single range read. Within a conversation, the server gives each message an increasing sequence
        number, which is the sort key and the paging cursor. A membership table links users to conversations,
        and is indexed by user to build the chat list. Each membership row holds the last sequence number that
        person has read. The unread count is then the conversation's newest number minus that one, with no flag
        on each message.
      hint: Start from the two queries, and choose keys that make each cheap.
      clarification: Cover direct and group chats of up to 500 people. Keys matter more than the choice of database.
    zh:
      text: 即时通讯应用里，打开会话要按顺序显示最近 50 条消息，每个会话还要显示未读数。你会怎么设计数据模型？
      model_answer: >-
        消息我会按会话 ID 分区，同一个会话的记录放在一起，取最近 50 条就是一次范围查询。在会话内部，由服务端给每条消息分配递增的序号，用来排序和翻页。再用一张成员表关联用户和会话，按用户建索引，用来生成会话列表。成员表的每一行记录这个人已读到的序号。未读数就是会话的最新序号减去它，不用给每条消息打标记。
      hint: 从这两个查询出发，选择能让它们都很便宜的键。
      clarification: 考虑单聊和 500 人以内的群。键的设计比选哪种数据库更重要。
    key_points:
      - id: partition
        weight: 3
        en:
          text: Messages are partitioned by conversation ID, so a chat's history is stored together.
          also:
            - Keep all the messages of one chat in one place.
            - Use the conversation ID as the shard key.
          wrong:
            - Partition by a hash of the message ID, which keeps a chat's history together.
            - Partition by sender, so a group's latest 50 are one range read.
          near:
            - How we spread the messages affects how fast a chat opens.
          explanation: The main query then reads one range of one partition.
          probe: Messages are spread over fifty machines. How many do you touch to open one chat, and why?
        zh:
          text: 消息按会话 ID 分区，同一会话的记录存放在一起。
          also:
            - 一个聊天的消息都放在一处。
            - 用 conversation_id 做分片键。
          wrong:
            - 按消息 ID 的哈希分区，同一会话的记录就在一起。
            - 按发送者分区，一个群最近的 50 条一次范围查询就能拿到。
          near:
            - 消息怎么分布，会影响打开会话的速度。
          explanation: 最主要的查询只需读一个分区里的一段。
          probe: 消息分布在五十台机器上，打开一个聊天要访问几台？为什么？
      - id: sequence
        weight: 3
        en:
          text: The server gives each message an increasing sequence number within its conversation.
          also:
            - Number the messages in each chat and sort by that.
            - A per-conversation monotonic seq is the sort key.
          wrong:
            - Each client numbers its own messages, which gives the conversation a single order.
            - The server gives each message a random UUID, and sorting by it gives send order.
          near:
            - The messages need something to be sorted by.
          explanation: One authority for order gives everyone the same view and makes gaps visible.
          probe: Two messages are sent in the same millisecond. What decides which is shown first?
        zh:
          text: 服务端为每条消息分配会话内递增的序号。
          also:
            - 给每个聊天里的消息编号，按编号排。
            - 用会话级单调递增的 seq 做排序键。
          wrong:
            - 各客户端给自己的消息编号，会话就有了统一的顺序。
            - 服务端给每条消息一个随机 UUID，按它排序就是发送顺序。
          near:
            - 消息总得有个排序的依据。
          explanation: 顺序由一处决定，大家看到的才一致，缺了也能发现。
          probe: 两条消息在同一毫秒发出，靠什么决定谁显示在前？
      - id: members
        weight: 1
        en:
          text: A membership table records which users belong to which conversations.
          also:
            - Keep a list of who is in each chat.
            - A user-conversation join table backs the chat list.
          wrong:
            - Users and conversations are one-to-many, so one conversation ID on the user is enough.
            - Membership can be derived from who has sent messages, so no table is needed.
          near:
            - Each conversation involves a number of people.
          explanation: It serves both the chat list and the list of recipients.
          probe: When I start the app, how do you find all my chats?
        zh:
          text: 用成员表记录哪些用户属于哪些会话。
          also:
            - 存一份每个聊天里有谁的名单。
            - 用 user 和 conversation 的关联表支撑会话列表。
          wrong:
            - 用户和会话是一对多，在用户表上放一个会话 ID 就够了。
            - 看谁发过消息就能得出全部成员，不需要成员表。
          near:
            - 每个会话都会涉及一些人。
          explanation: 会话列表和收件人名单都靠它。
          probe: 我打开应用时，你怎么找到我所有的聊天？
      - id: cursor
        weight: 2
        en:
          text: Store each member's last-read position and derive the unread count from it.
          also:
            - Remember how far each person has read.
            - Unread is the latest seq minus the user's read cursor.
          wrong:
            - Store one last-read position on the conversation, shared by all its members.
            - The unread count is the member's last-read number minus the newest number.
          near:
            - Each chat has to show how much is unread.
          explanation: One number per member replaces a flag per member per message.
          probe: I open a group with 300 new messages. What do you write to clear the badge?
        zh:
          text: 保存每个成员的已读位置，由它算出未读数。
          also:
            - 记住每个人读到哪一条了。
            - 未读数等于最新 seq 减去 read_seq。
          wrong:
            - 在会话上存一个已读位置，所有成员共用。
            - 未读数等于成员的已读序号减去最新序号。
          near:
            - 每个会话都要显示有多少没读。
          explanation: 每人一个数字，就能代替每人每条消息一个标记。
          probe: 我点开一个有 300 条新消息的群，为了清掉红点你要写什么数据？
    misconceptions:
      - id: client-time
        point: sequence
        en:
          text: Sort the messages by the timestamp from the sender's phone.
          also:
            - The client's send time is enough to order them.
          challenge: My phone's clock is two minutes slow. Where does my reply appear?
          correction: Device clocks disagree, so the server must assign the order.
        zh:
          text: 按发送方手机上的时间戳给消息排序。
          also:
            - 用客户端的发送时间排序就够了。
          challenge: 我的手机慢了两分钟，我的回复会显示在哪里？
          correction: 各设备的时钟不一致，顺序必须由服务端确定。
    traps:
      - id: snowflake-subtract
        weight: 3
        point: cursor
        en:
          text: Subtracting two Snowflake IDs gives the number of unread messages.
          also:
            - Message IDs are Snowflakes, so newest minus last-read is the badge count.
          fact: Subtraction counts unread messages only with consecutive per-conversation numbers.
          why: Snowflake IDs contain a timestamp and have huge gaps.
          check: Which IDs give an unread count by subtraction?
          right: Consecutive per-chat numbers
          wrong: Global Snowflake IDs
        zh:
          text: 两个雪花 ID 相减就是未读消息数。
          also:
            - 消息 ID 用雪花算法，最新的减已读的就是角标数字。
          fact: 只有会话内连续的序号，相减才是未读消息数。
          why: 雪花 ID 含有时间戳，中间有很大的空隙。
          check: 哪种 ID 相减能得到未读数？
          right: 会话内连续的序号
          wrong: 全局的雪花 ID
      - id: offset-stable
        weight: 2
        point: sequence
        en:
          text: Offset paging from the newest message stays stable as messages arrive.
          also:
            - For older history I use OFFSET 50, and incoming messages don't disturb it.
          fact: Offset paging from the newest message shifts as messages arrive.
          why: A sequence-number cursor avoids the repeated rows.
          check: What do new messages do to newest-first offset pages?
          right: Shift them, causing repeats
          wrong: Leave their contents unchanged
        zh:
          text: 从最新消息按偏移量翻页，来了新消息也不会乱。
          also:
            - 往前翻就用 OFFSET 50，新消息不影响结果。
          fact: 从最新消息按偏移量翻页，来了新消息就会错位。
          why: 用序号做游标才不会读到重复的行。
          check: 新消息对倒序的偏移量分页有什么影响？
          right: 错位并出现重复
          wrong: 每页内容不变
      - id: max-plus-one
        weight: 2
        point: sequence
        en:
          text: Reading the maximum sequence and adding one is safe without locking.
          also:
            - Each server just selects the max, adds one and inserts, and numbers never clash.
          fact: Sequence numbers need an atomic increment or a single writer per conversation.
          why: Two concurrent senders can read the same maximum.
          check: What can two unlocked max-plus-one writers get?
          right: The same number
          wrong: Only distinct numbers
        zh:
          text: 查出最大序号再加一，不加锁也是安全的。
          also:
            - 每台服务器查一下 max，加一插入，序号不会撞。
          fact: 序号需要原子自增，或者每个会话只有一个写入者。
          why: 两个并发的发送者可能读到同一个最大值。
          check: 两个写入者不加锁地取最大值加一，可能得到什么？
          right: 相同的序号
          wrong: 必定不同的序号
      - id: cursor-overwrite
        weight: 2
        point: cursor
        en:
          text: Overwriting the read position with each device's report keeps it correct.
          also:
            - Whichever device reports last just sets last-read to its own value.
          fact: The read position should take the larger of the stored and reported values.
          why: A late report from another device would otherwise move it backwards.
          check: Which reported read position should be kept?
          right: The highest one
          wrong: The last to arrive
        zh:
          text: 每台设备上报时直接覆盖已读位置，结果就是对的。
          also:
            - 哪台设备最后上报，已读位置就设成它的值。
          fact: 已读位置应该取已存值和上报值里较大的那个。
          why: 否则另一台设备迟到的上报会让它倒退。
          check: 多次上报的已读位置应该保留哪个？
          right: 最大的那个
          wrong: 最后到的那个
      - id: cassandra-sort
        weight: 2
        point: partition
        en:
          text: In Cassandra, the partition key sorts the messages within a chat.
          also:
            - Cassandra orders a conversation's rows by partition key, so no clustering column is needed.
          fact: In Cassandra, the clustering key sorts the messages within a chat.
          why: The partition key decides which nodes hold them.
          check: What orders rows within a Cassandra partition?
          right: The clustering key
          wrong: The partition key
        zh:
          text: 在 Cassandra 里，会话内的消息由分区键排序。
          also:
            - Cassandra 按分区键给会话里的行排好序，不用聚簇列。
          fact: 在 Cassandra 里，会话内的消息由聚簇键排序。
          why: 分区键决定的是数据放在哪些节点。
          check: Cassandra 分区内的行按什么排序？
          right: 聚簇键
          wrong: 分区键
      - id: single-read-flag
        weight: 2
        point: cursor
        en:
          text: One is-read flag on a group message tracks every member's read state.
          also:
            - We could just flip a boolean on the shared message, and each member gets their own count.
          fact: Read state in a group must be kept for each member.
          why: One flag cannot show that one person has read it and another has not.
          check: At what level must a group's read state be stored?
          right: Separately for each member
          wrong: One flag per message
        zh:
          text: 群消息上的一个已读标记就能记录所有成员的已读状态。
          also:
            - 在那条共用的消息上改个布尔值，每个人的未读数就都有了。
          fact: 群里的已读状态必须按成员分别保存。
          why: 一个标记表示不了有人已读、有人未读。
          check: 群聊的已读状态要按什么粒度保存？
          right: 每个成员各存各的
          wrong: 每条消息一个标记
      - id: member-index
        weight: 1
        point: members
        en:
          text: An index on conversation then user efficiently lists one user's chats.
          also:
            - The key is conversation ID plus user ID, so looking up by user alone is just as quick.
          fact: An index starting with user ID efficiently lists one user's chats.
          why: With conversation first, one user's rows are scattered through the index.
          check: Which column should lead the index for the chat list?
          right: User ID
          wrong: Conversation ID
        zh:
          text: 会话在前、用户在后的索引能高效列出一个用户的会话。
          also:
            - 主键是会话 ID 加用户 ID，只按用户查也一样快。
          fact: 以用户 ID 开头的索引才能高效列出一个用户的会话。
          why: 会话在前时，同一用户的记录散落在整个索引里。
          check: 查会话列表的索引应该以哪个字段开头？
          right: 用户 ID
          wrong: 会话 ID
    stretch:
      en:
        probe: A user recalls a message that some devices already hold. How do you represent that?
        text: Append a recall event with a new sequence number that refers to the original message.
        also:
          - Send a tombstone through the normal sync, and clients hide the message.
        explanation: Devices that sync by position would never notice an old row changing.
      zh:
        probe: 用户撤回了一条消息，而有些设备已经收到了它。你怎么表示撤回？
        text: 追加一条带新序号的撤回事件，指向原消息。
        also:
          - 通过正常同步下发一条撤回指令，客户端据此隐藏。
        explanation: 设备按位置增量同步，发现不了旧记录被修改。

  - slug: design-chat-scaling
    level: 3
    parent: design-chat-data-model
    chained: true
    tags: [case, stage-scaling, chat, websocket, style-china-internet]
    en:
      text: The messaging app has 10 million users connected across more than a hundred gateways. How does a message get to a recipient on another gateway, and what changes for a group of 100,000?
      model_answer: >-
        Each client keeps a long-lived connection, such as a WebSocket, to a gateway that does little else. On
        connecting, the gateway records in a shared registry, say Redis, that this user is with it. The chat
        service stores the message, looks up the recipient and forwards it to that gateway alone. For small
        groups we can fan out asynchronously through a queue to every member. For a huge group that is too many
        writes, so we keep one copy, signal the online members once per gateway, and let clients pull what is
        new.
      hint: Follow the message hop by hop, then multiply the work by the size of the group.
      clarification: Assume that nothing fails. I am asking about routing and the cost of delivery.
    zh:
      text: 即时通讯应用有 1000 万用户连在一百多台网关上。一条消息怎么送到连在另一台网关上的接收方？换成 10 万人的大群又有什么不同？
      model_answer: >-
        每个客户端和网关保持一条长连接，比如 WebSocket，网关基本只管连接。连上之后，网关在 Redis 这样的共享路由表里登记这个用户在自己这里。消息服务先存储消息，再查到接收方的位置，只转发给那一台网关。小群可以通过队列异步扩散给每个成员。超大群这样做写入太多，所以只存一份，按网关合并通知在线成员，再由客户端来拉取新消息。
      hint: 一跳一跳地跟着消息走，再把工作量乘以群人数。
      clarification: 假设没有故障。我问的是路由和投递的成本。
    key_points:
      - id: connection
        weight: 2
        en:
          text: Clients keep a persistent connection to a gateway, so the server can push.
          also:
            - The phone stays connected and we send messages down that line.
            - Use WebSocket or long-lived TCP connections at the gateway tier.
          wrong:
            - The gateway opens a new TCP connection to the phone for each message.
            - Clients close the connection after each request, and the gateway still pushes over it.
          near:
            - Clients need some way to hear about new messages.
          explanation: Pushing over an open connection is quicker and cheaper than polling.
          probe: How does a phone learn of a new message without asking every second?
        zh:
          text: 客户端与网关保持长连接，服务端可以主动推送。
          also:
            - 手机一直连着，有消息就顺着连接发下去。
            - 接入层用 WebSocket 或 TCP 长连接。
          wrong:
            - 每来一条消息，网关就主动向手机新建一个 TCP 连接。
            - 客户端每次请求完就断开连接，网关照样能通过它推送。
          near:
            - 客户端得有办法知道来了新消息。
          explanation: 通过已有连接推送，比轮询更快也更省。
          probe: 手机不每秒都来问，怎么知道有新消息？
      - id: registry
        weight: 3
        en:
          text: A shared registry maps each user to their gateway, and messages are forwarded there.
          also:
            - Look up which server the recipient is on and send it to that one.
            - Keep a user-to-gateway routing table in Redis, or subscribe gateways by user.
          wrong:
            - Each gateway's local user map is enough to locate users on other gateways.
            - A round-robin load balancer forwards the message to whichever gateway holds the recipient.
          near:
            - The recipient could be on any of the gateways.
          explanation: Targeted routing keeps each gateway's work independent of the fleet's size.
          probe: I am on gateway 3 and my friend is on gateway 87. How does the system know where to send it?
        zh:
          text: 用共享的路由表记录用户所在的网关，消息转发到那里。
          also:
            - 查一下对方连在哪台机器，就发给哪台。
            - 在 Redis 里维护 uid 到 gateway 的映射。
          wrong:
            - 每台网关只靠本地的用户表，就能找到其他网关上的用户。
            - 轮询的负载均衡会把消息转给接收方所在的那台网关。
          near:
            - 接收方可能在任何一台网关上。
          explanation: 定向转发让每台网关的工作量不随集群规模增长。
          probe: 我连在 3 号网关，朋友连在 87 号，系统怎么知道该往哪里发？
      - id: fan-out
        weight: 1
        en:
          text: Small groups are fanned out to each member asynchronously through a queue.
          also:
            - Background workers deliver a copy to everyone in an ordinary group.
            - Use fan-out on write for small groups.
          wrong:
            - Asynchronous fan-out means the sender waits until every member has received the message.
            - Fan-out on write stores one shared copy and does no work per member.
          near:
            - A group message has several people to reach.
          explanation: The sender should not wait for hundreds of deliveries.
          probe: I post in a group of 200. Who does the 200 deliveries, and do I wait for them?
        zh:
          text: 小群通过队列异步扩散给每个成员。
          also:
            - 普通的群由后台给每个人投一份。
            - 小群用写扩散，走 MQ。
          wrong:
            - 异步扩散就是发送方要等到每个成员都收到。
            - 写扩散只存一份共用的消息，不用为每个成员做任何事。
          near:
            - 群消息要送到好几个人那里。
          explanation: 不该让发送者等几百次投递完成。
          probe: 我在 200 人的群里发言，这 200 次投递由谁来做？我需要等吗？
      - id: big-groups
        weight: 3
        en:
          text: For huge groups, store one copy and have clients pull new messages.
          also:
            - Just tell members that something is new, and let them fetch it.
            - Switch to fan-out on read, with notifications batched per gateway.
          wrong:
            - For huge groups, copying to every member's inbox takes the fewest writes.
            - The pull model stores a separate copy for each of the 100,000 members.
          near:
            - Very large groups behave rather differently.
          explanation: Writing to 100,000 inboxes for each message costs too much, and most go unread.
          probe: Ten messages a second arrive in the biggest group. How do you avoid a million writes a second?
        zh:
          text: 超大群只存一份消息，由客户端来拉取。
          also:
            - 只通知成员有新消息，让他们自己来取。
            - 大群改用读扩散，通知按网关合并。
          wrong:
            - 超大群给每个成员的收件箱各写一份，写入量最小。
            - 拉模式要为 10 万个成员各存一份消息。
          near:
            - 特别大的群情况不太一样。
          explanation: 每条消息写 10 万个收件箱太贵，而且大多没人看。
          probe: 最大的群每秒有十条消息，怎么避免每秒一百万次写入？
    misconceptions:
      - id: broadcast
        point: registry
        en:
          text: Broadcast every message to all the gateways and let each check for the recipient.
          also:
            - All servers subscribe to all messages, which scales well.
          challenge: When you double the gateways, how many messages does each one have to inspect?
          correction: Each gateway would handle all the traffic, so adding more would not help. Route to the one that is needed.
        zh:
          text: 把每条消息广播给所有网关，各自看接收方在不在。
          also:
            - 所有机器订阅全部消息，扩展性很好。
          challenge: 网关数量翻倍后，每台要检查的消息有多少？
          correction: 这样每台网关都要处理全部流量，加机器也没用，应该定向转发。
    traps:
      - id: pubsub-durable
        weight: 3
        point: registry
        en:
          text: Redis Pub/Sub keeps messages for a gateway that is disconnected.
          also:
            - If a gateway drops off briefly, Redis Pub/Sub replays what it missed.
          fact: Redis Pub/Sub delivers only to subscribers connected at that moment.
          why: Missed messages have to come from durable storage.
          check: What happens to a Redis Pub/Sub message when its subscriber is offline?
          right: It is lost
          wrong: It is replayed later
        zh:
          text: Redis Pub/Sub 会为断开的网关保留消息。
          also:
            - 网关掉线一会儿没事，Redis 发布订阅会把漏的补上。
          fact: Redis Pub/Sub 只投递给当时在线的订阅者。
          why: 漏掉的消息只能从持久化存储里补。
          check: 订阅者离线时，Redis Pub/Sub 的消息会怎样？
          right: 直接丢失
          wrong: 稍后补发
      - id: socket-in-redis
        weight: 2
        point: registry
        en:
          text: Storing the socket in Redis lets any gateway write to it.
          also:
            - I serialise the WebSocket into Redis, so any server can push to that user directly.
          fact: Redis can record only which gateway owns the socket.
          why: The live connection belongs to that gateway's process and kernel.
          check: What does the registry store for a connection?
          right: The owning gateway's ID
          wrong: The usable socket itself
        zh:
          text: 把 socket 存进 Redis，任何网关都能往里写。
          also:
            - 把 WebSocket 连接序列化到 Redis，哪台机器都能直接推给用户。
          fact: Redis 里只能记录连接属于哪台网关。
          why: 活动的连接属于那台网关的进程和内核。
          check: 路由表为一个连接保存什么？
          right: 所在网关的 ID
          wrong: 可直接使用的 socket
      - id: registry-current
        weight: 2
        point: registry
        en:
          text: A registry entry proves that the user is still connected.
          also:
            - If Redis lists a gateway for them, the push is certain to land.
          fact: A registry entry can outlive the user's connection.
          why: Crashes skip clean-up, so entries need expiry and clients need catch-up.
          check: What does a registry entry tell us?
          right: Where the user last connected
          wrong: That the user is reachable now
        zh:
          text: 路由表里有记录，就说明用户一定还连着。
          also:
            - Redis 里查得到网关，推送就肯定能到。
          fact: 连接断了之后，路由表里的记录可能还在。
          why: 崩溃时来不及清理，所以记录要过期，客户端要补拉。
          check: 路由表里的一条记录说明什么？
          right: 用户最近连在哪里
          wrong: 用户此刻一定可达
      - id: one-gateway-user
        weight: 2
        point: registry
        en:
          text: All of a user's devices automatically land on the same gateway.
          also:
            - With round-robin balancing, one entry per user covers both their phone and laptop.
          fact: A user's devices can be connected to different gateways.
          why: The registry needs an entry for each device.
          check: With round-robin balancing, how many gateways may one user be on?
          right: Several at once
          wrong: Exactly one
        zh:
          text: 一个用户的所有设备会自动连到同一台网关。
          also:
            - 负载均衡是轮询的，每个用户记一条路由，手机电脑就都覆盖了。
          fact: 一个用户的多台设备可能连在不同的网关上。
          why: 路由表要按设备分别记录。
          check: 轮询分配连接时，一个用户可能同时连着几台网关？
          right: 可能有多台
          wrong: 只会有一台
      - id: consumer-group-routes
        weight: 2
        point: fan-out
        en:
          text: Gateways in one Kafka consumer group each receive every message.
          also:
            - All gateways join the same consumer group, so the right one always sees it.
          fact: In one Kafka consumer group, each message goes to just one member.
          why: That member may not be the gateway holding the recipient.
          check: How many members of a consumer group get a given message?
          right: One
          wrong: All
        zh:
          text: 同一个 Kafka 消费组里的每台网关都会收到所有消息。
          also:
            - 所有网关加入同一个消费组，目标网关总能看到这条消息。
          fact: 同一个 Kafka 消费组里，每条消息只给一个成员。
          why: 这个成员不一定是接收方所在的网关。
          check: 一条消息会被消费组里的几个成员收到？
          right: 一个
          wrong: 全部
      - id: pull-no-cost
        weight: 2
        point: big-groups
        en:
          text: Storing one copy removes the read load of a huge group.
          also:
            - Once we switch to pull, 100,000 members cost no more to serve than one.
          fact: Storing one copy moves a huge group's cost from writes to reads.
          why: Every active member still fetches it, so recent messages need caching.
          check: What does the pull model save for a huge group?
          right: Per-member writes
          wrong: Per-member reads
        zh:
          text: 只存一份消息就消除了超大群的读压力。
          also:
            - 改成拉模式之后，服务十万人和服务一个人开销一样。
          fact: 只存一份消息是把超大群的开销从写转移到了读。
          why: 每个活跃成员仍要来取，所以最近的消息要缓存。
          check: 拉模式为超大群省掉了什么？
          right: 按成员的写入
          wrong: 按成员的读取
      - id: websocket-udp
        weight: 1
        point: connection
        en:
          text: A WebSocket switches to UDP after its HTTP/1.1 handshake.
          also:
            - After the upgrade it's UDP underneath, which is why it's so quick.
          fact: A WebSocket keeps the same TCP connection after its HTTP/1.1 handshake.
          why: The upgrade changes the framing, while the transport stays the same.
          check: What carries a WebSocket after an HTTP/1.1 upgrade?
          right: TCP
          wrong: UDP
        zh:
          text: WebSocket 在 HTTP/1.1 握手之后改用 UDP。
          also:
            - 升级完底层就是 UDP 了，所以才这么快。
          fact: WebSocket 在 HTTP/1.1 握手之后沿用同一条 TCP 连接。
          why: 升级改变的是帧格式，传输层不变。
          check: HTTP/1.1 升级之后，WebSocket 跑在什么上面？
          right: TCP
          wrong: UDP
    stretch:
      en:
        probe: Now show who is online. Why is that costly at this scale, and how do you keep it cheap?
        text: Each status change fans out to all contacts, so send presence only for people on screen.
        also:
          - Fetch status on demand and debounce flapping connections.
        explanation: Mobile connections change state far more often than anyone looks.
      zh:
        probe: 现在要显示好友是否在线。在这个规模下为什么很贵？怎么降低成本？
        text: 每次状态变化都要扩散给所有好友，所以只同步屏幕上可见的人。
        also:
          - 在线状态按需拉取，并对频繁上下线做防抖。
        explanation: 移动端连接状态变化的次数，远多于有人查看的次数。

  - slug: design-chat-failure
    level: 3
    parent: design-chat-scaling
    chained: true
    tags: [case, stage-failure, chat, style-china-internet]
    en:
      text: One of the messaging app's gateways crashes with 100,000 users connected and messages in flight both ways. How do you make sure that nobody loses a message or sees one twice?
      model_answer: >-
        The gateway holds nothing that matters, because we acknowledge a message only after it is durably
        stored. A sender that got no acknowledgement resends with the same client-generated ID, and the server
        discards the duplicate. Clients notice the crash through missed heartbeats and reconnect to other
        gateways, with random backoff so that they do not all arrive together. After reconnecting, each one
        reports the last sequence number it holds and pulls everything after that. So pushing is only a
        shortcut, and the stored log is what guarantees delivery.
      hint: Take the sender and the recipient separately, and ask what each knows.
      clarification: The message store and the other gateways are healthy.
    zh:
      text: 即时通讯应用的一台网关崩溃了，上面连着 10 万用户，收发两个方向都有消息在途。你怎么保证消息不丢，也不重复显示？
      model_answer: >-
        网关上不保存重要的东西，因为消息落盘之后我们才回确认。发送方没收到确认就重发，带上同一个由客户端生成的 ID，服务端据此去重。客户端通过心跳超时发现故障，再连到其他网关，重连要加随机退避，避免同时涌入。连上之后，客户端上报自己已有的最大序号，把后面的消息全部拉回来。所以推送只是为了快，真正保证送达的是存储下来的消息。
      hint: 把发送方和接收方分开看，想想各自知道什么。
      clarification: 消息存储和其他网关都正常。
    key_points:
      - id: store-first
        weight: 3
        en:
          text: The server acknowledges a message only after storing it durably.
          also:
            - Save it first, and only then tell the sender it was sent.
            - Persist before the ACK.
          wrong:
            - The gateway acknowledges as soon as the message is in memory, so a crash loses nothing.
            - Acknowledge first and store in the background; that order is what makes it durable.
          near:
            - The timing of the acknowledgement is worth thinking about.
          explanation: Anything confirmed then survives the loss of a gateway.
          probe: At what moment may my phone show the tick?
        zh:
          text: 服务端把消息持久化之后才返回确认。
          also:
            - 先存下来，再告诉发送方成功了。
            - 先落库再回 ACK。
          wrong:
            - 消息一进网关内存就返回确认，崩溃也不会丢。
            - 先确认再后台落库，这个顺序才能保证持久。
          near:
            - 什么时候返回确认，值得想一想。
          explanation: 这样凡是确认过的消息，网关挂了也不会丢。
          probe: 我的手机在什么时刻才可以显示发送成功？
      - id: resend
        weight: 3
        en:
          text: The sender retries with the same message ID, and the server drops duplicates.
          also:
            - Send it again with the same number, so it is saved only once.
            - A client-generated idempotency key deduplicates retransmissions.
          wrong:
            - The sender retries with a fresh ID, so that the server can recognise the duplicate.
            - The server deduplicates by message text, since identical text must be a retry.
          near:
            - The sender may not know what happened to its message.
          explanation: The sender cannot tell a lost message from a lost acknowledgement.
          probe: My message was saved, but I never heard back. What does my phone do, and why does my friend see it only once?
        zh:
          text: 发送方用同一个消息 ID 重试，服务端去重。
          also:
            - 带着原来的编号再发一次，只会存一条。
            - 用客户端生成的 msgId 对重传做幂等。
          wrong:
            - 发送方重试时换一个新 ID，服务端才能认出重复。
            - 服务端按消息内容去重，内容一样的肯定是重试。
          near:
            - 发送方可能不知道自己的消息怎么样了。
          explanation: 发送方分不清是消息丢了还是确认丢了。
          probe: 消息存上了，我却没收到回应。我的手机会怎么做？为什么朋友只看到一条？
      - id: catch-up
        weight: 2
        en:
          text: After reconnecting, the client fetches everything after its last sequence number.
          also:
            - The phone says where it got to and downloads what it missed.
            - Do an incremental sync from the last acknowledged seq.
          wrong:
            - After reconnecting, the client asks only for messages sent since the reconnection.
            - The new gateway replays the missed messages from the crashed gateway's memory.
          near:
            - The client may be a little behind when it comes back.
          explanation: Pulling by position repairs any push that was lost.
          probe: Three messages were on their way to me through that gateway. How do I end up with them?
        zh:
          text: 重连之后，客户端拉取自己最后一个序号之后的所有消息。
          also:
            - 手机报一下收到哪了，把漏的补回来。
            - 从最后确认的 seq 开始增量同步。
          wrong:
            - 重连之后，客户端只要拉取重连以后发的消息。
            - 新网关会从崩溃网关的内存里重放漏掉的消息。
          near:
            - 客户端回来时可能落后了一点。
          explanation: 按位置拉取可以补上任何丢失的推送。
          probe: 有三条消息正经过那台网关发给我，我最后是怎么拿到它们的？
      - id: reconnect
        weight: 1
        en:
          text: Clients reconnect to other gateways with randomised backoff.
          also:
            - Phones wait a random moment and connect to another server.
            - Use jitter on reconnect to avoid a thundering herd.
          wrong:
            - All the clients should reconnect at the same instant, which is easiest on the other gateways.
            - A fixed five-second delay for everyone spreads the reconnections out evenly.
          near:
            - Those users will all need to get back online.
          explanation: A simultaneous rush of logins can bring down the next server.
          probe: All 100,000 phones notice at once. What should they do next?
        zh:
          text: 客户端按随机退避的方式重连到其他网关。
          also:
            - 手机随机等一会儿再连别的机器。
            - 重连加 jitter，避免重连风暴。
          wrong:
            - 所有客户端应该同一时刻重连，这样对其他网关压力最小。
            - 大家都固定等五秒，重连就均匀错开了。
          near:
            - 这些用户都得重新上线。
          explanation: 同时涌来的登录可能把下一台也压垮。
          probe: 10 万部手机同时发现断线了，接下来它们该怎么做？
    misconceptions:
      - id: tcp-enough
        point: store-first
        en:
          text: TCP is reliable, so messages cannot be lost.
          also:
            - Once the socket write succeeds, the message has been delivered.
          challenge: The gateway's kernel received the bytes and then the process died. Where is the message?
          correction: TCP delivers bytes to the peer's kernel. Only an application acknowledgement shows that a message was stored.
        zh:
          text: TCP 是可靠的，所以消息不会丢。
          also:
            - 写 socket 成功就说明消息送到了。
          challenge: 网关的内核收到了数据，随后进程崩了，这条消息在哪里？
          correction: TCP 只保证字节到达对端内核，只有应用层的确认才能说明消息已保存。
    traps:
      - id: no-ack-not-stored
        weight: 3
        point: resend
        en:
          text: A missing acknowledgement means that the message was not stored.
          also:
            - If no ack came back, the server definitely never saved it.
          fact: A missing acknowledgement leaves it unknown whether the message was stored.
          why: The gateway may have crashed after the write but before replying.
          check: What does a missing acknowledgement tell the sender?
          right: The outcome is unknown
          wrong: The message was not stored
        zh:
          text: 没收到确认，就说明消息没有被保存。
          also:
            - ack 没回来，那服务端肯定没存上。
          fact: 没收到确认时，无法知道消息是否已被保存。
          why: 网关可能在写入之后、回复之前崩溃。
          check: 没收到确认，发送方能知道什么？
          right: 结果未知
          wrong: 消息没保存
      - id: server-id-dedupe
        weight: 3
        point: resend
        en:
          text: An ID that the server assigns on arrival can deduplicate the sender's resends.
          also:
            - The server stamps a Snowflake on whatever comes in, and that catches the sender's retries.
          fact: An ID that the client assigns before sending can deduplicate its resends.
          why: The server would give each resend a different ID.
          check: Who must create the ID used to detect a sender's resends?
          right: The sending client
          wrong: The receiving server
        zh:
          text: 服务端收到消息时生成的 ID 可以给发送方的重发去重。
          also:
            - 每来一条服务端就发个雪花 ID，发送方重试就靠它挡住。
          fact: 客户端发送前生成的 ID 才能给重发去重。
          why: 服务端会给每次重发分配不同的 ID。
          check: 用来识别发送方重发的 ID 应该由谁生成？
          right: 发送的客户端
          wrong: 接收的服务端
      - id: dedupe-in-gateway
        weight: 2
        point: resend
        en:
          text: Keeping seen IDs in each gateway's memory catches resends after a crash.
          also:
            - Every gateway has a local set of recent IDs, and that filters the retries.
          fact: Seen IDs must be in shared storage to catch resends after a crash.
          why: The resend arrives at a different gateway.
          check: Where must the seen message IDs be kept?
          right: In shared storage
          wrong: In each gateway's memory
        zh:
          text: 各网关在内存里记录见过的 ID，就能挡住崩溃后的重发。
          also:
            - 每台网关本地存一份最近的 ID，重试靠它过滤。
          fact: 见过的 ID 要放在共享存储里，才能挡住崩溃后的重发。
          why: 重发的消息会到达另一台网关。
          check: 见过的消息 ID 必须存在哪里？
          right: 共享存储里
          wrong: 各网关的内存里
      - id: highest-with-gaps
        weight: 2
        point: catch-up
        en:
          text: Syncing from the highest sequence seen also fills earlier gaps.
          also:
            - If I've got 10 and 12, asking for everything after 12 gets me fully caught up.
          fact: Syncing from the last contiguous sequence also fills the gaps.
          why: Asking for messages after 12 never returns the missing 11.
          check: A client holds everything through 10, plus 12; where should sync start?
          right: After 10
          wrong: After 12
        zh:
          text: 从见过的最大序号开始同步，也能补上之前的空洞。
          also:
            - 手里有 10 和 12，拉 12 之后的就全补齐了。
          fact: 从最后一个连续的序号开始同步，才能补上空洞。
          why: 只拉 12 之后的，永远拿不到缺的 11。
          check: 客户端有 10 及之前的全部消息，还有 12，应从哪里同步？
          right: 10 之后
          wrong: 12 之后
      - id: instant-detection
        weight: 2
        point: reconnect
        en:
          text: TCP tells idle clients at once when the gateway's machine loses power.
          also:
            - If the box loses power, every socket closes straight away, so heartbeats are unnecessary.
          fact: Idle clients need heartbeats or keepalives to notice a powered-off gateway.
          why: A dead machine sends no FIN or RST.
          check: How does an idle client learn that the gateway lost power?
          right: A heartbeat times out
          wrong: It gets an immediate FIN
        zh:
          text: 网关机器断电时，TCP 会立刻通知空闲的客户端。
          also:
            - 机器一掉电，客户端马上就知道连接断了，不需要心跳。
          fact: 空闲的客户端要靠心跳或保活探测才能发现网关断电。
          why: 断电的机器发不出 FIN 或 RST。
          check: 空闲的客户端怎么发现网关断电了？
          right: 心跳超时
          wrong: 立刻收到 FIN
      - id: write-is-delivered
        weight: 2
        point: catch-up
        en:
          text: A successful socket write means that the recipient has the message.
          also:
            - Once the gateway's send call returns, we can mark it delivered.
          fact: A successful socket write means only that the data was buffered locally.
          why: Delivery is confirmed by the recipient's own acknowledgement.
          check: What confirms delivery to the recipient's app?
          right: The app's acknowledgement
          wrong: A successful socket write
        zh:
          text: socket 写入成功，就说明接收方收到了消息。
          also:
            - 网关的 send 一返回，就可以标记已送达。
          fact: socket 写入成功，只说明数据进了本地缓冲区。
          why: 送达要靠接收方自己的确认。
          check: 什么能确认消息到了接收方的应用？
          right: 应用返回的确认
          wrong: socket 写入成功
      - id: balancer-migrates
        weight: 2
        point: reconnect
        en:
          text: An ordinary load balancer moves live WebSockets off a crashed gateway.
          also:
            - Nginx just shifts the open sockets to a healthy node, so clients needn't reconnect.
          fact: Clients must open new WebSockets after their gateway crashes.
          why: An ordinary load balancer only steers new connections to healthy nodes.
          check: What happens to a crashed gateway's WebSockets?
          right: Clients have to reopen them
          wrong: The balancer migrates them
        zh:
          text: 普通的负载均衡会把崩溃网关上的 WebSocket 迁移走。
          also:
            - Nginx 会把现有连接挪到健康节点，客户端不用重连。
          fact: 网关崩溃后，客户端必须重新建立 WebSocket。
          why: 普通的负载均衡只能把新连接引到健康节点。
          check: 崩溃网关上的 WebSocket 连接会怎样？
          right: 由客户端重新建立
          wrong: 由负载均衡迁移
    stretch:
      en:
        probe: A user has moved to a new gateway when a late clean-up for the old connection deletes their routing entry. How do you prevent that?
        text: Tag the entry with a connection ID and delete it only if that still matches.
        also:
          - Use a session version and compare-and-delete.
        explanation: A conditional delete stops an old connection from erasing a newer one.
      zh:
        probe: 用户已经连上了新网关，旧连接的清理却姗姗来迟，把他的路由记录删了。怎么防止？
        text: 路由记录带上连接 ID，只有匹配时才删除。
        also:
          - 给 session 加版本号，比较后再删。
        explanation: 条件删除能防止旧连接抹掉新连接的记录。

  - slug: design-feed-requirements
    level: 3
    tags: [case, stage-requirements, news-feed, style-big-tech]
    en:
      text: Design the home feed of a social app, where people see posts from the accounts they follow. What would you clarify first, and which qualities matter most?
      model_answer: >-
        The core is three actions: publish a post, follow someone, and scroll a feed of their posts. I would ask
        whether the feed is in time order or ranked, since ranking adds a whole scoring stage. I would also ask
        how followers are distributed, because a few accounts with millions of them change the design. People
        read far more than they post, so loading the feed has to be fast, say within 200 milliseconds. In
        exchange, I would accept eventual consistency: a new post may take several seconds to reach followers.
      hint: Look for the questions whose answers would lead you to different designs.
      clarification: Only the home feed. Leave out search, adverts and messaging.
    zh:
      text: 设计一个社交应用的首页信息流，用户在里面看到所关注账号的动态。你会先澄清什么？哪些指标最重要？
      model_answer: >-
        核心是三个操作：发动态、关注别人、刷关注的人的动态。我会问信息流是按时间排还是按算法排，因为后者要多一整套打分流程。我还会问粉丝数的分布，少数千万粉丝的大号会改变设计。用户看得多、发得少，所以加载信息流必须快，比如 200 毫秒以内。作为交换，可以接受最终一致：新动态过几秒才出现在粉丝那里没有关系。
      hint: 找出那些答案不同、设计就不同的问题。
      clarification: 只考虑首页信息流，不含搜索、广告和私信。
    key_points:
      - id: features
        weight: 1
        en:
          text: Users can publish posts, follow accounts and page through their feed.
          also:
            - People post, follow others and scroll.
            - The core APIs are post, follow and get timeline.
          wrong:
            - A home feed lists the user's own posts, so following is not needed.
            - The feed should return every post ever made in one response, with no paging.
          near:
            - I would list the main things that users do.
          explanation: These three actions define the data and the traffic.
          probe: Which user actions does the first version need?
        zh:
          text: 用户可以发布动态、关注账号、翻看信息流。
          also:
            - 能发、能关注、能往下刷。
            - 核心接口是发帖、follow 和拉取 timeline。
          wrong:
            - 首页信息流列的是用户自己的动态，不需要关注功能。
            - 信息流应该一次返回所有历史动态，不用分页。
          near:
            - 我会先列出用户的主要操作。
          explanation: 这三个操作决定了数据和流量。
          probe: 第一版需要支持用户的哪些操作？
      - id: ordering
        weight: 2
        en:
          text: Clarify whether the feed is chronological or ranked.
          also:
            - Ask if it is newest first or picked by an algorithm.
            - Is it a reverse-time timeline or a recommendation ranking?
          wrong:
            - Ranked and chronological feeds need exactly the same components, so there is no need to ask.
            - A ranked feed just means sorting the posts by creation time.
          near:
            - How the feed is presented is partly a product question.
          explanation: Ranking changes both storage and paging.
          probe: There are 500 posts that I have not seen. What must you know to choose the top one?
        zh:
          text: 确认信息流是按时间排序还是按算法排序。
          also:
            - 问清楚是最新的在前，还是靠推荐。
            - 是时间倒序的 timeline，还是要做 ranking。
          wrong:
            - 算法排序和时间排序需要的组件完全一样，不用问。
            - 算法排序就是按发布时间排一下。
          near:
            - 信息流怎么呈现，有一部分是产品问题。
          explanation: 算法排序会改变存储和分页的方式。
          probe: 有 500 条动态我还没看，要决定哪条放最上面，你得先知道什么？
      - id: skew
        weight: 2
        en:
          text: Ask how many followers an account can have, since celebrities change the design.
          also:
            - Find out whether some people have millions of fans.
            - Clarify the follower distribution and the worst-case fan-out.
          wrong:
            - The average follower count is all we need, since celebrities do not affect the design.
            - Celebrities are hard because they follow millions of accounts.
          near:
            - Not all accounts are alike.
          explanation: The largest account, not the average one, sets the cost of a post.
          probe: Are all accounts alike as far as the system is concerned?
        zh:
          text: 要问一个账号最多有多少粉丝，因为大 V 会改变设计。
          also:
            - 了解有没有几百万粉丝的人。
            - 确认粉丝数分布和最坏情况下的 fan-out。
          wrong:
            - 知道平均粉丝数就够了，大 V 不影响设计。
            - 大 V 难处理，是因为他们关注了几百万个账号。
          near:
            - 账号和账号之间是有差别的。
          explanation: 发一条动态的最大成本取决于最大的账号，而不是平均值。
          probe: 对系统来说，所有账号都差不多吗？
      - id: fast-reads
        weight: 2
        en:
          text: The feed is read far more than it is written, so reads must be fast.
          also:
            - Most people only scroll, and it has to load quickly.
            - It is read-heavy, with a p99 latency target of about 200 ms.
          wrong:
            - People post more often than they read, so optimise for publishing.
            - Posts and feed loads are about equally frequent, so reads need no special care.
          near:
            - Performance matters for a product like this.
          explanation: This justifies doing more work when a post is written.
          probe: Which operation would you optimise at the others' expense, and why?
        zh:
          text: 信息流读多写少，读取必须快。
          also:
            - 大多数人只刷不发，打开一定要快。
            - 读远多于写，p99 延迟要在 200 毫秒左右。
          wrong:
            - 用户发得比看得多，所以要优先优化发布。
            - 发布和加载的次数差不多，读取不用特别优化。
          near:
            - 这类产品的性能很重要。
          explanation: 因此值得在写入时多做一些工作。
          probe: 你愿意牺牲其他操作来优化哪一个？为什么？
      - id: eventual
        weight: 2
        en:
          text: 'Eventual consistency is acceptable: a post may reach followers a few seconds late.'
          also:
            - It is fine if new posts take a moment to show up.
            - Favour availability over strong consistency.
          wrong:
            - Eventual consistency means that some followers never get the post at all.
            - Eventual consistency guarantees that all followers see a post at the same moment.
          near:
            - We should decide what consistency the feed needs.
          explanation: A little staleness allows caching and background delivery.
          probe: I press Publish. Must every follower be able to see it at that very instant?
        zh:
          text: 可以接受最终一致，动态晚几秒到达粉丝没有关系。
          also:
            - 新内容过一会儿才刷出来也行。
            - 可用性优先，不要求强一致。
          wrong:
            - 最终一致就是有些粉丝永远收不到这条动态。
            - 最终一致能保证所有粉丝在同一时刻看到动态。
          near:
            - 要确定信息流需要什么样的一致性。
          explanation: 允许一点延迟，才能使用缓存和异步分发。
          probe: 我点了发布，所有粉丝必须在那一瞬间就能看到吗？
    misconceptions:
      - id: strong
        point: eventual
        en:
          text: The feed needs strong consistency, so every follower sees a post at the same instant.
          also:
            - Publishing should update all followers in one transaction.
          challenge: How long would Publish take for someone with ten million followers?
          correction: Followers cannot notice a short delay, and avoiding it would make posting slow and fragile.
        zh:
          text: 信息流需要强一致，所有粉丝要在同一时刻看到动态。
          also:
            - 发布时应该在一个事务里更新所有粉丝。
          challenge: 一个有一千万粉丝的人，点发布要等多久？
          correction: 粉丝察觉不到短暂的延迟，强行消除它只会让发布又慢又脆弱。
    traps:
      - id: push-pull-swap
        weight: 2
        point: skew
        en:
          text: Fan-out on write builds the feed when the reader opens it.
          also:
            - With the push model, we gather everyone's posts at the moment you load the page.
          fact: Fan-out on write updates followers' feeds when a post is published.
          why: Gathering posts at load time is fan-out on read.
          check: When does fan-out on write do its work?
          right: At publishing time
          wrong: At reading time
        zh:
          text: 写扩散是在读者打开时才生成信息流。
          also:
            - 推模式就是你刷新页面时，再去收集各个账号的动态。
          fact: 写扩散是在发布动态时更新粉丝的信息流。
          why: 加载时再收集动态是读扩散。
          check: 写扩散在什么时候干活？
          right: 发布时
          wrong: 读取时
      - id: eventual-own-post
        weight: 2
        point: eventual
        en:
          text: Eventual consistency guarantees that authors see their own posts immediately.
          also:
            - It's eventually consistent, so you automatically see what you just posted.
          fact: Seeing your own post immediately needs a read-your-writes guarantee.
          why: Eventual consistency alone allows stale reads, even for the author.
          check: Which guarantee shows authors their new post at once?
          right: Read-your-writes
          wrong: Eventual consistency
        zh:
          text: 最终一致能保证作者立刻看到自己的动态。
          also:
            - 既然是最终一致，自己刚发的自然马上能看到。
          fact: 立刻看到自己的动态需要读己之写的保证。
          why: 只有最终一致时，作者也可能读到旧数据。
          check: 哪种保证能让作者立刻看到新动态？
          right: 读己之写
          wrong: 最终一致
      - id: eventual-bound
        weight: 1
        point: eventual
        en:
          text: Eventual consistency by definition bounds the delay to a few seconds.
          also:
            - Saying eventual already promises it shows up within five seconds.
          fact: Eventual consistency by definition sets no time limit.
          why: A freshness target has to be agreed separately.
          check: What delay does eventual consistency itself promise?
          right: No fixed bound
          wrong: A few seconds
        zh:
          text: 最终一致按定义就把延迟限制在几秒内。
          also:
            - 说最终一致，就等于承诺了五秒内可见。
          fact: 最终一致按定义没有时间上限。
          why: 时效目标需要另外约定。
          check: 最终一致本身承诺多长的延迟？
          right: 没有固定上限
          wrong: 几秒以内
      - id: cap-label
        weight: 2
        point: eventual
        en:
          text: Serving stale feeds during a partition is the CP choice.
          also:
            - We keep answering with old data when the network splits, so we're a CP system.
          fact: Serving stale feeds during a partition is the AP choice.
          why: A CP system refuses requests that it cannot answer consistently.
          check: Which CAP choice serves stale data during a partition?
          right: AP
          wrong: CP
        zh:
          text: 网络分区时返回旧的信息流，是选择了 CP。
          also:
            - 网络断开时照样返回旧数据，所以我们是 CP 系统。
          fact: 网络分区时返回旧的信息流，是选择了 AP。
          why: CP 系统会拒绝无法保证一致的请求。
          check: 分区时返回旧数据，属于 CAP 里的哪种选择？
          right: AP
          wrong: CP
      - id: follow-symmetric
        weight: 2
        point: features
        en:
          text: Following is a symmetric relationship.
          also:
            - If I follow you, my posts land in your feed as well.
          fact: Following is a one-way relationship.
          why: An account can have millions of followers while following nobody.
          check: If A follows B, whose feed changes?
          right: Only A's
          wrong: Both A's and B's
        zh:
          text: 关注是双向对称的关系。
          also:
            - 我关注了你，我的动态也会进你的信息流。
          fact: 关注是单向的关系。
          why: 一个账号可以有几百万粉丝却不关注任何人。
          check: A 关注了 B，谁的信息流会变化？
          right: 只有 A 的
          wrong: A 和 B 的
      - id: p99-meaning
        weight: 1
        point: fast-reads
        en:
          text: A p99 of 200 ms means that no feed load takes longer.
          also:
            - With p99 at two hundred milliseconds, even the very slowest request is under that.
          fact: A p99 of 200 ms lets 1% of feed loads take longer.
          why: At a billion loads, that is up to ten million slow ones.
          check: How many requests may exceed the p99 latency?
          right: One in a hundred
          wrong: None of them
        zh:
          text: p99 为 200 毫秒，表示没有任何一次加载更慢。
          also:
            - p99 做到两百毫秒，最慢的请求也不会超过它。
          fact: p99 为 200 毫秒，允许 1% 的加载更慢。
          why: 十亿次加载里，可能有一千万次是慢的。
          check: 有多少请求可以超过 p99 延迟？
          right: 约百分之一
          wrong: 一个都没有
      - id: pull-fast-reads
        weight: 2
        point: fast-reads
        en:
          text: Building the feed on demand makes reads cheaper than precomputing it.
          also:
            - We're read-heavy, so pure pull is best because each load does the least work.
          fact: Precomputing the feed makes reads cheaper than building it on demand.
          why: Pull has to fetch and merge posts from every followed account.
          check: Which approach does less work per feed load?
          right: Precomputing the feed
          wrong: Merging on demand
        zh:
          text: 按需生成信息流，读取开销比预先生成更低。
          also:
            - 读多写少，所以纯拉模式最好，每次加载干的活最少。
          fact: 预先生成信息流，读取开销比按需生成更低。
          why: 拉模式要查询并合并每个关注账号的动态。
          check: 哪种方式每次加载的工作量更小？
          right: 预先生成
          wrong: 按需合并
    stretch:
      en:
        probe: Is there anything in this product for which a delay of some seconds is not acceptable?
        text: Authors must see their own post at once, and blocks or deletions must apply promptly.
        also:
          - We need read-your-writes for the author, and immediate privacy changes.
        explanation: Consistency is chosen for each operation, not for the whole system.
      zh:
        probe: 这个产品里，有没有什么是连几秒延迟都不能接受的？
        text: 作者要马上看到自己的动态，拉黑和删除也要立即生效。
        also:
          - 作者需要读己之写，隐私设置要即时生效。
        explanation: 一致性要按操作来选，而不是整个系统一刀切。

  - slug: design-feed-estimates
    level: 3
    parent: design-feed-requirements
    chained: true
    tags: [case, stage-estimates, news-feed, style-big-tech]
    en:
      text: The home feed has 100 million daily users who each load it ten times, and 10 million posts a day that each go to 200 followers on average. Estimate the read rate, the post rate, the write rate if each post is copied to every follower, and the memory to keep 500 eight-byte post IDs per user.
      model_answer: >-
        A billion feed loads a day is about 12,000 reads a second. Ten million posts is only around 116 a
        second, so reads outnumber posts a hundred to one. Copying each to 200 followers makes 2 billion inserts
        a day, or about 23,000 a second, so delivery is really the larger load. For memory, 500 IDs are 4 KB a
        user, which comes to 400 GB in total. Real structures and replicas multiply that several times, so it
        needs a cache cluster. Peaks will be a few times these averages.
      hint: Take the four figures one at a time, with a day as roughly 100,000 seconds.
      clarification: Daily averages and raw sizes are enough. Ignore pictures and video.
    zh:
      text: 首页信息流有 1 亿日活，每人每天加载 10 次；每天新增 1000 万条动态，平均每条要给 200 个粉丝看。请估算读速率、发布速率、把动态复制给每个粉丝时的写速率，以及为每人保存 500 个 8 字节动态 ID 所需的内存。
      model_answer: >-
        每天加载 10 亿次，每秒约 1.2 万次读。1000 万条动态每秒只有约 116 条，读是发布的一百倍。每条复制给 200 个粉丝，一天就是 20 亿次插入，每秒约 2.3 万次，所以分发才是更大的负载。内存方面，500 个 ID 是每人 4 KB，合计 400 GB。算上数据结构开销和副本还要翻几倍，需要一个缓存集群。峰值会是这些平均值的几倍。
      hint: 四个数一个一个算，一天按 10 万秒左右估。
      clarification: 算日均值和原始大小即可，不考虑图片和视频。
    key_points:
      - id: reads
        weight: 2
        en:
          text: Feed loads average about 12,000 reads per second.
          also:
            - People open the feed around ten thousand times a second.
            - A billion loads a day is roughly 11,600 QPS.
          wrong:
            - Feed loads average about 1,200 reads a second.
            - A billion loads a day is about 120,000 a second.
          near:
            - The read rate depends on how often people open the feed.
          explanation: 100 million × 10 ÷ 86,400 is about 11,600.
          probe: How busy is the endpoint that returns the feed?
        zh:
          text: 信息流加载平均每秒约 1.2 万次。
          also:
            - 一秒大概被刷一万次。
            - 每天 10 亿次，读 QPS 约 11600。
          wrong:
            - 信息流加载平均每秒约 1200 次。
            - 每天 10 亿次加载，约为每秒 12 万次。
          near:
            - 读速率取决于大家多久刷一次。
          explanation: 1 亿 × 10 ÷ 86400 约为 11600。
          probe: 返回信息流的那个接口有多忙？
      - id: posts
        weight: 1
        en:
          text: New posts arrive at a little over 100 per second.
          also:
            - Only about a hundred posts are published each second.
            - Posting is roughly 116 QPS.
          wrong:
            - Ten million posts a day is about 1,200 a second.
            - New posts arrive at around 12 a second.
          near:
            - We can work out posting from the daily total.
          explanation: 10 million ÷ 86,400 is about 116.
          probe: How often does somebody press Publish?
        zh:
          text: 新动态每秒 100 多条。
          also:
            - 一秒只发一百来条。
            - 发布 QPS 约 116。
          wrong:
            - 每天 1000 万条动态，约为每秒 1200 条。
            - 新动态每秒 12 条左右。
          near:
            - 发布速率可以从每天的总量算出来。
          explanation: 1000 万 ÷ 86400 约为 116。
          probe: 用户点发布的频率有多高？
      - id: fan-out
        weight: 3
        en:
          text: Copying posts to followers takes about 23,000 writes per second.
          also:
            - That makes two billion inserts a day.
            - Fan-out amplifies writes 200 times, to roughly 23k QPS.
          wrong:
            - Copying posts to followers takes about 2,300 writes a second.
            - Fan-out is the read rate times 200, so about 2.3 million writes a second.
          near:
            - Copying to followers adds some more writes.
          explanation: 10 million × 200 ÷ 86,400 is about 23,150, twice the read rate.
          probe: How much work does it take to get the posts to everyone who should see them?
        zh:
          text: 把动态复制给粉丝，每秒约需 2.3 万次写入。
          also:
            - 一天要插入 20 亿次。
            - 写扩散放大 200 倍，约 23000 QPS。
          wrong:
            - 把动态复制给粉丝，每秒约 2300 次写入。
            - 扩散量是读速率乘 200，每秒约 230 万次写入。
          near:
            - 复制给粉丝会多出一些写入。
          explanation: 1000 万 × 200 ÷ 86400 约为 23150，是读速率的两倍。
          probe: 把动态送到所有该看到的人那里，工作量有多大？
      - id: memory
        weight: 2
        en:
          text: The cached post IDs take about 400 GB before overhead.
          also:
            - It is 4 KB for each user, so a few hundred gigabytes.
            - 100 million times 500 times 8 bytes is 0.4 TB of RAM.
          wrong:
            - The cached post IDs take about 40 GB in total.
            - The raw IDs alone come to about 4 TB.
          near:
            - Memory grows with the number of users we keep feeds for.
          explanation: That is affordable across a cluster, whereas full posts would not be.
          probe: How large a cache would hold everybody's list?
        zh:
          text: 缓存的动态 ID 约占 400 GB，不含额外开销。
          also:
            - 每人 4 KB，一共几百个 G。
            - 1 亿乘 500 乘 8 字节，是 0.4 TB 内存。
          wrong:
            - 缓存的动态 ID 总共约 40 GB。
            - 光是原始的 ID 就有约 4 TB。
          near:
            - 为越多用户保存信息流，内存就越大。
          explanation: 这个量用集群放得下，换成完整内容就不行了。
          probe: 要放下所有人的列表，缓存得多大？
    misconceptions:
      - id: writes-trivial
        point: fan-out
        en:
          text: Writes are negligible, because there are so few posts.
          also:
            - Copying to followers adds hardly any load.
          challenge: How many lists change when one person publishes?
          correction: Each post becomes 200 writes on average, which makes more writes than feed loads.
        zh:
          text: 动态这么少，写入压力可以忽略。
          also:
            - 复制给粉丝几乎不增加负载。
          challenge: 一个人发一条动态，有多少个列表要变？
          correction: 每条动态平均变成 200 次写入，总量比信息流的读取还多。
    traps:
      - id: per-user
        weight: 2
        point: memory
        en:
          text: Five hundred eight-byte IDs take 40 KB a user.
          also:
            - Each person's list is 500 times eight, so forty kilobytes.
          fact: Five hundred eight-byte IDs take 4 KB a user.
          why: 500 times 8 is 4,000 bytes.
          check: How big is one user's raw ID list?
          right: 4 KB
          wrong: 40 KB
        zh:
          text: 500 个 8 字节的 ID，每人占 40 KB。
          also:
            - 每个人的列表是 500 乘 8，四十 K。
          fact: 500 个 8 字节的 ID，每人占 4 KB。
          why: 500 乘 8 是 4000 字节。
          check: 一个用户的原始 ID 列表有多大？
          right: 4 KB
          wrong: 40 KB
      - id: zset-no-overhead
        weight: 2
        point: memory
        en:
          text: A Redis sorted set stores each post ID in just eight bytes.
          also:
            - In sorted sets, 400 gigs is the real memory we'd need, with nothing on top.
          fact: A Redis sorted set uses far more than eight bytes for each post ID.
          why: It also stores a score and its own bookkeeping.
          check: How much Redis memory would these sorted sets need?
          right: Several times 400 GB
          wrong: Just about 400 GB
        zh:
          text: Redis 有序集合里每个动态 ID 只占 8 字节。
          also:
            - 放进 zset，实际内存就是 400 G，没有别的开销。
          fact: Redis 有序集合里每个动态 ID 占用远不止 8 字节。
          why: 它还要保存分值和结构本身的开销。
          check: 这些有序集合实际需要多少 Redis 内存？
          right: 400 GB 的好几倍
          wrong: 差不多 400 GB
      - id: reads-exceed-fanout
        weight: 2
        point: fan-out
        en:
          text: Feed loads still outnumber inserts after fan-out.
          also:
            - Even when we copy to every follower, there are more reads than writes.
          fact: After fan-out, inserts outnumber feed loads about two to one.
          why: That is two billion inserts against one billion loads a day.
          check: With full fan-out, which happens more often?
          right: Feed inserts
          wrong: Feed loads
        zh:
          text: 算上写扩散，加载次数仍然多于写入次数。
          also:
            - 就算给每个粉丝都复制一份，读还是比写多。
          fact: 算上写扩散，写入次数约是加载次数的两倍。
          why: 每天 20 亿次写入，对应 10 亿次加载。
          check: 全量写扩散时，哪种操作更多？
          right: 信息流写入
          wrong: 信息流加载
      - id: read-post-ratio
        weight: 1
        point: posts
        en:
          text: Feed loads outnumber new posts ten to one.
          also:
            - The read-to-post ratio here comes out at about ten.
          fact: Feed loads outnumber new posts a hundred to one.
          why: There are a billion loads and ten million posts a day.
          check: How many feed loads are there per new post?
          right: About 100
          wrong: About 10
        zh:
          text: 加载次数是新动态数的 10 倍。
          also:
            - 这里读和发的比例差不多是十比一。
          fact: 加载次数是新动态数的 100 倍。
          why: 每天 10 亿次加载，1000 万条动态。
          check: 每条新动态对应多少次加载？
          right: 约 100 次
          wrong: 约 10 次
      - id: daily-inserts
        weight: 2
        point: fan-out
        en:
          text: Fan-out produces 200 million feed inserts a day.
          also:
            - Ten million posts to two hundred followers makes two hundred million copies.
          fact: Fan-out produces two billion feed inserts a day.
          why: Ten million times 200 is two billion.
          check: How many feed inserts does fan-out make each day?
          right: Two billion
          wrong: Two hundred million
        zh:
          text: 写扩散每天产生 2 亿次写入。
          also:
            - 一千万条动态发给两百个粉丝，一共两亿份。
          fact: 写扩散每天产生 20 亿次写入。
          why: 1000 万乘 200 是 20 亿。
          check: 写扩散每天产生多少次写入？
          right: 20 亿次
          wrong: 2 亿次
      - id: average-bounds-burst
        weight: 2
        point: fan-out
        en:
          text: The 200-follower average bounds the fan-out of any single post.
          also:
            - No post costs more than about two hundred writes, since that's the mean.
          fact: A single celebrity post can fan out to millions despite the average.
          why: Follower counts are heavily skewed.
          check: What determines one post's fan-out cost?
          right: Its author's follower count
          wrong: The site-wide follower average
        zh:
          text: 平均 200 个粉丝，就是单条动态扩散量的上限。
          also:
            - 均值是两百，所以哪条动态都最多写两百来次。
          fact: 均值虽小，一条大 V 动态仍可能扩散给几百万人。
          why: 粉丝数的分布极不均匀。
          check: 单条动态的扩散开销由什么决定？
          right: 作者的粉丝数
          wrong: 全站平均粉丝数
      - id: includes-bodies
        weight: 1
        point: memory
        en:
          text: The 400 GB estimate includes the posts' content.
          also:
            - That four hundred gigs holds everything we need to render feeds, text and all.
          fact: The 400 GB estimate covers only the post IDs.
          why: The content needs its own store and cache.
          check: What does the 400 GB hold?
          right: Post IDs only
          wrong: IDs and post content
        zh:
          text: 400 GB 的估算包含了动态的内容。
          also:
            - 这四百个 G 连正文都有，渲染信息流够用了。
          fact: 400 GB 的估算只包含动态 ID。
          why: 内容需要另外的存储和缓存。
          check: 这 400 GB 里存的是什么？
          right: 只有动态 ID
          wrong: ID 和动态内容
    stretch:
      en:
        probe: An account with 50 million followers posts, and you can do 100,000 inserts a second. When does the last follower get it?
        text: It takes 500 seconds, over eight minutes, using all the capacity.
        also:
          - 50 million over 100,000 is about eight minutes, and other posts wait.
        explanation: An average of 200 hides a tail that breaks the freshness target.
      zh:
        probe: 一个有 5000 万粉丝的账号发了动态，而你每秒能插入 10 万次。最后一个粉丝什么时候收到？
        text: 占满全部容量也要 500 秒，也就是八分多钟。
        also:
          - 5000 万除以 10 万约八分钟，其他动态都得等。
        explanation: 平均 200 个粉丝掩盖了长尾，而长尾会破坏时效目标。

  - slug: design-feed-data-model
    level: 3
    parent: design-feed-estimates
    chained: true
    tags: [case, stage-data-model, news-feed, style-big-tech]
    en:
      text: For a newest-first home feed, how would you store posts, follows and each user's feed, and how would a client ask for the next page?
      model_answer: >-
        Each post is stored once, under a time-sortable ID, with its author, text and links to media. Follows
        are pairs of follower and followee, indexed in both directions, because publishing needs my followers
        and reading needs whom I follow. A user's feed is just a capped list of post IDs, for instance in a
        Redis sorted set, and we fetch the bodies in one batch when it is read. For paging, the client sends the
        last ID it saw as a cursor and gets older ones, so new arrivals do not shift the pages.
      hint: Decide what is the source of truth and what is only a list of pointers.
      clarification: Assume ordinary accounts with a few hundred followers for now.
    zh:
      text: 对于按时间倒序的首页信息流，动态、关注关系和每个用户的信息流你分别怎么存？客户端怎么请求下一页？
      model_answer: >-
        每条动态只存一份，用可按时间排序的 ID 做键，内容有作者、正文和媒体链接。关注关系存成关注者和被关注者的二元组，两个方向都建索引，因为发布时要查粉丝，读取时要查关注了谁。用户的信息流只是一个有长度上限的动态 ID 列表，比如放在 Redis 的有序集合里，读的时候再批量取正文。翻页时客户端把看到的最后一个 ID 当游标，取比它更早的，这样有新动态也不会错位。
      hint: 分清哪些是原始数据，哪些只是指针列表。
      clarification: 先假设都是只有几百个粉丝的普通账号。
    key_points:
      - id: posts
        weight: 2
        en:
          text: Each post is stored once in a posts table, keyed by a time-sortable ID.
          also:
            - There is a single copy of the post, with its author and content.
            - The post store is the source of truth, with Snowflake-style IDs.
          wrong:
            - Key posts by random UUIDs, since those sort in creation order.
            - The posts table needs a separate full row for each follower who will see it.
          near:
            - The posts themselves need a home somewhere.
          explanation: A single copy makes edits and deletions one write.
          probe: Where does the text of a post live, and how is it identified?
        zh:
          text: 每条动态在动态表里只存一份，以可按时间排序的 ID 为键。
          also:
            - 动态只有一份，带着作者和内容。
            - post 表是唯一数据源，用雪花 ID。
          wrong:
            - 动态用随机 UUID 作主键，它天然按创建时间有序。
            - 动态表要为每个能看到它的粉丝各存一整行。
          near:
            - 动态本身得有地方存。
          explanation: 只存一份，编辑和删除就只需写一次。
          probe: 一条动态的正文放在哪里？用什么来标识？
      - id: follows
        weight: 2
        en:
          text: Follow relations are indexed both by follower and by followee.
          also:
            - We can look up who I follow and who follows me.
            - Keep following and follower tables, one for each direction.
          wrong:
            - One index on follower then followee makes both directions equally fast.
            - Following is symmetric, so one unordered pair records both directions.
          near:
            - We have to record who follows whom.
          explanation: Once sharded, one direction cannot answer the other cheaply.
          probe: Which lookups does the social graph have to answer quickly?
        zh:
          text: 关注关系要同时按关注者和被关注者建索引。
          also:
            - 既能查我关注了谁，也能查谁关注了我。
            - following 和 follower 两张表，双向各存一份。
          wrong:
            - 一个关注者在前的联合索引，两个方向查起来一样快。
            - 关注是对称的，存一个无序对就记录了两个方向。
          near:
            - 谁关注了谁是要记下来的。
          explanation: 分片之后，只存一个方向就很难反查。
          probe: 社交关系需要快速回答哪些查询？
      - id: id-list
        weight: 3
        en:
          text: Each user's feed is a list of post IDs, with the content fetched at read time.
          also:
            - The inbox holds only pointers to posts.
            - Keep a capped timeline of IDs in a Redis sorted set and hydrate in a batch.
          wrong:
            - Each feed should hold full post copies, because that uses less memory than IDs.
            - With a feed of IDs, editing a post means rewriting every follower's list.
          near:
            - Every user has a feed of their own.
          explanation: IDs are small and do not go stale when a post is edited.
          probe: A post appears in 200 feeds. What exactly is in each of them?
        zh:
          text: 每个用户的信息流是动态 ID 的列表，读取时再取内容。
          also:
            - 收件箱里只放指向动态的引用。
            - 用 Redis zset 存定长的 timeline，再批量查详情。
          wrong:
            - 信息流里应该存动态全文，这比存 ID 更省内存。
            - 信息流里存 ID 的话，编辑一条动态就得改写所有粉丝的列表。
          near:
            - 每个用户都有自己的信息流。
          explanation: ID 很小，动态被编辑后也不会过时。
          probe: 一条动态出现在 200 个人的信息流里，每个人那里存的究竟是什么？
      - id: cursor
        weight: 2
        en:
          text: Page with a cursor, the last post ID seen, rather than an offset.
          also:
            - Ask for posts older than the last one on screen.
            - Use keyset pagination with a max ID.
          wrong:
            - The client sends the last ID seen, and the next page is everything with a larger ID.
            - The cursor is the number of posts already shown, so new posts cannot shift it.
          near:
            - The client asks for more as the user scrolls.
          explanation: A cursor stays valid while new posts arrive at the top.
          probe: Five posts arrive while I read page one. How does page two avoid repeating any?
        zh:
          text: 用最后看到的动态 ID 作为游标翻页，而不是用偏移量。
          also:
            - 取比屏幕上最后一条更早的动态。
            - 用 max_id 做 cursor 分页。
          wrong:
            - 客户端带上最后看到的 ID，下一页取比它更大的 ID。
            - 游标就是已经显示的条数，所以新动态不会让它错位。
          near:
            - 用户往下滑，客户端就请求更多。
          explanation: 顶部不断有新动态时，游标依然准确。
          probe: 我看第一页时又来了五条新动态，第二页怎么做到不重复？
    misconceptions:
      - id: offset
        point: cursor
        en:
          text: Page numbers with LIMIT and OFFSET work fine for a feed.
          also:
            - For page two, just skip the first twenty.
          challenge: Three new posts arrive between my two requests. What is at the top of page two?
          correction: New posts shift the offsets, so items repeat. A cursor anchors the position.
        zh:
          text: 信息流用页码加 LIMIT OFFSET 分页就可以。
          also:
            - 第二页直接跳过前二十条就行。
          challenge: 我两次请求之间来了三条新动态，第二页开头是什么？
          correction: 新动态会让偏移量错位，导致内容重复，游标才能固定位置。
    traps:
      - id: score-precision
        weight: 2
        point: id-list
        en:
          text: A Redis sorted-set score holds any 64-bit post ID exactly.
          also:
            - I use the full Snowflake ID as the score, with no loss of precision.
          fact: A Redis sorted-set score holds integers exactly only up to 2 to the 53rd.
          why: Scores are doubles, so nearby large IDs can round to one value.
          check: What type is a sorted-set score?
          right: A double-precision float
          wrong: A 64-bit integer
        zh:
          text: Redis 有序集合的分值能精确保存任意 64 位动态 ID。
          also:
            - 直接拿完整的雪花 ID 当 score，精度不会丢。
          fact: Redis 有序集合的分值只保证 2 的 53 次方以内的整数精确。
          why: 分值是 double，相近的大 ID 可能被舍入成同一个值。
          check: 有序集合的分值是什么类型？
          right: 双精度浮点数
          wrong: 64 位整数
      - id: timestamp-cursor
        weight: 2
        point: cursor
        en:
          text: A timestamp alone is a safe cursor, even when posts share one.
          also:
            - I just ask for anything older than the last time seen, and nothing gets skipped.
          fact: A timestamp cursor needs a tie-breaker such as the post ID.
          why: Posts sharing the boundary timestamp can be skipped or repeated.
          check: What happens to tied posts at a timestamp-only page boundary?
          right: Some are skipped or repeated
          wrong: Each appears exactly once
        zh:
          text: 即使动态的时间戳相同，只用时间戳做游标也是安全的。
          also:
            - 取比上次时间更早的就行，一条都不会漏。
          fact: 时间戳游标还需要动态 ID 之类的字段来区分先后。
          why: 和边界时间戳相同的动态可能被漏掉或重复。
          check: 只用时间戳做游标，翻页边界上同一时间的动态会怎样？
          right: 可能漏掉或重复
          wrong: 恰好各出现一次
      - id: zadd-constant
        weight: 1
        point: id-list
        en:
          text: Adding to a large Redis sorted set takes constant time.
          also:
            - ZADD is O(1), however long the feed gets.
          fact: Adding to a large Redis sorted set takes logarithmic time.
          why: The member has to be placed in a skip list.
          check: What is the complexity of ZADD for one member?
          right: O(log n)
          wrong: O(1)
        zh:
          text: 向大的 Redis 有序集合添加元素是常数时间。
          also:
            - ZADD 是 O(1) 的，信息流多长都一样。
          fact: 向大的 Redis 有序集合添加元素是对数时间。
          why: 元素要插入到跳表的正确位置。
          check: ZADD 添加一个元素的复杂度是多少？
          right: O(log n)
          wrong: O(1)
      - id: snowflake-strict
        weight: 1
        point: posts
        en:
          text: Snowflake IDs are strictly ordered by creation time across machines.
          also:
            - Whichever server made it, a later post always gets the bigger Snowflake.
          fact: Snowflake IDs are only roughly ordered by creation time across machines.
          why: Clock skew and the machine bits can reorder close posts.
          check: How well do Snowflake IDs from different machines follow time?
          right: Roughly
          wrong: Exactly
        zh:
          text: 不同机器生成的雪花 ID 严格按创建时间排序。
          also:
            - 不管哪台机器生成，后发的动态雪花 ID 一定更大。
          fact: 不同机器生成的雪花 ID 只是大致按时间排序。
          why: 时钟偏差和机器位会打乱时间相近的动态。
          check: 不同机器的雪花 ID 和时间顺序有多一致？
          right: 大致一致
          wrong: 严格一致
      - id: fanout-direction
        weight: 2
        point: follows
        en:
          text: Publishing looks up the accounts that the author follows.
          also:
            - When I post, we fetch everyone I follow and push into their feeds.
          fact: Publishing looks up the accounts that follow the author.
          why: The list of accounts I follow is used to build my own feed.
          check: Whose feeds receive a new post?
          right: The author's followers
          wrong: Accounts the author follows
        zh:
          text: 发布动态时要查作者关注了哪些人。
          also:
            - 我一发动态，就取出我关注的人，推到他们的信息流里。
          fact: 发布动态时要查哪些人关注了作者。
          why: 我关注的人的列表是用来生成我自己的信息流的。
          check: 新动态会进入谁的信息流？
          right: 作者的粉丝
          wrong: 作者关注的人
      - id: delete-rewrites
        weight: 2
        point: id-list
        en:
          text: A deleted post stays visible until its ID leaves every feed.
          also:
            - The only way to hide a deleted post is to go through all the followers' lists.
          fact: A deleted post can be hidden when its content is fetched.
          why: Feeds hold only IDs, so missing posts are simply skipped.
          check: What is the least needed to hide a deleted post?
          right: Filtering it at read time
          wrong: Rewriting every follower's feed
        zh:
          text: 不把 ID 从所有信息流里移除，已删除的动态就一直可见。
          also:
            - 要隐藏删掉的动态，只能把所有粉丝的列表改一遍。
          fact: 已删除的动态可以在取内容时过滤掉。
          why: 信息流里只有 ID，取不到的动态跳过就行。
          check: 隐藏已删除的动态，最少要做什么？
          right: 在读取时过滤掉
          wrong: 改写所有粉丝的列表
      - id: cursor-jump
        weight: 1
        point: cursor
        en:
          text: A last-seen-ID cursor can jump directly to any page number.
          also:
            - With keyset paging, going straight to page fifty is just as easy.
          fact: A last-seen-ID cursor continues only from a known position.
          why: Page 50 needs the ID at the end of page 49.
          check: What does a last-seen-ID cursor let a client fetch?
          right: The adjoining page
          wrong: Any numbered page
        zh:
          text: 用最后看到的 ID 做游标，可以直接跳到任意页码。
          also:
            - 游标分页想直接跳到第五十页也很容易。
          fact: 用最后看到的 ID 做游标，只能从已知位置接着翻。
          why: 要取第 50 页，得先知道第 49 页末尾的 ID。
          check: ID 游标能让客户端取到什么？
          right: 紧邻的一页
          wrong: 任意页码的一页
    stretch:
      en:
        probe: A post whose ID is in a million feeds is deleted. What do you do?
        text: Mark the post as deleted and filter it out when feeds are read.
        also:
          - Leave the IDs, skip the tombstone at hydration and clean up lazily.
        explanation: One write takes effect everywhere, without a million removals.
      zh:
        probe: 一条动态的 ID 已经在一百万人的信息流里，现在它被删除了，你怎么处理？
        text: 把动态标记为已删除，读取信息流时过滤掉。
        also:
          - ID 先留着，查详情时跳过，之后惰性清理。
        explanation: 一次写入就处处生效，不必删一百万次。

  - slug: design-feed-scaling
    level: 3
    parent: design-feed-data-model
    chained: true
    tags: [case, stage-scaling, news-feed, style-big-tech]
    en:
      text: In the home feed, most accounts have about 200 followers but a few have 50 million. How do you get posts to readers so that both publishing and reading stay fast?
      model_answer: >-
        I would use a hybrid. For ordinary accounts, background workers push the post ID into each follower's
        feed when it is published, which makes reading one cheap lookup. For accounts above a follower threshold
        we do not push at all, and readers pull their recent posts on demand. The feed service then merges the
        precomputed list with those few celebrity lists by time. Celebrity posts are read by everyone, so they
        are cached on many nodes. I would also skip followers who have been inactive for weeks, and rebuild
        their feed if they return.
      hint: The work can be done at two different moments. Cost each for both kinds of account.
      clarification: The feed is newest first, and a few seconds of delay is fine.
    zh:
      text: 首页信息流里，大多数账号只有 200 个左右的粉丝，少数却有 5000 万。怎么把动态送到读者那里，才能让发布和读取都快？
      model_answer: >-
        我会推拉结合。普通账号发布时，由后台任务把动态 ID 推到每个粉丝的收件箱，读的时候查一次就行。粉丝数超过阈值的大 V 不推，读者刷新时再去拉他们最近的动态。然后由信息流服务把收件箱和这几个大 V 的列表按时间归并。大 V 的动态人人都读，所以要在多个节点上缓存。另外，几周没来的粉丝我就不推了，等他们回来再重建信息流。
      hint: 这份工作可以在两个不同的时机做，分别算算两类账号的成本。
      clarification: 信息流按时间倒序，允许几秒延迟。
    key_points:
      - id: push
        weight: 3
        en:
          text: Ordinary accounts' posts are pushed into followers' feeds when they are published.
          also:
            - For normal users, write the post to each follower's inbox in advance.
            - Use asynchronous fan-out on write for small accounts.
          wrong:
            - Ordinary accounts use push, meaning that followers query their posts at read time.
            - An ordinary account's post is pushed to the accounts that its author follows.
          near:
            - Ordinary accounts are the easier case here.
          explanation: A few hundred background writes make every later read cheap.
          probe: Someone with 200 followers publishes. What happens in the next few seconds?
        zh:
          text: 普通账号的动态在发布时推送到粉丝的信息流里。
          also:
            - 普通人发的内容提前写进每个粉丝的收件箱。
            - 小账号用推模式，异步写扩散。
          wrong:
            - 普通账号用推模式，也就是粉丝读取时再去查他们的动态。
            - 普通账号的动态要推给作者关注的那些账号。
          near:
            - 普通账号相对好处理。
          explanation: 几百次后台写入，换来之后每次读取都很便宜。
          probe: 一个有 200 个粉丝的人发了动态，接下来几秒会发生什么？
      - id: pull
        weight: 3
        en:
          text: Celebrities' posts are not pushed; readers pull them when loading the feed.
          also:
            - For huge accounts, fetch their posts only when someone looks.
            - Use fan-out on read above a follower threshold.
          wrong:
            - Celebrities should use push, because more followers make push cheaper.
            - Pulling a celebrity's post means writing it into 50 million inboxes.
          near:
            - The very big accounts need some thought.
          explanation: This avoids 50 million writes for one post.
          probe: How do you avoid 50 million writes when the biggest account publishes?
        zh:
          text: 大 V 的动态不推送，读者加载信息流时再拉取。
          also:
            - 粉丝特别多的账号，等有人看的时候再去取。
            - 粉丝数超过阈值就用拉模式，读扩散。
          wrong:
            - 大 V 应该用推模式，粉丝越多推起来越省。
            - 拉取大 V 的动态，就是把它写进 5000 万个收件箱。
          near:
            - 特别大的账号需要多想一想。
          explanation: 这样一条动态就不会引发 5000 万次写入。
          probe: 最大的账号发动态时，怎么避免 5000 万次写入？
      - id: merge
        weight: 2
        en:
          text: At read time, merge the precomputed feed with celebrity posts by time.
          also:
            - Combine the two lists and sort them.
            - The hybrid model does a k-way merge of the inbox and outboxes.
          wrong:
            - Appending celebrity posts after the precomputed list keeps the feed in time order.
            - The hybrid merges celebrity posts into each follower's feed at publishing time.
          near:
            - In the end the reader sees a single feed.
          explanation: A reader follows few very large accounts, so the merge is small.
          probe: I follow 200 friends and five stars. How is my first page put together?
        zh:
          text: 读取时把预先生成的信息流和大 V 的动态按时间合并。
          also:
            - 把两部分合在一起排个序。
            - 推拉结合，对 inbox 和 outbox 做多路归并。
          wrong:
            - 把大 V 的动态直接接在预生成列表后面，就是时间顺序。
            - 推拉结合是在发布时把大 V 的动态合并进每个粉丝的信息流。
          near:
            - 读者最终看到的是一条信息流。
          explanation: 一个人关注的超大账号不多，合并的开销很小。
          probe: 我关注了 200 个朋友和五个明星，我的第一页是怎么拼出来的？
      - id: inactive
        weight: 1
        en:
          text: Skip inactive followers and rebuild their feed when they return.
          also:
            - Do not deliver to people who never open the app.
            - Fan out only to active users.
          wrong:
            - Push to inactive followers first, because they are the likeliest to read it soon.
            - Posts skipped for an inactive follower can never be recovered for their feed.
          near:
            - Followers differ in how often they open the app.
          explanation: Many precomputed feeds would otherwise never be read.
          probe: Half of the followers have not opened the app for months. What does that let you save?
        zh:
          text: 跳过不活跃的粉丝，等他们回来时再重建信息流。
          also:
            - 从不打开应用的人就不用给他送了。
            - 只对活跃用户做 fan-out。
          wrong:
            - 应该先推给不活跃的粉丝，他们最可能马上来看。
            - 给不活跃粉丝跳过的动态，以后再也补不回来。
          near:
            - 粉丝打开应用的频率各不相同。
          explanation: 否则很多预先生成的信息流根本没人看。
          probe: 一半的粉丝几个月没打开过应用了，这能让你省下什么？
    misconceptions:
      - id: push-all
        point: pull
        en:
          text: Push to every follower for all accounts; a queue makes the cost go away.
          also:
            - Even for celebrities, asynchronous fan-out is enough.
          challenge: With a queue, how many writes does one celebrity post cause, and what waits behind them?
          correction: Pushing one celebrity post to 50 million followers takes 50 million writes. A queue postpones them but does not remove them, and other posts are delayed.
        zh:
          text: 所有账号都推给全部粉丝，有队列就没有成本问题。
          also:
            - 就算是大 V，异步写扩散也够了。
          challenge: 用了队列，大 V 的一条动态会产生多少次写入？排在后面的是什么？
          correction: 把大 V 的一条动态推给 5000 万粉丝，就是 5000 万次写入。队列只是推迟而没有消除这些写入，还会拖慢其他动态。
    traps:
      - id: threshold-following
        weight: 2
        point: pull
        en:
          text: The cost of pushing a post depends on how many accounts its author follows.
          also:
            - Someone who follows a million people costs us a million writes for each post.
          fact: The cost of pushing a post depends on how many followers its author has.
          why: Each follower costs one write when a post is pushed.
          check: Which count decides whether an author's posts are pushed?
          right: Accounts following them
          wrong: Accounts they follow
        zh:
          text: 推送一条动态的开销取决于作者关注了多少人。
          also:
            - 一个人关注了一百万个账号，他每发一条就要写一百万次。
          fact: 推送一条动态的开销取决于作者有多少粉丝。
          why: 推送时每个粉丝对应一次写入。
          check: 哪个数字决定作者的动态推不推？
          right: 粉丝数
          wrong: 关注数
      - id: shard-hot-key
        weight: 2
        point: pull
        en:
          text: Adding cache shards spreads the reads of one celebrity's key.
          also:
            - If that star's list gets hot, more Redis Cluster shards will split its traffic.
          fact: Spreading the reads of one celebrity's key takes several copies of it.
          why: A single key lives on one shard, however many there are.
          check: What spreads the reads of a single hot key?
          right: More copies of it
          wrong: More shards in the cluster
        zh:
          text: 增加缓存分片能分散某个大 V 的 key 的读请求。
          also:
            - 明星的列表成了热点，给 Redis Cluster 多加几个分片就分摊了。
          fact: 分散某个大 V 的 key 的读请求，要靠多份副本。
          why: 分片再多，一个 key 也只落在一个分片上。
          check: 靠什么分散单个热点 key 的读请求？
          right: 增加它的副本
          wrong: 增加集群分片
      - id: pull-cost
        weight: 2
        point: merge
        en:
          text: Pulling costs each reader work proportional to the celebrity's follower count.
          also:
            - Each load gets slower the more fans that star has, since we go through them all.
          fact: Pulling costs each reader work proportional to the celebrities they follow.
          why: A reader fetches one recent list for each such account.
          check: What sets the number of lists that one reader pulls?
          right: Celebrities the reader follows
          wrong: Followers the celebrity has
        zh:
          text: 每个读者拉取的开销和大 V 的粉丝数成正比。
          also:
            - 明星粉丝越多每次加载越慢，因为要把粉丝都过一遍。
          fact: 每个读者拉取的开销和他关注的大 V 数成正比。
          why: 每关注一个大 V，就多取一份最近动态列表。
          check: 一个读者要拉多少份列表，由什么决定？
          right: 他关注的大 V 数
          wrong: 大 V 的粉丝数
      - id: async-immediate
        weight: 2
        point: push
        en:
          text: With asynchronous fan-out, every feed has the post when publishing returns.
          also:
            - Workers push in the background, so all followers have it by the time I see success.
          fact: With asynchronous fan-out, feeds may get the post after publishing returns.
          why: The author's request waits only for the post to be stored.
          check: When do followers' feeds get an asynchronously pushed post?
          right: As workers reach them
          wrong: Before publishing returns
        zh:
          text: 异步扩散时，发布一返回，所有信息流里就都有这条动态。
          also:
            - 后台 worker 去推，我看到发布成功时粉丝已经全收到了。
          fact: 异步扩散时，信息流可能在发布返回之后才收到动态。
          why: 作者的请求只等动态保存完成。
          check: 异步推送的动态什么时候进入粉丝的信息流？
          right: worker 处理到时
          wrong: 发布返回之前
      - id: offset-merged
        weight: 2
        point: merge
        en:
          text: One shared offset correctly pages a feed merged from several lists.
          also:
            - For page two I skip twenty in each source list and merge again.
          fact: A time or ID cursor correctly pages a feed merged from several lists.
          why: Each list contributed a different number of posts to the previous page.
          check: What should be applied to each source list for the next page?
          right: The same ID cursor
          wrong: The same numeric offset
        zh:
          text: 多个列表合并的信息流，用同一个偏移量就能正确翻页。
          also:
            - 取第二页时，每个来源列表各跳过二十条再合并。
          fact: 多个列表合并的信息流，要用时间或 ID 游标翻页。
          why: 每个列表在上一页贡献的条数并不相同。
          check: 取下一页时，每个来源列表应该用什么定位？
          right: 同一个 ID 游标
          wrong: 同一个偏移量
      - id: lpush-idempotent
        weight: 1
        point: push
        en:
          text: Retrying an LPUSH of the same post ID is idempotent.
          also:
            - Feeds are Redis lists, so a redelivered job can't add the post twice.
          fact: Retrying an LPUSH of the same post ID adds a duplicate.
          why: A sorted set keeps each member only once.
          check: Which Redis structure keeps a repeated post ID only once?
          right: A sorted set
          wrong: A list
        zh:
          text: 重复 LPUSH 同一个动态 ID 是幂等的。
          also:
            - 信息流用的是 Redis list，任务重投也不会多出一条。
          fact: 重复 LPUSH 同一个动态 ID 会产生重复项。
          why: 有序集合里每个成员才只保留一份。
          check: 哪种 Redis 结构对重复的动态 ID 只保留一份？
          right: 有序集合
          wrong: 列表
      - id: celebrity-duration
        weight: 1
        point: pull
        en:
          text: At 100,000 writes a second, pushing to 50 million followers takes five seconds.
          also:
            - With a hundred thousand inserts a second, a star's post is everywhere in about five seconds.
          fact: At 100,000 writes a second, pushing to 50 million followers takes over eight minutes.
          why: Fifty million divided by 100,000 is 500 seconds.
          check: How long do 50 million writes take at 100,000 a second?
          right: About eight minutes
          wrong: About five seconds
        zh:
          text: 每秒写 10 万次，推给 5000 万粉丝只要 5 秒。
          also:
            - 一秒十万次写入，明星的动态五秒左右就推完了。
          fact: 每秒写 10 万次，推给 5000 万粉丝要八分多钟。
          why: 5000 万除以 10 万是 500 秒。
          check: 每秒 10 万次，5000 万次写入要多久？
          right: 约八分钟
          wrong: 约五秒
    stretch:
      en:
        probe: One celebrity post is read a million times a second, and the cache shard that holds it is saturated. What do you do?
        text: Replicate the hot key across nodes or cache it locally on each feed server.
        also:
          - Put a short-lived in-process cache in front of the shard.
        explanation: More shards do not help, because one key lives on one shard.
      zh:
        probe: 某个大 V 的一条动态每秒被读一百万次，存放它的缓存分片被打满了，你怎么办？
        text: 把热点 key 复制到多个节点，或者在每台信息流服务器上做本地缓存。
        also:
          - 在分片前面加一层短时间的进程内缓存。
        explanation: 一个 key 只在一个分片上，增加分片没有用。

  - slug: design-feed-failure
    level: 3
    parent: design-feed-scaling
    chained: true
    tags: [case, stage-failure, news-feed, style-big-tech]
    en:
      text: A cache shard holding 5 million users' precomputed home feeds is lost, along with its replica. What do those users see, and how do you recover?
      model_answer: >-
        Nothing is permanently lost, because feeds are derived data and the posts and follows are still in the
        database. I would rebuild feeds on demand, so active users come first, by pulling recent posts from the
        accounts they follow. Each rebuild is hundreds of lookups, so I would limit their rate and concurrency
        to avoid overloading the database. Anyone who has to wait gets a degraded feed, such as the copy on
        their phone or popular posts, rather than an error. New posts keep flowing in meanwhile, and are merged
        by ID.
      hint: Ask what was really lost, and what getting it back costs for one user.
      clarification: The post and follow databases are healthy but have little spare capacity.
    zh:
      text: 一个缓存分片连同它的副本一起丢了，上面是 500 万用户预先生成的首页信息流。这些用户会看到什么？你怎么恢复？
      model_answer: >-
        没有数据会永久丢失，因为信息流是派生数据，动态和关注关系都还在数据库里。我会按需重建：等用户下次来访问，再从他关注的账号拉取最近的动态。每次重建要查几百次，所以要限制同时重建的数量，保住数据库，不连累其他用户。需要等待的人先看到降级的内容，比如手机上的旧数据或热门动态，而不是报错。这期间新动态照常写入，按 ID 合并即可。
      hint: 想想真正丢掉的是什么，以及为一个用户找回来要花多大代价。
      clarification: 动态库和关注关系库都正常，但余量不多。
    key_points:
      - id: derived
        weight: 2
        en:
          text: Feeds are derived data and can be rebuilt from posts and follows.
          also:
            - Nothing is really lost, since the originals are in the database.
            - The timeline is a materialised view, not the source of truth.
          wrong:
            - The cached feeds are the source of truth, so those posts are gone for good.
            - Feeds can be rebuilt only from a cache snapshot, not from posts and follows.
          near:
            - First I would ask what exactly was on that shard.
          explanation: Knowing what can be recomputed tells you how serious the loss is.
          probe: Has anything gone for good, and how do you know?
        zh:
          text: 信息流是派生数据，可以根据动态和关注关系重建。
          also:
            - 原始数据都在数据库里，其实没丢什么。
            - timeline 只是物化视图，不是数据源。
          wrong:
            - 缓存里的信息流就是原始数据，这些动态彻底丢了。
            - 信息流只能靠缓存快照恢复，用动态和关注关系重建不出来。
          near:
            - 我会先问那个分片上到底存了什么。
          explanation: 知道什么能重算，才知道损失有多大。
          probe: 有没有什么东西永远找不回来了？你怎么判断？
      - id: lazy
        weight: 2
        en:
          text: Rebuild each feed on demand, starting with users who are active.
          also:
            - Recreate it when that person next opens the app.
            - Fall back to pull on a miss and backfill the cache lazily.
          wrong:
            - Rebuild dormant users first, since that restores service to the most readers soonest.
            - Lazy rebuilding means that nobody gets a feed until all five million are ready.
          near:
            - There is a choice about the order of recovery.
          explanation: Only a small share of the 5 million need a feed right now.
          probe: Of the 5 million, whose feed do you restore first?
        zh:
          text: 按需重建信息流，先处理活跃用户。
          also:
            - 谁打开应用就给谁重新生成。
            - cache miss 时退回拉模式，惰性回填。
          wrong:
            - 先重建沉睡用户，这样能最快让最多读者恢复。
            - 按需重建就是等 500 万人全部建好，才开始提供信息流。
          near:
            - 恢复的先后顺序是可以选的。
          explanation: 500 万人里只有一小部分此刻需要信息流。
          probe: 这 500 万人里，你先恢复谁的？
      - id: throttle
        weight: 3
        en:
          text: Limit the rate of rebuilds so that they do not overload the database.
          also:
            - Only let a certain number be recreated at a time.
            - Cap rebuild concurrency and coalesce requests to prevent a stampede.
          wrong:
            - Rebuilds only read, so they cannot overload the database and need no limit.
            - When the database slows down, raise rebuild concurrency to take the pressure off.
          near:
            - The rebuilding will involve the database.
          explanation: Unchecked rebuilding turns one shard's failure into everyone's.
          probe: Each missing feed costs 200 queries. How do you keep the other users from suffering?
        zh:
          text: 限制重建的速率，避免压垮数据库。
          also:
            - 同一时间只允许重建一定数量。
            - 对回源限流并合并请求，防止雪崩。
          wrong:
            - 重建只是读，压不垮数据库，不用限速。
            - 数据库变慢时提高重建的并发，就能给它减压。
          near:
            - 重建会用到数据库。
          explanation: 不加控制的重建会把一个分片的故障变成全站故障。
          probe: 每缺一份信息流就要查 200 次，怎么不让其他用户跟着遭殃？
      - id: degrade
        weight: 2
        en:
          text: Serve a degraded feed, such as stale or popular posts, instead of an error.
          also:
            - Show something older or trending while they wait.
            - Degrade gracefully to fallback content.
          wrong:
            - Graceful degradation means returning a 500 until the feed has been rebuilt.
            - We cannot serve anything without the shard, not even popular posts cached elsewhere.
          near:
            - What those users experience in the meantime matters.
          explanation: For a feed, imperfect content is better than a blank page.
          probe: My feed will not be ready for a minute. What is on my screen?
        zh:
          text: 返回旧内容或热门动态作为降级的信息流，而不是报错。
          also:
            - 等的时候先给用户看点旧的或者热门的。
            - 做降级，返回兜底内容。
          wrong:
            - 优雅降级就是在重建完成之前一直返回 500。
            - 没有这个分片就什么都返回不了，别处缓存的热门动态也不行。
          near:
            - 这些用户这段时间的体验很重要。
          explanation: 对信息流来说，内容不完美也好过白屏。
          probe: 我的信息流还要一分钟才能好，这时我的屏幕上是什么？
    misconceptions:
      - id: rebuild-all
        point: throttle
        en:
          text: Rebuild all the feeds at once, as fast as possible.
          also:
            - Just let every miss go straight to the database.
          challenge: At 200 queries a feed, how many is that, and who else uses that database?
          correction: At 200 queries a feed, rebuilding all the feeds at once sends a billion queries to a shared database. Rebuild on demand and at a limited rate.
        zh:
          text: 马上全速把所有信息流一次性重建。
          also:
            - 没命中的请求全部直接查库就行。
          challenge: 每份信息流查 200 次，一共是多少次？还有谁在用这个数据库？
          correction: 每份信息流要查 200 次，一次性全部重建就是对共享数据库的 10 亿次查询，应该按需、限速地重建。
    traps:
      - id: exists-complete
        weight: 3
        point: lazy
        en:
          text: A feed key recreated by a new push holds a complete feed.
          also:
            - If the key exists again after fan-out writes to it, we can skip the rebuild.
          fact: A feed key recreated by a new push holds only the newest posts.
          why: A separate marker must record whether the history has been rebuilt.
          check: What is in a lost feed after one new post is pushed?
          right: Just that post
          wrong: The full recent history
        zh:
          text: 被新推送重新创建的信息流 key 里是完整的信息流。
          also:
            - 扩散写入之后 key 又存在了，就不用再重建。
          fact: 被新推送重新创建的信息流 key 里只有最新的动态。
          why: 历史是否已重建，需要单独的标记。
          check: 丢失的信息流被推入一条新动态后，里面有什么？
          right: 只有这一条
          wrong: 完整的近期历史
      - id: overwrite-rebuild
        weight: 2
        point: lazy
        en:
          text: Overwriting a feed with its rebuilt list preserves posts pushed meanwhile.
          also:
            - When the rebuild finishes I replace the key, and nothing that arrived during it is lost.
          fact: Merging the rebuilt list by ID preserves posts pushed meanwhile.
          why: An overwrite erases whatever arrived after the rebuild's reads.
          check: How should a rebuilt list be written while pushes continue?
          right: Merged by post ID
          wrong: Swapped over the old key
        zh:
          text: 用重建的列表覆盖信息流，不会丢掉期间推入的动态。
          also:
            - 重建完直接替换那个 key，中途来的动态也不会少。
          fact: 把重建的列表按 ID 合并，才不会丢掉期间推入的动态。
          why: 覆盖会抹掉重建读取之后才到的内容。
          check: 推送仍在继续时，重建的列表应该怎么写入？
          right: 按动态 ID 合并
          wrong: 整体覆盖旧 key
      - id: rebuild-cheap
        weight: 2
        point: throttle
        en:
          text: Rebuilding a feed costs about the same as reading a cached one.
          also:
            - A miss is just one key lookup in the database, no heavier than a hit.
          fact: Rebuilding a feed means reading posts from every account the user follows.
          why: One miss can turn into hundreds of lookups.
          check: How much work is one feed rebuild?
          right: Lookups across all followed accounts
          wrong: A single key lookup
        zh:
          text: 重建一条信息流和读一次缓存的开销差不多。
          also:
            - 未命中也就是去数据库按键查一次，不比命中重多少。
          fact: 重建一条信息流要读取用户关注的每个账号的动态。
          why: 一次未命中可能变成几百次查询。
          check: 重建一条信息流的工作量有多大？
          right: 查遍所有关注的账号
          wrong: 只按键查询一次
      - id: hashing-restores
        weight: 2
        point: derived
        en:
          text: Consistent hashing restores a lost shard's data on its neighbours.
          also:
            - Both copies are gone, but the hash ring moves those feeds' contents to the next node.
          fact: Consistent hashing only reassigns a lost shard's keys to other nodes.
          why: Those nodes start with misses until the feeds are rebuilt.
          check: What do other nodes inherit from the lost shard?
          right: Responsibility for its keys
          wrong: Its cached contents
        zh:
          text: 一致性哈希会在相邻节点上恢复丢失分片的数据。
          also:
            - 主从都没了也不怕，哈希环会把这些信息流的内容挪到下一个节点。
          fact: 一致性哈希只是把丢失分片的 key 改派给其他节点。
          why: 信息流重建之前，这些节点上都是未命中。
          check: 其他节点从丢失的分片那里接手了什么？
          right: key 的归属
          wrong: 缓存的内容
      - id: singleflight-users
        weight: 2
        point: throttle
        en:
          text: Per-user request coalescing caps the total rebuild load.
          also:
            - With singleflight on each user's key, the database needs no overall limit.
          fact: Per-user request coalescing removes only duplicate rebuilds of the same feed.
          why: Millions of different users still need an overall limit.
          check: What does per-user singleflight limit?
          right: Duplicate rebuilds of one feed
          wrong: Total rebuilds across all users
        zh:
          text: 按用户合并请求就能限制重建的总负载。
          also:
            - 每个用户的 key 加了 singleflight，数据库就不用整体限流了。
          fact: 按用户合并请求只能去掉同一条信息流的重复重建。
          why: 几百万个不同的用户仍然需要整体限流。
          check: 按用户的 singleflight 限制的是什么？
          right: 同一用户的重复重建
          wrong: 所有用户的重建总量
      - id: snapshot-current
        weight: 2
        point: derived
        en:
          text: Restoring an hour-old cache snapshot brings the feeds fully up to date.
          also:
            - Load the RDB from an hour ago and we're done, with nothing to backfill.
          fact: Restoring an hour-old cache snapshot leaves out the last hour's posts.
          why: The gap has to be replayed or pulled from the database.
          check: What do feeds contain after restoring an hour-old snapshot?
          right: Posts up to the snapshot
          wrong: Posts up to the failure
        zh:
          text: 恢复一小时前的缓存快照，信息流就是最新的。
          also:
            - 把一小时前的 RDB 加载回来就完事，不用补数据。
          fact: 恢复一小时前的缓存快照，会缺少最近一小时的动态。
          why: 缺口要靠重放或从数据库拉取来补。
          check: 恢复一小时前的快照后，信息流里有什么？
          right: 截至快照的动态
          wrong: 截至故障的动态
      - id: rebuild-time
        weight: 1
        point: throttle
        en:
          text: At 1,000 rebuilds a second, five million feeds take about five minutes.
          also:
            - Cap it at a thousand a second and all of them are rebuilt in five minutes or so.
          fact: At 1,000 rebuilds a second, five million feeds take about 83 minutes.
          why: That is 5,000 seconds, which is why active users go first.
          check: How long do five million rebuilds take at 1,000 a second?
          right: About 83 minutes
          wrong: About five minutes
        zh:
          text: 每秒重建 1000 条，500 万条信息流约需五分钟。
          also:
            - 限速一秒一千，五分钟左右就全部重建完了。
          fact: 每秒重建 1000 条，500 万条信息流约需 83 分钟。
          why: 一共 5000 秒，所以要先处理活跃用户。
          check: 每秒 1000 条，重建 500 万条要多久？
          right: 约 83 分钟
          wrong: 约 5 分钟
    stretch:
      en:
        probe: A new post is pushed into a lost feed before it is rebuilt, so the list now exists with one item. What goes wrong, and how do you prevent it?
        text: The partial list looks complete, so mark rebuilt feeds and rebuild any without the marker.
        also:
          - It counts as a cache hit and hides the rest; push only to feeds that already exist.
        explanation: A key's existence does not show that its contents are whole.
      zh:
        probe: 某份丢失的信息流还没重建，就被推入了一条新动态，于是列表存在但只有一条。会出什么问题？怎么防止？
        text: 残缺的列表会被当成完整的，所以要给重建过的加标记，没有标记就重建。
        also:
          - 它会被当作缓存命中，应该只往已存在的列表里推。
        explanation: key 存在不代表内容是完整的。

  - slug: design-flash-sale-requirements
    level: 3
    tags: [case, stage-requirements, flash-sale, style-china-internet]
    en:
      text: A shop will sell 10,000 phones at half price at exactly noon, and expects about a million people to try. What are the requirements for this flash-sale system?
      model_answer: >-
        The hard rule is that we must never oversell, that is, sell more than the stock we have. It should be
        fair, with one phone for each person and some defence against bots. The system has to survive a huge
        spike that lasts only seconds, and since 99% of people will lose, it can tell most of them so quickly.
        The sale must be isolated, so that it cannot bring down the main shop. I would also agree on a payment
        window, say fifteen minutes, after which an unpaid phone goes back on sale.
      hint: Think about what the business, the buyers and the shop's other customers would each call a disaster.
      clarification: Accounts and payments already exist. Requirements only for now.
    zh:
      text: 商城要在中午 12 点整半价卖 1 万部手机，预计有 100 万人来抢。这个秒杀系统有哪些需求？
      model_answer: >-
        硬性要求是卖出的数量绝不能超过这 1 万部。其次要公平，每人限购一部，还要防止黄牛用脚本抢购。系统要扛住只持续几秒的巨大洪峰，而 99% 的人注定抢不到，可以很快告诉他们结果。秒杀要和主站隔离，即使它挂了，正常购物也不受影响。我还会约定支付时限，比如十五分钟，超时未付款的手机重新放出来卖。
      hint: 想想对商家、抢购者和其他顾客来说，分别什么算是事故。
      clarification: 账号和支付系统已经有了。现在只谈需求。
    key_points:
      - id: no-oversell
        weight: 3
        en:
          text: The system must never sell more than the available stock.
          also:
            - We cannot take 10,001 orders for 10,000 phones.
            - 'No overselling: inventory must be strongly consistent.'
          wrong:
            - Preventing overselling means making sure that no phone is left unsold.
            - Selling 11,000 phones still meets the stock rule, provided that the count ends at zero.
          near:
            - Stock is a central concern in a sale like this.
          explanation: An oversold order is a promise that the shop cannot keep.
          probe: Which number must be exactly right when the sale ends?
        zh:
          text: 系统卖出的数量绝不能超过库存。
          also:
            - 1 万部手机不能卖出 10001 单。
            - 不能超卖，库存要强一致。
          wrong:
            - 防超卖的意思是保证没有一部手机剩下。
            - 只要库存最后显示为零，卖出 1.1 万部也不算超卖。
          near:
            - 库存是这类活动的核心问题。
          explanation: 超卖的订单是商家无法兑现的承诺。
          probe: 活动结束时，哪个数字必须分毫不差？
      - id: fair
        weight: 2
        en:
          text: Limit each person to one purchase and keep bots out.
          also:
            - Scalpers with scripts should not get them all.
            - Enforce a per-user limit with anti-bot checks.
          wrong:
            - First come, first served by itself keeps bots from having any advantage.
            - Limiting each order to one phone means that each person can get only one.
          near:
            - People will care about how the phones are shared out.
          explanation: The discount is wasted if resellers take the stock.
          probe: All the phones go to the same twenty people. Which requirement was missed?
        zh:
          text: 每人限购一件，并防止脚本抢购。
          also:
            - 不能让黄牛全抢走。
            - 要做限购、防刷和风控。
          wrong:
            - 只要先到先得，脚本就占不到任何便宜。
            - 每个订单限一部，就等于每人只能买一部。
          near:
            - 大家会在意这些手机是怎么分的。
          explanation: 货都被黄牛拿走，补贴就白花了。
          probe: 所有手机都被同样的二十个人买走了，是漏了哪条需求？
      - id: spike
        weight: 2
        en:
          text: It must absorb a very short traffic spike, rejecting most buyers quickly.
          also:
            - Everyone arrives at once, and losers should get a fast answer.
            - Handle burst concurrency and fail fast when sold out.
          wrong:
            - The million buyers arrive evenly through the afternoon, so there is no real spike.
            - Holding every losing request open until the sale ends is the lightest way to handle them.
          near:
            - Noon is going to be an interesting moment for the system.
          explanation: Only one person in a hundred can succeed, so rejection is the main path.
          probe: What does the traffic look like at noon, and what do most of those people get?
        zh:
          text: 要扛住极短时间的流量洪峰，并快速拒绝大多数人。
          also:
            - 大家同时涌进来，没抢到的要马上知道。
            - 应对瞬时高并发，售罄后 fail fast。
          wrong:
            - 这 100 万人会在整个下午均匀地来，没什么洪峰。
            - 把没抢到的请求一直挂到活动结束，对系统负担最小。
          near:
            - 中午 12 点对系统来说是个特别的时刻。
          explanation: 一百个人里只有一个能成功，拒绝才是主路径。
          probe: 12 点整的流量是什么样的？其中大多数人会得到什么？
      - id: isolate
        weight: 2
        en:
          text: The sale must not bring down the rest of the shop.
          also:
            - Normal customers should still be able to buy things.
            - Isolate the sale's resources from the main site.
          wrong:
            - Sharing the shop's servers and connection pool is what keeps the sale from affecting it.
            - Giving the sale its own URL path is enough to isolate the main shop from its load.
          near:
            - The shop has other business going on at the same time.
          explanation: The everyday business is worth more than one promotion.
          probe: I only want to buy a kettle at noon. What do you owe me?
        zh:
          text: 秒杀不能拖垮商城的其他业务。
          also:
            - 普通顾客还得能正常买东西。
            - 秒杀的资源要和主站隔离。
          wrong:
            - 和商城共用服务器和连接池，秒杀才不会影响它。
            - 给秒杀单独一个 URL 路径，就足以隔离它对商城的压力。
          near:
            - 同一时间商城还有别的业务在跑。
          explanation: 日常业务比一次促销更值钱。
          probe: 我只是想在 12 点买个水壶，你得对我保证什么？
      - id: window
        weight: 1
        en:
          text: Unpaid orders expire after a time limit and their stock is released.
          also:
            - If you do not pay in time, the phone goes back on sale.
            - Reserve inventory with a payment timeout.
          wrong:
            - Unpaid orders can hold their stock for ever without stopping anyone else from buying.
            - When an order expires, we deduct its stock a second time.
          near:
            - Not everyone who orders will go on to pay.
          explanation: Otherwise people who never pay hold the stock.
          probe: A winner walks away at the checkout. What should happen to their phone?
        zh:
          text: 未支付的订单超时后取消，并释放库存。
          also:
            - 到时间不付款，手机就放回去继续卖。
            - 预占库存，设支付超时回补。
          wrong:
            - 未支付的订单一直占着库存，也不影响别人买。
            - 订单超时后，要再扣一次库存。
          near:
            - 不是每个下单的人都会付款。
          explanation: 否则库存会被不付款的人一直占着。
          probe: 有人抢到后在收银台走掉了，他那部手机该怎么办？
    misconceptions:
      - id: serve-all
        point: spike
        en:
          text: Every request has to be fully processed by the order system.
          also:
            - We must not reject anyone, so scale the database for all million.
          challenge: How many of those requests can possibly end in an order?
          correction: At most 10,000 of the requests can end in an order. The rest should be refused as early and cheaply as possible.
        zh:
          text: 每个请求都必须进入订单系统完整处理。
          also:
            - 不能拒绝任何人，数据库要按一百万人扩容。
          challenge: 这些请求里，最多有多少能变成订单？
          correction: 最多只有 1 万个请求能变成订单，其余的应该尽早、尽量低成本地拒绝。
    traps:
      - id: win-rate
        weight: 1
        point: spike
        en:
          text: About one in ten buyers will get a phone.
          also:
            - Ten thousand among a million, so ten percent of them win.
          fact: About one in a hundred buyers will get a phone.
          why: 10,000 out of a million is 1%.
          check: What share of the buyers can succeed?
          right: 1%
          wrong: 10%
        zh:
          text: 大约十分之一的人能抢到手机。
          also:
            - 一百万人抢一万部，一成的人能买到。
          fact: 大约百分之一的人能抢到手机。
          why: 1 万除以 100 万是 1%。
          check: 能抢到的人占多大比例？
          right: 1%
          wrong: 10%
      - id: button-enforces
        weight: 2
        point: fair
        en:
          text: Disabling the Buy button in the browser enforces one purchase each.
          also:
            - We grey the button out after a click, so nobody can order twice.
          fact: A server-side check enforces one purchase each.
          why: Scripts call the API without using the page.
          check: Where must the purchase limit be enforced?
          right: On the server
          wrong: In the browser
        zh:
          text: 在浏览器里禁用购买按钮，就能保证每人限购一件。
          also:
            - 点一次按钮就置灰，谁也下不了第二单。
          fact: 服务端的校验才能保证每人限购一件。
          why: 脚本会绕过页面直接调接口。
          check: 限购必须在哪里保证？
          right: 服务端
          wrong: 浏览器里
      - id: client-clock
        weight: 2
        point: fair
        en:
          text: The page's countdown is enough to stop orders before noon.
          also:
            - The button appears only at twelve on their device, so no one can buy early.
          fact: The server's clock must decide when orders are accepted.
          why: Users can change their clocks or call the API directly.
          check: Whose clock decides that the sale has started?
          right: The server's
          wrong: The buyer's
        zh:
          text: 页面上的倒计时足以防止 12 点前下单。
          also:
            - 用户设备到十二点才显示按钮，没人能提前买。
          fact: 什么时候开始接单必须以服务端时间为准。
          why: 用户可以改本地时间，也可以直接调接口。
          check: 活动是否开始以谁的时间为准？
          right: 服务端的
          wrong: 买家设备的
      - id: autoscale-spike
        weight: 2
        point: spike
        en:
          text: Reactive autoscaling adds machines in time for a five-second spike.
          also:
            - No need to provision ahead, since new VMs come up as soon as CPU jumps at noon.
          fact: Capacity for a five-second spike must be ready beforehand.
          why: Detecting the load and starting machines takes longer than the spike.
          check: When should the sale's extra servers start?
          right: Before noon
          wrong: When CPU rises
        zh:
          text: 按负载触发的自动扩容赶得上五秒的洪峰。
          also:
            - 不用提前准备，十二点 CPU 一涨新虚拟机就顶上了。
          fact: 应对五秒洪峰的容量必须提前准备好。
          why: 发现负载再启动机器，比洪峰持续的时间还长。
          check: 秒杀要加的机器应该什么时候启动？
          right: 12 点之前
          wrong: CPU 升高时
      - id: ip-is-person
        weight: 2
        point: fair
        en:
          text: One purchase per IP address equals one purchase per person.
          also:
            - Each buyer has their own IP, so limiting on that is exact.
          fact: IP addresses do not correspond one-to-one with people.
          why: Offices share an address, while bots rotate through many.
          check: How do IP addresses map to buyers?
          right: Many to many
          wrong: One to one
        zh:
          text: 每个 IP 限购一件就等于每人限购一件。
          also:
            - 每个买家都有自己的 IP，按它限制很准。
          fact: IP 地址和人不是一一对应的。
          why: 一个办公室共用一个地址，脚本却能换很多个。
          check: IP 地址和买家是什么对应关系？
          right: 多对多
          wrong: 一对一
      - id: stale-stock-decides
        weight: 3
        point: no-oversell
        en:
          text: A stale cached stock count is safe for confirming purchases.
          also:
            - Stock can be eventually consistent, so we confirm orders from whatever the cached number says.
          fact: Confirming a purchase needs an atomic update of the authoritative stock.
          why: A stale count can promise the last phone to many people.
          check: Where is a stale stock count acceptable?
          right: On the product page
          wrong: In the final deduction
        zh:
          text: 用过期的缓存库存来确认购买是安全的。
          also:
            - 库存最终一致就行，缓存里显示有货就直接确认订单。
          fact: 确认购买需要对权威库存做原子更新。
          why: 过期的数字可能把最后一部手机许给很多人。
          check: 过期的库存数字用在哪里可以接受？
          right: 商品页展示
          wrong: 最终扣减
      - id: shared-db-isolated
        weight: 2
        point: isolate
        en:
          text: Separate app servers isolate the shop even when the database is shared.
          also:
            - The sale is its own service, so hammering our common database can't hurt checkout.
          fact: A shared database lets the sale slow the shop despite separate app servers.
          why: Isolation has to cover shared dependencies too.
          check: What happens to the shop if the sale saturates their shared database?
          right: It slows down too
          wrong: It carries on unaffected
        zh:
          text: 即使共用数据库，应用分开部署也能隔离商城。
          also:
            - 秒杀是独立服务，把共用的库打满也影响不到正常下单。
          fact: 只要共用数据库，即使应用分开部署，秒杀也可能拖慢商城。
          why: 隔离还必须覆盖共用的依赖。
          check: 秒杀打满了共用的数据库，商城会怎样？
          right: 跟着变慢
          wrong: 不受影响
    stretch:
      en:
        probe: Could you change the rules of the sale so that the spike disappears altogether?
        text: Let people register over a period and draw the winners by lottery.
        also:
          - Use a ballot, so that arriving first does not matter.
        explanation: When speed brings no advantage, there is no reason to rush.
      zh:
        probe: 能不能改一改活动规则，让洪峰根本不出现？
        text: 让用户在一段时间内预约，再抽签决定谁能买。
        also:
          - 改成预约摇号，先到没有优势。
        explanation: 快没有好处，大家就不必挤在同一刻。

  - slug: design-flash-sale-estimates
    level: 3
    parent: design-flash-sale-requirements
    chained: true
    tags: [case, stage-estimates, flash-sale, style-china-internet]
    en:
      text: 'In the flash sale''s first ten seconds, a million people each load a 500 KB page once and press Buy three times, for 10,000 phones. The database can update one row about 1,000 times a second: estimate the request rate and the bandwidth, and say what follows.'
      model_answer: >-
        Three million clicks in ten seconds is 300,000 buy requests a second. The page is 500 GB in those ten
        seconds, so 50 GB a second, or 400 gigabits, which has to come from a CDN. The stock row manages 1,000
        updates a second, so demand is 300 times what the database can take. But only 10,000 requests, about
        0.3%, can succeed, and those would take it just ten seconds. So the design has to filter out nearly
        everything before it reaches the database.
      hint: Work out the demand, then compare it with how much useful work there is.
      clarification: Assume that the load is even across the ten seconds.
    zh:
      text: 秒杀开始的头 10 秒里，100 万人每人加载一次 500 KB 的页面、点三次购买，抢 1 万部手机。数据库对同一行每秒约能更新 1000 次。请估算请求速率和带宽，并说说能得出什么结论。
      model_answer: >-
        10 秒内 300 万次点击，就是每秒 30 万个购买请求。页面在这 10 秒里一共 500 GB，每秒 50 GB，也就是 400 Gbps，只能交给 CDN。库存那一行每秒只能更新 1000 次，请求量是数据库能力的 300 倍。但真正能成功的只有 1 万个，约占 0.3%，数据库 10 秒就能处理完。所以设计的关键是在到达数据库之前把绝大部分请求过滤掉。
      hint: 先算出请求量，再和真正有用的工作量比一比。
      clarification: 假设这 10 秒内的负载是均匀的。
    key_points:
      - id: rate
        weight: 3
        en:
          text: Buy requests peak at about 300,000 per second.
          also:
            - Three million clicks land in ten seconds.
            - The order endpoint sees 300k QPS.
          wrong:
            - Buy requests peak at about 30,000 a second.
            - Three clicks each makes three million buy requests a second.
          near:
            - All those clicks land in a very short time.
          explanation: 1 million × 3 ÷ 10 is 300,000.
          probe: How hard is the Buy endpoint being hit?
        zh:
          text: 购买请求的峰值约为每秒 30 万个。
          also:
            - 十秒里来了三百万次点击。
            - 下单接口有 30 万 QPS。
          wrong:
            - 购买请求的峰值约为每秒 3 万个。
            - 每人点三次，就是每秒 300 万个购买请求。
          near:
            - 这些点击都集中在很短的时间里。
          explanation: 100 万 × 3 ÷ 10 等于 30 万。
          probe: 购买接口承受的压力有多大？
      - id: bandwidth
        weight: 2
        en:
          text: The page needs about 50 GB per second, so it must come from a CDN.
          also:
            - Half a terabyte in ten seconds is too much for our own servers.
            - Page traffic is around 400 Gbps.
          wrong:
            - The page needs about 50 MB a second, which one server can supply.
            - Serving the page takes about 500 GB every second.
          near:
            - The size of the page also has to be considered.
          explanation: 1 million × 500 KB ÷ 10 is 50 GB a second, or 400 Gbit/s.
          probe: What does merely showing the page cost on the network?
        zh:
          text: 页面需要每秒约 50 GB 的带宽，必须由 CDN 承担。
          also:
            - 十秒传半个 T，自己的服务器扛不住。
            - 页面流量约 400 Gbps。
          wrong:
            - 页面每秒约需 50 MB 带宽，一台服务器就够。
            - 提供页面每秒需要约 500 GB。
          near:
            - 页面的大小也要考虑。
          explanation: 100 万 × 500 KB ÷ 10 是每秒 50 GB，即 400 Gbps。
          probe: 光是把页面展示出来，网络上的开销有多大？
      - id: gap
        weight: 2
        en:
          text: Demand is about 300 times what the database's stock row can handle.
          also:
            - The database is hundreds of times too slow for that.
            - A hot row at 1,000 TPS cannot take 300k QPS.
          wrong:
            - Demand is about three times what the stock row can handle.
            - Demand is about 30 times the stock row's capacity.
          near:
            - We should compare the demand with what the database can do.
          explanation: Updates to one row queue on its lock, however large the server.
          probe: If every click became an UPDATE, how would the database fare?
        zh:
          text: 请求量约是数据库库存行处理能力的 300 倍。
          also:
            - 数据库差了几百倍，根本扛不住。
            - 热点行只有 1000 TPS，接不住 30 万 QPS。
          wrong:
            - 请求量约是库存行处理能力的 3 倍。
            - 请求量大概是库存行能力的 30 倍。
          near:
            - 应该拿请求量和数据库的能力比一比。
          explanation: 同一行的更新要排队等锁，机器再大也一样。
          probe: 如果每次点击都变成一条 UPDATE，数据库会怎样？
      - id: filter
        weight: 3
        en:
          text: Only 10,000 requests can succeed, so reject the rest before the database.
          also:
            - Over 99% will fail anyway, so turn them away early.
            - About 0.3% convert, so filter traffic upstream in a funnel.
          wrong:
            - All three million requests must update the stock row before we know who lost.
            - About a million requests can succeed, so only the repeated clicks can be filtered.
          near:
            - Not every click is going to end in a sale.
          explanation: The useful work is small enough for one database.
          probe: How many of those clicks really need a write, and what does that suggest?
        zh:
          text: 只有 1 万个请求能成功，其余的应在到达数据库之前拒绝。
          also:
            - 99% 以上反正抢不到，早点挡掉。
            - 成功率约 0.3%，要在上游做漏斗式过滤。
          wrong:
            - 300 万个请求都得更新库存行，才知道谁没抢到。
            - 能成功的请求约有 100 万个，只有重复点击可以过滤。
          near:
            - 不是每次点击都能成交。
          explanation: 真正有用的工作量很小，一个数据库就够。
          probe: 这些点击里真正需要写库的有多少？这说明了什么？
    misconceptions:
      - id: daily-average
        point: rate
        en:
          text: Three million requests over a day is only about 35 a second, so it is easy.
          also:
            - Divide the total by 86,400 to get the load.
          challenge: Over how long do those requests really arrive?
          correction: They arrive within ten seconds, so the rate is 300,000 a second.
        zh:
          text: 300 万请求摊到一天每秒才 35 个，很轻松。
          also:
            - 用总量除以 86400 就是负载。
          challenge: 这些请求实际上是在多长时间里到达的？
          correction: 它们集中在 10 秒内，速率是每秒 30 万。
    traps:
      - id: bytes-bits
        weight: 2
        point: bandwidth
        en:
          text: Fifty gigabytes a second is 50 gigabits a second.
          also:
            - That's 50 GB each second, so a fifty-gigabit link covers it.
          fact: Fifty gigabytes a second is 400 gigabits a second.
          why: A byte is eight bits, and links are rated in bits.
          check: What link speed does 50 GB a second need?
          right: 400 Gbps
          wrong: 50 Gbps
        zh:
          text: 每秒 50 GB 就是 50 Gbps。
          also:
            - 一秒 50 个 GB，买 50 Gbps 的带宽正好。
          fact: 每秒 50 GB 是 400 Gbps。
          why: 一个字节是 8 比特，带宽按比特计。
          check: 每秒 50 GB 需要多大的带宽？
          right: 400 Gbps
          wrong: 50 Gbps
      - id: success-share
        weight: 1
        point: filter
        en:
          text: About 3% of the buy requests can succeed.
          also:
            - Ten thousand out of three million clicks is three percent.
          fact: About 0.3% of the buy requests can succeed.
          why: That is one request in 300.
          check: What share of buy requests can succeed?
          right: About 0.3%
          wrong: About 3%
        zh:
          text: 约 3% 的购买请求能成功。
          also:
            - 三百万次点击里成一万个，也就是百分之三。
          fact: 约 0.3% 的购买请求能成功。
          why: 也就是每 300 个请求成功一个。
          check: 能成功的购买请求占多少？
          right: 约 0.3%
          wrong: 约 3%
      - id: winners-time
        weight: 1
        point: filter
        en:
          text: The database needs 100 seconds to record the 10,000 winners.
          also:
            - Even just the successful ones keep that row busy for a hundred seconds.
          fact: The database needs about ten seconds to record the 10,000 winners.
          why: The row takes 1,000 updates a second.
          check: How long do the winning stock updates take?
          right: About 10 seconds
          wrong: About 100 seconds
        zh:
          text: 数据库处理 1 万个成功请求需要 100 秒。
          also:
            - 光是抢到的那些，就要让那一行忙一百秒。
          fact: 数据库处理 1 万个成功请求约需 10 秒。
          why: 这一行每秒能更新 1000 次。
          check: 成功请求的库存更新要多久？
          right: 约 10 秒
          wrong: 约 100 秒
      - id: replicas-hot-row
        weight: 2
        point: gap
        en:
          text: Read replicas raise the stock row's update rate.
          also:
            - Add enough replicas and those decrements get shared among them.
          fact: All the stock row's updates still run on the primary.
          why: Read replicas serve reads and merely replay the writes.
          check: What do read replicas add for the stock row?
          right: Read capacity
          wrong: Update capacity
        zh:
          text: 只读从库能提高库存行的更新速率。
          also:
            - 从库加得够多，扣库存就分摊出去了。
          fact: 库存行的所有更新仍然在主库执行。
          why: 只读从库只提供读，写入只是重放。
          check: 只读从库为库存行增加了什么？
          right: 读的能力
          wrong: 更新的能力
      - id: connections-hot-row
        weight: 2
        point: gap
        en:
          text: More database connections let one row be updated in parallel.
          also:
            - Grow the pool to a few thousand and the stock updates all run at once.
          fact: Updates to one row run one at a time, however many connections exist.
          why: Extra connections just wait for the row lock.
          check: How do concurrent updates to one row execute?
          right: One after another
          wrong: Side by side
        zh:
          text: 增加数据库连接，同一行就能并行更新。
          also:
            - 连接池开到几千，扣库存就能同时跑了。
          fact: 连接再多，同一行的更新也只能逐个执行。
          why: 多出来的连接只是在等行锁。
          check: 同一行上的并发更新怎么执行？
          right: 逐个串行
          wrong: 同时并行
      - id: queue-drain
        weight: 2
        point: filter
        en:
          text: The database can work through all three million queued clicks in five minutes.
          also:
            - Just queue every request, and at a thousand a second we're done in five minutes.
          fact: At 1,000 a second, three million queued clicks take 50 minutes.
          why: That is 3,000 seconds, nearly all spent on requests that must fail.
          check: How long do three million requests take at 1,000 a second?
          right: 50 minutes
          wrong: 5 minutes
        zh:
          text: 数据库五分钟就能处理完排队的 300 万次点击。
          also:
            - 请求全部入队，一秒一千，五分钟就消化完了。
          fact: 每秒 1000 个，处理完排队的 300 万次点击需要 50 分钟。
          why: 一共 3000 秒，几乎都花在注定失败的请求上。
          check: 每秒 1000 个，300 万个请求要处理多久？
          right: 50 分钟
          wrong: 5 分钟
      - id: cdn-buy
        weight: 2
        point: bandwidth
        en:
          text: CDN caching can process the purchases as well as serve the page.
          also:
            - With everything cached at the edge, even the winning purchase calls never reach us.
          fact: CDN caching serves the page but cannot process purchases.
          why: A purchase changes state and needs its own decision.
          check: Which traffic can CDN caching absorb?
          right: Only the static content
          wrong: The purchases as well
        zh:
          text: CDN 缓存既能提供页面，也能处理购买。
          also:
            - 都缓存在边缘节点上，连抢到的下单请求也到不了我们这里。
          fact: CDN 缓存能提供页面，但处理不了购买。
          why: 购买会改变状态，每个请求都要单独判断。
          check: CDN 缓存能承担哪些流量？
          right: 只有静态内容
          wrong: 也包括下单
    stretch:
      en:
        probe: Would you rely on autoscaling to meet this load, and why?
        text: 'No: the spike ends before new instances start, so scale up and warm up beforehand.'
        also:
          - Autoscaling takes minutes; pre-provision and load-test.
        explanation: The start time is known, and reactive scaling is slower than the event.
      zh:
        probe: 你会靠自动扩容来应对这个负载吗？为什么？
        text: 不会，新实例还没起来洪峰就过去了，要提前扩容和预热。
        also:
          - 弹性伸缩是分钟级的，应该提前备好机器并压测。
        explanation: 开始时间是已知的，而被动扩容比活动本身还慢。

  - slug: design-flash-sale-data-model
    level: 3
    parent: design-flash-sale-estimates
    chained: true
    tags: [case, stage-data-model, flash-sale, sql, style-china-internet]
    en:
      text: How would you model stock and orders for the flash sale, so that the database itself prevents overselling and second purchases, and unpaid phones go back on sale?
      model_answer: >-
        There is a stock row for each sale item, and I decrement it with one conditional update that applies
        only while the count is above zero, checking the rows affected. The orders table has a unique key on
        sale and user, so a second purchase fails. The decrement and the order insert share one transaction, so
        either both happen or neither does. An order starts as awaiting payment with a deadline, and moves to
        paid or cancelled. A job cancels overdue orders and adds the stock back, only if it was the one that
        changed the status.
      hint: Imagine two buyers and one phone, then one buyer and two clicks.
      clarification: Think about correctness in one relational database. Throughput comes next.
    zh:
      text: 秒杀的库存和订单你会怎么建模，才能由数据库本身防止超卖和重复购买，并让未付款的手机重新开卖？
      model_answer: >-
        每个秒杀商品有一行库存，扣减时用一条带条件的更新，只有库存大于零才生效，再检查影响行数。订单表在活动和用户上建唯一键，第二次购买会直接失败。扣库存和插入订单放在同一个事务里，要么都成功，要么都不发生。订单初始是待支付并带有截止时间，之后变成已支付或已取消。由定时任务取消超时的订单并把库存加回去，而且只有状态确实是它改的才回补。
      hint: 先想两个人抢一部手机，再想一个人点了两次。
      clarification: 先考虑单个关系型数据库里的正确性，吞吐量下一步再谈。
    key_points:
      - id: conditional
        weight: 3
        en:
          text: Decrement stock with one atomic update that succeeds only while stock is above zero.
          also:
            - Check and subtract in the same statement, so it cannot go negative.
            - Run UPDATE SET stock = stock - 1 WHERE stock > 0 and check affected rows.
          wrong:
            - An unconditional stock minus one is atomic, so a signed count can never go negative.
            - Decrement by one where stock is at least zero, and it can never oversell.
          near:
            - The stock has to be reduced carefully.
          explanation: No other buyer can slip in between the check and the change.
          probe: One phone is left and two requests arrive together. Why does only one get it?
        zh:
          text: 用一条原子更新扣库存，只有库存大于零时才成功。
          also:
            - 判断和扣减在同一条语句里，不会减成负数。
            - UPDATE 时带上 WHERE stock > 0，再看影响行数。
          wrong:
            - 不带条件的库存减一是原子的，所以有符号的库存也不会变成负数。
            - 条件写成库存大于等于零再减一，就绝不会超卖。
          near:
            - 扣库存的时候要小心。
          explanation: 判断和修改之间不会有别的买家插进来。
          probe: 只剩一部手机，两个请求同时到达，为什么只有一个能拿到？
      - id: unique
        weight: 2
        en:
          text: A unique key on sale and user stops anyone ordering twice.
          also:
            - The database refuses a second order from the same person.
            - A unique index on user ID and sale ID makes ordering idempotent.
          wrong:
            - A unique key on the order ID stops one person from ordering twice.
            - A unique key on the sale ID alone gives each user one order.
          near:
            - Some people will try to buy more than once.
          explanation: A constraint holds even when two clicks race.
          probe: One buyer's two clicks reach different servers. What stops two orders?
        zh:
          text: 在活动和用户上建唯一键，防止同一个人下两单。
          also:
            - 同一个人的第二单会被数据库拒绝。
            - user_id 加活动 ID 建唯一索引，保证下单幂等。
          wrong:
            - 订单 ID 上的唯一键能防止同一个人下两单。
            - 只在活动 ID 上建唯一键，每个用户就各能下一单。
          near:
            - 有些人会想多买几次。
          explanation: 即使两次点击并发，约束也依然有效。
          probe: 同一个人的两次点击落到了不同的服务器上，靠什么防止出现两单？
      - id: transaction
        weight: 2
        en:
          text: The stock decrement and the order insert happen in one transaction.
          also:
            - Taking the phone and creating the order succeed or fail together.
            - If the insert fails, the decrement is rolled back.
          wrong:
            - Commit the decrement and insert the order afterwards; a failed insert restores the stock automatically.
            - Each statement is atomic, so under autocommit the two succeed or fail together.
          near:
            - The stock and the orders are closely related.
          explanation: Otherwise stock vanishes without an order.
          probe: The count has gone down, and then saving the order fails. What is the count now, and why?
        zh:
          text: 扣减库存和插入订单在同一个事务里完成。
          also:
            - 减库存和建订单要么一起成功，要么一起失败。
            - insert 失败时扣减一起 rollback。
          wrong:
            - 先提交扣减再插入订单，插入失败库存会自动恢复。
            - 每条语句都是原子的，自动提交下两步也会同成同败。
          near:
            - 库存和订单的关系很紧密。
          explanation: 否则会出现库存少了却没有订单。
          probe: 库存已经减了，保存订单却失败了，现在库存是多少？为什么？
      - id: expiry
        weight: 2
        en:
          text: Orders have a status and deadline, and cancelling an overdue one restores the stock.
          also:
            - A job closes unpaid orders and puts the phones back.
            - A delayed message moves pending to cancelled and releases the reservation.
          wrong:
            - When the deadline column passes, MySQL rolls the committed order back by itself.
            - The expiry job adds stock back for every order past its deadline, paid or not.
          near:
            - Some orders will sit there unpaid.
          explanation: An order is a reservation until it is paid.
          probe: Twenty minutes on, a winner still has not paid. Which rows change?
        zh:
          text: 订单带有状态和截止时间，超时取消时回补库存。
          also:
            - 定时把没付款的订单关掉，把手机放回去。
            - 用延迟消息把待支付改成已取消，释放预占。
          wrong:
            - 截止时间一到，MySQL 会自己回滚已提交的订单。
            - 超时任务给所有过了截止时间的订单回补库存，不管付没付款。
          near:
            - 有些订单会一直不付款。
          explanation: 付款之前，订单只是一次预占。
          probe: 二十分钟过去了，抢到的人还没付款，哪些数据会变？
    misconceptions:
      - id: read-then-write
        point: conditional
        en:
          text: Read the stock with a plain SELECT, then update it; a transaction makes that safe.
          also:
            - Check in the code that stock is left, and then subtract one.
          challenge: Two transactions both read a stock of one. What does each do next?
          correction: At default isolation in MySQL and Postgres a plain read takes no row lock, so two transactions can both see the last item and both go ahead. Put the condition in the update or lock the row.
        zh:
          text: 先用普通 SELECT 查库存再更新，放在事务里就安全了。
          also:
            - 在代码里判断还有库存，然后减一就行。
          challenge: 两个事务都读到库存是 1，接下来它们各自会做什么？
          correction: 在 MySQL 和 Postgres 的默认隔离级别下，普通读不加行锁，两个事务可能都读到最后一件库存并继续扣减。应把条件写进更新语句，或者锁住这一行。
    traps:
      - id: zero-rows-error
        weight: 3
        point: conditional
        en:
          text: A conditional UPDATE raises an error when the stock has run out.
          also:
            - If nothing matches the WHERE, the database throws and the transaction rolls back.
          fact: A conditional UPDATE succeeds with zero rows affected when stock has run out.
          why: The code must check that count before creating an order.
          check: What does the conditional UPDATE do at zero stock?
          right: Reports zero rows affected
          wrong: Raises a database error
        zh:
          text: 库存耗尽时，带条件的 UPDATE 会报错。
          also:
            - WHERE 没匹配上，数据库就抛异常，事务自己回滚。
          fact: 库存耗尽时，带条件的 UPDATE 正常返回，影响行数为零。
          why: 代码必须先检查影响行数再创建订单。
          check: 库存为零时，带条件的 UPDATE 会怎样？
          right: 返回影响零行
          wrong: 抛出数据库错误
      - id: lock-free
        weight: 2
        point: conditional
        en:
          text: A conditional stock UPDATE takes no row lock.
          also:
            - Putting the check in the WHERE makes it lock-free, so buyers never wait.
          fact: A successful conditional stock UPDATE takes an exclusive row lock.
          why: Other buyers of that item queue behind it.
          check: What lock does a successful conditional UPDATE take?
          right: An exclusive row lock
          wrong: No lock at all
        zh:
          text: 带条件的库存 UPDATE 不加行锁。
          also:
            - 把判断写进 WHERE 就是无锁的，买家之间不用等。
          fact: 成功的带条件库存 UPDATE 会加排他行锁。
          why: 同一商品的其他买家要排在它后面。
          check: 成功的带条件 UPDATE 会加什么锁？
          right: 排他行锁
          wrong: 不加任何锁
      - id: lock-release
        weight: 2
        point: transaction
        en:
          text: The stock row's lock is released when the UPDATE statement finishes.
          also:
            - The lock's gone right after the decrement, so the rest of the transaction blocks nobody.
          fact: The stock row's lock is held until the transaction ends.
          why: Slow work after the decrement holds up every other buyer.
          check: When is the updated stock row unlocked?
          right: At commit or rollback
          wrong: When the statement finishes
        zh:
          text: 库存行的锁在 UPDATE 语句执行完就释放。
          also:
            - 扣完库存锁就没了，事务后面的操作不会挡别人。
          fact: 库存行的锁一直持有到事务结束。
          why: 扣减之后的慢操作会拖住所有其他买家。
          check: 被更新的库存行什么时候解锁？
          right: 提交或回滚时
          wrong: 语句执行完时
      - id: duplicate-rolls-back
        weight: 2
        point: transaction
        en:
          text: In MySQL, a duplicate-key error rolls back the whole transaction automatically.
          also:
            - On MySQL I can catch the duplicate and commit, since the decrement was already undone.
          fact: In MySQL, a duplicate-key error rolls back only that statement.
          why: The application must roll back, or the decrement can still be committed.
          check: What does InnoDB undo on a duplicate-key error?
          right: The failed statement
          wrong: The whole transaction
        zh:
          text: 在 MySQL 里，唯一键冲突会自动回滚整个事务。
          also:
            - MySQL 里捕获重复键异常后照常提交就行，扣减已经被撤销了。
          fact: 在 MySQL 里，唯一键冲突只回滚出错的那条语句。
          why: 应用必须主动回滚，否则扣减仍可能被提交。
          check: 唯一键冲突时 InnoDB 会撤销什么？
          right: 出错的那条语句
          wrong: 整个事务
      - id: restore-idempotent
        weight: 2
        point: expiry
        en:
          text: Adding stock back for an expired order is naturally idempotent.
          also:
            - If the cancel job runs twice, doing plus one again is harmless.
          fact: Adding stock back must be tied to one successful status change.
          why: Repeating a plain increment creates phones that do not exist.
          check: What does running an unguarded stock restore twice do?
          right: Adds two units
          wrong: Adds one unit
        zh:
          text: 给超时订单回补库存天然是幂等的。
          also:
            - 取消任务跑两遍也没事，再加一次一没有影响。
          fact: 回补库存必须和一次成功的状态变更绑定。
          why: 重复执行加一会凭空多出手机。
          check: 没有保护的回补执行两次会怎样？
          right: 库存加二
          wrong: 库存加一
      - id: two-uniques
        weight: 2
        point: unique
        en:
          text: Separate unique keys on sale and on user equal one composite key.
          also:
            - I make each of the two columns unique, which is the same as the pair being unique.
          fact: One composite unique key is needed on sale and user together.
          why: Separate keys would allow only one order in the whole sale.
          check: Which keys allow one order per user per sale?
          right: One composite unique key
          wrong: Two separate unique keys
        zh:
          text: 活动和用户各建一个唯一键，等价于联合唯一键。
          also:
            - 两个字段分别设成唯一，和组合起来唯一是一回事。
          fact: 活动和用户必须建成一个联合唯一键。
          why: 分开建的话，整场活动只能有一个订单。
          check: 哪种键能让每人每场活动各下一单？
          right: 一个联合唯一键
          wrong: 两个独立唯一键
      - id: cancel-pay-race
        weight: 2
        point: expiry
        en:
          text: Reading an order as unpaid makes a later unconditional cancel safe.
          also:
            - The job already selected the unpaid ones, so it can just cancel them by ID.
          fact: A cancel must recheck the unpaid status in the update itself.
          why: Payment can land between the job's plain read and its write.
          check: What should the cancelling UPDATE filter on?
          right: Order ID and unpaid status
          wrong: Just the order ID
        zh:
          text: 先查到订单未支付，之后无条件取消就是安全的。
          also:
            - 任务已经把未付款的查出来了，直接按 ID 改成取消就行。
          fact: 取消时必须在更新语句里再次判断未支付状态。
          why: 支付可能正好发生在任务的查询和更新之间。
          check: 取消订单的 UPDATE 应该带什么条件？
          right: 订单 ID 和未支付状态
          wrong: 只要订单 ID
    stretch:
      en:
        probe: The payment confirmation arrives just as the job is cancelling that order. How do you get one consistent outcome?
        text: Both update the status only if it is still pending, and a payment that loses is refunded.
        also:
          - Use compare-and-set on the order state, so just one transition wins.
        explanation: A conditional transition stops a phone being both sold and released.
      zh:
        probe: 支付成功的回调到达时，定时任务正好在取消这笔订单。怎么保证结果一致？
        text: 双方都只在状态仍为待支付时才更新，支付没抢到就退款。
        also:
          - 对订单状态做 CAS，只有一个流转能成功。
        explanation: 带条件的状态流转能防止一部手机既卖出又被释放。

  - slug: design-flash-sale-scaling
    level: 3
    parent: design-flash-sale-data-model
    chained: true
    tags: [case, stage-scaling, flash-sale, redis, style-china-internet]
    en:
      text: The flash sale brings 300,000 buy requests a second for 10,000 phones, and the database can take about 1,000 orders a second. Walk me through the path from the browser to the database.
      model_answer: >-
        I would build a funnel in which each layer passes on less. The page is static and served from a CDN, so
        only the Buy call reaches us. The gateway rate-limits by user and overall, and drops bots and repeated
        clicks. What remains tries an atomic decrement on stock preloaded into Redis, and once that reaches zero
        each server answers sold out from a local flag. The 10,000 winners go on a message queue, and consumers
        create orders at a pace the database can bear, while the client polls for its result.
      hint: At each layer, ask how much traffic can stop there.
      clarification: Assume that nothing crashes. Buyers may wait a few seconds for their result.
    zh:
      text: 秒杀时每秒有 30 万个购买请求抢 1 万部手机，而数据库每秒只能处理约 1000 单。请讲讲从浏览器到数据库的整条链路。
      model_answer: >-
        我会做成一个漏斗，每一层都只放更少的请求过去。页面静态化后放到 CDN，只有购买请求会到我们这里。网关按用户和总量限流，并挡掉脚本和重复点击。剩下的请求去 Redis 里对预先加载的库存做原子扣减，减到零之后，各服务器凭本地标记直接返回售罄。抢到的 1 万个请求进入消息队列，消费者按数据库能承受的速度创建订单，客户端轮询结果。
      hint: 每到一层就问一句：有多少流量可以止步于此？
      clarification: 假设没有组件崩溃。买家可以等几秒再看到结果。
    key_points:
      - id: cdn
        weight: 1
        en:
          text: Serve the sale page as static content from a CDN.
          also:
            - Page loads should never reach our servers.
            - Cache static assets at the edge and keep only the buy API dynamic.
          wrong:
            - Render the page from the database on every visit, which keeps load off the backend.
            - The CDN's job is to cache the Buy responses, while the page comes from our servers.
          near:
            - A lot of people will be loading the page.
          explanation: The page is the same for everyone and is most of the bytes.
          probe: A million people keep refreshing before noon. Who answers them?
        zh:
          text: 把活动页面做成静态内容，由 CDN 提供。
          also:
            - 刷页面的请求不要打到我们的服务器。
            - 动静分离，静态资源缓存在边缘节点。
          wrong:
            - 每次访问都查库渲染页面，这样后端压力最小。
            - CDN 用来缓存购买接口的响应，页面则由我们的服务器提供。
          near:
            - 会有很多人来加载页面。
          explanation: 页面对所有人都一样，又占了大部分流量。
          probe: 开抢前一百万人不停刷新，由谁来响应？
      - id: limit
        weight: 2
        en:
          text: Rate-limit at the gateway and drop bots and repeated clicks.
          also:
            - Let only some of the requests through the front door.
            - Use token buckets per user and overall, plus a captcha.
          wrong:
            - Greying out the button stops bots, so the gateway needs no limits.
            - Rate-limit after the order is written, which is where it protects the database.
          near:
            - Some of that traffic is not worth much.
          explanation: The earlier a request is refused, the less it costs.
          probe: One script sends 500 requests a second. How far into your system do they get?
        zh:
          text: 在网关限流，并拦截脚本和重复点击。
          also:
            - 在入口只放一部分请求进来。
            - 按用户和全局做令牌桶限流，再加验证码。
          wrong:
            - 按钮置灰就能挡住脚本，网关不用限流。
            - 限流要放在订单写入之后，这样才能保护数据库。
          near:
            - 这些流量里有一部分没什么价值。
          explanation: 请求被拒绝得越早，成本越低。
          probe: 一个脚本每秒发 500 个请求，它们能走到系统的哪一层？
      - id: redis
        weight: 3
        en:
          text: Preload the stock into Redis and decrement it atomically to pick the winners.
          also:
            - Count the phones down in memory, and say sold out at zero.
            - A Lua script checks and pre-deducts inventory in Redis.
          wrong:
            - GET the stock, subtract in the app and SET it; Redis's single thread makes that atomic.
            - Give every server the full 10,000 in local memory, and only 10,000 in total can win.
          near:
            - We need a fast way to decide who gets a phone.
          explanation: An in-memory counter decides far faster than a locked database row.
          probe: What decides who gets a phone, if the database is too slow to be asked?
        zh:
          text: 把库存预先加载到 Redis，用原子扣减决定谁抢到。
          also:
            - 在内存里扣数量，扣完就返回售罄。
            - 用 Lua 脚本在 Redis 里预减库存。
          wrong:
            - 先 GET 库存，在应用里减一再 SET，Redis 单线程所以是原子的。
            - 每台服务器本地各放完整的 1 万库存，各扣各的，总共也只会有 1 万人抢到。
          near:
            - 需要一个很快的办法来决定谁抢到。
          explanation: 内存计数器比数据库的行锁快得多。
          probe: 数据库太慢问不起，那由什么来决定谁抢到手机？
      - id: queue
        weight: 3
        en:
          text: Winning requests go on a queue, and orders are created asynchronously at the database's pace.
          also:
            - Winners wait in line while we write their orders steadily.
            - A message queue smooths the peak and the client polls for the result.
          wrong:
            - The queue raises the database's own capacity to 300,000 orders a second.
            - Consumers should write at the incoming request rate, whatever the database can bear.
          near:
            - The winners still need their orders created.
          explanation: The queue spreads an instant's winners over about ten seconds of writes.
          probe: Ten thousand people win within one second. How do their orders get saved without swamping anything?
        zh:
          text: 抢到的请求进入队列，按数据库的节奏异步创建订单。
          also:
            - 抢到的人先排队，订单慢慢写。
            - 用 MQ 削峰异步下单，客户端轮询结果。
          wrong:
            - 队列能把数据库自身的处理能力提高到每秒 30 万单。
            - 消费者应该按请求进来的速度写库，不用管数据库扛不扛得住。
          near:
            - 抢到的人还需要生成订单。
          explanation: 队列把一瞬间的成功请求摊成约十秒的写入。
          probe: 一万人在一秒内抢到了，他们的订单怎么保存才不会压垮系统？
    misconceptions:
      - id: big-lock
        point: redis
        en:
          text: Have every request take one distributed lock and then update the database.
          also:
            - A global lock around the purchase solves the high concurrency.
          challenge: If each holder keeps the lock for five milliseconds, how many buyers do you serve a second?
          correction: 'One lock makes everyone queue: held for five milliseconds each time, it serves only about 200 buyers a second. An atomic counter and early rejection remove the work.'
        zh:
          text: 让每个请求先抢一把分布式锁，再去更新数据库。
          also:
            - 给购买流程加一把全局锁就能解决高并发。
          challenge: 每次持锁 5 毫秒的话，一秒能处理多少个买家？
          correction: 一把锁只会让所有人排队，每次持锁 5 毫秒的话，一秒只能处理约 200 个买家。原子计数加提前拒绝才能减少工作量。
    traps:
      - id: decr-stops
        weight: 3
        point: redis
        en:
          text: Redis DECR stops at zero.
          also:
            - Once the counter's empty DECR just fails, so it can't go negative.
          fact: Redis DECR carries on into negative numbers.
          why: Check the returned value, or test and decrement in a Lua script.
          check: What does DECR return for a key holding zero?
          right: Minus one
          wrong: An error
        zh:
          text: Redis 的 DECR 减到零就会停。
          also:
            - 库存没了 DECR 就会失败，不会变成负数。
          fact: Redis 的 DECR 会继续减成负数。
          why: 要检查返回值，或者在 Lua 脚本里判断后再扣。
          check: 对值为 0 的 key 执行 DECR 会怎样？
          right: 返回负一
          wrong: 返回错误
      - id: lua-rollback
        weight: 2
        point: redis
        en:
          text: A Redis Lua script rolls back its writes if it fails midway.
          also:
            - The script is atomic, so an error after the decrement puts the stock back.
          fact: A Redis Lua script keeps its earlier writes if it fails midway.
          why: Atomic here means that no other command runs in between.
          check: What happens to earlier writes when a Lua script errors?
          right: They are kept
          wrong: They are undone
        zh:
          text: Redis 的 Lua 脚本中途出错会回滚已做的写入。
          also:
            - 脚本是原子的，扣完之后报错，库存会自动还原。
          fact: Redis 的 Lua 脚本中途出错，之前的写入仍然保留。
          why: 这里的原子是指中间不会插入别的命令。
          check: Lua 脚本报错时，之前的写入会怎样？
          right: 保留
          wrong: 撤销
      - id: cluster-one-key
        weight: 2
        point: redis
        en:
          text: Redis Cluster spreads one stock key's writes across its nodes.
          also:
            - If the counter gets too hot, adding cluster nodes shares out the decrements.
          fact: Redis Cluster sends all of one key's writes to a single primary.
          why: Spreading them means splitting the stock into several keys.
          check: How many primaries handle writes to one key in Redis Cluster?
          right: Only one of them
          wrong: All of them
        zh:
          text: Redis Cluster 会把一个库存 key 的写入分散到各个节点。
          also:
            - 计数器太热就给集群加节点，扣减自然就分摊了。
          fact: Redis Cluster 里一个 key 的写入都落在同一个主节点。
          why: 要分散就得把库存拆成多个 key。
          check: Redis Cluster 里一个 key 的写入由几个主节点处理？
          right: 一个
          wrong: 全部
      - id: pipeline-atomic
        weight: 2
        point: redis
        en:
          text: A plain Redis pipeline makes the stock check and decrement atomic.
          also:
            - I send both commands in one pipeline, no MULTI or Lua, so nobody can get in between.
          fact: A Redis Lua script makes the stock check and decrement atomic.
          why: A pipeline without MULTI only saves round trips.
          check: What makes check-and-decrement atomic in Redis?
          right: A Lua script
          wrong: A plain pipeline
        zh:
          text: 普通的 Redis pipeline 能让查库存和扣库存成为原子操作。
          also:
            - 不用 MULTI 和 Lua，两条命令放进一个 pipeline，别人就插不进来了。
          fact: Redis 的 Lua 脚本能让查库存和扣库存成为原子操作。
          why: 不带 MULTI 的 pipeline 只是减少网络往返。
          check: 在 Redis 里靠什么让先判断再扣减成为原子操作？
          right: Lua 脚本
          wrong: 普通的 pipeline
      - id: redis-enough
        weight: 3
        point: redis
        en:
          text: An atomic Redis decrement makes the database's stock check unnecessary.
          also:
            - Redis can't ever admit too many, even on failover, so consumers insert without checking stock.
          fact: The database's stock check is still needed behind an atomic Redis decrement.
          why: A failover can lose recent decrements and admit extra buyers.
          check: What is the last guard against overselling?
          right: The database's conditional update
          wrong: The atomic Redis counter
        zh:
          text: 有了 Redis 原子扣减，数据库就不用再校验库存。
          also:
            - 就算主从切换 Redis 也不会多放人，消费者直接插订单就行。
          fact: 即使有 Redis 原子扣减，数据库仍然要校验库存。
          why: 主从切换可能丢掉最近的扣减，多放人进来。
          check: 防止超卖的最后一道防线是什么？
          right: 数据库的条件更新
          wrong: Redis 的计数器
      - id: queue-no-duplicates
        weight: 2
        point: queue
        en:
          text: An at-least-once queue hands each order to consumers just once.
          also:
            - The broker redelivers anything unacked, so each winner is processed exactly one time.
          fact: An at-least-once queue can hand the same order over twice.
          why: Consumers need a unique key to stay idempotent.
          check: How often may an at-least-once queue deliver one order?
          right: Once or more
          wrong: Exactly once
        zh:
          text: 至少一次投递的队列，每个订单只会交给消费者一次。
          also:
            - 没 ack 的消息会重投，所以每个抢到的请求正好处理一遍。
          fact: 至少一次投递的队列可能把同一个订单投递两次。
          why: 消费者要靠唯一键保持幂等。
          check: 至少一次的队列可能把一个订单投递几次？
          right: 一次或多次
          wrong: 恰好一次
      - id: enqueued-is-order
        weight: 2
        point: queue
        en:
          text: Enqueuing a request means that its order has been created.
          also:
            - As soon as the message is on the queue, the order exists and we can confirm it.
          fact: Enqueuing a request means only that its order is pending.
          why: The consumer may still fail or be refused by the database.
          check: When does the buyer's order exist?
          right: After the database commits
          wrong: After the message is queued
        zh:
          text: 请求入队就表示订单已经创建。
          also:
            - 消息一进队列订单就有了，可以直接告诉用户下单成功。
          fact: 请求入队只表示订单在排队处理。
          why: 消费者仍可能失败，或被数据库拒绝。
          check: 买家的订单什么时候才算存在？
          right: 数据库提交之后
          wrong: 消息入队之后
    stretch:
      en:
        probe: The single Redis key for the stock becomes the bottleneck. How do you spread it, and what new problem appears?
        text: Split the stock into buckets on several nodes, though one may empty while others still have stock.
        also:
          - Shard the counter, and try another bucket before saying sold out.
        explanation: Splitting gains throughput at the price of a single exact view.
      zh:
        probe: 存库存的那一个 Redis key 成了瓶颈，怎么分散？又会带来什么新问题？
        text: 把库存拆成多个桶放到不同节点，但可能有的桶空了、有的还有货。
        also:
          - 库存分片，一个桶扣不到就换一个再判断售罄。
        explanation: 拆分提高了吞吐，代价是没有统一准确的余量。

  - slug: design-flash-sale-failure
    level: 3
    parent: design-flash-sale-scaling
    chained: true
    tags: [case, stage-failure, flash-sale, redis, style-china-internet]
    en:
      text: 'The flash sale takes stock in Redis and then creates orders through a queue. Mid-sale, Redis fails over and loses its last few decrements, and some order messages are lost or delivered twice: how do you end up with the right orders?'
      model_answer: >-
        The database is the final authority. Redis now shows too much stock and admits extra people, but the
        conditional decrement in the database refuses them, so we do not oversell. Duplicate messages are
        harmless, because the unique key on user and sale makes the consumer idempotent. A lost message leaves
        stock taken with no order, so a reconciliation job compares reservations with orders, and resends or
        returns the stock. Throughout, buyers see only that they are in the queue, and are told they have won
        once the order is committed.
      hint: For each fault, ask whether it sells too many or too few.
      clarification: The database is healthy. Selling a phone late is tolerable; selling one that does not exist is not.
    zh:
      text: 秒杀先在 Redis 扣库存，再通过队列创建订单。活动进行中 Redis 发生主从切换，丢了最后几次扣减，还有一些下单消息丢失或重复了。你怎么保证最终的订单是对的？
      model_answer: >-
        最终以数据库为准。Redis 的库存偏多，会多放一些人进来，但数据库带条件的扣减会拒绝他们，所以不会超卖。消息重复没有关系，用户加活动的唯一键让消费是幂等的。消息丢失会造成扣了库存却没有订单，所以要有对账任务比对预扣记录和订单，补发消息或者回补库存。整个过程中买家只看到排队中，订单提交之后才告诉他抢到了。
      hint: 对每种故障都问一句：它会导致多卖还是少卖？
      clarification: 数据库是正常的。晚一点卖出可以接受，卖出不存在的货不行。
    key_points:
      - id: authority
        weight: 3
        en:
          text: The database's conditional stock update is the final guard against overselling.
          also:
            - Even if Redis lets too many in, the database turns the extras down.
            - Redis is only a filter; the database is the source of truth.
          wrong:
            - After the failover, Redis is the authority, so overwrite the database's stock from it.
            - The unique key on user and sale is what stops the total exceeding the stock.
          near:
            - We have two places that hold a stock figure.
          explanation: Asynchronous replication can lose writes, so the cache cannot be the authority.
          probe: Redis now admits 10,050 winners. What happens to the last fifty?
        zh:
          text: 数据库带条件的库存更新是防止超卖的最后一道防线。
          also:
            - 就算 Redis 多放了人，数据库也会把多的拒掉。
            - Redis 只做过滤，以 DB 为准来兜底。
          wrong:
            - 切换之后以 Redis 为准，用它覆盖数据库的库存。
            - 防止总量超过库存，靠的是用户和活动上的唯一键。
          near:
            - 现在有两个地方都存着库存。
          explanation: 异步复制可能丢写入，所以不能以缓存为准。
          probe: Redis 现在放进来 10050 个人，最后那五十个会怎样？
      - id: idempotent
        weight: 2
        en:
          text: The order consumer is idempotent, so a duplicate message creates no second order.
          also:
            - Handling the same message again changes nothing.
            - Deduplicate on the unique key of user and sale.
          wrong:
            - The consumer is idempotent because it generates a fresh order ID for each delivery.
            - Running just one consumer thread means that a redelivered message cannot create a second order.
          near:
            - The consumer may see the same message again.
          explanation: Queues redeliver, so the consumer has to tolerate it.
          probe: The same winner's message is consumed twice. What is in the database afterwards, and why?
        zh:
          text: 下单的消费者是幂等的，重复消息不会产生第二笔订单。
          also:
            - 同一条消息再处理一遍也没有影响。
            - 靠用户加活动的唯一索引去重。
          wrong:
            - 消费者每次收到消息都生成新的订单 ID，所以是幂等的。
            - 只开一个消费线程，重投的消息就不会产生第二笔订单。
          near:
            - 消费者可能再次看到同一条消息。
          explanation: 队列会重复投递，消费者必须能承受。
          probe: 同一个人的消息被消费了两次，之后数据库里是什么？为什么？
      - id: reconcile
        weight: 3
        en:
          text: A reconciliation job compares reservations with orders and resends or returns stranded stock.
          also:
            - Check afterwards for phones taken without an order, and put them back.
            - Run a compensation task that corrects Redis from the database.
          wrong:
            - A lost message returns its stock to Redis automatically, so nothing needs comparing.
            - Reconciliation needs only the orders table, which shows whose messages were lost.
          near:
            - Afterwards the numbers may not quite line up.
          explanation: A lost message causes underselling, which nothing else reveals.
          probe: Redis says sold out, but there are only 9,970 orders. How do the other thirty get sold?
        zh:
          text: 用对账任务比对预扣记录和订单，补发消息或回补库存。
          also:
            - 事后查哪些扣了却没订单，把货放回去。
            - 跑补偿任务，按 DB 校正 Redis，解决少卖。
          wrong:
            - 消息丢了，库存会自动回到 Redis，不用比对。
            - 对账只看订单表就够了，从里面能看出谁的消息丢了。
          near:
            - 事后数字可能有点对不上。
          explanation: 消息丢失会导致少卖，不对账就发现不了。
          probe: Redis 显示售罄，订单却只有 9970 笔，剩下三十部怎么卖出去？
      - id: pending
        weight: 1
        en:
          text: Tell buyers that they have won only after the order is committed.
          also:
            - Show "in the queue" until the order really exists.
            - Return a pending status and confirm after the database write.
          wrong:
            - Tell buyers they have won after the Redis decrement, since the order is then certain.
            - Confirm the win when the broker accepts the message, as the database cannot refuse it later.
          near:
            - What we say to buyers needs some care.
          explanation: A provisional result can be withdrawn without breaking a promise.
          probe: What does a buyer's screen say just after Redis lets them through?
        zh:
          text: 订单提交之后才告诉买家抢购成功。
          also:
            - 订单真正生成之前只显示排队中。
            - 先返回 pending，落库后再确认。
          wrong:
            - Redis 扣减成功就告诉买家抢到了，这时订单已经板上钉钉。
            - 消息队列收下就可以宣布成功，数据库之后不可能拒绝。
          near:
            - 对买家怎么说需要斟酌。
          explanation: 暂定的结果可以撤回，不算失信。
          probe: Redis 刚放行的那一刻，买家的屏幕上写着什么？
    misconceptions:
      - id: redis-safe
        point: authority
        en:
          text: Redis is atomic and has a replica, so its count cannot be wrong.
          also:
            - Once Redis has deducted the stock, the database need not check.
          challenge: The primary confirms a decrement and dies before replicating it. What count does the new primary have?
          correction: Atomic does not mean durable. Replication is asynchronous, so the database must check again.
        zh:
          text: Redis 是原子的，又有从库，库存数不可能错。
          also:
            - Redis 扣过库存，数据库就不用再检查了。
          challenge: 主节点确认了扣减，还没同步就挂了，新的主节点上是多少？
          correction: 原子不等于持久。复制是异步的，数据库必须再检查一次。
    traps:
      - id: lost-direction
        weight: 2
        point: authority
        en:
          text: Lost decrements leave Redis showing too little stock.
          also:
            - The failover drops some deductions, so the counter's too low and turns people away.
          fact: Lost decrements leave Redis showing too much stock.
          why: Phones that were already taken appear to be available again.
          check: How does the Redis count compare with reality after losing decrements?
          right: Too high
          wrong: Too low
        zh:
          text: 丢失扣减后，Redis 显示的库存偏少。
          also:
            - 切换丢了几次扣减，剩余库存就偏低，该放进来的人被挡掉了。
          fact: 丢失扣减后，Redis 显示的库存偏多。
          why: 已经被抢走的手机又显示成可买了。
          check: 丢失扣减后，Redis 的库存和实际相比怎样？
          right: 偏多
          wrong: 偏少
      - id: aof-failover
        weight: 2
        point: authority
        en:
          text: Fsyncing every write to AOF stops a failover losing decrements.
          also:
            - Set appendfsync to always and the promoted replica is sure to have everything.
          fact: A failover can lose decrements even when the primary fsyncs every write.
          why: AOF is local, while replication is still asynchronous.
          check: What does appendfsync always protect?
          right: That node's own disk copy
          wrong: The replica's copy too
        zh:
          text: AOF 每次写都刷盘，主从切换就不会丢扣减。
          also:
            - appendfsync 设成 always，新主节点的数据肯定是全的。
          fact: 即使主节点每次写都刷盘，主从切换仍可能丢扣减。
          why: AOF 只在本机，复制仍然是异步的。
          check: appendfsync always 保护的是什么？
          right: 本节点磁盘上的数据
          wrong: 也包括从节点的数据
      - id: lua-covers-queue
        weight: 3
        point: reconcile
        en:
          text: A Lua script makes the Redis decrement and the Kafka publish atomic.
          also:
            - We do the deduction and the send to Kafka in one script, so they can't diverge.
          fact: A Lua script is atomic only for operations inside Redis.
          why: The app can crash between the decrement and the publish.
          check: What can one Redis Lua script cover?
          right: Only Redis operations
          wrong: Redis and Kafka operations
        zh:
          text: Lua 脚本能让 Redis 扣减和发送 Kafka 消息成为原子操作。
          also:
            - 扣库存和发 Kafka 写在一个脚本里，就不会不一致。
          fact: Lua 脚本只对 Redis 内部的操作是原子的。
          why: 应用可能在扣减之后、发消息之前崩溃。
          check: 一个 Redis Lua 脚本能覆盖什么？
          right: 只有 Redis 操作
          wrong: Redis 和 Kafka 操作
      - id: ack-first
        weight: 2
        point: idempotent
        en:
          text: Acknowledging before the order commits prevents lost orders.
          also:
            - The consumer acks first and then writes, so a crash can't drop anything.
          fact: Acknowledging after the order commits prevents lost orders.
          why: A crash then causes a redelivery, which the unique key absorbs.
          check: When should the consumer acknowledge an order message?
          right: After the commit
          wrong: Before the commit
        zh:
          text: 在订单提交之前确认消息，能防止丢单。
          also:
            - 消费者先 ack 再写库，崩溃也不会漏。
          fact: 在订单提交之后确认消息，才能防止丢单。
          why: 这样崩溃只会导致重投，由唯一键去重。
          check: 消费者应该什么时候确认下单消息？
          right: 提交之后
          wrong: 提交之前
      - id: producer-idempotence
        weight: 2
        point: idempotent
        en:
          text: Kafka's idempotent producer stops consumers processing a message twice.
          also:
            - With enable.idempotence on, the order consumer needs no dedupe of its own.
          fact: Kafka's idempotent producer only stops its own retries duplicating records.
          why: A consumer that crashes before committing its offset still rereads them.
          check: Which duplicates does the idempotent producer remove?
          right: Those from producer retries
          wrong: Those from consumer restarts
        zh:
          text: Kafka 的幂等生产者能防止消费者重复处理消息。
          also:
            - 开了 enable.idempotence，下单消费者就不用自己去重了。
          fact: Kafka 的幂等生产者只防止自身重试写入重复记录。
          why: 消费者在提交位移前崩溃，仍会再读一遍。
          check: 幂等生产者消除的是哪种重复？
          right: 生产者重试造成的
          wrong: 消费者重启造成的
      - id: missing-is-lost
        weight: 2
        point: reconcile
        en:
          text: A reservation with no order yet proves that its message was lost.
          also:
            - If the job sees no order right now, that message is definitely never coming.
          fact: A reservation with no order yet may still have its message in the queue.
          why: Wait for a deadline and cancel the reservation before returning its stock.
          check: What does a recent reservation without an order indicate?
          right: Either delayed or lost
          wrong: Certainly lost for good
        zh:
          text: 有预扣记录却还没有订单，就说明消息丢了。
          also:
            - 对账时当下查不到订单，那条消息肯定不会再来了。
          fact: 有预扣记录却还没有订单，消息可能还在队列里。
          why: 应该等到超时并作废预扣之后再回补库存。
          check: 刚产生的预扣没有对应订单，说明消息怎么了？
          right: 可能延迟或丢失
          wrong: 肯定已经丢失
      - id: decrement-idempotent
        weight: 2
        point: idempotent
        en:
          text: The conditional stock decrement is idempotent by itself.
          also:
            - It only fires while stock is above zero, so repeating it changes nothing.
          fact: The conditional stock decrement takes another unit each time it is repeated.
          why: It must roll back together with the duplicate order's failed insert.
          check: With stock left, what does repeating the conditional decrement do?
          right: Takes a second unit
          wrong: Changes nothing further
        zh:
          text: 带条件的库存扣减本身就是幂等的。
          also:
            - 它只在库存大于零时生效，重复执行没有影响。
          fact: 带条件的库存扣减每重复一次就多扣一件。
          why: 它必须和重复订单失败的插入一起回滚。
          check: 还有库存时，重复执行条件扣减会怎样？
          right: 再扣掉一件
          wrong: 不再有变化
    stretch:
      en:
        probe: Redis is down altogether for two minutes. Do you send buyers straight to the database?
        text: 'No: pause the sale, or admit only a trickle, and reload the stock from the database.'
        also:
          - Fail closed with a try-again page, since the full load would crush the database.
        explanation: A short pause costs less than losing the order database.
      zh:
        probe: Redis 彻底不可用了两分钟，你会让买家直接访问数据库吗？
        text: 不会，应该暂停活动或只放极少的流量，再按数据库重新加载库存。
        also:
          - 直接熔断并提示稍后再试，否则数据库会被打垮。
        explanation: 暂停一会儿的代价远小于订单库被压垮。

  - slug: design-drive-requirements
    level: 3
    tags: [case, stage-requirements, file-sync, style-enterprise]
    en:
      text: Design a cloud drive that keeps a folder in sync across a person's devices and lets them share files. Which requirements would you establish first?
      model_answer: >-
        Users upload and download files, and a change on one device appears on the others automatically. Above
        all, the drive must be durable: being briefly unavailable is forgivable, but losing a file is not. I
        would ask how large files can be, because gigabyte files on poor networks need resumable transfer.
        Devices can edit while offline, so we have to agree what happens when two edits conflict, and I would
        keep both. Sharing needs permissions, so that an owner decides who can view or edit, and can take that
        back. Live co-editing is out of scope.
      hint: Think of a laptop on a train, and of what a user would never forgive.
      clarification: It stores files of any kind. It is not an online document editor.
    zh:
      text: 设计一个网盘，能在用户的多台设备之间同步文件夹，也能分享文件。你会先明确哪些需求？
      model_answer: >-
        用户能上传下载文件，一台设备上的改动会自动出现在其他设备上。最重要的是持久性：短暂不可用可以原谅，丢文件不行。我会问文件最大有多大，因为弱网下传几个 GB 的文件需要断点续传。设备可以离线编辑，所以要约定两份修改冲突时怎么办，我倾向于两份都保留。分享需要权限控制，由所有者决定谁能看、谁能改，并且可以收回。多人实时协同编辑不在范围内。
      hint: 想想火车上的笔记本电脑，再想想用户绝不会原谅什么。
      clarification: 它存的是任意类型的文件，不是在线文档编辑器。
    key_points:
      - id: sync
        weight: 1
        en:
          text: Users upload and download files, and changes sync automatically to their other devices.
          also:
            - Save it on the laptop and it turns up on the phone.
            - The core features are upload, download and multi-device sync.
          wrong:
            - Automatic sync means that users download each changed file again by hand.
            - Sync only needs to run from device to cloud; other devices then match without downloading.
          near:
            - People will use the drive from several devices.
          explanation: Automatic sync is what separates a drive from plain storage.
          probe: I save a file on my laptop. What should happen without my doing anything?
        zh:
          text: 用户可以上传下载文件，改动会自动同步到其他设备。
          also:
            - 在电脑上保存，手机上就能看到。
            - 核心功能是上传、下载和多端 sync。
          wrong:
            - 自动同步就是用户手动把改过的文件重新下载一遍。
            - 同步只要从设备传到云端，其他设备不用下载就一致了。
          near:
            - 用户会在好几台设备上用网盘。
          explanation: 自动同步是网盘区别于普通存储的地方。
          probe: 我在笔记本上保存了一个文件，不用我动手就应该发生什么？
      - id: durable
        weight: 3
        en:
          text: 'Durability comes first: a stored file must never be lost or corrupted.'
          also:
            - Being down for a while is better than losing someone's data.
            - Target very high durability, ahead of availability and latency.
          wrong:
            - Losing the odd file is acceptable for a drive, as long as it is never offline.
            - Durability means that the service answers requests all the time.
          near:
            - People put things that they care about in a drive.
          explanation: The drive may hold the only copy.
          probe: Of all the ways this service could let someone down, which is the worst?
        zh:
          text: 持久性第一，已保存的文件绝不能丢失或损坏。
          also:
            - 宁可暂时用不了，也不能丢数据。
            - 数据可靠性的目标高于可用性和延迟。
          wrong:
            - 网盘偶尔丢个文件可以接受，只要服务不中断。
            - 持久性就是服务随时都能响应请求。
          near:
            - 用户会把在意的东西放进网盘。
          explanation: 网盘里的可能是唯一的一份。
          probe: 这个服务让用户失望的方式有很多，哪一种最严重？
      - id: size
        weight: 2
        en:
          text: Clarify the maximum file size, since large files need resumable transfer.
          also:
            - Ask how big files get, and let an upload carry on after a drop.
            - Multi-gigabyte files require chunked, resumable uploads.
          wrong:
            - File size does not affect the design, since one request suits any upload.
            - It is the tiny files that need resumable transfer; huge ones can simply restart.
          near:
            - Files come in all sorts of shapes.
          explanation: Size decides whether a transfer can be one request.
          probe: What would you want to know about the files themselves, and why?
        zh:
          text: 确认文件大小的上限，因为大文件需要断点续传。
          also:
            - 问清楚文件能有多大，断了要能接着传。
            - GB 级的文件需要分片上传和续传。
          wrong:
            - 文件大小不影响设计，多大的文件一个请求都合适。
            - 需要断点续传的是小文件，大文件失败了重传就行。
          near:
            - 文件是各种各样的。
          explanation: 文件大小决定了能不能用一个请求传完。
          probe: 关于文件本身，你想了解什么？为什么？
      - id: conflicts
        weight: 2
        en:
          text: Define what happens when offline edits on two devices conflict.
          also:
            - Decide what to do if two people change the same file.
            - We need offline support and a conflict resolution policy.
          wrong:
            - Two devices on one account cannot conflict, even when both edit offline.
            - A server-side lock stops disconnected devices from editing their local copies.
          near:
            - Devices will not always be connected.
          explanation: Offline editing makes conflicts certain, and the outcome is a product decision.
          probe: A laptop has been without a network all day while its owner worked. What must the requirements cover?
        zh:
          text: 明确两台设备的离线修改发生冲突时怎么处理。
          also:
            - 定好两个人改了同一个文件怎么办。
            - 要支持离线编辑，并有冲突解决策略。
          wrong:
            - 同一账号的两台设备即使都离线修改，也不会冲突。
            - 服务端加个锁，断网的设备就改不了本地副本了。
          near:
            - 设备不会一直联网。
          explanation: 允许离线编辑就一定有冲突，怎么处理是产品决策。
          probe: 一台笔记本断网一整天，主人一直在上面干活，需求里必须考虑什么？
      - id: permissions
        weight: 2
        en:
          text: Sharing needs access control over who may view or edit each file.
          also:
            - Only the people I choose can open my files.
            - Use ACLs with read and write roles that can be revoked.
          wrong:
            - Being logged in is enough authorisation to open any file by its ID.
            - View and edit are the same permission, so sharing needs no roles.
          near:
            - Sharing brings in other people.
          explanation: Files are private unless their owner says otherwise.
          probe: I send a folder to a contractor for one week. What must I be able to decide?
        zh:
          text: 分享需要访问控制，规定谁能查看或编辑文件。
          also:
            - 只有我指定的人才能打开我的文件。
            - 用 ACL 区分读写权限，并且可以撤销。
          wrong:
            - 只要登录了，就有权凭 ID 打开任何文件。
            - 查看和编辑是同一种权限，分享不用区分。
          near:
            - 分享会牵涉到其他人。
          explanation: 除非所有者同意，文件都是私有的。
          probe: 我把一个文件夹给外包同事用一周，我得能决定哪些事？
    misconceptions:
      - id: last-wins
        point: conflicts
        en:
          text: Conflicts do not matter, because the last upload can simply overwrite the file.
          also:
            - The newest save wins, and that is good enough.
          challenge: Two colleagues each work offline on one file all day. What happens to the first one's work?
          correction: Silent overwriting is data loss. Detect the conflict and keep both versions.
        zh:
          text: 冲突无所谓，后上传的直接覆盖就行。
          also:
            - 以最新保存的为准就够了。
          challenge: 两位同事各自离线改了同一个文件一整天，先上传那位的成果去哪了？
          correction: 悄悄覆盖就是丢数据，应该检测冲突并保留两个版本。
    traps:
      - id: eleven-nines
        weight: 2
        point: durable
        en:
          text: S3's eleven nines describe its availability.
          also:
            - Object storage like S3 is up eleven nines of the time.
          fact: S3's eleven nines describe its durability.
          why: They concern losing objects; its availability figure is much lower.
          check: What do S3's eleven nines measure?
          right: Durability
          wrong: Availability
        zh:
          text: S3 的 11 个 9 指的是可用性。
          also:
            - S3 这种对象存储，在线时间能到十一个九。
          fact: S3 的 11 个 9 指的是持久性。
          why: 它说的是对象不丢，可用性的指标要低得多。
          check: S3 的 11 个 9 衡量的是什么？
          right: 持久性
          wrong: 可用性
      - id: replication-undelete
        weight: 2
        point: durable
        en:
          text: Replication protects files against accidental deletion.
          also:
            - We keep three replicas, so a file deleted by mistake is still on the others.
          fact: Version history or a recycle bin protects files against accidental deletion.
          why: Replication copies the deletion to every replica.
          check: What recovers a file that a user deleted by mistake?
          right: Version history
          wrong: Another live replica
        zh:
          text: 多副本能防止文件被误删。
          also:
            - 我们存三副本，误删了别的副本上还有。
          fact: 历史版本或回收站才能找回误删的文件。
          why: 复制会把删除也同步到每个副本。
          check: 用户误删的文件靠什么找回？
          right: 保留的历史版本
          wrong: 另一个在线副本
      - id: tcp-resumes
        weight: 2
        point: size
        en:
          text: TCP resumes an upload after the connection is lost.
          also:
            - If the socket drops, TCP's new connection carries on from the same byte automatically.
          fact: The application must resume an upload after the connection is lost.
          why: TCP retransmits only within one live connection.
          check: What resumes an upload on a new connection?
          right: The application protocol
          wrong: TCP retransmission
        zh:
          text: 连接断开后，TCP 会续传上传。
          also:
            - 连接断了，TCP 重连后会自动从那个字节接着传。
          fact: 连接断开后，续传必须由应用层实现。
          why: TCP 的重传只在同一条连接内有效。
          check: 换了新连接后，靠什么续传？
          right: 应用层协议
          wrong: TCP 重传
      - id: merge-any-file
        weight: 2
        point: conflicts
        en:
          text: A line-based merge can safely combine edits to any file type.
          also:
            - We'll merge conflicts the way Git does, images and zip files included.
          fact: A line-based merge suits text, while binary files need both copies kept.
          why: Mixing bytes from two binary versions usually corrupts the file.
          check: What is safe for conflicting edits to an image?
          right: Keeping both copies
          wrong: Merging them line by line
        zh:
          text: 按行合并可以安全地合并任何类型文件的修改。
          also:
            - 冲突了就像 Git 那样自动合并，图片和压缩包也一样。
          fact: 按行合并适合文本，二进制文件要保留两份。
          why: 混合两个二进制版本的字节，通常会损坏文件。
          check: 一张图片的修改冲突了，怎么处理才安全？
          right: 两份都保留
          wrong: 按行合并
      - id: revoke-copies
        weight: 1
        point: permissions
        en:
          text: Revoking a share also removes copies the recipient saved elsewhere.
          also:
            - Once I take access away, anything they downloaded becomes unreadable too.
          fact: Revoking a share blocks only future access through the service.
          why: Ordinary files already copied out are beyond our control.
          check: What does revoking a share stop?
          right: Future access to the drive's copy
          wrong: Use of already downloaded copies
        zh:
          text: 撤销分享后，对方另存的副本也会被收回。
          also:
            - 我一取消权限，他下载过的文件也打不开了。
          fact: 撤销分享只能阻止以后通过服务访问。
          why: 已经拷走的普通文件我们管不到。
          check: 撤销分享能阻止什么？
          right: 以后访问网盘里的文件
          wrong: 使用已经下载的副本
      - id: offline-strong
        weight: 2
        point: sync
        en:
          text: Offline devices can keep editing while staying strongly consistent.
          also:
            - Every device always sees the latest version, even while it's working disconnected.
          fact: Offline devices that keep editing can only converge after reconnecting.
          why: A disconnected device cannot learn of other devices' changes.
          check: What consistency can devices have with offline editing?
          right: Eventual
          wrong: Strong
        zh:
          text: 设备可以一边离线编辑，一边保持强一致。
          also:
            - 每台设备永远看到最新版本，断网工作时也一样。
          fact: 允许离线编辑的设备，只能在重新联网后达成一致。
          why: 断网的设备无法得知其他设备的改动。
          check: 支持离线编辑时，设备之间能做到哪种一致性？
          right: 最终一致
          wrong: 强一致
      - id: at-rest-hides
        weight: 1
        point: permissions
        en:
          text: Server-side encryption at rest stops the service itself reading files.
          also:
            - The disks are encrypted with our keys, so even we can't see the content.
          fact: Only encryption with keys that the service lacks stops it reading files.
          why: With server-side encryption, the service can decrypt the data.
          check: Which encryption hides files from the service itself?
          right: Client-side with user-held keys
          wrong: Server-side with service-held keys
        zh:
          text: 服务端静态加密能让服务方自己也读不了文件。
          also:
            - 磁盘用我们的密钥加密了，连我们都看不到内容。
          fact: 只有密钥不在服务方手里的加密，才能让它读不了文件。
          why: 服务端加密时，服务方是可以解密的。
          check: 哪种加密能让服务方看不到文件？
          right: 用户持钥的客户端加密
          wrong: 服务方持钥的服务端加密
    stretch:
      en:
        probe: Ransomware encrypts a user's folder, and the drive faithfully syncs the damage. Which requirement would have saved them?
        text: Keep version history and deleted files for a period, so they can restore an earlier state.
        also:
          - Offer versioning and point-in-time restore.
        explanation: Sync copies mistakes too, so it is not a backup by itself.
      zh:
        probe: 勒索软件加密了用户的文件夹，网盘又如实地同步了上去。哪条需求能救他？
        text: 在一段时间内保留历史版本和已删除的文件，可以恢复到之前的状态。
        also:
          - 提供版本管理和按时间点回滚。
        explanation: 同步会把错误一起复制，它本身不是备份。

  - slug: design-drive-estimates
    level: 3
    parent: design-drive-requirements
    chained: true
    tags: [case, stage-estimates, file-sync, style-enterprise]
    en:
      text: The cloud drive has 10 million users, each storing 5,000 files that average 2 MB, with 1 KB of metadata a file; together they upload 20 million files a day. Estimate the content storage, the metadata and the upload bandwidth, and say what that means for the design.
      model_answer: >-
        Each user holds 10 GB, so the content is 100 PB before any redundancy. There are 50 billion files, which
        makes 50 TB of metadata, too much for one ordinary database server. Uploads are 40 TB a day, about 460
        MB a second or nearly 4 gigabits, from some 230 files a second. Content is two thousand times the size
        of the metadata and drives the cost, so I would keep the two apart, with the bytes in object storage and
        the metadata in a sharded database.
      hint: Work out one user first, and watch the units.
      clarification: Use decimal units and daily averages. Ignore old versions.
    zh:
      text: 网盘有 1000 万用户，每人存 5000 个文件，平均每个 2 MB，每个文件的元数据是 1 KB；全站每天上传 2000 万个文件。请估算内容存储量、元数据量和上传带宽，并说说对设计意味着什么。
      model_answer: >-
        每人 10 GB，内容总量是 100 PB，还没算冗余。文件共 500 亿个，元数据就是 50 TB，一台普通的数据库服务器放不下。每天上传 40 TB，约每秒 460 MB，接近 4 Gbps，对应每秒约 230 个文件。内容是元数据的两千倍，是成本的大头，所以我会把两者分开：文件内容放对象存储，元数据放分片的数据库。
      hint: 先算一个用户的，注意单位。
      clarification: 用十进制单位和日均值，不考虑历史版本。
    key_points:
      - id: content
        weight: 3
        en:
          text: File content totals about 100 PB before redundancy.
          also:
            - Ten gigabytes each makes a hundred petabytes.
            - 50 billion files times 2 MB is 100 PB raw.
          wrong:
            - File content totals about 100 TB.
            - Before redundancy, the content comes to about 10 PB.
          near:
            - The content depends on the users and what each stores.
          explanation: 10 million × 5,000 × 2 MB is 100 PB.
          probe: How much space do everybody's files take?
        zh:
          text: 不算冗余，文件内容总计约 100 PB。
          also:
            - 每人 10 个 G，一共一百个 P。
            - 500 亿个文件乘以 2 MB，裸容量 100 PB。
          wrong:
            - 文件内容总计约 100 TB。
            - 不算冗余，内容一共约 10 PB。
          near:
            - 内容总量取决于用户数和每人存多少。
          explanation: 1000 万 × 5000 × 2 MB 等于 100 PB。
          probe: 所有人的文件加起来占多少空间？
      - id: metadata
        weight: 2
        en:
          text: Metadata for 50 billion files takes about 50 TB.
          also:
            - The file records alone are fifty terabytes.
            - 50 billion rows at 1 KB is 50 TB, so it needs sharding.
          wrong:
            - The metadata for all the files takes about 50 GB.
            - Metadata is 1 KB for each user, so about 10 GB in all.
          near:
            - Each file also carries a little metadata.
          explanation: Even the small part is too large for one ordinary database.
          probe: How big is the table that lists names, folders and sizes?
        zh:
          text: 500 亿个文件的元数据约占 50 TB。
          also:
            - 光文件记录就有五十个 T。
            - 500 亿行、每行 1 KB，共 50 TB，需要分库分表。
          wrong:
            - 所有文件的元数据约占 50 GB。
            - 元数据是每个用户 1 KB，总共约 10 GB。
          near:
            - 每个文件还带着一点元数据。
          explanation: 即使是小的那部分，普通的单库也放不下。
          probe: 记录文件名、目录和大小的那张表有多大？
      - id: bandwidth
        weight: 2
        en:
          text: Uploads average about 460 MB per second.
          also:
            - Forty terabytes come in each day.
            - Ingress is roughly 4 Gbps on average.
          wrong:
            - Uploads average about 46 MB a second.
            - Uploads average around 4.6 gigabytes a second.
          near:
            - The daily uploads tell us about the network we need.
          explanation: 20 million × 2 MB ÷ 86,400 is 463 MB a second, or 3.7 Gbit/s.
          probe: How fast is data flowing in?
        zh:
          text: 上传流量平均约为每秒 460 MB。
          also:
            - 每天进来 40 TB。
            - 入口带宽平均约 4 Gbps。
          wrong:
            - 上传流量平均约每秒 46 MB。
            - 上传平均每秒 4.6 GB 左右。
          near:
            - 从每天的上传量能看出对网络的要求。
          explanation: 2000 万 × 2 MB ÷ 86400 是每秒 463 MB，即 3.7 Gbps。
          probe: 数据流入的速度有多快？
      - id: separate
        weight: 2
        en:
          text: Keep file content in object storage and metadata in a separate database.
          also:
            - The bytes and the file list belong in different systems.
            - Split the blob store from the metadata service.
          wrong:
            - Put the metadata in object storage and the file bytes in the database.
            - Object storage handles relational queries and transactions too, so no metadata database is needed.
          near:
            - There are two rather different kinds of data here.
          explanation: One needs cheap bulk capacity and the other needs transactions and queries.
          probe: Given those sizes, where would you put each kind of data?
        zh:
          text: 文件内容放对象存储，元数据放单独的数据库。
          also:
            - 文件本身和文件列表要分开存。
            - blob 存 OSS 或 S3，和 metadata 服务分离。
          wrong:
            - 元数据放对象存储，文件内容放数据库。
            - 对象存储也能做关系查询和事务，不需要元数据库。
          near:
            - 这里有两类很不一样的数据。
          explanation: 一个要便宜的大容量，一个要事务和查询。
          probe: 按这样的体量，每类数据你会放在哪里？
    misconceptions:
      - id: blobs-in-db
        point: separate
        en:
          text: Store the file contents in the relational database as BLOB columns.
          also:
            - Put the files and their metadata together in MySQL.
          challenge: What would backing up and replicating that database involve?
          correction: At 100 PB, content belongs in object storage. The database holds only references to it.
        zh:
          text: 把文件内容用 BLOB 字段存在关系型数据库里。
          also:
            - 文件和元数据一起放 MySQL 就行。
          challenge: 这样的数据库要怎么备份和复制？
          correction: 100 PB 的内容应该放对象存储，数据库只保存引用。
    traps:
      - id: per-user
        weight: 1
        point: content
        en:
          text: Each user stores about 1 GB.
          also:
            - Five thousand files at two megs is a gigabyte a person.
          fact: Each user stores about 10 GB.
          why: 5,000 times 2 MB is 10,000 MB.
          check: How much does one user store?
          right: About 10 GB
          wrong: About 1 GB
        zh:
          text: 每个用户约存 1 GB。
          also:
            - 五千个文件，每个两兆，一个人一个 G。
          fact: 每个用户约存 10 GB。
          why: 5000 乘 2 MB 是 1 万 MB。
          check: 一个用户存多少数据？
          right: 约 10 GB
          wrong: 约 1 GB
      - id: file-count
        weight: 2
        point: metadata
        en:
          text: The drive holds five billion files.
          also:
            - Ten million users with five thousand each gives five billion rows.
          fact: The drive holds 50 billion files.
          why: Ten million times 5,000 is 50 billion.
          check: How many files does the drive hold?
          right: 50 billion
          wrong: 5 billion
        zh:
          text: 网盘里一共有 50 亿个文件。
          also:
            - 一千万用户每人五千个，就是五十亿行。
          fact: 网盘里一共有 500 亿个文件。
          why: 1000 万乘 5000 是 500 亿。
          check: 网盘里一共有多少个文件？
          right: 500 亿
          wrong: 50 亿
      - id: bits-bytes
        weight: 2
        point: bandwidth
        en:
          text: A one-gigabit link can carry 460 MB a second.
          also:
            - Four hundred and sixty megabytes a second is only half a gigabit line.
          fact: Carrying 460 MB a second takes nearly four gigabits.
          why: A gigabit link carries at most 125 MB a second.
          check: What link speed is 460 MB a second?
          right: About 3.7 Gbps
          wrong: About 0.46 Gbps
        zh:
          text: 一条千兆链路能承载每秒 460 MB。
          also:
            - 每秒 460 兆字节，也就占千兆带宽的一半。
          fact: 每秒 460 MB 需要将近 4 Gbps。
          why: 千兆链路每秒最多传 125 MB。
          check: 每秒 460 MB 相当于多大带宽？
          right: 约 3.7 Gbps
          wrong: 约 0.46 Gbps
      - id: daily-upload
        weight: 2
        point: bandwidth
        en:
          text: Users upload about 4 TB a day.
          also:
            - Twenty million files at two megs makes four terabytes daily.
          fact: Users upload about 40 TB a day.
          why: Twenty million times 2 MB is 40 million MB.
          check: How much is uploaded each day?
          right: About 40 TB
          wrong: About 4 TB
        zh:
          text: 用户每天上传约 4 TB。
          also:
            - 两千万个文件，每个两兆，一天四个 T。
          fact: 用户每天上传约 40 TB。
          why: 2000 万乘 2 MB 是 4000 万 MB。
          check: 每天的上传量是多少？
          right: 约 40 TB
          wrong: 约 4 TB
      - id: erasure-more
        weight: 2
        point: content
        en:
          text: Typical erasure coding takes more space than three full replicas.
          also:
            - Erasure coding is safer but needs even more disk than keeping three copies.
          fact: Typical erasure coding takes much less space than three full replicas.
          why: Six data and three parity shards use 1.5 times the raw size.
          check: How does typical erasure coding compare with triple replication on space?
          right: It uses less
          wrong: It uses more
        zh:
          text: 常见的纠删码比三副本更占空间。
          also:
            - 纠删码更安全，但用的磁盘比存三份还多。
          fact: 常见的纠删码比三副本省很多空间。
          why: 6 个数据块加 3 个校验块只占原始大小的 1.5 倍。
          check: 常见的纠删码和三副本相比，空间占用怎样？
          right: 更少
          wrong: 更多
      - id: metadata-in-ram
        weight: 2
        point: metadata
        en:
          text: All the metadata fits in one ordinary server's memory.
          also:
            - It's just a kilobyte a file, so one Redis box can hold the lot.
          fact: The metadata is far too large for one ordinary server's memory.
          why: Fifty billion kilobytes make 50 TB.
          check: What does it take to hold all the metadata?
          right: A sharded database
          wrong: One server's memory
        zh:
          text: 全部元数据能放进一台普通服务器的内存。
          also:
            - 一个文件才 1 KB，一台 Redis 就全装下了。
          fact: 元数据远远超出一台普通服务器的内存。
          why: 500 亿个 1 KB 就是 50 TB。
          check: 存下全部元数据需要什么？
          right: 分片的数据库
          wrong: 一台机器的内存
      - id: file-rate
        weight: 1
        point: bandwidth
        en:
          text: Uploads average about 2,300 files a second.
          also:
            - Twenty million a day is a bit over two thousand new files each second.
          fact: Uploads average about 230 files a second.
          why: That is 20 million over 86,400 seconds.
          check: How many files are uploaded per second on average?
          right: About 230
          wrong: About 2,300
        zh:
          text: 平均每秒上传约 2300 个文件。
          also:
            - 一天两千万，每秒就是两千多个新文件。
          fact: 平均每秒上传约 230 个文件。
          why: 2000 万除以 86400 秒。
          check: 平均每秒上传多少个文件？
          right: 约 230 个
          wrong: 约 2300 个
    stretch:
      en:
        probe: How much raw disk do three full copies need, compared with erasure coding that adds four parity blocks to every ten?
        text: Three copies need 300 PB, while erasure coding needs about 140 PB.
        also:
          - The overhead falls from 3 times to 1.4 times.
        explanation: Erasure coding saves over half the disks, at the price of costlier repairs.
      zh:
        probe: 存三副本需要多少裸容量？换成每 10 个数据块加 4 个校验块的纠删码呢？
        text: 三副本需要 300 PB，纠删码约 140 PB。
        also:
          - 冗余开销从 3 倍降到 1.4 倍。
        explanation: 纠删码能省一半以上的磁盘，代价是修复更费资源。

  - slug: design-drive-data-model
    level: 3
    parent: design-drive-estimates
    chained: true
    tags: [case, stage-data-model, file-sync, style-enterprise]
    en:
      text: How would you represent files and folders in the cloud drive, so that a small edit to a 2 GB file is cheap, old versions can be restored, and renaming a large folder is instant?
      model_answer: >-
        I would split each file into chunks of a few megabytes, so that an edit uploads only the chunks that
        changed. Each chunk is stored under the hash of its content, which means identical chunks are kept once.
        A file version is an immutable, ordered list of chunk hashes, and the file points to its current
        version, so restoring is just pointing back. Files and folders are rows with a stable ID, a name and a
        parent ID, rather than a full path. Renaming or moving a folder therefore changes a single row.
      hint: Separate what a file is called from what it contains.
      clarification: Describe the main records and how they refer to each other.
    zh:
      text: 网盘里的文件和文件夹你会怎么表示，才能让 2 GB 文件的小改动代价很低、历史版本可以恢复、重命名大文件夹瞬间完成？
      model_answer: >-
        我会把文件切成几 MB 一块，修改时只上传变化的块。每个块以内容的哈希作为地址，相同的块就只存一份。一个文件版本是不可变的、有顺序的块哈希列表，文件指向当前版本，恢复时指回旧版本即可。文件和文件夹都是一行记录，有固定的 ID、名字和父目录 ID，不存完整路径。所以重命名或移动文件夹只需要改一行。
      hint: 把文件叫什么和文件里有什么分开考虑。
      clarification: 说明主要的记录以及它们之间怎么引用。
    key_points:
      - id: chunks
        weight: 3
        en:
          text: Split files into chunks, so that only changed chunks are uploaded.
          also:
            - Cut the file into pieces and send just the ones that differ.
            - Use block-level delta sync.
          wrong:
            - Store the file as one S3 object and overwrite just the edited bytes with a PUT.
            - Chunking only helps parallelism; every chunk must be uploaded again after any edit.
          near:
            - Sending the whole 2 GB again would be a pity.
          explanation: The cost of an edit then follows the change, not the file.
          probe: I overwrite a few bytes in a 2 GB file. How much crosses the network, and why?
        zh:
          text: 把文件切成块，只上传发生变化的块。
          also:
            - 文件切成小片，哪片变了传哪片。
            - 按 chunk 做块级增量同步。
          wrong:
            - 把文件存成一个 S3 对象，用 PUT 只覆盖改动的那几个字节。
            - 分块只是为了并行，任何修改之后所有块都得重传。
          near:
            - 把 2 GB 整个重传太可惜了。
          explanation: 这样修改的代价取决于改动大小，而不是文件大小。
          probe: 我改写了 2 GB 文件里的几个字节，网络上要传多少？为什么？
      - id: hash
        weight: 2
        en:
          text: Chunks are identified by their content hash, so identical ones are stored once.
          also:
            - The same data gets the same fingerprint and is not saved again.
            - Content-addressed storage with SHA-256 gives deduplication.
          wrong:
            - Give chunks random UUIDs, so that identical ones automatically share an ID.
            - Identify a chunk by hashing its file name and offset, which detects identical content.
          near:
            - Each chunk needs some kind of name.
          explanation: The hash shows both whether we have a chunk and whether it is intact.
          probe: I make a copy of a large file. How does the server know that it already has the data?
        zh:
          text: 数据块用内容哈希来标识，相同的块只存一份。
          also:
            - 内容一样指纹就一样，不用再存。
            - 用 SHA-256 做内容寻址，实现去重和秒传。
          wrong:
            - 给块分配随机 UUID，内容相同的块自然就是同一个 ID。
            - 用文件名加偏移量的哈希来标识块，就能发现相同的内容。
          near:
            - 每个块都得有个名字。
          explanation: 哈希既能判断块是否已存在，也能校验是否完好。
          probe: 我复制了一个大文件，服务端怎么知道这些数据它已经有了？
      - id: versions
        weight: 2
        en:
          text: Each file version is an immutable, ordered list of its chunks.
          also:
            - Every save records which pieces make up the file, and old records stay.
            - A version table holds a manifest of block hashes.
          wrong:
            - A version is an unordered set of chunk hashes, which is enough to rebuild the file.
            - Each edit changes the chunk list in place, and old versions remain restorable from it.
          near:
            - We need to keep track of the file's history.
          explanation: Versions share unchanged chunks, so history is cheap.
          probe: What do you keep so that I can get back Tuesday's file without a second full copy?
        zh:
          text: 每个文件版本是一份不可变的、有序的块列表。
          also:
            - 每次保存都记下由哪些片组成，旧记录留着。
            - version 表保存块哈希的 manifest。
          wrong:
            - 一个版本就是块哈希的无序集合，足以还原文件。
            - 每次修改都原地改块列表，旧版本照样能从里面恢复。
          near:
            - 文件的历史是需要记录的。
          explanation: 各版本共用没变的块，保留历史的成本很低。
          probe: 不再存一份完整副本的话，你要保存什么才能让我找回周二的文件？
      - id: tree
        weight: 2
        en:
          text: Files and folders have stable IDs and a parent ID instead of a full path.
          also:
            - Each item just points to its folder, so a rename changes one row.
            - Model the tree as an adjacency list.
          wrong:
            - With parent IDs, renaming a folder has to update every descendant's row.
            - Each child references its parent by name, so a rename touches only one row.
          near:
            - The folder structure has to be represented somehow.
          explanation: Descendants refer to an ID, which a rename leaves alone.
          probe: I rename a folder with 100,000 files in it. How many rows change, and why?
        zh:
          text: 文件和文件夹使用固定的 ID 和父目录 ID，而不是完整路径。
          also:
            - 每一项只指向所在的文件夹，改名只改一行。
            - 目录树用 parent_id 邻接表表示。
          wrong:
            - 用父目录 ID 的话，重命名文件夹要更新所有后代的记录。
            - 子节点用名字引用父目录，所以重命名只改一行。
          near:
            - 目录结构总得有办法表示。
          explanation: 子项引用的是 ID，重命名不会影响它。
          probe: 我重命名一个有 10 万个文件的文件夹，要改多少行？为什么？
    misconceptions:
      - id: path-key
        point: tree
        en:
          text: Use the full path as each file's key; renaming is still cheap.
          also:
            - Just store each file in object storage under its path.
          challenge: What happens to the keys of everything inside a folder when its name changes?
          correction: Every descendant's key would change. Stable IDs with parent links make it one update.
        zh:
          text: 用完整路径做文件的键，重命名照样很快。
          also:
            - 直接按路径把文件存进对象存储就行。
          challenge: 文件夹改名后，里面所有文件的键会怎样？
          correction: 所有子项的键都得改。用固定 ID 加父目录引用，只需更新一次。
    traps:
      - id: fixed-insert
        weight: 3
        point: chunks
        en:
          text: With fixed-size chunks, inserting a byte at the start changes only one chunk.
          also:
            - We cut every four megs, so adding a line at the top re-uploads just the first piece.
          fact: With fixed-size chunks, inserting a byte at the start shifts every later chunk.
          why: Content-defined boundaries keep the change local.
          check: Which fixed-size chunks change after inserting a byte at the start?
          right: Practically all of them
          wrong: Only the first one
        zh:
          text: 固定大小分块时，在开头插入一个字节只会改变一个块。
          also:
            - 每 4 兆切一块，文件开头加一行也只用重传第一块。
          fact: 固定大小分块时，在开头插入一个字节会让后面所有块错位。
          why: 按内容确定边界，才能把变化限制在局部。
          check: 在开头插入一个字节，哪些固定大小的块会变？
          right: 几乎全部
          wrong: 只有第一块
      - id: delete-chunks
        weight: 3
        point: hash
        en:
          text: A deleted file's chunks can all be removed straight away.
          also:
            - When someone deletes a file, we walk its list and drop every block.
          fact: A chunk can be removed only when no version references it.
          why: Deduplication lets other files and versions share the same chunk.
          check: When can a chunk be removed?
          right: When nothing references it
          wrong: When its first file is deleted
        zh:
          text: 文件删除后，它的所有块都可以立即删掉。
          also:
            - 用户一删文件，就顺着列表把每个块都清掉。
          fact: 只有不再被任何版本引用的块才能删除。
          why: 去重之后，别的文件和版本可能共用同一个块。
          check: 一个块什么时候可以删除？
          right: 没有任何引用时
          wrong: 最初的文件删除时
      - id: md5-safe
        weight: 2
        point: hash
        en:
          text: MD5 is collision-resistant enough to identify untrusted users' chunks.
          also:
            - I'd key blocks by MD5, since nobody can craft two with the same digest.
          fact: Untrusted users' chunks need a collision-resistant hash such as SHA-256.
          why: MD5 collisions can be produced cheaply on purpose.
          check: Which hash resists deliberately crafted collisions?
          right: SHA-256
          wrong: MD5
        zh:
          text: MD5 的抗碰撞性足以标识不可信用户上传的块。
          also:
            - 块就用 MD5 做键，没人能构造出两个摘要相同的。
          fact: 不可信用户上传的块要用 SHA-256 这类抗碰撞的哈希。
          why: MD5 碰撞可以被低成本地故意构造出来。
          check: 哪种哈希能抵抗故意构造的碰撞？
          right: SHA-256
          wrong: MD5
      - id: restore-copies
        weight: 2
        point: versions
        en:
          text: Restoring an old version requires copying all of its chunks.
          also:
            - To roll back we have to write the whole two gigs into storage again.
          fact: Restoring an old version requires only a metadata change.
          why: Its chunks are still stored and are simply referenced again.
          check: What does the server write when an old version is restored?
          right: Only its metadata
          wrong: All of its chunks
        zh:
          text: 恢复历史版本需要复制它的所有块。
          also:
            - 回滚的时候得把两个 G 重新写一遍存储。
          fact: 恢复历史版本只需要修改元数据。
          why: 它的块都还在，重新引用就行。
          check: 恢复历史版本时服务端要写入什么？
          right: 只有元数据
          wrong: 全部数据块
      - id: smaller-free
        weight: 1
        point: chunks
        en:
          text: Smaller chunks reduce the amount of metadata.
          also:
            - I'd go down to 4 KB blocks, which also keeps the chunk lists shorter.
          fact: Smaller chunks increase the amount of metadata.
          why: They save upload bytes but need more hashes and requests.
          check: What do smaller chunks do to a version's chunk list?
          right: Lengthen it
          wrong: Shorten it
        zh:
          text: 块越小，元数据越少。
          also:
            - 切成 4 KB 一块，块列表也能更短。
          fact: 块越小，元数据越多。
          why: 小块节省上传流量，但哈希和请求的数量更多。
          check: 块变小对版本的块列表有什么影响？
          right: 变长
          wrong: 变短
      - id: encrypted-dedupe
        weight: 1
        point: hash
        en:
          text: Chunks encrypted with different user keys still deduplicate by ciphertext hash.
          also:
            - Everyone encrypts with their own key, and the same file still gets stored once.
          fact: Chunks encrypted with different user keys have different ciphertext hashes.
          why: That prevents deduplication across those users.
          check: What do identical chunks look like under different encryption keys?
          right: Different ciphertexts
          wrong: The same ciphertext
        zh:
          text: 用不同用户密钥加密的块，仍然能按密文哈希去重。
          also:
            - 每个人用自己的密钥加密，同一个文件还是只存一份。
          fact: 用不同用户密钥加密的块，密文哈希是不同的。
          why: 所以这些用户之间无法去重。
          check: 相同的块用不同密钥加密后是什么样？
          right: 密文不同
          wrong: 密文相同
      - id: s3-rename
        weight: 2
        point: tree
        en:
          text: A general-purpose S3 bucket renames a folder in one atomic operation.
          also:
            - We could mirror folders as S3 prefixes, since renaming a prefix is instant.
          fact: A general-purpose S3 bucket renames a folder by copying and deleting each object.
          why: Its folders are only prefixes in the object keys.
          check: How is a prefix renamed in a general-purpose S3 bucket?
          right: Object by object
          wrong: In one atomic call
        zh:
          text: S3 通用存储桶可以用一次原子操作重命名文件夹。
          also:
            - 直接用 S3 前缀当目录也行，改前缀是瞬间完成的。
          fact: S3 通用存储桶重命名文件夹要逐个复制再删除对象。
          why: 它的文件夹只是对象 key 的前缀。
          check: S3 通用存储桶里怎么重命名一个前缀？
          right: 逐个对象处理
          wrong: 一次原子调用
    stretch:
      en:
        probe: One byte is inserted at the start of that file. What happens with fixed-size chunks, and what works better?
        text: Every boundary shifts and all chunks change, so use content-defined chunking.
        also:
          - Choose the boundaries with a rolling hash.
        explanation: Boundaries chosen by content fall back into step soon after an insertion.
      zh:
        probe: 在那个文件的开头插入一个字节，定长分块会怎样？有什么更好的办法？
        text: 所有边界都会错位，每个块都变了，应该改用基于内容的分块。
        also:
          - 用滚动哈希来确定切分点。
        explanation: 由内容决定的边界在插入点之后很快就能重新对齐。

  - slug: design-drive-scaling
    level: 3
    parent: design-drive-data-model
    chained: true
    tags: [case, stage-scaling, file-sync, style-enterprise]
    en:
      text: The cloud drive's API servers are saturated by file transfers, 5 million devices poll for their whole file list every minute, and the metadata has outgrown one database. How do you scale it?
      model_answer: >-
        First I would take the bytes off the API servers: they check permission and issue a short-lived signed
        URL, and the client talks to object storage directly. Next, each account gets an ordered change log, and
        a device asks only for entries after its cursor, rather than listing everything. Instead of polling,
        devices hold a long-lived connection and we nudge them when something changes. Finally, I would shard
        the metadata by user, or by shared folder, so that listings, moves and the log stay within one shard and
        one transaction.
      hint: There are three separate loads. Ask which work need not happen at all.
      clarification: Content already lives in object storage. Most devices have nothing new most of the time.
    zh:
      text: 网盘的 API 服务器被文件传输占满了，500 万台设备每分钟轮询一次完整的文件列表，元数据也超出了单库的容量。你怎么扩展？
      model_answer: >-
        首先让文件流量不再经过 API 服务器：它们只校验权限并签发短期有效的 URL，客户端直接和对象存储传输。其次给每个账号维护一份有序的变更日志，设备只取自己游标之后的记录，不再拉全量列表。设备也不用轮询，而是保持长连接，有变化时由我们通知。最后，元数据按用户或共享文件夹分片，这样列目录、移动和写日志都能在一个分片的一个事务里完成。
      hint: 这是三种不同的压力，想想哪些工作根本不必做。
      clarification: 文件内容已经在对象存储里。大多数设备在大多数时候没有新变化。
    key_points:
      - id: direct
        weight: 3
        en:
          text: Clients transfer content directly to and from object storage using signed URLs.
          also:
            - The file data bypasses our API servers.
            - Issue presigned URLs for uploads and serve downloads through a CDN.
          wrong:
            - With signed URLs, the file bytes still pass through our API servers.
            - Direct transfer means giving every client the bucket's secret key.
          near:
            - The transfers are taking up most of the API servers' effort.
          explanation: The API then handles small requests only, and still controls access.
          probe: Does every byte have to pass through your own servers, and how else could you keep control?
        zh:
          text: 客户端凭签名 URL 直接与对象存储传输内容。
          also:
            - 文件数据不经过我们的 API 服务器。
            - 用预签名 URL 直传 OSS，下载走 CDN。
          wrong:
            - 用了签名 URL，文件内容仍然要经过我们的 API 服务器。
            - 直传就是把存储桶的密钥发给每个客户端。
          near:
            - API 服务器的资源主要耗在传输上。
          explanation: API 只处理小请求，同时仍然掌握访问权限。
          probe: 每个字节都必须经过你自己的服务器吗？不经过的话怎么控制权限？
      - id: change-log
        weight: 3
        en:
          text: Devices fetch only the changes since their cursor from a change log.
          also:
            - Ask what is new since last time, not for the whole list.
            - Do incremental sync from a per-account journal.
          wrong:
            - With a change log, each device replays it from the very beginning on every sync.
            - One cursor shared by all of a user's devices tells each what it has missed.
          near:
            - Fetching the whole list every time is wasteful.
          explanation: The cost then follows the number of changes, not the number of files.
          probe: One of my 5,000 files has changed. What does my phone ask for?
        zh:
          text: 设备从变更日志里只拉取自己游标之后的变化。
          also:
            - 只问上次之后有什么新的，不要整个列表。
            - 基于每个账号的 journal 做增量同步。
          wrong:
            - 有了变更日志，每台设备每次同步都要从头重放。
            - 一个用户的所有设备共用一个游标，就知道各自漏了什么。
          near:
            - 每次都拉完整列表很浪费。
          explanation: 这样开销取决于变更数量，而不是文件数量。
          probe: 我的 5000 个文件里有一个变了，我的手机该请求什么？
      - id: notify
        weight: 2
        en:
          text: Notify devices of changes over a long-lived connection instead of polling.
          also:
            - The server tells the device when something has happened.
            - Use long polling or WebSocket push.
          wrong:
            - Polling every second instead of every minute cuts the request load.
            - The server opens a new inbound connection to each laptop whenever something changes.
          near:
            - Devices need to find out when something has changed.
          explanation: Polling each minute is about 83,000 requests a second, nearly all for nothing.
          probe: Nothing has changed in my account all day. How do you avoid 1,440 requests from my laptop?
        zh:
          text: 通过长连接通知设备有变化，代替轮询。
          also:
            - 有变动时由服务端告诉设备。
            - 用 long polling 或 WebSocket 推送。
          wrong:
            - 把轮询从每分钟改成每秒，请求量就降下来了。
            - 每次有变化，服务端就主动向各台笔记本新建连接。
          near:
            - 设备需要知道什么时候有了变化。
          explanation: 每分钟轮询相当于每秒约 8.3 万个请求，几乎都是白问。
          probe: 我的账号一整天都没有变化，怎么省掉笔记本发来的 1440 次请求？
      - id: shard
        weight: 2
        en:
          text: Shard the metadata by user or namespace, so that one tree stays on one shard.
          also:
            - Keep all of a person's file records in the same database.
            - Use the owner or namespace ID as the partition key.
          wrong:
            - Shard by file creation date, which keeps each user's tree on one shard.
            - Sharding by user makes every folder listing query all the shards.
          near:
            - One database is no longer enough for the metadata.
          explanation: Most operations touch one tree and can stay local transactions.
          probe: How do you divide the file records among databases, and what does listing a folder then cost?
        zh:
          text: 元数据按用户或命名空间分片，让一棵目录树落在一个分片上。
          also:
            - 同一个人的文件记录放在同一个库里。
            - 用 user_id 或 namespace 做分片键。
          wrong:
            - 按文件创建日期分片，每个用户的目录树就在一个分片上。
            - 按用户分片后，每次列目录都要查所有分片。
          near:
            - 一个数据库已经装不下元数据了。
          explanation: 大多数操作只涉及一棵目录树，可以用本地事务完成。
          probe: 文件记录怎么分到多个数据库里？分完之后列一个目录的代价是多少？
    misconceptions:
      - id: by-file
        point: shard
        en:
          text: Shard the metadata by a hash of the file ID, since even spread is all that matters.
          also:
            - Scatter the file records randomly across the databases.
          challenge: How many shards do you ask in order to list one folder?
          correction: With metadata sharded by file ID, listing one folder has to ask every shard. Shard by the unit that is read and changed together.
        zh:
          text: 元数据按文件 ID 哈希分片，均匀就是最好的。
          also:
            - 把文件记录随机打散到各个库。
          challenge: 列出一个文件夹的内容，要查多少个分片？
          correction: 按文件 ID 哈希分片后，列出一个文件夹就要查全部分片。应该按一起读写的单位来分片。
    traps:
      - id: url-single-use
        weight: 2
        point: direct
        en:
          text: An S3 presigned download URL works only once.
          also:
            - A leaked signed link is harmless, because it dies after the first use.
          fact: An S3 presigned download URL can be reused until it expires.
          why: Anyone holding it can use it, so keep its lifetime short.
          check: How many times can a presigned download URL be used?
          right: Repeatedly until it expires
          wrong: Exactly one time
        zh:
          text: S3 的预签名下载 URL 只能用一次。
          also:
            - 签名链接泄露也没事，用过一次就失效了。
          fact: S3 的预签名下载 URL 在过期前可以反复使用。
          why: 谁拿到都能用，所以有效期要短。
          check: 预签名下载 URL 能用几次？
          right: 过期前不限次数
          wrong: 总共只能用一次
      - id: revoke-url
        weight: 2
        point: direct
        en:
          text: Removing a share in our database invalidates signed URLs already issued.
          also:
            - The moment we delete the permission row, their storage link stops working.
          fact: Signed URLs already issued keep working after a share is removed.
          why: Object storage checks the signature and expiry, without consulting our database.
          check: What happens to an issued signed URL when the share is removed?
          right: It works until expiry
          wrong: It fails immediately
        zh:
          text: 在我们的数据库里取消分享，已签发的 URL 就会失效。
          also:
            - 权限记录一删，他手里的存储链接马上就不能用了。
          fact: 取消分享之后，已签发的 URL 仍然可用。
          why: 对象存储校验的是签名和有效期，不会查我们的数据库。
          check: 取消分享后，已签发的签名 URL 会怎样？
          right: 到期前仍可用
          wrong: 立即失效
      - id: poll-rate
        weight: 1
        point: notify
        en:
          text: Five million devices polling every minute make about 8,000 requests a second.
          also:
            - That once-a-minute polling works out at eight thousand or so a second.
          fact: Five million devices polling every minute make about 83,000 requests a second.
          why: That is five million divided by 60.
          check: How many polls arrive each second?
          right: About 83,000
          wrong: About 8,300
        zh:
          text: 500 万台设备每分钟轮询，约为每秒 8000 个请求。
          also:
            - 一分钟一次的轮询，算下来每秒八千左右。
          fact: 500 万台设备每分钟轮询，约为每秒 8.3 万个请求。
          why: 500 万除以 60。
          check: 每秒有多少次轮询？
          right: 约 8.3 万次
          wrong: 约 8300 次
      - id: push-replaces-log
        weight: 3
        point: notify
        en:
          text: Notifications over a WebSocket make catching up from the log unnecessary.
          also:
            - We push every change down the socket, so a reconnecting device has missed nothing.
          fact: Devices must catch up from the log even with WebSocket notifications.
          why: Notifications sent while a device is disconnected are missed.
          check: What guarantees that a device gets every change?
          right: Reading from its cursor
          wrong: Receiving the live notifications
        zh:
          text: 有了 WebSocket 通知，就不用再从日志补拉。
          also:
            - 每个变更都从长连接推下去，设备重连时什么都不会漏。
          fact: 即使有 WebSocket 通知，设备也要从日志补拉。
          why: 设备断线期间发出的通知是收不到的。
          check: 靠什么保证设备拿到每个变更？
          right: 从游标处读日志
          wrong: 接收实时通知
      - id: no-tombstones
        weight: 2
        point: change-log
        en:
          text: Querying rows modified since the cursor also reveals hard-deleted files.
          also:
            - We just remove the row, and the changed-since query tells other devices it's gone.
          fact: Incremental sync sees deletions only if they are recorded as entries.
          why: A row that no longer exists cannot appear in the query.
          check: How does incremental sync learn about a deletion?
          right: From a tombstone entry
          wrong: From the removed row's timestamp
        zh:
          text: 查询游标之后修改过的行，也能发现被物理删除的文件。
          also:
            - 直接把那一行删掉，增量查询就会告诉其他设备文件没了。
          fact: 删除必须被记成一条记录，增量同步才看得到。
          why: 已经不存在的行不会出现在查询结果里。
          check: 增量同步怎么得知文件被删除了？
          right: 通过删除标记记录
          wrong: 通过被删行的时间戳
      - id: cross-user-local
        weight: 2
        point: shard
        en:
          text: Sharding by user keeps moves between two users in one local transaction.
          also:
            - With user sharding, moving a file into a colleague's folder is always single-shard too.
          fact: Sharding by user can put a move between two users across shards.
          why: Such moves need a protocol such as copy and then delete.
          check: Which move is sure to stay on one shard?
          right: Within one user's tree
          wrong: Between two users' trees
        zh:
          text: 按用户分片后，两个用户之间的移动也是一个本地事务。
          also:
            - 按用户分，把文件挪到同事的目录也总在一个分片里。
          fact: 按用户分片后，两个用户之间的移动可能跨分片。
          why: 这类移动需要先复制再删除之类的流程。
          check: 哪种移动一定在一个分片内完成？
          right: 同一用户的目录内
          wrong: 两个用户的目录间
      - id: long-poll
        weight: 1
        point: notify
        en:
          text: Long polling returns immediately when there is no change.
          also:
            - With long polling the server answers straight away, and the client just waits longer between calls.
          fact: Long polling holds the request until a change or a timeout.
          why: That gives prompt updates with few empty responses.
          check: What does a long-poll server do when nothing has changed?
          right: Holds the request open
          wrong: Replies empty at once
        zh:
          text: 没有变化时，长轮询会立即返回。
          also:
            - 长轮询就是服务端马上回复，客户端把间隔拉长一点。
          fact: 长轮询会挂起请求，直到有变化或超时。
          why: 这样既及时，空响应也少。
          check: 没有变化时，长轮询的服务端怎么做？
          right: 把请求挂起等待
          wrong: 立即返回空结果
    stretch:
      en:
        probe: A folder is shared by 5,000 colleagues whose accounts are on different shards. Where does its metadata live?
        text: Make the shared folder its own namespace with its own log, which each member mounts.
        also:
          - Store it once and give members a pointer and a cursor for it.
        explanation: One home for the folder avoids 5,000 copies of each change.
      zh:
        probe: 一个文件夹共享给 5000 位同事，他们的账号分布在不同的分片上。它的元数据放在哪里？
        text: 把共享文件夹作为独立的命名空间，有自己的日志，由各成员挂载。
        also:
          - 只存一份，成员各自保存引用和游标。
        explanation: 文件夹只有一个归属，每次变更就不必复制 5000 份。

  - slug: design-drive-failure
    level: 3
    parent: design-drive-scaling
    chained: true
    tags: [case, stage-failure, file-sync, style-enterprise]
    en:
      text: A laptop loses its connection halfway through uploading a new version of a large file to the cloud drive, and before it returns another device saves a different edit. How do you avoid a corrupt file or lost work?
      model_answer: >-
        Chunks go up first, and the new version is committed in the metadata only when all are present and
        verified, so nobody ever sees half a file. When the laptop returns, it asks which chunks are missing and
        sends only those. Its commit names the version it started from, and the server rejects it because the
        file has since moved on. We then keep both edits, saving the laptop's as a conflicted copy for the user
        to resolve. Chunks from uploads that never finish are collected after a grace period.
      hint: Think about the order of the steps, and what the laptop believes when it comes back.
      clarification: Files are stored as chunks plus a version record. They may be binary, so you cannot merge them.
    zh:
      text: 一台笔记本向网盘上传大文件的新版本，传到一半断网了；它恢复之前，另一台设备保存了不同的修改。你怎么避免文件损坏或修改丢失？
      model_answer: >-
        先传数据块，全部到齐并校验通过后，才在元数据里提交新版本，所以没人会看到半个文件。笔记本恢复后，先问还缺哪些块，只补传这些。它提交时要带上自己基于的版本号，服务端发现文件已经变了，就拒绝这次提交。然后两份修改都保留，把笔记本的那份存成冲突副本，交给用户处理。始终没传完的数据块，过了宽限期再回收。
      hint: 想想各步骤的先后顺序，以及笔记本恢复时以为文件是什么状态。
      clarification: 文件以数据块加版本记录的形式保存。文件可能是二进制的，无法合并。
    key_points:
      - id: commit-last
        weight: 3
        en:
          text: Commit the new version only after all its chunks are stored and verified.
          also:
            - Others keep seeing the old file until the upload is complete.
            - Write the blocks first, then switch the metadata atomically.
          wrong:
            - Point the file at the new version first, and readers stay safe while chunks arrive.
            - Overwrite the current file chunk by chunk, since each chunk write is atomic.
          near:
            - The order of the upload steps is important.
          explanation: A version must never refer to data that is not there.
          probe: Someone opens the file while half of the upload has arrived. What do they get, and why?
        zh:
          text: 所有数据块都保存并校验之后，才提交新版本。
          also:
            - 没传完之前，别人看到的还是旧文件。
            - 先写 block，再原子地切换元数据。
          wrong:
            - 先把文件指向新版本，块慢慢传，读的人也不会有问题。
            - 逐块覆盖当前文件就行，因为每个块的写入都是原子的。
          near:
            - 上传各个步骤的顺序很重要。
          explanation: 版本绝不能引用不存在的数据。
          probe: 上传到一半时有人打开这个文件，他拿到的是什么？为什么？
      - id: resume
        weight: 2
        en:
          text: The upload resumes by sending only the chunks that are still missing.
          also:
            - Carry on from where it stopped instead of starting again.
            - Chunk uploads are idempotent, so the session is resumable.
          wrong:
            - Chunks already stored are unusable after a disconnection, so the upload restarts from zero.
            - TCP remembers the progress and resumes the upload on the new connection.
          near:
            - The laptop still has an upload to finish.
          explanation: On a poor network a large upload might otherwise never finish.
          probe: A gigabyte had already arrived. What does the laptop send when it is back?
        zh:
          text: 续传时只发送还缺少的数据块。
          also:
            - 从断的地方接着传，不用重来。
            - 分片上传是幂等的，支持断点续传。
          wrong:
            - 断网后已经存好的块都不能用了，只能从头再传。
            - TCP 会记住进度，在新连接上自动续传。
          near:
            - 笔记本还有一次上传没完成。
          explanation: 否则在弱网下，大文件可能永远传不完。
          probe: 已经传上去 1 GB 了，笔记本恢复后要发什么？
      - id: base-version
        weight: 3
        en:
          text: A commit names its base version, and the server rejects it if the file has changed.
          also:
            - Check that nobody else has saved since this device last synced.
            - Use optimistic locking with compare-and-set on the version.
          wrong:
            - The server accepts the commit precisely when its base differs from the current version.
            - The laptop should relabel its edit with the latest base version, which merges both edits.
          near:
            - The file has moved on while the laptop was away.
          explanation: Comparing versions detects concurrent edits without trusting clocks.
          probe: How does the server tell that the laptop's edit was made without seeing the other one?
        zh:
          text: 提交时带上基准版本，文件已经变化则服务端拒绝。
          also:
            - 检查这台设备上次同步之后有没有别人保存过。
            - 用版本号做乐观锁，CAS 提交。
          wrong:
            - 基准版本和当前版本不一样时，服务端才接受提交。
            - 笔记本把基准版本号改成最新的再提交，两份修改就合并了。
          near:
            - 笔记本离线期间文件已经变了。
          explanation: 比较版本就能发现并发修改，不必依赖时钟。
          probe: 服务端怎么知道笔记本修改时并没有看到另一份修改？
      - id: keep-both
        weight: 2
        en:
          text: On a conflict, keep both edits and let the user resolve them.
          also:
            - Save the second one beside the first under another name.
            - Create a conflicted copy rather than overwriting.
          wrong:
            - On a conflict, take some chunks from each version to get a correctly merged file.
            - Discard the laptop's rejected edit, since a rejected commit contains no real work.
          near:
            - Now there are two edits to think about.
          explanation: The server cannot know which edit matters more.
          probe: There are two different edits of one file. What does the user find in the folder?
        zh:
          text: 发生冲突时保留两份修改，由用户来处理。
          also:
            - 把后来的那份换个名字存在旁边。
            - 生成冲突副本，而不是覆盖。
          wrong:
            - 冲突时从两个版本各取一些块，就能得到正确合并的文件。
            - 笔记本被拒绝的修改直接丢掉，被拒的提交里没有有用的内容。
          near:
            - 现在有两份修改要考虑。
          explanation: 服务端无法知道哪份修改更重要。
          probe: 同一个文件有了两份不同的修改，用户在文件夹里会看到什么？
    misconceptions:
      - id: mtime
        point: base-version
        en:
          text: Compare the modification times and keep the newer file.
          also:
            - Whichever device has the later timestamp wins.
          challenge: Even with perfect clocks, where does the work in the earlier edit end up?
          correction: Timestamps cannot show that edits were concurrent, and one is silently lost. Compare base versions.
        zh:
          text: 比较修改时间，保留较新的文件。
          also:
            - 哪台设备的时间戳晚就用哪个。
          challenge: 就算时钟完全准确，较早那份修改的内容去哪了？
          correction: 时间戳看不出修改是并发的，其中一份会悄悄丢失，应该比较基准版本。
    traps:
      - id: check-at-start
        weight: 3
        point: base-version
        en:
          text: Checking the base version when the upload starts is enough.
          also:
            - We verify the version before the first chunk, so the commit needn't look again.
          fact: The base version must be checked atomically at commit time.
          why: Another device can save while the upload is running.
          check: When must the base version be checked?
          right: At the final commit
          wrong: Before the first chunk
        zh:
          text: 在上传开始时检查基准版本就够了。
          also:
            - 传第一块之前校验过版本，提交时就不用再看了。
          fact: 基准版本必须在提交时原子地检查。
          why: 上传过程中别的设备可能保存新版本。
          check: 基准版本必须在什么时候检查？
          right: 最终提交时
          wrong: 传第一块之前
      - id: gc-immediately
        weight: 2
        point: resume
        en:
          text: Unreferenced chunks can be deleted the moment that they are found.
          also:
            - Any block that no version points at is garbage, so the sweeper drops it right away.
          fact: Unreferenced chunks should be deleted only after a grace period.
          why: An upload in progress has chunks that no version references yet.
          check: When should an unreferenced chunk be deleted?
          right: After a grace period
          wrong: As soon as it is found
        zh:
          text: 没有被引用的块，一发现就可以删除。
          also:
            - 没有版本指向的块就是垃圾，清理任务马上删。
          fact: 没有被引用的块要过了宽限期才能删除。
          why: 进行中的上传，它的块还没被任何版本引用。
          check: 没被引用的块应该什么时候删除？
          right: 宽限期之后
          wrong: 发现时立即删
      - id: size-verifies
        weight: 2
        point: commit-last
        en:
          text: A matching byte count proves that a chunk is intact.
          also:
            - If the length is right, we know the piece wasn't corrupted.
          fact: A matching content hash shows that a chunk is intact.
          why: Corrupted data can have exactly the same length.
          check: What should the server compare to verify a chunk?
          right: Its content hash
          wrong: Its byte count
        zh:
          text: 字节数一致就说明数据块是完好的。
          also:
            - 长度对得上，这一块就肯定没坏。
          fact: 内容哈希一致才说明数据块是完好的。
          why: 损坏的数据长度也可能完全一样。
          check: 服务端校验数据块应该比对什么？
          right: 内容哈希
          wrong: 字节数
      - id: optimistic-locks
        weight: 2
        point: base-version
        en:
          text: Optimistic concurrency locks the file for the whole upload.
          also:
            - It's an optimistic lock, so other devices are blocked until the laptop finishes.
          fact: Optimistic concurrency lets others write and detects the conflict at commit.
          why: A laptop that disappears therefore blocks nobody.
          check: Under optimistic concurrency, what can other devices do during an upload?
          right: Commit their own edits
          wrong: Only wait for the lock
        zh:
          text: 乐观并发控制会在整个上传期间锁住文件。
          also:
            - 用的是乐观锁，笔记本传完之前其他设备都得等着。
          fact: 乐观并发控制允许别人写入，在提交时才检测冲突。
          why: 所以掉线的笔记本不会挡住任何人。
          check: 乐观并发控制下，上传期间其他设备能做什么？
          right: 提交自己的修改
          wrong: 只能等锁释放
      - id: multipart-visible
        weight: 2
        point: commit-last
        en:
          text: An unfinished S3 multipart upload is readable as a partial object.
          also:
            - With multipart upload, a GET halfway through returns the parts sent so far.
          fact: An S3 multipart upload becomes readable only once it is completed.
          why: Until then, readers get the previous object if there is one.
          check: When does a multipart upload's data become readable?
          right: After the complete call
          wrong: As each part arrives
        zh:
          text: 未完成的 S3 分段上传可以被读到一部分。
          also:
            - 分段上传传到一半，GET 会返回已经传上去的那些段。
          fact: S3 分段上传只有完成之后才能被读到。
          why: 在那之前，如果有旧对象，读到的仍是旧对象。
          check: 分段上传的数据什么时候可读？
          right: 调用完成接口之后
          wrong: 每一段到达之后
      - id: vectors-merge
        weight: 1
        point: keep-both
        en:
          text: Version vectors merge the contents of conflicting edits.
          also:
            - Add vector clocks and the two edits get combined automatically.
          fact: Version vectors only detect that two edits were concurrent.
          why: Merging the contents still needs a rule or a person.
          check: What do version vectors do about concurrent edits?
          right: Detect them
          wrong: Merge them
        zh:
          text: 版本向量能合并冲突修改的内容。
          also:
            - 加上向量时钟，两份修改就自动合到一起了。
          fact: 版本向量只能发现两份修改是并发的。
          why: 合并内容仍然需要规则或人工处理。
          check: 版本向量对并发修改能做什么？
          right: 发现它们
          wrong: 合并它们
      - id: resend-chunk
        weight: 1
        point: resume
        en:
          text: Resending a content-addressed chunk corrupts the file with duplicate data.
          also:
            - If the same block goes up twice, it ends up in the file twice.
          fact: Resending a content-addressed chunk is harmless.
          why: It has the same key, and the chunk list alone defines the file.
          check: What does uploading the same content-addressed chunk twice do to the file?
          right: Leaves it the same
          wrong: Repeats that section
        zh:
          text: 重传按内容寻址的块，会让文件里出现重复数据。
          also:
            - 同一块传了两遍，文件里就会多出一段。
          fact: 重传按内容寻址的块没有副作用。
          why: 它的键不变，文件内容只由块列表决定。
          check: 同一个按内容寻址的块上传两次，文件会怎样？
          right: 保持不变
          wrong: 那一段重复
    stretch:
      en:
        probe: A clean-up job deletes chunks that no version refers to. How could it damage an upload, and how do you prevent that?
        text: It may delete chunks that are about to be committed, so pin them or wait a grace period.
        also:
          - Lease the chunks of open uploads and recheck references before deleting.
        explanation: A chunk that is unreferenced now may be referenced a moment later.
      zh:
        probe: 清理任务会删除没有被任何版本引用的数据块。它可能怎样破坏一次上传？怎么防止？
        text: 它可能删掉即将提交的块，所以要先保护这些块或者留出宽限期。
        also:
          - 给上传中的块加租约，删除前再检查一次引用。
        explanation: 此刻没被引用的块，下一刻可能就被引用了。

  - slug: design-wallet-requirements
    level: 4
    tags: [case, stage-requirements, payments, style-enterprise]
    en:
      text: Design a digital wallet in which users top up from a bank card, pay merchants and send money to each other. Which requirements and invariants would you fix before anything else?
      model_answer: >-
        The first invariant is that money is conserved: a transfer takes from one side and gives to the other
        atomically, and nobody can spend more than they hold. Each payment must take effect once, however often
        a client retries. Every movement needs a permanent record, so that any balance can be explained and
        audited. When we cannot be sure of a balance, we refuse the payment, choosing consistency over
        availability. Finally, banks are outside our transactions and may answer late, so the product needs a
        visible pending state. Then I would ask about volume and currencies.
      hint: Think about what must still be true after any crash or retry.
      clarification: One currency, with an outside provider charging the cards. Leave fraud detection aside.
    zh:
      text: 设计一个电子钱包，用户可以用银行卡充值、向商户付款、互相转账。你会最先确定哪些需求和不变量？
      model_answer: >-
        第一个不变量是资金守恒：转账时一方减、一方加必须是原子的，谁也不能花超过余额的钱。不管客户端重试多少次，每笔支付只能生效一次。每一笔资金变动都要有永久记录，任何余额都能解释、能审计。余额无法确定时宁可拒绝支付，也就是一致性优先于可用性。最后，银行不在我们的事务之内，结果可能很晚才回来，所以产品上要有处理中的状态。之后我再问交易量和币种。
      hint: 想想无论怎么崩溃、怎么重试，哪些事都必须依然成立。
      clarification: 只有一种货币，扣卡由外部支付机构完成。先不考虑反欺诈。
    key_points:
      - id: conserved
        weight: 3
        en:
          text: 'Money is never created or lost: both sides of a transfer happen, and balances cannot be overspent.'
          also:
            - What leaves one account must arrive in another.
            - Debit and credit are atomic, with no double spending.
          wrong:
            - Money is conserved as long as the debit succeeds, even if the credit is lost.
            - If both sides of a transfer sum to zero, an overdraft is impossible.
          near:
            - A wallet has to be very careful with the money.
          explanation: This invariant is what every later design choice has to protect.
          probe: You add up all the accounts before and after a million transfers. What must you find?
        zh:
          text: 资金不能凭空增减：转账两边都要生效，余额不能透支。
          also:
            - 一个账户少的钱必须出现在另一个账户里。
            - 扣款和入账要原子完成，不能有资损。
          wrong:
            - 只要扣款成功，入账丢了资金也是守恒的。
            - 只要转账两边合计为零，就不可能透支。
          near:
            - 钱包对资金必须非常谨慎。
          explanation: 后面所有的设计都是为了守住这个不变量。
          probe: 在一百万笔转账前后各把所有账户加一遍，结果必须怎样？
      - id: once
        weight: 3
        en:
          text: Each payment takes effect exactly once, even when the request is retried.
          also:
            - Pressing Pay twice must not charge twice.
            - Payment operations have to be idempotent.
          wrong:
            - Each retry is a new payment, so it should be charged again.
            - At-least-once processing by itself ensures that a payment is applied only once.
          near:
            - Clients on poor networks will retry.
          explanation: A client that times out cannot know whether it paid, and will try again.
          probe: My phone loses signal just after I press Pay, and I press it again. What do you promise?
        zh:
          text: 即使请求被重试，每笔支付也只生效一次。
          also:
            - 点两次付款不能扣两次钱。
            - 支付接口必须幂等。
          wrong:
            - 每次重试都是一笔新的支付，应该再扣一次。
            - 只要做到至少一次处理，支付就只会生效一次。
          near:
            - 网络不好时客户端会重试。
          explanation: 超时的客户端不知道付没付成，一定会再试。
          probe: 我刚点完付款手机就没信号了，于是又点了一次，你能保证什么？
      - id: audit
        weight: 2
        en:
          text: Every movement of money has a permanent, auditable record.
          also:
            - We must be able to explain where each penny went.
            - Keep an immutable audit trail of transactions.
          wrong:
            - The current balance is a complete audit record, so past movements can be deleted.
            - A good audit trail lets staff edit old entries in place to fix mistakes.
          near:
            - People may ask questions about their money later.
          explanation: Disputes and bugs are settled from history, not from a current balance.
          probe: A customer disputes a balance from eight months ago. What must you be able to do?
        zh:
          text: 每一笔资金变动都有永久的、可审计的记录。
          also:
            - 每一分钱去了哪里都要说得清。
            - 保留不可篡改的交易流水。
          wrong:
            - 当前余额就是完整的审计记录，历史流水可以删掉。
            - 好的审计记录应该允许员工直接修改旧流水来纠错。
          near:
            - 以后可能有人来问钱的事。
          explanation: 处理争议和排查问题靠的是历史，而不是当前余额。
          probe: 用户对八个月前的余额有异议，你必须能做到什么？
      - id: consistency
        weight: 2
        en:
          text: For balances, consistency comes before availability.
          also:
            - Better to refuse a payment than to get it wrong.
            - The ledger is strongly consistent and fails closed during a partition.
          wrong:
            - For balances, availability comes first, so approve payments when the balance is unknown.
            - During a partition, both sides can keep spending one balance and remain strongly consistent.
          near:
            - There is a trade-off to make when parts of the system fail.
          explanation: A declined payment can be retried, but money spent twice may be gone.
          probe: You cannot reach the latest copy of an account. Do you let the payment through?
        zh:
          text: 对余额来说，一致性优先于可用性。
          also:
            - 宁可付不了，也不能算错账。
            - 账务要强一致，网络分区时选 CP。
          wrong:
            - 余额要可用性优先，查不到余额时也先放行支付。
            - 网络分区时两边都能继续花同一份余额，还能保持强一致。
          near:
            - 系统部分故障时需要做取舍。
          explanation: 被拒绝的支付可以重试，重复花掉的钱却可能追不回来。
          probe: 你访问不到某个账户的最新数据，还放行这笔支付吗？
      - id: pending
        weight: 1
        en:
          text: Bank operations can finish late, so payments need a pending state.
          also:
            - A top-up may show as processing until the bank replies.
            - External channels are asynchronous, with unknown as a possible outcome.
          wrong:
            - A bank call is part of our database transaction, so it needs no pending state.
            - Success and failure are the only states needed, since a slow bank reply means failure.
          near:
            - We also depend on the banks.
          explanation: An outside system cannot join our transaction.
          probe: Are success and failure the only things that a user can be told about a top-up?
        zh:
          text: 银行的结果可能延迟返回，所以支付需要处理中的状态。
          also:
            - 银行没回复之前，充值先显示处理中。
            - 外部渠道是异步的，结果可能是未知。
          wrong:
            - 银行调用包含在我们的数据库事务里，不需要处理中状态。
            - 只要成功和失败两个状态，银行回得慢就是失败。
          near:
            - 我们还依赖银行。
          explanation: 外部系统无法加入我们的事务。
          probe: 对于一笔充值，能告诉用户的只有成功和失败两种吗？
    misconceptions:
      - id: eventual
        point: consistency
        en:
          text: Eventual consistency is fine for checking the balance before a payment.
          also:
            - Availability matters most, so approve payments from a cached balance.
          challenge: I hold 100 and spend it on two devices at once. What does each check see?
          correction: With a stale balance, two simultaneous payments can both pass the check and spend the same money. Authorising a debit needs the current balance, though displays may lag.
        zh:
          text: 支付前检查余额，用最终一致就可以。
          also:
            - 可用性最重要，按缓存里的余额放行就行。
          challenge: 我有 100 元，在两台设备上同时花掉，两次检查各看到什么？
          correction: 余额滞后时，同时发起的两笔支付可能都通过检查，把同一笔钱花两次。扣款必须依据最新余额，只有展示可以滞后。
    traps:
      - id: double-money
        weight: 2
        en:
          text: Double-precision floats represent decimal money amounts exactly.
          also:
            - A double has plenty of digits, so amounts like 0.10 never get rounded.
          fact: Integers in minor units or exact decimals represent money amounts exactly.
          why: Binary floats cannot represent 0.1 exactly.
          check: Which type holds money amounts exactly?
          right: Integer minor units
          wrong: Double-precision floats
        zh:
          text: 双精度浮点数能精确表示带小数的金额。
          also:
            - double 的位数足够多，0.1 元这种金额不会有误差。
          fact: 最小单位的整数或精确小数才能精确表示金额。
          why: 二进制浮点数无法精确表示 0.1。
          check: 哪种类型能精确保存金额？
          right: 以分为单位的整数
          wrong: 双精度浮点数
      - id: new-key-retry
        weight: 3
        point: once
        en:
          text: A client should use a new idempotency key for each retry.
          also:
            - Every attempt gets a fresh UUID, and that's how we avoid double charges.
          fact: A client should reuse one idempotency key for all retries of a payment.
          why: A new key looks like a new payment.
          check: Which key should a retried payment carry?
          right: The original key
          wrong: A freshly generated key
        zh:
          text: 客户端每次重试都应该使用新的幂等键。
          also:
            - 每次尝试都生成一个新 UUID，这样就不会重复扣款。
          fact: 同一笔支付的所有重试都应该使用同一个幂等键。
          why: 新的键会被当成一笔新的支付。
          check: 重试的支付应该带哪个键？
          right: 原来的键
          wrong: 新生成的键
      - id: atomicity-overspend
        weight: 2
        point: conserved
        en:
          text: All-or-nothing commits alone stop two concurrent payments overspending a balance.
          also:
            - Each payment fully commits or rolls back, so two at once can't both spend the same money.
          fact: Locking or a conditional update stops concurrent payments overspending a balance.
          why: Two all-or-nothing transactions can still read the same old balance.
          check: Which ACID property concerns concurrent payments interfering?
          right: Isolation
          wrong: Atomicity
        zh:
          text: 只靠事务的原子性就能防止两笔并发支付透支余额。
          also:
            - 每笔支付要么全成要么全不成，所以同时来两笔也花不了同一份钱。
          fact: 加锁或条件更新才能防止并发支付透支余额。
          why: 两个原子的事务仍可能读到同一个旧余额。
          check: ACID 的哪个特性针对并发支付互相干扰？
          right: 隔离性
          wrong: 原子性
      - id: cap-label
        weight: 2
        point: consistency
        en:
          text: Refusing payments during a partition is the AP choice.
          also:
            - When we can't be sure of the balance we say no, so the wallet is AP.
          fact: Refusing payments during a partition is the CP choice.
          why: It gives up availability to keep balances consistent.
          check: Which CAP choice refuses uncertain payments?
          right: CP
          wrong: AP
        zh:
          text: 网络分区时拒绝支付，是选择了 AP。
          also:
            - 余额拿不准就拒绝，所以钱包是 AP 系统。
          fact: 网络分区时拒绝支付，是选择了 CP。
          why: 它牺牲可用性来保证余额一致。
          check: 拒绝拿不准的支付，属于 CAP 的哪种选择？
          right: CP
          wrong: AP
      - id: queue-exactly-once
        weight: 2
        point: once
        en:
          text: An at-least-once queue removes duplicate payment messages for us.
          also:
            - Payments go through a broker with redelivery, so the ledger never sees one twice.
          fact: An at-least-once queue can deliver the same payment message again.
          why: The ledger has to deduplicate by payment ID.
          check: What makes a redelivered payment take effect only once?
          right: Deduplication in the ledger
          wrong: The queue's delivery guarantee
        zh:
          text: 至少一次投递的队列会替我们去掉重复的支付消息。
          also:
            - 支付走带重投的消息队列，账本就不会收到两遍。
          fact: 至少一次投递的队列可能重复投递同一条支付消息。
          why: 账本必须自己按支付 ID 去重。
          check: 靠什么让重投的支付只生效一次？
          right: 账本自己去重
          wrong: 队列的投递保证
      - id: store-cvv
        weight: 2
        en:
          text: PCI DSS lets a merchant keep the CVV if it is encrypted.
          also:
            - We'll save the security code encrypted, so repeat top-ups are compliant and easy.
          fact: PCI DSS forbids a merchant to keep the CVV after authorisation.
          why: Repeat top-ups should use the provider's card token.
          check: What may we keep for repeat card top-ups?
          right: The provider's token
          wrong: The encrypted CVV
        zh:
          text: PCI DSS 允许商户保存加密后的 CVV。
          also:
            - 把安全码加密存起来，下次充值既方便又合规。
          fact: PCI DSS 禁止商户在授权之后保存 CVV。
          why: 再次充值应该使用支付机构的卡 token。
          check: 为了再次充值，我们可以保存什么？
          right: 支付机构的 token
          wrong: 加密后的 CVV
      - id: topup-one-side
        weight: 2
        point: conserved
        en:
          text: In double entry, a top-up needs only one entry.
          also:
            - Money comes from outside, so we just credit the user with nothing opposite.
          fact: In double entry, a top-up needs an opposite entry in a clearing account.
          why: Otherwise the ledger no longer sums to zero.
          check: How many entries does a top-up need in double entry?
          right: At least two
          wrong: Just one
        zh:
          text: 复式记账里，充值只需要一条分录。
          also:
            - 钱是外面进来的，给用户记一笔就行，不用对方科目。
          fact: 复式记账里，充值还要在清算账户记一条相反的分录。
          why: 否则账本的合计就不为零了。
          check: 复式记账里一笔充值需要几条分录？
          right: 至少两条
          wrong: 只要一条
    stretch:
      en:
        probe: The business wants small payments to work while the ledger is unreachable. How would you frame that requirement?
        text: Treat it as bounded credit risk, with limits per user and settlement afterwards.
        also:
          - Approve small amounts up to a cap, record them, and accept some losses.
        explanation: Availability can be bought with an explicit limit on the money at risk.
      zh:
        probe: 业务希望账务系统不可用时，小额支付仍然能用。你会怎么定义这个需求？
        text: 把它当作有上限的信用风险，按用户设额度，事后再清算。
        also:
          - 限额内先放行并记录，接受一定的坏账。
        explanation: 明确限定风险敞口，就可以用它换取可用性。

  - slug: design-wallet-estimates
    level: 4
    parent: design-wallet-requirements
    chained: true
    tags: [case, stage-estimates, payments, style-enterprise]
    en:
      text: 'The wallet makes 100 million transfers a day, with a peak of ten times the average, and each writes two 250-byte ledger entries. A database shard sustains 2,000 transfers a second, a transfer locks an account for 5 ms, and one merchant receives 10% of the traffic: what do the numbers tell you?'
      model_answer: >-
        The average is about 1,160 transfers a second, so the peak is close to 12,000. At 2,000 each that is six
        shards at the very least, and I would take about sixteen, for headroom and because a cross-shard
        transfer works on two. The ledger grows by 50 GB a day, or 18 TB a year, so old entries need archiving.
        The real problem is the merchant: a 5 ms lock allows 200 updates a second, and it needs nearly 1,200 at
        peak. No number of shards fixes a single hot account.
      hint: Size the whole system first, then look at the busiest single row.
      clarification: Round freely, and say which figure worries you most.
    zh:
      text: 钱包每天有 1 亿笔转账，峰值是平均值的 10 倍，每笔写两条 250 字节的分录。一个数据库分片每秒能处理 2000 笔，每笔转账会锁住账户 5 毫秒，有一家商户占了 10% 的流量。这些数字说明了什么？
      model_answer: >-
        平均每秒约 1160 笔，峰值接近 1.2 万笔。每个分片 2000 笔，最少要 6 个分片，考虑到余量和跨分片转账要占用两个分片，我会取 16 个左右。账本每天增长 50 GB，一年 18 TB，旧分录需要归档。真正的问题是那家商户：每次锁 5 毫秒，一秒最多更新 200 次，而它高峰时需要将近 1200 次。单个热点账户，加多少分片都解决不了。
      hint: 先算整个系统，再看最忙的那一行数据。
      clarification: 可以取整，并说说哪个数字最让你担心。
    key_points:
      - id: peak
        weight: 2
        en:
          text: The peak is about 12,000 transfers per second.
          also:
            - Roughly 1,200 a second on average, and ten times that when busy.
            - Average TPS is 1,160, so peak TPS is around 11,600.
          wrong:
            - The peak is about 1,200 transfers a second.
            - The peak comes to about 120,000 transfers a second.
          near:
            - The peak is well above the average.
          explanation: 100 million ÷ 86,400 × 10 is about 11,600.
          probe: What throughput must the system sustain at its busiest?
        zh:
          text: 峰值约为每秒 1.2 万笔转账。
          also:
            - 平时一秒一千二左右，忙时是十倍。
            - 平均 TPS 约 1160，峰值约 11600。
          wrong:
            - 峰值约为每秒 1200 笔转账。
            - 峰值算下来约每秒 12 万笔。
          near:
            - 峰值比平均值高不少。
          explanation: 1 亿 ÷ 86400 × 10 约为 11600。
          probe: 系统最忙的时候要承受多大的吞吐量？
      - id: shards
        weight: 2
        en:
          text: At least six shards are needed, and more for headroom.
          also:
            - One database is not enough; we need six or more.
            - 12,000 TPS over 2,000 per shard is six, so provision about double.
          wrong:
            - One shard is enough, since the average is below 2,000 a second.
            - The peak needs at least sixty shards.
          near:
            - The shard count follows from the throughput.
          explanation: 11,600 ÷ 2,000 is 5.8, before spare capacity and cross-shard work.
          probe: How many databases would you run?
        zh:
          text: 至少需要 6 个分片，还要再留余量。
          also:
            - 一个库不够，起码要六个。
            - 1.2 万 TPS 除以单库 2000 是 6，按两倍左右准备。
          wrong:
            - 平均值不到每秒 2000 笔，一个分片就够了。
            - 峰值至少需要 60 个分片。
          near:
            - 分片数量要看吞吐量。
          explanation: 11600 ÷ 2000 是 5.8，还没算余量和跨分片的开销。
          probe: 你会部署多少个数据库？
      - id: storage
        weight: 1
        en:
          text: The ledger grows by about 18 TB a year.
          also:
            - We add 50 GB of entries every day.
            - 200 million rows a day at 250 bytes is about 18 TB annually.
          wrong:
            - The ledger grows by about 1.8 TB a year.
            - The ledger grows by about 180 TB a year.
          near:
            - The ledger keeps on growing over time.
          explanation: 100 million × 2 × 250 bytes × 365 is 18.25 TB.
          probe: How quickly does the history fill the disks?
        zh:
          text: 账本每年增长约 18 TB。
          also:
            - 每天新增 50 GB 的分录。
            - 每天 2 亿行、每行 250 字节，一年约 18 TB。
          wrong:
            - 账本每年增长约 1.8 TB。
            - 账本一年要涨 180 TB 左右。
          near:
            - 账本会随着时间不断变大。
          explanation: 1 亿 × 2 × 250 字节 × 365 是 18.25 TB。
          probe: 历史记录占用磁盘的速度有多快？
      - id: hot-account
        weight: 3
        en:
          text: One account allows only 200 updates a second, but the big merchant needs about 1,200.
          also:
            - The merchant's account is the bottleneck, as payments queue for its lock.
            - It is a hot row capped at 200 TPS, about six times too slow.
          wrong:
            - A 5 ms lock allows 2,000 updates a second, so the merchant fits.
            - The merchant needs only about 120 updates a second at peak, which is under the limit.
          near:
            - That one merchant deserves a closer look.
          explanation: Updates to one row are serial, so the limit is 1 second ÷ 5 ms.
          probe: With plenty of databases in place, is there anyone whose payments would still back up?
        zh:
          text: 单个账户每秒只能更新 200 次，而大商户需要约 1200 次。
          also:
            - 商户账户是瓶颈，付款都在排队等它的锁。
            - 热点账户上限 200 TPS，差了约六倍。
          wrong:
            - 锁 5 毫秒，每秒能更新 2000 次，大商户够用。
            - 大商户峰值每秒只要约 120 次更新，没超过上限。
          near:
            - 那家商户值得仔细看看。
          explanation: 同一行的更新是串行的，上限就是 1 秒除以 5 毫秒。
          probe: 数据库已经足够多了，还有谁的交易会积压吗？
    misconceptions:
      - id: more-shards
        point: hot-account
        en:
          text: Adding more shards will take care of the big merchant.
          also:
            - As long as total capacity exceeds the peak, there is no bottleneck.
          challenge: How many shards does that merchant's balance live on?
          correction: One row lives on one shard and is updated serially, whatever the total capacity.
        zh:
          text: 多加一些分片就能解决大商户的问题。
          also:
            - 只要总容量超过峰值就没有瓶颈。
          challenge: 那家商户的余额存在几个分片上？
          correction: 一行数据只在一个分片上串行更新，和总容量无关。
    traps:
      - id: one-entry
        weight: 2
        point: storage
        en:
          text: The ledger grows by 25 GB a day.
          also:
            - A hundred million transfers at 250 bytes is twenty-five gigs daily.
          fact: The ledger grows by 50 GB a day.
          why: Each transfer writes two 250-byte entries.
          check: How much does the ledger grow each day?
          right: 50 GB
          wrong: 25 GB
        zh:
          text: 账本每天增长 25 GB。
          also:
            - 一亿笔乘 250 字节，一天二十五个 G。
          fact: 账本每天增长 50 GB。
          why: 每笔转账要写两条 250 字节的分录。
          check: 账本每天增长多少？
          right: 50 GB
          wrong: 25 GB
      - id: average-rate
        weight: 2
        point: peak
        en:
          text: The wallet averages about 116 transfers a second.
          also:
            - A hundred million a day is only a hundred-odd each second.
          fact: The wallet averages about 1,160 transfers a second.
          why: That is 100 million over 86,400 seconds.
          check: What is the average transfer rate?
          right: About 1,160 a second
          wrong: About 116 a second
        zh:
          text: 钱包平均每秒约 116 笔转账。
          also:
            - 一天一个亿，每秒也就一百来笔。
          fact: 钱包平均每秒约 1160 笔转账。
          why: 1 亿除以 86400 秒。
          check: 转账的平均速率是多少？
          right: 每秒约 1160 笔
          wrong: 每秒约 116 笔
      - id: threads-beat-lock
        weight: 3
        point: hot-account
        en:
          text: More threads raise a locked account above 200 updates a second.
          also:
            - Ten workers on the merchant's row would give us two thousand a second.
          fact: A 5 ms exclusive lock caps an account at 200 updates a second.
          why: Extra threads only wait for the same lock.
          check: What do ten threads achieve on one account locked for 5 ms?
          right: 200 updates a second
          wrong: 2,000 updates a second
        zh:
          text: 增加线程能让加锁账户的更新超过每秒 200 次。
          also:
            - 十个 worker 一起更新商户那一行，就有每秒两千了。
          fact: 5 毫秒的排他锁把单个账户限制在每秒 200 次更新。
          why: 多出来的线程只是在等同一把锁。
          check: 账户每次锁 5 毫秒，十个线程能达到多少？
          right: 每秒 200 次
          wrong: 每秒 2000 次
      - id: cross-shard-free
        weight: 2
        point: shards
        en:
          text: A cross-shard transfer uses capacity on only one shard.
          also:
            - Wherever the payee lives, just the payer's database does any work.
          fact: A cross-shard transfer uses capacity on two shards.
          why: One records the debit and the other the credit.
          check: How many shards does a cross-shard transfer write to?
          right: Two
          wrong: One
        zh:
          text: 跨分片转账只占用一个分片的处理能力。
          also:
            - 不管收款方在哪，只有付款方的库要干活。
          fact: 跨分片转账要占用两个分片的处理能力。
          why: 一个记扣款，另一个记入账。
          check: 一笔跨分片转账要写几个分片？
          right: 两个
          wrong: 一个
      - id: mostly-local
        weight: 2
        point: shards
        en:
          text: With hashed accounts on sixteen shards, most transfers stay on one shard.
          also:
            - We hash by account, so crossing shards is the rare case.
          fact: With hashed accounts on sixteen shards, most transfers cross shards.
          why: Two unrelated accounts share a shard only one time in sixteen.
          check: With sixteen hashed shards, what share of transfers cross shards?
          right: About 94%
          wrong: About 6%
        zh:
          text: 账户哈希到 16 个分片后，大多数转账在同一分片内完成。
          also:
            - 按账户哈希，跨分片只是少数情况。
          fact: 账户哈希到 16 个分片后，大多数转账是跨分片的。
          why: 两个无关账户落在同一分片的概率只有十六分之一。
          check: 16 个哈希分片下，有多少转账是跨分片的？
          right: 约 94%
          wrong: 约 6%
      - id: optimistic-hot
        weight: 2
        point: hot-account
        en:
          text: Optimistic locking removes the contention on the merchant's account.
          also:
            - Switch that row to a version column and 1,200 a second go through without conflicts.
          fact: Optimistic locking turns contention on the merchant's account into retries.
          why: Writers that read the same version conflict, and only one wins.
          check: What does optimistic locking do on a very hot row?
          right: Causes many retries
          wrong: Lets all writers succeed
        zh:
          text: 乐观锁能消除商户账户上的竞争。
          also:
            - 那一行改成版本号，每秒 1200 笔就不冲突了。
          fact: 乐观锁只是把商户账户上的竞争变成了重试。
          why: 读到同一版本的写入者互相冲突，只有一个成功。
          check: 在很热的行上用乐观锁会怎样？
          right: 产生大量重试
          wrong: 所有写入都成功
      - id: sub-account-count
        weight: 1
        point: hot-account
        en:
          text: Three sub-accounts are enough for the merchant's peak.
          also:
            - Split the big merchant three ways and the locks can keep up.
          fact: The merchant's peak needs at least six sub-accounts.
          why: Each takes 200 a second, against a demand of nearly 1,200.
          check: How many sub-accounts does the merchant need at least?
          right: Six
          wrong: Three
        zh:
          text: 三个子账户就足以应付大商户的峰值。
          also:
            - 把大商户拆成三份，锁就跟得上了。
          fact: 大商户的峰值至少需要六个子账户。
          why: 每个每秒只能处理 200 次，而需求接近 1200 次。
          check: 大商户至少需要几个子账户？
          right: 六个
          wrong: 三个
    stretch:
      en:
        probe: Accounts are hashed over 16 shards, and people pay each other at random. What share of transfers crosses shards?
        text: About 94% cross shards, so that is the normal path and not an exception.
        also:
          - Only one in sixteen stays on the same shard.
        explanation: The payee shares the payer's shard with probability 1/16.
      zh:
        probe: 账户按哈希分到 16 个分片，用户之间随机转账。有多大比例的转账是跨分片的？
        text: 约 94% 是跨分片的，所以它是常态而不是特例。
        also:
          - 只有十六分之一落在同一个分片。
        explanation: 收款方和付款方在同一分片的概率是 1/16。

  - slug: design-wallet-data-model
    level: 4
    parent: design-wallet-estimates
    chained: true
    tags: [case, stage-data-model, payments, ledger, style-enterprise]
    en:
      text: Design the wallet's ledger. How do you record a transfer so that balances are exact, quick to check and can be proved right years later?
      model_answer: >-
        I would use double entry: a transfer has a debit and a credit that sum to zero, and even a top-up has a
        clearing account on the other side. Entries are append-only, and a mistake is corrected with a reversing
        entry. Each account keeps a running balance, updated under a row lock in the same transaction as its
        entries, so it is quick to check and can always be recomputed. The transfer row carries the client's
        idempotency key under a unique constraint. Amounts are integers in the smallest unit, with a currency,
        and never floating point.
      hint: Think about how an accountant would keep these books.
      clarification: Assume for now that both accounts are in one database.
    zh:
      text: 请设计钱包的账本。一笔转账要怎么记录，才能让余额精确、查得快，而且多年以后还能证明它是对的？
      model_answer: >-
        我会用复式记账：每笔转账有一借一贷，合计为零，即使是充值，对面也有一个清算账户。分录只追加不修改，记错了就用冲正分录纠正。每个账户保存当前余额，加行锁后和分录在同一个事务里更新，这样查得快，也随时能重算。转账单上带着客户端的幂等键，并有唯一约束。金额用最小货币单位的整数保存，带上币种，绝不用浮点数。
      hint: 想想会计会怎么记这本账。
      clarification: 暂时假设两个账户在同一个数据库里。
    key_points:
      - id: double-entry
        weight: 3
        en:
          text: 'Use double-entry records: each transfer has debit and credit entries that sum to zero.'
          also:
            - Write one line for the money going out and one for it coming in.
            - Every journal posting balances across accounts.
          wrong:
            - Double entry means writing the same record to two databases for safety.
            - In double entry, each account's own entries must sum to zero.
          near:
            - Accountants have well-established ways of recording this.
          explanation: Books that must sum to zero make a missing half detectable.
          probe: I send you ten. Which rows are written, and what can you check about them?
        zh:
          text: 采用复式记账，每笔转账的借贷分录合计为零。
          also:
            - 出账记一条，入账记一条。
            - 有借必有贷，借贷必相等。
          wrong:
            - 复式记账就是把同一条记录写到两个数据库里做备份。
            - 复式记账要求每个账户自己的分录合计为零。
          near:
            - 会计上对这类记录有成熟的做法。
          explanation: 账必须是平的，少记一半就能被发现。
          probe: 我给你转十元，会写入哪些记录？它们之间可以校验什么？
      - id: append-only
        weight: 2
        en:
          text: Ledger entries are append-only, and errors are fixed by reversing entries.
          also:
            - Never edit history; add a new line that cancels the wrong one.
            - The journal is immutable, with compensating postings for refunds.
          wrong:
            - In an append-only ledger, we fix an error by updating the entry's amount.
            - Reversing an entry means deleting its row from the ledger.
          near:
            - Mistakes will need to be dealt with sometimes.
          explanation: History that can be edited proves nothing.
          probe: Yesterday's transfer was posted with the wrong amount. How do you put it right?
        zh:
          text: 账本分录只追加，错误通过冲正分录来纠正。
          also:
            - 历史不能改，记错了就再记一笔反向的。
            - 流水 append-only，用红冲处理差错。
          wrong:
            - 在只追加的账本里，纠错就是更新那条分录的金额。
            - 冲正就是把那条分录从账本里删掉。
          near:
            - 有时候会有错账要处理。
          explanation: 能被修改的历史什么也证明不了。
          probe: 昨天有笔转账记错了金额，你怎么改正？
      - id: balance
        weight: 3
        en:
          text: A stored balance is updated in the same transaction as the entries.
          also:
            - Keep a running total that always changes together with the history.
            - Lock the account row, check funds, and commit balance and postings atomically.
          wrong:
            - Update the balance in a later transaction, and it will still match the entries at every moment.
            - Summing every entry on each payment takes constant time, so no stored balance is needed.
          near:
            - We have to be able to check a balance quickly.
          explanation: The total gives a quick funds check, and the entries can verify it.
          probe: An account has a million entries. How do you check its funds quickly, with a figure that cannot drift?
        zh:
          text: 账户余额与分录在同一个事务里更新。
          also:
            - 存一个当前余额，它总是和流水一起变。
            - 锁住账户行，校验余额，再把余额和流水原子提交。
          wrong:
            - 余额放到之后的事务里更新，也能时刻和分录一致。
            - 每次支付把所有分录求和是常数时间，不用存余额。
          near:
            - 余额必须能很快查到。
          explanation: 余额用于快速校验，分录用于核对余额。
          probe: 一个账户有一百万条分录，怎么快速判断钱够不够，而且这个数不会跑偏？
      - id: key
        weight: 2
        en:
          text: Each transfer has a unique idempotency key, so a retry cannot post twice.
          also:
            - The same request number is accepted only once.
            - Put a unique index on the client's request ID.
          wrong:
            - The server generates a new idempotency key on each request, which stops retries posting twice.
            - Payer plus amount makes a good idempotency key, since real payments never repeat.
          near:
            - The same request might reach us twice.
          explanation: The key commits with the money, so they cannot disagree.
          probe: The same request arrives twice at once. What in the schema stops a second payment?
        zh:
          text: 每笔转账有唯一的幂等键，重试不会重复记账。
          also:
            - 同一个请求号只受理一次。
            - 在业务流水号上建唯一索引。
          wrong:
            - 服务端每收到一次请求就生成新的幂等键，重试就不会重复记账。
            - 付款人加金额就是很好的幂等键，正常的支付不会重复。
          near:
            - 同一个请求可能会到达两次。
          explanation: 幂等键和资金变动一起提交，两者不会不一致。
          probe: 同一个请求同时来了两次，表结构里靠什么防止付两次？
      - id: integers
        weight: 1
        en:
          text: Amounts are stored as integers in minor units, or exact decimals, never floats.
          also:
            - Count in pennies, so there are no rounding errors.
            - Use BIGINT cents or DECIMAL with a currency code.
          wrong:
            - Amounts belong in doubles, which hold decimal fractions exactly.
            - SQL's DECIMAL is a binary floating-point type, so it is as inexact as FLOAT.
          near:
            - The choice of type for amounts matters.
          explanation: Binary floating point cannot represent 0.1 exactly.
          probe: Which column type holds 19.99, and why?
        zh:
          text: 金额用最小单位的整数或精确小数保存，不用浮点数。
          also:
            - 按分来存，就没有精度误差。
            - 用 BIGINT 或 DECIMAL，带上币种。
          wrong:
            - 金额应该用 double，它能精确保存十进制小数。
            - SQL 的 DECIMAL 是二进制浮点类型，和 FLOAT 一样不精确。
          near:
            - 金额用什么类型是有讲究的。
          explanation: 二进制浮点数无法精确表示 0.1。
          probe: 19.99 元用什么字段类型保存？为什么？
    misconceptions:
      - id: balance-only
        point: double-entry
        en:
          text: 'A balance column is all we need: subtract from one user and add to the other.'
          also:
            - Just update the two balances, and use the application logs as history.
          challenge: A bug changed some balances last month. How do you work out what they should be?
          correction: A balance alone cannot be verified. The entries are the record, and the balance summarises them.
        zh:
          text: 有一个余额字段就够了，一个人减、另一个人加。
          also:
            - 直接更新两个余额，历史看应用日志就行。
          challenge: 上个月有个 bug 改错了一些余额，你怎么算出正确的值？
          correction: 只有余额是无法核对的。分录才是原始记录，余额只是汇总。
    traps:
      - id: all-two-decimals
        weight: 1
        point: integers
        en:
          text: Every currency has two decimal places.
          also:
            - Whatever the currency, the minor unit is a hundredth, so just multiply by 100.
          fact: The number of decimal places depends on the currency.
          why: The yen has none and the Kuwaiti dinar has three.
          check: How many decimal places do currencies have?
          right: It varies by currency
          wrong: Two in every case
        zh:
          text: 所有货币都是两位小数。
          also:
            - 不管什么币种，最小单位都是百分之一，乘 100 就行。
          fact: 小数位数取决于币种。
          why: 日元没有小数，科威特第纳尔有三位。
          check: 货币有几位小数？
          right: 因币种而异
          wrong: 一律是两位
      - id: lock-order
        weight: 2
        point: balance
        en:
          text: Locking the payer first and then the payee prevents deadlocks.
          also:
            - Every transfer takes the sender's row before the receiver's, so they can't deadlock.
          fact: Locking accounts in ID order prevents deadlocks between transfers.
          why: With payer first, A-to-B and B-to-A wait for each other.
          check: Which lock order prevents transfer deadlocks?
          right: Lower account ID first
          wrong: Payer's account first
        zh:
          text: 先锁付款方再锁收款方，就能避免死锁。
          also:
            - 每笔转账都先锁转出方再锁转入方，不会死锁。
          fact: 按账户 ID 的顺序加锁，才能避免转账之间死锁。
          why: 先锁付款方时，A 转 B 和 B 转 A 会互相等待。
          check: 哪种加锁顺序能避免转账死锁？
          right: 先锁 ID 小的
          wrong: 先锁付款方
      - id: plain-select
        weight: 3
        point: balance
        en:
          text: At READ COMMITTED, a plain SELECT of the balance prevents overspending.
          also:
            - I do an ordinary read inside the transaction, so nobody can change the balance before I debit.
          fact: At READ COMMITTED, preventing overspending takes a lock or a conditional update.
          why: Two transactions can both read the same sufficient balance.
          check: Which read stops others changing the balance before our debit?
          right: SELECT FOR UPDATE
          wrong: A plain SELECT
        zh:
          text: 在 READ COMMITTED 下，用普通 SELECT 查余额就能防止透支。
          also:
            - 只要在事务里普通地查一下余额，扣款之前别人就改不了。
          fact: 在 READ COMMITTED 下，防止透支需要加锁或条件更新。
          why: 两个事务可能都读到同一个足够的余额。
          check: 哪种读取能防止别人在扣款前改余额？
          right: SELECT FOR UPDATE
          wrong: 普通的 SELECT
      - id: zero-sum-proves
        weight: 2
        point: double-entry
        en:
          text: A ledger that sums to zero proves that every transfer was right.
          also:
            - If debits equal credits overall, nothing can have been posted twice or misdirected.
          fact: A ledger that sums to zero proves only that its entries balance.
          why: A duplicated or misdirected transfer also sums to zero.
          check: Which error does the zero-sum check catch?
          right: A missing credit entry
          wrong: A transfer posted twice
        zh:
          text: 账本合计为零，就证明每笔转账都是对的。
          also:
            - 只要借贷总额相等，就不可能有重复记账或记错账户。
          fact: 账本合计为零，只能证明借贷是平的。
          why: 重复的或记错账户的转账，合计同样为零。
          check: 合计为零的校验能发现哪种错误？
          right: 漏记一条贷方分录
          wrong: 整笔转账记了两次
      - id: balance-truth
        weight: 2
        point: balance
        en:
          text: The stored balance is the source of truth, and entries derive from it.
          also:
            - If the two disagree, we rewrite the entries to match the balance column.
          fact: The entries are the source of truth, and the balance derives from them.
          why: A balance can be recomputed from history, but not the reverse.
          check: Which is authoritative when balance and entries disagree?
          right: The ledger entries
          wrong: The stored balance
        zh:
          text: 余额字段是权威数据，分录由它派生。
          also:
            - 两边对不上，就按余额字段去改分录。
          fact: 分录是权威数据，余额由它派生。
          why: 从历史能重算余额，反过来不行。
          check: 余额和分录不一致时以哪个为准？
          right: 账本分录
          wrong: 余额字段
      - id: key-separately
        weight: 2
        point: key
        en:
          text: Saving the idempotency key after the transfer commits is safe.
          also:
            - We post the entries, commit, and only then note the key in Redis.
          fact: The idempotency key must be stored no later than the transfer's commit.
          why: A crash in between would let a retry post it again.
          check: When is it safe to save the idempotency key?
          right: In the transfer's transaction
          wrong: Just after the commit
        zh:
          text: 转账提交之后再保存幂等键是安全的。
          also:
            - 先记分录、提交，然后再把键写到 Redis 里。
          fact: 幂等键最晚也要和转账一起提交。
          why: 两步之间崩溃，重试就会再记一次账。
          check: 什么时候保存幂等键才安全？
          right: 转账的事务里
          wrong: 提交之后马上
      - id: int32-cents
        weight: 1
        point: integers
        en:
          text: A signed 32-bit integer holds billions of dollars in cents.
          also:
            - A plain INT goes to two billion, so balances in cents can reach two billion dollars.
          fact: A signed 32-bit integer holds about 21 million dollars in cents.
          why: Merchant and clearing accounts need 64 bits.
          check: How many dollars fit in a signed 32-bit count of cents?
          right: About 21 million
          wrong: About two billion
        zh:
          text: 32 位有符号整数以分为单位能存二十多亿元。
          also:
            - INT 最大二十一亿，按分存的余额也能到二十一亿元。
          fact: 32 位有符号整数以分为单位只能存约 2100 万元。
          why: 商户和清算账户需要 64 位。
          check: 32 位有符号整数按分计，最多能存多少元？
          right: 约 2100 万
          wrong: 约 21 亿
    stretch:
      en:
        probe: A hotel wants to set aside 500 now and take the real amount at check-out. How does the ledger model that?
        text: Record a hold that reduces the available balance, then capture or release it.
        also:
          - Move the money to a frozen sub-account until it is settled or expires.
        explanation: Separating available from posted funds reserves money without paying it.
      zh:
        probe: 酒店想先预留 500 元，退房时再按实际金额扣款。账本怎么支持？
        text: 记一笔冻结来减少可用余额，之后再扣款或解冻。
        also:
          - 做预授权，把钱转入冻结子账户，直到结算或过期。
        explanation: 区分可用余额和账面余额，就能预留资金而不实际支付。

  - slug: design-wallet-scaling
    level: 4
    parent: design-wallet-data-model
    chained: true
    tags: [case, stage-scaling, payments, sharding, style-enterprise]
    en:
      text: The wallet must reach 12,000 transfers a second on databases that each manage 2,000, and one merchant receives 1,200 payments a second on an account that can take 200. How do you scale the ledger without breaking it?
      model_answer: >-
        I would shard by account ID, so that a balance and its entries always change in one local transaction. A
        transfer between shards becomes a saga: debit the payer into an in-transit account first, then credit
        the payee, and refund if the credit is refused. The debit commits together with an outbox record, which
        is redelivered until the other shard has applied it, idempotently. For the merchant, incoming money
        needs no funds check, so I would spread it over sub-accounts or apply credits in batches. The price is
        that the payee sees the money slightly later.
      hint: Treat the total volume and the one merchant separately, and ask which side of a transfer can wait.
      clarification: The payer's funds check must stay exact. A credit may appear a second or two late.
    zh:
      text: 钱包要支撑每秒 1.2 万笔转账，而每个数据库只能处理 2000 笔；还有一家商户每秒收款 1200 笔，单个账户却只能承受 200 笔。怎么扩展账本又不把账弄错？
      model_answer: >-
        我会按账户 ID 分片，让余额和它的分录始终在一个本地事务里变更。跨分片转账做成 Saga：先把付款方的钱扣到在途账户，再给收款方入账，入账被拒绝就退回。扣款和本地消息表的记录一起提交，消息会反复投递，直到对方分片幂等地处理完。对那家商户，收钱不需要检查余额，所以可以拆成多个子账户，或者汇总后批量入账。代价是收款方会稍晚一点看到钱。
      hint: 把总量和那一家商户分开考虑，再想想转账的哪一边可以等。
      clarification: 付款方的余额检查必须准确，入账可以晚一两秒。
    key_points:
      - id: by-account
        weight: 2
        en:
          text: Shard by account ID, keeping each balance with its entries.
          also:
            - Everything for one account lives in the same database.
            - Partition on the account so that a debit is a local transaction.
          wrong:
            - Shard by transfer ID, which keeps each account's entries with its balance.
            - Sharding by account ID puts the payer and payee of every transfer together.
          near:
            - The ledger has to be spread over several databases.
          explanation: The funds check then needs no coordination between shards.
          probe: How do you divide the data so that checking and taking my money touches one database?
        zh:
          text: 按账户 ID 分片，让余额和它的分录在一起。
          also:
            - 同一个账户的数据都放在一个库里。
            - 以账户为分片键，扣款就是本地事务。
          wrong:
            - 按转账 ID 分片，每个账户的分录就和余额在一起。
            - 按账户 ID 分片，每笔转账的付款方和收款方都在同一个分片。
          near:
            - 账本得分散到多个数据库上。
          explanation: 这样检查余额不需要跨分片协调。
          probe: 数据怎么拆，才能让检查和扣减我的钱只涉及一个库？
      - id: saga
        weight: 3
        en:
          text: A cross-shard transfer debits first and then credits, with compensation if the credit is refused.
          also:
            - Take the money, hold it in transit, then deliver it or give it back.
            - Use a saga or TCC, or two-phase commit, across the two shards.
          wrong:
            - Credit the payee first and debit later, which rules out spending money that is not there.
            - A saga holds locks on both shards and commits them at the same instant.
          near:
            - Transfers between shards are the tricky part.
          explanation: Debiting first means that nobody can spend money which was never taken.
          probe: Payer and payee are in different databases. What are the steps, and what if the payee's account is closed?
        zh:
          text: 跨分片转账先扣款再入账，入账被拒绝则补偿。
          also:
            - 先把钱扣到在途，再转给对方或者退回。
            - 两个分片之间用 Saga、TCC 或两阶段提交。
          wrong:
            - 先给收款方入账再扣款，就不会花掉不存在的钱。
            - Saga 会同时锁住两个分片，并在同一时刻提交。
          near:
            - 跨分片的转账是比较麻烦的部分。
          explanation: 先扣款，就不会有人花到还没扣到的钱。
          probe: 付款方和收款方在不同的库里，要分哪几步？收款账户已注销怎么办？
      - id: outbox
        weight: 2
        en:
          text: The pending credit is saved with the debit and retried idempotently until it is applied.
          also:
            - Write down the unfinished half in the same transaction, and keep trying it.
            - Use a transactional outbox and deduplicate on the transfer ID.
          wrong:
            - Write the outbox row on the payee's shard, so that it commits locally with the debit.
            - Try the pending credit once and delete the record, whatever the result.
          near:
            - The other shard has to hear about the transfer.
          explanation: A crash between the two halves then delays the money but cannot lose it.
          probe: The process dies just after taking the payer's money. What makes sure that the payee gets it once?
        zh:
          text: 待入账的记录与扣款一起保存，并幂等地重试到成功。
          also:
            - 在同一个事务里记下还没做完的那一半，之后一直重试。
            - 用本地消息表或 outbox，按转账 ID 去重。
          wrong:
            - 把消息表记录写在收款方的分片上，就能和扣款一起本地提交。
            - 待入账记录只尝试一次，不管结果如何都删掉。
          near:
            - 另一个分片得知道有这笔转账。
          explanation: 这样两步之间崩溃只会让钱晚到，不会丢。
          probe: 刚扣完付款方的钱进程就挂了，靠什么保证收款方恰好收到一次？
      - id: hot
        weight: 3
        en:
          text: Split the hot merchant account into sub-accounts or apply its credits in batches.
          also:
            - Collect many payments and add them to the merchant's balance in one go.
            - Buffer the postings or stripe the balance across several rows.
          wrong:
            - Move the merchant's single row to its own shard, and the 200-a-second lock limit disappears.
            - Give the merchant's account read replicas to share out its incoming credits.
          near:
            - The big merchant needs special treatment.
          explanation: Credits cannot overdraw an account, so they need not queue on one row.
          probe: Every payment to the big merchant waits for the same lock. How do you remove that queue?
        zh:
          text: 把热点商户账户拆成多个子账户，或者批量入账。
          also:
            - 攒一批收款，一次加到商户余额上。
            - 用缓冲记账、汇总记账或余额分桶。
          wrong:
            - 把商户那一行挪到独立分片，每秒 200 次的锁限制就没了。
            - 给商户账户加只读副本，就能分担入账。
          near:
            - 大商户需要特殊处理。
          explanation: 入账不会造成透支，所以不必在同一行上排队。
          probe: 付给大商户的每一笔都在等同一把锁，怎么消除这个排队？
    misconceptions:
      - id: commit-then-send
        point: outbox
        en:
          text: Commit the debit and then send a message; the queue guarantees that the credit happens.
          also:
            - Just update one database and then call the other.
          challenge: The server dies between those two steps. Who knows that a credit is owed?
          correction: If the server dies after committing the debit but before sending the message, nothing records that a credit is owed. Commit that intent with the debit, using an outbox or a durable transfer state.
        zh:
          text: 先提交扣款再发消息，消息队列会保证入账。
          also:
            - 更新完一个库，再去调另一个就行。
          challenge: 服务器在这两步之间挂了，谁知道还欠一笔入账？
          correction: 如果服务器在提交扣款之后、发消息之前挂了，就没人知道还欠一笔入账。入账意图必须和扣款一起提交，要用本地消息表或持久化的转账状态。
    traps:
      - id: refund-on-timeout
        weight: 3
        point: saga
        en:
          text: A timed-out credit can safely be refunded to the payer at once.
          also:
            - If the other shard doesn't answer, we just compensate and give the money back.
          fact: A timed-out credit must be retried or resolved before any refund.
          why: It may have been applied, so a refund could create money.
          check: When is it safe to refund the payer?
          right: After a definite refusal
          wrong: After the first timeout
        zh:
          text: 入账超时后，可以立即给付款方退款。
          also:
            - 对方分片没响应，直接补偿把钱退回去就行。
          fact: 入账超时后必须先重试或查明结果，才能考虑退款。
          why: 入账可能已经成功，再退款就凭空多出了钱。
          check: 什么时候给付款方退款才安全？
          right: 入账被明确拒绝后
          wrong: 第一次超时后
      - id: saga-isolation
        weight: 2
        point: saga
        en:
          text: A saga hides its intermediate state from other transactions.
          also:
            - With a saga, nobody can ever see the payer debited before the payee is credited.
          fact: A saga exposes its intermediate state to other transactions.
          why: Each step commits on its own, hence the in-transit account.
          check: When does a saga's debit become visible?
          right: When that step commits
          wrong: When the whole saga ends
        zh:
          text: Saga 的中间状态对其他事务不可见。
          also:
            - 用了 Saga，没人会看到已扣款但还没入账的状态。
          fact: Saga 的中间状态对其他事务是可见的。
          why: 每一步都单独提交，所以才需要在途账户。
          check: Saga 里的扣款什么时候可见？
          right: 这一步提交时
          wrong: 整个 Saga 结束时
      - id: outbox-once
        weight: 3
        point: outbox
        en:
          text: An outbox delivers each credit exactly once.
          also:
            - Thanks to the outbox, the receiving shard never sees a duplicate.
          fact: An outbox delivers each credit at least once.
          why: The receiving shard must deduplicate by transfer ID.
          check: What delivery does the outbox provide?
          right: At least once
          wrong: Exactly once
        zh:
          text: 本地消息表保证每笔入账恰好投递一次。
          also:
            - 有了本地消息表，收款分片就不会收到重复消息。
          fact: 本地消息表保证每笔入账至少投递一次。
          why: 收款分片必须按转账 ID 去重。
          check: 本地消息表提供什么投递保证？
          right: 至少一次
          wrong: 恰好一次
      - id: two-pc-nonblocking
        weight: 2
        point: saga
        en:
          text: In two-phase commit, prepared participants can finish safely without the coordinator's decision.
          also:
            - If the 2PC coordinator dies, prepared shards just time out and release their locks safely.
          fact: In two-phase commit, prepared participants must wait to learn the decision.
          why: They hold their locks meanwhile, which hurts hot accounts.
          check: What does a prepared shard do when the coordinator's decision is unavailable?
          right: Waits, holding its locks
          wrong: Safely aborts by itself
        zh:
          text: 两阶段提交里，已准备的参与者不等协调者的决定也能安全结束。
          also:
            - 2PC 协调者挂了，已 prepare 的分片超时后自己释放锁就行。
          fact: 两阶段提交里，已准备的参与者必须等到最终决定。
          why: 等待期间锁一直被占着，对热点账户影响很大。
          check: 得不到协调者的决定时，已准备的分片会怎样？
          right: 持锁继续等待
          wrong: 自行安全回滚
      - id: batch-debits
        weight: 2
        point: hot
        en:
          text: Debits can be deferred without a funds check, just like credits.
          also:
            - We can approve the merchant's payouts unchecked and batch them, same as the incoming money.
          fact: Debits need a funds check or reservation before they are approved.
          why: A late credit understates a balance, while a late debit allows overspending.
          check: Which postings can be deferred with no funds check?
          right: Only the credits
          wrong: Credits and debits alike
        zh:
          text: 扣款和入账一样，可以不查余额延后处理。
          also:
            - 商户出款也可以先放行再攒批记账，和收款一样。
          fact: 扣款在放行之前必须校验或冻结余额。
          why: 入账晚了只是余额偏少，扣款晚了却会透支。
          check: 哪些记账可以不查余额延后处理？
          right: 只有入账可以
          wrong: 入账和扣款都行
      - id: hash-merchant
        weight: 2
        point: hot
        en:
          text: Choosing a sub-account by hashing the merchant ID spreads its payments.
          also:
            - We take merchant ID mod ten to pick the sub-account, so the load evens out.
          fact: Choosing a sub-account by hashing the transfer ID spreads the merchant's payments.
          why: One merchant ID hashes to the same sub-account every time.
          check: What should be hashed to choose a sub-account?
          right: The transfer ID
          wrong: The merchant ID
        zh:
          text: 按商户 ID 的哈希选子账户，就能分散它的收款。
          also:
            - 商户 ID 对十取模来选子账户，负载就均匀了。
          fact: 按转账 ID 的哈希选子账户，才能分散商户的收款。
          why: 同一个商户 ID 每次都落到同一个子账户。
          check: 选子账户时应该对什么做哈希？
          right: 转账 ID
          wrong: 商户 ID
      - id: compensation-rollback
        weight: 2
        point: saga
        en:
          text: Saga compensation is a database rollback of the original debit.
          also:
            - If the credit is refused, we issue ROLLBACK and the committed debit vanishes.
          fact: Saga compensation is a new transaction that reverses the original debit.
          why: The debit has already committed and stays in the ledger.
          check: How does a saga undo a committed debit?
          right: With a reversing transaction
          wrong: With a database rollback
        zh:
          text: Saga 的补偿就是对原扣款做数据库回滚。
          also:
            - 入账被拒就执行 ROLLBACK，已提交的扣款就消失了。
          fact: Saga 的补偿是用一个新事务冲正原扣款。
          why: 扣款已经提交，会一直留在账本里。
          check: Saga 怎么撤销已提交的扣款？
          right: 新做一笔冲正
          wrong: 执行数据库回滚
    stretch:
      en:
        probe: The merchant's money is spread over twenty sub-accounts, and they withdraw more than any one of them holds. What do you do?
        text: Sweep the sub-accounts into a main account and debit that with a normal funds check.
        also:
          - Consolidate the money first, then withdraw from one place.
        explanation: Splitting makes credits cheap and moves the cost to the rare debit.
      zh:
        probe: 商户的钱分散在二十个子账户里，现在他要提现，金额超过任何一个子账户的余额。你怎么办？
        text: 先把子账户的钱归集到主账户，再正常校验余额并扣款。
        also:
          - 先做资金归集，再从一个账户出款。
        explanation: 拆分让入账变便宜，把成本转移给了少见的出款。

  - slug: design-wallet-failure
    level: 4
    parent: design-wallet-scaling
    chained: true
    tags: [case, stage-failure, payments, style-enterprise]
    en:
      text: The wallet asks the card provider to charge 100 for a top-up, and the call times out; your own server may crash at any moment too. How do you make sure that the card and the wallet end up agreeing?
      model_answer: >-
        A timeout means unknown, not failed, so the top-up stays pending and we credit nothing yet. We saved
        that record, with our own reference, before calling out, so a crash cannot make us forget it. A worker
        then queries the provider by that reference, or retries with the same idempotency key, until the answer
        is definite. The callback and the worker may both report success, so the credit is tied to one
        conditional change from pending to succeeded. Finally, a daily reconciliation against the provider's
        statement catches whatever slipped through.
      hint: List what might have happened at the provider, and what you would have to remember in each case.
      clarification: The provider offers status queries, callbacks and a daily statement. Callbacks may be late, repeated or missing.
    zh:
      text: 钱包请求支付机构从银行卡扣 100 元用于充值，调用超时了；你自己的服务器也随时可能崩溃。怎么保证银行卡和钱包最终是一致的？
      model_answer: >-
        超时意味着结果未知，而不是失败，所以这笔充值保持处理中，先不入账。调用之前我们就已经把带有自己单号的记录落库了，崩溃也不会忘掉它。之后由后台任务按单号向支付机构查询，或者用同一个幂等键重试，直到得到明确结果。回调和查询可能都报告成功，所以入账要绑定在从处理中到成功的那一次条件更新上。最后，每天用支付机构的账单对账，兜住漏网的差错。
      hint: 列出支付机构那边可能发生了什么，以及每种情况下你需要记住什么。
      clarification: 支付机构提供状态查询、回调和每日账单。回调可能迟到、重复或丢失。
    key_points:
      - id: unknown
        weight: 3
        en:
          text: A timeout is an unknown outcome, so the top-up stays pending.
          also:
            - The card may or may not have been charged, so do not guess.
            - Keep it in a processing state, neither failed nor credited.
          wrong:
            - A timeout means that the provider got the request, so mark the top-up successful.
            - Our timeout cancels the charge on the provider's side, so the outcome is known.
          near:
            - A timeout needs careful handling here.
          explanation: Either guess loses somebody's money some of the time.
          probe: At the moment the call gives up, what status does the top-up have, and why?
        zh:
          text: 超时代表结果未知，充值应保持处理中。
          also:
            - 卡可能扣了也可能没扣，不能瞎猜。
            - 订单保持 pending，既不置失败也不入账。
          wrong:
            - 超时说明支付机构收到了请求，直接把充值标成成功。
            - 我们这边一超时，支付机构的扣款就取消了，结果是确定的。
          near:
            - 这里的超时需要小心处理。
          explanation: 不管往哪边猜，总有时候会让一方损失资金。
          probe: 调用超时的那一刻，这笔充值是什么状态？为什么？
      - id: intent
        weight: 2
        en:
          text: Save the top-up with a unique reference before calling the provider.
          also:
            - Write down what we are about to do first.
            - Persist the payment intent ahead of the external call.
          wrong:
            - Call the provider first and save the record afterwards, so that a crash leaves nothing untracked.
            - Keeping the reference in memory during the call is enough to recover from a crash.
          near:
            - We will want some record of the top-up.
          explanation: Recovery can only finish work that left a record.
          probe: Your server dies just after sending the request. How does anyone know to follow it up?
        zh:
          text: 调用支付机构之前，先保存带唯一单号的充值记录。
          also:
            - 先把要做的事记下来再去做。
            - 先落单，再调外部渠道。
          wrong:
            - 先调支付机构再保存记录，崩溃时就不会有遗漏。
            - 调用期间把单号放在内存里，就足以在崩溃后恢复。
          near:
            - 这笔充值总要有个记录。
          explanation: 只有留下了记录，恢复时才能接着处理。
          probe: 请求刚发出去你的服务器就挂了，别人怎么知道要跟进这一笔？
      - id: query
        weight: 3
        en:
          text: Query the provider, or retry with the same reference, until the result is definite.
          also:
            - Ask them what happened to that charge instead of making a new one.
            - Poll the status API and reuse the idempotency key.
          wrong:
            - Retry with a new reference each time, so that the card cannot be charged twice.
            - After three timed-out queries, we know for certain that the charge failed.
          near:
            - Somehow we have to learn what really happened.
          explanation: The same reference lets the provider recognise the first attempt.
          probe: Ten minutes pass with no word. How do you settle it without charging the card again?
        zh:
          text: 向支付机构查询，或用同一个单号重试，直到结果明确。
          also:
            - 去问那笔到底扣没扣，而不是重新扣一笔。
            - 主动查单，重试时沿用幂等键。
          wrong:
            - 每次重试换一个新单号，银行卡就不会被扣两次。
            - 查询连续超时三次，就能确定扣款失败了。
          near:
            - 总得想办法弄清到底发生了什么。
          explanation: 单号相同，支付机构才能认出之前那次请求。
          probe: 十分钟过去了还没有消息，怎么在不重复扣卡的前提下弄清结果？
      - id: credit-once
        weight: 2
        en:
          text: Credit the wallet once, in the transaction that moves the status from pending to succeeded.
          also:
            - A second success notice finds it already done and adds nothing.
            - Handle callbacks idempotently with a conditional state transition.
          wrong:
            - Credit the wallet on each success report, since the callback and the query never both succeed.
            - Commit the succeeded status and credit separately; a crash in between does no harm.
          near:
            - At some point the money has to appear in the wallet.
          explanation: Success can be reported several times and by several routes.
          probe: Two notices of success arrive together. Why does the user get 100 and not 200?
        zh:
          text: 在状态从处理中变为成功的同一个事务里入账，只入一次。
          also:
            - 第二次收到成功通知时发现已处理，就不再加钱。
            - 用状态机的条件更新保证回调幂等。
          wrong:
            - 每收到一次成功通知就入账，回调和查询不会都报成功。
            - 先提交成功状态再单独入账，中间崩溃也没有影响。
          near:
            - 钱最终得进到钱包里。
          explanation: 成功的消息可能从多个途径到达多次。
          probe: 两条成功通知同时到达，为什么用户得到的是 100 而不是 200？
      - id: reconcile
        weight: 2
        en:
          text: Reconcile the ledger against the provider's statement and resolve the differences.
          also:
            - Compare their records with ours every day.
            - Run a daily reconciliation on the settlement file.
          wrong:
            - Reconciling our ledger against our own balances reveals charges known only to the provider.
            - Reconciliation needs only equal daily totals, which prove that every top-up matches.
          near:
            - A few cases may still slip through.
          explanation: An independent check finds errors that the online path missed.
          probe: A bug lets one charge slip past all of that. How do you find it before the customer does?
        zh:
          text: 用支付机构的账单与账本对账，并处理差异。
          also:
            - 每天拿他们的记录和我们的比一遍。
            - 做 T+1 对账，处理长款短款。
          wrong:
            - 拿我们的账本和自己的余额对账，就能发现只有支付机构知道的扣款。
            - 对账只要当天总额相等，就证明每笔充值都一致。
          near:
            - 可能还是会有个别漏网的情况。
          explanation: 独立的核对能发现在线流程漏掉的错误。
          probe: 有个 bug 让一笔扣款躲过了所有在线处理，你怎么赶在用户之前发现？
    misconceptions:
      - id: timeout-fails
        point: unknown
        en:
          text: If the call times out, mark the payment as failed and let the user try again.
          also:
            - Roll back our transaction and the charge is undone.
          challenge: The provider charged the card and only the reply was lost. What does the user have now?
          correction: After a timeout the provider may already have charged the card, so marking the payment failed can leave the user having paid for nothing. Our rollback cannot undo the provider's work.
        zh:
          text: 调用超时就把支付标记为失败，让用户重新发起。
          also:
            - 回滚我们的事务，扣款就撤销了。
          challenge: 支付机构已经扣了卡，只是响应丢了，用户现在是什么处境？
          correction: 超时的时候支付机构可能已经扣了款，直接标记为失败会让用户付了钱却什么也没得到。我们的回滚撤销不了支付机构的操作。
    traps:
      - id: webhook-once
        weight: 2
        point: credit-once
        en:
          text: The provider sends each success callback exactly once.
          also:
            - The webhook fires one time per payment, so the handler needs no dedupe.
          fact: The provider may send the same success callback several times.
          why: It retries when it misses our acknowledgement.
          check: How many times may one success callback arrive?
          right: Possibly several
          wrong: Exactly one
        zh:
          text: 支付机构的成功回调只会发一次。
          also:
            - 一笔支付就回调一次，处理时不用去重。
          fact: 支付机构可能多次发送同一个成功回调。
          why: 没收到我们的确认，它就会重试。
          check: 同一个成功回调可能到达几次？
          right: 可能多次
          wrong: 恰好一次
      - id: transaction-covers-call
        weight: 3
        point: intent
        en:
          text: Calling the provider inside our database transaction makes both atomic.
          also:
            - I put the charge in the same transaction, so a crash rolls back the card too.
          fact: A provider's charge stands even if our database transaction rolls back.
          why: The rollback would also erase our only record of it.
          check: What happens to a successful charge if our transaction rolls back?
          right: It still stands
          wrong: It is undone too
        zh:
          text: 在数据库事务里调用支付机构，两边就是原子的。
          also:
            - 把扣款放在同一个事务里，崩溃时银行卡那边也会回滚。
          fact: 即使我们的事务回滚，支付机构的扣款依然有效。
          why: 回滚还会抹掉我们对它唯一的记录。
          check: 我们的事务回滚后，已成功的扣款会怎样？
          right: 依然有效
          wrong: 一起撤销
      - id: not-found-final
        weight: 2
        point: query
        en:
          text: One not-found reply just after a timeout proves that no charge will happen.
          also:
            - We query straight away, and if they've never heard of it we can fail it for good.
          fact: A not-found reply just after a timeout can precede a delayed charge.
          why: The original request may still be in flight.
          check: What does an immediate not-found reply establish?
          right: No charge is recorded yet
          wrong: No charge can ever happen
        zh:
          text: 超时后立刻查到订单不存在，就证明不会再扣款。
          also:
            - 马上查一次，对方说没这单，就可以彻底判失败。
          fact: 超时后立刻查到订单不存在，之后仍可能发生扣款。
          why: 原来的请求可能还在路上。
          check: 立刻查到订单不存在，能说明什么？
          right: 目前还没有记录
          wrong: 以后也不会扣款
      - id: read-status-first
        weight: 3
        point: credit-once
        en:
          text: A plain read of the pending status before crediting prevents a double credit.
          also:
            - Both handlers do a plain SELECT to see it's still pending, so only one credits.
          fact: A conditional status update that affects one row prevents a double credit.
          why: The callback and the worker can both read pending at once.
          check: What picks a single winner between the callback and the worker?
          right: A conditional status update
          wrong: A plain status read
        zh:
          text: 入账前普通地查一下状态是处理中，就能防止重复入账。
          also:
            - 两边都先 SELECT 看一下还是处理中，不用加锁也只有一个会入账。
          fact: 带条件的状态更新并检查影响行数，才能防止重复入账。
          why: 回调和查询任务可能同时读到处理中。
          check: 靠什么让回调和查询任务只有一个生效？
          right: 带条件的状态更新
          wrong: 普通的状态查询
      - id: https-authenticates
        weight: 2
        point: credit-once
        en:
          text: Ordinary HTTPS proves that a callback came from the provider.
          also:
            - Our webhook endpoint uses TLS, so there's no need to check a signature.
          fact: Verifying the signature proves that a callback came from the provider.
          why: Ordinary HTTPS authenticates our server, and anyone can call it.
          check: What shows that a callback is from the provider?
          right: Its verified signature
          wrong: Its arrival over HTTPS
        zh:
          text: 普通的 HTTPS 能证明回调来自支付机构。
          also:
            - 回调地址走的是 TLS，就不用验签了。
          fact: 验证签名才能证明回调来自支付机构。
          why: 普通 HTTPS 认证的是我们的服务器，谁都可以来调。
          check: 什么能说明回调来自支付机构？
          right: 签名验证通过
          wrong: 通过 HTTPS 到达
      - id: redirect-proof
        weight: 2
        point: credit-once
        en:
          text: The client reaching the success page is proof enough to credit the wallet.
          also:
            - When the app tells us the payment went through, we add the hundred.
          fact: Only the provider's own confirmation is proof enough to credit the wallet.
          why: A client's report can be mistaken or forged.
          check: Whose confirmation justifies the credit?
          right: The provider's
          wrong: The client app's
        zh:
          text: 客户端跳到成功页面，就足以给钱包入账。
          also:
            - App 告诉我们支付成功了，就把一百块加上。
          fact: 只有支付机构自己的确认才能作为入账依据。
          why: 客户端的上报可能出错，也可能被伪造。
          check: 入账应该以谁的确认为准？
          right: 支付机构的
          wrong: 客户端的
      - id: key-local-only
        weight: 2
        point: query
        en:
          text: Our own unique key stops the provider charging a retry twice.
          also:
            - The reference is unique in our table, so resending is safe whatever the provider supports.
          fact: A retry is safe only if the provider deduplicates by our reference.
          why: Our constraint has no effect on the provider's system.
          check: Who must deduplicate to stop a retry charging the card again?
          right: The card provider
          wrong: Our own database
        zh:
          text: 我们自己的唯一键能防止支付机构对重试重复扣款。
          also:
            - 单号在我们表里是唯一的，不管对方支不支持，重发都安全。
          fact: 只有支付机构按我们的单号去重，重试才是安全的。
          why: 我们的约束管不到对方的系统。
          check: 要防止重试再次扣卡，必须由谁去重？
          right: 支付机构
          wrong: 我们的数据库
    stretch:
      en:
        probe: Your query returns "no such payment". Is it safe to mark the top-up as failed?
        text: 'Not yet: the request may still be in flight, so cancel it or wait for it to expire.'
        also:
          - Close the order at the provider first, and refund any late success.
        explanation: Not found now does not mean that it will never arrive.
      zh:
        probe: 查询结果是“订单不存在”，这时可以把充值标记为失败吗？
        text: 还不行，原请求可能仍在途中，要先撤销或者等它过期。
        also:
          - 先在渠道侧关单，迟到的成功再退款。
        explanation: 现在查不到，不代表它永远不会到达。

  - slug: design-rides-requirements
    level: 4
    tags: [case, stage-requirements, ride-hailing, style-china-internet]
    en:
      text: Design the dispatch system of a ride-hailing app. What must it do, and how do the guarantees differ between the kinds of data that it handles?
      model_answer: >-
        Drivers report where they are, a rider requests a trip, and we match them with a nearby driver who
        accepts. I would agree on what a good match is and how soon it is due, say the shortest pickup time with
        a first offer in a few seconds. Locations are plentiful and short-lived, so they must be fresh but can
        be lost. Assignments are the opposite: they must be durable and strongly consistent, with one driver to
        a trip and one trip to a driver. Matching is also local, so cities can work, and fail, independently.
      hint: Compare the cost of losing one position report with that of getting one trip wrong.
      clarification: No shared rides. Maps, pricing and payment are other teams' services.
    zh:
      text: 设计一个打车应用的派单系统。它必须做到什么？对于它处理的不同数据，保证上有什么区别？
      model_answer: >-
        司机上报位置，乘客发起叫车，我们匹配附近的司机，由司机接单。我会先约定什么算好的匹配、多久要给结果，比如接驾时间最短，几秒内发出第一次派单。位置数据量大、时效短，必须新鲜，偶尔丢一次更新没关系。派单结果正好相反，必须持久并且强一致，一个订单只有一个司机，一个司机同时只有一单。另外匹配只发生在本地，所以各城市可以独立运行，故障也互不影响。
      hint: 比较一下丢一次位置上报和派错一单的代价。
      clarification: 不考虑拼车。地图、计价和支付由其他团队提供。
    key_points:
      - id: flow
        weight: 1
        en:
          text: Drivers report locations, riders request trips, and the system matches them with nearby drivers.
          also:
            - Someone asks for a car and we find a free one close by.
            - The core flows are location updates, ride requests and dispatch.
          wrong:
            - Drivers report their position only at sign-in, which is enough to match them all day.
            - Dispatch needs only the riders' locations to find the nearby drivers.
          near:
            - There are two kinds of user to bring together.
          explanation: These flows have very different loads, so name them first.
          probe: What does each side of the market send you, and what do you do with it?
        zh:
          text: 司机上报位置，乘客发起叫车，系统为其匹配附近的司机。
          also:
            - 有人叫车，就找一辆附近的空车。
            - 核心流程是位置上报、发单和 dispatch。
          wrong:
            - 司机只在登录时上报一次位置，就够全天匹配用了。
            - 派单只需要乘客的位置，就能找到附近的司机。
          near:
            - 这里有两类用户要撮合。
          explanation: 这几条流程的负载差别很大，要先分清。
          probe: 司机和乘客各自给你发来什么？你拿它们做什么？
      - id: objective
        weight: 2
        en:
          text: Agree on the matching goal and deadline, such as short pickup time within seconds.
          also:
            - Ask what counts as the best driver and how long a rider will wait.
            - Set targets for match latency and pickup ETA.
          wrong:
            - Matching has no time limit, since riders will happily wait half an hour for an offer.
            - Any free driver in the city is an equally good match, so there is no goal to agree.
          near:
            - We should talk about what good service looks like.
          explanation: The goal decides between greedy and batched matching.
          probe: How would you tell a good dispatcher from a bad one?
        zh:
          text: 约定匹配的目标和时限，比如几秒内派出接驾时间短的司机。
          also:
            - 问清楚什么样的司机算最合适，乘客能等多久。
            - 给匹配时延和接驾 ETA 定指标。
          wrong:
            - 匹配没有时限，乘客等半小时才派单也没关系。
            - 全城任何一个空闲司机都一样合适，不用约定目标。
          near:
            - 应该聊聊什么样的服务算好。
          explanation: 目标决定了是逐单匹配还是批量匹配。
          probe: 你怎么区分一个派单系统是好是坏？
      - id: locations
        weight: 2
        en:
          text: Location data must be fresh, but losing an update is acceptable.
          also:
            - A missed position does not matter, as another comes in seconds.
            - Locations are ephemeral and can be eventually consistent.
          wrong:
            - A ten-minute-old position is fine for matching, provided that it was stored durably.
            - One lost location update leaves the driver's position wrong for good.
          near:
            - Location data has its own characteristics.
          explanation: Relaxing durability on the largest stream saves most of the cost.
          probe: One GPS report from a driver goes missing. How much do you care?
        zh:
          text: 位置数据必须新鲜，但丢一次更新可以接受。
          also:
            - 漏一个位置没关系，几秒后还有下一个。
            - 位置是临时数据，最终一致即可。
          wrong:
            - 只要持久化了，十分钟前的位置拿来匹配也没问题。
            - 丢一次位置更新，司机的位置就永远错了。
          near:
            - 位置数据有它自己的特点。
          explanation: 对最大的数据流放宽持久性，能省下大部分成本。
          probe: 司机的一次 GPS 上报丢了，你有多在意？
      - id: assignment
        weight: 3
        en:
          text: 'Assignment must be strongly consistent: one driver per trip and one trip per driver.'
          also:
            - Two riders must never be given the same car.
            - No double dispatch, and trip state is durable.
          wrong:
            - Assignments can be eventually consistent, since two drivers on one trip merge harmlessly later.
            - Strong consistency for assignment just means writing the result quickly.
          near:
            - Assignments are a more serious kind of data.
          explanation: A wrong assignment sends real people to the wrong place.
          probe: Two people on one corner ask for a car, and one driver is free. What must never happen?
        zh:
          text: 派单必须强一致：一单一个司机，一个司机一单。
          also:
            - 不能把同一辆车派给两个乘客。
            - 不能重复派单，订单状态要持久化。
          wrong:
            - 派单最终一致就行，一单派给两个司机，之后合并一下就没事。
            - 派单的强一致就是指写入要快。
          near:
            - 派单是更要紧的一类数据。
          explanation: 派错单会让真实的人白跑白等。
          probe: 同一个路口两个人叫车，只有一位空闲司机，什么事绝不能发生？
      - id: local
        weight: 1
        en:
          text: Matching is local, so each city can run and fail independently.
          also:
            - A problem in one city should not affect another.
            - Availability is regional, with geographic fault isolation.
          wrong:
            - Each match must search the drivers in every city, so dispatch has to be global.
            - One shared dispatcher for all cities is what lets them fail independently.
          near:
            - The service runs in many different cities.
          explanation: Geography gives a natural boundary for scale and for faults.
          probe: Does a request in Shanghai ever need to know about Beijing, and what does that allow?
        zh:
          text: 匹配只发生在本地，各城市可以独立运行，故障互不影响。
          also:
            - 一个城市出问题不该影响别的城市。
            - 按地域做故障隔离和单元化。
          wrong:
            - 每次匹配都要搜索所有城市的司机，所以派单必须是全局的。
            - 所有城市共用一个派单节点，故障才能互不影响。
          near:
            - 这个服务在很多城市运营。
          explanation: 地理位置天然就是扩展和隔离故障的边界。
          probe: 上海的一次叫车需要知道北京的情况吗？这带来什么便利？
    misconceptions:
      - id: all-strong
        point: locations
        en:
          text: Every location update must be stored transactionally, just like a trip.
          also:
            - All the data needs the same strong consistency.
          challenge: What is a position worth four seconds later, when the next has arrived?
          correction: For matching, positions are replaced within seconds. Keep strong guarantees for assignments.
        zh:
          text: 每次位置更新都要像订单一样用事务保存。
          also:
            - 所有数据都需要同样的强一致。
          challenge: 四秒之后新位置到了，旧的那条还有多大价值？
          correction: 对匹配来说，位置几秒就会被覆盖，强保证应该留给派单结果。
    traps:
      - id: nearest-fastest
        weight: 2
        point: objective
        en:
          text: The nearest driver in a straight line has the shortest pickup time.
          also:
            - Whoever's closest as the crow flies will always get there first.
          fact: Pickup time depends on the road route and the traffic.
          why: A car across a river can be close yet slow to arrive.
          check: What best predicts pickup time?
          right: The route and traffic
          wrong: The straight-line distance
        zh:
          text: 直线距离最近的司机，接驾时间就最短。
          also:
            - 地图上离得最近的那辆，肯定最先到。
          fact: 接驾时间取决于道路和路况。
          why: 河对岸的车看着近，开过来却很久。
          check: 什么最能预测接驾时间？
          right: 路线和路况
          wrong: 直线距离
      - id: one-direction
        weight: 3
        point: assignment
        en:
          text: One driver per trip also guarantees one trip per driver.
          also:
            - The trip row has a single driver field, so no driver can be double-booked.
          fact: One driver per trip and one trip per driver are separate constraints.
          why: Two trip rows can each name the same driver.
          check: What does a single driver field on a trip guarantee?
          right: One driver for that trip
          wrong: One trip for that driver
        zh:
          text: 保证一单一个司机，就同时保证了一个司机一单。
          also:
            - 订单上只有一个司机字段，司机就不可能被重复派单。
          fact: 一单一个司机和一个司机一单是两个独立的约束。
          why: 两个订单可以各自填同一个司机。
          check: 订单上只有一个司机字段能保证什么？
          right: 这一单只有一个司机
          wrong: 这个司机只有一单
      - id: cap-swapped
        weight: 2
        point: assignment
        en:
          text: In CAP terms, assignments should be AP and locations CP.
          also:
            - Positions favour consistency, while handing out trips favours availability.
          fact: In CAP terms, assignments should be CP and locations AP.
          why: A stale position is tolerable, while a double assignment is not.
          check: Which data should favour consistency during a partition?
          right: Trip assignments
          wrong: Driver locations
        zh:
          text: 按 CAP 来说，派单应该选 AP，位置应该选 CP。
          also:
            - 位置优先保一致，派单优先保可用。
          fact: 按 CAP 来说，派单应该选 CP，位置应该选 AP。
          why: 位置旧一点可以忍，重复派单不行。
          check: 网络分区时哪类数据应该优先保一致？
          right: 派单结果
          wrong: 司机位置
      - id: arrival-order
        weight: 2
        point: locations
        en:
          text: The location that arrives last is the driver's newest position.
          also:
            - We just overwrite with whatever comes in, since updates can't arrive out of order.
          fact: The location with the latest timestamp is the driver's newest position.
          why: Retries and reconnections can deliver older updates later.
          check: Which update should become the current position?
          right: The last one measured
          wrong: The last to arrive
        zh:
          text: 最后到达的位置就是司机的最新位置。
          also:
            - 来一条覆盖一条就行，上报不可能乱序。
          fact: 时间戳最新的位置才是司机的最新位置。
          why: 重试和重连会让旧的上报后到。
          check: 哪条上报应该作为当前位置？
          right: 最后采集的
          wrong: 最后到达的
      - id: requests-dominate
        weight: 2
        point: flow
        en:
          text: Trip requests produce more writes than driver locations.
          also:
            - Most of the write traffic is riders ordering cars.
          fact: Driver locations produce far more writes than trip requests.
          why: Every online driver reports every few seconds.
          check: Which produces more writes?
          right: Driver locations
          wrong: Trip requests
        zh:
          text: 叫车请求产生的写入比司机位置多。
          also:
            - 写流量的大头是乘客下单。
          fact: 司机位置产生的写入远多于叫车请求。
          why: 每个在线司机每隔几秒就上报一次。
          check: 哪个产生的写入更多？
          right: 司机位置
          wrong: 叫车请求
      - id: greedy-optimal
        weight: 1
        point: objective
        en:
          text: Giving each request its nearest driver in turn minimises the total wait.
          also:
            - Greedy, one rider at a time, is already the best result for everybody overall.
          fact: Matching a batch together can beat giving each request its nearest driver.
          why: An early rider may take the only car close to a later one.
          check: How good is one-by-one nearest matching for the total wait?
          right: It can be suboptimal
          wrong: It is provably optimal
        zh:
          text: 逐个给请求派最近的司机，总等待时间就最短。
          also:
            - 来一单派一单的贪心，整体上已经是最优了。
          fact: 批量匹配可能优于逐个派最近的司机。
          why: 先来的乘客可能占走后来者附近唯一的车。
          check: 逐个派最近的司机，总等待时间怎么样？
          right: 可能不是最优
          wrong: 一定是最优
      - id: index-decides
        weight: 3
        point: assignment
        en:
          text: A driver shown as free in the location index can be assigned without rechecking.
          also:
            - The search said they're available, so we just write the assignment.
          fact: A driver shown as free in the location index must still be claimed atomically.
          why: The index can be stale, and two searches can find the same driver.
          check: What does a free driver in the index represent?
          right: A possible candidate
          wrong: A guaranteed reservation
        zh:
          text: 位置索引里显示空闲的司机，不用再校验就能派单。
          also:
            - 搜出来是空车，直接写派单结果就行。
          fact: 位置索引里显示空闲的司机，仍然要原子地抢占。
          why: 索引可能过时，两次搜索也可能找到同一个司机。
          check: 索引里的空闲司机代表什么？
          right: 一个候选司机
          wrong: 已经锁定的司机
    stretch:
      en:
        probe: Why might giving each rider the closest driver at once be worse than waiting two seconds?
        text: Batching requests allows a joint assignment with a lower total pickup time.
        also:
          - Greedy matching can take another rider's only good driver; solve it as bipartite matching.
        explanation: The best choice for one rider is not always the best for all.
      zh:
        probe: 为什么立刻给每位乘客派最近的司机，可能还不如等两秒再派？
        text: 把请求攒成一批统一分配，总的接驾时间更短。
        also:
          - 贪心可能抢走别人唯一合适的司机，应该做二分图匹配。
        explanation: 对单个乘客最优，不一定对整体最优。

  - slug: design-rides-estimates
    level: 4
    parent: design-rides-requirements
    chained: true
    tags: [case, stage-estimates, ride-hailing, style-china-internet]
    en:
      text: At peak the ride-hailing app has a million drivers online, each sending a 100-byte location every four seconds, and riders request 1.8 million trips an hour. Estimate the two rates, the size of the current locations and an hour of location history, and say what shapes the design.
      model_answer: >-
        Locations arrive at 250,000 a second, which is 25 MB a second. Trip requests are only 500 a second, so
        there are 500 position writes for each request. The latest position of every driver is just 100 MB,
        which fits easily in memory. History is another matter, at 90 GB for each peak hour, and belongs in an
        append-only log and cheap storage. So the difficulty is the location write rate, not the size: positions
        need their own in-memory path, while trips fit in an ordinary transactional database.
      hint: Distinguish data that is overwritten from data that accumulates.
      clarification: Use peak figures and raw sizes.
    zh:
      text: 打车应用高峰期有 100 万司机在线，每人每 4 秒上报一次 100 字节的位置，乘客每小时发起 180 万次叫车。请估算这两个速率、当前位置的数据量和一小时的轨迹量，并说说是什么决定了设计。
      model_answer: >-
        位置上报每秒 25 万次，也就是每秒 25 MB。叫车每秒只有 500 次，每次叫车对应 500 次位置写入。所有司机的最新位置一共才 100 MB，放内存绰绰有余。历史轨迹就不同了，高峰期每小时 90 GB，应该写入只追加的日志和廉价存储。所以难点是位置的写入频率，而不是数据量：位置要走单独的内存链路，订单用普通的事务型数据库就够了。
      hint: 区分会被覆盖的数据和不断累积的数据。
      clarification: 按高峰期和原始大小来算。
    key_points:
      - id: updates
        weight: 3
        en:
          text: Location updates arrive at about 250,000 per second.
          also:
            - A quarter of a million positions come in each second.
            - A million drivers over four seconds is 250k write QPS.
          wrong:
            - A million drivers every four seconds is four million updates a second.
            - Location updates arrive at about 25,000 a second.
          near:
            - The drivers send their positions rather often.
          explanation: 1,000,000 ÷ 4 is 250,000, or 25 MB a second.
          probe: How much traffic do the drivers' phones make?
        zh:
          text: 位置更新约为每秒 25 万次。
          also:
            - 一秒进来二十五万个位置。
            - 100 万司机除以 4 秒，写 QPS 是 25 万。
          wrong:
            - 100 万司机每 4 秒一次，就是每秒 400 万次更新。
            - 位置更新约为每秒 2.5 万次。
          near:
            - 司机上报位置挺频繁的。
          explanation: 100 万 ÷ 4 等于 25 万，即每秒 25 MB。
          probe: 司机的手机会产生多大的流量？
      - id: requests
        weight: 2
        en:
          text: Trip requests are only about 500 per second.
          also:
            - Five hundred people ask for a car each second.
            - 1.8 million over 3,600 seconds is 500 QPS.
          wrong:
            - Trip requests come to 30,000 a second.
            - Riders request about 5,000 trips a second.
          near:
            - The hourly requests can be turned into a rate.
          explanation: That is one five-hundredth of the location rate.
          probe: How often must the matcher run?
        zh:
          text: 叫车请求每秒只有约 500 次。
          also:
            - 一秒有五百个人叫车。
            - 180 万除以 3600 秒是 500 QPS。
          wrong:
            - 叫车请求是每秒 3 万次。
            - 乘客每秒叫车约 5000 次。
          near:
            - 每小时的叫车量可以换算成速率。
          explanation: 这只是位置上报速率的五百分之一。
          probe: 匹配逻辑要以多高的频率执行？
      - id: current
        weight: 2
        en:
          text: All current locations take about 100 MB, which fits in memory.
          also:
            - The latest positions are tiny and can sit in RAM.
            - The live state is a million times 100 bytes, or 0.1 GB.
          wrong:
            - The current locations take about 100 GB.
            - The current locations grow by 25 MB every second, so they cannot stay in memory.
          near:
            - We need the latest position of each driver.
          explanation: Each update overwrites the last, so the state does not grow.
          probe: How much data is needed to know where everybody is right now?
        zh:
          text: 所有当前位置约 100 MB，可以放进内存。
          also:
            - 最新位置很小，内存就装得下。
            - 实时状态是 100 万乘 100 字节，0.1 GB。
          wrong:
            - 所有当前位置约占 100 GB。
            - 当前位置每秒增长 25 MB，内存放不下。
          near:
            - 每个司机的最新位置是需要的。
          explanation: 每次更新都覆盖上一次，所以状态不会增长。
          probe: 要知道此刻每个人在哪里，需要多少数据？
      - id: history
        weight: 1
        en:
          text: Location history grows by about 90 GB an hour at peak.
          also:
            - Keeping every point adds 25 MB each second.
            - 900 million points an hour is 90 GB of trace data.
          wrong:
            - Location history grows by about 1.5 GB an hour.
            - An hour of location history is about 900 GB.
          near:
            - Keeping the history takes additional space.
          explanation: 25 MB × 3,600 is 90 GB.
          probe: What does it cost to keep every point for later analysis?
        zh:
          text: 高峰期的历史轨迹每小时增长约 90 GB。
          also:
            - 每个点都存的话，每秒增加 25 MB。
            - 每小时 9 亿个轨迹点，共 90 GB。
          wrong:
            - 历史轨迹每小时增长约 1.5 GB。
            - 一小时的轨迹约有 900 GB。
          near:
            - 保存轨迹需要额外的空间。
          explanation: 25 MB × 3600 等于 90 GB。
          probe: 如果每个点都留着供以后分析，代价有多大？
      - id: split
        weight: 2
        en:
          text: Location writes dominate, so they need a separate path from the trip database.
          also:
            - Keep the flood of positions away from where we store orders.
            - Use an in-memory store for locations and a transactional database for trips.
          wrong:
            - Location writes are the smaller load, so they can share the trip database.
            - Trips need the lossy in-memory path, while locations need the transactional database.
          near:
            - The two workloads look quite different.
          explanation: The two loads differ 500-fold and need opposite guarantees.
          probe: Seeing those figures side by side, would you put everything in one store?
        zh:
          text: 位置写入占绝对多数，需要和订单数据库分开走。
          also:
            - 别让海量的位置冲击存订单的库。
            - 位置放内存存储，订单放事务型 DB。
          wrong:
            - 位置写入的量更小，和订单共用数据库就行。
            - 订单应该走允许丢失的内存链路，位置才需要事务型数据库。
          near:
            - 这两种负载看起来很不一样。
          explanation: 两种负载相差 500 倍，需要的保证也相反。
          probe: 把这些数字放在一起看，你还会把所有数据放进同一个存储吗？
    misconceptions:
      - id: requests-dominate
        point: split
        en:
          text: Ride requests are the main load, so size the system by the number of orders.
          also:
            - It is a read-heavy system, so a cache in front of the database is enough.
          challenge: How many position reports arrive for each request?
          correction: About 500 position reports arrive for each ride request, so the system is dominated by location writes.
        zh:
          text: 主要负载是叫车请求，按订单量规划容量就行。
          also:
            - 这是读多写少的系统，数据库前加个缓存就够了。
          challenge: 每来一次叫车，同时会来多少次位置上报？
          correction: 每一次叫车大约对应 500 次位置上报，这个系统的负载以位置写入为主。
    traps:
      - id: ingest-bytes
        weight: 2
        point: updates
        en:
          text: Location updates carry about 250 MB of payload a second.
          also:
            - A quarter of a million pings at 100 bytes is 250 megabytes each second.
          fact: Location updates carry about 25 MB of payload a second.
          why: 250,000 times 100 bytes is 25 million bytes.
          check: How much location payload arrives each second?
          right: About 25 MB
          wrong: About 250 MB
        zh:
          text: 位置更新的数据量约为每秒 250 MB。
          also:
            - 二十五万次，每次 100 字节，一秒两百五十兆字节。
          fact: 位置更新的数据量约为每秒 25 MB。
          why: 25 万乘 100 字节是 2500 万字节。
          check: 每秒有多少位置数据到达？
          right: 约 25 MB
          wrong: 约 250 MB
      - id: ratio
        weight: 1
        point: split
        en:
          text: There are about 50 location updates for each trip request.
          also:
            - Positions outweigh orders by roughly fifty to one.
          fact: There are about 500 location updates for each trip request.
          why: That is 250,000 divided by 500.
          check: How many location updates are there per trip request?
          right: About 500
          wrong: About 50
        zh:
          text: 每次叫车对应约 50 次位置更新。
          also:
            - 位置和订单的量大概是五十比一。
          fact: 每次叫车对应约 500 次位置更新。
          why: 25 万除以 500。
          check: 每次叫车对应多少次位置更新？
          right: 约 500 次
          wrong: 约 50 次
      - id: bits
        weight: 1
        point: updates
        en:
          text: Twenty-five megabytes a second fits in a 100-megabit link.
          also:
            - It's only 25 megs, so a quarter of a hundred-megabit line.
          fact: Twenty-five megabytes a second is 200 megabits a second.
          why: Each byte is eight bits, before protocol overhead.
          check: What is 25 MB a second in network terms?
          right: 200 Mbps
          wrong: 25 Mbps
        zh:
          text: 每秒 25 MB 用一条百兆链路就够。
          also:
            - 才 25 兆，只占百兆带宽的四分之一。
          fact: 每秒 25 MB 是 200 Mbps。
          why: 一个字节是 8 比特，还不含协议开销。
          check: 每秒 25 MB 换算成带宽是多少？
          right: 200 Mbps
          wrong: 25 Mbps
      - id: shard-for-size
        weight: 2
        point: current
        en:
          text: The live location index must be sharded because of its size.
          also:
            - A million positions won't fit on one machine, and that's why we partition.
          fact: The live location index is sharded for write rate and fault isolation.
          why: Its raw data is only about 100 MB.
          check: What puts pressure on a single location node?
          right: The update rate
          wrong: The data size
        zh:
          text: 实时位置索引必须分片，是因为数据太大。
          also:
            - 一百万个位置一台机器装不下，所以才要分区。
          fact: 实时位置索引分片，是为了写入速率和故障隔离。
          why: 它的原始数据只有约 100 MB。
          check: 单个位置节点的压力来自哪里？
          right: 更新速率
          wrong: 数据大小
      - id: interval-memory
        weight: 2
        point: current
        en:
          text: Reporting half as often halves the memory for current locations.
          also:
            - Go to every eight seconds and the live table shrinks by half too.
          fact: Reporting half as often leaves the memory for current locations unchanged.
          why: There is still one entry for each driver; only writes and history halve.
          check: What sets the size of the current-location table?
          right: The number of drivers
          wrong: The reporting frequency
        zh:
          text: 上报频率减半，当前位置占的内存也减半。
          also:
            - 改成八秒一次，实时位置表也能小一半。
          fact: 上报频率减半，当前位置占的内存不变。
          why: 每个司机仍是一条，减半的只是写入量和轨迹。
          check: 当前位置表的大小由什么决定？
          right: 司机数量
          wrong: 上报频率
      - id: daily-history
        weight: 1
        point: history
        en:
          text: A full day at the peak rate gives about 200 GB of raw history.
          also:
            - Even at peak all day, the raw tracks come to a couple of hundred gigs.
          fact: A full day at the peak rate gives about 2 TB of raw history.
          why: That is 90 GB for each of 24 hours.
          check: How much raw history would 24 peak hours produce?
          right: About 2 TB
          wrong: About 200 GB
        zh:
          text: 按峰值跑一整天，原始轨迹约 200 GB。
          also:
            - 就算全天都是高峰，不压缩的轨迹也就两百来个 G。
          fact: 按峰值跑一整天，原始轨迹约 2 TB。
          why: 每小时 90 GB，共 24 小时。
          check: 24 个高峰小时会产生多少原始轨迹？
          right: 约 2 TB
          wrong: 约 200 GB
      - id: replicas-writes
        weight: 2
        point: split
        en:
          text: Read replicas let one database absorb the location writes.
          also:
            - We could keep positions in the main database and add replicas to share the updates.
          fact: Read replicas leave every location write on the primary.
          why: Spreading writes takes partitioning or a separate store.
          check: What spreads 250,000 writes a second over machines?
          right: Partitioning the data
          wrong: Adding read replicas
        zh:
          text: 加只读从库就能让一个数据库扛住位置写入。
          also:
            - 位置放主库也行，多加几个从库分担更新。
          fact: 加了只读从库，所有位置写入仍在主库上。
          why: 分散写入要靠分区或独立的存储。
          check: 靠什么把每秒 25 万次写入分散到多台机器？
          right: 数据分区
          wrong: 只读从库
    stretch:
      en:
        probe: How would you halve the location traffic without making matches noticeably worse?
        text: Adapt the reporting interval, sending less often when a driver is parked or unavailable.
        also:
          - Report on distance moved, with a slow heartbeat otherwise.
        explanation: A car at 36 km/h moves 40 metres in four seconds, and a parked one does not move.
      zh:
        probe: 怎样把位置上报的流量减半，又不明显影响匹配效果？
        text: 动态调整上报间隔，司机停车或不可接单时少报。
        also:
          - 移动超过一定距离才上报，否则只发低频心跳。
        explanation: 时速 36 公里的车 4 秒移动 40 米，停着的车则根本不动。

  - slug: design-rides-data-model
    level: 4
    parent: design-rides-estimates
    chained: true
    tags: [case, stage-data-model, ride-hailing, geospatial, style-china-internet]
    en:
      text: In the ride-hailing app, how would you store a million moving drivers so as to find the free ones near a rider, and how would you store trips so that no driver is given two?
      model_answer: >-
        I would divide the map into cells, using geohash or H3, and keep the free drivers of each cell in
        memory. A search reads the rider's cell and its neighbours, since the closest car may be just over a
        boundary, and ranks them by travel time. Each position has a timestamp and expires, so silent drivers
        drop out. Trips live in a transactional database as a state machine, from requested through assigned to
        completed. The index only suggests candidates: the assignment is a conditional write that succeeds only
        if the driver is still free and the trip still unassigned.
      hint: One structure can be approximate, and the other cannot.
      clarification: Positions change every four seconds, and several matchers run at once.
    zh:
      text: 在打车应用里，100 万个不断移动的司机怎么存，才能找到乘客附近的空车？订单又怎么存，才不会给一个司机派两单？
      model_answer: >-
        我会用 Geohash 或 H3 把地图划成格子，在内存里维护每个格子中的空闲司机。查找时读乘客所在的格子和周围的格子，因为最近的车可能就在边界另一侧，再按接驾时间排序。每个位置带时间戳并会过期，失联的司机会自动消失。订单放在事务型数据库里，用状态机管理，从待派单、已派单到已完成。索引只负责给出候选，真正派单是一次条件写入，只有司机仍空闲、订单仍未派出才成功。
      hint: 有一种数据可以是近似的，另一种不行。
      clarification: 位置每 4 秒变一次，同时有多个匹配进程在运行。
    key_points:
      - id: cells
        weight: 3
        en:
          text: Index drivers by map cell, using geohash, H3 or a similar spatial index.
          also:
            - Divide the map into squares and list the drivers in each.
            - Keep an in-memory geospatial index, such as Redis GEO or a quadtree.
            - Use geohash cells and look only in those near the rider.
          wrong:
            - Index drivers by a hash of their ID, which puts nearby drivers together.
            - Geohash is a cryptographic hash, so it scatters nearby points evenly.
          near:
            - We need a quick way to search by place.
          explanation: A cell turns a two-dimensional search into a few key lookups.
          probe: How do you avoid computing the distance to all million drivers?
        zh:
          text: 用 Geohash、H3 等空间索引按地图格子组织司机。
          also:
            - 把地图划成方格，记下每格里有哪些司机。
            - 在内存里建地理索引，比如 Redis GEO 或四叉树。
          wrong:
            - 按司机 ID 的哈希建索引，位置相近的司机就在一起。
            - Geohash 是加密哈希，会把相近的点均匀打散。
          near:
            - 需要一个按位置快速查找的办法。
          explanation: 格子把二维搜索变成了几次按键查找。
          probe: 怎么避免和一百万个司机逐个算距离？
      - id: neighbours
        weight: 2
        en:
          text: Search the neighbouring cells too, then rank candidates by distance or travel time.
          also:
            - Look in the squares around as well, since a car may be just across the line.
            - Query the rider's cell and the eight around it.
            - Expand the search ring by ring and sort by ETA.
          wrong:
            - Anyone in the rider's cell is closer than anyone in a neighbouring cell.
            - Rank the candidates by geohash string, since that order is their distance order.
          near:
            - The search gives us several drivers to choose among.
          explanation: Two close points can fall in different cells.
          probe: The closest car is ten metres away but filed under a different key. How do you find it?
        zh:
          text: 同时搜索相邻的格子，再按距离或接驾时间给候选排序。
          also:
            - 周围的格子也要看，车可能就在线那边。
            - 查九宫格或逐圈扩大，再按 ETA 排序。
          wrong:
            - 乘客所在格子里的司机，一定比相邻格子里的近。
            - 按 Geohash 字符串给候选排序，就是按距离排序。
          near:
            - 搜索会给出好几个司机供选择。
          explanation: 两个很近的点可能落在不同的格子里。
          probe: 最近的车只有十米远，却被归在另一个键下面，你怎么找到它？
      - id: expiry
        weight: 1
        en:
          text: Positions carry a timestamp and expire when a driver stops reporting.
          also:
            - Drop drivers we have not heard from lately.
            - Put a TTL on each location.
          wrong:
            - Drivers always sign off before losing signal, so positions need no expiry.
            - Expire each position one second after a report, although reports come every four.
          near:
            - Drivers sometimes go quiet.
          explanation: A phone that dies never says goodbye.
          probe: A driver's battery goes flat. Why do they stop getting offers?
        zh:
          text: 位置带有时间戳，司机停止上报后就过期。
          also:
            - 一段时间没消息的司机就剔除。
            - 给每个位置设 TTL。
          wrong:
            - 司机掉线前总会先下线，位置不需要过期。
            - 虽然 4 秒才上报一次，位置也应该 1 秒就过期。
          near:
            - 司机有时会没了动静。
          explanation: 手机没电时不会先通知你。
          probe: 司机的手机没电了，为什么他不会再被派单？
      - id: states
        weight: 2
        en:
          text: Trips are stored durably as a state machine in a transactional database.
          also:
            - Each ride has a row whose status goes from requested to finished.
            - The trip table allows only valid status transitions.
          wrong:
            - Trips can live only in the in-memory index, since location updates would rebuild them.
            - A state machine means that any trip status may change to any other.
          near:
            - A trip goes through a number of stages.
          explanation: Explicit states decide what a late or repeated action may do.
          probe: How do you record a ride so that a cancelled one cannot then be started?
        zh:
          text: 订单以状态机的形式持久化在事务型数据库里。
          also:
            - 每一单一行，状态从叫车一直走到完成。
            - trip 表只允许合法的状态流转。
          wrong:
            - 订单只放内存索引就行，靠位置上报就能重建。
            - 状态机的意思是订单可以从任何状态变到任何状态。
          near:
            - 一个订单会经历好几个阶段。
          explanation: 有明确的状态，才能判断迟到或重复的操作是否有效。
          probe: 一次行程怎么记录，才能保证取消之后不会又被开始？
      - id: claim
        weight: 3
        en:
          text: Assign with an atomic conditional write that succeeds only if the driver is still free.
          also:
            - The first to claim the driver wins, and the other tries someone else.
            - Use compare-and-set, or a unique constraint on a driver's active trip.
          wrong:
            - Read that the driver is free and then write the assignment; that sequence is atomic.
            - An unconditional update is safe, because the last writer wins and both riders get a car.
          near:
            - Two requests could be interested in the same driver.
          explanation: The index is slightly stale, so it cannot be the judge.
          probe: Two matchers choose the same driver at the same moment. What happens?
        zh:
          text: 派单用原子的条件写入，只有司机仍空闲时才成功。
          also:
            - 谁先占到司机算谁的，另一个换人再试。
            - 对司机状态做 CAS，或对进行中的订单建唯一约束。
          wrong:
            - 先读到司机空闲再写派单，这个过程就是原子的。
            - 无条件更新是安全的，后写的生效，两个乘客都有车。
          near:
            - 两个请求可能看上同一个司机。
          explanation: 索引总有一点滞后，不能由它说了算。
          probe: 两个匹配进程同时选中了同一位司机，会怎样？
    misconceptions:
      - id: same-prefix
        point: neighbours
        en:
          text: Nearby drivers always share the rider's geohash prefix, so one cell is enough.
          also:
            - Just query the cell that the rider is in.
          challenge: The rider is standing at the very edge of a cell. Where might the closest driver be?
          correction: Close points on either side of a boundary have different codes, so the neighbours must be searched.
        zh:
          text: 附近的司机和乘客的 Geohash 前缀一定相同，查一个格子就够。
          also:
            - 只查乘客所在的格子就行。
          challenge: 乘客正好站在格子的边上，最近的司机可能在哪里？
          correction: 边界两侧的点即使很近，编码也不同，必须查相邻的格子。
    traps:
      - id: longer-bigger
        weight: 2
        point: cells
        en:
          text: A longer geohash covers a larger area.
          also:
            - To widen the search, I add more characters to the geohash.
          fact: A longer geohash covers a smaller area.
          why: Each extra character divides the cell into 32.
          check: How do you get a larger geohash cell?
          right: Drop characters
          wrong: Add characters
        zh:
          text: Geohash 越长，覆盖的范围越大。
          also:
            - 要扩大搜索范围，就给 Geohash 多加几位。
          fact: Geohash 越长，覆盖的范围越小。
          why: 每多一位，格子就被分成 32 份。
          check: 怎样得到更大的 Geohash 格子？
          right: 减少位数
          wrong: 增加位数
      - id: geo-member-ttl
        weight: 2
        point: expiry
        en:
          text: Redis EXPIRE can time out one driver inside a GEO set.
          also:
            - I GEOADD each driver with a thirty-second TTL, and silent ones vanish individually.
          fact: Redis EXPIRE applies to the whole GEO key.
          why: Stale drivers need a last-seen time and explicit removal.
          check: What does EXPIRE remove from a Redis GEO index?
          right: The whole key
          wrong: One stale member
        zh:
          text: Redis 的 EXPIRE 能让 GEO 集合里的单个司机过期。
          also:
            - GEOADD 时给每个司机设三十秒 TTL，不上报的自己就没了。
          fact: Redis 的 EXPIRE 作用于整个 GEO key。
          why: 过期的司机要靠记录上报时间并主动删除。
          check: EXPIRE 到期会删除 GEO 索引里的什么？
          right: 整个 key
          wrong: 单个成员
      - id: h3-shape
        weight: 1
        point: cells
        en:
          text: H3 divides the map into squares.
          also:
            - H3 cells are little squares with eight neighbours each.
          fact: H3 divides the map almost entirely into hexagons.
          why: A hexagon has six neighbours at about the same distance.
          check: What shape is a typical H3 cell?
          right: A hexagon
          wrong: A square
        zh:
          text: H3 把地图划分成正方形。
          also:
            - H3 的格子是小方块，每个有八个邻居。
          fact: H3 把地图几乎全部划分成六边形。
          why: 六边形有六个距离大致相等的邻居。
          check: H3 的格子通常是什么形状？
          right: 六边形
          wrong: 正方形
      - id: trip-cas-only
        weight: 3
        point: claim
        en:
          text: A conditional update on the trip alone stops a driver getting two trips.
          also:
            - I set the driver where the trip is unassigned, and that covers double-booking drivers too.
          fact: Stopping a driver getting two trips needs a condition on the driver too.
          why: Two different unassigned trips can both pick the same driver.
          check: What must the assignment check?
          right: Both trip and driver
          wrong: Just the trip
        zh:
          text: 只对订单做条件更新，就能防止一个司机接到两单。
          also:
            - 订单未分配时才写入司机，这样司机也不会被重复派。
          fact: 防止一个司机接到两单，还需要对司机加条件。
          why: 两个不同的未分配订单可能选中同一个司机。
          check: 派单时必须校验什么？
          right: 订单和司机
          wrong: 只校验订单
      - id: redis-geo-rtree
        weight: 1
        point: cells
        en:
          text: Redis GEO stores its points in an R-tree.
          also:
            - Under the hood, GEOADD builds an R-tree over the drivers.
          fact: Redis GEO stores its points in a sorted set.
          why: Each score is a 52-bit geohash of the position.
          check: Which structure backs Redis GEO?
          right: A sorted set
          wrong: An R-tree
        zh:
          text: Redis GEO 用 R 树存储坐标。
          also:
            - GEOADD 底层是给司机建了一棵 R 树。
          fact: Redis GEO 用有序集合存储坐标。
          why: 分值是位置的 52 位 Geohash。
          check: Redis GEO 底层是什么结构？
          right: 有序集合
          wrong: R 树
      - id: unique-all-trips
        weight: 2
        point: claim
        en:
          text: A unique driver ID across all trips still lets drivers take trip after trip.
          also:
            - Make driver ID unique in the trips table, finished rides included, and they can still take the next.
          fact: The unique key on driver ID must cover only active trips.
          why: Otherwise a driver's first completed trip blocks every later one.
          check: Which trips should the unique driver key cover?
          right: Only active trips
          wrong: Completed trips too
        zh:
          text: 所有订单的司机 ID 都唯一，司机仍然能一单接一单。
          also:
            - 订单表连已完成的都按司机 ID 建唯一键，司机照样能接下一单。
          fact: 司机 ID 的唯一键只能覆盖进行中的订单。
          why: 否则司机完成第一单后就再也接不了单。
          check: 司机的唯一键应该覆盖哪些订单？
          right: 只有进行中的
          wrong: 也包括已完成的
      - id: degrees-distance
        weight: 1
        point: neighbours
        en:
          text: A degree of longitude covers the same distance everywhere.
          also:
            - I can use Pythagoras on raw lat and long, since a degree is always 111 kilometres.
          fact: A degree of longitude covers less distance nearer the poles.
          why: Distance needs a latitude correction or the haversine formula.
          check: How does a degree of longitude change towards the poles?
          right: It gets shorter
          wrong: It stays the same
        zh:
          text: 一度经度在任何地方对应的距离都一样。
          also:
            - 经纬度直接套勾股定理就行，一度永远是 111 公里。
          fact: 越靠近两极，一度经度对应的距离越短。
          why: 算距离要按纬度修正，或者用 Haversine 公式。
          check: 越靠近两极，一度经度的距离怎么变？
          right: 变短
          wrong: 不变
    stretch:
      en:
        probe: A driver's updates arrive out of order while crossing from one cell to another. How do you keep the index right?
        text: Keep the latest sequence number for each driver and ignore older updates.
        also:
          - Check cell entries against the driver's newest timestamped position.
        explanation: One versioned record per driver settles which cell is current.
      zh:
        probe: 司机跨越格子时，位置更新乱序到达了。怎么保证索引是对的？
        text: 为每个司机保存最新的序号，忽略更旧的更新。
        also:
          - 用司机带时间戳的最新位置校验格子里的记录。
        explanation: 每个司机有一条带版本的记录，就能确定他当前在哪个格子。

  - slug: design-rides-scaling
    level: 4
    parent: design-rides-data-model
    chained: true
    tags: [case, stage-scaling, ride-hailing, sharding, style-china-internet]
    en:
      text: The ride-hailing app takes 250,000 location updates a second across 300 cities of very different sizes. How do you partition dispatch, and what happens when 50,000 people leave one stadium?
      model_answer: >-
        I would partition by geography, so that a search and the drivers it needs are on one node. Load is very
        uneven, so the map from areas to nodes must be adjustable: small cities share a node, and busy areas are
        split into smaller ones. A search near a border also asks the adjacent partition, while each driver
        still has a single owner for assignment. At the stadium, the scarce thing is cars and not servers. So I
        would queue the requests and match them in batches, showing an honest wait, rather than have thousands
        of searches fight over the same drivers.
      hint: Choose a key that keeps a search local, then look at where that key is uneven.
      clarification: Assume that no machine fails. Only a few hundred cars are near the stadium.
    zh:
      text: 打车应用每秒有 25 万次位置更新，分布在 300 个规模悬殊的城市。派单系统怎么分区？5 万人同时从一座体育场散场时又会怎样？
      model_answer: >-
        我会按地理位置分区，让一次搜索和它需要的司机在同一个节点上。负载很不均匀，所以区域到节点的映射要能调整：小城市共用节点，繁忙的区域再拆细。靠近边界的搜索要同时查询相邻分区，但每位司机的派单仍只由一个归属方决定。体育场散场时，缺的是车而不是服务器。所以我会让请求排队、成批匹配，并如实显示等待时间，而不是让几千次搜索去争抢同一批司机。
      hint: 选一个能让搜索留在本地的键，再看看它在哪里不均匀。
      clarification: 假设没有机器故障。体育场附近只有几百辆车。
    key_points:
      - id: geography
        weight: 3
        en:
          text: Partition by city or map region, so that a nearby search stays on one node.
          also:
            - Each server looks after its own area.
            - Geo-shard the index and the matcher by cell ID.
          wrong:
            - Partition by rider ID, so that a nearby search stays on one node.
            - Partition by time of day, which keeps each city's drivers on their own node.
          near:
            - The load has to be divided among many nodes.
          explanation: Riders only ever need drivers who are close to them.
          probe: Which key do you divide the drivers by, and how many nodes does one search then touch?
        zh:
          text: 按城市或地图区域分区，让附近搜索留在一个节点上。
          also:
            - 每台服务器负责自己的一片区域。
            - 索引和匹配按 cell ID 做地理分片。
          wrong:
            - 按乘客 ID 分区，附近搜索就能留在一个节点上。
            - 按时间段分区，每个城市的司机就各在各的节点上。
          near:
            - 负载得分到很多节点上。
          explanation: 乘客只需要离自己近的司机。
          probe: 你按什么来划分司机？这样一次搜索要访问几个节点？
      - id: rebalance
        weight: 2
        en:
          text: Size partitions by load, splitting busy areas and grouping quiet ones.
          also:
            - A big city gets several servers, while small towns share one.
            - Keep a dynamic cell-to-shard map and split hot shards.
          wrong:
            - Give each partition the same land area, and the load will be equal.
            - Merge the busiest areas onto one node and split up the quiet ones.
          near:
            - The cities are far from equal in size.
          explanation: Equal areas carry very unequal traffic.
          probe: The largest city has a thousand times the traffic of the smallest. How do you keep the machines evenly busy?
        zh:
          text: 按负载确定分区大小，繁忙的区域拆开，冷清的合并。
          also:
            - 大城市用好几台，小城市合用一台。
            - 维护动态的分片映射，对热点分片做拆分。
          wrong:
            - 每个分区的面积一样大，负载就均衡了。
            - 把最繁忙的区域合并到一个节点，冷清的拆开。
          near:
            - 各个城市的规模差得很远。
          explanation: 面积相同的区域，流量可能天差地别。
          probe: 最大城市的流量是最小城市的一千倍，怎么让机器忙闲均匀？
      - id: borders
        weight: 2
        en:
          text: Searches near a border query adjacent partitions, while each driver has one owner.
          also:
            - Ask the next area too, but let only one place hand out that driver.
            - Scatter-gather across neighbouring shards, with a single writer per driver.
          wrong:
            - A border search needs only the rider's partition, which must hold the nearest driver.
            - Let both partitions assign a border driver independently; that cannot double-book anyone.
          near:
            - The edges of partitions need some attention.
          explanation: Reads may overlap, but two owners could assign one driver twice.
          probe: A rider and the best driver are on different servers, one street apart. How are they matched safely?
        zh:
          text: 边界附近的搜索要查相邻分区，但每位司机只有一个归属方。
          also:
            - 隔壁区域也问一下，但司机只能由一处派出。
            - 跨相邻 shard 查询，对每个司机保持单写。
          wrong:
            - 边界上的搜索只查乘客所在分区，最近的司机一定在里面。
            - 让两个分区各自独立派边界上的司机，也不会重复派单。
          near:
            - 分区的边缘需要留意。
          explanation: 读可以重叠，但两个归属方可能把同一位司机派两次。
          probe: 乘客和最合适的司机只隔一条街，却在不同的服务器上，怎么安全地匹配？
      - id: queue
        weight: 3
        en:
          text: In a hotspot, queue the requests and match them in batches to avoid contention.
          also:
            - There are too few cars, so put riders in line and tell them the wait.
            - Apply admission control and batch matching per area.
          wrong:
            - Run all the stadium searches in parallel, since they will naturally pick different drivers.
            - Have riders who lose a driver retry instantly, which reduces the contention.
          near:
            - The stadium is a very concentrated kind of demand.
          explanation: Parallel searches all pick the same few drivers and then retry.
          probe: Thousands of requests all choose the same thirty cars. How do you stop the wasted work?
        zh:
          text: 在热点区域让请求排队并批量匹配，避免争抢。
          also:
            - 车不够，就让乘客排队并告知要等多久。
            - 按区域做准入控制和 batch 撮合。
          wrong:
            - 让体育场的搜索全部并行，它们自然会选到不同的司机。
            - 没抢到司机的请求立即重试，竞争就会减少。
          near:
            - 体育场的需求非常集中。
          explanation: 并行的搜索都会选中同样几位司机，然后反复重试。
          probe: 几千个请求都选中了同样的三十辆车，怎么避免这些无用功？
    misconceptions:
      - id: hash-driver
        point: geography
        en:
          text: Shard the location index by a hash of the driver ID; nearby searches stay just as cheap.
          also:
            - Spread the drivers randomly over the nodes and the problem is solved.
          challenge: Which nodes hold the drivers within a kilometre of me?
          correction: Hashing by driver ID balances writes, but nearby drivers can then be on any node, so every search goes to every node.
        zh:
          text: 位置索引按司机 ID 哈希分片，附近搜索一样便宜。
          also:
            - 把司机随机打散到各个节点就解决了。
          challenge: 我周围一公里内的司机在哪些节点上？
          correction: 按司机 ID 哈希能让写入均匀，但附近的司机可能在任何节点上，每次搜索都要访问全部节点。
    traps:
      - id: servers-fix-supply
        weight: 3
        point: queue
        en:
          text: Adding dispatch servers removes the wait at the stadium.
          also:
            - Autoscale that partition and all fifty thousand get a car right away.
          fact: The wait at the stadium is set mainly by the supply of cars.
          why: More servers only search the same few drivers faster.
          check: What mainly limits pickups at the stadium?
          right: Available cars
          wrong: Dispatch servers
        zh:
          text: 增加派单服务器就能消除体育场的等待。
          also:
            - 给那个分区自动扩容，五万人马上都能打到车。
          fact: 体育场的等待时间主要取决于车辆供给。
          why: 服务器再多，也只是更快地搜同一批司机。
          check: 体育场的接单量主要受什么限制？
          right: 可用车辆
          wrong: 派单服务器
      - id: consistent-hash-hot
        weight: 2
        point: rebalance
        en:
          text: Consistent hashing of cell IDs spreads one hot cell over many nodes.
          also:
            - The cells are on a hash ring, so the stadium's cell gets shared out automatically.
          fact: Consistent hashing of cell IDs keeps one hot cell on one node.
          why: It balances many keys, and cannot divide a single one.
          check: Where does consistent hashing send one hot cell's traffic?
          right: To a single owner
          wrong: Across the whole ring
        zh:
          text: 对格子 ID 做一致性哈希，能把一个热点格子分散到多个节点。
          also:
            - 格子都在哈希环上，体育场那一格会自动被分摊。
          fact: 对格子 ID 做一致性哈希，一个热点格子仍在一个节点上。
          why: 它能均衡很多 key，但拆不开单个 key。
          check: 一致性哈希会把一个热点格子的流量送到哪里？
          right: 一个归属节点
          wrong: 整个哈希环
      - id: prefix-border
        weight: 2
        point: borders
        en:
          text: Points close together always share a long geohash prefix.
          also:
            - Shard on the geohash prefix and neighbours can never end up on different nodes.
          fact: Points close together can have different geohash prefixes.
          why: A cell boundary can run between two adjacent cars.
          check: How much can the geohashes of two cars ten metres apart differ?
          right: Even in the first characters
          wrong: Only in the last characters
        zh:
          text: 位置相近的点，Geohash 一定有很长的公共前缀。
          also:
            - 按 Geohash 前缀分片，相邻的车绝不会分到不同节点。
          fact: 位置相近的点，Geohash 前缀可能不同。
          why: 格子的边界可能正好从两辆车中间穿过。
          check: 相距十米的两辆车，Geohash 最多能差多少？
          right: 开头就可能不同
          wrong: 只有末尾会不同
      - id: smaller-free
        weight: 2
        point: rebalance
        en:
          text: Smaller partitions mean fewer cross-partition searches.
          also:
            - The finer we cut the map, the less often a search has to ask a neighbour.
          fact: Smaller partitions mean more cross-partition searches.
          why: The same search radius crosses more borders.
          check: What do smaller partitions do to cross-border searches?
          right: Make them more common
          wrong: Make them less common
        zh:
          text: 分区越小，跨分区的搜索越少。
          also:
            - 地图切得越细，搜索越不需要去问邻居。
          fact: 分区越小，跨分区的搜索越多。
          why: 同样的搜索半径会跨过更多边界。
          check: 分区变小对跨边界搜索有什么影响？
          right: 变得更多
          wrong: 变得更少
      - id: replicas-updates
        weight: 2
        point: rebalance
        en:
          text: Read replicas divide a busy city's location writes.
          also:
            - For the biggest city I add followers, so each handles a share of the updates.
          fact: Splitting the area divides a busy city's location writes.
          why: Every full replica still has to apply every update.
          check: What reduces the location writes on each node?
          right: Splitting the area
          wrong: Adding read replicas
        zh:
          text: 只读副本能分摊大城市的位置写入。
          also:
            - 最大的城市多加几个从节点，每个分担一部分更新。
          fact: 拆分区域才能分摊大城市的位置写入。
          why: 每个完整副本仍然要应用全部更新。
          check: 靠什么减少每个节点的位置写入？
          right: 拆分区域
          wrong: 增加只读副本
      - id: stadium-locations
        weight: 2
        point: queue
        en:
          text: The stadium crowd mainly raises the rate of driver location updates.
          also:
            - When the match ends, the real surge is in the drivers' GPS writes.
          fact: The stadium crowd mainly raises trip requests and searches in one area.
          why: The drivers keep reporting at their usual interval.
          check: Which load jumps most when the stadium empties?
          right: Riders' trip requests
          wrong: Drivers' location updates
        zh:
          text: 体育场散场主要推高的是司机位置更新的速率。
          also:
            - 比赛一结束，真正暴涨的是司机的 GPS 写入。
          fact: 体育场散场主要推高的是同一区域的叫车和搜索。
          why: 司机仍然按平时的间隔上报。
          check: 散场时哪种负载涨得最猛？
          right: 乘客叫车请求
          wrong: 司机位置更新
      - id: hungarian-linear
        weight: 1
        point: queue
        en:
          text: The Hungarian algorithm matches a batch in linear time.
          also:
            - Optimal assignment is O(n), so we can put all fifty thousand in one batch.
          fact: The Hungarian algorithm matches a batch in cubic time.
          why: Batches must stay small or use an approximation.
          check: What is the Hungarian algorithm's usual complexity?
          right: Cubic
          wrong: Linear
        zh:
          text: 匈牙利算法能在线性时间内完成一批匹配。
          also:
            - 最优匹配是 O(n) 的，五万人放一批算就行。
          fact: 匈牙利算法完成一批匹配需要立方级时间。
          why: 所以批次要小，或者改用近似算法。
          check: 匈牙利算法通常的复杂度是多少？
          right: 立方级
          wrong: 线性级
    stretch:
      en:
        probe: How would you move a busy area to another node without pausing dispatch?
        text: Send its updates to both nodes until the new one is warm, then switch ownership atomically.
        also:
          - Dual-write for a few reporting intervals and bump the routing epoch.
        explanation: Positions refresh within seconds, so there is little state to copy.
      zh:
        probe: 怎样在不暂停派单的情况下，把一个繁忙区域迁到另一个节点？
        text: 先把位置更新同时发给两个节点，新节点数据齐了再原子地切换归属。
        also:
          - 双写几个上报周期，然后递增路由的 epoch。
        explanation: 位置几秒就会刷新一遍，几乎不需要搬运状态。

  - slug: design-rides-failure
    level: 4
    parent: design-rides-scaling
    chained: true
    tags: [case, stage-failure, ride-hailing, style-china-internet]
    en:
      text: 'At rush hour, the ride-hailing node that holds one city''s driver locations and open offers stops responding. A standby takes over, and thirty seconds later the old node wakes up: how does dispatch recover without losing or doubling trips?'
      model_answer: >-
        Locations need no restoring, because drivers report every few seconds and the standby's index refills by
        itself. Trips are in the database, so the standby reloads the unmatched ones and carries on, and rides
        under way are unaffected. Every offer has a stored deadline, so one that was in flight expires and the
        trip is offered again. The danger is the old node, which still believes it is in charge. Ownership is a
        lease with an increasing epoch, and the database rejects writes that carry an old one. Phones then fetch
        the current trip state when they reconnect.
      hint: Sort the node's state into what comes back by itself and what does not, then consider what the old node believes.
      clarification: The trip database is healthy. The old node was paused, not dead.
    zh:
      text: 晚高峰时，打车应用里保存某个城市司机位置和待响应派单的节点失去了响应。备用节点接管了，30 秒后旧节点又醒了过来。派单怎么恢复，才能既不丢单也不重复派单？
      model_answer: >-
        位置不需要恢复，司机每几秒上报一次，备用节点的索引会自己填满。订单在数据库里，备用节点重新加载未匹配的订单继续处理，进行中的行程不受影响。每次派单都保存了截止时间，在途的派单到期失效，订单会重新派出。危险的是旧节点，它还以为自己在负责。所以归属权是带递增 epoch 的租约，数据库会拒绝携带旧 epoch 的写入。手机重连后再拉取订单的最新状态。
      hint: 把节点的状态分成能自己回来的和不能的，再想想旧节点以为现在是什么情况。
      clarification: 订单数据库是正常的。旧节点只是卡住了，并没有挂。
    key_points:
      - id: refill
        weight: 2
        en:
          text: The location index rebuilds itself from drivers' next updates within seconds.
          also:
            - Just wait for the phones to report again.
            - Locations are soft state and need no replication.
          wrong:
            - The standby can never match anyone unless the old node's locations are restored from disk.
            - Rebuilding the location index means replaying each driver's entire history.
          near:
            - The standby starts without the drivers' positions.
          explanation: Data that is resent constantly is cheaper to relearn than to restore.
          probe: The standby starts with an empty map. Where does it get the cars from?
        zh:
          text: 位置索引靠司机接下来的上报，几秒内就能自行重建。
          also:
            - 等手机再报一次就有了。
            - 位置是 soft state，不需要复制。
          wrong:
            - 不从磁盘恢复旧节点的位置数据，备用节点就永远没法匹配。
            - 重建位置索引必须重放每个司机的全部轨迹。
          near:
            - 备用节点一开始没有司机的位置。
          explanation: 不断重发的数据，重新收集比恢复更省事。
          probe: 备用节点刚启动时地图是空的，车辆信息从哪里来？
      - id: reload
        weight: 2
        en:
          text: The standby reloads unfinished trips from the durable database and resumes matching.
          also:
            - Waiting riders are saved, so the new node picks them up.
            - Recover pending requests from the trip store, the source of truth.
          wrong:
            - Unfinished trips come back by themselves from the drivers' location updates.
            - The standby recovers unfinished trips from the unresponsive node's memory.
          near:
            - Some trips were in progress when it failed.
          explanation: A request that existed only in memory would vanish with the node.
          probe: I asked for a car a second before the failure. Why do I not have to ask again?
        zh:
          text: 备用节点从持久化的数据库里加载未完成的订单，继续匹配。
          also:
            - 等车的订单都存着，新节点接着处理。
            - 以订单库为准，恢复 pending 的请求。
          wrong:
            - 未完成的订单靠司机的位置上报就能自己恢复。
            - 备用节点从失去响应的节点的内存里恢复未完成的订单。
          near:
            - 出故障时有些订单还在进行。
          explanation: 只存在于内存里的请求会随节点一起消失。
          probe: 我在故障前一秒叫了车，为什么不用再叫一次？
      - id: expire
        weight: 2
        en:
          text: Offers have a deadline, so unanswered ones expire and the trip is offered again.
          also:
            - If no reply comes in time, free the driver and try another.
            - Driver reservations are leases with a TTL.
          wrong:
            - Open offers need no deadline, since the failed node will always finish them.
            - An offer that nobody answers should be treated as accepted.
          near:
            - Some offers were still waiting for an answer.
          explanation: Without expiry, a failed node leaves drivers reserved for ever.
          probe: A driver was being held for an offer that never reached their phone. What frees them?
        zh:
          text: 派单带有截止时间，无人响应就失效并重新派出。
          also:
            - 到时间没回应就释放司机，换人再派。
            - 对司机的占用是带 TTL 的租约。
          wrong:
            - 待响应的派单不需要截止时间，故障节点总会把它们处理完。
            - 没人响应的派单应该当作已接单。
          near:
            - 有些派单还在等回复。
          explanation: 如果不会过期，故障节点占住的司机就永远得不到释放。
          probe: 一位司机被某次派单占用着，可通知根本没到他手机上，靠什么释放他？
      - id: fence
        weight: 3
        en:
          text: Writes carry an ownership epoch, and the database rejects those from the old node.
          also:
            - The store refuses anything from the previous owner.
            - Use a fencing token to prevent split brain.
          wrong:
            - The database should accept the lower epoch, since that node was the owner first.
            - Both nodes keep the same epoch, and the database uses it to tell them apart.
          near:
            - The old node coming back is a concern.
          explanation: A paused node cannot know that it has been replaced, so the store must check.
          probe: The first node resumes halfway through assigning a driver. What stops it?
        zh:
          text: 写入要携带归属的 epoch，数据库拒绝旧节点的写入。
          also:
            - 存储层不再接受上一任的任何写入。
            - 用 fencing token 防止脑裂。
          wrong:
            - 数据库应该接受 epoch 更小的写入，因为它是先来的归属方。
            - 两个节点用同一个 epoch，数据库靠它来区分。
          near:
            - 旧节点又回来了，这是个隐患。
          explanation: 卡住的节点不知道自己已被替换，必须由存储来检查。
          probe: 旧节点醒来时正好派单派到一半，靠什么拦住它？
    misconceptions:
      - id: lock-enough
        point: fence
        en:
          text: The old node's lock has expired, so it cannot write any more.
          also:
            - It checks that it is the leader before writing, so that is safe.
          challenge: It passed that check and then froze for thirty seconds. What is its next instruction?
          correction: A node that freezes after checking its lock can wake up and write after the lock has expired. Expiry does not stop a process, so the store must reject the stale owner.
        zh:
          text: 旧节点的锁已经过期了，所以它不可能再写入。
          also:
            - 它写之前会检查自己是不是 leader，所以是安全的。
          challenge: 它刚通过检查就卡了 30 秒，醒来后的下一步是什么？
          correction: 节点检查完锁之后如果卡住，醒来时即使锁已过期也会继续写入。锁过期并不能让进程停下，必须由存储拒绝过期的持有者。
    traps:
      - id: self-check
        weight: 3
        point: fence
        en:
          text: Checking its own lease before each write stops the old node writing late.
          also:
            - The node confirms it's still leader just before writing, so storage needn't check.
          fact: The database must check the epoch to stop the old node writing late.
          why: A node can pause between its own check and the write.
          check: Who must reject a stale owner's write?
          right: The database
          wrong: The old node
        zh:
          text: 每次写入前检查自己的租约，就能防止旧节点的迟到写入。
          also:
            - 节点写之前先确认自己还是主，存储层就不用校验了。
          fact: 必须由数据库校验 epoch，才能防止旧节点的迟到写入。
          why: 节点可能在检查之后、写入之前停顿。
          check: 旧归属方的写入必须由谁拒绝？
          right: 数据库
          wrong: 旧节点
      - id: heartbeat-proves
        weight: 2
        point: fence
        en:
          text: Missed heartbeats prove that a node has stopped running.
          also:
            - After three missed beats we know for sure that the process is dead.
          fact: Missed heartbeats show only that a node is not being heard.
          why: It may be paused or cut off, and can carry on later.
          check: What do missed heartbeats tell us about a node?
          right: It may be dead or slow
          wrong: It has definitely stopped
        zh:
          text: 心跳超时就证明节点已经停止运行。
          also:
            - 连丢三次心跳，就能确定进程死了。
          fact: 心跳超时只说明联系不上这个节点。
          why: 它可能只是停顿或断网，之后还会继续运行。
          check: 心跳超时说明节点怎么了？
          right: 可能挂了也可能慢
          wrong: 肯定已经停了
      - id: random-token
        weight: 2
        point: fence
        en:
          text: A random UUID tells the database which owner is newer.
          also:
            - Each leader picks a random UUID as its fencing token, and storage keeps the larger one.
          fact: An increasing epoch tells the database which owner is newer.
          why: Random values carry no order.
          check: Which kind of token shows by comparison which owner is newer?
          right: An increasing number
          wrong: A random UUID
        zh:
          text: 随机 UUID 能让数据库判断哪个归属方更新。
          also:
            - 每任主节点随机生成一个 UUID 当 fencing token，存储层认大的那个。
          fact: 递增的 epoch 才能让数据库判断哪个归属方更新。
          why: 随机值没有先后顺序。
          check: 哪种 token 比较大小就能认出新的归属方？
          right: 递增的编号
          wrong: 随机的 UUID
      - id: late-accept
        weight: 2
        point: expire
        en:
          text: A driver's late acceptance of an expired offer can be applied unconditionally.
          also:
            - If they tap accept after we've re-offered, we just write them onto the trip.
          fact: A driver's acceptance must be checked against the current offer and trip.
          why: The trip may already belong to another driver.
          check: What should happen to an acceptance of a superseded offer?
          right: It is rejected
          wrong: It overwrites the assignment
        zh:
          text: 司机对过期派单的迟到接单可以无条件生效。
          also:
            - 重派之后他才点接单，直接把他写到订单上就行。
          fact: 司机接单时必须校验当前的派单和订单状态。
          why: 这个订单可能已经属于别的司机了。
          check: 对已被取代的派单点了接单，应该怎么处理？
          right: 拒绝这次接单
          wrong: 覆盖现有的分配
      - id: memory-timers
        weight: 2
        point: expire
        en:
          text: Offer timers in the old node's memory still fire on the standby.
          also:
            - Each offer has an in-process timeout, so the new node will expire it after the takeover anyway.
          fact: Offer deadlines must be stored for the standby to act on them.
          why: In-memory timers stay with the failed process.
          check: Where must an offer's deadline be kept to survive failover?
          right: In durable storage
          wrong: In an in-process timer
        zh:
          text: 旧节点内存里的派单定时器在备用节点上也会触发。
          also:
            - 每个派单都有进程内的超时，接管之后在新节点上照样会触发。
          fact: 派单的截止时间必须持久化，备用节点才能处理。
          why: 内存里的定时器只存在于故障的那个进程里。
          check: 派单的截止时间存在哪里才能挺过故障切换？
          right: 持久化存储里
          wrong: 进程内定时器里
      - id: fence-notifications
        weight: 2
        point: fence
        en:
          text: Database fencing also stops the old node pushing offers to phones.
          also:
            - The database rejects its epoch, so nothing it sends can even show up on a driver's screen.
          fact: Database fencing stops only the old node's database writes.
          why: Stale offers can still reach phones, so acceptances must be validated.
          check: What does the database's epoch check block?
          right: Stale database writes
          wrong: Stale pushes to phones
        zh:
          text: 数据库的 fencing 也能阻止旧节点向手机推送派单。
          also:
            - 数据库不认它的 epoch，它发的东西就根本到不了司机的屏幕上。
          fact: 数据库的 fencing 只能阻止旧节点写数据库。
          why: 过期的派单仍可能到达手机，所以接单时要校验。
          check: 数据库的 epoch 校验挡住的是什么？
          right: 过期的数据库写入
          wrong: 发给手机的过期推送
      - id: redispatch-all
        weight: 2
        point: reload
        en:
          text: The standby should dispatch every unfinished trip again, including assigned ones.
          also:
            - After takeover, anything not completed goes back into matching, even rides under way.
          fact: The standby should dispatch again only the trips that are still unassigned.
          why: Committed assignments remain valid, and redoing them would double the trip.
          check: Which trips go back into matching after takeover?
          right: Only unassigned ones
          wrong: All unfinished ones
        zh:
          text: 备用节点应该重派所有未完成的订单，包括已分配的。
          also:
            - 接管之后没结束的单全部重新匹配，行程中的也一样。
          fact: 备用节点只应该重派还没分配的订单。
          why: 已提交的分配仍然有效，重派会造成重复。
          check: 接管后哪些订单要重新匹配？
          right: 只有未分配的
          wrong: 所有未完成的
    stretch:
      en:
        probe: The service that computes travel times also slows to a crawl. How do you keep dispatching?
        text: Time out quickly and rank by straight-line distance or cached travel times.
        also:
          - Trip a circuit breaker and fall back to a rough ETA.
        explanation: A slightly worse match is much better than none.
      zh:
        probe: 计算接驾时间的服务也变得极慢，你怎么继续派单？
        text: 快速超时，改用直线距离或缓存的通行时间来排序。
        also:
          - 熔断后降级为粗略的 ETA。
        explanation: 匹配得差一点，远好过完全不派。

  - slug: design-metrics-requirements
    level: 5
    tags: [case, stage-requirements, monitoring, multi-tenancy, style-big-tech]
    en:
      text: You are to lead the design of one metrics and alerting platform for 500 engineering teams in three regions. Which requirements and trade-offs would you get agreed first, and what would you refuse to promise?
      model_answer: >-
        The platform is needed most when everything else is broken, so it must not share dependencies or failure
        domains with what it watches. I would give alerting on fresh data a much stricter objective than
        dashboards or historical queries. We would choose availability over completeness, and refuse to promise
        that every sample is kept, so it is no source for billing. Teams need isolation, with quotas on active
        series and query cost, because one bad label must not blind everyone else. Lastly, I would agree
        retention and resolution against a budget, with each team seeing what it spends.
      hint: Think about the day on which the platform matters most, and about its worst-behaved customer.
      clarification: Numeric time series only, no logs or traces. I want the decisions that are hard to change later.
    zh:
      text: 你要牵头为三个地域的 500 个研发团队设计统一的指标与告警平台。你会先就哪些需求和取舍达成一致？又有哪些是你不会承诺的？
      model_answer: >-
        别的系统都出问题时才最需要这个平台，所以它不能和被监控的系统共用依赖和故障域。基于最新数据的告警，其服务目标要比看板和历史查询严格得多。我们选择可用性而不是完整性，不承诺每个采样点都不丢，所以它不能用来计费。团队之间要隔离，对活跃序列数和查询开销设配额，不能因为一个错误的标签让所有人失去监控。最后，保留时长和精度要结合预算来定，并让每个团队看到自己的花费。
      hint: 想想这个平台最重要的那一天，以及它最不守规矩的用户。
      clarification: 只考虑数值型时间序列，不含日志和链路追踪。我想听那些以后很难改的决定。
    key_points:
      - id: independent
        weight: 3
        en:
          text: The platform must keep working when the systems it monitors fail.
          also:
            - Monitoring cannot go down together with production.
            - Avoid shared failure domains and circular dependencies.
          wrong:
            - Run the platform on the cluster it monitors, so it stays up when that cluster fails.
            - The platform matters only while production is healthy, so it can go down with it.
          near:
            - Where we run the platform deserves some thought.
          explanation: Its whole value is concentrated in other systems' outages.
          probe: The company's main cluster and its database are both down. What do you need to be true of your platform?
        zh:
          text: 被监控的系统故障时，平台必须仍能工作。
          also:
            - 监控不能跟着生产一起挂。
            - 避免共用故障域和循环依赖。
          wrong:
            - 把平台部署在它监控的集群里，集群挂了它也还能用。
            - 平台只在生产正常时才重要，跟着一起挂没关系。
          near:
            - 平台部署在哪里值得想一想。
          explanation: 它的价值几乎都体现在别的系统出故障的时候。
          probe: 公司的主集群和数据库都挂了，你的平台此时必须怎样？
      - id: tiers
        weight: 2
        en:
          text: Alerting on fresh data gets a stricter objective than dashboards and historical queries.
          also:
            - Pages must be on time, while last year's graph can be slow.
            - Set tiered SLOs, with the alert path as the most critical.
          wrong:
            - Historical dashboards need the strictest objective, while alerts can lag by an hour.
            - Under overload, drop alert evaluation first so that the dashboards stay quick.
          near:
            - The platform is used in several different ways.
          explanation: Ranking the uses tells you what to sacrifice under pressure.
          probe: Would you give every use of the data the same service level?
        zh:
          text: 基于最新数据的告警，其服务目标要高于看板和历史查询。
          also:
            - 报警必须及时，去年的曲线慢一点没关系。
            - SLO 要分级，告警链路最关键。
          wrong:
            - 历史看板的服务目标要最严，告警晚一小时也行。
            - 过载时先停告警计算，保证看板流畅。
          near:
            - 平台有好几种不同的用法。
          explanation: 给用途排好序，压力大时才知道该牺牲什么。
          probe: 对这些数据的每一种用途，你都给同样的服务等级吗？
      - id: lossy
        weight: 2
        en:
          text: Prefer availability and freshness to completeness, accepting that some samples are lost.
          also:
            - A small gap in a graph is better than no graph.
            - Metrics are best-effort, not exactly-once or billing-grade.
          wrong:
            - Completeness comes first, so hold all alerts until every late sample has arrived.
            - Choosing availability over completeness still guarantees that every sample is kept.
          near:
            - We cannot have everything at once.
          explanation: Promising every sample would make the platform block when it is most needed.
          probe: Finance wants to invoice customers from these numbers. What do you tell them?
        zh:
          text: 可用性和时效性优先于完整性，接受丢失少量采样点。
          also:
            - 曲线缺一小段，好过完全看不到。
            - 指标是 best-effort 的，不保证精确一次，不能用于计费。
          wrong:
            - 完整性第一，所有迟到的采样点到齐之前都不发告警。
            - 选择可用性优先，也照样能保证每个采样点都不丢。
          near:
            - 不可能什么都要。
          explanation: 承诺一个点都不丢，会让平台在最需要它的时候被阻塞。
          probe: 财务想用这些数字给客户出账单，你怎么答复？
      - id: tenants
        weight: 3
        en:
          text: Isolate tenants with quotas on series cardinality and query cost.
          also:
            - One team's mistake must not break monitoring for the rest.
            - Per-tenant limits protect against noisy neighbours.
          wrong:
            - Limit only the number of metric names, since labels add no cost.
            - One global quota shared by all teams stops any team from starving the others.
          near:
            - Five hundred teams will be sharing this platform.
          explanation: Limits are accepted at the start and fought over if they come later.
          probe: With 500 teams, someone ships a bad change every week. What do you agree with them beforehand?
        zh:
          text: 用序列基数和查询开销的配额来隔离租户。
          also:
            - 一个团队犯错不能搞垮其他人的监控。
            - 按租户设 quota，防止 noisy neighbour。
          wrong:
            - 只限制指标名的数量就行，标签不增加开销。
            - 所有团队共用一个全局配额，就没人能挤占别人。
          near:
            - 有 500 个团队要共用这个平台。
          explanation: 限额一开始就定容易被接受，事后再加就难了。
          probe: 500 个团队，每周总有人上线出错，你事先要和他们约定什么？
      - id: retention
        weight: 1
        en:
          text: Agree on retention and resolution against a cost budget.
          also:
            - Decide how long we keep data, how detailed it is, and who pays.
            - Define retention tiers with chargeback to teams.
          wrong:
            - Retention has no effect on cost, so promise raw data for ever.
            - Finer resolution stores fewer samples, so it is the way to cut the budget.
          near:
            - People will want to look back at older data.
          explanation: Storage that seems free grows without limit.
          probe: Every team asks for everything, per second, for ever. How do you settle that?
        zh:
          text: 结合成本预算约定保留时长和精度。
          also:
            - 定好数据存多久、多细、谁出钱。
            - 定义分级的 retention，并把成本分摊到团队。
          wrong:
            - 保留时长不影响成本，可以承诺原始数据永久保存。
            - 精度越高存的点越少，所以提高精度能省预算。
          near:
            - 大家会想回看以前的数据。
          explanation: 看起来免费的存储会无限增长。
          probe: 每个团队都要求所有指标秒级精度、永久保存，你怎么定？
    misconceptions:
      - id: never-lose
        point: lossy
        en:
          text: Monitoring data must never be lost, so every write needs strong consistency across regions.
          also:
            - Each sample should be confirmed by all regions before we accept it.
          challenge: The link between regions fails during an incident. What can the engineers see?
          correction: With strong consistency across regions, a failed link between them can stop ingestion just when it is needed. Accept writes locally and tolerate small gaps.
        zh:
          text: 监控数据绝不能丢，每次写入都要跨地域强一致。
          also:
            - 每个采样点都要所有地域确认后才算写入。
          challenge: 故障期间地域之间的链路断了，工程师还能看到什么？
          correction: 要求跨地域强一致的话，地域间的链路一断，写入就可能在最需要的时候停掉。应该在本地接收并容忍少量缺口。
    traps:
      - id: billing-source
        weight: 2
        point: lossy
        en:
          text: A metrics platform that may drop samples can serve as an exact billing record.
          also:
            - We tolerate some loss, and finance can still invoice precisely from these numbers.
          fact: Exact billing needs a separate, durable record of events.
          why: Sampled metrics have gaps and counter resets.
          check: Where should exact billing figures come from?
          right: A durable event record
          wrong: The sampled metrics
        zh:
          text: 允许丢点的指标平台可以作为精确的计费依据。
          also:
            - 丢一点数据可以接受，财务照样能按这些数精确出账。
          fact: 精确计费需要单独的、持久的事件记录。
          why: 采样的指标会有缺口，计数器也会重置。
          check: 精确的计费数据应该来自哪里？
          right: 持久的事件记录
          wrong: 采样的监控指标
      - id: labels-add
        weight: 2
        point: tenants
        en:
          text: The cardinalities of independent labels add together.
          also:
            - A hundred hosts and a hundred endpoints on each make two hundred series.
          fact: The cardinalities of independent labels multiply together.
          why: Each combination of values is its own series.
          check: How many series come from 100 hosts with 100 endpoints each?
          right: 10,000
          wrong: '200'
        zh:
          text: 相互独立的标签，基数是相加的。
          also:
            - 一百台主机，每台一百个接口，就是两百条序列。
          fact: 相互独立的标签，基数是相乘的。
          why: 每种取值组合都是一条单独的序列。
          check: 100 台主机各有 100 个接口，会有多少条序列？
          right: 1 万条
          wrong: 200 条
      - id: average-percentiles
        weight: 2
        en:
          text: Averaging each region's p99 gives the global p99.
          also:
            - For the worldwide view we just take the mean of the three regional p99s.
          fact: The global p99 must be computed from merged histograms or raw values.
          why: Percentiles cannot be combined by averaging.
          check: How do you get a global p99 from three regions?
          right: Merge their histograms
          wrong: Average their p99s
        zh:
          text: 把各地域的 p99 取平均就是全局 p99。
          also:
            - 全局视图直接把三个地域的 p99 平均一下就行。
          fact: 全局 p99 要用合并后的直方图或原始值来计算。
          why: 分位数不能靠取平均来合并。
          check: 怎么从三个地域得到全局 p99？
          right: 合并各自的直方图
          wrong: 平均各自的 p99
      - id: slo-sli
        weight: 1
        point: tiers
        en:
          text: An SLI is the target that we promise to meet.
          also:
            - Our SLI is the goal itself, say 99.9% of alerts on time.
          fact: An SLO is the target, and an SLI is the measurement.
          why: The objective is a threshold set on the indicator.
          check: Which term names the target?
          right: SLO
          wrong: SLI
        zh:
          text: SLI 是我们承诺达到的目标。
          also:
            - SLI 就是目标值，比如 99.9% 的告警要及时。
          fact: SLO 是目标，SLI 是测量出来的指标。
          why: 目标是给指标设定的阈值。
          check: 哪个术语指的是目标？
          right: SLO
          wrong: SLI
      - id: downsample-lossless
        weight: 2
        point: retention
        en:
          text: Downsampling to hourly averages preserves short spikes.
          also:
            - We keep one mean an hour for old data, and you can still see every blip.
          fact: Downsampling to hourly averages smooths short spikes away.
          why: Keep the minimum and maximum too if extremes matter.
          check: What happens to a ten-second spike in hourly averages?
          right: It is flattened
          wrong: It keeps its height
        zh:
          text: 降采样成每小时平均值，短暂的尖峰也能保留。
          also:
            - 老数据每小时只留一个均值，每个毛刺照样看得到。
          fact: 降采样成每小时平均值，会抹平短暂的尖峰。
          why: 关心极值的话，还要保留最大值和最小值。
          check: 十秒的尖峰在每小时平均值里会怎样？
          right: 被抹平
          wrong: 高度不变
      - id: self-monitor
        weight: 3
        point: independent
        en:
          text: The platform's own alert rules can report its total outage.
          also:
            - We add a rule in the same system that pages us if the whole thing dies.
          fact: An independent watchdog must report the platform's total outage.
          why: A dead platform evaluates no rules.
          check: What can page us when the whole platform is down?
          right: An external watchdog
          wrong: Its own alert rule
        zh:
          text: 平台自己的告警规则能报告它的整体宕机。
          also:
            - 在同一套系统里加条规则，全挂了就呼我们。
          fact: 平台的整体宕机必须由独立的看门狗来报告。
          why: 平台挂了，就不会再计算任何规则。
          check: 整个平台宕机时，谁能通知我们？
          right: 外部的看门狗
          wrong: 它自己的告警规则
      - id: four-nines-month
        weight: 1
        point: tiers
        en:
          text: A 99.99% objective allows about 43 minutes of downtime a month.
          also:
            - Four nines for alerting leaves us some forty-three minutes each month.
          fact: A 99.99% objective allows about four minutes of downtime a month.
          why: Forty-three minutes a month is 99.9%.
          check: How much monthly downtime does 99.99% allow?
          right: About 4 minutes
          wrong: About 43 minutes
        zh:
          text: 99.99% 的目标允许每月停机约 43 分钟。
          also:
            - 告警做到四个九，每个月还有四十三分钟的余地。
          fact: 99.99% 的目标允许每月停机约 4 分钟。
          why: 每月 43 分钟对应的是 99.9%。
          check: 99.99% 每月允许停机多久？
          right: 约 4 分钟
          wrong: 约 43 分钟
    stretch:
      en:
        probe: Teams already depend on their own monitoring. How do you move them over without a period in which alerts are missed?
        text: Run both systems in parallel and compare their alerts before switching each team.
        also:
          - Dual-write, evaluate the rules in shadow, and cut over gradually.
        explanation: A missing alert is silent, so only a comparison reveals it.
      zh:
        probe: 各团队已经依赖自己的监控系统了。怎么迁移才不会有一段漏报告警的时间？
        text: 两套系统并行运行，对比告警结果后再逐个团队切换。
        also:
          - 双写数据，规则先影子运行，再灰度切换。
        explanation: 漏掉的告警是无声的，只有对比才能发现。

  - slug: design-metrics-estimates
    level: 5
    parent: design-metrics-requirements
    chained: true
    tags: [case, stage-estimates, monitoring, time-series, style-big-tech]
    en:
      text: The metrics platform has 300 million active series, each sampled every 15 seconds; a sample compresses to 2 bytes, and an active series takes 4 KB of memory on each of three replicas. Estimate the ingest rate, 30 days of storage and the memory, and say which assumption you trust least.
      model_answer: >-
        Ingest is 20 million samples a second, or 60 million writes after replication. At 2 bytes that is 40 MB
        a second, about 3.5 TB a day and just over 100 TB for one copy of the month, which is cheap in object
        storage. Memory is 1.2 TB for one copy and 3.6 TB for three, so over a hundred nodes at 32 GB usable
        each. The figure I trust least is the number of series: labels multiply, and each deployment creates new
        series while the old ones are still in memory. So I would plan and charge by cardinality.
      hint: Some costs follow the samples, and some follow something else.
      clarification: Raw figures are enough. Count one copy for long-term storage.
    zh:
      text: 指标平台有 3 亿条活跃序列，每条每 15 秒采样一次；每个采样点压缩后 2 字节，每条活跃序列在三个副本上各占 4 KB 内存。请估算写入速率、30 天的存储量和内存，并说说哪个假设你最不放心。
      model_answer: >-
        写入是每秒 2000 万个点，算上副本是 6000 万次。每个点 2 字节，就是每秒 40 MB，每天约 3.5 TB，一个月单份 100 TB 出头，放对象存储并不贵。内存单份 1.2 TB，三副本 3.6 TB，按每台可用 32 GB 算要一百多台。我最不放心的是序列数：标签组合是相乘的，而且每次发布都会产生新序列，旧的还留在内存里。所以我会按基数来规划容量和分摊成本。
      hint: 有些成本跟着采样点走，有些跟着别的东西走。
      clarification: 算原始数字即可，长期存储按一份算。
    key_points:
      - id: ingest
        weight: 2
        en:
          text: The platform ingests about 20 million samples per second.
          also:
            - Twenty million data points arrive each second.
            - 300 million over 15 seconds is 20M a second, or 60M with replication.
          wrong:
            - The platform ingests about two million samples a second.
            - Ingest is 300 million times 15, so 4.5 billion samples a second.
          near:
            - The ingest rate depends on the series and the interval.
          explanation: 300,000,000 ÷ 15 is 20 million.
          probe: How much is being written at any moment?
        zh:
          text: 平台每秒写入约 2000 万个采样点。
          also:
            - 一秒进来两千万个数据点。
            - 3 亿除以 15 秒是每秒 2000 万，三副本 6000 万。
          wrong:
            - 平台每秒写入约 200 万个采样点。
            - 写入量是 3 亿乘 15，每秒 45 亿个点。
          near:
            - 写入速率取决于序列数和采样间隔。
          explanation: 3 亿 ÷ 15 等于 2000 万。
          probe: 每时每刻的写入量有多大？
      - id: storage
        weight: 2
        en:
          text: Thirty days of samples take about 100 TB.
          also:
            - We store around three and a half terabytes a day.
            - 40 MB a second comes to 104 TB a month for one copy.
          wrong:
            - Thirty days of samples take about 10 TB.
            - One copy of the month's samples is about 1 PB.
          near:
            - Compression helps to keep the storage down.
          explanation: 20 million × 2 bytes × 86,400 × 30 is 103.7 TB.
          probe: How much space does a month of history need?
        zh:
          text: 30 天的采样点约占 100 TB。
          also:
            - 每天要存三个半 T 左右。
            - 每秒 40 MB，单份一个月是 104 TB。
          wrong:
            - 30 天的采样点约占 10 TB。
            - 一个月的采样点单份约 1 PB。
          near:
            - 压缩有助于控制存储量。
          explanation: 2000 万 × 2 字节 × 86400 × 30 是 103.7 TB。
          probe: 一个月的历史数据需要多少空间？
      - id: memory
        weight: 3
        en:
          text: Active series need about 3.6 TB of memory across the three replicas.
          also:
            - It is 1.2 terabytes of RAM, times three.
            - 900 million series replicas at 4 KB each is 3.6 TB.
          wrong:
            - All three replicas together need about 1.2 TB of memory.
            - The active series need about 36 GB across the three replicas.
          near:
            - The active series also have to be held in memory.
          explanation: 300 million × 4 KB × 3 is 3.6 TB, which sets the size of the fleet.
          probe: What decides how many ingesting machines you buy, and how big is it?
        zh:
          text: 活跃序列在三个副本上共需约 3.6 TB 内存。
          also:
            - 1.2 个 T 的内存，再乘以三。
            - 9 亿份序列、每份 4 KB，共 3.6 TB RAM。
          wrong:
            - 三个副本加起来约需 1.2 TB 内存。
            - 活跃序列在三个副本上共需约 36 GB。
          near:
            - 活跃序列还得放在内存里。
          explanation: 3 亿 × 4 KB × 3 是 3.6 TB，它决定了集群规模。
          probe: 是什么决定了你要买多少台写入节点？这个量有多大？
      - id: cardinality
        weight: 3
        en:
          text: The series count is the riskiest figure, because labels multiply and deployments create new series.
          also:
            - One new label can make the number of series explode.
            - Cardinality and churn drive the cost more than sample volume does.
          wrong:
            - The series count is the safest figure, because labels and deployments cannot change it.
            - The series count equals the number of metric names, so it is easy to predict.
          near:
            - Some of these assumptions are shakier than others.
          explanation: The sample interval is fixed, but any commit can multiply the series.
          probe: Which of the inputs could be ten times larger by next week, and how?
        zh:
          text: 序列数是风险最大的数字，因为标签组合会相乘，发布也会产生新序列。
          also:
            - 多加一个标签，序列数就可能爆炸。
            - 成本主要由 cardinality 和 churn 决定，而不是采样点数量。
          wrong:
            - 序列数是最可靠的数字，标签和发布都不会改变它。
            - 序列数就等于指标名的数量，很好预测。
          near:
            - 这些假设里有的不太牢靠。
          explanation: 采样间隔是固定的，而任何一次代码提交都可能让序列数翻几倍。
          probe: 这些输入里，哪一个可能下周就变成十倍？怎么变的？
    misconceptions:
      - id: interval
        point: memory
        en:
          text: Sampling half as often will halve the memory.
          also:
            - The cost depends only on samples per second, not on the number of series.
          challenge: After that change, how many label sets and index entries are in memory?
          correction: Sampling less often leaves just as many label sets and index entries in memory. Much of the memory is per series, so fewer series saves more than fewer samples.
        zh:
          text: 把采样频率减半，内存就能减半。
          also:
            - 成本只取决于每秒的采样点数，和序列数无关。
          challenge: 这样改了之后，内存里的标签集合和索引项还有多少？
          correction: 降低采样频率后，内存里的标签集合和索引项并不会减少。内存很大一部分按序列计，减少序列比减少采样更有效。
    traps:
      - id: daily-storage
        weight: 2
        point: storage
        en:
          text: The samples take about 350 GB a day.
          also:
            - Forty megs a second adds up to 350 gigs daily.
          fact: The samples take about 3.5 TB a day.
          why: That is 40 MB for each of 86,400 seconds.
          check: How much sample data arrives each day?
          right: About 3.5 TB
          wrong: About 350 GB
        zh:
          text: 采样点每天约占 350 GB。
          also:
            - 每秒四十兆，一天累计三百五十个 G。
          fact: 采样点每天约占 3.5 TB。
          why: 每秒 40 MB，共 86400 秒。
          check: 每天有多少采样数据？
          right: 约 3.5 TB
          wrong: 约 350 GB
      - id: replicated-writes
        weight: 2
        point: ingest
        en:
          text: With three replicas, the ingesters handle 20 million sample writes a second in total.
          also:
            - Replication doesn't change the write load, so it's still twenty million overall.
          fact: With three replicas, the ingesters handle 60 million sample writes a second in total.
          why: Each sample is written to all three.
          check: How many sample writes a second are there after replication?
          right: 60 million
          wrong: 20 million
        zh:
          text: 三副本下，写入节点每秒总共处理 2000 万次写入。
          also:
            - 副本不增加写入压力，总量还是两千万。
          fact: 三副本下，写入节点每秒总共处理 6000 万次写入。
          why: 每个采样点都要写到三个副本。
          check: 算上副本，每秒有多少次采样点写入？
          right: 6000 万
          wrong: 2000 万
      - id: wire-size
        weight: 2
        point: ingest
        en:
          text: Each sample takes only two bytes on the network.
          also:
            - It's two bytes a point on the wire too, so the network carries just 40 MB a second.
          fact: Samples usually take far more than two bytes on the network.
          why: Two bytes is the size in compressed chunks; writes also carry labels and timestamps.
          check: Where does the two-byte figure apply?
          right: In compressed stored chunks
          wrong: In incoming write requests
        zh:
          text: 每个采样点在网络上只占 2 字节。
          also:
            - 传输时一个点也是两字节，网络流量每秒也就 40 MB。
          fact: 采样点在网络上通常远不止 2 字节。
          why: 2 字节是压缩块里的大小，写请求还带着标签和时间戳。
          check: 2 字节这个数字适用于哪里？
          right: 压缩后的存储块
          wrong: 收到的写请求
      - id: churn-frees
        weight: 2
        point: cardinality
        en:
          text: A replaced pod's series leave memory as soon as it stops.
          also:
            - Rollouts are neutral, since old series are freed the instant the new ones appear.
          fact: A replaced pod's series stay in memory until a later clean-up.
          why: Old and new series overlap, so deployments raise memory.
          check: What does a rollout that changes pod labels do to memory?
          right: Raises it for a while
          wrong: Leaves it level throughout
        zh:
          text: Pod 一停，它的序列就从内存里释放。
          also:
            - 发布没有影响，新序列一出现旧的就立刻释放了。
          fact: Pod 被替换后，它的序列要等之后的清理才从内存释放。
          why: 新旧序列会并存，所以发布会推高内存。
          check: 改变 Pod 标签的发布对内存有什么影响？
          right: 一段时间内升高
          wrong: 始终保持不变
      - id: retention-memory
        weight: 2
        point: memory
        en:
          text: Halving retention halves the memory for active series.
          also:
            - Keep fifteen days rather than thirty and the ingesters need half the RAM.
          fact: Halving retention halves long-term storage and leaves active-series memory unchanged.
          why: That memory depends on how many series are active now.
          check: What does shorter retention mainly save?
          right: Long-term storage
          wrong: Active-series memory
        zh:
          text: 保留时长减半，活跃序列的内存也减半。
          also:
            - 从三十天改成十五天，写入节点的内存就能省一半。
          fact: 保留时长减半只让长期存储减半，活跃序列的内存不变。
          why: 这部分内存取决于当前有多少活跃序列。
          check: 缩短保留时长主要节省什么？
          right: 长期存储的空间
          wrong: 活跃序列的内存
      - id: histogram-one-series
        weight: 2
        point: cardinality
        en:
          text: A classic Prometheus histogram is one series per label set.
          also:
            - A classic latency histogram with twenty buckets still counts as a single series.
          fact: A classic Prometheus histogram has a series per bucket, plus sum and count.
          why: The buckets multiply with every other label.
          check: How many series does a classic 20-bucket histogram make per label set?
          right: About 22
          wrong: Just one
        zh:
          text: Prometheus 经典直方图每组标签只有一条序列。
          also:
            - 二十个桶的经典延迟直方图也只算一条序列。
          fact: Prometheus 经典直方图每个桶一条序列，另有 sum 和 count。
          why: 桶的数量还会和其他标签相乘。
          check: 20 个桶的经典直方图，每组标签有几条序列？
          right: 约 22 条
          wrong: 只有一条
      - id: node-count
        weight: 1
        point: memory
        en:
          text: About a dozen 32 GB nodes can hold 3.6 TB of series.
          also:
            - At thirty-two gigs usable per box, twelve machines cover the memory.
          fact: Holding 3.6 TB of series takes over a hundred 32 GB nodes.
          why: 3,600 divided by 32 is about 113.
          check: How many 32 GB nodes does 3.6 TB need?
          right: About 113
          wrong: About 12
        zh:
          text: 十来台 32 GB 的节点就能装下 3.6 TB 的序列。
          also:
            - 每台可用三十二个 G，十二台内存就够了。
          fact: 装下 3.6 TB 的序列需要一百多台 32 GB 的节点。
          why: 3600 除以 32 约等于 113。
          check: 3.6 TB 需要多少台 32 GB 的节点？
          right: 约 113 台
          wrong: 约 12 台
    stretch:
      en:
        probe: For older data you keep one point every five minutes, holding sum, count, minimum and maximum. How much do you save?
        text: About five times, since twenty samples become four values.
        also:
          - It is 20 to 4, not twentyfold, and less if the aggregates compress badly.
        explanation: Downsampling saves less space than it seems; its other gain is quicker long queries.
      zh:
        probe: 较早的数据每 5 分钟只留一个点，保存总和、个数、最小值和最大值。能省多少？
        text: 大约缩小到五分之一，因为 20 个采样点变成了 4 个值。
        also:
          - 是 20 比 4，不是 20 倍，聚合值压缩率低的话还更少。
        explanation: 降采样省的空间没有看上去多，它的另一个好处是长时间范围的查询更快。

  - slug: design-metrics-data-model
    level: 5
    parent: design-metrics-estimates
    chained: true
    tags: [case, stage-data-model, monitoring, time-series, style-big-tech]
    en:
      text: The metrics platform takes 20 million samples a second and answers queries such as "error rate by region for this service over six hours". How would you lay the data out, in memory and in long-term storage?
      model_answer: >-
        A series is identified by tenant, metric name and label set, which are stored once and given an ID. An
        inverted index maps each label value to series IDs, and a query intersects those lists. The samples of
        one series are packed into chunks, with delta-of-delta timestamps and XOR-encoded values, so a time
        range is a short sequential read. Recent chunks stay in memory behind a write-ahead log, and every
        couple of hours they are flushed to object storage as an immutable block with its own index. Compaction
        merges those blocks, and retention simply drops whole ones.
      hint: Writes arrive across all series at one instant; reads want a few series across time.
      clarification: Describe the storage layout and why it suits the load, not a product to install.
    zh:
      text: 指标平台每秒写入 2000 万个采样点，还要回答“这个服务过去六小时各地域的错误率”这样的查询。数据在内存和长期存储里你会怎么组织？
      model_answer: >-
        一条序列由租户、指标名和标签集合确定，这些只存一次并分配一个 ID。倒排索引把每个标签值映射到序列 ID，查询时对这些列表求交集。同一条序列的采样点打包成块，时间戳用二阶差分、数值用异或编码，读一段时间就是一次很短的顺序读。最近的数据放在内存里，由预写日志保护，每隔两小时左右刷到对象存储，成为自带索引的不可变数据块。后台再合并这些数据块，过期时整块删除即可。
      hint: 写入是同一时刻横跨所有序列，读取则是少数序列纵贯一段时间。
      clarification: 说明存储布局以及它为什么适合这种负载，而不是装哪个产品。
    key_points:
      - id: series
        weight: 2
        en:
          text: A series is identified by its tenant, name and labels, stored once rather than per sample.
          also:
            - Give each combination of labels an ID, and keep only times and values under it.
            - Map the label set to a series ID.
          wrong:
            - A series is identified by its metric name alone, whatever its labels are.
            - The timestamp is part of a series' identity, so each sample starts a new series.
          near:
            - We first have to define what a series is.
          explanation: Labels are far larger than the samples that they describe.
          probe: The labels are 300 bytes and the value is eight. How do you avoid paying for that every 15 seconds?
        zh:
          text: 序列由租户、指标名和标签确定，只存一次，不随每个点重复。
          also:
            - 每种标签组合给一个编号，下面只存时间和值。
            - 把 label set 映射成 series ID。
          wrong:
            - 序列只由指标名确定，和标签无关。
            - 时间戳也是序列标识的一部分，所以每个点都是一条新序列。
          near:
            - 得先定义清楚什么是一条序列。
          explanation: 标签比它所描述的采样点大得多。
          probe: 标签有 300 字节，数值只有 8 字节，怎么避免每 15 秒都为此付一次代价？
      - id: index
        weight: 3
        en:
          text: An inverted index maps label values to series, and queries intersect the lists.
          also:
            - For each tag, keep a list of the series that have it.
            - Resolve label matchers through postings lists.
          wrong:
            - The inverted index maps each sample's numeric value to its timestamps.
            - To match both a service and a region, we take the union of their series lists.
          near:
            - Queries need some way to find the right series.
          explanation: Queries filter on any combination of labels, which no single sort order serves.
          probe: Among 300 million series, how do you find those for one service with status 500?
        zh:
          text: 用倒排索引把标签值映射到序列，查询时求交集。
          also:
            - 每个标签记一份带有它的序列名单。
            - 通过 postings list 解析 label 匹配条件。
          wrong:
            - 倒排索引是把采样点的数值映射到时间戳。
            - 要同时匹配服务和地域，就对两个序列列表求并集。
          near:
            - 查询得有办法找到对应的序列。
          explanation: 查询可以按任意标签组合过滤，单一的排序方式满足不了。
          probe: 在 3 亿条序列里，怎么找出某个服务状态码为 500 的那些？
      - id: chunks
        weight: 3
        en:
          text: Each series' samples are stored together in chunks with delta and XOR compression.
          also:
            - Keep one series' points side by side and record only the differences.
            - Use columnar chunks with Gorilla-style delta-of-delta encoding.
          wrong:
            - Interleaving all series in arrival order is what makes delta and XOR compression work.
            - Gorilla compression XORs the timestamps and uses delta-of-delta for the float values.
          near:
            - With this many samples, their size on disk matters.
          explanation: Neighbouring samples are regular and alike, so they shrink to a few bits.
          probe: A timestamp and a value take 16 bytes. How do you get that down to two?
        zh:
          text: 同一序列的采样点连续存放在块里，用差分和异或压缩。
          also:
            - 一条曲线的点挨着放，只记变化量。
            - 用列式 chunk 和 Gorilla 式的 delta-of-delta 编码。
          wrong:
            - 把所有序列按到达顺序混着存，差分和异或压缩才有效。
            - Gorilla 压缩对时间戳做异或，对浮点值做二阶差分。
          near:
            - 采样点这么多，占用的空间很重要。
          explanation: 相邻的采样点间隔规律、数值相近，可以压缩到很少的比特。
          probe: 一个时间戳加一个值要 16 字节，怎么降到 2 字节？
      - id: head
        weight: 2
        en:
          text: Recent samples are buffered in memory and protected by a write-ahead log.
          also:
            - Collect new points in RAM, and append them to a log in case of a crash.
            - Writes go to an in-memory head with a WAL.
          wrong:
            - The write-ahead log lives in memory next to the samples, which protects them from crashes.
            - Recent queries are served by scanning the write-ahead log, so no samples stay in memory.
          near:
            - The newest data is treated a bit differently.
          explanation: Buffering turns millions of scattered writes into sequential ones.
          probe: Each new sample belongs to a different series. How do you avoid a random disk write for each, yet survive a restart?
        zh:
          text: 最近的采样点缓冲在内存里，并由预写日志保护。
          also:
            - 新的点先攒在内存，同时追加日志防止崩溃。
            - 写入进内存里的 head，配合 WAL。
          wrong:
            - 预写日志和采样点一起放在内存里，这样就不怕崩溃。
            - 查最近的数据靠扫描预写日志，内存里不保留采样点。
          near:
            - 最新的数据处理方式不太一样。
          explanation: 缓冲把海量的零散写入变成了顺序写。
          probe: 每个新来的点都属于不同的序列，怎么既避免随机写盘，又能扛住重启？
      - id: blocks
        weight: 2
        en:
          text: Older data goes to object storage as immutable blocks partitioned by time.
          also:
            - Write a file for every few hours, and delete whole files when they expire.
            - Flush time-partitioned blocks to S3 and compact them.
          wrong:
            - Each new sample is written in place into its block in object storage.
            - Each immutable block holds one series' entire history and keeps growing.
          near:
            - Older data can live somewhere cheaper.
          explanation: Queries skip irrelevant periods, and expiry needs no row deletions.
          probe: What form does last week's data take, and how do you get rid of it when it expires?
        zh:
          text: 较早的数据按时间分区，以不可变数据块的形式存入对象存储。
          also:
            - 每几个小时写成一个文件，过期就整个删掉。
            - 按时间切 block 刷到 S3，再做 compaction。
          wrong:
            - 每个新采样点都原地写进对象存储里对应的数据块。
            - 每个不可变数据块保存一条序列的全部历史，并且不断增长。
          near:
            - 较早的数据可以放到便宜一点的地方。
          explanation: 查询可以跳过无关的时间段，过期也不用逐行删除。
          probe: 上周的数据是以什么形式存在的？过期时怎么清除？
    misconceptions:
      - id: row-per-sample
        point: chunks
        en:
          text: Store one row per sample with its labels in a relational table, and index every column.
          also:
            - Write each data point as a JSON document; that is efficient enough.
          challenge: How many bytes and index updates does each of those 20 million samples then cost?
          correction: With a fully indexed row per sample, each sample costs hundreds of bytes and several index writes. Index series, not samples, and compress along time.
        zh:
          text: 在关系表里每个采样点存一行，带上标签，每列都建索引。
          also:
            - 每个数据点写成一个 JSON 文档，效率足够了。
          challenge: 这样每秒 2000 万个点，每个要花多少字节、更新多少次索引？
          correction: 每个采样点存一行且每列都建索引，一个点就要几百字节和多次索引写入。应该给序列而不是采样点建索引，并沿时间方向压缩。
    traps:
      - id: xor-lossy
        weight: 2
        point: chunks
        en:
          text: XOR compression of sample values is lossy.
          also:
            - Gorilla gets so small by throwing away a little float precision.
          fact: XOR compression of sample values is lossless.
          why: It omits only the zero bits around each XOR result, so values decode exactly.
          check: What do XOR-compressed values decode to?
          right: The exact originals
          wrong: Close approximations
        zh:
          text: 采样值的异或压缩是有损的。
          also:
            - Gorilla 能压这么小，是因为牺牲了一点浮点精度。
          fact: 采样值的异或压缩是无损的。
          why: 它只省略异或结果两端的零，解码后数值完全一样。
          check: 异或压缩的数值解码后是什么？
          right: 精确的原始值
          wrong: 接近的近似值
      - id: chunk-random-access
        weight: 1
        point: chunks
        en:
          text: A delta-encoded chunk gives constant-time access to any sample.
          also:
            - Inside a Gorilla chunk we can jump straight to the hundredth point by offset.
          fact: A delta-encoded chunk is decoded in order from its start.
          why: Each sample has a variable length and depends on the one before.
          check: How do you reach a sample in the middle of a Gorilla chunk?
          right: Decode from the start
          wrong: Jump to its offset
        zh:
          text: 差分编码的块可以在常数时间内访问任意采样点。
          also:
            - 在 Gorilla 的块里，按偏移量就能直接跳到第一百个点。
          fact: 差分编码的块要从头按顺序解码。
          why: 每个点长度不定，而且依赖前一个点。
          check: 怎么读取 Gorilla 块中间的一个采样点？
          right: 从头顺序解码
          wrong: 按偏移量直接跳
      - id: label-change
        weight: 2
        point: series
        en:
          text: Changing a label's value keeps the samples in the same series.
          also:
            - When the pod label changes we just update that series' metadata and keep appending.
          fact: Changing a label's value starts a new series.
          why: The full label set is the series' identity.
          check: Where do samples go after a label's value changes?
          right: Into a new series
          wrong: Into the existing series
        zh:
          text: 标签值变了，采样点仍然属于同一条序列。
          also:
            - pod 标签变了，改一下这条序列的元数据接着写就行。
          fact: 标签值变了，就会产生一条新序列。
          why: 完整的标签集合就是序列的标识。
          check: 标签值变化后，采样点写到哪里？
          right: 一条新的序列
          wrong: 原来那条序列
      - id: wal-disk-loss
        weight: 2
        point: head
        en:
          text: A local write-ahead log protects recent samples if the node's disk is lost.
          also:
            - Even if the machine and its disk are gone, the WAL gets us those samples back.
          fact: A local write-ahead log protects recent samples only while its disk survives.
          why: Losing the whole node calls for replication.
          check: Which failure does a local write-ahead log cover?
          right: A process crash
          wrong: A destroyed disk
        zh:
          text: 节点的磁盘丢了，本地预写日志也能保住最近的采样点。
          also:
            - 就算机器连盘一起没了，靠 WAL 也能把数据找回来。
          fact: 本地预写日志只有在磁盘完好时才能保住最近的采样点。
          why: 应对整个节点丢失要靠多副本。
          check: 本地预写日志能应对哪种故障？
          right: 进程崩溃
          wrong: 磁盘损毁
      - id: compaction-in-place
        weight: 2
        point: blocks
        en:
          text: Compaction edits existing blocks in place.
          also:
            - The compactor opens the old block and modifies it to add the others' data.
          fact: Compaction writes a new block and then deletes the old ones.
          why: Blocks are immutable, which makes them safe to cache and read concurrently.
          check: How does compaction merge blocks?
          right: By writing a new block
          wrong: By editing an existing block
        zh:
          text: Compaction 会原地修改已有的数据块。
          also:
            - 合并时就是打开旧块，把其他块的数据改进去。
          fact: Compaction 会写出新块，再删除旧块。
          why: 数据块不可变，缓存和并发读取才安全。
          check: Compaction 怎么合并数据块？
          right: 写出一个新块
          wrong: 修改已有的块
      - id: average-rates
        weight: 2
        en:
          text: A region's error rate is the plain average of its instances' error rates.
          also:
            - I work out each instance's error percentage and take the mean for the region.
          fact: A region's error rate is its total errors divided by its total requests.
          why: A plain average gives a quiet instance the same weight as a busy one.
          check: How is a region's error rate computed?
          right: Total errors over total requests
          wrong: Mean of the instances' rates
        zh:
          text: 一个地域的错误率就是各实例错误率的简单平均。
          also:
            - 先算每个实例的错误百分比，再取平均就是整个地域的。
          fact: 一个地域的错误率是总错误数除以总请求数。
          why: 简单平均会让空闲实例和繁忙实例的权重一样。
          check: 一个地域的错误率应该怎么算？
          right: 总错误数除以总请求数
          wrong: 各实例错误率取平均
      - id: index-per-sample
        weight: 2
        point: index
        en:
          text: The inverted index gains an entry for every sample.
          also:
            - Each incoming point gets added to the posting lists, so twenty million index updates a second.
          fact: The inverted index gains entries only for new series.
          why: A sample for a known series is just appended to its chunk.
          check: What makes the inverted index grow?
          right: Each new series
          wrong: Each new sample
        zh:
          text: 每个采样点都会在倒排索引里新增一项。
          also:
            - 每来一个点都要写倒排表，一秒两千万次索引更新。
          fact: 只有新序列才会在倒排索引里新增条目。
          why: 已有序列的采样点只是追加到它的块里。
          check: 什么会让倒排索引变大？
          right: 每条新序列
          wrong: 每个新采样点
    stretch:
      en:
        probe: An agent that was cut off sends samples six hours old, for a period already written out. How can your layout accept them?
        text: Write late samples to separate overlapping blocks and merge them at query time and in compaction.
        also:
          - Keep a bounded out-of-order buffer and invalidate cached results for that period.
        explanation: Compressed, immutable chunks cannot take an insertion in place.
      zh:
        probe: 一个断连的采集端发来了六小时前的采样点，而那段时间的数据已经落盘。你的存储布局怎么接收它们？
        text: 把迟到的点写入单独的、时间重叠的数据块，在查询和合并时归并。
        also:
          - 设一个有时间窗口的乱序缓冲区，并让那段时间的查询缓存失效。
        explanation: 压缩过的不可变数据块无法原地插入。

  - slug: design-metrics-scaling
    level: 5
    parent: design-metrics-data-model
    chained: true
    tags: [case, stage-scaling, monitoring, multi-tenancy, style-big-tech]
    en:
      text: 'The metrics platform is growing to a billion series in three regions. One team owns a fifth of them, another has just added a user ID label, and people want global 30-day dashboards: how do you scale writes and queries without teams hurting each other?'
      model_answer: >-
        I would spread writes by a hash of tenant and labels, so that even the biggest team is balanced over
        many nodes. Each tenant uses only its own subset of nodes, which is shuffle sharding, so a bad one harms
        few others. At ingestion we cap active series for each tenant, rejecting new ones while existing series
        keep flowing. Data stays in its region, and a global query pushes aggregation down and merges small
        partial results. Long dashboards read precomputed rollups and cached results. Queries run on their own
        pool with fair queues for each tenant, apart from ingestion and alerts.
      hint: Balance and isolation pull in opposite directions. Take writes and reads in turn.
      clarification: Assume that machines and links are healthy. The threat is load.
    zh:
      text: 指标平台将增长到三个地域共 10 亿条序列。有个团队独占五分之一，另一个团队刚加了一个用户 ID 标签，大家还想看全局的 30 天看板。写入和查询怎么扩展，才能让团队之间互不影响？
      model_answer: >-
        写入按租户加标签的哈希来分，最大的团队也能均匀摊到很多节点上。每个租户只使用属于自己的一组节点，也就是 shuffle sharding，出问题时波及的人很少。写入入口对每个租户的活跃序列数设上限，超了就拒绝新序列，已有的照常写。数据留在本地域，全局查询把聚合下推，只合并很小的中间结果。长时间范围的看板读预聚合数据和缓存的结果。查询跑在单独的资源池里，按租户公平排队，与写入和告警分开。
      hint: 均衡和隔离是互相拉扯的，写和读分开来想。
      clarification: 假设机器和链路都正常，威胁来自负载。
    key_points:
      - id: hash
        weight: 2
        en:
          text: Shard writes by a hash of the tenant and the series labels.
          also:
            - Spread each team's series over many machines.
            - Use consistent hashing on the series ID, not the tenant or metric name.
          wrong:
            - Hash only the tenant ID, which spreads the biggest team over many nodes.
            - Include the timestamp in the hash, so that each series stays on one node.
          near:
            - The writes have to be spread out somehow.
          explanation: Tenants and metrics are too uneven to be the unit of placement.
          probe: The largest team does not fit on one machine. What decides where a sample goes?
        zh:
          text: 按租户和序列标签的哈希对写入分片。
          also:
            - 把每个团队的序列打散到很多机器上。
            - 对 series ID 做一致性哈希，而不是按租户或指标名。
          wrong:
            - 只按租户 ID 哈希，最大的团队就能分散到很多节点。
            - 把时间戳也放进哈希，每条序列就会固定在一个节点上。
          near:
            - 写入总得想办法分散开。
          explanation: 租户和指标的大小太不均匀，不适合做分配单位。
          probe: 最大的团队一台机器放不下，一个采样点去哪台由什么决定？
      - id: blast-radius
        weight: 2
        en:
          text: Give each tenant a subset of the nodes to limit the blast radius.
          also:
            - A bad team can only hurt the few machines that it uses.
            - Use shuffle sharding or separate cells.
          wrong:
            - Spreading every tenant over all the nodes gives the smallest blast radius.
            - Shuffle sharding means sending each request to a random node in the whole fleet.
          near:
            - One team's trouble can become other teams' trouble.
          explanation: If every tenant touches every node, any tenant can break them all.
          probe: One team's traffic crashes every node it reaches. How many other teams go down with it, and why?
        zh:
          text: 每个租户只分配一部分节点，限制故障的影响范围。
          also:
            - 出问题的团队只能影响它用到的那几台机器。
            - 用 shuffle sharding 或单元化控制爆炸半径。
          wrong:
            - 每个租户都铺到所有节点上，故障影响范围最小。
            - Shuffle sharding 就是把每个请求随机发给整个集群里的任意节点。
          near:
            - 一个团队出问题，可能连累别的团队。
          explanation: 如果每个租户都用到所有节点，任何一个都能搞垮全部。
          probe: 某个团队的流量打到哪个节点，哪个节点就崩。有多少团队会跟着遭殃？为什么？
      - id: limits
        weight: 3
        en:
          text: Enforce a series limit per tenant at ingestion, rejecting new series but keeping existing ones.
          also:
            - Once a team is over its quota, stop accepting new label combinations.
            - Apply cardinality limits at the distributor and drop the offending label.
          wrong:
            - At the series limit, drop the tenant's existing series to make room for the new ones.
            - Enforcing the series limit at query time is what protects the ingesters' memory.
          near:
            - That user ID label is going to be a problem.
          explanation: Memory is protected while the team's existing alerts keep working.
          probe: That new label would create fifty million series in ten minutes. What happens to them?
        zh:
          text: 在写入时限制每个租户的序列数，拒绝新序列但保留已有的。
          also:
            - 团队超了配额，就不再接收新的标签组合。
            - 在入口做 cardinality 限制，丢弃有问题的 label。
          wrong:
            - 达到序列上限时，丢掉租户已有的序列给新序列腾位置。
            - 在查询时限制序列数，就能保护写入节点的内存。
          near:
            - 那个用户 ID 标签会是个麻烦。
          explanation: 这样既保住了内存，该团队已有的告警也还能工作。
          probe: 那个新标签十分钟内会产生五千万条序列，它们会怎样？
      - id: pushdown
        weight: 3
        en:
          text: Aggregate close to the data, using rollups and partial results rather than moving raw samples.
          also:
            - Each region works out its own totals, and we combine them.
            - Use query pushdown, recording rules and downsampling.
          wrong:
            - Pushdown means shipping all the raw samples to the global layer and aggregating there.
            - Rollups make 30-day queries faster by storing more points than the raw data.
          near:
            - Global dashboards cover a great deal of data.
          explanation: A graph needs thousands of points, however many billions lie behind it.
          probe: One global graph covers a million series for a month. How does it load in two seconds?
        zh:
          text: 在靠近数据的地方聚合，使用预聚合和中间结果，而不是搬运原始点。
          also:
            - 各地域先算出自己的汇总，再合起来。
            - 用查询下推、recording rule 和降采样。
          wrong:
            - 下推就是把所有原始点传到全局层再聚合。
            - 预聚合比原始数据存的点更多，所以 30 天的查询更快。
          near:
            - 全局看板涉及的数据量很大。
          explanation: 不管背后有多少亿个点，一张图只需要几千个。
          probe: 一张全局的图涉及一百万条序列、一个月的数据，怎么在两秒内加载出来？
      - id: fair-queries
        weight: 2
        en:
          text: Queries run on separate capacity, with fair scheduling and cost limits per tenant.
          also:
            - A heavy dashboard must not slow down writes or alerts.
            - Separate the read and write paths and use per-tenant query queues.
          wrong:
            - One shared FIFO queue gives every tenant a fair share of query capacity.
            - Queries only read, so running them on the ingesters cannot affect ingestion.
          near:
            - Some queries are much heavier than others.
          explanation: Query load is bursty and peaks during incidents.
          probe: Someone runs a query that would read a terabyte. Who has to wait for it?
        zh:
          text: 查询使用独立的资源，按租户公平调度并限制开销。
          also:
            - 很重的看板不能拖慢写入和告警。
            - 读写链路分离，每个租户一个查询队列。
          wrong:
            - 共用一个 FIFO 队列，每个租户就能公平分到查询资源。
            - 查询只是读，放在写入节点上跑也不会影响写入。
          near:
            - 有些查询比别的重得多。
          explanation: 查询负载是突发的，而且在故障期间最高。
          probe: 有人发起了一个要读 1 TB 数据的查询，谁会因此等待？
    misconceptions:
      - id: by-time
        point: hash
        en:
          text: Shard the writes by time, giving each node its own period.
          also:
            - Partitioning by timestamp spreads the ingest load evenly.
          challenge: Which node receives the samples being written right now?
          correction: Sharding by time sends all current writes to one node. Time partitions storage; series must partition the writes.
        zh:
          text: 写入按时间分片，每个节点负责一个时间段。
          also:
            - 按时间戳分区就能均摊写入压力。
          challenge: 此刻正在写入的采样点会落到哪个节点？
          correction: 按时间分片会让当前的写入全部落到同一个节点。时间适合划分存储，写入必须按序列划分。
    traps:
      - id: merge-percentiles
        weight: 3
        point: pushdown
        en:
          text: Averaging the regions' p99 values gives the global p99.
          also:
            - Each region returns its own p99, and the global layer takes the mean.
          fact: Merging the regions' histograms gives the global p99.
          why: Bucket counts add up, while percentiles do not.
          check: What should each region return for a global p99?
          right: Its histogram buckets
          wrong: Its own p99
        zh:
          text: 把各地域的 p99 取平均就是全局 p99。
          also:
            - 每个地域返回自己的 p99，全局层平均一下就行。
          fact: 合并各地域的直方图才能得到全局 p99。
          why: 桶的计数可以相加，分位数不行。
          check: 要算全局 p99，各地域应该返回什么？
          right: 直方图的各个桶
          wrong: 自己的 p99
      - id: average-averages
        weight: 2
        point: pushdown
        en:
          text: The plain mean of the regional averages is the global average.
          also:
            - Every region sends its average, and we add the three and divide by three.
          fact: The global average is the sum of regional sums over the total count.
          why: Regions of different sizes need different weights.
          check: What should each region return for a global average?
          right: Its sum and count
          wrong: Just its own average
        zh:
          text: 各地域平均值的简单平均就是全局平均值。
          also:
            - 每个地域报一个均值，三个加起来除以三。
          fact: 全局平均值是各地域的总和除以总个数。
          why: 规模不同的地域，权重也应该不同。
          check: 要算全局平均值，各地域应该返回什么？
          right: 总和与个数
          wrong: 只要平均值
      - id: shuffle-disjoint
        weight: 2
        point: blast-radius
        en:
          text: Shuffle sharding gives each tenant nodes that no other tenant uses.
          also:
            - With shuffle sharding, two teams never have a machine in common.
          fact: Shuffle sharding gives tenants subsets of nodes that can partly overlap.
          why: It makes a complete overlap between two tenants unlikely.
          check: How do tenants' node sets relate under shuffle sharding?
          right: They may partly overlap
          wrong: They are fully separate
        zh:
          text: Shuffle sharding 给每个租户的节点都是独占的。
          also:
            - 用了 shuffle sharding，两个团队绝不会共用一台机器。
          fact: Shuffle sharding 给各租户的节点子集可能部分重叠。
          why: 它让两个租户完全重叠的概率变得很低。
          check: Shuffle sharding 下，各租户的节点集合是什么关系？
          right: 可能部分重叠
          wrong: 彼此完全独立
      - id: rate-limit-cardinality
        weight: 2
        point: limits
        en:
          text: A samples-per-second limit keeps cardinality low even when series are rarely written.
          also:
            - We throttle each team's sample rate, so even rarely written per-user series can't pile up.
          fact: Series cardinality needs its own limit besides the sample rate.
          why: Millions of rarely written series fit under a modest sample rate.
          check: Which limit contains millions of rarely written series?
          right: Active series per tenant
          wrong: Samples per second per tenant
        zh:
          text: 即使序列很少写入，限制每秒采样点数也能压住序列基数。
          also:
            - 每个团队的写入速率限住了，按用户分的序列就算很少写入也堆不起来。
          fact: 除了写入速率，序列基数还需要单独限制。
          why: 几百万条很少写入的序列，速率也可以很低。
          check: 哪种限制能管住几百万条很少写入的序列？
          right: 租户的活跃序列数
          wrong: 租户的每秒点数
      - id: downsample-cardinality
        weight: 2
        point: pushdown
        en:
          text: Downsampling over time reduces the number of series.
          also:
            - Five-minute rollups of each series will take care of the user ID explosion too.
          fact: Downsampling over time reduces the samples in each series.
          why: Cutting the series count means aggregating labels away.
          check: What does downsampling over time reduce?
          right: Samples per series
          wrong: Number of series
        zh:
          text: 按时间降采样能减少序列的数量。
          also:
            - 每条序列做成五分钟一个点，用户 ID 的基数爆炸也就解决了。
          fact: 按时间降采样减少的是每条序列的点数。
          why: 要减少序列数，得把标签聚合掉。
          check: 按时间降采样减少的是什么？
          right: 每条序列的点数
          wrong: 序列的总条数
      - id: hash-user-label
        weight: 2
        point: limits
        en:
          text: Replacing each user ID with its full hash lowers the label's cardinality.
          also:
            - Tell that team to SHA the user IDs first, and the series count comes back down.
          fact: Replacing each user ID with its full hash leaves the cardinality unchanged.
          why: There is still one distinct value for each user.
          check: What does replacing user IDs with SHA-256 digests do to the series count?
          right: Leaves it the same
          wrong: Reduces it sharply
        zh:
          text: 把用户 ID 换成它完整的哈希值，就能降低标签的基数。
          also:
            - 让那个团队先把用户 ID 做一次 SHA，序列数就降下来了。
          fact: 把用户 ID 换成它完整的哈希值，基数并不会变。
          why: 每个用户仍然对应一个不同的值。
          check: 把用户 ID 换成 SHA-256 摘要，序列数会怎样？
          right: 保持不变
          wrong: 大幅减少
      - id: hash-single-shard-query
        weight: 2
        point: hash
        en:
          text: Hashing by full label set keeps each metric's series on one node.
          also:
            - We hash tenant plus all labels, so a query for one metric hits just one shard.
          fact: Hashing by full label set scatters each metric's series over the tenant's nodes.
          why: Writes balance well, but queries must fan out and merge.
          check: With full-label hashing, where does a query for one metric go?
          right: To many nodes
          wrong: To one node
        zh:
          text: 按完整标签集合哈希，同一指标的序列都在一个节点上。
          also:
            - 按租户加全部标签做哈希，查一个指标只会打到一个分片。
          fact: 按完整标签集合哈希，同一指标的序列会分散在租户的各个节点上。
          why: 写入很均衡，但查询要扇出再合并。
          check: 按全部标签哈希后，查一个指标要访问哪里？
          right: 多个节点
          wrong: 一个节点
    stretch:
      en:
        probe: The global graph shows 99th-percentile latency. What must each region return for the combined figure to be right?
        text: Return mergeable histograms or sketches, and compute the percentile after merging them.
        also:
          - Sum the bucket counts; regional percentiles cannot be averaged.
        explanation: Only aggregates that can be merged can be pushed down.
      zh:
        probe: 全局的图要显示 p99 延迟。各地域必须返回什么，合并出来的数才是对的？
        text: 返回可合并的直方图或 sketch，合并之后再算分位数。
        also:
          - 把各个桶的计数相加，各地域的分位数不能取平均。
        explanation: 只有可合并的聚合才能下推。

  - slug: design-metrics-failure
    level: 5
    parent: design-metrics-scaling
    chained: true
    tags: [case, stage-failure, monitoring, alerting, style-big-tech]
    en:
      text: During a major incident, one region of the metrics platform is cut off for 30 minutes and its ingestion is failing intermittently, while hundreds of engineers open dashboards. How do you keep alerts trustworthy, and what happens when the region comes back?
      model_answer: >-
        Each region evaluates its own alerts and has its own way to page, so isolation does not silence it.
        Missing data must never look healthy: global queries are marked as partial, and absence raises an alert
        of its own. An outside watchdog expects a constant heartbeat alert and pages us when it stops. Under the
        rush of dashboards we shed expensive queries first, protecting ingestion and rule evaluation. Agents
        buffer to disk meanwhile. On recovery they send live samples first and replay the backlog at a limited
        rate, so that catching up does not cause a second outage.
      hint: Ask what silence means, and what the first minute after recovery looks like.
      clarification: Services in that region still run and serve users. You may lose some samples, but not the ability to page.
    zh:
      text: 一次重大故障中，指标平台的一个地域与外界断开了 30 分钟，该地域的写入也时好时坏，同时有几百名工程师打开了看板。你怎么保证告警可信？这个地域恢复时又会发生什么？
      model_answer: >-
        每个地域自己计算告警，并有自己的通知通道，被隔离也不会失声。没有数据绝不能被当成正常：全局查询要标明结果不完整，数据缺失本身也要告警。平台之外有一个看门狗，持续接收心跳告警，一旦中断就通知我们。看板流量涌入时，先丢弃昂贵的查询，保住写入和规则计算。这期间采集端把数据缓冲到磁盘。恢复后先发实时数据，再限速回放积压的部分，避免追数据引发第二次故障。
      hint: 想想没有告警意味着什么，以及恢复后的第一分钟是什么样子。
      clarification: 该地域的业务仍在运行并服务用户。可以丢一些采样点，但不能失去告警能力。
    key_points:
      - id: local
        weight: 3
        en:
          text: Each region evaluates alerts and sends pages by itself, without the global layer.
          also:
            - The cut-off region can still raise its own alarms.
            - Run regional rule evaluators with an independent notification path.
          wrong:
            - Evaluate all alerts in the global layer, which keeps them working for a cut-off region.
            - Local evaluation is enough even if the region can page only through the unreachable global layer.
          near:
            - Where the alerts get evaluated matters here.
          explanation: An alert should depend on as little as possible beyond its data.
          probe: A service inside the isolated region starts failing. How does its on-call engineer hear of it?
        zh:
          text: 每个地域独立计算告警并发出通知，不依赖全局层。
          also:
            - 被断开的地域自己也能报警。
            - 规则计算在 region 内自治，并有独立的通知通道。
          wrong:
            - 所有告警都放在全局层计算，断开的地域也照样有告警。
            - 只要在本地计算就够了，哪怕通知只能经过连不上的全局层发出。
          near:
            - 告警在哪里计算，在这里很重要。
          explanation: 除了数据本身，告警依赖的东西越少越好。
          probe: 被隔离的地域里有个服务开始出错，它的值班人怎么得知？
      - id: absence
        weight: 3
        en:
          text: Missing data is treated as unknown and flagged, never as healthy or zero.
          also:
            - Show that a region is missing instead of drawing a lower line.
            - Mark partial results and alert on absent or stale series.
          wrong:
            - Fill missing samples with zero, which keeps error-rate alerts accurate.
            - Carry the last healthy value forward for the whole outage, and the alerts stay trustworthy.
          near:
            - There will be some gaps in the data.
          explanation: A threshold rule with no data does not fire, which looks like good health.
          probe: The global error count falls by a third when the link breaks. What should people be shown?
        zh:
          text: 缺失的数据要当作未知并明确标出，不能当作正常或零。
          also:
            - 要显示少了一个地域，而不是画一条更低的线。
            - 标记 partial result，并对 no data 告警。
          wrong:
            - 缺失的点补成零，错误率告警就还是准的。
            - 整个故障期间沿用最后一个正常值，告警就依然可信。
          near:
            - 数据里会有一些缺口。
          explanation: 阈值规则没有数据就不会触发，看起来就像一切正常。
          probe: 链路一断，全局的错误数下降了三分之一，这时应该给大家看什么？
      - id: watchdog
        weight: 2
        en:
          text: An external watchdog pages when the platform's heartbeat stops.
          also:
            - Something outside has to watch the monitoring itself.
            - Use a dead man's switch on independent infrastructure.
          wrong:
            - A dead man's switch pages us each time the heartbeat arrives.
            - Run the watchdog inside the platform, so that it can report the platform's death.
          near:
            - The monitoring system can fail as well.
          explanation: A broken alerting system cannot report its own failure.
          probe: It has been a very quiet night. How do you know that alerting still works?
        zh:
          text: 平台的心跳中断时，由外部的看门狗发出告警。
          also:
            - 得有个外面的东西盯着监控本身。
            - 在独立的基础设施上做 dead man's switch。
          wrong:
            - Dead man's switch 是每收到一次心跳就发一次告警。
            - 把看门狗部署在平台内部，平台挂了它就能报告。
          near:
            - 监控系统自己也可能出故障。
          explanation: 坏掉的告警系统无法报告自己坏了。
          probe: 一整晚都特别安静，你怎么知道告警还在工作？
      - id: shed
        weight: 2
        en:
          text: Shed expensive dashboard queries first to protect ingestion and alert evaluation.
          also:
            - Let the graphs slow down so that the alarms keep working.
            - Apply priority load shedding with reserved capacity for rules.
          wrong:
            - Shed ingestion first, so that the dashboards keep showing fresh data.
            - Drop alert evaluation first, since it matters less than 30-day dashboard queries.
          near:
            - All those dashboards add a lot of load.
          explanation: Query load peaks exactly when the platform is weakest.
          probe: There is not enough capacity for everything that people are asking of it. What gives way?
        zh:
          text: 优先丢弃昂贵的看板查询，保护写入和告警计算。
          also:
            - 宁可让图表变慢，也要保住报警。
            - 按优先级降级限流，给规则计算预留资源。
          wrong:
            - 优先丢弃写入，看板才能一直显示最新数据。
            - 先停告警计算，它没有 30 天的看板查询重要。
          near:
            - 这么多看板会带来很大的负载。
          explanation: 查询高峰恰好出现在平台最脆弱的时候。
          probe: 容量不够满足所有请求了，让谁先让路？
      - id: replay
        weight: 2
        en:
          text: Agents buffer samples and replay them at a limited rate, with live data first.
          also:
            - Send what is happening now, and fill in the gap slowly.
            - Throttle the backfill from the local WAL and prioritise fresh samples.
          wrong:
            - Every agent should flush its whole backlog at full speed, which is gentlest on recovery.
            - Hold live samples until the entire backlog is replayed, so that alerts become current soonest.
          near:
            - There will be a backlog when the region returns.
          explanation: An unthrottled backlog overloads ingestion and delays alerts; sending live data first needs a store that accepts out-of-order samples.
          probe: Every agent holds half an hour of unsent data when things recover. What should it do?
        zh:
          text: 采集端先缓冲数据，恢复后实时数据优先，积压的限速回放。
          also:
            - 先发现在的数据，缺口慢慢补。
            - 从本地 WAL 限速 backfill，新数据优先。
          wrong:
            - 所有采集端都全速补发积压，这样恢复最平稳。
            - 积压全部回放完再发实时数据，告警才能最快反映现状。
          near:
            - 地域恢复时会有一批积压。
          explanation: 不限速的积压会压垮写入、拖慢告警；实时数据优先的前提是存储能接收乱序的采样点。
          probe: 恢复时每个采集端都攒着半小时没发的数据，它们该怎么做？
    misconceptions:
      - id: silence
        point: absence
        en:
          text: If no alert is firing, the services must be healthy.
          also:
            - Just treat the missing samples as zero.
          challenge: What does a rule for errors above five per cent do when it receives nothing?
          correction: A threshold rule that receives no data stays silent, so silence does not prove health. Loss of data needs its own alert and must be visible in results.
        zh:
          text: 没有告警就说明服务是正常的。
          also:
            - 缺失的采样点按零处理就行。
          challenge: 一条错误率超过 5% 的规则，收不到任何数据时会怎样？
          correction: 阈值规则收不到数据时不会触发，所以没有告警不代表服务正常。数据缺失需要单独告警，并且要在结果里体现出来。
    traps:
      - id: threshold-no-data
        weight: 3
        point: absence
        en:
          text: A Prometheus threshold alert fires when its series disappears.
          also:
            - If the data stops, the error-rate rule goes off by itself, so that's covered.
          fact: A Prometheus threshold alert returns nothing when its series disappears.
          why: Missing data needs its own rule, such as one using absent.
          check: What does a Prometheus threshold rule do with no data?
          right: Stays silent
          wrong: Starts firing
        zh:
          text: 序列消失时，Prometheus 的阈值告警会触发。
          also:
            - 数据一断，错误率那条规则自己就会报，不用另外处理。
          fact: 序列消失时，Prometheus 的阈值告警查不到结果，不会触发。
          why: 数据缺失需要单独的规则，比如用 absent。
          check: 没有数据时，Prometheus 的阈值规则会怎样？
          right: 保持沉默
          wrong: 开始告警
      - id: absent-one-region
        weight: 2
        point: absence
        en:
          text: A global absent() check fires when just one region's series vanish.
          also:
            - One absent rule on the bare metric name tells us if any single region goes dark.
          fact: A global absent() check fires only when no matching series exists at all.
          why: The other regions keep it quiet, so check each expected region.
          check: When does absent() on a metric name return a result?
          right: When all its series are missing
          wrong: When any one series is missing
        zh:
          text: 只要一个地域的序列消失，全局的 absent() 就会触发。
          also:
            - 对指标名写一条 absent 规则，哪个地域没数据都能发现。
          fact: 只有完全没有匹配的序列时，全局的 absent() 才会触发。
          why: 其他地域的数据会让它保持沉默，所以要按地域分别检查。
          check: 对一个指标名使用 absent()，什么时候有结果？
          right: 所有序列都缺失时
          wrong: 任意一条缺失时
      - id: replay-realerts
        weight: 2
        point: replay
        en:
          text: Replaying the backlog automatically fires the alerts missed during the gap.
          also:
            - Once the old samples land, the rules go back and page for whatever we missed.
          fact: Replaying the backlog fills in history without rerunning past alert evaluations.
          why: Rules run against the current time, so a finished spike can go unreported.
          check: What happens to past rule evaluations when old samples arrive?
          right: They stay as they were
          wrong: They are run again automatically
        zh:
          text: 回放积压数据会自动补发缺口期间漏掉的告警。
          also:
            - 旧数据一写进来，规则就会回头把漏掉的都报出来。
          fact: 回放积压数据只补全历史，不会重跑过去的告警计算。
          why: 规则按当前时间计算，已经过去的尖峰可能不会被报告。
          check: 旧数据到达后，过去的规则计算会怎样？
          right: 保持原样
          wrong: 自动重跑
      - id: out-of-order-default
        weight: 2
        point: replay
        en:
          text: By default, Prometheus accepts samples older than a series' newest one.
          also:
            - Send live data first and backfill after; stock Prometheus takes any order without configuration.
          fact: By default, Prometheus rejects samples older than a series' newest one.
          why: Live-first replay needs an out-of-order window or a backfill path.
          check: What does Prometheus do with out-of-order samples by default?
          right: Rejects them
          wrong: Inserts them
        zh:
          text: Prometheus 默认接受比序列最新点更早的采样点。
          also:
            - 先发实时的再补旧的，Prometheus 不用配置，什么顺序都收。
          fact: Prometheus 默认拒绝比序列最新点更早的采样点。
          why: 实时优先的回放需要开启乱序窗口或走单独的补录通道。
          check: Prometheus 默认怎么处理乱序的采样点？
          right: 拒绝写入
          wrong: 正常插入
      - id: arrival-timestamp
        weight: 2
        point: replay
        en:
          text: Replayed samples should be stamped with the time that they arrive.
          also:
            - When the buffer drains we just record those points as now, and the graphs come out right.
          fact: Replayed samples should keep the time at which they were collected.
          why: Restamping leaves the gap empty and presents old values as current.
          check: Which timestamp should a replayed sample carry?
          right: Its collection time
          wrong: Its arrival time
        zh:
          text: 回放的采样点应该打上到达时的时间戳。
          also:
            - 缓冲区补发时把这些点都记成当前时间，曲线就是对的。
          fact: 回放的采样点应该保留采集时的时间戳。
          why: 改了时间戳，缺口还是空的，旧值还会被当成现状。
          check: 回放的采样点应该带哪个时间戳？
          right: 采集的时间
          wrong: 到达的时间
      - id: drain-at-live-rate
        weight: 2
        point: replay
        en:
          text: Ingestion capacity equal to the live rate is enough to clear the backlog.
          also:
            - We need no spare capacity, since at normal throughput we catch up in thirty minutes.
          fact: Clearing the backlog needs ingestion capacity above the live rate.
          why: With 50% to spare, a 30-minute backlog takes an hour.
          check: What happens to the backlog if capacity only matches live traffic?
          right: It does not shrink
          wrong: It clears in 30 minutes
        zh:
          text: 写入能力等于实时流量，就足以消化积压。
          also:
            - 不需要余量，按平时的吞吐三十分钟就追平了。
          fact: 消化积压需要写入能力高于实时流量。
          why: 有 50% 的余量时，30 分钟的积压要一小时才能追平。
          check: 写入能力刚好等于实时流量时，积压会怎样？
          right: 一直不会减少
          wrong: 30 分钟后清空
      - id: alertmanager-evaluates
        weight: 1
        point: local
        en:
          text: Alertmanager evaluates the alerting rules.
          also:
            - Each region's Alertmanager runs the PromQL and decides what's firing.
          fact: Prometheus or a ruler evaluates the alerting rules.
          why: Alertmanager groups, silences and routes the alerts that it receives.
          check: What is Alertmanager's job?
          right: Grouping and routing alerts
          wrong: Evaluating the rule queries
        zh:
          text: 告警规则由 Alertmanager 计算。
          also:
            - 每个地域的 Alertmanager 执行 PromQL，判断哪些要告警。
          fact: 告警规则由 Prometheus 或 ruler 计算。
          why: Alertmanager 负责对收到的告警做分组、静默和路由。
          check: Alertmanager 负责什么？
          right: 告警分组和路由
          wrong: 执行规则查询
    stretch:
      en:
        probe: Ingestion has 25% spare capacity and a full 30 minutes of backlog. How long is the catch-up, and what else needs repair afterwards?
        text: It takes two hours, and rollups and cached results for the gap must be recomputed.
        also:
          - Thirty minutes over 0.25 is 120 minutes; then backfill the recording rules.
        explanation: Only spare capacity drains a backlog, and derived data was computed without it.
      zh:
        probe: 写入链路有 25% 的富余容量，积压了整整 30 分钟的数据。追平要多久？之后还有什么需要修复？
        text: 需要两小时，而且缺口期间的预聚合和缓存结果必须重算。
        also:
          - 30 分钟除以 0.25 是 120 分钟，之后还要回填 recording rule。
        explanation: 只有富余的容量才能消化积压，而派生数据是在缺数据时算出来的。
