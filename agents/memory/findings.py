"""What one interview's grades show that is worth remembering. Only ids and numbers: none of their words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from agents.grading import formula
from agents.grading.formula import Graded
from agents.reporting.signs import read_signs
from agents.rubric import KeyPoint, Misconception, Rubric, Trap

Kind = Literal["topic", "point", "misconception", "habit"]

# How much an answer counts, against 1 for an ordinary one.
PROVISIONAL, REHEARSED = 0.5, 0.3
GOOD_ANSWER = 3.5  # of 5: a point left out of a better answer is no weakness
POINTS_A_QUESTION = 2  # the weightiest; a failed question would otherwise fill the page
HABIT_SHOWS_IN = 3  # answers; fewer count for less
# A habit's importance at its worst. Those that cost the most marks come first.
HABITS = {
    "gives-up": 0.9,
    "prompted": 0.8,
    "focus": 0.7,
    "direct": 0.6,
    "reason": 0.6,
    "order": 0.5,
    "example": 0.4,
}


@dataclass(frozen=True)
class Answered:
    question: Graded  # it has a score
    version: int  # the rubric version's id
    trust: float


@dataclass(frozen=True)
class Finding:
    kind: Kind
    key: str  # the same thing has the same key in every interview
    good: bool
    seq: int  # of the turn that shows it
    trust: float
    severity: float = 0.0  # 0-1, if it is bad
    topic: str = ""
    question: str = ""
    version: int | None = None
    part: str = ""  # the id of a key point, a misconception or a habit
    text: str = ""  # the bank's wording of that part, to compare by


def trust_in(*, provisional: bool, rehearsed: bool) -> float:
    return (PROVISIONAL if provisional else 1.0) * (REHEARSED if rehearsed else 1.0)


def topic_key(topic: str) -> str:
    return f"topic:{topic}"


def wordings(rubric: Rubric) -> dict[str, str]:
    """By id, every part of the rubric that a finding may be about."""
    parts: tuple[KeyPoint | Misconception | Trap, ...] = (
        *rubric.key_points,
        *rubric.misconceptions,
        *rubric.traps,
    )
    return {each.id: each.text for each in parts}


def findings(answers: Sequence[Answered], bar: int) -> list[Finding]:
    """`bar` is the question level that the interview's seniority is expected to manage."""
    if not answers:
        return []
    parts = [finding for answer in answers for finding in _parts(answer)]
    return [*_topics(answers, bar), *parts, *_habits(answers)]


def _topics(answers: Sequence[Answered], bar: int) -> Iterator[Finding]:
    by_topic = defaultdict(list)
    for answer in answers:
        by_topic[answer.question.rubric.topic].append(answer)
    for topic, own in by_topic.items():
        scores = [formula.depth([each.question], bar) or 1 for each in own]
        score = fmean(scores, [each.trust for each in own])
        good = score >= formula.PASS
        shown_by = own[scores.index(max(scores) if good else min(scores))]
        yield Finding(
            "topic",
            topic_key(topic),
            good,
            _first_answer(shown_by.question),
            trust=min(1.0, sum(each.trust for each in own)),
            severity=0.5 + (formula.PASS - score) / 4,
            topic=topic,
            version=shown_by.version,
        )


def _parts(answer: Answered) -> Iterator[Finding]:
    rubric, grade = answer.question.rubric, answer.question.grade
    texts = wordings(rubric)

    def finding(kind: Kind, part: str, seq: int, severity: float = 0.0) -> Finding:
        return Finding(
            kind,
            f"{kind}:{rubric.slug}:{part}",
            good=not severity,
            seq=seq,
            trust=answer.trust,
            severity=severity,
            topic=rubric.topic,
            question=rubric.slug,
            version=answer.version,
            part=part,
            text=texts[part],
        )

    first = _first_answer(answer.question)
    mistaken = {error.point for error in grade.errors if not error.corrected}  # by an unlisted false claim
    made = {
        point.id: point.evidence.seq if point.evidence else first
        for point in grade.points
        if point.status == "hit" and point.help != "hint" and point.id not in mistaken
    }
    yield from (finding("point", part, seq) for part, seq in made.items())
    beliefs: tuple[Misconception | Trap, ...] = (*rubric.misconceptions, *rubric.traps)
    for belief in beliefs:
        if said := grade.false_beliefs.get(belief.id):
            yield finding("misconception", belief.id, said.seq, 0.9)
        elif belief.point in made or (not belief.point and (answer.question.score or 0) >= GOOD_ANSWER):
            yield finding("misconception", belief.id, made.get(belief.point or "", first))

    explained = {belief.point for belief in beliefs if belief.id in grade.false_beliefs}
    lacking = ("contradicted",) if (answer.question.score or 0) >= GOOD_ANSWER else ("contradicted", "missed")
    gaps = [point for point in grade.asked_points if point.status in lacking or point.id in mistaken]
    gaps = [point for point in gaps if point.id not in explained]
    gaps.sort(key=lambda point: (point.status != "contradicted", -rubric.point(point.id).weight))
    heaviest = max(point.weight for point in rubric.key_points)
    for point in gaps[:POINTS_A_QUESTION]:
        severity = 0.8 if point.status == "contradicted" else 0.6 * rubric.point(point.id).weight / heaviest
        yield finding("point", point.id, point.evidence.seq if point.evidence else first, severity)


def _habits(answers: Sequence[Answered]) -> Iterator[Finding]:
    trust = fmean(each.trust for each in answers)

    def finding(name: str, lapses: int, chances: int, seq: int) -> Finding:
        return Finding(
            "habit",
            f"habit:{name}",
            good=2 * lapses < chances,
            seq=seq,
            trust=trust * min(1.0, chances / HABIT_SHOWS_IN),
            severity=HABITS[name] * lapses / chances,
            part=name,
        )

    questions = [each.question for each in answers]
    # An answer that earned nothing has no manner to speak of: it would count as every bad habit at once.
    manners = [each.grade.manner for each in questions if each.grade.manner and each.grade.share]
    for sign in read_signs(manners, "en"):
        if sign.evidence:
            yield finding(sign.name, sign.answers - sign.shown, sign.answers, sign.evidence.seq)

    spoken = [each for each in questions if not each.rubric.coding]
    if spoken:
        passed = [each for each in spoken if each.grade.manner is None]
        yield finding("gives-up", len(passed), len(spoken), _first_answer((passed or spoken)[0]))
    made = [point for each in spoken for point in each.grade.points if point.status == "hit"]
    prompted = [point for point in made if point.help == "probe"]
    if made and (said := (prompted or made)[0].evidence):
        yield finding("prompted", len(prompted), len(made), said.seq)


def _first_answer(question: Graded) -> int:
    return question.grade.attempt.seq if question.grade.attempt else question.seq
