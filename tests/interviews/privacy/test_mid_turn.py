"""An account is deleted while its turn, or its grading, waits on the model."""

import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from asgiref.sync import async_to_sync

from candidates.accounts import add_user
from interviews import jobs
from interviews.actions.finish import finish_interview
from interviews.privacy.deletion import delete_account
from tests.support.api import PATIENCE_S
from tests.support.desk import Desk
from tests.support.model_server import ModelServer, sensible
from tests.support.planted import ANSWER, HELLO, NAME, WORD, use_model
from tests.support.reviews import rita as rita
from tests.support.scan import tables_with


def take_turn(desk):
    context, after = SimpleNamespace(job=SimpleNamespace(attempts=0)), desk.interview.last_seq
    return lambda: async_to_sync(jobs.take_turn.func)(context, str(desk.id), after)


def write_report(desk):
    finish_interview(desk.id)
    return lambda: async_to_sync(jobs.write_report.func)(str(desk.id))


@pytest.mark.parametrize("prepare", [take_turn, write_report])
def test_the_job_ends_quietly_and_writes_nothing_back(rita, settings, caplog, prepare):
    desk = Desk(add_user(NAME), level="junior", topics=["databases"])
    desk.say(HELLO)
    desk.send(ANSWER)
    job, called, release = prepare(desk), threading.Event(), threading.Event()

    def script(request):
        called.set()
        release.wait(PATIENCE_S)
        return sensible(request)

    with ModelServer(script) as model, ThreadPoolExecutor(1) as pool:
        use_model(settings, model)
        running = pool.submit(job)
        assert called.wait(PATIENCE_S)
        delete_account(desk.user)
        release.set()
        running.result()

    job()  # as a retry would
    assert tables_with(NAME, WORD, desk.id) == set()
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
