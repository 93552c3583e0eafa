"""What the teacher is told about a file. A note may quote a cell, so it never goes in a kit."""

from collections.abc import Iterator, Sequence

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
    """A list that leaves out no name."""
    return some(items, len(items))


class Notes:
    """The notes on one sheet. Rows with the same note share a line, which names them all."""

    def __init__(self) -> None:
        self._rows: dict[Remark, dict[tuple[int, str], None]] = {}  # ordered sets

    def add(self, note: Remark, row: int | None = None, name: str = "") -> None:
        rows = self._rows.setdefault(note, {})
        if row is not None:
            rows[row, name] = None

    def lines(self) -> Iterator[Remark]:
        for note, places in self._rows.items():
            rows = every([_row(*place) for place in places])
            yield note.between("", f": {rows}." if rows else ".", rows=rows)


def _row(number: int, name: str) -> Remark:
    if not name:
        return remark("parts.row", "row {row}", row=number)
    return remark("parts.named_row", "row {row} {name}", row=number, name=quoted(name))
