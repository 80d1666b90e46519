from dataclasses import replace
from functools import cache

import pytest

from game.tactics.battle import Battle
from game.tactics.commands import Act, EndTurn, Move
from game.tactics.computer import plan_turn
from game.tactics.model.goals import GOALS
from game.tactics.solver import Verdict, solve
from game.tactics.traits import TRAITS
from tests.drawn import scenario
from tests.sizes import seeds
from tests.tactics.oracles import after, check_solver

from .positions import near_rout, position, tangle

SEEDS = range(150)
pytestmark = pytest.mark.xdist_group("solver")  # so that each position is made once


@cache
def solved(seed):
    battle = position(seed, armies=[(3, 2), (2, 2), (2, 3)][seed % 3])
    battle = replace(battle, team="red") if seed % 5 == 0 else battle
    return battle, solve(battle)


def orders_for(text):
    return check_solver(Battle.start(scenario(text))).orders


@pytest.mark.parametrize("seed", seeds(50, len(SEEDS)))
def test_it_agrees_with_brute_force_and_its_orders_win(seed):
    check_solver(solved(seed)[0])


@pytest.mark.parametrize("seed", [*seeds(50, 500), 1646, 2163])
def test_it_agrees_with_brute_force_under_all_the_rules_together(seed):
    check_solver(tangle(seed))


@pytest.mark.parametrize("seed", seeds(20, 200))
def test_it_agrees_with_brute_force_where_a_splash_or_a_relay_might_make_a_rout(seed):
    check_solver(near_rout(seed))


def test_the_positions_are_won_by_every_goal_and_with_every_trait():
    wins = [(battle, verdict.orders) for battle, verdict in map(solved, SEEDS) if verdict.orders]
    assert 0.25 < len(wins) / len(SEEDS) < 0.75
    assert {after(*win).outcome.how for win in wins} >= {*GOALS} - {"survive"}
    wins += [(battle, solve(battle).orders) for battle in map(tangle, SEEDS)]
    acts = [(battle, order) for battle, orders in wins for order in orders if type(order) is Act]
    assert {
        trait for b, act in acts if b.unit(act.unit) for trait in b.unit(act.unit).kind.traits
    } >= {key for key, trait in TRAITS.items() if not trait.is_delayed}


@pytest.mark.parametrize("level", ["hard", "master"])
def test_the_computer_never_misses_such_a_win(level):
    for battle, verdict in map(solved, SEEDS):
        if verdict.is_winnable:
            assert after(battle, plan_turn(battle, level, 0)).outcome.winner == battle.team


def test_a_unit_steps_aside_first_and_strikes_last():
    """It would die of the counter, and its ally needs its cell."""
    orders = orders_for("""
        tiles: ["X..", "..."]
        lose: {falls: Ash}
        units:
          - {name: Ash, at: [1, 1], health: 1, move: 2}
          - {at: [0, 1], move: 1}
          - {at: [2, 1], team: red, health: 16}
    """)
    assert [(type(order), order.unit) for order in orders] == [(Move, 0), (Act, 1), (Act, 0)]


def test_an_ally_stands_behind_the_target_of_a_shove():
    orders = orders_for("""
        tiles: ["....", "...."]
        units:
          - {at: [0, 0], traits: [shove], move: 0}
          - {class: healer, at: [3, 1]}
          - {at: [1, 0], team: red, health: 11}
    """)
    assert orders[0].route[-1] == (2, 0)


def test_a_unit_gets_past_before_a_shove_bars_its_way():
    """Only the far cell is three steps from Gorm, and only once he has been pushed."""
    orders = orders_for("""
        tiles: ["X.XXX", "X.XXX", "....."]
        units:
          - {at: [1, 0], traits: [shove], move: 0, attack: 4}
          - {at: [0, 2], move: 4, reach: [3, 3], attack: 7}
          - {at: [3, 2], move: 0, attack: 0}
          - {name: Gorm, at: [1, 1], team: red, health: 5, attack: 0}
    """)
    assert [(type(order), order.unit) for order in orders] == [(Move, 1), (Act, 0), (Act, 1)]


def test_a_blow_is_weakened_so_that_it_shoves_and_does_not_kill():
    blow, _ = orders_for("""
        tiles: ["X..X", "X..X", "....", "XX.X"]
        goal: {seize: [3, 2], by: Ash}
        lose: {falls: Pet}
        units:
          - {at: [2, 0], traits: [aim, shove], move: 3, attack: 4}
          - {name: Ash, at: [0, 2], move: 3, attack: 0}
          - {name: Pet, at: [2, 2], team: red, health: 2, attack: 0}
    """)
    assert blow.route == ((2, 0), (1, 0), (1, 1), (2, 1))


def test_one_that_must_stand_to_strike_aims_with_all_its_points():
    assert orders_for("""
        tiles: ".."
        units:
          - {at: [0, 0], traits: [aim, move_or_strike], move: 4}
          - {at: [1, 0], team: red, health: 10}
    """)


@pytest.mark.parametrize(("health", "attack"), [(4, 0), (12, 11)])
def test_a_splash_may_fell_a_friend_whose_cell_another_needs(health, attack):
    """The splash takes 4 from the one in front, and any counter takes 8."""
    orders = orders_for(f"""
        tiles: "...."
        units:
          - {{at: [0, 0], traits: [splash], reach: [3, 3], move: 0}}
          - {{at: [1, 0], move: 1}}
          - {{at: [2, 0], move: 0, health: {health}}}
          - {{at: [3, 0], team: red, health: 24, attack: {attack}}}
    """)
    assert orders[-1] == Act(1, ((1, 0), (2, 0)), 3)


def test_the_ground_may_finish_the_job():
    assert orders_for("""
        tiles: ".s"
        terrain: {s: {cost: 1, damage: 4}}
        units: [{at: [0, 0]}, {at: [1, 0], team: red, health: 12}]
    """)[1:] == (EndTurn(),)


def test_an_event_may_open_the_way():
    assert (
        len(
            orders_for("""
        tiles: "...X."
        goal: {seize: [4, 0]}
        units: [{at: [1, 0], move: 1}, {at: [2, 0], move: 2}]
        events:
          - {when: {enters: [0, 0]}, change: {at: [3, 0], to: .}}
          - {when: {turn: 5}, arrive: {at: [0, 0], team: red}}
    """)
        )
        == 2
    )


def test_out_of_work_it_says_unknown():
    for battle, verdict in map(solved, SEEDS[:40]):
        hurried = solve(battle, work=300)
        assert hurried in (Verdict(None), verdict)
    assert any(solve(solved(seed)[0], work=300) == Verdict(None) for seed in SEEDS[:40])
