import pytest

from tests.support.api import Api, small_bank_server
from tests.support.browser import Visitor, chromium


@pytest.fixture(scope="session")
def server(tmp_path_factory, encoder):
    """A real server with the built-in interviewer."""
    with small_bank_server(tmp_path_factory.mktemp("journeys") / "home") as running:
        yield running


@pytest.fixture(scope="session")
def api(server):
    return Api(server)


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="module")
def account(browser, server):
    """One for the module, since signing up is slow and rate-limited."""
    with Visitor(browser, server) as visitor:
        return visitor.sign_up().context.storage_state()


@pytest.fixture
def visitor(browser, server, account):
    with Visitor(browser, server, storage_state=account) as visitor:
        yield visitor
