import operator
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.pathfinding import CellSet, Grid, movement_range
from tests.sizes import counts

from .reference import World

SETS = st.frozensets(st.tuples(st.integers(0, 70), st.integers(0, 3)))


def test_an_archer_who_cannot_move_has_a_hole_in_its_reach():
    cells = movement_range(Grid([[1] * 7] * 4), (3, 2), 0).within(2, 3)
    assert ["".join(".x"[(x, y) in cells] for x in range(7)) for y in range(4)] == [
        "..xxx..",
        ".xx.xx.",
        "xx...xx",
        ".xx.xx.",
    ]


@pytest.mark.parametrize("kind", ["square", "hex", "eight, level"])
@pytest.mark.parametrize("grids", counts(25, 120))
def test_within_is_every_cell_so_many_steps_from_some_cell_in_range(kind, grids):
    dice = Random(kind)
    for _ in range(grids):
        width, height = dice.randint(1, 22), dice.randint(1, 9)
        world = World.random(dice, kind, width, height, [1, 1, 2, None])
        reach = movement_range(world.grid(), dice.choice(world.cells()), dice.randint(0, 3))
        least = dice.choice([0, 1, 1, 2, 3, 6, 15])
        greatest = least + dice.choice([0, 0, 1, 2, 5, 10**9])
        without = {*dice.choices(list(reach), k=dice.randint(0, 2)), (-1, 0), (width, 0)}
        # An arrow may fly outside the grid, so count its steps on open ground with a margin.
        air = World.random(dice, kind, width + 2, height, [1])
        expected = {
            (x - 1, y)
            for u, v in set(reach) - without
            for (x, y), steps in air.dijkstra([(u + 1, v)], limit=greatest).items()
            if steps >= least and 1 <= x <= width
        }
        cells = reach.within(least, greatest, without=without)
        assert list(cells) == sorted(expected, key=lambda cell: cell[::-1])
        assert len(cells) == len(expected)


@given(SETS, SETS)
def test_it_does_what_a_frozenset_does(ours, theirs):
    for name in ("or_", "and_", "sub", "xor", "eq", "le", "gt"):
        operation = getattr(operator, name)
        expected = operation(ours, theirs)
        assert operation(CellSet(ours), CellSet(theirs)) == expected, name
        assert operation(CellSet(ours), theirs) == expected, name
        assert operation(ours, CellSet(theirs)) == expected, name
    assert (hash(CellSet(ours)), bool(CellSet(ours))) == (hash(ours), bool(ours))


@given(st.lists(SETS, max_size=4))
def test_the_union_of_many_stays_as_bits(sets):
    union = CellSet().union(*map(CellSet, sets))
    assert isinstance(union, CellSet)
    assert set(union) == set().union(*sets)
    assert union - union == CellSet()


def test_what_is_on_no_grid_is_not_in_it():
    cells = CellSet([(0, 0), (1, 0)])
    assert not any(key in cells for key in [(-1, 0), (0, -1), (10**9, 0), None, "ab", (0, 0, 0)])
    assert cells - {(-1, 0), (1, 0)} == {(0, 0)}
    with pytest.raises(ValueError, match=r"\(-1, 0\) is on none"):
        CellSet([(-1, 0)])
