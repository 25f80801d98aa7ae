"""What to keep doing, and the fixes that would have earned most."""

from collections.abc import Iterator, Sequence

from agents import lines
from agents.grading import formula
from agents.grading.formula import Graded
from agents.grading.grade import Evidence, Grade, PointGrade
from agents.matching.likelihood import overlap
from agents.reporting.report import Fix, FixKind, Strength, StrengthKind
from agents.rubric import STRETCH, Language

STRENGTHS = FIXES = 3
PRAISE_FROM = 2.0  # of 5: about one weighty key point
WORTH_FIXING = 0.3  # of a question's score: less is not worth one of three places


def advise(answered: Sequence[Graded], language: Language) -> tuple[list[Strength], list[Fix]]:
    """No words are both praised and faulted.

    A fix keeps the words that it is about. An opening that it quotes only for context gives way.
    """
    fixes = _fixes(answered, language)
    faulted = [fix.evidence for fix in fixes if fix.evidence and fix.kind != "missed"]
    faulted += [doubt.evidence for each in answered for doubt in each.grade.doubts]
    strengths = _strengths(answered, faulted, language)
    praised = [each.evidence for each in strengths]
    return strengths, [
        fix.model_copy(update={"evidence": None}) if _among(fix.evidence, praised) else fix for fix in fixes
    ]


def _strengths(answered: Sequence[Graded], faulted: Sequence[Evidence], language: Language) -> list[Strength]:
    """One a question, the best question first, and of different kinds where there is a choice."""
    chosen: list[Strength] = []
    for question in sorted(answered, key=lambda each: -(each.score or 0)):
        found = [each for each in _strengths_in(question, language) if not _among(each.evidence, faulted)]
        if found and _is_sound(question):
            kinds = [each.kind for each in chosen]
            chosen.append(min(found, key=lambda each: kinds.count(each.kind)))
    return chosen[:STRENGTHS]


def _fixes(answered: Sequence[Graded], language: Language) -> list[Fix]:
    """Each question's best fix comes before any question's second, so one bad answer does not take all.

    A question that they declined has most to gain and no answer to mend, so it comes last.
    """
    declined = {each.rubric.slug for each in answered if each.grade.declined}
    ranked = [(rank, fix) for each in answered for rank, fix in enumerate(_worth_fixing(each, language))]
    ranked.sort(
        key=lambda pair: (pair[1].kind == "stretch", pair[1].question in declined, pair[0], -pair[1].gain)
    )
    return sorted((fix for _, fix in ranked[:FIXES]), key=lambda fix: (fix.question in declined, -fix.gain))


def fixes_for(question: Graded, language: Language) -> list[Fix]:
    """A wrong belief first, since it does harm beyond this question; then by what each would earn."""
    rubric, grade = question.rubric, question.grade

    def fix(kind: FixKind, said: Evidence | None, stronger: str, why: str, gain: float) -> Fix:
        return Fix(
            question=rubric.slug,
            kind=kind,
            title=lines.line(language, f"report.fix.{kind}"),
            evidence=said,
            stronger=stronger,
            is_example=rubric.open_ended,
            explanation=why,
            gain=gain,
        )

    found, corrected = [], set()
    for key, said in grade.false_beliefs.items():
        belief = grade.falsehoods(rubric)[key]
        if belief.kind == "denied_point":  # its point is contradicted, and is mended below
            continue
        corrected.add(belief.point)
        gain = _gain(question, belief.point, key)
        found.append(fix("misconception", said, belief.fact, belief.why, gain))
    for shown in _all_points(grade):
        kind, gain = _shortfall(shown), _gain(question, shown.id)
        if kind and shown.id not in corrected and (gain or shown.status != "hit"):
            point = rubric.point(shown.id)
            found.append(fix(kind, _said(grade, shown), point.text, point.explanation, gain))
    return sorted(found, key=lambda each: (each.kind != "misconception", -each.gain))


def _worth_fixing(question: Graded, language: Language) -> list[Fix]:
    """A wrong belief is worth correcting whatever it cost."""
    wrong, stretch = {"misconception", "contradicted"}, question.grade.stretch
    if stretch and stretch.status == "contradicted":
        wrong.add("stretch")
    return [fix for fix in fixes_for(question, language) if fix.kind in wrong or fix.gain >= WORTH_FIXING]


def _among(said: Evidence | None, others: Sequence[Evidence]) -> bool:
    """One quote may be a clause of another."""
    if said is None or not said.quote:
        return False
    quotes = (each.quote for each in others if each.seq == said.seq and each.quote)
    return any(overlap(quote, said.quote) for quote in quotes)


def _is_sound(question: Graded) -> bool:
    """In a weak or mistaken answer, a hit is too likely the grader's error to be held up as a strength."""
    grade = question.grade
    doubted = any(each.chance >= formula.SERIOUS_DOUBT for each in grade.doubts)
    return not (grade.has_error or grade.red_flags or doubted) and (question.score or 0) >= PRAISE_FROM


def _strengths_in(question: Graded, language: Language) -> Iterator[Strength]:
    rubric = question.rubric
    points = sorted(
        _all_points(question.grade), key=lambda each: (each.id != STRETCH, -rubric.point(each.id).weight)
    )
    for point in points:
        if point.status != "hit" or point.help == "hint" or point.alternative or point.evidence is None:
            continue
        kind: StrengthKind = "unprompted" if point.help == "none" else "recovered"
        kind = "stretch" if point.id == STRETCH else kind
        yield Strength(
            question=rubric.slug,
            kind=kind,
            title=lines.line(language, f"report.strength.{kind}"),
            point=rubric.point(point.id).text,
            evidence=point.evidence,
        )


def _all_points(grade: Grade) -> list[PointGrade]:
    return [point for point in (*grade.asked_points, grade.stretch) if point]


def _shortfall(point: PointGrade) -> FixKind | None:
    if point.status == "hit":
        return None if point.help == "none" else "prompted"
    return "stretch" if point.id == STRETCH else point.status


def _said(grade: Grade, point: PointGrade) -> Evidence | None:
    """Their words on the point, or else how they began the answer that lacked it."""
    asked = (each.evidence for each in grade.follow_ups if each.move.target == point.id == STRETCH)
    return point.evidence or next(asked, None if grade.declined else grade.attempt)


def _gain(question: Graded, point_id: str | None, belief: str = "") -> float:
    """What the question's score would have risen by, had that point been made in full and unprompted."""
    rubric, grade = question.rubric, question.grade

    def mended(point: PointGrade) -> PointGrade:
        return point.model_copy(update={"credit": 1.0}) if point.id == point_id else point

    kept = {key: said for key, said in grade.misconceptions.items() if key != belief}
    errors = tuple(
        each
        for each in grade.errors
        if belief != each.about and (not point_id or point_id != grade.falsehoods(rubric)[each.about].point)
    )
    parts = {"points": tuple(map(mended, grade.points)), "stretch": grade.stretch and mended(grade.stretch)}
    now = formula.share(rubric, grade)
    better = formula.share(
        rubric, grade.model_copy(update={**parts, "misconceptions": kept, "errors": errors})
    )
    raised = formula.question_score(grade.model_copy(update={"share": (grade.share or 0) + better - now}))
    return round((raised or 0) - (question.score or 0), 1)
