"""With no encoder, scores wait."""

from contextlib import contextmanager

import pytest
from asgiref.sync import async_to_sync

from interviews import selectors
from interviews.actions.finish import finish_interview
from interviews.grading.grader import grade_held
from interviews.models import FlaggedScore
from services.encoder import current_encoder
from services.judge import current_judge, current_matcher
from tests.support import traps


@contextmanager
def no_encoder(settings):
    def restart(source):
        settings.ENCODER = source
        for each in (current_encoder, current_matcher, current_judge):
            each.cache_clear()

    usual = settings.ENCODER
    restart("no/such")
    try:
        yield
    finally:
        restart(usual)


@pytest.mark.django_db(transaction=True)
def test_the_interview_goes_on_and_is_scored_once_the_encoder_is_there(judge, settings, client):
    traps.load_it()
    with no_encoder(settings):
        desk = traps.asked_it()
        assert desk.say(traps.with_slip())["kind"] == "follow_up"
        finish_interview(desk.id)
        held = desk.report()
        async_to_sync(grade_held)()
        client.force_login(desk.user)
        assert "Scores are on hold" in client.get(f"/interviews/{desk.id}/report/").text
    assert (held.held, held.overall, held.questions[0].score) == (True, None, None)
    assert not desk.user.skills.exists() and not FlaggedScore.objects.exists()

    async_to_sync(grade_held)()

    report = selectors.report_of(desk.interview)
    assert not report.held and report.questions[0].errors[0].quote == traps.trap().text
    assert desk.user.skills.get().score == report.questions[0].score
