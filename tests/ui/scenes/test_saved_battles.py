"""Saves as a player meets them: Continue, the list of maps, and two windows at once."""

import pygame
import pytest
from pygame.event import Event

from game.cli import main
from game.files.maps import load
from game.files.user.save_folder import under_way
from game.files.user.saves import read_save
from game.files.user.settings import Settings, settings_slot
from game.tactics.commands import EndTurn
from game.tactics.computer import plan_turn
from game.ui.system.window import GameWindow
from tests.systems import makes_links
from tests.ui.player import Player

DUEL = """
    name: Duel
    tiles: ......
    units: [{at: [0, 0]}, {at: [5, 0], team: red, health: 1, move: 0}]
"""


@pytest.fixture
def path(write, home):
    return write(DUEL, home / "maps" / "duel.yaml")


def window(path):
    player = Player()
    player.open(path)
    return player


def end_turns(player, count):
    for _ in range(count):
        player.press("battle.end_turn")
        player.settle()


def saved_turns():
    return sorted(read_save(listing.path).battle.turn for listing in under_way())


@pytest.mark.parametrize("opens_late", [False, True])
def test_two_windows_on_one_map_keep_both_battles_and_say_so(path, opens_late):
    first, second = window(path), window(path)
    end_turns(first, 3)
    if opens_late:
        second = window(path)
        second.press("battle.start_over")
    end_turns(second, 1)
    assert second.reads("Both are kept")
    end_turns(first, 1)
    assert saved_turns() == [2, 5]
    later = window(path)
    turns = {later.scene.battle.turn}
    later.press("battle.other_save")
    assert turns | {later.scene.battle.turn} == {2, 5}


def test_closing_a_finished_battle_leaves_the_other_windows_alone(path):
    first = window(path)
    end_turns(first, 1)
    second = window(path)
    second.press("menu.continue")
    second.click((0, 0), (5, 0))
    second.settle()
    second.press("ending.leave")
    assert saved_turns() == [2]


def test_one_window_after_another_goes_on_in_the_same_file(path):
    for turn in (2, 3):
        player = window(path)
        player.press(*["menu.continue"] * (turn == 3))
        end_turns(player, 1)
        player.press("common.back")
        assert (saved_turns(), player.reads("Both are kept")) == ([turn], False)


def test_continue_names_its_battle_and_the_list_marks_it(path):
    player = window(path)
    end_turns(player, 2)
    player.press("common.back")
    assert player.reads("Duel, turn 3")
    player.press("menu.maps", "maps.shelf_yours")
    player.settle()
    assert player.reads("Under way: turn 3")


@pytest.mark.parametrize("way", ["start over", "reload", "win and be killed"])
def test_continue_offers_no_battle_that_was_dropped_or_finished(path, way):
    player = window(path)
    end_turns(player, 1)
    if way == "start over":
        player.open(path)
        player.press("battle.start_over")
    elif way == "reload":
        path.write_text(path.read_text().replace("Duel", "Other"))
        player.wait(0.4)
        player.press("map.reload")
    else:
        player.click((0, 0), (5, 0))
    assert Player().spot("menu.continue") is None


@makes_links
def test_a_link_to_itself_is_one_bad_card_among_your_maps(player, path):
    path.with_name("circle.yaml").symlink_to("circle.yaml")
    player.press("menu.maps", "maps.shelf_yours")
    player.settle()
    assert (player.reads("cannot be read"), player.reads("Duel")) == (True, True)
    player.press("map circle.yaml")
    assert player.reads("cannot be read")


def test_a_change_of_settings_leaves_another_windows_changes_alone():
    first, second = (Player().app.services.preferences for _ in range(2))
    first.change(volume=10)
    second.change(volume=90)
    first.change(animation="fast")
    assert settings_slot().load() == Settings(volume=90, animation="fast")


@pytest.mark.parametrize("way", ["play", "edit", "list"])
def test_a_map_is_loaded_once_as_it_opens(path, monkeypatch, player, way):
    names, decode = [], load.decode
    monkeypatch.setattr(load, "decode", lambda name, data: names.append(name) or decode(name, data))
    if way == "list":
        player.press("menu.maps", "maps.shelf_yours")
        player.settle()
        player.press("map duel.yaml")
        assert player.spot("battle.end_turn")
    else:
        monkeypatch.setattr("game.ui.audio.sound.TUNES", {})  # for speed
        monkeypatch.setattr(GameWindow, "flip", lambda _: pygame.event.post(Event(pygame.QUIT)))
        assert main([way, str(path)]) == 0
    assert names.count(str(path)) == 1


def test_the_offer_of_a_save_says_when_the_map_has_changed_since(path):
    first = window(path)
    end_turns(first, 1)
    first.press("common.back")
    assert not window(path).reads("has changed since")
    path.write_text("zone_of_control: true\n" + path.read_text())
    assert window(path).reads("has changed since")


@pytest.mark.parametrize("ending", ["left", "killed"])
def test_a_battle_that_ends_in_the_computers_go_goes_on_as_it_would_have(write, ending):
    reds = ", ".join(f"{{at: [9, {y}], team: red}}" for y in range(3))
    path = write(f"tiles: [{', '.join(['.' * 10] * 3)}]\nunits: [{{at: [0, 0]}}, {reds}]")
    player = window(path)
    controls = player.scene.controls
    player.press("battle.end_turn")
    plan = plan_turn(controls.battle, controls.match.player, controls.match.seed)
    while controls.match.history.at < 2:
        player.wait(0.05)
    assert controls.runner.is_computers_turn
    if ending == "left":
        controls.close()
    [listing] = under_way()
    kept = 2 if ending == "left" else 1
    assert read_save(listing.path).history.commands == (EndTurn(), *plan)[:kept]
    if ending == "killed":
        again = Player()
        again.press("menu.continue")
        again.settle()
        assert again.scene.controls.match.history.commands == (EndTurn(), *plan)
