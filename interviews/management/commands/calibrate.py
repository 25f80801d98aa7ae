import json
from dataclasses import asdict
from typing import Any

from asgiref.sync import async_to_sync
from django.core.management.base import BaseCommand, CommandParser
from django.core.serializers.json import DjangoJSONEncoder
from django.forms import model_to_dict

from interviews.grading import calibration
from interviews.models import CalibrationRun


class Command(BaseCommand):
    help = "Compare the graders with reviewers, and grade the pinned interviews again. It changes no score."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true", dest="as_json", help="print one JSON object")

    def handle(self, *args: Any, as_json: bool, **options: Any) -> None:
        run = async_to_sync(calibration.calibrate)(self._progress)
        record, warnings = calibration.record(), calibration.warnings(run)
        if as_json:
            result = {
                **asdict(record),
                "run": run and model_to_dict(run, exclude=["id", "values"]) | {"answers": len(run.values)},
                "warnings": [{"code": code, "message": message} for code, message in warnings.items()],
            }
            self.stdout.write(json.dumps(result, cls=DjangoJSONEncoder, ensure_ascii=False))
            return
        lines = [*_record(record), "", *_run(run), *(f"Warning: {each}" for each in warnings.values())]
        self.stdout.write("\n".join(lines if warnings else [*lines, "No drift."]))

    def _progress(self, done: int, total: int) -> None:
        self.stderr.write(f"Graded {done} of {total}", str)


def _record(record: calibration.Record) -> list[str]:
    if not record.reviewed.count and not record.overruled:
        return ["No score has been reviewed yet."]
    groups = [("All reviewed", record.reviewed), ("Random audits", record.audited)]
    groups += [(f"Week of {week.week}, {week.grader}", week) for week in record.weeks]
    return [
        "First grades against reviewers, in points of 1-5. To agree is to be within 0.8.",
        *(f"  {name} ({each.count}): {_figures(each)}" for name, each in groups if each.count),
        *["Overruled most"] * bool(record.overruled),
        *(
            f"  {each.question}: {each.overruled} of {each.reviewed}, {each.voided} for a wrong rubric"
            for each in record.overruled
        ),
    ]


def _run(run: CalibrationRun | None) -> list[str]:
    if run is None:
        return ["Nothing to grade again. Pin reviewed interviews from the review queue in the admin."]
    moved = "nothing to compare" if run.moved is None else f"{run.moved:.2f}"
    return [
        f"Graded again by {run.grader}",
        f"  Interviews: {run.interviews}, answers: {len(run.values)}, tokens: {run.tokens:,}",
        f"  Against reviewers: {_figures(run)}; gap when first graded {run.first_gap:.2f}",
        f"  Spread between two grades: {run.spread:.2f}",
        f"  Moved since the run before: {moved}",
    ]


def _figures(each: calibration.Agreement | CalibrationRun) -> str:
    return f"{each.agreement:.0%} agree, gap {each.gap:.2f}, bias {each.bias:+.2f}"
