"""Real backends for the tests. Docker is used only at a DOCKER_HOST, such as .ci/docker-engine's."""

import asyncio
import os

import pytest
from django.conf import settings

from sandbox.languages import LANGUAGES
from sandbox.runs import Program
from sandbox.service import Sandbox

CACHE = settings.CACHE_DIR / "sandbox"

DOCKER = pytest.param("docker", marks=pytest.mark.needs("docker"))
BUBBLEWRAP = pytest.param("bubblewrap", marks=pytest.mark.needs("bwrap"))
NATIVE = [DOCKER, BUBBLEWRAP]
EVERY = [*NATIVE, "wasi"]


def need_engine(request):
    if not os.environ.get("DOCKER_HOST"):
        give_up = pytest.fail if request.config.getoption("--no-skips") else pytest.skip
        give_up("needs DOCKER_HOST: an engine that has the mashang-sandbox image")


@pytest.fixture(scope="module")
def sandboxes():
    made = {name: Sandbox.using(name, CACHE) for name in ("docker", "bubblewrap", "wasi")}
    yield made
    for sandbox in made.values():
        sandbox.close()


@pytest.fixture
def run(sandbox, backend):
    def run(code, inputs=("",), language="python", entry="", **options):
        files = code if isinstance(code, dict) else {LANGUAGES[language].main_file: code}
        result = asyncio.run(sandbox.run(Program(language, files, entry), inputs, **options))
        assert result.backend == backend, result.message
        return result

    return run


@pytest.fixture
def sandbox(request, sandboxes, backend):
    if backend == "docker":
        need_engine(request)
    return sandboxes[backend]
