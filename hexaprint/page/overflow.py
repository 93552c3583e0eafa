"""Finds type that has outgrown its place. A label is set on one line, however long it is."""

from collections.abc import Iterator
from typing import NamedTuple

from hexaprint.page.fit import DoesNotFitError
from hexaprint.page.fonts import CAP_HEIGHT
from hexaprint.page.shapes import Box, Node, Text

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
        if isinstance(child, Box) and not child.actual_text:
            yield from _words_in(child, x, y, least, most)
        elif words := _as_words(child, x, y):
            if words.left < least - _LEEWAY or words.right > most + _LEEWAY:
                advice = "is too long for its place: use fewer words."
                raise DoesNotFitError(f"'{words.text:.60}' {advice}")
            yield words


def _as_words(node: Node, x: float, y: float) -> _Words | None:
    """Text or outlined words with their place on the page, or None for any other ink."""
    if isinstance(node, Text) and (text := node.text.rstrip()):
        left = x + node.x
        right = left + node.font.width(text, node.size)
        baseline = y + node.baseline
        return _Words(text, left, right, baseline - node.size * CAP_HEIGHT, baseline)
    if isinstance(node, Box) and (text := node.actual_text.strip()):
        left = x + node.x
        quarter = node.height / 4  # the outer quarters hold little but tails and accents
        top = y + node.y + quarter
        return _Words(text, left, left + node.width, top, top + 2 * quarter)
    return None
