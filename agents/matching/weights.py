"""Turn evidence into probabilities, with the weights that training/matcher.py fitted."""

import math
from functools import cache
from importlib.resources import files
from typing import Literal

from pydantic import BaseModel

from agents.matching.evidence import Signals
from agents.rubric import KeyPoint, Rubric

# A written point has other wordings; a derived one is a sentence of a reference, and is matched more loosely.
Kind = Literal["written", "derived", "open_ended", "misconception"]
NOISE = 0.25  # right answers often show a fault this strong, so it counts only from here
_PART_COST = 0.3  # a clause that seems left out was more often said in other words


class Weights(BaseModel, frozen=True):
    signs: dict[Kind, dict[str, float]]  # a logistic model for each kind, with its "bias"
    faults: dict[str, float]
    second_look: dict[str, float]  # a logistic model for written points

    def spoken_of(self, kind: Kind, evidence: Signals) -> float:
        return completeness(kind, evidence) * _logistic(self.signs[kind], evidence.signs)

    def made(self, signs: dict[str, float]) -> float:
        """The chance that a written point was made, from the signs of a `Look`."""
        return _logistic(self.second_look, signs)

    def sound(self, faults: dict[str, float]) -> float:
        """The chance that none of these faults is real."""
        return math.exp(
            -sum(cost * max(faults.get(name, 0) - NOISE, 0) for name, cost in self.faults.items())
        )


def _logistic(weights: dict[str, float], signs: dict[str, float]) -> float:
    odds = sum(weight * (1 if name == "bias" else signs[name]) for name, weight in weights.items())
    return 1 / (1 + math.exp(-odds))


def completeness(kind: Kind, evidence: Signals) -> float:
    """A reference's sentence may hold a list or several claims. Two items of five earn two fifths."""
    if kind != "derived":
        return 1.0
    return 1 + min(evidence.signs["items_left_out"], _PART_COST * evidence.signs["parts_left_out"])


def kind_of(rubric: Rubric, point: KeyPoint) -> Kind:
    return "open_ended" if rubric.open_ended else "written" if point.also else "derived"


@cache
def fitted() -> Weights:
    text = (files("agents.matching") / "data" / "weights.json").read_text(encoding="utf-8")
    return Weights.model_validate_json(text)
