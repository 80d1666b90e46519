"""Shown in place of a map that cannot be loaded, until it is mended."""

from collections.abc import Sequence

from game.files.disk.watching import Watcher
from game.files.yamltext.problems import Problem
from game.ui.shell.problem_list import ProblemList
from game.ui.shell.requests import PlayMap
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space, centred


class BrokenMapScene(Scene):
    topic = "broken"

    def __init__(self, services: Services, problems: Sequence[Problem], watcher: Watcher) -> None:
        super().__init__(services)
        self.problems = problems
        self._watcher = watcher
        self._list = ProblemList()

    def update(self, seconds: float) -> bool:
        if self._watcher.has_changed(seconds):
            self.services.go(PlayMap(self._watcher.path, instead=True))
        return False

    def draw(self, canvas: Canvas) -> None:
        screen = Space(canvas.area)
        self.title(canvas, self.top_bar(canvas, screen), self._watcher.path.name)
        room = centred(screen.rest, min(820, screen.rest.width - 40), screen.rest.height - 40)
        self._list.draw(canvas, room, canvas.texts("problem.cannot_open"), self.problems)
