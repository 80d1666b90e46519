from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.pathfinding import Grid, find_path

from .reference import brute_range, touching, turns, worlds


@given(worlds(), st.data())
def test_the_path_is_a_cheapest_one(world, data):
    costs, shape, cells = world
    start, goal = data.draw(cells), data.draw(cells)
    blocked = data.draw(st.sets(cells, max_size=3))
    grid = Grid(costs, shape)
    left = brute_range(costs, shape, start, 10**6, blocked)
    path = find_path(grid, start, goal, blocked=blocked)
    assert (path is not None) == (goal in left)
    if path:
        assert path.cost == 10**6 - left[goal] == sum(map(grid.cost, path.cells[1:]))
        assert (path.cells[0], path.cells[-1]) == (start, goal)
        assert all(b in touching(shape, a) for a, b in pairwise(path.cells))


@pytest.mark.parametrize("shape", ["square", "hex"])
@pytest.mark.parametrize("goal", [(0, 1), (19, 3), (2, 19), (17, 18), (13, 0)])
def test_open_ground_takes_one_turn_at_most(shape, goal):
    assert turns(shape, find_path(Grid([[1] * 20] * 20, shape), (9, 9), goal).cells) <= 1


def test_a_goal_off_the_grid_is_named():
    with pytest.raises(ValueError, match=r"goal \(1, 0\) is off"):
        find_path(Grid([[1]]), (0, 0), (1, 0))
