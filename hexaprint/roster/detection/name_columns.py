"""Finds the columns of students' names, where a known heading or a single plain list shows them."""

from collections.abc import Sequence

from hexaprint.base.remark import remark
from hexaprint.roster.detection.heading_row import are_labels
from hexaprint.roster.detection.options import options_among
from hexaprint.roster.doubt import UnclearError
from hexaprint.roster.layout import Columns, Lists, each_a_list
from hexaprint.roster.name_headings import Part, name_spellings
from hexaprint.roster.notes import Notes, quoted
from hexaprint.roster.reading.further_tables import SEVERAL_NAMES, rows_of_students
from hexaprint.roster.sheets.rows import RosterError, Row
from hexaprint.roster.table import Table
from hexaprint.roster.words import cells
from hexaprint.roster.words.headings import Role, heading_of, is_about_others, names_students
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
    parts, *other_spellings = name_spellings(table) or [[]]
    turns = range(max(map(len, parts), default=0))
    claims = tuple(tuple(part[turn % len(part)] for part in parts) for turn in turns)
    if len(claims) == 1:
        (names,) = claims
        unknown = _open_columns(table) if len(names) == 1 else []
        if _are_more_members(table, names[0], unknown):
            return each_a_list([*names, *unknown])
        spelled = [tuple(part[0] for part in each) for each in other_spellings]
        claims += tuple(each for each in spelled if _are_other_people(table, names, each))
        claims += each_a_list(_rivals(table, names[0]) if unknown else ())
    if len(claims) == 1 or (claims and _are_side_by_side(table, parts, above)):
        return claims
    if not claims:
        for column, title in table.titles.items():
            if names_students(title) and column not in table.values:
                sentence = "the column {title} is empty. Fill it in, or give --name-column another."
                raise RosterError(
                    remark("columns.empty", sentence, "name_column", title=quoted(title))
                )
        columns = _open_columns(table) or list(table.values)[: len(table.values) == 1]
        is_plain = (is_header_sure or not table.header) and _is_plain_list(table, columns)
        claims = each_a_list(columns)
        if is_plain or are_labels([table.titles.get(column, "") for column in columns]):
            return claims
    fault = (SEVERAL_NAMES if parts else NO_NAMES).between("", _ADVICE, "name_column")
    raise UnclearError(fault, table.top, options_among(table, claims))


def _is_plain_list(table: Table, columns: Sequence[int]) -> bool:
    """Whether there is a name a line, or one line of names, or a known team before each line."""
    if not columns or (not table.header and table.has_team_a_row):
        return bool(columns)
    if len(table.rows) == 1:
        are_whole = all(map(table.has_whole_names, columns))
        return are_whole or len(columns) == 1 or len(columns) >= _SHORTEST_LIST
    cells_of_names = (names_in(row.typed.get(columns[0], "")) for row in table.rows)
    return len(columns) == 1 and all(len(names) == 1 for names in cells_of_names)


def _are_side_by_side(table: Table, parts: Sequence[Part], above: Row | None) -> bool:
    """Whether one set of headings comes again for each list: "No., Name, No., Name"."""
    count = len(parts[0])
    titles = [title.casefold() for title in table.titles.values()]
    one_set = titles[: len(titles) // count]
    is_set_apart = len(one_set) > 1 or parts[0][-1] - parts[0][0] >= count
    captions = above.cells.values() if above else ()
    has_adults = any(is_about_others(text) and not cells.is_label(text) for text in captions)
    return count > 1 and titles == one_set * count and is_set_apart and not has_adults


def _are_more_members(table: Table, name: int, columns: Sequence[int]) -> bool:
    """Whether a heading such as "Members" was merged across these columns, beside a team's name."""
    are_unheaded = all(at not in table.titles and not table.follows_comma(at) for at in columns)
    is_plural = mentions("plural", table.titles[name])
    return bool(columns) and are_unheaded and is_plural and table.has_team_a_row


def _are_other_people(table: Table, *spellings: Columns) -> bool:
    """Whether two ways to read a whole name, by known headings, mostly disagree."""
    rows = table.rows[: cells.SAMPLE_SIZE]
    pairs = [sorted((bare_name(row.joined(each)) for each in spellings), key=len) for row in rows]
    return cells.most(
        all(map(cells.is_whole_name, (short, long)))
        and not all(word in squashed(long) for word in words_of(short))
        for short, long in pairs
    )


def _rivals(table: Table, name: int) -> list[int]:
    """The unknown columns that have a claim, once commas are mended and other tables left out."""
    header, *rows = table.top[: cells.SAMPLE_SIZE]
    own = Table(header, list(rows_of_students(header, rows, (name,), None, Notes())))
    columns = _open_columns(own) if name in own.values else []
    return [column for column in columns if _has_a_claim(own, name, column)]


def _has_a_claim(table: Table, name: int, column: int) -> bool:
    """Whether an unknown column may hold the rest of each name or, with no heading, other names."""
    role, sample = table.headings[name].role, table.sample(column)
    if not table.is_full(column):
        return False
    if table.follows_comma(column):  # some "Pluma Río, Ana María" would have one given name
        is_pair = column == name + 1 and column + 1 not in table.values and not table.has_team_a_row
        return is_pair and all(map(cells.is_whole_name, table.sample(name) + sample))
    if role is Role.FULL or (role is Role.NAME and table.has_whole_names(name)):
        return column not in table.titles and table.has_whole_names(column)
    is_near = role is not Role.NAME or abs(column - name) == 1
    words = list(filter(cells.looks_like_a_name, sample))
    return is_near and len(words) * 2 > len(sample) and cells.are_varied(words)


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
    names = [names_in(text, expects_several=True) for text in typed if not (halves or other_lists)]
    are_whole = cells.mostly_whole_names([name for each in names for name in each])
    is_believed = are_whole or not table.header or mentions("plural", table.titles.get(column, ""))
    fewest = 2 if names and table.has_team_a_row else _SHORTEST_LIST
    return is_believed and cells.most(len(each) >= fewest for each in names)
