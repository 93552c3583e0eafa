"""Opens a PDF, and finds each page's manifest, content streams and resources."""

from io import BytesIO
from typing import Any, NamedTuple

from pypdf import PdfReader
from pypdf.errors import DependencyError
from pypdf.generic import ArrayObject, DictionaryObject

from hexaprint.base.errors import HexaprintError
from hexaprint.printout.manifest import Entry, Manifest
from hexaprint.proof.guards.decompression import Decompressor, limit_on_each_stream
from hexaprint.proof.guards.features import box_area, catalog_anomalies, page_anomalies
from hexaprint.proof.guards.page_tree import check_page_counts
from hexaprint.proof.ink.geometry import Area

_HEADER_REACH = 1024  # bytes: viewers put up with this much junk before "%PDF-"
_NO_RESOURCES = DictionaryObject()
_ENCRYPTED = (
    "it is encrypted, with a password or with limits on its use. Give it the file that hexaprint "
    "wrote, or a copy made with qpdf --decrypt"
)


class SourcePage(NamedTuple):
    """One page of the file, before its drawing is read."""

    number: int  # in the file, from 1
    manifest: Manifest | None  # None on a page that hexaprint did not make
    entry: int  # its index among the manifest's entries
    streams: list[Any]
    resources: Any
    paper: Area
    anomalies: list[str]  # what it declares that hexaprint never does

    @property
    def listing(self) -> Entry:
        """What its manifest says of it."""
        assert self.manifest
        return self.manifest.entries[self.entry]


def source_pages(data: bytes) -> list[SourcePage]:
    """Returns the file's pages, with every stream that they need already decompressed."""
    if b"%PDF-" not in data[:_HEADER_REACH]:
        raise HexaprintError("it is not a PDF. Give it one that hexaprint build wrote")
    with limit_on_each_stream(len(data)):
        reader = _open(data)
        check_page_counts(reader)
        return _pages(reader, Decompressor(len(data)))


def manifests_of(pages: list[SourcePage]) -> list[Manifest]:
    """Lists the pages' manifests. There are several if PDFs have been merged."""
    by_identity = {id(page.manifest): page.manifest for page in pages if page.manifest}
    return list(by_identity.values())


def _open(data: bytes) -> PdfReader:
    # The largest kits have more objects than pypdf allows by default, but fewer than their bytes.
    try:
        reader = PdfReader(BytesIO(data), strict=True, xref_stream_maximum_entries=len(data))
    except (DependencyError, NotImplementedError):
        # pypdf tries the empty password at once. That fails for AES unless a crypto library is
        # installed, and always for encryption by certificate.
        if b"/Encrypt" in data:
            raise HexaprintError(_ENCRYPTED) from None
        raise
    if reader.is_encrypted:
        raise HexaprintError(_ENCRYPTED)
    return reader


def _pages(reader: PdfReader, decompressor: Decompressor) -> list[SourcePage]:
    # Keyed by content, since a tool that splits and rejoins a file gives each page its own copy.
    manifests: dict[bytes, Manifest] = {}
    file_anomalies = list(catalog_anomalies(reader.root_object))
    pages = []
    for number, page in enumerate(reader.pages, 1):
        private = _private_data(page)
        if private is None:
            pages.append(SourcePage(number, None, 0, [], {}, Area(0, 0, 0, 0), []))
            continue
        streams = _content_streams(page)
        resources = page.get("/Resources", _NO_RESOURCES).get_object()
        for part in (private["/Manifest"], *streams, resources):
            decompressor.decompress(part)
        encoded = private["/Manifest"].get_data()
        if encoded not in manifests:
            manifests[encoded] = Manifest.decode(encoded)
        manifest = manifests[encoded]
        entry = int(private["/Entry"])
        if not 0 <= entry < len(manifest.entries):
            raise ValueError("a page that the manifest does not list")
        paper = box_area(page["/MediaBox"])
        anomalies = [*file_anomalies, *page_anomalies(page, paper)]
        file_anomalies = []  # they are reported with the first page alone
        pages.append(SourcePage(number, manifest, entry, streams, resources, paper, anomalies))
    if not manifests:
        raise HexaprintError(
            "hexaprint did not make it, or another program has saved it since. "
            "Give it the file that hexaprint wrote"
        )
    return pages


def _private_data(page: Any) -> Any:
    """Returns the dictionary that links a page to its manifest, or None if it has none."""
    if "/PieceInfo" in page and "/Hexaprint" in page["/PieceInfo"]:
        return page["/PieceInfo"]["/Hexaprint"]["/Private"]
    return None


def _content_streams(page: Any) -> list[Any]:
    contents = page.get("/Contents", ArrayObject()).get_object()
    if isinstance(contents, list):
        return [part.get_object() for part in contents]
    return [contents]
