"""The sections that the instruction sheet and the full rules share, so that they cannot differ."""

from hexaprint.design import prose
from hexaprint.design.edition import Edition
from hexaprint.figures.mat.plan import plan_mat
from hexaprint.figures.teaching import explained_tile_fits, rule_pictures
from hexaprint.page.flow import Block
from hexaprint.page.typeset import Style

_SECTIONS = ("setup", "moves", "winning", "tile", "robot_turn", "after_game", "scoring")
_BOARD_HEIGHT = 54
_FULL_BOARD_HEIGHT = 66


def how_to_play(edition: Edition, style: Style, *, full: bool, without: str = "") -> list[Block]:
    """`without` names a picture to leave out."""
    facts = plan_mat(edition).facts() | {"tile_fits": explained_tile_fits(edition)}
    passages = [
        passage
        for section in _SECTIONS
        for passage in edition.text.section(f"play.{section}", full=full, **facts)
        if passage.kind != "picture" or passage.spans[0].text != without
    ]
    pictures = rule_pictures(edition, _FULL_BOARD_HEIGHT if full else _BOARD_HEIGHT)
    return prose.blocks(edition, passages, style, prose.column_width(edition), pictures)
