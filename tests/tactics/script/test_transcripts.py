"""Transcripts of scripted play. Soldiers have 20 health, 11 attack, 3 defence and 5 points."""

import pytest

from game.pathfinding.geometry import adjacent, step
from game.tactics.analysis.danger import Threats
from game.tactics.battle import Battle
from game.tactics.commands import Act, Arrived, EndTurn, IllegalCommandError, Move, Said, Wait
from game.tactics.model.position import Outcome
from game.tactics.rules import perform
from game.tactics.traits.trait import straight_on
from tests.drawn import scenario
from tests.tactics.test_rules import along, health, played

END = EndTurn()
CAST = (
    "{name: {en: Elin, zh: 艾琳}, at: [0, 0]}, {at: [1, 0]}, "
    "{name: Gorm, at: [5, 0], team: red, health: 8}, {at: [7, 0], team: red}"
)
KILL = Act(1, along(1, 2, 3, 4), 2)


@pytest.mark.parametrize(
    ("extra", "commands", "outcome"),
    [
        ("goal: {defeat: gorm}", [KILL], ("blue", "defeat")),
        (
            "goal: [{survive: 9}, {seize: [2, 0], by: 艾琳}]",
            [Move(0, along(0, 1, 2))],
            ("blue", "seize"),
        ),
        ("goal: {seize: [2, 0], by: Elin}", [Move(1, along(1, 2)), END], None),
        ("lose: {after: 2}\ndraw_after: 1", [END, END, END], ("red", "after")),
        ("lose: {seized: [3, 0]}", [END, Move(2, along(5, 4, 3))], ("red", "seized")),
        ("lose: {seized: [3, 0]}", [Move(1, along(1, 2, 3)), END], None),
        ("goal: {defeat: Gorm}\nlose: {falls: Gorm}", [KILL], ("red", "falls")),
        ("goal: {survive: 2}\nlose: {after: 2}", [END, END, END], ("red", "after")),
    ],
)
def test_goals_and_ways_to_lose(extra, commands, outcome):
    assert played("........", CAST, *commands[:-1], extra=extra).outcome is None
    assert played("........", CAST, *commands, extra=extra).outcome == (
        outcome and Outcome(*outcome)
    )


def test_medals():
    extra = "medals: [{within: 1}, no_losses, {visit: [2, 0]}]"
    weak = CAST.replace("{at: [1, 0]}", "{at: [1, 0], health: 1}")

    def earned(*commands):
        return [medal.key for medal in played("........", weak, *commands, extra=extra).medals]

    assert earned(Move(1, along(1, 2, 3))) == ["within", "no_losses"]
    assert earned(Move(1, along(1, 2)), END, Act(2, along(5, 4, 3), 1), END) == ["visit"]


DUEL = "{at: [0, 0], traits: [%s]}, {at: [%d, 0], team: red}"


@pytest.mark.parametrize(
    ("trait", "foe", "commands", "healths"),
    [
        ("aim", 1, [Act(0, along(0), 1)], [12, 10]),  # 5 left: +2
        ("aim", 3, [Act(0, along(0, 1, 2), 1)], [12, 11]),
        ("aim", 3, [Move(0, along(0, 1, 2)), Act(0, along(2), 1)], [12, 11]),
        ("aim", 1, [END, Act(1, along(1), 0)], [12, 12]),  # not when it strikes back
        ("charge", 5, [Act(0, along(0, 1, 2, 3, 4), 1)], [12, 10]),
        ("charge", 5, [Move(0, along(0, 1, 2, 3, 4)), Act(0, along(4), 1)], [12, 10]),
        ("charge", 5, [Move(0, along(0, 1, 2, 3, 4)), END, END, Act(0, along(4), 1)], [12, 12]),
        ("brace", 3, [Act(0, along(0, 1, 2), 1)], [13, 12]),
        ("brace", 5, [Move(0, along(0, 1, 2, 3, 4)), END, Act(1, along(5), 0)], [12, 12]),
        ("brace", 5, [Move(0, along(0, 1, 2, 3, 4)), END, END, END, Act(1, along(5), 0)], [14, 12]),
        ("shove", 1, [Act(0, along(0), 1)], [20, 12]),  # pushed out of its own reach
        ("shove", 5, [Act(0, along(0, 1, 2, 3, 4), 1)], [12, 9]),  # against the edge
    ],
)
def test_traits(trait, foe, commands, healths):
    assert health(played("......", DUEL % (trait, foe), *commands)) == healths


@pytest.mark.parametrize(
    ("tiles", "third", "end"), [("...", "", 2), ("..~", "", 1), ("...", ", {at: [2, 0]}", 1)]
)
def test_a_shove_needs_room(tiles, third, end):
    battle = played(tiles, DUEL % ("shove", 1) + third, Act(0, along(0), 1))
    assert (battle.unit(1).at, battle.unit(1).health) == ((end, 0), 12 if end == 2 else 9)


@pytest.mark.parametrize("shape", ["square", "hex"])
@pytest.mark.parametrize("cell", [(4, 4), (4, 5)])
def test_a_shove_goes_straight_on(shape, cell):
    for direction, near in enumerate(adjacent(shape, cell)):
        far = step(shape, near, direction)
        assert (straight_on(shape, cell, near, 1), straight_on(shape, cell, far, 1)) == (
            far,
            step(shape, far, direction),
        )


def test_hit_and_run_spends_what_is_left_once():
    units, hit = DUEL % ("hit_and_run", 4), Act(0, along(0, 1, 2, 3), 1)
    assert played("......", units, hit, Move(0, along(3, 2, 1))).unit(0).done
    for more in (
        [Move(0, along(3, 2, 1, 0))],
        [Act(0, along(3), 1)],
        [Move(0, along(3, 2)), Move(0, along(2, 1))],
    ):
        with pytest.raises(IllegalCommandError):
            played("......", units, hit, *more)
    assert played("......", units, hit, END, END, Act(0, along(3), 1)).unit(1).health == 4


def test_ground_heals_hurts_and_exposes_and_a_bonus_names_a_class():
    extra = "terrain: {v: {cost: 1, heal: 5}, s: {cost: 1, damage: 2, defense: -1}}"
    units = "{at: [0, 0], bonus: {guard: 2, foot: 1}}, {at: [1, 0], team: red, class: guard}"
    turns = [Act(0, along(0), 1), END, END, END, END]
    seen = [health(played("vs", units, *turns[:n], extra=extra)) for n in range(1, 6)]
    assert seen == [[12, 17], [12, 15], [17, 15], [17, 13], [20, 13]]
    frail = units.replace("class: guard", "health: 2")
    assert played("vs", frail, END, extra=extra).outcome == Outcome("blue", "rout")


def test_blows_that_healing_ground_undoes_end_in_a_draw():
    extra, turn = "terrain: {v: {cost: 1, heal: 9}}\ndraw_after: 3", [Act(0, along(0), 1), END, END]
    battle = played("vv", "{at: [0, 0]}, {at: [1, 0], team: red}", *turn * 4, extra=extra)
    assert battle.outcome == Outcome(None, "draw")


@pytest.mark.parametrize(("what", "drawn_in"), [("say: Hi", 3), ("change: {at: [1, 0], to: f}", 8)])
def test_a_draw_waits_for_what_a_later_turn_brings(what, drawn_in):
    extra = f"draw_after: 3\nevents: {{when: {{turn: 6}}, {what}}}"
    battle = played(
        "...", "{at: [0, 0]}, {at: [2, 0], team: red}", *[END] * 2 * drawn_in, extra=extra
    )
    assert (battle.outcome, battle.turn) == (Outcome(None, "draw"), drawn_in)


STORY = """
    tiles: "...=...."
    units: [{name: Elin, at: [0, 0]}, {name: Gorm, at: [5, 0], team: red, health: 1}]
    events:
      - {when: {turn: 1}, say: Dawn., arrive: {at: [3, 0], move: 1}}
      - {when: {enters: [1, 0]}, say: [{Elin: Run!}], change: {at: [3, 0], to: "~"}}
      - {when: {turn: 2}, arrive: [{at: [5, 0], team: red, class: rider}]}
      - {when: {falls: Gorm}, arrive: [{at: [7, 0], team: red}]}
"""


def test_events_happen_once_each():
    battle, events = Battle.opening(scenario(STORY))
    assert ([type(event) for event in events], battle.unit(2).at) == ([Said, Arrived], (3, 0))
    battle, events = perform(battle, Move(0, along(0, 1)))
    assert [type(event).__name__ for event in events] == [
        "Walked",
        "Said",
        "GroundChanged",
        "Pushed",
    ]
    assert (battle.field.rows, battle.unit(2).at) == (("...~....",), (2, 0))
    for command in (END, END, Move(0, along(1, 0)), END, END):
        battle, _ = perform(battle, command)
    assert [(unit.id, unit.at) for unit in battle.army("red")] == [(1, (5, 0)), (3, (4, 0))]
    assert len(perform(battle, Move(0, along(0, 1)))[1]) == 1


def test_what_a_fall_brings_keeps_the_battle_going():
    battle = Battle.start(scenario(STORY))
    battle, _ = perform(battle, Act(2, along(3, 4), 1))
    assert (battle.outcome, [unit.at for unit in battle.army("red")]) == (None, [(7, 0)])


def test_with_nowhere_to_stand_a_unit_falls_and_an_arrival_stays_away():
    extra = "events: {when: {turn: 2}, change: {at: [0, 0], to: X}, arrive: {at: [1, 0]}}"
    battle = played("..", "{at: [0, 0]}, {at: [1, 0], team: red}", END, END, extra=extra)
    assert (battle.outcome, len(battle.units)) == (Outcome("red", "rout"), 1)


WAITING = (
    "{at: [0, 0], class: archer}, {at: [9, 0], team: red, orders: wait, group: a, move: 1},"
    "{at: [15, 0], team: red, orders: wait, group: a}, {at: [16, 0], team: red, orders: wait}"
)


@pytest.mark.parametrize(
    ("commands", "asleep"),
    [
        ([Move(0, along(0, 1, 2, 3, 4, 5)), END], [1, 2, 3]),
        ([Move(0, along(0, 1)), END, END, Act(0, along(1, 2, 3, 4, 5, 6), 1)], [3]),
        ([Move(0, along(0, 1, 2)), END, END, Move(0, along(2, 3, 4, 5, 6, 7)), Wait(0)], [1, 2, 3]),
        ([Move(0, along(0, 1, 2)), END, END, Move(0, along(2, 3, 4, 5, 6, 7)), END], [3]),
    ],
)
def test_a_group_wakes_when_one_is_struck_or_can_strike(commands, asleep):
    assert [unit.id for unit in played("." * 17, WAITING, *commands).units if unit.orders] == asleep


@pytest.mark.parametrize(
    ("orders", "threatened"),
    [
        ("hold", [9, 11]),
        ("wait", range(6, 15)),
        ("{guard: [13, 0]}", range(9, 15)),
        ("{guard: [19, 0]}", range(6, 15)),
        ("{reach: [0, 0]}", range(6, 15)),
        ("{reach: [10, 0]}", [9, 11]),
    ],
)
def test_the_danger_zone_follows_orders_for_the_computer_alone(orders, threatened):
    battle = played(
        "." * 20, f"{{at: [0, 0]}}, {{at: [10, 0], team: red, move: 3, orders: {orders}}}"
    )
    assert [x for x, _ in Threats().of(battle, battle.unit(1))] == list(threatened)
    assert len(Threats(obeys_orders=False).of(battle, battle.unit(1))) == 9
