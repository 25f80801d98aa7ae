"""Every model call goes through here, so that each is checked against the limits and traced."""

import asyncio
import random
import time
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

from agents.llm.chat import (
    FATAL,
    PASSING,
    THINKING,
    ChatModel,
    Completion,
    Message,
    ModelError,
    ToolSchema,
    estimate_tokens,
    size_of,
)
from agents.llm.parsing import M, parse
from agents.prompts import Prompt
from agents.trace import Agent, Severity, Trace

CONTEXT_SHARE = 0.85  # of the model's context that a prompt may fill; the rest is for the reply
REPAIR = "That reply could not be read. Reply again in exactly the format asked for, starting with the JSON."

BACKGROUND_AGENTS = ("evaluator", "reporter", "drafter")
BACKGROUND_TURNS = 4  # a background reply may take as long as this many turns: it is ten times the length
# Seconds before each further try, unless the server says. A rate limit is usually counted by the minute.
WAITS, RATE_LIMIT_WAITS = (1, 2, 4), (2, 15, 45)
LONGEST_WAIT = 90  # seconds in all for one reply, since the report waits too


@dataclass(frozen=True)
class Limits:
    context_tokens: int = 24_000
    turn_seconds: float = 30
    first_sentence_seconds: float = 8
    tokens_left: int = 10**9  # of the interview's budget or the account's for the day, whichever is less
    someone_waits: bool = False  # on an agent that usually works in the background, so it is not tried again

    @property
    def prompt_tokens(self) -> int:
        return int(self.context_tokens * CONTEXT_SHARE)


@dataclass(frozen=True)
class Caller:
    """One agent's use of a model."""

    model: ChatModel
    agent: Agent
    prompt: Prompt
    limits: Limits
    trace: Trace
    _while_thinking: dict[asyncio.Timeout, float] = field(default_factory=dict, init=False, repr=False)

    @asynccontextmanager
    async def deadline(self, started: float, seconds: float) -> AsyncIterator[asyncio.Timeout]:
        """A timeout from `started` on the loop's clock. A model that is thinking gets the whole turn."""
        async with asyncio.timeout_at(started + seconds) as timeout:
            self._while_thinking[timeout] = started + max(seconds, self.limits.turn_seconds)
            try:
                yield timeout
            finally:
                del self._while_thinking[timeout]

    def opening(self, briefing: str) -> list[Message]:
        """One system message, always the same so that providers can cache it, then one from the user."""
        return [Message(role="system", content=self.prompt.text), Message(role="user", content=briefing)]

    async def stream(
        self, messages: Sequence[Message], tools: Sequence[ToolSchema] = ()
    ) -> AsyncGenerator[str | Completion]:
        size = size_of(messages, tools)
        if size > self.limits.prompt_tokens:
            raise ModelError("too_long", f"a prompt of about {size} tokens does not fit the context")
        if self.trace.tokens + size > self.limits.tokens_left:
            raise ModelError("over_budget", "the token budget is spent")
        started, text, done = time.monotonic(), "", None
        detail: dict[str, Any] = {
            "messages": [message.model_dump(exclude_defaults=True) for message in messages[1:]]
        }
        try:
            async with aclosing(self.model.stream(messages, tools)) as parts:
                async for part in parts:
                    if part == THINKING:
                        self._leave_room_to_think()
                        continue
                    if isinstance(part, str):
                        text += part
                    else:
                        done = part
                    yield part
        except ModelError as error:
            detail |= {"fault": error.fault, "error": error.detail}
            raise
        finally:
            # Also when the caller gives up or is cancelled: those tokens are spent too.
            reply = done.message if done else Message(role="assistant", content=text)
            charged = bool(text) or "fault" not in detail
            self.trace.record(
                self.agent,
                "model_call",
                self.model.name,
                started,
                prompt_tokens=(done and done.prompt_tokens) or size * charged,
                completion_tokens=(done and done.completion_tokens) or estimate_tokens(text),
                prompt_version=self.prompt.version,
                detail=detail
                | {"reply": reply.model_dump(exclude_defaults=True), "finished": done is not None},
            )

    async def ask(self, briefing: str, shape: type[M], seconds: float | None = None) -> M | None:
        """A reply of this shape, after at most one repair call. On any fault: None, and an anomaly.

        In the background a passing fault is tried again, and `seconds` is for each try.
        """
        background = self.agent in BACKGROUND_AGENTS and not self.limits.someone_waits
        seconds = seconds or self.limits.turn_seconds * (BACKGROUND_TURNS if background else 1)
        waits: list[float] = []
        while True:
            try:
                return await self._ask_once(briefing, shape, seconds)
            except ModelError as error:
                if not background or (wait := _next_wait(error, waits)) is None:
                    self.report(error)
                    return None
                self.trace.anomaly(self.agent, "model", error.fault, "notice", error.detail)
            waits.append(wait)
            await asyncio.sleep(wait)

    async def _ask_once(self, briefing: str, shape: type[M], seconds: float) -> M:
        messages = self.opening(briefing)
        try:
            async with asyncio.timeout(seconds):
                for repairing in (False, True):
                    text = "".join([part async for part in self.stream(messages) if isinstance(part, str)])
                    if parsed := parse(text, shape):
                        self.trace.record(self.agent, "parse", "repair_call" if repairing else parsed.step)
                        return parsed.value
                    messages += correction(text, REPAIR)
        except TimeoutError:
            raise ModelError("too_slow", f"over {seconds:g} s") from None
        raise ModelError("unreadable", "no JSON of the right shape")

    def _leave_room_to_think(self) -> None:
        for timeout, later in self._while_thinking.items():
            if not timeout.expired():
                timeout.reschedule(later)

    def report(self, error: ModelError) -> None:
        severity: Severity = "fatal" if error.fault in FATAL else "warning"
        self.trace.anomaly(self.agent, "model", error.fault, severity, error.detail)


def _next_wait(error: ModelError, earlier: Sequence[float]) -> float | None:
    """None when it is time to give up."""
    waits = RATE_LIMIT_WAITS if error.fault == "rate_limited" else WAITS
    if error.fault not in PASSING or len(earlier) >= len(waits):
        return None
    # Spread out, so that the calls which failed together do not come back together.
    wait = waits[len(earlier)] * random.uniform(1, 1.25) if error.retry_after is None else error.retry_after
    return wait if sum(earlier) + wait <= LONGEST_WAIT else None


def correction(reply: str, complaint: str) -> list[Message]:
    return [Message(role="assistant", content=reply[:400] or "…"), Message(role="user", content=complaint)]
