"""One short call, to see that a connection works before anyone is interviewed with it."""

import asyncio
import time

from agents.llm.chat import Message, ModelError
from agents.llm.parsing import without_thinking
from services.chat_model import Connection

SECONDS = 60  # a local model may first have to load
GREETING = (
    Message(role="system", content="This is a test of the connection."),
    Message(role="user", content="Reply with one word: ready"),
)


async def try_out(connection: Connection, seconds: float = SECONDS) -> float:
    """The seconds that the reply took. Raises ModelError."""
    model = await asyncio.to_thread(connection.client)
    started = time.monotonic()
    try:
        async with asyncio.timeout(seconds):
            text = "".join([part async for part in model.stream(GREETING) if isinstance(part, str)])
    except TimeoutError:
        raise ModelError("too_slow", f"over {seconds:g} s") from None
    finally:
        await model.close()
    if not without_thinking(text).strip():
        raise ModelError("unreadable", "the reply was empty")
    return time.monotonic() - started
