"""Appeals, decisions and precedents, through the actions."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.http import Http404
from django.utils import timezone

from candidates.accounts import add_user
from candidates.models import Skill
from interviews.actions import review
from interviews.actions.review import appeal, decide, undo
from interviews.errors import Conflict, Refused
from interviews.models import FlaggedScore, Precedent, Review
from questions.actions import revise
from questions.models import ProblemReport, Question
from questions.schema import Content
from tests.support.reviews import GENEROUS, GENEROUS_SCORE, INDEXES, WEAK, WHY, Sat
from tests.support.reviews import rita as rita


def level_of(sat):
    return Skill.objects.get(candidate=sat.user).score


def refusal(*arguments, **more):
    with pytest.raises(Refused) as caught:
        decide(*arguments, **more)
    return caught.value.code


def test_a_two_becomes_a_four_everywhere_and_undo_brings_it_back(rita):
    sat = Sat()
    first, shown, overall, level = sat.score, sat.reported, sat.interview.report.overall, level_of(sat)
    assert first.value < GENEROUS_SCORE - 1
    assert (shown["review"]["status"], sat.interview.report.has_news) == ("provisional", False)

    decide(rita, sat.pk, "remark", GENEROUS, WHY)

    assert sat.reported["score"] == GENEROUS_SCORE
    assert {point["id"]: point["status"] for point in sat.reported["points"]} == GENEROUS
    told = {"status": "changed", "original_score": first.value, "reason": WHY}
    assert told.items() <= sat.reported["review"].items()
    assert sat.interview.report.overall > overall
    assert level_of(sat) > level
    assert (sat.score.value, sat.score.grade) == (first.value, first.grade)
    assert (sat.events[-1]["type"], sat.events[-1]["question"]) == ("score_reviewed", INDEXES)
    assert sat.interview.report.has_news

    with pytest.raises(Conflict):
        undo(add_user("rob", role="reviewer"), sat.pk)
    undo(rita, sat.pk)
    with pytest.raises(Conflict):
        undo(rita, sat.pk)

    assert (sat.reported, sat.interview.report.overall, level_of(sat)) == (
        shown,
        overall,
        pytest.approx(level),
    )
    assert [each.kind for each in sat.score.reviews.all()] == ["remark", "undo"]
    assert sat.item.is_open
    assert Precedent.objects.get().withdrawn_at


def test_of_two_reviewers_at_once_one_decides(rita):
    sat, gate = Sat(), threading.Barrier(2)

    def attempt(reviewer):
        gate.wait()
        try:
            return decide(reviewer, sat.pk, "remark", GENEROUS, WHY).kind
        except Conflict as error:
            return error.code
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        outcomes = sorted(pool.map(attempt, [rita, add_user("rob", role="reviewer")]))

    assert outcomes == ["decided", "remark"]
    assert (Review.objects.count(), Precedent.objects.count()) == (1, 1)
    assert [event["type"] for event in sat.events].count("score_reviewed") == 1


def test_nobody_but_an_admin_reviews_their_own(rita):
    admin = add_user("root", role="admin")
    hers, his = Sat(user=rita), Sat(user=admin)

    for user in (rita, add_user("eddie", role="editor"), add_user("carl")):
        with pytest.raises(Http404):
            decide(user, hers.pk, "approve")
    decide(admin, hers.pk, "approve")
    for action in (undo, review.pin):
        with pytest.raises(Http404):
            action(rita, hers.pk)
    with pytest.raises(Http404):
        review.withdraw_precedent(rita, hers.score.review_id)

    assert decide(admin, his.pk, "approve").value == his.score.value


def test_a_mistaken_decision_is_refused_and_stores_nothing(rita):
    sat = Sat()
    mistakes = [
        ("no_reason", "remark", GENEROUS, " \n"),
        ("no_reason", "void", {}, ""),
        ("too_long", "remark", GENEROUS, "x" * 2001),
        ("bad_marks", "remark", {}, WHY),
        ("bad_marks", "remark", {"no-such-point": "hit"}, WHY),
        ("bad_marks", "remark", {"space": "splendid"}, WHY),
        ("bad_marks", "remark", {"stretch": "hit"}, WHY),  # it was never asked
        ("no_change", "remark", {"space": "missed"}, WHY),
        ("marks_changed", "approve", GENEROUS, ""),
        ("bad_kind", "undo", {}, WHY),
    ]

    assert [refusal(rita, sat.pk, *rest) for _, *rest in mistakes] == [code for code, *_ in mistakes]
    assert not Review.objects.exists()
    assert sat.item.is_open


def test_a_wrong_rubric_voids_the_score_and_tells_the_editors_until_undone(rita):
    sat = Sat()

    decide(rita, sat.pk, "void", reason="The first point is out of date.")

    assert (sat.reported["score"], sat.reported["review"]["status"]) == (None, "void")
    assert sat.interview.report.overall is None
    assert not Skill.objects.exists()
    assert not Precedent.objects.exists()
    told = ProblemReport.objects.get(status="open")
    assert (told.question.slug, told.author, told.text) == (INDEXES, rita, "The first point is out of date.")

    undo(rita, sat.pk)
    assert ProblemReport.objects.get().status == "closed"

    decide(rita, sat.pk, "void", reason=WHY)
    appeal(sat.interview, INDEXES)
    assert decide(rita, sat.pk, "approve").value == sat.reported["score"] == sat.score.value


def test_an_appeal_reopens_a_decision_once_and_is_never_decided_unread(rita):
    sat = Sat()
    opened = sat.item.revision()
    decide(rita, sat.pk, "remark", GENEROUS, WHY)

    appeal(sat.interview, INDEXES, "I also covered\0 writes.")

    assert (sat.item.is_open, sat.item.appeal) == (True, "I also covered writes.")
    assert (sat.reported["score"], sat.reported["review"]["status"]) == (GENEROUS_SCORE, "provisional")
    assert refusal(rita, sat.pk, "approve", revision=opened) == "changed"

    decide(rita, sat.pk, "remark", {"write-cost": "hit"}, WHY, sat.item.revision())
    assert sat.reported["score"] == 4.8  # all but half of the lightest point
    undo(rita, sat.pk)
    assert sat.reported["score"] == GENEROUS_SCORE  # what was appealed, not the first grade
    decide(rita, sat.pk, "approve")
    appeal(sat.interview, INDEXES, "Again.")
    assert not sat.item.is_open


def test_a_sure_score_is_queued_only_by_an_audit_or_an_appeal(rita, settings):
    settings.REVIEW_BELOW_PERCENT = 0
    sure = Sat()
    assert not FlaggedScore.objects.exists()

    appeal(sure.interview, INDEXES)
    settings.AUDIT_PERCENT = 100

    assert (sure.item.reasons, Sat().item.reasons) == (["appeal"], ["audit"])
    with pytest.raises(Http404):
        appeal(sure.interview, "never-asked")


def test_stale_items_close_as_unreviewed_and_can_still_be_appealed(rita, settings, time_machine):
    old = Sat()
    time_machine.move_to(timezone.now() + timedelta(days=settings.REVIEW_DAYS + 1))
    fresh = Sat()

    review.close_stale()

    assert (old.reported["review"]["status"], old.reported["score"]) == ("unreviewed", old.score.value)
    assert fresh.item.is_open
    assert refusal(rita, old.pk, "approve") == "closed"
    appeal(old.interview, INDEXES)
    review.close_stale()
    assert old.item.is_open


def test_a_precedent_moves_similar_answers_even_without_its_text_until_withdrawn(rita):
    similar = "Each insert, update and delete must maintain the indexes, so writes are slower."
    answers = [[similar], ["It is a sorted B-tree."], ["I had noodles for lunch and then it rained."]]

    def values():
        other_question = Sat("TCP is reliable and ordered, and UDP is not.", topic="networks")
        return [sat.score.value for sat in (*(Sat(*each) for each in answers), other_question)]

    before, reviewed = values(), Sat()
    precedent = decide(rita, reviewed.pk, "remark", GENEROUS, WHY).precedent
    after = values()

    moved = [new - old for old, new in zip(before, after, strict=True)]
    assert moved[0] > (GENEROUS_SCORE - reviewed.score.value) / 2
    assert moved[1] < moved[0] / 2
    assert moved[2:] == [0, 0]

    Precedent.objects.update(text="")
    assert Sat(similar).score.value == after[0]

    review.withdraw_precedent(rita, precedent.pk)
    assert Sat(similar).score.value == before[0]
    assert reviewed.reported["score"] == GENEROUS_SCORE


def test_a_precedent_survives_a_reworded_probe_but_not_a_changed_key_point(rita):
    def edit(**wording):
        question = Question.objects.get(slug=INDEXES)
        question.current.content["key_points"][3]["en"] |= wording
        revise(question, Content.model_validate(question.current.content))
        score = Sat(WEAK).score
        return score.asked.version.number, score.grade["pull"] > 0.5

    decide(rita, Sat(WEAK).pk, "remark", GENEROUS, WHY)

    assert edit(probe="What does an unused one still cost?") == (2, True)
    assert edit(text="An index can be rebuilt online.") == (3, False)


def test_undoing_the_decision_on_an_appeal_puts_the_first_precedent_back(rita):
    sat = Sat()
    first = decide(rita, sat.pk, "remark", GENEROUS, WHY)
    appeal(sat.interview, INDEXES)
    decide(rita, sat.pk, "remark", GENEROUS | {"space": "hit"}, WHY)

    undo(rita, sat.pk)

    assert [each.review for each in Precedent.objects.filter(withdrawn_at=None)] == [first]
