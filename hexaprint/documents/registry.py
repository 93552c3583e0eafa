"""Every document on offer, and all that the rest of hexaprint needs to know about each.

Nothing here draws, so `tiles`, `--help` and `verify` can ask without loading a layout.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from hexaprint.base.errors import HexaprintError, did_you_mean, listed
from hexaprint.game.brain import Brain, Tile
from hexaprint.game.matchboxes import matchboxes
from hexaprint.settings.printing import WALL_POSTERS, Printing


class Audience(Enum):
    TEAM = auto()  # a kit has a copy for each team
    CLASS = auto()  # a kit has as many as each class needs
    TEACHER = auto()


class OwnCopies(Enum):
    """Who in a kit may have a document in another edition than the kit's."""

    STUDENTS = auto()  # in their own language or size. A class's copies are counted by students
    TEAMS = auto()  # enlarged, if any member needs that
    NOBODY = auto()


class LargePrint(Enum):
    ENLARGED = auto()
    DESCRIBED = auto()  # keeps its type size, but gives the page counts of the large mat
    UNCHANGED = auto()


class Paper(Enum):
    SHEET = auto()  # the only one that a kit can hold
    POSTER = auto()
    SCREEN = auto()


class InKit(Enum):
    BY_DEFAULT = auto()
    IF_NAMED = auto()
    NEVER = auto()


class TileStyle(Enum):
    BLANK = auto()  # an empty box for each move
    COMPACT = auto()  # blank, and drawn small except in large print
    MARKED = auto()  # losing moves crossed, essential ones starred
    LABEL = auto()  # a bead for each move


class Tiles(NamedTuple):
    """What `verify` should find in a document."""

    style: TileStyle
    noun: str  # for one copy, in messages
    under: Callable[[Brain], Sequence[Tile]] = lambda brain: brain.tiles


@dataclass(frozen=True)
class DocumentKind:
    """One document's entry in the registry."""

    name: str  # also that of its module, and of its table in strings.toml
    file_stem: str
    audience: Audience
    large_print: LargePrint
    duplex: bool = False
    tiles: Tiles | None = None
    paper: Paper = Paper.SHEET
    in_kit: InKit = InKit.BY_DEFAULT
    own_copies: OwnCopies = OwnCopies.NOBODY
    is_cut_up: bool = False
    has_names: bool = False  # a kit prints each team's members on it
    needs_pencil: bool = False
    fits_all_rules: bool = True  # if not, `build --all` may warn and go on without it
    is_follow_up: bool = False  # it comes after the first lesson
    family: str = ""  # the folder of its module, if it shares code with another document

    @property
    def module(self) -> str:
        folder = f"{__package__}.{self.family}" if self.family else __package__
        return f"{folder}.{self.name.replace('-', '_')}"

    @property
    def is_enlarged(self) -> bool:
        return self.large_print is LargePrint.ENLARGED

    @property
    def is_reusable(self) -> bool:
        """Whether it is one of a team's set that serves again. One with names on it does not."""
        return self in TEAM_SET and not self.has_names

    @property
    def is_for_students(self) -> bool:
        """Whether students hold it, as they do all that a students' language covers."""
        return self.audience is not Audience.TEACHER and self.paper is Paper.SHEET

    def file_name(self, printing: Printing) -> str:
        if self.paper is Paper.POSTER and printing.poster_size in WALL_POSTERS:
            printing = printing._replace(paper=printing.poster_size)
        return f"{self.file_stem}{printing.suffix}.pdf"


_KINDS = (
    DocumentKind(
        "instructions",
        "instruction-sheet",
        Audience.TEAM,
        LargePrint.ENLARGED,
        own_copies=OwnCopies.STUDENTS,
        family="how_to_play",
    ),
    DocumentKind(
        "rules",
        "full-rules",
        Audience.TEAM,
        LargePrint.ENLARGED,
        duplex=True,
        family="how_to_play",
    ),
    DocumentKind(
        "mat",
        "brain-mat",
        Audience.TEAM,
        LargePrint.ENLARGED,
        own_copies=OwnCopies.TEAMS,
        tiles=Tiles(TileStyle.BLANK, "mat"),
        needs_pencil=True,
    ),
    DocumentKind(
        "log",
        "learning-log",
        Audience.TEAM,
        LargePrint.ENLARGED,
        own_copies=OwnCopies.TEAMS,
        has_names=True,
        needs_pencil=True,
    ),
    DocumentKind(
        "tickets",
        "tickets",
        Audience.CLASS,
        LargePrint.ENLARGED,
        own_copies=OwnCopies.STUDENTS,
        is_cut_up=True,
        needs_pencil=True,
    ),
    DocumentKind("pawns", "pawns", Audience.CLASS, LargePrint.ENLARGED, is_cut_up=True),
    DocumentKind(
        "jobs",
        "jobs",
        Audience.CLASS,
        LargePrint.ENLARGED,
        own_copies=OwnCopies.TEAMS,
        is_cut_up=True,
        in_kit=InKit.IF_NAMED,
    ),
    DocumentKind(
        "worksheet",
        "worksheet",
        Audience.CLASS,
        LargePrint.ENLARGED,
        own_copies=OwnCopies.STUDENTS,
        in_kit=InKit.IF_NAMED,
        needs_pencil=True,
        family="worksheet",
    ),
    DocumentKind(
        "poster",
        "poster",
        Audience.CLASS,
        LargePrint.UNCHANGED,
        tiles=Tiles(TileStyle.BLANK, "poster"),
        paper=Paper.POSTER,
        in_kit=InKit.NEVER,
        needs_pencil=True,
        fits_all_rules=False,
    ),
    DocumentKind("guide", "teacher-guide", Audience.TEACHER, LargePrint.DESCRIBED),
    DocumentKind(
        "key",
        "answer-key",
        Audience.TEACHER,
        LargePrint.ENLARGED,  # it must match the mat
        tiles=Tiles(TileStyle.MARKED, "answer key"),
    ),
    DocumentKind(
        "answers",
        "answers",
        Audience.TEACHER,
        LargePrint.UNCHANGED,
        in_kit=InKit.IF_NAMED,
        family="worksheet",
    ),
    DocumentKind(
        "slides",
        "slides",
        Audience.TEACHER,
        LargePrint.UNCHANGED,
        paper=Paper.SCREEN,
        in_kit=InKit.NEVER,
    ),
    DocumentKind(
        "matchboxes",
        "matchboxes",
        Audience.TEACHER,
        LargePrint.UNCHANGED,
        tiles=Tiles(TileStyle.LABEL, "matchbox set", matchboxes),
        in_kit=InKit.NEVER,
        fits_all_rules=False,
    ),
    DocumentKind(
        "home",
        "take-home",
        Audience.CLASS,
        LargePrint.ENLARGED,
        own_copies=OwnCopies.STUDENTS,
        tiles=Tiles(TileStyle.COMPACT, "take-home sheet"),
        in_kit=InKit.IF_NAMED,
        needs_pencil=True,
        fits_all_rules=False,
        is_follow_up=True,
    ),
    DocumentKind(
        "lab",
        "lab",
        Audience.TEAM,
        LargePrint.ENLARGED,
        own_copies=OwnCopies.TEAMS,
        duplex=True,
        in_kit=InKit.IF_NAMED,
        needs_pencil=True,
        fits_all_rules=False,
        is_follow_up=True,
        family="lab",
    ),
    DocumentKind(
        "lab-guide",
        "lab-guide",
        Audience.TEACHER,
        LargePrint.DESCRIBED,
        in_kit=InKit.IF_NAMED,
        fits_all_rules=False,
        is_follow_up=True,
        family="lab",
    ),
    DocumentKind(
        "lab-slides",
        "lab-slides",
        Audience.TEACHER,
        LargePrint.UNCHANGED,
        paper=Paper.SCREEN,
        in_kit=InKit.NEVER,
        fits_all_rules=False,
        is_follow_up=True,
        family="lab",
    ),
)
DOCUMENTS = {kind.name: kind for kind in _KINDS}
KIT_DOCUMENTS = {kind.name: kind for kind in _KINDS if kind.in_kit is not InKit.NEVER}
# What each team plays the first lesson from, and what `build` makes by default.
TEAM_SET = [
    kind for kind in _KINDS if kind.audience is Audience.TEAM and kind.in_kit is InKit.BY_DEFAULT
]


def document_named(name: object, among: Mapping[str, DocumentKind] = DOCUMENTS) -> DocumentKind:
    """The document with this name or file name."""
    known = {kind.file_stem: kind for kind in among.values()} | dict(among)
    if kind := known.get(str(name).lower().removesuffix(".pdf")):
        return kind
    hint = did_you_mean(name, among) or did_you_mean(name, known)
    what = "document" if among is DOCUMENTS else "document for a kit"
    raise HexaprintError(f"There is no {what} called {name!r}: choose {listed(list(among))}.{hint}")
