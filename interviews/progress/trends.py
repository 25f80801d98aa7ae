"""Scores over time, as chart geometry. It is in percent, so that text stays readable on a phone."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q

from agents.reporting.report import Dimensions
from interviews.models import Interview, Report

INTERVIEWS_CHARTED = 30  # the latest; more would run together on a phone
# The report's own `behavioural`, asked of Postgres so that no report need be loaded whole.
BEHAVIOURAL = Q(data__questions__contains=[{"open_ended": True}]) & ~Q(
    data__questions__contains=[{"open_ended": False}]
)


class ScoredInterview(NamedTuple):
    interview: UUID
    at: datetime
    provisional: bool
    behavioural: bool
    scores: Sequence[float | None]  # overall, then each dimension


@dataclass(frozen=True)
class Dot:
    result: ScoredInterview
    score: float
    x: int
    y: int


@dataclass(frozen=True)
class Trend:
    name: str
    dots: list[Dot]

    @property
    def segments(self) -> list[tuple[Dot, Dot]]:
        return list(pairwise(self.dots))

    @property
    def latest(self) -> float | None:
        return self.dots[-1].score if self.dots else None

    @property
    def change(self) -> str:
        """Since the first one shown."""
        return f"{self.dots[-1].score - self.dots[0].score:+.1f}".replace("-", "−") if self.segments else ""


def results_of(candidate_id: int) -> list[ScoredInterview]:
    """Oldest first. Practice runs are left out: one chosen question says little of an interview."""
    reports = Report.objects.filter(
        interview__candidate_id=candidate_id,
        interview__purpose=Interview.Purpose.INTERVIEW,
        overall__isnull=False,
    ).order_by("-interview__created_at")
    dimensions = [f"data__dimensions__{name}__score" for name in Dimensions.model_fields]
    rows = reports.annotate(behavioural=BEHAVIOURAL).values_list(
        "pk", "interview__created_at", "data__provisional", "behavioural", "overall", *dimensions
    )
    return [
        ScoredInterview(pk, at, bool(provisional), behavioural, scores)
        for pk, at, provisional, behavioural, *scores in rows[:INTERVIEWS_CHARTED]
    ][::-1]


def trends_of(results: Sequence[ScoredInterview]) -> list[Trend]:
    """Interviews are evenly spaced, or three in one evening would hide one another."""
    gaps = len(results) - 1
    return [
        Trend(
            name,
            [
                Dot(result, score, round(100 * at / gaps) if gaps else 50, round(25 * (5 - score)))
                for at, result in enumerate(results)
                if (score := result.scores[column]) is not None
            ],
        )
        for column, name in enumerate(["overall", *Dimensions.model_fields])
    ]
