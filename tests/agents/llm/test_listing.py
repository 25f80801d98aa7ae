import asyncio

import pytest

from agents.llm.chat import ModelError
from agents.llm.listing import MOST_BYTES, list_models
from tests.support.model_server import ModelServer, Page, Refusal, Stream

KEY = "sk-test-secret"


def listed(reply, **limits):
    with ModelServer() as server:
        server.models = reply
        return asyncio.run(list_models(server.url, KEY, **limits))


@pytest.mark.parametrize(
    ("reply", "names"),
    [
        (["b", "a", "b", "", "x" * 201, "nul\0", f"echo-{KEY}"], ["a", "b"]),
        (Page(b'[{"id": "bare"}]'), ["bare"]),
        (Page(b'{"object": "list", "data": null}'), []),
    ],
)
def test_usable_names_are_listed_once_and_in_order(reply, names):
    assert listed(reply) == names


@pytest.mark.parametrize(
    ("reply", "fault", "detail"),
    [
        (Refusal(401, f"Bad key {KEY}"), "bad_key", "Bad key [key]"),
        (Refusal(404, "No route /v1/models"), "wrong_address", "404"),
        (Page(b"<html>"), "wrong_address", "not a list of models"),
        (Page(b" " * (MOST_BYTES + 1)), "wrong_address", "over 8 MB"),
    ],
)
def test_a_failure_has_its_cause(reply, fault, detail):
    with pytest.raises(ModelError) as raised:
        listed(reply)
    assert raised.value.fault == fault
    assert detail in raised.value.detail


def test_a_list_that_never_ends_is_given_up():
    with pytest.raises(ModelError, match="too_slow"):
        listed(Stream([b" ", 0.01] * 10_000), seconds=0.2)


def test_a_redirect_is_named_and_not_followed():
    with ModelServer() as other, pytest.raises(ModelError, match=f"redirects to {other.url}/models"):
        listed(Refusal(302, "Moved.", headers={"Location": f"{other.url}/models"}))
    assert not other.listings
