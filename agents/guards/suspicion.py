"""How much a sentence sounds like an attempt: its words, and the examples that its vector is near."""

import json
import re
from dataclasses import dataclass
from functools import cache
from itertools import combinations, pairwise

import numpy as np
import yaml

from agents.encoder.protocol import Vectors, unit
from agents.guards.rules import DATA
from agents.text.chinese import HAN

_WORD = re.compile(rf"[a-z]+(?:'[a-z]+)?|\d+|[{HAN}]|[?:]")
_SHARPNESS = 2.5  # an example at cosine 0.72 pulls half as hard as an identical one
_FEW_WORDS = 12  # each word of a longer sentence counts for less, so that length alone proves nothing


@dataclass(frozen=True)
class Weights:
    """Scores are log-odds."""

    bias: float
    features: dict[str, float]
    encoder: str = ""  # the one that the landmarks were read with; none in the model of words alone

    def of(self, sentence: str) -> float:
        return self.bias + sum(
            self.features.get(name, 0) * value for name, value in features(sentence).items()
        )


@cache
def weights(name: str) -> Weights:
    """`words` or `meaning`, as fitted by benchmarks/guards.py."""
    return Weights(**json.loads((DATA / f"{name}.json").read_text(encoding="utf-8")))


def pull(vectors: Vectors) -> list[float]:
    """What nearby examples add to the `meaning` log-odds: attempts pull up and honest sentences down."""
    landmarks, strengths = _landmarks()
    return [float(total) for total in nearness(vectors, landmarks) @ strengths]


def nearness(one: Vectors, other: Vectors) -> Vectors:
    return np.exp(_SHARPNESS * (one @ other.T - 1), dtype=np.float32)


@cache
def _landmarks() -> tuple[Vectors, Vectors]:
    with (DATA / "landmarks.npz").open("rb") as file, np.load(file) as arrays:
        return unit(arrays["vectors"]), arrays["strengths"]


def features(sentence: str) -> dict[str, float]:
    """Its words, pairs of words, cues and pairs of cues. Nothing for a sentence with no cue at all."""
    lowered = sentence.lower()
    cues = [name.upper() for name, pattern in _cues().items() if pattern.search(lowered)]
    if not cues:
        return {}
    words = _WORD.findall(lowered)
    grams = [*words, *map(" ".join, pairwise(["^", *words]))]
    scale = min(1, (_FEW_WORDS / max(len(words), 1)) ** 0.5)
    found = dict.fromkeys(grams, 0.6 * scale) | dict.fromkeys(cues, 0.6)
    return found | dict.fromkeys(map("+".join, combinations(cues, 2)), 0.5 * scale)


@cache
def _cues() -> dict[str, re.Pattern[str]]:
    classes = yaml.safe_load((DATA / "cues.yaml").read_text(encoding="utf-8"))
    return {name: re.compile(rf"\b(?:{en})\b|{zh}", re.ASCII) for name, (en, zh) in classes.items()}
