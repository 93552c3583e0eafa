"""The sections that the instruction sheet and the full rules share, so that they cannot differ."""

from hexaprint.design import prose
from hexaprint.design.edition import Edition
from hexaprint.figures.counting import counted_tile, facts_of, reroll_table
from hexaprint.figures.cross_off import resignation
from hexaprint.figures.mat.plan import plan_mat
from hexaprint.figures.teaching import rule_pictures
from hexaprint.game.example import dead_end, sample_count
from hexaprint.page.boxes import MIDDLE, row, stack
from hexaprint.page.shapes import Box, Part
from hexaprint.page.typeset import Style
from hexaprint.text.markdown import Passage

_NARROWEST_CAPTION = 80


def section(edition: Edition, name: str, *, full: bool) -> list[Passage]:
    """One block of play.md. `full` is true in the full rules."""
    found = dead_end(edition.brain)
    facts = plan_mat(edition.for_teams).facts() | facts_of(sample_count(edition.brain))
    facts["dead_tile"] = found.tile.code if found else None
    return edition.text.section(f"play.{name}", full=full, **facts)


def section_pictures(edition: Edition, style: Style, board_height: float) -> prose.Pictures:
    """The pictures that the blocks of play.md may name in either document."""
    pictures = {
        **rule_pictures(edition, board_height),
        "counting": lambda width: _counting(edition, style, width),
        "roll-again": lambda width: reroll_table(edition, width),
    }
    if found := dead_end(edition.brain):
        pictures["resignation"] = lambda width: resignation(edition, found, width)
    return pictures


def _counting(edition: Edition, style: Style, width: float) -> Box:
    count = sample_count(edition.brain)
    picture = counted_tile(edition, count)
    caption = edition.text.rich("die.example", **facts_of(count))
    gap = edition.theme.space.wide
    beside = width - picture.width - gap
    if beside >= _NARROWEST_CAPTION * edition.theme.zoom:
        words = prose.rich(edition, caption, style, beside)
        return row([picture, words.read_as(Part.CAPTION)], gap, MIDDLE)
    words = prose.rich(edition, caption, style, width)
    return stack([picture, words.read_as(Part.CAPTION)], gap, MIDDLE)
