"""Blocks poured into pages, in one column or two.

Measures are added with `fsum`: plain `sum` rounds differently from Python 3.12 on, and the last
bit can decide where a column breaks.
"""

from collections.abc import Sequence
from itertools import combinations, pairwise
from math import fsum
from typing import NamedTuple

from hexaprint.page.boxes import SLACK
from hexaprint.page.fit import DoesNotFitError
from hexaprint.page.shapes import Box, Part

_MOST_STRETCH = 2.6  # spare height widens the gaps, up to this many times
_STRETCH_PRECISION = 0.005
_STRETCH_TO_LEVEL = 0.7  # the shorter of two columns may widen its gaps this much further
_UNEVENNESS_PER_GAP = 4  # a second column that starts at a heading's wide gap is worth some


class Block(NamedTuple):
    """A box in a flow, with the rules for breaking pages around it."""

    box: Box
    gap: float = 0  # above it, unless it starts a column
    keep: bool = False  # with the block that follows
    new_page: bool = False
    resumes_under: Sequence["Block"] = ()  # such as its table's head, if it starts a page


def headed(head: Sequence[Block], rows: Sequence[Block]) -> list[Block]:
    """A table's blocks, with its head repeated on each page that its rows reach."""
    return [*head, *(row._replace(resumes_under=head) for row in rows)]


def kept_together(blocks: Sequence[Block], most_height: float) -> list[Block]:
    """The blocks, marked so that no page or column ends between them, unless they are too tall."""
    if height_of(blocks) > most_height:
        return list(blocks)
    return [*(block._replace(keep=True) for block in blocks[:-1]), *blocks[-1:]]


class TwoColumns(NamedTuple):
    """Blocks to be balanced over two columns, the second of which starts at `second_x`."""

    blocks: Sequence[Block]
    second_x: float


Flow = Sequence[Block | TwoColumns]
_Column = Sequence[Block]


class _Strip(NamedTuple):
    """A strip across a page: one column of blocks, or two side by side."""

    columns: Sequence[_Column]
    second_x: float = 0

    @property
    def gap(self) -> float:
        return self.columns[0][0].gap

    def height(self, stretch: float = 1) -> float:
        return max(height_of(column, stretch) for column in self.columns)


def height_of(blocks: _Column, stretch: float = 1) -> float:
    """The height of blocks in a column, with the gaps between them `stretch` times as wide."""
    gaps = fsum(block.gap for block in blocks[1:])
    return fsum(block.box.height for block in blocks) + gaps * stretch


def column(blocks: _Column, stretch: float = 1) -> Box:
    """Blocks one under another, with the gaps between them `stretch` times as wide."""
    placed = []
    y = -blocks[0].gap * stretch
    for block in blocks:
        y += block.gap * stretch
        placed.append(block.box.at(0, y))
        y += block.box.height
    return Box(max(box.width for box in placed), y, placed)


def column_filling(blocks: _Column, height: float, *, most_stretch: float) -> Box:
    """A column whose gaps are widened to fill the height, up to `most_stretch` times."""
    content = height_of(blocks, stretch=0)
    gaps = height_of(blocks) - content
    stretch = (height - content) / gaps if gaps else 1
    return column(blocks, min(stretch, most_stretch))


def even_columns(blocks: _Column, count: int) -> list[_Column]:
    """Splits blocks into at most `count` columns, the tallest as short as it can be."""
    count = min(count, len(blocks))
    splits = (
        [blocks[start:end] for start, end in pairwise([0, *cuts, len(blocks)])]
        for cuts in combinations(range(1, len(blocks)), count - 1)
    )
    return min(splits, key=lambda columns: max(map(height_of, columns)))


def paginate(flow: Flow, width: float, height: float, running: Box | None = None) -> list[Box]:
    """Breaks a flow into pages of this size. `running` heads every page but the first."""
    return [_justify(page, width, height) for page in _break(flow, height, running)]


def spare_height(flow: Flow, height: float, running: Box | None = None) -> float:
    """The height that a flow leaves on its last page, before the gaps are widened."""
    return height - _page_height(_break(flow, height, running)[-1])


def _break(flow: Flow, height: float, running: Box | None) -> list[list[_Strip]]:
    head = [_Strip([[Block(running.read_as(Part.OMITTED))]])] if running else []
    pages: list[list[_Strip]] = [[]]
    for blocks, second_x in _runs(flow):
        while blocks:
            page = pages[-1]
            is_blank = page in ([], head + _repeated_over(blocks[0]))
            used = _page_height(page) + blocks[0].gap if page else 0
            wants_new_page = blocks[0].new_page and not is_blank
            columns = [] if wants_new_page else _fill(blocks, height - used, second_x)
            if columns:
                page.append(_Strip(columns, second_x))
                blocks = blocks[sum(map(len, columns)) :]
            elif is_blank:
                raise DoesNotFitError("A block is taller than the page: shorten its words.")
            if not blocks:
                break
            if not columns and _ends_in_heading(page, head):
                pages.append([*head, page.pop()])  # the heading goes over with what it heads
            else:
                pages.append(head + _repeated_over(blocks[0]))
    return pages


def _ends_in_heading(page: list[_Strip], head: list[_Strip]) -> bool:
    """Whether the page's last block is kept with the next one, and is not all that it holds."""
    *earlier, last_band = page
    last_block = last_band.columns[-1][-1]
    return last_block.keep and earlier != head


def _repeated_over(block: Block) -> list[_Strip]:
    return [_Strip([block.resumes_under])] if block.resumes_under else []


def _runs(flow: Flow) -> list[tuple[_Column, float]]:
    """Blocks that are placed together, each with the x of its second column, or 0 for none."""
    runs: list[tuple[_Column, float]] = []
    kept: list[Block] = []
    for item in flow:
        if isinstance(item, TwoColumns):
            runs.append((item.blocks, item.second_x))
            kept = []
        elif kept and kept[-1].keep:
            kept.append(item)
        else:
            kept = [item]
            runs.append((kept, 0))
    return runs


def _fill(blocks: _Column, room: float, second_x: float) -> list[_Column]:
    """The columns that the first blocks make in this much height. None may fit."""
    first = _as_many_as_fit(blocks, room)
    if not first or not second_x:
        return [first] if first else []
    taken = blocks[: len(first) + len(_as_many_as_fit(blocks[len(first) :], room))]
    cuts = [cut for cut in range(1, len(taken)) if not taken[cut - 1].keep]
    splits = [(taken[:cut], taken[cut:]) for cut in cuts]
    fitting = [split for split in splits if max(map(height_of, split)) <= room + SLACK]
    if not fitting:
        return [taken]
    left, right = min(fitting, key=_cost_of_split)
    return [left, right]


def _cost_of_split(split: tuple[_Column, _Column]) -> float:
    left, right = split
    return max(height_of(left), height_of(right)) - _UNEVENNESS_PER_GAP * right[0].gap


def _as_many_as_fit(blocks: _Column, room: float) -> _Column:
    count = 0
    for end, block in enumerate(blocks, 1):
        if height_of(blocks[:end]) > room + SLACK:
            break
        if not block.keep or end == len(blocks):
            count = end
    return blocks[:count]


def _page_height(bands: Sequence[_Strip], stretch: float = 1) -> float:
    gaps = fsum(band.gap for band in bands[1:])
    return fsum(band.height(stretch) for band in bands) + gaps * stretch


def _widest_stretch(bands: Sequence[_Strip], height: float) -> float:
    """How many times the gaps can be widened within the height, found by bisection."""
    stretch = 1.0
    step = _MOST_STRETCH - 1
    while step > _STRETCH_PRECISION and stretch < _MOST_STRETCH:
        if _page_height(bands, stretch + step) <= height:
            stretch += step
        step /= 2
    return stretch


def _justify(bands: Sequence[_Strip], width: float, height: float) -> Box:
    """Places one page's bands, with their gaps widened to fill it."""
    stretch = _widest_stretch(bands, height)
    placed = []
    y = -bands[0].gap * stretch
    for band in bands:
        y += band.gap * stretch
        tallest = band.height(stretch)
        for x, blocks in zip((0, band.second_x), band.columns, strict=False):
            level = column_filling(blocks, tallest, most_stretch=stretch + _STRETCH_TO_LEVEL)
            placed.append(level.at(x, y))
        y += tallest
    return Box(width, height, placed)
