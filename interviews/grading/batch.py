"""Grade answers that come with only a reference, by the interviews' own grader. Nothing is stored."""

import json
from collections import defaultdict
from typing import Annotated, Any, Self, TypeVar

from django.conf import settings
from pydantic import BaseModel, Field, StringConstraints, ValidationError, model_validator

from agents.authoring.reference import rubric_from_reference
from agents.grading.evaluator import answer_text, evaluate
from agents.grading.grade import Exchange
from agents.grading.precedents import MOST_CONSULTED, Precedent, fingerprint
from agents.guards.masking import mask
from agents.listening.understanding import understand
from agents.rubric import Rubric
from agents.text.cleaning import clean_json
from agents.trace import Trace
from interviews.actions.answer import LONGEST_ANSWER
from interviews.grading.grader import grade_answers
from interviews.runtime import wiring
from interviews.runtime.threads import compute
from questions.schema import explain

_Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_ANSWER)]


class Line(BaseModel, coerce_numbers_to_str=True):
    question: _Text
    reference: Annotated[_Text, StringConstraints(min_length=1)]
    answer: _Text

    def rubric(self) -> Rubric:
        return rubric_from_reference(self.question, self.reference)

    def exchanges(self) -> list[Exchange]:
        plain = understand(self.answer).plain_request
        return [Exchange(1, self.answer, plain_request=plain)] if self.answer else []


class ScoredLine(Line, allow_inf_nan=False):
    score: float = Field(ge=0)
    max_score: float = Field(gt=0)

    @model_validator(mode="after")
    def _within_range(self) -> Self:
        if self.score > self.max_score:
            raise ValueError("score is above max_score")
        return self


L = TypeVar("L", bound=Line)


def read_line(raw: str, shape: type[L]) -> L:
    """Raises ValueError with the reason."""
    try:
        return shape.model_validate(clean_json(json.loads(raw)))
    except ValidationError as error:
        raise ValueError("; ".join(explain(error))) from None
    except (ValueError, RecursionError) as error:
        raise ValueError(f"not JSON: {error}") from None


class BatchGrader:
    def __init__(self, scored: list[ScoredLine]) -> None:
        self._scored: dict[tuple[str, str], list[ScoredLine]] = defaultdict(list)
        self._precedents: dict[tuple[str, str], list[Precedent]] = {}
        for line in scored:
            if line.answer:
                self._scored[line.question, line.reference].append(line)

    async def grade(self, line: Line) -> dict[str, Any]:
        precedents, trace = await compute(self._nearest, line), Trace()
        grade = await grade_answers(line.rubric(), line.exchanges(), precedents, wiring.limits_for(), trace)
        return {
            "score": None if grade.share is None else round(grade.share, 4),
            "confidence": round(grade.confidence, 4),
            "needs_review": bool(grade.doubts(settings.REVIEW_BELOW_PERCENT / 100)),
            "screened": "guard" in grade.flags,
        }

    def _nearest(self, line: Line) -> list[Precedent]:
        key = (line.question, line.reference)
        if key not in self._scored or not line.answer:
            return []
        if key not in self._precedents:
            self._precedents[key] = [_as_precedent(each) for each in self._scored[key]]
        answer = fingerprint(answer_text(line.exchanges()), wiring.current_matcher().encoder)
        return sorted(self._precedents[key], key=lambda each: -each.fingerprint.vector @ answer.vector)[
            :MOST_CONSULTED
        ]


def _as_precedent(line: ScoredLine) -> Precedent:
    matcher, text = wiring.current_matcher(), answer_text(line.exchanges())
    predicted = evaluate(line.rubric(), line.exchanges(), matcher).matched_share
    return Precedent(fingerprint(text, matcher.encoder), line.score / line.max_score, predicted, mask(text))
