"""Runs a file of SQL on a new SQLite database, which the script on stdin sets up.

The rows of the last statement that returns any are printed, and written to the result file as
{"columns": [...], "rows": [[...], ...]}.
"""

import json
import re
import sqlite3
import sys
from collections.abc import Iterator
from pathlib import Path

RESULT_FILE = Path("/tmp/.result")
ROWS_SHOWN, WIDTH_SHOWN = 50, 200  # printing is only a preview, and must stay under the output limit
LEADING_COMMENTS = re.compile(r"\A(\s|--[^\n]*|/\*.*?\*/)*", re.DOTALL)


def statements(text: str) -> Iterator[tuple[int, str]]:
    """Each statement, with the line it starts on."""
    start = 0
    for end in range(1, len(text) + 1):
        if end == len(text) or (text[end - 1] == ";" and sqlite3.complete_statement(text[start:end])):
            statement = LEADING_COMMENTS.sub("", text[start:end])
            yield text.count("\n", 0, end - len(statement)) + 1, statement
            start = end


def main(source: Path) -> None:
    database = sqlite3.connect(":memory:", isolation_level=None)
    try:
        database.executescript(sys.stdin.read())
    except (sqlite3.Error, ValueError) as error:
        sys.exit(f"The input: {error}")
    columns, rows = [], []
    for line, statement in statements(source.read_text(encoding="utf-8")):
        try:
            cursor = database.execute(statement)
            if cursor.description:
                columns, rows = [column[0] for column in cursor.description], cursor.fetchall()
        except (sqlite3.Error, sqlite3.Warning, ValueError) as error:
            sys.exit(f"{source.name}:{line}: {error}")
    RESULT_FILE.write_text(json.dumps({"columns": columns, "rows": rows}, default=bytes.hex))
    for row in [columns, *rows[:ROWS_SHOWN]]:
        print(" | ".join("NULL" if value is None else str(value) for value in row)[:WIDTH_SHOWN])
    if len(rows) > ROWS_SHOWN:
        print(f"... {len(rows)} rows")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
