"""Writes a page or picture as an SVG file that needs no font, style sheet or other file.

Many programs ignore an embedded font, so letters are drawn as outlines. The same words lie under
them as invisible text, to be searched and copied.
"""

import re
from collections.abc import Iterator, Sequence
from hashlib import sha256
from html import escape

from hexaprint.page.scripts.library import andika_face
from hexaprint.page.scripts.pieces import EM, Glyph, PlacedGlyph, placed_glyphs
from hexaprint.page.shapes import WHITE, Box, Image, Node, Shape, Tag, Text
from hexaprint.svg.markup import definition, numbers, path_data, place

_NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
_LINK = "xlink:href"  # older drawing programs do not know a plain href
_INHERITED = 'stroke-linecap="round" stroke-linejoin="round" font-family="Andika, sans-serif"'
_INVISIBLE = 'fill-opacity="0" xml:space="preserve"'
_CLICK_THROUGH = 'pointer-events="none"'
_HEADING = re.compile(r"H([1-6])")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# Starts each id until the file's hash can take its place. No escaped text can hold it.
_ID_PLACEHOLDER = "\0"
_ID_PREFIX_LENGTH = 8


def page_as_svg(page: Box, title: str, language: str) -> bytes:
    """Returns a page on white paper. A screen reader goes through its words and figures."""
    paper = f'<rect {_size(page)} fill="{WHITE}"/>'
    return _file(page, "graphics-document", language, [_element("title", title), paper])


def picture_as_svg(picture: Box, title: str, description: str, language: str) -> bytes:
    """Returns a picture with a transparent background. A screen reader takes it as one image."""
    return _file(
        picture, "img", language, [_element("title", title), _element("desc", description)]
    )


def _file(box: Box, role: str, language: str, opening: Sequence[str]) -> bytes:
    drawing = _Drawing()
    ink = list(drawing.ink(box.at(0, 0), 0, 0))
    frame = f'{_size(box, "pt")} viewBox="{numbers(0, 0, box.width, box.height)}"'
    accessibility = f'role="{role}" lang="{_escaped(language)}" xml:lang="{_escaped(language)}"'
    root = f"<svg {_NAMESPACES} {frame} {accessibility} {_INHERITED}>"
    lines = [root, *opening, "<defs>", *drawing.definitions(), "</defs>", *ink, "</svg>\n"]
    svg = "\n".join(lines)
    # The hash keeps ids unique where several files are inlined in one HTML page.
    digest = sha256(svg.encode()).hexdigest()[:_ID_PREFIX_LENGTH]
    return svg.replace(_ID_PLACEHOLDER, f"h{digest}-").encode()


class _Drawing:
    """The contents of one file. Each shape, image and glyph is defined once, and then reused."""

    def __init__(self) -> None:
        self._names: dict[Shape | Image | Glyph, str] = {}

    def definitions(self) -> Iterator[str]:
        for part, name in self._names.items():
            if isinstance(part, Glyph):  # it takes its color from where it is used
                yield f'<path id="{name}" d="{path_data(part.outline)}"/>'
            else:
                yield definition(part, name, _LINK)

    def ink(self, node: Node, x: float, y: float) -> Iterator[str]:
        if isinstance(node, Text):
            yield self._outlines(node, x, y)
        elif not isinstance(node, Box):
            yield self._use(node, place(x, y))
        elif node.tag and (role := _role(node.tag)):
            yield f"<g {role}>"
            yield from self._contents(node, x + node.x, y + node.y)
            yield "</g>"
        else:
            yield from self._contents(node, x + node.x, y + node.y)

    def _contents(self, box: Box, x: float, y: float) -> Iterator[str]:
        """Yields a box's children.

        Invisible text goes just under its outlines, so that a selection's color does not hide them.
        """
        runs = [child for child in box.children if isinstance(child, Text)]
        for child in box.children:
            if runs and child is runs[0]:
                # One element for a whole paragraph, so that a search can run from line to line.
                spans = "".join(_invisible_run(run, x, y) for run in runs)
                yield f"<text {_INVISIBLE}>{spans}</text>"
            yield from self.ink(child, x, y)

    def _outlines(self, text: Text, x: float, y: float) -> str:
        glyphs = placed_glyphs(text.pieces) if text.pieces else _plain_glyphs(text)
        uses = [
            self._use(glyph, place(left, down)) for glyph, left, down in glyphs if glyph.outline
        ]
        origin = numbers(x + text.x, y + text.baseline)
        transform = f"translate({origin}) scale({text.size / EM:g})"
        style = f'fill="{text.color}" {_CLICK_THROUGH}'
        return f'<g transform="{transform}" {style}>{"".join(uses)}</g>'

    def _use(self, part: Shape | Image | Glyph, position: str) -> str:
        name = self._names.setdefault(part, f"{_ID_PLACEHOLDER}{len(self._names)}")
        return f'<use {_LINK}="#{name}"{position}/>'


def _plain_glyphs(text: Text) -> Iterator[PlacedGlyph]:
    """Andika's glyphs, one after another. As in the PDF, there is no kerning."""
    face = andika_face(text.font.bold)
    left = 0.0
    for character in text.text:
        yield PlacedGlyph(face.glyph(face.font.get_nominal_glyph(ord(character))), left, 0)
        left += text.font.width(character, EM)


def _invisible_run(run: Text, x: float, y: float) -> str:
    """The run's words, stretched to the width of their outlines in whatever font."""
    width = run.width if run.pieces else run.font.width(run.text, run.size)
    start = f'x="{numbers(x + run.x)}" y="{numbers(y + run.baseline)}"'
    fit = f'textLength="{numbers(width)}" lengthAdjust="spacingAndGlyphs"'
    return f'<tspan {start} font-size="{numbers(run.size)}" {fit}>{_escaped(run.text)}</tspan>'


def _role(tag: Tag) -> str:
    if tag.alt:
        return f'role="img" aria-label="{_escaped(tag.alt)}"'
    if heading := _HEADING.fullmatch(tag.role):
        return f'role="heading" aria-level="{heading[1]}"'
    return ""


def _size(box: Box, unit: str = "") -> str:
    return f'width="{numbers(box.width)}{unit}" height="{numbers(box.height)}{unit}"'


def _element(name: str, text: str) -> str:
    return f"<{name}>{_escaped(text)}</{name}>"


def _escaped(text: str) -> str:
    return escape(_NOT_IN_XML.sub("\N{REPLACEMENT CHARACTER}", text))
