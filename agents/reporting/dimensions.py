"""The four dimensions, each with its reason and the candidate's own words."""

from collections.abc import Iterable, Sequence

from agents import lines
from agents.grading import formula
from agents.grading.coding import best_attempt
from agents.grading.formula import CLARITY_WEIGHTS, PASS, Graded
from agents.grading.grade import CodeGrade, Evidence
from agents.reporting.report import Dimension, Dimensions, Sign
from agents.reporting.wording import counted, portion, verdict
from agents.rubric import Language
from agents.rules.plan import Plan

QUOTES_A_DIMENSION = 3


def describe_dimensions(answered: Sequence[Graded], signs: Sequence[Sign], plan: Plan) -> Dimensions:
    dimensions = Dimensions(
        depth=_depth(answered, plan),
        communication=_communication(answered, signs, plan.language),
        adaptability=_adaptability(answered, plan.language),
        breadth=_breadth(answered, plan.language),
    )
    for _, dimension in dimensions:
        dimension.verdict = verdict(dimension.score, plan)
    return dimensions


def _depth(answered: Sequence[Graded], plan: Plan) -> Dimension:
    language = plan.language
    if not answered:
        return Dimension(reason=lines.line(language, "report.not_assessed"))
    points = [point for question in answered for point in question.grade.asked_points]
    statuses = [point.status for point in points]
    prompted = sum(point.credit > 0 and point.help != "none" for point in points)
    stretches = [question.grade.stretch.status for question in answered if question.grade.stretch]
    wrong = [quote for question in answered for quote in question.grade.false_beliefs.values()]
    stretched = portion(language, "report.depth.stretch", stretches.count("hit"), len(stretches), "stretches")
    return Dimension(
        score=formula.depth(answered, plan.bar),
        reason=lines.join(
            language,
            portion(language, "report.depth.made", statuses.count("hit"), len(points), "points"),
            counted(language, "report.depth.partly", statuses.count("partial")),
            counted(language, "report.depth.prompted", prompted),
            stretched if stretches else "",
            counted(language, "report.depth.misconceptions", len(wrong)),
            *(_tests(each.grade.code, language) for each in answered if each.grade.code),
        ),
        evidence=_quotes(
            [*wrong[:1], *map(_best_quote, sorted(_quotable(answered), key=lambda each: -each.rubric.level))]
        ),
    )


def _tests(code: CodeGrade, language: Language) -> str:
    if best := best_attempt(code.attempts):
        way = "passed" if best.verdict == "accepted" else "failed"
        return lines.line(language, f"report.depth.code.{way}", passed=best.passed, total=best.total)
    return "" if code.share is None else lines.line(language, "report.depth.code.none")


def _communication(answered: Sequence[Graded], signs: Sequence[Sign], language: Language) -> Dimension:
    if not signs:
        return Dimension(reason=lines.line(language, "report.communication.none"))
    reason = lines.line(language, "report.communication")
    if rare := [sign for sign in signs if sign.advice]:
        costliest = max(rare, key=lambda sign: CLARITY_WEIGHTS[sign.name] * (1 - sign.shown / sign.answers))
        habit = lines.line(language, f"report.sign.{costliest.name}.habit")
        reason = lines.join(language, reason, lines.line(language, "report.communication.gain", habit=habit))
    return Dimension(
        score=formula.communication(answered),
        reason=reason,
        evidence=_quotes(sign.evidence for sign in signs),
    )


def _adaptability(answered: Sequence[Graded], language: Language) -> Dimension:
    replies = [follow_up for question in answered for follow_up in question.grade.follow_ups]
    score = formula.adaptability(answered)
    if score is None:
        return Dimension(reason=lines.line(language, "report.adaptability.none"))
    outcomes = [reply.outcome for reply in replies]
    replies.sort(key=lambda reply: -formula.RECOVERY[reply.outcome])
    return Dimension(
        score=score,
        reason=lines.join(
            language,
            portion(
                language, "report.adaptability.full", outcomes.count("solid"), len(replies), "follow_ups"
            ),
            counted(language, "report.adaptability.partly", outcomes.count("partial")),
            lines.line(language, "report.adaptability.advice") if score < PASS else "",
        ),
        evidence=_quotes(reply.evidence for reply in [replies[0], replies[-1], *replies]),
    )


def _breadth(answered: Sequence[Graded], language: Language) -> Dimension:
    score, topics = formula.breadth(answered), formula.topic_scores(answered).values()
    if score is None:
        return Dimension(reason=lines.line(language, "report.breadth.none"))
    spread = lines.line(language, "report.breadth.range", lowest=min(topics), highest=max(topics))
    return Dimension(
        score=score,
        reason=lines.join(
            language,
            portion(
                language, "report.breadth.met", sum(each >= PASS for each in topics), len(topics), "topics"
            ),
            spread if min(topics) < max(topics) else "",
        ),
        evidence=_quotes(
            {question.rubric.topic: _best_quote(question) for question in _quotable(answered)}.values()
        ),
    )


def _quotable(answered: Sequence[Graded]) -> Sequence[Graded]:
    """A skip is quoted only if there is nothing else."""
    return [each for each in answered if not each.grade.declined] or answered


def _best_quote(question: Graded) -> Evidence | None:
    best = max(question.grade.points, key=lambda point: point.credit)
    return best.evidence or question.grade.attempt


def _quotes(quotes: Iterable[Evidence | None]) -> list[Evidence]:
    """The first of each answer, since two quotes from one often overlap."""
    first: dict[int, Evidence] = {}
    for quote in filter(None, quotes):
        first.setdefault(quote.seq, quote)
    return list(first.values())[:QUOTES_A_DIMENSION]
