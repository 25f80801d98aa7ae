topic: databases
questions:
  - slug: databases-index-basics
    level: 1
    tags: [sql, mysql, postgres, style-startup, style-enterprise]
    en:
      text: What does a database index do, and why don't we simply put one on every column?
      model_answer: >-
        An index trades slower writes for faster reads. It lets the database jump to the rows it wants rather
        than reading the entire table. That works because it is a separate sorted structure, normally a B-tree,
        that maps column values to rows. The catch is that each insert, update or delete has to keep the
        affected indexes current, so writing gets slower. Each one also occupies disk and competes for memory.
        So I index the columns my real queries filter and join on, and leave the rest.
      hint: Think about finding one user among ten million, and then about adding one.
      clarification: "I mean an ordinary index in MySQL or Postgres: what you gain, how, and what you pay."
    zh:
      text: 数据库索引是做什么的？为什么不干脆给每一列都建上索引？
      model_answer: >-
        索引是用写入成本换查询速度。有了它，数据库可以直接定位到要找的行，不用把整张表扫一遍。这是因为它是一份单独排好序的结构，一般是 B+ 树，记录了列值到行的对应关系。代价是每次增删改都得同步更新相关索引，写入会变慢。每个索引还要额外占磁盘和内存。所以我只给真正用来过滤和关联的列建索引。
      hint: 想想在一千万用户里找一个人，再想想新增一个用户。
      clarification: 就说 MySQL 或 Postgres 的普通索引：好处是什么，靠什么做到，代价是什么。
    key_points:
      - id: avoids-scan
        weight: 3
        en:
          text: An index speeds up queries by finding rows without scanning the whole table.
          also:
            - It makes lookups faster, like the index of a book.
            - The database does an index seek instead of a full table scan.
          wrong:
            - An index speeds things up by caching the results of earlier queries.
            - With an index the database still reads every row, just on several threads.
          near:
            - Indexes have a lot to do with query performance.
          explanation: A lookup reads a few pages rather than all of them.
          probe: You look up one email among ten million users. How does the work differ with and without one?
        zh:
          text: 索引能快速定位数据，避免全表扫描，从而加快查询。
          also:
            - 它就像书的目录，查起来更快。
            - 走索引就不用 full scan，查询效率高。
          wrong:
            - 索引靠缓存之前的查询结果来提速。
            - 有了索引，数据库还是逐行读全表，只是改成多线程。
          near:
            - 索引和查询性能关系很大。
          explanation: 一次查找只读几个页，而不是读完所有页。
          probe: 在一千万用户里按邮箱查一个人，有它和没它，数据库做的事有什么不同？
      - id: sorted-structure
        weight: 2
        en:
          text: An index is a separate sorted structure, usually a B-tree.
          also:
            - It keeps the values in order with pointers to the rows.
            - Underneath it is a B+ tree searched in logarithmic time.
          wrong:
            - An ordinary index is an unsorted list of values in insertion order.
            - Each new index re-sorts the table itself, with no separate structure.
          near:
            - There is a data structure behind an index.
          explanation: Order lets each step discard most of the remaining values.
          probe: What does the database actually store when you run CREATE INDEX?
        zh:
          text: 索引是一种排好序的数据结构，通常是 B+ 树。
          also:
            - 它把列值按顺序存好，并指向对应的行。
            - 底层是 B+ tree，查找是对数复杂度。
          wrong:
            - 普通索引就是按插入顺序排的一个无序列表。
            - 每建一个索引就是把表本身重排一遍，没有单独的结构。
          near:
            - 索引背后有一种数据结构。
          explanation: 有序才能每一步都排除掉大部分数据。
          probe: 执行 CREATE INDEX 之后，数据库实际存下了什么？
      - id: write-cost
        weight: 2
        en:
          text: Indexes slow down writes, because inserts, updates and deletes must maintain them.
          also:
            - Every time you add a row, each index has to be updated too.
            - Index maintenance adds write overhead.
          wrong:
            - Extra indexes make inserts faster too, as the database knows where each row goes.
            - Writes don't touch the indexes, which are rebuilt in a nightly job.
          near:
            - Indexes don't come for free.
          explanation: One row change becomes several page changes.
          probe: A table has twenty indexes. What happens when a new row arrives?
        zh:
          text: 增删改都要维护索引，所以索引会拖慢写入。
          also:
            - 每插一行，所有索引都得跟着更新。
            - 索引多了 insert 和 update 的维护开销大。
          wrong:
            - 多建索引也能加快插入，因为数据库知道每行该放哪。
            - 写入不会动索引，索引是每晚统一重建的。
          near:
            - 索引不是没有代价的。
          explanation: 改一行数据变成了改好几个页。
          probe: 一张表有二十个索引，新来一行数据时会发生什么？
      - id: space
        weight: 1
        en:
          text: Each index takes extra disk space and memory.
          also:
            - Indexes use up storage.
            - They add to the storage footprint and crowd the buffer pool.
          wrong:
            - An index is only a definition, like a view, so it takes no storage.
            - Indexes live only in memory and use no disk space.
          near:
            - There are resources to consider as well.
          explanation: Indexes together can outgrow the table itself.
          probe: Even on a table that never changes, what does an unused index cost you?
        zh:
          text: 每个索引都要占用额外的磁盘和内存空间。
          also:
            - 索引本身也占存储。
            - 索引文件很大，还会挤占 buffer pool。
          wrong:
            - 索引和视图一样只是个定义，不占存储。
            - 索引只放在内存里，不占磁盘。
          near:
            - 资源方面也要考虑一下。
          explanation: 索引加起来可能比表本身还大。
          probe: 就算一张表从不修改，一个没人用的索引还有什么成本？
    misconceptions:
      - id: more-is-better
        point: write-cost
        en:
          text: The more indexes a table has, the faster everything runs.
          also:
            - Indexes are free and speed up inserts as well.
          challenge: What has to happen to each of those indexes during an INSERT?
          correction: Indexes speed up the reads that use them, and add work to writes.
        zh:
          text: 索引越多越好，所有操作都会变快。
          also:
            - 索引没什么代价，插入也能加速。
          challenge: 执行一条 INSERT 时，这些索引各自要发生什么？
          correction: 索引只加速用得上它的查询，写入反而要多做事。
    traps:
      - id: constant-lookup
        weight: 2
        point: sorted-structure
        en:
          text: A B-tree index lookup takes O(1) time.
          also:
            - The B-tree takes you from linear down to constant time.
          fact: A B-tree index lookup takes O(log n) time.
          why: It visits one node at each level of the tree.
          check: What is the complexity of a B-tree lookup?
          right: Logarithmic
          wrong: Constant
        zh:
          text: B+ 树索引的查找是 O(1) 的。
          also:
            - 有了 B+ 树，查找就从线性变成常数时间了。
          fact: B+ 树索引的查找是 O(log n) 的。
          why: 树的每一层都要访问一个节点。
          check: B+ 树查找的复杂度是多少？
          right: 对数级
          wrong: 常数级
      - id: b-means-binary
        weight: 2
        point: sorted-structure
        en:
          text: A B-tree index is a binary tree.
          also:
            - At each node you go left or right, as there are two children.
          fact: A B-tree index has many children per node.
          why: That keeps it only a few levels deep.
          check: How many children does an index's inner node typically have?
          right: Hundreds
          wrong: Two
        zh:
          text: B+ 树索引是一棵二叉树。
          also:
            - 每个节点两个孩子，不是往左就是往右。
          fact: B+ 树索引的每个节点有很多子节点。
          why: 所以整棵树只有几层高。
          check: 索引的非叶子节点通常有多少个子节点？
          right: 几百个
          wrong: 两个
      - id: always-used
        weight: 2
        point: avoids-scan
        en:
          text: The database uses an index whenever the filtered column has one.
          also:
            - If the WHERE column is indexed, you're guaranteed not to get a full scan.
          fact: The database uses an index when it estimates that to be cheaper.
          why: A scan can win when many rows match.
          check: What decides whether an available index is used?
          right: The optimiser's cost estimate
          wrong: Simply that it exists
        zh:
          text: 只要过滤的列上有索引，数据库就一定会用。
          also:
            - WHERE 的字段建了索引，就肯定不会全表扫描。
          fact: 数据库估计走索引更便宜时才会用它。
          why: 命中的行很多时，全表扫描可能更划算。
          check: 现有的索引用不用，由什么决定？
          right: 优化器的成本估算
          wrong: 只看索引是否存在
      - id: low-selectivity
        weight: 2
        point: avoids-scan
        en:
          text: B-tree indexes help most on columns with very few distinct values.
          also:
            - A fifty-fifty flag is the ideal thing to put an index on.
          fact: B-tree indexes help most when a condition matches few rows.
          why: Fetching half the table through an index saves little or nothing.
          check: Which lookup gains more from a B-tree index?
          right: By a customer's email address
          wrong: By an evenly split flag
        zh:
          text: 取值种类越少的列，建 B+ 树索引效果越好。
          also:
            - 像性别这种各占一半的字段，最适合建索引。
          fact: 条件命中的行越少，B+ 树索引效果越好。
          why: 通过索引取半张表，几乎省不了什么。
          check: 哪种查询从 B+ 树索引获益更大？
          right: 按邮箱查
          wrong: 按性别查
      - id: pk-needs-index
        weight: 1
        en:
          text: A primary key needs an index to be created for it by hand.
          also:
            - First I'd add an index on the ID, since the primary key is only a constraint.
          fact: A primary key gets an index automatically in MySQL and Postgres.
          why: A second index on it is normally redundant.
          check: How does a primary key get its index?
          right: It is created automatically
          wrong: You create it separately
        zh:
          text: 主键需要手动再建一个索引。
          also:
            - 主键只是约束，我会先给 id 加个索引。
          fact: MySQL 和 Postgres 会自动给主键建索引。
          why: 再建一个通常是多余的。
          check: 主键的索引是怎么来的？
          right: 数据库自动创建
          wrong: 单独手动创建
      - id: pg-foreign-key
        weight: 1
        en:
          text: Postgres automatically indexes the referencing column of a foreign key.
          also:
            - In Postgres, declaring the foreign key gives customer_id an index for free.
          fact: Postgres leaves a foreign key's referencing column unindexed unless you add an index.
          why: InnoDB is the one that creates it automatically.
          check: Who indexes a referencing foreign key column in Postgres?
          right: You do, explicitly
          wrong: Postgres does, automatically
        zh:
          text: Postgres 会自动给外键列建索引。
          also:
            - Postgres 里声明了外键，customer_id 就自带索引。
          fact: Postgres 的外键列要自己建索引。
          why: 会自动创建的是 InnoDB。
          check: Postgres 里外键列的索引由谁来建？
          right: 自己显式创建
          wrong: Postgres 自动创建
      - id: singles-equal-composite
        weight: 2
        en:
          text: Separate indexes on two columns are equivalent to one composite index.
          also:
            - Index a and b individually and it's the same as having one on both.
          fact: A composite index orders by both columns together, unlike two separate indexes.
          why: Separate indexes must be combined, or only one is used.
          check: Which finds rows matching both a and b with a single seek?
          right: One index on both
          wrong: An index on each
        zh:
          text: 两列各建一个索引，等价于一个联合索引。
          also:
            - a 和 b 分别建索引，跟建在一起效果一样。
          fact: 联合索引按两列一起排序，两个单列索引做不到。
          why: 单列索引要么只用一个，要么还得合并结果。
          check: 哪种索引能一次定位到同时满足 a 和 b 的行？
          right: 一个联合索引
          wrong: 两个单列索引
    stretch:
      en:
        probe: A flag is true for 95% of rows and has an index. Will a query for the true rows use it?
        text: "Probably not: with such low selectivity, a sequential scan is cheaper than fetching each row through the index."
        also:
          - Nearly every row matches, so the optimiser just scans the table.
        explanation: Visiting most of a table in index order costs more than reading it straight through.
      zh:
        probe: 某个标志位有索引，95% 的行都是 true。查 true 的那些行会用到它吗？
        text: 多半不会，区分度太低，全表扫描比通过索引逐行取数据更便宜。
        also:
          - 几乎每行都命中，优化器会直接扫全表。
        explanation: 按索引顺序访问大半张表，比顺序读一遍更贵。
  - slug: databases-acid
    level: 2
    tags: [transactions, mysql, postgres, style-enterprise, style-china-internet]
    en:
      text: Using a transfer between two bank accounts as your example, what does each letter of ACID promise?
      model_answer: >-
        Together they let me treat the transfer as one safe step. Atomicity says the debit and the credit either
        both happen or are both rolled back. Consistency says the data moves from one valid state to another, so
        rules such as no negative balance still hold. Isolation says transactions running at the same time don't
        see each other's half-finished work, to a degree set by the isolation level. Durability says that once
        the commit returns, the transfer survives a crash or a power cut.
      hint: Picture things going wrong halfway through, alongside it, and just after it.
      clarification: I mean one transaction in one relational database. Say what each guarantee means for the transfer.
    zh:
      text: 以两个账户之间转账为例，说说事务的 ACID 分别保证了什么？
      model_answer: >-
        这四条合起来，让转账可以当成一个安全的整体。原子性是说扣款和入账要么都成功，要么一起回滚。一致性是说数据从一个合法状态变到另一个合法状态，余额不能为负这类约束始终成立。隔离性是说同时执行的事务看不到彼此做了一半的修改，具体程度由隔离级别决定。持久性是说只要提交成功，哪怕马上宕机断电，这笔转账也不会丢。
      hint: 想象转账做到一半、做的同时、刚做完，分别可能出什么事。
      clarification: 只讨论单个关系型数据库里的一个事务，结合转账说清每条保证的含义。
    key_points:
      - id: atomicity
        weight: 3
        en:
          text: Atomicity means all of a transaction's changes happen or none do.
          also:
            - The debit and credit both succeed or both get undone.
            - It is all or nothing, with rollback on failure.
          wrong:
            - Atomicity means that other transactions can't run while the transfer does.
            - Atomicity means that if the credit fails, the debit stays committed and only that step is lost.
          near:
            - The A stands for atomicity, which matters for a transfer.
          explanation: Without it, money can leave one account and never arrive.
          probe: The debit has run and the credit then fails. What should the balances show?
        zh:
          text: 原子性指事务里的操作要么全部成功，要么全部不生效。
          also:
            - 扣钱和加钱不能只做一半。
            - 中途失败就整体 rollback。
          wrong:
            - 原子性是指转账期间别的事务都不能运行。
            - 原子性是指入账失败时扣款照样提交，只丢掉失败的那一步。
          near:
            - A 是原子性，对转账很重要。
          explanation: 没有它，钱可能扣了却没到账。
          probe: 扣款执行完了，入账却报错，两个账户的余额应该是什么样？
      - id: consistency
        weight: 2
        en:
          text: Consistency means a transaction takes the data from one valid state to another.
          also:
            - The total amount of money is the same before and after.
            - Constraints and invariants still hold after the commit.
          wrong:
            - Consistency means that reading the same row twice returns the same value.
            - Consistency means that the balances become valid eventually, some time after the commit.
          near:
            - The C stands for consistency.
          explanation: The database enforces declared constraints; the application must keep the other rules.
          probe: What must be true of the two balances both before and after the transfer?
        zh:
          text: 一致性指事务前后数据都处于满足约束的合法状态。
          also:
            - 转账前后两个账户的总金额不变。
            - commit 之后完整性约束和业务规则不被破坏。
          wrong:
            - 一致性是指同一行读两次得到的值相同。
            - 一致性是指提交之后过一段时间，余额最终会变得合法。
          near:
            - C 指的是一致性。
          explanation: 声明过的约束由数据库保证，其余规则要靠应用写对。
          probe: 转账之前和之后，两个账户的余额必须满足什么条件？
      - id: isolation
        weight: 2
        en:
          text: Isolation means concurrent transactions do not interfere with each other.
          also:
            - Nobody else sees the transfer half done.
            - Uncommitted changes are hidden from other transactions.
          wrong:
            - Isolation means that each account is stored on a separate server.
            - Isolation means that the debit and the credit succeed or fail independently.
          near:
            - The I is for isolation, which comes in levels.
          explanation: How complete the separation is depends on the isolation level.
          probe: A report reads both accounts while the transfer is running. What should it see?
        zh:
          text: 隔离性指并发执行的事务互不干扰。
          also:
            - 别人看不到转了一半的中间状态。
            - 未 commit 的修改对其他事务不可见。
          wrong:
            - 隔离性是指每个账户存在不同的服务器上。
            - 隔离性是指扣款和入账各自成败，互不相干。
          near:
            - I 是隔离性，它分好几个级别。
          explanation: 隔离到什么程度取决于隔离级别。
          probe: 转账进行到一半时，有个报表来读这两个账户，它应该看到什么？
      - id: durability
        weight: 2
        en:
          text: Durability means committed changes survive a crash.
          also:
            - Once it says done, a power cut cannot lose it.
            - A commit is persisted permanently to disk.
          wrong:
            - Durability means that the database stays available while a server is down.
            - Durability means that even uncommitted changes are kept after a crash.
          near:
            - The D stands for durability.
          explanation: The log is flushed before success is reported.
          probe: The customer sees "success" and the server loses power. What is there after the restart?
        zh:
          text: 持久性指事务提交后，即使宕机修改也不会丢失。
          also:
            - 只要提示成功，断电了数据也还在。
            - commit 之后数据就永久落盘了。
          wrong:
            - 持久性是指服务器宕机时数据库仍然可用。
            - 持久性是指没提交的修改在宕机后也会保留。
          near:
            - D 指的是持久性。
          explanation: 数据库先把日志刷盘，再返回成功。
          probe: 用户刚看到转账成功，服务器就断电了，重启之后会怎样？
    misconceptions:
      - id: replica-consistency
        point: consistency
        en:
          text: The C in ACID means that all replicas hold the same data.
          also:
            - "Consistency is the same as in CAP: every node sees the latest write."
          challenge: What would that letter mean on a database with just one server?
          correction: ACID consistency is about constraints and invariants. Agreement between replicas is a different idea with the same name.
        zh:
          text: ACID 的一致性是指所有副本的数据都相同。
          also:
            - 它和 CAP 的 C 一样，是主从节点数据一致。
          challenge: 如果数据库只有一台机器，这个 C 又指什么？
          correction: ACID 的一致性说的是约束和不变量，副本一致是同名的另一个概念。
    traps:
      - id: logs-swapped
        weight: 2
        point: atomicity
        en:
          text: InnoDB rolls transactions back using the redo log.
          also:
            - If the credit fails, the redo log is what reverses the debit.
          fact: InnoDB rolls transactions back using the undo log.
          why: The redo log replays changes after a crash.
          check: Which InnoDB log reverses a failed transfer?
          right: The undo log
          wrong: The redo log
        zh:
          text: InnoDB 用 redo log 回滚事务。
          also:
            - 入账失败了，就靠 redo log 把扣款撤回来。
          fact: InnoDB 用 undo log 回滚事务。
          why: redo log 用于崩溃后重放修改。
          check: InnoDB 靠哪种日志撤销失败的转账？
          right: undo log
          wrong: redo log
      - id: pages-at-commit
        weight: 2
        point: durability
        en:
          text: A commit waits until the changed data pages are written to disk.
          also:
            - It's durable because both account rows are flushed to the table files before commit returns.
          fact: A commit waits until the log records are written to disk.
          why: The data pages can follow later, since the log can rebuild them.
          check: What must be on disk before a commit returns in InnoDB or Postgres?
          right: The log records
          wrong: The data pages
        zh:
          text: 提交要等修改过的数据页写入磁盘。
          also:
            - 能持久是因为返回之前，两个账户的行都刷进了表文件。
          fact: 提交要等的是日志写入磁盘。
          why: 数据页可以稍后再写，靠日志就能恢复。
          check: InnoDB 或 Postgres 提交返回前，什么必须已经落盘？
          right: 日志记录
          wrong: 数据页
      - id: default-serial
        weight: 2
        point: isolation
        en:
          text: MySQL and Postgres isolate transactions completely by default.
          also:
            - Out of the box, concurrent transfers behave exactly as if run one by one.
          fact: MySQL and Postgres default to levels weaker than serializable.
          why: Some concurrency anomalies remain unless you lock or raise the level.
          check: How strong is the default isolation in MySQL and Postgres?
          right: Weaker than serializable
          wrong: Equal to serializable
        zh:
          text: MySQL 和 Postgres 默认就把事务完全隔离。
          also:
            - 什么都不配，并发转账的效果也和逐个执行完全一样。
          fact: MySQL 和 Postgres 的默认级别都弱于串行化。
          why: 不加锁或不提高级别，仍会有并发异常。
          check: MySQL 和 Postgres 默认的隔离有多强？
          right: 弱于串行化
          wrong: 完全串行化
      - id: knows-business-rules
        weight: 2
        point: consistency
        en:
          text: The database enforces business rules even when they are not declared.
          also:
            - If my code credits the wrong amount, consistency makes the database reject it.
          fact: The database enforces only the rules declared to it.
          why: Keeping the debit and credit equal is otherwise the application's job.
          check: With no constraint, what happens to a transfer that debits 100 and credits 90?
          right: It is committed
          wrong: It is rejected
        zh:
          text: 即使没有声明，数据库也会强制执行业务规则。
          also:
            - 代码把入账金额写错了，一致性会让数据库拒绝它。
          fact: 数据库只强制执行声明过的规则。
          why: 扣款和入账是否相等，要靠应用来保证。
          check: 没有约束时，扣 100、入账 90 的转账会怎样？
          right: 正常提交
          wrong: 遭到拒绝
      - id: rollback-after-commit
        weight: 2
        point: durability
        en:
          text: A committed transaction can be undone with ROLLBACK.
          also:
            - If we spot a mistake after the commit, we just issue a rollback.
          fact: A committed transaction is reversed by running a new transaction.
          why: ROLLBACK applies to work that is still uncommitted.
          check: How do you reverse a committed transfer?
          right: Run a compensating transaction
          wrong: Issue a ROLLBACK statement
        zh:
          text: 已提交的事务可以用 ROLLBACK 撤销。
          also:
            - 提交之后发现转错了，rollback 一下就行。
          fact: 已提交的事务要用新的事务来冲正。
          why: ROLLBACK 只对尚未提交的修改有效。
          check: 怎么撤回一笔已提交的转账？
          right: 执行一个补偿事务
          wrong: 执行 ROLLBACK
      - id: autocommit-groups
        weight: 2
        point: atomicity
        en:
          text: With autocommit, two consecutive UPDATE calls form one transaction.
          also:
            - No BEGIN needed; send the debit and then the credit, and they're atomic together.
          fact: With autocommit, each UPDATE call is its own transaction.
          why: A crash between them would keep the debit without the credit.
          check: With autocommit, how many transactions are two separately sent UPDATEs?
          right: Two
          wrong: One
        zh:
          text: 自动提交模式下，连续两次 UPDATE 属于同一个事务。
          also:
            - 不用 BEGIN，先发扣款再发入账，它们就是一起成败的。
          fact: 自动提交模式下，每次 UPDATE 各是一个事务。
          why: 中间崩溃就会只扣款不入账。
          check: 自动提交时，分别发送的两条 UPDATE 是几个事务？
          right: 两个
          wrong: 一个
      - id: survives-disk-loss
        weight: 1
        point: durability
        en:
          text: Durability on one server protects commits even if its disk is destroyed.
          also:
            - Once committed it's safe even if the only drive dies, no backup needed.
          fact: Durability on one server protects commits while its storage survives.
          why: Losing the disk calls for replicas or backups.
          check: What happens to committed data if a lone server's only disk is destroyed?
          right: It is lost without a backup
          wrong: It is rebuilt from the log
        zh:
          text: 单机的持久性在磁盘损毁时也能保住已提交的数据。
          also:
            - 只要提交了，唯一那块盘坏了也不会丢，不用备份。
          fact: 单机的持久性以存储完好为前提。
          why: 应对磁盘损毁要靠副本或备份。
          check: 单机唯一的磁盘损毁后，已提交的数据会怎样？
          right: 没有备份就丢了
          wrong: 能靠日志重建
    stretch:
      en:
        probe: The transaction also sends the customer an email, and then rolls back. What goes wrong, and how do you fix it?
        text: A rollback cannot undo an external side effect, so send the email only after the commit.
        also:
          - The email has already gone; record it in an outbox and send it once committed.
        explanation: The guarantees cover only what the database itself stores.
      zh:
        probe: 如果事务里还给用户发了邮件，随后事务回滚了，会有什么问题？怎么改？
        text: 回滚撤销不了外部副作用，应该等事务提交后再发邮件。
        also:
          - 邮件已经发出去收不回来，可以先写 outbox 表，提交后再发。
        explanation: 事务的保证只覆盖数据库自己存的数据。
  - slug: databases-b-plus-tree
    level: 2
    parent: databases-index-basics
    tags: [indexes, mysql, innodb, style-china-internet, style-big-tech]
    en:
      text: Why does InnoDB build its indexes on B+ trees rather than binary search trees or hash tables?
      model_answer: >-
        Because the cost that matters is page reads, and a B+ tree needs very few. Each node is a whole page
        with hundreds of children, so the tree stays three or four levels deep even with tens of millions of
        rows. Inner nodes carry just keys and pointers while the rows sit in the leaves, which is how so many
        entries fit in a page. The leaves are sorted and chained together, so a range query or ORDER BY simply
        walks along them. A hash table has no order, so it can only answer equality lookups.
      hint: Count how many trips to disk each structure needs, for one row and for a week of rows.
      clarification: Compare the structures as on-disk indexes. You needn't describe how nodes split.
    zh:
      text: InnoDB 的索引为什么用 B+ 树，而不用二叉搜索树或者哈希表？
      model_answer: >-
        因为主要成本是读页的次数，而 B+ 树读得很少。它一个节点就是一页，能分出成百上千个叉，几千万行也只有三四层，磁盘 IO 很少。非叶子节点只放键和指针，数据都在叶子上，所以一页能装下更多索引项。叶子节点有序并且用链表连着，范围查询和排序顺着扫就行。哈希表是无序的，只能做等值查找，做不了范围查询。
      hint: 分别算算查一行和查一周的数据，每种结构要读几次盘。
      clarification: 把它们当作磁盘上的索引来比较，不用讲节点分裂的细节。
    key_points:
      - id: shallow
        weight: 3
        en:
          text: High fan-out keeps a B+ tree shallow, so a lookup needs few disk reads.
          also:
            - The tree is short and wide, only three or four levels.
            - A binary tree is much taller and costs an I/O per level.
          wrong:
            - A B+ tree is deeper than a binary tree, but each level is cheaper to read.
            - Low fan-out is what keeps the B+ tree short and the disk reads few.
          near:
            - The shape of the tree matters on disk.
          explanation: Twenty million keys need about 25 binary levels but only three or four B+ tree levels.
          probe: With twenty million rows, how many pages does one lookup touch in each kind of tree?
        zh:
          text: B+ 树分叉多、高度低，一次查找的磁盘 I/O 很少。
          also:
            - 树又矮又胖，三四层就够了。
            - 二叉树太高，每一层都要一次 IO。
          wrong:
            - B+ 树比二叉树更高，只是每层读起来更便宜。
            - B+ 树分叉少，所以才矮，磁盘 I/O 才少。
          near:
            - 数据在磁盘上，树的形状就很重要。
          explanation: 两千万个键，二叉树约 25 层，B+ 树只要三四层。
          probe: 两千万行数据，用这两种树各查一次，分别要访问多少个页？
      - id: data-in-leaves
        weight: 2
        en:
          text: Inner nodes hold only keys and pointers, with all data in the leaves.
          also:
            - The rows live only at the bottom, so more keys fit in a page.
            - Non-leaf pages are just a directory and store no row data.
          wrong:
            - A B+ tree stores rows in its inner nodes too, so lookups can stop early.
            - The inner nodes hold the rows, and the leaves hold only keys.
          near:
            - Inner nodes and leaves have different jobs.
          explanation: Small entries are what make the fan-out so large.
          probe: How does one 16 KB page manage to point to around a thousand others?
        zh:
          text: 非叶子节点只存键和指针，数据都在叶子节点。
          also:
            - 数据只放在最底层，一页能放更多 key。
            - 内部节点只当目录，不存行数据。
          wrong:
            - B+ 树的非叶子节点也存整行，查找可以提前结束。
            - 数据行在非叶子节点里，叶子只存键。
          near:
            - 非叶子节点和叶子节点分工不同。
          explanation: 索引项越小，分叉才能越多。
          probe: 一个 16 KB 的页，是怎么做到指向上千个下层页的？
      - id: linked-leaves
        weight: 2
        en:
          text: The leaves are sorted and linked, which makes range scans efficient.
          also:
            - You find the start and walk along the bottom level in order.
            - Leaf pages form a doubly linked list, good for ranges and ORDER BY.
          wrong:
            - A range scan goes back to the root to find each next row.
            - The leaves are chained in insertion order rather than by key.
          near:
            - Range queries are common in a database.
          explanation: Only the first row of a range needs a descent from the root.
          probe: How does the tree return all of last week's orders once it has found the first one?
        zh:
          text: 叶子节点有序且相互链接，范围查询很高效。
          also:
            - 找到起点后顺着底层往后扫就行。
            - 叶子页组成双向链表，适合 range 查询和排序。
          wrong:
            - 范围扫描每取下一行，都要回到根节点重新找。
            - 叶子节点是按插入顺序串起来的，不是按键排序。
          near:
            - 范围查询在数据库里很常见。
          explanation: 一个范围里只有第一行需要从根往下找。
          probe: 要查上周的所有订单，找到第一条之后，剩下的怎么拿到？
      - id: hash-equality
        weight: 1
        en:
          text: A hash index supports only equality lookups, not ranges or sorting.
          also:
            - Hashing loses the order, so it can only find exact matches.
            - A hash table cannot serve BETWEEN or ORDER BY.
          wrong:
            - A hash index handles ranges well, and its only problem is collisions.
            - Hash buckets keep the keys in order, so they serve ORDER BY too.
          near:
            - Hash tables have their own strengths and weaknesses.
          explanation: Neighbouring values hash to unrelated buckets.
          probe: Constant time sounds better than logarithmic. Which queries would that structure fail at?
        zh:
          text: 哈希索引只支持等值查询，不支持范围和排序。
          also:
            - 哈希之后顺序就乱了，只能精确匹配。
            - hash 做不了 BETWEEN 和 ORDER BY。
          wrong:
            - 哈希索引做范围查询也很好，唯一的问题是冲突。
            - 哈希桶里的键整体有序，也能用来做 ORDER BY。
          near:
            - 哈希表有它自己的优缺点。
          explanation: 相邻的值会散到毫不相干的桶里。
          probe: 常数时间听起来比对数时间更好，那种结构应付不了哪些查询？
    misconceptions:
      - id: binary
        point: shallow
        en:
          text: A B+ tree is a balanced binary tree with two children per node.
          also:
            - The B stands for binary, so each step goes left or right.
          challenge: How deep would that tree be for twenty million rows, at one page read per level?
          correction: A B+ tree node has hundreds of children, which is why it is so shallow.
        zh:
          text: B+ 树是一种平衡二叉树，每个节点有两个子节点。
          also:
            - B 就是 binary，每一步往左或往右走。
          challenge: 那两千万行数据，这棵树有多高？每层读一次盘要多久？
          correction: B+ 树的一个节点有成百上千个子节点，所以才这么矮。
    traps:
      - id: page-size
        weight: 1
        point: shallow
        en:
          text: InnoDB's default page size is 4 KB.
          also:
            - Each node is one page, four kilobytes by default.
          fact: InnoDB's default page size is 16 KB.
          why: An inner page can hold around a thousand small keys.
          check: How large is an InnoDB page by default?
          right: 16 KB
          wrong: 4 KB
        zh:
          text: InnoDB 默认的页大小是 4 KB。
          also:
            - 一个节点就是一页，默认 4K。
          fact: InnoDB 默认的页大小是 16 KB。
          why: 一个非叶子页能放下上千个短键。
          check: InnoDB 的页默认有多大？
          right: 16 KB
          wrong: 4 KB
      - id: height
        weight: 2
        point: shallow
        en:
          text: A B+ tree over twenty million rows is about twenty-five levels deep.
          also:
            - With tens of millions of rows, a lookup walks through twenty-odd pages.
          fact: A B+ tree over twenty million rows is about three or four levels deep.
          why: Each level multiplies capacity by hundreds.
          check: How deep is an InnoDB tree with twenty million ordinary rows?
          right: Three or four levels
          wrong: About twenty-five levels
        zh:
          text: 两千万行的 B+ 树大约有二十五层。
          also:
            - 几千万行的表，查一次要走二十多个页。
          fact: 两千万行的 B+ 树大约只有三到四层。
          why: 每多一层，容量就扩大几百倍。
          check: 两千万行普通数据的 InnoDB 索引有多高？
          right: 三到四层
          wrong: 二十多层
      - id: singly-linked
        weight: 1
        point: linked-leaves
        en:
          text: InnoDB's leaf pages are linked in one direction only.
          also:
            - The leaf pages form a singly linked list, so you can only walk forwards.
          fact: InnoDB's leaf pages are linked in both directions.
          why: That lets an index be scanned backwards too.
          check: How are InnoDB's leaf pages linked?
          right: In both directions
          wrong: In one direction
        zh:
          text: InnoDB 的叶子页之间是单向链接的。
          also:
            - 叶子页连成单链表，只能往后走。
          fact: InnoDB 的叶子页之间是双向链接的。
          why: 所以索引也可以倒序扫描。
          check: InnoDB 的叶子页之间怎么链接？
          right: 双向链接
          wrong: 单向链接
      - id: secondary-full-rows
        weight: 2
        point: data-in-leaves
        en:
          text: Every InnoDB index stores whole rows in its leaves.
          also:
            - Secondary indexes are the same, with the complete record at the bottom.
          fact: Only InnoDB's clustered index stores whole rows in its leaves.
          why: Secondary leaves hold the indexed columns and the primary key.
          check: What do a secondary index's leaves hold besides its columns?
          right: The primary key value
          wrong: The rest of the row
        zh:
          text: InnoDB 的每个索引都在叶子节点存整行。
          also:
            - 二级索引也一样，最底层就是完整记录。
          fact: InnoDB 只有聚簇索引在叶子节点存整行。
          why: 二级索引的叶子存的是索引列和主键。
          check: 二级索引的叶子除了索引列还存什么？
          right: 这一行的主键值
          wrong: 整行的其余列
      - id: red-black-degenerates
        weight: 2
        point: shallow
        en:
          text: A red-black tree degenerates into a list under sorted inserts.
          also:
            - Even red-black trees go linear with auto-increment keys, so they're out.
          fact: A red-black tree keeps logarithmic height under sorted inserts.
          why: Its problem on disk is having only two children per node.
          check: What height does a red-black tree reach with sorted inserts?
          right: Logarithmic
          wrong: Linear
        zh:
          text: 顺序插入时，红黑树会退化成链表。
          also:
            - 遇到自增主键，红黑树也会变成线性的，所以不能用。
          fact: 顺序插入时，红黑树的高度仍是对数级。
          why: 它不适合磁盘，是因为每个节点只有两个分叉。
          check: 顺序插入后，红黑树的高度是什么量级？
          right: 对数级
          wrong: 线性级
      - id: using-hash
        weight: 1
        point: hash-equality
        en:
          text: InnoDB lets you create a hash index with USING HASH.
          also:
            - For equality lookups I just declare the index as hash, and InnoDB builds one.
          fact: InnoDB builds a B+ tree even when you write USING HASH.
          why: Its adaptive hash index is internal and cannot be declared.
          check: What does InnoDB build for an index declared USING HASH?
          right: A B+ tree
          wrong: A hash table
        zh:
          text: InnoDB 可以用 USING HASH 创建哈希索引。
          also:
            - 等值查询的话，把索引声明成 hash，InnoDB 就会建一个。
          fact: 即使写了 USING HASH，InnoDB 建的仍是 B+ 树。
          why: 自适应哈希索引是内部机制，不能手动声明。
          check: 声明 USING HASH 的索引，InnoDB 实际建的是什么？
          right: B+ 树
          wrong: 哈希表
      - id: leaves-contiguous
        weight: 1
        point: linked-leaves
        en:
          text: A B+ tree's leaf pages are always physically contiguous on disk.
          also:
            - Neighbouring keys are guaranteed to be in adjacent disk pages, so ranges are purely sequential.
          fact: A B+ tree's leaf pages are ordered by links and may be scattered.
          why: Page splits can place neighbours far apart.
          check: What keeps the leaf pages in key order?
          right: Pointers between the pages
          wrong: Their positions on disk
        zh:
          text: B+ 树的叶子页在磁盘上总是物理连续的。
          also:
            - 相邻的键一定在相邻的磁盘页上，范围查询是纯顺序读。
          fact: B+ 树的叶子页靠指针保持有序，物理上可能分散。
          why: 页分裂会让相邻的页离得很远。
          check: 叶子页靠什么保持键的顺序？
          right: 页之间的指针
          wrong: 磁盘上的位置
    stretch:
      en:
        probe: Some write-heavy stores use an LSM tree instead. What do they gain and give up?
        text: An LSM tree turns random writes into sequential ones, at the cost of slower reads and background compaction.
        also:
          - Writes are appended, so they are fast, but a read may check several files.
        explanation: It postpones and batches the sorting that a B+ tree does in place.
      zh:
        probe: 有些写入密集的存储改用 LSM 树，它得到了什么，又牺牲了什么？
        text: LSM 树把随机写变成顺序写，代价是读放大和后台合并。
        also:
          - 追加写很快，但读要查多个文件，还要做 compaction。
        explanation: B+ 树原地维护顺序，LSM 树把这件事推迟并成批去做。
  - slug: databases-isolation-levels
    level: 3
    parent: databases-acid
    tags: [transactions, mysql, postgres, style-china-internet, style-big-tech]
    en:
      text: Take me through the four SQL isolation levels. What can go wrong at each, and which do MySQL and Postgres use by default?
      model_answer: >-
        Each level removes more anomalies and costs more concurrency. Read uncommitted may show data another
        transaction hasn't committed, which is a dirty read. Read committed stops that, but reading the same row
        twice can give different values. Repeatable read keeps rows you have read stable, though the standard
        still permits phantoms, new rows matching your query. Serializable makes the outcome the same as running
        the transactions one after another. InnoDB defaults to repeatable read, while Postgres defaults to read
        committed. Both are stricter than the standard in one way: at repeatable read, plain queries use one
        snapshot and see no phantoms.
      hint: Imagine running the same query twice while another transaction changes the table.
      clarification: Start from the standard's definitions, from weakest to strongest. I don't need the implementation.
    zh:
      text: 说说 SQL 的四种隔离级别：每一级还可能出现什么问题？MySQL 和 Postgres 默认各用哪一级？
      model_answer: >-
        级别越高异常越少，并发代价也越大。读未提交能看到别人还没提交的数据，也就是脏读。读已提交解决了脏读，但同一行读两次可能不一样，即不可重复读。可重复读保证读过的行不变，不过按标准仍可能幻读，也就是多出符合条件的新行。串行化的效果等同于事务一个接一个执行，这些异常都没有。InnoDB 默认是可重复读，Postgres 默认是读已提交。两者在可重复读下普通查询都用同一份快照，实际看不到幻行。
      hint: 想象同一条查询执行两次，中间有另一个事务在改表。
      clarification: 按标准定义从弱到强讲就行，不需要讲实现。
    key_points:
      - id: read-uncommitted
        weight: 1
        en:
          text: Read uncommitted allows dirty reads of data that has not been committed.
          also:
            - At the lowest level you can see changes that may later be rolled back.
            - Dirty reads occur only under read uncommitted.
          wrong:
            - In the standard, read uncommitted already blocks dirty reads and lets only phantoms through.
            - A dirty read at read uncommitted means reading committed data that is out of date.
          near:
            - Read uncommitted is the lowest of the four.
          explanation: Postgres accepts this level but treats it as read committed.
          probe: At the weakest level, what might you see of a transaction that later rolls back?
        zh:
          text: 读未提交会出现脏读，能读到别人尚未提交的数据。
          also:
            - 最低的级别会看到之后可能回滚的修改。
            - read uncommitted 有脏读问题。
          wrong:
            - 按标准，读未提交已经能防脏读，只是会有幻读。
            - 读未提交里的脏读，是指读到已提交但过时的数据。
          near:
            - 读未提交是四级里最低的。
          explanation: Postgres 接受这个级别，但按读已提交处理。
          probe: 在最弱的级别下，一个最终回滚的事务可能让你看到什么？
      - id: read-committed
        weight: 2
        en:
          text: Read committed prevents dirty reads but allows non-repeatable reads.
          also:
            - You see only committed data, but a row can change between two reads.
            - Under RC each statement gets a fresh snapshot, so rereads can differ.
          wrong:
            - Read committed guarantees the same value if a transaction reads a row twice.
            - Read committed stops non-repeatable reads but still allows dirty ones.
          near:
            - Read committed is one step stricter.
          explanation: Each statement sees whatever had committed when it began.
          probe: At the second level, you query a balance twice and someone updates it in between. What do you get?
        zh:
          text: 读已提交避免了脏读，但会出现不可重复读。
          also:
            - 只能看到已提交的数据，可同一行两次读的结果可能不同。
            - RC 每条语句用新快照，所以不可重复读。
          wrong:
            - 读已提交下，同一个事务里两次读同一行，结果一定相同。
            - 读已提交解决了不可重复读，但仍有脏读。
          near:
            - 读已提交要再严格一级。
          explanation: 每条语句看到的是它开始时已提交的数据。
          probe: 在第二级下，你查了两次余额，中间有人改了它，结果会怎样？
      - id: repeatable-read
        weight: 2
        en:
          text: Repeatable read keeps rows stable within a transaction, but the standard still allows phantom reads.
          also:
            - Rows you read stay the same, though new matching rows may appear.
            - RR fixes non-repeatable reads but not phantoms, by the standard.
          wrong:
            - The SQL standard says that repeatable read must prevent phantoms too.
            - Repeatable read stops new rows appearing, but a row you reread can show someone else's update.
          near:
            - Repeatable read is the third level.
          explanation: In practice, plain reads in InnoDB and Postgres use one snapshot and see no phantoms.
          probe: What does the third level add, and what does the standard still let through?
        zh:
          text: 可重复读保证事务内多次读取结果一致，但按标准仍允许幻读。
          also:
            - 读过的行不会变，但可能多出新的行。
            - RR 解决了不可重复读，标准里还有幻读。
          wrong:
            - SQL 标准规定可重复读也必须杜绝幻读。
            - 可重复读不会多出新行，但再读同一行会看到别人的修改。
          near:
            - 可重复读是第三级。
          explanation: 实际上 InnoDB 和 Postgres 的普通查询用同一份快照，看不到幻行。
          probe: 第三级多保证了什么？按标准它还会漏掉什么？
      - id: serializable
        weight: 2
        en:
          text: Serializable makes transactions behave as if they ran one at a time.
          also:
            - The top level prevents all the anomalies but has the least concurrency.
            - Serializable rules out phantoms, at the price of blocking or retries.
          wrong:
            - Serializable still allows phantoms, and only stops dirty and non-repeatable reads.
            - The standard's serializable just means reading one snapshot, so write skew is still allowed.
          near:
            - Serializable is at the top of the list.
          explanation: The result must match some serial order.
          probe: What does the strongest level promise, and at what price?
        zh:
          text: 串行化让事务的效果等同于逐个执行。
          also:
            - 最高级别什么异常都没有，但并发最差。
            - serializable 能杜绝幻读，代价是阻塞或重试。
          wrong:
            - 串行化仍然允许幻读，只防脏读和不可重复读。
            - 标准里的串行化就是整个事务读同一个快照，所以仍允许写偏斜。
          near:
            - 串行化排在最上面。
          explanation: 执行结果必须和某种串行顺序一致。
          probe: 最强的那一级承诺了什么？代价呢？
      - id: defaults
        weight: 1
        en:
          text: MySQL's InnoDB defaults to repeatable read, and Postgres to read committed.
          also:
            - Out of the box MySQL uses repeatable read.
            - The default is RR in InnoDB and RC in Postgres.
          wrong:
            - MySQL defaults to read committed, and Postgres to repeatable read.
            - Both InnoDB and Postgres use repeatable read by default.
          near:
            - Each database picks its own default.
          explanation: The same code can behave differently when moved between them.
          probe: If nobody changes any setting, which level does each of the two databases give you?
        zh:
          text: MySQL 的 InnoDB 默认可重复读，Postgres 默认读已提交。
          also:
            - MySQL 不改配置就是可重复读。
            - InnoDB 默认 RR，PG 默认 RC。
          wrong:
            - MySQL 默认读已提交，Postgres 默认可重复读。
            - InnoDB 和 Postgres 默认都是可重复读。
          near:
            - 每种数据库都有自己的默认级别。
          explanation: 同一段代码换个数据库，行为可能不同。
          probe: 什么配置都不改，这两个数据库各是哪一级？
    misconceptions:
      - id: default-serial
        point: defaults
        en:
          text: Transactions are serializable by default, so they never have concurrency problems.
          also:
            - Wrapping code in a transaction makes it run as if it were alone.
          challenge: Two transactions each read a balance of 100 and write back 90. What stops that with default settings?
          correction: Neither database defaults to serializable; weaker levels allow real anomalies.
        zh:
          text: 事务默认就是串行化的，不会有并发问题。
          also:
            - 只要加了事务，就和独占数据库一样。
          challenge: 两个事务都读到余额 100，又都写回 90，默认配置下靠什么拦住？
          correction: 两个数据库默认都不是串行化，较弱的级别确实会出现异常。
    traps:
      - id: phantom-definition
        weight: 2
        point: repeatable-read
        en:
          text: A phantom read is rereading one row and finding its value changed.
          also:
            - A phantom is when the same account shows a different balance the second time.
          fact: A phantom read is rerunning a query and finding a different set of rows.
          why: A changed value in the same row is a non-repeatable read.
          check: What happens in a phantom read?
          right: A new matching row appears
          wrong: One row's value changes
        zh:
          text: 幻读是指再次读同一行时，发现值变了。
          also:
            - 同一个账户第二次查余额不一样了，这就是幻读。
          fact: 幻读是指再次执行查询时，符合条件的行集合变了。
          why: 同一行的值变了叫不可重复读。
          check: 哪种情况属于幻读？
          right: 多出符合条件的行
          wrong: 某一行的值变了
      - id: pg-dirty
        weight: 1
        point: read-uncommitted
        en:
          text: Postgres allows dirty reads at read uncommitted.
          also:
            - Drop Postgres to the lowest level and you'll see other people's uncommitted rows.
          fact: Postgres treats read uncommitted as read committed.
          why: Its snapshots never expose another transaction's uncommitted rows.
          check: Which of other transactions' changes does Postgres show at read uncommitted?
          right: Only committed ones
          wrong: Uncommitted ones too
        zh:
          text: Postgres 在读未提交级别下会出现脏读。
          also:
            - 把 Postgres 调到最低级别，就能看到别人没提交的行。
          fact: Postgres 把读未提交当作读已提交处理。
          why: 它的快照不会暴露其他事务未提交的行。
          check: Postgres 在读未提交级别下能读到别人的哪些修改？
          right: 只有已提交的
          wrong: 未提交的也能读到
      - id: pg-rr-phantoms
        weight: 2
        point: repeatable-read
        en:
          text: Postgres shows phantom rows at repeatable read.
          also:
            - Postgres has no gap locks, so new rows appear in your second query at repeatable read.
          fact: Postgres shows no phantom rows at repeatable read.
          why: The whole transaction reads from one snapshot.
          check: At repeatable read in Postgres, what does a repeated query show after another's insert?
          right: The same rows as before
          wrong: The new row as well
        zh:
          text: Postgres 在可重复读下会出现幻读。
          also:
            - Postgres 没有间隙锁，可重复读下第二次查会多出新行。
          fact: Postgres 在可重复读下不会出现幻读。
          why: 整个事务读的是同一个快照。
          check: Postgres 可重复读下，别人插入后再查一次会看到什么？
          right: 和之前相同的行
          wrong: 多出新插入的行
      - id: serial-one-at-time
        weight: 2
        point: serializable
        en:
          text: Serializable runs only one transaction at a time in MySQL and Postgres.
          also:
            - At the top level there's a global queue, so no two transactions ever overlap.
          fact: Serializable transactions run concurrently in MySQL and Postgres, with a serial outcome.
          why: Waits and aborts arise when they may conflict.
          check: How can two unrelated serializable transactions run?
          right: At the same time
          wrong: Strictly one after another
        zh:
          text: MySQL 和 Postgres 的串行化同一时刻只运行一个事务。
          also:
            - 最高级别就是全局排队，任何两个事务都不会重叠。
          fact: MySQL 和 Postgres 的串行化事务可以并发，只是结果等价于串行。
          why: 可能冲突时才需要等待或中止。
          check: 两个互不相关的串行化事务怎么执行？
          right: 可以同时执行
          wrong: 严格逐个执行
      - id: rr-read-locks
        weight: 2
        point: repeatable-read
        en:
          text: InnoDB's repeatable read keeps rows stable by locking everything a plain SELECT reads.
          also:
            - Once I've selected a row it's share-locked, so nobody can change it until I commit.
          fact: InnoDB's repeatable read keeps rows stable by reading from a snapshot.
          why: Other transactions can still update those rows.
          check: How does a plain SELECT stay repeatable in InnoDB?
          right: It reads a snapshot
          wrong: It holds shared locks
        zh:
          text: InnoDB 的可重复读靠锁住普通 SELECT 读过的行来实现。
          also:
            - 我查过的行就加了共享锁，提交之前谁也改不了。
          fact: InnoDB 的可重复读靠读取快照来实现。
          why: 其他事务仍然可以更新这些行。
          check: InnoDB 的普通 SELECT 靠什么做到可重复？
          right: 读取快照
          wrong: 持有共享锁
      - id: rr-lost-update
        weight: 2
        point: repeatable-read
        en:
          text: MySQL's repeatable read prevents lost updates in read-then-write code.
          also:
            - At MySQL's default, I can select a balance and write back a new one safely.
          fact: MySQL's repeatable read allows lost updates in read-then-write code.
          why: Use a locking read or a single atomic UPDATE.
          check: At MySQL's default level, what happens when two transactions read and then write one row?
          right: One overwrites the other
          wrong: One gets a conflict error
        zh:
          text: MySQL 的可重复读能防止先读后写的更新丢失。
          also:
            - MySQL 默认级别下，先查余额再写回新值是安全的。
          fact: MySQL 的可重复读下，先读后写仍会丢失更新。
          why: 要用加锁读，或者一条原子的 UPDATE。
          check: MySQL 默认级别下，两个事务先读再写同一行会怎样？
          right: 后写的覆盖先写的
          wrong: 其中一个报冲突错误
      - id: pg-serial-locks
        weight: 1
        point: serializable
        en:
          text: Postgres implements serializable with blocking read locks.
          also:
            - In Postgres every serializable SELECT locks its rows, so writers have to wait.
          fact: Postgres implements serializable by tracking dependencies and aborting unsafe transactions.
          why: Applications must be ready to retry.
          check: How does Postgres stop a serialisation anomaly?
          right: It aborts a transaction
          wrong: Its reads block the writers
        zh:
          text: Postgres 用会阻塞写入的读锁实现串行化。
          also:
            - Postgres 串行化下每个 SELECT 都锁行，写的人得等着。
          fact: Postgres 通过跟踪依赖、中止不安全的事务实现串行化。
          why: 应用必须准备好重试。
          check: Postgres 怎么阻止串行化异常？
          right: 中止其中一个事务
          wrong: 让读操作阻塞写入
    stretch:
      en:
        probe: Many teams run MySQL at read committed on purpose. Why, and what must the binlog be set to?
        text: Read committed mostly drops gap locks, reducing waits and deadlocks, and it needs row-based binary logging.
        also:
          - There are fewer locks and better concurrency, with binlog_format set to ROW.
        explanation: Without gap locks, replaying statements on a replica could give different results.
      zh:
        probe: 很多团队特意把 MySQL 调成读已提交，为什么？binlog 要怎么配？
        text: 读已提交基本没有间隙锁，锁等待和死锁更少，binlog 要用行格式。
        also:
          - RC 锁范围小、并发高，binlog_format 设成 ROW。
        explanation: 没有间隙锁时，在从库重放语句可能得到不同的结果。
  - slug: databases-composite-index
    level: 3
    parent: databases-b-plus-tree
    tags: [indexes, mysql, postgres, style-china-internet, style-big-tech]
    en:
      text: A table has one B-tree index on `(a, b, c)`. Which kinds of query can use it well, which can't, and why?
      model_answer: >-
        It all follows from the order: entries are sorted by a, then by b within equal a, then by c. So a query
        can seek when it constrains a leading prefix: a, a and b, or all three. Filtering on b or c alone
        generally cannot seek, because those values are scattered through the index; skip scan helps only when a
        has few values. Once a column has a range condition, the columns after it mostly just filter rather than
        narrow the scan. The index can also supply the order, so `WHERE a = 1 ORDER BY b` needs no sort.
      hint: Write out a few index entries in the order in which they are stored.
      clarification: Consider equality, ranges and ordering on those three columns, in MySQL or Postgres.
    zh:
      text: 表上有一个 `(a, b, c)` 的联合索引。哪些查询能用好它，哪些不能？为什么？
      model_answer: >-
        关键在排序方式：索引先按 a 排，a 相同再按 b，最后按 c。所以条件要从最左列开始连续匹配，a、a 和 b、或者三列都有，才能直接定位。只查 b 或 c 一般用不上，因为它们在整个索引里是分散的，跳跃扫描也只在 a 取值很少时有用。某一列用了范围条件后，后面的列基本只能过滤，不能再缩小扫描区间。另外索引自带顺序，`WHERE a = 1 ORDER BY b` 不用再排序。
      hint: 按存储顺序写几条索引记录出来看看。
      clarification: 考虑这三列上的等值、范围和排序，MySQL 或 Postgres 都可以。
    key_points:
      - id: sort-order
        weight: 2
        en:
          text: A composite index is sorted by the first column, then the second, then the third.
          also:
            - It is like a phone book ordered by surname and then first name.
            - Entries are in lexicographic order, so b is ordered only within equal a.
          wrong:
            - Each of the three columns is sorted independently across the whole index.
            - The index is sorted by c first, then by b, and by a last.
          near:
            - The entries in the index have a particular order.
          explanation: Every rule about using the index follows from this order.
          probe: How are the entries of that index laid out?
        zh:
          text: 联合索引先按第一列排序，相同时再按第二列、第三列。
          also:
            - 就像通讯录先按姓再按名排。
            - 只有 a 相同时 b 才有序，b 是局部有序、全局无序。
          wrong:
            - 三列在整个索引里各自都是有序的。
            - 索引先按 c 排序，再按 b，最后按 a。
          near:
            - 索引里的记录是有一定顺序的。
          explanation: 联合索引的各种使用规则都来自这个顺序。
          probe: 这个索引里的记录是怎么排列的？
      - id: leftmost
        weight: 3
        en:
          text: A query must constrain a leftmost prefix of the columns to seek in the index.
          also:
            - It works for a, or a and b, but not for b or c alone.
            - Without the leading column, the leftmost prefix rule is not met.
          wrong:
            - Any one of the three columns seeks equally well, so filtering on c alone is fine.
            - The index can seek only when the query constrains all three columns.
          near:
            - It depends on which columns the query mentions.
          explanation: Skip scan (MySQL 8.0.13, Postgres 18) helps only when the leading column has few values.
          probe: Compare `WHERE a = 1` with `WHERE b = 2`. How does each fare?
        zh:
          text: 查询条件要满足最左前缀，才能用索引定位。
          also:
            - 查 a 或者 a 和 b 可以，单独查 b 或 c 不行。
            - 缺了第一列就不符合最左匹配原则。
          wrong:
            - 三列里任意一列都能同样高效地定位，只按 c 查也没问题。
            - 必须三列的条件都带上，才能用这个索引定位。
          near:
            - 这要看查询里用到了哪些列。
          explanation: 跳跃扫描（MySQL 8.0.13、Postgres 18）只在首列取值很少时有效。
          probe: 比较一下 `WHERE a = 1` 和 `WHERE b = 2`，各自会怎么执行？
      - id: range-stops
        weight: 2
        en:
          text: Columns after a range condition can filter but no longer narrow the index scan.
          also:
            - If b uses greater-than, c does not help to find the rows.
            - Matching stops at the first range predicate, so equality columns go first.
          wrong:
            - With a > 1 and b = 2, both columns narrow the scan just as two equalities would.
            - A range on b makes the whole index unusable, even for the equality on a.
          near:
            - Range conditions deserve a bit of care.
          explanation: Across several values of b, c is no longer in order.
          probe: With `a = 1 AND b > 5 AND c = 3`, how much does each column help?
        zh:
          text: 范围条件之后的列只能过滤，不能继续缩小扫描区间。
          also:
            - b 用了大于号，c 就没法用来定位了。
            - 遇到 range 查询就停止匹配，所以等值列放前面。
          wrong:
            - a > 1 且 b = 2 时，两列都能像等值条件一样缩小扫描区间。
            - b 上一有范围条件，整个索引就失效了，连 a 的等值也用不上。
          near:
            - 范围条件需要稍微留意一下。
          explanation: 跨越多个 b 值时，c 已经不再有序。
          probe: 条件是 `a = 1 AND b > 5 AND c = 3`，三列各起多大作用？
      - id: order-by
        weight: 1
        en:
          text: The index can return rows already ordered, avoiding a separate sort.
          also:
            - With a fixed, the results come out in order of b for free.
            - A matching ORDER BY needs no filesort.
          wrong:
            - An index only helps with filtering, so ORDER BY always needs its own sort.
            - With no filter, ORDER BY b comes straight out of this index with no sort.
          near:
            - Sorting is another thing that queries often do.
          explanation: With LIMIT, the scan can also stop early.
          probe: Apart from finding rows, which other step of a query could this index save?
        zh:
          text: 索引本身有序，可以省掉额外的排序。
          also:
            - a 固定时，结果天然按 b 排好了。
            - ORDER BY 和索引顺序一致就没有 filesort。
          wrong:
            - 索引只能用来过滤，ORDER BY 总得单独排序。
            - 不带过滤条件的 ORDER BY b 也能直接按这个索引的顺序返回。
          near:
            - 查询里还经常会有排序。
          explanation: 配合 LIMIT 还能提前结束扫描。
          probe: 除了找到数据，这个索引还能替查询省掉哪一步？
    misconceptions:
      - id: where-order
        point: leftmost
        en:
          text: The conditions must be written in the WHERE clause in the same order as the index.
          also:
            - Writing b = 2 AND a = 1 cannot use the index.
          challenge: What does the optimiser do with ANDed conditions before choosing a plan?
          correction: The written order is irrelevant. What matters is which columns are constrained.
        zh:
          text: WHERE 里条件的书写顺序必须和索引列顺序一样。
          also:
            - 写成 b = 2 AND a = 1 就走不了索引。
          challenge: 优化器选执行计划之前，会怎么处理用 AND 连接的条件？
          correction: 书写顺序没有影响，关键是哪些列有条件。
    traps:
      - id: gap-unusable
        weight: 2
        point: leftmost
        en:
          text: A filter on a and c cannot use the index at all.
          also:
            - Skip b in the middle and you're back to a full table scan.
          fact: A filter on a and c can still seek on a.
          why: The condition on c then filters the entries found.
          check: How is the index used for a = 1 AND c = 3?
          right: It seeks on a
          wrong: It cannot be used
        zh:
          text: 按 a 和 c 过滤时完全用不上这个索引。
          also:
            - 中间跳过了 b，就只能全表扫描了。
          fact: 按 a 和 c 过滤时仍能用 a 来定位。
          why: c 的条件再对找到的记录做过滤。
          check: a = 1 AND c = 3 时索引怎么用？
          right: 用 a 来定位
          wrong: 完全用不上
      - id: range-column-unused
        weight: 2
        point: range-stops
        en:
          text: The column with the range condition is itself unable to narrow the scan.
          also:
            - For a = 1 and b > 5, only a gets used, since b is a range.
          fact: The column with the range condition still narrows the scan.
          why: It is the columns after it that mostly just filter.
          check: Which columns bound the scan for a = 1 AND b > 5?
          right: Both a and b
          wrong: Only column a
        zh:
          text: 带范围条件的那一列自己也不能缩小扫描区间。
          also:
            - a = 1 且 b > 5，只有 a 用上了索引，因为 b 是范围。
          fact: 带范围条件的那一列仍然能缩小扫描区间。
          why: 基本只能过滤的是它后面的列。
          check: a = 1 AND b > 5 时，哪些列决定扫描区间？
          right: a 和 b 两列
          wrong: 只有 a 一列
      - id: three-trees
        weight: 2
        point: sort-order
        en:
          text: An index on (a, b, c) builds three separate B-trees.
          also:
            - Under the hood you get one tree for a, one for a and b, and one for all three.
          fact: An index on (a, b, c) builds a single B-tree.
          why: Its one ordering serves each leading prefix.
          check: How many trees does this composite index create?
          right: One
          wrong: Three
        zh:
          text: (a, b, c) 的联合索引会建三棵独立的 B+ 树。
          also:
            - 底层其实是 a 一棵树，a、b 一棵树，a、b、c 再一棵。
          fact: (a, b, c) 的联合索引只建一棵 B+ 树。
          why: 同一个顺序就能服务每个最左前缀。
          check: 这个联合索引会建几棵树？
          right: 一棵
          wrong: 三棵
      - id: range-then-order
        weight: 2
        point: order-by
        en:
          text: WHERE a > 1 ORDER BY b gets its order from the index.
          also:
            - Even with a range on the first column, the rows come out sorted by b.
          fact: WHERE a > 1 ORDER BY b needs a separate sort.
          why: Values of b are ordered only within one value of a.
          check: How are rows ordered by b after a range on a?
          right: By an extra sort
          wrong: By the index itself
        zh:
          text: WHERE a > 1 ORDER BY b 可以直接利用索引的顺序。
          also:
            - 就算第一列是范围，取出来的行也是按 b 排好的。
          fact: WHERE a > 1 ORDER BY b 需要额外排序。
          why: b 只在 a 相同的记录里才有序。
          check: a 是范围条件时，按 b 的顺序怎么得到？
          right: 额外做一次排序
          wrong: 索引本身就有序
      - id: desc-needs-sort
        weight: 1
        point: order-by
        en:
          text: An ascending index cannot serve a descending ORDER BY.
          also:
            - With a = 1 ORDER BY b DESC, you're stuck with a filesort.
          fact: An ascending index can serve a descending ORDER BY by scanning backwards.
          why: It is mixed directions that need a matching index.
          check: How can WHERE a = 1 ORDER BY b DESC get its order?
          right: From a backward index scan
          wrong: Only from a separate sort
        zh:
          text: 升序索引不能用于降序的 ORDER BY。
          also:
            - a = 1 ORDER BY b DESC，就只能 filesort 了。
          fact: 升序索引可以通过反向扫描用于降序的 ORDER BY。
          why: 升降序混用时才需要方向匹配的索引。
          check: WHERE a = 1 ORDER BY b DESC 的顺序怎么得到？
          right: 反向扫描索引
          wrong: 只能额外排序
      - id: or-prefix
        weight: 2
        point: leftmost
        en:
          text: a = 1 OR b = 2 seeks in the index just like the AND version.
          also:
            - With OR it's still a and b, so the leftmost prefix is satisfied.
          fact: a = 1 OR b = 2 needs another access path for b.
          why: Rows matching b can lie under any value of a.
          check: Where in the index are the rows for a = 1 OR b = 2?
          right: Scattered throughout it
          wrong: In one contiguous range
        zh:
          text: a = 1 OR b = 2 和用 AND 一样能在索引里定位。
          also:
            - 换成 OR 也还是 a 和 b，满足最左前缀。
          fact: a = 1 OR b = 2 还需要另一条路径来查 b。
          why: 满足 b 的行可能在任何一个 a 的值下面。
          check: 满足 a = 1 OR b = 2 的行在索引的什么位置？
          right: 分散在各处
          wrong: 一段连续区间
      - id: pushdown-seeks
        weight: 1
        point: range-stops
        en:
          text: Index condition pushdown lets later columns shorten the scanned index range.
          also:
            - With ICP, MySQL jumps straight to the right c even when b is skipped.
          fact: Index condition pushdown filters scanned entries before their rows are fetched.
          why: It saves row lookups while the scanned range stays the same.
          check: What does index condition pushdown reduce?
          right: The full rows fetched
          wrong: The index entries scanned
        zh:
          text: 索引下推能让后面的列缩短索引的扫描区间。
          also:
            - 有了 ICP，就算跳过 b，MySQL 也能直接定位到 c。
          fact: 索引下推是在回表之前先过滤扫描到的索引记录。
          why: 它省的是回表，扫描区间不变。
          check: 索引下推减少的是什么？
          right: 回表的次数
          wrong: 扫描的索引记录
    stretch:
      en:
        probe: For `a = 1 AND c = 3`, what does MySQL's index condition pushdown change?
        text: The engine tests c in the index entry first, so fewer full rows are fetched.
        also:
          - It filters inside the index before looking up the table row.
        explanation: The scanned range is the same, but rows that fail the test are never read.
      zh:
        probe: 对于 `a = 1 AND c = 3`，MySQL 的索引下推改变了什么？
        text: 存储引擎先在索引里判断 c，减少了回表次数。
        also:
          - ICP 在引擎层先过滤，不符合的就不回表。
        explanation: 扫描区间没变，但不满足条件的行不用再读。
  - slug: databases-slow-query
    level: 3
    tags: [sql, performance, mysql, postgres, style-startup, style-china-internet]
    en:
      text: An endpoint has become slow and you suspect one of its SQL queries. How do you find the query, diagnose it and fix it?
      model_answer: >-
        I measure before changing anything. The slow query log or pg_stat_statements tells me which statement is
        really taking the time. Then I run EXPLAIN on it, looking for full scans, big sorts and far more rows
        examined than returned. Usually the fix is an index that matches the filter and the ordering. Sometimes
        it is the SQL that needs rewriting, say to take a function off an indexed column or to fetch less data.
        If the plan looks fine, I check whether it is waiting on locks or an overloaded server. Then I measure
        again on realistic data.
      hint: Go from evidence to cause to change, and ask the database at each step.
      clarification: Use MySQL or Postgres. I want your method, and the usual fixes inside the database.
    zh:
      text: 一个接口变慢了，你怀疑是某条 SQL 的问题。你会怎么找到它、分析它、再优化它？
      model_answer: >-
        先拿证据再动手。我会通过慢查询日志或者 pg_stat_statements 找出真正耗时的语句。然后用 EXPLAIN 看执行计划，关注有没有全表扫描、大排序，扫描行数是不是远大于返回行数。多数情况是补一个和过滤、排序条件匹配的索引。有时要改写 SQL，比如去掉索引列上的函数，或者少查一些数据。如果计划没问题，就看是不是在等锁或者机器负载太高。最后用接近线上的数据量再验证一遍。
      hint: 从证据到原因再到改动，每一步都可以问数据库。
      clarification: MySQL 或 Postgres 都行，我想听排查思路和数据库层面的常见改法。
    key_points:
      - id: find
        weight: 2
        en:
          text: Find the expensive statement with the slow query log or query statistics.
          also:
            - Turn on logging of slow SQL to see which one takes the time.
            - Check pg_stat_statements or the APM trace for the top queries.
          wrong:
            - I would check the binlog, since it records each SELECT and how long it took.
            - The slow query log lists statements by how often they run, whatever their duration.
          near:
            - First I need to know where the time is going.
          explanation: The query people suspect is often not the one that costs the most.
          probe: The endpoint runs thirty statements. How do you learn which one to look at?
        zh:
          text: 通过慢查询日志或语句统计找出耗时的 SQL。
          also:
            - 先打开慢日志，看是哪条最慢。
            - 查 slow log、pg_stat_statements 或 APM 链路。
          wrong:
            - 我会查 binlog，里面记着每条 SELECT 和它的耗时。
            - 慢查询日志是按执行次数记录语句的，和耗时无关。
          near:
            - 首先得知道时间花在哪了。
          explanation: 大家怀疑的那条往往不是最耗时的。
          probe: 这个接口要执行三十条语句，你怎么知道该看哪一条？
      - id: explain
        weight: 3
        en:
          text: Read the execution plan with EXPLAIN to see scans, index use and row counts.
          also:
            - Look at the query plan to see whether it reads the whole table.
            - Run EXPLAIN ANALYZE and check the access type and rows examined.
          wrong:
            - EXPLAIN rewrites the query and creates whichever indexes it is missing.
            - In MySQL's EXPLAIN, type ALL is the best result, as all the indexes are used.
          near:
            - The database has tools for looking into a query.
          explanation: The plan shows where the work goes.
          probe: You have the statement in hand. How do you see what the database does with it?
        zh:
          text: 用 EXPLAIN 看执行计划，确认扫描方式、所用索引和行数。
          also:
            - 看看执行计划，是不是扫了全表。
            - explain 一下，看 type、key、rows 和 Extra。
          wrong:
            - EXPLAIN 会自动改写查询，并把缺的索引建好。
            - MySQL 的 EXPLAIN 里 type 是 ALL 最好，说明索引全用上了。
          near:
            - 数据库有一些分析查询的工具。
          explanation: 执行计划能告诉你开销花在哪里。
          probe: 语句已经拿到了，你怎么知道数据库是如何执行它的？
      - id: index
        weight: 2
        en:
          text: Add or adjust an index to match the query's filter and sort columns.
          also:
            - Put an index on the columns in the WHERE clause.
            - Create a suitable composite or covering index.
          wrong:
            - I index the columns in the SELECT list, as those are what the database searches by.
            - Any index that contains the filter column is equally good, whatever its position.
          near:
            - Indexes are often part of the story.
          explanation: A matching index cuts the rows examined to about the rows returned.
          probe: It reads five million rows to return ten. What would you change in the schema?
        zh:
          text: 按查询的过滤和排序字段添加或调整索引。
          also:
            - 给 where 条件里的列加索引。
            - 建合适的联合索引或覆盖索引。
          wrong:
            - 给 SELECT 后面的字段建索引，数据库就是按它们来查找的。
            - 索引里只要包含过滤字段就行，排在第几列效果都一样。
          near:
            - 这类问题往往和索引有关。
          explanation: 索引匹配后，扫描行数会接近返回行数。
          probe: 它读了五百万行只返回十行，你会在表结构上改什么？
      - id: rewrite
        weight: 2
        en:
          text: Rewrite the SQL so that it can use indexes and reads less data.
          also:
            - Change the query to fetch only the rows and columns needed.
            - Make predicates sargable and drop SELECT *.
          wrong:
            - Wrapping the indexed column in a function helps the optimiser use its index.
            - How the SQL is written makes no difference, since equivalent queries always get the same plan.
          near:
            - I would also have a look at the SQL itself.
          explanation: No index rescues a query that asks for too much.
          probe: If you may not touch the schema, what can you still do?
        zh:
          text: 改写 SQL，让它能用上索引并少读数据。
          also:
            - 只查需要的行和列。
            - 去掉 select *，避免导致索引失效的写法。
          wrong:
            - 给索引列套一个函数，能帮优化器用上索引。
            - SQL 怎么写都一样，等价的查询一定得到相同的计划。
          near:
            - 我也会看看 SQL 本身。
          explanation: 查询本身要得太多，加索引也救不了。
          probe: 如果不允许动表结构，你还能做什么？
      - id: waits
        weight: 1
        en:
          text: Check whether the query is waiting on locks or server resources.
          also:
            - It might be blocked by another transaction.
            - Look at lock waits, CPU and I/O load.
          wrong:
            - A query with a good plan can't be slow, because waiting on locks takes no time.
            - EXPLAIN shows which transaction is blocking the query, so I check locks there.
          near:
            - The cause is sometimes somewhere else.
          explanation: A good plan can still spend its time queuing.
          probe: The same statement with the same plan is instant at night and slow at noon. Where do you look?
        zh:
          text: 检查查询是否在等锁，或者受服务器资源限制。
          also:
            - 可能是被别的事务堵住了。
            - 看 processlist 里的锁等待，以及 CPU 和 IO 负载。
          wrong:
            - 计划没问题的查询就不会慢，等锁是不算耗时的。
            - EXPLAIN 会显示是哪个事务挡住了查询，我就在那里看锁。
          near:
            - 原因有时候在别的地方。
          explanation: 计划再好，时间也可能花在排队上。
          probe: 同一条语句、同样的计划，夜里很快，中午很慢，你会查什么？
    misconceptions:
      - id: index-means-fast
        point: explain
        en:
          text: If the plan uses an index, the query is already as fast as it can be.
          also:
            - Any query that hits an index cannot be slow.
          challenge: What if that index matches three million entries, each needing a row fetch?
          correction: An index scan can be slower than a table scan. Look at the rows examined and the time.
        zh:
          text: 只要执行计划里用到了索引，查询就已经最优了。
          also:
            - 走了索引的 SQL 不可能慢。
          challenge: 如果这个索引命中三百万条，每条还要取整行呢？
          correction: 索引扫描可能比全表扫描还慢，要看扫描行数和实际耗时。
    traps:
      - id: explain-actual
        weight: 2
        point: explain
        en:
          text: Plain EXPLAIN reports the actual number of rows read.
          also:
            - The rows column in EXPLAIN is the exact count from running it.
          fact: Plain EXPLAIN reports the optimiser's estimated row counts.
          why: EXPLAIN ANALYZE runs the query to get real figures.
          check: What are the row counts in plain EXPLAIN?
          right: Estimates from statistics
          wrong: Measurements from execution
        zh:
          text: 普通 EXPLAIN 给出的是实际读取的行数。
          also:
            - EXPLAIN 里的 rows 就是真正跑出来的精确数字。
          fact: 普通 EXPLAIN 给出的是优化器估算的行数。
          why: EXPLAIN ANALYZE 才会执行查询，得到真实数字。
          check: 普通 EXPLAIN 里的行数是什么？
          right: 根据统计的估算值
          wrong: 执行得到的实测值
      - id: analyze-dry-run
        weight: 2
        point: explain
        en:
          text: Postgres's EXPLAIN ANALYZE only simulates the statement.
          also:
            - It's a dry run, so I can EXPLAIN ANALYZE an UPDATE in production without changing anything.
          fact: Postgres's EXPLAIN ANALYZE really executes the statement.
          why: Wrap writes in a transaction and roll it back.
          check: What does EXPLAIN ANALYZE on an UPDATE do to the rows in Postgres?
          right: Really updates them
          wrong: Leaves them untouched
        zh:
          text: Postgres 的 EXPLAIN ANALYZE 只是模拟执行语句。
          also:
            - 它是空跑，线上对 UPDATE 做 EXPLAIN ANALYZE 也不会改数据。
          fact: Postgres 的 EXPLAIN ANALYZE 会真正执行语句。
          why: 分析写操作要放在事务里，最后回滚。
          check: Postgres 里对 UPDATE 做 EXPLAIN ANALYZE，数据会怎样？
          right: 真的被更新
          wrong: 保持不变
      - id: filesort-disk
        weight: 1
        point: explain
        en:
          text: Using filesort means that MySQL sorted on disk.
          also:
            - Whenever you see filesort, it has spilled to a temporary file.
          fact: Using filesort means that MySQL did an extra sort, possibly in memory.
          why: It spills only when the sort buffer is too small.
          check: What does Using filesort tell you?
          right: An extra sort is needed
          wrong: The sort went to disk
        zh:
          text: Using filesort 表示 MySQL 在磁盘上排序。
          also:
            - 只要看到 filesort，就是写了临时文件。
          fact: Using filesort 表示需要额外排序，可能就在内存里完成。
          why: 排序缓冲区不够时才会用到磁盘。
          check: Using filesort 说明了什么？
          right: 需要额外排序
          wrong: 排序用了磁盘
      - id: type-index
        weight: 2
        point: explain
        en:
          text: In MySQL's EXPLAIN, type index means an efficient index lookup.
          also:
            - If the type column says index, it's seeking straight to the rows.
          fact: In MySQL's EXPLAIN, type index means scanning through the index.
          why: Lookups appear as const, ref or range.
          check: What does type index mean in MySQL's EXPLAIN?
          right: A full index scan
          wrong: A direct index lookup
        zh:
          text: MySQL 的 EXPLAIN 里，type 为 index 表示高效的索引查找。
          also:
            - type 那列是 index，就说明直接定位到行了。
          fact: MySQL 的 EXPLAIN 里，type 为 index 表示全索引扫描。
          why: 真正的查找显示为 const、ref 或 range。
          check: EXPLAIN 里 type 为 index 是什么意思？
          right: 扫描整个索引
          wrong: 通过索引直接定位
      - id: slow-log-default
        weight: 1
        point: find
        en:
          text: MySQL's slow query log is on by default with a one-second threshold.
          also:
            - Stock MySQL already logs anything over a second, so I just open the file.
          fact: MySQL's slow query log is off by default, with a ten-second threshold.
          why: Enable it and lower long_query_time.
          check: What is the default of MySQL's long_query_time?
          right: Ten seconds
          wrong: One second
        zh:
          text: MySQL 的慢查询日志默认开启，阈值是一秒。
          also:
            - 原版 MySQL 超过一秒的都记着，直接打开文件看就行。
          fact: MySQL 的慢查询日志默认关闭，阈值是十秒。
          why: 要先开启，再调低 long_query_time。
          check: MySQL 的 long_query_time 默认是多少？
          right: 十秒
          wrong: 一秒
      - id: possible-keys
        weight: 1
        point: explain
        en:
          text: possible_keys shows the index that MySQL actually chose.
          also:
            - My index is listed under possible_keys, so the query's using it.
          fact: The key column shows the index that MySQL actually chose.
          why: possible_keys lists only the candidates.
          check: Which EXPLAIN column names the chosen index?
          right: key
          wrong: possible_keys
        zh:
          text: possible_keys 显示的是 MySQL 实际选用的索引。
          also:
            - 我的索引出现在 possible_keys 里，说明查询用上了。
          fact: key 列显示的才是 MySQL 实际选用的索引。
          why: possible_keys 只是候选。
          check: EXPLAIN 的哪一列是实际选用的索引？
          right: key
          wrong: possible_keys
      - id: limit-stops-scan
        weight: 2
        point: rewrite
        en:
          text: LIMIT makes a query read only that many rows, even with an unindexed sort.
          also:
            - Add LIMIT 10 and it touches just ten rows, whatever it's ordered by.
          fact: With an unindexed sort, a query reads every matching row despite LIMIT.
          why: It must see them all to know which come first.
          check: How many rows does an unindexed ORDER BY with LIMIT 10 examine?
          right: All the matching rows
          wrong: Just the first ten
        zh:
          text: 即使排序字段没有索引，LIMIT 也能让查询只读那几行。
          also:
            - 加个 LIMIT 10，不管按什么排，都只碰十行。
          fact: 排序字段没有索引时，有 LIMIT 也要读完所有匹配的行。
          why: 全看过才知道哪些排在前面。
          check: 排序没有索引的 LIMIT 10 查询要检查多少行？
          right: 所有匹配的行
          wrong: 只有前十行
    stretch:
      en:
        probe: What must you watch out for before running EXPLAIN ANALYZE on a DELETE in Postgres?
        text: EXPLAIN ANALYZE really executes the statement, so wrap it in a transaction and roll back.
        also:
          - It actually deletes the rows unless you roll it back.
        explanation: Plain EXPLAIN only estimates; ANALYZE runs the statement and takes its locks.
      zh:
        probe: 在 Postgres 里对一条 DELETE 执行 EXPLAIN ANALYZE，要当心什么？
        text: EXPLAIN ANALYZE 会真正执行语句，要放在事务里再回滚。
        also:
          - 它真的会删数据，得 rollback。
        explanation: 普通 EXPLAIN 只是估算，加上 ANALYZE 就会实际执行并加锁。
  - slug: databases-mvcc
    level: 4
    parent: databases-isolation-levels
    tags: [transactions, mvcc, mysql, postgres, style-china-internet, style-big-tech]
    en:
      text: How does MVCC let a query read a row that another transaction is in the middle of updating? Use InnoDB or Postgres, and say how read committed and repeatable read differ.
      model_answer: >-
        The reader simply gets an older version, so it takes no row lock and never waits for the writer. An
        update preserves the previous version of the row: InnoDB in its undo log, Postgres as an old tuple in
        the table. Each version is stamped with the ID of the transaction that wrote it. The reader holds a
        snapshot of which transactions had committed, and picks the newest version visible to it. Read committed
        takes a new snapshot for every statement, while repeatable read reuses its first one until the
        transaction ends.
      hint: What must the database still have around, and how does a reader choose?
      clarification: I mean plain SELECTs, without FOR UPDATE. Either engine's mechanism is fine.
    zh:
      text: 一行数据正被别的事务修改，MVCC 是怎么让查询照样能读的？以 InnoDB 或 Postgres 为例，并说说读已提交和可重复读的区别在哪。
      model_answer: >-
        读的是旧版本，所以不用加行锁，读和写互不等待。更新时会把这一行之前的版本保留下来，InnoDB 放在 undo log 里串成版本链，Postgres 直接留在表里。每个版本都带着写入它的事务 ID。查询持有一份快照，也就是 Read View，记录当时哪些事务还没提交，据此挑出对自己可见的最新版本。读已提交每条语句都新建快照，可重复读则一直沿用第一次的那份。
      hint: 数据库手里得留着什么？读的一方又怎么挑？
      clarification: 只讨论普通 SELECT，不带 FOR UPDATE，讲任意一个引擎都可以。
    key_points:
      - id: versions
        weight: 3
        en:
          text: An update keeps the row's old version, so several versions exist at once.
          also:
            - The previous copy of the row stays around for readers.
            - InnoDB chains old versions in the undo log; Postgres leaves old tuples in the heap.
          wrong:
            - An update destroys the old value at once, so only one version of the row exists.
            - Each transaction gets its own full copy of the table when it begins.
          near:
            - The name of the technique has to do with versions.
          explanation: The committed value remains readable while the new one is in flight.
          probe: The writer has already changed the value. Where does the reader's answer come from?
        zh:
          text: 更新时会保留行的旧版本，一行同时存在多个版本。
          also:
            - 改之前的那份数据还留着给别人读。
            - InnoDB 用 undo log 组成版本链，PG 把旧 tuple 留在表里。
          wrong:
            - 更新会立刻抹掉旧值，一行始终只有一个版本。
            - 每个事务开始时都会得到整张表的一份完整拷贝。
          near:
            - 这项技术的名字就和版本有关。
          explanation: 新值还没提交时，已提交的旧值仍然可读。
          probe: 写的一方已经把值改了，读的一方拿到的数据从哪来？
      - id: visibility
        weight: 3
        en:
          text: A snapshot compares each version's transaction ID with the active transactions to decide visibility.
          also:
            - You see only versions whose writers had committed when your snapshot was taken.
            - The read view checks trx_id, or xmin and xmax, to pick the visible version.
          wrong:
            - The reader just takes the version with the highest transaction ID.
            - Visibility is decided by comparing each version's wall-clock timestamp with the current time.
          near:
            - There are rules about which version a query gets.
          explanation: A transaction also sees its own changes.
          probe: Given three copies of a row, how does a query decide which it may see?
        zh:
          text: 快照根据版本的事务 ID 和活跃事务列表判断可见性。
          also:
            - 只能看到生成快照时已经提交的那些修改。
            - Read View 拿 trx_id 和 m_ids 比较，找到可见的版本。
          wrong:
            - 读的时候直接取事务 ID 最大的那个版本。
            - 可见性是拿版本上的系统时间和当前时间比较得出的。
          near:
            - 查询读到哪个版本，是有一套规则的。
          explanation: 事务自己做的修改也是可见的。
          probe: 同一行有三份数据，查询怎么判断自己该看哪一份？
      - id: timing
        weight: 2
        en:
          text: Read committed takes a snapshot per statement; repeatable read keeps one for the whole transaction.
          also:
            - One level refreshes its view on every query and the other sticks with the first.
            - RC creates a new read view for each SELECT, while RR reuses it.
          wrong:
            - Repeatable read takes a snapshot per statement, and read committed keeps one throughout.
            - Both levels keep one snapshot for the whole transaction, and differ only in locks.
          near:
            - The two levels treat snapshots a little differently.
          explanation: The visibility rule is the same; only the moment of the snapshot differs.
          probe: With one mechanism under both levels, why does a second SELECT see new data in only one?
        zh:
          text: 读已提交每条语句生成新快照，可重复读整个事务共用一份。
          also:
            - 一个每次查询都刷新视图，一个一直用第一次的。
            - RC 每次 select 都建 Read View，RR 只建一次。
          wrong:
            - 可重复读每条语句生成新快照，读已提交全程用同一份。
            - 两个级别都是整个事务一份快照，区别只在加锁。
          near:
            - 两个级别对快照的处理不太一样。
          explanation: 可见性规则相同，区别只在快照的生成时机。
          probe: 两个级别用的是同一套机制，为什么只有一个在第二次查询时能看到新数据？
      - id: no-blocking
        weight: 1
        en:
          text: Snapshot reads take no row locks, so readers and writers do not block each other.
          also:
            - Reading never has to wait for a write.
            - It is a non-locking consistent read.
          wrong:
            - A snapshot read waits for the writer to commit and then returns the old version.
            - A writer must wait until every snapshot reader of that row has finished.
          near:
            - MVCC is good for concurrency.
          explanation: Two writers of the same row still wait for each other.
          probe: What does this design buy over making everyone take turns on the row?
        zh:
          text: 快照读不加行锁，读写互不阻塞。
          also:
            - 读不用等写完成。
            - 这是一致性非锁定读，并发更高。
          wrong:
            - 快照读要先等写事务提交，再返回旧版本。
            - 写事务必须等这一行上所有的快照读结束。
          near:
            - MVCC 对并发是有好处的。
          explanation: 同一行的两个写操作仍然要互相等待。
          probe: 和让大家轮流访问这一行相比，这种设计换来了什么？
    misconceptions:
      - id: no-locks
        point: no-blocking
        en:
          text: With MVCC there are no locks at all, even between two writers.
          also:
            - Two transactions can update the same row at once, each in its own version.
          challenge: Both add 1 to the same counter and commit. Which version wins?
          correction: Writers still lock the row. MVCC removes only the conflict between reading and writing.
        zh:
          text: 有了 MVCC 就完全不需要锁，写和写也不冲突。
          also:
            - 两个事务可以同时更新同一行，各写各的版本。
          challenge: 两个事务都给同一个计数器加一再提交，最后以谁的为准？
          correction: 写操作仍然要加行锁，MVCC 消除的只是读写冲突。
      - id: shared-locks
        point: no-blocking
        en:
          text: MVCC means shared locks for reads and exclusive locks for writes.
          also:
            - MVCC is implemented with read locks and write locks.
          challenge: An update stays uncommitted for an hour. What happens to a plain SELECT of that row?
          correction: At these two levels a plain SELECT takes no row lock. It returns an older committed version at once.
        zh:
          text: 写事务提交了，查询才能读到这一行。
          also:
            - 读的时候就是靠共享锁排队。
          challenge: 一个更新一小时都没提交，这时对这一行做普通 SELECT 会怎样？
          correction: 在这两个级别下，普通 SELECT 不加行锁，会立即返回已提交的旧版本。
    traps:
      - id: snapshot-at-begin
        weight: 2
        point: timing
        en:
          text: At repeatable read, a plain BEGIN takes the snapshot.
          also:
            - The view is frozen the moment I type BEGIN, before any query.
          fact: At repeatable read, the snapshot is normally taken by the first query.
          why: Commits between BEGIN and that query are therefore visible.
          check: When is the repeatable-read snapshot taken after a plain BEGIN?
          right: At the first query
          wrong: At the BEGIN itself
        zh:
          text: 可重复读下，普通的 BEGIN 就会生成快照。
          also:
            - 一敲 BEGIN，还没查询，ReadView 就定下来了。
          fact: 可重复读下，快照通常在第一次查询时生成。
          why: 所以 BEGIN 到这次查询之间的提交是可见的。
          check: 普通 BEGIN 之后，可重复读的快照什么时候生成？
          right: 第一次查询时
          wrong: 执行 BEGIN 时
      - id: redo-holds-versions
        weight: 2
        point: versions
        en:
          text: InnoDB reads old row versions from the redo log.
          also:
            - The roll pointer leads back through the redo log to the earlier values.
          fact: InnoDB reads old row versions from the undo log.
          why: The redo log exists for crash recovery.
          check: Where does InnoDB find a row's earlier version?
          right: In the undo log
          wrong: In the redo log
        zh:
          text: InnoDB 从 redo log 里读取行的旧版本。
          also:
            - 顺着回滚指针到 redo log 里就能找到之前的值。
          fact: InnoDB 从 undo log 里读取行的旧版本。
          why: redo log 是用于崩溃恢复的。
          check: InnoDB 到哪里找一行的旧版本？
          right: undo log
          wrong: redo log
      - id: pg-undo
        weight: 2
        point: versions
        en:
          text: Postgres keeps old row versions in an undo log.
          also:
            - Postgres is like InnoDB here, updating in place and moving the old value to undo.
          fact: Postgres keeps old row versions in the table itself.
          why: Vacuum removes them once no snapshot needs them.
          check: Where does Postgres keep an updated row's old version?
          right: In the table
          wrong: In an undo log
        zh:
          text: Postgres 把行的旧版本放在 undo log 里。
          also:
            - Postgres 和 InnoDB 一样，原地更新，旧值挪到 undo 里。
          fact: Postgres 把行的旧版本留在表里。
          why: 没有快照需要它们之后，由 VACUUM 清理。
          check: Postgres 把更新前的旧版本放在哪里？
          right: 表本身里
          wrong: undo log 里
      - id: for-update-snapshot
        weight: 2
        point: no-blocking
        en:
          text: InnoDB's SELECT FOR UPDATE reads from the transaction's snapshot.
          also:
            - A locking read in MySQL sees the same old version as my plain SELECT does.
          fact: InnoDB's SELECT FOR UPDATE reads the latest committed version.
          why: It locks the row, waiting for any writer first.
          check: Which version does SELECT FOR UPDATE read in InnoDB?
          right: The latest committed one
          wrong: The snapshot's older one
        zh:
          text: InnoDB 的 SELECT FOR UPDATE 读的是事务的快照。
          also:
            - MySQL 里加锁读和普通 SELECT 看到的是同一个旧版本。
          fact: InnoDB 的 SELECT FOR UPDATE 读的是最新提交的版本。
          why: 它是当前读，会加锁并等待正在写的事务。
          check: InnoDB 里 SELECT FOR UPDATE 读到哪个版本？
          right: 最新提交的版本
          wrong: 快照里的旧版本
      - id: lower-id-visible
        weight: 2
        point: visibility
        en:
          text: Every version with a lower transaction ID than the reader's is visible.
          also:
            - If the writer's ID is smaller than mine, it came first, so I see its change.
          fact: A version with a lower transaction ID is invisible if its writer was still active.
          why: That is why the snapshot lists the active transactions.
          check: What does a snapshot make of a change by an older, still active transaction?
          right: It is invisible
          wrong: It is visible
        zh:
          text: 事务 ID 比读者小的版本都是可见的。
          also:
            - 写的那个事务 ID 比我小，说明它在前面，我就能看到。
          fact: 事务 ID 更小的版本，如果当时还没提交，也不可见。
          why: 所以快照里要记录活跃事务列表。
          check: 更早开始但仍活跃的事务做的修改，对快照来说怎样？
          right: 不可见
          wrong: 可见
      - id: own-writes
        weight: 1
        point: visibility
        en:
          text: At repeatable read, a transaction cannot see its own updates.
          also:
            - The snapshot is frozen, so even my own changes are hidden until I commit.
          fact: At repeatable read, a transaction sees its own updates.
          why: The visibility rules make an exception for the reader's own writes.
          check: What does a SELECT show after the same transaction updates the row?
          right: The new value
          wrong: The old value
        zh:
          text: 可重复读下，事务看不到自己做的更新。
          also:
            - 快照是固定的，提交之前连我自己改的也看不到。
          fact: 可重复读下，事务能看到自己做的更新。
          why: 可见性规则对自己的写入是例外处理的。
          check: 事务更新一行后再查它，会看到什么？
          right: 新值
          wrong: 旧值
      - id: purged-at-commit
        weight: 2
        point: versions
        en:
          text: A row's old version is deleted as soon as the updater commits.
          also:
            - Once the write commits, its undo record is thrown away immediately.
          fact: A row's old version is kept while any snapshot may need it.
          why: That is why long transactions make old versions pile up.
          check: When can an old row version be removed?
          right: When no snapshot needs it
          wrong: When its updater commits
        zh:
          text: 更新的事务一提交，旧版本就被删除。
          also:
            - 写事务提交后，它的 undo 记录马上就清掉了。
          fact: 只要还有快照可能用到，旧版本就会保留。
          why: 所以长事务会让旧版本越积越多。
          check: 旧版本什么时候可以清除？
          right: 没有快照需要它时
          wrong: 更新的事务提交时
    stretch:
      en:
        probe: At repeatable read, you UPDATE a row that someone changed and committed after your snapshot. What does each engine do?
        text: InnoDB updates the latest committed version, while Postgres aborts with a serialisation error.
        also:
          - MySQL does a current read and goes ahead; Postgres makes you retry.
        explanation: Writes cannot apply to an old version, and the engines resolve that differently.
      zh:
        probe: 可重复读下，你去 UPDATE 一行在快照之后被别人改过并提交的数据，两个引擎各会怎样？
        text: InnoDB 在最新提交的版本上更新，Postgres 则报序列化错误。
        also:
          - MySQL 走当前读继续执行，PG 报错让你重试。
        explanation: 写不能作用在旧版本上，两个引擎的处理方式不同。
  - slug: databases-joins
    level: 1
    tags: [sql, style-startup, style-enterprise]
    en:
      text: You have a `customers` table and an `orders` table. How do INNER JOIN and LEFT JOIN differ on them, and how would you list the customers who have never ordered?
      model_answer: >-
        The difference is what happens to rows without a partner. An inner join returns only the pairs that
        match, so customers with no orders disappear. A left join keeps every customer and fills the order
        columns with NULL where nothing matches. In both, a customer with three orders shows up three times,
        once for each match. To list those who never ordered, I left join to orders and keep the rows where the
        order's ID is NULL, or I write the same thing with NOT EXISTS.
      hint: "Try it with three customers: one with no orders, one with one, and one with three."
      clarification: Customers are on the left, joined on the customer's ID. Describe the rows that come back.
    zh:
      text: 有一张 `customers` 表和一张 `orders` 表。INNER JOIN 和 LEFT JOIN 的结果有什么不同？怎么查出从没下过单的客户？
      model_answer: >-
        区别在于怎么对待匹配不上的行。内连接只返回两边都匹配的行，没有订单的客户不会出现。左连接会保留所有客户，匹配不上时订单那几列是 NULL。两种连接里，有三个订单的客户都会出现三次，每个匹配一行。要查没下过单的客户，可以左连接订单表，再筛出订单 ID 为 NULL 的行，也可以用 NOT EXISTS。
      hint: 拿三个客户试试：一个没有订单，一个有一单，一个有三单。
      clarification: 客户表在左边，按客户 ID 关联，说说结果里有哪些行。
    key_points:
      - id: inner
        weight: 3
        en:
          text: An inner join returns only rows that match in both tables.
          also:
            - You get just the customers who have orders.
            - INNER JOIN drops rows with no match on the join condition.
          wrong:
            - An inner join returns all the rows of both tables, matched or not.
            - An inner join keeps customers with no orders and gives them NULL order columns.
          near:
            - An inner join is the most common kind.
          explanation: Rows without a partner are left out on both sides.
          probe: With the first kind of join, which customers appear in the result?
        zh:
          text: 内连接只返回两张表都能匹配上的行。
          also:
            - 只能查到有订单的客户。
            - inner join 会丢掉不满足关联条件的行。
          wrong:
            - 内连接返回两张表的所有行，不管是否匹配。
            - 内连接会保留没有订单的客户，订单列补 NULL。
          near:
            - 内连接是最常见的一种。
          explanation: 两边匹配不上的行都不会出现。
          probe: 用第一种连接，结果里会有哪些客户？
      - id: left
        weight: 3
        en:
          text: A left join keeps every row of the left table, with NULLs where nothing matches.
          also:
            - All customers appear, and missing orders are blank.
            - LEFT JOIN preserves unmatched left rows and pads the right side with NULL.
          wrong:
            - A left join keeps every row of the right table and pads the left with NULLs.
            - A left join fills the missing order columns with zeros and empty strings.
          near:
            - A left join treats the two tables differently.
          explanation: It is the join for relationships that are optional.
          probe: With the second kind, what does the row for someone who signed up today and bought nothing look like?
        zh:
          text: 左连接保留左表的所有行，匹配不上的部分补 NULL。
          also:
            - 所有客户都在，没订单的那几列是空的。
            - left join 以左表为准，右表没有就填 NULL。
          wrong:
            - 左连接保留右表的所有行，左表补 NULL。
            - 左连接匹配不上时，订单的列会填 0 和空字符串。
          near:
            - 左连接对两张表的处理不一样。
          explanation: 关联关系可有可无时就用它。
          probe: 用第二种连接，一个刚注册、什么都没买的客户，那一行是什么样？
      - id: anti-join
        weight: 2
        en:
          text: Find customers without orders by left joining and filtering for a NULL order ID.
          also:
            - Keep the rows where the order side came back empty.
            - Use an anti-join with NOT EXISTS or IS NULL.
          wrong:
            - I inner join the tables and keep the rows where the order ID is NULL.
            - I left join from customers and keep the rows where the customer's own ID is NULL.
          near:
            - Finding those customers takes an extra step.
          explanation: A primary key is NULL in the result only when there was no match.
          probe: Marketing wants everyone who has bought nothing. What is your query?
        zh:
          text: 左连接后筛选订单 ID 为 NULL 的行，就是没下过单的客户。
          also:
            - 留下订单那边为空的行。
            - 用 NOT EXISTS 或 left join 加 IS NULL。
          wrong:
            - 两张表做内连接，再筛选订单 ID 为 NULL 的行。
            - 从客户表左连接，再筛选客户表自己的 ID 为 NULL 的行。
          near:
            - 要找出这些客户，还得多一步。
          explanation: 只有没匹配上时，结果里的主键才会是 NULL。
          probe: 运营想要所有什么都没买过的人，你的查询怎么写？
      - id: multiplies
        weight: 1
        en:
          text: A join returns one row per match, so a customer with several orders is repeated.
          also:
            - Three orders give three rows for that customer.
            - A one-to-many join fans out the left rows.
          wrong:
            - A join takes only the first matching order, so each customer appears once.
            - A customer's orders are merged into a single row by the join.
          near:
            - Some customers will have several orders.
          explanation: This is the usual cause of inflated counts and sums.
          probe: How does someone who bought three times show up in the result?
        zh:
          text: 连接对每个匹配返回一行，有多个订单的客户会重复出现。
          also:
            - 三个订单就是三行。
            - 一对多 join 会让左表的行数变多。
          wrong:
            - 连接只取第一条匹配的订单，每个客户只出现一次。
            - 连接会把同一个客户的多个订单合并成一行。
          near:
            - 有的客户会有好几个订单。
          explanation: 统计结果偏大常常就是这个原因。
          probe: 一个买过三次的客户，在结果里是什么样？
    misconceptions:
      - id: same-count
        point: multiplies
        en:
          text: A left join always returns exactly as many rows as the left table has.
          also:
            - Each customer appears exactly once in a left join.
          challenge: Where would a customer's second order go?
          correction: A left join returns at least one row per left row, and one for each match.
        zh:
          text: 左连接的结果行数一定等于左表的行数。
          also:
            - left join 里每个客户只出现一次。
          challenge: 那一个客户的第二个订单放在哪？
          correction: 左表每行至少出现一次，有几个匹配就出现几次。
    traps:
      - id: equals-null
        weight: 3
        point: anti-join
        en:
          text: orders.id = NULL finds the unmatched rows.
          also:
            - After the left join I just say where the order ID equals null.
          fact: orders.id IS NULL finds the unmatched rows.
          why: An equality with NULL is unknown, so it keeps nothing.
          check: What does WHERE orders.id = NULL return?
          right: No rows at all
          wrong: The unmatched customers
        zh:
          text: 用 orders.id = NULL 能找出没匹配上的行。
          also:
            - 左连接之后，加个订单 ID 等于 null 的条件就行。
          fact: 用 orders.id IS NULL 才能找出没匹配上的行。
          why: 和 NULL 做等值比较结果是未知，一行也留不下。
          check: WHERE orders.id = NULL 会返回什么？
          right: 一行都没有
          wrong: 没匹配上的客户
      - id: on-where-same
        weight: 2
        point: left
        en:
          text: In a left join, a filter on orders works the same in ON and WHERE.
          also:
            - I can put status = 'paid' in the WHERE and still keep customers with no orders.
          fact: In a left join, a WHERE filter on order status removes unmatched customers.
          why: Put it in ON to keep every customer.
          check: What does WHERE orders.status = 'paid' do to customers without orders?
          right: Removes them
          wrong: Keeps them
        zh:
          text: 左连接里，订单的过滤条件写在 ON 和 WHERE 里效果一样。
          also:
            - 把 status = 'paid' 放到 WHERE，没下过单的客户也还在。
          fact: 左连接里，在 WHERE 中过滤订单状态会去掉没匹配上的客户。
          why: 想保留所有客户，条件要写在 ON 里。
          check: WHERE orders.status = 'paid' 会让没有订单的客户怎样？
          right: 被过滤掉
          wrong: 仍然保留
      - id: not-in-same
        weight: 2
        point: anti-join
        en:
          text: NOT IN and NOT EXISTS give the same result even with NULLs.
          also:
            - NOT IN is interchangeable here, even if some orders have a null customer ID.
          fact: NOT IN returns no rows when its subquery contains a NULL.
          why: NOT EXISTS is unaffected by those NULLs.
          check: What does NOT IN return if one order has a NULL customer ID?
          right: No customers at all
          wrong: The customers without orders
        zh:
          text: 即使有 NULL，NOT IN 和 NOT EXISTS 的结果也相同。
          also:
            - 就算有些订单的客户 ID 是空的，换成 NOT IN 也一样。
          fact: 子查询里有 NULL 时，NOT IN 查不出任何行。
          why: NOT EXISTS 不受这些 NULL 影响。
          check: 有一笔订单的客户 ID 为 NULL 时，NOT IN 返回什么？
          right: 一个客户都没有
          wrong: 没下过单的客户
      - id: count-star-zero
        weight: 2
        point: anti-join
        en:
          text: After a left join, COUNT(*) is zero for a customer without orders.
          also:
            - Or I group by customer and keep those having count star equal to zero.
          fact: After a left join, COUNT(*) is one for a customer without orders.
          why: Count the order ID instead, since that skips NULLs.
          check: What is COUNT(*) for a customer with no orders after a left join?
          right: One
          wrong: Zero
        zh:
          text: 左连接后，没有订单的客户 COUNT(*) 是 0。
          also:
            - 也可以按客户分组，用 HAVING 筛 count 星号等于零的。
          fact: 左连接后，没有订单的客户 COUNT(*) 是 1。
          why: 应该统计订单 ID，它会跳过 NULL。
          check: 左连接后，没有订单的客户 COUNT(*) 是多少？
          right: '1'
          wrong: '0'
      - id: order-irrelevant
        weight: 2
        point: left
        en:
          text: Swapping the two tables in a left join gives the same rows.
          also:
            - Orders left join customers works just as well; the order doesn't matter.
          fact: Swapping the two tables in a left join changes which rows are preserved.
          why: Customers must be on the left to keep those without orders.
          check: Which table does orders LEFT JOIN customers keep in full?
          right: Only the orders table
          wrong: The customers table too
        zh:
          text: 左连接的两张表对调，结果的行不变。
          also:
            - 写成 orders left join customers 也一样，顺序无所谓。
          fact: 左连接的两张表对调，被完整保留的表就变了。
          why: 要留下没有订单的客户，客户表必须在左边。
          check: orders LEFT JOIN customers 完整保留哪张表？
          right: 只有订单表
          wrong: 客户表也保留
      - id: bare-join
        weight: 1
        point: inner
        en:
          text: A bare JOIN with an ON clause means LEFT JOIN.
          also:
            - If you just write JOIN, you get the left one by default.
          fact: A bare JOIN with an ON clause means INNER JOIN.
          why: Unmatched customers disappear unless you write LEFT.
          check: Which join does JOIN on its own perform?
          right: An inner join
          wrong: A left join
        zh:
          text: 只写 JOIN 加 ON，就是 LEFT JOIN。
          also:
            - 不写类型的话，默认就是左连接。
          fact: 只写 JOIN 加 ON，就是 INNER JOIN。
          why: 不写 LEFT，没匹配上的客户就会消失。
          check: 单写 JOIN 是哪种连接？
          right: 内连接
          wrong: 左连接
      - id: left-outer-differs
        weight: 1
        point: left
        en:
          text: LEFT OUTER JOIN returns more rows than LEFT JOIN.
          also:
            - Add OUTER to the left join and you get the unmatched orders too.
          fact: LEFT OUTER JOIN returns the same rows as LEFT JOIN.
          why: Keeping unmatched rows from both sides takes a full join.
          check: What does the word OUTER change in a left join?
          right: Nothing in the result
          wrong: It adds unmatched right rows
        zh:
          text: LEFT OUTER JOIN 比 LEFT JOIN 返回更多的行。
          also:
            - 左连接加上 OUTER，没匹配上的订单也会出来。
          fact: LEFT OUTER JOIN 和 LEFT JOIN 返回的行相同。
          why: 两边没匹配的都保留，要用全外连接。
          check: 左连接里加上 OUTER 会改变什么？
          right: 结果完全不变
          wrong: 多出右表未匹配的行
    stretch:
      en:
        probe: You add `WHERE orders.status = 'paid'` to the left join, and customers without orders vanish. Why, and what is the fix?
        text: WHERE removes the NULL-padded rows after the join, so move the condition into the ON clause.
        also:
          - It has turned into an inner join; put the filter in ON.
        explanation: ON decides what matches, while WHERE filters the joined result.
      zh:
        probe: 给左连接加上 `WHERE orders.status = 'paid'` 后，没订单的客户不见了。为什么？怎么改？
        text: WHERE 在连接之后把补 NULL 的行过滤掉了，应该把条件放进 ON。
        also:
          - 这样就退化成内连接了，条件要写在 on 里。
        explanation: ON 决定怎么匹配，WHERE 过滤的是连接之后的结果。
  - slug: databases-group-by
    level: 1
    tags: [sql, style-enterprise, style-startup]
    en:
      text: From an `orders` table, you need the customers who placed more than five paid orders. How would you write the query, and in what order does the database apply its parts?
      model_answer: >-
        I would filter, group and then filter again. WHERE runs first and keeps only the individual rows whose
        status is paid. GROUP BY then gathers those rows into one group for each customer. COUNT(*) gives the
        number of orders in each group. HAVING runs after the grouping and keeps the groups whose count is above
        five; that test can't go in WHERE, because no count exists yet. So it is `SELECT customer_id FROM orders
        WHERE status = 'paid' GROUP BY customer_id HAVING COUNT(*) > 5`.
      hint: One condition is about a single order, and the other is about a customer's orders together.
      clarification: Each row has a customer ID and a status. You can say the SQL or describe it in words.
    zh:
      text: 要从 `orders` 表里查出已支付订单超过五笔的客户，SQL 怎么写？数据库按什么顺序处理其中各个部分？
      model_answer: >-
        思路是先过滤、再分组、再过滤。WHERE 最先执行，逐行筛出状态是已支付的订单。GROUP BY 把这些行按客户归成一组一组。COUNT(*) 算出每组有多少笔。HAVING 在分组之后执行，留下数量大于五的组，这个条件不能写在 WHERE 里，因为那时还没有统计值。写出来就是 `SELECT customer_id FROM orders WHERE status = 'paid' GROUP BY customer_id HAVING COUNT(*) > 5`。
      hint: 一个条件针对单个订单，另一个针对某个客户的全部订单。
      clarification: 每行有客户 ID 和状态。直接说 SQL 或者讲思路都可以。
    key_points:
      - id: where
        weight: 2
        en:
          text: WHERE filters individual rows before they are grouped.
          also:
            - First keep only the paid orders.
            - The status condition goes in WHERE, ahead of aggregation.
          wrong:
            - WHERE runs after the grouping and removes whole groups.
            - WHERE is applied last, to the finished result, so the counts include unpaid orders.
          near:
            - The query will need a WHERE clause.
          explanation: Rows removed here are never counted.
          probe: Where do cancelled orders get dropped, and at what stage?
        zh:
          text: WHERE 在分组之前过滤单独的行。
          also:
            - 先把已支付的订单筛出来。
            - status 条件写在 where 里，先于聚合执行。
          wrong:
            - WHERE 在分组之后执行，过滤的是整个分组。
            - WHERE 最后才作用在结果上，所以计数里包含未支付的订单。
          near:
            - 这条查询需要一个 WHERE 子句。
          explanation: 在这里被去掉的行不会参与统计。
          probe: 已取消的订单是在哪里、哪个阶段被去掉的？
      - id: group
        weight: 3
        en:
          text: GROUP BY makes one group per customer, and COUNT counts the orders in each.
          also:
            - Bundle the orders by customer and count them.
            - Aggregate with COUNT(*) grouped by customer_id.
          wrong:
            - I group by the order ID, which gives one group per customer.
            - GROUP BY customer only sorts the rows, and COUNT then gives the whole table's total.
          near:
            - There is some aggregation to do.
          explanation: An aggregate turns each group into a single row.
          probe: How do you get from one row per order to one number per person?
        zh:
          text: GROUP BY 按客户分组，再用 COUNT 统计每组的订单数。
          also:
            - 把订单按客户归堆，数一数各有多少。
            - group by customer_id 再 count(*)。
          wrong:
            - 按订单 ID 分组，就得到每个客户一组。
            - GROUP BY 客户只是排个序，COUNT 算的还是全表的总数。
          near:
            - 这里需要做一些聚合。
          explanation: 聚合函数把每一组变成一行。
          probe: 怎么从每个订单一行，变成每个人一个数字？
      - id: having
        weight: 3
        en:
          text: HAVING filters the groups after aggregation.
          also:
            - Once they are counted, keep the customers with more than five.
            - Use HAVING COUNT(*) > 5, since WHERE cannot see aggregates.
          wrong:
            - HAVING filters the individual rows before they are grouped.
            - HAVING is just another spelling of WHERE and runs at the same step.
          near:
            - HAVING comes into it too.
          explanation: The count exists only after the grouping.
          probe: Where does the "more than five" test go, and why there?
        zh:
          text: HAVING 在聚合之后对分组进行过滤。
          also:
            - 统计完再留下超过五笔的客户。
            - 用 having count(*) > 5，where 里不能用聚合函数。
          wrong:
            - HAVING 在分组之前过滤单独的行。
            - HAVING 只是 WHERE 的另一种写法，在同一步执行。
          near:
            - 这里还会用到 HAVING。
          explanation: 分组之后才有统计值。
          probe: “超过五笔”这个条件写在哪？为什么？
    misconceptions:
      - id: count-in-where
        point: having
        en:
          text: You can put COUNT(*) > 5 in the WHERE clause.
          also:
            - WHERE and HAVING are interchangeable.
          challenge: When the database is looking at one order's row, what is the count?
          correction: WHERE runs before grouping and cannot use aggregates; that is what HAVING is for.
        zh:
          text: 可以把 COUNT(*) > 5 写在 WHERE 里。
          also:
            - WHERE 和 HAVING 没区别，可以互换。
          challenge: 数据库正在看某一行订单时，这个数量是多少？
          correction: WHERE 在分组前执行，不能用聚合结果，这正是 HAVING 的用途。
    traps:
      - id: select-first
        weight: 2
        en:
          text: SELECT is logically evaluated first.
          also:
            - It goes in the order you write it, so the columns get picked before FROM and WHERE.
          fact: SELECT is logically evaluated after FROM, WHERE, GROUP BY and HAVING.
          why: That is why WHERE cannot use its aliases in standard SQL.
          check: Which clause is logically evaluated first?
          right: FROM
          wrong: SELECT
        zh:
          text: 逻辑上最先执行的是 SELECT。
          also:
            - 就是按书写顺序来，先选列，再 FROM 和 WHERE。
          fact: 逻辑上 SELECT 在 FROM、WHERE、GROUP BY 和 HAVING 之后执行。
          why: 所以标准 SQL 里 WHERE 不能用它的别名。
          check: 逻辑上最先执行的是哪个子句？
          right: FROM
          wrong: SELECT
      - id: alias-in-where
        weight: 2
        point: where
        en:
          text: In MySQL and Postgres, WHERE can use an alias from the SELECT list.
          also:
            - I name the expression in SELECT and then reuse that name in the WHERE.
          fact: In MySQL and Postgres, WHERE cannot see aliases from the SELECT list.
          why: WHERE is evaluated before the select list.
          check: What happens when WHERE uses a SELECT alias in MySQL or Postgres?
          right: An unknown-column error
          wrong: The alias is resolved
        zh:
          text: MySQL 和 Postgres 里，WHERE 可以使用 SELECT 中的别名。
          also:
            - 在 SELECT 里起好别名，WHERE 里直接拿来用。
          fact: MySQL 和 Postgres 里，WHERE 看不到 SELECT 中的别名。
          why: WHERE 在 SELECT 列表之前求值。
          check: MySQL 或 Postgres 里，WHERE 引用 SELECT 的别名会怎样？
          right: 报列不存在
          wrong: 正常解析别名
      - id: count-column-nulls
        weight: 2
        point: group
        en:
          text: COUNT of a column counts rows where that column is NULL too.
          also:
            - Count star or count of any column, you get the same number even with nulls.
          fact: COUNT of a column skips rows where that column is NULL.
          why: COUNT(*) counts every row in the group.
          check: What does COUNT(coupon) do with NULL coupons?
          right: Skips them
          wrong: Counts them
        zh:
          text: COUNT(列) 会把该列为 NULL 的行也算上。
          also:
            - count 星号还是 count 某一列，有空值结果也一样。
          fact: COUNT(列) 会跳过该列为 NULL 的行。
          why: COUNT(*) 才统计组里的每一行。
          check: COUNT(coupon) 怎么处理 coupon 为 NULL 的行？
          right: 跳过不算
          wrong: 照样计数
      - id: group-sorts
        weight: 1
        point: group
        en:
          text: GROUP BY guarantees sorted output in Postgres and MySQL 8.
          also:
            - Grouping already orders it by customer, so ORDER BY isn't needed.
          fact: Only ORDER BY guarantees sorted output in Postgres and MySQL 8.
          why: Groups may come out of a hash table in any order.
          check: In what order do groups come back without ORDER BY?
          right: No guaranteed order
          wrong: Sorted by group key
        zh:
          text: Postgres 和 MySQL 8 里，GROUP BY 保证结果有序。
          also:
            - 分组后已经按客户排好了，不用再写 ORDER BY。
          fact: Postgres 和 MySQL 8 里，只有 ORDER BY 保证结果有序。
          why: 分组可能用哈希完成，输出顺序不定。
          check: 不写 ORDER BY 时，分组按什么顺序返回？
          right: 顺序没有保证
          wrong: 按分组键排序
      - id: select-any-column
        weight: 2
        point: group
        en:
          text: Standard SQL lets a grouped query select any ungrouped column.
          also:
            - I can add the order date to the SELECT, and it gives the first in each group.
          fact: Standard SQL limits a grouped query to aggregates and columns determined by the group.
          why: One customer's group has many different order dates.
          check: What does Postgres do if you select order_date while grouping by customer_id?
          right: Rejects the query
          wrong: Returns the first date
        zh:
          text: 标准 SQL 允许分组查询选择任意未分组的列。
          also:
            - SELECT 里再加个下单日期，它会取每组的第一条。
          fact: 标准 SQL 的分组查询只能选聚合值和由分组确定的列。
          why: 同一个客户的组里有很多不同的下单日期。
          check: 按 customer_id 分组却选了 order_date，Postgres 会怎样？
          right: 报错拒绝执行
          wrong: 返回第一条的日期
      - id: limit-before-sort
        weight: 1
        en:
          text: LIMIT is logically applied before ORDER BY.
          also:
            - It cuts the result down to ten rows first and then sorts those.
          fact: LIMIT is logically applied after ORDER BY.
          why: That is what makes top-N queries work.
          check: When is LIMIT logically applied?
          right: After the sorting
          wrong: Before the sorting
        zh:
          text: 逻辑上 LIMIT 在 ORDER BY 之前执行。
          also:
            - 先截出十行，再对这十行排序。
          fact: 逻辑上 LIMIT 在 ORDER BY 之后执行。
          why: 所以才能用它查前 N 名。
          check: 逻辑上 LIMIT 什么时候执行？
          right: 排序之后
          wrong: 排序之前
      - id: count-condition
        weight: 2
        point: group
        en:
          text: COUNT(status = 'paid') counts only the paid orders.
          also:
            - I could skip the WHERE and put the paid comparison directly inside COUNT.
          fact: COUNT(status = 'paid') counts every order whose status is not NULL.
          why: False is a non-NULL value too, so use CASE or FILTER.
          check: What does COUNT(status = 'paid') do with an unpaid order?
          right: Counts it
          wrong: Skips it
        zh:
          text: COUNT(status = 'paid') 只统计已支付的订单。
          also:
            - 也可以不写 WHERE，直接把已支付的判断放进 COUNT 里。
          fact: COUNT(status = 'paid') 会统计所有 status 非空的订单。
          why: false 也是非空值，要用 CASE 或 FILTER。
          check: COUNT(status = 'paid') 怎么处理未支付的订单？
          right: 照样计数
          wrong: 跳过不算
    stretch:
      en:
        probe: You add the order date to the SELECT list without changing anything else. What happens, and why?
        text: The query is rejected, because a selected column must be grouped or aggregated.
        also:
          - Each customer has many dates, so you need something like MAX.
        explanation: Postgres refuses it, and so does MySQL with ONLY_FULL_GROUP_BY, the default since 5.7.
      zh:
        probe: 其他都不变，只在 SELECT 里多加一个下单日期，会怎样？为什么？
        text: 查询会报错，因为选出的列必须参与分组或者被聚合。
        also:
          - 一个客户有多个日期，得用 MAX 之类的函数。
        explanation: Postgres 会拒绝，MySQL 5.7 起默认的 ONLY_FULL_GROUP_BY 也会拒绝。
  - slug: databases-null
    level: 2
    parent: databases-joins
    tags: [sql, style-enterprise]
    en:
      text: A report uses `WHERE status <> 'cancelled'` and silently leaves out the rows whose status is NULL. Why, how do you fix it, and where else does NULL catch people out?
      model_answer: >-
        NULL stands for an unknown value, so comparing it with anything yields unknown, and WHERE keeps only
        rows that are true. To include those rows I test for them explicitly with `OR status IS NULL`, or use
        COALESCE. The same logic bites with NOT IN: a single NULL in the list means no row ever qualifies, so I
        prefer NOT EXISTS. Aggregates skip NULLs too, so COUNT of a column can be smaller than COUNT(*), and AVG
        ignores those rows rather than treating them as zero.
      hint: SQL conditions have more than two possible results.
      clarification: This is standard SQL behaviour, the same in MySQL and Postgres.
    zh:
      text: 一张报表用了 `WHERE status <> 'cancelled'`，结果 status 为 NULL 的行悄悄漏掉了。为什么？怎么改？NULL 还有哪些容易踩的坑？
      model_answer: >-
        NULL 表示未知，它和任何值比较结果都是未知，而 WHERE 只保留结果为真的行。要包含这些行，得显式加上 `OR status IS NULL`，或者用 COALESCE。NOT IN 也是同样的道理，列表里只要有一个 NULL，就一行都查不出来，所以我更常用 NOT EXISTS。聚合函数也会跳过 NULL，COUNT 某一列可能比 COUNT(*) 小，AVG 也不会把它当成零。
      hint: SQL 里条件的结果不止两种。
      clarification: 这是标准 SQL 的行为，MySQL 和 Postgres 都一样。
    key_points:
      - id: unknown
        weight: 3
        en:
          text: Comparing anything with NULL gives unknown, and WHERE keeps only true rows.
          also:
            - NULL is neither equal nor unequal to anything.
            - SQL uses three-valued logic, so the predicate is not true.
          wrong:
            - SQL treats NULL as an empty string, and empty strings fail every comparison.
            - NULL counts as equal to every value, so it matches cancelled and gets dropped.
          near:
            - NULL behaves a bit oddly in comparisons.
          explanation: NULL marks a missing value, so the comparison has no answer.
          probe: For one of the missing rows, what does that condition evaluate to?
        zh:
          text: 任何值和 NULL 比较结果都是未知，而 WHERE 只保留为真的行。
          also:
            - NULL 用等于、不等于去比都不成立。
            - SQL 是三值逻辑，结果是 UNKNOWN。
          wrong:
            - SQL 把 NULL 当成空字符串，而空字符串和谁比都不成立。
            - NULL 和任何值都算相等，所以被当成 cancelled 过滤掉了。
          near:
            - NULL 在比较时的表现有点特别。
          explanation: NULL 表示值缺失，比较自然没有答案。
          probe: 对漏掉的某一行来说，这个条件算出来是什么？
      - id: is-null
        weight: 2
        en:
          text: Test for missing values explicitly with IS NULL.
          also:
            - Add "or the status is null" to the condition.
            - Use COALESCE or IS DISTINCT FROM for a null-safe comparison.
          wrong:
            - I add OR status = '', which picks up the NULL rows.
            - I add AND status IS NULL to the condition to bring those rows back.
          near:
            - Those rows need to be handled explicitly.
          explanation: IS NULL is always either true or false.
          probe: How would you change the query to get those rows back?
        zh:
          text: 要用 IS NULL 显式判断空值。
          also:
            - 条件里再加上“或者状态为空”。
            - 用 COALESCE、IFNULL 或 IS DISTINCT FROM。
          wrong:
            - 加上 OR status = ''，就能把 NULL 的行查出来。
            - 在条件后面加 AND status IS NULL，这些行就回来了。
          near:
            - 这些行需要专门处理一下。
          explanation: IS NULL 的结果只有真和假。
          probe: 怎么改这条查询，才能把那些行找回来？
      - id: not-in
        weight: 1
        en:
          text: NOT IN returns no rows if its list contains a NULL.
          also:
            - One null in the subquery makes NOT IN come back empty.
            - NOT EXISTS is null-safe where NOT IN is not.
          wrong:
            - NOT IN just ignores any NULLs in its list.
            - If the list contains a NULL, NOT IN returns every row.
          near:
            - NOT IN is another place to be careful.
          explanation: A value can never be shown to differ from an unknown one.
          probe: You exclude IDs using a subquery and suddenly get no rows at all. What might be going on?
        zh:
          text: NOT IN 的列表里只要有 NULL，就查不出任何行。
          also:
            - 子查询里有一个空值，not in 的结果就是空的。
            - NOT IN 遇到 NULL 会出问题，要换成 NOT EXISTS。
          wrong:
            - NOT IN 会直接忽略列表里的 NULL。
            - 列表里有 NULL 时，NOT IN 会返回所有的行。
          near:
            - NOT IN 也是要小心的地方。
          explanation: 无法证明一个值和未知的值不相等。
          probe: 用子查询排除一批 ID，结果突然一行都没有了，可能是怎么回事？
      - id: aggregates
        weight: 1
        en:
          text: Aggregates such as COUNT of a column and AVG ignore NULLs.
          also:
            - Counting a column skips the empty values.
            - COUNT(col) excludes NULL while COUNT(*) counts every row.
          wrong:
            - AVG treats NULLs as zero, which drags the average down.
            - One NULL in the column makes the whole SUM come out NULL.
          near:
            - Aggregates have their own way with NULLs.
          explanation: Totals and averages may cover fewer rows than you think.
          probe: Two ways of counting the same table give different numbers. How can that be?
        zh:
          text: COUNT(列)、AVG 等聚合函数会忽略 NULL。
          also:
            - 按某一列计数时，空值不算。
            - count(col) 不含 NULL，count(*) 统计所有行。
          wrong:
            - AVG 把 NULL 当成 0，会把平均值拉低。
            - 列里只要有一个 NULL，整个 SUM 的结果就是 NULL。
          near:
            - 聚合函数对 NULL 有自己的处理方式。
          explanation: 汇总和平均覆盖的行可能比你以为的少。
          probe: 同一张表，两种计数的写法得到的数不一样，为什么？
    misconceptions:
      - id: equals-null
        point: is-null
        en:
          text: You can find the missing values with `status = NULL`.
          also:
            - NULL is the same as an empty string or zero.
          challenge: What does `SELECT NULL = NULL` return?
          correction: NULL equals nothing, not even NULL. Use IS NULL.
        zh:
          text: 用 `status = NULL` 就能查出空值。
          also:
            - NULL 就等于空字符串或者零。
          challenge: "`SELECT NULL = NULL` 会返回什么？"
          correction: NULL 不等于任何值，包括它自己，要用 IS NULL。
    traps:
      - id: not-flips
        weight: 2
        point: unknown
        en:
          text: Negating a comparison with NULL makes it true.
          also:
            - Write NOT (status = 'cancelled') instead, and the null rows come back.
          fact: Negating a comparison with NULL leaves it unknown.
          why: So the row is filtered out either way.
          check: What is NOT (status = 'cancelled') when status is NULL?
          right: Unknown
          wrong: 'True'
        zh:
          text: 对和 NULL 的比较取反，结果就是真。
          also:
            - 改写成 NOT (status = 'cancelled')，空值的行就回来了。
          fact: 对和 NULL 的比较取反，结果仍然是未知。
          why: 所以两种写法都会过滤掉这一行。
          check: status 为 NULL 时，NOT (status = 'cancelled') 是什么？
          right: 未知
          wrong: 真
      - id: count-star-skips
        weight: 2
        point: aggregates
        en:
          text: COUNT(*) skips rows that contain NULLs.
          also:
            - Count star leaves out the null ones, so the total comes up short.
          fact: COUNT(*) counts every row, including those with NULLs.
          why: It is COUNT of a column that skips them.
          check: What does COUNT(*) do with a row whose status is NULL?
          right: Counts it
          wrong: Skips it
        zh:
          text: COUNT(*) 会跳过含有 NULL 的行。
          also:
            - count 星号不算空值的行，所以总数会偏少。
          fact: COUNT(*) 统计每一行，包括含 NULL 的行。
          why: 会跳过 NULL 的是 COUNT(列)。
          check: COUNT(*) 怎么处理 status 为 NULL 的行？
          right: 照样计数
          wrong: 跳过不算
      - id: sum-empty-zero
        weight: 1
        point: aggregates
        en:
          text: SUM over no rows returns zero.
          also:
            - If nothing matches, the sum just comes back as 0.
          fact: SUM over no rows returns NULL.
          why: Wrap it in COALESCE to get zero.
          check: What does SUM return when no rows match?
          right: 'NULL'
          wrong: Zero
        zh:
          text: 没有任何行时，SUM 返回 0。
          also:
            - 一条都没匹配上，求和的结果就是零。
          fact: 没有任何行时，SUM 返回 NULL。
          why: 想得到 0，要套一层 COALESCE。
          check: 没有匹配的行时，SUM 返回什么？
          right: 'NULL'
          wrong: '0'
      - id: unique-one-null
        weight: 2
        en:
          text: By default a unique column allows only one NULL in MySQL and Postgres.
          also:
            - In MySQL a second null violates the unique index.
          fact: By default a unique column allows many NULLs in MySQL and Postgres.
          why: NULLs are not considered equal to one another.
          check: What happens by default on inserting a second NULL into a unique MySQL or Postgres column?
          right: It is accepted
          wrong: It is rejected
        zh:
          text: MySQL 和 Postgres 的唯一列默认只允许一个 NULL。
          also:
            - MySQL 里再插一个空值就违反唯一索引了。
          fact: MySQL 和 Postgres 的唯一列默认允许多个 NULL。
          why: NULL 之间不算相等。
          check: 默认情况下，往 MySQL 或 Postgres 的唯一列插第二个 NULL 会怎样？
          right: 插入成功
          wrong: 报错拒绝
      - id: group-nulls
        weight: 1
        en:
          text: GROUP BY puts each NULL in a group of its own.
          also:
            - Nulls never equal each other, so grouping gives one line per null row.
          fact: GROUP BY puts all the NULLs in a single group.
          why: Grouping and DISTINCT treat NULLs as the same.
          check: How many groups do five NULL statuses form?
          right: One
          wrong: Five
        zh:
          text: GROUP BY 会把每个 NULL 单独分成一组。
          also:
            - null 互不相等，所以分组后每条空值各占一行。
          fact: GROUP BY 会把所有 NULL 归到同一组。
          why: 分组和 DISTINCT 都把 NULL 看作相同。
          check: 五个为 NULL 的 status 会分成几组？
          right: 一组
          wrong: 五组
      - id: null-equals-null
        weight: 2
        point: unknown
        en:
          text: NULL = NULL evaluates to true.
          also:
            - Two nulls do match each other, so a join on them pairs up.
          fact: NULL = NULL evaluates to unknown.
          why: So NULL keys never match in an ordinary equality join.
          check: What is the result of NULL = NULL?
          right: Unknown
          wrong: 'True'
        zh:
          text: NULL = NULL 的结果是真。
          also:
            - 两个空值之间是相等的，join 时能配上。
          fact: NULL = NULL 的结果是未知。
          why: 所以普通等值连接里，空的键永远匹配不上。
          check: NULL = NULL 的结果是什么？
          right: 未知
          wrong: 真
      - id: arithmetic-zero
        weight: 2
        en:
          text: Adding NULL to a number leaves the number unchanged.
          also:
            - Price plus a null fee is just the price, since it counts as zero.
          fact: Adding NULL to a number gives NULL.
          why: Use COALESCE to supply a default first.
          check: What is 100 + NULL in SQL?
          right: 'NULL'
          wrong: '100'
        zh:
          text: 数字加上 NULL，结果还是这个数字。
          also:
            - 价格加一个为空的运费就是价格本身，空值按零算。
          fact: 数字加上 NULL，结果是 NULL。
          why: 要先用 COALESCE 给个默认值。
          check: SQL 里 100 + NULL 等于什么？
          right: 'NULL'
          wrong: '100'
    stretch:
      en:
        probe: A nullable column has a unique index. Can two rows both leave it empty?
        text: Yes, by default a unique index allows many NULLs, because they are not equal to each other.
        also:
          - NULLs do not count as duplicates.
        explanation: That holds in MySQL and Postgres; Postgres 15 added NULLS NOT DISTINCT to change it.
      zh:
        probe: 一个允许为空的列上有唯一索引，可以有两行都不填吗？
        text: 可以，唯一索引默认允许多个 NULL，因为它们互不相等。
        also:
          - NULL 不算重复值。
        explanation: MySQL 和 Postgres 都是如此，Postgres 15 起可以用 NULLS NOT DISTINCT 改变这一点。
  - slug: databases-normalisation
    level: 2
    tags: [sql, data-modelling, style-enterprise]
    en:
      text: An `orders` table repeats the customer's name and phone number on every row and keeps product IDs in a comma-separated column. What is wrong with that, how would you redesign it, and when is duplication justified?
      model_answer: >-
        The same fact is stored many times, so changing a phone number means many updates, and missing one
        leaves the data contradicting itself. I would move customers into their own table and have each order
        refer to it by a foreign key. The product list becomes an order-items table with one row per product,
        which can be indexed, joined and constrained. I do duplicate on purpose sometimes: to avoid an expensive
        join on a hot read, or to record history, such as the price at the time of purchase.
      hint: Try changing a phone number, and then try finding every order for one product.
      clarification: This is a transactional database. I care about the reasoning more than the names of the normal forms.
    zh:
      text: 一张 `orders` 表每行都重复存着客户的姓名和电话，商品 ID 用逗号拼在一个字段里。这有什么问题？你会怎么改？什么时候冗余是合理的？
      model_answer: >-
        同一个事实存了很多份，改一次电话要更新很多行，漏掉一行数据就自相矛盾了。我会把客户单独拆成一张表，订单里只存客户 ID 来引用。商品列表拆成订单明细表，每个商品一行，这样才能建索引、做关联、加约束。有时我也会故意冗余：一是高频查询想省掉昂贵的关联，二是要保留历史快照，比如下单那一刻的价格。
      hint: 试着改一个电话号码，再试着找出包含某个商品的所有订单。
      clarification: 这是一个业务库。我更关心理由，不用背范式的定义。
    key_points:
      - id: anomalies
        weight: 3
        en:
          text: Duplicated data can become inconsistent, because a change must be made in many rows.
          also:
            - Change the phone number and you may miss some of the copies.
            - Redundancy causes update anomalies.
          wrong:
            - Repeating the phone number only wastes space, since the database keeps the copies in sync.
            - Duplication makes updates simpler, because changing any one row changes the customer.
          near:
            - Repeating data has some downsides.
          explanation: With one copy of each fact, there is nothing to disagree.
          probe: Someone with two hundred orders gets a new phone number. What could go wrong?
        zh:
          text: 重复的数据要改很多行，容易变得不一致。
          also:
            - 改电话时可能漏改几处。
            - 数据冗余会导致更新异常。
          wrong:
            - 重复存电话只是浪费空间，数据库会自动同步这些副本。
            - 冗余让更新更简单，随便改一行就等于改了这个客户。
          near:
            - 数据重复是有一些坏处的。
          explanation: 每个事实只存一份，就不会互相矛盾。
          probe: 一个有两百个订单的客户换了手机号，可能出什么问题？
      - id: split
        weight: 2
        en:
          text: Store customers once in their own table and reference them by key.
          also:
            - Orders should hold just a customer ID.
            - Normalise into a customers table with a foreign key.
          wrong:
            - I make a customers table and put one order ID column in it to link all their orders.
            - I give each customer an orders table of their own, which is the normalised form.
          near:
            - I would reorganise the customer information.
          explanation: The name and phone depend on the customer, not the order.
          probe: Where should the name and phone number live?
        zh:
          text: 把客户单独存一张表，订单通过键来引用。
          also:
            - 订单里只放客户 ID。
            - 按第三范式拆出客户表，用外键关联。
          wrong:
            - 建一张客户表，在里面放一个订单 ID 列，就能关联他所有的订单。
            - 给每个客户单独建一张订单表，这就是规范化。
          near:
            - 我会重新整理一下客户信息。
          explanation: 姓名和电话取决于客户，而不是订单。
          probe: 姓名和电话应该放在哪里？
      - id: items
        weight: 2
        en:
          text: Replace the comma-separated list with a table that has one row per order item.
          also:
            - Give each product in an order its own row.
            - Use a junction table for the many-to-many relationship.
          wrong:
            - Columns product1, product2 and product3 are the normalised way to store the list.
            - The comma list is fine, because a foreign key can check each ID in the string.
          near:
            - The product list needs some attention.
          explanation: Values packed into a string cannot be joined or indexed normally.
          probe: How would you model it so that finding all orders for product 42 is easy?
        zh:
          text: 把逗号分隔的列表拆成明细表，每个商品一行。
          also:
            - 订单里的每件商品单独存一条记录。
            - 多对多关系用中间表，满足第一范式。
          wrong:
            - 改成 product1、product2、product3 几列，就是规范的存法。
            - 逗号拼接没问题，外键能校验字符串里的每个 ID。
          near:
            - 商品列表那个字段也得处理。
          explanation: 拼在字符串里的值没法正常关联和建索引。
          probe: 怎么建模，才能方便地查出所有包含 42 号商品的订单？
      - id: denormalise
        weight: 2
        en:
          text: Duplicate deliberately to speed up reads or to keep a historical value.
          also:
            - Copy the price into the order, since it must not change later.
            - Denormalise hot read paths to avoid joins.
          wrong:
            - Denormalising mainly speeds up updates, at the price of slower reads.
            - Storing the purchase price is pointless, since joining to the current product gives the same history.
          near:
            - There are trade-offs in how far you go.
          explanation: A deliberate copy needs either a way to stay in sync or a reason not to.
          probe: Is there anything you would copy into the order on purpose, and why?
        zh:
          text: 为了加快查询或保留历史值，可以有意冗余。
          also:
            - 下单时的价格要存一份快照。
            - 读多的场景做反范式，减少 join。
          wrong:
            - 反范式主要是让更新更快，代价是查询变慢。
            - 没必要存成交价，关联当前的商品表就能得到历史价格。
          near:
            - 规范化到什么程度，是有取舍的。
          explanation: 有意的冗余，要么有同步机制，要么本来就不该跟着变。
          probe: 有没有什么字段是你会故意复制到订单里的？为什么？
    misconceptions:
      - id: always-normalise
        point: denormalise
        en:
          text: A good schema never duplicates anything, so always normalise as far as possible.
          also:
            - Higher normal forms always make queries faster.
          challenge: A product's price changes tomorrow. What should last year's invoice show?
          correction: Normalisation protects correctness, not speed, and historical values must be copied.
        zh:
          text: 好的表设计绝不能有冗余，范式越高越好。
          also:
            - 范式越高，查询一定越快。
          challenge: 商品明天调价，去年的账单该显示多少钱？
          correction: 范式保护的是正确性而不是速度，历史值必须复制一份。
    traps:
      - id: list-breaks-third
        weight: 2
        point: items
        en:
          text: A comma-separated list satisfies first normal form.
          also:
            - It's one string in one column, so 1NF is fine; the list only breaks third normal form.
          fact: A comma-separated list of IDs violates first normal form.
          why: Each field should hold a single value.
          check: Which is the lowest normal form that the ID list breaks?
          right: First normal form
          wrong: Third normal form
        zh:
          text: 逗号分隔的列表满足第一范式。
          also:
            - 一列就一个字符串，第一范式没问题，它违反的是第三范式。
          fact: 逗号分隔的 ID 列表违反第一范式。
          why: 每个字段应该只存一个值。
          check: 这个 ID 列表违反的最低范式是哪个？
          right: 第一范式
          wrong: 第三范式
      - id: second-third-swapped
        weight: 1
        point: split
        en:
          text: Second normal form is the one that removes transitive dependencies.
          also:
            - 2NF gets rid of indirect dependencies, and 3NF deals with part of a composite key.
          fact: Third normal form is the one that removes transitive dependencies.
          why: Second normal form removes dependencies on part of a key.
          check: Which normal form removes transitive dependencies?
          right: Third
          wrong: Second
        zh:
          text: 消除传递依赖的是第二范式。
          also:
            - 2NF 去掉间接依赖，3NF 管的是对联合主键的部分依赖。
          fact: 消除传递依赖的是第三范式。
          why: 第二范式消除的是对键的部分依赖。
          check: 哪个范式消除传递依赖？
          right: 第三范式
          wrong: 第二范式
      - id: one-to-many
        weight: 2
        point: items
        en:
          text: An order ID column on the products table is enough to link orders and products.
          also:
            - An order has many products, so I just put an order ID on the products table.
          fact: Orders and products are many-to-many, so linking them takes a separate table.
          why: One order ID column would tie each product to a single order.
          check: Where should the link between an order and a product be stored?
          right: In a separate items table
          wrong: In the products table itself
        zh:
          text: 在商品表上加一个订单 ID 列，就足以关联订单和商品。
          also:
            - 一个订单有多个商品，在商品表上加个订单 ID 就行。
          fact: 订单和商品是多对多的关系，要用单独的表来关联。
          why: 只加一个订单 ID 列，每个商品就只能属于一个订单。
          check: 订单和商品的关联应该存在哪里？
          right: 单独的明细表里
          wrong: 商品表本身里
      - id: index-the-list
        weight: 2
        point: items
        en:
          text: A B-tree index on the list column finds any product ID quickly.
          also:
            - If searching the comma string is slow, an ordinary index on it sorts that out.
          fact: A B-tree index on the list column cannot seek to an ID in the middle.
          why: It is ordered by the whole string from the left.
          check: How is an ID in the middle of the list found, given a B-tree index?
          right: By checking every value
          wrong: By an index seek
        zh:
          text: 给列表字段建 B+ 树索引，就能快速找到任意商品 ID。
          also:
            - 查逗号串慢的话，给它加个普通索引就好了。
          fact: 列表字段上的 B+ 树索引无法定位到串中间的 ID。
          why: 索引是按整个字符串从左往右排序的。
          check: 有 B+ 树索引时，怎么找到列表中间的某个 ID？
          right: 逐条检查所有值
          wrong: 通过索引直接定位
      - id: normal-always-faster
        weight: 2
        point: denormalise
        en:
          text: Normalising makes every read query faster.
          also:
            - Once it's split into proper tables, all the queries speed up, joins included.
          fact: Normalising can make reads slower by adding joins.
          why: Its main benefit is that each fact is stored once.
          check: What can normalising do to a read that needs several tables?
          right: Make it slower
          wrong: Only make it faster
        zh:
          text: 规范化会让所有查询都变快。
          also:
            - 拆成规范的表之后，连带 join 的查询也全都更快。
          fact: 规范化会增加关联，可能让查询变慢。
          why: 它的主要好处是每个事实只存一份。
          check: 对需要多张表的查询，规范化可能带来什么影响？
          right: 可能变慢
          wrong: 只会变快
      - id: cascade-syncs
        weight: 2
        point: anomalies
        en:
          text: A foreign key on the customer ID keeps copied phone numbers in sync.
          also:
            - With ON UPDATE CASCADE on the ID, the duplicated name and phone follow automatically.
          fact: A foreign key cascades changes only to its own key columns.
          why: Other copied values need application code or a trigger.
          check: What does ON UPDATE CASCADE propagate?
          right: Only the referenced key
          wrong: All the copied columns
        zh:
          text: 客户 ID 上的外键能让冗余的电话保持同步。
          also:
            - 给 ID 加上 ON UPDATE CASCADE，冗余的姓名和电话就自动跟着变。
          fact: 外键只会级联更新它自己的键列。
          why: 其他冗余字段要靠应用代码或触发器维护。
          check: ON UPDATE CASCADE 会同步什么？
          right: 只有被引用的键
          wrong: 所有冗余的字段
      - id: order-id-unique
        weight: 2
        point: items
        en:
          text: The order ID alone can be the primary key of the order-items table.
          also:
            - Each item row is keyed by just its order's ID.
          fact: The order-items table needs a key that tells an order's lines apart.
          why: A unique order ID would allow only one item per order.
          check: With the order ID alone as primary key, how many items can an order have?
          right: Just one
          wrong: Any number
        zh:
          text: 订单明细表可以只用订单 ID 做主键。
          also:
            - 每条明细就拿所属订单的 ID 当主键。
          fact: 订单明细表的主键必须能区分同一订单的各行。
          why: 订单 ID 唯一的话，每个订单就只能有一条明细。
          check: 只用订单 ID 做主键，一个订单能有几条明细？
          right: 只能一条
          wrong: 任意多条
    stretch:
      en:
        probe: When would you put attributes in a JSON column instead, and what do you give up?
        text: JSON suits sparse or varying attributes, but gives up column types, foreign keys and easy indexing.
        also:
          - Use it for flexible fields that you rarely query, as it has weaker constraints.
        explanation: Fields that are filtered, joined or constrained belong in columns.
      zh:
        probe: 什么时候你会把属性放进 JSON 字段？这样做会失去什么？
        text: JSON 适合稀疏、多变的属性，但失去了列类型、外键约束，建索引也更麻烦。
        also:
          - 不固定又很少查询的扩展字段可以放，约束会弱很多。
        explanation: 要用来过滤、关联或加约束的字段应该单独成列。
  - slug: databases-top-per-group
    level: 2
    parent: databases-group-by
    tags: [sql, window-functions, style-big-tech, style-startup]
    en:
      text: How would you write a query for the three highest-paid employees in each department, and what would you do about ties?
      model_answer: >-
        I would use a window function, which ranks rows without collapsing them as GROUP BY does. The window is
        partitioned by department and ordered by salary descending, so numbering restarts in each department.
        Because windows are computed after WHERE, I put that in a subquery or CTE and keep ranks up to three in
        the outer query. Ties decide the function: ROW_NUMBER gives at most three people, RANK lets equal
        salaries share a place and leaves gaps, and DENSE_RANK returns everyone on the top three salaries.
      hint: You need each person's position among their colleagues while still keeping their row.
      clarification: One table has name, department and salary. Assume MySQL 8.0 or Postgres.
    zh:
      text: 怎么用 SQL 查出每个部门工资最高的三名员工？有并列时怎么处理？
      model_answer: >-
        我会用窗口函数，它能给每行排名，又不会像 GROUP BY 那样把行合并掉。窗口按部门分区、按工资降序，这样每个部门各自从一开始编号。窗口函数在 WHERE 之后才计算，所以要套一层子查询或 CTE，在外层筛选名次不超过三的行。并列决定用哪个函数：ROW_NUMBER 最多取三个人，RANK 并列同名次但会跳号，DENSE_RANK 不跳号，会取出前三档工资的所有人。
      hint: 你需要每个人在同事中的名次，同时还要保留他那一行。
      clarification: 一张表，有姓名、部门和工资，假设是 MySQL 8.0 或 Postgres。
    key_points:
      - id: window
        weight: 3
        en:
          text: Use a window function to rank the rows without collapsing them.
          also:
            - Give every employee a rank number.
            - Compute ROW_NUMBER or RANK with an OVER clause.
          wrong:
            - A window function collapses each department into one row, just like GROUP BY.
            - MAX of salary as a window function returns the three highest values.
          near:
            - SQL has features for this kind of ranking problem.
          explanation: An aggregate would lose the individual employees.
          probe: What in SQL gives each row a position while keeping the row itself?
        zh:
          text: 用窗口函数给各行排名，同时保留每一行。
          also:
            - 给每个员工算一个名次。
            - 用 row_number 或 rank 加 over 开窗。
          wrong:
            - 窗口函数和 GROUP BY 一样，会把每个部门合并成一行。
            - 把 MAX(salary) 当窗口函数用，就能返回最高的三个值。
          near:
            - 这类排名问题，SQL 里有相应的功能。
          explanation: 用聚合的话，具体的员工就丢了。
          probe: SQL 里什么功能既能算出每行的位次，又不丢掉这一行？
      - id: partition
        weight: 2
        en:
          text: Partition by department and order by salary descending.
          also:
            - Number people separately in each department, highest pay first.
            - Write OVER (PARTITION BY department ORDER BY salary DESC).
          wrong:
            - I partition by salary and order by department.
            - I partition by department and order by salary ascending, so rank one is the best paid.
          near:
            - The window has to be defined properly.
          explanation: The partition restarts the numbering for each group.
          probe: How do you make the numbering start again for each team, with the right person first?
        zh:
          text: 按部门分区，按工资降序排序。
          also:
            - 每个部门单独编号，工资高的在前。
            - 写 partition by 部门 order by 工资 desc。
          wrong:
            - 按工资分区，按部门排序。
            - 按部门分区，按工资升序，第一名就是工资最高的。
          near:
            - 窗口要定义对才行。
          explanation: 分区让每组各自重新编号。
          probe: 怎么让每个部门各自从头编号，并且排第一的是该排第一的人？
      - id: outer
        weight: 2
        en:
          text: Filter on the rank in an outer query or CTE.
          also:
            - Wrap it in a subquery and keep ranks one to three.
            - Window results are not visible in WHERE, so filter rn <= 3 outside.
          wrong:
            - I put the rank test directly in the WHERE of the same SELECT.
            - The window's rank can be filtered in HAVING, so no subquery is needed.
          near:
            - After ranking, there is still some filtering to do.
          explanation: WHERE is evaluated before window functions.
          probe: Where does the "only three" condition have to go?
        zh:
          text: 借助子查询或 CTE，在外层按名次过滤。
          also:
            - 套一层子查询，取名次前三的。
            - where 里不能用窗口函数，要在外层写 rn <= 3。
          wrong:
            - 名次的条件直接写在同一层 SELECT 的 WHERE 里。
            - 窗口的名次可以在 HAVING 里过滤，不需要子查询。
          near:
            - 排完名次之后还要做一下筛选。
          explanation: WHERE 先于窗口函数执行。
          probe: “只要三个”这个条件必须写在哪里？
      - id: ties
        weight: 2
        en:
          text: ROW_NUMBER breaks ties, while RANK and DENSE_RANK give equal values the same rank.
          also:
            - Use a dense rank if people on the same pay should all be included.
            - RANK leaves gaps after ties and DENSE_RANK does not.
          wrong:
            - ROW_NUMBER gives equal salaries the same number.
            - RANK breaks ties arbitrarily, so every employee gets a different rank.
          near:
            - Ties are something I would ask about.
          explanation: The choice changes how many rows come back.
          probe: Two people share third place. Who is returned, and how do you control that?
        zh:
          text: ROW_NUMBER 不并列，RANK 和 DENSE_RANK 给相同的值相同名次。
          also:
            - 工资一样的都要算上，就用并列排名。
            - rank 并列后跳号，dense_rank 不跳号。
          wrong:
            - ROW_NUMBER 会给相同的工资相同的编号。
            - RANK 会随意打破并列，每个人的名次都不同。
          near:
            - 并列的情况我会先问清楚。
          explanation: 选哪个函数决定了返回多少行。
          probe: 两个人并列第三，会返回谁？你怎么控制？
    misconceptions:
      - id: group-limit
        point: window
        en:
          text: GROUP BY department with LIMIT 3 gives the top three in each.
          also:
            - Order by salary and limit to three, and it applies per group.
          challenge: With ten departments, how many rows does that return?
          correction: LIMIT applies to the whole result, and GROUP BY leaves one row per department.
        zh:
          text: 按部门 GROUP BY 再 LIMIT 3，就是每个部门的前三。
          also:
            - 按工资排序后 limit 3，会对每组分别生效。
          challenge: 有十个部门的话，这条语句返回几行？
          correction: LIMIT 作用于整个结果，而 GROUP BY 让每个部门只剩一行。
    traps:
      - id: gaps-swapped
        weight: 2
        point: ties
        en:
          text: DENSE_RANK leaves gaps after ties, while RANK does not.
          also:
            - With two tied at the top, RANK goes one, one, two.
          fact: RANK leaves gaps after ties, while DENSE_RANK does not.
          why: RANK counts how many rows come before, plus one.
          check: After two people tie for first, what does RANK give the next?
          right: Three
          wrong: Two
        zh:
          text: DENSE_RANK 在并列后会跳号，RANK 不会。
          also:
            - 两个人并列第一，RANK 排出来是 1、1、2。
          fact: RANK 在并列后会跳号，DENSE_RANK 不会。
          why: RANK 等于排在前面的行数加一。
          check: 两人并列第一后，RANK 给下一个人第几名？
          right: 第三名
          wrong: 第二名
      - id: dense-three-rows
        weight: 2
        point: ties
        en:
          text: DENSE_RANK up to three returns at most three people per department.
          also:
            - Keep dense rank three or less and you never get more than three rows each.
          fact: DENSE_RANK up to three returns everyone on the top three salaries.
          why: Only ROW_NUMBER caps the number of people.
          check: How many people can DENSE_RANK up to three return per department?
          right: More than three
          wrong: At most three
        zh:
          text: DENSE_RANK 取前三，每个部门最多返回三个人。
          also:
            - 筛 dense rank 小于等于三，每个部门不会超过三行。
          fact: DENSE_RANK 取前三，会返回前三档工资的所有人。
          why: 只有 ROW_NUMBER 能限制人数。
          check: DENSE_RANK 取前三，每个部门能返回多少人？
          right: 可能超过三个
          wrong: 最多只有三个
      - id: row-number-stable
        weight: 2
        point: ties
        en:
          text: ROW_NUMBER breaks salary ties by primary key automatically.
          also:
            - With equal pay, the lower ID always gets the earlier number without my asking.
          fact: ROW_NUMBER orders tied rows unpredictably unless you add a tie-breaker.
          why: Add the employee ID to the window's ORDER BY.
          check: How does ROW_NUMBER order equal salaries with no other sort key?
          right: In no guaranteed order
          wrong: By the primary key
        zh:
          text: ROW_NUMBER 遇到工资并列时会自动按主键排序。
          also:
            - 工资一样的话，不用写，ID 小的一定排在前面。
          fact: 不加额外的排序列，ROW_NUMBER 对并列行的顺序不确定。
          why: 应该把员工 ID 加进窗口的 ORDER BY。
          check: 没有其他排序列时，ROW_NUMBER 怎么排工资相同的行？
          right: 顺序没有保证
          wrong: 按主键排序
      - id: mysql-version
        weight: 1
        point: window
        en:
          text: MySQL 5.7 supports window functions.
          also:
            - ROW_NUMBER with OVER works fine back on MySQL 5.7.
          fact: MySQL supports window functions from 8.0.
          why: Older versions need a correlated subquery or self-join.
          check: Which MySQL version introduced window functions?
          right: '8.0'
          wrong: '5.7'
        zh:
          text: MySQL 5.7 支持窗口函数。
          also:
            - ROW_NUMBER 加 OVER 在 MySQL 5.7 上就能用。
          fact: MySQL 从 8.0 开始支持窗口函数。
          why: 更早的版本要用相关子查询或自连接。
          check: MySQL 哪个版本引入了窗口函数？
          right: '8.0'
          wrong: '5.7'
      - id: window-before-where
        weight: 2
        point: outer
        en:
          text: Window functions are computed before WHERE.
          also:
            - The ranks are assigned over the whole table first, and the same query's WHERE trims afterwards.
          fact: Window functions are computed after WHERE.
          why: Rows that WHERE removes take no part in the ranking.
          check: Which rows does a window function rank?
          right: Those that passed WHERE
          wrong: All rows before filtering
        zh:
          text: 窗口函数在 WHERE 之前计算。
          also:
            - 先对全表排好名次，同一层的 WHERE 再去筛。
          fact: 窗口函数在 WHERE 之后计算。
          why: 被 WHERE 过滤掉的行不参与排名。
          check: 窗口函数对哪些行排名？
          right: 通过了 WHERE 的行
          wrong: 过滤之前的所有行
      - id: over-sorts-output
        weight: 1
        point: partition
        en:
          text: The ORDER BY inside OVER guarantees the final output order.
          also:
            - The window already sorts by salary, so the result's sure to come back in that order.
          fact: The ORDER BY inside OVER governs only the window calculation.
          why: The outer query needs its own ORDER BY.
          check: What guarantees the order of the final result?
          right: The outer ORDER BY
          wrong: The window's ORDER BY
        zh:
          text: OVER 里的 ORDER BY 能保证最终结果的顺序。
          also:
            - 窗口里已经按工资排过了，结果肯定就是这个顺序。
          fact: OVER 里的 ORDER BY 只决定窗口内的计算顺序。
          why: 外层查询需要自己的 ORDER BY。
          check: 最终结果的顺序由什么保证？
          right: 外层的 ORDER BY
          wrong: 窗口的 ORDER BY
      - id: pg-nulls-desc
        weight: 1
        point: partition
        en:
          text: Postgres puts NULL salaries last in a descending sort by default.
          also:
            - In Postgres, nulls sink to the bottom with DESC, so they can't make the top three.
          fact: Postgres puts NULL salaries first in a descending sort by default.
          why: Add NULLS LAST or filter them out.
          check: Where does Postgres put NULLs with ORDER BY salary DESC?
          right: First
          wrong: Last
        zh:
          text: Postgres 降序排序时默认把 NULL 工资排在最后。
          also:
            - Postgres 里 DESC 时空值沉底，进不了前三。
          fact: Postgres 降序排序时默认把 NULL 工资排在最前。
          why: 要加 NULLS LAST，或者先过滤掉。
          check: Postgres 里 ORDER BY salary DESC 把 NULL 排在哪？
          right: 最前面
          wrong: 最后面
    stretch:
      en:
        probe: There are twenty departments and fifty million rows. How could you avoid ranking every row?
        text: Use a lateral join with LIMIT 3 per department, on an index of department and salary.
        also:
          - For each department, read just its top three from a composite index.
        explanation: Twenty short index scans replace a pass over the whole table.
      zh:
        probe: 有二十个部门、五千万行数据，怎么避免给每一行都排名？
        text: 在部门和工资上建联合索引，用 LATERAL 连接对每个部门取 LIMIT 3。
        also:
          - 每个部门单独走索引，只读前三条。
        explanation: 二十次很短的索引扫描代替了全表遍历。
  - slug: databases-index-not-used
    level: 2
    parent: databases-index-basics
    tags: [indexes, sql, mysql, style-china-internet]
    en:
      text: A column has a B-tree index, yet a query that filters on it scans the whole table. What are the likely reasons?
      model_answer: >-
        Either the condition can't use the index, or using it isn't worth it. Wrapping the column in a function
        or arithmetic, like `DATE(created_at)`, hides the values that the index is sorted by. A type mismatch
        does the same in MySQL: comparing a string column with a number converts every row. A LIKE pattern that
        starts with a wildcard gives no prefix to search for. And if the condition matches a large share of the
        rows, or stale statistics say so, the optimiser picks a scan because it looks cheaper.
      hint: An index is sorted by the stored value. When does that order stop helping?
      clarification: It is a plain single-column index, in MySQL or Postgres.
    zh:
      text: 某一列上明明有 B+ 树索引，按它过滤的查询却走了全表扫描。可能有哪些原因？
      model_answer: >-
        要么是条件用不了索引，要么是用了不划算。对索引列套函数或做运算，比如 `DATE(created_at)`，索引里排好的原始值就用不上了。类型不一致也一样，MySQL 里拿字符串列和数字比较，会对每一行做隐式转换。LIKE 以通配符开头时，没有前缀可以用来定位。还有就是条件命中的行太多，或者统计信息过期让它看起来很多，优化器认为全表扫描更便宜。
      hint: 索引是按存储的值排序的，什么时候这个顺序帮不上忙？
      clarification: 就是一个普通的单列索引，MySQL 或 Postgres 都可以。
    key_points:
      - id: function
        weight: 3
        en:
          text: Applying a function or calculation to the indexed column prevents an index lookup.
          also:
            - If you wrap the column in something like DATE(), the index is no use.
            - An expression on the column makes the predicate non-sargable.
          wrong:
            - DATE(created_at) seeks in the plain index in MySQL, because the function is applied to the index first.
            - Arithmetic like id + 1 = 10 is fine, as MySQL rearranges it to use the index.
          near:
            - How the condition is written can matter.
          explanation: The index is sorted by the raw value, not by the result.
          probe: How does `WHERE YEAR(created_at) = 2024` fare, and why?
        zh:
          text: 对索引列使用函数或运算，就无法通过索引定位。
          also:
            - 列外面套了 DATE() 之类的，索引就没用了。
            - where 里对字段做表达式计算会导致索引失效。
          wrong:
            - MySQL 里 DATE(created_at) 能走普通索引定位，函数会先作用在索引上。
            - id + 1 = 10 这种运算没关系，MySQL 会自动移项再走索引。
          near:
            - 条件怎么写是有影响的。
          explanation: 索引是按原始值排序的，不是按计算结果。
          probe: "`WHERE YEAR(created_at) = 2024` 会怎么执行？为什么？"
      - id: cast
        weight: 2
        en:
          text: An implicit type conversion of the column stops the index being used.
          also:
            - Comparing a text column with a number forces every value to be converted.
            - A type or collation mismatch casts the column.
          wrong:
            - Comparing a string column with a number in MySQL converts the number, so the index still seeks.
            - Implicit conversion only changes the result's type and has no bearing on indexes.
          near:
            - Data types are worth checking.
          explanation: MySQL converts the strings to numbers, whereas Postgres rejects that comparison.
          probe: In MySQL, a search by phone number is fast with quotes around it and slow without. Why?
        zh:
          text: 索引列发生隐式类型转换，会导致用不上索引。
          also:
            - 字符串字段和数字比较，每个值都得先转换。
            - varchar 列没加引号，或者字符集不一致。
          wrong:
            - MySQL 里字符串列和数字比较，转换的是数字，所以照样走索引定位。
            - 隐式转换只改变结果的类型，和索引没关系。
          near:
            - 数据类型也值得检查一下。
          explanation: MySQL 会把字符串转成数字，Postgres 则直接拒绝这种比较。
          probe: MySQL 里按手机号查，带引号很快，不带引号很慢，为什么？
      - id: wildcard
        weight: 2
        en:
          text: A LIKE pattern with a leading wildcard cannot seek in the index.
          also:
            - Searching for text that ends with something has to check every row.
            - LIKE '%abc' has no prefix for a range scan.
          wrong:
            - A trailing wildcard is what breaks the index, while a leading one seeks fine.
            - A B-tree indexes every substring, so wildcards on both sides can still seek.
          near:
            - Pattern matching is another thing to look at.
          explanation: Strings are sorted from their first character.
          probe: Finding names that start with "Li" is quick, but names that contain it is slow. Why?
        zh:
          text: LIKE 以通配符开头时无法利用索引定位。
          also:
            - 前面带百分号的模糊查询只能挨个看。
            - 左模糊 like '%abc' 不走索引。
          wrong:
            - 通配符放在结尾才会让索引失效，放在开头没问题。
            - B+ 树会索引每个子串，两边都加通配符也能定位。
          near:
            - 模糊查询也是要看的一个点。
          explanation: 字符串是从第一个字符开始排序的。
          probe: 查以“李”开头的名字很快，查包含“李”的就很慢，为什么？
      - id: cost
        weight: 2
        en:
          text: The optimiser chooses a table scan when it estimates that many rows will match.
          also:
            - If most rows qualify, reading the whole table is cheaper.
            - Low selectivity or stale statistics make the index look too costly.
          wrong:
            - The optimiser skips the index when very few rows are expected to match.
            - A usable index always beats a scan, so choosing the scan is an optimiser bug.
          near:
            - The optimiser has a say in this.
          explanation: Each index match may cost a separate row fetch.
          probe: The same simple condition uses the index for one value but not another. Why?
        zh:
          text: 优化器估计命中的行很多时，会选择全表扫描。
          also:
            - 大部分行都符合，直接扫表更划算。
            - 区分度低或统计信息不准，走索引的 cost 更高。
          wrong:
            - 预计命中的行很少时，优化器就会放弃索引。
            - 能用的索引一定比扫表快，选了全表扫描就是优化器的 bug。
          near:
            - 这件事优化器也有发言权。
          explanation: 索引每命中一条，都可能要单独取一次行。
          probe: 同样简单的条件，换一个值就不走索引了，为什么？
    misconceptions:
      - id: any-like
        point: wildcard
        en:
          text: LIKE can never use an index.
          also:
            - Any fuzzy match always means a full table scan.
          challenge: In a sorted list, where are all the values that begin with "abc"?
          correction: A fixed prefix is a range and can use a B-tree; Postgres needs the C collation or a pattern operator class.
        zh:
          text: 只要用了 LIKE 就一定不走索引。
          also:
            - 模糊查询必然是全表扫描。
          challenge: 在一个有序列表里，以 abc 开头的值都在什么位置？
          correction: 固定前缀相当于范围查询，可以走索引；Postgres 需要 C 排序规则或 pattern 操作符类。
    traps:
      - id: int-quoted
        weight: 2
        point: cast
        en:
          text: In MySQL, comparing an integer column with a quoted number disables its index.
          also:
            - Write id = '123' on an int column and it falls back to a full scan.
          fact: In MySQL, comparing an integer column with a quoted number still uses its index.
          why: The constant is converted rather than the column.
          check: What does MySQL convert in id = '123' when id is an integer?
          right: The quoted constant
          wrong: Every row's id
        zh:
          text: MySQL 里整数列和带引号的数字比较会让索引失效。
          also:
            - int 字段写成 id = '123'，就变成全表扫描了。
          fact: MySQL 里整数列和带引号的数字比较仍能走索引。
          why: 被转换的是常量，不是列。
          check: id 是整数时，MySQL 在 id = '123' 里转换的是什么？
          right: 带引号的常量
          wrong: 每一行的 id
      - id: is-null-no-index
        weight: 2
        en:
          text: IS NULL cannot use a B-tree index in MySQL or Postgres.
          also:
            - Nulls aren't stored in InnoDB's indexes, so that check always scans.
          fact: IS NULL can use a B-tree index in MySQL and Postgres.
          why: Both store NULL entries, and the choice depends on cost.
          check: What do InnoDB and Postgres B-trees do with NULL values?
          right: Store them
          wrong: Omit them
        zh:
          text: MySQL 和 Postgres 里 IS NULL 用不了 B+ 树索引。
          also:
            - InnoDB 的索引不存空值，所以判空一定是全表扫描。
          fact: MySQL 和 Postgres 里 IS NULL 可以用 B+ 树索引。
          why: 两者的索引都存 NULL，用不用看成本。
          check: InnoDB 和 Postgres 的索引怎么处理 NULL？
          right: 存进索引
          wrong: 不存进索引
      - id: or-never
        weight: 2
        en:
          text: Any OR in the condition prevents index use.
          also:
            - As soon as there's an OR, it's a full scan, even if both columns are indexed.
          fact: An OR can use indexes when each branch has one.
          why: The results are combined by index merge or a bitmap.
          check: What can the optimiser do with an OR across two indexed columns?
          right: Combine both indexes
          wrong: Only scan the table
        zh:
          text: 条件里只要有 OR 就用不了索引。
          also:
            - 一出现 OR 就是全表扫描，两边都有索引也没用。
          fact: OR 的每个分支都有索引时，是可以走索引的。
          why: 结果通过索引合并或位图组合起来。
          check: OR 两边的列都有索引时，优化器可以怎么做？
          right: 合并两个索引
          wrong: 只能扫描全表
      - id: function-on-constant
        weight: 2
        point: function
        en:
          text: A function on the constant side also prevents an index lookup.
          also:
            - Even created_at > NOW() kills the index, since there's a function in the condition.
          fact: A function such as NOW() on the constant side still allows an index lookup.
          why: The column's stored values are compared unchanged.
          check: How can created_at > NOW() be executed on an indexed column?
          right: With an index range scan
          wrong: Only with a table scan
        zh:
          text: 函数用在常量一侧也会导致用不上索引。
          also:
            - 连 created_at > NOW() 都会让索引失效，因为条件里有函数。
          fact: NOW() 这样的函数用在常量一侧，仍然可以走索引。
          why: 列的值是原样参与比较的。
          check: 有索引时，created_at > NOW() 可以怎么执行？
          right: 索引范围扫描
          wrong: 只能全表扫描
      - id: in-never
        weight: 2
        en:
          text: An IN list cannot use a B-tree index.
          also:
            - IN makes the index useless, so I rewrite it as separate queries.
          fact: An IN list can use a B-tree index.
          why: It works as a set of equality lookups.
          check: How can id IN (1, 2, 3) be executed?
          right: As several index lookups
          wrong: Only as a table scan
        zh:
          text: IN 列表用不了 B+ 树索引。
          also:
            - 用了 IN 索引就失效，所以我会拆成多条查询。
          fact: IN 列表可以使用 B+ 树索引。
          why: 它相当于多次等值查找。
          check: id IN (1, 2, 3) 可以怎么执行？
          right: 多次索引查找
          wrong: 只能全表扫描
      - id: fixed-threshold
        weight: 1
        point: cost
        en:
          text: Postgres and MySQL 8 abandon an index at a fixed 30% of rows.
          also:
            - There's a hard rule that past thirty percent it switches to a scan.
          fact: Postgres and MySQL 8 choose between index and scan by estimated cost.
          why: The break-even point varies with the table and the query.
          check: What sets the point at which a scan is chosen?
          right: A cost comparison
          wrong: A fixed percentage
        zh:
          text: Postgres 和 MySQL 8 在命中超过固定的 30% 时放弃索引。
          also:
            - 有条硬性规则，超过百分之三十就改走全表扫描。
          fact: Postgres 和 MySQL 8 按估算的成本在索引和扫表之间选择。
          why: 临界点随表和查询而变化。
          check: 什么时候改走全表扫描，由什么决定？
          right: 成本的比较
          wrong: 固定的比例
      - id: force-fixes-function
        weight: 2
        point: function
        en:
          text: FORCE INDEX lets MySQL seek through a function on the column.
          also:
            - Keep DATE(created_at) as it is and add a hint, and it does a proper lookup.
          fact: A function on the column needs a rewrite or a matching expression index.
          why: A hint cannot create an ordering that the index lacks.
          check: What lets a filter on DATE(created_at) seek in the plain index?
          right: Rewriting it as a range
          wrong: Adding a FORCE INDEX hint
        zh:
          text: FORCE INDEX 能让 MySQL 在列上有函数时也通过索引定位。
          also:
            - DATE(created_at) 不用改，加个 hint 就能正常查找了。
          fact: 列上有函数时，要改写条件或建对应的表达式索引。
          why: hint 变不出索引本来没有的顺序。
          check: 怎样让 DATE(created_at) 的过滤能用普通索引定位？
          right: 改写成范围条件
          wrong: 加上 FORCE INDEX
    stretch:
      en:
        probe: You really do need to search by `LOWER(email)`. How do you make that fast?
        text: Create an index on the expression itself, or on a generated column.
        also:
          - Add a functional index on LOWER(email).
        explanation: Postgres has expression indexes, and MySQL has had functional ones since 8.0.13.
      zh:
        probe: 如果确实需要按 `LOWER(email)` 查询，怎么让它变快？
        text: 直接给这个表达式建索引，或者给生成列建索引。
        also:
          - 加一个函数索引。
        explanation: Postgres 支持表达式索引，MySQL 从 8.0.13 起支持函数索引。
  - slug: databases-clustered-index
    level: 3
    parent: databases-b-plus-tree
    tags: [indexes, mysql, innodb, style-china-internet]
    en:
      text: In InnoDB, how does looking a row up by primary key differ from looking it up through a secondary index, and what does that mean for how you design keys and indexes?
      model_answer: >-
        The table itself is the primary key's B+ tree, with whole rows in its leaves, so that lookup is one
        descent. A secondary index's leaves hold only its own columns plus the primary key, so fetching the row
        needs a second descent through the clustered index. If the index already contains every column the query
        needs, it covers the query and that second trip disappears. For design, I want a short, increasing
        primary key: it is copied into every secondary index, and random values scatter inserts and split pages.
      hint: Ask what is actually stored at the bottom of each tree.
      clarification: This is about MySQL's InnoDB engine and its on-disk layout.
    zh:
      text: 在 InnoDB 里，按主键查一行和通过二级索引查一行有什么不同？这对设计主键和索引有什么影响？
      model_answer: >-
        表本身就是主键的那棵 B+ 树，叶子上存着整行，所以按主键查只要走一棵树。二级索引的叶子只有索引列和主键值，要拿整行还得再查一次聚簇索引，也就是回表。如果查询需要的列索引里都有，就是覆盖索引，这一趟可以省掉。设计上主键要短并且递增，因为每个二级索引都带着它，而随机的值会让插入分散、频繁页分裂。
      hint: 想想每棵树的最底层到底存了什么。
      clarification: 只讨论 MySQL 的 InnoDB 引擎和它的存储结构。
    key_points:
      - id: clustered
        weight: 3
        en:
          text: The clustered primary key index stores whole rows in its leaves.
          also:
            - The table's data lives inside the primary key tree.
            - InnoDB tables are index-organised by the primary key.
          wrong:
            - InnoDB's primary key leaves hold pointers to rows in a separate heap file.
            - The clustered index holds only the key values, and whole rows live in the secondary indexes.
          near:
            - The primary key is special in InnoDB.
          explanation: Finding the key is finding the row.
          probe: When a search by ID reaches the bottom of its tree, what is there?
        zh:
          text: 主键的聚簇索引在叶子节点存放完整的行。
          also:
            - 表数据就放在主键那棵树里。
            - InnoDB 是索引组织表，主键索引即数据。
          wrong:
            - InnoDB 主键索引的叶子存的是指针，行在另外的堆文件里。
            - 聚簇索引只存键值，完整的行在二级索引里。
          near:
            - 主键在 InnoDB 里比较特殊。
          explanation: 找到了键就找到了行。
          probe: 按 ID 查到树的最底层，那里放着什么？
      - id: second-lookup
        weight: 3
        en:
          text: A secondary index stores the primary key, so fetching the row takes a second lookup.
          also:
            - It finds the ID first and then goes back to the table for the row.
            - Secondary leaves hold the PK, which needs a clustered index lookup.
          wrong:
            - A secondary index has its own copy of the full row, so one lookup is enough.
            - After the secondary index gives the primary key, InnoDB scans the whole table for it.
          near:
            - Secondary indexes work somewhat differently.
          explanation: Each matching entry costs another descent.
          probe: You search by an indexed email and select every column. What steps are taken?
        zh:
          text: 二级索引存的是主键值，取整行需要再查一次主键索引。
          also:
            - 先查到 ID，再拿 ID 去查数据。
            - 非聚簇索引查完还要回表。
          wrong:
            - 二级索引自己也存了一份整行，查一次就够。
            - 从二级索引拿到主键后，InnoDB 要扫全表去找这一行。
          near:
            - 二级索引的工作方式有些不同。
          explanation: 每命中一条，就要多走一遍树。
          probe: 按有索引的邮箱查询并取出所有列，要经过哪几步？
      - id: covering
        weight: 2
        en:
          text: A covering index contains all the columns a query needs, avoiding the row lookup.
          also:
            - If everything is in the index, the table is not touched.
            - An index-only scan shows as "Using index" in EXPLAIN.
          wrong:
            - An index covers a query as soon as it contains the WHERE columns, whatever is selected.
            - A covering index still goes back to the row for each match, only faster.
          near:
            - Some indexes suit a query better than others.
          explanation: It removes a random read for every row.
          probe: Why can selecting just the ID and email be much quicker than selecting everything?
        zh:
          text: 覆盖索引包含查询所需的全部列，可以避免回表。
          also:
            - 要的字段索引里都有，就不用再查表了。
            - 索引覆盖时 Extra 里会显示 Using index。
          wrong:
            - 索引只要包含 WHERE 的列就算覆盖，和查哪些列无关。
            - 覆盖索引每条记录还是要回表，只是回得更快。
          near:
            - 对同一条查询，有的索引更合适。
          explanation: 每一行都省掉了一次随机读。
          probe: 为什么只查 ID 和邮箱，会比查所有列快很多？
      - id: key-choice
        weight: 2
        en:
          text: A short, increasing primary key avoids page splits and keeps secondary indexes small.
          also:
            - Use an auto-increment ID so that new rows go at the end.
            - Random UUID keys cause page splits and bloat every index.
          wrong:
            - Random UUIDs make the best primary key, as scattering inserts avoids page splits.
            - The primary key's length has no effect on the size of secondary indexes.
          near:
            - The choice of primary key has consequences.
          explanation: Rows are placed by key, and every secondary entry carries it.
          probe: What would a random 36-character string as the ID do to this table?
        zh:
          text: 主键短且递增，可以减少页分裂，也让二级索引更小。
          also:
            - 用自增 ID，新数据总是追加在末尾。
            - 随机 UUID 做主键会导致页分裂、索引膨胀。
          wrong:
            - 随机 UUID 最适合做主键，插入分散了就不会页分裂。
            - 主键有多长，不影响二级索引的大小。
          near:
            - 主键怎么选是有影响的。
          explanation: 行按主键存放，每条二级索引记录也都带着主键。
          probe: 如果用 36 个字符的随机串当 ID，这张表会怎么样？
    misconceptions:
      - id: row-address
        point: second-lookup
        en:
          text: InnoDB's secondary indexes point straight at the row's physical address.
          also:
            - Every index keeps a full copy of the row in its leaves.
          challenge: What would happen to all those indexes when a page split moves the row?
          correction: InnoDB's secondary indexes store the primary key. Physical pointers are how MyISAM and Postgres work.
        zh:
          text: InnoDB 的二级索引直接指向行的物理地址。
          also:
            - 每个索引的叶子里都存着完整的一行。
          challenge: 页分裂把行挪走时，这些索引怎么办？
          correction: InnoDB 的二级索引存的是主键值，存物理位置的是 MyISAM 和 Postgres。
    traps:
      - id: many-clustered
        weight: 2
        point: clustered
        en:
          text: An InnoDB table can have several clustered indexes.
          also:
            - For another hot column, I'd just make its index clustered as well.
          fact: An InnoDB table has exactly one clustered index.
          why: The rows are stored once, in that index's order.
          check: How many clustered indexes can an InnoDB table have?
          right: Exactly one
          wrong: As many as needed
        zh:
          text: 一张 InnoDB 表可以有多个聚簇索引。
          also:
            - 别的热点列，我也给它建成聚簇索引就行。
          fact: 一张 InnoDB 表有且只有一个聚簇索引。
          why: 行只存一份，就按这个索引的顺序存放。
          check: 一张 InnoDB 表能有几个聚簇索引？
          right: 只有一个
          wrong: 可以多个
      - id: no-pk-heap
        weight: 2
        point: clustered
        en:
          text: An InnoDB table without a primary key has no clustered index.
          also:
            - Leave out the primary key and it's just stored as a heap.
          fact: An InnoDB table without a primary key still has a clustered index.
          why: It uses a unique non-null index or a hidden row ID.
          check: How does InnoDB store a table with no primary key?
          right: Clustered on another key
          wrong: As an unordered heap
        zh:
          text: 没有主键的 InnoDB 表就没有聚簇索引。
          also:
            - 不定义主键，它就按堆表来存。
          fact: 没有主键的 InnoDB 表仍然有聚簇索引。
          why: 它会用非空唯一索引，或者隐藏的行 ID。
          check: InnoDB 怎么存放没有主键的表？
          right: 按别的键聚簇
          wrong: 存成无序的堆
      - id: pk-needs-lookup
        weight: 2
        point: covering
        en:
          text: Selecting the primary key through a secondary index needs a second lookup.
          also:
            - To get the id by name, I'd have to add id to the index or go back to the table.
          fact: Selecting the primary key through a secondary index needs no second lookup.
          why: Each secondary entry already contains the primary key.
          check: With an index on name, where does SELECT id WHERE name = 'x' get the id?
          right: From the secondary index
          wrong: From the clustered index
        zh:
          text: 通过二级索引查主键列也需要回表。
          also:
            - 按 name 查 id，要么把 id 加进索引，要么就得回表。
          fact: 通过二级索引查主键列不需要回表。
          why: 二级索引的每条记录本来就带着主键。
          check: name 上有索引时，按 name 查 id 是从哪里取到 id 的？
          right: 二级索引
          wrong: 聚簇索引
      - id: unique-is-clustered
        weight: 2
        point: second-lookup
        en:
          text: A unique secondary index fetches the full row without a second lookup.
          also:
            - If email is unique, getting the whole row by it is one descent, like the primary key.
          fact: A unique secondary index still needs a second lookup for the full row.
          why: Uniqueness does not change what its leaves store.
          check: How many trees does SELECT * by a unique secondary key visit?
          right: Two
          wrong: One
        zh:
          text: 唯一二级索引取整行不需要回表。
          also:
            - email 是唯一索引的话，查整行和主键一样只走一棵树。
          fact: 唯一二级索引取整行仍然需要回表。
          why: 唯一性不会改变叶子里存的内容。
          check: 按唯一二级索引 SELECT * 要访问几棵树？
          right: 两棵
          wrong: 一棵
      - id: using-index-condition
        weight: 1
        point: covering
        en:
          text: Using index condition in EXPLAIN means that the index covers the query.
          also:
            - When Extra says Using index condition, there's no trip back to the table.
          fact: Using index in EXPLAIN means that the index covers the query.
          why: Using index condition refers to index condition pushdown.
          check: Which Extra value shows a covering index?
          right: Using index
          wrong: Using index condition
        zh:
          text: EXPLAIN 里的 Using index condition 表示覆盖索引。
          also:
            - Extra 显示 Using index condition，就说明不用回表了。
          fact: EXPLAIN 里的 Using index 才表示覆盖索引。
          why: Using index condition 指的是索引下推。
          check: Extra 里哪个值表示覆盖索引？
          right: Using index
          wrong: Using index condition
      - id: split-updates-secondary
        weight: 1
        point: second-lookup
        en:
          text: A clustered page split forces InnoDB to update the secondary indexes.
          also:
            - When rows move to a new page, every other index has to be fixed up too.
          fact: A clustered page split leaves the secondary indexes unchanged.
          why: They refer to rows by primary key, which has not changed.
          check: What happens to secondary entries when a split moves their rows?
          right: They stay the same
          wrong: They are all rewritten
        zh:
          text: 聚簇索引页分裂时，InnoDB 必须更新二级索引。
          also:
            - 行挪到新的页上，其他索引都得跟着改。
          fact: 聚簇索引页分裂时，二级索引不需要改动。
          why: 它们靠主键引用行，而主键没有变。
          check: 页分裂移动了行，对应的二级索引记录会怎样？
          right: 保持不变
          wrong: 全部重写
      - id: uuid4-ordered
        weight: 2
        point: key-choice
        en:
          text: Version 4 UUIDs increase over time.
          also:
            - A v4 UUID starts with a timestamp, so new rows land at the end.
          fact: Version 4 UUIDs are random.
          why: Time-ordered IDs such as version 7 keep inserts close together.
          check: Where do rows keyed by version 4 UUIDs get inserted?
          right: All over the tree
          wrong: At the tree's end
        zh:
          text: v4 的 UUID 是随时间递增的。
          also:
            - UUID v4 开头是时间戳，新行都会插在末尾。
          fact: v4 的 UUID 是随机的。
          why: v7 这类按时间有序的 ID 才能让插入集中。
          check: 以 UUID v4 为主键的行会插到哪里？
          right: 整棵树的各处
          wrong: 整棵树的末尾
    stretch:
      en:
        probe: How does Postgres lay this out differently?
        text: Postgres keeps rows in an unordered heap, and every index, including the primary key, points to a tuple's location.
        also:
          - There is no clustered index; all indexes point into the heap.
        explanation: Index-only scans there also depend on the visibility map.
      zh:
        probe: Postgres 的存储方式有什么不同？
        text: Postgres 把行放在无序的堆表里，包括主键在内的所有索引都指向元组的位置。
        also:
          - PG 没有聚簇索引，索引都通过 ctid 指向堆表。
        explanation: 它的仅索引扫描还要依赖可见性映射。
  - slug: databases-deep-offset
    level: 3
    parent: databases-slow-query
    tags: [sql, performance, mysql, style-china-internet, style-startup]
    en:
      text: "`ORDER BY created_at LIMIT 20 OFFSET 2000000` takes seconds, although the first page is instant and the column is indexed. Why, and how would you fix it?"
      model_answer: >-
        With OFFSET the database reads the two million skipped rows and discards them, so the deeper the page,
        the slower it is. The real fix is keyset pagination, where I remember the last row's value and ask for
        rows after it, which is a direct index seek. Timestamps can tie, so I sort and compare on created_at
        plus the ID. The price is that users can't jump to an arbitrary page. If they must, I page over the IDs
        in a covering index and join back for just those twenty rows.
      hint: How does the database know which row is number two million and one?
      clarification: Assume a B-tree index on the sort column. You may change the query and the paging interface.
    zh:
      text: "`ORDER BY created_at LIMIT 20 OFFSET 2000000` 要跑好几秒，可第一页是瞬间返回的，这一列也有索引。为什么？怎么优化？"
      model_answer: >-
        OFFSET 不能直接跳过去，数据库要先读出两百万条再丢掉，页数越深越慢。根本的办法是游标分页，记住上一页最后一行的值，下一页从它之后查，直接用索引定位。时间可能重复，所以要用 created_at 加 ID 一起排序和比较。代价是不能任意跳页。如果必须跳页，就用延迟关联，先在覆盖索引上翻出这二十个 ID，再回表取整行。
      hint: 数据库怎么知道哪一行是第两百万零一行？
      clarification: 假设排序列上有 B+ 树索引。查询和翻页方式都可以改。
    key_points:
      - id: discards
        weight: 3
        en:
          text: OFFSET reads and discards all the skipped rows, so deep pages get slower.
          also:
            - It has to walk past two million rows to return twenty.
            - The cost is O(offset + limit).
          wrong:
            - It is slow because all two million skipped rows are sent to the client.
            - The skipped rows cost nothing; older rows are simply slower to read.
          near:
            - The size of the offset has something to do with it.
          explanation: A B-tree can seek to a value, but not to a position.
          probe: How many rows does the database handle to produce those twenty?
        zh:
          text: OFFSET 要读出并丢弃前面所有的行，所以越往后越慢。
          also:
            - 为了二十条，得先扫过两百万条。
            - 深分页的开销是 offset 加 limit。
          wrong:
            - 慢是因为跳过的两百万行都要发给客户端。
            - 跳过的行没有开销，只是越老的数据读起来越慢。
          near:
            - 这和偏移量的大小有点关系。
          explanation: B+ 树能按值定位，不能按第几行定位。
          probe: 为了给出这二十行，数据库一共处理了多少行？
      - id: keyset
        weight: 3
        en:
          text: "Use keyset pagination: filter for rows after the last one seen."
          also:
            - Remember where the last page ended and continue from there.
            - Seek with a cursor, such as WHERE id > last_id, instead of an offset.
          wrong:
            - Keyset pagination means saving the offset in a token and sending it back next time.
            - With keyset pagination the database still walks from the first row to the last one seen.
          near:
            - There are other ways of paging.
          explanation: Every page then costs the same as the first.
          probe: What could the client send instead of a page number?
        zh:
          text: 改用游标分页，从上一页最后一条之后开始查。
          also:
            - 记住上次翻到哪，接着往后取。
            - 用 where id > last_id 的 keyset 方式代替 offset。
          wrong:
            - 游标分页就是把 offset 存进 token，下次再传回来。
            - 游标分页时，数据库还是要从第一行走到上次的位置。
          near:
            - 分页还有别的做法。
          explanation: 这样每一页的开销都和第一页一样。
          probe: 客户端不传页码的话，可以传什么？
      - id: tie-break
        weight: 1
        en:
          text: Add a unique tie-breaker such as the ID to the sort key.
          also:
            - Equal timestamps need the ID too, or rows get skipped.
            - Use a composite cursor of created_at and id.
          wrong:
            - An indexed timestamp is unique, so it is enough as the cursor on its own.
            - Using >= on the timestamp handles ties, with no duplicates or gaps.
          near:
            - Timestamps have their quirks as sort keys.
          explanation: Without a total order, rows at a page boundary repeat or vanish.
          probe: Fifty rows have the same timestamp and a page ends among them. What happens?
        zh:
          text: 排序键要加上 ID 这类唯一列来打破并列。
          also:
            - 时间相同时还得比 ID，不然会漏数据。
            - 用 created_at 加 id 做组合游标。
          wrong:
            - 时间戳建了索引就是唯一的，单独当游标就够了。
            - 时间戳用大于等于比较就能处理并列，既不重也不漏。
          near:
            - 拿时间戳当排序键有些小问题。
          explanation: 顺序不唯一，页边界上的行就会重复或丢失。
          probe: 五十行的时间完全相同，某一页恰好在它们中间结束，会怎样？
      - id: deferred
        weight: 1
        en:
          text: If page jumps are needed, page through IDs in a covering index and then fetch the rows.
          also:
            - Find the twenty IDs first, then load only those rows.
            - Use a deferred join on an index-only subquery.
          wrong:
            - For page jumps I select full rows with the offset in a subquery, which avoids the row lookups.
            - A deferred join fetches all the full rows first and then pages over their IDs.
          near:
            - Jumping to a particular page is a separate need.
          explanation: It still skips entries, but avoids fetching each skipped row.
          probe: The product insists on "go to page 5,000". How can you make that cheaper?
        zh:
          text: 必须跳页时，先在覆盖索引上分页取 ID，再取整行。
          also:
            - 先查出二十个 ID，再只加载这些行。
            - 用子查询做延迟关联，减少回表。
          wrong:
            - 要跳页就在子查询里带着 offset 查整行，这样就不用回表了。
            - 延迟关联是先把整行全取出来，再对 ID 分页。
          near:
            - 跳到指定页是另一种需求。
          explanation: 仍然要跳过索引项，但不用为它们逐条取行。
          probe: 产品坚持要能直接跳到第五千页，怎么让它便宜一些？
    misconceptions:
      - id: jumps
        point: discards
        en:
          text: With an index, OFFSET jumps straight to the right row.
          also:
            - LIMIT 20 means only twenty rows are ever read.
          challenge: What in a B-tree says how many entries lie to the left of a page?
          correction: These indexes keep no row positions, so every skipped entry is visited.
        zh:
          text: 有索引的话，OFFSET 能直接跳到那一行。
          also:
            - LIMIT 20 就只会读二十行。
          challenge: B+ 树里哪里记录了某一页左边有多少条数据？
          correction: 索引不保存行号，被跳过的每一条都要访问。
    traps:
      - id: deferred-constant
        weight: 2
        point: deferred
        en:
          text: A deferred join makes the cost independent of the offset.
          also:
            - Page over just the IDs and page one hundred thousand is as quick as page one.
          fact: A deferred join still scans every skipped index entry.
          why: It saves only the row lookups for those entries.
          check: How does a deferred join's cost change with a deeper offset?
          right: It still grows
          wrong: It stays constant
        zh:
          text: 延迟关联能让开销和偏移量无关。
          also:
            - 只对 ID 分页，第十万页就和第一页一样快。
          fact: 延迟关联仍要扫描所有被跳过的索引记录。
          why: 它省掉的只是这些记录的回表。
          check: 偏移量越大，延迟关联的开销怎么变？
          right: 仍会增长
          wrong: 保持不变
      - id: keyset-jumps
        weight: 2
        point: keyset
        en:
          text: Keyset pagination can jump straight to any page number.
          also:
            - With a cursor, users can still type page 5000 and land there instantly.
          fact: Keyset pagination moves on from a row that is already known.
          why: An arbitrary page's starting key is unknown without counting.
          check: Which navigation does keyset pagination support directly?
          right: Next or previous page
          wrong: Any page by number
        zh:
          text: 游标分页可以直接跳到任意页码。
          also:
            - 用了游标，用户输入第 5000 页也能瞬间跳过去。
          fact: 游标分页只能从已知的某一行接着翻。
          why: 不数一遍就不知道任意一页从哪个键开始。
          check: 游标分页直接支持哪种翻页？
          right: 上一页和下一页
          wrong: 按页码任意跳转
      - id: and-predicate
        weight: 3
        point: tie-break
        en:
          text: The next page is created_at > last_time AND id > last_id.
          also:
            - I just require both the timestamp and the ID to be greater than the last row's.
          fact: The next page is a later timestamp, or the same timestamp with a greater ID.
          why: Requiring both to be greater skips tied rows.
          check: When should the cursor condition compare IDs?
          right: Only when timestamps tie
          wrong: For every row alike
        zh:
          text: 下一页的条件是 created_at > 上次时间 AND id > 上次 ID。
          also:
            - 让时间和 ID 都大于上一页最后一条就行。
          fact: 下一页的条件是时间更晚，或者时间相同且 ID 更大。
          why: 要求两者都更大，会漏掉时间并列的行。
          check: 游标条件应该在什么时候比较 ID？
          right: 只在时间相同时
          wrong: 对每一行都比较
      - id: id-arithmetic
        weight: 2
        point: keyset
        en:
          text: Filtering on id > 2000000 is equivalent to that OFFSET.
          also:
            - IDs auto-increment with no gaps, so I can work out any page's first ID.
          fact: Filtering on id > 2000000 can land on a different page from that OFFSET.
          why: Deletes and rollbacks leave gaps in auto-increment IDs.
          check: What do auto-increment IDs guarantee?
          right: Uniqueness, with possible gaps
          wrong: Consecutive values without gaps
        zh:
          text: 用 id > 2000000 过滤和这个 OFFSET 是等价的。
          also:
            - 自增 ID 是连续的，任何一页的起始 ID 都能算出来。
          fact: 用 id > 2000000 过滤，得到的可能不是同一页。
          why: 删除和回滚都会让自增 ID 出现空洞。
          check: 自增 ID 能保证什么？
          right: 唯一但可能有空洞
          wrong: 连续且没有空洞
      - id: offset-stable
        weight: 2
        point: discards
        en:
          text: OFFSET pages stay consistent when rows are inserted or deleted earlier in the order.
          also:
            - Offset is slow, but even if rows on earlier pages get deleted, you never miss one.
          fact: OFFSET pages shift when rows are inserted or deleted earlier in the order.
          why: Users can see duplicates or miss rows.
          check: What does an insert before the current position do to the next OFFSET page?
          right: It repeats a row
          wrong: It changes nothing
        zh:
          text: 即使前面有行插入或删除，OFFSET 分页也不会错位。
          also:
            - offset 虽然慢，但就算前几页有数据被删掉，往后翻也不会漏行。
          fact: 前面有行插入或删除时，OFFSET 分页会错位。
          why: 用户可能看到重复的行，或者漏掉行。
          check: 当前位置之前插入一行，下一页 OFFSET 会怎样？
          right: 重复出现一行
          wrong: 完全不受影响
      - id: keyset-no-index
        weight: 2
        point: keyset
        en:
          text: Keyset pagination is fast even without an index on the sort key.
          also:
            - The WHERE on the last value does the skipping, so no index is needed.
          fact: Keyset pagination is fast when an index matches the sort key.
          why: Without one, each page still scans and sorts.
          check: How is a keyset page found with no index on the sort key?
          right: By scanning and sorting
          wrong: By a direct seek
        zh:
          text: 排序键上没有索引，游标分页也很快。
          also:
            - 靠 WHERE 里上次的值就跳过去了，不需要索引。
          fact: 排序键上有匹配的索引，游标分页才快。
          why: 否则每一页仍要扫描和排序。
          check: 排序键没有索引时，游标分页怎么找到一页？
          right: 扫描之后排序
          wrong: 直接定位过去
      - id: count-is-free
        weight: 1
        en:
          text: InnoDB keeps an exact row count, so COUNT(*) is instant.
          also:
            - The total page count is free, since it's just read from table metadata.
          fact: InnoDB computes COUNT(*) by scanning an index.
          why: Under MVCC, different transactions can see different counts.
          check: How does InnoDB get an exact COUNT(*)?
          right: It scans an index
          wrong: It reads a stored counter
        zh:
          text: InnoDB 保存着精确的行数，COUNT(*) 是瞬间返回的。
          also:
            - 算总页数没有开销，直接读表的元数据就行。
          fact: InnoDB 的 COUNT(*) 要扫描索引来计算。
          why: 在 MVCC 下，不同事务看到的行数可能不同。
          check: InnoDB 怎么得到精确的 COUNT(*)？
          right: 扫描一个索引
          wrong: 读取存好的计数
    stretch:
      en:
        probe: The page also shows an exact total, and that COUNT(*) is slow too. Why can't the database just store the number?
        text: Under MVCC each transaction may see different rows, so counting needs a scan; use an estimate or a maintained counter.
        also:
          - The count depends on your snapshot, so cache it or approximate it.
        explanation: No single number is right for all concurrent transactions.
      zh:
        probe: 页面还要显示精确的总数，这个 COUNT(*) 也很慢。数据库为什么不直接把总数存起来？
        text: MVCC 下每个事务可见的行不同，只能扫描计数，可以改用估算值或单独维护计数。
        also:
          - 总数取决于各自的快照，所以要缓存或者取近似值。
        explanation: 没有一个数字对所有并发事务都正确。
  - slug: databases-overselling
    level: 3
    parent: databases-acid
    tags: [transactions, locks, mysql, postgres, style-china-internet, style-startup]
    en:
      text: Inside a transaction, your code reads a product's stock, checks that it is above zero and writes back one less. Under load it oversells. Why, and what are your options in the database?
      model_answer: >-
        It is a lost update: a plain SELECT takes no lock, so two transactions both read one and both sell it.
        The simplest fix is a single statement that decrements where stock is above zero, and then checking that
        a row was affected. If I need more logic in between, I read with SELECT FOR UPDATE, so the second buyer
        waits until I commit. Or I go optimistic, updating only if a version column is unchanged and retrying
        otherwise. Optimistic suits rare conflicts; on a hot row its retries make locking the better choice.
      hint: Write two buyers' steps side by side, with one item left.
      clarification: One MySQL or Postgres database at its default isolation level. Leave Redis and queues aside.
    zh:
      text: 代码在一个事务里先读库存，判断大于零，再写回减一后的值，并发一高就超卖了。为什么？在数据库层面有哪些解决办法？
      model_answer: >-
        这是丢失更新：普通 SELECT 不加锁，两个事务都读到还剩一件，就都卖了出去。最简单的改法是一条语句完成扣减，带上库存大于零的条件，再看影响行数。中间还有别的逻辑的话，就用 SELECT FOR UPDATE 加悲观锁，后来的人要等我提交。也可以用乐观锁，版本号没变才更新，失败就重试。乐观锁适合冲突少的场景，热点行上重试太多，不如直接加锁。
      hint: 只剩一件时，把两个买家的步骤并排写出来。
      clarification: 单个 MySQL 或 Postgres，默认隔离级别，先不考虑 Redis 和消息队列。
    key_points:
      - id: race
        weight: 3
        en:
          text: Two transactions read the same stock before either writes, so one update is lost.
          also:
            - Both buyers see one left and both go ahead.
            - A plain SELECT takes no lock, so read-modify-write races.
          wrong:
            - It oversells because of a dirty read of the other transaction's uncommitted stock.
            - The plain SELECT locks the row, but the lock times out under load.
          near:
            - This is a concurrency problem.
          explanation: Default isolation does not make the read and the write one step.
          probe: One item is left and two requests arrive together. What does each one see and do?
        zh:
          text: 两个事务在写入前读到了同样的库存，导致更新丢失。
          also:
            - 两个人都看到还剩一件，就都下单了。
            - 普通 select 是快照读不加锁，先查后改有竞态。
          wrong:
            - 超卖是因为脏读，读到了别的事务没提交的库存。
            - 普通 SELECT 已经锁住了这一行，只是并发高时锁超时了。
          near:
            - 这是一个并发问题。
          explanation: 默认隔离级别不会把读和写变成一步。
          probe: 只剩一件，两个请求同时进来，各自看到了什么、做了什么？
      - id: conditional
        weight: 3
        en:
          text: Decrement in one conditional UPDATE and check the affected row count.
          also:
            - Let the database subtract one only if there is still stock.
            - Run SET stock = stock - 1 WHERE stock > 0 atomically.
          wrong:
            - SET stock = stock - 1 can never go below zero, even on a signed column with no condition or constraint.
            - I write back the value I computed, with WHERE stock > 0, and that prevents lost updates.
          near:
            - The UPDATE statement could be written better.
          explanation: The condition is evaluated on the current row while it is locked.
          probe: Could you do it without reading first? How would you know that it worked?
        zh:
          text: 用一条带条件的 UPDATE 扣减，并检查影响行数。
          also:
            - 让数据库在还有库存时才减一。
            - set stock = stock - 1 where stock > 0，原子扣减。
          wrong:
            - 直接 SET stock = stock - 1，哪怕是有符号的列，没有条件和约束，也不会扣成负数。
            - 把程序里算好的值写回去，带上 WHERE stock > 0，就不会丢更新。
          near:
            - 这条 UPDATE 可以写得更好一些。
          explanation: 条件是在锁住最新的行之后判断的。
          probe: 能不能不先查就完成扣减？怎么知道成功了？
      - id: pessimistic
        weight: 2
        en:
          text: Lock the row with SELECT FOR UPDATE so that others wait until the commit.
          also:
            - Lock the product when you read it.
            - Take a pessimistic row lock.
          wrong:
            - SELECT FOR UPDATE releases its lock as soon as the SELECT returns, even inside a transaction.
            - FOR UPDATE takes a shared lock, so both buyers can hold it and proceed safely.
          near:
            - Locking is one of the options.
          explanation: The next reader gets the new value once the lock is released.
          probe: You need several checks between the read and the write. How do you keep others out meanwhile?
        zh:
          text: 用 SELECT FOR UPDATE 锁住这一行，别人要等到提交之后。
          also:
            - 读的时候就把这个商品锁上。
            - 加悲观锁，也就是排他行锁。
          wrong:
            - 即使在事务里，SELECT FOR UPDATE 的锁也是查询一返回就释放。
            - FOR UPDATE 加的是共享锁，两个买家可以同时持有，安全地往下走。
          near:
            - 加锁是可选的办法之一。
          explanation: 锁释放后，下一个人读到的是新值。
          probe: 读和写之间还要做好几项检查，这期间怎么不让别人插进来？
      - id: optimistic
        weight: 2
        en:
          text: Update only if a version number is unchanged, and retry on conflict.
          also:
            - Check that nobody changed it since you read it, or try again.
            - Use optimistic locking with a version column.
          wrong:
            - Optimistic locking locks the row when it reads the version, so others wait.
            - I compare the version in application code and then run an unconditional UPDATE.
          near:
            - There is also an optimistic approach.
          explanation: Nothing is held while you think, but contention causes retries.
          probe: Conflicts are rare and you don't want to make anyone wait. How could you detect one instead?
        zh:
          text: 版本号没变才更新，冲突了就重试。
          also:
            - 写的时候确认没人改过，否则重来。
            - 加 version 字段做乐观锁。
          wrong:
            - 乐观锁在读版本号时就锁住这一行，别人得等着。
            - 先在程序里比较版本号，再执行一条不带条件的 UPDATE。
          near:
            - 另外还有乐观的做法。
          explanation: 处理期间不占锁，但竞争激烈时重试很多。
          probe: 冲突很少，你也不想让任何人等待，怎么改成事后发现冲突？
    misconceptions:
      - id: transaction-enough
        point: race
        en:
          text: Putting the read and the write in one transaction is enough to prevent overselling.
          also:
            - A transaction automatically locks every row it reads.
          challenge: Which lock does that first SELECT take?
          correction: At default isolation a plain SELECT locks no rows, so both transactions pass the check.
        zh:
          text: 把读和写放进同一个事务就不会超卖。
          also:
            - 事务会自动锁住它读过的行。
          challenge: 第一条 SELECT 加了什么锁？
          correction: 默认隔离级别下普通 SELECT 不锁行，两个事务都能通过检查。
    traps:
      - id: rr-prevents
        weight: 3
        point: race
        en:
          text: MySQL's repeatable read prevents this overselling.
          also:
            - Just run it at repeatable read in InnoDB, and the second write gets rejected.
          fact: MySQL's repeatable read still allows this overselling.
          why: Both read a snapshot, and the later write overwrites the earlier.
          check: What does InnoDB at repeatable read do with the second buyer's write?
          right: Applies it after waiting
          wrong: Rejects it as a conflict
        zh:
          text: MySQL 的可重复读能防止这种超卖。
          also:
            - InnoDB 用可重复读就行，第二个写入会被拒绝。
          fact: MySQL 的可重复读下仍会出现这种超卖。
          why: 两边都是快照读，后写的会覆盖先写的。
          check: 可重复读下，InnoDB 怎么处理第二个买家的写入？
          right: 等待之后照常执行
          wrong: 按冲突报错拒绝
      - id: optimistic-hot
        weight: 2
        point: optimistic
        en:
          text: Optimistic locking performs best under heavy contention.
          also:
            - For a flash sale on one row I'd go with versions, as they shine when conflicts are frequent.
          fact: Optimistic locking performs best when conflicts are rare.
          why: On a hot row most attempts fail and retry.
          check: Which workload suits optimistic locking?
          right: Rare conflicts
          wrong: Frequent conflicts
        zh:
          text: 乐观锁在竞争激烈时表现最好。
          also:
            - 秒杀同一行我会用版本号，冲突越多它越有优势。
          fact: 乐观锁在冲突很少时表现最好。
          why: 热点行上大多数尝试都会失败重试。
          check: 哪种场景适合乐观锁？
          right: 冲突很少
          wrong: 冲突频繁
      - id: for-update-blocks-reads
        weight: 2
        point: pessimistic
        en:
          text: SELECT FOR UPDATE blocks ordinary reads of the row.
          also:
            - While I hold that lock, even the product page's plain SELECT has to wait.
          fact: SELECT FOR UPDATE blocks writers and other locking reads of the row.
          why: Ordinary reads use an MVCC snapshot and carry on.
          check: At the default level, what does a plain SELECT do on a row locked FOR UPDATE?
          right: Reads without waiting
          wrong: Waits for the commit
        zh:
          text: SELECT FOR UPDATE 会阻塞对这一行的普通查询。
          also:
            - 我拿着锁的时候，连商品页的普通 SELECT 都得等。
          fact: SELECT FOR UPDATE 阻塞的是写入和其他加锁读。
          why: 普通查询读 MVCC 快照，不受影响。
          check: 默认级别下，普通 SELECT 读被 FOR UPDATE 锁住的行会怎样？
          right: 不用等待直接读
          wrong: 要等到对方提交
      - id: zero-rows-error
        weight: 2
        point: conditional
        en:
          text: A conditional UPDATE raises an error when no row matches.
          also:
            - If stock's already zero the statement throws, so I just catch the exception.
          fact: A conditional UPDATE succeeds with zero affected rows when none matches.
          why: The code must check the count before creating the order.
          check: What does the conditional UPDATE do when the stock is zero?
          right: Reports zero affected rows
          wrong: Raises a database error
        zh:
          text: 带条件的 UPDATE 没有匹配的行时会报错。
          also:
            - 库存已经是零的话语句会抛异常，捕获一下就行。
          fact: 带条件的 UPDATE 没有匹配的行时会成功返回，影响行数为零。
          why: 代码必须先检查行数，再创建订单。
          check: 库存为零时，带条件的 UPDATE 会怎样？
          right: 返回影响零行
          wrong: 抛出数据库错误
      - id: update-lock-free
        weight: 2
        point: conditional
        en:
          text: A conditional UPDATE takes no row lock.
          also:
            - The single-statement version is lock-free, so buyers never wait for each other.
          fact: A conditional UPDATE locks the row it changes until the transaction ends.
          why: Buyers of one product still queue on that row.
          check: What does a second buyer's UPDATE do before the first commits?
          right: Waits for the row lock
          wrong: Runs at the same time
        zh:
          text: 带条件的 UPDATE 不加行锁。
          also:
            - 一条语句扣减是无锁的，买家之间完全不用等。
          fact: 带条件的 UPDATE 会锁住被修改的行，直到事务结束。
          why: 买同一件商品的请求仍要在这一行上排队。
          check: 第一个买家提交之前，第二个的 UPDATE 会怎样？
          right: 等待行锁
          wrong: 同时执行
      - id: autocommit-for-update
        weight: 2
        point: pessimistic
        en:
          text: SELECT FOR UPDATE protects a later UPDATE even in autocommit mode.
          also:
            - No explicit transaction is needed; the lock stays until my next statement writes the row.
          fact: SELECT FOR UPDATE protects a later UPDATE only within the same transaction.
          why: In autocommit mode no lock outlives the statement.
          check: In autocommit mode, what is held after SELECT FOR UPDATE returns?
          right: No lock at all
          wrong: The row's exclusive lock
        zh:
          text: 自动提交模式下，SELECT FOR UPDATE 也能保护之后的 UPDATE。
          also:
            - 不用显式开事务，锁会一直留到下一条语句写完。
          fact: SELECT FOR UPDATE 只能保护同一个事务里的 UPDATE。
          why: 自动提交模式下，语句一结束就没有锁了。
          check: 自动提交时，SELECT FOR UPDATE 返回后还持有什么？
          right: 什么锁都没有
          wrong: 这一行的排他锁
      - id: local-lock
        weight: 2
        en:
          text: An in-process mutex prevents overselling across several application servers.
          also:
            - A synchronized block around it would do too, however many instances we run.
          fact: An in-process mutex coordinates only the threads of one process.
          why: Other instances can still read the same stock at once.
          check: Whom does a synchronized block keep out?
          right: Threads in that process
          wrong: Threads on all servers
        zh:
          text: 进程内的互斥锁能防止多台应用服务器之间的超卖。
          also:
            - 外面包一个 synchronized 也行，部署多少实例都没问题。
          fact: 进程内的互斥锁只能协调本进程的线程。
          why: 其他实例仍可能同时读到相同的库存。
          check: synchronized 能挡住谁？
          right: 本进程的线程
          wrong: 所有服务器的线程
    stretch:
      en:
        probe: It is correct now, but thousands of buyers queue on that one row. How do you raise throughput within the database?
        text: Split the stock across several rows, and hold the lock as briefly as possible.
        also:
          - Divide it into buckets, and do the decrement last, just before the commit.
        explanation: One row's throughput is the inverse of how long its lock is held.
      zh:
        probe: 现在结果对了，但几千个买家都在这一行上排队。只在数据库里想办法，怎么提高吞吐？
        text: 把库存拆到多行上，并尽量缩短持锁时间。
        also:
          - 库存分桶，把扣减放到事务最后一步。
        explanation: 单行的吞吐量是持锁时间的倒数。
  - slug: databases-deadlock
    level: 3
    parent: databases-overselling
    tags: [locks, transactions, mysql, postgres, style-china-internet, style-enterprise]
    en:
      text: Your logs show occasional "deadlock detected" errors from a transaction that updates two accounts. What does the database do about it, how do you investigate, and how do you make it rarer?
      model_answer: >-
        Two transactions have locked the rows in opposite orders, so each waits for the other. The database
        detects the cycle and aborts one of them, letting the other finish. The application should therefore
        retry the whole transaction. To investigate I read the deadlock report, in SHOW ENGINE INNODB STATUS or
        the Postgres log, which names both statements and the locks. The main cure is to lock rows in a
        consistent order, say lower account ID first. Short transactions and good indexes help too, because
        fewer locks are held for less time.
      hint: Picture A paying B at the moment B pays A.
      clarification: I mean row locks inside MySQL or Postgres, not mutexes in your program.
    zh:
      text: 日志里偶尔出现死锁报错，来自一个要更新两个账户的事务。数据库会怎么处理？你怎么排查，又怎么减少它？
      model_answer: >-
        这是两个事务按相反的顺序锁行，互相等待对方。数据库会检测到这个环，回滚其中一个，让另一个继续。所以应用要捕获这个错误，把整个事务重试一遍。排查时看死锁日志，MySQL 用 SHOW ENGINE INNODB STATUS，Postgres 看服务端日志，里面有双方的语句和锁。最主要的办法是统一加锁顺序，比如总是先锁 ID 小的账户。缩短事务、建好索引也有帮助，锁得更少、持有更短。
      hint: 想象 A 给 B 转账的同时，B 也在给 A 转。
      clarification: 说的是 MySQL 或 Postgres 里的行锁，不是程序里的互斥锁。
    key_points:
      - id: cycle
        weight: 2
        en:
          text: Two transactions lock rows in opposite orders and each waits for the other.
          also:
            - One holds A and wants B while the other holds B and wants A.
            - Their row locks form a circular wait.
          wrong:
            - A deadlock is simply one transaction holding a lock for a very long time.
            - It happens because both transactions lock the two accounts in the same order.
          near:
            - Two transactions are getting in each other's way.
          explanation: Row locks are kept until the transaction ends.
          probe: What sequence of updates from two requests leads to this error?
        zh:
          text: 两个事务以相反的顺序锁行，互相等待。
          also:
            - 一个拿着 A 等 B，另一个拿着 B 等 A。
            - 行锁形成了循环等待。
          wrong:
            - 死锁就是某个事务持锁的时间特别长。
            - 原因是两个事务按相同的顺序锁这两个账户。
          near:
            - 是两个事务互相碍事了。
          explanation: 行锁要到事务结束才释放。
          probe: 两个请求按什么样的次序更新，会出现这个错误？
      - id: victim
        weight: 2
        en:
          text: The database aborts one transaction, which the application should retry.
          also:
            - One of them gets rolled back and has to run again.
            - The deadlock detector picks a victim, so retry the whole transaction.
          wrong:
            - The database rolls back both transactions to break the cycle.
            - The database only logs the deadlock, and both hang until someone kills one.
          near:
            - The database does have a way of dealing with it.
          explanation: All of the victim's work is undone, not just its last statement.
          probe: What becomes of the two transactions, and what should your code do then?
        zh:
          text: 数据库会回滚其中一个事务，应用应该重试。
          also:
            - 其中一个被撤销，需要重新执行。
            - 死锁检测选出 victim 回滚，业务重试整个事务。
          wrong:
            - 数据库会把两个事务都回滚，来打破循环。
            - 数据库只是记一条日志，两个事务会一直挂着，等人来杀。
          near:
            - 数据库对此是有处理办法的。
          explanation: 被撤销的是整个事务，不只是最后一条语句。
          probe: 这两个事务最后各自怎么样了？你的代码接下来该做什么？
      - id: report
        weight: 1
        en:
          text: The database's deadlock report shows the statements and locks involved.
          also:
            - Look in the database log to see which two queries clashed.
            - Read SHOW ENGINE INNODB STATUS for the latest deadlock.
          wrong:
            - I run EXPLAIN on the update, which shows the other transaction and its locks.
            - The deadlock report gives only a count, with no statements or locks.
          near:
            - I would collect more information about the errors.
          explanation: The application's error shows only one side.
          probe: Your stack trace shows one side only. How do you find the other?
        zh:
          text: 数据库的死锁日志会给出相关的语句和锁。
          also:
            - 查数据库日志，看是哪两条 SQL 冲突。
            - 用 show engine innodb status 看最近一次死锁。
          wrong:
            - 对这条 update 跑 EXPLAIN，就能看到对方的事务和锁。
            - 死锁日志里只有次数，看不到语句和锁。
          near:
            - 我会多收集一些报错的信息。
          explanation: 应用的报错只能看到其中一方。
          probe: 堆栈里只有其中一方，怎么找到另一方？
      - id: order
        weight: 3
        en:
          text: Always lock rows in the same order.
          also:
            - Update the account with the smaller ID first.
            - Sort the keys to get a consistent lock ordering.
          wrong:
            - Always locking the sender first and then the receiver rules out the cycle.
            - Locking the rows in a random order is what stops the cycles from forming.
          near:
            - How the rows get locked is worth a look.
          explanation: With one global order, no cycle can form.
          probe: How would you change the transfer so that this pair can never get stuck?
        zh:
          text: 始终按相同的顺序给行加锁。
          also:
            - 总是先更新 ID 小的账户。
            - 先对主键排序，保证加锁顺序一致。
          wrong:
            - 每次都先锁转出方、再锁转入方，就不会成环。
            - 按随机顺序加锁，就不会形成循环等待。
          near:
            - 这些行是怎么加锁的，值得看一下。
          explanation: 有了全局统一的顺序，就形成不了环。
          probe: 转账逻辑怎么改，这两个请求就再也不会卡住？
      - id: short
        weight: 1
        en:
          text: Keep transactions short and well indexed so that they hold fewer locks.
          also:
            - Do less inside the transaction and commit sooner.
            - Avoid big transactions and unindexed updates that widen the lock range.
          wrong:
            - Putting more work into one long transaction makes deadlocks rarer.
            - Dropping the index helps in InnoDB, since a scan locks fewer rows.
          near:
            - The design of the transaction matters too.
          explanation: Less overlap means fewer chances to collide.
          probe: What about a transaction's size or its queries makes collisions more likely?
        zh:
          text: 让事务尽量短并走索引，减少持有的锁。
          also:
            - 事务里少做事，早点提交。
            - 拆分大事务，避免无索引更新扩大锁范围。
          wrong:
            - 把更多操作放进一个长事务，死锁就会变少。
            - InnoDB 里去掉索引有帮助，因为扫表锁的行更少。
          near:
            - 事务怎么设计也有关系。
          explanation: 重叠越少，冲突的机会越少。
          probe: 事务的大小和其中的查询，怎么影响冲突的概率？
    misconceptions:
      - id: timeout
        point: victim
        en:
          text: Raising the lock wait timeout will fix the deadlocks.
          also:
            - If they wait long enough, one of them will finish.
          challenge: Each is waiting for the other. Which one finishes first?
          correction: A cycle never clears by waiting. One transaction has to be aborted.
        zh:
          text: 把锁等待超时调大就能解决死锁。
          also:
            - 多等一会儿，总有一个会先完成。
          challenge: 两个都在等对方，哪个会先完成？
          correction: 循环等待不会自己解开，必须中止其中一个事务。
    traps:
      - id: retry-statement
        weight: 3
        point: victim
        en:
          text: After a deadlock, retrying just the failed statement is enough.
          also:
            - I catch the error and rerun that one UPDATE, since the earlier ones still stand.
          fact: After a deadlock, the whole transaction should be retried.
          why: The victim's earlier changes are lost along with it.
          check: What should the application rerun after a deadlock error?
          right: The whole transaction
          wrong: The failed statement
        zh:
          text: 死锁之后，只重试失败的那条语句就够了。
          also:
            - 捕获异常后把那条 UPDATE 再跑一遍，前面的都还在。
          fact: 死锁之后，应该重试整个事务。
          why: 被回滚的事务，之前的修改也一起没了。
          check: 收到死锁错误后，应用应该重跑什么？
          right: 整个事务
          wrong: 失败的语句
      - id: auto-retry
        weight: 2
        point: victim
        en:
          text: MySQL and Postgres automatically rerun the aborted transaction.
          also:
            - The database retries the loser itself once the other one has finished.
          fact: MySQL and Postgres return an error and leave retrying to the application.
          why: Without retry logic, that transfer simply fails.
          check: Who reruns the deadlock victim?
          right: The application
          wrong: The database
        zh:
          text: MySQL 和 Postgres 会自动重跑被回滚的事务。
          also:
            - 等另一个执行完，数据库会自己重试输掉的那个。
          fact: MySQL 和 Postgres 只返回错误，重试要由应用来做。
          why: 没有重试逻辑，这笔转账就直接失败了。
          check: 因死锁被回滚的事务由谁重跑？
          right: 应用程序
          wrong: 数据库
      - id: innodb-timeout
        weight: 2
        point: victim
        en:
          text: By default InnoDB finds deadlocks only when the lock wait times out.
          also:
            - They sit for fifty seconds in MySQL before one gets kicked out.
          fact: By default InnoDB detects deadlocks promptly from its wait-for graph.
          why: The lock wait timeout is a separate safeguard.
          check: How does InnoDB normally discover a deadlock?
          right: By finding a wait cycle
          wrong: By a lock wait timeout
        zh:
          text: InnoDB 默认要等锁超时才能发现死锁。
          also:
            - MySQL 里两边要卡满五十秒，才会踢掉一个。
          fact: InnoDB 默认通过等待图立即检测出死锁。
          why: 锁等待超时是另一道保险。
          check: InnoDB 通常怎么发现死锁？
          right: 检测等待环
          wrong: 等待锁超时
      - id: serializable-cures
        weight: 2
        en:
          text: Raising the isolation level to serializable eliminates deadlocks.
          also:
            - Go serializable and they effectively take turns, so they can't deadlock.
          fact: Serializable transactions can still deadlock.
          why: In InnoDB the extra read locks can make it more frequent.
          check: What happens to opposite-order updates at serializable?
          right: They can still deadlock
          wrong: They are safely queued
        zh:
          text: 把隔离级别提到串行化就能消除死锁。
          also:
            - 用串行化，事务就相当于排队执行，不可能死锁。
          fact: 串行化的事务仍然可能死锁。
          why: InnoDB 里多出来的读锁还可能让死锁更频繁。
          check: 串行化级别下，顺序相反的更新会怎样？
          right: 仍然可能死锁
          wrong: 会安全地排队
      - id: status-all
        weight: 1
        point: report
        en:
          text: SHOW ENGINE INNODB STATUS lists the full history of deadlocks.
          also:
            - That command shows me all of this week's deadlocks in one go.
          fact: SHOW ENGINE INNODB STATUS shows only the latest deadlock.
          why: Enable innodb_print_all_deadlocks to log each one.
          check: Which deadlocks appear in InnoDB's status output?
          right: Just the most recent
          wrong: All since start-up
        zh:
          text: SHOW ENGINE INNODB STATUS 会列出全部的死锁历史。
          also:
            - 用这条命令就能一次看到这周所有的死锁。
          fact: SHOW ENGINE INNODB STATUS 只显示最近一次死锁。
          why: 要记录每一次，得开启 innodb_print_all_deadlocks。
          check: InnoDB 的状态输出里有哪些死锁？
          right: 只有最近一次
          wrong: 启动以来的全部
      - id: victim-youngest
        weight: 1
        point: victim
        en:
          text: InnoDB picks the most recently started transaction as the victim.
          also:
            - MySQL always kills whichever one began later.
          fact: InnoDB tries to pick the smaller transaction as the victim.
          why: Fewer changed rows make the rollback cheaper.
          check: Which transaction does InnoDB prefer to roll back?
          right: The one with fewer changes
          wrong: The one that started later
        zh:
          text: InnoDB 会选最晚开始的事务来回滚。
          also:
            - MySQL 总是干掉后开始的那个。
          fact: InnoDB 会尽量选较小的事务来回滚。
          why: 改动的行越少，回滚的代价越低。
          check: InnoDB 倾向于回滚哪个事务？
          right: 改动较少的
          wrong: 开始较晚的
      - id: locks-per-statement
        weight: 2
        point: short
        en:
          text: An UPDATE releases its row lock when the statement finishes.
          also:
            - The first account is unlocked as soon as its update is done, before the commit.
          fact: An UPDATE holds its row lock until the transaction ends.
          why: So slow work before the commit widens the window for deadlocks.
          check: When is an updated row's lock released?
          right: At commit or rollback
          wrong: At the statement's end
        zh:
          text: UPDATE 语句一执行完就会释放行锁。
          also:
            - 第一个账户更新完就解锁了，不用等提交。
          fact: UPDATE 的行锁会一直持有到事务结束。
          why: 所以提交前的慢操作会增加死锁的机会。
          check: 被更新的行什么时候解锁？
          right: 提交或回滚时
          wrong: 语句结束时
    stretch:
      en:
        probe: Two transactions each read the same row with a shared lock and then update it. Only one row is involved, so can they deadlock?
        text: "Yes: each needs to upgrade to an exclusive lock and waits for the other's shared lock."
        also:
          - It is a lock upgrade deadlock, so use FOR UPDATE from the start.
        explanation: Shared locks are compatible with each other, but block the upgrade.
      zh:
        probe: 两个事务都先用共享锁读同一行，再去更新它。只涉及一行，会死锁吗？
        text: 会，双方都要升级成排他锁，又都在等对方的共享锁。
        also:
          - 这是锁升级死锁，应该一开始就用 FOR UPDATE。
        explanation: 共享锁彼此兼容，却会挡住对方升级。
  - slug: databases-replication-lag
    level: 3
    tags: [replication, mysql, postgres, style-china-internet, style-startup]
    en:
      text: After you move reads to a replica, users sometimes save their profile and then see the old one. How does replication work, why does this happen, and what would you do?
      model_answer: >-
        The primary records each change in a log, the binlog or the WAL, which replicas receive and replay. By
        default that is asynchronous: the commit returns without waiting, so a read can reach the replica before
        the change does. The fix is to send a user's reads to the primary for a short while after they write, or
        to wait until the replica has reached that write's log position. I would also monitor the lag, take slow
        replicas out of rotation, and break up the big transactions that usually cause it.
      hint: Follow one change from the commit to the moment it can be read elsewhere.
      clarification: One primary with read replicas, in MySQL or Postgres, with default settings.
    zh:
      text: 把读请求切到从库之后，用户保存完资料，有时看到的还是旧的。主从复制是怎么工作的？为什么会这样？你会怎么处理？
      model_answer: >-
        主库把每次变更写进日志，MySQL 是 binlog，Postgres 是 WAL，从库拿到后重放。默认是异步复制，主库提交时不等从库，所以读请求可能比变更先到。解决办法是用户写完之后的一小段时间让他读主库，或者等从库追到这次写入的位点再读。另外要监控延迟，把落后太多的从库摘掉，并拆分那些容易造成延迟的大事务。
      hint: 跟着一次修改，从提交一直走到在别处能读到它。
      clarification: 一主多从，MySQL 或 Postgres，默认配置。
    key_points:
      - id: log
        weight: 2
        en:
          text: The primary ships its change log to replicas, which replay it.
          also:
            - The replica copies the primary's changes and applies them in turn.
            - Replicas stream the binlog or WAL and apply it.
          wrong:
            - Replicas stay current by periodically copying all of the primary's tables.
            - The application sends each write to the primary and the replicas itself; that is built-in replication.
          near:
            - Changes have to get to the replica somehow.
          explanation: Replaying the same changes yields the same data.
          probe: How does an UPDATE on one server come to appear on the other?
        zh:
          text: 主库把变更日志传给从库，从库重放。
          also:
            - 从库把主库的修改拿过来依次执行。
            - 从库拉取 binlog 写入 relay log 再回放。
          wrong:
            - 从库靠定期把主库的表全量拷一遍来保持同步。
            - 数据库自带的复制，就是应用把每次写入分别发给主库和从库。
          near:
            - 变更总得通过某种方式到达从库。
          explanation: 重放同样的变更，就得到同样的数据。
          probe: 一台机器上的 UPDATE，是怎么出现在另一台上的？
      - id: async
        weight: 3
        en:
          text: Replication is asynchronous, so a replica lags behind the primary.
          also:
            - The save returns before the copy has caught up.
            - Replication lag causes stale reads.
          wrong:
            - By default a commit waits until every replica has applied it.
            - Asynchronous means that the replica applies the write first and the primary catches up.
          near:
            - There is a timing aspect to this.
          explanation: The commit does not wait for any replica.
          probe: At the moment the user sees "saved", what state is the second server in?
        zh:
          text: 复制是异步的，从库会落后于主库。
          also:
            - 保存已经返回了，从库还没同步到。
            - 主从延迟导致读到旧数据。
          wrong:
            - 默认情况下，提交要等所有从库都应用完才返回。
            - 异步的意思是从库先应用写入，主库随后追上。
          near:
            - 这里面有个时间上的因素。
          explanation: 提交时并不等待任何从库。
          probe: 用户看到“保存成功”的那一刻，另一台机器是什么状态？
      - id: read-own
        weight: 3
        en:
          text: After a write, read from the primary or wait until the replica has caught up.
          also:
            - Send that user's reads to the main database for a few seconds.
            - Get read-your-writes by pinning to the primary or waiting for the GTID or LSN.
          wrong:
            - Pinning the user to one replica guarantees that they see their own write.
            - Reading from any other replica straight after the save is sure to return the new profile.
          near:
            - Reads just after a save need some thought.
          explanation: Only reads that need freshness pay for it.
          probe: How do you make sure people always see their own edits, while most reads stay where they are?
        zh:
          text: 写入之后改读主库，或者等从库追上再读。
          also:
            - 刚改完的几秒内，这个用户的查询走主库。
            - 强制读主，或等 GTID 位点，保证读己之写。
          wrong:
            - 把用户固定到某一个从库，就能保证读到自己刚写的数据。
            - 保存之后换一个从库去读，就一定是新的资料。
          near:
            - 刚保存完的那次读取要考虑一下。
          explanation: 只让需要最新数据的读付出代价。
          probe: 怎么保证用户总能看到自己的修改，同时大部分读请求保持不动？
      - id: reduce
        weight: 1
        en:
          text: Monitor lag and reduce its causes, such as large transactions or slow replay.
          also:
            - Split up big batch jobs and stop using replicas that fall behind.
            - Alert on replica lag and enable parallel apply in MySQL.
          wrong:
            - Merging writes into huge transactions is the way to keep lag low.
            - Lag comes only from the network, so replay speed on the replica is irrelevant.
          near:
            - Lag is something to keep in mind in operations.
          explanation: One huge transaction holds up everything behind it.
          probe: Every night the gap grows to ten minutes. What would you look for?
        zh:
          text: 监控延迟，并消除大事务、回放慢等成因。
          also:
            - 把大批量操作拆小，落后的从库先摘掉。
            - 对主从延迟告警，MySQL 开并行复制。
          wrong:
            - 把写入合并成超大事务，就能让延迟保持很低。
            - 延迟只来自网络，和从库回放的快慢无关。
          near:
            - 运维上也要留意延迟这件事。
          explanation: 一个大事务会堵住它后面的所有变更。
          probe: 每天夜里差距都会拉大到十分钟，你会查什么？
    misconceptions:
      - id: semi-sync
        point: read-own
        en:
          text: Semi-synchronous replication guarantees that replicas return the latest data.
          also:
            - Once the replica has acknowledged the log, reads there are up to date.
          challenge: Has the replica received the change at that point, or applied it?
          correction: The acknowledgement means received, not applied, and may come from only one replica.
        zh:
          text: 开了半同步复制，从库就一定能读到最新数据。
          also:
            - 从库确认收到日志后，读它就是最新的。
          challenge: 那个时候，从库是收到了变更，还是已经执行完了？
          correction: 确认只表示收到，不表示已回放，而且可能只来自一个从库。
    traps:
      - id: ships-redo
        weight: 2
        point: log
        en:
          text: Standard MySQL replication ships the redo log.
          also:
            - The MySQL replica pulls InnoDB's redo and replays that.
          fact: Standard MySQL replication ships the binlog.
          why: The redo log serves the server's own crash recovery.
          check: Which log does a standard MySQL replica receive?
          right: The binlog
          wrong: The redo log
        zh:
          text: 标准的 MySQL 复制传输的是 redo log。
          also:
            - MySQL 从库把 InnoDB 的 redo 拉过来重放。
          fact: 标准的 MySQL 复制传输的是 binlog。
          why: redo log 用于本机的崩溃恢复。
          check: 标准的 MySQL 从库接收哪种日志？
          right: binlog
          wrong: redo log
      - id: threads-swapped
        weight: 1
        point: log
        en:
          text: A MySQL replica's I/O thread applies the changes.
          also:
            - The SQL thread fetches the binlog, and the I/O thread replays it.
          fact: A MySQL replica's I/O thread writes the received changes to the relay log.
          why: The SQL thread or its workers apply them.
          check: What does the replica's I/O thread do?
          right: Receives the log
          wrong: Applies the changes
        zh:
          text: MySQL 从库的 I/O 线程负责应用变更。
          also:
            - SQL 线程去拉 binlog，I/O 线程负责重放。
          fact: MySQL 从库的 I/O 线程把收到的变更写入 relay log。
          why: 应用变更的是 SQL 线程或它的工作线程。
          check: 从库的 I/O 线程负责什么？
          right: 接收日志
          wrong: 应用变更
      - id: sleep-guarantees
        weight: 2
        point: read-own
        en:
          text: Waiting one second after a write guarantees that the replica has it.
          also:
            - Lag can't be more than a second, so a short sleep makes it correct.
          fact: Asynchronous replication puts no upper bound on lag.
          why: To be sure, check the replica's replayed log position or read from the primary.
          check: What proves that a replica has a given write?
          right: Its replayed log position
          wrong: A fixed waiting time
        zh:
          text: 写入后等一秒，就能保证从库已经有这条数据。
          also:
            - 延迟不可能超过一秒，sleep 一下就肯定对了。
          fact: 异步复制的延迟没有上界。
          why: 要有保证，可以检查从库的回放位点，或者改读主库。
          check: 靠什么能确认从库已有某次写入？
          right: 从库的回放位点
          wrong: 固定的等待时间
      - id: more-replicas
        weight: 2
        point: reduce
        en:
          text: Adding replicas divides the replay work among them.
          also:
            - With twice the replicas, each one applies only half the writes, so lag halves.
          fact: Every full replica has to replay all of the primary's writes.
          why: Extra replicas share only the read load.
          check: What share of the writes does each of four replicas apply?
          right: All of them
          wrong: A quarter of them
        zh:
          text: 增加从库可以分摊回放的工作量。
          also:
            - 从库翻一倍，每台只用回放一半的写入，延迟就减半。
          fact: 每个完整的从库都要回放主库的全部写入。
          why: 多加从库只能分摊读的压力。
          check: 四个从库里，每个要应用多少写入？
          right: 全部写入
          wrong: 四分之一
      - id: async-no-loss
        weight: 2
        point: async
        en:
          text: Asynchronous replication cannot lose committed writes on failover.
          also:
            - The replica's only late; promote it after the primary dies and nothing's missing.
          fact: Asynchronous replication can lose committed writes on failover.
          why: The last commits may not have left the primary.
          check: What happens to unshipped commits when a replica is promoted?
          right: They are missing from it
          wrong: They are recovered automatically
        zh:
          text: 异步复制在故障切换时不会丢已提交的写入。
          also:
            - 从库只是慢一点，主库挂了把它提上来，数据一条不少。
          fact: 异步复制在故障切换时可能丢失已提交的写入。
          why: 最后几次提交可能还没传出主库。
          check: 提升从库时，还没传过来的提交会怎样？
          right: 新主库上没有
          wrong: 会被自动补回
      - id: row-format-sql
        weight: 1
        point: log
        en:
          text: Row-based replication reruns the original SQL on the replica.
          also:
            - In ROW format the binlog carries my UPDATE statement, and the replica executes it again.
          fact: Row-based replication applies the recorded changes to each row.
          why: Rerunning the SQL is statement-based replication.
          check: What does a replica apply in ROW format?
          right: The changed row values
          wrong: The original SQL text
        zh:
          text: 基于行的复制是在从库上重新执行原始 SQL。
          also:
            - ROW 格式的 binlog 里就是那条 UPDATE，从库再执行一遍。
          fact: 基于行的复制应用的是记录下来的每行变更。
          why: 重新执行 SQL 的是基于语句的复制。
          check: ROW 格式下，从库应用的是什么？
          right: 每行变更的值
          wrong: 原始的 SQL 文本
      - id: isolation-fixes
        weight: 2
        point: read-own
        en:
          text: A stricter isolation level on the replica prevents stale reads.
          also:
            - Set the replica's session to repeatable read and it'll show the saved profile.
          fact: A replica shows only the changes it has replayed, at any isolation level.
          why: Isolation does not make it wait for the primary.
          check: What determines how fresh a replica's reads can be?
          right: Its replay progress
          wrong: Its isolation level
        zh:
          text: 提高从库的隔离级别就能避免读到旧数据。
          also:
            - 把从库的会话设成可重复读，就能看到刚保存的资料。
          fact: 无论什么隔离级别，从库都只能读到已回放的变更。
          why: 隔离级别不会让它等待主库。
          check: 从库能读到多新的数据，由什么决定？
          right: 回放进度
          wrong: 隔离级别
    stretch:
      en:
        probe: With two replicas, a user refreshes and sees a new comment, refreshes again and it has gone. Why, and what is the fix?
        text: The replicas lag by different amounts, so keep each user on one replica for monotonic reads.
        also:
          - The second read hit a replica further behind; make sessions sticky.
        explanation: Switching replicas can move a reader backwards in time.
      zh:
        probe: 有两个从库，用户刷新看到一条新评论，再刷新又没了。为什么？怎么解决？
        text: 两个从库的延迟不同，让同一个用户固定读一个从库，保证单调读。
        also:
          - 第二次读到了更落后的从库，按用户做粘性路由。
        explanation: 换一个从库读，可能等于回到了更早的时刻。
  - slug: databases-join-algorithms
    level: 3
    parent: databases-slow-query
    tags: [sql, performance, postgres, mysql, style-big-tech]
    en:
      text: What algorithms can a database use to execute a join, and when is each the right one?
      model_answer: >-
        There are three. A nested loop takes each row of one input and looks for its matches in the other, which
        is excellent when the outer side is small and the inner join column is indexed. A hash join builds a
        hash table from the smaller input and probes it with the larger, which suits big equality joins with no
        useful index. A merge join walks two inputs sorted on the key, and wins when they are already in order.
        The planner chooses by estimated row counts. Postgres has all three; MySQL gained hash joins in 8.0.18
        and has no merge join.
      hint: How would you match two lists in your own code, if one were tiny, or both huge?
      clarification: I mean physical execution on one server, not inner versus outer joins.
    zh:
      text: 数据库执行 JOIN 有哪几种算法？各自适合什么情况？
      model_answer: >-
        主要有三种。嵌套循环是拿一边的每一行去另一边找匹配，驱动表小、被驱动表的关联列有索引时非常快。哈希连接用较小的一边建哈希表，再拿大的一边去探测，适合没有合适索引的大表等值连接。归并连接同时遍历两个按关联键排好序的输入，数据本来就有序时最划算。优化器根据估算的行数来选择。Postgres 三种都有，MySQL 从 8.0.18 起支持哈希连接，没有归并连接。
      hint: 自己写代码匹配两个列表，一个很小时怎么做？两个都很大呢？
      clarification: 问的是单机上的物理执行方式，不是内连接和外连接的区别。
    key_points:
      - id: nested-loop
        weight: 3
        en:
          text: A nested loop looks up matches for each outer row, ideal with few rows and an index.
          also:
            - For every row in the small table, search the other one by its index.
            - Index nested-loop join suits a small driving table.
          wrong:
            - A nested loop is best when both tables are huge and neither has an index.
            - A nested loop scans the whole inner table for every row, even when it has a join index.
          near:
            - The nested loop is the most basic one.
          explanation: Its cost is the outer row count times one lookup.
          probe: You join ten orders to a million customers by ID. How should that run?
        zh:
          text: 嵌套循环为外表每一行查找匹配，适合行数少且内表有索引的情况。
          also:
            - 小表驱动大表，每行去另一张表走索引查。
            - index nested loop join 适合驱动表小的场景。
          wrong:
            - 两张表都很大又都没有索引时，嵌套循环最合适。
            - 即使内表的关联列有索引，嵌套循环也要为每一行扫完整张内表。
          near:
            - 嵌套循环是最基础的一种。
          explanation: 开销是外表行数乘以一次查找。
          probe: 十个订单按 ID 关联一百万客户，应该怎么执行？
      - id: hash
        weight: 3
        en:
          text: A hash join builds a hash table on the smaller input, suiting large equality joins.
          also:
            - Load one side into a map and run the other side past it.
            - Hash join has build and probe phases and needs no index.
          wrong:
            - A hash join builds its table from the larger input and probes with the smaller.
            - A hash join needs a hash index to exist on the join column beforehand.
          near:
            - Hash joins are another possibility.
          explanation: Each input is read once if the table fits in memory.
          probe: Two large tables, no useful index. How do you avoid comparing every pair?
        zh:
          text: 哈希连接用较小的输入建哈希表，适合大数据量的等值连接。
          also:
            - 把一边放进 map，再拿另一边逐行去匹配。
            - hash join 分 build 和 probe 两步，不需要索引。
          wrong:
            - 哈希连接用较大的输入建哈希表，再用较小的去探测。
            - 哈希连接要求关联列上事先建好哈希索引。
          near:
            - 哈希连接是另一种选择。
          explanation: 哈希表放得进内存时，两边各读一遍就够了。
          probe: 两张大表，没有可用的索引，怎么避免两两比较？
      - id: merge
        weight: 2
        en:
          text: A merge join steps through two inputs sorted on the join key.
          also:
            - If both sides are in order, walk down them together.
            - Sort-merge join is cheap when indexes already supply the order.
          wrong:
            - A merge join works directly on unsorted inputs, with no ordering needed.
            - A merge join needs only one side sorted, and the other can be in any order.
          near:
            - Some databases also have a merge join.
          explanation: It needs little memory once the inputs are sorted.
          probe: Both inputs already come out ordered by the key. How could you exploit that?
        zh:
          text: 归并连接同时遍历两个按关联键有序的输入。
          also:
            - 两边都排好序，就用双指针一起往下走。
            - 索引已经提供顺序时，sort merge join 很便宜。
          wrong:
            - 归并连接可以直接处理无序的输入，不需要任何顺序。
            - 归并连接只要一边有序就行，另一边随便什么顺序。
          near:
            - 有些数据库还有归并连接。
          explanation: 输入有序之后，它几乎不需要额外内存。
          probe: 两边的数据本来就按关联键排好了，怎么利用这一点？
      - id: planner
        weight: 1
        en:
          text: The planner picks the algorithm and join order from estimated row counts.
          also:
            - The database guesses the sizes and takes the cheapest way.
            - A cost-based optimiser decides using table statistics.
          wrong:
            - The planner runs all three algorithms and keeps whichever finishes first.
            - 'The algorithm follows from the join keyword: inner means hash, and left means nested loop.'
          near:
            - The database makes the choice for you.
          explanation: A bad estimate leads to the wrong algorithm.
          probe: Who decides which method is used, and on what evidence?
        zh:
          text: 优化器根据估算的行数选择算法和连接顺序。
          also:
            - 数据库估一下数据量，挑最便宜的方式。
            - CBO 依据统计信息算 cost 来决定。
          wrong:
            - 优化器会把三种算法都跑一遍，谁先跑完用谁。
            - 算法由连接的关键字决定，内连接用哈希，左连接用嵌套循环。
          near:
            - 用哪种是数据库替你选的。
          explanation: 估算错了，算法就会选错。
          probe: 用哪种方式是谁决定的？依据是什么？
    misconceptions:
      - id: written-order
        point: planner
        en:
          text: The table written first in an inner join is always the driving table.
          also:
            - The database joins tables in the order you list them.
          challenge: If you swap the two tables, what do you expect EXPLAIN to show?
          correction: The optimiser reorders inner joins by cost.
        zh:
          text: 内连接里写在前面的表一定是驱动表。
          also:
            - 数据库按 SQL 里写的顺序来连接。
          challenge: 把两张表对调一下，你觉得 EXPLAIN 会有什么变化？
          correction: 优化器会按成本重新安排内连接的顺序。
    traps:
      - id: hash-inequality
        weight: 2
        point: hash
        en:
          text: A hash table speeds up range join conditions as well as equality.
          also:
            - For a join on a.x < b.y, hashing finds the matches just as quickly.
          fact: A hash table speeds up only equality join conditions.
          why: Hashing does not preserve the order of values.
          check: Which conditions can a hash join use as its key?
          right: Only equalities
          wrong: Equalities and ranges
        zh:
          text: 哈希表既能加速等值关联，也能加速范围关联。
          also:
            - 按 a.x < b.y 关联，用哈希找匹配也一样快。
          fact: 哈希表只能加速等值的关联条件。
          why: 哈希不保留值的大小顺序。
          check: 哈希连接能用哪些条件做键？
          right: 只有等值
          wrong: 等值和范围
      - id: mysql-merge
        weight: 2
        point: merge
        en:
          text: MySQL has a sort-merge join.
          also:
            - If both sides are already sorted, MySQL switches to a merge join.
          fact: MySQL joins with nested loops and, since 8.0.18, hash joins.
          why: Postgres is the one with all three algorithms.
          check: Which join algorithms does MySQL 8.4 have?
          right: Nested loop and hash
          wrong: Nested loop, hash and merge
        zh:
          text: MySQL 支持排序归并连接。
          also:
            - 两边已经有序的话，MySQL 会改用 merge join。
          fact: MySQL 用嵌套循环连接，8.0.18 起还有哈希连接。
          why: 三种算法都有的是 Postgres。
          check: MySQL 8.4 有哪些连接算法？
          right: 嵌套循环和哈希
          wrong: 嵌套循环、哈希和归并
      - id: mysql-hash-version
        weight: 1
        point: hash
        en:
          text: MySQL 5.7 supports hash joins.
          also:
            - On 5.7, a join with no index just becomes a hash join.
          fact: MySQL has supported hash joins since 8.0.18.
          why: Version 5.7 falls back to a block nested loop.
          check: What does MySQL 5.7 use for an unindexed equality join?
          right: A block nested loop
          wrong: An in-memory hash join
        zh:
          text: MySQL 5.7 支持哈希连接。
          also:
            - 5.7 上没有索引的关联会直接走 hash join。
          fact: MySQL 从 8.0.18 起才支持哈希连接。
          why: 5.7 用的是块嵌套循环。
          check: MySQL 5.7 对没有索引的等值连接用什么算法？
          right: 块嵌套循环
          wrong: 内存哈希连接
      - id: index-outer
        weight: 2
        point: nested-loop
        en:
          text: A nested loop needs its index on the outer table's join column.
          also:
            - Index the join key of the driving table; that's what makes each lookup fast.
          fact: A nested loop needs its index on the inner table's join column.
          why: The inner table is the one searched once per outer row.
          check: Whose join column should be indexed for a nested loop?
          right: The inner table's
          wrong: The outer table's
        zh:
          text: 嵌套循环需要的是外表关联列上的索引。
          also:
            - 给驱动表的关联字段加索引，每次查找才会快。
          fact: 嵌套循环需要的是内表关联列上的索引。
          why: 外表每出一行，都要去被驱动表里查一次。
          check: 嵌套循环应该给哪张表的关联列建索引？
          right: 被驱动表
          wrong: 驱动表
      - id: hash-must-fit
        weight: 2
        point: hash
        en:
          text: A hash join fails if its build side exceeds the memory budget.
          also:
            - When the hash table won't fit in work_mem, the query just errors out.
          fact: A hash join spills to disk if its build side exceeds the memory budget.
          why: It then joins the partitions in batches, more slowly.
          check: What happens when the build side is larger than work_mem?
          right: It is batched through disk
          wrong: The query is aborted
        zh:
          text: 建表的一侧超出内存限额时，哈希连接会失败。
          also:
            - 哈希表在 work_mem 里放不下，查询就直接报错。
          fact: 建表的一侧超出内存限额时，哈希连接会落盘。
          why: 之后按分区分批连接，速度会变慢。
          check: 建表的一侧比 work_mem 大时会怎样？
          right: 落盘分批处理
          wrong: 查询报错中止
      - id: hash-complexity
        weight: 2
        point: hash
        en:
          text: A hash join typically takes O(n × m) time.
          also:
            - Hashing still compares every row with every other, so it's n times m.
          fact: A hash join typically takes O(n + m) time, plus its output.
          why: It builds in one pass and probes in another.
          check: How does a typical hash join's cost grow with its two input sizes?
          right: With their sum
          wrong: With their product
        zh:
          text: 哈希连接的时间通常是 O(n × m)。
          also:
            - 用哈希也还是每行和每行比一遍，所以是 n 乘 m。
          fact: 哈希连接的时间通常是 O(n + m)，再加上输出。
          why: 建表扫一遍，探测再扫一遍。
          check: 哈希连接的开销通常随两边的行数怎么增长？
          right: 随两者之和
          wrong: 随两者之积
      - id: merge-always-sorts
        weight: 1
        point: merge
        en:
          text: A merge join always runs its own sort on both inputs.
          also:
            - Even with B-trees on both keys, it has to sort them again first.
          fact: A merge join skips sorting when its inputs are already ordered.
          why: An index scan can supply that order.
          check: What does a merge join do with input from an ordered index scan?
          right: Merges it directly
          wrong: Sorts it again
        zh:
          text: 归并连接总要先对两边各排一次序。
          also:
            - 就算两边的键都有 B+ 树索引，也得再排一遍。
          fact: 输入已经有序时，归并连接不需要排序。
          why: 索引扫描就能提供这个顺序。
          check: 对来自有序索引扫描的输入，归并连接怎么处理？
          right: 直接归并
          wrong: 重新排序
    stretch:
      en:
        probe: What happens when the table built for the join does not fit in memory?
        text: Both inputs are partitioned by hash to disk and joined one partition at a time.
        also:
          - It spills to temporary files and runs in batches.
        explanation: Matching keys land in the same partition, so each pair can be joined alone.
      zh:
        probe: 如果为连接建的那张表在内存里放不下，会怎么样？
        text: 两边的输入按哈希分区写到磁盘，再逐个分区连接。
        also:
          - 会落盘到临时文件，分批处理。
        explanation: 相同的键一定落在同一个分区，所以可以分别连接。
  - slug: databases-gap-locks
    level: 4
    parent: databases-isolation-levels
    tags: [locks, mysql, innodb, style-china-internet]
    en:
      text: In InnoDB at repeatable read, you run `SELECT … WHERE age BETWEEN 20 AND 30 FOR UPDATE`. What gets locked and why, and how does that change with the indexes available?
      model_answer: >-
        InnoDB locks the index entries it scans, not abstract rows. With an ordinary index on age it takes
        next-key locks, each covering an entry and the gap before it, up to the first entry past the range.
        Locking the gaps stops others inserting into the range, which is how a locking read avoids phantoms.
        With no usable index it scans and locks every record and gap, so in effect the whole table. At the other
        extreme, an equality match on a unique index that finds its row locks just that record.
      hint: Think about a row that does not exist yet, and what there is to attach a lock to.
      clarification: MySQL 8.0 with InnoDB. Principles matter more than the exact boundary cases.
    zh:
      text: InnoDB 可重复读级别下，执行 `SELECT … WHERE age BETWEEN 20 AND 30 FOR UPDATE`，会锁住什么？为什么？索引情况不同时又有什么变化？
      model_answer: >-
        InnoDB 的锁是加在扫描到的索引记录上的。age 上有普通索引时加的是临键锁，每把锁包含一条记录和它前面的间隙，一直到范围之外的第一条记录。锁住间隙，别人就不能往这个范围里插入，当前读靠它避免幻读。如果没有可用的索引，就要扫描并锁住所有记录和间隙，相当于锁了整张表。反过来，唯一索引上的等值查询命中记录时，会退化成只锁这一条的记录锁。
      hint: 想想一行还不存在的数据，锁能加在什么东西上。
      clarification: 以 MySQL 8.0 的 InnoDB 为准，重点讲原理，不必抠每个边界。
    key_points:
      - id: next-key
        weight: 3
        en:
          text: InnoDB takes next-key locks, covering each scanned index record and the gap before it.
          also:
            - It locks the matching rows and the spaces between them.
            - A next-key lock is a record lock plus a gap lock.
          wrong:
            - A next-key lock covers a record and the gap after it.
            - A next-key lock covers only the gap and leaves the record itself free.
          near:
            - InnoDB has several kinds of lock for this.
          explanation: The locked range can extend past the condition, to the next index entry.
          probe: The table has ages 18, 25 and 40. Which parts of the index are held?
        zh:
          text: InnoDB 加临键锁，锁住扫描到的索引记录及其前面的间隙。
          also:
            - 既锁匹配的行，也锁行与行之间的空隙。
            - next-key lock 等于记录锁加间隙锁。
          wrong:
            - 临键锁锁的是一条记录和它后面的间隙。
            - 临键锁只锁间隙，不锁记录本身。
          near:
            - InnoDB 在这里有好几种锁。
          explanation: 锁的范围可能超出查询条件，延伸到下一条索引记录。
          probe: 表里有 18、25、40 三个年龄，索引上哪些部分被占住了？
      - id: phantoms
        weight: 3
        en:
          text: Gap locks block inserts into the range, which prevents phantom rows.
          also:
            - Nobody can add a new matching row until you commit.
            - Locking the gaps stops phantoms for locking reads.
          wrong:
            - Gap locks are there to stop dirty reads of the rows in the range.
            - Others can still insert into a locked gap; their rows are just hidden from us.
          near:
            - There is a reason for locking more than the rows.
          explanation: A row that does not exist yet cannot be locked directly.
          probe: Another session tries to add a 27-year-old. What happens, and why is that wanted?
        zh:
          text: 间隙锁阻止向范围内插入，从而防止幻读。
          also:
            - 你提交之前，别人加不进符合条件的新行。
            - gap lock 挡住 insert，解决当前读的幻读。
          wrong:
            - 间隙锁是为了防止范围内的行被脏读。
            - 别人仍然可以往锁住的间隙里插入，只是我们看不到。
          near:
            - 不只锁行，是有原因的。
          explanation: 还不存在的行没法直接加锁。
          probe: 另一个会话想新增一个 27 岁的人，会怎样？为什么需要这样？
      - id: no-index
        weight: 2
        en:
          text: Without a usable index, every scanned record is locked, in effect the whole table.
          also:
            - If it has to scan everything, it locks everything.
            - A full scan puts next-key locks on the entire clustered index.
          wrong:
            - With no index at repeatable read, InnoDB releases each non-matching row as it scans.
            - With no index, InnoDB takes no row locks at all, as there is nothing to lock.
          near:
            - Things change if age has no index.
          explanation: Locks follow the access path rather than the result.
          probe: Suppose age has no index. Who else is affected?
        zh:
          text: 没有可用索引时，扫描到的记录全被锁住，相当于锁表。
          also:
            - 要扫全表，就会把全表都锁上。
            - 不走索引会给整个聚簇索引加 next-key lock。
          wrong:
            - 可重复读下没有索引时，InnoDB 边扫描边释放不匹配的行。
            - 没有索引时 InnoDB 一把行锁都不加，因为没东西可锁。
          near:
            - 如果 age 没有索引，情况就不同了。
          explanation: 锁跟着访问路径走，而不是跟着结果走。
          probe: 假如 age 上没有索引，还有谁会受影响？
      - id: unique
        weight: 1
        en:
          text: An equality match on a unique index locks only the record it finds.
          also:
            - Looking up an existing row by primary key locks just that row.
            - On a unique hit, the next-key lock degrades to a record lock.
          wrong:
            - An equality hit on a unique index also locks the gaps on both sides.
            - An equality hit on a unique index needs no lock, since the value is unique.
          near:
            - Unique indexes are a case of their own.
          explanation: Uniqueness already rules out a second matching row.
          probe: How would it differ for `WHERE id = 7`, when that row exists?
        zh:
          text: 唯一索引等值查询命中时，只锁那一条记录。
          also:
            - 按主键查到一行，就只锁这一行。
            - 唯一索引命中，next-key lock 退化为记录锁。
          wrong:
            - 唯一索引等值查询命中时，还会锁住两边的间隙。
            - 唯一索引等值查询命中时不用加锁，因为值是唯一的。
          near:
            - 唯一索引是单独的一种情况。
          explanation: 唯一性已经保证不会有第二条匹配的行。
          probe: 换成 `WHERE id = 7`，并且这一行存在，有什么不同？
    misconceptions:
      - id: only-returned
        point: next-key
        en:
          text: InnoDB locks only the rows that the query returns.
          also:
            - Row-level locking means inserts of other rows are never blocked.
          challenge: Then what stops a new matching row appearing before you run it again?
          correction: At repeatable read it locks what it scans, including gaps.
        zh:
          text: InnoDB 只会锁查询返回的那些行。
          also:
            - 既然是行锁，插入别的行就不会被阻塞。
          challenge: 那在你再查一次之前，靠什么阻止新的匹配行出现？
          correction: 可重复读下，它锁的是扫描过的范围，包括间隙。
    traps:
      - id: gaps-conflict
        weight: 2
        point: phantoms
        en:
          text: Two transactions cannot hold gap locks on the same gap.
          also:
            - Gap locks are exclusive, so a second locking read of that empty range has to wait.
          fact: Two transactions can hold gap locks on the same gap.
          why: Gap locks only block inserts, so both inserting can deadlock.
          check: What happens when a second transaction locks the same empty gap?
          right: It gets the lock
          wrong: It has to wait
        zh:
          text: 两个事务不能同时持有同一个间隙的间隙锁。
          also:
            - 间隙锁是互斥的，别人再对这段空区间加锁读就得等。
          fact: 两个事务可以同时持有同一个间隙的间隙锁。
          why: 间隙锁只挡插入，所以两边都插入就可能死锁。
          check: 第二个事务给同一个空间隙加锁会怎样？
          right: 加锁成功
          wrong: 必须等待
      - id: miss-locks-nothing
        weight: 2
        point: unique
        en:
          text: A locking read of a missing unique key locks nothing at repeatable read.
          also:
            - If that ID doesn't exist, FOR UPDATE has no row, so it blocks nobody.
          fact: A locking read of a missing unique key locks the gap at repeatable read.
          why: Inserts into that gap must then wait.
          check: What does FOR UPDATE lock when the unique key is absent?
          right: The surrounding gap
          wrong: Nothing in the index
        zh:
          text: 可重复读下，对不存在的唯一键加锁读什么都不锁。
          also:
            - 这个 ID 不存在，FOR UPDATE 没有行可锁，谁也不会挡。
          fact: 可重复读下，对不存在的唯一键加锁读会锁住间隙。
          why: 往这个间隙里插入就得等待。
          check: 唯一键不存在时，FOR UPDATE 锁住什么？
          right: 它所在的间隙
          wrong: 什么都不锁
      - id: escalation
        weight: 2
        point: no-index
        en:
          text: Without an index, InnoDB replaces its row locks with one exclusive table lock.
          also:
            - Once it's locked too many rows, lock escalation swaps them for a real table lock.
          fact: Without an index, InnoDB locks every record and gap individually.
          why: The effect resembles a table lock, but InnoDB has no lock escalation.
          check: Which locks block writers after an unindexed FOR UPDATE?
          right: Next-key locks on every record
          wrong: One exclusive table lock
        zh:
          text: 没有索引时，InnoDB 会把行锁换成一把排他表锁。
          also:
            - 锁的行太多就会触发锁升级，换成真正的表锁。
          fact: 没有索引时，InnoDB 是逐个锁住所有记录和间隙。
          why: 效果像锁表，但 InnoDB 没有锁升级。
          check: 没走索引的 FOR UPDATE 之后，挡住写入的是什么锁？
          right: 每条记录的临键锁
          wrong: 一把排他的表锁
      - id: rc-gaps
        weight: 2
        point: phantoms
        en:
          text: Read committed takes the same gap locks for this query.
          also:
            - Dropping to read committed changes nothing; inserts into the range still wait.
          fact: Read committed takes only record locks for this query.
          why: Inserts into the range then proceed, so phantoms are possible.
          check: At read committed, what happens to an insert with age 25?
          right: It goes ahead
          wrong: It has to wait
        zh:
          text: 读已提交下，这条查询也会加同样的间隙锁。
          also:
            - 降到读已提交也一样，往范围里插入还是得等。
          fact: 读已提交下，这条查询只加记录锁。
          why: 范围内可以插入，所以可能出现幻读。
          check: 读已提交下，插入一条 age 为 25 的记录会怎样？
          right: 可以插入
          wrong: 必须等待
      - id: exact-bounds
        weight: 2
        point: next-key
        en:
          text: The gap locks stop exactly at the values 20 and 30.
          also:
            - Anything outside twenty to thirty can always be inserted, say age 31.
          fact: The gap locks extend to the neighbouring index records outside the range.
          why: Gaps are bounded by existing entries, not by the query's constants.
          check: With ages 30 and 40 adjacent in a non-unique index, what happens to an insert of 35?
          right: It has to wait
          wrong: It goes ahead
        zh:
          text: 间隙锁的边界正好就是 20 和 30。
          also:
            - 二十到三十之外的都能随便插，比如 31。
          fact: 间隙锁会延伸到范围之外相邻的索引记录。
          why: 间隙的边界是已有的记录，不是查询里的常量。
          check: 非唯一索引里 30 之后是 40，插入 35 会怎样？
          right: 必须等待
          wrong: 可以插入
      - id: blocks-plain-select
        weight: 2
        en:
          text: Next-key locks block plain SELECTs of the range.
          also:
            - While it's locked, other sessions can't even run an ordinary query on those ages.
          fact: Next-key locks leave plain SELECTs of the range unblocked.
          why: At repeatable read those use a snapshot and take no row locks.
          check: What does another session's plain SELECT on the range do?
          right: Reads its snapshot
          wrong: Waits for the commit
        zh:
          text: 临键锁会阻塞对这个范围的普通查询。
          also:
            - 锁住期间，别的会话连普通地查这些年龄都不行。
          fact: 临键锁不会阻塞对这个范围的普通查询。
          why: 可重复读下普通查询是快照读，不加行锁。
          check: 别的会话对这个范围做普通 SELECT 会怎样？
          right: 直接读快照
          wrong: 等对方提交
      - id: secondary-only
        weight: 1
        point: next-key
        en:
          text: FOR UPDATE through the age index locks only that index's entries.
          also:
            - The primary key records aren't locked, so someone could still update those rows by ID.
          fact: FOR UPDATE through the age index also locks the matching clustered records.
          why: So updates by primary key have to wait too.
          check: What happens to an update of a matched row by its primary key?
          right: It has to wait
          wrong: It goes ahead
        zh:
          text: 通过 age 索引做 FOR UPDATE，只会锁这个索引上的记录。
          also:
            - 主键上的记录没锁，别人按 ID 还是能更新这些行。
          fact: 通过 age 索引做 FOR UPDATE，还会锁住对应的聚簇索引记录。
          why: 所以按主键更新也得等待。
          check: 别人按主键更新一条命中的行会怎样？
          right: 必须等待
          wrong: 可以更新
    stretch:
      en:
        probe: Two transactions each SELECT FOR UPDATE the same missing key, then both insert it. What happens?
        text: "They deadlock: gap locks are compatible, but each insert waits for the other's gap lock."
        also:
          - Both get the gap lock, and their insert intention locks then block.
        explanation: Insert directly and rely on the unique constraint instead.
      zh:
        probe: 两个事务都对同一个不存在的键执行 SELECT FOR UPDATE，然后都去插入它，会发生什么？
        text: 会死锁，间隙锁互相兼容，但各自的插入都要等对方的间隙锁。
        also:
          - 两边都拿到 gap lock，插入意向锁互相被挡住。
        explanation: 更好的做法是直接插入，靠唯一约束判重。
  - slug: databases-write-ahead-log
    level: 4
    tags: [durability, mysql, postgres, style-china-internet, style-big-tech]
    en:
      text: A commit returns while the changed data pages are still only in memory, and then the power fails. How does the database avoid losing that transaction, and why is it designed this way?
      model_answer: >-
        It relies on write-ahead logging. The change is described in the redo log, or WAL, and that log is
        flushed to disk before the commit is acknowledged. This is quicker than writing the pages, because it is
        one small sequential append, shared between transactions, rather than scattered page writes. Dirty pages
        are written later in the background, and checkpoints mark how much log is no longer needed. After a
        crash the database replays the log from the last checkpoint. Uncommitted work is then undone in InnoDB,
        or simply stays invisible in Postgres.
      hint: Something must have reached the disk. What is the cheapest thing that would be enough?
      clarification: One InnoDB or Postgres server with default durability settings. Leave replication aside.
    zh:
      text: 事务提交返回时，被修改的数据页还只在内存里，这时断电了。数据库怎么保证这个事务不丢？为什么要这样设计？
      model_answer: >-
        靠的是预写日志。修改先记到 redo log 或 WAL 里，日志刷盘之后才返回提交成功。这比直接写数据页快，因为它是一小段顺序追加，还能多个事务一起刷，而写页是分散的随机 IO。脏页之后由后台慢慢写回，检查点标记哪些日志已经不再需要。崩溃后从最近的检查点开始重放日志。没提交的事务，InnoDB 用 undo log 回滚，Postgres 则让它们保持不可见。
      hint: 总得有东西落了盘。最少写什么就够了？
      clarification: 单台 InnoDB 或 Postgres，默认的持久化配置，不考虑复制。
    key_points:
      - id: log-first
        weight: 3
        en:
          text: The change is flushed to a write-ahead log before the commit is acknowledged.
          also:
            - It writes down what it did in a log on disk first.
            - The redo log or WAL is fsynced at commit.
          wrong:
            - The data pages are written first, and the log is appended afterwards.
            - A commit is durable once its record is in the in-memory log buffer.
          near:
            - The database keeps a log as well.
          explanation: The log is enough to rebuild the lost pages.
          probe: What has reached the disk at the moment the client hears "committed"?
        zh:
          text: 返回提交成功之前，修改已经刷入预写日志。
          also:
            - 先把做了什么记到磁盘上的日志里。
            - commit 时 redo log 或 WAL 会 fsync 落盘。
          wrong:
            - 先把数据页写到磁盘，之后再追加日志。
            - 日志写进内存里的 log buffer，提交就算持久了。
          near:
            - 数据库另外还会记一份日志。
          explanation: 有日志就足以重建丢失的页。
          probe: 客户端收到“已提交”的那一刻，什么已经在磁盘上了？
      - id: sequential
        weight: 2
        en:
          text: Appending to a log is sequential and much cheaper than writing scattered data pages.
          also:
            - One small append beats writing pages all over the disk.
            - WAL turns random I/O into sequential I/O and allows group commit.
          wrong:
            - The log is fast because it uses random writes, while data pages are written sequentially.
            - The log is cheaper because it stays in memory and never goes to disk.
          near:
            - The design is largely about performance.
          explanation: A few changed bytes would otherwise cost a whole page write.
          probe: Why not simply write the changed pages at every commit?
        zh:
          text: 日志是顺序追加，比写分散的数据页便宜得多。
          also:
            - 追加一小段，比到处写页快。
            - WAL 把随机 IO 变成顺序 IO，还能组提交。
          wrong:
            - 日志快是因为它是随机写，而数据页是顺序写。
            - 日志便宜是因为它只在内存里，从不落盘。
          near:
            - 这样设计主要是为了性能。
          explanation: 否则改几个字节也得写一整页。
          probe: 为什么不在每次提交时直接把改过的页写下去？
      - id: checkpoint
        weight: 2
        en:
          text: Dirty pages are flushed later, and checkpoints limit how much log must be kept.
          also:
            - The real data is written in the background, after which old log can go.
            - Checkpointing advances the recovery start point.
          wrong:
            - A checkpoint is a full backup of the database, taken after every commit.
            - A checkpoint throws away the dirty pages so that the log can be kept for ever.
          near:
            - Checkpoints are part of the picture too.
          explanation: Checkpoints trade background writes against recovery time.
          probe: After months of commits, what keeps recovery from taking hours?
        zh:
          text: 脏页稍后才刷盘，检查点限制了需要保留的日志量。
          also:
            - 数据在后台慢慢写回，写完旧日志就能丢了。
            - checkpoint 推进恢复的起点。
          wrong:
            - 检查点就是每次提交之后做的一次全库备份。
            - 检查点是把脏页丢掉，这样日志就能一直保留。
          near:
            - 检查点也是其中的一环。
          explanation: 检查点是在后台写入量和恢复时间之间取舍。
          probe: 数据库已经连续写了几个月，靠什么避免崩溃恢复要花几个小时？
      - id: recovery
        weight: 3
        en:
          text: Crash recovery replays the log and discards uncommitted work.
          also:
            - On restart it redoes the logged changes and drops unfinished transactions.
            - Redo rolls forward from the checkpoint, and undo rolls back the rest.
          wrong:
            - Recovery commits everything it finds in the log, including unfinished transactions.
            - Recovery rolls back any committed transaction whose pages had not reached disk.
          near:
            - There is a recovery step when it restarts.
          explanation: Both durability and atomicity are restored.
          probe: The server starts up again. What does it do before accepting queries?
        zh:
          text: 崩溃恢复时重放日志，并丢弃未提交的修改。
          also:
            - 重启后照着日志重做一遍，没做完的事务撤销。
            - 从 checkpoint 开始用 redo 前滚，再用 undo 回滚。
          wrong:
            - 恢复时日志里有什么就提交什么，包括没完成的事务。
            - 已提交但数据页没落盘的事务，恢复时会被回滚。
          near:
            - 重启的时候会有一个恢复过程。
          explanation: 持久性和原子性都由此恢复。
          probe: 机器重新启动了，接受查询之前它要做什么？
    misconceptions:
      - id: binlog-recovers
        point: recovery
        en:
          text: InnoDB repairs its data pages after a crash by replaying the binlog.
          also:
            - The undo log is what restores committed data after a crash.
          challenge: Which log knows the state of each page?
          correction: The redo log restores pages. Undo rolls back, and the binlog serves replication and point-in-time recovery.
        zh:
          text: InnoDB 崩溃后靠重放 binlog 来修复数据页。
          also:
            - 已提交的数据是靠 undo log 恢复的。
          challenge: 哪一种日志知道每个页的状态？
          correction: 恢复数据页靠 redo log；undo 用于回滚，binlog 用于复制和按时间点恢复。
    traps:
      - id: setting-two
        weight: 2
        point: log-first
        en:
          text: innodb_flush_log_at_trx_commit = 2 keeps every commit through a power cut.
          also:
            - Set it to two, and you lose nothing even when the machine loses power.
          fact: innodb_flush_log_at_trx_commit = 1 keeps every commit through a power cut.
          why: With 2, recent commits may be only in the operating system's cache.
          check: Which value syncs the redo log at each commit?
          right: '1'
          wrong: '2'
        zh:
          text: innodb_flush_log_at_trx_commit 设为 2，断电也不会丢提交。
          also:
            - 这个参数设成二，机器掉电也一条不丢。
          fact: innodb_flush_log_at_trx_commit 设为 1，断电才不会丢提交。
          why: 设为 2 时，最近的提交可能只在操作系统缓存里。
          check: 哪个值会在每次提交时把 redo log 刷盘？
          right: '1'
          wrong: '2'
      - id: write-is-durable
        weight: 2
        point: log-first
        en:
          text: An ordinary write() call makes the log record durable.
          also:
            - Once write returns, it's on disk, so no fsync is needed.
          fact: An ordinary write() call puts the log record in the operating system's cache.
          why: It takes fsync or an equivalent to survive a power cut.
          check: Where may the data still be when a buffered write() returns?
          right: In the page cache
          wrong: Only on stable storage
        zh:
          text: 普通的 write() 调用就能让日志持久化。
          also:
            - write 一返回就已经在磁盘上了，不需要 fsync。
          fact: 普通的 write() 调用只是把日志写进操作系统缓存。
          why: 要扛住断电，还需要 fsync 或等价的操作。
          check: 普通的 write() 返回时，数据可能在哪里？
          right: 还在页缓存里
          wrong: 必定在磁盘上
      - id: undo-replays
        weight: 2
        point: recovery
        en:
          text: InnoDB restores committed changes from the undo log.
          also:
            - After the crash, undo brings back the lost commits, and redo reverses the unfinished ones.
          fact: InnoDB restores committed changes from the redo log.
          why: The undo log then rolls back unfinished transactions.
          check: Which log brings back a committed change after a crash?
          right: The redo log
          wrong: The undo log
        zh:
          text: InnoDB 用 undo log 恢复已提交的修改。
          also:
            - 崩溃后靠 undo 找回丢的提交，再用 redo 撤销没完成的。
          fact: InnoDB 用 redo log 恢复已提交的修改。
          why: 之后再用 undo log 回滚未完成的事务。
          check: 崩溃后靠哪种日志找回已提交的修改？
          right: redo log
          wrong: undo log
      - id: replay-from-start
        weight: 2
        point: checkpoint
        en:
          text: Crash recovery replays the log from the database's creation.
          also:
            - On restart it goes through the whole history from the very first record.
          fact: Crash recovery replays the log from the last checkpoint.
          why: Earlier changes are already in the data files.
          check: Where does crash recovery begin replaying?
          right: At the last checkpoint
          wrong: At the first record ever
        zh:
          text: 崩溃恢复要从建库时的日志开始重放。
          also:
            - 重启时会从第一条记录起，把全部历史过一遍。
          fact: 崩溃恢复从最近的检查点开始重放。
          why: 更早的修改已经在数据文件里了。
          check: 崩溃恢复从哪里开始重放？
          right: 最近的检查点
          wrong: 最早的一条记录
      - id: no-steal
        weight: 2
        point: recovery
        en:
          text: Uncommitted changes never reach the data files.
          also:
            - A dirty page can only be flushed once its transaction has committed.
          fact: Uncommitted changes can reach the data files once their log is flushed.
          why: InnoDB undoes them after a crash, and Postgres keeps them invisible.
          check: When may a dirty page first be written to disk?
          right: Once its log is flushed
          wrong: Once its transaction commits
        zh:
          text: 未提交的修改绝不会写进数据文件。
          also:
            - 脏页要等它的事务提交之后才能刷盘。
          fact: 只要日志已落盘，未提交的修改也可能写进数据文件。
          why: 崩溃后 InnoDB 会撤销它们，Postgres 则让它们不可见。
          check: 脏页最早什么时候可以写盘？
          right: 它的日志落盘之后
          wrong: 它的事务提交之后
      - id: redo-is-sql
        weight: 1
        point: log-first
        en:
          text: InnoDB's redo log stores the SQL statements that were executed.
          also:
            - Redo is just the text of each UPDATE, run again after the crash.
          fact: InnoDB's redo log stores changes made to data pages.
          why: Recovery applies them directly, without running any SQL.
          check: What does a redo record describe?
          right: A change to a page
          wrong: A whole SQL statement
        zh:
          text: InnoDB 的 redo log 存的是执行过的 SQL 语句。
          also:
            - redo 里就是每条 UPDATE 的文本，崩溃后再执行一遍。
          fact: InnoDB 的 redo log 存的是对数据页的修改。
          why: 恢复时直接应用这些修改，不执行 SQL。
          check: 一条 redo 记录描述的是什么？
          right: 对某个页的修改
          wrong: 一条完整的 SQL
      - id: flush-from-log
        weight: 1
        point: checkpoint
        en:
          text: In normal running, data files are updated by reading back the log.
          also:
            - A background thread reads the redo log and applies it to the table files.
          fact: In normal running, data files are updated from dirty pages in memory.
          why: The log is replayed for recovery, not for routine flushing.
          check: What is the source of routine writes to the data files?
          right: The buffer pool
          wrong: The redo log
        zh:
          text: 正常运行时，数据文件是靠回读日志来更新的。
          also:
            - 后台线程读出 redo log，再把它应用到表文件上。
          fact: 正常运行时，数据文件是用内存里的脏页来更新的。
          why: 重放日志是为了恢复，日常刷盘用不到。
          check: 日常写入数据文件的内容来自哪里？
          right: buffer pool
          wrong: redo log
    stretch:
      en:
        probe: The power fails when only half of a data page has been written. How is that page repaired?
        text: A full copy of the page is restored, from InnoDB's doublewrite buffer or Postgres's full-page writes.
        also:
          - Torn pages are fixed from the doublewrite copy before redo is applied.
        explanation: Ordinary log records assume that the page they change is intact.
      zh:
        probe: 断电时一个数据页只写了一半，这个页怎么修复？
        text: 用完整的页副本恢复，InnoDB 靠双写缓冲，Postgres 靠全页写。
        also:
          - 先用 doublewrite 里的副本还原，再应用 redo。
        explanation: 普通的日志记录假定它要修改的页是完好的。
  - slug: databases-postgres-vacuum
    level: 4
    parent: databases-mvcc
    tags: [postgres, mvcc, style-big-tech, style-startup]
    en:
      text: A heavily updated Postgres table keeps growing and slowing down, though its row count is steady. What is going on, and how do you deal with it?
      model_answer: >-
        It is bloat. Every UPDATE writes a new row version and leaves the old one behind as a dead tuple. VACUUM
        makes that space reusable, so I check whether autovacuum is keeping up and make it more aggressive for
        this table. It can't remove versions that some snapshot might still need, so I look for long or
        idle-in-transaction sessions and stale replication slots holding it back. Plain vacuum rarely shrinks
        the file; to get the space back I would use pg_repack, since VACUUM FULL locks out reads and writes
        while it rewrites.
      hint: What does an UPDATE physically do in Postgres, and who tidies up?
      clarification: Ordinary Postgres heap tables. Cover the cause, prevention and repair.
    zh:
      text: Postgres 里一张更新很频繁的表，行数没怎么变，体积却越来越大，查询也越来越慢。这是怎么回事？你会怎么处理？
      model_answer: >-
        这是表膨胀。每次 UPDATE 都会写一个新版本，旧版本留在表里成为死元组。VACUUM 负责让这些空间可以复用，所以我先看 autovacuum 跟不跟得上，并把这张表的参数调得更积极。只要还有快照可能用到，旧版本就清不掉，所以要排查长事务、空闲未提交的会话和废弃的复制槽。普通 VACUUM 一般不会缩小文件，要回收空间我会用 pg_repack，因为 VACUUM FULL 重写期间会阻塞读写。
      hint: Postgres 的 UPDATE 在物理上做了什么？谁来收拾？
      clarification: 就是普通的 Postgres 堆表，说说原因、预防和修复。
    key_points:
      - id: dead-tuples
        weight: 3
        en:
          text: Updates and deletes leave dead row versions in the table, causing bloat.
          also:
            - Each update writes a new copy and the old one stays.
            - MVCC leaves dead tuples in the heap.
          wrong:
            - Postgres updates rows in place, and the growth is its undo log filling up.
            - Only deletes leave dead tuples, as an update overwrites the existing row.
          near:
            - The heavy updates are connected to the growth.
          explanation: Scans must still read the pages that they occupy.
          probe: If the number of rows is the same, what is filling the file?
        zh:
          text: 更新和删除会在表里留下失效的旧版本，造成膨胀。
          also:
            - 每次更新都写一份新的，旧的还留着。
            - MVCC 产生了大量 dead tuple。
          wrong:
            - Postgres 是原地更新的，变大的是它的 undo log。
            - 只有删除会留下死元组，更新是直接覆盖原来的行。
          near:
            - 体积变大和频繁更新有关系。
          explanation: 扫描时仍然要读它们占着的页。
          probe: 行数没变，那文件里多出来的是什么？
      - id: autovacuum
        weight: 3
        en:
          text: Vacuum makes dead space reusable, so tune autovacuum to keep up.
          also:
            - The background clean-up needs to run more often on this table.
            - Lower the autovacuum scale factor and raise its cost limit.
          wrong:
            - Raising the scale factor makes autovacuum run more often on this table.
            - Running ANALYZE is what clears out the dead tuples.
          near:
            - I would look at the table's maintenance.
          explanation: By default it waits until about a fifth of the table is dead.
          probe: What normally tidies this up, and what would you adjust?
        zh:
          text: VACUUM 让死元组的空间可以复用，要调优 autovacuum 使它跟得上。
          also:
            - 让后台清理在这张表上跑得更勤。
            - 调低 autovacuum 的 scale factor，调高 cost limit。
          wrong:
            - 把 scale factor 调大，autovacuum 在这张表上就跑得更勤。
            - 清理死元组靠的是执行 ANALYZE。
          near:
            - 我会看看这张表的维护情况。
          explanation: 默认要等大约五分之一的行失效才触发。
          probe: 正常情况下是谁来清理的？你会调整什么？
      - id: horizon
        weight: 2
        en:
          text: Long-running transactions stop vacuum from removing old versions.
          also:
            - One session left open can block the clean-up.
            - An idle-in-transaction session or stale replication slot holds back the xmin horizon.
          wrong:
            - Vacuum removes all the dead versions anyway, and long transactions just get an error.
            - Only long writing transactions hold vacuum back; a read-only snapshot never does.
          near:
            - Other sessions may be playing a part.
          explanation: A version must stay while any snapshot might see it.
          probe: The clean-up runs constantly yet removes nothing. What do you look for?
        zh:
          text: 长事务会让 VACUUM 无法清除旧版本。
          also:
            - 一个一直没提交的会话就能卡住清理。
            - idle in transaction 或废弃的复制槽拖住了 xmin。
          wrong:
            - VACUUM 照样会清掉所有旧版本，长事务只会收到报错。
            - 只有写数据的长事务会拖住 VACUUM，只读的快照不会。
          near:
            - 别的会话可能也有影响。
          explanation: 只要还有快照可能看到，这个版本就得留着。
          probe: 清理一直在跑，却什么都清不掉，你会查什么？
      - id: rewrite
        weight: 2
        en:
          text: Shrinking the file takes a table rewrite, with VACUUM FULL or online with pg_repack.
          also:
            - To get the disk space back you must rebuild the table.
            - VACUUM FULL takes an exclusive lock, so use pg_repack in production.
          wrong:
            - A plain VACUUM compacts the table and returns all the dead space to the operating system.
            - REINDEX rewrites the table itself, which shrinks the heap file.
          near:
            - Getting the disk space back is a separate matter.
          explanation: Plain vacuum returns only empty pages at the end of the file.
          probe: The table is already five times too big. How do you get the disk back while staying online?
        zh:
          text: 要缩小文件必须重写表，可以用 VACUUM FULL 或在线的 pg_repack。
          also:
            - 想把磁盘空间要回来，得重建这张表。
            - vacuum full 会锁表，线上用 pg_repack。
          wrong:
            - 普通的 VACUUM 会压实整张表，把死空间全还给操作系统。
            - REINDEX 会重写表本身，堆文件就缩小了。
          near:
            - 把磁盘空间拿回来是另一回事。
          explanation: 普通 VACUUM 只能归还文件末尾的空页。
          probe: 表已经是正常大小的五倍了，怎么在不停服的情况下收回磁盘？
    misconceptions:
      - id: disable
        point: autovacuum
        en:
          text: Autovacuum causes the slowness, so turn it off on busy tables.
          also:
            - Postgres updates rows in place, so vacuum is optional.
          challenge: With it off, what happens to the old row versions?
          correction: With autovacuum off, old row versions pile up. Busy tables need more vacuuming, not less.
        zh:
          text: 是 autovacuum 拖慢了系统，繁忙的表应该关掉它。
          also:
            - Postgres 是原地更新的，不做 vacuum 也行。
          challenge: 关掉之后，那些旧版本怎么办？
          correction: 关掉 autovacuum 后，行的旧版本会越积越多，繁忙的表需要更多而不是更少的清理。
    traps:
      - id: full-online
        weight: 3
        point: rewrite
        en:
          text: VACUUM FULL lets reads continue while it runs.
          also:
            - It only holds up writers, so I can run it while users keep querying.
          fact: VACUUM FULL blocks both reads and writes while it runs.
          why: It holds an ACCESS EXCLUSIVE lock for the whole rewrite.
          check: What happens to a SELECT on the table during VACUUM FULL?
          right: It has to wait
          wrong: It runs normally
        zh:
          text: VACUUM FULL 运行期间仍然可以读表。
          also:
            - 它只挡写入，用户照常查询的时候也能跑。
          fact: VACUUM FULL 运行期间读和写都会被阻塞。
          why: 整个重写过程都持有 ACCESS EXCLUSIVE 锁。
          check: VACUUM FULL 期间，对这张表的 SELECT 会怎样？
          right: 必须等待
          wrong: 正常执行
      - id: plain-blocks
        weight: 2
        point: autovacuum
        en:
          text: Plain VACUUM blocks writes to the table throughout its run.
          also:
            - Even ordinary vacuum locks out updates, so it has to wait for a quiet window.
          fact: Plain VACUUM runs alongside reads and writes.
          why: Its lock mainly conflicts with schema changes and other maintenance.
          check: What do updates do while a plain VACUUM scans the table?
          right: Carry on normally
          wrong: Wait until it ends
        zh:
          text: 普通的 VACUUM 全程都会阻塞对表的写入。
          also:
            - 普通 vacuum 也会挡住更新，只能挑低峰期跑。
          fact: 普通的 VACUUM 可以和读写同时进行。
          why: 它的锁主要和表结构变更、其他维护操作冲突。
          check: 普通 VACUUM 扫描表的时候，更新会怎样？
          right: 照常进行
          wrong: 等它结束
      - id: default-threshold
        weight: 1
        point: autovacuum
        en:
          text: Autovacuum's default scale factor is 2% of the table.
          also:
            - Out of the box it kicks in at about two percent dead rows.
          fact: Autovacuum's default scale factor is 20% of the table.
          why: On a large table that allows many dead rows.
          check: What is the default autovacuum_vacuum_scale_factor?
          right: '0.2'
          wrong: '0.02'
        zh:
          text: autovacuum 默认的触发比例是表的 2%。
          also:
            - 不改配置的话，死元组到百分之二左右它就启动。
          fact: autovacuum 默认的触发比例是表的 20%。
          why: 对大表来说，这会积累大量死元组。
          check: autovacuum_vacuum_scale_factor 默认是多少？
          right: '0.2'
          wrong: '0.02'
      - id: auto-runs-full
        weight: 2
        point: rewrite
        en:
          text: Autovacuum runs VACUUM FULL when bloat gets severe.
          also:
            - Past a certain point it escalates to a full rewrite by itself.
          fact: Autovacuum runs only plain VACUUM and ANALYZE.
          why: A table rewrite has to be started by you.
          check: Which vacuum does autovacuum use on a badly bloated table?
          right: Plain VACUUM
          wrong: VACUUM FULL
        zh:
          text: 膨胀严重时，autovacuum 会执行 VACUUM FULL。
          also:
            - 到了一定程度，它会自己升级成整表重写。
          fact: autovacuum 只执行普通的 VACUUM 和 ANALYZE。
          why: 重写表必须由你自己发起。
          check: 对严重膨胀的表，autovacuum 执行哪种清理？
          right: 普通 VACUUM
          wrong: VACUUM FULL
      - id: repack-no-space
        weight: 2
        point: rewrite
        en:
          text: pg_repack compacts a table in place without extra disk space.
          also:
            - Repack is safe on a nearly full disk, as it needs no room for a copy.
          fact: pg_repack builds a new copy of the table and its indexes.
          why: The disk must hold both until the swap.
          check: How much free space does pg_repack need?
          right: Room for another copy
          wrong: Almost none at all
        zh:
          text: pg_repack 是原地压缩表的，不需要额外的磁盘空间。
          also:
            - 磁盘快满了也能跑 repack，它不用留副本的空间。
          fact: pg_repack 会新建一份表和索引的副本。
          why: 切换之前，磁盘得同时放得下两份。
          check: pg_repack 需要多少空闲空间？
          right: 够再放一份副本
          wrong: 几乎不需要
      - id: hot-in-place
        weight: 1
        point: dead-tuples
        en:
          text: A HOT update overwrites the row without making a new version.
          also:
            - With heap-only tuples it's truly in place, so no old version is left.
          fact: A HOT update writes a new row version on the same page.
          why: What it avoids is new index entries.
          check: What does a HOT update avoid creating?
          right: New index entries
          wrong: A new row version
        zh:
          text: HOT 更新直接覆盖原来的行，不产生新版本。
          also:
            - 走 HOT 就是真正的原地更新，不会留下旧版本。
          fact: HOT 更新会在同一个页里写入新的行版本。
          why: 它省掉的是新的索引项。
          check: HOT 更新避免了创建什么？
          right: 新的索引项
          wrong: 新的行版本
      - id: other-table
        weight: 2
        point: horizon
        en:
          text: A long transaction holds back vacuum only on the tables it has touched.
          also:
            - That old session never read this table, so it can't be the cause.
          fact: A long transaction's snapshot holds back vacuum on every table in its database.
          why: It might still read any of them later.
          check: Which tables does an old snapshot affect?
          right: All in that database
          wrong: Only those it has read
        zh:
          text: 长事务只会拖住它访问过的那些表的 VACUUM。
          also:
            - 那个老会话没读过这张表，所以不可能是它。
          fact: 长事务的快照会拖住所在库里所有表的 VACUUM。
          why: 它之后仍可能读其中任何一张表。
          check: 一个很旧的快照会影响哪些表？
          right: 这个库的所有表
          wrong: 只有它读过的表
    stretch:
      en:
        probe: Why does even a table that is only ever inserted into need vacuuming eventually?
        text: Old rows must be frozen before the 32-bit transaction IDs wrap around.
        also:
          - It prevents XID wraparound by freezing tuples.
        explanation: Close to wraparound, Postgres refuses new write transactions to protect the data.
      zh:
        probe: 为什么一张只插入、从不更新的表，最终也需要 VACUUM？
        text: 事务 ID 是 32 位的，必须在回卷之前冻结旧的行。
        also:
          - 要 freeze 元组，防止 XID wraparound。
        explanation: 接近回卷时，Postgres 会拒绝新的写事务来保护数据。
  - slug: databases-online-ddl
    level: 4
    tags: [migrations, locks, mysql, postgres, style-big-tech, style-startup]
    en:
      text: You must alter a busy table of 500 million rows, adding an index and changing a column's type. What can go wrong inside the database, and how do you do it without an outage?
      model_answer: >-
        First I check what each change does, since some touch only metadata while a type change usually rewrites
        the table and blocks writes. Even a quick ALTER needs an exclusive lock, and if it waits behind a long
        transaction, every later query queues behind it, so I set a short lock timeout and retry. I build the
        index online, with CONCURRENTLY in Postgres or online DDL in MySQL. For the type, I fill a new column or
        shadow table while keeping it in sync, then swap. The copy runs in small throttled batches, watching
        replica lag.
      hint: Consider both how long the work takes and who has to wait for whom.
      clarification: MySQL 8.0 or a current Postgres. Focus on the database, not on application releases.
    zh:
      text: 一张五亿行、读写繁忙的表，要加一个索引，还要改一列的类型。数据库里可能出什么问题？怎么做才能不影响线上？
      model_answer: >-
        先弄清每个变更的代价，有的只改元数据，而改类型通常要重写整张表并阻塞写入。再快的 ALTER 也需要排他锁，它一旦被长事务挡住，后面的查询全得排队，所以要设很短的锁超时，失败再重试。索引用在线方式建，Postgres 用 CONCURRENTLY，MySQL 用 Online DDL。改类型则新建一列或一张影子表，一边同步增量一边拷贝，最后切换。拷贝要小批量、限速，同时盯着主从延迟。
      hint: 既要想这件事要做多久，也要想谁得等谁。
      clarification: MySQL 8.0 或较新的 Postgres，重点在数据库本身，不谈应用发布。
    key_points:
      - id: rewrite
        weight: 2
        en:
          text: Some changes rewrite the whole table and block writes, while others touch only metadata.
          also:
            - Changing a type copies every row and locks the table meanwhile.
            - Check whether the DDL is instant, in-place or a full table copy.
          wrong:
            - Changing a column's type only updates metadata, whatever the two types are.
            - Every ALTER rewrites the whole table, even just renaming a column.
          near:
            - I would look into what these changes involve.
          explanation: The same ALTER syntax can take milliseconds or hours.
          probe: Why does one ALTER finish instantly and another take the site down for hours?
        zh:
          text: 有的变更要重写整张表并阻塞写入，有的只改元数据。
          also:
            - 改类型要把每行拷一遍，期间表被锁住。
            - 先确认 DDL 是 instant、inplace 还是 copy。
          wrong:
            - 不管从什么类型改成什么类型，都只是改元数据。
            - 任何 ALTER 都会重写整张表，连改个列名也是。
          near:
            - 我会先了解一下这些变更涉及什么。
          explanation: 同样是 ALTER，可能几毫秒，也可能几小时。
          probe: 为什么有的 ALTER 瞬间完成，有的却让服务停几个小时？
      - id: lock-queue
        weight: 3
        en:
          text: An ALTER waiting for its lock blocks all later queries, so set a short lock timeout.
          also:
            - If it gets stuck behind a long transaction, everything piles up behind it.
            - Guard the metadata lock wait with lock_timeout and retries.
          wrong:
            - While the ALTER waits for its lock, later queries just pass it by.
            - I set a very long lock timeout, so the waiting ALTER disturbs nobody.
          near:
            - Locking is one of the risks.
          explanation: New queries queue behind the waiting exclusive request.
          probe: A change that takes a millisecond in staging freezes production while a report runs. Why?
        zh:
          text: ALTER 等锁时会堵住后面所有查询，所以要设置很短的锁超时。
          also:
            - 它被长事务卡住，后面的请求就全堆起来了。
            - 当心 MDL 锁排队，设 lock_wait_timeout 并重试。
          wrong:
            - ALTER 等锁的时候，后来的查询会直接绕过它。
            - 把锁超时设得很长，等着的 ALTER 就不会影响别人。
          near:
            - 锁是其中一个风险。
          explanation: 新来的查询都排在这个排他锁请求的后面。
          probe: 测试环境一毫秒就完成的变更，线上碰到一个报表在跑就把整张表卡死了，为什么？
      - id: online-index
        weight: 2
        en:
          text: Build the index with the online method, so that writes can continue.
          also:
            - Create the index in the background without locking the table.
            - Use CREATE INDEX CONCURRENTLY, or LOCK=NONE in MySQL.
          wrong:
            - A plain CREATE INDEX in Postgres lets writes continue throughout.
            - An online index build works by rejecting writes until it has finished.
          near:
            - There is more than one way to build an index.
          explanation: A plain CREATE INDEX in Postgres blocks writes until it ends.
          probe: How do you add the index while orders keep arriving?
        zh:
          text: 用在线方式建索引，让写入可以继续。
          also:
            - 后台建索引，不锁表。
            - PG 用 create index concurrently，MySQL 用 Online DDL。
          wrong:
            - Postgres 里普通的 CREATE INDEX 全程都不影响写入。
            - 在线建索引的原理是建完之前先拒绝所有写入。
          near:
            - 建索引的方式不止一种。
          explanation: Postgres 普通的 CREATE INDEX 会一直阻塞写入。
          probe: 订单还在不断写入，这个索引怎么加？
      - id: shadow
        weight: 3
        en:
          text: Copy into a new column or shadow table, keep it in sync, and then swap.
          also:
            - Build the new version alongside the old one and switch over at the end.
            - Use gh-ost or pt-online-schema-change, or dual-write and backfill.
          wrong:
            - I copy the rows to a shadow table once and swap; writes made meanwhile carry over by themselves.
            - I swap in the empty shadow table first and copy the data later, and nobody notices.
          near:
            - The type change needs a more careful plan.
          explanation: Only the final swap needs a brief lock.
          probe: How do you get every row into the new type while the old one stays in use?
        zh:
          text: 把数据拷到新列或影子表，保持同步，最后切换。
          also:
            - 在旁边建一份新的，追平后再换过去。
            - 用 gh-ost、pt-osc，或者双写加回填。
          wrong:
            - 把数据往影子表拷一遍就切换，期间的写入会自己带过去。
            - 先把空的影子表切上去，之后再拷数据，业务不会有感知。
          near:
            - 改类型需要更周密的方案。
          explanation: 只有最后的切换需要短暂加锁。
          probe: 旧的列还在用，怎么把每一行都变成新类型？
      - id: throttle
        weight: 1
        en:
          text: Backfill in small throttled batches while watching replica lag and load.
          also:
            - Do a few thousand rows at a time, with pauses.
            - Chunk the copy by primary key and throttle on replication lag.
          wrong:
            - One huge UPDATE is the safest backfill, because it keeps replica lag lowest.
            - The backfill can run flat out, since its writes aren't replicated.
          near:
            - Moving that much data takes a while.
          explanation: One giant transaction holds locks and stalls replicas.
          probe: How do you keep moving that much data from hurting everyone else?
        zh:
          text: 小批量、限速地回填，同时关注主从延迟和负载。
          also:
            - 每次几千行，中间歇一歇。
            - 按主键分 chunk，根据复制延迟限流。
          wrong:
            - 用一条大 UPDATE 回填最安全，主从延迟也最小。
            - 回填可以全速跑，因为这些写入不会复制到从库。
          near:
            - 搬这么多数据要花不少时间。
          explanation: 一个巨大的事务会长时间持锁并拖住从库。
          probe: 搬这么多数据，怎么不影响其他业务？
    misconceptions:
      - id: no-locks
        point: lock-queue
        en:
          text: Online DDL takes no locks at all, so it is safe at any time.
          also:
            - An instant ALTER cannot block anything.
          challenge: What happens if a transaction that read the table an hour ago is still open?
          correction: Online DDL still needs a brief exclusive metadata lock, and waiting for it blocks others.
        zh:
          text: Online DDL 完全不加锁，什么时候执行都安全。
          also:
            - instant 的 ALTER 不可能阻塞别人。
          challenge: 如果一个小时前读过这张表的事务还没结束，会怎样？
          correction: Online DDL 仍需要短暂的排他元数据锁，等锁期间会堵住别人。
    traps:
      - id: concurrently-in-txn
        weight: 1
        point: online-index
        en:
          text: CREATE INDEX CONCURRENTLY can run inside a transaction block.
          also:
            - I'd put the concurrent build between BEGIN and COMMIT, so that it can roll back.
          fact: CREATE INDEX CONCURRENTLY must run outside a transaction block.
          why: It commits several transactions of its own.
          check: What does Postgres do with a concurrent index build after BEGIN?
          right: Rejects it
          wrong: Runs it
        zh:
          text: CREATE INDEX CONCURRENTLY 可以放在事务块里执行。
          also:
            - 我把并发建索引放在 BEGIN 和 COMMIT 之间，出错好回滚。
          fact: CREATE INDEX CONCURRENTLY 必须在事务块之外执行。
          why: 它自己要分几个事务提交。
          check: BEGIN 之后并发建索引，Postgres 会怎样？
          right: 报错拒绝
          wrong: 正常执行
      - id: failed-cleans-up
        weight: 2
        point: online-index
        en:
          text: A failed concurrent index build in Postgres cleans up after itself.
          also:
            - If CONCURRENTLY dies halfway, it rolls back and leaves no trace.
          fact: A failed concurrent index build in Postgres leaves an invalid index.
          why: It can still slow writes until you drop or rebuild it.
          check: What remains after a concurrent build fails midway?
          right: An invalid index
          wrong: Nothing at all
        zh:
          text: Postgres 并发建索引失败后会自动清理干净。
          also:
            - CONCURRENTLY 中途挂了会回滚，什么都不留。
          fact: Postgres 并发建索引失败后会留下一个无效索引。
          why: 删除或重建之前，它仍可能拖慢写入。
          check: 并发建索引中途失败会留下什么？
          right: 一个无效索引
          wrong: 什么都不留
      - id: ghost-triggers
        weight: 1
        point: shadow
        en:
          text: gh-ost keeps the shadow table in sync with triggers.
          also:
            - gh-ost puts triggers on the original table to mirror each write.
          fact: gh-ost keeps the shadow table in sync by reading the binlog.
          why: It is pt-online-schema-change that uses triggers.
          check: How does gh-ost capture ongoing writes?
          right: From the binlog
          wrong: With table triggers
        zh:
          text: gh-ost 用触发器同步影子表。
          also:
            - gh-ost 会在原表上建触发器，把每次写入复制过去。
          fact: gh-ost 通过读取 binlog 同步影子表。
          why: 用触发器的是 pt-online-schema-change。
          check: gh-ost 怎么捕获期间的写入？
          right: 读取 binlog
          wrong: 在表上建触发器
      - id: bigint-instant
        weight: 3
        point: rewrite
        en:
          text: Changing INT to BIGINT is an instant metadata change.
          also:
            - Widening the integer is free in MySQL 8 or Postgres, with no rows touched.
          fact: Changing INT to BIGINT rewrites the table in MySQL and Postgres.
          why: The stored width changes from four bytes to eight.
          check: What does altering INT to BIGINT do to existing rows?
          right: Rewrites them all
          wrong: Leaves them untouched
        zh:
          text: 把 INT 改成 BIGINT 只改元数据，瞬间完成。
          also:
            - MySQL 8 或 Postgres 里加宽整数没有代价，不用动数据。
          fact: MySQL 和 Postgres 里把 INT 改成 BIGINT 都要重写表。
          why: 存储宽度从四个字节变成了八个。
          check: 把 INT 改成 BIGINT，已有的行会怎样？
          right: 全部重写
          wrong: 保持不动
      - id: mysql-ddl-rollback
        weight: 2
        en:
          text: MySQL can roll back an ALTER TABLE inside a transaction.
          also:
            - In MySQL I'd wrap the migration in BEGIN, and roll it back if it looks wrong.
          fact: MySQL commits implicitly when it runs ALTER TABLE.
          why: Undoing it takes another schema change.
          check: What does ROLLBACK do after a successful ALTER TABLE in MySQL?
          right: Leaves the change in place
          wrong: Restores the old schema
        zh:
          text: MySQL 可以在事务里回滚 ALTER TABLE。
          also:
            - MySQL 里我会把变更包在 BEGIN 里，不对劲就 rollback。
          fact: MySQL 执行 ALTER TABLE 时会隐式提交。
          why: 想撤销只能再做一次表结构变更。
          check: MySQL 里 ALTER TABLE 成功后再 ROLLBACK 会怎样？
          right: 变更仍然保留
          wrong: 恢复旧的表结构
      - id: reader-no-block
        weight: 2
        point: lock-queue
        en:
          text: A read-only transaction cannot block an ALTER TABLE.
          also:
            - An open transaction that only did a SELECT holds no locks, so the DDL goes through.
          fact: An open transaction that has read the table can block an ALTER TABLE.
          why: It keeps a shared table-level or metadata lock until it ends.
          check: What does a column type change do while an open transaction has read the table?
          right: Waits for that transaction
          wrong: Proceeds straight away
        zh:
          text: 只读事务不会挡住 ALTER TABLE。
          also:
            - 没提交的事务只做过 SELECT，就没有任何锁，DDL 能直接过。
          fact: 读过这张表且没结束的事务也会挡住 ALTER TABLE。
          why: 它持有的共享表级锁或元数据锁要到结束才释放。
          check: 有个未结束的事务读过这张表，改列类型会怎样？
          right: 等那个事务结束
          wrong: 立即开始执行
      - id: concurrently-faster
        weight: 1
        point: online-index
        en:
          text: CREATE INDEX CONCURRENTLY is faster than a normal build.
          also:
            - Concurrently means it uses several workers, so it finishes sooner.
          fact: CREATE INDEX CONCURRENTLY takes longer than a normal build.
          why: It scans twice and waits for transactions, so that writes can continue.
          check: What does CONCURRENTLY buy you?
          right: Uninterrupted writes
          wrong: A shorter build
        zh:
          text: CREATE INDEX CONCURRENTLY 比普通方式建得更快。
          also:
            - concurrently 就是多个进程并行建，所以更早完成。
          fact: CREATE INDEX CONCURRENTLY 比普通方式耗时更长。
          why: 为了不挡写入，它要扫两遍表，还要等其他事务。
          check: CONCURRENTLY 带来的好处是什么？
          right: 写入不中断
          wrong: 建得更快
    stretch:
      en:
        probe: In Postgres, how do you add a foreign key to that table without blocking writes during the check?
        text: Add the constraint as NOT VALID, then validate it in a separate step.
        also:
          - Use NOT VALID followed by VALIDATE CONSTRAINT.
        explanation: New rows are checked at once, and validating old ones takes a lock that permits writes.
      zh:
        probe: 在 Postgres 里给这张表加外键，怎么避免校验期间阻塞写入？
        text: 先以 NOT VALID 方式添加约束，再单独做校验。
        also:
          - 先 NOT VALID，再 VALIDATE CONSTRAINT。
        explanation: 新写入的行立即受约束，校验存量数据用的锁不阻塞写入。
  - slug: databases-sharding-orders
    level: 4
    tags: [sharding, mysql, style-china-internet, style-big-tech]
    en:
      text: An orders table has outgrown one database server. How would you decide whether and how to shard it, and what gets harder afterwards?
      model_answer: >-
        Sharding is my last resort, after indexing, archiving, caching and replicas, and is justified when
        writes or size exceed one machine. I pick a key that spreads load evenly and appears in most queries,
        here the buyer's ID. Queries without it, such as a seller's orders, must fan out to every shard, so I
        keep a second copy organised for them. Joins and transactions across shards lose their database
        guarantees, so related rows should live together. Auto-increment IDs would collide, so I need a global
        scheme such as Snowflake IDs.
      hint: List the main queries first, and ask how many servers each would touch.
      clarification: Buyers and sellers both list orders. I mean splitting rows across several MySQL or Postgres servers.
    zh:
      text: 订单表大到一台数据库快撑不住了。你怎么判断要不要分库分表、怎么分？分完之后哪些事会变难？
      model_answer: >-
        分库分表是最后的手段，先做索引优化、归档、缓存和读写分离，写入量或容量确实超过单机才分。分片键要分布均匀，并且大多数查询都带着它，这里我选买家 ID。不带分片键的查询，比如卖家查订单，得扫所有分片，所以要另存一份按卖家组织的数据。跨分片的关联和事务失去了数据库的保证，相关的数据应尽量放在同一个分片。各库的自增 ID 会冲突，需要雪花算法这类全局 ID。
      hint: 先列出主要的查询，看看每个要访问几台机器。
      clarification: 买家和卖家都要查订单列表。这里指把行水平拆到多台 MySQL 或 Postgres 上。
    key_points:
      - id: last-resort
        weight: 1
        en:
          text: Try cheaper options such as archiving, tuning and replicas before sharding.
          also:
            - Move old orders out and optimise first; split only if you must.
            - Shard only when write throughput or storage exceeds a single primary.
          wrong:
            - Sharding is the cheapest step, so I would do it before tuning or archiving.
            - Read replicas split the write load, so they replace sharding when writes are the limit.
          near:
            - Sharding is a big decision.
          explanation: The complexity of sharding is permanent.
          probe: What would you want to have ruled out before starting?
        zh:
          text: 分片之前先尝试归档、优化、读写分离等更便宜的办法。
          also:
            - 先把历史订单挪走、做优化，实在不行再拆。
            - 单主库的写入或容量到瓶颈才 sharding。
          wrong:
            - 分库分表是成本最低的办法，应该在优化和归档之前先做。
            - 只读从库能分摊写入，所以写到瓶颈时可以代替分片。
          near:
            - 分库分表是个大决定。
          explanation: 分片带来的复杂度是永久的。
          probe: 动手之前，你想先排除哪些可能？
      - id: shard-key
        weight: 3
        en:
          text: Choose a shard key that spreads load evenly and matches the main queries.
          also:
            - Split by user ID so that one person's orders are together.
            - Hash on buyer_id so most requests route to a single shard.
          wrong:
            - Order status is a good shard key, since having few values spreads the load evenly.
            - Any column does as the shard key, because it has no effect on query routing.
          near:
            - A key has to be chosen for the split.
          explanation: The key decides both balance and how many shards a query touches.
          probe: What decides which server an order goes to, and why that?
        zh:
          text: 分片键要让负载均匀，并且匹配主要的查询。
          also:
            - 按用户 ID 分，一个人的订单都在一起。
            - 对 buyer_id 做 hash，多数请求只路由到一个分片。
          wrong:
            - 订单状态很适合做分片键，取值少，负载就均匀。
            - 分片键随便选哪列都行，它不影响查询的路由。
          near:
            - 拆分的时候得选一个键。
          explanation: 分片键既决定是否均衡，也决定一次查询要访问几个分片。
          probe: 一个订单落到哪台机器由什么决定？为什么选它？
      - id: fan-out
        weight: 3
        en:
          text: Queries without the shard key hit every shard, unless you keep a second index or copy.
          also:
            - A seller's list would have to ask all the databases and merge the results.
            - Avoid scatter-gather with a copy keyed by seller or a search index.
          wrong:
            - After hashing on the buyer, a seller's orders are all on one shard too.
            - A local seller index on each shard lets the router send the query to just one shard.
          near:
            - Some queries will be more awkward than others.
          explanation: Sorting and paging across shards get costlier with each shard.
          probe: How does a merchant see their latest fifty orders?
        zh:
          text: 不带分片键的查询要访问所有分片，除非另建索引或副本。
          also:
            - 卖家查列表得问遍所有库再合并。
            - 按卖家维度做异构索引，或者同步到 ES。
          wrong:
            - 按买家哈希之后，同一个卖家的订单也都在一个分片上。
            - 每个分片上建个卖家的本地索引，路由就只用查一个分片。
          near:
            - 有些查询会比别的麻烦一些。
          explanation: 分片越多，跨分片排序和分页越贵。
          probe: 商家要看自己最近的五十个订单，怎么查？
      - id: cross-shard
        weight: 2
        en:
          text: Joins and transactions across shards are hard, so keep related data on one shard.
          also:
            - You can no longer commit to two databases in one simple transaction.
            - Co-locate related tables to avoid distributed transactions and cross-shard joins.
          wrong:
            - An ordinary local transaction stays atomic when it writes to several shard servers.
            - Orders and their items should use different shard keys, which keeps their joins local.
          near:
            - Operations involving several tables need thought.
          explanation: Each server guarantees only its own rows.
          probe: An order and its line items must be saved together. What does that demand of your layout?
        zh:
          text: 跨分片的关联和事务很难做，相关数据要放在同一分片。
          also:
            - 两个库没法再用一个普通事务提交。
            - 用绑定表避免跨库 join 和分布式事务。
          wrong:
            - 普通的本地事务写多台分片，也照样是原子的。
            - 订单和明细应该用不同的分片键，这样关联才能在本地完成。
          near:
            - 涉及多张表的操作要考虑一下。
          explanation: 每台机器只能保证自己的那部分数据。
          probe: 订单和它的明细必须一起保存，这对数据的分布有什么要求？
      - id: ids
        weight: 1
        en:
          text: Sharded rows need globally unique IDs instead of per-table auto-increment.
          also:
            - Each database counting from one would give duplicate order numbers.
            - Generate Snowflake IDs or allocate ID ranges.
          wrong:
            - Each shard's default auto-increment already gives globally unique IDs.
            - A millisecond timestamp alone is a globally unique order ID.
          near:
            - IDs are another thing to sort out.
          explanation: Embedding the shard in the ID also makes lookups by ID routable.
          probe: How do new orders get their numbers afterwards?
        zh:
          text: 分片后需要全局唯一 ID，不能再用单表自增。
          also:
            - 各库都从一开始数，订单号会重复。
            - 用雪花算法或号段模式生成分布式 ID。
          wrong:
            - 各分片默认的自增主键本来就是全局唯一的。
            - 光用毫秒时间戳就能当全局唯一的订单号。
          near:
            - ID 也是要解决的一件事。
          explanation: 把分片信息编进 ID，还能按 ID 直接路由。
          probe: 拆分之后，新订单的编号怎么生成？
    misconceptions:
      - id: by-time
        point: shard-key
        en:
          text: Sharding by creation date spreads the write load evenly.
          also:
            - Give each month its own server and writes are balanced.
          challenge: Which server receives today's orders?
          correction: Time ranges send all new writes to one shard. They suit archiving, not spreading writes.
        zh:
          text: 按创建时间分片，写入压力就均匀了。
          also:
            - 每个月一个库，写入自然就分散了。
          challenge: 今天的订单都写到哪台机器上？
          correction: 按时间分会让新写入全落在一个分片，它适合归档，不适合分摊写入。
    traps:
      - id: modulo-resize
        weight: 2
        point: shard-key
        en:
          text: Adding one shard under hash modulo N moves only a small share of rows.
          also:
            - Going from eight shards to nine with mod, just a ninth of the data moves.
          fact: Adding one shard under hash modulo N moves most rows.
          why: Fixed logical buckets or consistent hashing limit the movement.
          check: How much data moves when modulo 8 becomes modulo 9?
          right: About eight ninths
          wrong: About one ninth
        zh:
          text: 哈希取模时，加一个分片只需迁移一小部分数据。
          also:
            - 取模从八片扩到九片，只有九分之一的数据要搬。
          fact: 哈希取模时，加一个分片要迁移大部分数据。
          why: 用固定的逻辑桶或一致性哈希才能少搬。
          check: 从模 8 改成模 9，要迁移多少数据？
          right: 大约九分之八
          wrong: 大约九分之一
      - id: snowflake-strict
        weight: 2
        point: ids
        en:
          text: Snowflake IDs are strictly increasing across all machines.
          also:
            - With Snowflake, a later order always has a bigger ID, whichever node made it.
          fact: Snowflake IDs are only roughly time-ordered across machines.
          why: Each node uses its own clock and sequence.
          check: How are Snowflake IDs from different nodes ordered?
          right: Roughly by time
          wrong: Strictly by creation
        zh:
          text: 雪花 ID 在所有机器之间是严格递增的。
          also:
            - 用雪花算法，不管哪个节点生成，后下的单 ID 一定更大。
          fact: 雪花 ID 在不同机器之间只是大致按时间有序。
          why: 每个节点用的是自己的时钟和序列号。
          check: 不同节点生成的雪花 ID 是什么顺序？
          right: 大致按时间递增
          wrong: 严格按生成先后
      - id: partitioning-scales
        weight: 2
        point: last-resort
        en:
          text: Partitioning a table on one server spreads its writes over more hardware.
          also:
            - Native partitions are as good as sharding once the machine's CPU and disk are maxed out.
          fact: Partitioning a table on one server leaves it on the same hardware.
          why: It helps pruning and archiving, but adds no CPU or disk.
          check: What does single-server partitioning provide?
          right: Easier pruning and archiving
          wrong: More hardware capacity
        zh:
          text: 在单机上给表分区，能把写入分摊到更多硬件上。
          also:
            - 机器的 CPU 和磁盘打满时，用分区表和分库效果一样。
          fact: 在单机上给表分区，用的还是同一套硬件。
          why: 它方便裁剪和归档，但不会增加 CPU 和磁盘。
          check: 单机的分区表带来了什么？
          right: 方便裁剪和归档
          wrong: 更多的硬件容量
      - id: unique-global
        weight: 2
        point: cross-shard
        en:
          text: A unique index on each shard enforces uniqueness across all shards.
          also:
            - Every shard has the unique constraint on the payment number, so duplicates are impossible anywhere.
          fact: A unique index on each shard enforces uniqueness only within that shard.
          why: It is global only if equal values route to one shard.
          check: What happens when two shards insert the same unique value?
          right: Both inserts succeed
          wrong: The second is rejected
        zh:
          text: 每个分片上的唯一索引能保证全局唯一。
          also:
            - 每个分片的支付单号都有唯一约束，所以哪里都不会重复。
          fact: 每个分片上的唯一索引只保证分片内唯一。
          why: 除非相同的值总是路由到同一个分片。
          check: 两个分片插入同一个唯一值会怎样？
          right: 两边都能成功
          wrong: 后一个被拒绝
      - id: same-offset
        weight: 2
        point: fan-out
        en:
          text: Global pagination works by sending the same OFFSET and LIMIT to every shard.
          also:
            - For page ten, I fetch page ten from each shard and merge them.
          fact: Global pagination by offset in one round needs the first offset-plus-limit rows from every shard.
          why: Any shard could hold all of the wanted rows.
          check: In a single round, what must each shard return for OFFSET 100 LIMIT 10?
          right: Its first 110 rows
          wrong: Its rows 101 to 110
        zh:
          text: 把同样的 OFFSET 和 LIMIT 发给每个分片，就能全局分页。
          also:
            - 要第十页，就从每个分片各取第十页再合并。
          fact: 只查一轮就按偏移量全局分页，每个分片都要返回前 offset 加 limit 行。
          why: 要的那些行可能全在任何一个分片上。
          check: 只查一轮的话，OFFSET 100 LIMIT 10 时每个分片要返回什么？
          right: 前 110 行
          wrong: 第 101 到 110 行
      - id: hash-hot-buyer
        weight: 2
        point: shard-key
        en:
          text: Hashing the buyer ID spreads one very busy buyer across shards.
          also:
            - With a good hash, even a giant customer's orders get scattered evenly.
          fact: Hashing the buyer ID keeps one buyer's orders on one shard.
          why: A very hot key needs splitting or special placement.
          check: Where do one huge buyer's orders go?
          right: To a single shard
          wrong: Evenly across shards
        zh:
          text: 对买家 ID 做哈希，能把单个大买家分散到各个分片。
          also:
            - 哈希函数够好的话，超级大客户的订单也会均匀打散。
          fact: 对买家 ID 做哈希，同一个买家的订单都在一个分片上。
          why: 特别热的 key 需要再拆分或单独安置。
          check: 一个超大买家的订单会落到哪里？
          right: 同一个分片
          wrong: 均匀分到各片
      - id: hard-row-limit
        weight: 1
        point: last-resort
        en:
          text: InnoDB has a hard limit of twenty million rows per table.
          also:
            - Past twenty million rows MySQL simply can't cope, whatever the schema, so you must shard.
          fact: InnoDB tables can hold billions of rows.
          why: Twenty million is only a rule of thumb, so decide from measured load.
          check: What is the twenty-million-row figure for InnoDB?
          right: A rule of thumb
          wrong: An engine limit
        zh:
          text: InnoDB 单表有两千万行的硬上限。
          also:
            - 不管什么表结构，过了两千万行 MySQL 就扛不住，必须分表。
          fact: InnoDB 单表可以存几十亿行。
          why: 两千万只是经验值，应该按实测的负载来判断。
          check: InnoDB 的“两千万行”是什么性质的数字？
          right: 一个经验值
          wrong: 引擎的上限
    stretch:
      en:
        probe: You start with four servers and expect to need more. How would you lay the data out now so that growing is easy?
        text: Create many more logical shards than servers, and later move whole shards without rehashing rows.
        also:
          - Pre-split into a fixed number of buckets or tables, and change only their mapping to machines.
        explanation: A row's logical shard never changes, so growth needs only a copy and a routing update.
      zh:
        probe: 一开始只有四台机器，以后还要加。现在怎么规划数据，将来扩容才容易？
        text: 预先建好远多于机器数的逻辑分片，扩容时整片迁移，不用重新哈希每一行。
        also:
          - 提前分好固定数量的库表或桶，之后只改它们到机器的映射。
        explanation: 每一行所属的逻辑分片始终不变，扩容只需要搬数据和改路由。
  - slug: databases-plan-regression
    level: 4
    parent: databases-slow-query
    tags: [performance, postgres, mysql, style-big-tech, style-enterprise]
    en:
      text: A query that took 5 ms for months now takes 20 seconds, with no deployment, and EXPLAIN shows a different plan. Why would the optimiser change its mind, and how do you make it stable?
      model_answer: >-
        The optimiser picks plans from row estimates, and those come from sampled statistics that may have gone
        stale as the data changed. I confirm it with EXPLAIN ANALYZE, looking for the step where estimated and
        actual rows diverge wildly. Refreshing the statistics with ANALYZE is the first fix. If estimates stay
        wrong, the cause is usually skewed values or correlated columns, which histograms or extended statistics
        address. For lasting stability I add an index that makes the good plan clearly cheapest, and force a
        plan with a hint only as a stopgap.
      hint: The optimiser never sees the data itself. What does it see?
      clarification: The plan really has changed, so set aside locks and hardware.
    zh:
      text: 一条查询几个月来都是 5 毫秒，没有任何发布，突然变成了 20 秒，EXPLAIN 显示执行计划变了。优化器为什么会改主意？怎么让它稳定下来？
      model_answer: >-
        优化器靠估算行数来选计划，估算来自采样的统计信息，数据变了它可能已经过时。我会用 EXPLAIN ANALYZE 确认，找到估算行数和实际行数差得最远的那一步。第一步先执行 ANALYZE 刷新统计信息。如果还是估不准，多半是数据倾斜或者列之间有相关性，可以用直方图或扩展统计来解决。要长期稳定，就建一个让正确计划明显最便宜的索引，用 hint 强制计划只当作应急。
      hint: 优化器并不看数据本身，那它看的是什么？
      clarification: 计划确实变了，所以先不考虑锁和硬件。
    key_points:
      - id: statistics
        weight: 3
        en:
          text: Plans depend on row estimates from statistics, which can go stale; refresh them with ANALYZE.
          also:
            - The data changed and the database's picture of it is out of date.
            - Stale stats give bad cardinality estimates, so re-analyse the table.
          wrong:
            - Statistics are updated exactly on every write, so they can't go stale.
            - ANALYZE fixes it by rebuilding the table's fragmented indexes.
          near:
            - Statistics come into this somewhere.
          explanation: A small change in an estimate can tip the choice between very different plans.
          probe: The SQL and the schema are the same. Which input to the decision is not?
        zh:
          text: 计划取决于统计信息估算的行数，统计可能过时，要用 ANALYZE 刷新。
          also:
            - 数据变了，数据库对它的认识还是旧的。
            - 统计信息不准导致基数估计错误，重新 analyze table。
          wrong:
            - 统计信息每次写入都会精确更新，不可能过时。
            - ANALYZE 是靠重建表上有碎片的索引来解决问题的。
          near:
            - 这件事多少和统计信息有关。
          explanation: 估算的小变化就可能让选择倒向完全不同的计划。
          probe: SQL 和表结构都没变，做决定的依据里什么变了？
      - id: compare
        weight: 2
        en:
          text: Compare estimated with actual row counts in the plan to find the misestimate.
          also:
            - See where it expected ten rows and got a million.
            - Use EXPLAIN ANALYZE to check estimated against actual rows per node.
          wrong:
            - Plain EXPLAIN shows actual rows next to the estimates, so I compare them there.
            - The misestimated step is the one where estimated and actual rows agree.
          near:
            - I would study the new plan closely.
          explanation: The first big error usually explains the rest of the plan.
          probe: How would you pin down the step at which its reasoning went wrong?
        zh:
          text: 对比计划中的估算行数和实际行数，找出估错的地方。
          also:
            - 看哪一步以为只有十行，实际有一百万行。
            - 用 explain analyze 逐个节点比较 rows。
          wrong:
            - 普通的 EXPLAIN 就会同时给出实际行数和估算行数，直接对比就行。
            - 估算行数和实际行数一致的那一步，就是估错的地方。
          near:
            - 我会仔细看看新的计划。
          explanation: 第一个大的偏差通常就能解释整个计划。
          probe: 你怎么确定它是在哪一步判断错的？
      - id: skew
        weight: 2
        en:
          text: Skewed values or correlated columns mislead estimates, even with fresh statistics.
          also:
            - One huge customer makes the average meaningless.
            - The planner assumes independence and uniformity, so add histograms or extended statistics.
          wrong:
            - Fresh statistics guarantee accurate estimates, however the data is distributed.
            - By default the planner knows how columns are correlated, so combined filters are estimated exactly.
          near:
            - The nature of the data can play a part.
          explanation: Multiplying the selectivities of related columns underestimates the rows.
          probe: Its information is up to date and the guess is still a thousand times out. What about the data could do that?
        zh:
          text: 数据倾斜或列之间相关，即使统计是新的也会估错。
          also:
            - 有一个特别大的客户，平均值就没意义了。
            - 优化器假设均匀且独立，需要直方图或扩展统计。
          wrong:
            - 只要统计信息是新的，不管数据怎么分布，估算都准。
            - 优化器默认就知道列之间的相关性，组合条件估得很准。
          near:
            - 数据本身的特点也可能有影响。
          explanation: 把相关列的选择率相乘，会低估行数。
          probe: 信息已经是最新的，估算还是差了一千倍，数据的什么特点会导致这样？
      - id: stabilise
        weight: 2
        en:
          text: Make the good plan clearly cheapest with a better index, using hints only as a stopgap.
          also:
            - Force the old index for now, then fix the index or the query properly.
            - FORCE INDEX or plan pinning stops the bleeding; a matching composite index is the cure.
          wrong:
            - A hint is the ideal permanent fix, because it adapts as the data changes.
            - Running ANALYZE once locks in the good plan for good.
          near:
            - I would want to stop it from happening again.
          explanation: A forced plan stays forced when the data changes again.
          probe: How do you get it fast tonight, and how do you keep it from flipping again?
        zh:
          text: 用更合适的索引让正确计划明显占优，hint 只用来应急。
          also:
            - 先强制走原来的索引，再从索引或 SQL 上根治。
            - force index 先止血，再建匹配的联合索引。
          wrong:
            - hint 是最理想的长期方案，因为它会随数据变化自动调整。
            - 跑一次 ANALYZE，好的计划就永久固定下来了。
          near:
            - 我会想办法避免它再次发生。
          explanation: 强制的计划在数据再次变化时不会跟着调整。
          probe: 今晚怎么先让它恢复？以后又怎么避免再次跳变？
    misconceptions:
      - id: always-best
        point: statistics
        en:
          text: The optimiser always picks the fastest plan, since it knows the exact row counts.
          also:
            - The same SQL always gets the same plan.
          challenge: How could it know those counts without running the query?
          correction: It works from sampled estimates and a cost model, and both can be wrong.
        zh:
          text: 优化器知道准确的行数，总能选出最快的计划。
          also:
            - 同一条 SQL 的执行计划永远不变。
          challenge: 不执行查询，它怎么知道这些行数？
          correction: 它依据的是采样估算和成本模型，两者都可能出错。
    traps:
      - id: analyze-exact
        weight: 1
        point: statistics
        en:
          text: In Postgres and InnoDB, ANALYZE reads every row of a large table to get exact statistics.
          also:
            - It does a full scan, so afterwards the numbers are precise.
          fact: In Postgres and InnoDB, ANALYZE samples a large table to get approximate statistics.
          why: So plans can change even between two runs on the same data.
          check: How much of a large table does ANALYZE read in Postgres or InnoDB?
          right: A sample
          wrong: Every row
        zh:
          text: Postgres 和 InnoDB 的 ANALYZE 会读完大表的每一行，得到精确的统计。
          also:
            - 它是全表扫描的，所以跑完之后数字都是准的。
          fact: Postgres 和 InnoDB 的 ANALYZE 对大表做采样，得到近似的统计。
          why: 所以数据不变，两次分析后的计划也可能不同。
          check: Postgres 或 InnoDB 的 ANALYZE 会读大表的多少数据？
          right: 一部分样本
          wrong: 所有的行
      - id: explain-analyze-refreshes
        weight: 2
        point: compare
        en:
          text: EXPLAIN ANALYZE refreshes the table's statistics.
          also:
            - Running EXPLAIN ANALYZE also updates the stats, so it fixes the plan as well.
          fact: EXPLAIN ANALYZE runs the query and reports what happened.
          why: Refreshing statistics takes the separate ANALYZE command.
          check: What does EXPLAIN ANALYZE do to the planner's statistics?
          right: Leaves them unchanged
          wrong: Refreshes them
        zh:
          text: EXPLAIN ANALYZE 会刷新表的统计信息。
          also:
            - 跑 EXPLAIN ANALYZE 顺便就更新了统计，计划也就修好了。
          fact: EXPLAIN ANALYZE 只是执行查询并报告实际情况。
          why: 刷新统计要用单独的 ANALYZE 命令。
          check: EXPLAIN ANALYZE 对优化器的统计信息有什么影响？
          right: 没有影响
          wrong: 会刷新它
      - id: cost-is-ms
        weight: 1
        point: compare
        en:
          text: The cost in a Postgres plan is the expected time in milliseconds.
          also:
            - A cost of twenty thousand means the planner expects twenty seconds.
          fact: The cost in a Postgres plan is in arbitrary relative units.
          why: It is used only to compare candidate plans.
          check: What unit is a Postgres plan's cost in?
          right: Relative planner units
          wrong: Estimated milliseconds
        zh:
          text: Postgres 计划里的 cost 是预计的毫秒数。
          also:
            - cost 是两万，就是优化器预计要跑二十秒。
          fact: Postgres 计划里的 cost 是相对的抽象单位。
          why: 它只用来比较候选的计划。
          check: Postgres 计划里 cost 的单位是什么？
          right: 相对的代价单位
          wrong: 预计的毫秒数
      - id: pg-force-index
        weight: 1
        point: stabilise
        en:
          text: Postgres supports FORCE INDEX in queries.
          also:
            - On stock Postgres I'd stick a FORCE INDEX on the table for now.
          fact: FORCE INDEX is MySQL syntax, which Postgres lacks.
          why: Postgres users turn to planner settings or an extension such as pg_hint_plan.
          check: What does Postgres do with a FORCE INDEX clause?
          right: Raises a syntax error
          wrong: Uses the named index
        zh:
          text: Postgres 支持在查询里写 FORCE INDEX。
          also:
            - 原生 Postgres 上，我先给这张表加个 FORCE INDEX 顶着。
          fact: FORCE INDEX 是 MySQL 的语法，Postgres 没有。
          why: Postgres 要用优化器参数或 pg_hint_plan 这类扩展。
          check: Postgres 遇到 FORCE INDEX 会怎样？
          right: 报语法错误
          wrong: 使用指定的索引
      - id: histogram-correlation
        weight: 2
        point: skew
        en:
          text: Single-column histograms capture correlation between columns.
          also:
            - City and postcode go together, so bigger histograms on each will fix the estimate.
          fact: Single-column histograms describe each column in isolation.
          why: Correlation needs multi-column statistics.
          check: What corrects an estimate for two correlated columns?
          right: Multi-column statistics
          wrong: Larger single-column histograms
        zh:
          text: 单列直方图能反映列之间的相关性。
          also:
            - 城市和邮编是相关的，把各自的直方图调细就能估准。
          fact: 单列直方图只描述各列自己的分布。
          why: 相关性需要多列统计信息。
          check: 两列相关导致估错，靠什么纠正？
          right: 多列统计信息
          wrong: 更细的单列直方图
      - id: same-sql-same-plan
        weight: 2
        point: skew
        en:
          text: Even when planned afresh, one query shape gets the same plan for every literal value.
          also:
            - The constant in the WHERE can't change the plan; only the SQL's structure does.
          fact: One query shape can get different plans for different literal values.
          why: Common and rare values have very different row estimates.
          check: What can changing only a filter's literal value do to the plan?
          right: Switch it to another
          wrong: Nothing at all
        zh:
          text: 即使每次都重新生成计划，同一种写法的查询不管常量是什么，计划都相同。
          also:
            - WHERE 里的值不会影响计划，只有 SQL 的结构才会。
          fact: 同一种写法的查询，常量不同，计划也可能不同。
          why: 高频值和低频值的估算行数差别很大。
          check: 只改过滤条件里的常量，计划可能怎样？
          right: 换成另一个
          wrong: 绝不会改变
      - id: underestimate-loop
        weight: 2
        point: compare
        en:
          text: Overestimating the outer rows is what pushes the planner towards a nested loop.
          also:
            - It expected millions of rows and got ten, so it went for the nested loop.
          fact: Underestimating the outer rows is what pushes the planner towards a nested loop.
          why: It expects a few inner lookups and ends up doing millions.
          check: Which misestimate typically causes a disastrous nested loop?
          right: Too few rows expected
          wrong: Too many rows expected
        zh:
          text: 高估外表的行数会让优化器倾向于嵌套循环。
          also:
            - 它以为有几百万行，实际只有十行，所以选了嵌套循环。
          fact: 低估外表的行数会让优化器倾向于嵌套循环。
          why: 它以为内表只查几次，结果查了几百万次。
          check: 哪种估算错误通常会导致灾难性的嵌套循环？
          right: 行数估少了
          wrong: 行数估多了
    stretch:
      en:
        probe: In Postgres, the query is fast with literal values but slow as a prepared statement after a few runs. Why?
        text: Postgres switched to a cached generic plan that ignores the actual parameter values.
        also:
          - The generic plan is bad for skewed values; set plan_cache_mode to force custom plans.
        explanation: After five executions it may adopt a generic plan if its estimated cost looks competitive.
      zh:
        probe: 在 Postgres 里，直接写值很快，用预编译语句执行几次之后却变慢了，为什么？
        text: Postgres 改用了缓存的通用计划，它不考虑具体的参数值。
        also:
          - generic plan 不适合倾斜的值，可以用 plan_cache_mode 强制定制计划。
        explanation: 执行五次之后，如果通用计划的估算成本不差，就可能被采用。
  - slug: databases-write-skew
    level: 5
    parent: databases-mvcc
    tags: [transactions, postgres, mysql, style-big-tech]
    en:
      text: At least one doctor must stay on call. Two doctors each check that the other is on call and sign themselves off, in concurrent snapshot-isolation transactions, and both commit. Why did the database allow it, and how would you enforce the rule?
      model_answer: >-
        This is write skew. Each transaction decided from its own snapshot, which the other's write then made
        untrue. They updated different rows, and snapshot isolation only detects two writes to the same row, so
        nothing conflicted. One fix is to lock what the decision rests on, with SELECT FOR UPDATE on the on-call
        rows or by updating a single row for the shift. The general fix is serializable isolation, where
        Postgres tracks read-write dependencies and aborts one of the pair. The application must then be ready
        to retry the whole transaction on a serialisation failure.
      hint: Compare what each transaction read with what each one wrote.
      clarification: Think of Postgres at repeatable read, with one row for each doctor on the shift.
    zh:
      text: 规定至少要有一名医生值班。两名医生在并发的快照隔离事务里，各自确认对方还在值班，然后把自己改成休息，结果都提交成功了。数据库为什么没拦住？你会怎么保证这条规则？
      model_answer: >-
        这是写偏斜。两个事务各自根据自己的快照做判断，而这个前提被对方的写入推翻了。它们改的是不同的行，快照隔离只检测对同一行的写写冲突，所以谁也没拦住。一种办法是把判断所依赖的数据锁住，对值班记录做 SELECT FOR UPDATE，或者都去更新代表这个班次的同一行。通用的办法是用串行化级别，Postgres 会跟踪读写依赖并中止其中一个。这时应用必须能在序列化失败后重试整个事务。
      hint: 对比一下每个事务读了什么、写了什么。
      clarification: 可以按 Postgres 的可重复读来想，这个班次每名医生一行。
    key_points:
      - id: stale-premise
        weight: 3
        en:
          text: "This is write skew: each transaction acts on a snapshot that the other's write invalidates."
          also:
            - Both saw two doctors on call, and neither saw the other's change.
            - Overlapping reads with disjoint writes produce write skew.
          wrong:
            - This is a dirty read, as each doctor saw the other's uncommitted change.
            - This is a lost update, since one doctor's write overwrote the other's.
          near:
            - This is a known concurrency anomaly.
          explanation: No serial order of the two could give this result.
          probe: What did each transaction believe, and was it still true at commit?
        zh:
          text: 这是写偏斜，每个事务依据的快照都被对方的写入推翻了。
          also:
            - 两人都看到有两个人值班，谁也看不到对方的修改。
            - 读集重叠、写集不相交，就是 write skew。
          wrong:
            - 这是脏读，两个医生都读到了对方没提交的修改。
            - 这是更新丢失，一个医生的写入覆盖了另一个的。
          near:
            - 这是一种已知的并发异常。
          explanation: 两个事务无论谁先谁后，都得不到这个结果。
          probe: 每个事务以为的情况是什么？到提交时还成立吗？
      - id: no-conflict
        weight: 3
        en:
          text: Snapshot isolation detects only writes to the same row, and these touch different rows.
          also:
            - Each changed only their own record, so nothing clashed.
            - There is no write-write conflict for first-committer-wins to catch.
          wrong:
            - Snapshot isolation rechecks every row you read at commit, so this must be a database bug.
            - They both wrote the same row, and snapshot isolation lets the last writer win.
          near:
            - Snapshot isolation has its limits.
          explanation: Reads leave no trace that would block or abort a writer.
          probe: Two updates to one counter would have been caught at this level. Why not these?
        zh:
          text: 快照隔离只检测对同一行的写冲突，而它们改的是不同的行。
          also:
            - 各改各的记录，没有任何冲突。
            - 没有写写冲突，first-committer-wins 不起作用。
          wrong:
            - 快照隔离提交时会重新校验读过的每一行，所以这肯定是数据库的 bug。
            - 他们改的是同一行，而快照隔离允许后写的覆盖先写的。
          near:
            - 快照隔离是有局限的。
          explanation: 读操作不会留下能阻止写入的痕迹。
          probe: 在这个级别，两个事务改同一个计数器会被发现，这里为什么不会？
      - id: lock-reads
        weight: 2
        en:
          text: Lock the rows the decision depends on, or update one shared parent row.
          also:
            - Make both go through the same shift record so that one has to wait.
            - Use SELECT FOR UPDATE, or materialise the conflict on a common row.
          wrong:
            - Each doctor locks just their own row with FOR UPDATE, and that prevents it.
            - A plain read of the shift's parent row is enough to make the two conflict.
          near:
            - Some explicit locking might come into it.
          explanation: At Postgres's repeatable read, a parent row must be updated, not just locked, or the waiter keeps its old snapshot.
          probe: Without changing the isolation level, how do you make the two collide?
        zh:
          text: 锁住判断所依赖的那些行，或者更新同一条父记录。
          also:
            - 让两人都去改同一条班次记录，这样就得排队。
            - 用 select for update，或者把冲突物化到同一行。
          wrong:
            - 每个医生用 FOR UPDATE 只锁自己那一行，就能防住。
            - 普通地读一下这个班次的父记录，就足以让两个事务冲突。
          near:
            - 可能会用到一些显式的加锁。
          explanation: 在 Postgres 可重复读下，父记录要真正更新而不只是加锁，否则等待方仍用旧快照。
          probe: 不改隔离级别，怎么让这两个事务撞上？
      - id: serializable
        weight: 2
        en:
          text: Serializable isolation aborts one of the transactions, which the application must retry.
          also:
            - Use the strictest level and run it again when it fails.
            - Postgres's SSI detects the read-write dependencies and raises a serialisation failure.
          wrong:
            - At serializable, Postgres reruns the loser by itself, so the application never sees an error.
            - Serializable doesn't help, because it too detects only writes to the same row.
          near:
            - The isolation level is something we can change.
          explanation: InnoDB's serializable gets there with shared locks, and here a deadlock.
          probe: How could the database catch every rule of this kind for you, and what must your code do in return?
        zh:
          text: 串行化级别会中止其中一个事务，应用需要重试。
          also:
            - 用最高的隔离级别，失败了就再来一次。
            - PG 的 SSI 检测读写依赖，报 serialization failure。
          wrong:
            - 串行化下 Postgres 会自己重跑失败的事务，应用不会看到错误。
            - 串行化也没用，它同样只检测对同一行的写冲突。
          near:
            - 隔离级别是可以调整的。
          explanation: InnoDB 的串行化靠共享锁做到，这里会表现为死锁。
          probe: 怎么让数据库替你守住所有这类规则？你的代码要相应做什么？
    misconceptions:
      - id: version-column
        point: no-conflict
        en:
          text: A version column on each doctor's row would prevent it.
          also:
            - It is just a lost update, so optimistic locking on the row fixes it.
          challenge: Whose version does each transaction check and change?
          correction: The two transactions change different rows, so both per-row version checks pass. The version must be on something they share.
        zh:
          text: 给每个医生的记录加版本号就能避免。
          also:
            - 这就是丢失更新，对这一行加乐观锁就行。
          challenge: 每个事务检查和修改的是谁的版本号？
          correction: 两个事务改的是不同的行，各自的版本号检查都会通过，版本号必须放在共用的记录上。
    traps:
      - id: pg-rr-prevents
        weight: 3
        point: serializable
        en:
          text: Postgres's repeatable read prevents write skew.
          also:
            - Repeatable read in Postgres has no phantoms, so it would stop this too.
          fact: Postgres's repeatable read is snapshot isolation and allows write skew.
          why: Only its serializable level tracks read-write dependencies.
          check: What is the lowest Postgres level that stops this without explicit locks?
          right: Serializable
          wrong: Repeatable read
        zh:
          text: Postgres 的可重复读能防止写偏斜。
          also:
            - Postgres 的可重复读连幻读都没有，这个也能拦住。
          fact: Postgres 的可重复读就是快照隔离，允许写偏斜。
          why: 只有串行化级别才跟踪读写依赖。
          check: 不显式加锁，Postgres 最低要哪个级别才能拦住？
          right: 串行化
          wrong: 可重复读
      - id: check-constraint
        weight: 2
        en:
          text: A CHECK constraint on the doctors table can count the other rows to enforce the rule.
          also:
            - I'd add a CHECK on the doctors table that counts the on-call rows.
          fact: A CHECK constraint tests only the row being written.
          why: A rule across rows needs locking, serializable or a shared counter row.
          check: What can a CHECK constraint examine in Postgres or MySQL?
          right: The current row
          wrong: The whole table
        zh:
          text: 医生表上的 CHECK 约束可以统计其他行，从而保证这条规则。
          also:
            - 在医生表上加个 CHECK，统计一下值班的行数就行。
          fact: CHECK 约束只检查正在写入的那一行。
          why: 跨行的规则要靠加锁、串行化或共享的计数行。
          check: Postgres 或 MySQL 的 CHECK 约束能检查什么？
          right: 当前这一行
          wrong: 整张表
      - id: ssi-blocks
        weight: 2
        point: serializable
        en:
          text: Postgres's serializable read locks make writers wait.
          also:
            - With SSI the predicate lock blocks the second doctor's update until the first commits.
          fact: Postgres's serializable read locks only record dependencies.
          why: A dangerous pattern ends in an abort rather than a wait.
          check: What do Postgres's SIRead locks do to a writer?
          right: Record a dependency
          wrong: Make it wait
        zh:
          text: Postgres 串行化的读锁会让写入方等待。
          also:
            - SSI 的谓词锁会挡住第二个医生的更新，直到第一个提交。
          fact: Postgres 串行化的读锁只用来记录依赖。
          why: 出现危险的依赖时是中止事务，而不是等待。
          check: Postgres 的 SIRead 锁对写入方有什么作用？
          right: 记录依赖
          wrong: 让它等待
      - id: retry-update-only
        weight: 2
        point: serializable
        en:
          text: After a serialisation failure, only the UPDATE needs retrying.
          also:
            - I just resend the sign-off, with no need to repeat the check.
          fact: After a serialisation failure, the whole transaction needs retrying, including its reads.
          why: The repeated check now finds the other doctor off call.
          check: What must be rerun after a serialisation failure?
          right: The check and the update
          wrong: Just the failed update
        zh:
          text: 串行化失败后，只需要重试那条 UPDATE。
          also:
            - 把改成休息的语句再发一次就行，不用重新检查。
          fact: 串行化失败后，要重试整个事务，包括其中的读。
          why: 重新检查才会发现对方已经休息了。
          check: 串行化失败后必须重跑什么？
          right: 检查和更新
          wrong: 只有失败的更新
      - id: single-statement
        weight: 2
        point: lock-reads
        en:
          text: One UPDATE with a counting subquery prevents write skew in Postgres.
          also:
            - Fold the check into the UPDATE's WHERE, and one statement is atomic, so it's safe.
          fact: One UPDATE with a counting subquery still allows write skew in Postgres.
          why: Below serializable, the subquery reads a snapshot without locking the other row.
          check: Under snapshot isolation, how does that subquery read the other doctor's row?
          right: From a snapshot, unlocked
          wrong: Locked, at its latest value
        zh:
          text: Postgres 里用一条带计数子查询的 UPDATE 就能防止写偏斜。
          also:
            - 把检查并进 UPDATE 的 WHERE，单条语句是原子的，就安全了。
          fact: Postgres 里一条带计数子查询的 UPDATE 仍可能写偏斜。
          why: 低于串行化时，子查询读的是快照，不锁对方那一行。
          check: 快照隔离下，这个子查询怎么读对方那一行？
          right: 读快照，不加锁
          wrong: 加锁读最新值
      - id: one-side-serializable
        weight: 2
        point: serializable
        en:
          text: In Postgres, making one of the two transactions serializable is enough.
          also:
            - Only my code path needs serializable; the other writer can stay at its old level.
          fact: In Postgres, both transactions must be serializable to be protected.
          why: Dependencies are tracked only among serializable transactions.
          check: Which transactions must run at serializable to enforce the rule?
          right: All those involved
          wrong: Any one of them
        zh:
          text: Postgres 里，两个事务只要有一个是串行化就够了。
          also:
            - 只有我这段代码用串行化就行，另一个写入方保持原来的级别。
          fact: Postgres 里，两个事务都是串行化才能得到保护。
          why: 依赖只在串行化的事务之间跟踪。
          check: 要保证这条规则，哪些事务必须用串行化？
          right: 所有相关的
          wrong: 其中任意一个
      - id: locks-absent-rows
        weight: 1
        point: lock-reads
        en:
          text: FOR UPDATE in Postgres also blocks inserts of new matching rows.
          also:
            - In Postgres it locks the whole condition, so it covers double bookings with no row yet too.
          fact: FOR UPDATE in Postgres locks only the existing rows that it selects.
          why: Rules about absent rows need a parent row, a constraint or serializable.
          check: Which rows does FOR UPDATE lock in Postgres when none match?
          right: None at all
          wrong: Any future matches
        zh:
          text: Postgres 的 FOR UPDATE 也会阻止插入新的匹配行。
          also:
            - Postgres 锁的是整个条件，还没有记录的重复预订也能防住。
          fact: Postgres 的 FOR UPDATE 只锁它查到的已有行。
          why: 针对不存在的行，要靠父记录、约束或串行化。
          check: Postgres 里没有行匹配时，FOR UPDATE 锁住哪些行？
          right: 一行都不锁
          wrong: 将来匹配的行
    stretch:
      en:
        probe: Now the rule is that room bookings must not overlap, so there is no existing row to lock. What would you use in Postgres?
        text: An exclusion constraint on the room and time range rejects overlapping bookings.
        also:
          - Use EXCLUDE USING gist with a range type.
        explanation: A constraint is checked against concurrent writes, whatever the snapshot.
      zh:
        probe: 如果规则换成会议室的预订不能重叠，这时没有现成的行可锁，在 Postgres 里你会用什么？
        text: 在房间和时间范围上建排他约束，拒绝重叠的预订。
        also:
          - 用 EXCLUDE USING gist 加 range 类型。
        explanation: 约束检查会考虑并发写入，不受快照影响。
  - slug: databases-binlog-redo-commit
    level: 5
    parent: databases-write-ahead-log
    tags: [mysql, innodb, replication, style-china-internet]
    en:
      text: MySQL records every commit in both the InnoDB redo log and the binlog. How does it keep the two in agreement through a crash, and how does it keep that affordable?
      model_answer: >-
        They must agree because the primary recovers from redo while replicas and restores follow the binlog, so
        a transaction in only one makes them diverge. MySQL uses an internal two-phase commit: InnoDB prepares,
        the binlog is written and synced, and then InnoDB commits. On recovery, a prepared transaction is
        committed if its XID is complete in the binlog, and otherwise rolled back. That holds through a power
        cut only with sync_binlog and innodb_flush_log_at_trx_commit both set to 1. Group commit makes it
        affordable by letting many transactions share each flush.
      hint: Write one log, crash before the other, and see who ends up with what.
      clarification: MySQL 8.0 on one server with the binlog on. This is not about transactions across services.
    zh:
      text: MySQL 的每次提交既要写 InnoDB 的 redo log，又要写 binlog。它怎么保证崩溃之后两者一致？又是怎么控制这个开销的？
      model_answer: >-
        两者必须一致，因为主库靠 redo 恢复，而从库和备份恢复靠 binlog，事务只出现在一边就会主从不一致。MySQL 用内部的两阶段提交：InnoDB 先 prepare，再写 binlog 并刷盘，最后 InnoDB commit。恢复时遇到 prepare 状态的事务，binlog 里有完整的对应 XID 就提交，否则回滚。要在断电时也成立，sync_binlog 和 innodb_flush_log_at_trx_commit 都得是 1。开销靠组提交来摊薄，多个事务共用一次刷盘。
      hint: 写完一份日志、另一份还没写就崩溃，看看各方最后有什么数据。
      clarification: 单机 MySQL 8.0，开启了 binlog。不是在问跨服务的分布式事务。
    key_points:
      - id: diverge
        weight: 2
        en:
          text: If only one log has a transaction, the primary and its replicas diverge.
          also:
            - The primary would have a change that the replicas never get, or the reverse.
            - Redo drives crash recovery and the binlog drives replication, so they must match.
          wrong:
            - The logs can safely differ, as replicas fill in any gaps from the primary's redo log.
            - A transaction that is only in the binlog ends up on the primary but not on the replicas.
          near:
            - The two logs serve different purposes.
          explanation: The two logs belong to different layers and have different readers.
          probe: What would go wrong if it simply wrote one and then the other?
        zh:
          text: 事务只写进一份日志，主库和从库就会不一致。
          also:
            - 主库有这条修改而从库没有，或者反过来。
            - redo 管崩溃恢复，binlog 管复制，两者必须对得上。
          wrong:
            - 两份日志不一致也没事，从库会用主库的 redo log 补齐。
            - 只写进 binlog 的事务，最后是主库有、从库没有。
          near:
            - 两份日志的用途不一样。
          explanation: 两份日志属于不同的层，使用者也不同。
          probe: 如果只是简单地先写一份再写另一份，会出什么问题？
      - id: two-phase
        weight: 3
        en:
          text: MySQL prepares in the redo log, writes the binlog, and then commits in InnoDB.
          also:
            - Redo is first marked as ready, and finished only after the binlog is written.
            - "It is an internal XA two-phase commit: prepare, binlog, commit."
          wrong:
            - MySQL prepares in the binlog, writes the redo log, and then commits the binlog.
            - InnoDB commits fully first, and the binlog is written afterwards in the background.
          near:
            - There is a protocol that coordinates the two.
          explanation: Once prepared, InnoDB can still go either way.
          probe: What is the exact order of writes during one commit?
        zh:
          text: MySQL 先写 redo 并标记 prepare，再写 binlog，最后在 InnoDB 提交。
          also:
            - redo 先记成准备状态，binlog 写完才算完成。
            - 内部 XA 两阶段提交：prepare、binlog、commit。
          wrong:
            - MySQL 先在 binlog 里 prepare，再写 redo，最后提交 binlog。
            - InnoDB 先完整提交，binlog 之后在后台再写。
          near:
            - 有一个协议来协调这两者。
          explanation: 处于 prepare 状态时，InnoDB 既能提交也能回滚。
          probe: 一次提交过程中，各次写入的确切顺序是什么？
      - id: decide
        weight: 3
        en:
          text: Recovery commits a prepared transaction if it is complete in the binlog, and otherwise rolls it back.
          also:
            - After a crash, the binlog decides whether it counts.
            - Prepared XIDs are looked up in the binlog to commit or roll back.
          wrong:
            - Recovery commits every prepared transaction, whatever the binlog contains.
            - A prepared transaction is rolled back if it is in the binlog, and committed if not.
          near:
            - Recovery has to deal with half-finished commits.
          explanation: The durable binlog write is the real commit point.
          probe: On restart it finds a transaction that was left halfway. How does it decide its fate?
        zh:
          text: 恢复时，prepare 的事务在 binlog 里完整就提交，否则回滚。
          also:
            - 崩溃之后以 binlog 为准决定算不算数。
            - 拿 XID 去 binlog 里找，找到就 commit，找不到就 rollback。
          wrong:
            - 恢复时，所有 prepare 的事务一律提交，不看 binlog。
            - prepare 的事务在 binlog 里有就回滚，没有就提交。
          near:
            - 恢复时要处理提交到一半的事务。
          explanation: binlog 落盘才是真正的提交点。
          probe: 重启时发现一个进行到一半的事务，怎么决定它的去留？
      - id: flush
        weight: 1
        en:
          text: The guarantee needs both logs to be flushed to disk at each commit.
          also:
            - If either log is only in the OS cache, a power cut can break it.
            - Set sync_binlog and innodb_flush_log_at_trx_commit to 1.
          wrong:
            - Two-phase commit survives a power cut even if neither log is synced.
            - Syncing only the redo log is enough, as a lost binlog tail is rebuilt from it.
          near:
            - Some settings affect how safe this is.
          explanation: The order of writes means nothing unless they are durable.
          probe: Which configuration choices would quietly void this protection?
        zh:
          text: 这个保证要求每次提交时两份日志都刷盘。
          also:
            - 只写到系统缓存的话，断电就不保了。
            - sync_binlog 和 innodb_flush_log_at_trx_commit 设成双 1。
          wrong:
            - 两份日志都不刷盘，两阶段提交也能扛住断电。
            - 只刷 redo log 就够了，binlog 丢的部分能用它重建。
          near:
            - 有些参数会影响它的安全程度。
          explanation: 写入不持久，顺序就没有意义。
          probe: 哪些配置会让这层保护悄悄失效？
      - id: group
        weight: 2
        en:
          text: Group commit lets many transactions share one disk flush.
          also:
            - Commits are batched and synced together.
            - A leader fsyncs the binlog for the whole commit group.
          wrong:
            - Group commit merges many transactions into one, so they all roll back together.
            - Group commit saves time by acknowledging clients before anything is flushed.
          near:
            - MySQL has optimisations for the overhead.
          explanation: Flushes per transaction fall as concurrency rises.
          probe: How can it commit far more transactions a second than the disk can do syncs?
        zh:
          text: 组提交让多个事务共用一次刷盘。
          also:
            - 把一批提交攒在一起落盘。
            - group commit 由 leader 替整组做 fsync。
          wrong:
            - 组提交是把多个事务合并成一个，要回滚就一起回滚。
            - 组提交省时间，靠的是还没刷盘就先给客户端返回成功。
          near:
            - MySQL 对这部分开销是有优化的。
          explanation: 并发越高，平均每个事务的刷盘次数越少。
          probe: 每秒提交的事务数，为什么能远高于磁盘每秒的同步次数？
    misconceptions:
      - id: always-rollback
        point: decide
        en:
          text: Any transaction without a commit mark in the redo log is rolled back.
          also:
            - A transaction still in the prepared state is always discarded.
          challenge: What if a replica has already received it from the binlog?
          correction: A prepared transaction that is complete in the binlog is committed during recovery.
        zh:
          text: redo log 里没有 commit 标记的事务一律回滚。
          also:
            - 处于 prepare 状态的事务总是被丢弃。
          challenge: 如果从库已经通过 binlog 收到它了呢？
          correction: binlog 里已经完整的 prepare 事务，恢复时会被提交。
    traps:
      - id: layers-swapped
        weight: 2
        point: diverge
        en:
          text: The binlog belongs to InnoDB, and the redo log to the server layer.
          also:
            - Redo is shared by all the engines, while the binlog is InnoDB's own.
          fact: The redo log belongs to InnoDB, and the binlog to the server layer.
          why: Being separate components is why they need a commit protocol.
          check: Which layer writes the binlog?
          right: The server layer
          wrong: The InnoDB engine
        zh:
          text: binlog 属于 InnoDB，redo log 属于 Server 层。
          also:
            - redo 是所有引擎共用的，binlog 是 InnoDB 自己的。
          fact: redo log 属于 InnoDB，binlog 属于 Server 层。
          why: 正因为是两个组件，才需要提交协议。
          check: binlog 是哪一层写的？
          right: Server 层
          wrong: InnoDB 引擎
      - id: commit-point
        weight: 3
        point: decide
        en:
          text: The InnoDB commit mark is the point that decides a transaction's fate.
          also:
            - Even with the binlog synced, it isn't settled until redo gets its final commit record.
          fact: The complete, synced binlog entry is the point that decides a transaction's fate.
          why: Recovery commits it from there even without InnoDB's commit mark.
          check: After which step is the transaction certain to survive a crash?
          right: The binlog sync
          wrong: Only InnoDB's commit mark
        zh:
          text: 决定事务成败的时间点是 InnoDB 写下 commit 标记。
          also:
            - 就算 binlog 已经刷盘，redo 没写最后的 commit 就还不算数。
          fact: 决定事务成败的时间点是 binlog 完整写入并刷盘。
          why: 此后即使没有 commit 标记，恢复时也会提交。
          check: 哪一步之后，事务就一定能扛过崩溃？
          right: binlog 刷盘
          wrong: InnoDB 写 commit 标记
      - id: sync-binlog-zero
        weight: 2
        point: flush
        en:
          text: sync_binlog = 0 syncs the binlog at every commit.
          also:
            - Zero means no delay, so that's the safest value for sync_binlog.
          fact: sync_binlog = 1 syncs the binlog at every commit.
          why: Zero leaves flushing to the operating system.
          check: Which sync_binlog value is the safest?
          right: '1'
          wrong: '0'
        zh:
          text: sync_binlog 设为 0，每次提交都会把 binlog 刷盘。
          also:
            - 零就是不延迟，所以 sync_binlog 设成零最安全。
          fact: sync_binlog 设为 1，每次提交才会把 binlog 刷盘。
          why: 设为 0 是交给操作系统决定何时刷盘。
          check: sync_binlog 设成哪个值最安全？
          right: '1'
          wrong: '0'
      - id: redo-two
        weight: 2
        point: flush
        en:
          text: innodb_flush_log_at_trx_commit = 2 syncs the redo log at each commit.
          also:
            - Two is the strictest setting, so a power cut can't lose any redo.
          fact: innodb_flush_log_at_trx_commit = 2 syncs the redo log about once a second.
          why: Commits in between reach only the operating system's cache.
          check: With the value 2, when is the redo log synced?
          right: About once a second
          wrong: At every single commit
        zh:
          text: innodb_flush_log_at_trx_commit 设为 2，每次提交都会刷 redo。
          also:
            - 二是最严格的级别，断电也丢不了 redo。
          fact: innodb_flush_log_at_trx_commit 设为 2，大约每秒才刷一次 redo。
          why: 其间的提交只写到了操作系统缓存。
          check: 设为 2 时，redo log 什么时候刷盘？
          right: 大约每秒一次
          wrong: 每次提交时
      - id: match-by-lsn
        weight: 1
        point: decide
        en:
          text: Recovery matches redo and binlog entries by LSN.
          also:
            - It takes the prepared transaction's log sequence number and looks for that in the binlog.
          fact: Recovery matches redo and binlog entries by XID.
          why: LSNs are positions within InnoDB's own log.
          check: What links a prepared transaction to its binlog entry?
          right: Its XID
          wrong: Its LSN
        zh:
          text: 恢复时靠 LSN 把 redo 和 binlog 对应起来。
          also:
            - 拿 prepare 事务的日志序列号，到 binlog 里去找。
          fact: 恢复时靠 XID 把 redo 和 binlog 对应起来。
          why: LSN 只是 InnoDB 自己日志里的位置。
          check: prepare 的事务靠什么和 binlog 对应？
          right: XID
          wrong: LSN
      - id: binlog-circular
        weight: 2
        en:
          text: The binlog is circular, while the redo log keeps the full history.
          also:
            - Binlog gets overwritten in a ring, so point-in-time restores use redo.
          fact: The redo log reuses its space, while the binlog appends to new files.
          why: That is why point-in-time restores use the binlog.
          check: Which log does point-in-time recovery replay on a backup?
          right: The binlog
          wrong: The redo log
        zh:
          text: binlog 是循环写的，redo log 保留完整的历史。
          also:
            - binlog 写满一圈就覆盖，所以按时间点恢复要用 redo。
          fact: redo log 的空间循环复用，binlog 则不断追加新文件。
          why: 所以按时间点恢复用的是 binlog。
          check: 按时间点恢复时，在备份上重放哪种日志？
          right: binlog
          wrong: redo log
      - id: delay-loses-data
        weight: 1
        point: group
        en:
          text: binlog_group_commit_sync_delay risks losing acknowledged commits.
          also:
            - With that delay on, clients get their OK early, so a crash can drop those transactions.
          fact: binlog_group_commit_sync_delay adds latency but keeps acknowledged commits durable.
          why: Clients wait until their group has been synced.
          check: What does the group commit delay trade for fewer flushes?
          right: Commit latency
          wrong: Commit durability
        zh:
          text: binlog_group_commit_sync_delay 可能丢失已确认的提交。
          also:
            - 开了这个延迟，客户端会提前收到成功，崩溃就可能丢事务。
          fact: binlog_group_commit_sync_delay 增加延迟，但不会丢已确认的提交。
          why: 客户端要等所在的组刷完盘才返回。
          check: 组提交的延迟参数用什么换取更少的刷盘？
          right: 提交的延迟
          wrong: 提交的持久性
    stretch:
      en:
        probe: The server crashes just after the binlog sync, and the client sees a broken connection. What may the client assume?
        text: "Nothing: the outcome is unknown to it and the transaction will be committed, so check or retry idempotently."
        also:
          - An error on commit does not mean a rollback; look up the result first.
        explanation: The commit point comes before the reply, so a blind retry may apply it twice.
      zh:
        probe: binlog 刚刷完盘服务器就崩溃了，客户端只看到连接断开。它能得出什么结论？
        text: 它无法知道结果，而事务其实会被提交，所以要先查询或者做幂等重试。
        also:
          - commit 报错不代表回滚了，得先确认结果。
        explanation: 提交点在响应之前，盲目重试可能执行两次。
  - slug: databases-failover
    level: 5
    tags: [replication, mysql, postgres, style-big-tech, style-enterprise]
    en:
      text: You run a payments database with one primary and two replicas, and need automatic failover that loses no acknowledged commit. How would you set it up, and what does it cost?
      model_answer: >-
        Each commit must wait until at least one replica has stored it durably, and must not silently fall back
        to asynchronous. On failure I promote the replica that is furthest ahead in the log, since only it is
        sure to have everything. The decision comes from a quorum, such as Patroni with etcd, so one observer's
        network trouble can't trigger it. The old primary is fenced before the new one takes writes, or there
        would be two. The price of synchronous replication is extra latency on every commit, and writes stop if
        no replica responds.
      hint: Consider where the last commit lives, and that the primary may not really be dead.
      clarification: MySQL or Postgres, across three availability zones. Assume one failure at a time.
    zh:
      text: 支付库是一主两从，要求自动故障切换，并且已确认的提交一条都不能丢。你会怎么搭？代价是什么？
      model_answer: >-
        每次提交都要等至少一个从库把日志持久化，而且不能悄悄退化成异步。故障时提升日志位点最新的从库，只有它一定拥有全部数据。切换的决定要由多数派做出，比如 Patroni 加 etcd，避免单个探测点的网络问题造成误切。新主接受写入之前必须先隔离旧主，否则会脑裂。同步复制的代价是每次提交的延迟变高，而且没有从库响应时，写入就会停下来。
      hint: 想想最后一次提交存在哪里，以及主库可能并没有真的挂。
      clarification: MySQL 或 Postgres，分布在三个可用区，假设同一时间只有一处故障。
    key_points:
      - id: sync
        weight: 3
        en:
          text: A commit must wait until at least one replica has durably received it.
          also:
            - Don't tell the client it is done until a second machine has it.
            - Use synchronous or lossless semi-sync replication with a quorum of one.
          wrong:
            - Asynchronous replication loses nothing as long as the primary fsyncs its own log.
            - It is enough for the primary to send the log before replying, with no acknowledgement.
          near:
            - The replication mode is the first thing to decide.
          explanation: With asynchronous replication, the newest commits exist only on the primary.
          probe: The primary's disk is destroyed a millisecond after it says "committed". Where is that payment?
        zh:
          text: 提交必须等至少一个从库持久化收到之后才返回。
          also:
            - 第二台机器也有了，才告诉客户端成功。
            - 用同步复制或无损半同步，至少一个从库 ACK。
          wrong:
            - 只要主库把自己的日志刷了盘，异步复制切换时就不会丢数据。
            - 主库返回之前把日志发出去就够了，不用等确认。
          near:
            - 首先要定的是复制模式。
          explanation: 异步复制下，最新的提交只存在于主库。
          probe: 主库刚返回“已提交”，一毫秒后磁盘就毁了，这笔支付在哪里？
      - id: most-advanced
        weight: 2
        en:
          text: Promote the replica that has received the most of the log.
          also:
            - Pick the one with the newest data.
            - Compare GTID sets or LSNs and let the most advanced replica finish replay.
          wrong:
            - With one acknowledgement out of two, either replica is sure to have every commit.
            - I promote the replica with the lowest load, since log position doesn't matter.
          near:
            - One of the replicas has to be chosen.
          explanation: The last commit may have been confirmed by only one of them.
          probe: Both replicas are healthy. Does it matter which one takes over?
        zh:
          text: 要提升收到日志最多的那个从库。
          also:
            - 选数据最新的那台当主库。
            - 比较 GTID 或 LSN，回放完再提升。
          wrong:
            - 两个从库里有一个确认就行，那随便哪个都有全部的提交。
            - 提升负载最低的从库就行，日志位置无所谓。
          near:
            - 得从两个从库里选一个。
          explanation: 最后一次提交可能只有其中一台确认过。
          probe: 两个从库都健康，让哪个接管有区别吗？
      - id: fence
        weight: 3
        en:
          text: Fence the old primary so that two servers never accept writes at once.
          also:
            - Make sure the old one really cannot write before switching.
            - Prevent split brain with STONITH or a leader lease.
          wrong:
            - A primary that misses heartbeats is certainly dead, so no fencing is needed.
            - Fencing means blocking the new primary until the old one comes back.
          near:
            - The old primary needs some thought as well.
          explanation: An unreachable primary may still be serving some clients.
          probe: The primary was only cut off, and some clients can still reach it. What must happen?
        zh:
          text: 必须隔离旧主库，避免两台同时接受写入。
          also:
            - 切换前先确保旧主真的写不了。
            - 用 fencing 或租约防止脑裂。
          wrong:
            - 心跳丢了就说明主库肯定挂了，不需要隔离。
            - fencing 就是先挡住新主库，等旧主库回来。
          near:
            - 旧主库也得考虑一下。
          explanation: 联系不上的主库，可能仍在为部分客户端服务。
          probe: 主库其实只是网络被隔开了，部分客户端还能连上它，这时必须做什么？
      - id: quorum
        weight: 1
        en:
          text: A majority of observers should decide on failover, not a single monitor.
          also:
            - Several nodes have to agree that the primary is down.
            - Elect the leader through a consensus store such as etcd.
          wrong:
            - A single monitor is safest, since it can tell a crash from a network partition.
            - Each replica should promote itself as soon as it loses sight of the primary.
          near:
            - Something has to decide when to fail over.
          explanation: One observer cannot tell a dead server from its own broken link.
          probe: Who gets to declare the primary dead?
        zh:
          text: 故障切换应由多数派决定，而不是单个监控节点。
          also:
            - 要几个节点都认为主库挂了才切。
            - 通过 etcd 这类共识组件选主。
          wrong:
            - 单个监控节点最可靠，它能分清是宕机还是网络分区。
            - 每个从库一连不上主库，就应该把自己提升为主。
          near:
            - 总得有谁来决定什么时候切换。
          explanation: 单个观察者分不清是对方挂了还是自己断网了。
          probe: 由谁来宣布主库已经挂了？
      - id: price
        weight: 2
        en:
          text: Synchronous replication adds commit latency and stops writes when no replica responds.
          also:
            - Every write is slower, and without replicas you must refuse writes.
            - You trade availability and a cross-zone round trip for an RPO of zero.
          wrong:
            - Synchronous replication adds no commit latency, as the replica writes in parallel.
            - With both replicas down, it keeps accepting commits and still guarantees zero loss.
          near:
            - This level of safety has a price.
          explanation: Carrying on alone would break the promise.
          probe: What do users pay for this on a normal day, and on a day when both replicas are unreachable?
        zh:
          text: 同步复制增加提交延迟，没有从库响应时写入会停止。
          also:
            - 每次写都变慢，从库都不在就只能拒绝写入。
            - 用可用性和跨机房 RTT 换 RPO 为零。
          wrong:
            - 同步复制不增加提交延迟，因为从库是并行写的。
            - 两个从库都挂了，它也能继续提交，同时还保证零丢失。
          near:
            - 这种级别的安全是有代价的。
          explanation: 主库独自继续写就违背了不丢数据的承诺。
          probe: 平时用户要为此付出什么？两个从库都连不上时呢？
    misconceptions:
      - id: semi-sync-safe
        point: sync
        en:
          text: MySQL's semi-synchronous replication with default settings can never lose a commit.
          also:
            - Once semi-sync is on, every commit is always on a replica.
          challenge: What does the primary do after waiting ten seconds for an acknowledgement?
          correction: By default, a primary that gets no acknowledgement times out and continues asynchronously, so later commits can be lost.
        zh:
          text: MySQL 半同步复制用默认配置就绝不会丢数据。
          also:
            - 只要开了半同步，每个提交就一定在从库上。
          challenge: 主库等确认等了十秒还没等到，它会怎么做？
          correction: 默认配置下，主库等不到从库的确认就会超时并退化成异步复制，之后的提交就可能丢失。
    traps:
      - id: ack-means-applied
        weight: 2
        point: sync
        en:
          text: A semi-synchronous acknowledgement means that the replica has applied the transaction.
          also:
            - Once the replica acks, the row is already readable there.
          fact: A semi-synchronous acknowledgement means that the replica has stored the transaction's log.
          why: It must finish replaying before it takes over.
          check: What has a MySQL replica done when it acknowledges?
          right: Written its relay log
          wrong: Applied the transaction
        zh:
          text: 半同步的确认表示从库已经应用了这个事务。
          also:
            - 从库一回 ack，这行数据在它上面就能读到了。
          fact: 半同步的确认只表示从库已经保存了这个事务的日志。
          why: 接管之前，它必须先回放完。
          check: MySQL 从库发出确认时做完了什么？
          right: 写入了 relay log
          wrong: 应用了这个事务
      - id: two-node-quorum
        weight: 2
        point: quorum
        en:
          text: A two-node etcd cluster tolerates one failure.
          also:
            - Two etcd members are enough; if one dies, the other carries on deciding.
          fact: A three-node etcd cluster is the smallest that tolerates one failure.
          why: A majority of two needs both nodes.
          check: How many etcd members are needed to survive one failure?
          right: Three
          wrong: Two
        zh:
          text: 两个节点的 etcd 集群能容忍一个节点故障。
          also:
            - etcd 两台就够了，挂一台，另一台继续做决定。
          fact: etcd 至少要三个节点才能容忍一个节点故障。
          why: 两个节点的多数派就是两个。
          check: 要容忍一个节点故障，etcd 至少需要几个成员？
          right: 三个
          wrong: 两个
      - id: dns-fences
        weight: 3
        point: fence
        en:
          text: Repointing DNS at the new primary fences the old one.
          also:
            - Once the name is switched, nobody can write to the old server.
          fact: Repointing DNS leaves the old primary able to accept writes.
          why: Open connections and cached addresses still reach it.
          check: Where do already open connections go after the DNS change?
          right: To the old primary
          wrong: To the new primary
        zh:
          text: 把 DNS 指向新主库，就隔离了旧主库。
          also:
            - 域名一切过去，就没人能再写旧库了。
          fact: 只改 DNS，旧主库仍然可以接受写入。
          why: 已有的连接和缓存的地址还是会连到它。
          check: 改了 DNS 之后，已建立的连接连着哪里？
          right: 旧主库
          wrong: 新主库
      - id: sync-commit-alone
        weight: 2
        point: sync
        en:
          text: synchronous_commit = on alone makes Postgres wait for a replica.
          also:
            - That setting is on by default, so Postgres replication is already synchronous.
          fact: Postgres waits for a replica only when synchronous_standby_names is also set.
          why: Otherwise it waits just for the local WAL flush.
          check: With no synchronous standby named, what does a commit wait for?
          right: The local WAL flush
          wrong: A replica's acknowledgement
        zh:
          text: 只要 synchronous_commit 是 on，Postgres 就会等从库。
          also:
            - 这个参数默认就开着，所以 Postgres 本来就是同步复制。
          fact: 还要设置 synchronous_standby_names，Postgres 才会等从库。
          why: 否则它只等本地的 WAL 刷盘。
          check: 没有指定同步从库时，提交等待的是什么？
          right: 本地 WAL 刷盘
          wrong: 从库的确认
      - id: timeout-means-failed
        weight: 2
        en:
          text: A commit that times out during failover is certain to have failed.
          also:
            - If the client got no acknowledgement, the payment didn't happen, so just send it again.
          fact: A commit that times out during failover may still have succeeded.
          why: Retries need an idempotency key to avoid charging twice.
          check: What is known about a commit whose reply never arrived?
          right: Its outcome is unknown
          wrong: It was rolled back
        zh:
          text: 故障切换期间超时的提交一定是失败了。
          also:
            - 客户端没收到确认，就说明没扣款，直接再发一次就行。
          fact: 故障切换期间超时的提交仍可能已经成功。
          why: 重试要带幂等键，避免重复扣款。
          check: 没收到回复的提交，结果是什么？
          right: 无法确定
          wrong: 已经回滚
      - id: both-sync-available
        weight: 2
        point: price
        en:
          text: Requiring both replicas to acknowledge improves write availability.
          also:
            - Wait for both, and losing one replica won't interrupt commits.
          fact: Requiring both replicas to acknowledge stops writes when either fails.
          why: Waiting for any one of two tolerates a replica's failure.
          check: With both acknowledgements required, what happens when one replica dies?
          right: Commits stall
          wrong: Commits continue
        zh:
          text: 要求两个从库都确认，能提高写入的可用性。
          also:
            - 两个都等，挂掉一个从库也不会中断提交。
          fact: 要求两个从库都确认，任何一个故障都会让写入停止。
          why: 两个里任意一个确认即可，才能容忍从库故障。
          check: 要求两个都确认时，挂掉一个从库会怎样？
          right: 提交卡住
          wrong: 提交照常
      - id: rejoin-directly
        weight: 1
        point: fence
        en:
          text: The old primary can always rejoin as a replica without repair.
          also:
            - It was synchronous, so the old one can't have anything extra; just restart it as a follower.
          fact: The old primary may need rewinding or rebuilding before it rejoins.
          why: It can hold unacknowledged changes that no replica received.
          check: What might the old primary's log contain after failover?
          right: Changes the new primary lacks
          wrong: Only changes both have
        zh:
          text: 旧主库总能不经修复就作为从库重新加入。
          also:
            - 都是同步复制，旧主不可能多出数据，重启当从库就行。
          fact: 旧主库重新加入之前，可能需要回退或重建。
          why: 它可能留有未确认、也没传给从库的变更。
          check: 切换之后，旧主库的日志里可能有什么？
          right: 新主库没有的变更
          wrong: 只有两边都有的变更
    stretch:
      en:
        probe: The old primary comes back. Why can't it simply rejoin as a replica?
        text: It may hold transactions that were never replicated, so it must be rewound or rebuilt first.
        also:
          - Its history has diverged; use pg_rewind or re-clone it.
        explanation: Commits that were written locally but never acknowledged are absent from the new primary.
      zh:
        probe: 旧主库恢复了，为什么不能直接当从库加回来？
        text: 它可能有从未复制出去的事务，必须先回退或者重建。
        also:
          - 日志已经分叉，要用 pg_rewind 或者重新克隆。
        explanation: 本地已写入但从未确认的提交，在新主库上并不存在。
