from fractions import Fraction
from itertools import product
from random import Random

import pytest

from game.pathfinding import movement_range
from game.pathfinding.geometry import around, in_half_cells
from game.tactics.combat import targets
from game.tactics.model.sight import gaps_between
from game.tactics.model.targeting import cells_in_reach, cells_to_strike_from, in_reach
from game.tactics.movement import moves_of
from tests.drawn import scenario
from tests.sizes import seeds

from .test_traits import blue, healths, hit, red, start

WALLS = "terrain: {X: {blocks_shots: true}}"


def field_of(rows, shape="square"):
    return scenario(f"grid: {shape}\n{WALLS}\ntiles: {rows}").field


@pytest.mark.parametrize(
    ("rows", "shape", "to", "is_clear"),
    [
        ([".X."], "square", (2, 0), False),
        (["X.X"], "square", (2, 0), True),  # the two ends do not count
        ([".X", ".."], "square", (1, 1), True),
        ([".X", "X."], "square", (1, 1), False),
        ([".X.", "...", ".X."], "square", (2, 2), True),  # one side of each of two corners
        ([".X.", "..."], "square", (2, 1), False),
        ([".X", ".."], "hex", (1, 1), True),  # along an edge
        ([".X", "X."], "hex", (1, 1), False),
        (["..", "X.", ".."], "hex", (0, 2), True),  # the other side is off the map
        (["..", "X.", ".."], "hex", (1, 2), False),
    ],
)
def test_a_line_is_blocked_by_a_cell_that_it_crosses_or_by_both_sides(rows, shape, to, is_clear):
    field = field_of(rows, shape)
    assert in_reach(field, (1, 9), (0, 0), to) == in_reach(field, (1, 9), to, (0, 0)) == is_clear


@pytest.mark.parametrize(("shape", "row"), list(product(["square", "hex"], [0, 1])))
def test_the_gaps_are_the_nearest_cells_to_points_along_the_line(shape, row):
    tall, steps = 3 if shape == "hex" else 4, 60
    cells = around(shape, (0, row), 0, 5)
    for end in around(shape, (0, row), 1, 3):
        (x, y), (to_x, to_y) = in_half_cells(shape, (0, row)), in_half_cells(shape, end)
        crossed = set()
        for part in (Fraction(step, steps) for step in range(steps)):
            at = x + part * (to_x - x), y + part * (to_y - y)
            near = [cell for cell in cells if abs(cell[1] - at[1]) <= 1]
            far = {
                c: (in_half_cells(shape, c)[0] - at[0]) ** 2 + tall * (c[1] - at[1]) ** 2
                for c in near
            }
            least = min(far.values())
            nearest = [cell for cell in far if far[cell] == least]
            crossed.update(nearest if len(nearest) == 1 else ())
        alone = [gap[0] for gap in gaps_between(shape, row, end[0], end[1] - row) if len(gap) == 1]
        assert {(dx, row + dy) for dx, dy in alone} == crossed - {(0, row), end}


@pytest.mark.parametrize("seed", seeds(10, 100))
def test_sight_is_mutual_and_the_same_for_a_pair_a_target_and_a_range(seed):
    dice = Random(seed)
    rows = ["".join(dice.choices(".X", [3, 1], k=8)) for _ in range(7)]
    field, reach = (
        field_of(rows, ["square", "hex"][seed % 2]),
        (dice.randint(1, 2), dice.randint(2, 6)),
    )
    cells = list(product(range(8), range(7)))
    walkable = movement_range(field.grid("foot"), dice.choice(cells), 2)
    stands = list(walkable)[1:]
    seen = {cell for cell in cells if any(in_reach(field, reach, at, cell) for at in stands)}
    assert cells_in_reach(field, reach, walkable, list(walkable)[:1]) == seen
    for target in dice.sample(cells, 5):
        listed = {cell for cell in cells_to_strike_from(field, reach, target) if cell in field}
        assert listed == {cell for cell in cells if in_reach(field, reach, cell, target)}


def test_a_wall_stops_a_shot_and_a_heal():
    for kind, other in (("archer", red(2)), ("healer", blue(2, "wounds: 3"))):
        units = blue(0, f"class: {kind}"), other, red(9)
        for rest, count in (("", 1), (WALLS, 0)):
            battle = start([".X........"], *units, rest=rest)
            assert len(targets(moves_of(battle, battle.unit(0)))) == count


def test_a_target_that_is_shoved_out_of_sight_cannot_strike_back():
    units = blue(0, "traits: [shove]"), red(1, "reach: 2")
    woods = "terrain: {f: {blocks_shots: true}}"
    assert [healths(hit(start([".f."], *units, rest=r), 0, 1))[0] for r in ("", woods)] == [12, 20]
