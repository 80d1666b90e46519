from dataclasses import replace
from functools import cache

import pytest

from game.tactics.analysis.work_budget import WorkBudget
from game.tactics.battle import Battle
from game.tactics.commands import Act, Altered, Healed, IllegalCommandError, Struck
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
from tests.tactics.solver.positions import every_order, position, tangle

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
    state = battle.units, battle.field.rows, battle.happened, battle.achieved, battle.rewards
    if state not in known:
        found = set()
        for order in every_order(battle):
            try:
                then, events = perform(battle, order)
            except IllegalCommandError:
                continue
            struck = any(isinstance(event, Struck | Healed | Altered) for event in events)
            struck &= isinstance(order, Act)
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


@cache
def tangled(seed):
    """A small position with all the rules, in which blue is to move and has one turn."""
    battle = tangle(seed)
    lose = (*battle.scenario.lose, After(1))
    return replace(battle, scenario=replace(battle.scenario, lose=lose))


@pytest.mark.parametrize(("seeds", "least"), [(range(30), 0), long(range(30, 200), 3)])
def test_so_are_they_with_relays_splashes_allies_and_events(seeds, least):
    counts = []
    for battle in map(tangled, seeds):
        has_flags = any(part.flag for part in battle.scenario.parts)
        if battle.team == "blue" and len(battle.army("blue")) < 3 and not has_flags:
            true, found = solutions_by_brute_force(battle, {}), appraise(battle)
            assert found.is_only == (len(true) == 1 if true else None)
            assert not true or frozenset(found.solution.deeds) in true
            counts.append(min(2, len(true)))
    assert counts
    assert min(map(counts.count, (0, 1, 2))) >= least


def test_a_relay_is_a_deed_and_greed_gives_one_when_it_has_no_blow():
    text = """
        tiles: "....."
        lose: {after: 1}
        units:
          - {at: [0, 0], attack: 0, move: 2, traits: [relay]}
          - {at: [1, 0], move: 1}
          - {at: [4, 0], team: red, health: 8}
    """
    battle = Battle.start(scenario(text))
    found = appraise(battle)
    assert (found.is_only, found.solution.deeds, found.odds) == (True, ((0, 1), (1, 2)), 1)
    assert hardest_first_wins(prover(), battle)


@pytest.mark.parametrize(("health", "is_obvious"), [(4, True), (1, False)])
def test_the_hardest_blow_is_reckoned_with_its_splash(health, is_obvious):
    """Only a shot at the pair wins. It takes 6 and the leader's health, and the other 8."""
    text = f"""
        tiles: "......."
        lose: {{after: 1}}
        goal: {{defeat: Leader}}
        units:
          - {{at: [2, 0], move: 0, reach: [2, 2], traits: [splash]}}
          - {{at: [4, 0], team: red, health: 6}}
          - {{at: [5, 0], team: red, health: {health}, name: Leader}}
          - {{at: [0, 0], team: red}}
    """
    assert hardest_first_wins(prover(), Battle.start(scenario(text))) == is_obvious


@pytest.mark.parametrize(("by", "is_only"), [(("", ""), None), ((", by: A", ", by: B"), True)])
def test_where_anyone_may_take_the_flags_of_an_all_one_solution_is_not_claimed(by, is_only):
    text = f"""
        tiles: ["...X.", "...X."]
        lose: {{after: 1}}
        goal: {{all: [{{seize: [2, 0]{by[0]}}}, {{seize: [2, 1]{by[1]}}}]}}
        units: [{{at: [0, 0], name: A}}, {{at: [0, 1], name: B}}, {{at: [4, 0], team: red}}]
    """
    battle = Battle.start(scenario(text))
    assert appraise(battle).is_only is is_only
    assert hardest_first_wins(prover(), battle)
