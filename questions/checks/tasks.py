"""Run each coding task's own code: the solution must pass, and the wrong one must be caught."""

import asyncio
import hashlib
import os
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path

from asgiref.sync import async_to_sync
from django.conf import settings
from django.utils.translation import gettext as _

from questions.checks.entry import Defect, Entry
from questions.checks.meaning import Progress
from questions.checks.passes import digest_of
from questions.models import interface_language
from questions.schema import TaskSpec
from sandbox.runs import Busy
from sandbox.service import MOST_WAITING_EACH
from sandbox.tasks.proof import faults
from sandbox.tasks.words import speaking
from services.sandbox import current_sandbox

AT_ONCE = min(os.cpu_count() or 1, MOST_WAITING_EACH)


def check_all(entries: Sequence[Entry], progress: Progress = lambda done, total: None) -> list[Defect]:
    tasks = [(entry, entry.spec.task) for entry in entries if entry.spec.task]
    with speaking(interface_language()):
        return async_to_sync(_check_all)(tasks, progress) if tasks else []


async def _check_all(tasks: Sequence[tuple[Entry, TaskSpec]], progress: Progress) -> list[Defect]:
    findings: list[Defect] = []
    for start in range(0, len(tasks), AT_ONCE):
        batch = tasks[start : start + AT_ONCE]
        results = await asyncio.gather(*(_faults(task) for entry, task in batch))
        for (entry, _task), found in zip(batch, results, strict=True):
            findings += [entry.problem("task", fault) for fault in found]
        progress(start + len(batch), len(tasks))
    return findings


async def _faults(task: TaskSpec) -> list[str]:
    passed = _record_of(task)
    if passed.exists():
        return []
    try:
        found = await faults(current_sandbox(), task, cache=settings.CACHE_DIR / "cases")
    except Busy:
        return [_("The sandbox is busy. Try again in a moment.")]
    if not found:
        with suppress(OSError):  # a cache that cannot be written only costs time
            passed.parent.mkdir(parents=True, exist_ok=True)
            passed.touch()
    return found


def _record_of(task: TaskSpec) -> Path:
    name = hashlib.sha256(ascii(task.model_dump()).encode()).hexdigest()
    return Path(settings.CACHE_DIR, "checked", _judge_digest(), name)


@cache
def _judge_digest() -> str:
    return digest_of([files("sandbox")])
