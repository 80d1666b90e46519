"""The selected unit: its range, what it could hit, and the arrow that the mouse is steering."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

from game.pathfinding import Cell, CellSet
from game.tactics.analysis.danger import Threats
from game.tactics.battle import Battle
from game.tactics.combat import can_act_on, forecast_for, stands
from game.tactics.commands import Act, Command, Move, Route
from game.tactics.model.units import Unit
from game.tactics.movement import Moves, moves_of
from game.tactics.strike import Forecast
from game.ui.board.overlay import Overlay
from game.ui.board.unit_range import unit_overlays


@dataclass(frozen=True)
class AimPreview:
    """What a click on ``target`` would do."""

    route: Route
    target: Unit
    forecast: Forecast


@dataclass(frozen=True)
class Selection:
    moves: Moves
    takes_orders: bool  # if not, it is only being looked at, and shows its next turn
    targets: Collection[Cell]  # where those stand whom it could attack or heal
    overlays: tuple[Overlay, ...]
    route: Route

    @classmethod
    def of(cls, battle: Battle, unit: Unit, takes_orders: bool, obeys_orders: bool = False) -> Self:
        moves = moves_of(battle, unit, None if takes_orders else unit.kind.move)
        overlays = unit_overlays(moves, not takes_orders, obeys_orders)
        is_for_later = not takes_orders and unit.team == battle.team
        within = CellSet() if battle.scenario.is_sandbox or is_for_later else moves.striking_range
        if obeys_orders and unit.orders:
            within &= Threats().of(battle, unit)
        found = [u.at for u in battle.units if u.at in within and can_act_on(battle, unit, u)]
        return cls(
            moves,
            takes_orders,
            frozenset(found),
            overlays,
            (unit.at,),
        )

    @property
    def unit(self) -> Unit:
        return self.moves.unit

    @property
    def reach(self) -> Overlay:
        """The overlay of the cells that the unit can move to, as far as its orders allow."""
        return self.overlays[-1]

    def steered(self, cell: Cell) -> Self:
        return (
            self
            if cell in self.targets or cell not in self.reach.cells
            else replace(self, route=self.moves.steer(self.route, cell))
        )

    def aim(self, cell: Cell | None) -> AimPreview | None:
        """The attack or heal on ``cell``, from the arrow's last cell that will do, or the best."""
        battle = self.moves.battle
        target = battle.unit_at(cell) if cell and cell in self.targets else None
        if target is None:
            return None
        cells = [cell for cell in stands(self.moves, target) if cell in self.reach.cells]
        if not cells:
            return None

        def result(stand: Cell) -> Forecast:
            return forecast_for(self.moves, stand, target)

        ends = [index for index, step in enumerate(self.route) if step in cells]
        if ends:
            route = self.route[: ends[-1] + 1]
        else:
            left, field = self.moves.reach, battle.field
            best = min(
                cells,
                key=lambda at: (
                    -result(at).damage,
                    result(at).counter,
                    -field[at].defense,
                    -left[at],
                ),
            )
            route = self.moves.cheapest(best)
        return AimPreview(route, target, forecast_for(self.moves, route[-1], target, route))

    def command(self, cell: Cell) -> Command | None:
        """What a click on ``cell`` orders, if anything."""
        if not self.takes_orders or cell == self.unit.at:
            return None
        if aim := self.aim(cell):
            return Act(self.unit.id, aim.route, aim.target.id)
        return Move(self.unit.id, self.steered(cell).route) if self.moves.can_stop(cell) else None


def counterpart(unit: Unit, units: tuple[Unit, ...]) -> Unit | None:
    """The unit in a reloaded map that is most like the one that was selected."""

    def likeness(new: Unit) -> tuple[bool, ...]:
        is_same_kind = (new.team, new.kind.key) == (unit.team, unit.kind.key)
        return (
            bool(unit.name) and new.name == unit.name,
            new.at == unit.at,
            is_same_kind,
            new.id == unit.id,
        )

    return max((new for new in units if any(likeness(new))), key=likeness, default=None)
