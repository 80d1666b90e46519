"""The buttons at the top of either editor."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.files.maps.editing.edited_file import EditedFile
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Action, Canvas
from game.ui.toolkit.layout import Space


def draw_buttons(
    canvas: Canvas,
    bar: Space,
    edited: EditedFile[Any],
    play: Action,
    save: Action,
    step: Callable[[int], None],
) -> None:
    for name, icon, key, action, is_lit in (
        ("editor.play", "play", "p", play, False),
        ("editor.save", "save", "ctrl+s", save, edited.has_edits),
    ):
        rect = bar.right(widgets.button_width(canvas, name) - 8)
        widgets.button(canvas, rect, name, action, icon=icon, key=key, primary=is_lit)
    for name, key, way in (("redo", "ctrl+y", 1), ("undo", "ctrl+z", -1)):
        go = partial(step, way) if edited.can_step(way) else None
        widgets.button(canvas, bar.right(), f"common.{name}", go, icon=name, key=key)
