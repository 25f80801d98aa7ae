"""Recent readings, so a text is encoded once however many parts of a turn ask for it."""

import threading
from collections.abc import Callable, Sequence

import numpy as np
from cachetools import LRUCache

from agents.encoder.disk_cache import DiskCache
from agents.encoder.protocol import DIMENSIONS, Reading, Vectors

CACHE_BYTES = 32 * 2**20  # about 2,000 sentences


class CachedEncoder:
    """Gives `encode`, `read` and `persist` to a function that reads a batch of texts."""

    def __init__(
        self,
        read_batch: Callable[[list[str]], list[Reading]],
        limit: int = CACHE_BYTES,
        disk: DiskCache | None = None,
    ) -> None:
        self._read_batch, self._disk = read_batch, disk
        self._recent: LRUCache[str, Reading] = LRUCache(limit, getsizeof=_size)
        self._lock = threading.Lock()

    def encode(self, texts: Sequence[str]) -> Vectors:
        rows = [reading.vector for reading in self.read(texts)]
        return np.array(rows, dtype=np.float32).reshape(-1, DIMENSIONS)

    def read(self, texts: Sequence[str]) -> list[Reading]:
        with self._lock:
            found = {text: self._recent[text] for text in texts if text in self._recent}
        found |= self._from_disk([text for text in texts if text not in found])
        # Outside the lock, so that a long answer holds up nobody whose texts are known.
        if new := [text for text in dict.fromkeys(texts) if text not in found]:
            found.update(zip(new, self._read_batch(new), strict=True))
        with self._lock:
            self._recent.update(found)
        return [found[text] for text in texts]

    def persist(self, texts: Sequence[str]) -> None:
        if self._disk:
            for text, reading in zip(texts, self.read(texts), strict=True):
                if text not in self._disk:
                    self._disk.put(text, reading)

    def _from_disk(self, texts: Sequence[str]) -> dict[str, Reading]:
        return {text: found for text in texts if self._disk and (found := self._disk.get(text))}


def _size(reading: Reading) -> int:
    return reading.vector.nbytes + reading.tokens.nbytes
