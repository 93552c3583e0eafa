"""CSV, TSV and plain lists as rows."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import compress, islice

from hexaprint.roster.decoding import decode
from hexaprint.roster.headings import names_pupils
from hexaprint.roster.table import (
    LONGEST_NAME,
    MOST_COLUMNS,
    RosterError,
    Row,
    Table,
    filled_rows,
    too_big,
)

_SEP_LINE = re.compile(r'"?sep=([^\w\n"])"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_MOST_LINES = 2**20  # as many rows as a spreadsheet has, blank ones included


def read_text(content: bytes) -> Table:
    text, notes = decode(content)
    if text.count("\n") > _MOST_LINES:
        raise too_big(f"has more than {_MOST_LINES:,} lines")
    if declared := _SEP_LINE.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = _guess_separator(text)
    return Table(filled_rows(_rows(text, separator)), notes=notes)


def _guess_separator(text: str) -> str:
    """csv.Sniffer is no help: it takes the comma of "Surname, Given", or even a letter."""
    lines = [line[0][:2000].strip() for line in islice(re.finditer(r"\S.*", text), 50)]
    unquoted = [re.sub(r'"[^"]*"', "", line) for line in lines]
    for line, bare in zip(lines, unquoted, strict=True):
        for separator in "\t;,":
            if separator in bare and any(map(names_pupils, line.split(separator))):
                # A comma can be inside a heading, as in "Name, Vorname;Team".
                return next(stronger for stronger in "\t;," if stronger in bare)
    for separator in "\t;":
        if sum(separator in line for line in unquoted) * 2 >= max(len(lines), 1):
            return separator
    return ","


def _rows(text: str, separator: str) -> Iterator[Row]:
    for number, fields in _records(_without_quote_padding(text, separator), separator):
        if "".join(fields).strip():
            yield row_of_fields(number, fields, separator)


def row_of_fields(number: int, fields: Sequence[str], separator: str = ",") -> Row:
    filled = islice(compress(enumerate(fields), fields), MOST_COLUMNS + 1)
    typed = {column: _without_formula_guard(field) for column, field in filled}
    return Row.of(number, typed, fields if separator == "," else ())


def _without_formula_guard(field: str) -> str:
    """Exports write ="007" to stop Excel from turning text into numbers."""
    return field[2:-1] if field.startswith('="') and field.endswith('"') else field


def _without_quote_padding(text: str, separator: str) -> str:
    """csv takes a quote literally unless it touches the separator."""
    if ' "' in text or '" ' in text:
        edge = re.escape(separator) + r"\n"
        text = re.sub(rf'(?<![^{edge}]) ++"|" ++(?![^{edge}])', '"', text)
    return text


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each record with the line it starts on. Strict, so an open quote cannot swallow pupils."""
    lines = text.split("\n")
    reader = csv.reader((line + "\n" for line in lines), delimiter=separator, strict=True)
    while (start := reader.line_num) < len(lines):
        try:
            fields = next(reader)
        except csv.Error:
            fields = _literal_fields(lines[start], start + 1, separator)
        if fields:
            yield start + 1, fields


def _literal_fields(line: str, number: int, separator: str) -> list[str]:
    """Quotes that pair up without enclosing a field are part of it: "Ace" Quill."""
    if len(line) > csv.field_size_limit():
        raise RosterError(
            f"row {number} is far over the limit of {LONGEST_NAME} characters a name. "
            "Put each name on a line of its own."
        )
    fields = line.split(separator)
    if any(field.count('"') % 2 for field in fields):
        raise RosterError(f'row {number} has a quotation mark (") with no partner. Remove it.')
    return fields
