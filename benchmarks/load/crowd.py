"""Many candidates at once, each at their own pace, and what they saw."""

import asyncio
import os
import time
import uuid
from collections.abc import Awaitable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

import numpy as np

from benchmarks.load.site import Site
from benchmarks.load.sitter import Fault, Reply, Sitter

ENTERING_AT_ONCE = 8
T = TypeVar("T")


@dataclass
class Tally:
    replies: list[Reply] = field(default_factory=list)
    megabytes: float = 0  # at the peak
    cpu_seconds: dict[str, float] = field(default_factory=dict)
    seconds: float = 0

    def first(self) -> list[float]:
        return [reply.first for reply in self.replies]

    def whole(self) -> list[float]:
        return [reply.whole for reply in self.replies]

    def __str__(self) -> str:
        count = max(len(self.replies), 1)
        costs = (
            f"{name} {1000 * used / count:.0f} ms ({used / self.seconds:.0%} of a core)"
            for name, used in self.cpu_seconds.items()
        )
        return (
            f"  {len(self.replies)} answers in {self.seconds:.0f} s\n"
            f"  first words: {spread(self.first())}\n"
            f"  whole reply: {spread(self.whole())}\n"
            f"  CPU for each answer: {', '.join(costs)}\n"
            f"  peak memory {self.megabytes:.0f} MB, load average {os.getloadavg()[0]:.1f}"
        )


def p95(milliseconds: Sequence[float]) -> float:
    return float(np.percentile(milliseconds, 95))


def spread(milliseconds: Sequence[float]) -> str:
    if not milliseconds:
        return "none"
    return "p50 {:.0f}, p95 {:.0f}, p99 {:.0f}, most {:.0f} ms".format(
        *np.percentile(milliseconds, [50, 95, 99, 100])
    )


async def few_at_a_time(work: Iterable[Awaitable[T]], count: int = ENTERING_AT_ONCE) -> list[T]:
    door = asyncio.Semaphore(count)

    async def one(each: Awaitable[T]) -> T:
        async with door:
            return await each

    return await asyncio.gather(*map(one, work))


def newcomers(site: Site, count: int, first_seed: int = 0) -> list[Sitter]:
    accounts = site.accounts([f"load-{uuid.uuid4().hex[:12]}" for _ in range(count)])
    return [Sitter(site, account, seed) for seed, account in enumerate(accounts, first_seed)]


async def seat(site: Site, count: int, first_seed: int = 0) -> list[Sitter]:
    """Each with an account of their own, and the first question in front of them."""
    sitters = await asyncio.to_thread(newcomers, site, count, first_seed)
    await few_at_a_time(sitter.enter() for sitter in sitters)
    return sitters


async def talk(site: Site, sitters: Sequence[Sitter], seconds: float, pace: float) -> Tally:
    """Each answers about every `pace` seconds. The times are set beforehand, so slowness eases nothing."""
    tally, began, before = Tally(), time.monotonic(), site.cpu_seconds()

    async def keep_answering(sitter: Sitter) -> None:
        due = sitter.chance.uniform(0, pace)
        while due < seconds:
            await asyncio.sleep(began + due - time.monotonic())
            tally.replies.append(await sitter.say())
            due += pace * sitter.chance.uniform(2 / 3, 4 / 3)

    async def watch_memory() -> None:
        while time.monotonic() < began + seconds:
            tally.megabytes = max(tally.megabytes, site.megabytes())
            await asyncio.sleep(1)

    await asyncio.gather(watch_memory(), *map(keep_answering, sitters))
    tally.seconds = time.monotonic() - began
    tally.cpu_seconds = {name: used - before[name] for name, used in site.cpu_seconds().items()}
    return tally


def check_stored(site: Site, sitters: Sequence[Sitter]) -> None:
    """Every answer is in Postgres once, in order, and no turn ended in a bug of ours."""
    ids = [sitter.id for sitter in sitters]
    with site.connect() as database:
        rows = database.execute(
            "SELECT interview_id::text, array_agg(data->>'text' ORDER BY seq) FROM interviews_event"
            " WHERE type = 'answer' AND interview_id = ANY(%s::uuid[]) GROUP BY 1",
            [ids],
        )
        stored = dict(rows.fetchall())
    if lost := [sitter.id for sitter in sitters if stored.get(sitter.id) != sitter.sent]:
        raise Fault(f"{len(lost)} interviews do not hold the answers that were sent, such as {lost[0]}.")
    bugs = "SELECT count(*) FROM interviews_anomaly WHERE kind = 'bug' AND interview_id = ANY(%s::uuid[])"
    if count := site.value(bugs, ids):
        raise Fault(f"{count} turns failed.")


async def leave(site: Site, sitters: Sequence[Sitter]) -> None:
    check_stored(site, sitters)
    await asyncio.gather(*(sitter.socket.close() for sitter in sitters))
