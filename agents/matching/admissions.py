"""Notice when candidates say that they do not know. Such words are full of the rubric's terms."""

import re

_ONE_CLAUSE = r"(?:(?!\b(?:but|so|though|because|and)\b)[^,;:，；：—但])*"
_I = r"(?:(?:honestly|sorry|but|and),? )?i"
_DISOWNS = re.compile(
    rf"{_I}(?:(?: have|['’]ve)? never|(?: have not| haven['’]t)(?: really)?)"
    rf" (?:used|worked with|tried|touched|heard of|looked (?:at|into)) {_ONE_CLAUSE}"
    rf"|{_I}(?: (?:do not|don['’]t|can['’]t)(?: really)? (?:know|remember|recall)"
    rf"|(?: am|['’]m) not familiar with| forg[eo]t) {_ONE_CLAUSE}"
    rf"|{_ONE_CLAUSE}(?:没(?:怎么|有)?(?:用|接触|了解|研究|听说)过|(?:不太|我不)(?:了解|熟悉?|清楚))\W*"
    rf"|我没(?:怎么|有)?(?:用|接触|了解|研究|听说)过{_ONE_CLAUSE}",
    re.I,
)
_GUESS = re.compile(
    r"\bi(?: am|['’]m) (?:not (?:\w+ )?sure|(?:just |only )?guessing)\b|(?:^|, |\bbut )not (?:\w+ )?sure\b"
    r"|(?:^|\bi have |\bi['’]ve )no idea\b|\bi(?:['’]d| would)? guess\b|\bmy guess\b"
    r"|\bi (?:do not|don['’]t|can['’]t)(?: really| quite)? (?:remember|recall)\b"
    r"|记不太?清|记不得|不太(?:记得|确定)|我不确定|我猜|瞎猜",
    re.I,
)


def disowns(sentence: str) -> bool:
    """Whether it says nothing but that they do not know: "I haven't used server-sent events"."""
    return _DISOWNS.fullmatch(sentence) is not None


def is_guess(words: str) -> bool:
    """A mere manner of speaking, such as "I think", does not count."""
    return _GUESS.search(words) is not None
