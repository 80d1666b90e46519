"""Finds the way to a goal: round harm and standing units, and through gates that are about to open.

Whoever heads for anything asks here.
"""

from collections.abc import Callable, Iterable, Iterator

from game.tactics.battle import Battle
from game.tactics.model.events import Change, ScriptedEvent
from game.tactics.model.goals import OnTurn
from game.tactics.model.orders import Guard, Hold, MakeFor
from game.tactics.model.terrain import Field
from game.tactics.model.units import Unit, UnitClass
from game.tactics.strike import damage_of, may_answer

from .distances import FAR, Cells, Distances, Journey, Way

_DETOUR = 6  # turns that it will walk round enemies, rather than queue or fight its way through


class Ways:
    """The ways of the team to move, in one position."""

    def __init__(self, battle: Battle, distances: Distances) -> None:
        self._battle, self._field, self._distances = battle, battle.field, distances
        self.enemies = cells_of(battle.enemies_of(battle.team))
        friends = battle.friends_of(battle.team)
        self._parked = cells_of(u for u in friends if isinstance(u.orders, Hold) or not u.kind.move)
        self._stronger: dict[tuple[UnitClass, int], Cells] = {}
        self._timed = sorted(
            ((e.when.turns, e) for e in battle.pending if e.change and isinstance(e.when, OnTurn)),
            key=lambda each: each[0],
        )

    def to_cells(self, unit: Unit, goals: Cells) -> Way | None:
        """The way to the nearest of these cells.

        It goes round all enemies if that is not far, and round those that the unit could not beat
        however far. With no way round, it leads up to them.
        """

        def round_cells(blocked: Cells) -> Way | None:
            return self.anywhere(Journey(unit, goals, blocked, self._parked - {unit.at}))

        def through_enemies() -> Way | None:
            return round_cells(self._too_strong_for(unit)) or round_cells(frozenset())

        return unless_too_far(unit, round_cells(self.enemies), through_enemies)

    def nearby(self, journey: Journey) -> Way | None:
        """The quickest way; None if there is none, or on a large field no short one."""
        return self._soonest(self._distances.nearby, journey)

    def anywhere(self, journey: Journey) -> Way | None:
        """The quickest way, however far; None if there is none."""
        return self._soonest(self._distances.anywhere, journey)

    def opened_by(self, event: ScriptedEvent, unit: Unit) -> list[Change]:
        """The event's changes that let the unit onto a cell, or make the cell harm it less."""
        field, movement = self._field, unit.kind.movement

        def hindrance(symbol: str) -> tuple[bool, int]:
            terrain = field.legend[symbol]
            return (terrain.cost(movement) or FAR) > unit.kind.move, terrain.harm

        return [c for c in event.change if hindrance(c.to) < hindrance(field[c.at].symbol)]

    def _soonest(
        self, search: Callable[[Field, Journey], Way | None], journey: Journey
    ) -> Way | None:
        """The way over today's ground, or up to a gate if waiting for that to open is quicker."""
        unit = journey.unit
        best = search(self._field, journey)
        least = best(unit.at) if best else FAR
        for turn, changes in self._openings(unit):
            if (wait := (turn - self._battle.turn) * unit.kind.move) >= least:
                break
            if later := search(self._distances.with_changes(self._field, changes), journey):
                gates = frozenset(change.at for change in changes)
                if (points := max(later(unit.at), wait + min(map(later, gates)))) < least:
                    best, least = _keeping_off(gates, later), points
        return best

    def _openings(self, unit: Unit) -> Iterator[tuple[int, tuple[Change, ...]]]:
        """Yield each turn that will open ground to the unit, with all that is opened by then."""
        changes: tuple[Change, ...] = ()
        for turn, event in self._timed:
            if opened := self.opened_by(event, unit):
                changes += tuple(opened)
                yield turn, changes

    def _too_strong_for(self, unit: Unit) -> Cells:
        """The cells of the enemies that the unit could not, or is not free to, fight through."""
        if not unit.kind.attack or isinstance(unit.orders, Guard | MakeFor):
            return self.enemies
        if (key := (unit.kind, unit.health)) not in self._stronger:
            enemies = self._battle.enemies_of(unit.team)
            self._stronger[key] = cells_of(e for e in enemies if _outlasts(self._field, e, unit))
        return self._stronger[key]


def _outlasts(field: Field, enemy: Unit, unit: Unit) -> bool:
    """Whether its counters would fell the unit before the unit's blows felled it."""
    counters = (enemy.health - 1) // damage_of(field, unit, enemy) if may_answer(enemy, unit) else 0
    return counters * damage_of(field, enemy, unit, is_counter=True) >= unit.health


def unless_too_far(unit: Unit, detour: Way | None, direct: Callable[[], Way | None]) -> Way | None:
    """The detour, unless there is none or it takes many turns longer than the direct way."""
    patience = _DETOUR * unit.kind.move
    if detour and detour(unit.at) <= patience:
        return detour
    way = direct()
    return detour if detour and (not way or detour(unit.at) <= way(unit.at) + patience) else way


def cells_of(units: Iterable[Unit]) -> Cells:
    return frozenset(unit.at for unit in units)


def _keeping_off(gates: Cells, way: Way) -> Way:
    return lambda cell: FAR if cell in gates else way(cell)
