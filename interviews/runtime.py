"""The job workers of one process."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import cast

import procrastinate
from django.conf import settings
from procrastinate.contrib.django import app
from procrastinate.contrib.django.django_connector import DjangoConnector
from procrastinate.exceptions import ConnectorException

from interviews.jobs import embed_precedents
from interviews.mcp.outside import stay_connected
from interviews.staff import get_ready
from interviews.threads import compute, query
from questions.jobs import embed_questions

logger = logging.getLogger(__name__)

# Jobs at once. Turns mostly wait on the model, and nothing else shares their queue.
SLOTS = {"turns": 500, "runs": 100, "grading": 16, "background": 2}
# Seconds. Together they retry the job of a killed process within 10.
HEARTBEAT, STALLED_AFTER, SWEEP_EVERY = 1.5, 6, 2
POLL_EVERY = 0.5  # seconds: the worker can miss a notification that arrives while it is fetching
STOP_GRACE = 10  # seconds for running jobs when the process stops; the rest are retried


@asynccontextmanager
async def running() -> AsyncIterator[None]:
    await compute(get_ready)
    await query(embed_questions.defer)
    await query(embed_precedents.defer)
    jobs = app.with_connector(cast(DjangoConnector, app.connector).get_worker_connector())
    async with jobs.open_async():
        work = [partial(_work, jobs, queue) for queue in SLOTS] + [partial(_retry_stalled, jobs)]
        work += [partial(stay_connected, name) for name in settings.MCP_SERVERS if settings.MODEL]
        tasks = [asyncio.create_task(_keep_running(each)) for each in work]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)


async def _work(jobs: procrastinate.App, queue: str) -> None:
    await jobs.run_worker_async(
        name=queue,
        queues=[queue],
        concurrency=SLOTS[queue],
        delete_jobs="successful",
        install_signal_handlers=False,
        fetch_job_polling_interval=POLL_EVERY,
        update_heartbeat_interval=HEARTBEAT,
        shutdown_graceful_timeout=STOP_GRACE if queue != "background" else 0.1,
    )


async def _retry_stalled(jobs: procrastinate.App) -> None:
    """procrastinate does not retry the job of a dead worker by itself."""
    while True:
        for job in await jobs.job_manager.get_stalled_jobs(seconds_since_heartbeat=STALLED_AFTER):
            await jobs.job_manager.retry_job(job)
        await asyncio.sleep(SWEEP_EVERY)


async def _keep_running(work: Callable[[], Awaitable[None]]) -> None:
    """A worker gives up when Postgres goes away; start it again until Postgres is back."""
    task = asyncio.current_task()
    while task and not task.cancelling():
        try:
            await work()
        except ConnectorException as error:
            logger.warning("The job queue is out of reach: %s", error.__cause__ or error)
        except Exception:
            logger.exception("A job worker failed")
        if not task.cancelling():
            await asyncio.sleep(1)
