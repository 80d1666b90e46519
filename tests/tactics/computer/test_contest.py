"""The computer fights for most of the flags, and counts the turns, on either side."""

import pytest

from game.tactics.commands import EndTurn
from game.tactics.model.goals import Seize, Seized
from game.tactics.model.scenario import LEVELS
from game.tactics.model.teams import TWO_TEAMS
from tests.tactics.oracles import after

from .drawn import ending, go, start

pytestmark = [pytest.mark.parametrize("level", LEVELS), pytest.mark.parametrize("team", TWO_TEAMS)]
FIELD = " ".join(["." * 21] * 9)
FLAGS = (7, 0), (7, 4), (7, 8)
RULES = """
goal:
  all: [{seize: [7, 0]}, {seize: [7, 4]}, {seize: [7, 8]}, {survive: 3}, {survive: 6}]
  count: 4
lose:
  all: [{seized: [7, 0]}, {seized: [7, 4]}, {seized: [7, 8]}, {after: 4}, {after: 6}]
  count: 4
"""


def contest(team, turn, holders, ours, theirs):
    """The battle as ``team``'s go in that turn begins. ``holders`` has o, t or - for each flag."""
    other = "red" if team == "blue" else "blue"
    units = [f"{unit}, team: {team}" for unit in ours] + [f"{u}, team: {other}" for u in theirs]
    battle = start(FIELD, *units, rest=RULES)
    battle = after(battle, [EndTurn()] * (2 * turn - 1 - (team == "blue")))
    parts = {"o": Seize, "t": Seized} if team == "blue" else {"o": Seized, "t": Seize}
    held = {parts[who](flag) for who, flag in zip(holders, FLAGS, strict=True) if who != "-"}
    return battle.updated(achieved=battle.achieved | held)


def test_it_takes_the_flags_from_an_enemy_that_waits(level, team):
    battle = contest(team, 1, "---", ["at: [0, 3]", "at: [0, 5]"], ["at: [20, 4], class: guard"])
    last = ending(battle, level, team, turns=6)
    assert (last.winner, last.fallen) == (team, ())


def test_in_the_last_turn_it_fells_a_holder_and_takes_two_flags(level, team):
    ours = "at: [4, 4], class: archer", "at: [3, 5]", "at: [4, 8]"
    battle = contest(team, 6, "tt-", ours, ["at: [7, 4], health: 5", "at: [20, 0]"])
    assert ending(battle, level, team, turns=6).winner == team


def test_before_the_enemys_last_go_it_mans_its_flags_however_tempting_a_blow(level, team):
    theirs = "at: [11, 2], class: rider", "at: [2, 2], health: 1", "at: [7, 8], class: guard"
    turn = 6 if team == "blue" else 5
    battle = go(contest(team, turn, "oot", ["at: [6, 0]", "at: [6, 4]"], theirs), level)
    assert {unit.at for unit in battle.army(team)} == set(FLAGS[:2])


def test_it_keeps_its_last_flag_when_all_three_would_win(level, team):
    theirs = "at: [11, 8]", "at: [2, 6], health: 1, attack: 0, move: 0"
    battle = go(contest(team, 4, "tto", ["at: [5, 8]"], theirs), level)
    assert battle.unit(0).at == FLAGS[2]


def test_it_does_not_walk_past_a_flag_that_it_could_take_in_safety(level, team):
    battle = go(contest(team, 1, "---", ["at: [5, 8]"], ["at: [10, 0], class: guard"]), level)
    assert battle.unit(0).at == FLAGS[2]


def test_it_sends_no_healer_against_a_flags_holder(level, team):
    ours, holders = ["at: [3, 8], class: healer", "at: [7, 0]"], ["at: [7, 8], class: guard"]
    battle = go(contest(team, 5, "oot", ours, holders), level)
    assert battle.unit(0).at[1] < 8


def test_it_chases_no_straggler_away_from_the_flags(level, team):
    battle = go(contest(team, 2, "ooo", ["at: [12, 4]"], ["at: [20, 4], class: guard"]), level)
    assert battle.unit(0).at[0] <= 12


def test_with_its_last_chance_it_drags_a_holder_off_and_keeps_a_unit_for_the_flag(level, team):
    ours = "at: [10, 0], class: archer, traits: [pull], move: 0", "at: [9, 2]"
    theirs = "at: [7, 0], health: 99", "at: [10, 3], health: 5, attack: 0, move: 0"
    battle = go(contest(team, 4 if team == "blue" else 3, "ttt", ours, theirs), level)
    assert (battle.unit(1).at == FLAGS[0]) == (level != "easy")


def test_it_fells_a_holder_with_several_blows_and_spares_a_unit_for_the_flag(level, team):
    archers = [f"at: {at}, class: archer, move: 0" for at in ([4, 0], [5, 1], [9, 0])]
    ours, theirs = ["at: [3, 1], attack: 20", *archers], ["at: [7, 0]", "at: [20, 8]"]
    battle = go(contest(team, 2, "t--", ours, theirs), level)
    assert (battle.unit(0).at == FLAGS[0]) == (level != "easy")


def test_a_slow_unit_marches_on_the_flags_although_it_could_be_struck_there(level, team):
    theirs = "at: [10, 4], class: archer", "at: [7, 4], class: guard"
    battle = go(contest(team, 1, "oto", ["at: [1, 4], move: 4"], theirs), level)
    assert battle.unit(0).at[0] > 1


def test_it_lends_points_to_a_slow_unit_that_lags_behind(level, team):
    ours = "at: [15, 4], class: guard", "at: [16, 4], attack: 0, traits: [relay]"
    near = "at: [8, 0]", "at: [8, 4]", "at: [8, 8]"
    battle = go(contest(team, 1, "---", [*ours, *near], ["at: [0, 4], class: guard"]), level)
    assert battle.unit(0).at[0] < 12
