"""What the teacher is told about a file. Notes get printed, so they hold no private cell."""

from collections.abc import Sequence


def quoted(text: str) -> str:
    return f"'{text}'" if len(text) <= 50 else f"'{text[:49]}…'"


def some(items: Sequence[str], most: int = 12) -> str:
    """A list that is short enough for one line."""
    shown = ", ".join(items[:most])
    return f"{shown} and {len(items) - most:,} more" if len(items) > most else shown


class Notes:
    def __init__(self) -> None:
        self._remarks: dict[str, dict[int, str]] = {}

    def add(self, remark: str, row: int | None = None, name: str = "") -> None:
        """Rows with the same remark share a line."""
        rows = self._remarks.setdefault(remark, {})
        if row is not None:
            rows[row] = f"row {row} {quoted(name)}" if name else f"row {row}"

    def lines(self) -> list[str]:
        return [
            f"{remark}: {some([*rows.values()])}." if rows else f"{remark}."
            for remark, rows in self._remarks.items()
        ]
