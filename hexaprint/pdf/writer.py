"""A print job as one tagged PDF, written once. Copies of a page share its drawing."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from threading import Lock
from typing import NamedTuple

from hexaprint.errors import HexaprintError
from hexaprint.job import Copy, Job, Page
from hexaprint.manifest import BLANK, Entry, Manifest
from hexaprint.page.shapes import Box
from hexaprint.pdf import metadata
from hexaprint.pdf.container import Container, references
from hexaprint.pdf.content import Opening, Painter
from hexaprint.pdf.tags import PageTags
from hexaprint.printing import MOST_PAGES

Watch = Callable[[Sequence[Copy]], Iterable[Copy]]

_BLANK_PAGE = Page(Box(0, 0))
_MODIFIED = b"/LastModified(D:20000101000000Z)"  # PieceInfo requires a date; any will do
_ONE_AT_A_TIME = Lock()  # reportlab's fonts keep a read position while they are subset


class _Drawn(NamedTuple):
    stream: int
    tags: PageTags
    openings: list[Opening]


def check_page_limit(pages: int) -> None:
    if pages > MOST_PAGES:
        raise HexaprintError(
            f"This file would have at least {pages:,} pages, and the limit is {MOST_PAGES:,}: "
            "print fewer teams at a time."
        )


def write_pdf(job: Job, watch: Watch = iter) -> bytes:
    check_page_limit(job.page_count)
    with _ONE_AT_A_TIME:
        writer = _Writer(job)
        for copy in watch(job.copies):
            writer.add(copy)
        return writer.finish()


class _Writer:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._container = container = Container()
        self._painter = Painter(container, job.size[1])
        self._page_tree = container.reserve()
        self._root = container.reserve()
        self._resources = container.reserve()
        self._manifest = container.add_stream(Manifest(job.rules, tuple(_entries(job))).encode())
        self._drawn: dict[int, _Drawn] = {}
        self._pages: list[int] = []
        self._owners: list[int] = []
        self._top_elements: list[int] = []
        self._bookmarks: list[tuple[str, int]] = []

    def add(self, copy: Copy) -> None:
        first = len(self._pages)
        for number in copy.numbers:
            self._add_page(copy.document.pages[number - 1] if number else _BLANK_PAGE, copy)
        if copy.bookmark:
            self._bookmarks.append((copy.bookmark, self._pages[first]))

    def _add_page(self, page: Page, copy: Copy) -> None:
        container = self._container
        index = len(self._pages)
        if id(page) not in self._drawn:
            operators, elements, openings = self._painter.page(page.body)
            stream = container.add_stream(operators)
            self._drawn[id(page)] = _Drawn(stream, PageTags(elements), openings)
        stream, tags, openings = self._drawn[id(page)]
        contents = b"%d 0 R" % stream
        if openings:
            stamp = container.add_stream(self._painter.stamp(openings, copy.slots))
            contents = b"[%s]" % references([stream, stamp])
        number = container.reserve(2 + len(tags))
        owners = number + 1
        first = number + 2
        keys = b"/Type/Page/Parent %d 0 R/MediaBox[0 0 %g %g]" % (self._page_tree, *self._job.size)
        keys += b"/Resources %d 0 R/Contents %s" % (self._resources, contents)
        keys += b"/StructParents %d/Tabs/S%s" % (index, _MODIFIED)
        private = b"/Private<</Manifest %d 0 R/Entry %d>>" % (self._manifest, index)
        keys += b"/PieceInfo<</Hexaprint<<%s%s>>>>" % (_MODIFIED, private)
        container.add(b"<<%s>>" % keys, number)
        container.pack(owners, [tags.owners(first), *tags.objects(first, self._root, number)])
        self._pages.append(number)
        self._owners.append(owners)
        self._top_elements += [first + top for top in tags.top]

    def finish(self) -> bytes:
        container = self._container
        count = len(self._pages)
        pages = b"<</Type/Pages/Count %d/Kids[%s]>>" % (count, references(self._pages))
        container.add(pages, self._page_tree)
        container.add(self._painter.resources(), self._resources)
        owners = b" ".join([b"%d %d 0 R" % pair for pair in enumerate(self._owners)])
        tree = container.add(
            b"<</Type/StructTreeRoot/K %d 0 R/ParentTree<</Nums[%s]>>/ParentTreeNextKey %d>>"
            % (self._root, owners, count)
        )
        root = b"<</S/Document/P %d 0 R/K[%s]>>" % (tree, references(self._top_elements))
        container.pack(self._root, [root])
        keys = metadata.catalog_keys(container, self._job, self._bookmarks)
        catalog = b"<</Type/Catalog/Pages %d 0 R/StructTreeRoot %d 0 R%s>>"
        return container.finish(
            container.add(catalog % (self._page_tree, tree, keys)),
            container.add(metadata.info(self._job)),
        )


def _entries(job: Job) -> Iterator[Entry]:
    for index, (document, numbers, _, team, _) in enumerate(job.copies):
        for number in numbers:
            if number is None:
                yield Entry(BLANK, index, 0, 0, team)
            else:
                _, *tiles = document.pages[number - 1]
                yield Entry(document.name, index, number, len(document.pages), team, *tiles)
