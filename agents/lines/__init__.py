"""The set wording of the interviewer and the report, in YAML files that end in their language."""

import re
from functools import cache
from importlib.resources import files

import yaml

from agents.rubric import Language

LONGEST_ECHO = {"en": 110, "zh": 50}  # characters of the candidate's words worth saying back
_HAN = "[\u4e00-\u9fff]"
_SPACE_IN_CHINESE = re.compile(f"(?<={_HAN}) (?={_HAN})")


@cache
def catalogue(language: Language) -> dict[str, str | list[str]]:
    lines: dict[str, str | list[str]] = {}
    for file in files(__name__).iterdir():
        if file.name.split(".")[-2:] == [language, "yaml"]:
            lines |= yaml.safe_load(file.read_bytes())
    return lines


def line(language: Language, key: str, variant: int = 0, /, **values: object) -> str:
    """`variant` steps through a line's wordings, so that the interviewer does not sound like a form."""
    wordings = catalogue(language)[key]
    wording = wordings if isinstance(wordings, str) else wordings[variant % len(wordings)]
    text = wording.format(**values)
    # A Chinese line leaves room for a Latin term, which a Chinese one does not need.
    return _SPACE_IN_CHINESE.sub("", text) if language == "zh" and "term" in values else text


def join(language: Language, *sentences: str) -> str:
    return ("" if language == "zh" else " ").join(filter(None, sentences))


def echo(language: Language, quote: str) -> str:
    """A candidate's words, cut short. Between “ and ”, the room shows them as typed."""
    words = " ".join(quote.split()).strip(" .,;:!?。，；：！？、")
    limit = LONGEST_ECHO[language]
    if len(words) > limit:
        cut = max(words.rfind(mark, limit // 2, limit) for mark in (", ", "，", "；", "; "))
        cut = cut if cut > 0 else words.rfind(" ", limit // 2, limit)
        words = words[: cut if cut > 0 else limit] + "…"
    return words
