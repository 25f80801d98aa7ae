"""Read bare values, given in the question's own order, as the statements that they stand for."""

import re

from agents.rubric import Rubric
from agents.text import sentences

_FEWEST = 3  # values: two could be anything
_ITEM_WORDS = 4  # kept of the first item, which follows the question's own opening
_VALUE = r"(?:[OΘ]\([^()]{1,20}\)|\d{1,9}(?:\.\d{1,9})?%?)"
_CHOICE = rf"{_VALUE}(?: ?(?:or|/|或者?) ?{_VALUE}){{0,2}}"
_RUN = re.compile(
    r"[^\d()]{0,24}?"  # "In order:"
    rf"(?P<values>{_CHOICE}(?:(?:,? and |,? then |[,，、;；和] ?| ){_CHOICE}){{2,11}})"
    r"(?:,? respectively)?[ .。!！…]*"
)


def spelt_out(rubric: Rubric, answer: str) -> tuple[str, str] | None:
    """The first sentence that is only a run of values, and the same with each value after its case."""
    if len(re.findall(r"\d+|[OΘ]\(", answer)) < _FEWEST:
        return None
    # A sentence each, so that one wrong value does not spoil its neighbours.
    form = "{}是 {}。" if rubric.language == "zh" else "The {} is {}."
    for sentence in sentences.split(answer):
        if run := _RUN.fullmatch(sentence):
            values, items = re.findall(_CHOICE, run["values"]), _items(rubric)
            if _FEWEST <= len(values) <= len(items):
                return sentence, " ".join(map(form.format, items, values))
    return None


def as_said(quote: str, before: str, said: str, meant: str, after: str) -> str:
    """A quote from `before + meant + after`, in the candidate's own words."""
    if quote in before or quote in after:
        return quote
    start = (before + meant + after).find(quote)
    return before[start:] + said + after[: max(start + len(quote) - len(before + meant), 0)]


def _items(rubric: Rubric) -> list[str]:
    """The longest list in the question. A list of figures is data to work on, and no list of cases."""
    if rubric.language == "zh":
        lists = [re.split("[、和]", part) for part in re.split("[，。？：；]", rubric.text) if "、" in part]
    else:
        lists = [re.split(r",? and |, ", part.rstrip("?.")) for part in sentences.split(rubric.text)]
    items = max(lists, key=len, default=[])
    if not items or any(re.search(r"\d", item) for item in items):
        return []
    items[0] = " ".join(items[0].split()[-_ITEM_WORDS:])
    return [re.sub(r"^(?:\w+ )?(?:an?|the) ", "", item) for item in items]
