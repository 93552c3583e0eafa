"""The passages of home.md, and the turn in brief that stands by the Play Board."""

from functools import partial

from hexaprint.design import prose
from hexaprint.design.edition import Edition
from hexaprint.figures.counting import facts_of, reroll_table
from hexaprint.game.example import sample_count
from hexaprint.page.flow import Block, column
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import Style, paragraph
from hexaprint.text.markdown import Passage


def section(edition: Edition, name: str, **values: object) -> list[Passage]:
    facts = facts_of(sample_count(edition.brain))
    return edition.text.section(
        f"home.{name}", large=not edition.theme.has_compact_tiles, **facts, **values
    )


def turn_in_brief(edition: Edition, style: Style, width: float) -> Box:
    """All that a player needs while the rules lie face down."""
    theme = edition.theme
    inside = width - 2 * theme.space.wide
    title, *passages = section(edition, "brief")
    heading = paragraph(title.text, theme.accented(theme.subheading), inside, "H2")
    pictures = {"roll-again": partial(reroll_table, edition)}
    blocks = prose.blocks(edition, passages, style, inside, pictures)
    return prose.panel(edition, column([Block(heading), *blocks]), theme.space.wide)
