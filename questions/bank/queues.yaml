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
          explanation: Response time no longer includes every downstream call.
          probe: Sending the email takes three seconds. What changes for the customer?
        zh:
          text: 队列让处理变成异步的，请求可以更快返回。
          also:
            - 用户不用等邮件发完。
            - 耗时操作移出主链路，降低 RT。
          explanation: 响应时间不再包含每一个下游调用。
          probe: 发邮件要三秒钟，对下单的用户来说有什么变化？
      - id: decouple
        weight: 3
        en:
          text: A queue decouples services, so the producer does not depend on its consumers.
          also:
            - Orders still work if the points service is down.
            - New subscribers can be added without changing the publisher.
          explanation: The services need share only a message format.
          probe: A fourth team wants to hear about orders, and their service is often down. How does that affect yours?
        zh:
          text: 队列让服务解耦，生产者不依赖消费者。
          also:
            - 积分服务挂了也不影响下单。
            - 新增下游只要订阅 topic，上游不用改。
          explanation: 服务之间只需要约定消息格式。
          probe: 第四个团队也想知道有新订单，而且他们的服务经常挂，这对你有什么影响？
      - id: buffer
        weight: 2
        en:
          text: A queue buffers traffic spikes, letting consumers work at their own pace.
          also:
            - In a rush, the messages just wait their turn.
            - It provides load levelling for downstream services.
          explanation: Consumers can be sized nearer the average than the peak.
          probe: Orders jump tenfold for five minutes. What happens to the services behind?
        zh:
          text: 队列能缓冲流量高峰，让消费者按自己的速度处理。
          also:
            - 请求多的时候先排着，慢慢消化。
            - MQ 可以削峰填谷。
          explanation: 下游的容量不必按峰值来准备。
          probe: 订单量突然涨到十倍，持续五分钟，后面的服务会怎样？
      - id: cost
        weight: 2
        en:
          text: A queue adds complexity, such as delayed consistency, duplicates and another system to run.
          also:
            - It is one more thing that can break, and messages can be lost or repeated.
            - You accept eventual consistency and the broker's operational burden.
          explanation: The caller no longer learns whether the work succeeded.
          probe: What new problems do you have the day after introducing it?
        zh:
          text: 队列增加了复杂度，比如数据延迟一致、消息重复，还多一个系统要维护。
          also:
            - 多了一个可能出故障的环节，消息还可能丢或者重复。
            - 要接受最终一致性和 MQ 的运维成本。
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
          explanation: Adding workers adds throughput.
          probe: Three workers read from one list of image jobs. Who gets a given job?
        zh:
          text: 点对点队列里，每条消息只由一个消费者处理。
          also:
            - 几个消费者把任务分着做。
            - 这是竞争消费，起到负载均衡的作用。
          explanation: 增加消费者就能提高吞吐。
          probe: 三个 worker 从同一个地方取图片处理任务，某个任务会给谁？
      - id: pubsub
        weight: 3
        en:
          text: In publish-subscribe, every subscriber receives a copy of each message.
          also:
            - It is a broadcast to everyone who is interested.
            - A topic fans out to all its subscriptions.
          explanation: Subscribers do not take messages away from each other.
          probe: In the second pattern, three systems are listening and one event is sent. Who gets it?
        zh:
          text: 发布订阅模式里，每个订阅者都会收到每条消息。
          also:
            - 相当于广播给所有关心它的人。
            - 一个 topic 扇出给所有订阅方。
          explanation: 订阅者之间不会互相抢消息。
          probe: 第二种模式下，三个系统在监听，发出一个事件，谁会收到？
      - id: combine
        weight: 2
        en:
          text: Give each service its own subscription, shared by that service's instances.
          also:
            - Billing has one queue and shipping another, with three workers on each.
            - Use one consumer group per service.
          explanation: Messages are copied between groups and divided within them.
          probe: With six processes in all, how do you get each order billed once and shipped once?
        zh:
          text: 每个服务有自己的订阅，由这个服务的各个实例共用。
          also:
            - 计费一个队列，发货一个队列，各挂三个实例。
            - 每个服务一个 consumer group。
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
          explanation: The broker does not redeliver what has been acknowledged.
          probe: The consumer says "got it" and dies a moment later. What becomes of that job?
        zh:
          text: 先确认再处理可能丢消息，属于至多一次。
          also:
            - 先说收到了再崩溃，这件事就没人做了。
            - 提前 ack 是 at most once。
          explanation: 已经确认的消息不会再投递。
          probe: 消费者刚回复“收到”就挂了，这个任务会怎样？
      - id: at-least-once
        weight: 3
        en:
          text: Acknowledging after processing can repeat the message, which is at-least-once delivery.
          also:
            - If you crash before confirming, it is sent again and done twice.
            - Unacked messages are redelivered, so duplicates are possible.
          explanation: The broker cannot tell unfinished work from a lost acknowledgement.
          probe: The job is finished, but the consumer dies before saying so. What happens next?
        zh:
          text: 处理完再确认可能重复消费，属于至少一次。
          also:
            - 确认之前崩溃，消息会再发一遍。
            - 没 ack 的消息会重投，是 at least once。
          explanation: 队列分不清是没做完还是确认丢了。
          probe: 任务做完了，消费者还没来得及说就挂了，接下来会怎样？
      - id: choose
        weight: 2
        en:
          text: Usually choose at-least-once and make the consumer idempotent.
          also:
            - Confirm afterwards and make sure that doing it twice is harmless.
            - Use manual acks with de-duplication for an effectively-once result.
          explanation: A duplicate can be detected, whereas a lost message cannot.
          probe: For messages that credit an account, which risk do you take, and how do you live with it?
        zh:
          text: 通常选择至少一次，并让消费者幂等。
          also:
            - 处理完再确认，同时保证做两遍也没事。
            - 手动 ack 加去重，效果上等于只处理一次。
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
          correction: The message is delivered again. Acknowledging late prevents loss, not duplicates.
        zh:
          text: 处理完再确认，就能保证每条消息恰好处理一次。
          also:
            - 手动 ack 就不会有重复消息。
          challenge: 如果确认在网络上丢了呢？
          correction: 消息会再投递一次。晚确认防的是丢失，防不了重复。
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
          explanation: One topic can then outgrow one machine.
          probe: How can one topic hold more traffic than one server could handle?
        zh:
          text: 一个主题分成多个分区，每个分区是只追加的有序日志。
          also:
            - 主题里的消息分散存在几份独立的日志里。
            - partition 是并行的单位，分布在各个 broker 上。
          explanation: 这样一个主题就能超出单机的能力。
          probe: 一个主题怎么能承载超过单台机器能力的流量？
      - id: assignment
        weight: 3
        en:
          text: Each partition goes to one consumer in a group, so extra consumers sit idle.
          also:
            - With six partitions only six can work, and two do nothing.
            - A group's parallelism is capped by the partition count.
          explanation: A single reader keeps each partition in order.
          probe: How is the work divided among those eight?
        zh:
          text: 一个分区在组内只分给一个消费者，多出来的消费者会空闲。
          also:
            - 六个分区只有六个在干活，另外两个闲着。
            - 消费并行度的上限是 partition 数。
          explanation: 只有一个读者，分区内的顺序才能保持。
          probe: 这八个消费者之间，工作是怎么分的？
      - id: offsets
        weight: 2
        en:
          text: Each group commits an offset per partition to record how far it has read.
          also:
            - The consumer keeps a bookmark and carries on from it.
            - Committed offsets are stored in __consumer_offsets.
          explanation: Progress is one number rather than a state for each message.
          probe: A consumer restarts. How does it know where to carry on?
        zh:
          text: 每个组为每个分区提交位移，记录消费到了哪里。
          also:
            - 消费者记一个书签，下次从那里接着读。
            - 提交的 offset 保存在 __consumer_offsets 里。
          explanation: 进度只是一个数字，不用给每条消息记状态。
          probe: 消费者重启了，它怎么知道从哪里继续？
      - id: retention
        weight: 1
        en:
          text: Messages stay until retention expires, so groups read independently and can replay.
          also:
            - Reading a message does not remove it.
            - Deletion follows the retention policy, not consumption.
          explanation: One stored copy serves every group.
          probe: A new team wants yesterday's events, which you have already handled. Can they have them?
        zh:
          text: 消息保留到过期为止，各个组可以独立读取和回放。
          also:
            - 消息读完不会被删掉。
            - 删除只看 retention 策略，和消费无关。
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
          explanation: The same input and the same code will fail the same way.
          probe: One failure is a database timeout and another is invalid JSON. Do you treat them alike?
        zh:
          text: 暂时性的失败才重试，格式错误这类永久性的失败不重试。
          also:
            - 超时值得再试，数据本身有问题就不用试了。
            - 区分可重试异常和毒消息。
          explanation: 同样的输入加同样的代码，只会同样地失败。
          probe: 一次失败是数据库超时，另一次是 JSON 不合法，你会同样对待吗？
      - id: backoff
        weight: 2
        en:
          text: Retry with increasing delays rather than immediately.
          also:
            - Wait longer before each new attempt.
            - Use exponential backoff through a delay or retry queue.
          explanation: Instant retries burn CPU and hammer whatever is failing.
          probe: A dependency is down for two minutes. When should the next attempts happen?
        zh:
          text: 重试的间隔要逐渐拉长，而不是立即重试。
          also:
            - 每失败一次就多等一会儿。
            - 通过重试队列做指数退避。
          explanation: 立即重试既空耗 CPU，又会继续冲击出故障的下游。
          probe: 下游要停两分钟，后面几次尝试应该安排在什么时候？
      - id: dead-letter
        weight: 3
        en:
          text: After a limited number of attempts, move the message to a dead-letter queue.
          also:
            - Give up after a few tries and put it aside so that the others can go on.
            - Route it to a DLQ once the maximum retries are reached.
          explanation: The message is kept without holding up the rest.
          probe: It has now failed ten times. Where does it go?
        zh:
          text: 重试达到上限后，把消息转入死信队列。
          also:
            - 试几次不行就先放到一边，让别的消息继续。
            - 超过最大重试次数就进 DLQ。
          explanation: 消息保住了，也不会挡住其他消息。
          probe: 它已经失败十次了，接下来去哪？
      - id: replay
        weight: 2
        en:
          text: Alert on dead letters, fix the cause and replay them.
          also:
            - Someone has to look at the failed messages and send them again.
            - Monitor the DLQ and redrive it after the fix.
          explanation: Each one is work that still has not been done.
          probe: A week later, two hundred messages have been set aside. What should have happened?
        zh:
          text: 对死信告警，修复原因后重新投递。
          also:
            - 失败的消息要有人去看，处理完再发一遍。
            - 监控 DLQ，人工介入后重放。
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
          correction: It loops on that message and starves the rest. Cap the attempts and set it aside.
        zh:
          text: 一直把消息放回队列，直到成功为止就行。
          also:
            - 无限次立即重试最安全，不会丢消息。
          challenge: 如果它永远不可能成功，消费者一整天都在干什么？
          correction: 它会在这条消息上空转，拖住其他消息，应该限制次数并把它移开。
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
          explanation: A send call may only have put the message in a local buffer.
          probe: The network drops just as you send. How does the sender find out, and what does it do?
        zh:
          text: 生产者要等待 broker 确认，失败就重试。
          also:
            - broker 没说收到，就不能当作发成功了。
            - 开 confirm 机制，或者 acks=all 加重试。
          explanation: 调用发送方法可能只是把消息放进了本地缓冲区。
          probe: 发送的那一刻网络断了，发送方怎么知道？之后怎么做？
      - id: broker
        weight: 3
        en:
          text: The broker persists and replicates the message before confirming it.
          also:
            - Keep it on disk and on more than one machine.
            - Use durable quorum queues, or a replication factor of three.
          explanation: One copy in one machine's memory does not survive that machine.
          probe: The server holding the message dies before anyone reads it. Why isn't it gone?
        zh:
          text: broker 先把消息持久化并复制，再返回确认。
          also:
            - 消息要落盘，而且不止存在一台机器上。
            - 同步刷盘或多副本同步复制。
          explanation: 只在一台机器内存里的消息，会随着这台机器一起消失。
          probe: 队列服务的一个节点突然彻底损坏，事先要做好什么才不受影响？
      - id: consumer
        weight: 3
        en:
          text: The consumer acknowledges only after processing has succeeded.
          also:
            - Finish the work first and confirm afterwards.
            - Turn off auto-ack and commit the offset manually after the work.
          explanation: A crash then leads to redelivery rather than loss.
          probe: The receiving process is killed halfway through its work. What makes the message come back?
        zh:
          text: 消费者处理成功之后才确认消息。
          also:
            - 先把事情做完，再告诉队列。
            - 关闭自动提交，业务完成后手动 ack。
          explanation: 这样崩溃只会导致重投，而不是丢失。
          probe: 接收方处理到一半被杀掉了，靠什么让消息再回来？
      - id: outbox
        weight: 1
        en:
          text: Save the event in the same database transaction as the payment, and send it from there.
          also:
            - Write it to a table first, and have a job keep sending until it succeeds.
            - Use a transactional outbox or a transactional message.
          explanation: No broker can protect a message that was never sent.
          probe: The payment is saved and the service dies before it calls the broker. What then?
        zh:
          text: 把事件和支付记录写在同一个数据库事务里，再从那里发送。
          also:
            - 先写到一张表里，由任务一直发到成功为止。
            - 用本地消息表或者事务消息。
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
          explanation: Resending is the only safe response to silence.
          probe: Nobody has a bug, and the customer paid once. How did two messages get processed?
        zh:
          text: 重复来自生产者重试，以及确认丢失后的重新投递。
          also:
            - 没收到成功的回复，消息就又发了一次。
            - at least once 下，超时、宕机、rebalance 都会导致重复。
          explanation: 得不到回应时，重发是唯一稳妥的选择。
          probe: 没有人写出 bug，用户也只付了一次款，怎么会处理了两条消息？
      - id: identity
        weight: 2
        en:
          text: Each event needs a stable unique ID that stays the same across retries.
          also:
            - Use the order number to recognise the same message.
            - Choose a business key as the idempotency key.
          explanation: An ID generated afresh for each send makes a repeat look new.
          probe: What tells you that two messages are the same event?
        zh:
          text: 每个事件需要一个重试时保持不变的唯一标识。
          also:
            - 用订单号来认出同一条消息。
            - 用业务唯一键做幂等 key。
          explanation: 每次发送都新生成的 ID，会让重复的消息看起来是新的。
          probe: 你凭什么判断两条消息是同一个事件？
      - id: unique
        weight: 3
        en:
          text: Record processed IDs under a unique constraint and skip any that are already there.
          also:
            - Keep a table of what has been handled and ignore repeats.
            - Insert into a dedup table with a unique index.
          explanation: The constraint settles a race that a prior SELECT cannot.
          probe: Two consumers get the same event at the same moment. What lets only one through?
        zh:
          text: 用唯一约束记录处理过的标识，已存在的就跳过。
          also:
            - 把处理过的记在表里，再来就忽略。
            - 建去重表或流水表，加唯一索引。
          explanation: 先查一次解决不了的并发问题，唯一约束可以解决。
          probe: 两个消费者同时拿到同一个事件，靠什么只放过一个？
      - id: atomic
        weight: 3
        en:
          text: Record the ID and apply the change in the same database transaction.
          also:
            - Marking it done and adding the points must succeed or fail together.
            - The dedup insert and the business write commit atomically.
          explanation: Done separately, a crash between them loses or repeats the credit.
          probe: The process dies between noting the message and adding the points. How do you make that harmless?
        zh:
          text: 记录标识和修改业务数据要在同一个数据库事务里。
          also:
            - 标记已处理和加积分必须同时成功或同时失败。
            - 去重记录和业务写入放在一个本地事务里 commit。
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
          correction: It is skipped, and the points are never added. The marker must commit with the change.
        zh:
          text: 处理之前先在 Redis 里设个标记，就彻底解决重复了。
          also:
            - 先对消息 ID 做 SETNX 再更新数据库，就是安全的。
          challenge: 标记设好了，写数据库却失败了，重投时会怎样？
          correction: 消息会被跳过，积分永远加不上。标记必须和业务修改一起提交。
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
          explanation: Partitions are written and read independently.
          probe: What does Kafka actually promise about sequence?
        zh:
          text: Kafka 只保证分区内有序，不保证整个主题有序。
          also:
            - 不同分区的消息谁先谁后不一定。
            - 只有 partition 级别的局部有序，没有全局有序。
          explanation: 各个分区是独立读写的。
          probe: 关于先后顺序，Kafka 到底承诺了什么？
      - id: key
        weight: 3
        en:
          text: Use the order ID as the key, so that its events go to the same partition.
          also:
            - Send everything about one order to the same place.
            - Partition by hashing the business key.
          explanation: Different orders still run in parallel.
          probe: How do you get one order's three events to line up behind each other?
        zh:
          text: 用订单号做 key，让它的事件进入同一个分区。
          also:
            - 同一个订单的消息都发到同一个队列。
            - 按业务 key 做 hash 路由到固定的 partition。
          explanation: 不同的订单之间仍然可以并行。
          probe: 怎么让一个订单的三个事件排在同一条队里？
      - id: producer
        weight: 1
        en:
          text: Producer retries must not reorder messages, which the idempotent producer ensures.
          also:
            - A resent message must not land behind a later one.
            - Set enable.idempotence, or allow one in-flight request.
          explanation: Sequence numbers let the broker refuse a batch that is out of turn.
          probe: The first send fails and is retried while the second succeeds. What protects you?
        zh:
          text: 生产者重试不能打乱顺序，幂等生产者可以保证这一点。
          also:
            - 重发的消息不能落到后发的消息后面。
            - 开 enable.idempotence，或者把 in-flight 请求数设为 1。
          explanation: 有了序列号，broker 可以拒绝不按顺序到达的批次。
          probe: 第一条发送失败在重试，第二条却先成功了，靠什么避免？
      - id: consumer
        weight: 3
        en:
          text: The consumer must process each key's messages one at a time.
          also:
            - Don't hand one order's events to different threads.
            - Hash the key to a single worker or in-memory queue.
          explanation: Delivery in order does not mean completion in order.
          probe: The events arrive correctly, and the reader uses twenty threads. What do you need to do?
        zh:
          text: 消费者必须串行处理同一个 key 的消息。
          also:
            - 别把同一个订单的事件交给不同的线程。
            - 按 key 哈希到固定的 worker 或内存队列。
          explanation: 按顺序投递不等于按顺序处理完。
          probe: 事件到达的顺序是对的，但消费端开了二十个线程，你需要怎么做？
      - id: version
        weight: 1
        en:
          text: Give events a version so that the handler can detect stale or early ones.
          also:
            - Check the order's current state before applying an event.
            - Guard updates with a sequence number or a state machine.
          explanation: Replays and retry queues can still disturb the order.
          probe: If an old event slips through anyway, how do you stop it doing damage?
        zh:
          text: 给事件带上版本号，让处理方能发现过期或提前的事件。
          also:
            - 处理之前先检查订单当前的状态。
            - 用序号或状态机校验来兜底。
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
          correction: Nothing does. Order holds within one partition only.
        zh:
          text: Kafka 会按发送顺序投递一个主题里的所有消息。
          also:
            - 整个 topic 跨分区也是先进先出的。
          challenge: 两个消费者以不同的速度读两个分区，靠什么保持同步？
          correction: 没有这样的机制，顺序只在单个分区内成立。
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
          explanation: A stuck partition and a traffic surge need different cures.
          probe: What do you look at in the first five minutes?
        zh:
          text: 先判断是生产变快了，还是消费者变慢、报错或卡住了。
          also:
            - 动手之前先搞清楚为什么会堆积。
            - 对比生产和消费的 TPS，看各分区的 lag。
          explanation: 某个分区卡住和流量突增，处理办法完全不同。
          probe: 最初的五分钟，你会看什么？
      - id: scale
        weight: 3
        en:
          text: Add consumers, which helps only up to the number of partitions.
          also:
            - Start more instances, but no more than there are partitions.
            - Scale out the group, or relay to a temporary topic with more partitions.
          explanation: Each partition is read by one member of the group.
          probe: You have plenty of spare machines. How far can they take you?
        zh:
          text: 增加消费者，但最多只能加到分区的数量。
          also:
            - 多起几个实例，不过超过分区数就没用了。
            - 扩容 consumer，不够就转发到分区更多的临时 topic。
          explanation: 每个分区只能由组里的一个成员来读。
          probe: 你手上有很多空闲的机器，它们最多能帮到什么程度？
      - id: faster
        weight: 2
        en:
          text: Speed up each consumer with batching or parallel processing, within downstream limits.
          also:
            - Handle many messages at once instead of one by one.
            - Use bulk writes and a worker pool, and fix slow downstream calls.
          explanation: The bottleneck is usually the handler's I/O rather than the broker.
          probe: Each message takes one 20 ms database call. How do you get more from one instance?
        zh:
          text: 在下游能承受的范围内，用批量或并行处理提高单个消费者的速度。
          also:
            - 一次处理一批，而不是一条一条来。
            - 批量写库、开线程池，优化慢的下游调用。
          explanation: 瓶颈通常在处理逻辑的 IO 上，而不在 broker。
          probe: 每条消息要调一次数据库，耗时 20 毫秒，怎么让单个实例处理得更多？
      - id: protect
        weight: 1
        en:
          text: Extend retention and throttle less important traffic while catching up.
          also:
            - Make sure that old messages are not deleted before they are read.
            - Check retention and disk, and shed low-priority producers.
          explanation: Kafka deletes by age or size, whether or not the data was read.
          probe: Catching up will take two days. What could you lose meanwhile, and how do you buy time?
        zh:
          text: 追赶期间延长保留时间，并限制次要的流量。
          also:
            - 别让旧消息还没读就被删了。
            - 检查 retention 和磁盘，对非核心的生产者限流降级。
          explanation: Kafka 按时间或大小删除数据，不管有没有被消费。
          probe: 追平需要两天，这期间可能丢掉什么？怎么争取时间？
      - id: prevent
        weight: 1
        en:
          text: Alert on consumer lag and keep spare capacity for catching up.
          also:
            - Set up a warning so that you notice it early next time.
            - Monitor lag and message age, and load-test for headroom.
          explanation: A consumer that only matches the input rate never recovers.
          probe: How do you make sure that it never gets this far again?
        zh:
          text: 对消费积压设置告警，并预留追赶的余量。
          also:
            - 加上监控，下次早点发现。
            - 监控 lag 和消息延迟，通过压测留出 buffer。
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
          explanation: Sequential access is far faster than scattered small writes.
          probe: How does its pattern of disk access differ from a database updating rows?
        zh:
          text: Kafka 以追加方式写日志文件，磁盘 I/O 是顺序的。
          also:
            - 它永远只往文件末尾写。
            - segment 顺序写，避免了随机 IO。
          explanation: 顺序访问比零散的小写入快得多。
          probe: 它访问磁盘的方式，和数据库更新行有什么不同？
      - id: page-cache
        weight: 2
        en:
          text: Reads and writes go through the operating system's page cache.
          also:
            - Recent messages are served from memory, and the OS flushes later.
            - It relies on the page cache instead of fsyncing each message.
          explanation: Durability comes mainly from replication.
          probe: A consumer reads a message written a second ago. Where do the bytes come from?
        zh:
          text: 读写都经过操作系统的页缓存。
          also:
            - 最近的消息直接从内存读，由系统稍后刷盘。
            - 依赖 page cache，不是每条都 fsync。
          explanation: 持久性主要靠副本来保证。
          probe: 消费者读一条一秒前写入的消息，数据是从哪里来的？
      - id: batching
        weight: 3
        en:
          text: Messages are batched and compressed, which spreads the cost of each request.
          also:
            - It sends many messages together rather than one at a time.
            - Record batches, tuned by linger.ms and batch.size, are compressed end to end.
          explanation: A little delay buys far fewer requests and bytes.
          probe: A million tiny messages a second would mean a million network calls. How is that avoided?
        zh:
          text: 消息被批量发送并压缩，摊薄了每次请求的开销。
          also:
            - 攒一批一起发，而不是一条一条发。
            - 通过 linger.ms 和 batch.size 攒批，端到端压缩。
          explanation: 用一点延迟换来少得多的请求和字节。
          probe: 每秒一百万条小消息，就意味着一百万次网络调用，这是怎么避免的？
      - id: zero-copy
        weight: 2
        en:
          text: Zero-copy transfer sends data from the page cache to the socket without passing through the application.
          also:
            - The kernel sends the file straight to the network.
            - sendfile avoids copies into user space.
          explanation: It works because the disk and wire formats match, and is lost with TLS.
          probe: When serving a consumer, which steps of an ordinary read-then-write does the broker skip?
        zh:
          text: 零拷贝把数据从页缓存直接送到 socket，不经过应用程序。
          also:
            - 内核直接把文件内容发到网卡。
            - sendfile 省掉了用户态的拷贝。
          explanation: 前提是磁盘格式和传输格式相同，开启 TLS 后就用不了。
          probe: 给消费者发数据时，broker 省掉了普通“先读再写”里的哪些步骤？
      - id: partitions
        weight: 1
        en:
          text: Partitions spread the load over many disks and brokers.
          also:
            - The topic is split so that many machines work at once.
            - Partition-level parallelism scales it horizontally.
          explanation: Partitions need no coordination with each other.
          probe: When one machine is no longer enough, how does a topic keep scaling?
        zh:
          text: 分区把负载分散到多块磁盘和多个 broker 上。
          also:
            - 主题被拆开，很多机器同时工作。
            - 靠 partition 并行来水平扩展。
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
          explanation: The limit is five minutes by default and is separate from heartbeats.
          probe: The process is alive and connected. Why would the group throw it out?
        zh:
          text: 两次拉取间隔太久的消费者会被移出消费者组。
          also:
            - 处理得太慢，Kafka 以为它挂了。
            - 一批消息超过了 max.poll.interval.ms，触发 rebalance。
          explanation: 这个时限默认是五分钟，和心跳是两回事。
          probe: 进程活着，连接也正常，为什么会被踢出去？
      - id: repeat
        weight: 2
        en:
          text: Its offsets are not committed, so the partition's new owner processes the same messages again.
          also:
            - The next consumer starts from the old position and gets stuck too.
            - The commit fails after the rebalance and the batch is redelivered.
          explanation: The slow batch moves from member to member without progress.
          probe: Why does the same work keep coming back?
        zh:
          text: 它的位移没有提交成功，接手分区的消费者会再次处理同样的消息。
          also:
            - 下一个消费者从旧位置开始，同样又卡住。
            - rebalance 之后 commit 失败，这一批被重复消费。
          explanation: 这批慢消息在成员之间转来转去，始终没有进展。
          probe: 为什么同样的工作会一次次地回来？
      - id: fit
        weight: 3
        en:
          text: Fetch fewer records per poll, speed up the handler or raise the poll interval.
          also:
            - Take smaller batches so that each one finishes in time.
            - Lower max.poll.records or increase max.poll.interval.ms.
          explanation: Batch size times the worst case per record must fit within the limit.
          probe: Each fetch brings 500 records and each can take a second. What do you change?
        zh:
          text: 减少每次拉取的条数、加快处理，或者调大拉取间隔的上限。
          also:
            - 每批少拿一点，保证按时做完。
            - 调小 max.poll.records，或调大 max.poll.interval.ms。
          explanation: 批量大小乘以单条的最坏耗时，必须小于时限。
          probe: 每次拉 500 条，每条可能要一秒，你会改什么？
      - id: cheaper
        weight: 2
        en:
          text: Cooperative rebalancing and static membership reduce the disruption of rebalances.
          also:
            - Move only the partitions that must move, and let a restarted consumer keep its own.
            - Use the cooperative sticky assignor and group.instance.id.
          explanation: The eager protocol stops every member; Kafka 4.0's new protocol is incremental.
          probe: Even an ordinary deployment pauses the whole group. How would you soften that?
        zh:
          text: 协作式再均衡和静态成员可以减小再均衡的影响。
          also:
            - 只移动必须移动的分区，重启的消费者保留原来的分区。
            - 用 CooperativeStickyAssignor 和 group.instance.id。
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
          explanation: Work is done only for orders that have come due.
          probe: What do you set in motion when the order is created?
        zh:
          text: 为每个订单安排一条延迟消息，到期时再投递。
          also:
            - 发一条三十分钟后才能收到的消息。
            - 用延时队列：RocketMQ 定时消息、TTL 加死信，或者 zset。
          explanation: 只有到期的订单才需要处理。
          probe: 订单创建的时候，你会启动什么？
      - id: durable
        weight: 1
        en:
          text: The schedule must be stored durably, because in-memory timers are lost on restart.
          also:
            - A timer inside the process vanishes when you deploy.
            - An in-process timing wheel needs persistence behind it.
          explanation: Thirty minutes is long enough to span a deployment.
          probe: Why not simply start a thirty-minute countdown in the service?
        zh:
          text: 定时任务必须持久化，内存里的定时器重启就丢。
          also:
            - 进程里的定时器一发版就没了。
            - DelayQueue、时间轮只在内存里，需要落盘。
          explanation: 三十分钟足够碰上一次发布。
          probe: 为什么不直接在服务里起一个三十分钟的倒计时？
      - id: conditional
        weight: 3
        en:
          text: Cancel with a conditional update that succeeds only if the order is still unpaid.
          also:
            - Check the status as you change it, so that a paid order is left alone.
            - A compare-and-set on the status handles payment races and duplicates.
          explanation: Payment and cancellation compete for one state change, and only one wins.
          probe: The customer pays in the same instant that the trigger fires. What decides the outcome?
        zh:
          text: 用带条件的更新来取消，只有订单仍未支付才生效。
          also:
            - 改状态的同时检查状态，已支付的就不动。
            - update 带上 where status = 未支付，用状态机保证幂等。
          explanation: 支付和取消争夺同一次状态变更，只有一个能成功。
          probe: 用户付款和触发取消发生在同一瞬间，结果由什么决定？
      - id: sweep
        weight: 2
        en:
          text: A periodic scan for overdue orders catches any lost or late messages.
          also:
            - Have a scheduled job pick up the ones that were missed.
            - Run an indexed sweep on status and deadline as a backstop.
          explanation: The order's own row is the source of truth.
          probe: One trigger is never delivered. How does that order's stock get released?
        zh:
          text: 定期扫描超时订单，补上丢失或迟到的消息。
          also:
            - 再跑一个定时任务，把漏掉的捞出来。
            - 按状态和到期时间走索引扫表兜底。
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
          explanation: Slow followers are removed so that they do not stall writes.
          probe: Two followers have been lagging for a minute. How many copies exist when the producer hears success?
        zh:
          text: acks=all 只等待同步副本集合，而它可能缩小到只剩 leader。
          also:
            - follower 都掉队时，“全部”可能只是一台机器。
            - ISR 只剩一个时就退化成了 acks=1。
          explanation: 慢的 follower 会被移出，以免拖住写入。
          probe: 两个 follower 已经落后一分钟了，生产者收到成功时，数据有几份？
      - id: min-isr
        weight: 3
        en:
          text: Set min.insync.replicas to two, so that writes are refused when too few replicas are in sync.
          also:
            - Require at least two copies, or else reject the write.
            - Use replication factor 3 with min ISR 2, trading availability for durability.
          explanation: The default of one permits a single copy.
          probe: How do you make the broker say no rather than accept a fragile write?
        zh:
          text: 把 min.insync.replicas 设为 2，同步副本不足时拒绝写入。
          also:
            - 至少要有两份，否则就不让写。
            - 三副本配最小 ISR 为 2，用可用性换可靠性。
          explanation: 默认值是 1，允许只有一份数据。
          probe: 怎么让 broker 宁可拒绝，也不接受一次不牢靠的写入？
      - id: unclean
        weight: 2
        en:
          text: Unclean leader election lets an out-of-date replica lead and lose messages, so keep it off.
          also:
            - Don't let a copy that is behind take over.
            - With unclean.leader.election.enable, logs are truncated to a stale leader's.
          explanation: With it off, the partition stays unavailable until a safe replica returns.
          probe: The only surviving broker is missing the last minute of data. Should it take over?
        zh:
          text: unclean 选举会让落后的副本当上 leader 而丢消息，必须关闭。
          also:
            - 不能让数据不全的副本接管。
            - unclean.leader.election.enable 要设成 false，避免日志被截断。
          explanation: 关闭之后，分区要等到安全的副本恢复才可用。
          probe: 唯一活着的 broker 缺了最后一分钟的数据，该让它接管吗？
      - id: correlated
        weight: 2
        en:
          text: Acknowledged data may not be flushed yet, so replicas must be in separate failure zones.
          also:
            - If all the machines lose power together, what was only in memory is gone.
            - Kafka acks from the page cache without fsync, so use rack awareness.
          explanation: Replication protects only against failures that are independent.
          probe: Every setting is right, and all three brokers share a rack that loses power. What happens?
        zh:
          text: 已确认的数据可能还没刷盘，所以副本必须分布在不同的故障域。
          also:
            - 所有机器一起断电，只在内存里的数据就没了。
            - ack 时数据只在 page cache，要配置机架感知、跨可用区。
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
          explanation: Alone, it covers one producer session's own retries.
          probe: A send succeeds but its reply is lost, so the client sends again. Why is there only one copy?
        zh:
          text: 幂等生产者使用序列号，让 broker 丢弃重试产生的重复。
          also:
            - broker 能认出已经存过的批次。
            - 靠 PID 加分区内的 sequence number 去重。
          explanation: 单靠它，只能覆盖同一个生产者会话内的重试。
          probe: 发送成功了但响应丢了，客户端又发了一次，为什么只有一份？
      - id: atomic
        weight: 3
        en:
          text: A transaction commits the output records and the consumed offsets atomically.
          also:
            - Writing the result and marking the input as read happen together or not at all.
            - sendOffsetsToTransaction puts the offset commit inside the transaction.
          explanation: Offsets are themselves stored in a Kafka topic.
          probe: The service crashes after writing its result but before recording its progress. Why is there no duplicate?
        zh:
          text: 事务把输出的消息和消费的位移原子地一起提交。
          also:
            - 写结果和标记已读，要么都成功，要么都不算。
            - 用 sendOffsetsToTransaction 把 offset 提交放进事务。
          explanation: 位移本身也存在 Kafka 的主题里。
          probe: 服务写完结果、还没记录进度就崩溃了，为什么不会有重复？
      - id: fencing
        weight: 1
        en:
          text: A newer epoch for the transactional ID fences off a zombie instance.
          also:
            - The old process is refused once its replacement has started.
            - The coordinator bumps the producer epoch and rejects stale writers.
          explanation: Otherwise two instances could both commit the same input.
          probe: An instance freezes, is replaced, and then wakes up and carries on. What stops it?
        zh:
          text: 事务 ID 的新 epoch 会隔离僵尸实例。
          also:
            - 替代者启动之后，旧进程的写入会被拒绝。
            - 协调者递增 producer epoch，把旧的 fence 掉。
          explanation: 否则两个实例可能都提交同一批输入。
          probe: 一个实例卡住后被替换了，之后它醒来继续执行，靠什么拦住它？
      - id: read-committed
        weight: 2
        en:
          text: Downstream consumers must use read_committed to skip aborted records.
          also:
            - Readers have to ask for committed messages only.
            - Set isolation.level, as the Java client's default is read_uncommitted.
          explanation: Aborted records stay in the log and are filtered out when read.
          probe: The writer is set up perfectly, yet the next service still sees duplicates. What did it miss?
        zh:
          text: 下游消费者必须使用 read_committed，才能跳过已中止的消息。
          also:
            - 读的一方要声明只看已提交的消息。
            - 要设置 isolation.level，Java 客户端默认是 read_uncommitted。
          explanation: 已中止的消息仍在日志里，是读取时被过滤掉的。
          probe: 写入方配置得完全正确，下一个服务却还是看到重复，它漏了什么？
      - id: boundary
        weight: 3
        en:
          text: The guarantee covers only Kafka, so external side effects still need idempotency.
          also:
            - A database write or an email can still happen twice.
            - Exactly-once semantics do not extend to external sinks.
          explanation: Processing may be repeated; only its output in Kafka appears once.
          probe: The transform also charges a card. What are you promised about that?
        zh:
          text: 这个保证只覆盖 Kafka 内部，外部的副作用仍然需要幂等。
          also:
            - 写数据库、发邮件还是可能发生两次。
            - exactly once 管不到外部系统。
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
