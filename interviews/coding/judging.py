"""Run stored code in the sandbox. No connection is held meanwhile."""

import asyncio
import logging
from uuid import UUID

from django.conf import settings

from interviews.actions.run import record_verdict
from interviews.models import Run
from interviews.runtime.logs import about
from interviews.runtime.threads import query
from sandbox.runs import Busy, Verdict
from sandbox.tasks.judge import judge
from sandbox.tasks.judgement import Judgement
from sandbox.tasks.words import speaking
from services.sandbox import current_sandbox

logger = logging.getLogger(__name__)

# A second apart. Then the candidate has the floor back, and nothing is held against them.
TRIES_WHEN_BUSY = 30


async def judge_run(run_id: int) -> None:
    unjudged = Run.objects.filter(pk=run_id, event=None)
    if run := await query(unjudged.select_related("interview", "asked__version__question").first):
        about(run.interview_id)
        await query(record_verdict, run, await _judged(run))


async def judge_submissions(interview_id: UUID | str) -> None:
    """Those that were still waiting when the interview ended."""
    waiting = Run.objects.filter(interview_id=interview_id, submit=True, event=None)
    for run_id in await query(lambda: list(waiting.values_list("pk", flat=True))):
        await judge_run(run_id)


async def try_code(run: Run, *, submit: bool, own_input: str) -> Judgement:
    """Select `interview` and `asked__version` with the run. Raises Busy and BadInput."""
    task = run.asked.version.task()
    assert task
    with speaking(run.interview.language):
        return await judge(
            current_sandbox(),
            task,
            run.language,
            run.code,
            submit=submit,
            own_input=own_input,
            owner=str(run.interview.candidate_id),
            cache=settings.CACHE_DIR / "cases",
        )


async def _judged(run: Run) -> Judgement:
    for _ in range(TRIES_WHEN_BUSY):
        try:
            return await try_code(run, submit=run.submit, own_input=run.input)
        except Busy:
            await asyncio.sleep(1)
        except Exception:  # ours, or the task's: the candidate must not be left waiting for it
            logger.exception("A run of interview %s could not be judged", run.interview_id)
            break
    return Judgement(verdict=Verdict.SANDBOX_ERROR)
