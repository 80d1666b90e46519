"""A unit's head and shoulders: the drawing of its figure, seen from close by."""

import pygame
from pygame import Surface

from game.tactics.model.teams import Team
from game.ui.toolkit.pen import Pen
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.theme import WHITE, Color, darker, mix, rgb

from .bodies import BODIES, draw_crest
from .figures import draw_crown
from .own_picture import OwnPicture
from .palette import LIGHT_TEAMS, TEAM
from .poses import REST
from .units.parts import Dress

_BUST, _WHOLE = 0.6, 1.05  # how much of a cell the portrait spans
_BROW_TO_MIDDLE = 0.09
_NO_TEAM = rgb("#b9a57c")
_TALLEST = 1.6  # in portraits: so a standing figure is cut off at the waist


@cached
def portrait(look: str, team: Team, size: int, color: str | None, boss: bool) -> Surface:
    """The portrait of a built-in look. A boat or an engine is shown whole."""
    body = BODIES[look]
    x, y = body.brow
    has_head = body.build == "person"
    span, focus = (_BUST, (x, y + _BROW_TO_MIDDLE)) if has_head else (_WHOLE, (0.0, -0.08))
    pen = Pen(size / span, (size, size), ink=max(0.013, span / size), focus=focus)
    body.draw(pen, Dress(team, TEAM[team], rgb(color) if color else TEAM[team]), REST)
    if boss:
        draw_crown(pen, body.brow)
    else:
        draw_crest(pen, team, body)
    tile = _backdrop(TEAM[team], size)
    tile.blit(pen.picture(), (0, 0))
    return _facing(_rounded(tile), team)


def own_portrait(picture: OwnPicture, team: Team, size: int) -> Surface:
    """The portrait of an author's picture: the top of a tall one, and the whole of a wide one."""

    def draw() -> Surface:
        tile = _backdrop(TEAM[team], size)
        if picture.is_opaque:
            tile.blit(picture.covering((size, size)), (0, 0))
        else:
            sprite = picture.within(size * 0.94, size * _TALLEST)
            place = sprite.get_rect(center=tile.get_rect().center)
            tile.blit(sprite, (place.left, max(place.top, size // 16)))
        return _facing(_rounded(tile), team)

    return picture.recall(("portrait", team, size), draw)


@cached
def silhouette(size: int) -> Surface:
    """The portrait of someone who speaks but is no unit, and so has no look."""
    tile, pen, shade = _backdrop(_NO_TEAM, size), Pen(size, (size, size)), darker(_NO_TEAM, 0.7)
    pen.oval(shade, 0, 0.5, 0.34, 0.33)
    pen.dot(shade, 0, -0.06, 0.2)
    tile.blit(pen.picture(), (0, 0))
    return _rounded(tile)


def _backdrop(color: Color, size: int) -> Surface:
    """A square of the colour, lighter behind the head so that dark outlines show."""
    pen = Pen(size, (size, size))
    pen.fill(darker(color, 0.5))
    pen.dot(mix(darker(color, 0.5), WHITE, 0.45), 0, 0, 0.45)
    return pen.picture()


def _rounded(tile: Surface) -> Surface:
    corners = Pen(tile.get_width(), tile.get_size(), edge=(255, 255, 255))
    corners.block((255, 255, 255), -0.5, -0.5, 0.5, 0.5, 0.12)
    tile.blit(corners.picture(), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return tile


def _facing(tile: Surface, team: Team) -> Surface:
    """The tile, facing the way that its team does on the board."""
    return pygame.transform.flip(tile, team not in LIGHT_TEAMS, False)
