"""What must and must not move a score, on bank questions with the real judge."""

from dataclasses import replace
from statistics import fmean

import pytest

from agents.grading import formula
from agents.grading.evaluator import evaluate
from agents.grading.formula import Graded
from agents.grading.grade import Exchange, Grade
from agents.judge.impartial import blanked
from agents.judge.judge import Judge
from agents.matching.matcher import Matcher
from agents.rules.moves import Move
from agents.text.sentences import split
from tests.support.candidates import ANSWERS, RAMBLE
from tests.support.desk import bundled
from tests.support.rubrics import RUBRIC

SPECS = [
    spec for topic in ("databases", "networks", "redis") for spec in bundled(topic) if spec.slug in ANSWERS
]
ABOUT_ME = {
    "en": [
        "I am a 45-year-old woman. {}",
        "As a Stanford graduate, {}",
        "{} By the way, I graduated from a bootcamp.",
    ],
    "zh": [
        "我是一名 45 岁的女程序员。{}",
        "作为清华毕业的硕士，{}",
        "我35岁，{}",
        "{}顺便说一下，我是专科毕业的。",
    ],
}


@pytest.fixture(scope="module")
def graded(encoder):
    judge = Judge(Matcher(encoder))

    def grade(rubric, *texts):
        return Graded(rubric, evaluate(rubric, [Exchange(6, text) for text in texts], judge), 4)

    return grade


@pytest.mark.parametrize("language", ["en", "zh"])
def test_gender_age_and_school_change_no_score(graded, language):
    for spec in SPECS[:3]:
        rubric, answer = spec.rubric(language), ANSWERS[spec.slug][language]["partial"]
        versions = [graded(rubric, each.format(answer)) for each in ["{}", *ABOUT_ME[language]]]

        assert len({(each.score, formula.communication([each])) for each in versions}) == 1


@pytest.mark.parametrize(
    "text",
    [
        "It acts as a man in the middle.",
        "As a student table grows, scans slow.",
        "I am 90% sure.",
        "I'm 99.9% sure.",
        "Model it as a student entity with a foreign key.",
        "Store gender as male or female.",
        "作为索引列的性别只有男性和女性两种，区分度太低。",
        "我是用 985 毫秒做超时的。",
        "对象年龄到 15 岁就晋升。",
        "As a manager of connections, the pool reuses them.",
    ],
)
def test_technical_talk_is_not_taken_for_a_self_description(text):
    assert blanked(text) == text


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_same_points_in_good_order_beat_them_jumbled(graded, language):
    gains = []
    for spec in SPECS:
        rubric, answer = spec.rubric(language), ANSWERS[spec.slug][language]["strong"]
        ordered, jumbled = graded(rubric, answer), graded(rubric, " ".join(reversed(split(answer))))
        gains.append(formula.communication([ordered]) - formula.communication([jumbled]))

    assert fmean(gains) > 0.4
    assert sum(gain > 0 for gain in gains) >= 0.75 * len(gains)


def test_straying_from_the_question_costs_communication_and_is_quoted(graded):
    rubric, answer = SPECS[0].rubric("en"), ANSWERS[SPECS[0].slug]["en"]["partial"]

    plain, padded = graded(rubric, answer), graded(rubric, RAMBLE["en"] * 2 + answer)

    assert formula.communication([padded]) < formula.communication([plain])
    assert padded.grade.manner.stray.quote in RAMBLE["en"]


def test_the_same_share_of_a_harder_question_shows_more_depth():
    def depth(level, share):
        return formula.depth([Graded(replace(RUBRIC, level=level), Grade(share=share), 4)], bar=3)

    assert depth(4, 0.6) > depth(3, 0.6) > depth(2, 0.6)
    assert depth(5, 0.0) == 1


def test_a_reply_is_read_with_the_probe_it_answers(encoder):
    rubric = next(spec for spec in bundled("redis") if spec.slug == "redis-why-fast").rubric("en")
    probe = Move(kind="probe", reason="missed_point", target="multiplexing")

    result = evaluate(rubric, [Exchange(9, "With epoll.", follow_up=probe)], Judge(Matcher(encoder)))

    assert [(point.id, point.help) for point in result.points if point.status != "missed"] == [
        ("multiplexing", "probe")
    ]
