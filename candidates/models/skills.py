from django.db import models

from agents.memory.ability import GENERAL_SPREAD, MIDDLE
from candidates.models.accounts import User


class Skill(models.Model):
    """How a candidate does in one topic. Derived from their current scores, and never edited."""

    candidate = models.ForeignKey(User, on_delete=models.CASCADE, related_name="skills", db_index=False)
    topic = models.SlugField(max_length=80, db_index=False)
    score = models.FloatField()  # 1-5: the mean of their answers, however hard the questions were
    ability = models.FloatField(default=MIDDLE)  # the question level at which they would score 3
    uncertainty = models.FloatField(default=GENERAL_SPREAD)  # one standard deviation of that
    answered = models.PositiveIntegerField()
    practised_at = models.DateTimeField()

    class Meta:
        ordering = ["score", "topic"]
        constraints = [models.UniqueConstraint(fields=["candidate", "topic"], name="one_skill_a_topic")]

    def __str__(self) -> str:
        return f"{self.topic} {self.score}"
