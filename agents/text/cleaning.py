"""Text from outside, made safe to store and to send on."""

import json
import re
from collections.abc import Callable
from typing import Any

LONG_TEXT = 3000  # UTF-8 bytes, or about 500 English words: far more than a spoken answer
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


def clean(text: str) -> str:
    """Postgres refuses NUL, and UTF-8 cannot carry a lone surrogate. Everything else is kept."""
    return _LONE_SURROGATE.sub("\ufffd", text.replace("\x00", ""))


def from_form(text: str) -> str:
    """A browser counts a line break as one character against a box's limit, and then sends two."""
    return clean(text).replace("\r\n", "\n").strip()


def clean_json(value: Any) -> Any:
    """The same, all through a JSON value, keys included."""
    return map_text(value, clean)


def map_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {clean(str(key)): map_text(each, change) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [map_text(each, change) for each in value]
    return change(value) if isinstance(value, str) else value


def is_long(text: str) -> bool:
    """Whether reading it would keep others waiting."""
    return len(text.encode(errors="replace")) > LONG_TEXT


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: max(0, limit - 1)] + "…"


def quoted(text: str) -> str:
    """For a prompt: on one line and in quotes, so that nothing in it can pass for our own words."""
    return json.dumps(text, ensure_ascii=False)
