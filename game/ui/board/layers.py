"""Puts a range and the danger zone on one board, so that the range leads.

The range is one shape with one outline, and the zone shows only outside it. Each of its cells has
one face, which is darker the more the unit could lose there.
"""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.pathfinding import CellSet
from game.ui.art import marks

from .overlay import Overlay

Layers = tuple[Overlay, ...]


class RangeRisks(NamedTuple):
    """A range's cells by their risk. One that is in none of the three has not been counted."""

    safe: CellSet = CellSet()
    harmful: CellSet = CellSet()
    lethal: CellSet = CellSet()


@lru_cache(maxsize=1)  # the painter keeps its picture for as long as it is given the same overlays
def layered(of_unit: Layers, zones: Layers, risks: RangeRisks | None, shows_points: bool) -> Layers:
    """All overlays to draw, lowest first, for a range from ``unit_overlays`` and the danger zone.

    ``risks`` is None where there are none to tell, as for an enemy or in a sandbox.
    """
    *own_zone, reach = of_unit
    outside = own_zone or [replace(zone, hidden=reach.cells) for zone in zones]
    reach = reach if shows_points else replace(reach, number=None)
    if risks is None:
        return *outside, reach
    return (
        *outside,
        Overlay(reach.shape, reach.cells - CellSet().union(*risks), marks.UNCOUNTED, "faint"),
        Overlay(reach.shape, risks.safe, reach.color, "solid"),
        Overlay(reach.shape, risks.harmful, marks.HARMFUL, "harmful"),
        Overlay(reach.shape, risks.lethal, marks.LETHAL, "lethal"),
        replace(reach, pattern=None),
    )
