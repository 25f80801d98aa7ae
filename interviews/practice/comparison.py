"""A retry beside the attempt that it followed."""

from dataclasses import dataclass

from django.utils.safestring import SafeString

from agents.reporting.report import PointReport, QuestionReport, Report
from interviews import markup, selectors
from interviews.models import AskedQuestion, Interview


@dataclass(frozen=True)
class Side:
    asked: AskedQuestion
    report: QuestionReport
    said: list[SafeString]  # empty once expired
    code: SafeString | None  # the last that was submitted


@dataclass(frozen=True)
class PointPair:
    """Either is None if that attempt was unscored, or its version of the rubric lacked the point."""

    text: str
    before: PointReport | None
    after: PointReport | None


@dataclass(frozen=True)
class RetryComparison:
    before: Side
    after: Side

    @property
    def both(self) -> tuple[Side, Side]:
        return self.before, self.after

    @property
    def change(self) -> float | None:
        before, after = self.before.report.score, self.after.report.score
        return None if before is None or after is None else round(after - before, 1)

    @property
    def points(self) -> list[PointPair]:
        texts = {point.id: point.text for each in self.both for point in each.report.points}
        before, after = (
            {point.id: point for point in each.report.points if each.report.score is not None}
            for each in self.both
        )
        return [PointPair(text, before.get(key), after.get(key)) for key, text in texts.items()]


def comparison_for(retry: Interview, report: Report) -> RetryComparison | None:
    """None unless this is a reported retry that got as far as the question."""
    first = retry.retry_of
    again = retry.asked.filter(version__question=first.version.question_id).first() if first else None
    if first is None or again is None:
        return None
    before, after = _side(first, selectors.report_of(first.interview)), _side(again, report)
    return RetryComparison(before, after) if before and after else None


def _side(asked: AskedQuestion, report: Report) -> Side | None:
    graded = next((each for each in report.questions if each.seq == asked.seq), None)
    if graded is None:
        return None
    if asked.interview.expired_at:
        return Side(asked, graded, [], None)
    answers = asked.answers.filter(intent__in=("answer", "dont_know", "skip")).order_by("event__seq")
    said = [markup.typed(data["text"]) for data in answers.values_list("event__data", flat=True)]
    run = asked.runs.filter(submit=True).last()
    return Side(asked, graded, said, markup.typed(markup.fenced(run.code, run.language)) if run else None)
