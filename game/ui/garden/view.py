"""Draws the cat's board, and the cat as it hops, runs off or sulks."""

import math
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from game.cat import Board
from game.cat.classic import chosen_line, sight_lines
from game.cat.verdict import Blocks
from game.pathfinding import Cell
from game.ui.art import cat as art
from game.ui.art.marks import dot
from game.ui.board.arrow import draw_arrow
from game.ui.board.camera import Camera
from game.ui.board.lines import draw_trail
from game.ui.toolkit.canvas import Canvas, put
from game.ui.toolkit.fonts import outlined
from game.ui.toolkit.pen import between
from game.ui.toolkit.theme import GOLD, INK, MUTED, WHITE, Point

_HOP, _RUN, _SULK = 0.26, 0.9, 0.7  # seconds
_BLINK_EVERY, _BLINK = 4.0, 0.14


@dataclass
class _Turn:
    """A block and the cat's reply, being shown."""

    before: Board
    after: Board
    elapsed: float = 0

    @property
    def duration(self) -> float:
        return _HOP + (_RUN if self.after.escaped else _SULK if self.after.trapped else 0)


class Garden:
    def __init__(self) -> None:
        self.camera = Camera("hex", 9, 9, (0, 0, 1, 1))
        self._turn: _Turn | None = None
        self._clock = 0.0

    @property
    def is_moving(self) -> bool:
        return self._turn is not None

    def animate(self, before: Board, after: Board) -> None:
        self._turn = _Turn(before, after)

    def settle(self) -> None:
        self._turn = None

    def update(self, seconds: float) -> bool:
        before = self._turn is not None, self._is_blinking
        self._clock += seconds if math.isfinite(seconds) else 0  # no blinking with animations off
        if self._turn:
            self._turn.elapsed += seconds
            if self._turn.elapsed >= self._turn.duration:
                self.settle()
        return before != (False, self._is_blinking)

    @property
    def _is_blinking(self) -> bool:
        return self._clock % _BLINK_EVERY > _BLINK_EVERY - _BLINK

    @property
    def size(self) -> int:
        return max(8, int(self.camera.size))

    def draw_ground(self, canvas: Canvas, rect: Rect, board: Board, lit: Cell | None) -> None:
        area = canvas.pixels(rect.inflate(-12, -12))
        camera = Camera("hex", board.size, board.size, (*area.topleft, *area.size))
        self.camera = camera.fitted(margin=0)
        for cell in board.cells:
            self.put(canvas, art.paving(self.size, board.is_border(cell), cell == lit), cell)

    def put(self, canvas: Canvas, sprite: Surface, cell: Cell) -> None:
        put(canvas.surface, sprite, self.camera.middle(cell))

    def draw_lines(self, canvas: Canvas, board: Board, is_classic: bool) -> None:
        """Draw the cat's lines: an arrow if chosen, a gold trail if clear, and dots if blocked."""
        chosen = chosen_line(board) if is_classic else None  # no other cat goes by them
        for line in sight_lines(board):
            route = [board.cat, *line.run]
            if line == chosen:
                draw_arrow(canvas.surface, self.camera, route)
            elif line.stopped_by:
                for cell in line.run:
                    self.put(canvas, dot(self.size // 10, MUTED), cell)
            else:
                draw_trail(canvas.surface, self.camera, route, GOLD)

    def draw_verdicts(self, canvas: Canvas, blocks: Blocks) -> None:
        """Mark the winning blocks or the losing ones, whichever are fewer, and any unknown ones."""
        kind: art.Sign = "loses" if blocks.are_mostly_winning else "wins"
        for cell in blocks.losing if blocks.are_mostly_winning else blocks.winning:
            self.put(canvas, art.sign(kind, self.size), cell)
        for cell in blocks.unknown:
            self.put(canvas, outlined("?", self.size // 3, WHITE, INK, canvas.font), cell)

    def draw_pieces(
        self, canvas: Canvas, board: Board, worried: bool, watching: Cell | None
    ) -> None:
        turn = self._turn
        for cell in sorted(board.blocked, key=lambda cell: cell[1]):
            x, y = self.camera.middle(cell)
            if turn and cell not in turn.before.blocked:
                y -= max(0, 1 - turn.elapsed / 0.12) ** 2 * self.size * 0.4
            put(canvas.surface, art.planter(self.size), (x, y - self.size * 0.05))
        if turn and turn.before.cat != board.cat and (turn.elapsed < _HOP or board.escaped):
            self._draw_leap(canvas, turn)
        elif not board.escaped:
            self._draw_sitting(canvas, board, worried, watching)

    def _draw_sitting(
        self, canvas: Canvas, board: Board, worried: bool, watching: Cell | None
    ) -> None:
        x, y = self.camera.middle(board.cat)
        to_x, to_y = self.camera.middle(watching or board.cat)
        gaze = (to_x > x) - (to_x < x), (to_y > y) - (to_y < y)
        if board.trapped:
            sprite = art.cat("sulk", self.size)
            x += math.sin(self._turn.elapsed * 30) * self.size * 0.03 if self._turn else 0
        elif worried:
            sprite = art.cat("worried", self.size, gaze)
        else:
            sprite = art.cat("blink" if self._is_blinking else "sly", self.size, gaze)
        self._draw_cat(canvas, sprite, (x, y), 0)

    def _draw_leap(self, canvas: Canvas, turn: _Turn) -> None:
        start, end = self.camera.middle(turn.before.cat), self.camera.middle(turn.after.cat)
        hops = turn.elapsed / _HOP
        along = hops + max(0, hops - 1) ** 2 * 0.6  # it gathers speed once it is out
        sprite = art.cat("glee" if hops > 1 else "leap", self.size)
        sprite = pygame.transform.flip(sprite, end[0] > start[0], False)
        sprite.set_alpha(
            round(255 * min(1, (turn.duration - turn.elapsed) / 0.2)) if hops > 1 else 255
        )
        lift = abs(math.sin(hops * math.pi)) * 0.35
        self._draw_cat(canvas, sprite, between(start, end, along), lift)

    def _draw_cat(self, canvas: Canvas, sprite: Surface, at: Point, lift: float) -> None:
        put(canvas.surface, art.shadow(self.size), (at[0], at[1] + self.size * 0.24))
        put(canvas.surface, sprite, (at[0], at[1] - self.size * (0.13 + lift)))
