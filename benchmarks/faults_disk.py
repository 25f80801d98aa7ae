"""Fills the disk under a running server, and then frees it. The disk is a small tmpfs, so this needs root.

Run as: ./run dev python -m benchmarks.faults_disk
"""

import os
import random
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg

from mashang.database.postgres import NAME, PORT, EmbeddedPostgres
from tests.support.api import Api, Sitting, small_bank_server
from tests.support.faults.cluster import wait_for

DISK_MB = 200
INTERVIEWS, MOST_ANSWERS_EACH, MOST_LOG_FILES = 8, 10, 20


@contextmanager
def small_disk() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        disk = Path(folder) / "disk"
        disk.mkdir()
        subprocess.run(["mount", "-t", "tmpfs", "-o", f"size={DISK_MB}m", "tmpfs", disk], check=True)
        try:
            yield disk
        finally:
            subprocess.run(["umount", disk], check=True)


def fill(ballast: Path) -> None:
    with ballast.open("ab", buffering=0) as file, suppress(OSError):
        for _ in range(DISK_MB * 256):
            file.write(bytes(4096))


def use_up_the_log(home: Path) -> None:
    """Postgres stops altogether when it cannot make a new file for its write-ahead log."""
    address = {"host": str(EmbeddedPostgres(home).socket_folder), "port": PORT, "user": NAME}
    with suppress(psycopg.OperationalError), psycopg.connect(**address, autocommit=True) as connection:
        for _ in range(MOST_LOG_FILES):
            connection.execute("SELECT pg_logical_emit_message(true, 'fill', 'fill')")
            connection.execute("SELECT pg_switch_wal()")
        raise SystemExit("The write-ahead log never ran out of room.")


def main() -> None:
    dice, acknowledged = random.Random(1), dict[tuple[str, str], str]()

    def answer(sitting: Sitting, key: str) -> int:
        text = " ".join(dice.randbytes(4).hex() for _ in range(300))  # does not compress
        reply = sitting.post("answers", id=key, text=text)
        if reply.status_code == 202:
            acknowledged[sitting.id, key] = text
        elif reply.status_code not in (409, 503) or not reply.json()["message"]:
            raise SystemExit(f"An unclear refusal: {reply.status_code} {reply.text[:200]}")
        return int(reply.status_code)

    env = {"MASHANG_ENV_FILE": os.devnull, "DATABASE_URL": "", "REDIS_URL": "", "MASHANG_MODEL": ""}
    with small_disk() as home, small_bank_server(home, env) as server:
        api, ballast = Api(server), home / "ballast"
        sittings = [api.start() for _ in range(INTERVIEWS)]
        for sitting in sittings:
            sitting.settled()
        fill(ballast)
        replies = Counter(answer(each, f"full-{n}") for n in range(MOST_ANSWERS_EACH) for each in sittings)
        print(f"replies with the disk full: {dict(replies)}")
        if not replies[503]:
            raise SystemExit("The database never ran out of room.")
        fill(ballast)
        use_up_the_log(home)
        print(f"reply with no room for the write-ahead log: {answer(sittings[0], 'stopped')}")

        ballast.unlink()
        freed = time.monotonic()
        if not wait_for(lambda: api.http.get(f"{server.url}/healthz").is_success, 60):
            raise SystemExit(f"The server did not recover:\n{server.output[-3000:]}")
        for sitting in sittings:
            sitting.settled()
        print(f"every interview went on {time.monotonic() - freed:.1f} s after space was freed")
        stored = []
        for sitting in sittings:
            sitting.post("finish")
            sitting.report()
            stored += [((sitting.id, e["id"]), e["text"]) for e in sitting.events() if e["type"] == "answer"]
        if sorted(stored) != sorted(acknowledged.items()):
            raise SystemExit("The stored answers are not the acknowledged ones.")
        print(f"all {len(stored)} acknowledged answers are stored, and no other; every report arrived")
        print(f"the server's output names the cause: {'No space left on device' in server.output}")
        print(f"{os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
