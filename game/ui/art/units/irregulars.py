"""Those on foot who are no regular troops. Each is known by one large thing that it carries."""

from game.ui.art.palette import IRON, SKIN, STEEL
from game.ui.art.poses import Pose
from game.ui.toolkit.pen import Pen, smooth
from game.ui.toolkit.theme import GOLD, INK, WHITE, darker, lighter

from . import weapons
from .parts import BOOTS, HAIR, STRAW, Dress, arm, emblem, face, helmet, torso


def militia(pen: Pen, dress: Dress, pose: Pose) -> None:
    """A tollman is short and stout, with a kettle hat, a lantern and a cudgel."""
    torso(pen, dress.clothes, 0, 0.18)
    pen.box(GOLD, -0.4, 0.04, -0.29, 0.18, 0.02)
    pen.polygon(IRON, [(-0.41, 0.05), (-0.345, -0.02), (-0.28, 0.05)])
    arm(pen, dress.clothes, (-0.14, 0.02), (-0.33, -0.04))
    face(pen, 0, -0.11, 0.13)
    pen.stroke(HAIR, smooth([(-0.05, 0), (0.035, -0.05), (0.12, 0)]), 0.04)
    helmet(pen, lighter(IRON, 0.3), 0, -0.16, 0.13)
    pen.polygon(lighter(IRON, 0.3), [(-0.14, -0.21), (0.14, -0.21), (0.25, -0.14), (-0.25, -0.14)])
    pen.stroke(dress.colors, [(-0.12, -0.225), (0.12, -0.225)], 0.04)
    weapons.cudgel(pen, pose, dress.clothes)


def villager(pen: Pen, dress: Dress, pose: Pose) -> None:
    """A villager has a kerchief and an apron, and a sack on the back."""
    pen.polygon(STRAW, [(-0.26, -0.14), (-0.37, -0.28), (-0.28, -0.26), (-0.2, -0.3)])
    pen.blob(
        STRAW, [*[(-0.26, -0.19)] * 2, (-0.46, -0.04), (-0.42, 0.18), (-0.08, 0.16), (-0.05, -0.08)]
    )
    pen.block(darker(STRAW, 0.25), -0.35, 0, -0.25, 0.09, 0.01)
    pen.line(HAIR, [(-0.3, -0.17), (-0.2, -0.17), (-0.06, -0.01)], 0.02)
    torso(pen, dress.clothes, 0.03, 0.14)
    pen.polygon(WHITE, [(0.02, 0.04), (0.13, 0.04), (0.16, 0.21), (0, 0.21)])
    face(pen, 0.06, -0.14, 0.125)
    pen.blob(
        dress.colors,
        [*[(0.19, -0.19)] * 2, (0.14, -0.31), (-0.08, -0.3), *[(-0.08, -0.07)] * 2, (0, -0.19)],
    )
    hand = pose.grip((-0.06, -0.01, 0), (0.04, -0.04, 0), (0.34, 0, 0))
    arm(pen, dress.clothes, (0.02, 0.05), hand.at(0))


def netter(pen: Pen, dress: Dress, pose: Pose) -> None:
    torso(pen, dress.clothes, -0.11, 0.13)
    face(pen, -0.08, -0.15, 0.12)
    pen.polygon(STRAW, [(-0.36, -0.16), (-0.11, -0.4), (0.13, -0.23)])
    pen.stroke(dress.colors, [(-0.24, -0.25), (0.01, -0.285)], 0.04)
    weapons.casting_net(pen, pose, dress.clothes)


def drummer(pen: Pen, dress: Dress, pose: Pose) -> None:
    torso(pen, dress.clothes, -0.06, 0.13)
    face(pen, -0.04, -0.17, 0.115)
    pen.polygon(dress.clothes, [(-0.15, -0.22), (-0.17, -0.44), (0.08, -0.44), (0.07, -0.22)])
    pen.stroke(GOLD, [(-0.14, -0.25), (0.06, -0.25)], 0.035)
    pen.box(dress.colors, -0.06, 0.03, 0.34, 0.28, 0.05)
    pen.stroke(WHITE, [(-0.04 + 0.06 * i, 0.1 + 0.14 * (i % 2)) for i in range(7)], 0.024)
    pen.line(GOLD, [(-0.05, 0.27), (0.33, 0.27)], 0.03)
    pen.oval(WHITE, 0.14, 0.04, 0.2, 0.06)
    weapons.drumsticks(pen, pose, dress.clothes)


def crossbow(pen: Pen, dress: Dress, pose: Pose) -> None:
    """A crossbowman has a shield on his back, and holds his weapon level."""
    pen.polygon(
        dress.colors, [(-0.38, 0.28), (-0.45, -0.1), (-0.34, -0.19), (-0.2, -0.13), (-0.14, 0.25)]
    )
    pen.patch(WHITE, emblem(dress.team, -0.325, 0.02, 0.05))
    torso(pen, dress.clothes, -0.09, 0.14)
    face(pen, -0.07, -0.16, 0.12)
    pen.blob(
        STEEL,
        [
            *[(0.08, -0.19)] * 2,
            (0.04, -0.33),
            (-0.18, -0.33),
            *[(-0.25, -0.08)] * 2,
            (-0.13, -0.18),
        ],
    )
    weapons.crossbow(pen, pose, dress.clothes)


def cutthroat(pen: Pen, dress: Dress, pose: Pose) -> None:
    """A cutthroat crouches, masked, with a scarf that streams behind."""
    cloth = darker(dress.clothes, 0.2)
    for tip in ((-0.46, -0.26), (-0.43, -0.08)):
        pen.blob(
            dress.colors,
            [(0, -0.02), (-0.2, tip[1] + 0.12), tip, tip, (-0.2, tip[1] - 0.01), (0, -0.14)],
        )
    pen.line(IRON, [(-0.33, 0.28), (-0.1, 0.16), (0.1, 0.19), (0.08, 0.29)], 0.075)
    pen.line(dress.clothes, [(-0.09, 0.12), (0.02, 0)], 0.2)
    pen.circle(cloth, 0.07, -0.13, 0.135)
    pen.block(SKIN, -0.02, -0.18, 0.2, -0.08, 0.04)
    for x, slant in ((0.06, 0.02), (0.16, -0.02)):
        pen.stroke(INK, [(x - slant, -0.145), (x + slant, -0.12)], 0.028)
    weapons.dagger(pen, pose, dress.clothes)


def bruiser(pen: Pen, dress: Dress, pose: Pose) -> None:
    """A bruiser is all shoulders and fists."""
    for side in (-1, 1):
        pen.line(BOOTS, [(side * 0.07, 0.17), (side * 0.13, 0.28)], 0.09)
    pen.line(SKIN, [(-0.19, -0.12), (-0.37, -0.06), (-0.36, 0.08)], 0.125)
    pen.circle(SKIN, -0.35, 0.14, 0.09)
    pen.stroke(dress.colors, [(-0.41, 0.04), (-0.31, 0.04)], 0.05)
    pen.blob(
        dress.clothes, [(-0.29, -0.23), (0.29, -0.23), *[(0.13, 0.19)] * 2, *[(-0.13, 0.19)] * 2]
    )
    pen.patch(SKIN, [(-0.09, -0.22), (0.13, -0.22), (0.02, 0.02)])
    pen.box(BOOTS, -0.14, 0.1, 0.14, 0.15)
    pen.dot(GOLD, 0.02, 0.125, 0.045)
    face(pen, 0.02, -0.26, 0.11)
    pen.stroke(HAIR, [(-0.01, -0.275), (0.1, -0.275)], 0.03)
    pen.blob(HAIR, [(-0.09, -0.2), (0.03, -0.17), (0.13, -0.2), (0.1, -0.08), (-0.05, -0.08)])
    weapons.fist(pen, pose, dress.colors)


def hook(pen: Pen, dress: Dress, pose: Pose) -> None:
    torso(pen, dress.clothes, -0.09, 0.14)
    face(pen, -0.07, -0.15, 0.12)
    cap = [*[(0.06, -0.2)] * 2, (0.02, -0.37), (-0.26, -0.36), *[(-0.37, -0.17)] * 2]
    pen.blob(dress.colors, [*cap, (-0.22, -0.24), *[(-0.19, -0.17)] * 2])
    for radius in (0.1, 0.055):  # a coil of rope
        pen.circle(STRAW, -0.23, 0.1, radius)
    pen.dot(INK, -0.23, 0.1, 0.022)
    weapons.grapnel(pen, pose, dress.clothes)
