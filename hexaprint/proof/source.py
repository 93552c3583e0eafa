"""Opens a PDF, finds hexaprint's manifest on each page, and tells damage from a wrong page."""

import logging
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any, NamedTuple

from pypdf import PdfReader
from pypdf.generic import ArrayObject, StreamObject

from hexaprint.errors import HexaprintError, is_out_of_memory
from hexaprint.manifest import Manifest
from hexaprint.proof.ink import Area

_HEADER_REACH = 1024  # bytes: readers put up with this much junk before "%PDF-"
_ZLIB_FILTERS = ("/FlateDecode", ["/FlateDecode"])


class SourcePage(NamedTuple):
    number: int
    manifest: Manifest | None  # None on a page from elsewhere
    entry: int
    streams: list[Any]
    resources: Any
    visible: Area


@contextmanager
def reading(name: str) -> Iterator[None]:
    """pypdf reports a malformed file by almost any exception, so all of them mean damage here."""
    logger = logging.getLogger("pypdf")
    silence = logging.NullHandler()
    logger.addHandler(silence)
    try:
        yield
    except HexaprintError as error:
        raise HexaprintError(f"Cannot verify {name}: {error}.") from None
    except Exception as error:
        if is_out_of_memory(error):
            raise MemoryError from error
        raise HexaprintError(
            f"Cannot verify {name}: the file is damaged. Build or download it again."
        ) from error
    finally:
        logger.removeHandler(silence)


def source_pages(data: bytes) -> list[SourcePage]:
    if b"%PDF-" not in data[:_HEADER_REACH]:
        raise HexaprintError("it is not a PDF. Give it one that hexaprint build wrote")
    reader = PdfReader(BytesIO(data), strict=True)
    if reader.is_encrypted:
        raise HexaprintError("it is locked with a password. Give it the file that hexaprint wrote")
    # By content: a tool that splits and rejoins a file gives each page its own copy.
    manifests: dict[bytes, Manifest] = {}
    checked: set[int] = set()
    pages = []
    for number, page in enumerate(reader.pages, 1):
        manifest = None
        entry = 0
        if "/PieceInfo" in page and "/Hexaprint" in (pieces := _resolved(page["/PieceInfo"])):
            private = pieces["/Hexaprint"]["/Private"]
            encoded = private["/Manifest"].get_data()
            entry = int(private["/Entry"])
            if encoded not in manifests:
                manifests[encoded] = Manifest.decode(encoded)
            manifest = manifests[encoded]
            if not 0 <= entry < len(manifest.entries):
                raise ValueError("a page that the manifest does not list")
        streams = _content_streams(page)
        resources = _resolved(page.get("/Resources", ArrayObject()))
        for part in (*streams, resources):
            _check_streams(part, checked)
        visible = Area(*map(float, page.cropbox))
        pages.append(SourcePage(number, manifest, entry, streams, resources, visible))
    if not manifests:
        raise HexaprintError("hexaprint did not make it, or another program has saved it since")
    return pages


def _content_streams(page: Any) -> list[Any]:
    contents = _resolved(page.get("/Contents", ArrayObject()))
    if isinstance(contents, list):
        return [_resolved(part) for part in contents]
    return [contents]


def _resolved(value: Any) -> Any:
    return value.get_object()


def _check_streams(value: Any, checked: set[int]) -> None:
    """pypdf salvages what it can of a corrupt stream; zlib's checksum does not forgive."""
    value = _resolved(value)
    if not isinstance(value, dict | list) or id(value) in checked:
        return
    checked.add(id(value))
    if isinstance(value, StreamObject) and value.get("/Filter") in _ZLIB_FILTERS:
        zlib.decompress(value._data)
    for child in value.values() if isinstance(value, dict) else value:
        _check_streams(child, checked)
