"""The selected unit, its range, and the arrow that the mouse is steering."""

from dataclasses import dataclass, replace
from typing import Self

from game.pathfinding import Cell
from game.tactics.movement import Moves, Route
from game.tactics.units import Unit

from ... import theme
from ...board.overlay import Overlay, range_overlay


@dataclass(frozen=True)
class Selection:
    moves: Moves
    overlays: tuple[Overlay, ...]
    route: Route

    @classmethod
    def of(cls, moves: Moves) -> Self:
        unit, battle = moves.unit, moves.battle
        taken = {other.at for other in battle.units}
        overlay = range_overlay(battle.field.shape, moves.reach, theme.RANGE[unit.team], taken)
        return cls(moves, (overlay,), (unit.at,))

    @property
    def unit(self) -> Unit:
        return self.moves.unit

    def steered(self, cell: Cell) -> Self:
        return replace(self, route=self.moves.steer(self.route, cell))
