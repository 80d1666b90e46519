"""The state of play at one moment."""

from collections.abc import Collection, Hashable, KeysView
from dataclasses import dataclass, fields, replace
from dataclasses import field as default
from functools import cached_property
from itertools import product
from operator import attrgetter
from typing import Any, NamedTuple, Self

from game.pathfinding import Cell

from .events import Grant, ScriptedEvent
from .goals import Condition, Facts, Medal
from .scenario import Scenario
from .teams import Team
from .terrain import Field
from .units import Unit

_FIXED = ("kind", "name", "group", "boss")  # in play, `kind` changes only by `rewards`
_state_of = attrgetter(*(each.name for each in fields(Unit) if each.name not in _FIXED))
_set_by_traits, _UNTOUCHED = attrgetter("extra_points", "next_points", "marked"), (0, None, None)


@dataclass(frozen=True)
class Outcome:
    winner: Team | None
    how: str  # the key of a goal or of a way to lose, or "draw"
    cause: Condition | None = default(default=None, compare=False)


class Reward(NamedTuple):
    unit: Unit  # as it was before
    grant: Grant


class _Index(NamedTuple):
    """Where each unit is in ``units``, by its id and by its cell."""

    by_id: dict[int | None, int]
    by_cell: dict[Cell, int]


@dataclass(frozen=True)
class Position:
    """A battle at one moment. A turn is one go of each team."""

    scenario: Scenario
    units: tuple[Unit, ...]
    turn: int = 1
    team: Team = "blue"
    last_damage: int = 0  # the turn of the latest blow
    outcome: Outcome | None = None
    changed_field: Field | None = None  # once it differs from the scenario's
    arrivals: int = 0  # how many units have joined since the start
    fallen: tuple[Unit, ...] = ()
    visitors: tuple[Unit, ...] = ()  # as each stood on the cell of a medal
    happened: frozenset[int] = frozenset()  # which of the scenario's events
    rewards: tuple[Reward, ...] = ()
    achieved: frozenset[Condition] = frozenset()  # which of the scenario's `parts`
    # Once this team has given an order: how things stood before its first.
    go_began: Self | None = default(default=None, compare=False, repr=False)

    @property
    def field(self) -> Field:
        return self.changed_field or self.scenario.field

    @property
    def winner(self) -> Team | None:
        return self.outcome.winner if self.outcome else None

    def is_won_by(self, team: Team) -> bool:
        """Whether the battle has ended as that team would have it, by its doing or another's."""
        return self.winner is not None and self.scenario.sides.win_together(team, self.winner)

    @property
    def next_team(self) -> Team:
        """The team that goes next. Of three or four, one with nobody on the board is skipped."""
        order = self.scenario.sides.order
        later = order[order.index(self.team) + 1 :]
        return next((team for team in later if len(order) == 2 or self.army(team)), order[0])

    @property
    def quiet_turns(self) -> int:
        """How many whole turns have passed since the latest blow."""
        return max(0, self.turn - 1 - self.last_damage)

    @property
    def turns_to_draw(self) -> int:
        """How many quiet turns, with this one, make a draw. Timed events put the count off."""
        since = max(self.last_damage, self.scenario.last_timed_change - 1)
        return self.scenario.draw_after + since + 1 - self.turn

    def is_inert(self, team: Team) -> bool:
        """Whether the team has only such things as a gate, which cannot move, strike or heal."""
        return not any(u.kind.move or u.kind.attack or u.kind.heal for u in self.army(team))

    def army(self, team: Team) -> list[Unit]:
        return [unit for unit in self.units if unit.team == team]

    def enemies_of(self, team: Team) -> list[Unit]:
        hostile = self.scenario.sides.enemies_of(team)
        return [unit for unit in self.units if unit.team in hostile]

    def friends_of(self, team: Team) -> list[Unit]:
        """The team's own units, and those of any team that it does not fight."""
        hostile = self.scenario.sides.enemies_of(team)
        return [unit for unit in self.units if unit.team not in hostile]

    def units_near(self, cell: Cell, steps: int) -> list[Unit]:
        """The units within ``steps`` rows and columns of a cell, in the order of ``units``."""
        left, right, top, bottom = (at + way for at in cell for way in (-steps, steps))
        if (2 * steps + 1) ** 2 > len(self.units):
            return [u for u in self.units if left <= u.at[0] <= right and top <= u.at[1] <= bottom]
        taken = self.taken_cells & product(range(left, right + 1), range(top, bottom + 1))
        return [self.units[place] for place in sorted(self._index.by_cell[at] for at in taken)]

    def are_enemies(self, unit: Unit, other: Unit) -> bool:
        return self.scenario.sides.are_enemies(unit.team, other.team)

    def key(self, forgets_done: bool = False) -> Hashable:
        """All that tells this position from another of its battle, in a form that hashes quickly.

        With ``forgets_done``, a unit that has had its go counts only for the cell that it fills.
        """
        units = [(u.id, u.at) if forgets_done and u.done else _state_of(u) for u in self.units]
        rows = self.changed_field and self.changed_field.rows
        script = self.happened, self.achieved, *[reward.unit.id for reward in self.rewards]
        return self.turn, self.team, self.last_damage, script, rows, *units

    def stored_key(self) -> list[object]:
        """The part of ``key`` that the digest of a save covers.

        It is part of that format, so whatever is added must leave it the same for today's battles.
        """
        return [
            (self.turn, self.team, self.last_damage),
            self.outcome and (self.outcome.winner, self.outcome.how),
            [(u.id, u.at, u.health, u.remedies, u.moved, u.done) for u in self.units],
            *([sorted(self.happened), len(self.visitors)] if not self.scenario.is_plain else []),
            *[(u.id, *state) for u in self.units if (state := _set_by_traits(u)) != _UNTOUCHED],
            *[part in self.achieved for part in self.scenario.parts],
            *[reward.unit.id for reward in self.rewards],
        ]

    @cached_property
    def _index(self) -> _Index:
        by_id: dict[int | None, int] = {unit.id: place for place, unit in enumerate(self.units)}
        return _Index(by_id, {unit.at: place for place, unit in enumerate(self.units)})

    @property
    def taken_cells(self) -> KeysView[Cell]:
        return self._index.by_cell.keys()

    def unit_at(self, cell: Cell) -> Unit | None:
        place = self._index.by_cell.get(cell)
        return None if place is None else self.units[place]

    def unit(self, unit_id: int | None) -> Unit | None:
        place = self._index.by_id.get(unit_id)
        return None if place is None else self.units[place]

    def with_unit(self, changed: Unit) -> Self:
        """This battle with one unit changed, or taken off if it has no health left."""
        return self.updated(changed)

    def updated(self, *changed: Unit, **changes: Any) -> Self:
        """This battle with these units changed, as by ``with_unit``, and with other ``changes``.

        The index is handed on, or every order would take as long as the armies are large.
        """
        (by_id, by_cell), units = self._index, list(self.units)
        is_index_good = True
        for unit in changed:
            if (place := by_id.get(unit.id)) is None:
                continue
            is_index_good &= unit.health > 0
            left, units[place] = units[place].at, unit
            if left != unit.at:
                is_index_good &= len(by_cell) == len(units) and unit.at not in by_cell
                by_cell = by_cell.copy()
                by_cell.pop(left, None)
                by_cell[unit.at] = place
        if not is_index_good:
            standing = tuple([unit for unit in units if unit.health > 0])
            fallen = (*self.fallen, *(u for u in changed if u.health <= 0 and u.id in by_id))
            return replace(self, units=standing, fallen=fallen, **changes)
        return self._copy(tuple(units), _Index(by_id, by_cell), **changes)

    def without(self, unit_ids: Collection[int]) -> Self:
        """This battle as if those units were not on the board. They do not count as fallen."""
        if not unit_ids:
            return self
        return replace(self, units=tuple([unit for unit in self.units if unit.id not in unit_ids]))

    def _copy(self, units: tuple[Unit, ...], index: _Index, **changes: Any) -> Self:
        battle = object.__new__(type(self))  # as in ``Unit.changed``
        state = {**vars(self), "units": units, "_index": index, **changes}
        object.__setattr__(battle, "__dict__", state)
        return battle

    def is_free_for(self, unit: Unit, cell: Cell) -> bool:
        return cell not in self._index.by_cell and self.field.can_stand(cell, unit.kind.movement)

    @property
    def medals(self) -> list[Medal]:
        """The medals that blue has earned, or would by winning now."""
        facts = Facts(self.turn, self.visitors, self.fallen)
        return [medal for medal in self.scenario.medals if medal.is_met(facts)]

    @property
    def pending(self) -> list[ScriptedEvent]:
        return [e for index, e in enumerate(self.scenario.events) if index not in self.happened]

    def with_arrival(self, unit: Unit) -> Self:
        """This battle with one more unit, under an id that no other has had."""
        if not self.is_free_for(unit, unit.at):
            raise ValueError(f"{unit.at} is taken, or the unit cannot stand there")
        unit = unit.changed(id=self.scenario.first_arrival_id + self.arrivals)
        (by_id, by_cell), place = self._index, len(self.units)
        index = _Index(by_id | {unit.id: place}, by_cell | {unit.at: place})
        return self._copy((*self.units, unit), index, arrivals=self.arrivals + 1)
