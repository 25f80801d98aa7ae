import os
import time

import psutil
import psycopg
import pytest

from mashang.database.postgres import NAME, PORT, EmbeddedPostgres
from mashang.errors import SetupError


def query(database, sql):
    with psycopg.connect(host=str(database.socket_folder), port=PORT, user=NAME, dbname=NAME) as connection:
        cursor = connection.execute(sql)
        return cursor.fetchone()[0] if cursor.description else None


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """Private, and too long for a socket's path, with characters that shells and libpq treat specially."""
    home = tmp_path_factory.mktemp("private") / ("it's my 面试 data, " + "x" * 80)
    home.mkdir(mode=0o700)
    return home


def test_it_has_pgvector_and_no_tcp_port_and_loosens_no_folder(home):
    database = EmbeddedPostgres(home)
    with database.running():
        query(database, "CREATE EXTENSION IF NOT EXISTS vector")
        assert query(database, "SELECT '[3,0]'::vector <-> '[0,4]'") == 5
        # Long enough for the vectorised code, which crashes in a build made for another processor.
        ones = "array_fill(1, ARRAY[384])::vector"
        assert query(database, f"SELECT {ones} <=> {ones}") == pytest.approx(0)
        assert query(database, "SHOW listen_addresses") == ""
    assert {folder.stat().st_mode & 0o777 for folder in (home.parent, home, database.folder)} == {0o700}


@pytest.mark.parametrize("first_to_leave", [0, 1])
def test_the_last_user_stops_it(home, first_to_leave):
    database = EmbeddedPostgres(home)
    users = [EmbeddedPostgres(home).running(), EmbeddedPostgres(home).running()]
    for user in users:
        user.__enter__()
    try:
        users.pop(first_to_leave).__exit__(None, None, None)
        assert query(database, "SELECT 1") == 1
    finally:
        users.pop().__exit__(None, None, None)
    assert database.process() is None


def test_data_survives_kill_9(home):
    database = EmbeddedPostgres(home)
    with database.running():
        query(database, "CREATE TABLE kept AS SELECT 42 AS answer")
        server = database.process()
        server.kill()
        while server.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.01)
    with database.running():
        assert query(database, "SELECT answer FROM kept") == 42


def test_a_pid_file_that_names_another_process_is_stale(home):
    database = EmbeddedPostgres(home)
    with database.running():
        _, rest = (database.data / "postmaster.pid").read_text().split("\n", 1)
    (database.data / "postmaster.pid").write_text(f"{os.getpid()}\n{rest}")
    with database.running():
        assert query(database, "SELECT 1") == 1


def test_a_failure_to_start_names_the_reason_and_the_log(tmp_path):
    database = EmbeddedPostgres(tmp_path)
    with database.running():
        (database.data / "postgresql.auto.conf").write_text("no_such_setting = 1\n")
    with pytest.raises(SetupError, match="contains errors") as failure, database.running():
        pass
    assert str(database.log) in str(failure.value)
