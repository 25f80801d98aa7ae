"""Text to vectors. `prepare` fetches and converts a model once, and `load` reads it from the cache."""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path

from agents import hub
from agents.encoder.lexical import LexicalEncoder
from agents.encoder.protocol import DIMENSIONS, Encoder

DEFAULT_SOURCE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"  # the matcher is fitted on it
FILES = ("config.json", "1_Pooling/config.json", "tokenizer.json", "model.safetensors")
_SPARE_WORKERS = 2  # so that a short answer does not queue behind a rubric and a long answer


def prepare(source: str, cache: Path) -> None:
    """Make `source`, a hub name or a local folder, ready for `load`. Raises `hub.ModelUnavailable`."""
    hub.prepare(source, FILES, hub.folder(source, cache / "encoders"), partial(_convert, Path(source).name))


def load(source: str, cache: Path) -> Encoder:
    """The prepared model, or the lexical encoder if there is none. Never downloads."""
    folder = hub.folder(source, cache / "encoders")
    if not folder.is_dir():
        return LexicalEncoder()
    from agents.encoder.neural import NeuralEncoder

    return NeuralEncoder(folder, workers=(os.cpu_count() or 1) + _SPARE_WORKERS)


def _convert(name: str, source: Path, target: Path) -> None:
    arguments = [str(Path(__file__).with_name("convert.py")), str(source), str(target), name, str(DIMENSIONS)]
    child = subprocess.run(
        [sys.executable, "-P", *arguments], capture_output=True, text=True, errors="replace"
    )
    if child.returncode:
        raise ValueError(
            child.stderr.strip().rpartition("\n")[2] or "it was stopped, perhaps for lack of memory"
        )
