"""Tell a list of terms from a statement."""

import re

import numpy as np

from agents.matching.arrays import Floats, Text
from agents.text.chinese import HAN, has_chinese, is_chinese
from agents.text.clauses import NUMBER, Clause

_LONGEST_TERM = 5  # Chinese characters; a Latin word counts as two


def bare_words(text: Text) -> Floats:
    """1 for each word in a run of terms with no grammar between them."""
    # Grammar anywhere in a sentence makes it a statement, even one that is cut off before its full stop.
    joints = [clause.glue + sum(word.paired for word in clause.words) for clause in text.clauses]
    glue = np.bincount(text.clause_sentence, joints)
    terms = [
        _terms(clause, text.sentences[at], int(glue[at]))
        for clause, at in zip(text.clauses, text.clause_sentence, strict=True)
    ]
    bare = np.zeros(len(terms))
    start = 0
    for at, count in enumerate([*terms, 0]):
        if not count:
            bare[start:at] = sum(terms[start:at]) >= 3 and (at - start > 1 or terms[start] > 3)
            start = at + 1
    listed: Floats = bare[text.clause]
    return listed


def _terms(clause: Clause, sentence: str, glue: int) -> int:
    """How many bare terms a clause is made of; 0 if it reads as a statement."""
    if all(word.family == NUMBER for word in clause.words):  # "1, 2, 9, 4" is a result
        return 0
    piece = sentence[clause.start : clause.end]
    if has_chinese(piece):
        # Chinese needs little grammar, so a list shows in its spaces and its short pieces.
        gaps = len(re.findall(rf"(?<=[{HAN}])\s+(?=[{HAN}])", piece))
        if gaps and len(clause.words) <= 2.5 * len(piece.split()) and clause.glue <= len(clause.words) / 4:
            return len(piece.split())
    elif len(clause.words) >= 4:
        # "TCP guarantees reliable ordered delivery." has no grammar words either, but it has a full stop.
        unstopped = sentence[-1].isalnum() and len(piece) > len(sentence) / 2
        if len(clause.words) >= (5 if unstopped else 9) + 7 * glue:
            return len(clause.words)
    items = 1 + sum(word.paired for word in clause.words[1:])
    # "客户端发送请求" is a statement with no grammar word. Only 、 marks so long a piece as an item.
    beside = sentence[max(clause.start - 1, 0) : clause.end + 1]
    if has_chinese(piece) and "、" not in beside and _size(piece) > _LONGEST_TERM * items:
        return 0
    return items if not clause.glue and len(clause.words) <= 2 + items else 0


def _size(piece: str) -> int:
    return sum(map(is_chinese, piece)) + 2 * len(re.findall(r"[A-Za-z]+", piece))
