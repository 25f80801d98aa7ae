"""A model drafts what people get wrong about a question: wrong versions of its key points, and traps."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import BaseModel, StringConstraints

from agents.authoring.drafter import SECONDS
from agents.llm.calls import Caller
from agents.prompts import LANGUAGE_NAMES
from agents.rubric import KeyPoint, Language, Trap
from agents.text.cleaning import quoted

FEWEST_CALLS = 3  # of two traps each. One call for all would pass the limit on a reply's length

_Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class _Trap(BaseModel):
    text: _Text
    fact: _Text
    why: str = ""
    check: _Text
    right: _Text
    wrong: _Text
    weight: int = 2


class _Mistakes(BaseModel, str_strip_whitespace=True):
    wrong: list[str] = []
    near: str = ""
    traps: list[_Trap]


async def draft_traps(
    caller: Caller, question: str, points: Sequence[KeyPoint], language: Language
) -> tuple[tuple[KeyPoint, ...], tuple[Trap, ...]]:
    """The points with their wrong versions, and the traps. If the model fails, as far as it got."""
    drafted, traps = {point.id: point for point in points}, dict[str, _Trap]()
    for call in range(max(len(points), FEWEST_CALLS) if points else 0):
        point = points[call % len(points)]
        briefing = [f"Write in {LANGUAGE_NAMES[language]}.", f"Question: {quoted(question)}"]
        briefing += [f"Key point: {quoted(point.text)}", *(f"Listed trap: {quoted(text)}" for text in traps)]
        if (found := await caller.ask("\n".join(briefing), _Mistakes, SECONDS)) is None:
            break
        drafted[point.id] = replace(
            point, wrong=tuple(filter(None, found.wrong)), near=(found.near,) * bool(found.near)
        )
        traps |= {
            each.text: each for each in found.traps if each.right.rstrip(".。") != each.wrong.rstrip(".。")
        }
    return tuple(drafted.values()), tuple(
        Trap(id=f"trap-{number}", weight=min(max(each.weight, 1), 3), **each.model_dump(exclude={"weight"}))
        for number, each in enumerate(traps.values(), 1)
    )
