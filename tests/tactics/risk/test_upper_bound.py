"""Whatever the enemy does, it never takes more than the risk."""

from dataclasses import replace
from pathlib import Path

import pytest

from game.files.maps import load_map
from game.shipped import shipped
from game.tactics.analysis.danger import Threats
from game.tactics.analysis.risk import doomed, risk_of
from game.tactics.battle import Battle
from game.tactics.commands import EndTurn
from game.tactics.computer import plan_turn
from game.tactics.rules import perform
from tests.drawn import scenario
from tests.sizes import long, seeds
from tests.tactics.computer.test_all_rules_together import generated

from .every_order import check_range, check_risk, check_warning, every_end, medley, melee

CASES = Path(__file__).parents[2] / "cases" / "risk"
BATTLES = sorted(
    [*shipped("maps").glob("battles/*.yaml"), *shipped("maps").glob("campaign/*-*.yaml")]
)
ASH = "{name: Ash, at: [0, 0], health: 30, move: 0}"
HOB = "{name: Hob, at: [1, 0], health: 8, move: 0}"
ARCHER = "{team: red, at: [3, 0], class: archer, move: 0, reach: [2, 2]}"


def start(tiles, units, rest=""):
    return Battle.start(scenario(f"tiles: {tiles}\nunits: [{', '.join(units)}]\n{rest}"))


def told(battle):
    """The first unit's risk, once it has been held to every order of the enemy."""
    risk, _ = check_risk(battle, obeys_orders=True)[0]
    return risk.loss, risk.direct.loss, [friend.at for friend in risk.depends_on]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("behind-a-blocker", (8, 0, [(1, 0)])),
        ("held-attacker", (16, 16, [])),
        ("shoved-onto-lava", (18, 18, [])),
    ],
)
def test_each_way_in_which_a_unit_fell_on_a_cell_that_was_not_lethal(name, expected):
    battle = Battle.start(load_map(CASES / f"{name}.yaml").content)
    assert told(battle) == expected
    assert battle.units[0] in doomed(battle, "blue")


def test_the_enemy_that_fells_a_friend_has_no_blow_left():
    soldier = "{team: red, at: [4, 0], traits: [hit_and_run]}"
    assert told(start(["....."], [ASH, HOB, soldier])) == (0, 0, [])


def test_of_two_that_could_fell_a_friend_only_one_comes_past():
    soldiers = [f"{{team: red, at: [{x}, 0], traits: [hit_and_run]}}" for x in (3, 4)]
    assert told(start(["....."], [ASH, HOB, *soldiers])) == (8, 0, [(1, 0)])


@pytest.mark.parametrize(("enemies", "loss"), [(2, 0), (3, 8)])
def test_two_friends_in_a_row_use_up_a_blow_each(enemies, loss):
    soldiers = [
        f"{{team: red, at: [{3 + x}, 0], traits: [hit_and_run], move: 6}}" for x in range(enemies)
    ]
    assert (
        told(start(["......"], [ASH, HOB, "{at: [2, 0], health: 8, move: 0}", *soldiers]))[0]
        == loss
    )


def test_a_friend_that_could_fall_but_guards_nothing_is_not_named():
    far = "{at: [5, 0], health: 1, move: 0}"
    units = [ASH, HOB, far, ARCHER, "{team: red, at: [4, 0]}"]
    assert told(start(["......"], units)) == (8, 0, [(1, 0)])


def test_where_either_of_two_friends_would_open_a_way_both_are_named():
    units = [ASH, HOB, "{at: [0, 1], health: 8, move: 0}"]
    units += ["{team: red, at: [2, 0]}", "{team: red, at: [1, 1]}"]
    assert told(start(["...", "..."], units)) == (8, 0, [(1, 0), (0, 1)])


def test_a_friend_that_is_shoved_aside_opens_the_way():
    units = ["{at: [0, 1], move: 0}", "{at: [1, 1], health: 99, move: 0}"]
    units += ["{team: red, at: [1, 0], traits: [shove], move: 0}", "{team: red, at: [3, 1]}"]
    battle = start(["X.XX", "....", "X.XX"], units)
    assert told(battle) == (8, 0, [(1, 1)])
    assert risk_of(battle, battle.units[0]).may_move_them


def test_a_shove_takes_the_unit_out_of_its_cover_and_into_an_archers_reach():
    units = ["{at: [3, 0], health: 40, move: 0}", "{team: red, at: [4, 0], traits: [shove]}"]
    units += ["{team: red, at: [0, 0], class: archer, move: 0, reach: [2, 2]}"]
    assert told(start(["...+."], units)) == (5 + 8, 5 + 8, [])


def test_a_friends_fall_may_bring_an_enemy_who_strikes_at_once():
    event = "events: [{when: {falls: Hob}, arrive: {team: red, at: [0, 1], class: rider}}]"
    assert told(start(["....", ".XXX"], [ASH, HOB, ARCHER], event)) == (10, 0, [(1, 0)])


def test_an_enemys_fall_may_set_the_ground_on_fire():
    rest = "terrain: {L: {cost: 1, damage: 9}}\n"
    rest += "events: [{when: {falls: Gorm}, change: {at: [0, 0], to: L}}]"
    units = [
        ASH,
        "{name: Gorm, team: red, at: [1, 0], health: 1}",
        "{team: red, at: [3, 0], move: 0}",
    ]
    assert told(start(["...."], units, rest)) == (8 + 9, 8 + 9, [])


def test_ground_that_goes_as_the_turn_begins_is_lethal_only_with_no_room_left():
    flood = "events: [{when: {turn: 2}, change: {at: [0, 0], to: '~'}}]"
    units = [ASH, "{team: red, at: [2, 0], move: 0}"]
    assert told(start([".X."], units, flood))[0] == 30
    assert told(start([".X.."], units, flood))[0] == 0


@pytest.mark.parametrize("seed", seeds(25, 400))
def test_no_orders_of_two_enemies_take_more(seed):
    check_risk(melee(seed), obeys_orders=seed % 2 == 0)


@pytest.mark.parametrize("seed", seeds(0, 25))
def test_no_orders_of_three_enemies_take_more(seed):
    check_risk(melee(seed, enemies=3), obeys_orders=seed % 2 == 0)


@pytest.mark.parametrize(
    "limit", ["unit_risks._MOST_FRIENDS", "unit_risks._MOST_WEIGHED", "trial._MOST_PUSHES"]
)
@pytest.mark.parametrize("seed", seeds(4, 60))
def test_the_short_cuts_for_crowds_are_bounds_too(seed, limit, monkeypatch):
    monkeypatch.setattr(f"game.tactics.analysis.risk.{limit}", 0)
    check_risk(melee(1000 + seed), obeys_orders=seed % 2 == 0)


@pytest.mark.parametrize("seed", seeds(15, 300))
def test_a_range_has_on_each_cell_the_risk_of_standing_there(seed):
    check_range(melee(seed, enemies=2 + seed % 2), obeys_orders=seed % 3 == 0)


@pytest.mark.parametrize("seed", seeds(12, 300))
def test_it_holds_for_any_teams_under_all_the_rules_together(seed):
    for check in (check_risk, check_range, check_warning):
        check(medley(seed), obeys_orders=seed % 2 == 0)


@pytest.mark.parametrize("seed", seeds(6, 150))
def test_while_all_friends_stand_no_enemy_hurts_a_unit_outside_the_danger_zone(seed):
    battle = medley(3 * seed)  # of two teams
    battle = battle.updated(scenario=replace(battle.scenario, events=()))
    battle = battle.updated(*(u.changed(marked=None) for u in battle.army(battle.team)))
    zone = Threats(obeys_orders=False).zone(battle, battle.enemies_of(battle.team))
    clear = [u for u in battle.army(battle.team) if u.at not in zone]
    for end, moved in every_end(battle, obeys_orders=False):
        for unit in clear if not moved else ():
            there = end.unit(unit.id)
            assert there is None or there.wounds <= unit.wounds + battle.field[unit.at].harm


@pytest.mark.long
def test_the_bound_is_mostly_just_what_the_enemy_can_take():
    found = [each for seed in range(400, 500) for each in check_risk(melee(seed), True)]
    assert sum(min(risk.loss, risk.health) == most for risk, most in found) > 0.8 * len(found)


@pytest.mark.parametrize(
    ("path", "level"),
    [(BATTLES[1], "easy"), *(long(path, level) for path in BATTLES for level in ("easy", "hard"))],
    ids=lambda each: getattr(each, "stem", each),
)
def test_neither_side_of_a_shipped_battle_ever_takes_more(path, level):
    battle, risks = Battle.start(load_map(path).content), {}
    while not battle.outcome:
        team = battle.team
        for command in plan_turn(battle, level if team == "red" else "easy", seed=1):
            if command == EndTurn():
                risks[team] = {unit.id: risk_of(battle, unit) for unit in battle.army(team)}
            battle, _ = perform(battle, command)
        for unit_id, risk in risks.get(battle.scenario.sides.main_enemy(team), {}).items():
            unit = battle.unit(unit_id)
            assert risk.health - (unit.health if unit else 0) <= risk.loss


@pytest.mark.parametrize("seed", seeds(5, 100))
def test_no_team_of_a_battle_with_all_the_rules_ever_takes_more(seed):
    battle, risks = Battle.start(generated(seed)), {}
    while not battle.outcome:
        now = {unit.id: unit for unit in (*battle.units, *battle.fallen)}
        for unit, risk in risks.pop(battle.team, ()):
            if unit.id in now and now[unit.id].team == unit.team:
                assert now[unit.id].wounds - unit.wounds <= risk.loss
        for command in plan_turn(battle, "easy", seed):
            if command == EndTurn():
                risks[battle.team] = [(u, risk_of(battle, u)) for u in battle.army(battle.team)]
            battle, _ = perform(battle, command)
