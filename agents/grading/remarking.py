"""What a person's marks make of a grade."""

from collections.abc import Collection, Mapping

from agents.grading import formula
from agents.grading.grade import FollowUpGrade, Grade, PointGrade
from agents.judge.falsehoods import Falsehood
from agents.matching.match import Status
from agents.rubric import Rubric


def can_mark(
    grade: Grade, marks: Mapping[str, str], struck: Collection[str], upheld: Collection[str]
) -> bool:
    """Whether each mark is one that exists, of something that this grade has."""
    return (
        marks.keys() <= {point.id for point in (*grade.points, grade.stretch) if point}
        and set(marks.values()) <= formula.CREDIT.keys()
        and set(struck) <= grade.false_beliefs.keys()
        and set(upheld) <= {doubt.about for doubt in grade.doubts}
    )


def remark(
    rubric: Rubric,
    grade: Grade,
    marks: Mapping[str, Status],
    struck: Collection[str] = (),
    upheld: Collection[str] = (),
) -> Grade:
    """The grade with a reviewer's marks. A mark settles its point; the help that it took still counts.

    `struck` are the misconceptions and false claims that were misheard, and `upheld` the doubts that
    were rightly raised. Other doubts are dropped, since a person has now read the answer.
    """

    def marked(point: PointGrade) -> PointGrade:
        if (status := marks.get(point.id)) is None:
            return point
        evidence = None if status == "missed" else point.evidence
        credit = formula.CREDIT[status] * formula.WORTH[point.help]
        return point.model_copy(
            update={
                "status": status,
                "credit": credit,
                "evidence": evidence,
                "confidence": 1.0,
                "alternative": point.alternative and status == "hit",
            }
        )

    points = tuple(map(marked, grade.points))
    stretch = marked(grade.stretch) if grade.stretch else None
    before = {point.id: point.status for point in (*grade.points, grade.stretch) if point}
    changed = {point_id: status for point_id, status in marks.items() if status != before.get(point_id)}
    # Raising a point to "hit" says that the misconception about it was misheard.
    misconceptions = {
        key: quote
        for key, quote in grade.misconceptions.items()
        if key not in struck and changed.get(rubric.misconception(key).point or "") != "hit"
    }
    said_in = {
        point.id: point.evidence.seq for point in (*grade.points, grade.stretch) if point and point.evidence
    }

    def was_marked_on(reply: FollowUpGrade) -> bool:
        """A new mark says nothing of a reply that was "I don't know", or of words from another turn."""
        return not reply.declined and said_in.get(reply.move.target, reply.evidence.seq) == reply.evidence.seq

    follow_ups = tuple(
        each.model_copy(
            update={
                "outcome": {"hit": "solid", "partial": "partial"}.get(changed[each.move.target], "missed")
            }
        )
        if each.move.target in changed and was_marked_on(each)
        else each
        for each in grade.follow_ups
        # A challenge to something they never said must not cost them.
        if not (each.move.kind == "challenge" and each.move.target in struck and each.outcome != "solid")
    )

    def is_misheard(falsehood: Falsehood) -> bool:
        return (
            falsehood.kind != "trap" and changed.get(falsehood.point or "") == "hit"
        )  # a trap can stand beside it

    errors = tuple(
        error
        for error in grade.errors
        if error.about not in struck and not is_misheard(grade.falsehoods(rubric)[error.about])
    ) + tuple(each.model_copy(update={"chance": 1.0}) for each in grade.doubts if each.about in upheld)
    parts = {"points": points, "stretch": stretch, "misconceptions": misconceptions, "follow_ups": follow_ups}
    feedback = "" if changed or struck or upheld else grade.feedback  # it may rest on what was overruled
    grade = grade.model_copy(
        update={
            **parts,
            "feedback": feedback,
            "errors": errors,
            "doubts": (),
            "confidence": 1.0,
            "lexical": False,
        }
    )
    return formula.totalled(rubric, grade)
