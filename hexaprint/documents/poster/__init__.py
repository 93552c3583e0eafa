"""The poster: the whole Brain Mat on one side of one sheet."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from hexaprint.base.remark import remark
from hexaprint.design.edition import Canvas, Edition
from hexaprint.documents.poster.plan import plan_poster
from hexaprint.documents.poster.sheet import draw_poster
from hexaprint.figures.mat.bands import bands_of
from hexaprint.page.fit import DoesNotFitError, all_that_fit
from hexaprint.printout.print_job import Page
from hexaprint.settings.printing import PAPERS, WALL_POSTERS

_WALL_PAPER = "a4"  # two of these have the proportions of every wall size
_HARDLY_ENLARGED = 1.05
_SMALLER = 2**-0.25  # half the step from one paper size to the next


def canvas(edition: Edition) -> Canvas:
    """The poster's size and scale. If it cannot hold the tiles, the refusal names one that can."""
    chosen = edition.printing.poster_size
    if fitting := _fitting_canvas(edition, chosen):
        return fitting
    sizes = list(WALL_POSTERS)
    larger = sizes[sizes.index(chosen) + 1 :] if chosen in sizes else sizes
    enough = next((size for size in larger if _fitting_canvas(edition, size)), None)
    fix = f"use --poster-size {enough}" if enough else "no size holds them, so use the Brain Mat"
    sentence = (
        "No poster: its {tiles:,} tiles and Play Board would be too small "
        "to use at this size: {fix}."
    )
    tiles = len(edition.brain.tiles)
    raise DoesNotFitError(remark("documents.poster", sentence, tiles=tiles, fix=fix, enough=enough))


def pages(edition: Edition) -> list[Page]:
    plan = plan_poster(edition)
    tiles = edition.brain.tiles
    return [Page(draw_poster(edition, plan), first_tile=tiles[0].code, last_tile=tiles[-1].code)]


def _fitting_canvas(edition: Edition, name: str) -> Canvas | None:
    """The canvas of this size that keeps the most bands, and then the most enlarged."""
    all_bands = sum(len(bands_of(tiles)) for tiles in edition.brain.turns)
    best = None
    most_bands = 0
    for each in _canvases(edition, name):
        for plan in all_that_fit(partial(plan_poster, replace(edition, canvas=each))):
            if plan.band_count > most_bands:
                best, most_bands = each, plan.band_count
        if most_bands == all_bands:
            break
    return best


def _canvases(edition: Edition, name: str) -> Iterator[Canvas]:
    """The scales to try for a size, largest first. A smaller scale holds more tiles."""
    if name not in WALL_POSTERS:
        yield Canvas(_two_sheets(edition.printing.paper), 1, edition.theme)
        return
    size = WALL_POSTERS[name]
    scale = size[0] / _two_sheets(_WALL_PAPER)[0]
    while scale > _HARDLY_ENLARGED:
        yield Canvas(size, scale, edition.theme)
        scale *= _SMALLER
    yield Canvas(size, 1, edition.theme)


def _two_sheets(paper: str) -> tuple[float, float]:
    width, height = PAPERS[paper]
    return height, 2 * width
