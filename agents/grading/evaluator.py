"""The built-in grader: one question, from the candidate's own turns. It never sees who they are."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from statistics import fmean

from agents.encoder.protocol import Encoder
from agents.grading import formula
from agents.grading.communication import first_sentence, read_manner
from agents.grading.grade import Evidence, Exchange, Flag, FollowUpGrade, Grade, Help, PointGrade
from agents.grading.precedents import Neighbourhood, Precedent, estimate, fingerprint
from agents.matching.impartial import blanked, match_impartially
from agents.matching.likelihood import HIT
from agents.matching.match import SURE, Status
from agents.matching.matcher import Matcher
from agents.rubric import STRETCH, Rubric
from agents.rules.assessment import assess

MOST_UNLISTED = 3  # sentences kept
SAME_SUBJECT = 0.4  # cosine
UNCALIBRATED = 0.8  # of the confidence is left where no people's marks stand behind it
CROSSED = 0.2  # the most confidence where two terms may be swapped, until a reviewer has marked the like


def evaluate(
    rubric: Rubric, exchanges: Sequence[Exchange], matcher: Matcher, precedents: Sequence[Precedent] = ()
) -> Grade:
    attempts = [_matched(each, rubric, matcher) for each in exchanges if each.is_attempt]
    flags: tuple[Flag, ...] = ("guard",) if any(each.intent == "screened" for each in exchanges) else ()
    if not attempts:
        return Grade(flags=flags)
    grade = from_matches(rubric, attempts)
    assert grade.share is not None
    matches = [each.match for each in attempts if each.match]
    if not matches:  # they skipped it or did not know, which leaves nothing in doubt
        return grade.model_copy(update={"flags": flags})
    case = _case(rubric, grade, attempts, precedents, matcher.encoder) if precedents else None
    result = estimate(grade.share, grade.confidence, case)
    lexical = not matcher.encoder.semantic
    confidence = result.confidence * (UNCALIBRATED if lexical or rubric.open_ended else 1)
    if any(match.crossed for match in matches):
        confidence = min(confidence, max(CROSSED, result.pull))
    return grade.model_copy(
        update={
            "share": result.share,
            "confidence": confidence,
            "pull": result.pull,
            "flags": flags,
            "lexical": lexical,
        }
    )


def _case(
    rubric: Rubric,
    grade: Grade,
    attempts: Sequence[Exchange],
    precedents: Sequence[Precedent],
    encoder: Encoder,
) -> Neighbourhood | None:
    answer = fingerprint(answer_text(attempts), encoder)
    on_topic = any(each.match.on_topic for each in attempts if each.match)
    # Gibberish must not gain from kind reviewers, but an answer like one that they have seen does.
    if not on_topic and max(each.fingerprint.vector @ answer.vector for each in precedents) < SAME_SUBJECT:
        return None
    question, model_answer = (fingerprint(text, encoder) for text in (rubric.text, rubric.model_answer))
    return Neighbourhood.of(
        grade.matched_share, answer, precedents, question, model_answer, mistaken=has_error(grade)
    )


def has_error(grade: Grade) -> bool:
    return bool(grade.misconceptions) or any(point.status == "contradicted" for point in grade.points)


def from_matches(rubric: Rubric, attempts: Sequence[Exchange]) -> Grade:
    """Both graders end here, so that they differ only in what they find."""
    answers = [(each, each.match) for each in attempts if each.match]
    points = tuple(_grade_point(point.id, attempts) for point in rubric.key_points)
    stretch = _grade_stretch(rubric, attempts)
    misconceptions: dict[str, Evidence] = {}
    for exchange, match in answers:
        for misconception_id, quote in match.misconceptions.items():
            misconceptions.setdefault(misconception_id, Evidence(seq=exchange.seq, quote=quote))
    unlisted = [Evidence(seq=each.seq, quote=quote) for each, match in answers for quote in match.extra]
    share = formula.share(rubric, points, stretch, len(misconceptions))
    return Grade(
        share=share,
        matched_share=share,
        points=points,
        stretch=stretch,
        misconceptions=misconceptions,
        follow_ups=tuple(_grade_follow_ups(rubric, attempts)),
        manner=read_manner(rubric, *answers[0]) if answers else None,
        attempt=first_sentence(answers[0][0] if answers else attempts[0]),
        unlisted=tuple(unlisted[:MOST_UNLISTED]),
        confidence=fmean(
            [point.confidence for point in points], [point.weight for point in rubric.key_points]
        ),
    )


def remark(rubric: Rubric, grade: Grade, marks: Mapping[str, Status], struck: Collection[str] = ()) -> Grade:
    """The grade with a reviewer's marks. A mark settles its point; the help that it took still counts.

    `struck` are the misconceptions that were misheard.
    """

    def marked(point: PointGrade) -> PointGrade:
        if (status := marks.get(point.id)) is None:
            return point
        evidence = None if status == "missed" else point.evidence
        credit = formula.CREDIT[status] * formula.WORTH[point.help]
        return point.model_copy(
            update={"status": status, "credit": credit, "evidence": evidence, "confidence": 1.0}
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
    follow_ups = tuple(
        each.model_copy(
            update={
                "outcome": {"hit": "solid", "partial": "partial"}.get(changed[each.move.target], "missed")
            }
        )
        if each.move.target in changed
        else each
        for each in grade.follow_ups
        # A challenge to something they never said must not cost them.
        if not (each.move.kind == "challenge" and each.move.target in struck and each.outcome != "solid")
    )
    share = formula.share(rubric, points, stretch, len(misconceptions))
    parts = {"points": points, "stretch": stretch, "misconceptions": misconceptions, "follow_ups": follow_ups}
    return grade.model_copy(update={**parts, "share": share, "confidence": 1.0, "lexical": False})


def answer_text(exchanges: Sequence[Exchange]) -> str:
    """All that they said in answer, as precedents compare it."""
    return "\n".join(blanked(each.text).strip() for each in exchanges if each.intent == "answer")


def _matched(exchange: Exchange, rubric: Rubric, matcher: Matcher) -> Exchange:
    """The last answer before an interview was ended had no turn, so it has no match yet."""
    if exchange.intent != "answer" or exchange.match:
        return exchange
    match = match_impartially(matcher, rubric, exchange.text, exchange.probed)
    return replace(exchange, match=match)


def _grade_point(point_id: str, attempts: Sequence[Exchange]) -> PointGrade:
    grades = []
    for exchange in attempts:
        if exchange.match is None:
            continue
        shown = exchange.match.points[point_id]
        if not shown.quote or shown.quote not in exchange.text:
            grades.append(PointGrade(id=point_id, confidence=shown.confidence))
            continue
        helped = _help(point_id, exchange)
        grades.append(
            PointGrade(
                id=point_id,
                status=shown.status,
                credit=0.0 if shown.status == "contradicted" else shown.credit * formula.WORTH[helped],
                help=helped,
                evidence=Evidence(seq=exchange.seq, quote=shown.quote),
                confidence=shown.confidence,
            )
        )
    best = max(
        grades, key=lambda grade: (grade.status != "missed", grade.credit), default=PointGrade(id=point_id)
    )
    last = next((grade for grade in reversed(grades) if grade.status != "missed"), best)
    # Made, then contradicted and left so: half of it stands, as when one answer does both.
    if last.status == "contradicted" and best.credit:
        return best.model_copy(update={"status": "partial", "credit": best.credit / 2, "confidence": 1 - HIT})
    return best


def _help(point_id: str, exchange: Exchange) -> Help:
    if exchange.follow_up and exchange.follow_up.reason == "after_code":
        return "none"  # it is the first time that they are asked for it
    if exchange.hinted:
        return "hint"
    # The harder follow-up leads to nothing but its own point, so it is no help.
    return "probe" if exchange.probed not in (None, STRETCH) and point_id != STRETCH else "none"


def _grade_stretch(rubric: Rubric, attempts: Sequence[Exchange]) -> PointGrade | None:
    if rubric.stretch is None:
        return None
    grade = _grade_point(STRETCH, attempts)
    volunteered = grade.status == "hit" and grade.confidence >= SURE
    return grade if volunteered or any(each.probed == STRETCH for each in attempts) else None


def _grade_follow_ups(rubric: Rubric, attempts: Sequence[Exchange]) -> list[FollowUpGrade]:
    grades = []
    for exchange in attempts:
        if move := exchange.follow_up:
            shown = exchange.match.points.get(move.target) if exchange.match else None
            quoted = Evidence(seq=exchange.seq, quote=shown.quote) if shown and shown.quote else None
            grades.append(
                FollowUpGrade(
                    seq=exchange.follow_up_seq,
                    move=move,
                    outcome=assess(exchange.match, rubric, move) if exchange.match else "missed",
                    evidence=quoted or first_sentence(exchange),
                )
            )
    return grades
