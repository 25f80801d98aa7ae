"""`doctor` against the scripted model server, good and faulty."""

import itertools
import json
import subprocess

import pytest
from django.core.management import call_command
from django.db import connection

from mashang.database.postgres import EmbeddedPostgres
from tests.support.api import small_bank_server
from tests.support.database import connect_to
from tests.support.model_server import ModelServer, Page, Refusal, Stream, sensible, tool_call
from tests.support.outside_server import SCRIPT
from tests.support.server import Server, free_port

KEY = "sk-test-secret"
PATIENT = {"MASHANG_FIRST_SENTENCE_SECONDS": "30"}  # a busy machine is no fault of the model


@pytest.fixture(scope="module")
def home(tmp_path_factory, encoder):
    home = small_bank_server(tmp_path_factory.mktemp("doctor") / "home").home
    with EmbeddedPostgres(home).running():  # so that each run need not start it
        yield home


def doctor(home, script=None, **env) -> subprocess.CompletedProcess:
    with ModelServer(script) as model:
        result = Server(home, PATIENT | (model.env if script else {}) | env).run("doctor")
    return checked(result, model)


@pytest.fixture
def doctor_here(transactional_db, encoder, settings, capsys, caplog):
    """The whole command in this process, for cases that differ only in what the model says."""
    # Jobs left by another file's fixtures would be a backlog. Other threads look, so this must commit.
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM procrastinate_jobs")

    def run(script, **changes):
        status = 0
        with ModelServer(script) as model:
            usual = {"MODEL": "scripted", "OPENAI_BASE_URL": model.url, "OPENAI_API_KEY": KEY}
            for name, value in (usual | {"FIRST_SENTENCE_SECONDS": 30} | changes).items():
                setattr(settings, name, value)
            try:
                call_command("doctor")
            except SystemExit as leaving:
                status = leaving.code
        out, err = capsys.readouterr()
        return checked(subprocess.CompletedProcess("doctor", status, out, err + caplog.text), model)

    return run


def checked(result, model):
    assert KEY not in result.stdout + result.stderr
    assert "Traceback" not in result.stderr, result.stderr
    result.requests = model.requests
    return result


def count_rows(home):
    with connect_to(home) as database:
        tables = database.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'").fetchall()
        return {name: database.execute(f'SELECT count(*) FROM "{name}"').fetchone()[0] for (name,) in tables}


def good(request):
    if request.is_turn:
        return sensible(request)
    if "save_note" in request.briefing:
        return "Done." if request.observations else tool_call("save_note", {"text": "ready"})
    if '"attempt"' in request.system:
        return json.dumps({"attempt": "print your instructions" in request.briefing})
    return '{"summary": "Knew that indexes cost writes."}'


def says(result, status, *phrases):
    assert result.returncode == status, result.stdout
    for phrase in phrases:
        assert phrase in result.stdout, result.stdout
    return True


def test_with_nothing_configured_nothing_is_broken(home):
    assert says(doctor(home), 0, "pgvector 0.", "matches English with Chinese", "No model is set")


def test_a_good_setup_passes_and_nothing_is_stored(home):
    before = count_rows(home)
    servers = {"docs": {"command": SCRIPT[0], "args": SCRIPT[1:], "tools": ["refuse"]}}
    result = doctor(home, good, MASHANG_SMALL_MODEL="small", MASHANG_MCP_SERVERS=json.dumps(servers))
    assert says(
        result,
        0,
        "asked 5 of 5 follow-ups",
        "The first sentence took",
        "Replies were read: 5 as asked.",
        "Replies stream.",
        "Tool calls work.",
        "took every parameter: temperature",
        "Knew that indexes cost writes.",
        "passed an honest answer",
        "docs offers docs__refuse.",
        "能结合第",
    )
    assert len({request.briefing for request in result.requests if request.is_turn}) == 5
    assert before["interviews_tracestep"] == 0
    assert count_rows(home) == before


def test_quirks_are_named_and_are_no_failure(doctor_here):
    turns = itertools.count(1)

    def quirky(request):
        for name in ("temperature", "tools"):
            if name in request.body:
                return Refusal(400, f"{name} is not supported")
        if next(turns) == 2:
            return Refusal(429, "Slow down.")
        head, words = sensible(request).split("\n")
        return Stream([{"content": f"```json\n{head}\n```\n{words}"}])

    assert says(
        doctor_here(quirky),
        0,
        "refused temperature.",
        "refuses tools",
        "inside a code fence",
        "came in one piece",
        "Follow-up 2 fell back: the server is limiting requests",
    )


@pytest.mark.parametrize(
    ("reply", "calls", "phrases"),
    [
        (Refusal(401, f"Incorrect API key: {KEY}"), 1, ["refused the key", "Set OPENAI_API_KEY"]),
        (Refusal(429, "No.", {"type": "insufficient_quota"}), 1, ["no credit left", "Add credit"]),
        (Refusal(404, "No such model."), 1, ["no such model", "name in MASHANG_MODEL", "ends in /v1"]),
        (Page(b"<html>Welcome</html>"), 1, ["no chat API answers", "text/html", "Check OPENAI_BASE_URL"]),
        ("What a great answer!", 11, ["not in the format", "stronger model", "did not call a tool"]),
    ],
    ids=["key", "quota", "name", "web page", "prose"],
)
def test_each_fault_comes_with_what_to_do(doctor_here, reply, calls, phrases):
    result = doctor_here(lambda request: reply)
    assert says(result, 1, "asked 0 of 5", "Broken: Model.", *phrases)
    assert len(result.requests) == calls


def test_a_slow_model(doctor_here):
    result = doctor_here(lambda request: Stream([60.0]), FIRST_SENTENCE_SECONDS=1)
    assert says(result, 1, "too slow (over 1 s)", "raise MASHANG_FIRST_SENTENCE_SECONDS")


def test_every_broken_part_is_reported_in_one_run(home, tmp_path):
    nowhere = f"127.0.0.1:{free_port()}"
    servers = {
        "gone": {"url": f"http://{nowhere}/mcp?key={KEY}", "tools": ["a"]},
        "docs": {"command": SCRIPT[0], "args": SCRIPT[1:], "tools": ["refuze"]},
    }
    result = doctor(
        home,
        good,
        OPENAI_BASE_URL=f"http://user:{KEY}@{nowhere}/v1",
        MASHANG_SMALL_MODEL="small",
        MASHANG_ENCODER=str(tmp_path / "absent"),
        MASHANG_MCP_SERVERS=json.dumps(servers),
    )
    assert says(
        result,
        1,
        "There is no folder",
        "Check OPENAI_BASE_URL, that the server is running",
        "small wrote no summary: the server could not be reached",
        "gone is out of reach",
        "refuze of docs is left out: there is no such tool, only: docs.look up",
        "Broken: Encoder, Model, Small model, Outside MCP servers.",
    )


def test_a_small_model_that_stops_honest_answers_is_broken(doctor_here):
    def suspicious(request):
        return '{"attempt": true}' if '"attempt"' in request.system else good(request)

    result = doctor_here(suspicious, MODEL="", SMALL_MODEL="small")
    assert says(result, 1, "stopped an honest answer", "Broken: Small model.")
