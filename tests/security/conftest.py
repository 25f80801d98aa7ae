import threading

import pytest
import uvicorn
from django.core.management import call_command

from mashang.serving.server import MAX_FRAME_BYTES, listen
from tests.support.api import eventually
from tests.support.world import build


@pytest.fixture(scope="module")
def world(django_db_setup, django_db_blocker, encoder):
    with django_db_blocker.unblock():
        try:
            yield build()
        finally:
            call_command("flush", interactive=False, verbosity=0)


@pytest.fixture(scope="module")
def live(world):
    """The address of the real application on the world's database. No worker runs, so nothing moves."""
    from mashang.asgi import application

    config = uvicorn.Config(application, lifespan="off", log_config=None, ws_max_size=MAX_FRAME_BYTES)
    server = uvicorn.Server(config)
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        eventually(lambda: server.started)
        yield f"127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()
