"""Builds each page of a PDF afresh, and compares the two as pdfium draws them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import pypdfium2

from hexaprint.design.edition import Edition
from hexaprint.documents.layout import job_for, lay_out, lay_out_with_room
from hexaprint.documents.registry import DOCUMENTS
from hexaprint.game.rules import RULE_CHOICES
from hexaprint.page.boxes import DoesNotFitError
from hexaprint.page.shapes import Box, walk
from hexaprint.pdf.writer import write_pdf
from hexaprint.printout.manifest import (
    BLANK,
    COVER,
    FORMAT,
    KIT_EDITION,
    LARGE_EDITION,
    PRIVATE,
    Entry,
    KitShape,
    Manifest,
    NameRoom,
    OwnEdition,
)
from hexaprint.printout.print_job import Copy, Document, Job
from hexaprint.proof.current.appearance import Mask, Rendering, difference, render_page
from hexaprint.proof.ink.damage import reporting_damage
from hexaprint.proof.ink.source import SourcePage, manifests_of, source_pages
from hexaprint.proof.page_list import page_name
from hexaprint.settings.printing import languages

# Wraps the loop over pages, as a progress bar does.
Watch = Callable[[Sequence[SourcePage]], Iterable[SourcePage]]

_NAME_OVERHANG = 2  # points by which a name's ink may reach beyond its slot


class _KitFit(NamedTuple):
    """What a kit's manifest says of the edition of one copy."""

    name_lines: int
    teams: int
    own: OwnEdition = KIT_EDITION
    large_name_lines: int = 0


class _Recipe(NamedTuple):
    """All that is needed, besides the settings, to build a page's document again."""

    document: str
    kit: _KitFit | None
    name_room: NameRoom | None


class _FreshBuild(NamedTuple):
    document: Document
    pdf: pypdfium2.PdfDocument


class Comparer:
    """Compares files with fresh builds under one set of settings, and reuses those builds."""

    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        # Small caches suffice, since a kit repeats a few pages. Each rendering takes megabytes.
        self._kit_edition = lru_cache(maxsize=16)(self._fit_to_kit)
        self._fresh = lru_cache(maxsize=32)(self._build)
        self._fresh_rendering = lru_cache(maxsize=12)(self._render)

    def problems(self, name: str, data: bytes, watch: Watch = iter) -> list[str]:
        """Lists why the file's pages are not current. `name` is the file's, for errors."""
        with reporting_damage(name):
            pages = source_pages(data)
            pdf = pypdfium2.PdfDocument(data)
            if len(pdf) != len(pages):
                raise ValueError("pdfium and pypdf find different pages")
        causes = [
            cause for each in manifests_of(pages) for cause in self._outdated_as_a_whole(each)
        ]
        if causes:  # every page would differ, in its footer if nowhere else
            return list(dict.fromkeys(causes))
        found = (self._problem(page, pdf, name) for page in watch(pages))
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

    def _problem(self, page: SourcePage, pdf: pypdfium2.PdfDocument, name: str) -> str:
        """Says why one page is not current, or returns "" if it is."""
        if not page.manifest:
            return ""  # `check_pdf` reports a foreign page
        entry = page.manifest.entries[page.entry]
        if entry.document in {COVER, PRIVATE}:
            return ""  # it cannot be built again without the roster
        if entry.document not in {*DOCUMENTS, BLANK}:
            return f"there is no longer a document called {entry.document}"
        recipe = _recipe_of(entry, page.manifest.kit)
        try:
            count = len(self._fresh(recipe).document.pages)
        except DoesNotFitError as refusal:
            return f"{entry.document} cannot be built now: {refusal}"
        if entry.of != count:
            pages = "1 page" if count == 1 else f"{count} pages"
            return (
                f"{entry.document} would now have {pages}, not {entry.of}: "
                "check --large-print and the other print settings, or build it again"
            )
        fresh, masks = self._fresh_rendering(recipe, entry.number)
        with reporting_damage(name):
            stored = render_page(pdf[page.number - 1], masks, reference=fresh)
        cause = difference(stored, fresh)
        return f"{page_name(entry, page.entry)} is not current: {cause}" if cause else ""

    def _fit_to_kit(self, fit: _KitFit) -> Edition:
        own = fit.own
        printing = self._edition.printing
        printing = printing._replace(
            language=own.language or printing.language,
            large_print=own.large_print or printing.large_print,
        )
        lines = fit.large_name_lines if own.large_print else fit.name_lines
        edition = replace(
            self._edition, printing=printing, name_lines=lines, teams=fit.teams, in_kit=True
        )
        of_the_mat = LARGE_EDITION if own.large_mat else KIT_EDITION
        if own != of_the_mat:
            edition.for_teams = self._kit_edition(fit._replace(own=of_the_mat))
        return edition

    def _build(self, recipe: _Recipe) -> _FreshBuild:
        edition = self._kit_edition(recipe.kit) if recipe.kit else self._edition
        if recipe.document == BLANK:
            document = Document(BLANK, BLANK, edition.printing.language, pages=[])
            copies = [Copy(document, [None])]
            job = Job(BLANK, document.language, edition.size, edition.rules, copies)
            return _FreshBuild(document, pypdfium2.PdfDocument(write_pdf(job)))
        kind = DOCUMENTS[recipe.document]
        if kind.has_names and recipe.name_room:
            document = lay_out_with_room(kind, edition, recipe.name_room)
        else:
            document = lay_out(kind, edition)
        return _FreshBuild(document, pypdfium2.PdfDocument(write_pdf(job_for(edition, document))))

    def _render(self, recipe: _Recipe, number: int) -> tuple[Rendering, list[Mask]]:
        """Renders a fresh page, with masks over the slots that a kit fills with names."""
        fresh = self._fresh(recipe)
        if recipe.document == BLANK:
            return render_page(fresh.pdf[0], []), []
        masks = _slot_masks(fresh.document.pages[number - 1].body) if recipe.kit else []
        return render_page(fresh.pdf[number - 1], masks), masks


def _recipe_of(entry: Entry, kit: KitShape | None) -> _Recipe:
    if kit is None:
        return _Recipe(entry.document, None, None)
    own = kit.editions.get(entry.copy, KIT_EDITION)
    fit = _KitFit(kit.name_lines, kit.teams, own, kit.large_name_lines)
    return _Recipe(entry.document, fit, kit.name_rooms[entry.copy])


def _slot_masks(body: Box) -> list[Mask]:
    margin = _NAME_OVERHANG
    return [
        Mask(x - margin, y - margin, x + node.width + margin, y + node.height + margin)
        for node, x, y in walk(body)
        if isinstance(node, Box) and node.slot
    ]
