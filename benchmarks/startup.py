"""Seconds from `./run serve` to the first 200 from /healthz, on a new home and then on the same one.

Run as: ./run dev python -m benchmarks.startup
"""

import argparse
import os
import statistics
import tempfile
import time
from pathlib import Path

from mashang import ROOT
from tests.support.server import Server


def time_start(home: Path) -> float:
    env = {"MASHANG_ENV_FILE": os.devnull, "DATABASE_URL": "", "REDIS_URL": ""}
    began = time.perf_counter()
    with Server(home, env, command=[str(ROOT / "run")]):
        return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as folder:
        first, *later = (time_start(Path(folder) / "home") for _ in range(runs + 1))
    print(f"first start: {first:.1f} s")
    print(f"later starts: median {statistics.median(later):.1f} s, slowest {max(later):.1f} s of {runs}")
    print(f"{os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
