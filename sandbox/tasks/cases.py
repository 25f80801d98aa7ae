"""Inputs and results as a candidate reads and types them."""

import json
import re
from typing import Any

from sandbox.runs import KIB
from sandbox.tasks.judgement import BadInput
from sandbox.tasks.signature import Signature, parse
from sandbox.tasks.task import Task
from sandbox.tasks.values import Misfit, fit_input
from sandbox.tasks.words import say

LONGEST_INPUT = 64 * KIB  # characters
_GAP = re.compile(r"[\s,;]*")
_LABEL = re.compile(r"([A-Za-z_]\w*)\s*=\s*")
_CALL = re.compile(r"([A-Za-z_]\w*)\s*\(")
_VALUES = '3, "text", true, null, [1, 2], {"key": 1}'


def show_input(task: Task, value: Any) -> str:
    """A line for each argument or call. `read_input` reads it back."""
    if task.is_sql:
        return str(value or "").strip()
    signature = parse(task.signature)
    if signature.methods:
        return "\n".join(f"{name}({_json(arguments)[1:-1]})" for name, *arguments in value)
    pairs = zip(signature.function.parameters, value, strict=True)
    return "\n".join(f"{name} = {_json(argument)}" for (name, _), argument in pairs)


def show_result(task: Task, value: Any) -> str:
    if not task.is_sql:
        return _json(value)
    rows = [" | ".join("NULL" if cell is None else str(cell) for cell in row) for row in value]
    return "\n".join(rows) if rows else say("(no rows)")


def read_input(task: Task, text: str) -> Any:
    """Names may be left out, or spelt as any of the languages spells them."""
    if len(text) > LONGEST_INPUT:
        raise BadInput(say("The input is longer than {size} KiB.", size=LONGEST_INPUT // KIB))
    if task.is_sql:
        return text.strip()
    signature = parse(task.signature)
    try:
        return fit_input(signature, (_calls if signature.methods else _arguments)(signature, text))
    except Misfit as misfit:
        message = say("The input does not fit: {why}.", why=misfit)
        raise BadInput(message.encode(errors="replace").decode()) from None


def _arguments(signature: Signature, text: str) -> list[Any]:
    names = [_plain(name) for name, _ in signature.function.parameters]
    values, at = dict[int, Any](), _skip(text, 0)
    while at < len(text):
        place = len(values)
        if label := _LABEL.match(text, at):
            if _plain(label[1]) not in names:
                raise Misfit(say("there is no parameter called {name}", name=label[1][:80]))
            place, at = names.index(_plain(label[1])), label.end()
        if place in values:
            raise Misfit(say("value {number} is given twice", number=place + 1))
        values[place], at = _value(text, at)
    return [values[place] for place in sorted(values)]


def _calls(signature: Signature, text: str) -> list[Any]:
    methods = {_plain(method.name): method.name for method in signature.methods}
    calls, at = list[Any](), _skip(text, 0)
    while at < len(text):
        if not (start := _CALL.match(text, at)):
            line, name = _line(text, at), signature.methods[0].name
            raise BadInput(say("Line {line} is not a call, such as {name}(...).", line=line, name=name))
        calls.append([methods.get(_plain(start[1]), start[1]) if calls else start[1]])
        at = _skip(text, start.end())
        while not text.startswith(")", at):
            value, at = _value(text, at)
            calls[-1].append(value)
        at = _skip(text, at + 1)
    return calls


def _value(text: str, at: int) -> tuple[Any, int]:
    try:
        value, end = json.JSONDecoder().raw_decode(text, at)
    except (ValueError, RecursionError) as error:
        line = _line(text, getattr(error, "pos", at))
        message = say(
            "Line {line} cannot be read. Write values as in JSON: {values}.", line=line, values=_VALUES
        )
        raise BadInput(message) from None
    return value, _skip(text, end)


def _skip(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def _line(text: str, at: int) -> int:
    return text.count("\n", 0, at) + 1


def _plain(name: str) -> str:
    return name.replace("_", "").lower()


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
