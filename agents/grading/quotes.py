"""Check a model's quote: that the candidate said it, and that it bears on the point."""

from collections.abc import Sequence

from agents.encoder.protocol import Encoder
from agents.grading.grade import Exchange
from agents.rubric import KeyPoint, Misconception, Rubric

RELATED = 0.35  # cosine
NEARER_ANOTHER = 0.15  # by this much, and the quote is about that point instead


def locate(quote: str, exchanges: Sequence[Exchange]) -> tuple[Exchange, str] | None:
    """The turn and its exact words. Models change case, spacing and punctuation, so those are ignored."""
    wanted = "".join(_letters(quote))
    for exchange in exchanges if wanted else ():
        places = [at for at, char in enumerate(exchange.text) if char.isalnum()]
        start = "".join(_letters(exchange.text)).find(wanted)
        if start >= 0:
            return exchange, exchange.text[places[start] : places[start + len(wanted) - 1] + 1]
    return None


def bears_on(quote: str, part: KeyPoint | Misconception, rubric: Rubric, encoder: Encoder) -> bool:
    [vector] = encoder.encode([quote])

    def nearness(each: KeyPoint | Misconception) -> float:
        return float((encoder.encode([each.text, *each.also]) @ vector).max())

    best = max(map(nearness, rubric.all_points))
    return nearness(part) >= max(RELATED, best - NEARER_ANOTHER)


def _letters(text: str) -> list[str]:
    return [char.lower()[0] for char in text if char.isalnum()]
