"""The small model's summary of a closed question, for the interviewer's later prompts."""

from django.db.models import Max

from agents.llm.calls import Limits
from agents.llm.window import Remark
from agents.memory.summary import summarise
from agents.trace import Trace
from interviews import selectors
from interviews.actions.trace import store_trace
from interviews.models import AskedQuestion
from interviews.runtime import wiring
from interviews.runtime.threads import query
from services.chat_model import in_force


async def summarise_question(asked_id: int) -> None:
    if not (in_force().model and in_force().small_model and (loaded := await query(_load, asked_id))):
        return
    asked, remarks, limits = loaded
    trace = Trace()
    if caller := wiring.caller_for("summariser", limits, trace):
        summary = await summarise(caller, remarks)
        await query(AskedQuestion.objects.filter(pk=asked_id).update, summary=summary)
        await query(store_trace, asked.interview_id, asked.seq, trace)


def _load(asked_id: int) -> tuple[AskedQuestion, tuple[Remark, ...], Limits] | None:
    asked = AskedQuestion.objects.filter(pk=asked_id, summary="").select_related("interview").first()
    if asked is None or asked.interview.finished or asked.interview.read_notebook().breaker.open:
        return None
    until = asked.answers.aggregate(last=Max("event__seq", default=asked.seq))["last"]
    return asked, selectors.remarks(asked.interview, asked.seq, until), wiring.limits_for(asked.interview)
