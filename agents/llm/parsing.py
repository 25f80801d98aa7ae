"""Find the JSON object in a model's reply, in steps from strict to forgiving."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

import json_repair
from pydantic import BaseModel, ValidationError

from agents.text.cleaning import clean_json

M = TypeVar("M", bound=BaseModel)
ParseStep = Literal["plain", "fenced", "embedded", "repaired", "repair_call"]

_FENCE = re.compile(r"```(?:json)?\s*", re.I)
MOST_BRACES_TRIED = 20  # bounds the work on a reply full of them


@dataclass(frozen=True)
class Parsed(Generic[M]):
    value: M
    step: ParseStep
    rest: str  # what follows the object


def without_thinking(text: str) -> str:
    """Some servers leave the reasoning in the text, at times with only its closing tag."""
    text = text.rpartition("</think>")[2]
    return text.partition("<think>")[0].lstrip()


def parse(text: str, shape: type[M], *, finished: bool = True) -> Parsed[M] | None:
    """While the reply is not `finished`, only an object at its very start counts: prose may be reasoning."""
    for value, step, rest in _candidates(without_thinking(text), finished):
        try:
            # An escape in the reply can spell NUL or half a surrogate pair.
            return Parsed(shape.model_validate(clean_json(value)), step, rest)
        except (ValidationError, RecursionError):
            continue
    return None


def _candidates(text: str, finished: bool) -> Iterator[tuple[object, ParseStep, str]]:
    fence = _FENCE.match(text)
    opening = fence.end() if fence else 0
    starts = [match.start() for match in re.finditer(r"\{", text)][:MOST_BRACES_TRIED]
    starts = [start for start in starts if finished or start == opening]
    for start in starts:
        try:
            value, end = json.JSONDecoder().raw_decode(text, start)
        except (ValueError, RecursionError):
            continue
        yield value, "embedded" if start != opening else "fenced" if fence else "plain", text[end:]
    for start in starts[:1]:
        # A broken object ends with the line that closes it. If none does, with its own line or the reply.
        closed = re.compile(r"\}[ \t]*\n").search(text, start)
        ends = [closed.end()] if closed else [text.find("\n", start) % (len(text) + 1), len(text)] * finished
        for end in ends:
            try:
                yield json_repair.loads(text[start:end]), "repaired", text[end:]
            except (ValueError, RecursionError):
                continue
