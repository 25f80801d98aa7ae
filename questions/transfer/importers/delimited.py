"""CSV and TSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from django.utils.translation import gettext as _

from questions.transfer.importers import tables
from questions.transfer.importers.rows import MAX_BYTES, ParsedFile, Unreadable, at, check_count, line

SEPARATORS = "\t,;|"  # the first wins a tie
csv.field_size_limit(MAX_BYTES)


def read(text: str, reading: ParsedFile) -> None:
    if declared := re.match(r"sep=(.)\n", text):  # Excel's
        tables.read(split(text[declared.end() - 1 :], declared[1]), reading)
    else:
        tables.read(split(text, separator_of(text)), reading)


def split(text: str, separator: str) -> tables.Table:
    try:
        return list(_rows(text, separator, strict=True))
    except Unreadable:
        if separator != "\t":
            raise
        # Many programs write tab-separated text with no quoting at all.
        return list(_rows(text, separator, quoted=False))


def separator_of(text: str) -> str:
    """The one that shows a header, or else cuts the most rows to the same width."""

    def fit(separator: str) -> tuple[bool, float]:
        table: list[tuple[str, list[str]]] = []
        with suppress(Unreadable):
            table += islice(_rows(text[:500_000], separator), tables.SAMPLE)
        widths = Counter(len(cells) for _where, cells in table if len(cells) > 1)
        if not widths:
            return False, 0.5  # a plain list of questions, some with commas in them
        header = tables.header_at(table)
        even = sum(widths.values()) if separator == "\t" else max(widths.values())
        return header is not None and len(table[header][1]) > 1, even / len(table)

    return max(SEPARATORS, key=fit)


def _rows(
    text: str, separator: str, *, strict: bool = False, quoted: bool = True
) -> Iterator[tuple[str, list[str]]]:
    reader = csv.reader(
        io.StringIO(text),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=separator != " ",
        strict=strict,
    )
    start, count, label = 1, 0, _("Row %(number)s")
    try:
        for number, cells in enumerate(reader, 1):
            if any(cells := [cell.strip() for cell in cells]):
                count += 1
                check_count(count - tables.HEAD)
                yield label % {"number": number}, cells
            start = reader.line_num + 1
    except csv.Error as error:
        message = _("A quotation mark is not closed, or is not doubled inside a quoted cell.")
        raise Unreadable(at(line(start), message)) from error
