"""Train the head that says how likely a score is to be within a point of its label."""

from collections.abc import Sequence

import numpy as np

from agents.grading.confidence import confidence_signs
from agents.grading.formula import score_of
from agents.grading.grade import Grade
from training.examples import Labelled
from training.fitting import Weights, cross_entropy, fit_head


def train_confidence(graded: Sequence[tuple[Labelled, Grade]]) -> list[Weights]:
    """Each grade is from heads that had not seen its question."""
    signs = np.array([confidence_signs(each.rubric, grade) for each, grade in graded])
    near = np.array(
        [abs(score_of(grade.share or 0) - score_of(each.share or 0)) <= 1.001 for each, grade in graded]
    )
    importance = np.array(
        [1 if each.source in ("answers", "terse", "stories") else 0.5 for each, _ in graded]
    )
    folds = np.array([each.fold for each, _ in graded])
    return fit_head(
        "confidence",
        signs,
        lambda odds: cross_entropy(odds, near.astype(np.float32)),
        importance,
        folds,
        penalty=5e-4,
    )
