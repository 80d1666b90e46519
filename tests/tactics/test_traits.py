"""Each of the traits that go by more than the points left, and deadly ground, in drawn cases."""

from functools import reduce
from random import Random

import pytest

from game.tactics.analysis.danger import Threats, next_moves
from game.tactics.analysis.risk import risk_of
from game.tactics.battle import Battle
from game.tactics.combat import forecast_for, is_spent, targets
from game.tactics.commands import Act, EndTurn, IllegalCommandError, Missed, Move
from game.tactics.computer import plan_turn
from game.tactics.model.scenario import LEVELS
from game.tactics.movement import moves_of
from game.tactics.rules import after_event, perform
from game.tactics.solver import solve
from tests.drawn import scenario
from tests.sizes import seeds

from .oracles import after, every_act
from .test_rules import along

END = EndTurn()
DEADLY = 'terrain: {"~": {deadly: true}}'


def start(tiles, *units, rest=""):
    return Battle.start(scenario(f"tiles: {tiles}\nunits: [{', '.join(units)}]\n{rest}"))


def blue(x, more="", y=0):
    return f"{{at: [{x}, {y}], {more}}}"


def red(x, more="", y=0):
    return blue(x, f"team: red, {more}", y)


def hit(battle, unit, target):
    return after(battle, [Act(unit, (battle.unit(unit).at,), target)])


def healths(battle):
    return [unit.health for unit in battle.units]


def zone(battle, unit):
    return [x for x, _ in Threats().of(battle, battle.unit(unit))]


def test_pierce_ignores_defence_and_brace_but_not_cover_and_not_in_a_counter():
    battle = start([".f"], blue(0, "traits: [pierce]"), red(1, "traits: [brace, pierce]"))
    said = forecast_for(moves_of(battle, battle.unit(0)), (0, 0), battle.unit(1))
    terms = {name: n for name, n in said.terms.items() if n}
    assert terms == {"attack": 11, "defense": -3, "cover": -2, "brace": -2, "pierce": 5}
    assert healths(hit(battle, 0, 1)) == [20 - 8, 20 - 9]


def test_a_blow_with_no_counter_draws_none_but_its_owner_still_strikes_back():
    battle = hit(start([".."], blue(0, "traits: [no_counter]"), red(1)), 0, 1)
    assert healths(battle) == [20, 12]
    assert healths(hit(after(battle, [END]), 1, 0)) == [12, 4]


def test_move_or_strike_allows_either_and_not_both():
    battle = start(["......"], blue(1, "class: archer, traits: [move_or_strike]"), red(3), red(5))
    found = targets(moves_of(battle, battle.unit(0)))
    assert [(target.id, cells) for target, cells in found] == [(1, [(1, 0)])]
    with pytest.raises(IllegalCommandError):
        perform(battle, Act(0, along(1, 0), 1))
    moved = after(battle, [Move(0, along(1, 0))])
    assert is_spent(moved, moved.unit(0))
    assert zone(after(moved, [END]), 0) == [2, 3]


@pytest.mark.parametrize(
    ("tiles", "x", "cell", "left"),
    [("....", 3, 2, 15), ("....", 2, 1, 5), ("..X.", 3, 3, 15)],
)
def test_a_pull_draws_the_target_in_before_its_counter_if_there_is_room(tiles, x, cell, left):
    battle = hit(start([tiles], blue(0, "class: archer, traits: [pull]"), red(x)), 0, 1)
    assert (battle.unit(1).at, healths(battle)) == ((cell, 0), [left, 12])


def test_a_splash_hits_friend_and_foe_for_half_and_draws_one_counter():
    others = blue(1, "class: guard", y=0), red(2, "class: archer", y=1), red(2, y=0)
    battle = start(["...", "..."], blue(0, "traits: [splash]", y=1), red(1, y=1), *others)
    assert healths(hit(battle, 0, 1)) == [12, 12, 26 - 2, 15 - 5, 20]


def test_a_splash_is_in_the_danger_zone_and_the_risk_only_beside_a_target():
    thrower = red(0, "reach: [2, 2], move: 0, traits: [splash]")
    battle = start(["....."], blue(3), blue(2), thrower)
    assert (zone(battle, 2), risk_of(battle, battle.unit(0)).damage) == ([1, 2, 3], 4)
    alone = battle.without({1})
    assert (zone(alone, 2), risk_of(alone, alone.unit(0)).damage) == ([2], 0)


def test_a_snare_halves_the_points_of_one_go_and_leaves_the_brace_of_the_last():
    battle = start(["........"], blue(0, "traits: [snare]"), red(1, "traits: [brace]"))
    snared = hit(battle, 0, 1)
    assert snared.unit(1).points_left == 5
    assert moves_of(snared, snared.unit(1)).points == 2
    assert max(zone(snared, 1)) == 4
    goes = [after(snared, [END] * count) for count in (1, 3)]
    assert [moves_of(go, go.unit(1)).points for go in goes] == [2, 5]


RAM = "traits: [wind_up]"


def wound_up(*units, tiles=("....", "....")):
    """The battle once the red unit on [1, 0] has marked the cell of blue's first, on [0, 0]."""
    return hit(after(start(list(tiles), blue(0), red(1, RAM), *units), [END]), 1, 0)


def test_a_wound_up_blow_lands_as_the_next_go_begins_with_no_counter():
    battle = after(wound_up(), [END])
    assert (healths(battle), battle.unit(1).marked, zone(battle, 1)) == ([20, 20], (0, 0), [0])
    assert risk_of(battle, battle.unit(0)).damage == 8
    landed, events = perform(battle, END)
    assert (healths(landed), landed.unit(1).marked) == ([12, 20], None)
    assert healths(reduce(after_event, events, battle)) == [12, 20]
    assert not is_spent(landed, landed.unit(1))


def test_a_unit_can_step_out_of_a_wound_up_blow():
    battle = after(wound_up(), [END, Move(0, ((0, 0), (0, 1)))])
    assert not risk_of(battle, battle.unit(0)).loss
    landed, events = perform(battle, END)
    assert (healths(landed), events[-1]) == ([20, 20], Missed(events[-1].unit, (0, 0)))


def test_a_shove_at_the_striker_calls_its_blow_off():
    battle = after(wound_up(blue(1, "traits: [shove]", y=1), tiles=("....", "....")), [END])
    stuck = hit(battle, 2, 1)  # against the edge, it stays where it is
    assert stuck.unit(1).marked
    moved = after(battle, [Act(2, ((1, 1), (2, 1), (2, 0)), 1)])
    assert moved.unit(1).marked  # the unit that it has marked is in the way
    freed = after(battle, [Move(0, ((0, 0), (0, 1))), Act(2, ((1, 1), (2, 1), (2, 0)), 1)])
    assert freed.unit(1).marked is None


def test_the_solver_steps_aside_and_shoves_an_enemy_under_its_friends_blow():
    gorm, shover = red(0, "name: Gorm, health: 16", y=1), blue(0, "traits: [shove]", y=2)
    units = blue(0, "attack: 0"), red(2, f"{RAM}, reach: 2"), gorm, shover
    battle = start(["...", ".X.", "..."], *units, rest="goal: {defeat: Gorm}")
    assert not solve(battle).is_winnable
    orders = solve(after(hit(after(battle, [END]), 1, 0), [END])).orders
    assert [type(order) for order in orders] == [Move, Act, EndTurn]


@pytest.mark.parametrize(("health", "risk"), [(8, 0), (9, 8)])
def test_an_enemy_that_its_friends_blow_is_sure_to_fell_is_no_risk(health, risk):
    battle = start(["...."], blue(0), red(1, f"health: {health}"), red(2, RAM))
    battle = battle.with_unit(battle.unit(2).changed(marked=(1, 0)))
    assert risk_of(battle, battle.unit(0)).damage == risk


@pytest.mark.parametrize("level", LEVELS)
def test_the_computer_spends_no_second_mark_on_a_unit_that_the_first_would_fell(level):
    rams = (red(x, f"{RAM}, move: 0, reach: 3") for x in (2, 3))
    battle = after(start(["...."], blue(0, "move: 0"), blue(1, "health: 2, move: 0"), *rams), [END])
    marked = {unit.marked for unit in after(battle, plan_turn(battle, level, 0)).army("red")}
    assert marked == {(0, 0), (1, 0)}


DRUM = "attack: 0, move: 3, traits: [relay]"


def test_a_relay_hands_over_the_points_left_for_this_go_alone():
    battle = start(["." * 12], blue(0, DRUM), blue(2), red(11))
    lent = after(battle, [Act(0, along(0, 1), 1)])
    assert (moves_of(lent, lent.unit(1)).points, lent.unit(0).done) == (7, True)
    later = after(lent, [END, END])
    assert moves_of(later, later.unit(1)).points == 5


@pytest.mark.parametrize(
    ("friend", "before", "route"),
    [
        (blue(1), [Move(1, along(1, 2))], along(0, 1)),  # it has moved
        (blue(4), [], along(0, 1, 2, 3)),  # no points are left
        (blue(2), [], along(0)),  # it is not beside it, whatever the reach
        (blue(1, "team: green"), [], along(0)),  # this is not its go
    ],
)
def test_a_relay_that_could_do_nothing_is_refused(friend, before, route):
    battle = after(start(["." * 9], blue(0, f"{DRUM}, reach: 2"), friend, red(8)), before)
    with pytest.raises(IllegalCommandError):
        perform(battle, Act(0, route, 1))


def test_a_relay_is_in_the_danger_zone_the_risk_and_the_solver():
    battle = start(["." * 12], blue(1, "health: 8"), red(9), red(11, DRUM))
    assert next_moves(battle, battle.unit(1)).points == 7
    assert (min(zone(battle, 1)), risk_of(battle, battle.unit(0)).is_lethal) == (1, True)
    assert [order.unit for order in solve(after(battle, [END])).orders] == [2, 1]


def test_relays_that_lead_away_from_the_fighter_add_nothing_more():
    drums = [red(x, "move: 4, traits: [relay]", y) for x, y in [(1, 0), (4, 3), (2, 0)]]
    battle = start(["." * 20] * 5, red(0, "move: 4", 3), blue(19), *drums)
    assert next_moves(battle, battle.unit(0)).points == 10


def test_two_relays_cannot_both_use_the_one_cell_beside_the_fighter():
    battle = start(["....X.", "X.XXXX"], red(0), blue(5), red(2, DRUM), red(1, DRUM, 1))
    assert next_moves(battle, battle.unit(0)).points == 5 + 2


@pytest.mark.parametrize("seed", seeds(12, 300))
def test_the_danger_zone_allows_for_just_the_points_that_the_best_chain_of_relays_gives(seed):
    dice, every = Random(seed), [(x, y) for x in range(7) for y in range(3)]
    cells = dice.sample(every, 5 + (seed % 4 == 3))
    drums = [
        red(x, f"attack: 0, move: {dice.randint(1, 4)}, traits: [relay]", y) for x, y in cells[2:]
    ]
    ground = {cell: "." if cell in cells else dice.choice(".....fX") for cell in every}
    tiles = ["".join(ground[x, y] for x in range(7)) for y in range(3)]
    rules = dice.choice(["", "grid: hex", "zone_of_control: true"])
    (x, y), (far_x, far_y) = cells[:2]
    battle = start(tiles, red(x, "move: 1", y), blue(far_x, "", far_y), *drums, rest=rules)

    def most_points(now):
        lent = (perform(now, act)[0] for act, said in every_act(now) if not said.damage)
        return max([now.unit(0).points, *map(most_points, lent)])

    assert most_points(after(battle, [END])) == next_moves(battle, battle.unit(0)).points


@pytest.mark.parametrize(
    ("tiles", "striker", "target", "left"),
    [
        ("..~", "traits: [shove]", red(1), None),
        (".~.", "class: archer, traits: [pull]", red(2), None),
        ("..~", "traits: [shove]", red(1, "class: flyer"), 8),  # it can stand there
        ("..X", "traits: [shove]", red(1), 9),  # a wall only leaves no room
    ],
)
def test_deadly_ground_fells_a_unit_that_cannot_stand_on_it(tiles, striker, target, left):
    battle = start([tiles], blue(0, striker), target, rest=DEADLY)
    done = hit(battle, 0, 1)
    assert (done.unit(1) and done.unit(1).health) == left
    assert (done.winner == "blue") == (left is None) == bool(solve(battle).is_winnable)
    assert risk_of(after(battle, [END]), battle.unit(1)).is_lethal == (left is None)
