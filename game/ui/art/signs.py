"""The small signs on cells and units: flags, stars, hearts, and what is about to happen."""

from typing import Literal, assert_never

from pygame import Surface

from game.tactics.model.teams import Team
from game.ui.toolkit.pen import Pen, arc, mirrored, scaled, star
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.theme import GOLD, INK, WHITE, lighter

from .marks import THREAT
from .palette import TEAM
from .units.parts import emblem

Sign = Literal[
    "flag",
    "free",
    "held",
    "home",
    "lost",
    "medal",
    "event",
    "arrival",
    "change",
    "to_defeat",
    "to_protect",
]
_CLOTH = [(-0.28, -0.42), (0.44, -0.42), (0.27, -0.19), (0.44, 0.04), (-0.28, 0.04)]


@cached
def sign(kind: Sign, size: int, holders: tuple[Team, ...] = ()) -> Surface:
    """A sign that is ``size`` pixels across. A flag that is held needs its ``holders``."""
    pen = Pen(size, (size + 4, size + 4), ink=max(0.045, 0.8 / size))
    match kind:
        case "flag":
            pen.line(WHITE, [(-0.32, 0.44), (-0.32, -0.42)], 0.06)
            pen.polygon(GOLD, _CLOTH)
            pen.patch(INK, star(-0.02, -0.18, 0.16, 0.067, 5))
        case "free":  # one that either side can hold, while neither does
            pen.line(WHITE, [(-0.32, 0.44), (-0.32, -0.42)], 0.06)
            pen.polygon(GOLD, _CLOTH)  # a hem, so that it shows on a white fort
            pen.patch(WHITE, scaled(_CLOTH, 0.64, 0, -0.068))
        case "held" | "lost":  # by blue's side, or by its enemies
            _draw_banner(pen, holders, 1 if kind == "held" else -1)
        case "home":  # a pennant, so that it differs from the goal's flag without colour
            pen.line(WHITE, [(-0.32, 0.44), (-0.32, -0.42)], 0.06)
            pen.polygon(TEAM["blue"], [(-0.28, -0.42), (0.46, -0.17), (-0.28, 0.08)])
            pen.dot(WHITE, -0.08, -0.17, 0.09)
        case "medal":
            pen.polygon(GOLD, star(0, 0.03, 0.48, 0.22, 5))
        case "event":
            pen.polygon(WHITE, [(-0.34, 0.42), (-0.25, 0.05), (0.07, 0.15)])
            pen.oval(WHITE, 0, -0.06, 0.43, 0.33)
            for x in (-0.2, 0, 0.2):
                pen.dot(INK, x, -0.06, 0.065)
        case "arrival":
            half = [(0.15, -0.4), (0.15, -0.02), (0.38, -0.02)]
            pen.polygon(WHITE, [*half, (0, 0.44), *mirrored(half[::-1])])
        case "change":
            half = [(0.26, -0.38), (0.05, 0), (0.26, 0.38)]
            pen.polygon(GOLD, [*half, *mirrored(half[::-1])])
        case "to_defeat":
            pen.circle(GOLD, 0, 0, 0.43)
            pen.dot(INK, 0, 0, 0.3)
            pen.dot(GOLD, 0, 0, 0.2)
            pen.dot(INK, 0, 0, 0.1)
        case "to_protect":
            half = [(0.2, -0.52), (0.56, -0.22), (0.31, 0.14)]
            dip, tip = [(0, -0.18)] * 2, [(0, 0.42)] * 2
            pen.blob(lighter(THREAT, 0.3), [*dip, *half, *tip, *mirrored(half[::-1])])
        case _:
            assert_never(kind)
    return pen.picture()


def _draw_banner(pen: Pen, teams: tuple[Team, ...], way: int) -> None:
    """Draw a flag that flies the way that its holders face, with a band and an emblem for each."""
    pen.line(WHITE, [(-0.38 * way, 0.44), (-0.38 * way, -0.42)], 0.06)
    width = 0.78 / len(teams)
    for index, team in enumerate(teams):
        x = way * (-0.34 + width * (index + 0.5))
        pen.box(TEAM[team], x - width / 2, -0.43, x + width / 2, 0.13)
        pen.patch(INK if team == "yellow" else WHITE, emblem(team, x, -0.15, min(0.17, width / 3)))


@cached
def post(size: int) -> Surface:
    """A dashed ring round a cell that a unit's orders name."""
    pen = Pen(size, (size, size), ink=max(0.02, 0.8 / size))
    for start in range(0, 360, 60):
        pen.line(GOLD, arc(0, 0, 0.36, 0.36, start, start + 32), 0.05)
    return pen.picture()
