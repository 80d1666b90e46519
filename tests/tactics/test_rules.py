"""Short transcripts of play. Soldiers have 20 health, 11 attack and 3 defence."""

import pytest

from game.tactics.battle import Battle
from game.tactics.commands import Act, EndTurn, IllegalCommandError, Move, Wait
from game.tactics.model.position import Outcome
from game.tactics.rules import perform
from tests.drawn import scenario

END = EndTurn()


def along(*xs):
    return tuple((x, 0) for x in xs)


def played(tiles, units, *commands, extra=""):
    battle = Battle.start(scenario(f"tiles: '{tiles}'\nunits: [{units}]\n{extra}"))
    for command in commands:
        battle, _ = perform(battle, command)
    return battle


def health(battle):
    return [unit.health for unit in battle.units]


DUEL = "{at: [0, 0]}, {at: [3, 0], team: red}"


def test_cover_lessens_a_blow_and_the_defender_strikes_back():
    assert health(played("...f", DUEL, Act(0, along(0, 1, 2), 1))) == [12, 14]
    assert health(played("..+.", DUEL, Act(0, along(0, 1, 2), 1))) == [15, 12]


def test_an_archer_is_safe_at_a_distance_and_helpless_up_close():
    units = "{at: [0, 0], class: archer}, {at: [3, 0], team: red}"
    assert health(played("....", units, Act(0, along(0), 1))) == [15, 12]
    assert health(played("....", units, END, Act(1, along(3, 2, 1), 0))) == [5, 20]


def test_spears_stop_horses_and_arrows_bring_down_flyers():
    units = "{at: [0, 0]}, {at: [1, 0], team: red, class: rider}"
    assert health(played("..", units, Act(0, along(0), 1))) == [10, 8]
    units = "{at: [0, 0], class: archer}, {at: [2, 0], team: red, class: flyer}"
    assert health(played("...", units, Act(0, along(0), 1))) == [15, 3]


def test_healing_stops_at_full_health_and_runs_out():
    units = "{at: [0, 0], class: healer, remedies: 1}, {at: [2, 0]}, {at: [3, 0], team: red}"
    first = [Act(1, along(2), 2), Act(0, along(0), 1)]
    assert health(played("....", units, *first)) == [15, 20, 12]
    with pytest.raises(IllegalCommandError):
        played("....", units, *first, END, END, *first)


@pytest.mark.parametrize(
    ("commands", "extra", "outcome", "turn"),
    [
        (
            [Act(0, along(0, 1, 2), 1), END, Act(1, along(3), 0), END, Act(0, along(2), 1)],
            "",
            ("blue", "rout"),
            2,
        ),
        (
            [
                END,
                Act(1, along(3, 2, 1), 0),
                END,
                END,
                Act(1, along(1), 0),
                END,
                END,
                Act(1, along(1), 0),
            ],
            "",
            ("red", "rout"),
            3,
        ),
        ([Move(0, along(0, 1, 2))], "goal: {seize: [2, 0]}", ("blue", "seize"), 1),
        ([END] * 6, "goal: {survive: 3}\ndraw_after: 1", ("blue", "survive"), 3),
        ([END] * 4, "draw_after: 2", (None, "draw"), 2),
        ([Act(0, along(0, 1, 2), 1), *[END] * 6], "draw_after: 2", (None, "draw"), 3),
    ],
)
def test_endings(commands, extra, outcome, turn):
    assert played("....", DUEL, *commands[:-1], extra=extra).outcome is None
    battle = played("....", DUEL, *commands, extra=extra)
    assert (battle.outcome, battle.turn) == (Outcome(*outcome), turn)


def test_passing_over_the_flag_or_red_standing_on_it_seizes_nothing():
    commands = [
        Move(0, along(0, 1, 2)),
        END,
        END,
        Move(0, along(2, 1, 0)),
        END,
        Move(1, along(3, 2, 1)),
        END,
    ]
    assert played("....", DUEL, *commands, extra="goal: {seize: [1, 0]}").outcome is None


@pytest.mark.parametrize(
    "commands",
    [
        [Move(1, along(3, 2))],  # not red's turn
        [Move(0, along(0, 2))],  # a jump
        [Move(0, along(0, 1, 2, 3))],  # onto an enemy
        [Move(0, along(0, 1)), Move(0, along(1, 2))],  # twice
        [Move(0, ())],
        [Move(7, along(0, 1))],
        [Act(0, along(0, 1), 1)],  # out of reach
        [Act(0, along(0), 0)],  # on itself
        [Wait(0), Move(0, along(0, 1))],
        [Act(0, along(0, 1, 2), 1), Act(0, along(2), 1)],
    ],
)
def test_illegal_commands(commands):
    battle = played("....", DUEL, *commands[:-1])
    with pytest.raises(IllegalCommandError):
        perform(battle, commands[-1])
