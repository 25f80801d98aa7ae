topic: coding-arrays
questions:
  - slug: test-pair-total
    level: 2
    en:
      text: Given a list of prices and a budget, return the positions of the two items that add up to the budget, the smaller first. Exactly one pair does.
      model_answer: Keep the prices seen so far in a hash map and look up what is missing. That is linear in time and in space.
    zh:
      text: 给定一组价格和一个预算，返回价格之和恰好等于预算的两件商品的下标，小的在前。这样的组合恰好有一个。
      model_answer: 用哈希表记下见过的价格，每次查还差多少。时间和空间都是线性的。
    key_points:
      - id: map
        en: {text: A hash map of the prices seen so far finds the missing amount., probe: "How do you find the other item quickly?"}
        zh: {text: 用哈希表记录见过的价格，查找还差的金额。, probe: 怎样快速找到另一件商品？}
      - id: cost
        after_code: true
        en: {text: It takes O(n) time and O(n) space., probe: "What are its time and space complexity?"}
        zh: {text: 时间复杂度 O(n)，空间复杂度 O(n)。, probe: 它的时间和空间复杂度是多少？}
    task:
      title: {en: Spend the whole budget, zh: 正好花完预算}
      signature: "def pair_total(prices: list[int], budget: int) -> list[int]"
      hints: [{en: Look back as you go., zh: 边遍历边回头查。}]
      kinds:
        - {id: repeats, en: "What does your code do when the same price appears twice?", zh: 同一个价格出现两次时，你的代码会怎样？}
      solution: |
        def pair_total(prices, budget):
            seen = {}
            for position, price in enumerate(prices):
                if budget - price in seen:
                    return [seen[budget - price], position]
                seen[price] = position
      wrong: |
        def pair_total(prices, budget):
            for price in prices:
                if budget - price in prices:
                    return [prices.index(price), prices.index(budget - price)]
      cases:
        - {input: [[3, 8, 5], 13], expected: [1, 2], visible: true}
        - {input: [[1, 9, 2], 10], expected: [0, 1], visible: true}
        - {input: [[4071, 4071], 8142], expected: [0, 1], kind: repeats}
