"""procrastinate's workers, made to outlast Postgres and each other."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import Any, LiteralString, TypeVar

import psycopg
from procrastinate import App, JobContext, PsycopgConnector
from procrastinate.connector import Notify
from procrastinate.contrib.django import app
from procrastinate.contrib.django.utils import connector_params
from procrastinate.exceptions import ConnectorException
from procrastinate.worker import Worker
from psycopg_pool import AsyncConnectionPool

logger = logging.getLogger(__name__)

T = TypeVar("T")

# Seconds. Together they retry the job of a killed process within 10.
HEARTBEAT, STALLED_AFTER, SWEEP_EVERY = 1.5, 6, 2
POLL_EVERY = 0.5  # seconds: the worker can miss a notification that arrives while it is fetching
TRY_AGAIN_AFTER = 0.25  # seconds, while Postgres is away
POOL_PATIENCE = 2  # seconds. Left alone, the pool backs off for minutes after a long outage

BEAT = "UPDATE procrastinate_workers SET last_heartbeat = now() WHERE id = ANY(%(mine)s)"
IDLE = """SELECT id FROM procrastinate_jobs
    WHERE status = 'doing' AND worker_id = ANY(%(mine)s) AND id <> ALL(%(running)s)"""
# One statement, so that two processes sweeping at once retry a job once.
RETRY = """UPDATE procrastinate_jobs job SET status = 'todo', attempts = attempts + 1
    WHERE status = 'doing' AND NOT abort_requested AND (id = ANY(%(lost)s) OR NOT EXISTS (
        SELECT FROM procrastinate_workers
        WHERE id = job.worker_id AND last_heartbeat > now() - make_interval(secs => %(stalled)s)))"""


class PatientConnector(PsycopgConnector):
    """Waits for Postgres. A worker that saw the error would take no new job until its old ones had ended."""

    def __init__(self) -> None:
        super().__init__(
            kwargs=connector_params(),
            # Trying again does the work of the check, which costs every query a round trip.
            pool_factory=lambda check, **options: AsyncConnectionPool(**options),
            timeout=POOL_PATIENCE,
            reconnect_timeout=POOL_PATIENCE,
        )
        self.patient = True

    async def execute_query_async(self, query: LiteralString, **arguments: Any) -> None:
        await self._insist(partial(super().execute_query_async, query, **arguments))

    async def execute_query_one_async(self, query: LiteralString, **arguments: Any) -> dict[str, Any]:
        row: dict[str, Any] = await self._insist(partial(super().execute_query_one_async, query, **arguments))
        return row

    async def execute_query_all_async(self, query: LiteralString, **arguments: Any) -> list[dict[str, Any]]:
        return list(await self._insist(partial(super().execute_query_all_async, query, **arguments)))

    async def listen_notify(self, on_notification: Notify, channels: Iterable[str]) -> None:
        await self._insist(partial(super().listen_notify, on_notification, list(channels)))

    async def _insist(self, attempt: Callable[[], Awaitable[T]]) -> T:
        warned = False
        while True:
            try:
                return await attempt()
            except ConnectorException as error:
                if not self.patient or not isinstance(error.__cause__, psycopg.OperationalError):
                    raise
                if not warned:
                    logger.warning("The job queue is waiting for the database: %s", error.__cause__)
                    warned = True
            await asyncio.sleep(TRY_AGAIN_AFTER)


class Workers:
    """One for each queue. Open `jobs` first."""

    def __init__(self) -> None:
        self.connector = PatientConnector()
        self.jobs: App = app.with_connector(self.connector)
        self._workers: dict[str, Worker] = {}
        self._running: list[int | None] = []

    async def work(self, queue: str, slots: int, grace: float) -> None:
        """When cancelled, it takes no new job and gives the running ones `grace` seconds."""
        self.jobs.perform_import_paths()  # type: ignore[no-untyped-call]
        defaults = self.jobs.worker_defaults
        options: dict[str, Any] = {
            **defaults,
            "task_middleware": [],  # Django's clean-up costs two threads a job, and `query` has done it
            "worker_middleware": [self._track, *(defaults.get("worker_middleware") or [])],
        }
        self._workers[queue] = Worker(
            self.jobs,
            name=queue,
            queues=[queue],
            concurrency=slots,
            delete_jobs="successful",
            install_signal_handlers=False,
            fetch_job_polling_interval=POLL_EVERY,
            update_heartbeat_interval=HEARTBEAT,
            shutdown_graceful_timeout=grace,
            **options,
        )
        await self._workers[queue].run()  # type: ignore[no-untyped-call]

    async def sweep(self) -> None:
        """Retry the jobs of dead workers, and any of ours whose fetch or end was lost with a connection."""
        suspects: set[int] = set()
        while True:
            began = time.monotonic()
            mine = [worker.worker_id for worker in self._workers.values() if worker.worker_id]
            # A stopping worker stops beating, and others would take the turns that it is finishing.
            await self.connector.execute_query_async(BEAT, mine=mine)
            rows = await self.connector.execute_query_all_async(IDLE, mine=mine, running=list(self._running))
            idle = {row["id"] for row in rows}
            stalled = STALLED_AFTER + time.monotonic() - began  # nobody could beat while Postgres was away
            # Twice in a row, since every job is idle for a moment at each end.
            await self.connector.execute_query_async(RETRY, lost=list(idle & suspects), stalled=stalled)
            suspects = idle - suspects
            await asyncio.sleep(SWEEP_EVERY)

    async def _track(self, call_next: Callable[[], Awaitable[T]], context: JobContext, worker: Worker) -> T:
        self._running.append(context.job.id)
        try:
            return await call_next()
        finally:
            self._running.remove(context.job.id)
