"""What a campaign's heroes gain and keep: picks, grants and their cards."""

import pytest

from game.files.user.progress import Progress, Win
from game.tactics.model.events import Grant
from game.tactics.session.heroes import Gain
from game.ui.scenes.campaign.improve import ImproveScene
from tests.campaigns import ELIN, FILES, TOMAS, battle, write_campaign, write_files
from tests.ui.player import Player
from tests.ui.scenes.campaign_clicks import gain, move, press, states, to_second_battle, win
from tests.ui.test_text_fits import assert_text_fits


@pytest.fixture
def path(home):
    return write_campaign(home / "maps" / "road")


def test_a_replay_gives_no_second_pick_and_loses_nothing(player, path):
    to_second_battle(player, path)
    win(player)
    press(player, "ending.leave", "battle 1", "campaign.replay")
    assert gain(player, "health") == 0
    move(player, (1, 1))
    press(player, "battle.end_turn")
    win(player)
    press(player, "ending.next")
    assert gain(player, "health") == 8
    press(player, "common.back")
    best = player.scene.journey.wins[0]
    assert (states(player), best.turns, len(best.medals)) == ("won won open", 1, 2)


CHEST = (
    "events: {when: {enters: [1, 1]}, grant: {attack: 3, remedies: 1, traits: [pierce, pull]}}\n"
)


def win_by_the_chest(player, hero=0):
    player.click(player.scene.battle.units[hero].at, (1, 1))
    player.settle()
    press(player, "battle.end_turn")
    win(player)


def test_a_hero_keeps_a_grant_once_and_its_card_says_where_from(player, path):
    write_files(path.parent, {FILES[0]: battle("The Ford", (ELIN, TOMAS), CHEST)})
    player.open(path)
    press(player, "campaign.play")
    win_by_the_chest(player)
    press(player, "campaign.improve")
    assert not player.spot("improve pierce")  # which the chest has given
    press(player, "improve attack", "campaign.take_and_play")
    assert gain(player, "attack") == 5
    move(player, (1, 1))
    press(player, "common.back", "party 0")
    assert player.reads("+3 attack +1 heal Pierce Pull earned in “The Ford” +2 attack after")
    assert_text_fits(player, ["card"])
    player.key("escape")
    press(player, "battle 1")
    for way_to_win in (win_by_the_chest, win):
        press(player, "campaign.replay")
        way_to_win(player)
        press(player, "ending.leave")
        assert player.scene.journey.heroes_in(1)[0].unit.kind.attack == 16
    press(player, "campaign.replay")
    win_by_the_chest(player, hero=1)
    press(player, "ending.leave")
    assert [hero.unit.kind.attack for hero in player.scene.journey.heroes_in(2)] == [13, 14]
    press(player, "battle 2", "battle 2")  # the save, with the gains that it began with
    assert gain(player, "attack") == 5
    assert not player.scene.live.differs_from(player.scene.battle.scenario)


def test_a_battle_redrawn_while_under_way_counts_and_its_new_reward_is_still_there(player, path):
    player.open(path)
    press(player, "campaign.play")
    move(player, (1, 1))
    press(player, "battle.end_turn", "common.back")
    redrawn = battle("The Ford", (ELIN, TOMAS), CHEST).replace("[1, 1]", "[1, 2]")
    write_files(path.parent, {FILES[0]: redrawn})
    player.wait(1)
    assert player.reads("A hero earns +3 attack, +1 heal, Pierce, Pull there")
    player.press("menu.continue")
    assert player.reads("The map has changed since")
    press(player, "menu.continue")
    win(player)
    press(player, "ending.leave", "battle 1")
    assert (player.reads("Won in 2 turns"), player.reads("1 / 6")) == (True, True)
    assert player.reads("A hero can still earn +3 attack")
    press(player, "campaign.replay")
    move(player, (1, 2))
    press(player, "battle.end_turn")
    win(player)
    press(player, "ending.leave")
    assert (player.reads("Visit the starred cell"), player.reads("Pull there")) == (True, False)
    assert player.scene.journey.heroes_in(1)[0].unit.kind.attack == 14


@pytest.mark.parametrize(("who", "is_told"), [("托马斯", True), ("Gorm", False)])
def test_a_stars_reward_is_told_with_the_hero_that_it_is_for(player, path, who, is_told):
    chest = f"events: {{when: {{enters: [1, 1]}}, grant: {{unit: {who}, move: 1}}}}\n"
    write_files(path.parent, {FILES[0]: battle("The Ford", (ELIN, TOMAS), chest)})
    player.open(path)
    assert (player.reads("Tomas earns +1 move there"), player.reads("earns")) == (is_told, is_told)


def test_a_win_on_an_older_map_takes_no_reward_away(player, path):
    player.open(path)
    press(player, "campaign.play", "battle.end_turn", "common.back")
    write_files(path.parent, {FILES[0]: battle("The Ford", (ELIN, TOMAS), CHEST)})
    rewards = (Gain(frozenset(["elin"]), Grant(attack=3)),)
    Progress().change("user:road", FILES[0], Win(rewards=rewards).added_to)
    player = Player()
    press(player, "menu.continue")
    win(player)
    assert Progress().wins("user:road")[FILES[0]] == Win(2, rewards=rewards)


def test_a_heros_card_opens_to_its_numbers_traits_and_gains(player, path):
    to_second_battle(player, path, "pierce")
    win(player)
    press(player, "campaign.improve", "improve tough", "campaign.take_and_play", "common.back")
    press(player, "party 0")
    assert player.reads(
        "Elin Soldier Going into “The Gate” 28 Health 11 Attack 4 Defence 5 Move 1 Reach"
    )
    assert player.reads("Traits Pierce Its blow ignores the target")
    assert player.reads("Pierce after “The Ford” +8 health +1 defence after “The Mill”")
    press(player, "campaign.next_hero")
    assert (player.reads("Tomas Archer"), player.reads("Nothing yet")) == (True, True)
    press(player, "common.close", "battle 2", "party 0")
    assert (player.reads("20 Health"), player.reads("after “The Mill”")) == (True, False)


@pytest.mark.parametrize(("stored", "words"), [("charge", "cells between"), ("move", "5 to 6")])
def test_a_pick_that_is_no_longer_offered_shows_and_can_be_kept_or_changed(path, stored, words):
    Progress().change("user:road", FILES[0], Win(gain=Gain(frozenset(["elin"]), stored)).added_to)
    player = Player((800, 600))
    player.open(path)
    press(player, "battle 1", "campaign.change")
    assert (player.reads("no longer offered"), player.reads(words)) == (True, True)
    assert_text_fits(player, ["four offers"])
    press(player, "hero 2")
    assert not player.spot(f"improve {stored}")
    press(player, "hero 1", f"improve {stored}", "campaign.take")
    assert player.scene.journey.gains[0].improvement == stored
    press(player, "campaign.change", "improve tough", "campaign.take")
    assert player.scene.journey.gains[0].improvement == "tough"


def test_a_pick_can_be_put_off_and_made_later(player, path):
    player.open(path.parent)
    press(player, "campaign.play")
    win(player)
    press(player, "campaign.improve", "campaign.not_now")
    assert gain(player, "defense") == 0
    press(player, "common.back", "campaign.play")
    assert isinstance(player.scene, ImproveScene)
    press(player, "common.back", "battle 1", "campaign.improve", "improve tough", "campaign.take")
    press(player, "battle 2", "campaign.play")
    assert gain(player, "defense") == 1


def test_a_reloaded_battle_keeps_the_gains(player, path):
    to_second_battle(player, path)
    for name in ("The Old Mill", "The New Mill"):
        write_files(path.parent, {FILES[1]: battle(name)})
        player.wait(0.5)
        assert (player.reads(name), gain(player, "health")) == (True, 8)


def test_a_hero_whose_name_is_a_letter_off_is_warned_of(player, path):
    write_files(path.parent, {FILES[1]: battle("The Mill", ("Elim",))})
    player.open(path)
    assert player.reads("is not the hero")
