"""Blocking work, off the event loop."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from channels.db import DatabaseSyncToAsync

from agents.text.cleaning import is_long

P = ParamSpec("P")
T = TypeVar("T")

CORES = os.cpu_count() or 2

# Channels' default is one thread for every query of the process. Eight stay well inside the connection pool.
_queries = ThreadPoolExecutor(8, thread_name_prefix="query")
# Apart from the queries, so that a burst of long answers cannot hold up storing the next one.
_encoding = ThreadPoolExecutor(CORES + 1, thread_name_prefix="encoder")
# In a rush, answers wait here and nowhere else. So each is finished while the encoder remembers it.
_new_answers = ThreadPoolExecutor(CORES + 1, thread_name_prefix="answer")
# One thread each, so that however much of it there is, an ordinary answer never queues behind it.
_long_texts = ThreadPoolExecutor(1, thread_name_prefix="long")
_preparing = ThreadPoolExecutor(1, thread_name_prefix="ahead")
_being_prepared: set[asyncio.Task[None]] = set()  # the loop holds its tasks only weakly


async def query(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Run something that uses the database, and give its connection back."""
    result: T = await DatabaseSyncToAsync(function, thread_sensitive=False, executor=_queries)(
        *args, **kwargs
    )
    return result


async def compute(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Run something that uses the encoder and not the database."""
    return await _run(_encoding, partial(function, *args, **kwargs))


async def read(function: Callable[Concatenate[str, P], T], text: str, *args: P.args, **kwargs: P.kwargs) -> T:
    """`compute` on what someone typed. Long texts wait only for each other."""
    return await _run(_long_texts if is_long(text) else _encoding, partial(function, text, *args, **kwargs))


async def read_first(
    function: Callable[Concatenate[str, P], T], text: str, *args: P.args, **kwargs: P.kwargs
) -> T:
    """`read` an answer for the first time, which is most of a turn's work."""
    return await _run(
        _long_texts if is_long(text) else _new_answers, partial(function, text, *args, **kwargs)
    )


def prepare(function: Callable[P, None], *args: P.args, **kwargs: P.kwargs) -> asyncio.Task[None]:
    """Start to `compute` what nobody is waiting for yet. If the process stops first, it is dropped."""
    task = asyncio.create_task(_run(_preparing, partial(function, *args, **kwargs)))
    _being_prepared.add(task)
    task.add_done_callback(_being_prepared.discard)
    return task


async def _run(threads: ThreadPoolExecutor, work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(threads, copy_context().run, work)
