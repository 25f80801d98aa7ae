import contextvars
import json
import logging
import multiprocessing
import sys

from interviews.runtime.logs import about
from mashang import logs

KEY = "sk-very-secret"


def record(message, *args, **more):
    return logging.makeLogRecord({"msg": message, "args": args, "name": "interviews", **more})


def write_many(path, writer):
    handler = logs.shared_file(path, most_bytes=4000)
    for number in range(500):
        handler.handle(record(f"{writer} {number:06}"))


def test_processes_rotate_one_log_and_lose_no_line(tmp_path):
    spawn = multiprocessing.get_context("fork")
    writers = [spawn.Process(target=write_many, args=(tmp_path / "a.log", name)) for name in "abcd"]
    for writer in writers:
        writer.start()
    for writer in writers:
        writer.join()
    files = sorted(tmp_path.glob("a.log*"))
    assert [file.name for file in files] == ["a.log", "a.log.1", "a.log.2", "a.log.3", "a.log.4"]
    lines = [line for file in files for line in file.read_text().splitlines()]
    assert sorted(lines) == [f"{name} {number:06}" for name in "abcd" for number in range(500)]

    for _ in range(3):
        write_many(tmp_path / "a.log", "e")
    assert len(list(tmp_path.glob("a.log.*"))) == logs.OLD_FILES
    assert all(
        file.stat().st_size < 4010 and file.stat().st_mode & 0o077 == 0 for file in tmp_path.glob("a.log*")
    )


def test_a_line_names_its_interview_and_holds_no_secret_or_request():
    def log():
        about("an-id")
        try:
            raise ValueError(f"Bad key {KEY}")
        except ValueError:
            failure = record("Said %s", f"a\nb {KEY}", exc_info=sys.exc_info(), request="/setup/abc/", ms=3)
            return logs.Json([KEY]).format(failure)

    text = contextvars.copy_context().run(log)
    line = json.loads(text)
    assert (line["interview"], line["message"], line["ms"]) == ("an-id", "Said a\nb [secret]", 3)
    assert line["traceback"].endswith("ValueError: Bad key [secret]")
    assert not any(unwanted in text for unwanted in ("\n", KEY, "/setup/"))


def test_quoted_text_cannot_pass_for_a_line_of_the_plain_log():
    text = logs.Plain([KEY]).format(record("Said %s", f"{KEY}\n2030-01-01 ERROR \x1b[2J\r中文"))
    assert text.endswith("Said [secret]\n  2030-01-01 ERROR \\x1b[2J\\r中文")


def test_metrics_are_absent_without_a_token(client, db):
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404
