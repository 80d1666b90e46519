"""Ways to win and to lose, medals, and what sets off an event.

Each is one class here: the rules, the map format, the board and the editor all go by what it says
of itself. Its first field is its value in a map, and is a ``cell``, ``turns`` or ``who``, a unit's
name. Whatever the goal, a team that loses every unit loses.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple, get_args

from game.pathfinding import Cell

from .teams import Team
from .units import Unit


class Facts(NamedTuple):
    """What has just happened; or, for medals, all that happened in the battle."""

    turn: int
    stopped: Sequence[Unit] = ()  # at the end of a move, or of a team's go
    fallen: Sequence[Unit] = ()
    ended: Team | None = None  # whose go
    has_begun: bool = False  # the turn

    def has_stopped(self, team: Team, cell: Cell, name: str = "") -> bool:
        there = (unit for unit in self.stopped if unit.at == cell and unit.team == team)
        return any(not name or unit.is_called(name) for unit in there)

    def has_fallen(self, name: str) -> bool:
        return any(unit.is_called(name) for unit in self.fallen)


@dataclass(frozen=True)
class Condition:
    key: ClassVar[str]  # in a map, and in the language files
    ends_in_time: ClassVar[bool] = False  # so the battle needs no draw

    @property
    def flag(self) -> Cell | None:
        """The cell that is marked on the board for this condition, if it has one."""
        return vars(self).get("cell")

    @property
    def named(self) -> str:
        """The name of the unit that this condition is about; empty if there is none."""
        name: str = vars(self).get("who") or vars(self).get("by", "")
        return name

    def is_met(self, facts: Facts) -> bool:
        return False


@dataclass(frozen=True)
class Rout(Condition):
    """Defeat every red unit."""

    key = "rout"


@dataclass(frozen=True)
class Seize(Condition):
    """End a move on this cell."""

    key = "seize"
    cell: Cell
    by: str = field(default="", repr=False)  # any blue unit, or the one of this name

    def is_met(self, facts: Facts) -> bool:
        return facts.has_stopped("blue", self.cell, self.by)


@dataclass(frozen=True)
class Survive(Condition):
    """Have a unit standing when red has had this many turns."""

    key, ends_in_time = "survive", True
    turns: int

    def is_met(self, facts: Facts) -> bool:
        return facts.ended == "red" and facts.turn >= self.turns


@dataclass(frozen=True)
class Defeat(Condition):
    """Defeat the unit of this name."""

    key = "defeat"
    who: str

    def is_met(self, facts: Facts) -> bool:
        return facts.has_fallen(self.who)


@dataclass(frozen=True)
class Falls(Condition):
    """The unit of this name falls."""

    key = "falls"
    who: str

    def is_met(self, facts: Facts) -> bool:
        return facts.has_fallen(self.who)


@dataclass(frozen=True)
class After(Condition):
    """Blue's go in this turn ends with no win."""

    key, ends_in_time = "after", True
    turns: int

    def is_met(self, facts: Facts) -> bool:
        return facts.ended == "blue" and facts.turn >= self.turns


@dataclass(frozen=True)
class Seized(Condition):
    """A red unit ends a move on this cell."""

    key = "seized"
    cell: Cell

    def is_met(self, facts: Facts) -> bool:
        return facts.has_stopped("red", self.cell)


@dataclass(frozen=True)
class Within(Condition):
    """Win by this turn."""

    key = "within"
    turns: int

    def is_met(self, facts: Facts) -> bool:
        return facts.turn <= self.turns


@dataclass(frozen=True)
class NoLosses(Condition):
    """Lose no blue unit."""

    key = "no_losses"

    def is_met(self, facts: Facts) -> bool:
        return all(unit.team != "blue" for unit in facts.fallen)


@dataclass(frozen=True)
class Visit(Condition):
    """End a move on this cell, at any time."""

    key = "visit"
    cell: Cell

    def is_met(self, facts: Facts) -> bool:
        return facts.has_stopped("blue", self.cell)


@dataclass(frozen=True)
class OnTurn(Condition):
    """Blue's go in this turn begins."""

    key = "turn"
    turns: int

    def is_met(self, facts: Facts) -> bool:
        return facts.has_begun and facts.turn == self.turns


@dataclass(frozen=True)
class Enters(Condition):
    """A blue unit ends a move on this cell."""

    key = "enters"
    cell: Cell

    def is_met(self, facts: Facts) -> bool:
        return facts.has_stopped("blue", self.cell)


Goal = Rout | Seize | Survive | Defeat
Loss = Falls | After | Seized
Medal = Within | NoLosses | Visit
Trigger = OnTurn | Enters | Falls
GOALS: dict[str, type[Goal]] = {kind.key: kind for kind in get_args(Goal)}
LOSSES: dict[str, type[Loss]] = {kind.key: kind for kind in get_args(Loss)}
MEDALS: dict[str, type[Medal]] = {kind.key: kind for kind in get_args(Medal)}
TRIGGERS: dict[str, type[Trigger]] = {kind.key: kind for kind in get_args(Trigger)}
