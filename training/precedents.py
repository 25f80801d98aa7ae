"""Fit agents/grading/calibration.json: how precedents move a grade, and the confidence.

./run dev python -m training.precedents FOLDER    # holds saf.jsonl and zh_le.jsonl
"""

import math
import random
import sys
from collections import defaultdict
from dataclasses import dataclass, fields
from itertools import product
from pathlib import Path

import numpy as np

from agents.grading import precedents
from agents.grading.evaluator import from_matches
from agents.grading.grade import Exchange, Grade
from agents.grading.precedents import (
    NEAR,
    Calibration,
    Fingerprint,
    Kernel,
    Neighbourhood,
    Precedent,
    estimate,
    fingerprint,
)
from agents.judge.impartial import match_impartially
from agents.judge.judge import Judge
from training.matcher_examples import Example, classes, public
from training.surveys import matcher

# Only SAF has people's marks on many answers to one question.
IMPORTANCE = {"saf": 1.0, "class": 1.0, "zh_le": 0.3}
COUNTS = {0: 1.0, 3: 0.3, 10: 1.0}  # of precedents, and how much each matters
ANSWERS_A_QUESTION = 45
RIDGE = 1.0
# Unbounded, the fit drops the matcher for word overlap: the public sets hold few fluent wrong answers.
MOST_GIVEN_WAY = 0.7
NOISE = 0.005  # not fitted: the rest are relative to it, and it keeps a near copy near the reviewer's mark
TARGET = Path(precedents.__file__).with_name("calibration.json")


@dataclass(frozen=True)
class Answer:
    example: Example
    grade: Grade
    precedent: Precedent
    question: Fingerprint
    model_answer: Fingerprint

    def beside(self, others: list[Precedent]) -> Neighbourhood:
        own, known = self.precedent, (self.question, self.model_answer)
        return Neighbourhood.of(own.predicted, own.fingerprint, others, *known, mistaken=self.grade.has_error)


@dataclass(frozen=True)
class Trial:
    answer: Answer
    case: Neighbourhood | None
    importance: float

    @property
    def mark(self) -> float:
        return self.answer.precedent.share


def questions_of(folder: Path, judge: Judge) -> list[list[Answer]]:
    by_question = defaultdict(list)
    for example in (*public(folder / "saf.jsonl"), *public(folder / "zh_le.jsonl"), *classes()):
        if example.answer.strip():
            by_question[example.group].append(example)

    def answer(example: Example) -> Answer:
        rubric, text = example.rubric, example.answer
        grade = from_matches(rubric, [Exchange(1, text, match=match_impartially(judge, rubric, text, None))])
        own, *known = (fingerprint(each, judge.encoder) for each in (text, rubric.text, rubric.model_answer))
        return Answer(example, grade, Precedent(own, example.score, grade.matched_share), *known)

    return [
        [answer(each) for each in random.Random(0).sample(examples, min(ANSWERS_A_QUESTION, len(examples)))]
        for examples in by_question.values()
    ]


def trials_of(questions: list[list[Answer]]) -> list[Trial]:
    """Each answer with none, a few and ten of its fellows as precedents."""
    chance, trials = random.Random(0), []
    for answers in questions:
        for answer, count in product(answers, COUNTS):
            others = [each.precedent for each in answers if each.example.answer != answer.example.answer]
            drawn = chance.sample(others, min(count, len(others)))
            importance = IMPORTANCE[answer.example.kind] * COUNTS[count]
            trials.append(Trial(answer, answer.beside(drawn) if drawn else None, importance))
    return trials


def fit_kernel(trials: list[Trial]) -> Kernel:
    """The least squared error, one number at a time."""
    by_count = defaultdict(list)
    for trial in trials:
        if trial.case:
            by_count[len(trial.case.marks)].append(trial)
    stacks = [
        (
            Neighbourhood(
                *(
                    np.stack([getattr(each.case, part.name) for each in alike])
                    for part in fields(Neighbourhood)
                )
            ),
            np.array([each.mark for each in alike]),
            np.array([each.importance for each in alike]),
        )
        for alike in by_count.values()
    ]

    def cost(kernel: Kernel) -> float:
        if max(kernel.to_mean, *kernel.merits) > MOST_GIVEN_WAY:
            return math.inf
        errors = (
            importance @ (np.clip(kernel.predict(cases)[0], 0, 1) - marks) ** 2
            for cases, marks, importance in stacks
        )
        return math.log(sum(errors))

    start = {"to_mean": 0.5, "merit_meaning": 0.35, "merit_wording": 0.35, "merit_words": 0.35}
    start |= {"offset": 0.2, "low": 0.1, "high": 0.02}
    start |= dict.fromkeys(("meaning", "added", "wording", "words"), 0.03)
    best = Kernel(**start, noise=NOISE)
    least = cost(best)
    for step, name, power in product((2, 1.4, 1.15), start, (1, -1)):
        while (
            error := cost(tried := best.model_copy(update={name: getattr(best, name) * step**power}))
        ) < least - 5e-4:
            best, least = tried, error
    return Kernel(**{name: round(value, 4) for name, value in best})


def fit_confidence(trials: list[Trial]) -> dict[str, float]:
    """Logistic regression."""
    results = [estimate(t.answer.grade.matched_share, t.answer.grade.confidence, t.case) for t in trials]
    near = [abs(result.share - trial.mark) <= NEAR for result, trial in zip(results, trials, strict=True)]
    names, importance = list(results[0].signs), np.array([trial.importance for trial in trials])
    signs = np.array([[result.signs[name] for name in names] for result in results])
    weights = np.zeros(len(names))
    for _ in range(20):
        chances = 1 / (1 + np.exp(-signs @ weights))
        curvature = signs.T * (importance * chances * (1 - chances)) @ signs + RIDGE * np.eye(len(names))
        weights += np.linalg.solve(curvature, signs.T @ (importance * (near - chances)) - RIDGE * weights)
    return dict(zip(names, weights.round(3).tolist(), strict=True))


def fit(trials: list[Trial]) -> None:
    kernel = fit_kernel(trials)
    _write(Calibration(kernel=kernel, confidence={}))
    _write(Calibration(kernel=kernel, confidence=fit_confidence(trials)))


def _write(calibration: Calibration) -> None:
    TARGET.write_text(calibration.model_dump_json(indent=2) + "\n")
    precedents.calibration.cache_clear()


if __name__ == "__main__":
    fit(trials_of(questions_of(Path(sys.argv[1]), Judge(matcher()).careful({}))))
