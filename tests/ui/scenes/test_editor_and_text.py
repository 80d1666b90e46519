"""The editor while its file is also being typed in, and the button that opens a text editor."""

import os
from types import SimpleNamespace

import pytest

from game.files.disk.places import user_maps
from game.files.maps.catalog import find_map
from game.files.maps.load import load_map
from game.ui.system import folders

from . import test_editor
from .test_editor import MAP, rows

EVENT = "events:\n  - when: {turn: 2}  # soon\n    say: Hello.\n"
path = test_editor.path  # a fixture: the meadow, open in the editor


def type_in(player, path, text):
    path.write_text(text)
    player.wait(0.4)


def test_a_painted_tree_outlasts_a_half_typed_event(player, path):
    player.click((1, 1))
    type_in(player, path, MAP + "events:\n  - when: {tur")
    assert (player.reads("last good version"), player.app.services.dialog) == (True, None)
    player.click((2, 1))
    player.press("editor.save")
    assert player.reads("has a mistake in line 11")
    player.press("editor.stay")
    type_in(player, path, MAP + EVENT)
    assert (player.reads("merged with your edits"), player.reads("last good")) == (True, False)
    player.press("common.undo", "editor.save")
    assert path.read_text() == MAP.replace("......\n  ..~", ".f....\n  ..~") + EVENT


def test_a_save_that_comes_before_the_file_is_noticed_merges_it(player, path):
    player.click((0, 2))
    path.write_text(MAP.replace("~~", "^^"))
    player.key("ctrl+s")
    assert path.read_text() == MAP.replace("..~~", "f.^^")


@pytest.mark.parametrize(("answer", "row"), [("keep_mine", "f.f~.h"), ("take_file", "f.^~.h")])
def test_a_clash_is_named_and_asked_about_once(player, path, answer, row):
    player.click((0, 2), (2, 2))
    type_in(player, path, MAP.replace("~~", "^~"))
    assert player.reads('tiles > [2, 2]: yours is f, the file\'s is "^"')
    player.press("common.close")
    type_in(player, path, MAP.replace("~~..", "^~.h"))
    assert (player.reads("still clashes"), player.app.services.dialog) == (True, None)
    player.press("editor.save", f"merge.{answer}")
    assert load_map(path).content.field.rows[2] == rows(player)[2] == row


@pytest.mark.parametrize("answer", ["save_copy", "take_file"])
def test_edits_that_would_break_the_typed_map_are_copied_or_discarded(player, path, answer):
    player.press("terrain X")
    player.click((1, 1))
    type_in(player, path, typed := MAP + "  - {name: Ulf, at: [1, 1]}\n")
    assert player.reads("Together they would not load: Ulf")
    player.press(f"editor.{answer}")
    edited = player.scene.tools.edited
    assert (path.read_text(), edited.has_edits) == (typed, False)
    assert load_map(edited.path).content.field.rows[1] == rows(player)[1]
    assert ("X" in rows(player)[1]) == (answer == "save_copy") == (edited.path != path)


def test_a_moved_file_is_saved_where_it_is_now(player, path):
    (moved := user_maps() / "toll" / "1-bridge.yaml").parent.mkdir(parents=True)
    path.rename(moved)
    player.wait(0.4)
    player.click((0, 2))
    player.press("editor.save")
    assert player.reads("toll/1-bridge.yaml has the same text")
    player.press("editor.save_there")
    assert (moved.read_text(), path.exists()) == (MAP.replace("..~~", "f.~~"), False)
    type_in(player, moved, MAP.replace("..~~", "f.^^"))
    assert rows(player)[2] == "f.^^.."


@pytest.mark.parametrize("answer", ["remake", "save_as"])
def test_a_deleted_file_is_made_again_only_if_asked(player, path, answer):
    editor = player.scene
    path.unlink()
    player.click((0, 2))
    player.press("common.back", "editor.save")
    assert (player.reads("moved or deleted"), player.spot("editor.save_there")) == (True, None)
    player.press(f"editor.{answer}", *["common.ok"] * (answer == "save_as"))
    assert editor.tools.edited.path.read_text() == MAP.replace("..~~", "f.~~")
    assert (path.exists(), editor in player.app.scenes) == (answer == "remake", False)


@pytest.fixture
def desktop(monkeypatch):
    """Stands in for every program: it notes each command, and gives the next of its ``codes``."""
    desktop = SimpleNamespace(commands=[], codes=[0], has_program=True)

    def popen(command, **_):
        desktop.commands.append(command)
        process, looks = SimpleNamespace(returncode=desktop.codes.pop(0)), iter([None, None])
        process.poll = lambda: next(looks, process.returncode)
        return process

    def startfile(file):
        if not desktop.has_program:
            raise OSError("No application is associated with the specified file")
        desktop.commands.append(["startfile", file])

    def be(platform):
        monkeypatch.setattr(folders, "sys", SimpleNamespace(platform=platform))

    desktop.be = be
    be("linux")
    monkeypatch.setattr(folders, "subprocess", SimpleNamespace(Popen=popen, DEVNULL=None))
    monkeypatch.setattr(os, "startfile", startfile, raising=False)
    return desktop


@pytest.mark.parametrize(
    ("platform", "name", "codes", "programs"),
    [
        ("linux", "a b.yaml", [0], ["xdg-open"]),
        ("darwin", "a.yaml", [0], ["open"]),
        ("darwin", "a.yaml", [1, 0], ["open", "open -t"]),
        ("darwin", "a.command", [0], ["open -t"]),
        ("win32", "a.YML", [], ["startfile"]),
        ("win32", "a.yaml", [0], ["notepad.exe"]),
        ("win32", "a.bat", [0], ["notepad.exe"]),
    ],
)
def test_each_desktop_has_an_editor_for_a_file_with_no_program(
    desktop, tmp_path, platform, name, codes, programs
):
    desktop.be(platform)
    desktop.codes, desktop.has_program = [*codes], name != "a.yaml"
    list(folders.opening_as_text(tmp_path / name))
    assert desktop.commands == [
        [*each.split(), str(tmp_path.resolve() / name)] for each in programs
    ]


def test_a_text_editor_that_fails_is_told_of(player, path, desktop):
    desktop.codes = [3]
    player.press("editor.as_text")
    player.wait(0.3)
    assert player.reads(f"No text editor would open. You will find the file at {path.resolve()}")


@pytest.mark.parametrize("answer", ["save_and_open", "just_open"])
def test_unsaved_edits_may_be_saved_before_the_text_opens(player, path, desktop, answer):
    player.click((1, 1))
    player.press("editor.as_text", f"merge.{answer}")
    player.wait(0.3)
    assert desktop.commands == [["xdg-open", str(path.resolve())]]
    assert (path.read_text() == MAP) == (answer == "just_open")


def test_a_shipped_map_opens_as_a_copy(player, desktop):
    player.open(find_map("the-ford"))
    player.press("map.edit", "editor.as_text")
    assert not player.spot("merge.just_open")
    player.press("merge.save_and_open")
    player.wait(0.3)
    assert desktop.commands == [["xdg-open", str((user_maps() / "the-ford.yaml").resolve())]]
