"""A deck's last slide: the paper robot beside larger learning machines."""

from collections.abc import Sequence

from hexaprint.design import prose
from hexaprint.design.edition import Edition
from hexaprint.design.slides.pictures import picture_named
from hexaprint.design.slides.slide import COLUMN_GAP, GAP, Slide
from hexaprint.design.theme import SPACE
from hexaprint.page.boxes import MIDDLE, row, share, stack
from hexaprint.page.fit import first_that_fits, with_each
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import Style, paragraph
from hexaprint.text.markdown import Passage

_PICTURE = 30


def comparison_slide(
    edition: Edition, title: Passage, robot: Sequence[Passage], real: Sequence[Passage], foot: Box
) -> Box:
    """`robot` and `real` are each a heading and a list of traits."""
    slide = Slide(edition, title)
    learners = {"mat": robot, "network": real}  # by their pictures
    width = share(slide.width, len(learners), COLUMN_GAP)

    def set_in(style: Style) -> Box:
        columns = [_learner(edition, *learner, style, width) for learner in learners.items()]
        return slide.showing(row(columns, COLUMN_GAP), foot)

    return first_that_fits(*with_each(set_in, (edition.theme.body, edition.theme.small)))


def _learner(
    edition: Edition, emblem: str, words: Sequence[Passage], style: Style, width: float
) -> Box:
    name, *traits = words
    picture = picture_named(edition, emblem, _PICTURE)
    name_style = edition.theme.heading._replace(spacing=edition.theme.title.spacing)
    heading = paragraph(name.text, name_style, width - picture.width - GAP, "H2")
    items = stack([prose.list_item(edition, trait, style, width) for trait in traits], SPACE.tight)
    return stack([row([picture, heading], GAP, MIDDLE), items], SPACE.wide)
