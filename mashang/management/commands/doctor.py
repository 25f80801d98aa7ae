import asyncio
import logging
import sys
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand
from django.db import DatabaseError

from agents.tools.outside import plain
from mashang.doctor import CHECKS
from mashang.doctor.diagnosis import Diagnosis
from services import stored_connection
from services.chat_model import stored_key

logger = logging.getLogger(__name__)

LONGEST_LINE = 600  # characters
# In characters. Lower than for a model's replies: here a word blanked by mistake spoils no interview.
SHORTEST_BLANKED_KEY = 8


class Command(BaseCommand):
    help = "Say what works in this installation, and what to do about the rest. Changes nothing."

    def handle(self, *args: Any, **options: Any) -> None:
        with suppress(DatabaseError):  # the database's own check says what is wrong
            stored_connection.refresh()
        broken = asyncio.run(self._examine())
        self.stdout.write(f"Broken: {', '.join(broken)}." if broken else "Nothing is broken.")
        if broken:
            sys.exit(1)

    async def _examine(self) -> list[str]:
        broken = []
        for title, check in CHECKS.items():
            self.stdout.write(title, self.style.MIGRATE_HEADING)
            statuses = set()
            try:
                async for finding in check():
                    self._show(finding)
                    statuses.add(finding.status)
            except Exception as error:  # one check must not hide the others
                logger.exception("The check crashed")
                self._show(Diagnosis("broken", f"{type(error).__name__}: {error}"))
                statuses.add("broken")
            broken += [title] if "broken" in statuses else []
            self.stdout.write("")
        return broken

    def _show(self, finding: Diagnosis) -> None:
        styles = {"ok": self.style.SUCCESS, "note": self.style.WARNING, "broken": self.style.ERROR}
        label = styles.get(finding.status, str)(f"{finding.status:<7}")
        self.stdout.write(f"  {label}{_printable(finding.text)}")
        if finding.advice:
            self.stdout.write(f"{'':9}{finding.advice.replace('./run', settings.COMMAND)}")
        self.stdout.flush()


def _printable(text: str) -> str:
    """A finding quotes servers, which may echo the key or send terminal escapes."""
    for key in (settings.OPENAI_API_KEY, stored_key()):
        text = text.replace(key, "[key]") if len(key) >= SHORTEST_BLANKED_KEY else text
    return plain(text, LONGEST_LINE)
