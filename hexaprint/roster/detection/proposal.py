"""Works out one sheet's layout, part by part, from the teacher's choices or else from the sheet."""

from functools import cached_property

from hexaprint.base.remark import Asks, remark
from hexaprint.roster import NO_HEADINGS
from hexaprint.roster.column_flags import chosen_columns, lists_named, refusal
from hexaprint.roster.detection.classes_and_teams import find_classes, find_teams
from hexaprint.roster.detection.heading_row import count_titles, find_headings
from hexaprint.roster.detection.name_columns import NO_NAMES, find_lists, has_several_names_a_cell
from hexaprint.roster.detection.prose import check_is_only_names
from hexaprint.roster.detection.remarks import remarks_on_names, remarks_on_titles
from hexaprint.roster.layout import Choices, Columns, Layout, Lists, Source
from hexaprint.roster.notes import Notes
from hexaprint.roster.reading.answers import is_negated
from hexaprint.roster.reading.entry import Entry
from hexaprint.roster.reading.stacking import labels_of, stacked, table_of, titles_of
from hexaprint.roster.reading.students import read_entries
from hexaprint.roster.reading.wishes import language_columns
from hexaprint.roster.sheets.rows import NO_STUDENTS, RosterError, Sheet
from hexaprint.roster.table import Table
from hexaprint.roster.teams_file import teams_header, teams_layout

_NEGATED = (
    "under {source}, a yes could mean no. Head the column 'Large print' or 'Braille', "
    "and type yes only for those who need it."
)


class Proposal:
    """One sheet's layout. Each part is worked out when first needed, and may then refuse it."""

    def __init__(self, sheet: Sheet, choices: Choices) -> None:
        rows = [row for row in sheet.rows if row.number <= (choices.last_row or row.number)]
        self.sheet = sheet._replace(rows=rows)
        self.notes = Notes()
        self._choices = choices

    @cached_property
    def rows_only(self) -> Layout:
        """The layout before anything is known of the columns."""
        rows, chosen, typed = self.sheet.rows, self._choices.heading_row, self._choices.name_column
        if not rows:
            raise RosterError(NO_STUDENTS)
        if chosen and not self.sheet.row(chosen):
            sentence = "row {row} is empty. Give --heading-row the row of headings, or none."
            raise RosterError(remark("roster.no_headings", sentence, "name_column", row=chosen))
        if chosen is not None:
            return Layout(chosen, chosen + 1)
        if typed is None and (header := teams_header(self.sheet)):
            return Layout(header.number, header.number + 1, is_teams_file=True)
        index = find_headings(rows, typed)
        if index is None:
            return Layout(NO_HEADINGS, rows[count_titles(rows)].number)
        return Layout(rows[index].number, rows[index].number + 1)

    @cached_property
    def table(self) -> Table:
        """The sheet's rows under their headings.

        To choose a column, in a list that would have only one, makes its commas separators.
        """
        table = table_of(self.sheet, self.rows_only)
        if self._choices.name_column is not None and all(row.lone for row in table.rows):
            return table_of(self.sheet, self.rows_only, mends_commas=False)
        return table

    @cached_property
    def with_names(self) -> Layout:
        """The layout before anything is known of classes and teams."""
        if not self.table.rows:
            raise RosterError(NO_STUDENTS)
        if self.rows_only.is_teams_file:
            return teams_layout(self.sheet, self.rows_only, self.notes)
        is_evident = self._choices.name_column is None
        return self.rows_only._replace(names=self._lists(), orders_name_by_script=is_evident)

    def _lists(self) -> Lists:
        chosen, table = self._choices.name_column, self.table
        if isinstance(chosen, str):
            return lists_named(table, chosen)
        if chosen:
            return tuple(chosen_columns(table, names, "name_column") for names in chosen)
        if chosen is not None:
            raise refusal(table, NO_NAMES)
        is_header_sure = self._choices.heading_row is not None
        above = next(reversed(titles_of(self.sheet, self.rows_only)), None)
        lists = find_lists(table, above, is_header_sure=is_header_sure)
        if not table.header and not is_header_sure and len(lists) == 1:
            check_is_only_names(self.sheet, table.rows, lists[0][0])
        return lists

    @cached_property
    def _stacked(self) -> Table:
        layout = self.with_names
        on_titles = remarks_on_titles(titles_of(self.sheet, layout))
        for note in (*on_titles, *remarks_on_names(self.table, layout, self._choices)):
            self.notes.add(note)
        return stacked(self.sheet, self.table, layout, self.notes)

    @cached_property
    def entries(self) -> list[Entry]:
        """The students, as they are read before their classes and teams are known."""
        table, layout = self._stacked, self.with_names
        has_several = has_several_names_a_cell(table, layout.names)
        return read_entries(
            table, layout._replace(has_several_names_a_cell=has_several), self.notes
        )

    @cached_property
    def layout(self) -> Layout:
        layout, table, choices, notes = self.with_names, self._stacked, self._choices, self.notes
        labels = labels_of(self.sheet, layout)
        if choices.class_column is not None:
            layout = layout._replace(classes=self._source(choices.class_column, "class_column"))
        elif not layout.is_teams_file:
            layout = layout._replace(classes=find_classes(table, self.entries, labels, notes))
        if choices.team_column is not None:
            layout = layout._replace(teams=self._source(choices.team_column, "team_column"))
        elif not layout.is_teams_file:
            layout = layout._replace(
                teams=find_teams(table, self.entries, labels, layout.classes, notes)
            )
        if choices.language_column is None:
            languages = language_columns(table, notes)
        else:
            languages = chosen_columns(table, choices.language_column, "language_column")
        return layout._replace(
            languages=languages,
            large_print=self._asking_for("large_print", choices.large_print_column),
            braille=self._asking_for("braille", choices.braille_column),
        )

    def _asking_for(self, kind: str, chosen: Columns | None) -> Columns:
        if chosen is not None:
            return chosen
        table = self._stacked
        names = {column for names in self.with_names.names for column in names}  # "Team Braille"
        found = tuple(column for column in table.mentioning(kind) if column not in names)
        for column in found:
            if is_negated(table.titles[column], kind):
                raise RosterError(remark("columns.negated", _NEGATED, source=table.title(column)))
        return found

    def _source(self, chosen: str | Columns, asks: Asks) -> Columns | Source:
        word = chosen.casefold() if isinstance(chosen, str) else ""
        is_heading = word in map(str.casefold, self.table.titles.values())
        if not is_heading and (word == "headings" or (word, asks) == ("rows", "team_column")):
            return Source(word)
        return chosen_columns(self.table, chosen, asks)
