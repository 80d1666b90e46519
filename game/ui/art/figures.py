"""A figure for each class, on a base whose shape tells its team.

Blue faces right in a light ring, and green on a light square; red faces left in a dark hexagon, and
yellow on a dark, spiked wheel.

A figure at rest is one picture. One that strikes or falls is two: a ``body`` and its ``base``.
"""

import pygame
from pygame import Surface

from game.tactics.model.teams import Team
from game.ui.toolkit.canvas import put
from game.ui.toolkit.pen import Pen, arc, scaled, star
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.theme import GOLD, INK, WHITE, Point, darker, faded, lighter, mix, rgb

from .bodies import BODIES, draw_crest
from .own_picture import OwnPicture
from .palette import DEEP, FOAM, LIGHT_TEAMS, TEAM
from .poses import REST, Pose
from .units.parts import Dress, emblem

FEET = 0.2  # below the middle of the cell
_LIFT = 0.05  # leaves the foot of the cell to the health bar
_GROWTH = 0.86  # less than its cell, so that the ground shows round it
_RUBY = rgb("#d22f5a")
_STONE = (72, 72, 72)  # the darkest shade of a spent figure
_BASES: dict[Team, list[Point]] = {
    "blue": arc(0, 0, 1, 1, 0, 360),
    "green": [(-0.92, -1), (0.92, -1), (1, 1), (-1, 1)],
    "red": [(0.68, -1), (1.12, 0), (0.68, 1), (-0.68, 1), (-1.12, 0), (-0.68, -1)],
    "yellow": [(x, y * 0.92) for x, y in star(0, 0, 1.1, 0.82, 8)],
}
_BASE_COLORS = {  # of the edge, and of the top
    "blue": (WHITE, lighter(TEAM["blue"], 0.35)),
    "green": (WHITE, lighter(TEAM["green"], 0.25)),
    "red": (lighter(TEAM["red"], 0.72), darker(TEAM["red"], 0.1)),
    "yellow": (darker(TEAM["yellow"], 0.85), TEAM["yellow"]),
}


@cached
def figure(
    look: str,
    team: Team,
    size: int,
    spent: bool = False,
    color: str | None = None,
    boss: bool = False,
) -> Surface:
    """A unit at rest, a little larger than its cell, so that plumes and spears are not cut off."""
    # Drawing takes a millisecond, and a zoom asks for every figure anew: so few sizes are drawn.
    master = _master(look, team, 1 << (size * 5 // 4).bit_length(), spent, color, boss)
    return pygame.transform.smoothscale(master, (_side(size),) * 2)


def _side(size: int) -> int:
    return 2 * round(size * 0.6) + 2


@cached
def _master(
    look: str, team: Team, size: int, spent: bool, color: str | None, boss: bool
) -> Surface:
    drawn = _body(look, team, size, color, boss, REST, 2 * round(size * 0.61))
    return _standing(drawn, base(team, size, boss, BODIES[look].floats), team, spent)


@cached
def body(look: str, team: Team, size: int, color: str | None, boss: bool, pose: Pose) -> Surface:
    """A figure without its base, facing right. It is cropped, as it is turned for every frame."""
    drawn = _body(look, team, size, color, boss, pose, 2 * size)  # a weapon at full stretch fits
    used = drawn.get_bounding_rect().inflate(4, 4)
    across = max(0, min(used.left, 2 * size - used.right))
    down = max(0, min(used.top, 2 * size - used.bottom))
    return drawn.subsurface(drawn.get_rect().inflate(-2 * across, -2 * down)).copy()


def _body(
    look: str, team: Team, size: int, color: str | None, boss: bool, pose: Pose, side: int
) -> Surface:
    pen = _pen(size * _GROWTH, side)
    BODIES[look].draw(pen, Dress(team, TEAM[team], rgb(color) if color else TEAM[team]), pose)
    if boss:
        draw_crown(pen, BODIES[look].brow)
        return _with_halo(pen.picture(), size)  # not lifted, so that the crown stays in its cell
    draw_crest(pen, team, BODIES[look])
    drawn = pen.picture()
    drawn.scroll(0, -round(size * _LIFT))
    return drawn


def own_figure(picture: OwnPicture, team: Team, size: int, spent: bool, boss: bool) -> Surface:
    """An author's picture in place of a figure. It is taken to face right."""

    def draw() -> Surface:
        drawn = own_body(picture, team, size, boss)
        return _standing(drawn, base(team, size, boss, False), team, spent)

    return picture.recall(("figure", team, size, spent, boss), draw)


def own_body(picture: OwnPicture, team: Team, size: int, boss: bool) -> Surface:
    return picture.recall(("body", team, size, boss), lambda: _own_body(picture, team, size, boss))


def _own_body(picture: OwnPicture, team: Team, size: int, boss: bool) -> Surface:
    """An author's picture as a body, drawn at its final size: scaling twice blurs pixel art."""
    side = _side(size)
    # With no clear background it would hide its base, so it is a smaller, framed portrait.
    width, height, foot = (0.54, 0.62, 0.18) if picture.is_opaque else (0.94, 0.8, 0.29)
    sprite = picture.within(width * size, height * size)
    place = sprite.get_rect(midbottom=(side // 2, side // 2 + round(foot * size)))
    left, top, right, low = ((at - side / 2) / size for at in (*place.topleft, *place.bottomright))
    frame, crown = (_pen(2 * size, 2 * side) for _ in range(2))
    if picture.is_opaque:
        frame.box(TEAM[team], left - 0.035, top - 0.035, right + 0.035, low + 0.035, 0.03)
    drawn = _halved(frame)
    drawn.blit(sprite, place)
    if not boss:
        return drawn
    draw_crown(crown, (left + _summit(sprite) / size, top + 0.11))
    drawn.blit(_halved(crown), (0, 0))
    return _with_halo(drawn, size)


def _summit(sprite: Surface) -> float:
    """The x of the sprite's highest part, which is most likely a head."""
    top = sprite.subsurface(0, 0, sprite.get_width(), max(1, sprite.get_height() // 4))
    solid = pygame.mask.from_surface(top)
    return solid.centroid()[0] + 0.5 if solid.count() else sprite.get_width() / 2


def _pen(unit: float, side: int) -> Pen:
    return Pen(unit, (side, side), ink=max(0.022, 1.1 / unit))


def _halved(pen: Pen) -> Surface:
    """The pen's picture at half size, which makes its edges as smooth as a built-in figure's."""
    return pygame.transform.smoothscale_by(pen.picture(), 0.5)


def _standing(drawn: Surface, stand: Surface, team: Team, spent: bool) -> Surface:
    picture = Surface(drawn.get_size(), pygame.SRCALPHA)
    put(picture, stand, picture.get_rect().center)
    picture.blit(drawn, (0, 0))
    return pygame.transform.flip(
        _as_stone(picture, team) if spent else picture, team not in LIGHT_TEAMS, False
    )


def _as_stone(picture: Surface, team: Team) -> Surface:
    """A spent figure: grey and flat, with a soft outline that shows on any ground."""
    stone = pygame.transform.grayscale(picture)
    stone.fill((160, 160, 160, 255), special_flags=pygame.BLEND_RGBA_MULT)
    stone.fill(mix(_STONE, darker(DEEP[team], 0.3), 0.24), special_flags=pygame.BLEND_RGB_ADD)
    return stone


@cached
def base(team: Team, size: int, boss: bool, floats: bool) -> Surface:
    """The rim that a figure stands in. A boss's is wider, and edged with gold."""
    pen = _pen(size, _side(size))
    grown, y = (1.1, FEET + 0.02) if boss else (1, FEET)

    def rim(inset: float) -> list[Point]:
        across, down = 0.37 * grown - inset, 0.135 * grown - inset * 0.65
        return [(x * across, y + depth * down) for x, depth in _BASES[team]]

    if floats:  # foam, in the outline of the team's base
        pen.patch(faded(FOAM, 0.3), rim(-0.02))
        pen.stroke(FOAM, [*rim(-0.02), rim(-0.02)[0]], 0.024)
        return pen.picture()
    edge, top = _BASE_COLORS[team]
    pen.polygon(GOLD if boss else edge, rim(0))
    pen.patch(top, rim(0.024))
    pen.patch(faded(INK, 0.28), rim(0.085))
    return pen.picture()


def draw_crown(pen: Pen, brow: Point) -> None:
    tips = [(-0.165, -0.15), (0, -0.175), (0.165, -0.15)]
    outline = [(-0.13, 0), tips[0], (-0.07, -0.085), tips[1], (0.07, -0.085), tips[2], (0.13, 0)]
    pen.polygon(GOLD, scaled(outline, 1, *brow))
    pen.stroke(darker(GOLD, 0.2), scaled([(-0.115, -0.012), (0.115, -0.012)], 1, *brow), 0.026)
    for tip in scaled(tips, 1, *brow):
        pen.dot(lighter(GOLD, 0.6), *tip, 0.022)
    pen.dot(_RUBY, brow[0], brow[1] - 0.06, 0.03)


def _with_halo(drawn: Surface, size: int) -> Surface:
    """The figure with a line of gold all round, which shows even when the crown is tiny."""
    shine = drawn.copy()
    shine.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
    shine.fill(lighter(GOLD, 0.3), special_flags=pygame.BLEND_RGB_ADD)
    haloed, reach = Surface(drawn.get_size(), pygame.SRCALPHA), max(1, size * 0.028)
    for x, y in arc(0, 0, reach, reach, 0, 360)[:-1:3]:
        haloed.blit(shine, (round(x), round(y)))
    haloed.blit(drawn, (0, 0))
    return haloed


@cached
def token(team: Team, size: int) -> Surface:
    """A unit seen from too far away for a figure."""
    pen = Pen(size, (size + 4, size + 4), ink=1 / size)
    color = lighter(TEAM[team], 0.15) if team in LIGHT_TEAMS else TEAM[team]
    pen.polygon(color, emblem(team, 0, 0, 0.42))
    return pen.picture()
