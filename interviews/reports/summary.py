"""The reporter's one model call: a personal summary, written once, before the report is published."""

import logging
from uuid import UUID

from agents.reporting.summary import write_summary
from agents.trace import Trace
from interviews.actions.results import current_report
from interviews.actions.trace import store_trace
from interviews.models import Interview
from interviews.runtime import wiring
from interviews.runtime.threads import query
from questions.models import Topic
from services.chat_model import in_force

logger = logging.getLogger(__name__)


async def personal_summary(interview_id: UUID | str) -> str:
    """Empty when there is no model, nothing to summarise or any failure."""
    unreported = Interview.objects.filter(pk=interview_id, report__isnull=True)
    interview = await query(unreported.first) if in_force().model else None
    if interview is None or interview.read_notebook().breaker.open:
        return ""
    report, trace = await query(current_report, interview), Trace()
    caller = wiring.caller_for("reporter", await query(wiring.limits_for, interview), trace)
    if caller is None or report.overall is None:
        return ""
    plan, names = await query(interview.plan), await query(_topic_names, interview)
    try:
        summary = await write_summary(caller, wiring.output_guard(), report, plan, names)
    except Exception as bug:  # ours: the candidate still gets the report, and the operator a traceback
        logger.exception("The summary of interview %s failed", interview_id)
        trace.anomaly("reporter", "code", "bug", "fatal", type(bug).__name__)
        summary = ""
    await query(store_trace, interview_id, interview.last_seq, trace)
    return summary


def _topic_names(interview: Interview) -> dict[str, str]:
    topics = Topic.objects.filter(pk__in=interview.asked.values("version__question__topic"))
    return {topic.slug: topic.name_in(interview.language) for topic in topics}
