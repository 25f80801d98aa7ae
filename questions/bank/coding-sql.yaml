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
          explanation: Either form asks, for each customer, whether a match is missing.
          probe: What shape will your query have?
        zh:
          text: 用 NOT EXISTS 这样的反连接，保留没有对应订单的客户。
          also:
            - 左连接订单表，再筛出订单 id 为空的行。
            - 先滤掉订单里为空的客户 id，再用 NOT IN 排除下过单的客户。
          explanation: 两种写法都是在逐个客户判断是否缺少匹配。
          probe: 你的查询大致是什么结构？
      - id: not-in
        weight: 2
        after_code: true
        en:
          text: NOT IN returns no rows if its subquery contains a NULL, because the comparison is unknown.
          also:
            - One null in the list stops NOT IN from ever being true.
          explanation: x NOT IN (1, NULL) means x <> 1 AND x <> NULL, and the second half is never true.
          probe: There are a few ways to write this. Which would the guest checkouts break, and why?
        zh:
          text: 子查询里有 NULL 时 NOT IN 查不出任何行，因为比较结果是未知。
          also:
            - 列表里只要有一个空值，NOT IN 就永远不为真。
          explanation: x NOT IN (1, NULL) 等于 x <> 1 AND x <> NULL，后半句永远不为真。
          probe: 这个查询有好几种写法，哪一种会被游客订单搞坏？为什么？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: With an index on the order's customer id, each customer costs one lookup, about O(n log m) in all.
          also:
            - Index the foreign key so that the orders are not scanned for every customer.
          explanation: Without an index or a hash join, it can take n times m steps.
          probe: How does this perform with millions of rows, and what would help?
        zh:
          text: 在订单的 customer_id 上建索引，每个客户只查一次，总共约 O(n log m)。
          also:
            - 给外键加索引，避免对每个客户都扫一遍订单表。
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
          correction: It is unknown, so the row is dropped. NOT EXISTS has no such trap.
        zh:
          text: NOT IN 和 NOT EXISTS 的结果总是一样的。
          also:
            - 不管数据是什么，两者都可以互换。
          challenge: 3 NOT IN (1, NULL) 的结果是什么？
          correction: 结果是未知，这一行会被丢掉。NOT EXISTS 没有这个坑。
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
          explanation: WHERE keeps only the rows for which its condition is true.
          probe: How will your filter treat a ticket that nobody has picked up?
        zh:
          text: 和 NULL 比较的结果是未知，所以 assignee 要显式判断 IS NULL。
          also:
            - 普通的不等于会漏掉空值的行，要用 COALESCE 或空值安全的比较。
          explanation: WHERE 只保留条件为真的行。
          probe: 还没人认领的工单，你的过滤条件会怎么对待它？
      - id: null-order
        weight: 2
        en:
          text: Databases differ on where nulls sort, so ask for NULLS LAST explicitly.
          also:
            - SQLite puts nulls first by default, so order by an is-null flag before the priority.
          explanation: Ascending, SQLite and MySQL put nulls first, and Postgres puts them last.
          probe: How will you get the order right for every ticket?
        zh:
          text: 空值的排序位置因数据库而异，要显式写 NULLS LAST。
          also:
            - SQLite 默认把空值排最前，所以先按是否为空排，再按优先级排。
          explanation: 升序时，SQLite 和 MySQL 把空值排最前，Postgres 排最后。
          probe: 你怎么保证每张工单都排在正确的位置？
      - id: cost
        weight: 1
        after_code: true
        en:
          text: It scans the table and sorts the matches, which is O(n log n) with linear space.
          also:
            - A full scan is O(n), followed by a sort of the remaining rows.
          explanation: With no useful index, every row has to be read.
          probe: What work does the database do to answer this?
        zh:
          text: 要扫描全表再对结果排序，时间 O(n log n)，空间线性。
          also:
            - 全表扫描是 O(n)，之后还要给剩下的行排序。
          explanation: 没有可用的索引时，每一行都得读。
          probe: 为了回答这个查询，数据库要做哪些工作？
      - id: partial
        weight: 1
        after_code: true
        en:
          text: A partial index on only the open tickets keeps it fast.
          also:
            - Index just the rows that are not closed, or archive the closed ones.
          explanation: The index stays as small as the backlog, however long the history grows.
          probe: After five years, nearly all the rows are history. What would you do?
        zh:
          text: 只给未关闭的工单建部分索引，查询就能保持很快。
          also:
            - 索引里只放没关闭的行，或者把已关闭的归档。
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
          explanation: A WHERE test on the right-hand table rejects the NULL rows that the outer join added.
          probe: How do you make sure that nobody drops out of the report?
        zh:
          text: 左连接订单表，把已付款条件写在 ON 里，写在 WHERE 里会去掉没匹配的客户。
          also:
            - 用外连接，状态在连接之前过滤，或者放进 CASE 里。
            - 查出所有客户，两个数各用一个关联子查询来算。
          explanation: 在 WHERE 里判断右表的列，会把外连接补出来的 NULL 行过滤掉。
          probe: 你怎么保证报表里一个人都不少？
      - id: zeros
        weight: 2
        en:
          text: Count the order id rather than star, and wrap the sum in COALESCE to get zero.
          also:
            - COUNT(*) would give 1 and SUM would give NULL for an unmatched customer.
          explanation: The outer join leaves one row of NULLs, which COUNT of a column skips.
          probe: What do your two numbers come to for someone who has bought nothing, and why?
        zh:
          text: 计数用订单 id 而不是星号，求和套上 COALESCE 才能得到零。
          also:
            - 对没匹配的客户，COUNT(*) 会得到 1，SUM 会得到 NULL。
          explanation: 外连接会留下一行 NULL，对列计数时会跳过它。
          probe: 对于什么都没买过的人，你的两个数会是多少？为什么？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: With an index on the customer id, the join costs about O(n log m) plus the matching orders.
          also:
            - Index the foreign key, so that each order is read once rather than once per customer.
          explanation: An index that also holds status and cents spares the visits to the table.
          probe: How does this perform on big tables, and what would help?
        zh:
          text: customer_id 上有索引时，连接的开销约为 O(n log m) 加上匹配的订单数。
          also:
            - 给外键建索引，每笔订单只读一次，而不是每个客户都扫一遍。
          explanation: 索引里再带上 status 和 cents，连回表都省了。
          probe: 表很大时它的性能如何？怎么优化？
      - id: summary
        weight: 1
        after_code: true
        en:
          text: Keep a summary table, at the price of extra work on writes or stale numbers.
          also:
            - Precompute the totals in a materialised view that is refreshed periodically.
          explanation: The aggregation is paid for once instead of on each read.
          probe: This is now on a page that loads a thousand times a minute. What would you do?
        zh:
          text: 维护一张汇总表，代价是写入开销增加或者数据有延迟。
          also:
            - 用定期刷新的物化视图预先算好。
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
          correction: It is NULL, so WHERE discards the row and the join behaves like an inner one.
        zh:
          text: 对左连接来说，条件写在 ON 和 WHERE 里是一样的。
          also:
            - 即使在 WHERE 里过滤状态，左连接也会保留所有客户。
          challenge: 没有订单的客户，连接后那一行的 status 是什么？
          correction: 是 NULL，WHERE 会丢掉这一行，效果就成了内连接。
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
          explanation: WHERE runs before grouping, so it cannot see a count.
          probe: Where does each of the conditions go in your query?
        zh:
          text: 按买家分组，用 HAVING 判断去重后的日期数。
          also:
            - 先用 WHERE 过滤行，再保留至少有两个不同日期的分组。
          explanation: WHERE 在分组之前执行，看不到计数。
          probe: 这几个条件在你的查询里分别放在哪儿？
      - id: half-open
        weight: 2
        en:
          text: Use a half-open range, from 1 March up to but not including 1 April.
          also:
            - Compare with less than the first of the next month, so the whole last day is included.
            - Extract the year and month from the timestamp and match them to March 2025.
          explanation: An upper bound of 2025-03-31 stops before any time on that day.
          probe: How will you select the month?
        zh:
          text: 用左闭右开区间，从 3 月 1 日起到 4 月 1 日之前。
          also:
            - 上界写成小于下个月一号，最后一天才完整。
            - 从时间戳里取出年和月，判断是不是 2025 年 3 月。
          explanation: 上界写 2025-03-31 的话，那一天的任何时刻都不在范围内。
          probe: 你打算怎么把这个月筛出来？
      - id: cost
        weight: 1
        after_code: true
        en:
          text: Grouping needs a sort or a hash, about O(n log n) in the matching rows, with linear space.
          also:
            - It scans the rows and sorts them by buyer, in O(n log n).
          explanation: Each group must also remember which days it has seen.
          probe: What work does the database do to answer this?
        zh:
          text: 分组需要排序或哈希，对命中的行约为 O(n log n)，空间线性。
          also:
            - 扫描后按买家排序，复杂度 O(n log n)。
          explanation: 每个分组还得记住自己见过哪些日期。
          probe: 为了回答这个查询，数据库要做哪些工作？
      - id: sargable
        weight: 2
        after_code: true
        en:
          text: Wrapping the column in a function stops an ordinary index from serving the range.
          also:
            - Compare the bare timestamp so that the index can be used, rather than formatting every row.
          explanation: The index is ordered by the stored value, not by the function's result.
          probe: On a huge table, what would it cost to pick the month with strftime, and why?
        zh:
          text: 给列套上函数后，普通索引就无法用于范围扫描。
          also:
            - 直接比较原始时间戳才能走索引，否则每一行都要格式化。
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
          correction: It is greater, so that day's purchases are lost.
        zh:
          text: BETWEEN 一号和三十一号就覆盖了整个三月。
          also:
            - 上界写 3 月 31 日就包含了那一整天。
          challenge: 三十一号中午，小于等于那个不带时间的日期吗？
          correction: 它更大，所以那一天的购买都会丢掉。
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
          explanation: Two lines and three payments join into six rows.
          probe: An invoice has two lines and three payments. How do you get its totals right?
        zh:
          text: 先把明细和付款各自按发票聚合再连接，因为直接连接会让行数相乘。
          also:
            - 每张子表在各自的子查询里求和，避免重复计算。
            - 用 UNION ALL 拼接明细和取负的付款，不做连接，行数就不会相乘。
          explanation: 两条明细和三笔付款连接后会变成六行。
          probe: 一张发票有两条明细、三笔付款，你怎么把总数算对？
      - id: missing
        weight: 2
        en:
          text: Left join the totals to the invoices and COALESCE a missing side to zero.
          also:
            - Use outer joins and replace a null sum with 0 before subtracting.
            - In a UNION ALL of both tables, a missing side simply adds nothing to the sum.
          explanation: Subtracting NULL gives NULL, and the filter would then drop the invoice.
          probe: What happens in your query to a bill on which nothing has been paid?
        zh:
          text: 把汇总左连接到发票表，缺少的一边用 COALESCE 补成零。
          also:
            - 用外连接，相减之前把为空的和换成 0。
            - 两张表 UNION ALL 之后，缺少的一边对总和没有影响。
          explanation: 减去 NULL 得到的还是 NULL，这张发票就会被过滤掉。
          probe: 一分钱都还没付的发票，在你的查询里会怎样？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: Each child table is read once and grouped, roughly O(n log n), with one intermediate row per invoice.
          also:
            - The work is about linear in lines plus payments, rather than their product.
          explanation: With indexes on invoice_id, the grouping needs no sort.
          probe: How does the work grow with the size of the tables?
        zh:
          text: 每张子表只读一遍再分组，约 O(n log n)，中间结果每张发票一行。
          also:
            - 工作量大致是明细数加付款数，而不是两者的乘积。
          explanation: invoice_id 上有索引的话，分组连排序都不用。
          probe: 表变大时，工作量怎么增长？
      - id: single
        weight: 1
        after_code: true
        en:
          text: For one invoice, use correlated subqueries on an indexed invoice id instead of aggregating everything.
          also:
            - Push the id filter into the subqueries so that an index finds only its rows.
          explanation: A grouped subquery may be computed in full before the outer filter applies.
          probe: A detail page needs this figure for just one bill. Would you write it the same way, and why?
        zh:
          text: 只查一张发票时，用关联子查询走 invoice_id 索引，不必聚合全表。
          also:
            - 把 id 条件下推到子查询里，靠索引只取它自己的行。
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
          explanation: A full ordering makes exactly one row the winner.
          probe: How will you pick exactly one report for each device?
        zh:
          text: 用 ROW_NUMBER 给每台设备的上报按时间、id 降序编号，取第一条。
          also:
            - 按设备分区取最靠前的一行，时间相同用 id 决胜。
            - 保留不存在更晚上报的那一条，先比时间再比 id。
          explanation: 排序没有并列，胜出的才恰好只有一行。
          probe: 你怎么给每台设备恰好挑出一条上报？
      - id: filter-after
        weight: 2
        en:
          text: Apply the offline filter after the ranking, or devices that have recovered will appear.
          also:
            - Test the status in the outer query, once the latest row is chosen.
          explanation: WHERE runs before window functions, so it would hide the newer reports.
          probe: At which point do you look at the status, and why there?
        zh:
          text: 离线的过滤要放在排名之后，否则已恢复的设备也会出现。
          also:
            - 选出最新一行以后，再在外层查询里判断状态。
          explanation: WHERE 比窗口函数先执行，会把较新的上报挡掉。
          probe: 你在哪一步看状态？为什么放在那里？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: The window sorts the table in O(n log n), unless an index on device, time and id supplies the order.
          also:
            - A composite index on the partition and order columns avoids the sort.
          explanation: Even with the index, the window reads every report.
          probe: How does this perform on a big table, and what would help?
        zh:
          text: 窗口函数要排序，开销 O(n log n)，除非有设备、时间、id 的索引提供顺序。
          also:
            - 在分区列和排序列上建联合索引，可以省掉排序。
          explanation: 即使有索引，窗口函数也要读完所有上报。
          probe: 表很大时它的性能如何？怎么优化？
      - id: current-table
        weight: 1
        after_code: true
        en:
          text: Upsert a table with one current row per device, overwriting only when the report is newer.
          also:
            - Maintain a latest-status table on write, guarded by a timestamp comparison.
          explanation: Without the guard, a late report would replace a fresher one.
          probe: A monitor asks this every second, over a billion rows. What would you build?
        zh:
          text: 维护一张每台设备一行的当前状态表，只有上报的时间更晚才覆盖。
          also:
            - 写入时同步更新最新状态表，并比较时间戳。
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
          explanation: Ranking the raw rows would reward the largest single sale.
          probe: What are the steps from the raw rows to the winners?
        zh:
          text: 先按地区和销售求和，再在每个地区内给总额排名。
          also:
            - 分组得到总额，再套一个按地区分区的窗口。
          explanation: 直接给原始记录排名，奖励的就成了最大的单笔销售。
          probe: 从原始记录到获奖名单，要经过哪几步？
      - id: dense-rank
        weight: 3
        en:
          text: DENSE_RANK gives ties the same place without leaving gaps.
          also:
            - RANK would skip a number after a tie and ROW_NUMBER would split it, so use the dense one.
          explanation: For totals 9, 9 and 7, the three functions give 1 1 2, 1 1 3 and 1 2 3.
          probe: How will you work out the places, and why that way?
        zh:
          text: DENSE_RANK 让并列的名次相同，而且不跳号。
          also:
            - RANK 在并列后会跳号，ROW_NUMBER 会拆开并列，所以用密集排名。
          explanation: 总额是 9、9、7 时，这三个函数分别给出 1 1 2、1 1 3 和 1 2 3。
          probe: 名次你打算怎么算？为什么这么选？
      - id: outer-filter
        weight: 1
        after_code: true
        en:
          text: Window functions are evaluated after WHERE, so the place must be filtered in an outer query.
          also:
            - The rank does not exist yet when WHERE runs, so it needs a subquery or CTE.
          explanation: The order is WHERE, GROUP BY, HAVING, windows, then ORDER BY.
          probe: Could this be one flat SELECT? Why, or why not?
        zh:
          text: 窗口函数在 WHERE 之后才计算，所以名次必须在外层查询过滤。
          also:
            - WHERE 执行时排名还不存在，需要子查询或 CTE。
          explanation: 执行顺序是 WHERE、GROUP BY、HAVING、窗口函数，最后 ORDER BY。
          probe: 它能写成不嵌套的一条 SELECT 吗？为什么？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: The cost is a grouping and a sort, O(n log n) overall.
          also:
            - It scans the sales once and then sorts the much smaller set of totals.
          explanation: Only one row for each seller and region reaches the window.
          probe: What work does the database do to answer this?
        zh:
          text: 开销是一次分组加一次排序，总体 O(n log n)。
          also:
            - 销售记录只扫一遍，之后排序的是少得多的汇总行。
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
          explanation: A window keeps every input row, so the grain has to be right beforehand.
          probe: A shop makes fifty sales on Monday. How does that affect your query?
        zh:
          text: 先把销售汇总成每家门店每天一行。
          also:
            - 开窗之前先按门店和日期分组，得到每日总额。
            - RANGE 窗口让同一天的各行得到相同的总数，再用 DISTINCT 只留一行。
          explanation: 窗口函数会保留每一个输入行，所以粒度要事先调整好。
          probe: 一家门店周一有五十笔销售，这对你的查询有什么影响？
      - id: range-frame
        weight: 3
        en:
          text: Use a RANGE frame of six preceding on the day number, because ROWS reaches too far back when days are missing.
          also:
            - Bound the window by date rather than by row count.
            - Self-join each day to the days at most six before it.
          explanation: RANGE measures the distance between values, and ROWS between positions.
          probe: How do you define which earlier sales belong to a total?
        zh:
          text: 在日期序号上用 RANGE 往前取六天，因为缺日期时 ROWS 会取得太远。
          also:
            - 窗口按日期而不是按行数来界定。
            - 自连接，把每一天和它之前六天以内的日子关联起来。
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
          explanation: A self-join with no usable index can compare every pair of a shop's days.
          probe: What work does the database do to answer this?
        zh:
          text: 一次排序加一遍滑动，O(n log n)，空间是每日汇总的大小。
          also:
            - 主要开销是排序，之后窗口对每一天只加一次、减一次。
            - 门店和日期上有索引时，自连接对每个结果行只读一周的数据。
          explanation: 自连接如果用不上索引，可能要比较同一门店的每一对日期。
          probe: 为了回答这个查询，数据库要做哪些工作？
      - id: calendar
        weight: 1
        after_code: true
        en:
          text: Generate a calendar and left join the sales onto it to show the quiet days.
          also:
            - Build a date series with a recursive CTE and fill the gaps with zero.
          explanation: A window cannot produce a row that is not in its input.
          probe: The chart needs a point for every date, even when the shop was shut. What do you add?
        zh:
          text: 生成一张日历表，左连接销售数据，就能显示没有销售的日子。
          also:
            - 用递归 CTE 生成日期序列，空缺的补零。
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
          correction: Six weeks. Rows match days only when no day is missing.
        zh:
          text: 往前六行总是恰好覆盖一周。
          also:
            - 这里 ROWS 和 RANGE 是一个意思。
          challenge: 一家门店只在周六营业，往前六行是多久以前？
          correction: 是六周。只有一天都不缺时，行数才等于天数。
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
          explanation: Both go up by one each day, and only the date jumps at a gap.
          probe: How will you tell which days belong together?
        zh:
          text: 连续的日子里，日期减去行号是常数，按这个差值分组。
          also:
            - 用 LAG 标记每个断点，再把标记的累计和当作分组编号。
          explanation: 两者每天都加一，遇到中断时只有日期会跳。
          probe: 你怎么判断哪些日子属于同一段？
      - id: dedupe
        weight: 2
        en:
          text: Reduce the lessons to distinct days for each learner first.
          also:
            - Deduplicate by learner and date before numbering the rows.
            - Number the dates with DENSE_RANK and count distinct days, so that repeats do no harm.
          explanation: A second row on one day would advance the number but not the date.
          probe: Someone does three lessons on Tuesday. What does that do to your method?
        zh:
          text: 先把记录去重成每位学员每天一行。
          also:
            - 编号之前先按学员和日期做 DISTINCT。
            - 用 DENSE_RANK 给日期编号，再对日期去重计数，重复的记录就没有影响。
          explanation: 同一天的第二行会让行号增加，日期却不变。
          probe: 有人周二学了三节课，这对你的方法有什么影响？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: Sorting dominates, so it takes O(n log n) time and linear space.
          also:
            - The windows sort by learner and date, and the rest is a linear pass.
          explanation: No step compares every pair of rows.
          probe: What work does the database do to answer this?
        zh:
          text: 主要开销是排序，时间 O(n log n)，空间线性。
          also:
            - 窗口函数按学员和日期排序，其余都是线性遍历。
          explanation: 没有哪一步需要两两比较所有的行。
          probe: 为了回答这个查询，数据库要做哪些工作？
      - id: incremental
        weight: 1
        after_code: true
        en:
          text: Store each learner's last day, current streak and best streak, and update them on each lesson.
          also:
            - Maintain a counter incrementally, adding one if the last activity was yesterday and resetting after a gap.
          explanation: Reads become O(1), but a backdated lesson needs a recount.
          probe: The app shows this number every time it opens. How would you serve it?
        zh:
          text: 给每位学员存下最后打卡日、当前连续天数和最长纪录，每节课后更新。
          also:
            - 增量维护计数，上次是昨天就加一，断了就重置。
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
          explanation: Seeding with every folder, not only the roots, gives each its own subtree.
          probe: How will you reach everything beneath a folder?
        zh:
          text: 用递归 CTE 生成所有祖先和后代对，起点是每个文件夹和它自己。
          also:
            - 沿着树向下递归，一路带着起始文件夹的 id。
            - 递归地把每个文件的大小往上传给所有祖先。
          explanation: 起点是所有文件夹而不只是顶层，每个文件夹才有自己的子树。
          probe: 你怎么找到一个文件夹下面的所有东西？
      - id: aggregate
        weight: 2
        en:
          text: Left join the files on the descendant, group by the ancestor, and turn empty sums into zero.
          also:
            - Sum outside the recursion, with an outer join and COALESCE to keep empty folders.
          explanation: Each file then counts exactly once for each folder above it.
          probe: How do you get from there to one number for every folder?
        zh:
          text: 按后代左连接文件，按祖先分组求和，空的补成零。
          also:
            - 在递归之外求和，用外连接和 COALESCE 保留空文件夹。
          explanation: 这样每个文件对它上面的每个文件夹都恰好算一次。
          probe: 接下来怎么得到每个文件夹的那个数？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: Each folder appears once per ancestor, so time and space are O(n times depth).
          also:
            - The number of pairs grows with the depth, and is quadratic for a chain.
          explanation: An index on parent_id keeps each step from scanning the table.
          probe: How big does the intermediate result get?
        zh:
          text: 每个文件夹对每个祖先出现一次，时间和空间是 O(n 乘深度)。
          also:
            - 配对的数量随深度增长，退化成链时是平方级。
          explanation: parent_id 上有索引，每一步才不用扫表。
          probe: 中间结果会有多大？
      - id: stored
        weight: 1
        after_code: true
        en:
          text: Storing a total on each folder makes reads instant, but every upload must update all its ancestors.
          also:
            - Denormalise with cached sizes, a closure table or materialised paths, and pay on writes and moves.
          explanation: The top folder's row also becomes a point of contention.
          probe: Users look at these sizes all day. What would you change, and at what price?
        zh:
          text: 在每个文件夹上存总数，读很快，但每次上传都要更新所有祖先。
          also:
            - 用缓存的大小、闭包表或物化路径做冗余，代价在写入和移动时。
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
          explanation: A long alert can still be running after shorter, later ones have ended.
          probe: How do you recognise the first alert of an outage?
        zh:
          text: 告警的开始时间晚于之前结束时间的累计最大值，就是新故障的起点。
          also:
            - 按开始时间排序，和目前最晚的结束时间比，而不只是和上一行比。
            - 用扫描线累计开始和结束事件，计数从零变正时就是新故障的起点。
          explanation: 后面较短的告警都结束了，前面那条长的可能还在持续。
          probe: 你怎么认出一次故障的第一条告警？
      - id: numbering
        weight: 2
        en:
          text: A cumulative sum of the start flags numbers the outages, and you group by that number.
          also:
            - Turn the markers into a group id with a running total, then take the min and max.
          explanation: The sum rises only at a boundary, so it is constant within an outage.
          probe: Once you know the boundaries, how do you get one row for each outage?
        zh:
          text: 对起点标记做累计求和得到故障编号，再按编号分组。
          also:
            - 用前缀和把标记变成分组 id，再取最小值和最大值。
          explanation: 累计和只在分界处增加，所以同一次故障内它不变。
          probe: 知道了分界之后，怎么得到每次故障一行的结果？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: The windows cost a sort, O(n log n) time and linear space, where a self-join would be quadratic.
          also:
            - It sorts by service and start and then makes linear passes.
          explanation: An index on service and start can supply the order.
          probe: What work does the database do to answer this?
        zh:
          text: 窗口函数的开销是排序，时间 O(n log n)，空间线性，自连接则是平方级。
          also:
            - 按服务和开始时间排序，之后都是线性遍历。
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
          explanation: Otherwise a tied row could be summed before the flagged one and join the previous outage.
          probe: Two alerts begin in the same second. What does it take for the result to be right on any database?
        zh:
          text: 排序里加上 id 打破并列，让两个窗口看到的行顺序一致。
          also:
            - 让排序唯一、确定。
            - 求和时用 RANGE，让并列的行得到相同的编号。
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
          explanation: Starting from all the failures at once finds the nearest in one search.
          probe: Where does your search begin, and how does it arrive at the answer?
        zh:
          text: 递归 CTE 从宕机的服务出发，沿调用关系反向走，再对每个服务取最小距离。
          also:
            - 以所有宕机服务为起点，从被调方递归到调用方，最后分组取 MIN。
          explanation: 同时从所有故障点出发，一次搜索就能找到最近的那个。
          probe: 你的搜索从哪里开始？怎么得到最终的答案？
      - id: bound
        weight: 3
        en:
          text: The distance keeps growing around a cycle, so bound it by the number of services.
          also:
            - UNION alone does not stop a loop when the depth is a column, so add a depth limit.
          explanation: A shortest path never repeats a service, so the bound loses nothing.
          probe: Two services call each other. What makes your query finish?
        zh:
          text: 绕着环走距离会一直增加，所以用服务总数给它设上限。
          also:
            - 深度也是一列时，光靠 UNION 挡不住环，要加深度限制。
          explanation: 最短路径不会重复经过同一个服务，所以这个上限不会漏掉结果。
          probe: 两个服务互相调用，你的查询靠什么结束？
      - id: cost
        weight: 2
        after_code: true
        en:
          text: UNION keeps one row per service and distance, so it takes O(V times E) time and O(V squared) rows.
          also:
            - Deduplication makes it polynomial, with each edge followed at most once per depth.
          explanation: That is more than a breadth-first search, which visits each service once.
          probe: How much work can the recursion do at worst?
        zh:
          text: UNION 让每个服务的每个距离只有一行，时间 O(V 乘 E)，行数是 V 的平方。
          also:
            - 去重后是多项式级的，每条边在每个深度最多走一次。
          explanation: 这比广度优先搜索多，后者每个服务只访问一次。
          probe: 最坏情况下，递归要做多少工作？
      - id: paths
        weight: 1
        after_code: true
        en:
          text: Carrying a visited path enumerates every simple path, which is exponential in a dense graph.
          also:
            - Path tracking terminates, but the number of routes explodes.
          explanation: Each row knows only its own history, so nothing is shared between routes.
          probe: Another way is for each row to remember where it has been. How does that compare?
        zh:
          text: 记录走过的路径会枚举所有简单路径，在稠密图上是指数级的。
          also:
            - 路径判重能终止，但路线的数量会爆炸。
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
          correction: Its distance is larger, so it is a new row and the recursion goes on.
        zh:
          text: 把 UNION ALL 换成 UNION 就足以挡住任何环。
          also:
            - 重复的行会被去掉，所以递归总会自己结束。
          challenge: 绕环走第二圈时，新的一行和已有的某一行相等吗？
          correction: 它的距离更大，所以是新的一行，递归会继续下去。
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
