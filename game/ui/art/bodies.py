"""Each look of unit: which drawing is its body, and where a crown or a crest goes on it."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from game.tactics.model.teams import Team
from game.ui.toolkit.pen import Pen, mirrored, scaled
from game.ui.toolkit.theme import WHITE, Point, rgb

from .poses import Pose
from .units import boats, engines, irregulars, troops
from .units.parts import Dress

_HORN = rgb("#3a3340")


class Body(NamedTuple):
    draw: Callable[[Pen, Dress, Pose], None]
    brow: Point  # where a crown sits
    build: Literal["person", "engine", "boat"] = "person"

    @property
    def floats(self) -> bool:
        """Whether it has a wake in place of a base."""
        return self.build == "boat"


def draw_crest(pen: Pen, team: Team, body: Body) -> None:
    """Draw what a team wears on its head: green a pair of feathers, and yellow horns."""
    if body.build != "person":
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


BODIES = {
    "soldier": Body(troops.soldier, (0, -0.27)),
    "archer": Body(troops.archer, (-0.05, -0.29)),
    "guard": Body(troops.guard, (-0.03, -0.31)),
    "healer": Body(troops.healer, (-0.045, -0.25)),
    "rider": Body(troops.rider, (-0.07, -0.33)),
    "flyer": Body(troops.flyer, (0, -0.29)),
    "boat": Body(boats.boat, (-0.01, -0.32), "boat"),
    "mage": Body(troops.mage, (-0.04, -0.32)),
    "leader": Body(troops.leader, (-0.01, -0.28)),
    "netter": Body(irregulars.netter, (-0.06, -0.29)),
    "ram": Body(engines.ram, (-0.07, -0.33), "engine"),
    "drummer": Body(irregulars.drummer, (-0.04, -0.3)),
    "crossbow": Body(irregulars.crossbow, (-0.055, -0.28)),
    "cutthroat": Body(irregulars.cutthroat, (0.04, -0.25)),
    "bruiser": Body(irregulars.bruiser, (0.02, -0.32)),
    "hook": Body(irregulars.hook, (-0.06, -0.29)),
    "catapult": Body(engines.catapult, (0.07, -0.31), "engine"),
    "militia": Body(irregulars.militia, (0, -0.26)),
    "villager": Body(irregulars.villager, (0.04, -0.25)),
    "ironclad": Body(troops.ironclad, (-0.07, -0.33)),
    "punt": Body(boats.punt, (-0.06, -0.28), "boat"),
}
