from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from pydantic import ValidationError

from agents.replay import Recording, Replayed, TurnResult, replay
from interviews.monitoring.replay import NothingToReplay, as_test, recordings
from services.encoder import current_encoder


class Command(BaseCommand):
    help = (
        "Run an interview's recorded model replies through today's code. It calls no model, stores nothing."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("interview", metavar="ID")
        parser.add_argument("--seq", type=int, metavar="N", help="only the turn after this event")
        parser.add_argument(
            "--export",
            type=Path,
            metavar="FILE",
            help="write the first turn with an anomaly as a pytest case",
        )

    def handle(
        self, *args: Any, interview: str, seq: int | None, export: Path | None, **options: Any
    ) -> None:
        try:
            turns = _chosen(recordings(interview), seq, exporting=export is not None)
            played = {after: replay(recording, current_encoder()) for after, recording in turns.items()}
        except NothingToReplay as error:
            raise CommandError(str(error)) from error
        except ValidationError as error:
            raise CommandError(f"This version cannot read that trace: {error}") from error
        for after, recording in turns.items():
            self.stdout.write(_compared(after, recording.then, played[after]))
            if export:
                self._write(export, as_test(recording, played[after]))
        changed = sum(turns[after].then != played[after].now for after in turns)
        self.stdout.write(f"{len(turns)} replayed, {changed} changed.")

    def _write(self, path: Path, source: str) -> None:
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(source)
        except OSError as error:
            raise CommandError(f"Cannot write {path}: {error.strerror}.") from error
        self.stderr.write(
            f"Wrote {path}. It holds the answer and the rubric: read it before you share it.", str
        )


def _chosen(turns: dict[int, Recording], seq: int | None, *, exporting: bool) -> dict[int, Recording]:
    if seq is not None:
        if seq not in turns:
            raise CommandError(
                f"No model turn is on record after event {seq}. Choose from: {', '.join(map(str, turns))}."
            )
        turns = {seq: turns[seq]}
    if not exporting:
        return turns
    for after, recording in turns.items():
        if recording.then.anomalies:
            return {after: recording}
    raise CommandError("Nothing to export: no model turn here has an anomaly.")


def _compared(seq: int, then: TurnResult, replayed: Replayed) -> str:
    same = then == replayed.now
    lines = [f"After event {seq}: {'same' if same else 'CHANGED'}"]
    for label, result in (("then", then), ("now", replayed.now)):
        lines.append(f"  {label:4}  {_summary(result)}")
        if label == "now" or then.sentences != replayed.now.sentences:
            lines += [f"          {verdict}: {sentence!r}" for verdict, sentence in result.sentences]
    if replayed.ran_out:
        lines.append("  Today's code wanted more than was recorded; the last cut_short is only that.")
    return "\n".join(lines)


def _summary(result: TurnResult) -> str:
    facts = {
        "parser": result.parser,
        "tools": [ascii(name)[1:-1] for name in result.tools],  # a model's text must not drive the terminal
        "anomalies": result.anomalies,
        "fell back": [result.fallback] if result.fallback else [],
    }
    listed = [f"{name}: {', '.join(values)}" for name, values in facts.items() if values]
    return "; ".join([f"{result.move} by {result.by} ({result.assessment})", *listed])
