from itertools import combinations, product

import pygame
import pytest

from game.files.maps.keys import FIGURES
from game.tactics.model.teams import TEAMS
from game.ui.art.bodies import BODIES
from game.ui.art.figures import base, body, figure, token
from game.ui.art.health import DYING, HALE, HURT, health_bar
from game.ui.art.palette import TEAM
from game.ui.art.poses import REST, Pose
from game.ui.toolkit.canvas import put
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
    assert area_of(boss, GOLD).top < 30
    assert boss.get_rect().inflate(-2, -2).contains(boss.get_bounding_rect(200))


@pytest.mark.parametrize("look", FIGURES)
def test_a_color_changes_the_clothes_and_the_team_still_shows(look):
    blue, red = (figure(look, team, 100, color="#14b43c") for team in ("blue", "red"))
    assert area_of(blue, GREEN)
    assert not area_of(figure(look, "blue", 100), GREEN)
    assert area_of(blue, TEAM["blue"]) or area_of(blue, lighter(TEAM["blue"], 0.35))
    feet = (36, 70, 50, 12) if BODIES[look].floats else (0, 88, 122, 20)  # its hull, or the base
    assert brightness(blue.subsurface(feet)) > brightness(red.subsurface(feet)) + 10


def silhouette(look):
    picture = pygame.Surface((80, 80), pygame.SRCALPHA)
    put(picture, body(look, "blue", 40, None, False, REST), (40, 40))
    return pygame.mask.from_surface(picture)


def likeness(one, other):
    """The share of two silhouettes' area that both cover, where a small shift makes it most."""
    both = max(one.overlap_area(other, shift) for shift in product(range(-3, 4), repeat=2))
    return both / (one.count() + other.count() - both)


def test_no_two_silhouettes_are_near_twins():
    shapes = {look: silhouette(look) for look in FIGURES}
    pairs = combinations(FIGURES, 2)
    assert [(a, b) for a, b in pairs if likeness(shapes[a], shapes[b]) > 0.8] == []


def test_a_boat_has_no_base():
    ring = lighter(TEAM["blue"], 0.35)
    below = (0, 88, 122, 30)
    assert area_of(figure("soldier", "blue", 100).subsurface(below), ring)
    assert not area_of(figure("boat", "blue", 100).subsurface(below), ring)


@pytest.mark.parametrize("team", TEAMS)
@pytest.mark.parametrize("look", FIGURES)
def test_a_spent_figure_is_grey_but_never_dark(look, team):
    spent = figure(look, team, 48, spent=True)
    color = pygame.transform.average_color(spent, spent.get_rect(), True)[:3]
    assert max(color) - min(color) < 40
    assert brightness(spent) > 110


@pytest.mark.parametrize("look", FIGURES)
def test_a_figure_leaves_most_of_its_cell_to_the_ground(look):
    assert pygame.mask.from_surface(figure(look, "red", 100), 200).count() < 4500


@pytest.mark.parametrize("look", FIGURES)
def test_a_weapon_moves_and_is_never_cut_off(look):
    poses = [Pose(stage, aim) for stage in (0, 1, 1.5, 2) for aim in (0, -75, 75)]
    drawn = {pose: body(look, "blue", 60, None, True, pose) for pose in poses}
    assert len({pixels(drawn[pose]) for pose in (Pose(0), Pose(1), Pose(2), Pose(2, 75))}) == 4
    for pose, picture in drawn.items():
        assert picture.get_rect().inflate(-2, -2).contains(picture.get_bounding_rect(200)), pose


@pytest.mark.parametrize(("health", "color"), [(20, HALE), (11, HALE), (10, HURT), (4, DYING)])
def test_a_health_bar_changes_color_as_it_empties(health, color):
    pygame.font.init()
    bar = health_bar("blue", 64, health, 20, 0, "")
    assert [each for each in (HALE, HURT, DYING) if area_of(bar, each)] == [color]


@pytest.mark.parametrize("size", [24, 48, 120])
def test_health_leads_its_bar_on_a_plate_that_tells_the_team_without_color(size):
    pygame.font.init()
    blue, red = (health_bar(team, size, 20, 20, 0, "") for team in ("blue", "red"))
    plate = (0, 0, area_of(blue, HALE).left, blue.get_height())
    assert brightness(blue.subsurface(plate)) > brightness(red.subsurface(plate)) + 15


@pytest.mark.parametrize("size", [22, 48])
def test_every_team_has_an_outline_of_its_own(size):
    pygame.font.init()

    def outlines(draw):
        return {tuple(pygame.mask.from_surface(draw(team)).outline()) for team in TEAMS}

    assert len(outlines(lambda team: base(team, size, False, False))) == len(TEAMS)
    assert len(outlines(lambda team: token(team, size // 3))) == len(TEAMS)
    assert len(outlines(lambda team: health_bar(team, size, 20, 20, 0, ""))) == len(TEAMS)
