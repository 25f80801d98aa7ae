"""The one thing most worth doing now."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from candidates.memories import memories_of
from candidates.models import User
from interviews import selectors
from interviews.models import Assignment, Interview
from interviews.practice.drill import due_count
from questions.models import Topic, TrackTopic


@dataclass(frozen=True)
class Step:
    kind: Literal["resume", "assignment", "drill", "topic", "interview"]
    title: str
    why: str
    action: str
    url: str


def next_step(user: User, assignments: Sequence[Assignment]) -> Step:
    """What is half done, then what has a deadline, then what is about to be forgotten, then what is weak."""
    interviews, home = selectors.interviews_of(user), reverse("home")
    if unfinished := interviews.exclude(status=Interview.Status.FINISHED).first():
        why = _("Your answers so far are saved.")
        return Step(
            "resume", _("Finish your interview"), why, _("Resume"), reverse("room", args=[unfinished.pk])
        )
    if assignments:
        why = _("Your coach has set this interview.")
        return Step("assignment", assignments[0].title, why, _("See the assignment"), f"{home}#due")
    if count := due_count(user):
        why = ngettext(
            "%(count)s point that you missed is due. It takes about a minute.",
            "%(count)s points that you missed are due. Each takes about a minute.",
            count,
        )
        return Step(
            "drill", _("Do today's drill"), why % {"count": count}, _("Start the drill"), reverse("drill")
        )
    if topic := _weakest(user):
        title, why = _("Practise %(topic)s") % {"topic": topic}, _("It is your most pressing weak area.")
        return Step("topic", title, why, _("Practise"), reverse("practise-topic", args=[topic.slug]))
    why = _("Each one shows more of where you stand, and ten minutes is enough.")
    return Step("interview", _("Sit an interview"), why, _("Choose an interview"), f"{home}#start")


def _weakest(user: User) -> Topic | None:
    links = TrackTopic.objects.filter(role__in=[TrackTopic.Role.OWN, TrackTopic.Role.SHARED])
    offered = Topic.objects.filter(pk__in=links.values("topic")).in_bulk(field_name="slug")
    now = timezone.now()
    due = [
        each for each in memories_of(user.pk) if each.open and each.due_at <= now and each.topic in offered
    ]
    return next((offered[each.topic] for each in due if each.kind == "topic" or each.priority), None)
