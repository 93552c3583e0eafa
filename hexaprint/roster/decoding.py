"""Bytes to text, in the encodings that spreadsheets and editors write."""

import codecs
import re

from hexaprint.roster.table import RosterError

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_SAMPLE = 4096
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
# Almost any bytes decode as Windows-1252. These are signs that they were meant otherwise.
_MISREAD = re.compile(
    rb"[\xc3-\xc5][\x80-\xbf]"  # a UTF-8 letter
    rb"|[\xc0-\xff]{4}"  # a word in Cyrillic, Greek or Chinese
    rb"|[a-z][\x87\x88\x8a\x8e\x9f]"  # Mac Roman's accents: "JosŽ"
    rb"|[A-Za-z][\xb3\xb9\xbf][a-z]|\xa3[a-z]{2}"  # Polish: "Ma³gorzata", "£ukasz"
)
_GUESSED = "read as Windows-1252. If accents look wrong, save the file as CSV UTF-8."


def decode(content: bytes) -> tuple[str, tuple[str, ...]]:
    """The text, with every line ending in a line feed, and a note if the encoding is a guess."""
    encoding = _evident_encoding(content)
    notes: tuple[str, ...] = ()
    try:
        text = content.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding:
            raise _unknown_encoding(content[: error.start].decode(encoding, "replace")) from None
        text, notes = _decode_western(content), (_GUESSED,)
    sample = text[:_SAMPLE]
    if len(_CONTROL.findall(sample)) > len(sample) / 10:
        raise RosterError("is not a text file or a workbook. Save the list as .xlsx or CSV UTF-8.")
    return _with_line_feeds(text.removeprefix("\ufeff")), notes


def _evident_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if content.startswith(mark):
            return encoding
    # UTF-16 without a mark: the high byte of each pair is nearly always a small number.
    even, odd = (
        sum(byte < 8 for byte in content[start:_SAMPLE:2]) / (len(content[:_SAMPLE]) / 2 or 1)
        for start in (0, 1)
    )
    if abs(even - odd) > 0.5:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode_western(content: bytes) -> str:
    try:
        text = content.decode("cp1252")
    except UnicodeDecodeError as error:
        raise _unknown_encoding(content[: error.start].decode("cp1252")) from None
    if misread := _MISREAD.search(content):
        raise _unknown_encoding(text[: misread.start()])
    return text


def _with_line_feeds(text: str) -> str:
    for ending in ("\r\n", "\r", "\x85", "\u2028", "\u2029"):
        text = text.replace(ending, "\n")
    return text


def _unknown_encoding(text_before: str) -> RosterError:
    line = _with_line_feeds(text_before).count("\n") + 1
    return RosterError(
        f"row {line} is in an unknown or mixed encoding, so names would be garbled. "
        "Save the list as .xlsx or CSV UTF-8."
    )
