import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sandbox.runs import Program
from sandbox.tasks.signature import Signature, Type, camel

_COMMENT_OR_STRING = re.compile(r"""//.*|/\*[\s\S]*?(?:\*/|\Z)|"(?:\\.|[^"\\\n])*"?|'\\?.'|`[^`]*`?""")


@dataclass(frozen=True)
class Dialect:
    """How one language meets a signature. Its harness is in sandbox/inside/."""

    starter: Callable[[Signature], str]
    program: Callable[[Signature, str], Program]  # the candidate's code, on its own lines, and the harness
    # Both take the harness out. Nothing left of a compiler's words means that the two did not fit.
    tidy_compiler: Callable[[str], str] = str
    tidy_stderr: Callable[[str], str] = str


def plan(signature: Signature) -> str:
    """The signature as a literal that both Python and JavaScript read."""

    def spell(kind: Type) -> list[Any]:
        return [kind.name, *map(spell, kind.of)]

    return json.dumps(
        [
            {
                "name": function.name,
                "camel": camel(function.name),
                "parameters": [spell(kind) for _, kind in function.parameters],
                "result": str(function.result),
            }
            for function in signature.functions
        ]
    )


def bare(code: str) -> str:
    """Code in C's family with its comments and strings blanked, and everything else in its place."""
    return _COMMENT_OR_STRING.sub(lambda match: re.sub(".", " ", match[0]), code)


def defines(code: str, name: str) -> bool:
    return bool(re.search(rf"\b(class|struct|type)\s+{name}\b(?!\s*[*;&])", bare(code)))


def provided(signature: Signature, definitions: dict[str, str], comment: str) -> str:
    """The top of a starter: the node types that it may use."""
    lines = [line for name in signature.nodes for line in definitions[name].splitlines()]
    return "".join(f"{comment} {line}\n" for line in ["Provided:", *lines]) + "\n" if lines else ""
