import re

import pytest
from django.urls import reverse

from candidates.accounts import add_user
from interviews.models import AskedQuestion, Interview, Precedent, Review, Score
from questions import actions
from questions.editing import form
from questions.embedding import embed_batch
from questions.models import Question, Track
from tests.support import traps
from tests.support.desk import load_small_bank

pytestmark = pytest.mark.django_db
LIST = "/admin/questions/question/"


@pytest.fixture
def question(client, encoder):
    load_small_bank()
    client.force_login(add_user("editor", role="editor"))
    return Question.objects.get(slug="redis-why-fast")


def url(question):
    return reverse("admin:questions_question_change", args=[question.pk])


def fields(question):
    """What a browser would send from the untouched page."""
    document = question.document()
    rows = form.rows(document)
    data = {name: document[name] for name in ("topic", "level")}
    data |= {"tags": ", ".join(document["tags"]), "revision": question.revision}
    for row in (
        rows["question"],
        rows["stretch"],
        *rows["key_points"],
        *rows["misconceptions"],
        *rows["traps"],
    ):
        data.setdefault(row.kind, []).append(row.key)
        data |= {box.name: box.value for box in row.boxes}
        data |= {f"{row.prefix}-{name}": row.values.get(name, "") for name in ("id", "weight", "point")}
    return data


def test_saving_an_untouched_page_makes_no_draft(client, question):
    assert client.post(url(question), fields(question)).status_code == 302

    question.refresh_from_db()
    assert question.draft is None


def test_a_stale_page_shows_both_wordings_and_saves_nothing(client, question):
    stale = fields(question)
    client.post(url(question), stale | {"question-0-zh-text": "<b>他们的</b>"})

    page = client.post(url(question), stale | {"question-0-zh-text": "我的"})

    assert (page.status_code, "&lt;b&gt;他们的" in page.text, "我的" in page.text) == (409, True, True)
    question.refresh_from_db()
    assert question.draft["zh"]["text"] == "<b>他们的</b>"


def test_a_trap_is_edited_and_one_with_a_single_reply_is_not_published(client, question):
    edit = {"traps-0-en-fact": "The new truth.", "traps-0-weight": "3", "key_points-0-zh-wrong": "甲\n乙"}
    client.post(url(question), fields(question) | edit | {"do": "publish"})

    question.refresh_from_db()
    english, chinese = map(question.current.rubric, ("en", "zh"))
    assert (english.traps[0].fact, english.traps[0].weight) == ("The new truth.", 3)
    assert chinese.key_points[0].wrong == ("甲", "乙")
    same = {"traps-0-en-right": "Yes", "traps-0-en-wrong": "Yes.", "do": "publish"}
    assert (
        "The two replies must differ."
        in client.post(url(question), fields(question) | same, follow=True).text
    )


def test_a_tried_answer_gets_the_real_grade_with_its_false_claim(client, question):
    page = client.post(url(question), fields(question) | {"do": "try", "trial": traps.with_slip()})

    assert "False claim" in page.text and page.context["trial"].score <= 0.7


def test_an_empty_question_is_saved_but_not_published(client, question):
    page = client.post(f"{LIST}add/", {"topic": "redis", "do": "publish"}, follow=True)

    assert "not published" in page.text
    assert Question.objects.latest("pk").status == "draft"


def test_an_answer_is_tried_on_unsaved_words(client, question):
    edit = {f"key_points-{at}-en-probe": "A new probe?" for at in range(5)}
    tried = {"do": "try", "trial": "Redis keeps all of its data in memory."}

    page = client.post(url(question), fields(question) | edit | tried)

    assert "Point made" in page.text and "A new probe?" in page.text


def test_search_by_words_and_by_meaning(client, question, encoder):
    assert "Embedded 0 of" in client.get(LIST).text
    while embed_batch(encoder):
        pass

    def found(words):
        return list(client.get(LIST, {"q": words}).context["cl"].result_list)

    assert found("十万左右") == [question]
    assert found("~why is Redis so quick")[0] == question


def test_bulk_actions(client, question):
    for action, status in (("retire", "retired"), ("withdraw", "draft"), ("publish", "published")):
        client.post(LIST, {"action": action, "_selected_action": [question.pk]})
        question.refresh_from_db()
        assert question.status == status


def test_the_page_shows_figures_and_reports_but_not_who(client, question):
    user = add_user("candidate-77")
    interview = Interview.objects.create(candidate=user, track=Track.objects.first(), minutes=9, questions=2)
    asked = AskedQuestion.objects.create(interview=interview, version=question.current, seq=1)
    score = Score.objects.create(asked=asked, value=1.5, grade={})
    score.review = Review.objects.create(score=score, kind="remark", value=4.5)
    score.save()
    Precedent.objects.create(
        review=score.review,
        vector=[1] * 384,
        grams=[],
        marks={},
        share=1,
        predicted=0,
        text="[name] says RAM",
    )
    actions.report_problem(question.current, user.pk, "candidate", "Out of date")

    page = client.get(url(question)).text

    assert all(each in page for each in ("<strong>4.5<", "1.5 → 4.5", "[name] says RAM", "Out of date"))
    assert "candidate-77" not in page
    assert "Out of date" in client.get("/admin/questions/problemreport/").text


def test_a_reviewer_cannot_edit(client, question):
    client.force_login(add_user("reviewer", role="reviewer"))

    client.post(url(question), fields(question) | {"do": "retire"})

    question.refresh_from_db()
    assert question.status == "published"


def test_what_stops_publishing_is_said_in_the_forms_own_words(client, question):
    edit = {"question-0-en-model_answer": "", "key_points-1-id": "<b>", "do": "publish"}

    page = client.post(url(question), fields(question) | edit, follow=True)

    assert "<li>English · Model answer: Fill this in.</li>" in page.text
    assert "<li>Key point 2 · ID: Use only Latin letters" in page.text


def test_a_question_is_named_by_its_words_and_a_warning_by_its_language(client, question, encoder):
    while embed_batch(encoder):
        pass
    twin = fields(question) | {"question-0-zh-hint": "", "do": "publish"}
    words = question.current.text_in("en")[:40]
    actions.report_problem(question.current, add_user("carol").pk, "candidate", "Out of date")

    page = client.post(f"{LIST}add/", twin, follow=True).text

    assert "<li>中文 · Missing: hint.</li>" in page
    assert f"<li>English · It is nearly the same question as “{words}" in page
    for place in ("title", "h1"):
        assert words in re.search(f"<{place}.*?</{place}>", page, re.S)[0]
    assert f"<code>{Question.objects.latest('pk').slug}</code>" in page  # another may name it as its parent
    assert words in client.get("/admin/questions/problemreport/").text
