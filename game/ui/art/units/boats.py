"""The looks that float: a ship under sail, and a punt."""

from game.ui.art.palette import FOAM, IRON, LIGHT_TEAMS, WOOD
from game.ui.art.poses import Pose
from game.ui.toolkit.pen import Pen, smooth
from game.ui.toolkit.theme import GOLD, INK, WHITE, Color, darker, lighter

from . import weapons
from .parts import STRAW, Dress, arm, emblem, face, helmet

_WAVES = smooth([(x / 100, 0.315 + 0.022 * (-1) ** i) for i, x in enumerate(range(-35, 36, 7))])


def _timber(dress: Dress) -> Color:
    return lighter(WOOD, 0.35) if dress.team in LIGHT_TEAMS else darker(WOOD, 0.4)


def boat(pen: Pen, dress: Dress, pose: Pose) -> None:
    """A boat has no base to show its team, so it is light or dark, and bears the emblem."""
    is_light = dress.team in LIGHT_TEAMS
    pen.line(WOOD, [(-0.01, 0.15), (-0.01, -0.45)], 0.035)
    pen.polygon(dress.colors, [(-0.03, -0.5), (-0.27, -0.45), (-0.03, -0.4)])
    _sail(pen, dress)
    if pose.stage:
        weapons.cannon(pen, pose)
    hull = _timber(dress)
    prow = smooth([(0.33, 0.14), (0.43, 0.04), (0.39, -0.08)])
    pen.line(hull, prow, 0.06)
    if is_light:
        pen.circle(GOLD, 0.39, -0.09, 0.042)
    else:
        pen.polygon(
            hull,
            [
                (0.33, -0.19),
                (0.41, -0.13),
                (0.5, -0.09),
                (0.44, -0.06),
                (0.48, -0.02),
                (0.37, -0.04),
            ],
        )
        pen.dot(GOLD, 0.41, -0.085, 0.016)
    deck = [*[(-0.44, -0.02)] * 2, (-0.28, 0.11), (0.26, 0.11), *[(0.42, 0.04)] * 2]
    pen.blob(hull, [*deck, (0.35, 0.25), *[(0.24, 0.31)] * 2, *[(-0.25, 0.31)] * 2, (-0.39, 0.22)])
    pen.stroke(darker(hull, 0.3), smooth([(-0.33, 0.21), (0, 0.27), (0.31, 0.22)]), 0.016)
    for x in (-0.2, 0, 0.2):
        pen.polygon(lighter(dress.colors, 0.15 * is_light), emblem(dress.team, x, 0.16, 0.054))
    pen.stroke(FOAM, _WAVES, 0.05)


def _sail(pen: Pen, dress: Dress) -> None:
    head = [*[(-0.24, -0.35)] * 2, *[(0.2, -0.37)] * 2, (0.33, -0.17), *[(0.24, 0.03)] * 2]
    if dress.team in LIGHT_TEAMS:
        pen.blob(dress.clothes, [*head, (0.02, -0.02), *[(-0.22, 0.04)] * 2, (-0.14, -0.16)])
        middle = lighter(dress.colors, 0.35)
    else:
        rags = [
            (0.14, -0.03),
            (0.09, 0.04),
            (-0.01, -0.03),
            (-0.07, 0.04),
            (-0.14, -0.03),
            (-0.23, 0.04),
        ]
        pen.blob(dress.clothes, [*head, *(tip for tip in rags for _ in range(2)), (-0.14, -0.16)])
        middle = darker(dress.colors, 0.3)
    pen.patch(INK if dress.team == "yellow" else WHITE, emblem(dress.team, 0.05, -0.185, 0.105))
    pen.patch(middle, emblem(dress.team, 0.05, -0.185, 0.066))
    pen.line(WOOD, [(-0.26, -0.35), (0.22, -0.37)], 0.028)


def punt(pen: Pen, dress: Dress, pose: Pose) -> None:
    """A punt is low and has no sail: one man with a pole, and a long gun over the bow."""
    pen.line(STRAW, [(-0.44, 0.3), (-0.3, -0.48)], 0.03)
    pen.blob(dress.clothes, [(-0.2, -0.11), (0.03, -0.11), (0.07, 0.24), (-0.24, 0.24)])
    arm(pen, dress.clothes, (-0.16, -0.01), (-0.37, -0.07))
    face(pen, -0.07, -0.18, 0.115)
    helmet(pen, dress.colors, -0.07, -0.19, 0.115)
    pen.line(IRON, [(0.2, 0.16), (0.2, 0.04)], 0.04)
    weapons.swivel_gun(pen, pose)
    pen.polygon(_timber(dress), [(-0.48, 0.12), (0.48, 0.12), (0.33, 0.31), (-0.35, 0.31)])
    pen.line(dress.colors, [(-0.46, 0.13), (0.46, 0.13)], 0.04)
    pen.polygon(lighter(dress.colors, 0.15), emblem(dress.team, 0, 0.2, 0.06))
    pen.stroke(FOAM, _WAVES, 0.05)
