"""One unit in motion: its body, free of its base, and the health at its feet."""

from dataclasses import dataclass

import pygame
from pygame import Surface

from game.tactics.model.units import Unit
from game.ui.art.figures import FEET
from game.ui.art.health import health_bar
from game.ui.art.palette import LIGHT_TEAMS, PAVING
from game.ui.art.poses import REST, Pose, turned
from game.ui.board.view import FIGURES_FROM, BoardView
from game.ui.toolkit.canvas import put
from game.ui.toolkit.theme import INK, Point

BARS_FROM = 16  # pixels to a cell
_HEALTH_FOOT = {"square": 0.46, "hex": 0.4}  # below the cell's middle; a hex narrows there


@dataclass(frozen=True)
class Actor:
    surface: Surface
    board: BoardView
    unit: Unit
    at: Point  # the pixel that its base is on
    facing: int  # 1 to the right, -1 to the left

    @classmethod
    def of(
        cls, surface: Surface, board: BoardView, unit: Unit, towards: Point | None = None
    ) -> "Actor":
        """An actor on its unit's cell. With nothing to turn towards, it faces as its team does."""
        at = board.camera.middle(unit.at)
        return cls(surface, board, unit, at, facing(unit, towards[0] - at[0] if towards else 0))

    def draw_base(self, opacity: float = 1) -> None:
        if self.board.size >= FIGURES_FROM:
            base = self.board.pictures.base(self.unit, self.board.figure_size)
            put(self.surface, faint(base, opacity), self.at)

    def draw_body(
        self,
        shift: Point = (0, 0),
        lean: float = 0,
        pose: Pose = REST,
        *,
        flash: float = 0,
        opacity: float = 1,
    ) -> None:
        """Draw the body, moved by ``shift`` cells and leaning ``lean`` degrees about its feet."""
        board, size = self.board, self.board.size
        x, y = self.at[0] + shift[0] * size, self.at[1] + shift[1] * size
        if size < FIGURES_FROM:
            put(self.surface, faint(board.sprite(self.unit), opacity), (x, y))
            return
        sprite = board.pictures.body(self.unit, board.figure_size, pose)
        sprite = pygame.transform.flip(sprite, self.facing < 0, False)
        if flash > 0:
            sprite.fill([round(220 * flash)] * 3, special_flags=pygame.BLEND_RGB_ADD)
        if abs(lean) >= 1:
            sprite = pygame.transform.rotozoom(sprite, -lean * self.facing, 1)
            across, down = turned((0, -FEET * size), lean * self.facing)
            x, y = x + across, y + FEET * size + down
        put(self.surface, faint(sprite, opacity), (x, y))


def facing(unit: Unit, across: float) -> int:
    """The way that a unit faces, 1 or -1, to look at something ``across`` pixels to its right."""
    is_right = across > 0 if abs(across) > 1 else unit.team in LIGHT_TEAMS
    return 1 if is_right else -1


def share_of(seconds: float, whole: float) -> float:
    """How much of a stretch of time has passed, from 0 to 1."""
    return min(1, max(0, seconds / whole))


def faint(sprite: Surface, opacity: float) -> Surface:
    if opacity >= 1:
        return sprite
    copy = sprite.copy()
    copy.set_alpha(round(255 * max(0, opacity)))
    return copy


def draw_rope(surface: Surface, size: int, start: Point, end: Point) -> None:
    for color, width in ((INK, 4), (PAVING, 2)):
        pygame.draw.line(surface, color, start, end, width + size // 40)


def draw_health(
    surface: Surface, board: BoardView, unit: Unit, change: int = 0, opacity: float = 1
) -> None:
    size, font = board.size, board.ground.font
    if size < BARS_FROM:
        return
    x, y = board.camera.middle(unit.at)
    bar = health_bar(unit.team, size, unit.health, unit.kind.health, change, font)
    low = y + size * _HEALTH_FOOT[board.camera.shape]
    put(surface, faint(bar, opacity), (x, low - bar.get_height() / 2))
