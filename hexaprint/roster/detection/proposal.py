"""Works out one sheet's layout, part by part, from the teacher's choices or else from the sheet."""

from functools import cached_property

from hexaprint.base.remark import Asks, remark
from hexaprint.roster import NO_HEADINGS
from hexaprint.roster.column_flags import chosen_columns, lists_named, refusal
from hexaprint.roster.detection.cautions import cautions_about
from hexaprint.roster.detection.classes_and_teams import find_classes, find_teams
from hexaprint.roster.detection.heading_row import count_titles, find_headings
from hexaprint.roster.detection.name_columns import NO_NAMES, find_lists, has_several_names_a_cell
from hexaprint.roster.detection.prose import check_is_only_names
from hexaprint.roster.layout import Choices, Columns, Layout, Lists, Source
from hexaprint.roster.notes import Notes
from hexaprint.roster.reading import read_entries
from hexaprint.roster.reading.entry import Entry
from hexaprint.roster.reading.lists import labels_of, lists_on, table_of, titles_of
from hexaprint.roster.reading.wishes import language_columns, large_print_columns
from hexaprint.roster.sheets.rows import NO_STUDENTS, RosterError, Sheet
from hexaprint.roster.table import Table
from hexaprint.roster.teams_file import teams_header, teams_layout


class Proposal:
    """One sheet's layout. Each part is worked out when first needed, and may then refuse it."""

    def __init__(self, sheet: Sheet, choices: Choices) -> None:
        rows = [row for row in sheet.rows if row.number <= (choices.last_row or row.number)]
        self.sheet = sheet._replace(rows=rows)
        self.notes = Notes()
        is_as_saved = choices.name_column is None and choices.heading_row is None
        self.teams_header = teams_header(self.sheet) if is_as_saved else None
        self._choices = choices

    @cached_property
    def rows_only(self) -> Layout:
        """The layout before anything is known of the columns."""
        rows = self.sheet.rows
        if not rows:
            raise RosterError(NO_STUDENTS)
        if header := self.teams_header:
            return Layout(header.number, header.number + 1, names=())
        if self._choices.heading_row is not None:
            return self._chosen_rows(self._choices.heading_row)
        typed = self._choices.name_column
        index = find_headings(rows, typed if isinstance(typed, str) else None)
        if index is None:
            return Layout(NO_HEADINGS, rows[count_titles(rows)].number, names=())
        return Layout(rows[index].number, rows[index].number + 1, names=())

    def _chosen_rows(self, heading_row: int) -> Layout:
        if heading_row != NO_HEADINGS and not self.sheet.row(heading_row):
            sentence = "row {row} is empty. Give --heading-row the row of headings, or none."
            raise RosterError(
                remark("roster.no_headings", sentence, "name_column", row=heading_row)
            )
        return Layout(heading_row, heading_row + 1, names=())

    @cached_property
    def _with_commas_settled(self) -> Layout:
        """To choose a column, in a list that would have only one, makes its commas separators."""
        layout = self.rows_only
        if self._choices.name_column is None or layout.heading_row != NO_HEADINGS:
            return layout
        has_one_column = all(row.lone for row in table_of(self.sheet, layout).rows)
        return layout._replace(has_commas_in_names=not has_one_column)

    @cached_property
    def table(self) -> Table:
        return table_of(self.sheet, self._with_commas_settled)

    @cached_property
    def with_names(self) -> Layout:
        """The layout before anything is known of classes and teams."""
        if not self.table.rows:
            raise RosterError(NO_STUDENTS)
        if self.teams_header:
            return teams_layout(self.teams_header, self.notes)
        names = self._lists()
        layout = self._with_commas_settled._replace(
            names=names, orders_name_by_script=self._choices.name_column is None
        )
        if len(names) == 1 and len(names[0]) == 1:
            table = next(lists_on(self.sheet, layout, Notes())).table
            has_several = has_several_names_a_cell(table, names[0])
            return layout._replace(has_several_names_a_cell=has_several)
        return layout

    def _lists(self) -> Lists:
        chosen = self._choices.name_column
        if isinstance(chosen, str):
            return lists_named(self.table, chosen)
        if chosen is None:
            return self._evident_lists()
        if not chosen:
            raise refusal(self.table, NO_NAMES)
        return tuple(chosen_columns(self.table, names, "name_column") for names in chosen)

    def _evident_lists(self) -> Lists:
        is_header_sure = self._choices.heading_row is not None
        above = next(reversed(titles_of(self.sheet, self.rows_only)), None)
        lists = find_lists(self.table, above, is_header_sure=is_header_sure)
        if not self.table.header and not is_header_sure and len(lists) == 1:
            check_is_only_names(self.sheet, self.table.rows, lists[0][0])
        return lists

    @cached_property
    def entries(self) -> list[Entry]:
        """The students, as they are read before their classes and teams are known."""
        return read_entries(self.sheet, self.with_names, Notes())

    @cached_property
    def layout(self) -> Layout:
        table, choices = self.table, self._choices
        layout = self._with_classes_and_teams()
        if choices.language_column is None:
            languages = language_columns(table, self.notes)
        else:
            languages = chosen_columns(table, choices.language_column, "language_column")
        large_print = choices.large_print_column
        if large_print is None:
            large_print = large_print_columns(table)
        return layout._replace(languages=languages, large_print=large_print)

    def _with_classes_and_teams(self) -> Layout:
        layout, table, choices = self.with_names, self.table, self._choices
        labels = labels_of(self.sheet, layout)
        if choices.class_column is not None:
            layout = layout._replace(
                classes=self._chosen_source(choices.class_column, "class_column")
            )
        if choices.team_column is not None:
            layout = layout._replace(teams=self._chosen_source(choices.team_column, "team_column"))
        if self.teams_header:
            return layout
        for note in cautions_about(table, layout, choices):
            self.notes.add(note)
        if choices.class_column is None:
            classes = find_classes(table, layout, labels, lambda: self.entries, self.notes)
            layout = layout._replace(classes=classes)
        if choices.team_column is None:
            teams = find_teams(table, layout, labels, lambda: self.entries, self.notes)
            layout = layout._replace(teams=teams)
        return layout

    def _chosen_source(self, chosen: str | Columns, asks: Asks) -> Columns | Source:
        titles = [title.casefold() for title in self.table.titles.values()]
        word = chosen.casefold() if isinstance(chosen, str) else ""
        sources = [Source.HEADINGS, Source.ROWS] if asks == "team_column" else [Source.HEADINGS]
        if word in [source.value for source in sources] and word not in titles:
            return Source(word)
        return chosen_columns(self.table, chosen, asks)
