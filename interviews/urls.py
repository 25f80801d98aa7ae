from django.urls import include, path

from interviews.fit.views import application
from interviews.pages import report, views

urlpatterns = [
    path("", views.home, name="home"),
    path("interviews/<uuid:interview_id>/", views.room, name="room"),
    path("interviews/<uuid:interview_id>/report/", report.report, name="report"),
    path("interviews/<uuid:interview_id>/report/appeal/<slug:question>/", report.appeal, name="appeal"),
    path("interviews/<uuid:interview_id>/report/practise/<slug:question>/", report.practise, name="practise"),
    path("interviews/<uuid:interview_id>/report.md", report.export, {"extension": "md"}, "report-markdown"),
    path("interviews/<uuid:interview_id>/report.json", report.export, {"extension": "json"}, "report-json"),
    path("application/", application, name="application"),
    path("", include("interviews.progress.urls")),
    path("", include("interviews.practice.urls")),
    path("", include("interviews.cohorts.urls")),
    path("", include("interviews.privacy.urls")),
]
