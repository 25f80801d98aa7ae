"""A serving process's own line to Postgres. It keeps out processes that could not work with this one, by
advisory locks that end with the connection, and it is the first to notice that Postgres has gone."""

import logging
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import psycopg
from django.conf import settings
from django.db import connection
from django.utils.crypto import salted_hmac

from mashang.database import readiness
from mashang.database.postgres import EmbeddedPostgres
from mashang.errors import SetupError

logger = logging.getLogger(__name__)

SERVING_LOCK = 0x6D61_7368_0101  # shared by processes that have Redis; otherwise held by one alone
KEY_LOCKS = 0x6D61_7369  # the first half of a lock whose second half stands for the secret key
LOOK_EVERY_S = 0.5
REST_AFTER_FAILURE_S = 5
SESSION = (
    "SET lock_timeout = '3s'",  # for a killed process's lock to go
    # A machine that vanishes closes no connection. With these, Postgres notices in about half a minute.
    "SET tcp_keepalives_idle = 15",
    "SET tcp_keepalives_interval = 5",
    "SET tcp_keepalives_count = 3",
)
OTHER_KEYS = """SELECT FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 2
    AND classid = %s::oid AND objid <> %s::oid
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"""


@contextmanager
def present(embedded: EmbeddedPostgres | None) -> Iterator[None]:
    leaving = threading.Event()
    watcher = threading.Thread(target=_watch, args=(_enter(), embedded, leaving), name="process lock")
    watcher.start()
    try:
        yield
    finally:
        leaving.set()
        watcher.join()


def _enter() -> psycopg.Connection[Any]:
    key = int.from_bytes(salted_hmac("presence", "", algorithm="sha256").digest()[:3])
    take = "SELECT pg_advisory_lock_shared(%s)" if settings.REDIS_URL else "SELECT pg_advisory_lock(%s)"
    with ExitStack() as unless_admitted:
        line = unless_admitted.enter_context(readiness.connect())
        for setting in SESSION:
            line.execute(setting)
        try:
            line.execute(take, [SERVING_LOCK])
        except psycopg.errors.LockNotAvailable:
            raise SetupError(
                "Mashang is already running on this database. "
                "Stop it first, or give every process the same REDIS_URL to run several."
            ) from None
        line.execute("SELECT pg_advisory_lock_shared(%s::int, %s::int)", [KEY_LOCKS, key])
        if line.execute(OTHER_KEYS, [KEY_LOCKS, key]).rowcount:
            raise SetupError(
                "Another process on this database has a different secret key, so each would sign out the "
                "other's users. Give them all the same MASHANG_SECRET_KEY. To change it, stop them all first."
            )
        unless_admitted.pop_all()
    return line


def _watch(
    line: psycopg.Connection[Any], embedded: EmbeddedPostgres | None, leaving: threading.Event
) -> None:
    while not leaving.wait(LOOK_EVERY_S):
        try:
            if not line.closed:
                line.execute("SELECT 1")
                continue
            if embedded:
                embedded.revive()
            _drop_dead_connections()
            line = _enter()
            logger.warning("The database is back")
        except psycopg.Error as error:
            if error.pgconn is None:  # otherwise it is one more failure to connect
                logger.warning("Lost the database: %s", error)
            line.close()
        except (SetupError, OSError) as error:
            logger.error("%s", error)
            leaving.wait(REST_AFTER_FAILURE_S)
    line.close()


def _drop_dead_connections() -> None:
    """The pool would find them one by one, pausing longer after each, while a request waits."""
    pool = connection.pool  # type: ignore[attr-defined]
    if not pool.closed:
        pool.check()
