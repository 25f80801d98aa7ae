"""An account is deleted in the middle of a turn, on a real server with its socket open."""

import threading

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from mashang.database.postgres import EmbeddedPostgres
from tests.support.api import Api, eventually, small_bank_server
from tests.support.model_server import ModelServer, Stream, sensible
from tests.support.sockets import open_socket

WORD = "zugzwang"
DELETE = """
from interviews.models import Interview
from interviews.privacy.deletion import delete_account
delete_account(Interview.objects.get().candidate)
"""


def tables_with(server, *needles):
    database = EmbeddedPostgres(server.home).settings()
    where = {"dbname": "NAME", "user": "USER", "password": "PASSWORD", "host": "HOST", "port": "PORT"}
    with psycopg.connect(**{key: database.get(name) or None for key, name in where.items()}) as connection:
        tables = connection.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'").fetchall()
        patterns = [f"%{needle}%" for needle in needles]
        found = 'SELECT 1 FROM "{}" each WHERE each::text LIKE ANY(%s)'
        return {name for (name,) in tables if connection.execute(found.format(name), [patterns]).fetchone()}


def test_the_turn_ends_quietly_and_the_socket_closes(tmp_path, encoder):
    release = threading.Event()
    patient = {"MASHANG_FIRST_SENTENCE_SECONDS": "120", "MASHANG_TURN_SECONDS": "120"}
    with (
        ModelServer(lambda request: Stream([release, sensible(request)])) as model,
        small_bank_server(tmp_path / "home", model.env | patient) as server,
    ):
        sitting = Api(server).start()
        with open_socket(sitting) as socket:
            socket.until("waiting")
            socket.send(type="answer", id="1", text=f"Hello, I build {WORD} servers.")
            eventually(lambda: model.turns)
            assert tables_with(server, WORD, sitting.id) >= {"interviews_event", "procrastinate_jobs"}

            result = server.run("shell", "-c", DELETE)
            assert result.returncode == 0, result.stderr
            release.set()

            with pytest.raises(ConnectionClosed) as closed:
                socket.until("waiting")
        assert closed.value.rcvd.code == 4403
        assert sitting.api.http.get(f"{sitting.path}events/").status_code == 401
        eventually(lambda: not tables_with(server, WORD, sitting.id))
        assert Api(server).start().settled()
        assert "Traceback" not in server.output
