"""The daily plan up to a real interview."""

from collections.abc import Sequence
from datetime import date, timedelta

from django.db import transaction
from django.utils.translation import gettext as _

from agents.rules.plan import BANDS
from candidates.locking import lock_candidate
from candidates.models import Skill, User
from interviews.actions.practise import EVERY_KIND, practise_topic
from interviews.actions.start import start_interview
from interviews.cards.days import today_for
from interviews.errors import Refused
from interviews.models import Interview
from interviews.models.practice import PlanDay, StudyPlan
from interviews.practice.layout import lay_out
from questions.models import Topic, Track
from questions.search import askable

LONGEST_PLAN = 180  # days


@transaction.atomic
def make_plan(user: User, day: date, track: Track, seniority: str, language: str) -> StudyPlan:
    """From today's topic scores. Days that were started stay as they are."""
    lock_candidate(user.pk)
    today = today_for(user.pk)
    if not today < day <= today + timedelta(days=LONGEST_PLAN):
        message = _("Choose a date from tomorrow to %(days)s days from now.")
        raise Refused("bad_date", message % {"days": LONGEST_PLAN})
    topics = _stocked(track.offered_topics, seniority, language)
    if not topics:
        raise Refused(
            "no_questions", _("This track has no published question at this level in this language.")
        )
    coding = _stocked(track.coding_topics, seniority, language)

    StudyPlan.objects.filter(pk=user.pk, date__lte=today).delete()
    plan, _created = StudyPlan.objects.update_or_create(
        candidate=user, defaults={"date": day, "track": track, "level": seniority, "language": language}
    )
    plan.days.exclude(interview__isnull=False, date__lt=day).delete()
    kept = set(plan.days.values_list("date", flat=True))
    scores = dict(Skill.objects.filter(candidate=user).values_list("topic", "score"))
    first = today + timedelta(days=today in kept)
    PlanDay.objects.bulk_create(
        PlanDay(plan=plan, date=step.date, kind=step.kind, topic=(topics | coding).get(step.topic))
        for step in lay_out(first, day, list(topics), list(coding), scores)
        if step.date not in kept
    )
    return plan


def remove_plan(user: User) -> None:
    StudyPlan.objects.filter(pk=user.pk).delete()


@transaction.atomic
def start_day(day: PlanDay) -> Interview:
    """Any day, early or late. One that is under way or done leads to its interview."""
    plan = day.plan
    lock_candidate(plan.pk)
    fresh = PlanDay.objects.filter(pk=day.pk).select_related("interview__report").first()
    if fresh is None or day.kind == PlanDay.Kind.LIGHT:
        raise Refused("no_interview", _("That day of the plan has no interview."))
    if fresh.interview and state_of(fresh) != "open":
        return fresh.interview
    if day.topic:
        interview = practise_topic(plan.candidate, day.topic, plan.level, plan.language, plan.track)
    else:
        coding = bool(_stocked(plan.track.coding_topics, plan.level, plan.language))
        interview = start_interview(plan.candidate, plan.track, plan.level, plan.language, coding=coding)
    PlanDay.objects.filter(pk=day.pk).update(interview=interview)
    return interview


def state_of(day: PlanDay) -> str:
    """Open, started or done. An interview that ended with nothing answered leaves its day open."""
    if day.interview is None:
        return "open"
    if not day.interview.finished:
        return "started"
    report = getattr(day.interview, "report", None)
    return "open" if report and report.overall is None else "done"


def _stocked(topics: Sequence[Topic], seniority: str, language: str) -> dict[str, Topic]:
    questions = askable(language, kinds=EVERY_KIND).filter(
        current__level__in=BANDS[seniority], topic__in=topics
    )
    stocked = set(questions.values_list("topic", flat=True).distinct())
    return {topic.slug: topic for topic in topics if topic.pk in stocked}
