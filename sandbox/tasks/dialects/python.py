from sandbox.inside import script
from sandbox.runs import Program
from sandbox.tasks.dialects.dialect import Dialect, plan, provided
from sandbox.tasks.signature import Function, Signature, Type

NODES = {
    "ListNode": "ListNode(val=0, next=None)",
    "TreeNode": "TreeNode(val=0, left=None, right=None)",
}


def _type(kind: Type) -> str:
    if kind.of:
        return f"{kind.name}[{', '.join(map(_type, kind.of))}]"
    return f"{kind.name} | None" if kind.name in NODES else kind.name.replace("long", "int")


def _head(name: str, function: Function, *first: str) -> str:
    parameters = [*first, *(f"{each}: {_type(kind)}" for each, kind in function.parameters)]
    return f"def {name}({', '.join(parameters)}) -> {_type(function.result)}:"


def _starter(signature: Signature) -> str:
    top = provided(signature, NODES, "#")
    if not signature.methods:
        return f"{top}{_head(signature.name, signature.function)}\n    pass\n"
    heads = [_head("__init__", signature.function, "self")]
    heads += [_head(method.name, method, "self") for method in signature.methods]
    return f"{top}class {signature.name}:\n" + "\n".join(f"    {head}\n        pass\n" for head in heads)


def _program(signature: Signature, code: str) -> Program:
    return Program(
        "python", {"solution.py": code, "main.py": f"{script('harness.py')}\nmain({plan(signature)})\n"}
    )


PYTHON = Dialect(_starter, _program)
