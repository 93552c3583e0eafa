"""The slides that stay up while teams play: the moves, the endings and the jobs."""

from collections.abc import Callable

from hexaprint.design import prose
from hexaprint.design.art.job_emblems import JOBS, job_emblem
from hexaprint.design.art.mascot import graduate_figure
from hexaprint.design.edition import Edition
from hexaprint.design.frame.header import pawn_legend
from hexaprint.design.slides.slide import GAP, Slide, note
from hexaprint.design.theme import SPACE
from hexaprint.documents.slides.words import passage, passages
from hexaprint.figures.teaching import endings_row, fitting_square, moves_row, rule_square
from hexaprint.page.boxes import MIDDLE, row, share, stack
from hexaprint.page.fit import first_that_fits, require, shrinking, with_each
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import paragraph

_Row = Callable[[Edition, float, float], Box]  # drawn with a square size, to a width

_TALLEST_BOARD = 84  # so that three abreast stand well apart
_SMALLEST_SQUARE = 13
_SIDE_WORDS = 76
_SMALLEST_JOB_PICTURE = 20
_LARGEST_JOB_PICTURE = 42
_GRADUATE = 26


def moves(edition: Edition) -> Box:
    title, *practice = passages(edition, "moves")
    slide = Slide(edition, title)
    legend = pawn_legend(edition)

    def words_below() -> Box:
        foot = note(edition, practice, legend)
        boards = _moves(edition, slide.width, slide.room_above(foot) - GAP)
        return slide.showing(boards, foot)

    def words_beside() -> Box:
        """The layout for a tall board, which needs the whole height."""
        words = [prose.rich(edition, each, edition.theme.small, _SIDE_WORDS) for each in practice]
        side = stack([*words, legend], SPACE.snug)
        boards = _moves(edition, slide.width - side.width - GAP, slide.height)
        return slide.showing(row([boards, side], GAP))

    return first_that_fits(words_below, words_beside)


def winning(edition: Edition) -> Box:
    slide = Slide(edition, passage(edition, "winning"))
    largest = fitting_square(edition, _TALLEST_BOARD, _TALLEST_BOARD)
    return slide.showing(_boards(edition, endings_row, slide.width, slide.height, largest))


def _boards(edition: Edition, draw: _Row, width: float, height: float, largest: float) -> Box:
    """A row of boards, with squares as near `largest` as their captions leave room for."""

    def with_squares_of(square: float) -> Box:
        boards = draw(edition, square, width)
        require(boards.height <= height)
        return boards

    return first_that_fits(*with_each(with_squares_of, shrinking(largest, _SMALLEST_SQUARE)))


def _moves(edition: Edition, width: float, height: float) -> Box:
    return _boards(edition, moves_row, width, height, rule_square(edition, width, _TALLEST_BOARD))


def jobs(edition: Edition) -> Box:
    title, *stopping = passages(edition, "jobs")
    slide = Slide(edition, title)
    foot = note(edition, stopping, graduate_figure(edition, _GRADUATE))
    width = share(slide.width, len(JOBS), GAP)
    texts = {job: _duty(edition, job, width) for job in JOBS}
    tallest = max(text.height for text in texts.values())
    room = slide.room_above(foot) - tallest - SPACE.normal
    size = min(max(room, _SMALLEST_JOB_PICTURE), _LARGEST_JOB_PICTURE)
    columns = [
        stack([job_emblem(job, size, edition.palette.accent), text], SPACE.normal, MIDDLE)
        for job, text in texts.items()
    ]
    return slide.showing(row(columns, GAP), foot)


def _duty(edition: Edition, job: str, width: float) -> Box:
    theme = edition.theme
    name, duty = passages(edition, f"job_{job}")
    words = [
        paragraph(name.text, theme.subheading.aligned(MIDDLE), width, "H2"),
        prose.rich(edition, duty, theme.small.aligned(MIDDLE), width),
    ]
    return stack(words, SPACE.hair)
