"""A task's signature: written in Python's syntax, and the source of every language's starter and harness."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from sandbox.tasks.words import say

SCALARS = ("int", "long", "float", "bool", "str")
NODES = ("ListNode", "TreeNode")

# Keywords of JavaScript, Java, C++ and Go that Python lets through, and names that the starters use.
_RESERVED = """
    abstract arguments asm auto bool boolean byte case catch chan char compl concept const constexpr debugger
    default defer delete do double enum eval explicit export extends extern fallthrough false final float
    friend func function go goto implements inline instanceof int interface let long main map mutable
    namespace native new nil null nullptr operator package private protected public range register requires
    select self short signed sizeof static string struct super switch synchronized template this throw throws
    transient true type typedef typeid typename typeof union unsigned using var vector virtual void volatile
    xor
"""


class BadSignature(ValueError):
    pass


@dataclass(frozen=True)
class Type:
    name: str  # one of SCALARS or NODES, or list, dict or None
    of: tuple["Type", ...] = ()  # a list's item; a dict's key and value

    def __str__(self) -> str:
        return f"{self.name}[{', '.join(map(str, self.of))}]" if self.of else self.name

    def names(self) -> Iterator[str]:
        yield self.name
        for inner in self.of:
            yield from inner.names()


NOTHING = Type("None")


@dataclass(frozen=True)
class Function:
    name: str
    parameters: tuple[tuple[str, Type], ...]
    result: Type


@dataclass(frozen=True)
class Signature:
    """A function; or a class, whose `function` is the constructor and has the class's name."""

    function: Function
    methods: tuple[Function, ...] = ()

    @property
    def name(self) -> str:
        return self.function.name

    @property
    def functions(self) -> tuple[Function, ...]:
        return (self.function, *self.methods)

    def uses(self, name: str) -> bool:
        return any(
            name in kind.names()
            for function in self.functions
            for kind in (function.result, *dict(function.parameters).values())
        )

    @property
    def nodes(self) -> list[str]:
        return [name for name in NODES if self.uses(name)]


def camel(name: str) -> str:
    return re.sub(r"_+([a-z0-9])", lambda match: match[1].upper(), name)


@lru_cache(maxsize=256)
def parse(text: str) -> Signature:
    source = re.sub(
        r"(\)(?:\s*->[^:\n]+)?)(?::[ \t]*(?:\.\.\.|pass)?)?[ \r\t]*$", r"\1: ...", text, flags=re.M
    )
    try:
        body = ast.parse(source.strip()).body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise BadSignature(say("it is not Python: {why}", why=error)) from None
    match body:
        case [ast.FunctionDef() as definition]:
            function = _function(definition)
            if function.result == NOTHING:
                raise BadSignature(say("a function must return something"))
            return Signature(function)
        case [ast.ClassDef() as definition]:
            return _class(definition)
    raise BadSignature(say("it must be one function or one class"))


def _class(definition: ast.ClassDef) -> Signature:
    if not re.fullmatch(r"[A-Z][A-Za-z0-9]*", definition.name) or definition.name in NODES:
        raise BadSignature(
            say("`{name}` cannot name the class: use CapitalisedWords of your own", name=definition.name)
        )
    constructor, methods = Function(definition.name, (), NOTHING), list[Function]()
    for item in definition.body:
        if not isinstance(item, ast.FunctionDef) or [each.arg for each in item.args.args[:1]] != ["self"]:
            raise BadSignature(say("a class holds only methods, each starting with `self`"))
        del item.args.args[0]
        if item.name == "__init__":
            constructor = Function(definition.name, _parameters(item), NOTHING)
        else:
            methods.append(_function(item))
    if not methods or len({method.name for method in methods}) < len(methods):
        raise BadSignature(say("a class needs at least one method, and each needs its own name"))
    return Signature(constructor, tuple(methods))


def _function(definition: ast.FunctionDef) -> Function:
    if definition.returns is None:
        raise BadSignature(say("`{name}` has no result type", name=definition.name))
    result = NOTHING if ast.unparse(definition.returns) == "None" else _type(definition.returns)
    return Function(_name(definition.name), _parameters(definition), result)


def _parameters(definition: ast.FunctionDef) -> tuple[tuple[str, Type], ...]:
    listed = definition.args
    if listed.defaults or listed.vararg or listed.kwarg or listed.kwonlyargs or listed.posonlyargs:
        raise BadSignature(say("parameters must be plain: no defaults, `*` or `/`"))
    parameters: dict[str, Type] = {}
    for parameter in listed.args:
        if parameter.annotation is None or parameter.arg in parameters:
            raise BadSignature(say("`{name}` has no type, or is there twice", name=parameter.arg))
        parameters[_name(parameter.arg)] = _type(parameter.annotation)
    return tuple(parameters.items())


def _name(name: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9]*(_[a-z0-9]+)*", name):
        raise BadSignature(say("`{name}` is not in snake_case", name=name))
    if name in _RESERVED.split():
        raise BadSignature(say("`{name}` is reserved in one of the languages", name=name))
    return name


def _type(node: ast.expr) -> Type:
    match node:
        case ast.Name(name) if name in SCALARS + NODES:
            return Type(name)
        case ast.Subscript(ast.Name("list"), item):
            return Type("list", (_type(item),))
        case ast.Subscript(ast.Name("dict"), ast.Tuple([ast.Name("str" | "int") as key, value])):
            return Type("dict", (_type(key), _type(value)))
    known = ", ".join([*SCALARS, "list[T]", "dict[str, T]", "dict[int, T]", *NODES])
    raise BadSignature(say("`{name}` is not one of {known}", name=ast.unparse(node), known=known))
