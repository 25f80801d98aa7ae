"""Find the words that a model attributes to someone in what they really said."""

import re

from agents.text.sentences import Span

_ELLIPSIS = re.compile(r"\[?(?:…+|\.{3,})\]?")


def is_quote_of(quote: str, text: str) -> bool:
    pieces = between_ellipses(quote)
    return bool(pieces) and all(find_words(piece, text) for piece in pieces)


def between_ellipses(quote: str) -> list[str]:
    return [piece.strip() for piece in _ELLIPSIS.split(quote) if piece.strip()]


def find_words(piece: str, text: str) -> Span | None:
    """Models change case, spacing and punctuation, so those are ignored. "No" is not found in "know"."""
    if exact := re.search(rf"(?<![A-Za-z]){re.escape(piece)}(?![A-Za-z])", text):
        return exact.span()
    if not (wanted := "".join(letters_of(piece))):
        return None
    places = [at for at, char in enumerate(text) if char.isalnum()]
    for found in re.finditer(re.escape(wanted), "".join(letters_of(text))):
        start, end = places[found.start()], places[found.end() - 1] + 1
        if not re.fullmatch("[A-Za-z]{2}", text[max(start - 1, 0) : start + 1]) or start == 0:
            return start, end
    return None


def letters_of(text: str) -> list[str]:
    return [char.lower()[0] for char in text if char.isalnum()]
