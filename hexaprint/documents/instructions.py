"""The instruction sheet."""

from hexaprint.design import icons, prose
from hexaprint.design.cards import cards
from hexaprint.design.edition import Edition
from hexaprint.design.header import dotted_rule, pawn_legend, with_team_slot
from hexaprint.design.mascot import mascot_figure
from hexaprint.design.pages import flowed
from hexaprint.figures.board import draw_board
from hexaprint.figures.how_to_play import how_to_play
from hexaprint.figures.teaching import (
    fitting_square,
    pictured,
    steps_where,
    tick_boxes,
)
from hexaprint.game.board import Board
from hexaprint.game.brain import Move, Tile, move_code, step_of
from hexaprint.game.example import sample_move
from hexaprint.job import Page
from hexaprint.page.boxes import MIDDLE, framed, padded, row, spread, stack
from hexaprint.page.shapes import BLACK, WHITE, Box
from hexaprint.page.typeset import Style, label, paragraph

_LETTERED_SQUARE = 24


def pages(edition: Edition) -> list[Page]:
    title, *steps = edition.text.section("instructions.quick_start")
    quick_start = [
        prose.heading(edition, title.text, edition.width),
        *cards(edition, steps, edition.theme.body, _step_pictures(edition)),
    ]

    def laid_out(without: str = "") -> list[Page]:
        rules = how_to_play(edition, edition.theme.body, full=False, without=without)
        flow = [*quick_start, *prose.in_columns(edition, rules)]
        return flowed(edition, "instructions", flow, _hero(edition))

    sheet = laid_out()
    if len(sheet) > 1 and not edition.theme.large:
        # One page matters more than the pictures of endings, which the full rules have too.
        sheet = min(sheet, laid_out(without="endings"), key=len)
    return sheet


def _hero(edition: Edition) -> Box:
    say = edition.text.say
    theme = edition.theme
    picture = mascot_figure(edition, 96 if theme.large else 60)
    legend = pawn_legend(edition)
    room = edition.width - picture.width - legend.width - 20
    name = Style(36 if theme.large else 32, True, edition.palette.accent, spacing=1.1)
    words = [
        paragraph(say("page.product"), name, room, "H1"),
        paragraph(say("instructions.idea"), theme.subheading, room),
    ]
    top = spread([row([picture, stack(words)], 10, MIDDLE), legend], edition.width, MIDDLE)
    top = with_team_slot(edition, top, legend)
    return stack([top, dotted_rule(edition)], 4)


def _step_pictures(edition: Edition) -> list[Box]:
    """Set up, move, find the tile, log the code, cross it off: all from one real game."""
    brain = edition.brain
    zoom = edition.theme.zoom
    square = fitting_square(edition, 88 * zoom, 3 * _LETTERED_SQUARE)
    tile, move = sample_move(brain)
    start = brain.start.board
    found = Board.parse(tile.board)
    before, step = next(
        steps_where(
            brain.positions,
            lambda position, step: position.board.after(step) == found or found == start,
        )
    )
    arrows = {step_of(option): option.letter for option in tile.moves}
    # Letters need room, and in large print more than a card has.
    letters = Style(9) if square >= _LETTERED_SQUARE and not edition.theme.large else None
    code = move_code(tile.code, move.letter)
    return [
        pictured(edition, start, draw_board(edition.palette, start, square)),
        pictured(edition, before, draw_board(edition.palette, before, square, {step: ""})),
        pictured(edition, found, draw_board(edition.palette, found, square, arrows, letters)),
        _logged(edition, tile, move).tagged("Figure", edition.text.say("alt.logged", code=code)),
        tick_boxes(edition, tile, move),
    ]


def _logged(edition: Edition, tile: Tile, move: Move) -> Box:
    zoom = edition.theme.zoom
    code = move_code(tile.code, move.letter)
    entry = padded(label(code, Style(12 * zoom, True, edition.palette.accent)), 6 * zoom, 5 * zoom)
    return stack(
        [
            icons.die_face(tile.moves.index(move) + 1, 30 if edition.theme.large else 22),
            framed(entry, WHITE, BLACK),
        ],
        6,
        MIDDLE,
    )
