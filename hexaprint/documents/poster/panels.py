"""The poster's banner and Play Board."""

from hexaprint.design.art.mascot import mascot_head
from hexaprint.design.edition import Edition
from hexaprint.design.frame.branding import emblem, school_line
from hexaprint.design.theme import RADIUS, SPACE, Palette, bold
from hexaprint.documents.poster.sections import HEADING_HEIGHT, heading
from hexaprint.figures.play_board import BORDER, play_board
from hexaprint.page.boxes import MIDDLE, START, framed, padded, row, stack, within
from hexaprint.page.shapes import BLACK, WHITE, Box
from hexaprint.page.typeset import Style, paragraph, width_of

LOWEST_BANNER = 44
TALLEST_BANNER = 64

_BANNER_RADIUS = 10
_BANNER_EDGE = 3
_BANNER_PADDING = 5
_TITLE_SHARE = 0.54  # of the width beside the mascot; the motto has the rest
_TITLE_SHARE_UNDER_SCHOOL = 0.42  # so that the motto takes a line less
_LARGEST_TITLE = 0.56  # of the banner's height


def board_size(edition: Edition, square: float) -> tuple[float, float]:
    rules = edition.rules
    return rules.columns * square + BORDER, rules.rows * square + BORDER + HEADING_HEIGHT


def titled_board(edition: Edition, square: float) -> Box:
    board = play_board(edition, square)
    return stack([heading(edition, edition.text.say("mat.play_board"), board.width), board])


def banner(edition: Edition, width: float, height: float) -> Box:
    """The title and the motto, drawn like the label on a matchbox."""
    theme = edition.theme
    ground, ink = _banner_colors(edition.palette)
    plate = _plate(edition, height - 2 * _BANNER_PADDING)
    room = width - plate.width - 2 * (SPACE.broad + _BANNER_PADDING)
    title_share = _TITLE_SHARE_UNDER_SCHOOL if edition.school else _TITLE_SHARE
    title = _title(edition, room * title_share, height * _LARGEST_TITLE, ink)
    idea = bold(theme.small)._replace(color=ink)
    motto = paragraph(edition.text.say("instructions.idea"), idea, room - title.width)
    words = row([title, motto], SPACE.broad, MIDDLE)
    if edition.school:
        words = stack([school_line(edition, words.width, theme.small.leading, color=ink), words])
    content = padded(row([plate, words], SPACE.broad, MIDDLE), _BANNER_PADDING, 0)
    placed = within(content, width, height, START)
    return framed(placed, ground, edition.palette.accent, _BANNER_RADIUS, weight=_BANNER_EDGE)


def _title(edition: Edition, width: float, largest: float, ink: str) -> Box:
    """The activity's name, as large as fits."""
    product = edition.text.say("page.product")
    style = Style(1, bold=True, color=ink, spacing=1.05)
    size = min(largest, width / width_of(product, style))
    return paragraph(product, style._replace(size=size), width, "H1")


def _banner_colors(palette: Palette) -> tuple[str, str]:
    """The colors of the banner's ground and words. A black ground would waste toner."""
    return (WHITE, BLACK) if palette.accent == BLACK else (palette.accent, WHITE)


def _plate(edition: Edition, height: float) -> Box:
    mascot = mascot_head(edition.palette, height - 2 * SPACE.fine)
    picture = emblem(edition, mascot, spare=mascot.width)
    plate = within(picture, max(picture.width + 2 * SPACE.fine, height), height)
    return framed(plate, WHITE, None, RADIUS)
