"""A candidate's own marks for a doubtful score. The score itself, precedents and coaches never see them."""

from collections.abc import Collection, Mapping

from django.http import Http404
from django.utils.translation import gettext as _

from agents.grading.formula import question_score
from agents.grading.remarking import can_mark
from interviews.actions.record import writing
from interviews.actions.results import follow_scores
from interviews.errors import Refused
from interviews.models import Interview, Score, SelfAssessment
from interviews.selectors import doubtful_scores


def assess_self(
    interview: Interview,
    question: str,
    marks: Mapping[str, str],
    struck: Collection[str],
    upheld: Collection[str],
) -> None:
    """`struck` are errors that they deny, and `upheld` doubts that they own to. Again replaces them."""
    with writing(interview.pk) as locked:
        score = _doubtful(locked, question)
        if not can_mark(score.current_grade(), marks, struck, upheld):
            raise Refused("bad_marks", _("Mark the key points of this question."))
        own = SelfAssessment(score=score, marks=dict(marks), struck=list(struck), upheld=list(upheld))
        own.value = question_score(own.grade()) or 1
        own.save()
        follow_scores(locked)


def withdraw_self_assessment(interview: Interview, question: str) -> None:
    with writing(interview.pk) as locked:
        SelfAssessment.objects.filter(score=_doubtful(locked, question)).delete()
        follow_scores(locked)


def _doubtful(interview: Interview, question: str) -> Score:
    its = {"asked__version__question__slug": question}
    if score := doubtful_scores(interview).filter(**its).first():
        return score
    if not Score.objects.filter(asked__interview=interview, **its).exists():
        raise Http404
    raise Refused("not_doubtful", _("You can mark only a score that is in doubt and has not been reviewed."))
