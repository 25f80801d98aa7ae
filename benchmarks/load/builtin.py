"""Runs with the built-in interviewer."""

import asyncio
import time
from collections.abc import Sequence
from pathlib import Path

from benchmarks.load.answers import answer
from benchmarks.load.crowd import leave, newcomers, seat, spread, talk
from benchmarks.load.site import serving
from benchmarks.load.sitter import Sitter

LONGEST = 20_000  # characters
IDLE_S = 10


async def turns(home: Path, counts: Sequence[int], seconds: float, pace: float) -> None:
    """For each count in turn, on one server: more people come in and the others stay."""
    sitters: list[Sitter] = []
    async with serving(home) as site:
        for count in counts:
            began = time.monotonic()
            sitters += await seat(site, count - len(sitters), len(sitters))
            print(f"{count} open interviews, seated in {time.monotonic() - began:.0f} s")
            print(await talk(site, sitters, seconds, pace))
        await site.settle()
        idle = await talk(site, [], IDLE_S, pace)
        shares = (f"{name} {used / idle.seconds:.1%}" for name, used in idle.cpu_seconds.items())
        print(f"With {len(sitters)} silent sockets, of a core: {', '.join(shares)}")
        await leave(site, sitters)


async def long_answers(home: Path, seconds: float, writers: int) -> None:
    """20 people talk, first alone and then while others keep sending the longest answers allowed."""
    async with serving(home) as site:
        sitters = await seat(site, 20 + writers)
        others, times = sitters[writers:], list[float]()
        alone = await talk(site, others, seconds, pace=5)
        until = time.monotonic() + seconds

        async def write(sitter: Sitter) -> None:
            while time.monotonic() < until:
                text = answer(sitter.chance, sitter.language, sitter.asked, sentences=800)[:LONGEST]
                times.append((await sitter.say(text)).whole)

        beside, *_ = await asyncio.gather(talk(site, others, seconds, pace=5), *map(write, sitters[:writers]))
        await leave(site, sitters)
    print(f"Alone\n{alone}\nBeside {len(times)} answers of {LONGEST} characters ({spread(times)})\n{beside}")


async def reports(home: Path, count: int, questions: int) -> None:
    async with serving(home) as site:
        times = [await sitter.finish(questions) for sitter in newcomers(site, count)]
    print(f"From the last answer to the report, {count} interviews of {questions} questions: {spread(times)}")
