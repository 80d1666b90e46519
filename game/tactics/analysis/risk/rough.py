"""A bound that is true whatever events do, as it counts on no wall and on no friend.

Every enemy that is near enough as the crow flies strikes at its hardest. An event, or the push of
a third team, may put a unit some way from its cell, so that much is added to every distance.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, partial

from game.checkpoints import checkpoint
from game.pathfinding import Cell, movement_range
from game.pathfinding.geometry import around, distance
from game.tactics.model.terrain import Movement, Terrain
from game.tactics.model.units import Unit
from game.tactics.next_blow import arm, as_it_strikes, may_land_on
from game.tactics.strike import most_damage
from game.tactics.traits import traits_of

from .enemies import Enemies
from .figures import Assault, Attack, no_cell
from .strays import Cast, Stray
from .triggers import Events, Triggers

_STEPS_TRIED = 1, 2, 3, 4, 6, 8, 12, 16, 32  # to find room for a unit that an event puts down
_ANYWHERE = 10_000  # steps
_WIDEST = 12  # steps: beyond them, it goes by all the ground that the map has


class Rough:
    """Rough bounds for a go in which any of these events may happen."""

    def __init__(self, enemies: Enemies, events: Events) -> None:
        self._enemies, self._field = enemies, enemies.battle.field
        self._events = [enemies.battle.scenario.events[index] for index in sorted(events)]
        self._changes: defaultdict[Cell, list[Terrain]] = defaultdict(list)
        for change in (change for event in self._events for change in event.change):
            self._changes[change.at].append(self._field.legend[change.to])
        self._steps_to_room, self._lost_to = cache(self._find_room), cache(self._find_lost)

    @property
    def is_eventful(self) -> bool:
        return bool(self._events or self._strays)

    def may_go(self, friend: Unit) -> bool:
        """Whether the friend could be off its cell without any blow."""
        walks = friend.team in self._enemies.early_teams and friend.points_next > 0
        return walks or (bool(self._events) and friend.id in self._cast.affected)

    def is_touched(self, victim: Unit) -> bool:
        """Whether an event could bring the victim another attacker, or change the ground near."""
        if not self.is_eventful:
            return False
        steps, attackers = self._attackers(victim)
        # Where a guard may go depends on the ground round its post, which may be a move away.
        spans = [(e.at, arm(e) + 1 + e.points_next * bool(e.orders)) for e in attackers]
        spans.append((victim.at, steps + 1))
        return (
            bool(self._enemies.unbounded)
            or any(enemy.id in self._strays for enemy in attackers)
            or any(self._changes_near(cell, span) for cell, span in spans)
        )

    def could_remove(self, friend: Unit) -> bool:
        """What ``assault(friend).could_remove`` says, but sooner where a crowd could push it."""
        is_loose = self.may_go(friend) or self._enemies.pushes(friend.at) > 0
        return is_loose or self.assault(friend).could_remove

    def assault(self, victim: Unit, most: int | None = None) -> Assault:
        """The assault by all who are near, or by the first ``most`` of them."""
        steps, attackers = self._attackers(victim)
        grounds = list(self._grounds(victim, steps))
        cover = min(terrain.defense for terrain in grounds)
        options, sides = {}, self._enemies.battle.scenario.sides
        for enemy in attackers[:most]:
            damage = most_damage(as_it_strikes(enemy), victim, cover)
            if traits_of(enemy).is_unbounded:
                damage = victim.health
            elif traits_of(enemy).hits_others and not may_land_on(sides, enemy, victim):
                damage //= 2  # it is a friend, who would aim at someone else
            options[enemy.id] = {no_cell(enemy): Attack(enemy, enemy.at, damage)}
        # With no room found near, there may be none at all, and then it falls.
        is_pushed = steps > 0 and any(traits_of(enemy).pushes for enemy in attackers)
        is_lost = steps >= _ANYWHERE or (is_pushed and self._is_near_an_edge(victim, steps))
        ground = victim.health if is_lost else max(terrain.harm for terrain in grounds)
        return Assault(victim, options, ground, could_be_moved=steps > 0)

    def _attackers(self, victim: Unit) -> tuple[int, list[Unit]]:
        """How far the victim might be moved, and the enemies that could then strike it."""
        steps = self._enemies.pushes(victim.at)
        while True:
            checkpoint()
            near = {enemy.id: enemy for enemy in self._enemies.near(victim.at, steps)}
            for enemy, astray in self._strays.values():
                if self._enemies.could_hit(enemy, victim.at, steps + astray):
                    near[enemy.id] = enemy
            near.pop(victim.id, None)
            pushes = sum(traits_of(enemy).pushes for enemy in near.values() if enemy.kind.traits)
            more = pushes + self._put_away(victim, steps)
            if more <= steps:
                return steps, list(near.values())
            steps = more

    @cached_property
    def _cast(self) -> Cast:
        return Cast(self._enemies, self._events)

    @cached_property
    def _strays(self) -> dict[int, Stray]:
        """Those who could hurt the unit, and may not be where or as they seem, by their ids."""
        may_be_pushed = self._enemies.pushers and self._enemies.may_be_pushed
        return self._cast.strays(self._steps_astray) if self._events or may_be_pushed else {}

    def _steps_astray(self, unit: Unit, arrives: bool) -> int:
        """How far from its own cell events might put a unit down."""
        steps = self._steps_to_room(unit.at, unit.kind.movement, unit.kind.move) if arrives else 0
        return steps + self._put_away(unit, unit.points_next + steps)

    def _is_near_an_edge(self, victim: Unit, steps: int) -> bool:
        """Whether any ground within so many steps would be deadly to it."""
        field, grounds = self._field, list(self._field.legend.values())
        if field.has_deadly_ground and steps <= _WIDEST:
            cells = [cell for cell in around(field.shape, victim.at, 0, steps) if cell in field]
            grounds = [each for at in cells for each in (field[at], *self._changes.get(at, ()))]
        return any(each.deadly and not each.cost(victim.kind.movement) for each in grounds)

    def _put_away(self, unit: Unit, within: int) -> int:
        """How far the unit might be put, by ground that it cannot stand on within so many steps."""
        movement, shape = unit.kind.movement, self._field.shape
        lost = self._lost_to(movement)
        if not any(distance(shape, unit.at, cell) <= within for cell in lost):
            return 0
        furthest = max(self._steps_to_room(cell, movement, unit.kind.move) for cell in lost)
        return furthest * sum(bool(event.change) for event in self._events)

    def _find_lost(self, movement: Movement) -> list[Cell]:
        """The cells that may come to be closed to that movement."""
        changes = self._changes.items()
        return [at for at, terrains in changes if any(not each.cost(movement) for each in terrains)]

    def _find_room(self, cell: Cell, movement: Movement, points: int) -> int:
        """The steps from a cell within which there is more lasting ground than there are units."""
        grid, crowd = self._field.grid(movement, points), len(self._enemies.battle.scenario.cast)
        changing = self._changes.keys() - {cell}
        for steps in _STEPS_TRIED:
            if len(movement_range(grid, cell, steps, blocked=changing)) > crowd:
                return steps
        return _ANYWHERE

    def _changes_near(self, cell: Cell, steps: int) -> list[Cell]:
        return [at for at in self._changes if distance(self._field.shape, at, cell) <= steps]

    def _grounds(self, victim: Unit, steps: int) -> Iterator[Terrain]:
        """Every ground that the victim might be on."""
        field = self._field
        if steps > _WIDEST:
            yield from field.legend.values()
            return
        cells = around(field.shape, victim.at, 1, steps)
        yield field[victim.at]
        yield from (field[cell] for cell in cells if field.can_stand(cell, victim.kind.movement))
        for cell in self._changes_near(victim.at, steps):
            yield from self._changes[cell]


class RoughBounds:
    """Keeps one rough bound for each set of events that is asked about."""

    def __init__(self, enemies: Enemies) -> None:
        self.triggers, self._with = Triggers(enemies), cache(partial(Rough, enemies))

    def given(self, unit: Unit, steps: int, falling: Iterable[Unit]) -> Rough:
        """The bound, if the unit is within ``steps`` of its cell and these friends might fall."""
        return self._with(self.triggers.possible(unit, steps, falling))
