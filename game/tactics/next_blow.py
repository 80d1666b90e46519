"""What a unit's coming blow could do before it has a target: when it lands, where, and on whom.

``strike`` answers for one blow at one target. The danger zone, the risk, the solver and the
computer ask here, so that none of them knows which traits hold a unit in place, delay its blow or
spread it.
"""

from collections.abc import Callable

from game.pathfinding import Cell, CellSet, Shape
from game.pathfinding.geometry import around, distance

from .model.targeting import cells_in_reach, cells_to_strike_from, in_reach
from .model.teams import Sides
from .model.terrain import Field
from .model.units import Unit
from .movement import Moves
from .traits import traits_of


def strikes_at_once(unit: Unit) -> bool:
    """Whether the unit can attack, with a blow that lands in the go in which it is given."""
    return unit.kind.attack > 0 and not (unit.kind.traits and traits_of(unit).delayer)


def has_blow(unit: Unit) -> bool:
    """Whether a blow of the unit's could land in its next go."""
    return unit.marked is not None or strikes_at_once(unit)


def walks_first(unit: Unit) -> bool:
    """Whether the unit may still move before its blow lands."""
    return not (unit.kind.traits and (unit.marked or traits_of(unit).needs_to_stand))


def may_land_on(sides: Sides, unit: Unit, other: Unit) -> bool:
    """Whether that one could be the blow's target. A wound-up blow lands on friends too."""
    return unit.marked is not None or sides.are_enemies(unit.team, other.team)


def as_it_strikes(unit: Unit) -> Unit:
    """The unit with the points that its next blow goes by. A wound-up blow goes by those it had."""
    return unit.refreshed() if unit.kind.traits and not unit.marked else unit


def spread(unit: Unit) -> int:
    """How many cells from its target the unit's blow may hurt others."""
    return traits_of(unit).spread if unit.kind.traits else 0


def spread_round(shape: Shape, unit: Unit, target: Cell) -> list[Cell]:
    """The other cells on which the unit's blow at that one may hurt. Some may be off the field."""
    return around(shape, target, 1, steps) if (steps := spread(unit)) else []


def arm(unit: Unit) -> int:
    """The furthest from its cell that a unit could walk and then hurt anyone, in its next go."""
    return unit.points_next + unit.kind.reach[1] + spread(unit)


def could_hit(shape: Shape, unit: Unit, points: int, cell: Cell, steps: int) -> bool:
    """Whether, with so many points, it could hurt within ``steps`` of a cell, as the crow flies."""
    if unit.marked:
        return distance(shape, unit.marked, cell) <= spread(unit) + steps
    far = points * walks_first(unit) + unit.kind.reach[1] + spread(unit)
    return distance(shape, unit.at, cell) <= far + steps


def target_cells(moves: Moves, barred: CellSet) -> CellSet:
    """The cells that the unit's next blow could land on, from its range less ``barred``.

    Its allies are taken to make way. One that winds up can hit only the cell that it has marked.
    """
    unit, field = moves.unit, moves.battle.field
    if strikes_at_once(unit):
        return cells_in_reach(field, unit.kind.reach, moves.to_strike.reach, barred)
    will_land = unit.marked and in_reach(field, unit.kind.reach, unit.at, unit.marked)
    return CellSet([unit.marked] if unit.marked and will_land else [])


def cells_to_land_from(
    field: Field, unit: Unit, target: Cell, among: Callable[[Cell], bool]
) -> list[Cell]:
    """The cells from which its next blow could land on that one, ``among`` some."""
    near = cells_to_strike_from(field, unit.kind.reach, target, among)
    if walks_first(unit):
        return near
    return [unit.at] if unit.at in near and unit.marked in (None, target) else []
