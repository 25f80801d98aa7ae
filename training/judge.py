"""The stages of the judge's training, in order."""

from functools import partial
from importlib.resources import files
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

from agents.judge.network import WEIGHTS
from questions.bundled.files import BUNDLED
from training import examples
from training.alignment import train_on_the_bank
from training.checks import train_checks
from training.examples import DATA, Labelled
from training.fitting import Weights, kept
from training.heads import joined, train_heads
from training.stories import stories, train_stories
from training.surveys import survey_all
from training.tuning import tune_on_answers

# What the slow stages depend on, but for the encoder and agents/text. Delete .training/ after changing those.
_CODE = [
    files("agents.judge") / "alignment.py",
    files("training") / "alignment.py",
    files("training") / "pairs.py",
]
_BANK = [*_CODE, *(BUNDLED / "bank").iterdir()]
_SAID = [DATA / f"{name}.txt" for name in ("answers", "terse_answers", "replies")]
_ANSWERS = [*_BANK, files("training") / "tuning.py", *_SAID]


def bank_readers() -> Weights:
    return kept(_BANK, train_on_the_bank)


def tuned_readers() -> list[Weights]:
    said = examples.answers() + examples.terse_answers() + examples.replies()
    return kept(_ANSWERS, partial(tune_on_answers, bank_readers(), said))


def labelled(public: Path | None) -> list[Labelled]:
    written = examples.answers() + examples.terse_answers()
    found = [*written, *examples.with_less_rubric(written), *examples.replies(), *examples.by_point()]
    found += examples.wordings(written)
    found += examples.to_references("short") + examples.to_references("exam")
    return found + (examples.public(public) if public else [])


def train_judge(public: Path | None) -> None:
    tuned, told, answers = tuned_readers(), stories(), labelled(public)
    readers = joined(tuned, train_stories(told), train_checks(tuned[-1]))
    surveyed = list(zip(answers, survey_all(answers, tuned), strict=True))
    weights = train_heads(surveyed, [each.example for each in told], readers)[-1]
    save_file({name: np.ascontiguousarray(each) for name, each in weights.items()}, str(WEIGHTS))
