"""Where a rubric says "about ten bits", 9.6 is the same figure. Other figures are exact: 401 is not 403."""

import re

import numpy as np

from agents.matching.arrays import Floats, Mask, Text
from agents.text.clauses import NUMBER

_LEEWAY = 0.25  # of the rubric's figure
_BEFORE = re.compile(r"(?:\b(?:about|roughly|around|approximately)|(?:约|大概)[为是要有]?) ?$", re.I)
_AFTER = re.compile(r" ?(?:[A-Za-z]{1,3} ?|\w{1,2})?左右")


def rough(rubric: Text) -> Floats:
    """For each word: its value, if it is a figure that the rubric anywhere calls approximate; else NaN."""
    values, hedged = _values(rubric), []
    for at in np.flatnonzero(values > 0):
        word, sentence = rubric.words[at], rubric.sentences[rubric.sentence[at]]
        if _BEFORE.search(sentence, 0, word.start) or _AFTER.match(sentence, word.end):
            hedged.append(values[at])
    return np.where(np.isin(values, hedged), values, np.nan)


def near_enough(said: Text, figures: Floats) -> Mask:
    """For each word of the answer and each of the rubric's `rough` figures."""
    close: Mask = np.abs(_values(said)[:, None] - figures) <= _LEEWAY * figures
    return close


def _values(text: Text) -> Floats:
    """NaN for a word, a version or an address."""
    return np.array(
        [float(w.key) if w.family == NUMBER and w.key.count(".") < 2 else np.nan for w in text.words]
    )
