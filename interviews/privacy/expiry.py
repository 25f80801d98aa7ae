"""Erasing what candidates typed, once it is TRANSCRIPT_DAYS old. Numbers, scores and the profile stay."""

import logging
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.db.models import Exists, OuterRef, QuerySet
from django.http import Http404
from django.utils import timezone

from agents.rubric import Language
from agents.rules.notebook import Notebook
from agents.text.cleaning import map_text
from interviews.actions.record import writing
from interviews.models import (
    DrillAnswer,
    Enquiry,
    Event,
    FlaggedScore,
    Interview,
    Precedent,
    Report,
    Review,
    Score,
    Turn,
)
from interviews.privacy.copies import blank_copies

logger = logging.getLogger(__name__)

BATCH = 200  # rows fetched at a time; each interview is then a transaction of its own
# The keys under which grades and reports hold a candidate's words, or a model's that may repeat them.
TYPED = ("quote", "code", "feedback", "model_correction", "summary")

# Whatever is not listed goes, so that a field added to the notebook expires unless someone decides otherwise.
_NOTEBOOK_KEEPS: dict[str, Any] = {
    "stage": True,
    "turns": True,
    "claims": True,
    "breaker": True,
    "fit": {"needs", "company"},
    "questions": {
        "__all__": {"slug", "topic", "level", "follow_ups", "assessments", "hinted", "skipped", "code"}
    },
}


def expire_transcripts() -> int:
    """Returns how many interviews it blanked. Safe to run twice, at once, or to stop at any point."""
    cutoff = timezone.now() - timedelta(days=settings.TRANSCRIPT_DAYS)
    due = _due(cutoff).order_by("pk").values_list("pk", flat=True)
    expired, batch = 0, list(due[:BATCH])
    while batch:
        for interview_id in batch:
            try:
                expired += _expire(interview_id, cutoff)
            except (OperationalError, InterfaceError):
                raise
            except Exception:  # ours: one interview that cannot be read must not keep everyone's text
                logger.exception("Interview %s could not be expired", interview_id)
        batch = list(due.filter(pk__gt=batch[-1])[:BATCH])
    _expire_practice(cutoff)
    return expired


def _due(cutoff: datetime) -> QuerySet[Interview]:
    """A grader, a reviewer and `calibrate` all need the text, so those that wait for one are left."""
    in_review = FlaggedScore.objects.filter(
        score__asked__interview=OuterRef("pk"), status=FlaggedScore.Status.OPEN
    )
    return Interview.objects.filter(
        ~Exists(in_review), expired_at=None, finished_at__lt=cutoff, report__isnull=False, pin__isnull=True
    )


def _expire(interview_id: UUID, cutoff: datetime) -> bool:
    with suppress(Http404), writing(interview_id) as interview:  # its account may just have gone
        this = Interview.objects.filter(pk=interview_id)
        if not _due(cutoff).filter(pk=interview_id).exists():  # appealed, pinned or expired meanwhile
            return False
        blank_copies(this)
        _blank_record(interview)
        _blank_results(interview)
        kept = _blanked(interview.read_notebook().model_dump(mode="json", include=_NOTEBOOK_KEEPS))
        this.update(notebook=Notebook.model_validate(kept).model_dump(mode="json"), expired_at=timezone.now())
        return True
    return False


def _blank_record(interview: Interview) -> None:
    turns = Turn.objects.filter(event__interview=interview)
    scripted = {
        turn.pk: _scripted(turn, interview.spoken)
        for turn in turns.select_related("asked__version__question__topic")
    }
    events = list(interview.events.all())
    for event in events:
        if "text" in event.data:
            event.data["text"] = scripted.get(event.pk, "")
        if event.type == Event.Type.RUN:
            event.data |= {"message": "", "cases": []}
        event.data = _blanked(event.data)
    Event.objects.bulk_update(events, ["data"], BATCH)
    turns.update(note="")
    interview.answers.update(match=None)
    interview.asked.update(summary="")
    interview.runs.update(code="", input="")
    interview.steps.all().delete()
    interview.anomalies.update(message="")


def _scripted(turn: Turn, language: Language) -> str:
    """An interviewer quotes and paraphrases the candidate, so only the bank's own wording can stay."""
    if turn.asked is None:
        return ""
    rubric = turn.asked.version.rubric(language)
    if turn.kind == "next":
        return rubric.text
    if turn.kind == "challenge":
        return next((each.challenge for each in rubric.misconceptions if each.id == turn.target), "")
    if turn.kind == "check":
        return next((each.check for each in rubric.traps if each.id == turn.target), "")
    if turn.kind in ("probe", "stretch"):
        return next((each.probe for each in rubric.all_points if each.id == turn.target), "")
    return ""


def _blank_results(interview: Interview) -> None:
    scores = Score.objects.filter(asked__interview=interview)
    # A report repeats a model's corrections in places that otherwise hold the bank's wording.
    corrections = {error.get("model_correction") for each in scores for error in each.grade.get("errors", ())}
    for score in scores:
        score.grade = _blanked(score.grade)
        score.save(update_fields=["grade"])
    for review in Review.objects.filter(score__in=scores):
        review.grade, review.reason = _blanked(review.grade), ""  # a reason often quotes the answer
        review.save(update_fields=["grade", "reason"])
    FlaggedScore.objects.filter(score__in=scores).update(appeal="")
    Precedent.objects.filter(review__score__in=scores).update(text="")

    data = map_text(_blanked(interview.report.data), lambda text: "" if text in corrections else text)
    data["rewrites"] = []
    for question in data["questions"]:
        if question.get("review"):
            question["review"]["reason"] = ""
    Report.objects.filter(interview=interview).update(data=data)


def _blanked(value: Any) -> Any:
    if isinstance(value, dict):
        return {
            key: "" if key in TYPED and isinstance(each, str) else _blanked(each)
            for key, each in value.items()
        }
    return [_blanked(each) for each in value] if isinstance(value, list) else value


def _expire_practice(cutoff: datetime) -> None:
    DrillAnswer.objects.filter(created_at__lt=cutoff).exclude(text="").update(text="")
    Enquiry.objects.filter(created_at__lt=cutoff).exclude(text="", reply="").update(text="", reply="")
