"""The computer players. Their effort is bounded by work, never by the clock, and they reckon in
whole numbers, so a seed gives the same game on every machine.

- ``easy`` plays one careless ``draft``: a whole turn by rules of thumb.
- ``hard`` makes drafts in several styles, and keeps the one that the ``judge`` likes best.
- ``master`` goes on to improve the drafts by small changes. In a contest for flags, ``hard`` does
  a little of that too.

All three see the battle through one ``survey``, so they share their sense: where to head, whom to
leave on a flag, and what their orders allow.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import assert_never

from game.tactics.analysis.work_budget import WorkBudget
from game.tactics.battle import Battle
from game.tactics.commands import Act, Command, Move
from game.tactics.dice import Dice
from game.tactics.model.orders import Guard, MakeFor
from game.tactics.model.scenario import Level
from game.tactics.model.teams import Team
from game.tactics.rules import perform, unit_with_id
from game.tactics.solver import solve

from . import hard, master
from .draft import Draft
from .scoring import CARELESS
from .survey import Survey

_SOLVER_WORK = 600_000
_CONTEST_WORK = 60_000  # for `hard` to improve its drafts, which alone would leave flags open
_EARLY_WORK = 20_000  # in a contest, where a win by two more flags is rare and slow to rule out


def plan_turn(battle: Battle, level: Level, seed: int) -> list[Command]:
    """The rest of this team's turn: up to ending it, or to the end of the battle.

    Part of the way through a turn of its own making, it goes on as it would have.
    """
    if state := battle.go_began:
        commands = _plan(state, level, seed)
        for done, command in enumerate(commands):
            if state == battle:
                return commands[done:]
            state, _ = perform(state, command)
    return _plan(battle, level, seed)


def _plan(battle: Battle, level: Level, seed: int) -> list[Command]:
    if battle.outcome:
        return []
    budget, dice = WorkBudget(), Dice(f"{seed} {battle.turn} {battle.team}")
    survey = Survey(battle, budget)
    is_a_flag_short = any(map(survey.objectives.flags_for, survey.army))
    is_early = survey.contest and survey.contest.enemy_goes and not is_a_flag_short
    work = _EARLY_WORK if is_early else _SOLVER_WORK
    win = () if level == "easy" else solve(battle, budget, work, obeys_orders=True).orders
    if win and _keeps_course(survey, win):
        return list(win)
    match level:
        case "easy":
            return Draft(survey, CARELESS, dice).finish().commands
        case "hard" if not survey.contest:
            return hard.plan(survey, dice).commands
        case "hard" if survey.contest and not survey.contest.is_last_chance:
            return master.plan(survey, dice, _CONTEST_WORK).commands
        case "hard" | "master":
            return master.plan(survey, dice).commands
        case _:
            assert_never(level)


def _keeps_course(survey: Survey, commands: Sequence[Command]) -> bool:
    """Whether each unit that is sent to a cell goes towards it, which the solver leaves open."""
    battle = survey.battle
    for command in commands:
        if isinstance(command, Move | Act):
            unit, cell = unit_with_id(battle, command.unit), command.route[-1]
            is_sent = isinstance(unit.orders, Guard | MakeFor)
            if is_sent and not survey.options(battle, unit).allows(cell):
                return False
        battle = survey.budget.after(battle, command)
    return True


def play_out(
    battle: Battle, levels: Mapping[Team, Level], seed: int
) -> Iterator[tuple[Command, Battle]]:
    """Play computer against computer, and yield each command with the battle after it."""
    while battle.outcome is None:
        for command in plan_turn(battle, levels[battle.team], seed):
            battle, _ = perform(battle, command)
            yield command, battle
