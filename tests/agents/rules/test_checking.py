from dataclasses import replace

from agents.grading import formula
from agents.grading.coding import with_code
from agents.grading.evaluator import from_matches
from agents.grading.grade import Attempt, Evidence, Exchange, FalseClaim, Grade, PointGrade
from agents.grading.remarking import remark
from agents.matching.match import Suspect
from agents.rubric import Trap
from agents.rules import flow
from agents.rules.heard import Heard
from agents.rules.moves import Move
from tests.support import rubrics
from tests.support.rubrics import PLAN, asking, match_of

TRAPS = tuple(
    Trap(f"t{weight}", "False.", "True.", "Which?", "This", "That", weight=weight) for weight in (1, 2, 3)
)
RUBRIC = replace(rubrics.RUBRIC, traps=TRAPS)
ALL_HIT = {"lock": "hit", "stale": "hit", "jitter": "hit"}


def strong(text="Everything.", **chances):
    suspects = tuple(
        Suspect(about=name, quote=f"Said {name}", chance=chance) for name, chance in chances.items()
    )
    return Heard(
        text=text,
        match=match_of(text, **ALL_HIT).model_copy(update={"suspects": suspects}),
        assessment="solid",
    )


def reply(outcome):
    return Heard(text="This", match=match_of().model_copy(update={"check": outcome}))


def moves(*messages):
    notebook, made = asking(RUBRIC), []
    for heard in messages:
        notebook = flow.hear(notebook, heard)
        made.append(flow.legal_moves(notebook, PLAN, RUBRIC, heard, heard.assessment, 1000)[0])
        notebook = flow.apply(notebook, heard, heard.assessment, made[-1])
    return [move.name for move in made], notebook.questions[-1]


def test_a_doubt_is_checked_before_the_harder_follow_up_and_passing_changes_nothing():
    names, question = moves(strong(t2=0.4), Heard(intent="repeat"), reply("passed"))
    assert (names, question.outcome) == (["check:t2", "repeat", "stretch"], "solid")


def test_a_failed_check_forfeits_the_harder_follow_up():
    names, question = moves(strong(t2=0.4), reply("failed"))
    assert (names, question.outcome) == (["check:t2", "next"], "partial")


def test_at_most_two_checks_and_three_follow_ups_in_all():
    names, _ = moves(strong(t1=0.99, t2=0.95, t3=0.9), reply("passed"), reply("passed"), strong("More."))
    assert names == ["check:t1", "check:t2", "stretch", "next"]


def test_some_answers_that_raise_no_doubt_are_checked_too():
    checked = sum(moves(strong(f"Answer {number}.", t2=0.01))[0] == ["check:t2"] for number in range(200))
    assert 30 < checked < 70


def test_a_corrected_operator_is_not_a_repeated_answer():
    assert Heard(text="while left < right").digest != Heard(text="while left <= right").digest


def test_a_false_claim_caps_the_score_by_its_weight_and_costs_less_once_put_right():
    full = tuple(PointGrade(id=name, status="hit", credit=1) for name in ALL_HIT)

    def score(kind, about, **how):
        claim = FalseClaim(about=about, evidence=Evidence(seq=1, quote="x"), **how)
        return formula.score_of(formula.share(RUBRIC, Grade(points=full, **{kind: (claim,)})))

    assert [score("errors", trap.id) for trap in TRAPS] == [3.8, 3.2, 2.8]
    assert [score("errors", trap.id, corrected=True) for trap in TRAPS] == [4.4, 4.1, 3.9]
    assert (score("doubts", "t3", chance=0.5), score("doubts", "t3", chance=0.1)) == (4, 5)


def test_the_last_word_on_a_point_stands():
    made, withdrawn = (
        Exchange(seq, text, match=match_of(text, lock=status))
        for seq, text, status in ((1, "Lock.", "hit"), (3, "No lock.", "contradicted"))
    )
    assert from_matches(RUBRIC, [made, withdrawn]).points[0].credit == 0


def test_a_new_mark_does_not_turn_i_dont_know_into_a_good_reply():
    probe = Move(kind="probe", reason="missed_point", target="stale")
    grade = from_matches(
        RUBRIC,
        [
            Exchange(1, "Lock.", match=match_of("Lock.", lock="hit")),
            Exchange(3, "I don't know.", "dont_know", follow_up=probe),
        ],
    )

    marked = remark(RUBRIC, grade, {"stale": "hit"})

    assert marked.share > grade.share and marked.follow_ups == grade.follow_ups


def test_a_cap_holds_on_a_coding_task_and_a_held_task_has_no_score():
    later = replace(
        RUBRIC,
        key_points=(
            RUBRIC.key_points[0],
            *(replace(each, after_code=True) for each in RUBRIC.key_points[1:]),
        ),
    )
    slipped = match_of("x", lock="hit").model_copy(
        update={"suspects": (Suspect(about="t2", quote="x", chance=0.9),)}
    )
    passed = [Attempt(seq=5, language="python", code="", verdict="accepted", passed=9, total=9)]

    def score(grade):
        return formula.question_score(with_code(later, grade, passed, hints=0, probed=(), gave_up=False))

    assert score(from_matches(later, [Exchange(1, "x", match=slipped)])) == formula.score_of(0.6 + 0.4 * 0.55)
    assert score(Grade(held=True)) is None
