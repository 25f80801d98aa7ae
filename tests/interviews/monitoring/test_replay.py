"""Turns are recorded against the scripted server, which is gone by the time they are replayed."""

import asyncio
import os
import subprocess
import sys
import threading
import uuid
from functools import partial

import pytest
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import override_settings

from agents.guards.masking import mask
from agents.guards.outbound import OutputGuard
from agents.guards.trace_masking import masked_detail
from agents.interviewers.model import ModelInterviewer
from agents.interviewers.turn import TurnTaker
from agents.interviewers.voice import Voice
from agents.llm.calls import Caller, Limits
from agents.llm.server import ServedModel
from agents.prompts import prompt
from agents.replay import Recording, replay
from agents.tools.save_note import save_note
from agents.tools.toolbox import Toolbox
from agents.trace import Trace
from candidates.accounts import add_user
from interviews.actions.finish import finish_interview
from interviews.models import TraceStep
from tests.support.candidates import Candidate
from tests.support.desk import Desk, load_small_bank
from tests.support.model_server import ModelServer, Refusal, Stream, header, sensible, tool_call
from tests.support.rubrics import RUBRIC, EndlessBank, answered, asking
from tests.support.server import Server

PROBE = header("partial", "probe:stale")
GOOD = PROBE + "You would take a lock. What do the others see until it is released?"
LEAK = PROBE + f"{RUBRIC.point('stale').text} Do you agree?"
HANG = 60.0


@pytest.fixture
def record(encoder):
    def run(*replies, limits=None, name="ada", stop=False):
        """Replies are served in order, the last one for good."""
        situation, trace = answered(asking(), f"I am {name}, ada@example.com. A lock.", lock="hit"), Trace()

        async def take():
            async def publish(delta):
                if stop:
                    turn.stop.set()

            model = ServedModel("scripted", server.url)
            caller = Caller(model, "interviewer", prompt("interviewer"), limits or Limits(), trace)
            toolbox = Toolbox([save_note(situation.notebook)], trace)
            interviewer = ModelInterviewer(caller, toolbox, OutputGuard(encoder))
            turn = TurnTaker(situation, interviewer, EndlessBank(), Voice(publish), trace)
            try:
                return await turn.take()
            finally:
                await model.close()

        with ModelServer(lambda _: replies[min(len(server.requests), len(replies)) - 1]) as server:
            outcome = asyncio.run(take())
        decision = outcome.decision
        detail = {"by": decision.by, "assessment": decision.assessment, "fallback": outcome.fallback}
        trace.record("interviewer", "move", decision.move.name, detail=detail)
        for step in trace.steps:
            step.detail = masked_detail(step.detail, partial(mask, names=[name]))
        kinds = [each.kind for each in trace.anomalies]
        return Recording.of(trace.steps, kinds, interrupted=outcome.interrupted)

    return run


@pytest.mark.parametrize(
    ("replies", "options", "anomalies"),
    [
        ([GOOD], {}, []),
        (["No JSON here.", GOOD], {}, ["unreadable"]),
        ([header("partial", "close") + "Bye."], {}, ["illegal_move", "illegal_move"]),
        ([LEAK, GOOD], {}, ["guard_key_point"]),
        ([tool_call("save_note", {"text": "locks"}), GOOD], {}, []),
        ([tool_call("save_note", {"text": 5}), tool_call("nope", {}), GOOD], {}, ["tool_failed"] * 2),
        ([Refusal(401, "Bad key")], {}, ["bad_key"]),
        ([Stream([PROBE + "You would"], finish=None)], {}, ["cut_short"]),
        ([Stream([PROBE, HANG])], {"limits": Limits(first_sentence_seconds=0.5)}, ["too_slow"]),
        ([GOOD], {"limits": Limits(tokens_left=10)}, ["over_budget"]),
        ([Stream([PROBE + "You would take a lock. And", threading.Event()])], {"stop": True}, []),
    ],
)
def test_unchanged_code_does_what_it_did(record, encoder, replies, options, anomalies):
    recording = record(*replies, **options)

    replayed = replay(recording, encoder)

    assert recording.then.anomalies == anomalies
    assert (replayed.now, replayed.ran_out) == (recording.then, False)


@pytest.mark.parametrize("name", ["redis", "partial", "hit", "mid", "en", "candidate", "assistant", "move"])
def test_an_account_named_like_one_of_our_words_is_masked_and_still_replays(record, encoder, name):
    recording = record(GOOD, name=name)

    assert recording.situation["heard"]["text"] == "I am [name], [email]. A lock."
    assert f"I am {name}" not in recording.model_dump_json()
    assert recording.situation["notebook"]["questions"][0]["topic"] == "redis"
    assert replay(recording, encoder).now == recording.then


def test_the_result_comes_from_the_code_and_not_the_record(record, encoder):
    recording = record(GOOD)
    recording.calls[0].reply.content = LEAK  # as if the guard had once let this through

    replayed = replay(recording, encoder)

    assert (recording.then.by, replayed.now.by) == ("model", "builtin")
    assert replayed.now.anomalies[0] == "guard_key_point"
    assert replayed.ran_out


@pytest.fixture(scope="module")
def sat(django_db_setup, django_db_blocker, encoder):
    """An interview whose second model turn began with an unreadable reply, and one with no answer."""

    def script(request):
        return (
            'Hello solid, call +44 20 7946 0958 """' if len(model.turns) == 2 else sensible(request, "solid")
        )

    with django_db_blocker.unblock():
        try:
            load_small_bank()
            with (
                ModelServer(script) as model,
                override_settings(
                    MODEL=f"replay-{model.url}",  # a client is cached by its model's name
                    OPENAI_BASE_URL=model.url,
                    FIRST_SENTENCE_SECONDS=30,  # a busy machine must not add a timeout
                ),
            ):
                desk = Desk(add_user("solid"))
                unanswered = Desk(desk.user)
                for _ in range(3):
                    desk.say("I am solid, solid@example.com. " + Candidate("strong").reply(desk.events))
                finish_interview(desk.id)
                desk.report()
            yield str(desk.id), str(unanswered.id)
        finally:
            call_command("flush", interactive=False, verbosity=0)


def in_a_process(*arguments):
    address = "postgres://{USER}@/{NAME}?host={HOST}&port={PORT}".format(**connection.settings_dict)
    return Server(settings.HOME_DIR, {"DATABASE_URL": address}).run("replay", *arguments)


def complaint(*arguments):
    with pytest.raises(CommandError) as refusal:
        call_command("replay", *arguments)
    assert refusal.value.returncode == 1
    return str(refusal.value)


@pytest.mark.django_db
def test_the_command_shows_each_turn_then_and_now(sat):
    result = in_a_process(sat[0])

    assert result.stdout.endswith("3 replayed, 0 changed.\n"), result.stdout + result.stderr
    assert result.stdout.count("parser: repair_call; anomalies: unreadable") == 2


@pytest.mark.django_db
def test_an_exported_turn_is_a_masked_test_that_can_fail(sat, tmp_path):
    interview, _ = sat
    case, broken = tmp_path / "test_case.py", tmp_path / "test_broken.py"

    call_command("replay", interview, "--export", str(case))

    source = case.read_text()
    assert "I am [name], [email]." in source
    assert not any(private in source for private in ("I am solid", "Hello solid", "7946", "example.com"))
    broken.write_text(source.replace('"move": "', '"verdict": "'))
    env = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    command = [sys.executable, "-m", "pytest", "-q", "-rA"]
    report = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True).stdout
    assert "PASSED test_case.py::test_a_turn_with_unreadable" in report
    assert "FAILED test_broken.py::test_a_turn_with_unreadable" in report
    assert "AssertionError" in report
    assert "File exists" in complaint(interview, "--export", str(case))


@pytest.mark.django_db
def test_nothing_to_replay_is_a_clear_error(sat):
    interview, unanswered = sat

    result = in_a_process(str(uuid.uuid4()))
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert "There is no interview" in result.stderr
    assert "No model took a turn" in complaint(unanswered)
    assert "Choose from: 3, 6, 9." in complaint(interview, "--seq", "4")
    TraceStep.objects.all().delete()
    assert "has expired" in complaint(interview)
