"""Signs of a clear explanation that the text itself supports. Length and tone are not among them."""

import re
from itertools import combinations

from agents.grading.grade import Evidence, Exchange, Manner
from agents.judge.impartial import blanked
from agents.matching.match import DOUBTED, Match
from agents.rubric import Rubric
from agents.text.sentences import split

LONGEST_QUOTE = 240  # characters
LONG_ANSWER = 4  # sentences

_REASON = re.compile(
    r"\b(?:because|since|so that|therefore|which means|that's why|that is why|as a result|otherwise"
    r"|the reason)\b|, so \w|因为|所以|由于|因此|原因|否则|不然|这样[就才]|从而|导致",
    re.I,
)
_EXAMPLE = re.compile(
    r"\b(?:for example|for instance|such as|e\.g\.|say you|suppose|imagine|in my|we (?:had|used|saw))"
    r"|\d{2}|比如|例如|举个|假设|像是|我们之前|项目[里中]",
    re.I,
)
# An answer that opens with one of these opens in the middle of a thought.
_CONTINUES = re.compile(
    r"(?:then|also|and|but|therefore|second(?:ly)?|third(?:ly)?|finally|lastly|next|another|otherwise"
    r"|on top of that|after that|for example|that (?:way|means|is why))\b"
    r"|然后|另外|此外|其次|第[二三四]|最后|因此|所以|但是|而且|再[者就]|接着|这样|比如|否则",
    re.I,
)
_STEPS = [
    re.compile(rf"(?:{step})", re.I)
    for step in (r"first|首先|第一", r"second|其次|第二", r"third|第三", r"finally|lastly|最后")
]


def read_manner(rubric: Rubric, exchange: Exchange, match: Match) -> Manner:
    opening, sentences = first_sentence(exchange), split(blanked(exchange.text))
    if not (match.on_topic and sentences):
        return Manner(opening=opening)

    def quote(sentence: str | None) -> Evidence | None:
        return _evidence(exchange, sentence) if sentence else None

    def is_among(sentence: str, quotes: list[str]) -> bool:
        return any(each in sentence or sentence in each for each in map(blanked, quotes) if each.strip())

    earned = [point for point in rubric.key_points if match.points[point.id].status in ("hit", "partial")]
    made = [match.points[point.id].quote for point in earned]
    # The conclusion is the first or the weightiest of the points made. A long answer may set the scene first.
    main = [
        match.points[point.id].quote
        for point in earned and (earned[0], max(earned, key=lambda each: each.weight))
    ]
    start = sentences[: 2 if len(sentences) >= LONG_ANSWER else 1]
    said = [*(point.quote for point in match.points.values()), *match.misconceptions.values(), *match.extra]
    said += [each.quote for each in match.suspects if each.chance >= DOUBTED]  # false or not, on the question
    relevant = [sentence for sentence in sentences if is_among(sentence, said)]
    stray = next((sentence for sentence in sentences if sentence not in relevant), None)
    conclusion = next((each for each in start if is_among(each, main) and not _CONTINUES.match(each)), None)
    order, misplaced = _order(sentences, [each for each in map(blanked, made) if each.strip()])
    return Manner(
        opening=opening,
        focus=round(sum(map(len, relevant)) / sum(map(len, sentences)), 2),
        stray=quote(stray),
        direct=quote(conclusion),
        order=order,
        misplaced=quote(misplaced),
        reason=quote(next(filter(_REASON.search, relevant), None)),
        example=quote(next(filter(_EXAMPLE.search, relevant), None)),
    )


def first_sentence(exchange: Exchange) -> Evidence:
    return _evidence(exchange, next(iter(split(blanked(exchange.text))), exchange.text))


def _evidence(exchange: Exchange, sentence: str) -> Evidence:
    start = max(blanked(exchange.text).find(sentence), 0)
    return Evidence(seq=exchange.seq, quote=exchange.text[start : start + min(len(sentence), LONGEST_QUOTE)])


def _order(sentences: list[str], made: list[str]) -> tuple[float | None, str | None]:
    """The share of pairs that come in order, and the first sentence that comes too early.

    The pairs are the key points in the rubric's order, the candidate's own "first, second, finally",
    and an opening that continues something unsaid.
    """
    points = [
        next((at for at, each in enumerate(sentences) if quote in each or each in quote), None)
        for quote in made
    ]
    steps = [next((at for at, each in enumerate(sentences) if step.match(each)), None) for step in _STEPS]
    pairs = [
        (first, second)
        for places in (points, steps)
        for first, second in combinations([place for place in places if place is not None], 2)
        if first != second
    ]
    if len(sentences) > 1 and _CONTINUES.match(sentences[0]):
        pairs.append((1, 0))
    if not pairs:
        return None, None
    early = [second for first, second in pairs if second < first]
    return round(1 - len(early) / len(pairs), 2), sentences[min(early)] if early else None
