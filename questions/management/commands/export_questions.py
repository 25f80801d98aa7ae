from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from questions.bundled.loading import load_bank
from questions.models import Question, Topic
from questions.transfer.exporters import FORMATS, export


class Command(BaseCommand):
    help = "Write the question bank to a file. Its extension chooses the format; .txt is for Anki."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file")
        parser.add_argument("--topic", metavar="SLUG")
        parser.add_argument("--status", choices=Question.Status.values)

    def handle(self, *args: Any, **options: Any) -> None:
        path = Path(options["file"])
        kind = path.suffix.lower().removeprefix(".").replace("yml", "yaml")
        if kind not in FORMATS:
            raise CommandError(f"End the file's name with one of: .{', .'.join(FORMATS)}")
        if not Topic.objects.exists():  # the server has never started
            load_bank()
        questions = Question.objects.all()
        if topic := options["topic"]:
            if not Topic.objects.filter(slug=topic).exists():
                raise CommandError(f"There is no topic {topic}.")
            questions = questions.filter(topic__slug=topic)
        if options["status"]:
            questions = questions.filter(status=options["status"])
        try:
            path.write_bytes(export(questions, kind))
        except OSError as error:
            raise CommandError(f"Cannot write {path}: {error.strerror}.") from error
        self.stdout.write(f"Questions written to {path}: {questions.count()}.")
