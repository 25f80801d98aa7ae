"""Connects to each outside MCP server and lists its tools. None is called: that could change something."""

from collections.abc import AsyncIterator

from django.conf import settings

from agents.tools.outside import OutsideServer
from mashang.doctor.diagnosis import Diagnosis
from services.chat_model import in_force


async def check() -> AsyncIterator[Diagnosis]:
    if not settings.MCP_SERVERS:
        yield Diagnosis("off", "MASHANG_MCP_SERVERS is not set.")
    elif not in_force().model:
        yield Diagnosis("note", "Only a model calls tools, so these go unused.", "Connect a model.")
    for name, server in settings.MCP_SERVERS.items():
        for finding in await _examine(name, server):
            yield finding


async def _examine(name: str, server: OutsideServer) -> list[Diagnosis]:
    from interviews.tools.mcp_client import connect, explain

    try:
        async with connect(name, server) as connection:
            offered, left_out = [tool.name for tool in connection.tools], connection.left_out
    except Exception as error:  # noqa: BLE001 - the SDK's transports share no error class
        fields = '"url" and "headers"' if server.url else '"command", "args" and "env"'
        advice = f"Check its {fields} in MASHANG_MCP_SERVERS. Interviews go on without it."
        return [Diagnosis("broken", f"{name} is out of reach: {explain(error, server)}.", advice)]
    working = [Diagnosis("ok", f"{name} offers {', '.join(offered)}.")] if offered else []
    return working + [
        Diagnosis("broken", f"{tool} of {name} is left out: {reason}.", 'Correct its "tools".')
        for tool, reason in left_out.items()
    ]
