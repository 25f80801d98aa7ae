import json
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from questions.checks.entry import Defect
from questions.checks.run import check_bank
from services.encoder import fetch_encoder

REPORT_EVERY = 24  # questions


class Command(BaseCommand):
    help = "Check the bundled questions and those published here. Exits with 1 if there is a problem."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true", dest="as_json", help="print one JSON object")

    def handle(self, *args: Any, as_json: bool, **options: Any) -> None:
        fetch_encoder(self.stderr.write)
        self._reported = -REPORT_EVERY
        outcome = check_bank(progress=self._progress)
        problems = [_line(each) for each in outcome.findings if each.blocks]
        warnings = [_line(each) for each in outcome.findings if not each.blocks]
        if as_json:
            self.stdout.write(json.dumps({**outcome.counts, "problems": problems, "warnings": warnings}))
        else:
            totals = {**outcome.counts, "problems": len(problems), "warnings": len(warnings)}
            lines = [*(f"warning: {each}" for each in warnings), *(f"problem: {each}" for each in problems)]
            self.stdout.write("\n".join([*lines, ", ".join(f"{name}: {n}" for name, n in totals.items())]))
        if problems:
            raise SystemExit(1)

    def _progress(self, done: int, total: int) -> None:
        if done == total or abs(done - self._reported) >= REPORT_EVERY:
            self._reported = done
            self.stderr.write(f"Checked {done} of {total}", str)


def _line(finding: Defect) -> str:
    return f"{finding.question} [{finding.check}] {finding.message}"
