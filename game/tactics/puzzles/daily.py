"""The puzzle of a day. It hangs on nothing but the date, so everyone has the same."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from game.tactics.analysis.work_budget import OutOfWorkError, WorkBudget
from game.tactics.battle import Battle
from game.tactics.model.goals import After
from game.tactics.model.scenario import THEMES, Scenario
from game.tactics.model.teams import Team
from game.tactics.model.terrain import Field
from game.tactics.model.units import Unit
from game.tactics.skirmish.dice import Dice
from game.tactics.solver.deeds import Deed

from .compose import compose
from .greed import easy_wins, hardest_first_wins
from .grounds import ground
from .odds import odds_against
from .prover import Prover
from .solutions import another_win

WORK = 4_000_000  # see `work_budget`
_WORK_TO_BE_ONLY, _WORK_TO_JUDGE = 15_000, 200_000  # for one try
_WANTED_ODDS = 30  # at first. With each try that fails it asks a little less
_PATIENCE = 1_500_000  # the work after which any sound puzzle will do
_SPARE = "spare"  # a seed that is known to give one, should a day's work run out

_ARMIES: tuple[tuple[Team, int, tuple[str, ...]], ...] = (
    ("blue", 5, ("soldier", "archer", "bruiser", "rider", "flyer", "scout", "mage")),
    ("red", 3, ("soldier", "soldier", "archer", "guard", "rider", "flyer", "mage")),
)


class Made(NamedTuple):
    puzzle: Scenario
    odds: int


def puzzle_of(day: date, rules: Scenario, work: int = WORK) -> Made:
    """The puzzle of a day, made with the terrain and the classes of ``rules``."""
    made = _search(day.isoformat(), rules, work) or _search(_SPARE, rules, WORK)
    assert made is not None
    return made


def _search(seed: str, rules: Scenario, work: int) -> Made | None:
    dice, spent = Dice(f"win in one {seed}"), 0
    rules = replace(rules, theme=dice.pick(THEMES), lose=(After(1),))
    while spent < work:
        budget, (field, gates) = WorkBudget(), ground(dice, rules.field.legend)
        wanted = _WANTED_ODDS * (_PATIENCE - spent) // _PATIENCE
        with suppress(OutOfWorkError):
            plan = compose(dice, budget, _cast(dice, rules, field), gates)
            if plan and (made := _proven(budget, *plan, wanted)):
                return made
        spent += budget.work
    return None


def _cast(dice: Dice, rules: Scenario, field: Field) -> Scenario:
    kinds, units = {kind.key: kind for kind in rules.classes}, list[Unit]()
    for team, count, classes in _ARMIES:
        keys = [*classes]
        for _ in range(count):
            keys.remove(key := dice.pick(keys))
            units.append(Unit(len(units), team, kinds[key], (0, 0)))
    return replace(rules, field=field, units=tuple(units), zone_of_control=dice.chance(0.3))


def _proven(budget: WorkBudget, puzzle: Scenario, plan: Sequence[Deed], wanted: int) -> Made | None:
    """The puzzle with its odds, if the plan is its only solution and greed misses it."""
    prover, battle = Prover(budget, _WORK_TO_BE_ONLY), Battle.start(puzzle)
    if another_win(prover, battle, plan):
        return None
    prover.grant(_WORK_TO_JUDGE)
    if hardest_first_wins(prover, battle) or not (win := prover.win(battle, plan.__contains__)):
        return None
    odds = odds_against(prover, battle, win)
    return Made(puzzle, odds) if odds >= wanted and not easy_wins(prover, battle) else None
