"""Builds each page of a PDF afresh, and compares the two as pdfium draws them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

import pypdfium2

from hexaprint.design.edition import Edition
from hexaprint.documents.kit_editions import KitEditions
from hexaprint.documents.layout import job_for, lay_out, lay_out_with_room
from hexaprint.documents.registry import DOCUMENTS
from hexaprint.game.rules import RULE_CHOICES
from hexaprint.page.fit import DoesNotFitError
from hexaprint.page.shapes import Box, walk
from hexaprint.pdf.writer import write_pdf
from hexaprint.printout.manifest import (
    BLANK,
    BRAILLE,
    COVER,
    FORMAT,
    KIT_EDITION,
    PRIVATE,
    Entry,
    KitShape,
    Manifest,
    NameRoom,
)
from hexaprint.printout.print_job import Copy, Document, Job
from hexaprint.proof.current.appearance import difference, render_page
from hexaprint.proof.guards.damage import reporting_damage
from hexaprint.proof.guards.layers import Layer
from hexaprint.proof.guards.source import SourcePage, manifests_of
from hexaprint.proof.ink.geometry import Area
from hexaprint.proof.page_list import page_name
from hexaprint.proof.pdf_file import PdfFile
from hexaprint.settings.printing import languages

# Wraps the loop over pages, as a progress bar does.
Watch = Callable[[Sequence[SourcePage]], Iterable[SourcePage]]

_NAME_OVERHANG = 2  # points by which a name's ink may reach beyond its slot


class _Recipe(NamedTuple):
    """All that is needed to build a page's document again."""

    document: str
    edition: Edition
    name_room: NameRoom | None


_Compare = Callable[[Layer, _Recipe, int], str]  # with a page's number, it gives any difference


class Comparer:
    """Compares files with fresh builds under one set of settings, and reuses those builds."""

    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._kit_editions = cache(partial(KitEditions, edition))
        self._document = cache(self._lay_out)
        self._pdf = lru_cache(maxsize=4)(self._write)
        self._masks = cache(self._find_masks)

    def problems(self, file: PdfFile, watch: Watch = iter) -> list[str]:
        """Lists why the file's pages are not current."""
        manifests = manifests_of(file.pages)
        causes = [cause for each in manifests for cause in self._outdated_as_a_whole(each)]
        if causes:  # every page would differ, in its footer if nowhere else
            return list(dict.fromkeys(causes))
        compare = cache(partial(self._difference, file))
        found = (self._problem(file, page, compare) for page in watch(file.pages))
        return list(dict.fromkeys(filter(None, found)))

    def _outdated_as_a_whole(self, manifest: Manifest) -> Iterator[str]:
        if manifest.format != FORMAT:
            yield "it was made by an older hexaprint, which drew other pages: build it again"
        for key in RULE_CHOICES:
            made = getattr(manifest.rules, key)
            wanted = getattr(self._edition.rules, key)
            if made != wanted:
                yield f"it was made with {key}={made}, not {key}={wanted}: build it again"
        editions = manifest.kit.editions.values() if manifest.kit else ()
        used = {own.language for own in editions if own.language}
        for code in sorted(used.difference(languages(self._edition.printing.templates))):
            yield f"it has pages in the language {code!r}: give its folder to --templates"

    def _problem(self, file: PdfFile, page: SourcePage, compare: _Compare) -> str:
        """Says why one page is not current, or returns "" if it is."""
        if not page.manifest:
            return ""  # `check_file` reports a foreign page
        entry = page.listing
        if entry.document in {COVER, PRIVATE, BRAILLE}:
            return ""  # it cannot be built again without the roster, or the braille page's size
        if entry.document not in {*DOCUMENTS, BLANK}:
            return f"there is no longer a document called {entry.document}"
        recipe = self._recipe(entry, page.manifest.kit)
        try:
            count = len(self._document(recipe).pages)
        except DoesNotFitError as refusal:
            return f"{entry.document} cannot be built now: {refusal}"
        if entry.of != count:
            pages = "1 page" if count == 1 else f"{count} pages"
            return (
                f"{entry.document} would now have {pages}, not {entry.of}: "
                "check --large-print and the other print settings, or build it again"
            )
        with reporting_damage(file.name):
            layer = _layer_to_compare(file, page, self._masks(recipe, entry.number))
        cause = compare(layer, recipe, entry.number)
        return f"{page_name(entry, page.entry)} is not current: {cause}" if cause else ""

    def _difference(self, file: PdfFile, layer: Layer, recipe: _Recipe, number: int) -> str:
        if layer.anomalies:
            return ""  # `check_file` reports a page that another program has changed
        masks = self._masks(recipe, number)
        fresh = render_page(self._pdf(recipe)[max(number - 1, 0)], masks)
        with reporting_damage(file.name):
            return difference(render_page(file.viewer.page(layer), masks, reference=fresh), fresh)

    def _recipe(self, entry: Entry, kit: KitShape | None) -> _Recipe:
        if kit is None:
            return _Recipe(entry.document, self._edition, None)
        editions = self._kit_editions(kit.teams, kit.name_lines, kit.large_name_lines)
        own = kit.editions.get(entry.copy, KIT_EDITION)
        return _Recipe(entry.document, editions[own], kit.name_rooms[entry.copy])

    def _lay_out(self, recipe: _Recipe) -> Document:
        edition = recipe.edition
        if recipe.document == BLANK:
            return Document(BLANK, BLANK, edition.printing.language, pages=[])
        kind = DOCUMENTS[recipe.document]
        if kind.has_names and recipe.name_room:
            return lay_out_with_room(kind, edition, recipe.name_room)
        return lay_out(kind, edition)

    def _write(self, recipe: _Recipe) -> pypdfium2.PdfDocument:
        edition, document = recipe.edition, self._document(recipe)
        if document.pages:
            return pypdfium2.PdfDocument(write_pdf(job_for(edition, document)))
        blank = Job(BLANK, document.language, edition.size, edition.rules, [Copy(document, [None])])
        return pypdfium2.PdfDocument(write_pdf(blank))

    def _find_masks(self, recipe: _Recipe, number: int) -> list[Area]:
        """The slots on a page that a kit fills with names."""
        if not recipe.edition.in_kit or recipe.document == BLANK:
            return []
        _, height = self._edition.size
        return [
            Area(x, height - y - node.height, x + node.width, height - y).grown(_NAME_OVERHANG)
            for node, x, y in walk(self._document(recipe).pages[number - 1].body)
            if isinstance(node, Box) and node.slot
        ]


def _layer_to_compare(file: PdfFile, page: SourcePage, masks: Sequence[Area]) -> Layer:
    """The drawing that the page shares with others, if its own names are all under the masks."""
    drawing, *stamps = file.layers.of(page)
    for names in map(file.names_in, stamps):
        if names is None or not all(any(mask.contains(ink) for mask in masks) for ink in names):
            return file.layers.whole(page)
    return drawing
