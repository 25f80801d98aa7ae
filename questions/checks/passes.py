"""Which questions have passed the slow checks, kept on disk so that the next run need not mark them again."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.metadata import version
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

import numpy as np

from agents.encoder.protocol import DIMENSIONS, Encoder, Vectors
from questions.checks.entry import Entry

# All that a verdict depends on, besides the question and the encoder's model.
SOURCES = (
    files("agents") / "encoder",
    files("agents") / "text",
    files("agents") / "matching",
    files("agents") / "rubric.py",
    files("agents") / "guards" / "leaks.py",
    files("agents") / "guards" / "data" / "leaks.json",
    files("questions") / "checks" / "meaning.py",
    files("questions") / "checks" / "wording.py",
)
LIBRARIES = ("ctranslate2", "numpy", "rjieba", "tokenizers")


class Passes:
    """A file for each pass. It holds the question's vectors, which the search for duplicates still needs."""

    def __init__(self, cache: Path, encoder: Encoder, sources: tuple[Traversable, ...] = SOURCES) -> None:
        self._folder = cache / "checked" / digest_of(sources, encoder.name, *map(version, LIBRARIES))

    def recall(self, entry: Entry) -> Vectors | None:
        try:
            stored = np.frombuffer(self._file(entry).read_bytes(), np.float32)
            return stored.reshape(len(entry.spec.languages), DIMENSIONS)
        except (OSError, ValueError):  # never passed, or cut short while it was written
            return None

    def keep(self, entry: Entry, vectors: Vectors) -> None:
        with suppress(OSError):  # a cache that cannot be written only costs time
            self._folder.mkdir(parents=True, exist_ok=True)
            self._file(entry).write_bytes(vectors.tobytes())

    def _file(self, entry: Entry) -> Path:
        return self._folder / hashlib.sha256(ascii(entry.rubrics).encode()).hexdigest()


def digest_of(sources: Iterable[Traversable], *names: str) -> str:
    digest = hashlib.sha256(" ".join(names).encode())
    for source in sources:
        for content in _contents(source):
            digest.update(hashlib.sha256(content).digest())
    return digest.hexdigest()[:16]


def _contents(source: Traversable) -> Iterator[bytes]:
    if source.is_file():
        yield source.read_bytes()
    elif source.name != "__pycache__":
        for child in sorted(source.iterdir(), key=lambda each: each.name):
            yield from _contents(child)
