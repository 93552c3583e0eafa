"""The family look as data: colors, type and spacing."""

from enum import Enum, auto
from typing import NamedTuple

from hexaprint.base.colors import mixed
from hexaprint.page.boxes import END
from hexaprint.page.shapes import BLACK, WHITE
from hexaprint.page.typeset import Style

INCH = 72.0
MILLIMETER = INCH / 25.4

GUTTER = 14.0
RADIUS = 6.0
CUT_LINE = (4.0, 4.0)  # lengths on and off

_LARGE_PRINT_ZOOM = 1.8
_TINT = 0.07  # of a school's accent, in white


class Bead(NamedTuple):
    name: str  # its key under [colours] in strings.toml
    color: str


class Palette(NamedTuple):
    """Every color but the black of the ink and the white of the paper."""

    accent: str
    tint: str
    highlight: str  # on screen only: what is lit up now
    beads: tuple[Bead, ...]  # for moves A, B, C and so on
    banner_weight: float = 1  # of the line around a band's heading


# A copier turns the accent black and the tint white, whether it is set light or dark.
COLOR = Palette(
    accent="#b3241c",  # match-head red, 31% bright
    tint="#fdf0e6",
    highlight="#ffd45e",
    # Okabe and Ito's set for color-blind readers, the least alike first. The red is Paul Tol's,
    # since their vermilion would be called orange.
    beads=(
        Bead("blue", "#0072b2"),
        Bead("yellow", "#f0e442"),
        Bead("red", "#cc3311"),
        Bead("black", "#000000"),
        Bead("green", "#009e73"),
        Bead("pink", "#cc79a7"),
        Bead("light_blue", "#56b4e9"),
        Bead("orange", "#e69f00"),
    ),
)
# Weight does the work of color here, and a bead is known by its name alone.
BLACK_ONLY = COLOR._replace(
    accent=BLACK,
    tint=WHITE,
    beads=tuple(bead._replace(color=WHITE) for bead in COLOR.beads),
    banner_weight=1.7,
)


def palette_for(ink: str, accent: str) -> Palette:
    """The colors of an edition. `accent` is a school's own, or empty."""
    if ink == "black":
        return BLACK_ONLY
    return COLOR._replace(accent=accent, tint=mixed(WHITE, accent, _TINT)) if accent else COLOR


class Spacing(NamedTuple):
    """Gaps and padding, in points."""

    hair: float = 1
    fine: float = 2
    tight: float = 3
    snug: float = 4
    normal: float = 5
    wide: float = 6
    loose: float = 8
    broad: float = 10


SPACE = Spacing()  # the same at any type size; `Theme.space` grows with large print


class FooterKind(Enum):
    FULL = auto()
    BRIEF = auto()  # for large type
    SCREEN = auto()  # hangs in the bottom margin, and takes no height


class Theme(NamedTuple):
    """Every measure and type style that differs between regular print, large print and slides."""

    palette: Palette
    zoom: float  # for pictures that go with the type
    space: Spacing
    margin: float  # 0.4 in, and room for half a line's weight or the tail of a j

    # The most that stand side by side.
    columns: int  # of text, and of tables or tickets
    cards_across: int
    signatures_across: int

    # Tiles, and the help around them.
    smallest_tile_board: float  # across, or 0 if the usual squares will do
    has_compact_tiles: bool  # on the take-home sheet
    has_brief_strip: bool  # the mat then gives its full help once, by the Play Board

    # Pictures, and places to write.
    largest_tile_zoom: float  # of a tile's letters and boxes, however big its squares are
    picture_square: float  # of a board from `hexaprint picture`
    curve_cell: float  # the height of one win in the Log's curve
    code_zoom: float  # of the place where a child writes a code
    writing_height: float  # of a line of handwriting
    answer_lines: int  # the fewest for an open question
    upright_diploma_needs: float  # spare height

    # The header and the footer.
    header_mascot: float
    masthead_mascot: float
    team_lines: int  # of a team's name that fit inside the header
    footer_kind: FooterKind
    footer_height: float

    # Type.
    footer: Style
    team_name: Style
    small: Style
    body: Style
    reading: Style
    step_number: Style  # at most: under reading size, so that one-line steps' discs stay apart
    subheading: Style
    heading: Style
    title: Style
    masthead: Style
    masthead_under_school: Style  # regular print gives up the height of the school's line
    diploma_claim: Style  # on an upright diploma

    @property
    def is_narrow(self) -> bool:
        """Whether the page has one column, so that things go under each other and not beside."""
        return self.columns == 1

    def accented(self, style: Style) -> Style:
        return style._replace(bold=True, color=self.palette.accent)


def regular_theme(palette: Palette) -> Theme:
    return Theme(
        palette=palette,
        zoom=1,
        space=SPACE,
        margin=30,
        columns=2,
        cards_across=5,
        signatures_across=6,
        smallest_tile_board=0,
        has_compact_tiles=True,
        has_brief_strip=False,
        largest_tile_zoom=1.5,
        picture_square=48,
        curve_cell=11.5,
        code_zoom=1,
        writing_height=8 * MILLIMETER,
        answer_lines=2,
        upright_diploma_needs=240,
        header_mascot=34,
        masthead_mascot=50,
        team_lines=2,
        footer_kind=FooterKind.FULL,
        footer_height=10.8,
        footer=Style(7),
        team_name=Style(10, bold=True, align=END, spacing=1.2),
        small=Style(9, spacing=1.2),
        body=Style(10),
        reading=Style(11, spacing=1.21),
        step_number=Style(10),
        subheading=Style(11, bold=True),
        heading=Style(13, bold=True, color=palette.accent),
        title=Style(21, bold=True, spacing=1.08),
        masthead=Style(30, spacing=1.1),
        masthead_under_school=Style(23.125, spacing=0.96),
        diploma_claim=Style(14),
    )


def large_theme(palette: Palette) -> Theme:
    text = Style(18, spacing=1.22)
    masthead = Style(36, spacing=1.1)
    return Theme(
        palette=palette,
        zoom=_LARGE_PRINT_ZOOM,
        space=Spacing(*(gap * _LARGE_PRINT_ZOOM for gap in SPACE)),
        margin=31,
        columns=1,
        cards_across=1,
        signatures_across=2,
        smallest_tile_board=2.5 * INCH,
        has_compact_tiles=False,
        has_brief_strip=True,
        largest_tile_zoom=_LARGE_PRINT_ZOOM,
        picture_square=72,
        curve_cell=36,
        code_zoom=1.6,
        writing_height=12 * MILLIMETER,
        answer_lines=4,
        upright_diploma_needs=0,
        header_mascot=54,
        masthead_mascot=96,
        team_lines=0,
        footer_kind=FooterKind.BRIEF,
        footer_height=21.6,
        footer=text,
        team_name=bold(text).aligned(END),
        small=text,
        body=text,
        reading=text,
        step_number=text,
        subheading=bold(text),
        heading=Style(23, bold=True, color=palette.accent),
        title=Style(26, bold=True, spacing=1.1),
        masthead=masthead,
        masthead_under_school=masthead,
        diploma_claim=text,
    )


def bold(style: Style) -> Style:
    return style._replace(bold=True)
