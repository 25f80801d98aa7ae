"""Takes the configured model through five follow-ups and one tool call."""

import asyncio
import statistics
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import aclosing, suppress

from django.conf import settings
from django.db import DatabaseError

from agents.interviewers.loop import Loop
from agents.llm.address import shown
from agents.llm.calls import Caller
from agents.llm.chat import ChatModel, ModelError
from agents.llm.dialect import Dialect
from agents.prompts import prompt
from agents.rubric import Language
from agents.rules.notebook import Notebook
from agents.tools.save_note import save_note
from agents.tools.toolbox import Toolbox
from agents.trace import Trace
from interviews.runtime import wiring
from interviews.runtime.threads import query
from mashang.doctor.advice import diagnose
from mashang.doctor.diagnosis import Diagnosis
from mashang.doctor.rehearsal import Rehearsed, Watched, follow_up
from services.chat_model import in_force
from services.stored_connection import needs_key_again

FOLLOW_UPS: list[tuple[str, Language]] = [
    ("databases", "en"),
    ("redis", "zh"),
    ("networks", "en"),
    ("concurrency", "zh"),
    ("operating-systems", "en"),
]
ENOUGH = 3  # follow-ups of the five: with fewer, the built-in interviewer runs most of an interview
TOOL_REQUEST = "Before the interview starts, call the save_note tool with the text: ready. Then say: Done."
PARSER_STEPS = {
    "plain": "as asked",
    "fenced": "inside a code fence",
    "embedded": "amid other text",
    "repaired": "after mending the JSON",
    "repair_call": "after asking again",
}


async def check() -> AsyncIterator[Diagnosis]:
    if not in_force().model:
        yield await query(_no_model)
        return
    served = in_force().client()
    guess, model, turns = served.dialect, Watched(served, served.name), []
    try:
        for number, (topic, language) in enumerate(FOLLOW_UPS, 1):
            turns.append(turn := await follow_up(model, topic, language))
            yield _turn(number, turn)
            if turn.outcome.notebook.breaker.retry_at is None:  # asking again would not help
                break
        for finding in _verdict(turns):
            yield finding
        if any(step.detail.get("finished") or step.kind == "parse" for t in turns for step in t.trace.steps):
            yield _streaming(model)
            yield await _tool_calls(served) if served.dialect.tools else _NO_TOOLS
            yield _parameters(guess, served.dialect)
    finally:
        await served.close()


def _no_model() -> Diagnosis:
    with suppress(DatabaseError):  # its table may not have been made yet
        if needs_key_again():
            return Diagnosis(
                "broken",
                "The saved API key was encrypted under another secret key, so no model is in use.",
                "Paste it again in the admin, under Language model.",
            )
    return Diagnosis(
        "off",
        "No model is set or connected, so the built-in interviewer runs every interview.",
        "You can connect one in the admin, under Language model.",
    )


def _turn(number: int, turn: Rehearsed) -> Diagnosis:
    if turn.outcome.fallback:
        meaning, _ = diagnose(turn.outcome.fallback, "MASHANG_MODEL")
        return Diagnosis("note", f"Follow-up {number} fell back: {meaning}.")
    return Diagnosis(
        "ok", f"Follow-up {number}, after {turn.first_sentence_seconds:.1f} s: {turn.outcome.text}"
    )


def _verdict(turns: list[Rehearsed]) -> Iterator[Diagnosis]:
    good = [turn for turn in turns if turn.outcome.decision.by == "model"]
    faults = dict.fromkeys(turn.outcome.fallback.partition(":")[0] for turn in turns if turn.outcome.fallback)
    lasting = turns[-1].outcome.notebook.breaker.retry_at is None
    model = in_force()
    yield Diagnosis(
        "broken" if lasting or len(good) < ENOUGH else "note" if faults else "ok",
        f"{model.model} at {shown(model.base_url)} asked {len(good)} of {len(FOLLOW_UPS)} follow-ups."
        + (" The built-in interviewer takes the turns that it fails." if faults else ""),
        " ".join(dict.fromkeys(diagnose(fault, "MASHANG_MODEL")[1] for fault in faults)),
    )
    if good:
        waits = [turn.first_sentence_seconds for turn in good]
        yield Diagnosis(
            "ok",
            f"The first sentence took {statistics.median(waits):.1f} s (median), at most {max(waits):.1f} s. "
            f"The limit is {settings.FIRST_SENTENCE_SECONDS} s.",
        )
    if steps := Counter(step.name for turn in turns for step in turn.trace.steps if step.kind == "parse"):
        read = ", ".join(f"{count} {PARSER_STEPS[name]}" for name, count in steps.most_common())
        yield Diagnosis("note" if "repair_call" in steps else "ok", f"Replies were read: {read}.")


def _streaming(model: Watched) -> Diagnosis:
    if model.streamed:
        return Diagnosis("ok", "Replies stream.")
    return Diagnosis(
        "note",
        "Each reply came in one piece, so candidates wait for the whole of it.",
        "Turn off buffering in any gateway or proxy on the way.",
    )


def _parameters(guess: Dialect, learnt: Dialect) -> Diagnosis:
    if refused := [name for name in guess.options if name not in learnt.options]:
        return Diagnosis(
            "ok", f"The server refused {', '.join(refused)}. Mashang learns that and goes without."
        )
    return Diagnosis("ok", f"The server took every parameter: {', '.join(guess.options) or 'none was sent'}.")


_NO_TOOLS = Diagnosis(
    "note",
    "The server refuses tools. Interviews work without them.",
    "For tools, vLLM needs --enable-auto-tool-choice and --tool-call-parser, and llama.cpp needs --jinja.",
)


async def _tool_calls(model: ChatModel) -> Diagnosis:
    """A follow-up seldom needs a tool, so this asks for one outright."""
    notebook, trace, limits = Notebook(), Trace(), wiring.limits_for()
    caller = Caller(model, "interviewer", prompt("interviewer"), limits, trace)
    loop = Loop(caller, Toolbox([save_note(notebook)], trace))
    try:
        async with (
            asyncio.timeout(limits.turn_seconds),
            aclosing(loop.run(caller.opening(TOOL_REQUEST))) as run,
        ):
            async for _ in run:
                pass
    except (ModelError, TimeoutError) as error:
        meaning, _advice = diagnose(str(error) or "too_slow", "MASHANG_MODEL")
        return Diagnosis("note", f"A tool call failed: {meaning}. Interviews seldom need one.")
    if notebook.notes:
        return Diagnosis("ok", "Tool calls work.")
    return Diagnosis("note", "The model did not call a tool when asked to. Interviews work without them.")
