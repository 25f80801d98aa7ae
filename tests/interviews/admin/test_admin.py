import re
import uuid
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from interviews.admin.timeline import TimelineRow
from interviews.models import Anomaly, FollowUpMark, Interview, TraceStep
from tests.support.traces import account, follow_up, new_interview

pytestmark = pytest.mark.django_db

INTERVIEWS, ANOMALIES, HEALTH = (f"/admin/interviews/{name}/" for name in ("interview", "anomaly", "health"))
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def admin(client):
    client.force_login(account("root", "admin"))
    return client


def page_of(interview):
    return f"{INTERVIEWS}{interview.pk}/change/"


@pytest.mark.parametrize(("role", "status"), [("editor", 403), ("reviewer", 403), ("candidate", 302)])
def test_only_admins_see_any_of_it(client, role, status):
    interview = new_interview()
    seq = follow_up(interview, text="private words", fallback="bad_key")
    client.force_login(account("someone", role))

    pages = [INTERVIEWS, page_of(interview), f"{INTERVIEWS}{interview.pk}/history/", ANOMALIES, HEALTH]
    assert {client.get(page).status_code for page in pages} == {status}
    assert client.post(f"{INTERVIEWS}{interview.pk}/mark/{seq}/").status_code == status
    assert "private words" not in client.get("/admin/").text


def test_the_record_is_read_only_but_goes_with_its_account(admin):
    interview = new_interview()
    follow_up(interview, fallback="too_slow")

    assert admin.post(page_of(interview)).status_code == 405
    assert admin.post(f"{INTERVIEWS}{interview.pk}/delete/", {"post": "yes"}).status_code == 403
    assert admin.get(f"{INTERVIEWS}add/").status_code == 403
    admin.post(f"/admin/candidates/user/{interview.candidate_id}/delete/", {"post": "yes"})
    assert not Interview.objects.exists()


def test_lists_filter(admin):
    calm, troubled = new_interview(), new_interview()
    follow_up(calm)
    follow_up(troubled, fallback="too_slow")
    follow_up(troubled, fallback="bad_key")
    Interview.objects.filter(pk=calm.pk).update(flagged=True, status="finished")

    def listed(address):
        return list(admin.get(address).context["cl"].result_list)

    for query in ("fell_back=1", "has_anomalies=1", "flagged__exact=0", f"q={str(troubled.pk)[:8]}"):
        assert listed(f"{INTERVIEWS}?{query}") == [troubled]
    for query in ("fell_back=0", "has_anomalies=0", "status__exact=finished"):
        assert listed(f"{INTERVIEWS}?{query}") == [calm]
    for query in ("kind=bad_key", "severity=fatal&stage=model"):
        assert [each.kind for each in listed(f"{ANOMALIES}?{query}")] == ["bad_key"]
    assert listed(f"{ANOMALIES}?stage=tool") == []
    assert admin.get(f"{ANOMALIES}{Anomaly.objects.first().pk}/change/").url.startswith(page_of(troubled))


def test_steps_stand_beside_their_turn_and_the_transcript_outlives_them(admin):
    interview = new_interview()
    follow_up(interview, text="First", tokens=1234)
    follow_up(interview, text="Second", fallback="too_slow: over 8 s")

    first, second = admin.get(page_of(interview)).text.split('class="exchange"')[1:]

    assert all(shown in first for shown in ("First", "probe:lock", "missed_point", "v1", "1234 tokens in"))
    assert "too_slow: over 8 s" in second
    assert "too_slow" not in first
    TraceStep.objects.all().delete()
    assert all(shown in admin.get(page_of(interview)).text for shown in ("Second", "No steps on record"))
    assert {admin.get(f"{INTERVIEWS}{wrong}/change/").status_code for wrong in (uuid.uuid4(), "x")} == {404}


def test_a_longer_interview_takes_no_more_queries(admin):
    interview, counts = new_interview(), set()
    for _ in range(3):
        follow_up(interview, fallback="too_slow")
        with CaptureQueriesContext(connection) as queries:
            admin.get(page_of(interview))
        counts.add(len(queries))
    assert len(counts) == 1


def test_the_queries_of_the_overviews_are_pinned(admin, django_assert_num_queries):
    for _ in range(2):
        follow_up(new_interview(), fallback="too_slow", tokens=5)
        for page, queries in {"/admin/": 9, INTERVIEWS: 4, HEALTH: 15}.items():
            with django_assert_num_queries(queries):
                admin.get(page)


def test_the_list_names_each_kind_of_trouble(admin):
    follow_up(new_interview())
    follow_up(new_interview(), fallback="too_slow")

    cells = re.findall(r'<td class="field-trouble[^>]*>([^<]*)<', admin.get(INTERVIEWS).text)

    assert cells == ["fell back · anomalies", ""]


def test_what_candidates_and_models_wrote_stays_text(admin):
    interview = new_interview()
    follow_up(interview, text=MARKUP, fallback=f"bad_key: {MARKUP}")

    for page in (page_of(interview), ANOMALIES, HEALTH, "/admin/"):
        html = admin.get(page).text
        assert "&lt;img src=x" in html
        assert MARKUP not in html


def test_staff_mark_and_unmark_a_follow_up(admin):
    interview = new_interview()
    seq = follow_up(interview)
    address = f"{INTERVIEWS}{interview.pk}/mark/{seq}/"

    assert admin.get(address).status_code == 405
    assert admin.post(f"{INTERVIEWS}{interview.pk}/mark/{seq - 1}/").status_code == 404
    assert "Remove my mark" in admin.post(address, {"bad": "1"}, follow=True).text
    assert "stampede · lock" in admin.get(HEALTH).text
    admin.post(address, {"bad": "0"})
    assert not FollowUpMark.objects.exists()


def test_a_bad_key_shows_until_a_call_succeeds(admin):
    interview = new_interview()
    follow_up(interview, fallback="bad_key")
    assert all("Check the key" in admin.get(page).text for page in ("/admin/", HEALTH))

    follow_up(interview)
    assert not any("OPENAI_API_KEY" in admin.get(page).text for page in ("/admin/", HEALTH))


@pytest.mark.parametrize("days", ["1", "90", "-3", "x"])
def test_health_with_and_without_data(admin, days):
    assert "No interviews in this period" in admin.get(HEALTH, {"days": days}).text

    follow_up(new_interview(), fallback="too_slow")
    html = admin.get(HEALTH, {"days": days}, headers={"Accept-Language": "zh-CN"}).text
    assert "Fallback rate" not in html  # it is in Chinese
    assert re.search(r'<rect class="warning" x="[\d.]+%" y="0.00%" width="[\d.]+%" height="100.00%"', html)


def test_a_call_stands_before_the_checks_made_while_it_streamed():
    exchange, start = TimelineRow(3), timezone.now()
    for kind, ended, took in [("guard", 0, 0), ("parse", 50, 0), ("guard", 70, 9), ("model_call", 90, 80)]:
        exchange.add(TraceStep(kind=kind, at=start + timedelta(milliseconds=ended), milliseconds=took))

    assert [each.step.kind for each in exchange.steps] == ["guard", "model_call", "parse", "guard"]


def test_the_menu_has_every_page_of_the_admin_and_the_cohorts(admin):
    context = admin.get("/admin/").context

    links = {item["link"] for section in context["sections"] for item in section["items"]}

    assert links == {
        "/cohorts/",
        *(page["admin_url"] for app in context["app_list"] for page in app["models"]),
    }
