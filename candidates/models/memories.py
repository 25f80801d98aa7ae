from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils import timezone
from pgvector.django import VectorField

from agents.encoder.protocol import DIMENSIONS
from candidates.models.accounts import User


class Memory(models.Model):
    """An `agents.memory.memories.Remembered`. Derived from current grades and corrections, never edited."""

    candidate = models.ForeignKey(User, on_delete=models.CASCADE, related_name="memories")
    kind = models.CharField(max_length=16)
    keys = ArrayField(models.CharField(max_length=180))
    topic = models.SlugField(max_length=80, blank=True, db_index=False)
    version = models.PositiveBigIntegerField(null=True)  # the id of the rubric version that has its words
    part = models.SlugField(max_length=80, blank=True, db_index=False)
    state = models.CharField(max_length=16)
    importance = models.FloatField()
    priority = models.BooleanField(default=False)
    episodes = models.JSONField()  # each with its interview and turn
    due_at = models.DateTimeField()
    expires_at = models.DateTimeField(db_index=True)
    # No index: a search is within one candidate's few, and must be exact.
    vector = VectorField(dimensions=DIMENSIONS, null=True)
    encoder = models.CharField(max_length=200)

    class Meta:
        verbose_name_plural = "memories"

    def __str__(self) -> str:
        return f"{self.kind} {self.state}"


class Correction(models.Model):
    """The candidate's word on a memory, kept so that deriving the memories again cannot undo it."""

    candidate = models.ForeignKey(User, on_delete=models.CASCADE, related_name="corrections")
    key = models.CharField(max_length=180)
    verdict = models.CharField(max_length=16)  # agents.memory.memories.Verdict
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.key} {self.verdict}"


class Gist(models.Model):
    """A sentence of the bank as a vector. It is nobody's, and spares encoding while a profile is locked."""

    digest = models.CharField(max_length=64)
    encoder = models.CharField(max_length=200)
    vector = VectorField(dimensions=DIMENSIONS)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["digest", "encoder"], name="gist_once")]

    def __str__(self) -> str:
        return self.digest
