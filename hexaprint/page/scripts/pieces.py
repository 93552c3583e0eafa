"""Shaped text as data. Here y runs down."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from hexaprint.page.shapes import Contour

EM = 1000  # the type size at which glyphs are drawn and placed


class Part(NamedTuple):
    """Text whose direction has no effect on its neighbors."""

    text: str
    left_to_right: bool = False  # otherwise its first letter decides


class Glyph:
    """One glyph's outline. It is compared by identity, which makes it a quick key."""

    def __init__(self, outline: "Contour") -> None:
        self.outline = outline


class PlacedGlyph(NamedTuple):
    """A glyph, measured from the left end of its piece's baseline."""

    glyph: Glyph
    x: float
    y: float

    @property
    def heights(self) -> list[float]:
        """How far below the baseline each of its points is, as a share of the type size."""
        return [(self.y + y) / EM for _, points in self.glyph.outline for _, y in points]


class Piece(NamedTuple):
    """The least that a line can hold: a letter with its marks, a ligature or a conjunct."""

    text: str
    glyphs: tuple[PlacedGlyph, ...]
    advance: float  # as a share of the type size
    part: int
    level: int  # of direction: odd ones run right to left


class ShapedName(NamedTuple):
    text: str
    pieces: Sequence[Piece]  # in reading order


def placed_glyphs(pieces: Iterable[Piece]) -> Iterator[PlacedGlyph]:
    """The glyphs of pieces that stand side by side, measured from the first one."""
    left = 0.0
    for piece in pieces:
        yield from (glyph._replace(x=left + glyph.x) for glyph in piece.glyphs)
        left += piece.advance * EM
