"""Our tools as an MCP server, for one caller."""

import logging
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

from mcp import MCPError, types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecuritySettings
from pydantic import ValidationError

from agents.text.cleaning import clean, clean_json, shorten
from agents.tools.tool import Tool, ToolFailed
from candidates.accounts import user_for_token
from interviews.runtime.threads import query
from interviews.tools.bound import client_tools

logger = logging.getLogger(__name__)

VERSION = version("mashang")
INSTRUCTIONS = (
    "Mashang is a mock interviewer for programmers. Search its questions, in English or Chinese, and see "
    "where the user is weak. It never gives out answers."
)
LARGEST_REQUEST = 2**18  # bytes
LONGEST_ERROR = 1500  # characters: room for the list of topics


def server_for(token: str) -> Server[Any]:
    async def tools() -> Sequence[Tool[Any]]:
        """The token is read on each request, so that revoking it ends a long-lived connection too."""
        if user := await query(user_for_token, token):
            return client_tools(user.pk)
        raise MCPError(types.INVALID_REQUEST, "This API token is no longer valid.")

    async def list_tools(context: object, params: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[_listed(tool) for tool in await tools()])

    async def call_tool(context: object, params: types.CallToolRequestParams) -> types.CallToolResult:
        offered = await tools()
        try:
            return _result(await _run(offered, params.name, params.arguments or {}))
        except ToolFailed as failure:
            return _result(shorten(str(failure), LONGEST_ERROR), is_error=True)
        except Exception:  # its text is for the operator, not the client
            logger.exception("The MCP tool %r crashed", params.name)
            return _result("Mashang failed. The reason is in its log.", is_error=True)

    return Server(
        "mashang",
        version=VERSION,
        instructions=INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


async def serve_stdio(token: str) -> None:
    server = server_for(token)
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())


def over_http(token: str, hosts: list[str], origins: list[str]) -> StreamableHTTPSessionManager:
    """Good for one request. With no state between requests, any process can answer the next."""
    return StreamableHTTPSessionManager(
        server_for(token),
        stateless=True,
        json_response=True,
        security_settings=TransportSecuritySettings(allowed_hosts=hosts, allowed_origins=origins),
        max_request_body_size=LARGEST_REQUEST,
    )


def _listed(tool: Tool[Any]) -> types.Tool:
    # The whole schema: a client has room for the choices and lengths that the interviewer's leaves out.
    return types.Tool(
        name=tool.name, description=tool.description, input_schema=tool.arguments.model_json_schema()
    )


async def _run(tools: Sequence[Tool[Any]], name: str, given: dict[str, Any]) -> str:
    tool = next((tool for tool in tools if tool.name == name), None)
    if tool is None:
        raise ToolFailed(f"No such tool. There are: {', '.join(tool.name for tool in tools)}.")
    try:
        arguments = tool.arguments.model_validate(clean_json(given))
    except ValidationError as error:
        problems = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors())
        raise ToolFailed("; ".join(problems)) from error
    return await tool.run(arguments)


def _result(text: str, *, is_error: bool = False) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(type="text", text=clean(text))], is_error=is_error)
