"""A scripted battle as a player meets it."""

import pygame
import pytest

from tests.ui.art.pixels import GREEN, PINK, encoded, filled, is_near
from tests.ui.player import Player

STORY = """
    opponent: easy
    terrain: {v: {name: village, cost: 1, heal: 5}}
    tiles: |
      ..v.......
      ..........
      .....=....
    units:
      - {name: Elin, at: [0, 1], traits: [aim, shove]}
      - {at: [0, 2], traits: hit_and_run}
      - {name: Gorm, team: red, at: [3, 1], orders: hold, health: 12}
      - {team: red, at: [2, 2], orders: hold}
    goal: [{defeat: Gorm}, {seize: [9, 0], by: Elin}]
    lose: [{falls: Elin}, {seized: [0, 0]}, {after: 9}]
    medals: [{within: 1}, no_losses, {visit: [2, 0]}]
    events:
      - {when: {turn: 1}, say: [{Elin: Onward.}, Dawn breaks.]}
      - {when: {enters: [2, 0]}, say: [{Villager: Welcome.}]}
      - when: {turn: 3}
        say: [{Gorm: Riders!}]
        arrive: {team: red, class: rider, at: [9, 2], orders: wait}
        change: {at: [5, 2], to: "~"}
      - {when: {falls: Gorm}, say: [{Gorm: Alas.}]}
"""


@pytest.fixture
def story(player, write):
    player.open(write(STORY))
    player.press("dialogue.skip")
    return player


def end_turn(player):
    player.press("battle.end_turn")
    player.settle()


def test_dialogue_goes_a_line_at_a_time_and_takes_the_clicks(player, write):
    player.open(write(STORY))
    assert (player.reads("Elin Onward."), player.reads("Dawn")) == (True, False)
    player.click((0, 1))
    assert (player.reads("Dawn breaks."), player.scene.controls.selection) == (True, None)
    player.press("dialogue.next")
    assert player.app.services.dialog is None


def test_goals_losses_and_medals_are_in_words_and_never_coordinates(story):
    story.point((1, 1))
    for words in (
        "Defeat Gorm",
        "Elin takes the flag",
        "Elin falls",
        "turn 1 of 9",
        "Lose no blue unit",
    ):
        assert story.reads(words)
    assert not story.reads("[")


@pytest.mark.painted
def test_flags_and_events_are_marked_and_explained(player, write):
    cells = {
        (9, 0): "Blue's goal: Elin",
        (0, 0): "Blue loses if: Red takes",
        (2, 0): "When a Blue unit stops here",
    }

    def corners():
        rects = (
            pygame.Rect(player.pixel(c), (0, 0)).inflate((player.camera.size * 0.8,) * 2)
            for c in cells
        )
        return [pygame.image.tobytes(player.app.surface.subsurface(rect), "RGB") for rect in rects]

    player.open(write(STORY.split("    goal:")[0], "plain.yaml"))
    bare = corners()
    player.open(write(STORY))
    player.press("dialogue.skip")
    player.point((1, 1))
    assert all(before != now for before, now in zip(bare, corners(), strict=True))
    for cell, words in cells.items():
        player.hover(cell)
        assert player.reads(words)


@pytest.mark.painted
@pytest.mark.parametrize("animation", ["normal", "none"])
def test_an_arrival_and_a_change_are_marked_a_turn_ahead_and_then_happen(story, animation):
    story.app.services.preferences.change(animation=animation)
    before = story.look((9, 2))
    end_turn(story)
    assert story.look((9, 2)) != before
    for cell, words in (((9, 2), "In turn 3: Rider (Red) arrives"), ((5, 2), "becomes Water")):
        story.hover(cell)
        assert story.reads(words)
    end_turn(story)
    assert story.reads("Gorm Riders!")
    story.press("dialogue.next")
    story.settle()
    assert (story.scene.board.ground.field[5, 2].look, len(story.scene.battle.units)) == (
        "water",
        5,
    )
    story.press("common.undo")
    assert (story.scene.board.ground.field[5, 2].look, len(story.scene.battle.units)) == ("road", 4)


BREACH = """
    opponent: easy
    tiles: ["{0}X.", "{0}.."]
    units: [{{name: Hob, at: [0, 0]}}, {{team: red, at: [0, 1], orders: hold, attack: 0}}]
    events:
      - {{when: {{turn: 2}}, say: [It creaks.], change: {{at: [{1}, 0], to: .}}}}
      - {{when: {{turn: 2}}, say: [There goes the wall.], arrive: {{team: red, at: [9, 1]}}}}
"""


@pytest.mark.parametrize("pace", ["normal", "none", "hurried"])
def test_events_with_one_trigger_are_shown_in_the_maps_order_and_in_view(player, write, pace):
    wall = (150, 0)
    player.app.services.preferences.change(animation="none" if pace == "none" else "normal")
    player.open(write(BREACH.format("." * wall[0], wall[0])))

    def seen():
        shown = player.scene.controls.runner.playback.shown
        return shown.field[wall].look, player.camera.shows(wall), len(shown.units)

    player.press("battle.end_turn")
    if pace == "hurried":
        player.click((3, 0))
    player.settle()
    assert (player.reads("It creaks."), seen()) == (True, ("wall", False, 2))
    player.press("dialogue.next")
    player.settle()
    assert (player.reads("There goes the wall."), seen()) == (True, ("plain", True, 2))
    player.press("dialogue.next")
    player.settle()
    assert (player.camera.shows((9, 1)), seen()) == (True, ("plain", False, 3))


def test_orders_are_on_the_card_and_bind_the_range_unless_a_person_plays(story):
    story.click((3, 1))
    assert story.reads("Holds")
    assert [len(overlay.cells) for overlay in story.scene.controls.selection.overlays] == [5, 1]
    story.press("battle.players", "player.red_person", "common.ok")
    story.click((3, 1))
    assert len(story.scene.controls.selection.overlays[-1].cells) > 15


@pytest.mark.painted
def test_the_forecast_has_the_traits_and_shows_where_a_shove_ends(story):
    story.click((0, 1))
    story.hover((1, 1))
    assert story.reads("Costs 1, leaves 4 · attack +2")
    behind = story.look((4, 1))
    story.hover((2, 1), (3, 1))
    assert (story.reads("Deals 9 · shoves"), story.look((4, 1)) != behind) == (True, True)
    story.click((3, 1))
    assert story.scene.battle.unit_at((4, 1)).health == 3


def test_a_unit_that_hits_stays_selected_to_run(story):
    story.click((0, 2), (2, 2), (0, 0))
    assert (story.scene.battle.unit(1).at, story.scene.battle.unit(1).done) == ((0, 0), True)


def test_last_words_come_before_the_ending_which_lists_the_medals(story):
    story.click((0, 1), (3, 1))
    end_turn(story)
    story.click((2, 1), (4, 1))
    story.settle()
    assert (story.reads("Alas."), story.reads("Victory")) == (True, False)
    story.press("dialogue.next")
    story.settle()
    assert story.reads("You defeated Gorm in turn 2.")
    assert story.reads("Missed: Win by turn 1 Lose no blue unit Missed: Visit")


@pytest.mark.painted
def test_a_picture_reloads_under_way_and_a_save_opens_without_it(player, write, tmp_path):
    picture = tmp_path / "own.png"
    picture.write_bytes(encoded(filled(PINK)))
    player.open(write(STORY.replace("heal: 5", "heal: 5, image: own.png")))
    player.press("dialogue.skip")
    player.click((0, 2), (1, 2))
    player.settle()
    assert is_near(player.app.surface.get_at(player.pixel((2, 0))), PINK)
    picture.write_bytes(encoded(filled(GREEN, (9, 9))))
    player.wait(0.5)
    player.settle()
    assert is_near(player.app.surface.get_at(player.pixel((2, 0))), GREEN)
    assert player.scene.controls.match.history.at == 1
    picture.unlink()
    later = Player()
    later.press("menu.continue")
    assert later.scene.controls.match.history == player.scene.controls.match.history
    assert later.reads("own.png cannot be used")


def test_the_panel_says_which_medals_are_done_and_missed(story):
    story.click((0, 1), (2, 0))
    story.settle()
    story.press("dialogue.next")
    end_turn(story)
    story.point((1, 1))
    story.press("log.open_False")
    assert story.reads("Win by turn 1: missed")
    assert story.reads("): done")
    assert not story.reads("Lose no blue unit:")
