"""A model's debrief: a personal summary, and the weakest answers rewritten. The report is whole without."""

import asyncio
import re
from collections.abc import Iterator, Mapping

from pydantic import BaseModel, Field

from agents import lines
from agents.grading.findings import Many, Text
from agents.grading.grade import Evidence
from agents.grading.transcript import Line, Transcript, render
from agents.guards.outbound import OutputGuard, Secrets
from agents.llm.calls import Caller
from agents.llm.chat import estimate_tokens
from agents.prompts import LANGUAGE_NAMES
from agents.reporting.report import Debrief, QuestionReport, Report, Rewrite
from agents.rules.plan import Plan
from agents.text.chinese import HAN
from agents.text.sentences import split

MOST_REWRITES = 2
WORTH_REWRITING = 4  # under this score
MOST_SENTENCES = 16
LONGEST_SENTENCE, LONGEST_REWRITE = 500, 2000  # characters
SPARE_TOKENS = 400  # for a repair call, and a reply that is longer than a turn's

_DECIMAL = re.compile(r"(?<![\d.])[1-5]\.\d(?!\d)")  # the shape of a score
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


class Rewritten(BaseModel):
    question: int
    answer: Text


class Reply(BaseModel):
    summary: str = Field(min_length=1)
    rewrites: Many[Rewritten] = ()


async def write_debrief(
    caller: Caller,
    guard: OutputGuard,
    report: Report,
    introduction: Transcript,
    transcripts: Mapping[str, Transcript],
    plan: Plan,
    topic_names: Mapping[str, str],
) -> Debrief:
    """`transcripts` are by slug. Empty if the model fails."""
    weakest = _weakest(report, transcripts)
    heading = [f"Write in {LANGUAGE_NAMES[plan.language]}.", *_standing(report, plan, topic_names)]
    body = [_plain("Introduction"), *introduction.lines] if introduction.lines else []
    body += [
        line
        for number, question in enumerate(report.questions, 1)
        for line in _question(number, question, transcripts[question.question], number in weakest)
    ]
    room = caller.limits.prompt_tokens - estimate_tokens(caller.prompt.text) - SPARE_TOKENS
    if (reply := await caller.ask(_fitted([*map(_plain, heading), *body], room), Reply)) is None:
        return Debrief()
    # "HTTP/1.1" is the subject's own figure. Any other of that shape would be a score.
    secrets = Secrets(caller.prompt.text, known=" ".join(line.text for line in body))
    summary = await asyncio.to_thread(_summary, reply.summary, caller, guard, secrets, plan)
    rewrites = []
    for number, answer in {each.question: each.answer for each in reply.rewrites}.items():
        if number in weakest and await asyncio.to_thread(_may_show, answer, caller, guard, secrets.known):
            slug = weakest[number].question
            first = transcripts[slug].answers[0].exchange
            said = Evidence(seq=first.seq, quote=first.text)
            rewrites.append(Rewrite(question=slug, evidence=said, rewritten=answer))
    return Debrief(summary=summary, rewrites=rewrites)


def _weakest(report: Report, transcripts: Mapping[str, Transcript]) -> dict[int, QuestionReport]:
    """By number. A skip leaves nothing of their own to rewrite, and a task has its reference solution."""
    weak = [
        (number, each)
        for number, each in enumerate(report.questions, 1)
        if (each.score or 5) < WORTH_REWRITING and transcripts[each.question].answers and not each.coding
    ]
    return dict(sorted(weak, key=lambda pair: pair[1].score or 0)[:MOST_REWRITES])


def _standing(report: Report, plan: Plan, topic_names: Mapping[str, str]) -> Iterator[str]:
    yield f"Level: {plan.seniority}. Overall {report.overall} of 5; the bar is 3."
    findings = {
        "Dimensions": [f"{name} {each.score}" for name, each in report.dimensions if each.score],
        "Since earlier interviews": [
            f"{topic_names.get(each.topic, each.topic)} {each.earlier} to {each.score}"
            for each in report.progress
            if each.score
        ],
        "Seldom in their wording": [
            lines.line("en", f"report.sign.{sign.name}.habit") for sign in report.signs if sign.advice
        ],
    }
    yield from (f"{heading}: {', '.join(parts)}" for heading, parts in findings.items() if parts)


def _question(number: int, question: QuestionReport, transcript: Transcript, rewrite: bool) -> Iterator[Line]:
    score = f"scored {question.score}" if question.score else "not scored"
    yield Line(f"Question {number}, {score}{'. Rewrite' * rewrite}", question.text)
    yield from transcript.lines
    if not question.score:
        return
    lacking = [each.text for each in question.points if each.asked and each.status != "hit"]
    findings: dict[str, list[str]] = {
        "Lacking": lacking if rewrite or not question.feedback else [],
        "Corrections": [each.correction for each in question.errors],
        "Red flags": [each.kind for each in question.red_flags],
        "Grader": [question.feedback],
        "Code": [question.coding.review.feedback] if question.coding and question.coding.review else [],
    }
    yield from (Line(label, " ".join(parts)) for label, parts in findings.items() if any(parts))


def _plain(text: str) -> Line:
    return Line(text, "")


def _fitted(briefing: list[Line], tokens: int) -> str:
    """A long interview in a small context keeps the questions and findings, and loses the talk."""
    if estimate_tokens(text := render(briefing, tokens)) <= tokens:
        return text
    return render([line for line in briefing if not line.label.startswith(("#", "Interviewer"))], tokens)


def _summary(text: str, caller: Caller, guard: OutputGuard, secrets: Secrets, plan: Plan) -> str:
    """Its paragraphs, without the sentences that the findings cannot support or that the guard stops."""
    sentences = [(at, each) for at, paragraph in enumerate(text.split("\n")) for each in split(paragraph)]
    kept: dict[int, list[str]] = {}
    for paragraph, sentence in sentences[:MOST_SENTENCES]:
        fault = _fault(sentence, secrets.known, plan)
        rule = None if fault else guard.check(sentence, secrets)
        caller.trace.record("reporter", "guard", fault or rule or "passed", detail={"sentence": sentence})
        if fault:
            caller.trace.anomaly("reporter", "output", "unsupported_summary", "notice", fault)
        elif rule:
            caller.trace.anomaly("reporter", "output", f"guard_{rule}", "warning")
        else:
            kept.setdefault(paragraph, []).append(sentence)
    return "\n\n".join(lines.join(plan.language, *each) for each in kept.values())


def _may_show(answer: str, caller: Caller, guard: OutputGuard, known: str) -> bool:
    """Whole or not at all, since an answer with a sentence missing may be wrong."""
    if not 0 < len(answer) <= LONGEST_REWRITE:
        return False
    if rule := next(filter(None, (guard.check(each, Secrets(known=known)) for each in split(answer))), None):
        caller.trace.anomaly("reporter", "output", f"guard_{rule}", "warning")
    return not rule


def _fault(sentence: str, subject: str, plan: Plan) -> str | None:
    if _SCORE.search(sentence) or set(_DECIMAL.findall(sentence)) - set(_DECIMAL.findall(subject)):
        return "figure"
    if any(found.lower() not in subject.lower() for found in _UNSUPPORTED.findall(sentence)):
        return "manner"
    if not _CHINESE.search(sentence) if plan.language == "zh" else _CHINESE.match(sentence):
        return "language"
    return "length" if len(sentence) > LONGEST_SENTENCE else None
