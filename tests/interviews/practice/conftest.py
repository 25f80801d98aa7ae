import pytest

from questions.bundled.loading import load_catalog, load_questions
from tests.support.desk import bundled
from tests.support.model_server import ModelServer, Refusal
from tests.support.practice import FAST, INDEXES, TRANSPORT


@pytest.fixture
def bank(transactional_db, encoder):
    """One question on each of three topics."""
    load_catalog()
    for topic, slug in (("redis", FAST), ("databases", INDEXES), ("networks", TRANSPORT)):
        load_questions(topic, [spec for spec in bundled(topic) if spec.slug == slug])


@pytest.fixture
def model(settings):
    """`model.use(script)` sets it as the model. `model.heard` has its requests."""

    def answer(request):
        server.heard.append(request)
        return server.reply(request)

    def use(reply):
        server.reply = reply
        settings.MODEL, settings.OPENAI_BASE_URL, settings.OPENAI_API_KEY = "coaching", server.url, "key"

    with ModelServer(answer) as server:
        server.heard, server.use, server.reply = [], use, lambda request: Refusal(400, "No script.")
        yield server
