"""Everything that a map file says: the field, who stands where, and what blue must do."""

from collections import Counter
from dataclasses import dataclass
from dataclasses import field as default
from functools import cached_property
from typing import Literal, get_args

from game.pathfinding import Cell
from game.text.label import Label

from .events import Grant, ScriptedEvent
from .goals import All, Condition, Goal, Loss, Medal, Meets, OnTurn, Rout
from .teams import TWO_TEAMS, USUAL_ALLIES, Alliances, Sides, Team
from .terrain import MOVEMENTS, Field, Movement, OwnMovement
from .units import Unit, UnitClass, plain_name, plain_names
from .zones import Zones

Level = Literal["easy", "hard", "master"]
LEVELS: tuple[Level, ...] = get_args(Level)
Player = Level | Literal["person"]
PLAYERS: tuple[Player, ...] = ("person", *LEVELS)
Theme = Literal["day", "dusk", "night", "winter", "desert"]
THEMES: tuple[Theme, ...] = get_args(Theme)


@dataclass(frozen=True)
class Place:
    """Where a campaign's battle is on its landscape."""

    at: Cell
    battle: str  # its file
    title: Label


@dataclass(frozen=True)
class Scenario:
    field: Field
    units: tuple[Unit, ...]
    draw_after: int  # turns without damage
    classes: tuple[UnitClass, ...] = ()
    name: Label = default(default_factory=Label)
    description: Label = default(default_factory=Label)
    goal: Goal | tuple[Goal, ...] = default(default_factory=Rout)  # of several, any wins
    zone_of_control: bool = False
    opponent: Level = "hard"
    tutorial: bool = False
    author: Label = default(default_factory=Label)
    theme: Theme = "day"
    movements: tuple[OwnMovement, ...] = ()
    lose: tuple[Loss, ...] = ()
    medals: tuple[Medal, ...] = ()
    events: tuple[ScriptedEvent, ...] = ()
    allies: Alliances = USUAL_ALLIES
    rout_wins: bool = True  # whatever the goal
    hint: Label = default(default_factory=Label)  # the trick, told only to one who asks
    places: tuple[Place, ...] = ()  # only while a landscape is edited: the campaign stores them

    @cached_property
    def teams(self) -> frozenset[Team]:
        """The teams that any unit starts in, arrives in, or may join."""
        joined = (join.team for event in self.events for join in event.join)
        return frozenset([*(unit.team for unit in self.cast), *joined])

    @cached_property
    def sides(self) -> Sides:
        sides = Sides({"blue", *self.teams}, self.allies)
        return sides if sides.enemies_of("blue") else Sides({*TWO_TEAMS, *self.teams}, self.allies)

    @cached_property
    def zones(self) -> Zones:
        return Zones(self.field.shape, self.zone_of_control)

    @cached_property
    def ways_to_win(self) -> dict[Team, tuple[Goal | Loss, ...]]:
        """The conditions by which each side wins, besides a rout. In a tie, the first side does."""
        return {self.sides.main_enemy("blue"): self.lose, "blue": self.goals}

    @cached_property
    def goals(self) -> tuple[Goal, ...]:
        return self.goal if isinstance(self.goal, tuple) else (self.goal,)

    @cached_property
    def conditions(self) -> tuple[Condition, ...]:
        triggers = (event.when for event in self.events)
        return *self.goals, *self.lose, *self.parts, *self.medals, *triggers

    @cached_property
    def parts(self) -> tuple[Condition, ...]:
        """The goals and the ways to lose that count only together with others."""
        wholes = (each for each in (*self.goals, *self.lose) if isinstance(each, All))
        return tuple(dict.fromkeys(part for whole in wholes for part in whole.parts))

    @cached_property
    def flags(self) -> tuple[Cell, ...]:
        """The cells of all the goals and ways to lose, and of their parts."""
        return tuple(each.flag for each in (*self.goals, *self.lose, *self.parts) if each.flag)

    @cached_property
    def counting_turn(self) -> int:
        """The turn at whose end either side can win by having most of the flags, or else 0."""
        blues, reds = (
            [turn for each in ways if isinstance(each, All) for turn in each.flags_by_turn]
            for ways in (self.goals, self.lose)
        )
        return min(max(blues, default=0), max(reds, default=0))

    @cached_property
    def has_draw(self) -> bool:
        return not any(each.ends_in_time for each in (*self.goals, *self.lose))

    @cached_property
    def last_timed_change(self) -> int:
        """The last turn that changes the play or meets a part of a goal, or else 0."""
        timed = [e.when for e in self.events if e.changes_play and isinstance(e.when, OnTurn)]
        parts = [part for part in self.parts if part.ends_in_time]
        return max((each.turn for each in (*timed, *parts)), default=0)

    @cached_property
    def cast(self) -> tuple[Unit, ...]:
        """Every unit: those that start, and those that may arrive."""
        return *self.units, *(unit for event in self.events for unit in event.arrive)

    @cached_property
    def first_arrival_id(self) -> int:
        return max((unit.id for unit in self.units), default=-1) + 1

    @property
    def is_plain(self) -> bool:
        """Whether it has just one goal, which names no unit, and nothing else scripted."""
        return len(self.conditions) == 1 and not self.goals[0].named

    @cached_property
    def has_orders(self) -> bool:
        return any(unit.orders for unit in self.cast) or any(each.orders for each in self.events)

    @cached_property
    def has_meetings(self) -> bool:
        return any(isinstance(event.when, Meets) for event in self.events)

    @cached_property
    def traits(self) -> tuple[str, ...]:
        """Every trait that any unit has, or may be granted."""
        grants = (grant for event in self.events for grant in event.grant)
        owners: tuple[UnitClass | Grant, ...] = (*(unit.kind for unit in self.cast), *grants)
        return tuple(sorted({key for owner in owners for key in owner.traits}))

    @cached_property
    def grants_traits(self) -> bool:
        return any(grant.traits for event in self.events for grant in event.grant)

    @property
    def all_movements(self) -> tuple[Movement, ...]:
        return *MOVEMENTS, *(own.key for own in self.movements)

    @cached_property
    def name_counts(self) -> Counter[str]:
        """How many units have each name, as ``plain_name`` gives it."""
        return Counter(name for unit in self.cast for name in plain_names(unit.name))

    def called(self, name: str) -> Unit | None:
        """The first unit of the cast that has this name, in any language."""
        return self._by_name.get(plain_name(name))

    @cached_property
    def _by_name(self) -> dict[str, Unit]:
        return {name: unit for unit in reversed(self.cast) for name in plain_names(unit.name)}

    @cached_property
    def is_sandbox(self) -> bool:
        return all(self.teams.isdisjoint(self.sides.enemies_of(team)) for team in self.teams)
