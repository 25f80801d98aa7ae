"""The reviewers' pages in the admin."""

import re

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from candidates.accounts import add_user
from interviews.actions.review import appeal, decide, pin
from interviews.admin import counting, review
from interviews.admin.review_screen import highlighted
from interviews.models import FlaggedScore, Interview, Pin, Precedent, Review
from questions.schema import spec_of
from tests.support import traps
from tests.support.reviews import GENEROUS, GENEROUS_SCORE, INDEXES, WEAK, WHY, Sat
from tests.support.reviews import rita as rita

QUEUE, PRECEDENTS, CALIBRATION = (
    f"/admin/interviews/{name}/" for name in ("flaggedscore", "precedent", "calibrationrun")
)
MARKS = {f"mark-{point}": status for point, status in GENEROUS.items()}
MARKUP = "<img src=x onerror=alert(1)>"


def as_user(user):
    client = Client()
    client.force_login(user)
    return client


def screen(sat):
    return f"{QUEUE}{sat.pk}/"


def test_every_role_against_every_page(rita):
    sat = Sat()
    precedent = decide(rita, sat.pk, "approve").pk
    theirs = [
        QUEUE,
        f"{QUEUE}next/",
        screen(sat),
        f"{screen(sat)}preview/?mark-space=hit",
        PRECEDENTS,
        CALIBRATION,
    ]
    posts = [f"{screen(sat)}pin/", f"{PRECEDENTS}{precedent}/withdraw/", f"{screen(sat)}undo/"]
    editors = ["/admin/questions/question/", f"/admin/questions/question/{sat.asked[0].pk}/change/"]
    admins = [f"/admin/interviews/{name}/" for name in ("interview", "anomaly", "health")]
    admins += [f"/admin/interviews/interview/{sat.id}/change/", "/admin/candidates/user/"]
    visitors = [
        (Client(), []),
        (as_user(sat.user), []),
        (as_user(add_user("eddie", role="editor")), editors),
        (as_user(rita), theirs),
        (as_user(add_user("root", role="admin")), theirs + editors + admins),
    ]

    def admitted(reply):
        assert reply.status_code in (200, 302, 403)
        return reply.status_code != 403 and "login" not in reply.get("Location", "")

    for client, allowed in visitors:
        assert [page for page in theirs + editors + admins if admitted(client.get(page))] == allowed
        if QUEUE not in allowed:
            assert not any(admitted(client.post(page, {"kind": "approve"})) for page in (*posts, screen(sat)))
    assert (Review.objects.count(), Pin.objects.count(), Precedent.objects.get().withdrawn_at) == (1, 0, None)

    reviewer = visitors[3][0]
    menu = [
        model["admin_url"] for app in reviewer.get("/admin/").context["app_list"] for model in app["models"]
    ]
    assert sorted(menu) == sorted([QUEUE, PRECEDENTS, CALIBRATION])
    assert reviewer.post(editors[1], {}).status_code == 403
    assert reviewer.get(f"/interviews/{sat.id}/report/").status_code == 404
    assert {reviewer.get(page).status_code for page in posts} == {405}


def test_the_queue_has_appeals_then_the_least_sure_and_leads_on_within_its_filters(rita):
    client = as_user(rita)
    assert "Nothing is waiting for review" in client.get(QUEUE).text
    appealed, sure, unsure, own = Sat(), Sat(), Sat(), Sat(user=rita)
    chinese = Sat("TCP 是可靠的，UDP 不保证送达。", topic="networks", language="zh")
    for sat, confidence in ((appealed, 0.9), (sure, 0.5), (unsure, 0.1), (chinese, 0.3)):
        assert sat.item.confidence == sat.score.confidence < 1
        FlaggedScore.objects.filter(pk=sat.pk).update(confidence=confidence)
    appeal(appealed.interview, INDEXES)

    def listed(query):
        with CaptureQueriesContext(connection) as queries:
            page = client.get(f"{QUEUE}?{query}").context["page"]
        assert len(queries) < 10
        return [item.pk for item in page]

    everything = [appealed.pk, unsure.pk, chinese.pk, sure.pk]
    assert (
        listed("") == listed("language=x&topic=%20&status=x&page=x&skipped=²&last=" + "9" * 30) == everything
    )
    assert listed("language=zh") == listed("topic=networks") == [chinese.pk]
    assert "No score matches these filters" in client.get(f"{QUEUE}?language=en&topic=networks").text
    assert client.get(screen(own)).status_code == 404

    def approve(page):
        return client.post(page.wsgi_request.get_full_path(), {"kind": "approve"}, follow=True)

    page = client.get(f"{QUEUE}next/?language=en", follow=True)
    assert page.context["item"].pk == appealed.pk
    page = client.get(page.context["skip"], follow=True)
    assert page.context["item"].pk == unsure.pk
    page = approve(page)
    assert (page.context["item"].pk, page.context["last"]["item"].pk) == (sure.pk, unsure.pk)
    assert "Only the scores that you skipped are left." in approve(page).text
    assert listed("status=decided") == [sure.pk, unsure.pk]

    assert "Undone." in client.post(f"{screen(sure)}undo/", follow=True).text
    assert "no decision of yours" in client.post(f"{screen(sure)}undo/", follow=True).text
    assert listed("language=en") == [appealed.pk, sure.pk]


def test_a_long_queue_is_counted_only_so_far_but_every_page_is_reached(
    rita, monkeypatch, django_assert_num_queries
):
    monkeypatch.setattr(counting, "MOST_COUNTED", 1)
    monkeypatch.setattr(review, "ROWS_A_PAGE", 1)
    client, sats = as_user(rita), [Sat() for _ in range(3)]

    with django_assert_num_queries(5):
        first = client.get(QUEUE)
    pages = [first, *(client.get(QUEUE, {"page": number}) for number in (2, 3, "9" * 30))]

    assert [re.search(r">(\d / \d\+?)<", page.text)[1] for page in pages] == [
        "1 / 2+",
        "2 / 3+",
        "3 / 3",
        "3 / 3",
    ]
    assert {page.context["page"][0].pk for page in pages} == {sat.pk for sat in sats}
    assert "Start reviewing (1+)" in first.text
    assert "Waiting: 1+" in client.get("/admin/").text
    assert "Review queue (1+)" in client.get(screen(sats[0])).text
    FlaggedScore.objects.exclude(pk=sats[0].pk).update(status="unreviewed")
    assert "Start reviewing (1)" in client.get(QUEUE).text
    assert client.get(QUEUE, {"status": "unreviewed"}).context["page"][0].pk == sats[2].pk


def test_the_screen_shows_quotes_and_precedents_as_text_and_without_the_name(rita):
    client = as_user(rita)
    said = f"{WEAK} Augusta here, or %s, at ada@example.org. {MARKUP}"
    earlier, sat = (
        Sat(said % name, user=add_user(name), hello="Hello, my name is Augusta.")
        for name in ("byron", "lovelace")
    )
    decide(rita, earlier.pk, "remark", GENEROUS, MARKUP)
    appeal(sat.interview, INDEXES, f"Augusta objects. {MARKUP}")

    page = client.get(screen(sat))

    assert re.search(r'<mark data-labels="[^"]*c[^"]*">[^<]*maintain the indexes', page.text)
    assert "[name] objects." in page.text
    assert "Each index takes extra disk space" in page.text
    assert [row.review.score_id for row, *_ in page.context["precedents"]] == [earlier.pk]
    for text in (page.text, client.get(screen(earlier)).text, client.get(PRECEDENTS).text):
        assert "&lt;img src=x" in text
        assert not re.search(f"(?i)<img src=x|byron|lovelace|augusta|ada@|{sat.id}", text)
    assert client.get(f"{screen(sat)}preview/", MARKS).json() == {"score": GENEROUS_SCORE}
    assert client.get(f"{screen(sat)}preview/?mark-space=x").status_code == 400
    assert "Precedents moved" not in page.text
    assert "Precedents moved" in client.get(screen(Sat())).text


def test_overlapping_and_absent_quotes_leave_the_text_whole():
    parts = highlighted("one two three", [("a", "one two"), ("b", "two th"), ("c", "four"), ("d", "")])

    assert parts == [("one ", "a"), ("two", "a b"), (" th", "b"), ("ree", "")]


def test_a_mistake_or_a_lost_race_keeps_what_was_typed(rita):
    sat, client = Sat(), as_user(rita)

    def refused(kind, status):
        page = client.post(screen(sat), {"kind": kind, "reason": "My long reason", "revision": 0, **MARKS})
        assert page.status_code == status
        assert "My long reason</textarea>" in page.text
        assert dict(re.findall(r'name="(mark-[\w-]+)" value="(\w+)" checked', page.text)) == MARKS
        return page.text

    assert "You changed a mark." in refused("approve", 400)
    appeal(sat.interview, INDEXES, "Please look at this.")
    assert "Please look at this." in refused("remark", 409)
    decide(add_user("rob", role="reviewer"), sat.pk, "approve")
    assert "Someone else has just decided this score." in refused("remark", 409)
    assert Review.objects.count() == 1


def test_precedents_are_withdrawn_and_interviews_pinned_and_both_go_with_the_account(rita):
    sat, client = Sat(), as_user(rita)
    assert "No precedents yet" in client.get(PRECEDENTS).text
    assert "before you pin" in client.post(f"{screen(sat)}pin/", follow=True).text
    client.post(screen(sat), {"kind": "remark", "reason": WHY, **MARKS})

    assert "Unpin from calibration" in client.post(f"{screen(sat)}pin/", follow=True).text
    assert client.get(CALIBRATION).context["pinned_scores"] == [sat.pk]
    client.post(f"{screen(sat)}pin/", {"pinned": "0"})
    assert not Pin.objects.exists()

    assert [idle for *_, idle in client.get(PRECEDENTS).context["rows"]] == [""]
    assert not client.get(f"{PRECEDENTS}?question=other").context["rows"]
    page = client.post(f"{PRECEDENTS}{sat.score.review_id}/withdraw/", follow=True)
    assert [idle for *_, idle in page.context["rows"]] == ["Withdrawn"]

    pin(rita, sat.pk)
    admin = as_user(add_user("root", role="admin"))
    admin.post(f"/admin/candidates/user/{rita.pk}/delete/", {"post": "yes"})
    assert WHY in admin.get(screen(sat)).text
    admin.post(f"/admin/candidates/user/{sat.user.pk}/delete/", {"post": "yes"})
    assert not any(model.objects.exists() for model in (Interview, Review, Precedent, Pin))


def test_a_reviewer_adds_a_trap_to_the_draft_once_and_a_bad_one_keeps_what_was_typed(rita):
    sat, client = Sat(), as_user(rita)
    question, address = sat.asked[0], f"{screen(sat)}trap/"
    trap = {"text": MARKUP, "fact": "No.", "check": "Which?", "right": "This", "wrong": "That", "weight": 3}

    refused = client.post(address, trap | {"wrong": "This"})
    assert (refused.status_code, "&lt;img" in refused.text, MARKUP in refused.text) == (400, True, False)
    for _ in range(2):
        assert client.post(address, trap).status_code == 302

    question.refresh_from_db()
    assert len(question.draft["traps"]) == len(question.current.rubric("en").traps) + 1
    assert spec_of(question.slug, question.draft).rubric("en").traps[-1].text == MARKUP


def test_a_reviewer_strikes_a_false_claim_and_the_cap_goes_with_it(rita):
    traps.load_it()
    sat = Sat(traps.with_slip(), topic="redis")
    assert "Judged false" in as_user(rita).get(screen(sat)).text

    as_user(rita).post(screen(sat), {"kind": "remark", "struck": traps.trap().id, "reason": WHY})

    assert (sat.score.value <= 3.8 < sat.reported["score"], sat.reported["errors"]) == (True, [])
