import pygame
import pytest

from game.files.maps import load_map
from game.files.user.replay_folder import all_replays
from game.files.user.save_folder import under_way
from game.tactics.commands import EndTurn
from game.tactics.computer import plan_turn
from game.tactics.skirmish.setup import Setup
from game.ui.scenes.battle.scene import BattleScene
from game.ui.scenes.editor.scene import EditorScene
from game.ui.scenes.skirmish.scene import SkirmishScene
from game.ui.shell.requests import PlaySkirmish
from tests.ui.player import Player
from tests.ui.test_text_fits import assert_text_fits

SETUP = Setup(14, "small", opponent="easy")


def setting_up(language="en"):
    player = Player((800, 600), language)
    player.app.services.preferences.change(animation="none")
    player.app.go(PlaySkirmish(SETUP))
    player.settle()
    return player


@pytest.fixture
def player():
    return setting_up()


def army(player, team="blue"):
    return {unit.at: unit.kind.key for unit in player.scene.scenario.units if unit.team == team}


def free_cell(player, team="blue"):
    return next(
        cell for cell in player.scene.muster.land.camps[team] if cell not in army(player, team)
    )


def begin(player):
    """With one order given, so that there is something to save."""
    player.press("skirmish.fight")
    player.give(plan_turn(player.scene.battle, "easy", 0)[0])
    player.settle()


def win(player):
    """Red is handed to a person, who does nothing."""
    player.press("battle.players", "player.red_person", "common.ok")
    while not (battle := player.scene.battle).outcome:
        for command in plan_turn(battle, "easy", 0) if battle.team == "blue" else [EndTurn()]:
            player.give(command)
    player.settle()


def test_one_click_fights_the_battle_that_is_shown(player):
    shown = player.scene.scenario
    player.press("skirmish.fight")
    assert player.scene.battle.scenario == shown
    assert player.scene.controls.match.players == {"blue": "person", "red": "easy"}
    assert not player.spot("map.reload")


def test_each_choice_changes_the_map(player):
    player.press("skirmish.size_medium", "skirmish.shape_hex", "skirmish.theme_night")
    player.press("skirmish.opponent_master")
    scenario = player.scene.scenario
    assert (scenario.field.width, scenario.field.shape) == (17, "hex")
    assert (scenario.theme, scenario.opponent) == ("night", "master")
    assert player.scene.board.ground.field == scenario.field


def test_a_seed_is_typed_and_the_map_before_comes_back(player):
    first = player.scene.scenario
    player.press("skirmish.seed", "prompt.clear", "common.ok")
    assert player.reads("whole number")
    player.post(pygame.TEXTINPUT, text="４")
    player.press("key 2", "common.ok")
    assert player.reads("Seed 42")
    player.press("skirmish.earlier")
    assert player.scene.scenario == first


def test_a_unit_is_moved_by_clicks_or_dragged_and_stays_in_its_camp(player):
    (first, kind), (second, other_kind), *_ = army(player).items()
    free = free_cell(player)
    player.click(first, free)
    assert (army(player).get(first), army(player)[free]) == (None, kind)
    player.drag(player.pixel(free), player.pixel(first), player.pixel(second))
    assert (army(player)[second], army(player)[free]) == (kind, other_kind)
    player.click(second, (9, 5))
    assert set(army(player)) <= set(player.scene.muster.land.camps["blue"])


def test_an_army_over_budget_or_with_no_fighter_cannot_fight(player):
    suggested = army(player)
    player.press("skirmish.class_rider+", "skirmish.fight", "skirmish.keep")
    assert isinstance(player.scene, SkirmishScene)
    assert player.reads("too much")
    player.press("skirmish.class_rider-")
    assert army(player) == suggested
    player.press("skirmish.clear", "skirmish.class_healer+", "skirmish.fight")
    assert player.reads("can fight")
    player.click_at(player.pixel(*army(player)), button=3)
    assert army(player) == {}
    player.press("skirmish.suggest")
    assert army(player) == suggested


def test_the_card_tells_of_the_class_that_is_pointed_at_in_the_roster_or_on_the_map(player):
    player.point(player.spot("skirmish.class_catapult+").rect.center)
    assert player.reads("Catapult")
    red = player.scene.scenario.units[-1]
    player.hover(red.at)
    player.settle()
    assert player.reads(f"{red.health}/{red.health}")
    assert player.scene.placing.pointed_at == red.kind


def test_the_battle_says_how_many_flags_win_and_when(player):
    player.press("skirmish.fight")
    assert player.reads("Hold 2 of 3 flags when turn 5 ends, or 3 from turn 4 on")
    assert player.reads("Defeating every enemy also wins.")
    assert player.reads("The enemy holds 2 of 3 flags when turn 5 ends, or 3 from turn 4 on")
    assert player.reads("of 5")


def test_a_full_camp_takes_no_more(player):
    camp = player.scene.muster.land.camps["blue"]
    player.press(*["skirmish.class_healer+"] * len(camp))
    assert sorted(army(player)) == sorted(camp)


def test_reds_army_is_shown_but_only_a_person_can_change_it(player):
    red, free = army(player, "red"), free_cell(player, "red")
    player.click(next(iter(red)), free)
    assert (army(player, "red"), player.spot("skirmish.clear")) == (red, None)
    player.press("skirmish.opponent_person", "skirmish.army_red", "skirmish.clear")
    player.press("skirmish.class_guard+")
    player.click(*army(player, "red"), free)
    player.press("skirmish.fight")
    assert [(unit.kind.key, unit.at) for unit in player.scene.battle.army("red")] == [
        ("guard", free)
    ]
    assert set(player.scene.controls.match.players.values()) == {"person"}


def test_it_is_saved_as_a_map_once_and_never_over_another(player, home):
    shown = player.scene.scenario
    player.press("skirmish.keep")
    assert isinstance(player.scene, EditorScene)
    [path] = (home / "maps").iterdir()
    assert load_map(path).content.units == shown.units
    player.press("common.back", "skirmish.keep", "common.back")
    assert list((home / "maps").iterdir()) == [path]
    path.write_text("mine")
    player.press("skirmish.fight", "map.edit")
    assert player.scene.tools.edited.path == path.with_stem(f"{path.stem}-2")
    assert path.read_text() == "mine"


def test_a_folder_that_cannot_be_written_to_is_explained(player, home):
    (home / "maps").write_text("a file in the way")
    player.press("skirmish.keep")
    assert isinstance(player.scene, SkirmishScene)
    assert player.reads("could not be")


def test_it_goes_on_after_a_restart_even_in_a_moved_folder(player, home, monkeypatch):
    begin(player)
    battle = player.scene.battle
    player.press("common.back")
    moved = home.rename(home.with_name("moved"))
    monkeypatch.setenv("FARSTEP_HOME", str(moved))
    later = Player((800, 600))
    assert later.reads(battle.scenario.name.get("en"))
    later.press("menu.continue")
    later.wait(2, step=0.5)
    assert (later.scene.battle.units, later.app.services.dialog) == (battle.units, None)
    assert not later.spot("map.reload")
    later.press("common.back")
    assert later.scene.muster.setup == SETUP
    assert not (moved / "maps").exists()


def test_one_under_way_is_replaced_only_after_a_question(player):
    begin(player)
    player.press("common.back", "skirmish.fight", "skirmish.go_on")
    assert player.scene.controls.match.is_under_way
    player.press("common.back", "skirmish.fight", "common.cancel")
    assert len(under_way()) == 1
    player.press("skirmish.fight", "skirmish.replace")
    assert isinstance(player.scene, BattleScene)
    assert under_way() == []


def test_the_end_leaves_a_replay_and_no_save_and_leads_back(player):
    player.press("skirmish.fight")
    win(player)
    player.press("ending.leave")
    assert isinstance(player.scene, SkirmishScene)
    assert (len(all_replays()), under_way(), player.spot("skirmish.continue")) == (1, [], None)


def tour(player):
    for name in (
        *("common.help", "common.ok", "skirmish.seed", "prompt.clear", "common.ok"),
        *("common.cancel", "skirmish.army_red", "skirmish.army_blue", "skirmish.class_rider+"),
        *("skirmish.clear", "skirmish.suggest"),
    ):
        player.press(name)
        yield name
        player.hover((7, 5))
        yield name
    for kind in player.scene.muster.on_sale:
        player.point(player.spot(f"skirmish.class_{kind.key}+").rect.center)
        yield kind.key
    player.click(next(iter(army(player))))
    yield "held"
    begin(player)
    player.press("common.back", "skirmish.seed", "prompt.clear")
    player.post(pygame.TEXTINPUT, text="999999999")
    player.press("common.ok", "skirmish.fight")
    yield "under way"


def test_its_text_fits(language):
    player = setting_up(language)
    assert_text_fits(player, tour(player))
