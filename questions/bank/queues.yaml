topic: queues
questions:
  - slug: queues-why-use
    level: 1
    tags: [messaging, style-china-internet, style-startup]
    en:
      text: After an order is placed, your service calls the email, points and analytics services directly. What would a message queue give you here, and what would it cost?
      model_answer: >-
        It takes that work off the request, so the customer gets a reply as soon as the order is saved and the
        rest happens in the background. It decouples the services: ordering just publishes an event, and doesn't
        care who listens or whether they are up. It also absorbs bursts, since messages wait in the queue while
        consumers work at their own pace. The cost is complexity: there is a broker to run, results arrive a
        little later, and I have to cope with duplicate or lost messages.
      hint: Think about a slow email service, a new fourth service, and a sale day.
      clarification: Any broker will do. I want the benefits and the drawbacks.
    zh:
      text: 下单之后，你的服务要直接调用邮件、积分和统计三个服务。引入消息队列能带来什么？又有什么代价？
      model_answer: >-
        首先是异步，订单保存完就能返回，其余的事在后台做，用户不用等。其次是解耦，订单服务只管发一个事件，不用关心谁在消费、对方在不在线。再就是削峰，突发的流量先堆在队列里，消费者按自己的速度处理。代价是系统更复杂：多了一个中间件要维护，结果会晚一点生效，还得处理消息重复和丢失。
      hint: 想想邮件服务很慢、要接入第四个服务、赶上大促这三种情况。
      clarification: 不限定哪种消息队列，好处和坏处都说说。
    key_points:
      - id: async
        weight: 2
        en:
          text: A queue makes the work asynchronous, so the request returns sooner.
          also:
            - The user does not have to wait for the email to be sent.
            - Slow tasks move off the request path to background consumers.
          wrong:
            - With a queue the request still waits until all three consumers have finished.
            - The request returns sooner because the broker runs the email and points code itself.
          near:
            - A queue affects how the customer experiences checkout.
          explanation: Response time no longer includes every downstream call.
          probe: Sending the email takes three seconds. What changes for the customer?
        zh:
          text: 队列让处理变成异步的，请求可以更快返回。
          also:
            - 用户不用等邮件发完。
            - 耗时操作移出主链路，降低 RT。
          wrong:
            - 用了队列，请求还是得等三个消费者都处理完才返回。
            - 请求返回得快，是因为发邮件、加积分的代码改由 broker 来执行。
          near:
            - 队列会影响用户下单时的体验。
          explanation: 响应时间不再包含每一个下游调用。
          probe: 发邮件要三秒钟，对下单的用户来说有什么变化？
      - id: decouple
        weight: 3
        en:
          text: A queue decouples services, so the producer does not depend on its consumers.
          also:
            - Orders still work if the points service is down.
            - New subscribers can be added without changing the publisher.
          wrong:
            - The producer can publish only while all of its consumers are online.
            - With publish-subscribe, the order service must be given each new consumer's address.
          near:
            - A queue changes how the services relate to each other.
          explanation: The services need share only a message format.
          probe: A fourth team wants to hear about orders, and their service is often down. How does that affect yours?
        zh:
          text: 队列让服务解耦，生产者不依赖消费者。
          also:
            - 积分服务挂了也不影响下单。
            - 新增下游只要订阅 topic，上游不用改。
          wrong:
            - 所有消费者都在线，生产者才能发出消息。
            - 用发布订阅时，每加一个消费者，都得把它的地址配给订单服务。
          near:
            - 队列会改变服务之间的关系。
          explanation: 服务之间只需要约定消息格式。
          probe: 第四个团队也想知道有新订单，而且他们的服务经常挂，这对你有什么影响？
      - id: buffer
        weight: 2
        en:
          text: A queue buffers traffic spikes, letting consumers work at their own pace.
          also:
            - In a rush, the messages just wait their turn.
            - It provides load levelling for downstream services.
          wrong:
            - A queue flattens a spike by discarding whatever the consumers can't take right away.
            - Once there is a queue, consumers have to process as fast as the producer sends, even at the peak.
          near:
            - Traffic is not the same at every time of day.
          explanation: Consumers can be sized nearer the average than the peak.
          probe: Orders jump tenfold for five minutes. What happens to the services behind?
        zh:
          text: 队列能缓冲流量高峰，让消费者按自己的速度处理。
          also:
            - 请求多的时候先排着，慢慢消化。
            - MQ 可以削峰填谷。
          wrong:
            - 队列削峰，靠的是把消费者来不及处理的消息直接丢掉。
            - 有了队列，消费者在高峰期也必须和生产者一样快。
          near:
            - 一天里的流量并不均匀。
          explanation: 下游的容量不必按峰值来准备。
          probe: 订单量突然涨到十倍，持续五分钟，后面的服务会怎样？
      - id: cost
        weight: 2
        en:
          text: A queue adds complexity, such as delayed consistency, duplicates and another system to run.
          also:
            - It is one more thing that can break, and messages can be lost or repeated.
            - You accept eventual consistency and the broker's operational burden.
          wrong:
            - The only cost is hardware, because the broker keeps all the services immediately consistent.
            - The broker takes care of duplicates and losses entirely, so the application needn't think about them.
          near:
            - Like any technology, a queue has trade-offs.
          explanation: The caller no longer learns whether the work succeeded.
          probe: What new problems do you have the day after introducing it?
        zh:
          text: 队列增加了复杂度，比如数据延迟一致、消息重复，还多一个系统要维护。
          also:
            - 多了一个可能出故障的环节，消息还可能丢或者重复。
            - 要接受最终一致性和 MQ 的运维成本。
          wrong:
            - 代价只是多几台机器，broker 会让各服务的数据实时一致。
            - 重复和丢失都由 broker 全包了，应用不用操心。
          near:
            - 和别的技术一样，队列也有取舍。
          explanation: 调用方不再能直接知道事情有没有做成。
          probe: 引入它的第二天，你会多出哪些新问题？
    misconceptions:
      - id: more-capacity
        point: buffer
        en:
          text: A queue makes the downstream work itself run faster.
          also:
            - With a queue, consumers can handle any sustained load.
          challenge: If messages always arrive faster than they are handled, what happens?
          correction: A queue only postpones work. Sustained overload makes the backlog grow without limit.
        zh:
          text: 用了队列，下游的处理本身就变快了。
          also:
            - 有了队列，持续多大的流量消费者都扛得住。
          challenge: 如果消息一直来得比处理得快，会怎样？
          correction: 队列只是把工作推迟，持续过载会让积压无限增长。
    traps:
      - id: ack-means-processed
        weight: 2
        point: async
        en:
          text: The broker's acknowledgement to the producer means that the consumers have processed the message.
          also:
            - Once the send comes back successful, I know the points have been added.
          fact: The broker's acknowledgement to the producer means only that it accepted the message.
          why: Consumers work later and can still fail.
          check: What does a successful send tell the producer?
          right: The broker accepted the message
          wrong: The consumers finished the work
        zh:
          text: broker 给生产者的确认表示消费者已经处理完消息。
          also:
            - 发送一返回成功，就说明积分已经加上了。
          fact: broker 给生产者的确认只表示它收下了消息。
          why: 消费者稍后才处理，而且仍可能失败。
          check: 发送成功能告诉生产者什么？
          right: broker 已收下消息
          wrong: 消费者已处理完毕
      - id: default-exactly-once
        weight: 2
        point: cost
        en:
          text: Message brokers deliver each message exactly once by default.
          also:
            - Out of the box every event arrives once and only once, so nobody gets two emails.
          fact: Message brokers commonly deliver at least once, so messages can repeat.
          why: Retries and missed acknowledgements cause duplicates.
          check: Which delivery guarantee should a consumer normally expect?
          right: At least once
          wrong: Exactly once
        zh:
          text: 消息队列默认保证每条消息恰好投递一次。
          also:
            - 开箱就是不重不丢，用户不会收到两封邮件。
          fact: 消息队列通常是至少一次投递，消息可能重复。
          why: 重试和确认丢失都会造成重复。
          check: 消费者通常应该按哪种投递保证来设计？
          right: 至少一次
          wrong: 恰好一次
      - id: save-and-send-atomic
        weight: 2
        point: cost
        en:
          text: A local database transaction also covers a message sent to the broker.
          also:
            - It's a plain send to the broker, but inside the database transaction, so a rollback takes it back.
          fact: A local database transaction covers only the writes to that database.
          why: Tying the event to the order takes an outbox or transactional messaging.
          check: What happens to an ordinary sent message if the database rolls back?
          right: It stays in the broker
          wrong: It is withdrawn automatically
        zh:
          text: 本地数据库事务也能管住发给 broker 的消息。
          also:
            - 虽然是直接发给 broker 的普通消息，但写在数据库事务里，一回滚也就撤回了。
          fact: 本地数据库事务只管这个数据库里的写入。
          why: 要让消息和订单一致，得用本地消息表或事务消息。
          check: 数据库回滚后，已发出的普通消息会怎样？
          right: 仍留在 broker 里
          wrong: 被自动撤回
      - id: sustained-overload
        weight: 2
        point: buffer
        en:
          text: A queue can absorb a permanent excess of production over consumption.
          also:
            - Even if the consumers are slower all day, every day, the queue soaks it up indefinitely.
          fact: A queue can absorb only a temporary excess of production over consumption.
          why: Otherwise the backlog grows until it hits storage or retention limits.
          check: What happens if producers stay faster than consumers?
          right: The backlog keeps growing
          wrong: The backlog levels off
        zh:
          text: 生产速度长期高于消费速度，队列也能消化。
          also:
            - 就算消费者天天都跟不上也没事，队列能一直兜着。
          fact: 队列只能消化暂时高出消费能力的流量。
          why: 否则积压会一直涨，直到撞上存储或保留上限。
          check: 生产一直比消费快会怎样？
          right: 积压持续增长
          wrong: 积压自行稳定
      - id: consumer-failure-rolls-back
        weight: 2
        point: decouple
        en:
          text: A consumer's failure automatically rolls back the producer's order.
          also:
            - If the points service throws, the queue undoes the order so everything matches.
          fact: A consumer's failure leaves the producer's committed order in place.
          why: Recovery needs retries or explicit compensation.
          check: What happens to the order if the points consumer fails?
          right: It stays committed
          wrong: It is rolled back
        zh:
          text: 消费者失败会自动回滚生产者的订单。
          also:
            - 积分服务一报错，队列就把订单撤掉，两边就对上了。
          fact: 消费者失败时，生产者已提交的订单保持不变。
          why: 恢复要靠重试或显式的补偿。
          check: 积分消费者失败后，订单会怎样？
          right: 保持已提交
          wrong: 被自动回滚
      - id: order-with-parallel-consumers
        weight: 2
        point: cost
        en:
          text: A queue keeps processing in order even with several competing consumers.
          also:
            - It's first in, first out, so with ten consumers things still finish in the order I sent them.
          fact: Competing consumers can finish messages in a different order from sending.
          why: They run at different speeds, and retries come later.
          check: In what order do competing consumers finish their messages?
          right: In any order
          wrong: In sending order
        zh:
          text: 即使多个消费者并行消费，队列也能保证处理顺序。
          also:
            - 队列是先进先出的，开十个消费者也是按发送顺序处理完。
          fact: 多个消费者并行时，完成顺序可能和发送顺序不同。
          why: 各消费者快慢不一，重试的消息还会更晚。
          check: 多个消费者并行时，消息按什么顺序处理完？
          right: 顺序不确定
          wrong: 按发送顺序
      - id: one-queue-fans-out
        weight: 2
        point: decouple
        en:
          text: Three services consuming one work queue each receive every message.
          also:
            - Email, points and analytics all listen on the same RabbitMQ queue and each gets the order.
          fact: Three services consuming one work queue split the messages between them.
          why: Each needs its own queue or subscription to see every order.
          check: Who gets a message when three services share one work queue?
          right: One of the services
          wrong: All three services
        zh:
          text: 三个服务消费同一个点对点队列，各自都能收到每条消息。
          also:
            - 邮件、积分、统计都监听 RabbitMQ 的同一个队列，订单人手一份。
          fact: 三个服务消费同一个点对点队列，会把消息分掉。
          why: 要收到全部订单，每个服务得有自己的队列或订阅。
          check: 三个服务共用一个点对点队列，一条消息会给谁？
          right: 其中一个服务
          wrong: 全部三个服务
    stretch:
      en:
        probe: Which step of placing an order would you keep as a direct call, and why?
        text: Keep a step synchronous when the reply depends on its result, such as reserving stock.
        also:
          - Anything the user needs an answer to straight away should be a direct call.
        explanation: A queued step cannot refuse an order that has already been confirmed.
      zh:
        probe: 下单流程里，哪一步你会保留为直接调用？为什么？
        text: 返回结果依赖它的步骤要保持同步，比如扣库存。
        also:
          - 用户需要马上知道结果的，就不能走 MQ。
        explanation: 放进队列的步骤没法再拒绝一个已经确认的订单。
  - slug: queues-work-queue-pubsub
    level: 1
    tags: [messaging, rabbitmq, kafka, style-enterprise]
    en:
      text: What is the difference between a work queue and publish-subscribe? How would you set things up if billing and shipping both need every order, and each runs three instances?
      model_answer: >-
        In a work queue each message goes to just one of the consumers, so they share the load. In
        publish-subscribe every subscriber gets its own copy, so several systems can react to the same event.
        Here I need both at once. Billing and shipping each get their own subscription, which is a consumer
        group in Kafka or a queue bound to the exchange in RabbitMQ, and each service's three instances share
        that one. Every order is then handled once by billing and once by shipping.
      hint: Count how many times each order should be handled, and by whom.
      clarification: Describe the patterns in general, or use the broker you know.
    zh:
      text: 点对点队列和发布订阅有什么区别？如果计费和发货两个服务都需要每一条订单消息，而且各有三个实例，你会怎么配置？
      model_answer: >-
        点对点模式里，一条消息只会交给其中一个消费者，大家分担工作量。发布订阅模式里，每个订阅者都拿到一份，多个系统可以各自响应同一个事件。这个场景两种都要用。计费和发货各建一个自己的订阅，在 Kafka 里是消费者组，在 RabbitMQ 里是绑定到交换机的队列，同一个服务的三个实例共用它。这样每个订单由计费处理一次，由发货处理一次。
      hint: 数一数每个订单应该被处理几次，分别由谁处理。
      clarification: 可以讲通用的模式，也可以结合你熟悉的消息队列。
    key_points:
      - id: work-queue
        weight: 3
        en:
          text: In a work queue, each message is handled by only one of the consumers.
          also:
            - The workers split the jobs between them.
            - Point-to-point delivery uses competing consumers.
          wrong:
            - A work queue hands a copy of each message to every consumer.
            - A work queue allows only one consumer to be connected at a time.
          near:
            - Work queues are common for background jobs.
          explanation: Adding workers adds throughput.
          probe: Three workers read from one list of image jobs. Who gets a given job?
        zh:
          text: 点对点队列里，每条消息只由一个消费者处理。
          also:
            - 几个消费者把任务分着做。
            - 这是竞争消费，起到负载均衡的作用。
          wrong:
            - 点对点队列会把每条消息给每个消费者都发一份。
            - 点对点队列同一时间只允许连一个消费者。
          near:
            - 点对点队列常用于后台任务。
          explanation: 增加消费者就能提高吞吐。
          probe: 三个 worker 从同一个地方取图片处理任务，某个任务会给谁？
      - id: pubsub
        weight: 3
        en:
          text: In publish-subscribe, every subscriber receives a copy of each message.
          also:
            - It is a broadcast to everyone who is interested.
            - A topic fans out to all its subscriptions.
          wrong:
            - In publish-subscribe, the first subscriber to grab a message takes it from the rest.
            - Publish-subscribe deals the messages out to the subscribers in turn.
          near:
            - Publish-subscribe is popular in event-driven systems.
          explanation: Subscribers do not take messages away from each other.
          probe: In the second pattern, three systems are listening and one event is sent. Who gets it?
        zh:
          text: 发布订阅模式里，每个订阅者都会收到每条消息。
          also:
            - 相当于广播给所有关心它的人。
            - 一个 topic 扇出给所有订阅方。
          wrong:
            - 发布订阅是谁先抢到消息归谁，别的订阅者就收不到了。
            - 发布订阅是把消息轮流分给各个订阅者。
          near:
            - 发布订阅在事件驱动的系统里很常见。
          explanation: 订阅者之间不会互相抢消息。
          probe: 第二种模式下，三个系统在监听，发出一个事件，谁会收到？
      - id: combine
        weight: 2
        en:
          text: Give each service its own subscription, shared by that service's instances.
          also:
            - Billing has one queue and shipping another, with three workers on each.
            - Use one consumer group per service.
          wrong:
            - Give all six instances their own subscription, and each order is billed just once.
            - Make three subscriptions, each with one billing and one shipping instance, and each service handles an order once.
          near:
            - The setup has to take both services and their instances into account.
          explanation: Messages are copied between groups and divided within them.
          probe: With six processes in all, how do you get each order billed once and shipped once?
        zh:
          text: 每个服务有自己的订阅，由这个服务的各个实例共用。
          also:
            - 计费一个队列，发货一个队列，各挂三个实例。
            - 每个服务一个 consumer group。
          wrong:
            - 六个实例各建一个订阅，每个订单就只计费一次。
            - 建三个订阅，各放一个计费实例和一个发货实例，每个服务就正好各处理一次。
          near:
            - 配置时两个服务和它们的实例都得考虑到。
          explanation: 消息在组之间复制，在组内部分摊。
          probe: 一共六个进程，怎么让每个订单恰好计费一次、发货一次？
    misconceptions:
      - id: same-group
        point: combine
        en:
          text: Put both services in the same consumer group and both will get every message.
          also:
            - All consumers on one queue receive every message.
          challenge: If a billing instance takes order 17, does shipping ever see it?
          correction: Consumers of one queue or group divide the messages. Each service needs its own.
        zh:
          text: 把两个服务放进同一个消费者组，它们就都能收到每条消息。
          also:
            - 同一个队列上的所有消费者都会收到全部消息。
          challenge: 17 号订单被一个计费实例取走了，发货还看得到吗？
          correction: 同一个队列或组里的消费者是分摊消息的，每个服务要有自己的一份。
    traps:
      - id: groups-copy-data
        weight: 1
        point: pubsub
        en:
          text: Kafka stores a separate copy of each message for every consumer group.
          also:
            - Adding the shipping group doubles the disk usage, because it gets its own copy of the log.
          fact: Kafka's consumer groups all read the same stored log.
          why: Each group only adds its own offsets.
          check: What does Kafka store separately for each group?
          right: Its committed offsets
          wrong: Its message copies
        zh:
          text: Kafka 会为每个消费者组单独存一份消息。
          also:
            - 多加一个发货组，日志就多存一份，磁盘占用翻倍。
          fact: Kafka 的各个消费者组读的是同一份日志。
          why: 每个组只是多记一份自己的位移。
          check: Kafka 为每个组单独保存什么？
          right: 提交的位移
          wrong: 消息的副本
      - id: exchange-stores
        weight: 2
        point: combine
        en:
          text: A RabbitMQ fanout exchange stores messages until a queue is bound.
          also:
            - If shipping creates its queue later, the earlier orders are waiting for it in the exchange.
          fact: A RabbitMQ fanout exchange routes messages only to the queues already bound.
          why: Queues store messages; the exchange keeps none.
          check: What does a newly bound RabbitMQ queue receive?
          right: Only later messages
          wrong: Earlier messages as well
        zh:
          text: RabbitMQ 的 fanout 交换机会保存消息，等队列来绑定。
          also:
            - 发货服务晚点建队列也行，之前的订单都在交换机里存着。
          fact: RabbitMQ 的 fanout 交换机只把消息路由给已绑定的队列。
          why: 存消息的是队列，交换机不存。
          check: 新绑定的 RabbitMQ 队列能收到哪些消息？
          right: 只有绑定之后的
          wrong: 绑定之前的也有
      - id: fanout-uses-key
        weight: 1
        point: pubsub
        en:
          text: A RabbitMQ fanout exchange picks queues by routing key.
          also:
            - With fanout, the message goes to whichever queues match its routing key.
          fact: A RabbitMQ fanout exchange sends to all bound queues, ignoring the routing key.
          why: Direct and topic exchanges are the ones that match keys.
          check: How does a fanout exchange treat the routing key?
          right: It ignores it
          wrong: It matches on it
        zh:
          text: RabbitMQ 的 fanout 交换机按 routing key 选择队列。
          also:
            - 用 fanout 时，routing key 对得上的队列才会收到。
          fact: fanout 交换机忽略 routing key，发给所有绑定的队列。
          why: 按 key 匹配的是 direct 和 topic 交换机。
          check: fanout 交换机怎么对待 routing key？
          right: 直接忽略
          wrong: 按它匹配
      - id: one-partition-three-workers
        weight: 2
        point: combine
        en:
          text: Three consumers in one Kafka consumer group share a single partition's messages.
          also:
            - One partition is fine, since Kafka deals its messages round the three billing instances.
          fact: A Kafka consumer group assigns a single partition to just one consumer.
          why: Keeping three instances busy needs at least three partitions.
          check: How many of a consumer group's three members read a one-partition topic?
          right: One of them
          wrong: All of them
        zh:
          text: Kafka 同组的三个消费者会分摊同一个分区的消息。
          also:
            - 一个分区就够了，Kafka 会把消息轮流发给三个计费实例。
          fact: Kafka 消费者组里，一个分区只分给一个消费者。
          why: 三个实例都要干活，至少得有三个分区。
          check: 主题只有一个分区时，组内三个消费者有几个在读？
          right: 只有一个
          wrong: 三个都读
      - id: no-redelivery
        weight: 2
        point: work-queue
        en:
          text: A work queue guarantees that a message is processed exactly once.
          also:
            - Only one instance gets each order, so a duplicate charge can't happen.
          fact: A work queue can deliver a message again if its acknowledgement is missed.
          why: Billing still has to be idempotent.
          check: What happens if a worker crashes just before acknowledging?
          right: The message is delivered again
          wrong: The message counts as done
        zh:
          text: 点对点队列保证一条消息恰好被处理一次。
          also:
            - 每个订单只给一个实例，所以不可能重复扣费。
          fact: 确认丢失时，点对点队列会再次投递同一条消息。
          why: 计费仍然要做幂等。
          check: 消费者在确认前一刻崩溃会怎样？
          right: 消息被再次投递
          wrong: 消息算作已完成
      - id: redis-pubsub-durable
        weight: 2
        point: pubsub
        en:
          text: Redis Pub/Sub keeps messages for subscribers that are offline.
          also:
            - Redis Pub/Sub works too, and billing picks up what it missed when it reconnects.
          fact: Redis Pub/Sub delivers only to subscribers connected at that moment.
          why: Catching up needs a stored log, such as Redis Streams.
          check: What happens to Redis Pub/Sub messages sent while a subscriber is disconnected?
          right: It loses them
          wrong: It gets them later
        zh:
          text: Redis Pub/Sub 会为离线的订阅者保留消息。
          also:
            - 用 Redis 的发布订阅也行，计费服务重连后能补收漏掉的。
          fact: Redis Pub/Sub 只把消息发给当时在线的订阅者。
          why: 要补收，得用 Redis Stream 这类会存消息的结构。
          check: 订阅者断线期间的 Redis Pub/Sub 消息会怎样？
          right: 再也收不到
          wrong: 重连后补发
      - id: groups-share-progress
        weight: 2
        point: combine
        en:
          text: A slow Kafka consumer group holds back the other groups on its topic.
          also:
            - Shipping can't move on to the next order until billing has committed that one too.
          fact: Each Kafka consumer group advances through its topic independently.
          why: Offsets are kept per group.
          check: What happens to the shipping group when billing falls behind?
          right: It carries on reading
          wrong: It waits for billing
        zh:
          text: Kafka 里一个消费者组慢了，同主题的其他组都得等它。
          also:
            - 计费没提交这条订单，发货就读不了下一条。
          fact: Kafka 的每个消费者组各自独立推进。
          why: 位移是按组分别保存的。
          check: 计费组落后时，发货组会怎样？
          right: 照常往后读
          wrong: 停下来等它
    stretch:
      en:
        probe: Shipping is down for an hour. What decides whether it gets the orders it missed?
        text: Its subscription must be durable, so that the broker keeps messages while it is offline.
        also:
          - The messages have to be stored until it comes back, within the retention period.
        explanation: Fire-and-forget systems such as Redis Pub/Sub deliver only to connected subscribers.
      zh:
        probe: 发货服务停了一个小时，它能不能拿到错过的订单，取决于什么？
        text: 订阅必须是持久的，消费者离线期间由队列保存消息。
        also:
          - 消息得一直存到它恢复，而且没超过保留时间。
        explanation: Redis Pub/Sub 这类发完即忘的系统只投递给在线的订阅者。
  - slug: queues-delivery-guarantees
    level: 2
    parent: queues-why-use
    tags: [messaging, style-big-tech, style-enterprise]
    en:
      text: A consumer can acknowledge a message before processing it or after. What happens in each case if it crashes, and which would you choose?
      model_answer: >-
        If it acknowledges first and then crashes, the broker has already forgotten the message, so the work is
        lost: that is at-most-once. If it processes first and crashes before acknowledging, the broker delivers
        the message again and the work may be done twice: that is at-least-once. No ordering avoids both,
        because the work and the acknowledgement are two separate steps. I normally acknowledge afterwards and
        make the handler idempotent, so a repeat does no harm. Acknowledging first is only for data I can afford
        to lose, such as some metrics.
      hint: Put the crash exactly between the two steps, each way round.
      clarification: In Kafka, read "acknowledge" as committing the offset.
    zh:
      text: 消费者可以先确认消息再处理，也可以处理完再确认。如果中途崩溃，两种做法各会怎样？你选哪一种？
      model_answer: >-
        先确认再处理是至多一次，一旦中途崩溃就会丢消息，因为队列认为它已经完成了。先处理再确认，如果确认前崩溃，消息会被重新投递，可能处理两遍，这叫至少一次。怎么调整顺序都不能两全，因为处理和确认是两个独立的步骤。我一般选处理完再确认，同时把消费逻辑做成幂等的，重复了也没有影响。只有丢得起的数据，比如部分监控指标，才会先确认。
      hint: 把崩溃正好放在两步之间，两种顺序各试一次。
      clarification: 在 Kafka 里，确认就是提交位移。
    key_points:
      - id: at-most-once
        weight: 3
        en:
          text: Acknowledging before processing can lose the message, which is at-most-once delivery.
          also:
            - If you confirm first and then crash, the work never gets done.
            - Acking on receipt gives at-most-once semantics.
          wrong:
            - Acknowledging before processing is at-least-once, since the message definitely arrived.
            - If I acknowledge first and crash, the broker notices the crash and resends the message.
          near:
            - Acknowledging early has its own consequences.
          explanation: The broker does not redeliver what has been acknowledged.
          probe: The consumer says "got it" and dies a moment later. What becomes of that job?
        zh:
          text: 先确认再处理可能丢消息，属于至多一次。
          also:
            - 先说收到了再崩溃，这件事就没人做了。
            - 提前 ack 是 at most once。
          wrong:
            - 先确认再处理是至少一次，因为消息肯定收到了。
            - 先确认然后崩溃了，broker 发现后会把消息重发一遍。
          near:
            - 提前确认有它自己的后果。
          explanation: 已经确认的消息不会再投递。
          probe: 消费者刚回复“收到”就挂了，这个任务会怎样？
      - id: at-least-once
        weight: 3
        en:
          text: Acknowledging after processing can repeat the message, which is at-least-once delivery.
          also:
            - If you crash before confirming, it is sent again and done twice.
            - Unacked messages are redelivered, so duplicates are possible.
          wrong:
            - Acknowledging after processing gives at-most-once delivery.
            - If I crash after processing but before acknowledging, the broker drops the message.
          near:
            - Plenty of consumers acknowledge at the end.
          explanation: The broker cannot tell unfinished work from a lost acknowledgement.
          probe: The job is finished, but the consumer dies before saying so. What happens next?
        zh:
          text: 处理完再确认可能重复消费，属于至少一次。
          also:
            - 确认之前崩溃，消息会再发一遍。
            - 没 ack 的消息会重投，是 at least once。
          wrong:
            - 处理完再确认属于至多一次。
            - 处理完还没确认就崩溃，broker 会把这条消息丢掉。
          near:
            - 不少消费者是最后才确认的。
          explanation: 队列分不清是没做完还是确认丢了。
          probe: 任务做完了，消费者还没来得及说就挂了，接下来会怎样？
      - id: choose
        weight: 2
        en:
          text: Usually choose at-least-once and make the consumer idempotent.
          also:
            - Confirm afterwards and make sure that doing it twice is harmless.
            - Use manual acks with de-duplication for an effectively-once result.
          wrong:
            - I choose at-most-once with an idempotent handler, which means nothing gets lost.
            - I choose at-least-once, and idempotent just means the handler retries when it fails.
          near:
            - The choice depends on what the business needs.
          explanation: A duplicate can be detected, whereas a lost message cannot.
          probe: For messages that credit an account, which risk do you take, and how do you live with it?
        zh:
          text: 通常选择至少一次，并让消费者幂等。
          also:
            - 处理完再确认，同时保证做两遍也没事。
            - 手动 ack 加去重，效果上等于只处理一次。
          wrong:
            - 我选至多一次再加幂等，这样就不会丢消息。
            - 我选至少一次，所谓幂等就是处理失败了会重试。
          near:
            - 怎么选要看业务需求。
          explanation: 重复可以被发现，丢失却很难。
          probe: 消息是给账户加钱的，你愿意承担哪种风险？怎么应对它？
    misconceptions:
      - id: exactly-once
        point: at-least-once
        en:
          text: Acknowledging after processing guarantees each message is handled exactly once.
          also:
            - With manual acks there are never duplicates.
          challenge: What if the acknowledgement is lost on the network?
          correction: If the acknowledgement is lost, the message is delivered again. Acknowledging after processing prevents loss, not duplicates.
        zh:
          text: 处理完再确认，就能保证每条消息恰好处理一次。
          also:
            - 手动 ack 就不会有重复消息。
          challenge: 如果确认在网络上丢了呢？
          correction: 确认一旦丢失，消息就会再投递一次。处理完再确认防的是丢失，防不了重复。
    traps:
      - id: auto-ack-after-handler
        weight: 2
        point: at-most-once
        en:
          text: RabbitMQ's protocol-level auto-ack waits for the handler to succeed.
          also:
            - With autoAck true on basicConsume, Rabbit only drops the message once my callback returns.
          fact: RabbitMQ's protocol-level auto-ack treats a message as done once it is sent.
          why: A crash during processing then loses it.
          check: With autoAck true, when does RabbitMQ consider a message done?
          right: When it is sent
          wrong: When the handler returns
        zh:
          text: RabbitMQ 协议层的自动确认会等处理成功才确认。
          also:
            - basicConsume 把 autoAck 设成 true，回调跑完 Rabbit 才删消息。
          fact: RabbitMQ 协议层的自动确认在消息发出时就算完成。
          why: 这时处理中崩溃就会丢消息。
          check: autoAck 为 true 时，RabbitMQ 何时认为消息已完成？
          right: 消息发出时
          wrong: 回调返回时
      - id: ack-in-db-transaction
        weight: 3
        point: at-least-once
        en:
          text: Acknowledging inside a database transaction makes the acknowledgement and the write atomic.
          also:
            - I put the ack in the same transaction block as the update, so both happen or neither does.
          fact: A broker acknowledgement takes effect separately from a local database transaction.
          why: A crash between the two still loses or repeats the work.
          check: What does a database rollback do to an acknowledgement already sent?
          right: Leaves it in effect
          wrong: Cancels it as well
        zh:
          text: 在数据库事务里确认消息，确认和写库就是原子的。
          also:
            - 我把 ack 和更新放进同一个事务块，要么都成，要么都不成。
          fact: 给 broker 的确认和本地数据库事务是各自生效的。
          why: 在两者之间崩溃，仍会丢失或重复。
          check: 数据库回滚对已发出的确认有什么影响？
          right: 确认依然有效
          wrong: 确认一并撤销
      - id: kafka-per-message-ack
        weight: 2
        en:
          text: A Kafka offset commit acknowledges only that one message.
          also:
            - If message five fails and I commit after six, Kafka still resends five.
          fact: A Kafka offset commit covers all earlier messages in that partition.
          why: Committing past a failed message skips it on restart.
          check: What does committing a Kafka offset mark as done?
          right: Everything earlier in the partition
          wrong: Just one individual message
        zh:
          text: Kafka 提交位移只确认那一条消息。
          also:
            - 第五条失败了，我提交了第六条，Kafka 还是会重发第五条。
          fact: Kafka 提交位移会确认该分区里之前的所有消息。
          why: 越过失败的消息提交，重启后它就被跳过了。
          check: 提交一个 Kafka 位移，标记完成的是什么？
          right: 分区内之前的全部消息
          wrong: 单独的那一条消息
      - id: kafka-eos-external
        weight: 2
        point: choose
        en:
          text: Kafka's exactly-once mode also covers a consumer's external database writes.
          also:
            - Turn on Kafka transactions and my MySQL update can't be applied twice either.
          fact: Kafka's exactly-once mode covers only records and offsets written to Kafka.
          why: External effects need their own idempotency.
          check: Which writes does a Kafka transaction cover?
          right: Kafka records and offsets
          wrong: Kafka and database writes
        zh:
          text: Kafka 的精确一次也覆盖消费者对外部数据库的写入。
          also:
            - 开了 Kafka 事务，我对 MySQL 的更新也不会重复。
          fact: Kafka 的精确一次只覆盖写进 Kafka 的消息和位移。
          why: 外部副作用需要自己做幂等。
          check: Kafka 事务覆盖哪些写入？
          right: Kafka 的消息和位移
          wrong: Kafka 和数据库的写入
      - id: increment-idempotent
        weight: 2
        point: choose
        en:
          text: An atomic increment is an idempotent operation.
          also:
            - I do balance equals balance plus ten in one statement, so a redelivery is harmless.
          fact: An atomic increment changes the value again each time it is repeated.
          why: Atomicity prevents races, while repeats need a deduplication key.
          check: What happens if an atomic add-ten update runs twice?
          right: The value rises by twenty
          wrong: The value rises by ten
        zh:
          text: 原子自增是幂等操作。
          also:
            - 我用一条语句给余额加十，所以重复投递也没影响。
          fact: 原子自增每重复一次，值就再变一次。
          why: 原子性防的是并发竞争，防重复要靠去重键。
          check: 原子地加十的更新执行了两次会怎样？
          right: 值增加二十
          wrong: 值增加十
      - id: auto-commit-each
        weight: 1
        en:
          text: Kafka's auto-commit commits after each message is successfully processed.
          also:
            - With enable.auto.commit, the client sees each record succeed and commits it right then.
          fact: Kafka's auto-commit periodically commits the position of polled records.
          why: It knows nothing about whether the processing succeeded.
          check: What triggers Kafka's automatic offset commits?
          right: A time interval passing
          wrong: Each message succeeding
        zh:
          text: Kafka 的自动提交是每条消息处理成功后提交一次。
          also:
            - 开了 enable.auto.commit，客户端看到一条成功就马上提交一条。
          fact: Kafka 的自动提交是定期提交已拉取到的位置。
          why: 它并不知道业务处理有没有成功。
          check: Kafka 的自动提交由什么触发？
          right: 到达时间间隔
          wrong: 每条消息成功
      - id: duplicates-need-crash
        weight: 1
        point: at-least-once
        en:
          text: Redelivery happens only when the consumer process crashes.
          also:
            - As long as the consumer stays up, it won't see any message a second time.
          fact: Redelivery also happens after a lost acknowledgement, a timeout or a rebalance.
          why: The broker cannot tell unfinished work from a missing acknowledgement.
          check: What can happen if a live consumer's acknowledgement is lost?
          right: The broker redelivers the message
          wrong: The broker assumes it succeeded
        zh:
          text: 只有消费者进程崩溃才会发生重新投递。
          also:
            - 只要消费者不挂，同一条消息就不会收到第二次。
          fact: 确认丢失、超时或再均衡也会引起重新投递。
          why: broker 分不清是没处理完，还是确认没送到。
          check: 消费者没挂，但确认丢了，可能发生什么？
          right: broker 重新投递
          wrong: broker 当作成功
    stretch:
      en:
        probe: Nothing crashes, but a job takes longer than the broker is willing to wait. What happens?
        text: The broker assumes failure and redelivers it, so two consumers may work on it at once.
        also:
          - The visibility timeout expires and another worker gets the same message.
        explanation: Extend the deadline while working, or split the job.
      zh:
        probe: 没有任何崩溃，只是一个任务的耗时超过了队列愿意等待的时间，会发生什么？
        text: 队列认为它失败了并重新投递，两个消费者可能同时在处理。
        also:
          - 消费超时，同一条消息被交给另一个 worker。
        explanation: 应该在处理期间延长期限，或者把任务拆小。
  - slug: queues-kafka-basics
    level: 2
    parent: queues-work-queue-pubsub
    tags: [kafka, style-china-internet, style-big-tech]
    en:
      text: Explain how topics, partitions, consumer groups and offsets fit together in Kafka. What happens if a group has eight consumers and the topic has six partitions?
      model_answer: >-
        A topic is split into partitions, each an ordered, append-only log, and they are spread over brokers for
        parallelism. Within one consumer group, each partition is assigned to exactly one consumer. So with six
        partitions and eight consumers, two sit idle: the partition count caps a group's parallelism. An offset
        is a message's position in its partition, and each group commits how far it has read so that it can
        resume. Reading deletes nothing; messages stay until retention removes them, so other groups can read or
        replay independently.
      hint: Think of several numbered logs, and readers who each keep a bookmark.
      clarification: Ordinary consumer groups, not share groups. Leave replication aside.
    zh:
      text: 说说 Kafka 里主题、分区、消费者组和位移之间的关系。如果一个组有八个消费者，而主题只有六个分区，会怎样？
      model_answer: >-
        主题由若干分区组成，分区就是一份按顺序不断追加的日志，它们分布在不同的 broker 上以便并行。在同一个消费者组里，一个分区只会分给一个消费者。所以六个分区配八个消费者，会有两个闲着，分区数决定了并行度的上限。位移是消息在分区里的位置，每个组各自提交读到了哪里，重启后从那里继续。消费不会删除消息，它们保留到过期为止，所以其他组可以独立读取或回放。
      hint: 想象几本编了页码的日志，每个读者各有一枚书签。
      clarification: 指普通的消费者组，不是共享组，也先不谈副本。
    key_points:
      - id: partitions
        weight: 2
        en:
          text: A topic is divided into partitions, each an ordered append-only log.
          also:
            - The topic's messages are spread over several separate logs.
            - Partitions are the unit of parallelism and are spread across brokers.
          wrong:
            - Each partition is a full copy of the topic, kept for fault tolerance.
            - A partition is a table sorted by key, where new messages overwrite old ones in place.
          near:
            - Partitions are one of Kafka's central concepts.
          explanation: One topic can then outgrow one machine.
          probe: How can one topic hold more traffic than one server could handle?
        zh:
          text: 一个主题分成多个分区，每个分区是只追加的有序日志。
          also:
            - 主题里的消息分散存在几份独立的日志里。
            - partition 是并行的单位，分布在各个 broker 上。
          wrong:
            - 每个分区都是主题的完整副本，用来容错。
            - 分区是按 key 排序的表，新消息会原地覆盖旧消息。
          near:
            - 分区是 Kafka 的核心概念之一。
          explanation: 这样一个主题就能超出单机的能力。
          probe: 一个主题怎么能承载超过单台机器能力的流量？
      - id: assignment
        weight: 3
        en:
          text: Each partition goes to one consumer in a group, so extra consumers sit idle.
          also:
            - With six partitions only six can work, and two do nothing.
            - A group's parallelism is capped by the partition count.
          wrong:
            - With eight consumers and six partitions, two partitions get shared by two consumers each.
            - Kafka adds two partitions automatically so that all eight consumers have one.
          near:
            - The numbers of consumers and partitions are worth planning together.
          explanation: A single reader keeps each partition in order.
          probe: How is the work divided among those eight?
        zh:
          text: 一个分区在组内只分给一个消费者，多出来的消费者会空闲。
          also:
            - 六个分区只有六个在干活，另外两个闲着。
            - 消费并行度的上限是 partition 数。
          wrong:
            - 八个消费者六个分区，会有两个分区各由两个消费者一起读。
            - Kafka 会自动再加两个分区，让八个消费者都有活干。
          near:
            - 消费者数和分区数最好一起规划。
          explanation: 只有一个读者，分区内的顺序才能保持。
          probe: 这八个消费者之间，工作是怎么分的？
      - id: offsets
        weight: 2
        en:
          text: Each group commits an offset per partition to record how far it has read.
          also:
            - The consumer keeps a bookmark and carries on from it.
            - Committed offsets are stored in __consumer_offsets.
          wrong:
            - Each partition has one committed offset, shared by all the groups.
            - A group commits a single offset for the whole topic.
          near:
            - Offsets come up whenever you work with consumers.
          explanation: Progress is one number rather than a state for each message.
          probe: A consumer restarts. How does it know where to carry on?
        zh:
          text: 每个组为每个分区提交位移，记录消费到了哪里。
          also:
            - 消费者记一个书签，下次从那里接着读。
            - 提交的 offset 保存在 __consumer_offsets 里。
          wrong:
            - 每个分区只有一个已提交位移，所有组共用。
            - 一个组对整个主题只提交一个位移。
          near:
            - 写消费者总会和位移打交道。
          explanation: 进度只是一个数字，不用给每条消息记状态。
          probe: 消费者重启了，它怎么知道从哪里继续？
      - id: retention
        weight: 1
        en:
          text: Messages stay until retention expires, so groups read independently and can replay.
          also:
            - Reading a message does not remove it.
            - Deletion follows the retention policy, not consumption.
          wrong:
            - Retention waits until every group has read a message, so unread data can't expire.
            - A group can only move forwards, so replaying means the producer must send everything again.
          near:
            - Kafka has settings for how it manages stored data.
          explanation: One stored copy serves every group.
          probe: A new team wants yesterday's events, which you have already handled. Can they have them?
        zh:
          text: 消息保留到过期为止，各个组可以独立读取和回放。
          also:
            - 消息读完不会被删掉。
            - 删除只看 retention 策略，和消费无关。
          wrong:
            - 保留策略会等所有组都读过才清理，没读的数据不会过期。
            - 消费者组只能往前读，想回放就得让生产者重发。
          near:
            - Kafka 有一些管理存储数据的配置。
          explanation: 存一份就能供所有的组使用。
          probe: 新团队想要昨天的事件，而你已经处理过了，他们还拿得到吗？
    misconceptions:
      - id: deleted
        point: retention
        en:
          text: Kafka deletes a message as soon as it has been consumed.
          also:
            - Once one group reads a message, it is gone.
          challenge: Then how could two groups both read the same topic?
          correction: Consuming only moves that group's offset. Retention or compaction removes data.
        zh:
          text: Kafka 的消息一被消费就会删除。
          also:
            - 一个组读过之后，消息就没了。
          challenge: 那两个组怎么能读同一个主题？
          correction: 消费只是移动这个组的位移，数据是按保留策略或压实来清理的。
    traps:
      - id: topic-wide-order
        weight: 3
        point: partitions
        en:
          text: Kafka keeps messages in order across a whole topic.
          also:
            - Whichever partitions they land in, consumers get them in the order they were produced.
          fact: Kafka keeps messages in order only within each partition.
          why: Partitions are written and read independently.
          check: Within what scope does Kafka guarantee order?
          right: A single partition
          wrong: A whole topic
        zh:
          text: Kafka 保证整个主题的消息有序。
          also:
            - 不管落在哪个分区，消费者都是按生产顺序收到的。
          fact: Kafka 只保证每个分区内的消息有序。
          why: 各个分区的读写是相互独立的。
          check: Kafka 在什么范围内保证顺序？
          right: 单个分区
          wrong: 整个主题
      - id: one-partition-per-consumer
        weight: 2
        point: assignment
        en:
          text: A Kafka consumer can be assigned only one partition.
          also:
            - It's strictly one to one, so with four consumers two of the six partitions go unread.
          fact: A Kafka consumer can be assigned several partitions at once.
          why: The restriction is one consumer per partition within a group.
          check: What happens with four consumers and six partitions?
          right: Some consumers take several partitions
          wrong: Some partitions are left unread
        zh:
          text: 一个 Kafka 消费者只能分到一个分区。
          also:
            - 两者严格一对一，只有四个消费者的话，六个分区里有两个没人读。
          fact: 一个 Kafka 消费者可以同时分到多个分区。
          why: 限制只是组内一个分区归一个消费者。
          check: 四个消费者、六个分区会怎样？
          right: 有的消费者读多个分区
          wrong: 有的分区没有人读
      - id: offsets-in-zookeeper
        weight: 1
        point: offsets
        en:
          text: Modern Kafka consumers store their committed offsets in ZooKeeper.
          also:
            - These days a commit just writes the group's position to a ZooKeeper node.
          fact: Modern Kafka consumers store committed offsets in the __consumer_offsets topic.
          why: Only the old, removed consumer used ZooKeeper for this.
          check: Where do modern Kafka consumers commit offsets?
          right: An internal Kafka topic
          wrong: A ZooKeeper node
        zh:
          text: 新版 Kafka 消费者把位移存在 ZooKeeper 里。
          also:
            - 现在提交位移，就是把进度写到 ZK 的节点上。
          fact: 新版 Kafka 消费者把位移存在 __consumer_offsets 主题里。
          why: 只有已被移除的老消费者才用 ZooKeeper 存位移。
          check: 新版 Kafka 消费者把位移提交到哪里？
          right: Kafka 的内部主题
          wrong: ZooKeeper 的节点
      - id: broker-pushes
        weight: 2
        en:
          text: Kafka brokers push messages to consumers.
          also:
            - The consumer doesn't ask for anything; the broker sends records out as they arrive.
          fact: Kafka consumers pull messages from brokers.
          why: That lets each consumer set its own pace.
          check: Which side starts the transfer of records to a Kafka consumer?
          right: The consumer
          wrong: The broker
        zh:
          text: Kafka 是由 broker 把消息推给消费者的。
          also:
            - 消费者不用去要，消息一到 broker 就主动发过来。
          fact: Kafka 是由消费者从 broker 拉取消息的。
          why: 这样每个消费者能自己控制节奏。
          check: Kafka 消费时，数据传输由哪一方发起？
          right: 消费者一方
          wrong: broker 一方
      - id: offset-unique-in-topic
        weight: 2
        point: offsets
        en:
          text: A Kafka offset is unique across the whole topic.
          also:
            - There's one counter for the topic, so offset 100 identifies exactly one message in it.
          fact: A Kafka offset is unique only within its partition.
          why: Identifying a message takes the topic, partition and offset.
          check: How are Kafka offsets numbered?
          right: Separately in each partition
          wrong: Once across the topic
        zh:
          text: Kafka 的位移在整个主题内唯一。
          also:
            - 整个主题共用一个计数器，位移 100 只对应一条消息。
          fact: Kafka 的位移只在所在分区内唯一。
          why: 定位一条消息要用主题、分区加位移。
          check: Kafka 的位移是怎么编号的？
          right: 每个分区各自编号
          wrong: 整个主题统一编号
      - id: shrink-partitions
        weight: 1
        point: partitions
        en:
          text: A Kafka topic's partition count can be reduced in place.
          also:
            - I'd add partitions for now, and alter the topic back down to six later.
          fact: A Kafka topic's partition count can only be increased.
          why: Having fewer means moving to a new topic.
          check: How can an existing topic's partition count change?
          right: Upwards only
          wrong: Upwards or downwards
        zh:
          text: Kafka 主题的分区数可以直接调小。
          also:
            - 先把分区加上去，回头再改回六个就行。
          fact: Kafka 主题的分区数只能增加。
          why: 想减少就得迁到新主题。
          check: 已有主题的分区数可以怎么调整？
          right: 只能增加
          wrong: 可增可减
      - id: default-retention
        weight: 1
        point: retention
        en:
          text: Kafka's default retention period is 24 hours.
          also:
            - Unless you change it, messages get cleaned up after a day.
          fact: Kafka's default retention period is seven days.
          why: The log.retention.hours setting defaults to 168.
          check: How long does Kafka retain messages by default?
          right: Seven days
          wrong: One day
        zh:
          text: Kafka 默认的保留时间是 24 小时。
          also:
            - 不改配置的话，消息过一天就被清掉了。
          fact: Kafka 默认的保留时间是七天。
          why: log.retention.hours 的默认值是 168。
          check: Kafka 默认把消息保留多久？
          right: 七天
          wrong: 一天
    stretch:
      en:
        probe: A topic holds every change to each user's settings. How do you keep the latest for each user for ever without keeping everything?
        text: Use log compaction, which retains the latest record for each key.
        also:
          - Set the cleanup policy to compact and key by user.
        explanation: A record with a null value, a tombstone, deletes the key.
      zh:
        probe: 一个主题记录了每个用户设置的所有变更。怎么永久保留每个用户的最新值，又不用保留全部历史？
        text: 使用日志压实，它为每个 key 保留最新的一条记录。
        also:
          - 把 cleanup.policy 设成 compact，用用户 ID 做 key。
        explanation: 值为空的墓碑消息用来删除这个 key。
  - slug: queues-retry-dead-letter
    level: 2
    tags: [messaging, rabbitmq, style-startup, style-enterprise]
    en:
      text: One message makes your consumer throw an error every time, and it keeps coming back. How should a consumer handle failures?
      model_answer: >-
        First I separate temporary failures, such as a timeout, from permanent ones, such as a malformed
        message, which no retry will fix. Temporary ones are retried with growing delays, so a struggling
        dependency has time to recover. The attempts are capped, and then the message moves to a dead-letter
        queue, so that it stops blocking the healthy ones. That queue needs an alert and an owner: someone looks
        at the error, fixes the cause and replays the messages. Otherwise it is just a slower way to lose them.
      hint: Will trying again help? And what happens to everything behind that message?
      clarification: Any broker. The message matters, so you can't just drop it.
    zh:
      text: 有一条消息每次都让消费者报错，然后又被不断地重新投递。消费者应该怎么处理失败？
      model_answer: >-
        首先区分暂时性的失败和永久性的失败，超时重试可能就好了，格式错误重试多少次都没用。暂时性的失败按逐渐拉长的间隔重试，给下游留出恢复的时间。重试要有次数上限，超过就转入死信队列，不再堵着正常的消息。死信队列必须有告警、有人负责，查明原因、修复之后再重新投递。否则它只是换了一种方式丢消息。
      hint: 再试一次有用吗？排在它后面的消息怎么办？
      clarification: 不限定哪种消息队列。这条消息很重要，不能直接丢掉。
    key_points:
      - id: classify
        weight: 2
        en:
          text: Retry temporary failures, but not permanent ones such as malformed messages.
          also:
            - A timeout is worth another go, and bad data is not.
            - Distinguish transient errors from poison messages.
          wrong:
            - Malformed messages are the ones to retry, while timeouts are permanent failures.
            - A parsing error on a corrupt payload is temporary and clears after a few attempts.
          near:
            - Messages fail for all sorts of reasons.
          explanation: The same input and the same code will fail the same way.
          probe: One failure is a database timeout and another is invalid JSON. Do you treat them alike?
        zh:
          text: 暂时性的失败才重试，格式错误这类永久性的失败不重试。
          also:
            - 超时值得再试，数据本身有问题就不用试了。
            - 区分可重试异常和毒消息。
          wrong:
            - 该重试的是格式错误的消息，超时才是永久性失败。
            - 消息体损坏导致的解析错误是暂时的，多试几次就好了。
          near:
            - 消息失败的原因五花八门。
          explanation: 同样的输入加同样的代码，只会同样地失败。
          probe: 一次失败是数据库超时，另一次是 JSON 不合法，你会同样对待吗？
      - id: backoff
        weight: 2
        en:
          text: Retry with increasing delays rather than immediately.
          also:
            - Wait longer before each new attempt.
            - Use exponential backoff through a delay or retry queue.
          wrong:
            - Retrying immediately in a tight loop gives an overloaded dependency the best chance to recover.
            - Exponential backoff means halving the wait after each failure.
          near:
            - The timing of retries deserves some thought.
          explanation: Instant retries burn CPU and hammer whatever is failing.
          probe: A dependency is down for two minutes. When should the next attempts happen?
        zh:
          text: 重试的间隔要逐渐拉长，而不是立即重试。
          also:
            - 每失败一次就多等一会儿。
            - 通过重试队列做指数退避。
          wrong:
            - 不停地立即重试，最有利于过载的下游恢复。
            - 指数退避就是每失败一次，等待时间减半。
          near:
            - 重试的时机值得考虑一下。
          explanation: 立即重试既空耗 CPU，又会继续冲击出故障的下游。
          probe: 下游要停两分钟，后面几次尝试应该安排在什么时候？
      - id: dead-letter
        weight: 3
        en:
          text: After a limited number of attempts, move the message to a dead-letter queue.
          also:
            - Give up after a few tries and put it aside so that the others can go on.
            - Route it to a DLQ once the maximum retries are reached.
          wrong:
            - The dead-letter queue is where the broker archives messages that were processed successfully.
            - Moving a message to the dead-letter queue means putting it back at the head of the original queue.
          near:
            - We need some plan for messages that keep failing.
          explanation: The message is kept without holding up the rest.
          probe: It has now failed ten times. Where does it go?
        zh:
          text: 重试达到上限后，把消息转入死信队列。
          also:
            - 试几次不行就先放到一边，让别的消息继续。
            - 超过最大重试次数就进 DLQ。
          wrong:
            - 死信队列是 broker 用来归档已处理成功的消息的。
            - 转入死信队列，就是把消息放回原队列的队头。
          near:
            - 一直失败的消息得有个处理办法。
          explanation: 消息保住了，也不会挡住其他消息。
          probe: 它已经失败十次了，接下来去哪？
      - id: replay
        weight: 2
        en:
          text: Alert on dead letters, fix the cause and replay them.
          also:
            - Someone has to look at the failed messages and send them again.
            - Monitor the DLQ and redrive it after the fix.
          wrong:
            - Dead letters need no monitoring, because the broker repairs and replays them itself.
            - Once a message is dead-lettered it can't be read or replayed again.
          near:
            - Dead letters are part of running the system.
          explanation: Each one is work that still has not been done.
          probe: A week later, two hundred messages have been set aside. What should have happened?
        zh:
          text: 对死信告警，修复原因后重新投递。
          also:
            - 失败的消息要有人去看，处理完再发一遍。
            - 监控 DLQ，人工介入后重放。
          wrong:
            - 死信不用监控，broker 会自己修好再重新投递。
            - 消息进了死信队列，就再也读不出来，也没法重放。
          near:
            - 死信也是系统运维的一部分。
          explanation: 每一条死信都是还没完成的业务。
          probe: 一周后发现有两百条消息被搁在一边，本来应该怎么做？
    misconceptions:
      - id: forever
        point: dead-letter
        en:
          text: Just keep requeueing the message until it succeeds.
          also:
            - Unlimited immediate retries are the safest, since nothing is lost.
          challenge: If it can never succeed, what is the consumer doing all day?
          correction: If a message can never succeed, endless requeueing makes the consumer loop on it and starves the rest. Cap the attempts and set the message aside.
        zh:
          text: 一直把消息放回队列，直到成功为止就行。
          also:
            - 无限次立即重试最安全，不会丢消息。
          challenge: 如果它永远不可能成功，消费者一整天都在干什么？
          correction: 如果一条消息永远不可能成功，一直放回队列会让消费者在它上面空转，拖住其他消息。应该限制次数并把它移开。
    traps:
      - id: kafka-broker-dlq
        weight: 2
        point: dead-letter
        en:
          text: Kafka brokers automatically dead-letter messages that a consumer group keeps failing on.
          also:
            - With the plain Kafka consumer, after a few exceptions the broker moves the record to a dead-letter topic.
          fact: With Kafka consumer groups, the application or its framework does the dead-lettering.
          why: The broker sees offsets, not handler errors.
          check: Who moves a failed record to a dead-letter topic in a Kafka consumer group?
          right: The application or framework
          wrong: The Kafka broker itself
        zh:
          text: 消费者组反复处理失败的消息，Kafka broker 会自动转入死信。
          also:
            - 用原生 Kafka 消费者，抛几次异常后 broker 就把它挪到死信主题了。
          fact: Kafka 消费者组的死信要由应用或框架来转。
          why: broker 只看得到位移，看不到业务异常。
          check: Kafka 消费者组里，谁把失败的消息转到死信主题？
          right: 应用或框架
          wrong: broker 自己
      - id: requeue-backs-off
        weight: 2
        point: backoff
        en:
          text: Requeueing in a classic RabbitMQ queue applies exponential backoff automatically.
          also:
            - I nack with requeue true, and Rabbit waits a bit longer before each redelivery.
          fact: Requeueing in a classic RabbitMQ queue makes the message available again immediately.
          why: Without a separate delay mechanism it becomes a hot loop.
          check: When can a requeued message in a classic queue be delivered again?
          right: Straight away
          wrong: After a growing delay
        zh:
          text: RabbitMQ 经典队列里，消息重新入队会自动指数退避。
          also:
            - 我 nack 时把 requeue 设成 true，Rabbit 每次会多等一会儿再投。
          fact: RabbitMQ 经典队列里，重新入队的消息立刻就能再次投递。
          why: 不另加延迟机制，就会变成空转的死循环。
          check: 经典队列里重新入队的消息何时能再投递？
          right: 立刻就可以
          wrong: 等待逐次变长
      - id: retry-topic-keeps-order
        weight: 2
        point: dead-letter
        en:
          text: Sending a failed message to a retry topic preserves processing order.
          also:
            - I park it on a retry topic and move on, and that key's events are still handled in sequence.
          fact: Sending a failed message to a retry topic lets later messages overtake it.
          why: Strict order requires holding back later messages for that key.
          check: What happens to later messages while one waits in a retry topic?
          right: They can overtake it
          wrong: They wait for it
        zh:
          text: 把失败的消息转到重试主题，处理顺序不受影响。
          also:
            - 先丢到重试主题继续往下消费，同一个 key 的事件照样有序。
          fact: 把失败的消息转到重试主题，后面的消息会超过它。
          why: 要严格有序，就得把同 key 的后续消息也挡住。
          check: 一条消息在重试主题里等待时，后面的消息会怎样？
          right: 可能先被处理
          wrong: 会自动等它
      - id: timeout-means-not-done
        weight: 2
        point: classify
        en:
          text: A timeout proves that the downstream operation did not happen.
          also:
            - If the call timed out, nothing was applied, so I can retry without worrying about doing it twice.
          fact: A timeout leaves it unknown whether the downstream operation happened.
          why: Retries must therefore be idempotent.
          check: What does a timeout tell you about the downstream operation?
          right: Its outcome is unknown
          wrong: It was not applied
        zh:
          text: 超时说明下游的操作没有执行。
          also:
            - 调用超时就是没生效，直接重试，不用担心做两遍。
          fact: 超时的时候，下游操作是否执行是未知的。
          why: 所以重试必须是幂等的。
          check: 超时能说明下游操作的什么情况？
          right: 结果无法确定
          wrong: 肯定没有生效
      - id: reject-default-dlq
        weight: 2
        point: dead-letter
        en:
          text: RabbitMQ keeps rejected messages in a default dead-letter queue.
          also:
            - 'No setup needed: reject with requeue false and it turns up in the built-in dead-letter queue.'
          fact: RabbitMQ discards messages rejected without requeue unless a dead-letter exchange is configured.
          why: The exchange and a queue bound to it must be set up first.
          check: With no extra configuration, what happens to a message rejected without requeue?
          right: It is discarded
          wrong: It is dead-lettered
        zh:
          text: RabbitMQ 会把被拒绝的消息放进默认的死信队列。
          also:
            - 什么都不用配，reject 且不重新入队，它就进自带的死信队列了。
          fact: 没配死信交换机时，RabbitMQ 会丢弃被拒绝且不重新入队的消息。
          why: 死信交换机和绑定的队列都得事先配好。
          check: 不做额外配置，被拒绝且不重新入队的消息会怎样？
          right: 被直接丢弃
          wrong: 进入死信队列
      - id: jitter-purpose
        weight: 1
        point: backoff
        en:
          text: Jitter makes failing consumers retry at the same moment.
          also:
            - I add jitter so that all the retries line up and go out together.
          fact: Jitter spreads failing consumers' retries over different moments.
          why: Synchronised retries would hit the recovering service in waves.
          check: What does jitter do to retry times?
          right: Spreads them apart
          wrong: Lines them up
        zh:
          text: 随机抖动是为了让失败的消费者同时重试。
          also:
            - 加上 jitter，大家的重试就能对齐，一起发出去。
          fact: 随机抖动让各个消费者的重试时间错开。
          why: 同时重试会一波波冲击正在恢复的服务。
          check: 随机抖动对重试时间有什么作用？
          right: 让它们错开
          wrong: 让它们对齐
      - id: stuck-record-skipped
        weight: 2
        en:
          text: Retrying a Kafka record in place delays only that record.
          also:
            - My loop keeps retrying the bad one, and the rest of that partition flows past it.
          fact: Retrying a Kafka record in place holds up the later records in its partition.
          why: A sequential consumer cannot advance until it gives up or succeeds.
          check: What happens to a partition while its consumer retries one record in place?
          right: Later records wait
          wrong: Later records carry on
        zh:
          text: 原地重试一条 Kafka 消息，只会耽误这一条。
          also:
            - 循环里一直重试那条坏消息，分区里其他消息照样往下走。
          fact: 原地重试一条 Kafka 消息，会堵住该分区后面的消息。
          why: 顺序消费时，不成功也不放弃就没法前进。
          check: 消费者原地重试一条消息时，这个分区会怎样？
          right: 后面的消息等待
          wrong: 后面的消息照常
    stretch:
      en:
        probe: You set aside an "address changed" event and replay it the next day. What could go wrong?
        text: It now arrives after newer events and may overwrite them, so check a version before applying it.
        also:
          - The replay is out of order, and old data replaces new.
        explanation: Setting a message aside gives up ordering for its key.
      zh:
        probe: 一条“地址已修改”的事件被搁置，第二天才重放，可能出什么问题？
        text: 它排到了更新的事件之后，可能把新数据覆盖掉，所以要先比较版本。
        also:
          - 重放导致乱序，旧数据盖掉新数据。
        explanation: 把消息移开，就等于放弃了这个 key 的顺序。
  - slug: queues-no-message-loss
    level: 3
    parent: queues-delivery-guarantees
    tags: [kafka, rabbitmq, rocketmq, style-china-internet, style-big-tech]
    en:
      text: A payment event must not be lost on its way from the producer, through the broker, to the consumer. Where could it go missing, and what do you do at each stage?
      model_answer: >-
        There are three places. The producer must wait for the broker's confirmation and retry on failure,
        rather than fire and forget. The broker must persist the message and replicate it before confirming, so
        that one machine's death doesn't take it. The consumer must acknowledge only after its work is
        committed, not on receipt. There is also a gap before all that, if the service crashes after saving the
        payment but before sending, so I store the event in the same database transaction and relay it. All
        these retries create duplicates, which the consumer must tolerate.
      hint: Walk along the path, and at each hand-over ask who holds the only copy.
      clarification: Use Kafka, RabbitMQ or RocketMQ, whichever you know.
    zh:
      text: 一条支付事件从生产者经过 broker 到消费者，全程不能丢。它可能丢在哪些环节？每个环节你怎么做？
      model_answer: >-
        主要有三个环节。生产者要等 broker 的确认，失败就重试，不能发完不管。broker 要先持久化并复制到其他副本再确认，这样坏一台机器也不丢。消费者要等业务提交之后再手动确认，而不是一收到就确认。在这之前还有一个缺口，就是支付已经落库、消息还没发服务就崩了，所以我会把事件和业务数据写在同一个事务里，再由后台投递。这些重试都会带来重复，消费端要能容忍。
      hint: 沿着链路走一遍，每次交接时想想唯一的那一份在谁手里。
      clarification: Kafka、RabbitMQ、RocketMQ 选你熟悉的讲。
    key_points:
      - id: producer
        weight: 3
        en:
          text: The producer waits for the broker's confirmation and retries if it fails.
          also:
            - Don't assume it was sent until the broker says so.
            - Use publisher confirms, or acks=all with retries.
          wrong:
            - Once an asynchronous send call returns, the message is safely at the broker.
            - TCP already guarantees that the broker stored it, so the producer needs no confirmation.
          near:
            - The sending side is one place to look.
          explanation: A send call may only have put the message in a local buffer.
          probe: The network drops just as you send. How does the sender find out, and what does it do?
        zh:
          text: 生产者要等待 broker 确认，失败就重试。
          also:
            - broker 没说收到，就不能当作发成功了。
            - 开 confirm 机制，或者 acks=all 加重试。
          wrong:
            - 异步 send 一返回，消息就已经安全到达 broker 了。
            - TCP 已经保证 broker 存好了消息，生产者不需要再等确认。
          near:
            - 发送端是需要关注的一环。
          explanation: 调用发送方法可能只是把消息放进了本地缓冲区。
          probe: 发送的那一刻网络断了，发送方怎么知道？之后怎么做？
      - id: broker
        weight: 3
        en:
          text: The broker persists and replicates the message before confirming it.
          also:
            - Keep it on disk and on more than one machine.
            - Use durable quorum queues, or a replication factor of three.
          wrong:
            - The broker can confirm first and replicate later without any risk of loss.
            - A message in one broker's memory survives that machine dying, because it was confirmed.
          near:
            - The broker's configuration matters too.
          explanation: One copy in one machine's memory does not survive that machine.
          probe: The server holding the message dies before anyone reads it. Why isn't it gone?
        zh:
          text: broker 先把消息持久化并复制，再返回确认。
          also:
            - 消息要落盘，而且不止存在一台机器上。
            - 同步刷盘或多副本同步复制。
          wrong:
            - broker 先确认、之后再复制，也没有丢失的风险。
            - 消息只在一台 broker 的内存里也没事，确认过的宕机也不会丢。
          near:
            - broker 的配置也很重要。
          explanation: 只在一台机器内存里的消息，会随着这台机器一起消失。
          probe: 队列服务的一个节点突然彻底损坏，事先要做好什么才不受影响？
      - id: consumer
        weight: 3
        en:
          text: The consumer acknowledges only after processing has succeeded.
          also:
            - Finish the work first and confirm afterwards.
            - Turn off auto-ack and commit the offset manually after the work.
          wrong:
            - The consumer should acknowledge on receipt, so that a crash can't lose the message.
            - Once I've handed it to an in-memory thread pool, acknowledging is safe.
          near:
            - Consumers have a part to play as well.
          explanation: A crash then leads to redelivery rather than loss.
          probe: The receiving process is killed halfway through its work. What makes the message come back?
        zh:
          text: 消费者处理成功之后才确认消息。
          also:
            - 先把事情做完，再告诉队列。
            - 关闭自动提交，业务完成后手动 ack。
          wrong:
            - 消费者一收到就确认，这样崩溃了也不会丢。
            - 只要交给了内存里的线程池，就可以放心确认了。
          near:
            - 消费端也有自己的责任。
          explanation: 这样崩溃只会导致重投，而不是丢失。
          probe: 接收方处理到一半被杀掉了，靠什么让消息再回来？
      - id: outbox
        weight: 1
        en:
          text: Save the event in the same database transaction as the payment, and send it from there.
          also:
            - Write it to a table first, and have a job keep sending until it succeeds.
            - Use a transactional outbox or a transactional message.
          wrong:
            - The outbox row is written in a separate transaction after the payment commits, which closes the gap.
            - Sending right after the commit is atomic with the payment, so there is no gap.
          near:
            - The payment and its event are closely related.
          explanation: No broker can protect a message that was never sent.
          probe: The payment is saved and the service dies before it calls the broker. What then?
        zh:
          text: 把事件和支付记录写在同一个数据库事务里，再从那里发送。
          also:
            - 先写到一张表里，由任务一直发到成功为止。
            - 用本地消息表或者事务消息。
          wrong:
            - 支付提交后再另开一个事务写消息表，就没有空档了。
            - 提交之后马上发消息，就和支付是原子的，中间没有空档。
          near:
            - 支付记录和它的事件关系很紧密。
          explanation: 从没发出去的消息，任何 broker 都保护不了。
          probe: 支付已经落库，服务还没调用 broker 就挂了，怎么办？
    misconceptions:
      - id: persistence-enough
        point: producer
        en:
          text: Turning on persistence in the broker is enough to prevent message loss.
          also:
            - Once send() returns, the message is safe.
          challenge: What if the message is still in the client's buffer when the process exits?
          correction: "Every hand-over needs a confirmation: producer to broker, between replicas, and broker to consumer."
        zh:
          text: 只要 broker 开了持久化，消息就不会丢。
          also:
            - send() 一返回，消息就安全了。
          challenge: 如果进程退出时，消息还在客户端的缓冲区里呢？
          correction: 每一次交接都需要确认：生产者到 broker、副本之间、broker 到消费者。
    traps:
      - id: acks-one-replicated
        weight: 3
        point: producer
        en:
          text: In Kafka, acks=1 waits for a follower to copy the message.
          also:
            - With acks set to one there's a backup on another broker before I hear back.
          fact: In Kafka, acks=1 waits only for the leader's write.
          why: If the leader dies before replication, the message is lost.
          check: Who must have the message before acks=1 succeeds?
          right: Only the leader
          wrong: The leader and one follower
        zh:
          text: Kafka 的 acks=1 会等一个 follower 复制完消息。
          also:
            - acks 设成 1，返回之前另一台 broker 上就有备份了。
          fact: Kafka 的 acks=1 只等 leader 写入。
          why: leader 在复制之前宕机，消息就丢了。
          check: acks=1 返回成功前，谁必须拿到消息？
          right: 只有 leader
          wrong: leader 和一个 follower
      - id: acks-all-every-replica
        weight: 2
        point: broker
        en:
          text: Kafka's acks=all waits for every configured replica.
          also:
            - Three replicas and acks all means it's on all three machines, whatever state they're in.
          fact: Kafka's acks=all waits for the replicas currently in sync.
          why: That set can shrink, so min.insync.replicas matters.
          check: Which replicas does acks=all wait for?
          right: Those currently in sync
          wrong: All those configured
        zh:
          text: Kafka 的 acks=all 会等待配置的每一个副本。
          also:
            - 三副本加 acks=all，不管副本什么状态，都是三台全写了才返回。
          fact: Kafka 的 acks=all 等待的是当前同步的副本。
          why: ISR 可能缩小，所以还要配 min.insync.replicas。
          check: acks=all 等待哪些副本？
          right: 当前同步的副本
          wrong: 配置的全部副本
      - id: kafka-ack-flushed
        weight: 2
        point: broker
        en:
          text: Kafka by default flushes a message to disk before acknowledging it.
          also:
            - When the ack comes back from Kafka, it's already been fsynced.
          fact: Kafka by default acknowledges without waiting for a flush to disk.
          why: The data may be only in page caches, so durability relies on replication.
          check: Where is a message guaranteed to be when Kafka acknowledges it by default?
          right: In the page cache
          wrong: On the physical disk
        zh:
          text: Kafka 默认先把消息刷盘再确认。
          also:
            - 收到 Kafka 的 ack，就说明已经 fsync 过了。
          fact: Kafka 默认不等刷盘就会确认。
          why: 数据可能只在页缓存里，可靠性靠的是副本。
          check: 默认配置下 Kafka 确认时，能保证消息在哪里？
          right: 在页缓存里
          wrong: 在物理磁盘上
      - id: durable-queue-enough
        weight: 2
        point: broker
        en:
          text: A durable classic RabbitMQ queue makes all of its messages survive a restart.
          also:
            - I declare the classic queue durable, so the messages don't need their own persistent flag.
          fact: A durable classic RabbitMQ queue recovers only the messages marked persistent.
          why: Queue durability and message persistence are separate settings.
          check: Which messages does a durable classic queue recover after a restart?
          right: Those marked persistent
          wrong: Everything it held
        zh:
          text: RabbitMQ 经典队列设成 durable，里面的消息重启后就都还在。
          also:
            - 经典队列声明成持久化就行，消息本身不用再设持久化。
          fact: durable 的经典队列重启后只恢复标记为持久化的消息。
          why: 队列持久化和消息持久化是两项设置。
          check: durable 的经典队列重启后能恢复哪些消息？
          right: 标记为持久化的
          wrong: 队列里全部的
      - id: outbox-no-duplicates
        weight: 2
        point: outbox
        en:
          text: The outbox pattern publishes each event exactly once.
          also:
            - With an outbox table the relay can't send anything twice, so consumers don't need to dedupe.
          fact: The outbox pattern publishes each event at least once.
          why: The relay can crash after sending but before marking the row.
          check: What happens if the relay crashes after sending but before marking the row?
          right: The event is sent again
          wrong: The event is recognised as sent
        zh:
          text: 本地消息表能让每个事件恰好发送一次。
          also:
            - 有了消息表就不会重复发，消费者不用去重。
          fact: 本地消息表保证每个事件至少发送一次。
          why: 投递程序可能发完还没标记就崩溃。
          check: 投递程序发完消息、没来得及标记就崩溃，会怎样？
          right: 事件会再发一次
          wrong: 事件被认作已发送
      - id: confirm-means-consumed
        weight: 2
        point: producer
        en:
          text: A publisher confirm means that the consumer has processed the message.
          also:
            - The confirm callback fires after the consumer acks, so the producer knows it went end to end.
          fact: A publisher confirm means that the broker has accepted the message.
          why: Consumer acknowledgements are a separate mechanism.
          check: What does a publisher confirm report?
          right: Acceptance by the broker
          wrong: Processing by the consumer
        zh:
          text: 生产者确认表示消费者已经处理了消息。
          also:
            - confirm 回调是消费者 ack 之后才触发的，生产者就知道全程走完了。
          fact: 生产者确认表示 broker 已经接收了消息。
          why: 消费者确认是另一套独立的机制。
          check: 生产者收到的 confirm 代表什么？
          right: broker 已接收
          wrong: 消费者已处理
      - id: idempotent-producer-consumer
        weight: 2
        point: consumer
        en:
          text: Kafka's idempotent producer stops consumers from seeing duplicates.
          also:
            - I enable idempotence on the producer, so the consumer can't get the same payment twice.
          fact: Kafka's idempotent producer removes only duplicates from its own internal retries.
          why: A consumer still rereads messages whose offsets were not committed.
          check: Which duplicates does the idempotent producer remove?
          right: Its own send retries
          wrong: Send retries and consumer redeliveries
        zh:
          text: Kafka 的幂等生产者能让消费者不再收到重复消息。
          also:
            - 生产端开了幂等，消费者就不可能收到两次同一笔支付。
          fact: Kafka 的幂等生产者只消除自身内部重试造成的重复。
          why: 位移没提交的消息，消费者仍会重新读到。
          check: 幂等生产者能消除哪些重复？
          right: 自身的发送重试
          wrong: 发送重试和重复消费
    stretch:
      en:
        probe: How would you find out in production if one had been lost after all?
        text: Reconcile the producer's records against the consumer's by ID, and alert on gaps.
        also:
          - Run a job that compares both sides, or check sequence numbers.
        explanation: A lost message raises no error, so only an end-to-end check reveals it.
      zh:
        probe: 线上万一还是丢了一条，你怎么发现？
        text: 按 ID 核对生产方和消费方的记录，有缺口就告警。
        also:
          - 定时对账，或者检查序号是否连续。
        explanation: 丢消息不会报错，只有端到端的核对才能发现。
  - slug: queues-duplicate-messages
    level: 3
    parent: queues-delivery-guarantees
    tags: [messaging, idempotency, style-china-internet, style-startup]
    en:
      text: A consumer adds loyalty points for each "order paid" message, and some customers have been credited twice. Where do the duplicates come from, and how do you make the consumer safe?
      model_answer: >-
        Duplicates are normal with at-least-once delivery: a producer retries after a timeout, or a consumer
        crashes before acknowledging. So each event needs a stable identifier, such as the order ID, that is the
        same on every retry. The consumer inserts that ID into a table with a unique constraint, and treats a
        conflict as already done. Crucially, that insert and the points update go in one database transaction,
        so a crash leaves both or neither. Checking first and writing later isn't enough, because two consumers
        can pass the check together.
      hint: You can't stop it arriving twice. How can the second arrival be recognised, even after a crash?
      clarification: The points are stored in a relational database.
    zh:
      text: 消费者每收到一条“订单已支付”消息就给用户加积分，结果有人被加了两次。重复是怎么来的？怎么让消费者不怕重复？
      model_answer: >-
        至少一次投递下重复是正常的：生产者超时后重试，或者消费者确认之前崩溃，都会导致重发。所以每个事件要有一个稳定的标识，比如订单号，每次重试都不变。消费者把它插入一张带唯一约束的表，冲突就说明已经处理过。关键是这次插入和加积分要放在同一个数据库事务里，崩溃时要么都在，要么都不在。先查再写是不够的，两个消费者可能同时通过检查。
      hint: 你阻止不了它来两次。即使中间崩溃过，怎么认出第二次？
      clarification: 积分存在关系型数据库里。
    key_points:
      - id: sources
        weight: 2
        en:
          text: Duplicates come from producer retries and from redelivery when an acknowledgement is missed.
          also:
            - The message is sent again because nobody heard that it had worked.
            - At-least-once delivery repeats messages after timeouts, crashes or rebalances.
          wrong:
            - Duplicates mean the broker has a bug, since at-least-once delivery doesn't repeat messages.
            - The duplicates come from replication, as each replica delivers its own copy to the consumer.
          near:
            - Duplicates can arise at more than one stage.
          explanation: Resending is the only safe response to silence.
          probe: Nobody has a bug, and the customer paid once. How did two messages get processed?
        zh:
          text: 重复来自生产者重试，以及确认丢失后的重新投递。
          also:
            - 没收到成功的回复，消息就又发了一次。
            - at least once 下，超时、宕机、rebalance 都会导致重复。
          wrong:
            - 出现重复说明 broker 有 bug，至少一次投递是不会重复的。
            - 重复是副本造成的，每个副本都会给消费者投一份。
          near:
            - 不止一个环节可能产生重复。
          explanation: 得不到回应时，重发是唯一稳妥的选择。
          probe: 没有人写出 bug，用户也只付了一次款，怎么会处理了两条消息？
      - id: identity
        weight: 2
        en:
          text: Each event needs a stable unique ID that stays the same across retries.
          also:
            - Use the order number to recognise the same message.
            - Choose a business key as the idempotency key.
          wrong:
            - The producer should generate a fresh UUID on every retry, and we deduplicate on that.
            - The time at which the consumer receives it makes a good deduplication key.
          near:
            - What the message contains matters for this.
          explanation: An ID generated afresh for each send makes a repeat look new.
          probe: What tells you that two messages are the same event?
        zh:
          text: 每个事件需要一个重试时保持不变的唯一标识。
          also:
            - 用订单号来认出同一条消息。
            - 用业务唯一键做幂等 key。
          wrong:
            - 生产者每次重试都生成新的 UUID，我们按它去重。
            - 用消费者收到消息的时间做去重键就很好。
          near:
            - 消息里带什么内容很关键。
          explanation: 每次发送都新生成的 ID，会让重复的消息看起来是新的。
          probe: 你凭什么判断两条消息是同一个事件？
      - id: unique
        weight: 3
        en:
          text: Record processed IDs under a unique constraint and skip any that are already there.
          also:
            - Keep a table of what has been handled and ignore repeats.
            - Insert into a dedup table with a unique index.
          wrong:
            - An ordinary non-unique index on the ID makes the database reject the second insert.
            - A unique-key conflict means the first attempt failed, so I add the points again.
          near:
            - The database can help us with this.
          explanation: The constraint settles a race that a prior SELECT cannot.
          probe: Two consumers get the same event at the same moment. What lets only one through?
        zh:
          text: 用唯一约束记录处理过的标识，已存在的就跳过。
          also:
            - 把处理过的记在表里，再来就忽略。
            - 建去重表或流水表，加唯一索引。
          wrong:
            - 在标识上建个普通索引，数据库就会拒绝第二次插入。
            - 唯一键冲突说明上次没成功，那就再加一次积分。
          near:
            - 数据库在这件事上能帮上忙。
          explanation: 先查一次解决不了的并发问题，唯一约束可以解决。
          probe: 两个消费者同时拿到同一个事件，靠什么只放过一个？
      - id: atomic
        weight: 3
        en:
          text: Record the ID and apply the change in the same database transaction.
          also:
            - Marking it done and adding the points must succeed or fail together.
            - The dedup insert and the business write commit atomically.
          wrong:
            - I commit the ID first and add the points in a second transaction, which is crash-safe.
            - Committing the points first and recording the ID afterwards rules out double credit.
          near:
            - There are two writes to think about here.
          explanation: Done separately, a crash between them loses or repeats the credit.
          probe: The process dies between noting the message and adding the points. How do you make that harmless?
        zh:
          text: 记录标识和修改业务数据要在同一个数据库事务里。
          also:
            - 标记已处理和加积分必须同时成功或同时失败。
            - 去重记录和业务写入放在一个本地事务里 commit。
          wrong:
            - 先提交标识，再另开事务加积分，崩溃了也没问题。
            - 先提交积分，再记录标识，就不可能加两次。
          near:
            - 这里涉及两次写入。
          explanation: 分开做的话，中间崩溃就会漏加或者多加。
          probe: 进程在记下这条消息和加积分之间挂了，怎么让它不出问题？
    misconceptions:
      - id: redis-flag
        point: atomic
        en:
          text: Setting a flag in Redis before processing fully solves duplicates.
          also:
            - Do SETNX on the message ID and then update the database, and it is safe.
          challenge: The flag is set and the database write fails. What happens on redelivery?
          correction: If the Redis flag is set and the database write then fails, the redelivered message is skipped and the change is never made. The marker must commit with the change.
        zh:
          text: 处理之前先在 Redis 里设个标记，就彻底解决重复了。
          also:
            - 先对消息 ID 做 SETNX 再更新数据库，就是安全的。
          challenge: 标记设好了，写数据库却失败了，重投时会怎样？
          correction: 如果 Redis 标记设好了而写数据库失败，重投的消息会被跳过，这次修改就永远不会生效。标记必须和业务修改一起提交。
    traps:
      - id: select-then-insert
        weight: 3
        point: unique
        en:
          text: Checking for the ID with a plain SELECT before writing prevents concurrent duplicates.
          also:
            - I look it up first and only credit if it's absent, so two consumers can't both do it.
          fact: Two consumers can both pass a plain SELECT check before either writes.
          why: A unique constraint makes the database pick one winner.
          check: What can happen when two consumers check the same new ID together?
          right: Both find it absent
          wrong: The second waits its turn
        zh:
          text: 写入前用普通 SELECT 查一下标识，就能防住并发重复。
          also:
            - 先查有没有，没有才加分，两个消费者就不会都加了。
          fact: 两个消费者可能在写入之前都通过普通 SELECT 的检查。
          why: 唯一约束才能让数据库只放行一个。
          check: 两个消费者同时查同一个新标识，可能怎样？
          right: 都查到不存在
          wrong: 后一个排队等待
      - id: offset-as-key
        weight: 2
        point: identity
        en:
          text: A Kafka offset identifies an event even when the application sends it again.
          also:
            - I dedupe on partition and offset, which catches the order service resending too.
          fact: An event that the application sends again gets a new Kafka offset.
          why: Only a business or event ID stays the same across resends.
          check: What offset does an event get when the application resends it?
          right: A new one
          wrong: The original one
        zh:
          text: 应用重发事件时，Kafka 位移仍能标识同一个事件。
          also:
            - 我按分区加位移去重，订单服务重发的也能拦住。
          fact: 应用重发的事件会得到新的 Kafka 位移。
          why: 重发时不变的只有业务标识或事件标识。
          check: 应用重发的事件会得到什么位移？
          right: 一个新的位移
          wrong: 原来的位移
      - id: producer-idempotence-enough
        weight: 2
        point: sources
        en:
          text: Kafka's idempotent producer prevents a consumer from processing a message twice.
          also:
            - Set enable.idempotence and the double credits go away, even when consumers crash.
          fact: Kafka's idempotent producer prevents only duplicate log writes from its own retries.
          why: A consumer that crashes before committing still rereads the message.
          check: Which duplicates does enable.idempotence prevent?
          right: Those from producer retries
          wrong: Those from consumer crashes too
        zh:
          text: Kafka 的幂等生产者能防止消费者重复处理消息。
          also:
            - 打开 enable.idempotence，消费者崩溃也不会多加积分了。
          fact: Kafka 的幂等生产者只防止自身重试造成的重复写入。
          why: 消费者提交位移前崩溃，仍会重读消息。
          check: enable.idempotence 能防哪种重复？
          right: 生产者重试造成的
          wrong: 消费者崩溃造成的也能防
      - id: lock-dedupes
        weight: 2
        point: unique
        en:
          text: A distributed lock alone makes the consumer idempotent.
          also:
            - I lock on the order ID, add the points and unlock, so a later repeat can't credit again.
          fact: A distributed lock only stops duplicates from running at the same time.
          why: After release, a later duplicate takes the lock and credits again.
          check: With only a lock, what happens to a duplicate arriving after release?
          right: It is processed again
          wrong: It is turned away
        zh:
          text: 只靠分布式锁就能让消费者幂等。
          also:
            - 按订单号加锁、加分、解锁，后面再来重复的也加不上了。
          fact: 分布式锁只能防止重复消息同时执行。
          why: 锁释放后，晚到的重复消息照样能拿锁加分。
          check: 只用锁时，释放之后才到的重复消息会怎样？
          right: 被再处理一次
          wrong: 被直接挡掉
      - id: increment-safe
        weight: 2
        en:
          text: An atomic points increment is safe to repeat.
          also:
            - Points equals points plus ten is one SQL statement, so it's naturally idempotent.
          fact: An atomic points increment adds more points each time it is repeated.
          why: Atomic and idempotent are different properties.
          check: What is the result of running the same add-ten update twice?
          right: Twenty points added
          wrong: Ten points added
        zh:
          text: 原子地增加积分，重复执行也是安全的。
          also:
            - 积分等于积分加十就一条 SQL，天然幂等。
          fact: 原子地增加积分，每重复一次就多加一次。
          why: 原子和幂等是两种不同的性质。
          check: 同一条加十分的更新执行两次，结果是什么？
          right: 加了二十分
          wrong: 加了十分
      - id: manual-ack-cures
        weight: 2
        point: sources
        en:
          text: Manual acknowledgement after processing eliminates duplicate deliveries.
          also:
            - Move from auto-ack to acking once the commit is done, and nothing comes twice.
          fact: Manual acknowledgement after processing still allows duplicate deliveries.
          why: The consumer can crash between its commit and its acknowledgement.
          check: What follows a crash between the database commit and the acknowledgement?
          right: The message comes again
          wrong: The message counts as handled
        zh:
          text: 处理完再手动确认，就能消除重复投递。
          also:
            - 把自动确认改成提交后手动 ack，消息就不会来两遍了。
          fact: 处理完再手动确认，仍可能重复投递。
          why: 消费者可能在提交之后、确认之前崩溃。
          check: 数据库已提交、还没确认就崩溃，之后会怎样？
          right: 消息再来一次
          wrong: 消息算已处理
      - id: redis-in-transaction
        weight: 2
        point: atomic
        en:
          text: A Redis marker set inside a database transaction rolls back with it.
          also:
            - The SETNX sits in the transactional method, so if the points update fails the key is undone too.
          fact: A Redis marker stays set when the database transaction rolls back.
          why: The retry is then skipped and the points are lost.
          check: What happens to a Redis marker when the database rolls back?
          right: It remains set
          wrong: It is removed too
        zh:
          text: 在数据库事务里设置的 Redis 标记会随事务回滚。
          also:
            - SETNX 写在事务方法里，加分失败了，那个 key 也会跟着撤销。
          fact: 数据库事务回滚后，Redis 标记依然存在。
          why: 重试会因此被跳过，积分就漏加了。
          check: 数据库回滚时，Redis 里的标记会怎样？
          right: 仍然保留
          wrong: 一起撤销
    stretch:
      en:
        probe: Now the effect is a call to an outside payment provider. How do you avoid repeating that?
        text: Pass a stable idempotency key to the provider, or query the outcome before retrying.
        also:
          - Send the same request ID each time so that they can de-duplicate.
        explanation: Your transaction cannot cover their system, so they must take part.
      zh:
        probe: 如果要做的事是调用外部的支付渠道，怎么避免重复？
        text: 给对方传一个固定的幂等键，或者重试前先查询结果。
        also:
          - 每次都带同一个请求号，让对方去重。
        explanation: 你的事务管不到对方的系统，必须由对方配合。
  - slug: queues-ordering
    level: 3
    parent: queues-kafka-basics
    tags: [kafka, rocketmq, style-china-internet, style-big-tech]
    en:
      text: An order's "created", "paid" and "shipped" events are sometimes handled out of order. How do you keep them in order in Kafka without giving up parallelism?
      model_answer: >-
        Kafka keeps order only within a partition, and I only need order within one order. So I use the order ID
        as the message key, which sends its events to the same partition while other orders spread out. The
        producer must not reorder on retry, which the idempotent producer ensures. The consumer must keep the
        order too: if it hands messages to a thread pool, I route each key to the same worker. As a safety net,
        events carry a version, so the handler can detect one that is stale or early.
      hint: Which events really need an order between them, and where along the path can it be lost?
      clarification: The topic has many partitions, and one service produces a given order's events.
    zh:
      text: 同一个订单的“已创建”“已支付”“已发货”事件有时会被乱序处理。在 Kafka 里怎么保证顺序，又不牺牲并行度？
      model_answer: >-
        Kafka 只保证分区内有序，而我需要的也只是同一个订单内有序。所以用订单号做消息的 key，同一个订单的事件进同一个分区，不同订单仍然分散。生产者重试时不能打乱顺序，开启幂等生产者可以保证这一点。消费端也要保序，如果用线程池处理，就把同一个 key 固定交给同一个线程。最后再给事件带上版本号兜底，让处理逻辑能发现过期或者提前到达的事件。
      hint: 哪些事件之间真的需要顺序？这个顺序在链路的哪些地方会丢？
      clarification: 主题有很多分区，同一个订单的事件由同一个服务发出。
    key_points:
      - id: per-partition
        weight: 2
        en:
          text: Kafka guarantees order only within a partition, not across a topic.
          also:
            - Messages in different partitions can be read in any order.
            - There is partition-level ordering but no global ordering.
          wrong:
            - Kafka orders messages per broker, so partitions on one broker stay in order with each other.
            - Kafka guarantees order per consumer group, whichever partitions the messages are in.
          near:
            - Kafka's ordering guarantee has some fine print.
          explanation: Partitions are written and read independently.
          probe: What does Kafka actually promise about sequence?
        zh:
          text: Kafka 只保证分区内有序，不保证整个主题有序。
          also:
            - 不同分区的消息谁先谁后不一定。
            - 只有 partition 级别的局部有序，没有全局有序。
          wrong:
            - Kafka 是按 broker 保序的，同一台 broker 上的分区之间也有序。
            - Kafka 是按消费者组保序的，消息在哪个分区都一样。
          near:
            - Kafka 的顺序保证有一些前提。
          explanation: 各个分区是独立读写的。
          probe: 关于先后顺序，Kafka 到底承诺了什么？
      - id: key
        weight: 3
        en:
          text: Use the order ID as the key, so that its events go to the same partition.
          also:
            - Send everything about one order to the same place.
            - Partition by hashing the business key.
          wrong:
            - I key by event type, which puts one order's events in the same partition.
            - A random UUID as each event's key keeps an order's events together.
          near:
            - The choice of key deserves some care.
          explanation: Different orders still run in parallel.
          probe: How do you get one order's three events to line up behind each other?
        zh:
          text: 用订单号做 key，让它的事件进入同一个分区。
          also:
            - 同一个订单的消息都发到同一个队列。
            - 按业务 key 做 hash 路由到固定的 partition。
          wrong:
            - 用事件类型做 key，同一个订单的事件就进同一个分区了。
            - 每个事件用随机 UUID 做 key，一个订单的事件就能在一起。
          near:
            - key 的选择需要斟酌。
          explanation: 不同的订单之间仍然可以并行。
          probe: 怎么让一个订单的三个事件排在同一条队里？
      - id: producer
        weight: 1
        en:
          text: Producer retries must not reorder messages, which the idempotent producer ensures.
          also:
            - A resent message must not land behind a later one.
            - Set enable.idempotence, or allow one in-flight request.
          wrong:
            - Producer retries can't reorder anything even without idempotence, because TCP is ordered.
            - Setting acks=all is by itself what stops retries from reordering messages.
          near:
            - The producer has some relevant settings too.
          explanation: Sequence numbers let the broker refuse a batch that is out of turn.
          probe: The first send fails and is retried while the second succeeds. What protects you?
        zh:
          text: 生产者重试不能打乱顺序，幂等生产者可以保证这一点。
          also:
            - 重发的消息不能落到后发的消息后面。
            - 开 enable.idempotence，或者把 in-flight 请求数设为 1。
          wrong:
            - 不开幂等，生产者重试也不会乱序，因为 TCP 是有序的。
            - 光靠 acks=all 就能防止重试乱序。
          near:
            - 生产者这边也有一些相关配置。
          explanation: 有了序列号，broker 可以拒绝不按顺序到达的批次。
          probe: 第一条发送失败在重试，第二条却先成功了，靠什么避免？
      - id: consumer
        weight: 3
        en:
          text: The consumer must process each key's messages one at a time.
          also:
            - Don't hand one order's events to different threads.
            - Hash the key to a single worker or in-memory queue.
          wrong:
            - Once a partition is ordered, any thread pool will finish its messages in order.
            - I hand messages to workers round-robin, which keeps each order's events in sequence.
          near:
            - The consumer's design is part of the picture.
          explanation: Delivery in order does not mean completion in order.
          probe: The events arrive correctly, and the reader uses twenty threads. What do you need to do?
        zh:
          text: 消费者必须串行处理同一个 key 的消息。
          also:
            - 别把同一个订单的事件交给不同的线程。
            - 按 key 哈希到固定的 worker 或内存队列。
          wrong:
            - 分区有序了，随便丢进线程池也会按顺序处理完。
            - 把消息轮询分给工作线程，每个订单的事件就是有序的。
          near:
            - 消费者怎么设计也有关系。
          explanation: 按顺序投递不等于按顺序处理完。
          probe: 事件到达的顺序是对的，但消费端开了二十个线程，你需要怎么做？
      - id: version
        weight: 1
        en:
          text: Give events a version so that the handler can detect stale or early ones.
          also:
            - Check the order's current state before applying an event.
            - Guard updates with a sequence number or a state machine.
          wrong:
            - I add a version field, and the broker sorts the messages by it.
            - A random UUID on each event tells the handler which one is newer.
          near:
            - I would want some sort of safety net too.
          explanation: Replays and retry queues can still disturb the order.
          probe: If an old event slips through anyway, how do you stop it doing damage?
        zh:
          text: 给事件带上版本号，让处理方能发现过期或提前的事件。
          also:
            - 处理之前先检查订单当前的状态。
            - 用序号或状态机校验来兜底。
          wrong:
            - 给事件加上版本号，broker 就会按它排序。
            - 每个事件带个随机 UUID，处理方就知道哪个更新。
          near:
            - 我还会加一层兜底。
          explanation: 重放和重试队列仍然可能打乱顺序。
          probe: 万一还是有一条旧事件漏了进来，怎么不让它造成破坏？
    misconceptions:
      - id: global
        point: per-partition
        en:
          text: Kafka delivers all of a topic's messages in the order they were sent.
          also:
            - A topic is first in, first out across all its partitions.
          challenge: Two consumers read two partitions at different speeds. What keeps them in step?
          correction: Kafka keeps order within one partition only, not across a topic's partitions.
        zh:
          text: Kafka 会按发送顺序投递一个主题里的所有消息。
          also:
            - 整个 topic 跨分区也是先进先出的。
          challenge: 两个消费者以不同的速度读两个分区，靠什么保持同步？
          correction: Kafka 的顺序只在单个分区内成立，不同分区之间没有顺序保证。
    traps:
      - id: add-partitions-safe
        weight: 2
        point: key
        en:
          text: Adding Kafka partitions keeps every key on its old partition.
          also:
            - We can expand the topic whenever we like; an existing order still hashes to the same place.
          fact: Adding Kafka partitions can move a key to a different partition.
          why: The default mapping is the key's hash modulo the partition count.
          check: Where do a key's new messages go after partitions are added?
          right: Possibly to another partition
          wrong: To the same partition as before
        zh:
          text: Kafka 增加分区后，每个 key 仍落在原来的分区。
          also:
            - 分区随时可以扩，已有的订单还是哈希到老地方。
          fact: Kafka 增加分区后，key 可能落到别的分区。
          why: 默认映射是 key 的哈希对分区数取模。
          check: 增加分区后，同一个 key 的新消息去哪里？
          right: 可能去别的分区
          wrong: 一定去原来的分区
      - id: in-flight-must-be-one
        weight: 1
        point: producer
        en:
          text: The idempotent producer keeps order only with one request in flight.
          also:
            - Even with idempotence on, max in flight has to be one or retries will reorder.
          fact: The idempotent producer keeps order with up to five requests in flight.
          why: The broker checks sequence numbers and rejects gaps.
          check: How many in-flight requests can an idempotent producer use while keeping order?
          right: Up to five
          wrong: Exactly one
        zh:
          text: 幂等生产者只有在途请求数为 1 时才能保序。
          also:
            - 就算开了幂等，max.in.flight 也必须是 1，不然重试会乱序。
          fact: 幂等生产者在途请求数不超过 5 就能保序。
          why: broker 会检查序列号，拒绝不连续的批次。
          check: 幂等生产者保序时，允许多少个在途请求？
          right: 最多五个
          wrong: 只能一个
      - id: sorted-by-timestamp
        weight: 2
        point: per-partition
        en:
          text: Kafka sorts a partition's messages by their timestamps.
          also:
            - If paid reaches the broker before created, it's slotted into place by event time.
          fact: Kafka keeps a partition's messages in the order they were appended.
          why: Events sent in the wrong order stay in the wrong order.
          check: What determines the order within a partition?
          right: The order of appending
          wrong: The message timestamps
        zh:
          text: Kafka 会按时间戳给分区内的消息排序。
          also:
            - 已支付比已创建先到也没事，broker 会按事件时间排好。
          fact: Kafka 分区内的消息按追加的先后排列。
          why: 发送时就乱了的事件，存进去还是乱的。
          check: 分区内的顺序由什么决定？
          right: 追加的先后
          wrong: 消息的时间戳
      - id: key-across-topics
        weight: 2
        point: key
        en:
          text: The same key keeps events in order across different Kafka topics.
          also:
            - Created, paid and shipped each have their own topic, and the shared order ID keeps them in sequence.
          fact: The same key keeps events in order only within one Kafka topic.
          why: Different topics have separate partitions.
          check: What order do same-key events in different topics have?
          right: No guaranteed order
          wrong: Their sending order
        zh:
          text: key 相同，不同 Kafka 主题里的事件也能保序。
          also:
            - 创建、支付、发货各用一个主题，都拿订单号做 key 就不会乱。
          fact: 相同的 key 只能在同一个主题内保序。
          why: 不同主题的分区是相互独立的。
          check: 不同主题里 key 相同的事件是什么顺序？
          right: 没有顺序保证
          wrong: 按发送的顺序
      - id: partition-per-key
        weight: 1
        point: key
        en:
          text: Kafka gives each distinct key a partition of its own.
          also:
            - Every order ID gets a dedicated partition, so a stuck order can't delay any other.
          fact: Kafka hashes many distinct keys into each partition.
          why: A stuck order can delay others that share its partition.
          check: How many keys does one partition typically hold?
          right: Many different keys
          wrong: Exactly one key
        zh:
          text: Kafka 会给每个不同的 key 单独一个分区。
          also:
            - 每个订单号独占一个分区，一个订单卡住不影响别的。
          fact: Kafka 会把很多不同的 key 哈希到同一个分区。
          why: 一个订单卡住，可能拖累同分区的其他订单。
          check: 一个分区里通常有多少个 key？
          right: 很多不同的 key
          wrong: 恰好一个 key
      - id: retry-topic-order
        weight: 2
        point: consumer
        en:
          text: Moving a failed event to a retry topic keeps its order's events in sequence.
          also:
            - If paid fails I send it off to retry and carry on, and shipped is still handled after it.
          fact: Moving a failed event to a retry topic lets later events overtake it.
          why: Later events for that key must be held back or checked by version.
          check: What happens to the shipped event while the paid event waits in a retry topic?
          right: It can be handled first
          wrong: Kafka holds it back
        zh:
          text: 把失败的事件转到重试主题，同一订单的事件依然有序。
          also:
            - 已支付失败了就丢去重试，继续消费，已发货还是会排在它后面。
          fact: 把失败的事件转到重试主题，后续事件会抢到它前面。
          why: 同 key 的后续事件要暂存，或靠版本号检查。
          check: “已支付”在重试主题里等待时，“已发货”会怎样？
          right: 可能先被处理
          wrong: 被 Kafka 挡住
      - id: null-key-one-partition
        weight: 1
        point: key
        en:
          text: Kafka sends all messages without a key to the same partition.
          also:
            - Leave the key empty and everything lands on partition zero, so it's all ordered.
          fact: Kafka spreads messages without a key across partitions.
          why: Related events can then be consumed out of order.
          check: Where do messages without a key go over time?
          right: Across the partitions
          wrong: To one fixed partition
        zh:
          text: Kafka 会把没有 key 的消息都发到同一个分区。
          also:
            - key 不填就全进 0 号分区，自然是有序的。
          fact: Kafka 会把没有 key 的消息分散到各个分区。
          why: 相关的事件因此可能被乱序消费。
          check: 长期看，没有 key 的消息会去哪里？
          right: 分散到各个分区
          wrong: 固定的一个分区
    stretch:
      en:
        probe: You raise the number of partitions from six to twelve. What happens to that guarantee?
        text: Keys map to different partitions, so new events can overtake old ones unless you drain first.
        also:
          - The hash changes, so pause the producers until the old messages are consumed.
        explanation: Existing messages are not moved when partitions are added.
      zh:
        probe: 把分区数从六个扩到十二个，这个保证会怎样？
        text: key 会映射到不同的分区，不先消费完旧消息，新事件就可能跑到前面。
        also:
          - 取模结果变了，要先暂停生产，等存量消费完。
        explanation: 增加分区时，已有的消息不会被搬动。
  - slug: queues-backlog
    level: 3
    parent: queues-kafka-basics
    tags: [kafka, rocketmq, style-china-internet, style-startup]
    en:
      text: Consumer lag on a Kafka topic has reached ten million messages and is still growing. What do you do now, and what afterwards?
      model_answer: >-
        First I find out why: has production jumped, or are consumers failing or slow, on every partition or
        just one? If they are healthy but outnumbered, I add consumers, which helps only up to the partition
        count. Beyond that I make each one faster, by batching database writes and processing in parallel, while
        checking that the database can take it. Meanwhile I protect the data: extend retention so nothing
        expires unread, and throttle or divert less important traffic. Afterwards I alert on lag and keep enough
        spare capacity to catch up.
      hint: Compare the rate in with the rate out, and ask what caps the rate out.
      clarification: It is a live incident, and the messages can't simply be discarded.
    zh:
      text: Kafka 某个主题积压了一千万条消息，而且还在增长。你现在怎么处理？事后又要做什么？
      model_answer: >-
        先弄清原因：是生产量突增，还是消费者报错或变慢，是所有分区还是个别分区。如果消费者正常只是不够用，就加实例，但最多加到和分区数一样。再往上就要提高单个消费者的速度，批量写库、并行处理，同时确认数据库扛得住。这期间要保护数据，延长保留时间避免没消费就过期，并对次要的流量限流或分流。事后要对积压加告警，并留出足够追赶的余量。
      hint: 比较流入和流出的速度，再想想流出的上限由什么决定。
      clarification: 这是正在发生的线上故障，消息不能直接丢弃。
    key_points:
      - id: diagnose
        weight: 3
        en:
          text: First find whether producers sped up or consumers are slow, failing or stuck.
          also:
            - Work out why it is piling up before changing anything.
            - Compare produce and consume rates and the lag on each partition.
          wrong:
            - Growing lag proves that producers have sped up, so there's no need to look at consumers.
            - If only one partition is lagging, that shows the whole group has too few consumers.
          near:
            - I would start by getting a feel for the situation.
          explanation: A stuck partition and a traffic surge need different cures.
          probe: What do you look at in the first five minutes?
        zh:
          text: 先判断是生产变快了，还是消费者变慢、报错或卡住了。
          also:
            - 动手之前先搞清楚为什么会堆积。
            - 对比生产和消费的 TPS，看各分区的 lag。
          wrong:
            - 积压在涨就说明是生产变快了，不用看消费者。
            - 只有一个分区积压，就说明整个组的消费者数量不够。
          near:
            - 我会先了解一下情况。
          explanation: 某个分区卡住和流量突增，处理办法完全不同。
          probe: 最初的五分钟，你会看什么？
      - id: scale
        weight: 3
        en:
          text: Add consumers, which helps only up to the number of partitions.
          also:
            - Start more instances, but no more than there are partitions.
            - Scale out the group, or relay to a temporary topic with more partitions.
          wrong:
            - The limit on useful consumers is the number of brokers, not of partitions.
            - The replication factor sets how many consumers in a group can work at once.
          near:
            - Scaling is one of the options.
          explanation: Each partition is read by one member of the group.
          probe: You have plenty of spare machines. How far can they take you?
        zh:
          text: 增加消费者，但最多只能加到分区的数量。
          also:
            - 多起几个实例，不过超过分区数就没用了。
            - 扩容 consumer，不够就转发到分区更多的临时 topic。
          wrong:
            - 消费者能加到多少取决于 broker 数，和分区数无关。
            - 一个组里能同时干活的消费者数由副本数决定。
          near:
            - 扩容是一种选择。
          explanation: 每个分区只能由组里的一个成员来读。
          probe: 你手上有很多空闲的机器，它们最多能帮到什么程度？
      - id: faster
        weight: 2
        en:
          text: Speed up each consumer with batching or parallel processing, within downstream limits.
          also:
            - Handle many messages at once instead of one by one.
            - Use bulk writes and a worker pool, and fix slow downstream calls.
          wrong:
            - Writing one row per transaction is faster than batching, so I'd turn batching off.
            - More consumer threads raise throughput even when the database is already saturated.
          near:
            - The consumer code may have room for improvement.
          explanation: The bottleneck is usually the handler's I/O rather than the broker.
          probe: Each message takes one 20 ms database call. How do you get more from one instance?
        zh:
          text: 在下游能承受的范围内，用批量或并行处理提高单个消费者的速度。
          also:
            - 一次处理一批，而不是一条一条来。
            - 批量写库、开线程池，优化慢的下游调用。
          wrong:
            - 一条一个事务比批量写更快，所以我会关掉批量。
            - 就算数据库已经打满，多开消费线程也能提高吞吐。
          near:
            - 消费者的代码可能还有优化空间。
          explanation: 瓶颈通常在处理逻辑的 IO 上，而不在 broker。
          probe: 每条消息要调一次数据库，耗时 20 毫秒，怎么让单个实例处理得更多？
      - id: protect
        weight: 1
        en:
          text: Extend retention and throttle less important traffic while catching up.
          also:
            - Make sure that old messages are not deleted before they are read.
            - Check retention and disk, and shed low-priority producers.
          wrong:
            - I would shorten retention, which clears the lag without losing anything.
            - Kafka keeps unread messages however old they are, so retention doesn't matter here.
          near:
            - We should be careful while we catch up.
          explanation: Kafka deletes by age or size, whether or not the data was read.
          probe: Catching up will take two days. What could you lose meanwhile, and how do you buy time?
        zh:
          text: 追赶期间延长保留时间，并限制次要的流量。
          also:
            - 别让旧消息还没读就被删了。
            - 检查 retention 和磁盘，对非核心的生产者限流降级。
          wrong:
            - 我会调短保留时间，既清掉积压又不丢数据。
            - 没消费的消息再旧 Kafka 也会留着，不用管保留时间。
          near:
            - 追赶期间要小心一点。
          explanation: Kafka 按时间或大小删除数据，不管有没有被消费。
          probe: 追平需要两天，这期间可能丢掉什么？怎么争取时间？
      - id: prevent
        weight: 1
        en:
          text: Alert on consumer lag and keep spare capacity for catching up.
          also:
            - Set up a warning so that you notice it early next time.
            - Monitor lag and message age, and load-test for headroom.
          wrong:
            - Consumers sized to exactly the production rate will clear any future backlog by themselves.
            - Broker disk usage is the same thing as consumer lag, so I'd just alert on that.
          near:
            - Afterwards we should learn from the incident.
          explanation: A consumer that only matches the input rate never recovers.
          probe: How do you make sure that it never gets this far again?
        zh:
          text: 对消费积压设置告警，并预留追赶的余量。
          also:
            - 加上监控，下次早点发现。
            - 监控 lag 和消息延迟，通过压测留出 buffer。
          wrong:
            - 消费能力刚好等于生产速度，以后有积压也能自己追平。
            - broker 的磁盘占用就等于消费积压，对它告警就行。
          near:
            - 事后应该吸取教训。
          explanation: 消费速度只是刚好等于生产速度，就永远追不上。
          probe: 怎么保证以后不会再积压到这个程度？
    misconceptions:
      - id: unlimited
        point: scale
        en:
          text: Just keep adding consumers, and throughput will keep rising.
          also:
            - A hundred consumers on ten partitions are ten times faster than ten.
          challenge: Which partition would the eleventh consumer read?
          correction: Consumers beyond the partition count are idle in an ordinary group.
        zh:
          text: 只要不断加消费者，吞吐就会一直提高。
          also:
            - 十个分区配一百个消费者，比十个快十倍。
          challenge: 第十一个消费者读哪个分区？
          correction: 在普通的消费者组里，超过分区数的消费者是空闲的。
    traps:
      - id: partitions-redistribute
        weight: 3
        point: scale
        en:
          text: Adding Kafka partitions redistributes the existing backlog.
          also:
            - I'd go from six to thirty partitions, and the ten million get spread over all of them.
          fact: Adding Kafka partitions spreads only newly produced messages.
          why: The backlog stays in its original partitions.
          check: What happens to existing messages when partitions are added?
          right: They stay where they are
          wrong: They are spread out again
        zh:
          text: 给 Kafka 增加分区，会把已有的积压重新分摊。
          also:
            - 分区从六个扩到三十个，那一千万条就均摊过去了。
          fact: 给 Kafka 增加分区，只会分摊新产生的消息。
          why: 已有的积压还留在原来的分区里。
          check: 增加分区后，已有的消息会怎样？
          right: 留在原分区
          wrong: 被重新分配
      - id: second-group-shares
        weight: 2
        point: scale
        en:
          text: A second consumer group shares the backlog with the first.
          also:
            - I'd start more consumers under a new group ID, and Kafka splits the work between the groups.
          fact: A second consumer group reads the topic independently of the first.
          why: It duplicates processing and leaves the original lag untouched.
          check: How do two groups on one topic receive messages?
          right: Each reads them independently
          wrong: They split them up
        zh:
          text: 再开一个消费者组，能和原来的组分摊积压。
          also:
            - 换个 group ID 多起几个消费者，Kafka 会把活分给两个组。
          fact: 新的消费者组会独立于原来的组读取主题。
          why: 这只会重复处理，原来的积压并不减少。
          check: 同一主题上的两个组怎么收消息？
          right: 各自独立读取
          wrong: 两边分摊读取
      - id: reset-latest-harmless
        weight: 2
        point: protect
        en:
          text: Resetting offsets to latest clears the lag without skipping any messages.
          also:
            - Jump the group to the end, and Kafka feeds it the old ones later when things are quiet.
          fact: Resetting offsets to latest skips all the unread messages.
          why: They get processed only if you replay them deliberately.
          check: What happens to the backlog after a reset to latest?
          right: The group skips it
          wrong: The group gets it later
        zh:
          text: 把位移重置到最新，能清掉积压又不漏消息。
          also:
            - 先让消费组跳到末尾，空闲时 Kafka 会把旧消息补发过来。
          fact: 把位移重置到最新，会跳过所有未读的消息。
          why: 除非专门回放，否则它们不会被处理。
          check: 位移重置到最新后，积压的消息会怎样？
          right: 被这个组跳过
          wrong: 稍后自动补发
      - id: big-poll-free
        weight: 2
        point: faster
        en:
          text: Raising max.poll.records carries no risk of a rebalance.
          also:
            - Pull as many per poll as you like; the heartbeat thread keeps you in the group however long it takes.
          fact: Raising max.poll.records can push processing past max.poll.interval.ms and cause a rebalance.
          why: Heartbeats do not excuse a late poll.
          check: What happens if a batch outlasts max.poll.interval.ms?
          right: The consumer loses its partitions
          wrong: Heartbeats keep its partitions assigned
        zh:
          text: 调大 max.poll.records 不会有再均衡的风险。
          also:
            - 一次拉多少都行，有心跳线程在，处理再久也不会被踢。
          fact: 调大 max.poll.records 可能让处理超过 max.poll.interval.ms，引发再均衡。
          why: 心跳正常也抵消不了拉取超时。
          check: 一批消息的处理时间超过 max.poll.interval.ms 会怎样？
          right: 消费者失去分区
          wrong: 靠心跳保住分区
      - id: consumer-thread-safe
        weight: 2
        point: faster
        en:
          text: One Java KafkaConsumer can safely be polled by several threads.
          also:
            - I'd share the consumer object across the pool and have every thread call poll.
          fact: A Java KafkaConsumer must be used by one thread at a time.
          why: Poll on one thread and hand the records to workers.
          check: What happens if several threads poll one KafkaConsumer at once?
          right: It throws an exception
          wrong: They share the records
        zh:
          text: 一个 Java KafkaConsumer 可以被多个线程安全地同时 poll。
          also:
            - 把 consumer 对象共享给线程池，每个线程自己去 poll。
          fact: Java 的 KafkaConsumer 同一时间只能由一个线程使用。
          why: 应该由一个线程拉取，再交给工作线程处理。
          check: 多个线程同时 poll 一个 KafkaConsumer 会怎样？
          right: 抛出异常
          wrong: 分摊消息
      - id: commit-highest-finished
        weight: 2
        point: faster
        en:
          text: With parallel workers, committing the highest finished offset is safe.
          also:
            - Whichever thread finishes just commits its offset, and unfinished earlier ones come back after a crash.
          fact: With parallel workers, a commit is safe only up to the first unfinished message.
          why: A commit covers every earlier offset in the partition.
          check: How far can you safely commit with parallel workers?
          right: To the first unfinished message
          wrong: To the highest finished message
        zh:
          text: 并行处理时，提交已完成的最大位移是安全的。
          also:
            - 哪个线程做完就提交自己的位移，前面没做完的崩溃后还会重投。
          fact: 并行处理时，位移只能安全地提交到第一条未完成的消息处。
          why: 一次提交会覆盖分区里之前的所有位移。
          check: 并行处理时，位移最多能安全提交到哪里？
          right: 第一条未完成的消息
          wrong: 已完成的最大位移
      - id: automatic-backpressure
        weight: 2
        point: protect
        en:
          text: Kafka automatically slows producers when consumer lag grows.
          also:
            - Once the group falls far enough behind, the broker pushes back on the senders.
          fact: Kafka accepts writes regardless of consumer lag.
          why: Throttling needs quotas or changes to the producers.
          check: How does the broker treat producers as consumer lag grows?
          right: It accepts writes as usual
          wrong: It slows their writes down
        zh:
          text: 消费积压变大时，Kafka 会自动让生产者减速。
          also:
            - 消费组落后太多，broker 就会对发送方施加背压。
          fact: Kafka 接收写入时不考虑消费积压。
          why: 限流要靠配额或者改生产者。
          check: 积压变大时，broker 怎么对待生产者？
          right: 照常接收写入
          wrong: 自动降低写入速度
    stretch:
      en:
        probe: One consumer now handles a partition's messages on many threads. Which offset is it safe to commit?
        text: Commit only up to the lowest offset that has not finished, so nothing is skipped after a crash.
        also:
          - Track completions and advance over the contiguous finished prefix.
        explanation: An offset declares that everything before it is done.
      zh:
        probe: 现在一个消费者用多个线程处理同一个分区的消息，提交哪个位移才是安全的？
        text: 只能提交到最小的未完成位移，这样崩溃后才不会漏消息。
        also:
          - 记录完成情况，只推进连续完成的那一段。
        explanation: 提交一个位移，就表示它之前的全部处理完了。
  - slug: queues-kafka-throughput
    level: 4
    tags: [kafka, performance, style-china-internet, style-big-tech]
    en:
      text: Kafka writes every message to disk, yet one broker can move hundreds of megabytes a second. Which design choices make that possible?
      model_answer: >-
        It arranges for the disk and the kernel to do what they are best at. Each partition is an append-only
        log, so writes are sequential. They go into the operating system's page cache without a flush per
        message, and consumers near the end of the log read straight from that memory. Producers batch and
        compress records, and the batch stays intact to the consumer, so costs are paid per batch. Without TLS,
        the broker uses sendfile to pass data from the cache to the socket without copying it through the
        application. Partitions then spread all of this over disks and brokers.
      hint: Follow a message from producer to consumer and count seeks, copies and system calls.
      clarification: I mean throughput, not the latency of a single message.
    zh:
      text: Kafka 把每条消息都写到磁盘，单个 broker 却能达到每秒几百 MB 的吞吐。是哪些设计让它做到的？
      model_answer: >-
        思路是让磁盘和内核做它们最擅长的事。每个分区是只追加的日志，所以是顺序写。数据先写进操作系统的页缓存，不用每条都刷盘，跟得上的消费者直接从内存里读。生产者把消息攒成批并压缩，这一批原样传到消费者，开销按批而不是按条来算。不开 TLS 时，broker 用 sendfile 零拷贝，把数据从页缓存直接送到网卡，不经过用户态。最后，多个分区把这些工作分散到不同的磁盘和机器上。
      hint: 跟着一条消息从生产者走到消费者，数数有几次寻道、拷贝和系统调用。
      clarification: 问的是吞吐量，不是单条消息的延迟。
    key_points:
      - id: sequential
        weight: 3
        en:
          text: Kafka appends to log files, so its disk I/O is sequential.
          also:
            - It only ever writes at the end of a file.
            - Append-only segments avoid random I/O.
          wrong:
            - Kafka inserts each message into a B+ tree on disk, which makes writes fast.
            - Kafka writes into whatever gaps consumed messages leave, so it relies on fast random I/O.
          near:
            - The way Kafka uses the disk is important.
          explanation: Sequential access is far faster than scattered small writes.
          probe: How does its pattern of disk access differ from a database updating rows?
        zh:
          text: Kafka 以追加方式写日志文件，磁盘 I/O 是顺序的。
          also:
            - 它永远只往文件末尾写。
            - segment 顺序写，避免了随机 IO。
          wrong:
            - Kafka 把每条消息插入磁盘上的 B+ 树，所以写得快。
            - Kafka 往已消费消息留下的空洞里写，靠的是快速的随机 I/O。
          near:
            - Kafka 使用磁盘的方式很关键。
          explanation: 顺序访问比零散的小写入快得多。
          probe: 它访问磁盘的方式，和数据库更新行有什么不同？
      - id: page-cache
        weight: 2
        en:
          text: Reads and writes go through the operating system's page cache.
          also:
            - Recent messages are served from memory, and the OS flushes later.
            - It relies on the page cache instead of fsyncing each message.
          wrong:
            - Kafka caches messages in a large JVM heap and serves reads from there.
            - Kafka uses direct I/O to bypass the operating system's page cache.
          near:
            - Memory plays a part as well.
          explanation: Durability comes mainly from replication.
          probe: A consumer reads a message written a second ago. Where do the bytes come from?
        zh:
          text: 读写都经过操作系统的页缓存。
          also:
            - 最近的消息直接从内存读，由系统稍后刷盘。
            - 依赖 page cache，不是每条都 fsync。
          wrong:
            - Kafka 把消息缓存在很大的 JVM 堆里，读都从堆里走。
            - Kafka 用直接 I/O 绕过操作系统的页缓存。
          near:
            - 内存也起了作用。
          explanation: 持久性主要靠副本来保证。
          probe: 消费者读一条一秒前写入的消息，数据是从哪里来的？
      - id: batching
        weight: 3
        en:
          text: Messages are batched and compressed, which spreads the cost of each request.
          also:
            - It sends many messages together rather than one at a time.
            - Record batches, tuned by linger.ms and batch.size, are compressed end to end.
          wrong:
            - The producer sends each record in its own request, and only the broker forms batches.
            - Kafka compresses each record separately, which gives a better ratio than compressing a batch.
          near:
            - The producer has several tuning options.
          explanation: A little delay buys far fewer requests and bytes.
          probe: A million tiny messages a second would mean a million network calls. How is that avoided?
        zh:
          text: 消息被批量发送并压缩，摊薄了每次请求的开销。
          also:
            - 攒一批一起发，而不是一条一条发。
            - 通过 linger.ms 和 batch.size 攒批，端到端压缩。
          wrong:
            - 生产者每条消息单独发一个请求，攒批只在 broker 上做。
            - Kafka 对每条消息单独压缩，压缩率比整批压缩更高。
          near:
            - 生产者有不少可调的参数。
          explanation: 用一点延迟换来少得多的请求和字节。
          probe: 每秒一百万条小消息，就意味着一百万次网络调用，这是怎么避免的？
      - id: zero-copy
        weight: 2
        en:
          text: Zero-copy transfer sends data from the page cache to the socket without passing through the application.
          also:
            - The kernel sends the file straight to the network.
            - sendfile avoids copies into user space.
          wrong:
            - Zero-copy reads the data into the JVM heap once and writes it to the socket from there.
            - Zero-copy means that the broker keeps no replica copies of a message.
          near:
            - Kafka takes advantage of some operating system features.
          explanation: It works because the disk and wire formats match, and is lost with TLS.
          probe: When serving a consumer, which steps of an ordinary read-then-write does the broker skip?
        zh:
          text: 零拷贝把数据从页缓存直接送到 socket，不经过应用程序。
          also:
            - 内核直接把文件内容发到网卡。
            - sendfile 省掉了用户态的拷贝。
          wrong:
            - 零拷贝就是把数据读进 JVM 堆一次，再从堆里写到 socket。
            - 零拷贝的意思是 broker 不给消息保存副本。
          near:
            - Kafka 利用了操作系统的一些特性。
          explanation: 前提是磁盘格式和传输格式相同，开启 TLS 后就用不了。
          probe: 给消费者发数据时，broker 省掉了普通“先读再写”里的哪些步骤？
      - id: partitions
        weight: 1
        en:
          text: Partitions spread the load over many disks and brokers.
          also:
            - The topic is split so that many machines work at once.
            - Partition-level parallelism scales it horizontally.
          wrong:
            - All of a topic's partitions must sit on one broker, which keeps writes fast.
            - Partitions raise throughput because every message is written to all of them.
          near:
            - Partitions are another part of the design.
          explanation: Partitions need no coordination with each other.
          probe: When one machine is no longer enough, how does a topic keep scaling?
        zh:
          text: 分区把负载分散到多块磁盘和多个 broker 上。
          also:
            - 主题被拆开，很多机器同时工作。
            - 靠 partition 并行来水平扩展。
          wrong:
            - 一个主题的所有分区必须在同一台 broker 上，所以写得快。
            - 分区能提高吞吐，是因为每条消息都会写到所有分区。
          near:
            - 分区也是设计的一部分。
          explanation: 分区之间不需要互相协调。
          probe: 一台机器不够用了，一个主题怎么继续扩展？
    misconceptions:
      - id: fsync-each
        point: page-cache
        en:
          text: Kafka flushes every message to disk before acknowledging it.
          also:
            - By default each write is fsynced straight away.
          challenge: How many flushes a second can one disk do?
          correction: By default Kafka leaves flushing to the operating system and relies on replicas.
        zh:
          text: Kafka 每条消息都先刷盘再确认。
          also:
            - 默认每次写入都会立即 fsync。
          challenge: 一块磁盘每秒能刷多少次？
          correction: Kafka 默认把刷盘交给操作系统，靠副本保证不丢。
    traps:
      - id: sendfile-on-produce
        weight: 2
        point: zero-copy
        en:
          text: Kafka uses sendfile to write producers' messages to disk.
          also:
            - On the way in, data goes from the socket to the log without ever entering the broker process.
          fact: Kafka uses sendfile to send log data to consumers and followers.
          why: Incoming batches pass through the broker for validation.
          check: On which path does Kafka use sendfile?
          right: Serving fetch requests
          wrong: Storing produced messages
        zh:
          text: Kafka 用 sendfile 把生产者的消息写到磁盘。
          also:
            - 写入时数据从 socket 直接进日志，根本不经过 broker 进程。
          fact: Kafka 用 sendfile 把日志数据发给消费者和 follower。
          why: 写入的批次要经过 broker 校验。
          check: Kafka 在哪条路径上使用 sendfile？
          right: 响应拉取请求
          wrong: 保存生产的消息
      - id: zero-copy-with-tls
        weight: 1
        point: zero-copy
        en:
          text: Kafka still uses zero-copy on TLS connections.
          also:
            - Turning on SSL changes nothing there; the bytes still skip the JVM.
          fact: Kafka copies data through the JVM on TLS connections.
          why: Its encryption happens in user space.
          check: How does Kafka send log data over TLS?
          right: Through buffers in the JVM
          wrong: Straight from the page cache
        zh:
          text: Kafka 在 TLS 连接上仍然使用零拷贝。
          also:
            - 开了 SSL 也一样，数据还是不经过 JVM。
          fact: Kafka 在 TLS 连接上要把数据拷贝进 JVM。
          why: 它的加密是在用户态做的。
          check: Kafka 通过 TLS 怎么发送日志数据？
          right: 经过 JVM 的缓冲区
          wrong: 从页缓存直接发出
      - id: log-mmap
        weight: 1
        point: page-cache
        en:
          text: Kafka writes its message log files through mmap.
          also:
            - The segments holding the messages are memory-mapped, and appends are just memory writes.
          fact: Kafka writes message logs with ordinary file writes and memory-maps its indexes.
          why: It is RocketMQ that is known for mapping its commit log.
          check: Which files does Kafka memory-map?
          right: The index files
          wrong: The message log files
        zh:
          text: Kafka 通过 mmap 写消息日志文件。
          also:
            - 存消息的日志段做了内存映射，追加就是写内存。
          fact: Kafka 用普通文件写入来写日志，做内存映射的是索引。
          why: 用 mmap 写 CommitLog 的是 RocketMQ。
          check: Kafka 对哪些文件做内存映射？
          right: 索引文件
          wrong: 消息日志文件
      - id: broker-decompresses-for-consumers
        weight: 2
        point: batching
        en:
          text: Kafka brokers decompress batches before sending them to consumers.
          also:
            - The broker unzips everything, so consumers receive plain records.
          fact: Kafka consumers receive compressed batches and decompress them themselves.
          why: That saves bandwidth and broker CPU.
          check: In what form does a compressed batch reach a consumer?
          right: Still compressed
          wrong: Already decompressed
        zh:
          text: Kafka broker 先解压批次，再发给消费者。
          also:
            - broker 会全部解开，消费者收到的是未压缩的消息。
          fact: Kafka 消费者收到的是压缩的批次，由自己解压。
          why: 这样既省带宽，又省 broker 的 CPU。
          check: 压缩过的批次到达消费者时是什么形式？
          right: 仍是压缩的
          wrong: 已经解压了
      - id: dense-index
        weight: 1
        point: sequential
        en:
          text: Kafka's offset index has an entry for every message.
          also:
            - Each record gets its own index entry, so a lookup lands on it with no scanning.
          fact: Kafka's offset index is sparse, with an entry every few kilobytes.
          why: A lookup binary-searches the index and scans a short stretch of log.
          check: How often does Kafka add an offset index entry?
          right: Every few kilobytes
          wrong: For every message
        zh:
          text: Kafka 的位移索引给每条消息都建一个索引项。
          also:
            - 每条消息都有自己的索引，一查就中，不用再扫。
          fact: Kafka 的位移索引是稀疏的，每隔几 KB 才有一项。
          why: 查找时先二分索引，再顺序扫一小段日志。
          check: Kafka 多久添加一个位移索引项？
          right: 每隔几 KB
          wrong: 每条消息一个
      - id: process-crash-loses-cache
        weight: 2
        point: page-cache
        en:
          text: A Kafka process crash loses the data in the page cache.
          also:
            - If the broker's JVM gets killed, anything written but not flushed is gone from that machine.
          fact: Data in the page cache survives a Kafka process crash.
          why: The kernel owns it; a power cut or kernel crash is what loses it.
          check: What happens to unflushed page cache data when only the broker process dies?
          right: The kernel still writes it out
          wrong: It disappears with the process
        zh:
          text: Kafka 进程崩溃会丢掉页缓存里的数据。
          also:
            - broker 的 JVM 一被杀，写了还没刷盘的数据在这台机器上就没了。
          fact: Kafka 进程崩溃后，页缓存里的数据仍然在。
          why: 页缓存归内核管，断电或内核崩溃才会丢。
          check: 只有 broker 进程挂掉时，页缓存里未刷盘的数据会怎样？
          right: 内核照样写入磁盘
          wrong: 随进程一起消失
      - id: linger-sends-sooner
        weight: 1
        point: batching
        en:
          text: Raising linger.ms makes the producer send a partly filled batch sooner.
          also:
            - I turn linger.ms up so that half-empty batches go out without waiting.
          fact: Raising linger.ms lets the producer wait longer to fill a batch.
          why: It accepts some waiting in return for larger batches.
          check: What does a higher linger.ms do to a partly filled batch?
          right: Holds it longer
          wrong: Sends it sooner
        zh:
          text: 调大 linger.ms 会让生产者更早发出没攒满的批次。
          also:
            - 我把 linger.ms 调大，批次没满也不用等，直接就发了。
          fact: 调大 linger.ms 会让生产者多等一会儿来攒批。
          why: 这是用一点等待换更大的批次。
          check: linger.ms 调大后，没攒满的批次会怎样？
          right: 等得更久
          wrong: 发得更早
    stretch:
      en:
        probe: A new consumer starts reading from a week ago, and everyone else slows down. Why?
        text: Its cold reads hit the disk and evict recent data from the page cache.
        also:
          - The catch-up reader pollutes the cache and competes for I/O.
          - Old segments are not in memory, so reading them from disk pushes hot data out.
        explanation: Quotas or tiered storage limit the harm.
      zh:
        probe: 一个新的消费者从一周前开始读，结果其他人都变慢了，为什么？
        text: 它的冷读要访问磁盘，还把最近的数据挤出了页缓存。
        also:
          - 追赶读污染了 page cache，并且争抢 IO。
        explanation: 配额或分层存储可以限制这种影响。
  - slug: queues-rebalance-storm
    level: 4
    parent: queues-backlog
    tags: [kafka, style-big-tech, style-china-internet]
    en:
      text: A Kafka consumer group keeps rebalancing, throughput has collapsed and the same messages are processed again and again, though no process has crashed. What is likely to be happening, and how do you fix it?
      model_answer: >-
        Most likely a batch takes longer than max.poll.interval.ms, so the consumer is judged stuck and removed,
        even though its heartbeats are fine. Its partitions go to another member, its offset commit fails, and
        the new owner repeats the same slow batch, so the cycle continues. The fix is to make each poll's work
        fit the limit: fetch fewer records, put timeouts on slow calls, or raise the interval. To make the
        remaining rebalances cheap, I use cooperative assignment, so only the partitions that move are paused,
        and static membership for restarts.
      hint: How does the group decide that a living member has stopped working?
      clarification: The standard Java-style consumer, with a handler that sometimes calls a slow service.
    zh:
      text: 一个 Kafka 消费者组不停地再均衡，吞吐暴跌，同一批消息被反复处理，但没有任何进程崩溃。可能是怎么回事？怎么解决？
      model_answer: >-
        最可能是一批消息的处理时间超过了 max.poll.interval.ms，虽然心跳正常，消费者还是被认为卡住而移出了组。它的分区被分给别人，位移提交失败，新的消费者又从头处理同一批慢消息，于是不断循环。解决办法是让每次拉取的工作量落在时限之内：少拉一些，给慢调用加超时，或者调大这个间隔。为了降低再均衡本身的代价，可以用协作式分配，只暂停需要移动的分区，再用静态成员应对重启。
      hint: 消费者组是怎么判定一个还活着的成员已经不干活了的？
      clarification: 标准的 Java 风格消费者，处理逻辑有时会调用一个很慢的服务。
    key_points:
      - id: poll-interval
        weight: 3
        en:
          text: A consumer that takes too long between polls is removed from the group.
          also:
            - Processing is so slow that Kafka thinks the consumer is dead.
            - The batch exceeds max.poll.interval.ms, which triggers a rebalance.
          wrong:
            - A consumer is removed from the group for polling too often.
            - max.poll.interval.ms is how long a poll waits for data, so an empty topic gets you removed.
          near:
            - There are several timers involved in group membership.
          explanation: The limit is five minutes by default and is separate from heartbeats.
          probe: The process is alive and connected. Why would the group throw it out?
        zh:
          text: 两次拉取间隔太久的消费者会被移出消费者组。
          also:
            - 处理得太慢，Kafka 以为它挂了。
            - 一批消息超过了 max.poll.interval.ms，触发 rebalance。
          wrong:
            - 消费者是因为拉取太频繁才被移出组的。
            - max.poll.interval.ms 是一次拉取等数据的时间，主题没消息就会被踢。
          near:
            - 组成员的管理涉及好几个超时时间。
          explanation: 这个时限默认是五分钟，和心跳是两回事。
          probe: 进程活着，连接也正常，为什么会被踢出去？
      - id: repeat
        weight: 2
        en:
          text: Its offsets are not committed, so the partition's new owner processes the same messages again.
          also:
            - The next consumer starts from the old position and gets stuck too.
            - The commit fails after the rebalance and the batch is redelivered.
          wrong:
            - The repeats happen because each rebalance makes the producer send the batch again.
            - A rebalance wipes the committed offsets, so the new owner starts from the beginning.
          near:
            - The repeated work and the rebalances are connected.
          explanation: The slow batch moves from member to member without progress.
          probe: Why does the same work keep coming back?
        zh:
          text: 它的位移没有提交成功，接手分区的消费者会再次处理同样的消息。
          also:
            - 下一个消费者从旧位置开始，同样又卡住。
            - rebalance 之后 commit 失败，这一批被重复消费。
          wrong:
            - 重复是因为每次再均衡，生产者都会把那批消息重发一遍。
            - 再均衡会清空已提交的位移，接手的消费者只能从头读。
          near:
            - 重复处理和再均衡是有关联的。
          explanation: 这批慢消息在成员之间转来转去，始终没有进展。
          probe: 为什么同样的工作会一次次地回来？
      - id: fit
        weight: 3
        en:
          text: Fetch fewer records per poll, speed up the handler or raise the poll interval.
          also:
            - Take smaller batches so that each one finishes in time.
            - Lower max.poll.records or increase max.poll.interval.ms.
          wrong:
            - I would raise max.poll.records, so each batch finishes sooner.
            - I would lower max.poll.interval.ms to give the handler more time.
          near:
            - Some consumer settings will need tuning.
          explanation: Batch size times the worst case per record must fit within the limit.
          probe: Each fetch brings 500 records and each can take a second. What do you change?
        zh:
          text: 减少每次拉取的条数、加快处理，或者调大拉取间隔的上限。
          also:
            - 每批少拿一点，保证按时做完。
            - 调小 max.poll.records，或调大 max.poll.interval.ms。
          wrong:
            - 我会调大 max.poll.records，让每批更快处理完。
            - 我会调小 max.poll.interval.ms，给处理逻辑更多时间。
          near:
            - 有些消费者参数需要调一下。
          explanation: 批量大小乘以单条的最坏耗时，必须小于时限。
          probe: 每次拉 500 条，每条可能要一秒，你会改什么？
      - id: cheaper
        weight: 2
        en:
          text: Cooperative rebalancing and static membership reduce the disruption of rebalances.
          also:
            - Move only the partitions that must move, and let a restarted consumer keep its own.
            - Use the cooperative sticky assignor and group.instance.id.
          wrong:
            - Cooperative rebalancing revokes every partition at once, whereas eager revokes only those that move.
            - Static membership means giving every consumer in the group the same instance ID.
          near:
            - Kafka offers more than one way to rebalance.
          explanation: The eager protocol stops every member; Kafka 4.0's new protocol is incremental.
          probe: Even an ordinary deployment pauses the whole group. How would you soften that?
        zh:
          text: 协作式再均衡和静态成员可以减小再均衡的影响。
          also:
            - 只移动必须移动的分区，重启的消费者保留原来的分区。
            - 用 CooperativeStickyAssignor 和 group.instance.id。
          wrong:
            - 协作式再均衡会一次收回所有分区，eager 才是只收回要迁移的。
            - 静态成员就是给组里所有消费者配同一个实例 ID。
          near:
            - Kafka 的再均衡方式不止一种。
          explanation: Eager 协议会让所有成员停下，Kafka 4.0 的新协议是增量式的。
          probe: 即使是一次普通的发布，整个组也会停顿，怎么减轻？
    misconceptions:
      - id: session-timeout
        point: poll-interval
        en:
          text: Slow processing stops the heartbeats, so raising session.timeout.ms fixes it.
          also:
            - As long as heartbeats are sent, a consumer is never removed.
          challenge: Which thread sends the heartbeats, and what does the other timeout watch?
          correction: Since Kafka 0.10.1 a background thread sends heartbeats. Slow processing trips max.poll.interval.ms.
        zh:
          text: 处理慢会让心跳中断，调大 session.timeout.ms 就能解决。
          also:
            - 只要心跳还在，消费者就不会被踢出。
          challenge: 心跳是哪个线程发的？另一个超时监视的又是什么？
          correction: Kafka 0.10.1 起心跳由后台线程发送，处理慢触发的是 max.poll.interval.ms。
    traps:
      - id: heartbeat-in-poll
        weight: 2
        point: poll-interval
        en:
          text: The modern Java consumer sends heartbeats only when poll is called.
          also:
            - While my handler is busy, no heartbeats go out, because they ride on poll.
          fact: The modern Java consumer sends heartbeats from a background thread.
          why: Slow processing is caught by the separate poll interval.
          check: What sends the modern Java consumer's heartbeats?
          right: A background thread
          wrong: The poll call
        zh:
          text: 新版 Java 消费者只在调用 poll 时才发心跳。
          also:
            - 心跳是跟着 poll 走的，业务一忙就发不出去了。
          fact: 新版 Java 消费者由后台线程发送心跳。
          why: 处理太慢是由单独的拉取间隔来判定的。
          check: 新版 Java 消费者的心跳由谁发送？
          right: 后台线程
          wrong: poll 调用
      - id: default-interval
        weight: 1
        point: poll-interval
        en:
          text: max.poll.interval.ms defaults to thirty seconds.
          also:
            - Out of the box you only get half a minute between polls.
          fact: max.poll.interval.ms defaults to five minutes.
          why: The default value is 300,000 milliseconds.
          check: What is the default maximum gap between polls?
          right: Five minutes
          wrong: Thirty seconds
        zh:
          text: max.poll.interval.ms 默认是三十秒。
          also:
            - 不改配置的话，两次拉取之间只有半分钟。
          fact: max.poll.interval.ms 默认是五分钟。
          why: 默认值是 300000 毫秒。
          check: 两次拉取的最大间隔默认是多少？
          right: 五分钟
          wrong: 三十秒
      - id: interval-per-record
        weight: 2
        point: fit
        en:
          text: max.poll.interval.ms applies to each record separately.
          also:
            - The clock restarts for every message, so only a single very slow one can trip it.
          fact: max.poll.interval.ms applies to the whole gap between two polls.
          why: Many moderately slow records can exceed it together.
          check: What must finish within max.poll.interval.ms?
          right: The whole polled batch
          wrong: Each individual record
        zh:
          text: max.poll.interval.ms 是对每条消息单独计时的。
          also:
            - 每处理一条就重新计时，只有单条特别慢才会超。
          fact: max.poll.interval.ms 限制的是两次拉取之间的总时间。
          why: 很多条稍慢的消息加起来也会超时。
          check: 什么必须在 max.poll.interval.ms 内完成？
          right: 拉到的整批消息
          wrong: 单独的每条消息
      - id: static-exempts
        weight: 2
        point: cheaper
        en:
          text: Static membership exempts a consumer from the poll interval limit.
          also:
            - Give it a group.instance.id and it keeps its partitions however long a batch takes.
          fact: Static members that exceed the poll interval lose their partitions after the session timeout.
          why: Static membership is meant to ride out short restarts.
          check: What happens to a static member that stops polling for good?
          right: Its partitions are eventually reassigned
          wrong: It keeps its partitions indefinitely
        zh:
          text: 静态成员不受拉取间隔的限制。
          also:
            - 配上 group.instance.id，一批处理多久分区都不会被收走。
          fact: 静态成员超过拉取间隔后，会话一超时也会失去分区。
          why: 静态成员是用来扛过短暂重启的。
          check: 静态成员一直不再拉取会怎样？
          right: 分区最终被重新分配
          wrong: 分区一直归它所有
      - id: commit-after-eviction
        weight: 2
        point: repeat
        en:
          text: An evicted consumer can still commit the batch it was processing.
          also:
            - Even after it's kicked out, commitSync at the end of the batch goes through.
          fact: An evicted consumer's commit is rejected.
          why: The new owner resumes from the last successful commit.
          check: What happens when an evicted consumer calls commitSync?
          right: The commit fails
          wrong: The commit succeeds
        zh:
          text: 被移出组的消费者仍能提交正在处理的那一批。
          also:
            - 就算被踢了，处理完调 commitSync 还是能成功。
          fact: 被移出组的消费者提交位移会被拒绝。
          why: 接手的消费者从上次成功提交的位置继续。
          check: 被移出组的消费者调用 commitSync 会怎样？
          right: 提交失败
          wrong: 提交成功
      - id: commit-resets-timer
        weight: 2
        point: fit
        en:
          text: Committing offsets resets the poll interval timer.
          also:
            - I commit after every record, which restarts the clock so I don't get kicked out.
          fact: Calling poll is what resets the poll interval timer.
          why: Frequent commits reduce repeats but do not prevent removal.
          check: Which calls reset the poll interval timer?
          right: Calls to poll only
          wrong: Polls and offset commits
        zh:
          text: 提交位移会重置拉取间隔的计时。
          also:
            - 我每处理一条就提交一次，计时重新开始，就不会被踢了。
          fact: 只有调用 poll 才会重置拉取间隔的计时。
          why: 勤提交能减少重复，但避免不了被移出。
          check: 哪些调用会重置拉取间隔的计时？
          right: 只有 poll
          wrong: poll 和提交位移
      - id: pause-without-poll
        weight: 2
        point: fit
        en:
          text: A consumer that pauses its partitions can stop calling poll.
          also:
            - I call pause before the slow work, so there's no need to poll until it's finished.
          fact: A consumer that pauses its partitions must keep calling poll.
          why: Pausing stops records being returned, while the poll deadline still applies.
          check: What must a paused consumer do to stay in the group?
          right: Keep calling poll
          wrong: Keep its connection open
        zh:
          text: 消费者暂停分区后，就可以不再调用 poll。
          also:
            - 干慢活之前先 pause，做完之前都不用 poll 了。
          fact: 消费者暂停分区后，仍然必须持续调用 poll。
          why: 暂停只是不再返回消息，拉取间隔的限制还在。
          check: 暂停后的消费者要怎样才能留在组里？
          right: 继续调用 poll
          wrong: 保持连接就行
    stretch:
      en:
        probe: A single message can legitimately take an hour. How do you stay in the group without a huge timeout?
        text: Hand the work to another thread, pause the partition and keep polling, then commit and resume.
        also:
          - Call pause and carry on calling poll while a worker does the job.
        explanation: Polling a paused partition returns nothing but shows that the consumer is alive.
      zh:
        probe: 单条消息正常就要处理一个小时。不设一个巨大的超时，怎么留在组里？
        text: 把工作交给别的线程，暂停这个分区并继续拉取，做完再提交和恢复。
        also:
          - 先 pause，worker 处理期间照常 poll。
        explanation: 对暂停的分区拉取不会返回数据，但能证明消费者还活着。
  - slug: queues-delayed-messages
    level: 4
    tags: [messaging, rabbitmq, rocketmq, redis, style-china-internet, style-startup]
    en:
      text: Millions of orders a day must each be cancelled if they are still unpaid after thirty minutes. How would you trigger that reliably, and what can go wrong when it fires?
      model_answer: >-
        When the order is created I publish a delayed message, using the broker's own scheduling or a durable
        store sorted by due time. Timers in process memory won't do, because a restart loses them. When the
        message fires it is only a prompt to check: I cancel with a conditional update that succeeds only if the
        order is still unpaid. That settles a race with a payment, and makes duplicates harmless. Since a
        message can still be lost or late, a periodic indexed scan for overdue orders acts as the backstop.
      hint: Think about a restart at minute ten, and a payment at minute thirty exactly.
      clarification: A few seconds' lateness is fine. Use any broker or store that you know.
    zh:
      text: 每天几百万个订单，每个都要在三十分钟未支付时自动取消。你怎么可靠地触发它？触发的时候又可能出什么问题？
      model_answer: >-
        创建订单时发一条延迟消息，可以用消息队列自带的定时功能，或者一个按到期时间排序的持久化存储。不能用进程内存里的定时器，一重启就丢了。消息到期只是提醒我去检查：用带条件的更新来取消，只有订单仍是未支付才会成功。这样既解决了和支付的并发竞争，重复的消息也没有影响。消息仍可能丢失或迟到，所以再用一个走索引的定时任务扫描超时订单来兜底。
      hint: 想想第十分钟服务重启了，以及用户恰好在第三十分钟付款。
      clarification: 晚几秒可以接受，消息队列或存储任选你熟悉的。
    key_points:
      - id: delay
        weight: 3
        en:
          text: Schedule a delayed message for each order, to be delivered when it is due.
          also:
            - Send a message that only shows up thirty minutes later.
            - "Use a delay queue: timed messages, a TTL with dead-lettering, or a sorted set by due time."
          wrong:
            - A delayed message reaches the consumer immediately, and the broker then makes its thread sleep.
            - A delayed message is delivered at once and simply deleted after thirty minutes.
          near:
            - Something has to keep track of each order's deadline.
          explanation: Work is done only for orders that have come due.
          probe: What do you set in motion when the order is created?
        zh:
          text: 为每个订单安排一条延迟消息，到期时再投递。
          also:
            - 发一条三十分钟后才能收到的消息。
            - 用延时队列：RocketMQ 定时消息、TTL 加死信，或者 zset。
          wrong:
            - 延迟消息会立刻到达消费者，再由 broker 让消费线程睡眠。
            - 延迟消息就是马上投递，三十分钟后再删掉。
          near:
            - 总得有东西记着每个订单的截止时间。
          explanation: 只有到期的订单才需要处理。
          probe: 订单创建的时候，你会启动什么？
      - id: durable
        weight: 1
        en:
          text: The schedule must be stored durably, because in-memory timers are lost on restart.
          also:
            - A timer inside the process vanishes when you deploy.
            - An in-process timing wheel needs persistence behind it.
          wrong:
            - An in-memory DelayQueue is reliable, because the JVM restores its tasks after a restart.
            - A timing wheel in process memory survives crashes, so nothing needs storing.
          near:
            - Where the timers are kept is worth considering.
          explanation: Thirty minutes is long enough to span a deployment.
          probe: Why not simply start a thirty-minute countdown in the service?
        zh:
          text: 定时任务必须持久化，内存里的定时器重启就丢。
          also:
            - 进程里的定时器一发版就没了。
            - DelayQueue、时间轮只在内存里，需要落盘。
          wrong:
            - 内存里的 DelayQueue 很可靠，重启后 JVM 会恢复里面的任务。
            - 进程内的时间轮崩溃也不丢，不需要另外存储。
          near:
            - 定时任务放在哪里值得考虑。
          explanation: 三十分钟足够碰上一次发布。
          probe: 为什么不直接在服务里起一个三十分钟的倒计时？
      - id: conditional
        weight: 3
        en:
          text: Cancel with a conditional update that succeeds only if the order is still unpaid.
          also:
            - Check the status as you change it, so that a paid order is left alone.
            - A compare-and-set on the status handles payment races and duplicates.
          wrong:
            - The message arriving proves that the order is unpaid, so I cancel it directly.
            - I read the status and then update by ID without a lock, which rules out a race with payment.
          near:
            - Cancelling has to be done with some care.
          explanation: Payment and cancellation compete for one state change, and only one wins.
          probe: The customer pays in the same instant that the trigger fires. What decides the outcome?
        zh:
          text: 用带条件的更新来取消，只有订单仍未支付才生效。
          also:
            - 改状态的同时检查状态，已支付的就不动。
            - update 带上 where status = 未支付，用状态机保证幂等。
          wrong:
            - 消息到了就证明订单没支付，直接取消就行。
            - 先查状态，再不加锁按 ID 更新，就不会和支付冲突。
          near:
            - 取消的时候得小心一些。
          explanation: 支付和取消争夺同一次状态变更，只有一个能成功。
          probe: 用户付款和触发取消发生在同一瞬间，结果由什么决定？
      - id: sweep
        weight: 2
        en:
          text: A periodic scan for overdue orders catches any lost or late messages.
          also:
            - Have a scheduled job pick up the ones that were missed.
            - Run an indexed sweep on status and deadline as a backstop.
          wrong:
            - Delayed messages can't be lost or late, so a backstop scan adds nothing.
            - The backstop scan should cancel unpaid orders created within the last thirty minutes.
          near:
            - It is good to have a fallback.
          explanation: The order's own row is the source of truth.
          probe: One trigger is never delivered. How does that order's stock get released?
        zh:
          text: 定期扫描超时订单，补上丢失或迟到的消息。
          also:
            - 再跑一个定时任务，把漏掉的捞出来。
            - 按状态和到期时间走索引扫表兜底。
          wrong:
            - 延迟消息不会丢也不会迟到，兜底扫描没有意义。
            - 兜底扫描要取消的是最近三十分钟内创建的未支付订单。
          near:
            - 最好有个兜底手段。
          explanation: 订单记录本身才是最终依据。
          probe: 有一次触发始终没有送达，这个订单占的库存怎么释放？
    misconceptions:
      - id: key-expiry
        point: delay
        en:
          text: Redis key-expiry notifications are a reliable way to trigger it on time.
          also:
            - Just listen for the key's expired event, which is never missed.
          challenge: What happens to an event raised while your listener is reconnecting?
          correction: Those events are fire-and-forget, and are sent only when Redis gets round to deleting the key.
        zh:
          text: 监听 Redis 的 key 过期通知，就能可靠、准时地触发。
          also:
            - 订阅过期事件就行，不会漏。
          challenge: 监听方正在重连时产生的事件会怎样？
          correction: 这类事件发完即忘，而且要等 Redis 真正删除 key 时才发出。
    traps:
      - id: kafka-native-delay
        weight: 2
        point: delay
        en:
          text: Kafka delays a record's delivery until its timestamp.
          also:
            - I stamp the record thirty minutes ahead and Kafka holds it back until then.
          fact: Kafka makes a stored record available regardless of its timestamp.
          why: Delays need a scheduler or consumer logic on top.
          check: When can a consumer read an accepted Kafka record with a future timestamp?
          right: Straight away
          wrong: At that timestamp
        zh:
          text: Kafka 会等到消息的时间戳再投递。
          also:
            - 把时间戳设成三十分钟后，Kafka 就会压到那时候再给。
          fact: Kafka 的消息何时可读与时间戳无关。
          why: 延迟要靠额外的调度服务或消费端逻辑实现。
          check: 带未来时间戳的消息写入 Kafka 后，何时能读到？
          right: 马上就能读到
          wrong: 到那个时间点
      - id: per-message-ttl
        weight: 2
        point: delay
        en:
          text: RabbitMQ dead-letters each message when its own TTL ends, wherever it is queued.
          also:
            - I can mix delays in one queue, and a short TTL fires on time behind a long one.
          fact: RabbitMQ dead-letters an expired message when it reaches the head of the queue.
          why: A long TTL in front delays shorter ones behind it.
          check: When is a short-TTL message behind a long-TTL one dead-lettered?
          right: When it reaches the head
          wrong: When its own TTL ends
        zh:
          text: RabbitMQ 的消息不管排在哪里，TTL 一到就转死信。
          also:
            - 不同延迟可以混在一个队列，短的排在长的后面也能准时触发。
          fact: RabbitMQ 的过期消息到达队头时才转死信。
          why: 前面 TTL 长的消息会挡住后面短的。
          check: 排在长 TTL 后面的短 TTL 消息何时转死信？
          right: 到达队头时
          wrong: 自己到期时
      - id: rocketmq4-any-delay
        weight: 1
        point: delay
        en:
          text: Open-source RocketMQ 4.x supports arbitrary delay times.
          also:
            - On Apache RocketMQ 4 I can set any delay I like, down to the second.
          fact: Open-source RocketMQ 4.x supports a fixed set of delay levels.
          why: There are eighteen by default; arbitrary times came with 5.0.
          check: How is a delay specified in open-source RocketMQ 4.x?
          right: As a preset level
          wrong: As any duration
        zh:
          text: 开源 RocketMQ 4.x 支持任意的延迟时间。
          also:
            - Apache RocketMQ 4 想延迟多久都行，能精确到秒。
          fact: 开源 RocketMQ 4.x 只支持固定的延迟级别。
          why: 默认有十八级，任意时间是 5.0 才支持的。
          check: 开源 RocketMQ 4.x 怎么指定延迟？
          right: 选预设的级别
          wrong: 填任意的时长
      - id: fires-once
        weight: 2
        point: conditional
        en:
          text: A delayed message is delivered exactly once.
          also:
            - The timeout only ever fires one time, so releasing the stock needn't be idempotent.
          fact: A delayed message can be delivered more than once.
          why: Release stock only when the conditional update actually changed the order.
          check: How many times may a delayed message be delivered?
          right: Once or more
          wrong: Exactly once
        zh:
          text: 延迟消息恰好只投递一次。
          also:
            - 超时只会触发一回，释放库存不用做幂等。
          fact: 延迟消息可能被投递多次。
          why: 只有条件更新确实改了订单，才能释放库存。
          check: 一条延迟消息可能投递几次？
          right: 一次或多次
          wrong: 恰好一次
      - id: exact-time
        weight: 2
        point: sweep
        en:
          text: A delayed message is guaranteed to be handled exactly at its due time.
          also:
            - The broker fires on the dot, so no order stays open past thirty minutes.
          fact: A delayed message may be handled well after its due time.
          why: Backlogs and outages add delay, so payment should check the deadline too.
          check: When is a delayed message handled?
          right: At or after its due time
          wrong: Precisely at its due time
        zh:
          text: 延迟消息保证在到期那一刻被处理。
          also:
            - broker 是掐着点触发的，订单不可能超过三十分钟还开着。
          fact: 延迟消息可能在到期很久之后才被处理。
          why: 积压和故障都会拖延，所以支付时也要检查期限。
          check: 延迟消息什么时候被处理？
          right: 到期时或更晚
          wrong: 恰好在到期时
      - id: zset-read-claims
        weight: 2
        point: durable
        en:
          text: Reading due orders with ZRANGEBYSCORE claims them for one worker.
          also:
            - Redis is single-threaded, so two pollers can't get the same due order from the range query.
          fact: ZRANGEBYSCORE leaves due orders in place for other workers to read.
          why: Claiming needs an atomic step, such as a script.
          check: What can two workers running ZRANGEBYSCORE get back?
          right: The same orders
          wrong: Only different orders
        zh:
          text: 用 ZRANGEBYSCORE 读到期订单，就等于被一个 worker 领走了。
          also:
            - Redis 是单线程的，两个轮询进程不会查到同一个到期订单。
          fact: ZRANGEBYSCORE 只读不删，别的 worker 也能读到。
          why: 领取任务需要原子操作，比如 Lua 脚本。
          check: 两个 worker 都执行 ZRANGEBYSCORE，可能拿到什么？
          right: 相同的订单
          wrong: 只会是不同的订单
      - id: cancel-stops-charge
        weight: 2
        point: conditional
        en:
          text: Cancelling the order locally guarantees that the customer has not been charged.
          also:
            - If my conditional update wins, no money can have moved, so there's no refund case.
          fact: A customer can still be charged for an order cancelled locally.
          why: The provider's callback may arrive late, requiring a refund or reinstatement.
          check: What does a successful local cancellation prove about the payment?
          right: It was not yet recorded
          wrong: It was not yet charged
        zh:
          text: 本地取消订单成功，就能保证用户没被扣款。
          also:
            - 条件更新成功就说明钱没动，不存在退款的情况。
          fact: 本地已取消的订单，用户仍可能被扣了款。
          why: 支付回调可能迟到，需要退款或恢复订单。
          check: 本地取消成功能证明支付的什么情况？
          right: 本地还没记录支付
          wrong: 渠道还没有扣款
    stretch:
      en:
        probe: In RabbitMQ you use per-message TTLs with dead-lettering, and mix one-hour and one-minute delays in a queue. What happens?
        text: Messages expire only at the head of the queue, so a long delay holds up shorter ones behind it.
        also:
          - The one-minute message waits for the one-hour one; use a queue for each delay.
        explanation: With equal delays, arrival order and expiry order are the same.
      zh:
        probe: 在 RabbitMQ 里用消息级 TTL 加死信，同一个队列里混着一小时和一分钟的延迟，会怎样？
        text: 消息只有到了队头才会过期，长延迟会挡住后面的短延迟。
        also:
          - 一分钟的要等一小时的先走，应该每种延迟一个队列。
        explanation: 延迟相同时，入队顺序和到期顺序才一致。
  - slug: queues-kafka-replication
    level: 5
    tags: [kafka, replication, style-big-tech, style-china-internet]
    en:
      text: A Kafka topic has three replicas and its producers use `acks=all`, yet acknowledged messages vanished after broker failures. How can that happen, and what configuration would you insist on?
      model_answer: >-
        "All" means all the replicas currently in sync, and lagging followers drop out of that set, so it can
        shrink to the leader alone. Setting min.insync.replicas to two makes the leader refuse writes rather
        than accept a single copy, trading some availability for safety. Unclean leader election must stay off,
        or a stale replica can become leader and the others truncate their logs to match. Finally, an
        acknowledgement means the data is in the replicas' page caches, not flushed, so I spread them across
        zones to avoid a shared power failure.
      hint: Ask exactly who "all" is at the moment of the write, and who may lead afterwards.
      clarification: Assume that the producer did receive a success, and the consumers are correct.
    zh:
      text: Kafka 的一个主题有三个副本，生产者也用了 `acks=all`，可 broker 故障之后，已确认的消息还是丢了。这是怎么发生的？你会坚持哪些配置？
      model_answer: >-
        all 指的是当前同步副本集合 ISR 里的所有副本，落后的 follower 会被移出去，最后可能只剩 leader 自己。把 min.insync.replicas 设成 2，副本不够时 leader 就拒绝写入，用一部分可用性换安全。unclean 选举必须关闭，否则落后的副本可能当上 leader，其他副本会跟着截断日志。最后，确认只表示数据进了各副本的页缓存，并没有刷盘，所以副本要分布在不同的可用区，避免同时断电。
      hint: 想想写入那一刻“all”到底是谁，之后又是谁有资格当 leader。
      clarification: 假设生产者确实收到了成功响应，消费者也没有问题。
    key_points:
      - id: isr
        weight: 3
        en:
          text: acks=all waits only for the in-sync replicas, which can shrink to just the leader.
          also:
            - If the followers have fallen behind, "all" may mean one machine.
            - The ISR can drop to one, making it equivalent to acks=1.
          wrong:
            - acks=all waits for a majority of the replicas, as in Raft.
            - The in-sync set is fixed when the topic is created, so slow followers stay in it.
          near:
            - The meaning of acks=all is subtler than it looks.
          explanation: Slow followers are removed so that they do not stall writes.
          probe: Two followers have been lagging for a minute. How many copies exist when the producer hears success?
        zh:
          text: acks=all 只等待同步副本集合，而它可能缩小到只剩 leader。
          also:
            - follower 都掉队时，“全部”可能只是一台机器。
            - ISR 只剩一个时就退化成了 acks=1。
          wrong:
            - acks=all 等的是多数副本，和 Raft 一样。
            - ISR 在建主题时就固定了，落后的 follower 也不会被移出。
          near:
            - acks=all 的含义比看起来微妙。
          explanation: 慢的 follower 会被移出，以免拖住写入。
          probe: 两个 follower 已经落后一分钟了，生产者收到成功时，数据有几份？
      - id: min-isr
        weight: 3
        en:
          text: Set min.insync.replicas to two, so that writes are refused when too few replicas are in sync.
          also:
            - Require at least two copies, or else reject the write.
            - Use replication factor 3 with min ISR 2, trading availability for durability.
          wrong:
            - With min.insync.replicas at one, every acknowledged write has at least two copies.
            - Below min.insync.replicas, the leader still acknowledges acks=all writes and just logs a warning.
          near:
            - There is a broker-side setting to review too.
          explanation: The default of one permits a single copy.
          probe: How do you make the broker say no rather than accept a fragile write?
        zh:
          text: 把 min.insync.replicas 设为 2，同步副本不足时拒绝写入。
          also:
            - 至少要有两份，否则就不让写。
            - 三副本配最小 ISR 为 2，用可用性换可靠性。
          wrong:
            - min.insync.replicas 设为 1，每条确认的消息就至少有两份。
            - 同步副本少于 min.insync.replicas 时，leader 照样确认 acks=all 的写入，只打个警告。
          near:
            - broker 端也有配置要检查。
          explanation: 默认值是 1，允许只有一份数据。
          probe: 怎么让 broker 宁可拒绝，也不接受一次不牢靠的写入？
      - id: unclean
        weight: 2
        en:
          text: Unclean leader election lets an out-of-date replica lead and lose messages, so keep it off.
          also:
            - Don't let a copy that is behind take over.
            - With unclean.leader.election.enable, logs are truncated to a stale leader's.
          wrong:
            - Turning unclean leader election on protects acknowledged messages.
            - After an unclean election, the new leader fetches its missing messages from the old one.
          near:
            - How leaders are chosen is relevant here.
          explanation: With it off, the partition stays unavailable until a safe replica returns.
          probe: The only surviving broker is missing the last minute of data. Should it take over?
        zh:
          text: unclean 选举会让落后的副本当上 leader 而丢消息，必须关闭。
          also:
            - 不能让数据不全的副本接管。
            - unclean.leader.election.enable 要设成 false，避免日志被截断。
          wrong:
            - 打开 unclean 选举能保护已确认的消息。
            - unclean 选举之后，新 leader 会从旧 leader 那里补回缺的消息。
          near:
            - leader 怎么选也有关系。
          explanation: 关闭之后，分区要等到安全的副本恢复才可用。
          probe: 唯一活着的 broker 缺了最后一分钟的数据，该让它接管吗？
      - id: correlated
        weight: 2
        en:
          text: Acknowledged data may not be flushed yet, so replicas must be in separate failure zones.
          also:
            - If all the machines lose power together, what was only in memory is gone.
            - Kafka acks from the page cache without fsync, so use rack awareness.
          wrong:
            - An acknowledgement means that every in-sync replica has fsynced, so a shared power cut is harmless.
            - Three replicas in one rack are as safe from power loss as three in separate zones.
          near:
            - The physical deployment deserves a look.
          explanation: Replication protects only against failures that are independent.
          probe: Every setting is right, and all three brokers share a rack that loses power. What happens?
        zh:
          text: 已确认的数据可能还没刷盘，所以副本必须分布在不同的故障域。
          also:
            - 所有机器一起断电，只在内存里的数据就没了。
            - ack 时数据只在 page cache，要配置机架感知、跨可用区。
          wrong:
            - 确认就表示同步副本都 fsync 了，一起断电也没事。
            - 三个副本放同一个机架，和分三个可用区一样不怕断电。
          near:
            - 物理部署也值得看一下。
          explanation: 多副本只能防住相互独立的故障。
          probe: 配置全都正确，但三个 broker 在同一个机架上，机架断电了，会怎样？
    misconceptions:
      - id: majority
        point: isr
        en:
          text: acks=all always waits for every one of the three replicas.
          also:
            - Kafka commits a message once a majority of its replicas have it.
          challenge: Then how do writes continue with two brokers down and default settings?
          correction: It waits for the current in-sync set, whose size varies; min.insync.replicas sets its floor.
        zh:
          text: acks=all 总是等三个副本全部写完。
          also:
            - Kafka 是过半副本写入就算提交。
          challenge: 那在默认配置下，挂了两个 broker 为什么还能写？
          correction: 它等的是当前的 ISR，其大小会变化，下限由 min.insync.replicas 决定。
    traps:
      - id: waits-for-min-only
        weight: 2
        point: min-isr
        en:
          text: With acks=all, the leader waits for only min.insync.replicas copies.
          also:
            - All three are in sync, but with the minimum at two it acks once the fastest two have it.
          fact: With acks=all, the leader waits for every replica currently in sync.
          why: min.insync.replicas is a floor on that set's size.
          check: With three in-sync replicas and a minimum of two, how many must have the write?
          right: All three
          wrong: Any two
        zh:
          text: acks=all 时，leader 只等 min.insync.replicas 个副本。
          also:
            - 三个都在 ISR 里，最小值配 2，最快的两个写完就返回了。
          fact: acks=all 时，leader 要等当前 ISR 里的所有副本。
          why: min.insync.replicas 只是 ISR 大小的下限。
          check: ISR 有三个副本、最小值为 2 时，要几个写入才确认？
          right: 全部三个
          wrong: 任意两个
      - id: min-isr-default
        weight: 2
        point: min-isr
        en:
          text: Apache Kafka's min.insync.replicas defaults to two.
          also:
            - Out of the box the broker already insists on a second in-sync copy.
          fact: Apache Kafka's min.insync.replicas defaults to one.
          why: The leader alone can then satisfy acks=all.
          check: What is Apache Kafka's default min.insync.replicas?
          right: One
          wrong: Two
        zh:
          text: Apache Kafka 的 min.insync.replicas 默认是 2。
          also:
            - 不改配置，broker 就已经要求有第二个同步副本了。
          fact: Apache Kafka 的 min.insync.replicas 默认是 1。
          why: 这时只剩 leader 也能满足 acks=all。
          check: Apache Kafka 的 min.insync.replicas 默认是多少？
          right: 默认是 1
          wrong: 默认是 2
      - id: min-isr-with-acks-one
        weight: 2
        point: min-isr
        en:
          text: min.insync.replicas also makes acks=1 writes wait for replication.
          also:
            - Once the topic has a minimum of two, even acks=1 producers wait for a second copy.
          fact: min.insync.replicas governs acknowledgement only for writes sent with acks=all.
          why: With acks=1 the leader answers after its own write.
          check: Which writes are refused when too few replicas are in sync?
          right: Those with acks=all
          wrong: Those with any acks setting
        zh:
          text: min.insync.replicas 也会让 acks=1 的写入等待复制。
          also:
            - 主题最小值配成 2，acks=1 的生产者也会等第二个副本。
          fact: min.insync.replicas 只约束 acks=all 写入的确认。
          why: acks=1 时 leader 自己写完就返回。
          check: 同步副本不足时，哪些写入会被拒绝？
          right: acks=all 的写入
          wrong: 任何 acks 的写入
      - id: min-three-available
        weight: 2
        point: min-isr
        en:
          text: Three replicas with min.insync.replicas=3 keep accepting acks=all writes after one fails.
          also:
            - I'd set the minimum to three, and we can still lose a broker and carry on writing.
          fact: Three replicas with min.insync.replicas=3 refuse acks=all writes after one fails.
          why: A minimum of two leaves room for one failure.
          check: With three replicas and a minimum of three, what does losing one do?
          right: Blocks acks=all writes
          wrong: Leaves acks=all writes working
        zh:
          text: 三副本且 min.insync.replicas=3 时，挂一个仍能接受 acks=all 写入。
          also:
            - 最小值直接配 3，挂一台 broker 也照样能写。
          fact: 三副本且 min.insync.replicas=3 时，挂一个就会拒绝 acks=all 写入。
          why: 配成 2 才留得出一台故障的余地。
          check: 三副本、最小值为 3，挂一个副本会怎样？
          right: acks=all 写入被拒
          wrong: acks=all 写入照常
      - id: unclean-default
        weight: 1
        point: unclean
        en:
          text: Unclean leader election is enabled by default in current Apache Kafka.
          also:
            - Recent versions ship with it on, so stale replicas can lead unless you change it.
          fact: Unclean leader election is disabled by default in current Apache Kafka.
          why: The default changed in version 0.11.
          check: What is current Apache Kafka's default for unclean leader election?
          right: Disabled
          wrong: Enabled
        zh:
          text: 现在的 Apache Kafka 默认开启 unclean 选举。
          also:
            - 新版本出厂就是开着的，不改的话落后的副本就能当 leader。
          fact: 现在的 Apache Kafka 默认关闭 unclean 选举。
          why: 默认值在 0.11 版本就改了。
          check: 现在的 Apache Kafka 里，unclean 选举默认是什么状态？
          right: 关闭
          wrong: 开启
      - id: isr-by-count
        weight: 1
        point: isr
        en:
          text: Current Kafka removes a follower from the ISR based on how many messages it lags.
          also:
            - Fall a few thousand messages behind and you hit the count threshold and drop out.
          fact: Current Kafka removes a follower from the ISR based on how long it lags.
          why: The limit is replica.lag.time.max.ms.
          check: What measure decides whether a follower leaves the ISR?
          right: Time since it caught up
          wrong: Number of messages behind
        zh:
          text: 现在的 Kafka 按落后的消息条数把 follower 移出 ISR。
          also:
            - 落后几千条，超过条数阈值就被踢出去了。
          fact: 现在的 Kafka 按落后的时长把 follower 移出 ISR。
          why: 阈值是 replica.lag.time.max.ms。
          check: follower 是否被移出 ISR 看什么指标？
          right: 多久没有追上
          wrong: 落后了多少条
      - id: read-past-watermark
        weight: 2
        en:
          text: Kafka consumers can read a message as soon as the leader appends it.
          also:
            - Consumers read right up to the leader's log end, even before the in-sync followers have it.
          fact: Kafka consumers can read only messages below the high watermark.
          why: That hides messages that the in-sync replicas have not all copied.
          check: How far can a consumer read in a partition?
          right: To the high watermark
          wrong: To the leader's log end
        zh:
          text: leader 一追加消息，Kafka 消费者就能读到。
          also:
            - 消费者能一直读到 leader 的日志末尾，ISR 还没复制也行。
          fact: Kafka 消费者只能读到高水位之前的消息。
          why: ISR 还没全部复制的消息对消费者不可见。
          check: 消费者在分区里最多能读到哪里？
          right: 读到高水位
          wrong: 读到 leader 日志末尾
    stretch:
      en:
        probe: The leader has a message that its followers have not fetched yet. Why can't consumers read it?
        text: Consumers see only messages below the high watermark, so they avoid data that a clean failover could remove.
        also:
          - It is not committed until all in-sync replicas have it.
        explanation: Otherwise a consumer could act on a message that later ceases to exist.
      zh:
        probe: leader 上有一条消息，follower 还没拉取。为什么消费者读不到它？
        text: 消费者只能看到高水位之前的消息，这样不会读到正常切换后就可能消失的数据。
        also:
          - ISR 都同步了才算提交，HW 才会前进。
        explanation: 否则消费者可能处理了一条后来并不存在的消息。
  - slug: queues-kafka-exactly-once
    level: 5
    tags: [kafka, transactions, style-big-tech]
    en:
      text: A service reads from one Kafka topic, transforms the records and writes to another. How does Kafka make that exactly-once, and where does the guarantee stop?
      model_answer: >-
        It combines several pieces. The idempotent producer numbers its batches, so the broker discards a retry
        that it already has. A transaction then commits the output records and the input offsets together, so a
        crash leaves both or neither. An old instance that comes back is fenced off, because its transactional
        ID now has a newer epoch. Downstream consumers must use read_committed, or they will see aborted output.
        The guarantee covers only what is written to Kafka: the code may run twice, so a database write or an
        HTTP call still needs its own idempotency.
      hint: "List each way a duplicate could appear: a retry, a crash, an instance that was presumed dead."
      clarification: One Kafka cluster, using the transactional API or Kafka Streams.
    zh:
      text: 一个服务从 Kafka 的一个主题读数据，转换后写到另一个主题。Kafka 是怎么做到精确一次的？这个保证到哪里为止？
      model_answer: >-
        它是几样机制的组合。幂等生产者给每个批次编号，broker 会丢弃已经收到过的重试。事务把输出的消息和输入的位移一起提交，崩溃后要么都生效，要么都不生效。旧实例如果又活过来，会因为同一个事务 ID 已经有了更新的 epoch 而被隔离。下游消费者必须用 read_committed，否则会读到已中止的输出。这个保证只覆盖写入 Kafka 的内容，代码本身可能执行两次，所以写数据库或调接口仍要自己做幂等。
      hint: 把可能产生重复的途径列出来：重试、崩溃、被误认为已经挂掉的实例。
      clarification: 同一个 Kafka 集群，使用事务 API 或 Kafka Streams。
    key_points:
      - id: idempotent
        weight: 2
        en:
          text: The idempotent producer uses sequence numbers so that the broker drops retried duplicates.
          also:
            - The broker recognises a batch that it has already stored.
            - A producer ID and per-partition sequence de-duplicate retries.
          wrong:
            - The broker spots duplicates by hashing each message's content.
            - The idempotent producer drops any message whose key has been seen before.
          near:
            - The producer has a role in avoiding duplicates.
          explanation: Alone, it covers one producer session's own retries.
          probe: A send succeeds but its reply is lost, so the client sends again. Why is there only one copy?
        zh:
          text: 幂等生产者使用序列号，让 broker 丢弃重试产生的重复。
          also:
            - broker 能认出已经存过的批次。
            - 靠 PID 加分区内的 sequence number 去重。
          wrong:
            - broker 是对消息内容做哈希来识别重复的。
            - 幂等生产者会丢掉 key 出现过的消息。
          near:
            - 避免重复，生产者也有份。
          explanation: 单靠它，只能覆盖同一个生产者会话内的重试。
          probe: 发送成功了但响应丢了，客户端又发了一次，为什么只有一份？
      - id: atomic
        weight: 3
        en:
          text: A transaction commits the output records and the consumed offsets atomically.
          also:
            - Writing the result and marking the input as read happen together or not at all.
            - sendOffsetsToTransaction puts the offset commit inside the transaction.
          wrong:
            - The transaction covers only the output, and I commit the offsets separately afterwards.
            - Auto-commit automatically puts the consumed offsets into the producer's transaction.
          near:
            - Transactions are an important piece of it.
          explanation: Offsets are themselves stored in a Kafka topic.
          probe: The service crashes after writing its result but before recording its progress. Why is there no duplicate?
        zh:
          text: 事务把输出的消息和消费的位移原子地一起提交。
          also:
            - 写结果和标记已读，要么都成功，要么都不算。
            - 用 sendOffsetsToTransaction 把 offset 提交放进事务。
          wrong:
            - 事务只管输出的消息，位移之后再单独提交。
            - 自动提交会把消费位移自动放进生产者的事务里。
          near:
            - 事务是其中重要的一环。
          explanation: 位移本身也存在 Kafka 的主题里。
          probe: 服务写完结果、还没记录进度就崩溃了，为什么不会有重复？
      - id: fencing
        weight: 1
        en:
          text: A newer epoch for the transactional ID fences off a zombie instance.
          also:
            - The old process is refused once its replacement has started.
            - The coordinator bumps the producer epoch and rejects stale writers.
          wrong:
            - The instance with the older epoch wins, and the newer one is fenced.
            - Zombies are fenced because the broker bans their IP addresses.
          near:
            - Old instances coming back need some thought.
          explanation: Otherwise two instances could both commit the same input.
          probe: An instance freezes, is replaced, and then wakes up and carries on. What stops it?
        zh:
          text: 事务 ID 的新 epoch 会隔离僵尸实例。
          also:
            - 替代者启动之后，旧进程的写入会被拒绝。
            - 协调者递增 producer epoch，把旧的 fence 掉。
          wrong:
            - epoch 更旧的实例胜出，新实例会被隔离。
            - 隔离僵尸实例，靠的是 broker 封掉它的 IP。
          near:
            - 旧实例又活过来的情况要考虑。
          explanation: 否则两个实例可能都提交同一批输入。
          probe: 一个实例卡住后被替换了，之后它醒来继续执行，靠什么拦住它？
      - id: read-committed
        weight: 2
        en:
          text: Downstream consumers must use read_committed to skip aborted records.
          also:
            - Readers have to ask for committed messages only.
            - Set isolation.level, as the Java client's default is read_uncommitted.
          wrong:
            - Aborted records are erased immediately, so the consumer's isolation level makes no difference.
            - read_committed is a producer setting, so downstream consumers need no change.
          near:
            - Downstream consumers are part of the story too.
          explanation: Aborted records stay in the log and are filtered out when read.
          probe: The writer is set up perfectly, yet the next service still sees duplicates. What did it miss?
        zh:
          text: 下游消费者必须使用 read_committed，才能跳过已中止的消息。
          also:
            - 读的一方要声明只看已提交的消息。
            - 要设置 isolation.level，Java 客户端默认是 read_uncommitted。
          wrong:
            - 中止的消息会被立刻删除，消费者用什么隔离级别都一样。
            - read_committed 是生产者的配置，下游消费者不用改。
          near:
            - 下游消费者也是其中一环。
          explanation: 已中止的消息仍在日志里，是读取时被过滤掉的。
          probe: 写入方配置得完全正确，下一个服务却还是看到重复，它漏了什么？
      - id: boundary
        weight: 3
        en:
          text: The guarantee covers only Kafka, so external side effects still need idempotency.
          also:
            - A database write or an email can still happen twice.
            - Exactly-once semantics do not extend to external sinks.
          wrong:
            - Aborting a Kafka transaction also rolls back the database writes made during it.
            - An HTTP call between beginTransaction and commit happens exactly once.
          near:
            - The guarantee does have its limits.
          explanation: Processing may be repeated; only its output in Kafka appears once.
          probe: The transform also charges a card. What are you promised about that?
        zh:
          text: 这个保证只覆盖 Kafka 内部，外部的副作用仍然需要幂等。
          also:
            - 写数据库、发邮件还是可能发生两次。
            - exactly once 管不到外部系统。
          wrong:
            - Kafka 事务中止时，期间的数据库写入也会回滚。
            - 放在 beginTransaction 和提交之间的 HTTP 调用只会发生一次。
          near:
            - 这个保证是有边界的。
          explanation: 处理过程可能重复，只是它在 Kafka 里的输出只出现一次。
          probe: 转换过程中还要扣一次款，这件事有什么保证？
    misconceptions:
      - id: end-to-end
        point: boundary
        en:
          text: Enabling idempotence makes the consumer's code run exactly once.
          also:
            - With Kafka transactions, my database writes are exactly-once too.
          challenge: When the transaction aborts, who undoes the row that you inserted?
          correction: Kafka can abort only its own records and offsets. The handler may run again.
        zh:
          text: 开启幂等之后，消费者的代码就只会执行一次。
          also:
            - 用了 Kafka 事务，写数据库也是精确一次的。
          challenge: 事务中止时，你插入的那一行由谁来撤销？
          correction: Kafka 只能中止自己的消息和位移，处理逻辑可能再执行一遍。
    traps:
      - id: idempotence-survives-restart
        weight: 2
        point: idempotent
        en:
          text: Idempotence alone removes duplicates across producer restarts.
          also:
            - Even without a transactional ID, the broker recognises what a restarted producer resends.
          fact: Idempotence alone removes duplicates only within one producer session.
          why: A restarted producer gets a new producer ID.
          check: Without transactions, how does the broker treat a restarted producer's resend?
          right: As a new message
          wrong: As a duplicate
        zh:
          text: 只开幂等，生产者重启前后的重复也能消除。
          also:
            - 不配事务 ID，生产者重启后重发的消息 broker 也认得出来。
          fact: 只开幂等，只能消除同一次生产者会话内的重复。
          why: 重启后的生产者会拿到新的 PID。
          check: 不用事务时，broker 怎么看待生产者重启后重发的消息？
          right: 当作新消息
          wrong: 当作重复消息
      - id: default-isolation
        weight: 2
        point: read-committed
        en:
          text: The Java Kafka consumer uses read_committed by default.
          also:
            - Downstream Java consumers skip aborted records out of the box.
          fact: The Java Kafka consumer uses read_uncommitted by default.
          why: Left unchanged, it returns aborted records too.
          check: What is the Java consumer's default isolation level?
          right: read_uncommitted
          wrong: read_committed
        zh:
          text: Kafka 的 Java 消费者默认使用 read_committed。
          also:
            - 下游的 Java 消费者不用配，默认就会跳过中止的消息。
          fact: Kafka 的 Java 消费者默认使用 read_uncommitted。
          why: 不改的话，中止的消息也会被读到。
          check: Java 消费者默认的隔离级别是什么？
          right: read_uncommitted
          wrong: read_committed
      - id: buffered-until-commit
        weight: 2
        point: atomic
        en:
          text: Transactional records are written to the Kafka log only at commit.
          also:
            - The coordinator holds the output aside, and nothing reaches the partitions until I commit.
          fact: Transactional records are written to the Kafka log as they are sent.
          why: A later marker says whether they committed or aborted.
          check: When do transactional records enter the partition log?
          right: As they are sent
          wrong: When the transaction commits
        zh:
          text: 事务消息要到提交时才写入 Kafka 日志。
          also:
            - 协调器先把输出存在一边，提交之前分区里什么都没有。
          fact: 事务消息在发送时就写入 Kafka 日志。
          why: 之后再写一个标记，表明提交还是中止。
          check: 事务消息什么时候进入分区日志？
          right: 发送的时候
          wrong: 提交的时候
      - id: random-transactional-id
        weight: 2
        point: fencing
        en:
          text: Starting with a fresh random transactional ID bumps the old instance's epoch.
          also:
            - I generate a UUID as transactional.id at boot, and its epoch bump shuts out the old instance.
          fact: A new instance bumps the old one's epoch only by reusing its transactional ID.
          why: With different IDs, fencing relies on consumer group metadata instead (Kafka 2.5+).
          check: Which producers does a new epoch fence?
          right: Older ones with the same ID
          wrong: Older ones with any ID
        zh:
          text: 用新的随机事务 ID 启动，也会让旧实例的 epoch 失效。
          also:
            - 启动时生成个 UUID 当 transactional.id，epoch 一加旧实例就被挡住了。
          fact: 新实例沿用同一个事务 ID，才会让旧实例的 epoch 失效。
          why: ID 不同时，隔离要靠消费者组的元数据（Kafka 2.5 起）。
          check: 新的 epoch 会隔离哪些生产者？
          right: 事务 ID 相同的旧实例
          wrong: 任何事务 ID 的旧实例
      - id: two-sends-deduped
        weight: 2
        point: idempotent
        en:
          text: The idempotent producer deduplicates two application calls to send with the same record.
          also:
            - If my code sends the same event again, the broker just keeps one.
          fact: The idempotent producer treats two application calls to send as two records.
          why: Only its internal retries reuse a sequence number.
          check: What is stored if the application sends the same record twice?
          right: Two records
          wrong: One record
        zh:
          text: 应用两次调用 send 发同一条消息，幂等生产者会去重。
          also:
            - 我的代码把同一个事件再发一遍，broker 也只留一条。
          fact: 应用两次调用 send，幂等生产者会当成两条消息。
          why: 只有内部重试才会沿用同一个序列号。
          check: 应用把同一条消息发送两次，会存下几条？
          right: 两条
          wrong: 一条
      - id: commit-sync-in-transaction
        weight: 2
        point: atomic
        en:
          text: Calling the consumer's commitSync inside a transaction makes the offsets part of it.
          also:
            - I just call commitSync between begin and commit, and the offsets are atomic with the output.
          fact: Offsets join a transaction through the producer's sendOffsetsToTransaction.
          why: The consumer's own commit takes effect independently.
          check: Which client commits the consumed offsets as part of the transaction?
          right: The producer
          wrong: The consumer
        zh:
          text: 在事务里调用消费者的 commitSync，位移就属于这个事务。
          also:
            - 在开启和提交之间调一下 commitSync，位移和输出就是原子的。
          fact: 位移要通过生产者的 sendOffsetsToTransaction 加入事务。
          why: 消费者自己的提交是独立生效的。
          check: 事务里的消费位移由哪个客户端提交？
          right: 生产者
          wrong: 消费者
      - id: streams-default-eos
        weight: 1
        en:
          text: Kafka Streams runs with exactly-once processing by default.
          also:
            - If you use Streams you get all this without setting anything.
          fact: Kafka Streams runs with at-least-once processing by default.
          why: Exactly-once must be selected with processing.guarantee.
          check: What is the default processing guarantee in Kafka Streams?
          right: At least once
          wrong: Exactly once
        zh:
          text: Kafka Streams 默认就是精确一次。
          also:
            - 用 Streams 的话，什么都不配就全有了。
          fact: Kafka Streams 默认是至少一次。
          why: 精确一次要通过 processing.guarantee 开启。
          check: Kafka Streams 默认的处理保证是什么？
          right: 至少一次
          wrong: 精确一次
    stretch:
      en:
        probe: One producer leaves a transaction open for minutes. What do careful readers of that partition experience?
        text: They stall at the last stable offset until it ends, even for other producers' later messages.
        also:
          - read_committed consumers cannot pass the open transaction, so lag grows.
        explanation: Records are delivered in offset order, so an undecided one blocks the rest.
      zh:
        probe: 某个生产者的事务几分钟都没结束，这个分区上只读已提交消息的消费者会遇到什么？
        text: 它们会停在最后稳定位移处直到事务结束，连其他生产者之后的消息也读不到。
        also:
          - 消费被 LSO 卡住，lag 不断增长。
        explanation: 消息按位移顺序投递，一条悬而未决就会挡住后面的。
