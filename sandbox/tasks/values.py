"""Whether a JSON value fits a type: as a task writes it, or as a harness hands it back."""

import json
import math
import re
from collections.abc import Sequence
from typing import Any

from sandbox.tasks.signature import NODES, Function, Signature, Type
from sandbox.tasks.words import say

# A long stops where JavaScript's numbers stop being exact.
RANGES = {"int": range(-(2**31), 2**31), "long": range(-(2**53), 2**53 + 1)}
INT = Type("int")
# A harness hands back nodes as {"$ListNode": [...]}, and what JSON cannot hold as {"$other": "a set"}.
OTHER = "$other"


class Misfit(ValueError):
    pass


def fit(kind: Type, value: Any, *, returned: bool = False) -> Any:
    """The value in the one form that is compared. A `returned` number may be of any size."""
    name, actual = kind.name, type(value)
    if name in RANGES and (actual is int or (returned and actual is float and value.is_integer())):
        if not returned and value not in RANGES[name]:
            raise Misfit(say("{value} is too large for {kind}", value=describe(value), kind=name))
        return int(value)
    if name == "float" and actual in (int, float) and abs(value) < 1e308:
        return float(value)
    if name == "str" and actual is str:
        if not returned and re.search("[\ud800-\udfff]", value):
            raise Misfit(say("a string holds half of a surrogate pair"))
        return value
    if (name == "bool" and actual is bool) or (name == "None" and value is None):
        return value
    if name == "list" and actual is list:
        return [fit(kind.of[0], item, returned=returned) for item in value]
    if name == "dict" and actual is dict and not (returned and _tag(value)):
        key, item = kind.of
        return {_key(key, each, returned): fit(item, value[each], returned=returned) for each in value}
    if name in NODES and value is None:
        return []
    if name in NODES and (not returned or _tag(value) == f"${name}"):
        return _nodes(name, value[f"${name}"] if returned else value, returned)
    raise Misfit(say("expected {kind}, got {value}", kind=kind, value=describe(value)))


def fit_input(signature: Signature, value: Any) -> list[Any]:
    """A function's arguments, or a class's calls."""
    if not isinstance(value, list):
        raise Misfit(f"expected a list of {'calls' if signature.methods else 'arguments'}")
    if not signature.methods:
        return _arguments(signature.function, value)
    if not value:
        raise Misfit(say("the first call must be {name}", name=signature.name))
    calls, methods = list[Any](), {method.name: method for method in signature.methods}
    for number, call in enumerate(value, 1):
        known = methods if calls else {signature.name: signature.function}
        if not (isinstance(call, list) and call and isinstance(call[0], str) and call[0] in known):
            raise Misfit(say("call {number} must be {names}", number=number, names=say(" or ").join(known)))
        try:
            calls.append([call[0], *_arguments(known[call[0]], call[1:])])
        except Misfit as misfit:
            raise Misfit(say("call {number}: {why}", number=number, why=misfit)) from None
    return calls


def fit_result(signature: Signature, given: Sequence[Any], value: Any, *, returned: bool = False) -> Any:
    """`given` is the input, already fitted: a class has one result for each call."""
    if not signature.methods:
        return fit(signature.function.result, value, returned=returned)
    if not isinstance(value, list) or len(value) != len(given):
        raise Misfit(say("expected a list of {count} results, one for each call", count=len(given)))
    fitted, results = [], {function.name: function.result for function in signature.functions}
    for number, (call, result) in enumerate(zip(given, value, strict=True), 1):
        try:
            fitted.append(fit(results[call[0]], result, returned=returned))
        except Misfit as misfit:
            raise Misfit(
                say("call {number}, {name}: {why}", number=number, name=call[0], why=misfit)
            ) from None
    return fitted


def fit_rows(value: Any) -> list[list[Any]]:
    if not isinstance(value, list) or not all(isinstance(row, list) for row in value):
        raise Misfit("expected a list of rows, each a list")
    if len({len(row) for row in value}) > 1:
        raise Misfit("the rows differ in length")
    if any(isinstance(cell, list | dict) for row in value for cell in row):
        raise Misfit("a cell must be a number, a string or null")
    return value


def describe(value: Any) -> str:
    if tag := _tag(value):
        return str(value[tag])[:80] if tag == OTHER else say("a {name}", name=tag[1:])
    if isinstance(value, list | dict):
        return say("a list") if isinstance(value, list) else say("a map")
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    return say("nothing") if value is None else json.dumps(value, ensure_ascii=False)[:80]


def _tag(value: Any) -> str:
    only = next(iter(value)) if isinstance(value, dict) and len(value) == 1 else ""
    return only if only in (OTHER, "$ListNode", "$TreeNode") else ""


def _arguments(function: Function, values: list[Any]) -> list[Any]:
    if len(values) != len(function.parameters):
        names = ", ".join(name for name, _ in function.parameters)
        count, given = len(function.parameters), len(values)
        raise Misfit(
            say("expected {count} values ({names}), got {given}", count=count, names=names, given=given)
        )
    fitted = []
    for (name, kind), value in zip(function.parameters, values, strict=True):
        try:
            fitted.append(fit(kind, value))
        except Misfit as misfit:
            raise Misfit(f"{name}: {misfit}") from None
    return fitted


def _key(kind: Type, key: str, returned: bool) -> str:
    """JSON's keys are strings, whatever the type."""
    is_number = kind == INT and re.fullmatch(r"-?[0-9]{1,20}", key)
    return str(fit(kind, int(key) if is_number else key, returned=returned))


def _nodes(name: str, value: Any, returned: bool) -> list[int | None]:
    if not isinstance(value, list):
        raise Misfit(say("expected {kind}, written as a list, got {value}", kind=name, value=describe(value)))
    is_tree = name == "TreeNode"
    items = [None if is_tree and item is None else fit(INT, item, returned=returned) for item in value]
    while items and items[-1] is None:
        items.pop()
    places = 1  # that the nodes so far leave open for children
    for item in items if is_tree else ():
        if not places:
            raise Misfit(say("the tree has a value with no parent"))
        places += -1 if item is None else 1
    return items
