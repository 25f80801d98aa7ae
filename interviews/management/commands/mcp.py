import asyncio
import os
import threading
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from candidates.accounts import user_for_token
from questions.bundled.loading import load_bank


class Command(BaseCommand):
    help = "Serve the MCP tools over stdio, for the account whose API token is in MASHANG_TOKEN."
    requires_system_checks = []  # a client is waiting

    def handle(self, *args: Any, **options: Any) -> None:
        token = os.environ.get("MASHANG_TOKEN", "").strip()
        if user_for_token(token) is None:
            problem = "is not a valid API token" if token else "is not set"
            raise CommandError(f"MASHANG_TOKEN {problem}. `./run adduser NAME` prints one for a new account.")
        load_bank()
        from interviews.mcp.server import serve_stdio

        # The SDK's read of stdin cannot be cancelled, so a signal must be able to leave it behind.
        finished = threading.Event()

        def serve() -> None:
            asyncio.run(serve_stdio(token))
            finished.set()

        thread = threading.Thread(target=serve, daemon=True)
        thread.start()
        thread.join()
        if not finished.is_set():
            raise CommandError("The MCP server failed. The reason is above.")
