"""How the built-in grader agrees with people, through the class behind `grade`.

    ./run dev python -m benchmarks.grading FILE...

Each line of a file has question, reference, answer, score and max_score.
"""

import asyncio
import os
import random
import sys
from collections import defaultdict
from functools import cache
from pathlib import Path

import django
import numpy as np

os.environ |= {"DJANGO_SETTINGS_MODULE": "mashang.settings", "MASHANG_MODEL": " ", "MASHANG_SMALL_MODEL": " "}
django.setup()

from agents.grading import precedents as learner  # noqa: E402
from interviews.grading import batch  # noqa: E402
from interviews.grading.batch import BatchGrader, ScoredLine, read_line  # noqa: E402
from interviews.runtime import wiring  # noqa: E402
from services.judge import current_judge  # noqa: E402

PRECEDENTS, DRAWS = 10, 5
BIG_ERROR, FLAGGED = 0.2, 0.25


def remember() -> None:
    """Every draw grades the same answers, so match, screen and embed each once."""
    judge, guard = current_judge(), wiring.input_guard()
    careful = judge.careful({})
    careful.match, guard.screen = cache(careful.match), cache(guard.screen)
    judge.careful = lambda checked: careful
    learner.hashes = cache(learner.hashes)
    batch.rubric_from_reference = cache(batch.rubric_from_reference)
    encode = judge.encoder.encode
    known = cache(lambda texts: encode(texts))
    judge.encoder.encode = lambda texts: known(tuple(texts))


def read(path: Path) -> list[ScoredLine]:
    return [read_line(raw, ScoredLine) for raw in path.read_text(encoding="utf-8").split("\n") if raw]


def draw(lines: list[ScoredLine], count: int, seed: int) -> tuple[list[ScoredLine], list[ScoredLine]]:
    """`count` precedents for each question, and the answers that are neither those nor copies of them."""
    chance, by_question = random.Random(seed), defaultdict(list)
    for line in lines:
        by_question[line.question, line.reference].append(line)
    precedents, rest = [], []
    for answers in by_question.values():
        chosen = chance.sample(answers, min(count, len(answers)))
        seen = {each.answer.lower() for each in chosen}
        precedents += chosen
        rest += [each for each in answers if each.answer.lower() not in seen]
    return precedents, rest


async def measure(precedents: list[ScoredLine], lines: list[ScoredLine]) -> list[float]:
    grader = BatchGrader(precedents)
    results = [await grader.grade(line) for line in lines]
    ours = np.array([each["score"] or 0.0 for each in results])  # unscored counts as no credit
    theirs = np.array([line.score / line.max_score for line in lines])
    confidence, far = np.array([each["confidence"] for each in results]), np.abs(ours - theirs) > BIG_ERROR
    least_sure = np.argsort(confidence, kind="stable")[: round(FLAGGED * len(lines))]
    flagged = np.mean([each["needs_review"] for each in results])
    return [
        np.corrcoef(ours, theirs)[0, 1],
        far[least_sure].sum() / far.sum(),
        1 - far.mean(),
        confidence.mean(),
        flagged,
    ]


def main() -> None:
    remember()
    print("set, precedents: Pearson, big errors caught, within 0.2, mean confidence, flagged")
    for path in map(Path, sys.argv[1:]):
        lines = read(path)
        for count, draws in ((0, 1), (PRECEDENTS, DRAWS)):
            figures = np.mean(
                [asyncio.run(measure(*draw(lines, count, seed))) for seed in range(draws)], axis=0
            )
            print(f"{path.stem}, {count}:", *(f"{figure:.3f}" for figure in figures), flush=True)


if __name__ == "__main__":
    main()
