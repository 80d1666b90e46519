from dataclasses import replace
from functools import cache

import pytest

from game.tactics.analysis.work_budget import WorkBudget
from game.tactics.battle import Battle
from game.tactics.commands import Act, Healed, IllegalCommandError, Struck
from game.tactics.computer import plan_turn
from game.tactics.model.goals import After
from game.tactics.puzzles.appraisal import appraise
from game.tactics.puzzles.greed import easy_wins, hardest_first_wins
from game.tactics.puzzles.prover import Prover, is_won
from game.tactics.rules import perform
from game.tactics.solver import WORK
from tests.drawn import scenario
from tests.sizes import long
from tests.tactics.oracles import after
from tests.tactics.solver.positions import every_order, position

SEEDS = range(48)

# The archer must fell the guard, for the rider to get over the bridge.
BRIDGE = """
    tiles: ["XX.XXXX", "......."]
    lose: {after: 1}
    units:
      - {class: rider, at: [0, 1]}
      - {class: archer, at: [2, 0], move: 0, reach: [2, 4]}
      - {class: guard, at: [3, 1], team: red, health: 5}
      - {class: mage, at: [5, 1], team: red, health: 12}
    classes: {mage: {defense: 1}}
"""
# The first must leave [1, 0] to the second, but has no reason to prefer its other cell.
TIE = """
    tiles: ["...", "X.."]
    lose: {after: 1}
    units:
      - {at: [1, 1], move: 2}
      - {at: [0, 0], move: 1}
      - {at: [2, 0], team: red, health: 16}
"""


@cache
def small(seed):
    battle = position(seed, armies=[(2, 2), (2, 1), (2, 2), (3, 1)][seed % 4], most_points=2)
    lose = (*battle.scenario.lose, After(1))
    return replace(battle, scenario=replace(battle.scenario, lose=lose))


def prover():
    return Prover(WorkBudget(), WORK)


def solutions_by_brute_force(battle, known):
    """The deeds of every win, by every route and in every sequence; less any with some to spare."""
    facts = [(u.id, u.at, u.wounds, u.moved, u.done, u.has_struck, u.spent) for u in battle.units]
    if (state := (*facts, battle.field.rows, battle.happened)) not in known:
        found = set()
        for order in every_order(battle):
            try:
                then, events = perform(battle, order)
            except IllegalCommandError:
                continue
            struck = any(isinstance(event, Struck | Healed) for event in events)
            deeds = frozenset([(order.unit, order.target)] if struck else [])
            if is_won(then):
                flag = then.outcome.how == "seize" and then.outcome.cause.cell
                found.add(deeds | ({(then.unit_at(flag).id, None)} if flag else set()))
            elif not then.outcome:
                found |= {deeds | rest for rest in solutions_by_brute_force(then, known)}
        known[state] = {deeds for deeds in found if not any(other < deeds for other in found)}
    return known[state]


@pytest.mark.parametrize(("seeds", "least"), [(SEEDS[:14], 1), long(SEEDS, 5)])
def test_solutions_are_counted_as_brute_force_counts_them(seeds, least):
    counts = []
    for battle in map(small, seeds):
        true, found = solutions_by_brute_force(battle, {}), appraise(battle)
        shown = [each for each in (found.solution, found.second) if each]
        assert len({frozenset(each.deeds) for each in shown} & true) == min(2, len(true))
        assert found.is_only == (len(true) == 1 if true else None)
        assert all(is_won(after(battle, each.orders)) for each in shown)
        counts.append(min(2, len(true)))
    assert min(map(counts.count, (0, 1, 2))) >= least


def test_easy_is_said_to_win_just_where_some_seed_does():
    verdicts = []
    for battle in map(small, SEEDS):
        if prover().win(battle):
            wins = (is_won(after(battle, plan_turn(battle, "easy", seed))) for seed in range(20))
            verdicts.append(any(wins))
            assert easy_wins(prover(), battle) == verdicts[-1]
    assert set(verdicts) == {True, False}


def test_a_win_that_hangs_on_a_tie_counts_as_greeds():
    battle = Battle.start(scenario(TIE))
    assert {is_won(after(battle, plan_turn(battle, "easy", seed))) for seed in range(30)} == {
        True,
        False,
    }
    assert easy_wins(prover(), battle)
    assert hardest_first_wins(prover(), battle)


def test_the_odds_are_those_of_picking_blows_at_random():
    """One of three first blows is right, and then the rider has only one."""
    found = appraise(Battle.start(scenario(BRIDGE)))
    assert (found.is_sound, found.odds, set(found.solution.deeds)) == (True, 3, {(1, 2), (0, 3)})


def test_a_blow_to_spare_makes_no_second_solution():
    spare = "      - {class: archer, at: [1, 1], move: 0, attack: 1}\n    classes"
    found = appraise(Battle.start(scenario(BRIDGE.replace("    classes", spare))))
    assert (found.is_only, [type(order) for order in found.solution.orders]) == (True, [Act, Act])


@pytest.mark.parametrize("work", [1, 2_000, 6_000])
def test_out_of_work_it_claims_nothing_false(work):
    for battle in map(small, SEEDS[:12]):
        hurried, full = vars(appraise(battle, work)), vars(appraise(battle))
        assert all(hurried[key] in (None, full[key]) for key in ("is_only", "falls_to_greed"))
    assert not appraise(Battle.start(scenario(BRIDGE)), 300).is_sound
