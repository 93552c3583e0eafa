"""The sensible ways to read columns that are in doubt.

None makes students of half names, or of the relatives and partners who stand beside students.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from hexaprint.roster.doubt import Option
from hexaprint.roster.layout import Columns, Lists, Source
from hexaprint.roster.table import Table
from hexaprint.roster.words import cells
from hexaprint.roster.words.headings import NAME_ROLES, Role
from hexaprint.roster.words.names import names_in
from hexaprint.roster.words.vocabulary import words_of

_RELATED = 0.2  # the share of rows whose names have a word in common, if they are a family's
_MOST_TEAMS = 15  # in a class
_MOST_ALONE = 4


def options_among(table: Table, claims: Lists) -> Iterator[Option]:
    """The ways to read these columns: each alone, then all side by side, then halves joined."""
    whole = tuple(names for names in claims if len(names) > 1 or table.has_whole_names(*names))
    together = _side_by_side(table, whole)
    columns = sorted(names[0] for names in claims if len(names) == 1)
    pairs = [] if together else [pair for pair in pairwise(columns) if _are_halves(table, *pair)]
    alone = [names for names in claims if _can_stand_alone(table, names, whole, pairs)]
    # Over half names, a row of unknown headings looks like one more student.
    tops: list[Option] = [{"heading_row": table.top[0].number}]
    if not table.header:
        tops = [{}] if whole or alone else [{}, *tops]
    elif table.headed(*NAME_ROLES):
        tops = [{}]
    for top in tops:
        if not together or len(whole) > 1:
            yield from ({**top, "name_column": (names,)} for names in alone[:_MOST_ALONE])
        yield from ({**top, **option} for option in together)
        yield from ({**top, "name_column": (names,)} for p in pairs for names in (p, p[::-1]))


def _can_stand_alone(table: Table, names: Columns, whole: Lists, pairs: Sequence[Columns]) -> bool:
    after = names[-1] + 1
    if names not in whole:  # given names will do, if a heading says that they are not surnames
        return names[0] in table.headed(Role.NAME, Role.GIVEN) or not (whole or pairs)
    are_surnames = (*names, after) in pairs and (after,) not in whole and table.follows_comma(after)
    return not are_surnames and not _are_related(table, (names,))


def _are_halves(table: Table, *columns: int) -> bool:
    """Whether two columns could make one name, as even "Pluma Río, Ana María" does."""
    halves = [column for column in columns if not table.has_whole_names(column)]
    could_be = any(cells.are_varied(table.sample(column)) for column in halves)
    is_filled = all(map(table.is_full, columns))
    return is_filled and (could_be or (not halves and table.follows_comma(columns[1])))


def _side_by_side(table: Table, lists: Lists) -> list[Option]:
    """The option that reads other students from each list, if nothing speaks against it."""
    others = tuple(column for column in table.values if (column,) not in lists)
    if not lists or any(column >= lists[0][0] for column in others) or _are_related(table, lists):
        return []
    in_a_row = set(map(len, _names(table, lists)))
    labels_above = {title for column, title in table.titles.items() if column not in table.headings}
    # Two names in every row, and nothing to tell them by, are too like a student's and a parent's.
    if in_a_row <= {0, 1} or (in_a_row == {2} and len(labels_above) < 2):
        return []
    if table.header or max(in_a_row) == 2 or len(table.rows) > _MOST_TEAMS:
        return [{"name_column": lists}]
    labels = tuple(column for column in others if cells.mostly_names(table.sample(column)))
    return [{"name_column": lists, "team_column": labels[:1] or Source.ROWS.value}]


def _are_related(table: Table, lists: Lists) -> bool:
    """Whether the names of a row often share a word, or several lists repeat each other's."""
    rows = _names(table, lists)
    words = [[word for name in names for word in _parts(name)] for names in rows]
    everyone = [name for names in rows for name in names]
    are_repeated = len(lists) > 1 and len(set(everyone)) < (1 - _RELATED) * len(everyone)
    return are_repeated or sum(len(set(each)) < len(each) for each in words) >= _RELATED * len(rows)


def _parts(name: str) -> set[str]:
    return {name[0]} if cells.HAN_KANA_HANGUL.fullmatch(name) else set(words_of(name))


def _names(table: Table, lists: Lists) -> list[list[str]]:
    rows = table.rows[: cells.SAMPLE_SIZE]
    return [[name for each in lists for name in names_in(row.joined(each)) if name] for row in rows]
