"""What blue must do. A goal is one class here: the rules, the map format, the board and the
editor all go by what it says of itself. Defeating every red unit wins whatever the goal."""

from dataclasses import dataclass
from typing import ClassVar, Self, get_args

from game.pathfinding import Cell
from game.text.phrases import Phrase, phrase

from .terrain import Field
from .units import Unit


@dataclass(frozen=True)
class _Goal:
    """A goal has one field at most, which is its value in a map: a ``cell``, or ``turns``."""

    key: ClassVar[str]  # in a map, and under `goal` and `ending` in the language files
    has_draw: ClassVar[bool] = True  # after many turns without a blow

    @classmethod
    def suggested(cls, field: Field) -> Self:
        """What the editor starts it at."""
        return cls()

    @property
    def flag(self) -> Cell | None:
        """The cell that is marked on the board."""
        return None

    def is_met_by(self, unit: Unit) -> bool:
        """Whether a blue unit wins by standing where it does."""
        return False

    def is_met_after(self, turn: int) -> bool:
        """Whether blue wins as red ends this turn."""
        return False

    @property
    def description(self) -> Phrase:
        return phrase(f"goal.{self.key}", **vars(self))


@dataclass(frozen=True)
class Rout(_Goal):
    """Defeat every red unit."""

    key = "rout"


@dataclass(frozen=True)
class Seize(_Goal):
    """End a move on this cell."""

    key = "seize"
    cell: Cell

    @classmethod
    def suggested(cls, field: Field) -> Self:
        return cls((field.width // 2, field.height // 2))

    @property
    def flag(self) -> Cell:
        return self.cell

    def is_met_by(self, unit: Unit) -> bool:
        return unit.at == self.cell


@dataclass(frozen=True)
class Survive(_Goal):
    """Have a unit standing when red has had this many turns."""

    key = "survive"
    has_draw = False
    turns: int

    @classmethod
    def suggested(cls, field: Field) -> Self:
        return cls(8)

    def is_met_after(self, turn: int) -> bool:
        return turn >= self.turns


Goal = Rout | Seize | Survive
GOALS: dict[str, type[Goal]] = {kind.key: kind for kind in get_args(Goal)}
