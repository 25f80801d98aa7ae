from django.db import models
from django.utils import timezone

from agents.grading.grade import Grade
from agents.grading.remarking import remark
from interviews.models.interview import Interview
from interviews.models.record import AskedQuestion


class Score(models.Model):
    """As first graded. Only `review` ever changes."""

    HELD = "held"  # the `grader` of a row that keeps the place of a score which nothing could judge yet

    asked = models.OneToOneField(AskedQuestion, on_delete=models.CASCADE, related_name="score")
    value = models.FloatField(null=True)  # 1-5; null when the question went unanswered
    confidence = models.FloatField(default=1)
    grade = models.JSONField()  # agents.grading.grade.Grade
    grader = models.CharField(max_length=300)  # the encoder, or the model and its prompt's version
    # The one in force.
    review = models.OneToOneField("Review", on_delete=models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.value)

    def current_value(self) -> float | None:
        return self.review.value if self.review else self.value

    def current_grade(self) -> Grade:
        return Grade.model_validate(self.review.grade if self.review else self.grade)

    def own_grade(self) -> Grade:
        """For the candidate's own progress and drill: with their marks, until a reviewer has decided."""
        own: SelfAssessment | None = getattr(self, "self_assessment", None)
        return own.grade() if own and not self.review else self.current_grade()


class SelfAssessment(models.Model):
    """A candidate's own marks for a doubtful score. It holds none of their words."""

    score = models.OneToOneField(
        Score, on_delete=models.CASCADE, primary_key=True, related_name="self_assessment"
    )
    marks = models.JSONField()  # key point id -> status
    struck = models.JSONField()  # the ids of false claims that they deny
    upheld = models.JSONField()  # and of doubts that they own to
    value = models.FloatField()  # 1-5
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.value)

    def grade(self) -> Grade:
        asked = self.score.asked
        rubric = asked.version.rubric(asked.interview.spoken)
        return remark(rubric, Grade.model_validate(self.score.grade), self.marks, self.struck, self.upheld)


def in_force(column: str) -> models.Case:
    """For a query on scores: the column of the review in force, or else the score's own."""
    return models.Case(models.When(review=None, then=models.F(column)), default=models.F(f"review__{column}"))


class Report(models.Model):
    interview = models.OneToOneField(
        Interview, on_delete=models.CASCADE, primary_key=True, related_name="report"
    )
    overall = models.FloatField(null=True)
    data = models.JSONField()  # agents.reporting.report.Report
    has_news = models.BooleanField(default=False)  # a review that the candidate has not seen
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.overall)
