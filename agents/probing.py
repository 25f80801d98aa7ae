"""Which follow-ups an answer leaves room for, best first."""

from agents.moves import Assessment, Move
from agents.notebook import QuestionNotes
from agents.rubric import STRETCH, Rubric


def follow_ups(question: QuestionNotes, rubric: Rubric, assessment: Assessment, disputed: bool) -> list[Move]:
    """What is clearly absent comes before what they may have said, which a strong answer is not asked for.

    When a model has `disputed` the matcher's good opinion, the points it counted are in doubt too.
    """
    tried = {move.target for move in question.follow_ups}
    tried |= {item.point for item in rubric.misconceptions if item.id in tried and item.point}
    points = sorted(
        (point for point in rubric.key_points if point.probe and point.id not in tried),
        key=lambda point: (question.status(point.id) != "contradicted", -point.weight),
    )
    wrong = challenges(question, rubric)
    missed = [
        Move(kind="probe", reason="missed_point", target=point.id)
        for point in points
        if question.status(point.id) in ("missed", "contradicted") and not question.in_doubt(point.id)
    ]
    doubtful = [
        Move(kind="probe", reason="unclear_point", target=point.id)
        for point in points
        if question.in_doubt(point.id)
    ]
    if assessment != "solid":
        return wrong + missed + doubtful + [
            Move(kind="probe", reason="partial_point", target=point.id)
            for point in points
            if question.status(point.id) == "partial" or (disputed and question.status(point.id) == "hit")
        ]  # fmt: skip
    harder = stretch(question, rubric)
    if not question.follow_ups:
        return wrong + (harder or missed)
    # After a weaker first answer, too much of the score may rest on the doubt to leave it.
    return wrong + missed + ([] if question.assessments[:1] == ["solid"] else doubtful) + harder


def challenges(question: QuestionNotes, rubric: Rubric) -> list[Move]:
    tried = {move.target for move in question.follow_ups}
    return [
        Move(kind="challenge", reason="misconception", target=item.id)
        for item in rubric.misconceptions
        if item.id in question.misconceptions and item.id not in tried
    ]


def stretch(question: QuestionNotes, rubric: Rubric) -> list[Move]:
    spent = question.status(STRETCH) == "hit" or any(move.target == STRETCH for move in question.follow_ups)
    if spent or not (rubric.stretch and rubric.stretch.probe):
        return []
    return [Move(kind="stretch", reason="strong_answer", target=STRETCH)]
