"""The word lists in data/: grammar words, synonyms and rivals, in English and Chinese."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

import snowballstemmer  # type: ignore[import-untyped]
import yaml

_DATA = files("agents.text") / "data"
# Classes whose words are matched in any inflection; the others only as written.
_INFLECTED = {"light", "removal", "doubt", "whole", "refutation"}


@dataclass(frozen=True)
class Concept:
    name: str
    family: str  # shared with its rivals
    denied: bool = False  # "immutable" is "change", denied
    loose: bool = False  # its rivals are other things of its kind, not its opposites


@lru_cache(maxsize=50_000)
def stem(phrase: str) -> str:
    if not phrase.isascii():
        return phrase
    if "_" in phrase:
        return "_".join(map(stem, phrase.split("_")))
    # A stemmer keeps state, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(phrase))


@lru_cache(maxsize=50_000)
def roles(phrase: str) -> frozenset[str]:
    """The classes of grammar.yaml that a lower-case word or phrase is in."""
    return frozenset(
        role
        for role, words in _grammar().items()
        if (stem(phrase) if role in _INFLECTED else phrase) in words
    )


def concept(phrase: str) -> Concept | None:
    known = _concepts()
    return known.get(phrase) or known.get(stem(phrase))


def is_known(phrase: str) -> bool:
    listed = _listed()  # most runs of words are in no list, and need not fill the cache of `roles`
    if phrase not in listed and stem(phrase) not in listed:
        return False
    return bool(roles(phrase) - {"yes", "no"} or concept(phrase))


@cache
def _listed() -> frozenset[str]:
    return frozenset(_concepts()).union(*_grammar().values())


@cache
def _grammar() -> dict[str, frozenset[str]]:
    lists = yaml.safe_load((_DATA / "grammar.yaml").read_text(encoding="utf-8"))
    return {
        role: frozenset(stem(word) if role in _INFLECTED else word for word in words.split())
        for role, words in lists.items()
    }


@cache
def _concepts() -> dict[str, Concept]:
    written: dict[str, Concept] = {}
    for line in (_DATA / "concepts.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            groups = [group.split() for group in re.split(r" [|/] ", line)]
            for group in groups:
                for word in group:
                    written[word.lstrip("!")] = Concept(group[0], groups[0][0], word[0] == "!", " / " in line)
    # Where two words share a stem, each keeps its own meaning and the earlier takes the other inflections.
    return {stem(word): meaning for word, meaning in reversed(written.items())} | written
