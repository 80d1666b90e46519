"""No control takes a click that was meant for the one that was there before it."""

import pytest

from game.files.maps.catalog import find_map
from game.ui.toolkit.input.stray_clicks import DOUBLE_CLICK


def double_click(player, pixel):
    player.click_at(pixel)
    player.wait(0.15)
    player.click_blindly((pixel[0] + 2, pixel[1] - 1))  # a hand slips


def until(player, name):
    """Lets the computer play, and stops in the very frame that shows the control."""
    while not player.spot(name):
        player.frame([], 0.05)


@pytest.fixture
def watching(player):
    """The computer's turn, with the mouse where Skip ahead will give way to End turn."""
    player.open(find_map("the-ford"))
    pixel = player.spot("battle.end_turn").rect.center
    player.click_at(pixel)
    assert player.spot("battle.skip").rect.collidepoint(pixel)
    return pixel


def whose_turn(player):
    return player.scene.battle.turn, player.scene.battle.team


def test_a_double_click_on_skip_ahead_keeps_the_turn(player, watching):
    player.click_at(watching)
    until(player, "battle.end_turn")
    player.click_blindly(watching)
    assert whose_turn(player) == (2, "blue")
    player.wait(DOUBLE_CLICK + 0.1)
    player.click_blindly(watching)
    assert whose_turn(player) == (2, "red")


def test_nor_does_drumming_on_it_as_the_turn_ends_by_itself(player, watching):
    until(player, "battle.end_turn")
    for _ in range(12):
        player.wait(0.2)
        player.click_blindly(watching)
        assert whose_turn(player) == (2, "blue")


def test_a_mouse_that_moves_on_need_not_wait(player, watching):
    until(player, "battle.end_turn")
    player.click_blindly(player.spot("battle.danger").rect.center)
    assert player.scene.controls.danger.shows_all


def test_a_double_click_in_the_menu_opens_no_map(player):
    player.press("menu.maps")
    cards = [spot.rect for spot in player.app.canvas.hotspots if spot.action]
    player.press("common.back")
    button = player.spot("menu.maps").rect
    double_click(player, max((button.clip(c) for c in cards), key=lambda r: r.w * r.h).center)
    assert type(player.scene).__name__ == "MapListScene"


def test_a_double_click_on_back_leaves_one_scene(player):
    player.open(find_map("the-ford"))
    player.press("map.lab")
    double_click(player, player.spot("common.back").rect.center)
    assert type(player.scene).__name__ == "BattleScene"


def test_a_double_click_on_a_dialog_blocks_no_cell_behind_it(player):
    player.open(find_map("small-garden"))
    player.press("common.help")
    session, ok = player.scene.controls.session, player.spot("common.ok").rect.inflate(-8, -8)
    pixels = [(x, ok.centery) for x in range(ok.left, ok.right)]
    cells = {pixel: player.camera.cell_at(pixel) for pixel in pixels}
    free = [pixel for pixel, cell in cells.items() if cell and session.chase.allows(cell)]
    double_click(player, free[5])
    player.settle()  # the cat thinks on a thread
    assert (player.app.services.dialog, session.chase.moves) == (None, 0)
    player.click_at(free[5])
    player.settle()
    assert session.chase.moves == 1


def test_a_stepper_takes_every_click(player):
    player.press("menu.new_map", "editor.tab_map")
    width, pixel = player.scene.tools.scenario.field.width, player.spot("editor.width+").rect.center
    for _ in range(5):
        player.click_blindly(pixel)
    assert player.scene.tools.scenario.field.width == width + 5


def test_selecting_and_moving_need_no_pause(player, write):
    player.open(write("tiles: " + "." * 90 + "\nunits: [{at: [0, 0]}]"))
    player.click((0, 0))
    player.click_blindly(player.pixel((1, 0)))
    assert player.scene.battle.unit_at((1, 0))


def test_a_card_that_was_scrolled_to_opens_at_once(player):
    player.resize((800, 600))
    player.press("menu.maps", "maps.shelf_puzzles")
    pixel = 200, 300
    player.aim(pixel)
    before = player.app.canvas.hovered
    player.wheel(pixel, -30)
    assert player.app.canvas.hovered != before
    player.click_blindly(pixel)
    assert type(player.scene).__name__ == "CatScene"
