"""How many turns there were, by day and sort. An hourly job adds them up, so a reader counts only the rest.

Turns are taken in the order of their ids, which needs no index but the primary key.
"""

from collections import Counter
from datetime import date, timedelta
from typing import Any, NamedTuple

from django.db import connection, transaction
from django.db.models import Case, CharField, Count, F, Func, Max, Q, QuerySet, Sum, Value, When
from django.db.models.functions import Coalesce, TruncDate
from django.utils import timezone

from agents.rules.moves import FOLLOW_UPS
from interviews.models import Turn, TurnCount

# Ids are drawn before the commit, so one may appear after a higher one. No write takes this long.
SETTLED = timedelta(minutes=5)


class Sort(NamedTuple):
    """The columns of `TurnCount` that tell turns apart."""

    by_model: bool
    cause: str
    follow_up: bool
    prompt_version: str
    slug: str
    target: str


def turns_since(day: date) -> Counter[Sort]:
    """Up to this moment."""
    last = _last_counted()
    counts: Counter[Sort] = Counter()
    stored = TurnCount.objects.filter(day__gte=day).values_list(*Sort._fields)
    for *sort, turns, through in stored.annotate(Sum("turns"), Max("through")):
        counts[Sort(*sort)] = turns
        last = max(last, through)  # the job may have run since the first query
    rest = Turn.objects.filter(pk__gt=last, event__created_at__date__gte=day)
    for (_day, sort), turns in _grouped(rest).items():
        counts[sort] += turns
    return counts


@transaction.atomic
def count_turns() -> None:
    with connection.cursor() as cursor:  # two runs at once would add a turn twice; readers do not wait
        cursor.execute(f"LOCK TABLE {TurnCount._meta.db_table} IN EXCLUSIVE MODE")
    new = Turn.objects.filter(pk__gt=_last_counted())
    settled = new.filter(event__created_at__lt=timezone.now() - SETTLED)
    through = settled.order_by("-pk").values_list("pk", flat=True).first()
    if through is None:
        return
    added = _grouped(new.filter(pk__lte=through))
    stored = TurnCount.objects.filter(day__in={day for day, _sort in added})
    before = {
        (day, Sort(*sort)): turns for day, turns, *sort in stored.values_list("day", "turns", *Sort._fields)
    }
    TurnCount.objects.bulk_create(
        (
            TurnCount(day=day, turns=before.get((day, sort), 0) + turns, through=through, **sort._asdict())
            for (day, sort), turns in added.items()
        ),
        batch_size=1000,
        update_conflicts=True,
        unique_fields=["day", *Sort._fields],
        update_fields=["turns", "through"],
    )


def _last_counted() -> int:
    last: int = TurnCount.objects.aggregate(last=Max("through", default=0))["last"]
    return last


def _grouped(turns: QuerySet[Turn]) -> dict[tuple[date, Sort], int]:
    follow_up = Q(kind__in=FOLLOW_UPS)

    def of_follow_up(column: str) -> Coalesce:
        return Coalesce(Case(When(follow_up, then=column)), Value(""), output_field=CharField())

    columns: list[Any] = [
        TruncDate("event__created_at"),
        Case(When(interviewer="builtin", fallback="", then=False), default=True),
        Func(F("fallback"), Value(":"), Value(1), function="split_part", output_field=CharField()),
        Case(When(follow_up, then=True), default=False),
        *map(of_follow_up, ("prompt_version", "asked__version__question__slug", "target")),
    ]
    rows = turns.values_list(*columns).annotate(count=Count("pk"))
    return {(day, Sort(*sort)): count for day, *sort, count in rows}
