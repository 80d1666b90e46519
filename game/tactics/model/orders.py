"""Orders, which bind a computer player at every level. A person may ignore them."""

from dataclasses import dataclass
from typing import ClassVar, get_args

from game.pathfinding import Cell


@dataclass(frozen=True)
class Hold:
    """Never move; strike what is within reach."""

    key: ClassVar[str] = "hold"


@dataclass(frozen=True)
class Await:
    """Stay until it can strike, or it or one of its group is struck or wakes; then be free."""

    key: ClassVar[str] = "wait"


@dataclass(frozen=True)
class Guard:
    """Keep within one move of this cell."""

    key: ClassVar[str] = "guard"
    cell: Cell


@dataclass(frozen=True)
class MakeFor:
    """Make for this cell."""

    key: ClassVar[str] = "reach"
    cell: Cell


@dataclass(frozen=True)
class Reckless:
    """Attack at any price."""

    key: ClassVar[str] = "charge"


Orders = Hold | Await | Guard | MakeFor | Reckless
ORDERS: dict[str, type[Orders]] = {kind.key: kind for kind in get_args(Orders)}
