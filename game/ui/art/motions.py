"""How each look moves its whole body in a blow. An author's picture moves as its look does."""

from typing import Literal, NamedTuple

Missile = Literal[
    "arrow", "bolt", "javelin", "stone", "boulder", "net", "hook", "beat", "fire", "spark"
]
Trail = Literal["thrust", "slash", "smash"]


class Motion(NamedTuple):
    """How a look moves in a blow. Each pair is for when it is wound up, and when it has struck."""

    advance: tuple[float, float]  # cells towards the target
    lean: tuple[float, float]  # degrees, forwards
    rise: tuple[float, float]  # cells off the ground
    trail: Trail | None  # with none, it shoots even at the next cell
    missile: Missile
    sound: str = "hit"


MOTIONS = {
    "soldier": Motion((-0.14, 0.3), (-9, 12), (0, 0), "thrust", "javelin"),
    "guard": Motion((-0.04, 0.34), (-14, 16), (0.16, -0.02), "smash", "stone", "thud"),
    "rider": Motion((-0.24, 0.42), (-28, 5), (0.08, 0), "thrust", "javelin"),
    "flyer": Motion((-0.16, 0.44), (-12, 30), (0.5, 0.04), "thrust", "javelin"),
    "leader": Motion((-0.1, 0.38), (-12, 18), (0.04, 0), "slash", "javelin", "clang"),
    "archer": Motion((-0.05, -0.12), (-11, 4), (0, 0), None, "arrow", "pierce"),
    "mage": Motion((-0.06, 0.1), (-9, 12), (0.14, 0.02), None, "fire", "blaze"),
    "healer": Motion((0, 0.07), (-5, 9), (0.08, 0), None, "spark"),
    "boat": Motion((0.06, -0.18), (5, -14), (0, 0.02), None, "stone", "thud"),
    "netter": Motion((-0.1, 0.12), (-14, 14), (0.03, 0), None, "net"),
    "ram": Motion((-0.16, 0.3), (-3, 3), (0, 0), "smash", "boulder", "thud"),
    "drummer": Motion((0, 0.04), (-6, 6), (0.1, 0), None, "beat", "drum"),
    "crossbow": Motion((0.03, -0.14), (3, -9), (0, 0), None, "bolt", "pierce"),
    "cutthroat": Motion((-0.2, 0.46), (-6, 16), (-0.03, 0.03), "slash", "bolt", "pierce"),
    "bruiser": Motion((-0.12, 0.32), (-16, 14), (0, 0), "smash", "boulder", "thud"),
    "hook": Motion((-0.1, 0.08), (-15, 10), (0.02, 0), None, "hook", "clang"),
    "catapult": Motion((-0.03, 0.05), (-3, 7), (0, 0.04), None, "boulder", "boom"),
    "militia": Motion((-0.08, 0.34), (-12, 20), (0.05, 0), "slash", "stone"),
    "villager": Motion((-0.08, 0.36), (-8, 14), (0, 0.03), "thrust", "stone"),
    "ironclad": Motion((-0.05, 0.26), (-10, 12), (0.06, -0.03), "smash", "boulder", "clang"),
    "punt": Motion((0.04, -0.22), (3, -8), (0, 0.01), None, "stone", "thud"),
}
