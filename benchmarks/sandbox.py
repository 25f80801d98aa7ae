"""A 20-case Python submission on each backend, against the same work without the sandbox.

    ./run dev python -m benchmarks.sandbox [ROUNDS]

Docker is measured if DOCKER_HOST names an engine that has the mashang-sandbox image.
"""

import asyncio
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

import platformdirs

from sandbox.backends.supervised import PATH
from sandbox.runs import Program
from sandbox.service import Sandbox

CODE = "print(sum(sorted(map(int, input().split()))))"
STDIN = " ".join(map(str, range(1000))) + "\n"
CASES, ANSWER = 20, "499500\n"
PAUSE = 2  # seconds between measurements: the pool refills, as it does between a person's runs


def unsandboxed() -> None:
    """The boxes' own interpreter, a new process for each case."""
    command = [str(shutil.which("python3", path=PATH)), "-c", CODE]
    for _ in range(CASES):
        assert subprocess.check_output(command, input=STDIN, text=True, env={}) == ANSWER


def docker_run() -> None:
    """One container for all the cases, and a new process for each."""
    loop = f'for _ in $(seq {CASES}); do echo "$1" | python3 -c "$0"; done'
    command = ["docker", "run", "--rm", "--network", "none", "mashang-sandbox", "sh", "-c", loop, CODE, STDIN]
    assert subprocess.check_output(command, text=True) == ANSWER * CASES


def submit(sandbox: Sandbox) -> None:
    result = asyncio.run(sandbox.run(Program("python", {"main.py": CODE}), [STDIN] * CASES))
    assert [case.stdout for case in result.cases] == [ANSWER] * CASES, result


def main(rounds: int) -> None:
    cache = platformdirs.user_cache_path("mashang") / "sandbox"
    names = ["bubblewrap", "wasi", *(["docker"] if os.environ.get("DOCKER_HOST") else [])]
    sandboxes = {name: Sandbox.using(name, cache) for name in names}
    ways: dict[str, Callable[[], None]] = {"unsandboxed": unsandboxed}
    ways |= {name: partial(submit, sandbox) for name, sandbox in sandboxes.items()}
    if "docker" in ways:
        ways["docker run --rm"] = docker_run
    seconds: dict[str, list[float]] = {name: [] for name in ways}
    try:
        for _ in range(rounds + 1):  # interleaved, so that other work on the machine slows all alike
            for name, way in ways.items():
                began = time.perf_counter()
                way()
                seconds[name].append(time.perf_counter() - began)
                time.sleep(PAUSE if name == "docker" else 0)
    finally:
        for sandbox in sandboxes.values():
            sandbox.close()
    median = {name: statistics.median(times[1:]) for name, times in seconds.items()}  # the first warms up
    for name, value in median.items():
        print(f"{name:<16} {value * 1000:6.0f} ms")
    print(f"bubblewrap / unsandboxed  {median['bubblewrap'] / median['unsandboxed']:.2f}")
    if "docker" in median:
        ratio = median["docker"] / median["docker run --rm"]
        print(f"docker / docker run --rm  {ratio:.2f}")
    print(f"median of {rounds}, load average {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 9)
