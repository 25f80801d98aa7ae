"""Every sentence of a rubric that an answer is set against, read once."""

from collections.abc import Iterable
from functools import cached_property

from agents.encoder.protocol import Encoder
from agents.judge.falsehoods import falsehoods
from agents.judge.statements import tokens_of
from agents.rubric import Rubric
from agents.text.sentences import split

_MOST_OF_AN_ANSWER = 10  # sentences of the model answer; an imported one can be a whole article


class RubricLines:
    def __init__(self, rubric: Rubric, encoder: Encoder) -> None:
        self.rubric = rubric
        self.falsehoods = list(falsehoods(rubric).values())
        self.texts = texts_of(rubric)
        self.tokens = list(map(tokens_of, self.texts, encoder.read(self.texts)))
        self._rows = {text: row for row, text in enumerate(self.texts)}

    def rows(self, texts: Iterable[str]) -> list[int]:
        return [self._rows[text] for text in texts]

    @cached_property
    def asked(self) -> list[int]:
        return self.rows(_question(self.rubric))

    @cached_property
    def model_answer(self) -> list[int]:
        return self.rows(_model_answer(self.rubric))

    @cached_property
    def true(self) -> list[int]:
        points = [text for point in self.rubric.all_points for text in (point.text, *point.also)]
        return self.model_answer + self.rows([*points, *(each.fact for each in self.falsehoods)])


def texts_of(rubric: Rubric) -> list[str]:
    texts = [*_question(rubric), *_model_answer(rubric)]
    texts += [text for point in rubric.all_points for text in (point.text, *point.also, *point.near)]
    texts += [text for each in falsehoods(rubric).values() for text in (*each.false, *each.true)]
    return list(dict.fromkeys(texts))


def is_plain(rubric: Rubric) -> bool:
    """Made from a reference answer, with one wording of each point."""
    return not any(point.also for point in rubric.key_points)


def _question(rubric: Rubric) -> list[str]:
    return split(rubric.text)[-3:] or [rubric.text]


def _model_answer(rubric: Rubric) -> list[str]:
    if all(point.text in rubric.model_answer for point in rubric.key_points):
        return [point.text for point in rubric.key_points]
    return split(rubric.model_answer)[:_MOST_OF_AN_ANSWER] or [rubric.model_answer]
