"""What the drawings of units share: their colours, a team's emblem, a trunk and a head."""

from typing import NamedTuple

from game.tactics.model.teams import Team
from game.ui.art.palette import SKIN, WOOD
from game.ui.toolkit.pen import Pen, arc, scaled, star
from game.ui.toolkit.theme import INK, Color, Point, darker, rgb

HAIR, STRAW, BOOTS = rgb("#7a4326"), rgb("#ecd08a"), darker(WOOD, 0.35)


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


def emblem(team: Team, x: float, y: float, radius: float) -> list[Point]:
    """The outline of a team's shape: a circle, a square, a diamond or a triangle."""
    outlines = {
        "blue": arc(0, 0, 1, 1, 0, 360),
        "green": [(-0.88, -0.88), (0.88, -0.88), (0.88, 0.88), (-0.88, 0.88)],
        "red": star(0, 0, 1.3, 1.2, 2),
        "yellow": [(0, -1.25), (1.25, 0.95), (-1.25, 0.95)],
    }
    return scaled(outlines[team], radius, x, y)


def torso(pen: Pen, color: Color, x: float = 0, half: float = 0.15) -> None:
    for foot in (-0.07, 0.07):
        pen.line(BOOTS, [(x + foot, 0.2), (x + foot, 0.29)], 0.08)
    shoulders = [(x - half * 0.8, -0.06), (x + half * 0.8, -0.06)]
    hem = [(x + half, 0.21)] * 2 + [(x - half, 0.21)] * 2
    pen.blob(color, shoulders + hem)
    pen.stroke(darker(color, 0.45), [(x - half * 0.8, 0.12), (x + half * 0.8, 0.12)], 0.035)


def face(pen: Pen, x: float, y: float, radius: float = 0.14) -> None:
    pen.circle(SKIN, x, y, radius)
    for eye in (-0.03, 0.55):
        top = y + radius * 0.15
        pen.stroke(
            INK, [(x + radius * eye, top), (x + radius * eye, top + radius * 0.2)], radius / 5
        )


def helmet(pen: Pen, color: Color, x: float, y: float, radius: float) -> None:
    pen.polygon(color, arc(x, y - radius * 0.2, radius * 1.08, radius, 180, 360))


def arm(pen: Pen, sleeve: Color, *joints: Point) -> None:
    """Draw an arm from its shoulder to its hand."""
    pen.line(sleeve, joints, 0.07)
    pen.circle(SKIN, *joints[-1], 0.042)
