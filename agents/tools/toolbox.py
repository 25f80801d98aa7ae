"""Run a model's tool call and turn whatever happens into a short observation."""

import asyncio
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import json_repair
from pydantic import ValidationError

from agents.llm.chat import ToolCall, ToolSchema
from agents.text.cleaning import clean, clean_json, shorten
from agents.tools.tool import Tool, ToolFailed
from agents.trace import Trace

LONGEST_OBSERVATION = 500  # characters
SAME_TOOL_RUNNING = 3
TOOL_SECONDS = 4  # half of what there is for the first sentence


@dataclass
class Toolbox:
    tools: Sequence[Tool[Any]]
    trace: Trace
    mask: Callable[[str], str] = str
    _called: list[str] = field(default_factory=list)

    def offered(self) -> list[ToolSchema]:
        return [tool.schema for tool in self.tools if not self._worn_out(tool.name)]

    async def observe(self, call: ToolCall) -> str:
        started = time.monotonic()
        try:
            result = await self._run(call)
        except ToolFailed as failure:
            result = f"Error: {failure}"
            self.trace.anomaly("interviewer", "tool", "tool_failed", "notice", f"{call.name[:64]}: {failure}")
        observation = shorten(self.mask(clean(result)), LONGEST_OBSERVATION)
        detail = {"arguments": call.arguments, "observation": observation}
        self.trace.record("interviewer", "tool_call", call.name[:64], started, detail=detail)
        return observation

    async def _run(self, call: ToolCall) -> str:
        tool = next((tool for tool in self.tools if tool.name == call.name), None)
        if tool is None:
            raise ToolFailed(f"no such tool. There are: {', '.join(tool.name for tool in self.tools)}.")
        if self._worn_out(tool.name):
            raise ToolFailed(
                f"{tool.name} has run {SAME_TOOL_RUNNING} times in a row. Reply to the candidate now."
            )
        self._called.append(tool.name)
        try:
            given = json_repair.loads(call.arguments.strip() or "{}")
            arguments = tool.arguments.model_validate(clean_json(given))
        except ValidationError as error:
            problems = (
                f"{'.'.join(map(str, each['loc'])) or 'arguments'}: {each['msg']}" for each in error.errors()
            )
            raise ToolFailed("; ".join(problems)) from error
        except (ValueError, RecursionError) as error:
            raise ToolFailed("the arguments must be a JSON object.") from error
        try:
            async with asyncio.timeout(TOOL_SECONDS):
                return await tool.run(arguments)
        except TimeoutError as error:
            raise ToolFailed("it took too long. Go on without it.") from error

    def _worn_out(self, name: str) -> bool:
        return self._called[-SAME_TOOL_RUNNING:] == [name] * SAME_TOOL_RUNNING
