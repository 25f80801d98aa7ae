from django.urls import path

from interviews.pages import report
from interviews.pages.practice import drill, library, plan

urlpatterns = [
    path("drill/", drill.drill, name="drill"),
    path("drill/cards/<int:card_id>/", drill.answer, name="drill-answer"),
    path("drill/answers/<int:answer_id>/", drill.feedback, name="drill-feedback"),
    path("plan/", plan.plan, name="plan"),
    path("plan/days/<int:day_id>/", plan.start, name="plan-day"),
    path("library/", library.library, name="library"),
    path("library/topics/<slug:slug>/", library.topic, name="practise-topic"),
    path("library/questions/<slug:slug>/", library.question, name="library-question"),
    path("library/questions/<slug:slug>/bookmark/", library.bookmark, name="bookmark"),
    path("library/questions/<slug:slug>/problem/", library.problem, name="problem"),
    path("interviews/<uuid:interview_id>/report/retry/<slug:question>/", report.retry, name="retry"),
    path("interviews/<uuid:interview_id>/report/ask/", report.ask, name="ask"),
]
