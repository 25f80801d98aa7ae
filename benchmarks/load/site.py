"""A real server with its own database, and the meters on it."""

import asyncio
import json
import os
import resource
import shutil
import tempfile
import time
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx
import psutil
import psycopg

from agents.matching import child_process
from mashang.database.postgres import NAME, PORT, EmbeddedPostgres
from tests.support.server import Server

PATIENCE_S = 120  # for any one reply
# Whatever the developer's own environment says, nothing leaves this machine.
_ALONE = {"MASHANG_ENV_FILE": os.devnull} | dict.fromkeys(
    ["DATABASE_URL", "REDIS_URL", "MASHANG_MODEL", "MASHANG_SMALL_MODEL", "MASHANG_MCP_SERVERS"], ""
)
_ROOMY = {"MASHANG_CANDIDATES_AT_ONCE": "10000"}


@dataclass(frozen=True)
class Account:
    token: str
    cookie: str


class Site:
    def __init__(self, server: Server, http: httpx.AsyncClient) -> None:
        self.server, self.http = server, http
        self.process = psutil.Process(server.process.pid)

    def accounts(self, names: Sequence[str], role: str = "candidate") -> list[Account]:
        code = f"from benchmarks.load.accounts import sign_in; sign_in({list(names)!r}, {role!r})"
        result = self.server.run("shell", "--no-imports", "-c", code)
        if result.returncode:
            raise SystemExit(result.stderr)
        return [Account(**each) for each in json.loads(result.stdout.splitlines()[-1])]

    def connect(self) -> psycopg.Connection[Any]:
        folder = EmbeddedPostgres(self.server.home).socket_folder
        return psycopg.connect(host=str(folder), port=PORT, user=NAME, dbname=NAME, autocommit=True)

    def value(self, sql: str, *parameters: object) -> Any:
        with self.connect() as database:
            return (database.execute(sql, parameters).fetchone() or [None])[0]

    async def settle(self) -> None:
        """Wait for the jobs, such as embedding the bank on a first start."""
        async with asyncio.timeout(5 * PATIENCE_S):
            while self.value("SELECT count(*) FROM procrastinate_jobs WHERE status IN ('todo', 'doing')"):  # noqa: ASYNC110
                await asyncio.sleep(0.5)

    def megabytes(self) -> float:
        """Resident memory of the server and its children, without Postgres."""
        total = self.process.memory_info().rss
        for child in self.process.children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                total += 0 if child.name() == "postgres" else child.memory_info().rss
        return total / 1e6

    def _matchers(self) -> list[psutil.Process]:
        return [each for each in self.process.children() if child_process.__name__ in each.cmdline()]

    def cpu_seconds(self) -> dict[str, float]:
        postmaster = EmbeddedPostgres(self.server.home).process()
        assert postmaster
        postgres = sum(postmaster.cpu_times()[:4])  # with the children that have ended
        for child in postmaster.children():
            with suppress(psutil.NoSuchProcess):
                postgres += sum(child.cpu_times()[:2])
        return {
            "server": sum(self.process.cpu_times()[:2]),
            "matcher": sum(sum(each.cpu_times()[:2]) for each in self._matchers()),
            "Postgres": postgres,
            "driver": time.process_time(),
        }


@asynccontextmanager
async def serving(home: Path, env: Mapping[str, str] | None = None) -> AsyncIterator[Site]:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    with Server(home, {**_ALONE, **_ROOMY, **(env or {})}) as server:
        limits = httpx.Limits(keepalive_expiry=2)  # seconds: less than the server's
        async with httpx.AsyncClient(
            base_url=server.url, trust_env=False, timeout=PATIENCE_S, limits=limits
        ) as http:
            site = Site(server, http)
            await site.settle()
            yield site
        if faults := [line for line in server.output.splitlines() if " ERROR " in line]:
            raise SystemExit(f"The server logged {len(faults)} errors. The first: {faults[0]}")


@contextmanager
def folder(kept: Path | None) -> Iterator[Path]:
    place = kept or Path(tempfile.mkdtemp(prefix="mashang-load-"))
    try:
        yield place.resolve()
    finally:
        if not kept:
            shutil.rmtree(place)
