import os
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from agents.judge.judge import Judge
from agents.matching.matcher import Matcher
from agents.rubric import LANGUAGES
from questions.bundled.loading import load_bank
from questions.embedding import embed_batch, progress
from questions.models import Question
from services.encoder import current_encoder, fetch_encoder

REPORT_EVERY = 100  # rubrics


class Command(BaseCommand):
    help = "Embed the published questions that lack a vector from the current encoder. Safe to interrupt."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--rubrics", action="store_true", help="their rubrics too, ahead of a crowd")

    def handle(self, *args: Any, **options: Any) -> None:
        fetch_encoder(self.stderr.write)
        load_bank()
        encoder = current_encoder()
        done, total = progress(encoder)
        while count := embed_batch(encoder):
            done += count
            self.stderr.write(f"Embedded {done} of {total}", str)
        self.stdout.write("{} of {} texts are embedded with {}.".format(*progress(encoder), encoder.name))
        if options["rubrics"]:
            self._persist_rubrics(Judge(Matcher(encoder)))

    def _persist_rubrics(self, judge: Judge) -> None:
        published = Question.objects.filter(status=Question.Status.PUBLISHED)
        versions = [
            each.current for each in published.select_related("current__question__topic") if each.current
        ]
        rubrics = [
            version.rubric(language)
            for version in versions
            for language in LANGUAGES
            if language in version.languages
        ]
        pool = ThreadPoolExecutor(os.cpu_count())
        try:
            for done, _ in enumerate(pool.map(judge.persist, rubrics), 1):
                if done % REPORT_EVERY == 0:
                    self.stderr.write(f"Embedded {done} of {len(rubrics)} rubrics", str)
        finally:
            pool.shutdown(cancel_futures=True)
        self.stdout.write(f"{len(rubrics)} rubrics are embedded.")
