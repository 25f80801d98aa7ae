"""Which interview a log line is about. Each request, socket and job is its own task, with its own value."""

import logging
import time
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any
from uuid import UUID

if TYPE_CHECKING:  # the settings import this module
    from procrastinate import JobContext

jobs = logging.getLogger("mashang.jobs")

current_interview: ContextVar[str] = ContextVar("interview", default="")


def about(interview_id: UUID | str) -> None:
    """Never reset, so that the queue's or the server's own report of a failure has it too."""
    current_interview.set(str(interview_id))


async def logged_job(run: Callable[[], Awaitable[Any]], context: "JobContext", worker: object) -> Any:
    job, began, outcome = context.job, time.monotonic(), "failed"
    about(str(job.task_kwargs.get("interview_id", "")))  # other jobs say so once they have read their row
    try:
        result = await run()
        outcome = "done"
        return result
    finally:
        took = round((time.monotonic() - began) * 1000)
        fields = {"task": job.task_name, "attempt": job.attempts + 1, "outcome": outcome, "ms": took}
        jobs.info("%s %s", job.task_name, outcome, extra=fields)
