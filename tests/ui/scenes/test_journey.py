"""The map of a campaign's journey, and its end."""

import pygame
import pytest

from game.files.campaigns.load import load_campaign
from game.files.user.progress import Progress
from game.ui.scenes.battle.scene import BattleScene
from tests.campaigns import JOURNEY, write_campaign, write_journey
from tests.ui.player import Player
from tests.ui.scenes.test_campaign import press, states, win


@pytest.fixture
def path(home):
    return write_journey(write_campaign(home / "maps" / "road"))


def win_battles(path, count):
    campaign = load_campaign(path)
    for stage in campaign.stages[:count]:
        Progress().change(campaign.known_as, stage.name, lambda win: win)


def brightness(player, name):
    beside = player.spot(name).rect.move(50, 0)
    return sum(pygame.transform.average_color(player.app.surface, beside)[:3])


@pytest.mark.parametrize("name", ["battle 1", "battle 1 name", "campaign.play"])
def test_one_click_starts_the_first_battle(player, path, name):
    player.open(path)
    press(player, name)
    assert isinstance(player.scene, BattleScene)


def test_each_win_leads_over_the_map_and_lifts_the_mist(player, path):
    player.open(path)
    misty = brightness(player, "battle 3")
    assert not player.reads("The Mill")
    press(player, "battle 1")
    win(player)
    press(player, "ending.next")
    assert (states(player), player.reads("Battle 2 of 3")) == ("won open locked", True)
    press(player, "battle 2 name", "improve move", "campaign.take_and_play")
    win(player)
    press(player, "ending.next")
    assert brightness(player, "battle 3") > misty + 50


def test_the_last_win_ends_the_journey(player, path):
    win_battles(path, 2)
    player.open(path)
    assert not player.reads("Journey's end")
    press(player, "campaign.play", "campaign.not_now")
    win(player)
    press(player, "ending.leave")
    assert player.reads("Journey's end 5 medals are still to be won")


def test_places_too_close_for_the_window_are_shown_as_a_chain(path):
    land = "tiles: |\n" + f"  {'.' * 40}\n" * 4
    player = Player((800, 600))
    player.open(write_journey(path, JOURNEY.replace("[5, 3], [10", "[3, 1], [39"), land))
    assert player.reads("Locked")
    player.resize((1440, 810))
    player.settle()
    assert not player.reads("Locked")


def test_the_screen_follows_the_landscapes_file(player, path):
    player.open(path)
    write_journey(path, land="tiles: q")
    player.wait(1)
    assert player.reads("has errors")
    path.with_name("land.yaml").write_text("tiles: |\n" + f"  {'~' * 12}\n" * 5)
    player.wait(1)
    assert (player.reads("has errors"), player.scene.journey.campaign.landscape.ways[0][0]) == (
        False,
        (1, 1),
    )
