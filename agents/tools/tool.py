"""What a tool is. The interviewer's loop and the MCP server share these definitions."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, BeforeValidator

from agents.llm.chat import ToolSchema


class Arguments(BaseModel, extra="forbid", str_strip_whitespace=True):
    """Ids and search words only: never code, and never whose data to read."""


A = TypeVar("A", bound=BaseModel)


def _no_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("expected a number, not true or false")
    return value


# pydantic reads "5" as 5, which we want, and true as 1, which we do not.
NotBoolean = BeforeValidator(_no_boolean)


class ToolFailed(Exception):
    """An expected failure. Its message is for the caller to read."""


@dataclass(frozen=True)
class Tool(Generic[A]):
    """Running one twice must have the effect of running it once."""

    name: str
    description: str
    arguments: type[A]
    run: Callable[[A], Awaitable[str]]
    parameters: dict[str, Any] | None = None  # a JSON schema to offer in place of that of `arguments`

    @property
    def schema(self) -> ToolSchema:
        parameters = self.parameters or _flat(self.arguments.model_json_schema())
        return ToolSchema(name=self.name, description=self.description, parameters=parameters)


def _flat(schema: dict[str, Any]) -> dict[str, Any]:
    """Without titles, defaults and unions with null: they cost tokens, and some servers refuse them."""
    properties = {}
    for name, field in schema["properties"].items():
        merged = field.get("anyOf", [{}])[0] | field
        properties[name] = {
            key: merged[key] for key in ("type", "description", "minimum", "maximum") if key in merged
        }
    return {"type": "object", "properties": properties, "required": schema.get("required", [])}
