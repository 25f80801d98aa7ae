"""A closed question in a few words. Made beside its grading, never in a turn."""

from collections.abc import Sequence

from pydantic import BaseModel, Field

from agents.llm.calls import Caller
from agents.llm.window import Remark, compact, render
from agents.rules.notebook import QuestionNotes
from agents.text.cleaning import shorten

LONGEST_SUMMARY = 110  # characters
TOKENS_READ = 1500


class Summary(BaseModel):
    summary: str = Field(min_length=1)


def plain_summary(question: QuestionNotes) -> str:
    return shorten(f"{question.slug}: {'skipped' if question.skipped else question.outcome}", LONGEST_SUMMARY)


async def summarise(caller: Caller, remarks: Sequence[Remark]) -> str:
    """Empty if the model fails; the plain summary then stands."""
    reply = await caller.ask(render(compact(remarks, TOKENS_READ)), Summary)
    return shorten(" ".join(reply.summary.split()), LONGEST_SUMMARY) if reply else ""
