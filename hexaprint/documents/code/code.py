"""The teams' code lab: from the mat to a program, and then to a robot of weights."""

from hexaprint.design import prose, writing
from hexaprint.design.edition import Edition
from hexaprint.design.frame.header import header
from hexaprint.design.frame.pages import flowed, in_largest_type
from hexaprint.design.steps import Steps
from hexaprint.design.tables import text_table
from hexaprint.design.theme import GUTTER, bold
from hexaprint.documents.code import pictures
from hexaprint.documents.code.facts import code_facts, first_tile
from hexaprint.figures.teaching import rule_pictures
from hexaprint.page.boxes import END, MIDDLE, START, row, share, stack, within
from hexaprint.page.flow import Block, kept_together
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import Style, label
from hexaprint.printout.print_job import Page
from hexaprint.text.markdown import Passage

_FEATURE_COLUMNS = (0.44, 0.17, 0.13, 0.13, 0.13)  # shares of the page's width
_BOARD_HEIGHT = 66
_LEAST_AIR = 1.3  # times the gaps
_LINES = 2  # for a written answer


def pages(edition: Edition) -> list[Page]:
    top = header(edition, edition.text.say("code.title"))
    styles = edition.theme.reading, edition.theme.body
    flow = in_largest_type(edition, styles, lambda s: _CodeLab(edition, s).flow(), top, _LEAST_AIR)
    return flowed(edition, "code", flow, top)


class _CodeLab:
    def __init__(self, edition: Edition, style: Style) -> None:
        self._edition = edition
        self._style = style
        self._facts = code_facts(edition)
        self._steps = Steps(edition, style)
        self._space = edition.theme.space
        self._tile, self._position = first_tile(edition.brain)

    def flow(self) -> list[Block]:
        steps, edition = self._steps, self._edition
        moves = rule_pictures(edition, _BOARD_HEIGHT)
        front = steps.divided(
            self._introduction(),
            steps.step(1, self._section("rules"), pictures=moves),
            steps.step(2, self._section("mat"), self._blanks("curve")),
        )
        search = pictures.search_step(edition)
        first, *back = steps.divided(
            steps.step(3, self._section("verdict"), beside=search),
            steps.step(4, self._section("duel"), self._blanks("duel_question")),
            self._weights(),
        )
        return [*front, first._replace(new_page=not steps.is_narrow), *back]

    def _introduction(self) -> list[Block]:
        edition = self._edition
        names = writing.lines(edition, self._phrase("names"), self._style, edition.width)
        words = prose.blocks(edition, self._section("setup"), self._style, edition.width)
        return [Block(names, self._space.fine), *words, *self._tile_as_data()]

    def _tile_as_data(self) -> list[Block]:
        edition, board = self._edition, self._position.board
        tile = pictures.tile_picture(edition, self._tile)
        numbers = pictures.numbered_board(edition, board, self._phrase("alt_numbers"))
        string = pictures.board_as_string(edition, board, self._phrase("alt_string"))
        then = pictures.then(edition)
        boards = row([tile, then, numbers], self._space.broad, MIDDLE)
        room = self._steps.room(edition.width - boards.width - then.width - 2 * self._space.broad)
        data = stack([string, self._steps.words(self._section("as_data"), room)], self._space.loose)
        if self._steps.is_narrow:
            return [Block(box, self._space.wide) for box in (boards, data)]
        return [Block(row([boards, then, data], self._space.broad, MIDDLE), self._space.loose)]

    def _weights(self) -> list[Block]:
        edition, steps = self._edition, self._steps
        tile = pictures.tile_picture(edition, self._tile)
        table = text_table(
            edition, self._section("features"), _FEATURE_COLUMNS, edition.theme.small
        )
        return [
            *steps.step(5, self._section("weights"), beside=tile),
            *kept_together(table, edition.height),
            *steps.under(
                steps.words(self._section("experiment"), steps.width),
                self._blanks("mat_results"),
                self._blanks("weight_results"),
                self._blanks("why"),
            ),
            *prose.blocks(edition, self._section("networks"), self._style, edition.width),
        ]

    def _blanks(self, block: str) -> Box:
        """A question, with a blank for each item of its list, or else whole lines."""
        edition, style, width = self._edition, self._style, self._steps.width
        question, *prompts = self._section(block)
        if not prompts:
            words = prose.rich(edition, question, style, width)
            return stack([words, *[writing.ruled(edition, width)] * _LINES])
        each = width if self._steps.is_narrow else share(width, 1 + len(prompts), GUTTER)
        name = label(question.text, bold(style)).tagged("P")
        parts = [within(name, each, name.height, START)]
        parts += [writing.lines(edition, prompt.text, style, each) for prompt in prompts]
        return stack(parts) if self._steps.is_narrow else row(parts, GUTTER, END)

    def _section(self, block: str) -> list[Passage]:
        return self._edition.text.section(f"code.{block}", **self._facts)

    def _phrase(self, block: str) -> str:
        (only,) = self._section(block)
        return only.text
