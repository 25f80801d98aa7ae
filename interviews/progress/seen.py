"""Whether a candidate has been shown a question's answer, which makes answering it weaker evidence."""

from collections.abc import Collection
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from interviews.models import AskedQuestion, Interview
from interviews.models.practice import SeenAnswer

FRESH_FOR = timedelta(days=30)  # an answer that is still known after this long has been learnt


def has_seen_answer(candidate_id: int, question_id: int) -> bool:
    """A report counts from when it was written, since it can be read through the API or a download."""
    since = timezone.now() - FRESH_FOR
    shown = SeenAnswer.objects.filter(candidate_id=candidate_id, question_id=question_id, at__gt=since)
    reported = AskedQuestion.objects.filter(
        interview__candidate_id=candidate_id,
        version__question_id=question_id,
        interview__report__created_at__gt=since,
    )
    return shown.exists() or reported.exists()


@transaction.atomic
def note_seen(candidate_id: int, question_ids: Collection[int]) -> None:
    SeenAnswer.objects.bulk_create(
        [SeenAnswer(candidate_id=candidate_id, question_id=each) for each in sorted(set(question_ids))],
        update_conflicts=True,
        unique_fields=["candidate", "question"],
        update_fields=["at"],
    )
    # Looked up in another tab, in the middle of answering it.
    AskedQuestion.objects.filter(
        interview__candidate_id=candidate_id, version__question__in=question_ids, score=None
    ).exclude(interview__status=Interview.Status.FINISHED).update(rehearsed=True)
