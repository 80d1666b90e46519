"""What happens to a unit that stands on a cell: the most that the enemy could take next turn.

It is an upper bound, whatever the enemy does. Each attacker needs a cell of its own, so two
soldiers in a corridor count as one; unless the enemy could first fell a friend, and come past::

    # # # # # #
    B . r r . .      only the cell beside B will do
    B b r r . .      B is safe while b stands
    # # # # # #

``attacks`` finds every blow that could land on one unit, and ``figures`` picks the hardest that
fit together. ``trial`` asks that of the unit's friends too, to learn which might not stand.
Where events or many shoves leave too much open, ``rough`` gives a looser bound.
"""

from collections.abc import Iterable

from game.checkpoints import checkpoint
from game.pathfinding import Cell, CellSet
from game.pathfinding.geometry import adjacent
from game.tactics.battle import Battle
from game.tactics.commands import Act, Move
from game.tactics.model.events import ScriptedEvent
from game.tactics.model.goals import Meets
from game.tactics.model.teams import Team
from game.tactics.model.units import Unit
from game.tactics.movement import Moves, points_now
from game.tactics.rules import perform

from .enemies import Enemies
from .figures import Risk
from .triggers import Triggers
from .unit_risks import UnitRisks

__all__ = [
    "Risk",
    "could_be_felled",
    "doomed",
    "may_strike",
    "possible_events",
    "risk_after",
    "risk_of",
    "risks_across",
]


def risk_of(battle: Battle, unit: Unit, obeys_orders: bool = True) -> Risk:
    """The risk to a unit where it stands. ``obeys_orders`` is false if a person is the enemy."""
    if battle.outcome or battle.scenario.is_sandbox:
        return Risk(unit.health)
    return UnitRisks(battle, unit, 0, obeys_orders).risk_to(unit)


def risk_after(battle: Battle, command: Move | Act, obeys_orders: bool = True) -> Risk:
    """The risk to a command's unit after all that it brings, such as a counter or an ambush."""
    after, _ = perform(battle, command)
    unit = after.unit(command.unit)
    return risk_of(after, unit, obeys_orders) if unit else Risk(0)


def doomed(battle: Battle, team: Team, obeys_orders: bool = True) -> list[Unit]:
    """The team's units that could fall where they stand, before their next go."""
    if battle.outcome or battle.scenario.is_sandbox:
        return []
    found = []
    for unit in battle.army(team):
        checkpoint()
        if UnitRisks(battle, unit, 0, obeys_orders).could_fall():
            found.append(unit)
    return found


def risks_across(
    moves: Moves,
    obeys_orders: bool = True,
    among: CellSet | None = None,
    in_full: bool = True,
) -> dict[Cell, Risk]:
    """The risk on each cell of a range, after the cheapest way there. Safe cells are left out.

    Unless ``in_full``, the count stops once it is known whether a cell is harmful or lethal.
    """
    battle, unit = moves.battle, moves.unit
    if battle.outcome or battle.scenario.is_sandbox:
        return {}
    cells = moves.stopping_cells if among is None else moves.stopping_cells & among
    own = UnitRisks(battle, unit, moves.points, obeys_orders)
    risks = {}
    for cell in own.exposed(cells):
        checkpoint()
        risks[cell] = own.risk_to(moves.unit_on(cell), in_full)
    # A move may set off an event, or end the battle.
    if unit.team == battle.team and battle.unit(unit.id) == unit and not unit.done:
        for cell in _eventful_cells(battle, unit):
            if cell in cells and cell != unit.at:
                route = moves.cheapest(cell)
                if moves.cost(route) <= points_now(unit):
                    risks[cell] = risk_after(battle, Move(unit.id, route), obeys_orders)
    return {cell: risk for cell, risk in risks.items() if risk.loss}


def _eventful_cells(battle: Battle, unit: Unit) -> set[Cell]:
    """The cells on which the end of this unit's move may set off an event, or end the battle."""
    cells = {cell for each in battle.scenario.conditions for cell in each.places}
    for when in (event.when for event in battle.pending if isinstance(event.when, Meets)):
        others = filter(when.is_for, battle.units) if when.is_for(unit) else ()
        cells.update(at for other in others for at in adjacent(battle.field.shape, other.at))
    return cells


def possible_events(
    battle: Battle, falling: Iterable[Unit], obeys_orders: bool
) -> list[ScriptedEvent]:
    """The events that could change the play before this team's next go, if those friends fell."""
    army = battle.army(battle.team)
    if not (army and any(event.changes_play for event in battle.pending)):
        return []
    found = Triggers(Enemies(battle, army[0], obeys_orders)).possible(army[0], 0, falling)
    return [battle.scenario.events[index] for index in sorted(found)]


def could_be_felled(battle: Battle, enemy: Unit) -> bool:
    """Whether an enemy could fall before this team's next go, if no event happened."""
    nobody = enemy.changed(id=-1, team=battle.team)  # so that no unit is taken off the board
    enemies = Enemies(battle, nobody, obeys_orders=False)
    return any(Triggers(enemies).may_fall(each) for each in enemies.all if each.id == enemy.id)


def may_strike(battle: Battle, unit: Unit, steps: int) -> list[Unit]:
    """The enemies that are near enough to matter, if the unit walks so many steps."""
    return Enemies(battle, unit, obeys_orders=False).near(unit.at, steps)
