import pickle
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest

import game.pathfinding
from game.pathfinding import Grid, distance_map, find_path, movement_range
from tests.sizes import counts

from .reference import KINDS, TERRAINS, World

LEGEND = {".": 1, "f": 2, "#": None}


def rows_of(grid):
    return [[grid.cost((x, y)) for x in range(grid.width)] for y in range(grid.height)]


@pytest.mark.parametrize(
    ("costs", "wall"),
    [
        ([[1, 0, 2], [None, 1, 1]], 0),
        ([[1, 9, 2], [9, 1, 1]], 9),
        ([[1, float("inf"), 2], [None, 1, 1]], float("inf")),
        ([b"\1\0\2", b"\0\1\1"], 0),
        ((iter(row) for row in [[1, "#", 2], ["#", 1, 1]]), "#"),
        (np.array([[1, 0, 2], [0, 1, 1]], np.uint8), 0),
        (np.array([[1, -1, 2], [-1, 1, 1]], np.int8), np.int8(-1)),
        (np.array([[1, 257, 2], [257, 1, 1]], ">i4"), 257),
        (np.array([[1, 0], [0, 1], [2, 1]]).T, 0),
        (np.array([[1, None, 2], [None, 1, 1]]), None),
        (np.ma.masked_equal([[1, 7, 2], [7, 1, 1]], 7), None),
        (list(np.array([[1, 0, 2], [0, 1, 1]])), 0),
        ([[np.int16(1), None, np.uint8(2)], [np.int64(0), 1, 1]], 0),
    ],
)
def test_lists_and_arrays_of_every_kind_make_the_same_grid(costs, wall):
    assert rows_of(Grid(costs, wall=wall)) == [[1, None, 2], [None, 1, 1]]


@pytest.mark.parametrize("kind", [list, np.array])
def test_a_map_of_where_one_can_walk(kind):
    assert rows_of(Grid(kind([[True, False]]), wall=False)) == [[1, None]]


def test_a_grid_keeps_its_own_copy_of_an_array():
    array = np.array([[1, 9]], np.uint8)
    grid = Grid(array, wall=9)
    assert array.tolist() == [[1, 9]]
    array[0, 0] = 5
    assert rows_of(grid) == [[1, None]]


@pytest.mark.parametrize(
    "text", ["..#\nf..", "\n..#\nf..\n", "..#\r\nf..\r\n", ["..#\n", "f..\n"], ("..#", "f..")]
)
def test_line_ends_part_the_rows_of_a_text(text):
    assert rows_of(Grid.from_text(text, LEGEND)) == [[1, 1, None], [2, 1, 1]]


def test_a_text_of_one_line_is_a_row_and_not_a_column():
    assert rows_of(Grid.from_text("..#", LEGEND)) == [[1, 1, None]]


@pytest.mark.parametrize("kind", KINDS)
def test_neighbours_and_the_cost_of_each_step(kind):
    world = World.random(Random(kind), kind, 6, 6, [1, 2, 7, None])
    grid, cells = world.grid(), world.cells()
    for cell in cells:
        near = set(world.touching(cell)) & set(cells)
        assert sorted(grid.neighbours(cell)) == sorted(near)
        expected = [world.step_cost(cell, other) if other in near else None for other in cells]
        assert [grid.step_cost(cell, other) for other in cells] == expected


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("grids", counts(10, 30))
def test_a_changed_grid_answers_as_a_new_one_would_and_the_old_one_as_before(kind, grids):
    dice = Random(kind)

    def answers(grid):
        return (
            rows_of(grid),
            dict(movement_range(grid, (0, 0), 40)),
            dict(distance_map(grid, [(1, 1)])),
            find_path(grid, (0, 0), (grid.width - 1, 2)),
        )

    for _ in range(grids):
        world = World.random(dice, kind, dice.choice([2, 30]), 3)
        grid = world.grid()
        before, terrain = answers(grid), dice.choice(TERRAINS)
        changes = {cell: dice.choice(terrain) for cell in world.some_cells(dice, 20)}
        for (x, y), cost in changes.items():
            world.costs[y][x] = cost
        assert answers(grid.with_costs(changes)) == answers(world.grid())
        assert answers(grid) == before


def test_a_change_may_use_the_grids_own_wall():
    assert rows_of(Grid([[1, 0]], wall=0).with_costs({(0, 0): 0, (1, 0): 3})) == [[None, 3]]


def test_a_grid_of_nothing_but_walls():
    grid = Grid([[None] * 3], steps=(2, 3))
    assert movement_range(grid, (0, 0), 99) == {(0, 0): 99}
    assert distance_map(grid, [(0, 0)]) == {(0, 0): 0}
    assert find_path(grid, (0, 0), (2, 0)) is None


def test_grids_and_answers_can_be_sent_to_another_process():
    grid = Grid([[1, 2, 1]])
    reach = movement_range(grid, (0, 0), 2)
    things = [reach, reach.within(1, 1), distance_map(grid, [(0, 0)])]
    assert pickle.loads(pickle.dumps(things)) == things  # noqa: S301


def test_the_folder_works_when_copied_under_any_name_with_nothing_installed(tmp_path):
    shutil.copytree(Path(game.pathfinding.__file__).parent, tmp_path / "my_paths")
    code = """
from my_paths import Grid, distance_map, find_path, methods, movement_range
grid = Grid([[1, 1, 1], [1, 0, 1]], wall=0, steps=(2, 3))
print(find_path(grid, (0, 1), (2, 1)).cost, distance_map(grid, [(0, 1)])[2, 1])
print(len(movement_range(grid, (0, 0), 2).within(1, 1)))
print(next(methods.distances(grid, [(0, 0)])).kind)
"""
    command = [sys.executable, "-S", "-E", "-c", code]  # no packages, and no path to ours
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["8", "8", "6", "record"]
