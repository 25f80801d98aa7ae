from datetime import timedelta

import pytest
import time_machine
from asgiref.sync import async_to_sync
from django.utils import timezone

from agents.trace import Trace
from interviews.actions.follow_ups import mark_follow_up
from interviews.actions.trace import store_trace
from interviews.jobs import tidy_up
from interviews.models import Turn, TurnCount
from interviews.monitoring import health
from interviews.monitoring.turn_counts import count_turns
from tests.support.traces import account, follow_up, new_interview

pytestmark = pytest.mark.django_db


def days_ago(days):
    return time_machine.travel(timezone.now() - timedelta(days=days))


def test_a_fallback_counts_against_the_model_and_a_set_reply_does_not():
    interview = new_interview()
    follow_up(interview, took=100)
    follow_up(interview, took=200, fallback="too_slow: over 8 s")
    follow_up(interview, took=1200, fallback="too_slow: over 30 s")
    follow_up(interview, took=10, version="")

    figures = health.figures(7)

    assert figures.turns == {"total": 4, "asked": 3, "fell_back": 2}
    assert figures.fallbacks == [{"name": "too_slow", "count": 2}]
    assert figures.parser == [{"name": "plain", "count": 1}]
    model, builtin = figures.latency
    assert [round(model[key]) for key in ("first_p50", "first_p95", "whole_p50", "whole_p95")] == [
        100,
        550,
        200,
        1100,
    ]
    assert (builtin["count"], builtin["whole_p95"]) == (1, 10)


def test_spending_is_by_interview_even_across_days(settings):
    settings.PRICES = {"big": (2, 0)}
    first, second = new_interview(), new_interview()
    with days_ago(2):
        follow_up(first, tokens=1000)
    follow_up(first, tokens=2000)
    follow_up(second, tokens=1000)

    assert health.figures(7).spending == pytest.approx(
        {"interviews": 2, "mean_tokens": 2000, "most_tokens": 3000, "mean_cost": 0.004, "total_cost": 0.008}
    )


def test_anomalies_fall_on_their_day_within_the_period():
    interview = new_interview()
    for days, fallback in [(9, "too_slow"), (2, "too_slow"), (2, "bad_key"), (0, "too_slow")]:
        with days_ago(days):
            follow_up(interview, fallback=fallback)

    counts = [bucket.counts for bucket in health.figures(7).timeline]

    assert counts == [{}, {}, {}, {}, {"warning": 1, "fatal": 1}, {}, {"warning": 1}]
    assert [bucket.counts for bucket in health.figures(1).timeline if bucket.counts] == [{"warning": 1}]


def test_a_follow_up_is_bad_once_however_many_mark_it():
    interview = new_interview()
    bad = follow_up(interview)
    follow_up(interview, version="v2")
    follow_up(interview, target="jitter")
    for name in ("ada", "grace"):
        mark_follow_up(interview, bad, account(name))

    figures = health.figures(7)

    assert figures.by_probe == [{"slug": "stampede", "target": "lock", "total": 2, "bad": 1}]
    assert figures.by_prompt == [
        {"prompt_version": "v1", "total": 2, "bad": 1},
        {"prompt_version": "v2", "total": 1, "bad": 0},
    ]


def test_counting_turns_ahead_changes_no_figure(time_machine):
    time_machine.move_to(timezone.now().replace(hour=10))
    interview = new_interview()
    for days in (9, 2):
        with days_ago(days):
            follow_up(interview, fallback="too_slow")
    for hour in (1, 2):
        mark_follow_up(interview, follow_up(interview), account("ada"))
        time_machine.shift(timedelta(hours=1))
        follow_up(interview, version="")  # too new to be counted ahead
        before = [health.figures(days) for days in (1, 7, 30)]

        count_turns()
        count_turns()

        assert sum(TurnCount.objects.values_list("turns", flat=True)) == Turn.objects.count() - 1
        assert [health.figures(days) for days in (1, 7, 30)] == before
        assert [each.turns["total"] for each in before] == [2 * hour, 2 * hour + 1, 2 * hour + 2]


@pytest.mark.django_db(transaction=True)
def test_the_hourly_job_counts_turns_and_the_counts_outlive_them():
    interview = new_interview()
    with days_ago(1):
        follow_up(interview, fallback="too_slow: over 8 s")

    async_to_sync(tidy_up.func)(0)
    interview.candidate.delete()

    assert health.figures(7).fallbacks == [{"name": "too_slow", "count": 1}]


def test_latency_and_parser_steps_cover_the_latest_turns_and_say_so(client, monkeypatch):
    monkeypatch.setattr(health, "LATEST_TURNS", 2)
    client.force_login(account("root", "admin"))
    interview, pages = new_interview(), []
    for took in (9000, 100, 100):
        follow_up(interview, took=took)
        pages.append(client.get("/admin/interviews/health/"))

    assert ["only the latest 2 turns" in page.text for page in pages] == [False, False, True]
    figures = pages[-1].context["figures"]
    assert (figures.latency[0]["count"], figures.latency[0]["whole_p95"]) == (2, 100)
    assert (figures.parser, figures.turns["total"]) == ([{"name": "plain", "count": 2}], 3)


@pytest.mark.parametrize("interviews", [0, 5])
def test_the_number_of_queries_is_fixed(django_assert_num_queries, interviews):
    for _ in range(interviews):
        follow_up(new_interview(), fallback="too_slow", tokens=5)

    with django_assert_num_queries(10):
        health.figures(90)


def test_an_outage_lasts_until_that_model_answers():
    interview, trace = new_interview(), Trace()
    follow_up(interview)
    follow_up(interview, fallback="bad_key")
    follow_up(interview, fallback="too_slow")
    trace.anomaly("summariser", "model", "no_such_model", "fatal")
    store_trace(interview.pk, 0, trace)
    assert [each.kind for each in health.outages()] == ["bad_key", "no_such_model"]

    follow_up(interview)
    assert [(each.kind, each.small_model) for each in health.outages()] == [("no_such_model", True)]

    with days_ago(-8):
        assert health.outages() == []
