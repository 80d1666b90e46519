"""Four teams, goals of several parts, and events that act on units."""

import pytest

from game.tactics.analysis.risk import doomed, risk_of
from game.tactics.coach.allies import after_allies, as_one_team
from game.tactics.coach.threats import threat_to
from game.tactics.commands import Act, Move, Said
from game.tactics.model.orders import Hold
from game.tactics.movement import moves_of
from game.tactics.rules import perform
from game.tactics.session.history import History
from game.tactics.session.match import Match, usual_players
from tests.tactics.oracles import after
from tests.tactics.test_rules import along
from tests.tactics.test_traits import END, blue, healths, hit, red, start

ROW = ["." * 12]


def green(x, more=""):
    return blue(x, f"team: green, {more}")


def yellow(x, more=""):
    return blue(x, f"team: yellow, {more}")


def goes(battle, count):
    later = [after(battle, [END] * n) for n in range(count)]
    return [(each.team, each.turn) for each in later]


def test_teams_go_in_order_and_one_that_is_not_there_is_skipped():
    battle = start(ROW, yellow(9), red(6), green(3), blue(0))
    assert goes(battle, 5) == [("blue", 1), ("green", 1), ("red", 1), ("yellow", 1), ("blue", 2)]
    assert goes(battle.without({1, 2}), 3) == [("blue", 1), ("yellow", 1), ("blue", 2)]
    assert goes(start(ROW, blue(0), yellow(9)), 3) == [("blue", 1), ("yellow", 1), ("blue", 2)]


def test_a_map_with_no_two_hostile_teams_is_a_sandbox():
    assert start(ROW, blue(0), green(3)).scenario.is_sandbox
    assert not start(ROW, blue(0), green(3), rest="allies: []").scenario.is_sandbox
    assert start(ROW, blue(0), red(3), rest="allies: [[blue, red]]").scenario.is_sandbox


def test_allies_pass_and_heal_each_other_and_exert_no_zone():
    units = blue(0, "class: healer"), green(1, "wounds: 6"), red(11)
    battle = start(ROW, *units, rest="zone_of_control: true")
    assert list(moves_of(battle, battle.unit(0)).destinations()) == [(0, 0), *along(2, 3, 4, 5)]
    assert healths(hit(battle, 0, 1))[1] == 20


def test_a_rout_needs_every_enemy_gone_by_whoever_and_blue_loses_without_its_own():
    frail = "health: 1"
    battle = start(ROW, blue(0), red(1, frail), yellow(5, frail), green(6))
    assert not (battle := hit(battle, 0, 1)).outcome
    assert hit(after(battle, [END]), 3, 2).winner == "blue"
    battle = after(start(ROW, blue(0, frail), yellow(1), green(6), red(9)), [END] * 3)
    assert hit(battle, 1, 0).winner == "yellow"


def test_to_survive_is_to_last_until_every_team_has_had_its_go():
    battle = start(ROW, blue(0), red(9), yellow(11), rest="goal: {survive: 1}")
    assert [after(battle, [END] * n).winner for n in (2, 3)] == [None, "blue"]


def test_the_risk_counts_both_enemies_and_an_ally_that_may_walk_off():
    battle = start(ROW, blue(1), green(2, "health: 99"), red(4), yellow(0))
    risk = risk_of(battle, battle.unit(0))
    assert (risk.direct.damage, risk.damage, [u.id for u in risk.depends_on]) == (8, 16, [1])


def test_ending_the_turn_warns_of_a_win_by_the_last_team_to_go():
    battle = start(ROW, blue(0), red(11), yellow(6), rest="lose: {seized: [2, 0]}")
    threat = threat_to(battle, obeys_orders=True)
    assert (threat.cause.kind, threat.cause.unit.id, threat.is_proven) == ("flag", 2, True)


@pytest.mark.parametrize(("orders", "warns"), [("hold", True), ("{reach: [0, 0]}", False)])
def test_the_warning_and_the_skulls_allow_for_an_allys_own_move(orders, warns):
    ward = green(5, f"name: Ward, health: 1, attack: 0, orders: {orders}")
    battle = start(ROW, blue(3), ward, red(10), rest="lose: {falls: Ward}")
    plan = Match(History.start(battle.scenario), usual_players(battle.scenario)).plan
    threat = threat_to(battle, True, plan=plan)
    later = as_one_team(after_allies(battle, plan), "blue")
    assert bool(threat and threat.is_proven) == warns == (threat is not None)
    assert [unit.id for unit in doomed(later, later.team)] == [1] * warns


def test_an_ally_that_goes_after_every_enemy_is_counted_on_to_stand():
    battle = after(start(ROW, green(1), blue(2, "health: 99"), red(4)), [END])
    assert not risk_of(battle, battle.unit(0)).loss


FLAGS = "goal: {all: [{seize: [1, 0]}, {seize: [3, 0]}, {seize: [5, 0]}], count: 2}"


def test_two_of_three_flags_win_and_a_flag_stays_with_the_side_that_last_stopped_on_it():
    battle = start(ROW, blue(0), red(6, "attack: 0"), rest=FLAGS)
    first = after(battle, [Move(0, along(0, 1)), END, END])
    assert after(first, [Move(0, along(1, 2, 3))]).outcome.how == "all"
    lost = [Move(0, along(0, 1, 2, 3)), END, END, Move(0, along(3, 2)), END]
    lost += [Move(1, along(6, 5, 4, 3)), END, Move(0, along(2, 1))]
    assert (after(battle, lost).outcome, len(after(battle, lost).achieved)) == (None, 1)


def test_an_ally_takes_a_flag_of_several_but_not_a_single_one():
    walk = [END, Move(1, along(4, 3))]
    units = blue(1), green(4), red(11)
    assert after(start(ROW, *units, rest=FLAGS), walk).winner == "blue"
    assert not after(start(ROW, *units, rest="goal: {seize: [3, 0]}"), walk).outcome


def test_all_under_lose_needs_every_part():
    units = blue(0), blue(2, "name: A, health: 1"), blue(4, "name: B, health: 1"), red(3)
    battle = start(ROW, *units, rest="lose: {all: [{falls: A}, {falls: B}]}")
    assert not (battle := hit(after(battle, [END]), 3, 1)).outcome
    assert hit(after(battle, [END, END]), 3, 2).winner == "red"


def test_where_a_rout_does_not_win_the_battle_goes_on_to_its_goal_or_a_draw():
    rest = "rout_wins: false\ngoal: {seize: [5, 0]}\ndraw_after: 2"
    battle = after(hit(start(ROW, blue(0), red(1, "health: 1"), rest=rest), 0, 1), [END, END])
    assert after(battle, [Move(0, along(0, 1, 2, 3, 4, 5))]).winner == "blue"
    assert after(battle, [END] * 4).outcome.how == "draw"


TALK = "events: [{when: {meets: [Elin, Gorm]}, join: {unit: Gorm, team: blue}}]"
PAIR = blue(0, "name: Elin"), red(3, "name: Gorm, orders: hold")


def test_a_recruit_drops_its_orders_and_may_act_at_once():
    battle = after(start(ROW, *PAIR, red(4), rest=TALK), [Move(0, along(0, 1, 2))])
    assert (battle.unit(1).team, battle.unit(1).orders) == ("blue", None)
    assert healths(hit(battle, 1, 2)) == [20, 12, 12]


def test_either_may_walk_up_and_the_last_enemy_to_join_makes_a_rout():
    battle = after(start(ROW, *PAIR, rest=TALK), [END, Move(1, along(3, 2, 1))])
    assert (battle.winner, battle.fallen) == ("blue", ())


def test_nobody_meets_a_unit_that_the_same_order_fells():
    units = PAIR[0], red(3, "name: Gorm, health: 1"), red(9)
    assert not after(start(ROW, *units, rest=TALK), [Act(0, along(0, 1, 2), 1)]).happened


@pytest.mark.parametrize(
    ("when", "rewarded"),
    [
        ("{enters: [[2, 0], [4, 0]]}", [0]),
        ("{enters: [[2, 0], [4, 0]], by: Hob}", [1]),
        ("{enters: [10, 0]}", []),
        ("{enters: [10, 0], team: red}", [3]),
        ("{falls: Gorm}", [1]),
    ],
)
def test_a_grant_goes_to_the_unit_that_set_it_off(when, rewarded):
    units = blue(0), blue(1, "name: Hob"), red(5, "name: Gorm, health: 1"), red(11)
    rest = f"events: [{{when: {when}, grant: {{attack: 2, traits: [pierce]}}}}]"
    orders = [Move(0, along(0, 1, 2)), Act(1, along(1, 2, 3, 4), 2), END, Move(3, along(11, 10))]
    battle = after(start(ROW, *units, rest=rest), orders)
    assert [
        u.id for u in battle.units if (u.kind.attack, u.kind.traits) == (13, ("pierce",))
    ] == rewarded


def test_a_granted_trait_goes_by_the_points_that_the_unit_has_already_spent():
    rest = "events: [{when: {enters: [4, 0]}, grant: {traits: [aim]}}]"
    battle = after(start(ROW, blue(1), red(5), rest=rest), [Move(0, along(1, 2, 3, 4))])
    assert healths(hit(battle, 0, 1))[1] == 20 - 8 - 1


@pytest.mark.parametrize(
    ("own", "gift"),
    [
        ("class: healer", "traits: [relay]"),
        ("traits: [relay]", "heal: 5"),
        ("traits: [shove]", "traits: [pull]"),
    ],
)
def test_what_clashes_with_a_units_own_is_left_out_of_a_grant(own, gift):
    rest = f"events: [{{when: {{enters: [1, 0]}}, grant: {{{gift}}}}}]"
    battle = start(ROW, blue(0, own), red(9), rest=rest)
    assert after(battle, [Move(0, along(0, 1))]).unit(0).kind == battle.unit(0).kind


def test_a_unit_gets_new_orders_and_leaves_without_falling():
    events = "{when: {turn: 2}, orders: {unit: M, to: hold}}, {when: {turn: 3}, leave: M}"
    battle = start(
        ROW, blue(0), green(3, "name: M"), red(11), rest=f"lose: {{falls: M}}\nevents: [{events}]"
    )
    battle = after(battle, [END] * 3)
    assert battle.unit(1).orders == Hold()
    battle = after(battle, [END] * 3)
    assert (battle.unit(1), battle.fallen, battle.outcome) == (None, (), None)


@pytest.mark.parametrize(
    ("goal", "orders", "speaks"),
    [
        ("goal: {seize: [1, 0]}", [Move(0, along(0, 1))], True),
        ("goal: {seize: [2, 0]}", [Act(0, along(0, 1, 2), 1)], True),
        ("goal: {survive: 1}", [END, END], True),
        ("lose: {after: 1}", [END], False),
    ],
)
def test_the_last_words_follow_any_win_and_no_loss(goal, orders, speaks):
    battle = start(ROW, *PAIR, rest=f"{goal}\nevents: [{{when: won, say: [Home.]}}]")
    end, events = perform(after(battle, orders[:-1]), orders[-1])
    assert (bool(end.outcome), any(isinstance(event, Said) for event in events)) == (True, speaks)
