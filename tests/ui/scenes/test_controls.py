"""A battle's screen is calm: few controls in sight, a quiet panel, and one box at a time."""

import pytest

from game.files.maps.catalog import find_map
from game.files.maps.load import load_map
from game.shipped import shipped
from game.text.phrases import phrase
from game.ui.toolkit import theme
from tests.ui.player import Player

CAMPAIGN = sorted((shipped("maps") / "campaign").glob("[0-9]*.yaml"))
DUEL = """
    description: Mind the ford.
    opponent: easy
    tutorial: true
    tiles: ........
    units:
      - {name: Ann, at: [0, 0], health: 20}
      - {name: Cob, at: [3, 0], team: red, health: 20}
"""
BLUE_WINS = DUEL.replace("red, health: 20", "red, health: 1")
RED_WINS = DUEL.replace("[0, 0], health: 20", "[0, 0], health: 1")
SPEECH = "    events: [{when: {turn: 1}, say: [{Ann: Onward.}, Dawn breaks.]}]\n"


@pytest.fixture
def player():
    return Player((800, 600))


@pytest.fixture
def duel(player, write):
    player.open(write(DUEL))
    return player


def in_sight(player):
    return {spot.name for spot in player.app.canvas.hotspots if spot.rect} - {"board"}


def frames_of_the_animation(player):
    """Stops at every frame until the battle's end has been shown."""
    while not player.scene.controls.runner.playback.shown.outcome:
        yield
        player.wait(0.05)


@pytest.mark.parametrize("path", CAMPAIGN, ids=lambda path: path.stem)
def test_a_first_turn_has_nine_controls(player, path):
    player.app.services.preferences.change(knows_zones=True)
    player.open(path)
    player.press("dialogue.skip" if player.spot("dialogue.skip") else "dialogue.next")
    hint = "coach.trick" if load_map(path).content.hint else "coach.hint"
    assert in_sight(player) - {"briefing", "briefing bar"} == {
        *("common.back", "common.undo", "common.help", "common.more"),
        *(hint, "battle.danger", "battle.next", "battle.wait", "battle.end_turn"),
    }


def test_a_sandbox_keeps_the_editor_and_the_lab_in_sight(player):
    player.open(find_map("river-valley"))
    assert in_sight(player) == {
        *("common.back", "common.undo", "common.help", "common.more", "map.edit", "map.lab")
    }


def test_a_trial_has_one_way_back_to_the_editor(duel):
    duel.press("map.edit", "editor.play")
    assert in_sight(duel) & {"common.back", "map.to_editor"} == {"map.to_editor"}
    duel.key("m")
    assert duel.spot("editor.play")


def test_the_menu_shuts_after_a_choice_but_not_while_zooming(duel):
    duel.click((0, 0), (1, 0))
    size = duel.camera.size
    duel.press("common.more", "board.zoom_out", "battle.fast", "battle.restart")
    assert (duel.camera.size < size, duel.scene.controls.is_fast) == (True, True)
    assert (duel.scene.controls.match.history.at, duel.app.services.dialog) == (0, None)


def test_a_click_beside_the_menu_only_shuts_it(duel):
    duel.press("common.more")
    duel.click((0, 0))
    assert (duel.app.services.dialog, duel.scene.controls.selection) == (None, None)


@pytest.mark.parametrize("is_open", [False, True])
@pytest.mark.parametrize(
    ("key", "leads_to"),
    [("r", "common.redo"), ("m", "editor.play"), ("l", "lab.step"), ("f2", "settings.volume")],
)
def test_the_menus_keys_work_whether_it_is_open_or_not(duel, key, leads_to, is_open):
    duel.click((0, 0), (1, 0))
    duel.press(*["common.more"] * is_open)
    duel.key(key)
    assert duel.spot(leads_to)


def test_redo_and_the_whole_map_come_when_of_use_and_move_nothing(duel):
    before = {name: duel.spot(name).rect for name in in_sight(duel)}
    duel.click((0, 0), (1, 0))
    duel.press("common.undo")
    duel.wheel(duel.pixel((3, 0)), 3)
    duel.point((1, 1))
    assert in_sight(duel) - set(before) == {"common.redo", "board.fit"}
    assert {name: duel.spot(name).rect for name in before} == before
    duel.press("common.redo", "board.fit")
    assert in_sight(duel) == set(before)


def test_the_level_is_named_once_and_as_the_journey_names_it(player):
    player.press("menu.campaign", "difficulty.is_master")
    assert player.reads("This battle's opponent: Master")
    player.press("campaign.play")
    player.settle()
    player.press("dialogue.skip")
    shown = " ".join(written.text for written in player.app.canvas.written)
    assert [shown.count(word) for word in ("Opponent: Master", "Master", "Easy")] == [1, 1, 0]


def test_the_briefing_gives_way_to_a_units_card(duel):
    assert duel.reads("Mind the ford.")
    duel.hover((3, 0))
    assert (duel.reads("Cob"), duel.reads("Mind the ford.")) == (True, False)
    duel.click((0, 0))
    duel.hover((1, 0))
    assert not duel.reads("Mind the ford.")


def test_only_a_sandbox_gives_coordinates(duel, write):
    duel.hover((5, 0))
    assert (duel.reads("Plain"), duel.reads("[5, 0]")) == (True, False)
    duel.open(write("tiles: ........\nunits: [{at: [0, 0]}]", "sandbox.yaml"))
    duel.hover((5, 0))
    assert duel.reads("[5, 0]")


def test_the_risk_of_a_crowd_has_room_under_the_board(player, write):
    name = "Longbowman of the King"
    archers = [f"{{at: [{x}, 6], team: red, class: archer, name: {name} {x}}}" for x in range(6)]
    units = ", ".join(["{at: [2, 2], traits: [aim], health: 90}", *archers])
    player.open(write(f"tiles: {['.' * 20] * 9}\ngoal: {{seize: [19, 0]}}\nunits: [{units}]"))
    player.click((2, 2))
    player.hover((2, 3))
    player.settle()
    assert player.app.canvas.foot
    assert (player.reads("Longbowman"), player.reads("still to act")) == (True, False)


def test_a_lesson_and_a_notice_wait_for_the_dialogue_and_the_board_stays_put(player, write):
    player.open(write(DUEL + SPEECH))
    camera = player.camera
    player.app.services.notices.show(phrase("map.reloaded"))
    player.wait(5)
    player.press("dialogue.next")
    assert (player.reads("Click one of"), player.reads("Map reloaded")) == (False, False)
    player.press("dialogue.next")
    assert (player.reads("Click one of"), player.reads("Map reloaded")) == (True, True)
    assert player.camera == camera


def test_putting_a_lesson_away_does_not_resize_the_board(write):
    player = Player((1280, 720))
    player.open(write(DUEL.replace("tutorial", "zone_of_control")))
    camera = player.camera
    player.press("lesson.got_it")
    assert player.camera == camera


@pytest.mark.painted
@pytest.mark.parametrize("columns", [8, 20], ids=["panel beside", "panel under"])
def test_dialogue_keeps_off_the_board_and_its_button_off_end_turn(player, write, columns):
    units = "[{at: [0, 0]}, {at: [7, 8], team: red}]"
    say = "[{when: {turn: 1}, say: [Dawn breaks.]}]"
    player.open(write(f"tiles: {['.' * columns] * 9}\nunits: {units}\nevents: {say}"))
    cells = [(x, y) for x in range(columns) for y in range(9)]
    during = [player.look(cell) for cell in cells]
    button = player.spot("dialogue.next").rect
    player.press("dialogue.next")
    assert not button.colliderect(player.spot("battle.end_turn").rect)
    assert bool(player.app.canvas.foot) == (columns == 20)
    assert [player.look(cell) for cell in cells] == during


@pytest.mark.parametrize("path", CAMPAIGN, ids=lambda path: path.stem)
def test_an_opening_is_read_without_scrolling_or_moving_the_mouse(language, path):
    player, places = Player((800, 600), language), set()
    player.open(path)
    while spot := player.spot("dialogue.next"):
        assert not player.spot("dialogue bar")
        places.add(spot.rect.center)
        player.press("dialogue.next")
    ((x, _),) = places
    assert x > 800 - theme.PANEL_WIDTH


def test_the_panel_tells_of_no_win_before_the_blow_has_played(player, write):
    player.open(write(BLUE_WINS))
    player.click((0, 0), (3, 0))
    assert player.scene.battle.outcome
    for _ in frames_of_the_animation(player):
        assert player.spot("battle.end_turn").action is None
        assert (player.spot("battle.result"), player.reads("is over")) == (None, False)
    assert player.spot("battle.result")


def test_the_computers_last_blow_can_be_skipped_like_any_other(player, write):
    player.open(write(RED_WINS))
    player.end_turn()
    for _ in frames_of_the_animation(player):
        assert player.spot("battle.skip")
        assert (player.spot("battle.result"), player.reads("is over")) == (None, False)
    assert player.spot("battle.result")


def test_a_units_card_loses_health_only_as_the_counter_lands(player, write):
    player.open(write(DUEL.replace("name: Ann,", "name: Ann, traits: hit_and_run,")))
    player.click((0, 0), (3, 0))
    assert player.scene.controls.selection.unit.health < 20
    player.point((1, 1))
    assert player.reads("20/20")
    player.settle()
    assert not player.reads("20/20")


def test_a_puzzle_offers_its_result_only_once_the_blow_has_played(player, write):
    player.open(write(BLUE_WINS.replace("tutorial: true", "lose: {after: 1}")))
    assert player.scene.controls.is_puzzle
    player.click((0, 0), (3, 0))
    for _ in frames_of_the_animation(player):
        assert not player.spot("battle.result")
    assert player.spot("battle.result")
