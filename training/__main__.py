"""Train the judge and write agents/judge/weights.safetensors. It is seeded; docs/judging.md describes it."""

import argparse
import os
from pathlib import Path

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="./run train", description=__doc__)
    parser.add_argument(
        "folder", type=Path, nargs="?", help="holds saf.jsonl and zh_le.jsonl, scored by people"
    )
    folder = parser.parse_args().folder
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # before numpy loads: there is a process for each core

    from training.judge import train_judge

    train_judge(folder)
