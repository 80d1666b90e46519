"""A figure for each class. Blue faces right on a round base; red faces left on a spiked one."""

import pygame
from pygame import Surface

from game.tactics.units import Team
from game.ui.toolkit.pen import Pen, arc, scaled, star
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.theme import GOLD, WHITE, Color, Point, darker, faded, lighter, mix, rgb

from .bodies import BODIES, Dress
from .own_picture import OwnPicture
from .palette import FOAM, TEAM

_SPENT = (125, 130, 140)
_FEET = 0.31  # below the middle of the cell
_BOSS_GROWTH = 1.07
_RUBY = rgb("#d22f5a")


@cached
def figure(
    look: str,
    team: Team,
    size: int,
    spent: bool = False,
    color: str | None = None,
    boss: bool = False,
) -> Surface:
    """A little larger than its cell, so that plumes and spears are not cut off."""
    # Drawing takes a millisecond, and a zoom asks for every figure anew: so few sizes are drawn.
    master = _master(look, team, 1 << (size * 5 // 4).bit_length(), spent, color, boss)
    return pygame.transform.smoothscale(master, (_side(size),) * 2)


def _side(size: int) -> int:
    return 2 * round(size * 0.6) + 2


@cached
def _master(
    look: str, team: Team, size: int, spent: bool, color: str | None, boss: bool
) -> Surface:
    body, side = BODIES[look], 2 * round(size * 0.62)
    clothes = rgb(color) if color else TEAM[team]
    dress = Dress(team, _worn(TEAM[team], spent), _worn(clothes, spent))
    pen = _pen(size, side)
    if body.floats:
        _wake(pen, team)
    else:
        _base(pen, team, dress.colors, boss)
    if not boss:
        body.draw(pen, dress)
        return _finished(pen.picture(), team, spent)
    larger = _pen(size * _BOSS_GROWTH, side)
    body.draw(larger, dress)
    _crown(larger, body.brow)
    picture = pen.picture()
    picture.blit(_with_halo(larger.picture(), size), (0, 0))
    return _finished(picture, team, spent)


def own_figure(picture: OwnPicture, team: Team, size: int, spent: bool, boss: bool) -> Surface:
    """An author's picture in place of a figure. It is taken to face right."""
    key = ("figure", team, size, spent, boss)
    return picture.recall(key, lambda: _own_figure(picture, team, size, spent, boss))


def _own_figure(picture: OwnPicture, team: Team, size: int, spent: bool, boss: bool) -> Surface:
    """Drawn at its final size: scaling it twice would blur pixel art."""
    side, colors = _side(size), _worn(TEAM[team], spent)
    # With no clear background it would hide its base, so it is a smaller, framed portrait.
    width, height, foot = (0.58, 0.66, 0.25) if picture.is_opaque else (0.94, 0.8, 0.35)
    sprite = picture.within(width * size, height * size)
    if spent:
        sprite = _greyed(sprite)
    place = sprite.get_rect(midbottom=(side // 2, side // 2 + round(foot * size)))
    left, top, right, low = ((at - side / 2) / size for at in (*place.topleft, *place.bottomright))
    base, frame, crown = (_pen(2 * size, 2 * side) for _ in range(3))
    _base(base, team, colors, boss)
    if picture.is_opaque:
        frame.box(colors, left - 0.035, top - 0.035, right + 0.035, low + 0.035, 0.03)
    body = _halved(frame)
    body.blit(sprite, place)
    if boss:
        _crown(crown, (left + _summit(sprite) / size, top + 0.07))
        body.blit(_halved(crown), (0, 0))
        body = _with_halo(body, size)
    whole = _halved(base)
    whole.blit(body, (0, 0))
    return _finished(whole, team, spent)


def _summit(sprite: Surface) -> float:
    """How far from the left its top is, which is most likely a head."""
    top = sprite.subsurface(0, 0, sprite.get_width(), max(1, sprite.get_height() // 4))
    solid = pygame.mask.from_surface(top)
    return solid.centroid()[0] + 0.5 if solid.count() else sprite.get_width() / 2


def _pen(unit: float, side: int) -> Pen:
    return Pen(unit, (side, side), ink=max(0.022, 1.1 / unit))


def _halved(pen: Pen) -> Surface:
    """Drawn at twice the size, edges come out as smooth as those of a built-in figure."""
    return pygame.transform.smoothscale_by(pen.picture(), 0.5)


def _worn(color: Color, spent: bool) -> Color:
    return mix(color, _SPENT, 0.55) if spent else color


def _greyed(sprite: Surface) -> Surface:
    grey, tint = pygame.transform.grayscale(sprite), sprite.copy()
    grey.fill((180, 180, 180), special_flags=pygame.BLEND_RGB_MULT)
    tint.fill((75, 75, 75), special_flags=pygame.BLEND_RGB_MULT)
    tint.blit(grey, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    return tint


def _finished(picture: Surface, team: Team, spent: bool) -> Surface:
    picture = pygame.transform.flip(picture, team == "red", False)
    if spent:
        picture.fill((170, 172, 184, 255), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def _base(pen: Pen, team: Team, color: Color, boss: bool) -> None:
    """A boss's is wider, with a rim of gold."""
    if team == "blue" and boss:
        pen.oval(GOLD, 0, _FEET, 0.46, 0.18)
        pen.patch(lighter(color, 0.3), arc(0, _FEET, 0.42, 0.148, 0, 360))
    elif team == "blue":
        pen.oval(lighter(color, 0.35), 0, _FEET, 0.36, 0.125)
    elif boss:
        pen.polygon(GOLD, star(0, _FEET, 0.56, 0.39, 8, squash=0.42))
        pen.patch(darker(color, 0.1), star(0, _FEET, 0.5, 0.345, 8, squash=0.4))
    else:
        pen.polygon(darker(color, 0.1), star(0, _FEET, 0.46, 0.29, 8, squash=0.38))


def _wake(pen: Pen, team: Team) -> None:
    """Foam that the water shows through, in the outline of the team's base."""
    if team == "blue":
        pen.patch(faded(FOAM, 0.3), arc(0, _FEET, 0.44, 0.09, 0, 360))
        for start, stop in ((-25, 50), (68, 112), (130, 205)):
            pen.stroke(FOAM, arc(0, _FEET, 0.49, 0.125, start, stop), 0.024)
    else:
        spray = star(0, _FEET, 0.53, 0.37, 10, squash=0.27)
        pen.patch(faded(FOAM, 0.3), spray)
        pen.stroke(FOAM, [*spray, spray[0]], 0.018)


def _crown(pen: Pen, brow: Point) -> None:
    tips = [(-0.165, -0.15), (0, -0.175), (0.165, -0.15)]
    outline = [(-0.13, 0), tips[0], (-0.07, -0.085), tips[1], (0.07, -0.085), tips[2], (0.13, 0)]
    pen.polygon(GOLD, scaled(outline, 1, *brow))
    pen.stroke(darker(GOLD, 0.2), scaled([(-0.115, -0.012), (0.115, -0.012)], 1, *brow), 0.026)
    for tip in scaled(tips, 1, *brow):
        pen.dot(lighter(GOLD, 0.6), *tip, 0.022)
    pen.dot(_RUBY, brow[0], brow[1] - 0.06, 0.03)


def _with_halo(body: Surface, size: int) -> Surface:
    """A line of gold all round, which still shows when the crown is a few pixels."""
    shine = body.copy()
    shine.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
    shine.fill(lighter(GOLD, 0.3), special_flags=pygame.BLEND_RGB_ADD)
    haloed, reach = Surface(body.get_size(), pygame.SRCALPHA), max(1, size * 0.028)
    for x, y in arc(0, 0, reach, reach, 0, 360)[:-1:3]:
        haloed.blit(shine, (round(x), round(y)))
    haloed.blit(body, (0, 0))
    return haloed


@cached
def emblem(team: Team, size: int) -> Surface:
    """For the health bar, which hides the base: a light disc, or a dark diamond."""
    pen = Pen(size, (size + 4, size + 4), ink=0.09)
    if team == "blue":
        pen.circle(lighter(TEAM[team], 0.65), 0, 0, 0.36)
    else:
        pen.patch(WHITE, star(0, 0, 0.68, 0.48, 2))
        pen.patch(darker(TEAM[team], 0.25), star(0, 0, 0.52, 0.37, 2))
    return pen.picture()


@cached
def token(team: Team, size: int) -> Surface:
    """A unit seen from too far away for a figure."""
    pen = Pen(size, (size + 4, size + 4), ink=1 / size)
    if team == "blue":
        pen.circle(lighter(TEAM[team], 0.15), 0, 0, 0.42)
    else:
        pen.polygon(TEAM[team], star(0, 0, 0.56, 0.4, 4))
    return pen.picture()
