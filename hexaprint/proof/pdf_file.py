"""A PDF that has passed the guards, and is open for checking."""

from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from threading import RLock

from hexaprint.base.errors import HexaprintError
from hexaprint.base.files import read_limited
from hexaprint.printout.manifest import PICTURE
from hexaprint.proof.guards.damage import reporting_damage
from hexaprint.proof.guards.layers import Layer, Layers
from hexaprint.proof.guards.source import SourcePage, source_pages
from hexaprint.proof.ink.geometry import Area
from hexaprint.proof.ink.marks import Mark, Outline, Word, read_marks
from hexaprint.proof.ink.viewer import Viewer

PdfSource = bytes | bytearray | str | PathLike[str]

_LARGEST_PDF = 200_000_000
_PDFIUM_LOCK = RLock()  # pdfium allows one thread at a time, even for different files


class PdfFile:
    """A file's pages, their layers, and pdfium's view of those."""

    def __init__(self, name: str, pages: list[SourcePage]) -> None:
        self.name = name  # for messages
        self.pages = pages
        self.layers = Layers()
        own = (page for page in pages if page.manifest)
        self.viewer = Viewer(layer for page in own for layer in self.layers.of(page))
        self._names: dict[Layer, list[Area] | None] = {}

    def names_in(self, stamp: Layer) -> list[Area] | None:
        """Where a stamp has ink, or None if it has more than names on the paper."""
        if stamp not in self._names and not stamp.anomalies:
            marks = read_marks(self.viewer.page(stamp))
            are_names = all(_may_be_a_name(m) and stamp.paper.contains(m.ink) for m in marks)
            self._names[stamp] = [mark.ink for mark in marks] if are_names else None
        return self._names.get(stamp)


def _may_be_a_name(mark: Mark) -> bool:
    """A name is text, or in format 2 it may be filled outlines."""
    if isinstance(mark, Word):
        return mark.is_plain
    return isinstance(mark, Outline) and not mark.stroke


@contextmanager
def open_pdf(pdf: PdfSource) -> Iterator[PdfFile]:
    """Opens a PDF, given as bytes or a path. One that cannot be read raises `HexaprintError`."""
    if isinstance(pdf, bytes | bytearray):
        name, data = "this PDF", bytes(pdf)
    else:
        name, data = str(pdf), read_limited(Path(pdf), _LARGEST_PDF, "200 MB for a PDF to verify")
    with _PDFIUM_LOCK:
        with reporting_damage(name):
            pages = source_pages(data)
            if any(page.manifest and page.listing.document == PICTURE for page in pages):
                raise HexaprintError("it is a picture, and verify reads documents, not pictures")
            file = PdfFile(name, pages)
        with file.viewer:
            yield file
