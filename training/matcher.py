"""Fit the matcher's weights and write agents/grading/data/weights.json.

python -m training.matcher FOLDER, where FOLDER holds saf.jsonl and zh_le.jsonl (docs/judging.md).
"""

import argparse
import json
import random
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

import numpy as np
import platformdirs

from agents.encoder import DEFAULT_SOURCE, load, prepare
from agents.encoder.protocol import Encoder
from agents.matching.evidence import Signals
from agents.matching.likelihood import likelihoods
from agents.matching.matcher import compare
from agents.matching.prepared_rubric import PreparedRubric
from agents.matching.weights import NOISE, Kind, Weights, completeness, kind_of
from training.matcher_examples import Example, development, public

TARGET = Path(__file__).parent.parent / "agents" / "matching" / "data" / "weights.json"
SAF_ANSWERS = 900  # it has only 31 questions, so more would teach those and nothing else
IMPORTANCE = {
    "reference": 2,
    "class": 2,
    "reply": 1.5,
    "answer": 1,
    "blind": 1,
    "open-ended": 1,
    "saf": 0.7,
    "joined": 0.6,
    "digressing": 0.6,
    "zh_le": 0.5,
    "plain": 0.2,
}
DERIVED_IMPORTANCE = 0.4  # of examples that were put together by code
# Times their importance, in finding a reference's points. In full, mistaken answers pull right ones down.
FOR_REFERENCES = {"mistaken": 0.5, "empty": 3, "class": 0.5, "plain": 0.5}
SAF_FLOOR = 0.3  # its graders give about this much to any attempt, which we should not learn
SHRINK: dict[Kind, float] = {"written": 10, "derived": 30, "open_ended": 6, "misconception": 1.5}
PUBLIC = ("saf", "zh_le")
LENIENCY_SHRINK = 10
FAULT_SHRINK = 0.15
SECOND_SHRINK = 5
EITHER_WAY = {"length", "like_question", "other_language", "probed"}  # more of any other sign is never worse
_PROBE = {"probed", "reply_apt", "reply_term"}
_MISCONCEPTION = {"peculiar", "flipped", "hedged", "lead_in_context"}
# Signs that any fluent talk on the topic raises.
_HALO = {"words_said", "other_points", "rubric_words", "own_words"}
_DERIVED = {"substance", "best_word"}  # with several wordings to a point, they say nothing new
UNUSED_SECOND = _HALO | _DERIVED | {"items_left_out", "hedged", "peculiar"}
UNUSED: dict[Kind, set[str]] = {
    "written": _MISCONCEPTION | _DERIVED | {"words_said", "other_points", "items_left_out"},
    "derived": _MISCONCEPTION
    | _PROBE
    | {"words_said", "explanation", "other_language", "lead_over_truths", "like_question"},
    "open_ended": _MISCONCEPTION | _DERIVED | {"items_left_out", "lead_over_truths", "like_question"},
    "misconception": _PROBE
    | _DERIVED
    | {"words_said", "other_points", "explanation", "rubric_words", "like_question", "other_language"},
}


@dataclass(frozen=True)
class Label:
    """A target for one point, or for the weighted mean of all the points of an answer."""

    example: Example
    kind: Kind
    parts: list[tuple[float, Signals]]
    target: float
    importance: float
    flawed: bool  # near the point in wording and still worth nothing
    owner: str = ""  # the point, if the target is for one
    beside: dict[str, Signals] = field(default_factory=dict)  # for every part of the rubric


def training(folder: Path) -> list[Example]:
    saf = random.Random(0).sample(public(folder / "saf.jsonl"), SAF_ANSWERS)
    return [*development(), *saf, *public(folder / "zh_le.jsonl")]


def labels(examples: list[Example], encoder: Encoder) -> list[Label]:
    prepared = cache(lambda rubric: PreparedRubric(rubric, encoder))
    found = []
    for example in examples:
        rubric, flawed = example.rubric, bool(example.flaw)
        comparison = compare(prepared(rubric), example.answer, encoder, example.probed)
        if comparison is None:
            continue
        importance = IMPORTANCE.get(example.kind, DERIVED_IMPORTANCE)
        every = (*rubric.all_points, *rubric.misconceptions)
        beside = {part.id: comparison.evidence(part.id) for part in every}
        if example.score is not None:
            total = sum(point.weight for point in rubric.key_points)
            parts = [(point.weight / total, beside[point.id]) for point in rubric.key_points]
            found.append(Label(example, "derived", parts, example.score, importance, flawed, beside=beside))
            continue
        wrong = {"-", "!"} & set(example.labels.values())
        for part in every:
            mark = example.labels.get(part.id, "")
            kind = kind_of(rubric, rubric.point(part.id)) if part in rubric.all_points else "misconception"
            # A wrong answer may well show a misconception that its label does not name.
            if mark == "*" or (kind == "misconception" and wrong and not mark):
                continue
            # Most points are missed; asking for one that was made is the worse error.
            stress = 1.5 if mark else 1 if part.id == example.probed or kind == "misconception" else 0.5
            target = {"+": 1, "!": 1, "~": 0.5}.get(mark, 0)
            parts, wrongly = [(1.0, beside[part.id])], flawed or mark == "-"
            found.append(Label(example, kind, parts, target, importance * stress, wrongly, part.id, beside))
    return found


def fit(found: list[Label]) -> Weights:
    """What shows that a point is spoken of, then what each fault costs, then the second look."""
    written = [label for label in found if label.kind == "written"]
    derived = _for_references(found)
    # Most errors of a mistaken answer show as no fault, so it would only teach the faults to accuse.
    found = [label for label in found if label.example.flaw != "mistaken"]
    signs = {}
    for kind in SHRINK:
        sound = [label for label in found if label.kind == kind and not label.flawed]
        signs[kind] = _fit_signs(kind, derived if kind == "derived" else sound)
    # Imported questions may have probes too, but no example has: they borrow what a reply is worth.
    signs["derived"] |= {
        name: weight for name, weight in signs["written"].items() if name.startswith("reply")
    }
    unfinished = Weights(signs=signs, faults={}, second_look={})
    points = [label for label in found if label.kind in ("written", "derived")]
    first = Weights(signs=signs, faults=_fit_faults(points, unfinished), second_look={})
    return first.model_copy(update={"second_look": _fit_second_look(written, first)})


def _for_references(found: list[Label]) -> list[Label]:
    """With only a reference there is no second look, so the first must learn to be wary of mere talk."""
    kept = []
    for label in found:
        example = label.example
        mistaken = example.flaw == "mistaken" and example.score is not None
        if label.kind == "derived" and (mistaken or not label.flawed):
            times = FOR_REFERENCES.get(example.kind, 1) * FOR_REFERENCES.get(example.flaw, 1)
            kept.append(replace(label, importance=times * label.importance))
    return kept


def _fit_second_look(found: list[Label], first: Weights) -> dict[str, float]:
    answers = {id(label.example): label for label in found}
    odds = {key: likelihoods(first, label.example.rubric, label.beside) for key, label in answers.items()}
    rows = [odds[id(label.example)][label.owner].signs for label in found]
    names = [name for name in rows[0] if name not in UNUSED_SECOND]
    importance = [_second_importance(label) for label in found]
    shrink = [0 if name == "first_look" else SECOND_SHRINK / (10 if name in _PROBE else 1) for name in names]
    values = np.array([[row[name] for name in names] for row in rows])
    return _fit_logistic(found, names, values, importance, shrink, np.ones(len(found)))


def _second_importance(label: Label) -> float:
    """Overlooking a point that was made, and crediting a mistaken answer, are the costly errors."""
    importance = IMPORTANCE.get(label.example.kind, DERIVED_IMPORTANCE)
    if label.example.flaw == "mistaken":
        return 1.5 * importance
    return 2.5 * importance if label.target == 1 else label.importance


def _fit_signs(kind: Kind, found: list[Label]) -> dict[str, float]:
    names = [name for name in found[0].parts[0][1].signs if name not in UNUSED[kind]]
    values = np.array([[part.signs[name] for name in names] for label in found for _, part in label.parts])
    whole = np.array([completeness(kind, part) for label in found for _, part in label.parts])
    # Few examples are replies, so those signs would be shrunk to nothing.
    shrink = [SHRINK[kind] / (10 if name in _PROBE else 1) for name in names]
    return _fit_logistic(found, names, values, [label.importance for label in found], shrink, whole)


def _fit_logistic(
    found: list[Label],
    names: list[str],
    values: np.ndarray,
    importance: list[float],
    shrink: list[float],
    whole: np.ndarray,
) -> dict[str, float]:
    """`values` has a row for each part of each label, and `whole` the most that the part can earn."""
    mean, spread = values.mean(axis=0), np.maximum(values.std(axis=0), 0.05)
    # Each public set's graders get a leniency of their own, which is then thrown away.
    graders = np.array(
        [[label.example.kind == name for name in PUBLIC] for label in found for _ in label.parts]
    )
    scaled = np.c_[(values - mean) / spread, np.ones(len(values)), graders]
    slope = _slope(found, importance, doubt=0.01)
    pull = np.r_[shrink, 0, np.full(len(PUBLIC), LENIENCY_SHRINK)]

    def gradient(weights: np.ndarray) -> np.ndarray:
        chance = 1 / (1 + np.exp(-scaled @ weights))
        return scaled.T @ (slope(whole * chance) * whole * chance * (1 - chance)) + pull * weights

    lowest = np.r_[
        [-np.inf if name in EITHER_WAY else 0 for name in names], np.full(1 + len(PUBLIC), -np.inf)
    ]
    *weights, bias = _descend(gradient, lowest)[: -len(PUBLIC)]
    plain = dict(zip(names, weights / spread, strict=True)) | {"bias": bias - (weights / spread) @ mean}
    return {name: round(float(weight), 3) for name, weight in plain.items() if weight}


def _fit_faults(found: list[Label], weights: Weights) -> dict[str, float]:
    names = list(found[0].parts[0][1].faults)
    rows = [(label, part) for label in found for _, part in label.parts]
    excess = np.maximum(np.array([[part.faults[name] for name in names] for _, part in rows]) - NOISE, 0)
    spoken = np.array([weights.spoken_of(label.kind, part) for label, part in rows])
    importance = [
        label.importance * (1.5 if label.flawed else 0.4 if label.example.kind == "saf" else 1)
        for label in found
    ]
    slope = _slope(found, importance, doubt=0.05)

    def gradient(costs: np.ndarray) -> np.ndarray:
        chance = spoken * np.exp(-excess @ costs)
        return -excess.T @ (slope(chance) * chance) + FAULT_SHRINK * costs

    costs = _descend(gradient, np.zeros(len(names)))
    return {name: round(float(cost), 3) for name, cost in zip(names, costs, strict=True)}


def _slope(found: list[Label], importance: list[float], doubt: float) -> Callable[[np.ndarray], np.ndarray]:
    """The slope of cross-entropy in each part's chance. `doubt` keeps a few hopeless cases from ruling."""
    row = np.repeat(np.arange(len(found)), [len(label.parts) for label in found])
    share = np.array([share for label in found for share, _ in label.parts])
    target = np.array([label.target for label in found])
    floor = np.array([SAF_FLOOR * (label.example.kind == "saf") for label in found])
    scale = np.array(importance) * (1 - floor)

    def slope(chance: np.ndarray) -> np.ndarray:
        guess = doubt + (1 - 2 * doubt) * (floor + (1 - floor) * np.bincount(row, chance * share))
        return (scale * (guess - target) / (guess * (1 - guess)))[row] * share

    return slope


def _descend(
    gradient: Callable[[np.ndarray], np.ndarray], lowest: np.ndarray, steps: int = 400
) -> np.ndarray:
    """Adam, kept above `lowest`."""
    weights = mean = square = np.zeros(len(lowest))
    for step in range(1, steps + 1):
        slope = gradient(weights)
        mean, square = 0.9 * mean + 0.1 * slope, 0.99 * square + 0.01 * slope**2
        direction = mean / (1 - 0.9**step) / (np.sqrt(square / (1 - 0.99**step)) + 1e-8)
        weights = np.maximum(weights - 0.3 * (1 - 0.97 * step / steps) * direction, lowest)
    return weights


def default_encoder() -> Encoder:
    folder = platformdirs.user_cache_path("mashang")
    prepare(DEFAULT_SOURCE, folder)
    return load(DEFAULT_SOURCE, folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    examples = training(parser.parse_args().folder)
    fitted = fit(labels(examples, default_encoder())).model_dump()
    TARGET.write_text(json.dumps(fitted, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
