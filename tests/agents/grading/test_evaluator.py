from dataclasses import replace

import pytest

from agents.grading.evaluator import evaluate
from agents.grading.formula import Graded
from agents.grading.grade import Exchange
from agents.judge.judge import Judge
from agents.matching.matcher import Matcher
from agents.reporting.reporter import build_report
from agents.rules.moves import Move
from tests.support.rubrics import PLAN, RUBRIC, match_of

PROBE = Move(kind="probe", reason="missed_point", target="stale")
STRETCH = Move(kind="stretch", reason="strong_answer", target="stretch")


def said(seq, text, follow_up=None, hinted=False, **statuses):
    return Exchange(seq, text, follow_up=follow_up, hinted=hinted, match=match_of(text, **statuses))


@pytest.fixture
def graded(encoder):
    def grade(*exchanges, rubric=RUBRIC):
        return Graded(rubric, evaluate(rubric, exchanges, Judge(Matcher(encoder))), seq=4)

    return grade


def test_a_point_earns_less_after_a_probe_and_less_again_after_a_hint(graded):
    first = said(6, "Lock it.", lock="hit")

    unaided = graded(said(6, "Lock it and serve stale.", lock="hit", stale="hit"))
    probed = graded(first, said(9, "Serve stale.", PROBE, stale="hit"))
    hinted = graded(first, said(12, "Serve stale.", PROBE, hinted=True, stale="hit"))

    assert unaided.score > probed.score > hinted.score > graded(first).score > 1


def test_contradicting_a_point_later_forfeits_it_until_it_is_put_right(graded):
    made, denied = said(6, "Lock it.", lock="hit"), said(9, "Never lock.", PROBE, lock="contradicted")
    righted = said(12, "Sorry, do lock it.", PROBE, lock="hit")

    assert graded(made, denied).grade.share == 0 < graded(made).grade.share
    assert graded(made, denied, righted).grade.share == graded(made).grade.share


def test_a_quote_that_is_not_in_the_answer_earns_nothing(graded):
    assert graded(Exchange(6, "No comment.", match=match_of("Lock it.", lock="hit"))).score == 1


def test_a_misconception_costs_and_is_corrected(graded):
    wrong = graded(said(6, "Lock it, or buy more RAM.", lock="hit", misconceptions=["bigger"]))

    assert wrong.score < graded(said(6, "Lock it.", lock="hit")).score
    assert build_report([wrong], [], PLAN).practice[0].text == "It expires."


def test_missing_the_harder_follow_up_costs_the_question_nothing(graded):
    strong = said(6, "Lock it and serve stale.", lock="hit", stale="hit")

    assert graded(strong, said(9, "Hm, not much.", STRETCH)).score == graded(strong).score


@pytest.mark.parametrize(
    ("intent", "score"),
    [("dont_know", 1), ("skip", 1), ("filler", None), ("clarify", None), ("screened", None)],
)
def test_giving_up_is_a_miss_but_no_attempt_is_no_score(graded, intent, score):
    assert graded(Exchange(6, "text", intent)).score == score


def test_an_answer_that_had_no_turn_is_matched_by_the_evaluator(graded):
    assert graded(Exchange(6, "Only one request rebuilds the entry, guarded by a mutex.")).score > 2


@pytest.mark.parametrize("language", ["en", "zh"])
def test_what_was_not_asked_is_not_assessed(graded, language):
    report = build_report(
        [graded(said(6, "Lock it.", lock="hit")), graded()], [], replace(PLAN, language=language)
    )

    assert report.dimensions.depth.score == report.questions[0].score
    assert (report.dimensions.adaptability.score, report.dimensions.breadth.score) == (None, None)
    assert report.questions[1].score is None
    assert all(dimension.reason for _, dimension in report.dimensions)


def test_weak_topics_are_listed_weakest_first(graded):
    questions = [
        graded(said(6, "All.", lock="hit", stale="hit", jitter="hit")),
        graded(said(9, "Some.", stale="hit"), rubric=replace(RUBRIC, topic="queues")),
        graded(said(12, "None."), rubric=replace(RUBRIC, topic="networks")),
    ]

    assert [each.topic for each in build_report(questions, [], PLAN).weak_topics] == ["networks", "queues"]


@pytest.mark.parametrize(("confidence", "counted"), [(0.99, True), (0.8, False)])
def test_the_harder_point_counts_unasked_only_when_the_matcher_is_sure(graded, confidence, counted):
    match = match_of("Lock it.", lock="hit", stretch="hit")
    harder = match.points["stretch"].model_copy(update={"confidence": confidence})
    match = match.model_copy(update={"points": match.points | {"stretch": harder}})

    assert (graded(Exchange(6, "Lock it.", match=match)).grade.stretch is not None) == counted
