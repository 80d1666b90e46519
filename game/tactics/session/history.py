"""Undo and redo, without limit.

States are frozen, so an old one need only be kept. A long battle of large armies has too many to
keep, so every 64th is, and those between are reached by performing the commands again.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from game.checkpoints import checkpoint
from game.tactics.battle import Battle
from game.tactics.commands import Command, Event
from game.tactics.model.scenario import Scenario
from game.tactics.model.teams import Team
from game.tactics.rules import perform

_KEPT_EVERY = 64


class Step(NamedTuple):
    """What one command brought about."""

    events: tuple[Event, ...]
    fallen: int  # how many units had fallen by its end
    go: tuple[Team, int]  # the team to move after it, and the turn

    @classmethod
    def of(cls, after: Battle, events: Sequence[Event]) -> Self:
        return cls(tuple(events), len(after.fallen), (after.team, after.turn))


@dataclass(frozen=True)
class History:
    """A battle's commands. ``now`` is the battle after ``at`` of them, and ``last`` after all."""

    commands: tuple[Command, ...]
    steps: tuple[Step, ...]  # one for each command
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
        battle, _ = Battle.opening(scenario, by_old_rule)
        kept, steps = [battle], []
        for count, command in enumerate(commands, 1):
            checkpoint(count / len(commands))
            battle, events = perform(battle, command)
            steps.append(Step.of(battle, events))
            if count % _KEPT_EVERY == 0:
                kept.append(battle)
        at = len(commands)
        return cls(tuple(commands), tuple(steps), at, battle, battle, tuple(kept), by_old_rule)

    @property
    def can_redo(self) -> bool:
        return self.at < len(self.commands)

    def then(self, command: Command) -> tuple[Self, list[Event]]:
        """Perform a command, which replaces anything that could have been redone."""
        battle, events = perform(self.now, command)
        past, at = self.without_redo(), self.at + 1
        kept = (*past.kept, battle) if at % _KEPT_EVERY == 0 else past.kept
        commands, steps = (*past.commands, command), (*past.steps, Step.of(battle, events))
        return type(self)(commands, steps, at, battle, battle, kept, self.by_old_rule), events

    def without_redo(self) -> Self:
        """This history, less the commands that have been undone."""
        kept = self.kept[: self.at // _KEPT_EVERY + 1]
        commands, steps = self.commands[: self.at], self.steps[: self.at]
        return replace(self, commands=commands, steps=steps, last=self.now, kept=kept)

    def turned_to(self, at: int) -> Self:
        at = min(max(at, 0), len(self.commands))
        if at == len(self.commands):
            return replace(self, at=at, now=self.last)
        nearest, rest = divmod(at, _KEPT_EVERY)
        now = self.kept[nearest]
        for command in self.commands[at - rest : at]:
            now, _ = perform(now, command)
        return replace(self, at=at, now=now)
