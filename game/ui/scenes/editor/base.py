"""What the map editor and the cat board editor share: saving, leaving, and the top bar."""

from collections.abc import Callable
from functools import partial

from game.ui.shell.file_problems import FileProblems
from game.ui.shell.requests import FollowCopy
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Action, Canvas
from game.ui.toolkit.layout import Space

from .saving import FileHolder, Saving


class BaseEditorScene(Scene):
    def __init__(self, services: Services, holder: FileHolder) -> None:
        super().__init__(services)
        self.saving = Saving(services, holder)
        self._holder, self._problems = holder, FileProblems()
        self._first_path = holder.edited.path if holder.edited.has_file else None

    def close(self) -> None:
        edited = self._holder.edited
        if edited.has_file and edited.path != self._first_path:
            self.services.go(FollowCopy(edited.path))

    def before_leaving(self, leave: Action) -> None:
        self.saving.before_leaving(leave)

    def rescue(self) -> None:
        if self._holder.edited.has_edits:
            self._holder.edited.save_copy()

    def draw_buttons(
        self, canvas: Canvas, bar: Space, play: Action, step: Callable[[int], None]
    ) -> None:
        edited = self._holder.edited
        for name, icon, key, action, is_lit in (
            ("editor.play", "play", "p", play, False),
            ("editor.save", "save", "ctrl+s", self.saving.save, edited.has_edits),
        ):
            rect = bar.right(widgets.button_width(canvas, name) - 8)
            widgets.button(canvas, rect, name, action, icon=icon, key=key, primary=is_lit)
        as_text = self.saving.open_as_text
        widgets.button(canvas, bar.right(), "editor.as_text", as_text, icon="page", key="t")
        for name, key, way in (("redo", "ctrl+y", 1), ("undo", "ctrl+z", -1)):
            go = partial(step, way) if edited.can_step(way) else None
            widgets.button(canvas, bar.right(), f"common.{name}", go, icon=name, key=key)
        self._problems.draw_button(canvas, bar, self.saving.problems)
