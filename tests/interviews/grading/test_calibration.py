"""`calibrate` and its page. The model is a scripted server."""

import io
import itertools
import json
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from interviews.actions.review import decide, pin, undo
from interviews.models import CalibrationRun, Event, Report, Score
from tests.support.model_server import ModelServer, Refusal
from tests.support.reviews import GENEROUS, GENEROUS_SCORE, INDEXES, WEAK, WHY, Sat
from tests.support.reviews import rita as rita

PAGE = "/admin/interviews/calibrationrun/"


def printed(*arguments):
    out = io.StringIO()
    call_command("calibrate", *arguments, stdout=out, stderr=io.StringIO())
    return out.getvalue()


def calibrate():
    result = json.loads(printed("--json"))
    return result["run"], {each["code"] for each in result["warnings"]}


def pinned(reviewer, *decision):
    sat = Sat()
    decide(reviewer, sat.pk, *(decision or ["approve"]))
    pin(reviewer, sat.pk)
    return sat


@pytest.fixture
def model(settings):
    with ModelServer() as server:

        def use(script):
            server.script = script
            # A name of its own, since the process keeps one client for each.
            settings.MODEL, settings.OPENAI_BASE_URL = f"scripted-{server.url}", server.url

        yield use


def marking(status):
    found = {point: {"id": point, "status": "missed"} for point in GENEROUS}
    found["write-cost"] |= {"status": status, "quote": WEAK}
    return json.dumps({"points": list(found.values())})


def test_the_record_counts_the_decisions_in_force_by_week(rita, client, settings, time_machine):
    assert "No score has been reviewed yet." in printed()
    assert not CalibrationRun.objects.exists()
    changed, voided, undone = Sat(), Sat(), Sat()
    settings.REVIEW_BELOW_PERCENT, settings.AUDIT_PERCENT = 0, 100
    audited = Sat("TCP is reliable and ordered, and UDP is not.", topic="networks")
    decide(rita, changed.pk, "remark", GENEROUS, WHY)
    decide(rita, voided.pk, "void", reason=WHY)
    decide(rita, undone.pk, "remark", GENEROUS, WHY)
    undo(rita, undone.pk)
    time_machine.move_to(timezone.now() + timedelta(weeks=1))
    decide(rita, audited.pk, "approve")

    result = json.loads(printed("--json"))

    gap = (GENEROUS_SCORE - changed.score.value) / 2
    assert result["reviewed"] == pytest.approx({"count": 2, "agreement": 0.5, "gap": gap, "bias": -gap})
    assert result["audited"] == {"count": 1, "agreement": 1, "gap": 0, "bias": 0}
    assert [week["agreement"] for week in result["weeks"]] == [1, 0]
    assert result["overruled"] == [{"question": INDEXES, "reviewed": 2, "overruled": 2, "voided": 1}]
    assert "All reviewed (2): 50% agree" in printed()
    client.force_login(rita)
    assert all(words in client.get(PAGE).text for words in ("50%", INDEXES, audited.score.grader))


def test_ten_pinned_interviews_are_enough_and_no_score_changes(rita):
    sats = [pinned(rita) for _ in range(9)]
    decide(rita, Sat().pk, "approve")  # reviewed, but not pinned
    assert "Pinned, reviewed interviews: 9. Pin 10 or more" in printed()
    sats.append(pinned(rita))
    stored = [list(each.objects.order_by("pk").values()) for each in (Score, Report, Event)]

    run, warnings = calibrate()

    assert warnings == set()
    assert {
        "interviews": 10,
        "agreement": 1,
        "spread": 0,
        "grader": sats[0].score.grader,
    }.items() <= run.items()
    assert run["moved"] < 0.1
    assert [list(each.objects.order_by("pk").values()) for each in (Score, Report, Event)] == stored


def test_an_answer_is_graded_without_its_own_precedent_and_not_at_all_without_its_text(rita):
    sat = pinned(rita, "remark", GENEROUS, WHY)

    run, warnings = calibrate()

    assert run["bias"] == pytest.approx(sat.score.value - GENEROUS_SCORE)
    assert (run["moved"], warnings) == (None, {"too_few", "harsh"})
    Event.objects.filter(type="answer").update(data={"text": ""})
    assert calibrate() == (None, {"too_few"})


def test_a_change_of_model_shows_as_drift(rita, model, client):
    pinned(rita)
    assert calibrate()[1] == {"too_few"}

    model(lambda request: marking("missed"))
    run, warnings = calibrate()

    assert warnings == {"too_few", "harsh", "further", "moved"}
    assert run["grader"].startswith("scripted")
    assert run["tokens"] > 0
    client.force_login(rita)
    assert "Drift: scores moved by" in client.get(PAGE).text

    replies = itertools.cycle(["hit", "partial"])
    model(lambda request: marking(next(replies)))
    assert "unsteady" in calibrate()[1]

    model(lambda request: Refusal(401, "Incorrect API key provided."))
    run, warnings = calibrate()
    assert (run["fallbacks"], run["grader"].split()[0], "fell_back" in warnings) == (2, "builtin", True)
