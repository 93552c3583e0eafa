"""The diploma at the foot of the Log."""

from collections.abc import Sequence

from hexaprint.layouts import art, prose
from hexaprint.layouts.edition import Edition
from hexaprint.layouts.mascot import graduate
from hexaprint.layouts.theme import ACCENT, CUT_LINE, TINT, bold
from hexaprint.page.boxes import END, MIDDLE, chunks, row, share, spread, stack, within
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
_PADDING, _SIDE, _GAP = 16, 92, 10


def signature_style(edition: Edition) -> Style:
    return edition.theme.small.aligned(MIDDLE)


def _across(edition: Edition, seats: int) -> int:
    return 2 if edition.theme.large else min(seats, 4)


def signature_width(edition: Edition, seats: int) -> float:
    return share(edition.width - 2 * (_PADDING + _GAP), _across(edition, seats), _GAP)


def cut_line(edition: Edition) -> Box:
    dashes = Shape(line((17, 6), (edition.width - 0.5, 6)), stroke=BLACK, dash=CUT_LINE)
    return Box(edition.width, 12, [art.scissors(12).at(1, 0), dashes])


def diploma(edition: Edition, name_lines: Sequence[int], height: float = 0) -> Box:
    """`name_lines` is how many lines to keep under each signature for a printed name."""
    text, theme = edition.text, edition.theme
    inside = edition.width - 2 * _PADDING
    middle = inside if theme.large else inside - 2 * (_SIDE + _GAP)
    centred = theme.reading.aligned(MIDDLE)
    title = Style(36 if theme.large else 23, True, ACCENT, MIDDLE, 1.1)
    extra = max(0, height - 190) / 6
    words = stack(
        [
            paragraph(text.say("diploma.title"), title, middle, "H2"),
            _blank(edition, "diploma.name", middle, (22 + extra) * theme.zoom),
            prose.rich(text.rich("diploma.claim"), centred, middle),
            _blank(edition, "diploma.games", middle, (15 + extra) * theme.zoom, "diploma.date"),
        ],
        3 * theme.zoom,
    )
    picture = graduate(100).tagged("Figure", text.say("alt.graduate"))
    if theme.large:
        top = stack([row([picture, _rosette(edition)], 60, MIDDLE), words], 6, MIDDLE)
    else:
        sides = [within(box, _SIDE, box.height) for box in (picture, _rosette(edition))]
        top = spread([sides[0], words, sides[1]], inside, MIDDLE)
    signed = label(text.say("diploma.signed"), bold(theme.small, ACCENT)).tagged("P")
    content = stack([top, _signatures(edition, name_lines, extra), signed], 1, MIDDLE)
    return _border(within(content, edition.width, max(height, content.height + 22)))


def _blank(edition: Edition, key: str, width: float, height: float, second: str = "") -> Box:
    keys = [key, second] if second else [key]
    prompts = [label(edition.text.say(k), bold(edition.theme.body)).tagged("P") for k in keys]
    free = (width - sum(prompt.width for prompt in prompts) - 5 * (2 * len(keys) - 1)) / len(keys)
    parts = [part for prompt in prompts for part in (prompt, art.writing_line(free))]
    return within(row(parts, 5, END), width, height, y=0.85)


def _signatures(edition: Edition, name_lines: Sequence[int], extra: float) -> Box:
    style, zoom = signature_style(edition), edition.theme.zoom
    width = signature_width(edition, len(name_lines))
    places = [
        stack(
            [
                Box(width, (17 + extra) * zoom),
                art.writing_line(width),
                Box(width, lines * style.leading, tag=Tag("P"), slot=SIGNATURE_SLOT.format(seat)),
            ],
            1,
        )
        for seat, lines in enumerate(name_lines)
    ]
    rows = chunks(places, _across(edition, len(name_lines)))
    return stack([row(part, _GAP) for part in rows], 0, MIDDLE)


def _rosette(edition: Edition) -> Box:
    """It shows the streak, which is all that the diploma claims."""
    x, y = 40, 40
    tails = polygon((22, 60), (12, 98), (25, 92), (33, 103), (42, 66))
    tails += polygon((58, 60), (68, 98), (55, 92), (47, 103), (38, 66))
    number = label(
        str(edition.rules.streak), Style(30 if edition.rules.streak < 100 else 22, True, ACCENT)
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
    ink += (art.solid_star(10).centred_on(x, y) for x, y in corners)
    return Box(width, height, [*ink, content])
