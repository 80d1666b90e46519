"""Why a battle was lost, and which of the loser's turns cost it most."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.tactics.analysis.work_budget import WorkBudget
from game.tactics.battle import Battle
from game.tactics.commands import EndTurn
from game.tactics.computer import master
from game.tactics.computer.scoring import HEALTH, LIFE
from game.tactics.computer.survey import Survey
from game.tactics.dice import Dice
from game.tactics.model.teams import Team
from game.tactics.session.history import History
from game.tactics.solver import solve

from .allies import Plan, after_allies, by_a_person
from .hints import SOLVER_WORK, best_turn, without_orders
from .threats import threat_to

_MOST_TURNS = 20  # the latest
_WORK = 2_500_000  # for the solver on all of them, and as much again for the judge
_SLIGHT = 3 * HEALTH  # a loss below this is within the judge's own error


# Proven: a win was there, or the defeat could still be stopped. Or else only the judge's opinion.
Kind = Literal["missed_win", "last_chance", "costliest"]


@dataclass(frozen=True)
class Mistake:
    at: int  # how many commands lead to the start of that turn
    turn: int
    kind: Kind
    health_lost: int  # by the end of the enemy's answer
    units_lost: int


class _Go(NamedTuple):
    at: int
    start: Battle
    end: Battle
    answered: Battle  # after the enemy's go that followed

    def as_mistake(self, kind: Kind) -> Mistake:
        army = [(unit, self.answered.unit(unit.id)) for unit in self.start.army(self.start.team)]
        health = sum(max(0, was.health - (now.health if now else 0)) for was, now in army)
        fallen = sum(now is None for _, now in army)
        return Mistake(self.at, self.start.turn, kind, health, fallen)


def worst_turn(
    history: History, team: Team, obeys_orders: bool = True, plan: Plan = by_a_person
) -> Mistake | None:
    """The turn of a defeat to go back to. ``obeys_orders`` is false if a person is the enemy.

    That is the latest that missed a win, or the last if it could have stopped the defeat; or else
    the one furthest short of ``master``'s.
    """
    goes = deque(_goes(history, team, WorkBudget()), _MOST_TURNS)
    work = _WORK // max(4, len(goes))
    for go in reversed(goes):
        if solve(go.start, WorkBudget(), work).is_winnable:
            return go.as_mistake("missed_win")
        if go is goes[-1] and _could_hold_out(go.start, obeys_orders, plan):
            return go.as_mistake("last_chance")
    costs = [_cost(go, work) for go in goes]
    if max(costs, default=0) < _SLIGHT:
        return None
    return goes[costs.index(max(costs))].as_mistake("costliest")


def _could_hold_out(battle: Battle, obeys_orders: bool, plan: Plan) -> bool:
    """Whether the coach's own turn is proven to leave the enemy no win in its next go."""
    budget = WorkBudget()
    for command in best_turn(battle, budget)[0]:
        battle = battle if command == EndTurn() else budget.after(battle, command)
    last = None if battle.outcome else after_allies(battle, plan)
    if last is None or last.outcome:
        return last is not None and last.is_won_by(battle.team)
    return not threat_to(last, obeys_orders, SOLVER_WORK)


def _goes(history: History, team: Team, budget: WorkBudget) -> Iterator[_Go]:
    battle = history.kept[0]
    go = _Go(0, battle, battle, battle) if battle.team == team else None
    for done, command in enumerate(history.commands[: history.at], 1):
        before, battle = battle, budget.after(battle, command)
        if go:
            go = go._replace(end=battle if before.team == team else go.end, answered=battle)
        if before.team != battle.team == team and not battle.outcome:
            yield from [go] if go else []
            go = _Go(done, battle, battle, battle)
    yield from [go] if go else []


def _cost(go: _Go, work: int) -> int:
    survey = Survey(without_orders(go.start), WorkBudget())
    if not survey.is_small:  # with no time to look ahead, go by what really fell
        fallen = go.answered.fallen[len(go.start.fallen) :]
        are_enemies = survey.objectives.sides.are_enemies
        return sum(-LIFE if are_enemies(survey.team, unit.team) else LIFE for unit in fallen)
    judge = master.judge_for(survey)
    best = master.improve(survey, judge, Dice(0), work)
    return judge.value(best.battle) - judge.value(go.end)


def last_chance(history: History) -> int | None:
    """How many orders can stand with a win still possible, or in doubt; None if none can."""
    for at in reversed(range(history.at + 1)):
        if solve(history.turned_to(at).now, WorkBudget(), SOLVER_WORK).is_winnable is not False:
            return at
    return None
