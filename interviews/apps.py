from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class InterviewsConfig(AppConfig):
    name = "interviews"
    verbose_name = _("Interviews")

    def ready(self) -> None:
        from interviews.monitoring import question_stats
        from questions.editing.page import PANELS

        PANELS.append(question_stats.panel)
