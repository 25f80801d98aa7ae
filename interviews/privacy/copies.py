"""Where a candidate's words can end up outside their own rows, with no foreign key to find them by."""

from django.db.models import Exists, OuterRef, QuerySet

from agents.text.cleaning import shorten
from interviews.models import AskedQuestion, Interview, Precedent, Review, TraceStep
from interviews.review.anonymity import anonymiser
from questions.actions import LONGEST_REPORT
from questions.models import ProblemReport


def blank_copies(interviews: QuerySet[Interview]) -> None:
    """Call it while the interviews still have their text."""
    _blank_complaints(interviews)
    _blank_prompts(interviews)


def _blank_complaints(interviews: QuerySet[Interview]) -> None:
    """A reviewer's reason for voiding a score goes to the editors too, and may quote the answer."""
    voids = Review.objects.filter(score__asked__interview__in=interviews, kind=Review.Kind.VOID)
    for void in voids.exclude(reason="").select_related("score__asked"):
        asked = void.score.asked
        text = shorten(anonymiser(asked)(void.reason), LONGEST_REPORT)
        reports = ProblemReport.objects.filter(version=asked.version_id, source=ProblemReport.Source.REVIEWER)
        reports.filter(text=text).update(text="")


def _blank_prompts(interviews: QuerySet[Interview]) -> None:
    """The model grader is shown precedents, so they are in the traces of later answers to that question."""
    precedents = Precedent.objects.filter(review__score__asked__interview__in=interviews).exclude(text="")
    for question, since in precedents.values_list(
        "review__score__asked__version__question", "review__created_at"
    ):
        graded = AskedQuestion.objects.filter(
            interview=OuterRef("interview"), seq=OuterRef("seq"), version__question=question
        )
        for step in TraceStep.objects.filter(
            Exists(graded), agent="evaluator", kind="model_call", at__gte=since
        ).iterator():
            TraceStep.objects.filter(pk=step.pk).update(detail=step.detail | {"messages": [], "reply": {}})
