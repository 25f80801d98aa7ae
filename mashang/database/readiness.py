"""Makes the database ready for a command: started or checked, then migrated."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import psycopg
from django.conf import settings
from django.core.management import call_command
from django.db import connection, connections
from django.db.migrations.executor import MigrationExecutor

from mashang.database.postgres import EmbeddedPostgres
from mashang.environment import DATABASE_URL_ADVICE
from mashang.errors import SetupError

MIGRATION_LOCK = 0x6D61_7368_0001  # an advisory lock's key: any number that nothing else uses
OLDEST_POSTGRES = 14  # Django 5.2's floor


@contextmanager
def available() -> Iterator[EmbeddedPostgres | None]:
    """Yields the built-in database, if that is the one in use."""
    with ExitStack() as stack:
        embedded = None if settings.DATABASE_URL else EmbeddedPostgres(settings.HOME_DIR)
        if embedded:
            stack.enter_context(embedded.running())
        else:
            _check_external()
        stack.callback(_disconnect)
        yield embedded


def migrate() -> None:
    if not _has_pending_migrations():
        return
    with connect() as lock:
        if not lock.execute("SELECT 1 WHERE has_schema_privilege(current_schema(), 'CREATE')").fetchone():
            raise SetupError(
                "The user in DATABASE_URL cannot create tables. Make it the owner of the database."
            )
        print("Preparing the database…", file=sys.stderr)
        # Two processes may both find the database new; the second waits and then has nothing to do.
        lock.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)


def _has_pending_migrations() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def connect() -> psycopg.Connection[Any]:
    """A connection outside the pool, which would hide the reason for a failure behind a timeout."""
    parameters = connection.get_connection_params()
    return psycopg.connect(**parameters, autocommit=True)


def _check_external() -> None:
    try:
        probe = connect()
    except psycopg.Error as error:
        raise SetupError(
            f"Cannot connect to DATABASE_URL ({_summary(error)}). {DATABASE_URL_ADVICE}"
        ) from error
    with probe:
        if probe.info.server_version < OLDEST_POSTGRES * 10_000:
            raise SetupError(f"The Postgres at DATABASE_URL is too old. Use {OLDEST_POSTGRES} or newer.")
        if probe.execute("SELECT 1 FROM pg_extension WHERE extname = 'vector'").fetchone():
            return
        if not probe.execute("SELECT 1 FROM pg_available_extensions WHERE name = 'vector'").fetchone():
            raise SetupError(
                "The Postgres at DATABASE_URL has no pgvector. "
                "Install it on that server, or unset DATABASE_URL to use the built-in database."
            )
        probe.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        try:
            probe.execute("CREATE EXTENSION IF NOT EXISTS vector")
        except psycopg.errors.InsufficientPrivilege as error:
            raise SetupError(
                "The user in DATABASE_URL may not enable pgvector. "
                "Run CREATE EXTENSION vector in that database as a superuser."
            ) from error


def _summary(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]


def _disconnect() -> None:
    connections.close_all()
    connection.close_pool()  # type: ignore[attr-defined]
