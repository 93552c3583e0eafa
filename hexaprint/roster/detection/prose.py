"""Refuses a plain list that has a title or sentences among its names."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from hexaprint.base.remark import remark
from hexaprint.roster import NO_HEADINGS
from hexaprint.roster.doubt import Option, UnclearError
from hexaprint.roster.notes import quoted
from hexaprint.roster.sheets.rows import Row, Sheet, follows_gap
from hexaprint.roster.words import cells
from hexaprint.roster.words.names import bare_name, has_aside, outside_brackets

_FEWEST_TO_COMPARE = 3  # lines


def check_is_only_names(sheet: Sheet, rows: Sequence[Row], column: int) -> None:
    """Raises a doubt if there is prose among the rows, which are those below the known titles."""
    lines = [row for row in rows if not _is_known(row.joined([column]))]
    after_gaps = {row.number for index, row in enumerate(rows) if follows_gap(rows, index)}
    sentences = set(_sentences(lines, column))
    others = [row for row in lines if row.number not in sentences or _ends_with_comma(row)]
    prose = {*sentences, *_unlike_the_rest(others, after_gaps, column)}
    if not prose:
        return
    runs = groupby(rows, key=lambda row: row.number in prose)
    longest = max((list(run) for is_prose, run in runs if not is_prose), key=len, default=[])
    # One odd line may be a name after all.
    options = [_only(run, sheet) for run in (longest, rows if len(prose) == 1 else []) if run]
    sentence = "row {row}, {text}, may be no student's name. Delete all lines but the names."
    text = quoted(sheet.cell(min(prose), column))
    doubt = remark("roster.prose", sentence, "name_column", row=min(prose), text=text)
    raise UnclearError(doubt, sheet.rows, options)


def _is_known(text: str) -> bool:
    """Whether reading will account for the line, as it does for "Team 2" or "Total: 24"."""
    name = bare_name(text)
    is_line = cells.is_team_line(text) or cells.is_class_line(text) or cells.is_caption(text)
    return is_line or cells.is_punctuation(name) or cells.is_total(text) or cells.is_label(name)


def _sentences(rows: Sequence[Row], column: int) -> Iterator[int]:
    """The rows that are punctuated or worded as no name is."""
    names = [bare_name(row.cells[column]) for row in rows]
    has_commas = cells.most(map(_ends_with_comma, rows)) or not all(row.lone for row in rows)
    has_capitals = cells.most(not name.islower() for name in names)
    has_whole_names = cells.mostly_whole_names(names)
    for row, name in zip(rows, names, strict=True):
        is_label = ":" in outside_brackets(row.cells[column]) and not cells.is_whole_name(name)
        if (
            cells.is_sentence(name, has_capitals=has_capitals)
            or (is_label and has_whole_names)
            or (_ends_with_comma(row) and not has_commas)
        ):
            yield row.number


def _ends_with_comma(row: Row) -> bool:
    line = ",".join(row.comma_fields) or row.text
    return line.rstrip().endswith(",") and not has_aside(row.first)


def _unlike_the_rest(rows: Sequence[Row], after_gaps: set[int], column: int) -> Iterator[int]:
    """A first line that may be a title, and last ones that may be a signature."""
    if len(rows) < _FEWEST_TO_COMPARE:
        return
    first, *rest = names = [bare_name(row.cells[column]) for row in rows]
    gaps = [index for index in range(len(rows)) if rows[index].number in after_gaps]
    line = outside_brackets(rows[0].lone)
    has_title_words = " " in line and cells.mentions_title(line) and not cells.is_whole_name(line)
    is_only_half_name = " " not in first and all(" " in name for name in rest)
    is_only_code = not cells.could_be_name(first) and all(map(cells.could_be_name, rest))
    is_set_apart = gaps[:1] == [1] and not {2, 3} & set(gaps) and len(rows) > _FEWEST_TO_COMPARE
    signs = (has_title_words, cells.is_title(line), is_only_half_name, is_only_code, is_set_apart)
    if line and any(signs):
        yield rows[0].number
    last = gaps[-1] if gaps else len(rows)
    if cells.mostly_whole_names(names[:last]) and not cells.mostly_whole_names(names[last:]):
        yield from (row.number for row in rows[last:])


def _only(rows: Sequence[Row], sheet: Sheet) -> Option:
    """The option that reads just these rows."""
    above = [row.number for row in sheet.rows if row.number < rows[0].number]
    below = {"last_row": rows[-1].number} if rows[-1].number < sheet.rows[-1].number else {}
    return {"heading_row": max(above, default=NO_HEADINGS), **below}
