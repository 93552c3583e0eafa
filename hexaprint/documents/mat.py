"""The Brain Mat."""

from hexaprint.design.edition import Edition
from hexaprint.figures.mat.pages import fill_plan
from hexaprint.figures.mat.plan import plan_mat
from hexaprint.figures.tile import draw_tile
from hexaprint.job import Document


def pages(edition: Edition) -> Document:
    return fill_plan(
        edition, "mat", plan_mat(edition).front, lambda tile, size: draw_tile(edition, tile, size)
    )
