import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.pathfinding import Grid, movement_range
from game.pathfinding.methods import METHODS, cheapest_first, depth_first, ring_by_ring

from .reference import worlds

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
