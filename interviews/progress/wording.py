"""The words of memories, which hold none themselves: they come from the bank and from `agents/lines`."""

from collections.abc import Sequence
from typing import NamedTuple

from agents import lines
from agents.memory.findings import wordings
from agents.memory.memories import Remembered
from agents.rubric import Language
from questions.models import RubricVersion


class Words(NamedTuple):
    text: str  # the topic, the point to make, the wrong belief or the habit
    detail: str  # why it matters, what is true instead or what to do
    question: str = ""


def words_for(memories: Sequence[Remembered], language: Language) -> dict[str, Words]:
    """By key. A memory whose part is not in its rubric has none."""
    versions = RubricVersion.objects.select_related("question__topic").in_bulk(
        {each.version for each in memories if each.version}
    )
    found = {each.key: _words(each, versions.get(each.version), language) for each in memories}
    return {key: words for key, words in found.items() if words}


def _words(memory: Remembered, version: RubricVersion | None, language: Language) -> Words | None:
    if memory.kind == "habit":
        name, advice = (lines.line(language, f"habit.{memory.part}.{each}") for each in ("name", "advice"))
        return Words(name, advice[0].upper() + advice[1:])
    if version is None:
        return None
    rubric = version.rubric_in(language)
    if memory.kind == "topic":
        return Words(version.question.topic.name_in(language), "", rubric.text)
    details = {each.id: each.explanation for each in rubric.key_points}
    details |= {each.id: each.correction for each in rubric.misconceptions}
    details |= {each.id: each.fact for each in rubric.traps}
    if memory.part not in details:
        return None
    return Words(wordings(rubric)[memory.part], details[memory.part], rubric.text)
