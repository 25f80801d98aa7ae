"""What `serve` and `worker` do before they take any work."""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import connections

from mashang.database import readiness
from mashang.errors import SetupError
from mashang.serving.process_lock import present
from questions.bundled.loading import load_bank
from services.encoder import current_encoder, fetch_encoder
from services.judge import fetch_entailment
from services.stored_connection import kept_fresh

REDIS_TIMEOUT_S = 5
# A thread waits this long for the interpreter after each query while another computes. Python's own is 5 ms.
SWITCH_INTERVAL_S = 0.001
YOUNG_OBJECTS = 20_000  # between collections. With Python's 700, much of a turn's garbage grows old


@contextmanager
def started(note: Callable[[str], object], *, whole: bool) -> Iterator[None]:
    """`whole` is false for a process that needs another: one that only serves, or only runs jobs."""
    if settings.REDIS_URL:
        _check_redis(settings.REDIS_URL)
    elif not whole:
        raise SetupError(
            "Several processes need Redis to reach each other. Set REDIS_URL, or run a plain `mashang serve`."
        )
    with readiness.available() as embedded, present(embedded):
        readiness.migrate()
        fetch_encoder(note)
        fetch_entailment(note)
        current_encoder()  # a web process too, or its first requests would each load it
        with readiness.connect() as lock:
            # Of processes that start together, one does the work and the rest then find it done.
            lock.execute("SELECT pg_advisory_lock(%s)", [readiness.MIGRATION_LOCK])
            load_bank()
        sys.setswitchinterval(SWITCH_INTERVAL_S)
        gc.set_threshold(YOUNG_OBJECTS)
        with kept_fresh():
            connections.close_all()
            yield


def _check_redis(url: str) -> None:
    import redis  # slow to import, and most installations have no Redis

    try:
        with redis.Redis.from_url(url, socket_connect_timeout=REDIS_TIMEOUT_S, retry=None) as client:
            client.ping()
    except (redis.RedisError, ValueError) as error:
        raise SetupError(
            f"Cannot connect to REDIS_URL ({error}). "
            "Use redis://HOST:6379/0, or unset it: one process needs none."
        ) from error
