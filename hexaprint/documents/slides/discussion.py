"""The closing slides: the debrief's questions, and the robot beside larger learning machines."""

from hexaprint.base.grouping import chunks
from hexaprint.design import prose
from hexaprint.design.edition import Edition
from hexaprint.design.slides.comparison import comparison_slide
from hexaprint.design.slides.pictures import picture_named
from hexaprint.design.slides.slide import COLUMN_GAP, GAP, Slide
from hexaprint.design.theme import SPACE
from hexaprint.documents.slides.vote import second_vote
from hexaprint.documents.slides.words import passage, passages
from hexaprint.page.boxes import MIDDLE, row, share, stack, within
from hexaprint.page.shapes import Box
from hexaprint.text.markdown import Passage

_ACROSS = 2
_QUESTION_PICTURE = 27
_LONE_QUESTION_PICTURE = 72


def debrief(edition: Edition) -> Box:
    """The guide's questions, under the same numbers. Only the guide has their answers."""
    title, *questions = passages(edition, "debrief")
    slide = Slide(edition, title)
    lines = chunks(questions, _ACROSS)
    width = share(slide.width, _ACROSS, COLUMN_GAP)
    height = slide.height / len(lines)
    draw = _question if len(lines) > 1 else _large_question
    rows = [
        row([draw(edition, each, width, height) for each in line], COLUMN_GAP) for line in lines
    ]
    return slide.showing(stack(rows))


def _question(edition: Edition, question: Passage, width: float, height: float) -> Box:
    name, words = prose.leading_picture(question)
    picture = picture_named(edition, name, _QUESTION_PICTURE)
    text = prose.list_item(edition, words, edition.theme.body, width - picture.width - SPACE.wide)
    return within(row([picture, text], SPACE.wide, MIDDLE), width, height)


def _large_question(edition: Edition, question: Passage, width: float, height: float) -> Box:
    name, words = prose.leading_picture(question)
    style = edition.theme.subheading.aligned(MIDDLE)
    text = prose.numbered(edition, question.number, words, style, width)
    return stack([picture_named(edition, name, _LONE_QUESTION_PICTURE), text], GAP, MIDDLE)


def real_learning(edition: Edition) -> Box:
    title = passage(edition, "real_learning")
    robot, real = (passages(edition, block) for block in ("our_robot", "real_systems"))
    return comparison_slide(edition, title, robot, real, second_vote(edition))
