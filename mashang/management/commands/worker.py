import asyncio
import signal
from typing import Any

from django.core.management.base import BaseCommand

from mashang.serving.server import stop_signals
from mashang.serving.startup import started


class Command(BaseCommand):
    help = "Run the jobs (turns, code runs, grading) for processes started with `serve --no-worker`."
    needs_database = False  # it starts the database itself, once it knows that Redis is there
    requires_system_checks = ()  # they import every page

    def handle(self, *args: Any, **options: Any) -> None:
        with started(lambda message: self.stderr.write(message, self.style.WARNING), whole=False):
            asyncio.run(self._work())

    async def _work(self) -> None:
        from interviews.worker import running

        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        for number in stop_signals():
            signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop.set))
        async with running():
            self.stdout.write("The worker is ready.")
            self.stdout.flush()
            await stop.wait()
