"""The marks by their pixels: they read in grey, and keep off their neighbours and off heads."""

from itertools import product
from statistics import fmean, pstdev

import pygame
import pytest
from pygame import Rect, Surface

from game.files.maps.keys import FIGURES
from game.pathfinding import CellSet
from game.pathfinding.geometry import adjacent
from game.tactics.battle import Battle
from game.tactics.model.scenario import THEMES
from game.tactics.model.teams import TEAMS
from game.tactics.model.units import Unit, UnitClass
from game.ui.art import marks
from game.ui.art.bodies import BODIES
from game.ui.board.camera import Camera
from game.ui.board.layers import RangeRisks, layered
from game.ui.board.overlay import Overlay
from game.ui.board.painter import Painter
from game.ui.board.script_marks import ScriptMarks
from game.ui.board.view import FLAG_PLACE, BoardView
from game.ui.scenes.battle.animation.actor import draw_health
from game.ui.scenes.battle.animation.pieces import draw_skull
from game.ui.toolkit.theme import WHITE
from tests.drawn import scenario
from tests.ui.board.test_themes import LOOKS, SHAPES, camera_on, ground

SMALL = 32  # pixels to a cell, on a campaign's map at 800x600
MIDDLE = (1, 1)
EVERYWHERE = CellSet(product(range(3), range(3)))


def painted(land, overlays):
    """The middle cell, without its rim."""
    camera = camera_on(land, SMALL)
    area = Rect(camera.middle(MIDDLE), (0, 0)).inflate(SMALL * 0.7, SMALL * 0.7)
    return Painter().picture(camera, land, overlays).subsurface(area).copy()


def shaded(land, risk):
    reach = Overlay(land.field.shape, EVERYWHERE, marks.RANGE, "solid", WHITE)
    return painted(land, layered((reach,), (), RangeRisks(**{risk: EVERYWHERE}), False))


def luminances(picture):
    return pygame.image.tobytes(pygame.transform.grayscale(picture), "RGB")[::3]


def lands(shape, theme):
    return {look: ground(f"{each * 3} " * 3, shape, theme) for each, look in LOOKS.items()}


@SHAPES
@pytest.mark.parametrize("theme", THEMES)
def test_in_grey_a_cell_is_darker_the_more_it_could_cost(shape, theme):
    for look, land in lands(shape, theme).items():
        safe, harmful, lethal = (fmean(luminances(shaded(land, r))) for r in RangeRisks._fields)
        assert min(safe - harmful, harmful - lethal) > 25, look


@SHAPES
@pytest.mark.parametrize("theme", THEMES)
def test_in_grey_stripes_tell_a_harmful_cell_from_a_safe_one_on_darker_ground(shape, theme):
    for look, land in lands(shape, theme).items():
        safe, harmful = (luminances(shaded(land, risk)) for risk in ("safe", "harmful"))
        assert pstdev(a - b for a, b in zip(safe, harmful, strict=True)) > 10, look


@pytest.mark.parametrize("theme", THEMES)
def test_a_range_keeps_its_blue(theme):
    for (look, land), risk in product(lands("square", theme).items(), RangeRisks._fields):
        red, green, blue, _ = pygame.transform.average_color(shaded(land, risk))
        assert blue > max(red, green) or (look, risk) == ("lava", "lethal"), (look, risk)


@SHAPES
@pytest.mark.parametrize("theme", THEMES)
def test_in_grey_the_edge_of_the_danger_zone_shows(shape, theme):
    zone = Overlay(shape, CellSet([MIDDLE]), marks.THREAT, "danger")
    for look, land in lands(shape, theme).items():
        camera = camera_on(land, SMALL)
        bare, marked = (luminances(Painter().picture(camera, land, each)) for each in ((), (zone,)))
        changed = sum(abs(a - b) > 20 for a, b in zip(bare, marked, strict=True))
        assert changed > 2 * SMALL, look


class Crowd:
    """A board on which one thing at a time is drawn, to see which pixels it takes."""

    def __init__(self, shape, size):
        pygame.font.init()
        self.battle = Battle.start(
            scenario(f"""
                grid: {shape}
                tiles: "...\\n...\\n..."
                units: [{{at: [1, 1], name: Ann}}, {{at: [0, 0], team: red}}]
                lose: [{{falls: Ann}}]
            """)
        )
        self.board = BoardView(self.battle.field)
        self.board.camera = Camera(shape, 3, 3, (0, 0, 4 * size, 4 * size), size, (size // 4,) * 2)
        self.neighbours = adjacent(shape, MIDDLE)

    def pixels_of(self, draw):
        surface = Surface(self.board.camera.viewport[2:], pygame.SRCALPHA)
        draw(surface)
        return pygame.mask.from_surface(surface)

    def figures(self, cells):
        """Every figure that there is, on each of the cells."""

        def draw(surface):
            for look, team, boss, cell in product(FIGURES, TEAMS, (False, True), cells):
                unit = Unit(0, team, UnitClass("any", look=look), cell, boss=boss)
                self.board.put(surface, self.board.sprite(unit), cell)

        return self.pixels_of(draw)

    def heads(self):
        """The middle cell's faces: under every brow, whichever way it looks."""
        (x, y), size = self.board.camera.middle(MIDDLE), self.board.figure_size

        def draw(surface):
            for body, way in product(BODIES.values(), (1, -1)):
                middle = x + way * body.brow[0] * size * 0.86, y + (body.brow[1] + 0.05) * size
                pygame.draw.circle(surface, WHITE, middle, size * 0.13)

        return self.pixels_of(draw)

    def badges(self):
        """All that the unit in the middle can carry."""
        hero, script = self.battle.unit_at(MIDDLE), ScriptMarks()
        script.follow(self.battle)

        def draw(surface):
            for team in TEAMS:
                draw_health(surface, self.board, hero.changed(team=team))
            script.draw_over(surface, self.board, [hero])
            draw_skull(surface, self.board, hero.at)

        return self.pixels_of(draw)

    def flag(self):
        return self.pixels_of(lambda on: self.board.draw_sign(on, "flag", MIDDLE, *FLAG_PLACE))


@SHAPES
@pytest.mark.parametrize("size", [SMALL, 44, 64, 120])
def test_nothing_on_a_cell_covers_a_neighbour_or_a_head(shape, size):
    crowd = Crowd(shape, size)
    badges, neighbours = crowd.badges(), crowd.figures(crowd.neighbours)
    covered = {
        "badges on a head": badges.overlap_area(crowd.heads(), (0, 0)),
        "badges": badges.overlap_area(neighbours, (0, 0)),
        "a flag": crowd.flag().overlap_area(neighbours, (0, 0)),
        "crowns and spears": crowd.figures([MIDDLE]).overlap_area(neighbours, (0, 0)),
    }
    assert badges.count() > size**2 / 10
    assert not any(covered.values()), covered
