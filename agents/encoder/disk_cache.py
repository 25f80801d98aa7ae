"""Readings on disk, a file for each text. Only a cache: whatever cannot be read or written is passed over."""

import hashlib
import os
import shutil
import zlib
from contextlib import suppress
from pathlib import Path

import numpy as np

from agents.encoder.protocol import DIMENSIONS, Reading

LEAST_FREE_BYTES = 2 * 10**9  # the database may need the same disk
_CHECK, _VECTOR, _SPAN, _TOKEN = 4, 4 * DIMENSIONS, 8, 2 * DIMENSIONS  # bytes, in the order of a file


class DiskCache:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def __contains__(self, text: str) -> bool:
        return os.path.exists(self._path(text))  # noqa: PTH110 - this one raises nothing

    def get(self, text: str) -> Reading | None:
        path = self._path(text)
        try:
            with path.open("rb", buffering=0) as file:
                check, body = (stored := file.read())[:_CHECK], stored[_CHECK:]
            if not body or check != _checksum(body):  # as after a power cut
                path.unlink()
                return None
        except OSError:
            return None
        count = (len(body) - _VECTOR) // (_SPAN + _TOKEN)
        return Reading(
            np.frombuffer(body, np.float32, DIMENSIONS),
            np.frombuffer(body[_VECTOR + count * _SPAN :], np.float16).reshape(count, DIMENSIONS),
            np.frombuffer(body, np.int32, 2 * count, _VECTOR).reshape(count, 2),
        )

    def put(self, text: str, reading: Reading) -> None:
        body = reading.vector.tobytes() + reading.spans.tobytes() + reading.tokens.tobytes()
        with suppress(OSError):
            self.folder.mkdir(exist_ok=True)
            if shutil.disk_usage(self.folder).free >= LEAST_FREE_BYTES:
                self._path(text).write_bytes(_checksum(body) + body)

    def _path(self, text: str) -> Path:
        return self.folder / hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:32]


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(_CHECK)
