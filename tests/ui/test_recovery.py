"""An unexpected error loses nothing, and says where its log is."""

import pytest

from game.cli import check, main
from game.files.disk.places import user_maps
from game.files.maps.catalog import find_map, maps_in
from game.files.maps.load import load_map
from game.tactics.commands import EndTurn, Wait
from game.text.texts import Texts
from game.ui.loop import guarded_frame, run
from game.ui.scenes.battle import runner
from game.ui.scenes.battle.input import coach
from game.ui.scenes.editor.scene import EditorScene
from game.ui.shell.requests import EditMap
from tests.ui.player import Player


def fail(*_):
    raise ZeroDivisionError("on purpose")


def crash(player):
    player.scene.update = fail
    guarded_frame(player.app, [], 0.1)
    guarded_frame(player.app, [], 0.1)


def test_a_battle_can_be_continued(player, home):
    player.open(find_map("the-ford"))
    player.click((3, 3), (4, 3))
    battle = player.scene.battle
    crash(player)
    [log] = (home / "logs").iterdir()
    assert "ZeroDivisionError: on purpose" in log.read_text()
    assert str(log) in "".join(written.text for written in player.app.canvas.written)
    player.press("common.ok", "menu.continue")
    assert player.scene.battle == battle


def test_unsaved_edits_go_to_the_users_folder(player, write):
    player.open(write("tiles: ..."))
    player.press("map.edit")
    player.click((1, 0))
    player.press("editor.play")
    crash(player)
    [copy] = maps_in(user_maps())
    assert load_map(copy).content.field.rows == (".f.",)


def test_if_the_menu_fails_too_the_game_ends_and_does_not_loop(player, monkeypatch):
    monkeypatch.setattr(type(player.scene), "update", fail)
    guarded_frame(player.app, [], 0.1)
    with pytest.raises(ZeroDivisionError):
        guarded_frame(player.app, [], 0.1)


def test_a_command_names_the_log(monkeypatch, capsys, home):
    monkeypatch.setattr(check, "summary", fail)
    assert main(["check", "the-ford"]) == 1
    [log] = (home / "logs").iterdir()
    assert str(log) in capsys.readouterr().err


def test_a_battle_that_could_not_be_saved_is_not_called_saved(player, home):
    home.mkdir()
    (home / "saves").write_text("in the way")
    player.open(find_map("the-ford"))
    player.click((3, 3), (4, 3))
    crash(player)
    assert player.reads("Not all could be saved")


def test_ctrl_c_in_the_terminal_keeps_unsaved_edits(write, monkeypatch):
    def edit_and_interrupt(scene, _):
        scene.tools.stroke([(1, 0)])
        raise KeyboardInterrupt

    monkeypatch.setattr(EditorScene, "update", edit_and_interrupt)
    monkeypatch.setattr("game.ui.audio.sound.TUNES", {})  # for speed
    with pytest.raises(KeyboardInterrupt):
        run(Texts(), EditMap(write("tiles: ...")))
    [copy] = maps_in(user_maps())
    assert load_map(copy).content.field.rows == (".f.",)


DUEL = "tiles: .......\nunits: [{at: [0, 0]}, {team: red, at: [6, 0]}]"
BAD_PLANS = [fail, lambda *_: [Wait(0), EndTurn()], lambda *_: []]


@pytest.mark.parametrize("plan", BAD_PLANS, ids=["raises", "illegal", "unfinished"])
def test_a_plan_that_fails_is_told_and_logged_and_the_battle_goes_on(
    player, write, home, monkeypatch, plan
):
    monkeypatch.setattr(runner, "plan_turn", plan)
    player.open(write(DUEL))
    player.press("battle.end_turn")
    player.settle()
    [log] = (home / "logs").iterdir()
    assert (player.reads("could not plan"), "Error" in log.read_text()) == (True, True)
    again = Player()
    again.press("menu.continue")
    again.settle()
    again.press("crash.end_its_turn")
    again.settle()
    assert (again.scene.battle.team, again.scene.battle.turn) == ("blue", 2)
    player.press("crash.choose_player", "player.red_person", "common.ok")
    player.click((6, 0), (5, 0))
    assert player.scene.battle.unit_at((5, 0))


def test_a_coach_that_fails_leaves_the_battle_open(player, write, home, monkeypatch):
    monkeypatch.setattr(coach, "solve", fail)
    monkeypatch.setattr(coach, "hints", fail)
    player.open(write(DUEL))
    player.press("coach.hint")
    player.settle()
    assert (player.reads("The coach has no answer"), len([*(home / "logs").iterdir()])) == (True, 2)
    player.click((0, 0), (1, 0))
    assert player.scene.battle.unit_at((1, 0))
