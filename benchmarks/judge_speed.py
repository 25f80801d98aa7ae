"""Processor time to read one answer: by the matcher alone, in a live turn, and for its grade.

./run dev python -m benchmarks.judge_speed
"""

import os
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import fmean, median

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as in the server

import platformdirs

from agents import encoder as encoders
from agents.grading.evaluator import evaluate
from agents.grading.grade import Exchange
from agents.judge import entailment
from agents.judge.judge import Judge
from agents.matching.matcher import Matcher
from training.examples import answers

EVERY = 5  # answers, so that each kind comes up as often


def milliseconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return 1000 * (time.process_time() - began)


def main() -> None:
    models = platformdirs.user_cache_path("mashang")
    encoders.prepare(encoders.DEFAULT_SOURCE, models)
    entailment.prepare(entailment.DEFAULT_SOURCE, models)
    # Each has its own encoder, which would otherwise remember the answer for the other.
    alone, matcher = (Matcher(encoders.load(encoders.DEFAULT_SOURCE, models)) for _ in range(2))
    judge = Judge(matcher, entailment.load(entailment.DEFAULT_SOURCE, models))
    rows = []
    for each in answers(Path(__file__).parent / "data" / "answers.txt")[::EVERY]:
        alone.warm(each.rubric)  # as while the candidate reads the question
        judge.warm(each.rubric)
        works = (
            partial(alone.match, each.rubric, each.answer),
            partial(judge.match, each.rubric, each.answer),
            partial(evaluate, each.rubric, [Exchange(1, each.answer)], judge),
        )
        rows.append(list(map(milliseconds, works)))
    for name, times in zip(("matcher alone", "live turn", "grade"), zip(*rows[1:], strict=True), strict=True):
        print(f"{name}: median {median(times):.0f} ms, mean {fmean(times):.0f}, longest {max(times):.0f}")


if __name__ == "__main__":
    main()
