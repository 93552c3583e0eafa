"""A roster file as rows of text, whatever its format, and the limits on its size."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Self

from hexaprint.errors import HexaprintError

MOST_PUPILS = 5_000
LONGEST_NAME = 200
# Reading stops at these, long before a table could cost seconds.
MOST_ROWS = 2 * MOST_PUPILS
MOST_COLUMNS = 1_000
MOST_CELLS = 300_000

# Stands in for a formula that no spreadsheet program has worked out yet.
UNCALCULATED = "#UNCALCULATED!"

# Terminal colour codes and control characters. Joiners stay: they spell Persian names and emoji.
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b\u2060\ufeff]")
# No name is this long even with its accents decomposed, so the rest of a cell can be cut.
LONGEST_CELL = 4 * LONGEST_NAME + 2
# No language stacks accents like this, and normalising them takes quadratic time.
_ACCENT_PILE = re.compile("[\u0300-\u036f]{31}")


class RosterError(HexaprintError):
    """A fault in a roster, worded to follow the name of the file."""


def too_big(excess: str) -> RosterError:
    return RosterError(
        f"{excess}, which is over the limit. A roster holds at most {MOST_PUPILS:,} pupils: "
        "copy one class's names into a new file."
    )


def tidy(text: str) -> str:
    visible = text if text.isprintable() else _INVISIBLE.sub("", text)
    words = " ".join(visible.split(maxsplit=LONGEST_CELL))[:LONGEST_CELL]
    if words.isascii() or _ACCENT_PILE.search(words):
        return words
    return unicodedata.normalize("NFC", words)


def quoted(text: str) -> str:
    return f"'{text}'" if len(text) <= 50 else f"'{text[:49]}…'"


def some(items: Sequence[object], most: int = 12) -> str:
    """A list that is short enough for one line."""
    shown = ", ".join(str(item) for item in items[:most])
    return f"{shown} and {len(items) - most:,} more" if len(items) > most else shown


class Row(NamedTuple):
    """Columns count from 0. Only filled cells are kept, as a sheet can be vast and nearly empty."""

    number: int
    cells: Mapping[int, str]
    typed: Mapping[int, str]
    comma_fields: Sequence[str] = ()
    hidden: bool = False

    @classmethod
    def of(
        cls,
        number: int,
        typed: Mapping[int, str],
        comma_fields: Sequence[str] = (),
        hidden: bool = False,
    ) -> Self:
        if len(typed) > MOST_COLUMNS:
            raise too_big(f"row {number} has more than {MOST_COLUMNS:,} columns")
        cells = {column: text for column, value in typed.items() if (text := tidy(value))}
        return cls(number, cells, typed, comma_fields, hidden)

    @property
    def text(self) -> str:
        return ", ".join(self.cells.values())


class Table(NamedTuple):
    rows: Sequence[Row]
    sheet: str | None = None
    notes: tuple[str, ...] = ()


def filled_rows(rows: Iterable[Row]) -> list[Row]:
    kept: list[Row] = []
    cells = 0
    for row in rows:
        cells += len(row.typed)
        if row.cells:
            kept.append(row)
        if len(kept) > MOST_ROWS:
            raise too_big(f"has more than {MOST_ROWS:,} filled rows")
        if cells > MOST_CELLS:
            raise too_big(f"has more than {MOST_CELLS:,} filled cells")
    return kept


def by_column(rows: Iterable[Row]) -> dict[int, list[str]]:
    columns: dict[int, list[str]] = {}
    for row in rows:
        for column, text in row.cells.items():
            columns.setdefault(column, []).append(text)
    return dict(sorted(columns.items()))
