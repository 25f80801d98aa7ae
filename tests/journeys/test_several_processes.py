"""Two web processes and two workers on one Postgres and one Redis. benchmarks/faults.py runs for longer."""

import signal
import subprocess
import threading
from types import SimpleNamespace

import httpx
import pytest

from interviews.runtime.workers import STALLED_AFTER, SWEEP_EVERY
from tests.support.api import PATIENCE_S, Api, eventually
from tests.support.faults import rounds
from tests.support.faults.client import Record
from tests.support.faults.cluster import Cluster
from tests.support.model_server import ModelServer, Stream, sensible
from tests.support.server import MASHANG
from tests.support.sockets import open_socket

pytestmark = pytest.mark.needs("redis-server", "bwrap")


@pytest.fixture(scope="module")
def model():
    with ModelServer(rounds.slow_model) as model:
        yield model


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, model, encoder):
    with Cluster(tmp_path_factory.mktemp("cluster"), model.env).running() as cluster:
        yield cluster


def api_of(cluster):
    address = f"127.0.0.1:{cluster.ports[0]}"
    return Api(SimpleNamespace(url=f"http://{address}", ws_url=f"ws://{address}"), cluster.tokens.pop())


def is_limited(port, name):
    with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=30) as http:
        token = http.get("/accounts/login/").cookies["csrftoken"]
        page = http.post(
            "/accounts/login/", data={"login": name, "password": "no", "csrfmiddlewaretoken": token}
        )
    assert page.status_code == 200
    return "Too many failed" in page.text


def test_a_web_process_offers_the_languages_of_the_workers_sandbox(cluster):
    sitting = api_of(cluster).start(questions=1, coding=True)
    while "task" not in sitting.settled()[-1]:
        sitting.say(intent="skip")

    def hints():
        task = sitting.api.http.get(f"{sitting.path}task/").json()
        return "python" in [each["name"] for each in task["languages"]] and task

    assert not any("wasi" in each["hint"] for each in eventually(hints)["unavailable"])


def test_a_process_with_another_secret_key_is_refused_and_told_the_setting(cluster):
    env = cluster.env | {"MASHANG_SECRET_KEY": "not the key that the others were given"}

    result = subprocess.run([*MASHANG, "worker"], env=env, capture_output=True, text=True, timeout=PATIENCE_S)

    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert "has a different secret key" in line and "the same MASHANG_SECRET_KEY" in line
    assert not any(each["MASHANG_SECRET_KEY"] in line for each in (env, cluster.env))


def test_a_limit_is_shared_and_without_redis_pages_and_sockets_still_work(cluster):
    first, second = cluster.ports
    assert not is_limited(second, "nobody")
    eventually(lambda: is_limited(first, "nobody"))
    assert is_limited(second, "nobody")

    sitting = api_of(cluster).start()
    with open_socket(sitting) as socket:
        socket.until("waiting")
        cluster.redis.stop(signal.SIGKILL)
        try:
            socket.send(type="answer", id="a", text="Hello, I write servers.")
            assert not is_limited(first, "somebody")
            assert socket.until("waiting")[-2]["kind"] == "question"
        finally:
            cluster.redis.start()
            cluster.redis.wait_until_ready()


def test_nothing_is_lost_or_doubled_in_a_round_of_faults(cluster):
    result = rounds.run(cluster, rounds=1, candidates=3, seed=1, think_s=0.5)

    assert result.problems == []
    assert set(result.faults) == {"web", "worker", "postgres", "redis", "socket"}
    assert len(result.records) >= 3


def test_the_audit_finds_what_it_looks_for():
    kinds = ["waiting", "answer", "finished", "report_ready"]
    events = [{"seq": seq, "type": kind, "id": "a", "text": "x"} for seq, kind in enumerate(kinds, 1)]
    record, ready = Record("id", "token", seen=events, acknowledged={"a": "x"}), {"status": "ready"}

    assert not list(rounds.audit(record, events, ready))
    assert "an acknowledged answer is not stored exactly once" in rounds.audit(record, events * 2, ready)
    assert "the event numbers have a gap" in rounds.audit(record, events[1:], ready)
    assert list(rounds.audit(record, events, {"status": "pending"}))


def test_a_stopping_worker_finishes_its_turn_and_no_other_takes_it(cluster, model):
    sitting = api_of(cluster).start()
    sitting.say("Hello, I write servers.")
    staying, leaving = cluster.workers
    release, before = threading.Event(), len(model.turns)
    model.script = lambda request: Stream([sensible(request) + " And", release, " why?"])

    assert staying.stop() == 0
    sitting.post("answers", id="a", text="I would add an index on that column.")
    eventually(lambda: model.turns[before:])
    leaving.child.terminate()
    staying.start()
    threading.Event().wait(STALLED_AFTER + SWEEP_EVERY)
    staying.wait_until_ready()
    assert leaving.child.poll() is None
    release.set()

    assert leaving.child.wait(30) == 0
    assert sitting.settled()[-1]["type"] == "waiting"
    assert len(model.turns) == before + 1
