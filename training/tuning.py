"""Tune the networks that learned from the bank's tidy sentences on the statements of whole answers."""

import random
from collections.abc import Iterator, Sequence

import numpy as np

from agents.judge.alignment import DENIES, NEITHER, SAYS, align
from agents.judge.falsehoods import falsehoods
from agents.judge.statements import Tokens, stacked, statements_of
from agents.judge.survey import share
from agents.matching.passages import spans_to_read
from training.alignment import RATE, Row, bank_rows, pair_row, tokens, train_alignment, train_reader
from training.examples import FOLDS, Labelled
from training.fitting import SEED, Weights
from training.models import encoder

_SAME_CLAIM = (
    1.2  # cosine and cover together, from which a false statement is taken to be a written falsehood
)


def tune_on_answers(weights: Weights, examples: Sequence[Labelled]) -> list[Weights]:
    """For each fold without its answers, and last with them all. Bank rows keep it from forgetting."""
    spans = [spans_to_read(each.answer, each.rubric) for each in examples]
    encoder().read_ahead(
        [each.answer[slice(*span)] for each, own in zip(examples, spans, strict=True) for span in own]
    )
    said = [
        (each, statement.tokens, each.is_false(statement.span))
        for each, own in zip(examples, spans, strict=True)
        for statement in statements_of(each.answer, own, encoder())
    ]
    pairs = [(each.fold, row) for each, text, false in said for row in _pairs(weights, each, text, false)]
    sentences = [(each.fold, ((text,), np.array([false], np.float32))) for each, text, false in said]

    def mixed(rows: Sequence[tuple[int, Row]], bank: Sequence[Row], without: int, ratio: float) -> list[Row]:
        kept = [row for fold, row in rows if fold != without]
        return kept + random.Random(SEED).sample(bank, min(int(ratio * len(kept)), len(bank)))

    return [
        train_alignment(weights, mixed(pairs, bank_rows()[0], fold, 0.5), 1, RATE / 3)
        | train_reader("false", mixed(sentences, bank_rows()[1], fold, 1), 2, weights, RATE / 3)
        for fold in range(FOLDS + 1)
    ]


def _pairs(weights: Weights, example: Labelled, said: Tokens, false: bool) -> Iterator[Row]:
    """The label says only whether it is false, so the falsehood is taken to be the likest."""
    wordings = [(text, each.fact) for each in falsehoods(example.rubric).values() for text in each.false]
    if not wordings:
        return
    lines = stacked([tokens(text) for text, _ in wordings])
    met = align(weights, stacked([said]), lines)
    likeness = met.cosine + share(met.found, lines.weight)
    (text, fact), *others = (wordings[at] for at in np.argsort(-likeness)[:2])
    if not false:
        yield from (pair_row(said, each, (NEITHER, DENIES)) for each, _ in ((text, fact), *others))
        yield pair_row(said, fact, (SAYS, NEITHER))
    elif likeness.max() >= _SAME_CLAIM:
        yield from [pair_row(said, text, (SAYS,)), pair_row(said, fact, (DENIES,))] * 2
