import re

from sandbox.inside import script
from sandbox.runs import Program
from sandbox.tasks.dialects.dialect import Dialect, bare, defines, provided
from sandbox.tasks.signature import NOTHING, Function, Signature, Type, camel

NODES = {
    "ListNode": """\
class ListNode {
    int val; ListNode next;
    ListNode() {}
    ListNode(int val) { this.val = val; }
    ListNode(int val, ListNode next) { this.val = val; this.next = next; }
}
""",
    "TreeNode": """\
class TreeNode {
    int val; TreeNode left, right;
    TreeNode() {}
    TreeNode(int val) { this.val = val; }
    TreeNode(int val, TreeNode left, TreeNode right) { this.val = val; this.left = left; this.right = right; }
}
""",
}
TYPES = {"float": "double", "bool": "boolean", "str": "String", "None": "void"}
BOXED = {"int": "Integer", "long": "Long", "float": "Double", "bool": "Boolean"}
ZEROS = {"int": "0", "long": "0", "float": "0", "bool": "false", "str": '""'}
IMPORT = "import java.util.*;"


def _type(kind: Type, *, boxed: bool = False) -> str:
    """Java has no arrays of generic types, so a list in or around a map is a List."""
    if kind.name == "dict":
        return f"Map<{', '.join(_type(each, boxed=True) for each in kind.of)}>"
    if kind.name == "list" and (boxed or "dict" in kind.names()):
        return f"List<{_type(kind.of[0], boxed=True)}>"
    if kind.name == "list":
        return f"{_type(kind.of[0])}[]"
    return (TYPES | BOXED if boxed else TYPES).get(kind.name, kind.name)


def _zero(kind: Type) -> str:
    if _type(kind).endswith("[]"):
        return f"new {_type(kind)} {{}}"
    return (ZEROS | {"list": "new ArrayList<>()", "dict": "new HashMap<>()"}).get(kind.name, "null")


def _definition(head: str, function: Function) -> str:
    parameters = ", ".join(f"{_type(kind)} {camel(name)}" for name, kind in function.parameters)
    body = "" if function.result == NOTHING else f"return {_zero(function.result)};"
    return f"    public {head}({parameters}) {{\n        {body}\n    }}\n"


def _starter(signature: Signature) -> str:
    parts = [_definition(signature.name, signature.function)] if signature.methods else []
    for method in signature.methods or [signature.function]:
        parts.append(_definition(f"{_type(method.result)} {camel(method.name)}", method))
    name = signature.name if signature.methods else "Solution"
    return f"{IMPORT}\n\n{provided(signature, NODES, '//')}class {name} {{\n" + "\n".join(parts) + "}\n"


def _program(signature: Signature, code: str) -> Program:
    if package := re.match(r"\s*(package\s[^;\n]*;)", bare(code)):
        code = code[: package.start(1)] + code[package.end(1) :]
    if IMPORT not in bare(code):
        code = f"{IMPORT} {code}"  # on their first line, so that the rest keep their numbers
    owner = signature.name if signature.methods else "Solution" if defines(code, "Solution") else "Main"
    methods = ", ".join(
        f'{{"{method.name}", "{camel(method.name)}", "{len(method.parameters)}"}}'
        for method in signature.methods or [signature.function]
    )
    void = ", ".join(f'"{method.name}"' for method in signature.methods if method.result == NOTHING)
    harness = f"""{script("MashangHarness.java")}
class MashangPlan {{
    static final String OWNER = "{owner}";
    static final boolean IS_CLASS = {"true" if signature.methods else "false"};
    static final String[][] METHODS = {{{methods}}};
    static final List<String> VOID = List.of({void});
}}
"""
    files = {f"{name}.java": NODES[name] for name in signature.nodes if not defines(code, name)}
    files |= {f"{_public_class(code)}.java": code, "MashangHarness.java": harness}
    return Program("java", files, "MashangHarness.java")


def _public_class(code: str) -> str:
    """javac wants the file named after it."""
    depth = 0
    for token in re.finditer(
        r"[{}]|\bpublic\s+(?:final\s+)?class\s+([A-Za-z_]\w{0,63})", bare(code), re.ASCII
    ):
        if token[1] and depth == 0:
            return token[1]
        depth += {"{": 1, "}": -1}.get(token[0], 0)
    return "Solution"


JAVA = Dialect(_starter, _program)
