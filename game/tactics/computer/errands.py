"""Sends one unit to each flag that is part of a goal, and to each recruit or reward nearby."""

from collections.abc import Callable, Iterator
from heapq import nsmallest

from game.pathfinding.geometry import adjacent, distance
from game.tactics.analysis.objectives import Objectives
from game.tactics.battle import Battle
from game.tactics.model.events import ScriptedEvent
from game.tactics.model.goals import Enters, Meets
from game.tactics.model.units import Unit

from .distances import FAR, Cells, Journey
from .ways import Ways

_MOST_WEIGHED = 6  # units, for one errand
_DETOUR = 2  # turns that a recruit or a reward is worth

_Errand = tuple[Callable[[Unit], bool], Cells, int]  # who can do it, where, and in how many turns


def errands_of(battle: Battle, objectives: Objectives, ways: Ways) -> dict[int, Cells]:
    """The cells on one of which each unit should end a move, by its id. The quickest goes."""
    free = [unit for unit in battle.army(battle.team) if unit.kind.move and not unit.orders]
    free = [unit for unit in free if not unit.done] if battle.scenario.counting_turn else free
    offers = []
    for number, (is_for, cells, most_turns) in enumerate(_wanted(battle, objectives)):
        able = [unit for unit in free if is_for(unit) and unit.at not in cells]
        gaps = [(distance(battle.field.shape, u.at, min(cells)), u.id, u) for u in able]
        for *_, unit in nsmallest(_MOST_WEIGHED, gaps):
            way = ways.anywhere(Journey(unit, cells))
            if way and (points := way(unit.at)) <= most_turns * unit.kind.move:
                offers.append((100 * points // unit.kind.move, unit.id, number, cells))
    errands: dict[int, Cells] = {}
    given = set()
    for _, unit_id, number, cells in sorted(offers):
        if unit_id not in errands and number not in given:
            errands[unit_id] = cells
            given.add(number)
    return errands


def _wanted(battle: Battle, objectives: Objectives) -> Iterator[_Errand]:
    is_contest = bool(battle.scenario.counting_turn)
    for flag in objectives.stakes + objectives.flags * is_contest:
        there = battle.unit_at(flag.cell)
        if flag.team == battle.team and not (there and flag.is_for(there)):
            is_manned = (
                there and is_contest and battle.scenario.sides.are_enemies(flag.team, there.team)
            )
            yield _can_storm if is_manned else flag.is_for, frozenset([flag.cell]), FAR
    is_holding_out = objectives.patient == battle.team  # and so can spare nobody for a reward
    for event in (each for each in battle.pending if each.join or not is_holding_out):
        if isinstance(cause := event.when, Enters) and _is_welcome(battle, event):
            yield cause.is_for, frozenset(cause.cells), _DETOUR
        elif isinstance(cause, Meets) and _is_welcome(battle, event):
            for other in (u for u in battle.units if u.team != battle.team and cause.is_for(u)):
                yield cause.is_for, frozenset(adjacent(battle.field.shape, other.at)), _DETOUR


def _can_storm(unit: Unit) -> bool:
    """Whether the unit can fight a flag's holder from beside it. Any other would be in the way."""
    return unit.kind.attack > 0 and unit.kind.reach[0] == 1


def _is_welcome(battle: Battle, event: ScriptedEvent) -> bool:
    """Whether the event would bring the team to move a recruit, or reward one of its units."""
    if event.join:
        return all(join.team == battle.team for join in event.join)
    army, names = battle.army(battle.team), [grant.unit for grant in event.grant]
    return any(not name or any(unit.is_called(name) for unit in army) for name in names)
