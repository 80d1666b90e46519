"""One run in words and numbers: its counters, its caption, and the cells that wait."""

from pygame import Rect

from game.text.phrases import Phrase, phrase
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space, columns

from .run import MOST_STEPS, Run

REPORT_HEIGHT = 118
QUEUE_WIDTH = 104
_ROW = 19


def caption(run: Run, is_racing: bool) -> Phrase:
    """The words for the current step; or the method's idea, while steps come too fast to read."""
    step, progress, method = run.step, run.progress, run.method
    if run.is_cut_short:
        return phrase("lab.cut_short" if progress.is_range else "lab.too_large", n=MOST_STEPS)
    if run.is_finished:
        return _conclusion(run)
    if is_racing or run.at == 1:
        return phrase(f"lab.start_{method}")
    key: str = step.kind
    if key == "visit" or (key, method) == ("no_better", "depth"):
        key = f"{key}_{method}"
    elif key in ("record", "improve", "no_better") and not progress.is_range:
        key = f"{key}_cost" if step.before else "target"
    (x, y), n = step.cell, progress.value_of(step)
    numbers = {"old": progress.replaced, "round": progress.rounds, "sum": n + step.guess}
    return phrase(f"lab.{key}", x=x, y=y, n=n, guess=step.guess, **numbers)


def _conclusion(run: Run) -> Phrase:
    progress = run.progress
    if progress.is_range:
        return phrase("lab.done", n=len(progress.best), improved=len(progress.improved))
    if run.method == "distances":
        return phrase("lab.done_distances", n=len(progress.best))
    if not progress.traced:
        return phrase("lab.no_way")
    return phrase("lab.done_astar", cost=progress.best[run.question.goal], n=progress.visits)


def draw_report(canvas: Canvas, rect: Rect, run: Run, is_racing: bool) -> None:
    canvas.fill(rect, theme.CARD, 10)
    space, progress = Space(rect, 8), run.progress
    counters = {"visits": progress.visits, "tries": progress.tries}
    counters["found" if progress.is_range else "reached"] = len(progress.best)
    for (name, count), column in zip(counters.items(), columns(space.top(40, 2), 3), strict=True):
        canvas.text(
            f"{count:,}", (column.centerx, column.top + 11), 20, theme.GOLD, bold=True, align=0.5
        )
        label = canvas.texts(f"lab.{name}")
        canvas.text(label, (column.centerx, column.top + 31), theme.SMALL, theme.MUTED, align=0.5)
    canvas.paragraph(canvas.texts.say(caption(run, is_racing)), space.rest, 14, align=0.5)


def draw_queue(canvas: Canvas, rect: Rect, run: Run) -> None:
    """Draw the cells that wait, with the one whose turn is next first."""
    space, queue = widgets.card(canvas, rect, 6), run.queue
    title = canvas.texts("lab.path" if run.method == "depth" else "lab.queue")
    canvas.text(title, space.top(22, 2).center, theme.SMALL, theme.GOLD, bold=True, align=0.5)
    room = max(1, space.rest.height // _ROW)
    shown = queue if len(queue) <= room else queue[: room - 1]
    for place, ((x, y), value, guess) in enumerate(shown):
        row, color = space.top(_ROW, 0), theme.MUTED if place else theme.TEXT
        number = f"{value}+{guess}" if run.method == "astar" else str(value)
        size = theme.SMALL if len(f"{x},{y}{number}") < 10 else 10
        canvas.text(f"{x},{y}", row.midleft, size, color)
        canvas.text(number, row.midright, size, color, bold=True, align=1)
    if len(shown) < len(queue):
        more = canvas.texts("lab.more", n=len(queue) - len(shown))
        canvas.text(more, space.top(_ROW).center, theme.SMALL - 1, theme.MUTED, align=0.5)
