"""The slides that stay up while teams play: the moves, the endings and the jobs."""

from hexaprint.design import prose
from hexaprint.design.edition import Edition
from hexaprint.design.header import pawn_legend
from hexaprint.design.job_emblems import JOBS, job_emblem
from hexaprint.design.mascot import graduate_figure
from hexaprint.design.theme import SPACE
from hexaprint.documents.slides.slide import GAP, PADDING, Slide, banner, card, passage, passages
from hexaprint.figures.teaching import rule_pictures
from hexaprint.page.boxes import MIDDLE, row, share, stack, within
from hexaprint.page.shapes import Box
from hexaprint.page.typeset import paragraph

_TALLEST_BOARD = 92  # so that three abreast stand well apart
_SMALLEST_JOB_PICTURE = 24
_GRADUATE = 27


def moves(edition: Edition) -> Box:
    title, *practice = passages(edition, "moves")
    slide = Slide(edition, title)
    foot = banner(edition, practice, pawn_legend(edition))
    boards = _boards(edition, "pawn-moves", slide.room_above(foot), caption_lines=1)
    return slide.showing(boards, foot)


def winning(edition: Edition) -> Box:
    slide = Slide(edition, passage(edition, "winning"))
    return slide.showing(_boards(edition, "endings", slide.height, caption_lines=2))


def _boards(edition: Edition, name: str, height: float, caption_lines: int) -> Box:
    captions = caption_lines * edition.theme.small.leading + SPACE.tight
    strip = rule_pictures(edition, min(height - captions, _TALLEST_BOARD))[name](edition.width)
    return within(strip, edition.width, height)


def jobs(edition: Edition) -> Box:
    title, *stopping = passages(edition, "jobs")
    slide = Slide(edition, title)
    foot = banner(edition, stopping, graduate_figure(edition, _GRADUATE))
    width = share(slide.width, len(JOBS), GAP)
    height = slide.room_above(foot)
    texts = {job: _duty(edition, job, width - 2 * PADDING) for job in JOBS}
    tallest = max(text.height for text in texts.values())
    size = max(height - tallest - 2 * GAP - SPACE.tight, _SMALLEST_JOB_PICTURE)
    cards = []
    for job, text in texts.items():
        parts = [job_emblem(job, size, edition.palette.accent), text._replace(height=tallest)]
        cards.append(card(edition, stack(parts, SPACE.tight, MIDDLE), width, height))
    return slide.showing(row(cards, GAP), foot)


def _duty(edition: Edition, job: str, width: float) -> Box:
    theme = edition.theme
    name, duty = passages(edition, f"job_{job}")
    words = [
        paragraph(name.text, theme.accented(theme.subheading).aligned(MIDDLE), width, "H2"),
        prose.rich(edition, duty, theme.body.aligned(MIDDLE), width),
    ]
    return stack(words)
