"""How the graders compare with reviewers, in points of the 1-5 scale. Nothing here changes a score."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import fmean
from typing import Any

from django.db.models import Avg, Count, DateField, F, Q, QuerySet
from django.db.models.functions import Abs, TruncWeek
from django.utils import timezone
from django.utils.translation import gettext as _

from agents.grading.formula import question_score
from agents.trace import Trace
from interviews.grading.grader import grade_asked
from interviews.models import CalibrationRun, Review, Score
from interviews.runtime import wiring
from interviews.runtime.threads import query
from interviews.selectors.exchanges import exchanges_of

CLOSE = 0.85  # points: a fifth of the scale (0.8), and room for rounding. Confidence is about the same band
FEWEST_PINNED = 10  # interviews; with fewer, one odd answer looks like drift
MOST_BIAS = 0.5  # points: enough to carry a score across the pass mark
MOST_DRIFT = 0.2  # points: on ten answers, about one key point in two of them
MOST_SPREAD = 0.4  # points: half of what counts as agreeing
WEEKS, QUESTIONS = 26, 10  # rows shown


@dataclass(frozen=True)
class Agreement:
    count: int
    agreement: float | None  # 0-1
    gap: float | None
    bias: float | None


@dataclass(frozen=True)
class Week(Agreement):
    week: date  # its Monday
    grader: str


@dataclass(frozen=True)
class Overruled:
    question: str  # its slug
    reviewed: int
    overruled: int
    voided: int  # of those overruled


@dataclass(frozen=True)
class Record:
    """Scores as first graded, against the decisions in force."""

    reviewed: Agreement
    audited: Agreement  # chosen at random; the rest were chosen for being doubtful
    weeks: list[Week]
    overruled: list[Overruled]


def record() -> Record:
    compared = Score.objects.filter(value__isnull=False, review__value__isnull=False).annotate(
        above=F("value") - F("review__value")
    )
    figures = {
        "count": Count("pk"),
        "close": Count("pk", filter=Q(above__range=(-CLOSE, CLOSE))),
        "gap": Avg(Abs("above")),
        "bias": Avg("above"),
    }
    weeks = (
        compared.annotate(week=TruncWeek("review__created_at", output_field=DateField()))
        .filter(week__gt=timezone.now().date() - timedelta(weeks=WEEKS))
        .values("week", "grader")
        .annotate(**figures)
        .order_by("-week", "grader")
    )
    return Record(
        Agreement(**_with_share(compared.aggregate(**figures))),
        Agreement(**_with_share(compared.filter(flagged__reasons__contains=["audit"]).aggregate(**figures))),
        [Week(**_with_share(dict(row))) for row in weeks],
        _overruled(),
    )


def pinned_scores() -> QuerySet[Score]:
    return Score.objects.filter(asked__interview__pin__isnull=False, review__value__isnull=False)


async def calibrate(progress: Callable[[int, int], None]) -> CalibrationRun | None:
    """Grade each pinned, reviewed answer twice, without its own precedent. None if there is none."""
    scores = await query(_with_text)
    pairs, graders, fallbacks, tokens = {}, {}, 0, 0
    for done, score in enumerate(scores, 1):
        values = []
        for trace in (Trace(), Trace()):
            grade = await grade_asked(score.asked, trace, afresh=True)
            values.append(question_score(grade) or 1.0)  # today's guard stopped it all: it earns nothing
            graders[grade.grader] = wiring.grader_name(grade, trace)
            fallbacks += grade.grader == "builtin" and any(
                each.agent == "evaluator" and each.stage == "model" for each in trace.anomalies
            )
            tokens += trace.tokens
        pairs[score] = values
        progress(done, len(scores))
    if not pairs:
        return None
    return await query(_store, pairs, graders.get("model") or graders["builtin"], fallbacks, tokens)


def warnings(run: CalibrationRun | None) -> dict[str, str]:
    """By code."""
    found = {}
    if (count := run.interviews if run else 0) < FEWEST_PINNED:
        found["too_few"] = _(
            "Pinned, reviewed interviews: %(count)s. Pin %(fewest)s or more to tell drift from chance."
        ) % {"count": count, "fewest": FEWEST_PINNED}
    if run is None:
        return found
    if run.fallbacks:
        found["fell_back"] = _(
            "Grades that the model failed, and the built-in grader gave instead: %(count)s. Run doctor."
        ) % {"count": run.fallbacks}
    if run.bias > MOST_BIAS:
        found["lenient"] = _("The grader scores %(points)s points above the reviewers.") % _points(run.bias)
    if run.bias < -MOST_BIAS:
        found["harsh"] = _("The grader scores %(points)s points below the reviewers.") % _points(-run.bias)
    if run.gap - run.first_gap > MOST_DRIFT:
        found["further"] = _(
            "Drift: the grader is %(points)s points further from the reviewers than the first grades were."
        ) % _points(run.gap - run.first_gap)
    if run.moved is not None and run.moved > MOST_DRIFT:
        found["moved"] = _("Drift: scores moved by %(points)s points since the run before.") % _points(
            run.moved
        )
    if run.spread > MOST_SPREAD:
        found["unsteady"] = _("Two grades of one answer differ by %(points)s points.") % _points(run.spread)
    return found


def _points(value: float) -> dict[str, str]:
    return {"points": f"{value:.2f}"}


def _with_share(row: dict[str, Any]) -> dict[str, Any]:
    close = row.pop("close")
    return row | {"agreement": close / row["count"] if row["count"] else None}


def _overruled() -> list[Overruled]:
    void = Q(review__kind=Review.Kind.VOID)
    # Approving a re-mark that was appealed still overrules the grader.
    changed = Q(review__kind=Review.Kind.REMARK) | ~Q(review__value=F("value"))
    rows = (
        Score.objects.filter(review__isnull=False)
        .values(question=F("asked__version__question__slug"))
        .annotate(
            reviewed=Count("pk"),
            overruled=Count("pk", filter=void | changed),
            voided=Count("pk", filter=void),
        )
        .filter(overruled__gt=0)
        .order_by("-overruled", "reviewed", "question")
    )
    return [Overruled(**row) for row in rows[:QUESTIONS]]


def _with_text() -> list[Score]:
    """An answer whose text has been blanked cannot be graded again."""
    scores = pinned_scores().select_related("review", "asked__interview", "asked__version__question__topic")
    return [score for score in scores.order_by("pk") if any(each.text for each in exchanges_of(score.asked))]


def _store(pairs: dict[Score, list[float]], grader: str, fallbacks: int, tokens: int) -> CalibrationRun:
    above = [value - _reviewed(score) for score, pair in pairs.items() for value in pair]
    values = {str(score.pk): round(fmean(pair), 2) for score, pair in pairs.items()}
    before = last.values if (last := CalibrationRun.objects.last()) else {}
    moves = [value - before[key] for key, value in values.items() if key in before]
    return CalibrationRun.objects.create(
        grader=grader,
        interviews=len({score.asked.interview_id for score in pairs}),
        values=values,
        agreement=fmean(abs(each) <= CLOSE for each in above),
        gap=_distance(above),
        first_gap=_distance([(score.value or 1.0) - _reviewed(score) for score in pairs]),
        bias=round(fmean(above), 3),
        spread=_distance([first - second for first, second in pairs.values()]),
        moved=_distance(moves) if moves else None,
        fallbacks=fallbacks,
        tokens=tokens,
    )


def _reviewed(score: Score) -> float:
    assert score.review and score.review.value is not None
    return score.review.value


def _distance(differences: Sequence[float]) -> float:
    return round(fmean(map(abs, differences)), 3)
