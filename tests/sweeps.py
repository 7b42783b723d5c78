"""Long sweeps: the plain run takes an even sample, and `pytest -m exhaustive` the rest."""

import pytest


def sampled(cases, *, one_in, start=0):
    """Parameters for every case. Sweeps over the same cases differ in `start`, to cover more of them."""
    return [
        case if at % one_in == start else pytest.param(case, marks=pytest.mark.exhaustive)
        for at, case in enumerate(cases)
    ]
