"""Make a rubric from a plain question and its reference answer."""

import re
from itertools import pairwise

from agents.rubric import KeyPoint, Language, Rubric
from agents.text import sentences
from agents.text.chinese import has_chinese
from agents.text.clauses import parse, verdict

MAX_POINTS = 8  # a longer reference is an article; neighbouring sentences then share a point
_WORDS_PER_WEIGHT = 6  # a point weighs 1 to 3, by how much it says
_PART = re.compile(r"(?:\([^()]{0,80}\)|`[^`]{0,200}`|[^;；])+")


def rubric_from_reference(question: str, reference: str, language: Language | None = None) -> Rubric:
    """Each sentence of the reference becomes a key point. Raises ValueError if it is blank."""
    if not reference.strip():
        raise ValueError("the reference answer is empty")
    spans = _claims(reference) or [sentences.trim(reference, 0, len(reference))]
    if len(spans) > MAX_POINTS:
        cuts = [len(spans) * at // MAX_POINTS for at in range(MAX_POINTS + 1)]
        spans = [(spans[first][0], spans[after - 1][1]) for first, after in pairwise(cuts)]
    texts = list(dict.fromkeys(reference[start:end] for start, end in spans))
    points = tuple(
        KeyPoint(id=f"point-{number}", text=text, weight=min(1 + int(_content(text) / _WORDS_PER_WEIGHT), 3))
        for number, text in enumerate(texts, start=1)
    )
    language = language or ("zh" if has_chinese(question + reference) else "en")
    return Rubric(text=question, model_answer=reference, key_points=points, language=language)


def _claims(reference: str) -> list[sentences.Span]:
    """Sentences, cut at semicolons. A heading or a bare "No." joins what follows it."""
    spans: list[sentences.Span] = []
    lead: int | None = None
    for start, end in sentences.spans(reference):
        is_code = reference.startswith("```", start)
        for part in [(start, end)] if is_code else [m.span() for m in _PART.finditer(reference, start, end)]:
            first, last = sentences.trim(reference, *part)
            text = reference[first:last]
            if text.endswith((":", "：")) or (verdict(text) is not None and _content(text) <= 1):
                lead = first if lead is None else lead
            elif _content(text):
                spans.append((first if lead is None else lead, last))
                lead = None
    return spans


def _content(text: str) -> float:
    return sum(word.weight for clause in parse(text) for word in clause.words)
