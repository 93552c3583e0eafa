"""The instruction sheet's numbered steps: words on the left, and pictures on the right."""

from collections.abc import Sequence

from hexaprint.design import prose
from hexaprint.design.edition import Edition
from hexaprint.design.steps import Steps, without_notes
from hexaprint.design.theme import SPACE
from hexaprint.documents.how_to_play.sections import section, section_pictures
from hexaprint.figures.cross_off import logged_game, room_for_boxes
from hexaprint.figures.teaching import labeled_start, rule_square
from hexaprint.figures.turn import turn_panels
from hexaprint.page.boxes import MIDDLE, stack, within
from hexaprint.page.flow import Block
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import Run, Style, label, paragraph
from hexaprint.text.markdown import Passage

_BOARD_HEIGHT = 51
# The share of a step's width that each picture takes. Any other takes the usual share.
_PICTURE_SHARES = {"start": 0.29, "counting": 0.4, "roll-again": 0.4, "logged-game": 0.55}
_USUAL_SHARE = 0.7


def path(edition: Edition, style: Style) -> list[Block]:
    """The steps of play.md with their words in this style.

    Who goes first, and the robot's turn, are not left to blocks that a user may have reworded.
    """
    layout = _Path(edition, style)
    steps = layout.steps

    def words(name: str) -> list[Passage]:
        return section(edition, name, full=False)

    moves = words("moves")
    moves.insert(sum(each.kind == "heading" for each in moves[:1]), edition.text.rich("turn.first"))
    theme = edition.theme
    panels = turn_panels(
        edition, theme.body if style == theme.reading else theme.small, steps.width, has_log=True
    )
    return steps.divided(
        [*layout.step(1, words("setup")), *layout.jobs(words("jobs"))],
        layout.step(2, moves),
        layout.step(3, words("winning")),
        layout.step(4, words("robot_turn"), *panels),
        layout.step(5, words("after_game")),
        layout.step(6, words("scoring")),
    )


class _Path:
    def __init__(self, edition: Edition, style: Style) -> None:
        self.steps = Steps(edition, style)
        self._edition = edition
        self._pictures = {
            **section_pictures(edition, style, _BOARD_HEIGHT),
            "start": self._start,
            "logged-game": self._logged_game,
        }

    def step(self, number: int, passages: Sequence[Passage], *under: Box) -> list[Block]:
        """One step, with its notes side by side at its foot."""
        steps = self.steps
        under = *under, *steps.notes(passages)
        names = [each.spans[0].text for each in passages if each.kind == "picture"]
        if steps.is_narrow or not names:
            return steps.step(number, without_notes(passages), *under, pictures=self._pictures)
        room = steps.width * max(_PICTURE_SHARES.get(name, _USUAL_SHARE) for name in names)
        pictures = stack([self._pictures[name](room) for name in names], SPACE.normal, MIDDLE)
        beside = within(pictures, max(room, pictures.width), pictures.height)
        words = [each for each in without_notes(passages) if each.kind != "picture"]
        return steps.step(number, words, *under, beside=beside)

    def jobs(self, passages: Sequence[Passage]) -> list[Block]:
        """The jobs, as the end of setting up. Their heading runs into a first paragraph."""
        edition, steps = self._edition, self.steps
        if [each.kind for each in passages] != ["heading", "paragraph"]:
            return steps.under(steps.words(passages, steps.width, self._pictures))
        title, jobs = passages
        lead = label(title.text, edition.theme.accented(steps.style))
        words = [lead, Run("  ", steps.style.font), *prose.inlines(edition, jobs, steps.style)]
        return steps.under(paragraph(words, steps.style, steps.width))

    def _start(self, _width: float) -> Box:
        row_width = self.steps.room(self.steps.width * _USUAL_SHARE)
        return labeled_start(self._edition, rule_square(self._edition, row_width, _BOARD_HEIGHT))

    def _logged_game(self, width: float) -> Box:
        return logged_game(self._edition, width - room_for_boxes(self._edition))
