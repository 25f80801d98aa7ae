"""Two web processes, two workers, a Postgres and a Redis, all on loopback and all started here."""

import os
import secrets
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import psycopg

from mashang import ROOT
from mashang.database.postgres import NAME, PORT, EmbeddedPostgres
from tests.support.api import KEEP_ANSWERED_QUESTIONS, PRINT_SPARE_TOKENS
from tests.support.server import MASHANG, free_port

START_TIMEOUT_S = 180
STOP_TIMEOUT_S = 60
ADD_TASK = "from tests.support.tasks import load_task; load_task()"


def wait_for(condition: Callable[[], object], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.03)
    return True


class Process:
    def __init__(self, log: Path, command: list[str], env: dict[str, str], ready: str) -> None:
        self.log, self._command, self._env, self._ready = log, command, env, ready.encode()

    def start(self) -> None:
        with self.log.open("ab") as log:
            self._since = log.tell()
            self.child = subprocess.Popen(
                self._command,
                env=self._env,
                cwd=ROOT,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,  # as under a supervisor: scheduled apart from the clients
            )

    def wait_until_ready(self) -> None:
        """Nothing restarts a process that has died by itself: that is a finding."""

        def ready() -> bool:
            return self._ready in self.log.read_bytes()[self._since :]

        wait_for(lambda: ready() or self.child.poll() is not None, START_TIMEOUT_S)
        if not ready() or self.child.poll() is not None:
            raise RuntimeError(f"{self.log.stem} is not running:\n{self.log.read_text()[-3000:]}")

    def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        self.child.send_signal(how)
        try:
            return self.child.wait(STOP_TIMEOUT_S)
        finally:
            self.child.kill()


class Cluster:
    def __init__(self, folder: Path, env: dict[str, str]) -> None:
        self.postgres = EmbeddedPostgres(folder / "database")
        self.ports, self._redis_port = [free_port(), free_port()], free_port()
        self.env = {
            **os.environ,
            "MASHANG_ENV_FILE": os.devnull,
            "MASHANG_HOME": str(folder / "home"),
            "MASHANG_SECRET_KEY": secrets.token_urlsafe(50),
            "MASHANG_SANDBOX": "bubblewrap",
            "DATABASE_URL": f"postgres://{NAME}@/{NAME}?host={self.postgres.socket_folder}&port={PORT}",
            "REDIS_URL": f"redis://127.0.0.1:{self._redis_port}/0",
            **env,
        }
        options = ["--bind", "127.0.0.1", "--port", str(self._redis_port), "--save", "", "--dir", str(folder)]
        self.redis = Process(folder / "redis.log", ["redis-server", *options], self.env, "Ready to accept")
        # A web process gets a sandbox that fewer languages run in, to show whose offers it passes on.
        web_env = {**self.env, "MASHANG_SANDBOX": "wasi"}
        serve = [*MASHANG, "serve", "--no-worker", "--port"]
        self.webs = [
            Process(folder / f"web-{number}.log", [*serve, str(port)], web_env, "Mashang is ready")
            for number, port in enumerate(self.ports)
        ]
        self.workers = [
            Process(folder / f"worker-{number}.log", [*MASHANG, "worker"], self.env, "The worker is ready")
            for number in range(2)
        ]
        self.tokens: list[str] = []

    @contextmanager
    def running(self) -> Iterator["Cluster"]:
        """The four start at once on an empty database."""
        with ExitStack() as stack:
            stack.enter_context(self.postgres.running())
            for process in (self.redis, *self.workers, *self.webs):
                process.start()
                stack.callback(process.stop, signal.SIGKILL)
                self.redis.wait_until_ready()
            self.wait_until_whole()
            script = "\n".join([KEEP_ANSWERED_QUESTIONS, ADD_TASK, PRINT_SPARE_TOKENS])
            printed = subprocess.check_output([*MASHANG, "shell", "-c", script], env=self.env, cwd=ROOT)
            self.tokens = printed.decode().splitlines()[-1].split()
            yield self

    def wait_until_whole(self) -> None:
        for process in (*self.webs, *self.workers):
            process.wait_until_ready()

    def restart_postgres(self, how: signal.Signals, down_s: float) -> None:
        process = self.postgres.process()
        assert process
        process.send_signal(how)
        wait_for(lambda: not self.postgres.process(), STOP_TIMEOUT_S)
        time.sleep(down_s)
        self.postgres.revive()

    def restart_redis(self, down_s: float) -> None:
        self.redis.stop(signal.SIGKILL)
        time.sleep(down_s)
        self.redis.start()
        self.redis.wait_until_ready()

    def rows(self, sql: Any) -> list[tuple[Any, ...]]:
        folder = str(self.postgres.socket_folder)
        with psycopg.connect(host=folder, port=PORT, user=NAME, dbname=NAME) as connection:
            return connection.execute(sql).fetchall()
