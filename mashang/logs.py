"""Where log lines go and what they look like."""

import fcntl
import logging
import os
import socket
from collections.abc import Sequence
from datetime import UTC, datetime
from io import TextIOWrapper
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import Any

from pythonjsonlogger.json import JsonFormatter

from interviews.logs import current_interview
from mashang import environment
from mashang.errors import SetupError

OLD_FILES = 5  # kept beside each log
SHORTEST_SECRET = 8  # characters: anything shorter is a local server's placeholder, and may be a common word
# Only these of a record's extras are written. Django and the queue attach whole requests and jobs.
FIELDS = ("method", "route", "status", "task", "attempt", "outcome", "ms")
LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")


def configuration(home: Path, secrets: Sequence[str]) -> dict[str, Any]:
    """The LOGGING setting."""
    level = _choice("MASHANG_LOG_LEVEL", "INFO", LEVELS)
    console = _choice("MASHANG_LOG_FORMAT", "plain", ("plain", "json"))
    rotated = {"()": SharedFileHandler, "most_bytes": environment.number("MASHANG_LOG_MEGABYTES", 20) * 2**20}
    hidden = [secret for secret in secrets if len(secret) >= SHORTEST_SECRET]
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"plain": {"()": Plain, "secrets": hidden}, "json": {"()": Json, "secrets": hidden}},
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
                for name in ("mashang", "interviews", "candidates", "questions", "agents", "sandbox")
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
    for secret in secrets:
        text = text.replace(secret, "[secret]")
    return text


class SharedFileHandler(RotatingFileHandler):
    """Rotation for several processes: each opens the file anew under a lock, so none has a stale one."""

    def __init__(self, path: Path, most_bytes: int) -> None:
        super().__init__(
            path, maxBytes=most_bytes, backupCount=OLD_FILES, encoding="utf-8", delay=True, errors="replace"
        )

    def emit(self, record: logging.LogRecord) -> None:
        try:
            line = self.format(record) + "\n"
            folder = os.open(Path(self.baseFilename).parent, os.O_RDONLY)
            try:
                fcntl.flock(folder, fcntl.LOCK_EX)  # of the folder, since the files change places
                with self._open() as file:
                    file.write(line)
                    full = file.tell() >= self.maxBytes
                if full:
                    self.doRollover()
            finally:
                os.close(folder)
        except Exception:  # noqa: BLE001 - a full disk must not fail whatever was being logged
            self.handleError(record)

    def _open(self) -> TextIOWrapper:
        descriptor = os.open(self.baseFilename, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
        return os.fdopen(descriptor, "a", encoding=self.encoding, errors=self.errors)
