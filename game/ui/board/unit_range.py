"""The marks of one unit's range: where it can go, where it can only strike, and what stops it."""

from collections.abc import Iterable

from game.pathfinding import Cell, CellSet
from game.tactics.analysis.danger import threat_of
from game.tactics.battle import Battle
from game.tactics.model.units import Unit
from game.tactics.movement import Moves
from game.tactics.script.obey_orders import barred_cells
from game.ui.art import marks, palette
from game.ui.toolkit import theme

from .overlay import Overlay, closed_to


def unit_overlays(
    moves: Moves, is_next_turn: bool, obeys_orders: bool = False
) -> tuple[Overlay, ...]:
    """The overlays of a unit's range. By its next turn, its allies may have stepped aside."""
    battle, unit = moves.battle, moves.unit
    shape, left = battle.field.shape, moves.reach

    def number(cell: Cell) -> int | None:
        return None if battle.unit_at(cell) else left[cell]

    cells, barred = left.within(0, 0), barred_cells(moves, obeys_orders)
    color = marks.RANGE[unit.team]
    overlays = [Overlay(shape, cells - barred, color, "solid", theme.WHITE, number)]
    if (
        unit.kind.attack
        and not battle.scenario.is_sandbox
        and (is_next_turn or not unit.has_struck)
    ):
        struck = threat_of(moves, barred) if is_next_turn else moves.striking_range
        beyond = struck - overlays[0].cells
        field, bare = battle.field, closed_to(battle.field, battle.enemies_of(unit.team))
        overlays.insert(0, Overlay(shape, beyond, palette.STRIKE, "swords", field=field, bare=bare))
    halts = CellSet(cell for cell in moves.zones if cell != unit.at and moves.can_stop(cell))
    if halts := halts - barred:
        overlays.append(Overlay(shape, halts, palette.STRIKE, "halt"))
    return tuple(overlays)


def is_slow_to_mark(battle: Battle, units: Iterable[Unit]) -> bool:
    """Whether the units' ranges could take longer than a frame or two to work out."""
    cells = battle.field.width * battle.field.height
    return (
        sum(min(cells, 2 * unit.kind.move**2) + 200 + len(battle.units) for unit in units) > 30_000
    )
