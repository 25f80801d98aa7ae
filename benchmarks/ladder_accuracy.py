"""How many questions the ladder saves over random ones, for the same error in a candidate's skill.

Run as: ./run dev python -m benchmarks.ladder_accuracy
The selector, the bank, the assessment and the estimate are the product's, in a temporary database. The
candidates are simulated, and docs/figures.md lists what is assumed of them.
"""

import os
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import django
import numpy as np
from numpy.typing import NDArray

from agents.matching.match import Match, PointMatch, score
from agents.memory.ability import SLOPE, Observation, estimate
from agents.rubric import Rubric
from agents.rules import flow
from agents.rules.assessment import assess
from agents.rules.ladder import wishes
from agents.rules.notebook import Notebook
from agents.rules.plan import BARS, Plan, Seniority

# Candidates for each slope, in logits a level. Nobody has measured how far apart the bank's levels are.
CANDIDATES = {SLOPE: 2000, 0.6: 500, 1.7: 500}
TRACKS = ("backend", "backend-java", "frontend", "devops", "data-ml")
LADDER_QUESTIONS = 7  # a default interview
RANDOM_QUESTIONS, RANDOM_SITTINGS = 18, 2  # they need no database, so they can be measured more closely
RESAMPLES = 1000
# Standard deviations, in levels.
TOPIC_SPREAD = 0.7  # of a candidate's topics about their general skill
SELF_KNOWLEDGE = 0.7  # of their idea of that skill, by which they choose a seniority
MISLABELLED = 0.4  # of a question's true difficulty about its level
LUCK = 0.5  # of one candidate on one question

Errors = NDArray[np.float64]  # squared: a row a candidate, a column for each number of questions


@dataclass
class Simulated:
    plan: Plan
    skills: dict[str, float]
    difficulty: dict[str, float]
    slope: float
    random: np.random.Generator

    def answer(self, rubric: Rubric) -> Match:
        lead = self.skills[rubric.topic] - self.difficulty[rubric.slug] + self.random.normal(0, LUCK)
        chance = 1 / (1 + np.exp(-self.slope * lead))
        hit, missed = PointMatch(status="hit", credit=1), PointMatch(status="missed")
        return Match(
            points={each.id: hit if self.random.random() < chance else missed for each in rubric.key_points}
        )

    def errors(self, observations: Sequence[Observation]) -> list[float]:
        """Of the mean skill over the track's topics, after each question."""
        truth, evenly = np.mean(list(self.skills.values())), dict.fromkeys(self.skills, 1.0)
        return [
            float(estimate(observations[:count], evenly, self.slope).across(evenly).level - truth) ** 2
            for count in range(1, len(observations) + 1)
        ]


def by_ladder(candidate: Simulated) -> list[float]:
    from questions.search import History, find_question

    notebook, observations, seed = Notebook(), [], str(candidate.random.random())
    for _ in range(LADDER_QUESTIONS):
        history = History([(each.slug, each.topic) for each in notebook.questions], {}, seed)
        found = (
            find_question(wish, "en", history, None, "") for wish in wishes(notebook, candidate.plan, "")
        )
        rubric = next(filter(None, found)).rubric("en")
        match = candidate.answer(rubric)
        notebook = flow.open_question(notebook, rubric)
        notebook.questions[-1].assessments.append(assess(match, rubric, None))
        observations.append(Observation(rubric.topic, rubric.level, score(match, rubric)))
    return candidate.errors(observations)


def at_random(bank: Sequence[Rubric], candidate: Simulated, *, in_band: bool) -> list[float]:
    levels = candidate.plan.band if in_band else range(1, 6)
    pool = [each for each in bank if each.topic in candidate.skills and each.level in levels]
    sittings = []
    for _ in range(RANDOM_SITTINGS):
        asked = [pool[at] for at in candidate.random.permutation(len(pool))[:RANDOM_QUESTIONS]]
        observations = [
            Observation(each.topic, each.level, score(candidate.answer(each), each)) for each in asked
        ]
        sittings.append(candidate.errors(observations))
    return list(np.mean(sittings, axis=0))


def population(bank: Sequence[Rubric], count: int, slope: float) -> list[Simulated]:
    from interviews.models import Interview
    from interviews.selectors import tracks

    random, offered = np.random.default_rng(0), list(tracks().filter(slug__in=TRACKS))
    difficulty = {each.slug: random.normal(each.level, MISLABELLED) for each in bank}
    seniorities: list[Seniority] = ["junior", "mid", "senior"]
    people = []
    for number, general in enumerate(random.uniform(1, 5, count)):
        believed = random.normal(general, SELF_KNOWLEDGE)
        level = seniorities[int(np.argmin([abs(BARS[each] - believed) for each in seniorities]))]
        track = offered[number % len(offered)]
        plan = Interview(
            track=track, level=level, language="en", minutes=30, questions=LADDER_QUESTIONS
        ).plan()
        skills = {topic: random.normal(general, TOPIC_SPREAD) for topic in plan.topics}
        people.append(Simulated(plan, skills, difficulty, slope, np.random.default_rng([1, number])))
    return people


def needed(ladder: Errors, random: Errors) -> float:
    """The random questions that reach the ladder's last error, by interpolation."""
    falling = np.minimum.accumulate(random.mean(axis=0))
    if falling[-1] > ladder[:, -1].mean():
        raise SystemExit(f"{RANDOM_QUESTIONS} random questions did not reach the ladder's error.")
    return float(np.interp(-ladder[:, -1].mean(), -falling, np.arange(1, len(falling) + 1)))


def compare(name: str, ladder: Errors, random: Errors) -> None:
    draws = np.random.default_rng(2).integers(len(ladder), size=(RESAMPLES, len(ladder)))
    resampled = [1 - LADDER_QUESTIONS / needed(ladder[rows], random[rows]) for rows in draws]
    low, high = np.percentile(resampled, [2.5, 97.5])
    count = needed(ladder, random)
    saved = 1 - LADDER_QUESTIONS / count
    print(
        f"  random {name}: {count:.1f} questions; {saved:.0%} saved (95%: {low:.0%} to {high:.0%})",
        flush=True,
    )


def measure(count: int, slope: float) -> None:
    from questions.search import askable

    questions = askable("en").select_related("current__question__topic").order_by("slug")
    bank = [each.current.rubric("en") for each in questions if each.current]
    people = population(bank, count, slope)

    def sit(interview: Callable[[Simulated], list[float]]) -> Errors:
        return np.array([interview(each) for each in people])

    ladder = sit(by_ladder)
    error = np.sqrt(ladder[:, -1].mean())
    print(f"slope {slope}: the ladder's error after {LADDER_QUESTIONS} questions is {error:.2f} levels (RMS)")
    compare("from the whole track", ladder, sit(partial(at_random, bank, in_band=False)))
    compare("within the seniority's levels", ladder, sit(partial(at_random, bank, in_band=True)))


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(MASHANG_HOME=home, MASHANG_ENV_FILE=os.devnull, DATABASE_URL="")
        os.environ["DJANGO_SETTINGS_MODULE"] = "mashang.settings"
        django.setup()
        from mashang.database import readiness
        from questions.bundled.loading import load_bank

        with readiness.available():
            readiness.migrate()
            load_bank()
            for slope, count in CANDIDATES.items():
                measure(count, slope)


if __name__ == "__main__":
    main()
