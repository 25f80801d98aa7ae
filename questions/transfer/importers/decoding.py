"""Bytes to text, however they were saved."""

import codecs
import json
import re

from charset_normalizer import from_bytes
from django.utils.translation import gettext as _

from agents.text.fences import Fence, fences
from questions.transfer.importers.rows import Unreadable, at, line

SAMPLE = 200_000  # bytes or characters: plenty to tell one encoding from another
# GB2312's punctuation and its 3,755 everyday characters.
_EVERYDAY_GBK = re.compile(rb"[\xa1-\xa3\xb0-\xd7][\xa1-\xfe]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")


def decode(data: bytes) -> str:
    encoding = _encoding(data)
    start = data[:SAMPLE].decode(encoding, "replace")
    if len(_CONTROL.findall(start)) > 2 + len(start) / 50 or start.startswith("%PDF"):
        raise Unreadable(_("This is neither a text file nor an xlsx workbook."))
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        number = data[: error.start].decode(encoding, "replace").count("\n") + 1
        message = _("Some characters cannot be read. Save the file again as UTF-8.")
        raise Unreadable(at(line(number), message)) from error
    text = re.sub("\r+\n|\r", "\n", text).replace("\ufeff", "").replace("\x00", "").rstrip("\x1a")
    # Copied from a chat, the whole file sits in one code block.
    whole = next((each for each in fences(text) if not _beside(each, text)), None)
    return "\n" * (whole.first + 1) + whole.code if whole else text


def _beside(fence: Fence, text: str) -> str:
    lines = text.split("\n")
    return "".join(lines[: fence.first] + lines[fence.after :]).strip()


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return json.detect_encoding(data)
    if wide := _unmarked_utf16(data[:SAMPLE]):
        return wide
    as_utf8 = data.decode("utf-8", "replace")
    damaged = as_utf8.count("\ufffd") - data.count("\ufffd".encode())
    if not damaged:
        # A few GBK characters can be valid UTF-8 by chance: 什么 reads as "ʲô".
        odd = re.search("[\u0250-\u02af\u02b0-\u02b8]", as_utf8) and not re.search("[^\x00-\u07ff]", as_utf8)
        return "gb18030" if odd and _is_gbk(data) else "utf-8"
    if len(re.findall("[\u0800-\ufffc]", as_utf8)) > 2 * damaged:
        return "utf-8"  # with a damaged line, which is then named
    if _is_gbk(data):
        return "gb18030"
    runs = re.findall(rb"[\x80-\xff]+", data[:SAMPLE])
    if sum(map(len, runs)) <= 1.5 * len(runs):  # accents and curly quotes stand alone among ASCII
        return "cp1252"
    guess = from_bytes(data, cp_isolation=["cp1252", "gb18030", "big5"]).best()
    return guess.encoding if guess else "cp1252"


def _unmarked_utf16(data: bytes) -> str | None:
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) < max(2, len(data) / 100) or min(even, odd) * 2 > max(even, odd):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _is_gbk(data: bytes) -> bool:
    """Statistics need a long text. This holds for a few characters too."""
    try:
        foreign = re.findall("[^\x00-\x7f]", data.decode("gb18030"))[:SAMPLE]
    except UnicodeDecodeError:
        return False
    return sum(bool(_EVERYDAY_GBK.fullmatch(each.encode("gb18030"))) for each in foreign) > len(foreign) * 0.6
