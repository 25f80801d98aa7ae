"""A false claim, from the interviewer's check to the report and the drill."""

import pytest

from agents.judge.checks import options
from agents.judge.falsehoods import falsehoods
from agents.rubric import LANGUAGES
from interviews.actions.finish import finish_interview
from interviews.models import Card, Score
from interviews.practice.answering import answer_card
from interviews.practice.face import Face
from tests.support import traps


@pytest.fixture(autouse=True)
def bank(transactional_db, judge):
    traps.load_it()


def sat(*replies, language="en"):
    desk = traps.asked_it(language=language)
    said = [desk.say(text) for text in (traps.with_slip(language), *replies)]
    finish_interview(desk.id)
    return desk, said, desk.report().questions[0]


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_is_quoted_checked_corrected_and_reported(client, language):
    trap = traps.trap(language)

    desk, (check, after), question = sat(trap.wrong, language=language)

    assert (
        check["kind"] == "follow_up"
        and trap.text.rstrip(".。") in check["text"]
        and trap.check in check["text"]
    )
    assert [event["choices"] for event in desk.events if "choices" in event] == [traps.offered(language)]
    assert trap.fact in after["text"]
    [error] = question.errors
    assert (error.quote, error.correction, error.why, error.seq) == (
        trap.text,
        trap.fact,
        trap.why,
        check["seq"] - 1,
    )
    assert question.score <= 3.8 and not error.corrected
    assert "judge-" in Score.objects.get().grader
    client.force_login(desk.user)
    assert "False claim" in client.get(f"/interviews/{desk.id}/report/").text
    assert "False claim" in client.get(f"/interviews/{desk.id}/report.md").text


def test_put_right_it_costs_less_and_the_check_earns_and_costs_nothing_else():
    desk, _, question = sat(traps.trap().right)

    assert question.score > 3.8 and all(error.corrected for error in question.errors)
    assert {point.help for point in question.points} == {"none"}
    assert desk.report().dimensions.adaptability.score is None


def test_an_earlier_answer_sent_again_is_no_reply_to_the_check():
    _, (_, again), _ = sat(traps.with_slip())

    assert again["kind"] == "clarification"


def test_left_unanswered_it_still_counts_and_is_drilled_by_its_check():
    trap = traps.trap()
    sat()
    card = Card.objects.get(point=trap.id)
    face = Face.of(card)
    assert (face.point.probe, list(face.choices)) == (trap.check, traps.offered())

    Card.objects.update(due="2000-01-01")
    assert answer_card(Card.objects.get(pk=card.pk), 1, trap.wrong).status == "contradicted"
    Card.objects.update(due="2000-01-01")
    assert answer_card(Card.objects.get(pk=card.pk), 2, trap.right).status == "hit"


def test_a_check_passed_on_a_true_statement_costs_nothing():
    for number in range(40):  # until one draws a spot check
        desk = traps.asked_it()
        desk.say(traps.RIGHT["en"].replace("thousands of", f"{number + 2} thousand"))
        if choices := desk.events[-1].get("choices"):
            break
        finish_interview(desk.id)
    known = [each for each in falsehoods(traps.rubric()).values() if each.options]
    desk.say(next(each.options[0] for each in known if options(each) == choices))
    finish_interview(desk.id)

    question = desk.report().questions[0]
    assert (question.errors, question.score >= 4.6) == ([], True)
