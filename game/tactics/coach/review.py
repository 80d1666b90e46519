"""Which of a team's turns cost it most."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from game.tactics.battle import Battle
from game.tactics.computer import master
from game.tactics.computer.judge import Judge
from game.tactics.computer.survey import Survey
from game.tactics.computer.weighing import HEALTH, LIFE
from game.tactics.history import History
from game.tactics.solver import solve
from game.tactics.thought import Pulse, Thought
from game.tactics.units import Team

from .hints import unbound

_MOST_TURNS = 20  # the latest
_WORK = 2_500_000  # for the solver on all of them, and as much again for the judge
_SLIGHT = 3 * HEALTH  # a loss below this is within the judge's own error


@dataclass(frozen=True)
class Mistake:
    at: int  # how many commands lead to the start of that turn
    turn: int
    is_proven: bool  # a win was there; otherwise it is only the judge's opinion


class _Go(NamedTuple):
    at: int
    start: Battle
    end: Battle


def worst_turn(history: History, team: Team, pulse: Pulse | None = None) -> Mistake | None:
    """A win that was missed; or else the turn that fell furthest short of ``master``'s."""
    goes = deque(_goes(history, team, Thought(pulse)), _MOST_TURNS)
    work = _WORK // max(4, len(goes))
    for go in reversed(goes):
        if solve(go.start, Thought(pulse), work).is_winnable:
            return Mistake(go.at, go.start.turn, is_proven=True)
    answers = [*(go.start for go in goes), history.now][1:]
    costs = [
        (_cost(go, answer, work, pulse), -go.at, go.start.turn)
        for go, answer in zip(goes, answers, strict=True)
    ]
    cost, at, turn = max(costs, default=(0, 0, 0))
    return Mistake(-at, turn, is_proven=False) if cost >= _SLIGHT else None


def _goes(history: History, team: Team, thought: Thought) -> Iterator[_Go]:
    battle = start = history.kept[0]
    first = 0
    for done, command in enumerate(history.commands[: history.at], 1):
        battle = thought.after(battle, command)
        if battle.team != start.team or battle.outcome:
            if start.team == team:
                yield _Go(first, start, battle)
            first, start = done, battle


def _cost(go: _Go, following: Battle, work: int, pulse: Pulse | None) -> int:
    """``following`` is the battle after the enemy's answer."""
    survey = Survey(unbound(go.start), Thought(pulse))
    if not survey.is_small:  # with no time to look ahead, go by what really fell
        fallen = following.fallen[len(go.start.fallen) :]
        return sum(LIFE if unit.team == survey.team else -LIFE for unit in fallen)
    judge = Judge(survey, master.urge(survey))
    best = master.improve(survey, judge, Random(0), work)
    return judge.value(best.battle) - judge.value(go.end)
