"""Bytes to text, for the files that users write."""

import re
from pathlib import Path

from hexaprint.base.errors import HexaprintError

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_WESTERN = "Windows-1252"
# Mac Roman is left out: it cannot be told from Windows-1252.
_LEGACY = (*(f"cp{page}" for page in (932, 949, *range(1250, 1257))), "gb18030", "big5")
# A few accents fit many alphabets. Western text scores 0.72 of the best or more, and other text
# 0.45 or less, by 60 made-up class lists a language.
_WESTERN_ENOUGH = 0.6
_NOT_TEXT = {b"{\\rtf": "rich text", b"PK\x03\x04": "a document", b"\xd0\xcf\x11": "a document"}


def typed_text(path: Path, content: bytes) -> str:
    """A file that was written in an editor, with plain line ends."""
    for signature, kind in _NOT_TEXT.items():
        if content.startswith(signature):
            raise HexaprintError(f"{path} was saved as {kind}: save it again as plain text.")
    try:
        text = content.decode(encoding_of(content))
    except UnicodeDecodeError:
        raise HexaprintError(
            f"{path} is not text that can be read: save it again as UTF-8."
        ) from None
    return re.sub("\r\n?", "\n", text).replace("\ufeff", "").replace("\x1a", "")


def encoding_of(content: bytes) -> str:
    """A codec's name. Decoding can still fail, since the content may not be text at all."""
    import chardet  # with its models, a quarter of the time of a whole build

    ranked = chardet.detect_all(
        content,
        ignore_threshold=True,
        max_bytes=len(content) + 1,
        include_encodings=_UNICODE + _LEGACY,
    )
    enough = _WESTERN_ENOUGH * ranked[0]["confidence"]
    likely = [found["encoding"] for found in ranked if found["confidence"] >= enough]
    # It names none for plain ASCII with control characters, such as a terminal's colors.
    return _WESTERN if _WESTERN in likely else likely[0] or "utf-8"
