from interviews.actions.review import decide
from interviews.models import Card, FlaggedScore, Precedent, SelfAssessment
from interviews.progress.readiness import readiness_for
from questions.models import Track
from tests.support.reviews import GENEROUS, GENEROUS_SCORE, INDEXES, Sat
from tests.support.reviews import rita as rita

MARKS = {f"mark:{name}": status for name, status in GENEROUS.items()}


def mark(client, sat, form):
    client.force_login(sat.user)
    return client.post(f"/interviews/{sat.id}/report/mark/{INDEXES}/", form, follow=True)


def test_own_marks_move_only_their_own_topic_score_and_drill(rita, client):
    sat = Sat()
    first = sat.score.value

    page = mark(client, sat, MARKS)

    assert "Self-assessed" in page.text and f"this is {GENEROUS_SCORE}" in page.text
    assert sat.user.skills.get().score == GENEROUS_SCORE != first
    assert Card.objects.get(point="avoids-scan").due is None
    assert sat.score.current_value() == sat.reported["score"] == first  # which is what a coach sees
    assert not Precedent.objects.exists()
    assert (
        readiness_for(sat.user.pk, Track.objects.get(slug="backend"), "junior").topics[0].standing
        == "unknown"
    )

    mark(client, sat, {"withdraw": ""})
    assert sat.user.skills.get().score == first


def test_a_reviewer_has_the_last_word(rita, client):
    sat = Sat()
    mark(client, sat, MARKS)

    decide(rita, sat.pk, "approve")

    assert sat.user.skills.get().score == sat.score.value
    assert "Self-assessed" not in client.get(f"/interviews/{sat.id}/report/").text


def test_bad_marks_and_a_score_that_is_not_in_doubt_are_refused(rita, client):
    sat = Sat()
    for form in ({"mark:nothing": "hit"}, {"mark:space": "perfect"}, {"struck": "x"}, {"upheld": "x"}):
        assert mark(client, sat, form).status_code == 400
    FlaggedScore.objects.update(reasons=["appeal"])
    assert "only a score that is in doubt" in mark(client, sat, MARKS).text
    assert not SelfAssessment.objects.exists()
