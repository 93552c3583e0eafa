"""What the teacher is told about a file. A note may quote a cell, so it never goes in a kit."""

from collections.abc import Sequence

from hexaprint.base.remark import Remark, remark

_MOST_SHOWN = 12


def shortened(text: str, most: int = 50) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def quoted(text: str) -> Remark:
    return quoted_whole(shortened(text))


def quoted_whole(text: str) -> Remark:
    return remark("parts.quoted", "'{text}'", text=text)


def some(items: Sequence[str], most: int = _MOST_SHOWN) -> Remark:
    """A list that is short enough for one line."""
    shown = list(items[:most])
    more = len(items) - len(shown)
    sentence = "{joined} and {more:,} more" if more else "{joined}"
    return remark("parts.some", sentence, joined=", ".join(shown), items=shown, more=more)


def every(items: Sequence[str]) -> Remark:
    """A list that is whole in the terminal, so that it leaves out no name, and short on paper."""
    short = some(items)
    return remark(short.key, "{whole}", "", whole=", ".join(items), **short.values)


class Notes:
    def __init__(self) -> None:
        self._rows: dict[Remark, dict[tuple[int, str], None]] = {}  # ordered sets
        self._on_skipped_rows: set[Remark] = set()

    def add(self, note: Remark, row: int | None = None, name: str = "") -> None:
        """Rows with the same note share a line."""
        rows = self._rows.setdefault(note, {})
        if row is not None:
            rows[row, name] = None

    def skip(self, note: Remark, row: int, name: str) -> None:
        """Adds a note on a row that is left out. Its line names every such row, however many."""
        self._on_skipped_rows.add(note)
        self.add(note, row, name)

    def lines(self) -> list[Remark]:
        lines = []
        for note, places in self._rows.items():
            listing = every if note in self._on_skipped_rows else some
            rows = listing([_row(*place) for place in places])
            lines.append(note.between("", f": {rows}." if rows else ".", rows=rows))
        return lines


def _row(number: int, name: str) -> Remark:
    if not name:
        return remark("parts.row", "row {row}", row=number)
    return remark("parts.named_row", "row {row} {name}", row=number, name=quoted(name))
