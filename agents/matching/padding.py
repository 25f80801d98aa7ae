"""Find the sentences of an answer that have nothing to do with its rubric, so that they earn nothing."""

import numpy as np

from agents.matching.arrays import Mask, Text
from agents.matching.prepared_rubric import PreparedRubric
from agents.text.clauses import LIGHT

# Cosines with some sentence of the rubric: for any sentence, and for a vague one.
_NEAR = (0.4, 0.6)
_VAGUE_WORDS, _VAGUE_SHARE = 3, 0.4  # words that would fit any answer


def padding(said: Text, prepared: PreparedRubric) -> Mask:
    """For each sentence. Never all of them: a right answer can be far from the rubric's wording."""
    count = len(said.sentences)
    if count < 2 or prepared.rubric.open_ended:  # a story is not near its rubric
        return np.zeros(count, dtype=bool)
    light = said.weight <= LIGHT
    shared = np.isin(said.concept, prepared.text.concept) & ~light
    words, lights, terms = (np.bincount(said.sentence, each, count) for each in (None, light, shared))
    vague = (lights >= _VAGUE_WORDS) & (lights >= _VAGUE_SHARE * words)
    near = (said.sentence_vectors @ prepared.text.sentence_vectors.T).max(axis=1, initial=0)
    plainly, despite_vagueness = _NEAR
    idle: Mask = np.where(vague, (near < despite_vagueness) & (terms < 2), (near < plainly) & (terms < 1))
    if idle.all():
        idle[(near - vague).argmax()] = False
    return idle
