"""Train the networks that read tokens: the alignment of two sentences, and those that read one alone."""

import random
from collections.abc import Iterator, Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from agents.encoder.protocol import DIMENSIONS
from agents.judge.alignment import align, read_alone
from agents.judge.network import Array
from agents.judge.statements import Tokens, stacked, tokens_of
from questions.bundled.files import bundled_rubrics
from training.fitting import SEED, Weights, cross_entropy, descend, layers
from training.models import encoder
from training.pairs import pairs_of, sentences_of

EMBEDDED, HIDDEN = 96, 64  # widths
LENGTHS = (18, 24, 36)  # tokens: a batch is padded to one of these, since each shape is compiled anew
BATCH = 64
_DROPPED = 0.1  # of the inputs, so that it learns to compare and not only to remember


def train_alignment(epochs: float = 3) -> Weights:
    dice = random.Random(SEED)
    rubrics = {key: rubric for key, rubric in bundled_rubrics().items() if rubric.traps}
    false = {text: label for rubric in rubrics.values() for text, label in sentences_of(rubric).items()}
    encoder().read_ahead(list(false))
    tokens = {text: tokens_of(text, encoder().read([text])[0]) for text in false}
    pairs = [
        pair
        for (slug, language), rubric in rubrics.items()
        for pair in pairs_of(rubric, rubrics[slug, "en" if language == "zh" else "zh"], encoder(), dice)
    ]
    rows = [((tokens[said], tokens[line]), np.isin(range(3), labels)) for said, line, labels in pairs]
    shapes = {"align.embed": (DIMENSIONS + 1, EMBEDDED), "align.attend": (EMBEDDED, 32)}
    for side in ("align.said", "align.line"):
        shapes |= {
            f"{side}.compare": (2 * EMBEDDED + 12, HIDDEN),
            f"{side}.own": (EMBEDDED, HIDDEN),
            **_near(side),
        }
    shapes |= {"align.hidden": (4 * HIDDEN + 1, HIDDEN), "align.out": (HIDDEN, 3)}

    def loss(weights: Weights, batch: Any) -> Array:
        (said, line), allowed = _noisy(batch)
        chances = jax.nn.log_softmax(align(weights, said, line, jnp).logits)
        return -jax.nn.logsumexp(chances, axis=-1, where=allowed).mean()

    start = layers(shapes) | {"align.links": np.array([1, 0.2, 0.2, 0.2], np.float32)}
    aligned = descend(start, loss, _batches(rows), int(epochs * len(rows) / BATCH), 2e-3, 0.05)
    labels = np.array([[each] for each in false.values()], np.float32)
    return aligned | train_reader("false", list(tokens.values()), labels, epochs=4)


def train_reader(name: str, texts: Sequence[Tokens], labels: Array, epochs: float) -> Weights:
    """`labels` has a row for each text, and a column for each thing that may be true of it."""
    shapes = {
        f"{name}.embed": (DIMENSIONS + 1, HIDDEN),
        **_near(name),
        f"{name}.out": (2 * HIDDEN, labels.shape[1]),
    }

    def loss(weights: Weights, batch: Any) -> Array:
        (said,), truth = _noisy(batch)
        return cross_entropy(read_alone(weights, name, said, jnp), truth).mean()

    rows = [((text,), label) for text, label in zip(texts, labels, strict=True)]
    return descend(layers(shapes), loss, _batches(rows), int(epochs * len(rows) / BATCH), 2e-3, 0.1)


def _near(name: str) -> dict[str, tuple[int, int]]:
    return {f"{name}.near{step}": (3 * HIDDEN, HIDDEN) for step in (1, 3)}


def _batches(rows: Sequence[tuple[tuple[Tokens, ...], Array]]) -> Iterator[Any]:
    dice, waiting = np.random.default_rng(SEED), dict[int, list[Any]]()
    while True:
        for at in dice.permutation(len(rows)):
            longest = max(len(text.keys) for text in rows[at][0])
            length = next((each for each in LENGTHS if each >= longest), LENGTHS[-1])
            waiting.setdefault(length, []).append(rows[at])
            if len(waiting[length]) == BATCH:
                texts, labels = zip(*waiting.pop(length), strict=True)
                kept = dice.random((BATCH, 1, DIMENSIONS), np.float32) > _DROPPED
                yield [stacked(side, length) for side in zip(*texts, strict=True)], np.array(labels), kept


def _noisy(batch: Any) -> tuple[list[Tokens], Array]:
    texts, labels, kept = batch
    return [text._replace(vectors=text.vectors * kept) for text in texts], labels
