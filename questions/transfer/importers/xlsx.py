"""Excel workbooks. openpyxl parses with defusedxml, which is why that is a dependency."""

import io
import warnings
import zipfile
import zlib
from contextlib import closing

from django.utils.translation import gettext as _

from questions.transfer.importers import tables
from questions.transfer.importers.fields import asks, words
from questions.transfer.importers.rows import ParsedFile, Unreadable, at, check_count, check_size

MAX_COLUMNS = 64  # one stray cell far to the right would otherwise widen every row
MAX_ROWS = 2**20  # Excel's own limit
_DAMAGE = (zipfile.BadZipFile, zlib.error, OSError, EOFError, LookupError, ValueError, TypeError, SyntaxError)


def read(data: bytes, reading: ParsedFile) -> None:
    try:
        sheets = _sheets(data)
    except (*_DAMAGE, RuntimeError) as error:  # RuntimeError: a zip with a password
        raise Unreadable(_("This is not an xlsx workbook, or it is damaged.")) from error
    for name, table in sheets.items():
        asking = sum(any(map(asks, cells)) for _where, cells in table) * 2 > len(table)
        if len(sheets) == 1 or asking or tables.header_at(table) is not None:
            tables.read(table, reading, (name,))
        else:
            reading.warnings.append(at(name, _("This sheet has no column of questions and was left out.")))


def _sheets(data: bytes) -> dict[str, tables.Table]:
    from openpyxl import load_workbook  # slow to import, and seldom needed
    from openpyxl.utils.escape import unescape

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        check_size(sum(member.file_size for member in archive.infolist()))
    sheets: dict[str, tables.Table] = {}
    count, label = 0, _("Sheet “%(sheet)s”, row %(number)s")
    with (
        warnings.catch_warnings(action="ignore"),  # about styles that it does not know
        closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as book,
    ):
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # some programs write them wrong
            table = []
            for number, values in enumerate(sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True), 1):
                if number > MAX_ROWS:
                    raise ValueError("too many rows")
                if values.count(None) < len(values) and any(cells := [unescape(words(x)) for x in values]):
                    count += 1
                    check_count(count - tables.HEAD)
                    table.append((label % {"sheet": sheet.title, "number": number}, cells))
            if table:
                sheets[sheet.title] = table
    return sheets
