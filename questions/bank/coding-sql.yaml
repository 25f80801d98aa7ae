topic: coding-sql
questions:
  - slug: sql-never-ordered
    level: 1
    tags: [sql, joins]
    en:
      text: |-
        Marketing wants to write to the customers who have never placed an order. An order counts whatever its status. Guests can check out without an account, and their rows in `orders` have a NULL `customer_id`.

        Return the `id` and `name` of each such customer, once each, in any order. Two customers may share a name.
      model_answer: >-
        This is an anti-join, so I use NOT EXISTS to keep the customers with no matching order. I avoid NOT IN
        here, because a single NULL in the subquery makes the test unknown and no rows come back. With an
        index on the order's customer id, each customer costs one lookup, about O(n log m) in all, and nothing
        extra has to be stored.
      hint: You are looking for the absence of a row.
      clarification: The database is SQLite. A cancelled order is still an order, and a guest's order belongs to nobody.
    zh:
      text: |-
        市场部想联系那些从来没下过单的客户。订单不论什么状态都算下过单。游客不注册也能下单，这类订单在 `orders` 里的 `customer_id` 是 NULL。

        请返回这些客户的 `id` 和 `name`，每人一行，顺序不限。不同的客户可能重名。
      model_answer: 这是一个反连接，我用 NOT EXISTS 留下找不到对应订单的客户。这里不用 NOT IN，因为子查询里只要有一个 NULL，判断结果就成了未知，一行都查不出来。在订单的 customer_id 上建索引后，每个客户只需查一次索引，总共大约 O(n log m)，也不用额外存中间结果。
      hint: 你要找的是“不存在某一行”。
      clarification: 数据库是 SQLite。已取消的订单也算订单，游客的订单不属于任何客户。
    key_points:
      - id: anti-join
        weight: 3
        en:
          text: Use an anti-join such as NOT EXISTS to keep customers with no matching order.
          also:
            - Left join the orders and keep the rows where the order id is null.
            - Use NOT IN over the customer ids of the orders, with the nulls filtered out first.
          wrong:
            - An inner join to orders, keeping rows whose order id is NULL, finds them.
            - I join on the customer ids being unequal, which leaves those with no order.
          near:
            - I need to compare the two tables.
          explanation: Either form asks, for each customer, whether a match is missing.
          probe: What shape will your query have?
        zh:
          text: 用 NOT EXISTS 这样的反连接，保留没有对应订单的客户。
          also:
            - 左连接订单表，再筛出订单 id 为空的行。
            - 先滤掉订单里为空的客户 id，再用 NOT IN 排除下过单的客户。
          wrong:
            - 内连接订单表，再保留订单 id 为 NULL 的行，就找到了。
            - 连接条件写成客户 id 不相等，剩下的就是没下过单的。
          near:
            - 需要把两张表对照一下。
          explanation: 两种写法都是在逐个客户判断是否缺少匹配。
          probe: 你的查询大致是什么结构？
      - id: not-in
        weight: 2
        after_code: true
        en:
          text: NOT IN returns no rows if its subquery contains a NULL, because the comparison is unknown.
          also:
            - One null in the list stops NOT IN from ever being true.
          wrong:
            - NOT IN simply ignores the NULLs in its subquery.
            - A NULL in the subquery makes NOT IN true for everyone, so all customers come back.
          near:
            - The guest orders are something to watch for.
          explanation: x NOT IN (1, NULL) means x <> 1 AND x <> NULL, and the second half is never true.
          probe: There are a few ways to write this. Which would the guest checkouts break, and why?
        zh:
          text: 子查询里有 NULL 时 NOT IN 查不出任何行，因为比较结果是未知。
          also:
            - 列表里只要有一个空值，NOT IN 就永远不为真。
          wrong:
            - NOT IN 会直接忽略子查询里的 NULL。
            - 子查询里有 NULL，NOT IN 对所有人都成立，会返回全部客户。
          near:
            - 游客的订单需要留意一下。
          explanation: x NOT IN (1, NULL) 等于 x <> 1 AND x <> NULL，后半句永远不为真。
          probe: 这个查询有好几种写法，哪一种会被游客订单搞坏？为什么？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: With an index on the order's customer id, each customer costs one lookup, about O(n log m) in all.
          also:
            - Index the foreign key so that the orders are not scanned for every customer.
          wrong:
            - Even with an index on the order's customer id, each customer scans all the orders.
            - The index on the orders' own primary key is what makes each customer's check fast.
          near:
            - Indexes affect how fast this runs.
          explanation: Without an index or a hash join, it can take n times m steps.
          probe: How does this perform with millions of rows, and what would help?
        zh:
          text: 在订单的 customer_id 上建索引，每个客户只查一次，总共约 O(n log m)。
          also:
            - 给外键加索引，避免对每个客户都扫一遍订单表。
          wrong:
            - 即使订单的 customer_id 上有索引，每个客户也要扫描全部订单。
            - 每个客户查得快，靠的是订单表自己的主键索引。
          near:
            - 索引会影响这个查询的速度。
          explanation: 既没有索引又不走哈希连接的话，可能要 n 乘 m 步。
          probe: 数据到了几百万行，它的性能如何？怎么优化？
    misconceptions:
      - id: same
        point: not-in
        en:
          text: NOT IN and NOT EXISTS always give the same result.
          also:
            - The two are interchangeable whatever the data holds.
          challenge: What does 3 NOT IN (1, NULL) evaluate to?
          correction: If the list contains a NULL, NOT IN gives unknown for a value that matches nothing, so the row is dropped. NOT EXISTS has no such trap.
        zh:
          text: NOT IN 和 NOT EXISTS 的结果总是一样的。
          also:
            - 不管数据是什么，两者都可以互换。
          challenge: 3 NOT IN (1, NULL) 的结果是什么？
          correction: 列表里有 NULL 时，没匹配上的值做 NOT IN 得到的是未知，这一行会被丢掉。NOT EXISTS 没有这个坑。
    traps:
      - id: equals-null
        weight: 2
        point: anti-join
        en:
          text: '`o.id = NULL` finds the unmatched rows of a left join.'
          also:
            - Or left join and filter on the order id equals NULL, with a plain equals sign.
          fact: '`o.id IS NULL` finds the unmatched rows of a left join.'
          why: Comparing with NULL using `=` is unknown, so no row passes.
          check: Which rows does `WHERE o.id = NULL` keep?
          right: None at all
          wrong: The unmatched ones
        zh:
          text: '`o.id = NULL` 能找出左连接里没匹配上的行。'
          also:
            - 也可以左连接，再用等号判断订单 id 等于 NULL。
          fact: '`o.id IS NULL` 才能找出左连接里没匹配上的行。'
          why: 用 `=` 和 NULL 比较结果是未知，没有行能通过。
          check: '`WHERE o.id = NULL` 会保留哪些行？'
          right: 一行都不保留
          wrong: 没匹配上的行
      - id: exists-null
        weight: 2
        point: not-in
        en:
          text: NULL customer ids make NOT EXISTS return no rows.
          also:
            - The guest orders break NOT EXISTS too, unless I filter them out first.
          fact: NULL customer ids have no effect on NOT EXISTS.
          why: Those orders simply match no customer.
          check: How do guest orders affect the NOT EXISTS query?
          right: They change nothing
          wrong: They empty the result
        zh:
          text: 为 NULL 的 customer_id 会让 NOT EXISTS 查不出任何行。
          also:
            - 不先过滤掉游客订单的话，NOT EXISTS 也会出问题。
          fact: 为 NULL 的 customer_id 对 NOT EXISTS 没有影响。
          why: 这些订单只是匹配不上任何客户。
          check: 游客订单对 NOT EXISTS 查询有什么影响？
          right: 没有任何影响
          wrong: 结果会变成空
      - id: needs-distinct
        weight: 1
        point: anti-join
        en:
          text: NOT EXISTS can return a customer more than once.
          also:
            - I need DISTINCT, because the subquery could duplicate customer rows.
          fact: NOT EXISTS returns each customer at most once.
          why: It filters rows without joining any on.
          check: How often can NOT EXISTS return one customer?
          right: At most once
          wrong: Several times
        zh:
          text: NOT EXISTS 可能把同一个客户返回多次。
          also:
            - 得加 DISTINCT，因为子查询可能让客户的行重复。
          fact: NOT EXISTS 对每个客户最多返回一次。
          why: 它只是过滤行，不会连接出新的行。
          check: NOT EXISTS 会把一个客户返回几次？
          right: 最多一次
          wrong: 可能多次
      - id: exists-reads-all
        weight: 1
        point: cost
        en:
          text: EXISTS has to read all of a customer's orders.
          also:
            - The subquery fetches every matching order and then checks whether there were any.
          fact: EXISTS can stop at a customer's first order.
          why: One match already settles the answer.
          check: How many matching orders does EXISTS need to find?
          right: Just one
          wrong: All of them
        zh:
          text: EXISTS 必须读完一个客户的所有订单。
          also:
            - 子查询先把匹配的订单全查出来，再看有没有。
          fact: EXISTS 找到客户的第一条订单就可以停。
          why: 有一条匹配，结果就确定了。
          check: EXISTS 需要找到多少条匹配的订单？
          right: 一条就够
          wrong: 全部
      - id: count-star-zero
        weight: 2
        point: anti-join
        en:
          text: After a left join, `HAVING COUNT(*) = 0` finds customers with no orders.
          also:
            - Another way is to left join, group by customer and keep those whose count star is zero.
          fact: After a left join, `HAVING COUNT(o.id) = 0` finds customers with no orders.
          why: An unmatched customer still has one row, which `COUNT(*)` counts.
          check: What is `COUNT(*)` for an unmatched customer in a left join?
          right: One
          wrong: Zero
        zh:
          text: 左连接之后，`HAVING COUNT(*) = 0` 能找出没有订单的客户。
          also:
            - 还可以左连接再按客户分组，留下 count 星号等于零的。
          fact: 左连接之后，`HAVING COUNT(o.id) = 0` 才能找出没有订单的客户。
          why: 没匹配上的客户仍有一行，`COUNT(*)` 会把它算进去。
          check: 左连接里没匹配上的客户，`COUNT(*)` 是多少？
          right: 是 1
          wrong: 是 0
      - id: fk-auto-index
        weight: 1
        point: cost
        en:
          text: Every database indexes foreign key columns automatically.
          also:
            - customer_id is a foreign key, so SQLite or Postgres has already indexed it.
          fact: SQLite and PostgreSQL leave foreign key columns unindexed unless you add an index.
          why: MySQL's InnoDB is one that does create it for you.
          check: How does a foreign key column get indexed in SQLite or PostgreSQL?
          right: You create the index
          wrong: The constraint creates it
        zh:
          text: 所有数据库都会自动给外键列建索引。
          also:
            - customer_id 是外键，SQLite 或 Postgres 已经自动建好索引了。
          fact: SQLite 和 PostgreSQL 不会自动给外键列建索引。
          why: MySQL 的 InnoDB 才会自动创建。
          check: SQLite 或 PostgreSQL 里，外键列的索引是怎么来的？
          right: 自己手动创建
          wrong: 随约束自动创建
    stretch:
      en:
        text: Put the date condition inside the subquery or the ON clause, not in the outer WHERE.
        also:
          - Filter the orders by date before the anti-join.
        explanation: The condition says which orders count as a match, not which results to keep.
        probe: Now they want everyone with no order this year. What changes, and where?
      zh:
        text: 把日期条件放进子查询或 ON 子句，而不是外层的 WHERE。
        also:
          - 先按日期过滤订单，再做反连接。
        explanation: 这个条件决定的是哪些订单算匹配，而不是保留哪些结果。
        probe: 现在他们想要今年没下过单的人，要改什么？改在哪儿？
    task:
      title:
        en: Customers who never ordered
        zh: 从未下过单的客户
      tables: |
        CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
        CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers (id), status TEXT NOT NULL);
      compare: unordered
      hints:
        - en: Start from the customers, since each result row is one of them.
          zh: 从客户表出发，因为结果的每一行都是一个客户。
        - en: For each customer, ask whether any order points at them.
          zh: 对每个客户问一句：有没有订单指向他？
        - en: Select from customers where there does not exist an order whose customer_id equals the customer's id.
          zh: 从 customers 里查，条件是不存在 customer_id 等于该客户 id 的订单。
      kinds:
        - id: guests
          en: What does your query do when an order belongs to no customer?
          zh: 有订单不属于任何客户时，你的查询会怎样？
        - id: status
          misread: true
          en: Look again at which orders count.
          zh: 再看看哪些订单算数。
        - id: names
          en: What if two customers have the same name?
          zh: 两个客户重名会怎样？
        - id: all-or-none
          en: What if everybody has ordered, or nobody has?
          zh: 所有人都下过单，或者谁都没下过，会怎样？
      solution: |
        SELECT c.id, c.name
        FROM customers AS c
        WHERE NOT EXISTS (SELECT 1 FROM orders AS o WHERE o.customer_id = c.id)
      wrong: |
        SELECT id, name FROM customers WHERE id NOT IN (SELECT customer_id FROM orders)
      cases:
        - visible: true
          input: |
            INSERT INTO customers VALUES (1, 'Ann'), (2, 'Bo'), (3, 'Cai');
            INSERT INTO orders VALUES (10, 1, 'paid'), (11, 1, 'paid');
          expected: [[2, Bo], [3, Cai]]
        - visible: true
          input: |
            INSERT INTO customers VALUES (1, 'Ann'), (2, 'Bo');
            INSERT INTO orders VALUES (10, 2, 'shipped');
          expected: [[1, Ann]]
        - kind: all-or-none
          input: |
            INSERT INTO customers VALUES (1, 'Ann'), (2, 'Bo');
          expected: [[1, Ann], [2, Bo]]
        - kind: all-or-none
          input: |
            INSERT INTO customers VALUES (1, 'Ann'), (2, 'Bo');
            INSERT INTO orders VALUES (1, 2, 'paid'), (2, 1, 'paid');
          expected: []
        - kind: status
          input: |
            INSERT INTO customers VALUES (1, 'Ann'), (2, 'Bo');
            INSERT INTO orders VALUES (2, 1, 'cancelled');
          expected: [[2, Bo]]
        - kind: names
          input: |
            INSERT INTO customers VALUES (1, 'Li'), (2, 'Li'), (3, 'Li');
            INSERT INTO orders VALUES (1, 2, 'paid');
          expected: [[1, Li], [3, Li]]
        - kind: guests
          input: |
            INSERT INTO customers VALUES (1, 'Ann'), (2, 'Bo');
            INSERT INTO orders VALUES (1, NULL, 'paid'), (2, 1, 'paid');
          expected: [[2, Bo]]
        - kind: guests
          input: |
            INSERT INTO customers VALUES (1, 'Ann');
            INSERT INTO orders VALUES (1, NULL, 'paid');
          expected: [[1, Ann]]
  - slug: sql-ticket-queue
    level: 1
    tags: [sql, sorting]
    en:
      text: |-
        Our support screen lists the `tickets` that need a person: those whose `status` is not `closed` and that are not assigned to `bot`. A ticket with a NULL `assignee` is unassigned, and needs a person too.

        Return each one's `id` and `priority`, with the smallest priority number first. Tickets whose priority is still NULL go last. Within the same priority, or among those with none, the lower `id` comes first.
      model_answer: >-
        Comparing NULL with bot gives unknown, and WHERE drops such rows, so I add an explicit IS NULL test
        for the assignee. Databases disagree on where nulls sort, and SQLite puts them first, so I ask for
        NULLS LAST and then order by id. The query scans the table and sorts the matches, which is O(n log n)
        with linear space. Since most tickets end up closed, a partial index on just the open ones would keep
        it fast.
      hint: Two of the columns can be NULL. Think about each in the clause where you use it.
      clarification: >-
        The database is SQLite. Status is never NULL and can be any word. Everything is in lower case, and a
        missing priority stays NULL in the result.
    zh:
      text: |-
        客服页面要列出 `tickets` 里需要人工处理的工单：`status` 不是 `closed`，并且没有分配给 `bot`。`assignee` 为 NULL 表示还没分配，同样需要人工处理。

        请返回这些工单的 `id` 和 `priority`，优先级数字小的排在前面，优先级还是 NULL 的排在最后。优先级相同或者都没有优先级时，`id` 小的在前。
      model_answer: NULL 和 bot 比较的结果是未知，WHERE 会把这种行丢掉，所以我给 assignee 显式加上 IS NULL 判断。空值排在哪里各个数据库不一样，SQLite 默认排最前，所以我写明 NULLS LAST，再按 id 排。这个查询要扫表再排序，时间 O(n log n)，空间线性。大部分工单最终都会关闭，只给未关闭的建一个部分索引，就能一直很快。
      hint: 有两列可能是 NULL，想想它们在各自用到的子句里会怎样。
      clarification: 数据库是 SQLite。status 不会是 NULL，取值不限。所有值都是小写，没有优先级的在结果里仍然是 NULL。
    key_points:
      - id: unknown
        weight: 3
        en:
          text: Comparing with NULL gives unknown, so the assignee needs an explicit IS NULL test.
          also:
            - A plain not-equal filter drops the null rows, so use COALESCE or a null-safe comparison.
          wrong:
            - I add `assignee = NULL` to bring back the unassigned tickets.
            - Comparing NULL with bot gives false, so `NOT (assignee = 'bot')` keeps those rows.
          near:
            - The unassigned tickets need a bit of thought.
          explanation: WHERE keeps only the rows for which its condition is true.
          probe: How will your filter treat a ticket that nobody has picked up?
        zh:
          text: 和 NULL 比较的结果是未知，所以 assignee 要显式判断 IS NULL。
          also:
            - 普通的不等于会漏掉空值的行，要用 COALESCE 或空值安全的比较。
          wrong:
            - 我加一个 `assignee = NULL`，把未分配的工单找回来。
            - NULL 和 bot 比较结果是 false，所以 `NOT (assignee = 'bot')` 能保留这些行。
          near:
            - 未分配的工单需要多想一下。
          explanation: WHERE 只保留条件为真的行。
          probe: 还没人认领的工单，你的过滤条件会怎么对待它？
      - id: null-order
        weight: 2
        en:
          text: Databases differ on where nulls sort, so ask for NULLS LAST explicitly.
          also:
            - SQLite puts nulls first by default, so order by an is-null flag before the priority.
          wrong:
            - Every database sorts NULLs last in ascending order, so nothing extra is needed.
            - NULLs sort as zero, so they land between negative and positive priorities.
          near:
            - Missing priorities affect the ordering.
          explanation: Ascending, SQLite and MySQL put nulls first, and Postgres puts them last.
          probe: How will you get the order right for every ticket?
        zh:
          text: 空值的排序位置因数据库而异，要显式写 NULLS LAST。
          also:
            - SQLite 默认把空值排最前，所以先按是否为空排，再按优先级排。
          wrong:
            - 所有数据库升序时都把 NULL 排最后，不用额外处理。
            - 排序时 NULL 被当作 0，会排在负数和正数之间。
          near:
            - 没有优先级的工单会影响排序。
          explanation: 升序时，SQLite 和 MySQL 把空值排最前，Postgres 排最后。
          probe: 你怎么保证每张工单都排在正确的位置？
      - id: cost
        weight: 1
        after_code: true
        en:
          text: It scans the table and sorts the matches, which is O(n log n) with linear space.
          also:
            - A full scan is O(n), followed by a sort of the remaining rows.
          wrong:
            - With no index, the whole query is O(n), sorting included.
            - With no index it's O(log n), because the database binary searches on status.
          near:
            - It gets slower as the table grows.
          explanation: With no useful index, every row has to be read.
          probe: What work does the database do to answer this?
        zh:
          text: 要扫描全表再对结果排序，时间 O(n log n)，空间线性。
          also:
            - 全表扫描是 O(n)，之后还要给剩下的行排序。
          wrong:
            - 没有索引时，算上排序整个查询也是 O(n)。
            - 没有索引也是 O(log n)，因为数据库会对 status 做二分查找。
          near:
            - 表越大，查询越慢。
          explanation: 没有可用的索引时，每一行都得读。
          probe: 为了回答这个查询，数据库要做哪些工作？
      - id: partial
        weight: 1
        after_code: true
        en:
          text: A partial index on only the open tickets keeps it fast.
          also:
            - Index just the rows that are not closed, or archive the closed ones.
          wrong:
            - A partial index on the closed tickets is what speeds up this query.
            - In SQLite or PostgreSQL, a partial index covers every row, but stores only a prefix of each value.
          near:
            - There are ways to keep it quick as tickets pile up.
          explanation: The index stays as small as the backlog, however long the history grows.
          probe: After five years, nearly all the rows are history. What would you do?
        zh:
          text: 只给未关闭的工单建部分索引，查询就能保持很快。
          also:
            - 索引里只放没关闭的行，或者把已关闭的归档。
          wrong:
            - 给已关闭的工单建部分索引，就能加速这个查询。
            - SQLite 或 PostgreSQL 的部分索引包含所有的行，只是每个值只存一个前缀。
          near:
            - 工单越积越多时，也有办法让它保持很快。
          explanation: 不管历史数据有多少，索引都只和积压的工单一样大。
          probe: 五年之后，表里几乎全是历史数据，你会怎么办？
    misconceptions:
      - id: not-equal
        point: unknown
        en:
          text: A not-equal comparison is true for NULL, so unassigned rows are kept automatically.
          also:
            - NULL is different from bot, so it passes the filter.
          challenge: What do you get from SELECT NULL <> 'bot'?
          correction: The result is NULL, not true, and WHERE discards the row.
        zh:
          text: 不等于比较对 NULL 为真，未分配的行会自动保留。
          also:
            - NULL 和 bot 不一样，所以能通过过滤。
          challenge: SELECT NULL <> 'bot' 会得到什么？
          correction: 结果是 NULL 而不是真，WHERE 会丢掉这一行。
    traps:
      - id: sqlite-nulls-last
        weight: 2
        point: null-order
        en:
          text: SQLite sorts NULLs last in ascending order by default.
          also:
            - In SQLite a plain ORDER BY priority already puts the missing ones at the bottom.
          fact: SQLite sorts NULLs first in ascending order by default.
          why: It treats NULL as smaller than any value, unlike PostgreSQL.
          check: Where do NULLs go in SQLite's default ascending order?
          right: First
          wrong: Last
        zh:
          text: SQLite 升序时默认把 NULL 排在最后。
          also:
            - SQLite 里直接 ORDER BY priority，没有优先级的就在最底下了。
          fact: SQLite 升序时默认把 NULL 排在最前。
          why: 它把 NULL 看作比任何值都小，和 PostgreSQL 相反。
          check: SQLite 默认升序时 NULL 排在哪里？
          right: 最前面
          wrong: 最后面
      - id: or-precedence
        weight: 2
        point: unknown
        en:
          text: In SQL, OR binds more tightly than AND.
          also:
            - I don't need brackets, since the two assignee tests are ORed before the status is ANDed.
          fact: In SQL, AND binds more tightly than OR.
          why: Without brackets, closed tickets can slip through the OR.
          check: How is `a AND b OR c` grouped?
          right: (a AND b) OR c
          wrong: a AND (b OR c)
        zh:
          text: SQL 里 OR 的优先级比 AND 高。
          also:
            - 不用加括号，assignee 的两个条件会先做 OR，再和 status 做 AND。
          fact: SQL 里 AND 的优先级比 OR 高。
          why: 不加括号，已关闭的工单就可能从 OR 那边漏进来。
          check: '`a AND b OR c` 是怎么结合的？'
          right: (a AND b) OR c
          wrong: a AND (b OR c)
      - id: ties-stable
        weight: 2
        point: null-order
        en:
          text: Rows with equal priority are guaranteed to come back in id order.
          also:
            - Ties keep their primary key order anyway, so id needn't be in the ORDER BY.
          fact: Rows with equal priority come back in no guaranteed order.
          why: The id must be listed as a second sort key.
          check: What order do tied rows have without a second sort key?
          right: An unspecified order
          wrong: Primary key order
        zh:
          text: 优先级相同的行保证按 id 顺序返回。
          also:
            - 并列的本来就保持主键顺序，ORDER BY 里不用写 id。
          fact: 优先级相同的行，返回顺序没有保证。
          why: 必须把 id 写成第二个排序键。
          check: 没有第二个排序键时，并列的行是什么顺序？
          right: 顺序不确定
          wrong: 按主键顺序
      - id: mysql-nulls-last
        weight: 1
        point: null-order
        en:
          text: MySQL supports the `NULLS LAST` syntax.
          also:
            - NULLS LAST is portable, so the same query runs on MySQL 8 unchanged.
          fact: MySQL 8 lacks the `NULLS LAST` syntax.
          why: Sort by `priority IS NULL` first to get the same effect.
          check: How do you put NULLs last in MySQL 8?
          right: Sort by IS NULL first
          wrong: Write NULLS LAST
        zh:
          text: MySQL 支持 `NULLS LAST` 语法。
          also:
            - NULLS LAST 是通用的，这条 SQL 放到 MySQL 8 上也能直接跑。
          fact: MySQL 8 不支持 `NULLS LAST` 语法。
          why: 先按 `priority IS NULL` 排序可以达到同样的效果。
          check: MySQL 8 里怎么把 NULL 排到最后？
          right: 先按 IS NULL 排序
          wrong: 直接写 NULLS LAST
      - id: is-null-direction
        weight: 2
        point: null-order
        en:
          text: '`ORDER BY priority IS NULL` puts the NULL priorities first.'
          also:
            - Sorting ascending on the is-null test brings the missing ones to the top.
          fact: '`ORDER BY priority IS NULL` puts the NULL priorities last.'
          why: The test gives 0 for real values and 1 for NULL.
          check: Where does ascending `priority IS NULL` put the NULLs?
          right: At the end
          wrong: At the start
        zh:
          text: '`ORDER BY priority IS NULL` 会把 NULL 排在最前。'
          also:
            - 按是否为空做升序，没有优先级的就跑到最上面了。
          fact: '`ORDER BY priority IS NULL` 会把 NULL 排在最后。'
          why: 有值时这个判断是 0，为 NULL 时是 1。
          check: 按 `priority IS NULL` 升序，NULL 排在哪里？
          right: 最后面
          wrong: 最前面
      - id: partial-any-query
        weight: 1
        point: partial
        en:
          text: A partial index on open tickets can serve any query on the table.
          also:
            - That same index would speed up listing the closed ones too.
          fact: A partial index on open tickets serves only queries limited to open tickets.
          why: The other rows are absent from it.
          check: Which queries can use an index on only the open tickets?
          right: Those filtered to open tickets
          wrong: Any on the indexed columns
        zh:
          text: 未关闭工单的部分索引可以用于这张表的任何查询。
          also:
            - 查已关闭的工单，也能靠同一个索引加速。
          fact: 未关闭工单的部分索引只能用于限定了未关闭工单的查询。
          why: 其他的行根本不在索引里。
          check: 只包含未关闭工单的索引，哪些查询能用？
          right: 限定未关闭工单的
          wrong: 用到索引列的都行
    stretch:
      en:
        text: COUNT(*) counts every row, while counting a column skips its nulls.
        also:
          - Aggregates over a column ignore null values.
        explanation: The difference between the two is the number of unassigned tickets.
        probe: One dashboard shows COUNT(*) and another COUNT(assignee). Why do they disagree?
      zh:
        text: COUNT(*) 统计所有行，对某一列计数则会跳过空值。
        also:
          - 针对列的聚合函数会忽略 NULL。
        explanation: 两者之差就是未分配的工单数。
        probe: 一个看板用 COUNT(*)，另一个用 COUNT(assignee)，为什么数字对不上？
    task:
      title:
        en: The support queue
        zh: 客服工单队列
      tables: |
        CREATE TABLE tickets (id INTEGER PRIMARY KEY, status TEXT NOT NULL, assignee TEXT, priority INTEGER);
      hints:
        - en: Check what a comparison gives when one side is NULL.
          zh: 先确认一边是 NULL 时比较的结果是什么。
        - en: 'NULL needs its own handling twice: in the filter and in the sort.'
          zh: NULL 要单独处理两次：过滤时一次，排序时一次。
        - en: Keep rows that are not closed and, in brackets, whose assignee is null or not bot. Order by priority with NULLS LAST, then by id.
          zh: 保留未关闭、并且（assignee 为空或不是 bot）的行，注意加括号。按 priority 排序并加上 NULLS LAST，再按 id 排。
      kinds:
        - id: status
          misread: true
          en: Look again at which statuses belong on the screen.
          zh: 再看看哪些状态的工单应该显示。
        - id: unassigned
          en: What happens to tickets that have no assignee, closed or not?
          zh: 没有处理人的工单会怎样？已关闭和未关闭的都想一想。
        - id: order
          en: Where does a ticket with no priority end up, next to any other number?
          zh: 没有优先级的工单，和任意数字相比会排在哪里？
      solution: |
        SELECT id, priority
        FROM tickets
        WHERE status <> 'closed' AND (assignee IS NULL OR assignee <> 'bot')
        ORDER BY priority NULLS LAST, id
      wrong: |
        SELECT id, priority
        FROM tickets
        WHERE status <> 'closed' AND assignee <> 'bot'
        ORDER BY priority NULLS LAST, id
      cases:
        - visible: true
          input: |
            INSERT INTO tickets VALUES (1, 'open', 'ann', 2), (2, 'closed', 'ann', 1), (3, 'open', 'bot', 1), (4, 'open', 'bo', 1);
          expected: [[4, 1], [1, 2]]
        - visible: true
          input: |
            INSERT INTO tickets VALUES (1, 'open', 'ann', NULL), (2, 'open', 'bo', 3), (3, 'open', 'ann', 3);
          expected: [[2, 3], [3, 3], [1, null]]
        - kind: status
          input: |
            INSERT INTO tickets VALUES (1, 'waiting', 'ann', 2), (2, 'reopened', 'abbot', 1), (3, 'closed', 'bo', 1);
          expected: [[2, 1], [1, 2]]
        - kind: status
          input: |
            INSERT INTO tickets VALUES (1, 'closed', 'ann', 1), (2, 'open', 'bot', 2);
          expected: []
        - kind: unassigned
          input: |
            INSERT INTO tickets VALUES (1, 'open', NULL, 2), (2, 'open', 'ann', 1);
          expected: [[2, 1], [1, 2]]
        - kind: unassigned
          input: |
            INSERT INTO tickets VALUES (1, 'closed', NULL, 1), (2, 'open', NULL, 5), (3, 'closed', 'ann', 1);
          expected: [[2, 5]]
        - kind: order
          input: |
            INSERT INTO tickets VALUES (5, 'open', 'ann', NULL), (2, 'open', 'bo', NULL), (9, 'open', 'ann', 0), (7, 'open', 'bo', 10), (8, 'open', 'bo', 9);
          expected: [[9, 0], [8, 9], [7, 10], [2, null], [5, null]]
        - kind: order
          input: |
            INSERT INTO tickets VALUES (1, 'open', 'ann', NULL), (2, 'open', 'ann', 2000000000);
          expected: [[2, 2000000000], [1, null]]
  - slug: sql-paid-totals
    level: 2
    tags: [sql, joins, aggregation]
    en:
      text: |-
        Finance wants one row for every customer in `customers`: their `id`, how many of their `orders` have the status `paid`, and the sum of those orders' `cents`.

        A customer with no paid orders still appears, with 0 in both columns. A paid order can be for 0 cents, and it counts. The rows can be in any order.
      model_answer: >-
        I left join from customers to orders and put the paid condition in the ON clause, because in WHERE it
        would remove the customers with no match. I count the order id rather than star, so an unmatched
        customer gets zero, and wrap the sum in COALESCE since it would be NULL. With an index on the customer
        id the join is about O(n log m) plus the matching orders, and each group needs only two running
        values. If the report were read constantly I would keep a summary table, accepting extra work on
        writes or slightly stale numbers.
      hint: Follow a customer whose only order was cancelled through each clause.
      clarification: The database is SQLite. Every order belongs to a customer, and no column is ever NULL.
    zh:
      text: |-
        财务想要一张报表，`customers` 里的每位客户一行：客户的 `id`、他在 `orders` 里状态为 `paid` 的订单数，以及这些订单的 `cents` 之和。

        没有已付订单的客户也要出现，两列都显示 0。已付订单的金额可能是 0，这样的订单也要计数。行的顺序不限。
      model_answer: 我从客户表左连接订单表，把已付款的条件写在 ON 里，因为放在 WHERE 里会把没匹配上的客户过滤掉。计数时数订单 id 而不是星号，没匹配的客户才会是零；求和的结果会是 NULL，所以再套一层 COALESCE。customer_id 上有索引时，连接大约是 O(n log m) 加上匹配的订单数，每组只需要两个累计值。如果这张报表被频繁读取，我会维护一张汇总表，代价是写入多一些开销，或者数据略有延迟。
      hint: 拿一个只有一笔已取消订单的客户，顺着每个子句走一遍。
      clarification: 数据库是 SQLite。每笔订单都属于某个客户，所有列都不会是 NULL。
    key_points:
      - id: on-clause
        weight: 3
        en:
          text: Left join the orders with the paid condition in the ON clause, since WHERE would remove unmatched customers.
          also:
            - Use an outer join and filter the status before joining or inside a CASE.
            - Select every customer and compute both figures in correlated subqueries.
          wrong:
            - The paid condition must go in WHERE, since in ON it would drop the unmatched customers.
            - An inner join with the paid condition in ON keeps the customers who have no orders.
          near:
            - It matters where the paid condition goes.
          explanation: A WHERE test on the right-hand table rejects the NULL rows that the outer join added.
          probe: How do you make sure that nobody drops out of the report?
        zh:
          text: 左连接订单表，把已付款条件写在 ON 里，写在 WHERE 里会去掉没匹配的客户。
          also:
            - 用外连接，状态在连接之前过滤，或者放进 CASE 里。
            - 查出所有客户，两个数各用一个关联子查询来算。
          wrong:
            - 已付款条件必须写在 WHERE 里，写在 ON 里会丢掉没匹配的客户。
            - 用内连接，把已付款条件写在 ON 里，没有订单的客户也会保留。
          near:
            - 已付款条件写在哪里是有讲究的。
          explanation: 在 WHERE 里判断右表的列，会把外连接补出来的 NULL 行过滤掉。
          probe: 你怎么保证报表里一个人都不少？
      - id: zeros
        weight: 2
        en:
          text: Count the order id rather than star, and wrap the sum in COALESCE to get zero.
          also:
            - COUNT(*) would give 1 and SUM would give NULL for an unmatched customer.
          wrong:
            - Grouping after the left join, `COUNT(*)` gives zero for a customer with no matching orders.
            - SUM returns zero when there are no matching orders, so COALESCE isn't needed.
          near:
            - Customers with no orders need the right numbers too.
          explanation: The outer join leaves one row of NULLs, which COUNT of a column skips.
          probe: What do your two numbers come to for someone who has bought nothing, and why?
        zh:
          text: 计数用订单 id 而不是星号，求和套上 COALESCE 才能得到零。
          also:
            - 对没匹配的客户，COUNT(*) 会得到 1，SUM 会得到 NULL。
          wrong:
            - 左连接之后再分组，没有匹配订单的客户，`COUNT(*)` 得到的就是 0。
            - 没有匹配的订单时 SUM 会返回 0，不需要 COALESCE。
          near:
            - 没有订单的客户，数字也得是对的。
          explanation: 外连接会留下一行 NULL，对列计数时会跳过它。
          probe: 对于什么都没买过的人，你的两个数会是多少？为什么？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: With an index on the customer id, the join costs about O(n log m) plus the matching orders.
          also:
            - Index the foreign key, so that each order is read once rather than once per customer.
          wrong:
            - Even with an index on the customer id, the join compares every customer with every order.
            - With an index the whole report takes O(log m), however many customers there are.
          near:
            - The join is where most of the work goes.
          explanation: An index that also holds status and cents spares the visits to the table.
          probe: How does this perform on big tables, and what would help?
        zh:
          text: customer_id 上有索引时，连接的开销约为 O(n log m) 加上匹配的订单数。
          also:
            - 给外键建索引，每笔订单只读一次，而不是每个客户都扫一遍。
          wrong:
            - 即使 customer_id 上有索引，连接也要把每个客户和每个订单比一遍。
            - 有了索引，不管多少客户，整张报表都是 O(log m)。
          near:
            - 主要的开销在连接上。
          explanation: 索引里再带上 status 和 cents，连回表都省了。
          probe: 表很大时它的性能如何？怎么优化？
      - id: summary
        weight: 1
        after_code: true
        en:
          text: Keep a summary table, at the price of extra work on writes or stale numbers.
          also:
            - Precompute the totals in a materialised view that is refreshed periodically.
          wrong:
            - A summary table is always up to date, and costs nothing extra on writes.
            - An ordinary view stores the totals, so reading it avoids recomputing them.
          near:
            - A report that's read constantly deserves some optimising.
          explanation: The aggregation is paid for once instead of on each read.
          probe: This is now on a page that loads a thousand times a minute. What would you do?
        zh:
          text: 维护一张汇总表，代价是写入开销增加或者数据有延迟。
          also:
            - 用定期刷新的物化视图预先算好。
          wrong:
            - 汇总表总是最新的，写入时也没有任何额外开销。
            - 普通视图会把汇总结果存下来，读它就不用重新计算。
          near:
            - 报表读得很频繁的话，值得优化一下。
          explanation: 聚合只做一次，而不是每次读都做。
          probe: 现在它被放到了一个每分钟打开上千次的页面上，你会怎么做？
    misconceptions:
      - id: where-same
        point: on-clause
        en:
          text: A condition means the same in ON as in WHERE for a left join.
          also:
            - The left join keeps every customer even with the status filter in WHERE.
          challenge: What is the status in the joined row of a customer with no orders?
          correction: In a left join, unmatched rows have NULL in the right table's columns. A WHERE comparison on those columns discards such rows, so the join behaves like an inner one.
        zh:
          text: 对左连接来说，条件写在 ON 和 WHERE 里是一样的。
          also:
            - 即使在 WHERE 里过滤状态，左连接也会保留所有客户。
          challenge: 没有订单的客户，连接后那一行的 status 是什么？
          correction: 左连接中没匹配上的行，右表的列都是 NULL。在 WHERE 里比较这些列会把这样的行丢掉，效果就成了内连接。
    traps:
      - id: count-skips-zero
        weight: 2
        point: zeros
        en:
          text: '`COUNT(cents)` skips orders whose amount is zero.'
          also:
            - Counting the cents column would miss the free orders, as zeros aren't counted.
          fact: '`COUNT(cents)` skips only NULL amounts.'
          why: Zero is an ordinary value.
          check: Which values does `COUNT(column)` leave out?
          right: Only NULLs
          wrong: NULLs and zeros
        zh:
          text: '`COUNT(cents)` 会跳过金额为 0 的订单。'
          also:
            - 对金额列计数会漏掉免费的订单，因为 0 不算。
          fact: '`COUNT(cents)` 只跳过为 NULL 的金额。'
          why: 0 是一个普通的值。
          check: '`COUNT(列)` 不统计哪些值？'
          right: 只有 NULL
          wrong: NULL 和 0
      - id: count-null
        weight: 1
        point: zeros
        en:
          text: Grouping after the left join, `COUNT(o.id)` returns NULL for a customer with no orders.
          also:
            - When I left join and then group, the count comes out NULL as well, so it needs a COALESCE just like the sum.
          fact: Grouping after the left join, `COUNT(o.id)` returns zero for a customer with no orders.
          why: It is SUM that returns NULL when it has no values.
          check: What does `COUNT(o.id)` give when every id is NULL?
          right: Zero
          wrong: 'NULL'
        zh:
          text: 左连接之后再分组，没有订单的客户 `COUNT(o.id)` 返回 NULL。
          also:
            - 先左连接再分组，计数也会是 NULL，所以和求和一样得套 COALESCE。
          fact: 左连接之后再分组，没有订单的客户 `COUNT(o.id)` 返回 0。
          why: 没有值时返回 NULL 的是 SUM。
          check: id 全是 NULL 时，`COUNT(o.id)` 的结果是什么？
          right: '0'
          wrong: 'NULL'
      - id: where-or-null
        weight: 2
        point: on-clause
        en:
          text: '`WHERE status = ''paid'' OR status IS NULL` keeps every customer.'
          also:
            - You could leave the filter in WHERE and just allow NULL, with the same result.
          fact: '`WHERE status = ''paid'' OR status IS NULL` drops customers who have only unpaid orders.'
          why: Their orders matched the join, so they get no NULL row.
          check: What does that WHERE do to a customer with only unpaid orders?
          right: Drops the customer
          wrong: Shows them with zeros
        zh:
          text: '`WHERE status = ''paid'' OR status IS NULL` 能保留所有客户。'
          also:
            - 条件留在 WHERE 里也行，再放行 NULL，结果是一样的。
          fact: '`WHERE status = ''paid'' OR status IS NULL` 会丢掉只有未付订单的客户。'
          why: 他们的订单在连接时匹配上了，不会产生 NULL 行。
          check: 这样的 WHERE 对只有未付订单的客户有什么影响？
          right: 这位客户被丢掉
          wrong: 显示为两个 0
      - id: group-by-order-side
        weight: 2
        point: zeros
        en:
          text: Grouping by the order's customer id gives the same rows as grouping by the customer's id.
          also:
            - They're equal in the join, so I can group by either side's id.
          fact: Grouping by the order's customer id merges all unmatched customers into one row.
          why: That column is NULL for all of them, and NULLs form one group.
          check: What does grouping by `o.customer_id` do to unmatched customers?
          right: Merges them into one row
          wrong: Gives each a row
        zh:
          text: 按订单的 customer_id 分组和按客户的 id 分组结果一样。
          also:
            - 连接条件里它俩相等，所以按哪边的 id 分组都行。
          fact: 按订单的 customer_id 分组，会把没匹配的客户合成一行。
          why: 他们的这一列都是 NULL，而 NULL 会被分到同一组。
          check: 按 `o.customer_id` 分组，没匹配的客户会怎样？
          right: 被合并成一行
          wrong: 每人各占一行
      - id: sum-null-poison
        weight: 1
        point: zeros
        en:
          text: One NULL in a group makes its SUM NULL.
          also:
            - NULL plus anything is NULL, so a single missing amount wipes out the whole SUM.
          fact: SUM ignores the NULLs in a group.
          why: It returns NULL only when there are no other values.
          check: What is the SUM of 5, NULL and 7?
          right: '12'
          wrong: 'NULL'
        zh:
          text: 一组里只要有一个 NULL，SUM 就是 NULL。
          also:
            - NULL 加什么都是 NULL，所以缺一个金额，整个 SUM 就没了。
          fact: SUM 会忽略一组里的 NULL。
          why: 只有一个非空值都没有时，它才返回 NULL。
          check: 对 5、NULL、7 求 SUM，结果是多少？
          right: '12'
          wrong: 'NULL'
      - id: count-condition
        weight: 2
        point: zeros
        en:
          text: '`COUNT(status = ''paid'')` counts only the paid orders.'
          also:
            - Or join all the orders and put the paid comparison straight inside COUNT.
          fact: '`COUNT(status = ''paid'')` counts every order with a non-NULL status.'
          why: False is not NULL, so use a CASE with no ELSE.
          check: What does COUNT do with a false comparison?
          right: Counts it
          wrong: Skips it
        zh:
          text: '`COUNT(status = ''paid'')` 只统计已付款的订单。'
          also:
            - 也可以连上所有订单，把是否已付的比较直接写进 COUNT。
          fact: '`COUNT(status = ''paid'')` 会统计所有状态非空的订单。'
          why: false 不是 NULL，应该用不带 ELSE 的 CASE。
          check: 比较结果为 false 的行，COUNT 怎么处理？
          right: 照样计数
          wrong: 跳过不计
    stretch:
      en:
        text: Use conditional aggregation, with a CASE or FILTER inside each sum.
        also:
          - Join all the orders and sum a CASE expression for each status.
        explanation: One pass then fills any number of columns.
        probe: They want the refunded amount in the next column, without a second join. How?
      zh:
        text: 用条件聚合，在每个求和里写 CASE 或 FILTER。
        also:
          - 连接全部订单，按状态分别对 CASE 表达式求和。
        explanation: 这样扫一遍就能算出任意多列。
        probe: 他们还想在旁边加一列退款金额，又不想多一次连接，怎么写？
    task:
      title:
        en: What each customer has paid
        zh: 每位客户的已付金额
      tables: |
        CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
        CREATE TABLE orders (
          id INTEGER PRIMARY KEY,
          customer_id INTEGER NOT NULL REFERENCES customers (id),
          status TEXT NOT NULL,
          cents INTEGER NOT NULL
        );
      compare: unordered
      hints:
        - en: Which kind of join keeps a customer who has no match?
          zh: 哪种连接能保留没有匹配的客户？
        - en: It matters whether the status is tested during the join or after it.
          zh: 状态是在连接时判断还是连接后判断，结果不一样。
        - en: >-
            Left join on the customer and the paid status together. Group by the customer's id, count the
            order's id, and turn a NULL sum into 0.
          zh: 左连接时同时匹配客户和已付状态。按客户 id 分组，对订单 id 计数，再把为 NULL 的和转成 0。
      kinds:
        - id: no-orders
          en: What does the row look like for a customer with no orders at all?
          zh: 一笔订单都没有的客户，那一行是什么样的？
        - id: unpaid
          en: What happens to a customer who has orders, but none that is paid?
          zh: 有订单但一笔都没付款的客户会怎样？
        - id: alike
          en: Are customers or orders that look alike kept apart?
          zh: 看起来一样的客户或订单，有没有被分开统计？
        - id: free
          misread: true
          en: Look again at what the task says about an order that cost nothing.
          zh: 再看看题目对金额为零的订单是怎么说的。
      solution: |
        SELECT c.id, COUNT(o.id), COALESCE(SUM(o.cents), 0)
        FROM customers AS c
        LEFT JOIN orders AS o ON o.customer_id = c.id AND o.status = 'paid'
        GROUP BY c.id
      wrong: |
        SELECT c.id, COUNT(o.id), COALESCE(SUM(o.cents), 0)
        FROM customers AS c
        LEFT JOIN orders AS o ON o.customer_id = c.id
        WHERE o.status = 'paid' OR o.id IS NULL
        GROUP BY c.id
      cases:
        - visible: true
          input: |
            INSERT INTO customers VALUES (1, 'Ann'), (2, 'Bo');
            INSERT INTO orders VALUES (1, 1, 'paid', 500), (2, 1, 'paid', 250), (3, 2, 'paid', 100), (4, 2, 'cancelled', 900);
          expected: [[1, 2, 750], [2, 1, 100]]
        - visible: true
          input: |
            INSERT INTO customers VALUES (1, 'Ann'), (2, 'Bo');
            INSERT INTO orders VALUES (1, 2, 'paid', 300);
          expected: [[1, 0, 0], [2, 1, 300]]
        - kind: no-orders
          input: |
            INSERT INTO customers VALUES (4, 'Ann'), (7, 'Bo');
          expected: [[4, 0, 0], [7, 0, 0]]
        - kind: unpaid
          input: |
            INSERT INTO customers VALUES (1, 'Ann'), (2, 'Bo');
            INSERT INTO orders VALUES (1, 1, 'cancelled', 500), (2, 2, 'paid', 40);
          expected: [[1, 0, 0], [2, 1, 40]]
        - kind: unpaid
          input: |
            INSERT INTO customers VALUES (1, 'Ann');
            INSERT INTO orders VALUES (1, 1, 'unpaid', 5), (2, 1, 'refunded', 6);
          expected: [[1, 0, 0]]
        - kind: alike
          input: |
            INSERT INTO customers VALUES (1, 'Li'), (2, 'Li');
            INSERT INTO orders VALUES (1, 1, 'paid', 10), (2, 2, 'paid', 20);
          expected: [[1, 1, 10], [2, 1, 20]]
        - kind: alike
          input: |
            INSERT INTO customers VALUES (1, 'Ann');
            INSERT INTO orders VALUES (1, 1, 'paid', 99), (2, 1, 'paid', 99), (3, 1, 'paid', 99);
          expected: [[1, 3, 297]]
        - kind: free
          input: |
            INSERT INTO customers VALUES (1, 'Ann'), (2, 'Bo');
            INSERT INTO orders VALUES (1, 1, 'paid', 0), (2, 2, 'paid', 0), (3, 2, 'paid', 8);
          expected: [[1, 1, 0], [2, 2, 8]]
  - slug: sql-returning-buyers
    level: 2
    tags: [sql, aggregation]
    en:
      text: |-
        We call a buyer returning if they bought on at least two different calendar days in March 2025. In `purchases`, `bought_at` is text such as `2025-03-09 14:05:00`. Purchases with `refunded` set to 1 do not count, and nor do anonymous ones, whose `buyer_id` is NULL.

        Return each returning buyer's `buyer_id` and the number of days on which they bought that March. Put the most days first, and break ties by the lower `buyer_id`.
      model_answer: >-
        I filter the rows in WHERE, group by buyer, and use HAVING to require at least two distinct dates. For
        the month I take everything from 1 March up to but not including 1 April, so the last day's purchases
        stay in. Grouping needs a sort or a hash, so it is about O(n log n) in the matching rows, with linear
        space. I compare the bare column, because wrapping it in a function would stop an ordinary index from
        serving the range.
      hint: Some conditions are about one purchase and one is about a buyer.
      clarification: The database is SQLite, where date() gives the day of a timestamp. All times are in one time zone.
    zh:
      text: |-
        如果一位买家在 2025 年 3 月里至少有两个不同的自然日买过东西，我们就称他为回头客。`purchases` 表的 `bought_at` 是形如 `2025-03-09 14:05:00` 的文本。`refunded` 为 1 的购买不算，`buyer_id` 为 NULL 的匿名购买也不算。

        请返回每位回头客的 `buyer_id`，以及他在这个月有购买的天数。天数多的在前，天数相同时 `buyer_id` 小的在前。
      model_answer: 我先在 WHERE 里过滤行，再按买家分组，用 HAVING 要求去重后的日期至少有两个。月份取 3 月 1 日起、4 月 1 日之前的左闭右开区间，最后一天的购买才不会丢。分组需要排序或哈希，对命中的行大约是 O(n log n)，空间线性。比较时我直接用原始列，因为套上函数以后普通索引就没法做范围扫描了。
      hint: 有的条件针对单次购买，有的条件针对买家。
      clarification: 数据库是 SQLite，date() 可以取出时间戳的日期。所有时间都在同一个时区。
    key_points:
      - id: having
        weight: 3
        en:
          text: Group by buyer and use HAVING on the count of distinct dates.
          also:
            - Filter rows in WHERE, then keep the groups with at least two different days.
          wrong:
            - I group the raw purchases by buyer and use HAVING on COUNT(*), which counts the different days.
            - I put the count of distinct dates in WHERE, so it filters before grouping.
          near:
            - The query has to look at each buyer's purchases together.
          explanation: WHERE runs before grouping, so it cannot see a count.
          probe: Where does each of the conditions go in your query?
        zh:
          text: 按买家分组，用 HAVING 判断去重后的日期数。
          also:
            - 先用 WHERE 过滤行，再保留至少有两个不同日期的分组。
          wrong:
            - 直接把原始购买记录按买家分组，用 HAVING 判断 COUNT(*)，它数的就是不同的天数。
            - 把去重日期数的条件写在 WHERE 里，分组之前就过滤掉。
          near:
            - 查询要把每位买家的购买放在一起看。
          explanation: WHERE 在分组之前执行，看不到计数。
          probe: 这几个条件在你的查询里分别放在哪儿？
      - id: half-open
        weight: 2
        en:
          text: Use a half-open range, from 1 March up to but not including 1 April.
          also:
            - Compare with less than the first of the next month, so the whole last day is included.
            - Extract the year and month from the timestamp and match them to March 2025.
          wrong:
            - Comparing the raw bought_at as less than or equal to 2025-03-31 includes that whole day's purchases.
            - A half-open range here means after 1 March and before 31 March.
          near:
            - The month's boundaries need some care.
          explanation: An upper bound of 2025-03-31 stops before any time on that day.
          probe: How will you select the month?
        zh:
          text: 用左闭右开区间，从 3 月 1 日起到 4 月 1 日之前。
          also:
            - 上界写成小于下个月一号，最后一天才完整。
            - 从时间戳里取出年和月，判断是不是 2025 年 3 月。
          wrong:
            - 直接写 bought_at 小于等于文本 2025-03-31，就包含了那一整天的购买。
            - 这里的左闭右开就是 3 月 1 日之后、3 月 31 日之前。
          near:
            - 月份的边界要留意。
          explanation: 上界写 2025-03-31 的话，那一天的任何时刻都不在范围内。
          probe: 你打算怎么把这个月筛出来？
      - id: cost
        weight: 1
        after_code: true
        en:
          text: Grouping needs a sort or a hash, about O(n log n) in the matching rows, with linear space.
          also:
            - It scans the rows and sorts them by buyer, in O(n log n).
          wrong:
            - Grouping compares every row with every other, so it is quadratic.
            - With an index the whole query is O(log n), however many rows match.
          near:
            - The cost depends on how many purchases there are.
          explanation: Each group must also remember which days it has seen.
          probe: What work does the database do to answer this?
        zh:
          text: 分组需要排序或哈希，对命中的行约为 O(n log n)，空间线性。
          also:
            - 扫描后按买家排序，复杂度 O(n log n)。
          wrong:
            - 分组要把每一行和其他行都比一遍，所以是平方级。
            - 有了索引，不管命中多少行，整个查询都是 O(log n)。
          near:
            - 开销取决于购买记录有多少。
          explanation: 每个分组还得记住自己见过哪些日期。
          probe: 为了回答这个查询，数据库要做哪些工作？
      - id: sargable
        weight: 2
        after_code: true
        en:
          text: Wrapping the column in a function stops an ordinary index from serving the range.
          also:
            - Compare the bare timestamp so that the index can be used, rather than formatting every row.
          wrong:
            - Filtering with strftime on the column still uses its ordinary index for a range search.
            - A text column can't serve range searches from an index, whatever the filter looks like.
          near:
            - The way the filter is written can matter.
          explanation: The index is ordered by the stored value, not by the function's result.
          probe: On a huge table, what would it cost to pick the month with strftime, and why?
        zh:
          text: 给列套上函数后，普通索引就无法用于范围扫描。
          also:
            - 直接比较原始时间戳才能走索引，否则每一行都要格式化。
          wrong:
            - 对列套 strftime 来过滤，照样能用普通索引做范围查找。
            - 不管条件怎么写，文本列的索引都做不了范围查找。
          near:
            - 过滤条件的写法可能有影响。
          explanation: 索引是按存储的值排序的，不是按函数的结果。
          probe: 在一张很大的表上用 strftime 来筛月份，代价是什么？为什么？
    misconceptions:
      - id: between
        point: half-open
        en:
          text: BETWEEN the first and the thirty-first covers the whole of March.
          also:
            - An upper bound of 31 March includes all of that day.
          challenge: Is noon on the thirty-first less than or equal to the bare date?
          correction: A timestamp during the thirty-first is greater than the bare date, so a BETWEEN that ends on that date loses that day's purchases.
        zh:
          text: BETWEEN 一号和三十一号就覆盖了整个三月。
          also:
            - 上界写 3 月 31 日就包含了那一整天。
          challenge: 三十一号中午，小于等于那个不带时间的日期吗？
          correction: 三十一号当天带时间的值大于不带时间的那个日期，所以 BETWEEN 到三十一号会丢掉那一天的购买。
    traps:
      - id: distinct-timestamps
        weight: 3
        point: having
        en:
          text: COUNT(DISTINCT bought_at) counts different calendar days.
          also:
            - I put DISTINCT on the raw timestamp, so two purchases on one day count once.
          fact: COUNT(DISTINCT bought_at) counts different timestamps.
          why: The date must be extracted first.
          check: What does COUNT(DISTINCT bought_at) give for two purchases at different times on one day?
          right: Two
          wrong: One
        zh:
          text: COUNT(DISTINCT bought_at) 统计的是不同的自然日。
          also:
            - 直接对时间戳去重，同一天买两次就只算一次。
          fact: COUNT(DISTINCT bought_at) 统计的是不同的时间戳。
          why: 必须先取出日期部分。
          check: 同一天不同时刻买了两次，COUNT(DISTINCT bought_at) 是多少？
          right: 是 2
          wrong: 是 1
      - id: group-drops-null
        weight: 2
        point: having
        en:
          text: GROUP BY leaves out rows whose buyer_id is NULL.
          also:
            - I don't need to filter the anonymous ones, since grouping skips NULLs anyway.
          fact: GROUP BY puts rows whose buyer_id is NULL into one group.
          why: Unfiltered, anonymous purchases would look like one returning buyer.
          check: What does GROUP BY do with NULL keys?
          right: Groups them together
          wrong: Leaves them out
        zh:
          text: GROUP BY 会忽略 buyer_id 为 NULL 的行。
          also:
            - 匿名购买不用专门过滤，分组时 NULL 自己就被跳过了。
          fact: GROUP BY 会把 buyer_id 为 NULL 的行归成一组。
          why: 不过滤的话，匿名购买会被当成一位回头客。
          check: GROUP BY 怎么处理为 NULL 的分组键？
          right: 归为同一组
          wrong: 直接忽略掉
      - id: not-equal-null
        weight: 2
        en:
          text: buyer_id <> NULL keeps the rows that have a buyer.
          also:
            - Writing not equal to NULL works the same as IS NOT NULL.
          fact: buyer_id <> NULL keeps no rows at all.
          why: Comparing with NULL gives unknown, so use IS NOT NULL.
          check: Which rows pass WHERE buyer_id <> NULL?
          right: None of them
          wrong: Those with a buyer
        zh:
          text: buyer_id <> NULL 会保留有买家的行。
          also:
            - 写不等于 NULL，和 IS NOT NULL 效果一样。
          fact: buyer_id <> NULL 一行都不会保留。
          why: 和 NULL 比较的结果是未知，要用 IS NOT NULL。
          check: 哪些行能通过 WHERE buyer_id <> NULL？
          right: 一行都没有
          wrong: 有买家的行
      - id: where-after-group
        weight: 2
        point: having
        en:
          text: WHERE is applied after the rows have been grouped.
          also:
            - It groups by buyer first, and then WHERE takes the refunds out of the groups.
          fact: WHERE is applied before the rows are grouped.
          why: HAVING is the filter that runs on the groups.
          check: When does WHERE take effect?
          right: Before grouping
          wrong: After grouping
        zh:
          text: WHERE 在分组之后才生效。
          also:
            - 先按买家分好组，WHERE 再把退款的从组里去掉。
          fact: WHERE 在分组之前生效。
          why: 对分组结果过滤的是 HAVING。
          check: WHERE 在什么时候生效？
          right: 分组之前
          wrong: 分组之后
      - id: text-order-wrong
        weight: 1
        point: half-open
        en:
          text: Timestamps in this text format do not sort in time order.
          also:
            - They're strings, so comparing them directly gives the wrong order unless I convert them.
          fact: Timestamps in this text format sort in time order.
          why: The fields are zero-padded and run from year down to second.
          check: How does the text order of these timestamps relate to time order?
          right: They are the same
          wrong: They can differ
        zh:
          text: 这种文本格式的时间戳不是按时间先后排序的。
          also:
            - 它们是字符串，不转换直接比较，顺序就会错。
          fact: 这种文本格式的时间戳正好按时间先后排序。
          why: 各字段都补了零，而且从年到秒依次排列。
          check: 这些时间戳的文本顺序和时间顺序是什么关系？
          right: 完全一致
          wrong: 可能不同
      - id: desc-applies-all
        weight: 1
        en:
          text: One DESC in ORDER BY applies to all the listed columns.
          also:
            - After days DESC, the buyer ID goes descending too unless I write ASC.
          fact: DESC in ORDER BY applies only to the column that it follows.
          why: Every other column defaults to ascending.
          check: How is buyer_id sorted in ORDER BY days DESC, buyer_id?
          right: Ascending
          wrong: Descending
        zh:
          text: ORDER BY 里的一个 DESC 对所有列都生效。
          also:
            - 天数写了 DESC，后面的买家 ID 不写 ASC 也会是降序。
          fact: ORDER BY 里的 DESC 只对紧挨着的那一列生效。
          why: 其他列默认都是升序。
          check: ORDER BY days DESC, buyer_id 里，buyer_id 怎么排？
          right: 升序
          wrong: 降序
    stretch:
      en:
        text: Convert to local time before taking the date, and shift the range's bounds to UTC.
        also:
          - Add the time zone offset before truncating to a day.
        explanation: Both the days and the month's edges move, and converting the bounds keeps the index usable.
        probe: The rows are stored in UTC, but the business is in Beijing. What changes?
      zh:
        text: 先转换成当地时间再取日期，并把区间的边界换算成 UTC。
        also:
          - 截取日期之前先加上时区偏移。
        explanation: 每天的划分和月份的边界都会变，换算边界而不是列，索引才用得上。
        probe: 数据按 UTC 存储，业务却在北京，要改什么？
    task:
      title:
        en: Buyers who came back in March
        zh: 三月的回头客
      tables: |
        CREATE TABLE purchases (id INTEGER PRIMARY KEY, buyer_id INTEGER, bought_at TEXT NOT NULL, refunded INTEGER NOT NULL);
      hints:
        - en: First decide which purchases count, then look at them buyer by buyer.
          zh: 先确定哪些购买算数，再按买家来看。
        - en: You are counting days, not purchases, and the test on that count comes after grouping.
          zh: 要数的是天数而不是购买次数，对它的判断发生在分组之后。
        - en: >-
            Keep unrefunded rows with a buyer, from 1 March to before 1 April. Group by buyer, count distinct
            date(bought_at), keep two or more, and sort.
          zh: 保留有买家、未退款、在 3 月 1 日到 4 月 1 日之前的行。按买家分组，对 date(bought_at) 去重计数，保留不少于 2 的，最后排序。
      kinds:
        - id: same-day
          en: What if someone buys several times in one day?
          zh: 有人一天之内买了好几次会怎样？
        - id: month
          en: Check the very start and the very end of the month, and other years.
          zh: 检查一下月初、月末的边界，以及其他年份。
        - id: excluded
          misread: true
          en: Look again at which purchases do not count.
          zh: 再看看哪些购买不算数。
        - id: order
          misread: true
          en: Look again at the order that the task asks for.
          zh: 再看看题目要求的顺序。
      solution: |
        SELECT buyer_id, COUNT(DISTINCT date(bought_at)) AS days
        FROM purchases
        WHERE bought_at >= '2025-03-01' AND bought_at < '2025-04-01'
          AND refunded = 0 AND buyer_id IS NOT NULL
        GROUP BY buyer_id
        HAVING COUNT(DISTINCT date(bought_at)) >= 2
        ORDER BY days DESC, buyer_id
      wrong: |
        SELECT buyer_id, COUNT(DISTINCT date(bought_at)) AS days
        FROM purchases
        WHERE bought_at BETWEEN '2025-03-01' AND '2025-03-31'
          AND refunded = 0 AND buyer_id IS NOT NULL
        GROUP BY buyer_id
        HAVING COUNT(DISTINCT date(bought_at)) >= 2
        ORDER BY days DESC, buyer_id
      cases:
        - visible: true
          input: |
            INSERT INTO purchases VALUES (1, 7, '2025-03-02 09:00:00', 0), (2, 7, '2025-03-09 14:05:00', 0), (3, 8, '2025-03-04 10:00:00', 0);
          expected: [[7, 2]]
        - visible: true
          input: |
            INSERT INTO purchases VALUES (1, 1, '2025-03-02 09:00:00', 0), (2, 1, '2025-03-03 09:00:00', 1), (3, 2, '2025-03-05 08:00:00', 0), (4, 2, '2025-03-05 20:00:00', 0), (5, 2, '2025-03-06 08:00:00', 0);
          expected: [[2, 2]]
        - kind: same-day
          input: |
            INSERT INTO purchases VALUES (1, 1, '2025-03-10 00:00:00', 0), (2, 1, '2025-03-10 23:59:59', 0), (3, 2, '2025-03-10 23:59:59', 0), (4, 2, '2025-03-11 00:00:00', 0);
          expected: [[2, 2]]
        - kind: month
          input: |
            INSERT INTO purchases VALUES (1, 1, '2025-03-01 00:00:00', 0), (2, 1, '2025-03-31 23:59:59', 0);
          expected: [[1, 2]]
        - kind: month
          input: |
            INSERT INTO purchases VALUES (1, 1, '2025-02-28 23:59:59', 0), (2, 1, '2025-03-15 12:00:00', 0), (3, 1, '2025-04-01 00:00:00', 0), (4, 1, '2024-03-16 12:00:00', 0);
          expected: []
        - kind: excluded
          input: |
            INSERT INTO purchases VALUES (1, NULL, '2025-03-02 10:00:00', 0), (2, NULL, '2025-03-03 10:00:00', 0);
          expected: []
        - kind: excluded
          input: |
            INSERT INTO purchases VALUES (1, 3, '2025-03-02 10:00:00', 0), (2, 3, '2025-03-02 11:00:00', 1), (3, 3, '2025-03-04 10:00:00', 0), (4, 3, '2025-03-05 10:00:00', 1);
          expected: [[3, 2]]
        - kind: order
          input: |
            INSERT INTO purchases VALUES (1, 5, '2025-03-02 10:00:00', 0), (2, 5, '2025-03-03 10:00:00', 0), (3, 9, '2025-03-02 10:00:00', 0), (4, 9, '2025-03-03 10:00:00', 0), (5, 9, '2025-03-04 10:00:00', 0), (6, 2, '2025-03-07 10:00:00', 0), (7, 2, '2025-03-08 10:00:00', 0);
          expected: [[9, 3], [2, 2], [5, 2]]
  - slug: sql-invoice-balances
    level: 3
    tags: [sql, joins, aggregation, payments]
    en:
      text: |-
        An invoice's amount is the sum of `quantity` times `unit_cents` over its `invoice_lines`. It can be settled by several `payments`. An invoice may have no lines or no payments, and that side then counts as 0.

        For each invoice whose amount differs from what was paid, return its `id` and the balance: the amount minus the payments, negative if it was overpaid. Lines or payments with equal figures are separate and all count. The rows can be in any order.
      model_answer: >-
        Joining both child tables directly would pair every line with every payment and inflate the sums, so I
        aggregate each one per invoice first. Then I left join the two totals to the invoices and COALESCE a
        missing side to zero. That is one grouping pass over each table, about O(n log n), and it holds only a
        row per invoice. For a single invoice I would use correlated subqueries on an indexed invoice id
        instead, to avoid aggregating everything.
      hint: Write out the joined rows for an invoice with two lines and two payments.
      clarification: The database is SQLite. All figures are whole numbers in one currency, and none is NULL.
    zh:
      text: |-
        一张发票的金额，是它在 `invoice_lines` 里各行的 `quantity` 乘 `unit_cents` 之和。一张发票可以分多笔付款，记录在 `payments` 里。发票可能没有明细，也可能没有付款，缺少的那一边按 0 算。

        请找出金额和已付总额不相等的发票，返回它的 `id` 和差额：金额减去已付总额，多付了就是负数。数字相同的明细或付款是不同的记录，都要计入。行的顺序不限。
      model_answer: 直接连接两张子表，每条明细都会和每笔付款配对，总和就被放大了，所以我先把它们各自按发票聚合。再把两个汇总左连接到发票表上，缺的那一边用 COALESCE 补成零。每张子表只读一遍再分组，大约 O(n log n)，中间结果每张发票一行。如果只查一张发票，我会改用关联子查询走 invoice_id 的索引，不必聚合全表。
      hint: 拿一张有两条明细、两笔付款的发票，把连接后的行写出来看看。
      clarification: 数据库是 SQLite。所有数字都是整数，币种相同，也不会是 NULL。
    key_points:
      - id: fan-out
        weight: 3
        en:
          text: Aggregate lines and payments per invoice before joining, because a direct join multiplies the rows.
          also:
            - Sum each child table in its own subquery to avoid fan-out and double counting.
            - Stack the lines and the negated payments with UNION ALL, so that no join multiplies them.
          wrong:
            - Joining both tables directly is fine, since GROUP BY removes the repeated rows before summing.
            - Using left joins instead of inner joins stops the lines and payments from multiplying.
          near:
            - Having two child tables makes this trickier.
          explanation: Two lines and three payments join into six rows.
          probe: An invoice has two lines and three payments. How do you get its totals right?
        zh:
          text: 先把明细和付款各自按发票聚合再连接，因为直接连接会让行数相乘。
          also:
            - 每张子表在各自的子查询里求和，避免重复计算。
            - 用 UNION ALL 拼接明细和取负的付款，不做连接，行数就不会相乘。
          wrong:
            - 两张表直接连接就行，GROUP BY 求和前会去掉重复的行。
            - 把内连接换成左连接，明细和付款就不会相乘了。
          near:
            - 有两张子表，这题就麻烦一些。
          explanation: 两条明细和三笔付款连接后会变成六行。
          probe: 一张发票有两条明细、三笔付款，你怎么把总数算对？
      - id: missing
        weight: 2
        en:
          text: Left join the totals to the invoices and COALESCE a missing side to zero.
          also:
            - Use outer joins and replace a null sum with 0 before subtracting.
            - In a UNION ALL of both tables, a missing side simply adds nothing to the sum.
          wrong:
            - An inner join keeps the invoices that have no payments, with zero filled in.
            - A left join fills the missing side with zero, so COALESCE isn't needed.
          near:
            - Some invoices have incomplete data.
          explanation: Subtracting NULL gives NULL, and the filter would then drop the invoice.
          probe: What happens in your query to a bill on which nothing has been paid?
        zh:
          text: 把汇总左连接到发票表，缺少的一边用 COALESCE 补成零。
          also:
            - 用外连接，相减之前把为空的和换成 0。
            - 两张表 UNION ALL 之后，缺少的一边对总和没有影响。
          wrong:
            - 内连接会保留没有付款的发票，并自动补零。
            - 左连接会给缺少的一边补零，不需要 COALESCE。
          near:
            - 有些发票的数据不全。
          explanation: 减去 NULL 得到的还是 NULL，这张发票就会被过滤掉。
          probe: 一分钱都还没付的发票，在你的查询里会怎样？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: Each child table is read once and grouped, roughly O(n log n), with one intermediate row per invoice.
          also:
            - The work is about linear in lines plus payments, rather than their product.
          wrong:
            - Aggregating first still costs lines times payments for each invoice.
            - Each pre-aggregated subquery keeps one row for every original line or payment.
          near:
            - The cost grows with the size of the tables.
          explanation: With indexes on invoice_id, the grouping needs no sort.
          probe: How does the work grow with the size of the tables?
        zh:
          text: 每张子表只读一遍再分组，约 O(n log n)，中间结果每张发票一行。
          also:
            - 工作量大致是明细数加付款数，而不是两者的乘积。
          wrong:
            - 先聚合的开销仍然是每张发票的明细数乘以付款数。
            - 预聚合的子查询里，每条原始明细或付款仍各占一行。
          near:
            - 开销随表的大小增长。
          explanation: invoice_id 上有索引的话，分组连排序都不用。
          probe: 表变大时，工作量怎么增长？
      - id: single
        weight: 1
        after_code: true
        en:
          text: For one invoice, use correlated subqueries on an indexed invoice id instead of aggregating everything.
          also:
            - Push the id filter into the subqueries so that an index finds only its rows.
          wrong:
            - A correlated subquery has to scan the whole child table, even with an index on the invoice id.
            - For one invoice, the child tables' own id primary keys find its rows, so no other index is needed.
          near:
            - Looking up one invoice is a different workload.
          explanation: A grouped subquery may be computed in full before the outer filter applies.
          probe: A detail page needs this figure for just one bill. Would you write it the same way, and why?
        zh:
          text: 只查一张发票时，用关联子查询走 invoice_id 索引，不必聚合全表。
          also:
            - 把 id 条件下推到子查询里，靠索引只取它自己的行。
          wrong:
            - 就算 invoice_id 有索引，关联子查询也得扫描整张子表。
            - 只查一张发票，靠子表自己的主键 id 就能定位，不需要别的索引。
          near:
            - 只查一张发票是另一种场景。
          explanation: 带分组的子查询可能先被完整算出来，才轮到外层过滤。
          probe: 详情页只需要某一张的差额，你还会这么写吗？为什么？
    misconceptions:
      - id: sum-distinct
        point: fan-out
        en:
          text: SUM with DISTINCT fixes the double counting.
          also:
            - Join everything and add up only the distinct amounts.
          challenge: What if someone pays in two equal instalments?
          correction: DISTINCT merges equal values, including those that really are separate.
        zh:
          text: 用 SUM 加 DISTINCT 就能解决重复计算。
          also:
            - 全部连接起来，只对去重后的金额求和。
          challenge: 如果有人分两笔付款，金额恰好相同呢？
          correction: DISTINCT 会合并相等的值，哪怕它们确实是两笔不同的记录。
    traps:
      - id: sum-empty-zero
        weight: 2
        point: missing
        en:
          text: SUM over no rows returns zero.
          also:
            - If an invoice has no payments, the subquery's SUM just gives 0.
          fact: SUM over no rows returns NULL.
          why: It needs COALESCE before being used in arithmetic.
          check: What does SUM return when no rows match?
          right: 'NULL'
          wrong: Zero
        zh:
          text: 对零行求 SUM，结果是零。
          also:
            - 发票没有付款的话，子查询的 SUM 就是 0。
          fact: 对零行求 SUM，结果是 NULL。
          why: 参与运算之前要先 COALESCE。
          check: 没有匹配的行时，SUM 返回什么？
          right: 返回 NULL
          wrong: 返回 0
      - id: coalesce-outside
        weight: 3
        point: missing
        en:
          text: One COALESCE around the subtraction handles a missing side correctly.
          also:
            - I wrap amount minus paid in a single COALESCE, so an unpaid invoice shows its full amount.
          fact: Each side needs its own COALESCE before the subtraction.
          why: Anything minus NULL is NULL, so the whole balance would become zero.
          check: What is COALESCE(500 - NULL, 0)?
          right: '0'
          wrong: '500'
        zh:
          text: 在减法外面套一个 COALESCE，就能正确处理缺少的一边。
          also:
            - 金额减已付整体包一层 COALESCE，没付款的发票就显示全额。
          fact: 减法的两边要各自先 COALESCE。
          why: 任何数减 NULL 都是 NULL，整个差额会变成零。
          check: COALESCE(500 - NULL, 0) 的结果是多少？
          right: '0'
          wrong: '500'
      - id: null-not-equal
        weight: 2
        point: missing
        en:
          text: amount <> paid is true when paid is NULL.
          also:
            - A missing total obviously differs from the amount, so those invoices pass the filter as they are.
          fact: amount <> paid is unknown when paid is NULL.
          why: WHERE then drops the completely unpaid invoices.
          check: What does WHERE amount <> paid do with a row whose paid is NULL?
          right: Drops it
          wrong: Keeps it
        zh:
          text: paid 为 NULL 时，amount <> paid 为真。
          also:
            - 空值和金额肯定不相等，这些发票不处理也能通过过滤。
          fact: paid 为 NULL 时，amount <> paid 的结果是未知。
          why: WHERE 会因此丢掉完全没付款的发票。
          check: WHERE amount <> paid 怎么处理 paid 为 NULL 的行？
          right: 丢掉
          wrong: 保留
      - id: join-rows-add
        weight: 2
        point: fan-out
        en:
          text: Joining three lines and two payments directly gives five rows.
          also:
            - The direct join has one row per line plus one per payment.
          fact: Joining three lines and two payments directly gives six rows.
          why: Every line is paired with every payment.
          check: How many rows does an invoice with three lines and two payments give in a direct join?
          right: Six
          wrong: Five
        zh:
          text: 三条明细和两笔付款直接连接，得到五行。
          also:
            - 直接连接的行数是明细数加上付款数。
          fact: 三条明细和两笔付款直接连接，得到六行。
          why: 每条明细都会和每笔付款配对。
          check: 一张发票有三条明细、两笔付款，直接连接得到几行？
          right: 六行
          wrong: 五行
      - id: union-keeps-equal
        weight: 2
        point: fan-out
        en:
          text: Stacking lines and payments with UNION keeps rows with equal figures.
          also:
            - I could UNION the invoice ids and signed amounts, and two identical payments would both count.
          fact: Stacking lines and payments with UNION removes identical rows.
          why: UNION ALL is needed for every one to count.
          check: What does UNION do with two identical rows?
          right: Keeps one
          wrong: Keeps both
        zh:
          text: 用 UNION 合并明细和付款，数字相同的行都会保留。
          also:
            - 把发票 id 和带符号的金额 UNION 起来，两笔一样的付款都会算上。
          fact: 用 UNION 合并明细和付款，完全相同的行会被去重。
          why: 要全部计入，得用 UNION ALL。
          check: UNION 怎么处理两条完全相同的行？
          right: 只留一条
          wrong: 两条都留
      - id: foreign-key-indexed
        weight: 1
        point: single
        en:
          text: SQLite and PostgreSQL index a foreign key column automatically.
          also:
            - invoice_id references invoices, so SQLite or Postgres has already indexed it for me.
          fact: SQLite and PostgreSQL need an index on a foreign key column to be created explicitly.
          why: Without it, each correlated lookup may scan the child table.
          check: What does declaring a foreign key create in SQLite or PostgreSQL?
          right: Only the constraint
          wrong: The constraint and an index
        zh:
          text: SQLite 和 PostgreSQL 会自动给外键列建索引。
          also:
            - invoice_id 是外键，SQLite 或 PostgreSQL 已经帮我建好索引了。
          fact: 在 SQLite 和 PostgreSQL 里，外键列的索引要自己创建。
          why: 没有索引，每次关联查找都可能扫描子表。
          check: 在 SQLite 或 PostgreSQL 里声明外键会创建什么？
          right: 只有约束
          wrong: 约束和索引
    stretch:
      en:
        text: Stack lines and negated payments with UNION ALL, then group once by invoice.
        also:
          - Treat them as one ledger of positive and negative amounts and sum it.
        explanation: It must be UNION ALL, since UNION would merge equal rows.
        probe: Can you get the same result with no join at all?
      zh:
        text: 用 UNION ALL 把明细和取负的付款拼在一起，再按发票分组一次。
        also:
          - 把它们看成一本有正有负的流水账，直接求和。
        explanation: 必须是 UNION ALL，UNION 会把相同的行合并掉。
        probe: 完全不用连接，能得到同样的结果吗？
    task:
      title:
        en: Invoices that do not balance
        zh: 对不上账的发票
      tables: |
        CREATE TABLE invoices (id INTEGER PRIMARY KEY, customer TEXT NOT NULL);
        CREATE TABLE invoice_lines (
          id INTEGER PRIMARY KEY,
          invoice_id INTEGER NOT NULL REFERENCES invoices (id),
          quantity INTEGER NOT NULL,
          unit_cents INTEGER NOT NULL
        );
        CREATE TABLE payments (
          id INTEGER PRIMARY KEY,
          invoice_id INTEGER NOT NULL REFERENCES invoices (id),
          cents INTEGER NOT NULL
        );
      compare: unordered
      hints:
        - en: Count the rows that a join of all three tables gives for one invoice.
          zh: 数一数三张表直接连接后，一张发票会有多少行。
        - en: Reduce each child table to one row per invoice before they meet.
          zh: 在两张子表相遇之前，先把它们各自压成每张发票一行。
        - en: >-
            Total the lines and the payments in two subqueries. Left join both to invoices, subtract with NULL
            taken as 0, and keep the results that are not 0.
          zh: 用两个子查询分别汇总明细和付款，都左连接到 invoices，把 NULL 当作 0 相减，保留结果不为 0 的。
      kinds:
        - id: several
          en: What happens when an invoice has several lines and several payments?
          zh: 一张发票既有多条明细又有多笔付款时会怎样？
        - id: equal
          en: Do two rows with the same figures both count?
          zh: 数字相同的两行，是不是都算进去了？
        - id: one-side
          en: What if an invoice has no payments, or no lines?
          zh: 发票没有付款，或者没有明细，会怎样？
        - id: overpaid
          misread: true
          en: Look again at which invoices belong in the result.
          zh: 再看看哪些发票应该出现在结果里。
      solution: |
        WITH billed AS (
          SELECT invoice_id, SUM(quantity * unit_cents) AS cents FROM invoice_lines GROUP BY invoice_id
        ), paid AS (
          SELECT invoice_id, SUM(cents) AS cents FROM payments GROUP BY invoice_id
        )
        SELECT i.id, COALESCE(b.cents, 0) - COALESCE(p.cents, 0) AS balance
        FROM invoices AS i
        LEFT JOIN billed AS b ON b.invoice_id = i.id
        LEFT JOIN paid AS p ON p.invoice_id = i.id
        WHERE COALESCE(b.cents, 0) <> COALESCE(p.cents, 0)
      wrong: |
        SELECT i.id, COALESCE(SUM(l.quantity * l.unit_cents), 0) - COALESCE(SUM(p.cents), 0) AS balance
        FROM invoices AS i
        LEFT JOIN invoice_lines AS l ON l.invoice_id = i.id
        LEFT JOIN payments AS p ON p.invoice_id = i.id
        GROUP BY i.id
        HAVING balance <> 0
      cases:
        - visible: true
          input: |
            INSERT INTO invoices VALUES (1, 'Ann'), (2, 'Bo');
            INSERT INTO invoice_lines VALUES (1, 1, 2, 500), (2, 2, 1, 300);
            INSERT INTO payments VALUES (1, 1, 400), (2, 2, 300);
          expected: [[1, 600]]
        - visible: true
          input: |
            INSERT INTO invoices VALUES (1, 'Ann'), (2, 'Bo');
            INSERT INTO invoice_lines VALUES (1, 1, 1, 200), (2, 1, 3, 100), (3, 2, 1, 50);
            INSERT INTO payments VALUES (1, 2, 80);
          expected: [[1, 500], [2, -30]]
        - kind: several
          input: |
            INSERT INTO invoices VALUES (1, 'Ann');
            INSERT INTO invoice_lines VALUES (1, 1, 1, 700), (2, 1, 2, 150);
            INSERT INTO payments VALUES (1, 1, 100), (2, 1, 200), (3, 1, 50);
          expected: [[1, 650]]
        - kind: several
          input: |
            INSERT INTO invoices VALUES (1, 'Ann'), (2, 'Ann');
            INSERT INTO invoice_lines VALUES (1, 1, 1, 60), (2, 1, 1, 40), (3, 2, 1, 90);
            INSERT INTO payments VALUES (1, 1, 100), (2, 2, 40), (3, 2, 50);
          expected: []
        - kind: equal
          input: |
            INSERT INTO invoices VALUES (1, 'Ann');
            INSERT INTO invoice_lines VALUES (1, 1, 1, 500), (2, 1, 1, 500);
            INSERT INTO payments VALUES (1, 1, 200), (2, 1, 200);
          expected: [[1, 600]]
        - kind: one-side
          input: |
            INSERT INTO invoices VALUES (1, 'Ann'), (2, 'Bo'), (3, 'Cai');
            INSERT INTO invoice_lines VALUES (1, 1, 4, 25);
            INSERT INTO payments VALUES (1, 2, 70);
          expected: [[1, 100], [2, -70]]
        - kind: one-side
          input: |
            INSERT INTO invoices VALUES (1, 'Ann');
          expected: []
        - kind: overpaid
          input: |
            INSERT INTO invoices VALUES (1, 'Ann'), (2, 'Bo');
            INSERT INTO invoice_lines VALUES (1, 1, 1, 100), (2, 2, 1, 100);
            INSERT INTO payments VALUES (1, 1, 101), (2, 2, 99);
          expected: [[1, -1], [2, 1]]
  - slug: sql-offline-devices
    level: 3
    tags: [sql, window-functions]
    en:
      text: |-
        Devices send their status to the `reports` table. Reports can arrive late, so a higher `id` does not mean a later `reported_at`. A device's current status is the one in its report with the latest `reported_at`; if several share that time, the one with the highest `id` counts.

        For each device whose current status is `offline`, return the `device`, and the `id` and `reported_at` of that report. The rows can be in any order.
      model_answer: >-
        I number each device's reports with ROW_NUMBER, ordered by time and then id descending, and keep row
        one. The offline filter goes outside, after the ranking; otherwise I would find the last offline
        report of a device that has since recovered. The window has to sort the table, O(n log n) with linear
        space, unless an index on device, time and id supplies the order. If this were polled often, I would
        upsert a table with one current row per device, overwriting only when the report is newer.
      hint: 'This is two questions: which report is current, and what it says.'
      clarification: The database is SQLite, with window functions. Times are whole seconds, and there are statuses other than online and offline.
    zh:
      text: |-
        设备会把自己的状态上报到 `reports` 表。上报可能迟到，所以 `id` 大并不代表 `reported_at` 晚。一台设备的当前状态，以它 `reported_at` 最晚的那条上报为准；这个时间有多条时，以 `id` 最大的为准。

        请找出当前状态是 `offline` 的设备，返回 `device`，以及那条上报的 `id` 和 `reported_at`。行的顺序不限。
      model_answer: 我用 ROW_NUMBER 按设备分区，按时间和 id 降序编号，取第一行。离线的过滤要放在外层、排名之后，否则已经恢复的设备也会查出它最后一次离线的记录。窗口函数要对全表排序，时间 O(n log n)，空间线性，除非有设备、时间、id 的联合索引提供顺序。如果这个查询被频繁轮询，我会另建一张每台设备一行的当前状态表，只有上报的时间更晚才覆盖。
      hint: 这其实是两个问题：哪条上报是最新的，以及它说了什么。
      clarification: 数据库是 SQLite，支持窗口函数。时间是整数秒，状态不止 online 和 offline 两种。
    key_points:
      - id: row-number
        weight: 3
        en:
          text: Number each device's reports with ROW_NUMBER, by time and then id descending, and keep the first.
          also:
            - Partition by device and take the top row, with the id as a tie-break.
            - Keep the report for which no later one exists, comparing time and then id.
          wrong:
            - I number each device's reports by time ascending, so row one is the latest.
            - I order by id descending alone, since the highest id is the newest report.
          near:
            - We need to pick one report for each device.
          explanation: A full ordering makes exactly one row the winner.
          probe: How will you pick exactly one report for each device?
        zh:
          text: 用 ROW_NUMBER 给每台设备的上报按时间、id 降序编号，取第一条。
          also:
            - 按设备分区取最靠前的一行，时间相同用 id 决胜。
            - 保留不存在更晚上报的那一条，先比时间再比 id。
          wrong:
            - 每台设备的上报按时间升序编号，第一条就是最新的。
            - 只按 id 降序就行，id 最大的就是最新的上报。
          near:
            - 每台设备要挑出一条上报。
          explanation: 排序没有并列，胜出的才恰好只有一行。
          probe: 你怎么给每台设备恰好挑出一条上报？
      - id: filter-after
        weight: 2
        en:
          text: Apply the offline filter after the ranking, or devices that have recovered will appear.
          also:
            - Test the status in the outer query, once the latest row is chosen.
          wrong:
            - Filtering for offline before the ranking gives the same result, only faster.
            - A WHERE in the same SELECT runs after the window, so the offline test can go there.
          near:
            - The status condition has to go somewhere.
          explanation: WHERE runs before window functions, so it would hide the newer reports.
          probe: At which point do you look at the status, and why there?
        zh:
          text: 离线的过滤要放在排名之后，否则已恢复的设备也会出现。
          also:
            - 选出最新一行以后，再在外层查询里判断状态。
          wrong:
            - 先过滤离线再排名，结果一样，还更快。
            - 同一层的 WHERE 在窗口之后执行，离线条件写在那里就行。
          near:
            - 状态条件总得放在某个地方。
          explanation: WHERE 比窗口函数先执行，会把较新的上报挡掉。
          probe: 你在哪一步看状态？为什么放在那里？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: The window sorts the table in O(n log n), unless an index on device, time and id supplies the order.
          also:
            - A composite index on the partition and order columns avoids the sort.
          wrong:
            - Without any index, ROW_NUMBER is one linear pass with no sorting.
            - The window rescans the table for every row, so it is quadratic.
          near:
            - A big reports table would take longer.
          explanation: Even with the index, the window reads every report.
          probe: How does this perform on a big table, and what would help?
        zh:
          text: 窗口函数要排序，开销 O(n log n)，除非有设备、时间、id 的索引提供顺序。
          also:
            - 在分区列和排序列上建联合索引，可以省掉排序。
          wrong:
            - 没有任何索引，ROW_NUMBER 也只是线性扫一遍，不用排序。
            - 窗口函数每一行都要重扫全表，所以是平方级。
          near:
            - 上报表越大，耗时越长。
          explanation: 即使有索引，窗口函数也要读完所有上报。
          probe: 表很大时它的性能如何？怎么优化？
      - id: current-table
        weight: 1
        after_code: true
        en:
          text: Upsert a table with one current row per device, overwriting only when the report is newer.
          also:
            - Maintain a latest-status table on write, guarded by a timestamp comparison.
          wrong:
            - I keep one row per device and overwrite it on every arrival, so it always holds the latest report.
            - An ordinary view stores the current rows, so polling it avoids the computation.
          near:
            - Frequent polling would call for a different design.
          explanation: Without the guard, a late report would replace a fresher one.
          probe: A monitor asks this every second, over a billion rows. What would you build?
        zh:
          text: 维护一张每台设备一行的当前状态表，只有上报的时间更晚才覆盖。
          also:
            - 写入时同步更新最新状态表，并比较时间戳。
          wrong:
            - 每台设备留一行，来一条就覆盖一条，里面就总是最新的上报。
            - 普通视图会把当前状态存下来，轮询它就不用再计算了。
          near:
            - 如果频繁轮询，设计就得变一变。
          explanation: 不加这个判断，迟到的上报会盖掉较新的状态。
          probe: 监控每秒都要查一次，而表里有十亿行，你会怎么做？
    misconceptions:
      - id: two-maxes
        point: row-number
        en:
          text: Taking MAX of the time and MAX of the id in one group gives the latest row.
          also:
            - The maximum id and the maximum time always belong to the same report.
          challenge: When an old report arrives late, which row has the highest id?
          correction: Each aggregate is computed separately, so the two can come from different rows.
        zh:
          text: 在同一个分组里取时间的 MAX 和 id 的 MAX，就得到了最新的一行。
          also:
            - 最大的 id 和最晚的时间总是属于同一条上报。
          challenge: 一条旧的上报迟到时，id 最大的是哪一行？
          correction: 每个聚合是单独计算的，两个值可能来自不同的行。
    traps:
      - id: ties-resolved-by-id
        weight: 2
        point: row-number
        en:
          text: ROW_NUMBER automatically breaks ties in favour of the highest id.
          also:
            - Ordering by time alone is enough, as equal times fall back to the newest row.
          fact: ROW_NUMBER numbers tied rows in an unspecified order.
          why: The id must be in the window's ORDER BY.
          check: Which tied row comes first when the window orders only by time?
          right: It is not guaranteed
          wrong: The highest id
        zh:
          text: 并列时，ROW_NUMBER 会自动让 id 最大的排前面。
          also:
            - 只按时间排就够了，时间相同会自动取最新插入的那行。
          fact: 并列的行，ROW_NUMBER 的编号顺序是不确定的。
          why: 必须把 id 写进窗口的 ORDER BY。
          check: 窗口只按时间排序时，并列的行哪条排第一？
          right: 没有保证
          wrong: id 最大的
      - id: rank-single-row
        weight: 2
        point: row-number
        en:
          text: RANK ordered by time alone gives exactly one top row per device.
          also:
            - I could use RANK on just the timestamp, and rank one would still be a single report.
          fact: RANK ordered by time alone gives first place to all the tied reports.
          why: A device could then appear twice or with the wrong status.
          check: What does RANK by time give two reports sharing the latest time?
          right: Both get rank one
          wrong: Ranks one and two
        zh:
          text: 只按时间排序的 RANK，每台设备恰好有一条排第一。
          also:
            - 换成 RANK 只按时间戳排，第一名也还是只有一条。
          fact: 只按时间排序的 RANK，会让并列的上报都排第一。
          why: 设备可能因此出现两次，或者状态判断错误。
          check: 两条上报的时间并列最晚，按时间 RANK 的结果是什么？
          right: 都是第一
          wrong: 第一和第二
      - id: window-in-where
        weight: 2
        point: filter-after
        en:
          text: A window function's result can be filtered in the same query's WHERE.
          also:
            - No subquery needed; I can put row number equals one straight in the WHERE.
          fact: A window function's result must be filtered in an outer query.
          why: Windows are computed after WHERE.
          check: When is ROW_NUMBER computed relative to the same query's WHERE?
          right: After it
          wrong: Before it
        zh:
          text: 窗口函数的结果可以在同一层查询的 WHERE 里过滤。
          also:
            - 不用子查询，直接在 WHERE 里写行号等于 1 就行。
          fact: 窗口函数的结果要在外层查询里过滤。
          why: 窗口是在 WHERE 之后才计算的。
          check: ROW_NUMBER 在同层 WHERE 的之前还是之后计算？
          right: 之后
          wrong: 之前
      - id: partition-collapses
        weight: 2
        point: row-number
        en:
          text: PARTITION BY collapses each device's reports into one row.
          also:
            - Partitioning by device works like GROUP BY, so I already get one row for each.
          fact: PARTITION BY keeps every report and numbers them within each device.
          why: The outer filter is what leaves one row.
          check: How many rows does the window step output?
          right: One per report
          wrong: One per device
        zh:
          text: PARTITION BY 会把每台设备的上报合并成一行。
          also:
            - 按设备分区和 GROUP BY 一样，出来就已经是每台一行了。
          fact: PARTITION BY 保留每条上报，只是在设备内部编号。
          why: 只留一行靠的是外层的过滤。
          check: 窗口这一步输出多少行？
          right: 每条上报一行
          wrong: 每台设备一行
      - id: index-time-first
        weight: 1
        point: cost
        en:
          text: An index on time and then device supplies the window's order.
          also:
            - Column order in the index doesn't matter, so time first avoids the sort just as well.
          fact: An index on device, then time and id supplies the window's order.
          why: The partition column has to come first.
          check: Which column should lead the index for this window?
          right: The device
          wrong: The report time
        zh:
          text: 先时间、后设备的索引就能提供窗口需要的顺序。
          also:
            - 索引里列的顺序无所谓，时间放前面一样能省掉排序。
          fact: 先设备、后时间和 id 的索引才能提供窗口需要的顺序。
          why: 分区列必须放在最前面。
          check: 这个窗口用的索引，哪一列应该在最前面？
          right: 设备
          wrong: 上报时间
      - id: max-join-unique
        weight: 2
        point: row-number
        en:
          text: Joining back on each device's maximum time returns one report per device.
          also:
            - I could take MAX of the time per device and join on it, and that gives a single row each.
          fact: Joining back on each device's maximum time returns every report with that time.
          why: Ties still need the highest id to settle them.
          check: What does joining on the maximum time return when two reports share it?
          right: Both reports
          wrong: Only one report
        zh:
          text: 用每台设备的最大时间连接回原表，每台设备只得到一条上报。
          also:
            - 按设备取 MAX 时间再连回去，每台就正好一行。
          fact: 用每台设备的最大时间连接回原表，会得到该时间的所有上报。
          why: 并列时还得再按最大 id 取舍。
          check: 两条上报同为最大时间时，连接回去得到什么？
          right: 两条都有
          wrong: 只有一条
    stretch:
      en:
        text: Use LAG to compare each status with the previous one, and keep the rows where it changed.
        also:
          - Look at the preceding row in the window to detect transitions.
        explanation: A run of equal reports then counts once.
        probe: How would you count the times each device went down, when it repeats itself while it is down?
      zh:
        text: 用 LAG 比较每条状态和上一条，保留发生变化的行。
        also:
          - 在窗口里看前一行，找出状态切换。
        explanation: 这样连续相同的上报只会算一次。
        probe: 设备离线期间会重复上报，你怎么统计每台设备掉线了几次？
    task:
      title:
        en: Devices that are offline now
        zh: 当前离线的设备
      tables: |
        CREATE TABLE reports (id INTEGER PRIMARY KEY, device TEXT NOT NULL, reported_at INTEGER NOT NULL, status TEXT NOT NULL);
      compare: unordered
      hints:
        - en: Find every device's current report first, whatever it says.
          zh: 先不管状态，找出每台设备最新的那条上报。
        - en: A window function can number the reports within each device.
          zh: 窗口函数可以在每台设备内部给上报编号。
        - en: >-
            In a subquery, take ROW_NUMBER partitioned by device, ordered by reported_at and id descending.
            Outside it, keep number 1 with the status offline.
          zh: 在子查询里按 device 分区、按 reported_at 和 id 降序算 ROW_NUMBER，外层保留编号为 1 且状态是 offline 的行。
      kinds:
        - id: recovered
          en: What about a device that was offline and has since said something else?
          zh: 曾经离线、后来又报了别的状态的设备会怎样？
        - id: late
          misread: true
          en: Look again at what the task says about reports that arrive late.
          zh: 再看看题目对迟到的上报是怎么说的。
        - id: ties
          en: What happens when two reports have the same time?
          zh: 两条上报的时间相同时会怎样？
      solution: |
        SELECT device, id, reported_at
        FROM (
          SELECT *, ROW_NUMBER() OVER (PARTITION BY device ORDER BY reported_at DESC, id DESC) AS recency
          FROM reports
        ) AS ranked
        WHERE recency = 1 AND status = 'offline'
      wrong: |
        SELECT device, id, reported_at
        FROM reports AS r
        WHERE status = 'offline' AND reported_at = (SELECT MAX(reported_at) FROM reports WHERE device = r.device)
      cases:
        - visible: true
          input: |
            INSERT INTO reports VALUES (1, 'door', 100, 'online'), (2, 'door', 160, 'offline'), (3, 'pump', 120, 'offline'), (4, 'pump', 180, 'online');
          expected: [[door, 2, 160]]
        - visible: true
          input: |
            INSERT INTO reports VALUES (1, 'fan', 300, 'offline'), (2, 'fan', 200, 'online'), (3, 'lamp', 50, 'offline');
          expected: [[fan, 1, 300], [lamp, 3, 50]]
        - kind: recovered
          input: |
            INSERT INTO reports VALUES (1, 'a', 10, 'offline'), (2, 'a', 20, 'updating');
          expected: []
        - kind: recovered
          input: |
            INSERT INTO reports VALUES (1, 'a', 10, 'offline'), (2, 'a', 20, 'online'), (3, 'a', 30, 'offline'), (4, 'a', 40, 'offline');
          expected: [[a, 4, 40]]
        - kind: late
          input: |
            INSERT INTO reports VALUES (1, 'a', 90, 'online'), (2, 'a', 9, 'offline'), (3, 'b', 100, 'offline'), (4, 'b', 20, 'offline');
          expected: [[b, 3, 100]]
        - kind: ties
          input: |
            INSERT INTO reports VALUES (1, 'a', 50, 'offline'), (2, 'a', 50, 'online'), (3, 'b', 50, 'online'), (4, 'b', 50, 'offline');
          expected: [[b, 4, 50]]
        - kind: ties
          input: |
            INSERT INTO reports VALUES (1, 'a', 50, 'offline'), (2, 'a', 50, 'offline'), (3, 'a', 40, 'online');
          expected: [[a, 2, 50]]
        - kind: ties
          input: |
            INSERT INTO reports VALUES (1, 'a', 70, 'offline'), (2, 'b', 70, 'offline'), (3, 'b', 80, 'online');
          expected: [[a, 1, 70]]
  - slug: sql-top-sellers
    level: 3
    tags: [sql, window-functions, aggregation]
    en:
      text: |-
        We give a prize to the sellers with the two highest totals in each region. A seller's total in a region is the sum of `cents` over their rows in `sales` for that region; someone who sells in two regions competes in each separately.

        Equal totals share a place and no place is skipped: if two sellers share first place, the next highest total is still second.

        Return `region`, `seller`, the total and the place (1 or 2), ordered by region, then place, then seller, all ascending.
      model_answer: >-
        I first sum the sales by region and seller, then rank those totals within each region. DENSE_RANK is
        the one that fits, since it gives ties the same place without leaving gaps. The place is filtered in
        an outer query, because window functions are evaluated after WHERE. The cost is a grouping and a sort,
        O(n log n) overall, with one intermediate row for each seller in each region.
      hint: Work out what is being ranked before you think about how.
      clarification: The database is SQLite, with window functions. A region may have any number of winners, and no column is NULL.
    zh:
      text: |-
        我们要给每个地区销售总额排前两名的销售发奖。一位销售在某个地区的总额，是 `sales` 表里他在该地区所有记录的 `cents` 之和；在两个地区都有业绩的人，在两边分别排名。

        总额相同则名次并列，而且名次不跳号：两个人并列第一时，下一个总额仍然是第二名。

        请返回 `region`、`seller`、总额和名次（1 或 2），依次按地区、名次、销售升序排列。
      model_answer: 我先分组算出每位销售在各地区的总额，再按地区分区给它们排名。这里要用 DENSE_RANK，它让并列的名次相同，又不会跳号。名次要在外层查询里过滤，因为窗口函数是在 WHERE 之后才计算的。数据库要先分组再排序，总共 O(n log n)，中间结果是每个地区每位销售一行。
      hint: 先弄清楚排名的对象是什么，再想怎么排。
      clarification: 数据库是 SQLite，支持窗口函数。一个地区的获奖人数不限，所有列都不会是 NULL。
    key_points:
      - id: totals-first
        weight: 2
        en:
          text: Sum by region and seller first, then rank the totals within each region.
          also:
            - Group to get the totals, and apply a window partitioned by region.
          wrong:
            - I rank the individual sales rows, which gives the same places as ranking the totals.
            - I group by seller alone, which gives each seller's separate total for every region.
          near:
            - The raw sales need some preparation.
          explanation: Ranking the raw rows would reward the largest single sale.
          probe: What are the steps from the raw rows to the winners?
        zh:
          text: 先按地区和销售求和，再在每个地区内给总额排名。
          also:
            - 分组得到总额，再套一个按地区分区的窗口。
          wrong:
            - 直接给每条销售记录排名，和给总额排名的结果一样。
            - 只按销售分组，就能得到他在每个地区各自的总额。
          near:
            - 原始的销售记录要先处理一下。
          explanation: 直接给原始记录排名，奖励的就成了最大的单笔销售。
          probe: 从原始记录到获奖名单，要经过哪几步？
      - id: dense-rank
        weight: 3
        en:
          text: DENSE_RANK gives ties the same place without leaving gaps.
          also:
            - RANK would skip a number after a tie and ROW_NUMBER would split it, so use the dense one.
          wrong:
            - DENSE_RANK skips a place after a tie, giving one, one, three.
            - DENSE_RANK gives tied sellers different places, so every place is unique.
          near:
            - There are several ranking functions to choose from.
          explanation: For totals 9, 9 and 7, the three functions give 1 1 2, 1 1 3 and 1 2 3.
          probe: How will you work out the places, and why that way?
        zh:
          text: DENSE_RANK 让并列的名次相同，而且不跳号。
          also:
            - RANK 在并列后会跳号，ROW_NUMBER 会拆开并列，所以用密集排名。
          wrong:
            - DENSE_RANK 在并列之后会跳号，得到一、一、三。
            - DENSE_RANK 会给并列的销售不同的名次，名次都是唯一的。
          near:
            - 排名函数有好几种可选。
          explanation: 总额是 9、9、7 时，这三个函数分别给出 1 1 2、1 1 3 和 1 2 3。
          probe: 名次你打算怎么算？为什么这么选？
      - id: outer-filter
        weight: 1
        after_code: true
        en:
          text: Window functions are evaluated after WHERE, so the place must be filtered in an outer query.
          also:
            - The rank does not exist yet when WHERE runs, so it needs a subquery or CTE.
          wrong:
            - Window functions run before WHERE, so I can filter the place in the same SELECT.
            - The place can be filtered with HAVING in the same query, since that runs after the window.
          near:
            - Only the top places should be left in the end.
          explanation: The order is WHERE, GROUP BY, HAVING, windows, then ORDER BY.
          probe: Could this be one flat SELECT? Why, or why not?
        zh:
          text: 窗口函数在 WHERE 之后才计算，所以名次必须在外层查询过滤。
          also:
            - WHERE 执行时排名还不存在，需要子查询或 CTE。
          wrong:
            - 窗口函数在 WHERE 之前计算，名次在同一层就能过滤。
            - 名次可以在同一层用 HAVING 过滤，它在窗口之后执行。
          near:
            - 最后只应该留下前面的名次。
          explanation: 执行顺序是 WHERE、GROUP BY、HAVING、窗口函数，最后 ORDER BY。
          probe: 它能写成不嵌套的一条 SELECT 吗？为什么？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: The cost is a grouping and a sort, O(n log n) overall.
          also:
            - It scans the sales once and then sorts the much smaller set of totals.
          wrong:
            - DENSE_RANK compares each seller with all the others, so it is quadratic.
            - We only want the top two, so the query takes constant time per region.
          near:
            - The work depends on the number of sales.
          explanation: Only one row for each seller and region reaches the window.
          probe: What work does the database do to answer this?
        zh:
          text: 开销是一次分组加一次排序，总体 O(n log n)。
          also:
            - 销售记录只扫一遍，之后排序的是少得多的汇总行。
          wrong:
            - DENSE_RANK 要把每位销售和其他人都比一遍，所以是平方级。
            - 只要前两名，所以每个地区只花常数时间。
          near:
            - 工作量取决于销售记录的数量。
          explanation: 进入窗口的只有每个地区每位销售的一行。
          probe: 为了回答这个查询，数据库要做哪些工作？
    misconceptions:
      - id: limit
        point: totals-first
        en:
          text: ORDER BY with LIMIT 2 gives the top two of each group.
          also:
            - Sort by the total and add a limit after the GROUP BY.
          challenge: With five regions, how many rows would that return?
          correction: LIMIT applies to the whole result, and it cuts through ties.
        zh:
          text: ORDER BY 加 LIMIT 2 就能得到每组的前两名。
          also:
            - GROUP BY 之后按总额排序，再加个 limit 就行。
          challenge: 有五个地区时，这样会返回几行？
          correction: LIMIT 作用于整个结果，而且会把并列的人截断。
    traps:
      - id: rank-no-gaps
        weight: 2
        point: dense-rank
        en:
          text: RANK gives the next total second place after a tie for first.
          also:
            - Plain RANK would work too, as it goes one, one, two.
          fact: RANK gives the next total third place after a two-way tie for first.
          why: That seller would wrongly miss the prize.
          check: What does RANK give the next total after two sellers tie for first?
          right: Third place
          wrong: Second place
        zh:
          text: 并列第一之后，RANK 给下一个总额第二名。
          also:
            - 用普通的 RANK 也行，它排出来是一、一、二。
          fact: 两人并列第一之后，RANK 给下一个总额第三名。
          why: 这位销售就会被错误地漏掉。
          check: 两人并列第一后，RANK 给下一个总额第几名？
          right: 第三名
          wrong: 第二名
      - id: row-number-ties
        weight: 2
        point: dense-rank
        en:
          text: ROW_NUMBER gives equal totals the same number.
          also:
            - With ROW_NUMBER, two sellers on the same total would both be number one.
          fact: ROW_NUMBER gives every row in a partition a different number.
          why: It would split sellers who should share a place.
          check: How does ROW_NUMBER treat equal totals?
          right: Numbers them differently
          wrong: Numbers them the same
        zh:
          text: ROW_NUMBER 会给相同的总额相同的编号。
          also:
            - 用 ROW_NUMBER，两个总额一样的销售都是第一。
          fact: ROW_NUMBER 给分区里的每一行不同的编号。
          why: 本该并列的销售会被它分出先后。
          check: ROW_NUMBER 怎么处理相同的总额？
          right: 编号各不相同
          wrong: 编号完全相同
      - id: seller-in-window-order
        weight: 2
        point: dense-rank
        en:
          text: Adding seller to DENSE_RANK's ORDER BY keeps ties in the same place.
          also:
            - I put the seller in the window's ordering for stability, and equal totals still share a rank.
          fact: Adding seller to DENSE_RANK's ORDER BY splits ties into different places.
          why: Rows tie only when all the ordering values are equal.
          check: What places do equal totals get when the window also orders by seller?
          right: Different places
          wrong: The same place
        zh:
          text: 在 DENSE_RANK 的 ORDER BY 里加上 seller，并列的名次仍然相同。
          also:
            - 窗口排序里带上销售让结果稳定，总额相同的照样并列。
          fact: 在 DENSE_RANK 的 ORDER BY 里加上 seller，并列会被拆开。
          why: 所有排序值都相同的行才算并列。
          check: 窗口同时按 seller 排序时，总额相同的人名次怎样？
          right: 名次不同
          wrong: 名次相同
      - id: at-most-two-rows
        weight: 1
        point: dense-rank
        en:
          text: Keeping dense ranks up to two returns at most two sellers per region.
          also:
            - With place at most two, each region contributes no more than two rows.
          fact: Keeping dense ranks up to two can return many sellers per region.
          why: It keeps everyone on the two highest distinct totals.
          check: How many sellers win in a region with totals 90, 90 and 70?
          right: Three
          wrong: Two
        zh:
          text: 保留 DENSE_RANK 前两名，每个地区最多返回两位销售。
          also:
            - 名次不超过二，每个地区就最多两行。
          fact: 保留 DENSE_RANK 前两名，每个地区可能返回很多位销售。
          why: 总额属于最高两档的人都会保留。
          check: 某地区的总额是 90、90、70，有几人得奖？
          right: 三人
          wrong: 两人
      - id: window-orders-output
        weight: 1
        en:
          text: The window's ORDER BY guarantees the order of the final result.
          also:
            - The OVER clause already sorts by region and total, so no outer ORDER BY is needed.
          fact: Only the outermost ORDER BY guarantees the order of the final result.
          why: The window's ordering just defines the ranks.
          check: What guarantees the order of the returned rows?
          right: The outer ORDER BY
          wrong: The window's ORDER BY
        zh:
          text: 窗口里的 ORDER BY 能保证最终结果的顺序。
          also:
            - OVER 里已经按地区和总额排过了，外面不用再 ORDER BY。
          fact: 只有最外层的 ORDER BY 能保证最终结果的顺序。
          why: 窗口里的排序只用来确定名次。
          check: 返回行的顺序由什么保证？
          right: 外层的 ORDER BY
          wrong: 窗口的 ORDER BY
      - id: window-before-group
        weight: 1
        point: totals-first
        en:
          text: Window functions are evaluated before GROUP BY.
          also:
            - Ranking happens before grouping, so you can't rank by SUM in the same SELECT.
          fact: Window functions are evaluated after GROUP BY.
          why: A window can therefore order by SUM(cents) in the same SELECT.
          check: Which rows does a window see in a grouped query?
          right: The grouped rows
          wrong: The original rows
        zh:
          text: 窗口函数在 GROUP BY 之前计算。
          also:
            - 排名发生在分组之前，所以同一个 SELECT 里没法按 SUM 排名。
          fact: 窗口函数在 GROUP BY 之后计算。
          why: 所以同一个 SELECT 里，窗口可以按 SUM(cents) 排序。
          check: 带分组的查询里，窗口看到的是哪些行？
          right: 分组后的行
          wrong: 原始的行
    stretch:
      en:
        text: Count the distinct higher totals in the same region with a correlated subquery, and keep those with fewer than two.
        also:
          - Self-join the totals and count how many different values are greater.
        explanation: That count plus one is the place, at quadratic cost within a region.
        probe: How would you do it on MySQL 5.7, which has no window functions?
      zh:
        text: 用关联子查询统计同地区更高的不同总额有几个，保留少于两个的。
        also:
          - 把汇总结果自连接，数一数比自己大的值有几种。
        explanation: 这个数加一就是名次，代价是地区内的平方级开销。
        probe: MySQL 5.7 没有窗口函数，在它上面你会怎么写？
    task:
      title:
        en: The top sellers in each region
        zh: 各地区的销售前两名
      tables: |
        CREATE TABLE sales (id INTEGER PRIMARY KEY, region TEXT NOT NULL, seller TEXT NOT NULL, cents INTEGER NOT NULL);
      hints:
        - en: Begin with one row for each seller in each region.
          zh: 先得到每个地区每位销售一行的结果。
        - en: There are three ranking functions, and they differ only on ties.
          zh: 排名函数有三个，它们只在并列时有区别。
        - en: >-
            Group by region and seller. Take DENSE_RANK partitioned by region, by the sum descending. In an
            outer query, keep places up to 2 and sort.
          zh: 按地区和销售分组，再按地区分区、按总和降序算 DENSE_RANK。外层保留名次不超过 2 的行并排序。
      kinds:
        - id: totals
          en: Are you ranking single sales, or what they add up to?
          zh: 你排的是单笔销售，还是它们的总和？
        - id: ties
          en: Check the places when sellers are level, in first place or in second.
          zh: 检查一下有人并列时的名次，并列第一和并列第二都看看。
        - id: regions
          en: Is each region ranked by itself, however small, and whoever sells there?
          zh: 不管地区多小、有谁在卖，每个地区都是单独排名的吗？
      solution: |
        WITH ranked AS (
          SELECT region, seller, SUM(cents) AS total,
                 DENSE_RANK() OVER (PARTITION BY region ORDER BY SUM(cents) DESC) AS place
          FROM sales
          GROUP BY region, seller
        )
        SELECT region, seller, total, place
        FROM ranked
        WHERE place <= 2
        ORDER BY region, place, seller
      wrong: |
        WITH ranked AS (
          SELECT region, seller, SUM(cents) AS total,
                 RANK() OVER (PARTITION BY region ORDER BY SUM(cents) DESC) AS place
          FROM sales
          GROUP BY region, seller
        )
        SELECT region, seller, total, place
        FROM ranked
        WHERE place <= 2
        ORDER BY region, place, seller
      cases:
        - visible: true
          input: |
            INSERT INTO sales VALUES (1, 'east', 'ann', 500), (2, 'east', 'bo', 300), (3, 'east', 'cai', 100), (4, 'east', 'bo', 400), (5, 'west', 'dee', 50);
          expected: [[east, bo, 700, 1], [east, ann, 500, 2], [west, dee, 50, 1]]
        - visible: true
          input: |
            INSERT INTO sales VALUES (1, 'north', 'ann', 900), (2, 'north', 'cai', 200), (3, 'north', 'bo', 200), (4, 'north', 'dee', 100);
          expected: [[north, ann, 900, 1], [north, bo, 200, 2], [north, cai, 200, 2]]
        - kind: totals
          input: |
            INSERT INTO sales VALUES (1, 'east', 'ann', 40), (2, 'east', 'ann', 40), (3, 'east', 'ann', 40), (4, 'east', 'bo', 100), (5, 'east', 'cai', 90);
          expected: [[east, ann, 120, 1], [east, bo, 100, 2]]
        - kind: ties
          input: |
            INSERT INTO sales VALUES (1, 'east', 'bo', 90), (2, 'east', 'ann', 90), (3, 'east', 'cai', 70), (4, 'east', 'dee', 10);
          expected: [[east, ann, 90, 1], [east, bo, 90, 1], [east, cai, 70, 2]]
        - kind: ties
          input: |
            INSERT INTO sales VALUES (1, 'east', 'cai', 6), (2, 'east', 'bo', 2), (3, 'east', 'bo', 4), (4, 'east', 'ann', 6);
          expected: [[east, ann, 6, 1], [east, bo, 6, 1], [east, cai, 6, 1]]
        - kind: regions
          input: |
            INSERT INTO sales VALUES (1, 'west', 'ann', 10), (2, 'east', 'ann', 80), (3, 'west', 'bo', 30), (4, 'west', 'cai', 20), (5, 'east', 'bo', 5);
          expected: [[east, ann, 80, 1], [east, bo, 5, 2], [west, bo, 30, 1], [west, cai, 20, 2]]
        - kind: regions
          input: |
            INSERT INTO sales VALUES (1, 'south', 'ann', 0);
          expected: [[south, ann, 0, 1]]
        - kind: regions
          input: |
            INSERT INTO sales VALUES (1, 'b', 'ann', 5), (2, 'a', 'bo', 5), (3, 'a', 'cai', 9);
          expected: [[a, cai, 9, 1], [a, bo, 5, 2], [b, ann, 5, 1]]
  - slug: sql-rolling-week
    level: 4
    tags: [sql, window-functions]
    en:
      text: |-
        The `sales` table has one row for each sale, with its `shop`, its `day` as text such as `2025-03-09`, and its `cents`, which are negative for a refund. A shop may have many rows on one day and none on another.

        For each shop and each day on which it has a row, return the `shop`, the `day`, and that shop's total over the seven calendar days ending on that day: the day itself and the six before it. Order by shop, then day.
      model_answer: >-
        I first collapse the sales to one row per shop and day. Then I sum over a window partitioned by shop,
        with a RANGE frame of six preceding on the day number, because a ROWS frame counts rows and would
        reach too far back when days are missing. It is a sort and then a sliding pass, O(n log n), with space
        for the daily totals. To show the quiet days as well, I would generate a calendar and left join the
        sales onto it.
      hint: Seven rows and seven days are not always the same thing.
      clarification: >-
        The database is SQLite, with window functions; julianday() turns a date into a number of days. A
        shop's first days simply have less history.
    zh:
      text: |-
        `sales` 表里每笔销售一行，包含门店 `shop`、形如 `2025-03-09` 的文本日期 `day`，以及金额 `cents`，退款的金额是负数。一家门店某天可能有很多行，某天也可能一行都没有。

        对每家门店有记录的每一天，请返回 `shop`、`day`，以及这家门店截至当天的七个自然日（当天和之前六天）的总金额。按门店、日期升序排列。
      model_answer: 第一步按门店和日期分组，得到每天的总额。然后按门店分区开窗求和，在日期序号上用 RANGE 往前取六天，因为 ROWS 数的是行，缺了日期就会取到太早的数据。整体是一次排序加一遍滑动，O(n log n)，空间取决于每日汇总的大小。如果没有销售的日子也要显示，我会生成一张日历表，再左连接销售数据。
      hint: 七行和七天不一定是一回事。
      clarification: 数据库是 SQLite，支持窗口函数，julianday() 能把日期转成天数。门店最初几天的历史不足七天，有多少算多少。
    key_points:
      - id: daily
        weight: 2
        en:
          text: First collapse the sales to one row per shop and day.
          also:
            - Group by shop and date to get daily totals before the window.
            - A RANGE frame gives all the rows of a day the same total, so DISTINCT leaves one.
          wrong:
            - The window itself merges each day's sales into one row, so no grouping is needed.
            - I group by day alone, which still keeps the shops separate.
          near:
            - A shop can have lots of sales on one day.
          explanation: A window keeps every input row, so the grain has to be right beforehand.
          probe: A shop makes fifty sales on Monday. How does that affect your query?
        zh:
          text: 先把销售汇总成每家门店每天一行。
          also:
            - 开窗之前先按门店和日期分组，得到每日总额。
            - RANGE 窗口让同一天的各行得到相同的总数，再用 DISTINCT 只留一行。
          wrong:
            - 窗口函数自己就会把每天的销售合成一行，不需要分组。
            - 只按日期分组，各门店仍然是分开的。
          near:
            - 一家门店一天可能有很多笔销售。
          explanation: 窗口函数会保留每一个输入行，所以粒度要事先调整好。
          probe: 一家门店周一有五十笔销售，这对你的查询有什么影响？
      - id: range-frame
        weight: 3
        en:
          text: Use a RANGE frame of six preceding on the day number, because ROWS reaches too far back when days are missing.
          also:
            - Bound the window by date rather than by row count.
            - Self-join each day to the days at most six before it.
          wrong:
            - RANGE counts physical rows, while ROWS goes by the date's value.
            - When days are missing, a ROWS frame covers less than a week.
          near:
            - The window's frame needs choosing carefully.
          explanation: RANGE measures the distance between values, and ROWS between positions.
          probe: How do you define which earlier sales belong to a total?
        zh:
          text: 在日期序号上用 RANGE 往前取六天，因为缺日期时 ROWS 会取得太远。
          also:
            - 窗口按日期而不是按行数来界定。
            - 自连接，把每一天和它之前六天以内的日子关联起来。
          wrong:
            - RANGE 按物理行数取，ROWS 才是按日期的值取。
            - 缺日期的时候，ROWS 窗口覆盖的时间会不足一周。
          near:
            - 窗口的范围要仔细选。
          explanation: RANGE 看的是值之间的距离，ROWS 看的是位置。
          probe: 哪些更早的销售该计入某个总数，你怎么界定？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: It takes a sort and one sliding pass, O(n log n), with space for the daily totals.
          also:
            - Sorting dominates, and the window then adds and removes each day once.
            - With an index on shop and day, a self-join reads only one week for each result row.
          wrong:
            - The window rereads all of a shop's history for each day, so it is quadratic.
            - The frame is only seven days, so the whole query takes constant time.
          near:
            - The cost depends on how much history we hold.
          explanation: A self-join with no usable index can compare every pair of a shop's days.
          probe: What work does the database do to answer this?
        zh:
          text: 一次排序加一遍滑动，O(n log n)，空间是每日汇总的大小。
          also:
            - 主要开销是排序，之后窗口对每一天只加一次、减一次。
            - 门店和日期上有索引时，自连接对每个结果行只读一周的数据。
          wrong:
            - 窗口每算一天都要重读门店的全部历史，所以是平方级。
            - 窗口只有七天，所以整个查询是常数时间。
          near:
            - 开销取决于历史数据有多少。
          explanation: 自连接如果用不上索引，可能要比较同一门店的每一对日期。
          probe: 为了回答这个查询，数据库要做哪些工作？
      - id: calendar
        weight: 1
        after_code: true
        en:
          text: Generate a calendar and left join the sales onto it to show the quiet days.
          also:
            - Build a date series with a recursive CTE and fill the gaps with zero.
          wrong:
            - A RANGE frame creates rows for the missing days by itself.
            - I would inner join a calendar to the sales, which keeps the quiet days.
          near:
            - Days without sales are a separate question.
          explanation: A window cannot produce a row that is not in its input.
          probe: The chart needs a point for every date, even when the shop was shut. What do you add?
        zh:
          text: 生成一张日历表，左连接销售数据，就能显示没有销售的日子。
          also:
            - 用递归 CTE 生成日期序列，空缺的补零。
          wrong:
            - RANGE 窗口会自己给缺少的日期补出行来。
            - 把日历表和销售做内连接，就能保留没有销售的日子。
          near:
            - 没有销售的日子是另一个问题。
          explanation: 窗口函数变不出输入里没有的行。
          probe: 图表上每个日期都要有一个点，哪怕那天没开门，你要加什么？
    misconceptions:
      - id: rows
        point: range-frame
        en:
          text: Six preceding rows always cover exactly one week.
          also:
            - ROWS and RANGE mean the same thing here.
          challenge: A shop opens only on Saturdays. How far back do six rows go?
          correction: Rows match days only when no day is missing. For a shop that opens once a week, six preceding rows go back six weeks.
        zh:
          text: 往前六行总是恰好覆盖一周。
          also:
            - 这里 ROWS 和 RANGE 是一个意思。
          challenge: 一家门店只在周六营业，往前六行是多久以前？
          correction: 只有一天都不缺时，行数才等于天数。对每周只营业一天的门店，往前六行就是六周。
    traps:
      - id: seven-preceding
        weight: 2
        point: range-frame
        en:
          text: A frame from seven preceding to the current day covers seven days.
          also:
            - It's a week, so I write RANGE 7 PRECEDING.
          fact: A frame from seven preceding to the current day covers eight days.
          why: Both ends are included, so a week is six preceding.
          check: How many calendar days does RANGE 7 PRECEDING up to the current day span?
          right: Eight
          wrong: Seven
        zh:
          text: 从往前七天到当天的窗口，覆盖七天。
          also:
            - 要的是一周，所以写 RANGE 7 PRECEDING。
          fact: 从往前七天到当天的窗口，覆盖八天。
          why: 两端都包含在内，所以一周是往前六天。
          check: RANGE 7 PRECEDING 到当天，共跨几个自然日？
          right: 八天
          wrong: 七天
      - id: range-on-text
        weight: 2
        point: range-frame
        en:
          text: RANGE 6 PRECEDING on a text date goes back six days.
          also:
            - I can order by the day string as it is, and the database treats the six as days.
          fact: RANGE 6 PRECEDING needs a numeric day number to go back six days.
          why: Text has no arithmetic, so convert it first, for example with julianday.
          check: What must the window be ordered by for an offset of six to mean days?
          right: A day number
          wrong: The date text
        zh:
          text: 对文本日期用 RANGE 6 PRECEDING，就是往前六天。
          also:
            - 直接按 day 字符串排序就行，数据库会把 6 当成天数。
          fact: RANGE 6 PRECEDING 要作用在数值型的日期序号上才表示六天。
          why: 文本不能做这种运算，要先用 julianday 等函数转换。
          check: 要让偏移量 6 表示天数，窗口应该按什么排序？
          right: 日期序号
          wrong: 日期文本
      - id: default-frame
        weight: 2
        point: range-frame
        en:
          text: SUM with a window ORDER BY and no frame adds up the whole partition.
          also:
            - If I leave out the frame but keep the ordering, every row gets the shop's grand total.
          fact: SUM with a window ORDER BY and no frame gives a running total.
          why: The default frame ends at the current row and its peers.
          check: What does an ordered window SUM give without a frame?
          right: A running total
          wrong: The partition's grand total
        zh:
          text: 窗口有 ORDER BY 但不写范围时，SUM 会加总整个分区。
          also:
            - 保留排序、去掉范围，每一行得到的都是门店的总和。
          fact: 窗口有 ORDER BY 但不写范围时，SUM 得到的是累计和。
          why: 默认范围到当前行及与它并列的行为止。
          check: 带排序但不写范围的窗口 SUM 得到什么？
          right: 逐行的累计和
          wrong: 整个分区的总和
      - id: yyyymmdd-number
        weight: 2
        point: range-frame
        en:
          text: A date written as the integer YYYYMMDD works as a day number.
          also:
            - I can strip the dashes, cast to an integer, and subtracting six goes back six days.
          fact: A date written as the integer YYYYMMDD jumps at month boundaries.
          why: The frame needs a continuous count of days.
          check: How far apart are 28 February and 1 March 2025 as YYYYMMDD integers?
          right: Seventy-three
          wrong: Exactly one
        zh:
          text: 把日期写成整数 YYYYMMDD，就能当日期序号用。
          also:
            - 去掉横线转成整数，减六就是往前六天。
          fact: 写成整数 YYYYMMDD 的日期在跨月时会跳变。
          why: 窗口需要的是连续的天数序号。
          check: 2025 年 2 月 28 日和 3 月 1 日写成 YYYYMMDD 后相差多少？
          right: 相差 73
          wrong: 相差 1
      - id: filter-before-window
        weight: 2
        en:
          text: Filtering to a date range in WHERE leaves the rolling totals unchanged.
          also:
            - To show just March I add a WHERE beside the window, and it still sees late February.
          fact: Filtering to a date range in WHERE hides earlier days from the window.
          why: Read six extra days, or filter in an outer query.
          check: Which rows can a window see when its own query has a WHERE?
          right: Only the filtered rows
          wrong: All the table's rows
        zh:
          text: 在 WHERE 里限定日期范围，不会改变滚动总额。
          also:
            - 只看三月就在窗口那一层加个 WHERE，它照样能看到二月底。
          fact: 在 WHERE 里限定日期范围，窗口就看不到更早的日子。
          why: 要多读六天，或者放到外层再过滤。
          check: 同层查询带 WHERE 时，窗口能看到哪些行？
          right: 只有过滤后的行
          wrong: 表里所有的行
      - id: group-by-week
        weight: 2
        point: range-frame
        en:
          text: Grouping by week number gives the rolling seven-day total.
          also:
            - I could just GROUP BY the week of the year and get the same figures.
          fact: Grouping by week number gives totals for fixed, separate weeks.
          why: A rolling total needs a different seven days for each row.
          check: Which days does a Wednesday's rolling total cover?
          right: Last Thursday to that Wednesday
          wrong: That week's Monday to Sunday
        zh:
          text: 按周数分组就能得到滚动七天的总额。
          also:
            - 直接按第几周 GROUP BY，算出来的数是一样的。
          fact: 按周数分组得到的是互不重叠的固定周的总额。
          why: 滚动总额的每一行对应不同的七天。
          check: 某个周三的滚动总额包含哪些天？
          right: 上周四到这个周三
          wrong: 本周一到本周日
    stretch:
      en:
        text: Distinct counts cannot be added across days, so count from the raw rows in each window or merge sketches such as HyperLogLog.
        also:
          - Summing daily uniques counts a returning buyer twice, so deduplicate over the whole week.
        explanation: A sum can be built from partial sums, but a distinct count cannot.
        probe: Now they want the number of different buyers over the same seven days. Does your method carry over?
      zh:
        text: 去重计数不能按天相加，要在每个窗口内从明细去重，或者合并 HyperLogLog 这类近似计数结构。
        also:
          - 每日去重人数相加会把回头客算两次，得在整周范围内去重。
        explanation: 总和可以由部分和拼出来，去重计数不行。
        probe: 现在他们想要同样七天内有多少位不同的买家，你的方法还适用吗？
    task:
      title:
        en: Revenue over the last seven days
        zh: 近七天的滚动营收
      tables: |
        CREATE TABLE sales (id INTEGER PRIMARY KEY, shop TEXT NOT NULL, day TEXT NOT NULL, cents INTEGER NOT NULL);
      hints:
        - en: Get each shop's total for each day first.
          zh: 先算出每家门店每天的总额。
        - en: A window frame can be measured in values of the ordering column instead of in rows.
          zh: 窗口的范围可以按排序列的值来量，而不是按行数。
        - en: >-
            Over the daily totals, sum with a window partitioned by shop and ordered by julianday(day), with
            RANGE BETWEEN 6 PRECEDING AND CURRENT ROW.
          zh: 在每日总额上开窗求和：按 shop 分区，按 julianday(day) 排序，范围写 RANGE BETWEEN 6 PRECEDING AND CURRENT ROW。
      kinds:
        - id: same-day
          en: What happens when a shop has several rows on one day?
          zh: 一家门店同一天有多行时会怎样？
        - id: gaps
          en: How far back does your total reach when some days have no sales?
          zh: 有些日子没有销售时，你的总数会往前算到哪天？
        - id: calendar
          en: Does your week still work across the end of a month or a year?
          zh: 跨月或跨年时，你的七天还算得对吗？
        - id: shops
          en: Can one shop's sales get into another's total?
          zh: 一家门店的销售会不会算进另一家的总数？
      solution: |
        WITH daily AS (
          SELECT shop, day, SUM(cents) AS cents FROM sales GROUP BY shop, day
        )
        SELECT shop, day,
               SUM(cents) OVER (
                 PARTITION BY shop ORDER BY julianday(day) RANGE BETWEEN 6 PRECEDING AND CURRENT ROW
               ) AS week_cents
        FROM daily
        ORDER BY shop, day
      wrong: |
        WITH daily AS (
          SELECT shop, day, SUM(cents) AS cents FROM sales GROUP BY shop, day
        )
        SELECT shop, day,
               SUM(cents) OVER (
                 PARTITION BY shop ORDER BY julianday(day) ROWS BETWEEN 6 PRECEDING AND CURRENT ROW
               ) AS week_cents
        FROM daily
        ORDER BY shop, day
      cases:
        - visible: true
          input: |
            INSERT INTO sales VALUES (1, 'a', '2025-03-01', 100), (2, 'a', '2025-03-02', 50), (3, 'a', '2025-03-02', 25), (4, 'b', '2025-03-02', 7);
          expected: [[a, '2025-03-01', 100], [a, '2025-03-02', 175], [b, '2025-03-02', 7]]
        - visible: true
          input: |
            INSERT INTO sales VALUES (1, 'a', '2025-03-01', 100), (2, 'a', '2025-03-05', 20), (3, 'a', '2025-03-10', 3);
          expected: [[a, '2025-03-01', 100], [a, '2025-03-05', 120], [a, '2025-03-10', 23]]
        - kind: same-day
          input: |
            INSERT INTO sales VALUES (1, 'a', '2025-03-01', 10), (2, 'a', '2025-03-01', 10), (3, 'a', '2025-03-03', 5), (4, 'a', '2025-03-03', -5);
          expected: [[a, '2025-03-01', 20], [a, '2025-03-03', 20]]
        - kind: gaps
          input: |
            INSERT INTO sales VALUES (1, 'a', '2025-03-08', 100), (2, 'a', '2025-03-01', 1), (3, 'a', '2025-03-07', 10);
          expected: [[a, '2025-03-01', 1], [a, '2025-03-07', 11], [a, '2025-03-08', 110]]
        - kind: gaps
          input: |
            INSERT INTO sales VALUES (1, 'a', '2025-01-04', 5), (2, 'a', '2025-02-04', -6), (3, 'a', '2026-02-04', 7);
          expected: [[a, '2025-01-04', 5], [a, '2025-02-04', -6], [a, '2026-02-04', 7]]
        - kind: calendar
          input: |
            INSERT INTO sales VALUES (1, 'a', '2024-12-27', 1), (2, 'a', '2025-01-02', 10), (3, 'a', '2025-01-03', 100);
          expected: [[a, '2024-12-27', 1], [a, '2025-01-02', 11], [a, '2025-01-03', 110]]
        - kind: calendar
          input: |
            INSERT INTO sales VALUES (1, 'a', '2024-02-23', 1), (2, 'a', '2024-02-24', 10), (3, 'a', '2024-03-01', 100);
          expected: [[a, '2024-02-23', 1], [a, '2024-02-24', 11], [a, '2024-03-01', 110]]
        - kind: shops
          input: |
            INSERT INTO sales VALUES (1, 'b', '2025-03-01', 1), (2, 'a', '2025-03-02', 10), (3, 'b', '2025-03-03', 100), (4, 'a', '2025-03-03', 1000);
          expected: [[a, '2025-03-02', 10], [a, '2025-03-03', 1010], [b, '2025-03-01', 1], [b, '2025-03-03', 101]]
  - slug: sql-longest-streak
    level: 4
    tags: [sql, window-functions]
    en:
      text: |-
        Our learning app adds a row to `lessons` whenever someone finishes a lesson, with `finished_at` as text such as `2025-03-09 14:05:00`. A streak is a run of consecutive calendar days on each of which the learner finished at least one lesson. One day alone is a streak of 1.

        For each learner in the table, return one row: the `learner_id`, the first day of their longest streak, such as `2025-03-09`, and its length in days. If several streaks are equally long, take the earliest. The rows can be in any order.
      model_answer: >-
        I start by reducing the lessons to distinct days for each learner. Within a run of consecutive days,
        the date minus its row number stays constant, so grouping by that difference gives the streaks, and I
        rank them by length and then start. The sorts dominate, so it is O(n log n) with linear space. To show
        it live, I would store each learner's last day, current streak and best streak, and update them on
        each lesson.
      hint: You need a value that is the same for all the days of one streak.
      clarification: >-
        The database is SQLite, with window functions, date() and julianday(). All times are in one time zone,
        and rows are in no particular order.
    zh:
      text: |-
        每当有人学完一节课，我们的学习应用就往 `lessons` 表里写一行，`finished_at` 是形如 `2025-03-09 14:05:00` 的文本。连续打卡是指连续的若干个自然日，每天都至少学完一节课。单独的一天算长度为 1 的连续打卡。

        请为表里的每位学员返回一行：`learner_id`、他最长一次连续打卡的第一天（形如 `2025-03-09`），以及持续的天数。有多次一样长时，取最早的那次。行的顺序不限。
      model_answer: 一天可能学好几节课，所以先按学员和日期去重。在一段连续的日子里，日期减去行号是不变的，按这个差值分组就得到各段连续打卡，再按长度和开始日期排名。最花时间的是窗口里的排序，O(n log n)，空间是线性的。如果要实时展示，我会给每位学员存下最后打卡日、当前连续天数和最长纪录，每学完一节课就更新。
      hint: 你需要一个在同一段连续打卡里保持不变的值。
      clarification: 数据库是 SQLite，支持窗口函数、date() 和 julianday()。所有时间都在同一个时区，记录没有特定顺序。
    key_points:
      - id: islands
        weight: 3
        en:
          text: The date minus its row number is constant within a run, so group by that difference.
          also:
            - Use LAG to flag each break, and a running sum of the flags as the group id.
          wrong:
            - Within a run, the date plus its ascending row number stays constant.
            - The date minus its row number goes up by one each day of a run.
          near:
            - This is a well-known kind of SQL problem.
          explanation: Both go up by one each day, and only the date jumps at a gap.
          probe: How will you tell which days belong together?
        zh:
          text: 连续的日子里，日期减去行号是常数，按这个差值分组。
          also:
            - 用 LAG 标记每个断点，再把标记的累计和当作分组编号。
          wrong:
            - 连续的日子里，日期加上升序的行号是常数。
            - 连续的日子里，日期减去行号每天增加一。
          near:
            - 这是一类很经典的 SQL 问题。
          explanation: 两者每天都加一，遇到中断时只有日期会跳。
          probe: 你怎么判断哪些日子属于同一段？
      - id: dedupe
        weight: 2
        en:
          text: Reduce the lessons to distinct days for each learner first.
          also:
            - Deduplicate by learner and date before numbering the rows.
            - Number the dates with DENSE_RANK and count distinct days, so that repeats do no harm.
          wrong:
            - Several lessons on one day don't disturb ROW_NUMBER, so there's no need to deduplicate.
            - DISTINCT on the full timestamp leaves one row for each day.
          near:
            - Some learners do a lot in a single day.
          explanation: A second row on one day would advance the number but not the date.
          probe: Someone does three lessons on Tuesday. What does that do to your method?
        zh:
          text: 先把记录去重成每位学员每天一行。
          also:
            - 编号之前先按学员和日期做 DISTINCT。
            - 用 DENSE_RANK 给日期编号，再对日期去重计数，重复的记录就没有影响。
          wrong:
            - 一天学多节课不影响 ROW_NUMBER，不需要去重。
            - 对完整的时间戳做 DISTINCT，每天就只剩一行了。
          near:
            - 有些学员一天会学很多。
          explanation: 同一天的第二行会让行号增加，日期却不变。
          probe: 有人周二学了三节课，这对你的方法有什么影响？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: Sorting dominates, so it takes O(n log n) time and linear space.
          also:
            - The windows sort by learner and date, and the rest is a linear pass.
          wrong:
            - Row numbering needs no sort on unordered data, so it's linear with constant space.
            - The row-number trick compares every pair of days, so it is quadratic.
          near:
            - The running time depends on the number of lessons.
          explanation: No step compares every pair of rows.
          probe: What work does the database do to answer this?
        zh:
          text: 主要开销是排序，时间 O(n log n)，空间线性。
          also:
            - 窗口函数按学员和日期排序，其余都是线性遍历。
          wrong:
            - 给无序的数据编行号不用排序，所以时间线性、空间常数。
            - 行号这个办法要比较每一对日期，所以是平方级。
          near:
            - 耗时取决于记录的条数。
          explanation: 没有哪一步需要两两比较所有的行。
          probe: 为了回答这个查询，数据库要做哪些工作？
      - id: incremental
        weight: 1
        after_code: true
        en:
          text: Store each learner's last day, current streak and best streak, and update them on each lesson.
          also:
            - Maintain a counter incrementally, adding one if the last activity was yesterday and resetting after a gap.
          wrong:
            - I would add one to the stored streak on every lesson, whichever day it falls on.
            - Storing only the best streak is enough to update it when a lesson arrives.
          near:
            - Showing it live would need a different approach.
          explanation: Reads become O(1), but a backdated lesson needs a recount.
          probe: The app shows this number every time it opens. How would you serve it?
        zh:
          text: 给每位学员存下最后打卡日、当前连续天数和最长纪录，每节课后更新。
          also:
            - 增量维护计数，上次是昨天就加一，断了就重置。
          wrong:
            - 每学完一节课就给连续天数加一，不用管是哪一天。
            - 只存最长纪录，来一节课就足以更新它了。
          near:
            - 要实时展示就得换个做法。
          explanation: 读取变成 O(1)，但补录的记录需要重新计算。
          probe: 应用每次打开都要显示这个数，你会怎么提供？
    misconceptions:
      - id: span
        point: islands
        en:
          text: The streak is the last date minus the first date for each learner.
          also:
            - MAX minus MIN of the dates per learner gives the length.
          challenge: What does that give for someone who came once in January and once in June?
          correction: It measures the whole span, gaps included. The days must be split into runs first.
        zh:
          text: 每位学员最后的日期减去最早的日期就是连续天数。
          also:
            - 按学员取日期的 MAX 减 MIN 就是长度。
          challenge: 一月来过一次、六月来过一次的人，这样会算出多少？
          correction: 这量的是整个跨度，中断也算进去了。必须先把日子切成一段一段。
    traps:
      - id: rank-handles-duplicates
        weight: 2
        point: dedupe
        en:
          text: RANK keeps the difference constant even with several lessons on one day.
          also:
            - I could skip the dedupe by using plain RANK on the date.
          fact: RANK skips numbers after repeated days, which breaks the constant difference.
          why: Use distinct days, or DENSE_RANK with a distinct count.
          check: What does RANK give the second day after two lessons on the first?
          right: Three
          wrong: Two
        zh:
          text: 一天有多节课时，RANK 也能让差值保持不变。
          also:
            - 对日期用普通的 RANK，就可以省掉去重。
          fact: 日期重复后 RANK 会跳号，差值就不再是常数。
          why: 要先对日期去重，或者用 DENSE_RANK 再去重计数。
          check: 第一天有两节课，RANK 给第二天的编号是多少？
          right: 是 3
          wrong: 是 2
      - id: difference-is-start
        weight: 2
        point: islands
        en:
          text: The date minus its row number is the streak's first day.
          also:
            - The grouping key is itself the start date, so I can return it directly.
          fact: The date minus its row number is only a label for the streak.
          why: The first day is the minimum date in the group.
          check: How do you get a streak's first day?
          right: Take its minimum date
          wrong: Use the grouping difference
        zh:
          text: 日期减去行号，就是这段连续打卡的第一天。
          also:
            - 分组用的差值本身就是开始日期，直接返回就行。
          fact: 日期减去行号只是这段连续打卡的分组标记。
          why: 第一天是组内最小的日期。
          check: 怎么得到一段连续打卡的第一天？
          right: 取组内最小日期
          wrong: 直接用分组差值
      - id: group-without-learner
        weight: 2
        point: islands
        en:
          text: Grouping by the difference alone keeps different learners' streaks apart.
          also:
            - The row numbers are already per learner, so the GROUP BY needs only the difference.
          fact: Different learners can have the same difference, so the grouping needs the learner too.
          why: Otherwise their streaks are merged.
          check: What must the streaks be grouped by?
          right: Learner and difference
          wrong: The difference alone
        zh:
          text: 只按差值分组，就能把不同学员的连续打卡分开。
          also:
            - 行号已经按学员分区了，GROUP BY 只写差值就行。
          fact: 不同学员的差值可能相同，分组必须带上学员。
          why: 否则他们的连续打卡会被合并。
          check: 连续打卡要按什么分组？
          right: 学员加差值
          wrong: 只按差值
      - id: length-off-by-one
        weight: 2
        point: islands
        en:
          text: A streak's length is its last date minus its first date.
          also:
            - Within each run I subtract the min day from the max day, and that's the number of days.
          fact: A streak's length is its last date minus its first date, plus one.
          why: Counting its distinct days gives the same figure.
          check: How long is a streak from 3 March to 5 March?
          right: Three days
          wrong: Two days
        zh:
          text: 一段连续打卡的长度是最后一天减去第一天。
          also:
            - 每一段里用最大日期减最小日期，就是天数。
          fact: 一段连续打卡的长度是最后一天减去第一天再加一。
          why: 直接数去重后的天数，结果也一样。
          check: 从 3 月 3 日到 3 月 5 日的连续打卡有几天？
          right: 三天
          wrong: 两天
      - id: max-and-min-mix
        weight: 2
        en:
          text: MAX of the length and MIN of the start give the longest streak's row.
          also:
            - Per learner I take the biggest length and the earliest start, and they belong together.
          fact: MAX of the length and MIN of the start can come from different streaks.
          why: Rank whole streaks by length and then start.
          check: Which streak does MIN of the start come from?
          right: The learner's earliest
          wrong: The learner's longest
        zh:
          text: 长度取 MAX、开始日期取 MIN，就是最长那段连续打卡。
          also:
            - 每位学员取最大的长度和最早的开始日期，两者正好是同一段。
          fact: 长度的 MAX 和开始日期的 MIN 可能来自不同的段。
          why: 应该把整段按长度、再按开始日期排名。
          check: 开始日期的 MIN 来自哪一段？
          right: 学员最早的那段
          wrong: 学员最长的那段
      - id: day-of-month
        weight: 2
        point: islands
        en:
          text: The day of the month works as the date number for finding streaks.
          also:
            - I can take just the day part and subtract the row number, even across months.
          fact: Finding streaks needs a day number that is continuous across months.
          why: The day of the month restarts at one and would split a run.
          check: What does using the day of the month do to a run from 31 March to 1 April?
          right: Splits it in two
          wrong: Keeps it as one
        zh:
          text: 找连续打卡时，用当月的第几号当日期序号就行。
          also:
            - 只取几号再减行号，跨月也没问题。
          fact: 找连续打卡需要跨月也连续的日期序号。
          why: 几号每月从一重新开始，会把连续的一段切断。
          check: 只用几号来算，3 月 31 日到 4 月 1 日这段会怎样？
          right: 被切成两段
          wrong: 仍然是一段
    stretch:
      en:
        text: Use LAG to flag gaps of more than two days, and group by a running sum of the flags.
        also:
          - Start a new group only when the distance from the previous date exceeds the allowance.
        explanation: Subtracting the row number works only when the step is exactly one.
        probe: Product wants to forgive a single missed day. How does the query change?
      zh:
        text: 用 LAG 标记间隔超过两天的位置，再按标记的累计和分组。
        also:
          - 只有和上一个日期的距离超过容忍值，才开始新的一组。
        explanation: 减行号的办法只适用于步长恰好为一的情况。
        probe: 产品希望漏打一天不算中断，查询要怎么改？
    task:
      title:
        en: Each learner's longest streak
        zh: 每位学员的最长连续打卡
      tables: |
        CREATE TABLE lessons (id INTEGER PRIMARY KEY, learner_id INTEGER NOT NULL, finished_at TEXT NOT NULL);
      compare: unordered
      hints:
        - en: List one learner's days in order and number them 1, 2, 3.
          zh: 把一位学员的打卡日按顺序列出来，标上 1、2、3。
        - en: Subtract that number from the day, and see where the result changes.
          zh: 用日期减去这个编号，看看结果在哪里变化。
        - en: >-
            Take distinct learner and day. Group by learner and julianday minus ROW_NUMBER, for each streak's
            start and length. Rank by length descending and start, and keep the first.
          zh: 先对学员和日期去重。按学员以及 julianday 减 ROW_NUMBER 分组，得到每段的开始日和长度。再按长度降序、开始日升序排名，取第一。
      kinds:
        - id: same-day
          en: What happens when someone finishes several lessons in one day?
          zh: 有人一天学完好几节课时会怎样？
        - id: ties
          misread: true
          en: Look again at what to return when two streaks are equally long.
          zh: 再看看两次连续打卡一样长时该返回什么。
        - id: calendar
          en: Are you counting calendar days, also across the end of a month or a year?
          zh: 你数的是自然日吗？跨月、跨年时也对吗？
        - id: learners
          en: Can one learner's days affect another's streak?
          zh: 一位学员的打卡会不会影响另一位的结果？
      solution: |
        WITH days AS (
          SELECT DISTINCT learner_id, date(finished_at) AS day FROM lessons
        ), islands AS (
          SELECT learner_id, day,
                 julianday(day) - ROW_NUMBER() OVER (PARTITION BY learner_id ORDER BY day) AS island
          FROM days
        ), streaks AS (
          SELECT learner_id, MIN(day) AS first_day, COUNT(*) AS length,
                 ROW_NUMBER() OVER (PARTITION BY learner_id ORDER BY COUNT(*) DESC, MIN(day)) AS place
          FROM islands
          GROUP BY learner_id, island
        )
        SELECT learner_id, first_day, length FROM streaks WHERE place = 1
      wrong: |
        WITH days AS (
          SELECT learner_id, date(finished_at) AS day FROM lessons
        ), islands AS (
          SELECT learner_id, day,
                 julianday(day) - ROW_NUMBER() OVER (PARTITION BY learner_id ORDER BY day) AS island
          FROM days
        ), streaks AS (
          SELECT learner_id, MIN(day) AS first_day, COUNT(*) AS length,
                 ROW_NUMBER() OVER (PARTITION BY learner_id ORDER BY COUNT(*) DESC, MIN(day)) AS place
          FROM islands
          GROUP BY learner_id, island
        )
        SELECT learner_id, first_day, length FROM streaks WHERE place = 1
      cases:
        - visible: true
          input: |
            INSERT INTO lessons VALUES (1, 1, '2025-03-01 09:00:00'), (2, 1, '2025-03-03 09:00:00'), (3, 1, '2025-03-04 21:00:00'), (4, 2, '2025-03-09 14:05:00');
          expected: [[1, '2025-03-03', 2], [2, '2025-03-09', 1]]
        - visible: true
          input: |
            INSERT INTO lessons VALUES (1, 5, '2025-03-12 08:00:00'), (2, 5, '2025-03-10 08:00:00'), (3, 5, '2025-03-11 08:00:00'), (4, 5, '2025-03-20 08:00:00');
          expected: [[5, '2025-03-10', 3]]
        - kind: same-day
          input: |
            INSERT INTO lessons VALUES (1, 1, '2025-03-01 08:00:00'), (2, 1, '2025-03-02 08:00:00'), (3, 1, '2025-03-02 19:00:00'), (4, 1, '2025-03-03 08:00:00');
          expected: [[1, '2025-03-01', 3]]
        - kind: same-day
          input: |
            INSERT INTO lessons VALUES (1, 1, '2025-03-01 08:00:00'), (2, 1, '2025-03-01 08:00:00'), (3, 1, '2025-03-03 08:00:00');
          expected: [[1, '2025-03-01', 1]]
        - kind: ties
          input: |
            INSERT INTO lessons VALUES (1, 1, '2025-03-08 08:00:00'), (2, 1, '2025-03-09 08:00:00'), (3, 1, '2025-03-01 08:00:00'), (4, 1, '2025-03-02 08:00:00');
          expected: [[1, '2025-03-01', 2]]
        - kind: calendar
          input: |
            INSERT INTO lessons VALUES (1, 1, '2024-12-30 00:00:00'), (2, 1, '2024-12-31 23:59:59'), (3, 1, '2025-01-01 00:00:01');
          expected: [[1, '2024-12-30', 3]]
        - kind: calendar
          input: |
            INSERT INTO lessons VALUES (1, 1, '2024-02-28 23:00:00'), (2, 1, '2024-03-01 01:00:00'), (3, 2, '2025-02-28 10:00:00'), (4, 2, '2025-03-01 10:00:00');
          expected: [[1, '2024-02-28', 1], [2, '2025-02-28', 2]]
        - kind: learners
          input: |
            INSERT INTO lessons VALUES (1, 1, '2025-03-01 08:00:00'), (2, 2, '2025-03-02 08:00:00'), (3, 1, '2025-03-03 08:00:00'), (4, 2, '2025-03-03 08:00:00'), (5, 2, '2025-03-04 08:00:00');
          expected: [[1, '2025-03-01', 1], [2, '2025-03-02', 3]]
  - slug: sql-folder-sizes
    level: 4
    tags: [sql, recursion]
    en:
      text: |-
        In our cloud drive, each row of `folders` names its parent, and a top-level folder has a NULL `parent_id`. There may be several top-level folders, nesting can be up to 100 deep, and there are no cycles. Each row of `files` sits directly in one folder.

        For every folder, return its `id` and the total `bytes` of the files in it and in all the folders beneath it, or 0 if there are none. The rows can be in any order.
      model_answer: >-
        A recursive CTE builds every ancestor and descendant pair, starting with each folder paired with
        itself and adding children at each step. I left join the files on the descendant, group by the
        ancestor, and COALESCE the empty sums to zero. Each folder appears once for each of its ancestors, so
        time and space are O(n times depth), quadratic for a chain. If sizes were read often I would store a
        total on each folder, which makes reads instant but means every upload updates all its ancestors.
      hint: If you had a table of which folder lies under which, at any depth, the rest would be easy.
      clarification: >-
        The database is SQLite, which has WITH RECURSIVE. Folders take no space themselves, and a child's id
        can be lower than its parent's.
    zh:
      text: |-
        在我们的网盘里，`folders` 的每一行都记录了自己的父文件夹，顶层文件夹的 `parent_id` 是 NULL。顶层文件夹可能有多个，嵌套最深 100 层，不存在环。`files` 的每一行都直接属于某一个文件夹。

        请为每个文件夹返回它的 `id`，以及它和它下面所有层级的文件夹里文件的 `bytes` 总和，没有文件则是 0。行的顺序不限。
      model_answer: 我用递归 CTE 生成所有的祖先和后代对：起点是每个文件夹和它自己，每一步再加入子文件夹。然后按后代左连接文件，按祖先分组求和，空的用 COALESCE 补零。每个文件夹有几个祖先就出现几次，所以时间和空间是 O(n 乘深度)，退化成链时是平方级。如果大小被频繁读取，我会在每个文件夹上存一个总数，读很快，但每次上传都要更新所有祖先。
      hint: 如果有一张表记录了任意层级上谁在谁下面，剩下的就简单了。
      clarification: 数据库是 SQLite，支持 WITH RECURSIVE。文件夹本身不占空间，子文件夹的 id 可能比父文件夹小。
    key_points:
      - id: closure
        weight: 3
        en:
          text: A recursive CTE builds every ancestor and descendant pair, starting from each folder paired with itself.
          also:
            - Recurse down the tree carrying the starting folder's id along.
            - Recursively pass each file's size up to every ancestor.
          wrong:
            - Starting from only the top-level folders and keeping each root's id gives every folder's total.
            - The CTE's anchor runs again at every step, and its recursive part runs only once.
          near:
            - The folders form a hierarchy that we have to deal with.
          explanation: Seeding with every folder, not only the roots, gives each its own subtree.
          probe: How will you reach everything beneath a folder?
        zh:
          text: 用递归 CTE 生成所有祖先和后代对，起点是每个文件夹和它自己。
          also:
            - 沿着树向下递归，一路带着起始文件夹的 id。
            - 递归地把每个文件的大小往上传给所有祖先。
          wrong:
            - 只从顶层文件夹出发，一路带着根的 id，就能得到每个文件夹的总数。
            - CTE 的初始部分每一步都会重跑，递归部分只执行一次。
          near:
            - 文件夹是有层级的，得想办法处理。
          explanation: 起点是所有文件夹而不只是顶层，每个文件夹才有自己的子树。
          probe: 你怎么找到一个文件夹下面的所有东西？
      - id: aggregate
        weight: 2
        en:
          text: Left join the files on the descendant, group by the ancestor, and turn empty sums into zero.
          also:
            - Sum outside the recursion, with an outer join and COALESCE to keep empty folders.
          wrong:
            - I join the files on the ancestor and group by the descendant to get each subtree's total.
            - An inner join to the files still keeps the empty folders, with zero.
          near:
            - The file sizes have to be brought in at some point.
          explanation: Each file then counts exactly once for each folder above it.
          probe: How do you get from there to one number for every folder?
        zh:
          text: 按后代左连接文件，按祖先分组求和，空的补成零。
          also:
            - 在递归之外求和，用外连接和 COALESCE 保留空文件夹。
          wrong:
            - 按祖先连接文件，按后代分组，就得到每棵子树的总数。
            - 和文件做内连接，空文件夹也会保留，结果是零。
          near:
            - 文件大小总得在某一步加进来。
          explanation: 这样每个文件对它上面的每个文件夹都恰好算一次。
          probe: 接下来怎么得到每个文件夹的那个数？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: Each folder appears once per ancestor, so time and space are O(n times depth).
          also:
            - The number of pairs grows with the depth, and is quadratic for a chain.
          wrong:
            - The pairs table has one row per folder, so it's linear whatever the depth.
            - The number of pairs doubles at each level, so it's exponential in the number of folders.
          near:
            - The shape of the tree affects the cost.
          explanation: An index on parent_id keeps each step from scanning the table.
          probe: How big does the intermediate result get?
        zh:
          text: 每个文件夹对每个祖先出现一次，时间和空间是 O(n 乘深度)。
          also:
            - 配对的数量随深度增长，退化成链时是平方级。
          wrong:
            - 祖先后代表里每个文件夹只有一行，不管多深都是线性的。
            - 每深一层配对数就翻倍，所以随文件夹数呈指数增长。
          near:
            - 树的形状会影响开销。
          explanation: parent_id 上有索引，每一步才不用扫表。
          probe: 中间结果会有多大？
      - id: stored
        weight: 1
        after_code: true
        en:
          text: Storing a total on each folder makes reads instant, but every upload must update all its ancestors.
          also:
            - Denormalise with cached sizes, a closure table or materialised paths, and pay on writes and moves.
          wrong:
            - With stored totals, an upload needs to update only its own folder.
            - Stored totals make uploads cheaper, but reads must then walk the whole subtree.
          near:
            - Frequent reads might justify a different design.
          explanation: The top folder's row also becomes a point of contention.
          probe: Users look at these sizes all day. What would you change, and at what price?
        zh:
          text: 在每个文件夹上存总数，读很快，但每次上传都要更新所有祖先。
          also:
            - 用缓存的大小、闭包表或物化路径做冗余，代价在写入和移动时。
          wrong:
            - 存了总数之后，上传只需要更新文件所在的那个文件夹。
            - 存总数让上传更省，但读的时候得遍历整棵子树。
          near:
            - 如果读得很频繁，可以考虑别的设计。
          explanation: 顶层文件夹那一行还会成为争用的热点。
          probe: 用户整天都在看这些大小，你会怎么改？代价是什么？
    misconceptions:
      - id: self-join
        point: closure
        en:
          text: One self-join on the parent id finds all the descendants.
          also:
            - Joining the folders to themselves once covers the whole subtree.
          challenge: Where does a file three levels down get counted?
          correction: Each join goes down one level. An unknown depth needs recursion.
        zh:
          text: 按 parent_id 自连接一次就能找到所有后代。
          also:
            - 文件夹表和自己连接一次就覆盖了整棵子树。
          challenge: 往下三层的一个文件，会被算到哪里？
          correction: 每连接一次只往下走一层，深度不确定就需要递归。
    traps:
      - id: sum-empty-zero
        weight: 2
        point: aggregate
        en:
          text: SUM gives zero for a folder with no files.
          also:
            - After the left join, an empty folder's SUM comes out as 0 by itself.
          fact: SUM gives NULL for a folder with no files.
          why: COALESCE turns it into the required zero.
          check: What does SUM return when all its inputs are NULL?
          right: 'NULL'
          wrong: Zero
        zh:
          text: 没有文件的文件夹，SUM 的结果是零。
          also:
            - 左连接之后，空文件夹的 SUM 自己就是 0。
          fact: 没有文件的文件夹，SUM 的结果是 NULL。
          why: 要用 COALESCE 把它变成题目要求的零。
          check: 输入全是 NULL 时，SUM 返回什么？
          right: 返回 NULL
          wrong: 返回 0
      - id: null-poisons-sum
        weight: 1
        point: aggregate
        en:
          text: One empty subfolder makes its ancestor's whole SUM NULL.
          also:
            - A single NULL from the left join wipes out the sum, so each value must be coalesced first.
          fact: SUM skips the NULLs from empty subfolders.
          why: It returns NULL only when there is no value at all.
          check: What is SUM over the values 10, NULL and 5?
          right: '15'
          wrong: 'NULL'
        zh:
          text: 有一个空的子文件夹，祖先的整个 SUM 就会变成 NULL。
          also:
            - 左连接出一个 NULL 就会毁掉总和，所以每个值都得先补零。
          fact: SUM 会跳过空子文件夹带来的 NULL。
          why: 只有一个值都没有时，它才返回 NULL。
          check: 对 10、NULL、5 求 SUM 得到什么？
          right: '15'
          wrong: 'NULL'
      - id: union-all-loops
        weight: 2
        point: closure
        en:
          text: UNION ALL would recurse for ever on this folder tree.
          also:
            - It has to be UNION, or the recursion has nothing to stop it.
          fact: UNION ALL stops on this folder tree when a step finds no more children.
          why: With no cycles, there are no repeats to remove.
          check: What ends the recursion over the folders?
          right: Running out of children
          wrong: Removing duplicate rows
        zh:
          text: 在这棵文件夹树上，UNION ALL 会无限递归。
          also:
            - 必须用 UNION，不然递归停不下来。
          fact: 在这棵文件夹树上，找不到新的子文件夹时 UNION ALL 就会停止。
          why: 没有环，也就没有重复需要去掉。
          check: 文件夹上的递归靠什么结束？
          right: 没有更多子文件夹
          wrong: 去掉重复的行
      - id: pairs-double-count
        weight: 2
        point: aggregate
        en:
          text: The ancestor pairs count a file several times in one folder's total.
          also:
            - A deep file gets added to the root once per level, so I need SUM DISTINCT on the bytes.
          fact: The ancestor pairs count a file once in each ancestor's total.
          why: A tree has one path between two folders, and DISTINCT would drop equal-sized files.
          check: How often does a deeply nested file count towards its root's total?
          right: Exactly once
          wrong: Once per level
        zh:
          text: 用祖先后代对求和，一个文件会在同一个文件夹里被算多次。
          also:
            - 深处的文件每层都会给根加一遍，所以得对字节数用 SUM DISTINCT。
          fact: 用祖先后代对求和，一个文件在每个祖先里只算一次。
          why: 树上两点之间只有一条路径，DISTINCT 反而会丢掉同样大小的文件。
          check: 深层的一个文件在根的总数里算几次？
          right: 恰好一次
          wrong: 每层一次
      - id: chain-n-log-n
        weight: 1
        point: cost
        en:
          text: A single chain of n folders produces O(n log n) ancestor pairs.
          also:
            - It's a tree, so depth is logarithmic and even the worst case is n log n.
          fact: A single chain of n folders produces O(n squared) ancestor pairs.
          why: Depth is logarithmic only in a balanced tree.
          check: How does the number of pairs grow for one long chain?
          right: As n squared
          wrong: As n log n
        zh:
          text: n 个文件夹连成一条链，会产生 O(n log n) 个祖先后代对。
          also:
            - 既然是树，深度就是对数级，最坏也就 n log n。
          fact: n 个文件夹连成一条链，会产生 O(n²) 个祖先后代对。
          why: 只有平衡的树，深度才是对数级。
          check: 一条长链上，配对数怎么增长？
          right: 按 n 的平方
          wrong: 按 n log n
      - id: move-is-free
        weight: 2
        point: stored
        en:
          text: With stored totals, moving a folder changes no totals.
          also:
            - A move is just one parent_id update, and all the cached sizes stay right.
          fact: With stored totals, moving a folder changes its old and new ancestors' totals.
          why: Its size is subtracted from one chain and added to the other.
          check: Which stored totals can change when a folder moves?
          right: Its old and new ancestors'
          wrong: None of the stored totals
        zh:
          text: 存了总数之后，移动文件夹不会改变任何总数。
          also:
            - 移动只是改一下 parent_id，存好的大小都还是对的。
          fact: 存了总数之后，移动文件夹会改变新旧祖先的总数。
          why: 它的大小要从一条链上减掉，再加到另一条链上。
          check: 移动文件夹时，哪些已存的总数可能变化？
          right: 新旧祖先的总数
          wrong: 哪个总数都不变
    stretch:
      en:
        text: Use UNION so that repeated pairs are dropped and the recursion ends, and refuse to move a folder under its own descendant.
        also:
          - Track the visited path or limit the depth to stop at a cycle.
        explanation: With UNION ALL, a cycle produces rows for ever.
        probe: A bad move leaves a folder inside its own child. What happens to your query, and how do you defend it?
      zh:
        text: 用 UNION 去掉重复的配对让递归结束，并禁止把文件夹移到自己的后代下面。
        also:
          - 记录走过的路径或限制深度，遇到环就停。
        explanation: 用 UNION ALL 的话，环会让它永远产生新行。
        probe: 一次错误的移动让某个文件夹跑进了自己的子文件夹，你的查询会怎样？怎么防？
    task:
      title:
        en: The size of every folder
        zh: 每个文件夹的总大小
      tables: |
        CREATE TABLE folders (id INTEGER PRIMARY KEY, parent_id INTEGER REFERENCES folders (id));
        CREATE TABLE files (
          id INTEGER PRIMARY KEY,
          folder_id INTEGER NOT NULL REFERENCES folders (id),
          bytes INTEGER NOT NULL
        );
      compare: unordered
      hints:
        - en: No fixed number of joins can follow an unknown depth.
          zh: 深度不确定，连接多少次都不够。
        - en: Build pairs of a folder and each folder beneath it, counting the folder itself.
          zh: 生成“文件夹，它下面的某个文件夹”这样的配对，自己也算。
        - en: >-
            Seed a recursive CTE with (id, id) for every folder, and extend it with the children of the second
            column. Left join files on that column and sum by the first.
          zh: 递归 CTE 以每个文件夹的 (id, id) 为起点，不断加入第二列的子文件夹。再按第二列左连接文件，按第一列求和。
      kinds:
        - id: empty
          en: What do you return for a folder with no files in it or under it?
          zh: 自己和下面都没有文件的文件夹，你返回什么？
        - id: equal
          en: Do files of the same size all count, and each only once?
          zh: 大小相同的文件是不是都算了，而且各只算一次？
        - id: forest
          en: Does it work with several top-level folders, and ids in any order?
          zh: 有多个顶层文件夹、id 的大小也没有规律时，还对吗？
        - id: deep
          en: How many levels down does your query reach?
          zh: 你的查询能往下走多少层？
      solution: |
        WITH RECURSIVE under (ancestor, folder) AS (
          SELECT id, id FROM folders
          UNION ALL
          SELECT u.ancestor, child.id FROM under AS u JOIN folders AS child ON child.parent_id = u.folder
        )
        SELECT u.ancestor, COALESCE(SUM(f.bytes), 0)
        FROM under AS u
        LEFT JOIN files AS f ON f.folder_id = u.folder
        GROUP BY u.ancestor
      wrong: |
        SELECT top.id, COALESCE(SUM(f.bytes), 0)
        FROM folders AS top
        JOIN folders AS sub ON sub.id = top.id OR sub.parent_id = top.id
        LEFT JOIN files AS f ON f.folder_id = sub.id
        GROUP BY top.id
      cases:
        - visible: true
          input: |
            INSERT INTO folders VALUES (1, NULL), (2, 1), (3, 1);
            INSERT INTO files VALUES (1, 1, 10), (2, 2, 200);
          expected: [[1, 210], [2, 200], [3, 0]]
        - visible: true
          input: |
            INSERT INTO folders VALUES (1, NULL), (2, 1), (3, 2);
            INSERT INTO files VALUES (1, 3, 50), (2, 2, 5);
          expected: [[1, 55], [2, 55], [3, 50]]
        - kind: empty
          input: |
            INSERT INTO folders VALUES (1, NULL), (2, 1);
          expected: [[1, 0], [2, 0]]
        - kind: equal
          input: |
            INSERT INTO folders VALUES (1, NULL), (2, 1), (3, 1);
            INSERT INTO files VALUES (1, 2, 7), (2, 2, 7), (3, 3, 7), (4, 1, 7);
          expected: [[1, 28], [2, 14], [3, 7]]
        - kind: equal
          input: |
            INSERT INTO folders VALUES (1, NULL), (2, 1), (3, 1);
            INSERT INTO files VALUES (1, 2, 3000000000), (2, 3, 3000000000);
          expected: [[1, 6000000000], [2, 3000000000], [3, 3000000000]]
        - kind: forest
          input: |
            INSERT INTO folders VALUES (9, NULL), (5, NULL), (2, 9), (1, 2), (7, 5), (11, NULL);
            INSERT INTO files VALUES (1, 1, 4), (2, 7, 30), (3, 5, 100);
          expected: [[9, 4], [2, 4], [1, 4], [5, 130], [7, 30], [11, 0]]
        - kind: deep
          input: |
            INSERT INTO folders VALUES (1, NULL), (2, 1), (3, 2), (4, 3), (5, 4), (6, 3);
            INSERT INTO files VALUES (1, 5, 1), (2, 6, 10), (3, 2, 100);
          expected: [[1, 111], [2, 111], [3, 11], [4, 1], [5, 1], [6, 10]]
        - kind: deep
          generate: |
            def make(random):
                folders = ", ".join(f"({n}, {n - 1 or 'NULL'})" for n in range(1, 101))
                files = ", ".join(f"({n}, {n}, {random.randrange(1, 1000)})" for n in range(1, 101))
                return f"INSERT INTO folders VALUES {folders}; INSERT INTO files VALUES {files};"
  - slug: sql-merge-outages
    level: 5
    tags: [sql, window-functions, monitoring]
    en:
      text: |-
        Several monitors watch each service, so one outage can raise many `alerts`. An alert covers the time from `started` to `ended`, in whole seconds, with `started` less than `ended`.

        Alerts of the same service belong to one outage if they overlap or touch, meaning that one starts exactly when another ends, directly or through a chain of other alerts. Alerts can be identical, or lie wholly inside one another.

        Return one row for each outage: the `service`, its start, its end, and how many alerts it has. Order by service, then start. There are up to 20,000 alerts.
      model_answer: >-
        Ordering each service's alerts by start, I take the running maximum of the earlier end times, and an
        alert opens a new outage if it starts after that. A cumulative sum of those flags numbers the outages,
        and I group by that number. The windows cost a sort, so O(n log n) time and linear space, where a
        self-join would be quadratic. With equal start times, both windows must see the rows in the same
        order, so I add the id as a tie-break.
      hint: Going through the alerts in order, what tells you that a new outage has begun?
      clarification: The database is SQLite, with window functions. Every alert has ended. A gap of even one second separates two outages.
    zh:
      text: |-
        每个服务都有多个监控在盯着，所以一次故障可能在 `alerts` 表里产生很多条告警。一条告警覆盖从 `started` 到 `ended` 的时间，单位是整数秒，`started` 小于 `ended`。

        同一个服务的告警，如果时间重叠或者首尾相接（一条恰好在另一条结束时开始），不论是直接相连还是通过其他告警连起来，都属于同一次故障。告警可能完全相同，也可能一条整个包含在另一条里。

        请为每次故障返回一行：`service`、开始时间、结束时间，以及它包含多少条告警。按服务、开始时间升序排列。告警最多 20,000 条。
      model_answer: 我把每个服务的告警按开始时间排序，取之前所有结束时间的累计最大值，开始时间比它还晚的告警就是一次新故障的起点。对这个标记做累计求和就得到故障编号，再按编号分组。窗口函数的开销是排序，时间 O(n log n)，空间线性，而自连接是平方级的。开始时间相同时，两个窗口看到的行顺序必须一致，所以我在排序里加上 id 来打破并列。
      hint: 按顺序看这些告警，凭什么能判断一次新的故障开始了？
      clarification: 数据库是 SQLite，支持窗口函数。所有告警都已结束。哪怕只隔一秒，也算两次故障。
    key_points:
      - id: running-max
        weight: 3
        en:
          text: An alert opens a new outage if it starts after the running maximum of the earlier end times.
          also:
            - Sort by start and compare with the latest end so far, not just the previous row's.
            - Sweep the start and end events with a running count, and open an outage when it rises from zero.
          wrong:
            - An alert opens a new outage if it starts after the running minimum of the earlier end times.
            - An alert opens a new outage whenever it ends after all the earlier alerts.
          near:
            - We need a way to tell where an outage begins.
          explanation: A long alert can still be running after shorter, later ones have ended.
          probe: How do you recognise the first alert of an outage?
        zh:
          text: 告警的开始时间晚于之前结束时间的累计最大值，就是新故障的起点。
          also:
            - 按开始时间排序，和目前最晚的结束时间比，而不只是和上一行比。
            - 用扫描线累计开始和结束事件，计数从零变正时就是新故障的起点。
          wrong:
            - 告警的开始时间晚于之前结束时间的累计最小值，就是新故障的起点。
            - 告警的结束时间比之前所有的都晚，就是新故障的起点。
          near:
            - 需要有办法判断一次故障从哪里开始。
          explanation: 后面较短的告警都结束了，前面那条长的可能还在持续。
          probe: 你怎么认出一次故障的第一条告警？
      - id: numbering
        weight: 2
        en:
          text: A cumulative sum of the start flags numbers the outages, and you group by that number.
          also:
            - Turn the markers into a group id with a running total, then take the min and max.
          wrong:
            - I group by the zero-or-one start flag itself, which gives one group per outage.
            - ROW_NUMBER over the alerts gives the outage number to group by.
          near:
            - The alerts then have to be collected together.
          explanation: The sum rises only at a boundary, so it is constant within an outage.
          probe: Once you know the boundaries, how do you get one row for each outage?
        zh:
          text: 对起点标记做累计求和得到故障编号，再按编号分组。
          also:
            - 用前缀和把标记变成分组 id，再取最小值和最大值。
          wrong:
            - 直接按 0 和 1 的起点标记分组，每次故障就是一组。
            - 对告警做 ROW_NUMBER，得到的就是用来分组的故障编号。
          near:
            - 接下来要把告警归拢到一起。
          explanation: 累计和只在分界处增加，所以同一次故障内它不变。
          probe: 知道了分界之后，怎么得到每次故障一行的结果？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: The windows cost a sort, O(n log n) time and linear space, where a self-join would be quadratic.
          also:
            - It sorts by service and start and then makes linear passes.
          wrong:
            - The running maximum rescans all the earlier rows each time, so it's as quadratic as a self-join.
            - Windows need no sorting on unordered alerts, so it's linear overall.
          near:
            - With twenty thousand alerts, efficiency matters.
          explanation: An index on service and start can supply the order.
          probe: What work does the database do to answer this?
        zh:
          text: 窗口函数的开销是排序，时间 O(n log n)，空间线性，自连接则是平方级。
          also:
            - 按服务和开始时间排序，之后都是线性遍历。
          wrong:
            - 累计最大值每次都要重扫之前的所有行，和自连接一样是平方级。
            - 告警无序时窗口函数也不用排序，总体是线性的。
          near:
            - 有两万条告警，效率是要考虑的。
          explanation: 服务和开始时间上的索引可以直接提供这个顺序。
          probe: 为了回答这个查询，数据库要做哪些工作？
      - id: tie-break
        weight: 1
        after_code: true
        en:
          text: Add the id as a tie-break so that both windows see rows with equal starts in the same order.
          also:
            - Make the ordering unique and deterministic.
            - Use a RANGE frame for the sum, so that peers get the same number.
          wrong:
            - SQL guarantees that rows with equal starts come in the same order in every window.
            - Ordering by start and end is always unique, even for identical alerts.
          near:
            - Some alerts can start at the same moment.
          explanation: Otherwise a tied row could be summed before the flagged one and join the previous outage.
          probe: Two alerts begin in the same second. What does it take for the result to be right on any database?
        zh:
          text: 排序里加上 id 打破并列，让两个窗口看到的行顺序一致。
          also:
            - 让排序唯一、确定。
            - 求和时用 RANGE，让并列的行得到相同的编号。
          wrong:
            - SQL 保证开始时间相同的行在每个窗口里顺序都一样。
            - 按开始和结束时间排序一定是唯一的，完全相同的告警也不例外。
          near:
            - 有些告警可能同时开始。
          explanation: 否则并列的行可能排在带标记的那行之前，被算进上一次故障。
          probe: 两条告警在同一秒开始，怎样才能保证结果在任何数据库上都正确？
    misconceptions:
      - id: lag
        point: running-max
        en:
          text: Comparing each alert with only the previous one using LAG is enough.
          also:
            - A new group starts whenever the start is after the previous row's end.
          challenge: One alert lasts all day, and two brief ones fire during it. What does the last of them get compared with?
          correction: The previous row may have ended while an earlier one goes on. Compare with the greatest end so far.
        zh:
          text: 用 LAG 把每条告警只和上一条比较就够了。
          also:
            - 只要开始时间晚于上一行的结束时间，就是新的一组。
          challenge: 一条告警持续了一整天，其间又有两条很短的。最后那条会和谁比较？
          correction: 上一行结束了，更早的那条可能还在持续，应该和目前最大的结束时间比。
    traps:
      - id: frame-includes-current
        weight: 3
        point: running-max
        en:
          text: The running maximum compared with an alert's start can include that alert's own end.
          also:
            - The default frame is fine there; I compare this row's start with the max end including this row.
          fact: The running maximum compared with an alert's start must cover only the earlier alerts.
          why: An alert's own end is after its start, so no gap would ever be found.
          check: Where should the maximum compared with this row's start stop?
          right: At the previous row
          wrong: At the current row
        zh:
          text: 和一条告警的开始时间比较的累计最大值，可以包含它自己的结束时间。
          also:
            - 用默认的窗口范围就行，拿本行的开始时间和包含本行的最大结束时间比。
          fact: 和一条告警的开始时间比较的累计最大值，只能包含它之前的告警。
          why: 自己的结束时间总比开始晚，那样就永远找不到断点。
          check: 和本行开始时间比较的累计最大值，应该算到哪里为止？
          right: 到前一行
          wrong: 到当前行
      - id: touching-splits
        weight: 2
        point: running-max
        en:
          text: An alert that starts exactly at the earlier maximum end opens a new outage.
          also:
            - I flag a new outage when the start is greater than or equal to the max end so far.
          fact: An alert that starts exactly at the earlier maximum end joins the same outage.
          why: Touching counts as connected, so the test is strictly greater.
          check: How many outages do alerts from 1 to 5 and from 5 to 9 make?
          right: One
          wrong: Two
        zh:
          text: 告警恰好在之前的最大结束时间开始，就是一次新故障。
          also:
            - 开始时间大于等于目前的最大结束时间，我就标成新故障。
          fact: 告警恰好在之前的最大结束时间开始，仍属于同一次故障。
          why: 首尾相接也算相连，所以要用严格大于。
          check: 1 到 5 和 5 到 9 这两条告警算几次故障？
          right: 一次
          wrong: 两次
      - id: end-is-last-row
        weight: 2
        point: numbering
        en:
          text: An outage ends when its last-starting alert ends.
          also:
            - For the end time I take the end of the final alert in start order.
          fact: An outage ends at the greatest end time among its alerts.
          why: The last alert to start may lie inside a longer one.
          check: When does an outage with alerts from 1 to 10 and from 2 to 3 end?
          right: At 10
          wrong: At 3
        zh:
          text: 一次故障在最晚开始的那条告警结束时结束。
          also:
            - 结束时间就取按开始时间排在最后的那条告警的结束时间。
          fact: 一次故障在它所有告警里最大的结束时间结束。
          why: 最晚开始的告警可能整个包含在更长的告警里。
          check: 告警是 1 到 10 和 2 到 3，这次故障何时结束？
          right: 在 10
          wrong: 在 3
      - id: distinct-first
        weight: 2
        point: numbering
        en:
          text: Removing identical alerts first leaves the result unchanged.
          also:
            - I can DISTINCT on service, start and end up front, and the counts still come out right.
          fact: Removing identical alerts first makes the alert counts too low.
          why: Every alert counts, including exact duplicates.
          check: What is the alert count for an outage of two identical alerts?
          right: Two
          wrong: One
        zh:
          text: 先去掉完全相同的告警，结果不会变。
          also:
            - 先对服务、开始、结束时间做 DISTINCT，条数照样是对的。
          fact: 先去掉完全相同的告警，告警条数就会偏少。
          why: 每条告警都要计入，完全相同的也算。
          check: 由两条完全相同的告警组成的故障，告警数是多少？
          right: 两条
          wrong: 一条
      - id: self-join-transitive
        weight: 2
        point: cost
        en:
          text: One self-join on overlap finds all the alerts in an outage.
          also:
            - Pair each alert with those it overlaps and you have the whole outage, just more slowly.
          fact: One self-join on overlap finds only directly connected alerts.
          why: Alerts linked through a longer chain are missed.
          check: Which alerts does one overlap join pair with a given alert?
          right: Only its direct neighbours
          wrong: Everything in its chain
        zh:
          text: 按重叠条件做一次自连接，就能找出一次故障的所有告警。
          also:
            - 每条告警连上和它重叠的，就是整次故障了，只是慢一点。
          fact: 按重叠条件做一次自连接，只能找出直接相连的告警。
          why: 通过更长的链条相连的告警会被漏掉。
          check: 一次重叠自连接能给一条告警配上哪些告警？
          right: 只有直接相连的
          wrong: 整条链上所有的
      - id: first-row-null
        weight: 1
        point: running-max
        en:
          text: The running maximum of earlier ends is zero for a service's first alert.
          also:
            - With nothing before it, MAX just gives 0, so the first start compares as greater.
          fact: The running maximum of earlier ends is NULL for a service's first alert.
          why: Its frame is empty, so the comparison is unknown rather than true.
          check: What does MAX return over an empty window frame?
          right: 'NULL'
          wrong: Zero
        zh:
          text: 对服务的第一条告警，之前结束时间的累计最大值是零。
          also:
            - 前面没有行，MAX 就返回 0，第一条的开始时间自然比它大。
          fact: 对服务的第一条告警，之前结束时间的累计最大值是 NULL。
          why: 它的窗口是空的，比较结果是未知，而不是真。
          check: 窗口范围为空时，MAX 返回什么？
          right: 返回 NULL
          wrong: 返回 0
    stretch:
      en:
        text: Turn each alert into a plus one at its start and a minus one at its end, and take the maximum of the running sum.
        also:
          - Use a sweep line over the start and end events with a cumulative count.
        explanation: The order of events at the same second decides whether touching alerts count as simultaneous.
        probe: How would you find the most alerts that were ever firing at once?
      zh:
        text: 把每条告警拆成开始时加一、结束时减一，取累计和的最大值。
        also:
          - 用扫描线处理开始和结束事件，累计计数。
        explanation: 同一秒内事件的先后，决定了首尾相接的告警算不算同时发生。
        probe: 怎么求出最多有多少条告警同时在响？
    task:
      title:
        en: Merge alerts into outages
        zh: 把告警合并成故障
      tables: |
        CREATE TABLE alerts (id INTEGER PRIMARY KEY, service TEXT NOT NULL, started INTEGER NOT NULL, ended INTEGER NOT NULL);
      hints:
        - en: Think how you would merge intervals in a loop, and which variable that loop keeps.
          zh: 想想用循环合并区间时你会怎么写，那个循环维护的是什么变量。
        - en: A window over all the earlier rows can give the furthest end so far.
          zh: 对之前所有的行开窗，就能得到目前最远的结束时间。
        - en: >-
            By service, in order of started and id, flag a row unless it starts at or before MAX(ended) of the
            preceding rows. Sum the flags in the same order, and group by service and that sum.
          zh: 按服务分区、按 started 和 id 排序，开始时间不晚于之前各行 MAX(ended) 的不标记，其余标记为 1。按同样的顺序累加标记，再按服务和累加值分组。
      kinds:
        - id: touching
          misread: true
          en: Look again at when two alerts that do not overlap are still one outage.
          zh: 再看看两条不重叠的告警在什么情况下仍算同一次故障。
        - id: nested
          en: What happens when a long alert contains several short ones?
          zh: 一条长告警里包含好几条短告警时会怎样？
        - id: same-start
          en: What happens when alerts start at the same moment, or are identical?
          zh: 几条告警同时开始，或者完全相同时会怎样？
        - id: services
          en: Can one service's alerts join up another's?
          zh: 一个服务的告警会不会把另一个服务的连起来？
        - id: large
          en: Does your query compare every alert with every other?
          zh: 你的查询是不是把每条告警都和其他所有告警比了一遍？
      solution: |
        WITH flagged AS (
          SELECT *,
                 CASE WHEN started <= MAX(ended) OVER (
                   PARTITION BY service ORDER BY started, id ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING
                 ) THEN 0 ELSE 1 END AS opens
          FROM alerts
        ), numbered AS (
          SELECT *, SUM(opens) OVER (PARTITION BY service ORDER BY started, id) AS outage FROM flagged
        )
        SELECT service, MIN(started), MAX(ended), COUNT(*)
        FROM numbered
        GROUP BY service, outage
        ORDER BY service, MIN(started)
      wrong: |
        WITH flagged AS (
          SELECT *,
                 CASE WHEN started <= LAG(ended) OVER (
                   PARTITION BY service ORDER BY started, id
                 ) THEN 0 ELSE 1 END AS opens
          FROM alerts
        ), numbered AS (
          SELECT *, SUM(opens) OVER (PARTITION BY service ORDER BY started, id) AS outage FROM flagged
        )
        SELECT service, MIN(started), MAX(ended), COUNT(*)
        FROM numbered
        GROUP BY service, outage
        ORDER BY service, MIN(started)
      cases:
        - visible: true
          input: |
            INSERT INTO alerts VALUES (1, 'api', 10, 20), (2, 'api', 15, 30), (3, 'api', 50, 60), (4, 'db', 12, 18);
          expected: [[api, 10, 30, 2], [api, 50, 60, 1], [db, 12, 18, 1]]
        - visible: true
          input: |
            INSERT INTO alerts VALUES (1, 'api', 40, 45), (2, 'api', 0, 10), (3, 'api', 10, 25), (4, 'api', 20, 41);
          expected: [[api, 0, 45, 4]]
        - kind: touching
          input: |
            INSERT INTO alerts VALUES (1, 'a', 0, 5), (2, 'a', 5, 9), (3, 'a', 10, 12);
          expected: [[a, 0, 9, 2], [a, 10, 12, 1]]
        - kind: nested
          input: |
            INSERT INTO alerts VALUES (1, 'a', 0, 100), (2, 'a', 10, 20), (3, 'a', 30, 40), (4, 'a', 101, 102);
          expected: [[a, 0, 100, 3], [a, 101, 102, 1]]
        - kind: nested
          input: |
            INSERT INTO alerts VALUES (1, 'a', 50, 70), (2, 'a', 2, 3), (3, 'a', 1, 50), (4, 'a', 60, 61);
          expected: [[a, 1, 70, 4]]
        - kind: same-start
          input: |
            INSERT INTO alerts VALUES (1, 'a', 1, 2), (2, 'a', 5, 9), (3, 'a', 5, 9), (4, 'a', 5, 9);
          expected: [[a, 1, 2, 1], [a, 5, 9, 3]]
        - kind: same-start
          input: |
            INSERT INTO alerts VALUES (1, 'a', 5, 30), (2, 'a', 5, 6), (3, 'a', 20, 25);
          expected: [[a, 5, 30, 3]]
        - kind: services
          input: |
            INSERT INTO alerts VALUES (1, 'b', 0, 100), (2, 'a', 10, 20), (3, 'a', 30, 40), (4, 'c', 5, 6);
          expected: [[a, 10, 20, 1], [a, 30, 40, 1], [b, 0, 100, 1], [c, 5, 6, 1]]
        - kind: large
          generate: |
            def make(random):
                rows = []
                for number in range(1, 20_001):
                    started = random.randrange(200) * 10_000 + random.randrange(5_000)
                    rows.append(f"({number}, 'api', {started}, {started + random.randrange(1, 1_000)})")
                return f"INSERT INTO alerts VALUES {', '.join(rows)};"
  - slug: sql-blast-radius
    level: 5
    tags: [sql, recursion, graphs]
    en:
      text: |-
        In `services`, `down` is 1 for a service that has failed. A row in `calls` says that `caller` depends on `callee`. Dependencies can form cycles, and a service can even call itself.

        A service is affected if it is not down itself but depends on one that is, directly or through other services. Its distance is the fewest calls from it to any service that is down.

        Return the `name` and distance of each affected service, ordered by distance, then name. There are up to 60 services, and any of them may call any other.
      model_answer: >-
        A recursive CTE starts from the failed services at distance zero and follows the calls backwards, from
        callee to caller; at the end I take the minimum distance for each service. Around a cycle the distance
        keeps growing, so UNION alone never stops, and I bound it by the number of services. UNION then leaves
        at most one row for each service and distance, so it is O(V times E) time and O(V squared) rows.
        Carrying a visited path would also terminate, but it enumerates every simple path, which is
        exponential in a dense graph.
      hint: Work outward from the failures, and ask what makes the search stop.
      clarification: >-
        The database is SQLite, which has WITH RECURSIVE. Any number of services may be down, including none.
        A direct caller has distance 1.
    zh:
      text: |-
        `services` 表里，`down` 为 1 表示这个服务已经宕机。`calls` 表的一行表示 `caller` 依赖 `callee`。依赖关系可能成环，服务甚至可能调用自己。

        如果一个服务自己没有宕机，却直接或间接依赖某个宕机的服务，它就受到了影响。它的距离是从它到任意一个宕机服务最少要经过几次调用。

        请返回每个受影响服务的 `name` 和距离，按距离、名字升序排列。服务最多 60 个，任意两个之间都可能有调用。
      model_answer: 我用递归 CTE，从宕机的服务出发，距离记为零，沿调用关系反向从被调方走到调用方，最后对每个服务取最小距离。绕着环走距离会一直增加，光靠 UNION 停不下来，所以我用服务总数给距离设上限。UNION 保证每个服务的每个距离最多一行，时间是 O(V 乘 E)，行数是 V 的平方。记录走过的路径也能终止，但那会枚举所有简单路径，在稠密图上是指数级的。
      hint: 从故障点往外推，再想想搜索靠什么停下来。
      clarification: 数据库是 SQLite，支持 WITH RECURSIVE。宕机的服务可以有任意多个，也可能没有。直接调用方的距离是 1。
    key_points:
      - id: backwards
        weight: 3
        en:
          text: A recursive CTE starts from the failed services and follows calls backwards, then takes the minimum distance per service.
          also:
            - Seed with everything that is down, recurse from callee to caller, and group with MIN.
          wrong:
            - I start from the failed services and follow what they call, since those are the ones affected.
            - I take the maximum distance for each service, which gives its fewest calls.
          near:
            - The dependencies form a graph that we need to explore.
          explanation: Starting from all the failures at once finds the nearest in one search.
          probe: Where does your search begin, and how does it arrive at the answer?
        zh:
          text: 递归 CTE 从宕机的服务出发，沿调用关系反向走，再对每个服务取最小距离。
          also:
            - 以所有宕机服务为起点，从被调方递归到调用方，最后分组取 MIN。
          wrong:
            - 从宕机的服务出发，顺着找它们调用的服务，那些就是受影响的。
            - 对每个服务取最大距离，就是最少的调用次数。
          near:
            - 依赖关系构成了一张图，需要遍历它。
          explanation: 同时从所有故障点出发，一次搜索就能找到最近的那个。
          probe: 你的搜索从哪里开始？怎么得到最终的答案？
      - id: bound
        weight: 3
        en:
          text: The distance keeps growing around a cycle, so bound it by the number of services.
          also:
            - UNION alone does not stop a loop when the depth is a column, so add a depth limit.
          wrong:
            - The database detects the cycle and ends the recursion, so no bound is needed.
            - The distance stops growing on a cycle, because the services repeat.
          near:
            - Cycles make this harder than a tree.
          explanation: A shortest path never repeats a service, so the bound loses nothing.
          probe: Two services call each other. What makes your query finish?
        zh:
          text: 绕着环走距离会一直增加，所以用服务总数给它设上限。
          also:
            - 深度也是一列时，光靠 UNION 挡不住环，要加深度限制。
          wrong:
            - 数据库会检测到环并结束递归，不需要设上限。
            - 绕环时服务重复了，距离就不会再增加。
          near:
            - 有环就比树更难处理。
          explanation: 最短路径不会重复经过同一个服务，所以这个上限不会漏掉结果。
          probe: 两个服务互相调用，你的查询靠什么结束？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: UNION keeps one row per service and distance, so it takes O(V times E) time and O(V squared) rows.
          also:
            - Deduplication makes it polynomial, with each edge followed at most once per depth.
          wrong:
            - UNION keeps one row per service, so it's O(V plus E) like a normal BFS.
            - Even with UNION and the bound, the number of rows is exponential.
          near:
            - With only sixty services, the input is small.
          explanation: That is more than a breadth-first search, which visits each service once.
          probe: How much work can the recursion do at worst?
        zh:
          text: UNION 让每个服务的每个距离只有一行，时间 O(V 乘 E)，行数是 V 的平方。
          also:
            - 去重后是多项式级的，每条边在每个深度最多走一次。
          wrong:
            - UNION 让每个服务只有一行，和普通 BFS 一样是 O(V 加 E)。
            - 就算用了 UNION 和上限，行数也是指数级的。
          near:
            - 只有六十个服务，输入规模不大。
          explanation: 这比广度优先搜索多，后者每个服务只访问一次。
          probe: 最坏情况下，递归要做多少工作？
      - id: paths
        weight: 1
        after_code: true
        en:
          text: Carrying a visited path enumerates every simple path, which is exponential in a dense graph.
          also:
            - Path tracking terminates, but the number of routes explodes.
          wrong:
            - Carrying a visited path visits each service once overall, so it's linear.
            - Carrying a visited path can't terminate when the graph has a cycle.
          near:
            - Tracking the path is another possible technique.
          explanation: Each row knows only its own history, so nothing is shared between routes.
          probe: Another way is for each row to remember where it has been. How does that compare?
        zh:
          text: 记录走过的路径会枚举所有简单路径，在稠密图上是指数级的。
          also:
            - 路径判重能终止，但路线的数量会爆炸。
          wrong:
            - 记录走过的路径，每个服务总共只访问一次，所以是线性的。
            - 图里有环时，记录走过的路径也停不下来。
          near:
            - 记录路径是另一种可能的办法。
          explanation: 每一行只知道自己的历史，不同路线之间什么都不共享。
          probe: 另一种办法是让每一行记住自己到过哪里，相比之下怎么样？
    misconceptions:
      - id: union-stops
        point: bound
        en:
          text: Using UNION instead of UNION ALL is enough to stop any cycle.
          also:
            - Duplicates are removed, so the recursion always ends by itself.
          challenge: On the second lap of a cycle, is the new row equal to one you already have?
          correction: UNION removes only identical rows. Each lap of a cycle gives a larger distance, so the rows are new and the recursion goes on.
        zh:
          text: 把 UNION ALL 换成 UNION 就足以挡住任何环。
          also:
            - 重复的行会被去掉，所以递归总会自己结束。
          challenge: 绕环走第二圈时，新的一行和已有的某一行相等吗？
          correction: UNION 只去掉完全相同的行。每绕环一圈距离都更大，产生的是新的行，递归会继续下去。
    traps:
      - id: union-all-same-cost
        weight: 2
        point: cost
        en:
          text: With the distance bound in place, UNION ALL is as cheap as UNION.
          also:
            - The limit already stops it, so I can use UNION ALL and it's still polynomial.
          fact: With the distance bound in place, UNION ALL can still produce exponentially many rows.
          why: It keeps a row for every walk, where UNION merges them.
          check: How many rows can bounded UNION ALL produce on a dense graph?
          right: Exponentially many
          wrong: About V squared
        zh:
          text: 有了距离上限，UNION ALL 和 UNION 的开销一样。
          also:
            - 上限已经能让它停下来，用 UNION ALL 也还是多项式级。
          fact: 有了距离上限，UNION ALL 仍可能产生指数级的行数。
          why: 它给每条走法都留一行，而 UNION 会把它们合并。
          check: 稠密图上，带上限的 UNION ALL 会产生多少行？
          right: 指数级
          wrong: 约 V 的平方
      - id: outer-where-stops
        weight: 2
        point: bound
        en:
          text: A distance filter in the outer query stops the recursion.
          also:
            - I can put distance below sixty in the final SELECT, and the CTE ends there.
          fact: The distance filter must be in the recursive step to stop the recursion.
          why: An outer filter only discards rows that were already generated.
          check: Where must the distance bound go?
          right: In the recursive step
          wrong: In the final SELECT
        zh:
          text: 在外层查询里过滤距离，就能让递归停止。
          also:
            - 最后的 SELECT 里写距离小于六十，CTE 到那里就结束了。
          fact: 距离条件必须写在递归部分，才能让递归停止。
          why: 外层的过滤只是丢掉已经生成的行。
          check: 距离上限必须写在哪里？
          right: 递归部分里
          wrong: 最后的 SELECT 里
      - id: small-bound-enough
        weight: 2
        point: bound
        en:
          text: A depth limit of ten finds every affected service among sixty.
          also:
            - Capping it at ten hops can't miss anything, whatever the graph looks like.
          fact: A shortest path among sixty services can need up to 59 calls.
          why: A smaller limit misses the far end of a long chain.
          check: What is the longest possible shortest path among sixty services?
          right: 59 calls
          wrong: 10 calls
        zh:
          text: 深度限制为十，就能找出六十个服务里所有受影响的。
          also:
            - 最多走十跳，不管图长什么样都不会漏。
          fact: 六十个服务之间的最短路径最长可达 59 次调用。
          why: 上限更小，就会漏掉长链末端的服务。
          check: 六十个服务之间，最短路径最长能有多长？
          right: 59 次调用
          wrong: 10 次调用
      - id: filter-zero-before-min
        weight: 2
        point: backwards
        en:
          text: Dropping distance-zero rows before grouping removes all failed services, even if the recursion revisits them.
          also:
            - With no other check on down, distance above zero before the MIN gets rid of the failed ones.
          fact: A failed service that the recursion revisits also has a positive distance.
          why: Exclude it by its down flag, or after taking the minimum.
          check: Which distances can a failed service have in the CTE if recursion may revisit it?
          right: Zero and larger ones
          wrong: Only zero
        zh:
          text: 即使递归会再次走到宕机的服务，分组前去掉距离为零的行也能把它们全部排除。
          also:
            - 不用再判断 down，取 MIN 之前写个距离大于零，宕机的就都没了。
          fact: 被递归再次走到的宕机服务，还会有大于零的距离。
          why: 要按 down 标记排除，或者取完最小值再过滤。
          check: 递归允许再次走到宕机的服务时，它在 CTE 里可能有哪些距离？
          right: 零和更大的值
          wrong: 只可能是零
      - id: self-calls-only
        weight: 2
        point: bound
        en:
          text: Excluding self-calls is enough to make the recursion terminate.
          also:
            - I filter out rows where the caller equals the callee, and then there are no loops left.
          fact: Excluding self-calls still leaves cycles through two or more services.
          why: The distance bound handles cycles of every length.
          check: Which cycles does requiring caller to differ from callee remove?
          right: Only one-service loops
          wrong: Cycles of any length
        zh:
          text: 排除自己调用自己的记录，递归就能结束。
          also:
            - 把 caller 等于 callee 的行过滤掉，就没有环了。
          fact: 排除自调用之后，两个或更多服务构成的环仍然存在。
          why: 距离上限才能应对任意长度的环。
          check: 要求 caller 不等于 callee，能去掉哪些环？
          right: 只有自环
          wrong: 任意长度的环
      - id: one-run-per-source
        weight: 1
        point: backwards
        en:
          text: Several failed services need a separate recursive query for each.
          also:
            - The CTE can only start from one service, so I'd run it per outage and merge the results.
          fact: Several failed services can all seed one recursive query at distance zero.
          why: The minimum then gives the distance to the nearest one.
          check: How many starting rows can a recursive CTE have?
          right: Any number
          wrong: Exactly one
        zh:
          text: 有多个宕机的服务时，每个都要单独跑一次递归查询。
          also:
            - CTE 只能从一个服务出发，所以得逐个跑完再合并。
          fact: 多个宕机的服务可以一起以距离零作为同一个递归查询的起点。
          why: 再取最小值，就是到最近的那个的距离。
          check: 递归 CTE 可以有多少个起始行？
          right: 任意多个
          wrong: 只能一个
    stretch:
      en:
        text: Drop the distance column, so that UNION visits each service once and needs no bound.
        also:
          - Recurse on the name alone, and deduplication ends it in linear time.
        explanation: The rows already produced then act as the visited set.
        probe: Suppose we only needed who is affected, not how far away. What gets simpler?
      zh:
        text: 去掉距离这一列，UNION 就只会访问每个服务一次，也不需要上限。
        also:
          - 只对名字做递归，去重会让它在线性时间内结束。
        explanation: 这时已经产生的行就起到了访问集合的作用。
        probe: 假如只需要知道谁受影响，不用知道有多远，哪里可以简化？
    task:
      title:
        en: The blast radius of a failure
        zh: 故障的影响范围
      tables: |
        CREATE TABLE services (name TEXT PRIMARY KEY, down INTEGER NOT NULL);
        CREATE TABLE calls (
          caller TEXT NOT NULL REFERENCES services (name),
          callee TEXT NOT NULL REFERENCES services (name),
          PRIMARY KEY (caller, callee)
        );
      hints:
        - en: Start from the services that are down and find who calls them.
          zh: 从宕机的服务出发，找出谁在调用它们。
        - en: Recurse on pairs of a name and a distance. How long can a shortest path be?
          zh: 对“名字，距离”做递归。一条最短路径最长能有多长？
        - en: >-
            Seed the failed services at 0. With UNION, add their callers at distance plus one while it is
            below the number of services. Group by name and keep minimums above 0.
          zh: 宕机服务的距离记为 0。只要距离小于服务总数，就用 UNION 加入调用方，距离加一。最后按名字分组，保留最小距离大于 0 的。
      kinds:
        - id: direction
          misread: true
          en: Look again at which way a failure spreads, and who belongs in the result.
          zh: 再看看故障往哪个方向传播，以及谁应该出现在结果里。
        - id: nearest
          en: What if a service can reach a failure by more than one route?
          zh: 一个服务有不止一条路线能到达故障点时会怎样？
        - id: cycles
          en: What happens when the dependencies go round in a circle?
          zh: 依赖关系绕成一个圈时会怎样？
        - id: long
          en: How long a chain of calls can your query follow?
          zh: 你的查询最多能沿着多长的调用链走下去？
        - id: dense
          en: How many rows does your recursion make when nearly everything calls everything?
          zh: 几乎所有服务都互相调用时，你的递归会产生多少行？
      solution: |
        WITH RECURSIVE reached (name, distance) AS (
          SELECT name, 0 FROM services WHERE down = 1
          UNION
          SELECT c.caller, r.distance + 1
          FROM reached AS r
          JOIN calls AS c ON c.callee = r.name
          WHERE r.distance < (SELECT COUNT(*) FROM services)
        )
        SELECT name, MIN(distance)
        FROM reached
        GROUP BY name
        HAVING MIN(distance) > 0
        ORDER BY MIN(distance), name
      wrong: |
        WITH RECURSIVE reached (name, distance) AS (
          SELECT name, 0 FROM services WHERE down = 1
          UNION
          SELECT c.caller, r.distance + 1
          FROM reached AS r
          JOIN calls AS c ON c.callee = r.name
          WHERE r.distance < (SELECT COUNT(*) FROM services)
        )
        SELECT name, MIN(distance)
        FROM reached
        WHERE distance > 0
        GROUP BY name
        ORDER BY MIN(distance), name
      cases:
        - visible: true
          input: |
            INSERT INTO services VALUES ('web', 0), ('api', 0), ('db', 1), ('mail', 0);
            INSERT INTO calls VALUES ('web', 'api'), ('api', 'db'), ('api', 'mail');
          expected: [[api, 1], [web, 2]]
        - visible: true
          input: |
            INSERT INTO services VALUES ('cart', 0), ('stock', 0), ('cache', 1);
            INSERT INTO calls VALUES ('cart', 'stock'), ('stock', 'cart'), ('stock', 'cache');
          expected: [[stock, 1], [cart, 2]]
        - kind: direction
          input: |
            INSERT INTO services VALUES ('a', 0), ('b', 0);
            INSERT INTO calls VALUES ('a', 'b');
          expected: []
        - kind: direction
          input: |
            INSERT INTO services VALUES ('a', 1), ('b', 1), ('c', 0), ('d', 0);
            INSERT INTO calls VALUES ('a', 'b'), ('b', 'c'), ('d', 'a');
          expected: [[d, 1]]
        - kind: nearest
          input: |
            INSERT INTO services VALUES ('a', 0), ('b', 0), ('c', 0), ('x', 1), ('y', 1);
            INSERT INTO calls VALUES ('a', 'b'), ('b', 'c'), ('c', 'x'), ('a', 'y'), ('c', 'y');
          expected: [[a, 1], [c, 1], [b, 2]]
        - kind: cycles
          input: |
            INSERT INTO services VALUES ('a', 0), ('b', 0), ('x', 1);
            INSERT INTO calls VALUES ('a', 'a'), ('a', 'x'), ('x', 'b'), ('b', 'a');
          expected: [[a, 1], [b, 2]]
        - kind: cycles
          input: |
            INSERT INTO services VALUES ('api', 0), ('api2', 0), ('ap', 0), ('p', 0), ('q', 0), ('x', 1);
            INSERT INTO calls VALUES ('api2', 'x'), ('api', 'api2'), ('ap', 'api'), ('api2', 'ap'), ('p', 'q'), ('q', 'p');
          expected: [[api2, 1], [api, 2], [ap, 3]]
        - kind: long
          generate: |
            def make(random):
                services = ", ".join(f"('s{n}', {int(n == 0)})" for n in range(60))
                calls = ", ".join(f"('s{n}', 's{n - 1}')" for n in range(1, 60))
                return f"INSERT INTO services VALUES {services}; INSERT INTO calls VALUES {calls};"
        - kind: dense
          generate: |
            def make(random):
                services = ", ".join(f"('s{n}', {int(n == 0)})" for n in range(30))
                pairs = [(a, b) for a in range(30) for b in range(30) if a - b <= 8 and random.random() < 0.8]
                calls = ", ".join(f"('s{a}', 's{b}')" for a, b in pairs)
                return f"INSERT INTO services VALUES {services}; INSERT INTO calls VALUES {calls};"
