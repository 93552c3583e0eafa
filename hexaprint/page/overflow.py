"""Finds type that has outgrown its place. A label is set on one line, however long it is."""

from collections.abc import Iterator
from typing import NamedTuple

from hexaprint.page.fit import DoesNotFitError
from hexaprint.page.fonts import CAP_HEIGHT
from hexaprint.page.shapes import Box, Text

_LEEWAY = 1  # points


class _Words(NamedTuple):
    text: str
    left: float
    right: float
    top: float
    baseline: float


def check_words_fit(page: Box) -> None:
    """Refuses a page on which words stick out of a box that holds them, or overlap."""
    placed = sorted(_words_in(page, 0, 0, 0, page.width), key=lambda words: words.top)
    for index, words in enumerate(placed):
        for other in placed[index + 1 :]:
            if other.top > words.baseline - _LEEWAY:
                break
            if min(words.right, other.right) - max(words.left, other.left) > _LEEWAY:
                raise DoesNotFitError(
                    f"'{words.text:.60}' runs into '{other.text:.60}': use fewer words."
                )


def _words_in(box: Box, x: float, y: float, least: float, most: float) -> Iterator[_Words]:
    x += box.x
    y += box.y
    if box.width:
        least = max(least, x)
        most = min(most, x + box.width)
    for child in box.children:
        if isinstance(child, Box):
            yield from _words_in(child, x, y, least, most)
        elif isinstance(child, Text) and (text := child.text.strip()):
            left, baseline = x + child.x, y + child.baseline
            top = baseline - child.size * CAP_HEIGHT
            words = _Words(text, left, left + child.width, top, baseline)
            if words.left < least - _LEEWAY or words.right > most + _LEEWAY:
                advice = "is too long for its place: use fewer words."
                raise DoesNotFitError(f"'{words.text:.60}' {advice}")
            yield words
