from dataclasses import replace

import pytest

from agents.authoring.reference import rubric_from_reference
from agents.grading.evaluator import evaluate
from agents.grading.grade import Exchange
from agents.grading.precedents import Precedent, fingerprint
from agents.grading.trigrams import hashes
from agents.judge.judge import Judge
from agents.matching.matcher import Matcher

RUBRIC = rubric_from_reference(
    "Why should a service retry with a random delay?", "It keeps the clients from retrying in lockstep."
)
MARKED = {
    "Jitter avoids a thundering herd.": 1.0,
    "Otherwise a thundering herd knocks the server over again.": 1.0,
    "The load is spread out and there is no spike.": 1.0,
    "It smooths the spike of load after an outage.": 0.9,
    "Random numbers are more secure.": 0.0,
    "Attackers cannot guess the delay, so it is secure.": 0.1,
    "The retry goes faster.": 0.1,
    "It saves memory on the client.": 0.0,
}


@pytest.fixture(scope="module")
def grade(encoder):
    judge = Judge(Matcher(encoder))
    return lambda answer, precedents=(): evaluate(RUBRIC, [Exchange(1, answer)], judge, precedents)


@pytest.fixture(scope="module")
def precedents(grade, encoder):
    return [Precedent(fingerprint(text, encoder), mark, grade(text).share) for text, mark in MARKED.items()]


def test_well_marked_answers_teach_a_wording_that_the_reference_lacks(grade, precedents):
    right, wrong = "You get a thundering herd and a load spike otherwise.", "A random delay is more secure."

    assert grade(right, precedents).share > max(grade(right).share + 0.2, 0.7)
    assert grade(wrong, precedents).share < 0.3


def test_a_copy_of_a_precedent_gets_its_mark(grade, precedents):
    for text, mark in MARKED.items():
        assert grade(text, precedents).share == pytest.approx(mark, abs=0.1)


def test_reviewers_who_agree_make_it_surer_than_reviewers_who_do_not(grade, precedents):
    answer = "It spreads the retries over time."
    agreed = [replace(each, share=1.0) for each in precedents]

    assert grade(answer, agreed).confidence > grade(answer, precedents).confidence + 0.1


def test_a_denied_word_is_not_the_word_and_a_synonym_is():
    def words(text):
        return {each for each in hashes(text) if each < 0}

    assert words("It is fast.") == words("It is quick.") != words("It is not fast.")


@pytest.mark.parametrize("text", ["", "?", "\ud800", "的"])
def test_any_text_has_hashes_that_fit_the_column(text):
    assert hashes(text)
    assert all(-(2**31) <= each < 2**31 for each in hashes(text))
