import math
from random import Random

import pytest

from game.pathfinding import Grid, distance_map, find_nearest
from tests.sizes import counts, long

from .reference import KINDS, World, maze, turns


def test_the_cost_is_that_of_walking_to_the_target_and_not_from_it():
    grid = Grid.from_text(["f...", ".#f.", "..#."], {".": 1, "f": 5, "#": None})
    assert distance_map(grid, [(0, 0), (3, 2)]).to_rows() == [
        [0, 4, 3, 2],
        [5, None, 2, 1],
        [6, 7, None, 0],
    ]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("grids", counts(25, 80))
def test_every_option_agrees_with_dijkstra(kind, grids):
    dice = Random(kind)
    for _ in range(grids):
        world = World.random(dice, kind, dice.randint(1, 20), dice.randint(1, 9))
        targets, blocked, stops = (world.some_cells(dice, 4) for _ in range(3))
        limit = dice.choice([None, None, dice.randint(0, 12) * (world.steps or [1])[0]])
        field = distance_map(world.grid(), targets, blocked=blocked, stops=stops, max_cost=limit)
        spent = world.dijkstra(targets, blocked, stops, math.inf if limit is None else limit, True)
        assert dict(field) == dict(field.items()) == spent
        assert len(field) == len(spent)
        assert [cost for row in field.to_rows() for cost in row] == [
            spent.get(cell) for cell in world.cells()
        ]
        for cell in set(dice.choices(world.cells(), k=10)) - blocked:
            if cell not in spent:
                assert field.downhill(cell) is None
                continue
            path = field.path_from(cell)
            assert (path[0], path[-1] in targets) == (cell, True)
            assert world.walk(path, blocked - targets, stops) == spent[cell]
            assert [field.downhill(step) for step in path] == [*path[1:], None]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("grids", counts(10, 30))
def test_whoever_stands_on_a_blocked_cell_can_leave_it(kind, grids):
    dice = Random(kind)
    for _ in range(grids):
        world = World.random(dice, kind, 9, 7, [1, 1, 1, 2, None])
        grid = world.grid()
        target, *hunters = dice.sample([cell for cell in world.cells() if world.cost(cell)], 9)
        field = distance_map(grid, [target], blocked=[target, *hunters])
        for hunter in hunters:
            assert hunter not in field
            if best := find_nearest(grid, hunter, [target], blocked=hunters):
                assert world.walk(field.path_from(hunter), hunters) == best.cost
            else:
                assert field.downhill(hunter) is None


@pytest.mark.parametrize("kind", ["square", "hex", long("eight"), long("eight, fine")])
@pytest.mark.parametrize("terrain", [[1] * 9 + [2, None], range(1, 100)], ids=["masks", "lists"])
def test_a_large_map_agrees_with_dijkstra(kind, terrain):
    dice = Random(kind)
    world = World.random(dice, kind, 150, 30, terrain)
    targets, blocked, stops = [(3, 20), (9, 2)], *(world.some_cells(dice, 50) for _ in range(2))
    field = distance_map(world.grid(), targets, blocked=blocked, stops=stops)
    assert dict(field.items()) == world.dijkstra(targets, blocked, stops, inward=True)


def test_a_maze_with_a_target_in_its_wall():
    world, targets = World(maze(101, Random(1))), [(100, 100), (1, 1)]
    assert distance_map(world.grid(), targets) == world.dijkstra(targets, inward=True)


def test_costs_too_great_for_32_bits():
    field = distance_map(Grid([[255] * 30], steps=(10**6, 10**6)), [(0, 0)])
    assert field[29, 0] == 29 * 255 * 10**6


@pytest.mark.parametrize("kind", KINDS)
def test_downhill_over_open_ground_turns_once_at_most(kind):
    world = World([[1] * 13] * 13, **KINDS[kind])
    field = distance_map(world.grid(), [(6, 6)])
    assert max(turns(world.shape, field.path_from(cell)) for cell in world.cells()) == 1


def test_with_no_way_there_is_no_path():
    grid = Grid([[1, None, 1]])
    assert distance_map(grid, []).to_rows() == [[None] * 3]
    with pytest.raises(ValueError, match=r"\(2, 0\) has no way to a target"):
        distance_map(grid, [(0, 0)]).path_from((2, 0))
