"""Notes on a layout that the evidence supports, but that a teacher may want otherwise."""

from collections.abc import Iterator, Sequence

from hexaprint.base.remark import Remark, remark
from hexaprint.roster.column_flags import has_heading
from hexaprint.roster.layout import Choices, Layout
from hexaprint.roster.notes import every, quoted, some
from hexaprint.roster.sheets.rows import Row
from hexaprint.roster.table import Table
from hexaprint.roster.words.cells import is_label
from hexaprint.roster.words.headings import Role, heading_of, mentions_name
from hexaprint.roster.words.vocabulary import is_a


def remarks_on_titles(titles: Sequence[Row]) -> Iterator[Remark]:
    if titles:
        place = "rows {first} to {last}" if len(titles) > 1 else "row {last}"
        texts = every([quoted(row.text) for row in titles])
        first, last = titles[0].number, titles[-1].number
        sentence = f"skipped {place} as a title: {{titles}}"
        yield remark("rows.titles", sentence, titles=texts, first=first, last=last)


def remarks_on_names(table: Table, layout: Layout, choices: Choices) -> Iterator[Remark]:
    names, *other_lists = layout.names
    header, source, typed = table.header, table.title(*names), choices.name_column
    if header and choices.heading_row is None and not other_lists:
        title = header.joined(names[:1])
        is_known = heading_of(title) or is_label(title) or has_heading(header, typed)
        if title and (is_a("lookalike", header.lone) or not is_known):
            sentence = "took {text} in row {row} for a heading, unless you give --heading-row none"
            yield remark("rows.took_for_heading", sentence, text=quoted(title), row=header.number)
    if typed is not None or other_lists:
        return
    if rivals := [
        table.title(at) for at in table.values if at not in names and _is_rival(table, at)
    ]:
        sentence = "names come from {source}, not {rivals}. --name-column chooses another"
        yield remark("columns.names", sentence, "name_column", source=source, rivals=some(rivals))
    elif set(names) <= set(table.headed(Role.FAMILY, Role.PREFERRED_FAMILY)):
        sentence = "names come from {source} alone, as no column holds given names"
        yield remark("columns.only_surnames", sentence, "name_column", source=source)


def _is_rival(table: Table, column: int) -> bool:
    if not table.header:
        return not table.has_team_a_row and not table.values[column][0].isdecimal()
    is_open = table.has_open_heading(column) and not table.follows_comma(column)
    return mentions_name(table.titles.get(column, "")) or (
        is_open and table.has_whole_names(column)
    )
