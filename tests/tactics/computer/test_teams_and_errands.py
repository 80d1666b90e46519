"""The computer knows its allies, and plays to goals of several parts and to events."""

import pytest

from game.tactics.commands import EndTurn
from game.tactics.model.scenario import LEVELS
from tests.tactics.oracles import after

from .drawn import DUMMY, ending, go, goes, start

pytestmark = pytest.mark.parametrize("level", LEVELS)
OPEN = " ".join(["." * 15] * 3)
FAR_OFF = f"at: [14, 2], {DUMMY}, health: 99"
BOTH_ENDS = "goal: {all: [{seize: [0, 0]}, {seize: [14, 0]}]}"


def test_green_wins_the_battle_for_blue(level):
    battle = start(OPEN, "at: [0, 0]", "at: [1, 0], team: green", f"at: [9, 0], {DUMMY}")
    assert ending(battle, level, "green").winner == "blue"


def test_green_walks_up_to_heal_blue(level):
    units = "at: [10, 0], wounds: 9", "at: [0, 0], team: green, class: healer", FAR_OFF
    assert ending(start(OPEN, *units), level, "green", turns=3).unit(0).wounds == 0


def test_green_leaves_blues_flag_free(level):
    units = "at: [0, 0]", "at: [3, 0], team: green", f"at: [4, 0], {DUMMY}, health: 99"
    battle = start("...+. .....", *units, rest="goal: {seize: [3, 0]}")
    last = ending(battle, level, "green", turns=1)
    assert (last.unit_at((3, 0)), last.unit(2).wounds) == (None, 8)


def test_red_fights_yellow_too(level):
    units = "at: [14, 2], move: 0", "at: [0, 0], team: red", "at: [3, 0], team: yellow, health: 5"
    assert ending(start(OPEN, *units), level, "red", turns=1).unit(2) is None


def test_red_spares_the_yellow_unit_whose_fall_would_win_for_blue(level):
    gorm = "name: Gorm, at: [1, 0], team: yellow, health: 5, attack: 0"
    battle = start(OPEN, "at: [14, 2]", "at: [0, 0], team: red", gorm, rest="goal: {defeat: Gorm}")
    assert ending(battle, level, "red", turns=3).unit(2)


def test_a_leader_keeps_away_from_the_enemy_that_goes_last(level):
    units = "name: Elin, at: [4, 0], health: 5, attack: 0", "at: [8, 0], team: yellow"
    friends = "at: [13, 2], move: 0", "at: [12, 2], team: green"
    battle = start(OPEN, *units, *friends, FAR_OFF, rest="lose: {falls: Elin}")
    battle = go(after(go(battle, level), [EndTurn()] * 2), "master")
    assert not battle.outcome


def test_it_spreads_out_to_take_every_flag(level):
    last = ending(start(OPEN, "at: [7, 0]", "at: [7, 1]", FAR_OFF, rest=BOTH_ENDS), level)
    assert (last.winner, last.turn) == ("blue", 2)


def test_one_unit_takes_two_of_three_flags_with_no_enemy_left(level):
    goal = "goal: {all: [{seize: [0, 0]}, {seize: [9, 0]}, {seize: [14, 0]}], count: 2}"
    units = "at: [7, 2]", f"at: [8, 2], {DUMMY}, health: 1"
    battle = start(OPEN, *units, rest=f"{goal}\nrout_wins: false").without({1})
    last = ending(battle, level)
    assert (last.winner, last.turn) == ("blue", 2)


def test_red_takes_a_flag_back(level):
    battle = start(OPEN, "at: [0, 0], move: 2", "at: [8, 1], team: red", rest=BOTH_ENDS)
    battle = after(battle, [EndTurn()])
    battle = battle.updated(battle.unit(0).changed(at=(0, 2)))
    assert battle.achieved
    assert not ending(battle, level, "red", turns=3).achieved


def test_red_keeps_a_unit_at_the_flag_that_blue_is_near(level):
    goal = "goal: {all: [{seize: [7, 0]}, {seize: [14, 0]}, {seize: [14, 2]}]}"
    reds = "at: [9, 0], team: red", "at: [9, 2], team: red"
    last = ending(start(OPEN, "at: [2, 0]", *reds, rest=goal), level, "red", turns=1)
    assert last.unit_at((7, 0)).team == "red"


def test_it_prefers_the_enemy_whose_fall_is_part_of_the_goal(level):
    foes = f"at: [0, 0], {DUMMY}, health: 8", f"name: Gorm, at: [4, 0], {DUMMY}, health: 5"
    goal = "goal: {all: [{defeat: Gorm}, {survive: 9}]}"
    assert go(start(".....", "at: [2, 0]", *foes, rest=goal), level).unit(2) is None


def test_it_talks_an_enemy_round_and_the_recruit_fights(level):
    units = "name: Elin, at: [0, 0]", "name: Gorm, at: [4, 0], team: red, health: 5"
    event = "events: [{when: {meets: [Elin, Gorm]}, join: {unit: Gorm, team: blue}}]"
    battle = go(start(OPEN, *units, f"at: [8, 0], {DUMMY}", rest=event), level)
    assert (battle.unit(1).team, battle.unit(2).wounds) == ("blue", 8)


def test_it_fetches_a_reward_that_is_near(level):
    event = "events: [{when: {enters: [0, 0]}, grant: {attack: 2}}]"
    played = goes(start(OPEN, "at: [7, 0]", FAR_OFF, rest=event), level, turns=2)
    assert list(played)[-1].unit(0).kind.attack == 13


def test_it_leaves_a_reward_while_it_has_to_hold_out(level):
    rest = "goal: {survive: 5}\nevents: [{when: {enters: [0, 0]}, grant: {attack: 2}}]"
    played = goes(start(OPEN, "at: [7, 0]", FAR_OFF, rest=rest), level, turns=2)
    assert list(played)[-1].unit(0).kind.attack == 11


def test_it_spares_an_enemy_whose_fall_would_lose_the_battle(level):
    units = "at: [0, 0]", f"name: Gorm, at: [2, 0], {DUMMY}"
    battle = go(start(OPEN, *units, FAR_OFF, rest="lose: {falls: Gorm}"), level)
    assert battle.unit(1).wounds == 0


def test_it_gives_no_order_to_a_unit_that_has_just_changed_sides_or_left(level):
    units = "at: [0, 0], orders: {reach: [1, 0]}", "name: A, at: [3, 2]", "name: B, at: [4, 2]"
    event = "events: [{when: {enters: [1, 0]}, join: {unit: A, team: red}, leave: B}]"
    battle = go(start(OPEN, *units, FAR_OFF, rest=event), level)
    assert (battle.unit(1).team, battle.unit(2)) == ("red", None)
