"""Draws one run on its board, and the numbers of the columns and rows beside it."""

from pygame import Rect

from game.ui.art import marks, palette
from game.ui.board.arrow import draw_arrow
from game.ui.board.view import BoardView
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas

from .run import Run

AXIS = 22
_REFUSALS = ("no_better", "too_dear", "blocked", "on_path")


def draw_run(canvas: Canvas, board: BoardView, run: Run) -> None:
    surface, shape, size = canvas.surface, board.camera.shape, board.size
    progress, question = run.progress, run.question
    shown = {cell: number for cell, number in progress.best.items() if board.camera.shows(cell)}
    edge = {cell for cell, number in shown.items() if progress.is_range and not number}
    for cell in shown:
        color = theme.GOLD if cell in progress.waiting else marks.RANGE
        board.put(surface, marks.tint(shape, size, color, "solid"), cell)
        if cell in progress.waiting:
            board.put(surface, marks.border(shape, size, 0b111111, theme.GOLD, size / 16), cell)
    _draw_ways(canvas, board, run)
    if run.method != "distances":
        board.put(surface, marks.frame(shape, size), question.origin)
    for flag in {"astar": {question.goal}, "distances": set(question.targets)}.get(run.method, ()):
        board.draw_flag(surface, flag)
    for cell, number in shown.items():
        board.put(surface, marks.numeral(str(number), size, cell in edge, canvas.font), cell)
        if cell in progress.improved:
            board.put(surface, marks.badge("redone", size), cell)


def _draw_ways(canvas: Canvas, board: BoardView, run: Run) -> None:
    surface, step, progress = canvas.surface, run.step, run.progress
    if run.method == "distances":
        draw_arrow(surface, board.camera, progress.way_back(board.hovered), palette.STRIKE)
    if progress.traced:
        draw_arrow(surface, board.camera, progress.traced[::-1], palette.STRIKE)
    elif not run.is_finished:
        if run.method == "depth":
            draw_arrow(surface, board.camera, progress.path, palette.STRIKE)
        elif step.before and step.kind not in _REFUSALS:
            draw_arrow(surface, board.camera, [step.before, step.cell], palette.STRIKE)
        if step.kind != "round":
            board.draw_cursor(surface, step.before, theme.WHITE)
            board.draw_cursor(
                surface, step.cell, theme.BAD if step.kind in _REFUSALS else theme.GOLD
            )


def draw_axes(canvas: Canvas, board: BoardView, rect: Rect) -> None:
    """Number the columns and rows along the map's top and left, or ``rect``'s if it runs past."""
    camera, scale = board.camera, canvas.scale
    left, top = max(rect.left, camera.origin[0] / scale), max(rect.top, camera.origin[1] / scale)
    for axis, count in enumerate((camera.columns, camera.rows)):
        room = canvas.measure(str(count), 11) + 5 if axis == 0 else 14
        every = next((n for n in (1, 2, 5, 10, 20, 50, 100) if n * camera.size / scale > room), 200)
        for n in range(0, count, every):
            x, y = (at / scale for at in camera.middle((n, 0) if axis == 0 else (0, n)))
            color = theme.GOLD if board.hovered and board.hovered[axis] == n else theme.MUTED
            if axis == 0 and rect.left + 6 <= x < rect.right - 6:
                canvas.text(str(n), (x, top - 9), 11, color, align=0.5)
            elif axis == 1 and rect.top + 4 <= y < rect.bottom - 4:
                canvas.text(str(n), (left - 3, y), 11, color, align=1)
