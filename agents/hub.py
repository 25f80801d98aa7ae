"""Fetch a model from the Hugging Face hub or a folder, and convert it into the cache, once."""

import hashlib
import os
import re
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

HUB_TIMEOUT = 10  # seconds for a first reply: a blocked hub must not hold up the start
_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*")

Convert = Callable[[Path, Path], None]  # from one folder into another; raises ValueError with the reason


class ModelUnavailable(Exception):
    """The model could not be fetched or converted. The message is one line."""


def folder(source: str, parent: Path) -> Path:
    return parent / f"{Path(source).name}-{hashlib.sha256(os.fsencode(source)).hexdigest()[:8]}"


def prepare(source: str, files: Sequence[str], target: Path, convert: Convert) -> None:
    if target.is_dir():
        return
    from filelock import FileLock

    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{target}.lock"):
            if not target.is_dir():  # another process may have done it while we waited
                _build(source, files, target, convert)
    except OSError as error:
        raise ModelUnavailable(f"cannot write to {target.parents[1]}: {_one_line(error)}") from error


def _build(source: str, files: Sequence[str], target: Path, convert: Convert) -> None:
    download, staging = Path(f"{target}.download"), Path(f"{target}.staging")
    origin = Path(source).expanduser()
    if not origin.is_dir():
        _download(source, files, origin := download)
    if missing := [name for name in files if not (origin / name).is_file()]:
        raise ModelUnavailable(f"{origin} has no {', '.join(missing)}")
    shutil.rmtree(staging, ignore_errors=True)
    staging.mkdir()
    try:
        convert(origin, staging)
    except ValueError as error:
        shutil.rmtree(staging)
        raise ModelUnavailable(f"cannot convert {source}: {_one_line(error)}") from error
    finally:
        shutil.rmtree(download, ignore_errors=True)
    staging.rename(target)  # all or nothing, so a folder that exists is whole


def _download(name: str, files: Sequence[str], into: Path) -> None:
    if not _HUB_NAME.fullmatch(name):
        raise ModelUnavailable(f"{name} is neither a folder nor a model name such as owner/model")
    import huggingface_hub as hub

    endpoint = os.environ.get("HF_ENDPOINT", "").rstrip("/") or "https://huggingface.co"
    try:
        # A download retries for minutes; this single request fails at once.
        hub.get_hf_file_metadata(hub.hf_hub_url(name, files[0], endpoint=endpoint), timeout=HUB_TIMEOUT)
        for file in files:
            hub.hf_hub_download(name, file, local_dir=into, endpoint=endpoint)
    except Exception as error:  # the hub's errors share no base class, and change with its HTTP library
        raise ModelUnavailable(f"cannot download {name} from {endpoint}: {_one_line(error)}") from error


def _one_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__
