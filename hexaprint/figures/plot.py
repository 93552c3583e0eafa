"""Learning curves side by side, with a title and a key."""

from collections.abc import Mapping, Sequence
from itertools import cycle

from hexaprint.base.grouping import chunks
from hexaprint.design.edition import Edition
from hexaprint.design.theme import GUTTER, SPACE, bold
from hexaprint.figures.curve import Curve, chart
from hexaprint.page.boxes import MIDDLE, START, framed, padded, row, stack, within
from hexaprint.page.shapes import BLACK, WHITE, Box
from hexaprint.page.typeset import label, paragraph

# Curves differ in their dashes too, so that a gray copy tells the first five apart.
_COLORS = ("#1d4ed8", BLACK, "#047857", "#7e22ce", "#b45309")
_DASHES = (None, (7, 4), (0, 4), (16, 5), (2, 7))
_SCALE = {fifths / 5: f"{fifths / 5:.0%}" for fifths in range(6)}
_KEY_COLUMNS = 3
# In points.
_WIDTH = 480
_HEIGHT = 220
_SAMPLE = 34  # of a line in the key


def plot(
    edition: Edition,
    title: str,
    shares: Mapping[str, Sequence[float]],
    blocks: Sequence[range],
    notes: Sequence[str],
) -> Box:
    """A named curve for each list of `shares`, which has one for each block of games."""
    theme = edition.theme
    looks = zip(cycle([edition.palette.accent, *_COLORS]), cycle(_DASHES))
    curves = {name: Curve(means, *next(looks)) for name, means in shares.items()}
    key = []
    for name, curve in curves.items():
        ends = [(SPACE.snug, 0.0), (_SAMPLE, 0.0)]
        entry = row(
            [Box(_SAMPLE, 0, curve.drawn(ends)), label(name, theme.body)], SPACE.loose, MIDDLE
        )
        key.append(within(entry, _WIDTH / _KEY_COLUMNS, entry.height, START))
    drawing = chart(edition, list(curves.values()), blocks, _SCALE, _WIDTH, _HEIGHT)
    parts = [
        paragraph(title, theme.heading, _WIDTH, None),
        stack([drawing, label("Game", bold(theme.small))], SPACE.snug, MIDDLE),
        stack([row(entries) for entries in chunks(key, _KEY_COLUMNS)], SPACE.wide),
        *(paragraph(note, theme.small, _WIDTH, None) for note in notes),
    ]
    return framed(padded(stack(parts, SPACE.loose), GUTTER, GUTTER), WHITE, None, 0)
