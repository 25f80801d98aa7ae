import asyncio
import json
import logging
import sys
from collections import deque
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from agents.rubric import Language, Rubric
from interviews.grading.batch import BatchGrader, Line, NoSuchQuestion, ScoredLine, read_line, rubrics_named
from mashang.database import readiness
from mashang.database.postgres import EmbeddedPostgres
from mashang.errors import SetupError
from questions.bundled.loading import load_bank
from services import stored_connection
from services.encoder import fetch_encoder
from services.judge import fetch_entailment

logger = logging.getLogger(__name__)

AT_ONCE = 4  # lines: enough to hide a model's latency without tripping its rate limit


class Command(BaseCommand):
    help = "Grade JSON Lines of answers, each with a bank slug or a question and reference. Stores nothing."
    needs_database = False
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="or - for standard input")
        parser.add_argument("--precedents", metavar="FILE", help="the same fields, with score and max_score")

    def handle(self, *args: Any, **options: Any) -> None:
        lines, scored = _lines(options["file"]), []
        for number, raw in enumerate(_lines(options["precedents"]) if options["precedents"] else [], 1):
            try:
                scored.append(read_line(raw, ScoredLine))
            except ValueError as error:
                self.stderr.write(f"Line {number} of the precedents is left out: {error}")
        if getattr(self, "_called_from_command_line", False):  # a calling program has its own in force
            self._find_stored_model()
        fetch_encoder(self.stderr.write)
        fetch_entailment(self.stderr.write)
        asyncio.run(self._grade_all(BatchGrader(scored, _bank_for(lines)), lines))

    def _find_stored_model(self) -> None:
        """No database is made just for this."""
        if settings.MODEL or not (settings.DATABASE_URL or EmbeddedPostgres(settings.HOME_DIR).data.exists()):
            return
        try:
            with readiness.available():
                readiness.migrate()
                stored_connection.refresh()
        except SetupError as error:
            self.stderr.write(f"{error} Grading without any model that was connected in the admin.")

    async def _grade_all(self, grader: BatchGrader, lines: list[str]) -> None:
        running: deque[asyncio.Task[dict[str, Any]]] = deque()
        for number, raw in enumerate(lines, 1):
            running.append(asyncio.create_task(_grade_one(grader, number, raw)))
            while len(running) > (AT_ONCE if number < len(lines) else 0):
                self.stdout.write(json.dumps(await running.popleft()))


def _bank_for(lines: list[str]) -> dict[tuple[str, Language], Rubric]:
    """The database is started only for a file that names a question."""
    slugs = set()
    for raw in lines:
        with suppress(ValueError):  # reported in its turn
            slugs.add(read_line(raw, Line).slug)
    if not (named := list(filter(None, slugs))):
        return {}
    with readiness.available():
        readiness.migrate()
        load_bank()
        return rubrics_named(named)


async def _grade_one(grader: BatchGrader, number: int, raw: str) -> dict[str, Any]:
    try:
        line = read_line(raw, Line)
    except ValueError as error:
        reason = str(error)
    else:
        try:
            return await grader.grade(line)
        except NoSuchQuestion as error:
            reason = str(error)
        except Exception as bug:  # one line must not stop the rest
            logger.exception("Grading line %s failed", number)
            reason = f"the grader failed ({type(bug).__name__})"
    return {
        "error": f"line {number}: {reason}",
        "score": None,
        "confidence": 0,
        "needs_review": True,
        "screened": False,
        "held": False,
        "errors": [],
        "doubts": [],
        "feedback": "",
        "grader": None,
    }


def _lines(name: str) -> list[str]:
    try:
        data = sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
    except OSError as error:
        raise CommandError(f"Cannot read {name}: {error.strerror}.") from error
    # JSON is UTF-8, but a Windows shell saves it as UTF-16. Not splitlines(): a string may hold U+2028.
    text = data.decode(json.detect_encoding(data), "replace").removeprefix("\ufeff")
    return text.removesuffix("\n").split("\n") if text else []
