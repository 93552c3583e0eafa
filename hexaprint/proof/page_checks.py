"""Checks one page at a time: what must hold of every page, and then its tiles."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hexaprint.game.rules import fingerprint
from hexaprint.printout.manifest import BLANK, Entry, Manifest
from hexaprint.proof.guards.layers import Layer
from hexaprint.proof.guards.source import SourcePage
from hexaprint.proof.ink.geometry import EDGE, Area, is_dark
from hexaprint.proof.ink.marks import ImageMark, Mark, Word, read_marks
from hexaprint.proof.page_tiles import ExpectedTiles, check_tiles
from hexaprint.proof.pdf_file import PdfFile
from hexaprint.proof.recognition.tiles import ReadTile
from hexaprint.proof.tile_differences import Fault

_SMALLEST_FOOTER = 6  # points of type
# As shares of the page's height, or of its width.
_FOOTER_HEIGHT = 0.2
_HEADER_HEIGHT = 0.3
_TALLEST_LOGO = 0.2
_WIDEST_LOGO = 0.4
_LEAST_FILLED = 0.75


class Verdict(NamedTuple):
    """All that was found on a page. One that has anomalies is read no further."""

    anomalies: Sequence[str] = ()  # what its drawing does that hexaprint never does
    faults: Sequence[str] = ()  # each as the rest of a sentence about the page
    tiles: Sequence[ReadTile] = ()
    tile_faults: Sequence[Fault] = ()
    checked: Sequence[Area] = ()  # where more ink could change this verdict


class PageChecker:
    """Checks the pages of one manifest."""

    def __init__(self, file: PdfFile, manifest: Manifest) -> None:
        self._file = file
        self._fingerprint = fingerprint(manifest.rules)
        self._verdicts: dict[tuple[Layer, Entry], Verdict] = {}

    def check(self, page: SourcePage, expected: ExpectedTiles | None) -> Verdict:
        """Judges a page by its shared drawing, if its names keep clear of all that was checked."""
        drawing, *stamps = self._file.layers.of(page)
        entry = page.listing._replace(copy=0, team="")
        verdict = self._verdict(drawing, entry, expected)
        for stamp in stamps:
            names = self._file.names_in(stamp)
            if names is None or any(ink.meets(area) for ink in names for area in verdict.checked):
                return self._verdict(self._file.layers.whole(page), entry, expected)
        return verdict

    def _verdict(self, layer: Layer, entry: Entry, expected: ExpectedTiles | None) -> Verdict:
        if (layer, entry) not in self._verdicts:
            self._verdicts[layer, entry] = self._read(layer, entry, expected)
        return self._verdicts[layer, entry]

    def _read(self, layer: Layer, entry: Entry, expected: ExpectedTiles | None) -> Verdict:
        if layer.anomalies:
            return Verdict(layer.anomalies)
        page = self._file.viewer.page(layer)
        marks, paper = read_marks(page), layer.paper
        if not all(mark.is_plain for mark in marks if isinstance(mark, Word)):
            return Verdict(["text that is scaled, stretched or outlined"])
        if entry.document == BLANK:
            return Verdict(faults=["is not blank"] if marks else [], checked=[paper])
        shown = self._fingerprint_among(marks, paper)
        faults = list(self._faults(marks, paper, entry, shown))
        tiles, tile_faults = check_tiles(page, marks, expected) if expected else ([], [])
        logos = (mark.ink for mark in marks if isinstance(mark, ImageMark))
        checked = [shown or paper, *logos, *(tile.area for tile in tiles)]
        return Verdict((), faults, tiles, tile_faults, checked)

    def _faults(
        self, marks: Sequence[Mark], paper: Area, entry: Entry, shown: Area | None
    ) -> Iterator[str]:
        if not any(mark.ink.top > _footer_of(paper).top for mark in marks):
            yield "is blank"
            return
        ink = Area.around_all(mark.ink for mark in marks)
        if not paper.grown(EDGE).contains(ink):
            yield "has ink beyond the edge of the paper"
        elif entry.first_tile and not _fills(ink, paper):
            yield "is much bigger than its drawing, which would shrink to fit a printer's paper"
        if not shown:
            yield f"lacks its rules' fingerprint, {self._fingerprint}, in the footer"
        if not all(
            _is_logo(mark.ink, marks, paper) for mark in marks if isinstance(mark, ImageMark)
        ):
            yield "has an image that is not a logo in its header"

    def _fingerprint_among(self, marks: Sequence[Mark], paper: Area) -> Area | None:
        """Where the footer has the rules' fingerprint, if that is legible and uncovered."""
        for index, word in reversed(list(enumerate(marks))):
            is_low = _footer_of(paper).contains(word.ink)
            if is_low and isinstance(word, Word) and self._fingerprint in word.text:
                body = word.area.grown(-EDGE)
                is_covered = any(later.ink.meets(body) for later in marks[index + 1 :])
                is_legible = is_dark(word.color) and word.size >= _SMALLEST_FOOTER
                return body if is_legible and not is_covered else None
        return None


def _footer_of(paper: Area) -> Area:
    return paper._replace(top=paper.bottom + _FOOTER_HEIGHT * paper.height)


def _fills(ink: Area, paper: Area) -> bool:
    return min(ink.width / paper.width, ink.height / paper.height) >= _LEAST_FILLED


def _is_logo(image: Area, marks: Sequence[Mark], paper: Area) -> bool:
    """Tells whether an image is small, in the header and clear of its words."""
    is_high = image.bottom >= paper.top - _HEADER_HEIGHT * paper.height
    is_short = image.height <= _TALLEST_LOGO * paper.height
    is_narrow = image.width <= _WIDEST_LOGO * paper.width
    inside = image.grown(-EDGE)
    covers_words = any(isinstance(mark, Word) and mark.ink.meets(inside) for mark in marks)
    return is_high and is_short and is_narrow and not covers_words
