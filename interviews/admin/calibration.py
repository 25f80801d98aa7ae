"""The calibration page. It only reads: grading again takes minutes with a model, so it is a command."""

from django.contrib import admin
from django.db.models import Min
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern
from django.utils.translation import gettext as _

from candidates.models import User
from interviews.admin.review_access import ReviewerAdmin
from interviews.grading import calibration
from interviews.models import CalibrationRun
from interviews.selectors import reviewable_by

RUNS_SHOWN = 20


@admin.register(CalibrationRun)
class CalibrationAdmin(ReviewerAdmin):
    def get_urls(self) -> list[URLPattern]:
        return [self.route("", self.page, "changelist")]

    def page(self, request: HttpRequest, reviewer: User) -> HttpResponse:
        runs = list(CalibrationRun.objects.order_by("-pk")[:RUNS_SHOWN])
        pinned = calibration.pinned_scores().values("asked__interview")
        theirs = pinned.filter(flagged__in=reviewable_by(reviewer)).annotate(first=Min("pk"))
        return self.render(
            request,
            "calibration",
            title=_("Calibration"),
            record=calibration.record(),
            runs=runs,
            warnings=calibration.warnings(runs[0]).values() if runs else [],
            pinned=pinned.distinct().count(),
            pinned_scores=sorted(row["first"] for row in theirs),
            fewest=calibration.FEWEST_PINNED,
        )
