"""Finds the columns of students' names, where a known heading or a single plain list shows them."""

from collections.abc import Iterable, Sequence

from hexaprint.base.remark import Remark, remark
from hexaprint.roster.detection.heading_row import are_labels
from hexaprint.roster.detection.options import joined, options_among, reading, side_by_side
from hexaprint.roster.doubt import Option, UnclearError
from hexaprint.roster.layout import Columns, Lists, each_a_list
from hexaprint.roster.name_headings import Part, name_spellings
from hexaprint.roster.notes import quoted
from hexaprint.roster.reading.further_tables import SEVERAL_NAMES
from hexaprint.roster.sheets.rows import RosterError, Row
from hexaprint.roster.table import Table
from hexaprint.roster.words import cells
from hexaprint.roster.words.headings import (
    Role,
    heading_of,
    is_about_others,
    names_students,
)
from hexaprint.roster.words.names import bare_name, names_in
from hexaprint.roster.words.vocabulary import mentions, squashed, words_of

NO_NAMES = remark("columns.unclear", "no column is clearly the students' names.")
_ADVICE = (
    " Give --name-column its number, or head it 'Name'."
    " If each column is a class or a team, head it so: 'Class 1', 'Team 2'."
)
_SHORTEST_LIST = 3


def find_lists(table: Table, above: Row | None, *, is_header_sure: bool) -> Lists:
    """The columns of each list of students, or a doubt. `above` is the title over the headings."""
    if spellings := name_spellings(table):
        parts, *rivals = spellings
        if any(len(part) > 1 for part in parts):
            return _lists_side_by_side(table, parts, above)
        names = tuple(part[0] for part in parts)
        _check_rivals(table, names, [tuple(part[0] for part in each) for each in rivals])
        return (names,) if len(names) > 1 else _with_neighbors(table, *names)
    for column, title in table.titles.items():
        if names_students(title) and column not in table.values:
            sentence = "the column {title} is empty. Fill it in, or give --name-column another."
            raise RosterError(remark("columns.empty", sentence, "name_column", title=quoted(title)))
    columns = _open_columns(table)
    if are_labels([table.titles.get(column, "") for column in columns]):
        return each_a_list(columns)
    if not table.header or is_header_sure:
        columns = columns or list(table.values)[: len(table.values) == 1]
        if _is_plain_list(table, columns):
            return each_a_list(columns)
    raise _doubt(NO_NAMES, table, options_among(table, columns))


def _doubt(fault: Remark, table: Table, options: Iterable[Option]) -> UnclearError:
    return UnclearError(fault.between("", _ADVICE, "name_column"), table.top, options)


def _is_plain_list(table: Table, columns: Sequence[int]) -> bool:
    """Whether there is a name a line, or one line of names, or a known team before each line."""
    if not columns or (not table.header and table.has_team_a_row):
        return bool(columns)
    if len(table.rows) == 1:
        are_whole = all(map(table.has_whole_names, columns))
        return are_whole or len(columns) == 1 or len(columns) >= _SHORTEST_LIST
    cells_of_names = (names_in(row.typed.get(columns[0], "")) for row in table.rows)
    return len(columns) == 1 and all(len(names) == 1 for names in cells_of_names)


def _lists_side_by_side(table: Table, parts: Sequence[Part], above: Row | None) -> Lists:
    """The lists under one set of headings that comes again: "No., Name, No., Name"."""
    count = len(parts[0])
    titles = [title.casefold() for title in table.titles.values()]
    one_set = titles[: len(titles) // count]
    is_repeated = titles == one_set * count and all(len(part) == count for part in parts)
    is_set_apart = len(one_set) > 1 or parts[0][-1] - parts[0][0] >= count
    captions = above.cells.values() if above else ()
    has_adults = any(is_about_others(text) and not cells.is_label(text) for text in captions)
    if is_repeated and is_set_apart and not has_adults:
        return tuple(zip(*parts, strict=True))
    turns = range(max(map(len, parts)))
    options = [reading(tuple(part[turn % len(part)] for part in parts)) for turn in turns]
    together = side_by_side(table, parts[0]) if len(parts) == 1 and not has_adults else ()
    raise _doubt(SEVERAL_NAMES, table, [*options, *together])


def _check_rivals(table: Table, names: Columns, rivals: Sequence[Columns]) -> None:
    """Refuses a table in which other headings of whole names have other people under them."""
    for rival in rivals:
        rows = table.rows[: cells.SAMPLE_SIZE]
        pairs = [(bare_name(row.joined(names)), bare_name(row.joined(rival))) for row in rows]
        if cells.most(_are_two_people(*pair) for pair in pairs if all(pair)):
            raise _doubt(SEVERAL_NAMES, table, [reading(names), reading(rival)])


def _are_two_people(*names: str) -> bool:
    shorter, longer = sorted(names, key=len)
    is_the_same = all(word in squashed(longer) for word in words_of(shorter))
    return all(map(cells.is_whole_name, names)) and not is_the_same


def _with_neighbors(table: Table, name: int) -> Lists:
    """One known column of names, unless the unknown ones beside it have a claim too."""
    others = _open_columns(table)
    unheaded = [column for column in others if column > name and column not in table.titles]
    typed_apart = [column for column in unheaded if not table.follows_comma(column)]
    if typed_apart and mentions("plural", table.titles[name]) and table.has_team_a_row:
        return each_a_list([name, *unheaded])  # "Members" was merged across them
    role = table.headings[name].role
    if role is not Role.FULL and not (role is Role.NAME and table.has_whole_names(name)):
        near = [column for column in others if role is not Role.NAME or abs(column - name) == 1]
        if halves := [column for column in near if _may_be_half_a_name(table, column)]:
            sentence = "{source} has half a name, and {rival} may have the rest."
            titles = {"source": table.title(name), "rival": table.title(halves[0])}
            options = [option for half in halves for option in joined(name, half)]
            options += [reading((name,))] if role is not Role.FAMILY else []
            raise _doubt(remark("columns.half", sentence, "name_column", **titles), table, options)
    lists = [column for column in unheaded if _has_a_second_name(table, name, column)]
    if lists and (typed_apart or len(unheaded) == 1):
        raise _doubt(SEVERAL_NAMES, table, options_among(table, [name, *lists]))
    return ((name,),)


def _may_be_half_a_name(table: Table, column: int) -> bool:
    sample = table.sample(column)
    is_like_names = cells.are_varied(sample) and cells.most(map(cells.looks_like_a_name, sample))
    return is_like_names and table.is_full(column) and not table.follows_comma(column)


def _has_a_second_name(table: Table, name: int, column: int) -> bool:
    """After a comma, all must be whole: some "Pluma Río, Ana María" would have one given name."""
    if table.follows_comma(column):
        are_whole = all(map(cells.is_whole_name, table.sample(name) + table.sample(column)))
        return are_whole and table.is_full(column) and not table.has_team_a_row
    return table.is_full(column) and table.has_whole_names(column)


def _open_columns(table: Table) -> list[int]:
    """The columns with any cell that could be a name, unless their headings say otherwise."""
    closed = {column for column in table.values if not table.has_open_heading(column)}
    columns = set()
    for row in table.rows:
        name = ""
        for column, cell in row.cells.items():
            if column in closed or cell.isdecimal() or (name and column in columns):
                continue
            text = bare_name(cell)
            is_word = len(text) > 1 and cells.could_be_name(text) and not cells.is_label(text)
            is_about_name = name and (cells.is_remark(text, name) or heading_of(text))
            if is_word and not is_about_name and not cells.is_total(text):
                columns.add(column)
                name = name or text
    return sorted(columns)


def has_several_names_a_cell(table: Table, lists: Lists) -> bool:
    """Whether cells such as "Ada, Bo" are lists of students, and not "Family, Given"."""
    (column, *halves), *other_lists = lists
    typed = [row.typed[column] for row in table.rows[: cells.SAMPLE_SIZE] if column in row.typed]
    names = (
        [] if halves or other_lists else [names_in(text, expects_several=True) for text in typed]
    )
    are_whole = cells.mostly_whole_names([name for each in names for name in each])
    is_believed = are_whole or not table.header or mentions("plural", table.titles.get(column, ""))
    fewest = 2 if names and table.has_team_a_row else _SHORTEST_LIST
    return is_believed and cells.most(len(each) >= fewest for each in names)
