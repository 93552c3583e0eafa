"""A message for the terminal that a page or a screen can put in other words."""

from collections.abc import Mapping
from typing import Literal

Asks = Literal[
    "",
    "name_column",
    "class_column",
    "team_column",
    "language_column",
    "wishes",
    "encoding",
    "font",
]


class Remark(str):
    """As a string it is the terminal's sentence. Its key names a teacher's, in remarks.toml."""

    key: str
    values: Mapping[str, object]  # a remark among them is reworded too
    asks: Asks  # what the teacher could choose to settle it

    def between(self, before: str, after: str, /, asks: Asks = "", **more: object) -> "Remark":
        """The same remark, with more words for the terminal and more values for a teacher."""
        return _made(before + self + after, self.key, {**self.values, **more}, asks or self.asks)

    def at(self, place: str) -> "Remark":
        return remark("parts.at", "{place}: {what}", self.asks, place=place, what=self)


def remark(key: str, sentence: str, /, asks: Asks = "", **values: object) -> Remark:
    """The sentence is a pattern for `str.format`, so a user's text is always a value."""
    return _made(sentence.format_map(values), key, values, asks)


def _made(text: str, key: str, values: Mapping[str, object], asks: Asks) -> Remark:
    made = Remark(text)
    made.key = key
    made.values = values
    made.asks = asks
    return made
