"""Split English or Chinese text into sentences that are exact substrings of it."""

import re

from agents.text.chinese import HAN

Span = tuple[int, int]

_BOUNDARY = re.compile(
    rf"""
    (?P<block>```.*?(?:```|\Z))
    | (?P<kept>`[^`\n]{{1,200}}`
        | (?<![a-z])(?:e\.\s?g|i\.\s?e|vs|cf|approx|incl|a\.k\.a|mr|mrs|dr)\.
        | ^[ \t]*\d{{1,2}}\.(?=\s)
        | (?<=\ )\?(?=\ (?-i:[a-z{HAN}]))  # "a ? placeholder"
        | \w\([^()\n]{{0,80}}\))
    | [。！？]+[”’」）)"]*
    | (?<![.!?])[.!?]+[”’)"']*(?=\s|\Z|[{HAN}])
    | \n
    """,
    re.VERBOSE | re.DOTALL | re.IGNORECASE | re.MULTILINE,
)


def split(text: str) -> list[str]:
    return [text[start:end] for start, end in spans(text)]


def spans(text: str) -> list[Span]:
    """Where each sentence starts and ends. A fenced block of code is one sentence."""
    cuts = [0]
    for found in _BOUNDARY.finditer(text):
        if found["block"]:
            cuts += found.span()
        elif not found["kept"]:
            cuts.append(found.end())
    pieces = (trim(text, start, end) for start, end in zip(cuts, [*cuts[1:], len(text)], strict=True))
    return [(start, end) for start, end in pieces if start < end]


def trim(text: str, start: int, end: int) -> Span:
    piece = text[start:end]
    start += len(piece) - len(piece.lstrip())
    return start, start + len(piece.strip())
