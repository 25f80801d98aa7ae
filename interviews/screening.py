"""The input guard: rules and the encoder first, the small model only when they are unsure."""

import time

from agents.guards.inbound import second_opinion
from agents.llm.calls import Limits
from agents.trace import Trace
from interviews.runtime.threads import read
from interviews.runtime.wiring import caller_for, input_guard


async def is_stopped(text: str, limits: Limits, trace: Trace) -> bool:
    started = time.monotonic()
    screening = await read(input_guard().screen, text)
    stopped = screening.verdict == "stop"
    if screening.verdict == "unsure" and (caller := caller_for("screener", limits, trace)):
        stopped = await second_opinion(caller, text)
    detail = {"verdict": screening.verdict, "rule": screening.rule}
    trace.record("screener", "guard", screening.rule if stopped else "passed", started, detail=detail)
    if stopped:
        trace.anomaly("screener", "input", f"guard_{screening.rule}", "notice")
    return stopped
