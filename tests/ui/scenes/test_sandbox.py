import pygame
import pytest

from tests.sizes import long
from tests.ui.player import Player

FIELD = """
    grid: square
    tiles: |
      ........
      ...f....
      ........
      ......~.
    units: [{name: Scout, at: [1, 1], move: 3}]
"""


@pytest.fixture
def path(write):
    return write(FIELD)


@pytest.fixture
def sandbox(player, path):
    player.open(path)
    return player


@pytest.mark.painted
@pytest.mark.parametrize("size", [(800, 600), (1280, 720), long((1920, 1080))])
@pytest.mark.parametrize("grid", ["square", "hex"])
def test_a_click_marks_exactly_the_range(write, grid, size):
    player = Player(size)
    player.open(write(FIELD.replace("square", grid)))
    cells = [(x, y) for x in range(8) for y in range(4) if (x, y) != (1, 1)]
    before = {cell: player.look(cell) for cell in cells}
    player.click((1, 1))
    player.settle()
    marked = {cell for cell in cells if player.look(cell) != before[cell]}
    assert marked == set(player.scene.controls.selection.moves.reach) - {(1, 1)}


def test_the_unit_walks_the_steered_way_and_can_be_taken_back(sandbox):
    sandbox.click((1, 1))
    sandbox.hover((1, 2), (2, 2), (2, 1))
    assert sandbox.reads("Costs 3, leaves 0")
    sandbox.click((2, 1))
    assert sandbox.scene.controls.runner.playback.event.route == ((1, 1), (1, 2), (2, 2), (2, 1))
    sandbox.settle()
    assert sandbox.scene.battle.units[0].at == (2, 1)
    sandbox.press("common.undo")
    assert sandbox.scene.battle.units[0].at == (1, 1)


@pytest.mark.parametrize(
    "clear",
    [
        lambda player: player.click((7, 0)),
        lambda player: player.click_at(player.pixel((2, 1)), button=3),
        lambda player: player.key("escape"),
    ],
)
def test_ways_to_clear_the_selection(sandbox, clear):
    sandbox.click((1, 1))
    clear(sandbox)
    assert (sandbox.scene.controls.selection, sandbox.scene.controls.match.history.at) == (None, 0)


def test_the_panel_shows_the_hovered_terrain(sandbox):
    sandbox.hover((3, 1))
    assert sandbox.reads("Foot cost 2 Horse cost 4 Wing cost 1 Forest [3, 1]")


def test_a_drag_pans_and_is_never_a_click(sandbox):
    x, y = sandbox.pixel((2, 1))
    sandbox.drag((x, y), (x + 40, y), (x + 3, y + 2))
    assert (sandbox.pixel((2, 1)), sandbox.scene.controls.selection) == ((x + 3, y + 2), None)


def test_the_wheel_zooms_at_the_cursor_and_is_no_click(sandbox):
    pixel, size = sandbox.pixel((1, 1)), sandbox.camera.size
    sandbox.wheel(pixel, -1)
    assert sandbox.camera.size < size
    assert (sandbox.pixel((1, 1)), sandbox.scene.controls.selection) == (
        pytest.approx(pixel, abs=1),
        None,
    )


def test_a_button_held_as_focus_is_lost_does_not_stay_down(sandbox):
    x, y = sandbox.pixel((1, 1))
    sandbox.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    sandbox.post(pygame.WINDOWFOCUSLOST)
    sandbox.point((x + 90, y))
    assert sandbox.pixel((1, 1)) == (x, y)


def test_nothing_is_drawn_while_nothing_changes(sandbox):
    sandbox.wait(1)
    assert not any(sandbox.frame([], 0.1) for _ in range(50))


@pytest.mark.parametrize("by_rename", [False, True])
def test_a_save_reloads_keeping_camera_and_selection(sandbox, path, write, by_rename):
    sandbox.wheel((400, 300), -1)
    sandbox.click((1, 1))
    camera = sandbox.camera
    write(FIELD.replace("move: 3", "move: 1"), "new.tmp" if by_rename else path.name).replace(path)
    sandbox.wait(0.3)
    assert (len(sandbox.scene.controls.selection.moves.reach), sandbox.camera) == (5, camera)


def test_a_broken_save_shows_its_errors_over_the_last_good_map(sandbox, write):
    write(FIELD.replace("move", "mvoe"))
    sandbox.wait(0.3)
    assert sandbox.reads("map.yaml, line 7, column 35 unknown key `mvoe`")
    assert sandbox.scene.battle.units[0].kind.move == 3
    write(FIELD)
    sandbox.wait(0.3)
    assert not sandbox.reads("mvoe")


def test_a_dropped_bad_map_is_explained_and_opens_once_mended(player, write):
    player.open(write("tiles: .q."))
    assert player.reads("map.yaml, line 1, column 9 unknown symbol `q`")
    write(FIELD)
    player.wait(0.3)
    assert player.scene.battle.field.width == 8


def test_the_list_shows_a_broken_map_beside_the_others(player, write, home):
    write("tiles: .q.", home / "maps" / "a.yaml")
    write("name: Second\ntiles: ...", home / "maps" / "b.YML")
    player.press("menu.maps", "maps.shelf_yours")
    player.settle()
    assert player.reads("a.yaml Line 1: unknown symbol")
    player.press("map b.YML")
    assert player.reads("Second")
    player.press("common.back", "common.back")
    assert player.spot("menu.quit")
