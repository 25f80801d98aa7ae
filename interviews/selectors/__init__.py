"""Reading interviews. Every entry point goes through `interview_for` to decide who may see one."""

from uuid import UUID

from django.db.models import QuerySet
from django.http import Http404

from agents.llm.window import Remark
from agents.reporting.report import Report as ReportData
from candidates.models import Role, User
from interviews.models import AskedQuestion, Event, FlaggedScore, FollowUpMark, Interview, Report, Score
from questions.models import RubricVersion, Track


def interviews_of(user: User) -> QuerySet[Interview]:
    return Interview.objects.filter(candidate=user).select_related("track").order_by("-created_at")


def interview_for(user: User, interview_id: UUID | str) -> Interview:
    """Someone else's interview is as absent as one that does not exist."""
    try:
        return interviews_of(user).get(pk=UUID(str(interview_id)))
    except (Interview.DoesNotExist, ValueError):
        raise Http404 from None


def reviewable_by(user: User) -> QuerySet[FlaggedScore]:
    """Flagged scores of reported interviews. Nobody but an admin reviews their own."""
    items = FlaggedScore.objects.filter(score__asked__interview__report__isnull=False)
    if not user.is_active or user.role not in (Role.REVIEWER, Role.ADMIN):
        return items.none()
    return items if user.role == Role.ADMIN else items.exclude(score__asked__interview__candidate=user)


def doubtful_scores(interview: Interview) -> QuerySet[Score]:
    """Those that the grader doubted and no reviewer has decided, while the answers can still be read."""
    scores = Score.objects.filter(
        asked__interview=interview,
        asked__interview__report__isnull=False,
        asked__interview__expired_at=None,
        value__isnull=False,
        review=None,
        flagged__isnull=False,
    )
    return scores.exclude(flagged__reasons__contained_by=["audit", "appeal"])


def events_after(interview_id: UUID, seq: int = 0) -> list[Event]:
    return list(Event.objects.filter(interview_id=interview_id, seq__gt=seq))


def remarks(interview: Interview, since: int, until: int) -> tuple[Remark, ...]:
    """What was said, as a model may see it: without the messages that the input guard stopped."""
    rows = Event.objects.filter(interview=interview, seq__range=(since, until)).values_list(
        "seq", "type", "data", "answer__intent"
    )
    return tuple(
        Remark(seq, "candidate" if kind == Event.Type.ANSWER else "interviewer", data["text"])
        for seq, kind, data, intent in rows
        if kind in (Event.Type.INTERVIEWER, Event.Type.ANSWER) and intent != "screened"
    )


def marked_follow_ups(interview: Interview, user: User) -> set[int]:
    marks = FollowUpMark.objects.filter(turn__event__interview=interview, by=user)
    return set(marks.values_list("turn__event__seq", flat=True))


def names_of(user: User) -> list[str]:
    """What to mask in tool results, traces and reviews. The mask takes each apart."""
    return [name for name in (user.username, user.first_name, user.last_name, user.email) if name]


def report_of(interview: Interview) -> ReportData:
    stored = Report.objects.filter(interview=interview).first()
    return ReportData.model_validate(stored.data) if stored else ReportData()


def open_question(interview: Interview) -> AskedQuestion | None:
    if interview.read_notebook().open_question is None:
        return None
    asked = interview.asked.select_related("version__question__topic")
    return asked.only("interview", "seq", *RubricVersion.rubric_columns("version__")).last()


def tracks() -> QuerySet[Track]:
    return Track.objects.prefetch_related("links__topic")


def latest_interview(user: User) -> Interview | None:
    """It gives the role that they are preparing for, so a whole interview goes before practice."""
    return interviews_of(user).order_by("purpose", "-created_at").first()
