"""Check a model's quotes: that the candidate said them, and that they are enough for what they earn."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from agents.grading.grade import Evidence
from agents.grading.transcript import HIDDEN, Said
from agents.rubric import Rubric
from agents.text.clauses import parse, verdict
from agents.text.quotes import between_ellipses, find_words, letters_of
from agents.text.sentences import spans

# Sizes are in UTF-8 bytes of letters and digits, so that a Chinese character counts as three.
A_STATEMENT = 30  # about six English words
POINTS_IN_ANY_SENTENCE = 2


def locate(quote: str, answers: Sequence[Said]) -> Evidence | None:
    """Their exact words, from the first answer that has them. Every piece between ellipses must be theirs."""
    pieces = between_ellipses(quote)
    places = [[find_words(piece, each.visible) for piece in pieces] for each in answers]
    if not (pieces and answers and all(map(any, zip(*places, strict=True)))):
        return None
    answer, found = max(zip(answers, places, strict=True), key=lambda pair: sum(map(bool, pair[1])))
    edges = [edge for span in found if span for edge in span]
    words = max(answer.visible[min(edges) : max(edges)].split(HIDDEN), key=len).strip()
    return Evidence(seq=answer.exchange.seq, quote=words) if words else None


def too_thin(quotes: Mapping[str, Evidence], answers: Sequence[Said], rubric: Rubric) -> set[str]:
    """The points whose quotes cannot earn them, whatever they mean.

    Those are the question read back, and a sentence that is offered for more points than it has room for.
    """
    texts = {each.exchange.seq: each.exchange.text for each in answers}
    resting: dict[str, list[str]] = defaultdict(list)
    for point, evidence in quotes.items():
        resting[_sentences_around(evidence.quote, texts[evidence.seq])].append(point)
    thin: set[str] = set()
    for sentence, points in resting.items():
        letters = "".join(letters_of(sentence))
        statements = len(letters.encode()) // A_STATEMENT
        is_echo = statements > 0 and letters in "".join(letters_of(rubric.text))
        different = len({quotes[point].quote for point in points})
        room = max(POINTS_IN_ANY_SENTENCE, statements, min(len(parse(sentence)), different))
        is_everything = different == 1 and len(points) >= len(rubric.key_points) > POINTS_IN_ANY_SENTENCE
        if is_echo or is_everything or len(points) > room:
            thin.update(points)
    return thin | {point for point, evidence in quotes.items() if _says_nothing(evidence, texts)}


def _says_nothing(evidence: Evidence, texts: Mapping[int, str]) -> bool:
    """Grammar words or punctuation, picked out of a sentence. A whole one may be just "No" or "&&"."""
    sentence = _sentences_around(evidence.quote, texts[evidence.seq])
    is_fragment = len(letters_of(evidence.quote)) < len(letters_of(sentence))
    is_bare = not any(clause.words for clause in parse(evidence.quote))
    return is_fragment and is_bare and verdict(evidence.quote) is None


def _sentences_around(quote: str, text: str) -> str:
    start, end = find_words(quote, text) or (0, len(text))
    return " ".join(text[left:right] for left, right in spans(text) if left < end and start < right)
