"""Tells the files that `site` wrote from those that a user made or changed."""

import re
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from PIL import PngImagePlugin

from hexaprint.base.errors import HexaprintError
from hexaprint.base.files import read_limited
from hexaprint.pdf.container import is_untouched
from hexaprint.web.download_page.thumbnails import MOST_COLORS
from hexaprint.word import archive

_LARGEST_FILE = 256 * 2**20
_CHARSET = b'<meta charset="utf-8">\n'
_DIGEST_TAG = re.compile(rb'<meta name="generator" content="hexaprint" data-digest="\w+">\n')


def with_digest(page: bytes) -> bytes:
    """Adds a tag with the page's digest, by which a later run can tell if it was edited."""
    digest = sha256(page).hexdigest().encode()
    tag = b'<meta name="generator" content="hexaprint" data-digest="%s">\n' % digest
    return page.replace(_CHARSET, _CHARSET + tag, 1)


def is_ours(path: Path, replacement: Path) -> bool:
    """Says whether the file at `path` can be overwritten without losing a user's work.

    In doubt the answer is no: keeping a file of ours costs nothing.
    """
    if not path.is_file():
        return False
    try:
        old = read_limited(path, _LARGEST_FILE, "a site's file")
    except HexaprintError:
        return False
    recognize = _RECOGNIZERS.get(path.suffix)
    if recognize and recognize(old):
        return True
    return old == replacement.read_bytes()


def _is_our_page(data: bytes) -> bool:
    page = data.replace(b"\r\n", b"\n")  # git may have changed the line ends
    untagged, tags = _DIGEST_TAG.subn(b"", page, count=1)
    return bool(tags) and with_digest(untagged) == page


def _is_our_thumbnail(data: bytes) -> bool:
    """Checks for a small palette, and none of the metadata that a camera or editor leaves."""
    try:
        with PngImagePlugin.PngImageFile(BytesIO(data)) as picture:
            palette = picture.palette.palette if picture.palette else b""
            has_small_palette = 0 < len(palette) <= len("RGB") * MOST_COLORS
            return has_small_palette and not picture.info
    except (OSError, SyntaxError, ValueError):
        return False


_RECOGNIZERS = {
    ".docx": archive.is_untouched,
    ".html": _is_our_page,
    ".pdf": is_untouched,
    ".png": _is_our_thumbnail,
}
