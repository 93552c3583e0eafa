"""Rows under a row of headings, with their columns ready to be looked up."""

from collections.abc import Sequence
from functools import cached_property

from hexaprint.base.remark import Remark, remark
from hexaprint.roster.layout import Columns
from hexaprint.roster.notes import quoted
from hexaprint.roster.sheets.rows import Row, by_column, continuations
from hexaprint.roster.words.cells import (
    SAMPLE_SIZE,
    is_label,
    might_be_team_line,
    mostly_whole_names,
)
from hexaprint.roster.words.headings import (
    CLASS_ROLES,
    TEAM_ROLES,
    Role,
    heading_of,
    is_about_others,
    spaced,
)
from hexaprint.roster.words.names import bare_name, names_in
from hexaprint.roster.words.vocabulary import mentions


class Table:
    def __init__(self, header: Row | None, rows: Sequence[Row]) -> None:
        self.header = header
        self.rows = rows
        self.values = by_column(rows)  # the filled cells of each filled column
        self.titles = header.cells if header else {}
        self.headings = {
            column: heading for column, text in self.titles.items() if (heading := heading_of(text))
        }

    @property
    def top(self) -> Sequence[Row]:
        """The rows, with the headings first."""
        return [self.header, *self.rows] if self.header else self.rows

    def headed(self, *roles: Role) -> list[int]:
        """The filled columns that have these roles, in the order of the roles."""
        filled = [column for column in self.headings if column in self.values]
        return [column for role in roles for column in filled if self.headings[column].role is role]

    def mentioning(self, kind: str) -> Columns:
        """The filled columns with a word of this kind anywhere in their headings."""
        titles = {at: spaced(title) for at, title in self.titles.items() if at in self.values}
        return tuple(column for column, title in titles.items() if mentions(kind, title))

    def sample(self, column: int) -> list[str]:
        """The first cells of a column, without their asides or list markers."""
        return [bare_name(text) for text in self.values[column][:SAMPLE_SIZE]]

    def has_whole_names(self, column: int) -> bool:
        return mostly_whole_names([names_in(text)[0] for text in self.sample(column)])

    def is_full(self, column: int) -> bool:
        return len(self.values[column]) * 2 > len(self.rows)

    def follows_comma(self, column: int) -> bool:
        """Whether the column has no heading, and comes of a comma that somebody typed in a cell."""
        return column not in self.titles and any(column in continuations(row) for row in self.rows)

    @cached_property
    def has_team_a_row(self) -> bool:
        """Whether a column names another team in each row. Each class may have its own Team 1."""
        columns = self.headed(*TEAM_ROLES) if self.header else list(self.values)[:1]
        if not columns or len(self.values) == 1:
            return False
        rows = [row for row in self.rows if columns[0] in row.cells]
        teams = {row.joined([*self.headed(*CLASS_ROLES), columns[0]]) for row in rows}
        is_known = self.header or (len(rows) > 1 and all(map(might_be_team_line, teams)))
        return bool(is_known) and len(teams) == len(rows)

    def has_open_heading(self, column: int) -> bool:
        """Whether the column's heading, or its lack of one, leaves it free to list students."""
        title = self.titles.get(column, "")
        return column not in self.headings and (is_label(title) or not is_about_others(title))

    def title(self, *columns: int) -> Remark:
        """What a note calls these columns: their headings, or else their numbers."""
        titles = [self._title(column) for column in columns]
        return remark("parts.columns", "{joined}", joined=" + ".join(titles), titles=titles)

    def _title(self, column: int) -> Remark:
        if column in self.titles:
            return quoted(self.titles[column])
        return remark("parts.column", "column {number}", number=column + 1)
