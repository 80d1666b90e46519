"""What each look holds: at rest, wound up, and having struck."""

import math

from game.ui.art.palette import IRON, SKIN, STEEL, WOOD
from game.ui.art.poses import Grip, Pose
from game.ui.toolkit.pen import Pen, arc, scaled, smooth, star
from game.ui.toolkit.theme import GOLD, GOOD, INK, WHITE, Color, Point, darker, faded, lighter, rgb

from .parts import STRAW, arm

FLAME = rgb("#ff9636")


def _hand(pen: Pen, grip: Grip, sleeve: Color | None = None) -> None:
    if sleeve:
        pen.line(sleeve, [(grip.x * 0.35, 0), grip.at(0)], 0.065)
    pen.circle(SKIN, *grip.at(0), 0.04)


def _shaft(pen: Pen, grip: Grip, butt: float, neck: float, tip: float) -> None:
    pen.line(WOOD, [grip.at(butt), grip.at(neck)], 0.035)
    head = [(tip, 0), (neck + 0.04, 0.055), (neck - 0.03, 0), (neck + 0.04, -0.055)]
    pen.polygon(STEEL, grip.place(head))


def spear(pen: Pen, pose: Pose, sleeve: Color) -> None:
    grip = pose.grip((0.25, 0.06, -87), (-0.14, 0.03, -6), (0.3, 0.03, 0))
    _shaft(pen, grip, -0.24, 0.34, 0.56)
    _hand(pen, grip, sleeve if pose.stage else None)


def lance(pen: Pen, pose: Pose, pennant: Color) -> None:
    grip = pose.grip((0.07, -0.04, -80), (-0.1, -0.1, -20), (0.2, -0.06, 0))
    pen.polygon(pennant, grip.place([(0.29, 0), (0.24, 0.17), (0.17, 0)]))
    _shaft(pen, grip, pose.pick(-0.14, -0.3, -0.3), 0.32, 0.46)
    _hand(pen, grip)


def javelin(pen: Pen, pose: Pose) -> None:
    grip = pose.grip((0.11, 0.04, 35), (-0.02, -0.02, 20), (0.24, 0.06, 12))
    _shaft(pen, grip, -0.1, 0.2, 0.35)
    _hand(pen, grip)


def mace(pen: Pen, pose: Pose) -> None:
    grip = pose.grip((-0.28, 0.12, -98), (-0.22, -0.24, -140), (0.26, -0.04, 12))
    if pose.stage:
        pen.line(STEEL, [(-0.1, -0.01), grip.at(0)], 0.075)
    pen.line(WOOD, [grip.at(-0.08), grip.at(0.28)], 0.04)
    ball = pose.pick(0.1, 0.14, 0.14)
    pen.polygon(STEEL, grip.place(star(0.32, 0, ball, ball * 0.62, 6)))


def sword(pen: Pen, pose: Pose, sleeve: Color) -> None:
    grip = pose.grip((0.26, 0.015, -79), (0.16, -0.3, -150), (0.28, 0.08, 30))
    pen.line(sleeve, [(0.12, 0.01), grip.at(0)], 0.07)
    blade = [(0.08, -0.038), (0.42, -0.038), (0.53, 0), (0.42, 0.038), (0.08, 0.038)]
    pen.polygon(STEEL, grip.place(blade))
    pen.line(GOLD, [grip.at(0.075, -0.08), grip.at(0.075, 0.08)], 0.036)
    _hand(pen, grip)


def bow(pen: Pen, pose: Pose) -> None:
    grip = pose.grip((0.13, 0, 0), (0.17, -0.03, -14), (0.2, -0.03, -14))
    limb = grip.place(arc(0, 0, pose.pick(0.21, 0.25, 0.16), pose.pick(0.33, 0.28, 0.36), -80, 80))
    nock = pose.pick(-0.08, -0.33, 0.05)
    pen.stroke(WHITE, [limb[0], grip.at(nock, 0.02), limb[-1]], 0.018)
    pen.line(lighter(WOOD, 0.25), limb, 0.04)
    if not pose.has_let_go:
        tip = pose.pick(0.34, 0.36, 0.7)
        pen.line(WHITE, [grip.at(nock, 0.02), grip.at(tip - 0.09, 0.02)], 0.018)
        pen.polygon(STEEL, grip.place([(tip, 0.02), (tip - 0.09, -0.025), (tip - 0.09, 0.065)]))
    pen.circle(SKIN, *grip.at(pose.pick(-0.08, -0.33, -0.38), 0.02), 0.035)


def staff(pen: Pen, pose: Pose) -> None:
    grip = pose.grip((0.26, 0.06, -90), (0.24, -0.14, -98), (0.28, -0.02, -52))
    x, y = grip.at(0.37)
    if glow := pose.pick(0, 0.24, 0.3):
        pen.patch(faded(lighter(GOOD, 0.6), 0.85), star(x, y, glow, glow / 2, 8))
    pen.line(WOOD, [grip.at(-0.24), grip.at(0.3)], 0.035)
    pen.circle(GOOD, x, y, 0.095)
    pen.stroke(WHITE, [(x - 0.05, y), (x + 0.05, y)], 0.035)
    pen.stroke(WHITE, [(x, y - 0.05), (x, y + 0.05)], 0.035)
    _hand(pen, grip)


def conjuring(pen: Pen, pose: Pose, sleeve: Color) -> None:
    grip = pose.grip((0.27, -0.02, 0), (0.25, -0.2, 0), (0.4, -0.02, 0))
    pen.polygon(sleeve, [(0, -0.05), grip.at(-0.03, -0.02), grip.at(-0.07, 0.17), (0, 0.08)])
    _hand(pen, grip)
    if not pose.has_let_go:
        size = pose.pick(0.92, 1.3, 1.2)
        flame(pen, size, grip.x + 0.04, grip.y - 0.22 * size)


def flame(pen: Pen, size: float, x: float, y: float) -> None:
    outline = [(0, 0.15), (-0.16, 0.1), *[(-0.11, -0.12)] * 2, (-0.05, -0.06), *[(0.02, -0.25)] * 2]
    outline += [(0.07, -0.08), *[(0.12, -0.11)] * 2, (0.15, 0.1)]
    pen.blob(FLAME, scaled(outline, size, x, y))
    core = scaled(outline, size * 0.52, x, y + 0.04 * size)
    pen.patch(lighter(GOLD, 0.5), smooth(core, closed=True))


def cannon(pen: Pen, pose: Pose) -> None:
    """Draw a boat's cannon, which is behind the hull until it is run out."""
    grip = pose.grip((0, 0.19, 0), (0.2, 0.04, -24), (0.06, 0.07, -34))
    _muzzle_flash(pen, pose, grip)
    pen.line(darker(IRON, 0.1), [grip.at(0), grip.at(0.24)], 0.12)
    pen.line(GOLD, [grip.at(0.27, -0.06), grip.at(0.27, 0.06)], 0.04)
    pen.dot(INK, *grip.at(0), 0.025)


def swivel_gun(pen: Pen, pose: Pose) -> None:
    grip = pose.grip((0.2, 0.01, -14), (0.2, 0.01, -8), (0.14, 0.02, -20))
    _muzzle_flash(pen, pose, grip)
    pen.line(WOOD, [grip.at(-0.2, 0.03), grip.at(-0.08)], 0.05)
    pen.polygon(
        IRON,
        grip.place(
            [(-0.08, -0.04), (0.2, -0.03), (0.27, -0.07), (0.27, 0.07), (0.2, 0.03), (-0.08, 0.04)]
        ),
    )
    pen.stroke(GOLD, [grip.at(0.26, -0.055), grip.at(0.26, 0.055)], 0.03)


def _muzzle_flash(pen: Pen, pose: Pose, grip: Grip) -> None:
    if 1.5 <= pose.stage <= 2.25:
        pen.patch(FLAME, grip.place(star(0.46, 0, 0.22, 0.1, 6)))
        pen.dot(WHITE, *grip.at(0.43), 0.08)


def maul(pen: Pen, pose: Pose, gauntlet: Color) -> None:
    grip = pose.grip((0.33, 0.08, -90), (0.2, -0.2, -135), (0.22, -0.04, 14))
    pen.line(gauntlet, [(0.2, -0.05), grip.at(0)], 0.075)
    pen.line(WOOD, [grip.at(-0.2), grip.at(0.4)], 0.035)
    pen.polygon(STEEL, grip.place([(0.33, -0.12), (0.48, -0.12), (0.48, 0.12), (0.33, 0.12)]))
    pen.stroke(IRON, [grip.at(0.35), grip.at(0.46)], 0.05)
    pen.circle(gauntlet, *grip.at(0), 0.055)


def cudgel(pen: Pen, pose: Pose, sleeve: Color) -> None:
    grip = pose.grip((0.25, 0.12, -62), (0.16, -0.2, -140), (0.28, 0.04, 20))
    club = [
        (-0.08, -0.025),
        (0.1, -0.025),
        (0.37, -0.09),
        (0.37, 0.09),
        (0.1, 0.025),
        (-0.08, 0.025),
    ]
    pen.blob(lighter(WOOD, 0.1), grip.place(club))
    arm(pen, sleeve, (0.13, 0.04), grip.at(0))


def dagger(pen: Pen, pose: Pose, sleeve: Color) -> None:
    grip = pose.grip((0.24, 0.1, -18), (-0.1, 0.08, -5), (0.38, 0.02, 0))
    pen.polygon(
        WHITE,
        grip.place([(0.04, -0.035), (0.16, -0.035), (0.27, -0.07), (0.18, 0.04), (0.04, 0.04)]),
    )
    pen.line(GOLD, [grip.at(0.05, -0.055), grip.at(0.05, 0.055)], 0.025)
    arm(pen, sleeve, (0.04, 0.06), grip.at(0))


def fist(pen: Pen, pose: Pose, wristband: Color) -> None:
    elbow = pose.grip((0.36, -0.04, -88), (0.1, 0, -20), (0.38, -0.1, 0))
    pen.line(SKIN, [(0.22, -0.12), elbow.at(0), elbow.at(0.17)], 0.125)
    pen.circle(SKIN, *elbow.at(0.24), 0.1)
    pen.stroke(wristband, [elbow.at(0.12, -0.05), elbow.at(0.12, 0.05)], 0.05)
    for across in (-0.03, 0.03):
        pen.stroke(INK, [elbow.at(0.28, across), elbow.at(0.33, across)], 0.016)


def drumsticks(pen: Pen, pose: Pose, sleeve: Color) -> None:
    pose = Pose(pose.stage, pose.aim // 5)  # the drum stays where it is
    back = pose.grip((-0.27, -0.08, -120), (-0.24, -0.2, -125), (-0.15, -0.03, 8))
    front = pose.grip((0.22, -0.13, -55), (0.2, -0.24, -80), (0.36, -0.13, -215))
    for shoulder, grip in (((-0.14, 0.02), back), ((0.06, -0.04), front)):
        pen.line(STRAW, [grip.at(-0.04), grip.at(0.2)], 0.028)
        pen.circle(WHITE, *grip.at(0.22), 0.05)
        arm(pen, sleeve, shoulder, grip.at(0))


def crossbow(pen: Pen, pose: Pose, sleeve: Color) -> None:
    grip = pose.grip((0.1, 0.03, -4), (0.12, -0.04, -4), (0.06, -0.06, -16))
    prod = grip.place(arc(0.16, 0, pose.pick(0.15, 0.15, 0.12), 0.17, -85, 85))
    pen.stroke(WHITE, [prod[0], grip.at(0.17 * pose.has_let_go), prod[-1]], 0.02)
    pen.polygon(
        WOOD,
        grip.place([(-0.22, -0.035), (0.34, -0.025), (0.34, 0.025), (-0.08, 0.035), (-0.22, 0.08)]),
    )
    pen.line(STEEL, prod, 0.045)
    if not pose.has_let_go:
        pen.polygon(STEEL, grip.place([(0.33, -0.04), (0.41, 0), (0.33, 0.04)]))
    arm(pen, sleeve, (-0.1, 0.06), grip.at(0, 0.06))


def casting_net(pen: Pen, pose: Pose, sleeve: Color) -> None:
    grip = pose.grip((0.31, -0.2, 90), (0.2, -0.34, 195), (0.24, -0.08, 0))
    if not pose.has_let_go:
        mesh(pen, grip)
    arm(pen, sleeve, (0, 0.02), grip.at(0))


def mesh(pen: Pen, grip: Grip) -> None:
    """Draw a net that spreads like a bell from the hand, with weights on its rim."""

    def knot(row: int, column: int) -> Point:
        across = column / 3
        return grip.at(row * (0.08 - 0.01 * across**2), 0.07 * math.sqrt(row) * across)

    left, right = ([knot(row, column) for row in range(7)] for column in (-3, 3))
    hem = [knot(6, column) for column in (-3, -1, 1, 3)]
    pen.polygon(IRON, left + hem + right[::-1])
    for column in range(-3, 3):  # each cord zigzags between two columns of knots
        cord = [knot(row, column + (row + column + 1) % 2) for row in range(1, 7)]
        pen.stroke(WHITE, cord, 0.016)
    for weight in hem:
        pen.circle(GOLD, *weight, 0.028)


def grapnel(pen: Pen, pose: Pose, sleeve: Color) -> None:
    grip = pose.grip((0.2, 0, -87), (0.19, -0.24, -150), (0.26, -0.04, 0))
    pen.line(STRAW, smooth([grip.at(0), (grip.x + 0.08, 0.26), (-0.16, 0.19)]), 0.026)
    if not pose.has_let_go:
        barb(pen, grip)
    arm(pen, sleeve, (0.02, 0.02), grip.at(0))


def barb(pen: Pen, grip: Grip) -> None:
    """Draw the iron of a hook, from its eye to its point."""
    pen.line(STEEL, grip.place([(0, 0), *arc(0.3, 0.125, 0.14, 0.125, -90, 90)]), 0.055)
    pen.polygon(STEEL, grip.place([(0.3, 0.17), (0.15, 0.24), (0.3, 0.28)]))
