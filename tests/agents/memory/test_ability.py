import numpy as np
import pytest

from agents.memory.ability import GENERAL_SPREAD, MIDDLE, SLOPE, TOPIC_SPREAD, TRIALS, Observation, estimate


def ability(*attempts, of="redis"):
    return estimate(attempts, [of]).of(of)


def test_the_same_answer_shows_more_on_a_harder_question():
    easy, hard = (ability(Observation("redis", level, 0.8)) for level in (1, 5))

    assert hard.level > easy.level + 1


def test_more_answers_and_surer_ones_narrow_the_estimate():
    good = Observation("redis", 3, 0.8)
    doubted, one, many = ability(good._replace(weight=0.5)), ability(good), ability(*[good] * 8)

    assert MIDDLE == ability().level < doubted.level < one.level < many.level
    assert ability().uncertainty > doubted.uncertainty > one.uncertainty > many.uncertainty


def test_an_untried_topic_leans_on_the_others_and_stays_unsure():
    missed = [Observation("redis", 3, 0.1)] * 4
    tried, untried = ability(*missed), ability(*missed, of="jvm")

    assert tried.level < untried.level < MIDDLE
    assert untried.uncertainty > tried.uncertainty


@pytest.mark.parametrize(("level", "share"), [(1, 0.0), (5, 1.0), (1, 1.0), (5, 0.0)])
def test_a_long_run_of_extremes_stays_finite_and_on_its_side(level, share):
    found = ability(*[Observation("redis", level, share)] * 500)

    assert -10 < found.level < 16
    assert (found.level > level) == bool(share)


def test_the_uncertainty_is_honest_where_the_model_holds():
    random, topics, inside = np.random.default_rng(0), ["a", "b", "c", "d"], []
    for _ in range(400):
        general = random.normal(MIDDLE, GENERAL_SPREAD)
        truth = {topic: random.normal(general, TOPIC_SPREAD) for topic in topics}
        attempts = [
            Observation(topic, level, random.binomial(int(TRIALS), chance) / TRIALS)
            for topic in topics
            for level in (2, 4)
            for chance in [1 / (1 + np.exp(-SLOPE * (truth[topic] - level)))]
        ]
        found = ability(*attempts, of="a")
        inside.append(found.low < truth["a"] < found.high)

    assert np.mean(inside) == pytest.approx(0.68, abs=0.07)
