"""A coding task of the tests' own, and code that fails it in each way."""

import yaml

TASK = yaml.safe_load("""
slug: code-first-repeat
level: 3
en:
  text: Return the first ticket number to be scanned a second time, or -1 if none is.
  model_answer: >-
    I walk through the tickets once and keep a hash set of the numbers already seen, returning the first one
    that is in it. That takes linear time, and the set takes linear space.
zh:
  text: 返回第一个被第二次扫到的票号；如果没有，返回 -1。
  model_answer: 遍历一遍，用哈希集合记下见过的票号，遇到已在集合里的就返回。时间和空间都是线性的。
key_points:
  - id: seen
    weight: 2
    en:
      text: Keep the numbers already seen in a hash set.
      probe: How do you know, at each ticket, whether it has come before?
    zh: {text: 用哈希集合记录已经见过的票号。, probe: 每扫到一张票，你怎么知道它之前出现过？}
  - id: cost
    weight: 2
    after_code: true
    en: {text: It takes O(n) time and O(n) space., probe: "What does it cost as the list grows?"}
    zh: {text: 时间复杂度 O(n)，空间复杂度 O(n)。, probe: 列表变长时，开销怎么变化？}
stretch:
  en: {text: A Bloom filter bounds the memory., probe: "What if the numbers do not fit in memory?"}
  zh: {text: 用布隆过滤器限制内存占用。, probe: 如果票号多到内存放不下呢？}
task:
  title: {en: First repeat, zh: 第一个重复的票号}
  signature: "def first_repeat(tickets: list[int]) -> int"
  hints:
    - {en: Remember what has gone by., zh: 记住已经扫过的票。}
    - {en: A set answers that at once., zh: 集合可以立刻回答这个问题。}
  kinds:
    - {id: zero, en: "Is every ticket number truthy?", zh: 每个票号都算“真”吗？}
    - {id: none, misread: true, en: "What if no ticket repeats?", zh: 如果没有重复的票呢？}
  solution: |
    def first_repeat(tickets):
        seen = set()
        for ticket in tickets:
            if ticket in seen:
                return ticket
            seen.add(ticket)
        return -1
  wrong: |
    def first_repeat(tickets):
        seen = {}
        for ticket in tickets:
            if seen.get(ticket):
                return ticket
            seen[ticket] = ticket
        return -1
  cases:
    - {input: [[4, 7, 4]], expected: 4, visible: true}
    - {input: [[5, 6, 6, 5]], expected: 6, visible: true}
    - {input: [[918273, 0, 0]], expected: 0, kind: zero}
    - {input: [[918273, 2]], expected: -1, kind: none}
""")
RIGHT, BUGGY = TASK["task"]["solution"], TASK["task"]["wrong"]
OVERLOOKS_A_RULE = RIGHT.replace("return -1", "return 0")
RETURNS_THE_INDEX = RIGHT.replace("return ticket", "return len(seen)")
APPROACH = "I would keep the numbers I have already seen in a hash set."
COST = "It takes O(n) time and O(n) space."


def load_task():
    """After the catalog."""
    from questions.bundled.loading import load_questions
    from questions.schema import QuestionSpec

    load_questions("coding-arrays", [QuestionSpec.model_validate(TASK)])
