"""The model grader's reply, as agents/prompts/evaluator.md asks for it.

It is read forgivingly: a finding that is malformed is dropped, and the rest stand.
"""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, OnErrorOmit, ValidationError, WrapValidator

from agents.grading.grade import CodeQuality
from agents.judge.falsehoods import REAL_ERROR
from agents.matching.match import RedFlagKind
from agents.rules.moves import Assessment

Mark = Literal["hit", "alternative", "mostly", "partial", "vague", "missed", "contradicted"]
_SYNONYMS = {"miss": "missed", "missing": "missed", "partly": "partial", "wrong": "contradicted"}

T = TypeVar("T")


def _word(value: object) -> str:
    word = str(value).strip().lower()
    return _SYNONYMS.get(word, word)


def _text(value: object) -> str:
    words = value.get("quote") if isinstance(value, dict) else value
    return "" if words is None or isinstance(words, bool) else str(words).strip()


def _or(default: object) -> WrapValidator:
    def read(value: object, validate: Any) -> object:
        try:
            return validate(value)
        except ValidationError:
            return default

    return WrapValidator(read)


Text = Annotated[str, BeforeValidator(_text)]
Word = Annotated[T, BeforeValidator(_word)]
Many = Annotated[tuple[OnErrorOmit[T], ...], _or(())]
Maybe = Annotated[T | None, _or(None)]


class PointFinding(BaseModel):
    id: Text
    status: Word[Mark]
    quote: Text = ""


class ErrorFinding(BaseModel):
    quote: Text
    about: Text = ""
    correction: Text = ""
    weight: Annotated[int, AfterValidator(lambda weight: min(max(weight, 1), 3)), _or(REAL_ERROR)] = (
        REAL_ERROR
    )
    corrected: Annotated[bool, _or(False)] = False


class ReplyFinding(BaseModel):
    turn: Annotated[int, BeforeValidator(lambda turn: str(turn).lstrip("#"))]
    outcome: Word[Assessment]


class Communication(BaseModel):
    direct: bool
    ordered: Maybe[bool] = None
    reason: Text = ""
    example: Text = ""
    stray: Text = ""


class RedFlagFinding(BaseModel):
    kind: Word[RedFlagKind]
    quote: Text


class CodeFinding(BaseModel):
    quality: Word[CodeQuality]
    comment: Text = ""


class Findings(BaseModel):
    points: tuple[OnErrorOmit[PointFinding], ...]
    errors: Many[ErrorFinding] = ()
    extras: Many[Text] = ()
    replies: Many[ReplyFinding] = ()
    communication: Maybe[Communication] = None
    red_flags: Many[RedFlagFinding] = ()
    code: Maybe[CodeFinding] = None
    feedback: Text = ""
