"""What counts as a Chinese character."""

import re

HAN = "\u4e00-\u9fff"  # for use between the brackets of a pattern
_CHARACTER = re.compile(f"[{HAN}]")


def is_chinese(text: str) -> bool:
    """Whether it begins with one."""
    return bool(_CHARACTER.match(text))


def has_chinese(text: str) -> bool:
    return bool(_CHARACTER.search(text))
