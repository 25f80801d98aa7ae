"""Laying out the days before a real interview. No database: docs/candidates.md has the rules."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import cycle

from agents.grading.formula import PASS

MOCK_EVERY = 7  # days
CODING_EVERY = 3  # of the days that are neither a mock nor light
ROOM_FOR_REST = 3  # days: a shorter plan has none to spare
ROOM_FOR_BASELINE = 5  # days


@dataclass(frozen=True)
class Step:
    date: date
    kind: str
    topic: str = ""


def lay_out(
    first: date, interview: date, topics: Sequence[str], coding: Sequence[str], scores: Mapping[str, float]
) -> list[Step]:
    """One step for each day from `first` to the eve. `topics` come in the track's order."""
    length = (interview - first).days
    last_mock = 2 if length >= ROOM_FOR_REST else 1  # days before the interview
    fixed: dict[int, str] = {}
    for before in range(last_mock, length + 1, MOCK_EVERY):
        fixed |= {length - before: "mock", length - before + 1: "light"}
    untested = not any(topic in scores for topic in topics)
    if untested and length >= ROOM_FOR_BASELINE and fixed.get(1) != "mock":
        fixed[0] = "mock"

    studies, tasks = (
        _studies(topics, scores),
        cycle(sorted(coding, key=lambda each: scores.get(each, PASS))),
    )
    steps, free = [], 0
    for number in range(length):
        day = first + timedelta(days=number)
        if number in fixed or not topics:
            steps.append(Step(day, fixed.get(number, "light")))
            continue
        free += 1
        is_coding = coding and free % CODING_EVERY == 0
        steps.append(Step(day, "coding", next(tasks)) if is_coding else Step(day, *next(studies)))
    return steps


def _studies(topics: Sequence[str], scores: Mapping[str, float]) -> Iterator[tuple[str, str]]:
    """Kind and topic: the weak, the untested, the weak again, the strong, and round again."""
    tested = sorted((topic for topic in topics if topic in scores), key=scores.__getitem__)
    weak = [("weak", topic) for topic in tested if scores[topic] < PASS]
    strong = [("keep", topic) for topic in tested if scores[topic] >= PASS]
    new = [topic for topic in topics if topic not in scores]
    yield from [*weak, *(("new", topic) for topic in new)]
    yield from cycle([*weak, *strong, *(("again", topic) for topic in new)])
