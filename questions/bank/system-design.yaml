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
          explanation: A short list of core actions keeps the design on what people need.
          probe: An employee opens the app before a meeting. What do they need to be able to do?
        zh:
          text: 用户可以查询空闲会议室、预订和取消预订。
          also:
            - 能看到哪间房有空，然后订一个时间段。
            - 核心用例是查可用时段、创建和取消预约。
          explanation: 先列出核心操作，设计才不会跑偏。
          probe: 员工开会前打开这个应用，他需要能完成哪些事？
      - id: no-clash
        weight: 3
        en:
          text: A room must never be booked twice for the same time.
          also:
            - Two teams cannot end up with one room at once.
            - 'No double booking: reservations for a room must not overlap.'
          explanation: This is the one rule that shapes the data model.
          probe: Which mistake by the system would cause an argument in the corridor?
        zh:
          text: 同一间会议室在同一时间不能被重复预订。
          also:
            - 不能两拨人同时订到一间房。
            - 同一房间的预约时段不能冲突。
          explanation: 这条规则决定了数据模型怎么设计。
          probe: 系统出什么样的错，会让两位同事在走廊里吵起来？
      - id: size
        weight: 2
        en:
          text: I would ask how many users and rooms the system has to support.
          also:
            - I need to know how many people will use it.
            - Clarify the scale, such as daily users and bookings per day.
          explanation: Size decides whether one server is enough.
          probe: What would you need to know to tell whether this is a one-server job?
        zh:
          text: 要问清楚系统需要支持多少用户和多少间会议室。
          also:
            - 得先知道有多少人用。
            - 先确认规模，比如日活和每天的预订量。
          explanation: 规模决定了一台服务器够不够。
          probe: 要判断一台服务器够不够，你得先知道什么？
      - id: access
        weight: 1
        en:
          text: Users must log in, and only the owner or an admin may change a booking.
          also:
            - You should not be able to cancel someone else's meeting.
            - It needs authentication and role-based permissions.
          explanation: Without ownership anyone can take a room by deleting a booking.
          probe: A colleague wants the room that you have booked. What should stop them simply taking it?
        zh:
          text: 用户需要登录，只有本人或管理员能修改预订。
          also:
            - 不能随便取消别人的会议。
            - 要有登录认证和角色权限控制。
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
          explanation: 60,000 ÷ 28,800 is about 2.1.
          probe: Spread the page views over the working day. How busy is the server?
        zh:
          text: 平均负载大约是每秒 2 个请求。
          also:
            - 一秒也就两个请求左右。
            - 6 万除以 28800 秒，QPS 约为 2。
          explanation: 60000 ÷ 28800 约等于 2.1。
          probe: 把访问量摊到整个工作时间里，服务器有多忙？
      - id: storage
        weight: 2
        en:
          text: Bookings take about 500 MB of storage a year.
          also:
            - That is half a gigabyte each year.
            - 2 MB a day for 250 days gives 0.5 GB.
          explanation: 2,000 × 1 KB × 250 is 500 MB.
          probe: How much disk will the bookings have filled after twelve months?
        zh:
          text: 预订数据一年大约占 500 MB。
          also:
            - 一年也就半个 G。
            - 每天 2 MB，250 天是 0.5 GB。
          explanation: 2000 × 1 KB × 250 等于 500 MB。
          probe: 用满一年，预订记录会占多少磁盘？
      - id: one-server
        weight: 3
        en:
          text: One server and one database are enough for this load.
          also:
            - It is tiny, so a single machine will do.
            - A monolith is fine, with no need for sharding or a cluster.
          explanation: An estimate is useful only when it leads to a decision.
          probe: Given numbers like these, how much hardware would you ask for?
        zh:
          text: 这点负载用一台服务器和一个数据库就够了。
          also:
            - 量很小，单机就能扛住。
            - 单体应用就行，不需要分库分表或集群。
          explanation: 估算的意义在于帮你做决定。
          probe: 按这样的数字，你会申请多少机器？
      - id: peak
        weight: 1
        en:
          text: Peak traffic will be several times the average, so leave headroom.
          also:
            - Everyone books in the morning, so plan for the rush.
            - Multiply average QPS by five or ten for the peak.
          explanation: Systems fail at their busiest moment, not at their average.
          probe: Is the load at nine on Monday the same as at four on Friday, and how do you allow for that?
        zh:
          text: 峰值流量会是平均值的好几倍，要留出余量。
          also:
            - 大家都挤在早上订，得按高峰来算。
            - 峰值 QPS 按均值的五到十倍估。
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
          explanation: Each fact is stored once, and bookings link the other two.
          probe: What kinds of thing does the app need to remember?
        zh:
          text: 用户、会议室和预订各建一张表。
          also:
            - 一张存人，一张存房间，一张存预约记录。
            - user、room、booking 三个实体分别建表。
          explanation: 每类信息只存一份，由预订表把另外两张关联起来。
          probe: 这个应用需要记住哪几类东西？
      - id: columns
        weight: 2
        en:
          text: A booking stores the room ID, the user ID, a start time and an end time.
          also:
            - Each reservation says who has which room, from when to when.
            - The booking table has foreign keys to room and user, plus two timestamps.
          explanation: These four columns answer every question about who has a room and when.
          probe: What goes into the row that is saved when I reserve a room?
        zh:
          text: 预订记录包含会议室 ID、用户 ID、开始时间和结束时间。
          also:
            - 每条记录写明谁订了哪间房、从几点到几点。
            - booking 表有 room_id、user_id 外键和起止时间戳。
          explanation: 有这四列就能回答谁在何时占用哪间房。
          probe: 我订一间会议室时，存下来的那一行里有什么？
      - id: overlap
        weight: 3
        en:
          text: Two bookings for a room clash when each starts before the other ends.
          also:
            - Look for an existing booking of that room whose time range overlaps.
            - The conflict query is existing start < new end and existing end > new start.
          explanation: This one condition covers partial overlap and one meeting inside another.
          probe: A room is taken from 10:00 to 11:00 and I ask for 10:30 to 11:30. How does your query notice?
        zh:
          text: 同一间房的两个预订，如果各自的开始都早于对方的结束，就是冲突。
          also:
            - 查这间房有没有时间段重叠的预订。
            - 冲突条件是已有 start 小于新 end，且已有 end 大于新 start。
          explanation: 这一个条件同时覆盖了部分重叠和完全包含。
          probe: 某间房 10 点到 11 点已被订走，我要订 10 点半到 11 点半，你的查询怎么发现？
      - id: race
        weight: 1
        en:
          text: A database lock or constraint stops two simultaneous requests from both booking the room.
          also:
            - Lock the room while checking and saving, so only one person wins.
            - Use a unique constraint on room and slot, or SELECT FOR UPDATE on the room.
          explanation: A check followed by an insert can pass twice unless the database orders them.
          probe: Two people press Book for the same room in the same instant. What happens?
        zh:
          text: 用数据库的锁或约束，防止两个同时到达的请求都订成功。
          also:
            - 检查和保存时把这间房锁住，只让一个人成功。
            - 给房间加时段建唯一索引，或者对房间行 SELECT FOR UPDATE。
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
          explanation: Adding capacity to the wrong part changes nothing.
          probe: How would you know whether to blame the web server or the database?
        zh:
          text: 先测量，找出瓶颈在哪一部分。
          also:
            - 动手之前先看看到底慢在哪。
            - 先查监控和慢查询日志。
          explanation: 给不是瓶颈的地方加资源没有用。
          probe: 你怎么知道问题出在 Web 服务器还是数据库？
      - id: index
        weight: 3
        en:
          text: Add an index on room and time so the query does not scan every booking.
          also:
            - Index the columns that we search by.
            - A composite index on room ID and start time avoids a full table scan.
          explanation: An index keeps the lookup quick as old bookings pile up.
          probe: The database reads millions of bookings to show one room's day. How do you fix that?
        zh:
          text: 给会议室和时间建索引，避免查询扫描所有预订。
          also:
            - 给查询条件里的字段加索引。
            - 建 room_id 加 start_time 的联合索引，避免全表扫描。
          explanation: 历史预订越积越多，有索引查询才不会变慢。
          probe: 为了显示一间房一天的安排，数据库读了几百万条预订，怎么解决？
      - id: cache
        weight: 1
        en:
          text: Cache data that is read often and rarely changes, such as the room list.
          also:
            - Keep popular results in memory instead of querying each time.
            - Put hot reads in Redis with a short TTL.
          explanation: Repeated reads need not reach the database.
          probe: Thousands of people load the same list of rooms. Must each of them cost a query?
        zh:
          text: 把会议室列表这类读多写少的数据缓存起来。
          also:
            - 常用的结果放内存里，不用每次都查库。
            - 热点数据放 Redis，设较短的过期时间。
          explanation: 重复的读请求不必都落到数据库。
          probe: 几千个人加载的是同一份会议室列表，每次都得查一遍库吗？
      - id: more-servers
        weight: 2
        en:
          text: Run several web servers behind a load balancer.
          also:
            - Add more machines and spread the requests across them.
            - Scale the stateless app tier horizontally.
          explanation: Servers that hold no state can be added as needed.
          probe: The database is fine, but the web server's CPU is at its limit. What now?
        zh:
          text: 部署多台 Web 服务器，前面加负载均衡。
          also:
            - 多加几台机器分摊请求。
            - 应用层做成无状态，用 Nginx 水平扩展。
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
          explanation: A backup on the same disk dies with it.
          probe: Where would last week's bookings come back from?
        zh:
          text: 定期备份，并把备份存到别的机器上。
          also:
            - 每天把数据拷一份到别处，坏了能恢复。
            - 做异地备份，并演练恢复。
          explanation: 备份如果在同一块盘上，会一起丢失。
          probe: 上周的预订数据要从哪里找回来？
      - id: standby
        weight: 2
        en:
          text: Keep a standby replica that can take over from the failed database.
          also:
            - Have a second database with a live copy and switch to it.
            - Use primary-replica replication with failover.
          explanation: Switching takes minutes, while rebuilding can take hours.
          probe: Rebuilding the server takes four hours. How could you be running again in five minutes?
        zh:
          text: 准备一个从库，主库故障时由它接管。
          also:
            - 再放一台实时同步的数据库，坏了就切过去。
            - 做主从复制和故障切换。
          explanation: 切换只要几分钟，重建可能要几小时。
          probe: 重建服务器要四个小时，怎样才能五分钟就恢复服务？
      - id: alert
        weight: 1
        en:
          text: Monitoring should alert the team as soon as the database is down.
          also:
            - We should get a message before users complain.
            - A failed health check pages whoever is on call.
          explanation: Recovery cannot start until someone knows.
          probe: How would you find out that it had happened?
        zh:
          text: 数据库一出故障，监控就应该告警通知团队。
          also:
            - 要在用户投诉之前就收到通知。
            - 健康检查失败就给值班的人报警。
          explanation: 有人知道了，恢复才能开始。
          probe: 出了这件事，你是怎么知道的？
      - id: honest-error
        weight: 2
        en:
          text: Show users a clear error, and never confirm a booking that was not saved.
          also:
            - Tell people it failed and to try again later.
            - Fail fast with a friendly message instead of a false success.
          explanation: A false confirmation sends two groups to one room.
          probe: Someone presses Book during the outage. What appears on their screen?
        zh:
          text: 给用户明确的错误提示，没保存成功就不能显示预订成功。
          also:
            - 告诉用户没订上，请稍后再试。
            - 快速失败并给出友好提示，不返回假成功。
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
          explanation: Everything else is optional beside these two operations.
          probe: What are the operations without which this would not be a product?
        zh:
          text: 服务要为长链接生成短链接，并把访问者重定向到原地址。
          also:
            - 给一个长网址换一个短的，点开能跳回去。
            - 两个核心接口：生成短链和 redirect。
          explanation: 除了这两个操作，其余都是可选的。
          probe: 少了哪些操作，这个产品就不成立？
      - id: read-heavy
        weight: 2
        en:
          text: The traffic is read-heavy, with far more redirects than new links.
          also:
            - A link is made once and clicked many times.
            - I would confirm the read-to-write ratio, perhaps 100 to 1.
          explanation: The ratio says which path deserves the engineering.
          probe: How do you expect the traffic to divide between the different operations?
        zh:
          text: 流量读多写少，跳转远多于创建。
          also:
            - 一条链接只生成一次，却会被点很多次。
            - 要确认读写比，比如 100 比 1。
          explanation: 读写比决定了该重点优化哪条路径。
          probe: 你预计流量在不同操作之间怎么分布？
      - id: fast-available
        weight: 2
        en:
          text: Redirects need low latency and high availability.
          also:
            - Opening a link must be quick and must always work.
            - Set an SLO for redirects, such as 99.99% and under 100 ms.
          explanation: An outage breaks every link that has ever been shared.
          probe: A link is printed on a million posters. What must you promise its owner about the service?
        zh:
          text: 跳转需要低延迟和高可用。
          also:
            - 点开链接要快，而且不能打不开。
            - 给跳转定 SLO，比如四个九、100 毫秒以内。
          explanation: 服务一停，所有发出去的链接都会失效。
          probe: 一条链接印在了一百万张海报上，你得向客户承诺怎样的服务质量？
      - id: scope
        weight: 1
        en:
          text: Clarify whether links expire, allow custom aliases or need click statistics.
          also:
            - Ask how long a link should live and whether we count visits.
            - Confirm the scope on TTL, vanity URLs and analytics.
          explanation: Each of these changes the storage or the redirect path.
          probe: Which extras might a marketing team ask for that would change the design?
        zh:
          text: 确认链接是否过期、是否支持自定义短码、是否需要点击统计。
          also:
            - 问清楚链接要保留多久，要不要统计访问量。
            - 确认 TTL、自定义别名和 PV 统计在不在范围内。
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
          explanation: 10,000,000 ÷ 86,400 is about 116, which one database can take.
          probe: How often does the database have to insert a row?
        zh:
          text: 创建链接平均每秒 100 多次写入。
          also:
            - 一秒大概新增一百来条链接。
            - 1000 万除以 86400，写 QPS 约 116。
          explanation: 1000 万 ÷ 86400 约为 116，单个数据库就能承受。
          probe: 数据库插入新记录的频率有多高？
      - id: reads
        weight: 2
        en:
          text: Redirects average about 12,000 reads per second.
          also:
            - There are around ten thousand clicks a second.
            - A billion redirects a day is roughly 11,600 read QPS.
          explanation: A billion a day ÷ 86,400 is about 11,600.
          probe: How much traffic comes from people opening links?
        zh:
          text: 跳转平均每秒约 1.2 万次读取。
          also:
            - 一秒大概有一万次点击。
            - 每天 10 亿次跳转，读 QPS 约 11600。
          explanation: 10 亿 ÷ 86400 约为 11600。
          probe: 用户打开链接带来的流量有多大？
      - id: storage
        weight: 2
        en:
          text: Five years of links take about 9 TB of storage.
          also:
            - We need close to ten terabytes in all.
            - 5 GB a day is 1.8 TB a year, so about 9 TB.
          explanation: 18.25 billion records × 500 bytes is 9.1 TB.
          probe: How much disk would you plan for over the life of the data?
        zh:
          text: 五年的链接大约需要 9 TB 存储。
          also:
            - 总共差不多十个 T。
            - 每天 5 GB，一年 1.8 TB，五年约 9 TB。
          explanation: 182.5 亿条 × 500 字节约为 9.1 TB。
          probe: 按整个保存期限算，你要准备多少磁盘？
      - id: length
        weight: 2
        en:
          text: Six or seven base-62 characters are enough for about 18 billion links.
          also:
            - A code of seven letters and digits leaves plenty of room.
            - 62 to the power of 6 is about 57 billion, so six characters suffice.
          explanation: Five characters give 916 million codes and six give 56.8 billion.
          probe: How short can the code be before you run out?
        zh:
          text: 6 到 7 位 62 进制短码足够容纳约 180 亿条链接。
          also:
            - 用 7 位字母加数字绰绰有余。
            - 62 的 6 次方约 570 亿，6 位 Base62 就够。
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
          explanation: A redirect is then a single lookup by key.
          probe: A request arrives for /aB3xK9q. How is the data arranged to answer it quickly?
        zh:
          text: 存储短码到长链接的映射，以短码为键。
          also:
            - 拿短码一查就得到原网址。
            - 就是一张 KV 表，短码做主键。
          explanation: 这样一次跳转只需要按键查一次。
          probe: 来了一个访问 /aB3xK9q 的请求，数据怎么组织才能很快回答它？
      - id: metadata
        weight: 1
        en:
          text: Each record also holds its owner, creation time and expiry time.
          also:
            - Keep who made the link and when it runs out.
            - Add user ID, created-at and expires-at columns.
          explanation: These let you list, expire and investigate links.
          probe: What must the record hold so that you can clean up old links or list a customer's?
        zh:
          text: 每条记录还要保存创建人、创建时间和过期时间。
          also:
            - 记下是谁建的、什么时候失效。
            - 加上 user_id、created_at、expire_at 字段。
          explanation: 有了这些才能做列表、过期清理和追查。
          probe: 要清理旧链接或者列出某个客户的链接，记录里得有什么？
      - id: generate
        weight: 3
        en:
          text: Generate the code by encoding a unique ID, or a random number, in base 62.
          also:
            - Take a counter and turn it into letters and digits.
            - Hash the URL or draw a random value and keep seven base-62 characters.
          explanation: Base 62 packs a large number into a few URL-safe characters.
          probe: Where do the seven characters come from?
        zh:
          text: 把唯一 ID 或随机数编码成 62 进制作为短码。
          also:
            - 用自增的号转成字母加数字。
            - 用发号器、哈希或随机数，取 7 位 Base62。
          explanation: 62 进制能用很少的 URL 安全字符表示很大的数。
          probe: 这 7 个字符是从哪里来的？
      - id: unique
        weight: 2
        en:
          text: A unique constraint on the code catches collisions, and we retry with a new code.
          also:
            - If the code is taken, the insert fails and we pick another.
            - An atomic sequence never issues the same ID twice, so codes cannot collide.
          explanation: Only an atomic step can settle two servers choosing at once.
          probe: Two servers create links in the same instant. What guarantees that their codes differ?
        zh:
          text: 靠短码的唯一约束发现冲突，冲突了就换一个重试。
          also:
            - 短码被占用时插入会失败，再生成一个。
            - 发号器原子递增，不会发出重复 ID，短码就不会碰撞。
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
          explanation: Clicks are skewed and links rarely change, so the hit rate is high.
          probe: The same link is opened a million times in an hour. How many queries should that cost, and how?
        zh:
          text: 缓存热门链接，让大部分跳转不用访问数据库。
          also:
            - 把常被点的链接放在内存里。
            - 前面加 Redis 或 CDN，用 LRU 淘汰。
          explanation: 点击很集中、链接很少变，命中率会很高。
          probe: 同一条链接一小时被打开一百万次，应该查几次库？怎么做到？
      - id: stateless
        weight: 1
        en:
          text: Add stateless redirect servers behind a load balancer.
          also:
            - Run more web servers and spread the traffic.
            - Scale the app tier horizontally.
          explanation: Any server can answer any code, so capacity grows with their number.
          probe: What do you do when one web server runs out of CPU?
        zh:
          text: 在负载均衡后面增加无状态的跳转服务器。
          also:
            - 多加几台机器分摊流量。
            - 应用层水平扩容。
          explanation: 任何一台都能处理任何短码，加机器就能加容量。
          probe: 一台 Web 服务器的 CPU 不够用了，你怎么办？
      - id: shard
        weight: 2
        en:
          text: Shard the links across databases by a hash of the short code.
          also:
            - Split the table over several machines according to the code.
            - Use the code as the partition key in a distributed store.
          explanation: Every lookup carries the code, so it touches one shard.
          probe: The links no longer fit on one machine. How does a request find the right one?
        zh:
          text: 按短码的哈希把链接分片到多个数据库。
          also:
            - 根据短码把表拆到几台机器上。
            - 以短码为分片键做分库分表。
          explanation: 每次查询都带着短码，只需访问一个分片。
          probe: 一台机器存不下所有链接了，请求怎么找到该去的那一台？
      - id: async-count
        weight: 2
        en:
          text: Record clicks asynchronously through a queue and write the counts in batches.
          also:
            - Redirect first and add up the clicks in the background.
            - Send click events to Kafka and aggregate them offline.
          explanation: A write for each click would turn a read load into a write load.
          probe: How do you keep the statistics from slowing each visitor down?
        zh:
          text: 通过队列异步记录点击，再批量写入计数。
          also:
            - 先跳转，点击数放到后台慢慢加。
            - 点击事件发到 Kafka，异步聚合。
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
          explanation: The database normally sees only the 5% that miss.
          probe: In the first second, where does the traffic go, and how does that compare with normal?
        zh:
          text: 所有读请求都落到数据库上，约为平时的二十倍。
          also:
            - 数据库会被流量打垮。
            - 这是缓存雪崩，数据库 QPS 从 2500 涨到 5 万。
          explanation: 平时数据库只承担没命中的那 5%。
          probe: 故障后的第一秒，流量去了哪里？和平时比是多少？
      - id: shed
        weight: 3
        en:
          text: Limit the requests reaching the database and reject the excess quickly.
          also:
            - Let through only what the database can take.
            - Protect it with rate limiting, load shedding or a circuit breaker.
          explanation: An overloaded database serves nobody, while a protected one serves some.
          probe: The database can take 8,000 reads a second and far more are arriving. What do you do with them?
        zh:
          text: 限制到达数据库的请求量，超出的部分快速拒绝。
          also:
            - 数据库能扛多少就放多少进去。
            - 用限流、熔断和降级保护 DB。
          explanation: 数据库被压垮就谁也服务不了，保护住还能服务一部分。
          probe: 数据库每秒只能扛 8000 次读，来的却多得多，你怎么处理这些请求？
      - id: redundancy
        weight: 2
        en:
          text: Keep a second copy of hot links, in a cache replica or a local cache.
          also:
            - Each server remembers the most popular links in its own memory.
            - Run Redis with replicas and automatic failover.
          explanation: A cache that the system cannot live without needs redundancy.
          probe: What could you have built so that losing one cache machine hardly mattered?
        zh:
          text: 用缓存副本或本地缓存为热门链接多留一份。
          also:
            - 每台服务器在自己的内存里存一份最热的链接。
            - Redis 做主从加自动故障切换，再配多级缓存。
          explanation: 系统离不开的缓存就必须有冗余。
          probe: 事先怎么搭，才能让坏一台缓存机器几乎没有影响？
      - id: warm
        weight: 1
        en:
          text: Warm the cache with popular links before restoring full traffic.
          also:
            - Refill it first and let visitors back in gradually.
            - Preload hot keys to avoid a cold start.
          explanation: An empty cache protects the database no better than a dead one.
          probe: The cache has restarted with nothing in it. How do you return to normal?
        zh:
          text: 恢复全部流量之前，先用热门链接预热缓存。
          also:
            - 先把数据灌回去，再慢慢放量。
            - 预加载热点 key，避免冷启动。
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
          explanation: Callers should not each have to integrate every provider.
          probe: What does a calling team ask of the service, and by what routes can it reach a customer?
        zh:
          text: 用统一的接口，通过推送、短信、邮件等多种渠道发通知。
          also:
            - 业务方只调一个地方，我们负责发短信、邮件或 App 消息。
            - 对外提供统一 API，支持 push、SMS 等多通道。
          explanation: 不该让每个调用方都去对接所有服务商。
          probe: 业务方会怎么使用这个服务？消息可以通过哪些途径到用户手里？
      - id: priority
        weight: 3
        en:
          text: Urgent messages such as login codes need higher priority than marketing.
          also:
            - A code must arrive in seconds, but an advert can wait.
            - Transactional and promotional traffic have different latency targets.
          explanation: One target for everything is either too slow or too costly.
          probe: Would you make the same promise about every kind of message?
        zh:
          text: 验证码等紧急消息的优先级要高于营销消息。
          also:
            - 验证码得几秒内到，广告可以等。
            - 事务类和营销类消息的时延要求不同。
          explanation: 所有消息用同一个标准，不是太慢就是太贵。
          probe: 对每一类消息，你给出的承诺都一样吗？
      - id: preferences
        weight: 2
        en:
          text: The service must respect user preferences such as opt-outs and quiet hours.
          also:
            - People can unsubscribe and should not be spammed.
            - Enforce subscription settings and frequency caps.
          explanation: Only a central service can see everything that one person receives.
          probe: A customer is tired of getting six offers a day. What should the service do for them?
        zh:
          text: 服务必须遵守用户的退订、免打扰等偏好设置。
          also:
            - 用户可以退订，不能老被骚扰。
            - 要支持订阅管理和频控。
          explanation: 只有统一的服务才看得到一个人总共收了多少消息。
          probe: 用户一天收到六条促销，已经烦了，这个服务该为他做什么？
      - id: reliable
        weight: 2
        en:
          text: Accepted notifications should not be lost, and duplicates should be rare.
          also:
            - Every message gets sent, and ideally only once.
            - Aim for at-least-once delivery with deduplication.
          explanation: The delivery promise decides whether you need storage and retries.
          probe: Once you have told a caller OK, what may they count on?
        zh:
          text: 已受理的通知不能丢失，也要尽量避免重复。
          also:
            - 每条都得发出去，最好只发一次。
            - 保证至少一次投递，再做去重。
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
          explanation: 20,000,000 ÷ 86,400 is about 231.
          probe: Spread over the whole day, how fast are messages going out?
        zh:
          text: 平均速率约为每秒 230 条。
          also:
            - 平时一秒也就两百多条。
            - 2000 万除以 86400，约 230 QPS。
          explanation: 2000 万 ÷ 86400 约为 231。
          probe: 摊到一整天，消息发出的速度是多少？
      - id: burst
        weight: 3
        en:
          text: The campaign needs 10,000 messages per second.
          also:
            - During the promotion we send ten thousand each second.
            - 6 million in 600 seconds is 10k QPS.
          explanation: 6,000,000 ÷ 600 is 10,000.
          probe: How fast must you send to meet marketing's deadline?
        zh:
          text: 活动期间需要每秒发送 1 万条。
          also:
            - 搞活动时一秒得发一万条。
            - 600 万除以 600 秒是 10000 QPS。
          explanation: 600 万 ÷ 600 等于 1 万。
          probe: 要赶上营销给的时限，得发多快？
      - id: storage
        weight: 2
        en:
          text: Thirty days of records take about 600 GB.
          also:
            - A month of history is a bit over half a terabyte.
            - 20 GB a day times 30 is 0.6 TB.
          explanation: 20 million × 1 KB × 30 is 600 GB.
          probe: How much disk does the sending history need?
        zh:
          text: 30 天的记录大约占 600 GB。
          also:
            - 一个月的历史有半个多 T。
            - 每天 20 GB，乘以 30 是 0.6 TB。
          explanation: 2000 万 × 1 KB × 30 等于 600 GB。
          probe: 发送记录需要多少磁盘？
      - id: size-for-burst
        weight: 2
        en:
          text: Capacity must be sized for the campaign burst, about forty times the average.
          also:
            - Plan for the spike, not for an ordinary hour.
            - Peak throughput drives the design, so scale out workers for campaigns.
          explanation: At the average rate the campaign would take over seven hours.
          probe: Which of your figures decides how many senders you run?
        zh:
          text: 容量要按活动的突发量来定，它约是平均值的四十倍。
          also:
            - 要照着高峰准备，不能照平时。
            - 峰值吞吐决定设计，活动时扩容 worker。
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
          explanation: The status drives retries and answers support's questions.
          probe: A customer says that nothing arrived. What does support look at?
        zh:
          text: 每条通知都有一条记录，包含接收人、渠道和发送状态。
          also:
            - 每条消息存一行，标明待发送、成功还是失败。
            - 用发送流水表和 status 状态机跟踪每条消息。
          explanation: 重试和客服查询都依赖这个状态。
          probe: 用户说什么都没收到，客服去查什么？
      - id: dedupe
        weight: 3
        en:
          text: A unique idempotency key from the caller stops a repeated request creating a second message.
          also:
            - Give each request an ID and ignore one we have already seen.
            - Deduplicate with a unique index on the business key.
          explanation: Callers retry after timeouts, so the same request will come twice.
          probe: The order service times out and calls you again. How do you know that it is the same message?
        zh:
          text: 用调用方传入的唯一幂等键，防止重复请求生成第二条消息。
          also:
            - 每个请求带个编号，见过的就忽略。
            - 给业务 ID 建唯一索引来去重。
          explanation: 调用方超时会重试，同一个请求难免来两次。
          probe: 订单服务超时后又调了你一次，你怎么知道是同一条消息？
      - id: contacts
        weight: 2
        en:
          text: Store each user's contact details, device tokens and notification preferences.
          also:
            - Keep their phone number, email and what they want to receive.
            - A user maps to many push tokens and to per-channel opt-in settings.
          explanation: Callers know a user ID, not where or whether to reach that person.
          probe: The caller gives you only a user ID. How do you decide where the message goes?
        zh:
          text: 保存每个用户的联系方式、设备 token 和通知偏好。
          also:
            - 存下手机号、邮箱，还有他愿意收什么。
            - 一个用户对应多个 push token 和各渠道的订阅开关。
          explanation: 调用方只知道用户 ID，不知道该发到哪、能不能发。
          probe: 调用方只给了用户 ID，你怎么决定消息发到哪里？
      - id: templates
        weight: 1
        en:
          text: Message wording is stored as templates with placeholders.
          also:
            - Keep the text separately and fill in the order number.
            - Callers pass a template ID and parameters.
          explanation: Wording and languages can then change without a release.
          probe: How can the wording be changed without redeploying the order service?
        zh:
          text: 消息文案以带占位符的模板形式保存。
          also:
            - 文案单独存，发的时候把订单号填进去。
            - 调用方只传 template ID 和参数。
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
          explanation: Accepting is quick and sending is slow, so something must hold the difference.
          probe: Messages arrive much faster than they can go out. Where are they in the meantime?
        zh:
          text: 把消息放进队列异步发送，缓冲突发流量。
          also:
            - 先收下请求，后台慢慢发。
            - 用 MQ 解耦，削峰填谷。
          explanation: 受理快、发送慢，中间的差额需要有地方存放。
          probe: 消息进来的速度远快于发出的速度，这期间它们放在哪里？
      - id: isolate
        weight: 3
        en:
          text: Urgent messages get their own queue and workers, separate from campaigns.
          also:
            - Login codes go in a fast lane.
            - Isolate traffic by priority with separate topics and consumers.
          explanation: In one first-in, first-out queue a code waits for the whole campaign.
          probe: I ask for a login code one second after the campaign starts. Why do I not wait ten minutes?
        zh:
          text: 紧急消息使用独立的队列和消费者，与活动消息分开。
          also:
            - 验证码走专门的快速通道。
            - 按优先级拆 topic，做资源隔离。
          explanation: 如果只有一个先进先出的队列，验证码要等整个活动发完。
          probe: 活动开始一秒后我请求了验证码，为什么我不用等十分钟？
      - id: workers
        weight: 2
        en:
          text: Add more workers to send in parallel as the backlog grows.
          also:
            - Start extra senders when there is a lot waiting.
            - Autoscale the consumers on queue depth.
          explanation: Messages are independent, so they can be sent in parallel.
          probe: One sending process manages 200 messages a second. How do you get to 10,000?
        zh:
          text: 积压增加时，增加 worker 并行发送。
          also:
            - 排队的多了就多开几个发送进程。
            - 根据队列长度水平扩容 consumer。
          explanation: 消息之间互不依赖，可以并行发送。
          probe: 一个发送进程每秒只能发 200 条，怎么做到 1 万条？
      - id: throttle
        weight: 2
        en:
          text: Throttle sending to stay within each provider's rate limit.
          also:
            - Do not send faster than the SMS company allows.
            - Use a token bucket per provider and reserve quota for urgent traffic.
          explanation: Going over a provider's limit gets urgent messages rejected too.
          probe: The SMS provider starts answering with 429. What was missing on your side?
        zh:
          text: 控制发送速度，不超过各服务商的限额。
          also:
            - 不能发得比短信商允许的还快。
            - 按通道用令牌桶限流，并给紧急消息留配额。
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
          correction: It waits about ten minutes. The provider limits the pace, so urgent messages need a separate path.
        zh:
          text: 共用一个队列就行，消费者加够就好。
          also:
            - Kafka 很快，验证码放同一个 topic 也不会延迟。
          challenge: 前面排着 600 万条，每秒发出 1 万条，验证码要等多久？
          correction: 要等约十分钟。速度受服务商限制，紧急消息必须走单独的通道。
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
          explanation: Spacing out retries gives a struggling provider room to recover.
          probe: A send has just failed. When do you make the next attempt, and the one after?
        zh:
          text: 发送失败后按指数退避重试。
          also:
            - 再试几次，每次多等一会儿。
            - 用延迟队列做 backoff 重试，加随机抖动。
          explanation: 拉开重试间隔，服务商才有机会恢复。
          probe: 一次发送刚失败，下一次什么时候发？再下一次呢？
      - id: unknown
        weight: 2
        en:
          text: A timed-out message may have been sent, so guard the retry against duplicates.
          also:
            - Check whether it really went out before sending it again.
            - Retry with the same idempotency key so the provider can deduplicate.
          explanation: The request may have succeeded with only the reply lost.
          probe: After a timeout, what do you know about the customer's phone, and how does that affect your next step?
        zh:
          text: 超时的消息可能已经发出，重试时要防止重复。
          also:
            - 再发之前先查一下到底发没发出去。
            - 重试带同一个幂等键，让服务商去重。
          explanation: 请求可能已经成功，只是响应丢了。
          probe: 超时之后，你知道用户手机上是什么情况吗？这对下一步有什么影响？
      - id: failover
        weight: 3
        en:
          text: Switch traffic to a backup provider when the failure rate is high.
          also:
            - Send through a different SMS company for now.
            - Trip a circuit breaker and fail over to a second vendor.
          explanation: Retrying cannot get a code out in time through a broken provider.
          probe: The trouble lasts three hours. How do customers log in meanwhile?
        zh:
          text: 失败率过高时把流量切换到备用服务商。
          also:
            - 先换一家短信商发。
            - 触发熔断，failover 到备用通道。
          explanation: 服务商坏了，光靠重试无法及时送出验证码。
          probe: 故障持续了三个小时，这期间用户怎么登录？
      - id: give-up
        weight: 2
        en:
          text: Cap the retries, then move the message to a dead-letter queue or let it expire.
          also:
            - Give up after a few tries, mark it failed and alert someone.
            - Set a maximum attempt count and a TTL, with a DLQ.
          explanation: Endless retries clog the queue and deliver stale messages.
          probe: One message has now failed ten times. What becomes of it?
        zh:
          text: 限制重试次数，之后转入死信队列或让消息过期。
          also:
            - 试几次不行就放弃，标记失败并告警。
            - 设最大重试次数和 TTL，超过进 DLQ。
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
          explanation: A group of 200 and a room of 200,000 need different designs.
          probe: Who can be in a conversation, and what would you need to know about that?
        zh:
          text: 支持单聊和群聊，并约定群的人数上限。
          also:
            - 问清楚有没有群、群能有多大。
            - 范围是私聊加群聊，群规模决定 fan-out。
          explanation: 两百人的群和二十万人的群需要不同的设计。
          probe: 一个会话里可以有哪些人？这方面你需要了解什么？
      - id: realtime
        weight: 1
        en:
          text: Messages reach online users in real time, with low latency.
          also:
            - The other person should see it almost instantly.
            - End-to-end delivery should take a few hundred milliseconds at p99.
          explanation: The latency target rules out slow polling.
          probe: Two people are both looking at the chat. What do they expect when one presses Send?
        zh:
          text: 消息要低延迟地实时送达在线用户。
          also:
            - 对方应该几乎马上就看到。
            - 端到端 p99 延迟在几百毫秒内。
          explanation: 这个延迟目标排除了低频轮询的方案。
          probe: 两个人都盯着聊天窗口，一方点了发送，他们期待什么？
      - id: durable
        weight: 3
        en:
          text: A sent message is never lost, even if the recipient is offline.
          also:
            - People get what they missed when they come back online.
            - Delivery is reliable, with offline messages persisted.
          explanation: This promise forces the server to store before it confirms.
          probe: I write to a friend who is on a ten-hour flight. What do you promise me?
        zh:
          text: 发送成功的消息不能丢，即使接收方不在线。
          also:
            - 重新上线后能收到错过的消息。
            - 消息可靠投递，离线消息要持久化。
          explanation: 这个承诺要求服务端先存储再确认。
          probe: 我给正在坐十小时飞机的朋友发消息，你能向我保证什么？
      - id: order
        weight: 2
        en:
          text: Messages appear in the same order for everyone within a conversation.
          also:
            - A reply must not show up before its question.
            - We need per-conversation ordering, not global ordering.
          explanation: Order within a conversation is what users notice, and it is cheap to provide.
          probe: Three people type in a group at once. What must be true of their three screens?
        zh:
          text: 同一会话内，所有人看到的消息顺序一致。
          also:
            - 回答不能跑到问题前面去。
            - 保证会话内有序，不需要全局有序。
          explanation: 用户能察觉的只是会话内的顺序，而且它的实现成本低。
          probe: 三个人同时在群里发言，他们三块屏幕上的内容要满足什么？
      - id: devices
        weight: 1
        en:
          text: History and read state sync across a user's devices.
          also:
            - My phone and laptop show the same chats.
            - It needs multi-device sync with message roaming.
          explanation: With several devices, delivered once no longer means done.
          probe: I chat on my phone and then open my laptop. What should I find?
        zh:
          text: 聊天记录和已读状态要在用户的多个设备间同步。
          also:
            - 手机和电脑上看到的聊天一样。
            - 支持多端同步和消息漫游。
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
          explanation: 50 million × 40 ÷ 86,400 is about 23,150.
          probe: How many writes does the message store take each second?
        zh:
          text: 每天 20 亿条消息，约为每秒 2.3 万条。
          also:
            - 一秒两万多条消息。
            - 平均写 QPS 约 23000，峰值再乘几倍。
          explanation: 5000 万 × 40 ÷ 86400 约为 23150。
          probe: 消息存储每秒要承受多少次写入？
      - id: storage
        weight: 2
        en:
          text: Messages take about 150 TB a year before replication.
          also:
            - We add around 400 GB every day.
            - 400 GB a day times 365 is 146 TB.
          explanation: 2 billion × 200 bytes × 365 is 146 TB, far beyond one machine.
          probe: How quickly does the history grow on disk?
        zh:
          text: 不算副本，消息一年约占 150 TB。
          also:
            - 每天新增 400 GB 左右。
            - 每天 400 GB，乘以 365 是 146 TB。
          explanation: 20 亿 × 200 字节 × 365 是 146 TB，远超单机容量。
          probe: 聊天记录在磁盘上增长得有多快？
      - id: gateways
        weight: 2
        en:
          text: Ten million connections need at least 100 gateways.
          also:
            - It takes about a hundred machines to keep everyone connected.
            - 10 million divided by 100k per node is 100 nodes.
          explanation: The gateway count follows open connections, not the message rate.
          probe: How many machines does it take just to keep people online at the busiest time?
        zh:
          text: 1000 万个连接至少需要 100 台网关。
          also:
            - 大概要一百台机器来保持连接。
            - 1000 万除以单机 10 万长连接，是 100 个节点。
          explanation: 网关数量取决于连接数，而不是消息速率。
          probe: 光是让高峰期的用户保持在线，就需要多少台机器？
      - id: headroom
        weight: 1
        en:
          text: Provision spare capacity above the minimum, for peaks and failed machines.
          also:
            - Add some extra servers in case a few die.
            - Keep 30 to 50 per cent headroom for failover.
          explanation: A full fleet has nowhere to put the users of a failed machine.
          probe: Would you deploy exactly the number that the division gives you, and why?
        zh:
          text: 在最低数量之上预留余量，应对峰值和机器故障。
          also:
            - 多备一些机器，防止挂掉几台。
            - 留三到五成 buffer 做容灾冗余。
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
          explanation: The main query then reads one range of one partition.
          probe: Messages are spread over fifty machines. How many do you touch to open one chat, and why?
        zh:
          text: 消息按会话 ID 分区，同一会话的记录存放在一起。
          also:
            - 一个聊天的消息都放在一处。
            - 用 conversation_id 做分片键。
          explanation: 最主要的查询只需读一个分区里的一段。
          probe: 消息分布在五十台机器上，打开一个聊天要访问几台？为什么？
      - id: sequence
        weight: 3
        en:
          text: The server gives each message an increasing sequence number within its conversation.
          also:
            - Number the messages in each chat and sort by that.
            - A per-conversation monotonic seq is the sort key.
          explanation: One authority for order gives everyone the same view and makes gaps visible.
          probe: Two messages are sent in the same millisecond. What decides which is shown first?
        zh:
          text: 服务端为每条消息分配会话内递增的序号。
          also:
            - 给每个聊天里的消息编号，按编号排。
            - 用会话级单调递增的 seq 做排序键。
          explanation: 顺序由一处决定，大家看到的才一致，缺了也能发现。
          probe: 两条消息在同一毫秒发出，靠什么决定谁显示在前？
      - id: members
        weight: 1
        en:
          text: A membership table records which users belong to which conversations.
          also:
            - Keep a list of who is in each chat.
            - A user-conversation join table backs the chat list.
          explanation: It serves both the chat list and the list of recipients.
          probe: When I start the app, how do you find all my chats?
        zh:
          text: 用成员表记录哪些用户属于哪些会话。
          also:
            - 存一份每个聊天里有谁的名单。
            - 用 user 和 conversation 的关联表支撑会话列表。
          explanation: 会话列表和收件人名单都靠它。
          probe: 我打开应用时，你怎么找到我所有的聊天？
      - id: cursor
        weight: 2
        en:
          text: Store each member's last-read position and derive the unread count from it.
          also:
            - Remember how far each person has read.
            - Unread is the latest seq minus the user's read cursor.
          explanation: One number per member replaces a flag per member per message.
          probe: I open a group with 300 new messages. What do you write to clear the badge?
        zh:
          text: 保存每个成员的已读位置，由它算出未读数。
          also:
            - 记住每个人读到哪一条了。
            - 未读数等于最新 seq 减去 read_seq。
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
          explanation: Pushing over an open connection is quicker and cheaper than polling.
          probe: How does a phone learn of a new message without asking every second?
        zh:
          text: 客户端与网关保持长连接，服务端可以主动推送。
          also:
            - 手机一直连着，有消息就顺着连接发下去。
            - 接入层用 WebSocket 或 TCP 长连接。
          explanation: 通过已有连接推送，比轮询更快也更省。
          probe: 手机不每秒都来问，怎么知道有新消息？
      - id: registry
        weight: 3
        en:
          text: A shared registry maps each user to their gateway, and messages are forwarded there.
          also:
            - Look up which server the recipient is on and send it to that one.
            - Keep a user-to-gateway routing table in Redis, or subscribe gateways by user.
          explanation: Targeted routing keeps each gateway's work independent of the fleet's size.
          probe: I am on gateway 3 and my friend is on gateway 87. How does the system know where to send it?
        zh:
          text: 用共享的路由表记录用户所在的网关，消息转发到那里。
          also:
            - 查一下对方连在哪台机器，就发给哪台。
            - 在 Redis 里维护 uid 到 gateway 的映射。
          explanation: 定向转发让每台网关的工作量不随集群规模增长。
          probe: 我连在 3 号网关，朋友连在 87 号，系统怎么知道该往哪里发？
      - id: fan-out
        weight: 1
        en:
          text: Small groups are fanned out to each member asynchronously through a queue.
          also:
            - Background workers deliver a copy to everyone in an ordinary group.
            - Use fan-out on write for small groups.
          explanation: The sender should not wait for hundreds of deliveries.
          probe: I post in a group of 200. Who does the 200 deliveries, and do I wait for them?
        zh:
          text: 小群通过队列异步扩散给每个成员。
          also:
            - 普通的群由后台给每个人投一份。
            - 小群用写扩散，走 MQ。
          explanation: 不该让发送者等几百次投递完成。
          probe: 我在 200 人的群里发言，这 200 次投递由谁来做？我需要等吗？
      - id: big-groups
        weight: 3
        en:
          text: For huge groups, store one copy and have clients pull new messages.
          also:
            - Just tell members that something is new, and let them fetch it.
            - Switch to fan-out on read, with notifications batched per gateway.
          explanation: Writing to 100,000 inboxes for each message costs too much, and most go unread.
          probe: Ten messages a second arrive in the biggest group. How do you avoid a million writes a second?
        zh:
          text: 超大群只存一份消息，由客户端来拉取。
          also:
            - 只通知成员有新消息，让他们自己来取。
            - 大群改用读扩散，通知按网关合并。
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
          explanation: Anything confirmed then survives the loss of a gateway.
          probe: At what moment may my phone show the tick?
        zh:
          text: 服务端把消息持久化之后才返回确认。
          also:
            - 先存下来，再告诉发送方成功了。
            - 先落库再回 ACK。
          explanation: 这样凡是确认过的消息，网关挂了也不会丢。
          probe: 我的手机在什么时刻才可以显示发送成功？
      - id: resend
        weight: 3
        en:
          text: The sender retries with the same message ID, and the server drops duplicates.
          also:
            - Send it again with the same number, so it is saved only once.
            - A client-generated idempotency key deduplicates retransmissions.
          explanation: The sender cannot tell a lost message from a lost acknowledgement.
          probe: My message was saved, but I never heard back. What does my phone do, and why does my friend see it only once?
        zh:
          text: 发送方用同一个消息 ID 重试，服务端去重。
          also:
            - 带着原来的编号再发一次，只会存一条。
            - 用客户端生成的 msgId 对重传做幂等。
          explanation: 发送方分不清是消息丢了还是确认丢了。
          probe: 消息存上了，我却没收到回应。我的手机会怎么做？为什么朋友只看到一条？
      - id: catch-up
        weight: 2
        en:
          text: After reconnecting, the client fetches everything after its last sequence number.
          also:
            - The phone says where it got to and downloads what it missed.
            - Do an incremental sync from the last acknowledged seq.
          explanation: Pulling by position repairs any push that was lost.
          probe: Three messages were on their way to me through that gateway. How do I end up with them?
        zh:
          text: 重连之后，客户端拉取自己最后一个序号之后的所有消息。
          also:
            - 手机报一下收到哪了，把漏的补回来。
            - 从最后确认的 seq 开始增量同步。
          explanation: 按位置拉取可以补上任何丢失的推送。
          probe: 有三条消息正经过那台网关发给我，我最后是怎么拿到它们的？
      - id: reconnect
        weight: 1
        en:
          text: Clients reconnect to other gateways with randomised backoff.
          also:
            - Phones wait a random moment and connect to another server.
            - Use jitter on reconnect to avoid a thundering herd.
          explanation: A simultaneous rush of logins can bring down the next server.
          probe: All 100,000 phones notice at once. What should they do next?
        zh:
          text: 客户端按随机退避的方式重连到其他网关。
          also:
            - 手机随机等一会儿再连别的机器。
            - 重连加 jitter，避免重连风暴。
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
          explanation: These three actions define the data and the traffic.
          probe: Which user actions does the first version need?
        zh:
          text: 用户可以发布动态、关注账号、翻看信息流。
          also:
            - 能发、能关注、能往下刷。
            - 核心接口是发帖、follow 和拉取 timeline。
          explanation: 这三个操作决定了数据和流量。
          probe: 第一版需要支持用户的哪些操作？
      - id: ordering
        weight: 2
        en:
          text: Clarify whether the feed is chronological or ranked.
          also:
            - Ask if it is newest first or picked by an algorithm.
            - Is it a reverse-time timeline or a recommendation ranking?
          explanation: Ranking changes both storage and paging.
          probe: There are 500 posts that I have not seen. What must you know to choose the top one?
        zh:
          text: 确认信息流是按时间排序还是按算法排序。
          also:
            - 问清楚是最新的在前，还是靠推荐。
            - 是时间倒序的 timeline，还是要做 ranking。
          explanation: 算法排序会改变存储和分页的方式。
          probe: 有 500 条动态我还没看，要决定哪条放最上面，你得先知道什么？
      - id: skew
        weight: 2
        en:
          text: Ask how many followers an account can have, since celebrities change the design.
          also:
            - Find out whether some people have millions of fans.
            - Clarify the follower distribution and the worst-case fan-out.
          explanation: The largest account, not the average one, sets the cost of a post.
          probe: Are all accounts alike as far as the system is concerned?
        zh:
          text: 要问一个账号最多有多少粉丝，因为大 V 会改变设计。
          also:
            - 了解有没有几百万粉丝的人。
            - 确认粉丝数分布和最坏情况下的 fan-out。
          explanation: 发一条动态的最大成本取决于最大的账号，而不是平均值。
          probe: 对系统来说，所有账号都差不多吗？
      - id: fast-reads
        weight: 2
        en:
          text: The feed is read far more than it is written, so reads must be fast.
          also:
            - Most people only scroll, and it has to load quickly.
            - It is read-heavy, with a p99 latency target of about 200 ms.
          explanation: This justifies doing more work when a post is written.
          probe: Which operation would you optimise at the others' expense, and why?
        zh:
          text: 信息流读多写少，读取必须快。
          also:
            - 大多数人只刷不发，打开一定要快。
            - 读远多于写，p99 延迟要在 200 毫秒左右。
          explanation: 因此值得在写入时多做一些工作。
          probe: 你愿意牺牲其他操作来优化哪一个？为什么？
      - id: eventual
        weight: 2
        en:
          text: 'Eventual consistency is acceptable: a post may reach followers a few seconds late.'
          also:
            - It is fine if new posts take a moment to show up.
            - Favour availability over strong consistency.
          explanation: A little staleness allows caching and background delivery.
          probe: I press Publish. Must every follower be able to see it at that very instant?
        zh:
          text: 可以接受最终一致，动态晚几秒到达粉丝没有关系。
          also:
            - 新内容过一会儿才刷出来也行。
            - 可用性优先，不要求强一致。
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
          explanation: 100 million × 10 ÷ 86,400 is about 11,600.
          probe: How busy is the endpoint that returns the feed?
        zh:
          text: 信息流加载平均每秒约 1.2 万次。
          also:
            - 一秒大概被刷一万次。
            - 每天 10 亿次，读 QPS 约 11600。
          explanation: 1 亿 × 10 ÷ 86400 约为 11600。
          probe: 返回信息流的那个接口有多忙？
      - id: posts
        weight: 1
        en:
          text: New posts arrive at a little over 100 per second.
          also:
            - Only about a hundred posts are published each second.
            - Posting is roughly 116 QPS.
          explanation: 10 million ÷ 86,400 is about 116.
          probe: How often does somebody press Publish?
        zh:
          text: 新动态每秒 100 多条。
          also:
            - 一秒只发一百来条。
            - 发布 QPS 约 116。
          explanation: 1000 万 ÷ 86400 约为 116。
          probe: 用户点发布的频率有多高？
      - id: fan-out
        weight: 3
        en:
          text: Copying posts to followers takes about 23,000 writes per second.
          also:
            - That makes two billion inserts a day.
            - Fan-out amplifies writes 200 times, to roughly 23k QPS.
          explanation: 10 million × 200 ÷ 86,400 is about 23,150, twice the read rate.
          probe: How much work does it take to get the posts to everyone who should see them?
        zh:
          text: 把动态复制给粉丝，每秒约需 2.3 万次写入。
          also:
            - 一天要插入 20 亿次。
            - 写扩散放大 200 倍，约 23000 QPS。
          explanation: 1000 万 × 200 ÷ 86400 约为 23150，是读速率的两倍。
          probe: 把动态送到所有该看到的人那里，工作量有多大？
      - id: memory
        weight: 2
        en:
          text: The cached post IDs take about 400 GB before overhead.
          also:
            - It is 4 KB for each user, so a few hundred gigabytes.
            - 100 million times 500 times 8 bytes is 0.4 TB of RAM.
          explanation: That is affordable across a cluster, whereas full posts would not be.
          probe: How large a cache would hold everybody's list?
        zh:
          text: 缓存的动态 ID 约占 400 GB，不含额外开销。
          also:
            - 每人 4 KB，一共几百个 G。
            - 1 亿乘 500 乘 8 字节，是 0.4 TB 内存。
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
          explanation: A single copy makes edits and deletions one write.
          probe: Where does the text of a post live, and how is it identified?
        zh:
          text: 每条动态在动态表里只存一份，以可按时间排序的 ID 为键。
          also:
            - 动态只有一份，带着作者和内容。
            - post 表是唯一数据源，用雪花 ID。
          explanation: 只存一份，编辑和删除就只需写一次。
          probe: 一条动态的正文放在哪里？用什么来标识？
      - id: follows
        weight: 2
        en:
          text: Follow relations are indexed both by follower and by followee.
          also:
            - We can look up who I follow and who follows me.
            - Keep following and follower tables, one for each direction.
          explanation: Once sharded, one direction cannot answer the other cheaply.
          probe: Which lookups does the social graph have to answer quickly?
        zh:
          text: 关注关系要同时按关注者和被关注者建索引。
          also:
            - 既能查我关注了谁，也能查谁关注了我。
            - following 和 follower 两张表，双向各存一份。
          explanation: 分片之后，只存一个方向就很难反查。
          probe: 社交关系需要快速回答哪些查询？
      - id: id-list
        weight: 3
        en:
          text: Each user's feed is a list of post IDs, with the content fetched at read time.
          also:
            - The inbox holds only pointers to posts.
            - Keep a capped timeline of IDs in a Redis sorted set and hydrate in a batch.
          explanation: IDs are small and do not go stale when a post is edited.
          probe: A post appears in 200 feeds. What exactly is in each of them?
        zh:
          text: 每个用户的信息流是动态 ID 的列表，读取时再取内容。
          also:
            - 收件箱里只放指向动态的引用。
            - 用 Redis zset 存定长的 timeline，再批量查详情。
          explanation: ID 很小，动态被编辑后也不会过时。
          probe: 一条动态出现在 200 个人的信息流里，每个人那里存的究竟是什么？
      - id: cursor
        weight: 2
        en:
          text: Page with a cursor, the last post ID seen, rather than an offset.
          also:
            - Ask for posts older than the last one on screen.
            - Use keyset pagination with a max ID.
          explanation: A cursor stays valid while new posts arrive at the top.
          probe: Five posts arrive while I read page one. How does page two avoid repeating any?
        zh:
          text: 用最后看到的动态 ID 作为游标翻页，而不是用偏移量。
          also:
            - 取比屏幕上最后一条更早的动态。
            - 用 max_id 做 cursor 分页。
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
          explanation: A few hundred background writes make every later read cheap.
          probe: Someone with 200 followers publishes. What happens in the next few seconds?
        zh:
          text: 普通账号的动态在发布时推送到粉丝的信息流里。
          also:
            - 普通人发的内容提前写进每个粉丝的收件箱。
            - 小账号用推模式，异步写扩散。
          explanation: 几百次后台写入，换来之后每次读取都很便宜。
          probe: 一个有 200 个粉丝的人发了动态，接下来几秒会发生什么？
      - id: pull
        weight: 3
        en:
          text: Celebrities' posts are not pushed; readers pull them when loading the feed.
          also:
            - For huge accounts, fetch their posts only when someone looks.
            - Use fan-out on read above a follower threshold.
          explanation: This avoids 50 million writes for one post.
          probe: How do you avoid 50 million writes when the biggest account publishes?
        zh:
          text: 大 V 的动态不推送，读者加载信息流时再拉取。
          also:
            - 粉丝特别多的账号，等有人看的时候再去取。
            - 粉丝数超过阈值就用拉模式，读扩散。
          explanation: 这样一条动态就不会引发 5000 万次写入。
          probe: 最大的账号发动态时，怎么避免 5000 万次写入？
      - id: merge
        weight: 2
        en:
          text: At read time, merge the precomputed feed with celebrity posts by time.
          also:
            - Combine the two lists and sort them.
            - The hybrid model does a k-way merge of the inbox and outboxes.
          explanation: A reader follows few very large accounts, so the merge is small.
          probe: I follow 200 friends and five stars. How is my first page put together?
        zh:
          text: 读取时把预先生成的信息流和大 V 的动态按时间合并。
          also:
            - 把两部分合在一起排个序。
            - 推拉结合，对 inbox 和 outbox 做多路归并。
          explanation: 一个人关注的超大账号不多，合并的开销很小。
          probe: 我关注了 200 个朋友和五个明星，我的第一页是怎么拼出来的？
      - id: inactive
        weight: 1
        en:
          text: Skip inactive followers and rebuild their feed when they return.
          also:
            - Do not deliver to people who never open the app.
            - Fan out only to active users.
          explanation: Many precomputed feeds would otherwise never be read.
          probe: Half of the followers have not opened the app for months. What does that let you save?
        zh:
          text: 跳过不活跃的粉丝，等他们回来时再重建信息流。
          also:
            - 从不打开应用的人就不用给他送了。
            - 只对活跃用户做 fan-out。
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
          correction: A queue postpones the 50 million writes but does not remove them, and other posts are delayed.
        zh:
          text: 所有账号都推给全部粉丝，有队列就没有成本问题。
          also:
            - 就算是大 V，异步写扩散也够了。
          challenge: 用了队列，大 V 的一条动态会产生多少次写入？排在后面的是什么？
          correction: 队列只是推迟了 5000 万次写入，并没有消除它们，还会拖慢其他动态。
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
          explanation: Knowing what can be recomputed tells you how serious the loss is.
          probe: Has anything gone for good, and how do you know?
        zh:
          text: 信息流是派生数据，可以根据动态和关注关系重建。
          also:
            - 原始数据都在数据库里，其实没丢什么。
            - timeline 只是物化视图，不是数据源。
          explanation: 知道什么能重算，才知道损失有多大。
          probe: 有没有什么东西永远找不回来了？你怎么判断？
      - id: lazy
        weight: 2
        en:
          text: Rebuild each feed on demand, starting with users who are active.
          also:
            - Recreate it when that person next opens the app.
            - Fall back to pull on a miss and backfill the cache lazily.
          explanation: Only a small share of the 5 million need a feed right now.
          probe: Of the 5 million, whose feed do you restore first?
        zh:
          text: 按需重建信息流，先处理活跃用户。
          also:
            - 谁打开应用就给谁重新生成。
            - cache miss 时退回拉模式，惰性回填。
          explanation: 500 万人里只有一小部分此刻需要信息流。
          probe: 这 500 万人里，你先恢复谁的？
      - id: throttle
        weight: 3
        en:
          text: Limit the rate of rebuilds so that they do not overload the database.
          also:
            - Only let a certain number be recreated at a time.
            - Cap rebuild concurrency and coalesce requests to prevent a stampede.
          explanation: Unchecked rebuilding turns one shard's failure into everyone's.
          probe: Each missing feed costs 200 queries. How do you keep the other users from suffering?
        zh:
          text: 限制重建的速率，避免压垮数据库。
          also:
            - 同一时间只允许重建一定数量。
            - 对回源限流并合并请求，防止雪崩。
          explanation: 不加控制的重建会把一个分片的故障变成全站故障。
          probe: 每缺一份信息流就要查 200 次，怎么不让其他用户跟着遭殃？
      - id: degrade
        weight: 2
        en:
          text: Serve a degraded feed, such as stale or popular posts, instead of an error.
          also:
            - Show something older or trending while they wait.
            - Degrade gracefully to fallback content.
          explanation: For a feed, imperfect content is better than a blank page.
          probe: My feed will not be ready for a minute. What is on my screen?
        zh:
          text: 返回旧内容或热门动态作为降级的信息流，而不是报错。
          also:
            - 等的时候先给用户看点旧的或者热门的。
            - 做降级，返回兜底内容。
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
          correction: It is a billion queries against a shared database. Rebuild on demand and at a limited rate.
        zh:
          text: 马上全速把所有信息流一次性重建。
          also:
            - 没命中的请求全部直接查库就行。
          challenge: 每份信息流查 200 次，一共是多少次？还有谁在用这个数据库？
          correction: 那是对共享数据库的 10 亿次查询，应该按需、限速地重建。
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
          explanation: An oversold order is a promise that the shop cannot keep.
          probe: Which number must be exactly right when the sale ends?
        zh:
          text: 系统卖出的数量绝不能超过库存。
          also:
            - 1 万部手机不能卖出 10001 单。
            - 不能超卖，库存要强一致。
          explanation: 超卖的订单是商家无法兑现的承诺。
          probe: 活动结束时，哪个数字必须分毫不差？
      - id: fair
        weight: 2
        en:
          text: Limit each person to one purchase and keep bots out.
          also:
            - Scalpers with scripts should not get them all.
            - Enforce a per-user limit with anti-bot checks.
          explanation: The discount is wasted if resellers take the stock.
          probe: All the phones go to the same twenty people. Which requirement was missed?
        zh:
          text: 每人限购一件，并防止脚本抢购。
          also:
            - 不能让黄牛全抢走。
            - 要做限购、防刷和风控。
          explanation: 货都被黄牛拿走，补贴就白花了。
          probe: 所有手机都被同样的二十个人买走了，是漏了哪条需求？
      - id: spike
        weight: 2
        en:
          text: It must absorb a very short traffic spike, rejecting most buyers quickly.
          also:
            - Everyone arrives at once, and losers should get a fast answer.
            - Handle burst concurrency and fail fast when sold out.
          explanation: Only one person in a hundred can succeed, so rejection is the main path.
          probe: What does the traffic look like at noon, and what do most of those people get?
        zh:
          text: 要扛住极短时间的流量洪峰，并快速拒绝大多数人。
          also:
            - 大家同时涌进来，没抢到的要马上知道。
            - 应对瞬时高并发，售罄后 fail fast。
          explanation: 一百个人里只有一个能成功，拒绝才是主路径。
          probe: 12 点整的流量是什么样的？其中大多数人会得到什么？
      - id: isolate
        weight: 2
        en:
          text: The sale must not bring down the rest of the shop.
          also:
            - Normal customers should still be able to buy things.
            - Isolate the sale's resources from the main site.
          explanation: The everyday business is worth more than one promotion.
          probe: I only want to buy a kettle at noon. What do you owe me?
        zh:
          text: 秒杀不能拖垮商城的其他业务。
          also:
            - 普通顾客还得能正常买东西。
            - 秒杀的资源要和主站隔离。
          explanation: 日常业务比一次促销更值钱。
          probe: 我只是想在 12 点买个水壶，你得对我保证什么？
      - id: window
        weight: 1
        en:
          text: Unpaid orders expire after a time limit and their stock is released.
          also:
            - If you do not pay in time, the phone goes back on sale.
            - Reserve inventory with a payment timeout.
          explanation: Otherwise people who never pay hold the stock.
          probe: A winner walks away at the checkout. What should happen to their phone?
        zh:
          text: 未支付的订单超时后取消，并释放库存。
          also:
            - 到时间不付款，手机就放回去继续卖。
            - 预占库存，设支付超时回补。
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
          correction: At most 10,000 can. The rest should be refused as early and cheaply as possible.
        zh:
          text: 每个请求都必须进入订单系统完整处理。
          also:
            - 不能拒绝任何人，数据库要按一百万人扩容。
          challenge: 这些请求里，最多有多少能变成订单？
          correction: 最多 1 万个，其余的应该尽早、尽量低成本地拒绝。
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
          explanation: 1 million × 3 ÷ 10 is 300,000.
          probe: How hard is the Buy endpoint being hit?
        zh:
          text: 购买请求的峰值约为每秒 30 万个。
          also:
            - 十秒里来了三百万次点击。
            - 下单接口有 30 万 QPS。
          explanation: 100 万 × 3 ÷ 10 等于 30 万。
          probe: 购买接口承受的压力有多大？
      - id: bandwidth
        weight: 2
        en:
          text: The page needs about 50 GB per second, so it must come from a CDN.
          also:
            - Half a terabyte in ten seconds is too much for our own servers.
            - Page traffic is around 400 Gbps.
          explanation: 1 million × 500 KB ÷ 10 is 50 GB a second, or 400 Gbit/s.
          probe: What does merely showing the page cost on the network?
        zh:
          text: 页面需要每秒约 50 GB 的带宽，必须由 CDN 承担。
          also:
            - 十秒传半个 T，自己的服务器扛不住。
            - 页面流量约 400 Gbps。
          explanation: 100 万 × 500 KB ÷ 10 是每秒 50 GB，即 400 Gbps。
          probe: 光是把页面展示出来，网络上的开销有多大？
      - id: gap
        weight: 2
        en:
          text: Demand is about 300 times what the database's stock row can handle.
          also:
            - The database is hundreds of times too slow for that.
            - A hot row at 1,000 TPS cannot take 300k QPS.
          explanation: Updates to one row queue on its lock, however large the server.
          probe: If every click became an UPDATE, how would the database fare?
        zh:
          text: 请求量约是数据库库存行处理能力的 300 倍。
          also:
            - 数据库差了几百倍，根本扛不住。
            - 热点行只有 1000 TPS，接不住 30 万 QPS。
          explanation: 同一行的更新要排队等锁，机器再大也一样。
          probe: 如果每次点击都变成一条 UPDATE，数据库会怎样？
      - id: filter
        weight: 3
        en:
          text: Only 10,000 requests can succeed, so reject the rest before the database.
          also:
            - Over 99% will fail anyway, so turn them away early.
            - About 0.3% convert, so filter traffic upstream in a funnel.
          explanation: The useful work is small enough for one database.
          probe: How many of those clicks really need a write, and what does that suggest?
        zh:
          text: 只有 1 万个请求能成功，其余的应在到达数据库之前拒绝。
          also:
            - 99% 以上反正抢不到，早点挡掉。
            - 成功率约 0.3%，要在上游做漏斗式过滤。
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
          explanation: No other buyer can slip in between the check and the change.
          probe: One phone is left and two requests arrive together. Why does only one get it?
        zh:
          text: 用一条原子更新扣库存，只有库存大于零时才成功。
          also:
            - 判断和扣减在同一条语句里，不会减成负数。
            - UPDATE 时带上 WHERE stock > 0，再看影响行数。
          explanation: 判断和修改之间不会有别的买家插进来。
          probe: 只剩一部手机，两个请求同时到达，为什么只有一个能拿到？
      - id: unique
        weight: 2
        en:
          text: A unique key on sale and user stops anyone ordering twice.
          also:
            - The database refuses a second order from the same person.
            - A unique index on user ID and sale ID makes ordering idempotent.
          explanation: A constraint holds even when two clicks race.
          probe: One buyer's two clicks reach different servers. What stops two orders?
        zh:
          text: 在活动和用户上建唯一键，防止同一个人下两单。
          also:
            - 同一个人的第二单会被数据库拒绝。
            - user_id 加活动 ID 建唯一索引，保证下单幂等。
          explanation: 即使两次点击并发，约束也依然有效。
          probe: 同一个人的两次点击落到了不同的服务器上，靠什么防止出现两单？
      - id: transaction
        weight: 2
        en:
          text: The stock decrement and the order insert happen in one transaction.
          also:
            - Taking the phone and creating the order succeed or fail together.
            - If the insert fails, the decrement is rolled back.
          explanation: Otherwise stock vanishes without an order.
          probe: The count has gone down, and then saving the order fails. What is the count now, and why?
        zh:
          text: 扣减库存和插入订单在同一个事务里完成。
          also:
            - 减库存和建订单要么一起成功，要么一起失败。
            - insert 失败时扣减一起 rollback。
          explanation: 否则会出现库存少了却没有订单。
          probe: 库存已经减了，保存订单却失败了，现在库存是多少？为什么？
      - id: expiry
        weight: 2
        en:
          text: Orders have a status and deadline, and cancelling an overdue one restores the stock.
          also:
            - A job closes unpaid orders and puts the phones back.
            - A delayed message moves pending to cancelled and releases the reservation.
          explanation: An order is a reservation until it is paid.
          probe: Twenty minutes on, a winner still has not paid. Which rows change?
        zh:
          text: 订单带有状态和截止时间，超时取消时回补库存。
          also:
            - 定时把没付款的订单关掉，把手机放回去。
            - 用延迟消息把待支付改成已取消，释放预占。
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
          correction: At default isolation in MySQL and Postgres a plain read takes no row lock, so both go ahead. Put the condition in the update or lock the row.
        zh:
          text: 先用普通 SELECT 查库存再更新，放在事务里就安全了。
          also:
            - 在代码里判断还有库存，然后减一就行。
          challenge: 两个事务都读到库存是 1，接下来它们各自会做什么？
          correction: 在 MySQL 和 Postgres 的默认隔离级别下，普通读不加行锁，两个都会继续。应把条件写进更新语句，或者锁住这一行。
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
          explanation: The page is the same for everyone and is most of the bytes.
          probe: A million people keep refreshing before noon. Who answers them?
        zh:
          text: 把活动页面做成静态内容，由 CDN 提供。
          also:
            - 刷页面的请求不要打到我们的服务器。
            - 动静分离，静态资源缓存在边缘节点。
          explanation: 页面对所有人都一样，又占了大部分流量。
          probe: 开抢前一百万人不停刷新，由谁来响应？
      - id: limit
        weight: 2
        en:
          text: Rate-limit at the gateway and drop bots and repeated clicks.
          also:
            - Let only some of the requests through the front door.
            - Use token buckets per user and overall, plus a captcha.
          explanation: The earlier a request is refused, the less it costs.
          probe: One script sends 500 requests a second. How far into your system do they get?
        zh:
          text: 在网关限流，并拦截脚本和重复点击。
          also:
            - 在入口只放一部分请求进来。
            - 按用户和全局做令牌桶限流，再加验证码。
          explanation: 请求被拒绝得越早，成本越低。
          probe: 一个脚本每秒发 500 个请求，它们能走到系统的哪一层？
      - id: redis
        weight: 3
        en:
          text: Preload the stock into Redis and decrement it atomically to pick the winners.
          also:
            - Count the phones down in memory, and say sold out at zero.
            - A Lua script checks and pre-deducts inventory in Redis.
          explanation: An in-memory counter decides far faster than a locked database row.
          probe: What decides who gets a phone, if the database is too slow to be asked?
        zh:
          text: 把库存预先加载到 Redis，用原子扣减决定谁抢到。
          also:
            - 在内存里扣数量，扣完就返回售罄。
            - 用 Lua 脚本在 Redis 里预减库存。
          explanation: 内存计数器比数据库的行锁快得多。
          probe: 数据库太慢问不起，那由什么来决定谁抢到手机？
      - id: queue
        weight: 3
        en:
          text: Winning requests go on a queue, and orders are created asynchronously at the database's pace.
          also:
            - Winners wait in line while we write their orders steadily.
            - A message queue smooths the peak and the client polls for the result.
          explanation: The queue spreads an instant's winners over about ten seconds of writes.
          probe: Ten thousand people win within one second. How do their orders get saved without swamping anything?
        zh:
          text: 抢到的请求进入队列，按数据库的节奏异步创建订单。
          also:
            - 抢到的人先排队，订单慢慢写。
            - 用 MQ 削峰异步下单，客户端轮询结果。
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
          correction: About 200. A lock makes everyone queue; an atomic counter and early rejection remove the work.
        zh:
          text: 让每个请求先抢一把分布式锁，再去更新数据库。
          also:
            - 给购买流程加一把全局锁就能解决高并发。
          challenge: 每次持锁 5 毫秒的话，一秒能处理多少个买家？
          correction: 只有约 200 个。锁只会让所有人排队，原子计数加提前拒绝才能减少工作量。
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
          explanation: Asynchronous replication can lose writes, so the cache cannot be the authority.
          probe: Redis now admits 10,050 winners. What happens to the last fifty?
        zh:
          text: 数据库带条件的库存更新是防止超卖的最后一道防线。
          also:
            - 就算 Redis 多放了人，数据库也会把多的拒掉。
            - Redis 只做过滤，以 DB 为准来兜底。
          explanation: 异步复制可能丢写入，所以不能以缓存为准。
          probe: Redis 现在放进来 10050 个人，最后那五十个会怎样？
      - id: idempotent
        weight: 2
        en:
          text: The order consumer is idempotent, so a duplicate message creates no second order.
          also:
            - Handling the same message again changes nothing.
            - Deduplicate on the unique key of user and sale.
          explanation: Queues redeliver, so the consumer has to tolerate it.
          probe: The same winner's message is consumed twice. What is in the database afterwards, and why?
        zh:
          text: 下单的消费者是幂等的，重复消息不会产生第二笔订单。
          also:
            - 同一条消息再处理一遍也没有影响。
            - 靠用户加活动的唯一索引去重。
          explanation: 队列会重复投递，消费者必须能承受。
          probe: 同一个人的消息被消费了两次，之后数据库里是什么？为什么？
      - id: reconcile
        weight: 3
        en:
          text: A reconciliation job compares reservations with orders and resends or returns stranded stock.
          also:
            - Check afterwards for phones taken without an order, and put them back.
            - Run a compensation task that corrects Redis from the database.
          explanation: A lost message causes underselling, which nothing else reveals.
          probe: Redis says sold out, but there are only 9,970 orders. How do the other thirty get sold?
        zh:
          text: 用对账任务比对预扣记录和订单，补发消息或回补库存。
          also:
            - 事后查哪些扣了却没订单，把货放回去。
            - 跑补偿任务，按 DB 校正 Redis，解决少卖。
          explanation: 消息丢失会导致少卖，不对账就发现不了。
          probe: Redis 显示售罄，订单却只有 9970 笔，剩下三十部怎么卖出去？
      - id: pending
        weight: 1
        en:
          text: Tell buyers that they have won only after the order is committed.
          also:
            - Show "in the queue" until the order really exists.
            - Return a pending status and confirm after the database write.
          explanation: A provisional result can be withdrawn without breaking a promise.
          probe: What does a buyer's screen say just after Redis lets them through?
        zh:
          text: 订单提交之后才告诉买家抢购成功。
          also:
            - 订单真正生成之前只显示排队中。
            - 先返回 pending，落库后再确认。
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
          explanation: Automatic sync is what separates a drive from plain storage.
          probe: I save a file on my laptop. What should happen without my doing anything?
        zh:
          text: 用户可以上传下载文件，改动会自动同步到其他设备。
          also:
            - 在电脑上保存，手机上就能看到。
            - 核心功能是上传、下载和多端 sync。
          explanation: 自动同步是网盘区别于普通存储的地方。
          probe: 我在笔记本上保存了一个文件，不用我动手就应该发生什么？
      - id: durable
        weight: 3
        en:
          text: 'Durability comes first: a stored file must never be lost or corrupted.'
          also:
            - Being down for a while is better than losing someone's data.
            - Target very high durability, ahead of availability and latency.
          explanation: The drive may hold the only copy.
          probe: Of all the ways this service could let someone down, which is the worst?
        zh:
          text: 持久性第一，已保存的文件绝不能丢失或损坏。
          also:
            - 宁可暂时用不了，也不能丢数据。
            - 数据可靠性的目标高于可用性和延迟。
          explanation: 网盘里的可能是唯一的一份。
          probe: 这个服务让用户失望的方式有很多，哪一种最严重？
      - id: size
        weight: 2
        en:
          text: Clarify the maximum file size, since large files need resumable transfer.
          also:
            - Ask how big files get, and let an upload carry on after a drop.
            - Multi-gigabyte files require chunked, resumable uploads.
          explanation: Size decides whether a transfer can be one request.
          probe: What would you want to know about the files themselves, and why?
        zh:
          text: 确认文件大小的上限，因为大文件需要断点续传。
          also:
            - 问清楚文件能有多大，断了要能接着传。
            - GB 级的文件需要分片上传和续传。
          explanation: 文件大小决定了能不能用一个请求传完。
          probe: 关于文件本身，你想了解什么？为什么？
      - id: conflicts
        weight: 2
        en:
          text: Define what happens when offline edits on two devices conflict.
          also:
            - Decide what to do if two people change the same file.
            - We need offline support and a conflict resolution policy.
          explanation: Offline editing makes conflicts certain, and the outcome is a product decision.
          probe: A laptop has been without a network all day while its owner worked. What must the requirements cover?
        zh:
          text: 明确两台设备的离线修改发生冲突时怎么处理。
          also:
            - 定好两个人改了同一个文件怎么办。
            - 要支持离线编辑，并有冲突解决策略。
          explanation: 允许离线编辑就一定有冲突，怎么处理是产品决策。
          probe: 一台笔记本断网一整天，主人一直在上面干活，需求里必须考虑什么？
      - id: permissions
        weight: 2
        en:
          text: Sharing needs access control over who may view or edit each file.
          also:
            - Only the people I choose can open my files.
            - Use ACLs with read and write roles that can be revoked.
          explanation: Files are private unless their owner says otherwise.
          probe: I send a folder to a contractor for one week. What must I be able to decide?
        zh:
          text: 分享需要访问控制，规定谁能查看或编辑文件。
          also:
            - 只有我指定的人才能打开我的文件。
            - 用 ACL 区分读写权限，并且可以撤销。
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
          explanation: 10 million × 5,000 × 2 MB is 100 PB.
          probe: How much space do everybody's files take?
        zh:
          text: 不算冗余，文件内容总计约 100 PB。
          also:
            - 每人 10 个 G，一共一百个 P。
            - 500 亿个文件乘以 2 MB，裸容量 100 PB。
          explanation: 1000 万 × 5000 × 2 MB 等于 100 PB。
          probe: 所有人的文件加起来占多少空间？
      - id: metadata
        weight: 2
        en:
          text: Metadata for 50 billion files takes about 50 TB.
          also:
            - The file records alone are fifty terabytes.
            - 50 billion rows at 1 KB is 50 TB, so it needs sharding.
          explanation: Even the small part is too large for one ordinary database.
          probe: How big is the table that lists names, folders and sizes?
        zh:
          text: 500 亿个文件的元数据约占 50 TB。
          also:
            - 光文件记录就有五十个 T。
            - 500 亿行、每行 1 KB，共 50 TB，需要分库分表。
          explanation: 即使是小的那部分，普通的单库也放不下。
          probe: 记录文件名、目录和大小的那张表有多大？
      - id: bandwidth
        weight: 2
        en:
          text: Uploads average about 460 MB per second.
          also:
            - Forty terabytes come in each day.
            - Ingress is roughly 4 Gbps on average.
          explanation: 20 million × 2 MB ÷ 86,400 is 463 MB a second, or 3.7 Gbit/s.
          probe: How fast is data flowing in?
        zh:
          text: 上传流量平均约为每秒 460 MB。
          also:
            - 每天进来 40 TB。
            - 入口带宽平均约 4 Gbps。
          explanation: 2000 万 × 2 MB ÷ 86400 是每秒 463 MB，即 3.7 Gbps。
          probe: 数据流入的速度有多快？
      - id: separate
        weight: 2
        en:
          text: Keep file content in object storage and metadata in a separate database.
          also:
            - The bytes and the file list belong in different systems.
            - Split the blob store from the metadata service.
          explanation: One needs cheap bulk capacity and the other needs transactions and queries.
          probe: Given those sizes, where would you put each kind of data?
        zh:
          text: 文件内容放对象存储，元数据放单独的数据库。
          also:
            - 文件本身和文件列表要分开存。
            - blob 存 OSS 或 S3，和 metadata 服务分离。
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
          explanation: The cost of an edit then follows the change, not the file.
          probe: I overwrite a few bytes in a 2 GB file. How much crosses the network, and why?
        zh:
          text: 把文件切成块，只上传发生变化的块。
          also:
            - 文件切成小片，哪片变了传哪片。
            - 按 chunk 做块级增量同步。
          explanation: 这样修改的代价取决于改动大小，而不是文件大小。
          probe: 我改写了 2 GB 文件里的几个字节，网络上要传多少？为什么？
      - id: hash
        weight: 2
        en:
          text: Chunks are identified by their content hash, so identical ones are stored once.
          also:
            - The same data gets the same fingerprint and is not saved again.
            - Content-addressed storage with SHA-256 gives deduplication.
          explanation: The hash shows both whether we have a chunk and whether it is intact.
          probe: I make a copy of a large file. How does the server know that it already has the data?
        zh:
          text: 数据块用内容哈希来标识，相同的块只存一份。
          also:
            - 内容一样指纹就一样，不用再存。
            - 用 SHA-256 做内容寻址，实现去重和秒传。
          explanation: 哈希既能判断块是否已存在，也能校验是否完好。
          probe: 我复制了一个大文件，服务端怎么知道这些数据它已经有了？
      - id: versions
        weight: 2
        en:
          text: Each file version is an immutable, ordered list of its chunks.
          also:
            - Every save records which pieces make up the file, and old records stay.
            - A version table holds a manifest of block hashes.
          explanation: Versions share unchanged chunks, so history is cheap.
          probe: What do you keep so that I can get back Tuesday's file without a second full copy?
        zh:
          text: 每个文件版本是一份不可变的、有序的块列表。
          also:
            - 每次保存都记下由哪些片组成，旧记录留着。
            - version 表保存块哈希的 manifest。
          explanation: 各版本共用没变的块，保留历史的成本很低。
          probe: 不再存一份完整副本的话，你要保存什么才能让我找回周二的文件？
      - id: tree
        weight: 2
        en:
          text: Files and folders have stable IDs and a parent ID instead of a full path.
          also:
            - Each item just points to its folder, so a rename changes one row.
            - Model the tree as an adjacency list.
          explanation: Descendants refer to an ID, which a rename leaves alone.
          probe: I rename a folder with 100,000 files in it. How many rows change, and why?
        zh:
          text: 文件和文件夹使用固定的 ID 和父目录 ID，而不是完整路径。
          also:
            - 每一项只指向所在的文件夹，改名只改一行。
            - 目录树用 parent_id 邻接表表示。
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
          explanation: The API then handles small requests only, and still controls access.
          probe: Does every byte have to pass through your own servers, and how else could you keep control?
        zh:
          text: 客户端凭签名 URL 直接与对象存储传输内容。
          also:
            - 文件数据不经过我们的 API 服务器。
            - 用预签名 URL 直传 OSS，下载走 CDN。
          explanation: API 只处理小请求，同时仍然掌握访问权限。
          probe: 每个字节都必须经过你自己的服务器吗？不经过的话怎么控制权限？
      - id: change-log
        weight: 3
        en:
          text: Devices fetch only the changes since their cursor from a change log.
          also:
            - Ask what is new since last time, not for the whole list.
            - Do incremental sync from a per-account journal.
          explanation: The cost then follows the number of changes, not the number of files.
          probe: One of my 5,000 files has changed. What does my phone ask for?
        zh:
          text: 设备从变更日志里只拉取自己游标之后的变化。
          also:
            - 只问上次之后有什么新的，不要整个列表。
            - 基于每个账号的 journal 做增量同步。
          explanation: 这样开销取决于变更数量，而不是文件数量。
          probe: 我的 5000 个文件里有一个变了，我的手机该请求什么？
      - id: notify
        weight: 2
        en:
          text: Notify devices of changes over a long-lived connection instead of polling.
          also:
            - The server tells the device when something has happened.
            - Use long polling or WebSocket push.
          explanation: Polling each minute is about 83,000 requests a second, nearly all for nothing.
          probe: Nothing has changed in my account all day. How do you avoid 1,440 requests from my laptop?
        zh:
          text: 通过长连接通知设备有变化，代替轮询。
          also:
            - 有变动时由服务端告诉设备。
            - 用 long polling 或 WebSocket 推送。
          explanation: 每分钟轮询相当于每秒约 8.3 万个请求，几乎都是白问。
          probe: 我的账号一整天都没有变化，怎么省掉笔记本发来的 1440 次请求？
      - id: shard
        weight: 2
        en:
          text: Shard the metadata by user or namespace, so that one tree stays on one shard.
          also:
            - Keep all of a person's file records in the same database.
            - Use the owner or namespace ID as the partition key.
          explanation: Most operations touch one tree and can stay local transactions.
          probe: How do you divide the file records among databases, and what does listing a folder then cost?
        zh:
          text: 元数据按用户或命名空间分片，让一棵目录树落在一个分片上。
          also:
            - 同一个人的文件记录放在同一个库里。
            - 用 user_id 或 namespace 做分片键。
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
          correction: All of them. Shard by the unit that is read and changed together.
        zh:
          text: 元数据按文件 ID 哈希分片，均匀就是最好的。
          also:
            - 把文件记录随机打散到各个库。
          challenge: 列出一个文件夹的内容，要查多少个分片？
          correction: 要查全部分片。应该按一起读写的单位来分片。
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
          explanation: A version must never refer to data that is not there.
          probe: Someone opens the file while half of the upload has arrived. What do they get, and why?
        zh:
          text: 所有数据块都保存并校验之后，才提交新版本。
          also:
            - 没传完之前，别人看到的还是旧文件。
            - 先写 block，再原子地切换元数据。
          explanation: 版本绝不能引用不存在的数据。
          probe: 上传到一半时有人打开这个文件，他拿到的是什么？为什么？
      - id: resume
        weight: 2
        en:
          text: The upload resumes by sending only the chunks that are still missing.
          also:
            - Carry on from where it stopped instead of starting again.
            - Chunk uploads are idempotent, so the session is resumable.
          explanation: On a poor network a large upload might otherwise never finish.
          probe: A gigabyte had already arrived. What does the laptop send when it is back?
        zh:
          text: 续传时只发送还缺少的数据块。
          also:
            - 从断的地方接着传，不用重来。
            - 分片上传是幂等的，支持断点续传。
          explanation: 否则在弱网下，大文件可能永远传不完。
          probe: 已经传上去 1 GB 了，笔记本恢复后要发什么？
      - id: base-version
        weight: 3
        en:
          text: A commit names its base version, and the server rejects it if the file has changed.
          also:
            - Check that nobody else has saved since this device last synced.
            - Use optimistic locking with compare-and-set on the version.
          explanation: Comparing versions detects concurrent edits without trusting clocks.
          probe: How does the server tell that the laptop's edit was made without seeing the other one?
        zh:
          text: 提交时带上基准版本，文件已经变化则服务端拒绝。
          also:
            - 检查这台设备上次同步之后有没有别人保存过。
            - 用版本号做乐观锁，CAS 提交。
          explanation: 比较版本就能发现并发修改，不必依赖时钟。
          probe: 服务端怎么知道笔记本修改时并没有看到另一份修改？
      - id: keep-both
        weight: 2
        en:
          text: On a conflict, keep both edits and let the user resolve them.
          also:
            - Save the second one beside the first under another name.
            - Create a conflicted copy rather than overwriting.
          explanation: The server cannot know which edit matters more.
          probe: There are two different edits of one file. What does the user find in the folder?
        zh:
          text: 发生冲突时保留两份修改，由用户来处理。
          also:
            - 把后来的那份换个名字存在旁边。
            - 生成冲突副本，而不是覆盖。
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
          explanation: This invariant is what every later design choice has to protect.
          probe: You add up all the accounts before and after a million transfers. What must you find?
        zh:
          text: 资金不能凭空增减：转账两边都要生效，余额不能透支。
          also:
            - 一个账户少的钱必须出现在另一个账户里。
            - 扣款和入账要原子完成，不能有资损。
          explanation: 后面所有的设计都是为了守住这个不变量。
          probe: 在一百万笔转账前后各把所有账户加一遍，结果必须怎样？
      - id: once
        weight: 3
        en:
          text: Each payment takes effect exactly once, even when the request is retried.
          also:
            - Pressing Pay twice must not charge twice.
            - Payment operations have to be idempotent.
          explanation: A client that times out cannot know whether it paid, and will try again.
          probe: My phone loses signal just after I press Pay, and I press it again. What do you promise?
        zh:
          text: 即使请求被重试，每笔支付也只生效一次。
          also:
            - 点两次付款不能扣两次钱。
            - 支付接口必须幂等。
          explanation: 超时的客户端不知道付没付成，一定会再试。
          probe: 我刚点完付款手机就没信号了，于是又点了一次，你能保证什么？
      - id: audit
        weight: 2
        en:
          text: Every movement of money has a permanent, auditable record.
          also:
            - We must be able to explain where each penny went.
            - Keep an immutable audit trail of transactions.
          explanation: Disputes and bugs are settled from history, not from a current balance.
          probe: A customer disputes a balance from eight months ago. What must you be able to do?
        zh:
          text: 每一笔资金变动都有永久的、可审计的记录。
          also:
            - 每一分钱去了哪里都要说得清。
            - 保留不可篡改的交易流水。
          explanation: 处理争议和排查问题靠的是历史，而不是当前余额。
          probe: 用户对八个月前的余额有异议，你必须能做到什么？
      - id: consistency
        weight: 2
        en:
          text: For balances, consistency comes before availability.
          also:
            - Better to refuse a payment than to get it wrong.
            - The ledger is strongly consistent and fails closed during a partition.
          explanation: A declined payment can be retried, but money spent twice may be gone.
          probe: You cannot reach the latest copy of an account. Do you let the payment through?
        zh:
          text: 对余额来说，一致性优先于可用性。
          also:
            - 宁可付不了，也不能算错账。
            - 账务要强一致，网络分区时选 CP。
          explanation: 被拒绝的支付可以重试，重复花掉的钱却可能追不回来。
          probe: 你访问不到某个账户的最新数据，还放行这笔支付吗？
      - id: pending
        weight: 1
        en:
          text: Bank operations can finish late, so payments need a pending state.
          also:
            - A top-up may show as processing until the bank replies.
            - External channels are asynchronous, with unknown as a possible outcome.
          explanation: An outside system cannot join our transaction.
          probe: Are success and failure the only things that a user can be told about a top-up?
        zh:
          text: 银行的结果可能延迟返回，所以支付需要处理中的状态。
          also:
            - 银行没回复之前，充值先显示处理中。
            - 外部渠道是异步的，结果可能是未知。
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
          correction: Both would pass. Authorising a debit needs the current balance, though displays may lag.
        zh:
          text: 支付前检查余额，用最终一致就可以。
          also:
            - 可用性最重要，按缓存里的余额放行就行。
          challenge: 我有 100 元，在两台设备上同时花掉，两次检查各看到什么？
          correction: 两次都会通过。扣款必须依据最新余额，只有展示可以滞后。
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
          explanation: 100 million ÷ 86,400 × 10 is about 11,600.
          probe: What throughput must the system sustain at its busiest?
        zh:
          text: 峰值约为每秒 1.2 万笔转账。
          also:
            - 平时一秒一千二左右，忙时是十倍。
            - 平均 TPS 约 1160，峰值约 11600。
          explanation: 1 亿 ÷ 86400 × 10 约为 11600。
          probe: 系统最忙的时候要承受多大的吞吐量？
      - id: shards
        weight: 2
        en:
          text: At least six shards are needed, and more for headroom.
          also:
            - One database is not enough; we need six or more.
            - 12,000 TPS over 2,000 per shard is six, so provision about double.
          explanation: 11,600 ÷ 2,000 is 5.8, before spare capacity and cross-shard work.
          probe: How many databases would you run?
        zh:
          text: 至少需要 6 个分片，还要再留余量。
          also:
            - 一个库不够，起码要六个。
            - 1.2 万 TPS 除以单库 2000 是 6，按两倍左右准备。
          explanation: 11600 ÷ 2000 是 5.8，还没算余量和跨分片的开销。
          probe: 你会部署多少个数据库？
      - id: storage
        weight: 1
        en:
          text: The ledger grows by about 18 TB a year.
          also:
            - We add 50 GB of entries every day.
            - 200 million rows a day at 250 bytes is about 18 TB annually.
          explanation: 100 million × 2 × 250 bytes × 365 is 18.25 TB.
          probe: How quickly does the history fill the disks?
        zh:
          text: 账本每年增长约 18 TB。
          also:
            - 每天新增 50 GB 的分录。
            - 每天 2 亿行、每行 250 字节，一年约 18 TB。
          explanation: 1 亿 × 2 × 250 字节 × 365 是 18.25 TB。
          probe: 历史记录占用磁盘的速度有多快？
      - id: hot-account
        weight: 3
        en:
          text: One account allows only 200 updates a second, but the big merchant needs about 1,200.
          also:
            - The merchant's account is the bottleneck, as payments queue for its lock.
            - It is a hot row capped at 200 TPS, about six times too slow.
          explanation: Updates to one row are serial, so the limit is 1 second ÷ 5 ms.
          probe: With plenty of databases in place, is there anyone whose payments would still back up?
        zh:
          text: 单个账户每秒只能更新 200 次，而大商户需要约 1200 次。
          also:
            - 商户账户是瓶颈，付款都在排队等它的锁。
            - 热点账户上限 200 TPS，差了约六倍。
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
          explanation: Books that must sum to zero make a missing half detectable.
          probe: I send you ten. Which rows are written, and what can you check about them?
        zh:
          text: 采用复式记账，每笔转账的借贷分录合计为零。
          also:
            - 出账记一条，入账记一条。
            - 有借必有贷，借贷必相等。
          explanation: 账必须是平的，少记一半就能被发现。
          probe: 我给你转十元，会写入哪些记录？它们之间可以校验什么？
      - id: append-only
        weight: 2
        en:
          text: Ledger entries are append-only, and errors are fixed by reversing entries.
          also:
            - Never edit history; add a new line that cancels the wrong one.
            - The journal is immutable, with compensating postings for refunds.
          explanation: History that can be edited proves nothing.
          probe: Yesterday's transfer was posted with the wrong amount. How do you put it right?
        zh:
          text: 账本分录只追加，错误通过冲正分录来纠正。
          also:
            - 历史不能改，记错了就再记一笔反向的。
            - 流水 append-only，用红冲处理差错。
          explanation: 能被修改的历史什么也证明不了。
          probe: 昨天有笔转账记错了金额，你怎么改正？
      - id: balance
        weight: 3
        en:
          text: A stored balance is updated in the same transaction as the entries.
          also:
            - Keep a running total that always changes together with the history.
            - Lock the account row, check funds, and commit balance and postings atomically.
          explanation: The total gives a quick funds check, and the entries can verify it.
          probe: An account has a million entries. How do you check its funds quickly, with a figure that cannot drift?
        zh:
          text: 账户余额与分录在同一个事务里更新。
          also:
            - 存一个当前余额，它总是和流水一起变。
            - 锁住账户行，校验余额，再把余额和流水原子提交。
          explanation: 余额用于快速校验，分录用于核对余额。
          probe: 一个账户有一百万条分录，怎么快速判断钱够不够，而且这个数不会跑偏？
      - id: key
        weight: 2
        en:
          text: Each transfer has a unique idempotency key, so a retry cannot post twice.
          also:
            - The same request number is accepted only once.
            - Put a unique index on the client's request ID.
          explanation: The key commits with the money, so they cannot disagree.
          probe: The same request arrives twice at once. What in the schema stops a second payment?
        zh:
          text: 每笔转账有唯一的幂等键，重试不会重复记账。
          also:
            - 同一个请求号只受理一次。
            - 在业务流水号上建唯一索引。
          explanation: 幂等键和资金变动一起提交，两者不会不一致。
          probe: 同一个请求同时来了两次，表结构里靠什么防止付两次？
      - id: integers
        weight: 1
        en:
          text: Amounts are stored as integers in minor units, or exact decimals, never floats.
          also:
            - Count in pennies, so there are no rounding errors.
            - Use BIGINT cents or DECIMAL with a currency code.
          explanation: Binary floating point cannot represent 0.1 exactly.
          probe: Which column type holds 19.99, and why?
        zh:
          text: 金额用最小单位的整数或精确小数保存，不用浮点数。
          also:
            - 按分来存，就没有精度误差。
            - 用 BIGINT 或 DECIMAL，带上币种。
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
          explanation: The funds check then needs no coordination between shards.
          probe: How do you divide the data so that checking and taking my money touches one database?
        zh:
          text: 按账户 ID 分片，让余额和它的分录在一起。
          also:
            - 同一个账户的数据都放在一个库里。
            - 以账户为分片键，扣款就是本地事务。
          explanation: 这样检查余额不需要跨分片协调。
          probe: 数据怎么拆，才能让检查和扣减我的钱只涉及一个库？
      - id: saga
        weight: 3
        en:
          text: A cross-shard transfer debits first and then credits, with compensation if the credit is refused.
          also:
            - Take the money, hold it in transit, then deliver it or give it back.
            - Use a saga or TCC, or two-phase commit, across the two shards.
          explanation: Debiting first means that nobody can spend money which was never taken.
          probe: Payer and payee are in different databases. What are the steps, and what if the payee's account is closed?
        zh:
          text: 跨分片转账先扣款再入账，入账被拒绝则补偿。
          also:
            - 先把钱扣到在途，再转给对方或者退回。
            - 两个分片之间用 Saga、TCC 或两阶段提交。
          explanation: 先扣款，就不会有人花到还没扣到的钱。
          probe: 付款方和收款方在不同的库里，要分哪几步？收款账户已注销怎么办？
      - id: outbox
        weight: 2
        en:
          text: The pending credit is saved with the debit and retried idempotently until it is applied.
          also:
            - Write down the unfinished half in the same transaction, and keep trying it.
            - Use a transactional outbox and deduplicate on the transfer ID.
          explanation: A crash between the two halves then delays the money but cannot lose it.
          probe: The process dies just after taking the payer's money. What makes sure that the payee gets it once?
        zh:
          text: 待入账的记录与扣款一起保存，并幂等地重试到成功。
          also:
            - 在同一个事务里记下还没做完的那一半，之后一直重试。
            - 用本地消息表或 outbox，按转账 ID 去重。
          explanation: 这样两步之间崩溃只会让钱晚到，不会丢。
          probe: 刚扣完付款方的钱进程就挂了，靠什么保证收款方恰好收到一次？
      - id: hot
        weight: 3
        en:
          text: Split the hot merchant account into sub-accounts or apply its credits in batches.
          also:
            - Collect many payments and add them to the merchant's balance in one go.
            - Buffer the postings or stripe the balance across several rows.
          explanation: Credits cannot overdraw an account, so they need not queue on one row.
          probe: Every payment to the big merchant waits for the same lock. How do you remove that queue?
        zh:
          text: 把热点商户账户拆成多个子账户，或者批量入账。
          also:
            - 攒一批收款，一次加到商户余额上。
            - 用缓冲记账、汇总记账或余额分桶。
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
          correction: Nobody does, unless the intent was committed with the debit. Use an outbox or a durable transfer state.
        zh:
          text: 先提交扣款再发消息，消息队列会保证入账。
          also:
            - 更新完一个库，再去调另一个就行。
          challenge: 服务器在这两步之间挂了，谁知道还欠一笔入账？
          correction: 除非入账意图和扣款一起提交，否则没人知道。要用本地消息表或持久化的转账状态。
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
          explanation: Either guess loses somebody's money some of the time.
          probe: At the moment the call gives up, what status does the top-up have, and why?
        zh:
          text: 超时代表结果未知，充值应保持处理中。
          also:
            - 卡可能扣了也可能没扣，不能瞎猜。
            - 订单保持 pending，既不置失败也不入账。
          explanation: 不管往哪边猜，总有时候会让一方损失资金。
          probe: 调用超时的那一刻，这笔充值是什么状态？为什么？
      - id: intent
        weight: 2
        en:
          text: Save the top-up with a unique reference before calling the provider.
          also:
            - Write down what we are about to do first.
            - Persist the payment intent ahead of the external call.
          explanation: Recovery can only finish work that left a record.
          probe: Your server dies just after sending the request. How does anyone know to follow it up?
        zh:
          text: 调用支付机构之前，先保存带唯一单号的充值记录。
          also:
            - 先把要做的事记下来再去做。
            - 先落单，再调外部渠道。
          explanation: 只有留下了记录，恢复时才能接着处理。
          probe: 请求刚发出去你的服务器就挂了，别人怎么知道要跟进这一笔？
      - id: query
        weight: 3
        en:
          text: Query the provider, or retry with the same reference, until the result is definite.
          also:
            - Ask them what happened to that charge instead of making a new one.
            - Poll the status API and reuse the idempotency key.
          explanation: The same reference lets the provider recognise the first attempt.
          probe: Ten minutes pass with no word. How do you settle it without charging the card again?
        zh:
          text: 向支付机构查询，或用同一个单号重试，直到结果明确。
          also:
            - 去问那笔到底扣没扣，而不是重新扣一笔。
            - 主动查单，重试时沿用幂等键。
          explanation: 单号相同，支付机构才能认出之前那次请求。
          probe: 十分钟过去了还没有消息，怎么在不重复扣卡的前提下弄清结果？
      - id: credit-once
        weight: 2
        en:
          text: Credit the wallet once, in the transaction that moves the status from pending to succeeded.
          also:
            - A second success notice finds it already done and adds nothing.
            - Handle callbacks idempotently with a conditional state transition.
          explanation: Success can be reported several times and by several routes.
          probe: Two notices of success arrive together. Why does the user get 100 and not 200?
        zh:
          text: 在状态从处理中变为成功的同一个事务里入账，只入一次。
          also:
            - 第二次收到成功通知时发现已处理，就不再加钱。
            - 用状态机的条件更新保证回调幂等。
          explanation: 成功的消息可能从多个途径到达多次。
          probe: 两条成功通知同时到达，为什么用户得到的是 100 而不是 200？
      - id: reconcile
        weight: 2
        en:
          text: Reconcile the ledger against the provider's statement and resolve the differences.
          also:
            - Compare their records with ours every day.
            - Run a daily reconciliation on the settlement file.
          explanation: An independent check finds errors that the online path missed.
          probe: A bug lets one charge slip past all of that. How do you find it before the customer does?
        zh:
          text: 用支付机构的账单与账本对账，并处理差异。
          also:
            - 每天拿他们的记录和我们的比一遍。
            - 做 T+1 对账，处理长款短款。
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
          correction: They have paid and received nothing. Our rollback cannot undo the provider's work.
        zh:
          text: 调用超时就把支付标记为失败，让用户重新发起。
          also:
            - 回滚我们的事务，扣款就撤销了。
          challenge: 支付机构已经扣了卡，只是响应丢了，用户现在是什么处境？
          correction: 他付了钱却什么也没得到。我们的回滚撤销不了支付机构的操作。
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
          explanation: These flows have very different loads, so name them first.
          probe: What does each side of the market send you, and what do you do with it?
        zh:
          text: 司机上报位置，乘客发起叫车，系统为其匹配附近的司机。
          also:
            - 有人叫车，就找一辆附近的空车。
            - 核心流程是位置上报、发单和 dispatch。
          explanation: 这几条流程的负载差别很大，要先分清。
          probe: 司机和乘客各自给你发来什么？你拿它们做什么？
      - id: objective
        weight: 2
        en:
          text: Agree on the matching goal and deadline, such as short pickup time within seconds.
          also:
            - Ask what counts as the best driver and how long a rider will wait.
            - Set targets for match latency and pickup ETA.
          explanation: The goal decides between greedy and batched matching.
          probe: How would you tell a good dispatcher from a bad one?
        zh:
          text: 约定匹配的目标和时限，比如几秒内派出接驾时间短的司机。
          also:
            - 问清楚什么样的司机算最合适，乘客能等多久。
            - 给匹配时延和接驾 ETA 定指标。
          explanation: 目标决定了是逐单匹配还是批量匹配。
          probe: 你怎么区分一个派单系统是好是坏？
      - id: locations
        weight: 2
        en:
          text: Location data must be fresh, but losing an update is acceptable.
          also:
            - A missed position does not matter, as another comes in seconds.
            - Locations are ephemeral and can be eventually consistent.
          explanation: Relaxing durability on the largest stream saves most of the cost.
          probe: One GPS report from a driver goes missing. How much do you care?
        zh:
          text: 位置数据必须新鲜，但丢一次更新可以接受。
          also:
            - 漏一个位置没关系，几秒后还有下一个。
            - 位置是临时数据，最终一致即可。
          explanation: 对最大的数据流放宽持久性，能省下大部分成本。
          probe: 司机的一次 GPS 上报丢了，你有多在意？
      - id: assignment
        weight: 3
        en:
          text: 'Assignment must be strongly consistent: one driver per trip and one trip per driver.'
          also:
            - Two riders must never be given the same car.
            - No double dispatch, and trip state is durable.
          explanation: A wrong assignment sends real people to the wrong place.
          probe: Two people on one corner ask for a car, and one driver is free. What must never happen?
        zh:
          text: 派单必须强一致：一单一个司机，一个司机一单。
          also:
            - 不能把同一辆车派给两个乘客。
            - 不能重复派单，订单状态要持久化。
          explanation: 派错单会让真实的人白跑白等。
          probe: 同一个路口两个人叫车，只有一位空闲司机，什么事绝不能发生？
      - id: local
        weight: 1
        en:
          text: Matching is local, so each city can run and fail independently.
          also:
            - A problem in one city should not affect another.
            - Availability is regional, with geographic fault isolation.
          explanation: Geography gives a natural boundary for scale and for faults.
          probe: Does a request in Shanghai ever need to know about Beijing, and what does that allow?
        zh:
          text: 匹配只发生在本地，各城市可以独立运行，故障互不影响。
          also:
            - 一个城市出问题不该影响别的城市。
            - 按地域做故障隔离和单元化。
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
          explanation: 1,000,000 ÷ 4 is 250,000, or 25 MB a second.
          probe: How much traffic do the drivers' phones make?
        zh:
          text: 位置更新约为每秒 25 万次。
          also:
            - 一秒进来二十五万个位置。
            - 100 万司机除以 4 秒，写 QPS 是 25 万。
          explanation: 100 万 ÷ 4 等于 25 万，即每秒 25 MB。
          probe: 司机的手机会产生多大的流量？
      - id: requests
        weight: 2
        en:
          text: Trip requests are only about 500 per second.
          also:
            - Five hundred people ask for a car each second.
            - 1.8 million over 3,600 seconds is 500 QPS.
          explanation: That is one five-hundredth of the location rate.
          probe: How often must the matcher run?
        zh:
          text: 叫车请求每秒只有约 500 次。
          also:
            - 一秒有五百个人叫车。
            - 180 万除以 3600 秒是 500 QPS。
          explanation: 这只是位置上报速率的五百分之一。
          probe: 匹配逻辑要以多高的频率执行？
      - id: current
        weight: 2
        en:
          text: All current locations take about 100 MB, which fits in memory.
          also:
            - The latest positions are tiny and can sit in RAM.
            - The live state is a million times 100 bytes, or 0.1 GB.
          explanation: Each update overwrites the last, so the state does not grow.
          probe: How much data is needed to know where everybody is right now?
        zh:
          text: 所有当前位置约 100 MB，可以放进内存。
          also:
            - 最新位置很小，内存就装得下。
            - 实时状态是 100 万乘 100 字节，0.1 GB。
          explanation: 每次更新都覆盖上一次，所以状态不会增长。
          probe: 要知道此刻每个人在哪里，需要多少数据？
      - id: history
        weight: 1
        en:
          text: Location history grows by about 90 GB an hour at peak.
          also:
            - Keeping every point adds 25 MB each second.
            - 900 million points an hour is 90 GB of trace data.
          explanation: 25 MB × 3,600 is 90 GB.
          probe: What does it cost to keep every point for later analysis?
        zh:
          text: 高峰期的历史轨迹每小时增长约 90 GB。
          also:
            - 每个点都存的话，每秒增加 25 MB。
            - 每小时 9 亿个轨迹点，共 90 GB。
          explanation: 25 MB × 3600 等于 90 GB。
          probe: 如果每个点都留着供以后分析，代价有多大？
      - id: split
        weight: 2
        en:
          text: Location writes dominate, so they need a separate path from the trip database.
          also:
            - Keep the flood of positions away from where we store orders.
            - Use an in-memory store for locations and a transactional database for trips.
          explanation: The two loads differ 500-fold and need opposite guarantees.
          probe: Seeing those figures side by side, would you put everything in one store?
        zh:
          text: 位置写入占绝对多数，需要和订单数据库分开走。
          also:
            - 别让海量的位置冲击存订单的库。
            - 位置放内存存储，订单放事务型 DB。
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
          correction: About 500 do. The system is dominated by location writes.
        zh:
          text: 主要负载是叫车请求，按订单量规划容量就行。
          also:
            - 这是读多写少的系统，数据库前加个缓存就够了。
          challenge: 每来一次叫车，同时会来多少次位置上报？
          correction: 大约 500 次，这个系统的负载以位置写入为主。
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
          explanation: A cell turns a two-dimensional search into a few key lookups.
          probe: How do you avoid computing the distance to all million drivers?
        zh:
          text: 用 Geohash、H3 等空间索引按地图格子组织司机。
          also:
            - 把地图划成方格，记下每格里有哪些司机。
            - 在内存里建地理索引，比如 Redis GEO 或四叉树。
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
          explanation: Two close points can fall in different cells.
          probe: The closest car is ten metres away but filed under a different key. How do you find it?
        zh:
          text: 同时搜索相邻的格子，再按距离或接驾时间给候选排序。
          also:
            - 周围的格子也要看，车可能就在线那边。
            - 查九宫格或逐圈扩大，再按 ETA 排序。
          explanation: 两个很近的点可能落在不同的格子里。
          probe: 最近的车只有十米远，却被归在另一个键下面，你怎么找到它？
      - id: expiry
        weight: 1
        en:
          text: Positions carry a timestamp and expire when a driver stops reporting.
          also:
            - Drop drivers we have not heard from lately.
            - Put a TTL on each location.
          explanation: A phone that dies never says goodbye.
          probe: A driver's battery goes flat. Why do they stop getting offers?
        zh:
          text: 位置带有时间戳，司机停止上报后就过期。
          also:
            - 一段时间没消息的司机就剔除。
            - 给每个位置设 TTL。
          explanation: 手机没电时不会先通知你。
          probe: 司机的手机没电了，为什么他不会再被派单？
      - id: states
        weight: 2
        en:
          text: Trips are stored durably as a state machine in a transactional database.
          also:
            - Each ride has a row whose status goes from requested to finished.
            - The trip table allows only valid status transitions.
          explanation: Explicit states decide what a late or repeated action may do.
          probe: How do you record a ride so that a cancelled one cannot then be started?
        zh:
          text: 订单以状态机的形式持久化在事务型数据库里。
          also:
            - 每一单一行，状态从叫车一直走到完成。
            - trip 表只允许合法的状态流转。
          explanation: 有明确的状态，才能判断迟到或重复的操作是否有效。
          probe: 一次行程怎么记录，才能保证取消之后不会又被开始？
      - id: claim
        weight: 3
        en:
          text: Assign with an atomic conditional write that succeeds only if the driver is still free.
          also:
            - The first to claim the driver wins, and the other tries someone else.
            - Use compare-and-set, or a unique constraint on a driver's active trip.
          explanation: The index is slightly stale, so it cannot be the judge.
          probe: Two matchers choose the same driver at the same moment. What happens?
        zh:
          text: 派单用原子的条件写入，只有司机仍空闲时才成功。
          also:
            - 谁先占到司机算谁的，另一个换人再试。
            - 对司机状态做 CAS，或对进行中的订单建唯一约束。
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
          explanation: Riders only ever need drivers who are close to them.
          probe: Which key do you divide the drivers by, and how many nodes does one search then touch?
        zh:
          text: 按城市或地图区域分区，让附近搜索留在一个节点上。
          also:
            - 每台服务器负责自己的一片区域。
            - 索引和匹配按 cell ID 做地理分片。
          explanation: 乘客只需要离自己近的司机。
          probe: 你按什么来划分司机？这样一次搜索要访问几个节点？
      - id: rebalance
        weight: 2
        en:
          text: Size partitions by load, splitting busy areas and grouping quiet ones.
          also:
            - A big city gets several servers, while small towns share one.
            - Keep a dynamic cell-to-shard map and split hot shards.
          explanation: Equal areas carry very unequal traffic.
          probe: The largest city has a thousand times the traffic of the smallest. How do you keep the machines evenly busy?
        zh:
          text: 按负载确定分区大小，繁忙的区域拆开，冷清的合并。
          also:
            - 大城市用好几台，小城市合用一台。
            - 维护动态的分片映射，对热点分片做拆分。
          explanation: 面积相同的区域，流量可能天差地别。
          probe: 最大城市的流量是最小城市的一千倍，怎么让机器忙闲均匀？
      - id: borders
        weight: 2
        en:
          text: Searches near a border query adjacent partitions, while each driver has one owner.
          also:
            - Ask the next area too, but let only one place hand out that driver.
            - Scatter-gather across neighbouring shards, with a single writer per driver.
          explanation: Reads may overlap, but two owners could assign one driver twice.
          probe: A rider and the best driver are on different servers, one street apart. How are they matched safely?
        zh:
          text: 边界附近的搜索要查相邻分区，但每位司机只有一个归属方。
          also:
            - 隔壁区域也问一下，但司机只能由一处派出。
            - 跨相邻 shard 查询，对每个司机保持单写。
          explanation: 读可以重叠，但两个归属方可能把同一位司机派两次。
          probe: 乘客和最合适的司机只隔一条街，却在不同的服务器上，怎么安全地匹配？
      - id: queue
        weight: 3
        en:
          text: In a hotspot, queue the requests and match them in batches to avoid contention.
          also:
            - There are too few cars, so put riders in line and tell them the wait.
            - Apply admission control and batch matching per area.
          explanation: Parallel searches all pick the same few drivers and then retry.
          probe: Thousands of requests all choose the same thirty cars. How do you stop the wasted work?
        zh:
          text: 在热点区域让请求排队并批量匹配，避免争抢。
          also:
            - 车不够，就让乘客排队并告知要等多久。
            - 按区域做准入控制和 batch 撮合。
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
          correction: Potentially all of them. Hashing balances writes but sends every search to every node.
        zh:
          text: 位置索引按司机 ID 哈希分片，附近搜索一样便宜。
          also:
            - 把司机随机打散到各个节点就解决了。
          challenge: 我周围一公里内的司机在哪些节点上？
          correction: 可能在所有节点上。哈希让写入均匀，却让每次搜索都要访问全部节点。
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
          explanation: Data that is resent constantly is cheaper to relearn than to restore.
          probe: The standby starts with an empty map. Where does it get the cars from?
        zh:
          text: 位置索引靠司机接下来的上报，几秒内就能自行重建。
          also:
            - 等手机再报一次就有了。
            - 位置是 soft state，不需要复制。
          explanation: 不断重发的数据，重新收集比恢复更省事。
          probe: 备用节点刚启动时地图是空的，车辆信息从哪里来？
      - id: reload
        weight: 2
        en:
          text: The standby reloads unfinished trips from the durable database and resumes matching.
          also:
            - Waiting riders are saved, so the new node picks them up.
            - Recover pending requests from the trip store, the source of truth.
          explanation: A request that existed only in memory would vanish with the node.
          probe: I asked for a car a second before the failure. Why do I not have to ask again?
        zh:
          text: 备用节点从持久化的数据库里加载未完成的订单，继续匹配。
          also:
            - 等车的订单都存着，新节点接着处理。
            - 以订单库为准，恢复 pending 的请求。
          explanation: 只存在于内存里的请求会随节点一起消失。
          probe: 我在故障前一秒叫了车，为什么不用再叫一次？
      - id: expire
        weight: 2
        en:
          text: Offers have a deadline, so unanswered ones expire and the trip is offered again.
          also:
            - If no reply comes in time, free the driver and try another.
            - Driver reservations are leases with a TTL.
          explanation: Without expiry, a failed node leaves drivers reserved for ever.
          probe: A driver was being held for an offer that never reached their phone. What frees them?
        zh:
          text: 派单带有截止时间，无人响应就失效并重新派出。
          also:
            - 到时间没回应就释放司机，换人再派。
            - 对司机的占用是带 TTL 的租约。
          explanation: 如果不会过期，故障节点占住的司机就永远得不到释放。
          probe: 一位司机被某次派单占用着，可通知根本没到他手机上，靠什么释放他？
      - id: fence
        weight: 3
        en:
          text: Writes carry an ownership epoch, and the database rejects those from the old node.
          also:
            - The store refuses anything from the previous owner.
            - Use a fencing token to prevent split brain.
          explanation: A paused node cannot know that it has been replaced, so the store must check.
          probe: The first node resumes halfway through assigning a driver. What stops it?
        zh:
          text: 写入要携带归属的 epoch，数据库拒绝旧节点的写入。
          also:
            - 存储层不再接受上一任的任何写入。
            - 用 fencing token 防止脑裂。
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
          correction: It goes on to write. Expiry does not stop a process, so the store must reject the stale owner.
        zh:
          text: 旧节点的锁已经过期了，所以它不可能再写入。
          also:
            - 它写之前会检查自己是不是 leader，所以是安全的。
          challenge: 它刚通过检查就卡了 30 秒，醒来后的下一步是什么？
          correction: 它会继续写入。锁过期并不能让进程停下，必须由存储拒绝过期的持有者。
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
          explanation: Its whole value is concentrated in other systems' outages.
          probe: The company's main cluster and its database are both down. What do you need to be true of your platform?
        zh:
          text: 被监控的系统故障时，平台必须仍能工作。
          also:
            - 监控不能跟着生产一起挂。
            - 避免共用故障域和循环依赖。
          explanation: 它的价值几乎都体现在别的系统出故障的时候。
          probe: 公司的主集群和数据库都挂了，你的平台此时必须怎样？
      - id: tiers
        weight: 2
        en:
          text: Alerting on fresh data gets a stricter objective than dashboards and historical queries.
          also:
            - Pages must be on time, while last year's graph can be slow.
            - Set tiered SLOs, with the alert path as the most critical.
          explanation: Ranking the uses tells you what to sacrifice under pressure.
          probe: Would you give every use of the data the same service level?
        zh:
          text: 基于最新数据的告警，其服务目标要高于看板和历史查询。
          also:
            - 报警必须及时，去年的曲线慢一点没关系。
            - SLO 要分级，告警链路最关键。
          explanation: 给用途排好序，压力大时才知道该牺牲什么。
          probe: 对这些数据的每一种用途，你都给同样的服务等级吗？
      - id: lossy
        weight: 2
        en:
          text: Prefer availability and freshness to completeness, accepting that some samples are lost.
          also:
            - A small gap in a graph is better than no graph.
            - Metrics are best-effort, not exactly-once or billing-grade.
          explanation: Promising every sample would make the platform block when it is most needed.
          probe: Finance wants to invoice customers from these numbers. What do you tell them?
        zh:
          text: 可用性和时效性优先于完整性，接受丢失少量采样点。
          also:
            - 曲线缺一小段，好过完全看不到。
            - 指标是 best-effort 的，不保证精确一次，不能用于计费。
          explanation: 承诺一个点都不丢，会让平台在最需要它的时候被阻塞。
          probe: 财务想用这些数字给客户出账单，你怎么答复？
      - id: tenants
        weight: 3
        en:
          text: Isolate tenants with quotas on series cardinality and query cost.
          also:
            - One team's mistake must not break monitoring for the rest.
            - Per-tenant limits protect against noisy neighbours.
          explanation: Limits are accepted at the start and fought over if they come later.
          probe: With 500 teams, someone ships a bad change every week. What do you agree with them beforehand?
        zh:
          text: 用序列基数和查询开销的配额来隔离租户。
          also:
            - 一个团队犯错不能搞垮其他人的监控。
            - 按租户设 quota，防止 noisy neighbour。
          explanation: 限额一开始就定容易被接受，事后再加就难了。
          probe: 500 个团队，每周总有人上线出错，你事先要和他们约定什么？
      - id: retention
        weight: 1
        en:
          text: Agree on retention and resolution against a cost budget.
          also:
            - Decide how long we keep data, how detailed it is, and who pays.
            - Define retention tiers with chargeback to teams.
          explanation: Storage that seems free grows without limit.
          probe: Every team asks for everything, per second, for ever. How do you settle that?
        zh:
          text: 结合成本预算约定保留时长和精度。
          also:
            - 定好数据存多久、多细、谁出钱。
            - 定义分级的 retention，并把成本分摊到团队。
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
          correction: Ingestion would stop just when it is needed. Accept writes locally and tolerate small gaps.
        zh:
          text: 监控数据绝不能丢，每次写入都要跨地域强一致。
          also:
            - 每个采样点都要所有地域确认后才算写入。
          challenge: 故障期间地域之间的链路断了，工程师还能看到什么？
          correction: 写入会在最需要的时候停掉，应该在本地接收并容忍少量缺口。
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
          explanation: 300,000,000 ÷ 15 is 20 million.
          probe: How much is being written at any moment?
        zh:
          text: 平台每秒写入约 2000 万个采样点。
          also:
            - 一秒进来两千万个数据点。
            - 3 亿除以 15 秒是每秒 2000 万，三副本 6000 万。
          explanation: 3 亿 ÷ 15 等于 2000 万。
          probe: 每时每刻的写入量有多大？
      - id: storage
        weight: 2
        en:
          text: Thirty days of samples take about 100 TB.
          also:
            - We store around three and a half terabytes a day.
            - 40 MB a second comes to 104 TB a month for one copy.
          explanation: 20 million × 2 bytes × 86,400 × 30 is 103.7 TB.
          probe: How much space does a month of history need?
        zh:
          text: 30 天的采样点约占 100 TB。
          also:
            - 每天要存三个半 T 左右。
            - 每秒 40 MB，单份一个月是 104 TB。
          explanation: 2000 万 × 2 字节 × 86400 × 30 是 103.7 TB。
          probe: 一个月的历史数据需要多少空间？
      - id: memory
        weight: 3
        en:
          text: Active series need about 3.6 TB of memory across the three replicas.
          also:
            - It is 1.2 terabytes of RAM, times three.
            - 900 million series replicas at 4 KB each is 3.6 TB.
          explanation: 300 million × 4 KB × 3 is 3.6 TB, which sets the size of the fleet.
          probe: What decides how many ingesting machines you buy, and how big is it?
        zh:
          text: 活跃序列在三个副本上共需约 3.6 TB 内存。
          also:
            - 1.2 个 T 的内存，再乘以三。
            - 9 亿份序列、每份 4 KB，共 3.6 TB RAM。
          explanation: 3 亿 × 4 KB × 3 是 3.6 TB，它决定了集群规模。
          probe: 是什么决定了你要买多少台写入节点？这个量有多大？
      - id: cardinality
        weight: 3
        en:
          text: The series count is the riskiest figure, because labels multiply and deployments create new series.
          also:
            - One new label can make the number of series explode.
            - Cardinality and churn drive the cost more than sample volume does.
          explanation: The sample interval is fixed, but any commit can multiply the series.
          probe: Which of the inputs could be ten times larger by next week, and how?
        zh:
          text: 序列数是风险最大的数字，因为标签组合会相乘，发布也会产生新序列。
          also:
            - 多加一个标签，序列数就可能爆炸。
            - 成本主要由 cardinality 和 churn 决定，而不是采样点数量。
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
          correction: Just as many. Much of the memory is per series, so fewer series saves more than fewer samples.
        zh:
          text: 把采样频率减半，内存就能减半。
          also:
            - 成本只取决于每秒的采样点数，和序列数无关。
          challenge: 这样改了之后，内存里的标签集合和索引项还有多少？
          correction: 和原来一样多。内存很大一部分按序列计，减少序列比减少采样更有效。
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
          explanation: Labels are far larger than the samples that they describe.
          probe: The labels are 300 bytes and the value is eight. How do you avoid paying for that every 15 seconds?
        zh:
          text: 序列由租户、指标名和标签确定，只存一次，不随每个点重复。
          also:
            - 每种标签组合给一个编号，下面只存时间和值。
            - 把 label set 映射成 series ID。
          explanation: 标签比它所描述的采样点大得多。
          probe: 标签有 300 字节，数值只有 8 字节，怎么避免每 15 秒都为此付一次代价？
      - id: index
        weight: 3
        en:
          text: An inverted index maps label values to series, and queries intersect the lists.
          also:
            - For each tag, keep a list of the series that have it.
            - Resolve label matchers through postings lists.
          explanation: Queries filter on any combination of labels, which no single sort order serves.
          probe: Among 300 million series, how do you find those for one service with status 500?
        zh:
          text: 用倒排索引把标签值映射到序列，查询时求交集。
          also:
            - 每个标签记一份带有它的序列名单。
            - 通过 postings list 解析 label 匹配条件。
          explanation: 查询可以按任意标签组合过滤，单一的排序方式满足不了。
          probe: 在 3 亿条序列里，怎么找出某个服务状态码为 500 的那些？
      - id: chunks
        weight: 3
        en:
          text: Each series' samples are stored together in chunks with delta and XOR compression.
          also:
            - Keep one series' points side by side and record only the differences.
            - Use columnar chunks with Gorilla-style delta-of-delta encoding.
          explanation: Neighbouring samples are regular and alike, so they shrink to a few bits.
          probe: A timestamp and a value take 16 bytes. How do you get that down to two?
        zh:
          text: 同一序列的采样点连续存放在块里，用差分和异或压缩。
          also:
            - 一条曲线的点挨着放，只记变化量。
            - 用列式 chunk 和 Gorilla 式的 delta-of-delta 编码。
          explanation: 相邻的采样点间隔规律、数值相近，可以压缩到很少的比特。
          probe: 一个时间戳加一个值要 16 字节，怎么降到 2 字节？
      - id: head
        weight: 2
        en:
          text: Recent samples are buffered in memory and protected by a write-ahead log.
          also:
            - Collect new points in RAM, and append them to a log in case of a crash.
            - Writes go to an in-memory head with a WAL.
          explanation: Buffering turns millions of scattered writes into sequential ones.
          probe: Each new sample belongs to a different series. How do you avoid a random disk write for each, yet survive a restart?
        zh:
          text: 最近的采样点缓冲在内存里，并由预写日志保护。
          also:
            - 新的点先攒在内存，同时追加日志防止崩溃。
            - 写入进内存里的 head，配合 WAL。
          explanation: 缓冲把海量的零散写入变成了顺序写。
          probe: 每个新来的点都属于不同的序列，怎么既避免随机写盘，又能扛住重启？
      - id: blocks
        weight: 2
        en:
          text: Older data goes to object storage as immutable blocks partitioned by time.
          also:
            - Write a file for every few hours, and delete whole files when they expire.
            - Flush time-partitioned blocks to S3 and compact them.
          explanation: Queries skip irrelevant periods, and expiry needs no row deletions.
          probe: What form does last week's data take, and how do you get rid of it when it expires?
        zh:
          text: 较早的数据按时间分区，以不可变数据块的形式存入对象存储。
          also:
            - 每几个小时写成一个文件，过期就整个删掉。
            - 按时间切 block 刷到 S3，再做 compaction。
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
          correction: It costs hundreds of bytes and several index writes. Index series, not samples, and compress along time.
        zh:
          text: 在关系表里每个采样点存一行，带上标签，每列都建索引。
          also:
            - 每个数据点写成一个 JSON 文档，效率足够了。
          challenge: 这样每秒 2000 万个点，每个要花多少字节、更新多少次索引？
          correction: 每个点要几百字节和多次索引写入。应该给序列而不是采样点建索引，并沿时间方向压缩。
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
          explanation: Tenants and metrics are too uneven to be the unit of placement.
          probe: The largest team does not fit on one machine. What decides where a sample goes?
        zh:
          text: 按租户和序列标签的哈希对写入分片。
          also:
            - 把每个团队的序列打散到很多机器上。
            - 对 series ID 做一致性哈希，而不是按租户或指标名。
          explanation: 租户和指标的大小太不均匀，不适合做分配单位。
          probe: 最大的团队一台机器放不下，一个采样点去哪台由什么决定？
      - id: blast-radius
        weight: 2
        en:
          text: Give each tenant a subset of the nodes to limit the blast radius.
          also:
            - A bad team can only hurt the few machines that it uses.
            - Use shuffle sharding or separate cells.
          explanation: If every tenant touches every node, any tenant can break them all.
          probe: One team's traffic crashes every node it reaches. How many other teams go down with it, and why?
        zh:
          text: 每个租户只分配一部分节点，限制故障的影响范围。
          also:
            - 出问题的团队只能影响它用到的那几台机器。
            - 用 shuffle sharding 或单元化控制爆炸半径。
          explanation: 如果每个租户都用到所有节点，任何一个都能搞垮全部。
          probe: 某个团队的流量打到哪个节点，哪个节点就崩。有多少团队会跟着遭殃？为什么？
      - id: limits
        weight: 3
        en:
          text: Enforce a series limit per tenant at ingestion, rejecting new series but keeping existing ones.
          also:
            - Once a team is over its quota, stop accepting new label combinations.
            - Apply cardinality limits at the distributor and drop the offending label.
          explanation: Memory is protected while the team's existing alerts keep working.
          probe: That new label would create fifty million series in ten minutes. What happens to them?
        zh:
          text: 在写入时限制每个租户的序列数，拒绝新序列但保留已有的。
          also:
            - 团队超了配额，就不再接收新的标签组合。
            - 在入口做 cardinality 限制，丢弃有问题的 label。
          explanation: 这样既保住了内存，该团队已有的告警也还能工作。
          probe: 那个新标签十分钟内会产生五千万条序列，它们会怎样？
      - id: pushdown
        weight: 3
        en:
          text: Aggregate close to the data, using rollups and partial results rather than moving raw samples.
          also:
            - Each region works out its own totals, and we combine them.
            - Use query pushdown, recording rules and downsampling.
          explanation: A graph needs thousands of points, however many billions lie behind it.
          probe: One global graph covers a million series for a month. How does it load in two seconds?
        zh:
          text: 在靠近数据的地方聚合，使用预聚合和中间结果，而不是搬运原始点。
          also:
            - 各地域先算出自己的汇总，再合起来。
            - 用查询下推、recording rule 和降采样。
          explanation: 不管背后有多少亿个点，一张图只需要几千个。
          probe: 一张全局的图涉及一百万条序列、一个月的数据，怎么在两秒内加载出来？
      - id: fair-queries
        weight: 2
        en:
          text: Queries run on separate capacity, with fair scheduling and cost limits per tenant.
          also:
            - A heavy dashboard must not slow down writes or alerts.
            - Separate the read and write paths and use per-tenant query queues.
          explanation: Query load is bursty and peaks during incidents.
          probe: Someone runs a query that would read a terabyte. Who has to wait for it?
        zh:
          text: 查询使用独立的资源，按租户公平调度并限制开销。
          also:
            - 很重的看板不能拖慢写入和告警。
            - 读写链路分离，每个租户一个查询队列。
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
          correction: One node would take them all. Time partitions storage; series must partition the writes.
        zh:
          text: 写入按时间分片，每个节点负责一个时间段。
          also:
            - 按时间戳分区就能均摊写入压力。
          challenge: 此刻正在写入的采样点会落到哪个节点？
          correction: 会全部落到同一个节点。时间适合划分存储，写入必须按序列划分。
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
          explanation: An alert should depend on as little as possible beyond its data.
          probe: A service inside the isolated region starts failing. How does its on-call engineer hear of it?
        zh:
          text: 每个地域独立计算告警并发出通知，不依赖全局层。
          also:
            - 被断开的地域自己也能报警。
            - 规则计算在 region 内自治，并有独立的通知通道。
          explanation: 除了数据本身，告警依赖的东西越少越好。
          probe: 被隔离的地域里有个服务开始出错，它的值班人怎么得知？
      - id: absence
        weight: 3
        en:
          text: Missing data is treated as unknown and flagged, never as healthy or zero.
          also:
            - Show that a region is missing instead of drawing a lower line.
            - Mark partial results and alert on absent or stale series.
          explanation: A threshold rule with no data does not fire, which looks like good health.
          probe: The global error count falls by a third when the link breaks. What should people be shown?
        zh:
          text: 缺失的数据要当作未知并明确标出，不能当作正常或零。
          also:
            - 要显示少了一个地域，而不是画一条更低的线。
            - 标记 partial result，并对 no data 告警。
          explanation: 阈值规则没有数据就不会触发，看起来就像一切正常。
          probe: 链路一断，全局的错误数下降了三分之一，这时应该给大家看什么？
      - id: watchdog
        weight: 2
        en:
          text: An external watchdog pages when the platform's heartbeat stops.
          also:
            - Something outside has to watch the monitoring itself.
            - Use a dead man's switch on independent infrastructure.
          explanation: A broken alerting system cannot report its own failure.
          probe: It has been a very quiet night. How do you know that alerting still works?
        zh:
          text: 平台的心跳中断时，由外部的看门狗发出告警。
          also:
            - 得有个外面的东西盯着监控本身。
            - 在独立的基础设施上做 dead man's switch。
          explanation: 坏掉的告警系统无法报告自己坏了。
          probe: 一整晚都特别安静，你怎么知道告警还在工作？
      - id: shed
        weight: 2
        en:
          text: Shed expensive dashboard queries first to protect ingestion and alert evaluation.
          also:
            - Let the graphs slow down so that the alarms keep working.
            - Apply priority load shedding with reserved capacity for rules.
          explanation: Query load peaks exactly when the platform is weakest.
          probe: There is not enough capacity for everything that people are asking of it. What gives way?
        zh:
          text: 优先丢弃昂贵的看板查询，保护写入和告警计算。
          also:
            - 宁可让图表变慢，也要保住报警。
            - 按优先级降级限流，给规则计算预留资源。
          explanation: 查询高峰恰好出现在平台最脆弱的时候。
          probe: 容量不够满足所有请求了，让谁先让路？
      - id: replay
        weight: 2
        en:
          text: Agents buffer samples and replay them at a limited rate, with live data first.
          also:
            - Send what is happening now, and fill in the gap slowly.
            - Throttle the backfill from the local WAL and prioritise fresh samples.
          explanation: An unthrottled backlog overloads ingestion and delays alerts; sending live data first needs a store that accepts out-of-order samples.
          probe: Every agent holds half an hour of unsent data when things recover. What should it do?
        zh:
          text: 采集端先缓冲数据，恢复后实时数据优先，积压的限速回放。
          also:
            - 先发现在的数据，缺口慢慢补。
            - 从本地 WAL 限速 backfill，新数据优先。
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
          correction: It stays silent. Loss of data needs its own alert and must be visible in results.
        zh:
          text: 没有告警就说明服务是正常的。
          also:
            - 缺失的采样点按零处理就行。
          challenge: 一条错误率超过 5% 的规则，收不到任何数据时会怎样？
          correction: 它会保持沉默。数据缺失需要单独告警，并且要在结果里体现出来。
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
