"""The teaching pictures. Every board in them comes from a legal game."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from hexaprint.design.edition import Edition
from hexaprint.design.prose import Pictures, column_width, rich
from hexaprint.design.theme import ACCENT, bold
from hexaprint.figures.board import centre, draw_board
from hexaprint.figures.die_table import die_table
from hexaprint.figures.tile import TileSize, crossing_off, describe_board, draw_tile, tile_size
from hexaprint.game.board import EMPTY, Board, Side, Step
from hexaprint.game.example import sample_move
from hexaprint.game.graph import Position, is_stuck
from hexaprint.page.boxes import MIDDLE, row, share, stack
from hexaprint.page.shapes import Box, Shape, line
from hexaprint.page.typeset import Style, paragraph

_SMALLEST_SQUARE = 13
_TILE_SQUARE = 30
_GAP = 4
_TALLEST_EXPLAINED = 4  # rows


def rule_pictures(edition: Edition, board_height: float) -> Pictures:
    def square(width: float) -> float:
        return fitting_square(edition, share(width, 3, _GAP) - 8, board_height * edition.theme.zoom)

    return {
        "pawn-moves": lambda width: _pawn_moves(edition, width, square(width)),
        "endings": lambda width: _endings(edition, width, square(width)),
        "tile": lambda width: _tile_explained(edition, width),
        "die-table": lambda width: die_table(edition, width),
    }


def fitting_square(edition: Edition, width: float, height: float) -> float:
    """Tall boards get more height than asked, sooner than illegible squares."""
    rules = edition.rules
    smallest = _SMALLEST_SQUARE * edition.theme.zoom
    return min(width / rules.columns, max(height / rules.rows, smallest))


def pictured(edition: Edition, board: Board, picture: Box, caption: str = "") -> Box:
    return picture.tagged("Figure", f"{caption} {describe_board(edition, board)}".strip())


def captioned(picture: Box, caption: str, style: Style, width: float) -> Box:
    return stack([picture, paragraph(caption, style.aligned(MIDDLE), width)], 3, MIDDLE)


def first_step(
    positions: Sequence[Position], wanted: Callable[[Board, Step], bool]
) -> tuple[Board, Step]:
    """The earliest such move, by the Trainer if the Trainer ever has one."""
    ordered = sorted(positions, key=lambda position: position.mover is Side.ROBOT)
    return next((p.board, step) for p in ordered for step in p.after if wanted(p.board, step))


def is_capture(board: Board, step: Step) -> bool:
    return board.squares[step.target] != EMPTY


def _strip(
    edition: Edition, width: float, pictures: Mapping[str, tuple[Board, Box]], **facts: object
) -> Box:
    frames = []
    for key, (board, picture) in pictures.items():
        caption = edition.text.say(key, **facts)
        figure = pictured(edition, board, picture, f"{caption}.")
        frames.append(captioned(figure, caption, bold(edition.theme.small), share(width, 3, _GAP)))
    return row(frames, _GAP)


def _pawn_moves(edition: Edition, width: float, square: float) -> Box:
    positions = edition.brain.positions
    steps = {
        "move.forward": first_step(positions, lambda board, step: not is_capture(board, step)),
        "move.capture": first_step(positions, is_capture),
    }
    boards = {key: (b, draw_board(b, square, {step: ""})) for key, (b, step) in steps.items()}
    return _strip(edition, width, boards | {"move.blocked": _blocked(positions, square)})


def _endings(edition: Edition, width: float, square: float) -> Box:
    """Each way for a game to end that these rules allow."""
    positions = edition.brain.positions
    boards = {}
    tests: dict[str, Callable[[Board, Step], bool]] = {
        "move.far_row": lambda board, step: _crosses(board, step) and not is_capture(board, step),
        "move.last_pawn": lambda board, step: (
            _takes_last(board, step) and not _crosses(board, step)
        ),
    }
    for key, test in tests.items():
        with suppress(StopIteration):
            board, step = first_step(positions, test)
            boards[key] = board, draw_board(board, square, {step: ""})
    stuck = min(filter(is_stuck, positions), key=lambda position: position.mover is Side.TRAINER)
    boards["move.stuck"] = stuck.board, draw_board(stuck.board, square, {})
    return _strip(edition, width, boards, robot_stuck=stuck.mover is Side.ROBOT)


def _takes_last(board: Board, step: Step) -> bool:
    return is_capture(board, step) and board.squares.count(board.squares[step.target]) == 1


def _crosses(board: Board, step: Step) -> bool:
    return board.after(step).has_crossed(Side(board.squares[step.origin]))


def _explained_size(edition: Edition) -> TileSize:
    tile, _ = sample_move(edition.brain)
    return tile_size(edition, _TILE_SQUARE * edition.theme.zoom, len(tile.moves))


def explained_tile_fits(edition: Edition) -> bool:
    return edition.rules.rows <= _TALLEST_EXPLAINED and _explained_size(
        edition
    ).width <= column_width(edition)


def _tile_explained(edition: Edition, width: float) -> Box:
    tile, crossed = sample_move(edition.brain)
    picture = draw_tile(edition, tile, _explained_size(edition), crossing_off([crossed]))
    words = edition.text.rich("rules.tile_caption")
    gap = 10 * edition.theme.zoom
    if picture.width > width * 0.6:
        return stack([picture, rich(words, edition.theme.reading, width)], gap / 2, MIDDLE)
    return row(
        [picture, rich(words, edition.theme.reading, width - picture.width - gap)], gap, MIDDLE
    )


def _blocked(positions: Sequence[Position], square: float) -> tuple[Board, Box]:
    board, robot = next(
        (board, index)
        for board in (position.board for position in positions)
        for index in board.pawns(Side.ROBOT)
        if board.squares[index + board.columns :].startswith(Side.TRAINER)
    )
    picture = draw_board(board, square, {})
    x, y = centre(board, robot, square)
    y = y + square / 2
    reach = square * 0.34
    stop = Shape(line((x - reach, y), (x + reach, y)), stroke=ACCENT, weight=square / 5.5)
    return board, Box(picture.width, picture.height, [picture, stop])
