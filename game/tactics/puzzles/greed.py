"""Whether a player who only ever does the obvious could win, however its ties are broken."""

from collections.abc import Iterator
from contextlib import suppress

from game.tactics.analysis.objectives import objectives_of
from game.tactics.battle import Battle
from game.tactics.commands import Act, Command, EndTurn
from game.tactics.computer.draft import Draft
from game.tactics.computer.scoring import CARELESS
from game.tactics.computer.survey import Survey
from game.tactics.computer.turn import Step
from game.tactics.dice import Dice
from game.tactics.rules import unit_with_id
from game.tactics.solver import state_of
from game.tactics.strike import Forecast

from .prover import Prover, is_won


def hardest_first_wins(prover: Prover, battle: Battle) -> bool:
    """Whether always giving the army's hardest blow, and taking any flag in range, could win."""
    waiting, seen = [battle], set[object]()
    while waiting:
        battle = waiting.pop()
        for order in _obvious_orders(prover, battle):
            if is_won(after := prover.budget.after(battle, order)):
                return True
            goes_on = after.team == "blue" and not (after.outcome or prover.wastes(order))
            if goes_on and state_of(after) not in seen:
                seen.add(state_of(after))
                waiting.append(after)
    return False


def _obvious_orders(prover: Prover, battle: Battle) -> Iterator[Command]:
    """Yield each run to a flag and each hardest blow; with no blow left, each heal or relay."""
    objectives = objectives_of(battle)
    flags = (*objectives.flags, *objectives.stakes)
    for run in prover.walks(battle, [flag.cell for flag in flags if flag.team == "blue"]):
        after = prover.budget.after(battle, run)
        if is_won(after) or after.achieved > battle.achieved:
            yield run
    harms = {act: _harm_to_enemies(battle, act, result) for act, result in prover.acts(battle)}
    most = max(harms.values(), default=0)
    yield from (act for act in harms if harms[act] == most)
    if not most:
        yield EndTurn()


def _harm_to_enemies(battle: Battle, act: Act, result: Forecast) -> int:
    """The health that blue's enemies lose to an act in all, with any splash or deadly fall."""
    changes = result.health_changes(
        unit_with_id(battle, act.unit), unit_with_id(battle, act.target)
    )
    return -sum(changes.get(enemy.id, 0) for enemy in battle.enemies_of("blue"))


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
