"""Draws one run: its cells on the board, and its counters and sentence below."""

from pygame import Rect

from game.text.phrases import Phrase, phrase
from game.ui.art import marks, palette
from game.ui.board.arrow import draw_arrow
from game.ui.board.view import BoardView
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space, columns

from .run import MOST_STEPS, Run

REPORT_HEIGHT = 118
_REFUSALS = ("no_better", "too_dear", "blocked", "on_path")


def draw_run(canvas: Canvas, board: BoardView, run: Run) -> None:
    surface, shape, size = canvas.surface, board.camera.shape, board.size
    progress, step = run.progress, run.step
    shown = {cell: left for cell, left in progress.left.items() if board.camera.shows(cell)}
    for cell, left in shown.items():
        color = theme.GOLD if cell in progress.waiting else palette.RANGE["blue"]
        board.put(surface, marks.tint(shape, size, color, "solid" if left else "ring"), cell)
        if cell in progress.waiting:
            board.put(surface, marks.border(shape, size, 0b111111, theme.GOLD, size / 16), cell)
    if not run.is_finished:
        if run.method == "depth":
            draw_arrow(surface, board.camera, progress.path, palette.STRIKE)
        elif step.before and step.kind not in _REFUSALS:
            draw_arrow(surface, board.camera, [step.before, step.cell], palette.STRIKE)
        if step.kind != "round":
            board.draw_cursor(surface, step.before, theme.WHITE)
            board.draw_cursor(
                surface, step.cell, theme.BAD if step.kind in _REFUSALS else theme.GOLD
            )
    board.put(surface, marks.tint(shape, size, theme.WHITE, "frame"), run.origin)
    for cell, left in shown.items():
        board.put(surface, marks.numeral(str(left), size, not left, canvas.font), cell)
        if cell in progress.improved:
            board.put(surface, marks.badge("improved", size), cell)


def sentence(run: Run) -> Phrase:
    step, progress = run.step, run.progress
    if run.is_cut_short:
        return phrase("lab.cut_short", n=MOST_STEPS)
    if run.is_finished:
        return phrase("lab.done", n=len(progress.left), improved=len(progress.improved))
    key = f"visit_{run.method}" if step.kind == "visit" else step.kind
    if step.kind == "no_better" and run.method == "depth":
        key = "no_better_depth"
    x, y = step.cell
    values = {"x": x, "y": y, "n": step.left, "old": progress.replaced, "round": progress.rounds}
    return phrase(f"lab.start_{run.method}" if run.at == 1 else f"lab.{key}", **values)


def draw_report(canvas: Canvas, rect: Rect, run: Run) -> None:
    canvas.fill(rect, theme.CARD, 10)
    space, progress = Space(rect, 8), run.progress
    counters = {"visits": progress.visits, "tries": progress.tries, "found": len(progress.left)}
    for (name, count), column in zip(counters.items(), columns(space.top(40, 2), 3), strict=True):
        canvas.text(
            f"{count:,}", (column.centerx, column.top + 11), 20, theme.GOLD, bold=True, align=0.5
        )
        label = canvas.texts(f"lab.{name}")
        canvas.text(label, (column.centerx, column.top + 31), theme.SMALL, theme.MUTED, align=0.5)
    canvas.paragraph(canvas.texts.say(sentence(run)), space.rest, 14, align=0.5)
