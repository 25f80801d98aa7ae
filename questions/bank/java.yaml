topic: java
questions:
  - slug: java-equality
    level: 1
    tags: [java, style-china-internet, style-enterprise]
    en:
      text: In Java, what is the difference between `==` and `equals`, and why does comparing strings with `==` sometimes appear to work?
      model_answer: >-
        On objects, `==` asks whether two references point to the very same object, while on primitives it
        compares the values. `equals` is a method that classes such as String override to compare contents;
        the version inherited from Object just checks identity. Using `==` on strings sometimes works because
        identical literals are interned in the string pool and so share one object. A string read from a
        request or built at run time is normally a different object, so the same test then fails. I always use
        `equals`, or `Objects.equals` if either side may be null.
      hint: Think about what a variable of a class type really holds.
      clarification: Use two strings with the same characters as your example.
    zh:
      text: Java 里 `==` 和 `equals` 有什么区别？为什么用 `==` 比较字符串有时看起来也是对的？
      model_answer: >-
        对于对象，`==` 判断的是两个引用是否指向同一个对象，对于基本类型才是比较值。`equals` 是个方法，String 这样的类会重写它来比较内容，从 Object 继承的默认实现仍然只比较引用。用 `==` 比字符串有时成立，是因为相同的字面量在字符串常量池里共用一个对象。从请求里读到的或者运行时拼出来的字符串通常是另一个对象，同样的判断就不成立了。所以我总是用 `equals`，可能为 null 时用 `Objects.equals`。
      hint: 想想类类型的变量里实际存的是什么。
      clarification: 可以拿两个字符完全相同的字符串举例。
    key_points:
      - id: identity
        weight: 3
        en:
          text: For objects, `==` compares references, testing whether they are the same object.
          also:
            - It checks whether both point to the same place in memory.
            - The operator tests reference identity.
          wrong:
            - On objects, == compares the values of their fields.
            - On objects, == is true whenever the two hash codes match.
          near:
            - The == operator needs some care with objects.
          explanation: A variable of a class type holds a reference, and that is what gets compared.
          probe: Why is `new String("a") == new String("a")` false?
        zh:
          text: 对于对象，`==` 比较的是引用，即是否为同一个对象。
          also:
            - 双等号比的是内存地址。
            - 这个运算符判断的是 reference 是否相同。
          wrong:
            - 对于对象，== 比较的是各个字段的值。
            - 对于对象，只要 hashCode 相同，== 就是 true。
          near:
            - 对象用 == 比较时要小心。
          explanation: 类类型的变量存的是引用，被比较的正是它。
          probe: 为什么 `new String("a") == new String("a")` 是 false？
      - id: content
        weight: 3
        en:
          text: '`equals` compares contents when the class overrides it, as String does.'
          also:
            - The equals method checks whether the values are the same.
            - An overridden equals defines logical equality.
          wrong:
            - String's equals compares memory addresses rather than characters.
            - String's equals just compares the two hash codes, without looking at the characters.
          near:
            - equals is a method that every object has.
          explanation: Each class decides what it means for two instances to be equal.
          probe: How would you check that two strings hold the same text, and what does that check look at?
        zh:
          text: 类重写 `equals` 之后，它比较的是内容，String 就是如此。
          also:
            - equals 看的是值是否一样。
            - override 之后的 equals 定义了逻辑相等。
          wrong:
            - String 的 equals 比较的是内存地址，不是字符。
            - String 的 equals 只比两边的哈希值，不看字符。
          near:
            - equals 是每个对象都有的方法。
          explanation: 两个实例怎样才算相等，由类自己决定。
          probe: 怎么判断两个字符串的文字相同？这种判断看的是什么？
      - id: pool
        weight: 2
        en:
          text: Identical string literals share one object in the string pool.
          also:
            - Java reuses the same object for the same literal.
            - Literals are interned, so their references match.
          wrong:
            - It sometimes works because Java overloads == to compare short strings by content.
            - Every string, including ones read from input, is automatically shared through the pool.
          near:
            - The JVM gives strings some special treatment.
          explanation: Strings are immutable, so sharing them is safe.
          probe: With `a = "hi"` and `b = "hi"`, how many objects exist, and why?
        zh:
          text: 相同的字符串字面量在常量池中共用一个对象。
          also:
            - 写死的相同字符串会被复用。
            - 字面量会被 intern，所以引用相同。
          wrong:
            - 有时能成立，是因为 Java 重载了 ==，短字符串会按内容比较。
            - 所有字符串都会自动在常量池里共用，从输入读到的也一样。
          near:
            - JVM 对字符串有一些特殊处理。
          explanation: 字符串不可变，共享是安全的。
          probe: 写了 `a = "hi"` 和 `b = "hi"`，一共有几个对象？为什么？
    misconceptions:
      - id: always-content
        point: content
        en:
          text: The equals method automatically compares the fields of any class.
          also:
            - Any two objects with the same fields are equal without overriding anything.
          challenge: What does it return for two instances of a plain class that you wrote with no methods?
          correction: '`Object.equals` tests identity. A class must override it, or be a record, to compare fields.'
        zh:
          text: 任何类的 equals 都会自动比较字段。
          also:
            - 不用重写，字段相同的两个对象就相等。
          challenge: 你自己写一个没有任何方法的普通类，两个实例调用它会返回什么？
          correction: '`Object.equals` 比较的是引用，类要重写它或者声明成 record，才会比较字段。'
    traps:
      - id: new-string-pooled
        weight: 2
        point: pool
        en:
          text: new String("a") returns the pooled object if one exists.
          also:
            - Even with new, you get the same instance as the literal when it's already pooled.
          fact: new String("a") creates a separate object each time.
          why: Calling intern() on it gives you the pooled instance.
          check: What is new String("a") == "a"?
          right: 'False'
          wrong: 'True'
        zh:
          text: 常量池里已有时，new String("a") 会返回池里的对象。
          also:
            - 就算用 new，池里有的话拿到的还是字面量那个实例。
          fact: new String("a") 每次都会创建一个新对象。
          why: 调用 intern() 才能拿到池里的实例。
          check: new String("a") == "a" 的结果是什么？
          right: 'false'
          wrong: 'true'
      - id: integer-by-value
        weight: 2
        point: identity
        en:
          text: == compares two Integer objects by numeric value.
          also:
            - Two Integers get unboxed for double equals, so any number is safe.
          fact: == compares two Integer objects by reference.
          why: It seems to work from -128 to 127 because those boxes are cached.
          check: What does == compare when both sides are Integer?
          right: The references
          wrong: The numbers
        zh:
          text: == 比较两个 Integer 对象时比的是数值。
          also:
            - 两个 Integer 用双等号会自动拆箱，多大的数都没问题。
          fact: == 比较两个 Integer 对象时比的是引用。
          why: -128 到 127 看起来正常，是因为这些对象被缓存了。
          check: 两边都是 Integer 时 == 比较什么？
          right: 引用
          wrong: 数值
      - id: literal-concat
        weight: 1
        point: pool
        en:
          text: Concatenating two string literals creates a new object at run time.
          also:
            - Write "a" plus "b" and it's a different object from "ab".
          fact: Concatenated string literals are folded and pooled like one literal.
          why: The compiler evaluates constant expressions.
          check: When is "a" + "b" evaluated?
          right: At compile time
          wrong: At run time
        zh:
          text: 两个字符串字面量拼接会在运行时创建新对象。
          also:
            - 写 "a" 加 "b"，得到的跟 "ab" 不是同一个对象。
          fact: 字面量拼接会被折叠，和单个字面量一样进常量池。
          why: 常量表达式由编译器直接求值。
          check: '"a" + "b" 在什么时候求值？'
          right: 编译期
          wrong: 运行时
      - id: variable-concat
        weight: 2
        point: pool
        en:
          text: Strings concatenated from non-constant variables are interned automatically.
          also:
            - If I join two variables at run time, the result reuses the pooled copy.
          fact: Concatenating non-constant variables normally makes a new, unpooled string.
          why: That is why == fails on strings built at run time.
          check: What does joining two non-empty, non-constant strings produce?
          right: A new string object
          wrong: The pooled string object
        zh:
          text: 由非常量变量拼接出的字符串会自动入池。
          also:
            - 运行时把两个变量拼起来，结果会复用池里那一份。
          fact: 非常量变量拼接通常得到一个不在池里的新字符串。
          why: 所以运行时构造的字符串用 == 会失败。
          check: 拼接两个非空的非常量字符串会得到什么？
          right: 新的字符串对象
          wrong: 池里的字符串对象
      - id: null-receiver
        weight: 2
        point: content
        en:
          text: Calling equals on a null reference returns false.
          also:
            - a.equals(b) is fine when a is null; you just get false.
          fact: Calling equals on a null reference throws NullPointerException.
          why: Objects.equals handles null on either side.
          check: What does a.equals(b) do when a is null?
          right: Throws an exception
          wrong: Returns false
        zh:
          text: 在 null 引用上调用 equals 会返回 false。
          also:
            - a 是 null 时 a.equals(b) 也没事，就是得到 false。
          fact: 在 null 引用上调用 equals 会抛 NullPointerException。
          why: Objects.equals 才能处理任意一边为 null。
          check: a 为 null 时 a.equals(b) 会怎样？
          right: 抛出异常
          wrong: 返回 false
      - id: pool-in-metaspace
        weight: 1
        point: pool
        en:
          text: In Java 8, pooled strings are stored in Metaspace.
          also:
            - The string pool moved into Metaspace when PermGen went away.
          fact: In Java 8, pooled strings are stored on the heap.
          why: HotSpot moved them there in Java 7.
          check: Where does Java 8 HotSpot keep interned String objects?
          right: On the heap
          wrong: In Metaspace
        zh:
          text: Java 8 中，字符串常量池里的对象存放在元空间。
          also:
            - 永久代去掉以后，字符串池就搬到元空间了。
          fact: Java 8 中，字符串常量池里的对象存放在堆上。
          why: HotSpot 在 Java 7 就把它们移到了堆里。
          check: Java 8 的 HotSpot 把入池的 String 对象放在哪里？
          right: 堆上
          wrong: 元空间
      - id: array-equals
        weight: 2
        point: content
        en:
          text: Calling equals on a Java array compares its elements.
          also:
            - 'Arrays work like strings here: dot-equals checks what''s inside.'
          fact: Calling equals on a Java array compares identity.
          why: Use Arrays.equals to compare the elements.
          check: What does a.equals(b) compare for two int arrays?
          right: The references
          wrong: The elements
        zh:
          text: 在 Java 数组上调用 equals 会比较元素。
          also:
            - 数组跟字符串一样，点 equals 就是比里面的内容。
          fact: 在 Java 数组上调用 equals 比较的是引用。
          why: 比较元素要用 Arrays.equals。
          check: 两个 int 数组的 a.equals(b) 比较什么？
          right: 引用
          wrong: 元素
    stretch:
      en:
        probe: Two `Integer` variables holding 100 compare true with `==`, but at 1000 they do not. Why?
        text: Autoboxing reuses cached Integer objects from -128 to 127 by default.
        also:
          - Small values come from the Integer cache, and larger ones are new objects.
        explanation: Boxing calls `Integer.valueOf`, and `==` still compares references.
      zh:
        probe: 两个值为 100 的 `Integer` 用 `==` 比较是 true，换成 1000 就不是了，为什么？
        text: 自动装箱默认会复用 -128 到 127 之间缓存的 Integer 对象。
        also:
          - 小整数走 IntegerCache，大的是新对象。
        explanation: 装箱调用的是 `Integer.valueOf`，而 `==` 比较的仍是引用。

  - slug: java-equals-hashcode
    level: 2
    parent: java-equality
    tags: [java, collections, style-enterprise, style-china-internet]
    en:
      text: A class overrides `equals` but not `hashCode`, and a `HashSet` of its objects ends up holding duplicates. Why, and how should the two methods be written?
      model_answer: >-
        The class breaks the contract that objects which are equal must return the same hash code. A HashSet
        first uses the hash to pick a bucket, and only calls `equals` on entries whose hash matches. With the
        inherited identity hash, two equal objects almost always get different hashes, so they are never
        compared and both are added. The fix is to override both methods together, based on the same fields,
        for example with `Objects.hash` or by using a record. The reverse is not required: unequal objects may
        share a hash, which is just a collision.
      hint: Follow what `add` does before it decides that an element is new.
      clarification: The objects have identical fields, and only one thread is involved.
    zh:
      text: 一个类重写了 `equals` 却没有重写 `hashCode`，把它的对象放进 `HashSet` 后出现了重复。为什么？这两个方法应该怎么写？
      model_answer: >-
        它违反了约定：相等的对象必须返回相同的哈希值。HashSet 先用哈希值定位桶，哈希值一致才会调用 `equals`。继承来的 hashCode 是按对象身份生成的，两个相等的对象几乎总是得到不同的值，根本没机会比较，就都被放进去了。正确的做法是两个方法一起重写，并且基于同一组字段，比如用 `Objects.hash`，或者直接用 record。反过来不要求成立，不相等的对象哈希值可以相同，那只是冲突。
      hint: 顺着 `add` 走一遍，看它怎么认定一个元素是新的。
      clarification: 这些对象的字段完全相同，而且只有一个线程。
    key_points:
      - id: contract
        weight: 3
        en:
          text: Objects that are equal must have the same hash code.
          also:
            - If equals says true, the hashes have to match.
            - The equals and hashCode contract requires consistent results.
          wrong:
            - The contract says that unequal objects must return different hash codes.
            - The contract lets equal objects have different hash codes, provided each is stable.
          near:
            - There is a contract between the two methods.
          explanation: Every hash-based collection relies on this rule.
          probe: What rule links the two methods?
        zh:
          text: 相等的对象必须有相同的哈希值。
          also:
            - equals 为 true，hash 就得一样。
            - equals 和 hashCode 的契约要求两者一致。
          wrong:
            - 约定要求不相等的对象必须返回不同的哈希值。
            - 约定允许相等的对象哈希值不同，只要各自稳定就行。
          near:
            - 这两个方法之间是有约定的。
          explanation: 所有基于哈希的集合都依赖这条规则。
          probe: 这两个方法之间有什么约定？
      - id: lookup
        weight: 3
        en:
          text: A HashSet picks the bucket by hash code before it calls `equals`.
          also:
            - The two objects land in different slots, so they are never compared.
            - Different identity hashes mean that the lookup never reaches equals.
          wrong:
            - HashSet calls equals on every element first, and then checks the hash.
            - HashSet spots duplicates by hash code alone and does not call equals.
          near:
            - The way HashSet finds elements matters here.
          explanation: Skipping entries with other hashes is what makes the set fast.
          probe: What steps does the set take to decide whether it already has an element?
        zh:
          text: HashSet 先按哈希值定位桶，然后才调用 `equals`。
          also:
            - 两个对象落到了不同的位置，根本不会被比较。
            - 默认的 hashCode 不同，查找走不到 equals 那一步。
          wrong:
            - HashSet 先对所有元素调用 equals，再去看哈希值。
            - HashSet 只靠哈希值判重，不会调用 equals。
          near:
            - 这跟 HashSet 查找元素的方式有关。
          explanation: 跳过哈希值不同的元素，正是它快的原因。
          probe: 这个集合判断某个元素是否已经存在，要经过哪几步？
      - id: same-fields
        weight: 2
        en:
          text: Override both methods together, using the same fields.
          also:
            - Compute the hash from whatever equals compares.
            - Use Objects.hash over those fields, or make it a record.
          wrong:
            - hashCode should include extra fields that equals ignores, to spread the values better.
            - The fix is to override hashCode and simply return Object's identity hash.
          near:
            - Both methods need to be written with care.
          explanation: The same inputs then give the same hash.
          probe: For a `Point` with `x` and `y`, what would you write?
        zh:
          text: 两个方法要一起重写，并使用相同的字段。
          also:
            - equals 比哪些字段，就用哪些字段算哈希。
            - 对这些字段调用 Objects.hash，或者改成 record。
          wrong:
            - hashCode 应该多用几个 equals 不比较的字段，分布更均匀。
            - 修法是重写 hashCode，里面直接返回 Object 默认的哈希值。
          near:
            - 两个方法都得认真写。
          explanation: 输入相同，哈希值自然相同。
          probe: 对于有 `x` 和 `y` 的 `Point`，你会怎么写？
    misconceptions:
      - id: unique-hash
        point: contract
        en:
          text: Two objects with the same hash code must be equal.
          also:
            - A hash code uniquely identifies an object.
          challenge: How many possible strings are there, and how many `int` values?
          correction: Collisions are allowed. Equal objects need equal hashes, but not the other way round.
        zh:
          text: 哈希值相同的两个对象一定相等。
          also:
            - hashCode 能唯一标识一个对象。
          challenge: 字符串一共有多少种可能？`int` 又有多少个取值？
          correction: 冲突是允许的。相等则哈希值相同，反过来不成立。
    traps:
      - id: default-hash-fields
        weight: 3
        point: contract
        en:
          text: Object's default hashCode is computed from the object's fields.
          also:
            - If you don't override it, Java hashes all the field values for you.
          fact: Object's default hashCode is tied to the object's identity.
          why: Two instances with the same fields almost always hash differently.
          check: What is Object's default hashCode based on?
          right: The object's identity
          wrong: The object's fields
        zh:
          text: Object 默认的 hashCode 是根据字段算出来的。
          also:
            - 不重写的话，Java 会拿所有字段的值帮你算哈希。
          fact: Object 默认的 hashCode 只跟对象身份有关。
          why: 字段相同的两个实例，哈希值几乎总是不同。
          check: Object 默认的 hashCode 取决于什么？
          right: 对象的身份
          wrong: 对象的字段
      - id: mutation-rehashes
        weight: 2
        point: lookup
        en:
          text: HashSet moves an element when its hashed fields change.
          also:
            - If I edit a field later, the set just rehashes it into the right bucket.
          fact: HashSet leaves a mutated element under its old hash.
          why: Later contains and remove calls can fail to find it.
          check: What does HashSet do when an element's hashed field changes?
          right: Leaves it where it was
          wrong: Moves it to a new bucket
        zh:
          text: 元素参与哈希的字段变了，HashSet 会挪动它。
          also:
            - 之后改了字段，集合会自动重新哈希到正确的桶。
          fact: 元素被修改后，HashSet 仍按旧的哈希值存放它。
          why: 之后的 contains 和 remove 可能找不到它。
          check: 元素参与哈希的字段变了，HashSet 会怎么做？
          right: 留在原来的桶
          wrong: 移到新的桶
      - id: constant-hash-illegal
        weight: 2
        point: contract
        en:
          text: A constant hashCode breaks the equals and hashCode contract.
          also:
            - Return 1 for everything and the set starts giving wrong answers.
          fact: A constant hashCode obeys the contract but is slow.
          why: Everything shares one bucket, and equals still tells the objects apart.
          check: What suffers if hashCode returns a constant?
          right: Performance
          wrong: Correctness
        zh:
          text: hashCode 返回常量会违反约定。
          also:
            - 全都返回 1 的话，集合的判重结果就错了。
          fact: hashCode 返回常量符合约定，只是很慢。
          why: 所有元素挤在一个桶里，equals 仍能区分它们。
          check: hashCode 返回常量会损害什么？
          right: 性能
          wrong: 正确性
      - id: equals-own-type
        weight: 2
        point: same-fields
        en:
          text: A method equals(User other) overrides Object's equals.
          also:
            - I declare the parameter as my own class, and HashSet picks that up.
          fact: A method equals(User other) only overloads Object's equals.
          why: Collections call the version that takes Object.
          check: Which parameter type must equals have for HashSet to use it?
          right: Object
          wrong: The class itself
        zh:
          text: equals(User other) 重写了 Object 的 equals。
          also:
            - 参数直接声明成自己的类，HashSet 就会调到它。
          fact: equals(User other) 只是重载，没有重写。
          why: 集合调用的是参数为 Object 的版本。
          check: 要让 HashSet 用到，equals 的参数应是什么类型？
          right: Object
          wrong: 当前类
      - id: add-replaces
        weight: 1
        point: lookup
        en:
          text: HashSet.add replaces an existing equal element.
          also:
            - Add an equal object and the new instance takes the old one's place.
          fact: HashSet.add keeps the existing equal element and returns false.
          why: The set is left unchanged.
          check: Which instance remains after adding a duplicate to a HashSet?
          right: The original one
          wrong: The new one
        zh:
          text: HashSet.add 会替换已有的相等元素。
          also:
            - 再加一个相等的对象，新实例就把旧的顶掉了。
          fact: HashSet.add 会保留已有的相等元素，并返回 false。
          why: 集合的内容不会变化。
          check: 往 HashSet 加入重复元素后，留下的是哪个实例？
          right: 原来那个
          wrong: 新加那个
      - id: treeset-hash
        weight: 1
        en:
          text: TreeSet detects duplicates through hashCode and equals.
          also:
            - A TreeSet has the same issue, since it also relies on the hash.
          fact: TreeSet detects duplicates through compareTo or its Comparator.
          why: Elements that compare as zero count as the same.
          check: How does a TreeSet recognise a duplicate?
          right: By its comparison result
          wrong: By hashCode and equals
        zh:
          text: TreeSet 靠 hashCode 和 equals 判重。
          also:
            - 换成 TreeSet 也是这个问题，它同样依赖哈希值。
          fact: TreeSet 靠 compareTo 或 Comparator 判重。
          why: 比较结果为 0 就算同一个元素。
          check: TreeSet 怎么识别重复元素？
          right: 看比较器的结果
          wrong: 看 hashCode 和 equals
      - id: hash-changes-on-gc
        weight: 1
        en:
          text: An object's default hashCode changes when GC moves it.
          also:
            - It's the current address, so it can differ after a collection.
          fact: An object's default hashCode stays the same for its lifetime.
          why: The JVM preserves the value even if the object moves.
          check: What happens to an identity hash when GC moves the object?
          right: It stays the same
          wrong: It follows the address
        zh:
          text: GC 移动对象后，默认的 hashCode 会变。
          also:
            - 它就是当前的内存地址，回收一次可能就不一样了。
          fact: 对象默认的 hashCode 在整个生命周期内不变。
          why: 即使对象被移动，JVM 也会保留这个值。
          check: GC 移动对象后，它默认的哈希值会怎样？
          right: 保持不变
          wrong: 随地址改变
    stretch:
      en:
        probe: Both methods are correct, and you change a field of an object that is already in the set. What happens?
        text: Its hash changes while it stays in the old bucket, so the set can no longer find it.
        also:
          - Contains and remove fail, so keys should be immutable.
        explanation: The set does not re-file an element when it changes.
      zh:
        probe: 两个方法都写对了，但你修改了一个已经在集合里的对象的字段，会怎样？
        text: 它的哈希值变了，却还留在原来的桶里，集合就找不到它了。
        also:
          - contains 和 remove 都会失效，所以 key 应该不可变。
        explanation: 元素发生变化时，集合不会重新安排它的位置。

  - slug: java-arraylist-growth
    level: 2
    tags: [java, collections, style-china-internet, style-startup]
    en:
      text: How does an `ArrayList` store its elements and grow, and why is it usually a better default than `LinkedList`, even with some inserts in the middle?
      model_answer: >-
        An ArrayList is backed by an array, so getting an element by index takes constant time. When the array
        is full it allocates one about half as big again and copies everything over, which keeps appends
        constant on average. A LinkedList can relink a node cheaply, but it first has to walk to the position,
        so an insert by index is linear as well. It also needs a separate node object for each element,
        scattered around the heap, which uses more memory and misses the CPU cache. Shifting a contiguous
        block of references is usually faster.
      hint: Count the whole cost of an operation, not only its last step.
      clarification: I mean the OpenJDK implementations, used from one thread.
    zh:
      text: '`ArrayList` 是怎么存储元素、怎么扩容的？为什么即使有一些中间插入，它通常也比 `LinkedList` 更适合作为默认选择？'
      model_answer: >-
        ArrayList 底层是数组，按下标取元素是常数时间。数组满了就新建一个约 1.5 倍大的，把元素复制过去，所以追加的均摊成本仍是常数。LinkedList 改指针虽然便宜，但得先遍历到那个位置，按下标插入同样是线性的。而且它每个元素都要一个单独的节点对象，分散在堆里，更占内存，对 CPU 缓存也不友好。整块搬移连续的引用通常反而更快。
      hint: 把一次操作的全部成本都算上，不要只看最后一步。
      clarification: 以 OpenJDK 的实现为准，单线程使用。
    key_points:
      - id: array
        weight: 3
        en:
          text: ArrayList is backed by an array, so access by index is O(1).
          also:
            - It is an array inside, so you can jump straight to any element.
            - A dynamic array gives constant-time random access.
          wrong:
            - ArrayList is backed by an array, so get by index scans it in O(n).
            - ArrayList stores a chain of small arrays and hops between them to find an index.
          near:
            - ArrayList's internal layout explains its performance.
          explanation: An element's position is computed from its index.
          probe: What does `get(5000)` have to do?
        zh:
          text: ArrayList 底层是数组，按下标访问是 O(1)。
          also:
            - 里面就是个数组，能直接定位到任意元素。
            - 动态数组支持常数时间的 random access。
          wrong:
            - ArrayList 底层是数组，按下标取要扫描一遍，是 O(n)。
            - ArrayList 是一串小数组连起来的，按下标取要一段段跳。
          near:
            - ArrayList 的性能跟它的内部结构有关。
          explanation: 元素的位置可以由下标直接算出。
          probe: '`get(5000)` 需要做哪些事？'
      - id: growth
        weight: 2
        en:
          text: When full, ArrayList copies its elements into an array about 1.5 times as large.
          also:
            - It makes a bigger array and moves everything across.
            - Capacity grows by half, so appends are amortised O(1).
          wrong:
            - When it is full, ArrayList doubles its capacity.
            - When it is full, ArrayList extends the same array in place without copying.
          near:
            - ArrayList makes more room when it needs to.
          explanation: Growing by a factor makes the copies rare.
          probe: What happens on the `add` that no longer fits?
        zh:
          text: 容量用完时，ArrayList 把元素复制到约 1.5 倍大的新数组。
          also:
            - 满了就建个更大的数组，把数据搬过去。
            - 每次扩容一半，add 均摊是 O(1)。
          wrong:
            - 容量用完时，ArrayList 会扩成原来的两倍。
            - 容量用完时，ArrayList 原地加长数组，不用复制。
          near:
            - 空间不够时 ArrayList 会自己处理。
          explanation: 按比例增长，复制就很少发生。
          probe: 某次 `add` 放不下了，会发生什么？
      - id: traversal
        weight: 2
        en:
          text: LinkedList must traverse to a position first, so inserting by index is O(n).
          also:
            - You have to walk the list to find the spot.
            - Relinking is O(1), but locating the node is linear.
          wrong:
            - LinkedList binary searches for the position, so inserting by index is O(log n).
            - LinkedList inserts are O(n) because all the later nodes must be shifted along.
          near:
            - Inserting into a LinkedList has costs of its own.
          explanation: The insert is cheap only at an end or where an iterator already stands.
          probe: What does `add(5000, x)` really cost on a LinkedList?
        zh:
          text: LinkedList 要先遍历到目标位置，按下标插入是 O(n)。
          also:
            - 得一个一个找到插入点。
            - 改指针是 O(1)，但定位 node 是线性的。
          wrong:
            - LinkedList 用二分查找定位，按下标插入是 O(log n)。
            - LinkedList 插入是 O(n)，因为后面的节点都要往后挪。
          near:
            - LinkedList 的插入也有它的代价。
          explanation: 只有在两端或迭代器所在的位置，插入才便宜。
          probe: 在 LinkedList 上执行 `add(5000, x)`，实际的成本是多少？
      - id: locality
        weight: 1
        en:
          text: LinkedList nodes use more memory and have poor cache locality.
          also:
            - Each element needs an extra object with two pointers.
            - Pointer chasing causes cache misses that a contiguous array avoids.
          wrong:
            - LinkedList uses less memory per element than a full ArrayList.
            - LinkedList nodes are guaranteed to be contiguous, so they cache as well as an array.
          near:
            - The two lists behave differently on real hardware.
          explanation: Processors read neighbouring memory far faster than scattered memory.
          probe: Iterating over either is linear. Why is one still noticeably quicker?
        zh:
          text: LinkedList 的节点更占内存，缓存局部性也差。
          also:
            - 每个元素都要多一个带前后指针的对象。
            - 链表容易 cache miss，连续的数组不会。
          wrong:
            - LinkedList 每个元素占的内存比装满的 ArrayList 还少。
            - LinkedList 的节点保证连续存放，缓存效果和数组一样。
          near:
            - 两种 List 在真实硬件上的表现不一样。
          explanation: CPU 读相邻的内存比读分散的内存快得多。
          probe: 两者遍历都是线性的，为什么其中一个明显更快？
    misconceptions:
      - id: insert-constant
        point: traversal
        en:
          text: LinkedList inserts at any index in O(1), so it is always faster for inserts.
          also:
            - With lots of inserts and deletes a LinkedList always wins.
          challenge: How does it get to the middle of a million elements?
          correction: Finding the position is O(n), and usually slower than an array shift.
        zh:
          text: LinkedList 在任意下标插入都是 O(1)，所以插入总是更快。
          also:
            - 增删多的场景 LinkedList 一定更快。
          challenge: 它是怎么到达一百万个元素的中间位置的？
          correction: 找位置是 O(n)，而且通常比数组搬移还慢。
    traps:
      - id: load-factor
        weight: 2
        point: growth
        en:
          text: ArrayList grows when it is 75% full.
          also:
            - Once it hits the 0.75 load factor, it allocates a bigger array.
          fact: ArrayList grows only when a new element does not fit.
          why: Load factors belong to hash tables.
          check: When does an ArrayList grow?
          right: When it has no room left
          wrong: When it is three-quarters full
        zh:
          text: ArrayList 用到 75% 时就会扩容。
          also:
            - 一到 0.75 的负载因子，它就换更大的数组。
          fact: ArrayList 在新元素放不下时才扩容。
          why: 负载因子是哈希表的概念。
          check: ArrayList 什么时候扩容？
          right: 没有空位时
          wrong: 用到四分之三时
      - id: default-sixteen
        weight: 1
        point: growth
        en:
          text: ArrayList's default initial capacity is sixteen.
          also:
            - After the first add you've got sixteen slots.
          fact: ArrayList's default initial capacity is ten.
          why: Sixteen is HashMap's default.
          check: What is a default ArrayList's capacity after the first add?
          right: Ten
          wrong: Sixteen
        zh:
          text: ArrayList 的默认初始容量是 16。
          also:
            - 第一次 add 之后就有 16 个位置。
          fact: ArrayList 的默认初始容量是 10。
          why: 16 是 HashMap 的默认值。
          check: 默认的 ArrayList 第一次 add 后容量是多少？
          right: '10'
          wrong: '16'
      - id: append-linear
        weight: 2
        point: growth
        en:
          text: Appending to an ArrayList costs O(n) on average.
          also:
            - Because of all the copying, adding at the end averages out to linear time each.
          fact: Appending to an ArrayList costs amortised O(1).
          why: Geometric growth spreads each copy over many appends.
          check: What is the amortised cost of one ArrayList append?
          right: Constant
          wrong: Linear
        zh:
          text: ArrayList 尾部追加平均是 O(n)。
          also:
            - 因为要复制，往末尾加一个元素平摊下来也是线性的。
          fact: ArrayList 尾部追加均摊是 O(1)。
          why: 按比例扩容把复制的成本摊到了很多次追加上。
          check: ArrayList 追加一次的均摊成本是多少？
          right: 常数
          wrong: 线性
      - id: auto-shrink
        weight: 1
        en:
          text: ArrayList shrinks its array automatically after removals.
          also:
            - Remove enough elements and it hands the spare capacity back.
          fact: ArrayList keeps its capacity after removals.
          why: Call trimToSize to release the spare slots.
          check: What happens to capacity after most elements are removed?
          right: It stays the same
          wrong: It is reduced
        zh:
          text: ArrayList 删除元素后会自动缩容。
          also:
            - 删得多了，它会把多余的容量还回去。
          fact: ArrayList 删除元素后容量保持不变。
          why: 要释放空位得调用 trimToSize。
          check: 删掉大部分元素后容量会怎样？
          right: 保持不变
          wrong: 自动缩小
      - id: singly-linked
        weight: 1
        point: traversal
        en:
          text: Java's LinkedList is singly linked.
          also:
            - Each node only knows the next, so it has to walk from the head.
          fact: Java's LinkedList is doubly linked.
          why: It walks from whichever end is nearer the index.
          check: Which links does a LinkedList node hold?
          right: Previous and next
          wrong: Next only
        zh:
          text: Java 的 LinkedList 是单向链表。
          also:
            - 每个节点只知道下一个，只能从头往后找。
          fact: Java 的 LinkedList 是双向链表。
          why: 它会从离下标更近的一端开始找。
          check: LinkedList 的节点保存哪些指针？
          right: 前驱和后继
          wrong: 只有后继
      - id: objects-inline
        weight: 2
        point: locality
        en:
          text: ArrayList stores its element objects inline in the array.
          also:
            - The objects themselves are packed into the array, with no pointers to follow.
          fact: ArrayList stores references to its element objects.
          why: The references sit together, but the objects may be scattered.
          check: What does each slot of an ArrayList of User hold?
          right: A reference to the object
          wrong: The object's own fields
        zh:
          text: ArrayList 把元素对象本身内联存在数组里。
          also:
            - 对象本体一个挨一个放在数组里，不用再跟指针。
          fact: ArrayList 的数组里存的是对象的引用。
          why: 连续存放的只是这些引用。
          check: 存放 User 的 ArrayList，每个槽位里是什么？
          right: 对象的引用
          wrong: 对象的字段
      - id: middle-insert-constant
        weight: 2
        point: array
        en:
          text: Inserting in the middle of an ArrayList is O(1).
          also:
            - It's just one arraycopy call, so a middle insert is constant time.
          fact: Inserting in the middle of an ArrayList is O(n).
          why: The bulk copy is fast but still moves every later element.
          check: How does the cost of a middle insert change with ArrayList size?
          right: It grows linearly
          wrong: It stays constant
        zh:
          text: 在 ArrayList 中间插入是 O(1)。
          also:
            - 就一次 arraycopy，中间插入也是常数时间。
          fact: 在 ArrayList 中间插入是 O(n)。
          why: 整块复制虽快，仍要移动后面所有元素。
          check: ArrayList 中间插入的成本随长度怎么变？
          right: 线性增长
          wrong: 保持不变
    stretch:
      en:
        probe: Why can removing an element inside a for-each loop throw, even with a single thread?
        text: The fail-fast iterator sees that the modification count changed, so use Iterator.remove or removeIf.
        also:
          - modCount no longer matches, which gives ConcurrentModificationException.
        explanation: The list changed shape without the iterator's knowledge.
      zh:
        probe: 为什么在 for-each 循环里删除元素，即使是单线程也可能抛异常？
        text: 快速失败的迭代器发现修改计数变了，应该用 Iterator.remove 或 removeIf。
        also:
          - modCount 对不上，就抛 ConcurrentModificationException。
        explanation: 列表的结构在迭代器不知情的情况下变了。

  - slug: java-exceptions
    level: 2
    tags: [java, style-enterprise, style-startup]
    en:
      text: A Java method opens a file, parses it, and wraps everything in `catch (Exception e) {}` "to make it compile". What was the compiler complaining about, and how would you rewrite the method?
      model_answer: >-
        The compiler was complaining about a checked exception, IOException, which has to be either caught or
        declared, unlike a RuntimeException. The empty catch hides that failure, and real bugs too. I would
        catch only the specific exceptions that I can handle there and let the others propagate. If I convert
        one into a domain exception, I pass the original as the cause, so that its stack trace survives. And I
        would open the file in a try-with-resources statement, so that it is closed whether or not parsing
        throws.
      hint: Think about what the caller learns, and what state is left behind, when parsing fails.
      clarification: Treat it as a code review of ordinary application code on Java 8 or later.
    zh:
      text: 一个 Java 方法打开文件并解析，外面套了一个 `catch (Exception e) {}`，理由是“不然编译不过”。编译器在抱怨什么？你会怎么重写这个方法？
      model_answer: >-
        编译器抱怨的是受检异常 IOException，它必须被捕获或者在方法上声明，RuntimeException 则没有这个要求。空的 catch 不但吞掉了这个失败，还把真正的 bug 也藏了起来。我只捕获在这里处理得了的具体异常，其余的往上抛。如果要转成业务异常，就把原异常作为 cause 传进去，保住堆栈。文件用 try-with-resources 打开，这样不管解析是否出错都会被关闭。
      hint: 想想解析失败时，调用方能知道什么，又留下了什么。
      clarification: 当作一次普通业务代码的评审，Java 8 及以上。
    key_points:
      - id: checked
        weight: 3
        en:
          text: Checked exceptions must be caught or declared, while runtime exceptions need not be.
          also:
            - The compiler forces you to deal with IOException.
            - IOException is checked, so it needs a catch or a throws clause.
          wrong:
            - RuntimeExceptions must be caught or declared, while checked ones are optional.
            - The compiler demands a catch block, because declaring throws is not enough.
          near:
            - Java has more than one kind of exception.
          explanation: A checked exception is part of a method's signature.
          probe: Why does the compiler object to reading a file but not to a possible null dereference?
        zh:
          text: 受检异常必须捕获或声明，运行时异常则不需要。
          also:
            - 编译器强制你处理 IOException。
            - IOException 是 checked exception，要么 catch，要么 throws。
          wrong:
            - 运行时异常必须捕获或声明，受检异常则可以不管。
            - 编译器要求必须写 catch，只声明 throws 是不够的。
          near:
            - Java 的异常不止一种。
          explanation: 受检异常是方法签名的一部分。
          probe: 为什么读文件编译器要管，可能的空指针它却不管？
      - id: no-swallow
        weight: 3
        en:
          text: Catch only specific exceptions that you can handle, and let the rest propagate.
          also:
            - Do not swallow the error; throw it up to the caller.
            - Replace the catch-all with a narrow catch, or rethrow.
          wrong:
            - An empty catch is harmless, because the exception still propagates to the caller.
            - Catching Exception only catches checked exceptions, so real bugs still get through.
          near:
            - That catch block deserves another look.
          explanation: A swallowed exception turns a clear failure into wrong behaviour later.
          probe: The file is corrupt. What should the caller of this method experience?
        zh:
          text: 只捕获能处理的具体异常，其余的继续向上抛。
          also:
            - 不要吞异常，要抛给调用方。
            - 别 catch 大而全的 Exception，缩小范围或者 rethrow。
          wrong:
            - 空的 catch 没什么害处，异常照样会抛给调用方。
            - catch Exception 只会捕获受检异常，真正的 bug 还是会抛出去。
          near:
            - 这个 catch 块值得再看看。
          explanation: 被吞掉的异常会让明确的失败变成之后莫名其妙的错误。
          probe: 文件损坏了，调用这个方法的人应该得到什么？
      - id: resources
        weight: 2
        en:
          text: Use try-with-resources so that the file is closed on every path.
          also:
            - Close the stream in a finally block.
            - Declare the AutoCloseable in the try header.
          wrong:
            - Try-with-resources closes the file only when the block finishes without an exception.
            - Java closes a file as soon as its variable goes out of scope.
          near:
            - The file is a resource that we must think about.
          explanation: Garbage collection does not release file handles promptly.
          probe: Parsing throws halfway through. What happens to the open file?
        zh:
          text: 用 try-with-resources 保证文件在任何路径下都被关闭。
          also:
            - 在 finally 里把流关掉。
            - 把 AutoCloseable 声明在 try 的括号里。
          wrong:
            - try-with-resources 只在没有异常时才关闭文件。
            - 变量一出作用域，Java 就会把文件关掉。
          near:
            - 文件是一种资源，得考虑到。
          explanation: 垃圾回收不会及时释放文件句柄。
          probe: 解析到一半抛了异常，打开的文件怎么办？
      - id: cause
        weight: 1
        en:
          text: When wrapping an exception, keep the original as its cause.
          also:
            - Pass the old exception into the new one.
            - Chain exceptions to preserve the stack trace.
          wrong:
            - An exception thrown in a catch block gets the original as its cause automatically.
            - Passing e.getMessage() to the new exception preserves the original stack trace.
          near:
            - Sometimes I convert it into a domain exception.
          explanation: The root cause is what someone debugging needs.
          probe: You throw your own `ConfigException` instead. How will anyone find the line that really failed?
        zh:
          text: 包装异常时，要把原异常保留为 cause。
          also:
            - 把原来的异常传进新异常里。
            - 用异常链保留 stack trace。
          wrong:
            - 在 catch 里抛新异常，原异常会自动成为它的 cause。
            - 把 e.getMessage() 传给新异常，就保留了原来的堆栈。
          near:
            - 有时我会把它转成业务异常。
          explanation: 排查问题的人需要的正是根因。
          probe: 你改抛自己的 `ConfigException`，别人怎么找到真正出错的那一行？
    misconceptions:
      - id: compile-time
        point: checked
        en:
          text: Checked exceptions happen at compile time, and unchecked ones at run time.
          also:
            - A checked exception is thrown while the code is being compiled.
          challenge: How could the compiler know that the file will be missing next week?
          correction: All exceptions are thrown at run time. The compiler only checks that some are handled or declared.
        zh:
          text: 受检异常发生在编译期，非受检异常发生在运行期。
          also:
            - checked 异常是在编译代码的时候抛出的。
          challenge: 编译器怎么会知道这个文件下周会不存在？
          correction: 所有异常都在运行时抛出，编译器只是检查某些异常是否被处理或声明。
    traps:
      - id: io-unchecked
        weight: 3
        point: checked
        en:
          text: IOException is a subclass of RuntimeException.
          also:
            - File errors like IOException sit under RuntimeException in the hierarchy.
          fact: IOException is a checked exception that directly extends Exception.
          why: That is why the compiler makes you catch or declare it.
          check: Which class does IOException directly extend?
          right: Exception
          wrong: RuntimeException
        zh:
          text: IOException 是 RuntimeException 的子类。
          also:
            - IOException 这类文件错误都挂在 RuntimeException 下面。
          fact: IOException 是直接继承 Exception 的受检异常。
          why: 所以编译器才要求捕获或声明它。
          check: IOException 直接继承哪个类？
          right: Exception
          wrong: RuntimeException
      - id: catches-errors
        weight: 2
        point: no-swallow
        en:
          text: catch (Exception e) also catches OutOfMemoryError.
          also:
            - That block swallows everything, even out-of-memory and stack overflow.
          fact: catch (Exception e) lets Errors such as OutOfMemoryError through.
          why: Error and Exception are separate branches of Throwable.
          check: What does catch (Exception e) do with an OutOfMemoryError?
          right: Lets it propagate
          wrong: Catches it too
        zh:
          text: catch (Exception e) 也会捕获 OutOfMemoryError。
          also:
            - 这个块什么都吞，连 OOM 和栈溢出都吞了。
          fact: catch (Exception e) 捕获不到 OutOfMemoryError 这类 Error。
          why: Error 和 Exception 是 Throwable 的两个分支。
          check: catch (Exception e) 遇到 OutOfMemoryError 会怎样？
          right: 让它继续抛出
          wrong: 把它一并捕获
      - id: close-masks
        weight: 2
        point: resources
        en:
          text: In try-with-resources, an exception from close replaces the body's exception.
          also:
            - If parsing and the automatic close both fail, the caller gets the close error instead.
          fact: In try-with-resources, the body's exception wins and close's is suppressed.
          why: The second is available through getSuppressed.
          check: In try-with-resources, which exception propagates if both the body and close throw?
          right: The body's exception
          wrong: The one from close
        zh:
          text: try-with-resources 中，close 的异常会覆盖主体的异常。
          also:
            - 解析和自动关闭都失败时，调用方拿到的是关闭的那个错。
          fact: try-with-resources 抛出主体的异常，close 的异常被抑制。
          why: 后者可以通过 getSuppressed 拿到。
          check: try-with-resources 的主体和 close 都抛异常时，向外抛的是哪个？
          right: 主体的异常
          wrong: close 的异常
      - id: close-order
        weight: 1
        point: resources
        en:
          text: Try-with-resources closes resources in declaration order.
          also:
            - With several resources, the first one opened gets closed first.
          fact: Try-with-resources closes resources in reverse declaration order.
          why: A wrapper is closed before the thing it depends on.
          check: Which resource does try-with-resources close first?
          right: The last one declared
          wrong: The first one declared
        zh:
          text: try-with-resources 按声明顺序关闭资源。
          also:
            - 有多个资源时，先打开的先关。
          fact: try-with-resources 按声明的逆序关闭资源。
          why: 这样外层包装会先于它依赖的资源关闭。
          check: try-with-resources 最先关闭哪个资源？
          right: 最后声明的
          wrong: 最先声明的
      - id: number-format-checked
        weight: 2
        point: checked
        en:
          text: NumberFormatException is a checked exception.
          also:
            - The compiler also forces me to handle parseInt's NumberFormatException.
          fact: NumberFormatException is an unchecked exception.
          why: It extends IllegalArgumentException, which is a RuntimeException.
          check: What does the compiler require for NumberFormatException?
          right: No handling at all
          wrong: A catch or throws clause
        zh:
          text: NumberFormatException 是受检异常。
          also:
            - parseInt 的 NumberFormatException，编译器也会逼你处理。
          fact: NumberFormatException 是非受检异常。
          why: 它继承的 IllegalArgumentException 是运行时异常。
          check: 编译器对 NumberFormatException 有什么要求？
          right: 不要求处理
          wrong: 必须捕获或声明
      - id: return-skips-finally
        weight: 2
        point: resources
        en:
          text: A return inside try skips the finally block.
          also:
            - With old-style finally, an early return means the close doesn't run.
          fact: A finally block runs even when try returns.
          why: It executes just before control leaves the method.
          check: What happens to finally when the try block returns?
          right: It still runs
          wrong: It is skipped
        zh:
          text: try 里的 return 会跳过 finally。
          also:
            - 用老式的 finally，提前 return 的话 close 就执行不到了。
          fact: 即使 try 里 return，finally 也会执行。
          why: 它在方法真正返回之前运行。
          check: try 里 return 时 finally 会怎样？
          right: 照样执行
          wrong: 被跳过
      - id: catch-before-close
        weight: 1
        point: resources
        en:
          text: A try-with-resources catch block runs before the resource is closed.
          also:
            - The file's still open in the attached catch, and closes afterwards.
          fact: A try-with-resources catch block runs after the resource is closed.
          why: So that catch can also handle a failure from close.
          check: What state is the resource in when the attached catch runs?
          right: Already closed
          wrong: Still open
        zh:
          text: try-with-resources 的 catch 在资源关闭之前执行。
          also:
            - 进到后面的 catch 时文件还开着，之后才关。
          fact: try-with-resources 的 catch 在资源关闭之后执行。
          why: 所以它也能处理 close 抛出的异常。
          check: 进入对应的 catch 时资源是什么状态？
          right: 已经关闭
          wrong: 仍然打开
    stretch:
      en:
        probe: In try-with-resources, both the body and `close` throw. Which exception does the caller get?
        text: The body's exception is thrown, with the one from close attached as suppressed.
        also:
          - The first one wins, and the other is available from getSuppressed.
        explanation: A hand-written finally block would have replaced the original exception.
      zh:
        probe: 在 try-with-resources 里，代码块和 `close` 都抛了异常，调用方拿到的是哪一个？
        text: 抛出的是代码块的异常，close 的异常作为被抑制异常附在上面。
        also:
          - 以第一个为准，另一个通过 getSuppressed 获取。
        explanation: 手写的 finally 会把原来的异常覆盖掉。

  - slug: java-hashmap-put
    level: 3
    parent: java-equals-hashcode
    tags: [java, collections, style-china-internet, style-big-tech]
    en:
      text: Take me through `HashMap.put` in Java 8 or later, including what happens as buckets and the table fill up.
      model_answer: >-
        Put mixes the high bits of the key's hash code into the low ones and masks the result with the table
        length minus one, which works because the length is a power of two. If the bucket is occupied, it
        walks the chain, replacing the value if a key is equal and otherwise appending a node. A chain that
        grows beyond eight nodes becomes a red-black tree, provided that the table has at least 64 buckets.
        Once the size exceeds capacity times the load factor, 0.75 by default, the table doubles. Each entry
        then stays at its index or moves up by the old capacity.
      hint: Start with an empty bucket, then make things steadily more crowded.
      clarification: Describe the OpenJDK implementation with one thread.
    zh:
      text: 讲讲 Java 8 及以后 `HashMap.put` 的过程，包括桶和整张表越来越满时会发生什么。
      model_answer: >-
        put 先把 hashCode 的高位异或到低位，再和数组长度减一做与运算得到下标，这依赖于长度是 2 的幂。桶里已经有元素，就遍历链表，遇到相等的 key 覆盖 value，否则在尾部追加节点。链表长度超过 8 并且数组长度至少为 64 时，转成红黑树。元素个数超过容量乘以负载因子（默认 0.75）时，数组扩成两倍，每个元素要么留在原下标，要么移到原下标加旧容量的位置。
      hint: 从空桶说起，再让它一步步变拥挤。
      clarification: 以 OpenJDK 的实现为准，只考虑单线程。
    key_points:
      - id: index
        weight: 2
        en:
          text: The bucket index is the key's mixed hash masked by the power-of-two table size.
          also:
            - It hashes the key to find a slot in the array.
            - The index is (n - 1) & hash, after XORing in the high bits.
          wrong:
            - The index is the hash modulo a prime table size.
            - The index is the mixed hash ORed with the table length.
          near:
            - The key's hash plays a part in where it goes.
          explanation: A mask is cheap, and the mixing lets high bits affect the result.
          probe: How does a key turn into a position?
        zh:
          text: 桶下标由扰动后的哈希值和 2 的幂的表长做掩码得到。
          also:
            - 对 key 算哈希，找到数组里的位置。
            - 高 16 位异或之后，用 (n - 1) & hash 算下标。
          wrong:
            - 下标是哈希值对一个质数表长取模。
            - 下标是扰动后的哈希值和表长做按位或。
          near:
            - 元素放在哪里跟 key 的哈希有关。
          explanation: 掩码运算很便宜，扰动让高位也能影响结果。
          probe: 一个 key 是怎么变成一个位置的？
      - id: chain
        weight: 3
        en:
          text: Colliding entries are chained in a linked list, where an equal key has its value replaced.
          also:
            - If the slot is taken, it overwrites the same key or adds to the list.
            - Collisions use separate chaining, with equals to match keys.
          wrong:
            - On a collision, HashMap probes forward to the next empty slot.
            - Putting an equal key appends a second node and keeps both values.
          near:
            - Two keys can end up wanting the same bucket.
          explanation: The hash narrows the search, and `equals` settles it.
          probe: The position is already occupied. What happens next?
        zh:
          text: 冲突的元素用链表串起来，key 相等则覆盖 value。
          also:
            - 位置被占了，同一个 key 就覆盖，不同就挂到后面。
            - 用拉链法解决冲突，靠 equals 判断 key。
          wrong:
            - 冲突时 HashMap 会往后探测下一个空槽。
            - put 相等的 key 会再追加一个节点，两个值都保留。
          near:
            - 两个 key 有可能落到同一个桶。
          explanation: 哈希值缩小范围，`equals` 做最终判断。
          probe: 算出来的位置上已经有元素了，接下来怎么办？
      - id: tree
        weight: 2
        en:
          text: A chain longer than eight becomes a red-black tree if the table has at least 64 buckets.
          also:
            - Long lists are turned into trees.
            - The bin is treeified past the threshold of 8, for O(log n) lookups.
          wrong:
            - A chain longer than eight becomes a tree whatever the table size.
            - A long chain is converted into an AVL tree.
          near:
            - Java 8 improved how crowded buckets are handled.
          explanation: A tree limits the damage from badly distributed hashes.
          probe: Hundreds of keys land in one bucket. How does lookup avoid scanning them all?
        zh:
          text: 链表长度超过 8 且数组长度至少为 64 时，转为红黑树。
          also:
            - 链表太长就变成树。
            - 超过阈值 8 会 treeify，查找变成 O(log n)。
          wrong:
            - 链表长度超过 8 就转树，跟数组多长没关系。
            - 链表太长时会转成 AVL 树。
          near:
            - Java 8 改进了对拥挤的桶的处理。
          explanation: 树化限制了哈希分布不均带来的损失。
          probe: 几百个 key 落在同一个桶里，查找怎么避免逐个扫描？
      - id: resize
        weight: 3
        en:
          text: The table doubles when its size exceeds capacity times the load factor, 0.75 by default.
          also:
            - At three-quarters full it grows to twice the size.
            - Passing the threshold triggers a resize that redistributes the entries.
          wrong:
            - The table grows by half once it passes the load factor.
            - The table doubles only when every bucket is occupied.
          near:
            - The table does not stay the same size for ever.
          explanation: Keeping the table sparse keeps the chains short.
          probe: A map starts with 16 buckets. How does it stay fast with a million entries?
        zh:
          text: 元素数超过容量乘以负载因子（默认 0.75）时，数组扩容一倍。
          also:
            - 装到四分之三就扩成两倍。
            - 超过 threshold 触发 resize，重新分布元素。
          wrong:
            - 超过负载因子后，数组扩成 1.5 倍。
            - 所有桶都被占用了，数组才扩容一倍。
          near:
            - 数组的大小不是一成不变的。
          explanation: 保持表的稀疏，链表才不会长。
          probe: 一开始只有 16 个桶，放进一百万个元素后它怎么还能这么快？
    misconceptions:
      - id: overwrite-collision
        point: chain
        en:
          text: When two different keys collide, the new entry overwrites the old one.
          also:
            - The same hash means that the earlier value is lost.
          challenge: '"Aa" and "BB" have the same hash code. Can a map hold both?'
          correction: Only an equal key replaces a value. Different keys share the bucket.
        zh:
          text: 两个不同的 key 发生冲突时，新的会覆盖旧的。
          also:
            - 哈希值相同，之前的值就丢了。
          challenge: “Aa”和“BB”的哈希值相同，一个 map 能同时放下它们吗？
          correction: 只有 key 相等才会覆盖，不同的 key 会共用这个桶。
    traps:
      - id: head-insertion
        weight: 2
        point: chain
        en:
          text: Java 8 HashMap inserts new nodes at the head of a chain.
          also:
            - The newcomer goes on the front of the bucket's list.
          fact: Java 8 HashMap appends new nodes at the tail of a chain.
          why: Head insertion was the Java 7 behaviour.
          check: Where does Java 8's put place a new node in a chain?
          right: At the tail
          wrong: At the head
        zh:
          text: Java 8 的 HashMap 用头插法插入新节点。
          also:
            - 新来的元素挂到桶里链表的最前面。
          fact: Java 8 的 HashMap 用尾插法插入新节点。
          why: 头插是 Java 7 的做法。
          check: Java 8 的 put 把新节点放在链表的哪里？
          right: 尾部
          wrong: 头部
      - id: resize-recomputes
        weight: 2
        point: resize
        en:
          text: HashMap calls hashCode on every key again during a resize.
          also:
            - When it grows, each key's hash gets computed from scratch.
          fact: HashMap reuses each node's stored hash during a resize.
          why: One bit decides whether it stays or moves up by the old capacity.
          check: Where does a resize get each entry's hash?
          right: From the stored node
          wrong: From calling hashCode again
        zh:
          text: HashMap 扩容时会对每个 key 重新调用 hashCode。
          also:
            - 扩容的时候，每个 key 的哈希都要从头算一遍。
          fact: HashMap 扩容时直接使用节点里保存的哈希值。
          why: 只看一位就知道是留在原位还是后移旧容量。
          check: 扩容时每个元素的哈希值从哪里来？
          right: 节点里保存的值
          wrong: 重新调用 hashCode
      - id: threshold-buckets
        weight: 2
        point: resize
        en:
          text: HashMap's resize threshold counts occupied buckets.
          also:
            - It's about used slots, so entries chained in one bucket count just once.
          fact: HashMap's resize threshold counts all key-value entries.
          why: Entries that share a bucket each add to the size.
          check: What is compared with the resize threshold?
          right: The number of entries
          wrong: The number of occupied buckets
        zh:
          text: HashMap 的扩容阈值统计的是被占用的桶数。
          also:
            - 看的是用了多少个槽，同一个桶里的元素只算一次。
          fact: HashMap 的扩容阈值统计的是键值对总数。
          why: 同一个桶里的每个元素都会计入 size。
          check: 拿来和扩容阈值比较的是什么？
          right: 键值对的数量
          wrong: 被占用的桶数
      - id: java8-thread-safe
        weight: 2
        en:
          text: Java 8 made concurrent puts to a HashMap safe.
          also:
            - Since they fixed the resize loop, several threads can write to it fine.
          fact: Concurrent puts to a HashMap remain unsafe in Java 8.
          why: Racing writes can lose entries or corrupt the table.
          check: What can concurrent puts do to a Java 8 HashMap?
          right: Lose some entries
          wrong: Only slow it down
        zh:
          text: Java 8 之后并发 put HashMap 是安全的。
          also:
            - 扩容死循环修掉了，多个线程一起写就没问题了。
          fact: Java 8 中并发 put HashMap 仍然不安全。
          why: 竞争写入可能丢数据或破坏内部结构。
          check: 并发 put 对 Java 8 的 HashMap 有什么影响？
          right: 可能丢失数据
          wrong: 只是速度变慢
      - id: null-key
        weight: 1
        point: index
        en:
          text: HashMap throws when given a null key.
          also:
            - Put a null key and you get a NullPointerException from the hash step.
          fact: HashMap accepts a null key and gives it hash zero.
          why: Hashtable and ConcurrentHashMap are the ones that reject it.
          check: What does HashMap.put do with a null key?
          right: Stores it in bucket zero
          wrong: Throws a NullPointerException
        zh:
          text: HashMap 遇到 null key 会抛异常。
          also:
            - key 传 null，算哈希那一步就空指针了。
          fact: HashMap 允许 null key，它的哈希值按 0 算。
          why: 拒绝 null 的是 Hashtable 和 ConcurrentHashMap。
          check: HashMap.put 怎么处理 null key？
          right: 放进 0 号桶
          wrong: 抛空指针异常
      - id: eager-table
        weight: 1
        en:
          text: Java 8's HashMap allocates its table in the no-argument constructor.
          also:
            - As soon as you new one up, the sixteen buckets are there.
          fact: Java 8's HashMap allocates its table on the first insertion.
          why: The first put calls resize to create it.
          check: When does a new HashMap() allocate its bucket array?
          right: On the first insertion
          wrong: In the constructor
        zh:
          text: Java 8 的 HashMap 在无参构造函数里分配数组。
          also:
            - 一 new 出来，16 个桶就已经建好了。
          fact: Java 8 的 HashMap 在第一次插入时才分配数组。
          why: 第一次 put 会调用 resize 来创建它。
          check: new HashMap() 什么时候分配桶数组？
          right: 第一次插入时
          wrong: 构造函数里
      - id: untreeify-eight
        weight: 1
        point: tree
        en:
          text: HashMap's threshold for turning a tree back into a list is eight.
          also:
            - It's the same eight in both directions, so at seven it's a list again.
          fact: HashMap's threshold for turning a tree back into a list on resize is six.
          why: The gap avoids converting back and forth.
          check: What is HashMap's threshold for turning a split tree into a list?
          right: Six
          wrong: Eight
        zh:
          text: HashMap 红黑树退化成链表的阈值是 8。
          also:
            - 两个方向都是 8，剩 7 个就又变回链表了。
          fact: HashMap 扩容时红黑树退化成链表的阈值是 6。
          why: 两个阈值错开，可以避免来回转换。
          check: 扩容拆分后，树退化成链表的阈值是多少？
          right: '6'
          wrong: '8'
    stretch:
      en:
        probe: You know that you will insert exactly 1,000 entries. Does `new HashMap<>(1000)` avoid resizing?
        text: No, it gets 1,024 buckets and resizes past 768, so divide the expected size by the load factor.
        also:
          - Ask for about 1,334, or use HashMap.newHashMap.
        explanation: The argument is a bucket count; `newHashMap`, from Java 19, takes the expected number of entries.
      zh:
        probe: 已知正好要放 1000 个元素，`new HashMap<>(1000)` 能避免扩容吗？
        text: 不能，它有 1024 个桶，超过 768 就会扩容，应该用预期数量除以负载因子。
        also:
          - 初始容量给到 1334 左右，或者用 HashMap.newHashMap。
        explanation: 构造参数是桶的数量；Java 19 的 `newHashMap` 接收的才是预期元素数。

  - slug: java-thread-pool-executor
    level: 3
    tags: [java, concurrency, style-china-internet, style-big-tech, style-enterprise]
    en:
      text: A `ThreadPoolExecutor` has a core size of 10, a maximum of 50 and a queue. What happens to tasks as they arrive faster than they finish, and how does the choice of queue change that?
      model_answer: >-
        The order is core threads, then the queue, then extra threads, then rejection. Each task starts a new
        thread until there are ten, and after that tasks wait in the queue. Only when the queue is full does
        the pool add threads, up to fifty. When both are exhausted, the rejection handler runs: by default it
        throws, while CallerRunsPolicy makes the submitter do the work. With an unbounded queue, as in
        `newFixedThreadPool`, the maximum is never used and the backlog can grow until memory runs out. So I
        give it a bounded queue and choose the policy deliberately.
      hint: Submit tasks one at a time in your head, with none of them finishing.
      clarification: I am asking how this class behaves, not how to choose the thread count.
    zh:
      text: 一个 `ThreadPoolExecutor` 的核心线程数是 10，最大线程数是 50，还有一个队列。任务来得比处理得快时，它们会经历什么？队列的选择又有什么影响？
      model_answer: >-
        顺序是核心线程、队列、非核心线程、拒绝。前十个任务各自新建线程，之后的任务进队列等待。只有队列满了，才继续加线程，最多到五十个。两者都用完就执行拒绝策略，默认是抛异常，CallerRunsPolicy 则让提交者自己执行。如果用无界队列，比如 `newFixedThreadPool`，最大线程数永远用不上，任务会一直堆积到内存耗尽。所以我会用有界队列，并明确选好拒绝策略。
      hint: 假设任务都不结束，在脑子里一个一个地提交。
      clarification: 问的是这个类的行为，不是线程数怎么定。
    key_points:
      - id: core-then-queue
        weight: 3
        en:
          text: Tasks start core threads first, and then wait in the queue.
          also:
            - After ten threads exist, new work is queued.
            - At corePoolSize, execute offers the task to the workQueue.
          wrong:
            - Tasks fill the queue first, and core threads start only when it overflows.
            - Once the core threads are busy, new tasks are rejected even with room in the queue.
          near:
            - The core size and the queue both play a part.
          explanation: The pool prefers queuing to creating more threads.
          probe: Ten tasks are running and an eleventh arrives. Where does it go?
        zh:
          text: 任务先创建核心线程，核心线程满了就进队列。
          also:
            - 有了十个线程之后，新任务先排队。
            - 达到 corePoolSize 后，任务放入 workQueue。
          wrong:
            - 任务先把队列填满，溢出之后才创建核心线程。
            - 核心线程都忙时，即使队列有空位，新任务也会被拒绝。
          near:
            - 核心线程数和队列都会起作用。
          explanation: 线程池宁可排队，也不急着多建线程。
          probe: 十个任务正在运行，第十一个来了，它会去哪里？
      - id: extra
        weight: 3
        en:
          text: Threads beyond the core size are created only when the queue is full.
          also:
            - It grows towards fifty only once there is no room to wait.
            - A failed offer adds workers up to maximumPoolSize.
          wrong:
            - Extra threads start when the queue becomes half full.
            - Extra threads start once a task has waited longer than keepAliveTime.
          near:
            - The pool can go beyond its core size.
          explanation: The extra threads are a last reserve, and retire after the keep-alive time.
          probe: At what moment does the eleventh thread appear?
        zh:
          text: 只有队列满了，才会创建超出核心数的线程。
          also:
            - 排不下了才会往五十个扩。
            - 入队失败才加 worker，直到 maximumPoolSize。
          wrong:
            - 队列用到一半时就会创建非核心线程。
            - 任务等待超过 keepAliveTime，就会创建非核心线程。
          near:
            - 线程数是可以超过核心数的。
          explanation: 额外的线程是最后的储备，空闲超时后会被回收。
          probe: 第十一个线程在什么时刻出现？
      - id: reject
        weight: 2
        en:
          text: With the queue and threads both full, the rejection policy handles the task.
          also:
            - It throws an exception, or makes the caller run the task.
            - The RejectedExecutionHandler applies, AbortPolicy by default.
          wrong:
            - With the threads and queue full, execute by default blocks until there is room.
            - With the threads and queue full, the pool enlarges its bounded queue automatically.
          near:
            - Eventually the pool reaches its capacity.
          explanation: The policy decides how overload is passed back to callers.
          probe: Fifty threads are busy and there is no room to wait. What happens to the next task?
        zh:
          text: 队列和线程都满时，任务交给拒绝策略处理。
          also:
            - 要么抛异常，要么让调用方自己跑。
            - 走 RejectedExecutionHandler，默认是 AbortPolicy。
          wrong:
            - 线程和队列都满时，execute 默认会阻塞到有空位为止。
            - 线程和队列都满时，线程池会自动给有界队列扩容。
          near:
            - 线程池的容量终究会用完。
          explanation: 拒绝策略决定了过载如何反馈给调用方。
          probe: 五十个线程都在忙，也没地方等了，下一个任务会怎样？
      - id: unbounded
        weight: 2
        en:
          text: An unbounded queue never triggers extra threads and can exhaust memory.
          also:
            - With no limit on the queue, tasks pile up until it runs out of memory.
            - A default LinkedBlockingQueue makes the maximum meaningless and risks OOM.
          wrong:
            - With an unbounded queue, the pool climbs to fifty threads as the backlog grows.
            - An unbounded queue cannot exhaust memory, because the rejection policy steps in first.
          near:
            - The kind of queue changes how the pool behaves.
          explanation: A queue that never fills hides overload until the process fails.
          probe: What is the risk in using `Executors.newFixedThreadPool` on a busy service?
        zh:
          text: 无界队列永远不会触发扩线程，还可能耗尽内存。
          also:
            - 队列不设上限，任务会一直堆到内存溢出。
            - 默认的 LinkedBlockingQueue 让最大线程数失效，有 OOM 风险。
          wrong:
            - 用无界队列时，随着积压增加，线程数会涨到 50。
            - 无界队列不会耗尽内存，因为拒绝策略会先介入。
          near:
            - 队列的种类会改变线程池的行为。
          explanation: 永远不满的队列会掩盖过载，直到进程崩溃。
          probe: 在繁忙的服务里用 `Executors.newFixedThreadPool` 有什么风险？
    misconceptions:
      - id: max-first
        point: extra
        en:
          text: The pool grows to its maximum size first, and only then queues tasks.
          also:
            - Tasks wait only after all fifty threads are busy.
          challenge: With a queue of 1,000 and 200 tasks outstanding, how many threads would a dump show?
          correction: Once the pool has reached its core size, it queues tasks first. It grows towards the maximum only when the queue refuses a task.
        zh:
          text: 线程池先扩到最大线程数，然后任务才进队列。
          also:
            - 五十个线程都忙了才开始排队。
          challenge: 队列容量 1000，现在有 200 个任务没完成，线程 dump 里会有几个线程？
          correction: 线程数达到核心线程数后，任务先进队列，队列放不下才继续加线程，直到最大线程数。
    traps:
      - id: default-policy
        weight: 2
        point: reject
        en:
          text: The default rejection policy silently discards the task.
          also:
            - If you configure nothing, overflow tasks just vanish without an error.
          fact: The default rejection policy throws RejectedExecutionException.
          why: The default is AbortPolicy; discarding must be chosen explicitly.
          check: What does the default rejection policy do?
          right: Throws an exception
          wrong: Drops the task silently
        zh:
          text: 默认的拒绝策略会静默丢弃任务。
          also:
            - 什么都不配的话，多出来的任务直接没了，也不报错。
          fact: 默认的拒绝策略会抛 RejectedExecutionException。
          why: 默认是 AbortPolicy，丢弃需要显式指定。
          check: 默认的拒绝策略会怎么做？
          right: 抛出异常
          wrong: 静默丢弃
      - id: synchronous-one
        weight: 2
        point: extra
        en:
          text: A SynchronousQueue buffers one task.
          also:
            - That queue has a single slot, so one task can sit there waiting.
          fact: A SynchronousQueue has no capacity and hands tasks over directly.
          why: With no idle worker, the pool adds a thread or rejects.
          check: How many tasks can a SynchronousQueue store?
          right: Zero
          wrong: One
        zh:
          text: SynchronousQueue 能缓存一个任务。
          also:
            - 这个队列有一个位置，能放一个任务等着。
          fact: SynchronousQueue 没有容量，只做直接交接。
          why: 没有空闲线程时，线程池就扩线程或拒绝。
          check: SynchronousQueue 能存几个任务？
          right: 零个
          wrong: 一个
      - id: caller-runs
        weight: 2
        point: reject
        en:
          text: CallerRunsPolicy starts a temporary thread for the rejected task.
          also:
            - Caller-runs spins up an extra thread, so the submitter carries straight on.
          fact: CallerRunsPolicy runs the rejected task on the submitting thread.
          why: That slows the submitter and provides back-pressure.
          check: Which thread runs a task under CallerRunsPolicy?
          right: The submitting thread
          wrong: A temporary new thread
        zh:
          text: CallerRunsPolicy 会为被拒绝的任务临时开一个线程。
          also:
            - CallerRuns 会另起一个线程去跑，提交方不受影响。
          fact: CallerRunsPolicy 让提交任务的线程自己执行。
          why: 提交方因此变慢，形成背压。
          check: CallerRunsPolicy 下任务由哪个线程执行？
          right: 提交任务的线程
          wrong: 临时新建的线程
      - id: fixed-bounded
        weight: 2
        point: unbounded
        en:
          text: newFixedThreadPool uses a small bounded queue.
          also:
            - A fixed pool caps the backlog too, so memory is safe.
          fact: newFixedThreadPool uses an effectively unbounded LinkedBlockingQueue.
          why: Only the number of threads is fixed.
          check: What kind of queue does newFixedThreadPool use?
          right: An effectively unbounded one
          wrong: A small bounded one
        zh:
          text: newFixedThreadPool 用的是较小的有界队列。
          also:
            - 固定线程池连积压量也是固定的，内存不会出事。
          fact: newFixedThreadPool 用的是近似无界的 LinkedBlockingQueue。
          why: 固定的只是线程数。
          check: newFixedThreadPool 用什么样的队列？
          right: 近似无界的队列
          wrong: 较小的有界队列
      - id: core-prestarted
        weight: 1
        point: core-then-queue
        en:
          text: ThreadPoolExecutor starts all core threads in its constructor.
          also:
            - The ten core threads are already running before the first task arrives.
          fact: By default, ThreadPoolExecutor starts core threads as tasks arrive.
          why: Starting them early takes prestartAllCoreThreads.
          check: When are core threads started by default?
          right: As tasks are submitted
          wrong: When the pool is constructed
        zh:
          text: ThreadPoolExecutor 在构造时就启动全部核心线程。
          also:
            - 第一个任务来之前，10 个核心线程已经在跑了。
          fact: ThreadPoolExecutor 默认在任务到来时才创建核心线程。
          why: 提前启动要调用 prestartAllCoreThreads。
          check: 核心线程默认什么时候启动？
          right: 提交任务时
          wrong: 构造线程池时
      - id: keepalive-task-timeout
        weight: 2
        en:
          text: keepAliveTime limits how long a task may run.
          also:
            - Anything still executing after the keep-alive gets killed.
          fact: keepAliveTime limits how long surplus threads may stay idle.
          why: It has no effect on a running task.
          check: What does keepAliveTime measure?
          right: A thread's idle time
          wrong: A task's running time
        zh:
          text: keepAliveTime 限制任务能运行多久。
          also:
            - 任务跑过了 keepAlive 的时间就会被干掉。
          fact: keepAliveTime 限制多余的线程能空闲多久。
          why: 它对正在执行的任务没有影响。
          check: keepAliveTime 计的是什么时间？
          right: 线程的空闲时间
          wrong: 任务的运行时间
      - id: extra-takes-oldest
        weight: 1
        point: extra
        en:
          text: A new non-core thread starts with the oldest queued task.
          also:
            - The added thread takes the head of the queue first, so order is preserved.
          fact: A new non-core thread starts with the task just submitted.
          why: That task can overtake ones that are still queued.
          check: Which task does a thread added for a full queue run first?
          right: The newly submitted one
          wrong: The oldest queued one
        zh:
          text: 新建的非核心线程先执行队列里最早的任务。
          also:
            - 扩出来的线程先取队头，所以顺序不会乱。
          fact: 新建的非核心线程先执行刚提交的那个任务。
          why: 这个任务可能比还在排队的任务先执行。
          check: 因队列已满而新建的线程先执行哪个任务？
          right: 刚提交的任务
          wrong: 排队最久的任务
    stretch:
      en:
        probe: A task passed to `submit` throws, and nothing appears in the logs. Where did the exception go?
        text: The Future captures it, and it surfaces only when someone calls get.
        also:
          - FutureTask stores it and get throws ExecutionException.
        explanation: With `execute` it would have reached the thread's uncaught-exception handler.
      zh:
        probe: 通过 `submit` 提交的任务抛了异常，日志里却什么都没有，异常去哪儿了？
        text: 异常被 Future 保存起来，只有调用 get 时才会抛出。
        also:
          - FutureTask 把它存下了，get 时抛 ExecutionException。
        explanation: 如果用 `execute`，异常会交给线程的未捕获异常处理器。

  - slug: java-double-checked-locking
    level: 3
    tags: [java, concurrency, style-china-internet, style-big-tech]
    en:
      text: In a lazily created Java singleton that uses double-checked locking, why are there two null checks, and why must the field be `volatile`?
      model_answer: >-
        The outer check is for speed: once the instance exists, callers return it without taking the lock. The
        inner check is for correctness, because two threads can both see null and queue for the lock, and the
        second must not create another instance. The field has to be volatile because publishing the reference
        can be reordered with the constructor's writes, so a thread on the unlocked path could see a
        half-built object. A volatile write happens-before any read that sees it, which rules that out. In
        practice I would prefer a static holder class or an enum.
      hint: Run two threads through it, and remember that one of them may never enter the block.
      clarification: The code checks for null, enters `synchronized`, checks again and calls `new`. Assume Java 5 or later.
    zh:
      text: 用双重检查锁实现的 Java 懒加载单例，为什么要判空两次？字段又为什么必须加 `volatile`？
      model_answer: >-
        外层判空是为了性能，实例创建好之后，调用方不用加锁就能返回。内层判空是为了正确性，两个线程可能都看到 null 然后排队抢锁，后进来的不能再创建一个。字段要加 volatile，是因为给引用赋值和构造函数里的写入可能被重排序，不加锁的线程就可能拿到初始化了一半的对象。volatile 写 happens-before 之后看到它的读，排除了这种情况。实际写代码时我更倾向用静态内部类或枚举。
      hint: 让两个线程各走一遍，注意其中一个可能根本不进同步块。
      clarification: 代码是先判空，进 `synchronized`，再判空，然后 `new`。假设是 Java 5 及以上。
    key_points:
      - id: outer
        weight: 2
        en:
          text: The first check avoids taking the lock once the instance exists.
          also:
            - It saves locking on every call.
            - The outer check is a lock-free fast path.
          wrong:
            - The first check is what guarantees that only one thread creates the instance.
            - The first check is there to prevent a deadlock on the class lock.
          near:
            - The first check comes before the synchronized block.
          explanation: Creation happens once, while reads go on for the life of the program.
          probe: What would you lose by making the whole method synchronised?
        zh:
          text: 第一次判空让实例创建之后不必再加锁。
          also:
            - 省得每次调用都抢锁。
            - 外层检查是无锁的 fast path。
          wrong:
            - 保证只有一个线程创建实例的，是第一次判空。
            - 第一次判空是为了防止在类锁上死锁。
          near:
            - 第一次判空写在 synchronized 块之前。
          explanation: 创建只有一次，读取却贯穿程序的整个生命周期。
          probe: 直接把整个方法设成同步的，会损失什么？
      - id: inner
        weight: 2
        en:
          text: The second check stops a thread that waited for the lock from creating another instance.
          also:
            - Two threads may both pass the first test, and only one should create it.
            - Rechecking inside the critical section prevents duplicate instantiation.
          wrong:
            - The second check is only an optimisation, since the lock alone prevents a second instance.
            - The second check is needed because two threads can hold the same monitor at once.
          near:
            - There is another check inside the lock.
          explanation: What a thread saw before it got the lock may be out of date.
          probe: Two threads both find the field null at the same moment. What happens after the first leaves the block?
        zh:
          text: 第二次判空防止等锁的线程再创建一个实例。
          also:
            - 两个线程可能都通过了第一次判断，但只能有一个去创建。
            - 在临界区里再 check 一次，避免重复实例化。
          wrong:
            - 第二次判空只是优化，光靠锁就不会创建第二个实例。
            - 需要第二次判空，是因为两个线程可能同时持有同一把锁。
          near:
            - 锁里面还有一次判空。
          explanation: 拿到锁之前看到的状态可能已经过时。
          probe: 两个线程同时发现字段是 null，第一个离开同步块之后会发生什么？
      - id: reorder
        weight: 3
        en:
          text: Volatile stops reordering from exposing the reference before the object is fully constructed.
          also:
            - Without it, another thread could get a half-initialised object.
            - The volatile write gives a happens-before edge for safe publication.
          wrong:
            - Volatile is there to stop the garbage collector from reclaiming the instance.
            - Volatile makes readers block until the constructor has finished.
          near:
            - Without volatile the pattern has a subtle problem.
          explanation: A reader that skips the lock gets no ordering from it.
          probe: Without the keyword, a thread reads a non-null reference on the unlocked path. What could be wrong with it?
        zh:
          text: volatile 防止重排序导致对象还没构造完，引用就被别的线程看到。
          also:
            - 不加的话，别的线程可能拿到半初始化的对象。
            - volatile 禁止指令重排，靠 happens-before 保证安全发布。
          wrong:
            - 加 volatile 是为了防止实例被 GC 回收。
            - volatile 会让读线程阻塞，直到构造函数执行完。
          near:
            - 不加 volatile，这个写法会有隐蔽的问题。
          explanation: 不加锁的读，得不到锁提供的顺序保证。
          probe: 去掉这个关键字，某个线程没加锁就读到了非空的引用，它可能有什么问题？
    misconceptions:
      - id: atomic
        point: reorder
        en:
          text: Volatile makes the check and the creation one atomic operation.
          also:
            - A volatile field makes any operation on it thread-safe.
          challenge: If so, what would the synchronised block be for?
          correction: Volatile gives visibility and ordering. Mutual exclusion still comes from the lock.
        zh:
          text: volatile 让判空和创建成为一个原子操作。
          also:
            - 字段加了 volatile，对它的任何操作就都线程安全了。
          challenge: 如果是这样，同步块还有什么用？
          correction: volatile 提供的是可见性和有序性，互斥仍然要靠锁。
    traps:
      - id: sync-protects-outer
        weight: 3
        point: reorder
        en:
          text: The synchronized block also guarantees safe publication to threads that skip the lock.
          also:
            - Since construction happens under the lock, the outer read must see a finished object.
          fact: The synchronized block guarantees visibility only to threads that take the same lock.
          why: The unlocked first read needs volatile for its ordering.
          check: Which readers does releasing a monitor guarantee visibility to?
          right: Those that then acquire it
          wrong: All threads, locking or not
        zh:
          text: synchronized 块对不加锁的线程也保证安全发布。
          also:
            - 构造是在锁里做的，外面那次读看到的肯定是完整对象。
          fact: synchronized 块只对获取同一把锁的线程保证可见性。
          why: 不加锁的第一次读要靠 volatile 保证顺序。
          check: 释放锁能对哪些线程保证可见性？
          right: 随后获取这把锁的
          wrong: 加不加锁的都可以
      - id: two-instances
        weight: 2
        point: reorder
        en:
          text: Without volatile, double-checked locking can create two instances.
          also:
            - Drop volatile and the second thread still sees null inside the lock and builds another.
          fact: Without volatile, double-checked locking can expose a half-built instance.
          why: The lock already makes the inner check see the earlier write.
          check: What can go wrong if only volatile is removed?
          right: A half-built object is seen
          wrong: A second instance is created
        zh:
          text: 没有 volatile，双重检查锁可能创建出两个实例。
          also:
            - 去掉 volatile，第二个线程进了锁还会看到 null，又建一个。
          fact: 没有 volatile，双重检查锁可能暴露未构造完的实例。
          why: 锁本身已保证内层判空能看到之前的写入。
          check: 只去掉 volatile 会出什么问题？
          right: 看到未构造完的对象
          wrong: 创建出第二个实例
      - id: reorder-allocation
        weight: 2
        point: reorder
        en:
          text: The harmful reordering runs the constructor before memory is allocated.
          also:
            - The allocate and initialise steps get swapped, and that's the bug.
          fact: The harmful reordering publishes the reference before initialisation is visible.
          why: Another thread then sees a non-null object with default field values.
          check: Which two steps can appear swapped to another thread?
          right: Initialisation and publication
          wrong: Allocation and initialisation
        zh:
          text: 有害的重排是先执行构造函数，再分配内存。
          also:
            - 分配内存和初始化这两步颠倒了，问题就出在这儿。
          fact: 有害的重排是引用先发布，初始化之后才可见。
          why: 别的线程会拿到非空、字段却是默认值的对象。
          check: 在别的线程看来，哪两步可能颠倒？
          right: 初始化和发布引用
          wrong: 分配内存和初始化
      - id: holder-eager
        weight: 2
        en:
          text: The static holder idiom creates its instance when the outer class initialises.
          also:
            - The holder version is simpler, but you give up lazy creation.
          fact: The static holder idiom creates its instance when the holder is first used.
          why: A nested class is initialised separately from its outer class.
          check: When does the holder idiom create the instance?
          right: On the holder's first use
          wrong: When the outer class initialises
        zh:
          text: 静态内部类写法在外部类初始化时就创建实例。
          also:
            - Holder 写法是简单，但就不是懒加载了。
          fact: 静态内部类写法在内部类首次被使用时才创建实例。
          why: 内部类的初始化独立于外部类。
          check: 静态内部类写法什么时候创建实例？
          right: 首次使用内部类时
          wrong: 外部类初始化时
      - id: volatile-deep
        weight: 2
        point: reorder
        en:
          text: A volatile reference makes all the object's fields volatile.
          also:
            - With the instance marked volatile, later changes to its fields are automatically visible too.
          fact: A volatile reference gives volatile semantics only to that variable.
          why: Later writes to the object's fields need their own synchronisation.
          check: What does volatile on the instance field cover after publication?
          right: Only the reference itself
          wrong: Every field of the object
        zh:
          text: 引用加了 volatile，对象的所有字段也都是 volatile 的。
          also:
            - 实例标了 volatile，之后改它的字段，别的线程也自动可见。
          fact: 引用加 volatile，只有这个变量本身具有 volatile 语义。
          why: 之后对对象字段的修改仍需另行同步。
          check: 发布之后，实例字段上的 volatile 作用于什么？
          right: 只有引用本身
          wrong: 对象的所有字段
      - id: lock-on-instance
        weight: 2
        point: inner
        en:
          text: Double-checked locking can synchronise on the null instance field.
          also:
            - I just lock on the instance variable itself and create it inside.
          fact: Double-checked locking must synchronise on an existing object, such as the class.
          why: Synchronising on null throws NullPointerException.
          check: What does synchronized (instance) do while instance is null?
          right: Throws an exception
          wrong: Acquires a lock
        zh:
          text: 双重检查锁可以锁在还是 null 的实例字段上。
          also:
            - 我就直接锁 instance 这个变量，在里面创建。
          fact: 双重检查锁必须锁一个已存在的对象，比如 Class。
          why: 对 null 加锁会抛 NullPointerException。
          check: instance 为 null 时 synchronized (instance) 会怎样？
          right: 抛出异常
          wrong: 正常加锁
      - id: reflection-proof
        weight: 1
        en:
          text: A private constructor stops reflection from creating a second singleton.
          also:
            - The constructor's private, so even reflection can't make another one.
          fact: Reflection can call an ordinary class's private constructor through setAccessible.
          why: Enums are protected from reflective construction.
          check: Which singleton form resists Constructor.newInstance even after setAccessible?
          right: An enum
          wrong: A private constructor
        zh:
          text: 私有构造函数能阻止反射创建第二个单例。
          also:
            - 构造函数是 private 的，反射也造不出第二个。
          fact: 反射可以通过 setAccessible 调用普通类的私有构造函数。
          why: 枚举才禁止通过反射构造。
          check: 哪种单例写法在 setAccessible 之后仍拒绝反射构造？
          right: 枚举
          wrong: 私有构造函数
    stretch:
      en:
        probe: How does the static holder class achieve the same with no explicit lock?
        text: The JVM initialises the holder class once, on first use, under its own initialisation lock.
        also:
          - Class initialisation is lazy and thread-safe.
        explanation: The language guarantees that a class's static initialisers are visible to every thread that uses it.
      zh:
        probe: 静态内部类的写法没有显式加锁，它是怎么达到同样效果的？
        text: JVM 在首次使用时才初始化内部类，并用类初始化锁保证只执行一次。
        also:
          - 类的初始化本身就是懒加载且线程安全的。
        explanation: 语言规范保证静态初始化的结果对所有使用该类的线程可见。

  - slug: java-synchronized-or-lock
    level: 3
    tags: [java, concurrency, style-china-internet, style-enterprise]
    en:
      text: When would you use `ReentrantLock` rather than `synchronized` in Java, and what extra care does it need?
      model_answer: >-
        I use synchronized by default, and ReentrantLock when I need something that it cannot do. The main
        reason is being able to give up: `tryLock` takes a timeout, and `lockInterruptibly` responds to
        interruption. The lock can also have several Conditions, so that producers and consumers wait
        separately, where a monitor has one wait set. And it can be made fair, granting the lock in arrival
        order at some cost in throughput. The price is that release is manual, so unlock must go in a finally
        block. Both are reentrant, and speed is rarely the deciding factor.
      hint: Think about what a thread can and cannot do while it is waiting.
      clarification: Compare their features on a current JDK. Internals are not needed.
    zh:
      text: Java 里什么时候你会用 `ReentrantLock` 而不是 `synchronized`？用它要额外注意什么？
      model_answer: >-
        默认我用 synchronized，需要它做不到的功能时才换 ReentrantLock。最主要的是可以放弃等待：`tryLock` 能设超时，`lockInterruptibly` 能响应中断。其次一把锁可以有多个 Condition，让生产者和消费者分开等，而监视器只有一个等待集合。它还能设成公平锁，按到达顺序获取，代价是吞吐量下降。要注意的是它得手动释放，unlock 必须放在 finally 里。两者都可重入，性能一般不是选择的理由。
      hint: 想想线程在等锁期间能做什么、不能做什么。
      clarification: 比较当前 JDK 上两者的功能，不用讲底层实现。
    key_points:
      - id: give-up
        weight: 3
        en:
          text: ReentrantLock lets a waiting thread time out or be interrupted.
          also:
            - You can try for the lock and give up if it takes too long.
            - It offers tryLock and lockInterruptibly.
          wrong:
            - A thread waiting to enter synchronized can be interrupted out of the wait.
            - tryLock's timeout is how long you may hold the lock before it expires.
          near:
            - ReentrantLock offers more ways to acquire the lock.
          explanation: A thread blocked on entering a monitor can only keep waiting.
          probe: A request must fail if it cannot get in within 200 milliseconds. How would you do that?
        zh:
          text: ReentrantLock 允许等锁的线程超时退出或被中断。
          also:
            - 可以试着拿锁，等太久就放弃。
            - 它提供了 tryLock 和 lockInterruptibly。
          wrong:
            - 等着进 synchronized 的线程可以被中断退出。
            - tryLock 的超时是最多能持锁多久，到点锁就过期。
          near:
            - ReentrantLock 的加锁方式更多。
          explanation: 阻塞在监视器入口的线程只能一直等下去。
          probe: 某个请求 200 毫秒内进不了临界区就必须失败，你怎么实现？
      - id: conditions
        weight: 2
        en:
          text: One ReentrantLock can have several Conditions, to wake specific groups of waiters.
          also:
            - Producers and consumers can wait in separate queues.
            - newCondition gives targeted await and signal instead of notifyAll.
          wrong:
            - Each ReentrantLock supports exactly one Condition.
            - A synchronized monitor has several wait sets, so notify can target a chosen group.
          near:
            - ReentrantLock has its own way of waiting and signalling.
          explanation: Separate wait sets avoid waking threads that cannot proceed.
          probe: In a bounded buffer, how would you wake only the consumers?
        zh:
          text: 一把 ReentrantLock 可以有多个 Condition，精确唤醒某一类等待者。
          also:
            - 生产者和消费者可以在不同的队列里等。
            - 用 newCondition 做定向的 await 和 signal，不必 notifyAll。
          wrong:
            - 一把 ReentrantLock 只能有一个 Condition。
            - synchronized 的监视器有多个等待集，notify 可以指定唤醒哪一组。
          near:
            - ReentrantLock 有自己的一套等待通知方式。
          explanation: 等待集合分开，就不会唤醒无法继续的线程。
          probe: 在有界缓冲区里，怎么做到只唤醒消费者？
      - id: fairness
        weight: 1
        en:
          text: ReentrantLock can be fair, while synchronized makes no promise about order.
          also:
            - You can make it first come, first served.
            - Pass true to the constructor for FIFO acquisition.
          wrong:
            - Synchronized guarantees that threads get the lock in arrival order.
            - A fair ReentrantLock grants the lock by thread priority.
          near:
            - The order in which threads get the lock can matter.
          explanation: Fairness prevents starvation but lowers throughput.
          probe: One thread keeps losing the lock to newcomers. What option do you have?
        zh:
          text: ReentrantLock 可以是公平锁，synchronized 不保证顺序。
          also:
            - 可以设置成先来先得。
            - 构造时传 true，就按 FIFO 获取锁。
          wrong:
            - synchronized 保证线程按到达顺序拿到锁。
            - 公平的 ReentrantLock 按线程优先级分配锁。
          near:
            - 线程拿到锁的顺序有时很重要。
          explanation: 公平性避免了饥饿，但会降低吞吐量。
          probe: 有个线程总是被后来的抢走锁，你有什么办法？
      - id: finally
        weight: 3
        en:
          text: ReentrantLock must be released manually in a finally block.
          also:
            - You have to unlock it yourself, whereas synchronized lets go automatically.
            - Pair lock with try and finally unlock.
          wrong:
            - ReentrantLock releases itself when an exception leaves the method.
            - Putting unlock in the catch block releases the lock on every path.
          near:
            - An explicit lock takes more discipline to use.
          explanation: An exception would otherwise leave it held for ever.
          probe: The guarded code throws an exception. What happens to the lock in each case?
        zh:
          text: ReentrantLock 必须在 finally 里手动释放。
          also:
            - 它得自己解锁，synchronized 是自动释放的。
            - lock 之后紧跟 try，finally 里 unlock。
          wrong:
            - 方法抛异常退出时，ReentrantLock 会自动释放。
            - 把 unlock 写在 catch 里，所有路径就都能释放锁。
          near:
            - 显式锁用起来更考验规范。
          explanation: 否则一次异常就会让锁永远不被释放。
          probe: 临界区里的代码抛了异常，两种锁分别会怎样？
    misconceptions:
      - id: not-reentrant
        en:
          text: Only ReentrantLock is reentrant, and synchronized is not.
          also:
            - A thread that enters the same synchronized lock twice deadlocks itself.
          challenge: What happens when one synchronised method calls another on the same object?
          correction: Both are reentrant. The owning thread can acquire either again.
        zh:
          text: 只有 ReentrantLock 可重入，synchronized 不可重入。
          also:
            - 同一个线程两次进入同一把 synchronized 锁会把自己锁死。
          challenge: 一个同步方法调用同一对象的另一个同步方法，会发生什么？
          correction: 两者都可重入，持有锁的线程可以再次获取。
    traps:
      - id: fair-by-default
        weight: 2
        point: fairness
        en:
          text: ReentrantLock is fair by default.
          also:
            - A plain new ReentrantLock already serves threads first come, first served.
          fact: ReentrantLock is non-fair by default.
          why: Fairness requires passing true to the constructor.
          check: Which policy does new ReentrantLock() use?
          right: Non-fair
          wrong: Fair
        zh:
          text: ReentrantLock 默认是公平锁。
          also:
            - 直接 new 出来的 ReentrantLock 就是先来先得。
          fact: ReentrantLock 默认是非公平锁。
          why: 构造时传 true 才是公平锁。
          check: new ReentrantLock() 用的是哪种策略？
          right: 非公平
          wrong: 公平
      - id: lock-interruptible
        weight: 2
        point: give-up
        en:
          text: ReentrantLock.lock() throws when the waiting thread is interrupted.
          also:
            - Just call lock, and an interrupt will break you out of the wait.
          fact: ReentrantLock.lock() keeps waiting when the thread is interrupted.
          why: Use lockInterruptibly or a timed tryLock to give up.
          check: What does a thread waiting in lock() do when interrupted?
          right: Keeps waiting
          wrong: Throws InterruptedException
        zh:
          text: 等待中的线程被中断时，ReentrantLock.lock() 会抛异常。
          also:
            - 普通的 lock 就行，一中断就能退出等待。
          fact: 线程被中断时，ReentrantLock.lock() 会继续等待。
          why: 要放弃等待得用 lockInterruptibly 或带超时的 tryLock。
          check: 在 lock() 里等待的线程被中断会怎样？
          right: 继续等待
          wrong: 抛出异常
      - id: fair-faster
        weight: 2
        point: fairness
        en:
          text: Fair locks usually have higher throughput than non-fair locks.
          also:
            - Switching fairness on speeds things up, because threads stop fighting.
          fact: Fair locks usually have lower throughput than non-fair locks.
          why: Strict hand-off forces more parking and context switches.
          check: What does fairness usually do to throughput under contention?
          right: Lowers it
          wrong: Raises it
        zh:
          text: 公平锁的吞吐通常比非公平锁高。
          also:
            - 开了公平大家不用抢，整体反而更快。
          fact: 公平锁的吞吐通常比非公平锁低。
          why: 严格排队会带来更多挂起和上下文切换。
          check: 有竞争时，公平模式通常对吞吐有什么影响？
          right: 降低吞吐
          wrong: 提高吞吐
      - id: one-unlock
        weight: 2
        point: finally
        en:
          text: One unlock fully releases a ReentrantLock acquired several times.
          also:
            - However often I re-enter, a single unlock at the end frees it.
          fact: A ReentrantLock needs one unlock for each acquisition.
          why: It is free only when the hold count reaches zero.
          check: How many unlocks free a lock acquired twice by one thread?
          right: Two
          wrong: One
        zh:
          text: 多次加锁的 ReentrantLock，一次 unlock 就完全释放。
          also:
            - 不管重入了几次，最后解一次锁就行。
          fact: ReentrantLock 加锁几次就要 unlock 几次。
          why: 持有计数减到零才算释放。
          check: 同一线程加锁两次，要 unlock 几次才释放？
          right: 两次
          wrong: 一次
      - id: await-holds-lock
        weight: 2
        point: conditions
        en:
          text: Condition.await keeps the lock while the thread waits.
          also:
            - While it's awaiting it still owns the lock, so nobody else gets in.
          fact: Condition.await releases the lock and reacquires it before returning.
          why: Otherwise no other thread could enter to signal it.
          check: What happens to the lock during Condition.await?
          right: It is released
          wrong: It stays held
        zh:
          text: Condition.await 等待期间仍持有锁。
          also:
            - await 的时候锁还在它手里，别人进不来。
          fact: Condition.await 会释放锁，返回前再重新获取。
          why: 否则别的线程没法进来唤醒它。
          check: Condition.await 期间锁是什么状态？
          right: 已被释放
          wrong: 仍被持有
      - id: sync-always-heavy
        weight: 2
        en:
          text: Synchronized makes an operating-system call on every acquisition.
          also:
            - Synchronized goes into the kernel each time, even with nobody competing.
          fact: HotSpot takes an uncontended synchronized lock in user space.
          why: So speed is rarely a reason to choose ReentrantLock.
          check: How does HotSpot acquire an uncontended monitor?
          right: Within user space
          wrong: Through a system call
        zh:
          text: synchronized 每次加锁都要做系统调用。
          also:
            - synchronized 是重量级锁，没人竞争也得进内核。
          fact: 没有竞争时，HotSpot 在用户态完成 synchronized 加锁。
          why: 所以性能很少是选 ReentrantLock 的理由。
          check: 没有竞争时 HotSpot 怎么获取监视器锁？
          right: 在用户态完成
          wrong: 通过系统调用
      - id: unlock-unowned
        weight: 2
        point: finally
        en:
          text: Calling unlock after a failed tryLock is harmless.
          also:
            - I unlock in finally regardless; if I didn't get the lock it does nothing.
          fact: Unlocking a ReentrantLock you do not hold throws IllegalMonitorStateException.
          why: Enter the try block only after acquisition succeeds.
          check: What does unlock do when the thread does not hold the lock?
          right: Throws an exception
          wrong: Returns without effect
        zh:
          text: tryLock 失败后调用 unlock 没有影响。
          also:
            - finally 里直接 unlock 就行，没拿到锁它什么也不做。
          fact: 没持有 ReentrantLock 就 unlock，会抛 IllegalMonitorStateException。
          why: 加锁成功之后才应进入 try 块。
          check: 线程没持有锁时调用 unlock 会怎样？
          right: 抛出异常
          wrong: 直接返回
    stretch:
      en:
        probe: One thread calls a static synchronised method and another calls an instance one of the same class. Do they block each other?
        text: No, the static method locks the Class object and the instance method locks the instance.
        also:
          - They use different monitors, so they run together.
        explanation: A lock protects shared data only if every access uses the same one.
      zh:
        probe: 一个线程调用某个类的静态同步方法，另一个调用它的实例同步方法，两者会互斥吗？
        text: 不会，静态方法锁的是 Class 对象，实例方法锁的是实例。
        also:
          - 类锁和对象锁是两个 monitor，可以同时执行。
        explanation: 所有访问都用同一把锁，共享数据才受保护。

  - slug: java-concurrent-hashmap
    level: 4
    parent: java-hashmap-put
    tags: [java, collections, concurrency, style-china-internet, style-big-tech]
    en:
      text: How does `ConcurrentHashMap` in Java 8 or later let many threads read and write at once, and what can still go wrong in code that uses it?
      model_answer: >-
        It locks one bucket at a time rather than the whole map. A put into an empty bucket is a single
        compare-and-swap, and otherwise it synchronises on that bucket's first node. Reads take no lock,
        because the slots, values and next pointers are read with volatile semantics. During a resize, moved
        buckets get a forwarding node, and writers that meet one help with the transfer. What still goes wrong
        is combining calls: a get followed by a put is a race, so I use `compute`, `merge` or `putIfAbsent`,
        which are atomic for a key.
      hint: Take a write, a read and a sequence of calls in turn.
      clarification: Describe the current design rather than the one in Java 7.
    zh:
      text: Java 8 及以后的 `ConcurrentHashMap` 是怎么让多个线程同时读写的？用了它之后，代码还可能出什么问题？
      model_answer: >-
        它每次只锁一个桶，而不是整张表。往空桶里放元素只需一次 CAS，桶不为空才对头节点加 synchronized。读不加锁，因为数组槽位、value 和 next 指针都按 volatile 语义读取。扩容时，迁移完的桶会放上转发节点，写线程遇到了就一起帮忙迁移。仍然会出问题的是组合调用：先 get 再 put 是有竞态的，应该用 `compute`、`merge` 或 `putIfAbsent`，它们对单个 key 是原子的。
      hint: 依次考虑一次写、一次读，以及连续的几次调用。
      clarification: 讲现在的设计，不是 Java 7 的。
    key_points:
      - id: bucket-lock
        weight: 3
        en:
          text: Writes use CAS on an empty bucket and otherwise lock only that bucket.
          also:
            - Only the slot being changed is locked, not the whole map.
            - It uses CAS plus synchronized on the bin's head node.
          wrong:
            - Every write is pure CAS, so ConcurrentHashMap takes no locks at all.
            - An empty bucket is filled under a lock, and an occupied one is updated by CAS.
          near:
            - Its locking is finer than Hashtable's.
          explanation: Writers to different buckets do not wait for each other.
          probe: Two threads put different keys at the same time. When does one have to wait?
        zh:
          text: 写入时空桶用 CAS，否则只锁住这一个桶。
          also:
            - 只锁要改的那个位置，不锁整个 map。
            - CAS 加 synchronized 锁头节点。
          wrong:
            - 所有写入都是纯 CAS，ConcurrentHashMap 完全不加锁。
            - 空桶要加锁写入，非空的桶用 CAS 更新。
          near:
            - 它的锁粒度比 Hashtable 细。
          explanation: 写不同桶的线程互不等待。
          probe: 两个线程同时 put 不同的 key，什么情况下其中一个需要等？
      - id: reads
        weight: 2
        en:
          text: Reads take no lock and rely on volatile fields for visibility.
          also:
            - A get never waits for a writer.
            - A node's val and next are volatile, so lookups are lock-free.
          wrong:
            - Each get takes a shared read lock on its bucket.
            - Reads need no lock because every write copies the whole table.
          near:
            - Reads are designed to be quick.
          explanation: A read sees every update of that key that completed before it began.
          probe: What does `get` do while another thread is writing to the same bucket?
        zh:
          text: 读操作不加锁，靠 volatile 字段保证可见性。
          also:
            - get 不用等写线程。
            - Node 的 val 和 next 是 volatile 的，查询是无锁的。
          wrong:
            - 每次 get 都要对所在的桶加共享读锁。
            - 读不用加锁，是因为每次写都会复制整张表。
          near:
            - 读操作被设计得很快。
          explanation: 读能看到在它开始之前已完成的、对该 key 的更新。
          probe: 别的线程正在写同一个桶时，`get` 会怎么做？
      - id: resize
        weight: 1
        en:
          text: Threads cooperate on a resize, with forwarding nodes marking the moved buckets.
          also:
            - Several threads share the work of moving to the bigger table.
            - A writer that meets a ForwardingNode helps with the transfer.
          wrong:
            - One thread locks the whole map and resizes it while all the others wait.
            - A dedicated background thread does the resize, and writers take no part.
          near:
            - Growing the table needs special handling with many threads.
          explanation: The map stays usable throughout.
          probe: How does the table grow without stopping everyone?
        zh:
          text: 多个线程协助扩容，用转发节点标记已迁移的桶。
          also:
            - 几个线程分工，一起把数据搬到新表。
            - 写线程遇到 ForwardingNode 就去 helpTransfer。
          wrong:
            - 扩容时一个线程锁住整个 map，其他线程都等着。
            - 扩容由专门的后台线程完成，写线程不参与。
          near:
            - 多线程下扩容需要特殊处理。
          explanation: 整个扩容过程中 map 都可以使用。
          probe: 表是怎么在不让所有线程停下的情况下变大的？
      - id: compound
        weight: 3
        en:
          text: A get followed by a put is not atomic, so use compute, merge or putIfAbsent.
          also:
            - Each call is safe, but checking and then updating can still race.
            - Check-then-act needs an atomic method such as computeIfAbsent.
          wrong:
            - A get followed by a put is atomic, because both calls are thread-safe.
            - Checking containsKey before put is just as safe as putIfAbsent.
          near:
            - A thread-safe map can still be misused.
          explanation: Another thread can act between two calls.
          probe: Many threads count words in this map, and the totals come out low. What do you expect to find in the code?
        zh:
          text: 先 get 再 put 不是原子的，应该用 compute、merge 或 putIfAbsent。
          also:
            - 单个方法是安全的，先判断再更新仍然有竞态。
            - 复合操作要用 computeIfAbsent 这类原子方法。
          wrong:
            - get 和 put 都是线程安全的，所以先 get 再 put 也是原子的。
            - 先 containsKey 再 put，和 putIfAbsent 一样安全。
          near:
            - 线程安全的 map 也可能被用错。
          explanation: 两次调用之间，别的线程可以插进来。
          probe: 很多线程用这个 map 统计词频，结果总是偏小，你估计代码是怎么写的？
    misconceptions:
      - id: segments
        point: bucket-lock
        en:
          text: In Java 8 it still locks one of sixteen segments for each write.
          also:
            - At most sixteen threads can write at once, one for each Segment.
          challenge: In a table with a million buckets, which writers would then block each other?
          correction: Segments were the Java 7 design. Since Java 8 the lock covers one bucket.
        zh:
          text: Java 8 里每次写仍然是锁住 16 个分段中的一个。
          also:
            - 最多 16 个线程同时写，每个 Segment 一个。
          challenge: 那在有一百万个桶的表里，哪些写线程会互相阻塞？
          correction: 分段锁是 Java 7 的设计，Java 8 起锁的粒度是单个桶。
    traps:
      - id: allows-null
        weight: 2
        en:
          text: ConcurrentHashMap accepts null values.
          also:
            - Just like HashMap, you can store null against a key.
          fact: ConcurrentHashMap rejects null keys and null values.
          why: A null from get therefore means that the key is absent.
          check: What does put(key, null) do on a ConcurrentHashMap?
          right: Throws an exception
          wrong: Stores the null
        zh:
          text: ConcurrentHashMap 允许 value 为 null。
          also:
            - 跟 HashMap 一样，可以给 key 存个 null。
          fact: ConcurrentHashMap 的 key 和 value 都不能为 null。
          why: 这样 get 返回 null 就表示 key 不存在。
          check: 对 ConcurrentHashMap 调用 put(key, null) 会怎样？
          right: 抛出异常
          wrong: 存入 null
      - id: iterator-fail-fast
        weight: 2
        point: reads
        en:
          text: ConcurrentHashMap's iterators throw ConcurrentModificationException on concurrent changes.
          also:
            - If someone writes while you're looping over it, the iterator fails fast.
          fact: ConcurrentHashMap's iterators are weakly consistent and carry on through changes.
          why: They may or may not show updates made during the traversal.
          check: What does its iterator do when another thread writes?
          right: Carries on iterating
          wrong: Throws an exception
        zh:
          text: 并发修改时，ConcurrentHashMap 的迭代器会抛 ConcurrentModificationException。
          also:
            - 遍历的时候有人写，迭代器就快速失败了。
          fact: ConcurrentHashMap 的迭代器是弱一致的，遇到修改会继续遍历。
          why: 遍历期间的更新可能看得到，也可能看不到。
          check: 别的线程写入时，它的迭代器会怎样？
          right: 继续遍历
          wrong: 抛出异常
      - id: size-exact
        weight: 2
        en:
          text: ConcurrentHashMap.size() locks the map for an exact count.
          also:
            - Size freezes all the buckets for a moment, so it's precise even under writes.
          fact: ConcurrentHashMap.size() sums counters without locking.
          why: During concurrent updates the result is only an estimate.
          check: How does size() get its result in Java 8?
          right: Sums counters without locks
          wrong: Locks buckets and counts
        zh:
          text: ConcurrentHashMap.size() 会锁住整个 map 来精确计数。
          also:
            - size 会把所有桶锁一下，有并发写也是准的。
          fact: ConcurrentHashMap.size() 不加锁，只把计数器加起来。
          why: 有并发更新时，结果只是估计值。
          check: Java 8 的 size() 是怎么得到结果的？
          right: 不加锁累加计数器
          wrong: 锁住所有桶再数
      - id: values-safe
        weight: 2
        point: compound
        en:
          text: ConcurrentHashMap makes the objects stored in it thread-safe.
          also:
            - An ArrayList I get out of the map is safe for any thread to add to.
          fact: ConcurrentHashMap protects only its own mappings.
          why: Mutable values need their own synchronisation.
          check: What protects an ArrayList that threads modify after get?
          right: Only your own synchronisation
          wrong: The map's bucket lock
        zh:
          text: ConcurrentHashMap 会让存在里面的对象也线程安全。
          also:
            - 从 map 里取出来的 ArrayList，多个线程随便 add 都没事。
          fact: ConcurrentHashMap 只保护映射关系本身。
          why: 可变的 value 需要自己做同步。
          check: 多个线程 get 出 ArrayList 再修改，靠什么保护？
          right: 自己做的同步
          wrong: map 的桶锁
      - id: reentrant-lock-bucket
        weight: 1
        point: bucket-lock
        en:
          text: Java 8's ConcurrentHashMap locks each bucket with a ReentrantLock.
          also:
            - Every bin has its own ReentrantLock that writers grab.
          fact: Java 8's ConcurrentHashMap uses synchronized on the bucket's first node.
          why: ReentrantLock was what Java 7's segments used.
          check: What locks an occupied bucket in Java 8?
          right: Synchronized on its first node
          wrong: A ReentrantLock per bucket
        zh:
          text: Java 8 的 ConcurrentHashMap 用 ReentrantLock 锁每个桶。
          also:
            - 每个桶都有一把 ReentrantLock，写的时候去拿。
          fact: Java 8 的 ConcurrentHashMap 用 synchronized 锁桶的头节点。
          why: ReentrantLock 是 Java 7 的 Segment 用的。
          check: Java 8 用什么锁住非空的桶？
          right: synchronized 锁头节点
          wrong: 每桶一把 ReentrantLock
      - id: get-waits-resize
        weight: 2
        point: resize
        en:
          text: A get blocks until an ongoing resize finishes.
          also:
            - Readers that hit a forwarding node have to wait for the migration.
          fact: A get follows the forwarding node into the new table.
          why: Reads keep working throughout a resize.
          check: What does get do on meeting a forwarding node?
          right: Searches the new table
          wrong: Waits for the resize
        zh:
          text: get 会阻塞到扩容结束。
          also:
            - 读线程碰到转发节点，得等迁移完才行。
          fact: get 会顺着转发节点到新表里查找。
          why: 整个扩容期间读操作都能继续。
          check: get 遇到转发节点会怎么做？
          right: 去新表查找
          wrong: 等扩容结束
      - id: compute-unlocked
        weight: 2
        point: compound
        en:
          text: ConcurrentHashMap runs compute's function without holding a lock.
          also:
            - The lambda runs lock-free and gets retried, so slow work there blocks nobody.
          fact: ConcurrentHashMap runs compute's function while holding the bucket's lock.
          why: A slow function blocks other writers to that bucket.
          check: What do same-bucket writers do while a compute function runs?
          right: Wait for it
          wrong: Proceed alongside it
        zh:
          text: ConcurrentHashMap 执行 compute 的函数时不持锁。
          also:
            - 那个 lambda 是无锁执行、失败重试的，再慢也不挡别人。
          fact: ConcurrentHashMap 执行 compute 的函数时持有桶锁。
          why: 函数太慢会阻塞同一个桶的其他写入。
          check: compute 的函数执行期间，同一个桶的写线程会怎样？
          right: 等它执行完
          wrong: 同时写入
    stretch:
      en:
        probe: What is the danger in making a slow remote call inside `computeIfAbsent`?
        text: The function runs under the bucket's lock, so it blocks writes to other keys in that bucket.
        also:
          - It holds the bin lock throughout; store a future in the map instead.
        explanation: The mapping function should be short and must not modify the map.
      zh:
        probe: 在 `computeIfAbsent` 里做一次很慢的远程调用，有什么隐患？
        text: 函数是持有桶锁执行的，会阻塞同一个桶里其他 key 的写入。
        also:
          - 整个过程都占着 bin 的锁，可以改成在 map 里存 Future。
        explanation: 映射函数应该很短，而且不能修改这个 map。

  - slug: java-thread-local
    level: 4
    parent: java-thread-pool-executor
    tags: [java, concurrency, style-china-internet, style-enterprise]
    en:
      text: A service keeps the current user in a `ThreadLocal`. Now and then a request sees someone else's identity, and a heap dump shows users whose requests ended long ago. Explain both from how `ThreadLocal` works, and give the fix.
      model_answer: >-
        The value belongs to the thread, not to the request: every Thread has its own map, keyed by the
        ThreadLocal object. Pool threads are reused, so a value that one request leaves behind is seen by the
        next request on that thread. As for memory, the map's keys are weak references but its values are
        strong, so a value can stay reachable for as long as the thread lives, even after its key has been
        collected. The fix for both is to call `remove` in a finally block, in the same filter that sets it.
      hint: Compare the lifetime of a request with that of whatever runs it.
      clarification: It is a servlet application on a pool of platform threads, and some paths never set the user.
    zh:
      text: 一个服务把当前用户放在 `ThreadLocal` 里，偶尔有请求拿到了别人的身份，堆转储里还留着早已结束的请求的用户对象。请从 `ThreadLocal` 的原理解释这两个现象，并给出修复办法。
      model_answer: >-
        值属于线程而不属于请求：每个 Thread 自己有一个 map，key 就是 ThreadLocal 对象。线程池会复用线程，上一个请求留下的值就被同一线程上的下一个请求读到了。内存方面，这个 map 的 key 是弱引用，value 却是强引用，即使 key 被回收，只要线程活着，value 就可能一直可达。两个问题的修法一样，在设置它的那个过滤器里，用 finally 调用 `remove`。
      hint: 比较一下请求的生命周期和执行它的东西的生命周期。
      clarification: 这是跑在平台线程池上的 Servlet 应用，有些路径不会设置用户。
    key_points:
      - id: storage
        weight: 2
        en:
          text: Each thread holds its own map from ThreadLocal objects to values.
          also:
            - The value is stored on the thread itself.
            - Every Thread has a ThreadLocalMap keyed by the ThreadLocal.
          wrong:
            - The ThreadLocal object holds one shared map keyed by thread id.
            - ThreadLocal values are stored in the stack frame of the method that set them.
          near:
            - ThreadLocal has some bookkeeping behind it.
          explanation: That is why access needs no lock, and why values last as long as the thread.
          probe: When you call `set`, where does the value go?
        zh:
          text: 每个线程持有自己的 map，以 ThreadLocal 对象为键保存值。
          also:
            - 值其实存在线程身上。
            - 每个 Thread 有一个 ThreadLocalMap，key 是 ThreadLocal。
          wrong:
            - ThreadLocal 对象里有一个共享的 map，以线程 ID 为键。
            - ThreadLocal 的值存在调用 set 的那个方法的栈帧里。
          near:
            - ThreadLocal 背后有一套存储结构。
          explanation: 所以访问不用加锁，值的寿命也和线程一样长。
          probe: 调用 `set` 时，值被放到了哪里？
      - id: reuse
        weight: 3
        en:
          text: Pool threads are reused, so a leftover value is seen by the next request.
          also:
            - The same thread serves another user with the old data still there.
            - Thread reuse leaks stale context between tasks.
          wrong:
            - Identities get mixed because two threads race on the same ThreadLocal entry.
            - ThreadPoolExecutor clears ThreadLocals between tasks, so thread reuse cannot be the cause.
          near:
            - The server runs its requests on a thread pool.
          explanation: Nothing clears the value when a task ends.
          probe: Two requests that never overlap in time see the same user. What do they have in common?
        zh:
          text: 线程池复用线程，残留的值会被下一个请求读到。
          also:
            - 同一个线程去服务别的用户，旧数据还在。
            - 线程复用导致 context 在任务之间串了。
          wrong:
            - 身份串了，是因为两个线程在竞争同一个 ThreadLocal 条目。
            - ThreadPoolExecutor 会在任务之间清空 ThreadLocal，所以跟线程复用无关。
          near:
            - 服务器是用线程池处理请求的。
          explanation: 任务结束时，没有谁会自动清理这个值。
          probe: 两个时间上完全不重叠的请求看到了同一个用户，它们有什么共同点？
      - id: strong-value
        weight: 2
        en:
          text: The map's keys are weak but its values are strong, so a living thread retains them.
          also:
            - The value cannot be collected while the thread is still around.
            - A stale entry has a null key and a strongly held value.
          wrong:
            - The map's keys are strong references and its values are weak.
            - The keys are soft references, so entries linger until memory runs low.
          near:
            - The kinds of reference involved matter for the leak.
          explanation: Stale entries are cleared only as a side effect of later use of the map.
          probe: What keeps the old objects from being collected?
        zh:
          text: map 的 key 是弱引用，value 是强引用，线程存活就会一直持有它。
          also:
            - 只要线程还在，值就回收不掉。
            - 过期的 Entry 里 key 为 null，value 仍被强引用。
          wrong:
            - map 的 key 是强引用，value 是弱引用。
            - key 是软引用，所以条目要等内存不足才会回收。
          near:
            - 泄漏跟用到的引用类型有关。
          explanation: 过期条目只会在之后使用这个 map 时被顺带清理。
          probe: 是什么让那些旧对象无法被回收？
      - id: remove
        weight: 3
        en:
          text: Call `remove` in a finally block when the request ends.
          also:
            - Always clear it after use.
            - Clean up the context in the filter's finally or in afterCompletion.
          wrong:
            - Marking the ThreadLocal volatile stops requests from seeing an old value.
            - Calling remove once at application shutdown fixes both problems.
          near:
            - The value's lifetime needs to be managed.
          explanation: Only a finally block covers the requests that throw.
          probe: What one change would you make, and where exactly?
        zh:
          text: 请求结束时在 finally 里调用 `remove`。
          also:
            - 用完一定要清理。
            - 在 Filter 的 finally 或拦截器的 afterCompletion 里清掉。
          wrong:
            - 给 ThreadLocal 加上 volatile，请求就不会读到旧值了。
            - 应用关闭时调用一次 remove，两个问题就都解决了。
          near:
            - 这个值的生命周期需要管理。
          explanation: 只有 finally 才能覆盖抛异常的请求。
          probe: 如果只改一处，你会改什么？具体放在哪里？
    misconceptions:
      - id: weak-enough
        point: strong-value
        en:
          text: ThreadLocal uses weak references, so its values are cleaned up automatically.
          also:
            - The garbage collector clears it, so remove is unnecessary.
          challenge: Which part of an entry is weak, and is a static ThreadLocal ever unreachable?
          correction: Only the key is weak. The value stays until it is removed, expunged or the thread ends.
        zh:
          text: ThreadLocal 用了弱引用，值会被自动清理。
          also:
            - GC 会处理，不需要 remove。
          challenge: 条目里哪一部分是弱引用？static 的 ThreadLocal 会变得不可达吗？
          correction: 只有 key 是弱引用，value 要等到被移除、被顺带清理或线程结束才释放。
    traps:
      - id: remove-all-threads
        weight: 2
        point: remove
        en:
          text: ThreadLocal.remove clears the value for every thread.
          also:
            - One remove from any thread wipes everybody's copy.
          fact: ThreadLocal.remove clears only the calling thread's value.
          why: It must run on the thread that set the value.
          check: Whose value does ThreadLocal.remove clear?
          right: The calling thread's
          wrong: Every thread's
        zh:
          text: ThreadLocal.remove 会清除所有线程的值。
          also:
            - 随便哪个线程调一次 remove，大家的副本就都没了。
          fact: ThreadLocal.remove 只清除当前线程的值。
          why: 所以必须在设置值的那个线程上调用。
          check: ThreadLocal.remove 清除的是谁的值？
          right: 当前线程的
          wrong: 所有线程的
      - id: key-dies-each-gc
        weight: 2
        point: strong-value
        en:
          text: A GC clears the weak key even while a static field references the ThreadLocal.
          also:
            - Our static ThreadLocal's key turns null at the next collection, because it's weak.
          fact: The weak key survives while a static field references the ThreadLocal.
          why: Weak references are cleared only when no stronger path remains.
          check: What does GC do to the key of a ThreadLocal held in a static field?
          right: Leaves it in place
          wrong: Clears it to null
        zh:
          text: 即使静态字段还引用着 ThreadLocal，GC 也会清掉弱引用的 key。
          also:
            - 我们那个 static 的 ThreadLocal，key 是弱引用，一 GC 就变 null。
          fact: 只要静态字段还引用着 ThreadLocal，弱引用的 key 就还在。
          why: 没有更强的引用时，弱引用才会被清除。
          check: ThreadLocal 被静态字段持有时，GC 会怎么处理它的 key？
          right: 保留不动
          wrong: 清成 null
      - id: inheritable-pool
        weight: 2
        point: reuse
        en:
          text: InheritableThreadLocal passes the submitter's value to each pooled task.
          also:
            - Switch to InheritableThreadLocal and every task in the pool gets the right user.
          fact: InheritableThreadLocal copies values only when a thread is created.
          why: A reused pool thread keeps what it inherited earlier.
          check: When does InheritableThreadLocal copy a value?
          right: At thread creation
          wrong: At each task submission
        zh:
          text: InheritableThreadLocal 会把提交方的值传给线程池的每个任务。
          also:
            - 换成 InheritableThreadLocal，池里每个任务就都能拿到正确的用户。
          fact: InheritableThreadLocal 只在创建线程时复制值。
          why: 被复用的线程保留的还是当初继承的值。
          check: InheritableThreadLocal 什么时候复制值？
          right: 创建线程时
          wrong: 每次提交任务时
      - id: map-chaining
        weight: 1
        point: storage
        en:
          text: ThreadLocalMap resolves collisions with linked lists.
          also:
            - Inside it's like a HashMap, chaining the entries that collide.
          fact: ThreadLocalMap resolves collisions with linear probing.
          why: It is a separate open-addressed table rather than a HashMap.
          check: How does ThreadLocalMap handle a collision?
          right: Probes the next slot
          wrong: Chains a new node
        zh:
          text: ThreadLocalMap 用链表解决哈希冲突。
          also:
            - 它里面跟 HashMap 一样，冲突了就拉链。
          fact: ThreadLocalMap 用线性探测解决哈希冲突。
          why: 它是单独实现的开放寻址表，不是 HashMap。
          check: ThreadLocalMap 怎么处理冲突？
          right: 探测下一个槽
          wrong: 挂到链表上
      - id: set-copies
        weight: 2
        point: storage
        en:
          text: ThreadLocal.set stores a copy of the object.
          also:
            - Even if threads set the same object, each one gets its own clone.
          fact: ThreadLocal.set stores a reference to the same object.
          why: Two threads that set one object still share it.
          check: What does ThreadLocal.set keep?
          right: The reference passed in
          wrong: A copy of the object
        zh:
          text: ThreadLocal.set 保存的是对象的拷贝。
          also:
            - 就算几个线程 set 同一个对象，也会各自克隆一份。
          fact: ThreadLocal.set 保存的是原对象的引用。
          why: 两个线程 set 同一个对象，仍然是共享的。
          check: ThreadLocal.set 保存的是什么？
          right: 传入的引用
          wrong: 对象的拷贝
      - id: set-null-is-remove
        weight: 1
        point: remove
        en:
          text: ThreadLocal.set(null) deletes the entry just as remove does.
          also:
            - Setting it to null takes the entry out of the map, same thing.
          fact: ThreadLocal.set(null) leaves an entry whose value is null.
          why: Only after remove does the next get run the initialiser again.
          check: What becomes of the map entry after set(null)?
          right: It stays, holding null
          wrong: It is deleted entirely
        zh:
          text: ThreadLocal.set(null) 和 remove 一样会删除条目。
          also:
            - 设成 null 就把 Entry 从 map 里拿掉了，一回事。
          fact: ThreadLocal.set(null) 会留下一个值为 null 的条目。
          why: remove 之后再 get，才会重新执行初始化。
          check: set(null) 之后 map 里的条目会怎样？
          right: 还在，值为 null
          wrong: 被整个删除
      - id: async-follows
        weight: 2
        point: storage
        en:
          text: A plain ThreadLocal value follows work handed to another thread.
          also:
            - When the request goes async on an executor, the user comes along automatically.
          fact: A plain ThreadLocal value stays with the thread that set it.
          why: Async code has to pass the context explicitly.
          check: Whose ThreadLocal value does a task on an executor thread read?
          right: The worker thread's
          wrong: The submitting thread's
        zh:
          text: 普通 ThreadLocal 的值会跟着任务传到别的线程。
          also:
            - 请求丢给线程池异步执行，用户信息会自动带过去。
          fact: 普通 ThreadLocal 的值只留在设置它的线程上。
          why: 异步代码必须显式传递上下文。
          check: 线程池里的任务读到的是谁的 ThreadLocal 值？
          right: 工作线程的
          wrong: 提交线程的
    stretch:
      en:
        probe: The request hands work to another pool. Why does `InheritableThreadLocal` not carry the user across reliably?
        text: It copies values only when a thread is created, so capture the context at submission and restore it in the task.
        also:
          - Pool threads already exist; wrap each task with a decorator that passes the context.
        explanation: A pooled thread keeps the values of whichever request caused its creation.
      zh:
        probe: 请求把任务交给另一个线程池，为什么 `InheritableThreadLocal` 不能可靠地把用户带过去？
        text: 它只在创建线程时复制值，应该在提交任务时捕获上下文，执行时再恢复。
        also:
          - 池里的线程早就建好了，要用 TaskDecorator 或 TransmittableThreadLocal 传递。
        explanation: 池中线程保留的是触发它创建的那个请求的值。

  - slug: java-aqs
    level: 4
    parent: java-synchronized-or-lock
    tags: [java, concurrency, style-china-internet, style-big-tech]
    en:
      text: '`ReentrantLock`, `Semaphore` and `CountDownLatch` are all built on `AbstractQueuedSynchronizer`. How does it work, and how can one framework give such different behaviour?'
      model_answer: >-
        AQS separates the rule for getting in from the mechanics of waiting. It keeps one volatile integer,
        updated by compare-and-swap, which means the hold count for a lock, the permits for a semaphore and
        the remaining count for a latch. A subclass only implements `tryAcquire` and `tryRelease`, or their
        shared versions, to interpret that number. A thread that fails joins a FIFO queue and is parked, and a
        release unparks the first waiter, which then tries again. In exclusive mode one thread proceeds,
        whereas in shared mode the wake-up propagates along the queue, which is how a latch releases
        everybody.
      hint: Separate what the three classes have in common from what each must decide for itself.
      clarification: Describe the design. Exact field names and node states are not needed.
    zh:
      text: '`ReentrantLock`、`Semaphore` 和 `CountDownLatch` 都基于 `AbstractQueuedSynchronizer`。它是怎么工作的？同一个框架为什么能实现这么不同的行为？'
      model_answer: >-
        AQS 把“能不能进”的规则和“怎么等”的机制分开了。它维护一个 volatile 的整数，用 CAS 更新，对锁来说是重入次数，对信号量是许可数，对 CountDownLatch 是剩余计数。子类只需实现 `tryAcquire`、`tryRelease` 或者对应的共享版本，来解释这个数。获取失败的线程进入先进先出队列并被 park，释放时唤醒排在最前面的，让它重试。独占模式一次只放行一个线程，共享模式下唤醒会沿队列传播，CountDownLatch 就是这样放行所有人的。
      hint: 把三个类共有的部分和各自要决定的部分分开。
      clarification: 讲设计即可，不需要具体的字段名和节点状态。
    key_points:
      - id: state
        weight: 3
        en:
          text: AQS keeps a volatile integer state that is updated with CAS.
          also:
            - One atomically changed number stands for holds, permits or the count.
            - Acquiring is a compareAndSetState on the state field.
          wrong:
            - AQS guards its integer state with a synchronized block.
            - The AQS state is a boolean that only says locked or unlocked.
          near:
            - AQS keeps track of some shared information.
          explanation: An uncontended acquire is one atomic operation with no queuing.
          probe: How does it record whether the lock is free, or how many permits remain?
        zh:
          text: AQS 维护一个 volatile 的整型状态，用 CAS 更新。
          also:
            - 用一个原子修改的数字表示重入次数、许可数或计数。
            - 获取就是对 state 做 compareAndSetState。
          wrong:
            - AQS 用 synchronized 块保护它的整型状态。
            - AQS 的状态是个布尔值，只表示锁没锁。
          near:
            - AQS 会维护一些共享的信息。
          explanation: 没有竞争时，获取只是一次原子操作，不用排队。
          probe: 它怎么记录锁是否空闲，或者还剩几个许可？
      - id: queue
        weight: 3
        en:
          text: Threads that fail to acquire are parked in a FIFO queue until a release wakes them.
          also:
            - The losers line up and sleep, and the first is woken to try again.
            - Waiters join a CLH-style queue and use LockSupport park and unpark.
          wrong:
            - Waiting threads sit on a stack, so the most recent is woken first.
            - AQS orders its waiters by thread priority and wakes the highest.
          near:
            - Threads that fail to get in have to wait somehow.
          explanation: Parked threads use no CPU, and waking one at a time avoids a stampede.
          probe: What happens to a thread from its first failed attempt until it succeeds?
        zh:
          text: 获取失败的线程在先进先出队列中挂起，等释放时被唤醒。
          also:
            - 没抢到的排队睡觉，轮到队头再醒来重试。
            - 进入 CLH 变体队列，用 LockSupport 的 park 和 unpark。
          wrong:
            - 等待的线程放在栈里，最后来的最先被唤醒。
            - AQS 按线程优先级给等待者排序，先唤醒最高的。
          near:
            - 没抢到的线程总得有办法等着。
          explanation: 挂起的线程不耗 CPU，逐个唤醒避免了一拥而上。
          probe: 一个线程从第一次尝试失败到最终成功，中间经历了什么？
      - id: hooks
        weight: 2
        en:
          text: Subclasses define what the state means by overriding the try-acquire and try-release methods.
          also:
            - Each class supplies only its own rule for getting in and out.
            - It is a template method design around tryAcquire and tryRelease.
          wrong:
            - Each subclass implements its own queueing and parking, while AQS fixes what the state means.
            - Subclasses customise AQS by overriding acquire and release themselves, instead of the try methods.
          near:
            - Each synchroniser adds its own logic on top.
          explanation: The hard queuing code is written once.
          probe: To build your own synchroniser on it, what would you have to write?
        zh:
          text: 子类通过重写尝试获取和尝试释放的方法，定义状态的含义。
          also:
            - 每个类只需要提供自己的进出规则。
            - 这是模板方法模式，实现 tryAcquire 和 tryRelease 即可。
          wrong:
            - 排队和挂起由子类各自实现，状态的含义由 AQS 定死。
            - 子类重写的是 acquire 和 release 本身，而不是 try 开头的方法。
          near:
            - 每种同步器都会在上面加自己的逻辑。
          explanation: 最难写的排队逻辑只需写一次。
          probe: 要基于它实现一个自己的同步器，你需要写什么？
      - id: shared
        weight: 2
        en:
          text: Exclusive mode admits one thread, while shared mode propagates the wake-up to many.
          also:
            - A lock lets one through, but a latch or semaphore can let several through.
            - acquireShared cascades along the queue, unlike an exclusive acquire.
          wrong:
            - ReentrantLock uses shared mode, and CountDownLatch uses exclusive mode.
            - In exclusive mode, a release wakes every waiter and they all compete.
          near:
            - AQS supports more than one mode.
          explanation: Each successful shared acquirer can wake the next.
          probe: Unlocking lets one waiter through, but the last `countDown` frees them all. What makes the difference?
        zh:
          text: 独占模式只放行一个线程，共享模式会把唤醒传播给多个线程。
          also:
            - 锁一次过一个，闭锁和信号量可以过好几个。
            - acquireShared 会沿队列级联唤醒，独占获取不会。
          wrong:
            - ReentrantLock 用共享模式，CountDownLatch 用独占模式。
            - 独占模式下释放会唤醒所有等待者，让它们一起抢。
          near:
            - AQS 支持不止一种模式。
          explanation: 每个以共享方式获取成功的线程都可以唤醒下一个。
          probe: 解锁只放行一个等待者，最后一次 `countDown` 却放行全部，差别从何而来？
    misconceptions:
      - id: spinning
        point: queue
        en:
          text: All the queued threads spin on CAS until they get the lock.
          also:
            - AQS is a pure spin lock and never blocks a thread.
          challenge: What would a thousand waiting threads do to the CPU?
          correction: Waiters retry only briefly and then park.
        zh:
          text: 排队的线程都在不停地 CAS 自旋，直到拿到锁。
          also:
            - AQS 是纯自旋锁，不会阻塞线程。
          challenge: 那一千个等待的线程会让 CPU 变成什么样？
          correction: 等待的线程只会短暂重试，随后就被挂起。
    traps:
      - id: wait-notify
        weight: 2
        point: queue
        en:
          text: AQS blocks and wakes threads with Object.wait and notify.
          also:
            - Underneath, the queued threads just call wait and get notified.
          fact: AQS blocks and wakes threads with LockSupport.park and unpark.
          why: That wakes a specific thread without holding a monitor.
          check: What does AQS use to suspend a thread?
          right: LockSupport.park
          wrong: Object.wait
        zh:
          text: AQS 用 Object.wait 和 notify 挂起、唤醒线程。
          also:
            - 底层就是排队的线程调 wait，再被 notify 叫醒。
          fact: AQS 用 LockSupport 的 park 和 unpark 挂起、唤醒线程。
          why: 这样不用持有监视器就能唤醒指定的线程。
          check: AQS 用什么挂起线程？
          right: LockSupport.park
          wrong: Object.wait
      - id: fifo-means-fair
        weight: 2
        point: queue
        en:
          text: AQS's FIFO queue makes every lock built on it fair.
          also:
            - Since it's first in, first out, a newcomer can't jump ahead of the waiters.
          fact: A non-fair AQS lock lets newcomers acquire ahead of queued threads.
          why: Fairness depends on tryAcquire checking for earlier waiters.
          check: What does a newcomer do first on a default ReentrantLock that has waiters?
          right: Tries to take it
          wrong: Joins the queue
        zh:
          text: AQS 的 FIFO 队列让所有基于它的锁都是公平的。
          also:
            - 既然先进先出，新来的线程就不可能插队。
          fact: 非公平的 AQS 锁允许新线程抢在排队线程之前获取。
          why: 公平与否取决于 tryAcquire 是否检查前面有人排队。
          check: 默认的 ReentrantLock 已有人排队时，新来的线程先做什么？
          right: 直接尝试抢锁
          wrong: 先进队列排队
      - id: direct-handoff
        weight: 2
        point: queue
        en:
          text: An AQS release gives ownership directly to the next waiter.
          also:
            - The thread wakes up already holding the lock, with nothing more to do.
          fact: An AQS release only wakes the next waiter, which must try again.
          why: It can lose to a newcomer and park once more.
          check: What is a waiter's position just after being unparked?
          right: It must still acquire
          wrong: It already owns the lock
        zh:
          text: AQS 释放时会把锁直接交给下一个等待者。
          also:
            - 线程醒来就已经拿着锁了，不用再抢。
          fact: AQS 释放时只唤醒下一个等待者，它还得再尝试获取。
          why: 它可能输给新来的线程，再次挂起。
          check: 等待者刚被唤醒时处于什么状态？
          right: 还要尝试获取
          wrong: 已经持有锁
      - id: latch-reusable
        weight: 2
        point: hooks
        en:
          text: A CountDownLatch resets its count after reaching zero.
          also:
            - Once everyone's through, the latch goes back to N for the next round.
          fact: A CountDownLatch stays at zero once it gets there.
          why: CyclicBarrier is the reusable one.
          check: What happens to a latch's count after it reaches zero?
          right: It stays at zero
          wrong: It returns to its start
        zh:
          text: CountDownLatch 计数归零后会自动重置。
          also:
            - 大家都通过以后，计数又回到 N，可以再来一轮。
          fact: CountDownLatch 计数归零后就一直是零。
          why: 能重复使用的是 CyclicBarrier。
          check: CountDownLatch 归零之后计数会怎样？
          right: 保持为零
          wrong: 恢复初始值
      - id: await-decrements
        weight: 2
        point: hooks
        en:
          text: CountDownLatch.await decrements the AQS state.
          also:
            - Every thread that awaits knocks one off the count.
          fact: CountDownLatch.await only waits for the state to be zero.
          why: It is countDown that lowers the count.
          check: What does await do to a latch's count?
          right: Leaves it unchanged
          wrong: Lowers it by one
        zh:
          text: CountDownLatch.await 会把 AQS 的状态减一。
          also:
            - 每有一个线程 await，计数就少一个。
          fact: CountDownLatch.await 只是等待状态变为零。
          why: 减计数的是 countDown。
          check: await 对 CountDownLatch 的计数有什么影响？
          right: 计数不变
          wrong: 计数减一
      - id: semaphore-owner
        weight: 2
        point: shared
        en:
          text: Only the thread that acquired a Semaphore permit may release it.
          also:
            - Like a lock, a semaphore remembers its owner and rejects anybody else's release.
          fact: Any thread may release a Semaphore permit.
          why: A Semaphore tracks a count with no owner.
          check: Which threads may call release on a Semaphore?
          right: Any thread
          wrong: Only permit holders
        zh:
          text: Semaphore 的许可只能由获取它的线程释放。
          also:
            - 信号量跟锁一样记着持有者，别人释放会报错。
          fact: 任何线程都可以释放 Semaphore 的许可。
          why: Semaphore 只记数量，不记持有者。
          check: 哪些线程可以调用 Semaphore 的 release？
          right: 任何线程
          wrong: 只有持有许可的
      - id: condition-same-queue
        weight: 1
        point: queue
        en:
          text: Threads in Condition.await wait in the main AQS queue.
          also:
            - There's just one queue, for lock waiters and condition waiters alike.
          fact: Each Condition has its own queue, separate from the main AQS queue.
          why: A signal moves a waiter across to compete for the lock.
          check: Where does a thread in Condition.await wait before a signal?
          right: In a separate queue
          wrong: In the lock's main queue
        zh:
          text: 调用 Condition.await 的线程在 AQS 同步队列里等待。
          also:
            - 就一个队列，等锁的和等条件的都排在里面。
          fact: 每个 Condition 都有独立于同步队列的条件队列。
          why: signal 才把等待者转到同步队列去抢锁。
          check: 被 signal 之前，await 的线程在哪里等待？
          right: 单独的队列里
          wrong: 同步队列里
    stretch:
      en:
        probe: The queue is first in, first out. How can the default lock still be unfair, and why is that faster?
        text: A new thread can take the lock before the woken waiter runs, which saves a context switch.
        also:
          - Barging skips the hasQueuedPredecessors check, so the lock is not idle during a wake-up.
        explanation: Waking a thread often takes longer than the critical section.
      zh:
        probe: 队列是先进先出的，默认的锁为什么还是非公平的？这样为什么更快？
        text: 新来的线程可以在被唤醒的线程运行之前抢到锁，省掉一次上下文切换。
        also:
          - 非公平锁不检查 hasQueuedPredecessors，直接插队，唤醒期间锁不会闲着。
        explanation: 唤醒一个线程往往比执行临界区还慢。

  - slug: java-virtual-threads
    level: 5
    tags: [java, concurrency, style-big-tech, style-startup]
    en:
      text: Your team wants to replace a 200-thread request pool with virtual threads on Java 21. What would you expect to gain, and what would you check before switching?
      model_answer: >-
        I would expect more throughput for I/O-bound work, because a blocked virtual thread unmounts and frees
        its carrier thread; CPU-bound work gains nothing. The first check is pinning: on Java 21, blocking
        inside synchronized or a native frame holds the carrier, so hot paths need ReentrantLock, or Java 24,
        which fixed the synchronized case. Next, the old pool was also our concurrency limit, so the database
        and downstream services now need explicit semaphores. Finally, virtual threads are created per task
        rather than pooled, so caching expensive objects in ThreadLocals multiplies memory instead of saving
        it.
      hint: List the jobs that the old pool was doing, including the accidental ones.
      clarification: It is a blocking service that mostly calls a database and other services.
    zh:
      text: 团队想在 Java 21 上用虚拟线程替换 200 个线程的请求线程池。你预期能得到什么？切换之前会检查哪些地方？
      model_answer: >-
        I/O 密集的场景吞吐会提高，因为虚拟线程阻塞时会从载体线程上卸载，把它让出来；CPU 密集的任务没有收益。首先要检查 pinning：Java 21 里在 synchronized 或本地方法中阻塞会占住载体线程，热点路径要换成 ReentrantLock，或者升级到解决了 synchronized 问题的 Java 24。其次，原来的线程池顺带起了限流作用，现在要用信号量显式保护数据库和下游。最后，虚拟线程是一个任务一个、不做池化的，用 ThreadLocal 缓存昂贵对象不但省不了内存，反而会成倍增加。
      hint: 列一下原来的线程池都起了哪些作用，包括无意中起到的。
      clarification: 这是一个阻塞式的服务，主要在调用数据库和其他服务。
    key_points:
      - id: unmount
        weight: 3
        en:
          text: A blocked virtual thread frees its carrier thread, which raises throughput for I/O-bound work.
          also:
            - Waiting no longer ties up a real thread, so many more requests fit.
            - It unmounts from the carrier on blocking I/O.
          wrong:
            - A virtual thread blocked on a socket keeps its carrier, but carriers are very cheap.
            - Each virtual thread has its own kernel thread, just with a smaller stack.
          near:
            - Virtual threads are a lighter kind of thread.
          explanation: The gain is in how many tasks can wait, not in how fast any of them runs.
          probe: What happens underneath when one of them waits for a socket?
        zh:
          text: 虚拟线程阻塞时会让出载体线程，从而提高 I/O 密集任务的吞吐。
          also:
            - 等待不再占用真正的线程，能同时处理更多请求。
            - 遇到阻塞 IO 就从 carrier 上 unmount。
          wrong:
            - 虚拟线程阻塞在 socket 上时仍占着载体线程，只是载体很便宜。
            - 每个虚拟线程都对应一个内核线程，只是栈更小。
          near:
            - 虚拟线程是一种更轻量的线程。
          explanation: 收益在于能同时等待的任务更多，而不是单个任务更快。
          probe: 其中一个线程在等 socket 时，底层发生了什么？
      - id: pinning
        weight: 3
        en:
          text: On Java 21, blocking inside synchronized or native code pins the carrier thread.
          also:
            - Waiting in a synchronized block still holds on to the real thread.
            - Check for pinning with JFR and use ReentrantLock on those paths.
          wrong:
            - On Java 21, ReentrantLock pins the carrier, so I would switch to synchronized.
            - Pinning means that the carrier thread gets bound to one CPU core.
          near:
            - Some existing code does not suit virtual threads.
          explanation: There are only about as many carriers as cores; Java 24 removed pinning for monitors.
          probe: After the switch, the service stalls with idle CPUs whenever an old driver is slow. What do you suspect?
        zh:
          text: Java 21 中，在 synchronized 或本地代码里阻塞会钉住载体线程。
          also:
            - 在同步块里等待，仍然会占着真正的线程。
            - 用 JFR 排查 pinning，把这些地方换成 ReentrantLock。
          wrong:
            - Java 21 上 ReentrantLock 会钉住载体线程，所以要换成 synchronized。
            - pinning 指的是载体线程被绑定到某个 CPU 核上。
          near:
            - 有些老代码不太适合虚拟线程。
          explanation: 载体线程的数量只和核数相当；Java 24 消除了监视器导致的钉住。
          probe: 切换之后，某个老驱动一慢，服务就卡住，CPU 却很闲，你怀疑什么？
      - id: limits
        weight: 2
        en:
          text: Without the pool's limit, downstream resources need explicit concurrency limits.
          also:
            - Thousands of requests can now hit the database at once, so cap them.
            - Use a Semaphore as a bulkhead instead of pooling virtual threads.
          wrong:
            - The number of carriers caps in-flight calls, so the downstream services are already protected.
            - The virtual-thread executor applies back-pressure automatically when the database slows down.
          near:
            - I would think about the systems that we call.
          explanation: The bottleneck moves to the next scarce resource.
          probe: Twenty thousand requests can now be in progress together. What protects the systems behind you?
        zh:
          text: 没有了线程池的上限，下游资源需要显式的并发限制。
          also:
            - 成千上万的请求会同时打到数据库，得加限制。
            - 用 Semaphore 做隔离限流，而不是池化虚拟线程。
          wrong:
            - 载体线程数限制了在途调用数，所以下游天然受到保护。
            - 数据库变慢时，虚拟线程的执行器会自动做背压。
          near:
            - 我会考虑一下我们依赖的那些系统。
          explanation: 瓶颈会转移到下一个稀缺资源上。
          probe: 现在可以有两万个请求同时在处理，靠什么保护后面的系统？
      - id: thread-locals
        weight: 1
        en:
          text: Caching costly objects in ThreadLocals wastes memory, since virtual threads are not reused.
          also:
            - Every task gets a new thread, so per-thread caches are rebuilt each time.
            - ThreadLocal buffers multiply with the number of virtual threads.
          wrong:
            - Virtual threads share their carrier's ThreadLocals, so caches there remain small.
            - Virtual threads on Java 21 do not support ThreadLocal, and set throws.
          near:
            - I would review how we use ThreadLocals.
          explanation: Such caches assume a few long-lived threads.
          probe: A library keeps a 1 MB buffer for each thread. What happens to it now?
        zh:
          text: 虚拟线程不会复用，用 ThreadLocal 缓存昂贵对象会浪费内存。
          also:
            - 每个任务都是新线程，线程级缓存每次都要重建。
            - ThreadLocal 里的 buffer 会随虚拟线程数成倍增长。
          wrong:
            - 虚拟线程共用载体线程的 ThreadLocal，所以缓存不会变多。
            - Java 21 的虚拟线程不支持 ThreadLocal，调 set 会抛异常。
          near:
            - 我会检查一下 ThreadLocal 的用法。
          explanation: 这类缓存的前提是线程少而且活得久。
          probe: 某个库给每个线程保留 1 MB 的缓冲区，现在会怎样？
    misconceptions:
      - id: faster
        point: unmount
        en:
          text: Virtual threads run code faster, so CPU-heavy work speeds up too.
          also:
            - They make every request quicker, whatever it does.
          challenge: Which cores would they run on that the old threads could not use?
          correction: They add no computing power. They only make waiting cheap.
        zh:
          text: 虚拟线程执行代码更快，CPU 密集的任务也会提速。
          also:
            - 不管做什么，每个请求都会更快。
          challenge: 它们能用上哪些原来的线程用不到的核？
          correction: 虚拟线程不增加算力，只是让等待变得便宜。
    traps:
      - id: pool-them
        weight: 2
        point: limits
        en:
          text: Virtual threads should be pooled to avoid their creation cost.
          also:
            - They're still costly to start, so I'd keep a pool of them and reuse those.
          fact: Virtual threads are cheap and should be created per task.
          why: Use a semaphore when concurrency needs a limit.
          check: How are virtual threads meant to be used?
          right: One new thread per task
          wrong: Reused from a fixed pool
        zh:
          text: 虚拟线程应该池化，以省去创建开销。
          also:
            - 创建它们还是挺贵的，我会建个池子反复用。
          fact: 虚拟线程很便宜，应该每个任务新建一个。
          why: 需要限制并发时用信号量。
          check: 虚拟线程应该怎么使用？
          right: 每个任务新建一个
          wrong: 放进固定的池复用
      - id: time-sliced
        weight: 2
        point: unmount
        en:
          text: Java 21 time-slices CPU-bound virtual threads on their carriers.
          also:
            - If one hogs the CPU, the JVM preempts it so that other virtual threads get a turn.
          fact: On Java 21, a computing virtual thread keeps its carrier until it blocks, yields or ends.
          why: Long computations can hold up other virtual threads.
          check: When does a busy virtual thread give up its carrier on Java 21?
          right: When it blocks, yields or ends
          wrong: When its time slice expires
        zh:
          text: Java 21 会对 CPU 密集的虚拟线程做时间片轮转。
          also:
            - 哪个虚拟线程一直占着 CPU，JVM 会抢占它，换别的上。
          fact: Java 21 的虚拟线程在阻塞、主动让出或结束之前一直占着载体。
          why: 长时间的计算会拖住其他虚拟线程。
          check: Java 21 中忙碌的虚拟线程什么时候让出载体？
          right: 阻塞、让出或结束时
          wrong: 时间片用完时
      - id: sleep-pins
        weight: 2
        point: pinning
        en:
          text: Thread.sleep on its own pins a virtual thread's carrier.
          also:
            - Even a plain sleep outside any lock ties up the carrier.
          fact: Thread.sleep unmounts a virtual thread that is not otherwise pinned.
          why: The carrier runs other work meanwhile.
          check: What happens to the carrier during a plain Thread.sleep?
          right: It is freed
          wrong: It is held
        zh:
          text: 单独一个 Thread.sleep 就会钉住载体线程。
          also:
            - 就算不在锁里，普通的 sleep 也会占着载体。
          fact: 没被钉住的虚拟线程调用 Thread.sleep 时会被卸载。
          why: 载体线程这期间可以执行别的任务。
          check: 普通的 Thread.sleep 期间载体线程会怎样？
          right: 被释放
          wrong: 被占住
      - id: os-schedules
        weight: 2
        point: unmount
        en:
          text: The operating system schedules virtual threads directly.
          also:
            - The kernel sees each virtual thread and decides which runs next.
          fact: The JDK schedules virtual threads onto platform threads.
          why: The operating system sees only the carriers.
          check: What decides which virtual thread runs on a carrier?
          right: The JDK's scheduler
          wrong: The kernel's scheduler
        zh:
          text: 虚拟线程由操作系统直接调度。
          also:
            - 内核能看到每个虚拟线程，由它决定下一个跑谁。
          fact: 虚拟线程由 JDK 调度到平台线程上。
          why: 操作系统只看得到载体线程。
          check: 载体上运行哪个虚拟线程由谁决定？
          right: JDK 的调度器
          wrong: 内核的调度器
      - id: stack-megabyte
        weight: 1
        en:
          text: Each virtual thread reserves a fixed one-megabyte native stack.
          also:
            - They still take a meg of stack apiece, like normal threads.
          fact: A virtual thread's stack is kept on the heap and grows as needed.
          why: That is what makes very many of them affordable.
          check: Where is a parked virtual thread's stack kept?
          right: On the Java heap
          wrong: In fixed native memory
        zh:
          text: 每个虚拟线程都预留固定 1 MB 的本地栈。
          also:
            - 它们跟普通线程一样，每个还是要占 1 MB 栈。
          fact: 虚拟线程的栈保存在堆上，按需增长。
          why: 所以才能同时开非常多个。
          check: 挂起的虚拟线程的栈保存在哪里？
          right: Java 堆里
          wrong: 固定的本地内存里
      - id: needs-async
        weight: 2
        point: unmount
        en:
          text: Virtual threads need asynchronous APIs to free their carriers during network I/O.
          also:
            - We'd have to rewrite the blocking socket calls with futures to get any benefit.
          fact: Ordinary blocking socket calls free a virtual thread's carrier.
          why: The JDK parks the virtual thread underneath the blocking API.
          check: What must change for a blocking socket read to unmount?
          right: Nothing in the call
          wrong: It must become asynchronous
        zh:
          text: 虚拟线程做网络 I/O 时，要用异步 API 才能让出载体。
          also:
            - 得把阻塞的 socket 调用改写成 Future，才有收益。
          fact: 普通的阻塞式 socket 调用就能让虚拟线程让出载体。
          why: JDK 在阻塞 API 的底层挂起虚拟线程。
          check: 阻塞的 socket 读要怎么改才会让出载体？
          right: 调用不用改
          wrong: 必须改成异步
      - id: no-races
        weight: 2
        en:
          text: Virtual threads run one at a time, so shared data needs no locks.
          also:
            - They're cooperative like coroutines, so races on shared state go away.
          fact: Virtual threads run in parallel on several carriers and can race.
          why: The usual Java memory model rules apply.
          check: What does mutable data shared by virtual threads need?
          right: The usual synchronisation
          wrong: No extra synchronisation
        zh:
          text: 虚拟线程一次只跑一个，共享数据不用加锁。
          also:
            - 它们像协程一样是协作式的，共享状态就没有竞争了。
          fact: 虚拟线程在多个载体上并行运行，同样会有竞争。
          why: Java 内存模型的规则照样适用。
          check: 虚拟线程共享的可变数据需要什么？
          right: 照常做同步
          wrong: 不需要同步
    stretch:
      en:
        probe: A few virtual threads start long computations. What happens to the latency of the others?
        text: The scheduler does not time-slice, so CPU-heavy tasks can occupy every carrier and starve the rest.
        also:
          - They are not preempted; move heavy computation to a platform thread pool.
        explanation: A virtual thread gives up its carrier only when it blocks, yields or ends.
      zh:
        probe: 有几个虚拟线程开始做长时间的计算，其他虚拟线程的延迟会怎样？
        text: 调度器不做时间片轮转，计算密集的任务可能占满载体线程，饿死其他任务。
        also:
          - 它们不会被抢占，重计算应该放到平台线程池里。
        explanation: 虚拟线程只有阻塞、主动让出或结束时才会交出载体线程。
