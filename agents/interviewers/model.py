"""The interviewer that a model drives. Nothing it writes is shown before it has been checked."""

import asyncio
import time
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import asdict, dataclass, field

from pydantic import TypeAdapter

from agents.guards.outbound import OutputGuard, Secrets
from agents.interviewers.briefing import briefing, move_name
from agents.interviewers.loop import Loop
from agents.interviewers.reply import Header, ReplyReader
from agents.interviewers.reply_rules import Manners, Slip
from agents.interviewers.situation import Decision, InterviewerFailed, Situation
from agents.llm.calls import REPAIR, Caller, correction
from agents.llm.chat import FATAL, Message, ModelError, size_of
from agents.rules.moves import FOLLOW_UPS, Move
from agents.tools.toolbox import Toolbox
from agents.trace import Stage, StepKind

SITUATION = TypeAdapter(Situation)
SPARE_TOKENS = 600  # of the prompt's room, kept for tool results and a correction
HEAD_START = 0.1  # seconds for the request to leave, before the guard competes for the interpreter
WORTH_A_SET_CHECK = 0.5  # chance that a statement is false. Under it, the model's own follow-up is worth more
_MOVING_ON = ("next", "move_on", "next_question")
_SET_REPLIES = ("opening", "time_up", "no_answer", "completed", "last_call", "compile_error", "sandbox_error")


@dataclass
class ModelInterviewer:
    """Good for one turn."""

    caller: Caller
    toolbox: Toolbox
    guard: OutputGuard
    _reader: ReplyReader = field(default_factory=ReplyReader)

    def takes(self, situation: Situation) -> bool:
        """Set replies (the greeting, a pause, the bank's hint) need no model."""
        heard, notebook = situation.heard, situation.notebook
        move = situation.legal_moves(heard.assessment)[0]
        question = notebook.open_question
        is_set_reply = move.kind == "hint" or move.reason in _SET_REPLIES
        if question and (question.checking or move.kind == "check"):
            is_set_reply = question.checking or question.suspects[move.target].chance >= WORTH_A_SET_CHECK
        needs_judgement = heard.intent in ("answer", "dont_know", "clarify", "submit") and not heard.repeated
        return needs_judgement and not is_set_reply and notebook.breaker.allows(notebook.turns)

    async def reply(self, situation: Situation) -> AsyncGenerator[Decision | str]:
        limits, started = self.caller.limits, asyncio.get_running_loop().time()
        self._record(
            "situation",
            "turn",
            situation=SITUATION.dump_python(situation, mode="json"),
            limits=asdict(limits),
            tools=[tool.name for tool in self.toolbox.tools],
        )
        deadline = min(limits.first_sentence_seconds, limits.turn_seconds)
        readying = asyncio.create_task(self._ready_guard(situation))
        try:
            async with aclosing(self._two_tries(situation)) as parts:
                while True:
                    # Around each step and not the whole loop: a timeout must not span a yield.
                    async with asyncio.timeout_at(started + deadline):
                        part = await anext(parts, None)
                    if part is None:
                        return
                    if isinstance(part, str):
                        deadline = limits.turn_seconds
                    yield part
        except TimeoutError:
            error = ModelError("too_slow", f"over {deadline:g} s")
        except ModelError as caught:
            error = caught
        finally:
            readying.cancel()
        self.caller.report(error)
        raise InterviewerFailed(str(error), lasting=error.fault in (*FATAL, "over_budget"))

    async def _ready_guard(self, situation: Situation) -> None:
        """While the model thinks."""
        await asyncio.sleep(HEAD_START)
        await asyncio.to_thread(self.guard.get_ready, self._secrets(situation))

    def _secrets(self, situation: Situation) -> Secrets:
        return Secrets.of(situation.rubric, situation.notebook, situation.transcript, self.caller.prompt.text)

    async def _two_tries(self, situation: Situation) -> AsyncGenerator[Decision | str]:
        loop = Loop(self.caller, self.toolbox)
        fixed = size_of(self.caller.opening(""), self.toolbox.offered()) + SPARE_TOKENS
        messages = self.caller.opening(briefing(situation, self.caller.limits.prompt_tokens - fixed))
        for second in (False, True):
            try:
                async with aclosing(self._one_try(situation, loop, messages)) as parts:
                    async for part in parts:
                        yield part
                return
            except Slip as slip:
                stages: dict[str, Stage] = {"unreadable": "parse", "illegal_move": "move"}
                stage = stages.get(slip.kind, "output")
                self.caller.trace.anomaly("interviewer", stage, slip.kind, "warning" if second else "notice")
                if second:
                    raise InterviewerFailed(slip.kind) from slip
                messages = [*messages, *correction(self._reader.raw, str(slip))]

    async def _one_try(
        self, situation: Situation, loop: Loop, messages: list[Message]
    ) -> AsyncGenerator[Decision | str]:
        self._reader, manners = ReplyReader(), None
        async with aclosing(loop.run(messages)) as parts:
            async for part in parts:
                finished = not isinstance(part, str)
                sentences = self._reader.feed(part if isinstance(part, str) else "", finished=finished)
                if manners is None and (header := self._reader.header):
                    self._record("parse", "repair_call" if messages[-1].content == REPAIR else header.step)
                    decision = self._decision(situation, header.value)
                    manners = Manners(situation, decision.move)
                    yield decision
                for sentence in sentences:
                    if manners and (words := await self._checked(situation, manners, sentence)):
                        yield words
                if isinstance(part, str):
                    continue
                if manners and (manners.said or not part.message.tool_calls):
                    manners.finish()
                    return
                if part.message.tool_calls:  # whatever came before a tool call was only a preamble
                    self._reader, manners = ReplyReader(), None
        raise Slip("unreadable", REPAIR)

    def _decision(self, situation: Situation, header: Header) -> Decision:
        assessment = next(
            (each for each in situation.assessments if each == header.assessment), situation.heard.assessment
        )
        legal = situation.model_moves(assessment)
        move = next((move for move in legal if _means(header.move, move)), None)
        if move is None:
            raise Slip(
                "illegal_move", f"That move is not legal. Choose from: {', '.join(map(move_name, legal))}."
            )
        return Decision(
            assessment, move, "model", header.note[:200], header.question[:80], self.caller.prompt.version
        )

    async def _checked(self, situation: Situation, manners: Manners, sentence: str) -> str:
        before = manners.said
        if not manners.keeps(sentence):
            self._record("guard", "left_out", sentence=sentence)
            return ""
        started = time.monotonic()
        rule = await asyncio.to_thread(self.guard.check, sentence, self._secrets(situation), before)
        self.caller.trace.record(
            "interviewer", "guard", rule or "passed", started, detail={"sentence": sentence}
        )
        if rule:
            raise Slip(
                f"guard_{rule}", f"That broke a rule ({rule}). Say it another way, and give nothing away."
            )
        return sentence if before else sentence.lstrip()

    def _record(self, kind: StepKind, name: str, **detail: object) -> None:
        self.caller.trace.record("interviewer", kind, name, detail=detail)


def _means(chosen: str, move: Move) -> bool:
    """Small models shorten a move's name. The first legal move that it can mean is taken."""
    chosen = chosen.replace(" ", "")
    if chosen in _MOVING_ON:
        return move_name(move) == "next"
    is_follow_up = move.kind in FOLLOW_UPS and chosen in ("follow_up", "follow-up", "followup", move.target)
    return is_follow_up or chosen in (move_name(move), move.kind, f"{move.kind}:{move.target}")
