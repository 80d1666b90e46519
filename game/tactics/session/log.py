"""What has just happened: each go since the moving team's last, and this one so far.

It is read from the history, so it is the same after undo, redo and opening a save as in play.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, Self, assert_never, get_args

from game.tactics.commands import (
    Altered,
    Arrived,
    EndTurn,
    Event,
    Granted,
    GroundActed,
    GroundChanged,
    Healed,
    Joined,
    Left,
    Missed,
    Pushed,
    Reordered,
    Route,
    Said,
    Struck,
    TurnBegan,
    Walked,
)
from game.tactics.model.names import grant_in_words, orders_name, team_name, unit_name
from game.tactics.model.teams import TEAMS, TWO_TEAMS, Team
from game.tactics.model.units import Unit
from game.tactics.strike import trait_defense
from game.text.label import Label
from game.text.phrases import Phrase, phrase

from .history import History, Step

_Deed = Literal["moved", "struck", "healed", "altered", "missed"]
_Fate = Literal["ground", "deadly", "arrived", "joined", "granted", "reordered", "left"]


@dataclass(frozen=True)
class LogEntry:
    """One thing that a unit did or suffered. Its units are as they were afterwards."""

    kind: _Deed | _Fate
    unit: Unit
    route: Route  # just its cell, if it did not walk
    target: Unit | None = None
    change: int = 0  # of the target's health; or with no target, of its own
    counter: int = 0
    trait: str = ""  # that brought it about
    has_pushed: bool = False  # its target
    what: Phrase | None = None  # that an event gave the unit: its team, its reward or its orders

    @property
    def is_help(self) -> bool:
        """Whether it did its target good."""
        is_for_friend = self.target is not None and self.target.team == self.unit.team
        return self.kind == "healed" or (self.kind == "altered" and is_for_friend)

    @property
    def in_words(self) -> Phrase:
        target = self.target and _told_apart(self.target, self.unit)
        amount = abs(self.change) or len(self.route) - 1
        words = phrase(
            self._key, unit=unit_name(self.unit), target=target, n=amount, what=self.what
        )
        if self.kind == "struck" and self.trait:
            words = phrase("log.by_trait", deed=words, trait=phrase(f"trait.{self.trait}"))
        elif self._key == "log.struck" and self.target:
            guard = trait_defense(self.target, against=self.unit)
            words = phrase("log.braced", deed=words, n=guard) if guard else words
        if self.has_pushed:
            words = phrase("log.and_pushed", deed=words)
        if not self.unit.health and self.kind != "deadly":
            return phrase("log.and_fell", deed=words)
        return phrase("log.and_took", deed=words, n=self.counter) if self.counter else words

    @property
    def _key(self) -> str:
        if self.kind == "altered":
            return f"trait.{self.trait}_log"
        if self.kind == "ground":
            return "log.ground_healed" if self.change > 0 else "log.ground_hurt"
        return "log.defeated" if self.target and not self.target.health else f"log.{self.kind}"


def _told_apart(target: Unit, unit: Unit) -> Phrase | Label:
    """The target's name; with its team, if it has no name of its own and that is not plain."""
    if target.name or {unit.team, target.team} <= {*TWO_TEAMS}:
        return unit_name(target)
    return phrase("log.of_team", team=team_name(target.team), unit=unit_name(target))


class Go(NamedTuple):
    team: Team
    turn: int
    entries: tuple[LogEntry, ...] = ()

    def with_entries(self, entries: Sequence[LogEntry]) -> "Go":
        return self._replace(entries=(*self.entries, *entries))


@dataclass(frozen=True)
class Log:
    steps: tuple[Step, ...]  # all that led to it
    goes: tuple[Go, ...]  # the last is under way

    @classmethod
    def of(cls, history: History, at: int, known: Self | None = None) -> Self:
        """The log after ``at`` commands. A ``known`` log of an earlier moment saves most work."""
        steps, first = history.steps[:at], history.kept[0]
        done = len(known.steps) if known else 0
        if not (known and done and known.steps == steps[:done]):
            # The end of a go that also ends the battle begins no other.
            is_over = at == len(history.commands) and history.last.outcome is not None
            ends = [n for n in range(at - is_over) if isinstance(history.commands[n], EndTurn)]
            teams = len(first.scenario.sides.order)
            done = ends[-teams] if len(ends) >= teams else 0
            go = steps[done - 1].go if done else (first.team, first.turn)
            known = cls(steps[:done], (Go(*go),))
        if done == at:
            return known
        goes = list(known.goes)
        for events, _, go in steps[done:]:
            entries, last = entries_in(events), goes[-1]
            if go == (last.team, last.turn):
                goes[-1] = last.with_entries(entries)
                continue
            # The enemy's arrivals go with the enemy's moves.
            late = [e for e in entries if e.kind == "arrived" and e.unit.team == last.team]
            goes[-1:] = last.with_entries(late), Go(*go, tuple(e for e in entries if e not in late))
        a_turn_ago = goes[-1].turn - 1, TEAMS.index(goes[-1].team)
        return cls(steps, tuple(go for go in goes if (go.turn, TEAMS.index(go.team)) > a_turn_ago))


def entries_in(events: Sequence[Event]) -> list[LogEntry]:
    """The entries for one command. A walk, the blow after it and the counter make the first."""
    entries: list[LogEntry] = []
    pushed: set[int] = set()

    def add(kind: _Deed | _Fate, unit: Unit, **details: Any) -> None:
        has_walked = entries and entries[-1].kind == "moved" and kind in get_args(_Deed)
        route = entries.pop().route if has_walked else (unit.at,)
        entries.append(LogEntry(kind, unit, route, **details))

    for event in events:
        match event:
            case Walked():
                entries.append(LogEntry("moved", event.unit, event.route))
            case Struck(is_counter=True):
                entries[0] = replace(entries[0], unit=event.target, counter=event.amount)
            case Struck():
                lost = -event.amount
                add("struck", event.unit, target=event.target, change=lost, trait=event.cause)
            case Healed():
                add("healed", event.unit, target=event.target, change=event.amount)
            case Altered() if event.target.id != event.unit.id:
                add("altered", event.unit, target=event.target, trait=event.trait)
            case Altered():  # what it costs the unit to change another needs no line of its own
                if not (entries and entries[-1].trait == event.trait):
                    add("altered", event.unit, trait=event.trait)
            case Missed():
                add("missed", event.unit)
            case Pushed():
                pushed.add(event.unit.id)
                hits = (
                    n for n, e in enumerate(entries) if e.target and e.target.id == event.unit.id
                )
                for at in list(hits)[-1:]:
                    entries[at] = replace(entries[at], has_pushed=True)
            case GroundActed():
                is_deadly = event.unit.id in pushed and not event.unit.health
                add("deadly" if is_deadly else "ground", event.unit, change=event.change)
            case Arrived():
                add("arrived", event.unit)
            case Joined():
                add("joined", event.unit, what=team_name(event.unit.team))
            case Granted():
                add("granted", event.unit, what=grant_in_words(event.grant))
            case Reordered():
                add("reordered", event.unit, what=orders_name(event.unit.orders))
            case Left():
                add("left", event.unit)
            case TurnBegan() | GroundChanged() | Said():
                pass
            case _:
                assert_never(event)
    return entries
