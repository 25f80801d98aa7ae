"""One signature, five languages: every type goes in and comes back, and code works as people type it."""
# ruff: noqa: F811

import asyncio
import re
from pathlib import Path

import pytest

from sandbox.languages import LANGUAGES
from sandbox.tasks.judge import judge
from sandbox.tasks.starters import starter
from sandbox.tasks.task import FUNCTION_LANGUAGES, Case, Task
from tests.sandbox.backends import sandbox, sandboxes  # noqa: F401

NATIVE = [
    pytest.param(name, "bubblewrap", marks=pytest.mark.needs("bwrap", *LANGUAGES[name].programs))
    for name in FUNCTION_LANGUAGES
]
DOCKER = [pytest.param(name, "docker", marks=pytest.mark.needs("docker")) for name in FUNCTION_LANGUAGES]
in_each_language = pytest.mark.parametrize(("language", "backend"), [*NATIVE, ("python", "wasi")])

AWKWARD = '面试 😀 "q" \\ / \n\t\x00\x1f ,]}: \u2028 <é>'
# A method for each type: its declaration, an argument and the right result. Kit(1) gets each one wrong.
TYPES = [
    ("add(self, n: int) -> int", -(2**31), -(2**31) + 1),
    ("twice(self, n: long) -> long", 2**52 - 1, 2**53 - 2),
    ("half(self, x: float) -> float", -1e-5, -5e-6),
    ("flip(self, yes: bool) -> bool", False, True),
    ("shout(self, text: str) -> str", AWKWARD, AWKWARD + "!"),
    ("tail(self, flags: list[bool]) -> list[bool]", [True, False, True], [False, True]),
    ("last_row(self, rows: list[list[str]]) -> list[list[str]]", [["a"], [], ["", "]"]], [["", "]"]]),
    (
        "stamp(self, groups: dict[str, list[int]]) -> dict[str, list[int]]",
        {"val": [1, 2], "next": [], "5": [3], "__proto__": [4]},
        {"val": [1, 2], "next": [], "5": [3], "__proto__": [4], "new": [0]},
    ),
    ("label(self, names: dict[int, str]) -> dict[int, str]", {-1: "a"}, {-1: "a", 7: "x"}),
    ("prepend(self, heads: list[ListNode]) -> list[ListNode]", [[1, 2], []], [[0, 1, 2], [0]]),
    ("mirror(self, root: TreeNode) -> TreeNode", [1, 2, 3, None, 4, 5], [1, 3, 2, None, 5, 4]),
]
CALLS = [([head.partition("(")[0], given], result) for head, given, result in TYPES]
MEMORY = [(["all_kept"], []), (["keep", 4], None), (["all_kept"], [4]), (["keep", 5], None)]
EMPTIES = [(["mirror", []], []), (["prepend", []], []), (["label", {}], {7: "x"}), (["half", 3], 1.5)]


def calls(off, pairs):
    given, expected = zip((["Kit", off], None), *pairs, strict=True)
    return Case(input=list(given), expected=list(expected), visible=True)


HEADS = ["__init__(self, off: int)", *(head for head, *_ in TYPES)]
HEADS += ["keep(self, n: int) -> None", "all_kept(self) -> list[int]"]
KIT = Task(
    signature="class Kit:\n" + "\n".join(f"    def {head}" for head in HEADS),
    solution="",
    wrong="",
    cases=[calls(0, CALLS + MEMORY + EMPTIES), *(calls(1, [pair]) for pair in CALLS), calls(1, MEMORY)],
)

LONG = list(range(10**6, 10**6 + 100_000))
HABITS = Task(
    signature="def put_first(mode: str, head: ListNode) -> ListNode",
    solution="",
    wrong="",
    cases=[
        *(
            Case(input=[mode, [1]], expected=[5001, 1], visible=True)
            for mode in ("plain", "plain", "crash", "cycle", "quit")
        ),
        Case(input=["plain", LONG], expected=[5001, *LONG]),
    ],
)


def solution(name, language):
    suffix = Path(LANGUAGES[language].main_file).suffix
    return (Path(__file__).parent / "solutions" / f"{name}{suffix}.txt").read_text(encoding="utf-8")


def judged(sandbox, task, language, code, submit=False):
    return asyncio.run(judge(sandbox, task, language, code, submit=submit))


def one_case(task):
    return task.model_copy(update={"cases": task.cases[:1]})


@in_each_language
def test_each_type_has_a_right_and_a_wrong_answer(sandbox, language):
    result = judged(sandbox, KIT, language, solution("kit", language))
    assert [case.verdict for case in result.cases] == ["accepted"] + ["wrong_answer"] * 12, result
    assert all(case.got and not case.stderr for case in result.cases), "the values are wrong, not their types"


@pytest.mark.parametrize(("language", "backend"), [*NATIVE, *DOCKER, ("python", "wasi")])
def test_code_works_as_people_type_it(sandbox, language):
    code = solution("habits", language)
    result = judged(sandbox, HABITS, language, "\ufeff" + code.replace("\n", "\r\n"), submit=True)
    assert len(result.cases) == 5, result
    first, again, crash, cycle, quits = result.cases
    assert (first.verdict, first.stdout) == ("accepted", "看到 1\n"), first
    assert again.verdict == "accepted", "a global counter starts afresh"
    assert result.passed == 3, (
        "a line printed for each of 100,000 nodes fails nothing, nor does a long result"
    )

    line = code[: code.index("CRASH")].count("\n") + 1
    assert (crash.verdict, crash.stdout) == ("runtime_error", "看到 1\n")
    assert re.search(rf'[Ss]olution\.\w+(:|", line ){line}\b', crash.stderr), crash.stderr
    assert not re.search(r"main\.(py|js|cpp|go)|Mashang|reflect|node:|frames", crash.stderr), crash.stderr

    assert (cycle.verdict, cycle.got) == ("wrong_answer", None)
    assert "cycle" in cycle.stderr
    assert (quits.verdict, quits.got) == ("runtime_error", None)
    assert "ended before it returned" in quits.stderr


@pytest.mark.parametrize("task", [KIT, HABITS], ids=["class", "function"])
@pytest.mark.parametrize(("language", "backend"), NATIVE)
def test_a_starter_compiles_and_runs(sandbox, language, task):
    result = judged(sandbox, one_case(task), language, starter(task, language))
    assert result.verdict == "wrong_answer", result


@pytest.mark.parametrize(("language", "backend"), NATIVE)
def test_a_renamed_function_is_told_what_to_keep(sandbox, language):
    given = starter(HABITS, language)
    result = judged(sandbox, HABITS, language, re.sub("put_first|putFirst", "solve", given))
    assert result.verdict == "compile_error"
    assert result.message == f"The tests cannot call your code. Keep these names and types:\n\n{given}"


@pytest.mark.parametrize(("language", "backend"), NATIVE)
def test_a_compile_error_is_on_their_own_line(sandbox, language):
    code = starter(HABITS, language) + "oops oops oops;\n"
    result = judged(sandbox, HABITS, language, code)
    assert result.verdict == "compile_error"
    assert re.search(rf'[Ss]olution\.\w+(:|", line ){len(code.splitlines())}\b', result.message), (
        result.message
    )
    assert not re.search(r"main\.\w|Mashang|node:", result.message), result.message
