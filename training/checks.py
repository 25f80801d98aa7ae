"""Train the head that reads a typed reply to a check question."""

import zlib

import numpy as np

from agents.judge.checks import pairs_for, reply_signs
from agents.judge.falsehoods import Falsehood, falsehoods
from training.examples import DATA, FOLDS, rows
from training.fitting import Weights, cross_entropy, fit_head
from training.models import encoder, entailer
from training.surveys import entail_all


def check_replies() -> list[tuple[Falsehood, str, str, int]]:
    """The trap, which option was meant ("right", "wrong" or "unclear"), the reply, and its fold."""
    return [
        (falsehoods(rubric)[trap], meant, reply, zlib.crc32(rubric.slug.encode()) % FOLDS)
        for rubric, trap, (meant,), reply in rows(DATA / "checks.txt")
        if trap
    ]


def train_checks(aligned: Weights) -> list[Weights]:
    """With the entailment model and without it, since an installation may lack it."""
    entail_all(pair for trap, _, reply, _ in check_replies() for pair in pairs_for(reply, trap))
    replies, models = check_replies() * 2, [each for each in (entailer(), None) for _ in check_replies()]
    signs = np.array(
        [
            reply_signs(reply, trap, encoder(), model, aligned)
            for (trap, _, reply, _), model in zip(replies, models, strict=True)
        ]
    )
    truth = np.array([(meant == "right", meant == "wrong") for _, meant, _, _ in replies], np.float32)
    return fit_head(
        "reply",
        signs,
        lambda odds: cross_entropy(odds, truth).mean(axis=1),
        np.ones(len(replies)),
        np.array([fold for *_, fold in replies]),
        real=np.ones(truth.shape, bool),
    )
