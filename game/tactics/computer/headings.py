"""Where each unit should be making for, when it has no blow to strike."""

from functools import cache, cached_property, partial
from itertools import chain

from game.pathfinding import Cell
from game.pathfinding.geometry import distance
from game.tactics.analysis.objectives import Objectives, objectives_of
from game.tactics.battle import Battle
from game.tactics.model.goals import Enters
from game.tactics.model.orders import Guard, MakeFor, Reckless
from game.tactics.model.targeting import cells_to_strike_from
from game.tactics.model.units import Unit

from .contest import Contest, contest_of
from .distances import Cells, Distances, Journey, Way, as_the_crow_flies
from .errands import errands_of
from .ways import Ways, cells_of, unless_too_far

_SHORT_REACH = 3
_MOST_LINES = 10_000  # of sight to work out for one way, roughly


class Headings:
    """The ways for one position. ``for_goal`` heads for a flag or a named enemy, past others."""

    def __init__(
        self,
        battle: Battle,
        objectives: Objectives,
        distances: Distances,
        for_goal: bool,
        defenders: set[int],
        errands: dict[int, Cells],
    ) -> None:
        self._battle, self._field, self._objectives = battle, battle.field, objectives
        self._ways = Ways(battle, distances)
        self._for_goal, self._defenders, self._errands = for_goal, defenders, errands
        enemies, friends = battle.enemies_of(battle.team), battle.friends_of(battle.team)
        self._enemies = self._ways.enemies
        winners = objectives.quarry | objectives.vital
        self._hunted = cells_of(
            u for u in enemies if winners and winners.get(u.name) == battle.team
        )
        self._contest = contest_of(battle, battle.team, battle.turn)
        fixed = (u for u in friends if u.done or not u.kind.move or u.team != battle.team)
        self._taken = self._enemies | cells_of(fixed)
        self._fighters = cells_of(u for u in friends if u.kind.attack)
        self._wounded = cells_of(u for u in friends if u.kind.attack and u.wounds)
        self._stands = cache(self._find_stands)
        self._free_stands = cache(lambda *key: self._stands(*key) - self._taken)

    def of(self, unit: Unit) -> Way:
        if isinstance(unit.orders, Guard | MakeFor):
            return self.to_cells(unit, [unit.orders.cell])
        if self._contest and not unit.orders:
            return self._in_contest(unit, self._contest)
        flags, is_free = self._objectives.flags_for(unit), not isinstance(unit.orders, Reckless)
        is_for_goal = (self._for_goal and is_free) or not (self._enemies and unit.kind.attack)
        if unit.id in self._errands and is_for_goal:
            return self.to_cells(unit, list(self._errands[unit.id]))
        if flags and is_for_goal:
            way = self._ways.to_cells(unit, frozenset(flags)) or self._to_open_a_gate(unit)
            if way or not self._enemies:
                return way or self.to_cells(unit, flags)
        if not unit.kind.attack:
            return self._to_help(unit)
        if not self._enemies:
            return _nowhere
        if unit.id in self._defenders and is_free:
            return self._to_bar_the_way(unit)
        return self._to_strike(unit, (self._for_goal and self._hunted) or self._enemies)

    def _in_contest(self, unit: Unit, contest: Contest) -> Way:
        """The way to a flag that wants taking, or to an enemy near the flags, or to the flags."""
        if (self._for_goal or not unit.kind.attack) and unit.id in self._errands_now:
            return self._straight_to(unit, self._errands_now[unit.id])
        if not unit.kind.attack:
            return self._to_help(unit)
        if contenders := cells_of(contest.contenders(self._battle)):
            return self._to_strike(unit, contenders)
        return self._straight_to(unit, frozenset(contest.flags))

    def _straight_to(self, unit: Unit, cells: Cells) -> Way:
        """The way to the nearest of these cells, through enemies: there is no time to go round."""
        return self._ways.anywhere(Journey(unit, cells)) or self.to_cells(unit, list(cells))

    def _to_help(self, unit: Unit) -> Way:
        allies = (unit.remedies and self._wounded) or self._fighters
        return self._to_reach(unit, allies) if allies else _nowhere

    @cached_property
    def _errands_now(self) -> dict[int, Cells]:
        """The errands, shared out anew among those who have not spent their go on a blow."""
        return errands_of(self._battle, objectives_of(self._battle), self._ways)

    def to_cells(self, unit: Unit, cells: list[Cell]) -> Way:
        """The way to the nearest of these cells, or else to opening one, or else towards them."""
        return (
            self._ways.to_cells(unit, frozenset(cells))
            or self._to_open_a_gate(unit)
            or as_the_crow_flies(self._field, unit, frozenset(cells))
        )

    def _to_strike(self, unit: Unit, targets: Cells) -> Way:
        """The way to a cell to strike from: a free one, unless that is far out of its way."""
        if unit.done:  # it has its cell
            return self._to_reach(unit, targets)
        stands = self._free_stands(targets, unit.kind.reach, self._too_harmful_for(unit))
        free = self._ways.nearby(Journey(unit, stands, self._enemies))
        way = unless_too_far(unit, free, lambda: self._way_to_reach(unit, targets))
        return way or self._to_reach(unit, targets)

    def _to_reach(self, unit: Unit, targets: Cells) -> Way:
        """The way to within reach of any of the targets, or else to opening one."""
        return (
            self._way_to_reach(unit, targets)
            or self._to_open_a_gate(unit)
            or as_the_crow_flies(self._field, unit, targets)
        )

    def _way_to_reach(self, unit: Unit, targets: Cells) -> Way | None:
        # Far maps are slow, and from afar a short reach makes no odds, so such units share one.
        reach, deadly = unit.kind.reach, self._too_harmful_for(unit)
        stands = self._stands(targets, reach, deadly)
        shared = self._stands(targets, (1, 1), deadly) if reach[1] <= _SHORT_REACH else stands
        return (
            self._ways.nearby(Journey(unit, stands))
            or self._ways.anywhere(Journey(unit, shared))
            or self._ways.anywhere(Journey(unit, stands))
        )

    def _to_bar_the_way(self, unit: Unit) -> Way:
        """The way onto the enemy's shortest path to the flag, where both distances sum least.

        Of such cells the nearest is best, so that it gives no more ground than it must.
        """
        flags = frozenset(self._objectives.flags_against(unit.team))
        to_flag = self._ways.anywhere(Journey(unit, flags))
        to_flag = to_flag or as_the_crow_flies(self._field, unit, flags)
        to_enemy = self._to_reach(unit, self._enemies)
        steps_to = partial(distance, self._field.shape, unit.at)
        return lambda cell: to_flag(cell) + to_enemy(cell) + (steps_to(cell) + 1) // 2

    def _to_open_a_gate(self, unit: Unit) -> Way | None:
        """The way to a switch that opens some ground, or else to an enemy whose fall does."""
        causes = [event.when for event in self._battle.pending if self._ways.opened_by(event, unit)]
        switches = frozenset(
            at for c in causes if isinstance(c, Enters) and c.is_for(unit) for at in c.cells
        )
        if switches and (way := self._ways.to_cells(unit, switches)):
            # Only the end of a move sets a switch off, so one that stands on it must first leave.
            moves = {cell: 2 if cell == unit.at else 0 for cell in switches}
            return lambda cell: way(cell) + moves.get(cell, 1) * (unit.kind.move + 1)
        names = [cause.named for cause in causes if cause.named and unit.kind.attack]
        enemies = self._battle.enemies_of(unit.team) if names else []
        keyholders = cells_of(enemy for enemy in enemies if any(map(enemy.is_called, names)))
        return self._way_to_reach(unit, keyholders) if keyholders else None

    def _too_harmful_for(self, unit: Unit) -> frozenset[str]:
        """The symbols of the ground on which the unit would fall."""
        legend = self._field.legend if self._field.harms_units else {}
        return frozenset(symbol for symbol in legend if legend[symbol].harm >= unit.health)

    def _find_stands(self, targets: Cells, reach: tuple[int, int], deadly: frozenset[str]) -> Cells:
        """The innermost and outermost cells to strike from. Any way to the rest crosses them.

        Where ground blocks shots that is not so, and all count unless they are too many.
        """
        field, rings = self._field, [(steps, steps) for steps in set(reach)]
        if field.blocks_shots and len(targets) * reach[1] ** 2 <= _MOST_LINES:
            rings = [reach]
        near = (cells_to_strike_from(field, ring, at) for at in targets for ring in rings)
        cells = frozenset(chain.from_iterable(near))
        return cells - {c for c in cells if deadly and c in field and field[c].symbol in deadly}


def _nowhere(_: Cell) -> int:
    return 0
