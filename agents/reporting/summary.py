"""A model's short personal summary of a finished report. The report is whole without it."""

import asyncio
import re
import time
from collections.abc import Mapping

from pydantic import BaseModel, Field

from agents import lines
from agents.guards.outbound import OutputGuard, Secrets
from agents.llm.calls import Caller
from agents.prompts import LANGUAGE_NAMES
from agents.reporting.report import Report
from agents.rules.plan import Plan
from agents.text.chinese import HAN
from agents.text.cleaning import clean, shorten
from agents.text.sentences import split

PATIENCE = 1.5  # times the wait for an interviewer's first sentence: the report is held up meanwhile
MOST_SENTENCES = 5
LONGEST_SENTENCE = 400  # characters
LONGEST_POINT = {"en": 120, "zh": 50}  # characters of a key point in the prompt

_FIGURE = re.compile(r"\d+(?:\.\d+)?")
_NUMBER = r"(?:\d|one|two|three|four|five)"
_SCORE = re.compile(
    rf"\b{_NUMBER} ?(?:/|out of) ?(?:5|10|five|ten)\b"
    rf"|\b(?:scored?|rated|earned)(?: of| is| was| an?)* {_NUMBER}\b"
    r"|\b(?:full|top) marks|\bperfect score|[\d一二两三四五满] ?分(?![钟片区布库表支之析页配为类法])",
    re.I,
)
# Typed answers show none of these, and a mock interview hires nobody.
_UNSUPPORTED = re.compile(
    r"\b(?:(?:un)?confident(?:ly)?|confidence(?! interval)|nervous\w*|anxious|hesita\w+|tone|calm(?:ly)?"
    r"|enthusias\w+|personality|hired?|job offer)\b"
    r"|自信|信心|(?<!资源)(?<!内存)紧张|犹豫|语气|从容|性格|录用",
    re.I,
)
_CHINESE = re.compile(rf"[{HAN}]")


class Reply(BaseModel):
    summary: str = Field(min_length=1)


async def write_summary(
    caller: Caller, guard: OutputGuard, report: Report, plan: Plan, topic_names: Mapping[str, str]
) -> str:
    """Empty if the model fails, or says anything that the output guard stops."""
    seconds = min(caller.limits.turn_seconds, PATIENCE * caller.limits.first_sentence_seconds)
    reply = await caller.ask(briefing(report, plan, topic_names), Reply, seconds)
    if reply is None:
        return ""
    # "O(1)" and "HTTP/2" are the subject's own figures. Any other would be a score or a count.
    subject = " ".join([*topic_names.values(), *_points(report)])
    secrets, trace = Secrets(caller.prompt.text, known=subject), caller.trace
    kept: list[str] = []
    for sentence in split(" ".join(clean(reply.summary).split()))[:MOST_SENTENCES]:
        if fault := _fault(sentence, subject, plan):
            trace.record("reporter", "guard", fault, detail={"sentence": sentence})
            trace.anomaly("reporter", "output", "unsupported_summary", "notice", fault)
            continue
        started = time.monotonic()
        rule = await asyncio.to_thread(guard.check, sentence, secrets, lines.join(plan.language, *kept))
        trace.record("reporter", "guard", rule or "passed", started, detail={"sentence": sentence})
        if rule:
            trace.anomaly("reporter", "output", f"guard_{rule}", "warning")
            return ""
        kept.append(sentence)
    return lines.join(plan.language, *kept)


def briefing(report: Report, plan: Plan, topic_names: Mapping[str, str]) -> str:
    """It holds nothing that the candidate typed, so they have no way to instruct the reporter."""
    topics = {each.question: topic_names.get(each.topic, each.topic) for each in report.questions}
    longest = LONGEST_POINT[plan.language]
    findings = {
        "Dimensions": [f"{name} {each.score}" for name, each in report.dimensions if each.score],
        "Questions": [f"{topics[each.question]} {each.score}" for each in report.questions if each.score],
        "Earlier interviews": [
            f"{topic_names.get(each.topic, each.topic)} {each.earlier}" for each in report.progress
        ],
        "Seldom in their wording": [
            lines.line("en", f"report.sign.{sign.name}.habit") for sign in report.signs if sign.advice
        ],
    }
    return "\n".join(
        [
            f"Write in {LANGUAGE_NAMES[plan.language]}.",
            f"Level: {plan.seniority}. Overall {report.overall} of 5; the bar is 3.",
            *(f"{heading}: {', '.join(parts)}" for heading, parts in findings.items() if parts),
            *(f"Knew ({topics[each.question]}): {shorten(each.point, longest)}" for each in report.strengths),
            *(
                f"To fix ({topics[each.question]}, {each.kind}): {shorten(each.stronger, longest)}"
                for each in report.fixes
            ),
        ]
    )


def _points(report: Report) -> list[str]:
    return [*(each.point for each in report.strengths), *(each.stronger for each in report.fixes)]


def _fault(sentence: str, subject: str, plan: Plan) -> str | None:
    if _SCORE.search(sentence) or set(_FIGURE.findall(sentence)) - set(_FIGURE.findall(subject)):
        return "figure"
    if _UNSUPPORTED.search(sentence):
        return "manner"
    if bool(_CHINESE.search(sentence)) != (plan.language == "zh"):
        return "language"
    return "length" if len(sentence) > LONGEST_SENTENCE else None
