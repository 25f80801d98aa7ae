"""All the false things that a rubric knows of, in one form: traps, misconceptions and wrong key points."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from agents.rubric import Rubric

Kind = Literal["trap", "misconception", "wrong_point", "denied_point"]
KINDS: tuple[Kind, ...] = ("trap", "misconception", "wrong_point", "denied_point")
REAL_ERROR = 2  # the weight of a misconception, and the least of a key point that is got wrong


@dataclass(frozen=True)
class Falsehood:
    id: str  # unique in its rubric
    kind: Kind
    false: tuple[str, ...]  # ways to say it. None where all we know is the point that it would deny
    true: tuple[str, ...]  # ways to say the fact, the best first
    why: str = ""
    weight: int = REAL_ERROR  # 1 to 3: how much it matters
    point: str | None = None  # the key point that it gets wrong
    check: str = ""  # a neutral question
    options: tuple[str, ...] = ()  # the right reply to it and the wrong one; none if it cannot be asked

    @property
    def fact(self) -> str:
        return self.true[0]


@lru_cache(maxsize=2000)
def falsehoods(rubric: Rubric) -> dict[str, Falsehood]:
    found = [
        Falsehood(
            trap.id,
            "trap",
            (trap.text, *trap.also),
            (trap.fact,),
            trap.why,
            trap.weight,
            trap.point,
            trap.check,
            (trap.right, trap.wrong),
        )
        for trap in rubric.traps
    ]
    found += [
        Falsehood(item.id, "misconception", (item.text, *item.also), (item.correction,), point=item.point)
        for item in rubric.misconceptions
    ]
    for point in () if rubric.open_ended else rubric.key_points:  # nobody's own experience is false
        true, weight = (point.text, *point.also), max(point.weight, REAL_ERROR)
        found.append(Falsehood(point.id, "denied_point", (), true, point.explanation, weight, point.id))
        found += [
            Falsehood(
                f"{point.id}~{number}",
                "wrong_point",
                (wrong,),
                true,
                point.explanation,
                weight,
                point.id,
                options=(point.text, wrong),
            )
            for number, wrong in enumerate(point.wrong, 1)
        ]
    return {each.id: each for each in found}
