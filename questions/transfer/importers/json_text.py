"""JSON, and JSON Lines."""

import json
import re

from django.utils.translation import gettext as _

from questions.transfer.importers import trees
from questions.transfer.importers.rows import ParsedFile, Unreadable, at, check_count, line

_START = re.compile(r"\S")


def read(text: str, reading: ParsedFile) -> None:
    decoder, values, end = json.JSONDecoder(strict=False), [], 0
    try:
        while start := _START.search(text, end):
            value, end = decoder.raw_decode(text, start.start())
            values.append(value)
            check_count(len(values))
    except ValueError as error:
        message = _("This is not valid JSON (%(cause)s).") % {"cause": getattr(error, "msg", error)}
        raise Unreadable(at(line(getattr(error, "lineno", 1)), message)) from error
    trees.read(values[0] if len(values) == 1 else values, reading)
