"""Puts a range and the danger zone on one board, so that one of them leads.

Alone, the danger zone is striped. Once a unit is selected its range leads: the zone fades,
except inside the range. Each cell there has one face, and never two tints.
"""

from dataclasses import replace
from functools import lru_cache, partial

from game.pathfinding import Cell, CellSet

from .overlay import Overlay

Layers = tuple[Overlay, ...]


@lru_cache(maxsize=1)  # the painter keeps its picture for as long as it is given the same overlays
def layered(
    of_unit: Layers, zones: Layers, lethal: Overlay | None, is_endangered: bool, is_roomy: bool
) -> Layers:
    """All overlays to draw, lowest first, for a range from ``unit_overlays`` and the zones.

    ``is_endangered`` is false for an enemy, whom its own side's zone does not threaten.
    """
    if not of_unit:
        return zones
    reach = next(overlay for overlay in of_unit if overlay.number)
    rest = reach.cells - lethal.cells if lethal else reach.cells
    faces = [lethal] if lethal else []
    for zone in reversed(zones) if is_endangered else ():  # a pinned enemy's comes first
        faces.append(replace(zone, cells=rest & zone.cells, outline=None))
        rest -= zone.cells
    faces.append(Overlay(reach.shape, rest, reach.color, reach.pattern))
    numbered = replace(reach, pattern="none")
    if lethal and not is_roomy:  # with a skull and a number, no ground would show
        numbered = replace(numbered, number=partial(_number_outside, lethal.cells, reach))
    return (
        *(
            replace(zone, cells=zone.cells - reach.cells, outline=None, is_faint=True)
            for zone in zones
        ),
        *faces,
        # Within the range, a red line round one safe cell would make it look the worst of all.
        *(replace(zone, pattern="none", unlined=reach.cells) for zone in zones if zone.outline),
        *(numbered if each is reach else each for each in of_unit),
    )


def _number_outside(cells: CellSet, overlay: Overlay, cell: Cell) -> int | None:
    return overlay.number(cell) if overlay.number and cell not in cells else None


@lru_cache(maxsize=1)
def while_aiming(of_unit: Layers) -> Layers:
    """The overlays while a target is aimed at: only a trace of the range, so the blow leads."""
    return tuple(replace(each, number=None, is_faint=True) for each in of_unit if each.number)
