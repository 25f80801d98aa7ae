"""Storing and recalling one candidate's memories. Every row passes through `Remembered`, both ways."""

import logging
from collections.abc import Collection, Iterable
from typing import cast

from django.db.models import Case, F, FloatField, Q, QuerySet, Value, When
from django.db.models.expressions import Combinable
from django.db.models.functions import Coalesce
from django.utils import timezone
from pgvector.django import CosineDistance
from pydantic import ValidationError

from agents.encoder.protocol import Vectors
from agents.memory.findings import Kind
from agents.memory.memories import Corrected, Remembered, Verdict
from candidates.models.memories import Correction, Memory

logger = logging.getLogger(__name__)

OPEN = ("seen", "relapsed")
NO_VECTOR = 0.6  # stands in for the cosine distance: about that of a point from its topic's questions


def replace_memories(
    candidate_id: int, memories: Iterable[tuple[Remembered, Vectors | None]], encoder: str
) -> None:
    Memory.objects.filter(candidate_id=candidate_id).delete()
    now = timezone.now()
    Memory.objects.bulk_create(
        Memory(candidate_id=candidate_id, vector=vector, encoder=encoder, **each.model_dump(mode="json"))
        for each, vector in memories
        if each.expires_at > now
    )


def memories_of(candidate_id: int) -> list[Remembered]:
    """The most pressing first."""
    return _checked(_current(candidate_id).order_by("-priority", "-importance", "keys"))


def recall(
    candidate_id: int,
    topics: Collection[str],
    near: Vectors | None,
    encoder: str,
    limit: int,
    kinds: Collection[Kind] = ("topic", "point", "misconception"),
) -> list[Remembered]:
    """The weak points that are due in these topics: the most important, and nearest to `near`."""
    due = _current(candidate_id).filter(topic__in=topics, state__in=OPEN, due_at__lte=timezone.now())
    distance: Combinable = Value(NO_VECTOR)
    if near is not None:
        comparable = When(Q(encoder=encoder), then=CosineDistance("vector", near))
        distance = Coalesce(Case(comparable, output_field=FloatField()), distance)
    ranked = (
        due.filter(kind__in=kinds)
        .alias(cost=distance - F("importance"))
        .order_by("-priority", "cost", "keys")
    )
    return _checked(ranked[:limit])


def corrections_of(candidate_id: int) -> list[Corrected]:
    rows = Correction.objects.filter(candidate_id=candidate_id).order_by("pk")
    return [Corrected(each.key, cast(Verdict, each.verdict), each.at) for each in rows]


def expire_memories() -> None:
    Memory.objects.filter(expires_at__lte=timezone.now()).delete()


def _current(candidate_id: int) -> QuerySet[Memory]:
    return Memory.objects.filter(candidate_id=candidate_id, expires_at__gt=timezone.now())


def _checked(rows: QuerySet[Memory]) -> list[Remembered]:
    memories = []
    for row in rows.values("pk", *Remembered.model_fields):
        pk = row.pop("pk")
        try:
            memories.append(Remembered.model_validate(row))
        except ValidationError:
            logger.warning("Memory %s is not valid and was left out", pk)
    return memories
