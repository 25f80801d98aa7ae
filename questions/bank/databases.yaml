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
          explanation: A lookup reads a few pages rather than all of them.
          probe: You look up one email among ten million users. How does the work differ with and without one?
        zh:
          text: 索引能快速定位数据，避免全表扫描，从而加快查询。
          also:
            - 它就像书的目录，查起来更快。
            - 走索引就不用 full scan，查询效率高。
          explanation: 一次查找只读几个页，而不是读完所有页。
          probe: 在一千万用户里按邮箱查一个人，有它和没它，数据库做的事有什么不同？
      - id: sorted-structure
        weight: 2
        en:
          text: An index is a separate sorted structure, usually a B-tree.
          also:
            - It keeps the values in order with pointers to the rows.
            - Underneath it is a B+ tree searched in logarithmic time.
          explanation: Order lets each step discard most of the remaining values.
          probe: What does the database actually store when you run CREATE INDEX?
        zh:
          text: 索引是一种排好序的数据结构，通常是 B+ 树。
          also:
            - 它把列值按顺序存好，并指向对应的行。
            - 底层是 B+ tree，查找是对数复杂度。
          explanation: 有序才能每一步都排除掉大部分数据。
          probe: 执行 CREATE INDEX 之后，数据库实际存下了什么？
      - id: write-cost
        weight: 2
        en:
          text: Indexes slow down writes, because inserts, updates and deletes must maintain them.
          also:
            - Every time you add a row, each index has to be updated too.
            - Index maintenance adds write overhead.
          explanation: One row change becomes several page changes.
          probe: A table has twenty indexes. What happens when a new row arrives?
        zh:
          text: 增删改都要维护索引，所以索引会拖慢写入。
          also:
            - 每插一行，所有索引都得跟着更新。
            - 索引多了 insert 和 update 的维护开销大。
          explanation: 改一行数据变成了改好几个页。
          probe: 一张表有二十个索引，新来一行数据时会发生什么？
      - id: space
        weight: 1
        en:
          text: Each index takes extra disk space and memory.
          also:
            - Indexes use up storage.
            - They add to the storage footprint and crowd the buffer pool.
          explanation: Indexes together can outgrow the table itself.
          probe: Even on a table that never changes, what does an unused index cost you?
        zh:
          text: 每个索引都要占用额外的磁盘和内存空间。
          also:
            - 索引本身也占存储。
            - 索引文件很大，还会挤占 buffer pool。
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
          explanation: Without it, money can leave one account and never arrive.
          probe: The debit has run and the credit then fails. What should the balances show?
        zh:
          text: 原子性指事务里的操作要么全部成功，要么全部不生效。
          also:
            - 扣钱和加钱不能只做一半。
            - 中途失败就整体 rollback。
          explanation: 没有它，钱可能扣了却没到账。
          probe: 扣款执行完了，入账却报错，两个账户的余额应该是什么样？
      - id: consistency
        weight: 2
        en:
          text: Consistency means a transaction takes the data from one valid state to another.
          also:
            - The total amount of money is the same before and after.
            - Constraints and invariants still hold after the commit.
          explanation: The database enforces declared constraints; the application must keep the other rules.
          probe: What must be true of the two balances both before and after the transfer?
        zh:
          text: 一致性指事务前后数据都处于满足约束的合法状态。
          also:
            - 转账前后两个账户的总金额不变。
            - commit 之后完整性约束和业务规则不被破坏。
          explanation: 声明过的约束由数据库保证，其余规则要靠应用写对。
          probe: 转账之前和之后，两个账户的余额必须满足什么条件？
      - id: isolation
        weight: 2
        en:
          text: Isolation means concurrent transactions do not interfere with each other.
          also:
            - Nobody else sees the transfer half done.
            - Uncommitted changes are hidden from other transactions.
          explanation: How complete the separation is depends on the isolation level.
          probe: A report reads both accounts while the transfer is running. What should it see?
        zh:
          text: 隔离性指并发执行的事务互不干扰。
          also:
            - 别人看不到转了一半的中间状态。
            - 未 commit 的修改对其他事务不可见。
          explanation: 隔离到什么程度取决于隔离级别。
          probe: 转账进行到一半时，有个报表来读这两个账户，它应该看到什么？
      - id: durability
        weight: 2
        en:
          text: Durability means committed changes survive a crash.
          also:
            - Once it says done, a power cut cannot lose it.
            - A commit is persisted permanently to disk.
          explanation: The log is flushed before success is reported.
          probe: The customer sees "success" and the server loses power. What is there after the restart?
        zh:
          text: 持久性指事务提交后，即使宕机修改也不会丢失。
          also:
            - 只要提示成功，断电了数据也还在。
            - commit 之后数据就永久落盘了。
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
          explanation: Twenty million keys need about 25 binary levels but only three or four B+ tree levels.
          probe: With twenty million rows, how many pages does one lookup touch in each kind of tree?
        zh:
          text: B+ 树分叉多、高度低，一次查找的磁盘 I/O 很少。
          also:
            - 树又矮又胖，三四层就够了。
            - 二叉树太高，每一层都要一次 IO。
          explanation: 两千万个键，二叉树约 25 层，B+ 树只要三四层。
          probe: 两千万行数据，用这两种树各查一次，分别要访问多少个页？
      - id: data-in-leaves
        weight: 2
        en:
          text: Inner nodes hold only keys and pointers, with all data in the leaves.
          also:
            - The rows live only at the bottom, so more keys fit in a page.
            - Non-leaf pages are just a directory and store no row data.
          explanation: Small entries are what make the fan-out so large.
          probe: How does one 16 KB page manage to point to around a thousand others?
        zh:
          text: 非叶子节点只存键和指针，数据都在叶子节点。
          also:
            - 数据只放在最底层，一页能放更多 key。
            - 内部节点只当目录，不存行数据。
          explanation: 索引项越小，分叉才能越多。
          probe: 一个 16 KB 的页，是怎么做到指向上千个下层页的？
      - id: linked-leaves
        weight: 2
        en:
          text: The leaves are sorted and linked, which makes range scans efficient.
          also:
            - You find the start and walk along the bottom level in order.
            - Leaf pages form a doubly linked list, good for ranges and ORDER BY.
          explanation: Only the first row of a range needs a descent from the root.
          probe: How does the tree return all of last week's orders once it has found the first one?
        zh:
          text: 叶子节点有序且相互链接，范围查询很高效。
          also:
            - 找到起点后顺着底层往后扫就行。
            - 叶子页组成双向链表，适合 range 查询和排序。
          explanation: 一个范围里只有第一行需要从根往下找。
          probe: 要查上周的所有订单，找到第一条之后，剩下的怎么拿到？
      - id: hash-equality
        weight: 1
        en:
          text: A hash index supports only equality lookups, not ranges or sorting.
          also:
            - Hashing loses the order, so it can only find exact matches.
            - A hash table cannot serve BETWEEN or ORDER BY.
          explanation: Neighbouring values hash to unrelated buckets.
          probe: Constant time sounds better than logarithmic. Which queries would that structure fail at?
        zh:
          text: 哈希索引只支持等值查询，不支持范围和排序。
          also:
            - 哈希之后顺序就乱了，只能精确匹配。
            - hash 做不了 BETWEEN 和 ORDER BY。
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
          explanation: Postgres accepts this level but treats it as read committed.
          probe: At the weakest level, what might you see of a transaction that later rolls back?
        zh:
          text: 读未提交会出现脏读，能读到别人尚未提交的数据。
          also:
            - 最低的级别会看到之后可能回滚的修改。
            - read uncommitted 有脏读问题。
          explanation: Postgres 接受这个级别，但按读已提交处理。
          probe: 在最弱的级别下，一个最终回滚的事务可能让你看到什么？
      - id: read-committed
        weight: 2
        en:
          text: Read committed prevents dirty reads but allows non-repeatable reads.
          also:
            - You see only committed data, but a row can change between two reads.
            - Under RC each statement gets a fresh snapshot, so rereads can differ.
          explanation: Each statement sees whatever had committed when it began.
          probe: At the second level, you query a balance twice and someone updates it in between. What do you get?
        zh:
          text: 读已提交避免了脏读，但会出现不可重复读。
          also:
            - 只能看到已提交的数据，可同一行两次读的结果可能不同。
            - RC 每条语句用新快照，所以不可重复读。
          explanation: 每条语句看到的是它开始时已提交的数据。
          probe: 在第二级下，你查了两次余额，中间有人改了它，结果会怎样？
      - id: repeatable-read
        weight: 2
        en:
          text: Repeatable read keeps rows stable within a transaction, but the standard still allows phantom reads.
          also:
            - Rows you read stay the same, though new matching rows may appear.
            - RR fixes non-repeatable reads but not phantoms, by the standard.
          explanation: In practice, plain reads in InnoDB and Postgres use one snapshot and see no phantoms.
          probe: What does the third level add, and what does the standard still let through?
        zh:
          text: 可重复读保证事务内多次读取结果一致，但按标准仍允许幻读。
          also:
            - 读过的行不会变，但可能多出新的行。
            - RR 解决了不可重复读，标准里还有幻读。
          explanation: 实际上 InnoDB 和 Postgres 的普通查询用同一份快照，看不到幻行。
          probe: 第三级多保证了什么？按标准它还会漏掉什么？
      - id: serializable
        weight: 2
        en:
          text: Serializable makes transactions behave as if they ran one at a time.
          also:
            - The top level prevents all the anomalies but has the least concurrency.
            - Serializable rules out phantoms, at the price of blocking or retries.
          explanation: The result must match some serial order.
          probe: What does the strongest level promise, and at what price?
        zh:
          text: 串行化让事务的效果等同于逐个执行。
          also:
            - 最高级别什么异常都没有，但并发最差。
            - serializable 能杜绝幻读，代价是阻塞或重试。
          explanation: 执行结果必须和某种串行顺序一致。
          probe: 最强的那一级承诺了什么？代价呢？
      - id: defaults
        weight: 1
        en:
          text: MySQL's InnoDB defaults to repeatable read, and Postgres to read committed.
          also:
            - Out of the box MySQL uses repeatable read.
            - The default is RR in InnoDB and RC in Postgres.
          explanation: The same code can behave differently when moved between them.
          probe: If nobody changes any setting, which level does each of the two databases give you?
        zh:
          text: MySQL 的 InnoDB 默认可重复读，Postgres 默认读已提交。
          also:
            - MySQL 不改配置就是可重复读。
            - InnoDB 默认 RR，PG 默认 RC。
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
          explanation: Every rule about using the index follows from this order.
          probe: How are the entries of that index laid out?
        zh:
          text: 联合索引先按第一列排序，相同时再按第二列、第三列。
          also:
            - 就像通讯录先按姓再按名排。
            - 只有 a 相同时 b 才有序，b 是局部有序、全局无序。
          explanation: 联合索引的各种使用规则都来自这个顺序。
          probe: 这个索引里的记录是怎么排列的？
      - id: leftmost
        weight: 3
        en:
          text: A query must constrain a leftmost prefix of the columns to seek in the index.
          also:
            - It works for a, or a and b, but not for b or c alone.
            - Without the leading column, the leftmost prefix rule is not met.
          explanation: Skip scan (MySQL 8.0.13, Postgres 18) helps only when the leading column has few values.
          probe: Compare `WHERE a = 1` with `WHERE b = 2`. How does each fare?
        zh:
          text: 查询条件要满足最左前缀，才能用索引定位。
          also:
            - 查 a 或者 a 和 b 可以，单独查 b 或 c 不行。
            - 缺了第一列就不符合最左匹配原则。
          explanation: 跳跃扫描（MySQL 8.0.13、Postgres 18）只在首列取值很少时有效。
          probe: 比较一下 `WHERE a = 1` 和 `WHERE b = 2`，各自会怎么执行？
      - id: range-stops
        weight: 2
        en:
          text: Columns after a range condition can filter but no longer narrow the index scan.
          also:
            - If b uses greater-than, c does not help to find the rows.
            - Matching stops at the first range predicate, so equality columns go first.
          explanation: Across several values of b, c is no longer in order.
          probe: With `a = 1 AND b > 5 AND c = 3`, how much does each column help?
        zh:
          text: 范围条件之后的列只能过滤，不能继续缩小扫描区间。
          also:
            - b 用了大于号，c 就没法用来定位了。
            - 遇到 range 查询就停止匹配，所以等值列放前面。
          explanation: 跨越多个 b 值时，c 已经不再有序。
          probe: 条件是 `a = 1 AND b > 5 AND c = 3`，三列各起多大作用？
      - id: order-by
        weight: 1
        en:
          text: The index can return rows already ordered, avoiding a separate sort.
          also:
            - With a fixed, the results come out in order of b for free.
            - A matching ORDER BY needs no filesort.
          explanation: With LIMIT, the scan can also stop early.
          probe: Apart from finding rows, which other step of a query could this index save?
        zh:
          text: 索引本身有序，可以省掉额外的排序。
          also:
            - a 固定时，结果天然按 b 排好了。
            - ORDER BY 和索引顺序一致就没有 filesort。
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
          explanation: The query people suspect is often not the one that costs the most.
          probe: The endpoint runs thirty statements. How do you learn which one to look at?
        zh:
          text: 通过慢查询日志或语句统计找出耗时的 SQL。
          also:
            - 先打开慢日志，看是哪条最慢。
            - 查 slow log、pg_stat_statements 或 APM 链路。
          explanation: 大家怀疑的那条往往不是最耗时的。
          probe: 这个接口要执行三十条语句，你怎么知道该看哪一条？
      - id: explain
        weight: 3
        en:
          text: Read the execution plan with EXPLAIN to see scans, index use and row counts.
          also:
            - Look at the query plan to see whether it reads the whole table.
            - Run EXPLAIN ANALYZE and check the access type and rows examined.
          explanation: The plan shows where the work goes.
          probe: You have the statement in hand. How do you see what the database does with it?
        zh:
          text: 用 EXPLAIN 看执行计划，确认扫描方式、所用索引和行数。
          also:
            - 看看执行计划，是不是扫了全表。
            - explain 一下，看 type、key、rows 和 Extra。
          explanation: 执行计划能告诉你开销花在哪里。
          probe: 语句已经拿到了，你怎么知道数据库是如何执行它的？
      - id: index
        weight: 2
        en:
          text: Add or adjust an index to match the query's filter and sort columns.
          also:
            - Put an index on the columns in the WHERE clause.
            - Create a suitable composite or covering index.
          explanation: A matching index cuts the rows examined to about the rows returned.
          probe: It reads five million rows to return ten. What would you change in the schema?
        zh:
          text: 按查询的过滤和排序字段添加或调整索引。
          also:
            - 给 where 条件里的列加索引。
            - 建合适的联合索引或覆盖索引。
          explanation: 索引匹配后，扫描行数会接近返回行数。
          probe: 它读了五百万行只返回十行，你会在表结构上改什么？
      - id: rewrite
        weight: 2
        en:
          text: Rewrite the SQL so that it can use indexes and reads less data.
          also:
            - Change the query to fetch only the rows and columns needed.
            - Make predicates sargable and drop SELECT *.
          explanation: No index rescues a query that asks for too much.
          probe: If you may not touch the schema, what can you still do?
        zh:
          text: 改写 SQL，让它能用上索引并少读数据。
          also:
            - 只查需要的行和列。
            - 去掉 select *，避免导致索引失效的写法。
          explanation: 查询本身要得太多，加索引也救不了。
          probe: 如果不允许动表结构，你还能做什么？
      - id: waits
        weight: 1
        en:
          text: Check whether the query is waiting on locks or server resources.
          also:
            - It might be blocked by another transaction.
            - Look at lock waits, CPU and I/O load.
          explanation: A good plan can still spend its time queuing.
          probe: The same statement with the same plan is instant at night and slow at noon. Where do you look?
        zh:
          text: 检查查询是否在等锁，或者受服务器资源限制。
          also:
            - 可能是被别的事务堵住了。
            - 看 processlist 里的锁等待，以及 CPU 和 IO 负载。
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
          explanation: The committed value remains readable while the new one is in flight.
          probe: The writer has already changed the value. Where does the reader's answer come from?
        zh:
          text: 更新时会保留行的旧版本，一行同时存在多个版本。
          also:
            - 改之前的那份数据还留着给别人读。
            - InnoDB 用 undo log 组成版本链，PG 把旧 tuple 留在表里。
          explanation: 新值还没提交时，已提交的旧值仍然可读。
          probe: 写的一方已经把值改了，读的一方拿到的数据从哪来？
      - id: visibility
        weight: 3
        en:
          text: A snapshot compares each version's transaction ID with the active transactions to decide visibility.
          also:
            - You see only versions whose writers had committed when your snapshot was taken.
            - The read view checks trx_id, or xmin and xmax, to pick the visible version.
          explanation: A transaction also sees its own changes.
          probe: Given three copies of a row, how does a query decide which it may see?
        zh:
          text: 快照根据版本的事务 ID 和活跃事务列表判断可见性。
          also:
            - 只能看到生成快照时已经提交的那些修改。
            - Read View 拿 trx_id 和 m_ids 比较，找到可见的版本。
          explanation: 事务自己做的修改也是可见的。
          probe: 同一行有三份数据，查询怎么判断自己该看哪一份？
      - id: timing
        weight: 2
        en:
          text: Read committed takes a snapshot per statement; repeatable read keeps one for the whole transaction.
          also:
            - One level refreshes its view on every query and the other sticks with the first.
            - RC creates a new read view for each SELECT, while RR reuses it.
          explanation: The visibility rule is the same; only the moment of the snapshot differs.
          probe: With one mechanism under both levels, why does a second SELECT see new data in only one?
        zh:
          text: 读已提交每条语句生成新快照，可重复读整个事务共用一份。
          also:
            - 一个每次查询都刷新视图，一个一直用第一次的。
            - RC 每次 select 都建 Read View，RR 只建一次。
          explanation: 可见性规则相同，区别只在快照的生成时机。
          probe: 两个级别用的是同一套机制，为什么只有一个在第二次查询时能看到新数据？
      - id: no-blocking
        weight: 1
        en:
          text: Snapshot reads take no row locks, so readers and writers do not block each other.
          also:
            - Reading never has to wait for a write.
            - It is a non-locking consistent read.
          explanation: Two writers of the same row still wait for each other.
          probe: What does this design buy over making everyone take turns on the row?
        zh:
          text: 快照读不加行锁，读写互不阻塞。
          also:
            - 读不用等写完成。
            - 这是一致性非锁定读，并发更高。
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
          explanation: Rows without a partner are left out on both sides.
          probe: With the first kind of join, which customers appear in the result?
        zh:
          text: 内连接只返回两张表都能匹配上的行。
          also:
            - 只能查到有订单的客户。
            - inner join 会丢掉不满足关联条件的行。
          explanation: 两边匹配不上的行都不会出现。
          probe: 用第一种连接，结果里会有哪些客户？
      - id: left
        weight: 3
        en:
          text: A left join keeps every row of the left table, with NULLs where nothing matches.
          also:
            - All customers appear, and missing orders are blank.
            - LEFT JOIN preserves unmatched left rows and pads the right side with NULL.
          explanation: It is the join for relationships that are optional.
          probe: With the second kind, what does the row for someone who signed up today and bought nothing look like?
        zh:
          text: 左连接保留左表的所有行，匹配不上的部分补 NULL。
          also:
            - 所有客户都在，没订单的那几列是空的。
            - left join 以左表为准，右表没有就填 NULL。
          explanation: 关联关系可有可无时就用它。
          probe: 用第二种连接，一个刚注册、什么都没买的客户，那一行是什么样？
      - id: anti-join
        weight: 2
        en:
          text: Find customers without orders by left joining and filtering for a NULL order ID.
          also:
            - Keep the rows where the order side came back empty.
            - Use an anti-join with NOT EXISTS or IS NULL.
          explanation: A primary key is NULL in the result only when there was no match.
          probe: Marketing wants everyone who has bought nothing. What is your query?
        zh:
          text: 左连接后筛选订单 ID 为 NULL 的行，就是没下过单的客户。
          also:
            - 留下订单那边为空的行。
            - 用 NOT EXISTS 或 left join 加 IS NULL。
          explanation: 只有没匹配上时，结果里的主键才会是 NULL。
          probe: 运营想要所有什么都没买过的人，你的查询怎么写？
      - id: multiplies
        weight: 1
        en:
          text: A join returns one row per match, so a customer with several orders is repeated.
          also:
            - Three orders give three rows for that customer.
            - A one-to-many join fans out the left rows.
          explanation: This is the usual cause of inflated counts and sums.
          probe: How does someone who bought three times show up in the result?
        zh:
          text: 连接对每个匹配返回一行，有多个订单的客户会重复出现。
          also:
            - 三个订单就是三行。
            - 一对多 join 会让左表的行数变多。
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
          explanation: Rows removed here are never counted.
          probe: Where do cancelled orders get dropped, and at what stage?
        zh:
          text: WHERE 在分组之前过滤单独的行。
          also:
            - 先把已支付的订单筛出来。
            - status 条件写在 where 里，先于聚合执行。
          explanation: 在这里被去掉的行不会参与统计。
          probe: 已取消的订单是在哪里、哪个阶段被去掉的？
      - id: group
        weight: 3
        en:
          text: GROUP BY makes one group per customer, and COUNT counts the orders in each.
          also:
            - Bundle the orders by customer and count them.
            - Aggregate with COUNT(*) grouped by customer_id.
          explanation: An aggregate turns each group into a single row.
          probe: How do you get from one row per order to one number per person?
        zh:
          text: GROUP BY 按客户分组，再用 COUNT 统计每组的订单数。
          also:
            - 把订单按客户归堆，数一数各有多少。
            - group by customer_id 再 count(*)。
          explanation: 聚合函数把每一组变成一行。
          probe: 怎么从每个订单一行，变成每个人一个数字？
      - id: having
        weight: 3
        en:
          text: HAVING filters the groups after aggregation.
          also:
            - Once they are counted, keep the customers with more than five.
            - Use HAVING COUNT(*) > 5, since WHERE cannot see aggregates.
          explanation: The count exists only after the grouping.
          probe: Where does the "more than five" test go, and why there?
        zh:
          text: HAVING 在聚合之后对分组进行过滤。
          also:
            - 统计完再留下超过五笔的客户。
            - 用 having count(*) > 5，where 里不能用聚合函数。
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
          explanation: NULL marks a missing value, so the comparison has no answer.
          probe: For one of the missing rows, what does that condition evaluate to?
        zh:
          text: 任何值和 NULL 比较结果都是未知，而 WHERE 只保留为真的行。
          also:
            - NULL 用等于、不等于去比都不成立。
            - SQL 是三值逻辑，结果是 UNKNOWN。
          explanation: NULL 表示值缺失，比较自然没有答案。
          probe: 对漏掉的某一行来说，这个条件算出来是什么？
      - id: is-null
        weight: 2
        en:
          text: Test for missing values explicitly with IS NULL.
          also:
            - Add "or the status is null" to the condition.
            - Use COALESCE or IS DISTINCT FROM for a null-safe comparison.
          explanation: IS NULL is always either true or false.
          probe: How would you change the query to get those rows back?
        zh:
          text: 要用 IS NULL 显式判断空值。
          also:
            - 条件里再加上“或者状态为空”。
            - 用 COALESCE、IFNULL 或 IS DISTINCT FROM。
          explanation: IS NULL 的结果只有真和假。
          probe: 怎么改这条查询，才能把那些行找回来？
      - id: not-in
        weight: 1
        en:
          text: NOT IN returns no rows if its list contains a NULL.
          also:
            - One null in the subquery makes NOT IN come back empty.
            - NOT EXISTS is null-safe where NOT IN is not.
          explanation: A value can never be shown to differ from an unknown one.
          probe: You exclude IDs using a subquery and suddenly get no rows at all. What might be going on?
        zh:
          text: NOT IN 的列表里只要有 NULL，就查不出任何行。
          also:
            - 子查询里有一个空值，not in 的结果就是空的。
            - NOT IN 遇到 NULL 会出问题，要换成 NOT EXISTS。
          explanation: 无法证明一个值和未知的值不相等。
          probe: 用子查询排除一批 ID，结果突然一行都没有了，可能是怎么回事？
      - id: aggregates
        weight: 1
        en:
          text: Aggregates such as COUNT of a column and AVG ignore NULLs.
          also:
            - Counting a column skips the empty values.
            - COUNT(col) excludes NULL while COUNT(*) counts every row.
          explanation: Totals and averages may cover fewer rows than you think.
          probe: Two ways of counting the same table give different numbers. How can that be?
        zh:
          text: COUNT(列)、AVG 等聚合函数会忽略 NULL。
          also:
            - 按某一列计数时，空值不算。
            - count(col) 不含 NULL，count(*) 统计所有行。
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
          explanation: With one copy of each fact, there is nothing to disagree.
          probe: Someone with two hundred orders gets a new phone number. What could go wrong?
        zh:
          text: 重复的数据要改很多行，容易变得不一致。
          also:
            - 改电话时可能漏改几处。
            - 数据冗余会导致更新异常。
          explanation: 每个事实只存一份，就不会互相矛盾。
          probe: 一个有两百个订单的客户换了手机号，可能出什么问题？
      - id: split
        weight: 2
        en:
          text: Store customers once in their own table and reference them by key.
          also:
            - Orders should hold just a customer ID.
            - Normalise into a customers table with a foreign key.
          explanation: The name and phone depend on the customer, not the order.
          probe: Where should the name and phone number live?
        zh:
          text: 把客户单独存一张表，订单通过键来引用。
          also:
            - 订单里只放客户 ID。
            - 按第三范式拆出客户表，用外键关联。
          explanation: 姓名和电话取决于客户，而不是订单。
          probe: 姓名和电话应该放在哪里？
      - id: items
        weight: 2
        en:
          text: Replace the comma-separated list with a table that has one row per order item.
          also:
            - Give each product in an order its own row.
            - Use a junction table for the many-to-many relationship.
          explanation: Values packed into a string cannot be joined or indexed normally.
          probe: How would you model it so that finding all orders for product 42 is easy?
        zh:
          text: 把逗号分隔的列表拆成明细表，每个商品一行。
          also:
            - 订单里的每件商品单独存一条记录。
            - 多对多关系用中间表，满足第一范式。
          explanation: 拼在字符串里的值没法正常关联和建索引。
          probe: 怎么建模，才能方便地查出所有包含 42 号商品的订单？
      - id: denormalise
        weight: 2
        en:
          text: Duplicate deliberately to speed up reads or to keep a historical value.
          also:
            - Copy the price into the order, since it must not change later.
            - Denormalise hot read paths to avoid joins.
          explanation: A deliberate copy needs either a way to stay in sync or a reason not to.
          probe: Is there anything you would copy into the order on purpose, and why?
        zh:
          text: 为了加快查询或保留历史值，可以有意冗余。
          also:
            - 下单时的价格要存一份快照。
            - 读多的场景做反范式，减少 join。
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
          explanation: An aggregate would lose the individual employees.
          probe: What in SQL gives each row a position while keeping the row itself?
        zh:
          text: 用窗口函数给各行排名，同时保留每一行。
          also:
            - 给每个员工算一个名次。
            - 用 row_number 或 rank 加 over 开窗。
          explanation: 用聚合的话，具体的员工就丢了。
          probe: SQL 里什么功能既能算出每行的位次，又不丢掉这一行？
      - id: partition
        weight: 2
        en:
          text: Partition by department and order by salary descending.
          also:
            - Number people separately in each department, highest pay first.
            - Write OVER (PARTITION BY department ORDER BY salary DESC).
          explanation: The partition restarts the numbering for each group.
          probe: How do you make the numbering start again for each team, with the right person first?
        zh:
          text: 按部门分区，按工资降序排序。
          also:
            - 每个部门单独编号，工资高的在前。
            - 写 partition by 部门 order by 工资 desc。
          explanation: 分区让每组各自重新编号。
          probe: 怎么让每个部门各自从头编号，并且排第一的是该排第一的人？
      - id: outer
        weight: 2
        en:
          text: Filter on the rank in an outer query or CTE.
          also:
            - Wrap it in a subquery and keep ranks one to three.
            - Window results are not visible in WHERE, so filter rn <= 3 outside.
          explanation: WHERE is evaluated before window functions.
          probe: Where does the "only three" condition have to go?
        zh:
          text: 借助子查询或 CTE，在外层按名次过滤。
          also:
            - 套一层子查询，取名次前三的。
            - where 里不能用窗口函数，要在外层写 rn <= 3。
          explanation: WHERE 先于窗口函数执行。
          probe: “只要三个”这个条件必须写在哪里？
      - id: ties
        weight: 2
        en:
          text: ROW_NUMBER breaks ties, while RANK and DENSE_RANK give equal values the same rank.
          also:
            - Use a dense rank if people on the same pay should all be included.
            - RANK leaves gaps after ties and DENSE_RANK does not.
          explanation: The choice changes how many rows come back.
          probe: Two people share third place. Who is returned, and how do you control that?
        zh:
          text: ROW_NUMBER 不并列，RANK 和 DENSE_RANK 给相同的值相同名次。
          also:
            - 工资一样的都要算上，就用并列排名。
            - rank 并列后跳号，dense_rank 不跳号。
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
          explanation: The index is sorted by the raw value, not by the result.
          probe: How does `WHERE YEAR(created_at) = 2024` fare, and why?
        zh:
          text: 对索引列使用函数或运算，就无法通过索引定位。
          also:
            - 列外面套了 DATE() 之类的，索引就没用了。
            - where 里对字段做表达式计算会导致索引失效。
          explanation: 索引是按原始值排序的，不是按计算结果。
          probe: "`WHERE YEAR(created_at) = 2024` 会怎么执行？为什么？"
      - id: cast
        weight: 2
        en:
          text: An implicit type conversion of the column stops the index being used.
          also:
            - Comparing a text column with a number forces every value to be converted.
            - A type or collation mismatch casts the column.
          explanation: MySQL converts the strings to numbers, whereas Postgres rejects that comparison.
          probe: In MySQL, a search by phone number is fast with quotes around it and slow without. Why?
        zh:
          text: 索引列发生隐式类型转换，会导致用不上索引。
          also:
            - 字符串字段和数字比较，每个值都得先转换。
            - varchar 列没加引号，或者字符集不一致。
          explanation: MySQL 会把字符串转成数字，Postgres 则直接拒绝这种比较。
          probe: MySQL 里按手机号查，带引号很快，不带引号很慢，为什么？
      - id: wildcard
        weight: 2
        en:
          text: A LIKE pattern with a leading wildcard cannot seek in the index.
          also:
            - Searching for text that ends with something has to check every row.
            - LIKE '%abc' has no prefix for a range scan.
          explanation: Strings are sorted from their first character.
          probe: Finding names that start with "Li" is quick, but names that contain it is slow. Why?
        zh:
          text: LIKE 以通配符开头时无法利用索引定位。
          also:
            - 前面带百分号的模糊查询只能挨个看。
            - 左模糊 like '%abc' 不走索引。
          explanation: 字符串是从第一个字符开始排序的。
          probe: 查以“李”开头的名字很快，查包含“李”的就很慢，为什么？
      - id: cost
        weight: 2
        en:
          text: The optimiser chooses a table scan when it estimates that many rows will match.
          also:
            - If most rows qualify, reading the whole table is cheaper.
            - Low selectivity or stale statistics make the index look too costly.
          explanation: Each index match may cost a separate row fetch.
          probe: The same simple condition uses the index for one value but not another. Why?
        zh:
          text: 优化器估计命中的行很多时，会选择全表扫描。
          also:
            - 大部分行都符合，直接扫表更划算。
            - 区分度低或统计信息不准，走索引的 cost 更高。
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
          explanation: Finding the key is finding the row.
          probe: When a search by ID reaches the bottom of its tree, what is there?
        zh:
          text: 主键的聚簇索引在叶子节点存放完整的行。
          also:
            - 表数据就放在主键那棵树里。
            - InnoDB 是索引组织表，主键索引即数据。
          explanation: 找到了键就找到了行。
          probe: 按 ID 查到树的最底层，那里放着什么？
      - id: second-lookup
        weight: 3
        en:
          text: A secondary index stores the primary key, so fetching the row takes a second lookup.
          also:
            - It finds the ID first and then goes back to the table for the row.
            - Secondary leaves hold the PK, which needs a clustered index lookup.
          explanation: Each matching entry costs another descent.
          probe: You search by an indexed email and select every column. What steps are taken?
        zh:
          text: 二级索引存的是主键值，取整行需要再查一次主键索引。
          also:
            - 先查到 ID，再拿 ID 去查数据。
            - 非聚簇索引查完还要回表。
          explanation: 每命中一条，就要多走一遍树。
          probe: 按有索引的邮箱查询并取出所有列，要经过哪几步？
      - id: covering
        weight: 2
        en:
          text: A covering index contains all the columns a query needs, avoiding the row lookup.
          also:
            - If everything is in the index, the table is not touched.
            - An index-only scan shows as "Using index" in EXPLAIN.
          explanation: It removes a random read for every row.
          probe: Why can selecting just the ID and email be much quicker than selecting everything?
        zh:
          text: 覆盖索引包含查询所需的全部列，可以避免回表。
          also:
            - 要的字段索引里都有，就不用再查表了。
            - 索引覆盖时 Extra 里会显示 Using index。
          explanation: 每一行都省掉了一次随机读。
          probe: 为什么只查 ID 和邮箱，会比查所有列快很多？
      - id: key-choice
        weight: 2
        en:
          text: A short, increasing primary key avoids page splits and keeps secondary indexes small.
          also:
            - Use an auto-increment ID so that new rows go at the end.
            - Random UUID keys cause page splits and bloat every index.
          explanation: Rows are placed by key, and every secondary entry carries it.
          probe: What would a random 36-character string as the ID do to this table?
        zh:
          text: 主键短且递增，可以减少页分裂，也让二级索引更小。
          also:
            - 用自增 ID，新数据总是追加在末尾。
            - 随机 UUID 做主键会导致页分裂、索引膨胀。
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
          explanation: A B-tree can seek to a value, but not to a position.
          probe: How many rows does the database handle to produce those twenty?
        zh:
          text: OFFSET 要读出并丢弃前面所有的行，所以越往后越慢。
          also:
            - 为了二十条，得先扫过两百万条。
            - 深分页的开销是 offset 加 limit。
          explanation: B+ 树能按值定位，不能按第几行定位。
          probe: 为了给出这二十行，数据库一共处理了多少行？
      - id: keyset
        weight: 3
        en:
          text: "Use keyset pagination: filter for rows after the last one seen."
          also:
            - Remember where the last page ended and continue from there.
            - Seek with a cursor, such as WHERE id > last_id, instead of an offset.
          explanation: Every page then costs the same as the first.
          probe: What could the client send instead of a page number?
        zh:
          text: 改用游标分页，从上一页最后一条之后开始查。
          also:
            - 记住上次翻到哪，接着往后取。
            - 用 where id > last_id 的 keyset 方式代替 offset。
          explanation: 这样每一页的开销都和第一页一样。
          probe: 客户端不传页码的话，可以传什么？
      - id: tie-break
        weight: 1
        en:
          text: Add a unique tie-breaker such as the ID to the sort key.
          also:
            - Equal timestamps need the ID too, or rows get skipped.
            - Use a composite cursor of created_at and id.
          explanation: Without a total order, rows at a page boundary repeat or vanish.
          probe: Fifty rows have the same timestamp and a page ends among them. What happens?
        zh:
          text: 排序键要加上 ID 这类唯一列来打破并列。
          also:
            - 时间相同时还得比 ID，不然会漏数据。
            - 用 created_at 加 id 做组合游标。
          explanation: 顺序不唯一，页边界上的行就会重复或丢失。
          probe: 五十行的时间完全相同，某一页恰好在它们中间结束，会怎样？
      - id: deferred
        weight: 1
        en:
          text: If page jumps are needed, page through IDs in a covering index and then fetch the rows.
          also:
            - Find the twenty IDs first, then load only those rows.
            - Use a deferred join on an index-only subquery.
          explanation: It still skips entries, but avoids fetching each skipped row.
          probe: The product insists on "go to page 5,000". How can you make that cheaper?
        zh:
          text: 必须跳页时，先在覆盖索引上分页取 ID，再取整行。
          also:
            - 先查出二十个 ID，再只加载这些行。
            - 用子查询做延迟关联，减少回表。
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
          explanation: Default isolation does not make the read and the write one step.
          probe: One item is left and two requests arrive together. What does each one see and do?
        zh:
          text: 两个事务在写入前读到了同样的库存，导致更新丢失。
          also:
            - 两个人都看到还剩一件，就都下单了。
            - 普通 select 是快照读不加锁，先查后改有竞态。
          explanation: 默认隔离级别不会把读和写变成一步。
          probe: 只剩一件，两个请求同时进来，各自看到了什么、做了什么？
      - id: conditional
        weight: 3
        en:
          text: Decrement in one conditional UPDATE and check the affected row count.
          also:
            - Let the database subtract one only if there is still stock.
            - Run SET stock = stock - 1 WHERE stock > 0 atomically.
          explanation: The condition is evaluated on the current row while it is locked.
          probe: Could you do it without reading first? How would you know that it worked?
        zh:
          text: 用一条带条件的 UPDATE 扣减，并检查影响行数。
          also:
            - 让数据库在还有库存时才减一。
            - set stock = stock - 1 where stock > 0，原子扣减。
          explanation: 条件是在锁住最新的行之后判断的。
          probe: 能不能不先查就完成扣减？怎么知道成功了？
      - id: pessimistic
        weight: 2
        en:
          text: Lock the row with SELECT FOR UPDATE so that others wait until the commit.
          also:
            - Lock the product when you read it.
            - Take a pessimistic row lock.
          explanation: The next reader gets the new value once the lock is released.
          probe: You need several checks between the read and the write. How do you keep others out meanwhile?
        zh:
          text: 用 SELECT FOR UPDATE 锁住这一行，别人要等到提交之后。
          also:
            - 读的时候就把这个商品锁上。
            - 加悲观锁，也就是排他行锁。
          explanation: 锁释放后，下一个人读到的是新值。
          probe: 读和写之间还要做好几项检查，这期间怎么不让别人插进来？
      - id: optimistic
        weight: 2
        en:
          text: Update only if a version number is unchanged, and retry on conflict.
          also:
            - Check that nobody changed it since you read it, or try again.
            - Use optimistic locking with a version column.
          explanation: Nothing is held while you think, but contention causes retries.
          probe: Conflicts are rare and you don't want to make anyone wait. How could you detect one instead?
        zh:
          text: 版本号没变才更新，冲突了就重试。
          also:
            - 写的时候确认没人改过，否则重来。
            - 加 version 字段做乐观锁。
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
          explanation: Row locks are kept until the transaction ends.
          probe: What sequence of updates from two requests leads to this error?
        zh:
          text: 两个事务以相反的顺序锁行，互相等待。
          also:
            - 一个拿着 A 等 B，另一个拿着 B 等 A。
            - 行锁形成了循环等待。
          explanation: 行锁要到事务结束才释放。
          probe: 两个请求按什么样的次序更新，会出现这个错误？
      - id: victim
        weight: 2
        en:
          text: The database aborts one transaction, which the application should retry.
          also:
            - One of them gets rolled back and has to run again.
            - The deadlock detector picks a victim, so retry the whole transaction.
          explanation: All of the victim's work is undone, not just its last statement.
          probe: What becomes of the two transactions, and what should your code do then?
        zh:
          text: 数据库会回滚其中一个事务，应用应该重试。
          also:
            - 其中一个被撤销，需要重新执行。
            - 死锁检测选出 victim 回滚，业务重试整个事务。
          explanation: 被撤销的是整个事务，不只是最后一条语句。
          probe: 这两个事务最后各自怎么样了？你的代码接下来该做什么？
      - id: report
        weight: 1
        en:
          text: The database's deadlock report shows the statements and locks involved.
          also:
            - Look in the database log to see which two queries clashed.
            - Read SHOW ENGINE INNODB STATUS for the latest deadlock.
          explanation: The application's error shows only one side.
          probe: Your stack trace shows one side only. How do you find the other?
        zh:
          text: 数据库的死锁日志会给出相关的语句和锁。
          also:
            - 查数据库日志，看是哪两条 SQL 冲突。
            - 用 show engine innodb status 看最近一次死锁。
          explanation: 应用的报错只能看到其中一方。
          probe: 堆栈里只有其中一方，怎么找到另一方？
      - id: order
        weight: 3
        en:
          text: Always lock rows in the same order.
          also:
            - Update the account with the smaller ID first.
            - Sort the keys to get a consistent lock ordering.
          explanation: With one global order, no cycle can form.
          probe: How would you change the transfer so that this pair can never get stuck?
        zh:
          text: 始终按相同的顺序给行加锁。
          also:
            - 总是先更新 ID 小的账户。
            - 先对主键排序，保证加锁顺序一致。
          explanation: 有了全局统一的顺序，就形成不了环。
          probe: 转账逻辑怎么改，这两个请求就再也不会卡住？
      - id: short
        weight: 1
        en:
          text: Keep transactions short and well indexed so that they hold fewer locks.
          also:
            - Do less inside the transaction and commit sooner.
            - Avoid big transactions and unindexed updates that widen the lock range.
          explanation: Less overlap means fewer chances to collide.
          probe: What about a transaction's size or its queries makes collisions more likely?
        zh:
          text: 让事务尽量短并走索引，减少持有的锁。
          also:
            - 事务里少做事，早点提交。
            - 拆分大事务，避免无索引更新扩大锁范围。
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
          explanation: Replaying the same changes yields the same data.
          probe: How does an UPDATE on one server come to appear on the other?
        zh:
          text: 主库把变更日志传给从库，从库重放。
          also:
            - 从库把主库的修改拿过来依次执行。
            - 从库拉取 binlog 写入 relay log 再回放。
          explanation: 重放同样的变更，就得到同样的数据。
          probe: 一台机器上的 UPDATE，是怎么出现在另一台上的？
      - id: async
        weight: 3
        en:
          text: Replication is asynchronous, so a replica lags behind the primary.
          also:
            - The save returns before the copy has caught up.
            - Replication lag causes stale reads.
          explanation: The commit does not wait for any replica.
          probe: At the moment the user sees "saved", what state is the second server in?
        zh:
          text: 复制是异步的，从库会落后于主库。
          also:
            - 保存已经返回了，从库还没同步到。
            - 主从延迟导致读到旧数据。
          explanation: 提交时并不等待任何从库。
          probe: 用户看到“保存成功”的那一刻，另一台机器是什么状态？
      - id: read-own
        weight: 3
        en:
          text: After a write, read from the primary or wait until the replica has caught up.
          also:
            - Send that user's reads to the main database for a few seconds.
            - Get read-your-writes by pinning to the primary or waiting for the GTID or LSN.
          explanation: Only reads that need freshness pay for it.
          probe: How do you make sure people always see their own edits, while most reads stay where they are?
        zh:
          text: 写入之后改读主库，或者等从库追上再读。
          also:
            - 刚改完的几秒内，这个用户的查询走主库。
            - 强制读主，或等 GTID 位点，保证读己之写。
          explanation: 只让需要最新数据的读付出代价。
          probe: 怎么保证用户总能看到自己的修改，同时大部分读请求保持不动？
      - id: reduce
        weight: 1
        en:
          text: Monitor lag and reduce its causes, such as large transactions or slow replay.
          also:
            - Split up big batch jobs and stop using replicas that fall behind.
            - Alert on replica lag and enable parallel apply in MySQL.
          explanation: One huge transaction holds up everything behind it.
          probe: Every night the gap grows to ten minutes. What would you look for?
        zh:
          text: 监控延迟，并消除大事务、回放慢等成因。
          also:
            - 把大批量操作拆小，落后的从库先摘掉。
            - 对主从延迟告警，MySQL 开并行复制。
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
          explanation: Its cost is the outer row count times one lookup.
          probe: You join ten orders to a million customers by ID. How should that run?
        zh:
          text: 嵌套循环为外表每一行查找匹配，适合行数少且内表有索引的情况。
          also:
            - 小表驱动大表，每行去另一张表走索引查。
            - index nested loop join 适合驱动表小的场景。
          explanation: 开销是外表行数乘以一次查找。
          probe: 十个订单按 ID 关联一百万客户，应该怎么执行？
      - id: hash
        weight: 3
        en:
          text: A hash join builds a hash table on the smaller input, suiting large equality joins.
          also:
            - Load one side into a map and run the other side past it.
            - Hash join has build and probe phases and needs no index.
          explanation: Each input is read once if the table fits in memory.
          probe: Two large tables, no useful index. How do you avoid comparing every pair?
        zh:
          text: 哈希连接用较小的输入建哈希表，适合大数据量的等值连接。
          also:
            - 把一边放进 map，再拿另一边逐行去匹配。
            - hash join 分 build 和 probe 两步，不需要索引。
          explanation: 哈希表放得进内存时，两边各读一遍就够了。
          probe: 两张大表，没有可用的索引，怎么避免两两比较？
      - id: merge
        weight: 2
        en:
          text: A merge join steps through two inputs sorted on the join key.
          also:
            - If both sides are in order, walk down them together.
            - Sort-merge join is cheap when indexes already supply the order.
          explanation: It needs little memory once the inputs are sorted.
          probe: Both inputs already come out ordered by the key. How could you exploit that?
        zh:
          text: 归并连接同时遍历两个按关联键有序的输入。
          also:
            - 两边都排好序，就用双指针一起往下走。
            - 索引已经提供顺序时，sort merge join 很便宜。
          explanation: 输入有序之后，它几乎不需要额外内存。
          probe: 两边的数据本来就按关联键排好了，怎么利用这一点？
      - id: planner
        weight: 1
        en:
          text: The planner picks the algorithm and join order from estimated row counts.
          also:
            - The database guesses the sizes and takes the cheapest way.
            - A cost-based optimiser decides using table statistics.
          explanation: A bad estimate leads to the wrong algorithm.
          probe: Who decides which method is used, and on what evidence?
        zh:
          text: 优化器根据估算的行数选择算法和连接顺序。
          also:
            - 数据库估一下数据量，挑最便宜的方式。
            - CBO 依据统计信息算 cost 来决定。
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
          explanation: The locked range can extend past the condition, to the next index entry.
          probe: The table has ages 18, 25 and 40. Which parts of the index are held?
        zh:
          text: InnoDB 加临键锁，锁住扫描到的索引记录及其前面的间隙。
          also:
            - 既锁匹配的行，也锁行与行之间的空隙。
            - next-key lock 等于记录锁加间隙锁。
          explanation: 锁的范围可能超出查询条件，延伸到下一条索引记录。
          probe: 表里有 18、25、40 三个年龄，索引上哪些部分被占住了？
      - id: phantoms
        weight: 3
        en:
          text: Gap locks block inserts into the range, which prevents phantom rows.
          also:
            - Nobody can add a new matching row until you commit.
            - Locking the gaps stops phantoms for locking reads.
          explanation: A row that does not exist yet cannot be locked directly.
          probe: Another session tries to add a 27-year-old. What happens, and why is that wanted?
        zh:
          text: 间隙锁阻止向范围内插入，从而防止幻读。
          also:
            - 你提交之前，别人加不进符合条件的新行。
            - gap lock 挡住 insert，解决当前读的幻读。
          explanation: 还不存在的行没法直接加锁。
          probe: 另一个会话想新增一个 27 岁的人，会怎样？为什么需要这样？
      - id: no-index
        weight: 2
        en:
          text: Without a usable index, every scanned record is locked, in effect the whole table.
          also:
            - If it has to scan everything, it locks everything.
            - A full scan puts next-key locks on the entire clustered index.
          explanation: Locks follow the access path rather than the result.
          probe: Suppose age has no index. Who else is affected?
        zh:
          text: 没有可用索引时，扫描到的记录全被锁住，相当于锁表。
          also:
            - 要扫全表，就会把全表都锁上。
            - 不走索引会给整个聚簇索引加 next-key lock。
          explanation: 锁跟着访问路径走，而不是跟着结果走。
          probe: 假如 age 上没有索引，还有谁会受影响？
      - id: unique
        weight: 1
        en:
          text: An equality match on a unique index locks only the record it finds.
          also:
            - Looking up an existing row by primary key locks just that row.
            - On a unique hit, the next-key lock degrades to a record lock.
          explanation: Uniqueness already rules out a second matching row.
          probe: How would it differ for `WHERE id = 7`, when that row exists?
        zh:
          text: 唯一索引等值查询命中时，只锁那一条记录。
          also:
            - 按主键查到一行，就只锁这一行。
            - 唯一索引命中，next-key lock 退化为记录锁。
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
          explanation: The log is enough to rebuild the lost pages.
          probe: What has reached the disk at the moment the client hears "committed"?
        zh:
          text: 返回提交成功之前，修改已经刷入预写日志。
          also:
            - 先把做了什么记到磁盘上的日志里。
            - commit 时 redo log 或 WAL 会 fsync 落盘。
          explanation: 有日志就足以重建丢失的页。
          probe: 客户端收到“已提交”的那一刻，什么已经在磁盘上了？
      - id: sequential
        weight: 2
        en:
          text: Appending to a log is sequential and much cheaper than writing scattered data pages.
          also:
            - One small append beats writing pages all over the disk.
            - WAL turns random I/O into sequential I/O and allows group commit.
          explanation: A few changed bytes would otherwise cost a whole page write.
          probe: Why not simply write the changed pages at every commit?
        zh:
          text: 日志是顺序追加，比写分散的数据页便宜得多。
          also:
            - 追加一小段，比到处写页快。
            - WAL 把随机 IO 变成顺序 IO，还能组提交。
          explanation: 否则改几个字节也得写一整页。
          probe: 为什么不在每次提交时直接把改过的页写下去？
      - id: checkpoint
        weight: 2
        en:
          text: Dirty pages are flushed later, and checkpoints limit how much log must be kept.
          also:
            - The real data is written in the background, after which old log can go.
            - Checkpointing advances the recovery start point.
          explanation: Checkpoints trade background writes against recovery time.
          probe: After months of commits, what keeps recovery from taking hours?
        zh:
          text: 脏页稍后才刷盘，检查点限制了需要保留的日志量。
          also:
            - 数据在后台慢慢写回，写完旧日志就能丢了。
            - checkpoint 推进恢复的起点。
          explanation: 检查点是在后台写入量和恢复时间之间取舍。
          probe: 数据库已经连续写了几个月，靠什么避免崩溃恢复要花几个小时？
      - id: recovery
        weight: 3
        en:
          text: Crash recovery replays the log and discards uncommitted work.
          also:
            - On restart it redoes the logged changes and drops unfinished transactions.
            - Redo rolls forward from the checkpoint, and undo rolls back the rest.
          explanation: Both durability and atomicity are restored.
          probe: The server starts up again. What does it do before accepting queries?
        zh:
          text: 崩溃恢复时重放日志，并丢弃未提交的修改。
          also:
            - 重启后照着日志重做一遍，没做完的事务撤销。
            - 从 checkpoint 开始用 redo 前滚，再用 undo 回滚。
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
          explanation: Scans must still read the pages that they occupy.
          probe: If the number of rows is the same, what is filling the file?
        zh:
          text: 更新和删除会在表里留下失效的旧版本，造成膨胀。
          also:
            - 每次更新都写一份新的，旧的还留着。
            - MVCC 产生了大量 dead tuple。
          explanation: 扫描时仍然要读它们占着的页。
          probe: 行数没变，那文件里多出来的是什么？
      - id: autovacuum
        weight: 3
        en:
          text: Vacuum makes dead space reusable, so tune autovacuum to keep up.
          also:
            - The background clean-up needs to run more often on this table.
            - Lower the autovacuum scale factor and raise its cost limit.
          explanation: By default it waits until about a fifth of the table is dead.
          probe: What normally tidies this up, and what would you adjust?
        zh:
          text: VACUUM 让死元组的空间可以复用，要调优 autovacuum 使它跟得上。
          also:
            - 让后台清理在这张表上跑得更勤。
            - 调低 autovacuum 的 scale factor，调高 cost limit。
          explanation: 默认要等大约五分之一的行失效才触发。
          probe: 正常情况下是谁来清理的？你会调整什么？
      - id: horizon
        weight: 2
        en:
          text: Long-running transactions stop vacuum from removing old versions.
          also:
            - One session left open can block the clean-up.
            - An idle-in-transaction session or stale replication slot holds back the xmin horizon.
          explanation: A version must stay while any snapshot might see it.
          probe: The clean-up runs constantly yet removes nothing. What do you look for?
        zh:
          text: 长事务会让 VACUUM 无法清除旧版本。
          also:
            - 一个一直没提交的会话就能卡住清理。
            - idle in transaction 或废弃的复制槽拖住了 xmin。
          explanation: 只要还有快照可能看到，这个版本就得留着。
          probe: 清理一直在跑，却什么都清不掉，你会查什么？
      - id: rewrite
        weight: 2
        en:
          text: Shrinking the file takes a table rewrite, with VACUUM FULL or online with pg_repack.
          also:
            - To get the disk space back you must rebuild the table.
            - VACUUM FULL takes an exclusive lock, so use pg_repack in production.
          explanation: Plain vacuum returns only empty pages at the end of the file.
          probe: The table is already five times too big. How do you get the disk back while staying online?
        zh:
          text: 要缩小文件必须重写表，可以用 VACUUM FULL 或在线的 pg_repack。
          also:
            - 想把磁盘空间要回来，得重建这张表。
            - vacuum full 会锁表，线上用 pg_repack。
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
          correction: They pile up. Busy tables need more vacuuming, not less.
        zh:
          text: 是 autovacuum 拖慢了系统，繁忙的表应该关掉它。
          also:
            - Postgres 是原地更新的，不做 vacuum 也行。
          challenge: 关掉之后，那些旧版本怎么办？
          correction: 旧版本会越积越多，繁忙的表需要更多而不是更少的清理。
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
          explanation: The same ALTER syntax can take milliseconds or hours.
          probe: Why does one ALTER finish instantly and another take the site down for hours?
        zh:
          text: 有的变更要重写整张表并阻塞写入，有的只改元数据。
          also:
            - 改类型要把每行拷一遍，期间表被锁住。
            - 先确认 DDL 是 instant、inplace 还是 copy。
          explanation: 同样是 ALTER，可能几毫秒，也可能几小时。
          probe: 为什么有的 ALTER 瞬间完成，有的却让服务停几个小时？
      - id: lock-queue
        weight: 3
        en:
          text: An ALTER waiting for its lock blocks all later queries, so set a short lock timeout.
          also:
            - If it gets stuck behind a long transaction, everything piles up behind it.
            - Guard the metadata lock wait with lock_timeout and retries.
          explanation: New queries queue behind the waiting exclusive request.
          probe: A change that takes a millisecond in staging freezes production while a report runs. Why?
        zh:
          text: ALTER 等锁时会堵住后面所有查询，所以要设置很短的锁超时。
          also:
            - 它被长事务卡住，后面的请求就全堆起来了。
            - 当心 MDL 锁排队，设 lock_wait_timeout 并重试。
          explanation: 新来的查询都排在这个排他锁请求的后面。
          probe: 测试环境一毫秒就完成的变更，线上碰到一个报表在跑就把整张表卡死了，为什么？
      - id: online-index
        weight: 2
        en:
          text: Build the index with the online method, so that writes can continue.
          also:
            - Create the index in the background without locking the table.
            - Use CREATE INDEX CONCURRENTLY, or LOCK=NONE in MySQL.
          explanation: A plain CREATE INDEX in Postgres blocks writes until it ends.
          probe: How do you add the index while orders keep arriving?
        zh:
          text: 用在线方式建索引，让写入可以继续。
          also:
            - 后台建索引，不锁表。
            - PG 用 create index concurrently，MySQL 用 Online DDL。
          explanation: Postgres 普通的 CREATE INDEX 会一直阻塞写入。
          probe: 订单还在不断写入，这个索引怎么加？
      - id: shadow
        weight: 3
        en:
          text: Copy into a new column or shadow table, keep it in sync, and then swap.
          also:
            - Build the new version alongside the old one and switch over at the end.
            - Use gh-ost or pt-online-schema-change, or dual-write and backfill.
          explanation: Only the final swap needs a brief lock.
          probe: How do you get every row into the new type while the old one stays in use?
        zh:
          text: 把数据拷到新列或影子表，保持同步，最后切换。
          also:
            - 在旁边建一份新的，追平后再换过去。
            - 用 gh-ost、pt-osc，或者双写加回填。
          explanation: 只有最后的切换需要短暂加锁。
          probe: 旧的列还在用，怎么把每一行都变成新类型？
      - id: throttle
        weight: 1
        en:
          text: Backfill in small throttled batches while watching replica lag and load.
          also:
            - Do a few thousand rows at a time, with pauses.
            - Chunk the copy by primary key and throttle on replication lag.
          explanation: One giant transaction holds locks and stalls replicas.
          probe: How do you keep moving that much data from hurting everyone else?
        zh:
          text: 小批量、限速地回填，同时关注主从延迟和负载。
          also:
            - 每次几千行，中间歇一歇。
            - 按主键分 chunk，根据复制延迟限流。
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
          explanation: The complexity of sharding is permanent.
          probe: What would you want to have ruled out before starting?
        zh:
          text: 分片之前先尝试归档、优化、读写分离等更便宜的办法。
          also:
            - 先把历史订单挪走、做优化，实在不行再拆。
            - 单主库的写入或容量到瓶颈才 sharding。
          explanation: 分片带来的复杂度是永久的。
          probe: 动手之前，你想先排除哪些可能？
      - id: shard-key
        weight: 3
        en:
          text: Choose a shard key that spreads load evenly and matches the main queries.
          also:
            - Split by user ID so that one person's orders are together.
            - Hash on buyer_id so most requests route to a single shard.
          explanation: The key decides both balance and how many shards a query touches.
          probe: What decides which server an order goes to, and why that?
        zh:
          text: 分片键要让负载均匀，并且匹配主要的查询。
          also:
            - 按用户 ID 分，一个人的订单都在一起。
            - 对 buyer_id 做 hash，多数请求只路由到一个分片。
          explanation: 分片键既决定是否均衡，也决定一次查询要访问几个分片。
          probe: 一个订单落到哪台机器由什么决定？为什么选它？
      - id: fan-out
        weight: 3
        en:
          text: Queries without the shard key hit every shard, unless you keep a second index or copy.
          also:
            - A seller's list would have to ask all the databases and merge the results.
            - Avoid scatter-gather with a copy keyed by seller or a search index.
          explanation: Sorting and paging across shards get costlier with each shard.
          probe: How does a merchant see their latest fifty orders?
        zh:
          text: 不带分片键的查询要访问所有分片，除非另建索引或副本。
          also:
            - 卖家查列表得问遍所有库再合并。
            - 按卖家维度做异构索引，或者同步到 ES。
          explanation: 分片越多，跨分片排序和分页越贵。
          probe: 商家要看自己最近的五十个订单，怎么查？
      - id: cross-shard
        weight: 2
        en:
          text: Joins and transactions across shards are hard, so keep related data on one shard.
          also:
            - You can no longer commit to two databases in one simple transaction.
            - Co-locate related tables to avoid distributed transactions and cross-shard joins.
          explanation: Each server guarantees only its own rows.
          probe: An order and its line items must be saved together. What does that demand of your layout?
        zh:
          text: 跨分片的关联和事务很难做，相关数据要放在同一分片。
          also:
            - 两个库没法再用一个普通事务提交。
            - 用绑定表避免跨库 join 和分布式事务。
          explanation: 每台机器只能保证自己的那部分数据。
          probe: 订单和它的明细必须一起保存，这对数据的分布有什么要求？
      - id: ids
        weight: 1
        en:
          text: Sharded rows need globally unique IDs instead of per-table auto-increment.
          also:
            - Each database counting from one would give duplicate order numbers.
            - Generate Snowflake IDs or allocate ID ranges.
          explanation: Embedding the shard in the ID also makes lookups by ID routable.
          probe: How do new orders get their numbers afterwards?
        zh:
          text: 分片后需要全局唯一 ID，不能再用单表自增。
          also:
            - 各库都从一开始数，订单号会重复。
            - 用雪花算法或号段模式生成分布式 ID。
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
          explanation: A small change in an estimate can tip the choice between very different plans.
          probe: The SQL and the schema are the same. Which input to the decision is not?
        zh:
          text: 计划取决于统计信息估算的行数，统计可能过时，要用 ANALYZE 刷新。
          also:
            - 数据变了，数据库对它的认识还是旧的。
            - 统计信息不准导致基数估计错误，重新 analyze table。
          explanation: 估算的小变化就可能让选择倒向完全不同的计划。
          probe: SQL 和表结构都没变，做决定的依据里什么变了？
      - id: compare
        weight: 2
        en:
          text: Compare estimated with actual row counts in the plan to find the misestimate.
          also:
            - See where it expected ten rows and got a million.
            - Use EXPLAIN ANALYZE to check estimated against actual rows per node.
          explanation: The first big error usually explains the rest of the plan.
          probe: How would you pin down the step at which its reasoning went wrong?
        zh:
          text: 对比计划中的估算行数和实际行数，找出估错的地方。
          also:
            - 看哪一步以为只有十行，实际有一百万行。
            - 用 explain analyze 逐个节点比较 rows。
          explanation: 第一个大的偏差通常就能解释整个计划。
          probe: 你怎么确定它是在哪一步判断错的？
      - id: skew
        weight: 2
        en:
          text: Skewed values or correlated columns mislead estimates, even with fresh statistics.
          also:
            - One huge customer makes the average meaningless.
            - The planner assumes independence and uniformity, so add histograms or extended statistics.
          explanation: Multiplying the selectivities of related columns underestimates the rows.
          probe: Its information is up to date and the guess is still a thousand times out. What about the data could do that?
        zh:
          text: 数据倾斜或列之间相关，即使统计是新的也会估错。
          also:
            - 有一个特别大的客户，平均值就没意义了。
            - 优化器假设均匀且独立，需要直方图或扩展统计。
          explanation: 把相关列的选择率相乘，会低估行数。
          probe: 信息已经是最新的，估算还是差了一千倍，数据的什么特点会导致这样？
      - id: stabilise
        weight: 2
        en:
          text: Make the good plan clearly cheapest with a better index, using hints only as a stopgap.
          also:
            - Force the old index for now, then fix the index or the query properly.
            - FORCE INDEX or plan pinning stops the bleeding; a matching composite index is the cure.
          explanation: A forced plan stays forced when the data changes again.
          probe: How do you get it fast tonight, and how do you keep it from flipping again?
        zh:
          text: 用更合适的索引让正确计划明显占优，hint 只用来应急。
          also:
            - 先强制走原来的索引，再从索引或 SQL 上根治。
            - force index 先止血，再建匹配的联合索引。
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
          explanation: No serial order of the two could give this result.
          probe: What did each transaction believe, and was it still true at commit?
        zh:
          text: 这是写偏斜，每个事务依据的快照都被对方的写入推翻了。
          also:
            - 两人都看到有两个人值班，谁也看不到对方的修改。
            - 读集重叠、写集不相交，就是 write skew。
          explanation: 两个事务无论谁先谁后，都得不到这个结果。
          probe: 每个事务以为的情况是什么？到提交时还成立吗？
      - id: no-conflict
        weight: 3
        en:
          text: Snapshot isolation detects only writes to the same row, and these touch different rows.
          also:
            - Each changed only their own record, so nothing clashed.
            - There is no write-write conflict for first-committer-wins to catch.
          explanation: Reads leave no trace that would block or abort a writer.
          probe: Two updates to one counter would have been caught at this level. Why not these?
        zh:
          text: 快照隔离只检测对同一行的写冲突，而它们改的是不同的行。
          also:
            - 各改各的记录，没有任何冲突。
            - 没有写写冲突，first-committer-wins 不起作用。
          explanation: 读操作不会留下能阻止写入的痕迹。
          probe: 在这个级别，两个事务改同一个计数器会被发现，这里为什么不会？
      - id: lock-reads
        weight: 2
        en:
          text: Lock the rows the decision depends on, or update one shared parent row.
          also:
            - Make both go through the same shift record so that one has to wait.
            - Use SELECT FOR UPDATE, or materialise the conflict on a common row.
          explanation: At Postgres's repeatable read, a parent row must be updated, not just locked, or the waiter keeps its old snapshot.
          probe: Without changing the isolation level, how do you make the two collide?
        zh:
          text: 锁住判断所依赖的那些行，或者更新同一条父记录。
          also:
            - 让两人都去改同一条班次记录，这样就得排队。
            - 用 select for update，或者把冲突物化到同一行。
          explanation: 在 Postgres 可重复读下，父记录要真正更新而不只是加锁，否则等待方仍用旧快照。
          probe: 不改隔离级别，怎么让这两个事务撞上？
      - id: serializable
        weight: 2
        en:
          text: Serializable isolation aborts one of the transactions, which the application must retry.
          also:
            - Use the strictest level and run it again when it fails.
            - Postgres's SSI detects the read-write dependencies and raises a serialisation failure.
          explanation: InnoDB's serializable gets there with shared locks, and here a deadlock.
          probe: How could the database catch every rule of this kind for you, and what must your code do in return?
        zh:
          text: 串行化级别会中止其中一个事务，应用需要重试。
          also:
            - 用最高的隔离级别，失败了就再来一次。
            - PG 的 SSI 检测读写依赖，报 serialization failure。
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
          correction: Each changes a different row, so both checks pass. The version must be on something they share.
        zh:
          text: 给每个医生的记录加版本号就能避免。
          also:
            - 这就是丢失更新，对这一行加乐观锁就行。
          challenge: 每个事务检查和修改的是谁的版本号？
          correction: 它们改的是不同的行，两边的检查都会通过，版本号必须放在共用的记录上。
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
          explanation: The two logs belong to different layers and have different readers.
          probe: What would go wrong if it simply wrote one and then the other?
        zh:
          text: 事务只写进一份日志，主库和从库就会不一致。
          also:
            - 主库有这条修改而从库没有，或者反过来。
            - redo 管崩溃恢复，binlog 管复制，两者必须对得上。
          explanation: 两份日志属于不同的层，使用者也不同。
          probe: 如果只是简单地先写一份再写另一份，会出什么问题？
      - id: two-phase
        weight: 3
        en:
          text: MySQL prepares in the redo log, writes the binlog, and then commits in InnoDB.
          also:
            - Redo is first marked as ready, and finished only after the binlog is written.
            - "It is an internal XA two-phase commit: prepare, binlog, commit."
          explanation: Once prepared, InnoDB can still go either way.
          probe: What is the exact order of writes during one commit?
        zh:
          text: MySQL 先写 redo 并标记 prepare，再写 binlog，最后在 InnoDB 提交。
          also:
            - redo 先记成准备状态，binlog 写完才算完成。
            - 内部 XA 两阶段提交：prepare、binlog、commit。
          explanation: 处于 prepare 状态时，InnoDB 既能提交也能回滚。
          probe: 一次提交过程中，各次写入的确切顺序是什么？
      - id: decide
        weight: 3
        en:
          text: Recovery commits a prepared transaction if it is complete in the binlog, and otherwise rolls it back.
          also:
            - After a crash, the binlog decides whether it counts.
            - Prepared XIDs are looked up in the binlog to commit or roll back.
          explanation: The durable binlog write is the real commit point.
          probe: On restart it finds a transaction that was left halfway. How does it decide its fate?
        zh:
          text: 恢复时，prepare 的事务在 binlog 里完整就提交，否则回滚。
          also:
            - 崩溃之后以 binlog 为准决定算不算数。
            - 拿 XID 去 binlog 里找，找到就 commit，找不到就 rollback。
          explanation: binlog 落盘才是真正的提交点。
          probe: 重启时发现一个进行到一半的事务，怎么决定它的去留？
      - id: flush
        weight: 1
        en:
          text: The guarantee needs both logs to be flushed to disk at each commit.
          also:
            - If either log is only in the OS cache, a power cut can break it.
            - Set sync_binlog and innodb_flush_log_at_trx_commit to 1.
          explanation: The order of writes means nothing unless they are durable.
          probe: Which configuration choices would quietly void this protection?
        zh:
          text: 这个保证要求每次提交时两份日志都刷盘。
          also:
            - 只写到系统缓存的话，断电就不保了。
            - sync_binlog 和 innodb_flush_log_at_trx_commit 设成双 1。
          explanation: 写入不持久，顺序就没有意义。
          probe: 哪些配置会让这层保护悄悄失效？
      - id: group
        weight: 2
        en:
          text: Group commit lets many transactions share one disk flush.
          also:
            - Commits are batched and synced together.
            - A leader fsyncs the binlog for the whole commit group.
          explanation: Flushes per transaction fall as concurrency rises.
          probe: How can it commit far more transactions a second than the disk can do syncs?
        zh:
          text: 组提交让多个事务共用一次刷盘。
          also:
            - 把一批提交攒在一起落盘。
            - group commit 由 leader 替整组做 fsync。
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
          explanation: With asynchronous replication, the newest commits exist only on the primary.
          probe: The primary's disk is destroyed a millisecond after it says "committed". Where is that payment?
        zh:
          text: 提交必须等至少一个从库持久化收到之后才返回。
          also:
            - 第二台机器也有了，才告诉客户端成功。
            - 用同步复制或无损半同步，至少一个从库 ACK。
          explanation: 异步复制下，最新的提交只存在于主库。
          probe: 主库刚返回“已提交”，一毫秒后磁盘就毁了，这笔支付在哪里？
      - id: most-advanced
        weight: 2
        en:
          text: Promote the replica that has received the most of the log.
          also:
            - Pick the one with the newest data.
            - Compare GTID sets or LSNs and let the most advanced replica finish replay.
          explanation: The last commit may have been confirmed by only one of them.
          probe: Both replicas are healthy. Does it matter which one takes over?
        zh:
          text: 要提升收到日志最多的那个从库。
          also:
            - 选数据最新的那台当主库。
            - 比较 GTID 或 LSN，回放完再提升。
          explanation: 最后一次提交可能只有其中一台确认过。
          probe: 两个从库都健康，让哪个接管有区别吗？
      - id: fence
        weight: 3
        en:
          text: Fence the old primary so that two servers never accept writes at once.
          also:
            - Make sure the old one really cannot write before switching.
            - Prevent split brain with STONITH or a leader lease.
          explanation: An unreachable primary may still be serving some clients.
          probe: The primary was only cut off, and some clients can still reach it. What must happen?
        zh:
          text: 必须隔离旧主库，避免两台同时接受写入。
          also:
            - 切换前先确保旧主真的写不了。
            - 用 fencing 或租约防止脑裂。
          explanation: 联系不上的主库，可能仍在为部分客户端服务。
          probe: 主库其实只是网络被隔开了，部分客户端还能连上它，这时必须做什么？
      - id: quorum
        weight: 1
        en:
          text: A majority of observers should decide on failover, not a single monitor.
          also:
            - Several nodes have to agree that the primary is down.
            - Elect the leader through a consensus store such as etcd.
          explanation: One observer cannot tell a dead server from its own broken link.
          probe: Who gets to declare the primary dead?
        zh:
          text: 故障切换应由多数派决定，而不是单个监控节点。
          also:
            - 要几个节点都认为主库挂了才切。
            - 通过 etcd 这类共识组件选主。
          explanation: 单个观察者分不清是对方挂了还是自己断网了。
          probe: 由谁来宣布主库已经挂了？
      - id: price
        weight: 2
        en:
          text: Synchronous replication adds commit latency and stops writes when no replica responds.
          also:
            - Every write is slower, and without replicas you must refuse writes.
            - You trade availability and a cross-zone round trip for an RPO of zero.
          explanation: Carrying on alone would break the promise.
          probe: What do users pay for this on a normal day, and on a day when both replicas are unreachable?
        zh:
          text: 同步复制增加提交延迟，没有从库响应时写入会停止。
          also:
            - 每次写都变慢，从库都不在就只能拒绝写入。
            - 用可用性和跨机房 RTT 换 RPO 为零。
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
          correction: By default it times out and continues asynchronously, so later commits can be lost.
        zh:
          text: MySQL 半同步复制用默认配置就绝不会丢数据。
          also:
            - 只要开了半同步，每个提交就一定在从库上。
          challenge: 主库等确认等了十秒还没等到，它会怎么做？
          correction: 默认会超时并退化成异步复制，之后的提交就可能丢失。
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
