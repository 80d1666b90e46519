"""Everything that a map file says: the field, who stands where, and what blue must do."""

from collections import Counter
from dataclasses import dataclass
from dataclasses import field as default
from functools import cached_property
from typing import Literal, get_args

from game.text.label import Label

from .events import ScriptedEvent
from .goals import Condition, Goal, Loss, Medal, OnTurn, Rout
from .teams import Sides, Team
from .terrain import MOVEMENTS, Field, Movement, OwnMovement
from .units import Unit, UnitClass, plain_names
from .zones import Zones

Level = Literal["easy", "hard", "master"]
LEVELS: tuple[Level, ...] = get_args(Level)
Theme = Literal["day", "dusk", "night", "winter", "desert"]
THEMES: tuple[Theme, ...] = get_args(Theme)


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

    @cached_property
    def sides(self) -> Sides:
        return Sides()

    @cached_property
    def zones(self) -> Zones:
        return Zones(self.field.shape, self.zone_of_control)

    @cached_property
    def ways_to_win(self) -> dict[Team, tuple[Goal | Loss, ...]]:
        """The conditions by which each team wins, besides a rout. In a tie, the first team does."""
        return {"red": self.lose, "blue": self.goals}

    @cached_property
    def goals(self) -> tuple[Goal, ...]:
        return self.goal if isinstance(self.goal, tuple) else (self.goal,)

    @cached_property
    def conditions(self) -> tuple[Condition, ...]:
        return *self.goals, *self.lose, *self.medals, *(event.when for event in self.events)

    @cached_property
    def has_draw(self) -> bool:
        return not any(each.ends_in_time for each in (*self.goals, *self.lose))

    @cached_property
    def last_timed_change(self) -> int:
        """The last turn that brings other ground or more units, or else 0."""
        triggers = (event.when for event in self.events if event.change or event.arrive)
        return max((when.turns for when in triggers if isinstance(when, OnTurn)), default=0)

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
        return any(unit.orders for unit in self.cast)

    @property
    def all_movements(self) -> tuple[Movement, ...]:
        return *MOVEMENTS, *(own.key for own in self.movements)

    @cached_property
    def name_counts(self) -> Counter[str]:
        """How many units have each name, as ``plain_name`` gives it."""
        return Counter(name for unit in self.cast for name in plain_names(unit.name))

    def called(self, name: str) -> Unit | None:
        return next((unit for unit in self.cast if unit.is_called(name)), None)

    @cached_property
    def is_sandbox(self) -> bool:
        teams = {unit.team for unit in self.cast}
        return not any(teams.intersection(self.sides.enemies_of(team)) for team in teams)
