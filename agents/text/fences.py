"""Where Markdown's fenced blocks of code are."""

from typing import NamedTuple

from markdown_it import MarkdownIt

_PARSER = MarkdownIt("zero").enable("fence")


class Fence(NamedTuple):
    first: int  # the line that opens it
    after: int  # the line after the one that closes it
    language: str
    code: str


def fences(text: str) -> list[Fence]:
    return [
        Fence(token.map[0], token.map[1], token.info.strip(), token.content)
        for token in _PARSER.parse(text)
        if token.type == "fence" and token.map
    ]
