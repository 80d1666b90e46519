"""The help's page of marks. Each is shown on a board of two cells, by the board's own code."""

from dataclasses import replace
from typing import Literal, assert_never, get_args

from pygame import Rect, Surface

from game.pathfinding import CellSet
from game.tactics.model.teams import Team
from game.ui.art import marks, palette
from game.ui.art.effects import net
from game.ui.art.figures import figure
from game.ui.art.health import health_bar
from game.ui.art.signs import Sign, sign
from game.ui.board.arrow import draw_arrow
from game.ui.board.camera import Camera
from game.ui.board.chunks import with_overlays
from game.ui.board.lines import draw_dart, draw_trail
from game.ui.board.overlay import Overlay
from game.ui.scenes.battle.animation.actor import faint
from game.ui.scenes.battle.animation.pieces import SPENT_OPACITY
from game.ui.toolkit.canvas import Canvas, put
from game.ui.toolkit.layout import Space, columns
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.theme import GOLD, INK, SMALL, WHITE, Color

Mark = Literal[
    "safe", "harmful", "lethal", "later", "danger", "arrow", "trail",
    "target", "attacker", "friend", "wound_up", "doomed", "unit", "signs",
]  # fmt: skip
MARKS: tuple[Mark, ...] = get_args(Mark)
_CELL = 44
_LEFT, _RIGHT = (0, 0), (1, 0)
_SIGNS: tuple[Sign, ...] = "flag", "to_protect", "medal"
_FACES: dict[Mark, tuple[Color, marks.Pattern, Color | None]] = {
    "safe": (marks.RANGE, "solid", WHITE),
    "harmful": (marks.HARMFUL, "harmful", WHITE),
    "lethal": (marks.LETHAL, "lethal", WHITE),
    "later": (marks.UNCOUNTED, "faint", WHITE),
    "danger": (marks.THREAT, "danger", None),
}


def draw_marks_page(canvas: Canvas, rect: Rect) -> None:
    half = (len(MARKS) + 1) // 2
    for column, some in zip(columns(rect, 2, 16), (MARKS[:half], MARKS[half:]), strict=True):
        space = Space(column)
        for mark in some:
            row = Space(space.top(rect.height // half, 0))
            sample = _sample(mark, canvas.px(_CELL / 2) * 2, canvas.font)
            canvas.place(sample, row.left(2 * _CELL + 8, 10).center)
            canvas.label(canvas.texts(f"mark.{mark}"), row.rest, SMALL)


@cached
def _sample(mark: Mark, size: int, font: str) -> Surface:
    margin = size // 10  # for the outline
    picture = Surface((2 * (size + margin), size + 2 * margin))
    picture.fill(palette.GRASS)
    camera = Camera("square", 2, 1, (0, 0, *picture.get_size()), size, (margin, margin))
    left, right = camera.middle(_LEFT), camera.middle(_RIGHT)

    def soldier(team: Team, is_spent: bool = False) -> Surface:
        return figure("soldier", team, size, is_spent)

    match mark:
        case "safe" | "harmful" | "lethal" | "later" | "danger":
            overlay = Overlay("square", CellSet([_LEFT, _RIGHT]), *_FACES[mark])
            area = picture.get_rect().move(-margin, -margin)
            return with_overlays(picture, camera, area, [overlay], font)
        case "arrow":
            draw_arrow(picture, camera, [_LEFT, _RIGHT], stops_short=True)
            put(picture, soldier("blue"), left)
            put(picture, marks.bead("4", size, INK, GOLD, font), right)
        case "trail":
            draw_trail(picture, camera, [_LEFT, _RIGHT], WHITE)
            put(picture, marks.dot(size // 4, WHITE), right)
        case "target":
            for sprite in (marks.badge("attack", size), soldier("red")):
                put(picture, sprite, left)
            for sprite in (marks.badge("heal", size), soldier("blue")):
                put(picture, sprite, right)
        case "attacker":
            wider = replace(camera, corner=(size // 2, margin))  # a dart of one cell is a stub
            draw_dart(picture, wider, _RIGHT, (-1, 0), marks.DART)
            put(picture, soldier("red"), right)
        case "friend":
            for sprite in (
                marks.border("square", size, 0b1111, marks.DART, size / 9),
                soldier("blue"),
            ):
                put(picture, sprite, left)
        case "wound_up":
            color = palette.TEAM["red"]
            for sprite in (soldier("blue"), marks.sights(size, color)):
                put(picture, sprite, left)
            put(picture, soldier("red"), right)
            draw_dart(picture, camera, _RIGHT, _LEFT, color)
        case "doomed":
            put(picture, soldier("blue"), left)
            put(picture, marks.skull(size * 2 // 5), (left[0] + size * 0.31, left[1]))
        case "unit":
            for at, health, is_spent in ((left, 20, False), (right, 8, True)):
                put(picture, soldier("blue", is_spent), at)
                if not is_spent:
                    put(picture, net(size), at)
                bar = health_bar("blue", size, health, 20, 0, font)
                put(
                    picture,
                    faint(bar, SPENT_OPACITY if is_spent else 1),
                    (at[0], at[1] + size * 0.35),
                )
        case "signs":
            for index, kind in enumerate(_SIGNS):
                put(picture, sign(kind, size // 2), (size * (0.5 + 0.6 * index), left[1]))
        case _:
            assert_never(mark)
    return picture
