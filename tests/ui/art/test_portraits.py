import pygame
import pytest

from game.files.maps.keys import FIGURES
from game.tactics.model.teams import TEAMS
from game.ui.art.figures import figure
from game.ui.art.own_picture import OwnPicture
from game.ui.art.palette import SKIN
from game.ui.art.portraits import own_portrait, portrait, silhouette
from tests.ui.art.pixels import CLEAR, GREEN, PINK, area_of, filled, is_near, pixels

SHOWN_WHOLE, VISORED = {"boat", "punt", "ram", "catapult"}, {"guard", "ironclad"}


def skin_in(picture):
    return pygame.mask.from_threshold(picture, SKIN, (12, 12, 12, 255)).count()


def test_every_look_team_and_rank_has_a_portrait_of_its_own():
    drawn = [
        portrait(look, team, 96, None, boss)
        for look in FIGURES
        for team in TEAMS
        for boss in (False, True)
    ]
    drawn.append(silhouette(96))
    assert {each.get_size() for each in drawn} == {(96, 96)}
    assert len({pixels(each) for each in drawn}) == len(drawn)


@pytest.mark.parametrize("look", sorted(set(FIGURES) - SHOWN_WHOLE - VISORED))
def test_a_face_is_much_larger_than_on_a_figure_of_that_size(look):
    close = portrait(look, "blue", 96, "#14b43c", False)
    far = figure(look, "blue", 96)
    if look == "bruiser":  # whose bare arms are larger than his face
        close, far = close.subsurface(28, 0, 40, 70), far.subsurface(48, 0, 24, 45)
    assert skin_in(close) > 2.5 * skin_in(far) > 0
    assert area_of(close, GREEN)


def test_a_tall_picture_shows_its_top_and_a_wide_one_is_whole():
    tall, wide = filled(CLEAR, (200, 200)), filled(CLEAR, (200, 200))
    tall.fill(GREEN, (70, 0, 60, 200))
    tall.fill(PINK, (70, 160, 60, 40))
    wide.fill(GREEN, (0, 70, 200, 60))
    wide.fill(PINK, (160, 70, 40, 60))
    bust = own_portrait(OwnPicture(b"tall", lambda: tall), "blue", 96)
    assert area_of(bust, GREEN).bottom == 96
    assert not area_of(bust, PINK)
    assert area_of(own_portrait(OwnPicture(b"wide", lambda: wide), "blue", 96), PINK)


def test_a_picture_with_no_clear_background_fills_the_portrait_but_for_its_corners():
    drawn = own_portrait(OwnPicture(b"photo", lambda: filled(PINK, (90, 70))), "red", 96)
    assert is_near(drawn.get_at((1, 48)), PINK)
    assert drawn.get_at((0, 0)).a == 0
