"""Runs with the built-in interviewer. Each returns the targets that it missed."""

import asyncio
import time
from collections.abc import Sequence
from pathlib import Path

from benchmarks.load.answers import answer
from benchmarks.load.crowd import leave, newcomers, p95, seat, spread, talk
from benchmarks.load.site import serving
from benchmarks.load.sitter import Sitter

TARGET_MS = {500: 500, 1000: 1500}  # p95, by the number of open interviews
TARGET_MB = 1500
REPORT_TARGET_MS = 2000
LONGEST = 20_000  # characters
IDLE_S = 10


async def turns(home: Path, counts: Sequence[int], seconds: float, pace: float) -> list[str]:
    """For each count in turn, on one server: more people come in and the others stay."""
    missed: list[str] = []
    sitters: list[Sitter] = []
    async with serving(home) as site:
        for count in counts:
            began = time.monotonic()
            sitters += await seat(site, count - len(sitters), len(sitters))
            print(f"{count} open interviews, seated in {time.monotonic() - began:.0f} s")
            tally = await talk(site, sitters, seconds, pace)
            print(tally)
            if p95(tally.whole()) >= TARGET_MS.get(count, float("inf")) or tally.megabytes >= TARGET_MB:
                missed.append(f"{count} interviews")
        await site.settle()
        idle = await talk(site, [], IDLE_S, pace)
        shares = (f"{name} {used / idle.seconds:.1%}" for name, used in idle.cpu_seconds.items())
        print(f"With {len(sitters)} silent sockets, of a core: {', '.join(shares)}")
        await leave(site, sitters)
    return missed


async def long_answers(home: Path, seconds: float, writers: int) -> list[str]:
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
    return ["long answers"] if p95(beside.whole()) >= TARGET_MS[500] else []


async def reports(home: Path, count: int, questions: int) -> list[str]:
    async with serving(home) as site:
        times = [await sitter.finish(questions) for sitter in newcomers(site, count)]
    print(f"From the last answer to the report, {count} interviews of {questions} questions: {spread(times)}")
    return ["the report"] if max(times) >= REPORT_TARGET_MS else []
