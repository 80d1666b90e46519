"""Everything that a map file says: the field, who stands where, and what blue must do."""

from dataclasses import dataclass
from dataclasses import field as default
from functools import cached_property
from typing import Literal, get_args

from game.text.label import Label

from .goals import Goal, Rout
from .terrain import Field
from .units import Unit, UnitClass

Level = Literal["easy", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


@dataclass(frozen=True)
class Scenario:
    field: Field
    units: tuple[Unit, ...]
    draw_after: int  # turns without damage
    classes: tuple[UnitClass, ...] = ()
    name: Label = default(default_factory=Label)
    description: Label = default(default_factory=Label)
    goal: Goal = default(default_factory=Rout)
    zone_of_control: bool = False
    opponent: Level = "hard"
    tutorial: bool = False

    @cached_property
    def is_sandbox(self) -> bool:
        return len({unit.team for unit in self.units}) < 2
