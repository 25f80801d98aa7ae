"""Try an answer on a rubric, as the built-in interviewer would hear it."""

from dataclasses import dataclass

from agents.listening.listen import listen
from agents.matching.match import PointMatch, score
from agents.rubric import KeyPoint, Rubric
from agents.rules import flow
from agents.rules.moves import FOLLOW_UPS
from agents.rules.notebook import Notebook
from agents.rules.plan import Plan
from services.judge import current_judge


@dataclass(frozen=True)
class Trial:
    score: float  # 0-1
    points: list[tuple[KeyPoint, PointMatch]]
    follow_up: str  # empty when the interviewer would move on


def try_answer(rubric: Rubric, text: str) -> Trial:
    plan = Plan(seniority="mid", language=rubric.language, minutes=30, questions=2)
    notebook = flow.open_question(Notebook(stage="questions"), rubric)
    heard = listen(text, "answer", notebook, plan, rubric, current_judge())
    move = flow.legal_moves(
        flow.hear(notebook, heard), plan, rubric, heard, heard.assessment, plan.minutes * 60
    )[0]
    if heard.match is None:  # taken as a request to clarify
        return Trial(0.0, [], rubric.clarification)
    follow_up = ""
    if move.kind == "challenge":
        follow_up = rubric.misconception(move.target).challenge
    elif move.kind in FOLLOW_UPS:
        follow_up = rubric.point(move.target).probe
    points = [(point, heard.match.points[point.id]) for point in rubric.key_points]
    return Trial(score(heard.match, rubric), points, follow_up)
