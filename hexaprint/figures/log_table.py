"""The Log's table of games. Other pages picture one row of it."""

from collections.abc import Iterable, Sequence

from hexaprint.base.grouping import even_chunks
from hexaprint.design.art import icons
from hexaprint.design.edition import Edition
from hexaprint.design.theme import MILLIMETER, SPACE, bold
from hexaprint.game.graph import Outcome
from hexaprint.page.boxes import MIDDLE, START, how_many_fit, padded, row
from hexaprint.page.mirror import fixed
from hexaprint.page.shapes import (
    BLACK,
    WHITE,
    Box,
    Contour,
    Node,
    Part,
    Point,
    Shape,
    line,
    rectangle,
)
from hexaprint.page.table import COLUMN_HEAD, DATA, ROW_HEAD, cell, table, table_row
from hexaprint.page.typeset import label, longest_word, paragraph, width_of

# The room that a child needs to write a code in.
_WRITING_WIDTH = 14 * MILLIMETER
_WRITING_HEIGHT = 7.5 * MILLIMETER + 0.05
_WRITTEN_WIDTH = 32  # of a code that is printed as an example
_NARROWEST_NUMBER = 17
_NARROWEST_CHECK = 44
_WINNER_PITCH = 19  # room to circle one initial, and not its neighbor
_TIGHT_WINNER_PITCH = 14.5  # when a draw makes three
_PROMPT_INDENT = 2.6
_HEAD_SPACING = 1.05
_RING = 0.78  # its radius, as a share of the type size
_PEN = 1.4
_CHECK_MARK = ((0, 5), (3.5, 9), (11, 0))


class LogTable:
    """The measures of the Log's columns at one width, and the rows drawn to them."""

    def __init__(
        self,
        edition: Edition,
        width: float,
        turns: int = 0,
        *,
        is_example: bool = False,
        is_test: bool = False,
    ) -> None:
        """There is a column for every robot move, or for only the first `turns`.

        An example's row says so in place of a game's number, and needs no room to write in.
        A test's games teach the robot nothing, so they have no column for an X.
        """
        theme = edition.theme
        self._example = edition.text.say("log.example") if is_example else ""
        self._edition = edition
        self._style = theme.small
        self._turns = range(1, (turns or len(edition.brain.turns)) + 1)
        self._winners = [Outcome.ROBOT, Outcome.TRAINER]
        self._pitch = _WINNER_PITCH * theme.zoom
        if edition.rules.stuck == "draws":
            self._winners.append(Outcome.DRAW)
            self._pitch = _TIGHT_WINNER_PITCH * theme.zoom
        self._pitch = max(
            self._pitch, *(self._initial(each).width + SPACE.normal for each in self._winners)
        )
        self._line_height = _WRITING_HEIGHT * theme.code_zoom
        widest_number = width_of(self._example or str(edition.rules.games), bold(self._style))
        self._number = max(widest_number + SPACE.wide, _NARROWEST_NUMBER * theme.zoom)
        self._winner = self._fitting(edition.text.say("log.winner"), 0)
        self._winner = max(self._winner, self._pitch * len(self._winners) + SPACE.fine)
        crossed = edition.text.say("log.crossed")
        self._check = 0 if is_test else self._fitting(crossed, _NARROWEST_CHECK)
        free = width - self._number - self._winner - self._check
        writing = _WRITTEN_WIDTH * theme.zoom if is_example else _WRITING_WIDTH * theme.code_zoom
        narrowest = self._prompt(self._turns[-1]).width + writing
        # A game with more moves than fit across the page takes more than one line.
        self.lines = even_chunks(self._turns, max(1, how_many_fit(free, narrowest)))
        self._move = free / len(self.lines[0])

    def head(self) -> Box:
        theme = self._edition.theme
        style = bold(self._style).aligned(MIDDLE)._replace(spacing=_HEAD_SPACING)

        def words(key: str, width: float) -> Box:
            box = paragraph(self._edition.text.say(key), style, width, None)
            return cell(box, width, box.height + theme.space.tight, COLUMN_HEAD)

        moves = words("log.moves", self._move * len(self.lines[0]))
        cells = [
            words("log.number", self._number),
            moves._replace(tag=COLUMN_HEAD._replace(span=len(self._turns))),
            words("log.winner", self._winner),
        ]
        if self._check:
            cells.append(words("log.crossed", self._check))
        return table_row(cells, fill=theme.palette.tint)

    def game(
        self,
        number: int,
        codes: Sequence[str] = (),
        winner: Outcome | None = None,
        height: float = 0,
        *,
        checked: bool = True,
        fill: str | None = None,
    ) -> Box:
        """One game's row. Given `codes` and a `winner`, it is filled in as a child would."""
        has_check = checked and winner is Outcome.TRAINER
        height = max(self._line_height, height)
        say = self._edition.text.say
        alt = say("alt.no_winner") if winner is None else say("alt.winner", winner=winner.word)
        to_circle = "\N{EM SPACE}".join(map(self._letter, self._winners))
        initials = self._initials(winner).read_as(Part.WORDS, to_circle if winner is None else alt)
        cells = [
            cell(
                label(self._example or str(number), bold(self._style)), self._number, tag=ROW_HEAD
            ),
            self._moves(codes, height),
            cell(initials, self._winner, tag=DATA._replace(alt=alt)),
        ]
        if self._check:
            cells.append(self._checked() if has_check else cell(None, self._check))
        return table_row(cells, height, WHITE if codes else fill)

    def blank(self, numbers: Iterable[int]) -> Box:
        """A whole table, with an empty row for each of these games."""
        return table([self.head(), *map(self.game, numbers)])

    def code_place(self, turn: int) -> Box:
        """The cell of this robot move, placed within its row."""
        down, across = divmod(turn - 1, len(self.lines[0]))
        place = Box(self._move, self._line_height)
        return place.at(self._number + across * self._move, down * self._line_height)

    def _fitting(self, heading: str, least: float) -> float:
        """The width of a column in which every word of this heading fits."""
        zoom = self._edition.theme.zoom
        widest = longest_word(heading, bold(self._style))
        return max(widest + SPACE.wide, least * zoom)

    def _prompt(self, turn: int) -> Box:
        """The start of a code, such as `2-`, which the Log prints for the child."""
        words = label(f"{turn}-", self._style)
        indent = _PROMPT_INDENT * self._edition.theme.zoom
        return Box(indent + words.width, words.height, [words.at(indent, 0)])

    def _moves(self, codes: Sequence[str], height: float) -> Box:
        theme = self._edition.theme
        wall = Shape(rectangle(0, 0, self._move, height), stroke=BLACK)
        cells = []
        for turn in self._turns:
            ink = self._prompt(turn)
            if turn <= len(codes):
                _, _, rest = codes[turn - 1].partition("-")
                written = label(rest, theme.accented(theme.reading))
                ink = row([ink, padded(written, theme.space.hair, 0)], align=MIDDLE)
            down, across = divmod(turn - 1, len(self.lines[0]))
            # A code is written from left to right in any language, so its start stays at the left.
            box = fixed(Box(self._move, height, [wall, cell(ink, self._move, height, align=START)]))
            cells.append(box.at(across * self._move, down * height))
        return Box(self._move * len(self.lines[0]), height * len(self.lines), cells)

    def _initials(self, circled: Outcome | None) -> Box:
        """The winners' initials, to circle. A round pawn there would look circled already."""
        theme = self._edition.theme
        size = theme.body.size
        ink: list[Node] = []
        for index, winner in enumerate(self._winners):
            at = (index + MIDDLE) * self._pitch, size / 2
            mark = self._initial(winner)
            ink.append(mark.centered_on(*at))
            if winner is circled:
                ink.append(self._pen(icons.ring(*at, size * _RING, around=mark.width)))
        return Box(self._pitch * len(self._winners), size, ink)

    def _initial(self, winner: Outcome) -> Box:
        style = self._edition.theme.body
        if winner is Outcome.DRAW:
            return icons.draw_sign(style.size)
        return label(self._letter(winner), style)

    def _letter(self, winner: Outcome) -> str:
        if winner is Outcome.DRAW:
            return icons.DRAW_SIGN
        return self._edition.text.say(f"log.{winner.word}_initial")

    def _checked(self) -> Box:
        zoom = self._edition.theme.zoom
        points: list[Point] = [(x * zoom, y * zoom) for x, y in _CHECK_MARK]
        xs, ys = zip(*points, strict=True)
        mark = fixed(Box(max(xs), max(ys), [self._pen(line(*points))]))
        alt = self._edition.text.say("alt.checked")
        return cell(mark.read_as(Part.WORDS, alt), self._check, tag=DATA._replace(alt=alt))

    def _pen(self, path: Contour) -> Shape:
        theme = self._edition.theme
        return Shape(path, stroke=theme.palette.accent, weight=_PEN * theme.zoom)
