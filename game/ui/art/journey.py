"""The marks on the map of a campaign's journey, and the mist over the way ahead."""

from collections.abc import Iterable

import pygame
from pygame import Surface

from game.ui.toolkit.pen import Pen, arc
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.theme import INK, WHITE, Color, Point, darker, faded, lighter, rgb

_MIST, _THICKEST = rgb("#1f3a70"), 100
_RINGS = 12


@cached
def pin(size: int, color: Color, is_chosen: bool) -> Surface:
    """A map pin. Its head is ``size`` wide and in the middle of the picture, to hold a number."""
    pen = Pen(size, (size * 3 // 2, size * 2), ink=0.05)
    outline = [*arc(0, 0, 0.44, 0.44, 130, 410), (0, 0.68)]
    pen.patch(faded(INK, 0.4), arc(0, 0.7, 0.3, 0.1, 0, 360))
    if is_chosen:
        pen.stroke(INK, [*outline, outline[0]], 0.34)
        pen.stroke(WHITE, [*outline, outline[0]], 0.26)
    pen.polygon(darker(color, 0.2), outline)
    pen.dot(color, 0, 0, 0.39)
    pen.stroke(lighter(color, 0.55), arc(0, 0, 0.34, 0.34, 200, 260), 0.05)
    return pen.picture()


@cached
def footstep(size: int, color: Color) -> Surface:
    pen = Pen(size, (size, size), ink=0.13)
    pen.circle(color, 0, 0, 0.33)
    return pen.picture()


def with_mist(land: Surface, clearings: Iterable[Point], radius: float) -> Surface:
    """The land under mist but for the clearings. Drawn small and stretched, its edge is soft."""
    grain, clearings = max(1, radius / _RINGS), list(clearings)
    mist = Surface([round(side / grain) + 1 for side in land.get_size()], pygame.SRCALPHA)
    mist.fill((*_MIST, _THICKEST))
    for ring in reversed(range(_RINGS)):
        color = (*_MIST, _THICKEST * ring // _RINGS)
        for x, y in clearings:
            reach = radius * (0.6 + 0.8 * ring / _RINGS) / grain
            pygame.draw.circle(mist, color, (x / grain, y / grain), reach)
    picture = land.copy()
    picture.blit(pygame.transform.smoothscale(mist, land.get_size()), (0, 0))
    return picture
