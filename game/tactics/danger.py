"""The cells that units could strike on their next turn."""

from collections.abc import Iterable
from dataclasses import replace

from game.pathfinding import Cell
from game.pathfinding.geometry import around

from .battle import Battle
from .movement import enemies_near, moves_of
from .terrain import Field
from .units import Unit


def within_reach(field: Field, unit: Unit, stands: Iterable[Cell]) -> frozenset[Cell]:
    """The cells that ``unit`` can act on from any of ``stands``."""
    steps = [
        [(dx, dy - row) for dx, dy in around(field.shape, (0, row), *unit.kind.reach)]
        for row in (0, 1)
    ]
    cells = {(x + dx, y + dy) for x, y in stands for dx, dy in steps[y & 1]}
    width, height = field.width, field.height
    return frozenset([cell for cell in cells if 0 <= cell[0] < width and 0 <= cell[1] < height])


class Threats:
    """Remembers each unit's threat on one scenario, since a move changes very few of them."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[object, frozenset[Cell]]] = {}

    def of(self, battle: Battle, unit: Unit) -> frozenset[Cell]:
        """With its full movement, and from its allies' cells too: they may step aside."""
        if not unit.kind.attack:
            return frozenset()
        depends_on = (battle.field, unit.at, enemies_near(battle, unit, unit.kind.move + 1))
        known = self._known.get(unit.id)
        if known is None or known[0] != depends_on:
            stands = moves_of(battle, unit, unit.kind.move).reach
            known = self._known[unit.id] = depends_on, within_reach(battle.field, unit, stands)
        return known[1]

    def zone(
        self, battle: Battle, enemies: Iterable[Unit], leaving: Unit | None = None
    ) -> frozenset[Cell]:
        """All that ``enemies`` threaten, once the unit that is ``leaving`` is out of their way."""
        if leaving:
            battle = replace(battle, units=tuple(u for u in battle.units if u.id != leaving.id))
        return frozenset().union(*(self.of(battle, enemy) for enemy in enemies))
