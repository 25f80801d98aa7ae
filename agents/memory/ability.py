"""Skill by topic, with its uncertainty, allowing for how hard each question was (docs/scoring.md).

An ability is on the scale of question levels: it is the level at which half of a rubric is earned.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

SLOPE = 1.0  # logits a level, as in the Rasch model: one level above your ability you earn 27%, not 50%
TRIALS = 2.0  # one answer tells as much as this many right-or-wrong items: its key points go together
# The prior, in levels. Topics share the general part, so each tells something of the others.
MIDDLE, GENERAL_SPREAD, TOPIC_SPREAD = 3.0, 1.1, 0.7
MOST_STEPS, SETTLED = 50, 1e-4  # of Newton's method; levels


class Observation(NamedTuple):
    topic: str
    level: int
    share: float  # 0-1 of the rubric
    weight: float = 1.0


class Ability(NamedTuple):
    level: float
    uncertainty: float  # one standard deviation, in levels

    @property
    def low(self) -> float:
        return self.level - self.uncertainty

    @property
    def high(self) -> float:
        return self.level + self.uncertainty

    def chance_of(self, bar: float) -> float:
        """That the true ability is at `bar` or above."""
        return 1 - NormalDist(self.level, self.uncertainty).cdf(bar)


@dataclass(frozen=True)
class Abilities:
    topics: Sequence[str]
    levels: NDArray[np.float64]
    covariance: NDArray[np.float64]

    def of(self, topic: str) -> Ability:
        return self.across({topic: 1})

    def across(self, weights: Mapping[str, float]) -> Ability:
        """The weighted mean of some topics."""
        mix = np.array([weights.get(topic, 0.0) for topic in self.topics]) / sum(weights.values())
        return Ability(float(mix @ self.levels), float(np.sqrt(mix @ self.covariance @ mix)))


def estimate(
    observations: Sequence[Observation], also: Iterable[str] = (), slope: float = SLOPE
) -> Abilities:
    """The posterior's mode and curvature, for the topics attempted and those in `also`."""
    topics = list(dict.fromkeys([*(each.topic for each in observations), *also]))
    count, place = len(topics), {topic: at for at, topic in enumerate(topics)}
    where = np.array([place[each.topic] for each in observations], dtype=np.intp)
    asked, shares, weights = np.array([each[1:] for each in observations], dtype=np.float64).reshape(-1, 3).T
    prior = np.linalg.inv(GENERAL_SPREAD**2 + TOPIC_SPREAD**2 * np.eye(count))
    levels, curvature = np.full(count, MIDDLE), prior
    for _ in range(MOST_STEPS):
        expected = 1 / (1 + np.exp(-slope * (levels[where] - asked)))
        surprise = np.bincount(where, TRIALS * slope * weights * (shares - expected), count)
        information = np.bincount(where, TRIALS * slope**2 * weights * expected * (1 - expected), count)
        curvature = prior + np.diag(information)
        step = np.linalg.solve(curvature, surprise - prior @ (levels - MIDDLE))
        longest = np.abs(step).max(initial=0)
        levels = levels + step / max(longest, 1)  # a full step can overshoot where the curve is flat
        if longest < SETTLED:
            break
    return Abilities(topics, levels, np.linalg.inv(curvature).astype(np.float64))
