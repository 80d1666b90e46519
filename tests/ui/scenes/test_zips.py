"""Zips in the window: dropped, found in the user's folder, and packed in the editor."""

import shutil
import threading

import pygame
import pytest

from game.files.sharing.unpacking import contents_of
from game.files.sharing.zips import read_zip
from game.shipped import shipped
from game.ui.shell import zips
from game.ui.shell.requests import EditMap, PlayZip
from tests.campaigns import FILES, write_campaign, write_files
from tests.ui.player import Player, WindowPlayer
from tests.ui.scenes.campaign_clicks import move, press, states, win
from tests.ui.test_text_fits import assert_text_fits
from tests.zips import DUEL, ROAD, entry, files_under, from_mac, from_windows, zip_of


@pytest.fixture
def sent(tmp_path):
    (tmp_path / "sent.zip").write_bytes(from_windows(ROAD, "road/"))
    return tmp_path / "sent.zip"


def cards(player):
    player.wait(1.2)
    player.settle()
    names = (spot.name for spot in player.app.canvas.hotspots)
    return [name for name in names if name.startswith(("map ", "campaign ", "zip "))]


def edit(player, path=None):
    player.app.services.go(EditMap(path))
    player.settle()


def pack(player):
    press(player, "editor.tab_map", "editor.more", "zip.pack")


def test_a_dropped_zip_is_added_only_if_the_player_agrees(player, sent, home):
    player.open(sent)
    assert player.reads("“The Long Road” gets a folder")
    press(player, "common.cancel")
    assert not (home / "maps").exists()
    player.open(sent)
    press(player, "zip.add")
    assert (files_under(home / "maps" / "road"), states(player)) == (ROAD, "open locked")
    press(player, "common.back")
    assert cards(player) == ["campaign road"]


def test_wins_and_saves_are_there_when_the_zip_is_opened_again(player, sent, home):
    player.app.services.go(PlayZip(contents_of(read_zip(sent))))
    player.settle()
    press(player, "campaign.play")
    win(player)
    press(player, "campaign.improve", "improve tough", "campaign.take_and_play")
    move(player, (1, 0))
    player.app.close_all(lambda: None)
    again = Player()
    again.open(sent.rename(sent.with_name("sent (1).zip")))
    assert states(again) == "won under_way"
    assert [path.name for path in (home / "maps").iterdir()] == ["road"]


def test_a_zip_in_the_users_folder_has_a_card_until_it_is_added(player, sent, home):
    press(player, "menu.maps", "maps.shelf_yours")
    write_files(home / "maps", {"sent.zip": sent.read_bytes()})
    assert (cards(player), player.reads("The Long Road")) == (["zip sent.zip"], True)
    press(player, "zip sent.zip", "common.back")
    assert cards(player) == ["campaign road"]
    shutil.rmtree(home / "maps" / "road")
    assert cards(player) == ["zip sent.zip"]


def test_a_zip_of_several_maps_leads_to_the_list(player, sent):
    sent.write_bytes(from_mac({"a.yaml": DUEL, "b.yaml": DUEL}))
    player.open(sent)
    press(player, "zip.add")
    assert cards(player) == ["map a.yaml", "map b.yaml"]


def test_a_bad_zip_is_explained_and_leaves_the_scene_open(player, sent, home):
    edit(player)
    editor = player.scene
    sent.write_bytes(zip_of(entry("a.yaml", DUEL), entry("../b.yaml", DUEL)))
    player.open(sent)
    assert (player.reads("outside its folder"), player.scene) == (True, editor)
    assert not (home / "maps").exists()


def test_the_editor_packs_a_battles_whole_campaign_once(player, home):
    road = write_campaign(home / "maps" / "road").parent
    edit(player, road / FILES[2])
    for _ in range(2):
        pack(player)
        assert player.reads(str(home / "packed" / "road.zip"))
        press(player, "common.ok")
    [out] = (home / "packed").iterdir()
    assert {n.as_posix(): data for n, data in read_zip(out).files.items()} == files_under(road)


def test_the_editor_saves_first_and_never_overwrites_a_zip(player, home):
    write_files(home, {"packed/my-map.zip": "earlier"})
    edit(player)
    press(player, "editor.tab_map", "editor.details", "theme=winter", "editor.done")
    press(player, "editor.more", "zip.pack")
    [data] = read_zip(home / "packed" / "my-map-2.zip").files.values()
    assert (b"theme: winter" in data, data) == (True, (home / "maps" / "my-map.yaml").read_bytes())
    assert (home / "packed" / "my-map.zip").read_text() == "earlier"


def test_the_editor_says_which_other_battle_has_an_error(player, home):
    road = write_campaign(home / "maps" / "road").parent
    write_files(road, {FILES[1]: "tiles: .q"})
    edit(player, road / FILES[0])
    pack(player)
    assert (player.reads("2-mill.yaml, line 1"), (home / "packed").exists()) == (True, False)


def test_the_text_fits_the_smallest_window(language, sent, home):
    player = Player((800, 600), language)
    bad = {f"{n}.zip": zip_of(entry(name)) for n, name in enumerate(["../" * 40, "x" * 150 + "?"])}
    write_files(home / "maps", {"sent.zip": sent.read_bytes(), **bad})

    def stops():
        press(player, "menu.maps", "maps.shelf_yours")
        yield
        press(player, "zip 1.zip")
        yield
        player.open(sent)
        yield
        edit(player, shipped("maps") / "examples" / "salt-road" / "2-the-gorge.yaml")
        pack(player)
        yield

    assert_text_fits(player, stops())


def test_the_window_goes_on_while_a_dropped_zip_is_looked_into(sent, monkeypatch):
    player, may_go_on = WindowPlayer(), threading.Event()
    monkeypatch.setattr(zips, "read_zip", lambda path: may_go_on.wait(10) and read_zip(path))
    player.post(pygame.DROPFILE, file=str(sent))
    assert player.reads("Opening")
    may_go_on.set()
    player.until(lambda: player.reads("“The Long Road” gets a folder"))
