"""Divides a sheet into titles, headers and the rows below them."""

from collections.abc import Sequence

from hexaprint.roster import commas
from hexaprint.roster.clues import (
    could_be_name,
    is_punctuation,
    is_team_line,
    is_title,
    might_be_team_line,
    mostly_names,
)
from hexaprint.roster.columns import Table, columns_headed, is_position
from hexaprint.roster.headings import heading_of, names_pupils
from hexaprint.roster.notes import Notes, quoted, some
from hexaprint.roster.rows import Row, by_column
from hexaprint.roster.vocabulary import is_a, known, mentions, words_of

_SEARCHED_ROWS = 30


def find_tables(rows: Sequence[Row], wanted: str | None, notes: Notes) -> list[Table]:
    """The tables of pupils. Pages under the same header are one table."""
    first = find_header(rows, wanted)
    if first is None:
        return [_plain_list(rows, wanted, notes)]
    if not rows[first + 1 :]:
        return []
    header = rows[first]
    if is_a("lookalike", header.lone):
        notes.general.append(
            f"took {quoted(header.text)} in row {header.number} for a heading. "
            "If it is a pupil, put a row that says 'Name' above it."
        )
    column = Table(header, rows[first + 1 :], wanted).names[0]
    starts = [
        i for i in range(first, len(rows)) if i == first or _heads_more(rows[i], header, column)
    ]
    tops = [0, *(start - 1 if _is_caption(rows, start - 1) else start for start in starts[1:])]
    parts: dict[str, tuple[Row, list[Row]]] = {}
    for top, start, end in zip(tops, starts, [*tops[1:], len(rows)], strict=True):
        _note_titles(rows[top:start], notes)
        captioned_others = top < start and is_a("not_pupils", rows[start - 1].text)
        of_pupils = (
            start == first or _repeats(rows[start], header) or has_names(rows[start], wanted)
        )
        if starts[1:] and (captioned_others or (not of_pupils and _follows_gap(rows, top))):
            for row in rows[start:end]:
                notes.on_row("skipped as another table", row.number, row.cells.get(column, ""))
            continue
        if start != first:
            notes.on_row("skipped as a further header", rows[start].number)
        header = rows[start] if of_pupils else header
        parts.setdefault(header.text.casefold(), (header, []))[1].extend(rows[start + 1 : end])
    tables = [Table(header, body, wanted) for header, body in parts.values() if body]
    return [Table(table.header, commas.mend_table(table), wanted) for table in tables]


def find_header(rows: Sequence[Row], wanted: str | None) -> int | None:
    """The index of the row that has the wanted heading, or else that best heads pupils' names."""
    top = rows[:_SEARCHED_ROWS]
    found = [index for index, row in enumerate(top) if has_heading(row, wanted)]
    found = found or [index for index in range(len(top)) if _heads_pupils(rows, index)]
    if found:
        # A later header may be stronger, but must not make titles of the pupils above it.
        in_use = [index for index in found if _has_pupil_below(rows, index)]
        return in_use[0] if in_use else max(found, key=lambda index: _strength(rows[index]))
    start = _count_titles(rows)
    return start if start < len(rows) and _heads_other_columns(rows[start:]) else None


def has_heading(row: Row, wanted: str | None) -> bool:
    """A column's number or letter says nothing about which row is the header."""
    if wanted is None or is_position(wanted):
        return False
    return bool(columns_headed(row, wanted.partition("+")[0].strip()))


def has_names(header: Row, wanted: str | None) -> bool:
    return has_heading(header, wanted) or any(map(names_pupils, header.cells.values()))


def _plain_list(rows: Sequence[Row], wanted: str | None, notes: Notes) -> Table:
    start = _count_titles(rows)
    _note_titles(rows[:start], notes)
    body = commas.mend_list(rows[start:])
    if wanted and all(row.lone for row in body):
        body = list(rows[start:])  # asking for a column says that the commas are separators
    first, *rest = body
    set_apart = len(rest) > 2 and rest[2].number - 2 == rest[0].number > first.number + 1
    only_lone_word = len(rest) > 1 and [row for row in body if " " not in row.text] == [first]
    if first.lone and (set_apart or only_lone_word or mentions("title", first.text)):
        notes.general.append(
            f"took {quoted(first.text)} in row {first.number} for a pupil. "
            "If it is a title, put a row that says 'Name' below it."
        )
    return Table(None, body, wanted)


def _note_titles(titles: Sequence[Row], notes: Notes) -> None:
    if titles:
        place = f"rows {titles[0].number} to" if titles[1:] else "row"
        shown = some([quoted(row.first) for row in titles])
        notes.general.append(f"skipped {place} {titles[-1].number} as a title: {shown}.")


def _count_titles(rows: Sequence[Row]) -> int:
    """How many rows at the top of a list are not pupils."""
    top = rows[:_SEARCHED_ROWS]
    usual_width = len(top[len(top) // 2].cells)
    teams = [row for row in top if might_be_team_line(row.lone)]
    for index, row in enumerate(top):
        if is_team_line(row.first) or (teams[1:] and row in teams and top[index + 1] not in teams):
            return index
        hinted = mentions("title", row.first) or (row.lone and usual_width > 2)
        set_apart = index + 1 < len(top) and _follows_gap(top, index + 1)
        if not (is_title(row.first) or is_punctuation(row.text) or (hinted and set_apart)):
            return index
    return 0  # titles of nothing are not titles


def _follows_gap(rows: Sequence[Row], index: int) -> bool:
    return index > 0 and rows[index - 1].number < rows[index].number - 1


def _strength(row: Row) -> tuple[int, bool]:
    """How many headings are known, and if any is surely one: "Students" may be a title."""
    headings = [text for text in row.cells.values() if heading_of(text)]
    sure = [text for text in headings if not known("pupil", "lookalike").issuperset(words_of(text))]
    return len(headings), bool(sure)


def _heads_pupils(rows: Sequence[Row], index: int) -> bool:
    row = rows[index]
    column = next((column for column, text in row.cells.items() if names_pupils(text)), None)
    if column is None:
        return False
    pupils_above = sum(_is_like_pupil(above, row, column) for above in rows[:index])
    headings, sure = _strength(row)
    if headings > 1:
        return pupils_above < 3
    # Such as "Child, Ada" in a list of names, or "Student" all the way down a column of roles.
    below = [other.cells.get(column) for other in rows[index + 1 : index + 6]]
    is_data = is_a("lookalike", row.cells[column]) or row.cells[column] in below
    if is_data and not sure and not row.lone:
        return False
    return pupils_above <= (2 if _follows_gap(rows, index) else 1 if sure else 0)


def _has_pupil_below(rows: Sequence[Row], index: int) -> bool:
    row = rows[index]
    columns = [column for column, text in row.cells.items() if names_pupils(text)]
    headings, sure = _strength(row)
    if not (columns and sure and rows[index + 1 :]) or (headings == 1 and not row.lone):
        return False
    return _is_like_pupil(rows[index + 1], row, columns[0])


def _is_like_pupil(row: Row, header: Row, column: int) -> bool:
    labelled = is_title(row.first) or mentions("title", row.first) or heading_of(row.first)
    as_wide = len(row.cells) >= len(header.cells)
    return could_be_name(row.cells.get(column, "")) and as_wide and not labelled


def _heads_other_columns(rows: Sequence[Row]) -> bool:
    """Whether the first row is a header although no heading in it is known to mean a pupil."""
    first = rows[0]
    for column, values in by_column(rows[1:_SEARCHED_ROWS]).items():
        text = first.cells.get(column, "")
        if not text or text in values or is_a("lookalike", text):
            continue
        if heading_of(text) and not names_pupils(first.lone) and len(text) > 2:
            return True
        above_numbers = len(values) > 1 and all(value[0].isdigit() for value in values)
        if above_numbers and could_be_name(text) and not mostly_names(values):
            return not first.lone
    return False


def _repeats(row: Row, header: Row) -> bool:
    return row.text.casefold() == header.text.casefold()


def _heads_more(row: Row, header: Row, column: int) -> bool:
    """Whether a row below the first header has headings where a pupil would have a name."""
    name = row.cells.get(column, "")
    if (heading_of(name) and not is_a("lookalike", name)) or all(
        map(heading_of, row.cells.values())
    ):
        headings, sure = _strength(row)
        if headings > 1 and sure:
            return True
    return _repeats(row, header)


def _is_caption(rows: Sequence[Row], index: int) -> bool:
    """Whether the row above a further header belongs to it, and not to the table before."""
    text = rows[index].lone
    stands_out = _follows_gap(rows, index) and not rows[index - 1].lone
    return bool(text) and (stands_out or is_a("not_pupils", text) or is_a("pupil", text))
