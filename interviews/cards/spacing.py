"""When a missed point comes back: FSRS, replayed over everything that is known of the point."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time

import fsrs

LONGEST_GAP = 180  # days: longer than most job hunts

# No steps of minutes, since a point is asked once a day. No fuzz, so that a replay gives the same date.
_scheduler = fsrs.Scheduler(
    learning_steps=(), relearning_steps=(), maximum_interval=LONGEST_GAP, enable_fuzzing=False
)
_RATINGS = {"hit": fsrs.Rating.Good, "partial": fsrs.Rating.Hard}


@dataclass(frozen=True, order=True)
class Repetition:
    """One time that the point came up, in an interview or in the drill."""

    at: datetime
    day: date
    status: str
    in_interview: bool = False

    @property
    def is_miss(self) -> bool:
        return self.in_interview and self.status != "hit"


def next_due(repetitions: Iterable[Repetition]) -> date | None:
    """None if no interview missed the point. A fresh miss is due at once."""
    card, due = fsrs.Card(card_id=1), None
    for each in sorted(repetitions):
        if due is None and not each.is_miss:
            continue
        # By whole days: last night and this morning are a day apart. Travel can turn the date back.
        day = datetime.combine(each.day, time(), UTC)
        rating = fsrs.Rating.Again if each.is_miss else _RATINGS.get(each.status, fsrs.Rating.Again)
        card, _ = _scheduler.review_card(card, rating, max(day, card.last_review or day))
        due = each.day if each.is_miss else card.due.date()
    return due
