"""Chooses the columns that hold the pupils' names and teams."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hexaprint.errors import did_you_mean
from hexaprint.roster.clues import mostly_names
from hexaprint.roster.header import column_headed
from hexaprint.roster.headings import (
    TEAM_ROLES,
    Heading,
    Role,
    heading_of,
    names_pupils,
    words_of,
)
from hexaprint.roster.table import RosterError, Row, by_column, quoted, some, tidy

# "Grupo" and "Group" often hold the class. Nobody means a single team larger than this.
_LARGEST_LONE_GROUP = 12


class Choice(NamedTuple):
    names: tuple[int, ...]  # joined in this order
    team: int | None
    notes: tuple[str, ...]


class Columns:
    def __init__(self, header: Row | None, rows: Sequence[Row]) -> None:
        self.header = header
        self.rows = rows
        self.values = by_column(rows)
        self.titles = header.cells if header else {}
        self.headings: dict[int, Heading] = {
            column: heading for column, text in self.titles.items() if (heading := heading_of(text))
        }

    def choose(self, wanted: str | None) -> Choice:
        names = self.names(wanted)
        team, team_notes = self._team(names)
        return Choice(names, team, (*self._name_notes(names, wanted), *team_notes))

    def names(self, wanted: str | None) -> tuple[int, ...]:
        if wanted:
            return self._wanted(wanted)
        return self._by_heading() if self.header else self._by_content()

    def _wanted(self, wanted: str) -> tuple[int, ...]:
        whole = self.header is not None and column_headed(self.header, wanted)
        return tuple(self._find(tidy(part)) for part in ([wanted] if whole else wanted.split("+")))

    def _find(self, wanted: str) -> int:
        headed = column_headed(self.header, wanted) if self.header else []
        if len(headed) > 1:
            raise self._ambiguous(f"more than one column is headed {quoted(wanted)}")
        column = headed[0] if headed else _position(wanted)
        if column is not None and (headed or column in self.values):
            return column
        spellings = {text.lower(): text for text in self.titles.values()}
        hint = did_you_mean(wanted, spellings)
        for lower, typed in spellings.items():
            hint = hint.replace(f"'{lower}'", f"'{typed}'")
        raise RosterError(
            f"has no column {quoted(wanted)}.{hint} The columns are {self._listing()}. "
            "Give --name-column a heading or a number."
        )

    def _by_heading(self) -> tuple[int, ...]:
        full, name, given, family, second = map(
            self._with_role, (Role.FULL, Role.NAME, Role.GIVEN, Role.FAMILY, Role.SECOND_FAMILY)
        )
        halves = [given, family, second]
        options = [[full]] if full else []
        if given and family:
            options.append(halves)
        if name and (given or family) and not (given and family):
            if self._includes(name[0], (given or family)[0]):
                options.append([name])
            else:
                options.append([given or name, family or name, second])
        options += [[name], halves, [self._with_role(Role.NICKNAME)]]
        options = [option for option in options if any(option)]
        if not options:
            for column, text in self.titles.items():
                if names_pupils(text) and column not in self.values:
                    raise self._ambiguous(f"the column {quoted(text)} is empty")
            raise self._ambiguous("no column is clearly the pupils' names")
        best = max(options, key=self._says_pupil)
        if any(len(part) > 1 for part in best):
            raise self._ambiguous("more than one column could be the pupils' names")
        return tuple(part[0] for part in best if part)

    def _with_role(self, role: Role) -> list[int]:
        """A "Student" column of ID numbers does not count, and "Pupil name" beats "Name"."""
        columns = [
            column
            for column, heading in self.headings.items()
            if heading.role is role and self._holds_names(column, heading)
        ]
        return [column for column in columns if self.headings[column].says_pupil] or columns

    def _holds_names(self, column: int, heading: Heading) -> bool:
        values = self.values.get(column, [])
        if heading.role in (Role.NAME, Role.FULL) and len(self.values) > 1:
            return mostly_names(values) or (not heading.says_pupil and _have_letters(values))
        return bool(values)

    def _says_pupil(self, option: list[list[int]]) -> bool:
        return any(self.headings[column].says_pupil for part in option for column in part)

    def _includes(self, whole: int, half: int) -> bool:
        """Whether one column repeats the other, as "Ada Quill" does "Ada"."""
        repeats = [
            set(words_of(row.cells[half])) < set(words_of(row.cells[whole]))
            for row in self.rows[:100]
            if half in row.cells and whole in row.cells
        ]
        return sum(repeats) * 2 > len(repeats)

    def _by_content(self) -> tuple[int, ...]:
        if len(self.values) == 1:
            return tuple(self.values)
        texts = [
            column
            for column, values in self.values.items()
            if mostly_names(values) and max(map(len, values)) > 1
        ]
        if len(texts) > 1:
            # Whole names win over columns that repeat a few values, or are mostly empty.
            varied = [c for c in texts if len(set(self.values[c])) * 3 > len(self.rows) * 2]
            if len(varied) == 1 and all(" " in value for value in self.values[varied[0]]):
                texts = varied
        if len(texts) != 1:
            raise self._ambiguous("has no header, and no column is clearly the pupils' names")
        return tuple(texts)

    def _team(self, names: tuple[int, ...]) -> tuple[int | None, tuple[str, ...]]:
        columns = [
            column
            for role in TEAM_ROLES
            for column, heading in self.headings.items()
            if heading.role is role and column in self.values and column not in names
        ]
        if not columns:
            return None, ()
        team, values = columns[0], self.values[columns[0]]
        title = self._title(team)
        is_group = self.headings[team].role is Role.GROUP
        if is_group and len(values) > _LARGEST_LONE_GROUP and len(set(values)) == 1:
            return None, (f"ignored {title}, which puts everyone in {quoted(values[0])}.",)
        rivals = some([self._title(column) for column in columns[1:]])
        return team, (f"teams come from {title}, not {rivals}.",) if rivals else ()

    def _name_notes(self, names: tuple[int, ...], wanted: str | None) -> Iterator[str]:
        source = f"names come from {' + '.join(map(self._title, names))}"
        unused = [column for column in self.values if column not in names]
        if not self.header and unused:
            yield f"{source}. Other columns are ignored; to use one for teams, head it 'Team'."
        elif not wanted:
            roles = {self.headings[column].role for column in names if column in self.headings}
            rivals = [self._title(column) for column in unused if self._mentions_name(column)]
            if rivals:
                yield f"{source}, not {some(rivals)}. --name-column chooses another."
            elif roles == {Role.FAMILY}:
                yield f"{source} alone, as no column holds given names."

    def _mentions_name(self, column: int) -> bool:
        heading = self.headings.get(column)
        if heading and heading.role is not Role.OTHER:
            return heading.role not in TEAM_ROLES
        return bool(re.search(r"name|\bnom|apellido", self.titles.get(column, "").casefold()))

    def _title(self, column: int) -> str:
        return quoted(self.titles[column]) if column in self.titles else f"column {column + 1}"

    def _listing(self) -> str:
        samples = {column: values[0] for column, values in self.values.items()}
        labels = sorted({**samples, **self.titles}.items())
        return some([f"{column + 1} {quoted(text)}" for column, text in labels], most=30)

    def _ambiguous(self, reason: str) -> RosterError:
        place = f"in row {self.header.number}, " if self.header else ""
        return RosterError(
            f"{place}{reason}. The columns are {self._listing()}. "
            "Choose with --name-column, such as --name-column 2, or 1+2 to join two."
        )


def is_position(wanted: str) -> bool:
    return all(_position(part.strip()) is not None for part in wanted.split("+"))


def _position(wanted: str) -> int | None:
    if re.fullmatch(r"[0-9]{1,5}", wanted):
        return int(wanted) - 1
    if re.fullmatch(r"[A-Za-z]{1,2}", wanted):
        *high, low = (ord(letter) - ord("A") for letter in wanted.upper())
        return low + 26 * (high[0] + 1 if high else 0)
    return None


def _have_letters(values: Sequence[str]) -> bool:
    return any(map(str.isalpha, "".join(values[:100])))
