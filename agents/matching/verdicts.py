"""Judge the "yes" or "no" of a reply, by reading the probe that it answers."""

import re

from agents.matching.match import PointMatch
from agents.rubric import Rubric
from agents.text import sentences
from agents.text.clauses import LIGHT, parse, verdict

CREDIT = 0.6  # a guess is right half the time, and no reason was given
CONFIDENCE = 0.55
_LONGEST = 24  # characters
_CLOSED = re.compile(
    r"(?:^|, )(?:is|are|was|were|do|does|did|can|could|will|would|should|must|has|have)\b"
    r"(?!.*\b(?:or|and)\b)[^,]*\?$"
    r"|吗[？?]$|是否|(.)[不没]\1",
    re.IGNORECASE,
)


def asked(rubric: Rubric, probed: str | None) -> tuple[str, str | None]:
    """The words of a probe or challenge, and the key point that it was after."""
    for item in rubric.misconceptions:
        if item.id == probed:
            return item.challenge, item.point
    return next(((point.probe, point.id) for point in rubric.all_points if point.id == probed), ("", None))


def bare_verdict(rubric: Rubric, answer: str, probed: str | None) -> dict[str, PointMatch]:
    """The probed point's result, or nothing if this is not a plain yes or no to a closed question."""
    reply = answer.strip()
    said = verdict(reply)
    if said is None or len(reply) > _LONGEST or sum(len(clause.words) for clause in parse(reply)) > 1:
        return {}
    if probed is None and len(rubric.key_points) == 1:
        probe, target = rubric.text, rubric.key_points[0].id
    else:
        probe, aim = asked(rubric, probed)
        target = aim or ""
    closed = [sentence for sentence in sentences.split(probe) if _CLOSED.search(sentence)]
    if not target or not closed:
        return {}
    point = rubric.point(target)
    expected = _expected(closed[0], [point.text, *point.also], challenge=probed not in (None, target))
    if expected is None:
        return {
            target: PointMatch(status="partial", quote=reply, credit=CREDIT / 2, confidence=1 - CONFIDENCE)
        }
    if said != expected:
        return {target: PointMatch(status="missed", confidence=CONFIDENCE)}
    return {target: PointMatch(status="hit", quote=reply, credit=CREDIT, confidence=CONFIDENCE)}


def wrong_verdict(rubric: Rubric, answer: str, probed: str | None) -> bool:
    """Whether a reply opens with "no" where the probed point opens with "yes", or the reverse."""
    point = next((point for point in rubric.all_points if point.id == probed), None)
    return point is not None and {verdict(answer), verdict(point.text)} == {True, False}


def _expected(question: str, wordings: list[str], challenge: bool) -> bool | None:
    """The right verdict: no if the point denies or opposes a word of the question, yes if it repeats it."""
    for wording in wordings:
        if (stated := verdict(wording)) is not None:
            return stated
    asked_words = [word for clause in parse(question) for word in clause.words if word.weight > LIGHT]
    point_words = [word for wording in wordings for clause in parse(wording) for word in clause.words]
    signs = [
        {
            (1 if other.concept == word.concept else -1) * other.stance * (word.stance or 1)
            for other in point_words
            if other.concept == word.concept or (other.family == word.family and not word.loose)
        }
        for word in asked_words
    ]
    if any(-1 in found and 1 not in found for found in signs):
        return False
    if not challenge and signs and sum(1 in found for found in signs) / len(signs) > 0.6:
        return True
    return None
