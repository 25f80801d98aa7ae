topic: data-engineering
questions:
  - slug: data-oltp-and-olap
    level: 1
    tags: [data-warehouse, style-enterprise, style-startup]
    en:
      text: Analysts run their reports directly on the production orders database. Why do companies move that work to a data warehouse, and how do the two kinds of system differ?
      model_answer: >-
        They serve different workloads. The production database is OLTP, built for many small, fast transactions
        that each touch a few rows. A warehouse is OLAP, built to scan and aggregate millions of rows, usually
        from columnar storage. Running those scans in production competes for CPU and disk and slows down real
        customers, so separating them protects the product. A warehouse also brings together data from many
        systems and keeps its history, so analysts can join orders with marketing or support data and see how
        things have changed.
      hint: Compare what a checkout asks of the database with what a yearly report asks.
      clarification: I mean the general difference, not particular products.
    zh:
      text: 分析师直接在线上的订单库里跑报表。为什么公司通常要把这类工作搬到数据仓库？这两类系统有什么区别？
      model_answer: >-
        两者面向的负载不同。线上库是 OLTP，擅长大量短小的事务，每次只读写几行。数仓是 OLAP，擅长扫描和聚合上百万行数据，通常用列式存储。在线上库跑这种查询会争抢 CPU 和磁盘，拖慢真实用户，分开之后业务才不受影响。数仓还会把多个系统的数据整合到一起并保留历史，分析师可以把订单和营销、客服数据关联起来看变化。
      hint: 比较一次下单和一份年度报表对数据库的要求。
      clarification: 说一般性的区别，不针对具体产品。
    key_points:
      - id: oltp
        weight: 2
        en:
          text: An OLTP database is built for many small, fast reads and writes.
          also:
            - The production database handles a few rows at a time, such as one order.
            - Transactional systems serve short, highly concurrent transactions.
          wrong:
            - The orders database is OLAP, which means lots of short transactions.
            - OLTP systems are tuned for a few long queries that scan whole tables.
          near:
            - The production database has its own kind of workload.
          explanation: Row storage and indexes favour finding and changing single records.
          probe: What kind of query is the orders database designed for?
        zh:
          text: OLTP 数据库是为大量短小、快速的读写设计的。
          also:
            - 业务库每次只处理几行，比如一笔订单。
            - 事务型系统面向高并发的短事务。
          wrong:
            - 订单库属于 OLAP，也就是大量的短事务。
            - OLTP 系统是为少量扫全表的长查询优化的。
          near:
            - 线上库有它自己的负载特点。
          explanation: 行存和索引适合查找和修改单条记录。
          probe: 订单库是为什么样的查询设计的？
      - id: olap
        weight: 3
        en:
          text: A warehouse is built for OLAP queries that scan and aggregate many rows.
          also:
            - It is good at summing up huge amounts of data.
            - Analytical engines use columnar storage for large scans.
          wrong:
            - A warehouse is optimised for fetching and updating single rows by key.
            - The warehouse is the OLTP side, the one for scanning and aggregating.
          near:
            - A warehouse is designed with other goals in mind.
          explanation: Reports read few columns of very many rows.
          probe: What does “revenue by month for five years” ask of a system, and which kind is good at it?
        zh:
          text: 数据仓库面向 OLAP，擅长扫描和聚合大量的行。
          also:
            - 数仓适合对海量数据做统计。
            - 分析型引擎用列存来做大范围扫描。
          wrong:
            - 数仓是为按主键读取和更新单行优化的。
            - 数仓是 OLTP 那一侧，专门做扫描和聚合。
          near:
            - 数仓的设计目标不太一样。
          explanation: 报表读取的是非常多行里的少数几列。
          probe: “五年里每个月的收入”对系统有什么要求？哪类系统擅长？
      - id: isolate
        weight: 2
        en:
          text: Heavy reports on the production database slow down the live application.
          also:
            - One big query can hurt real customers.
            - Separating the workloads avoids resource contention.
          wrong:
            - Reports only read, so they can't slow down the live application.
            - Giving analysts a separate schema on the same server isolates their CPU and disk use.
          near:
            - Where the reports run is worth thinking about.
          explanation: Both would compete for the same CPU, memory and disk.
          probe: What might shoppers notice while the yearly report runs?
        zh:
          text: 在线上库跑重的报表会拖慢线上业务。
          also:
            - 一条大查询就可能影响真实用户。
            - 把两类负载隔离开，避免资源争抢。
          wrong:
            - 报表只是读数据，不会拖慢线上业务。
            - 在同一台库上给分析师单独建个 schema，CPU 和磁盘就隔离了。
          near:
            - 报表放在哪里跑，是值得考虑的。
          explanation: 两者会争用同样的 CPU、内存和磁盘。
          probe: 年度报表运行期间，正在购物的用户可能会有什么感觉？
      - id: integrate
        weight: 2
        en:
          text: A warehouse combines data from many sources and keeps its history.
          also:
            - You get everything in one place, including past values.
            - ETL integrates the source systems into one historical store.
          wrong:
            - A warehouse mirrors exactly one source database, so each system needs its own.
            - A warehouse holds only the latest state, and history stays in the OLTP database.
          near:
            - A warehouse has other benefits for analysts too.
          explanation: Operational systems hold only their own data, often only its current state.
          probe: A question needs orders, advertising spend and last year's prices. Where can it be answered, and why?
        zh:
          text: 数据仓库整合多个来源的数据并保留历史。
          also:
            - 各个系统的数据都在一处，以前的值也查得到。
            - 通过 ETL 把各业务系统的数据集成起来。
          wrong:
            - 一个数仓只能对应一个源库，每个系统都得单独建。
            - 数仓只存最新状态，历史数据留在 OLTP 库里。
          near:
            - 数仓对分析师还有别的好处。
          explanation: 业务系统只有自己的数据，而且往往只有当前状态。
          probe: 一个问题要用到订单、广告花费和去年的价格，在哪里能回答？为什么？
    misconceptions:
      - id: just-bigger
        point: olap
        en:
          text: A warehouse is just a bigger, faster database, so the application could use it too.
          also:
            - OLAP systems are faster at every kind of query.
          challenge: How would it cope with thousands of single-row updates a second?
          correction: A warehouse's layout is tuned for bulk loads and scans, so it usually copes badly with an application's frequent single-row updates.
        zh:
          text: 数仓就是更大更快的数据库，业务也可以直接用它。
          also:
            - OLAP 系统跑什么查询都更快。
          challenge: 每秒几千次单行更新，它扛得住吗？
          correction: 数仓的存储是为批量写入和扫描优化的，通常扛不住业务里高频的单行更新。
    traps:
      - id: row-column-swapped
        weight: 3
        point: olap
        en:
          text: Warehouses usually store data by row, and OLTP databases by column.
          also:
            - The warehouse keeps whole rows together, which is what makes big aggregates quick.
          fact: Warehouses usually store data by column, and OLTP databases by row.
          why: An aggregate can then read just the columns it needs.
          check: How do most analytical warehouses lay out data?
          right: Column by column
          wrong: Row by row
        zh:
          text: 数仓通常是行存，OLTP 数据库通常是列存。
          also:
            - 数仓把整行放在一起，所以大的聚合才快。
          fact: 数仓通常是列存，OLTP 数据库通常是行存。
          why: 这样聚合只需读取用到的列。
          check: 多数分析型数仓怎么存放数据？
          right: 按列存放
          wrong: 按行存放
      - id: select-blocks-writes
        weight: 2
        point: isolate
        en:
          text: A plain report query in Postgres or InnoDB locks rows against updates by default.
          also:
            - The analyst's SELECT holds row locks, so checkout can't write until it's done.
          fact: A plain report query in Postgres or InnoDB reads a snapshot without row locks.
          why: The harm comes mainly from CPU, I/O and cache pressure.
          check: How does a plain SELECT usually hurt production?
          right: By competing for resources
          wrong: By locking the rows
        zh:
          text: Postgres 或 InnoDB 里，普通报表查询默认会锁住行，挡住更新。
          also:
            - 分析师的 SELECT 拿着行锁，跑完之前下单都写不进去。
          fact: Postgres 或 InnoDB 里，普通报表查询读的是快照，不加行锁。
          why: 影响主要来自对 CPU、I/O 和缓存的争抢。
          check: 普通 SELECT 通常是怎么影响线上的？
          right: 争抢机器资源
          wrong: 锁住数据行
      - id: normalisation-swapped
        weight: 2
        point: olap
        en:
          text: Warehouse star schemas are more normalised than OLTP schemas.
          also:
            - Production tables are wide and redundant, and the star schema cleans that into third normal form.
          fact: Warehouse star schemas are less normalised than typical OLTP schemas.
          why: They accept redundancy in exchange for simpler queries.
          check: Which side is usually more normalised?
          right: The OLTP database
          wrong: The star schema
        zh:
          text: 数仓的星型模型比 OLTP 的表更规范化。
          also:
            - 线上是冗余的宽表，到了星型模型才整理成第三范式。
          fact: 数仓的星型模型比典型的 OLTP 表更反规范化。
          why: 它用冗余换取更简单的查询。
          check: 通常哪一边的规范化程度更高？
          right: OLTP 数据库
          wrong: 星型模型
      - id: always-fresh
        weight: 2
        point: integrate
        en:
          text: A warehouse fed by ETL or CDC is always as current as production.
          also:
            - With CDC, an order is in the warehouse the instant it commits, with zero lag.
          fact: A warehouse fed by ETL or CDC lags behind production.
          why: Changes are copied after they commit.
          check: When does a new order reach a CDC-fed warehouse?
          right: Some time after the commit
          wrong: As part of the commit
        zh:
          text: 通过 ETL 或 CDC 同步的数仓和线上库始终一样新。
          also:
            - 用了 CDC，订单一提交数仓里就有，零延迟。
          fact: 通过 ETL 或 CDC 同步的数仓会落后于线上库。
          why: 变更是在提交之后才被复制的。
          check: 新订单什么时候进入用 CDC 同步的数仓？
          right: 提交之后一段时间
          wrong: 和提交同时完成
      - id: replica-is-columnar
        weight: 2
        point: isolate
        en:
          text: An ordinary read replica is optimised for analytics like a warehouse.
          also:
            - Just add a MySQL replica; it stores things in a scan-friendly columnar format.
          fact: An ordinary read replica has the same row storage as its primary.
          why: It isolates the load without making large scans cheaper.
          check: What does an ordinary read replica give reports?
          right: Separate hardware resources
          wrong: A columnar storage layout
        zh:
          text: 普通的只读从库和数仓一样针对分析做了优化。
          also:
            - 加个 MySQL 从库就行，它是按适合扫描的列式格式存的。
          fact: 普通的只读从库和主库一样是行存。
          why: 它隔离了负载，但大扫描并不会变便宜。
          check: 普通从库给报表带来了什么？
          right: 独立的硬件资源
          wrong: 列式的存储结构
      - id: elt-order
        weight: 1
        point: integrate
        en:
          text: In ELT, data is transformed before it is loaded into the warehouse.
          also:
            - We do ELT, meaning everything's cleaned up outside and only then loaded.
          fact: In ELT, data is transformed after it is loaded into the warehouse.
          why: Transforming before loading is ETL.
          check: When does transformation happen in ELT?
          right: After the load
          wrong: Before the load
        zh:
          text: ELT 是先转换数据，再加载进数仓。
          also:
            - 我们用 ELT，就是在外面全部清洗好再导进去。
          fact: ELT 是先把数据加载进数仓，再做转换。
          why: 先转换再加载的是 ETL。
          check: ELT 的转换发生在什么时候？
          right: 加载之后
          wrong: 加载之前
      - id: column-updates-cheap
        weight: 2
        point: olap
        en:
          text: Columnar storage makes frequent single-row updates cheaper than row storage.
          also:
            - Column stores are quicker for changing one order at a time as well.
          fact: Columnar storage makes frequent single-row updates costlier than row storage.
          why: A row is spread over compressed blocks that favour bulk writes.
          check: Which write pattern suits a column store?
          right: Large batch loads
          wrong: Frequent single-row updates
        zh:
          text: 列存做频繁的单行更新比行存更便宜。
          also:
            - 一条一条改订单，列存也比行存快。
          fact: 列存做频繁的单行更新比行存更贵。
          why: 一行分散在多个压缩块里，更适合批量写入。
          check: 哪种写入方式适合列存？
          right: 大批量导入
          wrong: 频繁的单行更新
    stretch:
      en:
        probe: Why do many teams load raw data first and transform it inside the warehouse?
        text: Keeping raw data lets you rerun or change transformations without extracting it again.
        also:
          - With ELT you can rebuild the tables when the logic changes.
        explanation: Cheap storage and scalable SQL make the raw copy worth keeping.
      zh:
        probe: 为什么很多团队先把原始数据装进数仓，再在里面做转换？
        text: 保留原始数据，就能重跑或修改转换逻辑，而不必重新抽取。
        also:
          - 用 ELT，口径变了可以从 ODS 重建。
        explanation: 存储便宜、SQL 算力可扩展，保留原始副本就很划算。

  - slug: data-columnar-files
    level: 2
    parent: data-oltp-and-olap
    tags: [parquet, data-lake, style-startup]
    en:
      text: A query for one day's revenue reads a terabyte of CSV files. After conversion to Parquet, partitioned by date, it reads a few megabytes. Where do the savings come from?
      model_answer: >-
        Most of it is data that is never read. Partitioning puts each day in its own directory, so the date
        filter skips all the other days. Parquet stores each column separately, so the engine reads only the two
        or three it needs out of a hundred. Values in one column are alike, so they compress very well with
        dictionary and run-length encoding. And each row group records minimum and maximum values, which lets
        the engine skip groups that cannot match the filter, especially when the data is sorted.
      hint: Think about every way the engine can avoid reading a byte.
      clarification: The table has a hundred columns and three years of data. The query filters on date and country.
    zh:
      text: 一条统计某天收入的查询要读 1 TB 的 CSV。转成按日期分区的 Parquet 之后，只读几 MB。这些量是怎么省下来的？
      model_answer: >-
        主要是大量数据根本不用读。分区把每一天放在单独的目录里，按日期过滤就跳过了其他所有天。Parquet 按列存放，一百列里只需要读用到的两三列。同一列的值很相似，用字典编码和游程编码能压得很小。每个行组还记录了最小值和最大值，不可能满足条件的行组可以直接跳过，数据排过序时尤其有效。
      hint: 想想引擎有哪些办法可以不去读某个字节。
      clarification: 表有一百列、三年的数据，查询按日期和国家过滤。
    key_points:
      - id: partitions
        weight: 3
        en:
          text: Partition pruning skips the files for all other dates.
          also:
            - It opens only that day's folder.
            - The filter on the partition column avoids a full scan.
          wrong:
            - The engine still reads every date's files, and drops the other days afterwards.
            - Partitioning by date builds a B-tree index over the rows in each file.
          near:
            - The way the files are organised plays a part.
          explanation: The path alone shows that a file cannot match.
          probe: How does the engine avoid touching the other thousand days?
        zh:
          text: 分区裁剪会跳过其他日期的所有文件。
          also:
            - 只打开那一天的目录。
            - 按分区字段过滤，避免全表扫描。
          wrong:
            - 引擎还是会读所有日期的文件，读完再把别的日期丢掉。
            - 按日期分区就是给每个文件里的行建了 B 树索引。
          near:
            - 文件的组织方式起了一部分作用。
          explanation: 只看路径就知道文件不可能匹配。
          probe: 引擎是怎么做到不碰其余一千多天的数据的？
      - id: columns
        weight: 3
        en:
          text: Columnar storage lets the query read only the columns it needs.
          also:
            - It reads the revenue column and ignores the rest.
            - Column pruning avoids reading whole rows.
          wrong:
            - Parquet stores complete rows one after another, just in binary.
            - Parquet reads every column from disk and discards the unwanted ones in memory.
          near:
            - Parquet lays data out differently from CSV.
          explanation: In CSV every field of a row must be read to reach any of them.
          probe: The query uses three fields of a hundred. What does that cost in each format?
        zh:
          text: 列式存储让查询只读取需要的列。
          also:
            - 只读金额那一列，别的不管。
            - 列裁剪，不用把整行读出来。
          wrong:
            - Parquet 还是一行接一行地存，只不过是二进制。
            - Parquet 会把所有列都从磁盘读出来，再在内存里丢掉不要的。
          near:
            - Parquet 的数据布局和 CSV 不一样。
          explanation: CSV 要取任何一个字段都得读完整行。
          probe: 查询只用到一百个字段里的三个，两种格式下各要读多少？
      - id: compression
        weight: 2
        en:
          text: Similar values stored together compress very well.
          also:
            - A column full of repeats shrinks a lot.
            - Dictionary and run-length encoding give high compression ratios.
          wrong:
            - Parquet compresses well because it mixes different types of value side by side.
            - Parquet gets small through lossy compression, rounding off the values.
          near:
            - File size comes into it as well.
          explanation: A column has one type and often few distinct values.
          probe: Why is the same data so much smaller on disk?
        zh:
          text: 相似的值存放在一起，压缩率很高。
          also:
            - 一列里全是重复值，能压得很小。
            - 字典编码和 RLE 带来很高的压缩比。
          wrong:
            - Parquet 压缩率高，是因为把不同类型的值混着放。
            - Parquet 体积小靠的是有损压缩，把数值做了舍入。
          near:
            - 文件大小也是一个因素。
          explanation: 同一列类型相同，不同的取值往往很少。
          probe: 同样的数据，为什么在磁盘上小了这么多？
      - id: statistics
        weight: 1
        en:
          text: Minimum and maximum statistics let the engine skip row groups that cannot match.
          also:
            - The file's metadata says which chunks are worth reading.
            - Predicate pushdown uses the row-group stats.
          wrong:
            - The min and max statistics point to the exact rows that match.
            - The engine skips a row group when the filter value lies between its min and max.
          near:
            - The files carry some metadata too.
          explanation: It works best when the data is sorted on the filtered column.
          probe: Within one file, how can the filter on country save reading?
        zh:
          text: 最小值和最大值统计让引擎跳过不可能匹配的行组。
          also:
            - 文件的元数据会说明哪些块值得读。
            - 谓词下推利用 row group 的统计信息。
          wrong:
            - 最小值和最大值统计能直接指出具体哪几行匹配。
            - 过滤值落在行组的最小值和最大值之间，引擎就跳过这个行组。
          near:
            - 文件里还带着一些元数据。
          explanation: 数据按过滤列排序时效果最好。
          probe: 在一个文件内部，按国家过滤怎么还能少读数据？
    misconceptions:
      - id: more-partitions
        point: partitions
        en:
          text: Finer partitions are always faster, so partition by user ID as well.
          also:
            - The more partitions, the better.
          challenge: How many files would that make, and how large would each be?
          correction: Partitioning by user ID can create millions of tiny files, and listing and opening them would outweigh the savings.
        zh:
          text: 分区越细一定越快，应该再按用户 ID 分区。
          also:
            - 分区越多越好。
          challenge: 那样会产生多少个文件？每个有多大？
          correction: 按用户 ID 分区可能产生上百万个小文件，列目录和打开文件的开销会超过收益。
    traps:
      - id: file-per-column
        weight: 2
        point: columns
        en:
          text: Parquet stores each column in a separate file.
          also:
            - A hundred columns means a hundred files, and you open just the two you want.
          fact: Parquet stores columns as chunks within each file's row groups.
          why: The reader fetches only the byte ranges it needs.
          check: How are a Parquet table's columns separated?
          right: As chunks inside each file
          wrong: As one file per column
        zh:
          text: Parquet 把每一列存成一个单独的文件。
          also:
            - 一百列就是一百个文件，只打开要用的那两个。
          fact: Parquet 的各列在同一个文件里，按行组分成列块。
          why: 读取时只取需要的字节范围。
          check: Parquet 表的各列是怎么分开的？
          right: 文件内部分成列块
          wrong: 每列单独一个文件
      - id: stats-unsorted
        weight: 2
        point: statistics
        en:
          text: Min-max skipping works equally well on randomly ordered data.
          also:
            - You needn't sort anything; the statistics prune just as much either way.
          fact: Min-max skipping works best when data is sorted by the filter column.
          why: Random order makes nearly every group's range overlap the filter.
          check: What does sorting by the filter column do for row-group skipping?
          right: Lets more groups be skipped
          wrong: Makes no real difference
        zh:
          text: 数据乱序时，按最小最大值跳过的效果一样好。
          also:
            - 不用排序，排不排统计信息裁掉的都一样多。
          fact: 数据按过滤列排好序时，按最小最大值跳过效果最好。
          why: 乱序时几乎每个行组的范围都会覆盖过滤值。
          check: 按过滤列排序对跳过行组有什么影响？
          right: 能跳过更多行组
          wrong: 基本没有区别
      - id: metadata-header
        weight: 1
        point: statistics
        en:
          text: Parquet keeps its row-group metadata at the start of the file.
          also:
            - The engine reads the header first, where the schema and offsets are.
          fact: Parquet keeps its row-group metadata in the file's footer.
          why: That lets the writer produce the file in one pass.
          check: Where are a Parquet file's schema and row-group offsets?
          right: At the end
          wrong: At the start
        zh:
          text: Parquet 的行组元数据放在文件开头。
          also:
            - 引擎先读文件头，schema 和偏移量都在那里。
          fact: Parquet 的行组元数据放在文件末尾的 footer 里。
          why: 这样写入时一遍就能写完。
          check: Parquet 的 schema 和行组偏移量在文件的哪里？
          right: 末尾
          wrong: 开头
      - id: whole-file-compressed
        weight: 2
        point: compression
        en:
          text: Parquet compresses the whole file as a single stream.
          also:
            - It's like a gzip, so you unpack the entire file and then choose columns.
          fact: Parquet compresses each column's pages separately.
          why: So a reader decompresses only what it needs.
          check: What is Parquet's unit of compression?
          right: A page within a column
          wrong: The file as a whole
        zh:
          text: Parquet 把整个文件当成一个流来压缩。
          also:
            - 跟 gzip 一样，先把整个文件解开，再挑列。
          fact: Parquet 对每一列的各个页分别压缩。
          why: 所以只需解压用到的部分。
          check: Parquet 的压缩单位是什么？
          right: 列里的一个页
          wrong: 完整的文件
      - id: csv-cannot-partition
        weight: 2
        point: partitions
        en:
          text: Partition pruning needs Parquet and cannot work on CSV files.
          also:
            - You can't skip days with CSV, even in dated folders; that needs Parquet.
          fact: Partition pruning comes from the table's layout and works with CSV too.
          why: The engine selects directories before opening any file.
          check: What does a one-day query read from date-partitioned CSV files?
          right: Just that day's files
          wrong: Every day's files
        zh:
          text: 分区裁剪必须用 Parquet，CSV 文件做不到。
          also:
            - CSV 就算按日期分目录也跳不过别的天，必须是 Parquet。
          fact: 分区裁剪来自表的目录布局，CSV 也能用。
          why: 引擎在打开文件之前就选好了目录。
          check: CSV 按日期分区后，查一天要读哪些文件？
          right: 只读当天的文件
          wrong: 所有日期的文件
      - id: select-star-same
        weight: 2
        point: columns
        en:
          text: SELECT * on Parquet reads as little as selecting two columns.
          also:
            - It's columnar, so asking for every field costs no extra I/O.
          fact: SELECT * on Parquet reads every column of the matching row groups.
          why: Column pruning saves only the columns you leave out.
          check: How does I/O change as a query selects more Parquet columns?
          right: It goes up
          wrong: It stays the same
        zh:
          text: 在 Parquet 上 SELECT * 和只查两列读的量一样少。
          also:
            - 反正是列存，把字段全查出来也不多花 I/O。
          fact: 在 Parquet 上 SELECT * 要读命中行组的所有列。
          why: 列裁剪只能省掉没查的列。
          check: 查询的 Parquet 列变多，I/O 会怎样？
          right: 随之增加
          wrong: 保持不变
      - id: dictionary-high-cardinality
        weight: 1
        point: compression
        en:
          text: Dictionary encoding works best on columns of unique values.
          also:
            - Things like order UUIDs shrink the most with a dictionary.
          fact: Dictionary encoding works best on columns with few distinct values.
          why: The saving comes from replacing repeats with small codes.
          check: Which column gains most from dictionary encoding?
          right: A country name
          wrong: A unique order ID
        zh:
          text: 字典编码对取值各不相同的列效果最好。
          also:
            - 像订单 UUID 这种列，用字典压得最狠。
          fact: 字典编码对取值种类少的列效果最好。
          why: 它靠把重复的值换成短编码来省空间。
          check: 哪种列用字典编码收益最大？
          right: 国家名称
          wrong: 唯一的订单号
    stretch:
      en:
        probe: What does a table format such as Iceberg or Delta Lake add to a folder of Parquet files?
        text: A metadata layer gives atomic commits, consistent snapshots and schema evolution.
        also:
          - You get ACID transactions and time travel on the lake.
        explanation: Readers follow a committed list of files rather than whatever is in a directory.
      zh:
        probe: 相比一个放着 Parquet 文件的目录，Iceberg、Delta Lake 这类表格式多提供了什么？
        text: 通过元数据层提供原子提交、一致的快照和表结构演进。
        also:
          - 让数据湖支持 ACID 事务和 time travel。
        explanation: 读取方依据的是已提交的文件清单，而不是目录里恰好有什么。

  - slug: data-star-schema
    level: 2
    parent: data-oltp-and-olap
    tags: [data-warehouse, modelling, style-enterprise, style-china-internet]
    en:
      text: You are modelling sales in a warehouse so that analysts can slice revenue by product, customer and date. How would you design the tables, and what happens when a customer moves to another city?
      model_answer: >-
        I would use a star schema, and begin by declaring the grain: one row for each order line. The fact table
        holds measures such as quantity and amount at that grain, along with keys to the dimensions. The
        dimension tables hold descriptive attributes of products, customers and dates, which analysts filter and
        group by. For the move I would use a type 2 slowly changing dimension, closing the customer's old row
        and adding a new one with validity dates. Old sales keep pointing to the old version.
      hint: Separate the things you add up from the things you group by.
      clarification: Last year's sales should still be reported under the old city.
    zh:
      text: 你要在数仓里对销售数据建模，让分析师能按商品、客户和日期分析收入。表怎么设计？客户搬到另一个城市时怎么处理？
      model_answer: >-
        我会用星型模型，先声明粒度：每个订单明细一行。事实表在这个粒度上存数量、金额等度量，以及指向各个维度的键。维度表存商品、客户、日期的描述性属性，供分析师过滤和分组。客户搬家用第二类缓慢变化维，也就是拉链表：关闭旧记录，新增一条带生效起止时间的记录。以前的销售仍然关联旧版本。
      hint: 把用来求和的东西和用来分组的东西分开。
      clarification: 去年的销售额仍然要算在原来的城市。
    key_points:
      - id: grain
        weight: 2
        en:
          text: Declare the grain first, such as one row per order line.
          also:
            - Decide exactly what one row stands for.
            - Keep the fact table at the atomic grain.
          wrong:
            - The grain is simply how often the table gets loaded, such as nightly.
            - I would mix order totals and order lines as rows of one table, as sums still work.
          near:
            - The level of detail deserves some thought.
          explanation: Mixing grains leads to double counting.
          probe: What must you settle before choosing any columns for the sales table?
        zh:
          text: 先声明粒度，比如每个订单明细一行。
          also:
            - 先定好一行数据代表什么。
            - 事实表保持最细的原子粒度。
          wrong:
            - 粒度就是表多久加载一次，比如每天一次。
            - 订单汇总行和明细行混在一张表里就行，求和不受影响。
          near:
            - 数据要细到什么程度，得想一想。
          explanation: 混用不同的粒度会导致重复计算。
          probe: 给销售表选字段之前，必须先确定什么？
      - id: facts
        weight: 3
        en:
          text: A fact table holds the numeric measures and keys to the dimensions.
          also:
            - The central table has one record per sale, with its amount and quantity.
            - Put additive measures and foreign keys in the fact table.
          wrong:
            - The fact table holds the descriptive facts, like product names and customer addresses.
            - The fact table has only numbers, and each dimension row carries a key pointing to it.
          near:
            - There would be a fact table in the middle.
          explanation: It is long and narrow, and is what queries aggregate.
          probe: Where do the amounts live, and what sits beside them?
        zh:
          text: 事实表保存数值型的度量和指向维度的键。
          also:
            - 中间那张表记录每笔销售的金额和数量。
            - fact 表放可加的度量和外键。
          wrong:
            - 事实表存的是描述性的事实，比如商品名和客户地址。
            - 事实表里只有数值，由每条维度记录保存指向它的外键。
          near:
            - 中间会有一张事实表。
          explanation: 它行多列少，是查询聚合的对象。
          probe: 金额放在哪里？和它放在一起的还有什么？
      - id: dimensions
        weight: 2
        en:
          text: Dimension tables hold the descriptive attributes used to filter and group.
          also:
            - Product, customer and date each get their own lookup table.
            - Denormalised dimensions surround the facts in a star schema.
          wrong:
            - The dimension tables hold the amounts and quantities that we sum.
            - A dimension table has one row per sale, so it grows as fast as the facts.
          near:
            - I would add several dimension tables.
          explanation: Any attribute is then one join away.
          probe: Where would an analyst find a product's category?
        zh:
          text: 维度表保存用于过滤和分组的描述性属性。
          also:
            - 商品、客户、日期各建一张表。
            - 星型模型里，dim 表围绕着事实表。
          wrong:
            - 维度表存的是要求和的金额和数量。
            - 维度表每笔销售一行，和事实表涨得一样快。
          near:
            - 我会再加几张维度表。
          explanation: 这样任何属性都只需要一次关联。
          probe: 分析师要到哪里找商品的类目？
      - id: history
        weight: 3
        en:
          text: Keep history by adding a new dimension row with validity dates for each change.
          also:
            - Keep the old address row and add a new one with start and end dates.
            - Use a type 2 slowly changing dimension with surrogate keys.
          wrong:
            - I use a type 1 dimension, which adds a dated row for each change.
            - With type 2, I add a new row and repoint all the old sales to it.
          near:
            - Customer details can change over time.
          explanation: Each sale joins to the version that was true at the time.
          probe: How do last year's sales stay under the old city and this year's under the new?
        zh:
          text: 每次变化都新增一条带有效期的维度记录，以保留历史。
          also:
            - 旧地址那行留着，再加一行，标上起止日期。
            - 用拉链表，也就是 SCD Type 2。
          wrong:
            - 我用 Type 1 缓慢变化维，每次变化新增一条带日期的记录。
            - Type 2 就是新增一行，再把历史销售全部改成指向它。
          near:
            - 客户的信息是会随时间变化的。
          explanation: 每笔销售关联的都是当时有效的版本。
          probe: 怎么让去年的销售算在旧城市，今年的算在新城市？
    misconceptions:
      - id: overwrite
        point: history
        en:
          text: Just update the customer's city in place; past reports will not be affected.
          also:
            - Overwriting the dimension row keeps history correct.
          challenge: Which city do last year's sales join to after that update?
          correction: Updating the city in place makes past sales join to the new city, so past reports change. Keeping history needs a new row.
        zh:
          text: 直接更新客户的城市就行，不影响历史报表。
          also:
            - 覆盖维度记录，历史数据依然是对的。
          challenge: 更新之后，去年的销售关联到的是哪个城市？
          correction: 直接更新城市后，过去的销售会关联到新城市，历史报表因此改变。保留历史需要新增记录。
    traps:
      - id: natural-key-join
        weight: 3
        point: history
        en:
          text: Facts can join a type 2 dimension on the customer ID alone.
          also:
            - Even with several versions per customer, joining on the business ID gives the right revenue.
          fact: Facts join a type 2 dimension on a version's surrogate key or validity dates.
          why: The customer ID alone matches every version and multiplies revenue.
          check: What happens when sales join a type 2 dimension on customer ID alone?
          right: Sales repeat for each version
          wrong: Each sale matches one version
        zh:
          text: 事实表只用客户 ID 就能正确关联 Type 2 维度。
          also:
            - 拉链表里一个客户有多个版本也没事，按业务 ID 关联，收入还是对的。
          fact: 关联 Type 2 维度要用版本的代理键或有效期。
          why: 只用客户 ID 会匹配所有版本，收入被重复计算。
          check: 销售只按客户 ID 关联 Type 2 维度会怎样？
          right: 每个版本重复一次
          wrong: 每笔只匹配一个版本
      - id: star-snowflake
        weight: 2
        point: dimensions
        en:
          text: A star schema normalises its dimensions into sub-tables.
          also:
            - In a star, product links out to category, and snowflake is the flattened one.
          fact: A star schema keeps each dimension in one flat table.
          why: Normalising the dimensions turns it into a snowflake schema.
          check: Which schema splits dimensions into normalised sub-tables?
          right: Snowflake
          wrong: Star
        zh:
          text: 星型模型会把维度规范化成多张子表。
          also:
            - 星型是商品再连品类表，雪花才是打平的那种。
          fact: 星型模型的每个维度都是一张打平的表。
          why: 把维度规范化就成了雪花模型。
          check: 哪种模型把维度拆成规范化的子表？
          right: 雪花模型
          wrong: 星型模型
      - id: type-three-full
        weight: 1
        point: history
        en:
          text: A type 3 dimension keeps the full history of changes.
          also:
            - With a previous-city column, you can trace every move they've ever made.
          fact: A type 3 dimension keeps only limited history in extra columns.
          why: A later move overwrites the stored previous value.
          check: How much history does a previous-city column keep?
          right: Only the last change
          wrong: Every past change
        zh:
          text: Type 3 维度能保留完整的变化历史。
          also:
            - 加一列“上一个城市”，客户每次搬家都能追溯。
          fact: Type 3 维度只用额外的列保留有限的历史。
          why: 再搬一次家，存着的旧值就被覆盖了。
          check: “上一个城市”这一列能保留多少历史？
          right: 只有最近一次变化
          wrong: 过去的每次变化
      - id: order-grain-product
        weight: 2
        point: grain
        en:
          text: One fact row per order is fine enough to split revenue by product.
          also:
            - I'd store just the order total, and drill down to products from that.
          fact: Splitting revenue by product needs one fact row per order line.
          why: An order can contain several products, and totals cannot be taken apart.
          check: Which grain supports revenue by product?
          right: One row per order line
          wrong: One row per whole order
        zh:
          text: 每个订单一行的粒度就足以按商品拆分收入。
          also:
            - 我只存订单总额，再从它下钻到商品。
          fact: 按商品拆分收入需要每个订单明细一行。
          why: 一个订单可以有多个商品，总额是拆不开的。
          check: 哪种粒度能支持按商品看收入？
          right: 每个订单明细一行
          wrong: 每个订单一行
      - id: ratios-additive
        weight: 2
        point: facts
        en:
          text: Unit prices and margin percentages are additive measures.
          also:
            - Store the margin percent on each line and sum it up by month.
          fact: Unit prices and margin percentages are non-additive measures.
          why: Sum the underlying amounts first and then divide.
          check: How do you get a month's margin percentage?
          right: Divide total profit by revenue
          wrong: Add up the line percentages
        zh:
          text: 单价和毛利率是可加的度量。
          also:
            - 每行存一个毛利率，按月加起来就行。
          fact: 单价和毛利率是不可加的度量。
          why: 要先汇总分子和分母，再相除。
          check: 一个月的毛利率怎么算？
          right: 总毛利除以总收入
          wrong: 把各行毛利率相加
      - id: surrogate-same
        weight: 2
        point: history
        en:
          text: All type 2 versions of a customer share one surrogate primary key.
          also:
            - The new row after the move reuses the surrogate key, since it's the same person.
          fact: Each type 2 version of a customer gets its own surrogate key.
          why: The business key is what the versions share.
          check: Which key stays the same across a customer's versions?
          right: The customer's business key
          wrong: The row's surrogate key
        zh:
          text: 同一客户的各个 Type 2 版本共用一个代理主键。
          also:
            - 还是同一个人，所以搬家后的新行沿用原来的代理键。
          fact: 同一客户的每个 Type 2 版本都有自己的代理键。
          why: 各版本共用的是业务键。
          check: 客户的多个版本之间，哪个键保持不变？
          right: 客户的业务键
          wrong: 行的代理键
      - id: current-flag-history
        weight: 2
        point: history
        en:
          text: Joining to the current customer row gives the city at the time of sale.
          also:
            - To see where they lived when they bought, I just filter the dimension on is_current.
          fact: Joining to the current customer row gives today's city for every sale.
          why: Historical reports need the version valid on the sale date.
          check: Which city do old sales get when joined to the current row?
          right: The city after the move
          wrong: The city at purchase time
        zh:
          text: 关联客户的当前记录能得到销售发生时的城市。
          also:
            - 想看下单时客户在哪个城市，维度表按 is_current 过滤一下就行。
          fact: 关联客户的当前记录，每笔销售得到的都是现在的城市。
          why: 历史报表要用销售当天有效的版本。
          check: 旧的销售关联当前记录，会算到哪个城市？
          right: 搬家后的城市
          wrong: 购买时的城市
    stretch:
      en:
        probe: Shipping is charged per order, but your rows are order lines. How do you avoid counting it several times?
        text: Allocate the charge across the lines, or keep it in a separate order-level fact table.
        also:
          - Split it pro rata so that the lines sum to the order's fee.
        explanation: A measure must match the grain of its table.
      zh:
        probe: 运费是按订单收的，而你的表是订单明细粒度。怎么避免重复计算？
        text: 把运费分摊到各条明细，或者放进单独的订单粒度事实表。
        also:
          - 按比例拆分，让明细加起来等于订单的运费。
        explanation: 度量必须与所在表的粒度一致。

  - slug: data-rerunnable-pipelines
    level: 3
    tags: [airflow, etl, style-startup, style-big-tech]
    en:
      text: A daily job appends “yesterday's” orders to a table. It crashed halfway, was retried, and now revenue is too high. How would you redesign it so that retries and a ninety-day backfill are safe?
      model_answer: >-
        The job has to be idempotent, so instead of appending, each run should overwrite its day's partition or
        merge on the order ID. It should take the date as a parameter from the scheduler rather than reading the
        clock, so that any day can be rerun and a backfill is just ninety ordinary runs. And it should write to
        a staging location and publish in one atomic step, so that a crash leaves nothing half visible. I would
        also limit the backfill's concurrency and rerun the downstream tables afterwards.
      hint: Imagine running it twice, and then running it next month for the same day.
      clarification: It is a batch job started by a scheduler such as Airflow.
    zh:
      text: 一个每日任务把“昨天”的订单追加到表里。它跑到一半崩了，重试之后收入就偏高了。你会怎么改，让重试和回刷九十天的数据都是安全的？
      model_answer: >-
        任务必须幂等，所以不能追加，每次运行应该覆盖当天的分区，或者按订单 ID 合并。日期要由调度器作为参数传入，而不是读系统时间，这样任何一天都能重跑，回刷也就是九十次普通的运行。结果先写到临时位置，再一步原子地发布，崩溃时就不会有写了一半的数据被看到。回刷时我还会限制并发，并在之后重跑下游的表。
      hint: 设想把它跑两遍，再设想下个月为同一天重跑。
      clarification: 这是由 Airflow 之类的调度器触发的批处理任务。
    key_points:
      - id: idempotent
        weight: 3
        en:
          text: Make the job idempotent by overwriting the partition or merging on a key instead of appending.
          also:
            - Running it twice should replace the day's data, not add to it.
            - Use insert overwrite or an upsert.
          wrong:
            - Appending is already idempotent, as long as each retry inserts the same rows.
            - Idempotent means that the job runs at most once, so I keep the append as it is.
          near:
            - The way the job writes its output is part of the trouble.
          explanation: The result then does not depend on how many times it ran.
          probe: How should it write, so that a second run changes nothing?
        zh:
          text: 用覆盖分区或按键合并代替追加，让任务幂等。
          also:
            - 跑两遍应该是替换当天的数据，而不是再加一份。
            - 用 insert overwrite 或者 upsert。
          wrong:
            - 只要每次重试插入的数据相同，追加本身就是幂等的。
            - 幂等就是任务最多只跑一次，所以追加的写法不用改。
          near:
            - 问题有一部分出在任务的写入方式上。
          explanation: 这样结果就与运行了几次无关。
          probe: 它应该怎么写入，才能让第二次运行不改变结果？
      - id: date
        weight: 3
        en:
          text: Pass the date to process as a parameter instead of reading the current time.
          also:
            - Tell each run which day it is for.
            - Use the scheduler's logical date or data interval, not now().
          wrong:
            - Computing yesterday from the system clock makes each rerun process its original day.
            - For the backfill I just run the same clock-based job ninety times today.
          near:
            - The word yesterday deserves a closer look.
          explanation: A run's input must not depend on when it happens to execute.
          probe: You rerun the job for 3 March in June. How does it know which orders to read?
        zh:
          text: 把要处理的日期作为参数传入，而不是读取当前时间。
          also:
            - 明确告诉每次运行它处理的是哪一天。
            - 用调度的业务日期 logical date，别用 now()。
          wrong:
            - 用系统时间算“昨天”，什么时候重跑都会处理原来那一天。
            - 回刷就是把这个按当前时间取数的任务今天连跑九十遍。
          near:
            - “昨天”这个说法值得细想。
          explanation: 一次运行的输入不应取决于它碰巧何时执行。
          probe: 六月份重跑三月三日的任务，它怎么知道该读哪些订单？
      - id: atomic
        weight: 2
        en:
          text: Write to staging and publish atomically, so partial output is never visible.
          also:
            - Build the result on the side and swap it in at the end.
            - Commit the partition in one transaction.
          wrong:
            - Committing small batches straight into the live table means that nobody sees partial output.
            - Copying staged files into the live directory one by one is an atomic publish.
          near:
            - A crash halfway through has to be considered.
          explanation: Readers see either the old data or the complete new data.
          probe: The job dies at 50% while a dashboard is reading. What should the dashboard see, and how?
        zh:
          text: 先写临时位置再原子地发布，不完整的结果不会被看到。
          also:
            - 在旁边算好，最后一次性换上去。
            - 写 staging 表，再用一个事务提交分区。
          wrong:
            - 分小批直接提交到正式表，就没人会看到不完整的结果。
            - 把临时文件一个个拷进正式目录，就是原子发布。
          near:
            - 跑到一半崩溃的情况也得考虑。
          explanation: 读取方看到的要么是旧数据，要么是完整的新数据。
          probe: 任务跑到一半挂了，这时看板正在读数据。它应该看到什么？怎么做到？
    misconceptions:
      - id: no-retry
        point: idempotent
        en:
          text: Turning off automatic retries solves the duplicates.
          also:
            - If the scheduler runs each job only once, appending is safe.
          challenge: After a crash halfway, how do you load the other half?
          correction: Even without automatic retries, a job that crashes halfway has to be run again, so a rerun must be safe in any case.
        zh:
          text: 关掉自动重试就不会有重复数据了。
          also:
            - 只要调度器保证只跑一次，追加写就是安全的。
          challenge: 跑到一半崩了之后，剩下的一半怎么补？
          correction: 即使关掉自动重试，跑到一半崩了的任务还是得再跑一次，所以重跑无论如何都必须是安全的。
    traps:
      - id: scheduler-rolls-back
        weight: 3
        point: atomic
        en:
          text: Airflow undoes a failed task's writes before retrying it.
          also:
            - The scheduler cleans up what the crashed attempt wrote, then starts afresh.
          fact: Airflow reruns a failed task without undoing its writes.
          why: The task itself has to be safe to repeat.
          check: What happens to a failed task's committed rows when Airflow retries?
          right: They stay in the table
          wrong: They are rolled back
        zh:
          text: Airflow 重试前会撤销失败任务的写入。
          also:
            - 调度器会先清掉崩溃那次写的数据，再重新开始。
          fact: Airflow 只是重跑失败的任务，不会撤销它的写入。
          why: 任务自己必须能安全地重复执行。
          check: Airflow 重试时，失败任务已提交的数据会怎样？
          right: 留在表里
          wrong: 被回滚掉
      - id: transaction-idempotent
        weight: 2
        point: idempotent
        en:
          text: Wrapping the append in a transaction makes the job idempotent.
          also:
            - With just the insert in one transaction, I can rerun any day without duplicates.
          fact: A transaction makes the append atomic, but a rerun still duplicates it.
          why: Idempotence needs an overwrite or a merge on a key.
          check: What does rerunning a successful transactional append do?
          right: Adds the rows again
          wrong: Leaves the table unchanged
        zh:
          text: 把追加放进一个事务，任务就幂等了。
          also:
            - 光把 insert 包在一个事务里，哪天的数据重跑都不会重复。
          fact: 事务只让追加变得原子，重跑仍会重复。
          why: 幂等要靠覆盖或按键合并。
          check: 已成功的事务性追加再跑一次会怎样？
          right: 数据再加一遍
          wrong: 表保持不变
      - id: s3-rename
        weight: 2
        point: atomic
        en:
          text: Renaming a directory on standard S3 is atomic.
          also:
            - I write to a temp prefix on S3 and rename it, which flips everything at once.
          fact: Renaming a directory on standard S3 copies and deletes each object.
          why: Publish through a table format's commit or a metadata pointer instead.
          check: How is a prefix renamed in a standard S3 bucket?
          right: One object at a time
          wrong: In one atomic step
        zh:
          text: 在标准 S3 上重命名目录是原子的。
          also:
            - 先写到 S3 的临时前缀，再 rename，一下就全切过去了。
          fact: 在标准 S3 上重命名目录是逐个对象复制再删除。
          why: 发布应该靠表格式的提交或切换元数据指针。
          check: 标准 S3 桶里的前缀是怎么重命名的？
          right: 逐个对象处理
          wrong: 一步原子完成
      - id: spark-overwrite-default
        weight: 2
        point: idempotent
        en:
          text: By default Spark's overwrite of a Parquet path replaces only the partitions being written.
          also:
            - Plain overwrite mode with partitionBy leaves the other days alone, no settings needed.
          fact: By default Spark's overwrite of a Parquet path replaces all its partitions.
          why: Replacing just the written ones takes dynamic partition overwrite.
          check: What does Spark's default overwrite of a partitioned Parquet root remove?
          right: Every existing partition
          wrong: Only the incoming dates
        zh:
          text: Spark 覆盖写 Parquet 路径时，默认只替换本次写入的分区。
          also:
            - overwrite 加 partitionBy，什么都不配也不会动别的日期。
          fact: Spark 覆盖写 Parquet 路径时，默认会替换其下所有分区。
          why: 只替换写入的分区需要开启动态分区覆盖。
          check: Spark 默认覆盖写分区 Parquet 的根路径时，会删掉什么？
          right: 所有已有的分区
          wrong: 只有本次写的日期
      - id: random-merge-key
        weight: 2
        point: idempotent
        en:
          text: Merging on a UUID generated at load time prevents duplicates.
          also:
            - Each run gives the rows fresh UUIDs, and I upsert on those.
          fact: Merging prevents duplicates only on a key that is stable across runs.
          why: A fresh UUID makes the same order look new each time.
          check: Which merge key makes a retry safe?
          right: The source order ID
          wrong: A UUID generated each run
        zh:
          text: 按加载时生成的 UUID 合并就能防止重复。
          also:
            - 每次跑都给数据生成新的 UUID，再按它 upsert。
          fact: 合并键在多次运行之间保持不变，才能防止重复。
          why: 新的 UUID 会让同一笔订单每次都像新数据。
          check: 用哪个合并键，重试才安全？
          right: 源头的订单 ID
          wrong: 每次生成的 UUID
      - id: delete-insert-atomic
        weight: 2
        point: atomic
        en:
          text: A delete and an insert in separate commits publish a day atomically.
          also:
            - I delete the day, commit, then insert, and readers never notice a gap.
          fact: A delete and an insert are atomic only within one transaction.
          why: Otherwise readers or a crash can find the day missing.
          check: What do readers see between a committed delete and the insert?
          right: No rows for that day
          wrong: The day's previous rows
        zh:
          text: 分两次提交的删除和插入也能原子地发布一天的数据。
          also:
            - 先删掉那天并提交，再插入，读的人不会看到空档。
          fact: 删除和插入放在同一个事务里才是原子的。
          why: 否则中途查询或崩溃，那天的数据就是缺的。
          check: 删除已提交、插入还没做时，查询会看到什么？
          right: 那天没有数据
          wrong: 那天原来的数据
      - id: downstream-auto
        weight: 2
        en:
          text: Backfilling a table automatically corrects batch tables built from it.
          also:
            - Once orders is fixed, the stored revenue summaries fix themselves without a rerun.
          fact: Batch tables built from a backfilled table must be rerun as well.
          why: They still hold results computed from the old data.
          check: What do stored downstream summaries show right after the backfill?
          right: The old figures
          wrong: The corrected figures
        zh:
          text: 回刷一张表会自动修正由它加工出的离线表。
          also:
            - 订单表修好了，下游落地的收入汇总不用重跑就对了。
          fact: 回刷之后，由它加工出的离线表也要重跑。
          why: 它们存的还是用旧数据算出的结果。
          check: 刚回刷完，下游已落地的汇总表是什么数？
          right: 原来的旧数
          wrong: 修正后的数
    stretch:
      en:
        probe: Some orders arrive three days late. How do they get into the right day's figures?
        text: Reprocess a trailing window, or find the affected partitions from newly arrived rows and rebuild them.
        also:
          - Use a lookback of several days on each run.
        explanation: Event date and arrival date differ, so a day is not final when first processed.
      zh:
        probe: 有些订单会晚三天才到，怎么把它们算进正确的那一天？
        text: 每次重算最近一段时间，或者根据新到的数据找出受影响的分区并重建。
        also:
          - 每天回溯重跑最近几天的分区。
        explanation: 事件日期和到达日期不同，某一天的数据在首次处理时还不是最终结果。

  - slug: data-spark-execution
    level: 3
    tags: [spark, style-china-internet]
    en:
      text: A Spark job reads files, filters them, groups by customer and writes the totals. How does Spark turn that code into stages and tasks, and which step is expensive?
      model_answer: >-
        Transformations are lazy: they only build a plan, and nothing runs until an action such as the write.
        Reading and filtering are narrow, since each output partition needs just one input partition, so they
        are pipelined in one stage. Grouping is wide, because rows for one customer must be brought together,
        and that shuffle starts a new stage. It is the expensive step, as data is serialised, written to disk
        and fetched over the network. Each stage runs as one task per partition, in parallel across the
        executors.
      hint: Ask which steps a partition can finish on its own.
      clarification: Describe the execution model, not tuning flags.
    zh:
      text: 一个 Spark 作业读取文件、过滤、按客户分组，再写出汇总结果。Spark 是怎么把这段代码变成 stage 和 task 的？哪一步开销最大？
      model_answer: >-
        转换算子是惰性的，只构建执行计划，遇到写出这样的行动算子才真正运行。读取和过滤是窄依赖，每个输出分区只依赖一个输入分区，可以在同一个 stage 里流水执行。分组是宽依赖，同一个客户的数据必须汇到一起，这次 shuffle 会切出新的 stage。它也是最贵的一步，数据要序列化、落盘，再经网络拉取。每个 stage 按分区生成 task，在各个 executor 上并行执行。
      hint: 想想哪些步骤是一个分区自己就能完成的。
      clarification: 讲执行模型，不谈调优参数。
    key_points:
      - id: lazy
        weight: 2
        en:
          text: Transformations are lazy and only build a plan until an action runs it.
          also:
            - Nothing happens until you write or collect.
            - An action triggers the job from the DAG.
          wrong:
            - Each transformation runs as soon as its line executes, and caches its output.
            - Actions are the lazy part, and it is transformations like filter that launch the job.
          near:
            - Spark has both transformations and actions.
          explanation: Seeing the whole plan lets Spark optimise it.
          probe: The `filter` line returns instantly on a terabyte. Why?
        zh:
          text: 转换是惰性的，只构建计划，遇到行动算子才执行。
          also:
            - 不到写出或 collect 那一步，什么都不会跑。
            - action 才会根据 DAG 触发 job。
          wrong:
            - 每个转换执行到那一行就立刻计算，并缓存结果。
            - 惰性的是行动算子，触发作业的是 filter 这类转换。
          near:
            - Spark 里有转换和行动两类算子。
          explanation: 看到完整的计划，Spark 才能做优化。
          probe: 对 1 TB 的数据执行 `filter`，这一行为什么瞬间就返回了？
      - id: stages
        weight: 3
        en:
          text: Narrow operations are pipelined in one stage, and a wide dependency starts a new stage.
          also:
            - The filter stays within its partition, but grouping splits the job in two.
            - Stages are cut at shuffle boundaries.
          wrong:
            - Every operator gets its own stage, so read, filter and group make three.
            - Spark cuts a new stage at each narrow dependency and pipelines the wide ones.
          near:
            - The job is divided into some stages.
          explanation: A wide operation needs output from many upstream partitions.
          probe: Where does Spark cut this job into pieces, and by what rule?
        zh:
          text: 窄依赖的操作在同一个 stage 里流水执行，宽依赖会切出新的 stage。
          also:
            - 过滤在分区内就能完成，分组会把作业切成两段。
            - 按 shuffle 边界划分 stage。
          wrong:
            - 每个算子各是一个 stage，读取、过滤、分组就是三个。
            - Spark 遇到窄依赖就切 stage，宽依赖放在一起流水执行。
          near:
            - 作业会被分成几个 stage。
          explanation: 宽依赖需要许多上游分区的输出。
          probe: Spark 会在哪里把这个作业切开？依据是什么？
      - id: shuffle
        weight: 3
        en:
          text: The shuffle is expensive because it moves data by key through disk and network.
          also:
            - Grouping has to send each customer's rows to the same machine.
            - Shuffle write and read cost serialisation, disk and network I/O.
          wrong:
            - The shuffle is costly because all the rows are routed through the driver.
            - Grouping stays inside each partition, and it is the filter that causes the shuffle.
          near:
            - One of the steps costs much more than the others.
          explanation: It is an all-to-all exchange between executors.
          probe: One customer's rows are spread over a hundred machines. What does totalling them involve?
        zh:
          text: shuffle 要按键经过磁盘和网络搬运数据，所以开销很大。
          also:
            - 分组要把同一个客户的数据发到同一台机器。
            - shuffle 读写有序列化、磁盘和网络 IO 的开销。
          wrong:
            - shuffle 贵是因为所有数据都要经过 driver 中转。
            - 分组只在各分区内部完成，引起 shuffle 的是过滤。
          near:
            - 其中有一步比别的贵很多。
          explanation: 这是各个 executor 之间的全量交换。
          probe: 一个客户的数据分散在一百台机器上，汇总它们要付出什么？
      - id: tasks
        weight: 1
        en:
          text: Each stage runs one task per partition, in parallel on the executors.
          also:
            - The number of partitions decides how much runs at once.
            - The driver schedules a task for every partition.
          wrong:
            - A stage runs exactly one task per executor, however many partitions there are.
            - Spark launches one task for every customer key, and the driver runs them.
          near:
            - The work ends up being done as tasks.
          explanation: Too few partitions leave cores idle.
          probe: What decides how many cores the job can keep busy?
        zh:
          text: 每个 stage 为每个分区运行一个 task，在 executor 上并行执行。
          also:
            - 分区数决定了能同时跑多少。
            - driver 给每个 partition 调度一个 task。
          wrong:
            - 不管有多少分区，一个 stage 在每个 executor 上都只有一个 task。
            - Spark 给每个客户的 key 起一个 task，都在 driver 上跑。
          near:
            - 工作最终是以 task 的形式完成的。
          explanation: 分区太少会让 CPU 闲置。
          probe: 这个作业能用满多少个核，由什么决定？
    misconceptions:
      - id: all-memory
        point: shuffle
        en:
          text: Spark does everything in memory and never writes to disk.
          also:
            - A Spark shuffle goes straight from memory to memory.
          challenge: Where does a map task's output wait until the next stage fetches it?
          correction: Spark writes shuffle output to files on local disk between stages, and it also spills to disk when memory runs short.
        zh:
          text: Spark 全部在内存里计算，从不写磁盘。
          also:
            - Spark 的 shuffle 是内存直接到内存的。
          challenge: 在下一个 stage 来拉取之前，map 任务的输出放在哪里？
          correction: Spark 会把 stage 之间的 shuffle 数据写到本地磁盘的文件里，内存不足时还会溢写。
    traps:
      - id: groupby-action
        weight: 2
        point: lazy
        en:
          text: groupBy is an action that starts the job.
          also:
            - Nothing happens until the grouping line, and that kicks off execution.
          fact: groupBy is lazy, and the write is what starts the job.
          why: Needing a shuffle does not make an operation an action.
          check: Which call starts this job's execution?
          right: The write
          wrong: The groupBy
        zh:
          text: groupBy 是行动算子，会触发作业。
          also:
            - 前面都不执行，到分组那一行就真正跑起来了。
          fact: groupBy 是惰性的，触发作业的是写出。
          why: 需要 shuffle 不代表它是行动算子。
          check: 哪个调用触发了这个作业的执行？
          right: write
          wrong: groupBy
      - id: groupbykey-combines
        weight: 2
        point: shuffle
        en:
          text: groupByKey combines values before the shuffle, while reduceByKey sends them all.
          also:
            - On RDDs I'd prefer groupByKey, since it pre-aggregates on the map side.
          fact: reduceByKey combines values before the shuffle, while groupByKey sends them all.
          why: Partial sums greatly reduce the data moved.
          check: Which RDD operation aggregates on the map side?
          right: reduceByKey
          wrong: groupByKey
        zh:
          text: groupByKey 在 shuffle 前会预聚合，reduceByKey 不会。
          also:
            - RDD 上我优先用 groupByKey，它在 map 端先合并一遍。
          fact: reduceByKey 在 shuffle 前会预聚合，groupByKey 不会。
          why: 先算局部和能大幅减少传输量。
          check: 哪个 RDD 算子会在 map 端预聚合？
          right: reduceByKey
          wrong: groupByKey
      - id: cache-eager
        weight: 1
        point: lazy
        en:
          text: Calling cache() on a DataFrame computes it immediately.
          also:
            - The moment I call cache, the data's loaded into memory.
          fact: Calling cache() only marks a DataFrame to be stored when computed.
          why: A later action fills the cache.
          check: When is a cached DataFrame materialised?
          right: During a later action
          wrong: When cache() is called
        zh:
          text: 对 DataFrame 调用 cache() 会立即计算它。
          also:
            - 一调 cache，数据就已经进内存了。
          fact: cache() 只是标记 DataFrame，等算出来时再保存。
          why: 缓存由之后的行动算子填充。
          check: 被 cache 的 DataFrame 什么时候物化？
          right: 之后执行行动算子时
          wrong: 调用 cache() 时
      - id: shuffle-partitions
        weight: 1
        point: tasks
        en:
          text: Spark SQL's shuffle partition setting defaults to the number of cores.
          also:
            - Unless you change it, that shuffle partitions option is just one per core.
          fact: Spark SQL's shuffle partition setting defaults to 200.
          why: Adaptive execution may then merge the small partitions.
          check: What is the default of spark.sql.shuffle.partitions?
          right: A fixed 200
          wrong: The cluster's core count
        zh:
          text: Spark SQL 的 shuffle 分区数配置默认等于核数。
          also:
            - 不改的话，shuffle 分区那个参数就是一个核一个。
          fact: Spark SQL 的 shuffle 分区数配置默认是 200。
          why: 自适应执行之后可能合并小分区。
          check: spark.sql.shuffle.partitions 的默认值是什么？
          right: 固定的 200
          wrong: 集群的核数
      - id: repartition-narrow
        weight: 2
        point: stages
        en:
          text: repartition changes the partition count without a shuffle.
          also:
            - I'd repartition before writing, as it's narrow and moves no data.
          fact: repartition performs a full shuffle.
          why: coalesce can reduce the partition count without one.
          check: Which call reduces partitions without a shuffle?
          right: coalesce
          wrong: repartition
        zh:
          text: repartition 改变分区数时不需要 shuffle。
          also:
            - 写出前 repartition 一下，它是窄依赖，不搬数据。
          fact: repartition 会做一次完整的 shuffle。
          why: coalesce 才能不经 shuffle 减少分区。
          check: 哪个调用能不经 shuffle 减少分区？
          right: coalesce
          wrong: repartition
      - id: task-is-process
        weight: 1
        point: tasks
        en:
          text: Spark starts a new JVM for each task.
          also:
            - Every task is launched as its own Java process on the worker.
          fact: Spark runs tasks as threads inside long-lived executors.
          why: That keeps task start-up cheap.
          check: How does an executor run a task?
          right: On one of its threads
          wrong: In a new JVM
        zh:
          text: Spark 为每个 task 启动一个新的 JVM。
          also:
            - 每个 task 都是 worker 上单独拉起的一个 Java 进程。
          fact: Spark 的 task 跑在常驻 executor 的线程里。
          why: 所以启动 task 的开销很小。
          check: executor 怎么运行一个 task？
          right: 用自己的一个线程
          wrong: 新起一个 JVM
      - id: manager-builds-dag
        weight: 2
        point: stages
        en:
          text: The cluster manager splits a Spark job into stages.
          also:
            - YARN takes the plan and works out the stages and tasks.
          fact: The driver splits a Spark job into stages.
          why: The cluster manager only supplies resources for executors.
          check: Which component divides the job into stages?
          right: The Spark driver
          wrong: The cluster manager
        zh:
          text: Spark 作业由集群管理器划分成 stage。
          also:
            - YARN 拿到执行计划，再切出 stage 和 task。
          fact: Spark 作业由 driver 划分成 stage。
          why: 集群管理器只负责给 executor 提供资源。
          check: 哪个组件把作业划分成 stage？
          right: driver
          wrong: 集群管理器
    stretch:
      en:
        probe: An executor dies halfway through. How does Spark recover without starting again?
        text: It uses the lineage to recompute only the lost partitions.
        also:
          - It reruns just the tasks whose output was lost, following the DAG.
        explanation: Each partition can be rebuilt from its recorded inputs and transformations.
      zh:
        probe: 运行到一半有个 executor 挂了，Spark 怎么恢复而不用从头再来？
        text: 根据血缘关系只重算丢失的分区。
        also:
          - 沿着 lineage 重跑输出丢失的那些 task。
        explanation: 每个分区都能根据记录下来的输入和转换重新生成。

  - slug: data-spark-skew
    level: 4
    parent: data-spark-execution
    tags: [spark, performance, style-china-internet, style-big-tech]
    en:
      text: In a Spark join, 199 tasks finish in a minute and the last one runs for two hours. How do you confirm the cause, and what are your options?
      model_answer: >-
        This is data skew: all the rows for one key hash to the same partition. I would confirm it by comparing
        the tasks' shuffle read sizes and counting rows per key. If the hot key is a null or a placeholder, I
        filter it out or handle it separately. If one table is small, a broadcast join avoids the shuffle
        altogether. Otherwise I salt the hot keys with a random suffix and replicate the matching rows on the
        other side, or let adaptive query execution split the oversized partition.
      hint: Think about what decides which task a row goes to.
      clarification: Assume Spark 3. The same task is slow on every run, whichever machine it lands on.
    zh:
      text: 一个 Spark join 里，199 个 task 一分钟就跑完了，最后一个却跑了两小时。你怎么确认原因？有哪些解决办法？
      model_answer: >-
        这是数据倾斜，同一个 key 的数据都被哈希到了同一个分区。我会对比各个 task 的 shuffle 读取量，再按 key 统计行数来确认。如果热点是空值或默认值，就过滤掉或单独处理。如果有一张表很小，用广播 join 可以完全避开 shuffle。否则就给热点 key 加随机后缀打散，并把另一侧对应的行复制多份，或者让 AQE 自动拆分过大的分区。
      hint: 想想是什么决定了一行数据会进入哪个 task。
      clarification: 假设是 Spark 3。每次都是同一个 task 慢，与落在哪台机器无关。
    key_points:
      - id: skew
        weight: 3
        en:
          text: A hot key sends most rows to one partition, which task sizes and key counts confirm.
          also:
            - One value is far more common than the rest, so one task gets it all.
            - It is data skew, visible as one huge shuffle read in the Spark UI.
          wrong:
            - Skew means too many distinct keys, each with only a few rows.
            - I confirm skew by checking that every task reads the same amount of shuffle data.
          near:
            - That last task is clearly different from the others.
          explanation: Hash partitioning keeps equal keys together.
          probe: What is different about that one task, and how would you check?
        zh:
          text: 热点 key 让大量数据进入同一个分区，可以通过 task 数据量和 key 的计数确认。
          also:
            - 某个值特别多，全都落到了一个 task 上。
            - 这是数据倾斜，Spark UI 里有个 task 的 shuffle read 特别大。
          wrong:
            - 倾斜就是不同的 key 太多，每个 key 只有几行。
            - 看到每个 task 的 shuffle 读取量都一样，就能确认是倾斜。
          near:
            - 最后那个 task 明显和别的不一样。
          explanation: 哈希分区会把相同的 key 放在一起。
          probe: 那一个 task 有什么不同？你怎么验证？
      - id: junk
        weight: 1
        en:
          text: Filter out null or placeholder keys, or process them separately.
          also:
            - Take the junk values out before joining.
            - Split off the null keys and union them back.
          wrong:
            - Placeholder keys get scattered randomly over the partitions, so they can't cause skew.
            - Replacing every null key with the same minus one spreads those rows out.
          near:
            - Data quality may have something to do with it.
          explanation: Meaningless keys are a common cause and need no match.
          probe: Most of those rows turn out to have a customer ID of -1. What do you do?
        zh:
          text: 过滤掉空值或默认值的 key，或者单独处理。
          also:
            - 关联之前先把脏数据去掉。
            - 把 null key 拆出来，最后再 union 回去。
          wrong:
            - 默认值的 key 会被随机分到各个分区，不会造成倾斜。
            - 把空的 key 统一换成 -1，这些行就分散开了。
          near:
            - 可能和数据质量有点关系。
          explanation: 无意义的 key 是常见原因，而且本来就不需要匹配。
          probe: 结果发现这些行的客户 ID 大多是 -1，你会怎么做？
      - id: broadcast
        weight: 2
        en:
          text: Broadcast the small table so that the join needs no shuffle.
          also:
            - Send a copy of the small side to every executor.
            - Use a broadcast hash join, or map-side join.
          wrong:
            - Broadcast the large table, so that the small one can stay where it is.
            - A broadcast join still shuffles both sides by key, only with compression.
          near:
            - The sizes of the two tables affect the options.
          explanation: The large table stays in its original, even partitions.
          probe: The other table is only 50 MB. How does that help?
        zh:
          text: 广播小表，让 join 不需要 shuffle。
          also:
            - 把小表复制到每个 executor 上。
            - 用 broadcast join，也就是 map join。
          wrong:
            - 把大表广播出去，小表就不用动了。
            - 广播 join 还是要按 key shuffle 两边，只是做了压缩。
          near:
            - 两张表的大小会影响可选的办法。
          explanation: 大表可以留在原来均匀的分区里。
          probe: 另一张表只有 50 MB，这一点怎么利用？
      - id: salt
        weight: 3
        en:
          text: Split the hot key across tasks by salting it and replicating the other side.
          also:
            - Add a random suffix to spread it out, and copy the matching rows for each suffix.
            - Let AQE's skew join split the oversized partition.
          wrong:
            - I add a random salt to both sides independently, and the rows still all match.
            - Appending the same fixed suffix to the hot key spreads it over many tasks.
          near:
            - The hot key might need special treatment.
          explanation: Every piece still meets all its matching rows.
          probe: Both tables are huge and the busy key is real. How do you share out its work?
        zh:
          text: 给热点 key 加盐并复制另一侧的数据，把它分散到多个 task。
          also:
            - 加随机前缀打散，另一张表对应扩容。
            - 开启 AQE 的 skew join，自动拆分大分区。
          wrong:
            - 两边各自加随机盐就行，数据照样都能关联上。
            - 给热点 key 统一加同一个固定后缀，就能分到多个 task。
          near:
            - 热点 key 可能需要特殊处理。
          explanation: 拆开后的每一份仍能遇到所有与它匹配的行。
          probe: 两张表都很大，热点 key 又是真实数据，怎么把它的工作量分出去？
    misconceptions:
      - id: more-executors
        point: skew
        en:
          text: Adding executors or shuffle partitions will spread out the hot key.
          also:
            - Just raise the parallelism and the slow task goes away.
          challenge: With two thousand partitions, how many receive that key's rows?
          correction: Equal keys hash to the same partition, so a hot key's rows land in one partition however many partitions or executors there are.
        zh:
          text: 增加 executor 或 shuffle 分区数就能把热点 key 分散开。
          also:
            - 把并行度调大，慢的 task 就没了。
          challenge: 分区数调到两千，这个 key 的数据会进入几个分区？
          correction: 相同的 key 总是哈希到同一个分区，无论加多少分区或 executor，热点 key 的数据仍然只进一个分区。
    traps:
      - id: speculation-fixes
        weight: 2
        point: skew
        en:
          text: Speculative execution fixes a task slowed by data skew.
          also:
            - Turn on speculation and the straggler's work gets shared out.
          fact: Speculative execution reruns the same oversized partition.
          why: It helps with slow machines rather than uneven data.
          check: What data does a speculative copy of a task process?
          right: The same whole partition
          wrong: A share of the partition
        zh:
          text: 推测执行能解决数据倾斜造成的慢 task。
          also:
            - 打开 speculation，慢 task 的活就被分摊出去了。
          fact: 推测执行只是把同一个超大分区再跑一遍。
          why: 它对付的是慢机器，不是数据不均。
          check: 推测执行的副本 task 处理什么数据？
          right: 同一个完整分区
          wrong: 分区的一部分
      - id: broadcast-threshold
        weight: 1
        point: broadcast
        en:
          text: Spark's default automatic broadcast threshold is 1 GB.
          also:
            - Anything under a gig gets broadcast without any settings.
          fact: Spark's default automatic broadcast threshold is 10 MB.
          why: Larger tables need a hint or a higher threshold.
          check: What is the default of spark.sql.autoBroadcastJoinThreshold?
          right: 10 MB
          wrong: 1 GB
        zh:
          text: Spark 自动广播的默认阈值是 1 GB。
          also:
            - 一个 G 以内的表，不用配置就会被广播。
          fact: Spark 自动广播的默认阈值是 10 MB。
          why: 更大的表要加 hint 或调高阈值。
          check: spark.sql.autoBroadcastJoinThreshold 默认是多少？
          right: 10 MB
          wrong: 1 GB
      - id: broadcast-slices
        weight: 2
        point: broadcast
        en:
          text: A broadcast join gives each executor only a slice of the small table.
          also:
            - The broadcast is divided among the executors, so more machines means less memory each.
          fact: A broadcast join gives each executor the whole small table.
          why: So the table must fit in every executor's memory.
          check: How much of a broadcast table does each executor hold?
          right: A complete copy
          wrong: Just its own slice
        zh:
          text: 广播 join 只给每个 executor 小表的一部分。
          also:
            - 广播的数据是分摊到各个 executor 的，机器越多每台占得越少。
          fact: 广播 join 给每个 executor 一份完整的小表。
          why: 所以每个 executor 的内存都得放得下它。
          check: 每个 executor 持有多少广播表的数据？
          right: 完整的一份
          wrong: 只有自己那部分
      - id: aqe-spark-two
        weight: 1
        en:
          text: Open-source Spark 2.4 splits skewed join partitions automatically.
          also:
            - Even on stock 2.4, you flip on the adaptive skew join setting and it's handled.
          fact: Open-source Spark has split skewed join partitions adaptively since 3.0.
          why: Older versions need manual measures such as salting.
          check: Which Spark release added adaptive skew join handling?
          right: Spark 3.0
          wrong: Spark 2.4
        zh:
          text: 开源 Spark 2.4 能自动拆分 join 的倾斜分区。
          also:
            - 原版 2.4 打开自适应的 skew join 开关就解决了。
          fact: 开源 Spark 从 3.0 起才能自适应拆分 join 的倾斜分区。
          why: 更早的版本要靠加盐等手动办法。
          check: 哪个 Spark 版本加入了自适应的倾斜 join 处理？
          right: Spark 3.0
          wrong: Spark 2.4
      - id: nulls-match
        weight: 2
        point: junk
        en:
          text: Null keys match each other in an ordinary Spark SQL equality join.
          also:
            - All the nulls on one side pair up with all the nulls on the other, so it explodes.
          fact: Null keys match nothing in an ordinary Spark SQL equality join.
          why: In an outer join they can still pile up in one partition.
          check: What does a null key match in a Spark SQL equality join?
          right: No rows at all
          wrong: The other side's nulls
        zh:
          text: Spark SQL 的普通等值 join 里，空的 key 会互相匹配。
          also:
            - 这边的 null 和那边的 null 两两配对，所以数据爆了。
          fact: Spark SQL 的普通等值 join 里，空的 key 匹配不到任何行。
          why: 但在外连接里它们仍可能堆到同一个分区。
          check: Spark SQL 等值 join 里，空的 key 会匹配到什么？
          right: 什么都匹配不到
          wrong: 另一侧的空值
      - id: filter-left-safe
        weight: 2
        point: junk
        en:
          text: Dropping null keys from a left join's left side leaves the result unchanged.
          also:
            - They never match anyway, so I can filter them out of the left join and lose nothing.
          fact: Dropping null keys from a left join's left side removes result rows.
          why: Set those rows aside and union them back in.
          check: What does a left join do with left rows whose key is null?
          right: Keeps them in the result
          wrong: Leaves them out anyway
        zh:
          text: 过滤掉左连接左表里的空 key，结果不变。
          also:
            - 反正也关联不上，left join 前直接从左表滤掉，什么都不会少。
          fact: 过滤掉左连接左表里的空 key，结果会少行。
          why: 应该把这些行单独拿出来，再 union 回去。
          check: 左连接怎么处理左表里 key 为空的行？
          right: 保留在结果里
          wrong: 本来就会丢掉
      - id: salt-free
        weight: 1
        point: salt
        en:
          text: Salting a join leaves the amount of shuffled data unchanged.
          also:
            - I can use a thousand salts on every key, since it adds no extra rows.
          fact: Salting a join multiplies the other side's matching rows by the salt count.
          why: That is why you salt only hot keys, and modestly.
          check: What happens to the other side's matching rows with ten salts?
          right: They are copied ten times
          wrong: Their number stays the same
        zh:
          text: join 加盐不会改变 shuffle 的数据量。
          also:
            - 所有 key 都加一千种盐也没事，又不会多出数据。
          fact: join 加盐会让另一侧匹配的行按盐的个数成倍增加。
          why: 所以只给热点 key 加，个数也要适度。
          check: 用十种盐时，另一侧匹配的行会怎样？
          right: 复制成十份
          wrong: 数量保持不变
    stretch:
      en:
        probe: Why does the same hot key hardly hurt a grouped sum, yet cripple a grouped `collect_list`?
        text: A sum is partly aggregated before the shuffle, while a list must move every value to one task.
        also:
          - Map-side combining shrinks sums but not lists.
        explanation: Skew matters when the partial results are as large as the input.
      zh:
        probe: 同样的热点 key，为什么对分组求和几乎没影响，却能拖垮分组的 `collect_list`？
        text: 求和在 shuffle 前就做了局部聚合，而列表必须把每个值都搬到一个 task。
        also:
          - map 端预聚合能缩小 sum，缩小不了 list。
        explanation: 局部结果和输入一样大时，倾斜才会造成问题。

  - slug: data-event-time-watermarks
    level: 4
    tags: [flink, streaming, style-china-internet, style-big-tech]
    en:
      text: A streaming job counts purchases per five-minute window, but events from phones arrive out of order, a few of them hours late. How do you get correct counts without waiting for ever?
      model_answer: >-
        I would window by event time, the moment of purchase, so that delays and replays do not move events
        between windows. A watermark tracks progress: it estimates that nothing older is still to come, and a
        window fires when the watermark passes its end. How far it lags is a trade-off, since a longer wait is
        more complete but delays results and holds more state, so I would set it from measured delays.
        Stragglers need an explicit policy: allowed lateness that updates the result, then a side output for
        batch correction.
      hint: There are two clocks here, and a decision about when to stop waiting.
      clarification: Think of an engine such as Flink. Each event carries a trustworthy timestamp.
    zh:
      text: 一个流式作业按五分钟的窗口统计购买次数，但手机上报的事件是乱序的，少数会晚几个小时。怎样既统计得准，又不用无限等待？
      model_answer: >-
        我会按事件时间，也就是购买发生的时刻来划窗口，这样延迟和重放都不会改变事件的归属。用水位线表示进度，它估计更早的事件已经到齐，越过窗口的结束时间就触发计算。水位线留多少延迟是个取舍，等得越久越完整，但结果更晚、状态更多，所以要按实测的延迟分布来定。更晚的数据要有明确的策略：在允许的迟到时间内更新结果，再晚的进侧输出，由批处理修正。
      hint: 这里有两种时间，还要决定什么时候不再等。
      clarification: 可以按 Flink 这样的引擎来讲，每个事件都带有可信的时间戳。
    key_points:
      - id: event-time
        weight: 3
        en:
          text: Assign windows by event time rather than by processing time.
          also:
            - Count by when the purchase happened, not when it arrived.
            - Use event-time semantics with the record's timestamp.
          wrong:
            - Event time is the moment when the record reaches the streaming operator.
            - Processing-time windows put each delayed purchase in the window when it really happened.
          near:
            - There is more than one notion of time here.
          explanation: An event then belongs to the same window however late it is.
          probe: A purchase made at 10:02 arrives at 10:09. Which window is it in, and why?
        zh:
          text: 按事件时间而不是处理时间划分窗口。
          also:
            - 按购买发生的时间算，不按到达的时间算。
            - 用 event time 语义，取记录里的时间戳。
          wrong:
            - 事件时间就是记录到达流式算子的那一刻。
            - 按处理时间开窗，迟到的购买也会落进它实际发生的窗口。
          near:
            - 这里的时间不止一种。
          explanation: 这样无论多晚到达，事件都属于同一个窗口。
          probe: 10:02 发生的购买在 10:09 才到，它属于哪个窗口？为什么？
      - id: watermark
        weight: 3
        en:
          text: A watermark estimates event-time progress and fires a window once it passes the window's end.
          also:
            - A marker says that earlier events should all be in by now, so the window can close.
            - Use a bounded out-of-orderness watermark to trigger windows.
          wrong:
            - An event-time window fires when the machine's clock passes its end, and watermarks just monitor lag.
            - The watermark is a count of buffered records, and the window fires when it is full.
          near:
            - Watermarks are relevant to this problem.
          explanation: An endless stream has no other sign that a period is complete.
          probe: How does the job decide that it can emit the count for 10:00 to 10:05?
        zh:
          text: 水位线估计事件时间的进度，越过窗口结束时间时触发窗口。
          also:
            - 用一个标记表示更早的数据应该到齐了，可以关窗。
            - 用允许一定乱序的 watermark 触发窗口计算。
          wrong:
            - 事件时间窗口是机器时钟过了结束时间就触发，水位线只用来监控延迟。
            - 水位线是缓冲区里的记录条数，攒满了就触发窗口。
          near:
            - 这个问题会涉及水位线。
          explanation: 无界的数据流没有别的信号能说明一个时段已经结束。
          probe: 作业怎么判断可以输出 10:00 到 10:05 的结果了？
      - id: trade-off
        weight: 2
        en:
          text: A longer watermark delay gives more complete results but more latency and state.
          also:
            - Wait longer and you miss less, but the numbers come later.
            - Tune the lag to trade completeness against freshness.
          wrong:
            - A longer watermark delay produces results sooner and holds less state.
            - A shorter watermark delay catches more of the late events before the window fires.
          near:
            - The delay setting has to be chosen with care.
          explanation: No fixed delay is both instant and complete.
          probe: Would you wait ten seconds or an hour, and what does each cost?
        zh:
          text: 水位线延迟越长，结果越完整，但时延和状态也越大。
          also:
            - 等得久漏得少，可是结果出得慢。
            - 乱序容忍时间是准确性和实时性的权衡。
          wrong:
            - 水位线延迟越长，结果出得越快，状态也越小。
            - 水位线延迟越短，窗口触发前能等到的迟到事件越多。
          near:
            - 延迟设多少要仔细斟酌。
          explanation: 没有哪个固定的延迟能既即时又完整。
          probe: 你会等十秒还是一小时？各有什么代价？
      - id: late
        weight: 2
        en:
          text: Handle late events by updating the result or sending them to a side output.
          also:
            - Correct the count afterwards instead of silently dropping them.
            - Configure allowed lateness and reconcile the rest in batch.
          wrong:
            - Late events are added to the currently open window, which keeps each count correct.
            - A side output feeds late events back into their closed window automatically.
          near:
            - We need to think about the stragglers.
          explanation: By default Flink drops events whose window has closed.
          probe: An event turns up three hours after its count was published. What happens to it?
        zh:
          text: 对迟到的事件，要么更新结果，要么送到侧输出。
          also:
            - 事后把数补上，不要悄悄丢掉。
            - 配置 allowedLateness，其余的走 side output 离线修正。
          wrong:
            - 迟到的事件算进当前打开的窗口，各窗口的计数就还是对的。
            - 侧输出会自动把迟到事件送回已经关闭的窗口。
          near:
            - 那些迟到的数据也得考虑。
          explanation: Flink 默认会丢弃窗口已经关闭的事件。
          probe: 结果发布三小时之后，又来了一条属于它的事件，怎么处理？
    misconceptions:
      - id: guarantee
        point: watermark
        en:
          text: A watermark guarantees that no earlier event will ever arrive.
          also:
            - With watermarks there is no late data.
          challenge: What does the job know about a phone that is switched off?
          correction: A watermark is only an estimate, so earlier events can still arrive after it, and these late events need a policy.
        zh:
          text: 水位线能保证不会再有更早的事件到达。
          also:
            - 有了 watermark 就不存在迟到数据。
          challenge: 对一部已经关机的手机，作业知道些什么？
          correction: 水位线只是估计，更早的事件仍可能在它之后到达，这些迟到的事件需要处理策略。
    traps:
      - id: late-default
        weight: 2
        point: late
        en:
          text: Flink's event-time windows keep late events by default.
          also:
            - With no extra settings, a straggler just reopens its window and fixes the count.
          fact: Flink's event-time windows drop late events by default.
          why: Allowed lateness is zero unless you configure it.
          check: What does Flink do by default with an event whose window has closed?
          right: Drops the event
          wrong: Updates the window
        zh:
          text: Flink 的事件时间窗口默认会保留迟到事件。
          also:
            - 什么都不配，迟到的数据也会重新打开窗口，把计数修正。
          fact: Flink 的事件时间窗口默认会丢弃迟到事件。
          why: 不配置的话，allowedLateness 是零。
          check: 窗口已关闭的事件，Flink 默认怎么处理？
          right: 直接丢弃
          wrong: 更新窗口
      - id: max-of-inputs
        weight: 2
        point: watermark
        en:
          text: A Flink operator takes the maximum of its inputs' watermarks.
          also:
            - With several partitions, the fastest one sets the watermark.
          fact: A Flink operator takes the minimum of its inputs' watermarks.
          why: So one slow or idle input can hold every window back.
          check: Which input determines an operator's watermark?
          right: The slowest one
          wrong: The fastest one
        zh:
          text: Flink 算子的水位线取各输入的最大值。
          also:
            - 有多个分区时，水位线跟着最快的那个走。
          fact: Flink 算子的水位线取各输入的最小值。
          why: 所以一个慢的或空闲的输入会拖住所有窗口。
          check: 算子的水位线由哪个输入决定？
          right: 最慢的那个
          wrong: 最快的那个
      - id: advances-with-clock
        weight: 2
        point: watermark
        en:
          text: A bounded-out-of-orderness watermark advances with the wall clock.
          also:
            - Even if no events arrive, it keeps ticking along and closes the window.
          fact: A bounded-out-of-orderness watermark advances with the largest event timestamp seen.
          why: If events stop, the last window can stay open.
          check: What does a bounded-out-of-orderness watermark do when all events stop?
          right: It stands still
          wrong: It keeps advancing
        zh:
          text: 有界乱序的水位线随系统时钟推进。
          also:
            - 就算没有数据进来，它也会自己往前走，把窗口关掉。
          fact: 有界乱序的水位线随已见到的最大事件时间推进。
          why: 数据一停，最后的窗口就可能一直不触发。
          check: 所有事件都停了，有界乱序的水位线会怎样？
          right: 停在原地
          wrong: 继续前进
      - id: lateness-delays
        weight: 2
        point: late
        en:
          text: Flink's allowedLateness setting postpones a window's first result.
          also:
            - Set allowedLateness to an hour in Flink, and I see nothing for an extra hour.
          fact: Flink's allowedLateness keeps a window's state so that it can fire again.
          why: The first result still comes when the watermark passes the end.
          check: With allowed lateness, when does a Flink window first fire?
          right: When the watermark passes its end
          wrong: When the allowed lateness expires
        zh:
          text: Flink 的 allowedLateness 会推迟窗口的第一次输出。
          also:
            - Flink 里把 allowedLateness 设成一小时，就得多等一小时才看得到结果。
          fact: Flink 的 allowedLateness 是保留窗口状态，让它可以再次触发。
          why: 第一次输出仍发生在水位线越过窗口结束时间时。
          check: 设了 allowedLateness，Flink 窗口第一次何时触发？
          right: 水位线越过结束时间时
          wrong: 允许迟到的时间用完时
      - id: watermark-goes-back
        weight: 2
        point: watermark
        en:
          text: A late event moves the watermark backwards.
          also:
            - When an old purchase turns up, the watermark drops back to its time.
          fact: A late event leaves the watermark where it is.
          why: Watermarks only move forwards.
          check: What does an hours-old event do to the watermark?
          right: Leaves it unchanged
          wrong: Pulls it back
        zh:
          text: 迟到的事件会让水位线回退。
          also:
            - 来了一条很早的购买记录，水位线就退回到它的时间。
          fact: 迟到的事件不会改变水位线。
          why: 水位线只会单调前进。
          check: 一条晚了几小时的事件对水位线有什么影响？
          right: 没有影响
          wrong: 把它拉回去
      - id: refire-delta
        weight: 2
        point: late
        en:
          text: By default a late firing of a Flink window emits only the increment.
          also:
            - Each update is just the extra purchases, so the sink can add them up.
          fact: By default a late firing of a Flink window emits the full updated result.
          why: The sink should overwrite the earlier count, or it will double count.
          check: What does a Flink window's late firing emit by default?
          right: The whole new count
          wrong: Only the added events
        zh:
          text: Flink 窗口因迟到数据再次触发时，默认只输出增量。
          also:
            - 每次更新只是多出来的那几笔，下游累加就行。
          fact: Flink 窗口因迟到数据再次触发时，默认输出完整的新结果。
          why: 下游应该覆盖旧值，否则会重复计数。
          check: Flink 窗口再次触发时默认输出什么？
          right: 完整的新计数
          wrong: 只有新增的部分
      - id: tumbling-overlap
        weight: 1
        en:
          text: Tumbling windows overlap one another.
          also:
            - With five-minute tumbling windows, one purchase can count in several.
          fact: Tumbling windows place each event in exactly one window.
          why: It is sliding windows that can overlap.
          check: How many tumbling windows contain a given event?
          right: Exactly one
          wrong: Possibly several
        zh:
          text: 滚动窗口之间会互相重叠。
          also:
            - 五分钟的滚动窗口里，一笔购买可能算进好几个窗口。
          fact: 滚动窗口里每个事件只属于一个窗口。
          why: 会重叠的是滑动窗口。
          check: 一个事件属于几个滚动窗口？
          right: 恰好一个
          wrong: 可能好几个
    stretch:
      en:
        probe: At night one input partition goes quiet and no windows fire at all. Why, and what is the fix?
        text: The watermark is the minimum over all inputs, so mark the silent partition as idle.
        also:
          - An idle source holds the watermark back; set an idleness timeout.
        explanation: An operator cannot advance beyond its slowest input.
      zh:
        probe: 夜里有一个输入分区没有数据，结果所有窗口都不触发了。为什么？怎么解决？
        text: 水位线取所有输入的最小值，需要把没有数据的分区标记为空闲。
        also:
          - 空闲的 source 拖住了 watermark，要配置 withIdleness。
        explanation: 算子的进度不能超过最慢的那个输入。

  - slug: data-flink-checkpoints
    level: 5
    parent: data-event-time-watermarks
    tags: [flink, streaming, style-china-internet, style-big-tech]
    en:
      text: A Flink job reads a log, maintains running totals and writes them to an external store. How does it take a consistent snapshot without stopping, and what else is needed for the totals to be right after a crash?
      model_answer: >-
        The sources inject checkpoint barriers that flow along with the records. An operator waits for the
        barrier on all its inputs and then snapshots its state, writing it out asynchronously, so every snapshot
        reflects the same prefix of the input. Source offsets are part of the checkpoint, so after a crash Flink
        restores the state and replays from those offsets, which needs a replayable source. Records since the
        checkpoint are processed again, so the sink must either be idempotent or use two-phase commit,
        publishing its transaction only when the checkpoint completes.
      hint: "Think about what has to agree: the position in the input, the state, and what the outside world has seen."
      clarification: Assume aligned checkpoints. Focus on the stream processor rather than on the message broker.
    zh:
      text: 一个 Flink 作业从日志里累计总数并写入外部存储。它怎么在不停机的情况下得到一致的快照？要保证崩溃后总数仍然正确，还需要什么？
      model_answer: >-
        source 会向数据流里注入 barrier，随记录一起往下游流动。算子等所有输入的 barrier 都到齐后再对状态做快照，并异步写出，所以各个快照对应的是同一段输入。source 的 offset 也保存在检查点里，崩溃后恢复状态，再从这些位置重放，这要求数据源可以重放。检查点之后的记录会再处理一遍，所以 sink 要么幂等，要么用两阶段提交，等检查点完成才提交事务。
      hint: 想想哪些东西必须对得上：输入的位置、状态，以及外部已经看到的结果。
      clarification: 假设使用对齐的检查点，重点是流处理引擎，而不是消息队列。
    key_points:
      - id: barriers
        weight: 3
        en:
          text: Checkpoint barriers flow with the records, and each operator snapshots its state when they reach it.
          also:
            - A marker travels through the stream and tells each step when to save.
            - It uses asynchronous barrier snapshots, a variant of Chandy-Lamport.
          wrong:
            - Every operator snapshots at the same wall-clock instant, using synchronised clocks.
            - The JobManager pauses the whole job, copies all the state and then resumes it.
          near:
            - Flink has a checkpoint mechanism for this.
          explanation: The barrier divides the stream into before and after without a global pause.
          probe: Operators run on different machines with no shared clock. How do they agree on the moment to save?
        zh:
          text: 检查点的 barrier 随记录流动，算子收到后对自己的状态做快照。
          also:
            - 在数据流里插一个标记，走到哪一步哪一步就保存。
            - 基于 Chandy-Lamport 思想的异步 barrier 快照。
          wrong:
            - 所有算子靠同步好的时钟，在同一时刻做快照。
            - JobManager 先暂停整个作业，拷完所有状态再继续。
          near:
            - Flink 有一套检查点机制来做这件事。
          explanation: barrier 把数据流分成前后两段，不需要全局暂停。
          probe: 各个算子在不同的机器上，没有统一的时钟，它们怎么约定保存的时刻？
      - id: align
        weight: 2
        en:
          text: An operator with several inputs waits for the barrier on all of them before snapshotting.
          also:
            - It holds back the fast input until the slow one's marker arrives.
            - Barrier alignment keeps later records out of the snapshot.
          wrong:
            - In an aligned checkpoint, an operator snapshots as soon as its first barrier arrives.
            - During alignment, an operator blocks the inputs whose barrier has not arrived yet.
          near:
            - Operators with several inputs are a little more involved.
          explanation: Otherwise those records would be counted again on replay.
          probe: One of an operator's two inputs is well ahead of the other. What must it do at checkpoint time?
        zh:
          text: 有多个输入的算子要等所有输入的 barrier 到齐才做快照。
          also:
            - 先挡住快的那一路，等慢的那一路的标记到达。
            - barrier 对齐避免之后的记录混进快照。
          wrong:
            - 对齐检查点里，算子收到第一个 barrier 就做快照。
            - 对齐期间，算子阻塞的是 barrier 还没到的那些输入。
          near:
            - 有多个输入的算子会复杂一些。
          explanation: 否则这些记录在重放时会被再算一次。
          probe: 算子的两路输入中有一路快很多，做检查点时它必须怎么办？
      - id: replay
        weight: 2
        en:
          text: Recovery restores the state and replays the source from the offsets in the same checkpoint.
          also:
            - Go back to the last save and reread from that position.
            - State and offsets roll back together, which needs a replayable source.
          wrong:
            - After restoring the state, Flink resumes from the newest offset in the log.
            - Flink restores the checkpointed totals and then replays the log from its very beginning.
          near:
            - After a crash the job has to recover somehow.
          explanation: Each record then affects the state exactly once.
          probe: After a crash, where does the job resume, and with what totals?
        zh:
          text: 恢复时还原状态，并从同一个检查点里的 offset 重放数据源。
          also:
            - 回到上一次保存的地方，从那个位置重新读。
            - state 和 offset 一起回滚，要求 source 可重放。
          wrong:
            - 还原状态之后，Flink 从日志最新的 offset 接着读。
            - Flink 先还原检查点里的总数，再从日志最开头重放。
          near:
            - 崩溃之后作业总得恢复过来。
          explanation: 这样每条记录对状态的影响恰好是一次。
          probe: 崩溃之后作业从哪里继续？用的是哪一份总数？
      - id: sink
        weight: 3
        en:
          text: The sink must be idempotent or commit its transaction only when the checkpoint completes.
          also:
            - Overwrite by key, or hold the output back until the save succeeds.
            - End-to-end exactly-once needs upserts or a two-phase-commit sink.
          wrong:
            - Restoring a checkpoint rolls back the external store too, so any sink will do.
            - A two-phase sink commits as soon as the barrier reaches it, before the checkpoint completes.
          near:
            - The external store needs some thought as well.
          explanation: Rolling back Flink's state does not undo external writes.
          probe: Results were written just before the crash and will be produced again. What keeps the store correct?
        zh:
          text: sink 必须幂等，或者等检查点完成才提交事务。
          also:
            - 按主键覆盖写，或者保存成功后才让结果可见。
            - 端到端 exactly-once 需要 upsert 或两阶段提交的 sink。
          wrong:
            - 恢复检查点时外部存储也会一起回滚，用什么 sink 都行。
            - 两阶段提交的 sink 一收到 barrier 就正式提交，不等检查点完成。
          near:
            - 外部存储这一端也得考虑。
          explanation: 回滚 Flink 的状态撤销不了已经写到外部的数据。
          probe: 崩溃前刚写出的结果会再产生一遍，靠什么保证外部存储是对的？
    misconceptions:
      - id: once-only
        point: sink
        en:
          text: Exactly-once means that each record is physically processed only one time.
          also:
            - With checkpoints enabled, no external write can ever be repeated.
          challenge: What happens to the records that were handled between the last checkpoint and the crash?
          correction: After a crash, the records handled since the last checkpoint are processed again. Only their effect on managed state is exactly once; outside effects need the sink's help.
        zh:
          text: exactly-once 是指每条记录实际只被处理一次。
          also:
            - 开了 checkpoint，对外部的写入就不可能重复。
          challenge: 上一个检查点到崩溃之间处理过的那些记录会怎样？
          correction: 崩溃恢复后，上一个检查点之后处理过的记录会再处理一遍。恰好一次的只是对托管状态的影响，外部效果需要 sink 配合。
    traps:
      - id: kafka-committed-offsets
        weight: 2
        point: replay
        en:
          text: Flink recovers from the offsets committed to Kafka's consumer group.
          also:
            - When restoring a checkpoint, it asks Kafka where the group had got to.
          fact: Flink recovers from the offsets stored in its own checkpoint.
          why: Those are the offsets that match the restored state.
          check: Where do source offsets come from when a checkpoint is restored?
          right: The checkpoint itself
          wrong: Kafka's consumer group
        zh:
          text: Flink 用提交到 Kafka 消费组的 offset 来恢复。
          also:
            - 从检查点恢复时，它去问 Kafka 这个组消费到哪了。
          fact: Flink 用自己检查点里保存的 offset 来恢复。
          why: 只有这些 offset 和还原的状态是对应的。
          check: 从检查点恢复时，offset 来自哪里？
          right: 检查点本身
          wrong: Kafka 消费组
      - id: increment-idempotent
        weight: 3
        point: sink
        en:
          text: Incrementing a counter in the external store is an idempotent write.
          also:
            - The sink just does INCRBY for each record, so replays are harmless.
          fact: Incrementing a counter in the external store applies again on replay.
          why: Overwriting a key with the total is safe to repeat.
          check: Which write is safe to replay?
          right: Setting the key's total
          wrong: Adding to the key's total
        zh:
          text: 对外部存储的计数器做累加是幂等写入。
          also:
            - sink 每条记录做一次 INCRBY，重放也没关系。
          fact: 对外部存储的计数器做累加，重放时会再加一次。
          why: 用总数覆盖这个 key 才可以安全重复。
          check: 哪种写入可以安全重放？
          right: 直接设置总数
          wrong: 在总数上累加
      - id: unaligned-at-least-once
        weight: 2
        point: align
        en:
          text: The unaligned checkpoint feature added in Flink 1.11 gives only at-least-once state.
          also:
            - Switch on the unaligned checkpoint feature and you trade away exactly-once for speed.
          fact: The unaligned checkpoint feature added in Flink 1.11 still gives exactly-once state.
          why: They include the in-flight records in the snapshot.
          check: Which guarantee does Flink's unaligned checkpoint feature provide for state?
          right: Exactly once
          wrong: At least once
        zh:
          text: Flink 1.11 引入的 Unaligned Checkpoint 特性只能保证状态至少一次。
          also:
            - 打开 unaligned checkpoint，就是牺牲精确一次来换速度。
          fact: Flink 1.11 引入的 Unaligned Checkpoint 特性仍能保证状态精确一次。
          why: 它把在途的记录也存进了快照。
          check: Flink 的 unaligned checkpoint 对状态提供什么保证？
          right: 精确一次
          wrong: 至少一次
      - id: on-by-default
        weight: 1
        en:
          text: Open-source Flink enables checkpointing by default.
          also:
            - You get periodic checkpoints out of the box without setting an interval.
          fact: Open-source Flink takes checkpoints only once you enable them.
          why: Without them, a failure loses the running totals.
          check: How is checkpointing set in a new open-source Flink job?
          right: Off until configured
          wrong: On from the start
        zh:
          text: 开源 Flink 默认开启检查点。
          also:
            - 不用设间隔，开箱就会定期做 checkpoint。
          fact: 开源 Flink 要显式开启才会做检查点。
          why: 不开的话，故障后累计的总数就丢了。
          check: 新建的开源 Flink 作业，检查点是什么状态？
          right: 配置之后才开启
          wrong: 一开始就开启
      - id: kafka-default-isolation
        weight: 2
        point: sink
        en:
          text: Kafka's Java consumers hide a transactional sink's uncommitted records by default.
          also:
            - Downstream needs no settings; it only ever sees what Flink has committed.
          fact: Kafka's Java consumers hide uncommitted records only with read_committed.
          why: The default, read_uncommitted, also returns aborted records.
          check: What is the Kafka Java consumer's default isolation level?
          right: read_uncommitted
          wrong: read_committed
        zh:
          text: Kafka 的 Java 消费者默认看不到事务 sink 未提交的记录。
          also:
            - 下游什么都不用配，只会读到 Flink 已提交的数据。
          fact: Kafka 的 Java 消费者设成 read_committed 才看不到未提交的记录。
          why: 默认的 read_uncommitted 连中止的记录也会返回。
          check: Kafka Java 消费者默认的隔离级别是什么？
          right: read_uncommitted
          wrong: read_committed
      - id: barrier-is-watermark
        weight: 2
        point: barriers
        en:
          text: Watermarks are what trigger Flink's state snapshots.
          also:
            - When the watermark reaches an operator, it saves its state; that's the barrier.
          fact: Checkpoint barriers are what trigger Flink's state snapshots.
          why: Watermarks track event time and are a separate mechanism.
          check: Which marker makes an operator snapshot its state?
          right: A checkpoint barrier
          wrong: An event-time watermark
        zh:
          text: Flink 的状态快照是由水位线触发的。
          also:
            - 水位线到了算子，它就保存状态，barrier 说的就是这个。
          fact: Flink 的状态快照是由检查点 barrier 触发的。
          why: 水位线跟踪事件时间，是另一套机制。
          check: 哪种标记让算子对状态做快照？
          right: 检查点 barrier
          wrong: 事件时间水位线
      - id: one-operator-restores
        weight: 2
        point: replay
        en:
          text: After a crash, Flink rolls back only the operator that failed.
          also:
            - The broken task reloads its snapshot while its upstream and downstream keep going.
          fact: After a crash, Flink rolls back the whole connected pipeline region.
          why: Sources and operators must return to the same checkpoint.
          check: What restarts when one task in a connected pipeline fails?
          right: Its whole pipelined region
          wrong: That one task alone
        zh:
          text: 崩溃后 Flink 只回滚出故障的那个算子。
          also:
            - 挂掉的 task 自己加载快照，上下游照常往前跑。
          fact: 崩溃后 Flink 会回滚整个相连的流水线区域。
          why: 数据源和各算子必须回到同一个检查点。
          check: 相连的流水线里一个 task 失败，什么会重启？
          right: 它所在的整个区域
          wrong: 只有这个 task
    stretch:
      en:
        probe: Under heavy backpressure the checkpoints time out. Why, and what can you do besides fixing the bottleneck?
        text: Barriers queue behind buffered records; unaligned checkpoints let them overtake and store the in-flight data.
        also:
          - Turn on unaligned checkpoints, at the cost of larger snapshots.
        explanation: Checkpoint time then no longer depends on draining the buffers.
      zh:
        probe: 反压严重时检查点总是超时，为什么？除了解决瓶颈，还能怎么办？
        text: barrier 排在积压的数据后面，非对齐检查点允许它越过去，并把在途数据一起保存。
        also:
          - 开启 unaligned checkpoint，代价是快照更大。
        explanation: 这样检查点的耗时就不再取决于缓冲区何时排空。
