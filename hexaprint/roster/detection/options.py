"""The sensible ways to read columns that are in doubt.

None makes students of half names, or of the relatives and partners who stand beside students.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from hexaprint.roster.doubt import Option
from hexaprint.roster.layout import Columns, Source, each_a_list
from hexaprint.roster.sheets.rows import Row
from hexaprint.roster.table import Table
from hexaprint.roster.words import cells
from hexaprint.roster.words.names import names_in
from hexaprint.roster.words.vocabulary import words_of

_RELATED = 0.2  # the share of rows whose names have a word in common, if they are a family's
_SMALLEST_TEAM = 3
_MOST_TEAMS = 15  # in a class


def options_among(table: Table, columns: Sequence[int]) -> Iterator[Option]:
    """The options for a table that has no known heading, and names in these columns."""
    whole = [column for column in columns if table.has_whole_names(column)]
    above = {"heading_row": table.header.number} if table.header else {}
    together = list(side_by_side(table, whole))
    pairs = [] if together else [pair for pair in pairwise(columns) if _are_halves(table, *pair)]
    alone = whole or (columns if len(columns) == 1 else [])
    # Of many lists, a few are enough to show what the flag does.
    for column in () if together and len(whole) == 1 else dict.fromkeys([*alone[:3], *alone[-1:]]):
        has_given_name_next = (column, column + 1) in pairs and column + 1 not in whole
        is_surname = has_given_name_next and table.follows_comma(column + 1)
        if not is_surname and not _are_related(table, [column]):
            yield {**above, **reading((column,))}
    yield from ({**above, **option} for option in together)
    # Over half names, a row of unknown headings looks like one more student.
    for top in [above] if above or whole else [{}, {"heading_row": table.rows[0].number}]:
        yield from ({**top, **option} for pair in pairs for option in joined(*pair))


def reading(names: Columns) -> Option:
    return {"name_column": (names,)}


def joined(one: int, other: int) -> list[Option]:
    return [reading((one, other)), reading((other, one))]


def side_by_side(table: Table, columns: Sequence[int]) -> Iterator[Option]:
    """The option that reads other students from each column, if nothing speaks against it."""
    others = [column for column in table.values if column not in columns]
    is_about_one_student = not columns or any(column > columns[0] for column in others)
    if is_about_one_student or not all(map(table.has_whole_names, columns)):
        return
    in_a_row = [len(_names([row], columns)) for row in table.rows]
    are_named_apart = len({table.titles.get(column) for column in columns} - {None}) > 1
    # Two names in every row, and nothing to tell them by, are too like a student's and a parent's.
    is_pairs = set(in_a_row) == {2} and not are_named_apart
    if max(in_a_row) < 2 or is_pairs or _are_related(table, columns):
        return
    option: Option = {"name_column": each_a_list(columns)}
    if not table.header and max(in_a_row) >= _SMALLEST_TEAM and len(in_a_row) <= _MOST_TEAMS:
        labels = tuple(column for column in others if cells.mostly_names(table.sample(column)))
        option = {**option, "team_column": labels[:1] or Source.ROWS.value}
    yield option


def _are_halves(table: Table, *columns: int) -> bool:
    """Whether two columns could make one name, as even "Pluma Río, Ana María" does."""
    halves = [column for column in columns if not table.has_whole_names(column)]
    could_be = any(cells.are_varied(table.sample(column)) for column in halves)
    is_filled = all(map(table.is_full, columns))
    return is_filled and (could_be or (not halves and table.follows_comma(columns[1])))


def _are_related(table: Table, columns: Sequence[int]) -> bool:
    """Whether the names of a row often share a word, or several columns repeat each other's."""
    rows = [_names([row], columns) for row in table.rows[: cells.SAMPLE_SIZE]]
    words = [[word for name in names for word in _parts(name)] for names in rows]
    share = sum(len(set(each)) < len(each) for each in words) / len(rows)
    everyone = [name for names in rows for name in names]
    are_repeated = len(set(everyone)) < (1 - _RELATED) * len(everyone)
    return share >= _RELATED or (len(columns) > 1 and are_repeated)


def _parts(name: str) -> set[str]:
    return {name[0]} if cells.HAN_KANA_HANGUL.fullmatch(name) else set(words_of(name))


def _names(rows: Sequence[Row], columns: Sequence[int]) -> list[str]:
    typed = [row.typed[column] for row in rows for column in columns if column in row.typed]
    return [name for text in typed for name in names_in(text) if name]
