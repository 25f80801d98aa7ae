"""The encoder that needs no download: hashed words and fragments. It finds questions, and never grades."""

import re
import zlib

import numpy as np

from agents.encoder.cache import CachedEncoder
from agents.encoder.protocol import DIMENSIONS, Reading, Vectors, unit
from agents.text.chinese import HAN, is_chinese

_TOKEN = re.compile(rf"[{HAN}]|[^\W_{HAN}]+")
_SLOTS = 4  # per n-gram: two n-grams that collide in one slot still differ in the others
_FULL_WORD = 6  # letters; shorter words are mostly grammar and count for less


class LexicalEncoder(CachedEncoder):
    name = "lexical-1"
    semantic = False

    def __init__(self) -> None:
        super().__init__(lambda texts: [_read(text) for text in texts])


def _read(text: str) -> Reading:
    found = list(_TOKEN.finditer(text))
    tokens = np.zeros((len(found), DIMENSIONS), dtype=np.float32)
    for row, token in enumerate(found):
        word = token[0].lower()
        if is_chinese(word):
            # Chinese has no spaces: a character with its neighbour stands in for a word.
            start = token.start()
            tokens[row] = 0.7 * _hashed([word, text[start : start + 2], text[max(start - 1, 0) : start + 1]])
        else:
            marked = f"<{word}>"
            grams = [marked[start : start + 4] for start in range(max(len(marked) - 3, 1))]
            tokens[row] = min(len(word) / _FULL_WORD, 1) * _hashed(grams)
    total = tokens.sum(axis=0)
    spans = np.array([token.span() for token in found], dtype=np.int32).reshape(-1, 2)
    return Reading(unit(total) if total.any() else _hashed([""]), tokens.astype(np.float16), spans)


def _hashed(grams: list[str]) -> Vectors:
    vector = np.zeros(DIMENSIONS, dtype=np.float32)
    for gram in grams:
        code = zlib.crc32(gram.encode(errors="replace"))
        for _ in range(_SLOTS):
            code = (code * 1664525 + 1013904223) % 2**32  # a linear congruential step; its high bits are used
            vector[(code >> 8) % DIMENSIONS] += 1 if code >> 31 else -1
    return unit(vector)
