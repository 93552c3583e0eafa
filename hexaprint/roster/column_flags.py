"""Finds the columns that a flag names, and refuses one that names none."""

import re

from hexaprint.base.errors import did_you_mean
from hexaprint.base.remark import Asks, Remark, remark
from hexaprint.roster.doubt import UnclearError
from hexaprint.roster.layout import Columns, Lists
from hexaprint.roster.notes import quoted
from hexaprint.roster.sheets.rows import RosterError, Row, tidy
from hexaprint.roster.table import Table
from hexaprint.roster.words.vocabulary import squashed

_NUMBER = re.compile(r"0*[0-9]{1,5}")
_LETTERS = re.compile(r"[A-Za-z]{1,2}")
_SEPARATORS = re.compile("[+,]")


def lists_named(table: Table, typed: str) -> Lists:
    """The lists of names that `--name-column` asks for, as in `Name`, `2+1` or `B,C,D`."""
    is_one_heading = table.header and _columns_headed(table.header, typed)
    parts = [typed] if is_one_heading else typed.split(",")
    return tuple(dict.fromkeys(find_columns(table, tidy(part), "name_column") for part in parts))


def find_columns(table: Table, typed: str, asks: Asks) -> Columns:
    """The column with this heading, number or letter, or several that `+` joins."""
    headed = _columns_headed(table.header, typed) if table.header else []
    if len(headed) > 1:
        sentence = "more than one column is headed {title}."
        raise refusal(table, remark("columns.twice", sentence, title=quoted(typed)), asks)
    if headed:
        return tuple(headed)
    if "+" in typed:
        parts = [find_columns(table, tidy(part), asks) for part in typed.split("+")]
        return tuple(column for part in parts for column in part)
    column = _position(typed)
    if column is None or column not in table.values:
        raise no_such_column(table, typed, asks)
    return (column,)


def chosen_columns(table: Table, chosen: str | Columns, asks: Asks) -> Columns:
    """The columns that a flag names, or that were marked in the maker."""
    if isinstance(chosen, str):
        return () if chosen.casefold() == "none" else find_columns(table, chosen, asks)
    for column in chosen:
        if column not in table.values:
            raise no_such_column(table, str(column + 1), asks)
    return chosen


def no_such_column(table: Table, typed: str, asks: Asks) -> RosterError:
    hint = did_you_mean(typed, [text.lower() for text in table.titles.values()])
    for text in table.titles.values():
        hint = hint.replace(f"'{text.lower()}'", f"'{text}'")
    missing = remark("columns.missing", "there is no column {title}.", title=quoted(typed))
    purpose = {"for_names": asks == "name_column", "for_languages": asks == "language_column"}
    return refusal(table, missing.between("", hint, "", **purpose), asks)


def has_heading(row: Row, typed: object) -> bool:
    """Whether the row has the heading that a flag names. A number or a letter is in no row."""
    if not isinstance(typed, str):
        return False
    parts = [part.strip() for part in _SEPARATORS.split(typed)]
    headings = [part for part in parts if _position(part) is None]
    return bool(headings and (_columns_headed(row, typed) or _columns_headed(row, headings[0])))


def refusal(table: Table, reason: Remark, asks: Asks = "name_column") -> RosterError:
    """The reason, with the flag that chooses a column, and the first rows to choose from."""
    advice = f" Give --{asks.replace('_', '-')} a heading or a number, or 1+2 to join two."
    return UnclearError(reason.between("", advice, asks), table.top, [])


def _columns_headed(header: Row, typed: str) -> list[int]:
    """Letter case never matters, and accents and punctuation only if they tell columns apart."""
    cells = header.cells.items()
    exact = [column for column, text in cells if text.casefold() == typed.casefold()]
    is_positions = all(_position(part) is not None for part in _SEPARATORS.split(typed))
    is_several_positions = is_positions and _SEPARATORS.search(typed)  # 1+2 is not the heading 12
    if exact or is_several_positions or not squashed(typed):
        return exact
    return [column for column, text in cells if squashed(text) == squashed(typed)]


def _position(typed: str) -> int | None:
    """The column with this number or letter, if it is one."""
    if _NUMBER.fullmatch(typed):
        return int(typed[-5:]) - 1
    if not _LETTERS.fullmatch(typed):
        return None
    number = 0
    for letter in typed.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1
