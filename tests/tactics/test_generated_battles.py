"""Properties that hold throughout seeded games on generated maps."""

from dataclasses import replace
from functools import cache

import pytest

from benchmarks.generated import mirrored
from game.pathfinding.geometry import adjacent
from game.tactics.analysis.danger import Threats
from game.tactics.battle import Battle
from game.tactics.computer import play_out
from game.tactics.movement import moves_of
from tests.sizes import seeds

from ..pathfinding.reference import brute_range
from .oracles import check_forecasts

GOALS = ["rout", "rout", "{seize: [5, 3]}", "{survive: 4}"]
LEVELS = [("hard", "easy"), ("easy", "hard"), ("easy", "easy"), ("hard", "hard"), ("easy", "easy")]
SEEDS = seeds(8, 20)
pytestmark = pytest.mark.xdist_group("generated battles")  # so that each game is played once


@cache
def game(seed):
    """Every state of one game. `play_out` performs each command, so an illegal one raises."""
    start = Battle.start(mirrored(seed, width=11, height=8, army=4, goal=GOALS[seed % 4]))
    levels = dict(zip(("blue", "red"), LEVELS[seed % 5], strict=True))
    return [start, *(battle for _, battle in play_out(start, levels, seed))]


@pytest.mark.parametrize("seed", SEEDS)
def test_self_play_ends_without_an_illegal_state(seed):
    assert game(seed)[-1].outcome is not None
    for battle in game(seed):
        assert len({unit.at for unit in battle.units}) == len(battle.units)
        for unit in battle.units:
            assert battle.field[unit.at].cost(unit.kind.movement)
            assert 0 < unit.health <= unit.kind.health


def test_a_seed_gives_the_same_game_again():
    assert game.__wrapped__(3) == game(3)


@pytest.mark.parametrize("seed", SEEDS[::2])
def test_the_forecast_is_what_happens(seed):
    for battle in game(seed)[:-1:3]:
        check_forecasts(battle)


def brute_danger(battle, enemy, leaving):
    """List every move of the enemy with its allies gone, and every attack from there."""
    field, kind = battle.field, enemy.kind
    cells = [[(x, y) for x in range(field.width)] for y in range(field.height)]
    costs = [[field[cell].cost(kind.movement) for cell in row] for row in cells]
    plain = [[1] * field.width] * field.height
    ours = {unit.at for unit in battle.enemies_of(enemy.team) if unit != leaving}
    zones = {c for at in ours for c in brute_range(plain, field.shape, at, 1)}
    stops = zones if battle.scenario.zone_of_control else ()
    return {
        cell
        for stand in brute_range(costs, field.shape, enemy.at, kind.move, ours, stops)
        for cell, left in brute_range(plain, field.shape, stand, kind.reach[1]).items()
        if kind.attack and kind.reach[1] - left >= kind.reach[0]
    }


@pytest.mark.parametrize("seed", SEEDS[:8])
def test_the_danger_zone_agrees_with_brute_force(seed):
    threats = Threats()
    for index, battle in enumerate(game(seed)[:-1:7]):
        leaving = battle.army(battle.team)[0] if index % 2 else None
        for enemy in battle.enemies_of(battle.team):
            spent = replace(enemy, moved=True, done=True)  # next turn's movement is what counts
            assert threats.zone(battle, [spent], leaving) == brute_danger(battle, enemy, leaving)


@pytest.mark.parametrize("seed", SEEDS[:8])
def test_the_routes_that_are_allowed_end_on_just_the_cells_of_the_range(seed):
    for battle in game(seed)[::9]:
        for unit in battle.units:
            moves = moves_of(battle, unit, unit.kind.move)
            routes, left = [(unit.at,)], {}
            for route in routes:  # every one that is allowed, unless another came as cheaply
                if moves.points - moves.cost(route) > left.get(route[-1], -1):
                    left[route[-1]] = moves.points - moves.cost(route)
                    grown = ((*route, cell) for cell in adjacent(battle.field.shape, route[-1]))
                    routes += filter(moves.allows, grown)
            assert left == dict(moves.reach)
