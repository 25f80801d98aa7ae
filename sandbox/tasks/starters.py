"""What is in the editor when a task begins."""

import re

from sandbox.tasks.dialects import DIALECTS
from sandbox.tasks.signature import parse
from sandbox.tasks.task import Task


def starter(task: Task, language: str) -> str:
    if language not in task.languages:
        raise ValueError(f"This task is not offered in {language}.")
    if language in task.starter:
        return task.starter[language]
    if not task.is_sql:
        return DIALECTS[language].starter(parse(task.signature))
    tables = "".join(f"-- {line}".rstrip() + "\n" for line in task.tables.strip().splitlines())
    first = re.search(r"\bTABLE\s+(?:IF NOT EXISTS\s+)?([^\s(]+)", task.tables, re.IGNORECASE)
    return f"-- SQLite\n{tables}\nSELECT *\nFROM {first[1] if first else 'sqlite_master'};\n"
