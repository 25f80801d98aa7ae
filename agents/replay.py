"""One recorded turn through today's code. The model's replies and the tools' results come from the record."""

import asyncio
from collections.abc import AsyncGenerator, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import BaseModel

from agents.encoder.protocol import Encoder
from agents.guards.outbound import OutputGuard
from agents.interviewers.model import SITUATION, ModelInterviewer
from agents.interviewers.turn import Found, TurnTaker
from agents.interviewers.voice import Delta, Voice
from agents.llm.calls import Caller, Limits
from agents.llm.chat import Completion, Fault, Message, ModelError, ToolSchema
from agents.prompts import prompt
from agents.rubric import Rubric
from agents.rules.ladder import Wish
from agents.rules.notebook import Notebook
from agents.tools.recall_history import recall_history
from agents.tools.run_code import run_code
from agents.tools.save_note import save_note
from agents.tools.search_bank import search_bank
from agents.tools.tool import Tool, ToolFailed
from agents.tools.toolbox import Toolbox
from agents.trace import Step, Trace

PIECE = 4  # characters fed at a time: about a token
NO_HURRY = 3600  # seconds: a timeout comes from the record, never from this machine's speed
ENDS_HERE = "the recording ends here"


class Call(BaseModel):
    reply: Message
    finished: bool  # false when a fault, a guard, a deadline or the candidate cut it off
    fault: Fault | None = None
    error: str = ""
    prompt_tokens: int = 0
    completion_tokens: int = 0


class TurnResult(BaseModel):
    """What can be compared between then and now."""

    by: str
    assessment: str
    move: str
    fallback: str  # its kind
    parser: list[str]
    tools: list[str]
    anomalies: list[str]
    sentences: list[tuple[str, str]]  # each that the model wrote, after its guard result


class Recording(BaseModel):
    situation: dict[str, Any]
    limits: Limits = Limits()
    tools: list[str] = []  # those on offer
    calls: list[Call] = []
    observations: list[tuple[str, str]] = []  # after the tool's name
    interrupted: bool = False
    then: TurnResult

    @classmethod
    def of(cls, steps: Sequence[Step], anomalies: Iterable[str], *, interrupted: bool = False) -> "Recording":
        """From the steps of a turn that the model was asked to take, and the kinds of its anomalies."""
        steps = [step for step in steps if step.agent == "interviewer"]
        start, end = (next(step for step in steps if step.kind == kind) for kind in ("situation", "move"))
        return cls(
            **start.detail,
            calls=[
                Call(
                    **step.detail, prompt_tokens=step.prompt_tokens, completion_tokens=step.completion_tokens
                )
                for step in steps
                if step.kind == "model_call"
            ],
            observations=[
                (step.name, step.detail["observation"]) for step in steps if step.kind == "tool_call"
            ],
            interrupted=interrupted,
            then=_result(
                steps, anomalies, end.name, *(end.detail[key] for key in ("by", "assessment", "fallback"))
            ),
        )


@dataclass(frozen=True)
class Replayed:
    now: TurnResult
    text: str  # all that the candidate would read, but for the bank's next question
    ran_out: bool  # today's code wanted more than was recorded, so the end of the turn says little


def replay(recording: Recording, encoder: Encoder) -> Replayed:
    return asyncio.run(_replay(recording, encoder))


async def _replay(recording: Recording, encoder: Encoder) -> Replayed:
    async def unheard(delta: Delta) -> None:
        pass

    tape, situation = _Tape(recording), SITUATION.validate_python(recording.situation)
    trace = tape.trace
    limits = replace(recording.limits, turn_seconds=NO_HURRY, first_sentence_seconds=NO_HURRY)
    caller = Caller(tape, "interviewer", prompt("interviewer"), limits, trace)
    interviewer = ModelInterviewer(caller, Toolbox(tape.tools(), trace), OutputGuard(encoder))
    outcome = await TurnTaker(situation, interviewer, tape, Voice(unheard), trace, tape.stop).take()
    decision, kinds = outcome.decision, [each.kind for each in trace.anomalies]
    now = _result(trace.steps, kinds, decision.move.name, decision.by, decision.assessment, outcome.fallback)
    return Replayed(now, outcome.text, tape.ran_out)


def _result(
    steps: Sequence[Step], anomalies: Iterable[str], move: str, by: str, assessment: str, fallback: str
) -> TurnResult:
    return TurnResult(
        by=by,
        assessment=assessment,
        move=move,
        fallback=fallback.partition(":")[0],
        parser=[step.name for step in steps if step.kind == "parse"],
        tools=[step.name for step in steps if step.kind == "tool_call"],
        anomalies=list(anomalies),
        sentences=[
            (step.name, step.detail.get("sentence", "").strip()) for step in steps if step.kind == "guard"
        ],
    )


class _AnyArguments(BaseModel, extra="allow"):
    pass


@dataclass
class _Tape:
    """Stands in for all that is outside a turn: the model, the tools' data and the bank."""

    recording: Recording
    name: str = "recorded"
    trace: Trace = field(default_factory=Trace)
    stop: asyncio.Event = field(default_factory=asyncio.Event)
    ran_out: bool = False

    async def stream(
        self, messages: Sequence[Message], tools: Sequence[ToolSchema] = ()
    ) -> AsyncGenerator[str | Completion]:
        left = self.recording.calls[self._made("model_call") :]
        if not left:
            raise await self._end()
        call = left[0]
        for start in range(0, len(call.reply.content), PIECE):
            yield call.reply.content[start : start + PIECE]
        if call.fault:
            raise ModelError(call.fault, call.error)
        is_last_word = len(left) == 1 and not call.reply.tool_calls
        if not call.finished or (is_last_word and (self._timed_out or self.recording.interrupted)):
            raise await self._end(at_last_call=len(left) == 1)
        yield Completion(
            message=call.reply, prompt_tokens=call.prompt_tokens, completion_tokens=call.completion_tokens
        )

    def tools(self) -> list[Tool[Any]]:
        """Today's definitions check the arguments. A tool from outside takes any."""
        ours: list[Tool[Any]] = [
            search_bank(_nothing),
            save_note(Notebook()),
            recall_history(_nothing),
            run_code(_nothing),
        ]
        known = {tool.name: tool for tool in ours}
        return [self._recorded(name, known.get(name)) for name in self.recording.tools or known]

    async def find(self, wish: Wish) -> Found | None:
        if self.recording.then.move == "invite":
            return None
        return Found(Rubric("[the next question]", "", ()), version=0)

    def _recorded(self, name: str, tool: Tool[Any] | None) -> Tool[Any]:
        async def run(arguments: BaseModel) -> str:
            left = self.recording.observations[self._made("tool_call") :]
            if not left or left[0][0] != name:
                raise await self._end(at_last_call=not left)
            if (observation := left[0][1]).startswith("Error: "):
                raise ToolFailed(observation.removeprefix("Error: "))
            return observation

        return replace(tool, run=run) if tool else Tool(name, "", _AnyArguments, run)

    async def _end(self, *, at_last_call: bool = True) -> ModelError:
        """Why there is no more on record."""
        if at_last_call and self._timed_out:
            return ModelError("too_slow", "as recorded")
        if at_last_call and self.recording.interrupted:
            self.stop.set()
            await asyncio.Future()  # until the turn cancels it, as it did then
        self.ran_out = True
        return ModelError("cut_short", ENDS_HERE)

    @property
    def _timed_out(self) -> bool:
        return self.recording.then.fallback == "too_slow"

    def _made(self, kind: str) -> int:
        return sum(step.kind == kind for step in self.trace.steps)


async def _nothing(*arguments: object) -> Any:
    return []
