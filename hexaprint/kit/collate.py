"""One or more classes as one collated print job, and the private notes that go with it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from hexaprint.design.art import icons
from hexaprint.design.edition import Edition
from hexaprint.design.frame.header import TEAM_SLOT, team_slot
from hexaprint.design.names import fitted_name
from hexaprint.design.writing import student_name, student_slots
from hexaprint.documents.kit_editions import KitEditions
from hexaprint.documents.layout import job_for, lay_out, lay_out_for_team, users_of_a_copy
from hexaprint.documents.registry import Audience, DocumentKind
from hexaprint.kit.contents import Kit
from hexaprint.kit.cover import Cover
from hexaprint.kit.facts import kit_facts, title_of
from hexaprint.kit.name_lines import name_lines
from hexaprint.kit.naming import NamedClass, NamedTeam
from hexaprint.kit.places import ClassPages, OwnPages
from hexaprint.kit.private import private_document
from hexaprint.kit.shares import OwnReader, class_shares, readers_in, team_shares
from hexaprint.lettering import Name
from hexaprint.page.boxes import END, within
from hexaprint.page.overflow import check_words_fit
from hexaprint.page.shapes import Box, filled
from hexaprint.pdf.writer import check_page_limit
from hexaprint.printout.manifest import KIT_EDITION, LARGE_EDITION, KitShape, OwnEdition
from hexaprint.printout.print_job import Copy, Document, Job
from hexaprint.settings.template_faults import run_tracing_faults

_NAME_LINE = 130  # to write a name on that no font can print

# Gives the name for an edition's header. It is cached, so that pages share one stream for it.
_Stamp = Callable[[OwnEdition], dict[str, Box]]


class KitJobs(NamedTuple):
    """What a kit's order prints: one job for the copier, and one for the teacher alone."""

    kit: Job
    private: Job | None  # None if the kit was made from no list


def class_kit(edition: Edition, kit: Kit) -> KitJobs:
    """A kit's jobs: the cover, the teacher's documents, then each class's teams and sheets."""
    return run_tracing_faults(
        edition.printing, lambda printing: _Collator(edition.printed_as(printing), kit).jobs()
    )


def _check_names_are_clear(copy: Copy) -> None:
    """Refuses a page whose title runs into the team's name."""
    for page in copy.document.pages:
        check_words_fit(_with_slots_filled(page.body, copy.slots))


def _with_slots_filled(body: Box, slots: Mapping[str, Box]) -> Box:
    return filled(body, lambda slot: slots.get(slot.slot, slot))


class _Collator:
    def __init__(self, edition: Edition, kit: Kit) -> None:
        self._large_name_lines = 0
        if any(team.has_large_mat for team in kit.teams):
            large = edition.printed_as(edition.printing._replace(large_print=True))
            self._large_name_lines = name_lines(large, kit.classes)
        teams = max(len(each.teams) for each in kit.classes)
        lines = name_lines(edition, kit.classes)
        self._editions = KitEditions(edition, teams, lines, self._large_name_lines)
        self._edition = self._editions[KIT_EDITION]
        self._document = cache(lay_out)
        self._name_slots = cache(lambda *which: student_slots(self._document(*which)))
        self._kit = kit
        self._copies: list[Copy] = []  # all but the cover
        self._pages = 0
        self._teachers = self._edition.for_teacher.in_teachers_language
        self._pages_of: Counter[DocumentKind] = Counter()
        self._own_pages: dict[tuple[int, int], dict[str, range]] = {}  # by reader, then title
        self._checked: set[tuple[DocumentKind, OwnEdition]] = set()

    def jobs(self) -> KitJobs:
        # The key and the guide can follow only one mat.
        are_all_large = all(team.has_large_mat for team in self._kit.teams)
        for kind in self._kit.kinds_for(Audience.TEACHER):
            copy = self._copy_of(kind, LARGE_EDITION if are_all_large else KIT_EDITION)
            self._add(kind, copy, (self._title(kind),))
        teacher_pages = self._pages
        classes = [self._add_class(each) for each in self._kit.classes]
        facts = kit_facts(self._edition, self._kit, self._pages_of)
        cover = self._cover(classes, facts, teacher_pages)
        private = self._private_job(classes, facts, cover) if self._kit.is_from_a_list else None
        return KitJobs(self._kit_job(cover), private)

    def _kit_job(self, cover: Copy) -> Job:
        edition = self._edition
        copies = [cover, *self._copies]
        return Job(
            title=cover.document.title,
            language=cover.document.language,
            size=edition.size,
            rules=edition.rules,
            copies=copies,
            duplex=self._kit.duplex,
            kit=self._shape(copies),
            ink=edition.printing.ink,
            is_right_to_left=self._teachers.is_mirrored,
        )

    def _private_job(
        self, classes: Sequence[ClassPages], facts: Mapping[str, object], cover: Copy
    ) -> Job:
        students = [own for each in classes for own in each.own_pages]
        before = len(cover.numbers)
        facts = {**facts, "kit_file": self._kit.file_name, "kit_pages": before + self._pages}
        document = private_document(self._teachers, self._kit, students, facts, before + 1)
        return job_for(self._teachers, document)

    def _shape(self, copies: Sequence[Copy]) -> KitShape:
        editions = enumerate(copy.edition for copy in copies)
        return KitShape(
            name_lines=self._edition.name_lines,
            teams=self._edition.teams,
            name_rooms=tuple(copy.document.name_room for copy in copies),
            editions={index: own for index, own in editions if own != KIT_EDITION},
            large_name_lines=self._large_name_lines,
        )

    def _add_class(self, each: NamedClass) -> ClassPages:
        under = (each.title,) if each.title else ()
        start = self._pages
        team_starts = []
        self._checked.clear()
        if self._kit.kinds_for(Audience.TEAM):
            for team in each.teams:
                team_starts.append(self._pages)
                self._add_team(team, (*under, team.title))
        stamp = cache(partial(self._stamp, each.name) if each.title else lambda _: {})
        for kind in self._kit.kinds_for(Audience.CLASS):
            self._add_for_class(kind, each, stamp, (*under, self._title(kind)))
        own_pages = [
            OwnPages(reader, pages)
            for reader in readers_in(each.teams)
            if (pages := self._own_pages.get(reader.key))
        ]
        return ClassPages(each, range(start, self._pages), team_starts, own_pages)

    def _add_team(self, team: NamedTeam, bookmark: tuple[str, ...]) -> None:
        stamp = cache(partial(self._stamp, team.name_in_header))
        for kind, share in team_shares(self._kit.documents, team):
            own = share.edition
            copy = self._team_copy(kind, team, own, stamp(own))
            self._check_once(kind, copy)
            self._add(kind, copy, bookmark, share.readers)
            bookmark = ()

    def _team_copy(
        self, kind: DocumentKind, team: NamedTeam, own: OwnEdition, stamp: dict[str, Box]
    ) -> Copy:
        if not kind.has_names:
            return self._copy_of(kind, own)._replace(slots=stamp, team=team.full_title)
        document, names = lay_out_for_team(kind, self._editions[own], team.members)
        return self._copy(document)._replace(slots=stamp | names, team=team.full_title, edition=own)

    def _check_once(self, kind: DocumentKind, copy: Copy) -> None:
        """Checks the names' slots of one copy in each edition.

        The slots are in the same places for the class's other teams that have this edition.
        """
        if (kind, copy.edition) not in self._checked:
            self._checked.add((kind, copy.edition))
            _check_names_are_clear(copy)

    def _add_for_class(
        self, kind: DocumentKind, each: NamedClass, stamp: _Stamp, bookmark: tuple[str, ...]
    ) -> None:
        def users(own: OwnEdition) -> int:
            return users_of_a_copy(kind, self._editions[own])

        for own, readers, names in class_shares(kind, each, users):
            slots = stamp(own) | self._students_names(kind, own, names)
            copy = self._copy_of(kind, own)._replace(slots=slots, team=each.title)
            self._add(kind, copy, bookmark, readers)
            bookmark = ()

    def _students_names(
        self, kind: DocumentKind, own: OwnEdition, names: Sequence[Name]
    ) -> dict[str, Box]:
        """Each name set for its line, if the document has lines for names."""
        edition = self._editions[own]
        return {
            slot.slot: student_name(edition, name, slot)
            for slot, name in zip(self._name_slots(kind, edition), names, strict=False)
            if name
        }

    def _add(
        self,
        kind: DocumentKind,
        copy: Copy,
        bookmark: tuple[str, ...],
        readers: Sequence[OwnReader] = (),
    ) -> None:
        pages = range(self._pages, self._pages + len(copy.numbers))
        for reader in readers:
            self._own_pages.setdefault(reader.key, {})[self._title(kind)] = pages
        self._copies.append(copy._replace(bookmark=bookmark))
        self._pages += len(pages)
        self._pages_of[kind] += len(pages)
        check_page_limit(self._pages)

    def _cover(
        self, classes: Sequence[ClassPages], facts: Mapping[str, object], teacher_pages: int
    ) -> Copy:
        cover = Cover(self._teachers, classes, facts)
        own_sheets = 1
        while True:  # the cover counts its own sheets
            document = cover.document(
                teacher_sheets=own_sheets + teacher_pages // self._kit.pages_a_sheet,
                sheets=own_sheets + self._pages // self._kit.pages_a_sheet,
            )
            copy = self._copy(document)
            if (needed := len(copy.numbers) // self._kit.pages_a_sheet) <= own_sheets:
                break
            own_sheets = needed
        slots = cover.page_numbers(first=len(copy.numbers) + 1)
        return copy._replace(slots=slots, bookmark=(self._teachers.text.say("cover.title"),))

    def _title(self, kind: DocumentKind) -> str:
        return title_of(kind, self._edition)

    def _copy_of(self, kind: DocumentKind, own: OwnEdition) -> Copy:
        return self._copy(self._document(kind, self._editions[own]))._replace(edition=own)

    def _copy(self, document: Document) -> Copy:
        return Copy(document, list(self._sides(document)))

    def _sides(self, document: Document) -> Iterator[int | None]:
        """A document's page numbers, with None for each blank back of a double-sided kit.

        Every document starts on a front, and only one that is made for it prints on both sides.
        """
        last = len(document.pages)
        for number in range(1, last + 1):
            yield number
            ends_on_a_front = number == last and number % 2 == 1
            if self._kit.duplex and (not document.duplex or ends_on_a_front):
                yield None

    def _stamp(self, name: Name, own: OwnEdition) -> dict[str, Box]:
        """A name set for the header's slot, or a line to write it on if no font prints it."""
        edition = self._editions[own]
        slot = team_slot(edition)
        style = edition.theme.team_name
        if name:
            return {TEAM_SLOT: fitted_name(name, style, slot.width, slot.height)}
        line = icons.writing_line(_NAME_LINE)
        return {TEAM_SLOT: within(line, slot.width, slot.height, style.align, END)}
