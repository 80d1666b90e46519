"""What a map's script says that cannot be meant, such as an event that can never happen."""

import math
from collections.abc import Iterator

from game.pathfinding import Cell
from game.tactics.analysis.reachability import Reachability
from game.tactics.model.events import ScriptedEvent
from game.tactics.model.goals import After, Defeat, Enters, Falls, OnTurn, Seized, Survive, Visit
from game.tactics.model.names import unit_name
from game.tactics.model.orders import Await, Hold, MakeFor
from game.tactics.model.units import Unit
from game.tactics.traits import traits_of
from game.text.phrases import Phrase, phrase

MapWarning = tuple[
    object, Cell | None, Phrase
]  # about a unit, a goal, an event's trigger or the like


def script_warnings(ground: Reachability) -> Iterator[MapWarning]:
    scenario = ground.scenario
    last = min(
        (vars(each)["turns"] for each in (*scenario.goals, *scenario.lose) if each.ends_in_time),
        default=math.inf,
    )
    blue = ground.entered_by(ground.blue)
    red = ground.entered_by([u for u in scenario.cast if u.team == "red" and u.orders != Hold()])
    for each in scenario.conditions:
        if isinstance(each, Enters | Visit) and not blue(each.cell):
            yield each, each.cell, phrase("playability.never_entered")
        elif isinstance(each, Seized) and any(
            u.team == "red" and u.at == each.cell for u in scenario.units
        ):
            yield each, each.cell, phrase("playability.seized_at_once")
        elif isinstance(each, Seized) and not red(each.cell):
            yield each, each.cell, phrase("playability.never_seized")
        elif isinstance(each, OnTurn) and each.turns > (1 if scenario.is_sandbox else last):
            yield each, None, phrase("playability.too_late", n=1 if scenario.is_sandbox else last)
        elif isinstance(each, Survive) and any(
            isinstance(loss, After) and loss.turns <= each.turns for loss in scenario.lose
        ):
            yield each, None, phrase("playability.lost_first")
        elif isinstance(each, Defeat) and any(
            isinstance(loss, Falls) and scenario.called(loss.who) is scenario.called(each.who)
            for loss in scenario.lose
        ):
            yield each, None, phrase("playability.win_is_loss", name=each.who)
    for event in scenario.events:
        if not (event.say or event.change or event.arrive):
            yield event.when, event.when.flag, phrase("playability.empty_event")
        elif isinstance(event.when, Falls) and _needs_itself(event, event.when.who):
            yield event.when, None, phrase("playability.arrives_too_late", name=event.when.who)
    for unit in scenario.cast:
        if cause := _unit_warning(ground, unit):
            yield unit.orders or unit, unit.at, phrase(f"playability.{cause}", unit=unit_name(unit))


def _needs_itself(event: ScriptedEvent, name: str) -> bool:
    return any(unit.is_called(name) for unit in event.arrive)


def _unit_warning(ground: Reachability, unit: Unit) -> str | None:
    orders, kind = unit.orders, unit.kind
    if isinstance(orders, MakeFor) and not ground.field_for(kind.movement).can_stand(
        orders.cell, kind.movement
    ):
        return "bad_post"
    if not kind.attack and any(trait.needs_attack for trait in traits_of(unit).all):
        return "idle_trait"
    if not kind.attack and isinstance(orders, Await) and not unit.group:
        return "never_wakes"
    return None
