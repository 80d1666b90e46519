import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.tactics.battle import Battle
from game.tactics.model.regions import Region
from game.tactics.model.terrain import Field, Terrain, same_cost
from game.tactics.movement import moves_of
from tests.drawn import scenario

from ..pathfinding.reference import brute_range, worlds


def first_units_moves(text):
    battle = Battle.start(scenario(text))
    return moves_of(battle, battle.units[0])


def test_allies_can_be_passed_and_enemies_block():
    moves = first_units_moves("""
        tiles: "......."
        units: [{at: [3, 0], move: 3}, {at: [4, 0]}, {at: [1, 0], team: red}]
    """)
    assert moves.destinations() == {(2, 0): 2, (3, 0): 3, (5, 0): 1, (6, 0): 0}


def test_a_zone_of_control_ends_the_move_but_can_be_left():
    moves = first_units_moves("""
        tiles: [".....", "XXX.."]
        zone_of_control: true
        units: [{at: [1, 0], move: 9}, {at: [0, 0], team: red}, {at: [3, 1], team: red}]
    """)
    assert list(moves.destinations()) == [(1, 0), (2, 0), (3, 0)]


def test_the_arrow_grows_shortens_and_is_found_afresh():
    moves = first_units_moves("{tiles: ['...', '...', '...'], units: [{at: [0, 0], move: 4}]}")
    route = ((0, 0),)
    for cell in [(0, 1), (1, 1), (1, 0), (2, 0)]:
        route = moves.steer(route, cell)
    assert route == ((0, 0), (0, 1), (1, 1), (1, 0), (2, 0))  # the long way, as steered
    assert moves.steer(route, (1, 1)) == route[:3]
    assert moves.cost(moves.steer(route, (2, 1))) == 3  # a fifth step is too dear


@given(worlds(), st.data())
def test_a_region_is_what_endless_points_reach(world, data):
    costs, shape, cells = world
    rows = tuple("".join("." if cost else "X" for cost in row) for row in costs)
    field = Field(shape, rows, {symbol: Terrain(symbol, "plain", same_cost(1)) for symbol in ".X"})
    x, y = seed = data.draw(cells)
    expected = set(brute_range(costs, shape, seed, 10**6)) if costs[y][x] else set()
    runs = Region(field, [seed], ".").runs
    assert {(x, y) for y, first, stop in runs for x in range(first, stop)} == expected


@pytest.mark.parametrize("seed", [0, 36, 99, 163])
def test_a_region_runs_along_a_long_row_to_the_walls_and_no_further(seed):
    legend = {symbol: Terrain(symbol, "plain", same_cost(1)) for symbol in ".X"}
    row = "." * 37 + "X" + "." * 126
    region = Region(Field("square", (row,), legend), [(seed, 0)], ".")
    assert list(region.runs) == [(0, 0, 37) if seed < 37 else (0, 38, 164)]
    assert ((37, 0) in region, (163, 0) in region) == (False, seed > 37)
