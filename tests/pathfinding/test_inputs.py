"""A cell is taken the same way in every argument, and bad input names its cause."""

import numpy as np
import pytest

from game.pathfinding import CellSet, Grid, distance_map, find_nearest, find_path, movement_range
from game.pathfinding.methods import a_star, cheapest_first, distances

# Large enough that a cell's number overflows numpy's small integers.
GRID = Grid([[1] * 200] * 200)
A, B, C = (100, 199), (101, 199), (102, 199)
REACH, FIELD = movement_range(GRID, A, 3), distance_map(GRID, [A], max_cost=3)

ONE_CELL = {
    "list": list,
    "iterator": iter,
    "numpy row": np.int16,
    "numpy scalars": lambda cell: tuple(np.int16(cell)),
    "unsigned scalars": lambda cell: tuple(np.uint8(cell)),
}
MANY_CELLS = {
    "set": set,
    "dict": dict.fromkeys,
    "generator": lambda cells: (cell for cell in cells),
    "numpy array": np.int16,
    "CellSet": CellSet,
    **{
        f"list of {name}": lambda cells, one=one: [*map(one, cells)]
        for name, one in ONE_CELL.items()
    },
}

TAKE_ONE = {
    "origin": lambda cell: [*movement_range(GRID, cell, 2).items()],
    "start": lambda cell: find_path(GRID, cell, A),
    "goal": lambda cell: find_path(GRID, A, cell),
    "goal, beside": lambda cell: find_path(GRID, (97, 199), cell, beside=True),
    "nearest from": lambda cell: find_nearest(GRID, cell, [A]),
    "cost": GRID.cost,
    "neighbours": GRID.neighbours,
    "step from": lambda cell: GRID.step_cost(cell, A),
    "step to": lambda cell: GRID.step_cost(A, cell),
    "with_costs": lambda cell: GRID.with_costs([(cell, 7)]).cost(B),
    "in grid": GRID.__contains__,
    "in reach": REACH.__contains__,
    "in cells": REACH.within(0, 0).__contains__,
    "reach[]": REACH.__getitem__,
    "field[]": FIELD.__getitem__,
    "path_to": REACH.path_to,
    "path_from": FIELD.path_from,
    "downhill": FIELD.downhill,
    "a_star": lambda cell: [*a_star(GRID, cell, A)],
    "cheapest_first": lambda cell: [*cheapest_first(GRID, cell, 1)],
}
TAKE_MANY = {
    "range, blocked": lambda cells: dict(movement_range(GRID, A, 2, blocked=cells)),
    "range, stops": lambda cells: movement_range(GRID, A, 4, stops=cells).path_to(C),
    "path, blocked": lambda cells: find_path(GRID, A, C, blocked=cells),
    "path, stops": lambda cells: find_path(GRID, A, C, stops=cells),
    "nearest, goals": lambda cells: find_nearest(GRID, A, cells),
    "nearest, blocked": lambda cells: find_nearest(GRID, A, [C], blocked=cells),
    "map, targets": lambda cells: dict(distance_map(GRID, cells, max_cost=1)),
    "map, blocked": lambda cells: dict(distance_map(GRID, [A], blocked=cells, max_cost=2)),
    "map, stops": lambda cells: dict(distance_map(GRID, [A], stops=cells, max_cost=2)),
    "without": lambda cells: [*movement_range(GRID, A, 1).within(1, 1, without=cells)],
    "distances": lambda cells: next(distances(GRID, cells), None),
}


@pytest.mark.parametrize("ask", TAKE_ONE.values(), ids=TAKE_ONE)
def test_a_cell_may_be_any_two_whole_numbers(ask):
    assert ask(B)
    for name, written in ONE_CELL.items():
        assert repr(ask(written(B))) == repr(ask(B)), name  # repr: no numpy number may come back


@pytest.mark.parametrize("ask", TAKE_MANY.values(), ids=TAKE_MANY)
def test_cells_may_come_in_anything_iterable(ask):
    assert ask([B]) != ask([])
    for name, written in MANY_CELLS.items():
        assert repr(ask(written([B]))) == repr(ask([B])), name


def test_a_blocked_cell_of_small_numpy_integers_is_not_walked_through():
    path = find_path(GRID, (0, 199), (2, 199), blocked=[tuple(np.int16([1, 199]))])
    assert (path.cost, (1, 199) in path.cells) == (4, False)


def test_a_generator_of_blocked_cells_lasts_when_the_window_grows():
    blocked = (cell for cell in [(100, 0)])
    assert len(movement_range(Grid([[1] * 200]), (0, 0), 199, blocked=blocked)) == 100


@pytest.mark.parametrize("option", ["blocked", "stops"])
def test_cells_off_the_grid_are_in_nobodys_way(option):
    grid = Grid([[1] * 6] * 2)
    off = {option: [(x, y) for x in range(-20, 20) for y in range(-3, 5) if (x, y) not in grid]}
    assert len(movement_range(grid, (0, 0), 9, **off)) == 12
    assert len(distance_map(grid, [(0, 0)], **off)) == 12
    assert find_path(grid, (0, 0), (5, 1), **off).cost == 6


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Grid(7), "costs must be a sequence of rows"),
        (lambda: Grid("..#"), "use Grid.from_text"),
        (lambda: Grid(np.ones(3, int)), "row 0 must be a sequence"),
        (lambda: Grid(np.ones((0, 3), int)), "at least one cell"),
        (lambda: Grid(np.ones((2, 2, 2), int)), r"cost at \(0, 0\)"),
        (lambda: Grid(np.ones((2, 2))), r"cost at \(0, 0\) must be a whole number"),
        (lambda: Grid(np.array([[1, 0]])), r"cost at \(1, 0\).*wall=0"),
        (lambda: Grid(np.array([[1, 257]]), wall=0), r"cost at \(1, 0\).*not 257"),
        (lambda: Grid(np.array([[1, -255]]), wall=0), r"cost at \(1, 0\).*not -255"),
        (lambda: Grid(np.array([[True]])), r"cost at \(0, 0\)"),
        (lambda: Grid([[1]], wall=[0, 9]), "wall must be the one value"),
        (lambda: Grid([[1]], "hex", steps=(2, 3)), "no diagonals"),
        (lambda: Grid([[1]], cut_corners=True), "give steps too"),
        *[
            (lambda steps=steps: Grid([[1]], steps=steps), "steps must be two whole numbers")
            for steps in [8, (1, 1.4), (0, 1), (3, 2), (1, 2, 3), (1, 10**7)]
        ],
        (lambda: Grid.from_text("..\n.", {".": 1}), "ragged grid: row 1"),
        (lambda: Grid.from_text([[1]], {".": 1}), "row 0 must be text"),
        (lambda: Grid.from_text(".", {"..": 1}), "single characters"),
        (lambda: Grid.from_text(".", {".": 0}), "the cost of '.'"),
        (lambda: GRID.with_costs({(200, 0): 1}), r"cell \(200, 0\) is off"),
        (lambda: GRID.with_costs({(1, 0): 0}), r"cost at \(1, 0\)"),
        (lambda: GRID.with_costs(5), "must map cells to costs"),
        (lambda: GRID.cost("a1"), "two whole numbers"),
        (lambda: find_path([[1]], A, B), "must be a Grid"),
        (lambda: find_path(GRID, A, B, blocked=C), "each cell of blocked must be"),
        (lambda: find_path(GRID, A, B, stops=5), "stops must be a sequence of cells"),
        (lambda: find_path(GRID, A, B, max_cost=-1), "max_cost must be"),
        (lambda: find_nearest(GRID, A, B), "each cell of goals must be"),
        (lambda: find_nearest(GRID, A, [(0, -1)]), r"goal \(0, -1\) is off"),
        (lambda: distance_map(GRID, [(0, -1)]), r"target \(0, -1\) is off"),
        (lambda: FIELD.downhill((0, -1)), r"cell \(0, -1\) is off"),
        (lambda: REACH.within(2, 1), "must not be more than greatest"),
        (lambda: REACH.within(-1, 1), "least must be"),
    ],
)
def test_bad_input_names_its_cause(attempt, cause):
    with pytest.raises(ValueError, match=cause):
        attempt()
