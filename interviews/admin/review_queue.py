"""A reviewer's place in the queue. It travels in the address, so each tab has its own."""

import re
from dataclasses import dataclass, replace
from urllib.parse import urlencode

from django.db.models import F, QuerySet
from django.http import QueryDict
from django.urls import reverse

from candidates.models import User
from interviews.models import FlaggedScore, Interview
from interviews.selectors import reviewable_by

MOST_SKIPPED = 200  # that an address carries; earlier ones come round again


@dataclass(frozen=True)
class Place:
    language: str = ""
    topic: str = ""
    skipped: tuple[int, ...] = ()

    @classmethod
    def read(cls, query: QueryDict) -> "Place":
        language, topic = query.get("language", ""), query.get("topic", "")
        return cls(
            language if language in Interview.Languages.values else "",
            topic if re.fullmatch(r"[\w-]{1,80}", topic) else "",
            numbers(query.get("skipped", ""))[-MOST_SKIPPED:],
        )

    @property
    def query(self) -> str:
        return self._query()

    def address(self, page: str, *args: int, **more: object) -> str:
        query = self._query(**more)
        return reverse(f"admin:interviews_flaggedscore_{page}", args=args) + (query and f"?{query}")

    def skipping(self, score_id: int) -> "Place":
        return replace(self, skipped=(*self.skipped, score_id))

    def items(self, reviewer: User, status: str = FlaggedScore.Status.OPEN) -> QuerySet[FlaggedScore]:
        """Appeals, oldest first, then the least sure. What is no longer open comes newest first."""
        items = reviewable_by(reviewer).filter(status=status)
        if self.language:
            items = items.filter(score__asked__interview__language=self.language)
        if self.topic:
            items = items.filter(score__asked__version__question__topic__slug=self.topic)
        # Each order is that of an index, so a page reads only its own rows.
        if status == FlaggedScore.Status.DECIDED:
            return items.filter(score__review__isnull=False).order_by("-score__review_id")
        if status == FlaggedScore.Status.UNREVIEWED:
            return items.order_by("-opened_at", "-pk")
        return items.order_by(F("appealed_at").asc(nulls_last=True), "confidence", "pk")

    def next_for(self, reviewer: User) -> int | None:
        return self.items(reviewer).exclude(pk__in=self.skipped).values_list("pk", flat=True).first()

    def _query(self, **more: object) -> str:
        parts = {"language": self.language, "topic": self.topic, "skipped": "-".join(map(str, self.skipped))}
        return urlencode({name: value for name, value in (parts | more).items() if value})


def numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"[0-9]{1,18}", text)))
