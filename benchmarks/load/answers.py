"""Answers that are about the question, in sentences that the server has never encoded."""

import itertools
import random
from functools import cache

from agents.text.sentences import split
from questions.bundled.files import BUNDLED, read_yaml

SENTENCES = 4
TRACKS = ("backend", "backend-java", "backend-go", "backend-python", "frontend", "devops", "data-ml")
LEVELS = ("junior", "mid", "senior")
_OPENERS = {"en": "In case {}, ", "zh": "在场景 {} 里，"}
_INTRODUCTIONS = {
    "en": "I have written software for {} months. Lately I work on an order service. I like debugging.",
    "zh": "我写了 {} 个月的程序。最近在做订单服务。我喜欢排查问题。",
}
_numbers = itertools.count(100)


@cache
def bank() -> dict[tuple[str, str], list[str]]:
    """The sentences of the model answers, by language and by a question's slug or its topic."""
    found: dict[tuple[str, str], list[str]] = {}
    for file in (BUNDLED / "bank").iterdir():
        content = read_yaml(file.read_bytes())
        for question, language in itertools.product(content["questions"], _OPENERS):
            sentences = split(question[language]["model_answer"])
            found[language, question["slug"]] = sentences
            found.setdefault((language, content["topic"]), []).extend(sentences)
    return found


def answer(chance: random.Random, language: str, asked: dict[str, str], sentences: int = SENTENCES) -> str:
    """From one to all of the sentences are right; the rest are about other questions of the topic."""
    if "question" not in asked:
        return _INTRODUCTIONS[language].format(next(_numbers))
    right = bank()[language, asked["question"]]
    said = chance.sample(right, min(chance.randint(1, SENTENCES), len(right)))
    said += chance.choices(bank()[language, asked["topic"]], k=sentences - len(said))
    return " ".join(_OPENERS[language].format(next(_numbers)) + sentence for sentence in said)
