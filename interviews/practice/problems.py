"""Telling the editors that something is wrong with a question."""

from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404
from django.utils.translation import gettext as _

from agents.text.cleaning import from_form
from candidates.models import User
from interviews.errors import Refused
from interviews.models import Interview
from interviews.practice.library import published_for
from questions.actions import LONGEST_REPORT, report_problem
from questions.models import ProblemReport, RubricVersion


def version_read(user: User, slug: str, interview: Interview | None) -> RubricVersion:
    """The wording that this interview asked, or else the published one."""
    if interview:
        asked = interview.asked.filter(version__question__slug=slug).select_related("version").first()
        version = asked.version if asked else None
    else:
        question = published_for(user).filter(slug=slug).first()
        version = question.current if question else None
    if version is None:
        raise Http404
    return version


@transaction.atomic
def report_question(user: User, version: RubricVersion, text: str) -> None:
    text = from_form(text)
    if not text:
        raise Refused("empty", _("Say what is wrong, so that an editor can mend it."))
    if len(text) > LONGEST_REPORT:
        message = _("That is too long. The limit is %(limit)s characters.")
        raise Refused("too_long", message % {"limit": f"{LONGEST_REPORT:,}"})
    report_problem(version, user.pk, ProblemReport.Source.CANDIDATE, text)


def open_reports(user: User) -> QuerySet[ProblemReport]:
    return ProblemReport.objects.filter(
        author=user, source=ProblemReport.Source.CANDIDATE, status=ProblemReport.Status.OPEN
    )
