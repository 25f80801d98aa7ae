"""What a model grader and reporter write, from the interview to the report, a review and expiry."""

import json

import pytest
from asgiref.sync import async_to_sync

from agents.prompts import prompt
from agents.text.cleaning import quoted
from candidates.accounts import add_user
from interviews import selectors
from interviews.actions.finish import finish_interview
from interviews.actions.review import appeal, decide
from interviews.actions.self_assessment import assess_self
from interviews.admin.review_screen import screen
from interviews.grading.batch import BatchGrader, Line, rubrics_named
from interviews.models import Card, FlaggedScore, Report, Review, Score
from interviews.privacy.expiry import expire_transcripts
from tests.interviews.grading.test_held import no_encoder
from tests.support import traps
from tests.support.desk import Desk, load_small_bank
from tests.support.model_server import ModelServer, Refusal
from tests.support.planted import NAME, WORD, days_pass, use_model
from tests.support.tasks import APPROACH, BUGGY, RIGHT, TASK, load_task

FALSE = f"Also, {WORD} compresses every value."
CORRECTION = f"No, {NAME}: {WORD} stores <b>values</b> as they are."
FEEDBACK = f"Memory was the right start, {NAME}, but not {WORD}."
REWRITTEN = f"It all sits in memory, and {WORD} has nothing to do with it."
ANSWER = f"{traps.RIGHT['en']} {FALSE}"


@pytest.fixture
def model(transactional_db, judge, settings):
    def script(request):
        if request.system == prompt("reporter").text:
            rewrites = [{"question": 1, "answer": REWRITTEN}]
            return json.dumps({"summary": f"You were wrong about {WORD}.", "rewrites": rewrites})
        if request.system != prompt("evaluator").text:
            return Refusal(400, "This script does not interview.")
        quotes = zip(traps.rubric().key_points, traps.RIGHT["en"].split(". "), strict=False)
        points = [{"id": point.id, "status": "hit", "quote": quote} for point, quote in quotes]
        error = {"quote": FALSE, "correction": CORRECTION, "weight": 2, "about": server.about}
        return json.dumps({"points": points, "errors": [error], "feedback": FEEDBACK})

    traps.load_it()
    settings.AUDIT_PERCENT = 0
    with ModelServer(script) as server:
        server.about, server.use = "", lambda: use_model(settings, server)
        yield server


def sat(model):
    desk = Desk(add_user(NAME), level="junior", topics=["redis"], questions=1)
    desk.say("Hello, I am a backend developer.")
    desk.say(ANSWER)
    finish_interview(desk.id)
    model.use()
    return desk, desk.report()


def test_an_unlisted_false_claim_is_reported_with_feedback_and_a_rewrite_until_they_expire(
    model, client, time_machine, settings
):
    desk, report = sat(model)
    client.force_login(desk.user)
    page, markdown = (client.get(f"/interviews/{desk.id}/report{end}").text for end in ("/", ".md"))

    [question] = report.questions
    assert (question.score, question.feedback) == (3.2, FEEDBACK)
    assert [(each.quote, each.correction) for each in question.errors] == [(FALSE, CORRECTION)]
    assert report.fixes[0].stronger == report.practice[0].text == CORRECTION
    for text in (page, markdown):
        assert (
            all(each in text for each in (FEEDBACK, REWRITTEN, "as they are")) and "<b>values</b>" not in text
        )
    assert Score.objects.get().grader.startswith("scripted") and not Card.objects.exists()

    assert not report.provisional
    days_pass(time_machine, settings.TRANSCRIPT_DAYS + 1)
    assert expire_transcripts() == 1

    assert WORD not in json.dumps([Score.objects.get().grade, Report.objects.get().data])
    client.force_login(desk.user)
    assert "The correction has expired" in client.get(f"/interviews/{desk.id}/report/").text
    assert selectors.report_of(desk.interview).questions[0].score == 3.2


def test_it_is_drilled_and_remembered_by_its_point_and_can_be_struck_by_them_or_a_reviewer(model, settings):
    model.about, settings.REVIEW_BELOW_PERCENT = traps.rubric().key_points[0].id, 101
    desk, report = sat(model)
    struck, rita = [report.questions[0].errors[0].id], add_user("rita", role="reviewer")
    assert Card.objects.get().point == model.about
    assert model.about in desk.user.memories.values_list("part", flat=True)

    assess_self(desk.interview, traps.SLUG, {}, struck, [])
    assert Score.objects.get().self_assessment.value == 5

    appeal(desk.interview, traps.SLUG)
    item = FlaggedScore.objects.get()
    shown = screen(item, rita, {}, ())
    words = [shown["false_claims"][0][1], *shown["feedback"]]
    assert words == [each.replace(NAME, "[name]") for each in (CORRECTION, FEEDBACK)]

    decide(rita, item.pk, Review.Kind.REMARK, {}, "It does.", struck=struck)
    revised = selectors.report_of(desk.interview)
    [question] = revised.questions
    assert (question.score, question.errors, question.feedback, revised.rewrites) == (5, [], "", [])


def test_the_grader_sees_the_interviewers_help_in_full_and_reviews_the_best_submission(model, client):
    load_small_bank()
    load_task()
    desk = Desk(purpose="practice", first_question=TASK["slug"])
    helped = [desk.say(request=each)["text"] for each in ("clarify", "hint")]
    desk.say(APPROACH)
    desk.run(BUGGY)
    desk.run(RIGHT)
    finish_interview(desk.id)
    points = [{"id": each["id"], "status": "missed"} for each in TASK["key_points"]]
    review = {"quality": "fair", "comment": "Name the set."}
    model.script = lambda request: json.dumps({"points": points, "code": review, "summary": "Fine."})
    model.use()

    [question] = desk.report().questions

    assert all(quoted(text.strip())[1:-1] in model.requests[0].briefing for text in (*helped, RIGHT))
    assert question.coding.review.quality == "fair"
    client.force_login(desk.user)
    for end in ("/", ".md"):
        assert "Name the set." in client.get(f"/interviews/{desk.id}/report{end}").text


def test_a_graded_file_gets_the_same_findings_even_with_no_encoder(model, settings):
    model.use()
    line = Line(slug=traps.SLUG, answer=ANSWER)

    with no_encoder(settings):
        result = async_to_sync(BatchGrader([], rubrics_named([traps.SLUG])).grade)(line)

    assert (result["score"], result["grader"], result["feedback"]) == (0.55, "model", FEEDBACK)
    assert result["errors"] == [{"quote": FALSE, "correction": CORRECTION}]
    assert len(model.requests) == 1
