"""What a battle's board shows unasked, and what only when it is asked."""

import threading
from concurrent.futures import Future

import pygame
import pytest

from game.files.user.settings import settings_slot
from game.ui.art import marks
from game.ui.board import background_result
from game.ui.scenes.battle.input import hover_info
from game.ui.system.background import THINKING
from game.ui.toolkit.theme import WHITE
from tests.ui.art.pixels import area_of
from tests.ui.player import Player

pytestmark = pytest.mark.painted

FIELD = """
    opponent: easy
    tiles: |
      ............
      ............
      ............
    units:
      - {at: [0, 1], name: Ann, health: 16}
      - {at: [6, 1], name: Cob, team: red, move: 2}
      - {at: [8, 0], name: Dax, team: red, move: 4}
"""
SAFE, HARMFUL, LETHAL, BEYOND = (1, 1), (3, 1), (4, 1), (5, 2)


@pytest.fixture
def battle(write):
    player = Player((800, 600))
    player.open(write(FIELD))
    return player


def select(player, cell=(0, 1)):
    player.click(cell)
    player.point((1, 1))
    player.settle()


def lightness(player, cell):
    return sum(player.look(cell)) / len(player.look(cell))


def shows_points(player):
    player.settle()
    return min(player.look(SAFE)[2::3]) < 100  # only a number's dark rim has so little blue


def test_a_range_is_shaded_by_its_risk_with_the_danger_zone_on_or_off(battle):
    bare = battle.look(BEYOND)
    select(battle)
    cells = SAFE, HARMFUL, LETHAL
    assert sorted(cells, key=lambda cell: -lightness(battle, cell)) == list(cells)
    assert battle.look(BEYOND) == bare  # though it could strike there
    before = [battle.look(cell) for cell in cells]
    battle.key("d")
    battle.settle()
    assert [battle.look(cell) for cell in cells] == before
    assert battle.look(BEYOND) != bare


def test_a_cell_does_not_look_safe_until_it_has_been_counted(battle, monkeypatch):
    waiting = []

    def held_back(work):
        waiting.append((future := Future(), work))
        return future

    monkeypatch.setattr(background_result, "in_background", held_back)
    monkeypatch.setattr(background_result, "ends_in_time", lambda future: future.done())
    battle.key("n")
    battle.wait(1)
    uncounted = battle.look(SAFE)
    monkeypatch.undo()
    for future, work in waiting:
        future.set_result(work())
    battle.settle()
    assert battle.look(SAFE) != uncounted
    battle.key("escape")
    battle.settle()
    monkeypatch.setattr(hover_info, "_AT_ALL", 0)  # too vast to count
    battle.scene.controls.hover_cache = hover_info.HoverCache()
    battle.key("n")
    battle.settle()
    assert battle.look(SAFE) == uncounted


def test_a_range_is_counted_before_the_click_that_shows_it(battle, monkeypatch):
    for thread in threading.enumerate():
        if thread.name == THINKING:
            thread.join()
    monkeypatch.setattr(hover_info, "risks_across", None)
    battle.click((0, 1))
    controls = battle.scene.controls
    risks = controls.hover_cache.risks(controls.match, controls.selection.unit, battle.camera)
    assert (SAFE in risks.safe, HARMFUL in risks.harmful, LETHAL in risks.lethal) == (True,) * 3


@pytest.mark.parametrize("end", [pygame.KEYUP, pygame.WINDOWFOCUSLOST])
def test_points_show_while_their_key_is_held(battle, end):
    select(battle)
    assert not shows_points(battle)
    battle.key("p")
    assert shows_points(battle)
    battle.post(end, key=pygame.K_p)
    assert not shows_points(battle)


def test_a_setting_keeps_the_points_on_every_cell(battle):
    battle.key("f2")
    battle.press("settings.points_left", "common.ok")
    select(battle)
    assert shows_points(battle)
    assert settings_slot().load().points_left


def test_a_sandbox_always_shows_the_points(player, write):
    player.open(write(FIELD.replace("team: red", "team: blue")))
    select(player)
    assert shows_points(player)


def test_a_selected_enemy_shows_its_own_zone_alone(battle):
    bare = battle.look((3, 1)), battle.look((11, 0))
    battle.key("d")
    select(battle, (6, 1))
    assert (battle.look((3, 1)) == bare[0], battle.look((11, 0)) == bare[1]) == (False, True)


def test_a_danger_zone_comes_with_its_soldier_and_not_before(player, write):
    ambush = "    events: [{when: {enters: [1, 1]}, arrive: [{team: red, at: [0, 2], move: 1}]}]"
    player.open(write(FIELD + ambush))
    player.key("d")
    player.settle()
    bare, playback = player.look((2, 2)), player.scene.controls.runner.playback
    player.click((0, 1), (1, 1))
    assert (len(playback.shown.units), len(player.scene.battle.units)) == (3, 4)
    while len(playback.shown.units) == 3:
        assert player.look((2, 2)) == bare or player.scene.board.is_busy
        player.wait(0.05)
    player.settle()
    assert player.look((2, 2)) != bare


CORRIDOR = """
    opponent: easy
    tiles: |
      ............
    units:
      - {at: [0, 0], name: Ann}
      - {at: [7, 0], name: Ben, health: 8, move: 6}
      - {at: [8, 0], team: red, move: 1}
      - {at: [9, 0], team: red, move: 3}
"""


def has_skull(player, cell):
    player.point((1, 1))
    player.settle()
    (x, y), size = player.pixel(cell), player.camera.size
    beside = pygame.Rect(x + size * 0.3, y - size * 0.1, size * 0.15, size * 0.15)
    return bool(area_of(player.app.surface.subsurface(beside), WHITE))


def test_a_unit_that_could_fall_wears_a_skull_until_it_is_out_of_harms_way(player, write):
    player.open(write(CORRIDOR))
    assert (has_skull(player, (0, 0)), has_skull(player, (7, 0))) == (False, True)
    player.click((7, 0), (2, 0))
    assert not has_skull(player, (2, 0))
    player.key("ctrl+z")
    assert has_skull(player, (7, 0))


def test_vast_armies_get_no_skulls(player, write, monkeypatch):
    monkeypatch.setattr(hover_info, "_UNASKED", 0)
    player.open(write(CORRIDOR))
    assert not has_skull(player, (7, 0))


def test_a_friend_whose_fall_would_open_the_way_is_framed(player, write):
    def is_framed(pointed):
        player.hover(pointed)
        player.settle()
        cell = pygame.Rect(player.pixel((7, 0)), (0, 0)).inflate((player.camera.size,) * 2)
        return bool(area_of(player.app.surface.subsurface(cell.topleft, (12, 12)), marks.DART))

    player.open(write(CORRIDOR))
    player.click((0, 0))
    assert (is_framed((2, 0)), is_framed((5, 0))) == (False, True)
