"""What earlier interviews showed, as a model is told it."""

from collections.abc import Sequence
from dataclasses import dataclass

from agents.text.cleaning import shorten

LONGEST_PROFILE = 400  # characters in a prompt; the rest is there to recall with a tool
TOPICS_IN_PROMPT = 3
POINTS_RECALLED, LONGEST_POINT = 3, 120  # weak points at a time; characters of each


@dataclass(frozen=True)
class Standing:
    topic: str
    score: float  # 1-5
    answered: int


@dataclass(frozen=True)
class WeakPoint:
    topic: str
    text: str  # the bank's wording, never the candidate's
    believed: bool = False  # a misconception, not a point that was missed


def describe(standings: Sequence[Standing]) -> str:
    """The weakest first, since that is what is left when it is cut short."""
    ordered = sorted(standings, key=lambda each: each.score)
    return "; ".join(f"{each.topic} {each.score:.1f}/5 ({each.answered} answered)" for each in ordered)


def describe_points(points: Sequence[WeakPoint]) -> list[str]:
    how = {True: "wrongly believed", False: "missed"}
    return [f"{each.topic}, {how[each.believed]}: {shorten(each.text, LONGEST_POINT)}" for each in points]


def profile_line(standings: Sequence[Standing], points: Sequence[WeakPoint] = ()) -> str:
    """`points` come the most relevant first, and as many are told as fit whole."""
    line = describe(sorted(standings, key=lambda each: each.score)[:TOPICS_IN_PROMPT])[:LONGEST_PROFILE]
    for point in describe_points(points):
        if len(longer := f"{line}; {point}") <= LONGEST_PROFILE:
            line = longer
    return line
