from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from agents.text.cleaning import shorten
from agents.tools.tool import Arguments, NotBoolean, Tool

RESULTS = 3  # as many as fit one observation
LONGEST_TEXT = 110  # characters


class BankQuery(Arguments):
    query: str = Field("", max_length=200, description="what it should be about")
    topic: str = Field("", max_length=80)
    level: Annotated[int, Field(ge=1, le=5), NotBoolean] | None = None
    tag: str = Field("", max_length=80, description="a technology, or a company style such as style-startup")


@dataclass(frozen=True)
class Listing:
    """A question without its rubric."""

    slug: str
    topic: str
    level: int
    text: str


def search_bank(
    search: Callable[[BankQuery, int], Awaitable[Sequence[Listing]]],
    results: int = RESULTS,
    longest_text: int = LONGEST_TEXT,
) -> Tool[BankQuery]:
    async def run(query: BankQuery) -> str:
        found = await search(query, results)
        lines = [
            f"{each.slug} ({each.topic}, level {each.level}): {shorten(each.text, longest_text)}"
            for each in found
        ]
        return "\n".join(lines) or "No question fits. Try fewer filters."

    return Tool(
        "search_bank", "Find interview questions. Each line starts with a question's id.", BankQuery, run
    )
