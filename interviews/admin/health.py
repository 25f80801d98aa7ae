"""The health page."""

from django.conf import settings
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _

from interviews.admin.access import ReadOnlyAdmin
from interviews.admin.chart import stacked
from interviews.admin.wording import OUTAGES, SEVERITIES
from interviews.models import Health
from interviews.monitoring import health

PERIODS = {"1": _("Today"), "7": _("7 days"), "30": _("30 days"), "90": _("90 days")}
DEFAULT_PERIOD = "7"


@admin.register(Health)
class HealthAdmin(ReadOnlyAdmin):
    def get_urls(self) -> list[URLPattern]:
        return [path("", self.admin_site.admin_view(self.page), name="interviews_health_changelist")]

    def page(self, request: HttpRequest) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        period = request.GET["days"] if request.GET.get("days") in PERIODS else DEFAULT_PERIOD
        figures = health.figures(int(period))
        for row in figures.anomalies:
            row["label"] = SEVERITIES[row["severity"]]
        context = {
            **self.admin_site.each_context(request),
            "title": _("Health"),
            "opts": self.opts,
            "periods": PERIODS,
            "period": period,
            "outages": outages(),
            "figures": figures,
            "parsed": sum(row["count"] for row in figures.parser),
            "chart": stacked(figures.timeline),
            "severities": SEVERITIES,
            "latest_turns": health.LATEST_TURNS,
            "trace_days": settings.TRACE_DAYS if int(period) > settings.TRACE_DAYS else None,
        }
        return TemplateResponse(request, "admin/interviews/health.html", context)


def outages() -> list[tuple[health.Outage, object, object]]:
    return [(outage, *OUTAGES[outage.kind]) for outage in health.outages()]
