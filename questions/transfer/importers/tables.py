"""Rows of cells, from whichever format: find the header, or else what each column holds."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from django.utils.translation import gettext as _

from questions.transfer.importers import native
from questions.transfer.importers.fields import LONGEST_NAME, asks, columns, field_of, level_word, row_from
from questions.transfer.importers.rows import ParsedFile, at

Table = Sequence[tuple[str, list[str]]]  # where each row is, and its cells; no empty rows

HEAD = 30  # rows in which to look for the header
SAMPLE = 200  # rows by which to judge a column


def read(table: Table, reading: ParsedFile, topics: tuple[str, ...] = ()) -> None:
    if not table:
        return
    start = header_at(table)
    header = table[start][1] if start is not None else []
    if {"question_en", "question_zh"} & {name.lower() for name in header} and start is not None:
        _read_ours(table[start + 1 :], [name.lower() for name in header], reading)
        return
    places = {field: header.index(name) for field, name in columns(header).items()}
    body = table[start + 1 :] if start is not None else _without_title(table)
    if start is None and _has_unknown_header(body):
        header, body = body[0][1], body[1:]
    if body and not {"text", "answer"} <= set(places):
        guessed = guess([cells for _where, cells in body[:SAMPLE]], places)
        if "text" not in guessed:
            return
        unsure = not any(asks("".join(cells[guessed["text"] :][:1])) for _where, cells in body[:SAMPLE])
        if unsure and "answer" in places:
            reading.problems.append(at(table[start or 0][0], _("The header names no column of questions.")))
            return
        if header and "answer" in guessed:
            names = [
                header[guessed[each]] if guessed[each] < len(header) else "" for each in ("text", "answer")
            ]
            reading.warnings.append(guess_note(*names))
        places = guessed
    for where, cells in body:
        if cells == header:  # repeated where files were joined
            continue
        if header and any(cells[len(header) :]):
            message = _("It has more cells than the header. Put quotes around text that holds the separator.")
            reading.problems.append(at(where, message))
        else:
            values = {field: cells[place] for field, place in places.items() if place < len(cells)}
            reading.add(row_from(where, values, topics))


def guess_note(question: str, answer: str) -> str:
    return _("“%(question)s” was taken as the question and “%(answer)s” as the answer.") % {
        "question": question,
        "answer": answer,
    }


def header_at(table: Table) -> int | None:
    """The row that names the most fields, if no question comes before it."""
    wide = usual_width(table) > 1
    best, most = None, 0
    for index, (_where, cells) in enumerate(table[:HEAD]):
        filled = [cell for cell in cells if cell]
        if wide and len(filled) < 2:
            continue
        found = columns(filled)
        sure = any((field_of(cell) or ("", 1))[1] == 0 for cell in filled)
        short = all(len(cell) <= LONGEST_NAME and not asks(cell) for cell in filled)
        if {"text", "answer"} & set(found) and len(found) > most and (len(found) > 1 or (sure and short)):
            best, most = index, len(found)
        elif any(map(asks, filled)) and (wide or index):
            break
    return best


def usual_width(table: Table) -> int:
    widths = Counter(sum(map(bool, cells)) for _where, cells in table[:SAMPLE])
    wide = {width: count for width, count in widths.items() if width > 1}
    return max(wide, key=lambda width: wide[width]) if sum(wide.values()) * 4 >= widths[1] and wide else 1


def guess(rows: list[list[str]], known: dict[str, int]) -> dict[str, int]:
    """Field -> column, by what the columns hold."""
    places = dict(known)
    free = {
        place: cells
        for place in range(max(map(len, rows)))
        if place not in known.values()
        and (cells := [row[place] for row in rows if place < len(row) and row[place]])
    }
    for place, cells in list(free.items()):
        if all(map(level_word, cells)):
            places.setdefault("level", place)
            del free[place]
    numbers = [place for place, cells in free.items() if all(cell.rstrip(".").isdigit() for cell in cells)]
    free = {place: cells for place, cells in free.items() if place not in numbers}

    def variety(place: int) -> float:
        return len(set(free[place])) / len(rows)

    if free and "text" not in places:
        places["text"] = max(
            free, key=lambda place: sum(map(asks, free[place])) / len(rows) + variety(place) - place / 5
        )
        del free[places["text"]]
    if free and "answer" not in places:
        places["answer"] = max(free, key=lambda place: fmean(map(len, free[place])) * variety(place))
        del free[places["answer"]]
    if short := [place for place, cells in free.items() if max(map(len, cells)) <= 2 * LONGEST_NAME]:
        places.setdefault("topic", short[0])
    if "answer" not in places and (after := [place for place in numbers if place > places.get("text", 0)]):
        places["answer"] = after[0]
    return places


def _without_title(table: Table) -> Table:
    if usual_width(table) == 1:
        return table
    for index, (_where, cells) in enumerate(table):
        if sum(map(bool, cells)) > 1 or any(map(asks, cells)):
            return table[index:]
    return table


def _has_unknown_header(table: Table) -> bool:
    """Short labels, above rows that ask something."""
    first, rest = table[0][1], table[1:SAMPLE]
    labels = all(len(cell.split()) <= 2 and len(cell) <= LONGEST_NAME and not asks(cell) for cell in first)
    prose = any(mark in cell for cell in first for mark in ".。，")
    return labels and not prose and sum(any(map(asks, cells)) for _where, cells in rest) * 2 > len(rest)


def _read_ours(body: Table, header: list[str], reading: ParsedFile) -> None:
    for where, cells in body:
        try:
            if [cell.lower() for cell in cells] != header:
                reading.add(native.from_cells(where, dict(zip(header, cells, strict=False))))
        except ValueError:
            reading.problems.append(at(where, _("The JSON in the rubric column is damaged.")))
