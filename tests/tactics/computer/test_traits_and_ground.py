"""The computer uses what traits and ground allow, and is wary of the enemy's."""

import pytest

from game.tactics.analysis.work_budget import WorkBudget
from game.tactics.commands import Act, EndTurn
from game.tactics.computer import plan_turn
from game.tactics.computer.draft import Draft
from game.tactics.computer.scoring import Style
from game.tactics.computer.survey import Survey
from game.tactics.dice import Dice
from game.tactics.model.scenario import LEVELS
from tests.tactics.oracles import after

from .drawn import DUMMY, ending, go, goes, start

every_level = pytest.mark.parametrize("level", LEVELS)
wary_levels = pytest.mark.parametrize("level", ["hard", "master"])
WATER = "terrain: {'~': {deadly: true}}"
POST = f"{DUMMY}, health: 99"  # so that no blow wins


def targets(battle, level):
    return [order.target for order in plan_turn(battle, level, 0) if isinstance(order, Act)]


@every_level
def test_it_pierces_the_armour_that_others_could_not(level):
    foes = f"at: [0, 0], {DUMMY}", f"at: [2, 0], {DUMMY}, defense: 10, health: 11"
    assert targets(start("...", "at: [1, 0], traits: [pierce]", *foes), level) == [2]


@every_level
def test_it_gives_a_blow_whose_counter_it_could_not_have_survived(level):
    unit, foe = "at: [0, 0], health: 3", "at: [1, 0], team: red, move: 0, traits: [wind_up]"
    assert targets(start("..", unit, foe), level) == []
    assert targets(start("..", f"{unit}, traits: [no_counter]", foe), level) == [1]


@every_level
def test_one_that_must_stand_to_strike_walks_up_and_then_stays(level):
    gun = "at: [0, 0], class: archer, traits: [move_or_strike]"
    battle = start("........ ........", gun, f"at: [7, 0], {DUMMY}, health: 24")
    played = list(goes(battle, level))
    assert (played[-1].winner, played[-1].turn) == ("blue", 4)
    assert len({each.unit(0).at for each in played}) == 1


@every_level
@pytest.mark.parametrize(
    ("tiles", "unit"),
    [("..~.. .....", "class: archer, traits: [pull]"), ("....~ .....", "traits: [shove]")],
)
def test_it_puts_an_enemy_into_deadly_ground(level, tiles, unit):
    units = f"at: [0, 1], {unit}", f"at: [3, 0], {POST}", f"at: [4, 1], {DUMMY}"
    assert [each.id for each in go(start(tiles, *units, rest=WATER), level).fallen] == [1]


@wary_levels
def test_it_gives_up_cover_on_a_deadly_edge(level):
    tiles = "~~~~~~~ XX.+.XX XX...XX XXX.XXX"
    units = "at: [3, 1], attack: 0, move: 1", "at: [3, 3], team: red, traits: [shove], move: 3"
    assert go(start(tiles, *units), level).unit(0).at == (3, 1)
    battle = go(start(tiles, *units, rest=WATER), level)
    assert not go(battle, "master").fallen


@every_level
def test_it_splashes_the_enemies_that_stand_together(level):
    gun = "at: [3, 0], class: archer, move: 0, traits: [splash]"
    foes = (f"at: [{x}, 0], {DUMMY}" for x in (0, 5, 6))
    battle = go(start(".......", gun, *foes), level)
    assert [unit.wounds for unit in battle.army("red")] == [0, 8, 4]


@every_level
def test_it_does_not_splash_a_friend_to_death(level):
    gun = "at: [0, 0], class: archer, move: 0, traits: [splash]"
    friend = "at: [3, 0], attack: 0, move: 0, health: 3"
    assert targets(start("....", gun, f"at: [2, 0], {DUMMY}", friend), level) == []


@every_level
def test_it_splashes_before_a_friend_steps_up_to_the_target(level):
    units = "at: [5, 0], attack: 15", "at: [0, 0], class: archer, move: 0, traits: [splash]"
    battle = go(start("......", *units, f"at: [2, 0], {POST}"), level)
    assert [unit.wounds for unit in battle.units] == [0, 0, 20]


@every_level
def test_it_snares_the_enemy_that_has_most_points_to_lose(level):
    hunter = "at: [3, 0], class: archer, move: 0, traits: [snare]"
    foes = "at: [0, 0], team: red, move: 3", "at: [6, 0], team: red, move: 1"
    assert targets(start(".......", hunter, *foes), level) == [1]


@every_level
def test_a_snared_unit_goes_only_as_far_as_it_can(level):
    hunter = "at: [3, 0], class: archer, move: 0, traits: [snare]"
    battle = start("." * 12, hunter, "at: [6, 0], team: red, move: 3, orders: {reach: [11, 0]}")
    assert go(go(battle, level), level).unit(1).at == (7, 0)


RELAY = "at: [0, 0], attack: 0, traits: [relay]"


@every_level
def test_it_lends_the_points_that_bring_a_blow(level):
    foes = f"at: [9, 0], {DUMMY}, health: 8", f"at: [11, 0], {POST}"
    assert go(start("." * 12, RELAY, "at: [1, 0]", *foes), level).unit(2) is None


@every_level
@pytest.mark.parametrize(("flag", "turn"), [(10, 1), (15, 2)])
def test_it_lends_the_points_that_bring_a_flag_sooner(level, flag, turn):
    units = RELAY, "at: [1, 0]", f"at: [19, 0], {POST}"
    last = ending(start("." * 20, *units, rest=f"goal: {{seize: [{flag}, 0]}}"), level)
    assert (last.winner, last.turn) == ("blue", turn)


def test_even_a_wary_draft_lends_from_a_cell_that_is_no_riskier_than_any_other():
    drummer = "at: [1, 0], attack: 0, health: 5, orders: hold, traits: [relay]"
    runner = "at: [2, 0], orders: {reach: [19, 0]}"
    archer = "at: [1, 2], team: red, class: archer, orders: hold"
    tiles = f"{'.' * 20} {'X' * 20} X.{'X' * 18}"
    survey = Survey(start(tiles, drummer, runner, archer), WorkBudget())
    assert Draft(survey, Style(caution=8), Dice(0)).finish().battle.unit(1).at == (12, 0)


@every_level
def test_it_lends_nothing_in_place_of_a_better_blow(level):
    units = "at: [1, 0], traits: [relay]", "at: [1, 1]", f"at: [3, 0], {POST}"
    assert targets(start("..... .....", *units), level) == [2, 2]


@every_level
def test_it_winds_up_at_the_enemy_that_cannot_step_away(level):
    ram = "at: [2, 0], move: 0, traits: [wind_up]"
    foes = "at: [1, 0], team: red, attack: 0", f"at: [3, 0], {DUMMY}"
    assert go(start("....", ram, *foes), level).unit(0).marked == (3, 0)


@every_level
def test_it_keeps_off_a_cell_that_its_side_has_marked(level):
    units = "at: [0, 0], class: archer, traits: [wind_up]", "at: [1, 0]", "at: [2, 0], class: guard"
    foes = f"at: [3, 0], {DUMMY}, health: 1", f"at: [4, 0], {POST}"
    battle = start("...+.", *units, *foes)
    battle = battle.updated(battle.unit(0).changed(marked=(3, 0), moved=True, done=True))
    battle = go(battle, level)
    assert battle.unit(3) is None
    assert battle.unit_at((3, 0)) is None


@wary_levels
def test_it_steps_out_of_a_wound_up_blow(level):
    ram = "at: [1, 1], team: red, move: 0, traits: [wind_up]"
    battle = after(start(".+. ...", "at: [1, 0]", f"{ram}, health: 99"), [EndTurn()])
    battle = go(after(battle, [Act(1, ((1, 1),), 0), EndTurn()]), level)
    assert battle.unit(0).at != (1, 0)


@every_level
def test_it_shoves_an_enemy_under_a_wound_up_blow(level):
    foes = (
        f"at: [2, 1], {DUMMY}",
        "at: [4, 0], team: red, class: archer, move: 0, traits: [wind_up]",
    )
    battle = start("..X.. ..... .....", "at: [2, 2], traits: [shove]", *foes)
    battle = go(battle.updated(battle.unit(2).changed(marked=(3, 1))), level)
    assert (battle.unit(1).at, battle.unit(1).wounds) == ((3, 1), 16)


@every_level
def test_it_shoves_off_a_blow_at_a_friend_that_cannot_step_away(level):
    ram = "at: [1, 1], team: red, move: 0, attack: 19, defense: 5, health: 99, traits: [wind_up]"
    units = "at: [1, 2], traits: [shove]", "at: [0, 1], attack: 0, move: 0", ram
    battle = start("..... ..... .....", *units, f"at: [3, 2], {POST}")
    battle = go(battle.updated(battle.unit(2).changed(marked=(0, 1))), level)
    assert battle.unit(1).wounds == 0


@wary_levels
def test_it_shoves_an_enemy_out_of_cover_rather_than_against_a_wall(level):
    units = "at: [1, 0], traits: [shove]", "at: [4, 0], class: archer, move: 0"
    battle = go(start("..... ..+.. XXXXX", *units, f"at: [2, 1], {POST}"), level)
    assert (battle.unit(2).at, battle.unit(2).wounds) == ((3, 1), 5 + 8)


@every_level
@pytest.mark.parametrize("shape", ["square", "hex"])
def test_an_archer_walks_to_where_it_has_a_line(level, shape):

    tiles = "......... ......... ....X.X.. ....X.X.. ....XXX.. ........."
    rest = f"grid: {shape}\nterrain: {{X: {{blocks_shots: true}}}}"
    archer = "at: [0, 5], class: archer, move: 2, reach: [1, 4]"
    last = ending(start(tiles, archer, f"at: [5, 3], {DUMMY}, health: 1", rest=rest), level)
    assert last.winner == "blue"
    assert last.turn <= 5


@every_level
def test_a_leader_allows_for_points_that_the_enemy_can_lend(level):
    foes = "at: [1, 0], team: red, move: 3", "at: [0, 0], team: red, attack: 0, traits: [relay]"
    battle = start(
        "." * 20, "name: Elin, at: [10, 0], health: 5, move: 2", *foes, rest="lose: {falls: Elin}"
    )
    assert go(battle, level).unit(0).at[0] > 10
