"""A roster file as rows of text, whatever its format, and the limits on its size."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from hexaprint.base.errors import HexaprintError
from hexaprint.base.remark import Remark, remark

LONGEST_NAME = 200
# No name is this long even with its accents decomposed, so the rest of a cell can be cut.
LONGEST_CELL = 4 * LONGEST_NAME + 2
MOST_COLUMNS = 1_000
# Stands in for a formula that no spreadsheet program has worked out yet.
UNCALCULATED = "#UNCALCULATED!"
NO_STUDENTS = remark("roster.no_pupils", "lists no students. Put one name in each row.")

# Terminal color codes and control characters. Joiners stay: they spell Persian names and emoji.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b\u2060\ufeff\ud800-\udfff]"
)
# No language stacks accents like this, and normalizing them takes quadratic time.
_ACCENT_PILE = re.compile("[\u0300-\u036f]{31}")


class RosterError(HexaprintError):
    """A fault in a roster, worded to follow the name of the file."""

    def __init__(self, fault: Remark) -> None:
        super().__init__(fault)
        self.fault = fault


class Limit(NamedTuple):
    most: int
    excess: str

    def error(self, place: str = "", *, key: str = "roster.too_big") -> RosterError:
        sentence = (
            "{place}{excess}, which is over the limit. A kit holds at most {most:,} students: "
            "copy fewer classes' names into a new file."
        )
        excess = self.excess.format(self.most)
        return RosterError(remark(key, sentence, place=place, excess=excess, most=STUDENTS.most))


STUDENTS = Limit(5_000, "lists more than {:,} students")
# Reading stops at these, long before a sheet could cost seconds.
ROWS = Limit(2 * STUDENTS.most, "has more than {:,} filled rows")
CELLS = Limit(300_000, "has more than {:,} filled cells")


class Tally(Counter[Limit]):
    """How much of each limit all the files have used."""

    def add(self, limit: Limit, amount: int) -> None:
        self[limit] += amount
        if amount > limit.most:
            raise limit.error()
        if self[limit] > limit.most:
            raise limit.error("with the files before it, ", key="roster.too_big_together")


class Row(NamedTuple):
    """One row of a sheet.

    Columns count from 0. Only filled cells are kept, as a sheet can be vast and nearly empty.
    """

    number: int
    cells: Mapping[int, str]  # tidied, and with those that are merged from above
    typed: Mapping[int, str]  # as they are in the file
    comma_fields: Sequence[str] = ()  # all its fields, if commas separated them
    hidden: bool = False
    section: str = ""  # the last line above it such as "Period 2"
    label: str = ""  # what stands above its list, if there are several side by side

    def joined(self, columns: Iterable[int]) -> str:
        return " ".join(self.cells[column] for column in columns if column in self.cells)

    def says_the_same_as(self, other: "Row") -> bool:
        return self.text.casefold() == other.text.casefold()

    @property
    def text(self) -> str:
        return ", ".join(self.cells.values())

    @property
    def first(self) -> str:
        return next(iter(self.cells.values()))

    @property
    def lone(self) -> str:
        """The text of a row that has only one cell."""
        return self.first if len(self.cells) == 1 else ""


class Sheet(NamedTuple):
    rows: Sequence[Row]
    name: str = ""  # a text file's has none
    is_open: bool = False  # it was showing when the workbook was saved
    guessed_encoding: str = ""
    properties: Mapping[str, str] = {}  # the workbook's custom ones

    def row(self, number: int) -> Row | None:
        return next((row for row in self.rows if row.number == number), None)

    def cell(self, row: int, column: int) -> str:
        found = self.row(row)
        return found.joined([column]) if found else ""


def follows_gap(rows: Sequence[Row], index: int) -> bool:
    """Whether there is a blank row above this one."""
    return index > 0 and rows[index].number > rows[index - 1].number + 1


def continuations(row: Row) -> list[int]:
    """The filled columns that follow a filled one, a comma and a space."""
    if not row.comma_fields:
        return []
    after_filled = [column for column in row.cells if column - 1 in row.cells]
    return [column for column in after_filled if row.typed[column][0].isspace()]


def tidy(text: str) -> str:
    visible = text if text.isprintable() else _INVISIBLE.sub("", text)
    words = " ".join(visible.split(maxsplit=LONGEST_CELL))[:LONGEST_CELL]
    if words.isascii() or _ACCENT_PILE.search(words):
        return words
    return unicodedata.normalize("NFC", words)


def row_of(number: int, typed: Mapping[int, str]) -> Row:
    if len(typed) > MOST_COLUMNS:
        raise Limit(MOST_COLUMNS, "has more than {:,} columns").error(f"row {number} ")
    return Row(number, {key: text for key, cell in typed.items() if (text := tidy(cell))}, typed)


def filled_rows(rows: Iterable[Row]) -> list[Row]:
    kept: list[Row] = []
    cells = 0
    for row in rows:
        cells += len(row.typed)
        if row.cells:
            kept.append(row)
        if len(kept) > ROWS.most or cells > CELLS.most:
            raise (CELLS if cells > CELLS.most else ROWS).error()
    return kept


def by_column(rows: Iterable[Row]) -> dict[int, list[str]]:
    columns: dict[int, list[str]] = {}
    for row in rows:
        for column, text in row.cells.items():
            columns.setdefault(column, []).append(text)
    return dict(sorted(columns.items()))
