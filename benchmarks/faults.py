"""Interviews on several processes, while each of them, Postgres, Redis and the sockets are made to fail.

Run as: ./run dev python -m benchmarks.faults. It needs redis-server and bubblewrap. See docs/figures.md.
"""

import argparse
import os
import signal
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tests.support.faults.cluster import Cluster
from tests.support.faults.rounds import (
    run,
    slow_model,
)
from tests.support.model_server import ModelServer

THINK_S = 2  # a candidate's mean pause


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=21, help="of ten faults (default: %(default)s)")
    parser.add_argument("--candidates", type=int, default=8, choices=range(1, 21), metavar="1..20")
    parser.add_argument("--minutes", type=float, default=30, help="begin no round after this long")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a new folder in which to keep the logs and the database")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that what it started is stopped
    options, began = parser.parse_args(), time.monotonic()
    with tempfile.TemporaryDirectory() as temporary, ModelServer(slow_model) as model:
        folder = options.keep or Path(temporary)
        with Cluster(folder, model.env).running() as cluster:
            result = run(
                cluster, options.rounds, options.candidates, options.seed, THINK_S, options.minutes, _note
            )
    records = result.records
    waits = sorted(wait for record in records for wait in record.waits)
    reports = sorted(record.report_wait for record in records if record.report_wait is not None)
    print(f"{result.faults.total()} faults in {time.monotonic() - began:.0f} s: {dict(result.faults)}")
    print(f"jobs under way when a worker was killed: {dict(result.under_way)}")
    answers, runs = sum(len(each.acknowledged) for each in records), sum(len(each.runs) for each in records)
    print(f"{len(records)} interviews, {answers} answers, {runs} runs, {len(reports)} reports")
    for name, values in (("wait for the floor", waits), ("wait for the report", reports)):
        if values:
            median, p95 = statistics.median(values), values[int(len(values) * 0.95)]
            print(f"{name}: median {median:.1f} s, p95 {p95:.1f} s, longest {values[-1]:.1f} s")
    loads = result.loads
    print(f"{os.cpu_count()} cores, load average {statistics.mean(loads):.1f} (at most {max(loads):.1f})")
    if result.problems:
        raise SystemExit("\n".join(result.problems))
    print("Nothing was lost or doubled.")


def _note(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


if __name__ == "__main__":
    main()
