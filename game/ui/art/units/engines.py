"""The siege engines, which run on wheels and have no head."""

from game.ui.art.palette import IRON, STEEL, WOOD
from game.ui.art.poses import Grip, Pose
from game.ui.toolkit.pen import Pen, arc
from game.ui.toolkit.theme import GOLD, INK, darker, lighter

from .parts import BOOTS, STRAW, Dress, emblem

_BEAM = lighter(WOOD, 0.25)


def _carriage(pen: Pen, dress: Dress, back: float, front: float) -> None:
    pen.line(WOOD, [(back - 0.1, 0.18), (front + 0.1, 0.18)], 0.06)
    for x in (back, front):
        pen.circle(BOOTS, x, 0.22, 0.095)
        pen.dot(dress.colors, x, 0.22, 0.05)


def ram(pen: Pen, dress: Dress, pose: Pose) -> None:
    """A ram is a log with a horned head, which swings under a roof."""
    log = Pose(pose.stage, pose.aim // 3).grip((0, 0.01, 0), (-0.22, -0.03, 0), (0.24, -0.02, 0))
    for x in (-0.27, 0.07):
        pen.line(WOOD, [(x, -0.2), (x, 0.18)], 0.045)
    pen.line(_BEAM, [log.at(-0.42), log.at(0.24)], 0.115)
    for along in (-0.18, -0.02):
        pen.stroke(IRON, [(along, -0.2), log.at(along, -0.05), log.at(along, 0.05)], 0.035)
    roof = [(-0.41, -0.15), (-0.27, -0.35), (0.07, -0.35), (0.2, -0.15)]
    pen.polygon(dress.clothes, roof)
    pen.stroke(darker(dress.colors, 0.3), [(-0.38, -0.17), (0.17, -0.17)], 0.035)
    pen.patch(lighter(dress.colors, 0.7), emblem(dress.team, -0.1, -0.27, 0.05))
    _carriage(pen, dress, -0.27, 0.07)
    head = [(0.17, -0.12), (0.36, -0.14), (0.52, 0.02), (0.48, 0.11), (0.3, 0.1), (0.17, 0.1)]
    pen.blob(STEEL, log.place(head))
    pen.line(GOLD, log.place(arc(0.26, -0.04, 0.065, 0.075, -40, -310)), 0.05)
    pen.dot(INK, *log.at(0.39, -0.02), 0.02)


def catapult(pen: Pen, dress: Dress, pose: Pose) -> None:
    """A catapult's arm lies back with its stone, and flies up against the frame."""
    arm = Grip(0.06, 0.14, pose.pick(-138, -168, -80) + pose.pick(0, 0, pose.aim / 8))
    pen.line(_BEAM, [arm.at(0), arm.at(0.52)], 0.055)
    if not pose.has_let_go:
        pen.circle(darker(STEEL, 0.25), *arm.at(0.55, 0.085), 0.105)
        pen.dot(STEEL, *arm.at(0.57, 0.115), 0.04)
    pen.polygon(dress.colors, arm.place(arc(0.55, 0.04, 0.125, 0.115, 180, 360)))
    frame = [(0.02, 0.17), (0.1, -0.23), (0.36, 0.17)]
    pen.polygon(dress.clothes, frame)
    pen.line(WOOD, frame, 0.045)
    pen.circle(STRAW, 0.1, -0.23, 0.055)
    _carriage(pen, dress, -0.24, 0.27)
