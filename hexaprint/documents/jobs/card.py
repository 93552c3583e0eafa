"""One card: its emblem and name, its pictured steps, and how a small team shares it."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import fsum
from typing import NamedTuple

from hexaprint.design import prose
from hexaprint.design.art.job_emblems import JOBS, job_emblem
from hexaprint.design.edition import Edition
from hexaprint.design.theme import SPACE
from hexaprint.figures.mat.plan import plan_mat
from hexaprint.page.boxes import MIDDLE, row, stack, within
from hexaprint.page.fit import first_that_fits, require, with_each
from hexaprint.page.shapes import Box, Shape, line
from hexaprint.page.typeset import Inline, Run, Style, paragraph
from hexaprint.text.markdown import Passage

# At regular size, in points.
_PADDING = 7
_EMBLEM = 24
_NAME = 14
_NARROWEST_WORDS_BESIDE = 58
_ROOMY_WORDS_BESIDE = 100
_WIDEST_GAP = 24
_HEAD_RULE = 2


class JobCard(NamedTuple):
    job: str
    name: str
    passages: Sequence[Passage]  # steps, then notes
    sharing: Sequence[Passage]


def card_words(edition: Edition, job: str) -> JobCard:
    section = edition.text.section
    passages = section(f"jobs.{job}", **plan_mat(edition.for_teams).facts())
    sharing = section("jobs.sharing", job=job)
    return JobCard(job, _name(edition, job), passages, sharing)


def _name(edition: Edition, job: str) -> str:
    return " ".join(passage.text for passage in edition.text.section("jobs.name", job=job))


def draw_card(
    edition: Edition, card: JobCard, pictures: Mapping[str, Box], width: float, height: float
) -> Box:
    theme = edition.theme
    padding = _PADDING * theme.zoom
    inside = width - 2 * padding
    head = _head(edition, card, inside)
    foot = _foot(edition, card, inside)
    room = height - 2 * padding - head.height - foot.height
    filling = partial(_body, edition, card, pictures, inside, room)
    body = first_that_fits(*with_each(filling, (_ROOMY_WORDS_BESIDE, _NARROWEST_WORDS_BESIDE)))
    return within(stack([head, body, foot]), width, height)


def _head(edition: Edition, card: JobCard, width: float) -> Box:
    theme = edition.theme
    sign = job_emblem(card.job, _EMBLEM * theme.zoom, theme.palette.accent)
    gap = theme.space.snug
    style = Style(_NAME * theme.zoom, bold=True)
    name = paragraph(card.name, style, width - sign.width - gap, "H2")
    rule = _rule(edition, width, _HEAD_RULE)
    return stack([row([sign, name], gap, MIDDLE), rule], theme.space.tight)


def _rule(edition: Edition, width: float, weight: float) -> Box:
    middle = weight / 2
    path = line((middle, middle), (width - middle, middle))
    return Box(width, weight, [Shape(path, stroke=edition.palette.accent, weight=weight)])


def _foot(edition: Edition, card: JobCard, width: float) -> Box:
    theme = edition.theme
    lines = [_with_emblems(edition, passage, width) for passage in card.sharing]
    return stack([_rule(edition, width, 1), Box(width, theme.space.snug), *lines])


def _with_emblems(edition: Edition, passage: Passage, width: float) -> Box:
    """A passage in which `![](finder)` is that job's emblem and its name."""
    style = edition.theme.small
    size = style.leading - SPACE.hair  # any taller, and it would push the lines apart
    inlines: list[Inline] = []
    for span in passage.spans:
        if span.icon and span.text in JOBS:
            inlines.append(job_emblem(span.text, size, edition.palette.accent))
            inlines.append(Run(f"\N{NO-BREAK SPACE}{_name(edition, span.text)}", style.font))
        else:
            inlines += prose.inlines(edition, passage._replace(spans=(span,)), style)
    return paragraph(inlines, style, width)


def _body(
    edition: Edition,
    card: JobCard,
    pictures: Mapping[str, Box],
    width: float,
    height: float,
    least_beside: float,
) -> Box:
    """A card's steps and notes, spaced out to fill the height."""
    theme = edition.theme
    parts = []
    notes = []
    for passage in card.passages:
        if passage.kind == "step":
            parts.append(_step(edition, passage, pictures, width, least_beside * theme.zoom))
        else:
            notes.append(prose.rich(edition, passage, theme.small, width))
    if notes:
        parts.append(stack(notes, theme.space.tight))
    above = theme.space.loose
    spare = height - above - fsum(part.height for part in parts)
    gap = min(spare / len(parts), _WIDEST_GAP * theme.zoom)
    require(gap >= theme.space.snug, f"The card '{card.name}' is too full: use fewer words.")
    return Box(width, height, [stack(parts, gap).at(0, above)])


def _step(
    edition: Edition,
    passage: Passage,
    pictures: Mapping[str, Box],
    width: float,
    least_beside: float,
) -> Box:
    """One step. Its picture goes beside its words if they keep `least_beside`, or else below."""
    theme = edition.theme
    picture = None
    opening = passage.spans[0]
    if opening.icon and opening.text in pictures:
        name, passage = prose.leading_picture(passage)
        picture = pictures[name]
    words = partial(prose.numbered, edition, passage.number, passage, theme.body)
    if picture is None:
        return words(width)

    def beside() -> Box:
        room = width - picture.width - theme.space.snug
        require(room >= least_beside)
        return row([words(room), picture], theme.space.snug)

    def below() -> Box:
        return stack([words(width), within(picture, width, picture.height)], theme.space.normal)

    return first_that_fits(beside, below)
