from django.urls import path

from interviews.pages.cohorts import coach_views, views

urlpatterns = [
    path("cohorts/", views.cohorts, name="cohorts"),
    path("cohorts/join/<slug:invite>/", views.join, name="join-cohort"),
    path("cohorts/<uuid:cohort_id>/leave/", views.leave, name="leave-cohort"),
    path("assignments/<int:assignment_id>/start/", views.sit, name="sit-assignment"),
    path("cohorts/<uuid:cohort_id>/", coach_views.overview, name="cohort"),
    path("cohorts/<uuid:cohort_id>/results.csv", coach_views.export, name="cohort-csv"),
    path("cohorts/<uuid:cohort_id>/invite/", coach_views.invite, name="cohort-invite"),
    path("cohorts/<uuid:cohort_id>/manage/", coach_views.manage, name="manage-cohort"),
    path("cohorts/<uuid:cohort_id>/remove/<int:member_id>/", coach_views.remove, name="remove-member"),
    path("cohorts/<uuid:cohort_id>/assign/", coach_views.assign, name="assign"),
    path("cohorts/<uuid:cohort_id>/assignments/<int:assignment_id>/", coach_views.amend, name="assignment"),
]
