"""Pages, API, MCP and sockets as one ASGI application. `serve` runs it, with the jobs beside it."""

import os
import warnings
from collections.abc import Awaitable, Callable
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from channels.sessions import SessionMiddlewareStack
from django.core.asgi import get_asgi_application
from django.urls import re_path

os.environ["DJANGO_SETTINGS_MODULE"] = "mashang.settings"
pages = get_asgi_application()  # sets Django up, which the imports below need

from interviews.mcp import endpoint as mcp  # noqa: E402
from interviews.sockets.routing import websocket_urlpatterns  # noqa: E402
from mashang.web.body_limit import bounded  # noqa: E402
from mashang.web.traffic import observed  # noqa: E402

# Django warns that it reads each of WhiteNoise's files whole. They are small.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


async def http(scope: Message, receive: Any, send: Any) -> None:
    if scope["path"] in mcp.PATHS:
        await mcp.endpoint(scope, receive, send)  # its transport has a bound of its own
    else:
        await pages(scope, bounded(scope, receive), send)


async def no_such_socket(scope: Message, receive: Receive, send: Send) -> None:
    """Refuses the handshake, where the router would raise and answer 500."""
    await receive()
    await send({"type": "websocket.close"})


sockets = URLRouter([*websocket_urlpatterns, re_path("", no_such_socket)])  # type: ignore[arg-type]

application = observed(ProtocolTypeRouter({"http": http, "websocket": SessionMiddlewareStack(sockets)}))
