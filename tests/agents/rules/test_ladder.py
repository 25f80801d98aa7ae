from dataclasses import replace

import pytest

from agents.rules.claim import Claim
from agents.rules.ladder import next_level, wishes
from agents.rules.notebook import Notebook, QuestionNotes
from agents.rules.recall import Recall, Retest
from tests.support.rubrics import PLAN


def notes(level=3, outcome="partial", **more):
    return QuestionNotes(slug="q", topic="redis", level=level, assessments=[outcome], **more)


def unchained(notebook, plan=PLAN):
    return [wish for wish in wishes(notebook, plan, "") if not wish.chained]


@pytest.mark.parametrize(
    ("last", "level"),
    [
        (notes(3, "solid"), 4),
        (notes(3, "partial"), 3),
        (notes(3, "missed"), 2),
        (notes(4, "solid"), 4),
        (notes(2, "missed"), 2),
        (notes(3, "solid", hinted=True), 3),
    ],
)
def test_one_step_within_the_band(last, level):
    assert next_level(Notebook(questions=[last]), PLAN) == level


def test_the_level_widens_first_then_the_topic_and_only_then_are_questions_reused():
    plan = replace(PLAN, seniority="senior", chosen_topics=("redis",))

    order = [(wish.reuse, len(wish.topics), wish.levels[0]) for wish in unchained(Notebook(), plan)]

    assert order[:5] == [(False, 1, 3), (False, 1, 2), (False, 4, 3), (False, 4, 2), (True, 1, 3)]
    assert min(level for _, _, level in order) == 2


def test_a_claim_is_tested_first_and_once():
    claim = Claim(topic="jvm", term="JVM", quote="I know the JVM well")

    assert unchained(Notebook(claims=[claim]))[0].topics == ("jvm",)
    tested = claim.model_copy(update={"question": "q"})
    assert all(wish.claim is None for wish in unchained(Notebook(claims=[tested])))


def test_an_admitted_gap_gets_one_easy_check_at_most():
    gap = Claim(topic="queues", term="Kafka", quote="never used Kafka", knows=False)

    def reaching_it(questions):
        return [
            wish for wish in unchained(Notebook(claims=[gap], questions=questions)) if "queues" in wish.topics
        ]

    assert reaching_it([]) == []
    assert [wish.levels[-1] for wish in reaching_it([notes()] * 3)] == [PLAN.band[0]]
    assert reaching_it([notes()] * 3 + [notes(easy_check=True)]) == []


def test_a_gap_that_is_all_they_chose_is_what_they_came_to_practise():
    gap = Claim(topic="queues", term="Kafka", quote="weak on Kafka", knows=False)

    assert unchained(Notebook(claims=[gap]), replace(PLAN, chosen_topics=("queues",)))[0].topics == (
        "queues",
    )


def test_a_returning_candidate_starts_at_their_own_level_within_the_band():
    assert [next_level(Notebook(recall=Recall(level=level)), PLAN) for level in (None, 1, 4)] == [3, 2, 4]


def test_the_named_weak_area_waits_for_one_claim_at_most_and_is_tested_once():
    recall = Recall(retests=(Retest(topic="queues", near="Consumers must be idempotent."),))
    claims = [Claim(topic="jvm", term="JVM", quote="I know the JVM well")]

    def first(*questions):
        return unchained(Notebook(recall=recall, claims=claims, questions=list(questions)))[0]

    assert first().topics == ("jvm",)
    retest = first(notes())
    assert (retest.topics, retest.near, retest.reuse) == (("queues",), recall.retests[0].near, False)
    assert not first(notes().model_copy(update={"topic": "queues"})).retest


def test_practice_repeats_a_question_of_its_topic_before_it_leaves_the_topic():
    plan = replace(PLAN, chosen_topics=("redis",), practice=True)

    order = [(wish.reuse, wish.topics == ("redis",)) for wish in unchained(Notebook(), plan)]

    assert order.index((True, True)) < order.index((False, False))
