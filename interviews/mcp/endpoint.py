"""Streamable HTTP at /mcp, as an ASGI application."""

import asyncio
import json
from importlib import import_module
from typing import Any

from django.conf import settings

from candidates import limits
from candidates.accounts import user_for_token
from interviews.runtime.threads import query

PATHS = ("/mcp", "/mcp/")
LOOPBACK_PAGES = ["http://localhost:*", "http://127.0.0.1:*", "http://[::1]:*"]


async def endpoint(scope: dict[str, Any], receive: Any, send: Any) -> None:
    """Takes a token and never the session cookie, so no other site can make a browser call it."""
    scheme, _, token = dict(scope["headers"]).get(b"authorization", b"").decode("latin-1").partition(" ")
    token = token.strip()
    user = await query(user_for_token, token) if scheme.lower() == "bearer" else None
    if user is None:
        advice = "Send a valid API token as `Authorization: Bearer TOKEN`."
        await _refuse(send, 401, advice, (b"www-authenticate", b"Bearer"))
        return
    if not await query(limits.admit, "MCP requests", user.pk, settings.MCP_REQUESTS_A_MINUTE):
        await _refuse(send, 429, "Too many requests. Wait a minute.", (b"retry-after", b"60"))
        return
    await asyncio.to_thread(import_module, "interviews.mcp.server")  # on the loop, it would stall every turn
    from interviews.mcp.server import over_http

    hosts = [host + port for host in settings.ALLOWED_HOSTS for port in ("", ":*")]
    transport = over_http(token, hosts, [*settings.ORIGINS, *LOOPBACK_PAGES])
    async with transport.run():
        await transport.handle_request(scope, receive, send)


async def _refuse(send: Any, status: int, message: str, header: tuple[bytes, bytes]) -> None:
    headers = [(b"content-type", b"application/json"), header]
    error = {"code": -32600, "message": message}
    body = json.dumps({"jsonrpc": "2.0", "id": None, "error": error}).encode()
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})
