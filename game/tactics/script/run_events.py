"""Makes the author's events happen."""

from collections.abc import Iterable
from typing import TypeVar

from game.tactics.commands import Arrived, Event, GroundActed, GroundChanged, Pushed, Said
from game.tactics.model.events import Line, ScriptedEvent
from game.tactics.model.frozen_map import FrozenMap
from game.tactics.model.goals import Facts, Falls
from game.tactics.model.position import Position
from game.tactics.model.units import plain_names

from .placing import Placing
from .unit_effects import with_effect

P = TypeVar("P", bound=Position)
_NOTHING = Facts(0)


def run_due_events(battle: P, facts: Facts, by_old_rule: bool = False) -> tuple[P, list[Event]]:
    """Run each event that ``facts`` set off, in the map's order, and any that follow from it."""
    due = {
        index: scripted
        for index, scripted in enumerate(battle.scenario.events)
        if index not in battle.happened and scripted.when.is_met(facts)
    }
    if not due:
        return battle, []
    fallen, battle = len(battle.fallen), battle.updated(happened=battle.happened.union(due))
    battle, events = run_events(battle, due.values(), by_old_rule, facts)
    if lost := battle.fallen[fallen:]:
        battle, more = run_due_events(battle, Facts(facts.turn, fallen=lost), by_old_rule)
        events += more
    return battle, events


def run_events(
    battle: P, script: Iterable[ScriptedEvent], by_old_rule: bool = False, facts: Facts = _NOTHING
) -> tuple[P, list[Event]]:
    """The battle after these events, whether they are due or not, and what they brought."""
    events: list[Event] = []
    placing = Placing(battle.field, by_old_rule)
    for scripted in script:
        events += map(Said, _spoken(battle, scripted))
        if scripted.change:
            battle, more = _with_new_ground(battle, scripted, by_old_rule)
            events += more
            placing = Placing(battle.field, by_old_rule)
        for unit in scripted.arrive:
            if cell := placing.cell_for(battle, unit):
                battle = battle.with_arrival(unit.changed(at=cell))
                events.append(Arrived(battle.units[-1]))
        for effect in scripted.unit_effects:
            battle, more = with_effect(battle, effect, scripted.when.set_off_by(facts))
            events += more
        if scripted.leave:  # a cell is free again
            placing = Placing(battle.field, by_old_rule)
    return battle, events


def _spoken(battle: Position, scripted: ScriptedEvent) -> list[Line]:
    """The event's lines, less those of a unit that has fallen. At its own fall, it may speak."""
    if not (scripted.say and battle.fallen):
        return list(scripted.say)
    who = scripted.when.who if isinstance(scripted.when, Falls) else None
    dying = [unit for unit in battle.fallen if who and unit.is_called(who)]
    present = [*battle.units, *scripted.arrive, *dying]
    silent = plain_names(*(u.name for u in battle.fallen)) - plain_names(*(u.name for u in present))
    return [line for line in scripted.say if silent.isdisjoint(plain_names(line.speaker))]


def _with_new_ground(
    battle: P, scripted: ScriptedEvent, by_old_rule: bool
) -> tuple[P, list[Event]]:
    """Change the ground. A unit that cannot stand on it is put elsewhere, or else falls."""
    symbols, before = FrozenMap({change.at: change.to for change in scripted.change}), battle.field
    battle = battle.updated(changed_field=before.with_cells(symbols))
    events: list[Event] = [GroundChanged(symbols)]
    for unit in filter(None, map(battle.unit_at, symbols)):
        if not battle.field.can_stand(unit.at, unit.kind.movement):
            cell = Placing(battle.field, by_old_rule, before).cell_for(battle, unit)
            moved = unit.put_on(cell) if cell else unit.wounded(unit.health)
            battle = battle.with_unit(moved)
            events.append(Pushed(moved, unit.at) if cell else GroundActed(moved, -unit.health))
    return battle, events
