"""All that can be proven of a puzzle. What cannot be, as the work ran out, say, is None."""

from contextlib import suppress
from dataclasses import dataclass

from game.tactics.analysis.work_budget import OutOfWorkError, WorkBudget
from game.tactics.battle import Battle
from game.tactics.solver import WORK, Verdict, solve

from .greed import easy_wins, hardest_first_wins
from .odds import odds_against
from .prover import Prover
from .solutions import Solution, another_win, has_choice_of_flags, solution_in


@dataclass
class Appraisal:
    battle: Battle
    verdict: Verdict
    solution: Solution | None = None
    is_only: bool | None = None
    second: Solution | None = None
    falls_to_greed: bool | None = None
    odds: int | None = None

    @property
    def is_sound(self) -> bool:
        """Whether it has essentially one solution, which greed misses."""
        return self.is_only is True and self.falls_to_greed is False


def appraise(battle: Battle, work: int = WORK) -> Appraisal:
    """What can be proven of a puzzle. The verdict may take ``work``, and the rest a third each."""
    budget = WorkBudget()
    found = Appraisal(battle, solve(battle, budget, work))
    if not (orders := found.verdict.orders):
        return found
    prover = Prover(budget, work // 3)
    with suppress(OutOfWorkError):
        found.solution = solution_in(prover, battle, orders)
        other = another_win(prover, battle, found.solution.deeds)
        if other or not has_choice_of_flags(battle.scenario):
            found.is_only = not other
        found.second = solution_in(prover, battle, other) if other else None
    with suppress(OutOfWorkError):
        prover.grant(work // 3)
        found.falls_to_greed = hardest_first_wins(prover, battle) or easy_wins(prover, battle)
    with suppress(OutOfWorkError):
        prover.grant(work // 3)
        orders = found.solution.orders if found.solution else orders
        found.odds = odds_against(prover, battle, orders)
    return found
