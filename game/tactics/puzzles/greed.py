"""Whether a player who only ever does the obvious could win, however its ties are broken."""

from contextlib import suppress

from game.tactics.analysis.objectives import objectives_of
from game.tactics.battle import Battle
from game.tactics.commands import Act, Command, EndTurn
from game.tactics.computer.draft import Draft
from game.tactics.computer.scoring import CARELESS
from game.tactics.computer.survey import Survey
from game.tactics.computer.turn import Step
from game.tactics.dice import Dice
from game.tactics.solver import state_of

from .prover import Prover, is_won


def hardest_first_wins(prover: Prover, battle: Battle) -> bool:
    """Whether always giving the army's hardest blow, and taking any flag in range, could win."""
    flags = [cell for team, cell, _ in objectives_of(battle).flags if team == "blue"]
    waiting, seen = [battle], set[object]()
    while waiting:
        battle = waiting.pop()
        if any(is_won(prover.budget.after(battle, run)) for run in prover.walks(battle, flags)):
            return True
        blows = {act: result.damage for act, result in prover.acts(battle) if result.damage}
        most = max(blows.values(), default=0)
        orders: list[Command] = [act for act in blows if blows[act] == most]
        for order in orders or [EndTurn()]:
            if is_won(after := prover.budget.after(battle, order)):
                return True
            goes_on = after.team == "blue" and not (after.outcome or prover.wastes(order))
            if goes_on and state_of(after) not in seen:
                seen.add(state_of(after))
                waiting.append(after)
    return False


def easy_wins(prover: Prover, battle: Battle) -> bool:
    """Whether ``easy`` would win on any seed at all.

    Its dice only break ties: each throw adds 0 or 1 to the score of one choice. Whatever is chosen
    would also be if its own throw were the only high one. So every turn that it can play is reached
    by making one more throw high, again and again, and going on only where that changes the turn.
    """
    survey = Survey(battle, prover.budget)
    waiting = [_LoadedDice(prover, survey, ())]
    while waiting:
        dice = waiting.pop()
        if is_won(dice.draft.turn.battle):
            return True
        for throw in range(max(dice.high, default=-1) + 1, dice.throws):
            other = _LoadedDice(prover, survey, (*dice.high, throw))
            waiting += [other] if other.steps != dice.steps else []
    return False


class _LostError(Exception):
    pass


class _LoadedDice(Dice):
    """Plays `easy`'s turn with only these throws high, until a blow has thrown the win away."""

    def __init__(self, prover: Prover, survey: Survey, high: tuple[int, ...]) -> None:
        self._prover, self.high, self.throws = prover, high, 0
        self.draft = Draft(survey, CARELESS, self)
        prover.check_work()
        with suppress(_LostError):
            self.draft.turn = self.draft.finish()

    @property
    def steps(self) -> list[Step | None]:
        return [stage.step for stage in self.draft.turn.stages]

    def random(self) -> float:
        turn = self.draft.turn
        if isinstance(turn.command, Act) and not self._prover.keeps_win(turn.command, turn.battle):
            raise _LostError
        self.throws += 1
        return 0.5 if self.throws - 1 in self.high else 0
