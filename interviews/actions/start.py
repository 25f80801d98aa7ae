from collections.abc import Sequence
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from agents.notebook import Notebook
from agents.plan import BANDS, questions_for
from candidates.models import User
from interviews.errors import Refused, TooFast
from interviews.models import AskedQuestion, Interview
from interviews.progress.recall import recall_for
from interviews.queue import enqueue
from questions.models import Track
from questions.search import askable

DEFAULT_MINUTES = 30
MAX_MINUTES = 180
MAX_QUESTIONS = 50


@transaction.atomic
def start_interview(
    candidate: User,
    track: Track,
    level: str,
    language: str,
    *,
    minutes: int = DEFAULT_MINUTES,
    questions: int | None = None,
    topics: Sequence[str] = (),
    coding: bool = False,
    style: str = Interview.Style.STANDARD,
    purpose: str = Interview.Purpose.INTERVIEW,
    first_question: str = "",
    retry_of: AskedQuestion | None = None,
) -> Interview:
    """The greeting follows from a job, with or without a socket."""
    offered = [topic.slug for topic in track.offered_topics]
    if unknown := [topic for topic in topics if topic not in offered]:
        message = _("This track has no topic “%(topic)s”. Choose from: %(offered)s.")
        raise Refused("unknown_topic", message % {"topic": unknown[0], "offered": ", ".join(offered)})
    if not askable(language).filter(topic__slug__in=offered, current__level__in=BANDS[level]).exists():
        raise Refused(
            "no_questions", _("This track has no published question at this level in this language.")
        )
    recent = candidate.interviews.filter(created_at__gt=timezone.now() - timedelta(minutes=1))
    if recent.count() >= settings.INTERVIEWS_A_MINUTE:
        raise TooFast("too_fast", _("You have started too many interviews. Try again in a minute."))

    interview = Interview.objects.create(
        candidate=candidate,
        track=track,
        level=level,
        language=language,
        minutes=minutes,
        questions=questions or questions_for(minutes),
        topics=list(dict.fromkeys(topics)),
        coding=coding,
        style=style,
        purpose=purpose,
        retry_of=retry_of,
    )
    notebook = Notebook(first_question=first_question, recall=recall_for(interview))
    interview.notebook = notebook.model_dump(mode="json")
    interview.save(update_fields=["notebook"])
    enqueue("take_turn", interview_id=str(interview.pk), after=0)
    return interview
