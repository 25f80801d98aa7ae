import shutil
from collections.abc import AsyncIterator
from pathlib import Path

from django.conf import settings

from agents.encoder.disk_cache import LEAST_FREE_BYTES
from mashang.doctor.diagnosis import Diagnosis

GB = 10**9
TOO_LITTLE = GB // 10  # Postgres stops when it cannot write its log, which it does 16 MB at a time


async def check() -> AsyncIterator[Diagnosis]:
    holds = "the logs" if settings.DATABASE_URL else "the database and the logs"
    yield judge(_free(settings.HOME_DIR), settings.HOME_DIR, holds, "MASHANG_HOME")
    yield judge(_free(settings.CACHE_DIR), settings.CACHE_DIR, "the encoder and builds", "XDG_CACHE_HOME")


def judge(free: int, folder: Path, holds: str, setting: str) -> Diagnosis:
    text = f"{free / GB:.1f} GB is free for {holds}, in {folder}."
    if free >= LEAST_FREE_BYTES:  # Postgres's log grows to 1 GB, and the encoder's download is half of one
        return Diagnosis("ok", text)
    advice = f"Make room, or move the folder to a larger disk and set {setting}."
    return Diagnosis("broken" if free < TOO_LITTLE else "note", text, advice)


def _free(folder: Path) -> int:
    return shutil.disk_usage(next(each for each in (folder, *folder.parents) if each.exists())).free
