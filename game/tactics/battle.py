"""A battle: a position, and the one that it starts from."""

from dataclasses import dataclass
from typing import Self

from game.tactics.model.goals import Facts
from game.tactics.model.position import Position
from game.tactics.model.scenario import Scenario
from game.tactics.script.run_events import run_due_events

from .commands import Event


@dataclass(frozen=True)
class Battle(Position):
    @classmethod
    def start(cls, scenario: Scenario) -> Self:
        return cls.opening(scenario)[0]

    @classmethod
    def opening(cls, scenario: Scenario, by_old_rule: bool = False) -> tuple[Self, list[Event]]:
        """The battle as it starts, and what the events of turn 1 have brought."""
        return run_due_events(cls(scenario, scenario.units), Facts(1, has_begun=True), by_old_rule)
