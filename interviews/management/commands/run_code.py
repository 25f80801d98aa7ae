import asyncio
import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from pydantic import BaseModel, ValidationError

from sandbox.languages import LANGUAGES
from sandbox.runs import Program, Verdict
from services.sandbox import current_sandbox


class Request(BaseModel):
    language: str
    code: str
    stdin: str | None = None


class Command(BaseCommand):
    help = "Run programs in the sandbox. JSON Lines in: language, code, stdin. Out: verdict, stdout, stderr."
    needs_database = False
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="a JSON Lines file, or - for stdin")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        try:
            content = sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        asyncio.run(self._answer(content.splitlines()))

    async def _answer(self, lines: Iterable[bytes]) -> None:
        for line in lines:
            if line.strip():
                self.stdout.write(json.dumps(await self._run(line)))
                self.stdout.flush()

    async def _run(self, line: bytes) -> dict[str, str]:
        try:
            request = Request.model_validate(json.loads(line))
        except ValidationError as error:
            first = error.errors()[0]
            return _refusal(f"{first['loc'][0]}: {first['msg']}." if first["loc"] else "Not a JSON object.")
        except (ValueError, RecursionError):
            return _refusal("Not JSON.")
        if not (language := LANGUAGES.get(request.language)):
            return _refusal(f"language: Choose from {', '.join(LANGUAGES)}.")
        program = Program(language.name, {language.main_file: request.code})
        run = await current_sandbox().run(program, [request.stdin or ""])
        if not run.cases:
            return {"verdict": run.verdict, "stdout": "", "stderr": run.message}
        return {"verdict": run.verdict, "stdout": run.cases[0].stdout, "stderr": run.cases[0].stderr}


def _refusal(reason: str) -> dict[str, str]:
    return {"verdict": Verdict.SANDBOX_ERROR, "stdout": "", "stderr": reason, "error": reason}
