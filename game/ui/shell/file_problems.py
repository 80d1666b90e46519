"""The problems of an open map's file, over its board, and the button that shows them again."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.files.yamltext.problems import Problem
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space

from .problem_list import ProblemList


class FileProblems:
    def __init__(self) -> None:
        self._list = ProblemList()
        self._hidden: Sequence[Problem] = ()  # other problems show again by themselves

    def draw_button(self, canvas: Canvas, bar: Space, problems: Sequence[Problem]) -> None:
        if problems:
            toggle = partial(self._toggle, problems)
            widgets.button(
                canvas, bar.right(), "problem.toggle", toggle, icon="warning", primary=True
            )

    def draw(self, canvas: Canvas, over: Rect, problems: Sequence[Problem]) -> None:
        if problems != self._hidden:
            self._hidden = ()
        if problems and not self._hidden:
            heading = "problem.warnings" if problems[0].is_warning else "problem.last_good"
            room = Rect(over.left + 10, over.top + 10, min(640, over.width - 20), over.height // 2)
            self._list.draw(canvas, room, canvas.texts(heading), problems)
            corner = Rect(room.right - 38, room.top + 8, 30, 30)
            widgets.button(
                canvas, corner, "problem.hide", partial(self._toggle, problems), icon="close"
            )

    def _toggle(self, problems: Sequence[Problem]) -> None:
        self._hidden = () if self._hidden else problems
