"""Train the judge and write agents/judge/weights.safetensors. It is seeded; docs/judging.md describes it."""

import argparse
import os
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument(
        "folder", type=Path, nargs="?", help="holds saf.jsonl and zh_le.jsonl, which people scored"
    )
    folder = parser.parse_args().folder
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # before numpy loads: there is a process for each core

    import numpy as np
    from safetensors.numpy import save_file

    from agents.judge.network import WEIGHTS
    from training import examples
    from training.alignment import train_alignment
    from training.checks import train_checks
    from training.heads import joined, train_heads
    from training.stories import stories, train_stories
    from training.surveys import survey_all

    written, told, aligned = examples.answers(), stories(), train_alignment()
    labelled = [*written, *examples.with_less_rubric(written), *examples.replies(), *examples.by_point()]
    labelled += examples.public(folder) if folder else []
    readers = joined([aligned] * (examples.FOLDS + 1), train_stories(told), train_checks(aligned))
    surveyed = list(zip(labelled, survey_all(labelled, aligned), strict=True))
    weights = train_heads(surveyed, [each.example for each in told], readers)[-1]
    save_file({name: np.ascontiguousarray(each) for name, each in weights.items()}, str(WEIGHTS))


if __name__ == "__main__":
    main()
