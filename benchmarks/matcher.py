"""Measure the matcher: python -m benchmarks.matcher WHAT [PATH] (docs/judging.md)."""

import argparse
import json
import statistics
import time
import zlib
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np

from agents.authoring.reference import rubric_from_reference
from agents.encoder.protocol import Encoder
from agents.matching.match import score
from agents.matching.matcher import Matcher
from questions.bundled.files import bundled_rubrics
from training import matcher as fitting
from training.matcher_examples import DATA, EMPTY_TALK, development, public

PAIRS = DATA.parent / "answer_pairs.jsonl"
FOLDS = 4
GAP = 0.15  # by which a right answer must beat a wrong one
Tally = dict[str, list[float]]


def measure_bank(encoder: Encoder, every: int) -> None:
    """Each model answer against its own rubric, with the model answer taken out of the rubric."""
    matcher, tally = Matcher(encoder), defaultdict(list)
    slugs = sorted({slug for slug, _ in bundled_rubrics()})[::every]
    for (slug, language), rubric in bundled_rubrics().items():
        if slug in slugs:
            match = matcher.match(replace(rubric, model_answer=""), rubric.model_answer)
            earned = score(match, rubric)
            accused = bool(match.misconceptions) or any(
                p.status == "contradicted" for p in match.points.values()
            )
            tally[f"{language}: score"].append(earned)
            tally[f"{language}: at least 0.8"].append(earned >= 0.8)
            tally[f"{language}: accused of an error"].append(accused)
            if earned < 0.8 or accused:
                print(f"{slug} {language} {earned:.2f}{' accused' * accused}")
    _show(tally)


def measure_development(encoder: Encoder, folder: Path) -> None:
    """Our own answers, each judged by weights that were fitted without its question."""
    found = fitting.labels(fitting.training(folder), encoder)
    tally: Tally = defaultdict(list)
    for fold in range(FOLDS):
        weights = fitting.fit([label for label in found if _fold(label.example.group) != fold])
        matcher = Matcher(encoder, weights)
        for example in development():
            if _fold(example.group) != fold or (example.score not in (None, 1) and not example.flaw):
                continue
            match = matcher.match(example.rubric, example.answer, example.probed)
            kind, marks = example.kind, set(example.labels.values())
            complete = example.score == 1 or all(
                example.labels.get(p.id) == "+" for p in example.rubric.key_points
            )
            if whole := example.flaw or ("complete" if complete else "empty" * (kind == "empty")):
                tally[f"{kind}: {whole}, score"].append(score(match, example.rubric))
            if kind in ("empty", "reference", "class") or example.flaw:
                continue
            for point in example.rubric.all_points:
                mark, result = example.labels.get(point.id, ""), match.points[point.id]
                if name := {"+": "made", "": "not made", "-": "wrong"}.get(mark):
                    tally[f"{kind}: point {name}, called hit"].append(result.status == "hit")
                    tally[f"{kind}: point {name}, called contradicted"].append(
                        result.status == "contradicted"
                    )
            if "!" in marks:
                tally[f"{kind}: misconception found"].append(bool(match.misconceptions))
            elif "-" not in marks:
                tally[f"{kind}: misconception imagined"].append(bool(match.misconceptions))
    _show(tally)


def measure_pairs(encoder: Encoder) -> None:
    """Frozen pairs of a right and a wrong answer. Only totals are shown, so that nobody tunes to a pair."""
    matcher, tally = Matcher(encoder), defaultdict(list)
    for line in PAIRS.read_text(encoding="utf-8").splitlines():
        pair = json.loads(line)
        language, source = pair["language"], "bank" if "slug" in pair else "reference"
        if source == "bank":
            rubric = bundled_rubrics()[pair["slug"], language]
        else:
            rubric = rubric_from_reference(pair["question"], pair["reference"])
        padding = " ".join(EMPTY_TALK[language][:5])
        right, wrong, *padded = (
            score(matcher.match(rubric, pair[side] + extra), rubric)
            for extra in ("", f"\n{padding}")
            for side in ("right", "wrong")
        )
        for group in ("all", f"kind {pair['kind']}", f"language {language}", f"rubric {source}"):
            tally[f"right wins: {group}"].append(right - wrong >= GAP)
        tally[f"score: right, {source}"].append(right)
        tally[f"score: wrong, {source}"].append(wrong)
        tally["padding: mean gain"] += [padded[0] - right, padded[1] - wrong]
        tally["padding: gain under 0.05"] += [padded[0] - right < 0.05, padded[1] - wrong < 0.05]
    _show(tally)


def measure_public(encoder: Encoder, path: Path) -> None:
    matcher, examples = Matcher(encoder), public(path)
    ours = [score(matcher.match(example.rubric, example.answer), example.rubric) for example in examples]
    pearson = np.corrcoef(ours, [example.score for example in examples])[0, 1]
    print(f"{path.stem}: Pearson {pearson:.3f} over {len(ours)} answers, mean score {np.mean(ours):.2f}")


def measure_speed(encoder: Encoder) -> None:
    """Processor time, so that other work on the machine does not count."""
    matcher, tally = Matcher(encoder), defaultdict(list)
    rubrics = list(bundled_rubrics().values())[::23][:30]
    for at, rubric in enumerate(rubrics):
        long = " ".join(other.model_answer for other in bundled_rubrics().values())[at * 997 :][:20_000]
        steps = {
            "read a rubric": lambda rubric=rubric: matcher.warm(replace(rubric, model_answer="")),
            "match a model answer": lambda r=rubric: matcher.match(
                replace(r, model_answer=""), r.model_answer
            ),
            "match 20,000 characters": lambda r=rubric, a=long: matcher.match(replace(r, model_answer=""), a),
        }
        for name, step in list(steps.items())[: 3 if at >= len(rubrics) - 5 else 2]:
            start = time.process_time()
            step()
            tally[name].append(1000 * (time.process_time() - start))
    for name, times in tally.items():
        print(f"{name}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms")


def _fold(group: str) -> int:
    return zlib.crc32(group.encode()) % FOLDS


def _show(tally: Tally) -> None:
    for name, values in sorted(tally.items()):
        print(f"{name}: {np.mean(values):.3f} of {len(values)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["bank", "development", "pairs", "public", "speed"])
    parser.add_argument("path", nargs="?", type=Path, help="public: a file; development: the fitting folder")
    parser.add_argument("--every", type=int, default=1, help="bank: take one question in this many")
    options = parser.parse_args()
    if options.what in ("development", "public") and not options.path:
        parser.error(f"{options.what} needs a path")
    encoder = fitting.default_encoder()
    match options.what:
        case "bank":
            measure_bank(encoder, options.every)
        case "development":
            measure_development(encoder, options.path)
        case "pairs":
            measure_pairs(encoder)
        case "public":
            measure_public(encoder, options.path)
        case "speed":
            measure_speed(encoder)


if __name__ == "__main__":
    main()
