"""The marks of one unit's range: where it can go, and where an enemy could strike."""

from dataclasses import replace

from game.pathfinding import Cell, CellSet
from game.tactics.analysis.danger import Threats
from game.tactics.battle import Battle
from game.tactics.model.units import Unit
from game.tactics.movement import Moves
from game.tactics.next_blow import spread, target_cells
from game.tactics.script.obey_orders import barred_cells
from game.ui.art import marks
from game.ui.toolkit import theme

from .overlay import Overlay


def unit_overlays(
    moves: Moves, is_next_turn: bool, obeys_orders: bool = False
) -> tuple[Overlay, ...]:
    """The overlays of a unit's range, with the range itself last.

    It is blue; but the next turn of an enemy of the side to move is red, in its own danger zone.
    """
    battle, unit, left = moves.battle, moves.unit, moves.reach

    def number(cell: Cell) -> int | None:
        return None if battle.unit_at(cell) else left[cell]

    barred = barred_cells(moves, obeys_orders)
    cells = left.within(0, 0) - barred
    reach = Overlay(battle.field.shape, cells, marks.RANGE, "solid", theme.WHITE, number)
    if not is_next_turn or unit.team == battle.team:
        return (reach,)
    threat = target_cells(moves, barred)
    if spread(unit):  # which goes by who stands where
        threat = Threats(obeys_orders).of(battle, battle.unit(unit.id) or unit)
    zone = zone_overlay(battle, threat | cells)
    return replace(zone, hidden=cells), replace(reach, color=marks.THREAT, pattern="faint")


def points_ahead(battle: Battle, unit: Unit) -> int:
    """The points of a unit's next move: those of this go if it has yet to move, else the next's."""
    is_to_move = unit.team == battle.team and not unit.moved and unit.next_points is None
    return unit.points if is_to_move else unit.points_next


def zone_overlay(battle: Battle, cells: CellSet) -> Overlay:
    return Overlay(battle.field.shape, cells, marks.THREAT, "danger")
