"""The regular troops: the built-in classes, the mage, the leader and the ironclad."""

from game.ui.art.palette import EMBER, IRON, STEEL, WOOD
from game.ui.art.poses import Pose, turned
from game.ui.toolkit.pen import Pen, arc, mirrored, scaled, smooth, star
from game.ui.toolkit.theme import GOLD, INK, WHITE, darker, lighter, mix

from . import weapons
from .parts import BOOTS, HAIR, Dress, face, helmet, torso


def soldier(pen: Pen, dress: Dress, pose: Pose) -> None:
    color = dress.clothes
    torso(pen, color)
    pen.blob(
        dress.colors, [(0.05, -0.3), (0.02, -0.48), (-0.22, -0.44), (-0.24, -0.22), (-0.1, -0.3)]
    )
    face(pen, 0, -0.16)
    helmet(pen, STEEL, 0, -0.16, 0.14)
    weapons.spear(pen, pose, color)
    pen.circle(dress.trim(lighter(color, 0.3)), -0.14, 0.09, 0.105)
    pen.dot(GOLD, -0.14, 0.09, 0.038)


def archer(pen: Pen, dress: Dress, pose: Pose) -> None:
    color = dress.clothes
    pen.line(WOOD, [(-0.18, 0.12), (-0.27, -0.1)], 0.08)
    pen.line(WHITE, [(-0.28, -0.14), (-0.3, -0.2)], 0.05)
    torso(pen, color, -0.06, 0.14)
    hood = [(0.14, -0.16), (0.06, -0.36), (-0.25, -0.44), (-0.25, -0.44), (-0.26, -0.02), (0.08, 0)]
    pen.blob(color, hood)
    if dress.is_own:
        pen.line(dress.colors, [(-0.27, 0.08), (-0.17, -0.02), (0.04, -0.01)], 0.065)
    face(pen, -0.03, -0.15, 0.1)
    weapons.bow(pen, pose)


def guard(pen: Pen, dress: Dress, pose: Pose) -> None:
    color = dress.clothes
    if not 1 < pose.stage < 3:
        weapons.mace(pen, pose)
    torso(pen, darker(color, 0.1), -0.03, 0.23)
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


def healer(pen: Pen, dress: Dress, pose: Pose) -> None:
    color = dress.clothes
    robe = mix(color, WHITE, 0.3) if dress.is_own else WHITE
    pen.blob(robe, [(-0.13, -0.08), (0.07, -0.08), *[(0.18, 0.32)] * 2, *[(-0.24, 0.32)] * 2])
    pen.patch(dress.colors, [(-0.08, -0.04), (0.03, -0.04), (0.06, 0.32), (-0.11, 0.32)])
    face(pen, -0.03, -0.13, 0.125)
    hat = [(-0.25, -0.18), (-0.13, -0.24), (-0.1, -0.5), (0.07, -0.25), (0.16, -0.2)]
    pen.polygon(color, hat)
    weapons.staff(pen, pose)


def rider(pen: Pen, dress: Dress, pose: Pose) -> None:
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
    face(pen, -0.07, -0.29, 0.11)
    helmet(pen, STEEL, -0.07, -0.29, 0.11)
    weapons.lance(pen, pose, dress.colors)


def flyer(pen: Pen, dress: Dress, pose: Pose) -> None:
    color = dress.clothes
    wing = [(0.06, -0.06), (0.24, -0.34), (0.5, -0.42), (0.5, -0.42), (0.45, -0.22), (0.37, -0.2)]
    wing += [(0.44, -0.12), (0.3, -0.06), (0.34, 0.03), (0.08, 0.1)]
    quill, beat = smooth([(0.12, -0.04), (0.25, -0.24), (0.38, -0.3)]), pose.pick(0, -28, 42)
    wing, quill = ([turned(point, beat) for point in part] for part in (wing, quill))
    for side in (mirrored, list):
        pen.blob(WHITE, side(wing))
        pen.stroke(dress.trim(lighter(color, 0.35)), side(quill), 0.04)
    for foot in (-0.05, 0.04):
        pen.line(BOOTS, [(foot, 0.1), (foot - 0.03, 0.2)], 0.065)
    pen.blob(color, [(-0.1, -0.12), (0.1, -0.12), *[(0.13, 0.13)] * 2, *[(-0.13, 0.13)] * 2])
    face(pen, 0, -0.2, 0.125)
    helmet(pen, color, 0, -0.2, 0.125)
    pen.polygon(GOLD, [(-0.035, -0.33), (0.02, -0.46), (0.055, -0.32)])
    weapons.javelin(pen, pose)


def mage(pen: Pen, dress: Dress, pose: Pose) -> None:
    """The mage is hooded, dark and bearded, so that it is never taken for the healer."""
    color, robe = dress.clothes, darker(dress.clothes, 0.25)
    pen.blob(robe, [(-0.18, -0.1), (0.06, -0.1), *[(0.15, 0.32)] * 2, *[(-0.3, 0.32)] * 2])
    pen.stroke(dress.trim(GOLD), [(-0.265, 0.285), (0.12, 0.285)], 0.05)
    weapons.conjuring(pen, pose, color)
    hood = [(0.14, -0.14), (0.09, -0.39), (-0.12, -0.43), *[(-0.33, -0.3)] * 2, (-0.21, -0.24)]
    pen.blob(color, [*hood, (-0.24, -0.02), (0.08, -0.01)])
    face(pen, -0.025, -0.2, 0.105)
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


def leader(pen: Pen, dress: Dress, pose: Pose) -> None:
    """The leader is bareheaded, with a flying cape and a raised sword."""
    cape = [(0.02, -0.1), (-0.16, -0.12), (-0.28, 0.06), *[(-0.46, 0.14)] * 2, (-0.32, 0.22)]
    pen.blob(darker(dress.colors, 0.25), [*cape, *[(-0.26, 0.28)] * 2, (0.05, 0.22)])
    pen.stroke(GOLD, smooth([(-0.4, 0.15), (-0.32, 0.18), (-0.255, 0.245)]), 0.028)
    torso(pen, dress.clothes)
    pen.stroke(WHITE, [(-0.08, -0.02), (0.1, 0.11)], 0.045)
    pen.stroke(GOLD, [(-0.12, 0.13), (0.12, 0.13)], 0.04)
    pen.circle(GOLD, -0.125, -0.01, 0.055)
    pen.blob(HAIR, [(0.1, -0.34), (-0.2, -0.38), (-0.2, -0.16), *[(-0.23, -0.08)] * 2, (0, -0.08)])
    face(pen, 0, -0.17, 0.135)
    fringe = [(0.15, -0.23), (0.15, -0.23), (0.14, -0.35), *[(0.08, -0.43)] * 2, (0, -0.37)]
    pen.blob(HAIR, [*fringe, (-0.18, -0.37), *[(-0.15, -0.15)] * 2, (-0.06, -0.25)])
    pen.stroke(GOLD, smooth([(-0.155, -0.245), (0, -0.275), (0.145, -0.255)]), 0.035)
    pen.dot(lighter(dress.colors, 0.3), 0.05, -0.268, 0.028)
    weapons.sword(pen, pose, dress.clothes)


def ironclad(pen: Pen, dress: Dress, pose: Pose) -> None:
    """The ironclad is a wall of dark plate, with a maul in place of the guard's shield."""
    plate = lighter(IRON, 0.3)
    for x in (-0.21, 0.07):
        pen.box(plate, x - 0.08, 0.15, x + 0.09, 0.32, 0.03)
    pen.polygon(
        plate,
        [(-0.28, -0.18), (0.14, -0.18), (0.13, 0.08), (0.18, 0.2), (-0.32, 0.2), (-0.27, 0.08)],
    )
    pen.polygon(
        dress.clothes, [(-0.19, -0.16), (0.05, -0.16), (0.05, 0.22), (-0.07, 0.28), (-0.19, 0.22)]
    )
    pen.stroke(INK, [(-0.26, 0.09), (0.12, 0.09)], 0.04)
    pen.dot(GOLD, -0.07, 0.09, 0.04)
    pen.box(plate, -0.35, -0.1, -0.25, 0.09, 0.05)
    for x in (-0.26, 0.12):
        pen.polygon(dress.colors, arc(x, -0.06, 0.125, 0.15, 180, 360))
    pen.polygon(plate, [(-0.18, -0.37), (0.04, -0.37), (0.07, -0.15), (-0.05, -0.1), (-0.2, -0.15)])
    pen.stroke(INK, [(-0.13, -0.26), (0.03, -0.26)], 0.055)
    for x in (-0.09, 0):
        pen.dot(EMBER, x, -0.26, 0.02)
    weapons.maul(pen, pose, plate)
