"""Four teams, goals of several parts, and events that change a unit, as a player meets them."""

import pygame
import pytest

from game.tactics.commands import EndTurn, Move
from game.tactics.model.teams import TEAMS
from game.tactics.rules import perform
from game.text.texts import Texts
from game.ui.art.palette import TEAM
from game.ui.scenes.battle.animation.playback import Playback
from tests.ui.art.pixels import area_of
from tests.ui.player import Player
from tests.ui.test_text_fits import assert_text_fits

FOUR = """
    tiles: |
      ............
      ............
      ............
      ............
    units:
      - {name: Elin, at: [0, 0]}
      - {name: Bram, at: [0, 2]}
      - {name: Miller, at: [0, 3], team: green, orders: hold}
      - {name: Gorm, at: [3, 0], team: red, orders: hold}
      - {at: [11, 0], team: red, orders: hold}
      - {at: [11, 3], team: yellow, orders: hold}
    goal: {all: [{seize: [2, 2]}, {seize: [3, 2]}, {seize: [10, 3]}], count: 2}
    lose:
      - falls: Elin
      - all: [{seized: [10, 3]}, {falls: Bram}]
    rout_wins: false
    events:
      - {when: {meets: [Elin, Gorm]}, join: {unit: Gorm, team: blue}}
      - {when: {enters: [1, 1], by: Bram}, grant: {attack: 2, traits: [pierce]}}
      - {when: {turn: 2}, leave: Miller}
      - {when: won, say: [Gorm: "Home, then."]}
"""
YELLOW_ONLY = "tiles: ......\nunits: [{at: [0, 0]}, {at: [5, 0], team: yellow, orders: hold}]"


@pytest.fixture
def four(player, write):
    player.open(write(FOUR))
    return player


def play(player, *cells):
    player.click(*cells)
    player.settle()


def end_turn(player):
    player.end_turn()
    player.settle()


def test_the_briefing_says_who_fights_whom_and_what_wins(four):
    for words in (
        "Blue and Green against Red against Yellow",
        "Hold 2 of 3 flags",
        "Defeating every enemy is not enough",
        "2 of 2 setbacks happen – An enemy takes a blue flag – Bram falls",
    ):
        assert four.reads(words)


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ((3, 0), "When Elin or Gorm stops beside the other: Gorm joins Blue. Red is your enemy."),
        ((0, 0), "Gorm joins Blue"),
        ((1, 1), "When Bram stops here: Bram gains attack\xa0+2, Pierce."),
        ((0, 3), "In turn 2: Miller leaves. Green is your ally."),
    ],
)
def test_pointing_tells_who_sets_off_an_event_and_what_it_does(four, cell, words):
    four.hover(cell)
    assert four.reads(words)


def test_a_meeting_is_told_on_the_cell_where_the_selected_unit_would_have_it(four):
    for unit, cell, is_told in (
        ((0, 0), (2, 0), True),
        ((0, 0), (1, 0), False),
        ((0, 2), (2, 0), False),
    ):
        four.key("escape") if four.scene.controls.selection else None
        four.click(unit)
        four.hover(cell)
        assert four.reads("Gorm joins Blue") == is_told


def test_a_flag_says_that_it_is_held_until_that_is_undone(four):
    play(four, (0, 2), (2, 2))
    assert four.reads("(1 held)")
    assert four.reads("Blue's side holds it now")
    four.press("common.undo")
    four.hover((2, 2))
    assert not four.reads("held")
    assert not four.reads("holds it now")


@pytest.mark.painted
def test_a_flag_that_is_left_behind_shows_who_holds_it(player, write):
    path = write("""
        tiles: [".....", "....."]
        units: [{at: [0, 1]}, {at: [4, 1], team: red}]
        goal: {all: [{seize: [2, 0]}, {seize: [4, 0]}]}
        lose: {all: [{seized: [2, 0]}, {seized: [0, 0]}]}
    """)
    player.open(path)
    player.press("battle.players", "player.red_person", "common.ok")

    def colors():
        player.hover((0, 0))
        player.settle()
        cloth = pygame.Rect(player.pixel((2, 0)), (0, 0)).inflate((player.camera.size // 2,) * 2)
        return [t for t in TEAMS if area_of(player.app.surface.subsurface(cloth), TEAM[t])]

    player.hover((2, 0))
    assert player.reads("Nobody holds it yet")
    seen = [colors()]
    for home in ((0, 1), (4, 1)):
        play(player, home, (2, 0))
        end_turn(player)
        end_turn(player)
        play(player, (2, 0), home)
        end_turn(player)
        seen.append(colors())
    assert seen == [[], ["blue"], ["red"]]


def test_one_skip_and_one_undo_pass_over_three_goes_of_the_computer(four):
    four.end_turn()
    four.press("battle.skip")
    while four.scene.controls.runner.is_computers_turn:
        four.frame([], 0)
    assert (four.scene.battle.turn, four.scene.controls.runner.playback.event) == (2, None)
    four.press("common.undo")
    assert four.scene.controls.match.history.at == 0


def test_a_second_person_takes_yellow_and_sees_its_own_enemies(four):
    four.press("battle.teams", "player.yellow_person", "common.ok", "battle.danger")
    end_turn(four)
    assert four.reads("Yellow · turn 1")
    four.hover((3, 0))
    assert four.reads("Red is your enemy")
    four.give(Move(5, ((11, 3), (10, 3))))
    four.settle()
    assert four.reads("An enemy of blue holds it now")


def win(player):
    play(player, (0, 0), (2, 0))
    play(player, (0, 2), (2, 2))
    yield "a recruit and a flag"
    play(player, (3, 0), (3, 2))
    yield "last words"
    player.press("dialogue.next")
    player.settle()
    yield "the ending"


def test_a_recruit_speaks_as_blue_before_the_ending_and_has_not_fallen(four):
    steps = win(four)
    next(steps), next(steps)
    assert four.reads("Home, then.")
    assert four.app.services.dialog.speaker.team == "blue"
    next(steps)
    assert four.reads("Victory! You held 2 of 3 flags in turn 1.")
    assert four.reads("0 Enemies defeated")
    assert four.reads("Blue 3 of 3 left")


def test_last_words_follow_the_last_go_of_a_siege(player, write):
    player.open(write(YELLOW_ONLY + "\ngoal: {survive: 1}\nevents: [{when: won, say: Dawn.}]"))
    end_turn(player)
    assert player.reads("Dawn.")
    player.press("dialogue.next")
    player.settle()
    assert player.reads("Victory!")


def test_a_recruit_who_has_left_speaks_as_one_of_the_new_team(player, write):
    player.open(write(FOUR.replace("team: blue}}", "team: green}, leave: Gorm}")))
    for cells in ((0, 0), (2, 0)), ((0, 2), (2, 2)):
        play(player, *cells)
    end_turn(player)
    play(player, (2, 2), (3, 2))
    assert player.app.services.dialog.speaker.team == "green"


def test_the_card_of_a_map_with_no_description_has_its_goal(player, write, home):
    write(FOUR, home / "maps" / "four.yaml")
    player.press("menu.maps", "maps.shelf_yours")
    player.settle()
    assert player.reads("four.yaml Hold 2 of 3 flags")


def test_a_unit_that_leaves_is_not_told_as_lost(four):
    four.app.services.preferences.change(animation="none")
    four.end_turn()
    while four.scene.battle.turn == 1:
        four.frame([], 0)
    four.frame([], 0)
    assert four.reads("Miller left the field")
    assert not four.reads("lost a unit")


def test_a_map_may_gain_and_lose_teams_while_it_is_open(player, write):
    player.open(write(YELLOW_ONLY))
    assert player.reads("Defeat every enemy")
    player.press("battle.players", "player.yellow_easy", "common.ok")
    for text, teams in (FOUR, ["green", "red", "yellow"]), (YELLOW_ONLY, ["yellow"]):
        write(text)
        player.wait(0.3)
        players = player.scene.controls.match.players
        assert (list(players), players["yellow"]) == (["blue", *teams], "easy")


def test_all_of_it_fits_the_smallest_window(language, write):
    player = Player((800, 600), language)
    player.open(write(FOUR))

    def tour():
        yield "briefing"
        for cell in (0, 0), (3, 0), (1, 1), (0, 3), (10, 3):
            player.hover(cell)
            yield f"pointing at {cell}"
        player.press("battle.teams", "player.yellow_person")
        yield "players"
        player.press("common.ok")
        end_turn(player)
        yield "yellow's go"
        end_turn(player)
        yield from win(player)
        assert player.reads(Texts(language)("ending.title_team", team=Texts(language)("team.blue")))
        player.press("ending.watch")
        player.key("end")
        yield "replay"

    assert_text_fits(player, tour())


@pytest.mark.parametrize(("move", "is_announced"), [(0, False), (1, True)])
def test_the_go_of_a_team_that_can_do_nothing_is_not_announced(player, write, move, is_announced):
    gate = f"{{at: [2, 0], team: green, attack: 0, move: {move}, orders: hold}}"
    player.open(write(f"tiles: .X.X.\nunits: [{{at: [0, 0]}}, {gate}, {{at: [4, 0], team: red}}]"))
    battle = player.scene.battle
    after, events = perform(battle, EndTurn())
    playback = Playback(battle)
    playback.play(events, after)
    assert (bool(playback.event), bool(playback.sounds)) == (is_announced, is_announced)
    player.press("battle.end_turn")
    player.settle()
    assert player.reads("Green · turn 1: nobody moved") == is_announced


def test_a_log_with_nothing_to_list_leaves_the_panel_to_the_briefing(player, write):
    gate = "{at: [4, 0], team: red, attack: 0, move: 0}"
    player.open(write(f"tiles: .X.X.\nunits: [{{at: [0, 0]}}, {gate}]"))
    player.press("battle.end_turn")
    player.settle()
    assert (player.scene.battle.turn, player.scene.controls.log.is_empty) == (2, True)
