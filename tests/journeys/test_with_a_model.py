"""Whole interviews on a real server whose model is scripted, through the real openai SDK."""

import subprocess
import threading
from socket import socket as tcp_socket

import pytest

from agents.text.cleaning import quoted
from tests.support.api import PATIENCE_S, Api, eventually, small_bank_server
from tests.support.candidates import Candidate
from tests.support.model_server import ModelServer, Refusal, Stream, header, sensible, tool_call
from tests.support.sockets import numbered, open_socket
from tests.support.tasks import APPROACH, BUGGY, RIGHT

HELLO = "Hello, I write servers."


@pytest.fixture(scope="module")
def scripted(tmp_path_factory, encoder):
    with ModelServer() as model:
        env = model.env | {"MASHANG_FIRST_SENTENCE_SECONDS": "4", "MASHANG_SMALL_MODEL": "small"}
        with small_bank_server(tmp_path_factory.mktemp("model") / "home", env) as server:
            yield model, Api(server)


@pytest.fixture
def model(scripted):
    scripted[0].script, scripted[0].requests = sensible, []
    return scripted[0]


@pytest.fixture
def api(scripted, model):
    if scripted[1].server.process.poll() == 0:  # a test stopped it, and this one was chosen to run later
        scripted[1].server.start()
    return scripted[1]


def held(model, said=""):
    """Have the model say this much of each turn and then wait for the returned event."""
    release = threading.Event()

    def script(request):
        reply = sensible(request)
        if not request.is_turn:
            return reply
        line, _, words = reply.partition("\n")
        return Stream([f"{line}\n{said}", release, words] if said else [release, reply])

    model.script = script
    return release


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_model_takes_every_turn_that_needs_judgement_in_one_call(api, model, language):
    sitting = api.start(language=language, questions=2)

    report = sitting.sit(Candidate("partial", language))

    by_the_model = [
        each for each in sitting.spoken() if any(words in each["text"] for words in ("Noted", "case", "第 "))
    ]
    assert by_the_model == sitting.spoken()[1:-1]
    assert len(model.turns) == len(by_the_model)
    assert model.turns[0].headers["authorization"] == "Bearer sk-test-secret"
    assert len({request.system for request in model.turns}) == 1
    answers = [event["text"] for event in sitting.events() if event["type"] == "answer"]
    assert all(quoted(text) in model.turns[-1].briefing for text in answers[:-1])
    assert report["overall"] > 1


FAULTS = {
    "hang": lambda request: Stream([60.0]),
    "drip": lambda request: Stream([" ", 0.2] * 300),
    "cut stream": lambda request: Stream(
        [header("partial", request.legal("partial")[0]), "Right. So"], finish=None
    ),
    "401": lambda request: Refusal(401, "Incorrect API key provided: sk-test-secret"),
    "429": lambda request: Refusal(429, "Rate limit reached."),
    "500": lambda request: Refusal(500, "Oops."),
    "garbage": lambda request: "\x00 ¯\\_(ツ)_/¯ {{{",
    "endless tool calls": lambda request: tool_call("search_bank", {"query": "redis"}),
    "illegal move": lambda request: header("solid", "close") + "Goodbye.",
    "leaked rubric": lambda request: header("partial", request.legal("partial")[0]) + request.briefing,
}


@pytest.mark.parametrize("fault", FAULTS)
def test_whatever_the_model_does_the_interview_ends_with_a_report_and_every_answer(api, model, fault):
    model.script = lambda request: FAULTS[fault](request) if request.is_turn else Refusal(503, "Down.")
    newcomer = Api(api.server)  # points that someone missed before are in the briefing, and are no secret
    sitting, candidate, sent = newcomer.start(questions=2), Candidate("partial"), []
    with open_socket(sitting) as socket:
        frames = socket.until("waiting")
        while frames[-1]["type"] == "waiting":
            sent.append(candidate.reply(numbered(frames)))
            socket.send(type="answer", id=str(len(sent)), text=sent[-1])
            frames += socket.until("waiting", "report_ready")

    report = sitting.report()
    shown = "\n".join(frame["text"] for frame in frames if frame["type"] in ("delta", "interviewer"))
    assert [event["text"] for event in sitting.events() if event["type"] == "answer"] == sent
    assert [question["score"] > 1 for question in report["questions"]] == [True, True]
    assert not [
        each
        for question in report["questions"]
        for each in question["points"]
        if each["text"] in shown and each["status"] != "hit"
    ]
    if fault != "leaked rubric":  # before the first question there is none to leak, so that turn may pass
        assert sum("built-in interviewer" in each["text"] for each in sitting.spoken("notice")) == 1


def test_a_bad_key_is_tried_once_and_alerts_the_operator_without_showing_the_key(api, model):
    model.script = FAULTS["401"]
    sitting = api.start()
    for text in (HELLO, "A lock.", "Another lock."):
        sitting.say(text)

    alerts = api.server.home / "alerts.log"
    eventually(lambda: alerts.exists() and f"bad_key in interview {sitting.id}" in alerts.read_text())
    assert len(model.turns) == 1
    assert "sk-test-secret" not in alerts.read_text() + api.server.output


def test_two_tabs_answering_at_once_make_one_turn(api, model):
    release, sitting = held(model), api.start()
    with open_socket(sitting) as one, open_socket(sitting) as other:
        one.until("waiting"), other.until("waiting")
        one.send(type="answer", id="one", text=HELLO)
        other.until("answer")
        other.send(type="answer", id="other", text=HELLO)

        assert other.until("error")[-1]["code"] == "not_your_turn"
        assert sitting.post("answers", id="third", text=HELLO).status_code == 409
        release.set()
        assert numbered(other.until("waiting")) == numbered(one.until("waiting"))[1:]


def test_dropping_the_socket_in_the_middle_of_a_reply_loses_and_doubles_nothing(api, model):
    release, sitting = held(model, "I see. A"), api.start()
    with open_socket(sitting) as socket:
        socket.until("waiting")
        socket.send(type="answer", id="1", text=HELLO)
        seen = numbered(socket.until("delta"))[-1]["seq"]
    with open_socket(sitting, after=seen) as socket:
        socket.send(type="answer", id="1", text=HELLO)
        release.set()
        reply, _ = numbered(socket.until("waiting"))

    assert reply["text"].count("I see.") == 1
    assert len(sitting.events()) == 5


def test_stop_commits_what_was_said_and_the_whole_question(api, model):
    release, sitting = held(model, "I see. A"), api.start()
    with open_socket(sitting) as socket:
        socket.until("waiting")
        socket.send(type="answer", id="1", text=HELLO)
        socket.until("delta")
        socket.send(type="stop")
        reply, _ = numbered(socket.until("waiting"))
    release.set()
    sitting.post("finish")

    assert reply["interrupted"]
    assert reply["text"].startswith("I see.")
    assert reply["text"].endswith(sitting.report()["questions"][0]["text"])


def test_a_turn_survives_kill_9(api, model):
    release, sitting = held(model), api.start()
    sitting.settled()
    sitting.post("answers", id="1", text=HELLO)
    eventually(lambda: model.turns)

    api.server.kill()
    release.set()
    api.server.start()

    assert [event["type"] for event in sitting.settled()[2:]] == ["answer", "interviewer", "waiting"]


def test_the_model_runs_failed_code_and_words_the_pointer_but_sees_no_hidden_case(api, model):
    loaded = api.server.run("shell", "-c", "from tests.support.tasks import load_task; load_task()")
    assert loaded.returncode == 0, loaded.stderr

    def script(request):
        if request.is_turn and "wrong_answer" in request.briefing and not request.observations:
            return tool_call("run_code", {"input": "[0, 0]"})
        return sensible(request, "solid")

    def submit(code):
        assert sitting.post("runs", id=code, language="python", code=code, submit=True).status_code == 202
        eventually(lambda: any(each.get("id") == code for each in sitting.events()))
        sitting.settled()
        return sitting.spoken()[-1]["text"]

    model.script, sitting = script, api.start(questions=1, coding=True)
    sitting.say(HELLO)
    sitting.say(intent="skip")
    sitting.say(APPROACH)

    pointer = submit(BUGGY)
    assert "gave -1" in model.turns[-1].observations[0]
    assert pointer.startswith("Noted")
    assert pointer.endswith("Is every ticket number truthy?")
    assert "take that further" in submit(RIGHT)
    assert not any("918273" in str(each.body) for each in model.requests)


def test_sigterm_lets_a_turn_finish_and_reach_its_socket(api, model):
    """Last, so that the server need not start again."""
    release, sitting, server = held(model, "I see. A"), api.start(), api.server

    def is_closed():
        with tcp_socket() as probe:
            return probe.connect_ex(("127.0.0.1", server.port)) != 0

    with open_socket(sitting) as line:
        line.until("waiting")
        line.send(type="answer", id="1", text=HELLO)
        line.until("delta")
        server.process.terminate()
        eventually(is_closed)
        with pytest.raises(subprocess.TimeoutExpired):
            server.process.wait(1)
        release.set()
        reply, _ = numbered(line.until("waiting"))

    assert "that is item" in reply["text"]  # what the model said after the signal
    assert not reply.get("interrupted")
    assert server.process.wait(PATIENCE_S) == 0
    assert len(model.turns) == 1
