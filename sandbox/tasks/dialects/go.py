import re

from sandbox.inside import script
from sandbox.runs import Program
from sandbox.tasks.dialects.dialect import Dialect, bare, defines, provided
from sandbox.tasks.signature import NOTHING, Function, Signature, Type, camel

NODES = {
    "ListNode": "type ListNode struct { Val int; Next *ListNode }",
    "TreeNode": "type TreeNode struct { Val int; Left, Right *TreeNode }",
}
TYPES = {"long": "int64", "float": "float64", "str": "string"}
ZEROS = {"int": "0", "long": "0", "float": "0", "bool": "false", "str": '""'}
FRAMES_SHOWN = 20

# Built in from Go 1.21, and Debian 12 has 1.19.
_EXTREME = """
func {name}[T ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 |
	~float32 | ~float64 | ~string](best T, others ...T) T {{
	for _, other := range others {{
		if other {better} best {{
			best = other
		}}
	}}
	return best
}}
"""


def _type(kind: Type) -> str:
    if kind.name == "list":
        return f"[]{_type(kind.of[0])}"
    if kind.name == "dict":
        return f"map[{_type(kind.of[0])}]{_type(kind.of[1])}"
    return f"*{kind.name}" if kind.name in NODES else TYPES.get(kind.name, kind.name)


def _exported(name: str) -> str:
    return camel(f"_{name}")


def _head(name: str, function: Function) -> str:
    return f"func {name}({', '.join(f'{camel(each)} {_type(kind)}' for each, kind in function.parameters)})"


def _definition(name: str, function: Function) -> str:
    if function.result == NOTHING:
        return f"{_head(name, function)} {{\n\t\n}}\n"
    zero = ZEROS.get(function.result.name, "nil")
    return f"{_head(name, function)} {_type(function.result)} {{\n\treturn {zero}\n}}\n"


def _starter(signature: Signature) -> str:
    top, name = f"package main\n\n{provided(signature, NODES, '//')}", signature.name
    if not signature.methods:
        return top + _definition(camel(name), signature.function)
    taken = {each for method in signature.methods for each, _ in method.parameters}
    receiver = "self" if name[0].lower() in taken else name[0].lower()
    parts = [
        f"type {name} struct {{\n}}\n",
        f"{_head(f'New{name}', signature.function)} *{name} {{\n\treturn &{name}{{}}\n}}\n",
        *(_definition(f"({receiver} *{name}) {_exported(each.name)}", each) for each in signature.methods),
    ]
    return top + "\n".join(parts)


def _program(signature: Signature, code: str) -> Program:
    if main := re.search(r"\bfunc\s+(main)\s*\(", bare(code)):
        code = f"{code[: main.start(1)]}_   {code[main.end(1) :]}"  # never run, but its imports stay used
    if package := re.match(r"\s*package\s+(\w+)", bare(code)):
        code = f"{code[: package.start(1)]}main{code[package.end(1) :]}"
    else:
        code = f"package main; {code}"
    names = [f"New{signature.name}", "Constructor"] if signature.methods else [camel(signature.name)]
    target = next((name for name in names if _declares(code, name)), names[0])
    methods = ", ".join(map(_described, signature.methods))
    lines = [
        script("harness.go"),
        *(NODES[name] for name in signature.nodes if not defines(code, name)),
        *(
            _EXTREME.format(name=name, better=better)
            for name, better in (("min", "<"), ("max", ">"))
            if re.search(rf"(?<![.\w]){name}\(", bare(code)) and not _declares(code, name)
        ),
        f"func main() {{ _run({target}, map[string]_method{{{methods}}}) }}\n",
    ]
    return Program("go", {"solution.go": code, "main.go": "\n".join(lines)})


def _described(method: Function) -> str:
    returns = "false" if method.result == NOTHING else "true"
    return f'"{method.name}": {{"{_exported(method.name)}", {len(method.parameters)}, {returns}}}'


def _declares(code: str, name: str) -> bool:
    return bool(re.search(rf"\b(func|var|const)\s+{name}\b", bare(code)))


def _tidy_compiler(words: str) -> str:
    return re.sub(r"^main\.go:.*\n?(\t.*\n?)*", "", words, flags=re.MULTILINE)


def _tidy_stderr(stderr: str) -> str:
    """A panic lists every frame of every goroutine, the runtime's too."""
    if not (trace := re.search(r"^(runtime stack:|goroutine \d+ \[.*)$", stderr, re.MULTILINE)):
        return stderr
    frames = re.findall(r"^main\.(.*)\(.*\n\t(solution\.go:\d+)", stderr[trace.end() :], re.MULTILINE)
    listed = "".join(f"\n    at {name} ({place})" for name, place in frames[:FRAMES_SHOWN])
    return stderr[: trace.start()].rstrip() + listed


GO = Dialect(_starter, _program, _tidy_compiler, _tidy_stderr)
