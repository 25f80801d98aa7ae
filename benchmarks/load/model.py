"""Runs with a scripted model that takes 500 ms to its first sentence."""

import asyncio
import itertools
import threading
import time
from collections.abc import Sequence
from pathlib import Path

import openai

from benchmarks.load.crowd import leave, p95, seat, spread, talk
from benchmarks.load.site import PATIENCE_S, Site, serving
from benchmarks.load.sitter import Fault, Sitter
from tests.support.model_server import ModelServer, Refusal, Request, Stream, header

FIRST_SENTENCE_S, NEXT_SENTENCE_S = 0.5, 0.2
FEW, FEW_PACE_S = 20, 10  # faster than real people, for enough samples
SLOW_CALLS = 200
DIRECT_CALLS = 40
STALL = "One moment while I think."  # an answer with this in it is held up by the model
_WORDS = {
    False: ("I have noted your reasoning for case {}. ", "How would that change under ten times load {}?"),
    True: ("第 {} 个场景的思路我记下了。", "如果第 {} 个场景的流量变成十倍，会怎么样？"),
}


class Script:
    def __init__(self) -> None:
        self.numbers = itertools.count(1)  # so that the output guard has encoded no sentence before
        self.holding, self.held, self.release = False, 0, threading.Event()

    def __call__(self, request: Request) -> Stream | Refusal:
        if not request.is_turn:
            return Refusal(503, "This script only interviews.")
        move, wait = request.legal("partial")[0], FIRST_SENTENCE_S
        if self.holding and STALL in request.briefing:
            self.held, wait = self.held + 1, self.release
        words, number = _WORDS["Speak Simplified Chinese" in request.briefing], next(self.numbers)
        first, second = (sentence.format(number) for sentence in words)
        # A sentence is known to have ended only when the next one begins.
        return Stream([wait, header("partial", move) + first + second[0], NEXT_SENTENCE_S, second[1:]])


async def run(home: Path, many: int, seconds: float, pace: float) -> None:
    script = Script()
    with ModelServer(script) as model:
        patient = dict.fromkeys(["MASHANG_FIRST_SENTENCE_SECONDS", "MASHANG_TURN_SECONDS"], str(PATIENCE_S))
        async with serving(home, model.env | patient) as site:
            sitters = await seat(site, FEW)
            direct = await _direct(model)
            print(f"A direct SDK call, to its first sentence: {spread(direct)}")
            for count, length, gap in ((FEW, seconds / 3, FEW_PACE_S), (many, seconds, pace)):
                if count > len(sitters):
                    sitters += await seat(site, count - len(sitters), len(sitters))
                tally = await talk(site, sitters, length, gap)
                ratio = p95(tally.first()) / p95(direct)
                print(f"{count} open interviews: p95 is {ratio:.2f} times the direct call's\n{tally}")
            await _beside_slow_calls(site, sitters, script, seconds / 4)
            fallbacks = "SELECT count(*) FROM interviews_turn JOIN interviews_event ON id = event_id"
            ids = [sitter.id for sitter in sitters]
            count = site.value(f"{fallbacks} WHERE fallback <> '' AND interview_id = ANY(%s::uuid[])", ids)
            print(f"The built-in interviewer stepped in for {count} of {len(model.turns)} model calls")
            await leave(site, sitters)


async def _direct(model: ModelServer) -> list[float]:
    """The same request as a turn's, with the server idle."""
    body = model.turns[-1].body
    async with openai.AsyncOpenAI(base_url=model.url, api_key="none") as client:

        async def call(delay: float) -> float:
            await asyncio.sleep(delay)
            began, text = time.perf_counter(), ""
            chunks = await client.chat.completions.create(
                model=body["model"], messages=body["messages"], stream=True
            )
            async with chunks:
                async for chunk in chunks:
                    text += chunk.choices[0].delta.content or ""
                    if {".", "。"} & set(text):
                        break
            return 1000 * (time.perf_counter() - began)

        await call(0)  # the SDK's first call imports much of it
        return await asyncio.gather(*(call(number / 10) for number in range(DIRECT_CALLS)))


async def _beside_slow_calls(site: Site, sitters: Sequence[Sitter], script: Script, seconds: float) -> None:
    others, slow = sitters[:FEW], sitters[FEW : FEW + SLOW_CALLS]
    alone = await talk(site, others, seconds, FEW_PACE_S / 2)
    script.holding = True
    stalled = [asyncio.create_task(each.say(f"{STALL} It depends on {id(each)} things.")) for each in slow]
    async with asyncio.timeout(PATIENCE_S):
        while script.held < len(slow):  # noqa: ASYNC110 - another thread counts
            await asyncio.sleep(0.1)
    beside = await talk(site, others, seconds, FEW_PACE_S / 2)
    if any(each.done() for each in stalled):
        raise Fault("A slow call ended early.")
    script.release.set()
    await asyncio.gather(*stalled)
    print(f"{FEW} people talking, first words: {spread(alone.first())}")
    print(f"The same, while {len(slow)} model calls hang: {spread(beside.first())}")
