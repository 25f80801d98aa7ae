"""A small rubric of the tests' own, and situations built on it with the real flow."""

from dataclasses import replace

from agents.interviewers.situation import Situation
from agents.interviewers.turn import Found
from agents.llm.window import Remark
from agents.matching.match import Match, PointMatch
from agents.rubric import STRETCH, KeyPoint, Misconception, Rubric
from agents.rules import flow
from agents.rules.assessment import assess
from agents.rules.heard import Heard
from agents.rules.moves import Move
from agents.rules.notebook import Notebook
from agents.rules.plan import Plan

RUBRIC = Rubric(
    slug="cache-stampede",
    topic="redis",
    level=3,
    text="A hot cache entry expires and the database is flooded. How do you prevent that?",
    model_answer="Let one caller rebuild it while others get the old value, and spread the lifetimes out.",
    hint="Think about how many callers need to do the work.",
    clarification="One key, many readers.",
    key_points=(
        KeyPoint(
            "lock", "Only one request rebuilds the entry, guarded by a mutex.", 3, probe="Who reloads it?"
        ),
        KeyPoint("stale", "Other readers are served the stale value meanwhile.", 2, probe="And the rest?"),
        KeyPoint("jitter", "Random jitter on expiry times spreads out the reloads.", 1, probe="Many keys?"),
    ),
    misconceptions=(
        Misconception(
            "bigger",
            "A bigger cache fixes it.",
            "lock",
            challenge="Would it not expire?",
            correction="It expires.",
        ),
    ),
    stretch=KeyPoint(
        STRETCH, "The lock needs a timeout in case its holder dies.", probe="What if that caller dies?"
    ),
)
PLAN = Plan(
    seniority="mid",
    language="en",
    minutes=30,
    questions=3,
    track="Backend",
    own_topics=("api-design",),
    track_topics=("api-design", "redis", "databases", "queues"),
    aliases={"redis": ("Redis",), "queues": ("Kafka",), "databases": ("MySQL", "Postgres"), "jvm": ("JVM",)},
)


def match_of(text="", misconceptions=(), **statuses):
    """Every point missed but those named."""
    credit = {"hit": 1.0, "partial": 0.5}
    points = {point.id: PointMatch(status="missed") for point in RUBRIC.all_points}
    for name, status in statuses.items():
        if status != "missed":
            points[name] = PointMatch(status=status, quote=text, credit=credit.get(status, 0.0))
    return Match(points=points, misconceptions=dict.fromkeys(misconceptions, text))


def asking(rubric=RUBRIC):
    """A notebook in which the question has just been asked."""
    notebook = flow.apply(
        Notebook(stage="introduction"), Heard(), "missed", Move(kind="next", reason="introduced")
    )
    notebook = flow.open_question(notebook, rubric)
    notebook.prompt = rubric.text
    return notebook


def answered(notebook, text="I would take a lock.", misconceptions=(), plan=PLAN, **statuses):
    match, follow_ups = match_of(text, misconceptions, **statuses), notebook.open_question.follow_ups
    heard = Heard(
        text=text, match=match, assessment=assess(match, RUBRIC, follow_ups[-1] if follow_ups else None)
    )
    return situation_of(notebook, heard, plan)


def situation_of(notebook, heard, plan=PLAN, seconds_left=1000):
    transcript = (Remark(4, "interviewer", notebook.prompt), Remark(6, "candidate", heard.text))
    rubric = RUBRIC if notebook.open_question else None
    return Situation(plan, flow.hear(notebook, heard), heard, seconds_left, rubric, transcript)


class EndlessBank:
    """Grants any wish but for the next stage of a case."""

    def __init__(self, size=1000):
        self.size, self.granted = size, []

    async def find(self, wish):
        if wish.chained or len(self.granted) >= self.size or not wish.topics:
            return None
        self.granted.append(wish)
        number = len(self.granted)
        rubric = replace(RUBRIC, slug=wish.slug or f"q{number}", topic=wish.topics[0], level=wish.level)
        return Found(replace(rubric, text=f"Question {number}?"), number)
