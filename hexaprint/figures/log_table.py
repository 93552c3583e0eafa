"""The Log's table of games. The full rules picture one row of it."""

from collections.abc import Sequence

from hexaprint.design import icons
from hexaprint.design.edition import Edition
from hexaprint.design.theme import INCH, bold
from hexaprint.page.boxes import MIDDLE, START, even_chunks, how_many_fit, padded, row
from hexaprint.page.shapes import BLACK, Box, Shape, line, rectangle
from hexaprint.page.table import COLUMN_HEAD, DATA, ROW_HEAD, cell, table_row
from hexaprint.page.typeset import label, paragraph

ROW_HEIGHT = 0.28 * INCH + 0.1
# The narrowest that a child can write in.
_NUMBER = 18
_NAME = 48
_MOVE = 38
_TWO_DIGIT_MOVE = 43
_TICK = 19
_ICON = 8.5


class LogTable:
    def __init__(self, edition: Edition, width: float) -> None:
        self._edition = edition
        self._zoom = zoom = edition.theme.zoom
        self._style = edition.theme.small
        self._turns = range(1, len(edition.brain.turns) + 1)
        self._marks = _winner_marks(edition)
        heading = label(edition.text.say("log.winner"), bold(self._style)).width + 4
        self._winner = max(row(self._marks, 5 * zoom).width + 7 * zoom, heading)
        self._number = max(
            _NUMBER * zoom, label(f"{edition.rules.games}", bold(self._style)).width + 5
        )
        free = width - self._number - self._winner - _TICK * zoom
        name = max(
            _NAME * zoom, label(edition.text.say("log.trainer"), bold(self._style)).width + 3
        )
        move = (_TWO_DIGIT_MOVE if len(self._turns) > 9 else _MOVE) * zoom
        fit = max(1, how_many_fit(free - name, move))
        # A game with more moves than fit across the page takes more than one line.
        self.lines = even_chunks(self._turns, fit)
        across = len(self.lines[0])
        spare = free - name - across * move
        self._move = move + spare / (across + 2)
        self._name = free - across * self._move
        self._line_height = ROW_HEIGHT * (1.6 if edition.theme.large else 1)

    def head(self) -> Box:
        say = self._edition.text.say
        style = bold(self._style).aligned(MIDDLE)
        zoom = self._zoom
        moves = self._move * len(self.lines[0])
        span = len(self._turns)

        def words(key: str, width: float) -> Box:
            return cell(paragraph(say(key), style, width, None), width, tag=COLUMN_HEAD)

        tick = COLUMN_HEAD._replace(alt=say("log.crossed"))
        cells = [
            words("log.number", self._number),
            words("log.trainer", self._name),
            words("log.moves", moves)._replace(tag=COLUMN_HEAD._replace(span=span)),
            words("log.winner", self._winner),
            cell(icons.crossed_box(self._edition.palette, 10 * zoom), _TICK * zoom, tag=tick),
        ]
        return table_row(cells, 16 * zoom, self._edition.palette.tint)

    def game(self, number: int, codes: Sequence[str] = (), height: float = 0) -> Box:
        """With `codes`, the row is filled in as for a game that the robot lost."""
        zoom = self._zoom
        line_height = max(self._line_height, height)
        marks = list(self._marks)
        tick = icons.tick_box(10 * zoom)
        if codes:
            accent = self._edition.palette.accent
            marks[1] = _ringed(marks[1], zoom, accent)
            tick = Box(tick.width, tick.height, [tick, _tick_mark(tick.width, accent)])
        winner = DATA._replace(alt=self._edition.text.say("alt.trainer_won") if codes else "")
        cells = [
            cell(label(str(number), bold(self._style)), self._number, tag=ROW_HEAD),
            cell(None, self._name),
            self._moves(codes, line_height),
            cell(row(marks, 5 * zoom, MIDDLE), self._winner, tag=winner),
            cell(tick, _TICK * zoom),
        ]
        return table_row(cells, line_height)

    def _moves(self, codes: Sequence[str], height: float) -> Box:
        width = self._move * len(self.lines[0])
        cells = []
        for down, turns in enumerate(self.lines):
            for across, turn in enumerate(turns):
                ink = label(f"{turn}-", self._style)
                if turn <= len(codes):
                    written = label(
                        codes[turn - 1].split("-")[1], self._edition.theme.accented(self._style)
                    )
                    ink = row([ink, written], 0.5)
                box = cell(padded(ink, 2.5 * self._zoom, 0), self._move, height, align=START)
                wall = Shape(rectangle(0, 0, self._move, height), stroke=BLACK)
                cells.append(
                    Box(self._move, height, [wall, box]).at(across * self._move, down * height)
                )
        return Box(width, height * len(self.lines), cells)


def _winner_marks(edition: Edition) -> list[Box]:
    """Initials differ between languages, so each carries its pawn."""
    say = edition.text.say
    zoom = edition.theme.zoom
    style = bold(edition.theme.small)
    marks = [
        row([icons.robot_pawn(_ICON * zoom), label(say("log.robot_initial"), style)], zoom, MIDDLE),
        row(
            [icons.trainer_pawn(_ICON * zoom), label(say("log.trainer_initial"), style)],
            1.8 * zoom,
            MIDDLE,
        ),
    ]
    if edition.rules.stuck == "draws":
        marks.append(icons.draw_sign(_ICON * zoom))
    return marks


def _ringed(mark: Box, zoom: float, colour: str) -> Box:
    height = mark.height + 7 * zoom
    ring = rectangle(-2.4 * zoom, -3.5 * zoom, mark.width + 4.8 * zoom, height, height / 2)
    return Box(mark.width, mark.height, [mark, Shape(ring, stroke=colour, weight=1.3 * zoom)])


def _tick_mark(size: float, colour: str) -> Shape:
    points = ((0.2, 0.5), (0.45, 0.8), (1.1, -0.1))
    return Shape(line(*((x * size, y * size) for x, y in points)), stroke=colour, weight=size / 5.5)
