"""Counts that stop early, for lists that cost as much to count as to read."""

from dataclasses import dataclass
from typing import Any

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.utils.functional import cached_property

MOST_COUNTED = 200  # rows: over a day of reviewing, so a higher number would change nothing


@dataclass(frozen=True)
class Capped:
    """Shown as "200+" when there are more."""

    number: int
    more: bool

    def __bool__(self) -> bool:
        return self.number > 0

    def __str__(self) -> str:
        return f"{self.number}+" if self.more else str(self.number)


def capped_count(rows: QuerySet[Any], at_least: int = 0) -> Capped:
    most = max(MOST_COUNTED, at_least)
    found = rows[: most + 1].count()
    return Capped(min(found, most), found > most)


class CappedPaginator(Paginator):  # type: ignore[type-arg]
    """It counts at least past the page that is wanted, so every page can be reached."""

    def __init__(self, rows: QuerySet[Any], per_page: int, wanted: int) -> None:
        super().__init__(rows, per_page)
        self.total = capped_count(rows, per_page * wanted)

    @cached_property
    def count(self) -> int:
        return self.total.number + self.total.more
