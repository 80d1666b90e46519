from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.pathfinding import Grid, movement_range
from game.pathfinding.methods import (
    METHODS,
    a_star,
    cheapest_first,
    depth_first,
    distances,
    ring_by_ring,
)
from tests.sizes import counts

from .reference import KINDS, World, worlds

OPEN = Grid([[1] * 15] * 15)


@pytest.mark.parametrize("method", METHODS.values())
@given(world=worlds(widest=7, tallest=7), points=st.integers(0, 5), data=st.data())
def test_every_method_finds_the_same_range(method, world, points, data):
    costs, shape, cells = world
    grid, origin = Grid(costs, shape), data.draw(cells)
    steps = method(grid, origin, points)
    found = {step.cell: step.left for step in steps if step.kind in ("record", "improve")}
    assert found == dict(movement_range(grid, origin, points))


def test_depth_first_tries_down_right_up_left_and_its_work_explodes():
    tries = [step for step in depth_first(OPEN, (7, 7), 6) if step.kind not in ("visit", "leave")]
    assert [step.cell for step in tries if step.before == (7, 7)] == [
        (7, 8),
        (8, 7),
        (7, 6),
        (6, 7),
    ]
    assert len(tries) == 1_749


def test_ring_by_ring_improves_a_cell_and_cheapest_first_never_has_to():
    grid = Grid([[1, 5, 1], [1, 1, 1]])
    improved = [(s.cell, s.left) for s in ring_by_ring(grid, (0, 0), 6) if s.kind == "improve"]
    assert improved == [((2, 0), 2)]
    assert not any(step.kind == "improve" for step in cheapest_first(grid, (0, 0), 6))


def found_by(steps, number):
    return {s.cell: getattr(s, number) for s in steps if s.kind in ("record", "improve")}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("grids", counts(10, 40))
def test_every_method_agrees_with_dijkstra_on_every_kind_of_grid(kind, grids):
    dice = Random(kind)
    for _ in range(grids):
        world = World.random(dice, kind, 6, 5)
        grid, (start, goal) = world.grid(), dice.choices(world.cells(), k=2)
        spent, points = world.dijkstra([start]), 3 * (world.steps or [1])[0]
        left = {cell: points - cost for cell, cost in spent.items() if cost <= points}
        for method in METHODS.values():
            assert found_by(method(grid, start, points), "left") == left

        path = [step.cell for step in a_star(grid, start, goal) if step.kind == "trace"][::-1]
        assert bool(path) == (goal in spent)
        assert not path or (path[0], path[-1], world.walk(path)) == (start, goal, spent[goal])

        targets = world.some_cells(dice, 3)
        assert found_by(distances(grid, targets), "spent") == world.dijkstra(targets, inward=True)


HILLS = Grid([[1, 5, 1, 1], [1, 1, 1, 3], [2, None, 1, 1]])


@pytest.mark.parametrize(
    "search",
    [
        lambda: ring_by_ring(HILLS, (0, 0), 9),
        lambda: cheapest_first(HILLS, (0, 0), 9),
        lambda: distances(HILLS, [(3, 2), (0, 0)]),
        lambda: (step for step in a_star(HILLS, (0, 0), (3, 0)) if step.kind != "trace"),
    ],
)
def test_a_visit_takes_the_head_of_the_queue_that_the_last_step_showed(search):
    steps = list(search())  # all of them first: each must remember its own queue
    visits = [(last, step) for last, step in pairwise(steps) if step.kind == "visit"]
    assert len(visits) > 4
    for last, step in visits:
        head, *rest = last.waiting
        assert (head.cell, head.value, rest) == (step.cell, step.left or step.spent, step.waiting)


def test_depth_first_waits_along_its_path():
    step = next(step for step in depth_first(OPEN, (7, 7), 2) if step.kind == "leave")
    assert [entry[:2] for entry in step.waiting] == [((7, 8), 1), ((7, 7), 2)]


def test_a_star_shows_its_guesses_and_goes_straight_over_open_ground():
    steps = list(a_star(OPEN, (2, 7), (6, 7)))
    visits = [(step.spent, step.guess) for step in steps if step.kind == "visit"]
    assert visits == [(0, 4), (1, 3), (2, 2), (3, 1), (4, 0)]
    assert steps[5].waiting[:2] == [((3, 7), 1, 3), ((1, 7), 1, 5)]
