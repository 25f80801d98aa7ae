from django.apps import apps

from candidates.accounts import add_user
from candidates.models import User
from interviews.cohorts.membership import create_cohort, join
from interviews.privacy.export import EXEMPT, SECTIONS
from tests.support.desk import Desk
from tests.support.planted import ANSWER, HELLO, NAME, WORD, plant
from tests.support.reviews import WEAK, Sat
from tests.support.reviews import rita as rita

EXPORT = "/privacy/export.json"


def models_leading_to_a_user():
    every = [model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy]
    found = {User}
    while more := {
        model
        for model in every
        if model not in found and any(field.related_model in found for field in model._meta.concrete_fields)
    }:
        found |= more
    return {model._meta.label for model in found}


def test_every_model_that_leads_to_a_user_is_exported_or_exempt():
    """If this fails for a new model, list it in interviews/privacy/export.py, and see if its text expires."""
    assert {section.model for section in SECTIONS.values()} | EXEMPT.keys() == models_leading_to_a_user()


def test_it_holds_all_that_is_mine_and_nothing_of_anyone_else(rita, client):
    sat, other, coach = plant(rita), Sat(), add_user("coach", role="coach")
    cohort = create_cohort(coach, "Spring")
    for each in (sat, other):
        join(each.user, cohort)

    client.force_login(sat.user)
    response = client.get(EXPORT)

    data = response.json()
    assert response["Content-Disposition"].startswith("attachment;")
    assert data["account"][0]["email"] == f"{NAME}@example.org"
    assert ANSWER in [event["data"].get("text") for event in data["events"]]
    for section in (
        "reports",
        "scores",
        "flags_and_appeals",
        "reviews",
        "precedents",
        "code_runs",
        "notebooks",
    ):
        assert WORD in str(data[section]), section
    assert data["skills"]
    assert [each["cohort__name"] for each in data["cohorts_joined"]] == ["Spring"]
    secrets = (sat.user.password, sat.user.api_tokens.get().digest, cohort.invite)
    for hidden in (*secrets, other.user.username, str(other.id), "reviewer_id"):
        assert hidden not in response.text

    for staff, section in ((rita, "reviews_given"), (coach, "cohorts_coached")):
        client.force_login(staff)
        response = client.get(EXPORT)
        assert len(response.json()[section]) == 1
        assert not any(hidden in response.text for hidden in (WORD, NAME, str(sat.id)))


def test_it_gives_no_help_with_an_interview_under_way(rita, client):
    desk = Desk(level="junior", topics=["databases"])
    for text in (HELLO, WEAK):
        desk.say(text)
    assert "write-cost" in str(desk.interview.notebook)

    client.force_login(desk.user)
    text = client.get(EXPORT).text

    assert WEAK in text
    assert not any(point in text for point in ("write-cost", "avoids-scan", "sorted-structure"))


def test_it_needs_an_account(client, db):
    for path in ("/privacy/", EXPORT, "/privacy/delete/"):
        assert client.get(path).url.startswith("/accounts/login/")
