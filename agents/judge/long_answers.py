"""Match all of an answer that is longer than the matcher reads at once."""

from collections.abc import Iterator

from agents.matching.match import Match
from agents.matching.matcher import Matcher
from agents.matching.passages import ANSWER_BYTES, MAX_PIECES, pieces_of, spans_to_read
from agents.matching.verdicts import asked
from agents.rubric import Rubric
from agents.text.sentences import Span


def match_in_full(
    matcher: Matcher, rubric: Rubric, answer: str, probed: str | None
) -> tuple[Match, list[Span]]:
    """Each point by the part that makes it best, and where the sentences that were read are."""
    spans: dict[str, Span] = {}
    matches, probe = [], asked(rubric, probed)[0]
    for start, end in _parts(answer):
        matches.append(matcher.match(rubric, answer[start:end], probed))
        for first, after in spans_to_read(answer[start:end], rubric, probe):
            spans.setdefault(answer[start + first : start + after], (start + first, start + after))
    merged = Match(
        points={
            name: max(
                (each.points[name] for each in matches), key=lambda point: (point.credit, bool(point.quote))
            )
            for name in matches[0].points
        },
        misconceptions={name: quote for each in matches for name, quote in each.misconceptions.items()},
        on_topic=any(each.on_topic for each in matches),
        crossed=any(each.crossed for each in matches),
        extra=tuple(dict.fromkeys(sentence for each in matches for sentence in each.extra)),
    )
    return merged, list(spans.values())


def _parts(answer: str) -> Iterator[Span]:
    start, seen, size = 0, set[str](), 0
    for first, after in pieces_of(answer):
        if (piece := answer[first:after]) in seen:
            continue
        length = len(piece.encode(errors="replace"))
        if size + length > ANSWER_BYTES or len(seen) == MAX_PIECES:
            yield start, first
            start, seen, size = first, set(), 0
        seen.add(piece)
        size += length
    yield start, len(answer)
