"""What was said, as HTML. Pages show this and never build HTML from text themselves."""

import re
from html import escape

import nh3
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

from agents.text.fences import fences

LONGEST_COLOURED = 4_000  # characters of code: some lexers take quadratic time on odd input

_CODE_SPAN = re.compile(r"(?<!`)`([^`\n]+)`(?!`)")
_CLEANER = nh3.Cleaner(
    tags={
        *("p", "br", "hr", "em", "strong", "code", "pre", "span", "blockquote", "ul", "ol", "li"),
        *("table", "thead", "tbody", "tr", "th", "td"),
    },
    attributes={"span": {"class"}, "p": {"class"}, "ol": {"start"}},
)


def prose(text: str) -> SafeString:
    """Markdown from the interviewer or the bank."""
    return mark_safe(_CLEANER.clean(_MARKDOWN.render(text)))


def typed(text: str) -> SafeString:
    """A candidate's words. Only backticks mean anything: `*`, `_`, `#` and indentation are usually code."""
    lines = re.split(r"\r\n?|\n", text)
    parts, done = [], 0
    for fence in fences(text):
        parts += [_verbatim(lines[done : fence.first]), _code(fence.code, fence.language)]
        done = fence.after
    return mark_safe(_CLEANER.clean("".join([*parts, _verbatim(lines[done:])])))


def inline(text: str) -> SafeString:
    """For a heading, a link or a label, where Markdown's blocks cannot go. Only backticks mean anything."""
    return mark_safe(_CODE_SPAN.sub(r"<code>\1</code>", escape(str(text))))


def fenced(text: str, language: str) -> str:
    """A Markdown block that nothing in the text can close."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text}\n{fence}"


def _verbatim(lines: list[str]) -> str:
    text = "\n".join(lines).strip("\n")
    return f'<p class="typed">{inline(text)}</p>' if text.strip() else ""


def _code(code: str, language: str) -> str:
    # The label is shown even if it names no language: it may be the first line of the code.
    label = f'<span class="language">{escape(language)}</span>' if language else ""
    return f"<pre>{label}<code>{_coloured(code, language)}</code></pre>"


def _coloured(code: str, language: str) -> str:
    if not language or len(code) > LONGEST_COLOURED:
        return escape(code)
    try:
        lexer = get_lexer_by_name(language, stripnl=False)
    except ClassNotFound:
        return escape(code)
    return highlight(code, lexer, HtmlFormatter(nowrap=True))


def _keep_symbols(state: StateCore) -> None:
    """`__init__` is not bold, and neither is anything in the candidate's words quoted back to them."""
    for block in state.tokens:
        quoting, literal = False, []
        for token in block.children or ():
            if token.type == "text":
                marks = re.findall("[“”「」]", token.content)
                quoting = marks[-1] in "“「" if marks else quoting
            elif token.tag in ("em", "strong"):
                if token.nesting == 1:
                    literal.append(quoting or token.markup.startswith("_"))
                if literal[-1] if token.nesting == 1 else literal.pop():
                    token.type, token.tag, token.nesting, token.content = "text", "", 0, token.markup


# No links either: an interviewer has nowhere to send anyone, and `handlers[i](event)` is not one.
_MARKDOWN = (
    MarkdownIt(
        "commonmark", {"html": False, "breaks": True, "highlight": lambda code, name, _: _code(code, name)}
    )
    .enable("table")
    .disable(["image", "link", "autolink", "reference", "entity", "escape", "heading", "lheading"])
)
_MARKDOWN.core.ruler.after("inline", "keep_symbols", _keep_symbols)
