"""How the interviewer has been doing. It takes a fixed number of queries, and none reads a period's turns."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db.models import (
    Aggregate,
    Avg,
    Case,
    Count,
    FloatField,
    Max,
    Q,
    QuerySet,
    Sum,
    When,
)
from django.db.models.fields.json import KT
from django.db.models.functions import Cast, Trunc
from django.utils import timezone

from agents.llm.chat import FATAL
from agents.rules.moves import FOLLOW_UPS
from interviews.models import Anomaly, FollowUpMark, TraceStep, Usage
from interviews.monitoring.turn_counts import Sort, turns_since
from services.stored_connection import changed_at

LONGEST_TABLE = 20  # rows: the worst ones are those to act on
LATEST_TURNS = 1000  # whose traces are read: fifty of them lie beyond a p95
SMALL_MODEL_AGENTS = ("screener", "summariser")

Row = dict[str, Any]


class Percentile(Aggregate):
    function = "percentile_cont"
    template = "%(function)s(%(share)s) WITHIN GROUP (ORDER BY %(expressions)s)"
    output_field = FloatField()


@dataclass(frozen=True)
class Bucket:
    start: datetime
    counts: dict[str, int]  # by severity


@dataclass(frozen=True)
class Figures:
    turns: Row  # total, asked (of the model), fell_back
    latency: list[Row]  # milliseconds, for the turns that the model was asked to take and for the rest
    only_latest: bool  # the period has more turns than latency and parser cover
    spending: Row
    fallbacks: list[Row]
    parser: list[Row]
    anomalies: list[Row]
    timeline: list[Bucket]
    by_probe: list[Row]
    by_prompt: list[Row]


@dataclass(frozen=True)
class Outage:
    kind: str
    small_model: bool
    at: datetime
    message: str


def figures(days: int) -> Figures:
    """Over today and the days before it, in UTC."""
    since = timezone.now().replace(hour=0, minute=0, second=0, microsecond=0) - timedelta(days=days - 1)
    steps, anomalies = TraceStep.objects.filter(at__gte=since), Anomaly.objects.filter(at__gte=since)
    moves = steps.filter(kind="move").order_by("-at").values_list("at", flat=True)
    if too_old := moves[LATEST_TURNS:].first():
        steps = TraceStep.objects.filter(at__gt=too_old)
    turns = turns_since(since.date())
    causes = _summed({sort: count for sort, count in turns.items() if sort.cause}, "cause")
    by_probe, by_prompt = _follow_ups(turns, since)
    return Figures(
        turns={
            "total": turns.total(),
            "asked": sum(count for sort, count in turns.items() if sort.by_model),
            "fell_back": causes.total(),
        },
        latency=_latency(steps),
        only_latest=too_old is not None,
        spending=_spending(since),
        fallbacks=[{"name": name, "count": count} for (name,), count in _most_first(causes)],
        parser=_counted(steps.filter(kind="parse").values("name"), "name"),
        anomalies=_counted(anomalies.values("stage", "kind", "severity"), "kind")[:LONGEST_TABLE],
        timeline=_timeline(anomalies, since, hourly=days == 1),
        by_probe=by_probe,
        by_prompt=by_prompt,
    )


def outages() -> list[Outage]:
    """For each of the two models: a fault that only the operator can mend, unless a call has worked since.

    Faults from before the settings last changed say nothing about today's.
    """
    found = []
    recent = Q(at__gte=timezone.now() - timedelta(days=settings.TRACE_DAYS))  # older calls are not on record
    if changed := changed_at():
        recent &= Q(at__gte=changed)
    for small in (False, True):
        its = Q(agent__in=SMALL_MODEL_AGENTS) if small else ~Q(agent__in=SMALL_MODEL_AGENTS)
        last = Anomaly.objects.filter(recent, its, kind__in=FATAL).order_by("-at").first()
        worked = TraceStep.objects.filter(its, kind="model_call", detail__finished=True)
        if last and not worked.filter(at__gt=last.at).exists():
            found.append(Outage(last.kind, small, last.at, last.message))
    return found


def _latency(steps: QuerySet[TraceStep]) -> list[Row]:
    # A turn that fell back counts against the model: the candidate waited for it.
    asked = Case(When(detail__by="builtin", detail__fallback="", then=False), default=True)
    first = Cast(KT("detail__first_text_ms"), FloatField())
    rows = (
        steps.filter(kind="move")
        .values(asked=asked)
        .annotate(
            count=Count("pk"),
            first_p50=Percentile(first, share=0.5),
            first_p95=Percentile(first, share=0.95),
            whole_p50=Percentile("milliseconds", share=0.5),
            whole_p95=Percentile("milliseconds", share=0.95),
        )
    )
    return [dict(row) for row in rows.order_by("-asked")]


def _spending(since: datetime) -> Row:
    each = Usage.objects.filter(day__gte=since.date()).values("interview")
    return each.annotate(used=Sum("tokens"), paid=Sum("cost")).aggregate(
        interviews=Count("interview"),
        mean_tokens=Avg("used"),
        most_tokens=Max("used"),
        mean_cost=Avg("paid"),
        total_cost=Sum("paid"),
    )


def _timeline(anomalies: QuerySet[Anomaly], since: datetime, *, hourly: bool) -> list[Bucket]:
    width = timedelta(hours=1) if hourly else timedelta(days=1)
    starts = [since + width * number for number in range((timezone.now() - since) // width + 1)]
    counts: dict[datetime, dict[str, int]] = {start: {} for start in starts}
    for row in _counted(
        anomalies.values("severity", start=Trunc("at", "hour" if hourly else "day")), "start"
    ):
        counts.setdefault(row["start"], {})[row["severity"]] = row["count"]
    return [Bucket(start, counts[start]) for start in sorted(counts)]


def _counted(groups: QuerySet[Any, Any], then_by: str) -> list[Row]:
    return list(groups.annotate(count=Count("pk")).order_by("-count", then_by))


def _follow_ups(turns: Counter[Sort], since: datetime) -> tuple[list[Row], list[Row]]:
    """By probe and by prompt version. A follow-up is bad once, however many people marked it."""
    marks = FollowUpMark.objects.filter(
        created_at__gte=since, turn__event__created_at__gte=since, turn__kind__in=FOLLOW_UPS
    )
    marked = marks.values_list("turn__asked__version__question__slug", "turn__target", "turn__prompt_version")
    bad_probes: Counter[tuple[str, str]] = Counter()
    bad_prompts: Counter[str] = Counter()
    for slug, target, version, count in marked.annotate(Count("turn", distinct=True)):
        bad_probes[slug or "", target] += count
        bad_prompts[version] += count
    asked = {sort: count for sort, count in turns.items() if sort.follow_up}
    probes = _summed(asked, "slug", "target")
    worst = sorted(bad_probes, key=lambda probe: (-bad_probes[probe], probes[probe], probe))
    return [
        {"slug": slug, "target": target, "total": probes[slug, target], "bad": bad_probes[slug, target]}
        for slug, target in worst[:LONGEST_TABLE]
    ], [
        {"prompt_version": version, "total": total, "bad": bad_prompts[version]}
        for (version,), total in _most_first(_summed(asked, "prompt_version"))
    ]


def _summed(turns: dict[Sort, int], *by: str) -> Counter[tuple[str, ...]]:
    sums: Counter[tuple[str, ...]] = Counter()
    for sort, count in turns.items():
        sums[tuple(getattr(sort, column) for column in by)] += count
    return sums


def _most_first(sums: Counter[tuple[str, ...]]) -> list[tuple[tuple[str, ...], int]]:
    return sorted(sums.items(), key=lambda each: (-each[1], each[0]))
