"""The list of interviews, and one interview step by step."""

from typing import Any, cast

from django.conf import settings
from django.contrib import admin
from django.db.models import Exists, OuterRef, QuerySet, Subquery, Sum
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils.translation import gettext_lazy as _

from candidates.models import User
from interviews.actions.follow_ups import mark_follow_up
from interviews.admin.access import ReadOnlyAdmin
from interviews.admin.timeline import exchanges
from interviews.models import Anomaly, Interview, Turn, Usage

ANOMALIES = Anomaly.objects.filter(interview=OuterRef("pk"))
FALLBACKS = Turn.objects.filter(event__interview=OuterRef("pk")).exclude(fallback="")


class _Whether(admin.SimpleListFilter):
    """Filters on whether an interview has any of `rows`."""

    rows: QuerySet[Any]

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("1", _("Yes")), ("0", _("No"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.value() not in ("0", "1"):
            return queryset
        return queryset.filter(Exists(self.rows) if self.value() == "1" else ~Exists(self.rows))


class HasAnomalies(_Whether):
    title = _("anomalies")
    parameter_name = "has_anomalies"
    rows = ANOMALIES


class FellBack(_Whether):
    title = _("fell back")
    parameter_name = "fell_back"
    rows = FALLBACKS


@admin.register(Interview)
class InterviewAdmin(ReadOnlyAdmin):
    list_display = ["created_at", "candidate", "track", "level", "language", "status", "tokens", "trouble"]
    list_filter = ["flagged", "status", HasAnomalies, FellBack]
    list_select_related = ["candidate", "track"]
    search_fields = ["^id", "candidate__username"]
    ordering = ["-created_at"]
    show_full_result_count = False  # it would count every interview a second time

    def get_queryset(self, request: HttpRequest) -> QuerySet[Interview]:
        usage = Usage.objects.filter(interview=OuterRef("pk")).values("interview")
        return Interview.objects.order_by(*self.ordering).annotate(
            # Not EXISTS: Postgres would answer it for every interview at once, by reading all turns.
            an_anomaly=Subquery(ANOMALIES.values("pk")[:1]),
            a_fallback=Subquery(FALLBACKS.values("pk")[:1]),
            tokens=Subquery(usage.annotate(total=Sum("tokens")).values("total")),
            cost=Subquery(usage.annotate(total=Sum("cost")).values("total")),
        )

    @admin.display(description=_("tokens"))
    def tokens(self, interview: Any) -> str:
        return f"{interview.tokens or 0:,}"

    @admin.display(description=_("trouble"))
    def trouble(self, interview: Any) -> str:
        signs = [
            (interview.flagged, _("flagged")),
            (interview.a_fallback, _("fell back")),
            (interview.an_anomaly, _("anomalies")),
        ]
        return " · ".join(str(label) for shown, label in signs if shown)

    def get_urls(self) -> list[URLPattern]:
        mark = self.admin_site.admin_view(self.mark)
        return [
            path("<uuid:object_id>/mark/<int:seq>/", mark, name="interviews_interview_mark"),
            *super().get_urls(),
        ]

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        interview = self.visible(request, object_id)
        if request.method == "POST":
            return HttpResponseNotAllowed(["GET"])
        context = {
            **self.admin_site.each_context(request),
            "title": str(interview),
            "opts": self.opts,
            "original": interview,
            "exchanges": exchanges(interview),
            "trace_days": settings.TRACE_DAYS,
        }
        return TemplateResponse(request, "admin/interviews/steps.html", context)

    def mark(self, request: HttpRequest, object_id: str, seq: int) -> HttpResponse:
        interview = self.visible(request, object_id)
        if request.method != "POST":
            return HttpResponseNotAllowed(["POST"])
        mark_follow_up(interview, seq, cast(User, request.user), bad=request.POST.get("bad") != "0")
        return redirect(f"{reverse('admin:interviews_interview_change', args=[interview.pk])}#event-{seq}")
