"""A paragraph that Andika cannot spell, shaped and set into lines.

ASCII that runs from left to right, such as a tile's code, is set as plain text.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, groupby, islice, pairwise
from math import fsum
from typing import NamedTuple

from hexaprint.page.fonts import MissingGlyphError, andika
from hexaprint.page.lines import (
    BASELINE_DROP,
    ORDINARY_SPACING,
    Inline,
    Run,
    Style,
    Word,
    break_lines,
    line_height,
)
from hexaprint.page.scripts import bidi
from hexaprint.page.scripts.breaks import word_ends
from hexaprint.page.scripts.clusters import clusters, script_of
from hexaprint.page.scripts.library import Library
from hexaprint.page.scripts.pieces import Piece
from hexaprint.page.scripts.shaping import Shaper
from hexaprint.page.shapes import Box, Node, Text

# The least distance between baselines, as a share of the type size, by ISO 15924 code.
_LINE_SPACING = {"Arab": 1.48, "Deva": 1.42, "Beng": 1.42, "Taml": 1.42, "Thai": 1.5, "Hani": 1.34}
# A code such as 2-09 A, a fingerprint or a move's letter reads from left to right in any language.
_CODE = re.compile(r"\b(\d+-\d+(\s[A-Z])?|(?=[A-Z]*\d)(?=\d*[A-Z])[\dA-Z]+|[A-Z])\b", re.ASCII)
_ANY_SPACE = str.maketrans("\u00a0\u202f", "  ")
_IN_PLACE_OF_A_PICTURE = "\u00a0"  # it has no direction, joins no letter and allows no break
_LONGEST_TERM = 4  # clusters
_NEUTRAL = "*"
_EMBEDDED_LEFT_TO_RIGHT = 2


class _Item(NamedTuple):
    """One piece of a paragraph, or one of its inline pictures."""

    piece: Piece
    bold: bool
    picture: Box | None

    @property
    def is_text(self) -> bool:
        """Whether it is set as plain text, and not as shaped pieces."""
        return self.piece.level % 2 == 0 and self.piece.text.isascii()

    def advance(self, size: float) -> float:
        if self.picture:
            return self.picture.width
        if self.is_text:
            return andika(self.bold).width(self.piece.text, size)
        return self.piece.advance * size


def shaped_width(text: str, style: Style) -> float:
    return fsum(item.advance(style.size) for item in _items([Run(text, style.font)]))


def shaped_words(text: str) -> list[str]:
    """The parts of a text that no line's end may divide."""
    units = clusters(text)
    return ["".join(units[start:end]).strip() for start, end in pairwise([0, *word_ends(units)])]


def shaped_line(text: str, style: Style, middle: float) -> list[Node]:
    """The ink of one line that starts at the left edge."""
    return _set_line(_items([Run(text, style.font)]), style, 0, middle)


def shaped_paragraph(inlines: Sequence[Inline], style: Style, width: float) -> Box:
    """An untagged paragraph, aligned as if from left to right: the page is mirrored later."""
    items = _items(inlines)
    scripts = {script_of(item.piece.text) for item in items}
    spacing = max([style.spacing, *(_LINE_SPACING.get(script, 0) for script in scripts)])
    between = (spacing - style.spacing) * style.size
    ink: list[Node] = []
    top = max(ORDINARY_SPACING - style.spacing, 0) * style.size / 2  # these scripts stand taller
    for index, line in enumerate(_lines(items, style, width)):
        top += between if index else 0
        height = line_height([item.picture for item in line if item.picture], style)
        x = (width - _visible_width(line, style.size)) * style.align
        ink += _set_line(line, style, x, top + height / 2)
        top += height
    return Box(width, top, ink)


@cache
def _shaper() -> Shaper:
    """Pages use only the fonts that come with hexaprint, so that they are the same everywhere."""
    return Shaper(Library(shipped_only=True))


def _items(inlines: Sequence[Inline]) -> list[_Item]:
    units: list[str] = []
    bold: list[bool] = []
    pictures = {}
    for inline in inlines:
        if isinstance(inline, Box):
            pictures[sum(map(len, units))] = inline
            units.append(_IN_PLACE_OF_A_PICTURE)
            bold.append(False)
        else:
            own = clusters(inline.text)
            units += own
            bold += [inline.font.bold] * len(own)
    starts = accumulate(map(len, units), initial=0)
    bold_at = dict(zip(starts, bold, strict=False))
    pieces = _pieces(tuple(units), tuple(bold))
    offsets = accumulate((len(piece.text) for piece in pieces), initial=0)
    return [
        _Item(piece, bold_at[offset], pictures.get(offset))
        for piece, offset in zip(pieces, offsets, strict=False)
    ]


@lru_cache(maxsize=1024)  # a layout tries the same words at several widths
def _pieces(units: tuple[str, ...], bold: tuple[bool, ...]) -> list[Piece]:
    pieces = _shaper().pieces(units, bold, direction_levels(units))
    if pieces is None:
        text = "".join(units)
        raise MissingGlyphError(_shaper().lacking(text)[0], text)
    return pieces


def direction_levels(units: Sequence[str]) -> list[int]:
    """Each cluster's level of direction. Any right-to-left letter makes the paragraph so."""
    characters = "".join(unit[0] for unit in units)
    if not any(unicodedata.bidirectional(each) in ("R", "AL") for each in characters):
        return [0] * len(units)
    codes = [range(*found.span()) for found in _CODE.finditer(characters.translate(_ANY_SPACE))]
    in_a_code = {index for code in codes for index in code}
    # To its neighbors a code has no direction, as if it were between isolate controls.
    outside = "".join(_NEUTRAL if i in in_a_code else c for i, c in enumerate(characters))
    levels = bidi.levels("\N{RIGHT-TO-LEFT MARK}" + outside)[1:]
    return [_EMBEDDED_LEFT_TO_RIGHT if i in in_a_code else level for i, level in enumerate(levels)]


def _lines(items: Sequence[_Item], style: Style, width: float) -> Iterator[list[_Item]]:
    """The items on each line. The line breaker is shown a stand-in for each."""

    def stand_in(item: _Item) -> tuple[Inline, float]:
        advance = item.advance(style.size)
        if item.piece.text == " ":
            return Run(" ", style.font), style.font.width(" ", style.size)
        return Run(item.piece.text, style.font), advance

    texts = ["\ufffc" if item.picture else item.piece.text for item in items]
    terms = _inside_terms(items)
    spans = pairwise([0, *(end for end in word_ends(texts) if end not in terms)])
    words: list[Word] = [list(map(stand_in, items[start:end])) for start, end in spans]
    waiting = iter(items)
    for line in break_lines(words, style, width, split_words=False):
        yield list(islice(waiting, len(line)))


def _inside_terms(items: Sequence[_Item]) -> set[int]:
    """The places within short bold words. Chinese would break there, and split a new term."""
    places: set[int] = set()
    for is_term, run in groupby(
        range(len(items)), lambda at: items[at].bold and items[at].piece.text != " "
    ):
        _, *inner = run
        if is_term and len(inner) < _LONGEST_TERM:
            places.update(inner)
    return places


def _without_final_space(line: Sequence[_Item]) -> Sequence[_Item]:
    return line[:-1] if line and line[-1].piece.text == " " else line


def _visible_width(line: Sequence[_Item], size: float) -> float:
    return fsum(item.advance(size) for item in _without_final_space(line))


def _set_line(line: Sequence[_Item], style: Style, x: float, middle: float) -> list[Node]:
    """A line's ink in reading order, with each part placed where the directions put it."""
    visible = _without_final_space(line)
    lefts = {}
    for index in bidi.visual_order([item.piece.level for item in visible]):
        lefts[index] = x
        x += visible[index].advance(style.size)

    def setting(index: int) -> object:
        item = visible[index]
        return index if item.picture else (item.piece.level, item.is_text, item.bold)

    ink: list[Node] = []
    for _, group in groupby(range(len(visible)), setting):
        indexes = list(group)
        # A screen reader needs the space at a line's end.
        tail = " " if indexes[-1] == len(visible) - 1 and len(line) > len(visible) else ""
        run = [(visible[index], lefts[index]) for index in indexes]
        ink.append(_set_run(run, tail, style, middle))
    return ink


def _set_run(run: Sequence[tuple[_Item, float]], tail: str, style: Style, middle: float) -> Node:
    """Items of one direction and weight, each with its left edge."""
    first, _ = run[0]
    left = min(x for _, x in run)
    if first.picture:
        return first.picture.at(left, middle - first.picture.height / 2)
    text = "".join(item.piece.text for item, _ in run) + tail
    pieces = [] if first.is_text else [item.piece for item, _ in run]
    if pieces and tail:
        pieces.append(first.piece._replace(text=tail, glyphs=(), advance=0))
    in_place = tuple(pieces[::-1] if first.piece.level % 2 else pieces)
    baseline = middle + style.size * BASELINE_DROP
    return Text(left, baseline, text, andika(first.bold), style.size, style.color, in_place)
