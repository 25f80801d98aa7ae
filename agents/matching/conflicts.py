"""Find where an answer says the opposite of the rubric. Embeddings place a claim next to its denial.

Swaps: for two terms such as TCP and UDP, every nearby word belongs to one or the other. A word that the
answer gives to one and the rubric to the other votes for a swap. Denials: a word is denied where the most
similar clause of the rubric claims it, or the reverse. Replacements: a rival stands in a term's place.
"""

import re
from itertools import combinations, product

import numpy as np
from numpy.typing import NDArray

from agents.encoder.protocol import unit
from agents.matching.arrays import Floats, Mask, Text, ramp
from agents.matching.prepared_rubric import PreparedRubric
from agents.matching.slots import Slots
from agents.text.clauses import COMPLEXITY, LIGHT, NUMBER

MAX_PAIRS = 60  # of terms tried for a swap; the surest kinds come first
USUAL = 0.6  # share of a point's wordings that name a term which it is about
_PAIR_KINDS = ("contrast", "opposite", "rival", "subject")
_MAX_PLACES = 12  # words of a segment whose order is compared
# Words after which the order of a sentence no longer tells who does what.
_TURNED = re.compile(r"\b(?:by|is|are|was|were|be|from|after|before|for|with)\b|[被由把的是]", re.IGNORECASE)
_CARRIED = 0.7  # how firmly a clause with no term of its own belongs to the term before it
_FEW_VOTES = 0.8  # added to the votes cast, so that one stray word proves little


class Conflicts:
    def __init__(
        self, answer: Text, prepared: PreparedRubric, same: Floats, similar: Floats, opposed: Mask
    ) -> None:
        self.answer, self.prepared, self.same, self.similar = answer, prepared, same, similar
        rubric = prepared.text
        self.true = prepared.word_true
        self.opposed = opposed
        self.alike = np.maximum(np.where(same > 0.5, same, 0), ramp(similar, 0.5, 1))
        self.stances = answer.stance[:, None] * rubric.stance
        self.signed = np.where(self.opposed, -0.7, self.alike).astype(np.float32)
        self.bearing = np.where(self.opposed, 0.7, self.alike)
        self.unsigned, self.my_sign, self.their_sign = np.abs(self.signed), _sign(answer), _sign(rubric)
        self.apart = np.zeros(same.shape, dtype=bool)  # the two words are said of different things
        self.pairs = self._pairs()
        self.votes = [(kind, self._votes(x, y, kind)) for (x, y), kind in self.pairs]
        self.exchanges = [self._exchange(*sides[:2]) for kind, sides in self.votes if kind != "subject"]
        self.context = self._context()
        self.denied = self._denied()
        self.slots = Slots(answer, rubric, self.true, self.alike, self.opposed)

    def against(self, stated: Mask, inside: Mask) -> dict[str, float]:
        """How strongly the answer's words `inside` go against the rubric's words `stated`, by kind, 0-1."""
        answer = self.answer
        around = np.isin(answer.sentence, answer.sentence[inside])
        bearing = self.bearing[:, stated].max(axis=1, initial=0)
        found = {f"{kind}{way}": 0.0 for kind in _PAIR_KINDS for way in ("_swap", "_misplaced")}
        reach = np.where(inside, 1, 0.5 * around) * bearing
        for kind, (mine, theirs, votes, mutual) in self.votes:
            against = _against(votes * reach)
            if against > 0:  # the point's own wordings must say so too, not only the rest of the rubric
                against = min(against, _against(self._cast(mine, theirs * stated) * reach))
            if kind != "subject":  # any two subjects can share a description
                found[f"{kind}_misplaced"] = max(found[f"{kind}_misplaced"], against)
            found[f"{kind}_swap"] = max(found[f"{kind}_swap"], np.sqrt(max(against, 0) * mutual))
        denied = self.denied[:, stated].max(axis=1, initial=0) * np.where(inside, 1, 0.8 * around)
        found["denial"] = denied.max()
        found["denials"] = np.sqrt(denied.sum() / ((bearing * answer.weight)[inside].sum() + _FEW_VOTES))
        del found["subject_misplaced"]  # any two subjects can share a description
        found["reversed"] = self._reversed(stated, inside)
        found["exchanged"] = max(
            (sure for sure, words in self.exchanges if (words * bearing)[inside].any()), default=0
        )
        return found | self._replaced(stated, inside, around) | self.slots.against(stated, around)

    def _pairs(self) -> list[tuple[tuple[int, int], str]]:
        """Terms that the rubric speaks of and the answer could have confused, with the kind of each pair."""
        answer, prepared, rubric = self.answer, self.prepared, self.prepared.text
        said = set(answer.concept.tolist())
        asked = set(rubric.concept[prepared.word_role == "question"].tolist())
        pairs = {frozenset(pair): "contrast" for pair in prepared.contrasts if said & set(pair)}
        stated, family = np.flatnonzero(prepared.word_role == "point"), rubric.family.tolist()
        terms = {int(rubric.concept[at]): at for at in stated.tolist()}
        for x, y in combinations(terms, 2):
            if family[terms[x]] == family[terms[y]] and said & {x, y}:
                kind = "contrast" if {x, y} <= asked else "rival" if rubric.loose[terms[x]] else "opposite"
                pairs.setdefault(frozenset((x, y)), kind)
        stated = stated[rubric.weight[stated] > LIGHT]
        leads = stated[(np.diff(rubric.segment, prepend=-1) > 0)[stated] | rubric.name[stated]]
        subjects = [term for term in dict.fromkeys(rubric.concept[leads].tolist()) if term in said]
        for x, y in combinations(subjects, 2):
            pairs.setdefault(frozenset((x, y)), "subject")
        usual = stated[prepared.repeated[stated] > USUAL]
        for x, y in product(subjects, dict.fromkeys(rubric.concept[usual].tolist())):
            if x != y and y in said:
                pairs.setdefault(frozenset((x, y)), "subject")
        return [((min(pair), max(pair)), kind) for pair, kind in pairs.items()][:MAX_PAIRS]

    def _votes(self, x: int, y: int, kind: str) -> tuple[Floats, Floats, Floats, float]:
        """The sides of both texts' words, the votes, and 0-1: how plainly each term has the other's words."""
        mine, theirs = _sides(self.answer, x, y), _sides(self.prepared.text, x, y) * self.true
        if kind == "contrast":
            self.apart |= mine[:, None] * theirs < 0
        votes = self._cast(mine, theirs)
        return mine, theirs, votes, max(min(_against(votes[mine > 0]), _against(votes[mine < 0])), 0)

    def _exchange(self, mine: Floats, theirs: Floats) -> tuple[float, Mask]:
        """0-1: how plainly each term got words that only the other has. And which words those are.

        Unlike the votes, this is not blurred by a side that holds both a word and its rival.
        """
        agreeing = self.alike * (self.stances >= 0)
        one, other = (agreeing[:, side].max(axis=1, initial=0) for side in (theirs > 0, theirs < 0))
        votes = mine * (one - other) * self.answer.weight
        return max(min(_against(votes[mine > 0]), _against(votes[mine < 0])), 0), votes < 0

    def _cast(self, mine: Floats, theirs: Floats) -> Floats:
        """For each answer word: above 0 if it is on the side that the rubric has it on, below 0 if not."""
        expected = self.signed @ (theirs * self.their_sign)
        expected /= self.unsigned @ np.abs(theirs) + 0.2
        votes: Floats = mine * self.my_sign * expected * self.answer.weight
        return votes

    def _reversed(self, stated: Mask, inside: Mask) -> float:
        """Whether "x does this to y" came back as "y does this to x"."""
        answer, rubric = self.answer, self.prepared.text
        worst = 0.0
        for segment in np.unique(answer.segment[inside]):
            mine = np.flatnonzero(answer.segment == segment)
            if _TURNED.search(answer.clause_text(answer.clause[mine[0]])):
                continue
            kept = turned = 0.0
            for other in np.unique(rubric.segment[stated]):
                theirs = np.flatnonzero(rubric.segment == other)
                alike = self.alike[np.ix_(mine, theirs)]
                places = [int(row.argmax()) for row in alike if (row > 0.7).sum() == 1][:_MAX_PLACES]
                fit = self.context[mine[0], theirs[0]]
                if any(a > b > c for a, b, c in combinations(places, 3)):
                    turned = max(
                        turned, fit * (not _TURNED.search(rubric.clause_text(rubric.clause[theirs[0]])))
                    )
                elif len(places) > 1 and places == sorted(places):
                    kept = max(kept, fit)
            worst = max(worst, turned * (turned > kept))
        return worst

    def _context(self) -> Floats:
        """For each pair of words, 0-1: how alike their clauses are, denials aside."""
        answer, rubric = self.answer, self.prepared.text
        mine, theirs = _starts(answer), _starts(rubric)
        matched = np.where(self.opposed, 0.7, self.similar)
        recall = np.add.reduceat(np.maximum.reduceat(matched, mine) * rubric.weight, theirs, axis=1)
        recall /= np.add.reduceat(rubric.weight, theirs) + 0.5
        precision = np.add.reduceat(
            np.maximum.reduceat(matched, theirs, axis=1) * answer.weight[:, None], mine
        )
        precision /= np.add.reduceat(answer.weight, mine)[:, None] + 0.5
        near = unit(answer.clause_sums) @ unit(rubric.clause_sums).T
        context: Floats = ((recall + precision + near) / 3)[np.ix_(answer.clause, rubric.clause)]
        return context * self.true * ~self.apart

    def _denied(self) -> Floats:
        answer, rubric = self.answer, self.prepared.text
        # "Not slow" agrees with "fast".
        agreeing = np.where(self.stances < 0, self.opposed, self.alike * np.where(self.stances, 1, 0.8))
        agreeing = self.context * agreeing
        # The word may fit another place in the rubric, or another word of the answer may fit this place.
        excuse = np.maximum(agreeing.max(axis=1, keepdims=True), agreeing.max(axis=0, keepdims=True))
        denied = self.context * self.alike * (self.stances < 0)
        weight = np.minimum(np.minimum(answer.weight[:, None], rubric.weight) + 0.3, 1)
        result: Floats = denied * ramp(denied - excuse, -0.05, 0.2) * weight
        return result

    def _replaced(self, stated: Mask, inside: Mask, around: Mask) -> dict[str, float]:
        answer, rubric = self.answer, self.prepared.text
        absent = stated & (self.same[around].max(axis=0) < 0.5)
        excuse = (self.context * self.alike * (self.stances >= 0)).max(axis=1, keepdims=True)
        foreign = (self.same[:, stated].max(axis=1, initial=0) < 0.5)[:, None]
        place = (
            self.context
            * ramp(self.context - excuse, -0.1, 0.15)
            * absent
            * np.where(inside, 1, 0.8 * around)[:, None]
        )
        counts = np.isin(rubric.family, (hash(NUMBER), hash(COMPLEXITY)))
        level = np.where(answer.stance[:, None] == rubric.stance, 1, 0.7 * (self.stances == 0))
        rival = place * self.opposed * level * np.where(foreign, 1, 0.7)
        # A worked example brings many numbers of its own, and none of them is a claim.
        stray = (answer.family == hash(NUMBER)) & (self.same.max(axis=1) < 1)
        rival[
            :, (rubric.family == hash(NUMBER)) & ((self.prepared.asked > 0) | (self.same.max(axis=0) == 1))
        ] = 0
        unmatched = self.similar[around].max(axis=0) < 0.8
        return {
            "opposite": rival[:, ~counts & ~rubric.loose].max(initial=0),
            "rival": rival[:, rubric.loose].max(initial=0),
            "number": rival[np.ix_(stray, rubric.family == hash(NUMBER))].max(initial=0)
            / np.sqrt(max(stray.sum() - 1, 1)),
            "complexity": rival[:, rubric.family == hash(COMPLEXITY)].max(initial=0),
            "name": (place * foreign)[
                np.ix_(answer.name & ~self.alike[:, stated].any(axis=1), rubric.name & unmatched)
            ].max(initial=0),
        }


def _sides(text: Text, x: int, y: int) -> Floats:
    """For each word: above 0 if it is said of x, below 0 if of y."""
    term = (text.concept == x).astype(np.float32) - (text.concept == y)
    mentions = np.flatnonzero(term)
    subjects = [at for at in mentions.tolist() if is_subject(text, at)]
    sides = np.zeros(len(term), dtype=np.float32)
    settled = -1
    for at, following in zip(subjects, [*subjects[1:], -1], strict=False):
        if text.segment[at] == settled:  # the first term in a segment is its subject
            continue
        settled, side = text.segment[at], term[at]
        # "TCP and UDP both…" and "a read-write lock" are about neither alone.
        if following == at + 1 and text.clause[following] == text.clause[at] and term[following] != side:
            settled, side = text.segment[following], 0
        leads = at < 2 or text.segment[at - 2] != settled
        sides[(text.segment > settled) & (text.sentence == text.sentence[at])] = _CARRIED * side * leads
        sides[text.segment == settled] = side
    sides[mentions] = 0
    return sides


def is_subject(text: Text, at: int) -> bool:
    """Little is said of the disk in "not on disk" or "faster than disk". In "no login is 401", 401 stands."""
    word = text.words[at]
    spared = word.family == NUMBER and at > 0 and text.words[at - 1].negated
    return (word.stance >= 0 or spared) and not word.beaten


def _against(votes: Floats) -> float:
    return float(-votes.sum() / (np.abs(votes).sum() + _FEW_VOTES))


def _sign(text: Text) -> Floats:
    return np.where(text.stance == 0, np.where(text.negated, -0.5, 0.5), text.stance)


def _starts(text: Text) -> NDArray[np.intp]:
    return np.searchsorted(text.clause, np.arange(len(text.clauses)))
