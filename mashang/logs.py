"""Where log lines go and what they look like."""

import logging
import socket
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from concurrent_log_handler import ConcurrentRotatingFileHandler
from pythonjsonlogger.json import JsonFormatter

from interviews.runtime.logs import current_interview
from mashang import environment
from mashang.errors import SetupError
from services.chat_model import stored_key

OLD_FILES = 5  # kept beside each log
SHORTEST_SECRET = 8  # characters: anything shorter is a local server's placeholder, and may be a common word
# Only these of a record's extras are written. Django and the queue attach whole requests and jobs.
FIELDS = ("method", "route", "status", "task", "attempt", "outcome", "ms")
LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")


def configuration(home: Path, secrets: Sequence[str]) -> dict[str, Any]:
    """The LOGGING setting."""
    level = _choice("MASHANG_LOG_LEVEL", "INFO", LEVELS)
    console = _choice("MASHANG_LOG_FORMAT", "plain", ("plain", "json"))
    rotated = {"()": shared_file, "most_bytes": environment.number("MASHANG_LOG_MEGABYTES", 20) * 2**20}
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"plain": {"()": Plain, "secrets": secrets}, "json": {"()": Json, "secrets": secrets}},
        "handlers": {
            # A person at a terminal wants only trouble; a log collector wants it all.
            "stderr": {
                "class": "logging.StreamHandler",
                "formatter": console,
                "level": level if console == "json" else "WARNING",
            },
            "file": {**rotated, "path": home / "mashang.log", "formatter": "json", "level": level},
            "alerts": {**rotated, "path": home / "alerts.log", "formatter": "plain"},
        },
        # Libraries stay at WARNING: below it they print addresses, headers and prompts.
        "root": {"handlers": ["stderr", "file"], "level": "WARNING"},
        "loggers": {
            "django": {"level": "WARNING"},
            "django.request": {"level": "ERROR"},
            "mashang.alerts": {"handlers": ["alerts"]},
            **{
                name: {"level": min(level, "WARNING", key=LEVELS.index)}
                for name in (
                    "mashang",
                    "interviews",
                    "candidates",
                    "questions",
                    "services",
                    "agents",
                    "sandbox",
                )
            },
        },
    }


def _choice(name: str, default: str, choices: Sequence[str]) -> str:
    value = environment.text(name, default)
    for choice in choices:
        if choice.lower() == value.lower():
            return choice
    raise SetupError(f"{name} is {value!r}. Set it to one of {', '.join(choices)}, or unset it.")


class Plain(logging.Formatter):
    def __init__(self, secrets: Sequence[str] = ()) -> None:
        super().__init__("{asctime} {levelname} {name}: {message}", style="{")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        """Later lines are indented, so that quoted text cannot pass for a record or drive the terminal."""
        lines = _without(self._secrets, super().format(record)).split("\n")
        return "\n  ".join(line if line.isprintable() else repr(line)[1:-1] for line in lines)


class Json(JsonFormatter):
    def __init__(self, secrets: Sequence[str] = ()) -> None:
        super().__init__()
        self._secrets, self._host = secrets, socket.gethostname()

    def add_fields(
        self, log_data: dict[str, Any], record: logging.LogRecord, message_dict: dict[str, Any]
    ) -> None:
        log_data.update(
            time=datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            level=record.levelname,
            logger=record.name,
            message=_without(self._secrets, record.getMessage()),
            interview=current_interview.get() or None,
            host=self._host,
            pid=record.process,
        )
        log_data.update({name: getattr(record, name) for name in FIELDS if hasattr(record, name)})
        if traceback := message_dict.get("exc_info"):
            log_data["traceback"] = _without(self._secrets, str(traceback))


def _without(secrets: Sequence[str], text: str) -> str:
    for secret in (*secrets, stored_key()):
        if len(secret) >= SHORTEST_SECRET:
            text = text.replace(secret, "[secret]")
    return text


def shared_file(path: Path, most_bytes: int) -> logging.Handler:
    """Rotated, and safe for several processes to write."""
    return ConcurrentRotatingFileHandler(
        path,
        maxBytes=most_bytes,
        backupCount=OLD_FILES,
        encoding="utf-8",
        unicode_error_policy="replace",
        chmod=0o600,
    )
