"""Judge each point alone, then again in the light of the whole answer."""

import math
from dataclasses import dataclass
from statistics import fmean

from agents.matching.evidence import Signals
from agents.matching.weights import Weights, kind_of
from agents.rubric import Rubric

HIT = 0.5  # chance from which a point counts as made
_BENEFIT = 0.6  # of the doubt, when every other point was made
_PLAIN_FAULTS = {"number", "complexity", "contrast_swap", "opposite_swap", "verdict", "misconception"}
_PLAIN_FAULTS |= {"exchanged", "slot_opposite"}
_NEVER_SURE = 0.01  # keeps the first likelihoods's odds finite, so that the second can overrule it


@dataclass(frozen=True)
class Likelihood:
    stated: float  # chance that the point was spoken of, in a statement and not a list of keywords
    sound: float  # chance that what was said of it has no fault
    signs: dict[
        str, float
    ]  # for the second likelihoods; more of any is never worse, but see matcher_fit.EITHER_WAY


def likelihoods(weights: Weights, rubric: Rubric, found: dict[str, Signals]) -> dict[str, Likelihood]:
    """`found` has the evidence for every point and misconception."""
    stated = {
        point.id: weights.spoken_of(kind_of(rubric, point), found[point.id])
        * weights.sound({"keywords": found[point.id].faults["keywords"]})
        for point in rubric.all_points
    }
    alone = {owner: _sound(weights, rubric, found[owner], 0) for owner in stated}
    right = {point.id for point in rubric.key_points if stated[point.id] * alone[point.id] >= HIT}
    mistakes = {item.id: weights.spoken_of("misconception", found[item.id]) for item in rubric.misconceptions}
    odds = {}
    for owner, spoken in stated.items():
        evidence = found[owner]
        standing = min(len(right - {owner}) / max(len(rubric.key_points) - 1, 2), 1)
        sound = _sound(weights, rubric, evidence, standing)
        here = [other for other in found if overlap(found[other].quote, evidence.quote)]
        doubts = {
            "unsound_answer": 1 - fmean(alone.values()),
            "unsound_here": 1 - min(alone[other] for other in here if other in alone),
            "mistake_anywhere": max(mistakes.values(), default=0),
            "mistake_here": max((mistakes.get(other, 0) for other in here), default=0),
            # One sentence seldom makes a second point that it fits much worse than the first.
            "taken": max(stated[other] for other in stated if found[other].quote == evidence.quote) - spoken,
        }
        made = spoken * sound
        signs = {
            "first_look": math.log((made + _NEVER_SURE) / (1 - made + _NEVER_SURE)),
            "standing": standing,
            **evidence.signs,
            **{f"no_{name}": -value for name, value in (evidence.faults | evidence.doubts | doubts).items()},
        }
        odds[owner] = Likelihood(spoken, sound, signs)
    return odds


def overlap(one: str, other: str) -> bool:
    return one in other or other in one


def _sound(weights: Weights, rubric: Rubric, evidence: Signals, standing: float) -> float:
    """In an answer that is otherwise right, a fault of grammar is more often our misreading."""
    if rubric.open_ended:  # nobody's own experience contradicts a rubric
        return 1.0
    faults = {name: value for name, value in evidence.faults.items() if name != "keywords"}
    plain = {name: value for name, value in faults.items() if name in _PLAIN_FAULTS}
    subtle = {name: value for name, value in faults.items() if name not in plain}
    return weights.sound(plain) * float(weights.sound(subtle) ** (1 - _BENEFIT * standing))
