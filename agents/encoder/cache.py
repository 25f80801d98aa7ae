"""Recent readings, so a text is encoded once however many parts of a turn ask for it."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Sequence

import numpy as np

from agents.encoder.protocol import DIMENSIONS, Reading, Vectors
from agents.encoder.shelf import Shelf

CACHE_BYTES = 32 * 2**20  # about 2,000 sentences


class CachedEncoder:
    """Gives `encode`, `read` and `shelve` to a function that reads a batch of texts."""

    def __init__(
        self,
        read_batch: Callable[[list[str]], list[Reading]],
        limit: int = CACHE_BYTES,
        shelf: Shelf | None = None,
    ) -> None:
        self._read_batch, self._shelf = read_batch, shelf
        self._limit = limit
        self._size = 0
        self._recent: OrderedDict[str, Reading] = OrderedDict()
        self._lock = threading.Lock()

    def encode(self, texts: Sequence[str]) -> Vectors:
        rows = [reading.vector for reading in self.read(texts)]
        return np.array(rows, dtype=np.float32).reshape(-1, DIMENSIONS)

    def read(self, texts: Sequence[str]) -> list[Reading]:
        with self._lock:
            found = {text: self._recent[text] for text in texts if text in self._recent}
        found |= self._shelved([text for text in texts if text not in found])
        # Outside the lock, so that a long answer holds up nobody whose texts are known.
        if new := [text for text in dict.fromkeys(texts) if text not in found]:
            found.update(zip(new, self._read_batch(new), strict=True))
        with self._lock:
            for text, reading in found.items():
                self._keep(text, reading)
        return [found[text] for text in texts]

    def shelve(self, texts: Sequence[str]) -> None:
        if self._shelf:
            for text, reading in zip(texts, self.read(texts), strict=True):
                if text not in self._shelf:
                    self._shelf.put(text, reading)

    def _shelved(self, texts: Sequence[str]) -> dict[str, Reading]:
        return {text: found for text in texts if self._shelf and (found := self._shelf.get(text))}

    def _keep(self, text: str, reading: Reading) -> None:
        if text not in self._recent:
            self._recent[text] = reading
            self._size += _size(text, reading)
        self._recent.move_to_end(text)
        while self._size > self._limit:
            self._size -= _size(*self._recent.popitem(last=False))


def _size(text: str, reading: Reading) -> int:
    return len(text) + reading.vector.nbytes + reading.tokens.nbytes
