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


class TileStyle(Enum):
    BLANK = auto()  # an empty box for each move
    COMPACT = auto()  # blank, and drawn small except in large print
    CARD = auto()  # blank, and one to a page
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
    fits_a_kit: bool = True
    own_copies: OwnCopies = OwnCopies.NOBODY
    has_translations: bool = False  # a team also gets one in each member's own language
    is_cut_up: bool = False
    has_names: bool = False  # a kit prints each team's members on it
    needs_pencil: bool = False
    has_word_file: bool = False
    fits_all_rules: bool = True  # if not, `build --all` may warn and go on without it
    family: str = ""  # the folder of its module, if it shares code with another document

    @property
    def module(self) -> str:
        folder = f"{__package__}.{self.family}" if self.family else __package__
        return f"{folder}.{self.name.replace('-', '_')}"

    @property
    def is_enlarged(self) -> bool:
        return self.large_print is LargePrint.ENLARGED

    @property
    def is_for_students(self) -> bool:
        """Whether students hold it, as they do all that a students' language covers."""
        return self.audience is not Audience.TEACHER and self.paper is Paper.SHEET

    def file_name(self, printing: Printing, ending: str = "pdf") -> str:
        if self.paper is Paper.POSTER and printing.poster_size in WALL_POSTERS:
            printing = printing._replace(paper=printing.poster_size)
        return f"{self.file_stem}{printing.suffix}.{ending}"


_KINDS = (
    DocumentKind(
        "instructions",
        "instruction-sheet",
        Audience.TEAM,
        LargePrint.ENLARGED,
        own_copies=OwnCopies.STUDENTS,
        family="how_to_play",
        has_word_file=True,
    ),
    DocumentKind(
        "rules",
        "full-rules",
        Audience.TEAM,
        LargePrint.ENLARGED,
        duplex=True,
        family="how_to_play",
        has_word_file=True,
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
        has_word_file=True,
    ),
    DocumentKind("pawns", "pawns", Audience.CLASS, LargePrint.ENLARGED, is_cut_up=True),
    DocumentKind(
        "jobs",
        "jobs",
        Audience.CLASS,
        LargePrint.ENLARGED,
        own_copies=OwnCopies.TEAMS,
        is_cut_up=True,
    ),
    DocumentKind(
        "worksheet",
        "worksheet",
        Audience.CLASS,
        LargePrint.ENLARGED,
        own_copies=OwnCopies.STUDENTS,
        needs_pencil=True,
        family="worksheet",
        has_word_file=True,
    ),
    DocumentKind(
        "poster",
        "poster",
        Audience.CLASS,
        LargePrint.UNCHANGED,
        tiles=Tiles(TileStyle.BLANK, "poster"),
        paper=Paper.POSTER,
        fits_a_kit=False,
        needs_pencil=True,
        fits_all_rules=False,
    ),
    DocumentKind("guide", "teacher-guide", Audience.TEACHER, LargePrint.DESCRIBED, duplex=True),
    DocumentKind(
        "key",
        "answer-key",
        Audience.TEACHER,
        LargePrint.ENLARGED,  # it must match the mat
        duplex=True,
        tiles=Tiles(TileStyle.MARKED, "answer key"),
    ),
    DocumentKind(
        "answers",
        "answers",
        Audience.TEACHER,
        LargePrint.UNCHANGED,
        duplex=True,
        family="worksheet",
    ),
    DocumentKind(
        "slides",
        "slides",
        Audience.TEACHER,
        LargePrint.UNCHANGED,
        paper=Paper.SCREEN,
        fits_a_kit=False,
    ),
    DocumentKind(
        "matchboxes",
        "matchboxes",
        Audience.TEACHER,
        LargePrint.UNCHANGED,
        tiles=Tiles(TileStyle.LABEL, "matchbox set", matchboxes),
        fits_a_kit=False,
        fits_all_rules=False,
    ),
    DocumentKind(
        "crowd",
        "crowd",
        Audience.TEACHER,
        LargePrint.UNCHANGED,
        tiles=Tiles(TileStyle.CARD, "card set"),
        fits_all_rules=False,
    ),
    DocumentKind(
        "home",
        "take-home",
        Audience.CLASS,
        LargePrint.ENLARGED,
        own_copies=OwnCopies.STUDENTS,
        tiles=Tiles(TileStyle.COMPACT, "take-home sheet"),
        needs_pencil=True,
        fits_all_rules=False,
    ),
    DocumentKind(
        "lab",
        "lab",
        Audience.TEAM,
        LargePrint.ENLARGED,
        own_copies=OwnCopies.TEAMS,
        has_translations=True,
        duplex=True,
        needs_pencil=True,
        fits_all_rules=False,
        family="lab",
        has_word_file=True,
    ),
    DocumentKind(
        "lab-tickets",
        "lab-tickets",
        Audience.CLASS,
        LargePrint.ENLARGED,
        own_copies=OwnCopies.STUDENTS,
        is_cut_up=True,
        needs_pencil=True,
        fits_all_rules=False,
        family="lab",
        has_word_file=True,
    ),
    DocumentKind(
        "lab-guide",
        "lab-guide",
        Audience.TEACHER,
        LargePrint.DESCRIBED,
        duplex=True,
        fits_all_rules=False,
        family="lab",
    ),
    DocumentKind(
        "lab-slides",
        "lab-slides",
        Audience.TEACHER,
        LargePrint.UNCHANGED,
        paper=Paper.SCREEN,
        fits_a_kit=False,
        fits_all_rules=False,
        family="lab",
    ),
    DocumentKind(
        "code",
        "code-lab",
        Audience.TEAM,
        LargePrint.ENLARGED,
        own_copies=OwnCopies.TEAMS,
        duplex=True,
        needs_pencil=True,
        fits_all_rules=False,
        family="code",
    ),
    DocumentKind(
        "code-guide",
        "code-guide",
        Audience.TEACHER,
        LargePrint.UNCHANGED,
        duplex=True,
        fits_all_rules=False,
        family="code",
    ),
)
DOCUMENTS = {kind.name: kind for kind in _KINDS}
KIT_DOCUMENTS = {kind.name: kind for kind in _KINDS if kind.fits_a_kit}
WORD_DOCUMENTS = {kind.name: kind for kind in _KINDS if kind.has_word_file}


def document_named(name: object, among: Mapping[str, DocumentKind] = DOCUMENTS) -> DocumentKind:
    """The document with this name or file name."""
    known = {kind.file_stem: kind for kind in among.values()} | dict(among)
    if kind := known.get(str(name).lower().removesuffix(".pdf")):
        return kind
    hint = did_you_mean(name, among) or did_you_mean(name, known)
    what = "document" if among is DOCUMENTS else "document for a kit"
    raise HexaprintError(f"There is no {what} called {name!r}: choose {listed(list(among))}.{hint}")
