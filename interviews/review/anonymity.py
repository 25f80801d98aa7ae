"""Hiding who the candidate is from reviewers, editors and precedents."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from agents.grading.grade import Exchange
from agents.guards.masking import greeted, introduced, mask
from agents.rubric import KeyPoint, Misconception, Rubric
from interviews.models import AskedQuestion, Event, Interview
from interviews.selectors import names_of, remarks
from interviews.selectors.exchanges import exchanges_of


def anonymiser(asked: AskedQuestion) -> Callable[[str], str]:
    """Masks the account's names, and any that the candidate gave in any turn of the interview."""
    interview = asked.interview
    answers = interview.events.filter(type=Event.Type.ANSWER)
    first_question = min(interview.asked.values_list("seq", flat=True))
    given = introduced("\n".join(each.data["text"] for each in answers))
    given += greeted("\n".join(each.data["text"] for each in answers if each.seq < first_question))
    subject = _wording(asked.version.rubric(interview.spoken))
    return partial(mask, names=[*names_of(interview.candidate), *given], subject=subject)


def nameless_exchanges(asked: AskedQuestion) -> list[Exchange]:
    """For a grader. The interviewer may have called them by name."""
    exchanges = exchanges_of(asked)
    masked = anonymiser(asked) if any(each.asked for each in exchanges) else str
    return [replace(each, asked=masked(each.asked)) for each in exchanges]


def nameless_introduction(interview: Interview) -> list[Exchange]:
    """What they said before the first question, and the follow-ups that it drew."""
    first = interview.asked.select_related("version__question__topic").earliest("seq")
    masked, exchanges, asked = anonymiser(first), list[Exchange](), ""
    for remark in remarks(interview, 0, first.seq):
        if remark.speaker == "candidate":
            exchanges.append(
                Exchange(remark.seq, masked(remark.text), asked=masked(asked) if exchanges else "")
            )
        asked = remark.text
    return exchanges


def _wording(rubric: Rubric) -> str:
    parts: tuple[KeyPoint | Misconception, ...] = (*rubric.all_points, *rubric.misconceptions)
    return "\n".join(
        [rubric.text, rubric.model_answer, *(text for part in parts for text in (part.text, *part.also))]
    )
