"""What each kind of question puts on its card."""

from collections.abc import Callable, Sequence
from functools import partial

from hexaprint.base.grouping import chunks
from hexaprint.design import prose
from hexaprint.design.edition import Edition
from hexaprint.documents.worksheet import pictures, replies
from hexaprint.documents.worksheet.words import passage, phrase, type_for
from hexaprint.game.brain import move_code
from hexaprint.game.example import Example
from hexaprint.game.quiz.questions import (
    CountMoves,
    CrossOff,
    FindTile,
    NeverMet,
    NoLoss,
    Option,
    Question,
    Resign,
    Roll,
    StillLose,
    WhoWon,
)
from hexaprint.page.boxes import END, MIDDLE, row, spread, stack, within
from hexaprint.page.shapes import Box

_Part = Callable[[float], Box]  # drawn to a width

# At regular size, in points.
_NARROWEST_WORDS = 92
_BOARD_TO_TILES = 14
_WIDEST_TILE_GAP = 36
_TALL_PICTURE = 100  # one that leaves room for the question beside it
_MOST_ROWS_OF_WHOLE_TILES = 3  # where the arrows are not needed
_NARROW_PAGE_ACROSS = 2
_MOST_LINES = 4


class QuestionCard:
    """The inside of one card. `spare` is height that it may use for more lines to write on."""

    def __init__(
        self, edition: Edition, number: int, width: float, *, solved: bool, spare: float = 0
    ) -> None:
        self._edition = edition
        self._theme = edition.theme
        self._number = number
        self._width = width
        self._solved = solved
        self._spare = spare
        self._has_short_board = edition.rules.rows <= _MOST_ROWS_OF_WHOLE_TILES

    def draw(self, question: Question) -> Box:
        edition = self._edition
        match question:
            case FindTile():
                card = self._find_tile(question)
            case Roll():
                card = self._roll(question)
            case CrossOff():
                card = self._cross_off(question)
            case Resign(tile, options):
                picture = pictures.whole_tile(edition, tile, tile.moves)
                card = self._beside(self._prompt("resign"), picture, self._ovals(options))
            case StillLose(tile, crossed, options):
                picture = pictures.whole_tile(edition, tile, crossed)
                card = self._beside(self._prompt("still_lose"), picture, self._ovals(options))
            case NeverMet():
                card = self._never_met(question)
            case NoLoss(game, options):
                parts = [self._prompt("no_loss"), self._log_row(game), self._ovals(options)]
                card = self._stacked(parts, self._width)
            case WhoWon(end, options):
                picture = pictures.board(edition, end.board, self._board_square())
                prompt = self._prompt("who_won", mover=end.mover.name.lower())
                card = self._beside(prompt, picture, self._ovals(options))
            case CountMoves(position):
                picture = pictures.board(edition, position.board, self._board_square())
                blank = self._blank("moves_blank", str(len(position.after)))
                card = self._beside(self._prompt("count_moves"), picture, lambda _: blank)
        return card

    def _find_tile(self, question: FindTile) -> Box:
        """The card that asks which tile matches a board.

        The blank goes with the board: next to a tile, it would point to that one.
        """
        space = self._theme.space
        prompt = self._prompt("find_tile")(self._width)
        blank = self._blank("tile_blank", question.answer.code)
        if self._theme.is_narrow:
            return stack([prompt, blank, *self._two_by_two(question)], space.wide)
        edition = self._edition
        board = pictures.board(edition, question.board, pictures.small_square(edition))
        left = max(board.width, blank.width) + _BOARD_TO_TILES
        room = self._width - left
        tiles = [pictures.whole_tile(edition, tile) for tile in question.tiles]
        if row(tiles, space.loose).width > room or not self._has_short_board:
            tiles = [pictures.small_tile(edition, tile) for tile in question.tiles]
        choices = row(tiles, _WIDEST_TILE_GAP)
        if choices.width > room:
            choices = spread(tiles, room)
        height = max(choices.height, board.height + blank.height)
        ink = [board, choices.at(left, 0), blank.at(0, height - blank.height)]
        return stack([prompt, Box(self._width, height, ink)], space.wide)

    def _two_by_two(self, question: FindTile) -> list[Box]:
        """A narrow page's rows of pictures: the board, and then the tiles."""
        edition = self._edition
        each = self._width / _NARROW_PAGE_ACROSS
        square = pictures.tile_square(edition)
        tiles = [pictures.whole_tile(edition, tile) for tile in question.tiles]
        widest = max(tile.width for tile in tiles)
        if widest + self._theme.space.loose > each or not self._has_short_board:
            square = pictures.small_square(edition)
            tiles = [pictures.small_tile(edition, tile) for tile in question.tiles]
        shown = [pictures.board(edition, question.board, square), *tiles]
        places = [within(box, each, box.height) for box in shown]
        return [row(line, align=END) for line in chunks(places, _NARROW_PAGE_ACROSS)]

    def _roll(self, question: Roll) -> Box:
        count = question.counted
        picture = pictures.boxes(self._edition, count.tile, count.crossed)
        die = pictures.die(self._edition, count.roll)
        blank = self._blank("letter_blank", count.picked.letter)
        reply = stack([die, blank], self._theme.space.normal)
        parts = row([picture, reply], self._theme.space.broad, MIDDLE)
        prompt = self._prompt("roll", roll=count.roll)
        return stack([prompt(self._width), parts], self._theme.space.wide)

    def _cross_off(self, question: CrossOff) -> Box:
        edition = self._edition
        space = self._theme.space
        last_tile, last_move = question.game.logged[-1]
        panels = []
        for tile in question.tiles:
            crossed = [last_move] if self._solved and tile == last_tile else []
            panels.append(pictures.boxes(edition, tile, crossed))
        boxes = row(panels, space.loose)
        prompt = self._prompt("cross_off")
        log = self._log_row(question.game)
        blank = self._blank("code_blank", move_code(last_tile.code, last_move.letter))
        if self._theme.is_narrow:
            reply = spread([blank, boxes], self._width, END)
            return stack([prompt(self._width), log(self._width), reply], space.wide)
        left = stack([log(self._width - boxes.width - space.broad), blank], space.fine)
        return stack([prompt(self._width), row([left, boxes], space.broad)], space.wide)

    def _never_met(self, question: NeverMet) -> Box:
        edition = self._edition
        tile = question.tile
        if self._has_short_board:
            picture = pictures.whole_tile(edition, tile)
        else:
            picture = pictures.small_tile_and_boxes(edition, tile)
        prompt = self._prompt("never_met")
        ovals = self._ovals(question.options)
        why = phrase(edition, "why")
        if self._theme.is_narrow:
            top = self._beside(prompt, picture, ovals)
        else:
            top = self._picture_then_words(picture, prompt, ovals)
        if self._solved:
            losing = [move.letter for move in tile.moves if move.losing]
            answer = phrase(edition, "why_answer", losing_letters=losing)
            reply = replies.model_answer(edition, why, answer, self._width)
            return stack([top, reply], self._theme.space.wide)
        extra_lines = int(self._spare // self._theme.writing_height)
        count = min(self._theme.answer_lines + extra_lines, _MOST_LINES)
        return stack([top, replies.lines(edition, why, self._width, count)])

    def _board_square(self) -> float:
        if self._has_short_board:
            return pictures.tile_square(self._edition)
        return pictures.small_square(self._edition)

    def _prompt(self, block: str, **values: object) -> _Part:
        step = passage(self._edition, block, **values)._replace(kind="step", number=self._number)
        return partial(prose.list_item, self._edition, step, type_for(self._edition))

    def _log_row(self, game: Example) -> _Part:
        return partial(pictures.log_row, self._edition, game)

    def _ovals(self, options: Sequence[Option]) -> _Part:
        return partial(replies.ovals, self._edition, options, solved=self._solved)

    def _blank(self, block: str, answer: str) -> Box:
        prompt = phrase(self._edition, block)
        return replies.blank(self._edition, prompt, answer, solved=self._solved)

    def _stacked(self, parts: Sequence[_Part], width: float) -> Box:
        return stack([part(width) for part in parts], self._theme.space.wide)

    def _beside(self, prompt: _Part, picture: Box, reply: _Part) -> Box:
        """A prompt over a picture, with the reply beside the picture, or under a wide one."""
        theme = self._theme
        gap = theme.space.loose
        room = self._width - picture.width - gap
        if room < _NARROWEST_WORDS * theme.zoom:
            return self._stacked([prompt, lambda _: picture, reply], self._width)
        if picture.height > _TALL_PICTURE * theme.zoom and room > picture.width:
            return self._picture_then_words(picture, prompt, reply)
        return stack(
            [prompt(self._width), row([picture, reply(room)], gap, MIDDLE)], theme.space.wide
        )

    def _picture_then_words(self, picture: Box, prompt: _Part, reply: _Part) -> Box:
        """The picture left of the words. A screen reader still meets the question first."""
        left = picture.width + self._theme.space.loose
        question = prompt(self._width - left)
        answer = reply(self._width - left)
        top = question.height + self._theme.space.wide
        ink = [question.at(left, 0), picture, answer.at(left, top)]
        return Box(self._width, max(picture.height, top + answer.height), ink)
