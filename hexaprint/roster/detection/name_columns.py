"""Finds the columns of students' names, where a known heading or a single plain list shows them."""

from collections.abc import Sequence
from itertools import product

from hexaprint.base.remark import remark
from hexaprint.roster.detection.heading_row import are_labels
from hexaprint.roster.detection.options import joined, options_among, side_by_side
from hexaprint.roster.doubt import UnclearError
from hexaprint.roster.layout import Columns, Lists, each_a_list
from hexaprint.roster.name_headings import name_parts
from hexaprint.roster.notes import quoted
from hexaprint.roster.reading.further_tables import SEVERAL_NAMES
from hexaprint.roster.sheets.rows import RosterError, continuations
from hexaprint.roster.table import Table
from hexaprint.roster.words import cells
from hexaprint.roster.words.headings import (
    CLASS_ROLES,
    TEAM_ROLES,
    Role,
    heading_of,
    names_students,
)
from hexaprint.roster.words.names import name_alone, names_in
from hexaprint.roster.words.vocabulary import mentions

NO_NAMES = remark("columns.unclear", "no column is clearly the students' names.", "name_column")
_ADVICE = (
    " Give --name-column its number, or head it 'Name'."
    " Head lists that stand side by side 'Class 1' and 'Class 2', or 'Team 1' and 'Team 2'."
)
_SHORTEST_LIST = 3


def find_lists(table: Table, *, is_header_sure: bool) -> Lists:
    """The columns of each list of students. If they are in doubt, the table is refused."""
    if parts := name_parts(table):
        return _under_known_headings(table, parts)
    for column, title in table.titles.items():
        if names_students(title) and column not in table.values:
            sentence = "the column {title} is empty. Fill it in, or give --name-column another."
            raise RosterError(remark("columns.empty", sentence, "name_column", title=quoted(title)))
    columns = _open_columns(table)
    if are_labels([table.titles.get(column, "") for column in columns]):
        return each_a_list(columns)
    if not table.header or is_header_sure:
        if len(table.values) == 1 and not _has_lists_of_nobodys(table, *table.values):
            return each_a_list(table.values)
        if len(columns) == 1 and not _has_lists_of_nobodys(table, *columns):
            return each_a_list(columns)
        if _is_one_line(table, columns) or (columns and not table.header and has_team_a_row(table)):
            return each_a_list(columns)
    raise UnclearError(NO_NAMES.between("", _ADVICE), table.top, options_among(table, columns))


def _under_known_headings(table: Table, parts: Sequence[Sequence[int]]) -> Lists:
    if any(len(part) > 1 for part in parts):
        if _repeats_its_headings(table, parts):
            return tuple(zip(*parts, strict=True))
        singly = ({"name_column": (names,)} for names in product(*parts))
        options = [*(next(singly) for _ in max(parts, key=len)), *side_by_side(table, parts[0])]
        raise UnclearError(SEVERAL_NAMES.between("", _ADVICE), table.top, options)
    names = tuple(part[0] for part in parts)
    if len(names) > 1:
        return (names,)
    (name,) = names
    others = [at for at in _open_columns(table) if not _is_split_at_comma(table, at)]
    unheaded = [column for column in others if column > name and column not in table.titles]
    if unheaded and mentions("plural", table.titles[name]) and has_team_a_row(table):
        return each_a_list([name, *unheaded])  # "Members" was merged across them
    if halves := _other_halves(table, name, others):
        sentence = "{source} has half a name, and {rival} may have the rest."
        titles = {"source": table.title(name), "rival": table.title(halves[0])}
        alone = [] if table.headings[name].role is Role.FAMILY else [{"name_column": (names,)}]
        options = [*(each for half in halves for each in joined(name, half)), *alone]
        raise UnclearError(
            remark("columns.half", sentence, "name_column", **titles), table.top, options
        )
    if lists := [at for at in unheaded if _is_full(table, at) and _has_whole_names(table, at)]:
        options = [{"name_column": (names,)}, *side_by_side(table, [name, *lists])]
        raise UnclearError(SEVERAL_NAMES.between("", _ADVICE), table.top, options)
    return (names,)


def _repeats_its_headings(table: Table, parts: Sequence[Sequence[int]]) -> bool:
    """Whether the headings are the same set again for each list: "No., Name, No., Name"."""
    count = len(parts[0])
    titles = [title.casefold() for title in table.titles.values()]
    one_set = titles[: len(titles) // count]
    is_set_apart = len(one_set) > 1 or parts[0][-1] - parts[0][0] >= count
    return is_set_apart and titles == one_set * count and all(len(at) == count for at in parts)


def _other_halves(table: Table, name: int, others: Sequence[int]) -> list[int]:
    """The columns with unknown headings that could hold what a column of names lacks."""
    role = table.headings[name].role
    if role is Role.FULL or (role is Role.NAME and _has_whole_names(table, name)):
        return []
    return [
        column
        for column in others
        if (role is not Role.NAME or abs(column - name) == 1)
        and _is_full(table, column)
        and cells.are_varied(table.sample(column))
        and cells.most(map(cells.looks_like_a_name, table.sample(column)))
    ]


def _is_full(table: Table, column: int) -> bool:
    return len(table.values[column]) * 2 > len(table.rows)


def _has_whole_names(table: Table, column: int) -> bool:
    return cells.mostly_whole_names([names_in(value)[0] for value in table.sample(column)])


def _is_split_at_comma(table: Table, column: int) -> bool:
    return column not in table.titles and any(column in continuations(row) for row in table.rows)


def _open_columns(table: Table) -> list[int]:
    """The columns with any cell that could be a name, unless their headings say otherwise."""
    columns = set()
    for row in table.rows:
        name = ""
        for column, text in row.cells.items():
            if column in columns and name:
                continue
            text = cells.without_marker(name_alone(text))
            is_word = cells.could_be_name(text) and len(text) > 1 and not cells.is_label(text)
            is_about_name = name and (cells.is_remark(text, name) or heading_of(text))
            if is_word and not is_about_name and not cells.is_total(text):
                columns.add(column)
                name = name or text
    return [column for column in sorted(columns) if table.has_open_heading(column)]


def _is_one_line(table: Table, columns: Sequence[int]) -> bool:
    """Whether the list runs across one row, as "Ada, Bo, Cy" does."""
    are_whole = all(_has_whole_names(table, column) for column in columns)
    return len(table.rows) == 1 and len(columns) >= (2 if are_whole else _SHORTEST_LIST)


def _has_lists_of_nobodys(table: Table, column: int) -> bool:
    """Whether row after row has several names, with nothing to say that they are teams."""
    has_several = cells.most(len(names_in(row.typed.get(column, ""))) > 1 for row in table.rows)
    return len(table.rows) > 1 and has_several and not has_team_a_row(table)


def has_team_a_row(table: Table) -> bool:
    """Whether a column names another team in each row."""
    columns = table.headed(*TEAM_ROLES) if table.header else [min(table.values)]
    if not columns:
        return False
    if not table.header and not all(map(cells.might_be_team_line, table.values[columns[0]])):
        return False
    # Each class may have a Team 1 of its own.
    class_and_team = [*table.headed(*CLASS_ROLES), columns[0]]
    teams = [row.joined(class_and_team) for row in table.rows if columns[0] in row.cells]
    is_enough = table.header is not None or len(teams) > 1
    return is_enough and len(set(teams)) == len(teams) and len(table.values) > 1


def has_several_names_a_cell(table: Table, names: Columns) -> bool:
    """Whether cells such as "Ada, Bo" are lists of students, and not "Family, Given"."""
    rows = table.rows[: cells.SAMPLE_SIZE]
    lists = [
        names_in(row.typed[names[0]], expects_several=True) for row in rows if names[0] in row.typed
    ]
    has_whole_names = cells.mostly_whole_names([name for each in lists for name in each])
    if table.header and not (has_whole_names or mentions("plural", table.titles.get(names[0], ""))):
        return False
    is_team_a_row = has_team_a_row(table) and cells.most(len(each) > 1 for each in lists)
    return is_team_a_row or cells.most(len(each) >= _SHORTEST_LIST for each in lists)
