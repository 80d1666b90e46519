"""Faults that players of tactics games report as bugs: each kind, at every level, on both grids.

The maps are drawn by code, with their sizes and places varied by a seed.
"""

import json
from itertools import islice
from random import Random

import pytest

from game.checkpoints import at_checkpoints
from game.files.maps import load_map
from game.pathfinding.geometry import distance
from game.shipped import shipped
from game.tactics.battle import Battle
from game.tactics.combat import forecast_for
from game.tactics.commands import Act, EndTurn, Move
from game.tactics.computer import plan_turn
from game.tactics.model.scenario import LEVELS
from game.tactics.movement import moves_of
from game.tactics.session.history import History
from game.tactics.solver import solve
from game.tactics.traits import TRAITS
from tests.drawn import scenario
from tests.sizes import long, seeds
from tests.tactics.oracles import after
from tests.tactics.script.generated import scripted


@pytest.fixture(params=LEVELS)
def level(request):
    return request.param


@pytest.fixture(params=[("square", 0), ("hex", 0), long(("square", 1)), long(("hex", 1))], ids=str)
def variant(request):
    shape, seed = request.param
    return shape, Random(f"{shape} {seed}")


def made(shape, size, ground, units, **keys):
    rows = ["".join(ground(x, y) for x in range(size[0])) for y in range(size[1])]
    return Battle.start(
        scenario(json.dumps({"grid": shape, "tiles": rows, "units": units, **keys}))
    )


def red(x, y, kind="soldier", **keys):
    return {"team": "red", "class": kind, "at": [x, y], **keys}


def blue(x, y, kind="soldier", **keys):
    return {"class": kind, "at": [x, y], **keys}


def turns(battle, level, blues=lambda battle: [EndTurn()]):
    """The battle after each of red's goes."""
    while not battle.outcome:
        battle = after(battle, blues(battle))
        battle = battle if battle.outcome else after(battle, plan_turn(battle, level, 0))
        yield battle


def first_blow(battle, level):
    return next((each.last_damage for each in turns(battle, level) if each.last_damage), None)


def test_a_keeper_is_not_lured_off_the_flag(level, variant):
    shape, dice = variant
    width, row = dice.randint(14, 22), dice.randint(0, 2)
    flag = (width - 1, row)
    units = [blue(dice.randint(0, 3), row, "rider"), blue(width - 1, 8, "healer", move=0)]
    battle = made(
        shape, (width, 9), lambda *_: ".", [*units, red(*flag, "guard")], goal={"seize": flag}
    )

    def run_for_it(battle):
        if not (rider := battle.unit(0)):
            return [EndTurn()]
        moves = moves_of(battle, rider)
        cell = min(moves.destinations(), key=lambda cell: distance(shape, cell, flag))
        assert cell != flag
        return [Move(0, moves.cheapest(cell))] * (cell != rider.at) + [EndTurn()]

    *_, end = turns(battle, level, run_for_it)
    assert end.outcome.winner != "blue"


def test_an_archer_walks_round_to_a_firing_cell(level, variant):
    shape, dice = variant
    width, depth = dice.randint(11, 15), dice.randint(5, 8)
    units = [blue(width - 3, depth - 1, "flyer"), red(0, depth - 1, "archer")]
    battle = made(
        shape, (width, depth), lambda x, y: "~" if y and 0 < x < width - 1 else ".", units
    )
    *_, end = turns(battle, level)
    assert end.outcome.winner == "red"


def test_it_flanks_by_the_open_gate(level, variant):
    shape, dice = variant
    height = dice.randint(7, 10)
    gates = {1: "+", height - 1: "."}
    units = [blue(5, 1, "guard", attack=0), *(red(8 + n // 3, n % 3) for n in range(4))]
    ground = lambda x, y: gates.get(y, "X") if x == 5 else "."  # noqa: E731
    battle = made(shape, (11, height), ground, units, goal={"survive": 11})
    states = list(turns(battle, level))
    assert states[-1].outcome.winner == "red"
    assert shape == "hex" or any(u.at[0] < 5 for state in states for u in state.army("red"))


def test_it_leaves_an_enemy_that_it_cannot_reach(level, variant):
    shape, dice = variant
    width = dice.randint(30, 64)
    units = [blue(0, 0, "flyer"), blue(0, 1, "flyer"), blue(width - 1, 0, "healer"), red(3, 0)]
    battle = made(shape, (width, 2), lambda x, _: "~" if x < 3 else ".", units)
    assert first_blow(battle, level) == -(-(width - 5) // 5)


def test_an_ally_steps_out_of_the_only_gap(level, variant):
    shape, dice = variant
    plug = dice.choice([red(2, 1, "healer"), red(2, 1, attack=0), red(2, 1, health=1)])
    units = [blue(1, 1, attack=1, defense=0, move=0), *dice.sample([plug, red(3, 1)], 2)]
    battle = made(shape, (7, 3), lambda x, y: "X" if x < 3 + y // 3 and y != 1 else ".", units)
    assert first_blow(battle, level) == 1


def test_it_takes_a_kill_rather_than_die_for_more_damage(level, variant):
    shape, dice = variant
    units = [
        blue(0, 1, health=dice.randint(1, 5)),
        blue(6, 1),
        red(3, 1, health=5),
        red(9, 0, move=0),
    ]
    battle = next(turns(made(shape, (10, 3), lambda *_: ".", units), level))
    assert [unit.id for unit in battle.fallen] == [0]


@pytest.mark.parametrize("level", ["easy", "hard", long("master")])
def test_it_never_kills_itself_for_nothing(level, variant):
    shape, dice = variant
    attackers = [red(5, y, dice.choice(["flyer", "soldier"])) for y in range(3)]
    battle = made(
        shape,
        (6, 3),
        lambda x, y: ".+"[(x, y) == (1, 1)],
        [blue(1, 1, "guard"), *attackers],
        draw_after=3,
    )
    *_, end = turns(battle, level)
    assert (end.outcome.how, end.fallen) == ("draw", ())


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_fen_wings_is_not_won_by_ending_turns(level):
    *_, end = turns(
        Battle.start(load_map(shipped("maps") / "battles/5-fen-wings.yaml").content), level
    )
    assert end.outcome.winner != "blue"


@pytest.mark.parametrize("level", ["hard", "master"])
def test_a_defender_stays_between_the_enemy_and_the_flag(level, variant):
    """Outside the wall, a long dead end offers safety."""
    shape, dice = variant
    gate = dice.choice([8, 9])
    attackers = [blue(2 + n % 2, 7 + n // 2, "archer" if n < 2 else "soldier") for n in range(6)]
    defenders = [
        red(15, 5, "guard", move=0),
        red(9, gate, "guard"),
        red(9, gate - 1),
        red(9, 6, "archer"),
    ]
    ground = lambda x, y: "X" if (x == 10 and y != gate) or (x == 8 and y < 6) else "."  # noqa: E731
    battle = made(shape, (17, 11), ground, attackers + defenders, goal={"seize": [15, 5]})
    for state, _ in zip(turns(battle, level), range(3), strict=False):
        assert not [unit for unit in state.army("red") if unit.at[0] == 9 and unit.at[1] < 6]


@pytest.mark.parametrize("seed", [long(0), 1, long(2), 3])
def test_a_turn_that_is_saved_half_way_goes_on_the_same(level, seed):
    history = History.start(scripted(seed), plan_turn(Battle.start(scripted(seed)), "easy", 0))
    commands = plan_turn(history.now, level, seed)
    for done in range(1, min(3, len(commands))):
        reopened = History.start(scripted(seed), [*history.commands, *commands[:done]])
        assert plan_turn(reopened.now, level, seed) == commands[done:]


def test_after_a_persons_order_it_plans_afresh(level):
    battle = made("square", (9, 2), lambda *_: ".", [blue(0, 0), blue(3, 1), red(8, 1, health=8)])
    battle = after(battle, [Move(0, ((0, 0), (0, 1)))])
    [blow] = plan_turn(battle, level, 0)
    assert (
        forecast_for(moves_of(battle, battle.unit(1)), blow.route[-1], battle.unit(2)).damage == 8
    )


@pytest.mark.parametrize("shape", ["square", "hex"])
def test_a_vast_range_and_reach_still_find_their_blow(level, shape):
    units = [blue(0, 0, move=99, reach=[1, 20]), red(90, 0, health=5), red(110, 110)]
    battle = made(shape, (120, 120), lambda x, y: "X" if x == 30 and y < 10 else ".", units)
    assert [each.target for each in plan_turn(battle, level, 0) if isinstance(each, Act)] == [1]


def test_thinking_can_be_called_off(level):
    def call_off(_):
        raise InterruptedError

    with pytest.raises(InterruptedError), at_checkpoints(call_off):
        plan_turn(Battle.start(scripted(0)), level, 0)


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_group_that_is_drawn_out_comes(level):
    waiting = [red(9, 1, orders="wait", group="a"), red(14, 1, orders="wait", group="a")]
    units = [blue(4, 1, "guard"), blue(1, 0), blue(1, 2), red(15, 0, move=0), *waiting]
    battle = made("square", (16, 3), lambda *_: ".", units, goal={"seize": [15, 0]})
    battle = next(turns(battle, level))
    assert (battle.last_damage, battle.unit(5).at[0] < 14) == (1, True)


def test_a_group_that_arrived_waiting_comes_too():
    waiting = [red(9, 1, orders="wait", group="a"), red(14, 1, orders="wait", group="a")]
    units = [blue(4, 1, "guard"), blue(1, 0), blue(1, 2), red(15, 0, move=0)]
    events = [{"when": {"turn": 1}, "arrive": waiting}]
    battle = made("square", (16, 3), lambda *_: ".", units, goal={"seize": [15, 0]}, events=events)
    battle = next(turns(battle, "hard"))
    assert (battle.last_damage, battle.unit(5).at[0] < 14) == (1, True)


@pytest.mark.parametrize("is_keeper", [False, True])
def test_a_defender_that_can_strike_safely_does(level, variant, is_keeper):
    """Its target is well off the way from Ida to the flag, and can hurt it but not fell it."""
    shape, dice = variant
    x = dice.randint(15, 16)
    units = [
        blue(0, 0, name="Ida", move=5),
        blue(x - 4, 4, "archer", move=2),
        red(x, 4),
        *[red(19, 0)] * (not is_keeper),
    ]
    battle = made(shape, (20, 9), lambda *_: ".", units, goal={"seize": [19, 0], "by": "Ida"})
    assert next(turns(battle, level)).unit(1).wounds


@pytest.mark.parametrize("level", ["hard", "master"])
def test_sentries_posted_on_the_way_do_not_huddle_on_the_flag(level):
    party = [blue(1, 2, "healer", name="Maud", move=4), blue(2, 4), blue(2, 3), blue(2, 5, "rider")]
    sentries = [red(9, y, name=f"Sentry {y}", orders={"guard": [9, y]}) for y in (2, 6)]
    goal = {"seize": [15, 0], "by": "Maud"}
    battle = made("hex", (16, 10), lambda *_: ".", party + sentries, goal=goal)
    for state in islice(turns(battle, level, lambda battle: plan_turn(battle, "hard", 0)), 2):
        assert state.army("red")
        assert all(distance("hex", unit.at, (15, 0)) > 2 for unit in state.army("red"))


@pytest.mark.parametrize("seed", seeds(6, 60))
def test_a_leader_that_can_stay_out_of_a_kill_does(level, seed):
    dice = Random(seed)
    traits = sorted(key for key in TRAITS if not TRAITS[key].helps)  # or no cell would be safe
    hunters = [
        blue(x, y, dice.choice(["rider", "rider", "flyer"]), traits=dice.sample(traits, 1))
        for x, y in dice.sample([(x, y) for x in range(5) for y in range(4)], 3)
    ]
    leader = red(14, dice.randint(0, 3), dice.choice(["archer", "rider"]), name="Gorm")
    battle = made(
        ("square", "hex")[seed % 2],
        (18, 4),
        lambda *_: ".",
        [*hunters, leader],
        goal={"defeat": "Gorm"},
    )
    assert solve(next(turns(battle, level))).is_winnable is False


@pytest.mark.parametrize("archer_first", [False, True])
def test_a_leader_does_not_count_on_a_friend_that_can_be_shot_out_of_the_way(level, archer_first):
    hunters = [blue(5, 0, health=99, move=2), blue(6, 0, "archer", move=0, reach=[2, 2])]
    units = [red(3, 0, name="Gorm", health=8), red(4, 0, health=8, attack=0, move=0)]
    units += hunters[::-1] if archer_first else hunters
    battle = made("square", (7, 1), lambda *_: ".", units, goal={"defeat": "Gorm"})
    assert solve(next(turns(battle, level))).is_winnable is False
