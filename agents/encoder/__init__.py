"""Text to vectors. `prepare` fetches and converts a model once, and `load` reads it from the cache."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from agents.encoder.lexical import LexicalEncoder
from agents.encoder.protocol import DIMENSIONS, Encoder

DEFAULT_SOURCE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"  # the matcher is fitted on it
FILES = ("config.json", "1_Pooling/config.json", "tokenizer.json", "model.safetensors")
HUB_TIMEOUT = 10  # seconds for a first reply: a blocked hub must not hold up the start
_SPARE_WORKERS = 2  # so that a short answer does not queue behind a rubric and a long answer
_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*")


class EncoderUnavailable(Exception):
    """The model could not be fetched or converted. The message is one line."""


def prepare(source: str, cache: Path) -> None:
    """Make `source`, a hub name or a local folder, ready for `load`."""
    target = _folder(source, cache)
    if target.is_dir():
        return
    from filelock import FileLock

    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{target}.lock"):
            if not target.is_dir():  # another process may have done it while we waited
                _build(source, target)
    except OSError as error:
        raise EncoderUnavailable(f"cannot write to {cache}: {_one_line(error)}") from error


def load(source: str, cache: Path) -> Encoder:
    """The prepared model, or the lexical encoder if there is none. Never downloads."""
    folder = _folder(source, cache)
    if not folder.is_dir():
        return LexicalEncoder()
    from agents.encoder.neural import NeuralEncoder

    return NeuralEncoder(folder, workers=(os.cpu_count() or 1) + _SPARE_WORKERS)


def _folder(source: str, cache: Path) -> Path:
    digest = hashlib.sha256(os.fsencode(source)).hexdigest()[:8]
    return cache / "encoders" / f"{Path(source).name}-{digest}"


def _build(source: str, target: Path) -> None:
    download, staging = Path(f"{target}.download"), Path(f"{target}.staging")
    folder = Path(source).expanduser()
    if not folder.is_dir():
        _download(source, folder := download)
    if missing := [name for name in FILES if not (folder / name).is_file()]:
        raise EncoderUnavailable(f"{folder} has no {', '.join(missing)}")
    shutil.rmtree(staging, ignore_errors=True)
    staging.mkdir()
    script = Path(__file__).with_name("convert.py")
    arguments = [str(folder), str(staging), Path(source).name, str(DIMENSIONS)]
    child = subprocess.run(
        [sys.executable, "-P", str(script), *arguments], capture_output=True, text=True, errors="replace"
    )
    shutil.rmtree(download, ignore_errors=True)
    if child.returncode:
        shutil.rmtree(staging)
        reason = child.stderr.strip().rpartition("\n")[2] or "it was stopped, perhaps for lack of memory"
        raise EncoderUnavailable(f"cannot convert {source}: {reason}")
    staging.rename(target)  # all or nothing, so a folder that exists is whole


def _download(name: str, folder: Path) -> None:
    if not _HUB_NAME.fullmatch(name):
        raise EncoderUnavailable(f"{name} is neither a folder nor a model name such as {DEFAULT_SOURCE}")
    import huggingface_hub as hub

    endpoint = os.environ.get("HF_ENDPOINT", "").rstrip("/") or "https://huggingface.co"
    try:
        # A download retries for minutes; this single request fails at once.
        hub.get_hf_file_metadata(hub.hf_hub_url(name, FILES[0], endpoint=endpoint), timeout=HUB_TIMEOUT)
        for file in FILES:
            hub.hf_hub_download(name, file, local_dir=folder, endpoint=endpoint)
    except Exception as error:  # the hub's errors share no base class, and change with its HTTP library
        raise EncoderUnavailable(f"cannot download {name} from {endpoint}: {_one_line(error)}") from error


def _one_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__
