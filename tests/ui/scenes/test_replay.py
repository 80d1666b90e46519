from unittest.mock import patch

import pygame
import pytest

from game.files.user.replay_folder import all_replays, is_kept, kept_folder
from game.tactics.commands import EndTurn
from tests.drawn import CASES
from tests.released.describe import states_of
from tests.ui.player import Player
from tests.ui.test_text_fits import assert_text_fits

PINNED = CASES / "stored" / "replay-1.replay"
DUEL = "name: Duel\ntiles: ...\nunits: [{at: [0, 0]}, {at: [1, 0], team: red, health: 1}]"


def watching(player):
    """Paused at the start."""
    player.post(pygame.DROPFILE, file=str(PINNED))
    player.key("home")
    return player.scene.timeline


def strike(player):
    blue, red = player.scene.battle.units
    player.click(blue.at, red.at)


def test_stepping_either_way_shows_the_states_of_the_battle(player):
    timeline = watching(player)
    history = player.scene.replay.match.history
    states = states_of(history)
    turns = [at + 1 for at, command in enumerate(history.commands) if command == EndTurn()]
    for key, at in (
        *(("left", 0), ("right", 1), ("right", 2), ("left", 1)),
        *(("shift+right", turns[0]), ("shift+right", turns[1]), ("right", turns[1] + 1)),
        *(("shift+left", turns[1]), ("shift+left", turns[0])),
        *(("end", timeline.length), ("right", timeline.length), ("shift+left", turns[-1])),
    ):
        player.key(key)
        player.settle()
        assert (timeline.at, timeline.playback.shown) == (at, states[at]), key
    bar = player.spot("replay.scrubber").rect
    player.drag(bar.center, bar.midleft)
    assert timeline.at == 0
    player.drag(bar.center, (bar.right + 5, bar.top))
    assert player.reads("in turn")
    assert timeline.battle == history.last


@pytest.mark.parametrize("animation", ["normal", "none"])
def test_a_won_battle_is_watched_to_its_end_and_then_nothing_is_drawn(player, write, animation):
    player.app.services.preferences.change(animation=animation)
    player.open(write(DUEL))
    strike(player)
    player.settle()
    player.press("ending.watch")
    assert player.reads("The battle begins.")
    player.wait(2.5, step=0.1)
    assert player.reads("You defeated the last enemy")
    assert not player.scene.timeline.is_playing
    assert not player.frame([], 0.1)


def test_playing_on_keeps_the_past_and_sets_no_record(player, write, home):
    player.open(write(DUEL))
    player.press("battle.players", "player.blue_hard", "common.ok")
    player.settle()
    player.press("ending.watch")
    player.press("replay.play_on")
    assert player.scene.controls.match.players["blue"] == "person"
    strike(player)
    player.settle()
    assert player.reads("Victory!")
    assert not (home / "records.json").exists()
    timeline = watching(player)
    for key in ("shift+right", "shift+right", "right"):
        player.key(key)
    player.press("replay.play_on")
    history = player.scene.controls.match.history
    assert (history.now, history.at, history.can_redo) == (timeline.battle, timeline.at, False)
    player.press("replay.to_replay")
    assert player.scene.timeline is timeline


def test_a_battle_left_in_mid_blow_is_found_from_the_menu_kept_and_handed_on(player, write):
    assert not player.spot("menu.replays")
    player.open(write(DUEL))
    strike(player)
    player.press("common.back", "menu.replays")
    player.settle()
    assert all(map(player.reads, ("Duel", "Victory!", "1 turn")))
    player.press("keep replay 0")
    [path] = all_replays()
    assert is_kept(path)
    with patch("game.ui.app.show_folder") as shown:
        player.press("replay 0", "replay.folder")
    shown.assert_called_once_with(kept_folder())
    assert player.reads(path.name)


def test_a_damaged_file_is_explained_and_does_not_break_the_list(player):
    watching(player)
    player.press("replay.keep")
    (bad := kept_folder() / "bad.replay").write_bytes(PINNED.read_bytes()[:500])
    player.open(bad)
    assert player.reads("cut short")
    player.press("common.ok")
    assert player.spot("replay.play_on")  # what was open is still there
    player.press("common.back", "menu.replays")
    player.settle()
    assert all(map(player.reads, ("bad.replay", "The Stolen Keep")))


def test_all_text_fits(language):
    player = Player((800, 600), language)

    def tour():
        timeline = watching(player)
        player.key("end")
        yield "the end"
        while timeline.at >= 3:
            for _ in range(3):
                player.key("left")
            yield timeline.at
        player.hover(timeline.battle.units[0].at)
        yield "a unit"
        (kept_folder() / "recent").mkdir(parents=True)
        (kept_folder() / "recent" / "a.replay").write_bytes(PINNED.read_bytes())
        (kept_folder() / "bad.replay").touch()
        for name in (
            *("replay.keep", "common.help", "common.ok", "replay.play_on", "replay.to_replay"),
            *("common.back", "menu.replays", "common.help", "common.ok"),
        ):
            player.press(name)
            player.wait(0.3)
            yield name

    assert_text_fits(player, tour())
