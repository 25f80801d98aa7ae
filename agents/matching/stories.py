"""Tell a story from talk about stories. "I always listen first" has a point's words, and shows nothing."""

import re
from functools import cache
from importlib.resources import files
from itertools import compress

import numpy as np

from agents.matching.evidence import Comparison
from agents.text.clauses import LIGHT, NUMBER
from agents.text.lexicon import stem

# Words of its own from which an answer begins to count, and counts in full. A probe asks for one detail.
_STORY, _REPLY = (3, 7), (0, 2)
_UNTOLD = 2.5  # times as many are needed in general talk, which tells of no one occasion
_LEAST = 0.25  # of the credit: they do know what a good story would hold
_ECHO = 0.6  # likeness from which a word only says what the rubric says of any story
_ASKS_FOR_STORY = re.compile(r"(?:tell (?:me|us) about|describe a time)\b|讲", re.I)
_MAXIM = re.compile(
    r"\b(?:always|usually|generally|typically|in general|important|is key|the key|should|whenever"
    r"|you (?:need|have) to|i (?:believe|try to|tend to|make sure))\b"
    r"|一般|通常|总是|平时|往往|重要|关键是|应该|都会",
    re.I,
)
# Something that happened, or that would in an imagined case.
_OCCASION = re.compile(
    r"\b(?:i|we|he|she|they) (?:\w+ly |then |just |first |each |both |also )?(?:\w+[^e\W]ed|was|were|had|did"
    r"|took|made|went|got|found|built|wrote|ran|told|said|gave|met|saw|spent|kept|left|chose|broke|sent|led"
    r"|sat|agreed|would)\b|\bi['’]d\b|\blast (?:year|month|week|spring|summer|autumn|winter)\b"
    r"|(?<![为除])了(?!解)\w|当时|那次|有一?次|去年|后来|最后|如果|假如",
    re.I,
)


def substance(comparison: Comparison, replying: bool) -> float:
    """The share of its credit that an open-ended answer keeps, by how many particulars it has."""
    said, raw, prepared = comparison.answer.text, comparison.answer.raw, comparison.prepared
    own = comparison.own > LIGHT
    if not replying:
        # A point's first wording is what any story would say. Its others are examples.
        general = np.isin(
            prepared.text.sentence, [prepared.wordings(p.id)[0] for p in prepared.rubric.key_points]
        )
        own &= comparison.similar[:, general].max(axis=1, initial=0) < _ECHO
    particulars = {word.key: word for word in compress(said.words, own) if word.key not in _platitudes()}
    count = sum(word.weight for word in particulars.values())
    told = _OCCASION.search(raw) or any(word.name or word.family == NUMBER for word in particulars.values())
    if not told and (_MAXIM.search(raw) or (not replying and _ASKS_FOR_STORY.match(prepared.rubric.text))):
        count /= _UNTOLD
    return float(np.interp(count, _REPLY if replying else _STORY, (_LEAST, 1)))


@cache
def _platitudes() -> frozenset[str]:
    text = (files("agents.matching") / "data" / "platitudes.txt").read_text(encoding="utf-8")
    return frozenset(stem(word) for line in text.splitlines() if line[:1] != "#" for word in line.split())
