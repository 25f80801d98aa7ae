"""Find a statement that follows the rubric word for word, with one thing turned round.

Comparing clauses misses "the same password gets the same hash": each word is somewhere in the rubric. So
each word is set against the one that stands between the same neighbours there.
"""

from itertools import product

import numpy as np

from agents.matching.arrays import Floats, Mask, Text, ramp
from agents.text.clauses import NUMBER

_PULL = (1.0, 0.7, 0.5, 0.35)  # of a shared neighbour, by how many words away it is
_SKIPPED = 0.7  # what is left of that when one text has a word more in between
_FIT = (0.5, 2.5)  # shared neighbours: chance, and surely the same slot
_CLEARLY = (0.0, 0.8)  # by which the clashing slot must fit better than any agreeing one


class Slots:
    """Arrays have a row for each word of the answer and a column for each word of the rubric."""

    def __init__(self, answer: Text, rubric: Text, true: Mask, alike: Floats, opposed: Mask) -> None:
        fit = _fit(answer, rubric, np.maximum(alike, 0.5 * opposed)) * true
        turned = answer.negated[:, None] != rubric.negated
        # "Not slow" agrees with "fast", and a word left open may have been denied in other words.
        agreeing = np.where(turned, opposed, alike > 0.5)
        unsure = ((answer.stance == 0)[:, None] & rubric.negated) | (
            answer.negated[:, None] & (rubric.stance == 0)
        )
        excused = fit * agreeing
        excuse = np.maximum(excused.max(axis=1, keepdims=True), excused.max(axis=0, keepdims=True))
        clash = ramp(fit, *_FIT) * ramp(fit - excuse, *_CLEARLY)
        replaced = clash * (opposed & ~turned)
        # Not numbers: a worked example or a table has many, all between the same neighbours.
        self.kinds = {
            "slot_opposite": replaced * (~rubric.loose & (rubric.family != hash(NUMBER))),
            "slot_rival": replaced * rubric.loose,
            "slot_denial": clash * (turned & (alike > 0.8)) * np.where(unsure, 0.5, 1),
        }

    def against(self, stated: Mask, around: Mask) -> dict[str, float]:
        """0-1, by kind: how surely the answer's words `around` turn round the rubric's words `stated`."""
        return {name: float(each[np.ix_(around, stated)].max(initial=0)) for name, each in self.kinds.items()}


def _fit(answer: Text, rubric: Text, alike: Floats) -> Floats:
    """For each pair of words: how many neighbours they share, on the same side and at about one distance."""
    shared = alike * np.minimum(np.minimum(answer.weight[:, None], rubric.weight) + 0.3, 1)
    total = np.zeros(alike.shape, dtype=np.float32)
    for side, (away, pull) in product((1, -1), enumerate(_PULL, start=1)):
        rows, reached = _neighbours(answer, side * away)
        best = np.zeros_like(total)
        for other in range(max(away - 1, 1), away + 2):
            columns, within = _neighbours(rubric, side * other)
            worth = within * np.float32(1 if other == away else _SKIPPED)
            np.maximum(best, shared[rows][:, columns] * worth, out=best)
        total += pull * best * reached[:, None]
    return total


def _neighbours(text: Text, step: int) -> tuple[np.ndarray, Mask]:
    """The word `step` places from each, and whether it is in the same sentence."""
    places = np.arange(len(text.words)) + step
    kept = np.clip(places, 0, len(places) - 1)
    return kept, (kept == places) & (text.sentence[kept] == text.sentence)
