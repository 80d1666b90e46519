"""The cats that one can play against. Each gives its next cell, or None if it cannot move."""

from collections.abc import Callable, Mapping
from types import MappingProxyType

from game.pathfinding import Cell

from .board import Board
from .classic import classic
from .clever import clever
from .perfect import perfect

Cat = Callable[[Board], Cell | None]

CATS: Mapping[str, Cat] = MappingProxyType(
    {"classic": classic, "clever": clever, "perfect": perfect}
)


def cat_named(name: str) -> Cat:
    if name not in CATS:
        raise ValueError(f"there is no cat called {name!r}: choose from {', '.join(CATS)}")
    return CATS[name]
