"""Logs and counts each request and socket of this process, and names its interview for other log lines."""

import logging
import re
import time
from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings
from django.urls import Resolver404, resolve
from prometheus_client import Counter, Gauge, Histogram, disable_created_metrics

from interviews.runtime.logs import about

logger = logging.getLogger("mashang.traffic")

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]

INTERVIEW = re.compile(r"/interviews?/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})/")
AREAS = ("api", "admin", "mcp")  # the first part of the path; the rest are pages
UNLOGGED = ("/healthz", "/metrics", settings.STATIC_URL)
GAVE_UP = 499  # nginx's status for a client that left before the reply

disable_created_metrics()  # type: ignore[no-untyped-call]
REQUESTS = Counter("mashang_http_requests", "Requests to this process.", ["area", "status"])
SECONDS = Histogram(
    "mashang_http_request_seconds",
    "Time that this process took over a request.",
    ["area"],
    buckets=(0.025, 0.1, 0.25, 1, 2.5, 10),
)
SOCKETS = Gauge("mashang_sockets_open", "Sockets open on this process.")


def observed(application: Application) -> Application:
    async def observer(scope: Message, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        found = INTERVIEW.search(path)
        about(found[1] if found else "")
        if scope["type"] == "websocket":
            await _socket(application, scope, receive, send)
        elif scope["type"] == "http" and not path.startswith(UNLOGGED):
            await _request(application, scope, receive, send)
        else:
            await application(scope, receive, send)

    return observer


async def _request(application: Application, scope: Message, receive: Receive, send: Send) -> None:
    began, status = time.monotonic(), GAVE_UP

    async def watch(message: Message) -> None:
        nonlocal status
        status = message.get("status", status)
        await send(message)

    try:
        await application(scope, receive, watch)
    except Exception:
        status = 500
        raise
    finally:
        took, method = time.monotonic() - began, scope["method"]
        first = scope["path"].removeprefix("/").partition("/")[0]
        area = first if first in AREAS else "page"
        REQUESTS.labels(area, f"{status // 100}xx").inc()
        SECONDS.labels(area).observe(took)
        if logger.isEnabledFor(logging.INFO):
            route = "/mcp" if area == "mcp" else _route(scope["path"])
            fields = {"method": method, "route": route, "status": status, "ms": round(took * 1000)}
            logger.info("%s %s %s", method, route, status, extra=fields)


async def _socket(application: Application, scope: Message, receive: Receive, send: Send) -> None:
    began, opened = time.monotonic(), False

    async def watch(message: Message) -> None:
        nonlocal opened
        if message["type"] == "websocket.accept":
            opened = True
            SOCKETS.inc()
            logger.info("Socket opened")
        await send(message)

    try:
        await application(scope, receive, watch)
    finally:
        if opened:
            SOCKETS.dec()
        took = round((time.monotonic() - began) * 1000)
        logger.info("Socket closed" if opened else "Socket refused", extra={"ms": took})


def _route(path: str) -> str:
    """The pattern and not the address, which may hold an invitation or a password-reset key."""
    try:
        return f"/{resolve(path).route}"
    except Resolver404:
        return "unknown"
