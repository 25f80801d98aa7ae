"""When to ask the two-way check question on something that they said."""

from agents.judge.falsehoods import falsehoods
from agents.matching.likelihood import overlap
from agents.matching.match import DOUBTED, FALSE
from agents.rubric import Rubric
from agents.rules.moves import Assessment, Move
from agents.rules.notebook import QuestionNotes

MAX_CHECKS = 2  # a question; the second only for a statement that is probably false
SPOT_CHECK_ONE_IN = 4  # first answers that raise no doubt


def checks(question: QuestionNotes, rubric: Rubric) -> list[Move]:
    """The likeliest false statement that has not been asked about, or now and then a true one."""
    known = falsehoods(rubric)
    done = [question.suspects[move.target] for move in question.checks]
    askable = [
        each
        for each in sorted(question.suspects.values(), key=lambda each: -each.chance)
        if known[each.about].options
        and not any(overlap(each.quote, other.quote) or each.about == other.about for other in done)
    ]
    if not askable or len(done) >= MAX_CHECKS:
        return []
    if askable[0].chance >= (FALSE if done else DOUBTED):
        return [Move(kind="check", reason="doubt", target=askable[0].about)]
    # By the answer's digest, so that a turn which runs again makes the same move.
    is_due = len(question.answers) == 1 and int(question.answers[0], 16) % SPOT_CHECK_ONE_IN == 0
    traps = [each for each in askable if known[each.about].kind == "trap"]
    return [Move(kind="check", reason="spot_check", target=traps[0].about)] if is_due and traps else []


def after_check(question: QuestionNotes) -> Assessment:
    """Of the answer that was checked. It stands as it was, unless it has turned out to hold a false claim."""
    before = question.assessments[-1]
    return "partial" if before == "solid" and question.checks[-1].target in question.wrong else before
