"""The inputs of the communication score, each counted and quoted."""

from collections.abc import Sequence
from typing import NamedTuple, get_args

from agents import lines
from agents.grading.formula import FULL_FOCUS
from agents.grading.grade import Evidence, Manner
from agents.reporting.report import Sign, SignName
from agents.reporting.wording import portion
from agents.rubric import Language

CLEAR_ORDER = 0.8  # of the pairs of points: one swap among four points is still easy to follow


class _Reading(NamedTuple):
    shown: bool
    evidence: Evidence


def read_signs(manners: Sequence[Manner], language: Language) -> list[Sign]:
    return [_sign(name, manners, language) for name in get_args(SignName)] if manners else []


def _sign(name: SignName, manners: Sequence[Manner], language: Language) -> Sign:
    key = f"report.sign.{name}"
    readings = [reading for manner in manners if (reading := _read(name, manner))]
    if not readings:
        return Sign(name=name, shown=0, answers=0, text=lines.line(language, f"{key}.unread"))
    shown = sum(reading.shown for reading in readings)
    usual = 2 * shown > len(readings)
    # A lapse of focus or order can be pointed at. A reason that was not given cannot, so show one that was.
    praise = usual or (shown > 0 and name in ("reason", "example"))
    return Sign(
        name=name,
        shown=shown,
        answers=len(readings),
        text=portion(language, key, shown, len(readings), "answers"),
        caption=lines.line(language, f"{key}.{'shown' if praise else 'lacking'}"),
        evidence=next(reading.evidence for reading in readings if reading.shown == praise),
        advice="" if usual else lines.line(language, f"{key}.advice"),
    )


def _read(name: SignName, manner: Manner) -> _Reading | None:
    if name == "focus":
        if manner.focus < FULL_FOCUS:
            return _Reading(False, manner.stray or manner.opening)
        return _Reading(True, manner.direct or manner.reason or manner.example or manner.opening)
    if name == "order":
        if manner.order is None:
            return None
        clear = manner.order >= CLEAR_ORDER
        return _Reading(clear, manner.opening if clear else manner.misplaced or manner.opening)
    found: Evidence | None = getattr(manner, name)
    return _Reading(found is not None, found or manner.opening)
