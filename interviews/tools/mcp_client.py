"""One connection to an outside MCP server."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

import httpx2
from mcp import Client, MCPError, StdioServerParameters, types
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.exceptions import ConnectionClosedError, RequestTimeoutError, SessionNotFoundError

from agents.tools.outside import OutsideServer, outside_tool, plain
from agents.tools.tool import Tool, ToolFailed

# We report each failure in one line. The SDK would add a traceback, with any key that the address holds.
for _name in ("mcp.client", "client"):
    logging.getLogger(_name).setLevel(logging.CRITICAL)

CONNECT_SECONDS = 30  # npx and uvx download a server on its first start
CALL_SECONDS = 3  # under the toolbox's own limit, so that we learn that the server is slow
MOST_PAGES = 20  # of its list of tools


@dataclass
class Connection:
    name: str
    server: OutsideServer
    client: Client
    tools: list[Tool[Any]] = field(default_factory=list)
    left_out: dict[str, str] = field(default_factory=dict)  # allowed tools that cannot be offered, and why
    answered: bool = False  # a call has succeeded
    failure: str = ""
    failed: asyncio.Event = field(default_factory=asyncio.Event)

    async def read_tools(self) -> None:
        listed: dict[str, types.Tool] = {}
        cursor = None
        for _ in range(MOST_PAGES):
            page = await self.client.list_tools(cursor=cursor)
            listed |= {tool.name: tool for tool in page.tools}
            if not (cursor := page.next_cursor):
                break
        tools, left_out = [], {}
        for name in dict.fromkeys(self.server.tools):
            if (tool := listed.get(name)) is None:
                left_out[name] = f"there is no such tool, only: {plain(', '.join(listed), 200) or 'none'}"
                continue
            try:
                tools.append(
                    outside_tool(self.name, name, tool.description or "", tool.input_schema, self._call)
                )
            except ValueError as error:
                left_out[name] = str(error)
        self.tools, self.left_out = tools, left_out

    async def _call(self, name: str, arguments: dict[str, Any]) -> tuple[str, bool]:
        if self.failed.is_set():
            raise ToolFailed("it is not available. Go on without it.")
        try:
            async with asyncio.timeout(CALL_SECONDS):
                result = await self.client.call_tool(name, arguments)
        except Exception as error:  # a server that misbehaves can make the SDK raise anything
            lost = isinstance(error, ConnectionClosedError | RequestTimeoutError | SessionNotFoundError)
            if isinstance(error, MCPError) and not lost:
                return explain(error, self.server), True
            self.failure = explain(error, self.server)
            self.failed.set()
            raise ToolFailed("it is not available. Go on without it.") from error
        self.answered = True
        text = " ".join(part.text for part in result.content if isinstance(part, types.TextContent))
        return text or str(result.structured_content or ""), result.is_error


@asynccontextmanager
async def connect(name: str, server: OutsideServer) -> AsyncIterator[Connection]:
    # The deadline encloses the stack because the SDK's own cancel scopes must nest inside it.
    async with asyncio.timeout(CONNECT_SECONDS) as deadline, AsyncExitStack() as stack:
        transport: Any
        if server.url:
            http = httpx2.AsyncClient(
                headers=server.headers, timeout=httpx2.Timeout(CONNECT_SECONDS, read=None)
            )
            transport = streamable_http_client(server.url, http_client=await stack.enter_async_context(http))
        else:
            # The SDK adds only HOME, LOGNAME, PATH, SHELL, TERM and USER from our environment.
            transport = StdioServerParameters(command=server.command, args=server.args, env=server.env)
        client = Client(
            transport, read_timeout_seconds=CONNECT_SECONDS, cache=None, validate_tool_results=False
        )
        connection = Connection(name, server, await stack.enter_async_context(client))
        await connection.read_tools()
        deadline.reschedule(None)
        try:
            yield connection
        finally:
            connection.failed.set()  # turns under way still hold its tools


def explain(error: BaseException, server: OutsideServer) -> str:
    """One line, without the keys in the server's setting."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, TimeoutError | RequestTimeoutError):
        return "it did not answer in time"
    text = str(error) or type(error).__name__
    values = [server.url, *server.headers.values(), *server.env.values(), *server.args]
    for secret in (word for value in values for word in value.split() if len(word) >= 8):
        text = text.replace(secret, "[hidden]")
    return plain(text, 200)
