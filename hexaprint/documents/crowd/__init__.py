"""The audience as the robot: a page for the host, signs for a floor board, and a card a tile."""

from hexaprint.base.remark import remark
from hexaprint.design.edition import Edition
from hexaprint.documents.crowd.dealing import CROWDS, groups_of
from hexaprint.documents.crowd.host import host_pages
from hexaprint.documents.crowd.sheets import card, signs
from hexaprint.game.brain import Brain, count
from hexaprint.page.fit import require
from hexaprint.printout.print_job import Page


def pages(edition: Edition) -> list[Page]:
    _check_there_is_a_show(edition.brain)
    groups = groups_of(edition.brain)
    cards = (card(edition, group, tile) for group in groups for tile in group.tiles)
    return [*host_pages(edition, groups), *signs(edition), *cards]


def _check_there_is_a_show(brain: Brain) -> None:
    tiles, most = len(brain.tiles), CROWDS[-1]
    sentence = (
        "No crowd cards: this board has {tiles:,} tiles, and a room can search {most} at most. "
        "Use a smaller board."
    )
    require(tiles <= most, remark("documents.crowd_tiles", sentence, tiles=tiles, most=most))
    sentence = (
        "No crowd cards: with these rules the robot cannot lose, so an audience would see it "
        "learn nothing. Use the standard rules."
    )
    require(count(brain.tiles)["losing"] > 0, remark("documents.crowd_no_loss", sentence))
