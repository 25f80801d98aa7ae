"""The small model's summary of a closed question, for the interviewer's later prompts."""

from django.db.models import Max

from agents.llm.calls import Limits
from agents.llm.chat import estimate_tokens
from agents.llm.window import Remark, render
from agents.memory.summary import summarise
from agents.trace import Trace
from interviews import selectors
from interviews.actions.trace import store_trace
from interviews.models import AskedQuestion
from interviews.runtime import wiring
from interviews.runtime.threads import query
from services.chat_model import in_force

NEARLY_FULL = 0.8  # of a prompt's room
FIXED_TOKENS = 2500  # about what the instructions, the tools and a rubric take


async def summarise_if_needed(asked_id: int) -> None:
    """After this question: it and every one before it, once the conversation may soon not fit."""
    if not (in_force().model and in_force().small_model):
        return
    for asked, remarks, limits in await query(_due, asked_id):
        trace = Trace()
        if caller := wiring.caller_for("summariser", limits, trace):
            summary = await summarise(caller, remarks)
            await query(AskedQuestion.objects.filter(pk=asked.pk).update, summary=summary)
            await query(store_trace, asked.interview_id, asked.seq, trace)
            if not summary:
                return


def _due(asked_id: int) -> list[tuple[AskedQuestion, list[Remark], Limits]]:
    latest = AskedQuestion.objects.filter(pk=asked_id).select_related("interview").first()
    if latest is None or (interview := latest.interview).finished or interview.read_notebook().breaker.open:
        return []
    said, limits = selectors.remarks(interview, 0, interview.last_seq), wiring.limits_for(interview)
    if estimate_tokens(render(said)) < NEARLY_FULL * limits.prompt_tokens - FIXED_TOKENS:
        return []
    waiting = interview.asked.filter(seq__lte=latest.seq, summary="").annotate(
        until=Max("answers__event__seq")
    )
    return [
        (asked, [each for each in said if asked.seq <= each.seq <= (asked.until or asked.seq)], limits)
        for asked in waiting
    ]
