"""CSV, TSV and plain lists as rows."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import compress, islice

from hexaprint.base.decoding import encoding_of
from hexaprint.base.errors import HexaprintError
from hexaprint.base.remark import remark
from hexaprint.roster.sheets.rows import (
    LONGEST_NAME,
    MOST_COLUMNS,
    Limit,
    RosterError,
    Row,
    Sheet,
    Tally,
    filled_rows,
    row_of,
)
from hexaprint.roster.words.cells import most
from hexaprint.roster.words.headings import names_students

_SEP_LINE = re.compile(r'"?sep=([^\w\n"])"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_QUOTED = re.compile(r'"[^"]*"|\([^()\n\t]*\)')  # or in brackets
# As a mail program writes it: "Quill, Ada" <ada@school.example>. It belongs inside the quotes.
_ADDRESS_AFTER_QUOTE = re.compile(r'(?<=[^\s,;"])"( ?<[^\s<>@"]{1,64}@[^\s<>"]{1,255}>)(?!")')
_BARE_COMMA = re.compile(r",\S")
_STRAY_SEPARATOR = re.compile(r"[^\s;] *+([\t;])[ \t;]*+[^\s;]")
_LINES = Limit(2**20, "has more than {:,} lines")  # a spreadsheet's rows, blank ones included
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_EVIDENT_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32")
_ENCODINGS = "utf-8, utf-16, cp1252, cp1250, cp1251, mac-roman or another Python codec"


def check_encoding(name: str | None) -> None:
    try:
        "a".encode("ascii" if name is None else name)
    except (LookupError, ValueError):
        sentence = "--encoding {name!r} is not known: use {known}."
        unknown = remark("file.wrong_encoding", sentence, "encoding", name=name, known=_ENCODINGS)
        raise HexaprintError(unknown) from None


def read_text(content: bytes, given_encoding: str | None, tally: Tally) -> Sheet:
    encoding = given_encoding or encoding_of(content)
    try:
        text = content.decode(encoding).removeprefix("\ufeff")
    except UnicodeError:
        sentence = (
            "cannot be read as {name} text. "
            "Give --encoding {known}, or save the list as .xlsx or CSV UTF-8."
        )
        wrong = remark("file.wrong_encoding", sentence, "encoding", name=encoding, known=_ENCODINGS)
        raise RosterError(wrong) from None
    sample = text[:4096]
    if len(_CONTROL.findall(sample)) > len(sample) / 10:
        sentence = "is not a text file or a workbook. Save the list as .xlsx or CSV UTF-8."
        raise RosterError(remark("file.no_list", sentence))
    text = re.sub("\r\n?|[\x85\u2028\u2029]", "\n", text)
    tally.add(_LINES, text.count("\n"))
    text = _ADDRESS_AFTER_QUOTE.sub(r'\1"', text)
    if declared := _SEP_LINE.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = _guess_separator(text)
    records = _records(_without_quote_padding(text, separator), separator)
    rows = (row_of_fields(number, fields, separator) for number, fields in records)
    is_sure = given_encoding or encoding.lower() in _EVIDENT_ENCODINGS
    return Sheet(filled_rows(rows), guessed_encoding="" if is_sure else encoding)


def _guess_separator(text: str) -> str:
    """The character that divides a file's cells.

    csv.Sniffer is no help: it takes the comma of "Surname, Given", or even a letter.
    """
    lines = [line[0][:2000].strip() for line in islice(re.finditer(r"\S.*", text), 50)]
    unquoted = [_QUOTED.sub("", line) for line in lines]
    for line, bare in zip(lines, unquoted, strict=True):
        for separator in "\t;,":
            if separator in bare and any(map(names_students, line.split(separator))):
                # A comma can be inside a heading, as in "Name, Vorname;Team".
                return next(stronger for stronger in "\t;," if stronger in bare)
    for separator in "\t;":
        if sum(separator in line for line in unquoted) * 2 >= max(len(lines), 1):
            return separator
    has_bare_commas = most(_BARE_COMMA.search(line) for line in unquoted)
    # No name has a tab or a semicolon in it, so even one starts a second column.
    if not has_bare_commas and (stray := _STRAY_SEPARATOR.search(_QUOTED.sub("x", text))):
        return stray[1]
    return ","


def row_of_fields(number: int, fields: Sequence[str], separator: str = ",") -> Row:
    filled = islice(compress(enumerate(fields), fields), MOST_COLUMNS + 1)
    typed = {column: _without_formula_guard(field) for column, field in filled}
    return row_of(number, typed)._replace(comma_fields=fields if separator == "," else ())


def _without_formula_guard(field: str) -> str:
    """A cell without the ="007" that exports write to stop Excel from making numbers of text."""
    return field[2:-1] if field.startswith('="') and field.endswith('"') else field


def _without_quote_padding(text: str, separator: str) -> str:
    """The text without spaces between quotes and separators, which csv would misread."""
    if ' "' in text or '" ' in text:
        edge = re.escape(separator) + r"\n"
        text = re.sub(rf'(?<![^{edge}]) ++"|" ++(?![^{edge}])', '"', text)
    return text


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each record with the line it starts on. Strict, so an open quote cannot swallow students."""
    lines = text.split("\n")
    reader = csv.reader((line + "\n" for line in lines), delimiter=separator, strict=True)
    while (start := reader.line_num) < len(lines):
        try:
            fields = next(reader)
        except csv.Error:
            fields = _literal_fields(lines[start], start + 1, separator)
        if "".join(fields).strip():
            yield start + 1, fields


def _literal_fields(line: str, number: int, separator: str) -> list[str]:
    """A line's fields, with their stray quotes kept.

    Quotes that pair up without enclosing a field are part of it: "Ace" Quill.
    """
    if len(line) > csv.field_size_limit():
        sentence = (
            "row {row} is far over the limit of {most} characters a name. "
            "Put each name on a line of its own."
        )
        raise RosterError(remark("roster.long_row", sentence, row=number, most=LONGEST_NAME))
    fields = line.split(separator)
    if any(field.count('"') % 2 for field in fields):
        sentence = 'row {row} has a quotation mark (") with no partner. Remove it.'
        raise RosterError(remark("roster.open_quote", sentence, row=number))
    return fields
