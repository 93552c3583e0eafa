"""Finds damage to tiles by painting again only the marks that were recognized.

Whatever else shows on a part that a child reads, or hides it, makes the two pictures differ. The
tile is never compared with a fresh one, or stored PDFs would fail at each change of its drawing.
"""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil, floor

from PIL import Image, ImageChops
from pypdfium2 import PdfPage, raw

from hexaprint.proof.ink.geometry import Area, brightness
from hexaprint.proof.ink.marks import Mark, Word
from hexaprint.proof.recognition.tiles import Sighting
from hexaprint.proof.tile_differences import Fault

_PIXELS_A_POINT = 2
_MOST_PIXELS_A_SQUARE = 80  # an enlarged tile needs no more
_FEWEST_PIXELS = 4  # that count as damage: one square point
# Of 255 levels. A tint behind a tile changes less than the first.
_LEAST_CHANGE = 64
_LEAST_CONTRAST = 110  # between a word and its ground
_MOST_BAD_GROUND = 0.12  # the share of a word's ground that may have less


def replay_faults(page: PdfPage, marks: Sequence[Mark], tiles: Sequence[Sighting]) -> list[Fault]:
    """Compares each tile's parts with their replay. This leaves the page changed."""
    printed = [_TilePicture(page, tile) for tile in tiles]
    for mark in marks:
        raw.FPDFPageObj_SetIsActive(mark.handle, False)
    faults = []
    for tile, picture in zip(tiles, printed, strict=True):
        faults += [Fault(tile.tile.code, text) for text in _damage(page, tile, picture)]
    return faults


def _damage(page: PdfPage, tile: Sighting, printed: "_TilePicture") -> Iterator[str]:
    words = [mark for mark in tile.marks if isinstance(mark, Word)]
    _paint(page, (mark for mark in tile.marks if not isinstance(mark, Word)))
    ground = _TilePicture(page, tile)
    for word in words:
        levels = ground.image.crop(ground.box(word.ink)).convert("L").histogram()
        own = round(255 * brightness(word.color))
        alike = sum(levels[max(own - _LEAST_CONTRAST, 0) : own + _LEAST_CONTRAST])
        if alike > _MOST_BAD_GROUND * sum(levels):
            yield f"its {word.text!r} does not stand out from what is behind it"
    _paint(page, words)
    red, green, blue = ImageChops.difference(printed.image, _TilePicture(page, tile).image).split()
    changes = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    for part in tile.parts:
        if sum(changes.crop(printed.box(part.area)).histogram()[_LEAST_CHANGE:]) >= _FEWEST_PIXELS:
            yield f"something that does not belong is drawn on {part.name}, or hides it"


def _paint(page: PdfPage, marks: Iterable[Mark]) -> None:
    """Puts each mark on top of all that the page shows."""
    for mark in marks:
        raw.FPDFPage_RemoveObject(page, mark.handle)
        raw.FPDFPage_InsertObject(page, mark.handle)
        raw.FPDFPageObj_SetIsActive(mark.handle, True)


class _TilePicture:
    """A tile as the page now shows it. The tile must be on the paper."""

    def __init__(self, page: PdfPage, tile: Sighting) -> None:
        self._scale = min(_PIXELS_A_POINT, _MOST_PIXELS_A_SQUARE / tile.grid.square)
        area = Area.around_all(part.area for part in tile.parts).grown(1)
        width, height = page.get_size()
        margins = area.left, area.bottom, width - area.right, height - area.top
        self.image: Image.Image = page.render(scale=self._scale, crop=margins).to_pil()
        # pdfium is given the page's size and its margins in whole pixels, each rounded up.
        self._across, self._down = (ceil(side * self._scale) / side for side in (width, height))
        self._left, self._top = ceil(margins[0] * self._scale), ceil(margins[3] * self._scale)
        self._height = height

    def box(self, area: Area) -> tuple[int, int, int, int]:
        """The pixels that lie wholly in an area of the page."""
        left, right = (x * self._across - self._left for x in (area.left, area.right))
        top, bottom = ((self._height - y) * self._down - self._top for y in (area.top, area.bottom))
        return ceil(left), ceil(top), max(floor(right), ceil(left)), max(floor(bottom), ceil(top))
