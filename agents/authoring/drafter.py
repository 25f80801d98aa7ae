"""A model drafts key points for a question that came with only an answer."""

from pydantic import BaseModel, Field

from agents.authoring.reference import MAX_POINTS
from agents.llm.calls import Caller
from agents.prompts import LANGUAGE_NAMES
from agents.rubric import KeyPoint, Language
from agents.text.cleaning import quoted, shorten

LONGEST_ANSWER = 6000  # characters shown to the model: an article's main points come early
SECONDS = 90  # nobody is waiting, and a rubric is several times as long as a turn


class _Point(BaseModel, str_strip_whitespace=True):
    text: str = Field(min_length=1)
    weight: int = 1
    also: list[str] = []
    explanation: str = ""
    probe: str = ""


class _Draft(BaseModel):
    points: list[_Point] = Field(min_length=1)


async def draft_points(
    caller: Caller, question: str, answer: str, language: Language
) -> tuple[KeyPoint, ...]:
    """None at all if the model fails."""
    briefing = (
        f"Write in {LANGUAGE_NAMES[language]}.\nQuestion: {quoted(question)}\n"
        f"Reference answer: {quoted(shorten(answer, LONGEST_ANSWER))}"
    )
    draft = await caller.ask(briefing, _Draft, SECONDS)
    return tuple(
        KeyPoint(
            id=f"point-{number}",
            text=point.text,
            weight=min(max(point.weight, 1), 3),
            also=tuple(filter(None, point.also)),
            explanation=point.explanation,
            probe=point.probe,
        )
        for number, point in enumerate(draft.points[:MAX_POINTS] if draft else (), 1)
    )
