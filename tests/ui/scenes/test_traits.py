"""Traits, sight and deadly ground on the battle screen: before the click, and after it."""

import math

import pygame
import pytest

from game.tactics.commands import Act, Altered, EndTurn, Move, Struck
from game.tactics.rules import perform
from game.tactics.traits import TRAITS
from game.ui.audio.tunes import TUNES
from game.ui.scenes.battle.animation.flourishes import FLOURISHES
from game.ui.scenes.battle.animation.pieces import draw_units
from game.ui.scenes.battle.animation.playback import Playback
from tests.ui.art.pixels import pixels
from tests.ui.player import Player
from tests.ui.test_text_fits import assert_text_fits

QUAY = """
    terrain:
      X: {look: wall, cost: blocked, blocks_shots: true, defense: 2}
      "~": {deadly: true}
    tiles: |
      ...........
      ...X.......
      ...........
      ......~....
      ...........
      ...........
      ~~~~~~~~~~~
    units:
      - {name: Pike, at: [0, 0], traits: [pierce, no_counter]}
      - {name: Bow, class: archer, at: [2, 1], traits: [move_or_strike]}
      - {name: Hook, class: archer, at: [4, 3], traits: [pull]}
      - {name: Fire, reach: [1, 2], at: [6, 0], traits: [splash]}
      - {name: Hob, at: [9, 1], wounds: 17}
      - {name: Net, class: archer, at: [0, 4], traits: [snare]}
      - {name: Ram, class: guard, at: [4, 5], traits: [shove]}
      - {name: Page, at: [0, 2], traits: [relay]}
      - {name: Maul, reach: [1, 2], at: [9, 4], traits: [wind_up, splash]}
      - {team: red, class: guard, at: [1, 0]}
      - {team: red, at: [4, 1]}
      - {team: red, at: [7, 3]}
      - {team: red, at: [8, 1]}
      - {team: red, at: [8, 0]}
      - {team: red, at: [2, 4]}
      - {team: red, class: guard, at: [5, 5], traits: [wind_up]}
      - {team: red, at: [10, 5]}
"""
PIKE, BOW, HOOK, FIRE, NET = (0, 0), (2, 1), (4, 3), (6, 0), (0, 4)
RAM, PAGE, MAUL, WINDER = (4, 5), (0, 2), (9, 4), (5, 5)
FORECASTS = [
    (PIKE, (1, 0), ["+ 6 pierce", "Deals 11 · no counter"]),
    (BOW, (4, 1), ["Out of sight", "Wall blocks the shot"]),
    (BOW, (7, 3), ["It would have to move first"]),
    (BOW, (2, 2), ["Gives up its blow"]),
    (HOOK, (7, 3), ["Defeats it · pulls into deadly ground", "deadly to Foot units"]),
    (FIRE, (8, 1), ["Splash: 3 + 4", "Fells one of your own side!", "It also fells Hob!"]),
    (NET, (2, 4), ["Snared: 2 points next turn"]),
    (RAM, WINDER, ["shoves"]),
    (PAGE, NET, ["Gets 4 more: 9 points this turn"]),
    (MAUL, (10, 5), ["Next turn: Deals 8", "Lands as its next turn begins"]),
    (RAM, (4, 6), ["deadly: Foot/Horse"]),
    (BOW, (3, 1), ["blocks shots"]),
]


def open_for_two(player, path):
    player.open(path)
    player.press("battle.players", "player.red_person", "common.ok")
    return player


@pytest.fixture
def quay(player, write):
    return open_for_two(player, write(QUAY))


def point(player, unit, *cells):
    player.click_at(player.pixel(unit), button=3)
    player.click(unit)
    player.hover(*cells)
    player.settle()


def play(player, unit, *cells):
    point(player, unit, *cells)
    player.click(cells[-1])
    player.settle()


def end_turn(player):
    player.end_turn()
    player.settle()


def last_command(player):
    return player.scene.controls.match.history.commands[-1]


@pytest.mark.parametrize(("unit", "cell", "words"), FORECASTS)
def test_what_a_click_would_do_is_said_first(quay, unit, cell, words):
    point(quay, unit, cell)
    assert [each for each in words if not quay.reads(each)] == []


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_it_all_fits_the_smallest_window(write, language, grid):
    player = open_for_two(Player((800, 600), language), write(f"\n    grid: {grid}{QUAY}"))

    def stops():
        for unit, cell, _ in FORECASTS:
            point(player, unit, cell)
            yield unit, cell
        player.press("common.help", "guide.page_marks")
        yield "marks"

    assert_text_fits(player, stops())


def test_the_cell_to_strike_from_is_one_that_drowns_the_target(player, write):
    path = write("""
        terrain: {"~": {deadly: true}}
        tiles: [".....", ".....", "~~~~~"]
        units: [{at: [0, 1], traits: [shove]}, {at: [2, 1], team: red}, {at: [4, 0], team: red}]
    """)
    player.open(path)
    play(player, (0, 1), (2, 1))
    assert (last_command(player).route[-1], len(player.scene.battle.fallen)) == ((2, 0), 1)


@pytest.mark.painted
def test_deadly_ground_is_marked_only_while_a_push_could_use_it(quay):
    plain, is_marked = quay.look((5, 6)), []
    for unit, cell in ((NET, NET), (RAM, RAM), (RAM, WINDER), (RAM, (2, 4))):
        point(quay, unit, cell)
        is_marked.append(quay.look((5, 6)) != plain)
    assert is_marked == [False, True, True, False]


def test_a_relay_leaves_the_friend_selected_with_its_new_points(quay):
    play(quay, PAGE, NET)
    chosen = quay.scene.controls.selection
    assert (chosen.unit.at, chosen.moves.points, quay.reads("9/5")) == (NET, 9, True)


def test_a_detour_that_leaves_nothing_to_hand_over_is_not_walked(quay):
    play(quay, PAGE, (1, 2), (2, 2), (2, 3), (1, 3), (0, 3), NET)
    assert last_command(quay).route == (PAGE, (0, 3))


def test_one_that_must_stand_strikes_from_its_cell_wherever_the_arrow_is(quay):
    play(quay, BOW, (2, 2), (2, 4))
    assert (type(last_command(quay)), last_command(quay).route) == (Act, (BOW,))


def test_one_that_must_stand_is_spent_once_it_has_moved(quay):
    play(quay, BOW, (2, 2))
    assert quay.scene.controls.spent == {quay.scene.battle.unit_at((2, 2)).id}


def test_a_snared_enemy_shows_its_halved_points_and_range(quay):
    play(quay, NET, (2, 4))
    quay.click((2, 4))
    assert (quay.scene.controls.selection.moves.points, quay.reads("2/5")) == (2, True)
    quay.click((2, 4))
    assert quay.scene.controls.selection is None


@pytest.mark.painted
def test_a_wound_up_blow_marks_its_cell_and_a_shove_is_seen_to_call_it_off(quay):
    end_turn(quay)
    unmarked = quay.look(RAM)
    play(quay, WINDER, RAM)
    assert quay.look(RAM) != unmarked
    end_turn(quay)
    point(quay, RAM, WINDER)
    assert quay.reads("Calls off a wound-up blow")


def test_a_shove_into_a_marked_cell_says_what_will_land(player, write):
    path = write("""
        tiles: |
          ......
          ......
        units:
          - {at: [0, 0], traits: [shove]}
          - {at: [2, 0]}
          - {at: [1, 0], team: red}
          - {at: [3, 0], team: red, traits: [wind_up]}
    """)
    end_turn(open_for_two(player, path))
    play(player, (3, 0), (2, 0))
    end_turn(player)
    play(player, (2, 0), (2, 1))
    point(player, (0, 0), (1, 0))
    assert player.reads("A wound-up blow then takes 8")


def steps_of(player, battle, command):
    """Plays a command. Gives the kind of each step, and how many different frames it had."""
    after, events = perform(battle, command)
    playback, frames = Playback(battle), {}
    playback.play(events, after)
    while step := playback.step:
        surface = pygame.Surface(player.app.surface.get_size())
        draw_units(surface, player.scene.board, playback, (), {})
        frames.setdefault(id(step), (step, set()))[1].add(hash(pixels(surface)))
        playback.update(0.11)
    assert playback.sounds <= set(TUNES)
    return [(type(step.event).__name__, len(seen) > 1) for step, seen in frames.values()]


def act(battle, unit, target):
    return Act(battle.unit_at(unit).id, (unit,), battle.unit_at(target).id)


@pytest.mark.parametrize(
    ("unit", "target", "kinds"),
    [
        (HOOK, (7, 3), ["Struck", "Pushed", "GroundActed"]),
        (NET, (2, 4), ["Struck", "Altered"]),
        (MAUL, (10, 5), ["Altered"]),
    ],
)
def test_each_effect_of_a_blow_is_seen_to_move(quay, unit, target, kinds):
    battle = quay.scene.battle
    assert steps_of(quay, battle, act(battle, unit, target)) == [(kind, True) for kind in kinds]


@pytest.mark.parametrize(
    ("route", "target", "kind"), [((FIRE, (7, 0)), (8, 1), Struck), ((PAGE, (0, 3)), NET, Altered)]
)
def test_a_splash_and_a_relay_are_each_one_step_that_misses_nothing(quay, route, target, kind):
    battle = quay.scene.battle
    after, events = perform(
        battle, Act(battle.unit_at(route[0]).id, route, battle.unit_at(target).id)
    )
    playback = Playback(battle)
    playback.play(events, after)
    playback.update(0.25)
    assert (type(playback.event), [playback.event, *playback.step.others]) == (kind, events[1:])
    playback.update(math.inf)
    assert playback.shown is after


def test_a_wound_up_blow_that_finds_nobody_is_still_swung(quay):
    battle = quay.scene.battle
    dodge = Move(battle.unit_at((10, 5)).id, ((10, 5), (10, 4)))
    for command in (act(battle, MAUL, (10, 5)), EndTurn(), dodge):
        battle, _ = perform(battle, command)
    assert steps_of(quay, battle, EndTurn())[-1] == ("Missed", True)


@pytest.mark.parametrize(
    ("effect", "kind"),
    [
        ("grant: {attack: 2}", "Granted"),
        ("join: {unit: Gorm, team: blue}", "Joined"),
        ("orders: {unit: Gorm, to: hold}", "Reordered"),
        ("leave: Gorm", "Left"),
    ],
)
def test_what_an_event_does_to_a_unit_is_animated(player, write, effect, kind):
    path = write(f"""
        tiles: ........
        units: [{{at: [0, 0]}}, {{name: Gorm, team: red, at: [5, 0]}}, {{team: red, at: [7, 0]}}]
        events: [{{when: {{enters: [1, 0]}}, {effect}}}]
    """)
    player.open(path)
    battle = player.scene.battle
    assert steps_of(player, battle, Move(battle.units[0].id, ((0, 0), (1, 0))))[-1] == (kind, True)
    play(player, (0, 0), (1, 0))
    assert player.scene.controls.runner.playback.shown is player.scene.battle


def test_every_flourish_belongs_to_a_trait_and_has_a_sound():
    assert {key for key, _ in FLOURISHES} <= set(TRAITS)
    assert {flourish.sound for flourish in FLOURISHES.values()} <= set(TUNES)


def test_a_description_stands_for_its_classs_rules_until_the_unit_is_clicked(player, write):
    text = """
        classes: {ram: {description: Slow to swing. Step aside., traits: [wind_up]}}
        tiles: ['.........', '.........']
        units:
          - {at: [0, 0]}
          - {class: ram, team: red, at: [8, 0], traits: [wind_up, pierce]}
    """
    texts = player.app.services.texts
    words = "Slow to swing. Step aside.", texts("trait.wind_up_tip"), texts("trait.pierce_tip")
    player.open(write(text))
    player.hover((8, 0))
    assert [*map(player.reads, words)] == [True, False, True]
    player.click((8, 0))
    player.settle()
    assert [*map(player.reads, words)] == [False, True, True]
    player.press("common.help", "guide.page_fighting")
    assert player.reads(words[0])
