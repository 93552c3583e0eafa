"""The teacher guide."""

from hexaprint.design import prose
from hexaprint.design.art.mascot import mascot_figure
from hexaprint.design.cards import cards
from hexaprint.design.edition import Edition
from hexaprint.design.frame.header import header
from hexaprint.design.frame.pages import flowed
from hexaprint.design.tables import rubric
from hexaprint.design.theme import GUTTER, SPACE
from hexaprint.documents.guide import tables
from hexaprint.documents.guide.class_chart import class_chart
from hexaprint.figures.cross_off import resignation
from hexaprint.figures.curve import expected_curve
from hexaprint.figures.mat.plan import plan_mat
from hexaprint.game.brain import move_code
from hexaprint.game.example import dead_end
from hexaprint.page.boxes import MIDDLE, row
from hexaprint.page.flow import Block, Flow, column, height_of, kept_together, paginate
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import Style
from hexaprint.printout.print_job import Page
from hexaprint.simulation.forecast import forecast
from hexaprint.text.markdown import Passage
from hexaprint.text.retired import retired_guide_facts

_MASCOT_HEIGHT = 52
_BLAME_PICTURE = 0.6  # the most of the page's width that it may take


def pages(edition: Edition) -> list[Page]:
    """The guide's pages. They are in regular print, but describe the mat that the students have."""
    guide = _Guide(edition)
    before, during, after = guide.before(), guide.during(), guide.after()
    # A part that rules or a language make longer than a page would leave the next nearly empty.
    if all(map(guide.fits_a_page, (before, during, after))):
        during, after = _on_a_new_page(during), _on_a_new_page(after)
    results = _on_a_new_page(guide.results())
    standards = _on_a_new_page(guide.standards_and_supports())
    return flowed(edition, "guide", [*before, *during, *after, *results, *standards])


def _on_a_new_page(flow: Flow) -> Flow:
    heading, *rest = flow
    assert isinstance(heading, Block)
    return [heading._replace(new_page=True), *rest]


class _Guide:
    """The guide's five parts, in the order in which a teacher needs them."""

    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._forecast = forecast(edition.rules)
        self._facts = self._forecast.facts | plan_mat(edition.for_teams).facts()
        self._facts |= retired_guide_facts(self._forecast.seed, self._forecast.trainer_points)
        self._facts["check_column"] = edition.text.say("log.crossed")
        self._style = edition.theme.body
        self._header = Block(header(edition, edition.text.say("guide.title")))

    def fits_a_page(self, flow: Flow) -> bool:
        edition = self._edition
        return len(paginate([self._header, *flow], edition.width, edition.height)) == 1

    def before(self) -> Flow:
        edition = self._edition
        mascot = mascot_figure(edition, _MASCOT_HEIGHT)
        room = edition.width - mascot.width - GUTTER
        intro = prose.blocks(edition, self._section("intro"), edition.theme.reading, room)
        return [
            Block(row([column(intro), mascot], GUTTER, MIDDLE), SPACE.snug),
            *self._in_columns([*self._section("aims"), *self._section("materials")]),
            *self._side_by_side("game", "jobs"),
            *self._across("plan"),
            *tables.plans(edition, self._section),
            *self._across("stopping"),
        ]

    def during(self) -> Flow:
        return [
            *self._headed_columns("trouble"),
            *self._headed_columns("expect"),
            *self._across("reading"),
            *self._across("method", self._edition.theme.small),
        ]

    def after(self) -> Flow:
        return [
            *self._across("debrief"),
            *self._blame(),
            *self._as_cards("misconceptions"),
            *self._headed_columns("further"),
            *self._headed_columns("extras"),
        ]

    def results(self) -> Flow:
        edition = self._edition
        *lead, hint = [
            *self._across("marking"),
            *rubric(edition, edition.text.section("tickets.ticket"), self._section, self._style),
            *self._across("class_chart"),
        ]
        room = edition.height - height_of([self._header, *lead, hint])
        return [*lead, hint._replace(keep=True), *class_chart(edition, room)]

    def standards_and_supports(self) -> Flow:
        return [
            *self._across("standards"),
            *tables.standards(self._edition, self._section),
            *self._across("standards_sources", self._edition.theme.small),
            *self._as_cards("supports"),
        ]

    def _section(self, name: str, **values: object) -> list[Passage]:
        return self._edition.text.section(f"guide.{name}", **self._facts, **values)

    def _across(self, name: str, style: Style | None = None) -> list[Block]:
        edition = self._edition
        return prose.blocks(edition, self._section(name), style or self._style, edition.width)

    def _heading(self, title: Passage) -> Block:
        return prose.heading(self._edition, title.text, self._edition.width)

    def _in_columns(self, passages: list[Passage]) -> Flow:
        edition = self._edition

        def curve(width: float) -> Box:
            return expected_curve(edition, self._forecast.bars, width)

        def outlooks(width: float) -> Box:
            return tables.outlook_table(edition, self._forecast.outlooks, width)

        pictures = {"curve": curve, "outlooks": outlooks}
        narrow = prose.column_width(edition)
        blocks = prose.blocks(edition, passages, self._style, narrow, pictures)
        return prose.in_columns(edition, blocks)

    def _headed_columns(self, name: str) -> Flow:
        title, *rest = self._section(name)
        return [self._heading(title), *self._in_columns(rest)]

    def _side_by_side(self, left: str, right: str) -> Flow:
        """Two sections in columns, which break only between the two."""
        edition = self._edition
        narrow = prose.column_width(edition)
        blocks = []
        for name in (left, right):
            section = prose.blocks(edition, self._section(name), self._style, narrow)
            blocks += kept_together(section, edition.height / 2)
        return prose.in_columns(edition, blocks)

    def _as_cards(self, name: str) -> Flow:
        edition = self._edition
        title, *rest = self._section(name)
        items = [passage for passage in rest if passage.kind == "bullet"]
        notes = prose.blocks(edition, rest[len(items) :], edition.theme.small, edition.width)
        return [self._heading(title), *cards(edition, items, self._style), *notes]

    def _blame(self) -> Flow:
        """The section on which move a resignation crosses off, if the rules allow one."""
        edition = self._edition
        found = dead_end(edition.brain)
        if found is None:
            return []
        blamed = move_code(found.earlier.code, found.blamed.letter)
        title, *story = self._section("blame", dead_tile=found.tile.code, blamed=blamed)
        picture = resignation(edition, found, edition.width * _BLAME_PICTURE)
        room = edition.width - picture.width - GUTTER
        words = column(prose.blocks(edition, story, self._style, room))
        return [self._heading(title), Block(row([picture, words], GUTTER, MIDDLE), SPACE.snug)]
