"""Train the judge's heads in order, each on what the ones before it make of questions they have not seen."""

import zlib
from collections import Counter
from collections.abc import Sequence

import numpy as np

from agents.grading.confidence import confidence
from agents.grading.evaluator import from_matches
from agents.grading.grade import Exchange, Grade
from agents.judge.checks import settle
from agents.judge.judge import Judge
from agents.judge.rubric_lines import is_plain
from agents.judge.survey import Survey
from agents.judge.suspects import suspects_of
from agents.matching.match import Match
from agents.reporting.corrections import doubts_of, errors_of
from training import figures
from training.checks import check_replies
from training.confidence import train_confidence
from training.credit import train_credit
from training.examples import Labelled
from training.falsity import train_careful, train_quick
from training.fitting import Weights
from training.models import encoder, entailer
from training.surveys import matcher

REVIEW_BELOW = 0.7  # the product's default

Surveyed = Sequence[tuple[Labelled, Survey | Match]]


def joined(*parts: Sequence[Weights]) -> list[Weights]:
    """Fold by fold."""
    return [{name: each for part in fold for name, each in part.items()} for fold in zip(*parts, strict=True)]


def train_heads(surveyed: Surveyed, told: Sequence[Labelled], weights: list[Weights]) -> list[Weights]:
    """`weights` has the readers' for each fold, and last those from all the data. So has the result."""
    seen = [(each, survey) for each, survey in surveyed if isinstance(survey, Survey)]
    weights = joined(weights, train_quick(seen))
    weights = joined(weights, train_careful([pair for pair in seen if _is_read_carefully(pair[0])], weights))
    chances = [
        (
            each,
            survey,
            np.array(suspects_of(survey, weights[each.fold], _judge(each, weights).entailment, {})[0]),
        )
        for each, survey in seen
    ]
    for name in ("written", "plain"):
        kind = [row for row in chances if is_plain(row[0].rubric) == (name == "plain")]
        weights = joined(weights, train_credit(name, kind))
    graded = grade_all(surveyed, told, weights)
    weights = joined(weights, train_confidence(graded))
    _print_figures(graded, weights)
    return weights


def grade_all(
    surveyed: Surveyed, told: Sequence[Labelled], weights: Sequence[Weights]
) -> list[tuple[Labelled, Grade]]:
    matches = [
        (each, _judge(each, weights).weigh(survey) if isinstance(survey, Survey) else survey)
        for each, survey in surveyed
        if each.share is not None
    ]
    matches += [
        (each, _judge(each, weights).match(each.rubric, each.answer)) for each in told if not each.probed
    ]
    return [
        (each, from_matches(each.rubric, [Exchange(1, each.answer, match=match)])) for each, match in matches
    ]


def _is_read_carefully(example: Labelled) -> bool:
    """The slow model would take an hour over them all, and its head is small."""
    one_in = {"answers": 2, "terse": 2, "plain": 4, "short": 8, "replies": 8}.get(example.source)
    return one_in is not None and zlib.crc32(example.rubric.text.encode(), 1) // 8 % one_in == 0


def _judge(example: Labelled, weights: Sequence[Weights]) -> Judge:
    return Judge(
        matcher(), entailer() if _is_read_carefully(example) else None, weights[example.fold]
    ).careful({})


def _print_figures(graded: Sequence[tuple[Labelled, Grade]], weights: Sequence[Weights]) -> None:
    print("Cross-validated by question:")
    for source, careful in sorted({(each.source, _is_read_carefully(each)) for each, _ in graded}):
        lines = [
            (each, _as_printed(each, grade, weights[each.fold]))
            for each, grade in graded
            if (each.source, _is_read_carefully(each)) == (source, careful)
        ]
        found = figures.of_answers(lines) | (figures.of_stories(lines) if source == "stories" else {})
        print(
            f"{source}{', with the entailment model' * careful}\n"
            + "\n".join(f"  {name}: {value}" for name, value in found.items())
        )
    read = Counter(
        (meant, settle(reply, trap, encoder(), entailer(), weights[fold]))
        for trap, meant, reply, fold in check_replies()
    )
    print(
        "typed replies to checks\n  "
        + ", ".join(f"{meant} {taken} {count}" for (meant, taken), count in sorted(read.items()))
    )


def _as_printed(example: Labelled, grade: Grade, weights: Weights) -> dict[str, object]:
    return {
        "score": grade.share,
        "needs_review": confidence(example.rubric, grade, weights) < REVIEW_BELOW,
        "errors": list(map(dict, errors_of(example.rubric, grade))),
        "doubts": list(map(dict, doubts_of(example.rubric, grade))),
    }
