"""Writes a print job as one tagged PDF. The copies of a page share its drawing."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from threading import Lock
from typing import NamedTuple

from hexaprint.base.errors import HexaprintError
from hexaprint.base.remark import remark
from hexaprint.page.shapes import Box
from hexaprint.pdf import metadata
from hexaprint.pdf.bookmarks import Bookmarks
from hexaprint.pdf.color_spaces import DEVICE_GRAY, DEVICE_RGB
from hexaprint.pdf.container import Container, references
from hexaprint.pdf.content import Painter, Slot
from hexaprint.pdf.tags import PageTags
from hexaprint.printout.manifest import BLANK, Entry, Manifest
from hexaprint.printout.print_job import Copy, Job, Page
from hexaprint.settings.printing import MOST_PAGES

# Wraps the loop over copies, as a progress bar does.
Watch = Callable[[Sequence[Copy]], Iterable[Copy]]

_BLANK_PAGE = Page(Box(0, 0))
_MODIFIED = b"/LastModified(D:20000101000000Z)"  # PieceInfo requires a date; any will do
_FONT_LOCK = Lock()  # reportlab's fonts keep a read position while they are subset


class _SharedDrawing(NamedTuple):
    """What the copies of a page have in common. `stream` is an object number."""

    stream: int
    tags: PageTags
    slots: list[Slot]


def check_page_limit(pages: int) -> None:
    if pages > MOST_PAGES:
        sentence = (
            "This file would have at least {pages:,} pages, and the limit is {most:,}: "
            "print fewer teams at a time."
        )
        raise HexaprintError(
            remark("documents.too_many_pages", sentence, pages=pages, most=MOST_PAGES)
        )


def write_pdf(job: Job, watch: Watch = iter) -> bytes:
    check_page_limit(job.page_count)
    with _FONT_LOCK:
        writer = _Writer(job)
        for copy in watch(job.copies):
            writer.add(copy)
        return writer.finish()


class _Writer:
    def __init__(self, job: Job) -> None:
        self._job = job
        container = Container()
        self._container = container
        _, page_height = job.size
        colors = DEVICE_GRAY if job.ink == "black" else DEVICE_RGB
        self._painter = Painter(container, page_height, colors)
        self._page_tree = container.reserve()
        self._root = container.reserve()
        self._resources = container.reserve()
        manifest = Manifest(job.rules, tuple(_entries(job)), kit=job.kit)
        self._manifest = container.add_stream(manifest.encode())
        self._drawn: dict[int, _SharedDrawing] = {}
        self._stamps: dict[object, int] = {}
        self._pages: list[int] = []
        self._parent_tree_entries: list[int] = []
        self._top_elements: list[int] = []
        self._bookmarks = Bookmarks()

    def add(self, copy: Copy) -> None:
        first = len(self._pages)
        for number in copy.numbers:
            self._add_page(copy.document.pages[number - 1] if number else _BLANK_PAGE, copy)
        if copy.bookmark:
            self._bookmarks.add(copy.bookmark, self._pages[first])

    def _add_page(self, page: Page, copy: Copy) -> None:
        container = self._container
        drawn = self._draw(page)
        streams = references([drawn.stream])
        if drawn.slots:
            stamp = self._stamp(drawn.slots, copy)
            streams = b"[%s]" % references([drawn.stream, stamp])
        tags = drawn.tags
        number = container.reserve()
        parent_tree_entry = container.reserve()
        first_tag = container.reserve(len(tags))
        container.add(self._page_object(len(self._pages), streams), number)
        language = "" if copy.document.language == self._job.language else copy.document.language
        elements = tags.objects(first_tag, self._root, number, language)
        container.pack(parent_tree_entry, [tags.parent_tree_entry(first_tag), *elements])
        self._pages.append(number)
        self._parent_tree_entries.append(parent_tree_entry)
        self._top_elements += [first_tag + top for top in tags.top_level]

    def _stamp(self, slots: list[Slot], copy: Copy) -> int:
        """Fills a copy's slots, and returns the stream's number.

        Pages of one team whose slots are in the same places share one stream.
        """
        key = id(copy.slots), tuple(slots)
        if key not in self._stamps:
            stamp = self._painter.stamp(slots, copy.slots)
            self._stamps[key] = self._container.add_stream(stamp)
        return self._stamps[key]

    def _draw(self, page: Page) -> _SharedDrawing:
        if id(page) not in self._drawn:
            content = self._painter.page(page.body)
            stream = self._container.add_stream(content.operators)
            self._drawn[id(page)] = _SharedDrawing(
                stream, PageTags(content.elements), content.slots
            )
        return self._drawn[id(page)]

    def _page_object(self, index: int, streams: bytes) -> bytes:
        keys = b"/Type/Page/Parent %d 0 R/MediaBox[0 0 %g %g]" % (self._page_tree, *self._job.size)
        keys += b"/Resources %d 0 R/Contents %s" % (self._resources, streams)
        keys += b"/StructParents %d/Tabs/S%s" % (index, _MODIFIED)
        private = b"/Private<</Manifest %d 0 R/Entry %d>>" % (self._manifest, index)
        keys += b"/PieceInfo<</Hexaprint<<%s%s>>>>" % (_MODIFIED, private)
        return b"<<%s>>" % keys

    def finish(self) -> bytes:
        container = self._container
        pages = b"<</Type/Pages/Count %d/Kids[%s]>>" % (len(self._pages), references(self._pages))
        container.add(pages, self._page_tree)
        container.add(self._painter.resources(), self._resources)
        keys = b"/Type/Catalog/Pages %d 0 R" % self._page_tree
        keys += b"/StructTreeRoot %d 0 R" % self._add_structure_tree()
        keys += metadata.catalog_keys(container, self._job, self._bookmarks)
        catalog = container.add(b"<<%s>>" % keys)
        info = container.add(metadata.info(self._job))
        return container.finish(catalog, info)

    def _add_structure_tree(self) -> int:
        entries = b" ".join([b"%d %d 0 R" % pair for pair in enumerate(self._parent_tree_entries)])
        keys = b"/Type/StructTreeRoot/K %d 0 R" % self._root
        keys += b"/ParentTree<</Nums[%s]>>/ParentTreeNextKey %d" % (entries, len(self._pages))
        tree = self._container.add(b"<<%s>>" % keys)
        root = b"<</S/Document/P %d 0 R/K[%s]>>" % (tree, references(self._top_elements))
        self._container.pack(self._root, [root])
        return tree


def _entries(job: Job) -> Iterator[Entry]:
    """Yields the manifest's entry for each page of the job."""
    for index, copy in enumerate(job.copies):
        pages = copy.document.pages
        for number in copy.numbers:
            if number is None:
                yield Entry(BLANK, copy=index, number=0, of=0, team=copy.team)
                continue
            page = pages[number - 1]
            yield Entry(
                copy.document.name,
                copy=index,
                number=number,
                of=len(pages),
                team=copy.team,
                first_tile=page.first_tile,
                last_tile=page.last_tile,
            )
