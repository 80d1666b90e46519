"""Puts a range and the danger zone on one board, so that one of them leads.

Alone, the danger zone is striped. Once a unit is selected its range leads: the zone fades,
except inside the range. Each cell there has one face, and never two tints.
"""

from dataclasses import replace
from functools import lru_cache

from game.pathfinding import CellSet
from game.ui.art.marks import THREAT

from .overlay import Overlay

Layers = tuple[Overlay, ...]


def layered(
    of_unit: Layers, zones: Layers, lethal: Overlay | None = None, is_endangered: bool = True
) -> Layers:
    """``of_unit`` is from ``unit_overlays``. An enemy is not endangered by its own side's zone."""
    return _layered(of_unit, zones, lethal, is_endangered) if of_unit else zones


def lethal_overlay(reach: Overlay, cells: CellSet) -> Overlay:
    return Overlay(reach.shape, cells, THREAT, "lethal")


@lru_cache(maxsize=1)  # the painter keeps its picture for as long as it is given the same overlays
def _layered(of_unit: Layers, zones: Layers, lethal: Overlay | None, is_endangered: bool) -> Layers:
    reach = next(overlay for overlay in of_unit if overlay.number)
    rest = reach.cells - lethal.cells if lethal else reach.cells
    faces = [lethal] if lethal else []
    for zone in reversed(zones) if is_endangered else ():  # a pinned enemy's comes first
        faces.append(replace(zone, cells=rest & zone.cells, outline=None))
        rest -= zone.cells
    faces.append(Overlay(reach.shape, rest, reach.color, reach.pattern))
    return (
        *(
            replace(zone, cells=zone.cells - reach.cells, outline=None, is_faint=True)
            for zone in zones
        ),
        *faces,
        *(replace(zone, pattern="none") for zone in zones if zone.outline),
        *(replace(each, pattern="none") if each is reach else each for each in of_unit),
    )
