from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.tactics.analysis.danger import Threats
from game.tactics.battle import Battle
from game.tactics.commands import EndTurn, Move
from game.tactics.movement import moves_of
from game.tactics.rules import perform
from tests.drawn import scenario

START = Battle.start(scenario("tiles: ....X.\nunits: [{at: [0, 0]}, {at: [3, 0], team: red}]"))
BLUE, RED = START.units


def test_a_unit_arrives_under_an_id_that_none_has_had_and_takes_orders():
    battle = START.with_arrival(replace(BLUE, at=(1, 0)))
    battle = battle.with_unit(replace(battle.unit(2), wounds=99))
    battle = battle.with_arrival(replace(BLUE, at=(1, 0)))
    battle, _ = perform(battle, Move(3, ((1, 0), (2, 0))))
    assert [(unit.id, unit.at) for unit in battle.units] == [(0, (0, 0)), (1, (3, 0)), (3, (2, 0))]


def test_a_changed_cell_counts_for_range_and_danger_and_leaves_the_past_alone():
    threats, opened = Threats(), replace(START, changed_field=START.field.with_cells({(4, 0): "."}))
    assert [(5, 0) in moves_of(battle, RED).reach for battle in (START, opened)] == [False, True]
    assert [(5, 0) in threats.of(battle, RED) for battle in (START, opened)] == [False, True]
    assert perform(opened, EndTurn())[0].field.rows == ("......",)
    assert opened.scenario.field.rows == ("....X.",)


@pytest.mark.parametrize(
    "change",
    [
        lambda: START.with_arrival(RED),
        lambda: START.with_arrival(replace(RED, at=(4, 0))),
        lambda: START.with_arrival(replace(RED, at=(6, 0))),
        lambda: START.field.with_cells({(1, 0): "?"}),
        lambda: START.field.with_cells({(-1, 0): "."}),
    ],
)
def test_no_change_leaves_a_unit_where_it_cannot_be(change):
    with pytest.raises(ValueError, match=r"taken|cannot"):
        change()


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 3), st.sampled_from([0, 0, 5, 99]))))
def test_units_are_found_after_any_changes_as_a_search_would_find_them(changes):
    battle = START
    for unit_id, x, wounds in changes:
        battle = battle.with_unit(replace(BLUE, id=unit_id, at=(x, 0), wounds=wounds))
        afresh = replace(battle)
        assert [battle.unit(n) for n in range(3)] == [afresh.unit(n) for n in range(3)]
        assert all(battle.unit_at((n, 0)) == afresh.unit_at((n, 0)) for n in range(4))
