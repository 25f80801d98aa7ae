"""What a reviewer's marks make of a grade. Nothing here is stored."""

from collections.abc import Collection, Mapping
from typing import cast

from django.utils.translation import gettext as _

from agents.grading.formula import question_score
from agents.grading.grade import Grade, PointGrade
from agents.grading.remarking import can_mark, remark
from agents.matching.match import Status
from interviews.errors import Refused
from interviews.models import FlaggedScore, Review


def under_review(item: FlaggedScore) -> Grade:
    """An answer that the guard stopped was never graded, so it is marked from blank points."""
    asked, grade = item.score.asked, item.grade_to_review()
    blank = tuple(PointGrade(id=each.id) for each in asked.version.rubric(asked.interview.spoken).key_points)
    return grade if grade.points else grade.model_copy(update={"points": blank})


def remarked(
    item: FlaggedScore, marks: Mapping[str, str], struck: Collection[str] = (), upheld: Collection[str] = ()
) -> Grade:
    """What these marks would make of the grade."""
    asked, grade = item.score.asked, under_review(item)
    if not ((marks or struck or upheld) and can_mark(grade, marks, struck, upheld)):
        raise Refused("bad_marks", _("Mark the key points of this question."))
    rubric = asked.version.rubric(asked.interview.spoken)
    return remark(rubric, grade, cast(Mapping[str, Status], marks), struck, upheld)


def decided(
    item: FlaggedScore, kind: str, marks: Mapping[str, str], struck: Collection[str], upheld: Collection[str]
) -> Grade:
    grade = under_review(item)
    unchanged = not (struck or upheld) and marks.items() <= _marks_of(grade).items()
    if kind == Review.Kind.VOID:
        return Grade()
    if kind == Review.Kind.APPROVE:
        if not unchanged:
            raise Refused(
                "marks_changed", _("You changed a mark. Re-mark to keep it, or put it back to approve.")
            )
        return grade
    if kind != Review.Kind.REMARK:
        raise Refused("bad_kind", _("Approve the score, re-mark it, or say that the rubric is wrong."))
    result = remarked(item, marks, struck, upheld)
    if unchanged and question_score(result) == question_score(grade):
        raise Refused("no_change", _("These marks change nothing. Change one, or approve the score."))
    return result


def _marks_of(grade: Grade) -> dict[str, str]:
    return {point.id: point.status for point in (*grade.points, grade.stretch) if point}
