"""What has just happened: the go before this one, and this one so far.

A save keeps only commands, so the log is made by performing the latest of them again. It is then
the same after undo, redo and opening a save as it was in play.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from game.tactics.battle import Battle
from game.tactics.commands import (
    Arrived,
    Command,
    EndTurn,
    Event,
    GroundActed,
    Healed,
    Route,
    Struck,
    Walked,
)
from game.tactics.model.names import unit_name
from game.tactics.model.teams import Team
from game.tactics.model.units import Unit
from game.tactics.rules import perform
from game.tactics.strike import trait_defense
from game.text.phrases import Phrase, phrase

from .history import History


@dataclass(frozen=True)
class LogEntry:
    """One thing that a unit did or suffered. Its units are as they were afterwards."""

    kind: Literal["moved", "struck", "healed", "ground", "arrived"]
    unit: Unit
    route: Route  # just its cell, if it did not walk
    target: Unit | None = None
    change: int = 0  # of the target's health; or with no target, of its own
    counter: int = 0

    @property
    def in_words(self) -> Phrase:
        key: str = self.kind
        if self.target and not self.target.health:
            key = "defeated"
        elif self.kind == "ground":
            key = "ground_healed" if self.change > 0 else "ground_hurt"
        target = self.target and unit_name(self.target)
        amount = abs(self.change) or len(self.route) - 1
        words = phrase(f"log.{key}", unit=unit_name(self.unit), target=target, n=amount)
        if key == "struck" and self.target:
            guard = trait_defense(self.target)
            words = phrase("log.braced", deed=words, n=guard) if guard else words
        if not self.unit.health:
            return phrase("log.and_fell", deed=words)
        return phrase("log.and_took", deed=words, n=self.counter) if self.counter else words


@dataclass(frozen=True)
class Log:
    commands: tuple[Command, ...]  # all that led to ``battle``
    battle: Battle
    first: Battle
    last_go: tuple[LogEntry, ...] = ()
    this_go: tuple[LogEntry, ...] = ()

    @property
    def goes(self) -> list[tuple[Team, int, tuple[LogEntry, ...]]]:
        """The last go and this one, each as its team, its turn and its entries."""
        team, turn, sides = self.battle.team, self.battle.turn, self.battle.scenario.sides
        last = (
            sides.order[sides.order.index(team) - 1],
            turn - sides.begins_turn(team),
            self.last_go,
        )
        return [last, (team, turn, self.this_go)]

    @classmethod
    def of(cls, history: History, at: int, known: Self | None = None) -> Self:
        """The log after ``at`` commands. A ``known`` log of an earlier moment saves most work."""
        commands, first = history.commands[:at], history.kept[0]
        done = len(known.commands) if known else 0
        if not (known and known.first is first and known.commands == commands[:done]):
            ends = (index for index in reversed(range(at)) if isinstance(commands[index], EndTurn))
            next(ends, None)
            done = next(ends, 0)
            known = cls(commands[:done], history.turned_to(done).now, first)
        if done == at:
            return known
        battle, last_go, this_go = known.battle, known.last_go, list(known.this_go)
        for command in commands[done:]:
            team = battle.team
            battle, events = perform(battle, command)
            entries = entries_in(events)
            if battle.team != team:  # the enemy's arrivals go with the enemy's moves
                late = [entry for entry in entries if entry.unit.team != battle.team]
                last_go, this_go = (*this_go, *late), []
                entries = [entry for entry in entries if entry.unit.team == battle.team]
            this_go += entries
        return cls(commands, battle, first, last_go, tuple(this_go))


def entries_in(events: Sequence[Event]) -> list[LogEntry]:
    """The entries for one command. A walk, the blow after it and the counter make one."""
    entries: list[LogEntry] = []
    for event in events:
        match event:
            case Walked():
                entries.append(LogEntry("moved", event.unit, event.route))
            case Struck(is_counter=True):
                entries[0] = replace(entries[0], unit=event.target, counter=event.amount)
            case Struck():
                has_walked = entries and entries[-1].kind == "moved"
                route = entries.pop().route if has_walked else (event.unit.at,)
                entries.append(LogEntry("struck", event.unit, route, event.target, -event.amount))
            case Healed():
                route = entries.pop().route if entries else (event.unit.at,)
                entries.append(LogEntry("healed", event.unit, route, event.target, event.amount))
            case GroundActed():
                entries.append(
                    LogEntry("ground", event.unit, (event.unit.at,), change=event.change)
                )
            case Arrived():
                entries.append(LogEntry("arrived", event.unit, (event.unit.at,)))
    return entries
