"""Geometry of the dimensions' chart. Across, it is in percent, so its text stays readable on a phone."""

from dataclasses import dataclass

from agents.grading.formula import PASS
from agents.reporting.report import Dimensions

ROW = 46  # pixels
AXIS = 18  # pixels, for the labels under the last row
MARGIN = 2  # percent, so that a dot at 1 or 5 is whole


@dataclass(frozen=True)
class Row:
    name: str
    score: float | None
    top: int
    x: int


@dataclass(frozen=True)
class Chart:
    rows: list[Row]
    ticks: list[tuple[int, int]]  # a score and its x
    bar: int  # x
    height: int


def chart_of(dimensions: Dimensions) -> Chart:
    rows = [
        Row(name, dimension.score, number * ROW, _across(dimension.score or 1))
        for number, (name, dimension) in enumerate(dimensions)
    ]
    ticks = [(score, _across(score)) for score in range(1, 6)]
    return Chart(rows, ticks, _across(PASS), len(rows) * ROW + AXIS)


def _across(score: float) -> int:
    return round(MARGIN + (100 - 2 * MARGIN) * (score - 1) / 4)
