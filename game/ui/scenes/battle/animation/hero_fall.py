"""The pause as a hero falls: the board dims round the unit, and its name is shown."""

import pygame
from pygame import Rect, Surface

from game.tactics.model.units import Unit
from game.ui.art.palette import TEAM
from game.ui.board.view import BoardView
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space
from game.ui.toolkit.pictures import cached

from .playback import HeroFall

_FADE = 0.14  # the share of the pause in which the dark comes, and in which it goes
_DARKEST = 0.72
_LIT, _LEAST_CELL = 2, 24  # the light's radius in cells; and pixels, where a cell has fewer
_RINGS = 32
_PORTRAIT, _MARGIN = 48, 8


def draw_hero_fall(canvas: Canvas, rect: Rect, board: BoardView, fall: HeroFall | None) -> None:
    """Draw the pause, if there is one, over a board that fills ``rect``."""
    if not fall:
        return
    strength = min(1, fall.progress / _FADE, (1 - fall.progress) / _FADE)
    area, (x, y) = canvas.pixels(rect), board.camera.middle(fall.unit.at)
    light = _light(_LIT * max(board.size, _LEAST_CELL))
    lit = light.get_rect(center=(x - area.left, y - area.top))
    veil = Surface(area.size, pygame.SRCALPHA)
    veil.fill(theme.faded(theme.INK, _DARKEST * strength))
    veil.blit(light, lit, special_flags=pygame.BLEND_RGBA_MULT)
    canvas.surface.blit(veil, area)
    _draw_name(canvas, rect, board, fall.unit, strength)


@cached
def _light(radius: int) -> Surface:
    """A white square that grows clear towards its middle, to cut a soft hole in the dark."""
    small = Surface((8 * _RINGS, 8 * _RINGS), pygame.SRCALPHA)
    small.fill((255, 255, 255))
    for ring in range(1, _RINGS + 1):
        color = theme.faded((255, 255, 255), 1 - ring / _RINGS)
        pygame.draw.circle(small, color, small.get_rect().center, 4 * _RINGS - 2.4 * ring)
    return pygame.transform.scale(small, (2 * radius, 2 * radius))


def _draw_name(canvas: Canvas, rect: Rect, board: BoardView, hero: Unit, opened: float) -> None:
    """Draw a plate with the hero's face and name, under the unit if there is room for it."""
    words = canvas.texts("ending.hero_falls", name=hero.name)
    room = rect.inflate(-2 * _MARGIN, -2 * _MARGIN)
    width = canvas.measure(words, 22, bold=True) + _PORTRAIT + 5 * _MARGIN
    plate = Rect(0, 0, min(width, room.width), _PORTRAIT + 2 * _MARGIN)
    x, y = (round(each / canvas.scale) for each in board.camera.middle(hero.at))
    apart = round(max(board.size, _LEAST_CELL) * 1.6 / canvas.scale)  # clear of a neighbour
    plate.midtop = x, y + apart
    if plate.bottom > room.bottom:
        plate.bottom = y - apart
    plate.clamp_ip(room)
    rim = plate.inflate(4, 4)
    with canvas.clipped(rim.inflate(0, -round(rim.height * (1 - opened)))):
        canvas.fill(rim, TEAM[hero.team], 14)
        canvas.fill(plate, theme.INK, 12)
        space = Space(plate, _MARGIN)
        face = board.pictures.portrait(hero, canvas.px(_PORTRAIT))
        canvas.place(face, space.left(_PORTRAIT, 12).center)
        canvas.shortened(words, space.rest, 22, bold=True)
