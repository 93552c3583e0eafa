"""Turns a page's boxes into a content stream, with its ink marked for the structure tree."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from hexaprint.base.bitmap import Bitmap
from hexaprint.page.shapes import Box, Image, Node, Shape, Tag, Text
from hexaprint.pdf.color_spaces import ColorSpace
from hexaprint.pdf.container import Container, literal
from hexaprint.pdf.shaped_font import ShapedFont

_GROUPING_ROLES = {"L", "LI", "Table", "TR"}  # they hold other elements, and no ink of their own
_FEWEST_SEGMENTS_OF_A_FORM = 6
_FEWEST_USES_OF_A_FORM = 4
_FEWEST_SEGMENTS_OF_A_LONG_PATH = 20
_FEWEST_USES_OF_A_LONG_FORM = 2
_ROUND_CAPS_AND_JOINS = b"1 J 1 j"
_EMPTY_BOX = Box(0, 0)
_SEGMENTS = {
    "M": b"%.2f %.2f m",
    "L": b"%.2f %.2f l",
    "C": b"%.2f %.2f %.2f %.2f %.2f %.2f c",
    "Z": b"h",
}
_SHAPED_FONT = "Shaped"  # its name among the resources


@dataclass(slots=True)
class Element:
    """A node of the structure tree, such as a heading, a table cell or a figure."""

    tag: Tag
    children: list["Element"] = field(default_factory=list)
    mark: int | None = None  # the marked-content id (MCID) of its ink


class Slot(NamedTuple):
    """A place that each copy of a page fills for itself, as with a team's name."""

    name: str
    x: float
    y: float
    role: str
    mark: int


class Content(NamedTuple):
    """The part of a page that all its copies share."""

    operators: bytes
    elements: list[Element]
    slots: list[Slot]


class Painter:
    """Paints the pages of one file, which share its forms, images and fonts."""

    def __init__(self, container: Container, page_height: float, colors: ColorSpace) -> None:
        self._container = container
        self._colors = colors
        self._forms: dict[bytes, int] = {}
        self._images: dict[Bitmap, int] = {}
        self._uses: Counter[bytes] = Counter()
        self._page_height = page_height
        self._operators: dict[object, bytes] = {}  # by the id of a shape's path, and its paint
        self._shapes_seen: list[Shape] = []  # holding a shape keeps that id unique
        self._text_operators: dict[object, bytes] = {}
        self._out: list[bytes] = []
        self._slots: list[Slot] = []
        self._marks = 0
        self._shaped_font: ShapedFont | None = None

    def page(self, body: Box) -> Content:
        """Paints all of a page but its slots."""
        self._out = []
        self._slots = []
        self._marks = 0
        elements: list[Element] = []
        self._paint_structure(body, 0, 0, elements)
        return Content(self._stream(), elements, self._slots)

    def stamp(self, slots: list[Slot], filling: Mapping[str, Box]) -> bytes:
        """The stream that paints each slot with the box of its name in `filling`."""
        self._out = []
        for slot in slots:
            box = filling.get(slot.name, _EMPTY_BOX)
            self._paint_tagged(slot.role, slot.mark, box, slot.x, slot.y)
        return self._stream()

    def _stream(self) -> bytes:
        return b"q %s\n%s\nQ\n" % (_ROUND_CAPS_AND_JOINS, b"\n".join(self._out))

    def _paint_structure(self, node: Node, x: float, y: float, siblings: list[Element]) -> None:
        """Paints a node, and adds its elements to `siblings`. Untagged ink is an artifact."""
        if not isinstance(node, Box):
            self._paint_marked(b"/Artifact BMC", node, x, y)
            return
        if node.tag:
            element = Element(node.tag)
            siblings.append(element)
            siblings = element.children
            if node.tag.role not in _GROUPING_ROLES:
                self._paint_element(node, element, x, y)
                return
        for child in node.children:
            self._paint_structure(child, x + node.x, y + node.y, siblings)

    def _paint_element(self, box: Box, element: Element, x: float, y: float) -> None:
        """Gives an element its mark and paints it, unless it is a slot to be filled later."""
        if not box.children and not box.slot:
            return
        element.mark = self._marks
        self._marks += 1
        role = element.tag.role
        if box.slot:
            self._slots.append(Slot(box.slot, x + box.x, y + box.y, role, element.mark))
        else:
            self._paint_tagged(role, element.mark, box, x, y)

    def _paint_tagged(self, role: str, mark: int, box: Box, x: float, y: float) -> None:
        self._paint_marked(b"/%s<</MCID %d>>BDC" % (role.encode(), mark), box, x, y)

    def _paint_marked(self, mark: bytes, node: Node, x: float, y: float) -> None:
        self._out.append(mark)
        self._paint(node, x, y)
        self._out.append(b"EMC")

    def _paint(self, node: Node, x: float, y: float) -> None:
        if isinstance(node, Box):
            for child in node.children:
                self._paint(child, x + node.x, y + node.y)
        elif isinstance(node, Text):
            self._out.append(self._text(node, x + node.x, self._page_height - y - node.baseline))
        elif isinstance(node, Image):
            self._out.append(self._image(node, x, self._page_height - y - node.height))
        else:
            place = x, self._page_height - y
            self._out.append(b"q 1 0 0 1 %.2f %.2f cm %s Q" % (*place, self._shape(node)))

    def _image(self, image: Image, left: float, bottom: float) -> bytes:
        bitmap = image.bitmap
        if bitmap not in self._images:
            keys = (
                b"/Type/XObject/Subtype/Image/ColorSpace%s/BitsPerComponent 8" % self._colors.name
            )
            keys += b"/Width %d/Height %d" % (bitmap.width, bitmap.height)
            self._images[bitmap] = self._container.add_stream(self._colors.samples(bitmap), keys)
        place = b"%.2f 0 0 %.2f %.2f %.2f" % (image.width, image.height, left, bottom)
        return b"q %s cm /X%d Do Q" % (place, self._images[bitmap])

    def _shape(self, shape: Shape) -> bytes:
        """Returns a shape's operators. A complex, recurring one, like a pawn, becomes a form."""
        key = id(shape.path), shape.fill, shape.stroke, shape.weight, shape.dash
        if key not in self._operators:
            self._operators[key] = _path_operators(shape, self._colors)
            self._shapes_seen.append(shape)
        operators = self._operators[key]
        if len(shape.path) < _FEWEST_SEGMENTS_OF_A_FORM:
            return operators
        self._uses[operators] += 1
        is_long = len(shape.path) >= _FEWEST_SEGMENTS_OF_A_LONG_PATH
        fewest_uses = _FEWEST_USES_OF_A_LONG_FORM if is_long else _FEWEST_USES_OF_A_FORM
        if self._uses[operators] < fewest_uses:
            return operators
        if operators not in self._forms:
            self._forms[operators] = self._add_form(shape, operators)
        return b"/X%d Do" % self._forms[operators]

    def _add_form(self, shape: Shape, operators: bytes) -> int:
        xs, ys = zip(*(point for _, points in shape.path for point in points), strict=True)
        left = min(xs) - shape.weight
        bottom = -max(ys) - shape.weight
        right = max(xs) + shape.weight
        top = -min(ys) + shape.weight
        keys = b"/Type/XObject/Subtype/Form/Resources<<>>"
        keys += b"/BBox[%.2f %.2f %.2f %.2f]" % (left, bottom, right, top)
        return self._container.add_stream(b"%s %s" % (_ROUND_CAPS_AND_JOINS, operators), keys)

    def resources(self) -> bytes:
        """Returns the resource dictionary for all the pages, once they have been painted."""
        if self._shaped_font:
            self._container.name_font(_SHAPED_FONT, self._shaped_font.write(self._container))
        numbers = [*self._forms.values(), *self._images.values()]
        objects = b"".join([b"/X%d %d 0 R" % (number, number) for number in numbers])
        return b"<</Font %d 0 R/XObject<<%s>>>>" % (self._container.fonts, objects)

    def _text(self, text: Text, x: float, y: float) -> bytes:
        key = text.pieces or text.text, text.font, text.size
        if key not in self._text_operators:  # letters, codes and names keep recurring
            self._text_operators[key] = self._show(text)
        fill = self._colors.fill(text.color)
        return b"BT %s 1 0 0 1 %.2f %.2f Tm %s ET" % (fill, x, y, self._text_operators[key])

    def _show(self, text: Text) -> bytes:
        """Returns the operators that show a text, in as many font subsets as it needs."""
        if text.pieces:
            self._shaped_font = self._shaped_font or ShapedFont()
            shown = self._shaped_font.show(text.pieces)
            return b"/%s %g Tf %s Tj" % (_SHAPED_FONT.encode(), text.size, shown)
        face = text.font.face
        document = self._container.document
        runs = []
        for subset, codes in face.splitString(text.text, document):
            font = face.getSubsetInternalName(subset, document).encode()
            runs.append(b"%s %g Tf %s Tj" % (font, text.size, literal(codes)))
        return b" ".join(runs)


def _path_operators(shape: Shape, colors: ColorSpace) -> bytes:
    parts = []
    if shape.fill:
        parts.append(colors.fill(shape.fill))
    if shape.stroke:
        parts.append(b"%s %g w" % (colors.stroke(shape.stroke), round(shape.weight, 2)))
    if shape.dash:
        parts.append(b"[%g %g] 0 d" % shape.dash)
    segments = b" ".join([_SEGMENTS[command] for command, _ in shape.path])
    # -y would give "-0.00" for zero.
    coordinates = [each for _, points in shape.path for x, y in points for each in (x, 0 - y)]
    parts.append(segments % tuple(coordinates))
    if shape.fill:
        parts.append(b"B" if shape.stroke else b"f")
    else:
        parts.append(b"S")
    return b" ".join(parts)
