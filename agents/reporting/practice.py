"""The practice plan: real questions from the bank, in the order to take them."""

from collections.abc import Sequence
from typing import Literal

from agents import lines
from agents.grading.formula import Graded
from agents.reporting.advice import fixes_for
from agents.reporting.report import Practice
from agents.reporting.report_context import ReportContext
from agents.reporting.wording import STRONG
from agents.rubric import Language, Rubric

THINGS_TO_PRACTISE = 5
STEP_DOWN_BELOW = 2.0  # of 5: asking the same question again would only fail again


def practice_plan(answered: Sequence[Graded], context: ReportContext, language: Language) -> list[Practice]:
    """The weakest question first. The last place is kept for a harder question, if one was earned."""
    mending, rising = [], []
    for question in sorted(answered, key=lambda each: each.score or 0):
        slug, score = question.rubric.slug, question.score or 0
        if score < STEP_DOWN_BELOW and slug in context.easier:
            mending.append(_neighbour("easier", context.easier[slug], score, language))
        if score < STRONG or question.grade.false_beliefs:
            mending.append(_again(question, language))
        elif slug in context.harder:
            rising.append(_neighbour("harder", context.harder[slug], score, language))
    steps = [*mending[: THINGS_TO_PRACTISE - bool(rising)], *rising]
    return list({step.question: step for step in steps}.values())[:THINGS_TO_PRACTISE]


def _again(question: Graded, language: Language) -> Practice:
    rubric, fix = question.rubric, next(iter(fixes_for(question, language)), None)
    return Practice(
        question=rubric.slug,
        topic=rubric.topic,
        kind="misconception" if question.grade.false_beliefs else "point",
        text=fix.stronger if fix else "",
        prompt=rubric.text,
        why=lines.line(language, "report.practice.again", score=question.score),
    )


def _neighbour(
    kind: Literal["easier", "harder"], rubric: Rubric, score: float, language: Language
) -> Practice:
    """It has no `text`: they have not been asked it, so its rubric is still a secret."""
    why = lines.line(language, f"report.practice.{kind}", score=score)
    return Practice(question=rubric.slug, topic=rubric.topic, kind=kind, prompt=rubric.text, why=why)
