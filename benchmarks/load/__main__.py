"""Load a server of our own over loopback, for a set time. The defaults are those of docs/figures.md.

Run as: ./run dev python -m benchmarks.load turns|model|long|report|stored
"""

import argparse
import asyncio
import sys
from pathlib import Path

from benchmarks.load import answers, builtin, model, stored
from benchmarks.load.site import folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, help="a folder for the databases, to use again (default: none)")
    runs = parser.add_subparsers(dest="run", required=True)

    def add(name: str, purpose: str, **defaults: int) -> argparse.ArgumentParser:
        run = runs.add_parser(name, help=purpose)
        for option, default in defaults.items():
            run.add_argument(f"--{option}", type=int, default=default, help="default: %(default)s")
        return run

    turns = add("turns", "open interviews with the built-in interviewer", seconds=300, pace=90)
    turns.add_argument("--interviews", type=int, nargs="+", default=[500, 1000])
    add("model", "a scripted model against a direct call", interviews=500, seconds=90, pace=90)
    add("long", "others' turns beside the longest answers", seconds=20, writers=4)
    add("report", "from the last answer to the report", interviews=10, questions=7)
    add("stored", "turns and pages with ten times the data", usual=10_000, rounds=10)
    asked = parser.parse_args()

    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    answers.bank()
    with folder(asked.keep) as place:
        home = place / "home"
        match asked.run:
            case "turns":
                work = builtin.turns(home, asked.interviews, asked.seconds, asked.pace)
            case "model":
                work = model.run(home, asked.interviews, asked.seconds, asked.pace)
            case "long":
                work = builtin.long_answers(home, asked.seconds, asked.writers)
            case "report":
                work = builtin.reports(home, asked.interviews, asked.questions)
            case _:
                work = stored.run(place, asked.usual, asked.rounds)
        asyncio.run(work)


if __name__ == "__main__":
    main()
