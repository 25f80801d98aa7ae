"""Measure how much of what an answer claims the rubric backs.

Finding a point asks how much of the point is in the answer. A fluent wrong answer passes that test, because
it uses the right terms. It fails this one: it says other things of them, and pairs them in other ways.
"""

import numpy as np

from agents.encoder.protocol import unit
from agents.matching.arrays import Floats, Mask, Text
from agents.matching.prepared_rubric import PreparedRubric
from agents.text.clauses import LIGHT

_FEW = 1.0  # words' worth added to every count, so that a two-word reply proves little either way
_NEIGHBOURS = 3  # words apart, at most, for two words of a clause to be said of each other
_CLEAR = 0.1  # cosine by which a clause is plainly nearer to the truth than to a misconception


class Support:
    """Arrays have a value for each word of the answer. `own` weighs those that the question did not use."""

    def __init__(
        self, said: Text, prepared: PreparedRubric, same: Floats, similar: Floats, own: Floats
    ) -> None:
        self.said, self.prepared, self.own = said, prepared, own
        rubric, true = prepared.text, prepared.word_true
        agreeing = (said.stance[:, None] * rubric.stance >= 0) & true
        spelt = same > 0.5
        self.unknown = 1 - (similar * agreeing).max(axis=1)
        # Denied here, and never denied by the rubric.
        self.disowned = (said.stance < 0) & spelt.any(axis=1)
        self.disowned &= ~(spelt & true & (rubric.stance < 1)).any(axis=1)

        near = unit(said.clause_sums) @ unit(rubric.clause_sums).T
        truth, mistake = (
            near[:, kind[rubric.clause_sentence]].max(axis=1, initial=0)
            for kind in (prepared.true, prepared.role == "mistake")
        )
        self.mistaken = np.maximum(mistake - truth, -_CLEAR)[said.clause]

        # Two of the rubric's terms side by side, and whether any clause of the rubric has both.
        places = np.arange(len(said.words))
        gap = places - places[:, None]
        term = (said.weight > LIGHT) & (spelt & true).any(axis=1)
        self.pairs = (gap > 0) & (gap <= _NEIGHBOURS) & (said.clause[:, None] == said.clause)
        self.pairs &= term & term[:, None] & (said.concept[:, None] != said.concept)
        starts = np.unique(rubric.clause, return_index=True)[1]
        present = np.maximum.reduceat((spelt & agreeing).astype(np.float32), starts, axis=1)
        self.odd = self.pairs & (present @ present.T == 0)

    def doubts(self, stated: Mask, inside: Mask) -> dict[str, float]:
        """About the words `inside` and their sentences, as a statement of the rubric's words `stated`."""
        said = self.said
        around = np.isin(said.sentence, said.sentence[inside])
        denies = (said.stance[inside] < 0).any() and not (self.prepared.text.stance[stated] < 0).any()
        return {
            "unknown_words": _mean(self.unknown, self.own * around),
            "disowned_words": float(np.tanh(self.disowned @ (said.weight * around) / 2)),
            "near_mistake": _mean(self.mistaken, said.weight * around),
            "odd_pairs": self._odd_share(inside),
            "odd_pairs_around": self._odd_share(around),
            "lone_denial": float(denies),
        }

    def _odd_share(self, words: Mask) -> float:
        return float(self.odd[words].sum() / (self.pairs[words].sum() + 2 * _FEW))


def _mean(values: Floats, weights: Floats) -> float:
    return float(values @ weights / (weights.sum() + _FEW))
