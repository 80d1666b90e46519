"""What a player chooses before a skirmish."""

from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple, get_args

from game.pathfinding import Shape
from game.tactics.model.scenario import Player, Theme

Size = Literal["small", "medium", "large"]
SIZES: tuple[Size, ...] = get_args(Size)
SHAPES: tuple[Shape, ...] = get_args(Shape)
SEEDS = range(10**9)
SWEEP_TURN = 4  # from which all three flags win at once


class Scale(NamedTuple):
    width: int
    height: int
    budget: int  # for each army
    last_turn: int  # at whose end two flags win


SCALES: dict[Size, Scale] = {
    "small": Scale(15, 11, 60, 5),
    "medium": Scale(17, 13, 85, 6),
    "large": Scale(19, 15, 110, 7),
}


@dataclass(frozen=True)
class Setup:
    """A skirmish's choices. The seed, size and shape decide the land; the theme, only its looks."""

    seed: int = 0
    size: Size = "small"
    shape: Shape = "square"
    theme: Theme = "day"
    opponent: Player = "hard"

    @property
    def budget(self) -> int:
        return SCALES[self.size].budget


def any_seed() -> int:
    """A random seed that is short enough to tell a friend."""
    return Random().randrange(100_000)
