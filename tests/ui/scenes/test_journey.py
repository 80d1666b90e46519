"""The map of a campaign's journey, its difficulty, and its end."""

import pygame
import pytest

from game.files.campaigns.load import load_campaign
from game.files.user.progress import Progress
from game.shipped import shipped
from game.ui.scenes.battle.scene import BattleScene
from tests.campaigns import JOURNEY, write_campaign, write_journey
from tests.ui.player import Player
from tests.ui.scenes.campaign_clicks import press, states, win
from tests.ui.test_text_fits import assert_text_fits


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


@pytest.mark.painted
def test_each_win_leads_over_the_map_and_lifts_the_mist(player, path):
    player.open(path)
    misty = brightness(player, "battle 3")
    assert not player.reads("The Mill")
    press(player, "battle 1")
    win(player)
    press(player, "campaign.improve", "improve tough", "campaign.take")
    assert (states(player), player.reads("Battle 2 of 3")) == ("won open locked", True)
    press(player, "battle 2 name")
    win(player)
    press(player, "ending.leave")
    assert brightness(player, "battle 3") > misty + 50


def test_the_victory_card_leads_straight_to_the_pick_that_it_earned(player, path):
    win_battles(path, 1)  # whose own pick is still to be made
    player.open(path)
    press(player, "campaign.play", "campaign.not_now")
    win(player)
    player.key("return")
    assert player.reads("For winning “The Mill”")
    press(player, "improve pierce", "campaign.take")
    assert {at: gain.improvement for at, gain in player.scene.journey.gains.items()} == {
        1: "pierce"
    }


@pytest.mark.parametrize(
    "way_out", [("common.close", "common.back"), ("campaign.improve", "common.back")]
)
def test_a_pick_that_is_left_at_the_victory_card_waits_on_the_journey(player, path, way_out):
    player.open(path)
    press(player, "campaign.play")
    win(player)
    press(player, *way_out)
    assert states(player) == "won open locked"
    press(player, "campaign.play")
    assert player.reads("For winning “The Ford”")


def test_the_last_win_ends_the_journey(player, path):
    win_battles(path, 2)
    player.open(path)
    assert not player.reads("Journey's end")
    press(player, "campaign.play", "campaign.not_now")
    win(player)
    press(player, "journey.finish")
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
    assert player.reads("land.yaml, line 1")
    path.with_name("land.yaml").write_text("tiles: |\n" + f"  {'~' * 12}\n" * 5)
    player.wait(1)
    assert (
        player.reads("land.yaml, line 1"),
        player.scene.journey.campaign.landscape.ways[0][0],
    ) == (
        False,
        (1, 1),
    )


@pytest.mark.parametrize(
    ("difficulty", "red", "counts"),
    [("easy", "easy", False), ("normal", "hard", True), ("master", "master", True)],
)
def test_the_difficulty_is_remembered_and_says_whether_medals_count(
    player, path, difficulty, red, counts
):
    player.open(path)
    press(player, f"difficulty.is_{difficulty}")
    player = Player()
    player.open(path)
    assert (player.reads("Medals count"), player.reads("no medals")) == (counts, not counts)
    press(player, "campaign.play", "battle.end_turn")
    assert player.scene.controls.match.players["red"] == red
    win(player)
    assert player.reads("For medals and a record") != counts
    press(player, "ending.leave")
    assert (states(player), bool(player.scene.journey.wins[0].turns)) == ("won open locked", counts)


def test_a_battle_under_way_keeps_its_opponent_until_it_is_started_over(player, path):
    player.open(path)
    press(player, "campaign.play", "battle.end_turn", "common.back", "difficulty.is_easy")
    press(player, "menu.continue")
    assert player.scene.controls.match.players["red"] == "hard"
    press(player, "battle.start_over")
    assert player.scene.controls.match.players["red"] == "easy"


def test_the_shipped_journey_fits_the_smallest_window(language):
    player, path = Player((800, 600), language), shipped("maps") / "campaign" / "campaign.yaml"
    count = len(load_campaign(path).stages)

    def tour():
        for won in (count - 1, count):
            win_battles(path, won)
            player.open(path)
            assert player.spot(f"battle {count} name")
            yield won
            for number in range(1, count, 3) if won == count - 1 else ():
                player.press(f"battle {number}")
                yield number

    assert_text_fits(player, tour())
