"""Every way in, tried as every role and as a stranger. The tables are in tests/support/access.py."""

import json
import re
from contextlib import contextmanager
from html.parser import HTMLParser

import httpx
import pytest
from django.contrib import admin
from django.contrib.messages import get_messages
from django.db import connection, transaction
from django.test import RequestFactory
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from interviews.sockets.routing import websocket_urlpatterns
from tests.support.access import (
    ACTIONS,
    ANYONE,
    BEFORE_ROUTES,
    ROUTES,
    SIGNED_IN,
    SOCKETS,
    TOOLS,
    address,
    plain,
    routes,
)
from tests.support.api import PATIENCE_S
from tests.support.model_server import ModelServer
from tests.support.planted import use_model
from tests.support.world import KEY, SECRET, client_of

pytestmark = pytest.mark.django_db

PEOPLE = sorted(ANYONE)
WRITE = re.compile(r'\s*(INSERT INTO|UPDATE|DELETE FROM) (?!"django_session")')
# Those who may read the owner's answers, and where. An editor sees the re-marked ones, masked.
READERS = {
    "owner": ("",),
    "reviewer": ("admin/interviews/flaggedscore/", "admin/interviews/precedent/"),
    "editor": ("admin/questions/question/<object_id>/change/",),
    "admin": ("admin/interviews/", "admin/questions/question/<object_id>/change/"),
}


@pytest.fixture(scope="module")
def model():
    with ModelServer() as server:
        yield server


@contextmanager
def undone():
    """Gives the list of statements that changed a row."""
    writes = []

    def watch(execute, sql, params, many, context):
        result = execute(sql, params, many, context)
        if WRITE.match(str(sql)) and context["cursor"].rowcount:
            writes.append(sql)
        return result

    with transaction.atomic(), connection.execute_wrapper(watch):
        yield writes
        transaction.set_rollback(True)


def is_refusal(response):
    signing_in = re.match(r"/(accounts|admin)/login/", response.get("Location", ""))
    return response.status_code in (401, 403, 404) or bool(signing_in)


def elements_of(page):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(page)
    return found


def faults_of_page(response, url):
    text, policy = response.content.decode(errors="replace"), response["Content-Security-Policy"]
    if KEY in text:
        yield "shows the API key"
    if "default-src 'self'" not in policy or ("unsafe" in policy and not url.startswith("/admin/")):
        yield f"has the policy {policy}"
    if response.get("Content-Type", "").startswith("text/html"):
        for tag, attributes in elements_of(text):
            if "data-planted" in attributes:
                yield f"lets text become markup in <{tag}>"
            is_code = tag == "script" and attributes.get("type") != "application/json"
            if (is_code and "src" not in attributes) or any(name.startswith("on") for name in attributes):
                yield f"has an inline script in <{tag}>"


def faults_of_request(world, route, rule, method, who, by_token):
    url = address(world, route, rule)
    client = client_of(world, None if by_token else who)
    headers = {"Authorization": f"Bearer {world.tokens.get(who, 'wrong')}"} if by_token else {}
    with undone() as stored:
        response = client.generic(method, url, headers=headers)
    allowed = who in (rule.who if method == "GET" or rule.post is None else rule.post)
    if response.status_code >= 500:
        yield "fails"
    elif response.status_code != 405 and allowed == is_refusal(response) and (allowed or not rule.quiet):
        yield f"is {'refused' if allowed else 'let in'} with {response.status_code}"
    if stored and (not allowed or (method == "GET" and not rule.notes)):
        yield "changes something"
    if SECRET.encode() in response.content and not route.startswith(READERS.get(who, ())):
        yield "reads what the owner wrote"
    yield from faults_of_page(response, url)


def test_every_route_is_listed():
    assert set(routes()) == set(ROUTES)
    assert {plain(each.pattern) for each in websocket_urlpatterns} == set(SOCKETS)


@pytest.mark.parametrize("route", ROUTES)
def test_each_route_lets_in_exactly_those_listed(world, route, settings, model):
    if route.endswith("/ask/"):  # it is absent without a model
        use_model(settings, model)
    rule, is_api = ROUTES[route], route.startswith("api/")
    faults = [
        f"{method} as {who} {fault}"
        for method in (("GET", "POST", "PUT", "DELETE") if is_api else ("GET", "POST"))
        for who in PEOPLE
        if who != "rival" or "cohort" in route
        for by_token in ((False, True) if is_api and rule.who != ANYONE else (False,))
        for fault in faults_of_request(world, route, rule, method, who, by_token)
    ]
    assert not faults, "; ".join(faults)


@pytest.mark.parametrize("route", BEFORE_ROUTES)
def test_no_account_opens_what_is_for_operators(world, settings, route):
    settings.METRICS_TOKEN = "the operator's own token"

    def status(who, token):
        return (
            client_of(world, who).get(f"/{route}", headers={"Authorization": f"Bearer {token}"}).status_code
        )

    assert {who for who in PEOPLE if status(who, world.tokens.get(who, "")) == 200} == BEFORE_ROUTES[route]
    assert status("stranger", settings.METRICS_TOKEN) == 200


def test_no_change_is_made_with_the_cookie_alone(world):
    for route, rule in ROUTES.items():
        for method in ("POST", "PUT", "DELETE") if route.startswith("api/") else ("POST",):
            if who := max(rule.who & SIGNED_IN, default=None, key=lambda name: (name == "owner", name)):
                response = client_of(world, who, enforce_csrf_checks=True).generic(
                    method, address(world, route, rule)
                )
                assert response.status_code == 403, route


def test_each_admin_action_is_listed_and_runs_for_exactly_those_listed(world):
    request = RequestFactory().get("/")
    request.user = world.users["admin"]
    offered = {
        (model._meta.label_lower.replace(".", "/"), action)
        for model, page in admin.site._registry.items()
        for action in page.get_actions(request)
    }
    assert offered == set(ACTIONS)

    for (page, action), (allowed, row) in ACTIONS.items():
        form = {"action": action, "_selected_action": world.ids[row], "post": "yes"}
        ran = set()
        for who in PEOPLE:
            with undone() as stored:
                response = client_of(world, who).post(f"/admin/{page}/", form)
                told = " ".join(map(str, get_messages(response.wsgi_request)))
                if stored or not (is_refusal(response) or "No action selected" in told):
                    ran.add(who)
            assert response.status_code < 500, (page, action, who)
        assert ran == allowed, (page, action)


def opens(url, headers):
    try:
        with connect(url, additional_headers=headers, proxy=None) as socket:
            return json.loads(socket.recv(PATIENCE_S))["seq"] == 1
    except InvalidStatus as refusal:
        assert refusal.response.status_code == 403
        return False


@pytest.mark.parametrize("route", SOCKETS)
def test_each_socket_opens_for_exactly_those_listed(world, live, route):
    url = f"ws://{live}{address(world, route)}"

    def by_cookie(origin):
        cookies = {who: f"sessionid={world.sessions.get(who, 'wrong')}" for who in PEOPLE}
        return {who for who in PEOPLE if opens(url, {"Cookie": cookies[who], "Origin": origin})}

    by_token = {who for who in PEOPLE if opens(url, {"Authorization": f"Bearer {world.tokens.get(who)}"})}
    assert by_token == by_cookie(f"http://{live}") == SOCKETS[route]
    assert not by_cookie("https://elsewhere.example")


def test_revoking_a_token_ends_its_socket(world, live):
    with httpx.Client(base_url=f"http://{live}", trust_env=False) as browser:
        browser.cookies["sessionid"] = world.sessions["owner"]

        def submit(path, **fields):
            return browser.post(
                path, data={"csrfmiddlewaretoken": browser.cookies["csrftoken"], **fields}
            ).text

        browser.get("/accounts/tokens/")
        page = submit("/accounts/tokens/", name="brief")
        headers = {"Authorization": "Bearer " + re.search(r"mashang_[\w-]+", page)[0]}
        url = f"ws://{live}/ws/interviews/{world.ids['coding']}/?after=999"
        with connect(url, additional_headers=headers, proxy=None) as socket:
            submit(re.search(r"/accounts/tokens/\d+/revoke/", page)[0])
            socket.send('{"type": "stop"}')
            with pytest.raises(ConnectionClosed, match="4403"):
                socket.recv(PATIENCE_S)


def mcp(live, headers, method, **params):
    return httpx.post(
        f"http://{live}/mcp",
        json={"jsonrpc": "2.0", "id": 1, "method": method, "params": params},
        headers={"Accept": "application/json, text/event-stream", **headers},
        trust_env=False,
        timeout=PATIENCE_S,
    )


@pytest.mark.needs("bwrap")
def test_each_mcp_tool_is_listed_takes_only_a_token_and_serves_only_its_owner(world, live):
    for who, token in world.tokens.items():
        bearer = {"Authorization": f"Bearer {token}"}
        assert {tool["name"] for tool in mcp(live, bearer, "tools/list").json()["result"]["tools"]} == set(
            TOOLS
        )
        for tool, arguments in TOOLS.items():
            result = mcp(live, bearer, "tools/call", name=tool, arguments=arguments).json()["result"]
            text = result["content"][0]["text"]
            assert not result["isError"] and SECRET not in text, text
            assert tool != "recall_history" or ("databases" in text) == (who == "owner")
    for headers in ({}, {"Cookie": f"sessionid={world.sessions['admin']}"}):
        for tool, arguments in TOOLS.items():
            assert mcp(live, headers, "tools/call", name=tool, arguments=arguments).status_code == 401


def test_mcp_requests_are_limited_by_account(world, live, settings):
    settings.MCP_REQUESTS_A_MINUTE = 0
    refusal = mcp(live, {"Authorization": f"Bearer {world.tokens['other']}"}, "tools/list")
    assert (refusal.status_code, refusal.headers["Retry-After"]) == (429, "60")
