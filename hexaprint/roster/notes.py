"""What the teacher is told about a file. Notes get printed, so they hold no cell but a name."""

from collections.abc import Sequence


def quoted(text: str) -> str:
    return f"'{text}'" if len(text) <= 50 else f"'{text[:49]}…'"


def some(items: Sequence[object], most: int = 12) -> str:
    """A list that is short enough for one line."""
    shown = ", ".join(str(item) for item in items[:most])
    return f"{shown} and {len(items) - most:,} more" if len(items) > most else shown


class Notes:
    def __init__(self) -> None:
        self.general: list[str] = []
        self._rows: dict[str, dict[int, str]] = {}

    def on_row(self, remark: str, number: int, name: str = "") -> None:
        shown = f"row {number} {quoted(name)}" if name else f"row {number}"
        self._rows.setdefault(remark, {})[number] = shown

    def lines(self) -> list[str]:
        """Rows with the same remark share a line."""
        on_rows = [f"{remark}: {some([*rows.values()])}." for remark, rows in self._rows.items()]
        return [*dict.fromkeys(self.general), *on_rows]
