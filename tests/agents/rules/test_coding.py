import asyncio
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from agents.interviewers.builtin import BuiltinInterviewer
from agents.interviewers.situation import Situation
from agents.interviewers.turn import Found, TurnTaker
from agents.interviewers.voice import Voice
from agents.matching.match import Match, PointMatch
from agents.rules import coding, flow
from agents.rules.heard import Heard, Submission, submitted
from agents.rules.notebook import Notebook
from questions.schema import QuestionSpec
from sandbox.runs import Verdict
from tests.support.rubrics import PLAN, RUBRIC, asking, situation_of
from tests.support.tasks import TASK

INTENTS = [
    "answer",
    "filler",
    "screened",
    "repeat",
    "clarify",
    "hint",
    "dont_know",
    "pause",
    "resume",
    "to_code",
]
COUNTED = [each for each in Verdict if each not in ("compile_error", "sandbox_error")]


class Bank:
    def __init__(self, language):
        self.task = QuestionSpec.model_validate(TASK).rubric(language, slug="task", topic="code")

    async def find(self, wish):
        return Found(self.task if "coding" in wish.kinds else RUBRIC, 1)


async def ignore(delta):
    pass


def heard_of(message, notebook, rubric):
    task = notebook.open_task
    if message in Verdict.__members__.values() and task and task.phase != "review":
        return submitted(Submission(verdict=message, passed=1, total=4, examples=("accepted",)))
    if message in INTENTS[1:] or rubric is None:
        return Heard(text="words", intent=message if message in INTENTS else "answer")
    match = Match(points={point.id: PointMatch(status="missed") for point in rubric.all_points})
    return Heard(text="words", match=match)


async def play(messages, plan, seconds_left=3000):
    notebook, rubric, bank, moves = Notebook(), None, Bank(plan.language), []
    while notebook.stage != "finished":
        assert len(moves) < 200, "the interview never ends"
        rubric = rubric if notebook.open_question else None
        heard = heard_of(messages[len(moves) % len(messages)], notebook, rubric)
        situation = Situation(plan, flow.hear(notebook, heard), heard, seconds_left, rubric)
        outcome = await TurnTaker(situation, BuiltinInterviewer(), bank, Voice(ignore)).take()
        assert outcome.text.strip()
        notebook, rubric = outcome.notebook, outcome.question.rubric if outcome.question else rubric
        moves.append(outcome.decision.move)
    return notebook, moves


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(INTENTS + COUNTED), min_size=1, max_size=8), st.sampled_from(["en", "zh"]))
def test_any_messages_reach_the_end_after_exactly_one_task(messages, language):
    plan = replace(PLAN, questions=1, task_topics=("code",), language=language)

    notebook, moves = asyncio.run(play(messages, plan))

    tasks = [bool(question.code) for question in notebook.questions]
    assert tasks == [False, True] or (tasks == [True] and "to_code" in messages)
    notes = notebook.questions[-1].code
    assert notes.failures <= coding.MAX_FAILURES
    assert notes.phase == "review" or not any(move.reason == "after_code" for move in moves)


def test_the_task_comes_early_when_only_its_time_is_left():
    plan = replace(PLAN, minutes=50, questions=7, task_topics=("code",))

    notebook, _ = asyncio.run(play(["answer"], plan, seconds_left=19 * 60))

    assert [bool(question.code) for question in notebook.questions] == [False, True]


def test_asking_for_the_task_goes_to_it_and_leaves_the_open_question_unassessed():
    situation = situation_of(asking(), Heard(intent="to_code"), replace(PLAN, task_topics=("code",)))

    outcome = asyncio.run(TurnTaker(situation, BuiltinInterviewer(), Bank("en"), Voice(ignore)).take())

    assert outcome.notebook.open_task
    assert outcome.notebook.questions[0].assessments == []


def test_asking_for_a_task_that_was_not_planned_is_told_so():
    situation = situation_of(asking(), Heard(intent="to_code"))

    outcome = asyncio.run(TurnTaker(situation, BuiltinInterviewer(), Bank("en"), Voice(ignore)).take())

    assert "without a coding task" in outcome.text
    assert outcome.text.endswith(RUBRIC.text)


def test_a_plan_that_leaves_only_a_doubt_goes_on_to_the_code():
    task = Bank("en").task
    match = Match(points={point.id: PointMatch(status="missed", spoken=True) for point in task.all_points})
    heard = Heard(text="words", match=match)

    moves = coding.moves(flow.hear(asking(task), heard).open_question, task, heard, "missed")

    assert moves == [coding.START_WRITING]
