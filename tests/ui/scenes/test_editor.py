"""The editor, driven by mouse events."""

import pygame
import pytest

from game.files.disk.places import user_maps
from game.files.maps.catalog import find_map, maps_in
from game.files.maps.load import load_map
from game.files.user.save_folder import under_way

MAP = """\
# The meadow.
tiles: |
  ......
  ......
  ..~~..
  ......
units:
  - {name: Scout, at: [0, 0], move: 2}  # ours
  - {team: red, at: [5, 3], move: 1}
"""


@pytest.fixture
def path(player, write):
    path = write(MAP)
    player.open(path)
    player.press("map.edit")
    return path


def rows(player):
    return player.scene.tools.scenario.field.rows


def test_a_whole_editing_run(player, path):
    player.drag(player.pixel((1, 0)), player.pixel((4, 0)))  # the brush is ready, and skips no cell
    player.press("terrain h", "editor.fill")
    player.click((2, 2))
    player.press("editor.pick")
    player.click((1, 0), (0, 3))
    player.press("editor.tab_units", "class archer", "editor.team_red")
    player.click((5, 0))
    player.drag(player.pixel((0, 0)), player.pixel((0, 1)), player.pixel((1, 1)))
    player.press("class rider", "editor.move+", "editor.movement_wing", "editor.rename")
    player.post(pygame.TEXTINPUT, text="No")
    player.press("common.ok")
    player.click((5, 3))
    player.press("editor.remove", "editor.tab_map", "editor.grid_hex", "editor.width+")
    player.press("editor.height+", "common.undo", "common.undo", "common.redo", "editor.goals")
    player.press("add seize")
    player.click((6, 1))
    player.press("editor.done", "editor.play")
    assert player.scene.battle.unit_at((5, 0)).kind.key == "archer"
    player.click((1, 1), (2, 1))
    player.press("map.to_editor")
    assert (path.read_text(), under_way()) == (MAP, [])
    player.press("editor.save")
    assert path.read_text() == (
        "# The meadow.\ntiles: |\n  .ffff..\n  .......\n  ..hh...\n  f......\nunits:\n"
        '  - {name: "No", at: [1, 1], move: 3, class: rider, movement: wing}  # ours\n'
        "  - {class: archer, team: red, at: [5, 0]}\ngrid: hex\ngoal: {seize: [6, 1]}\n"
    )
    player.press("common.back")
    player.wait(0.4)
    assert player.scene.battle.field.shape == "hex"


def test_one_stroke_is_one_undo(player, path):
    player.drag(*map(player.pixel, [(1, 1), (3, 1), (3, 3)]))
    player.click((5, 0))
    player.key("ctrl+z")
    assert rows(player) == ("......", ".fff..", "..~f..", "...f..")
    player.key("ctrl+z")
    assert not player.scene.tools.edited.has_edits


@pytest.mark.painted
def test_range_and_danger_follow_the_brush(player, path):
    player.press("editor.range", "battle.danger", "terrain X")
    scene = player.scene

    def marked():
        danger, reach = scene.feedback.overlays(scene.tools.scenario, scene.tools.chosen)
        return (2, 0) in reach.cells, (3, 3) in danger.cells

    before = player.look((2, 0))
    assert marked() == (True, True)
    player.click((1, 0), (4, 3))
    player.settle()
    assert marked() == (False, False)
    assert player.look((2, 0)) != before


def test_a_warning_shows_on_its_cell_until_it_is_mended(player, path):
    player.press("terrain X")
    player.click((1, 0), (0, 1))
    player.settle()
    player.hover((0, 0))
    assert player.reads("Scout can never move")
    assert (0, 0) in [cell for _, cell, _ in player.scene.feedback.doubts]
    player.press("common.undo")
    player.settle()
    assert not player.reads("can never")


def test_no_unit_ends_up_where_it_cannot_stand(player, path):
    player.press("terrain X")
    player.click((0, 0))
    assert player.reads("its cell stays")
    player.press("editor.tab_units")
    player.click((2, 2))
    assert player.reads("Soldier cannot stand on Water")
    player.drag(player.pixel((0, 0)), player.pixel((5, 3)))
    assert not player.scene.tools.edited.has_edits


@pytest.mark.parametrize("way", ["back", "close", "drop"])
def test_leaving_with_unsaved_edits_asks(player, path, write, way):
    editor = player.scene
    leave = {
        "back": lambda: player.press("common.back"),
        "close": lambda: player.post(pygame.QUIT),
        "drop": lambda: player.open(write("tiles: f", "other.yaml")),
    }[way]
    player.click((1, 1))
    leave()
    player.press("editor.stay")
    assert (player.scene, player.app.is_running, path.read_text()) == (editor, True, MAP)
    leave()
    player.press("editor.save")
    assert player.scene is not editor
    assert load_map(path).content.field.rows[1] == ".f...."


def test_a_full_disk_keeps_the_edits_and_the_editor(player, path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    player.click((1, 1))
    monkeypatch.setattr("os.fsync", full)
    player.press("common.back", "editor.save")
    assert player.reads("No space left on device")
    player.press("editor.save_copy", "common.ok")
    assert (rows(player)[1], path.read_text()) == (".f....", MAP)


def test_a_new_map_is_written_only_when_saved(player):
    player.press("menu.new_map", "editor.tab_map", "editor.type_size")
    player.press("key 9", "key x", "key 0", "common.ok")
    assert player.reads("Give two numbers")
    player.press("prompt.erase", "key 8", "common.ok")
    assert player.reads("1 unit was cut off")
    assert not maps_in(user_maps())
    player.press("editor.save", "editor.save")
    [saved] = maps_in(user_maps())
    field = load_map(saved).content.field
    assert (field.width, field.height) == (9, 8)


def test_leaving_after_saving_a_shipped_map_shows_the_copy(player):
    player.open(find_map("the-ford"))
    player.press("map.edit")
    player.click((7, 0))
    player.press("common.back", "editor.save")
    assert player.scene.live.file.path == user_maps() / "the-ford.yaml"
    assert player.scene.battle.field[7, 0].symbol == "f"


def test_a_drag_from_off_the_map_moves_no_unit(player, path):
    player.press("editor.range", "editor.tab_units", "editor.select")
    player.drag(player.pixel((-1, 1)), player.pixel((1, 1)))
    assert not player.scene.tools.edited.has_edits


def test_clearing_a_name_keeps_it_in_the_other_language(player, write):
    path = write("tiles: ..\nunits: [{name: {en: Ash, zh: 阿什}, at: [0, 0]}]")
    player.open(path)
    player.press("map.edit", "editor.tab_units")
    player.click((0, 0))
    player.press("editor.rename", "prompt.clear", "common.ok", "editor.save")
    assert load_map(path).content.units[0].name.texts == (("zh", "阿什"),)


def test_a_doubt_about_what_was_typed_shows_in_the_game_and_in_the_editor(player, write):
    player.open(write("tiles: ....\nunits: [{at: [0, 0], attack: +2}]"))
    assert player.reads("does not add to the 11")
    player.press("map.edit")
    assert player.reads("does not add to the 11")
