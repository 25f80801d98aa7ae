"""The text of an uploaded résumé or job description. The file itself is never kept."""

import subprocess
import sys
from typing import IO

from django.utils.translation import gettext as _

from interviews.errors import Refused
from interviews.fit import extract
from questions.transfer.importers.decoding import decode
from questions.transfer.importers.rows import Unreadable

LARGEST_MB = 5
PATIENCE = 20  # seconds
FEWEST_LETTERS = 30  # a scan may still carry a page number or a scanner's stamp


def text_of(file: IO[bytes]) -> str:
    data = file.read(LARGEST_MB * 2**20 + 1)
    if len(data) > LARGEST_MB * 2**20:
        raise _too_large()
    if data.startswith(b"PK\x03\x04") or b"%PDF-" in data[:1024]:
        return _extracted(data)
    try:
        if not data.startswith(b"{\\rtf"):
            return decode(data)
    except Unreadable:
        pass
    raise _unreadable()


def _extracted(data: bytes) -> str:
    try:
        done = subprocess.run(
            [sys.executable, "-P", extract.__file__], input=data, capture_output=True, timeout=PATIENCE
        )
    except subprocess.TimeoutExpired:
        raise _too_large() from None
    if done.returncode == extract.TOO_LARGE:
        raise _too_large()
    if done.returncode == extract.LOCKED:
        raise Refused("locked", _("This PDF needs a password. Save it without one, or paste its text."))
    if done.returncode:
        raise _unreadable()
    text = done.stdout.decode()
    if sum(map(str.isalpha, text)) < FEWEST_LETTERS:
        raise Refused("scanned", _("This file has no text in it; it may be a scan. Paste the text instead."))
    return text


def _too_large() -> Refused:
    message = _("This file is too large. The limit is %(size)s MB and %(pages)s pages.")
    return Refused("too_large", message % {"size": LARGEST_MB, "pages": extract.MOST_PAGES})


def _unreadable() -> Refused:
    return Refused(
        "unreadable", _("This file cannot be read. Upload a PDF, DOCX or text file, or paste the text.")
    )
