"""The diploma at the foot of the Log."""

from collections.abc import Sequence
from itertools import accumulate

from hexaprint.design import icons, prose
from hexaprint.design.edition import Edition
from hexaprint.design.mascot import graduate
from hexaprint.design.theme import ACCENT, CUT_LINE, TINT, bold
from hexaprint.page.boxes import END, MIDDLE, chunks, even_chunks, row, share, spread, stack, within
from hexaprint.page.shapes import (
    BLACK,
    WHITE,
    Box,
    Node,
    Shape,
    Tag,
    circle,
    line,
    polygon,
    rectangle,
    star,
)
from hexaprint.page.typeset import Style, label, paragraph

SIGNATURE_SLOT = "signature {}"
_PADDING = 16
_SIDE = 92
_GAP = 10
_ROW_GAP = 2.5
_PLENTY = 240
_MOST_ACROSS = 6
_WIDEST_SIGNATURE = 240


def signature_style(edition: Edition) -> Style:
    return edition.theme.small.aligned(MIDDLE)


def _across(edition: Edition, seats: int) -> int:
    return len(even_chunks(range(seats), 2 if edition.theme.large else _MOST_ACROSS)[0])


def signature_width(edition: Edition, seats: int) -> float:
    width = share(edition.width - 2 * (_PADDING + _GAP), _across(edition, seats), _GAP)
    return min(width, _WIDEST_SIGNATURE)


def cut_line(edition: Edition) -> Box:
    dashes = Shape(line((17, 6), (edition.width - 0.5, 6)), stroke=BLACK, dash=CUT_LINE)
    return Box(edition.width, 12, [icons.scissors(12).at(1, 0), dashes])


def diploma(
    edition: Edition, name_lines: Sequence[int], room: float, spare: float = 0
) -> list[Box]:
    """The diploma, then any rows of signatures that would make it taller than `room`.

    `name_lines` is how many lines to keep under each signature for a printed name. The diploma
    grows into `spare` height, and stands upright where there is plenty.
    """
    text = edition.text
    theme = edition.theme
    upright = theme.large or spare > _PLENTY
    inside = edition.width - 2 * _PADDING
    middle = inside - 2 * (_GAP if upright else _SIDE + _GAP)
    air = min(spare / 18, 22) if upright else min(spare / 6, 10)
    title = Style(36 if upright else 23, True, ACCENT, MIDDLE, 1.1)
    claim = Style(14) if upright and not theme.large else theme.reading
    words = stack(
        [
            paragraph(text.say("diploma.title"), title, middle, "H2"),
            _blanks(edition, ["diploma.name"], middle, 22 * theme.zoom + air),
            prose.rich(text.rich("diploma.claim"), claim.aligned(MIDDLE), middle),
            _blanks(edition, ["diploma.games", "diploma.date"], middle, 15 * theme.zoom + air),
        ],
        3 * theme.zoom + air * upright / 2,
    )
    height = 100 + (max(0, min(spare - _PLENTY * (not theme.large), 300)) / 2 if upright else 0)
    picture = graduate(height).tagged("Figure", text.say("alt.graduate"))
    if upright:
        top = stack([row([picture, _rosette(edition)], 50, MIDDLE), words], 6 + air, MIDDLE)
    else:
        sides = [within(box, _SIDE, box.height) for box in (picture, _rosette(edition))]
        top = spread([sides[0], words, sides[1]], inside, MIDDLE)
    signed = label(text.say("diploma.signed"), bold(theme.small, ACCENT)).tagged("P")
    rows = _signatures(edition, name_lines, air)
    edges = 22 + 2 * air
    heights = accumulate((line.height + _ROW_GAP for line in rows), initial=top.height + _ROW_GAP)
    fit = max(0, sum(height + signed.height + edges <= room for height in heights) - 1)
    content = stack([top, *rows[:fit], signed], _ROW_GAP, MIDDLE)
    framed = _border(within(content, edition.width, content.height + edges))
    return [framed, *(within(line, edition.width, line.height) for line in rows[fit:])]


def _blanks(edition: Edition, keys: list[str], width: float, height: float) -> Box:
    prompts = [label(edition.text.say(k), bold(edition.theme.body)).tagged("P") for k in keys]
    free = (width - sum(prompt.width for prompt in prompts) - 5 * (2 * len(keys) - 1)) / len(keys)
    parts = [part for prompt in prompts for part in (prompt, icons.writing_line(free))]
    return within(row(parts, 5, END), width, height, y=0.85)


def _signatures(edition: Edition, name_lines: Sequence[int], air: float) -> list[Box]:
    style = signature_style(edition)
    zoom = edition.theme.zoom
    width = signature_width(edition, len(name_lines))
    places = [
        stack(
            [
                Box(width, 17 * zoom + air),
                icons.writing_line(width),
                Box(width, lines * style.leading, tag=Tag("P"), slot=SIGNATURE_SLOT.format(seat)),
            ],
            1,
        )
        for seat, lines in enumerate(name_lines)
    ]
    rows = chunks(places, _across(edition, len(name_lines)))
    return [row(part, _GAP) for part in rows]


def _rosette(edition: Edition) -> Box:
    """It shows the streak, which is all that the diploma claims."""
    x, y = 40, 40
    tails = polygon((22, 60), (12, 98), (25, 92), (33, 103), (42, 66))
    tails += polygon((58, 60), (68, 98), (55, 92), (47, 103), (38, 66))
    number = label(
        f"{edition.rules.streak}×", Style(26 if edition.rules.streak < 10 else 18, True, ACCENT)
    )
    ink: list[Node] = [
        Shape(tails, WHITE, ACCENT, 1.4),
        Shape(star(x, y, 38, 20, 0.86), ACCENT),
        Shape(circle(x, y, 27), WHITE),
        Shape(circle(x, y, 23.5), TINT, ACCENT),
        number.centred_on(x, y),
    ]
    return Box(80, 104, ink).tagged("Figure", edition.text.say("alt.rosette"))


def _border(content: Box) -> Box:
    width, height = content.width, content.height
    ink: list[Node] = [
        Shape(rectangle(1.2, 1.2, width - 2.4, height - 2.4, 9), stroke=ACCENT, weight=2.4),
        Shape(rectangle(5.5, 5.5, width - 11, height - 11, 5), stroke=ACCENT),
    ]
    corners = [(x, y) for x in (15, width - 15) for y in (15, height - 15)]
    ink += (icons.solid_star(10).centred_on(x, y) for x, y in corners)
    return Box(width, height, [*ink, content])
