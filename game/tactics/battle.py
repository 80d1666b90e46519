"""A battle: a position, and the one that it starts from."""

from dataclasses import dataclass
from typing import Self

from .commands import Event
from .position import Outcome, Position
from .scenario import Scenario
from .script.goals import Facts
from .script.happening import happen

__all__ = ["Battle", "Outcome"]


@dataclass(frozen=True)
class Battle(Position):
    @classmethod
    def start(cls, scenario: Scenario) -> Self:
        return cls.opening(scenario)[0]

    @classmethod
    def opening(cls, scenario: Scenario, by_old_rule: bool = False) -> tuple[Self, list[Event]]:
        """With what the events of turn 1 bring."""
        return happen(cls(scenario, scenario.units), Facts(1, has_begun=True), by_old_rule)
