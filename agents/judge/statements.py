"""Text as the judge's networks read it: tokens with their vectors, words and stance."""

import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from agents.encoder.protocol import DIMENSIONS, Encoder, Reading
from agents.text.clauses import parse
from agents.text.sentences import Span, trim

LONGEST = 40  # tokens. A longer sentence is judged in parts, since a false claim is often one clause of it
_PART = 30
_PAUSE = re.compile(r"[,;:](?=\s)|[，；：—]+|\s(?=(?:and|but|so|while|whereas|because|which)\s)")


class Tokens(NamedTuple):
    """A row for each token. Stacked, each array has further axes in front."""

    vectors: Any
    keys: Any  # hashes of its spelling, its word's concept and that concept's family; 0 for none
    stance: Any  # 1 claimed, -1 denied, 0 left open or no content word
    weight: Any  # of its word
    present: Any  # 0 for padding


@dataclass(frozen=True)
class Statement:
    quote: str
    span: Span  # in the answer
    tokens: Tokens


def statements_of(answer: str, sentences: Sequence[Span], encoder: Encoder) -> list[Statement]:
    texts = [answer[start:end] for start, end in sentences]
    found = []
    for (offset, _), text, reading in zip(sentences, texts, encoder.read(texts), strict=True):
        tokens = tokens_of(text, reading)
        for first, after, span in _parts(text, reading):
            part = Tokens(*(each[first:after] for each in tokens))
            found.append(Statement(text[slice(*span)], (offset + span[0], offset + span[1]), part))
    return found


def tokens_of(text: str, reading: Reading) -> Tokens:
    starts, ends = reading.spans.T
    keys = np.zeros((len(starts), 3), dtype=np.int32)
    keys[:, 0] = [_hash(text[start:end].lower()) for start, end in reading.spans.tolist()]
    stance, weight = np.zeros((2, len(starts)), dtype=np.float32)
    for word in (word for clause in parse(text) for word in clause.words):
        inside = (ends > word.start) & (starts < word.end)
        keys[inside, 1:] = _hash(word.concept), _hash(word.family)
        stance[inside], weight[inside] = word.stance, word.weight / max(inside.sum(), 1)
    return Tokens(reading.tokens, keys, stance, weight, np.ones(len(starts), dtype=np.float32))


def stacked(texts: Sequence[Tokens], length: int = 0) -> Tokens:
    """Padded or cut to one `length`, by default the longest."""
    length = length or min(max([1, *(len(each.keys) for each in texts)]), LONGEST)
    rows = (len(texts), length)
    stack = Tokens(
        np.zeros((*rows, DIMENSIONS), np.float32),
        np.zeros((*rows, 3), np.int32),
        *np.zeros((3, *rows), np.float32),
    )
    for row, text in enumerate(texts):
        for into, values in zip(stack, text, strict=True):
            into[row, : len(values)] = values[:length]
    return stack


def _parts(text: str, reading: Reading) -> Iterator[tuple[int, int, Span]]:
    """Runs of clauses. Each begins with the last clause of the one before, so no claim is cut in two."""
    count, starts = len(reading.spans), reading.spans[:, 0]
    if count <= LONGEST:
        yield from [(0, count, (0, len(text)))] * bool(count)
        return
    cuts = sorted({*np.searchsorted(starts, [each.end() for each in _PAUSE.finditer(text)]).tolist(), count})
    first = done = 0
    while done < count:
        fitting = [cut for cut in cuts if done < cut <= first + _PART]
        after = count if count - first <= LONGEST else max(fitting, default=first + LONGEST)
        end = len(text) if after == count else int(starts[after])
        yield first, after, trim(text, int(starts[first]) if first else 0, end)
        done = after
        first = max((cut for cut in cuts if first < cut < after and after - cut <= _PART // 2), default=after)


def _hash(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace")) >> 1
