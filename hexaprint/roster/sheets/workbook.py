"""The sheets of an xlsx workbook as rows.

This drives openpyxl's reader step by step. load_workbook builds every cell that a merge or a link
claims or, read-only, loses merges and hidden rows; and it fails on odd styles, which we never need.
"""

import warnings
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import Element, fromstring, iterparse

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.xml.constants import ARC_CUSTOM, SHARED_STRINGS, SHEET_MAIN_NS

from hexaprint.base.remark import remark
from hexaprint.roster.sheets.rows import (
    CELLS,
    LONGEST_CELL,
    UNCALCULATED,
    RosterError,
    Row,
    Sheet,
    filled_rows,
    row_of,
    tidy,
)

_STRING, _INLINE, _RUN, _TEXT, _FORMULA, _VALUE = (
    f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("si", "is", "r", "t", "f", "v")
)
_EMPTY_CELL = {"value": None}


def read_workbook(content: bytes) -> list[Sheet]:
    """The visible sheets, in the order of their tabs."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about features that openpyxl would lose on saving
        reader = ExcelReader(BytesIO(content), read_only=True, keep_links=False)
        reader.read_manifest()
        reader.read_workbook()
        strings = _shared_strings(reader)
        sheets = list(reader.parser.find_sheets())
        active = reader.wb.views[0].activeTab if reader.wb.views else 0
        properties = _custom_properties(reader)
        visible = [
            Sheet(
                _read_sheet(reader.archive.read(part.target), strings),
                tidy(sheet.name),
                is_open=index == active,
                properties=properties,
            )
            for index, (sheet, part) in enumerate(sheets)
            if sheet.state in (None, "visible") and "chartsheet" not in part.Type
        ]
    if not visible:
        sentence = "has no sheet that can be read. Save it as a plain .xlsx or CSV UTF-8."
        raise RosterError(remark("file.no_sheet", sentence))
    return visible


def _custom_properties(reader: ExcelReader) -> dict[str, str]:
    if ARC_CUSTOM not in reader.valid_files:
        return {}
    properties = fromstring(reader.archive.read(ARC_CUSTOM))
    return {each.get("name", ""): tidy("".join(each.itertext())) for each in properties}


def _shared_strings(reader: ExcelReader) -> list[str]:
    """A workbook's table of strings, read within the limits.

    openpyxl's own loop takes seconds over a workbook that should be refused at once.
    """
    strings = []
    for part in reader.package.Override:
        if part.ContentType != SHARED_STRINGS:
            continue
        for _, element in iterparse(BytesIO(reader.archive.read(part.PartName[1:]))):
            if element.tag == _STRING:
                strings.append(_plain_text(element))
                element.clear()
    return strings


def _plain_text(string: Element) -> str:
    text = string.findtext(_TEXT, "")
    for run in string.findall(_RUN):
        text += run.findtext(_TEXT, "")
    # Cut once here, as thousands of cells can share one string.
    return tidy(text) if len(text) > LONGEST_CELL else text


class _SheetParser(WorkSheetParser):
    def parse_cell(self, element: Any) -> Any:
        if not len(element):  # formatting only, which can fill most of a sheet
            self.col_counter += 1
            return _EMPTY_CELL
        if (inline := element.find(_INLINE)) is not None:
            element.remove(inline)  # openpyxl would spend most of its time on this
            return super().parse_cell(element) | {"value": _plain_text(inline)}
        cell = super().parse_cell(element)
        if cell["value"] is None and element.find(_FORMULA) is not None:
            gave_empty_text = element.get("t") == "str" and element.find(_VALUE) is not None
            cell["value"] = None if gave_empty_text else UNCALCULATED
        return cell


def _read_sheet(xml: bytes, strings: list[str]) -> list[Row]:
    parser = _SheetParser(BytesIO(xml), strings, data_only=True)
    rows = filled_rows(_rows(parser))
    merges = parser.merged_cells.mergeCell if parser.merged_cells else ()
    return _with_merges_filled(rows, [merge.bounds for merge in merges])


def _rows(parser: _SheetParser) -> Iterator[Row]:
    for number, cells in parser.parse():
        hidden = parser.row_dimensions.pop(str(number), {}).get("hidden") in ("1", "true")
        typed = {
            cell["column"] - 1: _as_text(cell["value"])
            for cell in cells
            if cell["value"] is not None
        }
        if typed:
            yield row_of(number, typed)._replace(hidden=hidden)


def _as_text(value: object) -> str:
    if isinstance(value, str) and "_x" in value:
        # An escape can spell half a surrogate pair, which could never be printed.
        return unescape(value).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return str(value)


def _with_merges_filled(rows: list[Row], merges: Sequence[tuple[Any, ...]]) -> list[Row]:
    """The rows, with each merged cell's text in all of them.

    A cell merged downwards, such as a team's name, belongs to every row beside it.
    """
    numbers = [row.number for row in rows]
    spread: dict[int, dict[int, str]] = {}
    covered = 0
    for left, top, _, bottom in merges:
        first, end = bisect_left(numbers, top), bisect_left(numbers, bottom + 1)
        if (covered := covered + end - first) > CELLS.most:
            raise CELLS.error()
        if first < end and numbers[first] == top and (text := rows[first].cells.get(left - 1)):
            for number in numbers[first + 1 : end]:
                spread.setdefault(number, {})[left - 1] = text
    return [
        row._replace(cells=dict(sorted({**spread[row.number], **row.cells}.items())))
        if row.number in spread
        else row
        for row in rows
    ]
