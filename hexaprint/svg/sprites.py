"""Writes boxes as inline SVG, so that the screen shows the same drawing as the PDFs."""

from collections.abc import Iterator

from markupsafe import Markup, escape

from hexaprint.page.scripts.pieces import EM, placed_glyphs
from hexaprint.page.shapes import BLACK, Box, Contour, Image, Node, Shape, Text, scaled
from hexaprint.svg.markup import definition, numbers, place


class Sprites:
    """The drawings of one HTML file. A shape or image is defined once, however often used."""

    def __init__(self) -> None:
        self._numbers: dict[Shape | Image, int] = {}

    def svg(self, box: Box, bleed: float = 1) -> Markup:
        """Returns a box as an `<svg>` element that refers to the shared definitions.

        `bleed` is a margin for lines on the box's edge, and a negative one crops. A slot becomes a
        group with `data-slot`, for scripts to fill, show or hide.
        """
        width, height = box.width + 2 * bleed, box.height + 2 * bleed
        view = numbers(-bleed, -bleed, width, height)
        ink = "".join(self._ink(box.at(0, 0), 0, 0))
        return Markup(f'<svg class="ink" viewBox="{view}" aria-hidden="true">{ink}</svg>')

    def definitions(self) -> Markup:
        """Returns the shared definitions. Call it last, once everything has been drawn."""
        defined = "".join(definition(node, f"s{number}") for node, number in self._numbers.items())
        return Markup(f'<svg class="sprites" aria-hidden="true"><defs>{defined}</defs></svg>')

    def _ink(self, node: Node, x: float, y: float) -> Iterator[str]:
        if isinstance(node, Text) and node.pieces:  # the page has no font for these
            yield from self._ink(Shape(_outlines(node), node.color), x + node.x, y + node.baseline)
        elif isinstance(node, Text):
            yield _text(node, x, y)
        elif isinstance(node, Shape | Image):
            number = self._numbers.setdefault(node, len(self._numbers))
            yield f'<use href="#s{number}"{place(x, y)}/>'
        elif node.slot:
            shift = numbers(x + node.x, y + node.y)
            name = escape(node.slot)
            size = numbers(node.width, node.height)
            yield f'<g data-slot="{name}" data-size="{size}" transform="translate({shift})">'
            yield from self._ink(Box(node.width, node.height, node.children), 0, 0)
            yield "</g>"
        else:
            for child in node.children:
                yield from self._ink(child, x + node.x, y + node.y)


def _outlines(text: Text) -> Contour:
    path = tuple(
        (command, tuple((left + x, down + y) for x, y in points))
        for glyph, left, down in placed_glyphs(text.pieces)
        for command, points in glyph.outline
    )
    return scaled(path, text.size / EM)


def _text(text: Text, x: float, y: float) -> str:
    style = f' font-size="{numbers(text.size)}"'
    if text.font.bold:
        style += ' font-weight="700"'
    if text.color != BLACK:
        style += f' fill="{text.color}"'
    return f"<text{place(x + text.x, y + text.baseline)}{style}>{escape(text.text)}</text>"
