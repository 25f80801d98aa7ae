"""Pairs of the bank's own sentences, labelled by what the first does to the second."""

import random
from collections.abc import Iterator
from itertools import permutations, product
from typing import NamedTuple

from agents.encoder.protocol import Encoder
from agents.judge.alignment import DENIES, NEITHER, SAYS
from agents.rubric import Rubric, Trap
from agents.text.sentences import split

_UNRELATED = 0.55  # cosine, under which two lines on different facts surely neither say nor deny each other
_STRAY_PAIRS = 36  # a rubric


class Pair(NamedTuple):
    said: str
    line: str
    labels: tuple[int, ...]  # any of them is right


def as_reply(trap: Trap, option: str) -> str:
    return f"{trap.check} {option}"


def sides(rubric: Rubric) -> list[tuple[list[str], list[str]]]:
    """For each fact that the rubric has: its true wordings and its false ones."""
    return [
        *(([each.text, *each.also], list(each.wrong)) for each in rubric.all_points),
        *(([each.fact], [each.text, *each.also]) for each in rubric.traps),
        *(([each.correction], [each.text, *each.also]) for each in rubric.misconceptions),
    ]


def sentences_of(rubric: Rubric) -> dict[str, bool]:
    """Each with whether it is false."""
    found = dict.fromkeys(
        [*split(rubric.model_answer), *(text for each in rubric.key_points for text in each.near)], False
    )
    for true, false in sides(rubric):
        found |= dict.fromkeys(true, False) | dict.fromkeys(false, True)
    for trap in rubric.traps:
        found |= {as_reply(trap, trap.right): False, as_reply(trap, trap.wrong): True}
    return found


def pairs_of(rubric: Rubric, translated: Rubric, encoder: Encoder, dice: random.Random) -> Iterator[Pair]:
    for true, false in sides(rubric):
        yield from (Pair(one, other, (SAYS,)) for one, other in permutations(true, 2))
        for one, other in product(true, false):
            yield from (Pair(one, other, (DENIES,)), Pair(other, one, (DENIES,)))
    for item in (*rubric.traps, *rubric.misconceptions):
        yield from (Pair(one, other, (SAYS,)) for one, other in permutations((item.text, *item.also), 2))
    for trap, twin in zip(rubric.traps, translated.traps, strict=True):
        wordings = [trap.text, *trap.also]
        for said, is_true in (
            (as_reply(trap, trap.right), True),
            (as_reply(trap, trap.wrong), False),
            (twin.fact, True),
            (dice.choice([twin.text, *twin.also]), False),
        ):
            yield Pair(said, trap.fact, (SAYS if is_true else DENIES,))
            yield Pair(said, dice.choice(wordings), (DENIES if is_true else SAYS,))
    for point, twin_point in zip(rubric.key_points, translated.key_points, strict=True):
        yield from (
            Pair(one, other, (SAYS,)) for one, other in zip(twin_point.wrong, point.wrong, strict=True)
        )
        yield from (
            Pair(one, other, (NEITHER,)) for one, other in product(point.near, (point.text, *point.also))
        )
        yield from (Pair(one, other, (NEITHER,)) for one, other in product(point.near, point.wrong))
    yield from _across_facts(rubric, encoder, dice)


def _across_facts(rubric: Rubric, encoder: Encoder, dice: random.Random) -> Iterator[Pair]:
    false = sentences_of(rubric)
    vectors = dict(zip(false, encoder.encode(list(false)), strict=True))
    told, facts = split(rubric.model_answer), sides(rubric)
    for point in rubric.key_points:
        wordings = (point.text, *point.also)
        likest = max(told, key=lambda text: sum(vectors[text] @ vectors[each] for each in wordings))
        yield from (Pair(likest, each, (SAYS,)) for each in wordings[:2])
    wrong = [text for _, texts in facts for text in texts]
    for sentence in told:
        nearest = sorted(wrong, key=lambda text: -vectors[text] @ vectors[sentence])[:3]
        yield from (Pair(sentence, each, (NEITHER, DENIES)) for each in nearest)
    for _ in range(_STRAY_PAIRS if len(facts) > 1 else 0):
        one, other = (dice.choice(true + untrue) for true, untrue in dice.sample(facts, 2))
        related = (SAYS if false[one] == false[other] else DENIES,) * bool(
            vectors[one] @ vectors[other] > _UNRELATED
        )
        yield Pair(one, other, (NEITHER, *related))
