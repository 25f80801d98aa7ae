import pytest

from candidates.accounts import add_user, issue_token
from interviews.actions.profile import derive_profile
from interviews.models import AskedQuestion, FlaggedScore, Score, SelfAssessment
from questions.bundled.loading import load_catalog, load_questions
from tests.support.desk import bundled
from tests.support.history import add_history

TOPICS = ("databases", "networks", "queues", "redis")
FALSE_CLAIM = {"about": "x", "evidence": {"seq": 2, "quote": ""}, "corrected": False}


@pytest.fixture
def user(db, encoder):
    """Twelve full marks, three in each of four topics, on questions of the middle difficulty."""
    load_catalog()
    for topic in TOPICS:
        specs = [each for each in bundled(topic) if each.level == 3][:3]
        load_questions(topic, [each.model_copy(update={"parent": None}) for each in specs])
    user = add_user("uma")
    add_history(user, [5] * 4, questions=3)
    return user


@pytest.fixture
def progress(client, user):
    headers = {"Authorization": f"Bearer {issue_token(user)}"}
    return lambda query="track=backend&level=mid": client.get(
        f"/api/v1/progress/?{query}", headers=headers
    ).json()


def some(count):
    return Score.objects.filter(
        pk__in=list(Score.objects.order_by("pk").values_list("pk", flat=True))[::3][:count]
    )


def test_enough_checked_good_answers_are_ready(progress):
    found = progress()
    assert (found["readiness"], found["answers"], found["answers_missing"]) == ("ready", 12, 0)
    assert {(each["topic"], each["standing"]) for each in found["topics"]} == {
        (name, "above") for name in TOPICS
    }
    assert progress("")["level"] == "mid"


def test_a_third_of_answers_wrong_is_not_ready_and_a_sixth_is_borderline(progress):
    some(2).update(value=1)
    assert progress()["readiness"] == "borderline"
    some(4).update(value=1)
    assert progress()["readiness"] == "not_ready"


def test_false_claims_count_against_readiness_even_in_passing_answers(progress):
    for score in some(4):
        Score.objects.filter(pk=score.pk).update(value=3.8, grade=score.grade | {"errors": [FALSE_CLAIM]})
    assert (progress()["readiness"], progress()["flawed"]) == ("not_ready", 4)


def test_a_failed_topic_is_below_the_bar_with_the_same_score_everywhere(progress, user, client):
    Score.objects.filter(asked__version__question__topic__slug="redis").update(value=1)
    derive_profile(user.pk)

    assert progress()["topics"][0] == {"topic": "redis", "standing": "below", "score": 1, "answered": 3}
    assert user.skills.get(topic="redis").score == 1
    client.force_login(user)
    assert "Below the bar" in client.get("/progress/").text


def test_doubted_and_rehearsed_answers_make_nobody_ready_and_the_page_says_what_is_missing(
    progress, user, client
):
    FlaggedScore.objects.bulk_create(FlaggedScore(score=each, reasons=["low_confidence"]) for each in some(3))
    AskedQuestion.objects.filter(pk=AskedQuestion.objects.latest("pk").pk).update(rehearsed=True)

    assert (progress()["readiness"], progress()["answers_missing"]) == ("unknown", 2)
    client.force_login(user)
    assert "Still needed: 2 more checked answers" in client.get("/progress/").text


@pytest.mark.parametrize("query", ["track=nope", "level=guru", "track=%00"])
def test_an_unknown_role_is_refused(progress, query):
    assert "readiness" not in progress(query) and progress(query)["message"]


def test_their_own_marks_do_not_make_them_ready(progress):
    for score in some(2):
        Score.objects.filter(pk=score.pk).update(value=2.5)
        SelfAssessment.objects.create(score=score, marks={}, struck=[], upheld=[], value=5)
    assert progress()["readiness"] == "borderline"
