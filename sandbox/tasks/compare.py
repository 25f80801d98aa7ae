"""Whether a result is the expected one. Both have been fitted to the same type."""

import math
from typing import Any

from sandbox.tasks.signature import parse
from sandbox.tasks.task import Task

ROUNDING = 1e-9  # allowed even in an exact comparison: floats summed in another order differ this little


def agrees(task: Task, got: Any, expected: Any) -> bool:
    if got == expected:
        return True
    if not task.is_sql and parse(task.signature).methods:
        # The calls keep their order. `compare` is about each one's result.
        return all(_agrees(task, *pair) for pair in zip(got, expected, strict=True))
    return _agrees(task, got, expected)


def _agrees(task: Task, got: Any, expected: Any) -> bool:
    if task.compare in ("unordered", "unordered_deep"):
        got, expected = (_sorted(each, task.compare == "unordered_deep") for each in (got, expected))
    return _close(got, expected, task.tolerance if task.compare == "tolerance" else ROUNDING)


def _close(got: Any, expected: Any, tolerance: float) -> bool:
    if got == expected:
        return True
    match got, expected:
        case list(), list():
            pairs = zip(got, expected, strict=True)
            return len(got) == len(expected) and all(_close(*pair, tolerance) for pair in pairs)
        case dict(), dict():
            return got.keys() == expected.keys() and all(_close(got[k], expected[k], tolerance) for k in got)
        case (float(), float() | int()) | (int(), float()):
            return abs(got) < 1e308 and math.isclose(got, expected, rel_tol=tolerance, abs_tol=tolerance)
    return False


def _sorted(value: Any, deep: bool) -> Any:
    if isinstance(value, list):
        return sorted([_sorted(item, deep) for item in value] if deep else value, key=_rank)
    if isinstance(value, dict) and deep:
        return {key: _sorted(item, deep) for key, item in value.items()}
    return value


def _rank(value: Any) -> tuple[int, Any]:
    """An order over values of mixed types, as a column of SQL has."""
    match value:
        case None:
            return 0, 0
        case str():
            return 1, value
        case list():
            return 2, [_rank(item) for item in value]
        case dict():
            return 3, sorted((key, _rank(item)) for key, item in value.items())
    return 4, round(value, 9)
