"""Suspect that two terms have changed places, where no single clause shows it.

A candidate names a term once and then speaks of it for several sentences. So all that is said of each term
is set against all that the rubric says of each. This is looser than the swaps of conflicts.py, so it only
raises a doubt.
"""

from typing import NamedTuple

import numpy as np

from agents.matching.arrays import Floats, Mask, Text
from agents.matching.conflicts import USUAL, Conflicts, is_subject
from agents.matching.prepared_rubric import PreparedRubric
from agents.text.clauses import LIGHT, NUMBER

# Leads of misplaced words over well-placed ones, from -1 to 1, that right answers seldom reach.
_BOTH, _ON_AVERAGE = 0.1, 0.15  # under each of the terms, and over the two
_FEW = 1.0  # words' worth added to each side, so that one stray word proves little


class Crossing(NamedTuple):
    doubtful: bool  # a person should look
    sentences: list[str]  # those that speak of the two terms, if each of them got the other's words


def crossing(conflicts: Conflicts) -> Crossing:
    doubtful = False
    answer, prepared = conflicts.answer, conflicts.prepared
    said = set(answer.concept[answer.family != hash(NUMBER)].tolist())
    for ((x, y), kind), (_, (_, theirs, _, _)) in zip(conflicts.pairs, conflicts.votes, strict=True):
        if kind == "subject" or not {x, y} <= said:
            continue
        if kind == "rival" and not (_is_topic(prepared, x) and _is_topic(prepared, y)):
            continue
        owned = _owned(prepared, x, y)
        if kind != "contrast" and not owned.min() < 0 < owned.max():
            continue
        theirs = np.where(owned, owned, theirs) * ~np.isin(prepared.text.concept, (x, y))
        one, other = conflicts.alike @ (theirs == 1), conflicts.alike @ (theirs == -1)
        mine = _subjects(answer, x, y)
        votes = mine * (other - one) / (one + other + 0.5) * answer.weight * (answer.weight > LIGHT)
        leads = [side.sum() / (abs(side).sum() + _FEW) for side in (votes[mine > 0], votes[mine < 0])]
        if min(leads) > _BOTH:
            return Crossing(True, [answer.sentences[at] for at in np.unique(answer.sentence[mine != 0])])
        doubtful |= bool(mine.min() < 0 < mine.max() and np.mean(leads) > _ON_AVERAGE)
    return Crossing(doubtful, [])


def _is_topic(prepared: PreparedRubric, term: int) -> bool:
    """Whether a point keeps naming it, as it does "flex", and not in passing, as it does "then"."""
    return bool(
        (prepared.repeated[(prepared.text.concept == term) & (prepared.word_role == "point")] > USUAL).any()
    )


def _owned(prepared: PreparedRubric, x: int, y: int) -> Floats:
    """1 for all the words of a key point that names x and never y, and -1 for the reverse."""
    owned = np.zeros(len(prepared.text.words), dtype=np.float32)
    stated = prepared.word_role == "point"
    for point in prepared.rubric.key_points:
        words = stated & (prepared.word_owner == point.id)
        owned[words] = int(x in prepared.text.concept[words]) - int(y in prepared.text.concept[words])
    return owned


def _subjects(text: Text, x: int, y: int) -> Floats:
    """For each word: 1 if x was the last of the two to be named, -1 if y was, and 0 if both or neither."""
    term = (text.concept == x).astype(np.float32) - (text.concept == y)
    named: dict[int, float] = {}
    for at in np.flatnonzero(term).tolist():
        if is_subject(text, at):
            segment = int(text.segment[at])
            named[segment] = term[at] if named.get(segment, term[at]) == term[at] else 0
    sides = np.zeros(len(term), dtype=np.float32)
    for segment, side in named.items():
        start = segment - (segment - 1 not in named and _leads_in(text, text.segment == segment - 1))
        sides[text.segment >= start] = side
    sides[term != 0] = 0
    return sides


def _leads_in(text: Text, words: Mask) -> bool:
    """Whether these words open the sentence that goes on to name their subject: "For files, I use TCP"."""
    if not words.any():
        return False
    first, last = np.flatnonzero(words)[[0, -1]]
    opens = first == 0 or text.sentence[first - 1] != text.sentence[first]
    return bool(opens and text.sentence[last + 1] == text.sentence[first])
