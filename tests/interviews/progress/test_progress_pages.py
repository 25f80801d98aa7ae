"""The home, progress, history and memory pages, as the server renders them."""

import re

import pytest
from asgiref.sync import async_to_sync
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from agents.memory.profile import profile_line
from agents.tools.recall_history import HistoryQuery
from candidates.accounts import add_user
from candidates.memories import memories_of
from candidates.models import Correction
from interviews.actions.profile import derive_profile
from interviews.cards.schedule import sync_cards
from interviews.models import AskedQuestion, Event, Interview, Score
from interviews.progress.recall import weak_points_near
from interviews.tools.bound import client_tools, standings
from tests.support.desk import load_small_bank
from tests.support.history import add_history

PAGES = ["/", "/progress/", "/history/", "/memory/"]


@pytest.fixture
def user(client, db, encoder):
    load_small_bank()
    user = add_user("alice")
    client.force_login(user)
    return user


def listed(page):
    return re.findall(r'href="/interviews/([-\w]+)/', page.text)


def test_the_dashboard_makes_as_many_queries_with_500_interviews_as_with_5(client, user):
    def queries():
        counts = {}
        for path in [*PAGES, "/history/?q=tenant"]:
            with CaptureQueriesContext(connection) as captured:
                assert client.get(path).status_code == 200
            counts[path] = len(captured)
        return counts

    add_history(user, [1] * 5)
    few = queries()
    add_history(user, [1] * 495)

    assert user.interviews.count() == 500
    assert queries() == few


def test_each_page_is_private_and_has_something_to_say_when_empty(client, user):
    theirs = add_history(add_user("bob"), [0, 1, 2])

    for path in PAGES[1:]:
        page = client.get(path).text
        assert 'class="empty"' in page
        assert 'href="/#start"' in page
        assert not any(str(each.pk) in page for each in theirs)
        assert Client().get(path).url == f"/accounts/login/?next={path}"


def test_practice_feeds_skills_and_stays_out_of_the_charts(client, user):
    sat = add_history(user, [0, 4])
    add_history(user, [2], purpose="practice")

    shown = client.get("/progress/").context
    overall = shown["trends"][0]

    assert [dot.result.interview for dot in overall.dots] == [each.pk for each in sat]
    assert [dot.score for dot in overall.dots] == [each.report.overall for each in sat]
    assert overall.dots[0].y > overall.dots[1].y
    assert shown["trends"][1].latest == sat[1].report.data["dimensions"]["depth"]["score"]
    assert shown["readiness"].answers == 3


def test_depth_is_technical_until_a_wholly_behavioural_interview_is_charted(client, user):
    report = add_history(user, [2, 3], questions=2)[0].report

    for question, is_technical in zip(report.data["questions"], (True, False), strict=True):
        question["open_ended"] = True
        report.save()
        for path in ("/progress/", f"/interviews/{report.pk}/report/", f"/interviews/{report.pk}/report.md"):
            page = client.get(path).text
            assert ("Technical depth" in page, "Depth" in page) == (is_technical, not is_technical), path


def test_readiness_depends_on_the_role_and_says_what_is_missing(client, user):
    add_history(user, [3, 3])
    assert "Too early to say" in client.get("/progress/").text

    add_history(user, [9] * 8, questions=3)
    junior, senior = (client.get(f"/progress/?level={level}") for level in ("junior", "senior"))

    assert "Still needed: 1 more of this track" in junior.text.replace("&#x27;", "'")
    assert junior.context["readiness"].answers_missing == 0 < senior.context["readiness"].answers_missing
    assert client.get("/progress/?track=%01&level=%3Cb%3E").context["level"] == "mid"


def test_the_next_step_is_the_most_pressing_one(client, user):
    def step():
        return client.get("/progress/").context["step"]

    assert step().kind == "interview"
    missed = add_history(user, [0])[0]
    assert step().url == "/library/topics/databases/"
    assert step().title in client.get("/").text
    Score.objects.update(created_at=missed.created_at)
    sync_cards(missed.pk)
    assert step().kind == "drill"
    Interview.objects.update(status="waiting")
    assert step().url == f"/interviews/{missed.pk}/"


def test_history_is_searched_by_topic_and_by_answer_and_keeps_the_search_across_pages(client, user):
    sat = add_history(user, [1] * 24)
    Event.objects.filter(interview=sat[0]).update(data={"id": "1", "text": "用了 100% 的<b>布隆过滤器</b>"})
    Interview.objects.filter(pk=sat[1].pk).update(status="waiting")

    def found(**search):
        return listed(client.get("/history/", search))

    assert found(q="布隆") == found(q="%") == found(q="mysql <b>") == [str(sat[0].pk)]
    assert len(found(q="计算机网络")) == len(found(q="NETWORKS")) == 8
    assert f'href="/interviews/{sat[1].pk}/"' in client.get("/history/?kind=unfinished").text
    assert "?q=tenant&amp;page=2" in client.get("/history/?q=tenant").text
    assert len(found(q="tenant", page=2)) == 3
    for bad in ({"q": "x" * 500}, {"kind": "<b>"}):
        assert "errorlist" in client.get("/history/", bad).text


def test_a_memory_is_read_corrected_and_deleted_by_its_owner_alone(client, user):
    interview = add_history(user, [0])[0]
    point = next(each for each in memories_of(user.pk) if each.kind == "point")
    page = client.get("/memory/").text
    assert f'href="/interviews/{interview.pk}/report/#turn-2"' in page
    assert f'value="{point.key}"' in page

    stranger = Client()
    stranger.force_login(add_user("bob"))
    assert stranger.post("/memory/", {"key": point.key, "verdict": "deleted"}).status_code == 400
    for key, verdict in [
        (point.key, "expert"),
        ("topic:jvm", "priority"),
        ("\x00", "deleted"),
        ("*", "settled"),
    ]:
        refused = client.post("/memory/", {"key": key, "verdict": verdict})
        assert (refused.status_code, 'role="alert"' in refused.text) == (400, True)
    assert not Correction.objects.exists()

    def change(key, verdict):
        return client.post("/memory/", {"key": key, "verdict": verdict}, follow=True).text

    assert "Corrected by you" in change(point.key, "settled")
    assert point.key not in change(point.key, "deleted")
    assert "Nothing yet" in change("*", "deleted")
    assert not user.skills.exists()


def test_the_start_form_remembers_the_shape_of_the_last_whole_interview(client, user):
    add_history(user, [2, 2], style="pressure", coding=True, minutes=50)
    Interview.objects.filter(pk=user.interviews.latest("created_at").pk).update(
        purpose="practice", style="standard", coding=False, minutes=10
    )

    form = client.get("/").context["form"]

    assert [form[name].value() for name in ("style", "coding", "minutes")] == ["pressure", True, 50]


def test_rehearsed_answers_do_not_make_a_weak_topic_strong(user):
    (first,) = add_history(user, [1])
    retries = [add_history(user, [9])[0] for _ in range(3)]  # each has the same question
    AskedQuestion.objects.filter(interview__in=retries).update(rehearsed=True)

    derive_profile(user.pk)

    assert first.report.overall < user.skills.get().score <= 3


@pytest.mark.django_db(transaction=True)
def test_a_model_is_told_the_weak_points_of_that_candidate_alone(user):
    (interview,) = add_history(user, [0])
    asked = interview.asked.get()
    point = max(asked.version.rubric("en").key_points, key=lambda each: each.weight).text[:60]

    def history(candidate):
        tool = next(each for each in client_tools(candidate.pk) if each.name == "recall_history")
        return async_to_sync(tool.run)(HistoryQuery())

    assert point in profile_line(standings(user.pk), weak_points_near(interview, asked))
    assert point in history(user)
    assert history(add_user("bob")) == "No earlier answers."
