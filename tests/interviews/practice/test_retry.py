from datetime import timedelta

import pytest
import time_machine
from django.apps import apps
from django.test import Client
from django.utils import timezone

from candidates.accounts import add_user
from interviews.actions.finish import finish_interview
from interviews.models import Enquiry, Interview, practice
from interviews.progress.seen import has_seen_answer
from questions.models import Question
from tests.support.practice import FAST, IN_MEMORY, INDEXES, ONE_THREAD, Practised

pytestmark = pytest.mark.usefixtures("bank")


def test_a_retry_shows_both_attempts_side_by_side_and_says_that_it_counts_for_less():
    desk = Practised(f"{IN_MEMORY} <b>So</b>.")
    first, path = desk.interview, desk.path
    assert f'action="{path}retry/{FAST}/"' in desk.client.get(path).text

    started = desk.client.post(f"{path}retry/{FAST}/")
    assert desk.client.post(f"{path}retry/{FAST}/").url == started.url
    assert "Resume your retry" in desk.client.get(path).text
    assert desk.enter(started) == FAST
    desk.close(f"{IN_MEMORY} {ONE_THREAD}")

    page = desk.client.get(desk.path)
    both = page.context["comparison"]
    assert (both.before.asked.rehearsed, both.after.asked.rehearsed) == (False, True)
    assert both.change > 0
    assert [(pair.before.status, pair.after.status) for pair in both.points[:2]] == [
        ("hit", "hit"),
        ("missed", "hit"),
    ]
    assert all(words in page.text for words in ("&lt;b&gt;So", ONE_THREAD, "this attempt counts for less"))
    assert f"{desk.path}#attempts" in desk.client.get(path).text

    Interview.objects.filter(pk=first.pk).update(expired_at=timezone.now())
    assert "this attempt have expired" in desk.client.get(desk.path).text
    first.delete()
    assert desk.client.get(desk.path).context["comparison"] is None


def test_only_the_owner_retries_and_only_a_reported_question_that_is_still_in_the_bank():
    desk, other = Practised(), Client()
    other.force_login(add_user("bob"))
    path = desk.path
    assert other.post(f"{path}retry/{FAST}/").status_code == 404
    assert desk.client.post(f"{path}retry/{INDEXES}/").status_code == 404

    desk.enter(desk.client.post(f"{path}retry/{FAST}/"))
    assert desk.client.post(f"{desk.path}retry/{FAST}/").status_code == 404
    finish_interview(desk.id)
    desk.report()
    assert "No answer was given" in desk.client.get(desk.path).text

    Question.objects.filter(slug=FAST).update(status="retired")
    refused = desk.client.post(f"{path}retry/{FAST}/")
    assert (refused.status_code, "no longer in the bank" in refused.text) == (400, True)
    assert "Retry this question" not in refused.text


def test_a_seen_answer_is_forgotten_after_a_month_unless_the_report_is_read_again():
    desk = Practised()
    question = desk.asked[0].pk
    assert has_seen_answer(desk.user.pk, question)
    assert not has_seen_answer(add_user("bob").pk, question)
    with time_machine.travel(timezone.now() + timedelta(days=31)):
        assert not has_seen_answer(desk.user.pk, question)
        desk.client.force_login(desk.user)
        desk.client.get(desk.path)
        assert has_seen_answer(desk.user.pk, question)


def test_every_row_of_practice_goes_with_the_account():
    desk = Practised()
    day = timezone.now().date() + timedelta(days=5)
    desk.client.post("/plan/", {"day": day, "track": "backend", "level": "mid", "language": "en"})
    card = desk.user.cards.first()
    desk.client.post(f"/drill/cards/{card.pk}/", {"number": 1, "unsure": "", "zone": "Asia/Shanghai"})
    desk.client.post(f"/library/questions/{FAST}/bookmark/", {"wanted": "1"})
    Enquiry.objects.create(interview=desk.interview, text="Why?")
    models = [model for model in apps.get_models() if model.__module__ == practice.__name__]
    assert models
    assert [model for model in models if not model.objects.exists()] == []

    desk.user.delete()

    assert [model for model in models if model.objects.exists()] == []
