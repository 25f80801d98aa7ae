"""The part of the conversation that a model sees: the open question word for word, the rest as summaries."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from agents.llm.chat import estimate_tokens
from agents.text.cleaning import quoted

MOST_TURNS = 20
SUMMARY_CAP = 240  # characters for all closed questions together, so that the prompt stops growing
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


def recent_summaries(summaries: Sequence[str]) -> list[str]:
    kept = list(summaries)
    while sum(map(len, kept)) > SUMMARY_CAP:
        del kept[0]
    return kept


def compact(remarks: Sequence[Remark], tokens: int, cited: Collection[int] = ()) -> list[Remark]:
    """Fit the window: drop the oldest turns, but none that the prompt cites; then clip the longest."""
    kept = list(remarks)
    for oldest in remarks[:-ALWAYS_KEPT]:
        if len(kept) <= MOST_TURNS and estimate_tokens(render(kept)) <= tokens:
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
