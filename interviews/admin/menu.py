"""The admin's sidebar and front page: what each role may open, grouped by the work."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from procrastinate.contrib.django.models import ProcrastinateJob

from candidates.models import User
from interviews.admin.counting import capped_count
from interviews.admin.health import outages
from interviews.admin.review_queue import Place
from questions.models import ProblemReport, Question
from services.stored_connection import needs_key_again

COHORTS = "cohorts"  # a page of the site, where the others are the admin's, by model

SECTIONS = {
    _("Scores"): {
        "FlaggedScore": _("Decide the scores that are doubtful or appealed."),
        "Precedent": _("Past decisions, which move later grades."),
        "CalibrationRun": _("How far the graders are from the reviewers."),
    },
    _("Question bank"): {
        "Question": _("Write, import and publish questions and coding tasks."),
        "ProblemReport": _("Faults that candidates and reviewers found in questions."),
        "Topic": _("The subjects that questions belong to."),
        "Track": _("The topics that each kind of interview draws on."),
    },
    _("People"): {
        "User": _("Accounts and their roles."),
        "Invitation": _("Links that let people sign up."),
        COHORTS: _("Assign interviews to a group and see its results."),
    },
    _("Operations"): {
        "ModelConnection": _("Connect a model that interviews and grades."),
        "Health": _("Speed, cost and faults."),
        "Interview": _("Each turn, with the reason for it."),
        "Anomaly": _("Each time that something went wrong."),
        "ProcrastinateJob": _("Work that is waiting, running or has failed."),
    },
}

admin.site.index_template = "admin/interviews/front_page.html"
# The job queue's page is a library's, and would go by the library's name.
ProcrastinateJob._meta.app_config.verbose_name = _("Operations")
ProcrastinateJob._meta.verbose_name_plural = _("background jobs")


def sidebar(request: HttpRequest) -> list[dict[str, Any]]:
    pages = {
        model["object_name"]: {"title": model["name"], "link": model["admin_url"]}
        for app in admin.site.get_app_list(request)
        for model in app["models"]
    }
    if getattr(request.user, "may_coach", False):
        pages[COHORTS] = {"title": _("Cohorts"), "link": reverse("cohorts")}
    sections = {
        title: [
            pages[name] | {"name": name, "about": about} for name, about in items.items() if name in pages
        ]
        for title, items in SECTIONS.items()
    }
    return [{"title": title, "items": items} for title, items in sections.items() if items]


def front_page(request: HttpRequest, context: dict[str, Any]) -> dict[str, Any]:
    assert isinstance(request.user, User)
    waiting = {
        "FlaggedScore": (_("Waiting: %s"), Place().items(request.user)),
        "Question": (_("Drafts: %s"), Question.objects.filter(draft__isnull=False)),
        "ProblemReport": (_("Waiting: %s"), ProblemReport.objects.filter(status="open")),
    }
    sections = sidebar(request)
    for item in (item for section in sections for item in section["items"] if item["name"] in waiting):
        label, rows = waiting[item["name"]]
        item["waiting"] = (count := capped_count(rows)) and label % count
    if request.user.is_superuser:
        context = context | {"outages": outages(), "needs_key_again": needs_key_again()}
    return context | {"sections": sections}
