"""Shows the first rows of a list as a grid, with what each column is taken for."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import chain

from hexaprint.base.errors import HexaprintError
from hexaprint.maker.form import Form, Reply
from hexaprint.maker.words import MakerWords
from hexaprint.roster import NO_HEADINGS
from hexaprint.roster.detection.heading_row import SEARCHED_ROWS
from hexaprint.roster.detection.proposal import Proposal
from hexaprint.roster.detection.sheets import choose_sheets
from hexaprint.roster.layout import Source, columns_in
from hexaprint.roster.notes import shortened
from hexaprint.roster.reader import filled_sheets
from hexaprint.roster.reading.commas import mended
from hexaprint.roster.sheets.rows import UNCALCULATED, RosterError, Row, Tally, by_column

_MOST_COLUMNS = 60
_LONGEST_CELL = 40


def grid(form: Form, words: MakerWords) -> Reply:
    """The grid of the list that the page shows. A list that cannot be opened has none."""
    file = form.lists[form.values["roster_shown"]]
    try:
        sheets = filled_sheets(file.path, file.choices.encoding, Tally())
    except HexaprintError:
        return {}
    proposals = []
    with suppress(RosterError):  # none is read while it is in doubt which to read
        proposals = choose_sheets(sheets, file.choices).proposals
    unclear_first = chain(filter(_is_unclear, proposals), proposals)
    proposal = next(unclear_first, Proposal(sheets[0], file.choices))
    read = {each.sheet.name for each in proposals}
    shown: Reply = {
        "sheet": proposal.sheet.name,
        "sheets": [{"name": sheet.name, "is_read": sheet.name in read} for sheet in sheets],
        "heading_row": NO_HEADINGS,
        "roles": {},
        "lists_are": "",
    }
    rows = next(each.rows for each in sheets if each.name == proposal.sheet.name)[:SEARCHED_ROWS]
    with suppress(RosterError):  # each step shows more, as far as the layout can be worked out
        shown["heading_row"] = proposal.rows_only.heading_row
        rows, shown["roles"] = _rows_and_name_roles(proposal, rows)
        layout = proposal.layout
        wishes = {"braille": layout.braille, "large_print": layout.large_print}
        for role, marked in {"language": layout.languages, **wishes}.items():
            shown["roles"] |= dict.fromkeys(marked, role)
        for role, source in (("class", layout.classes), ("team", layout.teams)):
            shown["roles"] |= dict.fromkeys(columns_in(source), role)
            if source in (Source.HEADINGS, Source.ROWS):
                shown["lists_are"] = role if source is Source.HEADINGS else "rows"
    shown["columns"] = columns = list(by_column(rows))[:_MOST_COLUMNS]
    shown["rows"] = [{"number": row.number, "cells": _cells(row, columns)} for row in rows]
    return {"grid": shown}


def _is_unclear(proposal: Proposal) -> bool:
    with suppress(RosterError):
        return not proposal.layout
    return True


def _rows_and_name_roles(
    proposal: Proposal, rows: Sequence[Row]
) -> tuple[Sequence[Row], dict[int, str]]:
    """The rows with their cells where a choice of columns would find them, and the names' roles."""
    lists = proposal.with_names.names
    table = proposal.table
    roles = {column: "more" for names in lists for column in names}
    roles |= {names[0]: "names" for names in lists}
    if not table.header and all(row.lone for row in table.rows):
        # Any choice makes its commas separators, so "Quill, Ada" is shown as two cells.
        split = [row for row in rows if row.number >= table.rows[0].number and not row.lone]
        return rows, dict.fromkeys(by_column(split), "more") | roles
    as_read = {
        row.number: row for row in (mended(table, lists[0]) if len(lists) == 1 else table.rows)
    }
    return [as_read.get(row.number, row) for row in rows], roles


def _cells(row: Row, columns: Sequence[int]) -> list[str]:
    texts = (row.joined([column]) for column in columns)
    return ["" if text == UNCALCULATED else shortened(text, _LONGEST_CELL) for text in texts]
