"""Commands, each in a process of its own."""

import shutil
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from mashang import ROOT
from mashang.database.postgres import NAME, PORT, EmbeddedPostgres
from tests.support.server import Server, free_port


def only_line(result):
    assert (result.returncode, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    return line


def test_two_first_commands_at_once_share_one_new_database(tmp_path):
    home = Server(tmp_path / "home")
    with ThreadPoolExecutor(2) as threads:
        assert len(set(threads.map(home.adduser, ["alice", "bob"]))) == 2
    assert "already exists" in only_line(home.run("adduser", "bob"))
    assert EmbeddedPostgres(home.home).process() is None


@pytest.mark.parametrize("arguments", [["check"], ["help"], ["adduser", "--help"]])
def test_no_database_is_made_for_a_command_that_needs_none(tmp_path, arguments):
    assert Server(tmp_path).run(*arguments).returncode == 0
    assert not EmbeddedPostgres(tmp_path).folder.exists()


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        line = only_line(Server(tmp_path).run("serve", "--port", port))
    assert f"Port {port} is in use" in line
    assert "--port" in line


@pytest.mark.parametrize(
    ("setting", "url"),
    [
        ("DATABASE_URL", "hunter2"),
        ("DATABASE_URL", "postgres://u:hunter2@127.0.0.1:{closed}/x"),
        ("REDIS_URL", "redis://u:hunter2@127.0.0.1:{closed}"),
        ("EMAIL_URL", "mail://u:hunter2@127.0.0.1"),
    ],
)
def test_a_bad_address_gets_one_line(tmp_path, setting, url):
    home = Server(tmp_path, {setting: url.format(closed=free_port())})
    line = only_line(home.run("serve", "--port", "0"))
    assert setting in line
    assert "hunter2" not in line


def test_your_own_postgres_is_set_up_once_its_advice_is_followed(tmp_path):
    theirs = EmbeddedPostgres(tmp_path / "theirs")
    url = f"postgres://guest@/own?host={theirs.socket_folder}&port={PORT}"
    home = Server(tmp_path / "home", {"DATABASE_URL": url})

    def as_superuser(database, sql):
        with psycopg.connect(url, user=NAME, dbname=database, autocommit=True) as connection:
            connection.execute(sql)

    with theirs.running():
        as_superuser(NAME, "CREATE ROLE guest LOGIN")
        as_superuser(NAME, "CREATE DATABASE own")
        assert "CREATE EXTENSION vector" in only_line(home.run("adduser", "alice"))
        as_superuser("own", "CREATE EXTENSION vector")
        assert "Make it the owner" in only_line(home.run("adduser", "alice"))
        as_superuser(NAME, "ALTER DATABASE own OWNER TO guest")
        assert home.adduser("alice")
    assert not EmbeddedPostgres(home.home).folder.exists()


def test_run_says_what_to_install_when_there_is_no_uv_and_no_python(tmp_path):
    (tmp_path / "dirname").symlink_to(shutil.which("dirname"))
    env = {"PATH": str(tmp_path), "HOME": str(tmp_path)}
    assert "python3-pip" in only_line(subprocess.run([ROOT / "run"], env=env, capture_output=True, text=True))
