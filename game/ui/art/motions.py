"""How each look moves its whole body in a blow. An author's picture moves as its look does."""

from typing import Literal, NamedTuple

Missile = Literal["arrow", "javelin", "stone", "fire", "spark"]
Trail = Literal["thrust", "slash", "smash"]


class Motion(NamedTuple):
    """How a look moves in a blow. Each pair is for when it is wound up, and when it has struck."""

    advance: tuple[float, float]  # cells towards the target
    lean: tuple[float, float]  # degrees, forwards
    rise: tuple[float, float]  # cells off the ground
    trail: Trail | None  # with none, it shoots even at the next cell
    missile: Missile


MOTIONS = {
    "soldier": Motion((-0.14, 0.3), (-9, 12), (0, 0), "thrust", "javelin"),
    "guard": Motion((-0.04, 0.34), (-14, 16), (0.16, -0.02), "smash", "stone"),
    "rider": Motion((-0.24, 0.42), (-28, 5), (0.08, 0), "thrust", "javelin"),
    "flyer": Motion((-0.16, 0.44), (-12, 30), (0.5, 0.04), "thrust", "javelin"),
    "leader": Motion((-0.1, 0.38), (-12, 18), (0.04, 0), "slash", "javelin"),
    "archer": Motion((-0.05, -0.12), (-11, 4), (0, 0), None, "arrow"),
    "mage": Motion((-0.06, 0.1), (-9, 12), (0.14, 0.02), None, "fire"),
    "healer": Motion((0, 0.07), (-5, 9), (0.08, 0), None, "spark"),
    "boat": Motion((0.06, -0.18), (5, -14), (0, 0.02), None, "stone"),
}
