"""Undo and redo, without limit.

States are frozen, so an old one need only be kept. A long battle of large armies has too many to
keep, so every 64th is, and those between are reached by performing the commands again.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Self

from game.tactics.battle import Battle
from game.tactics.commands import Command, Event
from game.tactics.model.scenario import Scenario
from game.tactics.rules import perform

_KEPT_EVERY = 64


@dataclass(frozen=True)
class History:
    """A battle's commands. ``now`` is the battle after ``at`` of them, and ``last`` after all."""

    commands: tuple[Command, ...]
    at: int
    now: Battle
    last: Battle
    kept: tuple[Battle, ...]
    by_old_rule: bool = False  # as on a command, for the events that open turn 1

    @classmethod
    def start(
        cls, scenario: Scenario, commands: Sequence[Command] = (), by_old_rule: bool = False
    ) -> Self:
        """A history with ``commands`` performed. Raises ``IllegalCommandError``."""
        kept, (first, _) = [], Battle.opening(scenario, by_old_rule)
        for count, battle in enumerate(_states(first, commands)):
            if count % _KEPT_EVERY == 0:
                kept.append(battle)
        return cls(tuple(commands), len(commands), battle, battle, tuple(kept), by_old_rule)

    @property
    def can_redo(self) -> bool:
        return self.at < len(self.commands)

    def then(self, command: Command) -> tuple[Self, list[Event]]:
        """Perform a command, which replaces anything that could have been redone."""
        battle, events = perform(self.now, command)
        past, at = self.without_redo(), self.at + 1
        kept = (*past.kept, battle) if at % _KEPT_EVERY == 0 else past.kept
        commands = (*past.commands, command)
        return replace(past, commands=commands, at=at, now=battle, last=battle, kept=kept), events

    def without_redo(self) -> Self:
        """This history, less the commands that have been undone."""
        kept = self.kept[: self.at // _KEPT_EVERY + 1]
        return replace(self, commands=self.commands[: self.at], last=self.now, kept=kept)

    def turned_to(self, at: int) -> Self:
        at = min(max(at, 0), len(self.commands))
        if at == len(self.commands):
            return replace(self, at=at, now=self.last)
        nearest, rest = divmod(at, _KEPT_EVERY)
        *_, now = _states(self.kept[nearest], self.commands[at - rest : at])
        return replace(self, at=at, now=now)


def _states(first: Battle, commands: Sequence[Command]) -> Iterator[Battle]:
    return accumulate(commands, lambda battle, command: perform(battle, command)[0], initial=first)
