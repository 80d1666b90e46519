"""The cat in its moods, and the garden that it wants to leave."""

from typing import Literal

from pygame import Surface

from game.ui.toolkit.pen import Pen, arc, mirrored, scaled, smooth, star
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.theme import BAD, GOLD, GOOD, INK, WHITE, darker, faded, lighter, mix, rgb

from .cells import CORNERS, cell_pen
from .palette import GRASS, LEAF, TEAM, WOOD

Mood = Literal["sly", "blink", "leap", "worried", "sulk", "glee"]

_FUR, _STRIPE, _CREAM = rgb("#f7a444"), rgb("#d4731f"), rgb("#fff0d6")
_PINK, _TEAR = rgb("#f58f94"), rgb("#8fd8f7")
_STONE = rgb("#efe6c8")
_LIDS = {"sly": (-0.04, 0.012), "sulk": (-0.012, 0.016), "worried": (-0.075, -0.025)}


@cached
def cat(mood: Mood, size: int, gaze: tuple[int, int] = (0, 0)) -> Surface:
    """The cat, for a cell ``size`` wide. ``gaze`` is where its eyes turn, each way from -1 to 1."""
    pen = Pen(size, (round(size * 1.4),) * 2, ink=0.02)
    low = mood == "sulk"
    _body(pen, mood)
    y = 0.0 if low else -0.17
    _head(pen, y, ears_down=mood in ("sulk", "worried"))
    pen.ink = 0
    for x in (-0.125, 0.125):
        _eye(pen, mood, x, y - 0.005, gaze)
    _muzzle(pen, mood, y + 0.075)
    if mood == "worried":
        pen.ink = 0.012
        pen.blob(_TEAR, [(0.3, -0.36), (0.3, -0.36), (0.36, -0.22), (0.3, -0.18), (0.25, -0.22)])
    if low:
        for x, lift, radius in (
            (-0.1, 0, 0.06),
            (0, -0.035, 0.08),
            (0.1, 0, 0.06),
            (0, 0.01, 0.05),
        ):
            pen.dot(rgb("#66728a"), x, -0.48 + lift, radius)
        for x in (-0.08, 0.01, 0.1):
            pen.stroke(_TEAR, [(x, -0.38), (x - 0.02, -0.32)], 0.022)
    return pen.picture()


def _body(pen: Pen, mood: Mood) -> None:
    if mood == "sulk":
        tail = smooth([(0.2, 0.3), (0.4, 0.26), (0.46, 0.36), (0.3, 0.39)])
    else:
        tail = smooth([(0.15, 0.3), (0.42, 0.3), (0.34, 0.06), (0.46, -0.04)])
    pen.line(_FUR, tail, 0.09)
    pen.stroke(_STRIPE, tail[-8:], 0.09)
    wide = 0.34 if mood == "sulk" else 0.27
    pen.blob(
        _FUR,
        [(-0.14, -0.05), (0.14, -0.05), (wide, 0.26), (wide, 0.37), (-wide, 0.37), (-wide, 0.26)],
    )
    pen.patch(_CREAM, arc(0, 0.19, 0.11, 0.15, 0, 360))
    for way in (-1, 1):
        if mood in ("leap", "glee"):
            pen.oval(_CREAM, 0.16 * way, 0.38, 0.065, 0.055)
            pen.line(_FUR, [(0.17 * way, 0.15), (0.29 * way, 0.07)], 0.085)
            pen.dot(_CREAM, 0.29 * way, 0.07, 0.043)
        else:
            pen.oval(_CREAM, 0.09 * way, 0.345, 0.075, 0.048)


def _head(pen: Pen, y: float, ears_down: bool) -> None:
    tip = (0.41, -0.16) if ears_down else (0.28, -0.38)
    ear = [(0.05, -0.2), tip, tip, (0.31, 0.02 if ears_down else -0.04)]
    inner = [(0.14, -0.16), (tip[0] * 0.88, tip[1] * 0.8), (0.255, -0.05)]
    for outer, lining in ((ear, inner), (mirrored(ear), mirrored(inner))):
        pen.blob(_FUR, scaled(outer, 1, 0, y))
        pen.patch(_PINK, scaled(lining, 1, 0, y))
    half = [(0.21, -0.24), (0.33, 0), (0.31, 0.17), (0.1, 0.23)]
    pen.blob(_FUR, scaled(half + mirrored(half)[::-1], 1, 0, y))
    for x, length in ((-0.07, 0.06), (0, 0.095), (0.07, 0.06)):
        pen.stroke(_STRIPE, [(x, y - 0.21), (x * 0.85, y - 0.21 + length)], 0.03)
    pen.patch(_CREAM, arc(0, y + 0.125, 0.14, 0.088, 0, 360))


def _eye(pen: Pen, mood: Mood, x: float, y: float, gaze: tuple[int, int]) -> None:
    inward = -1 if x > 0 else 1
    if mood == "glee":
        pen.stroke(INK, arc(x, y + 0.025, 0.052, 0.055, 190, 350), 0.026)
    elif mood == "blink":
        pen.stroke(INK, arc(x, y, 0.055, 0.025, 10, 170), 0.022)
    else:
        pen.dot(INK, x, y, 0.072)
        pen.dot(WHITE if mood == "worried" else rgb("#d8ef8a"), x, y, 0.059)
        look_x, look_y = (x + 0.018, y + 0.018) if mood == "sulk" else (x, y)
        look_x, look_y = look_x + gaze[0] * 0.02, look_y + gaze[1] * 0.014
        pen.oval(INK, look_x, look_y, 0.026 if mood == "worried" else 0.032, 0.042)
        pen.dot(WHITE, look_x - 0.012, look_y - 0.012, 0.012)
    if mood in _LIDS:
        drop, tilt = _LIDS[mood]
        lid = [(x - 0.068 * inward, y + drop - tilt), (x + 0.068 * inward, y + drop + tilt)]
        pen.patch(_FUR, [*lid, (lid[1][0], y - 0.08), (lid[0][0], y - 0.08)])
        pen.stroke(INK, lid, 0.02)


def _muzzle(pen: Pen, mood: Mood, y: float) -> None:
    if mood in ("glee", "leap"):
        pen.patch(INK, arc(0, y + 0.04, 0.05, 0.07, 0, 180))
        pen.dot(_PINK, 0, y + 0.085, 0.024)
    elif mood in ("sulk", "worried"):
        pen.stroke(INK, arc(0, y + 0.085, 0.042, 0.035, 200, 340), 0.016)
    else:
        for x in (-0.033, 0.033):
            pen.stroke(INK, arc(x, y + 0.03, 0.033, 0.03, 10, 170), 0.015)
    pen.patch(darker(_PINK, 0.15), [(-0.03, y - 0.012), (0.03, y - 0.012), (0, y + 0.026)])
    for way in (-1, 1):
        for slope in (-0.025, 0.035):
            whisker = [(0.19 * way, y + 0.02 + slope / 2), (0.39 * way, y + 0.01 + slope * 1.6)]
            pen.stroke(INK, whisker, 0.011)


@cached
def paving(size: int, is_border: bool, lit: bool) -> Surface:
    """The picture of a cell. Border cells are lawn, not stone: once there, the cat is out."""
    color = GRASS if is_border else _STONE
    color = mix(color, GOLD, 0.55) if lit else color
    pen = cell_pen("hex", size, 2, darker(color, 0.4))
    for shade, drop in ((darker(color, 0.38), 0.035), (color, -0.02)):
        slab = scaled(CORNERS["hex"], 0.8, 0, drop)
        pen.stroke(shade, [*slab, slab[0]], 0.13)
        pen.patch(shade, slab)
    if is_border:
        for x, y in ((-0.16, 0.12), (0.15, -0.08)):
            for lean in (-0.05, 0, 0.05):
                pen.stroke(
                    darker(color, 0.2), [(x + lean / 2, y), (x + lean * 1.2, y - 0.08)], 0.022
                )
    return pen.picture()


@cached
def planter(size: int) -> Surface:
    """The potted plant that the player puts down to block a cell."""
    pen = Pen(size, (round(size * 1.2),) * 2, ink=0.02)
    pen.patch(faded(INK, 0.25), arc(0, 0.29, 0.36, 0.12, 0, 360))
    pen.polygon(WOOD, [(-0.32, 0), (0.32, 0), *arc(0, 0.27, 0.26, 0.08, 0, 180)])
    pen.stroke(darker(WOOD, 0.45), arc(0, 0.15, 0.27, 0.08, 10, 170), 0.04)
    puffs = [(-0.21, -0.05, 0.16), (0.21, -0.05, 0.16), (-0.1, -0.21, 0.17), (0.11, -0.2, 0.17)]
    puffs.append((0, -0.02, 0.17))
    for color, grow in ((INK, 0.02), (darker(LEAF, 0.12), 0)):
        for x, y, radius in puffs:
            pen.dot(color, x, y, radius + grow)
    for x, y, radius in puffs:
        pen.dot(lighter(LEAF, 0.08), x - 0.02, y - 0.035, radius * 0.7)
    for x, y in ((-0.2, -0.07), (0.02, -0.24), (0.2, -0.09), (-0.01, -0.02)):
        pen.dot(_PINK, x, y, 0.036)
        pen.dot(WHITE, x, y, 0.014)
    return pen.picture()


@cached
def shadow(size: int) -> Surface:
    pen = Pen(size, (size, size // 2 + 1))
    pen.oval(faded(INK, 0.28), 0, 0, 0.33, 0.1)
    return pen.picture()


Sign = Literal["stop", "wins", "loses", "hint"]


@cached
def sign(kind: Sign, size: int) -> Surface:
    """The marks of the coach."""
    pen = Pen(size, (size, size), ink=0.02)
    if kind == "stop":
        pen.circle(TEAM["red"], 0, 0, 0.17)
        for way in (-0.07, 0.07):
            pen.stroke(WHITE, [(-0.07, way), (0.07, -way)], 0.045)
    elif kind == "loses":
        for draw in (pen.line, pen.stroke):
            for way in (-0.11, 0.11):
                draw(BAD, [(-0.11, way), (0.11, -way)], 0.07)
    elif kind == "wins":
        pen.line(GOOD, [(-0.15, 0), (-0.04, 0.12), (0.17, -0.14)], 0.085)
    else:
        pen.polygon(GOLD, star(0, 0, 0.34, 0.16, 5))
    return pen.picture()
