"""Undo and redo. States are frozen, so keeping the old ones is all that it takes."""

from dataclasses import dataclass, replace
from typing import Self

from .battle import Battle
from .commands import Command, Event
from .rules import perform
from .scenario import Scenario


@dataclass(frozen=True)
class History:
    """``commands[i]`` leads from ``states[i]`` to ``states[i + 1]``; ``at`` is the present."""

    states: tuple[Battle, ...]
    commands: tuple[Command, ...] = ()
    at: int = 0

    @classmethod
    def start(cls, scenario: Scenario) -> Self:
        return cls((Battle.start(scenario),))

    @property
    def now(self) -> Battle:
        return self.states[self.at]

    @property
    def can_redo(self) -> bool:
        return self.at < len(self.commands)

    def then(self, command: Command) -> tuple[Self, list[Event]]:
        """Perform a command, which replaces anything that could have been redone."""
        battle, events = perform(self.now, command)
        states = (*self.states[: self.at + 1], battle)
        return type(self)(states, (*self.commands[: self.at], command), self.at + 1), events

    def turned_to(self, at: int) -> Self:
        return replace(self, at=min(max(at, 0), len(self.commands)))
