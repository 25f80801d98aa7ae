"""The list of precedents."""

from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, reverse
from django.utils.translation import gettext as _

from agents.grading.precedents import rubric_key
from candidates.models import User
from interviews.actions.review import withdraw_precedent
from interviews.admin.review_access import ROWS_A_PAGE, ReviewerAdmin
from interviews.models import Precedent
from interviews.selectors import reviewable_by
from services.encoder import current_encoder


@admin.register(Precedent)
class PrecedentAdmin(ReviewerAdmin):
    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("", self.page, "changelist"),
            self.route("<int:precedent_id>/withdraw/", self.withdraw, "withdraw", "POST"),
        ]

    def page(self, request: HttpRequest, reviewer: User) -> HttpResponse:
        precedents = (
            Precedent.objects.filter(review__score__flagged__in=reviewable_by(reviewer))
            .select_related(
                "review__reviewer",
                "review__score__asked__interview",
                "review__score__asked__version__question__topic",
                "review__score__asked__version__question__current",
            )
            .defer("vector", "grams")
            .order_by("-pk")
        )
        if question := request.GET.get("question", "").replace("\0", ""):
            precedents = precedents.filter(review__score__asked__version__question__slug=question)
        page = Paginator(precedents, ROWS_A_PAGE).get_page(request.GET.get("page"))
        rows = [(row, row.review.score.asked, _why_idle(row)) for row in page]
        return self.render(
            request, "review_precedents", title=_("Precedents"), page=page, rows=rows, question=question
        )

    def withdraw(self, request: HttpRequest, reviewer: User, precedent_id: int) -> HttpResponse:
        withdraw_precedent(reviewer, precedent_id)
        messages.success(request, _("Withdrawn. The decision stands, but no longer moves other grades."))
        return redirect(f"{reverse('admin:interviews_precedent_changelist')}?{request.GET.urlencode()}")


def _why_idle(precedent: Precedent) -> str:
    """Blank while it applies to new interviews."""
    if precedent.withdrawn_at:
        return _("Withdrawn")
    if precedent.encoder != current_encoder().name:
        return _("Made with another encoder")
    asked = precedent.review.score.asked
    current, language = asked.version.question.current, asked.interview.spoken
    if (
        current
        and language in current.languages
        and rubric_key(current.rubric(language)) == precedent.rubric_key
    ):
        return ""
    return _("Its key points have changed")
