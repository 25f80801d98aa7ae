topic: mybatis
questions:
  - slug: mybatis-placeholders
    level: 2
    tags: [java, mybatis, sql, style-china-internet, style-enterprise]
    en:
      text: In a MyBatis mapper, what is the difference between `#{}` and `${}`, and how would you let users choose the sort column safely?
      model_answer: >-
        The hash form becomes a question mark in a prepared statement, and the value is bound separately, so
        it is always treated as data. The dollar form pastes the text straight into the SQL before it is
        prepared, so user input there allows SQL injection. I use the hash form for every value. A column name
        cannot be a bound parameter, so sorting needs the dollar form or a `choose` block. In that case I map
        the user's choice onto a fixed list of allowed columns, and never pass their text through.
      hint: Think about the SQL text that reaches the JDBC driver in each case.
      clarification: The sort column arrives as a string in an HTTP request.
    zh:
      text: MyBatis 的 mapper 里，`#{}` 和 `${}` 有什么区别？如果要让用户选择排序字段，怎么做才安全？
      model_answer: >-
        井号的写法会变成预编译语句里的问号，值是单独绑定的，所以永远只被当作数据。美元符号的写法是在预编译之前把文本直接拼进 SQL，放用户输入就会有 SQL 注入。所以凡是值我都用井号。列名不能作为绑定参数，排序只能用美元符号或者 `choose` 分支。这时我会把用户的选择映射到一份固定的字段白名单上，绝不直接使用他传来的文本。
      hint: 想想两种写法下，交给 JDBC 驱动的 SQL 文本分别是什么。
      clarification: 排序字段是 HTTP 请求里传来的一个字符串。
    key_points:
      - id: bound
        weight: 3
        en:
          text: '`#{}` becomes a bound parameter of a prepared statement.'
          also:
            - The hash form turns into a question mark, with the value set separately.
            - It uses a PreparedStatement placeholder, which prevents injection.
          wrong:
            - '`#{}` pastes the value into the SQL text as it is, before the statement is prepared.'
            - '`#{}` is safe because MyBatis strips SQL keywords out of the value.'
          near:
            - '`#{}` is the form that you see most often.'
          explanation: A bound value cannot change the statement's structure.
          probe: 'For `WHERE id = #{id}`, what SQL does the driver receive?'
        zh:
          text: '`#{}` 会变成预编译语句的绑定参数。'
          also:
            - 井号会换成问号，值单独设置。
            - 它用的是 PreparedStatement 占位符，能防注入。
          wrong:
            - '`#{}` 是在预编译之前，把值原样拼进 SQL 文本。'
            - '`#{}` 安全，是因为 MyBatis 会把值里的 SQL 关键字过滤掉。'
          near:
            - '`#{}` 是平时最常见的写法。'
          explanation: 绑定的值无法改变语句的结构。
          probe: '对于 `WHERE id = #{id}`，驱动收到的 SQL 是什么样的？'
      - id: substituted
        weight: 3
        en:
          text: '`${}` substitutes raw text into the SQL, which allows injection.'
          also:
            - The dollar form just pastes the string in, which is unsafe with user input.
            - It is string concatenation, open to SQL injection.
          wrong:
            - '`${}` becomes a question mark and is bound as a parameter.'
            - '`${}` escapes the text before inserting it, so user input is safe there.'
          near:
            - '`${}` behaves a bit differently and needs care.'
          explanation: The database cannot tell the pasted text from your own SQL.
          probe: A name containing a quote reaches `'${name}'`. What happens?
        zh:
          text: '`${}` 把原始文本直接替换进 SQL，会导致注入。'
          also:
            - 美元符号就是直接拼字符串，放用户输入很危险。
            - 它是字符串拼接，有 SQL injection 风险。
          wrong:
            - '`${}` 会变成问号，再作为参数绑定。'
            - '`${}` 替换之前会先转义，所以放用户输入是安全的。'
          near:
            - '`${}` 的行为不太一样，用的时候要留心。'
          explanation: 数据库分不清拼进来的文本和你写的 SQL。
          probe: 一个带单引号的名字传进了 `'${name}'`，会发生什么？
      - id: allow-list
        weight: 2
        en:
          text: Column names cannot be bound, so check them against a list of allowed values.
          also:
            - Accept only a few known sort fields.
            - Map the input to a whitelist or enum before it reaches ORDER BY.
          wrong:
            - Removing quotes from the user's column name is enough to make `${}` safe.
            - A fixed dropdown on the front end makes the sort column safe without any server check.
          near:
            - The sort column is a bit of a special case.
          explanation: The SQL then contains only text that you wrote.
          probe: The request says `sort=price`. How does that get into the query?
        zh:
          text: 列名不能参数绑定，所以要用白名单校验。
          also:
            - 只接受几个已知的排序字段。
            - 先把输入映射成枚举，再放进 ORDER BY。
          wrong:
            - 把用户传的列名里的引号去掉，`${}` 就安全了。
            - 前端用固定的下拉框选排序字段就安全了，后端不用校验。
          near:
            - 排序字段算是个比较特殊的情况。
          explanation: 这样 SQL 里只会出现你自己写的文本。
          probe: 请求里传了 `sort=price`，它是怎么进到查询里的？
    misconceptions:
      - id: bind-column
        point: allow-list
        en:
          text: Using `#{}` for the column in ORDER BY sorts by that column safely.
          also:
            - A placeholder works for table and column names too.
          challenge: Would the database see a column there, or a string value?
          correction: A parameter is a value, so the query sorts by a constant or fails.
        zh:
          text: ORDER BY 后面的列名用 `#{}`，就能安全地按这一列排序。
          also:
            - 表名和列名也可以用占位符。
          challenge: 数据库在那个位置看到的是一列，还是一个字符串值？
          correction: 参数只能是值，查询要么按常量排序，要么报错。
    traps:
      - id: bind-direction
        weight: 2
        point: allow-list
        en:
          text: The sort direction, ASC or DESC, can be bound with `#{}`.
          also:
            - The column comes from my list, and the ASC or DESC keyword just goes in as a normal parameter.
          fact: The sort direction, ASC or DESC, has to be part of the SQL text.
          why: A bound parameter stands for a value, and these are keywords.
          check: How should ASC or DESC get into the query?
          right: As checked SQL text
          wrong: As a bound parameter
        zh:
          text: 排序方向 ASC、DESC 可以用 `#{}` 绑定。
          also:
            - 列名走白名单，升序降序的关键字当普通参数绑进去就行。
          fact: 排序方向 ASC、DESC 必须写在 SQL 文本里。
          why: 绑定参数只能代表值，而它们是关键字。
          check: ASC 或 DESC 应该怎么放进查询？
          right: 校验后拼进 SQL
          wrong: 作为参数绑定
      - id: bind-table
        weight: 2
        point: allow-list
        en:
          text: A table name can be passed with `#{}`.
          also:
            - For sharded tables I put the table's name in the hash placeholder too.
          fact: A table name has to be inserted as checked SQL text.
          why: Placeholders stand for values, so a bound table name is a syntax error.
          check: 'What happens with `FROM #{table}`?'
          right: The statement fails
          wrong: It queries that table
        zh:
          text: 表名可以用 `#{}` 传入。
          also:
            - 分表的时候，表名我也是用井号占位符传的。
          fact: 表名必须校验后作为 SQL 文本拼入。
          why: 占位符只代表值，绑定表名会报语法错误。
          check: '写成 `FROM #{table}` 会怎样？'
          right: 语句报错
          wrong: 正常查询那张表
      - id: like-needs-dollar
        weight: 2
        point: bound
        en:
          text: A LIKE search requires `${}`.
          also:
            - Fuzzy search is another place you're forced to use the dollar form, because of the percent signs.
          fact: A LIKE search works with `#{}`.
          why: Add the percent signs with CONCAT, `bind` or in Java.
          check: How can a LIKE pattern be supplied?
          right: As a bound parameter
          wrong: Only by text substitution
        zh:
          text: LIKE 模糊查询必须用 `${}`。
          also:
            - 模糊搜索因为要带百分号，也只能用美元符号那种写法。
          fact: LIKE 模糊查询可以用 `#{}`。
          why: 百分号用 CONCAT、`bind` 或在 Java 里加上即可。
          check: LIKE 的匹配串可以怎么传？
          right: 作为绑定参数
          wrong: 只能文本替换
      - id: in-list-one
        weight: 2
        point: bound
        en:
          text: '`IN (#{ids})` expands a comma-separated string into several values.'
          also:
            - For an IN clause I join the ids with commas and bind that in one placeholder.
          fact: '`IN (#{ids})` binds a comma-separated string as one value.'
          why: Use `foreach` to generate a placeholder for each element.
          check: How many values does `IN (#{ids})` bind for "1,2,3"?
          right: One
          wrong: Three
        zh:
          text: '`IN (#{ids})` 会把逗号分隔的字符串展开成多个值。'
          also:
            - IN 查询我就把 id 用逗号拼起来，绑到一个占位符上。
          fact: '`IN (#{ids})` 会把逗号分隔的字符串当成一个值绑定。'
          why: 要用 `foreach` 为每个元素生成一个占位符。
          check: 传入“1,2,3”时，`IN (#{ids})` 绑定几个值？
          right: 一个
          wrong: 三个
      - id: dollar-statement
        weight: 1
        point: substituted
        en:
          text: Using `${}` makes MyBatis switch to a plain JDBC Statement.
          also:
            - As soon as there's a dollar placeholder, it stops using PreparedStatement.
          fact: With `${}`, MyBatis still uses a PreparedStatement by default.
          why: The text is substituted first, so preparing it gives no protection.
          check: Which JDBC class runs a query containing `${}` by default?
          right: PreparedStatement
          wrong: Plain Statement
        zh:
          text: 用了 `${}`，MyBatis 就会改用普通的 JDBC Statement。
          also:
            - 只要有美元占位符，底层就不走 PreparedStatement 了。
          fact: 用了 `${}`，MyBatis 默认仍使用 PreparedStatement。
          why: 文本先被替换进去，之后再预编译也起不到保护作用。
          check: 含 `${}` 的查询默认由哪个 JDBC 类执行？
          right: PreparedStatement
          wrong: 普通 Statement
      - id: dollar-quotes
        weight: 2
        point: substituted
        en:
          text: '`${}` wraps string values in quotes automatically.'
          also:
            - Pass a string to the dollar form and MyBatis puts the single quotes round it for you.
          fact: '`${}` inserts string values with no quotes added.'
          why: That is why it can supply identifiers and keywords.
          check: What does `${name}` put in the SQL for the string tom?
          right: The bare text
          wrong: A quoted literal
        zh:
          text: '`${}` 会自动给字符串加上引号。'
          also:
            - 用美元写法传字符串，MyBatis 会帮你套上单引号。
          fact: '`${}` 插入字符串时不会加引号。'
          why: 正因如此，它才能用来传标识符和关键字。
          check: 传入字符串 tom 时，`${name}` 在 SQL 里变成什么？
          right: 不带引号的原文
          wrong: 带引号的字面量
      - id: order-by-no-injection
        weight: 3
        point: allow-list
        en:
          text: SQL injection is impossible in an ORDER BY clause.
          also:
            - Raw input after ORDER BY is harmless, since the worst they can do is sort differently.
          fact: SQL injection is possible in an ORDER BY clause.
          why: It accepts expressions and subqueries, which can leak data.
          check: What can unchecked text in ORDER BY do?
          right: Run subqueries that leak data
          wrong: Only change the row order
        zh:
          text: ORDER BY 子句里不可能发生 SQL 注入。
          also:
            - 用户输入拼在 ORDER BY 后面没事，顶多就是排序变了。
          fact: ORDER BY 子句里同样会发生 SQL 注入。
          why: 这里可以写表达式和子查询，会造成数据泄露。
          check: 未校验的文本拼进 ORDER BY 能做什么？
          right: 执行子查询泄露数据
          wrong: 只能改变行的顺序
    stretch:
      en:
        probe: How do you pass a list of IDs to an `IN` clause safely, and which input needs special care?
        text: Use foreach to make one placeholder for each ID, and handle the empty list separately.
        also:
          - Expand it with the foreach tag; an empty collection gives broken SQL.
        explanation: Dropping the condition for an empty list would match every row.
      zh:
        probe: 怎么把一组 ID 安全地传给 `IN` 子句？哪种输入要特别小心？
        text: 用 foreach 为每个 ID 生成一个占位符，空列表要单独处理。
        also:
          - 用 foreach 标签展开，集合为空会生成错误的 SQL。
        explanation: 列表为空时如果直接去掉条件，就会匹配所有行。

  - slug: mybatis-mapper-proxy
    level: 3
    parent: mybatis-placeholders
    tags: [java, mybatis, style-china-internet, style-enterprise]
    en:
      text: A MyBatis mapper is an interface with no implementing class. How does calling one of its methods end up running SQL and returning objects?
      model_answer: >-
        MyBatis supplies a JDK dynamic proxy for the interface, and that proxy intercepts each call. It joins
        the interface's full name and the method name to find the mapped statement, which was parsed at
        start-up from the XML namespace and ID, or from an annotation. The call then goes through the
        SqlSession to an Executor, which builds the final SQL, binds the parameters and runs it over JDBC.
        Finally, a result set handler maps the rows to objects, by column name or by a result map, using type
        handlers to convert each value.
      hint: Ask what object is really injected, then follow the call down to the database and back.
      clarification: Plain MyBatis 3 is enough. Leave MyBatis-Plus aside.
    zh:
      text: MyBatis 的 mapper 只是个接口，没有实现类。调用它的方法，是怎么一步步执行 SQL 并返回对象的？
      model_answer: >-
        MyBatis 用 JDK 动态代理为接口生成代理对象，由它拦截每次调用。代理用接口全名加方法名找到对应的 MappedStatement，这是启动时根据 XML 的 namespace 和 id，或者注解解析出来的。然后调用经过 SqlSession 交给 Executor，生成最终的 SQL、绑定参数，通过 JDBC 执行。最后结果集处理器按列名或 resultMap 把每一行映射成对象，各个值由 TypeHandler 转换。
      hint: 先想注入进来的到底是什么对象，再跟着调用走到数据库并返回。
      clarification: 只谈 MyBatis 3 本身，不涉及 MyBatis-Plus。
    key_points:
      - id: proxy
        weight: 3
        en:
          text: MyBatis creates a JDK dynamic proxy that implements the mapper interface.
          also:
            - It generates a stand-in object at run time that catches the calls.
            - MapperProxy is the InvocationHandler behind the interface.
          wrong:
            - MyBatis uses CGLIB to subclass the mapper interface.
            - MyBatis instantiates the interface directly by calling its constructor through reflection.
          near:
            - Something has to stand behind that interface.
          explanation: One handler can serve every method of every mapper.
          probe: What would you see if you printed the class of an injected mapper?
        zh:
          text: MyBatis 用 JDK 动态代理生成 mapper 接口的实现。
          also:
            - 运行时生成一个代理对象来接住调用。
            - 接口背后是 MapperProxy 这个 InvocationHandler。
          wrong:
            - MyBatis 用 CGLIB 给 mapper 接口生成子类。
            - MyBatis 通过反射调用接口的构造方法，直接把它实例化。
          near:
            - 接口背后总得有个东西在干活。
          explanation: 一个处理器就能服务所有 mapper 的所有方法。
          probe: 把注入进来的 mapper 的类名打印出来，会看到什么？
      - id: lookup
        weight: 3
        en:
          text: The interface name and method name identify the mapped SQL statement.
          also:
            - The namespace matches the interface, and the ID matches the method.
            - It looks up the MappedStatement by namespace plus ID.
          wrong:
            - The statement is found from the XML file's name and the method's return type.
            - The method name alone identifies the statement, so it must be unique across all mappers.
          near:
            - Each call has to be matched with some SQL.
          explanation: A mismatch gives the "Invalid bound statement" error.
          probe: How is the right piece of XML found for `UserMapper.findById`?
        zh:
          text: 用接口名加方法名定位对应的 SQL 语句。
          also:
            - namespace 对应接口，id 对应方法。
            - 按全限定名加 id 查找 MappedStatement。
          wrong:
            - 语句是靠 XML 的文件名和方法的返回类型找到的。
            - 只靠方法名定位语句，所以方法名在所有 mapper 里必须唯一。
          near:
            - 每次调用都得对应到某条 SQL。
          explanation: 对不上就会报“Invalid bound statement”。
          probe: '`UserMapper.findById` 是怎么找到对应的那段 XML 的？'
      - id: executor
        weight: 2
        en:
          text: The SqlSession's Executor binds the parameters and runs the statement through JDBC.
          also:
            - It fills in the arguments and sends the SQL to the database.
            - Executor drives StatementHandler and ParameterHandler.
          wrong:
            - The Executor talks to the database over MyBatis's own protocol, bypassing JDBC.
            - The proxy opens a JDBC connection and runs the SQL itself, with no SqlSession involved.
          near:
            - Several components are involved in running the SQL.
          explanation: Caching, batching and plug-ins attach at this layer.
          probe: Once the statement is found, what gets it to the database?
        zh:
          text: SqlSession 的 Executor 绑定参数，并通过 JDBC 执行语句。
          also:
            - 把参数填好，再把 SQL 发给数据库。
            - Executor 调用 StatementHandler 和 ParameterHandler。
          wrong:
            - Executor 用 MyBatis 自己的协议访问数据库，不经过 JDBC。
            - 代理自己打开 JDBC 连接执行 SQL，不经过 SqlSession。
          near:
            - 执行 SQL 要经过好几个组件。
          explanation: 缓存、批处理和插件都挂在这一层。
          probe: 找到语句之后，是谁把它送到数据库的？
      - id: results
        weight: 2
        en:
          text: Rows are mapped to objects by column name or a result map.
          also:
            - Each column is copied into the matching property.
            - ResultSetHandler applies the resultMap, with TypeHandlers.
          wrong:
            - Columns fill the object's fields in declaration order, whatever their names.
            - The JDBC driver builds the entity objects, and MyBatis just passes them on.
          near:
            - The caller ends up getting objects back.
          explanation: The mapping is what separates MyBatis from plain JDBC.
          probe: How does a `user_name` column end up in a Java field?
        zh:
          text: 按列名或 resultMap 把结果行映射成对象。
          also:
            - 把每一列填到对应的属性里。
            - ResultSetHandler 配合 TypeHandler 完成结果映射。
          wrong:
            - 各列按字段声明的顺序填进对象，和列名无关。
            - 实体对象是 JDBC 驱动构造的，MyBatis 只是原样返回。
          near:
            - 调用方最后拿到的是对象。
          explanation: 这层映射正是 MyBatis 比原生 JDBC 多出来的部分。
          probe: '`user_name` 这一列是怎么进到 Java 字段里的？'
    misconceptions:
      - id: generated-source
        point: proxy
        en:
          text: MyBatis generates an implementation class for each mapper at compile time.
          also:
            - The build turns the XML into Java classes.
          challenge: Where in the build output would you find that class?
          correction: The build makes no such class. The proxy is created at run time.
        zh:
          text: MyBatis 在编译期为每个 mapper 生成实现类。
          also:
            - 构建时会把 XML 转成 Java 类。
          challenge: 在构建产物里，你能在哪儿找到这个类？
          correction: 构建不会生成这样的类，代理是运行时创建的。
    traps:
      - id: overload-statements
        weight: 2
        point: lookup
        en:
          text: Overloaded mapper methods map to different statements by parameter type.
          also:
            - You can have two selects with the same id, and the argument types tell them apart.
          fact: Overloaded mapper methods map to the same statement ID.
          why: The ID is only the interface name plus the method name.
          check: What does a statement ID contain besides the interface name?
          right: Just the method name
          wrong: Method name and parameter types
        zh:
          text: 重载的 mapper 方法会按参数类型对应到不同的语句。
          also:
            - 可以写两条 id 相同的 select，靠参数类型来区分。
          fact: 重载的 mapper 方法对应的是同一个语句 ID。
          why: 语句 ID 只由接口名和方法名组成。
          check: 语句 ID 除了接口名还包含什么？
          right: 只有方法名
          wrong: 方法名和参数类型
      - id: xml-each-call
        weight: 2
        point: lookup
        en:
          text: MyBatis parses the mapper XML file on every call.
          also:
            - Each time you call the method, it opens the XML and reads out that select.
          fact: MyBatis parses the mapper XML file once, when it loads the mapper.
          why: The resulting MappedStatements are kept in the Configuration.
          check: When is a mapper's XML file parsed?
          right: Once, on loading
          wrong: On each method call
        zh:
          text: MyBatis 每次调用都会解析 mapper 的 XML 文件。
          also:
            - 每调一次方法，它就去打开 XML，把那条 select 读出来。
          fact: MyBatis 只在加载 mapper 时解析一次 XML 文件。
          why: 解析出的 MappedStatement 保存在 Configuration 里。
          check: mapper 的 XML 文件什么时候解析？
          right: 加载时解析一次
          wrong: 每次调用时
      - id: session-thread-safe
        weight: 2
        point: executor
        en:
          text: DefaultSqlSession is thread-safe.
          also:
            - One raw session from the factory can be shared by all request threads.
          fact: DefaultSqlSession must be confined to one thread at a time.
          why: Spring's SqlSessionTemplate is the shareable one, because it delegates to separate sessions.
          check: Which is safe to share between threads?
          right: SqlSessionTemplate
          wrong: DefaultSqlSession
        zh:
          text: DefaultSqlSession 是线程安全的。
          also:
            - 从工厂里开一个原生 session，所有请求线程共用就行。
          fact: DefaultSqlSession 同一时间只能由一个线程使用。
          why: 能共用的是 Spring 的 SqlSessionTemplate，它会委托给各自的会话。
          check: 哪个可以在线程间共用？
          right: SqlSessionTemplate
          wrong: DefaultSqlSession
      - id: camel-default
        weight: 1
        point: results
        en:
          text: Plain MyBatis maps snake_case columns to camelCase properties by default.
          also:
            - Out of the box user_name lands in userName, with nothing to configure.
          fact: Plain MyBatis maps snake_case to camelCase only when configured to.
          why: The `mapUnderscoreToCamelCase` setting defaults to false.
          check: What is the default of `mapUnderscoreToCamelCase` in plain MyBatis?
          right: 'Off'
          wrong: 'On'
        zh:
          text: 原生 MyBatis 默认会把下划线列名映射到驼峰属性。
          also:
            - 什么都不用配，user_name 自动就进 userName 了。
          fact: 原生 MyBatis 要配置之后才会把下划线映射成驼峰。
          why: '`mapUnderscoreToCamelCase` 默认是 false。'
          check: 原生 MyBatis 的 `mapUnderscoreToCamelCase` 默认是什么？
          right: 关闭
          wrong: 开启
      - id: default-executor
        weight: 1
        point: executor
        en:
          text: MyBatis's default executor type is REUSE.
          also:
            - Unless you change it, you get the executor that keeps prepared statements around for reuse.
          fact: MyBatis's default executor type is SIMPLE.
          why: It creates and closes a statement for each execution.
          check: Which executor type does MyBatis use by default?
          right: SIMPLE
          wrong: REUSE
        zh:
          text: MyBatis 默认的执行器类型是 REUSE。
          also:
            - 不改配置的话，用的就是会复用预编译语句的那个执行器。
          fact: MyBatis 默认的执行器类型是 SIMPLE。
          why: 它每次执行都新建并关闭一个 Statement。
          check: MyBatis 默认用哪种执行器？
          right: SIMPLE
          wrong: REUSE
      - id: select-one-first
        weight: 2
        point: results
        en:
          text: A mapper method returning one object takes the first of several results.
          also:
            - If the return type is a single entity and three records match, you just get the top one.
          fact: A mapper method returning one object throws when several results come back.
          why: '`selectOne` raises TooManyResultsException.'
          check: What does `selectOne` do with three results?
          right: Throws an exception
          wrong: Returns the first
        zh:
          text: 返回单个对象的 mapper 方法，查到多条结果时会取第一条。
          also:
            - 返回类型是单个实体，查出三条的话就给你最前面那条。
          fact: 返回单个对象的 mapper 方法，查到多条结果时会抛异常。
          why: '`selectOne` 会抛出 TooManyResultsException。'
          check: '`selectOne` 查到三条结果时会怎样？'
          right: 抛出异常
          wrong: 返回第一条
      - id: proxy-has-target
        weight: 2
        point: proxy
        en:
          text: MapperProxy forwards each call to a target object implementing the mapper.
          also:
            - 'It''s like AOP: the handler wraps the real mapper instance and invokes the same method on it.'
          fact: MapperProxy turns each query call into a SqlSession operation.
          why: There is no implementing object behind the proxy.
          check: Where does MapperProxy send a query call?
          right: To the SqlSession
          wrong: To a real mapper instance
        zh:
          text: MapperProxy 把调用转发给实现了 mapper 接口的目标对象。
          also:
            - 和 AOP 一样，handler 包着真正的 mapper 实例，再调它的同名方法。
          fact: MapperProxy 把查询调用转换成 SqlSession 的操作。
          why: 这个代理背后没有任何实现对象。
          check: MapperProxy 把查询调用交给谁？
          right: SqlSession
          wrong: 真正的 mapper 实例
    stretch:
      en:
        probe: Can two overloaded methods in one mapper have different SQL?
        text: No, the statement ID has only the method name and no parameter types.
        also:
          - Overloads share one statement, since IDs must be unique in a namespace.
        explanation: They can share one dynamic statement, but separate names are clearer.
      zh:
        probe: 同一个 mapper 里两个重载的方法，可以对应不同的 SQL 吗？
        text: 不能，语句的 id 只有方法名，不含参数类型。
        also:
          - namespace 里 id 必须唯一，重载方法只能共用一条 statement。
        explanation: 它们可以共用一条动态 SQL，但分开命名更清楚。

  - slug: mybatis-caches
    level: 3
    tags: [java, mybatis, caching, style-china-internet, style-enterprise]
    en:
      text: Inside one Spring transaction, you run the same MyBatis query twice and see only one SQL statement in the log. Explain MyBatis's two cache levels, and how they can give you stale data.
      model_answer: >-
        That is the first-level cache, which is on by default and belongs to one SqlSession; with Spring, a
        session lasts for the transaction. It is cleared by any write, commit or rollback in that session, but
        knows nothing of other sessions' changes. The second-level cache has to be switched on for a mapper,
        and is shared between sessions within that namespace. It goes stale when the same table is changed
        through another namespace, as happens with joins, or by another server, since it is local to the
        process by default. So I normally leave it off and cache explicitly.
      hint: For each cache, ask who shares it and what empties it.
      clarification: Assume MyBatis 3 with mybatis-spring and the built-in cache implementation.
    zh:
      text: 在同一个 Spring 事务里，同样的 MyBatis 查询执行了两次，日志里却只有一条 SQL。请讲讲 MyBatis 的两级缓存，以及它们怎么会让你读到旧数据。
      model_answer: >-
        这是一级缓存，默认开启，属于单个 SqlSession，和 Spring 整合时一个事务共用一个会话。这个会话里的任何写操作、提交或回滚都会清空它，但别的会话改了数据它并不知道。二级缓存要在 mapper 上手动开启，在同一个 namespace 内跨会话共享。如果同一张表被别的 namespace 修改，比如多表关联的情况，或者被别的服务器修改，缓存并不会失效，读到的就是旧数据，因为它默认只存在本进程里。所以我一般不开它，需要缓存就显式地做。
      hint: 对每一级缓存，想想它由谁共享、被什么清空。
      clarification: 假设是 MyBatis 3 加 mybatis-spring，使用内置的缓存实现。
    key_points:
      - id: local
        weight: 3
        en:
          text: The first-level cache is on by default and is scoped to one SqlSession.
          also:
            - The same session remembers a query's result, so it is not run again.
            - The local cache lives in the SqlSession, which Spring ties to the transaction.
          wrong:
            - The first-level cache is off until you enable it in the settings.
            - The first-level cache belongs to the pooled connection and outlives the SqlSession.
          near:
            - There is a first level of caching involved here.
          explanation: Outside a transaction each call gets a new session, so nothing is reused.
          probe: Without the transaction, the log shows two statements. What accounts for the difference?
        zh:
          text: 一级缓存默认开启，作用范围是单个 SqlSession。
          also:
            - 同一个会话记住了查询结果，不会再查一遍。
            - 本地缓存是 SqlSession 级别的，Spring 把它和事务绑定。
          wrong:
            - 一级缓存默认是关的，要在配置里手动打开。
            - 一级缓存挂在连接池的连接上，SqlSession 关了它还在。
          near:
            - 这里涉及到一级缓存。
          explanation: 没有事务时每次调用都是新会话，也就不会复用。
          probe: 去掉事务后，日志里就有两条语句了，差别从何而来？
      - id: cleared
        weight: 2
        en:
          text: A session's own writes clear its first-level cache, but other sessions' writes do not.
          also:
            - It is emptied when you update or commit, and misses changes made by others.
            - Insert, update, delete, commit and rollback flush only the local cache of that session.
          wrong:
            - When another session commits a change, my session's first-level cache is cleared.
            - A session's own updates leave its first-level cache intact until it closes.
          near:
            - That cache does get cleared at certain points.
          explanation: A repeated query can return old data even at read committed.
          probe: Between the two queries the row is updated. When does the second query notice?
        zh:
          text: 会话自己的写操作会清空一级缓存，其他会话的写不会。
          also:
            - 自己更新或提交就清空，别人改的它不知道。
            - 增删改、commit 和 rollback 只 flush 当前 session 的缓存。
          wrong:
            - 别的会话一提交修改，我这个会话的一级缓存就会被清空。
            - 会话自己执行更新不会动一级缓存，要到关闭时才清。
          near:
            - 这个缓存在某些时候会被清掉。
          explanation: 即使是读已提交，重复的查询也可能返回旧数据。
          probe: 两次查询之间这一行被更新了，什么情况下第二次查询能察觉？
      - id: shared
        weight: 2
        en:
          text: The second-level cache is opt-in and shared between sessions in one mapper namespace.
          also:
            - You turn it on for a mapper, and all sessions use it.
            - The cache tag enables a namespace-scoped cache.
          wrong:
            - The second-level cache works for every mapper without any cache declaration.
            - The second-level cache is one global store that all namespaces share by default.
          near:
            - There is a second level with a different scope.
          explanation: Results enter it when the session commits or closes.
          probe: Which cache could serve a different request, and how far does it reach?
        zh:
          text: 二级缓存需要手动开启，在同一个 mapper 命名空间内跨会话共享。
          also:
            - 给某个 mapper 打开后，所有会话都能用。
            - 加 cache 标签，开启 namespace 级别的缓存。
          wrong:
            - 不用任何声明，二级缓存就对所有 mapper 生效。
            - 二级缓存默认是一份全局缓存，所有命名空间共用。
          near:
            - 还有个二级缓存，作用范围不一样。
          explanation: 会话提交或关闭时，结果才会写入其中。
          probe: 哪一级缓存能被另一个请求用到？它的范围有多大？
      - id: stale
        weight: 3
        en:
          text: Writes from another namespace or server do not invalidate the second-level cache.
          also:
            - A join goes stale when a different mapper updates one of its tables.
            - It is process-local and flushed by namespace, so a cluster reads stale data.
          wrong:
            - MyBatis tracks tables, so a write through any mapper invalidates cached joins on that table.
            - The default second-level cache broadcasts invalidations to the other servers.
          near:
            - The second-level cache has its pitfalls.
          explanation: It tracks statements, not tables.
          probe: '`OrderMapper` caches a join with users, and `UserMapper` renames a user. What do readers see?'
        zh:
          text: 其他命名空间或其他服务器的写入不会让二级缓存失效。
          also:
            - 别的 mapper 更新了关联的表，联表查询的缓存就旧了。
            - 它只在本进程、按 namespace 刷新，集群部署会读到脏数据。
          wrong:
            - MyBatis 会跟踪表，任何 mapper 写了这张表，相关的联表缓存都会失效。
            - 默认的二级缓存会把失效消息广播给其他服务器。
          near:
            - 二级缓存是有些坑的。
          explanation: 它跟踪的是语句，而不是表。
          probe: '`OrderMapper` 缓存了关联用户表的查询，`UserMapper` 改了用户名，读的人会看到什么？'
    misconceptions:
      - id: global-first
        point: local
        en:
          text: The first-level cache is shared by all sessions in the application.
          also:
            - Every request benefits from the same first-level cache.
          challenge: Would one transaction then see another's uncommitted results?
          correction: Each SqlSession has its own, and it ends with the session.
        zh:
          text: 一级缓存由应用里的所有会话共享。
          also:
            - 所有请求用的是同一个一级缓存。
          challenge: 那一个事务岂不是能看到另一个事务未提交的结果？
          correction: 每个 SqlSession 各有一份，会话结束它就没了。
    traps:
      - id: lookup-order
        weight: 2
        point: shared
        en:
          text: MyBatis checks the first-level cache before the second-level cache.
          also:
            - With both on, a query looks in the session's cache, then the namespace's, then the database.
          fact: MyBatis checks the second-level cache before the first-level cache.
          why: CachingExecutor wraps the executor that holds the local cache.
          check: With both caches on, which is consulted first?
          right: The second-level cache
          wrong: The first-level cache
        zh:
          text: MyBatis 先查一级缓存，再查二级缓存。
          also:
            - 两级都开的话，先看会话里的，再看命名空间的，最后查库。
          fact: MyBatis 先查二级缓存，再查一级缓存。
          why: CachingExecutor 包在持有一级缓存的执行器外面。
          check: 两级缓存都开启时，先查哪一个？
          right: 二级缓存
          wrong: 一级缓存
      - id: no-transaction-hit
        weight: 2
        point: local
        en:
          text: Under Spring, two mapper calls outside a transaction share the first-level cache.
          also:
            - Even with no transaction, repeating the query in the same method hits the session cache.
          fact: Under Spring, each mapper call outside a transaction gets a new SqlSession.
          why: The first-level cache goes away with each session.
          check: With no Spring transaction or second-level cache, how often does a repeated query run?
          right: On every call
          wrong: Only on the first call
        zh:
          text: 在 Spring 里，事务之外的两次 mapper 调用共用一级缓存。
          also:
            - 就算不开事务，同一个方法里再查一次也会命中会话缓存。
          fact: 在 Spring 里，事务之外的每次 mapper 调用都用新的 SqlSession。
          why: 会话一关，一级缓存也就没了。
          check: 没有 Spring 事务和二级缓存时，重复的查询会执行几次？
          right: 每次都执行
          wrong: 只执行第一次
      - id: returns-copy
        weight: 2
        point: local
        en:
          text: A first-level cache hit returns a copy of the cached object.
          also:
            - The second query hands back a fresh clone, so editing the first result doesn't affect it.
          fact: A first-level cache hit returns the very same object.
          why: Changing the first result also changes what the next query returns.
          check: What does a first-level cache hit return?
          right: The same instance
          wrong: A fresh copy
        zh:
          text: 一级缓存命中时返回的是对象的副本。
          also:
            - 第二次查拿到的是克隆出来的，改第一次的结果不会影响它。
          fact: 一级缓存命中时返回的是同一个对象。
          why: 改了第一次的结果，下一次查到的也跟着变。
          check: 一级缓存命中时返回什么？
          right: 同一个实例
          wrong: 一份新副本
      - id: cache-enabled-first
        weight: 2
        point: local
        en:
          text: Setting `cacheEnabled` to false turns off the first-level cache.
          also:
            - To stop the session cache, I just flip cacheEnabled off in the config.
          fact: Setting `cacheEnabled` to false turns off only the second-level cache.
          why: To limit the first level, set `localCacheScope` to STATEMENT.
          check: Which setting stops first-level hits between queries?
          right: localCacheScope=STATEMENT
          wrong: cacheEnabled=false
        zh:
          text: 把 `cacheEnabled` 设为 false 就能关闭一级缓存。
          also:
            - 不想要会话缓存，在配置里把 cacheEnabled 关掉就行。
          fact: 把 `cacheEnabled` 设为 false 只会关闭二级缓存。
          why: 要限制一级缓存，得把 `localCacheScope` 设为 STATEMENT。
          check: 哪个配置能让两次查询之间不再命中一级缓存？
          right: localCacheScope=STATEMENT
          wrong: cacheEnabled=false
      - id: evicts-row-only
        weight: 2
        point: cleared
        en:
          text: An update evicts only the affected entries from the first-level cache.
          also:
            - When I update one user, just that table's cached queries go and the rest stay.
          fact: An update clears the session's entire first-level cache.
          why: MyBatis does not track which rows or tables an entry depends on.
          check: How much of the first-level cache does an update clear?
          right: All of it
          wrong: Only related entries
        zh:
          text: 更新只会清掉一级缓存里受影响的条目。
          also:
            - 我更新一个用户，只有这张表的查询缓存失效，其他的还在。
          fact: 更新会清空该会话的整个一级缓存。
          why: MyBatis 不跟踪缓存条目依赖哪些行或表。
          check: 一次更新会清掉多少一级缓存？
          right: 全部清空
          wrong: 只清相关条目
      - id: second-immediate
        weight: 1
        point: shared
        en:
          text: Query results enter the second-level cache as soon as the query runs.
          also:
            - The moment my select returns, other sessions can hit it, even before I commit.
          fact: Query results enter the second-level cache when the session commits or closes.
          why: Holding them back keeps uncommitted data from other sessions.
          check: When can other sessions see a result in the second-level cache?
          right: After commit or close
          wrong: Right after the query
        zh:
          text: 查询一执行完，结果就进入二级缓存。
          also:
            - 我的 select 一返回，还没提交，别的会话就能命中了。
          fact: 会话提交或关闭时，查询结果才进入二级缓存。
          why: 先暂存起来，是为了不让其他会话读到未提交的数据。
          check: 其他会话什么时候能在二级缓存里看到结果？
          right: 提交或关闭之后
          wrong: 查询刚执行完
      - id: default-expiry
        weight: 1
        point: stale
        en:
          text: Second-level cache entries expire after a minute by default.
          also:
            - The staleness is bounded anyway, since a plain cache tag times out after sixty seconds.
          fact: Second-level cache entries have no time limit by default.
          why: Timed clearing happens only if you set `flushInterval`.
          check: What time limit does a plain `<cache/>` put on entries?
          right: No time limit
          wrong: Sixty seconds
        zh:
          text: 二级缓存的条目默认一分钟后过期。
          also:
            - 脏也脏不了多久，光写个 cache 标签，六十秒就自动失效了。
          fact: 二级缓存的条目默认没有过期时间。
          why: 设置了 `flushInterval` 才会按时间清空。
          check: 只写 `<cache/>` 时，条目多久过期？
          right: 不按时间过期
          wrong: 六十秒
    stretch:
      en:
        probe: You modify the object from the first query without saving it. What does the second query return?
        text: It returns the same modified object, because the local cache stores references.
        also:
          - You get the same instance back, with your changes in it.
        explanation: Setting `localCacheScope` to STATEMENT avoids that.
      zh:
        probe: 你修改了第一次查询返回的对象，但没有保存。第二次查询会返回什么？
        text: 返回被改过的同一个对象，因为一级缓存存的是引用。
        also:
          - 拿到的是同一个实例，带着你的修改。
        explanation: 把 `localCacheScope` 设为 STATEMENT 可以避免。

  - slug: mybatis-bulk-copy
    level: 4
    parent: mybatis-mapper-proxy
    tags: [java, mybatis, mysql, performance, style-china-internet, style-enterprise]
    en:
      text: A MyBatis job reads five million MySQL rows into a list and inserts the transformed rows one at a time. It runs out of memory, and with less data it takes hours. How would you rework both halves?
      model_answer: >-
        For reading, I would stop building a list, and either page by primary key or stream with a Cursor or
        ResultHandler. Streaming also needs the driver's help, because Connector/J buffers the whole result
        unless the fetch size is `Integer.MIN_VALUE` or cursor fetching is enabled. For writing, I would use
        the BATCH executor with `rewriteBatchedStatements`, or a multi-row insert, to cut the round trips. I
        would flush and commit every thousand rows or so, which bounds both the pending batch and the
        transaction. Recording the last key lets the job resume after a failure.
      hint: Find each place where rows pile up, and count the trips to the server.
      clarification: The transformation has to run in Java, and the driver is MySQL Connector/J.
    zh:
      text: 一个 MyBatis 任务把 MySQL 里五百万行数据读进一个 List，转换后再逐条插入。结果内存溢出，数据少一些时也要跑几个小时。读和写这两半你会怎么改？
      model_answer: >-
        读的一侧不再构造整个 List，要么按主键分页，要么用 Cursor 或 ResultHandler 流式处理。流式还需要驱动配合，Connector/J 默认会把整个结果集读进内存，除非把 fetchSize 设为 `Integer.MIN_VALUE` 或者开启游标读取。写的一侧用 BATCH 执行器并打开 `rewriteBatchedStatements`，或者用多行插入，减少网络往返。每一千行左右 flush 并提交一次，让积压的批次和事务都有上限。再记下最后处理的主键，失败后就能续跑。
      hint: 找出数据在哪些地方堆积，再数一数和服务器交互了多少次。
      clarification: 转换必须在 Java 里做，驱动是 MySQL Connector/J。
    key_points:
      - id: stream
        weight: 3
        en:
          text: Read incrementally with a Cursor, a ResultHandler or pages by primary key.
          also:
            - Handle the rows a few at a time instead of loading them all.
            - Use a streaming query or keyset pagination.
          wrong:
            - Returning a List is fine, because MyBatis loads its elements lazily as you iterate.
            - A ResultHandler is called once, with the complete list of rows.
          near:
            - The reading side needs to be more careful with memory.
          explanation: Memory then depends on the chunk rather than the table.
          probe: What would the select method return instead of a list, or how would you call it?
        zh:
          text: 用 Cursor、ResultHandler 或按主键分页，逐步读取。
          also:
            - 一次处理一小批，不要全部加载。
            - 用流式查询，或者按 id 做 keyset 分页。
          wrong:
            - 返回 List 没问题，MyBatis 会在遍历时才懒加载元素。
            - ResultHandler 只回调一次，传进来的是完整的结果列表。
          near:
            - 读的这一侧得更注意内存。
          explanation: 这样内存只取决于批次大小，而不是表的大小。
          probe: 查询方法不返回整个列表的话，应该返回什么，或者怎么调用？
      - id: driver
        weight: 2
        en:
          text: The MySQL driver buffers the whole result unless the fetch size is configured for streaming.
          also:
            - By default the driver still pulls every row into memory.
            - Set fetchSize to Integer.MIN_VALUE, or enable useCursorFetch.
          wrong:
            - Connector/J streams rows by default, so returning a Cursor is all it takes.
            - Connector/J fetches ten rows at a time unless you raise the fetch size.
          near:
            - The driver has a part to play as well.
          explanation: MyBatis can stream only what the driver streams.
          probe: You switch to a Cursor, and memory still fills before the first row arrives. Why?
        zh:
          text: 不配置流式的 fetchSize，MySQL 驱动会缓存整个结果集。
          also:
            - 驱动默认还是会把所有行拉到内存里。
            - 把 fetchSize 设成 Integer.MIN_VALUE，或者开启 useCursorFetch。
          wrong:
            - Connector/J 默认就是流式读取，返回 Cursor 就够了。
            - 不调大 fetchSize 的话，Connector/J 每次只取十行。
          near:
            - 驱动在这里也有影响。
          explanation: 驱动不流式返回，MyBatis 也流式不了。
          probe: 换成 Cursor 之后，第一行还没拿到内存就满了，为什么？
      - id: batch
        weight: 3
        en:
          text: Batch the inserts with the BATCH executor or multi-row statements to cut round trips.
          also:
            - Send many rows at once rather than one by one.
            - Use ExecutorType.BATCH with rewriteBatchedStatements, or foreach values.
          wrong:
            - The BATCH executor is faster because it runs the inserts on parallel threads.
            - The default executor batches inserts automatically once they're in one transaction.
          near:
            - Inserting like this is clearly inefficient.
          explanation: Single inserts spend most of their time on the network and on commits.
          probe: The database is nearly idle while the inserts crawl. How do you speed them up?
        zh:
          text: 用 BATCH 执行器或多行语句批量插入，减少网络往返。
          also:
            - 一次发很多行，不要一条一条插。
            - 用 ExecutorType.BATCH 加 rewriteBatchedStatements，或者 foreach 拼 values。
          wrong:
            - BATCH 执行器快，是因为它用多个线程并行插入。
            - 只要放在同一个事务里，默认执行器就会自动把插入合成一批。
          near:
            - 这样插入显然效率不高。
          explanation: 逐条插入的时间大多花在网络和提交上。
          probe: 插入非常慢，数据库却很闲，你怎么提速？
      - id: chunks
        weight: 2
        en:
          text: Flush and commit in bounded chunks rather than in one huge batch.
          also:
            - Commit every thousand rows or so.
            - Call flushStatements regularly and avoid one long transaction.
          wrong:
            - Queue all five million inserts and flush once, since pending batches take no memory.
            - The BATCH executor flushes and commits by itself every thousand rows.
          near:
            - It's worth thinking about when to commit.
          explanation: Pending statements take memory, and a huge transaction is slow to replicate or undo.
          probe: Would you send all five million rows in one go? How would you decide?
        zh:
          text: 分批刷新并提交，不要攒成一个巨大的批次。
          also:
            - 每一千行左右提交一次。
            - 定期 flushStatements，避免大事务。
          wrong:
            - 五百万条全攒着最后刷一次就行，待执行的批次不占内存。
            - BATCH 执行器每一千行会自动刷新并提交。
          near:
            - 什么时候提交值得考虑一下。
          explanation: 积压的语句占内存，大事务的复制和回滚也都很慢。
          probe: 你会把五百万行一次性发出去吗？怎么把握？
    misconceptions:
      - id: row-bounds
        point: stream
        en:
          text: RowBounds adds a LIMIT to the SQL, so the database returns only one page.
          also:
            - MyBatis's built-in paging is done in the database.
          challenge: What SQL would you see in the log for page one thousand?
          correction: Without a plug-in, RowBounds leaves the SQL unchanged and skips rows on the client.
        zh:
          text: RowBounds 会给 SQL 加上 LIMIT，数据库只返回一页。
          also:
            - MyBatis 自带的分页是物理分页。
          challenge: 查第一千页时，你在日志里会看到什么样的 SQL？
          correction: 没有插件时，RowBounds 不改 SQL，只是在客户端跳过一些行。
    traps:
      - id: positive-fetch-size
        weight: 3
        point: driver
        en:
          text: A fetch size of 1,000 alone makes Connector/J stream results.
          also:
            - I just put fetchSize 1000 on the select, no URL options, and MySQL sends it in pieces.
          fact: A positive fetch size works in Connector/J only with `useCursorFetch=true`.
          why: Without it the driver buffers everything, unless the fetch size is `Integer.MIN_VALUE`.
          check: With default URL options, what does a fetch size of 1,000 do?
          right: Still loads every row
          wrong: Loads 1,000 at a time
        zh:
          text: 只把 fetchSize 设成 1000，Connector/J 就会流式读取。
          also:
            - select 上加个 fetchSize 1000，连接串不用动，MySQL 就分批返回了。
          fact: 正数的 fetchSize 要配合 `useCursorFetch=true` 才在 Connector/J 里生效。
          why: 否则除非设成 `Integer.MIN_VALUE`，驱动都会缓存全部结果。
          check: 连接参数保持默认时，fetchSize 设为 1000 有什么效果？
          right: 仍然全部加载
          wrong: 每次加载一千行
      - id: rewrite-default
        weight: 2
        point: batch
        en:
          text: Connector/J rewrites batches into multi-row inserts by default.
          also:
            - Switch to BATCH and the driver merges them into one INSERT without any extra option.
          fact: Connector/J rewrites batches only with `rewriteBatchedStatements=true`.
          why: Otherwise it still sends the statements one at a time.
          check: How does Connector/J send a batch of inserts by default?
          right: One statement at a time
          wrong: As one multi-row insert
        zh:
          text: Connector/J 默认会把批次改写成多行插入。
          also:
            - 换成 BATCH 以后，不加任何参数，驱动就会合成一条 INSERT。
          fact: 设置 `rewriteBatchedStatements=true`，Connector/J 才会改写批次。
          why: 否则语句仍是一条一条发送的。
          check: Connector/J 默认怎么发送一批插入？
          right: 逐条发送
          wrong: 合成一条多行插入
      - id: offset-constant
        weight: 2
        point: stream
        en:
          text: LIMIT with OFFSET costs the same on every page.
          also:
            - I page with offset, and MySQL jumps straight to row four million.
          fact: LIMIT with OFFSET gets slower as the offset grows.
          why: MySQL reads and discards the skipped rows, whereas a key condition seeks directly.
          check: What does MySQL do with rows before the offset?
          right: Reads and discards them
          wrong: Jumps over them directly
        zh:
          text: LIMIT 加 OFFSET 分页，每一页的开销都一样。
          also:
            - 我用 offset 翻页，MySQL 能直接跳到第四百万行。
          fact: LIMIT 加 OFFSET 分页，偏移越大越慢。
          why: MySQL 要读出再丢弃前面的行，按主键过滤则能直接定位。
          check: MySQL 怎么处理 offset 之前的行？
          right: 读出来再丢掉
          wrong: 直接跳过不读
      - id: same-connection
        weight: 2
        point: driver
        en:
          text: A MySQL connection can run inserts while streaming a result row by row.
          also:
            - With the MIN_VALUE stream still open, I write the batches on that same connection.
          fact: A MySQL connection streaming row by row is busy until the result is finished or closed.
          why: The writes need a second connection.
          check: Where can inserts run during an `Integer.MIN_VALUE` stream?
          right: On a separate connection
          wrong: On the streaming connection
        zh:
          text: MySQL 连接在逐行流式读取时，还能同时执行插入。
          also:
            - MIN_VALUE 的流开着，我就在同一条连接上批量写。
          fact: 逐行流式读取的 MySQL 连接，读完或关闭结果前不能执行别的语句。
          why: 写入需要另一条连接。
          check: 用 `Integer.MIN_VALUE` 流式读取期间，插入能在哪执行？
          right: 另一条连接上
          wrong: 正在读的连接上
      - id: cursor-after-close
        weight: 2
        point: stream
        en:
          text: A MyBatis Cursor can be read after its SqlSession closes.
          also:
            - The mapper returns the Cursor and I loop over it later, with no transaction or open session.
          fact: A MyBatis Cursor can be read only while its SqlSession is open.
          why: Outside a transaction, Spring closes the session when the mapper call returns.
          check: What happens to a Cursor when its session closes?
          right: It is closed too
          wrong: It stays readable
        zh:
          text: SqlSession 关闭后，MyBatis 的 Cursor 还能继续读。
          also:
            - mapper 把 Cursor 返回来，我之后再遍历，不用事务也不用保持会话。
          fact: MyBatis 的 Cursor 只能在 SqlSession 打开期间读取。
          why: 没有事务时，mapper 调用一返回 Spring 就关闭会话。
          check: 会话关闭后 Cursor 会怎样？
          right: 一起被关闭
          wrong: 仍然可以读
      - id: flush-commits
        weight: 2
        point: chunks
        en:
          text: '`flushStatements` commits the transaction.'
          also:
            - Each time I flush the batch, those rows are committed and can't be rolled back.
          fact: '`flushStatements` executes the pending batch without committing it.'
          why: The transaction keeps growing until you commit.
          check: What state are rows in after `flushStatements` inside a transaction?
          right: Sent but uncommitted
          wrong: Sent and committed
        zh:
          text: '`flushStatements` 会提交事务。'
          also:
            - 每 flush 一次，这批数据就算提交了，回滚不了。
          fact: '`flushStatements` 只执行积攒的批次，不提交事务。'
          why: 不调用 commit，事务就会一直变大。
          check: 事务里调用 `flushStatements` 后，这些行是什么状态？
          right: 已发送但未提交
          wrong: 已发送且已提交
      - id: foreach-unlimited
        weight: 2
        point: batch
        en:
          text: A multi-row INSERT built with `foreach` has no size limit.
          also:
            - You can foreach any number of rows into one statement and MySQL will take it.
          fact: A multi-row INSERT built with `foreach` must fit within `max_allowed_packet`.
          why: Huge statements also cost a lot of memory to build and parse.
          check: What caps the size of one multi-row INSERT in MySQL?
          right: The maximum packet size
          wrong: Only the free disk space
        zh:
          text: 用 `foreach` 拼的多行 INSERT 没有大小限制。
          also:
            - 多少行都可以 foreach 进一条语句，MySQL 都能收。
          fact: 用 `foreach` 拼的多行 INSERT 不能超过 `max_allowed_packet`。
          why: 超大的语句拼接和解析起来也很耗内存。
          check: MySQL 里一条多行 INSERT 的大小受什么限制？
          right: 最大数据包大小
          wrong: 只受磁盘空间限制
    stretch:
      en:
        probe: While you stream the rows, inserts on the same connection fail. Why?
        text: A streaming result occupies its connection until it is fully read, so write on a second connection.
        also:
          - The connection is busy with the open result set; use a separate session.
        explanation: In row-by-row streaming, the protocol allows no other statement until the result ends.
      zh:
        probe: 流式读取的过程中，在同一个连接上插入会失败，为什么？
        text: 流式结果集在读完之前一直占着连接，写入要用另一个连接。
        also:
          - 连接被没关闭的 ResultSet 占用了，得另开一个 session。
        explanation: 逐行流式读取时，协议不允许在结果结束前执行别的语句。
