"""The puzzle of a day. It hangs on nothing but the date, so everyone has the same."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from game.pathfinding import Cell, Shape
from game.pathfinding.geometry import adjacent, distance
from game.tactics.analysis.work_budget import OutOfWorkError, WorkBudget
from game.tactics.battle import Battle
from game.tactics.dice import Dice
from game.tactics.model.goals import After
from game.tactics.model.scenario import THEMES, Scenario
from game.tactics.model.terrain import Field, Terrain
from game.tactics.solver.deeds import Deed

from .compose import compose
from .greed import easy_wins, hardest_first_wins
from .lessons import LESSONS, Lesson, cast, lesson_of, without
from .odds import odds_against
from .prover import Prover
from .solutions import another_win

WORK = 8_000_000  # see `work_budget`
# For one try. Few get as far as being judged, and most of those are sound, so that gets the most.
_WORK_TO_NEED_RULE, _WORK_TO_BE_ONLY, _WORK_TO_JUDGE = 5_000, 25_000, 500_000
_WANTED_ODDS = 30  # at first. With each try that fails it asks a little less
_PATIENCE = 1_500_000  # the work after which any sound puzzle will do
_SPARE = "spare"  # a seed that is known to give one, should a day's work run out

_SHAPES: tuple[Shape, ...] = "square", "hex"
_CLUMPS = ("f", 3), ("f", 2), ("h", 2), ("^", 2), ("+", 1)  # a symbol, and on how many cells


class Made(NamedTuple):
    puzzle: Scenario
    odds: int


def puzzle_of(day: date, rules: Scenario, work: int = WORK) -> Made:
    """The puzzle of a day, made with the terrain and the classes of ``rules``."""
    made = _search(day.isoformat(), lesson_of(day), rules, work)
    made = made or _search(_SPARE, LESSONS[0], rules, WORK)
    assert made is not None
    return made


def _search(seed: str, lesson: Lesson, rules: Scenario, work: int) -> Made | None:
    dice, spent = Dice(f"win in one {seed}"), 0
    rules = replace(rules, theme=dice.pick(THEMES), lose=(After(1),))
    while spent < work:
        budget, (field, gates) = WorkBudget(), _ground(dice, lesson, rules.field.legend)
        wanted = _WANTED_ODDS * (_PATIENCE - spent) // _PATIENCE
        with suppress(OutOfWorkError):
            plan = compose(dice, budget, cast(dice, lesson, rules, field), gates)
            if plan and (made := _proven(budget, *plan, lesson.rule, wanted)):
                return made
        spent += budget.work
    return None


def _proven(
    budget: WorkBudget, puzzle: Scenario, plan: Sequence[Deed], rule: str | None, wanted: int
) -> Made | None:
    """The puzzle with its odds, if the plan needs the rule, is the only win and foils greed."""
    prover, battle = Prover(budget, _WORK_TO_NEED_RULE), Battle.start(puzzle)
    if rule and prover.win(Battle.start(without(puzzle, rule)), plan.__contains__):
        return None
    prover.grant(_WORK_TO_BE_ONLY)
    if another_win(prover, battle, plan):
        return None
    prover.grant(_WORK_TO_JUDGE)
    if hardest_first_wins(prover, battle) or not (win := prover.win(battle, plan.__contains__)):
        return None
    odds = odds_against(prover, battle, win)
    return Made(puzzle, odds) if odds >= wanted and not easy_wins(prover, battle) else None


def _ground(dice: Dice, lesson: Lesson, legend: Mapping[str, Terrain]) -> tuple[Field, list[Cell]]:
    """A small field with some cover and a barrier down its middle; and the cells that red holds."""
    shape, width, height = dice.pick(_SHAPES), 7 + dice.below(2), 5 + dice.below(2)
    cells = {(x, y): "." for y in range(height) for x in range(width)}
    gates = _lay_barrier(dice, lesson, cells, shape, width, height)

    def is_free(cell: Cell) -> bool:
        return cells.get(cell) == "." and all(distance(shape, cell, gate) > 1 for gate in gates)

    for symbol, size in _CLUMPS:
        free = [cell for cell in cells if is_free(cell)]
        for _ in range(size):
            if free:
                cells[cell := dice.pick(free)] = symbol
                free = [near for near in adjacent(shape, cell) if is_free(near)]
    rows = ("".join(cells[x, y] for x in range(width)) for y in range(height))
    return Field(shape, tuple(rows), legend), gates


def _lay_barrier(
    dice: Dice, lesson: Lesson, cells: dict[Cell, str], shape: Shape, width: int, height: int
) -> list[Cell]:
    barrier, gap = dice.pick(lesson.barriers)
    x, bend, way = width // 2, 1 + dice.below(height - 2), dice.pick((-1, 0, 1))
    straight = [y for y in range(height) if y != bend]
    gaps = dice.pick([y for y in straight if 0 < y < height - 1]), dice.pick(straight)
    gates, banks = [], []
    for y in range(height):
        is_gap = y == gaps[0] or (y == gaps[1] and abs(y - gaps[0]) > 1)
        cells[x, y] = gap if is_gap else barrier
        gates += [(x, y)] * is_gap
        banks += [(x, y)] * (not is_gap and y != bend)
        if is_gap and gap == "=":
            cells |= {(along, y): gap for along in range(width)}
        if y == bend:
            x += way
            cells[x, y] = barrier
    if lesson.pit:
        x, y = dice.pick(banks)
        cells[x, y] = lesson.pit
        gates.append((x + 1, y))
    return gates
