"""Anki's "Notes in Plain Text", with or without the `#separator:` headers of newer versions."""

import re

from questions.transfer.importers import delimited, tables
from questions.transfer.importers.fields import columns, row_from
from questions.transfer.importers.markup import has_html, plain
from questions.transfer.importers.rows import ParsedFile

HEADER = re.compile(
    r"^#(separator|html|tags|columns|notetype|deck|(?:guid|notetype|deck|tags) column):(.*)$", re.MULTILINE
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}")


def read(text: str, reading: ParsedFile) -> None:
    end = len(re.split(r"^(?=[^#\n])", text, maxsplit=1, flags=re.MULTILINE)[0])
    headers = dict(HEADER.findall(text[:end]))
    text = HEADER.sub("", text[:end]) + text[end:]
    named = headers.get("separator", "")
    separator = _SEPARATORS.get(named.strip().lower()) or named[:1] or delimited.separator_of(text)
    table = delimited.split(text, separator)
    is_html = headers["html"].strip() == "true" if "html" in headers else has_html(text)
    if is_html and (headers or tables.header_at(table) is None):
        table = [(where, [plain(cell) for cell in cells]) for where, cells in table]
    if not headers:
        tables.read(table, reading)
        return
    special = {
        name.split()[0]: int(value) - 1
        for name, value in headers.items()
        if name.endswith(" column") and value.strip().isdecimal()
    }
    names = headers.get("columns", "").split(separator)
    for where, cells in table:
        about = {name: cells[place] for name, place in special.items() if 0 <= place < len(cells)}
        note = [cell for place, cell in enumerate(cells) if place not in special.values()]
        values = dict(zip(("text", "answer"), note, strict=False))
        values |= {
            field: cells[at]
            for field, name in columns(names).items()
            if (at := names.index(name)) < len(cells)
        }
        if _CLOZE.search(front := values.get("text", "")):
            whole = _CLOZE.sub(r"\1", front)
            values |= {"text": _CLOZE.sub("____", front), "answer": f"{whole}\n{values.get('answer', '')}"}
        tags = f"{about.get('tags', '')} {headers.get('tags', '')}".split()
        deck = about.get("deck") or headers.get("deck", "")
        reading.add(row_from(where, {**values, "tags": tags}, tuple(reversed(deck.split("::")))))
