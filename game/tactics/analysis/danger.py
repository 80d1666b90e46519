"""The cells that units could strike on their next turn."""

from collections.abc import Iterable

from game.checkpoints import checkpoint
from game.pathfinding import CellSet
from game.tactics.battle import Battle
from game.tactics.model.targeting import cells_in_reach
from game.tactics.model.units import Unit
from game.tactics.movement import Moves, enemies_near, moves_of
from game.tactics.script.obey_orders import barred_cells


def threat_of(moves: Moves, barred: CellSet) -> CellSet:
    """The cells that the unit could strike from its range, less ``barred``, if allies make way."""
    return cells_in_reach(moves.battle.field, moves.unit.kind.reach, moves.reach, barred)


class Threats:
    """Remembers each unit's threat on one scenario, since a move changes very few of them."""

    def __init__(self, obeys_orders: bool = True) -> None:
        """``obeys_orders`` is for a computer player's units: orders do not bind a person."""
        self._obeys_orders = obeys_orders
        self._known: dict[int, tuple[object, CellSet]] = {}

    def of(self, battle: Battle, unit: Unit) -> CellSet:
        """The cells that it could strike with all its points, once its allies step aside."""
        if not unit.kind.attack:
            return CellSet()
        checkpoint()
        enemies = enemies_near(battle, unit, unit.kind.move + 1)
        depends_on = battle.field, unit.at, unit.orders, enemies
        known = self._known.get(unit.id)
        if known is None or known[0] != depends_on:
            moves = moves_of(battle, unit, unit.kind.move)
            threat = threat_of(moves, barred_cells(moves, self._obeys_orders))
            known = self._known[unit.id] = depends_on, threat
        return known[1]

    def zone(self, battle: Battle, enemies: Iterable[Unit], leaving: Unit | None = None) -> CellSet:
        """All that ``enemies`` threaten, once the unit that is ``leaving`` is out of their way."""
        if leaving:
            battle = battle.without({leaving.id})
        return CellSet().union(*(self.of(battle, enemy) for enemy in enemies))
