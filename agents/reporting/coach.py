"""A model's reply to a candidate's question about their report. It can explain, and can change nothing."""

import asyncio
import re
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from pydantic import BaseModel, Field

from agents.guards.outbound import OutputGuard, Secrets
from agents.judge.impartial import blanked
from agents.llm.calls import Caller
from agents.llm.chat import estimate_tokens
from agents.prompts import LANGUAGE_NAMES
from agents.reporting.report import QuestionReport, Report
from agents.rubric import Language
from agents.text.cleaning import clean, quoted, shorten
from agents.text.sentences import split

EXCHANGES_RECALLED = 3
LONGEST_RECALLED = 600  # characters of an earlier reply
LONGEST_QUOTE = 240  # characters
LONGEST_HEADING = 100  # characters of a question that has no room for its findings
LONGEST_REPLY = 4000  # characters: several times what the prompt asks for
MOST_TOKENS = 6000  # of a briefing, however large the context
SPARE_TOKENS = 300  # for a repair call

_FIGURE = re.compile(r"(?<![\d.])([1-5](?:\.\d)?)(?!\d)")
# "1/5 of the keys" and "4/5 的请求" are no scores.
_SCORE = re.compile(
    _FIGURE.pattern + r" ?(?:(?:/|out of) ?5(?!\d|\.\d| of\b| ?的)|分(?![钟片区布库表支之析页配为类法]))",
    re.I,
)
_NUMBERED = re.compile(r"(?:\bquestion|\bq|#|第) ?(\d+|[一二三四五六七八九十])", re.I)
_NUMERALS = {numeral: str(number) for number, numeral in enumerate("一二三四五六七八九十", 1)}


class Reply(BaseModel):
    reply: str = Field(min_length=1, max_length=LONGEST_REPLY)


@dataclass(frozen=True)
class ReportBrief:
    report: Report
    level: str
    language: Language
    question: str
    earlier: Sequence[tuple[str, str]] = ()  # questions and replies, oldest first
    masked: Callable[[str], str] = str

    def theirs(self, text: str) -> str:
        return quoted(self.masked(blanked(text).strip()))


async def reply_to(caller: Caller, guard: OutputGuard, case: ReportBrief) -> str:
    """Empty if the model fails, invents a score, or says anything that the output guard stops."""
    room = caller.limits.prompt_tokens - estimate_tokens(caller.prompt.text) - SPARE_TOKENS
    told = briefing(case, min(room, MOST_TOKENS))
    answer = await caller.ask(told, Reply)
    if answer is None:
        return ""
    text, started = clean(answer.reply).strip(), time.monotonic()
    rule = await asyncio.to_thread(_broken_rule, text, guard, Secrets(caller.prompt.text, known=told), case)
    caller.trace.record("reporter", "guard", rule or "passed", started)
    if rule:
        caller.trace.anomaly("reporter", "output", f"guard_{rule}", "warning")
        return ""
    return text


def briefing(case: ReportBrief, tokens: int) -> str:
    """Every question has a line. As many as fit have their findings: those asked about, then the weakest."""
    report, questions = case.report, dict(enumerate(case.report.questions, 1))
    opening = [
        f"The interview was in {LANGUAGE_NAMES[case.language]}, at {case.level} level.",
        f"Overall: {report.overall or 'not assessed'}. Scores run from 1 to 5 and the bar is 3.",
        *(f"{name} {each.score}: {each.reason}" for name, each in report.dimensions if each.score),
    ]
    ending = [f"Their latest question: {case.theirs(case.question)}"]
    parts = {number: _heading(number, each, LONGEST_HEADING) for number, each in questions.items()}
    left = tokens - estimate_tokens("\n".join([*opening, *parts.values(), *ending]))
    for asked, replied in reversed(case.earlier[-EXCHANGES_RECALLED:]):
        line = f"They asked: {case.theirs(asked)}\nYou replied: {quoted(shorten(replied, LONGEST_RECALLED))}"
        if estimate_tokens(line) > left // 3:
            break
        ending.insert(0, line)
        left -= estimate_tokens(line) + 1
    named = {int(_NUMERALS.get(found, found)) for found in _NUMBERED.findall(case.question)}
    for number in sorted(questions, key=lambda each: (each not in named, questions[each].score or 6)):
        whole = "\n".join([_heading(number, questions[number]), *_findings(questions[number], case)])
        if (more := estimate_tokens(whole) - estimate_tokens(parts[number]) + 1) <= left:
            parts[number], left = whole, left - more
    return "\n".join([*opening, *parts.values(), *ending])


def _heading(number: int, question: QuestionReport, longest: int = 1500) -> str:
    return f"Question {number}, score {question.score or 'none'}: {quoted(shorten(question.text, longest))}"


def _findings(question: QuestionReport, case: ReportBrief) -> Iterator[str]:
    def said(quote: str) -> str:
        return f" They said {case.theirs(shorten(quote, LONGEST_QUOTE))}" if quote else ""

    for point in (*question.points, *filter(None, [question.stretch])):
        status = "not scored" if question.score is None else point.status
        helped = "" if point.help == "none" else f" after a {point.help}"
        yield f"- {status}{helped}: {point.text}{said(point.evidence.quote if point.evidence else '')}"
    for error in question.errors:
        yield f"- false claim, corrected as: {error.correction}{said(error.quote)}"
    for each in question.unshown_misconceptions:
        yield f"- misconception, corrected as: {each.correction}{said(each.evidence.quote)}"
    for evidence in question.extras:
        yield f"- right and beyond the key points, so it earned extra.{said(evidence.quote)}"
    for evidence in question.unlisted:
        yield f"- outside the key points, neither credited nor counted wrong.{said(evidence.quote)}"
    yield f"Model answer: {question.model_answer}"


def _broken_rule(text: str, guard: OutputGuard, secrets: Secrets, case: ReportBrief) -> str | None:
    report = case.report
    # The bar, the top of the scale and a score that they ask about may be talked about too.
    scores = {3, 5, report.overall, *(each.score for _, each in report.dimensions)}
    scores |= {each.score for each in report.questions}
    scores |= {float(found) for found in _FIGURE.findall(case.question)}
    if any(float(found) not in scores for found in _SCORE.findall(text)):
        return "invented_score"
    before = ""
    for sentence in split(text):
        if rule := guard.check(sentence, secrets, before):
            return rule
        before = sentence
    return None
