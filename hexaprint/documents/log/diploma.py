"""The diploma at the foot of the Log."""

from collections.abc import Sequence
from itertools import accumulate
from math import fsum
from typing import NamedTuple

from hexaprint.base.grouping import chunks, even_chunks
from hexaprint.design import prose
from hexaprint.design.art import icons
from hexaprint.design.art.mascot import graduate_figure
from hexaprint.design.edition import Edition
from hexaprint.design.theme import CUT_LINE, SPACE, bold
from hexaprint.documents.log.ornaments import bordered, rosette
from hexaprint.page.boxes import END, MIDDLE, row, share, spread, stack, within
from hexaprint.page.shapes import BLACK, Box, Shape, Tag, line
from hexaprint.page.typeset import Style, label, paragraph

SIGNATURE_SLOT = "signature {}"

_PADDING_ACROSS = 16
_PADDING_DOWN = 9.5
_ROW_GAP = 2
_MASCOT = 70
_SCISSORS = 12
# Heights to write in.
_NAME_ROOM = 17
_DATE_ROOM = 15
_SIGNATURE_ROOM = 14
_BLANK_DROP = 0.85  # of the way down its room
_WIDEST_SIGNATURE = 240
# The wide design has a picture on each side of its words.
_WIDE_PICTURE_ROOM = 76
_WIDE_TITLE_SIZE = 18
_WIDE_GROWTH = 1 / 6  # of the spare height goes to each place that grows
_WIDE_MOST_GROWTH = 10
# The upright design has both pictures over its words.
_UPRIGHT_MASCOT = 104
_UPRIGHT_PICTURE_GAP = 50
_UPRIGHT_TITLE_SIZE = 36
_UPRIGHT_GROWTH = 1 / 18
_UPRIGHT_MOST_GROWTH = 22
_UPRIGHT_MOST_MASCOT_GROWTH = 150


class _Top(NamedTuple):
    """The part of the diploma above the signatures."""

    box: Box
    growth: float  # height added to each place to write, and to each edge


def signature_style(edition: Edition) -> Style:
    return edition.theme.small.aligned(MIDDLE)


def signature_width(edition: Edition, seats: int) -> float:
    inside = edition.width - 2 * (_PADDING_ACROSS + SPACE.broad)
    return min(share(inside, _signatures_across(edition, seats), SPACE.broad), _WIDEST_SIGNATURE)


def cut_line(edition: Edition) -> Box:
    y = _SCISSORS / 2
    path = line((_SCISSORS + SPACE.normal, y), (edition.width - SPACE.hair / 2, y))
    scissors = icons.scissors(_SCISSORS).at(SPACE.hair, 0)
    return Box(edition.width, _SCISSORS, [scissors, Shape(path, stroke=BLACK, dash=CUT_LINE)])


def diploma(
    edition: Edition, name_lines: Sequence[int], room: float, spare: float = 0
) -> list[Box]:
    """The diploma, then any rows of signatures that would make it taller than `room`.

    `name_lines` is how many lines to keep under each signature for a printed name. The diploma
    grows into `spare` height, and stands upright where there is plenty.
    """
    theme = edition.theme
    is_upright = spare >= theme.upright_diploma_needs
    top = _upright_top(edition, spare) if is_upright else _wide_top(edition, spare)
    signed = label(edition.text.say("diploma.signed"), theme.accented(theme.small)).tagged("P")
    rows = _signatures(edition, name_lines, top.growth)
    edges = 2 * (_PADDING_DOWN + top.growth)
    fixed = top.box.height + _ROW_GAP + signed.height + edges
    added = accumulate(signatures.height + _ROW_GAP for signatures in rows)
    fitting = len([height for height in added if fixed + height <= room])
    content = stack([top.box, *rows[:fitting], signed], _ROW_GAP, MIDDLE)
    framed = bordered(theme.palette, within(content, edition.width, content.height + edges))
    return [framed, *(within(rest, edition.width, rest.height) for rest in rows[fitting:])]


def _wide_top(edition: Edition, spare: float) -> _Top:
    theme = edition.theme
    growth = min(spare * _WIDE_GROWTH, _WIDE_MOST_GROWTH)
    inside = edition.width - 2 * _PADDING_ACROSS
    width = inside - 2 * (_WIDE_PICTURE_ROOM + SPACE.broad)
    lines = _words(edition, width, growth, _WIDE_TITLE_SIZE, theme.body)
    left, right = (
        within(picture, _WIDE_PICTURE_ROOM, picture.height)
        for picture in (graduate_figure(edition, _MASCOT), rosette(edition, _MASCOT))
    )
    return _Top(spread([left, stack(lines, theme.space.tight), right], inside, MIDDLE), growth)


def _upright_top(edition: Edition, spare: float) -> _Top:
    theme = edition.theme
    growth = min(spare * _UPRIGHT_GROWTH, _UPRIGHT_MOST_GROWTH)
    width = edition.width - 2 * (_PADDING_ACROSS + SPACE.broad)
    lines = _words(edition, width, growth, _UPRIGHT_TITLE_SIZE, theme.diploma_claim)
    words = stack(lines, theme.space.tight + growth / 2)
    left_over = spare - theme.upright_diploma_needs
    mascot_growth = min(max(left_over / 2, 0), _UPRIGHT_MOST_MASCOT_GROWTH)
    mascot = graduate_figure(edition, _UPRIGHT_MASCOT + mascot_growth)
    pictures = row([mascot, rosette(edition, _UPRIGHT_MASCOT)], _UPRIGHT_PICTURE_GAP, MIDDLE)
    return _Top(stack([pictures, words], SPACE.wide + growth, MIDDLE), growth)


def _words(
    edition: Edition, width: float, growth: float, title_size: float, claim: Style
) -> list[Box]:
    text = edition.text
    zoom = edition.theme.zoom
    title = edition.theme.accented(Style(title_size, align=MIDDLE, spacing=1.1))
    return [
        paragraph(text.say("diploma.title"), title, width, "H2"),
        _blanks(edition, ["diploma.name"], width, _NAME_ROOM * zoom + growth),
        prose.rich(edition, text.rich("diploma.claim"), claim.aligned(MIDDLE), width),
        _blanks(edition, ["diploma.games", "diploma.date"], width, _DATE_ROOM * zoom + growth),
    ]


def _blanks(edition: Edition, keys: list[str], width: float, height: float) -> Box:
    """Prompts on one line, each followed by an equal length to write on."""
    style = bold(edition.theme.body)
    prompts = [label(edition.text.say(key), style).tagged("P") for key in keys]
    gaps = SPACE.normal * (2 * len(prompts) - 1)
    free = width - fsum(prompt.width for prompt in prompts) - gaps
    blank = icons.writing_line(free / len(prompts))
    parts = [part for prompt in prompts for part in (prompt, blank)]
    return within(row(parts, SPACE.normal, END), width, height, y=_BLANK_DROP)


def _signatures_across(edition: Edition, seats: int) -> int:
    rows = even_chunks(range(seats), edition.theme.signatures_across)
    return len(rows[0])


def _signatures(edition: Edition, name_lines: Sequence[int], growth: float) -> list[Box]:
    leading = signature_style(edition).leading
    width = signature_width(edition, len(name_lines))
    room_to_sign = Box(width, _SIGNATURE_ROOM * edition.theme.zoom + growth)
    places = []
    for seat, lines in enumerate(name_lines):
        name = Box(width, lines * leading, tag=Tag("P"), slot=SIGNATURE_SLOT.format(seat))
        places.append(stack([room_to_sign, icons.writing_line(width), name], SPACE.hair))
    rows = chunks(places, _signatures_across(edition, len(name_lines)))
    return [row(part, SPACE.broad) for part in rows]
