from datetime import timedelta

import pytest
from django.utils import timezone

from agents.grading.grade import Attempt, CodeGrade
from candidates.models import Skill
from interviews.actions.results import current_report
from interviews.actions.review import appeal, decide, pin
from interviews.errors import Refused
from interviews.models import Interview, Precedent, Score
from interviews.privacy import expiry
from interviews.privacy.expiry import expire_transcripts
from questions.models import ProblemReport
from tests.support.desk import Desk
from tests.support.planted import ANSWER, WORD, days_pass, plant
from tests.support.reviews import GENEROUS, INDEXES, WEAK, WHY, Sat
from tests.support.reviews import rita as rita
from tests.support.scan import all_rows, tables_with

HOLD_WORDS = {
    *("interview", "event", "answer", "turn", "askedquestion", "run", "score", "review", "flaggedscore"),
    *("precedent", "report", "tracestep", "anomaly", "drillanswer", "enquiry"),
}


def what_stays(sat):
    report = current_report(sat.interview)
    return (
        [(event["seq"], event["type"]) for event in sat.events],
        sat.interview.report.overall,
        [(name, each.score) for name, each in report.dimensions],
        [(each.score, [point.status for point in each.points]) for each in report.questions],
        report.claims,
        list(Skill.objects.values()),
    )


def test_the_words_go_from_every_table_and_the_scores_stay(rita, time_machine, client):
    sat = plant(rita)
    before = what_stays(sat)
    assert tables_with(WORD) >= {f"interviews_{table}" for table in HOLD_WORDS}

    days_pass(time_machine, 89)
    assert expire_transcripts() == 0
    days_pass(time_machine, 2)
    assert expire_transcripts() == 1

    assert tables_with(WORD) == set()
    assert what_stays(sat) == before
    rows = all_rows()
    assert expire_transcripts() == 0
    assert all_rows() == rows

    client.force_login(sat.user)
    page = client.get(f"/interviews/{sat.id}/report/").text
    assert "have been erased" in page
    rubric = sat.score.asked.version.rubric("en")
    said = [event["text"] for event in sat.events if event.get("text")]
    assert said[0] == rubric.text
    assert set(said[1:]) <= {point.probe for point in rubric.all_points} != set()
    for leftover in ("></q>", "You said", "Your answer began", "Appeal this score", "turn answer"):
        assert leftover not in page
    assert "“”" not in client.get(f"/interviews/{sat.id}/report.md").text


def test_submitted_code_goes_from_grades(rita, settings, time_machine):
    settings.REVIEW_BELOW_PERCENT = 0
    sat = Sat()
    attempt = Attempt(seq=9, language="python", code=WORD, verdict="accepted", passed=3, total=3)
    code = CodeGrade(share=1, attempts=(attempt,)).model_dump(mode="json")
    Score.objects.update(grade=sat.score.grade | {"code": code})
    days_pass(time_machine, 91)

    expire_transcripts()

    assert sat.score.current_grade().code.attempts == (attempt.model_copy(update={"code": ""}),)


def test_a_precedent_still_moves_grades_without_its_text(rita, time_machine):
    first = Sat()
    decide(rita, first.pk, "remark", GENEROUS, WHY)
    with_text = Sat().score.value
    days_pass(time_machine, 91)

    expire_transcripts()

    assert Precedent.objects.get().text == ""
    assert Sat().score.value == with_text > first.score.value


def test_what_someone_still_has_to_read_waits(rita, time_machine):
    in_review, pinned, unfinished = Sat(), Sat(), Desk(level="junior")
    decide(rita, pinned.pk, "approve")
    pin(rita, pinned.pk)
    days_pass(time_machine, 91)

    assert expire_transcripts() == 0
    assert all(WEAK in [event.get("text") for event in sat.events] for sat in (in_review, pinned))

    decide(rita, in_review.pk, "approve")
    pin(rita, pinned.pk, pinned=False)
    assert expire_transcripts() == 2
    assert unfinished.interview.expired_at is None
    with pytest.raises(Refused):
        appeal(pinned.interview, INDEXES)


def test_a_reviewers_quote_goes_from_the_editors_queue(rita, time_machine):
    decide(rita, Sat(ANSWER).pk, "void", reason=f"The rubric has no point for {WORD}.")
    assert "questions_problemreport" in tables_with(WORD)
    days_pass(time_machine, 91)

    expire_transcripts()

    assert tables_with(WORD) == set()
    assert ProblemReport.objects.count() == 1


def test_it_works_through_several_batches_and_past_a_broken_interview(rita, settings, monkeypatch, caplog):
    settings.REVIEW_BELOW_PERCENT = 0
    monkeypatch.setattr(expiry, "BATCH", 1)
    broken = min(Sat().id for _ in range(3))
    Interview.objects.update(finished_at=timezone.now() - timedelta(days=91))
    Interview.objects.filter(pk=broken).update(notebook={"stage": "no such stage"})

    assert expire_transcripts() == 2
    assert Interview.objects.get(expired_at=None).pk == broken
    assert str(broken) in caplog.text
