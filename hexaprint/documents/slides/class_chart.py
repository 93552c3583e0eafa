"""The guide's class chart, to be written on at the whiteboard."""

from collections.abc import Mapping, Sequence

from hexaprint.base.grouping import even_chunks
from hexaprint.design import prose
from hexaprint.design.edition import Edition
from hexaprint.design.slides.slide import Slide, open_row
from hexaprint.design.theme import SPACE, bold
from hexaprint.documents.slides.words import passages
from hexaprint.game.curve import block_name, game_blocks
from hexaprint.page.boxes import MIDDLE, how_many_fit, stack
from hexaprint.page.shapes import Box
from hexaprint.page.table import COLUMN_HEAD, ROW_HEAD, cell, table
from hexaprint.page.typeset import label, paragraph

_LAST_COLUMN = 66  # its long heading takes two lines
_HEAD_SPACING = 1.05


def class_chart(edition: Edition) -> list[Box]:
    """The chart's slide, or several if a lesson has more blocks of games than fit across."""
    chart = _Chart(edition)
    *earlier, last = chart.parts()
    return [
        *(chart.slide(part, is_last=False) for part in earlier),
        chart.slide(last, is_last=True),
    ]


class _Chart:
    def __init__(self, edition: Edition) -> None:
        say = edition.text.say
        self._edition = edition
        self._team = say("guide.team")
        self._average = say("guide.average")
        self._graduated = say("guide.graduated_after")
        self._side = max(self._width_for(self._team), self._width_for(self._average))
        self._last = max(_LAST_COLUMN, *map(self._width_for, self._graduated.split(" ")))

    def parts(self) -> list[Sequence[str]]:
        """The blocks' names, slide by slide. The last slide has one more column."""
        names = [block_name(games) for games in game_blocks(self._edition.rules.games)]
        each = max(label(name, bold(self._edition.theme.small)).width for name in names)
        each += SPACE.tight
        room = self._edition.width - self._side
        on_last = how_many_fit(room - self._last, each)
        earlier = names[:-on_last]
        if not earlier:
            return [names]
        if len(names) <= 2 * on_last:
            return even_chunks(names, on_last)
        return [*even_chunks(earlier, how_many_fit(room, each)), names[-on_last:]]

    def slide(self, blocks: Sequence[str], *, is_last: bool) -> Box:
        edition = self._edition
        title, hint = passages(edition, "class_chart")
        slide = Slide(edition, title)
        words = prose.rich(edition, hint, edition.theme.small, slide.width)
        closing = {self._graduated: self._last} if is_last else {}
        each = (slide.width - self._side - closing.get(self._graduated, 0)) / len(blocks)
        columns = dict.fromkeys(blocks, each) | closing
        teams = [str(number) for number in range(1, edition.teams + 1)]
        head = self._head({self._team: self._side} | columns)
        room = slide.height - words.height - SPACE.snug - head.height
        height = room / len([*teams, self._average])

        def blank_row(name: str, fill: str | None = None) -> Box:
            blanks = [cell(None, width, height) for width in columns.values()]
            first = cell(self._label(name), self._side, height, ROW_HEAD)
            return open_row([first, *blanks], fill)

        rows = [head, *map(blank_row, teams), blank_row(self._average, edition.palette.tint)]
        return slide.showing(stack([words, table(rows)], SPACE.snug))

    def _head(self, columns: Mapping[str, float]) -> Box:
        style = bold(self._edition.theme.small).aligned(MIDDLE)._replace(spacing=_HEAD_SPACING)
        names = [paragraph(name, style, width, None) for name, width in columns.items()]
        height = max(name.height for name in names) + SPACE.tight
        cells = [cell(name, name.width, height, COLUMN_HEAD) for name in names]
        return open_row(cells, self._edition.palette.tint)

    def _label(self, text: str) -> Box:
        return label(text, bold(self._edition.theme.small))

    def _width_for(self, text: str) -> float:
        return self._label(text).width + SPACE.wide
