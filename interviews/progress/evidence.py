"""The scores and grades in force that a candidate's profile is derived from."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from itertools import groupby
from uuid import UUID

from django.db.models import Case, F, Q, QuerySet, When
from django.db.models.functions import Coalesce

from agents.grading.formula import PASS, Graded
from agents.memory.findings import Answered, findings, topic_key, trust_in
from agents.memory.memories import EVERYTHING, Corrected, Sitting
from agents.rubric import Language, Rubric
from agents.rules.plan import BARS
from candidates.profile import TopicScore
from interviews.models import FlaggedScore, Score
from interviews.models.results import in_force
from questions.models import RubricVersion

# The latest answers that are read, so that a long history costs no more than a short one.
MOST_SCORES, MOST_GRADES = 2000, 400
COMPARED_IN: Language = "en"  # whatever was spoken, so that memories merge across languages

_SAT_AT = Coalesce("asked__interview__finished_at", "asked__interview__created_at")
_STANDS = {"errors": [{"corrected": False}]}
_HAS_ERROR = Q(review=None, grade__contains=_STANDS) | Q(review__grade__contains=_STANDS)


def topic_scores(candidate_id: int, corrections: Sequence[Corrected]) -> list[TopicScore]:
    """Without those on a topic that the candidate has since asked us to forget."""
    forgotten = {each.key: each.at for each in corrections if each.verdict == "deleted"}

    def counts(topic: str, at: datetime) -> bool:
        return all(at > forgotten[key] for key in (EVERYTHING, topic_key(topic)) if key in forgotten)

    rows = _scores_of(candidate_id).values_list(
        "asked__version__question__topic__slug",
        Case(When(review=None, then=Coalesce("self_assessment__value", "value")), default=F("review__value")),
        "asked__version__level",
        "asked__rehearsed",
        "flagged__status",
        "flagged__reasons",
        _SAT_AT,
        Case(When(_HAS_ERROR, then=True), default=False),
        in_force("value"),
    )
    scores = [
        (
            TopicScore(topic, score, level, _trust(rehearsed, status, reasons), at, has_error, graded),
            rehearsed,
        )
        for topic, score, level, rehearsed, status, reasons, at, has_error, graded in rows[:MOST_SCORES]
        if counts(topic, at)
    ]
    # However often it is repeated, a rehearsed answer shows no more than the bar or their best unaided one.
    ceiling: dict[str, float] = defaultdict(lambda: PASS)
    for each, rehearsed in scores:
        if not rehearsed:
            ceiling[each.topic] = max(ceiling[each.topic], each.score)
    return [each._replace(score=min(each.score, ceiling[each.topic])) for each, _ in scores]


def sittings(candidate_id: int) -> list[Sitting]:
    scores = (
        _scores_of(candidate_id)
        .select_related(
            "review", "flagged", "self_assessment", "asked__interview", "asked__version__question__topic"
        )
        .defer("asked__interview__notebook")
    )
    found = []
    for interview, own in groupby(scores[:MOST_GRADES], key=lambda score: score.asked.interview):
        answers = [_answered(score) for score in own]
        at = interview.finished_at or interview.created_at
        found.append(Sitting(interview.pk, at, findings(answers, BARS[interview.level])))
    return found


def rubrics_asked(interview_id: UUID | str) -> list[Rubric]:
    versions = RubricVersion.objects.filter(askings__interview=UUID(str(interview_id))).select_related(
        "question__topic"
    )
    return [version.rubric_in(COMPARED_IN) for version in versions]


def _scores_of(candidate_id: int) -> QuerySet[Score]:
    """Of reported interviews, the latest first."""
    return (
        Score.objects.filter(
            asked__interview__candidate_id=candidate_id, asked__interview__report__isnull=False
        )
        .alias(current=in_force("value"))
        .filter(current__isnull=False)
        .order_by(_SAT_AT.desc(), "asked__interview", "-asked__seq")
    )


def _answered(score: Score) -> Answered:
    asked, item = score.asked, getattr(score, "flagged", None)
    trust = _trust(asked.rehearsed, item.status if item else None, item.reasons if item else None)
    question = Graded(asked.version.rubric_in(COMPARED_IN), score.own_grade(), asked.seq)
    return Answered(question, asked.version_id, trust)


def _trust(rehearsed: bool, status: str | None, reasons: Sequence[str] | None) -> float:
    """A score that no reviewer got to is as doubtful as it was. One drawn for an audit never was."""
    doubted = bool(set(reasons or ()) - {"audit", "appeal"})
    return trust_in(provisional=doubted and status != FlaggedScore.Status.DECIDED, rehearsed=rehearsed)
