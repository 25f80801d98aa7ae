"""Measure what an answer says for and against each key point and misconception."""

import re
from dataclasses import dataclass

import numpy as np

from agents.encoder.protocol import unit
from agents.matching.arrays import Floats, Mask, Text, cosines, ramp, rivals, spelling
from agents.matching.conflicts import Conflicts
from agents.matching.figures import near_enough
from agents.matching.passages import Passages
from agents.matching.prepared_rubric import PreparedRubric
from agents.matching.support import Support
from agents.text.clauses import LIGHT, verdict

_GIVEN = 0.2  # what is left of a word's weight when the question or the probe already said it
_LONGER = 0.015  # cost of each clause in a passage, so that the shortest one that says it wins
_WORD_COSINES = (0.25, 0.85)  # between two words in context: unrelated, and as good as the same
_ASKS_FOR_LIST = re.compile(r"^(?:name|list|which|what are)\b|哪些|哪几|列举", re.IGNORECASE)


@dataclass(frozen=True)
class Signals:
    signs: dict[str, float]  # that the answer speaks of it
    faults: dict[str, float]  # 0-1: that it has it wrong, or only names it
    doubts: dict[str, float]  # that the rubric does not back what was said of it
    quote: str


class Comparison:
    """One answer against one rubric. Arrays have a row for each passage and a column for each statement."""

    def __init__(self, answer: Passages, prepared: PreparedRubric, probe: Text, target: str | None) -> None:
        self.answer, self.prepared, self.target = answer, prepared, target
        said, rubric = answer.text, prepared.text
        close = near_enough(said, prepared.rough)
        self.same = same = np.maximum(spelling(said, rubric), close)
        opposed = rivals(said, rubric) & ~close
        self.similar = similar = np.maximum(same, ramp(cosines(said, rubric), *_WORD_COSINES) * ~opposed)
        self.conflicts = Conflicts(said, prepared, same, similar, opposed)

        # Words that the interviewer used are free to repeat, so they earn little.
        self.fresh = 1 - np.maximum(prepared.asked, (spelling(rubric, probe) > 0.5).any(axis=1))
        heard = np.hstack([same[:, prepared.word_role == "question"], spelling(said, probe)])
        self.own = said.weight * ~(heard > 0.5).any(axis=1)
        self.support = Support(said, prepared, same, similar, self.own)
        self.weight = rubric.weight * (_GIVEN + (1 - _GIVEN) * self.fresh) / prepared.echoes
        self.telling = self.weight * (0.5 + prepared.repeated) / (1 + 0.7 * prepared.shared)

        stances = said.stance[:, None] * rubric.stance
        self.found_same = answer.best_in_passages(same)
        self.aligned = aligned = _one_use_each(similar, rubric)
        self.found = answer.best_in_passages(aligned)
        self.found_agreed = answer.best_in_passages(np.where(stances < 0, 0.7 * opposed, aligned))
        self.cover, self.cover_same, self.cover_agreed = (
            self._share(found) for found in (self.found, self.found_same, self.found_agreed)
        )
        self.asked = unit(
            rubric.sentence_vectors[prepared.role == "question"].sum(0) + probe.sentence_vectors[0]
        )
        self.beyond = self._beyond_question(answer.vectors)
        near = answer.vectors @ rubric.sentence_vectors.T
        near_beyond = self.beyond @ self._beyond_question(rubric.sentence_vectors).T
        clauses = answer.members.sum(axis=1, keepdims=True)
        self.strength = (near + near_beyond) / 4 + self.cover / 2 - _LONGER * clauses
        self.agreement = (near + self.cover_agreed) / 2
        self.relevance = (said.sentence_vectors @ rubric.sentence_vectors.T).max(axis=1)
        self.substance = self._substance()

    def evidence(self, owner: str) -> Signals:
        rows = self.prepared.wordings(owner)
        passage, column = divmod(int(self.strength[:, rows].argmax()), len(rows))
        first, after = self.answer.passages[passage]
        inside = (self.answer.text.clause >= first) & (self.answer.text.clause < after)
        stated = np.isin(self.prepared.text.sentence, rows)
        signs = (
            self._likeness(owner, passage, rows[column], stated)
            | self._standing(owner, passage)
            | self._reply(owner, stated, inside)
        )
        faults = self.conflicts.against(stated, inside) | self._faults(owner, passage, stated, inside)
        return Signals(
            {name: float(value) for name, value in signs.items()},
            {name: float(value) for name, value in faults.items()},
            self.support.doubts(stated, inside),
            self.answer.quote(first, after - 1),
        )

    def _likeness(self, owner: str, passage: int, wording: int, stated: Mask) -> dict[str, float]:
        """How much of the point is there, in meaning and word by word."""
        prepared, rubric, vectors = self.prepared, self.prepared.text, self.answer.vectors
        rows, words = prepared.wordings(owner), rubric.sentence == wording
        centre = unit(rubric.sentence_vectors[rows].sum(axis=0))
        telling = self.telling * self.fresh
        spelt = self.found_same[passage] * telling
        terms = [spelt[stated & (rubric.concept == term)].max() for term in np.unique(rubric.concept[stated])]
        clauses = unit(rubric.clause_sums[rubric.clause_sentence == wording])
        anywhere = self.aligned.max(axis=0)
        # A point with several parts, or a list, is earned part by part.
        parts = [words & (rubric.segment == at) for at in np.unique(rubric.segment[words])]
        shares = np.array([anywhere[part] @ self.weight[part] / self.weight[part].sum() for part in parts])
        worth = np.array([min(self.weight[part].sum(), 1) for part in parts])
        left_out = (1 - ramp(shares, 0.2, 0.8)) @ worth / max(worth.sum(), 1)
        return {
            "near": (vectors @ centre).max(),
            "near_beyond_question": (self.beyond @ self._beyond_question(centre[None])[0]).max(),
            "near_each_clause": (vectors @ clauses.T).max(axis=0).sum() / max(len(clauses), 1),
            "cover_spelt": self.cover_same[:, rows].max(),
            "cover_spelt_root": np.sqrt(self.cover_same[:, rows].max()),
            "cover_agreed": self.cover_agreed[:, rows].max(),
            "terms": np.tanh(sum(terms) / 3),
            "terms_similar": np.tanh((self.found[passage] * telling)[words].sum() / 3),
            "best_word": (self.similar.max(axis=0) * self.fresh)[stated & (rubric.weight > LIGHT)].max(
                initial=0
            ),
            "substance": self.substance,
            "parts_left_out": -left_out * (1 - 1 / max(worth.sum(), 1)),
            "items_left_out": -left_out * prepared.listed[words].sum() / max(words.sum(), 1),
            "flipped": (self.cover_agreed - self.cover)[passage, rows].min(),
            "length": np.tanh(self.weight[words].sum() / 10),
            "like_question": centre @ self.asked,
            "other_language": self.answer.chinese != (prepared.rubric.language == "zh"),
        }

    def _standing(self, owner: str, passage: int) -> dict[str, float]:
        """Whether the passage is better explained by something else in the rubric."""
        prepared = self.prepared
        rows, strength, agreement = prepared.wordings(owner), self.strength[passage], self.agreement[passage]
        top, mine = strength[rows].max(), prepared.owner == owner
        others = [prepared.wordings(point.id) for point in prepared.rubric.key_points if point.id != owner]
        stated = np.isin(prepared.text.sentence, rows)
        # The passages that overlap this one: a wrong-sounding clause may be half of a right sentence.
        overlapping = self.answer.members @ self.answer.members[passage] > 0
        peculiar = self.weight * prepared.peculiar * stated
        return {
            "lead": min(top - strength[(prepared.role == "point") & ~mine].max(initial=0), 0),
            "lead_over_truths": agreement[rows].max() - agreement[prepared.true & ~mine].max(initial=0),
            "lead_in_context": agreement[rows].max()
            - self.agreement[np.ix_(overlapping, prepared.true & ~mine)].max(initial=0),
            "hedged": -np.mean(
                self.answer.text.stance[self.answer.members[passage][self.answer.text.clause] > 0] < 1
            )
            * np.all(prepared.text.stance[prepared.text.sentence == rows[0]] == 1),
            "explanation": self.strength[:, (prepared.role == "support") & mine].max(initial=top - 0.1) - top,
            "other_points": np.mean([self.strength[:, other].max() for other in others] or [top]),
            "rubric_words": np.tanh(self.same[:, prepared.word_true].max(axis=1, initial=0) @ self.own / 8),
            "peculiar": np.tanh(self.found_agreed[passage] ** 2 @ peculiar / len(rows)),
        }

    def _reply(self, owner: str, stated: Mask, inside: Mask) -> dict[str, float]:
        """A reply to a probe need not restate the point: it is enough that what it adds belongs to it."""
        probed, owned = owner == self.target, self.prepared.word_owner == owner
        backed = (self.same[:, owned] * self.fresh[owned]).max(axis=1, initial=0)
        apt = backed @ self.own / (self.own.sum() + LIGHT)
        return {
            "own_words": np.tanh(self.own[inside & (self.own > LIGHT)].sum()),
            "words_said": np.tanh(self.own.sum() / 15),
            "probed": probed,
            "reply_apt": probed * apt,
            "reply_term": probed * apt * (self.same * self.telling * self.fresh)[:, stated].max(initial=0),
        }

    def _faults(self, owner: str, passage: int, stated: Mask, inside: Mask) -> dict[str, float]:
        prepared, answer = self.prepared, self.answer
        rows, agreement = prepared.wordings(owner), self.agreement[passage]
        matched = self.similar[:, stated].max(axis=1, initial=0) * answer.text.weight * inside
        text = prepared.text.sentence == rows[0]
        asked_for = len(rows) == 1 and (
            prepared.listed[text].any() or _ASKS_FOR_LIST.search(prepared.rubric.text)
        )
        list_will_do = bool(asked_for or owner == self.target or text.sum() <= 2)
        verdicts = {verdict(answer.raw), verdict(prepared.text.sentences[rows[0]])}
        mistake = agreement[(prepared.role == "mistake") & (prepared.owner != owner)].max(initial=0)
        return {
            "misconception": np.clip(2 * (mistake - agreement[rows].max()), 0, 1),
            "keywords": matched @ answer.listed / (matched.sum() + 1e-6) * (not list_will_do),
            "verdict": verdicts == {True, False},
        }

    def _substance(self) -> float:
        """0-1: how much was said that the key points back, for their length. Only what is quoted counts."""
        prepared, said = self.prepared, self.answer.text
        best = [
            self.strength[:, prepared.wordings(p.id)].max(axis=1).argmax() for p in prepared.rubric.key_points
        ]
        quoted = np.isin(said.sentence, said.clause_sentence[self.answer.members[best].any(axis=0)])
        stated = prepared.word_role == "point"
        worth = self.similar[:, stated].max(axis=1, initial=0) * self.own * quoted
        backed = sum(worth[said.concept == term].max() for term in np.unique(said.concept))  # each once
        return float(np.tanh(backed / (self.weight[stated].sum() + 1)))

    def _share(self, found: Floats) -> Floats:
        """From a column for each rubric word to one for each statement: the share of it that was found."""
        rubric = self.prepared.text
        weights = self.telling[:, None] * (rubric.sentence[:, None] == np.arange(len(rubric.sentences)))
        shares: Floats = found @ weights / np.maximum(weights.sum(axis=0), 1e-6)
        return shares

    def _beyond_question(self, vectors: Floats) -> Floats:
        return unit(vectors - np.outer(vectors @ self.asked, self.asked))


def _one_use_each(similar: Floats, rubric: Text) -> Floats:
    """A word that matches one word of a statement well does not also stand in for its neighbours."""
    _, starts, statement = np.unique(rubric.sentence, return_index=True, return_inverse=True)
    best = np.maximum.reduceat(similar, starts, axis=1)[:, statement]
    return similar * ramp(similar - best, -0.4, -0.05)
