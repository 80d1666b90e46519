import math
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.pathfinding import Grid, find_nearest, find_path, jumps, movement_range, paths, window
from game.pathfinding.query import Query
from tests.sizes import counts, long

from .reference import KINDS, World, brute_range, maze, touching, turns, worlds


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


def check(world, path, start, ends, blocked=(), stops=(), max_cost=None):
    """That ``path`` is what a plain Dijkstra finds."""
    spent = world.dijkstra([start], blocked, stops, math.inf if max_cost is None else max_cost)
    least = min((spent[end] for end in ends if end in spent), default=None)
    assert (path and path.cost) == least
    if path:
        assert path.cells[0] == start
        assert path.cells[-1] in ends
        assert world.walk(path.cells, set(blocked) - {start}, stops) == least


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("beside", [False, True])
@pytest.mark.parametrize("grids", counts(20, 120))
def test_every_option_agrees_with_dijkstra(kind, beside, grids):
    dice = Random(kind)
    for _ in range(grids):
        world = World.random(dice, kind, dice.randint(1, 18), dice.randint(1, 9))
        grid, (start, goal) = world.grid(), dice.choices(world.cells(), k=2)
        goals = world.some_cells(dice, 4)
        options = {
            "blocked": world.some_cells(dice, 5),
            "stops": world.some_cells(dice, 5),
            "max_cost": dice.choice([None, None, dice.randint(0, 20) * (world.steps or [1])[0]]),
        }
        ends = world.touching if beside else lambda cell: [cell]
        path = find_path(grid, start, goal, beside=beside, **options)
        check(world, path, start, ends(goal), **options)
        path = find_nearest(grid, start, goals, beside=beside, **options)
        check(world, path, start, [end for goal in goals for end in ends(goal)], **options)


@pytest.mark.parametrize("kind", ["square", "eight", "eight, fine"])
@pytest.mark.parametrize("open_to_a_wall", [long(2), 4, long(12), 60])
@pytest.mark.parametrize(("costs", "goals"), [([6], 30), long([1, 1, 6], 150)])
def test_jumps_agree_with_dijkstra(kind, open_to_a_wall, costs, goals, monkeypatch):
    monkeypatch.setattr(jumps, "_RUBBLE", 2)  # or rings would take the densest maps
    dice = Random(open_to_a_wall)
    for cost in costs:
        world = World.random(dice, kind, 46, 30, [cost] * open_to_a_wall + [None])
        grid, start = world.grid(), dice.choice(world.cells())
        spent = world.dijkstra([start])
        for goal in dice.sample(world.cells(), goals):
            path = find_path(grid, start, goal)
            assert (path and path.cost) == spent.get(goal)
            if path:
                assert (path.cells[0], path.cells[-1]) == (start, goal)
                assert world.walk(path.cells) == path.cost
                assert find_path(grid, start, goal, max_cost=path.cost).cost == path.cost
                assert goal == start or not find_path(grid, start, goal, max_cost=path.cost - 1)
        for goal in dice.sample(world.cells(), 4):
            options = {"blocked": world.some_cells(dice, 40), "stops": world.some_cells(dice, 40)}
            check(world, find_path(grid, start, goal, **options), start, [goal], **options)


@pytest.mark.parametrize("kind", ["square", "eight", "eight, fine"])
@pytest.mark.parametrize("grids", counts(8, 80))
def test_jumps_go_round_blocked_cells_and_forget_them(kind, grids, monkeypatch):
    monkeypatch.setattr(jumps, "_RUBBLE", 2)
    dice = Random(kind)
    for _ in range(grids):
        world = World.random(dice, kind, 36, 24, [2] * dice.choice([8, 60, 900]) + [None])
        grid = world.grid()
        for _ in range(5):
            start, goal = dice.sample(world.cells(), 2)
            blocked = world.some_cells(dice, dice.choice([10, 150]))
            check(world, find_path(grid, start, goal, blocked=blocked), start, [goal], blocked)
            assert find_path(grid, start, goal) == find_path(world.grid(), start, goal)


@pytest.fixture
def every_map_is_large(monkeypatch):
    monkeypatch.setattr(window, "_TOO_SMALL", 0)
    monkeypatch.setattr(paths, "_SMALL_MAP", 0)


@pytest.mark.usefixtures("every_map_is_large")
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("price", [0, 10**4], ids=["rings at once", "A* first"])
@pytest.mark.parametrize("grids", counts(6, 60))
def test_windows_agree_with_dijkstra(kind, price, grids, monkeypatch):
    monkeypatch.setattr(window.RingSearch, "price", lambda _: price)
    dice = Random(f"{kind} {price}")
    for _ in range(grids):
        terrain = dice.choice([[1, 1, None], [1] * 20 + [2], [1, 2, 3, None], [1, 4, 4, 9]])
        world = World.random(dice, kind, *dice.sample([60, 12, 30], 2), terrain)
        grid, start = world.grid(), dice.choice(world.cells())
        options = {
            "blocked": world.some_cells(dice, 20),
            "stops": world.some_cells(dice, 20),
            "max_cost": dice.choice([None, None, dice.randint(0, 60) * (world.steps or [1])[0]]),
        }
        spent = world.dijkstra([start], options["blocked"], options["stops"])
        for goals in (dice.sample(world.cells(), dice.choice([1, 1, 3, 9])) for _ in range(10)):
            least = min((spent[goal] for goal in goals if goal in spent), default=None)
            if least and options["max_cost"] is not None and least > options["max_cost"]:
                least = None
            path = find_nearest(grid, start, goals, **options)
            assert (path and path.cost) == least
            if path:
                assert (path.cells[0], path.cells[-1] in goals) == (start, True)
                assert (
                    world.walk(path.cells, options["blocked"] - {start}, options["stops"]) == least
                )


@pytest.mark.parametrize("kind", KINDS)
def test_a_window_holds_every_path_within_its_bound(kind):
    dice, world = Random(kind), World([[1] * 90] * 80, **KINDS[kind])
    grid, start = world.grid(), (44, dice.choice([40, 41]))
    from_start = world.dijkstra([start])
    query = Query(grid, {grid._whole.number(start)}, 10**9, (), ())
    for _ in range(3):
        goal = (dice.randint(30, 60), dice.randint(30, 50))
        to_goal = world.dijkstra([goal])
        for slack in range(12):
            bound = from_start[goal] + slack * (world.steps or [1])[0]
            area = window._window(query, [grid._whole.number(goal)], bound)
            xs, ys = zip(*(c for c in to_goal if from_start[c] + to_goal[c] <= bound), strict=True)
            assert area.left < min(xs) <= max(xs) < area.left + area.stride - 1
            assert area.top < min(ys) <= max(ys) < area.top + area.rows - 1
            assert area.size < grid._whole.size


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("walls", ["blocked", "stops"])
def test_a_goal_that_is_walled_in_takes_no_search(kind, walls, monkeypatch):
    for search in ("a_star", "jump_search", "RingSearch"):
        monkeypatch.delattr(paths, search)
    grid = World([[1] * 200] * 200, **KINDS[kind]).grid()
    assert find_path(grid, (0, 0), (150, 150), **{walls: grid.neighbours((150, 150))}) is None


@pytest.mark.parametrize("kind", ["square", "eight"])
def test_a_path_does_not_depend_on_what_was_asked_before(kind, monkeypatch):
    monkeypatch.setattr(jumps, "_MOST_REMEMBERED", 100)
    monkeypatch.setattr(jumps, "_RUBBLE", 2)
    dice = Random(0)
    world = World.random(dice, kind, 40, 40, [1] * 7 + [None])
    used = world.grid()
    for _ in range(30):
        ends = dice.choices(world.cells(), k=2)
        assert find_path(used, *ends) == find_path(world.grid(), *ends)
    assert 0 < len(jumps._tables[used]) <= 100


def test_a_short_path_makes_no_tables():
    grid = Grid([[1] * 300] * 300).with_costs({(51, 50): None})
    assert find_path(grid, (50, 50), (53, 50)).cost == 5
    assert find_path(grid, (0, 0), (299, 299)).cost == 598
    assert grid not in jumps._tables


@pytest.mark.parametrize("side", [41, 131])
def test_a_maze_with_a_patch_of_mud(side):
    world = World(maze(side, Random(0)))
    world.costs[2][2] = 4
    goal = (side - 1, side - 1)
    check(world, find_path(world.grid(), (0, 0), goal), (0, 0), [goal])


@pytest.mark.parametrize("steps", [None, (2, 3)])
def test_a_path_does_not_hug_a_ragged_wall(steps):
    """The wall is a staircase, which the path has to go round at its far end."""
    costs = [[None if 0 <= x - 3 * y < 6 and y < 18 else 1 for x in range(70)] for y in range(25)]
    grid = Grid(costs, steps=steps)
    path = find_path(grid, (0, 2), (12, 0))
    fewest = turns("square", movement_range(grid, (0, 2), path.cost).path_to((12, 0)))
    assert turns("square", path.cells) <= fewest + 2 < 9


def test_no_diagonal_passes_a_wall_or_a_blocked_cell_unless_corners_are_cut():
    walled, bare = [[1, None], [1, 1]], [[1, 1], [1, 1]]
    assert find_path(Grid(bare, steps=(2, 3)), (0, 0), (1, 1)).cost == 3
    assert find_path(Grid(walled, steps=(2, 3)), (0, 0), (1, 1)).cost == 4
    assert find_path(Grid(bare, steps=(2, 3)), (0, 0), (1, 1), blocked=[(1, 0)]).cost == 4
    assert find_path(Grid(walled, steps=(2, 3), cut_corners=True), (0, 0), (1, 1)).cost == 3


def test_beside_ends_next_to_a_goal_that_cannot_be_entered():
    grid = Grid([[1, 1, 1, None]])
    assert find_path(grid, (0, 0), (3, 0)) is None
    assert find_path(grid, (0, 0), (3, 0), beside=True).cells == [(0, 0), (1, 0), (2, 0)]
    assert find_path(grid, (0, 0), (1, 0), blocked=[(1, 0)], beside=True).cells == [(0, 0)]
