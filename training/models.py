"""The encoder and the entailment model, with all that they work out kept on disk between trainings."""

import hashlib
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import numpy as np
import platformdirs

from agents import encoder as encoders
from agents import hub
from agents.encoder.cache import CachedEncoder
from agents.encoder.disk_cache import DiskCache
from agents.encoder.protocol import Reading
from agents.judge import entailment
from agents.judge.entailment import Entailment, Floats, Pair

KEPT = Path(__file__).parents[1] / ".training"  # about 3 GB; safe to delete
MODELS = platformdirs.user_cache_path("mashang")
CORES = os.cpu_count() or 1


class KeptEncoder(CachedEncoder):
    semantic = True

    def __init__(self) -> None:
        encoders.prepare(encoders.DEFAULT_SOURCE, MODELS)
        KEPT.mkdir(exist_ok=True)
        self._real, self._kept = encoders.load(encoders.DEFAULT_SOURCE, MODELS), DiskCache(KEPT / "readings")
        self.name = self._real.name
        super().__init__(self._read_and_keep, 2**28, self._kept)

    def _read_and_keep(self, texts: list[str]) -> list[Reading]:
        readings = self._real.read(texts)
        for text, reading in zip(texts, readings, strict=True):
            self._kept.put(text, reading)
        return readings

    def read_ahead(self, texts: Sequence[str]) -> None:
        new = sorted({text for text in texts if text not in self._kept}, key=lambda text: (len(text), text))
        with ThreadPoolExecutor(CORES) as pool:
            list(pool.map(lambda at: len(self.read(new[at : at + 64])), range(0, len(new), 64)))


class KeptEntailment(Entailment):
    def __init__(self) -> None:
        entailment.prepare(entailment.DEFAULT_SOURCE, MODELS)
        super().__init__(hub.folder(entailment.DEFAULT_SOURCE, MODELS / "entailment"))
        (KEPT / "entailment").mkdir(parents=True, exist_ok=True)

    def logits(self, pairs: Sequence[Pair]) -> Floats:
        paths = {
            pair: KEPT / "entailment" / hashlib.sha256(repr(pair).encode()).hexdigest()[:32] for pair in pairs
        }
        new = [pair for pair, path in paths.items() if not path.exists()]
        for pair, row in zip(new, super().logits(new), strict=True):
            paths[pair].write_bytes(row.tobytes())
        return np.frombuffer(b"".join(paths[pair].read_bytes() for pair in pairs), np.float32).reshape(-1, 3)


encoder = cache(KeptEncoder)
entailer = cache(KeptEntailment)
