"""Whether a task is fit to be asked."""

from collections.abc import Sequence
from pathlib import Path

from sandbox.runs import Verdict
from sandbox.service import Sandbox
from sandbox.tasks.attempt import CaseOutput, attempt
from sandbox.tasks.cases import show_result
from sandbox.tasks.judge import marked
from sandbox.tasks.signature import BadSignature, parse
from sandbox.tasks.suite import BrokenTask, fitted, suite
from sandbox.tasks.task import FUNCTION_LANGUAGES, Case, Task
from sandbox.tasks.values import Misfit
from sandbox.tasks.words import say

QUOTED = 300  # characters of a value or an error


def shape_faults(task: Task) -> list[str]:
    """What can be told without running anything."""
    if bool(task.signature) == bool(task.tables):
        return [say("a task has either a `signature` or `tables`")]
    try:
        if not task.is_sql:
            parse(task.signature)
    except BadSignature as error:
        return [say("the signature: {why}", why=error)]
    known = ("sql",) if task.is_sql else FUNCTION_LANGUAGES
    found = [say("`starter` cannot be in `{name}`", name=name) for name in task.starter if name not in known]
    if {case.visible for case in task.cases} != {True, False}:
        found.append(say("a task needs a visible case and a hidden one"))
    for number, case in enumerate(task.cases, 1):
        if case.generate and (case.visible or case.input is not None or case.expected is not None):
            found.append(
                say(
                    "case {number}: a generated case is hidden, and has no `input` or `expected`",
                    number=number,
                )
            )
        elif not case.generate:
            try:
                fitted(task, case)
            except Misfit as misfit:
                found.append(say("case {number}: {why}", number=number, why=misfit))
    return found


async def faults(sandbox: Sandbox, task: Task, *, cache: Path | None = None) -> list[str]:
    """Also runs the task's code: the solution must pass, and `wrong` and any given starter must not."""
    if found := shape_faults(task):
        return found
    try:
        cases = await suite(sandbox, task, hidden=True, cache=cache)
    except BrokenTask as error:
        return [str(error)]
    language = task.solution_language
    solved = await attempt(sandbox, task, language, task.solution, cases)
    if solved.refusal:
        return [say("the solution gave {verdict}: {why}", verdict=solved.refusal, why=solved.message)]
    found += _failures(task, cases, solved.answers)
    for name, code in {say("`wrong`"): task.wrong, say("the starter"): task.starter.get(language)}.items():
        if code is not None and (why := await _not_caught(sandbox, task, code, cases)):
            found.append(f"{name} {why}")
    return found


def _failures(task: Task, cases: Sequence[Case], answers: Sequence[CaseOutput]) -> list[str]:
    numbers = sorted(range(len(cases)), key=lambda index: not task.cases[index].visible)
    found = []
    for index, case, answer in zip(numbers, cases, answers, strict=False):
        if (verdict := marked(task, case, answer)) is Verdict.ACCEPTED:
            continue
        why = answer.stderr.strip()[-QUOTED:]
        if answer.verdict is Verdict.ACCEPTED:
            expected, got = (show_result(task, each)[:QUOTED] for each in (case.expected, answer.value))
            why = say("expected {expected}, got {got}", expected=expected, got=got)
        why = say("the solution gave {verdict}: {why}", verdict=verdict, why=why).removesuffix(": ")
        found.append(say("case {number}: {why}", number=index + 1, why=why))
    return found


async def _not_caught(sandbox: Sandbox, task: Task, code: str, cases: Sequence[Case]) -> str:
    # Generated cases go last and only if needed: slow code spends its whole time limit on them.
    written, generated = ([case for case in cases if bool(case.generate) is each] for each in (False, True))
    for some in filter(None, (written, generated)):
        tried = await attempt(sandbox, task, task.solution_language, code, some)
        if tried.refusal:
            return say("gave {verdict}: {why}", verdict=tried.refusal, why=tried.message)
        if any(
            marked(task, *pair) is not Verdict.ACCEPTED for pair in zip(some, tried.answers, strict=False)
        ):
            return ""
    return say("passes every case")
