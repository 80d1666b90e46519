"""The first cut, which needs no search: who could fall in this go, as the crow flies.

It allows for all that the finer cut in ``bounds`` does not: a splash, lent points, the wound-up
blows that land as the go ends, and goals of several parts.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from game.pathfinding import Cell, Grid
from game.pathfinding.geometry import around, distance
from game.tactics.analysis.work_budget import WorkBudget
from game.tactics.battle import Battle
from game.tactics.combat import winding_up
from game.tactics.model.events import ScriptedEvent
from game.tactics.model.goals import All, Condition, Enters, Falls, Meets, OnTurn, Rout
from game.tactics.model.units import Unit
from game.tactics.movement import points_now
from game.tactics.next_blow import could_hit, spread, strikes_at_once
from game.tactics.strike import most_damage
from game.tactics.traits import lenders_among, traits_in, traits_of

_FEW_PUSHES = 8


def strikers(battle: Battle) -> list[Unit]:
    """The units whose blows could still land in this go."""
    ready = (unit for unit in battle.army(battle.team) if not (unit.done or unit.has_struck))
    return list(filter(strikes_at_once, ready))


def shoves(unit: Unit) -> bool:
    return traits_of(unit).pushes


class Estimate:
    def __init__(self, battle: Battle, budget: WorkBudget) -> None:
        self._battle, self._budget, self._shape = battle, budget, battle.field.shape
        self.strikers, self._traits = strikers(battle), traits_in(battle.scenario)
        self._wound_up = [unit for unit in winding_up(battle) if unit.team != battle.team]
        lenders = lenders_among(battle.army(battle.team))
        self._lent = sum(unit.points_left for unit in lenders if not unit.done)
        self._pushes = (
            sum(map(shoves, (*self.strikers, *self._wound_up))) if self._traits.pushes else 0
        )

    @property
    def is_tangled(self) -> bool:
        """Whether a win could come otherwise than by units that walk and strike one enemy each."""
        spreads = self._traits.hits_others and self._any_in_reach(spread)
        return bool(self._wound_up or self._lent or spreads)

    @property
    def has_unbounded_blow(self) -> bool:
        """Whether a blow could land of which nothing is known."""
        if not self._traits.is_unbounded:
            return False
        return self._any_in_reach(lambda unit: traits_of(unit).is_unbounded) or any(
            traits_of(unit).is_unbounded for unit in self._wound_up
        )

    def _any_in_reach(self, counts: Callable[[Unit], object]) -> bool:
        army, enemies = filter(counts, self.strikers), self._battle.enemies_of(self._battle.team)
        return any(self._could_hit(unit, enemy) for unit in army for enemy in enemies)

    def _could_hit(self, unit: Unit, victim: Unit) -> bool:
        """Whether the unit could hurt that one in this go or as it ends, after any pushes."""
        points = 0 if unit.moved else points_now(unit) + self._lent
        return could_hit(self._shape, unit, points, victim.at, self._pushes)

    def could_fall(self, victims: Sequence[Unit]) -> bool:
        """Whether enough blows are near enough to fell them all."""
        field, army, pushes = self._battle.field, self.strikers, self._pushes
        if len(victims) > len(army) and not (field.acts_on_units or self.is_tangled):
            return False
        work = 2 * pushes**2 if pushes > _FEW_PUSHES else 0  # for the cells that a victim may be on
        for victim in victims:
            self._budget.spend(10 + 3 * len(army) + work)
            self._budget.check_work()
            if victim.team == self._battle.team:  # it can walk into a counter, a splash or a mark
                if not (victim in army or self.is_tangled):
                    return False
                continue
            cover = min([field[place].defense for place in places(self._battle, victim, pushes)])
            total = sum(most_damage(unit, victim, cover) for unit in self._attackers(victim))
            if total < health_to_take(self._battle, victim, pushes):
                return False
        return True

    def _attackers(self, victim: Unit) -> Iterator[Unit]:
        for unit in self.strikers:
            if self._could_hit(unit, victim):
                yield (
                    unit.changed(extra_points=unit.extra_points + self._lent)
                    if self._lent
                    else unit
                )
        yield from (unit for unit in self._wound_up if self._could_hit(unit, victim))

    def points_of(self, unit: Unit) -> int:
        """The most points that a unit of the team could still walk with."""
        if unit.done:
            return 0
        own = unit.points_left if traits_of(unit).may_run else points_now(unit)
        return own + self._lent * (not unit.moved)

    def could_walk(self, cell: Cell, beyond: int = 0) -> Iterator[Unit]:
        """The units of the team that are near enough to get within ``beyond`` steps of a cell."""
        for unit in self._battle.army(self._battle.team):
            if distance(self._shape, unit.at, cell) <= self.points_of(unit) + beyond:
                yield unit

    def could_take(self, flag: Cell, name: str) -> list[Unit]:
        """The units of the side, of that name if one is given, that could be on a flag in time."""
        battle, no_zones = self._battle, self._battle.scenario.zones._replace(are_in_force=False)
        sides, search = battle.scenario.sides, self._budget.search

        def has_a_way(unit: Unit) -> bool:
            grid = battle.field.grid(unit.kind.movement)
            return flag in search(grid, unit.at, self.points_of(unit), (), no_zones)

        near = battle.units_near(flag, self._pushes)
        others = (u for u in near if sides.win_together(u.team, battle.team))
        takers = (*filter(has_a_way, self.could_walk(flag)), *others)
        return [unit for unit in takers if not name or unit.is_called(name)]

    def could_meet(self, way: Condition) -> bool:
        """Whether a goal, a way to lose or a part of one could be met in this go, or as it ends."""
        battle = self._battle
        if isinstance(way, All):
            open_parts = [part for part in way.parts if part not in battle.achieved]
            flags = [self.could_take(part.flag, part.named) for part in open_parts if part.flag]
            # A unit takes one flag, or two if it runs or is pushed.
            takers = {unit.id: unit for units in flags for unit in units}.values()
            most = sum(1 + bool(self._pushes or traits_of(unit).may_run) for unit in takers)
            others = sum(self.could_meet(part) for part in open_parts if not part.flag)
            return min(most, sum(map(bool, flags))) + others >= way.missing(battle.achieved)
        if isinstance(way, Rout):
            return bool(enemies := battle.enemies_of("blue")) and self.could_fall(enemies)
        if way.flag:
            return bool(self.could_take(way.flag, way.named))
        if way.named:
            return any(self.could_fall([u]) for u in battle.units if u.is_called(way.named))
        return battle.turn >= way.turn

    @property
    def is_eventful(self) -> bool:
        """Whether an event could change the play in this go, or as it ends."""
        return any(
            self._could_matter(event) for event in self._battle.pending if event.changes_play
        )

    def _could_matter(self, event: ScriptedEvent) -> bool:
        battle, when = self._battle, event.when
        if isinstance(when, Enters):
            return any(when.is_for(u) for cell in when.cells for u in self.could_walk(cell))
        if isinstance(when, Meets):
            pair = list(filter(when.is_for, battle.units))
            slack = 1 + self._pushes + sum(self.points_of(u) for u in pair if u.team == battle.team)
            is_ours = len(pair) == 2 and battle.team in (pair[0].team, pair[1].team)
            return is_ours and distance(self._shape, pair[0].at, pair[1].at) <= slack
        if isinstance(when, OnTurn):
            sides = battle.scenario.sides
            may_end_turn = sides.has_third_team or sides.begins_turn(battle.next_team)
            may_win = bool(event.change or event.unit_effects)  # it may drown or dismiss an enemy
            return may_win and may_end_turn and when.turns == battle.turn + 1
        return isinstance(when, Falls) and self.could_meet(when)


def places(battle: Battle, enemy: Unit, pushes: int) -> list[Cell]:
    """The cells that it might be on after so many pushes."""
    if not pushes:
        return [enemy.at]
    return _open_cells_near(battle.field.grid(enemy.kind.movement), enemy.at, pushes)


@lru_cache(maxsize=256)
def _open_cells_near(grid: Grid, at: Cell, steps: int) -> list[Cell]:
    return [at, *filter(grid.cost, around(grid.shape, at, 1, steps))]


def health_to_take(battle: Battle, enemy: Unit, pushes: int) -> int:
    """The health that blows must take, if the ground takes the rest: at once, or as the go ends."""
    field, health = battle.field, enemy.health
    if field.acts_on_units:
        health -= max([field[at].harm for at in places(battle, enemy, pushes)])
    near = around(field.shape, enemy.at, 1, pushes) if pushes and field.has_deadly_ground else ()
    return (
        min(1, health) if any(field.is_deadly(at, enemy.kind.movement) for at in near) else health
    )
