"""Cases that run only under `pytest -m sweep`."""

import pytest


def first_then_sweep(cases):
    """The first case always runs. A case of several values is a tuple."""
    first, *rest = cases
    values = (case if type(case) is tuple else (case,) for case in rest)
    return [first, *(pytest.param(*each, marks=pytest.mark.sweep) for each in values)]
