"""What a drill card asks."""

from dataclasses import dataclass, replace

from agents.judge.checks import options
from agents.judge.falsehoods import falsehoods
from agents.rubric import LANGUAGES, KeyPoint, Rubric
from interviews.models.practice import Card
from questions.models import RubricVersion


@dataclass(frozen=True)
class Face:
    """A card in words: those of the interview that missed it, while the question still has them."""

    version: RubricVersion
    rubric: Rubric
    point: KeyPoint  # for a false claim, the truth in its place
    choices: tuple[str, ...] = ()  # the two replies to a trap's check

    @classmethod
    def of(cls, card: Card, version: RubricVersion | None = None) -> "Face":
        version = version or card.question.current
        assert version is not None
        for rubric in map(version.rubric_in, (card.asked.interview.spoken, *LANGUAGES)):
            if any(point.id == card.point for point in rubric.key_points):
                return cls(version, rubric, rubric.point(card.point))
            if falsehood := falsehoods(rubric).get(card.point):
                break
        assert falsehood is not None
        if falsehood.kind == "trap":
            truth = KeyPoint(card.point, falsehood.fact, explanation=falsehood.why, probe=falsehood.check)
            return cls(version, rubric, truth, tuple(options(falsehood)))
        truth = KeyPoint(card.point, falsehood.fact, probe=rubric.misconception(card.point).challenge)
        return cls(version, replace(rubric, key_points=(truth,), misconceptions=(), traps=()), truth)
