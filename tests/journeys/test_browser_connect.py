"""A new installation's admin connects a scripted model and is interviewed by it, with no restart."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.api import eventually, small_bank_server
from tests.support.browser import PASSWORD, Visitor
from tests.support.candidates import Candidate
from tests.support.model_server import ModelServer, Refusal, sensible

pytestmark = pytest.mark.needs("chromium")

KEY = "sk-pasted-in-the-admin"
PATIENT = {"MASHANG_FIRST_SENTENCE_SECONDS": "60", "MASHANG_TURN_SECONDS": "120"}
CONNECT_ELSEWHERE = """
from services import chat_model, stored_connection
stored_connection.connect(chat_model.Connection("other", "{url}"))
"""


def script(request):
    if request.headers["authorization"] != f"Bearer {KEY}":
        return Refusal(401, "Unknown key.")
    return sensible(request) if request.is_turn else "ready"


@pytest.fixture(scope="module")
def model():
    with ModelServer(script) as running:
        running.models = ["other", "scripted"]
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, encoder, model):
    home = tmp_path_factory.mktemp("connect") / "home"
    with small_bank_server(home, PATIENT | {"MASHANG_OLLAMA_URL": model.url}) as running:
        yield running


def test_the_first_admin_connects_a_model_and_sits_an_interview(browser, server, model):
    with Visitor(browser, server) as admin:
        page = admin.page
        page.goto(eventually(lambda: re.search(r"/setup/\S+", server.output))[0])
        page.locator("[name=username]").fill(admin.name)
        for field in ("password1", "password2"):
            page.locator(f"[name={field}]").fill(PASSWORD)
        with page.expect_navigation():
            page.keyboard.press("Enter")
        expect(admin.control("heading", "No model is connected")).to_be_visible()

        page.get_by_label("Provider").select_option("DeepSeek")
        expect(page.get_by_label("Address")).to_have_value("https://api.deepseek.com/v1")
        page.get_by_label("Address").fill(model.url)
        page.get_by_label("API key").fill("sk-a-wrong-key")
        admin.control("button", "List its models").click()
        page.get_by_label("Models on this server").select_option("scripted")
        admin.control("button", "Test and connect").click()
        expect(page.locator("#connect .outcome")).to_contain_text(f"{model.url} refuses the key")
        page.get_by_label("API key").fill(KEY)
        admin.follow("button", "Test and connect")
        expect(admin.control("heading", "scripted interviews and grades")).to_be_visible()
        expect(page.get_by_label("API key")).to_have_value("")

        room = admin.start()
        expect(page.locator("#interviewer")).to_have_text("Model: scripted")
        room.sit(Candidate("strong"), most=3)
        expect(room.replies.locator(".tag", has_text="scripted").first).to_be_visible()
        assert {request.body["model"] for request in model.turns} == {"scripted"}
        room.end()
        admin.open_report()
        # The script cannot grade, and the report must not pretend that it did.
        expect(page.locator("#credits")).to_contain_text("Interviewer: scripted")
        expect(page.locator("#credits")).to_contain_text("Grader: the built-in one.")
        kept = page.request.get("/privacy/export.json")
        assert kept.ok
        assert KEY not in kept.text() + server.output + (server.home / "mashang.log").read_text()

        assert server.run("shell", "-c", CONNECT_ELSEWHERE.format(url=model.url)).returncode == 0
        eventually(lambda: "sent to other" in page.request.get("/privacy/").text())
