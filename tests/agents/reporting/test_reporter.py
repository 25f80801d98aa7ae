"""The report that needs no model."""

from dataclasses import replace

import pytest

from agents.grading.evaluator import from_matches
from agents.grading.formula import Graded
from agents.grading.grade import Evidence, Exchange, Grade
from agents.grading.remarking import remark
from agents.reporting.report_context import ReportContext
from agents.reporting.reporter import build_report
from agents.reporting.wording import portion, verdict
from agents.rules.claim import Claim
from agents.rules.moves import Move
from tests.support.rubrics import PLAN, RUBRIC, match_of

PROBE = Move(kind="probe", reason="missed_point", target="stale")
ALL = {"lock": "hit", "stale": "hit", "jitter": "hit"}


def said(text="Lock it.", follow_up=None, seq=6, **statuses):
    return Exchange(seq, text, follow_up=follow_up, follow_up_seq=seq - 2, match=match_of(text, **statuses))


def graded(*exchanges, **changes):
    rubric = replace(RUBRIC, **changes)
    return Graded(rubric, from_matches(rubric, exchanges), seq=4)


def report_on(*questions, language="en", **context):
    return build_report(questions, [], replace(PLAN, language=language), ReportContext(**context))


@pytest.mark.parametrize(
    ("score", "words"), [(4.0, "Well above"), (3.0, "Meets"), (2.9, "Just short of"), (2.4, "Below")]
)
def test_a_score_is_put_in_words_against_the_chosen_level(score, words):
    assert verdict(score, replace(PLAN, seniority="senior")) == f"{words} the senior bar."


@pytest.mark.parametrize(
    ("part", "whole", "english", "chinese"),
    [
        (1, 1, "Your answer gave a reason.", "你的回答讲了原因。"),
        (2, 2, "Both answers gave a reason.", "两个回答都讲了原因。"),
        (3, 3, "All 3 answers gave a reason.", "3 个回答都讲了原因。"),
        (1, 3, "1 of your 3 answers gave a reason.", "3 个回答中有 1 个讲了原因。"),
        (0, 1, "No reason was found in the wording.", "从措辞中没有找到对原因的说明。"),
    ],
)
def test_counts_read_naturally(part, whole, english, chinese):
    assert portion("en", "report.sign.reason", part, whole, "answers") == english
    assert portion("zh", "report.sign.reason", part, whole, "answers") == chinese


def test_one_is_singular_and_two_are_plural():
    one, two = (
        report_on(graded(said(**statuses))).dimensions.depth.reason
        for statuses in ({"lock": "partial"}, {"lock": "partial", "stale": "partial"})
    )
    assert "1 point without settling it." in one
    assert "2 points without settling them." in two


def test_a_fix_is_worth_what_making_the_point_would_have_earned():
    question = graded(said("Serve stale.", stale="partial"))

    first, second, _ = report_on(question).fixes

    assert (first.stronger, first.evidence.quote) == (RUBRIC.point("lock").text, "Serve stale.")
    assert first.gain == pytest.approx(graded(said(lock="hit", stale="partial")).score - question.score)
    assert 0 < second.gain < first.gain


def test_three_fixes_are_shared_among_the_questions_and_a_misconception_is_not_fixed_twice():
    wrong = graded(said("Buy more RAM.", misconceptions=["bigger"]), slug="wrong")
    nearly = graded(said(lock="hit", stale="hit"), slug="nearly")

    assert [(fix.question, fix.stronger) for fix in report_on(wrong, nearly).fixes] == [
        ("wrong", "It expires."),
        ("wrong", RUBRIC.point("stale").text),
        ("nearly", RUBRIC.point("jitter").text),
    ]


def test_a_full_answer_has_nothing_to_fix_and_an_empty_one_nothing_to_praise():
    full, empty = report_on(graded(said(**ALL))), report_on(graded(said("qzx vbnm plok")))

    assert (full.fixes, [each.point for each in full.strengths]) == ([], [RUBRIC.point("lock").text])
    assert empty.strengths == []
    assert report_on(graded(said(lock="hit", stale="contradicted"))).strengths == []
    assert [sign.name for sign in empty.signs if sign.shown] == []


@pytest.mark.parametrize("language", ["en", "zh"])
def test_each_follow_up_says_why_it_was_asked_even_if_it_went_unanswered(language):
    question = graded(said(lock="hit"), said("Serve stale.", PROBE, 9, stale="hit"))
    last = Move(kind="challenge", reason="misconception", target="bigger")

    report = report_on(question, language=language, follow_ups={RUBRIC.slug: {7: PROBE, 10: last}})

    probe, challenge = report.questions[0].follow_ups
    assert (probe.outcome, challenge.outcome) == ("solid", None)
    assert RUBRIC.point("stale").text in probe.why
    assert RUBRIC.misconception("bigger").text in challenge.why


def test_communication_quotes_each_input_and_is_called_an_estimate():
    question = graded(said(lock="hit"))
    opening, stray, early, why, case = (Evidence(seq=6, quote=each) for each in "abcde")
    read = {"focus": 0.5, "stray": stray, "order": 0.0, "misplaced": early, "reason": why, "example": case}
    manner = question.grade.manner.model_copy(update={**read, "opening": opening, "direct": None})

    report = report_on(replace(question, grade=question.grade.model_copy(update={"manner": manner})))

    assert {sign.name: (sign.evidence, bool(sign.advice)) for sign in report.signs} == {
        "focus": (stray, True),
        "direct": (opening, True),
        "order": (early, True),
        "reason": (why, False),
        "example": (case, False),
    }
    assert "estimate" in report.dimensions.communication.reason


def test_precedents_are_mentioned_only_while_they_move_the_score():
    plain = graded(said(lock="hit"))
    moved = replace(plain, grade=plain.grade.model_copy(update={"share": 0.9, "pull": 0.8}))
    reviewed = replace(moved, grade=remark(RUBRIC, moved.grade, {"stale": "hit"}))

    notes = [each.precedent_note for each in report_on(plain, moved, reviewed).questions]

    assert notes[0] == notes[2] == ""
    assert f"raised this score from {plain.score} to 4.6" in notes[1]


def test_a_topic_is_compared_with_the_earlier_profile():
    questions = [graded(said(**ALL), topic=topic) for topic in ("redis", "queues", "jvm")]

    report = report_on(*questions, earlier={"redis": 2.0, "queues": 4.8, "css": 1.0})

    assert [(each.topic, each.text) for each in report.progress] == [
        ("redis", "Up 3.0 from your earlier interviews."),
        ("queues", "About the same as in your earlier interviews."),
    ]


def test_the_plan_steps_down_after_a_miss_and_up_after_a_strong_answer_and_gives_no_new_rubric_away():
    questions = graded(said(**ALL), slug="strong"), graded(said("No idea."), slug="weak")
    easier = {slug: replace(RUBRIC, slug=f"under-{slug}") for slug in ("strong", "weak")}
    harder = {slug: replace(RUBRIC, slug=f"over-{slug}") for slug in ("strong", "weak")}

    plan = report_on(*questions, easier=easier, harder=harder).practice

    assert [(step.question, bool(step.text)) for step in plan] == [
        ("under-weak", False),
        ("weak", True),
        ("over-strong", False),
    ]


def test_nothing_is_concluded_from_an_interview_with_no_answers():
    report = report_on(Graded(RUBRIC, Grade(), seq=4))

    assert (report.overall, report.verdict, report.questions[0].verdict) == (None, "", "")
    assert report.signs == report.strengths == report.fixes == report.practice == []


def test_a_skipped_question_comes_last_among_the_fixes_and_is_not_quoted():
    skipped = graded(Exchange(9, "Let's skip this one.", intent="skip"), slug="skipped")

    report = report_on(skipped, graded(said(lock="hit", stale="hit")))

    assert [fix.question for fix in report.fixes] == [RUBRIC.slug, "skipped", "skipped"]
    assert "Let's skip" not in report.model_dump_json()


@pytest.mark.parametrize(
    ("statuses", "held"), [(ALL, "held"), ({"lock": "hit"}, "partly_held"), ({}, "contradicted")]
)
def test_a_claim_stands_as_its_question_scored(statuses, held):
    claim = Claim(topic="redis", term="Redis", quote="Redis", question=RUBRIC.slug, verdict="partly_held")

    assert build_report([graded(said(**statuses))], [claim], PLAN).claims[0].verdict == held


def test_a_praised_opening_is_not_quoted_again_beside_a_missed_point():
    report = report_on(graded(said("Lock it.", lock="hit")))

    assert [each.evidence.quote for each in report.strengths] == ["Lock it."]
    assert [(fix.kind, fix.evidence) for fix in report.fixes] == [("missed", None)] * 2


def test_words_that_a_fix_faults_are_not_praised():
    one_sentence = report_on(graded(said(lock="hit", stale="partial", jitter="hit")))
    prompted = graded(said(lock="hit", jitter="hit"), said("Serve stale.", PROBE, 9, stale="hit"))
    report = report_on(graded(said(seq=3, **ALL), slug="full"), prompted)

    assert (one_sentence.strengths, one_sentence.fixes[0].evidence.quote) == ([], "Lock it.")
    assert [fix.evidence.quote for fix in report.fixes] == ["Serve stale."]
    assert [each.evidence.quote for each in report.strengths] == ["Lock it."] * 2


@pytest.mark.parametrize(("status", "offered"), [("partial", []), ("contradicted", ["contradicted"])])
def test_a_fix_worth_little_is_offered_only_for_something_wrong(status, offered):
    lock, *rest = RUBRIC.key_points
    question = graded(said(**ALL | {"jitter": status}), key_points=(replace(lock, weight=17), *rest))

    assert question.score < 5
    assert [fix.kind for fix in report_on(question).fixes] == offered
    assert all(fix.gain > 1 for fix in report_on(question).fixes)  # a false claim caps the score


@pytest.mark.parametrize(("score", "weak"), [(2.9, True), (3.0, False), (3.3, False)])
def test_a_topic_is_weak_only_if_it_misses_the_bar(score, weak):
    question = graded(said(lock="hit"))
    grade = question.grade.model_copy(update={"share": (score - 1) / 4})

    report = report_on(replace(question, grade=grade))

    assert bool(report.weak_topics) == weak
    assert report.questions[0].verdict.startswith("Meets") != weak


def test_the_allowance_for_difficulty_is_explained_once():
    hard = [graded(said(**ALL), slug=slug, level=PLAN.bar + 1) for slug in "abc"]

    verdicts = [each.verdict for each in report_on(*hard).questions]

    assert all("A hard question" in each for each in verdicts)
    assert ["depth score" in each for each in verdicts] == [True, False, False]
