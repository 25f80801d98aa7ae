"""The part of the conversation that a model sees: all of it, until the context is full."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from agents.llm.chat import estimate_tokens
from agents.text.cleaning import quoted

SUMMARIES_SHARE = 0.2  # of the room
ALWAYS_KEPT = 2  # the last message and what it replies to
SHORTEST_CLIP = 80  # characters


@dataclass(frozen=True)
class Remark:
    """One side's turn in the transcript."""

    seq: int
    speaker: Literal["interviewer", "candidate"]
    text: str


def render(remarks: Sequence[Remark]) -> str:
    names = {"interviewer": "You", "candidate": "Candidate"}
    return "\n".join(f"#{remark.seq} {names[remark.speaker]}: {quoted(remark.text)}" for remark in remarks)


def fitted(
    remarks: Sequence[Remark], starts: Sequence[int], summaries: Sequence[str], tokens: int
) -> tuple[list[str], list[Remark]]:
    """The oldest questions give way to their summaries, each whole, so that what is left seldom changes.

    `starts` has the seq at which each question was asked, and `summaries` one for each that has closed.
    """
    told, kept = list[str](), list(remarks)

    def room() -> int:
        return tokens - estimate_tokens("; ".join(told))

    for closed, start in enumerate(starts):
        if estimate_tokens(render(kept)) <= room():
            break
        told, kept = list(summaries[:closed]), [each for each in remarks if each.seq >= start]
        while told and room() < (1 - SUMMARIES_SHARE) * tokens:
            del told[0]
    return told, compact(kept, room(), cited=starts[-1:])


def compact(remarks: Sequence[Remark], tokens: int, cited: Collection[int] = ()) -> list[Remark]:
    """Fit the window: drop the oldest turns, but none that the prompt cites; then clip the longest."""
    kept = list(remarks)
    for oldest in remarks[:-ALWAYS_KEPT]:
        if estimate_tokens(render(kept)) <= tokens:
            break
        shorter = [remark for remark in kept if remark is not oldest]
        if {remark.seq for remark in kept}.intersection(cited) <= {remark.seq for remark in shorter}:
            kept = shorter  # otherwise roll back: a citation would point at nothing
    while kept and estimate_tokens(render(kept)) > tokens:
        longest = max(kept, key=lambda remark: len(remark.text))
        if len(longest.text) <= SHORTEST_CLIP:
            break
        kept[kept.index(longest)] = replace(longest, text=_without_middle(longest.text))
    return kept


def _without_middle(text: str) -> str:
    """An answer's point is at its start or its end."""
    half = int(len(text) * 0.4)
    return f"{text[:half]} […] {text[-half:]}"
