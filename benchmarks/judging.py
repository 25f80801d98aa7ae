"""The built-in grader against labels, through the `grade` command.

    ./run dev python -m benchmarks.judging

It reads the answers and stories in data/, written from the question alone and never trained on.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from mashang import ROOT
from training import figures
from training.examples import Labelled, answers

DATA = Path(__file__).parent / "data"


def graded(examples: list[Labelled]) -> list[figures.Graded]:
    lines = [
        json.dumps({"slug": each.rubric.slug, "language": each.rubric.language, "answer": each.answer})
        for each in examples
    ]
    with tempfile.TemporaryDirectory() as home:
        ours = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("MASHANG_", "DATABASE_"))
        }
        printed = subprocess.run(
            [sys.executable, ROOT / "manage.py", "grade", "-"],
            input="\n".join(lines),
            env=ours | {"MASHANG_HOME": home, "MASHANG_ENV_FILE": os.devnull},
            stdout=subprocess.PIPE,
            text=True,
            check=True,
        ).stdout
    results = list(map(json.loads, printed.splitlines()))
    if failed := [each["error"] for each in results if "error" in each]:
        raise SystemExit("\n".join(failed))
    return list(zip(examples, results, strict=True))


def main() -> None:
    results = graded(answers(DATA / "answers.txt") + answers(DATA / "stories.txt"))
    technical = [pair for pair in results if not pair[0].rubric.open_ended]
    found = figures.of_answers(technical) | figures.of_stories(results)
    for language in ("en", "zh"):
        own = [pair for pair in technical if pair[0].rubric.language == language]
        found[f"Pearson, {language}"] = figures.of_answers(own)["Pearson"]
    print("\n".join(f"{name}: {value}" for name, value in found.items()))


if __name__ == "__main__":
    main()
