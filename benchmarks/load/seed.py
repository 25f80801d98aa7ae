"""Fill a database with copies of a few interviews that were really played, and of their owners."""

from typing import Any

from psycopg import Connection

from benchmarks.load.crowd import few_at_a_time
from benchmarks.load.site import Site
from benchmarks.load.sitter import Sitter

PEOPLE, INTERVIEWS_EACH, QUESTIONS = 5, 10, 4
ORIGINALS = [f"original-{number}" for number in range(PEOPLE)]
DAYS = 88  # that the copies are spread over: transcripts expire after 90
TRACE_DAYS, REVIEW_DAYS = 6, 29  # just inside the default settings
STRIDE = 100_000  # between the ids of two copies of a row
FIRST_ID = 10**9  # of the copies; the server's own ids are below it, but for events

_USERS = "SELECT id FROM candidates_user WHERE username ~ '^original-[0-9]+$'"
_INTERVIEWS = f"SELECT id FROM interviews_interview WHERE candidate_id IN ({_USERS})"
_ASKED = f"SELECT id FROM interviews_askedquestion WHERE interview_id IN ({_INTERVIEWS})"
_EVENTS = f"SELECT id FROM interviews_event WHERE interview_id IN ({_INTERVIEWS})"
_OWNED, _WITHIN = f"candidate_id IN ({_USERS})", f"interview_id IN ({_INTERVIEWS})"
_TABLES = {
    "candidates_user": f"id IN ({_USERS})",
    "candidates_skill": _OWNED,
    "candidates_memory": _OWNED,
    "interviews_interview": _OWNED,
    "interviews_event": _WITHIN,
    "interviews_askedquestion": _WITHIN,
    "interviews_answer": _WITHIN,
    "interviews_turn": f"event_id IN ({_EVENTS})",
    "interviews_score": f"asked_id IN ({_ASKED})",
    "interviews_flaggedscore": f"score_id IN (SELECT id FROM interviews_score WHERE asked_id IN ({_ASKED}))",
    "interviews_report": _WITHIN,
    "interviews_card": _OWNED,
    "interviews_tracestep": _WITHIN,
}
_COPIED_KEYS = ("id", "candidate_id", "interview_id", "event_id", "asked_id", "score_id")
_AGE = f"(copy % {DAYS})"
_SPECIAL = {
    "candidates_user.username": "username || '-' || copy",
    "interviews_flaggedscore.status": f"CASE WHEN {_AGE} < {REVIEW_DAYS} THEN status ELSE 'unreviewed' END",
    "candidates_memory.expires_at": "expires_at",
}


async def fill(site: Site, interviews: int) -> None:
    """Add what is lacking to make up this many."""
    if not site.value(_INTERVIEWS):
        await _play(site)
    made = site.value("SELECT count(*) FROM candidates_user WHERE id > %s", FIRST_ID) // PEOPLE
    if copies := range(made + 1, interviews // (PEOPLE * INTERVIEWS_EACH)):
        with site.connect() as database:
            database.execute("SET session_replication_role = replica")  # foreign keys go unchecked
            with database.transaction():
                for table in _TABLES:
                    _copy(database, table, copies)
            database.execute("VACUUM ANALYZE")
            database.execute("CHECKPOINT")
    _as_if_served(site)


def _as_if_served(site: Site) -> None:
    """Had it played the copies, it would number new events after them and have counted their turns."""
    site.value(
        "SELECT setval(pg_get_serial_sequence('interviews_event', 'id'), max(id)) FROM interviews_event"
    )
    code = "from interviews.turn_counts import count_turns; count_turns()"
    if (result := site.server.run("shell", "--no-imports", "-c", code)).returncode:
        raise SystemExit(result.stderr)
    with site.connect() as database:
        database.execute("ANALYZE interviews_turncount")


async def _play(site: Site) -> None:
    sitters = [
        Sitter(site, account, seed=number * PEOPLE + person)
        for person, account in enumerate(site.accounts(ORIGINALS))
        for number in range(INTERVIEWS_EACH)
    ]
    await few_at_a_time(sitter.finish(QUESTIONS) for sitter in sitters)
    await site.settle()


def _copy(database: Connection[Any], table: str, copies: range) -> None:
    columns = database.execute(
        "SELECT column_name, data_type FROM information_schema.columns WHERE table_name = %s", [table]
    ).fetchall()
    names = ", ".join(f'"{name}"' for name, _ in columns)
    values = ", ".join(_value(table, name, kind) for name, kind in columns)
    young = f"WHERE {_AGE} < {TRACE_DAYS}" if table == "interviews_tracestep" else ""
    database.execute(
        f"WITH original AS MATERIALIZED (SELECT * FROM {table} WHERE {_TABLES[table]})"
        f" INSERT INTO {table} ({names}) SELECT {values} FROM "
        f" generate_series({copies[0]}, {copies[-1]}) copy,"
        f" LATERAL (SELECT * FROM original WHERE copy > 0 OFFSET 0) each_row {young}"
    )


def _value(table: str, name: str, kind: str) -> str:
    if special := _SPECIAL.get(f"{table}.{name}"):
        return special
    if name in _COPIED_KEYS:
        return (
            f"md5({name}::text || copy)::uuid" if kind == "uuid" else f"{FIRST_ID} + copy * {STRIDE} + {name}"
        )
    return f"\"{name}\" - {_AGE} * interval '1 day'" if kind.startswith("timestamp") else f'"{name}"'
