"""The open map's file: reloading it when it is saved, and showing its problems."""

from typing import Generic

from pygame import Rect

from game.files.disk.watching import Watcher
from game.files.maps.load import Content, MapFile, load_as
from game.files.yamltext.problems import BadFileError
from game.tactics.scenario import Scenario
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space

from .problem_list import ProblemList


class LiveFile(Generic[Content]):
    """``file`` is the last good version; ``problems`` are those of the latest."""

    def __init__(self, file: MapFile[Content], watcher: Watcher | None) -> None:
        self.file = file
        self.problems = file.warnings
        self._watcher = watcher
        self._list = ProblemList()
        self._is_open = True

    def update(self, seconds: float) -> bool:
        if not (self._watcher and self._watcher.has_changed(seconds)):
            return False
        before = self.problems
        try:
            self.file = load_as(type(self.file.content), self._watcher.path)
            self.problems = self.file.warnings
        except BadFileError as error:
            self.problems = error.problems
        self._is_open |= self.problems != before
        return True

    def has_new_version(self, played: Scenario) -> bool:
        is_broken = self.problems and not self.problems[0].is_warning
        return not is_broken and self.file.content is not played and self.file.content != played

    def draw_button(self, canvas: Canvas, bar: Space) -> None:
        if self.problems:
            widgets.button(
                canvas, bar.right(), "problem.toggle", self._toggle, icon="warning", primary=True
            )

    def draw_problems(self, canvas: Canvas, over: Rect) -> None:
        if self.problems and self._is_open:
            heading = "problem.warnings" if self.problems[0].is_warning else "problem.last_good"
            room = self._list.draw_over(canvas, over, heading, self.problems)
            corner = Rect(room.right - 38, room.top + 8, 30, 30)
            widgets.button(canvas, corner, "problem.hide", self._toggle, icon="close")

    def _toggle(self) -> None:
        self._is_open = not self._is_open
