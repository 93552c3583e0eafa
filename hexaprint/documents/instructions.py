"""The instruction sheet."""

from hexaprint.design import icons, prose
from hexaprint.design.edition import Edition
from hexaprint.design.furniture import document, flowed, pawn_legend, striker
from hexaprint.design.mascot import mascot
from hexaprint.design.theme import ACCENT, bold
from hexaprint.figures.board import draw_board
from hexaprint.figures.mat.plan import plan_mat
from hexaprint.figures.teaching import (
    explained_tile_fits,
    first_step,
    fitting_square,
    pictured,
    rule_pictures,
)
from hexaprint.figures.tile import crossing_off
from hexaprint.game.board import Board
from hexaprint.game.brain import Move, Tile, move_code, step_of
from hexaprint.game.example import sample_move
from hexaprint.job import Document, Page
from hexaprint.page.boxes import MIDDLE, framed, padded, row, spread, stack
from hexaprint.page.flow import Block
from hexaprint.page.shapes import BLACK, WHITE, Box
from hexaprint.page.typeset import Style, label, paragraph

PLAY_SECTIONS = ("setup", "moves", "winning", "tile", "robot_turn", "after_game", "scoring")
_LETTERED_SQUARE = 24


def pages(edition: Edition) -> Document:
    title, *steps = edition.text.section("instructions.quick_start")
    quick_start = [
        prose.heading(edition, title.text, edition.width),
        *prose.cards(edition, steps, edition.theme.body, _step_pictures(edition)),
    ]

    def pages(without: str = "") -> list[Page]:
        rules = how_to_play(edition, edition.theme.body, full=False, without=without)
        flow = [*quick_start, *prose.in_columns(edition, rules)]
        return flowed(edition, "instructions", flow, _hero(edition))

    sheet = pages()
    if len(sheet) > 1 and not edition.theme.large:
        # One page matters more than the pictures of endings, which the full rules have too.
        sheet = min(sheet, pages(without="endings"), key=len)
    return document(edition, "instructions", sheet)


def how_to_play(edition: Edition, style: Style, *, full: bool, without: str = "") -> list[Block]:
    """The sections that the full rules share, so that the two cannot drift apart."""
    facts = plan_mat(edition).facts() | {"tile_fits": explained_tile_fits(edition)}
    passages = [
        passage
        for section in PLAY_SECTIONS
        for passage in edition.text.section(f"play.{section}", full=full, **facts)
        if passage.kind != "picture" or passage.spans[0].text != without
    ]
    pictures = rule_pictures(edition, 66 if full else 54)
    return prose.blocks(edition, passages, style, prose.column_width(edition), pictures)


def _hero(edition: Edition) -> Box:
    say = edition.text.say
    theme = edition.theme
    picture = mascot(96 if theme.large else 60).tagged("Figure", say("alt.mascot"))
    legend = pawn_legend(edition)
    room = edition.width - picture.width - legend.width - 20
    name = Style(36 if theme.large else 32, True, ACCENT, spacing=1.1)
    words = [
        paragraph(say("page.product"), name, room, "H1"),
        paragraph(say("instructions.idea"), theme.subheading, room),
    ]
    top = spread([row([picture, stack(words)], 10, MIDDLE), legend], edition.width, MIDDLE)
    return stack([top, striker(edition.width)], 4)


def _step_pictures(edition: Edition) -> list[Box]:
    """Set up, move, find the tile, log the code, cross it off: all from one real game."""
    brain = edition.brain
    zoom = edition.theme.zoom
    square = fitting_square(edition, 88 * zoom, 3 * _LETTERED_SQUARE)
    tile, move = sample_move(brain)
    start = brain.start.board
    found = Board.parse(tile.board)
    before, step = first_step(
        brain.positions, lambda board, step: board.after(step) == found or found == start
    )
    arrows = {step_of(option): option.letter for option in tile.moves}
    # Letters need room, and in large print more than a card has.
    letters = Style(9) if square >= _LETTERED_SQUARE and not edition.theme.large else None
    code = move_code(tile.code, move.letter)
    return [
        pictured(edition, start, draw_board(start, square)),
        pictured(edition, before, draw_board(before, square, {step: ""})),
        pictured(edition, found, draw_board(found, square, arrows, letters)),
        _logged(edition, tile, move).tagged("Figure", edition.text.say("alt.logged", code=code)),
        tick_boxes(edition, tile, move),
    ]


def _logged(edition: Edition, tile: Tile, move: Move) -> Box:
    zoom = edition.theme.zoom
    code = move_code(tile.code, move.letter)
    entry = padded(label(code, Style(12 * zoom, True, ACCENT)), 6 * zoom, 5 * zoom)
    return stack(
        [
            icons.die_face(tile.moves.index(move) + 1, 30 if edition.theme.large else 22),
            framed(entry, WHITE, BLACK),
        ],
        6,
        MIDDLE,
    )


def tick_boxes(edition: Edition, tile: Tile, crossed: Move) -> Box:
    """A tile's code and boxes, with one move crossed off."""
    zoom = edition.theme.zoom
    style = bold(edition.theme.body)
    size = min(14, 72 / len(tile.moves)) * zoom
    boxes = [
        stack(
            [label(move.letter, style), crossing_off([crossed])(move, size)],
            3 * zoom,
            MIDDLE,
        )
        for move in tile.moves
    ]
    code = label(tile.code, Style(12 * zoom, True))
    alt = edition.text.say("alt.crossed", code=move_code(tile.code, crossed.letter))
    return stack([code, row(boxes, 2.5 * zoom)], 7 * zoom, MIDDLE).tagged("Figure", alt)
