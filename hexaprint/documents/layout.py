"""Lays out any document in the registry, and makes a print job of it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from importlib import import_module
from typing import Protocol, cast

from hexaprint.base.errors import HexaprintError
from hexaprint.design.edition import Canvas, Edition
from hexaprint.design.frame.pages import finished
from hexaprint.design.names import Name
from hexaprint.documents.registry import DocumentKind, Paper
from hexaprint.page.shapes import Box
from hexaprint.printout.manifest import NameRoom
from hexaprint.printout.print_job import Copy, Document, Job, Page
from hexaprint.settings.template_faults import run_tracing_faults


class _DocumentModule(Protocol):
    """What the module of a document offers."""

    def pages(self, edition: Edition, /) -> Sequence[Page]: ...

    def canvas(self, edition: Edition, /) -> Canvas:
        """The page's size, if it is not the usual sheet. `pages` gets an edition that has it."""

    def team_document(
        self, edition: Edition, members: Sequence[Name], /
    ) -> tuple[Document, dict[str, Box]]:
        """A document that `has_names`, with room for these, and what goes in its slots."""

    def document_with_room(self, edition: Edition, name_room: NameRoom, /) -> Document:
        """The document that `team_document` made with this `name_room`."""

    def users_of_a_copy(self, edition: Edition, /) -> int:
        """How many students or teams share one copy of a class's document, if not just one."""


def _module_of(kind: DocumentKind) -> _DocumentModule:
    # Imported only when asked for: start-up is most of a build.
    return cast(_DocumentModule, import_module(kind.module))


def lay_out(kind: DocumentKind, edition: Edition) -> Document:
    return run_tracing_faults(
        edition.printing, lambda printing: _lay_out(kind, edition.printed_as(printing))
    )


def in_language_of(kind: DocumentKind, edition: Edition) -> Edition:
    """The edition that a document is worded in: English, if this one's language lacks it."""
    if not kind.is_for_students:
        edition = edition.in_teachers_language
    return edition if edition.text.language.has_document(kind.name) else edition.in_english


def _lay_out(kind: DocumentKind, edition: Edition) -> Document:
    edition = in_language_of(kind, edition)
    sized = edition if kind.is_enlarged else edition.for_teacher
    if kind.paper is not Paper.SHEET:
        sized = replace(sized, canvas=_module_of(kind).canvas(sized))
    return finished(sized, kind.name, _module_of(kind).pages(sized), duplex=kind.duplex)


def lay_out_for_team(
    kind: DocumentKind, edition: Edition, members: Sequence[Name]
) -> tuple[Document, dict[str, Box]]:
    """A document that many teams may share, and what goes in its slots for this one."""
    return _module_of(kind).team_document(edition, members)


def lay_out_with_room(kind: DocumentKind, edition: Edition, name_room: NameRoom) -> Document:
    """The document that `lay_out_for_team` made, for names that are no longer known."""
    return _module_of(kind).document_with_room(edition, name_room)


def users_of_a_copy(kind: DocumentKind, edition: Edition) -> int:
    """How many students or teams one copy of a class's document serves."""
    module = _module_of(kind)
    return module.users_of_a_copy(edition) if hasattr(module, "users_of_a_copy") else 1


def job_for(edition: Edition, document: Document, pages: Iterable[int] | None = None) -> Job:
    """A print job of a whole document, or of some of its pages, counted from 1."""
    every = range(1, len(document.pages) + 1)
    numbers = []
    for page in every if pages is None else pages:
        if type(page) is not int or page not in every:
            allowed = "only page 1" if len(every) == 1 else f"pages 1 to {len(every)}"
            raise HexaprintError(f"There is no page {page!r}: {document.name} has {allowed}.")
        numbers.append(page)
    if not numbers:
        raise HexaprintError("No pages were chosen: name at least one.")
    copy = Copy(document, list(dict.fromkeys(numbers)))
    ink = edition.printing.ink
    duplex = document.duplex and len(copy.numbers) > 1
    sheet = document.pages[0].body
    size = round(sheet.width, 2), round(sheet.height, 2)
    job = Job(document.title, document.language, size, edition.rules, [copy], duplex, ink=ink)
    is_own_language = document.language == edition.printing.language
    return job._replace(is_right_to_left=is_own_language and edition.is_mirrored)
