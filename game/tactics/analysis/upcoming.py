"""What the events are about to bring, so that the board can show it beforehand."""

from collections import defaultdict
from typing import NamedTuple

from game.pathfinding import Cell
from game.tactics.commands import Arrived
from game.tactics.model.goals import OnTurn, Trigger, Won
from game.tactics.model.position import Position
from game.tactics.model.scenario import Scenario
from game.tactics.model.terrain import Terrain
from game.tactics.model.units import Unit
from game.tactics.script.run_events import run_events


class Upcoming(NamedTuple):
    when: Trigger
    cell: Cell
    what: Unit | Terrain


def upcoming(battle: Position) -> list[Upcoming]:
    """The arrivals and changes of the next turn, and all those that a unit can set off.

    An arrival is on the cell that it would take as things stand.
    """
    together = defaultdict(list)  # events with one trigger make room for each other
    for event in battle.pending if battle.outcome is None else ():
        is_far_off = isinstance(event.when, OnTurn) and event.when.turns != battle.turn + 1
        if not (is_far_off or isinstance(event.when, Won)):
            together[event.when].append(event)
    found, legend = [], battle.field.legend
    for when, script in together.items():
        found += [Upcoming(when, each.at, legend[each.to]) for e in script for each in e.change]
        _, events = run_events(battle, script)
        found += [Upcoming(when, e.unit.at, e.unit) for e in events if isinstance(e, Arrived)]
    return found


def planned(scenario: Scenario) -> list[Upcoming]:
    """Every arrival and change of a map, each on the cell that the author gave."""
    legend, found = scenario.field.legend, []
    for event in scenario.events:
        found += [Upcoming(event.when, each.at, legend[each.to]) for each in event.change]
        found += [Upcoming(event.when, unit.at, unit) for unit in event.arrive]
    return found
