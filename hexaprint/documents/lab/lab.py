"""The teams' lab sheet: the experiment on one side, and what it means on the other."""

from collections.abc import Callable
from functools import partial

from hexaprint.design import prose, writing
from hexaprint.design.art.mascot import Pose, mascot_figure
from hexaprint.design.edition import Edition
from hexaprint.design.frame.header import header
from hexaprint.design.frame.pages import flowed, in_largest_type
from hexaprint.design.steps import Steps, without_notes
from hexaprint.design.theme import GUTTER, bold
from hexaprint.documents.lab import sheet_records
from hexaprint.documents.lab.sheet_boards import openings, plan_boards
from hexaprint.documents.lab.sheet_matching import matching
from hexaprint.documents.lab.sheet_words import SIDES, phrase, section
from hexaprint.page.boxes import MIDDLE, row, share, stack
from hexaprint.page.flow import Block
from hexaprint.page.mirror import in_fixed_order
from hexaprint.page.shapes import Box, Part
from hexaprint.page.typeset import Style, paragraph
from hexaprint.printout.print_job import Page

# The widths of what stands to the right of a step's words, in points.
_OPENINGS_WIDTH = 190
_LOG_WIDTH = 282
_LONG_LOG_WIDTH = 332
_RESULTS_WIDTH = 306
_PLAN_WIDTH = 290
_TILES_WIDTH = 252
_MASCOT = 50

_MOST_TURNS_OF_A_SHORT_LOG = 3  # two of those fit side by side
_QUESTION_SIZE = 1.25  # times a heading's
_LINES = 2  # for a written answer
_LEAST_AIR = 1.3  # times the gaps


def pages(edition: Edition) -> list[Page]:
    """The sheet, at reading size if that leaves air on both sides, and else at body size."""
    top = header(edition, edition.text.say("lab.title"))
    styles = edition.theme.reading, edition.theme.body
    flow = in_largest_type(edition, styles, lambda s: _LabSteps(edition, s).flow(), top, _LEAST_AIR)
    return flowed(edition, "lab", flow, top)


class _LabSteps:
    def __init__(self, edition: Edition, style: Style) -> None:
        self._edition = edition
        self._style = style
        self._steps = Steps(edition, style)
        self._width = self._steps.width
        self._space = edition.theme.space
        self._has_long_logs = len(edition.brain.turns) > _MOST_TURNS_OF_A_SHORT_LOG

    def flow(self) -> list[Block]:
        divided = self._steps.divided
        front = divided(self._introduction(), self._predict(), self._train(), self._test())
        first, *back = divided(self._pool(), self._explain(), self._plan(), self._real_ai())
        # The back gives away the result.
        return [*front, first._replace(box=first.box.read_as(Part.NEW_PAGE), new_page=True), *back]

    def _introduction(self) -> list[Block]:
        """The question, a line for names, and a reminder of the game."""
        edition = self._edition
        width = edition.width
        heading = edition.theme.heading
        style = heading._replace(size=min(heading.size * _QUESTION_SIZE, edition.theme.title.size))
        question = paragraph(phrase(edition, "question"), style, width, "H2")
        names = writing.lines(edition, phrase(edition, "names"), self._style, width)
        setup = section(edition, "setup")
        needs = self._steps.words(without_notes(setup), width)
        inside = Steps(edition, self._style, width + self._steps.indent - 2 * self._space.wide)
        rules = [prose.panel(edition, box, self._space.wide) for box in inside.notes(setup)]
        reminder = [Block(box, self._space.snug) for box in (needs, *rules)]
        return [Block(names, self._space.fine), Block(question, self._space.wide), *reminder]

    def _predict(self) -> list[Block]:
        boards = openings(self._edition, self._steps.room(_OPENINGS_WIDTH))
        return self._step(1, "predict", beside=boards, reply=self._predictions)

    def _predictions(self, width: float) -> Box:
        edition = self._edition
        oval = writing.oval(edition)
        options = section(edition, "predictions")
        each = width if self._steps.is_narrow else width / len(options)
        choices = [writing.choice(edition, oval, one.text, self._style, each) for one in options]
        return stack(choices, self._space.snug) if self._steps.is_narrow else row(choices)

    def _train(self) -> list[Block]:
        room = self._steps.room(_LONG_LOG_WIDTH if self._has_long_logs else _LOG_WIDTH)
        return self._step(2, "train", beside=sheet_records.training_log(self._edition, room))

    def _test(self) -> list[Block]:
        edition = self._edition
        if self._steps.is_narrow:
            logs = sheet_records.logs_of_tests(edition, self._width)
            return self._step(3, "test", *logs, self._go_on(self._width))
        if self._has_long_logs:
            logs = sheet_records.logs_of_tests(edition, self._steps.room(_LONG_LOG_WIDTH))
            return self._step(3, "test", beside=stack(logs, self._space.wide), reply=self._go_on)
        logs = sheet_records.logs_of_tests(edition, share(self._width, len(SIDES), GUTTER))
        return self._step(3, "test", in_fixed_order(row(logs, GUTTER)), self._go_on(self._width))

    def _go_on(self, width: float) -> Box:
        return paragraph(phrase(self._edition, "go_on"), bold(self._style), width)

    def _pool(self) -> list[Block]:
        bars = sheet_records.bars(self._edition, self._width)
        results = sheet_records.results(self._edition, self._steps.room(_RESULTS_WIDTH))
        return self._step(4, "pool", bars, beside=results)

    def _explain(self) -> list[Block]:
        edition = self._edition
        room = self._steps.room(_TILES_WIDTH)
        prompts = [
            phrase(edition, block) for block in ("first_tile", "later_tiles", "their_crosses")
        ]
        tiles = stack([writing.lines(edition, prompt, self._style, room) for prompt in prompts])
        biased = self._steps.words(section(edition, "biased"), self._width)
        return self._step(5, "explain", self._open_question("why"), biased, beside=tiles)

    def _plan(self) -> list[Block]:
        return self._step(
            6, "plan", beside=plan_boards(self._edition, self._steps.room(_PLAN_WIDTH))
        )

    def _real_ai(self) -> list[Block]:
        lists = matching(self._edition, self._width)
        talk = partial(self._steps.words, section(self._edition, "likeness"))
        if self._steps.is_narrow:
            return self._step(7, "real_ai", *lists, talk(self._width))
        mascot = mascot_figure(self._edition, _MASCOT, Pose.WAVING)
        closing = row([mascot, talk(self._width - mascot.width - GUTTER)], GUTTER, MIDDLE)
        return self._step(7, "real_ai", *lists, closing)

    def _open_question(self, block: str) -> Box:
        question = self._steps.words(section(self._edition, block), self._width)
        return stack([question, *[writing.ruled(self._edition, self._width)] * _LINES])

    def _step(
        self,
        number: int,
        block: str,
        *under: Box,
        beside: Box | None = None,
        reply: Callable[[float], Box] | None = None,
    ) -> list[Block]:
        passages = section(self._edition, block)
        return self._steps.step(number, passages, *under, beside=beside, reply=reply)
