"""Ways to win and to lose, medals, and what sets off an event.

Each is one class here: the rules, the map format, the board and the editor all go by what it says
of itself. Its first field is its value in a map, such as a ``cell``, ``turns`` or ``who``, a unit's
name. Whatever the goal, blue loses when its own units are gone.
"""

from collections.abc import Collection, Sequence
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
    has_ended: bool = False  # likewise
    beside: Sequence[Unit] = ()  # the one that has ended a move
    fights: Sequence[tuple[Unit, Unit]] = ()  # each that has fallen, and who felled it
    departed: Sequence[Unit] = ()  # from their teams, without falling
    is_won: bool = False  # by blue
    # Given only where a battle is judged:
    foes: Collection[Team] = ()  # of blue
    achieved: Collection["Condition"] = ()  # parts of an `All`

    def has_stopped(self, team: Team, cell: Cell, name: str = "") -> bool:
        there = (unit for unit in self.stopped if unit.at == cell and unit.team == team)
        return any(not name or unit.is_called(name) for unit in there)

    def has_fallen(self, name: str) -> bool:
        return bool(self.fallen) and any(unit.is_called(name) for unit in self.fallen)


@dataclass(frozen=True)
class Condition:
    key: ClassVar[str]  # in a map, and in the language files

    @property
    def ends_in_time(self) -> bool:
        """Whether it is sure to be met some day, so that the battle needs no draw."""
        return isinstance(self, Survive | After)

    @property
    def flag(self) -> Cell | None:
        """The cell that is marked on the board for this condition, if it has one."""
        return vars(self).get("cell")

    @property
    def turn(self) -> int:
        """The turn that this condition names; 0 if it names none."""
        turn: int = vars(self).get("turns", 0)
        return turn

    @property
    def places(self) -> tuple[Cell, ...]:
        """Every cell that this condition names."""
        return (self.flag,) if self.flag else vars(self).get("cells", ())

    @property
    def named(self) -> str:
        """The name of the unit that this condition is about; empty if there is none."""
        name: str = vars(self).get("who") or vars(self).get("by", "")
        return name

    @property
    def names(self) -> tuple[str, ...]:
        """The name of every unit that this condition is about."""
        return (self.named,) if self.named else vars(self).get("pair", ())

    def is_met(self, facts: Facts) -> bool:
        return self.set_off_by(facts) is not None

    def set_off_by(self, facts: Facts) -> Unit | None:
        """The unit whose deed has met this condition, if there is one."""
        return None


@dataclass(frozen=True)
class Rout(Condition):
    """Defeat every enemy."""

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
    """Have a unit standing when this many turns have ended."""

    key = "survive"
    turns: int

    def is_met(self, facts: Facts) -> bool:
        return facts.has_ended and facts.turn >= self.turns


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

    def set_off_by(self, facts: Facts) -> Unit | None:
        return next((victor for fallen, victor in facts.fights if fallen.is_called(self.who)), None)


@dataclass(frozen=True)
class After(Condition):
    """Blue's go in this turn ends with no win."""

    key = "after"
    turns: int

    def is_met(self, facts: Facts) -> bool:
        return facts.ended == "blue" and facts.turn >= self.turns


@dataclass(frozen=True)
class Seized(Condition):
    """An enemy ends a move on this cell."""

    key = "seized"
    cell: Cell

    def is_met(self, facts: Facts) -> bool:
        return any(facts.has_stopped(team, self.cell) for team in facts.foes)


@dataclass(frozen=True)
class All(Condition):
    """Every one of these, or `count` of them. A flag is the side's that last ended a move on it."""

    key = "all"
    parts: tuple[Rout | Seize | Survive | Defeat | Falls | After | Seized, ...]
    count: int | None = None

    @property
    def needed(self) -> int:
        return self.count or len(self.parts)

    @property
    def ends_in_time(self) -> bool:
        return sum(part.ends_in_time for part in self.parts) >= self.needed

    @property
    def flags_by_turn(self) -> dict[int, int]:
        """How many flags meet it once a turn has ended, by turn, where 0 is the battle's start.

        It is empty unless flags that anyone can take are needed, and all other parts are turns.
        """
        turns = sorted(part.turn for part in self.parts if part.ends_in_time)
        flags = sum(bool(part.flag and not part.named) for part in self.parts)
        if flags < 2 or flags + len(turns) < len(self.parts) or self.ends_in_time:
            return {}
        needs = {turn: self.needed - passed for passed, turn in enumerate([0, *turns])}
        return {turn: need for turn, need in needs.items() if need <= flags}

    @property
    def flags(self) -> tuple[Condition, ...]:
        return tuple(part for part in self.parts if part.flag)

    def missing(self, achieved: Collection[Condition]) -> int:
        """How many more of its parts must be met."""
        return self.needed - sum(part in achieved for part in self.parts)

    def is_met(self, facts: Facts) -> bool:
        return self.missing(facts.achieved) <= 0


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
    """A unit ends a move on one of these cells. Without `by` or `team`, it must be blue."""

    key = "enters"
    cells: tuple[Cell, ...]
    by: str = ""
    team: Team | None = None

    def is_for(self, unit: Unit) -> bool:
        is_of_team = unit.team == (self.team or (unit.team if self.by else "blue"))
        return is_of_team and (not self.by or unit.is_called(self.by))

    def set_off_by(self, facts: Facts) -> Unit | None:
        for unit in facts.stopped:
            if unit.at in self.cells and self.is_for(unit):
                return unit
        return None


@dataclass(frozen=True)
class Meets(Condition):
    """Either of two units ends a move beside the other."""

    key = "meets"
    pair: tuple[str, str]

    def is_for(self, unit: Unit) -> bool:
        return any(map(unit.is_called, self.pair))

    def set_off_by(self, facts: Facts) -> Unit | None:
        if any(map(self.is_for, facts.beside)) and not any(map(self.is_for, facts.fallen)):
            return next(filter(self.is_for, facts.stopped), None)
        return None


@dataclass(frozen=True)
class Won(Condition):
    """Blue has won."""

    key = "won"

    def is_met(self, facts: Facts) -> bool:
        return facts.is_won


Goal = Rout | Seize | Survive | Defeat | All
Loss = Falls | After | Seized | All
Medal = Within | NoLosses | Visit
Trigger = OnTurn | Enters | Falls | Meets | Won
# Without `All`, which is made of these.
GOALS: dict[str, type[Goal]] = {kind.key: kind for kind in get_args(Goal) if kind is not All}
LOSSES: dict[str, type[Loss]] = {kind.key: kind for kind in get_args(Loss) if kind is not All}
MEDALS: dict[str, type[Medal]] = {kind.key: kind for kind in get_args(Medal)}
TRIGGERS: dict[str, type[Trigger]] = {kind.key: kind for kind in get_args(Trigger)}
