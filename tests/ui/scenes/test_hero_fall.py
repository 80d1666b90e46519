"""The pause as a hero falls."""

import pygame
import pytest

from tests.ui.player import Player
from tests.ui.test_text_fits import assert_text_fits

AMBUSH = """
    tiles: [.........., .........., ..........]
    units:
      - {{at: [0, 1], {striker}}}
      - {{at: [1, 1], team: red, {victim}}}
      - {{at: [9, 0], team: red, name: Bandit}}
      - {{at: [0, 2]}}
    {more}
"""
GORM = "name: Gorm, boss: true, health: 1"


def strike(player, write, victim=GORM, striker="", more=""):
    player.open(write(AMBUSH.format(striker=striker, victim=victim, more=more)))
    player.click((0, 1), (1, 1))


def seconds_showing(player, words):
    """For how long the words are on the screen, until it comes to rest."""
    frames = 0
    while player.frame([], 0.05):
        frames += player.reads(words)
    return frames * 0.05


def brightness(player, cell):
    patch = pygame.Rect(player.pixel(cell), (0, 0)).inflate(20, 20)
    return sum(pygame.transform.average_color(player.app.surface, patch)[:3])


@pytest.mark.parametrize(
    ("victim", "striker", "more", "has_pause"),
    [
        (GORM, "", "", True),
        ("attack: 99", "name: Gorm", "", True),  # a blue hero, by a counter
        ("name: Gorm, health: 1", "", "events: [{when: {falls: Gorm}, say: [Alas.]}]", True),
        ("name: Gorm, health: 1", "", "", False),
        ("name: Gorm, boss: true", "", "", False),  # he lives
        ("name: Bandit, boss: true, health: 1", "", "", False),  # one of several
        ("health: 1", "name: Gorm", "", False),
    ],
)
def test_only_a_unit_that_the_story_is_about_gets_the_pause(
    player, write, victim, striker, more, has_pause
):
    heard = []
    player.app.services.sound.play = heard.append
    strike(player, write, victim, striker, more)
    seconds = seconds_showing(player, "Gorm falls")
    assert (seconds > 1.5, heard.count("knell")) == (has_pause, has_pause)


@pytest.mark.painted
def test_the_board_dims_round_the_hero_until_a_click(player, write):
    strike(player, write)
    far, near = brightness(player, (7, 2)), brightness(player, (1, 0))
    player.wait(1)
    assert brightness(player, (7, 2)) < far * 0.7
    assert brightness(player, (1, 0)) > near * 0.8
    player.click((5, 0))
    assert (player.reads("Gorm falls"), brightness(player, (7, 2))) == (False, far)


def test_fast_animations_shorten_the_pause(player, write):
    player.app.services.preferences.change(animation="fast")
    strike(player, write)
    assert 0.3 < seconds_showing(player, "Gorm falls") < 1.2


def test_with_animations_off_a_notice_tells_of_the_fall(player, write):
    player.app.services.preferences.change(animation="none")
    strike(player, write)
    player.wait(0)
    assert player.reads(player.app.services.texts("battle.fell", team="Red", unit="Gorm"))
    assert not player.scene.controls.runner.playback.hero_fall


def test_a_replay_has_the_pause_too(player, write):
    strike(player, write, more="goal: {defeat: Gorm}")
    player.settle()
    player.press("ending.watch")
    player.wait(1)
    assert player.reads("Gorm falls")


def test_the_name_fits_the_smallest_window(write, language):
    player = Player((800, 600), language)
    strike(player, write, "name: Gorm the Unready, boss: true, health: 1")
    player.wait(1)
    assert player.scene.controls.runner.playback.hero_fall
    assert_text_fits(player, iter(["the pause"]))
