"""Keeps this process connected to the outside MCP servers. Neither the start nor a turn waits for one."""

import asyncio
import logging
import time
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING, Any

from django.conf import settings

from agents.tools.tool import Tool
from services.chat_model import in_force

if TYPE_CHECKING:
    from interviews.tools.mcp_client import Connection

logger = logging.getLogger(__name__)

# Seconds. The wait doubles with each failure in a row, so that a slow server costs few turns their time.
FIRST_WAIT, LONGEST_WAIT = 2, 300
CHECK_EVERY = 30  # seconds: notices a server that died while idle, and a change in its tools

_connections: dict[str, "Connection"] = {}


def outside_tools() -> list[Tool[Any]]:
    """Those that are up at this moment, in a fixed order so that providers can cache the prompt."""
    up = [connection for _, connection in sorted(_connections.items()) if not connection.failed.is_set()]
    return [tool for connection in up for tool in connection.tools]


async def stay_connected(name: str) -> None:
    while not in_force().model:  # noqa: ASYNC110 - only a model calls tools, and one may be connected later
        await asyncio.sleep(FIRST_WAIT)
    await asyncio.to_thread(import_module, "interviews.tools.mcp_client")
    from interviews.tools.mcp_client import connect, explain

    server, wait, task = settings.MCP_SERVERS[name], FIRST_WAIT, asyncio.current_task()
    while True:
        began = time.monotonic()
        try:
            async with connect(name, server) as connection:
                _connections[name] = connection
                await _watch(connection)
            reason = connection.failure
        except Exception as error:  # noqa: BLE001 - the SDK's transports share no error class
            reason = explain(error, server)
        if task and task.cancelling():  # an error on the way out can stand in for the cancellation
            return
        last = _connections.pop(name, None)
        if last and (last.answered or time.monotonic() - began > LONGEST_WAIT):
            wait = FIRST_WAIT
        logger.warning("The MCP server %s is out of reach: %s. Trying again in %d s.", name, reason, wait)
        await asyncio.sleep(wait)
        wait = min(wait * 2, LONGEST_WAIT)


async def _watch(connection: "Connection") -> None:
    """Returns or raises when the server fails."""
    for tool, reason in connection.left_out.items():
        logger.warning("The tool %s of the MCP server %s is left out: %s.", tool, connection.name, reason)
    while True:
        with suppress(TimeoutError):
            await asyncio.wait_for(connection.failed.wait(), CHECK_EVERY)
            return
        await connection.read_tools()
