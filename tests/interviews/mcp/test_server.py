"""The SDK's own client against a real server, over both transports."""

import asyncio
import json
import signal
import subprocess
import sys
from contextlib import asynccontextmanager

import httpx
import httpx2
import pytest
from mcp import Client, MCPError, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from tests.support.api import PATIENCE_S, small_bank_server
from tests.support.database import connect_to
from tests.support.server import MASHANG

ORIGIN = "https://interview.example.com"
LIST = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}

# Every string of a planted question but its text says SECRET, and so does the text of one not published.
PLANT = """
from django.utils import timezone
from candidates.accounts import add_user, issue_token
from candidates.models import Skill
from questions.models import Question, RubricVersion
import json

def secret(value):
    if isinstance(value, dict):
        return {key: secret(each) for key, each in value.items()}
    if isinstance(value, list):
        return [secret(each) for each in value]
    return "SECRET" if isinstance(value, str) else value

model = Question.objects.filter(status="published").first()
for status in ("published", "draft", "retired"):
    content, mark = secret(model.current.content), "" if status == "published" else "SECRET"
    content["en"]["text"] = f"How would you count the penguins on an iceberg?{mark}"
    content["zh"]["text"] = f"你会怎样清点冰山上的企鹅？{mark}"
    slug = f"penguins-{status}"
    question = Question.objects.create(slug=slug, topic=model.topic, status=status, tags=["ice"])
    question.current = RubricVersion.objects.create(
        question=question, number=1, content=content, level=5, languages=["en", "zh"]
    )
    question.save()

tokens = {}
for name, role, topic in [("ada", "candidate", "redis"), ("bo", "admin", "jvm"), ("cy", "candidate", "css")]:
    user = add_user(name, role=role)
    Skill.objects.create(candidate=user, topic=topic, score=2.5, answered=4, practised_at=timezone.now())
    tokens[name] = issue_token(user)
print(json.dumps(tokens))
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with small_bank_server(tmp_path_factory.mktemp("mcp") / "home", {"MASHANG_ORIGINS": ORIGIN}) as server:
        planted = server.run("shell", "-c", PLANT)
        assert planted.returncode == 0, planted.stderr
        server.tokens = json.loads(planted.stdout.splitlines()[-1])
        yield server


@asynccontextmanager
async def connected(server, name, transport="http", mode="auto"):
    token = server.tokens[name]
    async with httpx2.AsyncClient(
        headers={"Authorization": f"Bearer {token}"}, trust_env=False, timeout=PATIENCE_S
    ) as http:
        if transport == "http":
            way = streamable_http_client(f"{server.url}/mcp", http_client=http)
        else:
            env = server.env | {"MASHANG_TOKEN": token}
            way = StdioServerParameters(command=MASHANG[0], args=[*MASHANG[1:], "mcp"], env=env)
        async with Client(way, mode=mode, read_timeout_seconds=PATIENCE_S) as client:
            yield client


def calls(server, *wanted, name="ada", **how):
    async def run():
        async with connected(server, name, **how) as client:
            return await client.list_tools(), [await client.call_tool(*each) for each in wanted]

    return asyncio.run(run())


def text_of(result):
    return result.content[0].text


def post(server, headers=None, **request):
    ours = {
        "Authorization": f"Bearer {server.tokens['ada']}",
        "Accept": "application/json, text/event-stream",
    }
    request = request or {"json": LIST}
    return httpx.post(
        f"{server.url}/mcp", headers=ours | (headers or {}), trust_env=False, timeout=PATIENCE_S, **request
    )


@pytest.mark.parametrize("mode", ["auto", "legacy"])
@pytest.mark.parametrize("transport", ["http", "stdio"])
def test_the_client_lists_and_calls_the_tools(server, transport, mode):
    listed, (english, chinese, across, progress, bad) = calls(
        server,
        ("search_bank", {"query": "counting birds in Antarctica"}),
        ("search_bank", {"query": "南极有多少只企鹅"}),
        ("search_bank", {"query": "counting penguins", "language": "zh"}),
        ("recall_history", {}),
        ("search_bank", {"level": True}),
        transport=transport,
        mode=mode,
    )
    assert [tool.name for tool in listed.tools] == ["search_bank", "recall_history", "run_code"]
    assert "language" in listed.tools[0].input_schema["properties"]
    assert text_of(english).startswith("penguins-published ")
    assert text_of(english).splitlines()[0].endswith("penguins on an iceberg?")
    for found in (chinese, across):
        assert text_of(found).splitlines()[0].endswith("冰山上的企鹅？")
    assert text_of(progress) == "redis 2.5/5 (4 answered)"
    assert bad.is_error
    assert not english.is_error


@pytest.mark.parametrize("name", ["ada", "bo"])
def test_only_a_published_question_s_text_comes_out_even_for_an_admin(server, name):
    searches = [{"tag": "ice"}, {"tag": "ice", "language": "zh"}, {"query": "SECRET penguins", "level": "5"}]
    _, results = calls(server, *[("search_bank", each) for each in searches], name=name)
    for result in results:
        assert "penguins-published" in text_of(result)
        assert not any(word in result.model_dump_json() for word in ("SECRET", "-draft", "-retired"))


def test_progress_is_only_the_caller_s_own(server):
    _, (own, by_topic, by_name) = calls(
        server,
        ("recall_history", {}),
        ("recall_history", {"topic": "redis"}),
        ("recall_history", {"candidate": "ada"}),
        name="bo",
    )
    assert text_of(own) == "jvm 2.5/5 (4 answered)"
    assert text_of(by_topic) == "No earlier answers."
    assert by_name.is_error


def test_bad_arguments_get_a_readable_error(server):
    cases = [
        ("search_bank", {"level": 9}, "level: Input should be less than or equal to 5"),
        ("search_bank", {"language": "fr"}, "language: Input should be 'en' or 'zh'"),
        ("search_bank", {"query": "x" * 201}, "query: String should have at most 200 characters"),
        ("search_bank", {"topic": "re\x00diss"}, "topic: choose from algorithms,"),
        ("save_note", {"text": "x"}, "There are: search_bank, recall_history, run_code."),
    ]
    _, results = calls(server, *[case[:2] for case in cases])
    for (*_, expected), result in zip(cases, results, strict=True):
        assert result.is_error
        assert expected in text_of(result)


def test_http_needs_a_token_and_one_of_our_addresses(server):
    for authorization in ("", "Bearer", "Bearer wrong", f"Basic {server.tokens['ada']}"):
        refused = post(server, {"Authorization": authorization})
        assert (refused.status_code, refused.headers["WWW-Authenticate"]) == (401, "Bearer")
    allowed = post(server, {"Host": "interview.example.com", "Origin": ORIGIN})
    assert allowed.json()["result"]["tools"]
    assert "Mcp-Session-Id" not in allowed.headers
    assert post(server, {"Host": "other.example.com"}).status_code == 421
    assert post(server, {"Origin": "https://other.example.com"}).status_code == 403


def test_a_bad_body_is_refused(server):
    as_json = {"Content-Type": "application/json"}
    assert post(server, as_json, content=b"{not json").status_code == 400
    assert post(server, as_json, content=b" " * 300_000).status_code == 413


def test_revoking_a_token_ends_an_open_connection(server):
    revoke = """DELETE FROM candidates_apitoken
        WHERE user_id = (SELECT id FROM candidates_user WHERE username = 'cy')"""

    async def run():
        async with connected(server, "cy", "stdio") as client:
            assert "css" in text_of(await client.call_tool("recall_history"))
            with connect_to(server.home) as database:
                database.execute(revoke)
            with pytest.raises(MCPError, match="no longer valid"):
                await client.call_tool("recall_history")

    asyncio.run(run())


@pytest.mark.parametrize(("token", "problem"), [("", "is not set"), ("wrong", "is not a valid API token")])
def test_stdio_without_a_token_says_so_on_stderr(server, token, problem):
    env = server.env | {"MASHANG_TOKEN": token}
    result = subprocess.run([*MASHANG, "mcp"], env=env, input="", capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (1, "")
    assert f"MASHANG_TOKEN {problem}" in result.stderr


@pytest.mark.parametrize("how", [None, signal.SIGTERM, signal.SIGINT])
def test_stdout_carries_only_the_protocol_until_the_input_ends_or_a_signal_comes(server, how):
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "t", "version": "1"}}
    env = server.env | {"MASHANG_TOKEN": server.tokens["ada"]}
    with subprocess.Popen(
        [*MASHANG, "mcp"],
        env=env,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as child:
        try:
            print(json.dumps(LIST | {"method": "initialize", "params": hello}), file=child.stdin, flush=True)
            assert json.loads(child.stdout.readline())["result"]["serverInfo"]["name"] == "mashang"
            child.send_signal(how) if how else child.stdin.close()
            assert child.wait(PATIENCE_S / 3) == (128 + how if how else 0)
            assert child.stdout.read() == ""
        finally:
            child.kill()


def test_starting_does_not_import_the_sdk():
    program = "import sys, mashang.asgi; sys.exit('mcp' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
