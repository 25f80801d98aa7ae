"""Whether words that a model attributes to someone are really theirs."""

import re

_GAP = re.compile(r"…|\.\.\.")


def is_quote_of(quote: str, text: str) -> bool:
    """Models change case, spacing and punctuation, and mark what they leave out with an ellipsis."""
    parts, said, at = [part for part in map(_letters, _GAP.split(quote)) if part], _letters(text), 0
    for part in parts:
        if (at := said.find(part, at)) < 0:
            return False
        at += len(part)
    return bool(parts)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))
