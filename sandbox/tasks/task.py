"""What the judge needs to know of a task (docs/writing-questions.md)."""

from typing import Any, Literal

from pydantic import BaseModel, Field, JsonValue, field_validator

FUNCTION_LANGUAGES = ("python", "javascript", "java", "cpp", "go")


class Case(BaseModel, extra="forbid", frozen=True):
    input: JsonValue = None  # the arguments; for a class, its calls; for SQL, the statements that add rows
    expected: JsonValue = None
    generate: str = ""  # instead of both: Python, run in the sandbox, whose `make(random)` returns the input
    visible: bool = False
    kind: str = ""  # what a hidden case is after

    @field_validator("input", "expected", mode="before")
    @classmethod
    def _keys_as_text(cls, value: Any) -> Any:
        """YAML reads `{1: 2}` with a number for its key, which JSON cannot store."""
        if isinstance(value, dict):
            return {str(k) if type(k) is int else k: cls._keys_as_text(item) for k, item in value.items()}
        return [cls._keys_as_text(item) for item in value] if isinstance(value, list) else value


class Task(BaseModel, extra="forbid", frozen=True):
    signature: str = ""
    tables: str = ""  # instead of a signature, for SQL: the CREATE TABLE statements
    compare: Literal["exact", "unordered", "unordered_deep", "tolerance"] = "exact"
    tolerance: float = Field(default=1e-6, gt=0)  # absolute, or relative where that is looser
    starter: dict[str, str] = {}  # by language, where the task is to fix given code
    solution: str  # Python, or SQL
    wrong: str  # plausible, and caught by the cases
    cases: tuple[Case, ...] = Field(min_length=1)

    @property
    def is_sql(self) -> bool:
        return bool(self.tables)

    @property
    def solution_language(self) -> str:
        return "sql" if self.is_sql else "python"

    @property
    def languages(self) -> tuple[str, ...]:
        if self.is_sql:
            return ("sql",)
        return tuple(each for each in FUNCTION_LANGUAGES if each in self.starter or not self.starter)
