"""Sentences as arrays: their words, clauses and vectors, ready to be compared."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from agents.encoder.protocol import DIMENSIONS, Encoder, Reading, Vectors, unit
from agents.text.chinese import is_chinese
from agents.text.clauses import Clause, parse

Floats = NDArray[np.floating]
Mask = NDArray[np.bool_]


class _Sentence(NamedTuple):
    clauses: list[Clause]
    vector: Vectors
    clause_sums: Vectors
    word_vectors: NDArray[np.float16]  # half the memory of a kept rubric


class Text:
    """Words and clauses are numbered through all the sentences, in order."""

    def __init__(self, sentences: Sequence[str], encoder: Encoder) -> None:
        self.sentences = tuple(sentences)
        read = list(map(_parsed, sentences, encoder.read(sentences)))
        located = [(at, clause) for at, sentence in enumerate(read) for clause in sentence.clauses]
        self.clauses: list[Clause] = [clause for _, clause in located]
        self.words = [word for clause in self.clauses for word in clause.words]
        self.clause_sentence = np.array([at for at, _ in located], dtype=int)
        self.clause = np.repeat(np.arange(len(located)), [len(clause.words) for clause in self.clauses])
        self.sentence = self.clause_sentence[self.clause]
        self.weight = np.array([word.weight for word in self.words], dtype=np.float32)
        self.stance = np.array([word.stance for word in self.words], dtype=np.float32)
        self.negated = np.array([word.negated for word in self.words], dtype=bool)
        # Hashed, so that two texts are compared word against word in one array operation.
        self.key = np.array([hash(word.key) for word in self.words], dtype=np.int64)
        self.concept = np.array([hash(word.concept) for word in self.words], dtype=np.int64)
        self.family = np.array([hash(word.family) for word in self.words], dtype=np.int64)
        # A segment is a clause, or each side of its "and".
        opens = [at == 0 or word.paired for clause in self.clauses for at, word in enumerate(clause.words)]
        self.segment = np.cumsum(opens, dtype=int) - 1
        self.loose = np.array([word.loose for word in self.words], dtype=bool)
        self.name = np.array([word.name for word in self.words], dtype=bool)
        self.parts = np.array([_parts(word.key) for word in self.words], dtype=np.int64).reshape(-1, 2)

        self.sentence_vectors = _rows([each.vector for each in read])
        self.clause_sums = np.concatenate([_rows([]), *(each.clause_sums for each in read)])
        self.word_vectors = np.concatenate(
            [_rows([]).astype(np.float16), *(each.word_vectors for each in read)]
        )

    def clause_text(self, at: int) -> str:
        return self.sentences[int(self.clause_sentence[at])][self.clauses[at].start : self.clauses[at].end]


def _parsed(sentence: str, reading: Reading) -> _Sentence:
    clauses, tokens = parse(sentence), reading.tokens.astype(np.float32)
    spans = [(clause.start, clause.end) for clause in clauses]
    spans += [(word.start, word.end) for clause in clauses for word in clause.words]
    starts, ends = np.array(spans, dtype=np.int32).reshape(-1, 2).T[:, :, None]
    sums = ((reading.spans[:, 1] > starts) & (reading.spans[:, 0] < ends)).astype(np.float32) @ tokens
    count = len(clauses)
    return _Sentence(clauses, unit(tokens.sum(axis=0)), sums[:count], unit(sums[count:]).astype(np.float16))


def _parts(key: str) -> tuple[int, int]:
    """Both ends of a word: 保存 shares one with 存储, and "deopt" one with "deoptimise"."""
    size = 1 if is_chinese(key) else 5
    return hash(key[:size]), hash(key[-size:])


def _rows(vectors: list[Vectors]) -> Vectors:
    return np.array(vectors, dtype=np.float32).reshape(-1, DIMENSIONS)


def spelling(one: Text, other: Text) -> Floats:
    """For each pair of words, 0-1: how surely they are the same word or listed synonyms."""
    same = np.zeros((len(one.words), len(other.words)), dtype=np.float32)
    for mine, theirs in product(one.parts.T, other.parts.T):
        same[mine[:, None] == theirs] = 0.45
    same[one.family[:, None] == other.family] = 0  # rivals, unless one of the next two holds
    same[one.concept[:, None] == other.concept] = 0.9
    same[one.key[:, None] == other.key] = 1
    return same


def rivals(one: Text, other: Text) -> NDArray[np.bool_]:
    """For each pair of words: whether they are alternatives, like fast and slow or two numbers."""
    found: NDArray[np.bool_] = (one.family[:, None] == other.family) & (one.concept[:, None] != other.concept)
    found &= one.key[:, None] != other.key
    return found


def cosines(one: Text, other: Text) -> Floats:
    return one.word_vectors.astype(np.float32) @ other.word_vectors.astype(np.float32).T


def ramp(values: Floats, low: float, high: float) -> Floats:
    """0 up to `low`, 1 from `high`, and a straight line between."""
    return np.clip((values - low) / (high - low), 0, 1)
