"""Joins a board's shafts, heads and letters into arrows."""

from collections.abc import Callable, Iterator, Sequence
from math import dist, inf
from typing import NamedTuple

from hexaprint.proof.ink.geometry import distance_to_line
from hexaprint.proof.ink.marks import Outline, Word
from hexaprint.proof.recognition.grids import Grid

UNCLEAR = "?"  # stands for the letter where there is none, or there are several

# As shares of a square's side.
_HEAD_FROM_SHAFT = 0.05
_SMALLEST_HEAD = 0.12  # both along and across
_LARGEST_HEAD = 0.4
_OFF_COURSE = 0.3  # from the line through the middles of an arrow's squares
_LETTER_FROM_SHAFT = 0.1
_LETTER_FROM_CENTER = 0.25
_LETTER_FROM_ARROW = 0.4

_PLAINLY_FURTHER = 1.3  # times as far


class Arrow(NamedTuple):
    """A lettered arrow from one square to another."""

    letter: str
    origin: int
    target: int


class UnletteredArrow(NamedTuple):
    """A shaft and a head that belong together, before their letter is found."""

    shaft: Outline
    head: Outline
    origin: int
    target: int


# Returns each arrow's letter, from a board's grid, arrows, letters and the tags behind letters.
LetterFinder = Callable[
    [Grid, Sequence[UnletteredArrow], Sequence[Word], Sequence[Outline]], list[str]
]


def find_unlettered_arrows(
    grid: Grid, shafts: Sequence[Outline], heads: Sequence[Outline]
) -> list[UnletteredArrow]:
    """Pairs each shaft with the head whose base is at its end."""
    unlettered = []
    reach = _HEAD_FROM_SHAFT * grid.square
    for shaft in shafts:
        (line,) = shaft.parts
        for head in heads:
            tip, *base = head.parts[0]
            if distance_to_line(line[-1], base) < reach:
                unlettered.append(
                    UnletteredArrow(shaft, head, grid.square_at(line[0]), grid.square_at(tip))
                )
                break
    return unlettered


def arrow_faults(
    letter: str, arrow: UnletteredArrow, grid: Grid, pawns: Sequence[Outline]
) -> Iterator[str]:
    """Yields what keeps an arrow from plainly pointing to its square."""
    (line,), (tip, *base) = arrow.shaft.parts, arrow.head.parts[0]
    *_, bend, end = line
    sizes = dist(bend, tip) - dist(bend, end), dist(*base)
    if not all(_SMALLEST_HEAD <= size / grid.square <= _LARGEST_HEAD for size in sizes):
        yield f"arrow {letter} has too small or too big a head"
    (x, y), (to_x, to_y) = grid.center(arrow.origin), grid.center(arrow.target)
    course = [(x, y), (2 * to_x - x, 2 * to_y - y)]
    if any(distance_to_line(at, course) > _OFF_COURSE * grid.square for at in (*line, tip)):
        yield f"arrow {letter} does not run straight between its squares"
    if any(dist(end, pawn.area.center) < pawn.area.width / 2 for pawn in pawns):
        yield f"arrow {letter} has its head under a pawn"


def letters_on_shafts(
    grid: Grid,
    unlettered: Sequence[UnletteredArrow],
    letters: Sequence[Word],
    tags: Sequence[Outline],
) -> list[str]:
    """Finds the letters of format 1, where each is on its arrow's shaft."""
    return [_single_letter(_letters_on_shaft(grid, arrow, letters)) for arrow in unlettered]


def letters_on_tags_or_targets(
    grid: Grid,
    unlettered: Sequence[UnletteredArrow],
    letters: Sequence[Word],
    tags: Sequence[Outline],
) -> list[str]:
    """Finds the letters of format 2: on a tag on the shaft, or else in the target square."""
    tagged = [word for word in letters if any(tag.area.holds(word.area.center) for tag in tags)]
    untagged = [arrow for arrow in unlettered if not _letters_on_shaft(grid, arrow, tagged)]
    names = []
    for arrow in unlettered:
        if arrow in untagged:
            same_target = [other for other in untagged if other.target == arrow.target]
            names.append(_letter_at_target(grid, arrow, same_target, letters))
        else:
            names.append(_single_letter(_letters_on_shaft(grid, arrow, tagged)))
    return names


def letters_beside_arrows(
    grid: Grid,
    unlettered: Sequence[UnletteredArrow],
    letters: Sequence[Word],
    tags: Sequence[Outline],
) -> list[str]:
    """Finds the letters of format 3: each is plainly nearer to one arrow than to any other."""
    own: list[list[Word]] = [[] for _ in unlettered]
    for word in letters:
        lines = ([*arrow.shaft.parts[0], arrow.head.parts[0][0]] for arrow in unlettered)
        ranked = sorted(
            (distance_to_line(word.area.center, line), at) for at, line in enumerate(lines)
        )
        (nearest, index), (second, _), *_ = *ranked, (inf, 0), (inf, 0)
        if nearest < _LETTER_FROM_ARROW * grid.square and second > _PLAINLY_FURTHER * nearest:
            own[index].append(word)
    return list(map(_single_letter, own))


def _letters_on_shaft(grid: Grid, arrow: UnletteredArrow, letters: Sequence[Word]) -> list[Word]:
    (line,) = arrow.shaft.parts
    reach = _LETTER_FROM_SHAFT * grid.square
    return [word for word in letters if distance_to_line(word.area.center, line) < reach]


def _letter_at_target(
    grid: Grid,
    arrow: UnletteredArrow,
    same_target: Sequence[UnletteredArrow],
    letters: Sequence[Word],
) -> str:
    """Finds an arrow's letter in its target. Of two, the left is for the arrow from the left."""
    center = grid.center(arrow.target)
    reach = _LETTER_FROM_CENTER * grid.square
    there = [word for word in letters if dist(word.area.center, center) < reach]
    if len(there) != len(same_target):
        return UNCLEAR
    there.sort(key=lambda word: word.area.left)
    origins = sorted(rival.origin for rival in same_target)
    return there[origins.index(arrow.origin)].text


def _single_letter(letters: Sequence[Word]) -> str:
    return letters[0].text if len(letters) == 1 else UNCLEAR
