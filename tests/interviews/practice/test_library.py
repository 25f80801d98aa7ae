import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from interviews.models import AskedQuestion, Interview
from interviews.progress.seen import has_seen_answer
from questions.bundled.files import BUNDLED
from questions.bundled.loading import load_questions
from questions.embedding import embed_batch
from questions.models import ProblemReport, Question
from services.encoder import current_encoder
from tests.support.desk import bundled
from tests.support.practice import FAST, INDEXES, TRANSPORT, Practised

pytestmark = pytest.mark.usefixtures("bank")


def found(client, **query):
    return [entry.question.slug for entry in client.get("/library/", query).context["entries"]]


def test_the_bank_is_searched_by_words_and_meaning_and_shows_no_answers_or_drafts():
    client = Practised().client
    while embed_batch(current_encoder()):
        pass
    assert found(client, q="redis FAST") == found(client, q="十万") == [FAST]
    assert found(client, q="speeding up lookups in a database table")[0] == INDEXES
    assert found(client, q="epoll") == [FAST]
    assert "lives in RAM" not in client.get("/library/", {"q": "epoll"}).text
    assert found(client, q="banana bread") == found(client, q="%") == found(client, q="' OR 1=1") == []
    assert found(client, topic="networks") == [TRANSPORT]
    assert set(found(client, fresh="on")) == {INDEXES, TRANSPORT}
    assert client.get("/library/", {"level": "9", "page": "x"}).status_code == 400

    for status in ("draft", "retired"):
        Question.objects.filter(slug=INDEXES).update(status=status)
        assert INDEXES not in found(client) + found(client, q="database index")
        for rest in ("", "bookmark/", "problem/"):
            sent = {"reveal": "", "wanted": "1", "text": "No."}
            assert client.post(f"/library/questions/{INDEXES}/{rest}", sent).status_code == 404


def test_the_list_makes_the_same_queries_however_long_it_is():
    client = Practised().client

    def count():
        with CaptureQueriesContext(connection) as queries:
            client.get("/library/")
        return len(queries)

    few = count()
    load_questions("redis", bundled("redis"))
    assert count() == few


def test_the_answer_is_behind_a_click_that_is_recorded_even_in_the_middle_of_answering():
    desk, path = Practised(), f"/library/questions/{INDEXES}/"
    question = Question.objects.get(slug=INDEXES)
    point = question.current.rubric("en").key_points[0].text
    assert point not in desk.client.get(path, {"reveal": ""}).text
    assert not has_seen_answer(desk.user.pk, question.pk)
    assert desk.enter(desk.client.post(path)) == INDEXES
    asked = AskedQuestion.objects.filter(interview=desk.id)
    assert not asked.get().rehearsed

    assert point in desk.client.post(path, {"reveal": ""}).text

    assert has_seen_answer(desk.user.pk, question.pk)
    assert asked.get().rehearsed


def test_a_topic_is_practised_without_straying_and_a_task_without_a_concept_question():
    desk = Practised()
    assert desk.enter(desk.client.post("/library/topics/networks/", {"level": "junior"})) == TRANSPORT
    assert (desk.interview.questions, desk.interview.purpose) == (1, Interview.Purpose.PRACTICE)
    refused = desk.client.post("/library/topics/databases/", {"level": "senior"})
    assert (refused.status_code, "no question at this level" in refused.text) == (400, True)

    topic = min(path.stem for path in (BUNDLED / "bank").glob("coding-*.yaml"))
    task = next(spec for spec in bundled(topic) if 2 <= spec.level <= 4)
    load_questions(topic, [task])
    path = f"/library/questions/{task.slug}/"
    assert 'class="language"' in desk.client.post(path, {"reveal": ""}).text
    for start in (path, f"/library/topics/{topic}/"):
        assert desk.enter(desk.client.post(start, {"level": "mid"})) == task.slug
        assert desk.interview.questions == 0


def test_bookmarks_and_problem_reports():
    desk, path = Practised(), f"/library/questions/{FAST}/"
    client = desk.client
    assert client.post(f"{path}bookmark/", {"wanted": "1", "next": desk.path}).url == desk.path
    assert client.post(f"{path}bookmark/", {"wanted": "1", "next": "//example.com/"}).url == path
    assert (found(client, bookmarked="on"), found(Practised().client, bookmarked="on")) == ([FAST], [])
    client.post(f"{path}bookmark/", {"wanted": "0"})
    assert found(client, bookmarked="on") == []

    for text in (" ", "x" * 2001):
        assert client.post(f"{path}problem/", {"text": text}).status_code == 400
    client.post(f"{path}problem/", {"text": "Out of date."})
    Question.objects.filter(slug=FAST).update(status="retired")
    page = client.post(f"{path}problem/?interview={desk.id}", {"text": "Unclear.\0"}, follow=True)
    assert "Problem reported" in page.text
    assert list(ProblemReport.objects.values_list("source", "text")) == [("candidate", "Unclear.")]
