"""Page data as inline SVG, so that the screen shows the drawing that the PDFs print."""

from collections.abc import Iterator

from markupsafe import Markup, escape

from hexaprint.page.shapes import BLACK, Box, Image, Node, Shape, Text


class Sprites:
    """The drawings of one HTML file. Each shape is defined once, however often it is used."""

    def __init__(self) -> None:
        self._numbers: dict[Shape, int] = {}

    def svg(self, box: Box, bleed: float = 1) -> Markup:
        """`bleed` is room for lines on the box's edge; a negative one crops.

        A slot becomes a group with `data-slot`, for scripts to fill, show or hide.
        """
        width, height = box.width + 2 * bleed, box.height + 2 * bleed
        view = _numbers(-bleed, -bleed, width, height)
        ink = "".join(self._ink(box.at(0, 0), 0, 0))
        return Markup(f'<svg class="ink" viewBox="{view}" aria-hidden="true">{ink}</svg>')

    def definitions(self) -> Markup:
        """To be asked for last, once everything is drawn."""
        paths = "".join(_path(shape, number) for shape, number in self._numbers.items())
        return Markup(f'<svg class="sprites" aria-hidden="true"><defs>{paths}</defs></svg>')

    def _ink(self, node: Node, x: float, y: float) -> Iterator[str]:
        if isinstance(node, Text):
            yield _text(node, x, y)
        elif isinstance(node, Shape):
            number = self._numbers.setdefault(node, len(self._numbers))
            yield f'<use href="#s{number}"{_place(x, y)}/>'
        elif isinstance(node, Image):
            raise NotImplementedError
        elif node.slot:
            shift = _numbers(x + node.x, y + node.y)
            name = escape(node.slot)
            size = _numbers(node.width, node.height)
            yield f'<g data-slot="{name}" data-size="{size}" transform="translate({shift})">'
            yield from self._ink(Box(node.width, node.height, node.children), 0, 0)
            yield "</g>"
        else:
            for child in node.children:
                yield from self._ink(child, x + node.x, y + node.y)


def _numbers(*values: float) -> str:
    return " ".join(f"{round(value, 2):g}" for value in values)


def _place(x: float, y: float) -> str:
    return f' x="{_numbers(x)}" y="{_numbers(y)}"' if x or y else ""


def _text(text: Text, x: float, y: float) -> str:
    style = f' font-size="{_numbers(text.size)}"'
    if text.font.bold:
        style += ' font-weight="700"'
    if text.colour != BLACK:
        style += f' fill="{text.colour}"'
    return f"<text{_place(x + text.x, y + text.baseline)}{style}>{escape(text.text)}</text>"


def _path(shape: Shape, number: int) -> str:
    outline = "".join(
        command + " ".join(_numbers(*point) for point in points) for command, points in shape.path
    )
    paint = f'fill="{shape.fill or "none"}"'
    if shape.stroke:
        paint += f' stroke="{shape.stroke}" stroke-width="{_numbers(shape.weight)}"'
    if shape.dash:
        paint += f' stroke-dasharray="{_numbers(*shape.dash)}"'
    return f'<path id="s{number}" d="{outline}" {paint}/>'
