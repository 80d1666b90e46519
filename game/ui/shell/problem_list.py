"""A file's problems on the screen: where, the cause, and the line with a caret."""

from collections.abc import Sequence
from pathlib import Path

from pygame import Rect

from game.files.yamltext.problems import Problem
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Hotspot
from game.ui.toolkit.layout import Space
from game.ui.toolkit.scroll import BAR, Scroll
from game.ui.toolkit.theme import SMALL


class ProblemList:
    def __init__(self) -> None:
        self._scroll = Scroll("problems")

    def draw(self, canvas: Canvas, room: Rect, heading: str, problems: Sequence[Problem]) -> None:
        """Draw the problems on a card at the top of ``room``, no taller than it needs to be."""
        width = room.width - 24 - BAR
        heights = [_height(canvas, problem, width) for problem in problems]
        heading_width = room.width - 80
        heading_height = canvas.height_of(heading, heading_width, bold=True) + 3
        needed = heading_height + sum(heights) + 30
        rect = Rect(room.topleft, (room.width, min(room.height, needed)))
        canvas.fill(rect, theme.faded(theme.INK, 0.94), 12)
        canvas.add(Hotspot("problem card", rect))
        space = Space(rect, 12)
        row = Space(space.top(heading_height))
        color = theme.GOLD if problems[0].is_warning else theme.BAD
        canvas.icon("warning", row.left(20).center, color)
        canvas.label(heading, row.left(heading_width), color=color, bold=True)
        space.right(BAR, 0)
        with self._scroll.showing(canvas, space.rest, sum(heights) - 2) as content:
            entries = Space(content)
            for problem, height in zip(problems, heights, strict=True):
                _draw_problem(canvas, Space(entries.top(height, 0)), problem)


def _height(canvas: Canvas, problem: Problem, width: int) -> int:
    excerpt = 40 if problem.typed.strip() else 0
    return 32 + canvas.height_of(problem.message(canvas.texts), width) + excerpt


def _draw_problem(canvas: Canvas, space: Space, problem: Problem) -> None:
    name = Path(problem.file).name
    where = canvas.texts("problem.where", file=name, line=problem.line, column=problem.column)
    canvas.shortened(where, space.top(20, 0), SMALL, theme.MUTED)
    space.top(canvas.paragraph(problem.message(canvas.texts), space.rest), 4)
    if not problem.typed.strip():
        return
    box = space.top(36)
    canvas.fill(box, theme.PANEL, 6)
    before, after = problem.excerpt()
    before = canvas.tail(before, box.width * 6 // 10)
    y = box.top + 14
    x = canvas.text(before, (box.left + 8, y))
    end = canvas.text(after[:1] or " ", (x, y), color=theme.GOLD, bold=True)
    canvas.text(canvas.head(after[1:], box.right - end - 8), (end, y))
    canvas.text("^", ((x + end) / 2, y + 18), color=theme.GOLD, bold=True, align=0.5)
