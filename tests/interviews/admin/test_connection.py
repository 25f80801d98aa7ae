"""Connecting a model in the admin, and what becomes of its key."""

import logging

import pytest
from django.core import serializers

from agents.trace import Trace
from candidates.accounts import add_user, make_setup_token
from interviews.actions.trace import store_trace
from mashang.logs import Plain
from services import stored_connection
from services.chat_model import Connection, in_force, price_of, use_stored
from services.models import ModelChange, ModelConnection
from tests.support.model_server import ModelServer, Page, Refusal
from tests.support.server import free_port
from tests.support.traces import new_interview

pytestmark = pytest.mark.django_db(transaction=True)

PAGE = "/admin/services/modelconnection/"
KEY = "sk-pasted-in-the-admin"


def wanting(key):
    def script(request):
        sent = request.headers["authorization"]
        return "ready" if sent == f"Bearer {key}" else Refusal(401, f"Unknown key: {sent}")

    return script


@pytest.fixture
def model(settings):
    with ModelServer(wanting(KEY)) as server:
        settings.OLLAMA_URL = server.url
        yield server
    use_stored(Connection())


@pytest.fixture
def press(client, model):
    client.force_login(add_user("root", role="admin"))

    def press(action, **fields):
        usual = {"action": action, "address": model.url, "key": KEY, "model": "scripted"}
        response = client.post(PAGE, usual | fields)
        assert KEY not in response.text
        return response.json()

    return press


def test_a_connected_model_is_in_force_and_its_key_is_nowhere_to_be_read(client, press, model, settings):
    assert press("list")["models"] == ["scripted"]
    assert press("connect", address=f" {model.url}/chat/completions/ ")["ok"]

    use_stored(Connection())  # as in another process
    stored_connection.refresh()
    assert in_force() == Connection("scripted", model.url, KEY)
    page = client.get(PAGE).text
    assert "scripted interviews and grades" in page
    rows = serializers.serialize("json", [*ModelConnection.objects.all(), *ModelChange.objects.all()])
    logged = Plain().format(logging.makeLogRecord({"msg": f"sent {KEY}"}))
    assert KEY not in page + rows + logged + repr(in_force())
    settings.PRICES = {"": (1, 2)}
    assert price_of("scripted") == (1, 2)

    assert press("disconnect")["ok"]
    assert not in_force().model
    assert not ModelConnection.objects.exists()


def test_the_saved_key_goes_only_to_the_address_it_was_saved_for(press, model):
    press("connect")
    assert press("connect", key="", model="second")["ok"]

    with ModelServer(wanting(KEY)) as other:
        press("list", address=other.url, key="")
        refused = press("connect", address=other.url, key="")
        assert KEY not in str([*other.listings, *other.requests])
        assert other.listings
        assert "The saved one is for another address" in refused["message"]
        assert in_force() == Connection("second", model.url, KEY)

        ModelConnection.objects.update(address=other.url)
        stored_connection.refresh()
        assert in_force() == Connection()


def test_a_key_that_cannot_be_decrypted_is_asked_for_again(client, press, settings):
    press("connect")
    settings.SECRET_KEY_FALLBACKS = [settings.SECRET_KEY]  # only so that the session lasts
    settings.SECRET_KEY = "the secret key of another installation"

    assert "cannot be read" in client.get(PAGE).text
    assert "cannot be read" in client.get("/admin/").text
    assert not in_force().model
    assert "cannot be read" in press("connect", key="")["message"]
    assert press("connect")["ok"]
    assert "cannot be read" not in client.get("/admin/").text


def test_the_environment_wins(client, press, settings):
    press("connect")
    with ModelServer(wanting("the environment's")) as other:
        settings.MODEL, settings.OPENAI_BASE_URL, settings.OPENAI_API_KEY = (
            "set",
            other.url,
            "the environment's",
        )

        assert press("test")["message"].startswith("set answered in")
        assert "MASHANG_MODEL is set" in press("connect")["message"]
        assert 'name="key"' not in client.get(PAGE).text


def test_a_failure_names_the_address_and_the_cause_and_saves_nothing(press, model):
    def failure(**fields):
        reply = press("connect", **fields)
        assert not reply["ok"]
        return reply["message"]

    nobody = f"http://127.0.0.1:{free_port()}/v1"
    assert failure(address=nobody).startswith(f"{nobody} cannot be reached")
    for reply, cause in [
        (Refusal(401, f"Unknown key {KEY}"), "refuses the key"),
        (Refusal(404, "No such model."), "has no such model"),
        (Page(b"<html>"), "does not answer as a model server would"),
        ("", "gave no usable reply"),
    ]:
        model.script = lambda request, reply=reply: reply
        assert failure().startswith(f"{model.url} {cause}")
    calls = len(model.requests)
    for address in (
        "",
        "127.0.0.1",
        f"{model.url}?key=1",
        model.url.replace("//", "//me:pw@"),
        "http://[",
        "http://a..b",
    ):
        assert failure(address=address).startswith("Address: ")
    assert failure(key="two\nlines").startswith("API key: ")
    assert failure(key="密钥").startswith("API key: ")
    assert failure(model="").startswith("Model name: ")
    assert len(model.requests) == calls
    assert not ModelConnection.objects.exists()


def test_ollama_is_looked_for_only_when_asked_and_is_sent_no_key(client, press, model, settings):
    client.get(PAGE)
    assert not model.listings

    found = press("ollama")
    assert (found["address"], found["models"]) == (model.url, ["scripted"])
    assert "authorization" not in model.listings[0]
    settings.OLLAMA_URL = f"http://127.0.0.1:{free_port()}/v1"
    assert press("ollama")["message"].startswith(f"No Ollama answers at {settings.OLLAMA_URL}")


@pytest.mark.parametrize("role", ["editor", "reviewer", "candidate"])
def test_only_an_admin_may_connect(client, press, model, role):
    client.force_login(add_user("other", role=role))
    sent = {"action": "connect", "address": model.url, "key": KEY, "model": "scripted"}

    assert {client.get(PAGE).status_code, client.post(PAGE, sent).status_code} <= {302, 403}
    assert not model.requests


def test_the_notice_of_a_bad_key_goes_when_the_settings_change(client, press, settings):
    def noticed_after(change):
        trace = Trace()
        trace.anomaly("interviewer", "model", "bad_key", "fatal")
        store_trace(interview.pk, 0, trace)
        change()
        return "refuses the API key" in client.get("/admin/").text

    interview = new_interview()
    press("connect")
    assert noticed_after(stored_connection.note_any_change)  # a restart that changes nothing
    assert not noticed_after(lambda: press("disconnect"))
    settings.OPENAI_API_KEY = "another"
    assert not noticed_after(stored_connection.note_any_change)


@pytest.mark.parametrize(("name", "landing"), [("", PAGE), ("set", "/")])
def test_the_first_admin_is_offered_a_model_unless_one_is_set(client, settings, name, landing):
    settings.MODEL, password = name, "a long enough phrase"
    form = {"username": "root", "password1": password, "password2": password}
    assert client.post(f"/setup/{make_setup_token()}/", form).url == landing
