"""A REST client for a real server, as another program would write it."""

import atexit
import shutil
import subprocess
import tempfile
import time
import uuid
from functools import cache

import httpx

from tests.support.candidates import ANSWERS
from tests.support.server import Server

PATIENCE_S = 60  # only a hung server reaches it

# The simulated candidates can answer only these.
KEEP_ANSWERED_QUESTIONS = f"""
from questions.bundled.loading import load_bank
from questions.models import Question
load_bank()
Question.objects.exclude(slug__in={list(ANSWERS)!r}).update(status="retired")
"""
# Made in one go, since each `adduser` is a process of its own.
PRINT_SPARE_TOKENS = """
from candidates.accounts import add_user, issue_token
print(*(issue_token(add_user(f"spare-{number}")) for number in range(30)))
"""


def small_bank_server(home, env=None):
    """A server, not yet started, that asks only the questions which the simulated candidates know."""
    server, (template, tokens) = Server(home, env), _template()
    server.home.mkdir(parents=True, exist_ok=True)
    subprocess.run(["cp", "-a", f"{template}/.", server.home], check=True)
    server.spare_tokens = list(tokens)
    return server


@cache
def _template():
    """A stopped home. Copying it is far faster than migrating and loading the bank again."""
    home = tempfile.mkdtemp(prefix="mashang-template-")
    atexit.register(shutil.rmtree, home, ignore_errors=True)
    result = Server(home).run("shell", "-c", KEEP_ANSWERED_QUESTIONS + PRINT_SPARE_TOKENS)
    assert result.returncode == 0, result.stderr
    return home, result.stdout.splitlines()[-1].split()


def eventually(probe):
    deadline = time.monotonic() + PATIENCE_S
    while not (result := probe()):
        assert time.monotonic() < deadline, "The server never got there."
        time.sleep(0.04)
    return result


class Api:
    def __init__(self, server, token=None):
        self.server = server
        spare = getattr(server, "spare_tokens", None)
        self.token = token or (spare.pop() if spare else server.adduser(f"user-{uuid.uuid4().hex[:8]}"))
        self.headers = {"Authorization": f"Bearer {self.token}"}
        self.http = httpx.Client(
            base_url=f"{server.url}/api/v1/", headers=self.headers, trust_env=False, timeout=30
        )

    def start(self, **choices):
        response = self.http.post(
            "interviews/", json={"track": "backend", "level": "mid", "language": "en", **choices}
        )
        assert response.status_code == 201, response.text
        return Sitting(self, response.json()["id"])


class Sitting:
    def __init__(self, api, interview_id):
        self.api, self.id, self.path = api, interview_id, f"interviews/{interview_id}/"
        self._events = []

    def post(self, route, **body):
        return self.api.http.post(f"{self.path}{route}/", json=body)

    def events(self):
        self._events += self.api.http.get(f"{self.path}events/?after={len(self._events)}").json()["events"]
        return list(self._events)

    def settled(self):
        """The events, once it is the candidate's turn or the interview is over."""
        over = ("waiting", "finished", "report_ready")
        return eventually(lambda: (events := self.events()) and events[-1]["type"] in over and events)

    def say(self, text="", **more):
        """Returns the interviewer's reply."""
        self.settled()
        response = self.post("answers", id=uuid.uuid4().hex, text=text, **more)
        assert response.status_code == 202, response.text
        return [event for event in self.settled() if event["type"] == "interviewer"][-1]

    def sit(self, candidate, most=200):
        """Answer to the end, and return the report."""
        for _ in range(most):
            events = self.settled()
            if events[-1]["type"] != "waiting":
                return self.report()
            self.say(candidate.reply(events))
        raise AssertionError("The interview did not end.")

    def report(self):
        return eventually(
            lambda: (
                (report := self.api.http.get(f"{self.path}report/").json())["status"] == "ready" and report
            )
        )

    def spoken(self, *kinds):
        events = [event for event in self.events() if event["type"] == "interviewer"]
        return [event for event in events if not kinds or event["kind"] in kinds]
