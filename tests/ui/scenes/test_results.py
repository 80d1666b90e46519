"""What a win earns is stored at once, and a full disk only puts that off."""

import os

import pygame
import pytest

from game.files.user.progress import Progress
from game.files.user.records import Records, map_key
from game.files.user.save_folder import under_way
from tests.campaigns import FILES, FLAG, battle, write_campaign, write_files
from tests.ui.player import Player

FAREWELL = "events: [{when: {enters: [2, 0]}, say: [{Elin: We made it.}]}]\n"


@pytest.fixture
def campaign(home, player):
    path = write_campaign(home / "maps" / "road")
    write_files(path.parent, {FILES[0]: battle("The Ford", more=FAREWELL)})
    player.open(path)
    player.press("campaign.play")
    player.settle()
    return path


class Disk:
    is_full = False


@pytest.fixture
def disk(monkeypatch):
    def fsync(_):
        if disk.is_full:
            raise OSError(28, "No space left on device")

    disk = Disk()
    monkeypatch.setattr(os, "fsync", fsync)
    return disk


def won():
    return list(Progress().wins("user:road"))


def test_a_campaigns_win_is_on_the_disk_before_the_winning_move_is_shown(player, campaign):
    player.click((0, 0), FLAG)
    assert (won(), player.reads("We made it.")) == ([FILES[0]], False)
    player.settle()
    assert player.reads("We made it.")


def test_so_is_a_single_battles_record(player, write):
    player.open(path := write(battle("The Ford", more=FAREWELL)))
    player.click((0, 0), FLAG)
    assert Records().best(map_key(path)) == 1


def test_a_win_on_a_full_disk_is_stored_at_quit_if_there_is_room_by_then(player, campaign, disk):
    disk.is_full = True
    player.click((0, 0), FLAG)
    player.settle()
    player.press("dialogue.next")
    player.settle()
    player.press("ending.leave")
    assert (won(), player.reads("No space left")) == ([], True)
    disk.is_full = False
    player.post(pygame.QUIT)
    assert (won(), player.app.is_running) == ([FILES[0]], False)


@pytest.mark.parametrize(
    ("answer", "wins"), [("store.try_again", [FILES[0]]), ("store.quit_anyway", [])]
)
def test_with_still_no_room_quitting_asks_first(player, campaign, disk, answer, wins):
    disk.is_full = True
    player.click((0, 0), FLAG)
    player.post(pygame.QUIT)
    player.press("store.try_again")
    assert (player.app.is_running, player.reads("Not everything is saved")) == (True, True)
    disk.is_full = False
    player.press(answer)
    assert (won(), player.app.is_running) == (wins, False)


def test_a_win_that_cannot_be_stored_leaves_the_save_from_before_it(player, campaign, home):
    player.click((0, 0), (1, 0))
    player.press("battle.end_turn")
    player.settle()
    (home / "locks" / "campaigns.json.lock").mkdir()
    player.click((1, 0), FLAG)
    player.post(pygame.QUIT)
    assert (won(), [listing.turn for listing in under_way()]) == ([], [2])
    (home / "locks" / "campaigns.json.lock").rmdir()
    again = Player()
    again.press("menu.continue")
    again.settle()
    again.click((1, 0), FLAG)
    assert won() == [FILES[0]]


def test_a_move_made_on_a_full_disk_is_saved_on_leaving(player, campaign, disk):
    disk.is_full = True
    player.click((0, 0), (1, 0))
    disk.is_full = False
    assert under_way() == []
    player.post(pygame.QUIT)
    assert len(under_way()) == 1
