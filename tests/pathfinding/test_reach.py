import random
import tracemalloc
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.pathfinding import Grid, movement_range, trace
from game.pathfinding.dijkstra import plain_range
from game.pathfinding.geometry import around, distance
from tests.sizes import counts, long

from .reference import KINDS, World, brute_range, maze, touching, turns, worlds


def drawn(reach, grid):
    return [
        "".join(str(reach.get((x, y), ".")) for x in range(grid.width)) for y in range(grid.height)
    ]


def test_points_left_round_a_forest_and_a_wall():
    grid = Grid.from_text([".f..", ".#..", "...."], {".": 1, "f": 2, "#": None})
    assert drawn(movement_range(grid, (0, 0), 4), grid) == ["4210", "3.0.", "210."]


def test_six_points_on_open_ground():
    costs = [[1] * 50] * 50
    assert len(movement_range(Grid(costs), (10, 10), 6)) == 85
    assert len(movement_range(Grid(costs, "hex"), (10, 10), 6)) == 127


def test_no_points_lights_only_the_origin():
    assert movement_range(Grid([[1] * 9] * 9), (7, 4), 0) == {(7, 4): 0}


@given(worlds(), st.integers(0, 25), st.data())
def test_range_agrees_with_brute_force(world, points, data):
    costs, shape, cells = world
    origin = data.draw(cells)
    blocked, stops = data.draw(st.sets(cells, max_size=4)), data.draw(st.sets(cells, max_size=6))
    grid = Grid(costs, shape)
    reach = movement_range(grid, origin, points, blocked=blocked, stops=stops)
    expected = brute_range(costs, shape, origin, points, blocked, stops)
    assert len(reach) == len(expected)
    assert dict(reach) == dict(reach.items()) == expected
    assert plain_range(grid, origin, points, blocked, stops) == expected
    assert list(reach) == sorted(expected, key=lambda cell: cell[::-1])
    for cell, left in expected.items():
        path = reach.path_to(cell)
        assert (path[0], path[-1]) == (origin, cell)
        assert all(b in touching(shape, a) for a, b in pairwise(path))
        assert sum(map(grid.cost, path[1:])) == points - left
        assert not set(path[1:-1]) & (stops | blocked)


@pytest.mark.parametrize("kind", KINDS)
@given(st.integers(1, 20), st.integers(1, 9), st.integers(0, 70), st.integers(0, 2**32))
def test_the_quick_range_is_the_plain_one(kind, width, height, steps, seed):
    dice = random.Random(seed)
    world = World.random(dice, kind, width, height)
    question = world.grid(), dice.choice(world.cells()), steps * (world.steps or [1])[0]
    blocked, stops = world.some_cells(dice, 8), world.some_cells(dice, 8)
    reach = movement_range(*question, blocked=blocked, stops=stops)
    assert dict(reach) == plain_range(*question, blocked, stops)


@pytest.mark.parametrize("shape", ["square", "hex"])
@pytest.mark.parametrize(("width", "height"), [(260, 3), (3, 260)])
@pytest.mark.parametrize("points", [47, 48, 49, 70, 300, 10**9])
def test_a_range_wider_than_the_first_area(shape, width, height, points):
    dice = random.Random(points)
    costs = [[dice.choice([1] * 12 + [2]) for _ in range(width)] for _ in range(height)]
    origin = (width * 4 // 5, height * 4 // 5)
    grid = Grid(costs, shape)
    assert dict(movement_range(grid, origin, points)) == plain_range(grid, origin, points)


@given(worlds(widest=4, tallest=4), st.data())
def test_no_cheapest_path_has_fewer_turns(world, data):
    costs, shape, cells = world
    grid = Grid(costs, shape)
    reach = movement_range(grid, data.draw(cells), 30)

    def cheapest_paths(path):
        yield path
        for near in touching(shape, path[-1]):
            if near in reach and reach[near] == reach[path[-1]] - (grid.cost(near) or 0):
                yield from cheapest_paths([*path, near])

    for path in cheapest_paths([reach.origin]):
        assert turns(shape, reach.path_to(path[-1])) <= turns(shape, path)


@pytest.mark.parametrize("shape", ["square", "hex"])
@pytest.mark.parametrize("origin", [(5, 5), (5, 6)])
def test_distance_counts_steps_over_open_ground(shape, origin):
    left = brute_range([[1] * 12] * 12, shape, origin, 30)
    assert all(distance(shape, origin, cell) == 30 - left[cell] for cell in left)
    assert set(around(shape, origin, 2, 3)) == {cell for cell in left if left[cell] in (27, 28)}


def test_a_reach_behaves_as_a_read_only_mapping():
    reach = movement_range(Grid([[1, 1, 1]]), (0, 0), 1)
    assert reach.get((2, 0)) is None
    assert not any(key in reach for key in [(-1, 0), (0, -1), (99, 0), None, "ab", (0, 0, 0)])
    with pytest.raises(TypeError):
        reach[0, 0] = 3
    with pytest.raises(ValueError, match=r"\(2, 0\) is not within 1 points"):
        reach.path_to((2, 0))


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Grid([[1, 1], [1]]), "ragged grid: row 1 has 1 cells"),
        (lambda: Grid([]), "at least one cell"),
        (lambda: Grid([1, 2]), "row 0 must be a sequence"),
        (lambda: Grid([[1]], "round"), "'square' or 'hex'"),
        (lambda: Grid.from_text(["?"], {".": 1}), "not in the legend"),
        *[
            (lambda cost=cost: Grid([[1, cost]]), r"cost at \(1, 0\)")
            for cost in (0, -1, 256, 1.5, "2", True, [1], float("nan"))
        ],
        (lambda: movement_range(Grid([[1]]), (0, 0), -1), "points must be"),
        (lambda: movement_range(Grid([[1]]), (0, 0), 1.5), "points must be"),
        (lambda: movement_range(Grid([[1]]), (-1, 0), 1), "off the 1x1 grid"),
        (lambda: movement_range(Grid([[1]]), (0.5, 0), 1), "two whole numbers"),
    ],
)
def test_bad_input_names_its_cause(attempt, cause):
    with pytest.raises(ValueError, match=cause):
        attempt()


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("grids", counts(25, 80))
def test_every_kind_of_grid_agrees_with_dijkstra(kind, grids):
    dice = random.Random(kind)
    for _ in range(grids):
        world = World.random(dice, kind, dice.randint(1, 20), dice.randint(1, 10))
        origin = dice.choice(world.cells())
        points = dice.choice([dice.randint(0, 12), 63, 64, 500]) * (world.steps or [1])[0]
        blocked, stops = world.some_cells(dice, 5), world.some_cells(dice, 5)
        reach = movement_range(world.grid(), origin, points, blocked=blocked, stops=stops)
        spent = world.dijkstra([origin], blocked, stops, points)
        assert dict(reach.items()) == dict(reach) == {c: points - n for c, n in spent.items()}
        assert (len(reach), list(reach.values())) == (len(spent), [reach[c] for c in reach])
        for cell in dice.choices(list(spent), k=5):
            path = reach.path_to(cell)
            assert (path[0], path[-1]) == (origin, cell)
            assert world.walk(path, blocked - {origin}, stops) == spent[cell]


@pytest.mark.parametrize("kind", ["square", "hex", "eight", long("eight, fine")])
@pytest.mark.parametrize("terrain", [[1] * 9 + [2, None], range(1, 100)], ids=["masks", "lists"])
def test_a_large_range_agrees_with_dijkstra(kind, terrain):
    dice = random.Random(kind)
    world = World.random(dice, kind, 130, 50, terrain)
    points = 50 * max(terrain[:-1]) * (world.steps or [1])[0] // (len(terrain) // 20 + 1)
    blocked, stops = world.some_cells(dice, 50), world.some_cells(dice, 50)
    reach = movement_range(world.grid(), (20, 45), points, blocked=blocked, stops=stops)
    spent = world.dijkstra([(20, 45)], blocked, stops, points)
    assert dict(reach.items()) == {cell: points - cost for cell, cost in spent.items()}
    assert reach.within(0, 0) == set(spent)
    furthest = max(spent, key=spent.get)
    assert world.walk(reach.path_to(furthest), blocked, stops) == spent[furthest]


@pytest.mark.parametrize("side", [101, long(201)])
def test_memory_in_a_maze_follows_the_cells_and_not_the_rings(side):
    grid = Grid(maze(side, random.Random(0)))
    tracemalloc.start()
    try:
        reach = movement_range(grid, (0, 0), 10**6)
        assert reach[0, 0] == 10**6
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert len(reach) == 2 * (side // 2 + 1) ** 2 - 1
    assert peak < 100 * side * side


@pytest.mark.parametrize("kind", KINDS)
def test_looking_from_the_start_as_well_changes_no_path(kind, monkeypatch):
    dice = random.Random(kind)
    for terrain in ([1], [1] * 30 + [2, None], [1] * 5 + [2, None]):
        world = World.random(dice, kind, 20, 14, terrain)
        blocked, stops = world.some_cells(dice, 6), world.some_cells(dice, 6)
        origin = dice.choice(world.cells())
        reach = movement_range(world.grid(), origin, 10**4, blocked=blocked, stops=stops)
        ends = dice.choices(list(reach), k=30)
        monkeypatch.setattr(trace, "_LONG", 10**4)
        from_the_end_alone = list(map(reach.path_to, ends))
        monkeypatch.setattr(trace, "_LONG", 0)
        assert list(map(reach.path_to, ends)) == from_the_end_alone


def test_of_two_equal_paths_it_is_always_the_same_one():
    """Recorded battles and the computer's moves depend on how ties are broken."""
    square = movement_range(Grid([[1] * 5] * 5), (2, 2), 4)
    bends = [square.path_to(corner)[2] for corner in [(0, 0), (4, 0), (0, 4), (4, 4)]]
    assert bends == [(0, 2), (4, 2), (2, 4), (4, 2)]
