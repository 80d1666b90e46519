"""The drawing of each look of unit, facing right, without its base."""

from collections.abc import Callable
from typing import NamedTuple

from game.tactics.model.teams import Team
from game.ui.toolkit.pen import Pen, arc, mirrored, scaled, smooth, star
from game.ui.toolkit.theme import GOLD, INK, WHITE, Color, Point, darker, lighter, mix, rgb

from . import weapons
from .palette import FOAM, LIGHT_TEAMS, SKIN, STEEL, WOOD
from .poses import Pose, turned

_HAIR, _HORN = rgb("#7a4326"), rgb("#3a3340")


class Dress(NamedTuple):
    team: Team
    colors: Color  # the team's: a plume, a shield or a hem keeps them, whatever the clothes
    clothes: Color

    @property
    def is_own(self) -> bool:
        return self.clothes != self.colors

    def trim(self, usual: Color) -> Color:
        """The colour of a part that shows the team when the clothes do not."""
        return self.colors if self.is_own else usual


class Body(NamedTuple):
    draw: Callable[[Pen, Dress, Pose], None]
    brow: Point  # where a crown sits
    floats: bool = False  # so it has a wake, and no base


def emblem(team: Team, x: float, y: float, radius: float) -> list[Point]:
    """The outline of a team's shape: a circle, a square, a diamond or a triangle."""
    outlines = {
        "blue": arc(0, 0, 1, 1, 0, 360),
        "green": [(-0.88, -0.88), (0.88, -0.88), (0.88, 0.88), (-0.88, 0.88)],
        "red": star(0, 0, 1.3, 1.2, 2),
        "yellow": [(0, -1.25), (1.25, 0.95), (-1.25, 0.95)],
    }
    return scaled(outlines[team], radius, x, y)


def draw_crest(pen: Pen, team: Team, body: Body) -> None:
    """Draw what a team wears on its head: green a pair of feathers, and yellow horns."""
    if body.floats:
        return
    if team == "green":
        for tip, bulge in (((-0.31, -0.07), (-0.2, 0.07)), ((-0.22, -0.155), (-0.2, -0.01))):
            feather = [
                (-0.04, 0.02),
                (-0.04, 0.02),
                bulge,
                tip,
                tip,
                (tip[0] + 0.16, tip[1]),
            ]
            pen.blob(WHITE, scaled(feather, 1, *body.brow))
    elif team == "yellow":
        horn = [(0.08, -0.01), (0.16, -0.05), *[(0.18, -0.17)] * 2, (0.27, -0.03), (0.12, 0.08)]
        for side in (mirrored, list):
            pen.blob(_HORN, scaled(side(horn), 0.88, *body.brow))


def _body(pen: Pen, color: Color, x: float = 0, half: float = 0.15) -> None:
    for foot in (-0.07, 0.07):
        pen.line(darker(WOOD, 0.35), [(x + foot, 0.2), (x + foot, 0.29)], 0.08)
    shoulders = [(x - half * 0.8, -0.06), (x + half * 0.8, -0.06)]
    hem = [(x + half, 0.21)] * 2 + [(x - half, 0.21)] * 2
    pen.blob(color, shoulders + hem)
    pen.stroke(darker(color, 0.45), [(x - half * 0.8, 0.12), (x + half * 0.8, 0.12)], 0.035)


def _face(pen: Pen, x: float, y: float, radius: float = 0.14) -> None:
    pen.circle(SKIN, x, y, radius)
    for eye in (-0.03, 0.55):
        top = y + radius * 0.15
        pen.stroke(
            INK, [(x + radius * eye, top), (x + radius * eye, top + radius * 0.2)], radius / 5
        )


def _helmet(pen: Pen, color: Color, x: float, y: float, radius: float) -> None:
    pen.polygon(color, arc(x, y - radius * 0.2, radius * 1.08, radius, 180, 360))


def _soldier(pen: Pen, dress: Dress, pose: Pose) -> None:
    color = dress.clothes
    _body(pen, color)
    pen.blob(
        dress.colors, [(0.05, -0.3), (0.02, -0.48), (-0.22, -0.44), (-0.24, -0.22), (-0.1, -0.3)]
    )
    _face(pen, 0, -0.16)
    _helmet(pen, STEEL, 0, -0.16, 0.14)
    weapons.spear(pen, pose, color)
    pen.circle(dress.trim(lighter(color, 0.3)), -0.14, 0.09, 0.105)
    pen.dot(GOLD, -0.14, 0.09, 0.038)


def _archer(pen: Pen, dress: Dress, pose: Pose) -> None:
    color = dress.clothes
    pen.line(WOOD, [(-0.18, 0.12), (-0.27, -0.1)], 0.08)
    pen.line(WHITE, [(-0.28, -0.14), (-0.3, -0.2)], 0.05)
    _body(pen, color, -0.06, 0.14)
    hood = [(0.14, -0.16), (0.06, -0.36), (-0.25, -0.44), (-0.25, -0.44), (-0.26, -0.02), (0.08, 0)]
    pen.blob(color, hood)
    if dress.is_own:
        pen.line(dress.colors, [(-0.27, 0.08), (-0.17, -0.02), (0.04, -0.01)], 0.065)
    _face(pen, -0.03, -0.15, 0.1)
    weapons.bow(pen, pose)


def _guard(pen: Pen, dress: Dress, pose: Pose) -> None:
    color = dress.clothes
    if not 1 < pose.stage < 3:
        weapons.mace(pen, pose)
    _body(pen, darker(color, 0.1), -0.03, 0.23)
    pen.circle(STEEL, -0.2, -0.01, 0.075)
    pen.box(dress.colors, -0.08, -0.43, 0.02, -0.3, 0.04)
    pen.box(STEEL, -0.18, -0.35, 0.12, -0.06, 0.09)
    pen.stroke(INK, [(-0.08, -0.22), (0.09, -0.22)], 0.04)
    pen.stroke(INK, [(0.02, -0.22), (0.02, -0.13)], 0.035)
    shield = [(-0.2, -0.2), (-0.2, -0.2), (0, -0.24), (0.2, -0.2), (0.2, -0.2), (0.21, 0.12)]
    shield += [(0, 0.25), (0, 0.25), (-0.21, 0.12)]
    x, y = pose.pick(0.16, 0.2, -0.08), pose.pick(0.11, 0.07, 0.13)
    pen.blob(dress.trim(STEEL), scaled(shield, 1, x, y))
    pen.patch(color, smooth(scaled(shield, 0.76, x, y), closed=True))
    pen.patch(GOLD, star(x, y - 0.02, 0.1, 0.04, 4))
    if 1 < pose.stage < 3:  # brought round in front
        weapons.mace(pen, pose)


def _healer(pen: Pen, dress: Dress, pose: Pose) -> None:
    color = dress.clothes
    robe = mix(color, WHITE, 0.3) if dress.is_own else WHITE
    pen.blob(robe, [(-0.13, -0.08), (0.07, -0.08), *[(0.18, 0.32)] * 2, *[(-0.24, 0.32)] * 2])
    pen.patch(dress.colors, [(-0.08, -0.04), (0.03, -0.04), (0.06, 0.32), (-0.11, 0.32)])
    _face(pen, -0.03, -0.13, 0.125)
    hat = [(-0.25, -0.18), (-0.13, -0.24), (-0.1, -0.5), (0.07, -0.25), (0.16, -0.2)]
    pen.polygon(color, hat)
    weapons.staff(pen, pose)


def _rider(pen: Pen, dress: Dress, pose: Pose) -> None:
    color = dress.clothes
    coat = lighter(WOOD, 0.15)
    pen.line(darker(WOOD, 0.5), smooth([(-0.28, 0.03), (-0.42, 0.02), (-0.39, 0.2)]), 0.06)
    behind, ahead = pose.pick(0, 0, -0.13), pose.pick(0, 0.15, 0.17)
    raised = pose.pick(0, 0.14, 0.07)
    for hip, hoof in ((-0.22, -0.26), (-0.12, -0.11), (0.08, 0.07), (0.16, 0.22)):
        foot = (hoof + ahead, 0.31 - raised) if hip > 0 else (hoof + behind, 0.31)
        pen.line(darker(coat, 0.15), [(hip, 0.12), foot], 0.06)
    head = [(0.08, -0.02), (0.17, -0.24), (0.22, -0.33), (0.22, -0.33), (0.27, -0.24)]
    head += [(0.47, -0.1), (0.43, 0), (0.28, -0.06), (0.25, 0.2), (-0.33, 0.22), (-0.34, -0.02)]
    pen.blob(coat, head)
    pen.stroke(darker(WOOD, 0.5), [(0.1, -0.06), (0.18, -0.24)], 0.05)
    pen.dot(INK, 0.3, -0.15, 0.02)
    pen.box(color, -0.21, -0.01, 0.06, 0.19, 0.04)
    pen.stroke(dress.trim(GOLD), [(-0.19, 0.16), (0.04, 0.16)], 0.05 if dress.is_own else 0.025)
    pen.line(color, [(-0.08, -0.02), (-0.08, -0.14)], 0.17)
    pen.line(dress.colors, smooth([(-0.08, -0.42), (-0.18, -0.49), (-0.26, -0.37)]), 0.055)
    _face(pen, -0.07, -0.29, 0.11)
    _helmet(pen, STEEL, -0.07, -0.29, 0.11)
    weapons.lance(pen, pose, dress.colors)


def _flyer(pen: Pen, dress: Dress, pose: Pose) -> None:
    color = dress.clothes
    wing = [(0.06, -0.06), (0.24, -0.34), (0.5, -0.42), (0.5, -0.42), (0.45, -0.22), (0.37, -0.2)]
    wing += [(0.44, -0.12), (0.3, -0.06), (0.34, 0.03), (0.08, 0.1)]
    quill, beat = smooth([(0.12, -0.04), (0.25, -0.24), (0.38, -0.3)]), pose.pick(0, -28, 42)
    wing, quill = ([turned(point, beat) for point in part] for part in (wing, quill))
    for side in (mirrored, list):
        pen.blob(WHITE, side(wing))
        pen.stroke(dress.trim(lighter(color, 0.35)), side(quill), 0.04)
    for foot in (-0.05, 0.04):
        pen.line(darker(WOOD, 0.35), [(foot, 0.1), (foot - 0.03, 0.2)], 0.065)
    pen.blob(color, [(-0.1, -0.12), (0.1, -0.12), *[(0.13, 0.13)] * 2, *[(-0.13, 0.13)] * 2])
    _face(pen, 0, -0.2, 0.125)
    _helmet(pen, color, 0, -0.2, 0.125)
    pen.polygon(GOLD, [(-0.035, -0.33), (0.02, -0.46), (0.055, -0.32)])
    weapons.javelin(pen, pose)


def _mage(pen: Pen, dress: Dress, pose: Pose) -> None:
    """The mage is hooded, dark and bearded, so that it is never taken for the healer."""
    color, robe = dress.clothes, darker(dress.clothes, 0.25)
    pen.blob(robe, [(-0.18, -0.1), (0.06, -0.1), *[(0.15, 0.32)] * 2, *[(-0.3, 0.32)] * 2])
    pen.stroke(dress.trim(GOLD), [(-0.265, 0.285), (0.12, 0.285)], 0.05)
    weapons.conjuring(pen, pose, color)
    hood = [(0.14, -0.14), (0.09, -0.39), (-0.12, -0.43), *[(-0.33, -0.3)] * 2, (-0.21, -0.24)]
    pen.blob(color, [*hood, (-0.24, -0.02), (0.08, -0.01)])
    _face(pen, -0.025, -0.2, 0.105)
    beard = [
        (-0.13, -0.16),
        (-0.02, -0.11),
        (0.09, -0.16),
        (0.08, 0),
        *[(0, 0.11)] * 2,
        (-0.12, -0.02),
    ]
    pen.blob(WHITE, beard)
    pen.polygon(
        darker(WOOD, 0.15), scaled([(-8, -8), (6, -10), (8, 8), (-6, 10)], 0.01, -0.2, 0.11)
    )
    pen.patch(GOLD, star(-0.2, 0.11, 0.065, 0.025, 4))


def _leader(pen: Pen, dress: Dress, pose: Pose) -> None:
    """The leader is bareheaded, with a flying cape and a raised sword."""
    cape = [(0.02, -0.1), (-0.16, -0.12), (-0.28, 0.06), *[(-0.46, 0.14)] * 2, (-0.32, 0.22)]
    pen.blob(darker(dress.colors, 0.25), [*cape, *[(-0.26, 0.28)] * 2, (0.05, 0.22)])
    pen.stroke(GOLD, smooth([(-0.4, 0.15), (-0.32, 0.18), (-0.255, 0.245)]), 0.028)
    _body(pen, dress.clothes)
    pen.stroke(WHITE, [(-0.08, -0.02), (0.1, 0.11)], 0.045)
    pen.stroke(GOLD, [(-0.12, 0.13), (0.12, 0.13)], 0.04)
    pen.circle(GOLD, -0.125, -0.01, 0.055)
    pen.blob(_HAIR, [(0.1, -0.34), (-0.2, -0.38), (-0.2, -0.16), *[(-0.23, -0.08)] * 2, (0, -0.08)])
    _face(pen, 0, -0.17, 0.135)
    fringe = [(0.15, -0.23), (0.15, -0.23), (0.14, -0.35), *[(0.08, -0.43)] * 2, (0, -0.37)]
    pen.blob(_HAIR, [*fringe, (-0.18, -0.37), *[(-0.15, -0.15)] * 2, (-0.06, -0.25)])
    pen.stroke(GOLD, smooth([(-0.155, -0.245), (0, -0.275), (0.145, -0.255)]), 0.035)
    pen.dot(lighter(dress.colors, 0.3), 0.05, -0.268, 0.028)
    weapons.sword(pen, pose, dress.clothes)


def _boat(pen: Pen, dress: Dress, pose: Pose) -> None:
    """A boat has no base to show its team, so it is light or dark, and bears the emblem."""
    is_light = dress.team in LIGHT_TEAMS
    pen.line(WOOD, [(-0.01, 0.15), (-0.01, -0.45)], 0.035)
    pen.polygon(dress.colors, [(-0.03, -0.5), (-0.27, -0.45), (-0.03, -0.4)])
    _sail(pen, dress)
    if pose.stage:
        weapons.cannon(pen, pose)
    hull = lighter(WOOD, 0.35) if is_light else darker(WOOD, 0.4)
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
    waves = [(x / 100, 0.315 + 0.022 * (-1) ** i) for i, x in enumerate(range(-35, 36, 7))]
    pen.stroke(FOAM, smooth(waves), 0.05)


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


BODIES = {
    "soldier": Body(_soldier, (0, -0.27)),
    "archer": Body(_archer, (-0.05, -0.29)),
    "guard": Body(_guard, (-0.03, -0.31)),
    "healer": Body(_healer, (-0.045, -0.25)),
    "rider": Body(_rider, (-0.07, -0.33)),
    "flyer": Body(_flyer, (0, -0.29)),
    "boat": Body(_boat, (-0.01, -0.32), floats=True),
    "mage": Body(_mage, (-0.04, -0.32)),
    "leader": Body(_leader, (-0.01, -0.28)),
}
