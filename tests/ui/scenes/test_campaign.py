"""A campaign, played by clicks."""

import threading

import pytest

from game.files.maps.load import load_map
from game.files.user.progress import Progress
from game.shipped import shipped
from game.ui.scenes.campaign.scene import CampaignScene
from game.ui.shell import text_editor
from game.ui.system.background import THINKING
from tests.campaigns import ELIN, FILES, FLAG, TOMAS, battle, listing, write_campaign, write_files
from tests.sizes import long
from tests.ui.player import Player
from tests.ui.scenes.campaign_clicks import gain, move, press, states, to_second_battle, win
from tests.ui.test_text_fits import assert_text_fits, layers


@pytest.fixture
def path(home):
    return write_campaign(home / "maps" / "road")


@pytest.mark.parametrize("text", [battle("Locked"), "tiles: ..."], ids=["locked", "no enemy"])
def test_any_battle_of_ones_own_opens_in_the_editor(player, path, text):
    write_files(path.parent, {FILES[1]: text})
    player.open(path)
    player.press("battle 2", "campaign.edit")
    player.scene.tools.resize(12, 6)
    player.press("editor.save", "common.back")
    assert isinstance(player.scene, CampaignScene)
    assert load_map(path.with_name(FILES[1])).content.field.width == 12


@pytest.mark.parametrize("name", [FILES[0], "rules.yaml"])
def test_a_battle_that_does_not_load_opens_as_text_at_the_file_to_mend(
    player, path, monkeypatch, name
):
    opened = []
    monkeypatch.setattr(text_editor, "opening_as_text", lambda file: iter([opened.append(file)]))
    write_files(path.parent, {name: "[oops"})
    player.open(path)
    player.press("battle 1", "campaign.edit")
    assert opened == [path.with_name(name).resolve()]


def test_the_games_own_battles_have_no_pencil(player):
    player.open(shipped("maps") / "campaign")
    assert player.spot("campaign.play")
    assert not player.spot("campaign.edit")


def test_from_the_list_to_the_end(player, path):
    press(player, "menu.maps", "maps.shelf_yours")
    cards = [s.name for s in player.app.canvas.hotspots if s.name.startswith(("map ", "campaign "))]
    assert (cards, player.reads("0 of 3 won")) == (["campaign road"], True)
    press(player, "campaign road", "battle 2", "battle 2", "campaign.play")
    assert states(player) == "open locked locked"
    press(player, "battle 1", "battle 1")
    win(player)
    press(player, "campaign.improve", "hero 2", "improve attack", "campaign.take_and_play")
    win(player)
    press(player, "campaign.improve", "improve tough", "campaign.take_and_play")
    assert (gain(player, "attack", "托马斯"), gain(player, "defense", "艾琳")) == (2, 1)
    win(player)
    assert not (player.spot("ending.next"))
    assert not (player.spot("campaign.improve"))
    press(player, "ending.leave")
    assert (states(player), player.reads("3 / 6")) == ("won won won", True)
    press(player, "common.back")
    assert player.reads("Campaign complete!")


def test_the_difficulty_sets_every_enemy_team(player, path):
    others = "  - {team: yellow, at: [8, 2]}\n  - {team: green, at: [0, 4]}\n"
    write_files(path.parent, {FILES[0]: battle("The Ford") + others})
    player.open(path)
    press(player, "difficulty.is_easy", "campaign.play")
    players = {"blue": "person", "green": "hard", "red": "easy", "yellow": "easy"}
    assert player.scene.controls.match.players == players


def test_a_hint_says_that_it_costs_the_medals_and_the_card_then_shows_none(player, path):
    player.open(path)
    press(player, "campaign.play", "coach.hint")
    assert player.reads("earns no medals")
    press(player, "coach.obey")
    card = player.app.services.dialog
    assert (card.match.battle.medals != [], player.reads("no medals or record")) == (True, True)
    *_, on_the_card = layers(player)
    assert "Win by turn 1" not in [written.text for written in on_the_card]


@pytest.mark.parametrize("meanwhile", ["nothing", "another pick", "renumbered", "broken"])
def test_continue_goes_on_inside_the_campaign(player, path, meanwhile):
    to_second_battle(player, path)
    move(player, (1, 0))
    press(player, "battle.end_turn", "common.back")
    assert states(player) == "won under_way locked"
    if meanwhile == "another pick":
        press(player, "battle 1", "campaign.change", "improve pierce", "campaign.take")
    elif meanwhile == "renumbered":
        (path.parent / FILES[1]).rename(path.with_name("5-mill.yaml"))
        path.write_text(listing(FILES[0], "5-mill.yaml", FILES[2]), "utf-8")
    elif meanwhile == "broken":
        write_files(path.parent, {FILES[1]: "tiles: q"})
    player = Player()
    press(player, "menu.continue")
    assert (player.scene.battle.turn, gain(player, "health")) == (2, 8)
    assert not player.spot("map.reload")
    if meanwhile == "broken":
        press(player, "problem.hide")
    win(player)
    press(player, "ending.leave")
    assert list(player.scene.journey.wins) == [0, 1]


def test_a_save_outlives_its_campaign(player, path):
    to_second_battle(player, path)
    move(player, (1, 0))
    press(player, "common.back")
    path.unlink()
    player = Player()
    player.press("menu.continue")
    assert (gain(player, "health"), player.reads("won't open the next")) == (8, True)


def test_a_map_opened_by_itself_is_plain_and_spoils_nothing(player, path):
    to_second_battle(player, path)
    move(player, (1, 0))
    player.open(path.parent / FILES[1])
    assert (player.app.services.dialog, gain(player, "health")) == (None, 0)
    win(player)
    assert not player.spot("ending.next")
    player.open(path)
    assert states(player) == "won under_way locked"
    press(player, "menu.continue", "menu.continue")
    assert (player.scene.battle.units[0].at, gain(player, "health")) == ((1, 0), 8)


@pytest.mark.parametrize("red", ["easy", "person"])
def test_an_easier_win_leads_on_without_a_record(player, path, red):
    player.open(path)
    press(player, "campaign.play", "battle.players", f"player.red_{red}", "common.ok")
    press(player, "battle.end_turn", *["battle.end_turn", "unused.end"] * (red == "person"))
    win(player)
    press(player, "ending.leave")
    assert (states(player), player.scene.journey.wins[0].turns) == ("won open locked", None)


def test_leaving_before_the_winning_move_has_been_shown_keeps_the_win(player, path):
    player.open(path)
    press(player, "campaign.play")
    player.click((0, 0), FLAG)
    assert player.app.services.dialog is None
    press(player, "common.back")
    assert states(player) == "won open locked"


def test_the_computers_win_counts_for_nothing(player, path):
    player.open(path)
    press(player, "campaign.play", "battle.players", "player.blue_hard", "common.ok")
    assert player.scene.battle.outcome.winner == "blue"
    assert not (player.spot("ending.next"))
    assert not (player.spot("campaign.improve"))
    assert Progress().wins("user:road") == {}


def test_the_screen_follows_the_authors_saves(player, path):
    path.write_text("battles:")
    player.open(path.parent)
    assert player.reads("a campaign needs")
    path.write_text(listing(*FILES[:2]), "utf-8")
    player.wait(1)
    write_files(path.parent, {"rules.yaml": "classes: {a: {base: b}}"})
    player.wait(1)
    assert states(player) == "broken open"


def test_dropped_rules_are_explained(player, path):
    player.open(path.with_name("rules.yaml"))
    assert player.reads("holds shared rules")


def tour(player, path):
    def pressing(*names):
        for name in names:
            press(player, name)
            yield name

    yield from pressing(
        "menu.maps", "maps.shelf_yours", "campaign road", "common.help", "common.ok"
    )
    yield from pressing("battle 2", "battle 3", "battle 1")
    for improvement in ("tough", "pierce", "attack"):
        press(player, "campaign.play")
        win(player)
        yield from pressing("ending.leave", "campaign.play", "hero 3", "hero 2", "hero 4", "hero 1")
        yield from pressing(f"improve {improvement}")
        press(player, "campaign.take_and_play")
        yield from pressing("common.back", "party 0", "campaign.previous_hero", "common.close")
    press(player, "campaign.play")
    move(player, (1, 0))
    yield from pressing("common.back", "battle 1", "campaign.change", "common.back")
    while player.spot("campaign.later") and player.spot("campaign.later").action:
        yield from pressing("campaign.later")
    assert isinstance(player.scene, CampaignScene)
    yield from pressing("common.back")
    player.open(path.with_name("rules.yaml"))
    yield "rules"


@pytest.mark.parametrize(
    ("size", "count"), [long((800, 600), 4), ((800, 600), 20), long((1920, 1080), 11)]
)
def test_all_text_fits(path, language, size, count):
    player = Player(size, language)
    player.app.services.preferences.change(animation="none")
    text = battle(
        "{en: The Night of the Long Watch, zh: 漫长的一夜}",
        (ELIN, TOMAS, "Mirabel", "Bran", "Osric"),
    )
    files = [f"{n}.yaml" for n in range(count)]
    write_files(path.parent, dict.fromkeys(files, text))
    path.write_text(listing(files[0], "gone.yaml", *files[1:]), "utf-8")
    assert_text_fits(player, tour(player, path))


def test_a_battle_under_way_goes_on_though_its_file_is_broken(player, path):
    player.open(path)
    press(player, "campaign.play", "battle.end_turn", "common.back")
    path.with_name("rules.yaml").unlink()
    player.wait(0.5)
    assert player.reads("Has errors")
    press(player, "menu.continue")
    assert player.scene.battle.turn == 2
    assert [type(scene) for scene in player.app.scenes].count(CampaignScene) == 1


def test_the_menu_loads_the_campaign_ahead_so_that_a_click_loads_no_battle(player, monkeypatch):
    player.wait(0.3)
    for thread in threading.enumerate():
        if thread.name == THINKING:
            thread.join()
    monkeypatch.setattr("game.files.campaigns.load.load_any", None)
    press(player, "menu.campaign")
    assert len(player.scene.journey.playable) == 10
