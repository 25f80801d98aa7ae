"""A task's cases, ready to run: checked against the signature, and the generated ones made."""

import asyncio
import hashlib
import json
import logging
import tempfile
from pathlib import Path
from typing import Any

from sandbox.runs import MIB, RESULT_FILE, Program, Verdict
from sandbox.service import Sandbox
from sandbox.tasks.attempt import attempt
from sandbox.tasks.signature import parse
from sandbox.tasks.task import Case, Task
from sandbox.tasks.values import Misfit, fit_input, fit_result, fit_rows

logger = logging.getLogger(__name__)

# Half of what a box may hand back, since another language may spell the same result at more length.
LARGEST_RESULT = 4 * MIB

_MAKE = f"""\
import json, random
from generate import make
made = make(random.Random(0))
with open({RESULT_FILE!r}, "w") as file:
    file.write(json.dumps(made, separators=(",", ":")))
"""


class BrokenTask(Exception):
    """The task is at fault, or the sandbox. The words may tell of a hidden case."""


async def suite(
    sandbox: Sandbox, task: Task, *, hidden: bool, owner: str = "", cache: Path | None = None
) -> list[Case]:
    """The visible cases, and after them the hidden ones if asked for."""
    ready = []
    for number, case in enumerate(task.cases, 1):
        try:
            if (case.visible or hidden) and case.generate:
                ready.append(await _generated(sandbox, task, case, owner, cache))
            elif case.visible or hidden:
                ready.append(await asyncio.to_thread(fitted, task, case))
        except (Misfit, BrokenTask) as error:
            raise BrokenTask(f"case {number}: {error}") from None
    return sorted(ready, key=lambda case: not case.visible)


def fitted(task: Task, case: Case) -> Case:
    """Raises Misfit."""
    given = _fitted_input(task, case.input)
    try:
        expected = (
            fit_rows(case.expected)
            if task.is_sql
            else fit_result(parse(task.signature), given, case.expected)
        )
    except Misfit as misfit:
        raise Misfit(f"its result: {misfit}") from None
    return case.model_copy(update={"input": given, "expected": expected})


def _fitted_input(task: Task, value: Any) -> Any:
    if not task.is_sql:
        return fit_input(parse(task.signature), value)
    if not isinstance(value, str | None):
        raise Misfit("its input must be a string of INSERT statements")
    return value or ""


async def _generated(sandbox: Sandbox, task: Task, case: Case, owner: str, cache: Path | None) -> Case:
    recipe = json.dumps([_MAKE, task.signature, task.tables, task.solution, case.generate])
    file = cache / f"{hashlib.sha256(recipe.encode()).hexdigest()[:32]}.json" if cache else None
    if file and (kept := await asyncio.to_thread(_load, file)):
        return case.model_copy(update=kept)
    run = await sandbox.run(Program("python", {"main.py": _MAKE, "generate.py": case.generate}), owner=owner)
    if run.verdict is not Verdict.ACCEPTED or not (made := run.cases[0].result):
        raise BrokenTask(f"`generate` gave {run.verdict}: {run.message or run.cases[0].stderr}".strip())
    given = await asyncio.to_thread(lambda: _fitted_input(task, json.loads(made)))
    case = case.model_copy(update={"input": given})
    solved = await attempt(sandbox, task, task.solution_language, task.solution, [case], owner)
    if solved.refusal:
        raise BrokenTask(f"the solution gave {solved.refusal}: {solved.message}")
    (answer,) = solved.answers
    if answer.verdict is not Verdict.ACCEPTED:
        raise BrokenTask(f"the solution gave {answer.verdict}: {answer.stderr}".strip())
    case = case.model_copy(update={"expected": answer.value})
    await asyncio.to_thread(_keep, task, case, file)
    return case


def _load(file: Path) -> dict[str, Any] | None:
    try:
        given, expected = json.loads(file.read_bytes())
    except (OSError, ValueError):
        return None
    return {"input": given, "expected": expected}


def _keep(task: Task, case: Case, file: Path | None) -> None:
    fitted(task, case)  # Python's integers never overflow, and the other languages' do
    if len(json.dumps(case.expected, separators=(",", ":"))) > LARGEST_RESULT:
        raise BrokenTask(f"its result is over {LARGEST_RESULT // MIB} MiB")
    if file is None:
        return
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=file.parent, delete=False) as draft:
            draft.write(json.dumps([case.input, case.expected], separators=(",", ":")))
        Path(draft.name).replace(file)
    except OSError as error:
        logger.warning("Could not keep a generated case: %s", error)
