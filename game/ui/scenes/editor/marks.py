"""What the tools show on the board: a rectangle being dragged, and ground about to be pasted."""

import pygame
from pygame import Rect

from game.pathfinding import Cell
from game.ui.board.view import BoardView
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas

from .palettes import sample_tile
from .tools import Tools

_MOST_CELLS_SHOWN = 400  # of a larger clip, only the frame follows the mouse


def draw_tool_marks(canvas: Canvas, board: BoardView, tools: Tools) -> None:
    if tools.box:
        _draw_frame(canvas, board, *tools.box)
    elif tools.tool == "paste" and tools.clip and board.hovered:
        field = tools.scenario.field
        runs = list(tools.clip.runs(field.shape, board.hovered))
        if len(runs) * len(runs[0][1]) <= _MOST_CELLS_SHOWN and board.camera.size >= 12:
            size = min(board.size // 3 * 2, 48)  # small, so that the ground under it still shows
            for (left, y), symbols in runs:
                for x, symbol in enumerate(symbols, left):
                    if (x, y) in field:
                        tile = sample_tile(field.legend[symbol], board.ground, size)
                        board.put(canvas.surface, tile, (x, y))
        (x, y), symbols = runs[-1]
        _draw_frame(canvas, board, runs[0][0], (x + len(symbols) - 1, y))
    elif tools.tool == "select" and tools.chosen:
        board.draw_cursor(canvas.surface, getattr(tools.chosen.orders, "cell", None), theme.BAD)


def _draw_frame(canvas: Canvas, board: BoardView, corner: Cell, opposite: Cell) -> None:
    (left, right), (top, low) = map(sorted, zip(corner, opposite, strict=True))
    # On hexes the second row sticks out on one side.
    edge = [(x, y) for x in (left, right) for y in (top, min(top + 1, low), low)]
    first, *rest = (Rect(board.camera.middle(cell), (1, 1)) for cell in edge)
    frame = first.unionall(rest).inflate(board.camera.size, board.camera.size)
    frame = frame.clip(Rect(board.camera.viewport).inflate(40, 40))
    pygame.draw.rect(canvas.surface, theme.INK, frame.inflate(4, 4), canvas.px(3) + 4)
    pygame.draw.rect(canvas.surface, theme.GOLD, frame, canvas.px(3))
