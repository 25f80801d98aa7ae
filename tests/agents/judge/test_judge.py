from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agents.authoring.reference import rubric_from_reference
from agents.encoder.lexical import LexicalEncoder
from agents.grading.evaluator import evaluate
from agents.grading.formula import PASS, question_score
from agents.grading.grade import Exchange
from agents.grading.precedents import Precedent, fingerprint
from agents.judge.checks import options
from agents.judge.falsehoods import falsehoods
from agents.judge.judge import Judge
from agents.judge.statements import LONGEST, statements_of
from agents.matching.matcher import Matcher
from agents.matching.passages import ANSWER_BYTES, pieces_of
from agents.rubric import LANGUAGES, STRETCH
from agents.rules.moves import Move
from questions.bundled.files import bundled_rubrics
from tests.support import traps
from tests.support.candidates import ANSWERS


def graded(judge, rubric, answer):
    return evaluate(rubric, [Exchange(1, answer)], judge)


@pytest.mark.parametrize("language", LANGUAGES)
def test_one_false_claim_is_named_and_caps_an_otherwise_right_answer(judge, language):
    rubric, trap = traps.rubric(language), traps.trap(language)

    right, slipped = (
        graded(judge, rubric, each) for each in (traps.RIGHT[language], traps.with_slip(language))
    )

    assert (right.errors, question_score(right) >= 4.6) == ((), True)
    assert [(each.about, each.evidence.quote) for each in slipped.errors] == [(trap.id, trap.text)]
    assert 2.5 <= question_score(slipped) <= 3.8


@pytest.mark.parametrize("language", LANGUAGES)
def test_stating_the_true_fact_is_no_error(judge, language):
    answer = f"{traps.RIGHT[language]} {traps.trap(language).fact}"
    assert graded(judge, traps.rubric(language), answer).errors == ()


def test_a_fluent_answer_that_is_wrong_throughout_fails_even_against_a_plain_reference(judge):
    wrong = (
        "Redis reads every value from disk through a very good index. It runs commands in parallel on many "
        "threads, with a lock for each key. Each connection gets its own blocking thread."
    )
    written = traps.rubric()
    plain = rubric_from_reference(written.text, written.model_answer)

    assert question_score(graded(judge, written, wrong)) < 2
    assert (
        question_score(graded(judge, plain, wrong))
        < PASS
        < question_score(graded(judge, plain, traps.RIGHT["en"]))
    )


def test_it_is_less_sure_of_a_question_that_has_no_traps(judge):
    with_traps, without = (
        graded(judge, rubric, traps.RIGHT["en"])
        for rubric in (traps.rubric(), replace(traps.rubric(), traps=()))
    )
    assert without.confidence < with_traps.confidence


def test_a_false_claim_is_found_anywhere_in_a_long_answer(judge):
    filler = " ".join(
        f"On day {day} we measured the Redis cache and wrote the latency down." for day in range(70)
    )
    answer = f"{traps.RIGHT['en']} {filler} {traps.trap().text} That is all that I have to say."
    assert len(answer.encode()) > ANSWER_BYTES

    grade = graded(judge, traps.rubric(), answer)

    assert traps.trap().text in [each.evidence.quote for each in grade.errors]


def test_an_answer_cut_off_in_mid_sentence_keeps_its_credit(judge):
    cut = "Redis keeps everything in memory and uses one thread, so I would first look at the"
    short, longer = (question_score(graded(judge, traps.rubric(), each)) for each in (cut, f"{cut} network"))
    assert short > 2 and abs(short - longer) <= 0.4


def test_with_no_encoder_nothing_is_scored_but_a_skip():
    blind = Judge(Matcher(LexicalEncoder()))
    answered, skipped = (
        evaluate(traps.rubric(), [each], blind)
        for each in (Exchange(1, traps.RIGHT["en"]), Exchange(1, "", "skip"))
    )
    assert (answered.held, answered.share, skipped.held, skipped.share) == (True, None, False, 0)


@pytest.mark.parametrize(
    ("reply", "place"),
    [
        ("A", 0),
        ("b.", 1),
        ("The second one", 1),
        ("I think the first", 0),
        ("前者", 0),
        ("选B", 1),
        ("（A）", 0),
    ],
)
def test_a_check_is_answered_by_an_options_place(judge, reply, place):
    expected = "passed" if traps.offered()[place] == traps.trap().right else "failed"
    assert judge.settle(traps.rubric(), reply, traps.trap().id).check == expected


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_check_is_answered_by_a_tap_or_in_words(judge, language):
    trap = traps.trap(language)
    replies = (trap.right, trap.wrong, trap.fact, trap.text, "🙂")
    outcomes = [judge.settle(traps.rubric(language), reply, trap.id).check for reply in replies]
    assert outcomes == ["passed", "failed", "passed", "failed", "unclear"]


def test_the_right_option_is_no_likelier_to_come_first():
    checks = [
        each for rubric in bundled_rubrics().values() for each in falsehoods(rubric).values() if each.options
    ]
    first = sum(options(each)[0] == each.options[0].rstrip(".。") for each in checks)
    assert 0.47 < first / len(checks) < 0.53


words = st.sampled_from(
    ["Redis ", "is not ", "内存，", "and ", "fast, ", "`a.b` ", "\n", "\ud800", "。", "x" * 90, "🙂"]
)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(words, max_size=70).map("".join))
def test_every_statement_and_suspect_quotes_the_answer_exactly(judge, answer):
    for statement in statements_of(answer, pieces_of(answer), judge.encoder):
        assert answer[slice(*statement.span)] == statement.quote
        assert 0 < len(statement.tokens.keys) <= LONGEST
    assert all(
        each.quote in answer and 0 <= each.chance <= 1
        for each in judge.match(traps.rubric(), answer).suspects
    )


@pytest.mark.parametrize(
    ("right", "wrong", "reply"), [("Two", "One", "2"), ("One", "Two", "1"), ("1, 2, 4", "1, 2, 3", "1,2,4")]
)
def test_a_figure_is_not_taken_for_an_options_place(judge, right, wrong, reply):
    for trap in (replace(traps.trap(), right=right + pad, wrong=wrong) for pad in ("", " ", "  ", "   ")):
        assert judge.settle(replace(traps.rubric(), traps=(trap,)), reply, trap.id).check != "failed"


def test_a_belief_voiced_twice_is_put_right_by_one_check(judge):
    trap = traps.trap()
    answer = f"{traps.with_slip()} {trap.also[0]}"
    check = Move(kind="check", reason="doubt", target=trap.id)

    grade = evaluate(traps.rubric(), [Exchange(1, answer), Exchange(3, trap.right, follow_up=check)], judge)

    assert all(error.corrected for error in grade.errors) and question_score(grade) > 3.8


def test_kind_precedents_do_not_lift_the_cap_of_a_failed_check(judge):
    trap, liked = traps.trap(), Precedent(fingerprint(traps.with_slip(), judge.encoder), 1, 0.5)
    check = Move(kind="check", reason="doubt", target=trap.id)
    exchanges = [Exchange(1, traps.with_slip()), Exchange(3, trap.wrong, follow_up=check)]

    assert question_score(evaluate(traps.rubric(), exchanges, judge, [liked] * 10)) <= 3.2


def test_a_true_aside_in_a_reply_does_not_undo_the_points_that_were_made(judge):
    said, stretch = (
        ANSWERS["networks-tcp-udp"]["en"],
        Move(kind="stretch", reason="strong_answer", target=STRETCH),
    )
    exchanges = [Exchange(1, said["strong"]), Exchange(4, said["strong_more"], follow_up=stretch)]

    grade = evaluate(bundled_rubrics()["networks-tcp-udp", "en"], exchanges, judge)

    assert (grade.errors, question_score(grade) >= 4.5) == ((), True)
