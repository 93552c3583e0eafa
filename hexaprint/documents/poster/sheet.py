"""Draws a poster to its plan, sharing out whatever height is left."""

from hexaprint.design.edition import Edition
from hexaprint.design.frame.pages import closing_mascot
from hexaprint.documents.poster import panels
from hexaprint.documents.poster.plan import GAP, PosterPlan
from hexaprint.documents.poster.sections import Section, draw_section
from hexaprint.documents.poster.steps import steps_panel
from hexaprint.page.boxes import MIDDLE, spread, stack
from hexaprint.page.flow import Block, height_of, paginate
from hexaprint.page.shapes import Box

_MOST_EXTRA_PADDING = 8
_PADDING_SHARE = 0.6  # of the spare height; the gaps between the parts take the rest


def draw_poster(edition: Edition, plan: PosterPlan) -> Box:
    sides = 2 * max(1, sum(len(section.panels) for section in plan.later))
    padding = min((edition.height - plan.height) * _PADDING_SHARE / sides, _MOST_EXTRA_PADDING)
    later = [Block(_section(edition, plan, section, padding), GAP) for section in plan.later]
    flow = [Block(_top(edition, plan)), *later]
    flow += closing_mascot(edition, edition.height - height_of(flow))
    (page,) = paginate(flow, edition.width, edition.height)
    return page


def _top(edition: Edition, plan: PosterPlan) -> Box:
    width = plan.top_width
    steps = [plan.game] if plan.robot_beside else [plan.game, plan.robot]
    below = [*(steps_panel(each, each.height) for each in steps), draw_section(edition, plan.first)]
    room = plan.top_height - stack(below, GAP).height - GAP
    banner = panels.banner(edition, width, min(room, panels.TALLEST_BANNER))
    left = stack([banner, *below], GAP + (room - banner.height) / len(below))
    return spread([left, panels.titled_board(edition, plan.board_square)], edition.width, MIDDLE)


def _section(edition: Edition, plan: PosterPlan, section: Section, padding: float) -> Box:
    padding += (plan.height_of(section) - section.height) / (2 * len(section.panels))
    tiles = draw_section(edition, section, padding)
    if section is not plan.robot_beside:
        return tiles
    return spread([tiles, steps_panel(plan.robot, tiles.height)], edition.width)
