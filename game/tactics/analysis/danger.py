"""The cells that units could strike on their next turn."""

from collections.abc import Callable, Iterable
from functools import cache, partial

from game.checkpoints import checkpoint
from game.pathfinding import Cell, CellSet
from game.tactics.battle import Battle
from game.tactics.model.teams import Team
from game.tactics.model.units import Unit
from game.tactics.movement import Moves, enemies_near
from game.tactics.next_blow import arm, has_blow, may_land_on, spread, spread_round, target_cells
from game.tactics.script.obey_orders import barred_cells

from .relays import Relays


def next_moves(battle: Battle, unit: Unit, obeys_orders: bool = True) -> Moves:
    """Where the unit could walk in its next go, with any points that it could be lent.

    The units of a team that goes before then are not in its way, as they may have moved.
    """
    gone = _moving_first(battle, unit.team)
    unit = Relays(battle, obeys_orders).lent_to(unit, gone).refreshed()
    return Moves(battle, unit, unit.points, ignoring=gone)


def _moving_first(battle: Battle, team: Team) -> frozenset[Cell]:
    """The cells of the units that may move after this go, and before that team's."""
    between = battle.scenario.sides.between(battle.team, team)
    return frozenset(u.at for each in between for u in battle.army(each) if u.points_next)


def _spread_to(battle: Battle, unit: Unit, threat: CellSet) -> list[Cell]:
    """The cells that its blow would spread to, from any unit that it could strike."""
    field, sides, near = battle.field, battle.scenario.sides, battle.units_near(unit.at, arm(unit))
    targets = [u.at for u in near if u.at in threat and may_land_on(sides, unit, u)]
    return [at for each in targets for at in spread_round(field.shape, unit, each) if at in field]


class Threats:
    """Remembers each unit's threat on one scenario, since a move changes very few of them."""

    def __init__(self, obeys_orders: bool = True) -> None:
        """``obeys_orders`` is for a computer player's units: orders do not bind a person."""
        self._obeys_orders = obeys_orders
        self._known: dict[int, tuple[object, CellSet]] = {}
        self._latest: tuple[Relays, Callable[[Team], frozenset[Cell]]] | None = None

    def _shared(self, battle: Battle) -> tuple[Relays, Callable[[Team], frozenset[Cell]]]:
        """What all the units of one battle go by, kept for the latest."""
        latest = self._latest
        if not (latest and latest[0].battle is battle):
            moving_first = cache(partial(_moving_first, battle))
            latest = self._latest = Relays(battle, self._obeys_orders), moving_first
        return latest

    def of(self, battle: Battle, unit: Unit) -> CellSet:
        """The cells on which it could hurt a unit in its next go, once its allies step aside."""
        if not has_blow(unit):
            return CellSet()
        checkpoint()
        relays, moving_first = self._shared(battle)
        gone = moving_first(unit.team)
        ready = relays.lent_to(unit, gone)
        enemies = enemies_near(battle, unit, ready.points_next + 1)
        state = unit.kind, unit.at, unit.orders, unit.marked, ready.points_next
        depends_on = battle.field, state, enemies, gone and gone.intersection(enemies)
        known = self._known.get(unit.id)
        if known is None or known[0] != depends_on:
            moves = Moves(battle, ready.refreshed(), ready.points_next, ignoring=gone)
            threat = target_cells(moves, barred_cells(moves, self._obeys_orders))
            known = self._known[unit.id] = depends_on, threat
        return known[1] | _spread_to(battle, ready, known[1]) if spread(unit) else known[1]

    def zone(self, battle: Battle, enemies: Iterable[Unit], leaving: Unit | None = None) -> CellSet:
        """All that ``enemies`` threaten, once the unit that is ``leaving`` is out of their way."""
        if leaving:
            battle = battle.without({leaving.id})
        return CellSet().union(*(self.of(battle, enemy) for enemy in enemies))
