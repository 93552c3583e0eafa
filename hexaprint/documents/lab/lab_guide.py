"""The lab's teacher guide: the game and the plan, the results and answers, and the grading."""

from hexaprint.design import prose
from hexaprint.design.art.mascot import Pose, mascot_figure
from hexaprint.design.edition import Edition
from hexaprint.design.frame.header import header
from hexaprint.design.frame.pages import flowed, in_largest_type
from hexaprint.design.tables import rubric, text_table
from hexaprint.design.theme import GUTTER, SPACE
from hexaprint.documents.lab.facts import lab_facts
from hexaprint.documents.lab.forecast import before_and_after, forecast_chart, remedies
from hexaprint.documents.lab.openings import left_and_right
from hexaprint.documents.lab.sheet_words import section
from hexaprint.figures.mat.plan import plan_mat
from hexaprint.figures.teaching import rule_pictures
from hexaprint.figures.tile import SMALLEST_SQUARE, draw_tile, tile_size
from hexaprint.figures.turn import turn_panels
from hexaprint.page.boxes import MIDDLE, row
from hexaprint.page.flow import Block, column, column_filling, height_of, kept_together
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import Style
from hexaprint.printout.print_job import Page
from hexaprint.simulation.bias import RUNS, TEAMS
from hexaprint.simulation.plans import LAB_PLAN, clock
from hexaprint.text.markdown import Passage

# Shares of the page's width.
_PLAN_COLUMNS = (0.1, 0.81, 0.09)
_STANDARDS_COLUMNS = (0.28, 0.09, 0.53, 0.1)
_CHART = 0.42

_MASCOT_HEIGHT = 44
_BOARD_HEIGHT = 48
_LEAST_AIR = 1.3  # times the gaps
_PARAGRAPH_STRETCH = 2  # of the gaps beside a picture, which the page does not widen
_MOST_STRETCH = 4  # of the gaps between the findings, so that they end level with the chart


def pages(edition: Edition) -> list[Page]:
    theme, facts = edition.theme, _facts(edition)
    top = header(edition, edition.text.say("lab-guide.title"))

    def after_the_game(style: Style) -> list[Block]:
        guide = _LabGuide(edition, facts, style)
        flow = guide.during()
        for first, *rest in guide.answers(), guide.after():
            flow += [first._replace(new_page=True), *rest]
        return flow

    game = _LabGuide(edition, facts, theme.body).before()
    rest = in_largest_type(edition, (theme.reading, theme.body), after_the_game, top, _LEAST_AIR)
    return flowed(edition, "lab-guide", [*game, *rest])


def _facts(edition: Edition) -> dict[str, object]:
    experiment = lab_facts(edition)
    left, right = left_and_right(edition.brain)
    return {
        **experiment,
        **plan_mat(edition.for_teams).facts(),
        "minutes": sum(LAB_PLAN.values()),
        "clock": clock(LAB_PLAN),
        "classes": RUNS // TEAMS,
        "left_tiles": len(left.tiles),
        "right_tiles": len(right.tiles),
        "right_only": [tile.code for tile in right.tiles if tile not in left.tiles],
    }


class _LabGuide:
    def __init__(self, edition: Edition, facts: dict[str, object], style: Style) -> None:
        self._edition = edition
        self._facts = facts
        self._style = style

    def before(self) -> list[Block]:
        return [
            self._beside("intro", mascot_figure(self._edition, _MASCOT_HEIGHT)),
            self._side_by_side("aims", "materials"),
            *self._game(),
        ]

    def during(self) -> list[Block]:
        plan = kept_together(self._table("plan", _PLAN_COLUMNS), self._edition.height / 2)
        return [*plan, *self._forecast()]

    def answers(self) -> list[Block]:
        edition = self._edition
        _, right = left_and_right(edition.brain)
        unmet = right.tiles[0]
        picture = draw_tile(edition, unmet, tile_size(edition, SMALLEST_SQUARE, [unmet]))
        return [
            *self._across("answers"),
            self._beside("explanation", picture),
            *self._across("later_answers"),
            self._side_by_side("further", "extension"),
        ]

    def after(self) -> list[Block]:
        edition = self._edition
        return [
            *prose.blocks(
                edition, edition.text.section("guide.marking"), self._style, edition.width
            ),
            *rubric(edition, section(edition, "ticket"), self._section, self._style),
            *self._table("standards", _STANDARDS_COLUMNS),
            self._beside("sources", mascot_figure(edition, 2 * _MASCOT_HEIGHT, Pose.WAVING)),
        ]

    def _game(self) -> list[Block]:
        """The rules with the instruction sheet's pictures, for a teacher who has never played."""
        edition, style, width = self._edition, self._style, self._edition.width
        rules = self._section("game")
        cases = [edition.text.rich(f"strip.{key}") for key in ("one_left", "again", "none")]
        after = [*(each for each in cases if each.text), *self._section("learning")]
        return [
            *prose.blocks(edition, rules, style, width, rule_pictures(edition, _BOARD_HEIGHT)),
            *(Block(box, SPACE.snug) for box in turn_panels(edition, style, width, has_log=True)),
            *prose.blocks(edition, after, style, width),
        ]

    def _section(self, name: str) -> list[Passage]:
        return self._edition.text.section(f"lab-guide.{name}", **self._facts)

    def _across(self, name: str, style: Style | None = None) -> list[Block]:
        edition = self._edition
        return prose.blocks(edition, self._section(name), style or self._style, edition.width)

    def _beside(self, name: str, picture: Box) -> Block:
        room = self._edition.width - picture.width - GUTTER
        words = prose.blocks(self._edition, self._section(name), self._style, room)
        return Block(row([column(words, _PARAGRAPH_STRETCH), picture], GUTTER, MIDDLE), SPACE.snug)

    def _side_by_side(self, *names: str) -> Block:
        edition = self._edition
        width = prose.column_width(edition)
        parts = [prose.blocks(edition, self._section(name), self._style, width) for name in names]
        return Block(row([column(part) for part in parts], GUTTER), SPACE.loose)

    def _table(self, name: str, shares: tuple[float, ...]) -> list[Block]:
        edition = self._edition
        title, *cells = self._section(name)
        heading = prose.heading(edition, title.text, edition.width)
        return [heading, *text_table(edition, cells, shares, self._style)]

    def _forecast(self) -> list[Block]:
        edition = self._edition
        title, caption, *findings = self._section("forecast")
        width = edition.width * _CHART
        chart = forecast_chart(edition, [*before_and_after(edition), *remedies(edition)], width)
        picture = [*prose.blocks(edition, [caption], self._style, width), Block(chart, SPACE.snug)]
        items = prose.blocks(edition, findings, self._style, edition.width - width - GUTTER)
        height = max(height_of(picture), height_of(items))
        words = column_filling(items, height, most_stretch=_MOST_STRETCH)
        return [
            prose.heading(edition, title.text, edition.width),
            Block(row([column(picture), words], GUTTER), SPACE.snug),
            *self._across("method", edition.theme.small),
        ]
