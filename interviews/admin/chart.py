"""The geometry of a stacked bar chart, in per cent of the plot, so that labels keep their size."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from interviews.admin.wording import SEVERITIES
from interviews.monitoring.health import Bucket

FILLED = 0.7  # of a bucket's width
FEWEST_SLOTS = 7  # so that one bucket is not a wall
MOST_LABELS = 4  # what fits a phone


@dataclass(frozen=True)
class Bar:
    x: float
    y: float
    width: float
    height: float
    severity: str
    label: str
    count: int
    start: datetime


@dataclass(frozen=True)
class Chart:
    bars: list[Bar]
    ticks: list[tuple[float, datetime]]
    top: int


def stacked(buckets: Sequence[Bucket]) -> Chart:
    top = max(sum(bucket.counts.values()) for bucket in buckets)
    slot, bars = 100 / max(len(buckets), FEWEST_SLOTS), []
    for place, bucket in enumerate(buckets):
        x, y = (place + (1 - FILLED) / 2) * slot, 100.0
        for severity, label in SEVERITIES.items():
            if count := bucket.counts.get(severity, 0):
                height = 100 * count / top
                y -= height
                bars.append(Bar(x, y, slot * FILLED, height, severity, str(label), count, bucket.start))
    every = -(-len(buckets) // MOST_LABELS)
    ticks = [((place + 0.5) * slot, bucket.start) for place, bucket in enumerate(buckets)]
    return Chart(bars, ticks[::-every], top)
