"""The ReAct loop: call the model, run the tools it asks for, and call it again until it speaks."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import dataclass

from agents.llm.calls import Caller
from agents.llm.chat import Completion, Message, ModelError
from agents.tools.toolbox import Toolbox

MAX_STEPS = 8  # model calls in one turn, second tries included
CALLS_A_STEP = 3


@dataclass
class Loop:
    caller: Caller
    toolbox: Toolbox
    steps: int = 0

    async def run(self, opening: Sequence[Message]) -> AsyncGenerator[str | Completion]:
        """Text as it arrives, and each step's completion once its tools have run."""
        messages = list(opening)
        while self.steps < MAX_STEPS:
            self.steps += 1
            last = self.steps == MAX_STEPS
            async with aclosing(
                self.caller.stream(messages, [] if last else self.toolbox.offered())
            ) as parts:
                async for part in parts:
                    if isinstance(part, str):
                        yield part
                    else:
                        completion = part
            # By their presence: Gemini finishes a tool call with "stop".
            calls = completion.message.tool_calls[:CALLS_A_STEP]
            messages.append(completion.message.model_copy(update={"tool_calls": calls}))
            for call in [] if last else calls:
                messages.append(
                    Message(role="tool", tool_call_id=call.id, content=await self.toolbox.observe(call))
                )
            yield completion
            if not calls:
                return
        raise ModelError("endless_tools", f"no reply in {MAX_STEPS} steps")
