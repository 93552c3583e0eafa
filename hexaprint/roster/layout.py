"""How a sheet is laid out, and what the teacher has said about that."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

Columns = tuple[int, ...]  # counted from 0. Their cells are joined, in this order.
Lists = tuple[Columns, ...]  # the columns of each list of students


class Source(Enum):
    """Where a sheet gives classes or teams, if not in a column."""

    HEADINGS = "headings"  # each list of names is one, named by what stands above it
    LINES = "lines"  # lines between the names, such as "Period 2" or "Team 1"
    ROWS = "rows"  # the students of a row are a team


class Layout(NamedTuple):
    """All that is needed to read the students of one sheet."""

    heading_row: int  # as a spreadsheet numbers it, or NO_HEADINGS
    first_row: int  # of the students
    names: Lists = ()
    classes: Columns | Source = Source.LINES
    teams: Columns | Source = Source.LINES
    has_several_names_a_cell: bool = False
    orders_name_by_script: bool = False  # so that 小明 and 王 are joined as 王小明
    languages: Columns = ()  # lists side by side may each have their own
    large_print: Columns = ()
    braille: Columns = ()  # a heading may name both
    is_teams_file: bool = False  # so no row is a title, and no class is too small
    absent: Columns = ()
    unclear_wishes: str | None = None  # what its format did with them, if it had a rule

    @property
    def formats(self) -> Columns:
        """The columns that ask for large print or braille."""
        return tuple(sorted({*self.large_print, *self.braille}))


class Choices(NamedTuple):
    """The parts of a file's layout that the teacher has decided. The rest are detected.

    Text is as typed after a flag, and may name a column by its heading.
    """

    name_column: str | Lists | None = None
    class_column: str | Columns | None = None
    team_column: str | Columns | None = None
    heading_row: int | None = None
    sheets: tuple[str, ...] = ()
    encoding: str | None = None
    language_column: str | Columns | None = None
    large_print_column: Columns | None = None
    braille_column: Columns | None = None
    last_row: int | None = None
    unclear_wishes: str | None = None  # GRANT or IGNORE
    own_languages: tuple[tuple[str, str], ...] = ()  # the code and name of each in --templates


def columns_in(source: Columns | Source) -> Columns:
    return () if isinstance(source, Source) else source


def each_a_list(columns: Iterable[int]) -> Lists:
    return tuple((column,) for column in columns)
