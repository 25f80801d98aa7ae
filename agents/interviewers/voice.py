"""What the interviewer has said so far in a turn, passed on as it is said."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Delta:
    text: str
    attempt: int  # a new attempt replaces the text of the one before
    offset: int  # code points already said in this attempt


@dataclass
class Voice:
    publish: Callable[[Delta], Awaitable[None]]
    attempt: int = 1
    text: str = ""
    began_at: float | None = None  # time.monotonic() of the first word

    async def say(self, text: str) -> None:
        if text:
            delta = Delta(text, self.attempt, len(self.text))
            self.text += text
            self.began_at = self.began_at or time.monotonic()
            await self.publish(delta)

    async def say_paragraph(self, text: str) -> None:
        await self.say(f"\n\n{text}" if self.text else text)

    def start_over(self) -> None:
        if self.text:
            self.attempt += 1
            self.text = ""
