"""Notes on a layout that the evidence supports, but that a teacher may want otherwise."""

from collections.abc import Iterator

from hexaprint.base.remark import Remark, remark
from hexaprint.roster.column_flags import has_heading
from hexaprint.roster.layout import Choices, Columns, Layout
from hexaprint.roster.notes import quoted, some
from hexaprint.roster.table import Table
from hexaprint.roster.words.cells import is_label
from hexaprint.roster.words.headings import Role, heading_of, mentions_name
from hexaprint.roster.words.vocabulary import is_a


def cautions_about(table: Table, layout: Layout, choices: Choices) -> Iterator[Remark]:
    if len(layout.names) > 1:
        if choices.name_column is None and len(table.rows) > 1:
            lists = some([table.title(*names) for names in layout.names])
            sentence = "read other students from each of {lists}. --name-column chooses fewer"
            yield remark("columns.lists", sentence, lists=lists)
        return
    (names,) = layout.names
    if choices.heading_row is None:
        yield from _on_heading(table, names, choices)
    if choices.name_column is not None:
        return
    has_others = any(not row.lone and row.cells.keys() - names for row in table.rows)
    if table.header:
        yield from _on_other_names(table, names)
    elif has_others and not layout.has_several_names_a_cell:
        sentence = "names come from {source}. Other columns are ignored; --team-column uses one"
        yield remark("columns.others_ignored", sentence, source=table.title(*names))


def _on_heading(table: Table, names: Columns, choices: Choices) -> Iterator[Remark]:
    """A note if the heading could be a student's name."""
    header, typed = table.header, choices.name_column
    if not header or len(names) > 1 or (isinstance(typed, str) and has_heading(header, typed)):
        return
    title = header.joined(names)
    if title and (is_a("lookalike", header.lone) or not (heading_of(title) or is_label(title))):
        sentence = "took {text} in row {row} for a heading. If it is a student, give "
        values = {"text": quoted(title), "row": header.number}
        yield remark(
            "rows.took_for_heading", sentence + "--heading-row none", "name_column", **values
        )


def _on_other_names(table: Table, names: Columns) -> Iterator[Remark]:
    source = table.title(*names)
    rivals = [
        table.title(column)
        for column in table.values
        if column not in names
        and (mentions_name(table.titles.get(column, "")) or _may_list_others(table, column))
    ]
    if rivals:
        sentence = "names come from {source}, not {rivals}. --name-column chooses another"
        yield remark("columns.names", sentence, "name_column", source=source, rivals=some(rivals))
    elif set(names) <= set(table.headed(Role.FAMILY, Role.PREFERRED_FAMILY)):
        sentence = "names come from {source} alone, as no column holds given names"
        yield remark("columns.only_surnames", sentence, "name_column", source=source)


def _may_list_others(table: Table, column: int) -> bool:
    is_open = table.has_open_heading(column)
    return is_open and table.has_whole_names(column) and not table.follows_comma(column)
