"""The lab's slides. None shows the result until the class has pooled its own."""

from collections.abc import Callable, Sequence
from string import ascii_uppercase

from hexaprint.design import prose
from hexaprint.design.art import icons
from hexaprint.design.edition import Edition
from hexaprint.design.slides.comparison import comparison_slide
from hexaprint.design.slides.pictures import picture_named
from hexaprint.design.slides.slide import COLUMN_GAP, FINE_LINE, GAP, Slide, canvas, note, open_row
from hexaprint.design.slides.title import SMALL_TALLY, ballot, title_slide
from hexaprint.design.theme import RADIUS, SPACE, bold
from hexaprint.documents.lab.facts import lab_facts
from hexaprint.documents.lab.forecast import before_and_after, forecast_chart
from hexaprint.documents.lab.openings import left_and_right
from hexaprint.figures.teaching import fitting_square, pictured_board
from hexaprint.page.boxes import END, MIDDLE, framed, row, share, stack
from hexaprint.page.fit import first_that_fits, with_each
from hexaprint.page.shapes import BLACK, WHITE, Box
from hexaprint.page.table import COLUMN_HEAD, ROW_HEAD, cell, table
from hexaprint.page.typeset import Style, label, paragraph
from hexaprint.printout.print_job import Page
from hexaprint.simulation.bias import TRAINING_GAMES
from hexaprint.text.markdown import Passage

__all__ = ["canvas", "pages"]

_LARGE_BOARD = 66
_SMALL_BOARDS = (57, 48, 39)
_NOTE_PICTURE = 20
_TALLY_ROW = 34
_TOTAL_WIDTH = 40
_CHART = 0.54  # of the slide's width
_PLAN_BLANK = 40


def pages(edition: Edition) -> list[Page]:
    deck = _Deck(edition)
    slides = [
        deck.question(),
        deck.predict(),
        deck.experiment(),
        deck.pool(),
        deck.explain(),
        deck.plan(),
        deck.real_ai(),
        deck.likeness(),
    ]
    return [Page(slide) for slide in slides]


class _Deck:
    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._theme = edition.theme
        self._facts = lab_facts(edition)

    def question(self) -> Box:
        question, prompt, *answers = (each.text for each in self._section("question"))
        return title_slide(self._edition, question, prompt, answers)

    def predict(self) -> Box:
        title, question, *answers = self._section("predict")
        slide = Slide(self._edition, title)
        names = (label(side.text, self._theme.subheading) for side in self._section("sides"))
        openings = [
            stack([board, name.tagged("P")], SPACE.tight, MIDDLE)
            for board, name in zip(self._openings(_LARGE_BOARD), names, strict=True)
        ]
        boards = row(openings, COLUMN_GAP)
        room = slide.width - boards.width - COLUMN_GAP
        votes = [ballot([each.text], self._theme.subheading, SMALL_TALLY) for each in answers]
        words = prose.rich(self._edition, question, self._theme.body, slide.width)
        choice = row([boards, stack(votes, SPACE.wide, END, room)], COLUMN_GAP, MIDDLE)
        return slide.showing(stack([words, choice], GAP))

    def experiment(self) -> Box:
        """One slide for training and testing, since each team goes on at its own pace."""
        title, reminder = self._section("experiment")
        slide = Slide(self._edition, title)
        foot = self._note(reminder, "crossed")
        width = share(slide.width, 2, COLUMN_GAP)

        def with_boards_of(size: float) -> Box:
            left, right = self._openings(size)
            halves = [self._half("train", [left], width), self._half("test", [left, right], width)]
            return slide.showing(row(halves, COLUMN_GAP), foot)

        return first_that_fits(*with_each(with_boards_of, _SMALL_BOARDS))

    def pool(self) -> Box:
        edition = self._edition
        title, hint, total, question = self._section("pool")
        slide = Slide(edition, title)
        style = bold(self._theme.small)
        team = label(edition.text.say("guide.team"), style)
        sides = [label(side.text, style) for side in self._section("sides")]
        first = max(name.width for name in [team, *sides]) + GAP
        each = (slide.width - first - _TOTAL_WIDTH) / edition.teams
        columns = {str(number): each for number in range(1, edition.teams + 1)}
        columns[total.text] = _TOTAL_WIDTH
        height = team.height + SPACE.wide
        heads = [
            cell(label(name, style), wide, height, COLUMN_HEAD) for name, wide in columns.items()
        ]
        blanks = [cell(None, width, _TALLY_ROW) for width in columns.values()]
        rows = [open_row([cell(team, first, height, COLUMN_HEAD), *heads], edition.palette.tint)]
        rows += (
            open_row([cell(side, first, _TALLY_ROW, ROW_HEAD), *blanks], None) for side in sides
        )
        above, below = (
            prose.rich(edition, words, self._theme.body, slide.width) for words in (hint, question)
        )
        return slide.showing(stack([above, table(rows), below], GAP))

    def explain(self) -> Box:
        edition = self._edition
        title, caption, *questions, term = self._section("explain")
        slide = Slide(edition, title)
        width = slide.width * _CHART
        chart = forecast_chart(edition, before_and_after(edition), width, FINE_LINE)
        picture = stack(
            [prose.rich(edition, caption, self._theme.small, width), chart], SPACE.tight
        )
        room = slide.width - width - COLUMN_GAP
        foot = self._note(term, "mat")

        def set_in(style: Style) -> Box:
            words = stack([prose.list_item(edition, each, style, room) for each in questions], GAP)
            return slide.showing(row([picture, words], COLUMN_GAP, MIDDLE), foot)

        return self._as_large_as_fits(set_in)

    def plan(self) -> Box:
        edition = self._edition
        title, task, question = self._section("plan")
        slide = Slide(edition, title)
        blank = framed(Box(_PLAN_BLANK, _PLAN_BLANK), WHITE, BLACK, RADIUS / 2, weight=FINE_LINE)
        numbers = (label(str(n), self._theme.subheading) for n in range(1, TRAINING_GAMES + 1))
        games = [stack([number.tagged("P"), blank], SPACE.fine, MIDDLE) for number in numbers]
        words = prose.rich(edition, task, self._theme.reading.aligned(MIDDLE), slide.width)
        content = stack([words, row(games, SPACE.broad)], GAP, MIDDLE)
        return slide.showing(content, self._note(question, "mascot"))

    def real_ai(self) -> Box:
        """The systems under the sheet's letters. The matching is left to the class."""
        edition = self._edition
        title, *systems = self._section("real_ai")
        slide = Slide(edition, title)

        def set_in(style: Style) -> Box:
            items = []
            for letter, system in zip(ascii_uppercase, systems, strict=False):
                badge = icons.badge(letter, self._theme.heading, edition.palette.accent)
                words = prose.rich(edition, system, style, slide.width - badge.width - GAP)
                items.append(row([badge.tagged("P"), words], GAP, MIDDLE))
            return slide.showing(stack(items, SPACE.wide))

        return self._as_large_as_fits(set_in)

    def likeness(self) -> Box:
        title, question = self._section("likeness")
        robot, real = self._section("our_robot"), self._section("real_systems")
        _, _, *answers = (each.text for each in self._section("question"))
        foot = note(self._edition, [question], ballot(answers, self._theme.subheading, SMALL_TALLY))
        return comparison_slide(self._edition, title, robot, real, foot)

    def _section(self, name: str) -> list[Passage]:
        return self._edition.text.section(f"lab-slides.{name}", **self._facts)

    def _as_large_as_fits(self, set_in: Callable[[Style], Box]) -> Box:
        return first_that_fits(*with_each(set_in, (self._theme.body, self._theme.small)))

    def _note(self, words: Passage, picture: str) -> Box:
        return note(self._edition, [words], picture_named(self._edition, picture, _NOTE_PICTURE))

    def _openings(self, size: float) -> list[Box]:
        edition = self._edition
        square = fitting_square(edition, size, size)
        start = edition.brain.start.board
        steps = (opening.step for opening in left_and_right(edition.brain))
        return [pictured_board(edition, start, square, step) for step in steps]

    def _half(self, block: str, boards: Sequence[Box], width: float) -> Box:
        name, *words = self._section(block)
        theme = self._theme
        heading = paragraph(name.text, theme.accented(theme.body), width, "H2")
        texts = (prose.rich(self._edition, each, theme.small, width) for each in words)
        return stack([row(boards, GAP), stack([heading, *texts], SPACE.hair)], SPACE.snug)
