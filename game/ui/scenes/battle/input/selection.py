"""The selected unit: its range, what it could hit, and the arrow that the mouse is steering."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from game.pathfinding import Cell, CellSet
from game.tactics.analysis.danger import Threats, next_moves
from game.tactics.battle import Battle
from game.tactics.combat import can_act_on, can_help, forecast_for, stands, targets
from game.tactics.commands import Act, Move, Route
from game.tactics.model.units import Unit
from game.tactics.movement import Moves, moves_of
from game.tactics.next_blow import walks_first
from game.tactics.strike import Forecast
from game.tactics.traits import traits_of
from game.tactics.traits.trait import DEADLY, Effect, Hit, Push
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
    targets: Collection[Cell]  # where those stand whom it could attack, heal or help
    overlays: tuple[Overlay, ...]
    route: Route

    @classmethod
    def of(cls, battle: Battle, unit: Unit, takes_orders: bool, obeys_orders: bool = False) -> Self:
        moves = moves_of(battle, unit) if takes_orders else next_moves(battle, unit, obeys_orders)
        overlays = unit_overlays(moves, not takes_orders, obeys_orders)
        has_targets = not battle.scenario.is_sandbox and (takes_orders or unit.team != battle.team)
        within = moves.striking_range if has_targets else CellSet()
        if obeys_orders and unit.orders:
            within &= Threats().of(battle, unit)
        found = [u.at for u in battle.units if u.at in within and can_act_on(battle, moves.unit, u)]
        if has_targets and takes_orders and (can_help(unit) or not walks_first(unit)):
            # It reaches its friends from other cells than its enemies.
            found = [target.at for target, _ in targets(moves)]
        return cls(moves, takes_orders, frozenset(found), overlays, (unit.at,))

    @property
    def unit(self) -> Unit:
        """The unit as it is now. That of ``moves`` may be as it will be in its next go."""
        return self.moves.battle.unit(self.moves.unit.id) or self.moves.unit

    @cached_property
    def deadly_pushes(self) -> list[Push]:
        """Each push into deadly ground that the unit could give."""
        moves, battle = self.moves, self.moves.battle
        if not (battle.field.has_deadly_ground and traits_of(moves.unit).pushes):
            return []
        results = (
            forecast_for(moves, stand, target)
            for target in filter(None, map(battle.unit_at, self.targets))
            for stand in self._stands(target)
        )
        pushes = (deadly_push(result.on_landing.effects) for result in results)
        return list(dict.fromkeys(filter(None, pushes)))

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
        """The act on ``cell``, from the arrow's last cell that will do, or else from the best."""
        moves, battle = self.moves, self.moves.battle
        target = battle.unit_at(cell) if cell and cell in self.targets else None
        if not (target and (cells := self._stands(target))):
            return None

        def will_do(route: Route) -> bool:
            # A detour may use up the points that it would hand over.
            end = route[-1]
            return end in cells and can_act_on(battle, moves.unit_on(end, route), target)

        def drawbacks(stand: Cell) -> tuple[int, ...]:
            blow = forecast_for(moves, stand, target).on_landing
            cover = battle.field[stand].defense if blow.damage or blow.healing else 0
            return not blow.fells(target), -blow.damage, blow.counter, -cover, -moves.reach[stand]

        steered = (self.route[:end] for end in range(len(self.route), 0, -1))
        route = next(filter(will_do, steered), None) or moves.cheapest(min(cells, key=drawbacks))
        return AimPreview(route, target, forecast_for(moves, route[-1], target, route))

    def _stands(self, target: Unit) -> list[Cell]:
        return [cell for cell in stands(self.moves, target) if cell in self.reach.cells]

    def command(self, cell: Cell) -> Move | Act | None:
        """What a click on ``cell`` orders, if anything."""
        if not self.takes_orders or cell == self.unit.at:
            return None
        if aim := self.aim(cell):
            return Act(self.unit.id, aim.route, aim.target.id)
        return Move(self.unit.id, self.steered(cell).route) if self.moves.can_stop(cell) else None


def deadly_push(effects: Sequence[Effect]) -> Push | None:
    """The push among a blow's effects that ends in deadly ground, if one does."""
    lost = {each.unit.id for each in effects if isinstance(each, Hit) and each.cause == DEADLY}
    return next((each for each in effects if isinstance(each, Push) and each.unit.id in lost), None)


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
