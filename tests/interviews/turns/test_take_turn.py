"""Turns that a scripted model leads, with the real database."""

import pytest
from asgiref.sync import async_to_sync

from agents.llm.chat import estimate_tokens
from agents.prompts import prompt
from interviews.actions.finish import finish_interview
from interviews.turns.summaries import summarise_if_needed
from tests.support import traps
from tests.support.desk import Desk, load_small_bank
from tests.support.model_server import ModelServer, Refusal, header, sensible

HELLO = "Hello, I built a ledger for a bank."


@pytest.fixture
def model(transactional_db, encoder, settings):
    with ModelServer() as server:
        settings.MODEL, settings.OPENAI_BASE_URL, settings.FIRST_SENTENCE_SECONDS = "leading", server.url, 30
        yield server


def says(model, reply):
    model.script = lambda request: reply if request.is_turn else Refusal(400, "This script only interviews.")


def test_a_question_about_the_scenario_is_answered_costs_nothing_and_binds_later_turns(model):
    traps.load_it()
    desk = traps.asked_it()

    says(model, header("missed", "clarify") + "Take it to be one node with 50,000 reads a second.")
    reply = desk.say("Before I start I would want to know the load, since Redis keeps data in memory.")
    model.script = sensible
    desk.say(traps.RIGHT["en"])
    finish_interview(desk.id)

    assert reply["kind"] == "clarification"
    assert [each.intent for each in desk.interview.asked.get().answers.order_by("pk")] == [
        "clarify",
        "answer",
    ]
    assert "50,000 reads" in model.turns[-1].briefing
    assert {point.help for point in desk.report().questions[0].points} == {"none"}


def test_the_model_sees_the_traps_and_each_prompt_begins_with_the_last(model):
    traps.load_it()
    desk = traps.asked_it()
    desk.say("It keeps everything in memory.")
    desk.say("There is one thread, I believe.")

    before, after = (each.briefing for each in model.turns[-2:])
    assert traps.trap().text in before and traps.trap().fact in before
    assert after.startswith(before.partition("\nAutomatic check")[0])


def test_a_follow_up_on_the_introduction_belongs_to_no_question(model):
    traps.load_it()
    desk = Desk(level="junior", topics=["redis"], questions=1)

    says(model, header("partial", "own_words", quote="a ledger") + "What was hardest about the ledger?")
    dig = desk.say(HELLO)
    model.script = sensible
    question = desk.say("Keeping two balances in step.")
    desk.say(traps.RIGHT["en"])
    finish_interview(desk.id)

    assert (dig["kind"], "question" in dig, question["kind"]) == ("follow_up", False, "question")
    assert desk.report().questions[0].score > 4


@pytest.mark.parametrize(("context", "summarised"), [(4000, True), (24_000, False)])
def test_questions_are_summarised_only_when_the_context_is_nearly_full(model, settings, context, summarised):
    settings.CONTEXT_TOKENS, settings.SMALL_MODEL = context, "small"
    summary = '{"summary": "Knew the basics only."}'
    model.script = lambda request: (
        summary if request.system == prompt("summariser").text else sensible(request)
    )
    load_small_bank()
    desk = Desk(questions=4)
    for turn in range(9):
        said = desk.say(f"For request {turn} the server looks at the data first and then decides. " * 9)
        if said["kind"] == "question" and len(asked := list(desk.interview.asked.all())) > 1:
            async_to_sync(summarise_if_needed)(asked[-2].pk)

    last = model.turns[-1]
    assert len(model.turns) == 9
    assert ("Knew the basics only." in last.briefing, "For request 0" not in last.briefing) == (
        summarised,
    ) * 2
    assert any(each.body["model"] == "small" for each in model.requests) == summarised
    assert estimate_tokens(last.system + last.briefing + str(last.body["tools"])) < 0.85 * context
