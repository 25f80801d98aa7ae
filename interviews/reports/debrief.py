"""The reporter's one model call: the debrief, written once, before the report is published."""

import logging
from uuid import UUID

from agents.grading.grade import Exchange
from agents.grading.transcript import transcript_of
from agents.reporting.debrief import write_debrief
from agents.reporting.report import Debrief
from agents.trace import Trace
from interviews.actions.results import current_report
from interviews.actions.trace import store_trace
from interviews.models import Interview
from interviews.review.anonymity import nameless_exchanges, nameless_introduction
from interviews.runtime import wiring
from interviews.runtime.threads import compute, query
from questions.models import Topic
from services.chat_model import in_force

logger = logging.getLogger(__name__)


async def debrief_for(interview_id: UUID | str) -> Debrief:
    """Empty when there is no model, nothing to summarise or any failure."""
    unreported = Interview.objects.filter(pk=interview_id, report__isnull=True)
    interview = await query(unreported.first) if in_force().model else None
    if interview is None:
        return Debrief()
    report, trace = await query(current_report, interview), Trace()
    caller = wiring.caller_for("reporter", await query(wiring.limits_for, interview), trace)
    if caller is None or report.overall is None:
        return Debrief()
    plan, names = await query(interview.plan), await query(_topic_names, interview)
    try:
        transcripts = {
            slug: await compute(transcript_of, exchanges, wiring.input_guard())
            for slug, exchanges in (await query(_exchanges, interview)).items()
        }
        opening = await query(nameless_introduction, interview)
        introduction = await compute(transcript_of, opening, wiring.input_guard())
        debrief = await write_debrief(
            caller, wiring.output_guard(), report, introduction, transcripts, plan, names
        )
    except Exception as bug:  # ours: the candidate still gets the report, and the operator a traceback
        logger.exception("The debrief of interview %s failed", interview_id)
        trace.anomaly("reporter", "code", "bug", "fatal", type(bug).__name__)
        debrief = Debrief()
    await query(store_trace, interview_id, interview.last_seq, trace)
    return debrief


def _exchanges(interview: Interview) -> dict[str, list[Exchange]]:
    asked = interview.asked.select_related("version__question__topic")
    return {each.version.question.slug: nameless_exchanges(each) for each in asked}


def _topic_names(interview: Interview) -> dict[str, str]:
    topics = Topic.objects.filter(pk__in=interview.asked.values("version__question__topic"))
    return {topic.slug: topic.name_in(interview.language) for topic in topics}
