"""The sensible ways to read columns that are in doubt.

None of them makes students of half names, or of a student's relatives and partners.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from hexaprint.roster.doubt import Option
from hexaprint.roster.layout import Source, each_a_list
from hexaprint.roster.sheets.rows import Row, continuations
from hexaprint.roster.table import Table
from hexaprint.roster.words import cells
from hexaprint.roster.words.names import names_in
from hexaprint.roster.words.vocabulary import words_of

_RELATED = 0.2  # the share of rows whose names have a word in common, if they are a family's
_SMALLEST_TEAM = 3


def options_among(table: Table, columns: Sequence[int]) -> Iterator[Option]:
    """The options for a table that has no known heading, and names in these columns."""
    whole = [at for at in columns if cells.mostly_whole_names(_names(table.rows, [at]))]
    above = {"heading_row": table.header.number} if table.header else {}
    for option in side_by_side(table, whole):
        yield {**above, **option}
    for column in whole or columns[: len(columns) == 1]:
        if len(_names(table.rows, [column])) <= len(table.rows) or not _are_related(
            table, [column]
        ):
            yield {**above, "name_column": ((column,),)}
    for left, right in pairwise(columns):
        is_after_comma = any(right in continuations(row) for row in table.rows)
        are_halves = not {left, right} <= set(whole) or (is_after_comma and len(columns) == 2)
        if are_halves and any(cells.are_varied(table.sample(at)) for at in (left, right)):
            # Over half names, a row of unknown headings looks like one more student.
            tops = [above] if above or whole else [{}, {"heading_row": table.rows[0].number}]
            yield from ({**top, **option} for top in tops for option in joined(left, right))


def joined(one: int, other: int) -> list[Option]:
    return [{"name_column": (names,)} for names in ((one, other), (other, one))]


def side_by_side(table: Table, columns: Sequence[int]) -> Iterator[Option]:
    """The option that reads other students from each column, if nothing speaks against it."""
    others = [column for column in table.values if column not in columns]
    labels = [
        at for at in others if at < min(columns, default=0) and cells.mostly_names(table.sample(at))
    ]
    is_about_one_student = any(column > min(columns, default=0) for column in others)
    are_whole = cells.mostly_whole_names(_names(table.rows, columns))
    if not columns or is_about_one_student or not are_whole or _are_related(table, columns):
        return
    lists = {"name_column": each_a_list(columns)}
    in_a_row = max(len(_names([row], columns)) for row in table.rows)
    lengths = {len(table.values[column]) for column in columns}
    if in_a_row >= _SMALLEST_TEAM and not table.header:
        yield {**lists, "team_column": tuple(labels[:1]) or Source.ROWS.value}
    # Two columns of one length with nothing above them are too like students and their parents.
    if len(columns) > 1 and not labels[: not table.header] and (table.header or len(lengths) > 1):
        yield lists


def _are_related(table: Table, columns: Sequence[int]) -> bool:
    """Whether the names of a row often share a word, or also stand in other rows."""
    rows = [_names([row], columns) for row in table.rows[: cells.SAMPLE_SIZE]]
    words = [[word for name in names for word in _parts(name)] for names in rows]
    share = sum(len(set(each)) < len(each) for each in words) / len(rows)
    everyone = [name for names in rows for name in names]
    return share >= _RELATED or len(set(everyone)) < (1 - _RELATED) * len(everyone)


def _parts(name: str) -> set[str]:
    return {name[0]} if cells.HAN_KANA_HANGUL.fullmatch(name) else set(words_of(name))


def _names(rows: Sequence[Row], columns: Sequence[int]) -> list[str]:
    typed = [
        row.typed[at] for row in rows[: cells.SAMPLE_SIZE] for at in columns if at in row.typed
    ]
    return [name for text in typed for name in names_in(text) if name]
