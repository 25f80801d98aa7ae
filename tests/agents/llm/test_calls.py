"""Who is tried again after a fault, how long they wait, and the room that thinking gets."""

import asyncio
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest
from pydantic import BaseModel

from agents.llm.calls import Caller, Limits
from agents.llm.server import ServedModel
from agents.prompts import prompt
from agents.trace import Trace
from tests.support.model_server import ModelServer, Refusal, Stream

GOOD = '{"word": "ready"}'
LIMITS = Limits()


class Reply(BaseModel):
    word: str


def calling(replies, work, agent="evaluator", limits=LIMITS):
    """What `work` gives, the number of requests, and the trace. The last reply repeats."""
    trace, replies = Trace(), list(replies)

    async def run(url):
        model = ServedModel("m", url)
        try:
            return await work(Caller(model, agent, prompt(agent), limits, trace))
        finally:
            await model.close()

    with ModelServer(lambda request: replies.pop(0) if replies[1:] else replies[0]) as server:
        return asyncio.run(run(server.url)), len(server.requests), trace


def ask(caller):
    return caller.ask("Are you there?", Reply)


def busy(status, retry_after=None):
    return Refusal(status, "Busy.", headers={"Retry-After": retry_after} if retry_after else {})


@pytest.fixture
def waits(monkeypatch):
    """The clock: every sleep is noted and over at once."""
    noted, sleep = [], asyncio.sleep

    async def skip(seconds):
        noted.extend([seconds] if seconds else [])
        await sleep(0)

    monkeypatch.setattr(asyncio, "sleep", skip)
    return noted


@pytest.mark.parametrize("agent", ["evaluator", "reporter", "drafter"])
def test_a_background_call_outlasts_passing_faults(agent, waits):
    reply, _, trace = calling([busy(429, "7"), busy(503), Stream(["{"], finish=None), GOOD], ask, agent)

    assert reply.word == "ready"
    assert waits[0] == 7
    assert 2 <= waits[1] < 4 <= waits[2] <= 5
    assert [each.severity for each in trace.anomalies] == ["notice"] * 3


def test_a_rate_limit_is_given_a_minute_to_pass_and_no_more_tries(waits):
    reply, requests, trace = calling([busy(429)], ask)

    assert (reply, requests, trace.anomalies[-1].severity) == (None, 4, "warning")
    assert 60 < sum(waits) <= 90


def test_retry_after_may_be_a_date(waits):
    calling([busy(429, format_datetime(datetime.now(UTC) + timedelta(seconds=80), usegmt=True)), GOOD], ask)
    assert 20 < waits[0] <= 80


@pytest.mark.parametrize(
    ("fault", "agent", "limits"),
    [
        (Refusal(401, "No."), "evaluator", LIMITS),
        (busy(429, "3600"), "evaluator", LIMITS),
        (busy(429), "screener", LIMITS),
        (busy(429), "evaluator", Limits(someone_waits=True)),
    ],
)
def test_no_second_try_when_it_cannot_help_or_someone_is_waiting(fault, agent, limits, waits):
    assert calling([fault, GOOD], ask, agent, limits)[:2] == (None, 1)
    assert not waits


@pytest.mark.parametrize(("first", "seconds"), [({"reasoning": "Hm."}, 900), ({"role": "assistant"}, 300)])
def test_only_a_model_that_is_thinking_gets_the_whole_turn_to_begin(first, seconds):
    async def left(caller):
        started = asyncio.get_running_loop().time()
        async with caller.deadline(started, 300) as timeout:
            parts = [part async for part in caller.stream(caller.opening("Hello"))]
        return parts[0], round(timeout.when() - started)

    assert calling([Stream([first, "Hi"])], left, "interviewer", Limits(turn_seconds=900))[0] == (
        "Hi",
        seconds,
    )
