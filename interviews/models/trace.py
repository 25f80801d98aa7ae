"""What a maintainer needs to see why the agents did what they did, and what it cost."""

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from interviews.models.interview import Interview
from interviews.models.record import Turn


class TraceStep(models.Model):
    """An `agents.trace.Step`, masked. Deleted after TRACE_DAYS."""

    interview = models.ForeignKey(Interview, on_delete=models.CASCADE, related_name="steps", db_index=False)
    seq = models.PositiveIntegerField()  # the event it follows from: the answer, or the question being graded
    number = models.PositiveSmallIntegerField()  # from 1 in each run of a turn or job
    agent = models.CharField(max_length=16)
    kind = models.CharField(max_length=16)
    name = models.CharField(max_length=200)
    at = models.DateTimeField(db_index=True)
    milliseconds = models.PositiveIntegerField(default=0)
    prompt_tokens = models.PositiveIntegerField(default=0)
    completion_tokens = models.PositiveIntegerField(default=0)
    cost = models.FloatField(default=0)  # in the currency of the price settings
    prompt_version = models.CharField(max_length=40, blank=True)
    detail = models.JSONField(default=dict)

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(fields=["interview", "seq"], name="steps_of_an_interview")]

    def __str__(self) -> str:
        return f"{self.kind} {self.name}"


class Anomaly(models.Model):
    interview = models.ForeignKey(Interview, on_delete=models.CASCADE, related_name="anomalies")
    seq = models.PositiveIntegerField()
    agent = models.CharField(max_length=16)
    stage = models.CharField(max_length=16)
    kind = models.CharField(max_length=64)
    severity = models.CharField(max_length=8)
    message = models.TextField(blank=True)
    at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        verbose_name = _("anomaly")
        verbose_name_plural = _("anomalies")

    def __str__(self) -> str:
        return f"{self.stage} {self.kind}"


class Usage(models.Model):
    """An interview's spending on one day (UTC), for the budgets. It outlives the trace."""

    interview = models.ForeignKey(Interview, on_delete=models.CASCADE, related_name="usage", db_index=False)
    day = models.DateField(db_index=True)
    tokens = models.PositiveBigIntegerField(default=0)
    cost = models.FloatField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["interview", "day"], name="usage_once_a_day")]

    def __str__(self) -> str:
        return f"{self.day} {self.tokens}"


class TurnCount(models.Model):
    """How many turns of one sort there were on one day (UTC). It names nobody, and outlives the turns."""

    day = models.DateField()
    by_model = models.BooleanField()  # it was asked to take them, even if they fell back
    cause = models.CharField(max_length=200, blank=True)  # of the fallback
    follow_up = models.BooleanField()  # if not, the next three are blank
    prompt_version = models.CharField(max_length=40, blank=True)
    slug = models.TextField(blank=True)  # the question's
    target = models.CharField(max_length=80, blank=True)
    turns = models.PositiveIntegerField()
    through = models.BigIntegerField(db_index=True)  # every turn up to this id has been counted

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["day", "by_model", "cause", "follow_up", "prompt_version", "slug", "target"],
                name="counted_once_a_day",
            )
        ]

    def __str__(self) -> str:
        return f"{self.day} {self.turns}"


class Health(Usage):
    """No table: it gives the health page its place in the admin's menu."""

    class Meta:
        proxy = True
        verbose_name = verbose_name_plural = _("health")


class FollowUpMark(models.Model):
    """Someone's word that a follow-up did not fit."""

    turn = models.ForeignKey(Turn, on_delete=models.CASCADE, related_name="marks", db_index=False)
    by = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["turn", "by"], name="marked_once")]

    def __str__(self) -> str:
        return str(self.turn_id)
