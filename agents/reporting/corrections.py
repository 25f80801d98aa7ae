"""Each false or doubted statement beside the truth."""

from agents.grading.grade import Grade
from agents.reporting.report import DoubtReport, ErrorReport
from agents.rubric import Rubric


def errors_of(rubric: Rubric, grade: Grade) -> list[ErrorReport]:
    known = grade.falsehoods(rubric)
    return [
        ErrorReport(
            id=each.about,
            **dict(each.evidence),
            correction=known[each.about].fact,
            why=known[each.about].why,
            corrected=each.corrected,
        )
        for each in grade.errors
    ]


def doubts_of(rubric: Rubric, grade: Grade) -> list[DoubtReport]:
    known = grade.falsehoods(rubric)
    return [
        DoubtReport(id=each.about, **dict(each.evidence), fact=known[each.about].fact)
        for each in grade.doubts
    ]
