import pygame
import pytest

from game.files.maps.keys import FIGURES
from game.tactics.units import TEAMS
from game.ui.art.figures import figure
from game.ui.art.palette import TEAM
from game.ui.toolkit.theme import GOLD, lighter
from tests.ui.art.pixels import GREEN, area_of, pixels


def brightness(picture):
    return sum(pygame.transform.average_color(picture, picture.get_rect(), True)[:3]) / 3


@pytest.mark.parametrize("size", [18, 150])
def test_every_look_team_and_state_has_a_picture_of_its_own(size):
    drawn = [
        pixels(figure(look, team, size, spent, boss=boss))
        for look in FIGURES
        for team in TEAMS
        for spent in (False, True)
        for boss in (False, True)
    ]
    assert len(set(drawn)) == len(drawn)


@pytest.mark.parametrize("team", TEAMS)
@pytest.mark.parametrize("look", FIGURES)
def test_a_boss_wears_gold_and_is_larger_but_is_not_cut_off(look, team):
    plain, boss = figure(look, team, 100), figure(look, team, 100, boss=True)
    assert boss.get_size() == plain.get_size()
    assert pygame.mask.from_surface(boss).count() > pygame.mask.from_surface(plain).count() * 1.1
    assert area_of(boss, GOLD).top < 25
    assert boss.get_rect().inflate(-2, -2).contains(boss.get_bounding_rect(200))


@pytest.mark.parametrize("look", FIGURES)
def test_a_color_changes_the_clothes_and_the_team_still_shows(look):
    blue, red = (figure(look, team, 100, color="#14b43c") for team in TEAMS)
    assert area_of(blue, GREEN)
    assert not area_of(figure(look, "blue", 100), GREEN)
    assert area_of(blue, TEAM["blue"]) or area_of(blue, lighter(TEAM["blue"], 0.35))
    feet = (30, 74, 62, 14) if look == "boat" else (0, 88, 122, 20)  # its hull, or the base
    assert brightness(blue.subsurface(feet)) > brightness(red.subsurface(feet)) + 10


def test_a_boat_has_no_base():
    base = lighter(TEAM["blue"], 0.35)
    below = (0, 92, 122, 30)
    assert area_of(figure("soldier", "blue", 100).subsurface(below), base)
    assert not area_of(figure("boat", "blue", 100).subsurface(below), base)
