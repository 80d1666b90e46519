"""Why a cell is out of range, the sum of a blow, the log, and who is left."""

from dataclasses import replace

import pytest

from game.tactics.analysis.turn_reminders import next_to_act, with_attacks_unused
from game.tactics.analysis.why import explained, why, why_not_strike
from game.tactics.battle import Battle
from game.tactics.commands import Act, EndTurn, Move, Wait
from game.tactics.computer import plan_turn
from game.tactics.movement import moves_of
from game.tactics.session.history import History
from game.tactics.session.log import Log
from game.text.texts import LANGUAGES, Texts
from tests.drawn import scenario
from tests.tactics.script.generated import scripted

ALONE = "units: [{at: [0, 0], move: 3}]"
FOE = "units: [{at: [0, 0], move: 3}, {at: %s, team: red}]"


@pytest.mark.parametrize(
    ("rows", "rest", "cell", "expected"),
    [
        (["..f"], ALONE, (2, 0), ("in_range", 3, ((2, 0),), None)),
        (["..ff.."], ALONE, (5, 0), ("too_far", 7, ((2, 0), (4, 0), (5, 0)), None)),
        ([".fff"], ALONE, (3, 0), ("too_far", 6, ((1, 0), (2, 0), (3, 0)), None)),
        ([".~."], ALONE, (1, 0), ("impassable", None, (), (1, 0))),
        ([".~."], ALONE, (2, 0), ("no_way", None, (), None)),
        ([".^."], ALONE, (2, 0), ("too_dear", 6, (), (1, 0))),
        ([".^.", "fff"], ALONE, (2, 0), ("too_far", 7, ((0, 1), (1, 1), (2, 0)), None)),
        (["..."], FOE % "[1, 0]", (1, 0), ("taken", None, (), (1, 0))),
        (["..."], FOE % "[1, 0]", (2, 0), ("enemy", 2, (), (1, 0))),
        (
            ["...", "X.X"],
            FOE % "[1, 1]" + "\nzone_of_control: true",
            (2, 0),
            ("zone", 2, ((1, 0), (2, 0)), None),
        ),
    ],
)
def test_why(rows, rest, cell, expected):
    battle = Battle.start(scenario(f"tiles: {rows}\n{rest}"))
    moves = moves_of(battle, battle.units[0])
    answer = why(moves, cell)
    assert (answer.reason, answer.cost, answer.stops, answer.obstacle) == expected
    for language in LANGUAGES:
        assert "None" not in "".join(map(Texts(language).say, explained(moves, answer)))


@pytest.mark.parametrize(
    ("row", "extra", "expected"),
    [
        ("......", -2, ("too_far", ((1, 0), (4, 0), (5, 0)))),
        ("......", 1, ("too_far", ((4, 0), (5, 0)))),
        (".^....", 3, ("too_far", ((2, 0), (5, 0)))),
        ("....^.", 3, ("too_dear", ())),
    ],
)
def test_points_lent_or_snared_count_for_this_turn_only(row, extra, expected):
    battle = Battle.start(scenario(f"tiles: ['{row}']\n{ALONE}"))
    unit = battle.units[0].changed(extra_points=extra)
    answer = why(moves_of(battle.with_unit(unit), unit), (5, 0))
    assert (answer.reason, answer.stops) == expected


@pytest.mark.parametrize(
    ("rows", "archer", "expected"),
    [
        ([".W."], "move: 3", ("unseen", ((1, 0),))),
        (["...W."], "move: 2", ("unseen", ((3, 0),))),
        ([".W.", "..."], "traits: [move_or_strike]", ("unseen", ((1, 0),))),
        (["....."], "traits: [move_or_strike]", ("must_stand", ())),
        (["......."], "move: 2", ("too_far", ())),
    ],
)
def test_why_an_enemy_cannot_be_shot(rows, archer, expected):
    foe = f"{{at: [{len(rows[0]) - 1}, 0], team: red}}"
    wall = "terrain: {W: {cost: blocked, blocks_shots: true}}"
    units = f"units: [{{at: [0, 0], class: archer, {archer}}}, {foe}]"
    battle = Battle.start(scenario(f"tiles: {rows}\n{wall}\n{units}"))
    answer = why_not_strike(moves_of(battle, battle.units[0]), battle.units[1])
    assert (answer.reason, answer.blockers) == expected


@pytest.mark.parametrize("seed", range(10))
def test_the_first_turn_of_a_long_way_can_be_walked(seed):
    battle = Battle.start(scripted(seed))
    moves = moves_of(battle, battle.units[0])
    for cell in [(x, y) for x in range(9) for y in range(7)]:
        answer = why(moves, cell)
        assert (answer.reason == "in_range") == moves.can_stop(cell)
        if answer.reason in ("too_far", "zone"):
            assert answer.turns > 1
            assert moves.can_stop(answer.stops[0])
            assert moves.allows(answer.route[: answer.route.index(answer.stops[0]) + 1])


@pytest.mark.parametrize("seed", range(20))
def test_the_fewest_turns_are_those_of_range_after_range(seed):
    battle = Battle.start(scripted(seed))
    unit = battle.units[0]
    moves, alone = moves_of(battle, unit), replace(battle, units=tuple(battle.army("red")))
    turns = dict.fromkeys(moves.destinations(), 1)
    for turn in range(2, 20):
        for cell in [cell for cell in turns if turns[cell] == turn - 1]:
            turns = dict.fromkeys(moves_of(alone, unit.changed(at=cell)).reach, turn) | turns
    for cell, fewest in turns.items():
        answer = why(moves, cell)
        assert battle.unit_at(cell) or (answer.fewest_turns or answer.turns) == fewest
        if answer.fewest_turns:
            assert (answer.quickest[0], answer.quickest[-1]) == (unit.at, cell)
            assert moves.cost(answer.quickest) <= moves.points + (fewest - 1) * unit.kind.move


DUEL = """
    tiles: ['..........']
    units: [{at: [0, 0], name: Ann}, {at: [3, 0], team: red, name: Bo, health: 16},
      {at: [9, 0], move: 1}]
"""


def test_the_log_tells_the_last_go_and_this_one():
    commands = [Move(0, ((0, 0), (1, 0))), EndTurn(), Act(1, ((3, 0), (2, 0)), 0), EndTurn()]
    log = Log.of(History.start(scenario(DUEL), [*commands, Act(0, ((1, 0),), 1)]), 5)
    told = [Texts().say(entry.in_words) for go in log.goes for entry in go.entries]
    assert told == ["Bo hit Ann for\xa08, took\xa08", "Ann defeated Bo"]
    assert log.goes[0].entries[0].route == ((3, 0), (2, 0))


@pytest.mark.parametrize("seed", range(4))
def test_a_log_that_is_carried_on_or_turned_back_is_as_one_made_anew(seed):
    history = History.start(scripted(seed))
    while not history.now.outcome and history.now.turn < 4:
        for command in plan_turn(history.now, "easy", seed):
            history, _ = history.then(command)
    log = None
    for at in [*range(history.at + 1), *range(history.at, -1, -3)]:
        log = Log.of(history, at, log)
        assert log == Log.of(history, at)


def test_who_is_left():
    history = History.start(scenario(DUEL))
    ann, _, far = history.now.units
    assert [next_to_act(history.now, (), after) for after in (None, ann, far)] == [ann, far, ann]
    assert next_to_act(history.now, {0, 2}, None) is None
    assert list(with_attacks_unused(history.now)) == [ann]
    assert list(with_attacks_unused(history.then(Wait(0))[0].now)) == []


def test_the_go_that_ends_a_battle_stays_its_own_teams():
    units = "[{at: [0, 0], traits: [brace]}, {at: [1, 0], team: red}]"
    siege = scenario(f"tiles: ...\nunits: {units}\ngoal: {{survive: 1}}")
    log = Log.of(History.start(siege, [EndTurn(), Act(1, ((1, 0),), 0), EndTurn()]), 3)
    told = {
        team: [Texts().say(entry.in_words) for entry in entries] for team, _, entries in log.goes
    }
    assert told == {"blue": [], "red": ["Soldier hit Soldier for\xa06 (brace 2), took\xa08"]}


def logged(units, *commands, rest=""):
    """The log's lines in English, by team, after these commands on a strip by deadly water."""
    ground = 'terrain: {"~": {deadly: true}}\ntiles: .....~'
    history = History.start(scenario(f"{ground}\nunits: [{units}]\n{rest}"), commands)
    goes = Log.of(history, history.at).goes
    assert all(Texts("zh").say(entry.in_words) for go in goes for entry in go.entries)
    return {
        go.team: [Texts().say(entry.in_words).replace("\xa0", " ") for entry in go.entries]
        for go in goes
    }


ANN, BO = "{at: [3, 0], name: Ann, traits: [%s]}", "{at: [4, 0], name: Bo, team: red}"
BLOW = Act(0, ((3, 0),), 1)


@pytest.mark.parametrize(
    ("trait", "lines"),
    [
        ("snare", ["Ann hit Bo for 8, took 8", "Ann snared Bo"]),
        ("shove", ["Ann hit Bo for 8 and moved it", "Bo fell into deadly ground"]),
        ("wind_up", ["Ann wound up a blow"]),
    ],
)
def test_the_log_tells_what_a_trait_did(trait, lines):
    assert logged(f"{ANN % trait}, {BO}", BLOW)["blue"] == lines


def test_a_counter_stays_with_the_blow_and_not_with_its_splash():
    units = "{at: [1, 0], traits: [splash]}, {at: [2, 0], team: red}, " + ANN % ""
    assert logged(units, Act(0, ((1, 0),), 1))["blue"] == [
        "Soldier hit Soldier for 8, took 8",
        "Soldier hit Ann for 4 (Splash)",
    ]


def test_a_relay_is_one_line():
    units = f"{ANN % 'relay'}, {{at: [2, 0], name: Cy}}, {BO}"
    assert logged(units, BLOW)["blue"] == ["Ann handed its points to Cy"]


@pytest.mark.parametrize(
    ("red", "line"),
    [(Wait(1), "Ann hit Bo for 8 (Wind-up)"), (Move(1, ((4, 0), (3, 0))), "Ann's blow hit nobody")],
)
def test_a_wound_up_blow_is_told_in_the_go_in_which_it_lands(red, line):
    units = "{at: [2, 0], name: Ann, reach: 2, traits: [wind_up]}, " + BO
    commands = Act(0, ((2, 0),), 1), EndTurn(), red, EndTurn()
    assert logged(units, *commands)["blue"] == [line]


def test_the_log_tells_what_an_event_did_to_whom():
    event = """events:
      - when: {enters: [2, 0]}
        join: {unit: Bo, team: green}
        grant: {attack: 2, traits: [pierce]}
        orders: {unit: Bo, to: hold}
        leave: Cy
    """
    units = f"{ANN % ''}, {BO}, {{at: [0, 0], name: Cy}}, {{at: [1, 0], team: red}}"
    assert logged(units, Move(0, ((3, 0), (2, 0))), rest=event)["blue"][1:] == [
        "Bo joined Green",
        "Ann gained attack +2, Pierce",
        "Bo has new orders: Holds",
        "Cy left the field",
    ]


def test_the_log_has_each_go_since_the_teams_last_and_none_for_a_team_that_is_gone():
    others = "{at: [4, 0], team: red, health: 1}, {at: [0, 0], team: green}"
    units = f"{ANN % ''}, {others}, {{at: [1, 0], team: yellow}}"
    history = History.start(scenario(f"tiles: .....\nunits: [{units}]"), [BLOW, *[EndTurn()] * 7])
    log = None
    for at in range(history.at + 1):
        assert (log := Log.of(history, at, log)) == Log.of(history, at)
    assert [go[:2] for go in log.goes] == [("yellow", 2), ("blue", 3), ("green", 3)]


def test_the_reminder_goes_by_the_points_that_a_unit_really_has():
    def reminded(units, *commands):
        battle = History.start(scenario(f"tiles: {'.' * 14}\nunits: [{units}]"), commands).now
        return [unit.id for unit in with_attacks_unused(battle)]

    relayed = (
        "{at: [0, 0], move: 9, traits: [relay]}, {at: [1, 0], move: 3}, {at: [13, 0], team: red}"
    )
    assert reminded(relayed) == []
    assert reminded(relayed, Act(0, ((0, 0),), 1)) == [1]
    standing = "{at: [0, 0], traits: [move_or_strike]}, {at: [%d, 0], team: red}"
    assert (reminded(standing % 1), reminded(standing % 2)) == ([0], [])
    snared = "{at: [0, 0], reach: 4, traits: [%s]}, {at: [4, 0], team: red, move: 4}"
    shot = Act(0, ((0, 0),), 1), EndTurn()
    assert (reminded(snared % "", *shot), reminded(snared % "snare", *shot)) == ([1], [])
