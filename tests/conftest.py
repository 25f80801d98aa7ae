import shutil

import pytest
from django.conf import settings
from django.db import connection
from django.utils import translation

from mashang.database.postgres import EmbeddedPostgres


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail a test whose system program is missing")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """With `-n`, a file stays on one worker for its fixtures, and so do all that share the Docker engine."""
    for item in items:
        group = "sandbox" if item.nodeid.startswith("tests/sandbox/") else item.nodeid.partition("::")[0]
        item.add_marker(pytest.mark.xdist_group(group))


def pytest_runtest_setup(item):
    needed = [program for marker in item.iter_markers("needs") for program in marker.args]
    if missing := [program for program in needed if not shutil.which(program)]:
        reason = f"{item.nodeid} needs {', '.join(missing)}, which is not on PATH"
        if item.config.getoption("--no-skips"):
            pytest.fail(reason, pytrace=False)
        pytest.skip(reason)


@pytest.fixture(autouse=True)
def default_language():
    """A request through the test client leaves its language active on this thread."""
    yield
    translation.deactivate()


@pytest.fixture(autouse=True)
def empty_queue(request):
    """Django's flush passes over the queue's tables, so committed jobs would reach later tests."""
    marker = request.node.get_closest_marker("django_db")
    if "transactional_db" not in request.fixturenames and not (marker and marker.kwargs.get("transaction")):
        yield
        return
    request.getfixturevalue("transactional_db")
    yield
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM procrastinate_jobs; DELETE FROM procrastinate_workers")


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    """pytest-django asks for this before it makes the test database, so Postgres starts only when needed."""
    with EmbeddedPostgres(settings.HOME_DIR).running():
        yield
        connection.close_pool()


@pytest.fixture(scope="session")
def encoder():
    """The real encoder, downloaded to the user's cache folder on first use."""
    from agents.encoder import load, prepare
    from agents.judge import entailment

    entailment.prepare(
        settings.ENTAILMENT, settings.CACHE_DIR
    )  # wherever there is an encoder, answers get graded
    prepare(settings.ENCODER, settings.CACHE_DIR)
    return load(settings.ENCODER, settings.CACHE_DIR)


@pytest.fixture(scope="session")
def judge(encoder):
    """The real judge, with its entailment model."""
    from agents.judge import entailment
    from agents.judge.judge import Judge
    from agents.matching.matcher import Matcher

    return Judge(Matcher(encoder), entailment.load(settings.ENTAILMENT, settings.CACHE_DIR))
