"""Who may act, what is a fair win, undo, and the state after each event: all without a window."""

from functools import reduce
from itertools import pairwise

import pytest

from benchmarks.generated import mirrored
from game.tactics.battle import Battle
from game.tactics.commands import Act, EndTurn, Wait
from game.tactics.computer import play_out
from game.tactics.rules import after_event, perform
from game.tactics.session.history import History
from game.tactics.session.match import Match, usual_players
from tests.drawn import scenario

DUEL = scenario("tiles: ....\nunits: [{at: [0, 0]}, {at: [3, 0], team: red, health: 1}]")
KILL, END = Act(0, ((0, 0), (1, 0), (2, 0)), 1), EndTurn()


def played(*commands, blue="person", red="hard"):
    match = Match(History.start(DUEL), {"blue": blue, "red": red})
    return reduce(lambda match, command: match.then(command)[0], commands, match)


@pytest.mark.parametrize(
    ("blue", "red", "is_fair"),
    [
        ("person", "hard", True),
        ("person", "easy", False),
        ("person", "person", False),
        ("hard", "hard", False),
    ],
)
def test_a_win_is_fair_for_a_person_against_the_maps_opponent(blue, red, is_fair):
    assert played(END, END, KILL, blue=blue, red=red).is_fair_win == is_fair


def test_an_unfair_turn_is_forgotten_only_by_going_back_to_the_start():
    match = played(END, END, red="easy").with_player("red", "hard")
    assert not match.then(KILL)[0].is_fair_win
    assert match.turned_to(0).then(KILL)[0].is_fair_win


def test_who_takes_orders():
    def takers(match):
        return [unit.id for unit in match.battle.units if match.takes_orders(unit)]

    matches = played(), played(Wait(0)), played(END), played(END, red="person"), played(KILL)
    assert list(map(takers, matches)) == [[0], [], [], [1], []]


@pytest.mark.parametrize(("red", "stops"), [("hard", [0, 1, 4]), ("person", [0, 1, 2, 3, 4])])
def test_undo_and_redo_stop_only_where_a_person_can_act(red, stops):
    match = played(Wait(0), END, Wait(1), END, red=red)
    for earlier, later in pairwise(stops):
        assert match.turned_to(later).stepped(-1).history.at == earlier
        assert match.turned_to(earlier).stepped(1).history.at == later


@pytest.fixture(scope="module")
def game():
    start = Battle.start(mirrored(2, width=40, army=18))
    commands, states = zip(*play_out(start, {"blue": "easy", "red": "easy"}, 0), strict=True)
    assert len(commands) > 140
    return commands, (start, *states)


def test_every_state_of_a_long_history_comes_back(game):
    commands, states = game
    history = History.start(states[0].scenario, commands)
    assert tuple(history.turned_to(at).now for at in range(len(states))) == states
    for at in (0, 63, 64, 130):
        branch, _ = history.turned_to(at).then(commands[at])
        assert branch == History.start(states[0].scenario, commands[: at + 1])


def test_a_commands_events_lead_to_its_state(game):
    def seen(battle):
        return battle.team, battle.turn, [(unit.id, unit.at, unit.health) for unit in battle.units]

    for command, before in zip(*game, strict=False):
        after, events = perform(before, command)
        assert seen(reduce(after_event, events, before)) == seen(after)


@pytest.mark.parametrize("steps", [0, 1, 2, 3, 9])
def test_the_units_near_a_cell_are_the_same_whether_cells_or_units_are_fewer(game, steps):
    _, states = game
    for battle in states[::20]:
        for x, y in (unit.at for unit in battle.units):
            near = [u for u in battle.units if max(abs(u.at[0] - x), abs(u.at[1] - y)) <= steps]
            assert battle.units_near((x, y), steps) == near


FOUR = scenario("""
    tiles: .......
    units:
      - {at: [0, 0]}
      - {at: [2, 0], team: green}
      - {at: [4, 0], team: red}
      - {at: [6, 0], team: yellow}
    goal: {survive: 2}
""")


def of_four(*commands, **players):
    match = Match(History.start(FOUR), usual_players(FOUR) | players)
    return reduce(lambda match, command: match.then(command)[0], commands, match)


@pytest.mark.parametrize(
    ("players", "is_fair"),
    [
        ({}, True),
        ({"green": "person"}, True),
        ({"green": "easy", "yellow": "master"}, True),
        ({"yellow": "easy"}, False),
        ({"red": "person"}, False),
    ],
)
def test_a_fair_win_asks_the_maps_level_of_every_enemy_and_nothing_of_an_ally(players, is_fair):
    assert of_four(*[END] * 8, **players).is_fair_win == is_fair


@pytest.mark.parametrize(
    ("players", "stops"),
    [
        ({}, [0, 4]),
        ({"red": "person"}, [0, 2, 4, 6]),
        ({"blue": "easy", "green": "person"}, [1, 5]),
    ],
)
def test_undo_and_redo_pass_over_every_go_of_the_computer(players, stops):
    match = of_four(*[END] * 7, **players)
    for earlier, later in pairwise(stops):
        assert match.turned_to(later).stepped(-1).history.at == earlier
        assert match.turned_to(earlier).stepped(1).history.at == later


def test_the_screen_is_the_next_persons_to_move():
    viewers = [of_four(*[END] * goes, red="person").viewer for goes in range(5)]
    assert viewers == ["blue", "red", "red", "blue", "blue"]


def test_a_new_start_keeps_the_chosen_players_of_the_teams_that_are_left():
    other = scenario("tiles: ..\nunits: [{at: [0, 0]}, {at: [1, 0], team: yellow}]\nopponent: easy")
    assert of_four(red="person").begun_anew(other).players == {"blue": "person", "yellow": "easy"}
    back = of_four(yellow="person").begun_anew(other).begun_anew(FOUR)
    assert back.players == {"blue": "person", "green": "hard", "red": "hard", "yellow": "person"}
