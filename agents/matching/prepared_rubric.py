"""A rubric, read and embedded once, in the form that answers are compared with."""

from itertools import combinations
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from agents.encoder.protocol import Encoder
from agents.matching.arrays import Floats, Mask, Text, spelling
from agents.matching.figures import rough
from agents.matching.keywords import bare_words
from agents.rubric import Rubric
from agents.text import sentences
from agents.text.clauses import LIGHT

Role = Literal["question", "point", "support", "mistake"]
_MAX_SUPPORT = 16  # sentences of the model answer; an imported one can be a whole article


def statements(rubric: Rubric) -> list[tuple[str, Role, str]]:
    rows: list[tuple[str, Role, str]] = [(text, "question", "") for text in sentences.split(rubric.text)]
    for point in rubric.all_points:
        rows += [(text, "point", point.id) for text in (point.text, *point.also)]
        rows.append((point.explanation, "support", point.id))
    for item in rubric.misconceptions:
        rows += [(text, "mistake", item.id) for text in (item.text, *item.also)]
        rows += [(text, "support", item.point or "") for text in sentences.split(item.correction)]
    # A rubric made from a reference holds its model answer already.
    if not all(point.text in rubric.model_answer for point in rubric.key_points):
        rows += [(text, "support", "") for text in sentences.split(rubric.model_answer)[:_MAX_SUPPORT]]
    return [row for row in rows if row[0] or row[1] == "point"]


class PreparedRubric:
    """Every statement of the rubric is one sentence of `text`, with a role and the id of its owner."""

    def __init__(self, rubric: Rubric, encoder: Encoder) -> None:
        self.rubric = rubric
        rows = statements(rubric)
        self.text = Text([text for text, _, _ in rows], encoder)
        self.role = np.array([role for _, role, _ in rows])
        self.owner = np.array([owner for _, _, owner in rows])
        self.word_role, self.word_owner = self.role[self.text.sentence], self.owner[self.text.sentence]

        same = spelling(self.text, self.text)
        same = np.where(same > 0.5, same, 0)
        self.asked: Floats = same[:, self.word_role == "question"].max(axis=1, initial=0)
        # For each word: in how many other points it turns up, and in how many wordings of its own.
        stated = np.isin(self.role, ("point", "mistake"))
        present = np.array([same[:, self.text.sentence == at].any(axis=1) for at in range(len(rows))])
        own = self.owner[:, None] == self.word_owner
        self.repeated: Floats = (present & own & stated[:, None]).sum(axis=0) / np.maximum(
            (own & stated[:, None]).sum(axis=0), 1
        )
        self.shared: Floats = np.zeros(len(self.text.words))
        for point in rubric.key_points:
            self.shared += present[self.wordings(point.id)].any(axis=0) & (self.word_owner != point.id)
        self.true: Mask = np.isin(self.role, ("point", "support"))
        self.word_true: Mask = self.true[self.text.sentence]
        # A misconception's own words: nothing true in the rubric uses them in the same way.
        agreeing = same * (self.text.stance[:, None] * self.text.stance > 0)
        self.peculiar: Mask = ~agreeing[:, self.word_true].any(axis=1) & (self.asked == 0)
        # How often a word stands in its own statement: saying it once must not earn it three times.
        self.echoes: Floats = ((same == 1) & (self.text.sentence[:, None] == self.text.sentence)).sum(axis=1)
        self.listed = bare_words(self.text)
        self.contrasts = self._contrasts()
        self.rough = rough(self.text)

    def wordings(self, owner: str) -> NDArray[np.intp]:
        """The sentences that state a point or a misconception."""
        return np.flatnonzero((self.owner == owner) & (self.role != "support"))

    def _contrasts(self) -> list[tuple[int, int]]:
        """Terms that the question lists or joins with "and" or "or", and the rubric then speaks of apart."""
        text, pairs = self.text, []
        asked = np.flatnonzero(self.word_role == "question")
        segments = [asked[text.segment[asked] == at] for at in np.unique(text.segment[asked])]
        stated = self.word_role == "point"
        places = {
            int(term): set(text.segment[stated & (text.concept == term)]) for term in text.concept[asked]
        }
        for at, segment in enumerate(segments):
            if not at or not text.words[segment[0]].paired:
                continue
            # The words on each side of the "and", and the end of the item before those in a list of three.
            items = [segment[:2], segments[at - 1][::-1][:2]]
            if at > 1 and len(segments[at - 1]) <= 2:
                items.append(segments[at - 2][::-1][:2])
            terms = [[int(term) for term in text.concept[item[text.weight[item] > LIGHT]]] for item in items]
            for one, other in combinations(terms, 2):
                # In "value receiver and pointer receiver", the word they share tells nothing.
                x, y = (next((t for t in a if t not in b), None) for a, b in ((one, other), (other, one)))
                if x and y and places[x] - places[y] and places[y] - places[x]:
                    pairs.append((x, y))
        return pairs
